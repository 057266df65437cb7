quote:
  AH:
    best-bit:
      text: Try this. No, shut your eyes first. I want to see your face when you get to the filling.
      traits: [merry]
    picked-side: I know who's in the right. I also know who nursed me, and that's whose side I'm on.
    ten-minutes:
      text: Ten minutes I've known you, and I'd already help you carry a wardrobe upstairs.
      traits: [sociable, gentle]
    saved-seat:
      text: I saved you the good chair. I've been quite unpleasant to several people about it.
      traits: [sociable]
    every-time: {text: "I've been in love eleven times, and meant it every time. That's what none of them can forgive.", age: adult+, tags: [romance], traits: [sociable]}
    stay-breakfast: {text: "The world can end perfectly well without you. Stay for breakfast.", age: adult+, tags: [romance]}
    second-best: {text: "You can be my second-best friend. It's a really good place, and it's only just come free.", age: kid, traits: [sociable]}
  2H:
    had-that-look: I used to have that look on my face. It clears up.
    good-plan:
      text: It's a good plan. I liked it when it was mine, too.
      traits: [sceptical]
    not-helping: I'm not helping. I'm just telling you that you're holding it upside down.
    wake-me:
      text: Wake me if it works. I'd like to see that, once.
      traits: [idle, living]
    promising: {text: "I was promising for twenty years. Then people started asking what, in particular, I'd promised.", age: adult+}
    plaque: {text: "There's a plaque to me somewhere. I believe people meet under it.", age: adult+}
    peaked: {text: "I was advanced for my age. Then my age caught up.", age: kid}
  3H:
    backwards:
      text: Thank you, that was very clear. Now tell it to me backwards.
      traits: [shrewd]
    already-know:
      text: I know the answer to one of the next three questions. Do be careful.
      traits: [shrewd]
    said-we:
      text: You said "we". A moment ago you were alone.
      traits: [shrewd]
    no-trouble: Nobody's in trouble. Why, who did you think would be?
    door-open:
      text: The door isn't locked. I'm always interested in who checks.
      traits: [shrewd]
    believed-once: {text: "I took someone's word for something once. We buried four people.", age: adult+, traits: [shrewd, grave]}
    how-know: {text: "How do you know? Who told you? How did they know?", age: kid, traits: [sceptical]}
  4H:
    true-parts:
      text: Every word of it is true, and some of them in that order.
      traits: [deceitful]
    funny-you:
      text: Funny you should mention that. I invented it.
      traits: [vain, deceitful]
    was-there:
      text: I remember it vividly, and I'm not going to let not being there spoil that.
      traits: [deceitful]
    other-version:
      text: You don't like that one? I've another where I'm the victim.
      traits: [deceitful]
    ask-anyone:
      text: Ask anyone who was there. They're all abroad, sadly, or eaten.
      traits: [deceitful]
    third-childhood: {text: "That was during my childhood. The seafaring one, not the one with the nuns.", age: adult+, traits: [deceitful, living]}
    real-house: {text: "My real house is much bigger. It's being kept somewhere else at the moment.", age: kid, traits: [deceitful]}
  5H:
    hold-this:
      text: Hold this string. Whatever happens, don't let go. I'll be back on Thursday.
      traits: [merry]
    spare-egg:
      text: I didn't know what kind of emergency it was, so I brought an egg.
      traits: [merry]
    meant-that:
      text: Don't help me up. I've been meaning to look at this floor.
      traits: [careless]
    follow-me:
      text: Follow me, I know a long cut.
      traits: [roaming]
    in-disguise:
      text: Act natural. I'm here disguised as myself, and so far everyone's fooled.
      traits: [merry]
    serious-once: {text: "I tried being serious for a year. It got the biggest laughs of my life.", age: adult+, traits: [merry]}
    boots-wrong: {text: "They're not on the wrong feet. These are the only feet I've got.", age: kid, traits: [merry]}
  6H:
    day-job:
      text: You mustn't judge me by my early work. I did that before lunch.
      traits: [vain, lowly]
    dont-move: Don't move. With that light on your wound, you're almost interesting.
    liked-it:
      text: Somebody liked my last piece. I've been going over it to see where I went wrong.
      traits: [vain]
    finish: Finish it? But then it could never be anything else.
    paid-in:
      text: I can't think about money. Could you think about some for me, until next week?
      traits: [poor]
    blue-period: {text: "I lived for three years on pears and other people's sofas. My best period.", age: adult+, traits: [poor, living]}
    meant-to: {text: "It's supposed to look like that. You're just too old to understand it.", age: kid, traits: [vain]}
  7H:
    other-hand:
      text: That was with my bad hand. Would anyone like to ask about the good one?
      traits: [vain]
    race-you:
      text: Race you there. I'll go backwards, to keep it friendly.
      traits: [strong, vain, roaming]
    good-side:
      text: If we're going to be chased, could it be past some people? I run beautifully.
      traits: [vain, strong, roaming]
    who-best:
      text: Who's the best you've got here? Lovely. Tell them I'm sorry.
      traits: [bold, vain]
    behave: {text: "I'd only just promised to behave, and then you walked in.", age: adult+, tags: [romance], traits: [bold]}
    arrest-me: {text: "Is this an interrogation? Only I'd have worn something nicer.", age: adult+, tags: [romance], traits: [bold]}
    higher: {text: "I can jump off that. I can jump off the thing on top of that.", age: kid, traits: [bold, strong]}
  8H:
    short-answer:
      text: The short answer is no. The long answer has diagrams, and is also no.
      traits: [lettered]
    oh-lovely:
      text: Oh, that's beautiful. I've only ever read about it. We should all leave at once.
      traits: [lettered]
    three-people:
      text: Three people alive understand this, and the other two are wrong.
      traits: [vain]
    dont-touch: Which part did you touch? Point to it. Without touching it.
    like-soup: Think of it as a kind of soup. It's nothing like soup, but you looked so frightened.
    where-to-tap:
      text: Thumping the machine was free. You're paying for the years I spent learning where to thump.
      age: adult+
    read-it: {text: "I could explain it, but you'd need to have done fractions.", age: kid, traits: [lettered]}
  9H:
    interesting: Of course I'll help. Shall we make it interesting?
    happened-by: What a coincidence! And I've only been waiting here since six.
    good-cause:
      text: It's all for a good cause. I've always thought of myself as a good cause.
      traits: [crooked]
    due:
      text: I've lost nine times running. Can't you feel how close I must be to winning?
      traits: [gullible]
    stand-there:
      text: Stand just there, would you? Things have been going well since you did.
      traits: [believing]
    three-fortunes: {text: "I've had three fortunes, and I'd be ashamed to have earned any of them.", age: adult+, traits: [idle]}
    best-of: {text: "Best of three. Best of five, then. I'm only little, you have to.", age: kid}
  10H:
    only-joking:
      text: I'm only joking. How else would I get away with telling the truth?
      traits: [merry]
    with-respect:
      text: I say this with the greatest respect, which I had to go out and borrow.
      traits: [bold]
    explain-later:
      text: You'll get that joke on the way home. Try not to be carrying anything.
      traits: [merry]
    in-charge:
      text: Oh, you're in charge? How brave of everyone.
      traits: [bold, lowly]
    serious-answer:
      text: You want a straight answer? From me? With my reputation to think of?
      traits: [merry]
    best-review: {text: "I got six months for that joke. Best review I ever had.", age: adult+, traits: [bold, lowly]}
    sent-out: {text: "I got sent out for saying it, but I could hear them laughing through the door.", age: kid, traits: [merry]}
  JH:
    that-face:
      text: People often think they've met me. I work quite hard at having that sort of face.
      traits: [forgettable]
    call-me:
      text: What did I say my name was? Oh, good. I like that one.
      traits: [deceitful]
    just-curious:
      text: How fascinating your job must be. And who has the key when you're at lunch?
      traits: [deceitful]
    never-politics: I don't follow politics. I generally get there first.
    walk-with:
      text: Laugh as though I've said something charming, and don't look at the window.
      traits: [shrewd]
    own-birthday: {text: "I had a favourite colour once. It may have been part of a cover story.", age: adult+, traits: [deceitful]}
    just-playing: {text: "I'm just playing here. I'm always just playing wherever people are talking.", age: kid}
  QH:
    fair-fight:
      text: A fair fight just means that two people have failed to prepare.
      traits: [crooked]
    never-here:
      text: I wasn't here, you didn't see me, and that was already open.
      traits: [crooked]
    fell-off:
      text: It isn't stolen. It's between owners.
      traits: [crooked]
    front-door:
      text: The front door? What a novel idea. How do those work?
      traits: [crooked, roaming]
    like-you:
      text: I've decided I like you, so here's your money back. No, you hadn't given me any.
      traits: [crooked]
    honest-work: {text: "I did an honest day's work once. It was the only way to see the safe.", age: adult+, traits: [crooked]}
    not-hiding: {text: "I wasn't hiding. I was just being somewhere small.", age: kid}
  KH:
    how-long: How long has it been that colour? And you thought you'd just walk about on it?
    will-hurt:
      text: This will hurt. I could lie, but you'd only find out.
      traits: [truthful]
    dont-dare:
      text: Don't you dare die. I've just this minute washed.
      traits: [bold]
    who-started:
      text: I don't care who started it. Whoever's leaking most goes first.
      traits: [bold]
    when-slept:
      text: You can tell me about the end of the world when you've had some soup.
      traits: [gentle]
    seen-inside: {text: "I've seen the insides of some very important people. You'd never tell them from anyone else.", age: adult+}
    leaf-on-it:
      text: I've put a bandage on it. If you pick at it I shall be extremely cross.
      age: kid
secret:
  AH:
    took-blame:
      text: Took the blame when {person} stole a charity collection, and is still paying it back out of pure devotion. Has never been thanked.
      hook: Has seen {person} eyeing another collection box, at {place}. Asks the heroes to spoil the theft without anyone being caught.
      traits: [gentle, lowly]
    both-sides:
      text: Has promised to cheer for both sides in a duel between two dear friends, who have fallen out over a borrowed ladder.
      hook: Begs the heroes to kidnap one of the duellists before {deadline}, and does not much mind which.
      traits: [sociable]
    visiting-day:
      text: Sneaks off at every chance to sit with a huge dog that {group} keep chained up and call a killer. It has learned to shake hands.
      hook: Has heard that the dog is to be put down. Begs the heroes to steal it before {deadline}, and has already bought it a bed.
      tags: [animal-harm, confinement]
      traits: [gentle, roaming]
    old-letters:
      text: Was once the great love of {official}, who wrote forty letters signed "Your Naughty Dumpling". Keeps them {hidden}, purely to reread.
      hook: Has had one letter stolen, and hears that the thief is using it for blackmail. Begs the heroes to get it back before {official} blames the wrong person.
      age: adult+
      tags: [romance]
    friend-moved:
      text: Has put the travel papers of a best friend's family {hidden}, so that they cannot move to {town}.
      hook: Has heard that the family will go anyway, nailed inside a smuggler's crates. Asks the heroes to hand back the papers and say that they found them.
      age: kid
  2H:
    night-work:
      text: Claims to have no ambitions left, but spends every night building a pedal-driven flying machine in a shed near {place}. It lacks only the seat.
      hook: Has heard that the shed will be pulled down by {deadline}. Asks the heroes to shift some "worthless junk", and winces whenever they bump a wing.
      traits: [busy, roaming]
    never-did:
      text: Still gets free dinners for having talked an armed robber into surrendering, but was under a table at the time. It was {person} who did the talking.
      hook: Has been sent for, because the same robber is holding hostages at {place}. Begs the heroes to fetch {person}, by the back way.
      traits: [deceitful, living, neighbourly]
    unsigned-advice:
      text: Sends unsigned advice in green ink to a bright young successor, who follows every word. Is rude about the results in public.
      hook: Has learned of a forged note in green ink, telling the successor to go alone to {place} at midnight. Asks the heroes, yawning, to get there first.
      traits: [lettered]
    last-muster:
      text: Is the last of six friends who swore to meet each year at {place}. Still goes, and still fills six glasses.
      hook: Looked away for a moment this year, and found a dead friend's glass drained. Claims not to care, and offers the heroes {sum} to learn who drank it.
      age: adult+
      tags: [bereavement]
      traits: [roaming]
    fails-on-purpose:
      text: Gets every test wrong on purpose, since the last child who came top was taken away by {group} and never wrote.
      hook: Corrected a visitor's arithmetic by accident, and is to be taken next. Asks the heroes to go and see where the clever children are.
      age: kid
      tags: [harm-to-children]
      traits: [lettered]
  3H:
    wrong-confession:
      text: Frightened {person} into confessing to slashing a famous painting, and has since worked out that the prisoner was elsewhere that night. The proof is {hidden}.
      hook: Has heard that another painting has been slashed, in {town}. Wants the heroes to catch the real culprit, and never to tell the prisoner who sent them.
      traits: [bold]
    files-on-friends:
      text: Keeps a file on every friend, to be sure of them. Can find no record that the dearest of them, {person}, existed until four years ago.
      hook: Cannot bear to ask. Pays the heroes to visit the friend's supposed birthplace, {town}, and look for the name among the graves.
      traits: [careful, shrewd, lettered]
    one-question:
      text: Has privately asked twelve people how a rent collector died at {place}. All twelve said, "He slipped, and we were very fond of him."
      hook: Has been sent the same words to learn, with a lock of a friend's hair. Asks the heroes to get one of the twelve away to {town}, where it is safe to talk.
      tags: [murder]
      traits: [shrewd, neighbourly]
    trained-them:
      text: Taught {group} how to make people talk by keeping them awake, believing that the method would be used to catch a poisoner.
      hook: Has learned that those pupils have seized {person}, who can hold out until {deadline}. Needs the heroes to break in while the captors are at lunch.
      age: adult+
      tags: [torture]
    two-stories:
      text: Has asked each grown-up separately where Grandmother went. The answers so far are "{town}", "a nice rest", "heaven" and "eat your dinner".
      hook: Has found Grandmother's walking stick at {place}, which fits none of the answers. Asks the heroes to come and loom during the next round of questions.
      age: kid
      traits: [shrewd]
  4H:
    invented-villain:
      text: Spent {sum} belonging to a burial club, and made up a one-eyed robber to explain the loss. Other people have started seeing the robber too.
      hook: Has had a note demanding half the money, signed with a drawing of one eye. Begs the heroes to go to {place} and meet the sender.
      traits: [crooked, deceitful, neighbourly]
    kind-letters:
      text: Forges cheerful letters to a lonely widow from her vanished son, and has invented two promotions for him.
      hook: Has learned that the widow is setting off for {town} to surprise her son. Asks the heroes to find the son first, or failing that to be him.
      traits: [deceitful, gentle, lettered]
    treasure-tale:
      text: Got a free meal by inventing a tale of {valuable} buried at {place}, behind an iron door and a giant snake. Now {group} are digging for it.
      hook: Has heard that the diggers have struck an iron door. Implores the heroes to go through it first, in case the snake is true as well.
      tags: [snakes]
      traits: [deceitful, living]
    dull-truth:
      text: Has been dining out for years on being the only witness to a massacre in {town}. Was really at an aunt's that day, with mumps.
      hook: Has learned that the killers are looking for the witness. Needs the heroes to fetch the aunt, quickly, to swear that it was all lies.
      age: adult+
      tags: [murder]
      traits: [deceitful, living, neighbourly]
    famous-uncle:
      text: Has told all the other children that one of the heroes is a close relative, and enormously rich.
      hook: Turns up at the heroes' door with a packed bag, because {group} believed the story and are planning a kidnap for ransom.
      age: kid
      tags: [harm-to-children]
      traits: [deceitful, neighbourly]
  5H:
    swapped-parcel:
      text: Took a parcel meant for {official}, as a joke, and sent one full of {food} instead. The real parcel is {hidden}, and has begun to tick.
      hook: Is being hunted by the senders, who expected an explosion and got a request for the recipe. Asks the heroes to help get rid of the real parcel.
      traits: [merry]
    fake-society:
      text: Founded a secret society as a joke, with a handshake that involves hopping. Half the people who run the district have now joined.
      hook: Was outvoted last night when the society resolved to poison {person}. Offers to teach the heroes the handshake and get them into the next meeting.
      tags: [murder]
      traits: [merry, sociable, neighbourly]
    plays-dumb:
      text: Is thought too silly to matter, and so was left in the room while {group} planned to push {official} off a balcony.
      hook: Cannot get anyone to take a warning seriously. Acts out the coming murder for the heroes with two spoons and a bun.
      tags: [murder]
    one-laugh:
      text: Has tried daily for nine years to get one laugh out of {person}, who has not smiled since being robbed and left for dead at {place}.
      hook: Saw {person} scream yesterday at a stranger in a white hat. Drops the act, and asks the heroes to find the stranger.
      age: adult+
      traits: [gentle]
    moved-signs:
      text: Has been swapping the nameplates on doors for weeks. Last night some kidnappers who wanted {official} carried off {person} instead, in a sack.
      hook: Saw where the sack was taken, and will show the heroes if they promise that nobody will be told off.
      age: kid
      traits: [merry, neighbourly, roaming]
  6H:
    covered-work:
      text: Took {sum} from {official} to make a life-size statue, and spent it on parties. The shape under the dust sheet is a hatstand.
      hook: Must unveil the statue by {deadline}. Asks the heroes to steal it first, noisily, and to look as though it is heavy.
      traits: [deceitful, idle, sociable]
    cleaner-did:
      text: Won a prize for a picture that was really the rag on which {person} had wiped some brushes.
      hook: Owes a buyer six more by {deadline}, but {person} is in jail in {town}. Wants the heroes to arrange an escape, or smuggle in some rags.
      traits: [deceitful]
    same-door:
      text: Keeps drawing the same green door without meaning to. In each picture it is a little further open, and the latest shows fingers round the edge.
      hook: Has just come upon that very door at {place}. Asks the heroes to go through first and describe the light.
      traits: [roaming]
    secret-success:
      text: Makes the sentimental kitten pictures that hang in every home, and spends the money keeping a dozen scornful artist friends alive.
      hook: Has heard the friends swear to find the kitten painter and bring tar and feathers. Hires the heroes to supply a culprit who can run.
      age: adult+
      traits: [gentle, rich, sociable, neighbourly]
    wall-picture:
      text: Drew a pure white fox on a wall at {place}, and was praised for having such an imagination. The fox is real, and has cubs in a drain nearby.
      hook: Has been offered sweets by a fur dealer to say where the fox lives. Wants the heroes to help move it and the cubs tonight.
      age: kid
      traits: [gentle, roaming]
  7H:
    staged-rescue:
      text: Sawed through a balcony rail in order to be seen catching whoever fell. Caught {person}, who is embarrassingly grateful.
      hook: Is being blackmailed by someone who found the saw, and who wants {official} to fall next. Asks the heroes to be underneath with a blanket.
      traits: [vain, deceitful, strong]
    lost-nerve:
      text: Boasts of fearing nothing, but has been terrified of heights since slipping off a roof last month. Nobody saw the fall.
      hook: Has been goaded into walking a high rope at {place} before {deadline}. Offers the heroes {sum} for lessons, at night, starting with a chair.
      traits: [vain, roaming]
    beat-wrong:
      text: Beat a smuggler chief at arm-wrestling, and did a little dance. By the custom of the gang, that was a challenge for the leadership.
      hook: Must now spend a night being hunted by the whole gang, with an hour's start. May bring friends, and has just named the heroes.
      traits: [strong, vain, neighbourly, roaming]
    same-gift:
      text: Has given five admirers the same "one-of-a-kind" silver locket, each with a curl of hair inside, and has a boxful more {hidden}.
      hook: Is under suspicion now that one locket has been found in a murdered man's fist. Needs the heroes to call on all five admirers and see who cannot produce one.
      age: adult+
      tags: [romance, murder]
      traits: [deceitful, sociable, neighbourly]
    roof-trophy:
      text: Climbed into the bedroom of {official} for a dare, and took {valuable} as proof.
      hook: Wants to put it back before a cleaner is punished for the theft. Needs the heroes to make a distraction, and to admire the climb.
      age: kid
      traits: [bold, strong, vain, roaming]
  8H:
    famous-error:
      text: Checked the sums for a new tower at {place}, as a favour, and passed them. Woke last night and remembered a missing nought.
      hook: Expects the tower to collapse by {deadline}. Hires the heroes to get it evacuated for any reason other than the true one.
      traits: [lettered]
    made-problem:
      text: "Designed an unbeatable lock for {group}, as a hobby, and out of vanity left one way to open it: three knocks and a hot spoon."
      hook: Has had a note from the burglar who worked it out, suggesting two improvements. Offers the heroes {sum} to arrange an introduction.
      traits: [vain]
    borrowed-brilliance:
      text: Puts every brilliant idea down to a grey powder bought from {person}, and dares not start work without a pinch. The powder is pepper.
      hook: Has run out of powder, and must give {official} an expert opinion by {deadline}. Begs the heroes to find the supplier, last seen at {place}.
      tags: [addiction]
      traits: [gullible, living]
    one-pupil:
      text: Taught one pupil how to light a fire that water only feeds, meaning to explain after lunch how to put it out. The pupil left at noon.
      hook: Has heard that a street in {town} has been burning for three days. Needs the heroes as an escort there, against the crowds, with forty sacks of salt.
      age: adult+
      tags: [fire]
      traits: [roaming]
    does-homework:
      text: Solves problems for {official} in return for {food}, and thinks that they are just puzzles.
      hook: Shows the heroes this week's puzzle, which is how few people it would take to cut off the water to {town}.
      age: kid
      traits: [lettered, gullible, living]
  9H:
    bet-on-heroes:
      text: Has bet {sum} that the heroes will live until {deadline}. The bet is with {official}, who gave suspiciously long odds.
      hook: Keeps pressing helmets and antidotes on the heroes. Begs them to find out who has been greasing their stairs.
    charity-pot:
      text: Collects for a home for orphans that does not exist, and has lost the lot at cards.
      hook: Has heard that the biggest donor is coming from {town} to look round. Needs the heroes to find a building, a matron and twenty orphans by {deadline}.
      traits: [crooked, deceitful, neighbourly]
    staked-friend:
      text: Ran out of money playing dice with {group}, so staked {person} as an unpaid servant for a year. Lost, and has not yet broken the news.
      hook: Has talked the winners into one last throw before they collect. Needs the heroes either to swap the dice or to be the stake.
      traits: [careless, deceitful]
    someone-elses:
      text: Swapped seats with a stranger just before a crash that killed him. Came away with his bag, and has been drawing his allowance ever since.
      hook: Has learned that the dead man's mother is coming from {town} to see how he is. Asks the heroes to keep her busy until {deadline}.
      age: adult+
      tags: [bereavement]
      traits: [crooked, deceitful, roaming]
    marble-empire:
      text: Has won every toy in the neighbourhood with loaded dice, and lately won {valuable} from a gang leader's child.
      hook: Has seen large adults going from door to door, asking who has the treasure. Challenges the heroes to a game, stakes it, and tries hard to lose.
      age: kid
      traits: [crooked, neighbourly]
  10H:
    true-joke:
      text: Made up a joke that {official} keeps a twin locked in the cellar. Everybody laughed except {official}, who quietly asked who else knew.
      hook: Has been invited to the house for dinner, alone. Asks the heroes to get a look at the cellar before the pudding.
      tags: [confinement]
      traits: [merry, neighbourly, roaming]
    paid-mocker:
      text: Mocks the ridiculous hat of {official}, who secretly pays for the jokes, since they stop people asking about the missing hospital fund.
      hook: Has seen the state of the hospital, and written a new routine about where the money went. Will perform it at {place}, and needs the heroes to hold off the guards until the punchline.
      traits: [deceitful, neighbourly, roaming, lowly]
    stolen-act:
      text: Steals jokes from {person}, who mutters them while working and has no idea that they are funny.
      hook: Has had no new jokes since debt collectors started calling on {person}. Asks the heroes to see them off, and pretends to care only about the jokes.
    joke-too-far:
      text: Mimicked an honest judge so well that she was laughed out of office and replaced by a crook. Leaves groceries at her door.
      hook: Knows that proof of the crook's bribes is locked in the honest judge's old files. Offers to do the impression once more, to get the heroes past a short-sighted clerk.
      age: adult+
      traits: [neighbourly, roaming]
    skipping-rhyme:
      text: 'Overheard {official} plotting with {person}, and turned it into the skipping rhyme that everyone is singing: "Rob the wages, blame the cook."'
      hook: Is being hunted by both plotters, since the second verse gives the time and place. Offers to sing it to the heroes in return for somewhere to hide.
      age: kid
      tags: [harm-to-children]
      traits: [merry, neighbourly]
  JH:
    reports-heroes:
      text: Sends {group} a weekly report on the heroes, and has been making them sound more dangerous to justify the expenses.
      hook: Confesses that the reports have brought an assassin, and offers to fake the heroes' deaths at {place} before the killer finds them.
      traits: [deceitful, lowly]
      tags: [murder]
    hunting-self:
      text: Spies for {group} as "Magpie" and for {official} as "Wren". Magpie and Wren have now each been ordered to kill the other.
      hook: Offers the heroes {sum} to help stage a fight to the death at {place}, with poor lighting and only one of the fighters ever in view.
      tags: [murder]
      traits: [deceitful]
    borrowed-name:
      text: Runs up bills in {town} under the name of a soldier who was reported dead. Even went to the trouble of getting the same scar.
      hook: Has seen the soldier alive at {place}, and been given a polite nod. Wants the heroes to find out what the soldier's silence will cost.
      traits: [crooked, deceitful, roaming]
    no-handler:
      text: Has left a report on the neighbours {hidden} every week for twelve years. Has just learned that the spymaster who ordered them died ten years ago.
      hook: Asks the heroes to watch the hiding place after the next report, and see who has been collecting them and paying.
      age: adult+
      traits: [deceitful, lettered, neighbourly, lowly]
    sweets-for-news:
      text: Gets a sweet a day from a friendly stranger for reporting who has visited {person}, and believes that it is a game.
      hook: Has been asked to slip in and unlatch a window there tonight. Asks the heroes whether that ought to be worth two sweets.
      age: kid
      traits: [gullible, living]
  QH:
    stole-fake:
      text: Stole {valuable}, had four copies made, and sold each as the original. One of the buyers is {official}.
      hook: Has learned that all four buyers mean to show off their treasure at the same dinner. Needs the heroes to help steal at least three of the copies first.
      traits: [crooked, deceitful, neighbourly]
    only-witness:
      text: Was inside a wardrobe with a bag of stolen spoons when {official} stabbed a blackmailer in the room. Took the knife too, and keeps it {hidden}.
      hook: Will not testify, although {person} has been charged. Offers to get the heroes into the killer's house, to plant the knife where it belongs.
      tags: [murder]
      traits: [crooked, roaming]
    live-cargo:
      text: Smuggles untaxed pepper through a crawlway at {place}. Lately brings out debtors fleeing {group} as well, free of charge, and is ashamed of such softness.
      hook: Has a family stuck halfway along, with guards near the exit. Asks the heroes to draw the guards off by getting caught with a goose under a coat.
      traits: [crooked, gentle, neighbourly, roaming]
    partners-share:
      text: Shut a door on a partner during a robbery, and got away with {sum}. Has kept half of it {hidden} ever since, untouched.
      hook: Has heard that the partner will be out of prison by {deadline}. Wants the heroes to hand over that half and report how it is received.
      age: adult+
      traits: [crooked, deceitful, roaming]
    wall-den:
      text: Has a hidden den at {place}, furnished with cushions and teapots that people think they have lost.
      hook: Has found a stranger's bedroll in the den, with a long knife and a picture of {official}. Wants the heroes to evict the intruder.
      age: kid
      traits: [crooked, roaming]
  KH:
    back-room:
      text: Is nursing a swindler wanted by {group}. Detests the patient, but will not hand over anyone with a temperature.
      hook: Expects the fever to break by {deadline}. Asks the heroes to keep the searchers out until then, and afterwards to help themselves to the reward.
      traits: [gentle]
    slow-poison:
      text: Has noticed from the fingernails that {official} is being slowly poisoned, and bribes a cook to stir the antidote into the victim's bedtime milk.
      hook: Is running out of antidote, now that the poisoner has doubled the dose. Needs the heroes to get into the kitchen and see who else touches the food.
      tags: [murder]
      traits: [shrewd, neighbourly]
    one-dose:
      text: Has one dose of the cure for spotted fever {hidden}, and has promised it to two different families.
      hook: Knows that {group} are hoarding more doses in {town} until the price rises. Has already tried shouting, and now wants the heroes as burglars.
      tags: [disease]
      traits: [gentle, neighbourly]
    broke-jaw:
      text: Broke a quack's jaw for selling white paint as a tonic, then set it beautifully. Has been warned that next time it will mean prison.
      hook: Has heard that the quack is back, and has sold a bottle for a sick baby. Asks the heroes to deal with him at once, as they are less likely to hit him.
      age: adult+
      tags: [harm-to-children]
      traits: [bold, neighbourly]
    runs-house:
      text: Has been nursing an old neighbour alone for a month, and telling callers that she has just popped out. She is terrified of being taken away.
      hook: Asks the heroes, on behalf of a doll, what it means when the cough turns red, and what the medicine would cost.
      age: kid
      tags: [disease]
      traits: [gentle, busy, neighbourly, roaming]
task:
  AH:
    perfect-gift: {text: Choosing the perfect present, age: kid+}
    making-up: {text: Making up after a dreadful quarrel, age: kid+}
    who-pines: {text: Spotting who is pining for whom, age: adult+, tags: [romance]}
  2H:
    weak-point: {text: Saying where a plan will collapse, age: kid+, traits: [shrewd]}
    least-effort: {text: Finding the laziest way to do a job, age: kid+, traits: [idle]}
    old-trick: Showing a flash of the old brilliance
  3H:
    changed-story: {text: Remembering an answer given hours ago, age: kid+, traits: [shrewd]}
    long-silence:
      text: Keeping a perfectly blank face
      traits: [grave]
    worst-question: {text: Asking the one dreaded question, age: kid+}
  4H:
    instant-alibi: {text: Producing an alibi with subplots, age: kid+, traits: [deceitful]}
    start-rumour: {text: Starting a rumour that everyone repeats, age: kid+}
    patch-story:
      text: Explaining away a flat contradiction
      traits: [deceitful]
  5H:
    pratfall: {text: Falling over without spilling a drop, age: kid+}
    stop-tears: {text: Making a frightened child giggle, age: kid+, traits: [gentle]}
    misunderstand: Misunderstanding an order usefully
  6H:
    likeness: {text: Catching a likeness in five lines, age: kid+}
    free-lodging:
      text: Living for months as a guest
      traits: [roaming]
    mess-meaning: {text: Passing off a mistake as style, age: kid+}
  7H:
    entrance: {text: Turning every head in the room, age: kid+, traits: [striking]}
    vault: {text: Vaulting a gate instead of opening it, age: kid+, traits: [strong, roaming]}
    blush: {text: Making a sentry blush, age: adult+, tags: [romance]}
  8H:
    by-sound: {text: Diagnosing a fault by its sound, age: kid+}
    with-cutlery: {text: Guessing any weight or distance, age: kid+}
    whose-work: Knowing a colleague by the workmanship
  9H:
    odds: {text: Reckoning the odds at a glance, age: kid+}
    chance-meeting: Arranging a chance meeting
    dreadful-hand: {text: Smiling over a dreadful hand, age: kid+}
  10H:
    comeback: {text: Having the last word, age: kid+, traits: [bold]}
    bad-news:
      text: Telling the mighty bad news safely
      traits: [lowly]
    impression: {text: Mimicking whoever just left the room, age: kid+, traits: [merry]}
  JH:
    belong: {text: Seeming to have been invited, age: kid+}
    upside-down: {text: Reading a letter upside down, age: kid+, traits: [lettered]}
    false-name:
      text: Answering to an alias, even half asleep
      traits: [deceitful]
  QH:
    lose-tail: {text: Losing a pursuer within three corners, age: kid+, traits: [roaming]}
    past-search: {text: Getting a parcel through a search, age: kid+, traits: [crooked]}
    hit-first: Hitting first while apologising
  KH:
    stitch-moving:
      text: Stitching a wound on the move
      traits: [roaming]
    hidden-hurt: {text: Spotting who is hiding an injury, age: kid+}
    take-medicine: {text: Making the stubborn take their medicine, age: kid+}
