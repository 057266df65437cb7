quote:
  AD:
    your-idea:
      text: What a clever idea. And you thought of it all by yourself, just now, while I was talking.
      traits: [shrewd]
    look-at-me:
      text: Look at me a moment. There. Isn't that easier than arguing?
      traits: [bold]
    free-to-go:
      text: You're free to leave, of course. I'd be fascinated to see it.
      traits: [bold]
    already-agreed:
      text: Let's skip ahead to the part where you've agreed.
      traits: [bold]
    wanted-most:
      text: Tell me what you want. No, that's what you tell people. Try again.
      traits: [shrewd]
    never-asked:
      text: In twenty years I've never once asked for a present. People simply insist on bringing them.
      age: adult+
      traits: [loved]
    best-friend:
      text: You can be my best friend today. The last one got tired from carrying things.
      age: kid
      traits: [loved]
  2D:
    good-listeners:
      text: I get on better with the dead. They let you finish a sentence.
      traits: [solitary]
    who-died: Somebody died in this room. Over there, where you've put your lunch.
    lovely-skull: You have a lovely skull. Has anyone spoken for it?
    past-tense: I do wish people wouldn't rush into the past tense.
    such-waste: A whole lifetime learning things, and then we put it in a box. Doesn't the waste upset you?
    old-friends:
      text: Most of my friends have passed on. We're as close as ever.
      age: adult+
      traits: [believing]
    dig-up:
      text: I buried the goldfish on Monday. I've only dug it up twice to see how it's getting on.
      age: kid
  3D:
    who-did-this: Who did this for you? And you paid them?
    after-lunch:
      text: The end of the world can wait until I've finished this corner.
      traits: [busy]
    back-of-it:
      text: Nobody will ever see the back of it. I'll know if it's crooked, though.
      traits: [careful]
    costs-more:
      text: It's one price if I do it, and double if you help.
      traits: [lowly]
    not-talent:
      text: A gift, they call it. Funny how it only turned up after the first ten thousand tries.
      traits: [busy]
    day-off:
      text: I had a day off once, years ago. I couldn't see what it was for.
      age: adult+
      traits: [busy]
    chores-first:
      text: I can't come on an adventure. I've got my jobs to do.
      age: kid
      traits: [busy, lowly]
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
    too-many-walls:
      text: Can we talk outside? I don't like a place with only one way out.
      traits: [roaming]
    gone-quiet: Hush. Something that was making a noise has stopped.
    eat-that: You can eat that. You won't want to, but you can.
    heard-you: I heard you coming for ten minutes. Which of you is the one that jingles?
    crowd:
      text: Four people. I didn't know there was going to be a crowd.
      traits: [solitary]
    mouths:
      text: I've mouths to feed. If I find a dinner, I don't ask whose it was going to be.
      age: adult+
      traits: [poor, crooked, living]
    my-den:
      text: I've got a den. You've walked past it twice. You trod on the kitchen.
      age: kid
      traits: [roaming]
  6D:
    short-version:
      text: Do you want the short answer? Only there isn't one.
      traits: [loud]
    actually: Sorry, I know you're bleeding, but that's actually a very rare kind of buckle.
    nobody-asked:
      text: You're asking me? Really? Wait there. I have diagrams.
      traits: [lettered]
    two-experts:
      text: Only two people alive understand this, and the other one's an idiot.
      traits: [vain]
    dont-touch:
      text: Please don't touch those. They're in order.
      traits: [careful]
    introduction:
      text: I've given it twenty years, and I feel I'm nearly ready to write the introduction.
      age: adult+
      traits: [lettered]
    guess-how-many:
      text: Guess how many kinds there are. No. More. No. Shall I just say them all?
      age: kid
      traits: [loud]
  7D:
    get-on:
      text: Explain on the way. Explain louder, I'm about to speed up.
      traits: [bold, roaming]
    she-heard:
      text: Never insult your transport. It can hear you, and it has to get us home.
      traits: [roaming]
    short-cut:
      text: I know a short cut. Is anybody especially attached to that hat?
      traits: [bold, roaming]
    said-noon:
      text: I said I'd have you there by noon. I never said in what condition.
      traits: [roaming]
    standing-still:
      text: I think badly standing still. Walk with me. Faster than that.
      traits: [roaming]
    never-crashed:
      text: Twenty years and I've never crashed. I've had some abrupt arrivals.
      age: adult+
      traits: [roaming]
    race-you:
      text: Race you to the end. Ready, go, steady.
      age: kid
      traits: [merry]
  8D:
    before-famous:
      text: I believed before it was popular. I've still got the bruise.
      traits: [believing]
    one-meeting:
      text: Just come to one meeting. Nobody will make you wear the hat.
      traits: [sociable, neighbourly]
    same-cup: You've met my hero? In person? Which hand did you shake with? May I hold it?
    out-of-context:
      text: That was taken out of context, and anyway the building was empty.
      traits: [gullible]
    us-now:
      text: I used to be lonely, like you. Now there are two hundred of us, and we all agree.
      traits: [sociable, believing, neighbourly]
    spare-room:
      text: I gave the collection the bedroom years ago. I'm very comfortable in the passage.
      age: adult+
    got-them-all:
      text: I've got all the pictures except one, and I know who's got that, and when she's out.
      age: kid
  9D:
    ill-stay:
      text: You go on. Somebody has to stay behind, and I've already thought of what to say.
      traits: [bold]
    cold-one: No, you have the warm seat. I like it here in the draught.
    spell-name:
      text: They can do what they like to me, so long as they do it in public.
      traits: [bold, vain]
    one-word:
      text: I could have such an easy life, if I'd only say I was wrong. What a pity I'm right.
      traits: [bold]
    forgive-you: I forgive you. You haven't done anything yet, but one day you'll swear you never met me.
    cost-me:
      text: What I believe has cost me most of my friends. It would be awkward if it weren't true.
      age: adult+
      traits: [believing]
    not-sorry:
      text: I'm not saying sorry. I'll stand in this corner until I'm a hundred.
      age: kid
      traits: [bold]
  10D:
    finish-that:
      text: Are you going to finish that? And were you wanting the string it came in?
      traits: [living]
    good-morning: Good morning? What do you want for it?
    had-friend:
      text: I had a friend once. Then I added up what it was costing me a year.
      traits: [solitary]
    rainy-day:
      text: I'm saving for an emergency. This is only a crisis.
      traits: [careful]
    lend-you: I hate lending money. It means taking a coin away from all its friends.
    good-coat:
      text: People say I can't take it with me. People have not looked into it as I have.
      age: adult+
      traits: [living]
    birthday-sweets:
      text: I've still got all my birthday sweets. From every birthday.
      age: kid
      traits: [careful, living]
  JD:
    three-parts:
      text: Your cry for help raises three questions, and I shall take the third first.
      traits: [lettered, loud]
    in-theory:
      text: It may well work in practice. I have grave doubts about the theory.
      traits: [lettered]
    source:
      text: You saw it yourself? Have you no better source?
      traits: [lettered, sceptical]
    briefly:
      text: To understand where the lavatory is, we must go back some four hundred years.
      traits: [loud]
    settled:
      text: That matter was settled long ago, by people with much better handwriting.
      traits: [lettered]
    recent-work:
      text: I never read anything under forty years old. One must let it cool.
      age: adult+
      traits: [lettered]
    common-error:
      text: Lots of grown-ups think that. Sit on the floor and I'll explain.
      age: kid
      traits: [vain]
  QD:
    meant-to:
      text: It's supposed to smoke. That colour is new, though.
      traits: [careless]
    hold-this: Hold this. If it gets warm, tell me. If it gets cold, run.
    parts-left:
      text: I've mended it, and look how many pieces it turns out not to need.
      traits: [careless]
    laughed: They laughed, you know. Then they coughed a good deal.
    simple-way: Yes, you could simply use the handle. But watch this.
    last-assistant:
      text: In all my years I've never lost an assistant. I know roughly where every one came down.
      age: adult+
      traits: [careless]
    was-clock:
      text: It used to be a clock. Now it's for getting jam to people upstairs.
      age: kid
  KD:
    act-normal:
      text: Please, treat me as you would anyone else who was extraordinary.
      traits: [vain]
    who-i-am:
      text: You don't know who I am? How restful. How long do you think you can keep it up?
      traits: [vain, striking]
    enough-me:
      text: But enough about me. Where were you when you first heard of me?
      traits: [vain, striking]
    good-side:
      text: If we must be attacked, let them come from the left. It's my better side.
      traits: [vain]
    all-love:
      text: Everybody loves me. I couldn't tell you the name of one of them.
      traits: [loved, striking]
    new-me:
      text: They keep finding the next me. I've been to three of their farewell parties.
      age: adult+
      traits: [striking]
    watch-me:
      text: Everyone claps when I come in. It's all right, you didn't know. I'll come in again.
      age: kid
      traits: [vain, loved, neighbourly]
  RJ:
    seen-it:
      text: I've seen this happen in four other places. Would you like to know who survives?
      traits: [roaming]
    counted:
      text: Admire anything you like. I counted it all before you came in.
      traits: [careful, rich]
    small-thing:
      text: What a brave little speech. Come closer and make it again.
      traits: [bold]
    not-for-sale:
      text: I don't use it. I have it. You seem to think those are connected.
      traits: [rich]
    far-side:
      text: There's nowhere you could run to where I don't know a good place for lunch.
      traits: [roaming, living]
    outlasted:
      text: I seldom fight my enemies now. I wait, and then I buy their houses.
      age: adult+
      traits: [rich]
    my-pile:
      text: This is my pile. You can look at it from there. That's too much looking.
      age: kid
secret:
  AD:
    three-heirs:
      text: Has faked a bad knee, and charmed three rich patrons into each paying the whole cost of the operation.
      hook: Has learned that all three will be at {place} tonight, hoping to see the scar. Offers the heroes {sum} to keep them from meeting.
      traits: [crooked, deceitful, living, neighbourly]
    trigger-tune:
      text: Convinced {person}, as a joke, that anyone who hums a funeral march is a secret agent and must be obeyed. A burglar overheard.
      hook: Has seen the poor dupe out at dawn with sacks of other people's spoons. Asks the heroes to follow tonight and catch whoever is humming.
      traits: [deceitful, neighbourly]
    immune:
      text: Cannot get so much as a smile out of {official}, and is obsessed. Has tried flattery, a puppy and a staged fainting fit, and keeps a list of further ideas {hidden}.
      hook: Plans to rescue {official} from a fake ambush, and wants the heroes to stage it. Real attackers have picked the same night.
      traits: [vain]
    signed-away:
      text: Coaxed a lonely old clockmaker in {town} into signing over his house and savings. He left with one bag, promising revenge by {deadline}.
      hook: Has since survived a falling shelf, a sawn stair and an exploding clock. Begs the heroes to find him, and take him {valuable} as a peace offering.
      age: adult+
      traits: [crooked, cruel]
    the-game:
      text: Invented a game in which the other children must bring their ruler presents, and cannot make them stop. The latest is {valuable}, stolen from {official}.
      hook: Asks the heroes to burst into the next meeting and stage a revolution, then help take all the presents back.
      age: kid
      traits: [loved, sociable, neighbourly]
  2D:
    dead-letters:
      text: Forges letters to {person} from a dead friend, at first out of kindness and lately for money. Did not write the latest, which says "Meet me at {place}".
      hook: Pays the heroes to go to the meeting, after dark, and see who else has learned the handwriting.
      tags: [bereavement]
      traits: [crooked, deceitful, lettered]
    kept-cold:
      text: Took an old teacher's body from its coffin, and keeps it packed in ice at {place}, certain that it can be woken. The family buried a box of books.
      hook: Sends the heroes to {town} for copper wire, a live eel and a warm dressing gown. The ice will last until {deadline}.
      traits: [believing, roaming]
    last-words:
      text: Sneaks into sickrooms to collect last words. Five builders, dying of the same rash, have each gasped "Don't let them open the..." and got no further.
      hook: Needs the heroes' help to hear the end of the sentence from a sixth builder, who lies under guard and will be dead by {deadline}.
      tags: [disease]
      traits: [neighbourly, roaming]
    dead-members:
      text: Draws the pensions of nine dead people, and answers their letters. Has grown fond of them and given them hobbies.
      hook: Is outraged that {official} has accused one of the nine of picking pockets. Asks the heroes to prove an alibi without mentioning that the accused is dead.
      traits: [crooked, deceitful]
    wall-friend:
      text: Chats every day to a skeleton, through a crack in a slab at {place}. It wears the badge of a tax collector who is supposed to have run off to {town}.
      hook: Asks the heroes to help lift the slab, because the friend under there is bored.
      age: kid
      traits: [roaming]
  3D:
    one-shortcut:
      text: Once helped mend a footbridge near {place} while feverish, and used glue when the rivets ran out. It has started to creak.
      hook: Means to fix it properly before {deadline}. Needs the heroes to keep everyone off it for six hours, with any excuse but the true one.
      traits: [living, roaming]
    others-credit:
      text: Spends the evenings making all the music boxes for which {person} is admired, and hides a tiny signature inside each.
      hook: Has heard that the finest will be presented to {official} at {place}. Asks the heroes to drop it in public, hard enough to reveal the signature.
      traits: [busy]
    hidden-room:
      text: Was taken blindfold to fit out a windowless bedroom for {group}, with the lock on the outside. Counted every step of the way, from habit.
      hook: Has heard that {person} is missing. Tells the heroes that a good hammer got left in that bedroom, and wants company fetching it.
      tags: [confinement]
      traits: [careful, roaming]
    debt-paid:
      text: Has done six years of unpaid night work to clear a late father's debt to {group}. Has just found a receipt showing that he paid it himself.
      hook: Has worked out the back pay, which comes to {sum}. Wants the heroes to help remove goods to that value and not a scrap more.
      age: adult+
      traits: [busy, poor, living, lowly]
    night-mender:
      text: Creeps into a short-sighted old tailor's shop at night and resews the crooked seams. The tailor thinks it is a miracle.
      hook: Asks whether the heroes can sew and stay up late, because the tailor has promised {official} sixty uniforms by {deadline}.
      age: kid
      traits: [busy, gentle, neighbourly, roaming]
  4D:
    best-pupil:
      text: Gave patient evening lessons in locks and acids to a wonderfully keen pupil. Recognises the homework in a string of strongroom robberies.
      hook: Remembers that the next lesson was explosives, and that the pupil always got the quantities wrong. Begs the heroes to head off a break-in at {place}.
      traits: [gullible]
    made-up-language:
      text: Has given {official} a year of private lessons in a foreign language, without knowing a word of it. Has had to invent the whole grammar.
      hook: Has learned that native speakers will arrive for talks by {deadline}. Offers the heroes {sum} to meet them first and teach them the invented version.
      traits: [deceitful]
    banned-class:
      text: Teaches a forbidden night class at {place}, on how {group} got rich by selling fake medicine.
      hook: Knows that one of the seven pupils is an informer. Asks the heroes to enrol and learn which, and not to be hard on the culprit.
      traits: [bold, neighbourly, roaming]
    wrong-mark:
      text: Once marked a scholarship examination, and failed {person} through an error in adding up. The paper, the best ever submitted, is {hidden}.
      hook: Has quietly entered the wronged candidate for this year's examination in {town}. Pays the heroes to get that bitter, unwilling scholar there by {deadline}.
      age: adult+
      traits: [lettered]
    homework-ring:
      text: Does the homework for an entire class. One sheet of sums, brought from home by a new child, turned out to be a coded message.
      hook: Has cracked the code, and corrected the spelling in "Ambush {official} at {place}". Asks the heroes to hand in the marked copy to someone responsible.
      age: kid
      traits: [lettered, neighbourly]
  5D:
    feeding-it:
      text: Has been secretly feeding a wild boar since it was a sweet striped piglet. It is now the size of a bed, and does not like to be kept waiting.
      hook: Must be away until {deadline}. Asks the heroes to take the boar a bucket of {food} each dusk, or it will come looking for supper at {place}.
      traits: [gentle, roaming]
    hidden-valley:
      text: Has a hideaway that is on no map, with fresh water and a plum tree, and moves the signposts whenever {group} send surveyors that way.
      hook: Has learned that one surveyor got through, and is taking a map to {town}. Offers the heroes a hideout for life if they bring that map back.
      traits: [roaming]
    wrong-quarry:
      text: Set an illegal snare and caught a courier, who is now laid up in a hut with a broken ankle. The courier was carrying a pardon for {person}.
      hook: Asks the heroes to get the pardon to {official} by {deadline} and bring back splints, no questions asked.
      traits: [crooked, roaming]
    left-behind:
      text: Guided five travellers into the wilds, ran short of food and slipped away in the night with what remained. Reported them all dead.
      hook: Has woken three mornings running to find a different traveller's boots outside. Hires the heroes to stand guard before the fifth pair arrives.
      traits: [deceitful, roaming]
    den-lodger:
      text: Has a den where no adult ever goes, and is hiding a runaway servant there from {group}. The runaway has a dog bite that is turning black.
      hook: Asks the heroes what it means when a person goes hot and talks nonsense. Claims that it is for a story.
      age: kid
      tags: [disease]
      traits: [gentle, roaming]
  6D:
    missing-piece:
      text: Stole {keepsake} from {official}, for a private collection. Has not noticed that the box it came in is lined with a list of spies.
      hook: Has been burgled twice since, and blames a rival collector. Asks the heroes to guard the collection, and gives them the full tour.
      traits: [crooked]
    timetable:
      text: Logs every arrival and departure at {place}, purely for pleasure. Last month's log puts {official} there on the night that a clerk was strangled.
      hook: Has had that log confiscated, and cannot bear the gap in the collection. Offers the heroes {sum} to get it back in mint condition.
      tags: [murder]
      traits: [careful, lettered, neighbourly]
    own-enemy:
      text: Conducts a furious public feud with one Doctor Crabbe about the history of buttons. Writes both sides, having nobody else to discuss it with.
      hook: Has seen a notice that Doctor Crabbe will give a talk in {town}. Wants the heroes in the front row, to find out who the impostor is.
      traits: [lettered, solitary]
    prize-fake:
      text: Knows that the jade cup on show at {place} has been swapped for a copy made of soap. Found out by licking it, after hours.
      hook: Cannot report the theft without admitting to the licking. Gives the heroes a list of the three forgers capable of such lovely work.
      traits: [roaming]
    counting-lights:
      text: Stays up long after bedtime, charting the lights outside the window. One far-off light is signalling, and {person} answers it with a lamp.
      hook: Has cracked the code as far as "guards asleep" and "bring ladders before {deadline}". Shows the heroes the chart, which is beautifully coloured in.
      age: kid
      traits: [lettered]
  7D:
    getaway:
      text: Gave a lift to three masked strangers running from {place}, and enjoyed the chase too much to ask questions. They left {valuable} behind.
      hook: Has been ordered by the three to return their loot and help with the next getaway. Asks the heroes to come along and spoil the robbery.
      traits: [bold, roaming, neighbourly]
    borrowed-ride:
      text: Borrows a gleaming parade vehicle from {official} every night, without asking, to see how fast it will go. Last night, came back on foot.
      hook: Needs the heroes, a lot of rope and no laughter to get the vehicle down from a roof before {deadline}.
      traits: [bold, careless, roaming, neighbourly, lowly, crooked]
    hit-and-ran:
      text: Ran down {person} while racing in the dark, and did not stop. Has left money at the victim's door every week since.
      hook: Means to confess, now that the wrong driver has been arrested. First needs the heroes as crew for one race, whose prize of {sum} would pay the doctors.
      traits: [careless, roaming, neighbourly]
    promised-passenger:
      text: Promised to get a dying friend home to {town}, but stopped for a race, and the friend died on the road. Still has the ashes, and tells the family that the friend is doing well.
      hook: Wants the heroes along on a breakneck dash to own up before {deadline}, when the family will set out to visit the patient.
      tags: [bereavement]
      traits: [deceitful, roaming]
    stowaway:
      text: Steals rides by clinging underneath other people's transport. From below, heard {person} choose the spot for robbing this week's wages delivery.
      hook: Knows the spot only by its bumps. Offers to show the heroes, if they will take the same route at full speed.
      age: kid
      traits: [bold, roaming]
  8D:
    idol-in-cellar:
      text: Found a once-famous singer living wretchedly in {town}, and is keeping the singer bolted in a comfortable room until the comeback.
      hook: Hires the heroes to arrange the singer's surprise appearance at {place}. Hands them a contract with HELP worked into the signature.
      tags: [confinement]
      traits: [roaming]
    inner-circle:
      text: Goes to evenings held by {group}, just for the singing. Has now been trusted with the last verse of the anthem, which is a plan to kidnap {official}.
      hook: Must bring new faces to the final rehearsal, before {deadline}. Invites the heroes, and begs them in a whisper to wreck it.
      traits: [sociable, neighbourly, roaming]
    forged-replies:
      text: Runs a circle of admirers for a famous poet who never answers letters, and forges warm replies. The members have raised {sum} for the poet to visit.
      hook: Has noticed that one of the heroes looks a little like the poet, from behind. Begs for one evening's impersonation.
      traits: [deceitful, sociable]
    shrine:
      text: Worships {official} from afar, and takes souvenirs from the idol's rubbish. Pieced together, the latest scraps are an order to have {person} killed.
      hook: Is sure there is an innocent explanation, and begs the heroes to find it before {deadline}.
      tags: [murder]
      traits: [gullible, roaming, lowly]
    secret-club:
      text: Belongs to a children's club run by the Masked Fox, who leaves them missions {hidden}. Every mission is to find out when a house will be empty.
      hook: Proudly asks the heroes when they will be out and where they keep things, and writes the answers on an official club form.
      age: kid
      traits: [gullible, neighbourly]
  9D:
    false-confession:
      text: Has signed a confession to starting the fire at {place}, to shield the real culprit, {person}, who has taken this as permission to start another.
      hook: Expects to be arrested by {deadline}. Asks the heroes to follow {person} every night after that, and stop the next fire.
      tags: [fire]
      traits: [gentle]
    gave-in-once:
      text: Is admired for holding out under questioning, but in fact cracked within five minutes, and named a friend as the printer of some banned pamphlets.
      hook: Has heard that the friend will be out of prison before {deadline}. Asks the heroes to arrange a meeting, and not to step in if it comes to blows.
      traits: [deceitful]
    better-dead:
      text: Is to be murdered by supporters who think that a martyr would be good for donations. Found out on seeing the bill for the memorial portraits.
      hook: 'Will speak at {place} before {deadline}, and loudly refuses any guard. Then slips the heroes a note: "Watch the one with the flowers."'
      tags: [murder]
      traits: [living, neighbourly, roaming]
    own-share:
      text: Gives nearly every meal to a family of debtors hiding from {official}, and blames the fainting fits on tight boots.
      hook: Collapses in front of the heroes with a basket of {food}, and begs them to take it to the family within the hour.
      traits: [gentle, frail, poor, living]
    wont-tell:
      text: Is being punished daily for refusing to say where a pie maker's forty rabbits have gone. Let them out, and hid them at {place}.
      hook: Is being kept in until {deadline}. Drops the heroes a note asking them to feed the rabbits, of which there may now be sixty.
      age: kid
      tags: [animal-harm, harm-to-children]
      traits: [gentle, bold, neighbourly, lowly]
  10D:
    secret-gift:
      text: Once gave {sum} to {person}, anonymously, in a weak moment. Has been watching in agony ever since to see how it is spent.
      hook: Hires the heroes to see off a swindler who is offering {person} shares in a pearl farm. Wants receipts for any expenses.
      traits: [rich]
    worthless-hoard:
      text: Has gone cold and hungry to put by a private hoard of {sum}, and has just found it swapped for buttons. The only visitor has been {person}, bringing soup.
      hook: Asks the heroes to find the thief, and offers a little extra if it turns out to be anybody but the one who brings the soup.
      traits: [solitary, living, neighbourly]
    cheap-part:
      text: Was trusted with the neighbours' money to buy fire pumps, and could not bear to spend it. The crates marked "Pumps" at {place} are empty.
      hook: Has heard that {official} will open the crates by {deadline}. Gives the heroes the whole fund to buy pumps with, then asks for some of it back.
      traits: [crooked, deceitful, neighbourly]
    own-funeral:
      text: Once played dead in {town} to get out of paying for a dinner. It went too far, and there is now a memorial bench there.
      hook: Has been left {valuable} by an aunt in {town} who never heard the news. Wants the heroes to collect it, since turning up alive would mean paying for the dinner.
      age: adult+
      traits: [deceitful, living]
    fare-home:
      text: Is saving every coin to buy a favourite uncle out of prison. The guard who takes the instalments has no power to free anyone.
      hook: Asks the heroes to stand by while the last payment is made at {place}, and to help carry the uncle's luggage.
      age: kid
      tags: [confinement]
      traits: [gullible]
  JD:
    buried-proof:
      text: Has argued in public that the first settlers had no forks, and has since dug up a fork. Keeps it {hidden}, and takes it out at night to hate it.
      hook: Has heard that a rival is about to dig in the same spot, at {place}. Offers the heroes {sum} to get there first and remove any cutlery.
      traits: [lettered, vain]
    stolen-thesis:
      text: Is being praised for lectures on why people yawn, all read from a notebook stolen from {person}. Has reached the last page, which stops mid-sentence.
      hook: Must give the conclusion in public by {deadline}. Sends the heroes to coax the end of the sentence out of its furious author.
      traits: [deceitful, lettered]
    paid-opinion:
      text: Was paid by {group} to declare the water at {place} wholesome, and quoted six authorities. Will not touch it personally.
      hook: Has been invited to drink a glass before a crowd. Needs the heroes to switch the glass, or better still to find the sewer that is leaking into the supply.
      tags: [disease]
      traits: [crooked, deceitful, lettered, living]
    empty-hall:
      text: Has given a weekly talk to one faithful listener for ten years. Has just learned that the listener is a spy, assigned by mistake and never recalled.
      hook: 'Found the seat empty this week, and a note under it: "Arrested, taken to {town}. Sorry to miss the end." Asks the heroes to rescue the audience.'
      age: adult+
      traits: [lettered]
    old-book:
      text: Has cut a page out of a very old library book. It shows a hidden stair at {place}, leading down to a room marked "Treasury".
      hook: Has been called a liar in front of everyone, and requires the heroes to come down the stair as independent witnesses. They should bring lights.
      age: kid
      traits: [lettered]
  QD:
    someone-inside:
      text: Has sold {official} a marvellous machine that can taste poison. It works because {person} is folded up inside, with sandwiches.
      hook: Needs the heroes to break into the strongroom where the buyer has locked the machine, before the sandwiches run out.
      tags: [confinement]
      traits: [crooked, deceitful]
    that-fire:
      text: Caused the blaze at {place} with a device for warming slippers. The device survived, was locked up as evidence by {official}, and is still running.
      hook: Calculates that it will go off again by {deadline}. Offers the heroes a pair of spring-heeled boots if they will steal it back.
      tags: [fire]
      traits: [careless]
    it-works:
      text: Built a box for finding lost keys, and cannot explain why it buzzes whenever someone lies. It went off nine times during a speech by {official}.
      hook: Has since dodged two falling flowerpots. Wants the heroes as bodyguards until the box has been demonstrated at {place}.
    borrowed-parts:
      text: Has built a machine for buttering toast out of parts pinched from all over the district. One is the safety valve of the main water pump.
      hook: Lost the machine to {group} in a bet, and now expects the pump to burst before {deadline}. Asks the heroes to get the valve back.
      traits: [careless, crooked, neighbourly, roaming]
    monster-trap:
      text: Built a monster trap out of household things at {place}. It has caught {person}, who was carrying a mask and {valuable}.
      hook: Invites the heroes to come and admire an invention, fairly soon, since the prisoner has nearly chewed through the ropes.
      age: kid
  KD:
    wrong-person:
      text: Has been taking the credit for carrying an old man out of a fire. The rescuer was {person}, who handed him over at the door and went home.
      hook: Has been asked to repeat the feat for charity, with real flames. Begs the heroes to talk {person} into standing in, under a wet blanket.
      tags: [fire]
      traits: [deceitful, striking, neighbourly]
    own-threats:
      text: Has received seven death threats, to great public interest. Wrote five of them for the publicity, and cannot account for the other two.
      hook: Hires the heroes as showy bodyguards for an appearance at {place}, then asks in a small voice whether they are any good.
      traits: [deceitful, striking, vain, neighbourly]
    the-double:
      text: Pays a lookalike to attend dull dinners. The lookalike is wittier and better liked, and has started going without being asked.
      hook: Was turned away from a banquet last night as an impostor. Offers the heroes {sum} to pack the double off to {town}, quietly.
      traits: [rich, striking, deceitful, neighbourly, roaming]
    ruined-rival:
      text: Got ahead by spreading a story that a gifted rival kicks dogs. The letter that started it is now in the hands of {group}.
      hook: Is being blackmailed into taking a hatbox to {official}, since nobody searches the famous. Asks the heroes to find out why it has air holes.
      traits: [deceitful, striking, roaming]
    growing-out:
      text: Earns the family's living with a famous gap-toothed smile, but the new teeth have come through. Has been blacking them out for a month.
      hook: Must smile for {official} by {deadline}, at very close range. Asks the heroes to help break the news to a family that has just bought a bigger house.
      age: kid
      traits: [striking, living]
  RJ:
    owns-it-all:
      text: Has bought up a whole street in {town} under the invented name of Ambrose Quince, and could not bear to sell a doorknob.
      hook: Has heard that an Ambrose Quince has turned up there, and is selling. Hires the heroes to confront a man who should not exist.
      traits: [rich]
    one-missing:
      text: Has ruined two innocent neighbours on suspicion of stealing {keepsake}. It is in fact {hidden}, where a visiting toddler put it.
      hook: Gives the heroes until {deadline} to recover the trinket. After that, will start on the other neighbours in alphabetical order.
      traits: [cruel, rich, neighbourly]
    both-sides:
      text: Pays both sides in a feud between {group} and {official}, to keep everyone too busy to notice forty crates of stolen statues at {place}.
      hook: Fears that peace is about to break out. Offers the heroes {valuable} to move the crates to {town}, and to ignore the one that is warm.
      traits: [crooked, deceitful, rich]
    old-terror:
      text: Once stripped {town} of every bell and clock, under another name, and still has them all. Children there burn an effigy each year.
      hook: Has noticed a young avenger stalking {person} by mistake. Asks the heroes to call off the avenger without naming the real thief.
      age: adult+
      traits: [crooked, roaming]
    lost-property:
      text: Sleeps on a nest of everything that has gone missing locally. Near the bottom is the signet ring that {official} needs to seal a pardon for {person}.
      hook: Will swap the ring, but only for a treasure from further away than anything else in the pile. Asks where the heroes have been.
      age: kid
      traits: [crooked, neighbourly]
task:
  AD:
    own-idea: Making an order feel like a favour
    hold-gaze: {text: Staring anybody down, age: kid+, traits: [bold]}
    hearts-desire: {text: Guessing what a stranger longs for, age: kid+, traits: [shrewd]}
  2D:
    time-of-death: Telling how and when someone died
    seance: Conducting a persuasive seance
    unafraid: {text: Sleeping soundly beside a grave, age: kid+, traits: [living]}
  3D:
    by-eye: {text: Measuring to a hair by eye, age: kid+, traits: [careful]}
    botched-job: Putting right another's botched job
    long-shift: {text: Sticking at a dull chore, age: kid+, traits: [busy]}
  4D:
    explain: {text: Explaining hard things with spoons, age: kid+}
    back-turned: Spotting mischief without turning round
    find-gift: Finding what a dunce is good at
  5D:
    cold-trail: {text: Following a week-old trail, age: kid+, traits: [roaming]}
    wet-fire:
      text: Getting warm with nothing to burn
      traits: [living]
    keep-still: {text: Keeping still until animals come close, age: kid+}
  6D:
    model-year: {text: Identifying anything from one fragment, age: kid+}
    small-error: {text: Catching an expert's tiny mistake, age: kid+, traits: [careful]}
    rare-copy:
      text: Tracking down the last surviving copy
      traits: [lettered]
  7D:
    shake-tail:
      text: Shaking off pursuit in narrow streets
      traits: [roaming, neighbourly]
    last-mile:
      text: Coaxing a battered vehicle home
      traits: [roaming]
    short-way: {text: Knowing the quickest way anywhere, age: kid+, traits: [roaming]}
  8D:
    back-door: {text: Slipping past a famous person's guards, age: kid+, traits: [roaming]}
    raise-crowd:
      text: Raising a crowd by nightfall
      traits: [sociable, neighbourly]
    fellow-devotee: {text: Recognising a fellow devotee, age: kid+}
  9D:
    not-budge: {text: Refusing to budge under threats, age: kid+, traits: [bold]}
    dock-speech:
      text: Turning a trial into a sermon
      traits: [bold]
    go-without: {text: "Going without, very noticeably", age: kid+}
  10D:
    beat-down: {text: Haggling until the seller weeps, age: kid+, traits: [shrewd]}
    hide-cash: {text: Hiding money where searchers never look, age: kid+}
    dodge-bill: Being elsewhere when the bill comes
  JD:
    chapter-verse: {text: Quoting the page from memory, age: kid+, traits: [lettered]}
    dead-script:
      text: Deciphering a dead script
      traits: [lettered]
    hold-floor: {text: Talking through every interruption, age: kid+, traits: [loud]}
  QD:
    from-scraps: {text: Building a gadget from rubbish, age: kid+}
    sniff-mix: Naming a mixture by one sniff
    when-duck: {text: Knowing when to duck, age: kid+}
  KD:
    entrance: {text: Silencing a room by entering it, age: kid+, traits: [striking]}
    scandal: Turning a scandal into applause
    best-table:
      text: Getting the best table unasked
      traits: [striking, neighbourly, roaming]
  RJ:
    appraise: Valuing a treasure at a glance
    one-gone: {text: Noticing that one thing has moved, age: kid+, traits: [careful]}
    far-customs:
      text: Knowing the customs of anywhere
      traits: [roaming]
