quote:
  AC:
    guiltiest-first:
      text: One at a time. You first, since you look the guiltiest.
      traits: [bold]
    both-wrong:
      text: I've listened carefully to you both, and I'm pleased to say you're both wrong.
      traits: [bold]
    saw-or-heard:
      text: Did you see it, or did you hear it from somebody who was very sure?
      traits: [shrewd]
    fair-not-nice: You asked me to be fair. You should have asked me to be kind.
    you-cut: You cut, your friend chooses. It works for cake and I've seen it work for countries.
    wrong-once: {text: "I got one wrong, twenty years ago. So we'll go through it again from the beginning.", age: adult+, traits: [careful]}
    doesnt-count: {text: "That doesn't count. You had your fingers crossed, and I've got a witness.", age: kid}
  2C:
    met-tomorrow: We've met. No, sorry, that's next week.
    wrong-how: People keep telling me I behaved badly at the funeral, but nobody will say which part.
    borrowed-laugh: Do you like my laugh? I got it from someone who'd stopped using it.
    best-day:
      text: This is either the best day of my life or the worst. I'll know when I've eaten.
      traits: [living]
    came-back: I went missing for a while. My family say the one who came back is much tidier.
    paid-in: {text: "Keep your money. Pay me with something you've never told anyone.", age: adult+}
    other-mother: {text: "My other family lets me stay up. They live behind the wall.", age: kid}
  3C:
    only-one:
      text: I'm the only one here who'll be honest with you. Ask yourself why the others are so nice.
      traits: [deceitful]
    believed-me:
      text: Yes, I lied. But you believed it, so I think we both have something to learn.
      traits: [deceitful]
    deserve: Of course you mustn't. I only thought that you, of all people, deserved to.
    brave-face:
      text: I think it's brave, the way you carry on when your friends talk like that.
      traits: [cruel, deceitful]
    different-person:
      text: Did I cheat you? But that was last month. I was a completely different person.
      traits: [deceitful]
    made-you: {text: "I've ruined far nicer people than you, and most of them still write.", age: adult+, traits: [cruel]}
    who-believe: {text: "Go on, tell. Which of us do you think they'll believe?", age: kid, traits: [deceitful]}
  4C:
    my-seat:
      text: That's my seat. So is the one you're thinking of moving to.
      traits: [bold, cruel]
    say-again:
      text: Say that again, while you've still got the teeth for it.
      traits: [bold, cruel]
    laugh:
      text: That was a joke. Look at my friends. See how they're laughing?
      traits: [cruel, sociable]
    not-scared:
      text: Scared? Me? You go in first, for saying that.
      traits: [vain]
    made-me:
      text: Now look what you've made me do. Pick it up.
      traits: [cruel]
    never-harmed: {text: "I was shouted at every day of my life, and it NEVER DID ME ANY HARM.", age: adult+, traits: [loud]}
    not-crying: {text: "I'm not crying. You'll be crying in a minute.", age: kid, traits: [cruel]}
  5C:
    eaten:
      text: When did you last eat? That's not a meal. Sit.
      traits: [gentle]
    behind-me:
      text: Get behind me. We'll discuss whose fault this is at home.
      traits: [bold]
    what-time: What time do you call this? I've been imagining you dead in four different ditches.
    my-idiot:
      text: Yes, that's an idiot. It's my idiot, and you'll take your hands off.
      traits: [bold]
    going-like-that: You're going to face certain death dressed like that?
    raised-worse: {text: "Don't you glower at me. I've put worse than you to bed.", age: adult+, traits: [bold]}
    hold-hands: {text: "Everybody hold hands. You too. I don't care how big you are.", age: kid, traits: [bold]}
  6C:
    everyone-else:
      text: I don't know. Everyone else was doing it.
      traits: [gullible]
    queue:
      text: I'm not sure what the queue's for, but I'm nearly at the front.
      traits: [gullible]
    was-that-today:
      text: Was that today? I thought today was yesterday.
      traits: [careless]
    not-hungry:
      text: I'm not hungry, really. It's just that there's food in front of me, and then there isn't.
      traits: [living]
    have-opinion: I had an opinion about that once. Give me a moment. No, it's gone.
    sat-down: {text: "I only came along for a minute, and they tell me that was twelve years ago.", age: adult+}
    five-more: {text: "Five more minutes. Is there pudding? Five more minutes.", age: kid, traits: [idle, living]}
  7C:
    dropped-this:
      text: You dropped this. And this. You were about to drop this.
      traits: [crooked]
    not-looking-after:
      text: I never take anything that's being properly looked after.
      traits: [crooked]
    behind-me:
      text: Act naturally. Is anyone following me who looks recently short of a hat?
      traits: [crooked]
    good-lock:
      text: That's a very good lock. Shame about the hinges.
      traits: [crooked]
    own-street:
      text: I never do business on this street. I'm respected here. We'll go round the corner like decent people.
      traits: [crooked, neighbourly]
    last-job: {text: "I've given it up. This is the fourth time, so I know what I'm doing.", age: adult+, traits: [crooked]}
    always-had: {text: "I've always had it. It's just got your name on because I like your name.", age: kid, traits: [crooked, deceitful]}
  8C:
    other-end:
      text: You can talk and lift, can't you? Take the other end.
      traits: [busy]
    who-clears: Very heroic. And who's clearing that up?
    borrow-tool:
      text: You can have my bed and half my dinner, but you leave my tools alone.
      traits: [living]
    dinner-time:
      text: If the world's ending at noon, I'm having my dinner at half past ten.
      traits: [living]
    paid-first:
      text: Glory's nice. What does it come to by the day?
      traits: [poor, lowly]
    still-eight: {text: "Thirty years at it and I've still got eight fingers. That's skill, that is.", age: adult+, traits: [busy]}
    after-chores: {text: "I can't run away from home until I've done my jobs.", age: kid, traits: [busy, lowly]}
  9C:
    friend-means: What my friend means by "never" is that we're flexible about the date.
    equally-unhappy: Is everybody equally miserable? Wonderful. Sign here.
    not-a-threat: I wouldn't call it a threat. I was asked to, but I wouldn't.
    suppose: Suppose nobody apologised, but two people happened to be sorry in the same room?
    after-lunch: By all means kill each other. Could it be after lunch? It's been ordered.
    table-shape: {text: "I once spent a year agreeing the shape of a table. Nobody died that year.", age: adult+, traits: [careful]}
    not-speaking: {text: "They're not speaking to each other, so I have to run a lot.", age: kid}
  10C:
    good-reason:
      text: That's the best reason I've heard all week. No.
      traits: [bold]
    this-line:
      text: Stay behind this line and you'll find me delightful.
      traits: [bold]
    count-three:
      text: I'm going to count to three, and I should warn you I've never got past two.
      traits: [bold]
    whats-inside: I don't know what's in there. I know it's going to stay in there.
    you-sleep:
      text: Go to sleep. Anything that wants you has to get through me, and I'm in a foul mood.
      traits: [bold]
    nothing-happened: {text: "Twenty years, and nothing has ever happened. Have you any idea how much work that was?", age: adult+, traits: [careful]}
    told-to-mind: {text: "I was told to mind it and I'm minding it. I bite.", age: kid, traits: [bold, lowly]}
  JC:
    in-charge: I am in charge here. Tell them. Somebody tell them.
    who-laughed:
      text: Who laughed? Somebody was about to.
      traits: [vain]
    tear-down:
      text: Pull the whole place down. I'll think of what goes there afterwards.
      traits: [bold, careless]
    my-idea:
      text: That is a stupid plan. Leave it with me, and by morning it'll be my idea.
      traits: [vain]
    was-that-good:
      text: Get out, all of you! Not you. Was that too much?
      traits: [loud]
    my-turn: {text: "I waited half my life for my turn, and nobody is going to tell me to be careful with it.", age: adult+, traits: [bold, careless]}
    my-game: {text: "It's my game, so I say who's dead.", age: kid, traits: [bold]}
  QC:
    that-face:
      text: I know that face. Sit down and start from the part you leave out.
      traits: [shrewd]
    hear-things: I never repeat what I hear. I do sometimes raise an eyebrow in a helpful direction.
    why-not-leave: And what would happen if you just didn't go back? I'm only asking.
    must-meet:
      text: There's someone you ought to meet. It'll end terribly, but you'll be glad.
      traits: [sociable]
    world-comes:
      text: Why travel? Sooner or later the whole world sits down and tells me its troubles.
      traits: [sociable, neighbourly]
    first-free:
      text: Have one drink for what happened. Then we'll have another for what you did about it.
      age: adult+
      traits: [sociable]
    wont-tell: {text: "You can have half my biscuit if you tell me why you're sad.", age: kid, traits: [gentle]}
  KC:
    my-people:
      text: Those are my people you're stepping over. Learn their names or go round.
      traits: [bold, gentle, neighbourly, mighty]
    stops-here:
      text: If it works, you did it. If it fails, say that I told you to.
      traits: [bold]
    want-to: What do I want? Nobody's asked me that since they started depending on me.
    move-the-vase:
      text: Your emergency can wait. Somebody here has missed supper, and I want to know why.
      traits: [gentle]
    eat-last:
      text: I eat last. It's the only way to find out whether there was enough.
      traits: [gentle, living]
    old-days: {text: "I knew what to do about everything, once. Then they put me in charge of it.", age: adult+, traits: [mighty]}
    little-ones: {text: "The little ones do what I say, so I have to say good things. It's very tiring.", age: kid, traits: [sociable]}
  BJ:
    got-better: I was dead for a bit. I don't like to go on about it.
    so-loud:
      text: Must you all breathe at once?
      traits: [quiet]
    remind-me:
      text: Remind me, is this the sort of occasion where one smiles?
      traits: [grave]
    been-tried:
      text: You're welcome to try. The last person was very thorough, and here I am.
      traits: [bold]
    not-finished:
      text: I'll lie down when I've finished. There always seems to be one more thing.
      traits: [busy]
    nice-funeral: {text: "It was a lovely funeral. I made a note of who didn't come.", age: adult+}
    not-cold: {text: "I don't get cold any more. Mum still makes me wear the coat.", age: kid, tags: [undead, harm-to-children]}
secret:
  AC:
    coin-toss:
      text: Was asked to settle which of two neighbours owned a prize goat, dozed through the evidence and tossed a coin. The loser, {person}, was in the right.
      hook: Pays the heroes to fetch the goat's breeder from {town} and prove the ruling wrong, without saying who sent them.
      traits: [careless, neighbourly]
    private-court:
      text: "Holds private trials of the neighbours at night, and writes down the sentences. Somebody has stolen the list and carried out the first two: a shaved head and a ducking."
      hook: Begs the heroes to guard {person}, who is third on the list, and is to be bricked up in a cupboard for snoring.
      tags: [confinement]
      traits: [neighbourly]
    spent-stakes:
      text: Was trusted to hold {sum} until two brothers agreed which of them had inherited it. Has spent it all, and keeps finding new points for them to consider.
      hook: Has heard that the brothers are friends again and want the money by {deadline}. Hires the heroes to get them quarrelling again.
      traits: [crooked, deceitful]
    own-crime:
      text: Cracked the memorial bell at {place} by giving it a playful tap with a mallet, and has been asked to find the vandal. The evidence points to a harmless drifter.
      hook: Engages the heroes to clear the drifter by {deadline}, and keeps steering them away from the subject of mallets.
      traits: [deceitful, neighbourly]
    wrong-winner:
      text: Judged the children's big race, and named a friend the winner in return for {keepsake}. The real winner has run away to {town} in disgust.
      hook: Hands the heroes a home-made medal and a written confession, and asks them to find a very fast child.
      age: kid
      tags: [harm-to-children]
      traits: [crooked, neighbourly]
  2C:
    replacement:
      text: Dines with a local family every week, posing as their long-lost cousin. They worked it out months ago, and prefer the impostor.
      hook: Has seen the real cousin at {place}, asking the way. Wants the heroes to find out whether the newcomer would settle for alternate weeks.
      traits: [deceitful, sociable, living, neighbourly, roaming]
    bought-gift:
      text: Is paid by a stranger to swallow a blue pill every Thursday, and cannot remember a single Thursday since the first dose.
      hook: Woke last Friday in wet shoes, clutching {valuable}. Hires the heroes to follow along next Thursday and take notes.
      traits: [roaming, living]
    two-towns:
      text: Has found a hatch at {place} that leads to a walled-up street, and moves the neighbours' things there for fun. Last night it was a bed, with {person} asleep in it.
      hook: Went back with breakfast and found the bed empty, with bare footprints leading further in. Asks the heroes to come and search, and to bring slippers.
      traits: [merry, roaming, neighbourly]
    idle-wishes:
      text: "Makes idle wishes aloud, which an unknown admirer has been granting: first a new hat, then a rival's broken leg. Yesterday, wished that {official} would drop dead."
      hook: Has been sent a note saying "Consider it done". Needs the heroes to guard {official} until {deadline}, and catch the admirer.
      tags: [murder]
    invisible-friend:
      text: Has an "imaginary" friend who is real, lives behind the wall, and pushes unkind people down the stairs.
      hook: Warns the heroes that one of them was rude just now, and had better come and say sorry to a hole in the wall.
      age: kid
  3C:
    own-rescue:
      text: Sent round unsigned letters accusing {person} of robbing graves, then stepped in as the victim's only friend. The drafts are {hidden}.
      hook: Hires the heroes to unmask the letter writer, having already planted the pen and paper on the victim's sister.
      traits: [cruel, deceitful, lettered, neighbourly]
    sold-twice:
      text: Has sold {valuable} to both {official} and {group}, and has never owned it.
      hook: Pays the heroes to deliver a sealed box to {place}, without mentioning that both buyers will be waiting or that it holds a brick.
      traits: [crooked, deceitful]
    soft-spot:
      text: Befriended a lonely widower in order to steal his savings, and has come to live for their weekly game of cards. An accomplice is tired of waiting.
      hook: Asks the heroes to stop the accomplice from burgling the widower tonight. Is telling the truth for once, and is visibly out of practice.
      traits: [crooked, deceitful]
    fifth-name:
      text: Has sold an imaginary silver mine under five different names, and left a trusting partner in prison each time. All five partners are now out, and have met.
      hook: Knows that the five will arrive by {deadline}, looking for someone in a yellow coat. Generously presents one hero with that coat.
      age: adult+
      traits: [crooked, deceitful, roaming]
    fake-monster:
      text: Made up a three-toed monster, and charges the other children sweets for keeping it away. Three-toed footprints have now appeared at {place}.
      hook: Offers the heroes the whole hoard of sweets to follow the footprints, and for once is not smirking.
      age: kid
      traits: [crooked, deceitful, neighbourly]
  4C:
    own-bully:
      text: Is terrified of {person}, who calls every Friday, smiles gently, and holds out a hand for half of the week's money.
      hook: Shoves a hero into a corner and demands, in a whisper, to be taught how to say no by Friday.
    never-fought:
      text: Is feared for having flattened a champion wrestler, who in fact slipped on a dropped plate of {food}.
      hook: Has been challenged to a rematch at {place}. Orders the heroes to break it up just before it starts.
    the-dare:
      text: Once bullied a timid friend into swimming a flooded tunnel. Waited an hour, then told everyone that the friend had moved to {town}.
      hook: Finds wet footprints outside the door each morning. Threatens to report the heroes as thieves unless they stay the night and keep watch.
      tags: [drowning]
      traits: [cruel, deceitful]
    tender-verses:
      text: Writes the tender unsigned poems about ducklings that everyone is quoting, and thumps people for reciting them. Lost the notebook at {place} yesterday.
      hook: Has heard that {person} has the notebook and is claiming to be the poet. Orders the heroes to get it back, and will flatten them if they open it.
      traits: [lettered, neighbourly]
    cannot-read:
      text: Cannot read, and starts a fight whenever a turn to read aloud is coming. Has carried an unopened letter from an absent parent for months.
      hook: Kicks a hero and demands to have the letter read out. It says that the parent will wait at {place} every noon until {deadline}.
      age: kid
      traits: [unlettered]
  5C:
    hidden-offer:
      text: Intercepted the letter offering a beloved youngster a place at a music school in {town}. The letter is {hidden}, and the offer stands until {deadline}.
      hook: Begs the heroes to follow the youngster, who has run off to ask why the school never wrote. Tells them to keep out of sight, and to take the youngster a spare scarf.
      traits: [deceitful]
    taking-blame:
      text: Knows that a much-loved youngster started the fire at {place}. Means to take the blame, and has carefully scorched a coat as evidence.
      hook: Asks the heroes to "find" the scorched coat and take it to {official}. Has packed them a lunch.
      tags: [fire]
      traits: [gentle]
    attic-guest:
      text: Hid a young forger from {group}, and has spent a month feeding and scolding him. The hunt is over, but he is not allowed out until he has put on some weight.
      hook: 'Presses a dish of {food} on the heroes, unaware of the note stuck underneath: "Very kind person. Please get me out."'
      tags: [confinement]
    unknown-child:
      text: Gave up a baby daughter long ago, and has secretly seen off all her bullies and creditors since. She is now a tightrope walker, and believes in luck.
      hook: Has overheard a rival paying to have her rope cut during the show at {place}. Begs the heroes to prevent it, and to make it look like luck.
      age: adult+
      tags: [murder]
      traits: [living]
    running-house:
      text: Has been doing all the shopping and cooking since the grown-up at home stopped getting out of bed, and tells callers that everyone is busy.
      hook: Asks the heroes how much a doctor costs, for a friend, and whether one would accept {keepsake}.
      age: kid
      tags: [disease, harm-to-children]
      traits: [busy, poor, roaming]
  6C:
    joined-in:
      text: Drifted along with a mob of looters at {place}, and came home holding {valuable}. Had thought that it was a queue.
      hook: Has been named as the ringleader by everyone else who was there. Asks the heroes, dully, to help put the loot back before {official} calls.
      traits: [gullible, neighbourly, roaming]
    same-dream:
      text: Goes out every night with sixty others to dig a pit at {place}, because everyone else does. Has never asked why, even now that there is knocking from below.
      hook: Shows the heroes two blistered hands, and asks them to take a turn with the spade. Expects to break through tonight.
      traits: [gullible, roaming, neighbourly]
    free-samples:
      text: Has been turning steadily more numb since trying the free {food} handed out by {group}, and goes back for more every day.
      hook: Offers the heroes a bite, and asks them without expression to find out what is in it. Half the street now chews in unison.
      tags: [addiction]
      traits: [grave, living, neighbourly]
    forgotten-post:
      text: Has carried a sealed packet to {place} every week for years, from habit, and forgets who first asked. The packets hold plans to kidnap {official}.
      hook: Has been named as the mastermind, and will be arrested by {deadline}. Asks the heroes to deliver this week's packet and see who collects it.
      age: adult+
      traits: [gullible, roaming]
    humming-game:
      text: Joined a game in which all the children obey notes from an unseen leader. It began with humming in class and has reached breaking windows, and nobody dares stop first.
      hook: Whispers to the heroes that the latest note says to lock the smallest child in a trunk at {place}, then runs back into line.
      age: kid
      tags: [confinement, harm-to-children]
      traits: [timid, neighbourly]
  7C:
    worthless-prize:
      text: Stole {valuable} from {official} and found that it was a fake. The owner has borrowed heavily against it, and will kill to keep that quiet.
      hook: Wants the heroes' help with an unusual burglary, which is to put the fake back.
      tags: [murder]
      traits: [crooked, roaming]
    copy-room:
      text: Has furnished a hidden room as a copy of a dead grandmother's parlour, one stolen piece at a time. Only the clock is missing.
      hook: Offers the heroes {sum} to get an ugly clock away from {person}, and will not hear of buying a similar one.
      traits: [crooked, living]
    unseen-rival:
      text: Picks pockets, and after every theft wakes to find a note on the pillow giving marks out of ten. The best so far is a six.
      hook: Has been set a "final test", which is to steal a ring of keys from {official} at {place}. Wants the heroes in the crowd, to catch the examiner.
      traits: [crooked, living, neighbourly, roaming]
    under-the-bed:
      text: Was hiding under a bed, mid-burglary, while a rich widow was smothered in it. Saw only the murderer's green shoes.
      hook: Latches on to the heroes in a crowd, shaking, having just glimpsed the green shoes. Begs them to find out who the wearer is.
      tags: [murder]
      traits: [crooked, roaming]
    one-of-each:
      text: Steals one small thing from everyone who is nice, to remember them by. The latest is the key to a medicine chest belonging to {person}.
      hook: Has had the whole box of treasures confiscated, key and all. Asks the heroes to steal it back tonight, because a sick baby needs the medicine.
      age: kid
      tags: [disease, harm-to-children]
      traits: [crooked]
  8C:
    no-accident:
      text: Knows that a workmate lost a leg because {official} took a bribe to approve a batch of cheap bolts. Keeps one snapped bolt {hidden}.
      hook: Has seen the same bolts holding up a new grandstand at {place}. Asks the heroes, who talk better, to get it closed before {deadline}.
      tags: [gore]
      traits: [neighbourly, lowly]
    dug-up:
      text: Found a skeleton while working, and covered it up again rather than lose the day's pay. Its ring bore the name of {official}, who is supposed to be alive.
      hook: Mentions the skeleton to the heroes over lunch, as a complaint about the job. Will show them the spot for a day's wages.
      tags: [murder]
      traits: [poor, lowly]
    two-wages:
      text: Has been doing the work of two for a year, to hide the fact that an old workmate has gone blind.
      hook: Has heard that every worker's eyes will be tested before {deadline}. Asks the heroes to help the workmate cheat.
      traits: [busy, gentle, lowly]
    borrowed-tool:
      text: Lent a cherished spade to {person} overnight. It came back cleaner than it has ever been, and the borrower's lodger has not been seen since.
      hook: Has been the chief suspect since a tracker dog sat down beside the spade. Offers the heroes a month of free labour to find where it was used.
      tags: [murder]
      traits: [neighbourly, lowly]
    wages-jar:
      text: Does odd jobs before dawn to buy back the family's old goat, which was sold to {person}. The savings are {hidden}, and nowhere near enough.
      hook: Has heard that the goat will be stew by {deadline}. Offers to carry the heroes' bags for a year, if they pay in advance.
      age: kid
      tags: [animal-harm]
      traits: [busy, poor, lowly]
  9C:
    two-versions:
      text: Ended a feud over a right of way by giving {group} and {official} different copies of the agreement. Each copy says that the other side lost.
      hook: Needs the heroes to swap both copies for vaguer ones before {deadline}, because the two sides mean to frame them and hang them together.
      traits: [deceitful, lettered]
    nobody-sent:
      text: Is running peace talks between {group} and a gang of smugglers, without being appointed by either. Each side believes that the other arranged it.
      hook: Is one meeting away from peace, and has been asked for credentials. Wants the heroes to pose as distinguished sponsors from {town}.
      traits: [deceitful]
    the-price:
      text: Talked a gang out of wrecking the neighbourhood by promising to hand over {person}, who informed on them. Has not yet found the right moment to mention it.
      hook: Hires the heroes to kidnap {person}, comfortably, before {deadline}, so that the promise becomes impossible to keep.
      traits: [deceitful, neighbourly]
    needs-the-quarrel:
      text: Has carried messages for years between two families feuding over a pear tree, and loves being needed. Never delivered the only letter of apology, and keeps it {hidden}.
      hook: Is sick with guilt now that the feud has come to a stabbing. Asks the heroes to deliver the apology, and to say that it was lost all these years.
      age: adult+
      traits: [deceitful, neighbourly, roaming]
    two-houses:
      text: Carries messages between two grandparents who have not spoken in years, and makes up nicer ones on the way.
      hook: Has overdone it, and both are coming to {place} expecting an apology. Asks the heroes to let a pig loose there, so that the two must catch it together.
      age: kid
      traits: [deceitful, roaming]
  10C:
    empty-box:
      text: Swore to a dying friend to guard a locked case of diamonds until the friend's daughter came of age. Peeked last week, and found it empty.
      hook: Must hand over the case by {deadline}. Asks the heroes to look into {person}, who once minded it for an hour and has been spending freely.
    ten-minutes:
      text: Once left a door unguarded for ten minutes to buy {food}, and an intruder stabbed {person}. Has secretly checked the victim's locks every night since.
      hook: Has seen the intruder again, studying the victim's windows. Has been awake four nights, and asks the heroes to take one shift.
      traits: [roaming, living]
    facing-inwards:
      text: Spends days off guarding an heiress from kidnappers, as a favour to {official}. Has come to see that there are no kidnappers, and that she is a prisoner.
      hook: Tells the heroes, very distinctly, that her back door will be unwatched at midnight, and that she has friends in {town}.
      tags: [confinement]
      traits: [neighbourly, roaming, lowly]
    hit-too-hard:
      text: Knocked out a prowler, and has been nursing him in a back room ever since. He remembers nothing and is very grateful.
      hook: Has recognised the patient on a wanted notice, as the leader of forty robbers. Asks the heroes to get him to {town} before his memory or his gang turns up.
      traits: [strong]
    night-watch:
      text: Sits up every night beside a baby cousin's cot with a saucepan, because a man in grey gloves keeps trying the window. No grown-up believes it.
      hook: Is being sent to an aunt in {town} until {deadline}. Solemnly offers the heroes the saucepan.
      age: kid
      tags: [harm-to-children]
      traits: [bold]
  JC:
    passed-over:
      text: Has found a predecessor's private note saying that even {person} would do the job better. The note, worn soft with rereading, is {hidden}.
      hook: Sends the heroes to dig up a scandal about {person}, and grows wilder with each report of kindness to orphans.
      traits: [vain]
    sacked-adviser:
      text: Threw a boot at the one honest adviser, who left for {town}. Has been getting by on the adviser's old notes, and none of them covers a strike.
      hook: Expects a strike before {deadline}. Sends the heroes to describe it to the adviser as a made-up case, and bring back the answer word for word.
      traits: [vain, neighbourly, mighty]
    staged-disaster:
      text: Paid two ruffians to start a small fire at {place}, in order to be seen taking command. They have since bought eleven barrels of oil.
      hook: Orders the heroes to find the ruffians before {deadline}, and shouts at anyone who asks, "How do you know about the oil?"
      tags: [fire]
      traits: [vain, deceitful]
    wrecked-it:
      text: Smashed the statue of a revered predecessor in a fit of temper, and blamed {group}. The statue's nose is {hidden}.
      hook: Needs the heroes to invent a different culprit by {deadline}, because the predecessor's admirers are arming against {group}.
      traits: [deceitful]
    gang-war:
      text: Boasts to the other children of having spent a whole night in a disused tunnel at {place}. Never got past the entrance.
      hook: Commands the heroes to fetch out a small admirer, who went in last night to be just as brave. Then says please.
      age: kid
      tags: [harm-to-children]
      traits: [vain, deceitful, neighbourly]
  QC:
    same-story:
      text: "Has heard three customers confess privately to killing {person}: by poison, by pillow and by a push downstairs. The victim still drops by, looking well."
      hook: Offers the heroes a month of free meals to find out how anyone survives three murders, before a fourth customer tries.
      tags: [murder]
      traits: [sociable, neighbourly]
    just-leave:
      text: Has talked nine unhappy customers into vanishing to new lives, and keeps their addresses {hidden}.
      hook: Has been publicly accused by {official} of nine murders. Asks the heroes to go to {town} and bring back just one of the victims.
      traits: [sociable, neighbourly]
      tags: [murder]
    sells-confidences:
      text: Works off a debt to {group} by passing on what customers say. Has lately been protecting the regulars by blaming everything on an invented band of strangers.
      hook: Feels that the heroes should be told how exactly they match the invented strangers, who are wanted for six burglaries and a stolen pig.
      traits: [deceitful, poor, neighbourly, lowly]
    house-blend:
      text: Slips poppy syrup into people's cups to help them talk. After a double dose, {person} described a plan to poison forty wedding guests.
      hook: Begs the heroes to stop the wedding feast at {place}, and advises them not to finish their drinks.
      age: adult+
      tags: [murder]
      traits: [deceitful, neighbourly]
    under-table:
      text: Hides under the table when grown-ups talk, and has heard two of them agree to "defenestrate" {person} tonight.
      hook: Asks the heroes what "defenestrate" means, and why it needs a fourth-floor window.
      age: kid
      tags: [murder]
  KC:
    paying-tribute:
      text: Has been quietly paying a gang from {town} to leave the neighbourhood alone, and has now sold everything that visitors do not see.
      hook: Cannot make the payment due by {deadline}. Offers the heroes the last good chair as their fee for delivering a refusal.
      traits: [poor, gentle, neighbourly]
    who-to-save:
      text: Once had to choose which end of a collapsed tunnel to dig out, and chose the end with more people in it. A dearest friend was at the other.
      hook: Has had a letter from {town} in the dead friend's handwriting, saying only "I heard you choose". Cannot be spared here, and asks the heroes to go.
      tags: [bereavement]
    odd-rules:
      text: Forbids whistling at {place}, and lets people think it a whim. It is the one condition of a truce with a very old, very touchy poisoner who lives within earshot.
      hook: Has been told that one of the heroes whistled there this morning. Sighs, and asks the whole party to go and apologise, and to decline the tea.
    secret-tests:
      text: Has a failing heart and a year to live, and is choosing an heir by asking small favours in disguise. Everyone so far has refused.
      hook: Accosts the heroes in a very bad wig, and asks for help getting a sack of turnips to {place}. Will leave everything to whoever carries it.
      age: adult+
      tags: [disease]
      traits: [frail, roaming, living]
    den-kingdom:
      text: Is hiding fourteen runaway children in a den at {place}, and has been going without supper to feed them.
      hook: Has learned that {official} will have the den cleared by {deadline}. Requests the heroes' help with the move, as one power to another.
      age: kid
      tags: [harm-to-children]
      traits: [gentle, sociable, living, neighbourly]
  BJ:
    no-pulse:
      text: Was wrongly listed among the six killed by a falling wall at {place}, and draws the compensation by posing as a bereaved cousin.
      hook: Has heard that {official} will have the six coffins opened by {deadline}. Asks the heroes to find a spare skeleton for the empty one.
      traits: [crooked, deceitful, living]
    own-murder:
      text: Ate a poisoned helping of {food} last month, got up again, and has carried on as usual to see who looks surprised. Three people did.
      hook: Has invited all three to dinner, and is serving the same dish. Asks the heroes to sit near the doors.
      tags: [murder]
      traits: [shrewd, living]
    who-is-buried:
      text: Has a grave in {town}, and lets people go on weeping over it. The body inside is a pickpocket who stole the wrong coat.
      hook: Has heard that flowers keep appearing on the grave, with notes saying "I know it's not you". Asks the heroes to see who leaves them.
      traits: [deceitful]
    followed-back:
      text: Once lay without a pulse while two stretcher-bearers chatted overhead, and heard them say that they smother rich patients for their rings.
      hook: Has had two visits from the stretcher-bearers, asking how much a person hears in that state. Wants the heroes behind the door for the third.
      tags: [murder]
    same-age:
      text: Visits a forgetful old woman every day, wearing her dead grandchild's clothes and answering to the name, because it makes her happy.
      hook: Has been named as her heir, and is now being followed home by her nephew. Asks the heroes to explain to him that it was only pretend.
      age: kid
      tags: [bereavement, harm-to-children]
      traits: [gentle, neighbourly, roaming]
task:
  AC:
    two-stories: {text: Finding where two stories disagree, age: kid+, traits: [shrewd]}
    fair-shares: {text: Dividing things so that nobody complains, age: kid+}
    small-print:
      text: Finding the loophole in a contract
      traits: [lettered]
  2C:
    thin-places:
      text: Noticing what everyone else has stopped seeing
      age: kid+
    first-try: {text: Playing any instrument at first touch, age: kid+}
    odd-bargains:
      text: Hiding a catch in a bargain
      traits: [deceitful]
  3C:
    straight-lie: {text: Lying with tears in both eyes, age: kid+, traits: [deceitful]}
    price:
      text: Guessing what would tempt a stranger
      traits: [shrewd]
    shift-blame: {text: Shifting the blame to someone else, age: kid+, traits: [deceitful]}
  4C:
    sore-spot: {text: Finding the nickname that hurts, age: kid+, traits: [cruel]}
    looming:
      text: Scaring people out of their seats
      traits: [bold]
    cronies: {text: Collecting hangers-on, age: kid+, traits: [sociable]}
  5C:
    too-quiet: {text: Hearing when children are too quiet, age: kid+}
    snatch: Snatching someone out of harm's way
    packing: {text: Packing for every possible disaster, age: kid+, traits: [careful]}
  6C:
    crowd: {text: Disappearing into any crowd, age: kid+, traits: [forgettable]}
    eat-anything: {text: Eating anything without ill effect, age: kid+, traits: [living]}
    asleep:
      text: Working a full shift while asleep
      traits: [living, lowly]
  7C:
    pockets: {text: Emptying a pocket during a hug, age: kid+, traits: [crooked]}
    best-thing: Spotting the costliest thing in a room
    short-cuts: {text: Losing a pursuer on home ground, age: kid+, traits: [roaming]}
  8C:
    outlast:
      text: Doing the work of three
      traits: [busy, strong]
    mend-tool: {text: Mending a tool with whatever is handy, age: kid+}
    how-long: {text: Knowing how long a job really takes, age: kid+}
  9C:
    save-face: Letting an enemy back down gracefully
    bad-news: {text: Making bad news sound like a favour, age: kid+}
    manners: {text: Picking up foreign manners overnight, age: kid+}
  10C:
    awake: {text: Staying alert through the dullest night, age: kid+, traits: [careful]}
    weapon:
      text: Spotting a weapon under a coat
      traits: [shrewd]
    faces: {text: Remembering every face that passes, age: kid+}
  JC:
    orders: {text: Getting obeyed by complete strangers, age: kid+, traits: [bold]}
    snap:
      text: Deciding while everyone else is panicking
      traits: [bold]
    exit: {text: Storming out magnificently, age: kid+}
  QC:
    confide: {text: Getting a stranger's whole life story, age: kid+, traits: [sociable]}
    brewing-fight:
      text: Smelling a fight five minutes early
      traits: [shrewd]
    usual: {text: Remembering everybody's favourite dish, age: kid+}
  KC:
    right-person: {text: Picking the right person for a job, age: kid+, traits: [shrewd]}
    steady-crowd:
      text: Steadying a frightened crowd
      traits: [bold]
    old-favours: Calling in a very old favour
  BJ:
    play-dead: {text: Passing for a corpse, age: kid+, traits: [living]}
    dark: {text: Finding the way in total darkness, age: kid+}
    waiting: Waiting in one spot for days
