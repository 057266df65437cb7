part:
  dominant:
    heir-apparent:
      text: To do so well over {prize} that {boss} finally names a successor.
      secret: Has found a letter from {boss} promising the succession to an outsider, and carries it about, still folded small.
      hook: Offers the heroes good money to learn what {boss} says about the staff in private.
      to: boss
      label: understudy
      tie: "{owner} has been second to {boss} for years, and has picked up the same walk and the same cough."
    one-of-them:
      text: To see {folk} beaten, and so be sure that leaving them was right.
      secret: Was raised among {folk}, and still leaves a parcel at {home} each month for the old neighbour who did the raising.
      hook: Asks the heroes to get one old neighbour away from {home} before {deadline}, without saying who sent them.
      to: second
      label: deserter
      tie: "{owner} and {second} were once inseparable. {second} now uses the old nickname only in front of {crew}, where it hurts."
    wage-skimmer:
      text: To have the business of {prize} finished before anyone counts the money.
      secret: Draws pay for four of {crew} who do not exist, and keeps their spare boots at {den} for show.
      hook: Will pay the heroes to answer to four false names when {boss} next calls the roll.
      to: boss
      label: trusted
      tie: "{boss} checks everybody's figures except those of {owner}, and often holds this up as an example."
    kind-face:
      text: To talk {folk} into giving up one by one, so that nobody has to be hurt.
      secret: Has promised the same comfortable job to nineteen of {folk}. There is only one, and {boss} has not agreed to that.
      hook: Invites the heroes to an excellent supper, and asks which of {folk} seem most tired of the fight.
      to: underdog
      label: tempter
      tie: "{owner} calls on {underdog} every day with a small gift and a slightly better offer."
    lost-nerve:
      text: To frighten {folk} so thoroughly that it never comes to a fight.
      secret: Has not been able to strike anyone since a beating that went too far. {crew} obey on the strength of the old stories.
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
      text: To come out of this unblamed, whoever ends up with {prize}.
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
      text: To make {underdog} beg in public, whatever becomes of {prize}.
      secret: Tore up a peace offering that {folk} sent to {boss}, and reported that they had sent an insult.
      hook: Offers to call off {crew} for a day, if the heroes bring {underdog} to {den} to apologise.
      to: underdog
      label: grudge
      tie: "{underdog} once did an impression of {owner} that people still ask for."
    last-job:
      text: To collect the bonus promised for {prize}, and retire before {boss} notices anything wrong.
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
      tie: "{owner} has sent {judge} forty petitions, and {judge} has come to look forward to the spelling."
    late-convert:
      text: To be trusted by {folk}, after years on the other side.
      secret: Tells everyone of walking out on {boss} in disgust, but was dismissed for oversleeping and begged to stay.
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
      text: To see {folk} win this time, having watched them lose the last.
      secret: Was the first to give in when {folk} last made a stand, and has outlived everyone who knew.
      hook: Will tell the heroes which of {folk} is about to break, knowing the signs, if they will go and sit with that person.
      to: underdog
      label: mentor
      tie: "{owner} taught {underdog} how to argue, and now seldom gets to finish a sentence."
    night-painter:
      text: To make {boss} look ridiculous before {deadline}.
      secret: Draws the rude pictures that keep appearing at {den}. A harmless neighbour has just been beaten for them.
      hook: Needs the heroes as lookouts at {den} tonight, for a picture that will appear while a certain neighbour is safely in bed.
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
      secret: Has been taking the pay in small objects from {den}, and now has more spoons than can be explained.
      hook: Offers the heroes a set of spoons, cheap, and will throw in the times when the guard changes at {den}.
      to: boss
      label: unpaid
      tie: "{boss} has never got the name of {owner} right, and the pay may be going to somebody else."
    first-week:
      text: To be accepted by the rest of {crew}.
      secret: Was ordered to smash something at {home} as an initiation, and went round beforehand to pay for it.
      hook: Asks the heroes to look frightened, just for a moment, while the rest of {crew} are watching.
      to: second
      label: spared
      tie: "{second} once caught {owner} alone at {home}, and gave a hot meal in place of the expected beating."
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
      text: To be made a leader among {crew}, with a chair.
      secret: Cannot read, and waves through anyone at {den} who holds out a document with enough confidence.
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
      text: To make the quarrel over {prize} last, since the extra pay has never been better.
      secret: Sells {folk} a warning before each raid, then claims a bonus from {boss} for reporting that they were warned.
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
      hook: Offers the heroes better lodgings at {home}, if they will bring their news there before telling {underdog}.
      to: underdog
      label: rival
      tie: "{owner} looked after the affairs of {folk} for years, unthanked, until trouble came and everyone turned to {underdog}."
      move: "{owner} is at {stage} with a rival delegation, telling everyone that {underdog} speaks for nobody. The heroes must talk {owner} into a united front before {judge} hears of it."
      at: "{stage}"
      job: persuade
    fresh-start:
      text: To lead {folk} away to somewhere that {boss} will never want.
      secret: Has never seen the wonderful place described to {folk}, and got it all from a picture on a tin.
      hook: Asks the heroes, as travellers, to assure {folk} that life is better elsewhere.
      to: second
      label: coaxer
      tie: "{owner} is keeping a place on the journey for {second}, who has refused it four times."
      move: "{owner} is at the stores, sharing out the common supplies among those willing to leave tonight. The heroes must persuade {owner} to wait, or the rest of {folk} will go hungry."
      at: the stores
      job: persuade
    own-fault:
      text: To have {folk} humbly accept what is coming, and be forgiven.
      secret: Once wished ruin on all of {folk}, aloud, after a snub, and believes that the wish caused everything.
      hook: Asks the heroes to help word an apology to {boss}, on behalf of people who have not been consulted.
      to: judge
      label: pesterer
      tie: "{owner} brings {judge} a list of small personal misdeeds every week, and is always sent away unpunished."
      move: "{owner} has left a statement at {stage}, in the name of all of {folk}, agreeing that {lie}. The heroes must get it back before {judge} reads it."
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
      text: To keep a warm corner to sleep in, whoever gets {prize}.
      secret: Has lived unnoticed at {stage} for two years, with a dozen others who have nowhere else.
      hook: Will show the heroes a way of reaching {stage} unseen, if they swear that nobody will be turned out.
      to: judge
      label: leftovers
      tie: "{judge} leaves half a meal out each day, and pretends not to know that {owner} eats it."
      move: "{owner} has strung tripwires at {stage} to keep searchers from a sleeping place, and {folk} will be blamed for any injury. The heroes must get in and clear them."
      at: "{stage}"
      job: reach
    message-runner:
      text: To earn enough from errands before {deadline} to stop being everyone's errand-runner.
      secret: Carries messages for both sides, and dumps any that would mean a long walk. Several were for {judge}.
      hook: Offers to take any message to {den} or {home} for half the usual tip, paid in advance.
      to: second
      label: errands
      tie: "{second} trusts {owner} with every message, on the grounds that nobody ever looks at {owner}."
      move: "{owner} has dumped a bag of undelivered messages at the rubbish tip, including every appeal from {folk} to {judge}. The heroes must dig it out before it is destroyed."
      at: the rubbish tip
      job: reach
    lower-still:
      text: To make {folk} admit that they too have people under their feet.
      secret: Leads the drudges who fetch and carry for {folk}, and has been promised double pay by {boss} if they all stop.
      hook: Invites the heroes to see where the drudges sleep at {home}, before deciding who the victims are.
      to: underdog
      label: promised
      tie: "{underdog} once promised {owner} a fair share for the drudges, as soon as times were easier."
      move: "{owner} has called out the drudges who carry for {folk}, and they are sitting idle at the water supply. The heroes must find terms that {owner} will accept."
      at: the water supply
      job: persuade
    gleaner:
      text: To pick up enough from the ruin of {folk} to be somebody at last.
      secret: Follows {crew} about and gathers whatever people drop in running, but cannot bear to sell anything with a name on it.
      hook: Offers to sell the heroes something that they lost at {home} and have not yet missed.
      to: witness
      label: kindness
      tie: "{witness} is the only person who has ever wished {owner} good morning, and {owner} would do a great deal in return."
      move: "{owner} is at the guard post, about to sell {crew} a ring of keys dropped by {folk}. The heroes must talk {owner} out of the best sale of a lifetime."
      at: the guard post
      job: persuade
  external:
    rival-bidder:
      text: To secure an interest in {prize} for distant employers, once both sides are worn out.
      secret: Was dismissed by those employers a month ago, and hopes that a bargain over {prize} will win the job back.
      hook: Offers the heroes a fee for finding out the least that {folk} would settle for.
      to: boss
      label: competitor
      tie: "{boss} once cheated {owner} in a deal elsewhere, and they still exchange gifts every year."
      move: "{owner} is at {home}, offering frightened people ready money to sign away their say in the matter. The heroes must persuade {owner} to stop buying and tear up the receipts."
      at: "{home}"
      job: persuade
    story-hunter:
      text: To take home a story about {folk} that will make a reputation.
      secret: Wrote the ending before arriving, and needs {folk} to lose for it to work.
      hook: Will pay the heroes for an introduction to the most miserable person at {home}.
      to: underdog
      label: flatterer
      tie: "{owner} is the best listener whom {underdog} has ever met, and writes it all down afterwards."
      move: "{owner} has left a lurid account of {folk} at {stage}, a hundred copies, to be handed out tomorrow. The heroes must get to the bundle tonight."
      at: "{stage}"
      job: reach
    inspector:
      text: To report to distant superiors that the matter of {prize} is closed, and go home.
      secret: Was sent to look into a different place with a similar name, and realised only after a week at {den}.
      hook: Asks the heroes to explain the quarrel over {prize} from the beginning, as if to someone who knew nothing.
      to: judge
      label: overseer
      tie: "{owner} sits behind {judge} taking notes, and {judge} has become much stricter since it began."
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
      text: To keep the quarrel over {prize} going until both sides have borrowed all they can.
      secret: Lends to {crew} under one name and to {folk} under another. Both sets of notes have the same misspelling.
      hook: Offers to cover the heroes' expenses while they are helping {folk}, and asks only that they do not hurry.
      to: second
      label: creditor
      tie: "{second} often complains to {owner} about a faceless moneylender, and {owner} is very sympathetic."
      move: "{owner} has left unsigned orders at the guard post, hiring {crew} to collect every debt at {home} tomorrow. The heroes must get the packet before it is opened."
      at: the guard post
      job: reach
    well-wisher:
      text: To see {boss} and {underdog} ruin each other, since neither spoke up when it would have mattered.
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
      move: "{owner} is at {stage}, quietly striking the friends of {folk} from the list of those to be admitted. The heroes must persuade {owner} that this will be traced."
      at: "{stage}"
      job: persuade
    long-odds:
      text: To have {folk} lose, and lose badly, as a very large bet requires.
      secret: Takes wagers on the fate of {prize} from rich people far away, and has staked far more than could ever be paid.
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

hidden:
  hold:
    thinking-aloud: "{host} once wondered aloud how this might be used against {folk}, and {owner} was listening. {host} has told nobody, and would jump at a chance to undo it."
    seen-before: "{host} has seen {owner} do the like to other people, and knows where it is weakest. Saying so would mean admitting to having helped that time."
    small-errand: "{host} helps to keep this going with one small paid errand a week, never guessing that the pay comes from {owner}. The heroes could follow the errand."
    tried-first: "{owner} once got the better of {host} in much the same way, over a private matter. {host} is too ashamed to warn anyone, but remembers the moment when it nearly failed."
    price-of-medicine: "{host} could have put a stop to this early on, but looked away in return for a sick friend's medicine. {owner} still sends a dose each week."
    better-days: "{owner} owes this to a good turn that {host} did long before the quarrel. {host} changes the subject whenever it comes up, but knows just how it could be undone."
    lesser-evil: "{owner} had something far crueller in mind, until {host} went in secret and begged {owner} to be content with this. {host} dreads being found out by {folk}, and will help anyone discreet."
    unopened-warning: "A frightened servant wrote to {host}, explaining how {owner} could be stripped of this advantage. {host} took the letter for a bill, and is still carrying it unopened."
  need:
    meant-kindly: "{host} has been trying to mend this in secret, and has made it worse each time. {host} would be glad to hand the job over, with a list of what does not work."
    same-trouble: "{host} once saw a friend through much the same trouble, and knows what helps. {host} swore never to speak of it, but {owner} has noticed the pitying looks."
    lost-message: "Someone who knows how to put this right wrote to {owner}, in care of {host}, who mislaid the letter. {host} has since found it, and is ashamed to say so."
    private-test: "{host} could have headed this off at the start, but chose to see what {owner} was made of. It has gone too far, and {host} will help anyone who asks in private."
    stopped-gifts: "{host} used to smooth over troubles like this for {folk}, unseen, and stopped after overhearing {owner} say something unkind. An apology would bring that help back."
    old-promise: "{host} could ease this with one visit, but once promised a dying friend never to meddle in the affairs of {owner}. The promise says nothing about advising strangers."
    careless-remark: "{boss} knows how much this is hurting {folk} only because {host} let it slip at supper. {host} can no longer look {owner} in the face, and longs to make amends."
    left-hints: "{host} knows a remedy for this, but dares not be seen helping {folk}. The unsigned notes that {owner} keeps throwing away unread are all from {host}."
  sway:
    old-debt: "{owner} owes {host} a debt that neither ever mentions, and would throw this behind {folk} if it were called in. {host} has been saving it for a personal emergency."
    old-quarrel: "{folk} would have had this on their side long ago, if {host} had not once insulted {owner} in private. An apology would go a long way."
    put-up: "{host} secretly drew {owner} into the quarrel, hoping that this would help {folk}. Now that it could go either way, {host} is afraid to own up."
    night-talks: "{owner} does nothing about this without first talking to {host}, late and in private. {host} thinks that they are only chatting, and has no idea how much weight the answers carry."
    held-back: "{host} has begged {owner} to keep this out of the quarrel, for fear of what {boss} would do in return. If {host} could be reassured, {owner} would listen."
    false-name: "{host} was mixed up in this years ago under another name, and understands it better than {owner} does. A slip of the tongue may give that away."
    promised-too-much: "{host} has privately offered {owner} a large reward for turning this against {boss}, and has no means of paying. {owner} is holding off until the first instalment comes."
    keepsake: "{host} carries a keepsake from the one person whom {owner} could never refuse, and does not know its worth. One sight of it would help to win this for {folk}."

link:
  patron:
    lent-money: "{owner} has lent {boss} the money for all this, and needs it back for {larger}. {owner} takes the best seat at {stage}, and totals the interest aloud during pauses."
    dress-rehearsal: "{owner} means to use the same methods in {larger}, if they work on {folk}. {owner} comes to {stage} to take notes, and asks the heroes how their names are spelled."
    promised-crew: "{boss} has promised to lend {crew} to {owner} for {larger}, once they are no longer needed here. {owner} inspects them at {stage}, as though they were already delivered."
    first-share: "{owner} has been promised a share in whatever {boss} gains from {prize}, and has plans for it in {larger}. {owner} arrives at {stage} with a victory feast already cooked."
    made-career: "{owner} vouched for {boss} to powerful friends, whose backing in {larger} would not survive an embarrassment. At {stage}, {owner} makes a point of shaking hands with {boss} in front of {judge}."
    knows-too-much: "{boss} knows enough to damage {owner} in {larger}, and has threatened to talk if beaten. {owner} stands beside {boss} at {stage}, smiling hard and offering to pay for anything needed."
  ally:
    took-me-in: "{owner} walks the heroes to {home}, explaining that {folk} once gave shelter when nobody else would. If they are beaten, {owner} will have nowhere to fall back on in {larger}."
    hands-needed: "{owner} wakes the heroes early, with their bags already packed for {home}. {folk} have promised to stand with {owner} in {larger}, but can spare nobody until their own trouble is over."
    same-handwriting: "{owner} brings the heroes a threat sent to {folk}, and lays it beside one received in {larger}. The wording is the same, and {owner} wants to know who is teaching {boss}."
    judges-word: "{owner} needs the good word of {judge} in {larger}, and {judge} will attend to nothing else until this is settled. {owner} takes the heroes to {home} to hurry things along."
    already-promised: "{owner} confesses over breakfast to having promised {underdog} that the heroes would come. If that promise is seen to fail, nobody will trust the ones that {owner} has made in {larger}."
    one-win: "{owner} comes to the heroes worn out, and asks them to go and help {folk}. The friends of {owner} are close to giving up in {larger}, and need to see somebody win."

ending:
  revolution:
    crew-turn: "If the heroes break the hold of {boss} so thoroughly that {crew} change sides, then {win}. {underdog} now gives the orders, and {boss} must wait in line to ask favours."
    handed-power: "If the heroes show that {truth}, and press for more than justice, {judge} puts {folk} in charge. {boss} learns what it is to be at their mercy, while {win}."
    carried-high: "If {folk} rise at {stage} and the heroes help them take the upper hand, then {win}. By morning {second} is installed at {den}, drawing up a list of enemies."
  revelation:
    too-late: "If the heroes expose {boss} but cannot undo the damage, everyone learns that {truth}. {boss} is disgraced, and even so {lose}."
    new-face: "If the heroes bring down {boss} and leave {crew} standing, it comes out that {truth}. Someone else takes over at {den}, with better manners, and still {lose}."
    hands-tied: "If the heroes show that {truth}, but fail to meet the terms that {judge} set, {boss} is shamed and nothing more. With real regret all round, {lose}."
  rejection:
    walk-away: "If the heroes walk away before {judge} decides, nobody is left to show that {truth}. Both sides send for friends, and the quarrel comes back far larger."
    slip-away: "If the heroes talk {folk} out of facing {boss} at {stage}, then by default {lose}. Never having been opposed, {boss} goes looking for something bigger."
    sent-higher: "If the heroes get {judge} to pass the decision to a higher power, it stays unproven that {truth}. Greater people now take an interest in {prize}, and none of them has met {folk}."
  reversion:
    ruled-against: "If the heroes fail at {stage}, {judge} sides with {boss}, and {lose}. {crew} take on more hands, and start asking who else has been a friend to {folk}."
    not-believed: "If the heroes claim that {truth}, and cannot make it stick, they are laughed down. {boss} moves on to larger prey with a spotless name, while {lose}."
    hearts-break: "If {folk} lose heart and give way before {crew}, then {lose}. {second} slips off with the angriest of them, and the next fight will be wider and uglier."
  revocation:
    called-off: "If the heroes frighten {boss} into backing off unexposed, everything goes back to how it was before the quarrel. {boss} can afford to wait, since it never comes out that {truth}."
    all-void: "If both sides are caught cheating at {stage}, {judge} cancels everything that either has done. All stand where they began, and it remains only a rumour that {truth}."
    traded-silence: "If the heroes agree never to tell that {truth}, {boss} calls off {crew} and puts back what can be put back. {folk} take up their old life, with all its old dangers."
  reconciliation:
    quiet-word: "If the heroes let {boss} know in private what they could show, and leave room for a dignified retreat, terms are agreed. Only small grudges remain, once {deal}."
    long-night: "If the heroes keep {boss} and {underdog} talking at {stage} until both are too tired to posture, then {deal}. Each side grumbles that it was robbed, and keeps its word."
    both-own-up: "If neither side can win outright and the heroes propose fair terms, {judge} holds both to them. Old enemies begin to nod in passing, now that {deal}."
  resolution:
    shown-plain: "If the heroes satisfy {judge} that {truth}, the matter is ended for good. The heroes will always have a welcome at {home}, and at last {win}."
    stood-up: "If {underdog} and the heroes together convince everyone at {stage} that {truth}, {boss} has nothing left to fight with. The quarrel is over for good, and {win}."
    terms-met: "If the heroes meet the terms that {judge} set, in spite of {crew}, then {win}. Soon nobody will admit to ever having believed that {lie}."
