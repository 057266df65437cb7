quote:
  AC:
    guiltiest-first: One at a time. You first, since you look the guiltiest.
    both-wrong: I've listened carefully to you both, and I'm pleased to say you're both wrong.
    saw-or-heard: Did you see it, or did you hear it from somebody who was very sure?
    fair-not-nice: You asked me to be fair. You should have asked me to be kind.
    you-cut: You cut, your friend chooses. It works for cake and I've seen it work for countries.
    wrong-once: {text: "I got one wrong, twenty years ago. So we'll go through it again from the beginning.", age: adult+}
    doesnt-count: {text: "That doesn't count. You had your fingers crossed, and I've got a witness.", age: kid}
  2C:
    met-tomorrow: We've met. No, sorry, that's next week.
    wrong-how: People keep telling me it was wrong, but nobody will say which part.
    borrowed-laugh: Do you like my laugh? I got it from someone who'd stopped using it.
    best-day: This is either the best day of my life or the worst. I'll know when I've eaten.
    came-back: I went missing for a while. My family say the one who came back is much tidier.
    paid-in: {text: "Keep your money. Pay me with something you've never told anyone.", age: adult+}
    other-mother: {text: "My other family lets me stay up. They live behind the wall.", age: kid}
  3C:
    only-one: I'm the only one here who'll be honest with you. Ask yourself why the others are so nice.
    believed-me: Yes, I lied. But you believed it, so I think we both have something to learn.
    deserve: Of course you mustn't. I only thought that you, of all people, deserved to.
    brave-face: I think it's brave, the way you carry on when your friends talk like that.
    different-person: That was last month. I was a completely different person.
    made-you: {text: "I've ruined far nicer people than you, and most of them still write.", age: adult+}
    who-believe: {text: "Go on, tell. Which of us do you think they'll believe?", age: kid}
  4C:
    my-seat: That's my seat. So is the one you're thinking of moving to.
    say-again: Say it again. I want everyone to remember how you used to sound.
    laugh: That was a joke. Look at my friends. See how they're laughing?
    not-scared: Scared? Me? You go in first, for saying that.
    made-me: Now look what you've made me do. Pick it up.
    never-harmed: {text: "I was shouted at every day of my life, and it NEVER DID ME ANY HARM.", age: adult+}
    not-crying: {text: "I'm not crying. You'll be crying in a minute.", age: kid}
  5C:
    eaten: When did you last eat? That's not a meal. Sit.
    behind-me: Get behind me. We'll discuss whose fault this is at home.
    what-time: What time do you call this? I've been imagining you dead in four different ditches.
    my-idiot: Yes, that's an idiot. It's my idiot, and you'll take your hands off.
    going-like-that: You're going to face certain death dressed like that?
    raised-worse: {text: "Don't you glower at me. I've put worse than you to bed.", age: adult+}
    hold-hands: {text: "Everybody hold hands. You too. I don't care how big you are.", age: kid}
  6C:
    everyone-else: I don't know. Everyone else was doing it.
    queue: I'm not sure what the queue's for, but I'm nearly at the front.
    was-that-today: Was that today? I thought today was yesterday.
    not-hungry: I'm not hungry, really. It's just that there's food in front of me, and then there isn't.
    have-opinion: I had an opinion about that once. Give me a moment. No, it's gone.
    sat-down: {text: "I only came along for a minute, and they tell me that was twelve years ago.", age: adult+}
    five-more: {text: "Five more minutes. Is there pudding? Five more minutes.", age: kid}
  7C:
    dropped-this: You dropped this. And this. You were about to drop this.
    not-looking-after: I never take anything that's being properly looked after.
    behind-me: Act naturally. Is anyone following me who looks recently short of a hat?
    good-lock: That's a very good lock. Shame about the hinges.
    own-street: Not on this street. I live on this street. We'll go round the corner like decent people.
    last-job: {text: "I've given it up. This is the fourth time, so I know what I'm doing.", age: adult+}
    always-had: {text: "I've always had it. It's just got your name on because I like your name.", age: kid}
  8C:
    other-end: You can talk and lift, can't you? Take the other end.
    who-clears: Very heroic. And who's clearing that up?
    borrow-tool: You can have my bed and half my dinner, but you put that tool down.
    dinner-time: If the world's ending at noon, I'm having my dinner at half past ten.
    paid-first: Glory's nice. What does it come to by the day?
    still-eight: {text: "Thirty years at it and I've still got eight fingers. That's skill, that is.", age: adult+}
    after-chores: {text: "I can't run away from home until I've done my jobs.", age: kid}
  9C:
    friend-means: What my friend means by "never" is that we're flexible about the date.
    equally-unhappy: Is everybody equally miserable? Wonderful. Sign here.
    not-a-threat: I wouldn't call it a threat. I was asked to, but I wouldn't.
    suppose: Suppose nobody apologised, but two people happened to be sorry in the same room?
    after-lunch: By all means kill each other. Could it be after lunch? It's been ordered.
    table-shape: {text: "I once spent a year agreeing the shape of a table. Nobody died that year.", age: adult+}
    not-speaking: {text: "They're not speaking to each other, so I have to run a lot.", age: kid}
  10C:
    good-reason: That's the best reason I've heard all week. No.
    this-line: On that side of the line I'm delightful.
    count-three: I'm going to count to three, and I should warn you I've never got past two.
    whats-inside: I don't know what's in there. I know it's going to stay in there.
    you-sleep: Go to sleep. Anything that wants you has to get through me, and I'm in a foul mood.
    nothing-happened: {text: "Twenty years, and nothing has ever happened. Have you any idea how much work that was?", age: adult+}
    told-to-mind: {text: "I was told to mind it and I'm minding it. I bite.", age: kid}
  JC:
    in-charge: I am in charge here. Tell them. Somebody tell them.
    who-laughed: Who laughed? Somebody was about to.
    tear-down: Then pull it down. I'll think of what goes there afterwards.
    my-idea: That is a stupid plan. Leave it with me, and by morning it'll be my idea.
    was-that-good: Get out, all of you! Not you. Was that too much?
    my-turn: {text: "I waited half my life for my turn, and nobody is going to tell me to be careful with it.", age: adult+}
    my-game: {text: "It's my game, so I say who's dead.", age: kid}
  QC:
    that-face: I know that face. Sit down and start from the part you leave out.
    hear-things: I never repeat what I hear. I do sometimes look at people.
    why-not-leave: And what would happen if you just didn't go back? I'm only asking.
    must-meet: There's someone you ought to meet. It'll end terribly, but you'll be glad.
    world-comes: I've never been anywhere. Sooner or later the whole world sits down and tells me its troubles.
    first-free:
      text: Have one drink for what happened. Then we'll have another for what you did about it.
      age: adult+
    wont-tell: {text: "You can have half my biscuit if you tell me why you're sad.", age: kid}
  KC:
    my-people: Those are my people you're stepping over. Learn their names or go round.
    stops-here: If it works, you did it. If it fails, say that I told you to.
    want-to: What I want hasn't come into it for some time.
    move-the-vase: Your emergency can wait. Somebody here has missed supper, and I want to know why.
    eat-last: I eat last. It's the only way to find out whether there was enough.
    old-days: {text: "I knew what to do about everything, once. Then they put me in charge of it.", age: adult+}
    little-ones: {text: "The little ones do what I say, so I have to say good things. It's very tiring.", age: kid}
  BJ:
    got-better: I was dead for four minutes. I don't like to go on about it.
    so-loud: Must you all breathe at once?
    remind-me: Remind me, is this the sort of occasion where one smiles?
    been-tried: You're welcome to try. The last person was very thorough, and here I am.
    not-finished: I'll lie down when I've finished. There always seems to be one more thing.
    nice-funeral: {text: "It was a lovely funeral. I made a note of who didn't come.", age: adult+}
    not-cold: {text: "I don't get cold any more. Mum still makes me wear the coat.", age: kid, tags: [undead, harm-to-children]}
secret:
  AC:
    coin-toss:
      text: Is famous for settling a bitter feud wisely, but dozed through the evidence and picked a side at random. The loser, {person}, was in the right.
      hook: Pays the heroes to reopen an old quarrel and prove the famous ruling wrong, without saying who sent them.
    private-court:
      text: Holds private trials of the neighbours, alone at night, and writes down the sentences. Somebody has found the list and begun carrying them out.
      hook: Begs the heroes to guard {person} until {deadline}, and can describe the coming attack in suspicious detail.
    spent-stakes:
      text: Was trusted to hold {sum} until a dispute was settled. Has spent it, and keeps finding new points that need considering.
      hook: The two sides have made up and want their money by {deadline}. Hires the heroes to get them quarrelling again.
    own-crime:
      text: Has been asked to find out who wrecked a memorial at {place}, and did it personally, by accident. The evidence points to a harmless drifter.
      hook: Engages the heroes to defend a drifter, and keeps suggesting better questions that they could ask.
    wrong-winner:
      text: Judged the big race and gave it to a friend, for {keepsake}. The real winner has run away to {town} in disgust.
      hook: Hands the heroes a home-made medal and a written confession, and asks them to find a very fast child.
      age: kid
      tags: [harm-to-children]
  2C:
    replacement:
      text: Took the place of a missing person with a similar face. The family worked it out long ago and prefer this one.
      hook: The original has been seen at {place}, asking the way home. Wants the heroes to ask whether the two of them could share the family.
    bought-gift:
      text: Takes a stranger's money in return for swallowing a pill every Thursday, and has no memory of any Thursday since.
      hook: Woke last Friday with wet shoes and {valuable}. Hires the heroes to follow along next Thursday and take notes.
    two-towns:
      text: Knows a sealed-off quarter behind {place}, and has been moving things into it for fun, to see who notices. The latest was {person}.
      hook: Offers to lead the heroes to a missing neighbour, provided that they come blindfold and bring something to swap.
    idle-wishes:
      text: Makes idle predictions, which an unknown admirer has been making come true. Said last week, out of boredom, that {official} would not last long.
      hook: Hopes to call off the admirer by taking back the remark to the victim's face. Needs the heroes' help to get past the guards by {deadline}.
    invisible-friend:
      text: Has an "imaginary" friend who is real, lives behind the wall, and has been arranging accidents for anyone who is unkind.
      hook: Warns the heroes that one of them was rude just now, and had better come and say sorry to a hole in the wall.
      age: kid
  3C:
    own-rescue:
      text: Ruined {person} by anonymous letters, then stepped in as the only friend left. The drafts are {hidden}.
      hook: Hires the heroes to unmask a poison-pen writer, and has already planted the evidence on a rival.
    sold-twice:
      text: Has sold {valuable} to both {official} and {group}, and has never owned it.
      hook: Asks the heroes to deliver a sealed box to {place}, where both buyers will be waiting. It holds a brick.
    soft-spot:
      text: Set out to swindle a lonely old neighbour, and has come to live for the weekly game of cards. An accomplice is tired of waiting.
      hook: Asks the heroes to stop the accomplice from robbing the neighbour. Is telling the truth for once, and is visibly out of practice.
    fifth-name:
      text: Has lived under five names, and left a trusting partner in prison under each. All five are now out, and have met.
      hook: Generously offers one hero the loan of a fine room, a distinctive coat and the use of a respected name until {deadline}.
      age: adult+
    fake-monster:
      text: Made up a monster, and charges the other children sweets for keeping it away. Something has started leaving footprints that match the story.
      hook: Offers the heroes the whole hoard of sweets to look behind {place}, and for once is not smirking.
      age: kid
  4C:
    own-bully:
      text: Hands over everything squeezed from others to {person}, and has been terrified of that mild little soul since childhood.
      hook: Shoves a hero into a corner and demands, in a whisper, to be taught how to stand up to somebody.
    never-fought:
      text: Has never been in a real fight. The whole reputation rests on one opponent who slipped.
      hook: Has been challenged to fight a champion of {group} by {deadline}. Orders the heroes to break it up just before it starts.
    the-dare:
      text: Once forced a weaker companion to swim a flooded tunnel, and told everyone that the companion had moved to {town}.
      hook: Finds wet footprints outside the door each morning. Threatens to report the heroes as thieves unless they stay the night and keep watch.
      tags: [drowning]
    tender-verses:
      text: Writes the tender unsigned poems that everyone is quoting, and thumps people for reciting them. The notebook was {hidden} until yesterday.
      hook: "{person} is claiming to be the poet. Wants the heroes to get a notebook back, and will flatten them if they open it."
    cannot-read:
      text: Cannot read, and starts a fight whenever a turn to read aloud is coming. Has carried an unopened letter from an absent parent for months.
      hook: Kicks a hero and demands to be told what a letter says. It names a meeting at {place}, today.
      age: kid
  5C:
    hidden-offer:
      text: Hid the letter that offered a young dependant a dazzling future in {town}. It is {hidden}, and the offer stands until {deadline}.
      hook: The youngster has run off to ask why no answer came. Wants the heroes to follow and keep watch without being seen.
    taking-blame:
      text: Is preparing to confess to a crime that a much-loved youngster committed, and has been carefully planting the evidence.
      hook: Asks the heroes to search a certain room and take what they find to {official}. Has packed them a lunch.
    attic-guest:
      text: Has been feeding and scolding a fugitive from {group} for a month, and now flatly refuses to let the fugitive leave.
      hook: A note falls out of a gift of {food}. It reads "Very kind people. Please get me out."
      tags: [confinement]
    unknown-child:
      text: Gave up a baby long ago, and has secretly seen off every threat to that child since. The child is {official}, who believes in luck.
      hook: Has overheard a plot too big to handle alone. Offers the heroes a life's savings to foil it and let it look like luck again.
      age: adult+
    running-house:
      text: Has been doing all the shopping and cooking since the grown-up at home stopped getting out of bed, and tells callers that everyone is busy.
      hook: Asks the heroes how much a doctor costs, for a friend, and whether one would accept {keepsake}.
      age: kid
      tags: [disease, harm-to-children]
  6C:
    joined-in:
      text: Drifted along with the mob that wrecked {place}, and came home holding {valuable}. Does not remember being asked, or stopping.
      hook: The ringleaders say that whoever has the loot must have been in charge. Asks the heroes, dully, what one does about that.
    same-dream:
      text: Goes out every night with sixty others to dig behind {place}, because everyone else does. Has never asked who started it, or what they are digging for.
      hook: Shows the heroes two handfuls of unexplained blisters, and says that it feels as though the digging is nearly done.
    free-samples:
      text: Has felt no emotion at all since trying the free {food} handed out by {group}, and goes back for more every day.
      hook: Offers the heroes a bite, with no expression. Half the street is chewing in time.
      tags: [addiction]
    forgotten-post:
      text: Has passed on a sealed packet every week for years, from habit, and cannot remember who first asked. The packets are the orders of a conspiracy.
      hook: "{official} has traced an entire plot to this one person. Asks the heroes to find out where the packets come from."
      age: adult+
    humming-game:
      text: Joined in a game where all the children copy whatever an unseen leader's notes say. The orders are getting nastier, and nobody dares stop first.
      hook: Whispers to the heroes that tomorrow everyone has to jump off something at {place}, then runs back into line.
      age: kid
      tags: [harm-to-children]
  7C:
    worthless-prize:
      text: Stole {valuable} from {official} and found that it was a fake. The owner will kill to keep that quiet.
      hook: Wants the heroes' help with an unusual burglary, which is to put the fake back.
      tags: [murder]
    copy-room:
      text: Has furnished a hidden room as a copy of a lost childhood home, one stolen piece at a time. Only the clock is missing.
      hook: Offers {sum} for an ugly clock belonging to {person}, and will not hear of buying a similar one.
    unseen-rival:
      text: After every theft, wakes to find a note on the pillow giving marks out of ten. The notes are {hidden}.
      hook: The latest note says "Last test" and names {place}. Wants the heroes along to catch the examiner.
    under-the-bed:
      text: Was hiding under a bed, mid-burglary, while {person} was killed in it. Saw only the murderer's shoes.
      hook: Latches on to the heroes in a crowd, white with fright, and asks them to find out who is wearing the green shoes.
      tags: [murder]
    one-of-each:
      text: Takes one small thing from everyone who is nice, to remember them by. The latest is the key to a medicine chest belonging to {person}.
      hook: Someone is ill and the chest will not open. Tells the heroes that a box of treasures has been confiscated, and needs stealing.
      age: kid
      tags: [disease]
  8C:
    no-accident:
      text: Knows that the accident which maimed a workmate came of a cheap part ordered by {official}. Has kept the broken piece {hidden}.
      hook: A part just like it holds up a platform at {place}, which will be crowded by {deadline}. Needs someone whom people will listen to.
      tags: [gore]
    dug-up:
      text: Dug up a skeleton, and reburied it rather than lose the day's pay. Its ring bore the name of {official}, who is supposed to be alive.
      hook: Mentions it to the heroes over lunch, as a complaint about the soil. Will show them the spot for a day's wages.
      tags: [murder]
    two-wages:
      text: Has been doing the work of two for a year, so that nobody notices an old workmate can no longer see.
      hook: Every worker's eyes are to be tested by {deadline}. Asks the heroes to help the workmate cheat.
    borrowed-tool:
      text: Lent a cherished tool to {person} overnight. It came back cleaner than it has ever been, and a neighbour is missing.
      hook: The tool has initials on it, and questions are being asked. Offers a month of free labour if the heroes learn where it went that night.
      tags: [murder]
    wages-jar:
      text: Does odd jobs before dawn to buy back an old family animal, sold to {person}. The savings are {hidden}, and nowhere near enough.
      hook: The animal will be put down by {deadline}. Offers to carry all the heroes' bags for a year, paid in advance.
      age: kid
      tags: [animal-harm]
  9C:
    two-versions:
      text: Ended a feud between {group} and {official} by giving each a different copy of the agreement. Each copy says that the other side lost.
      hook: Both copies are to be read aloud by {deadline}. Needs the heroes to steal them and leave something vaguer.
    nobody-sent:
      text: Was never appointed by either side. Simply began carrying messages one day, and each believes that the other arranged it.
      hook: Peace is one meeting away, and someone has asked to see credentials. Wants the heroes to pose as a distinguished neutral power.
    the-price:
      text: Bought the neighbourhood's peace by agreeing to hand over {person} by {deadline}. Has not yet found the right moment to mention it.
      hook: Hires the heroes to kidnap someone, comfortably, so that a promise becomes impossible to keep.
    needs-the-quarrel:
      text: Could have settled the great local quarrel years ago, but only feels alive between the two sides. The one apology ever offered is {hidden}.
      hook: Someone has now been badly hurt. Asks the heroes to deliver the old apology, and to say that it was lost all these years.
      age: adult+
    two-houses:
      text: Carries messages between two grandparents who have not spoken in years, and makes up nicer ones on the way.
      hook: Each now expects an apology at {place} by {deadline}. Asks the heroes to arrange an emergency that will need them both.
      age: kid
  10C:
    empty-box:
      text: Has guarded a locked case for {official} through fire and flood. Peeked last week, and found it empty.
      hook: Asks the heroes to find out whether it was robbed or always a decoy, and to stand well back when they report.
    ten-minutes:
      text: Once left a door unguarded for ten minutes, and an intruder badly hurt {person}. Has secretly stood watch outside that house ever since.
      hook: Has seen the intruder again, studying the windows. Has been awake four nights, and asks the heroes to take one shift.
    facing-inwards:
      text: Was asked to keep a household safe, and has come to see that the danger is the person who asked.
      hook: Tells the heroes, very distinctly, which door will be unwatched tonight and how many people will have their bags packed.
    hit-too-hard:
      text: Struck a prowler in a rage, and has been nursing the prowler in a back room ever since. The patient remembers nothing and is very grateful.
      hook: "{group} are searching for their missing leader. Asks the heroes to find out how dangerous the patient is before any memories return."
    night-watch:
      text: Sits up every night outside the baby's room with a saucepan, because something tries the window. Is in trouble for sleeping through lessons.
      hook: Is being sent to an aunt in {town} until {deadline}. Solemnly offers the heroes the saucepan.
      age: kid
      tags: [harm-to-children]
  JC:
    passed-over:
      text: Was not the chosen successor. The note that names {person} is {hidden}, worn soft with rereading.
      hook: Sends the heroes to dig up something shameful about a rival, and grows wilder with each report of decency.
    sacked-adviser:
      text: Drove away the one honest adviser in a public rage, and has been copying out old advice ever since. None of it covers the present crisis.
      hook: Sends the heroes to {town} to put the crisis to that adviser as a made-up case, and bring back the answer word for word.
    staged-disaster:
      text: Arranged a small disaster at {place}, in order to be seen taking command of it. The people hired have planned a large one.
      hook: Orders the heroes to clear the area by {deadline}, and shouts at anyone who asks how the danger is known.
    wrecked-it:
      text: Smashed a revered predecessor's life's work in one night of temper, and blamed {group}. Has kept every piece.
      hook: The predecessor's admirers are arming to take revenge on {group}. Needs the heroes to produce a different culprit, preferably one who does not exist.
    gang-war:
      text: Became leader of the local children by boasting of a night spent inside {place}. Never got further than the gate.
      hook: The smallest follower has gone in to be just as brave, and has not come out. Commands the heroes to help, then says please.
      age: kid
      tags: [harm-to-children]
  QC:
    same-story:
      text: Has heard three people confess privately to the same killing. Each acted alone, on a different night, and the victim still drops by.
      hook: Points out a cheerful figure across the room, and offers the heroes a month of free meals to explain how anyone survives three murders.
      tags: [murder]
    just-leave:
      text: Has talked nine unhappy people into vanishing to new lives, and keeps their addresses {hidden}. Has never managed to leave.
      hook: "{official} suspects nine murders. Asks the heroes to go to {town} and bring back just one of the victims."
    sells-confidences:
      text: Passes everything heard in confidence to {group}, who hold a ruinous debt. Has lately started making things up to protect people.
      hook: Invented a dangerous band of strangers last week, and the heroes match the description. Feels that they should be told.
    house-blend:
      text: Puts a little something in people's cups to help them talk. After a double dose, {person} named the day of a planned massacre.
      hook: Slides the heroes a napkin with the time and place of the massacre on it, and advises them not to finish their drinks.
      age: adult+
      tags: [murder]
    under-table:
      text: Sits under the table at grown-up gatherings, and has learned that {person} is going to be "let go off the roof".
      hook: Asks the heroes what a few long words mean. Put together, they are a plan for tonight.
      age: kid
      tags: [murder]
  KC:
    paying-tribute:
      text: Has been quietly paying {group} to leave the neighbourhood alone, and has now sold everything but the furniture that visitors see.
      hook: The next payment is due by {deadline}. Offers the heroes the last good chair as their fee for delivering a refusal.
    who-to-save:
      text: Once had to choose which of two trapped parties to rescue, and chose the larger. A dearest friend was in the other.
      hook: A message has come from {town} in the friend's handwriting. Cannot leave so many dependants, and asks the heroes to go.
      tags: [bereavement]
    odd-rules:
      text: Insists on absurd local customs, such as no whistling at {place}, because each is a clause in a truce with a very old, very literal and very dangerous neighbour.
      hook: One of the heroes has just broken a custom. Sighs, fetches a coat, and takes the whole party off to apologise.
    secret-tests:
      text: Has not long to live, and has been choosing a successor by going about in disguise asking for small favours. Everyone has failed.
      hook: A shabby stranger in a very bad wig asks the heroes to help carry a heavy bag to {place}.
      age: adult+
      tags: [disease]
    den-kingdom:
      text: Rules a hidden den of runaway children, and has been going without supper to feed them. There are fourteen now.
      hook: "{official} is having the den's hiding place cleared by {deadline}. Requests a meeting with the heroes, as one power to another."
      age: kid
      tags: [harm-to-children]
  BJ:
    no-pulse:
      text: Was listed among the dead after an accident at {place}, and has been posing as a bereaved cousin ever since, to draw the compensation.
      hook: "{official} has ordered the victims' remains counted by {deadline}. Asks the heroes to help make up the number."
    own-murder:
      text: Was poisoned and left for dead last month, got up again, and has carried on as usual to see who looks surprised. Three people did.
      hook: Invites the heroes to a small dinner with three nervous guests, and asks them to sit near the doors.
      tags: [murder]
    who-is-buried:
      text: Was declared dead by mistake and has enjoyed the quiet enormously. Somebody else is in the grave in {town}.
      hook: Fresh flowers keep appearing there with notes saying "I know it's not you". Asks the heroes to watch the grave.
    followed-back:
      text: Was dead for four minutes, and heard the rescuers discuss whether to bother. They also mentioned what they had done to {person}.
      hook: The rescuers have started calling round to ask how much can be remembered. Wants the heroes behind a door for the next visit.
    same-age:
      text: Was given the name, clothes and birthday of a child who died, so that a forgetful grandmother need never find out.
      hook: Has found a small memorial with that name on it at {place}. Asks the heroes, "If that's me, then who am I?"
      age: kid
      tags: [bereavement, harm-to-children]
task:
  AC:
    two-stories: {text: Finding where two stories disagree, age: kid+}
    fair-shares: {text: Dividing things so that nobody complains, age: kid+}
    small-print: Finding the loophole in a contract
  2C:
    thin-places:
      text: Noticing what everyone else has stopped seeing
      age: kid+
    first-try: {text: Playing any instrument at first touch, age: kid+}
    odd-bargains: Hiding a catch in a bargain
  3C:
    straight-lie: {text: Lying with tears in both eyes, age: kid+}
    price: Guessing what would tempt a stranger
    shift-blame: {text: Shifting the blame to someone else, age: kid+}
  4C:
    sore-spot: {text: Finding the nickname that hurts, age: kid+}
    looming: Scaring people out of their seats
    cronies: {text: Collecting hangers-on, age: kid+}
  5C:
    too-quiet: {text: Hearing when children are too quiet, age: kid+}
    snatch: Snatching someone out of harm's way
    packing: {text: Packing for every possible disaster, age: kid+}
  6C:
    crowd: {text: Disappearing into any crowd, age: kid+}
    eat-anything: {text: Eating anything without ill effect, age: kid+}
    asleep: Working a full shift while asleep
  7C:
    pockets: {text: Emptying a pocket during a hug, age: kid+}
    best-thing: Spotting the costliest thing in a room
    short-cuts: {text: Losing a pursuer on home ground, age: kid+}
  8C:
    outlast: Doing the work of three
    mend-tool: {text: Mending a tool with whatever is handy, age: kid+}
    how-long: {text: Knowing how long a job really takes, age: kid+}
  9C:
    save-face: Letting an enemy back down gracefully
    bad-news: {text: Making bad news sound like a favour, age: kid+}
    manners: {text: Picking up foreign manners overnight, age: kid+}
  10C:
    awake: {text: Staying alert through the dullest night, age: kid+}
    weapon: Spotting a weapon under a coat
    faces: {text: Remembering every face that passes, age: kid+}
  JC:
    orders: {text: Getting obeyed by complete strangers, age: kid+}
    snap: Deciding while everyone else is panicking
    exit: {text: Storming out magnificently, age: kid+}
  QC:
    confide: {text: Getting a stranger's whole life story, age: kid+}
    brewing-fight: Smelling a fight five minutes early
    usual: {text: Remembering everybody's favourite dish, age: kid+}
  KC:
    right-person: {text: Picking the right person for a job, age: kid+}
    steady-crowd: Steadying a frightened crowd
    old-favours: Calling in a very old favour
  BJ:
    play-dead: {text: Passing for a corpse, age: kid+}
    dark: {text: Finding the way in total darkness, age: kid+}
    waiting: Waiting in one spot for days
