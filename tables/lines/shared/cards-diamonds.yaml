quote:
  AD:
    your-idea: What a clever idea. And you thought of it all by yourself, just now, while I was talking.
    look-at-me: Look at me a moment. There. Isn't that easier than arguing?
    free-to-go: You're free to leave, of course. I'd be fascinated to see it.
    already-agreed: Let's skip ahead to the part where you've agreed.
    wanted-most: Tell me what you want. No, that's what you tell people. Try again.
    never-asked:
      text: In twenty years I've never asked for a thing. People just will keep bringing them.
      age: adult+
    best-friend:
      text: You can be my best friend today. The last one got tired from carrying things.
      age: kid
  2D:
    good-listeners: I get on better with the dead. They let you finish a sentence.
    who-died: Somebody died in this room. Over there, where you've put your lunch.
    lovely-skull: You have a lovely skull. Has anyone spoken for it?
    past-tense: I do wish people wouldn't rush into the past tense.
    such-waste: A whole lifetime learning things, and then we put it in a box. Doesn't the waste upset you?
    old-friends:
      text: Most of my friends have passed on. We're as close as ever.
      age: adult+
    dig-up:
      text: I buried it on Monday. I've only dug it up twice to see how it's getting on.
      age: kid
  3D:
    who-did-this: Who did this for you? And you paid them?
    after-lunch: The end of the world can wait until I've finished this corner.
    back-of-it: Nobody will ever see the back of it. I'll know if it's crooked, though.
    costs-more: It's one price if I do it, and double if you help.
    not-talent: A gift, they call it. Funny how it only turned up after the first ten thousand tries.
    day-off:
      text: I had a day off once, years ago. I couldn't see what it was for.
      age: adult+
    chores-first:
      text: I can't come on an adventure. I've got my jobs to do.
      age: kid
  4D:
    what-learned: Well, that was a disaster. What have we learned?
    share-it: Is that something you'd like to share with the rest of us?
    nearly-right: Good! Completely wrong, but I liked how you got there.
    could-tell: I could tell you, but then you'd only know it until Thursday.
    cant-do: Oh, I can't do it myself. Now, elbow higher, and again.
    disappointed:
      text: I've known a hundred like you, and two of them turned out very well.
      age: adult+
    play-school:
      text: We're playing school. I'm the teacher, and you're already in trouble.
      age: kid
  5D:
    too-many-walls: Can we talk outside? I don't like a place with only one way out.
    gone-quiet: Hush. Something that was making a noise has stopped.
    eat-that: You can eat that. You won't want to, but you can.
    heard-you: I heard you coming for ten minutes. Which of you is the one that jingles?
    crowd: Four people. I didn't know there was going to be a crowd.
    mouths:
      text: I've mouths to feed. If I find a dinner, I don't ask whose it was going to be.
      age: adult+
    my-den:
      text: I've got a den. You've walked past it twice. You trod on the kitchen.
      age: kid
  6D:
    short-version: Do you want the short answer? Only there isn't one.
    actually: Sorry, I know you're bleeding, but that's actually a very rare kind of buckle.
    nobody-asked: You're asking me? Really? Wait there. I have diagrams.
    two-experts: Only two people alive understand this, and the other one's an idiot.
    dont-touch: Please don't touch those. They're in order.
    introduction:
      text: I've given it twenty years, and I feel I'm nearly ready to write the introduction.
      age: adult+
    guess-how-many:
      text: Guess how many kinds there are. No. More. No. Shall I just say them all?
      age: kid
  7D:
    get-on: Explain on the way. Explain louder, I'm about to speed up.
    she-heard: Never insult your transport. It can hear you, and it has to get us home.
    short-cut: I know a short cut. Is anybody especially attached to that hat?
    said-noon: I said I'd have you there by noon. I never said in what condition.
    standing-still: I think badly standing still. Walk with me. Faster than that.
    never-crashed:
      text: Twenty years and I've never crashed. I've had some abrupt arrivals.
      age: adult+
    race-you:
      text: Race you to the end. Ready, go, steady.
      age: kid
  8D:
    before-famous: I believed before it was popular. I've still got the bruise.
    one-meeting: Just come to one meeting. Nobody will make you wear the hat.
    same-cup: You've met my hero? In person? Which hand did you shake with? May I hold it?
    out-of-context: That was taken out of context, and anyway the building was empty.
    us-now: I used to be lonely, like you. Now there are two hundred of us, and we all agree.
    spare-room:
      text: I gave the collection the bedroom years ago. I'm very comfortable in the passage.
      age: adult+
    got-them-all:
      text: I've got all the pictures except one, and I know who's got that, and when she's out.
      age: kid
  9D:
    ill-stay: You go on. Somebody has to stay behind, and I've already thought of what to say.
    cold-one: No, you have the warm one. I like it here in the draught.
    spell-name: They can do what they like to me, so long as they do it in public.
    one-word: I only have to say I was wrong and it all stops. Isn't that a shame?
    forgive-you: I forgive you. Not for that. For what you'll do when they ask if you know me.
    cost-me:
      text: It has cost me my home and most of my friends. It would be awkward if it weren't true.
      age: adult+
    not-sorry:
      text: I'm not saying sorry. I'll stand in this corner until I'm a hundred.
      age: kid
  10D:
    finish-that: Are you going to finish that? And were you wanting the string it came in?
    good-morning: Good morning? What do you want for it?
    had-friend: I had a friend once. Then I added up what it was costing me a year.
    rainy-day: I'm saving for an emergency. This is only a crisis.
    lend-you: I can't lend you money. It would mean taking a coin away from all its friends.
    good-coat:
      text: People say I can't take it with me. People have not looked into it as I have.
      age: adult+
    birthday-sweets:
      text: I've still got all my birthday sweets. From every birthday.
      age: kid
  JD:
    three-parts: Your cry for help raises three questions, and I shall take the third first.
    in-theory: It may well work in practice. I have grave doubts about the theory.
    source: You saw it yourself? Have you no better source?
    briefly: To understand where the lavatory is, we must go back some four hundred years.
    settled: That matter was settled long ago, by people with much better handwriting.
    recent-work:
      text: I never read anything under forty years old. One must let it cool.
      age: adult+
    common-error:
      text: Lots of grown-ups think that. Sit on the floor and I'll explain.
      age: kid
  QD:
    meant-to: It's supposed to smoke. That colour is new, though.
    hold-this: Hold this. If it gets warm, tell me. If it gets cold, run.
    parts-left: I've mended it, and look how many pieces it turns out not to need.
    laughed: They laughed, you know. Then they coughed a good deal.
    simple-way: Yes, you could simply use the handle. But watch this.
    last-assistant:
      text: In all my years I've never lost an assistant. I know roughly where every one came down.
      age: adult+
    was-clock:
      text: It used to be a clock. Now it's for getting jam to people upstairs.
      age: kid
  KD:
    act-normal: Please, treat me as you would anyone else who was extraordinary.
    who-i-am: You don't know who I am? How restful. How long do you think you can keep it up?
    enough-me: But enough about me. Where were you when you first heard of me?
    good-side: If we must be attacked, let them come from the left. It's my better side.
    all-love: Everybody loves me. I couldn't tell you the name of one of them.
    new-me:
      text: They keep finding the next me. I've been to three of their farewell parties.
      age: adult+
    watch-me:
      text: Everyone claps when I come in. It's all right, you didn't know. I'll come in again.
      age: kid
  RJ:
    seen-it: I've seen this happen in four other places. Would you like to know who survives?
    counted: Admire anything you like. I counted it all before you came in.
    small-thing: What a brave little speech. Come closer and make it again.
    not-for-sale: I don't use it. I have it. You seem to think those are connected.
    far-side: There's nowhere you could run to where I don't know a good place for lunch.
    outlasted:
      text: I seldom fight my enemies now. I wait, and then I buy their furniture.
      age: adult+
    my-pile:
      text: This is my pile. You can look at it from there. That's too much looking.
      age: kid
secret:
  AD:
    three-heirs:
      text: Has charmed three different patrons into paying for the same grand future. Each believes that nobody else ever saw the promise there.
      hook: All three patrons will be at {place} tonight. Offers the heroes {sum} to keep them from meeting.
    trigger-tune:
      text: Convinced {person}, as a joke, that anyone humming a certain tune is a secret agent who must be obeyed. Someone else has learned the tune.
      hook: A blameless neighbour keeps slipping out at night and coming back with other people's property. Asks the heroes to follow and see who is humming.
    immune:
      text: Can win over anybody except {official}, and is obsessed. Keeps a list of forty failed approaches {hidden}, each more criminal than the last.
      hook: Wants the heroes to stage an attack on {official}, so as to be on hand with a rescue. Real attackers have picked the same night.
    signed-away:
      text: Coaxed a lonely stranger in {town} into signing over everything. The stranger left penniless, and named a day of reckoning.
      hook: Has had three bad accidents as the day draws near. Begs the heroes to find the stranger before {deadline}, with {valuable} as a peace offering.
      age: adult+
    the-game:
      text: Invented a game in which the other children must do whatever they are told. Dared one to take {valuable}, and now cannot make them stop playing.
      hook: Small thefts are spreading, and the loot keeps arriving on one doorstep. Asks the heroes to burst in and pretend to defeat the leader.
      age: kid
  2D:
    dead-letters:
      text: Writes to {person} in the hand of a dead friend, at first from kindness and lately for money. Now somebody else has sent a letter in the same dead hand.
      hook: The new letter names a meeting at {place} after dark. Pays the heroes to go along and see who turns up.
      tags: [bereavement]
    kept-cold:
      text: Took a body from its own funeral and keeps it cold at {place}, certain that it can be woken. The family buried a box of books.
      hook: Gives the heroes a peculiar shopping list to fill in {town} by {deadline}. The last item is a set of warm clothes.
    last-words:
      text: Sits with the dying in order to collect their last words. Five victims of one accident have each gasped out part of the same warning.
      hook: The warning lacks only the place, and one victim is still alive. Needs the heroes' help to reach a guarded sickbed before {deadline}.
    dead-members:
      text: Keeps nine dead people officially alive, draws their pay and sends their apologies. Has grown fond of them and given them hobbies.
      hook: One of the nine has been accused of a crime by {official}, who has witnesses. Asks the heroes to prove an alibi without mentioning that the accused is dead.
    wall-friend:
      text: Has found a skeleton under a slab at {place}, and visits daily to chat. Its bracelet names someone who is supposed to be living in {town}.
      hook: Asks the heroes to help lift a heavy slab, because a friend under there is bored.
      age: kid
  3D:
    one-shortcut:
      text: Skimped on one job, once, while ill. The result is holding up a walkway at {place}, and has started to creak.
      hook: Needs the heroes to get the place emptied for six hours before {deadline}, on any excuse except the true one.
    others-credit:
      text: Does all the work for which {person} is admired, and hides a tiny signature inside every piece.
      hook: The best piece yet goes to {official} by {deadline}. Asks the heroes to drop it in public, hard enough to reveal the signature.
    hidden-room:
      text: Was taken blindfold to fit out a hidden room for {group}, with the lock on the outside. Counted the steps there, from habit.
      hook: Has heard that {person} is missing. Tells the heroes that a good tool was left behind on a job, and wants company fetching it.
      tags: [confinement]
    debt-paid:
      text: Has worked nights for years to clear a family debt to {group}. A receipt found {hidden} shows it was paid off before the first shift.
      hook: Has worked out the back pay, which comes to {sum}. Wants the heroes to help remove goods to that value and not a scrap more.
      age: adult+
    night-mender:
      text: Creeps into the workroom of {person} at night and finishes the jobs that failing eyes have spoiled. The owner thinks it is a miracle.
      hook: The owner has boasted, and taken an enormous order from {official}. Asks whether the heroes can stay up late and follow instructions.
      age: kid
  4D:
    best-pupil:
      text: Gave patient evening lessons in locks and chemistry to a wonderfully keen pupil. Recognises the homework in every report of the recent robberies.
      hook: Knows which lesson comes next, and that the pupil always got it dangerously wrong. Begs the heroes to head off a break-in at {place}.
    made-up-language:
      text: Has been teaching {official} a foreign language for a year without speaking a word of it, and has had to invent the whole grammar.
      hook: Native speakers arrive from {town} by {deadline} for delicate talks. Offers the heroes {sum} to meet them first and teach them the invented version.
    banned-class:
      text: Holds a class after hours at {place} on the piece of local history that {group} have had removed from the books.
      hook: One of the seven pupils is informing. Asks the heroes to enrol and learn which, and not to be hard on the culprit.
    wrong-mark:
      text: Once failed {person} through an error in adding up, and so ruined a life. The paper, the best ever submitted, is {hidden}.
      hook: The examination is being held again in {town}. Pays the heroes to get the bitter, unwilling candidate there by {deadline}.
      age: adult+
    homework-ring:
      text: Does the homework for an entire class. One sheet of sums, brought from home by a new child, turned out to be a coded message.
      hook: Solved it, and corrected the spelling of "ambush". Wants the heroes to pass the marked copy to whoever is in charge at {place}.
      age: kid
  5D:
    feeding-it:
      text: Has been leaving food for something that lives beyond the last lights. It was small at first, and now it knows the way back here.
      hook: Must be away until {deadline}. Asks the heroes to leave a very large helping of {food} at a marked spot, and not to be late.
    hidden-valley:
      text: Knows an unmapped place with clean water and easy food, and moves the markers whenever {group} send surveyors that way.
      hook: One surveyor got through and is on the way to {town} with a map. Offers the heroes a safe hideout for life if they bring that map back.
    wrong-quarry:
      text: Set an illegal animal trap and caught a courier, who is mending in a remote shelter. The dispatches are {hidden}.
      hook: Asks the heroes to deliver an overdue packet to {official} and bring back splints, without connecting the two errands.
    left-behind:
      text: Guided a party into the wilds, ran short of food and slipped away in the night with what remained. Reported them all dead.
      hook: Someone has begun leaving the party's empty ration bags on the doorstep, one a night. Hires the heroes before the bags run out.
    den-lodger:
      text: Has a den where no adult ever goes, and a hurt stranger is hiding in it from {group}. Has been smuggling in {food}.
      hook: Asks the heroes what it means when a person goes hot and talks nonsense. Claims that it is for a story.
      age: kid
  6D:
    missing-piece:
      text: Stole {keepsake} from {official} to complete a set. Has not noticed the list of names rolled up inside, which people would kill for.
      hook: Has been burgled twice, and blames a rival collector. Asks the heroes to guard the collection, and gives them the full tour.
    timetable:
      text: Logs every arrival and departure at {place}, purely for pleasure. The notebook destroys the alibi of {official}.
      hook: Volume thirty has been confiscated, leaving a gap on the shelf. Offers the heroes {sum} to get it back uncreased.
    own-enemy:
      text: Conducts a furious public feud with another expert, and writes both sides, having nobody else to discuss the subject with.
      hook: Somebody claiming to be the other expert has announced a talk in {town}. Wants the heroes in the front row.
    prize-fake:
      text: Has realised that the treasure on show at {place} is a copy, swapped within the past month. Found out by licking it, after hours.
      hook: Cannot report the theft without admitting to the licking. Gives the heroes a list of the three forgers capable of such lovely work.
    counting-lights:
      text: Charts the night sky from a bedroom window, long after bedtime. One of the lights is signalling, and {person} signals back.
      hook: Has cracked the code as far as "everyone asleep" and "come before {deadline}". Shows the heroes the chart, which is beautifully coloured in.
      age: kid
  7D:
    getaway:
      text: Gave some hurried strangers a lift after an alarm at {place}, and enjoyed the chase too much to ask questions. They left {valuable} under the seat.
      hook: The strangers want their property and a driver for one more night. Asks the heroes to come as passengers and spoil the job.
    borrowed-ride:
      text: Goes racing every night in a prized vehicle belonging to {official}, who never lets it go fast. Last night, came back on foot.
      hook: Needs the heroes, a lot of rope and no laughter to get the vehicle down from a roof before {deadline}.
    hit-and-ran:
      text: Ran down {person} while racing in the dark, and did not stop. Has left money at the door every week since.
      hook: The wrong driver has been arrested. Means to confess, but first needs the heroes' help to win a race, since the prize of {sum} would pay the victim's doctors.
    promised-passenger:
      text: Promised to take a dying friend home to {town}, and was too slow. Still has the ashes, and tells the family the friend is doing well.
      hook: The family will set out to visit by {deadline}. Wants the heroes along on a dash down a closed route, to deliver the ashes first.
      tags: [bereavement]
    stowaway:
      text: Rides all over the district clinging underneath other people's transport. From below, heard {person} agree where a load would be ambushed.
      hook: Knows the place only by its bumps. Offers to show the heroes, if they will take the same route at full speed.
      age: kid
  8D:
    idol-in-cellar:
      text: Found a once-famous singer living wretchedly in {town}, and is keeping the singer bolted in a comfortable room until the comeback.
      hook: Hires the heroes to arrange a grand surprise appearance at {place}. The contract comes back with HELP worked into the signature.
      tags: [confinement]
    inner-circle:
      text: Joined {group} for the company and the singing. Has just been promoted far enough to learn that the songs are coded plans for an uprising.
      hook: Must bring some new faces to a special meeting by {deadline}. Invites the heroes, and whispers not to drink anything.
    forged-replies:
      text: Runs a circle of admirers for someone who has never answered a letter, and forges warm replies. The members have raised {sum} for a visit.
      hook: Has noticed that one of the heroes looks a little like somebody famous, from behind. Begs for one evening's impersonation.
    shrine:
      text: Worships {official} from afar and takes small souvenirs from the rubbish. Pieced together, the latest scraps are an order to have {person} killed.
      hook: Is sure there is an innocent explanation, and begs the heroes to find it before {deadline}.
      tags: [murder]
    secret-club:
      text: Belongs to a children's club devoted to a masked hero, who leaves them missions {hidden}. Every mission is to find out when a house will be empty.
      hook: Proudly asks the heroes when they will be out and where they keep things, and writes the answers on an official club form.
      age: kid
  9D:
    false-confession:
      text: Has confessed in writing to a crime committed by {person}, whom the cause cannot spare. The culprit has taken this as leave to do it again.
      hook: Will be arrested by {deadline}. Asks the heroes to follow the real culprit every night after that, and prevent another crime.
    gave-in-once:
      text: Is revered for never breaking under questioning, but gave up a name in the first five minutes. Has courted danger ever since.
      hook: The person named comes out of prison in {town} by {deadline}. Asks the heroes to arrange a meeting and not to interfere.
    better-dead:
      text: Has learned that friends among {group} think the cause needs a death, and have already had the memorial portraits made. Is hurt, but sees the logic.
      hook: Will speak at {place} before {deadline}, and refuses any guard. Then slips the heroes an unsigned warning, in very recognisable handwriting.
      tags: [murder]
    own-share:
      text: Gives nearly every meal and all earnings to a family hiding from {official}, and passes off the fainting as religious experience.
      hook: Collapses in front of the heroes with a basket of {food}, and begs them to take it to the family within the hour.
    wont-tell:
      text: Is being punished daily for refusing to say who let the animals out at {place}. It was {person}, who saw what was being done to them.
      hook: Cannot leave the room until {deadline}. Drops the heroes a note asking them to feed the animals, now hidden in a shed.
      age: kid
      tags: [animal-harm, harm-to-children]
  10D:
    secret-gift:
      text: Once gave {sum} to {person}, anonymously, in a weak moment. Has spied on the spending ever since, in agony.
      hook: A swindler from {town} is circling what remains. Hires the heroes to see the swindler off, and wants receipts.
    worthless-hoard:
      text: Has gone cold and hungry to save {sum}, and has just discovered that most of the hoard has been swapped for fakes.
      hook: Only one person ever visits. Asks the heroes to investigate, and seems to be hoping it was somebody else.
    cheap-part:
      text: Was trusted with the neighbours' emergency fund and could not bear to spend it. The emergency stores at {place} are empty boxes.
      hook: Trouble is expected by {deadline}. Offers the heroes the whole fund to fill the boxes in time, then tries to keep some back.
    own-funeral:
      text: Faked a death in {town} to get out of paying for a dinner. It went too far, and there is now a memorial scholarship.
      hook: The deceased has been left {valuable}. Wants the heroes to find some way of collecting it while the heir stays officially dead.
      age: adult+
    fare-home:
      text: Never spends or shares anything, because the savings {hidden} are to buy a parent out of prison. The guard taking the instalments is lying.
      hook: Asks the heroes to stand by while the last payment is made at {place}, and to help carry the parent's luggage.
      age: kid
      tags: [confinement]
  JD:
    buried-proof:
      text: Dug up one small object that disproves the theory of a lifetime, and put it {hidden}. Takes it out at night and hates it.
      hook: A newcomer is about to dig in the same spot. Offers the heroes {sum} to see what else is down there first.
    stolen-thesis:
      text: Owes a reputation for brilliance to a trunk of notes left by {person}. Has now used up all but the last page, which stops mid-sentence.
      hook: Must deliver the conclusion in public by {deadline}. Sends the heroes to coax the end of a sentence from somebody who bears a grudge.
    paid-opinion:
      text: Was paid by {group} to declare the water at {place} wholesome, and quoted six authorities. Will not touch it personally.
      hook: Has been invited to drink a glass before a crowd. Needs the heroes to switch the glass, or better still find what is fouling the water.
      tags: [disease]
    empty-hall:
      text: Has lectured weekly to one faithful listener for ten years. Has just learned that the listener is a spy, assigned by mistake and never recalled.
      hook: The seat was empty this week, apart from {keepsake}. Asks the heroes to rescue the spy, who is the only audience there is.
      age: adult+
    old-book:
      text: Gets every fact from one very old book. It describes a hidden door at {place} that all later copies leave out.
      hook: Has been called a liar in front of everyone, and requires the heroes as independent witnesses on an expedition. They should bring lights.
      age: kid
  QD:
    someone-inside:
      text: Has sold {official} a marvellous machine that can taste poison. It works because {person} is folded up inside, with sandwiches.
      hook: The machine has been locked in a strongroom to await shipment to {town}. Needs the heroes to get in before the sandwiches run out.
      tags: [confinement]
    that-fire:
      text: Caused the great blaze at {place} with a device for warming slippers. It survived, is sitting in the evidence store, and is still running.
      hook: Calculates that the thing will go off again by {deadline}. Offers the heroes a selection of gadgets to steal it.
      tags: [fire]
    it-works:
      text: Has built one thing that works perfectly and cannot explain why. It was meant to find lost keys, but it buzzes whenever someone nearby starts to sweat over a lie.
      hook: Has been asked to demonstrate before {official}, and has since survived two accidents. Wants the heroes as laboratory assistants.
    borrowed-parts:
      text: Has been taking one small part from every mechanism in the district for a great invention. The last came out of something that keeps everyone alive.
      hook: The invention has been stolen with the part inside. Asks the heroes to get it back by {deadline}, without scratching it.
    monster-trap:
      text: Built a monster trap out of household things at {place}. It has caught {person}, who was carrying a mask and {valuable}.
      hook: Invites the heroes to come and admire an invention, fairly soon, since the prisoner has nearly chewed through the ropes.
      age: kid
  KD:
    wrong-person:
      text: Is celebrated for a rescue really made by {person}, who wanted no fuss. Was only standing nearby, looking the part.
      hook: The same danger is back, and a cheering crowd is at the door. Begs the heroes to fetch a certain shy neighbour, by the back way.
    own-threats:
      text: Has received seven death threats, to great public interest. Wrote five of them for the publicity, and cannot account for the other two.
      hook: Hires the heroes as showy bodyguards for an appearance at {place}, then asks in a small voice whether they are any good.
    the-double:
      text: Is the stand-in. The famous original went to {town} for a weekend's peace a year ago, and has stopped answering letters.
      hook: The original's mother arrives by {deadline}. Offers the heroes {sum} to fetch the original home first.
    ruined-rival:
      text: Reached the top by starting a vile rumour about a gifted friend. The first draft is in the hands of {group}, who want a favour.
      hook: Has been told to carry a parcel past the guards, since nobody searches the famous. Asks the heroes to find out what is in it.
    growing-out:
      text: Is famous for one astonishing trick, and lost the knack a month ago. The whole family lives on the takings.
      hook: Must perform for {official} by {deadline}. Asks the heroes either to rig the trick or to help break the news.
      age: kid
  RJ:
    owns-it-all:
      text: Owns nearly everything in the district under a dozen false names, and could not bear to sell a doorknob. The deeds are {hidden}.
      hook: Somebody has turned up using one of the false names, and is selling. Hires the heroes to confront this person, who should not exist.
    one-missing:
      text: Keeps a vast hoard from a lifetime of travel, and has noticed that {keepsake} is gone. Has already ruined two innocent suspects.
      hook: Gives the heroes until {deadline} to recover a worthless trinket. After that, will start on the neighbours in alphabetical order.
    both-sides:
      text: Has been funding both {group} and their enemies from afar, to keep everyone too busy to notice what is stored under {place}.
      hook: Peace is about to break out. Offers the heroes {valuable} to move forty heavy crates to {town}, one of which is warm.
    old-terror:
      text: Was once the terror of a distant region, under another name, and retired with the plunder. Children there still burn an effigy every year.
      hook: A young avenger has arrived and is stalking {person} by mistake. Asks the heroes to put this right without quite telling the truth.
      age: adult+
    lost-property:
      text: Sleeps on a nest of everything that has gone missing locally for two years. Near the bottom is something that {official} needs to stop a war.
      hook: Will swap it, but only for something from further away than anything else in the pile. Asks where the heroes have been.
      age: kid
task:
  AD:
    own-idea: Making an order feel like a favour
    hold-gaze: {text: Staring anybody down, age: kid+}
    hearts-desire: {text: Guessing what a stranger longs for, age: kid+}
  2D:
    time-of-death: Telling how and when someone died
    seance: Conducting a persuasive seance
    unafraid: {text: Sleeping soundly beside a grave, age: kid+}
  3D:
    by-eye: {text: Measuring to a hair by eye, age: kid+}
    botched-job: Putting right another's botched job
    long-shift: {text: Sticking at a dull chore, age: kid+}
  4D:
    explain: {text: Explaining hard things with spoons, age: kid+}
    back-turned: Spotting mischief with back turned
    find-gift: Finding what a dunce is good at
  5D:
    cold-trail: {text: Following a week-old trail, age: kid+}
    wet-fire: Getting warm with nothing to burn
    keep-still: {text: Keeping still until animals come close, age: kid+}
  6D:
    model-year: {text: Identifying anything from one fragment, age: kid+}
    small-error: {text: Catching an expert's tiny mistake, age: kid+}
    rare-copy: Tracking down the last surviving copy
  7D:
    shake-tail: Shaking off pursuit in narrow streets
    last-mile: Coaxing a battered vehicle home
    short-way: {text: Knowing the quickest way anywhere, age: kid+}
  8D:
    back-door: {text: Slipping past a celebrity's minders, age: kid+}
    raise-crowd: Raising a crowd by nightfall
    fellow-devotee: {text: Recognising a fellow devotee, age: kid+}
  9D:
    not-budge: {text: Refusing to budge under threats, age: kid+}
    dock-speech: Turning a trial into a sermon
    go-without: {text: "Going without, very noticeably", age: kid+}
  10D:
    beat-down: {text: Haggling until the seller weeps, age: kid+}
    hide-cash: {text: Hiding money where searchers never look, age: kid+}
    dodge-bill: Being elsewhere when the bill comes
  JD:
    chapter-verse: {text: Quoting the page from memory, age: kid+}
    dead-script: Deciphering a dead script
    hold-floor: {text: Talking through every interruption, age: kid+}
  QD:
    from-scraps: {text: Building a gadget from rubbish, age: kid+}
    sniff-mix: Naming a mixture by one sniff
    when-duck: {text: Knowing when to duck, age: kid+}
  KD:
    entrance: {text: Silencing a room by entering it, age: kid+}
    scandal: Turning a scandal into applause
    best-table: Getting the best table unasked
  RJ:
    appraise: Valuing a treasure at a glance
    one-gone: {text: Noticing that one thing has moved, age: kid+}
    far-customs: Knowing the customs of anywhere
