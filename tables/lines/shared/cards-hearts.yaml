quote:
  AH:
    best-bit: Try this. No, shut your eyes first. I want to see your face when you get to the filling.
    picked-side: I know who's in the right. I also know who nursed me, and that's whose side I'm on.
    ten-minutes: Ten minutes I've known you, and I'd already help you carry a wardrobe upstairs.
    saved-seat: I saved you the good chair. I've been quite unpleasant to several people about it.
    every-time: {text: "I've been in love eleven times, and meant it every time. That's what none of them can forgive.", age: adult+, tags: [romance]}
    stay-breakfast: {text: "The world can end perfectly well without you. Stay for breakfast.", age: adult+, tags: [romance]}
    second-best: {text: "You can be my second-best friend. It's a really good place, and it's only just come free.", age: kid}
  2H:
    had-that-look: I used to have that look on my face. It clears up.
    good-plan: It's a good plan. I liked it when it was mine, too.
    not-helping: I'm not helping. I'm just telling you that you're holding it upside down.
    wake-me: Wake me if it works. I'd like to see that, once.
    promising: {text: "I was promising for twenty years. Then people started asking what, in particular, I'd promised.", age: adult+}
    plaque: {text: "There's a plaque to me somewhere. I believe people meet under it.", age: adult+}
    peaked: {text: "I was advanced for my age. Then my age caught up.", age: kid}
  3H:
    backwards: Thank you, that was very clear. Now tell it to me backwards.
    already-know: I know the answer to one of the next three questions. Do be careful.
    said-we: You said "we". A moment ago you were alone.
    no-trouble: Nobody's in trouble. Why, who did you think would be?
    door-open: The door isn't locked. I'm always interested in who checks.
    believed-once: {text: "I took someone's word for something once. We buried four people.", age: adult+}
    how-know: {text: "How do you know? Who told you? How did they know?", age: kid}
  4H:
    true-parts: Every word of it is true, and some of them in that order.
    funny-you: Funny you should mention that. I invented it.
    was-there: I remember it vividly, and I'm not going to let not being there spoil that.
    other-version: You don't like that one? I've another where I'm the victim.
    ask-anyone: Ask anyone who was there. They're all abroad, sadly, or eaten.
    third-childhood: {text: "That was during my childhood. The seafaring one, not the one with the nuns.", age: adult+}
    real-house: {text: "My real house is much bigger. It's being kept somewhere else at the moment.", age: kid}
  5H:
    hold-this: Hold this string. Whatever happens, don't let go. I'll be back on Thursday.
    spare-egg: I didn't know what kind of emergency it was, so I brought an egg.
    meant-that: Don't help me up. I've been meaning to look at this floor.
    follow-me: Follow me, I know a long cut.
    in-disguise: Act natural. I'm here disguised as myself, and so far everyone's fooled.
    serious-once: {text: "I tried being serious for a year. It got the biggest laughs of my life.", age: adult+}
    boots-wrong: {text: "They're not on the wrong feet. These are the only feet I've got.", age: kid}
  6H:
    day-job: This is only what I do. You mustn't confuse it with my work.
    dont-move: Don't move. With that light on your wound, you're almost interesting.
    liked-it: Somebody liked my last piece. I've been going over it to see where I went wrong.
    finish: Finish it? And then what would it have left to become?
    paid-in: I can't think about money. Could you think about some for me, until next week?
    blue-period: {text: "I lived for three years on pears and other people's sofas. My best period.", age: adult+}
    meant-to: {text: "It's supposed to look like that. You're just too old to understand it.", age: kid}
  7H:
    other-hand: That was with my bad hand. Would anyone like to ask about the good one?
    race-you: Race you there. I'll go backwards, to keep it friendly.
    good-side: If we're going to be chased, let me go on the left. It's my better side.
    who-best: Who's the best you've got here? Lovely. Tell them I'm sorry.
    behave: {text: "I've been told to behave, and then they go and send in you.", age: adult+, tags: [romance]}
    arrest-me: {text: "Is this an interrogation? Only I'd have worn something nicer.", age: adult+, tags: [romance]}
    higher: {text: "I can jump off that. I can jump off the thing on top of that.", age: kid}
  8H:
    short-answer: The short answer is no. The long answer has diagrams, and is also no.
    oh-lovely: Oh, that's beautiful. I've only ever read about it. We should all leave at once.
    three-people: Three people alive understand this, and the other two are wrong.
    dont-touch: Which part did you touch? Point to it. Without touching it.
    like-soup: Think of it as a kind of soup. It's nothing like soup, but you looked so frightened.
    where-to-tap:
      text: Thumping the machine was free. You're paying for the years I spent learning where to thump.
      age: adult+
    read-it: {text: "I could explain it, but you'd need to have done fractions.", age: kid}
  9H:
    interesting: Of course I'll help. Shall we make it interesting?
    happened-by: What a coincidence! And I've only been waiting here since six.
    good-cause: It's all for a good cause. I've always thought of myself as a good cause.
    due: I've lost nine times running. Can't you feel how close I must be to winning?
    stand-there: Stand just there, would you? Things have been going well since you did.
    three-fortunes: {text: "I've had three fortunes, and I'd be ashamed to have earned any of them.", age: adult+}
    best-of: {text: "Best of three. Best of five, then. I'm only little, you have to.", age: kid}
  10H:
    only-joking: I'm only joking. It's the one way I've found to get it all said.
    with-respect: I say this with the greatest respect, which I had to go out and borrow.
    explain-later: You'll get that joke on the way home. Try not to be carrying anything.
    in-charge: Oh, you're in charge? How brave of everyone.
    serious-answer: You want a straight answer? From me? With my reputation to think of?
    best-review: {text: "I got six months for that joke. Best review I ever had.", age: adult+}
    sent-out: {text: "I got sent out for saying it, but I could hear them laughing through the door.", age: kid}
  JH:
    that-face: People often think they've met me. I work quite hard at having that sort of face.
    call-me: What did I say my name was? Oh, good. I like that one.
    just-curious: How fascinating your job must be. And who has the key when you're at lunch?
    never-politics: I don't follow politics. I generally get there first.
    walk-with: Laugh as though I've said something charming, and don't look at the window.
    own-birthday: {text: "I had a favourite colour once. It may have been part of a cover story.", age: adult+}
    just-playing: {text: "I'm just playing here. I'm always just playing wherever people are talking.", age: kid}
  QH:
    fair-fight: A fair fight just means that two people have failed to prepare.
    never-here: I wasn't here, you didn't see me, and that was already open.
    fell-off: It isn't stolen. It's between owners.
    front-door: The front door? What a novel idea. How do those work?
    like-you: I've decided I like you, so here's your money back. No, you hadn't given me any.
    honest-work: {text: "I did an honest day's work once. It was the only way to see the safe.", age: adult+}
    not-hiding: {text: "I wasn't hiding. I was just being somewhere small.", age: kid}
  KH:
    how-long: How long has it been that colour? And you thought you'd just walk about on it?
    will-hurt: This will hurt. I could lie, but you'd only find out.
    dont-dare: Don't you dare die. I've just this minute washed.
    who-started: I don't care who started it. Whoever's leaking most goes first.
    when-slept: You can tell me about the end of the world when you've had some soup.
    seen-inside: {text: "I've seen the insides of some very important people. You'd never tell them from anyone else.", age: adult+}
    leaf-on-it:
      text: I've put a bandage on it. If you pick at it I shall be extremely cross.
      age: kid
secret:
  AH:
    took-blame:
      text: Took the blame for a theft by {person}, out of pure devotion, and has never been thanked. The real thief's note is {hidden}.
      hook: The friend is about to do it again, at {place}. Asks the heroes to spoil the attempt without anyone being caught.
    both-sides:
      text: Has a dearest friend on each side of a feud, and has sworn to stand beside both when the fighting starts.
      hook: The fighting will start by {deadline}. Begs the heroes to kidnap one of the two friends, and does not much mind which.
    visiting-day:
      text: Goes every week to sit with an animal that {group} keep locked up and call a killer. It has learned to shake hands.
      hook: It is to be destroyed by {deadline}. Begs the heroes to set it free, and has already bought it a bed.
      tags: [confinement]
    old-letters:
      text: Was once the great love of {official}, who wrote some wonderfully unwise letters. Keeps them {hidden}, purely to reread.
      hook: One letter has gone, and a blackmail demand has been sent in the keeper's name. Wants the thief found before the old flame believes it.
      age: adult+
      tags: [romance]
    friend-moved:
      text: Has put a best friend's travel papers {hidden}, so that the family cannot move to {town}.
      hook: The family has now paid {group} to take them by a dangerous way instead. Asks the heroes to say that they found the papers.
      age: kid
  2H:
    night-work:
      text: Claims to have given up a great invention, but works on it all night in a locked shed near {place}. It is very nearly finished.
      hook: The shed will be pulled down by {deadline}. Asks the heroes to shift some "worthless junk", and turns white whenever they bump it.
    never-did:
      text: Never did the one great thing that everyone remembers. It was {person}, who asked for no credit and has now fallen on hard times.
      hook: The same danger is back, and a hopeful deputation is on its way. Asks the heroes to find the real hero and beg.
    unsigned-advice:
      text: Sends unsigned advice to the bright young thing who took over, and is rude about the results in public.
      hook: Someone else has started sending notes in the same handwriting, and the next will get the youngster killed. Needs the heroes to intercept it.
    last-muster:
      text: Is the last of a crew who swore to meet each year at {place}, and still goes, and still orders for six.
      hook: This year one of the other five glasses was emptied. Claims not to care, and offers {sum} to learn who drank it.
      age: adult+
      tags: [bereavement]
    fails-on-purpose:
      text: Gets every test wrong on purpose, since the last child who came top was taken away by {group} and never wrote.
      hook: Corrected a visitor's arithmetic by accident, and is to be taken next. Asks the heroes to go and see where the clever children are.
      age: kid
      tags: [harm-to-children]
  3H:
    wrong-confession:
      text: Frightened {person} into confessing, and has since worked out that the times do not fit. The notes that show it are {hidden}.
      hook: The real culprit has struck again in {town}. Wants the heroes to make the catch, and to let the prisoner think it was luck.
    files-on-friends:
      text: Keeps a file on every friend, to be sure of them. The file on the dearest has no entry earlier than four years ago.
      hook: Cannot bear to ask. Pays the heroes' way to {town} to find out whether anybody there remembers that friend being born.
    one-question:
      text: Has asked a dozen people what happened at {place} last year, and all twelve answered in the very same words.
      hook: Has been sent the same words to learn, with a lock of a friend's hair. Asks the heroes to find out what twelve people are covering up.
    trained-them:
      text: Taught {group} how to make people talk, believing that it was for catching poisoners. Still has the lesson plans.
      hook: Those pupils have seized {person}, who can hold out until {deadline}. Knows their routine exactly, and needs the heroes to break in while they rest.
      age: adult+
      tags: [torture]
    two-stories:
      text: Has asked each grown-up separately where Grandmother went, and written down four different answers. The list is {hidden}.
      hook: Has found Grandmother's walking stick at {place}, which fits none of the answers. Asks the heroes to come and loom during the next round of questions.
      age: kid
  4H:
    invented-villain:
      text: Made up a one-eyed stranger to explain some missing money. Other people have started seeing the stranger too.
      hook: A note has come, signed with a drawing of one eye, asking for a share. Begs the heroes to attend the meeting at {place}.
    kind-letters:
      text: Forges cheerful letters to {person} from a son who vanished, and has invented two promotions for him.
      hook: The proud parent is setting off for {town} to surprise him. Asks the heroes to find the son first, or failing that to be him.
    treasure-tale:
      text: Invented the story of {valuable} buried at {place}, to get a free meal. {group} have sold everything to dig for it.
      hook: The diggers have struck a door, just where the story put one. Also made up a monster to go behind it, and implores the heroes to get there first.
    dull-truth:
      text: Had a happy, uneventful upbringing in {town}, and has been dining out for years on being the orphan of a famous massacre.
      hook: Those who carried out the massacre have heard that there was a witness. Needs the heroes to fetch two living parents, quickly, as proof.
      age: adult+
      tags: [murder]
    famous-uncle:
      text: Has told everyone at school that one of the heroes is a close relative, with a great many details.
      hook: "{group} have heard, and think the child would make a useful hostage. Turns up at the heroes' door with a packed bag and a family nickname."
      age: kid
      tags: [harm-to-children]
  5H:
    swapped-parcel:
      text: Swapped a parcel meant for {official} with one full of {food}, for a laugh. The real parcel is {hidden}, and has begun to hum.
      hook: The senders think they have been betrayed, and the receiver has asked for the recipe. Asks the heroes to help open the real parcel.
    fake-society:
      text: Founded a secret society as a joke, with a handshake that involves hopping. Half the people who run the district have now joined.
      hook: The society has voted to get rid of {person}, and nobody was laughing. Offers to teach the heroes the handshake.
    plays-dumb:
      text: Is thought too silly to matter, so {group} talk freely in the same room. Has understood every word.
      hook: Cannot get anyone to take a warning seriously. Acts out the coming murder for the heroes with two spoons and a bun.
      tags: [murder]
    one-laugh:
      text: Took up fooling to get one laugh out of {person}, who has not smiled since a certain night at {place}. Has tried daily for nine years.
      hook: Yesterday a stranger's hat made that person scream. Drops the act, and asks the heroes to find the stranger.
      age: adult+
    moved-signs:
      text: Has been swapping the signs on doors for weeks. Last night some armed people went very quietly into the wrong one.
      hook: They came out with {person} in a sack. Knows who they really wanted, and will tell the heroes if promised not to be told off.
      age: kid
  6H:
    covered-work:
      text: Keeps a long-promised masterpiece under a dust sheet, and has not begun it. The advance from {official}, which was {sum}, went on parties.
      hook: The work must be unveiled by {deadline}. Asks the heroes to steal the masterpiece, noisily, and to look as though it is heavy.
    cleaner-did:
      text: Is admired for one painting, really made by {person} while wiping a brush. Has been leaving dirty brushes about ever since.
      hook: "{group} have carried off the true artist to make forgeries. Wants a rescue, and no discussion of why it matters so much."
    same-door:
      text: Keeps drawing the same doorway without meaning to. In each picture it is a little further open, and the whole series is {hidden}.
      hook: Has just come upon that doorway at {place}. Asks the heroes to go through first and describe the light.
    secret-success:
      text: Makes the sentimental kitten pictures that hang in every home, and spends the money keeping a dozen scornful artist friends alive.
      hook: The friends have sworn to unmask the kitten painter and burn the studio. Hires the heroes to supply a culprit who can run.
      age: adult+
    wall-picture:
      text: Drew a beautiful white animal on the wall at {place}, from life. Everyone praised the imagination.
      hook: A collector has been offering sweets and asking where the animal lives. Wants the heroes to help move it somewhere safer.
      age: kid
  7H:
    staged-rescue:
      text: Arranged the accident behind a much-admired rescue. {person} was hurt in it, and is embarrassingly grateful.
      hook: Someone has found the cut rope, and demands a repeat performance with {official} as the victim. Asks the heroes to be there to catch.
    lost-nerve:
      text: Has been terrified of heights since a slip that nobody saw, and gets out of climbs by calling them too easy.
      hook: Has been goaded into scaling the highest thing at {place} by {deadline}. Offers {sum} for lessons, at night, starting with a chair.
    beat-wrong:
      text: Beat a stranger at arm-wrestling and did a little dance. By the custom of {group}, that was a challenge for the leadership.
      hook: The second round is a hunt, and the challenger gets an hour's start. May bring friends, and has just named the heroes.
    same-gift:
      text: Has given five admirers the same one-of-a-kind token, {keepsake}, and has a boxful more {hidden}.
      hook: One token has been found beside a corpse. Needs the heroes to call on all five, tactfully, and see who cannot produce one.
      age: adult+
      tags: [romance, murder]
    roof-trophy:
      text: Climbed in at the top window of {official} for a dare, and took {valuable} as proof. It is now {hidden}.
      hook: A cleaner is to be punished for the theft. Wants to put it back, and needs the heroes to make a distraction, and to admire the climb.
      age: kid
  8H:
    famous-error:
      text: Has found a slip on page two of a career-making calculation. The new tower at {place} was built to those figures.
      hook: Expects the tower to collapse by {deadline}. Hires the heroes to get it evacuated for any reason other than the true one.
    made-problem:
      text: Built the unbeatable lock used by {group}, and out of vanity left a way to beat it. The method is {hidden}.
      hook: Somebody has found the way in, and left a note suggesting two improvements. Must meet this person, and will pay {sum}.
    borrowed-brilliance:
      text: Works brilliantly only after taking a bitter grey powder supplied by {person}, and no longer knows how much of the talent is real.
      hook: The supplier has vanished, and a job that one slip would make fatal is due by {deadline}. Asks the heroes to find more powder, or to stay and steady a shaking hand.
      tags: [addiction]
    one-pupil:
      text: Taught one pupil how to light a fire that water only feeds, meaning to explain after lunch how to put it out. The pupil left at noon.
      hook: Odd reports from {town} show that the pupil has begun. Needs an escort there, against the flow of people leaving.
      age: adult+
    does-homework:
      text: Solves the problems that {official} takes credit for, in return for {food}, and thinks that they are just puzzles.
      hook: Shows the heroes this week's puzzle, which is how few people it would take to cut off the water to {town}.
      age: kid
  9H:
    bet-on-heroes:
      text: Has bet {sum} with {official} that the heroes will live until {deadline}, and got very long odds.
      hook: Keeps turning up with helmets, antidotes and advice about stairs. The other party to the bet has begun arranging accidents.
    charity-pot:
      text: Collects for a home for orphans that does not exist, and has lost the lot at cards.
      hook: The biggest donor is coming from {town} to look round. Needs a building, some staff and twenty orphans by {deadline}.
    staked-friend:
      text: Ran out of money in a game with {group} and staked a year's labour by {person}, who has not been told.
      hook: They are coming to collect. Has talked them into one last hand, and needs the heroes as either the players or the stake.
    someone-elses:
      text: Swapped seats with a stranger just before a fatal accident, and has been living on the stranger's name and references ever since.
      hook: The stranger's family has arrived, delighted to hear how well their relative is doing. Asks the heroes to keep the visitors busy and prevent a meeting.
      age: adult+
    marble-empire:
      text: Has won every toy in the neighbourhood with a weighted die, and lately won {valuable} from a child who should not have had it.
      hook: Some large adults are going from child to child, asking who has the treasure. Challenges the heroes to a game, stakes it, and tries hard to lose.
      age: kid
  10H:
    true-joke:
      text: Made up a joke about what {official} keeps in the cellar. Everybody laughed but its subject, who quietly asked who else knew.
      hook: Has been invited to dinner, alone. Asks the heroes to get a look at the cellar before the meal is over.
    paid-mocker:
      text: Is paid by {official} to mock that official's ridiculous hat, so that people forget to ask about the missing money.
      hook: Has learned what the money was meant for, and written a new routine. Needs the heroes to hold off the guards at {place} until the punchline.
    stolen-act:
      text: Gets every good line from {person}, who mutters them while working and has no idea of being funny.
      hook: The mutterer has gone silent and started jumping at noises. Wants the heroes to find out why, and is surprised to be really worried.
    joke-too-far:
      text: Laughed an honest judge out of office with one impression, and a crooked judge took over. Leaves groceries at the old judge's door.
      hook: Knows where the old judge hid the evidence for an unfinished case. Will do the voice once more to get the heroes past the clerk.
      age: adult+
    skipping-rhyme:
      text: Made up the rude skipping rhyme that everyone is singing, out of something overheard between {official} and {person}.
      hook: Both are hunting for the author, since the second verse gives a time and a place. Offers to sing the heroes the third.
      age: kid
  JH:
    reports-heroes:
      text: Sends {group} a weekly report on the heroes, and has been making them sound more dangerous to justify the expenses.
      hook: An assassin is now on the way. Confesses, and offers to fake the heroes' deaths at {place} first.
    hunting-self:
      text: Works under two names for two sides, and each side has now ordered one name to get rid of the other.
      hook: Offers {sum} for help staging a fight to the death at {place}, with poor lighting and only one of the fighters ever in view.
    borrowed-name:
      text: Is living under the name of someone who was supposed to be gone for good. Even went to the trouble of getting the same scar.
      hook: The name's owner is back, lodging near {place}, and has said nothing to anybody. Wants the heroes to find out what that silence will cost.
    no-handler:
      text: Has left a report {hidden} every week for twelve years. Has just learned that the service was shut down ten years ago.
      hook: Somebody has been collecting the reports, and paying. Asks the heroes to watch the spot after the next one.
      age: adult+
    sweets-for-news:
      text: Reports every caller at the house to a friendly stranger, for a sweet a time, and believes it is a game.
      hook: The stranger's new game is leaving a window unlatched tonight. Asks the heroes whether that ought to be worth two sweets.
      age: kid
  QH:
    stole-fake:
      text: Stole {valuable} from {official} and found it was a copy. The owner has claimed compensation for the real one and hired people to silence the thief.
      hook: Proposes to break in again and put the copy back, just before the inspectors call. Needs a few more hands.
    only-witness:
      text: Was under the bed with a bag of spoons when a murder was done, and knows the killer by the shoes.
      hook: "{person} has been charged, but the shoes would never fit. Will get the heroes into any wardrobe in the district, but will not testify."
      tags: [murder]
    live-cargo:
      text: Runs untaxed luxuries through a crawlway behind {place}, and lately people fleeing {group} as well, free of charge and ashamed of it.
      hook: The crawlway is being watched, with a family halfway along it. Asks the heroes to get caught smuggling something ridiculous at the other end.
    partners-share:
      text: Shut a door on a partner to get away with {sum}, and has kept half of it {hidden} through some very hungry years.
      hook: The partner will be out of prison by {deadline}. Wants the heroes to hand over the money and report how it is received.
      age: adult+
    wall-den:
      text: Has a hidden den behind {place}, furnished with things that people think they have lost.
      hook: Somebody else has been sleeping in the den, and has left a plan of the building and a long knife. Wants the heroes to evict the intruder.
      age: kid
  KH:
    back-room:
      text: Is nursing a wanted fugitive in a back room, detests the patient, and will not hand over anyone with a temperature.
      hook: The fever will break by {deadline}. Asks the heroes to keep {group} out until then, after which they are welcome to the reward.
    slow-poison:
      text: Has noticed from the fingernails that {official} is being slowly poisoned, and has been slipping the antidote into the same cup.
      hook: The poisoner has doubled the dose, and the antidote is running out. Needs the heroes to find out who else touches that cup.
    one-dose:
      text: Has one dose of the cure {hidden}, and has promised it to two different families.
      hook: There is more in {town}, locked up by {group} until the price rises. Has already tried shouting, and now wants burglars.
      tags: [disease]
    broke-jaw:
      text: Broke a quack's jaw in a fit of temper, then set it beautifully. Has been treating the quack's victims in secret since.
      hook: The quack is back with a new tonic, and {person} is giving it to a baby. Asks the heroes to go round, as the calmer party.
      age: adult+
      tags: [harm-to-children]
    runs-house:
      text: Has been nursing a sick parent alone for a month, and telling callers that everyone has just popped out.
      hook: Asks the heroes, on behalf of a doll, what it means when the cough turns red, and what the medicine would cost.
      age: kid
      tags: [disease]
task:
  AH:
    perfect-gift: {text: Choosing the perfect present, age: kid+}
    making-up: {text: Making up after a dreadful quarrel, age: kid+}
    who-pines: {text: Spotting who is pining for whom, age: adult+, tags: [romance]}
  2H:
    weak-point: {text: Saying where a plan will collapse, age: kid+}
    least-effort: {text: Finding the way with least effort, age: kid+}
    old-trick: Pulling off one last famous stunt
  3H:
    changed-story: {text: Remembering an answer given hours ago, age: kid+}
    long-silence: Keeping a face that gives nothing back
    worst-question: {text: Asking the one dreaded question, age: kid+}
  4H:
    instant-alibi: {text: Producing an alibi with subplots, age: kid+}
    start-rumour: {text: Starting a rumour that everyone repeats, age: kid+}
    patch-story: Explaining away a flat contradiction
  5H:
    pratfall: {text: Falling over without spilling a drop, age: kid+}
    stop-tears: {text: Making a frightened child giggle, age: kid+}
    misunderstand: Misunderstanding an order usefully
  6H:
    likeness: {text: Catching a likeness in five lines, age: kid+}
    free-lodging: Living for months as a guest
    mess-meaning: {text: Passing off a mistake as style, age: kid+}
  7H:
    entrance: {text: Turning every head in the room, age: kid+}
    vault: {text: Vaulting a gate instead of opening it, age: kid+}
    blush: {text: Making a sentry blush, age: adult+, tags: [romance]}
  8H:
    by-sound: {text: Diagnosing a fault by its sound, age: kid+}
    with-cutlery: {text: Estimating anything to within a tenth, age: kid+}
    whose-work: Knowing a colleague by the workmanship
  9H:
    odds: {text: Reckoning the odds at a glance, age: kid+}
    chance-meeting: Arranging a chance meeting
    dreadful-hand: {text: Smiling over a dreadful hand, age: kid+}
  10H:
    comeback: {text: Having the last word, age: kid+}
    bad-news: Telling the mighty bad news safely
    impression: {text: Mimicking whoever just left the room, age: kid+}
  JH:
    belong: {text: Seeming to have been invited, age: kid+}
    upside-down: {text: Reading a letter upside down, age: kid+}
    false-name: Answering to an alias, even half asleep
  QH:
    lose-tail: {text: Losing a pursuer in three corners, age: kid+}
    past-search: {text: Getting a parcel through a search, age: kid+}
    hit-first: Hitting first while apologising
  KH:
    stitch-moving: Stitching a wound on the move
    hidden-hurt: {text: Spotting who is hiding an injury, age: kid+}
    take-medicine: {text: Making the stubborn take their medicine, age: kid+}
