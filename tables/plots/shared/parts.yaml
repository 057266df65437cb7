part:
  dominant:
    heir-apparent:
      text: To be so useful before {deadline} that {boss} finally names a deputy.
      secret: Has found a letter from {boss} promising the post to an outsider, and carries it about, folded small.
      hook: Offers the heroes good money to learn what {boss} says about the staff in private.
      to: boss
      label: understudy
      tie: "{owner} has worked beside {boss} for years, and has picked up the same walk and the same cough."
    one-of-them:
      text: To see {folk} beaten, and so be sure that leaving them was right.
      secret: Was once one of {folk}, and still leaves parcels at {home} for an old friend there.
      hook: Asks the heroes to get one old friend away from {home} before {deadline}, without saying who sent them.
      to: second
      label: deserter
      tie: "{owner} and {second} were once inseparable. {second} now uses the old nickname only in front of {crew}, where it hurts."
    wage-skimmer:
      text: To have the quarrel over before anyone counts the money at {den}.
      secret: Draws pay for four of {crew} who do not exist, and keeps their spare boots at {den} for show.
      hook: Will pay the heroes to answer to four false names when {boss} next calls the roll.
      to: boss
      label: trusted
      tie: "{boss} checks everybody's figures except those of {owner}, and often holds this up as an example."
    kind-face:
      text: To talk {folk} into giving up one by one, so that nobody has to be hurt.
      secret: Has promised the same comfortable job to nineteen of {folk}. {boss} has not agreed to give it to any of them.
      hook: Invites the heroes to an excellent supper, and asks which of {folk} seem most tired of the fight.
      to: underdog
      label: tempter
      tie: "{owner} calls on {underdog} every day with a small gift and a slightly better offer."
    lost-nerve:
      text: To frighten {folk} so thoroughly that it never comes to a fight.
      secret: Has not been able to strike anyone since a beating that went too far. {crew} obey only because of an old reputation.
      hook: Offers the heroes a week's pay to lose a staged fight in front of {crew}.
      to: second
      label: challenger
      tie: "{second} has twice offered to fight {owner} alone, and both times {owner} was called away."
    true-believer:
      text: To hear {folk} admit that {boss} was right all along.
      secret: Honestly believes that {lie}, and has sunk a lifetime's savings into the plans of {boss}.
      hook: Offers to show the heroes round {den} and answer any question, being sure that there is nothing to hide.
      to: boss
      label: rescued
      tie: "{boss} gave {owner} a chance when nobody else would, and has since forgotten doing so."
    copy-keeper:
      text: To come out of this unblamed, whatever {judge} decides.
      secret: Has arranged for every order given to {crew} to go out under the name of a junior, who is flattered.
      hook: Asks the heroes to sign a note saying that they have been treated with perfect courtesy at {den}.
      to: judge
      label: applicant
      tie: "{owner} has quietly asked {judge} for a job, to start the day after the decision."
    ear-buyer:
      text: To know what {folk} will do a day before they do it.
      secret: Lost the last informer at {home} a month ago, and has been making up the reports ever since.
      hook: Will pay for any gossip at all from {home}, however dull, and seems oddly desperate for it.
      to: witness
      label: watcher
      tie: "{owner} has orders to keep track of {witness}, and has never been told the reason."
    old-slight:
      text: To make {underdog} beg in public, whoever wins.
      secret: Tore up a peace offering that {folk} sent to {boss}, and reported that they had sent an insult.
      hook: Offers to call off {crew} for a day, if the heroes bring {underdog} to {den} to apologise.
      to: underdog
      label: grudge
      tie: "{underdog} once did an impression of {owner} that people still ask for."
    last-job:
      text: To last until {deadline}, collect a promised bonus and retire before {boss} notices anything wrong.
      secret: Is going blind, and gets round {den} by counting steps. A junior reads the orders aloud, for a third of the pay.
      hook: Stops the heroes at {den} and has them read out a message, calling it a test of their education.
      to: judge
      label: comrades
      tie: "{owner} and {judge} started out in life together, and have given up their weekly game until this is over."
  pressed:
    empty-pot:
      text: To see that none of {folk} misses a meal before {deadline}.
      secret: Has been filling the common pot from the stores at {den}, one sack a night, and the gap is starting to show.
      hook: Asks the heroes to carry some heavy sacks to {home} after dark, and to avoid {crew} on the way.
      to: underdog
      label: feeder
      tie: "{owner} puts a plate in front of {underdog} every evening, and stands there until it is empty."
    bag-packed:
      text: To be brave just once, where {folk} can see it.
      secret: Is praised for standing up to {crew}, but was simply too frightened to move.
      hook: Has been chosen to carry the next complaint to {den}, and begs the heroes to come along.
      to: second
      label: admired
      tie: "{second} holds {owner} up as an example to everyone, and {owner} feels ill each time."
    letter-writer:
      text: To get one person of importance to take notice of {folk}.
      secret: Has never had an answer to any appeal, and forges the encouraging replies that are read out at {home}.
      hook: Asks one of the heroes to pose as the envoy whom {folk} have been told to expect.
      to: judge
      label: petitioner
      tie: "{owner} has sent {judge} a dozen appeals, and {judge} has come to enjoy the spelling mistakes."
    late-convert:
      text: To be trusted by {folk}, after years on the other side.
      secret: Tells everyone of walking out on {boss} in disgust, but was really dismissed for oversleeping, and begged for another chance.
      hook: Offers to draw the heroes a plan of {den}, if they will put in a good word at {home}.
      to: boss
      label: former
      tie: "{owner} used to work for {boss}, and still stands up straighter at the sound of that voice."
    nameless-giver:
      text: To keep {folk} from going under before {deadline}, without anyone having to feel grateful.
      secret: Is the unknown benefactor of {folk}, and has now sold everything but the clothes and the bed.
      hook: Asks the heroes to sell one last heirloom, and to leave the money at {home} without being seen.
      to: second
      label: misjudged
      tie: "{second} thinks {owner} a miser for never putting anything in the collection, and says so."
    long-memory:
      text: To see {folk} win this time, having watched them lose their last fight.
      secret: Was the first to give in when {folk} last made a stand, and has outlived everyone who knew.
      hook: Will tell the heroes which of {folk} is about to break, knowing the signs, if they will go and sit with that person.
      to: underdog
      label: mentor
      tie: "{owner} taught {underdog} how to argue, and now seldom gets to finish a sentence."
    night-painter:
      text: To make {boss} look ridiculous before {deadline}.
      secret: Draws the rude pictures that keep appearing at {den}. A harmless friend has just been punished for them.
      hook: Needs the heroes as lookouts while a rude picture goes up at {den} tonight, to clear a friend blamed for the others.
      to: boss
      label: mocker
      tie: "{boss} thinks {owner} the only polite one among {folk}, and sometimes stops to chat."
    both-sides:
      text: To get everyone at {home} through this in one piece.
      secret: Patches up the injured of {crew} as well, after dark, and has grown fond of two of them.
      hook: Asks the heroes to help move a feverish stranger away from {home} before anyone looks under the blanket.
      to: witness
      label: nurse
      tie: "{owner} once sat up three nights with {witness} through a fever, and has never asked anything in return."
    chronicler:
      text: To get the story of {folk} written down, in case that is all that is left.
      secret: Has recorded every hard word that {folk} have said about one another, with names, and has lost the notebook.
      hook: Asks the heroes to look for a green notebook at {stage}, and to promise not to open it.
      to: underdog
      label: biographer
      tie: "{owner} follows {underdog} about taking notes, and improves the best remarks afterwards."
    ticket-out:
      text: To see {folk} safe, and then be free to leave them.
      secret: Has been offered a fine post far away, and must set out before {deadline} or lose it. Nobody at {home} has been told.
      hook: Asks the heroes to take over a list of daily errands for {folk}, just in case, and will not say in case of what.
      to: second
      label: mainstay
      tie: "{second} leans on {owner} for everything, and has never once thought to say thank you."
  crew:
    owed-wages:
      text: To get three months of back pay out of {boss}.
      secret: Steals small things from {den} to make up for unpaid wages, and is running out of places to hide them.
      hook: Offers the heroes some odds and ends, cheap, and will throw in the times when the guard changes at {den}.
      to: boss
      label: unpaid
      tie: "{boss} has never got the name of {owner} right, and the pay may be going to somebody else."
    first-week:
      text: To be accepted by the rest of {crew}.
      secret: Was ordered to smash something at {home} as an initiation, and went round beforehand to pay for it.
      hook: Asks the heroes to look frightened, just for a moment, while the rest of {crew} are watching.
      to: second
      label: spared
      tie: "{second} once caught {owner} alone at {home}, and handed over a hot meal instead of the expected beating."
    lost-key:
      text: To do nothing before {deadline} that {boss} might notice.
      secret: Has lost an important key, and has been keeping a strongbox at {den} shut with a wad of folded paper.
      hook: Will owe the heroes a favour if they find a key dropped at {home}, where {crew} dare not go singly.
      to: underdog
      label: tail
      tie: "{owner} is meant to follow {underdog} unseen. {underdog} has taken to waiting at corners so that {owner} can catch up."
    enjoys-it:
      text: To be let off the leash at {home}, just for an hour.
      secret: Takes a keepsake from each of {folk} who has been made to cry, and keeps them all in a sock.
      hook: Picks the largest of the heroes, and offers a fight at {den} with a day's peace for {folk} as the stake.
      to: judge
      label: warned
      tie: "{judge} has given {owner} a last warning, so {owner} now looks round before hitting anyone."
    mother-there:
      text: To be posted anywhere except {home}.
      secret: Has a mother among {folk}, who believes that the money comes from a job in a kitchen.
      hook: Begs the heroes to keep a certain old woman busy whenever {crew} come to {home}.
      to: second
      label: recognised
      tie: "{second} knows whose child {owner} is, and has so far said nothing."
    cannot-read:
      text: To be promoted to a post among {crew} that comes with a chair.
      secret: Can barely read, and waves through anyone at {den} who holds out a document with enough confidence.
      hook: Asks the heroes, very casually, what they make of a note from {boss}. It is yesterday's orders, marked urgent.
      to: boss
      label: favourite
      tie: "{boss} leaves private papers with {owner}, who has never once been caught looking at them."
    hidden-pet:
      text: To keep a quiet post at {den}, well away from any fighting.
      secret: Was told to get rid of a pet taken from {folk}, and is keeping it in a laundry basket at {den}.
      hook: Asks the heroes to take a basket to {home}, and to ignore any noise that it makes.
      to: underdog
      label: sorry
      tie: "{owner} once knocked {underdog} down on orders, and has been working up to an apology ever since."
    working-off:
      text: To work off a debt to {boss} and go home.
      secret: Cleared the debt a year ago, by the figures kept at {den}, and is too frightened to point this out.
      hook: Asks the heroes to check a page of sums, and then to come along while it is shown to {boss}.
      to: boss
      label: debtor
      tie: "{boss} charges {owner} for meals and boots, and mentions the total whenever an order is questioned."
    tall-tale:
      text: To be thought the most dangerous of {crew}.
      secret: Got the famous scar by falling over a bucket at {den}, and has never been in a fight.
      hook: Has told {crew} about once beating one of the heroes, and will pay well not to be contradicted.
      to: witness
      label: seen
      tie: "{witness} once saw {owner} faint at a nosebleed, and {owner} has been very polite ever since."
    sells-warnings:
      text: To make the quarrel with {folk} last, since the extra pay has never been better.
      secret: Sells {folk} a warning of each move against them, then claims a bonus from {boss} for reporting that they were warned.
      hook: Offers to tell the heroes where {crew} will be tomorrow, at a special price for new customers.
      to: second
      label: supplier
      tie: "{second} buys news from {owner} twice a week, and each counts the money in front of the other."
  internal:
    take-terms:
      text: To get {folk} to settle with {boss} while there is still something on offer.
      secret: Has already taken an advance from {boss}, and spent it on a sick friend.
      hook: Asks the heroes to go round {home} and count honestly how many still want to fight.
      to: underdog
      label: doubter
      tie: "{owner} was the first to back {underdog}, and feels entitled to be the first to stop."
      move: "{owner} is at {home} collecting names for a surrender, and has nearly half. The heroes must persuade {owner} to hold the list back until {judge} has decided."
      at: "{home}"
      job: persuade
    fire-setter:
      text: To hurt {boss} in a way that no ruling can undo.
      secret: Ran away when {crew} beat a friend, and has been the loudest voice for violence ever since.
      hook: Asks the heroes how many people sleep at {den}, and where.
      to: second
      label: hothead
      tie: "{owner} used to copy {second} in everything, and now calls {second} a coward in public."
      move: "{owner} has hidden a slow-burning fuse and a jar of fuel at {den}, and {folk} will be blamed for the fire. The heroes must get to the jar first."
      at: "{den}"
      job: reach
      tags: [fire]
    passed-over:
      text: To speak for {folk} in place of {underdog}.
      secret: Started the whisper that {underdog} is pocketing the collection money, and knows it to be false.
      hook: Offers the heroes better lodgings at {home}, in return for hearing all their news before {underdog} does.
      to: underdog
      label: rival
      tie: "{owner} looked after the affairs of {folk} for years, unthanked, until trouble came and everyone turned to {underdog}."
      move: "{owner} is at {stage} with a few followers, saying that {underdog} speaks for nobody. The heroes must talk {owner} into a united front before {judge} hears of it."
      at: "{stage}"
      job: persuade
    fresh-start:
      text: To lead {folk} away to somewhere that {boss} will never want.
      secret: Has never seen the wonderful place described to {folk}, and got it all from one old picture.
      hook: Asks the heroes, as travellers, to assure {folk} that life is better elsewhere.
      to: second
      label: coaxer
      tie: "{owner} is keeping a place on the journey for {second}, who has refused it four times."
      move: "{owner} is at the stores, sharing out the common supplies among those who would sooner leave. The heroes must persuade {owner} to wait, or the rest of {folk} will go hungry."
      at: the stores
      job: persuade
    own-fault:
      text: To have {folk} humbly accept what is coming, and be forgiven.
      secret: Once wished ruin on all of {folk}, aloud, after a snub, and has felt to blame ever since.
      hook: Asks the heroes to help word an apology to {boss}, on behalf of people who have not been consulted.
      to: judge
      label: pesterer
      tie: "{owner} brings {judge} a list of small personal misdeeds every week, and is always sent away unpunished."
      move: "{owner} has left a statement at {stage}, accepting all blame in the name of {folk}. The heroes must get it back before {judge} reads it."
      at: "{stage}"
      job: reach
  below:
    unasked:
      text: To be asked for an opinion, just once, by either {boss} or {underdog}.
      secret: Takes on the chores that nobody wants at both {den} and {home}, and hears everything said at each.
      hook: Offers the heroes the day's talk from {den}, in return for a seat at their table where people can see.
      to: underdog
      label: overlooked
      tie: "{underdog} has been introduced to {owner} five times, and was delighted to meet someone new on each."
      move: "Snubbed once too often, {owner} is waiting at {den} to repeat every plan that {folk} have made. The heroes must offer a better reason to keep quiet."
      at: "{den}"
      job: persuade
    squatter:
      text: To keep a warm corner to sleep in, whatever {judge} decides.
      secret: Has been sleeping unnoticed near {stage}, with a few others who have nowhere else.
      hook: Will show the heroes a way of reaching {stage} unseen, if they swear that nobody will be turned out.
      to: judge
      label: leftovers
      tie: "{judge} leaves half a meal out each day, and pretends not to know that {owner} eats it."
      move: "{owner} has strung tripwires at {stage} to keep searchers from a sleeping place, and {folk} will be blamed for any injury. The heroes must get there and clear them."
      at: "{stage}"
      job: reach
    message-runner:
      text: To earn enough from errands before {deadline} to stop being everyone's errand-runner.
      secret: Carries messages for both sides, and dumps any that would mean a long walk. Several were for {judge}.
      hook: Offers to take any message to {den} or {home} for half the usual tip, paid in advance.
      to: second
      label: errands
      tie: "{second} trusts {owner} with every message, on the grounds that nobody ever looks at {owner}."
      move: "{owner} has dumped a bag of undelivered messages at the rubbish heap, including an appeal from {folk} to {judge}. The heroes must get to it before it is destroyed."
      at: the rubbish heap
      job: reach
    lower-still:
      text: To make {folk} admit that they too treat those below them badly.
      secret: Leads the casual hands who fetch and carry for {folk}, and has been promised double pay by {boss} if they all stop.
      hook: Invites the heroes to see how the casual hands are treated at {home}, before deciding who the victims are.
      to: underdog
      label: promised
      tie: "{underdog} once promised {owner} a fair share for the casual hands, as soon as times were easier."
      move: "{owner} has called out the casual hands who carry for {folk}, and they are sitting idle at the water supply. The heroes must find terms that {owner} will accept."
      at: the water supply
      job: persuade
    gleaner:
      text: To scavenge enough from the ruin of {folk} to be respectable at last.
      secret: Follows {crew} about and gathers whatever people drop as they flee, but cannot bear to sell anything with a name on it.
      hook: Offers to sell the heroes something that they lost at {home} and have not yet missed.
      to: witness
      label: kindness
      tie: "{witness} is the only person who has ever wished {owner} good morning, and {owner} would do a great deal in return."
      move: "{owner} is at the guard post, about to sell {crew} a ring of keys dropped by {folk}. The heroes must talk {owner} out of the best sale of a lifetime."
      at: the guard post
      job: persuade
  external:
    rival-bidder:
      text: To make a profit for distant employers, once {boss} and {folk} have worn each other out.
      secret: Was dismissed by those employers a month ago, and hopes that a bargain with {folk} will win the job back.
      hook: Offers the heroes a fee for finding out the least that {folk} would settle for.
      to: boss
      label: competitor
      tie: "{boss} once cheated {owner} in a deal elsewhere, and they still exchange gifts every year."
      move: "{owner} is at {home}, offering frightened people ready money to sign away all that they own. The heroes must persuade {owner} to stop buying and tear up the receipts."
      at: "{home}"
      job: persuade
    story-hunter:
      text: To take home a story about {folk} that will make a reputation.
      secret: Wrote the ending before arriving, and needs {folk} to lose for it to work.
      hook: Will pay the heroes for an introduction to the most miserable person at {home}.
      to: underdog
      label: flatterer
      tie: "{owner} is the best listener whom {underdog} has ever met, and writes it all down afterwards."
      move: "{owner} has left a hundred copies of a lurid story about {folk} at {stage}, to be handed out tomorrow. The heroes must get to the bundle tonight."
      at: "{stage}"
      job: reach
    inspector:
      text: To report to distant superiors that {judge} has everything in hand, and go home.
      secret: Was sent to look into a different place with a similar name, and realised only after a week at {den}.
      hook: Asks the heroes to explain the trouble with {folk} from the beginning, as if to someone who knew nothing.
      to: judge
      label: overseer
      tie: "{owner} follows {judge} about taking notes, and {judge} has become much stricter since it began."
      move: "{owner} is at {den} after a very good lunch, about to send for armed help against {folk}. The heroes must persuade {owner} to see the other side first."
      at: "{den}"
      job: persuade
    cause-chaser:
      text: To lead {folk} in a glorious stand, whether or not they want one.
      secret: Has joined three causes before that of {folk}, and left each on the night before the arrests.
      hook: Asks the heroes to help get some long, heavy boxes past {crew}, and calls them musical instruments.
      to: second
      label: agitator
      tie: "{owner} tells {second} every night how such things are done elsewhere, and {second} has begun to listen."
      move: "{owner} has left a crate of weapons at the stores, addressed to {folk}, who know nothing about it. The heroes must get it away before {crew} make their rounds."
      at: the stores
      job: reach
    old-warrant:
      text: To find a runaway who is living among {folk}, and collect the reward.
      secret: Has learned that the runaway among {folk} did nothing wrong, but has already spent the advance.
      hook: Shows the heroes an old likeness, and offers a share of the reward for a look round {home}.
      to: witness
      label: mistaken
      tie: "{owner} once seized {witness} by mistake, and {witness} has been wary of strangers ever since."
      move: "{owner} is at the guard post, hiring {crew} to help drag out every one of {folk} for inspection. The heroes must persuade {owner} to call off the search."
      at: the guard post
      job: persuade
  shadows:
    both-lenders:
      text: To keep {crew} and {folk} at odds until both have borrowed all they can.
      secret: Lends to {crew} under one name and to {folk} under another. Both sets of loan papers have the same misspelling.
      hook: Offers to cover the heroes' expenses while they are helping {folk}, and asks only that they do not hurry.
      to: second
      label: creditor
      tie: "{second} often complains to {owner} about a faceless moneylender, and {owner} is very sympathetic."
      move: "{owner} has left unsigned orders at the guard post, hiring {crew} to collect every debt at {home} tomorrow. The heroes must get the packet before it is opened."
      at: the guard post
      job: reach
    well-wisher:
      text: To see {boss} and {underdog} ruin each other, in revenge for a time when neither would help.
      secret: Writes the notes signed "A Friend" that reach both {den} and {home}, and practises the handwriting on shopping lists.
      hook: Brings the heroes an unsigned warning about {second}, and claims to have found it lying about.
      to: underdog
      label: confidant
      tie: "{underdog} brings every worry to {owner}, having quite forgotten the day when {owner} needed a friend."
      move: "{owner} has planted a death threat at {den}, in a fair copy of the handwriting of {underdog}. The heroes must remove it before {boss} comes across it."
      at: "{den}"
      job: reach
    gatekeeper:
      text: To see {judge} make a famous blunder, and be replaced by someone easier to steer.
      secret: Pays to have a first look at everything sent to {judge}, and keeps back whatever might be useful.
      hook: Offers to pass the heroes' findings to {judge} privately, to save them the wait.
      to: judge
      label: adviser
      tie: "{judge} talks things over with {owner} most evenings, and wakes with opinions that feel quite original."
      move: "{owner} is at {stage}, arranging for the friends of {folk} to be kept away on the day. The heroes must convince {owner} that the trick is sure to be found out."
      at: "{stage}"
      job: persuade
    long-odds:
      text: To have {folk} lose, and lose badly, as a very large bet requires.
      secret: Takes wagers on the fate of {folk} from rich people far away, and has staked far more than could ever be paid.
      hook: Offers the heroes a pleasant, well-paid errand that would keep them away from {stage} until it is all over.
      to: boss
      label: backer
      tie: "{boss} has had several strokes of luck lately, and does not know that {owner} paid for them."
      move: "{owner} is at the kitchens, bribing a cook to make {folk} too ill to reach {stage}. The heroes must convince {owner} to hedge the bet instead."
      at: the kitchens
      job: persuade
    recruiter:
      text: To see {folk} desperate enough to join a certain quiet society.
      secret: Has turned away every offer of outside help for {folk}, in their name, so that only the society will be left.
      hook: Gives each hero a plain grey button, and says that showing it at {home} will get them anything they need.
      to: witness
      label: sounding
      tie: "{owner} has done {witness} three unasked favours, and has not yet said what they will cost."
      move: "{owner} is at {home}, trading food for an oath to stay away from {stage} and trust the society. The heroes must persuade {owner} to release those who have sworn."
      at: "{home}"
      job: persuade

link:
  patron:
    lent-money: "{owner} has lent {boss} money, and needs it back for {larger}. {owner} comes to {stage} to keep an eye on the investment."
    dress-rehearsal: "{owner} means to copy the methods of {boss} in {larger}, if they work here. {owner} watches from a safe spot at {stage}, and takes the heroes' names."
    promised-crew: "{boss} has promised to lend {crew} to {owner} for {larger}, once they are no longer needed here. {owner} inspects them at {stage}, as though they were already delivered."
    first-share: "{boss} has promised to help {owner} in {larger}, once this quarrel is won. {owner} comes to {stage} to make sure of the victory."
    made-career: "{owner} vouched for {boss} to powerful friends, and needs their backing in {larger}. At {stage}, {owner} makes a point of being seen beside {boss}."
    knows-too-much: "{boss} knows enough to damage {owner} in {larger}, and may talk if beaten. {owner} comes to {stage}, smiling hard and offering any help that is needed."
  ally:
    took-me-in: "{owner} asks the heroes to look in on {folk}, who once gave shelter when nobody else would. If they are beaten, {owner} will have nowhere to fall back on in {larger}."
    hands-needed: "{owner} sends the heroes to see what is keeping {folk}. They promised their help in {larger}, but can spare nobody until their own trouble is over."
    same-handwriting: "{owner} has heard that {boss} is in touch with the other side in {larger}. {owner} asks the heroes to go and learn what sort of person {boss} is."
    judges-word: "{owner} needs the good word of {judge} in {larger}, but {judge} will attend to nothing else until this is settled. {owner} asks the heroes to hurry things along."
    already-promised: "{owner} confesses to having promised {folk} that help would come, and begs the heroes to go. If that promise fails, nobody will trust {owner} in {larger}."
    one-win: "{owner} comes to the heroes worn out, and asks them to go and help {folk}. The friends of {owner} are close to giving up in {larger}, and need to see somebody win."

