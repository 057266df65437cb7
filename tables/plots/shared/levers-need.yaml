need:
  Awe:
    must-be-seen:
      form: trait
      text: "{owner} has pleaded for {folk} so often, and with such feeling, that {judge} has stopped listening."
      turn: "{owner} is at {home}, preparing a longer appeal. The heroes could argue it down to three plain sentences."
      at: "{home}"
      job: persuade
      won: "{owner} speaks for under a minute at {stage}, and {judge} is startled into paying attention."
    founders-cup:
      form: thing
      text: "{folk} never face trouble without first drinking from one old cup, and have no heart without it. {owner} was minding the cup when {crew} took it."
      turn: One of {crew} has been seen shaving out of the cup at {den}. The heroes could go and take it back.
      at: "{den}"
      job: reach
      won: The cup goes from hand to hand at {stage}, and nobody who has drunk from it gives ground.
    names-of-dead:
      form: place
      text: "{folk} make no great decision without gathering at a small memorial that they have set up to their dead. {crew} have roped it off, so {owner} can get nothing agreed."
      turn: "{owner} is leading {folk} to the memorial today regardless. The heroes could keep {crew} from turning them back."
      at: the memorial
      job: stop
      won: "{folk} come to {stage} straight from the memorial, of one mind and so quiet that {crew} step aside."
      tags: [bereavement]
    weeping-voice:
      form: group
      text: A few of {folk} have given up, and sit lamenting all night at {home}. {owner} cannot quiet them, and the despair is spreading.
      turn: The mourners are waiting for word of a friend who ran off, and {crew} are holding the letter at {den}. The heroes could fetch it.
      at: "{den}"
      job: reach
      won: The friend is safe and the weeping stops, so {folk} come to {stage} rested and hopeful.
    face-the-boss:
      form: event
      text: "{folk} will stand up to {boss} on the day only if they see {owner} do it first. The last attempt went badly, and everyone remembers."
      turn: "{owner} is hovering near {den}, meaning to demand that {crew} stay away from {home}. The heroes could talk {owner} into making the demand while some of {folk} watch."
      at: "{den}"
      job: persuade
      won: "{folk} have seen that {boss} can be defied, and do not shrink back at {stage}."
    early-farewells:
      form: mood
      text: "{owner} warned {folk} of all that they might lose, and did it too well. They have begun to mourn when they should be fighting."
      turn: "{owner} is to speak again at {home} tonight, and has no better news. The heroes could plead for a few words about what winning would be like."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} dry-eyed and full of plans, and {judge} sees people with a future."
  Burden:
    hoarder:
      form: trait
      text: "{owner} has been trusted with the last reserve of food, and dares not open it too soon. Meanwhile {folk} are taking handouts from {boss}."
      turn: "{owner} is at {home}, counting the reserve again. The heroes could argue that there will never be a better time to use it."
      at: "{home}"
      job: persuade
      won: "{folk} need no more handouts, and can say what they like about {boss} at {stage}."
    heavy-chest:
      form: thing
      text: "{crew} have impounded a heavy chest of spare gear that {owner} was minding. Without it, {folk} must work twice as long, and have no time to resist."
      turn: The chest is at the stores, and takes four to lift. The heroes could bring it out past {crew}, or empty it an armful at a time.
      at: the stores
      job: reach
      won: "{folk} can spare a day from their work, and every one of them turns out at {stage}."
    pledged-goods:
      form: place
      text: On the advice of {owner}, {folk} put their keepsakes in one storeroom for safety. {crew} now hold the key, and something vanishes whenever anyone complains.
      turn: "{crew} are clearing a whole shelf at the storeroom today. The heroes could hold them up for long enough to let the owners carry everything off."
      at: the storeroom
      job: stop
      won: With nothing left in the hands of {crew}, the most cautious of {folk} are the loudest at {stage}.
    collecting-machine:
      form: group
      text: "{owner} borrowed from some hard lenders to keep {folk} going. Their collectors now call daily, and take whatever would be of use in a fight."
      turn: The debt is already paid, as the lenders' own books would show. {boss} keeps the books at {den}, where the heroes could steal a look.
      at: "{den}"
      job: reach
      won: The collectors hand everything back, and {folk} come to {stage} properly equipped.
    surety:
      form: event
      text: "{boss} has got {judge} to ask for a deposit against damage before {folk} may gather at {stage}. {owner} undertook to raise it, and has only a tenth so far."
      turn: The heroes could haul a load of bedding and cooking pots to {stage}, and persuade {judge} to take goods in place of money.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} are all allowed at {stage}, and {judge} has seen how much they will risk."
    every-price:
      form: mood
      text: "{boss} has been making private offers, and each of {folk} assumes that {owner} has taken one. Several are hurrying to sell out while they can."
      turn: "{owner} refused the offer, and thinks it shameful to have to say so. The heroes could coax the story out in front of everyone at {home}."
      at: "{home}"
      job: persuade
      won: "{crew} go round at {stage} with money in their hands, and cannot find a taker."
  Craft:
    never-finished:
      form: trait
      text: "{owner} has a knack for making things, and has begun a model to show {judge} what {folk} stand to lose. Done properly, it will not be ready before {deadline}."
      turn: "{owner} is at {home}, about to take the model apart and improve it. The heroes could argue that a rough one today is worth more."
      at: "{home}"
      job: persuade
      won: "{judge} has seen the model, and comes to {stage} understanding what losing would mean for {folk}."
    borrowed-tools:
      form: thing
      text: "{owner} had the only good toolbag among {folk}, until {crew} seized it as a bag of weapons. Nothing that breaks can now be mended."
      turn: The toolbag hangs at the guard post, where {crew} use the chisels for opening bottles. The heroes could lift it.
      at: the guard post
      job: reach
      won: "{owner} brings the toolbag to {stage}, and can open or mend anything that {crew} have tampered with."
    shared-bench:
      form: place
      text: "{folk} used to talk things over at the workshop. Since {crew} declared it unsafe, {owner} has had nowhere to bring them together."
      turn: "{crew} are at the workshop today to break up the benches. The heroes could stop them, and get the place working again."
      at: the workshop
      job: stop
      won: "{folk} arrive at {stage} with a plan worked out over the benches, and with gear made to suit it."
    trap-makers:
      form: group
      text: Some eager friends of {owner} have been setting traps for {crew}, and have lost track of them. Sooner or later one will catch the wrong person, and {folk} will be blamed.
      turn: Three of the traps are at {stage}, just where {judge} will stand. The heroes could slip past {crew} and disarm them.
      at: "{stage}"
      job: reach
      won: "{judge} comes to no harm at {stage}, and the heroes have three traps to use as they please."
    carrying-chairs:
      form: event
      text: The elders of {folk} cannot get to {stage} unless they are carried, and the rest will not act without them. {owner} has promised them carrying-chairs, and has finished only one.
      turn: "{crew} are about to make off with the poles and canvas set aside at the stores. The heroes could prevent it, and lend a hand with the building."
      at: the stores
      job: stop
      won: The elders are carried to {stage} in state, and even {crew} dare not jostle them.
    banner-quarrel:
      form: mood
      text: "{owner} asked {folk} for ideas, and they have split over whether to plead, to block the way or to fight. The three camps are no longer speaking."
      turn: "{owner} has to choose at {home} today, and dreads offending anyone. The heroes could talk {owner} into trying all three, in that order."
      at: "{home}"
      job: persuade
      won: "{folk} have one plan at {stage}, and each of them thinks that it was their own."
  Dominion:
    never-wrong:
      form: trait
      text: "{owner} overruled the ablest organiser among {folk}, who walked out. Neither feels able to back down, and nothing has run on time since."
      turn: The organiser is sulking at {home}, within easy reach of an apology. The heroes could persuade {owner} to make one.
      at: "{home}"
      job: persuade
      won: "{folk} reach {stage} early and in good order, and hold the best places before {crew} arrive."
    lapsed-membership:
      form: thing
      text: "A powerful friend once promised in writing to help {folk}. {owner} has sent the letter back with a plea to honour it, and has had no answer."
      turn: The packet is lying at {den}, among other messages that {crew} have stopped. The heroes could retrieve it and send it on.
      at: "{den}"
      job: reach
      won: Word comes to {judge} at {stage} that {folk} have a powerful friend, who expects fair play.
    packed-in:
      form: place
      text: "{crew} have squeezed {folk} into half of the space at {home}. {owner} spends all day settling rows about elbow room, and has no time for the real quarrel."
      turn: "{crew} are coming to {home} to take another corner. The heroes could turn them back, with the feuding neighbours as helpers."
      at: "{home}"
      job: stop
      won: The neighbours forget their rows and link arms at {stage}, and {crew} cannot part them.
    small-army:
      form: group
      text: The hotheads among {folk} have formed a gang that acts in {owner}'s name and takes no orders. Each of its pranks costs them more of {judge}'s patience.
      turn: "{crew} have laid an ambush for the gang at the stores. The heroes could break it up, and so earn the right to give orders."
      at: the stores
      job: stop
      won: The gang act as lookouts for the heroes at {stage}, and report every move that {crew} make.
    one-voice:
      form: event
      text: "{folk} have voted on who will lead them on the day, but {crew} took the ballot box before {owner} could count the votes. Four people now claim to have won."
      turn: "{crew} are using the box as a footstool at the guard post. The heroes could fetch it back with the seal unbroken."
      at: the guard post
      job: reach
      won: The losers accept the count, and {folk} act as one at {stage}.
    corner-deals:
      form: mood
      text: To hold {folk} together, {owner} has privately promised three different people the leadership afterwards. They have started comparing notes.
      turn: The three meet at {home} tonight, with their backers. The heroes could persuade {owner} to own up first, and offer a fair vote.
      at: "{home}"
      job: persuade
      won: "{boss} tries to split {folk} at {stage} by revealing the private promises, and finds that it is old news."
  Enigma:
    never-straight:
      form: trait
      text: "{owner} has had to dodge questions from {judge}, to keep some of {folk} out of trouble. It has made their whole side look shifty."
      turn: Most of what {judge} asked could safely be answered. The heroes could go through the questions at {home}, and persuade {owner} to send a plain reply.
      at: "{home}"
      job: persuade
      won: "{judge} has had some straight answers, and is readier to believe the heroes at {stage}."
    trick-box:
      form: thing
      text: "{owner} has a locked box of supplies, left to {folk} for an emergency. Its last keeper never passed on the trick of opening it."
      turn: The trick is written inside the old keeper's coat, which {crew} have taken to the guard post. The heroes could get in and read it.
      at: the guard post
      job: reach
      won: The box holds rope, lamps and bandages, and the heroes have the pick of them at {stage}.
    forgotten-way:
      form: place
      text: "{owner} has heard of a back way to {stage}, but cannot find where it starts. Without it, {folk} must go straight through {crew}."
      turn: The back way should be easier to spot where it comes out. The heroes could slip past {crew} at {stage}, and trace it from there.
      at: "{stage}"
      job: reach
      won: "{folk} appear at {stage} all at once, behind the line that {crew} have drawn to keep them out."
    night-visitor:
      form: group
      text: "{owner} keeps seeing a prowler at {home}, and nobody else ever does. {boss} brings it up whenever {folk} ask to be believed."
      turn: The prowler is in the pay of {crew}, who will bring him to {home} again tonight. The heroes could chase them off, and catch the prowler.
      at: "{home}"
      job: stop
      won: "{owner} was right about the prowler, and {judge} is slower to dismiss anything else that {folk} say at {stage}."
    hide-the-elder:
      form: event
      text: A frail elder whom {judge} respects will vouch for {folk} on the day, unless {crew} find the elder first. {owner} is running out of hiding places.
      turn: "{crew} are searching at {home}, where the elder is under a heap of washing. The heroes could draw them off while {owner} moves the heap."
      at: "{home}"
      job: stop
      won: The elder reaches {stage} safely, and {judge} listens with respect.
    who-talked:
      form: mood
      text: "{owner} remarked that {crew} always seem to know the plans, and now each of {folk} suspects the rest. Nobody will tell anybody anything."
      turn: There is no traitor, but one of {crew} has been hiding nearby and listening. The heroes could find the eavesdropper's notes at the guard post, and show everyone.
      at: the guard post
      job: reach
      won: "{folk} share their plans again, and {crew} go to {stage} prepared for the wrong thing."
  Fury:
    short-fuse:
      form: trait
      text: "{owner} has hardly eaten or slept since the trouble began, and is close to snapping. {crew} mean to provoke an outburst in front of {judge}."
      turn: "{owner} is at {home}, insisting on taking another watch. The heroes could argue for a large dinner and ten hours in bed."
      at: "{home}"
      job: persuade
      won: "{crew} do their worst at {stage} and {owner} stays calm, leaving {judge} to wonder why they are picking fights."
    silent-horn:
      form: thing
      text: "{owner} had a horn for calling {folk} together, but {crew} have hung it out of reach at the lookout. Now nobody in trouble can call for help."
      turn: The heroes could climb to the lookout while {crew} change the watch, and bring the horn down.
      at: the lookout
      job: reach
      won: One blast of the horn at {stage} brings all of {folk} running, at whatever moment the heroes choose.
    water-queue:
      form: place
      text: "{crew} have cut the water to a trickle, and {owner} has the job of sharing it out. {folk} come to blows in the queue every morning."
      turn: "{crew} are at the water supply now, about to cut it by half again. The heroes could drive them off and let it run."
      at: the water supply
      job: stop
      won: "{folk} come to {stage} washed and on speaking terms, with their anger saved for {boss}."
    catching-rage:
      form: group
      text: The angriest of {folk} meet nightly to go over their wrongs, and have begun carrying clubs. They might heed {owner}, who has not yet told them to stop.
      turn: The whole pack is gathering near {den}, which is just the excuse that {boss} needs. The heroes could persuade {owner} to lead them away.
      at: "{den}"
      job: persuade
      won: "{boss} has warned {judge} to expect a mob at {stage}, and looks a fool when none comes."
    effigy:
      form: event
      text: Some of {folk} made an insulting effigy of {judge}, and {crew} seized it before {owner} could destroy it. They plan to unveil it on the day.
      turn: The effigy is under a sheet at {den}. The heroes could get in, and put something harmless in its place.
      at: "{den}"
      job: reach
      won: "{crew} whip away the sheet at {stage} with a great flourish, and show {judge} a mop."
    false-alarms:
      form: mood
      text: "{crew} raise three false alarms a night, and {owner} dares not ignore one. {folk} are too tired and jumpy to think."
      turn: The heroes could lie in wait at {home} tonight, and catch {crew} in the act of raising the next alarm.
      at: "{home}"
      job: stop
      won: "{folk} have slept, and stand fast when {crew} try to start a stampede at {stage}."
  Gossamer:
    hidden-wound:
      form: trait
      text: "{owner} was hurt in a brush with {crew}, and is making light of it. {folk} are counting on someone who may not last the day."
      turn: "{owner} says that there is no time to be ill. The heroes could corner {owner} at {home}, and insist on having the wound dressed properly."
      at: "{home}"
      job: persuade
      won: "{owner} is out of pain at {stage}, and can keep up with the heroes."
    fine-line:
      form: thing
      text: "{owner} rigged a fine cord by which {folk} passed messages over the heads of {crew}. It has come down, and they are cut off from their friends."
      turn: The loose end is snagged high up at the lookout, just above a sentry. The heroes could climb for it, and carry it back to {owner}.
      at: the lookout
      job: reach
      won: Word gets out along the cord, and friends whom {boss} thought cut off turn up at {stage}.
    high-perch:
      form: place
      text: "{folk} kept a watch on {crew} from the lookout, until the way up was half torn down. Now {owner} gets no warning of anything."
      turn: "{crew} are at the lookout, taking away the last of the ladders. The heroes could stop them, and lash the rest back into place."
      at: the lookout
      job: stop
      won: A watcher sees how {crew} are posted for the day, and the heroes walk round them to {stage}.
    big-friend:
      form: group
      text: An enormous friend has taken to guarding {owner}, and hits anyone who comes too close. {folk} are being blamed for the injuries.
      turn: "{owner} feels safer with the friend near. The heroes could argue at {home} that such strength would be of more use under their orders."
      at: "{home}"
      job: persuade
      won: The big friend stands wherever the heroes say at {stage}, and all of {crew} together cannot get past.
    hold-the-spot:
      form: event
      text: Whichever side holds the best ground at {stage} will have the advantage on the day. {owner} has three of {folk} camped on it, and they cannot last much longer.
      turn: "{crew} are coming to {stage} with a rope, to drag the three off the spot. The heroes could take hold of the other end."
      at: "{stage}"
      job: stop
      won: "{folk} hold the best ground at {stage}, and {crew} must work round them."
    all-talk:
      form: mood
      text: "{owner} promised {folk} that everyone would be heard before anything was done. They have been talking ever since, and have settled nothing."
      turn: The heroes could go to the meeting at {home}, and persuade {owner} to close the list of speakers and call a vote.
      at: "{home}"
      job: persuade
      won: "{folk} have agreed at last what they will do at {stage}, and they do it promptly."
  Heresy:
    cannot-believe:
      form: trait
      text: "{owner} can see the flaw in any plan, and has been right about each that {folk} have tried. They have stopped suggesting things."
      turn: "{owner} is at {home}, explaining why the latest idea will fail. The heroes could urge {owner} to pick holes in what {boss} says instead."
      at: "{home}"
      job: persuade
      won: "{owner} has spread some awkward questions, and people at {stage} are no longer so sure that {lie}."
    forged-letter:
      form: thing
      text: A well-wisher has forged a letter of support for {folk}, and {owner} passed it to {judge} in good faith. {boss} knows, and is waiting for it to be read.
      turn: The letter is still unopened, in a pile of business at {stage}. The heroes could slip past {crew} and get it out again.
      at: "{stage}"
      job: reach
      won: "{boss} tells {judge} at {stage} to look in the pile for a forgery, and has to explain why there is none."
    late-den:
      form: place
      text: "{owner} has found {folk} a back room where they can talk freely and sing rude songs. {boss} calls it a nest of plotters, and is believed."
      turn: "{crew} are on their way to the back room with a bag of weapons, to plant them and then find them. The heroes could catch them with the bag still full."
      at: the back room
      job: stop
      won: "{boss} has no conspiracy to show at {stage}, and {judge} has heard about the bag."
    false-cousin:
      form: group
      text: Three helpful strangers have attached themselves to {folk}, and {owner} is too short of hands to refuse. Since they came, every plan has gone wrong.
      turn: The three are on the pay list of {crew}. The heroes could find it at {den}, and show {owner}.
      at: "{den}"
      job: reach
      won: The three spies are sent off with a false plan, and half of {crew} are in the wrong place when things begin at {stage}.
    deep-cover:
      form: event
      text: A friend of {owner}'s has taken work with {crew}, to learn their orders for the day. The friend is now too closely watched to report or leave.
      turn: The heroes could get in at {den} by posing as furious relations, and haul the friend out.
      at: "{den}"
      job: reach
      won: The heroes know beforehand what signal {boss} will give at {stage}, and can give it early.
    promised-champion:
      form: mood
      text: A hopeful remark by {owner} has grown into a rumour that a great rescuer is coming. {folk} believe it, and have stopped doing anything for themselves.
      turn: "{owner} hates to take away their only comfort. The heroes could persuade {owner} to tell them at {home} that nobody else is coming."
      at: "{home}"
      job: persuade
      won: "{folk} stop waiting to be saved, and pitch in beside the heroes at {stage}."
  Inertia:
    comfortable-chair:
      form: trait
      text: "{owner} is owed favours by several people who could help {folk}, but has never liked to ask. The visits are always put off until tomorrow."
      turn: "{owner} is at {home}, finding other things to do. The heroes could argue that it must be today, and offer to come along."
      at: "{home}"
      job: persuade
      won: A row of respectable acquaintances turns out for {folk} at {stage}, and {judge} knows every face.
    slow-timepiece:
      form: thing
      text: "{folk} go by one old timepiece, which {crew} have taken from {owner}. They have since been late for {judge} twice, and it was taken for an insult."
      turn: "{crew} have hung the timepiece at the guard post. The heroes could get in and bring it back."
      at: the guard post
      job: reach
      won: "{folk} are at {stage} exactly on time, and {boss} has no chance to start without them."
    first-camp:
      form: place
      text: People like {folk} once beat someone like {boss}, and wrote how on the wall of a ruined house. {crew} will not let {owner} in to read it.
      turn: "{crew} have been sent to scrub the wall at the ruined house today. The heroes could hold them off while {owner} copies down the story."
      at: the ruined house
      job: stop
      won: "{folk} copy the old winners, and all sit down in the way at {stage}. {crew} have no answer to it."
    slow-collectors:
      form: group
      text: "{boss} has set two slow, patient clerks to follow {owner} about with an old claim for damages. Answering them leaves no time to help {folk}."
      turn: The heroes could go to {stage}, and ask {judge} to put the claim off until after {deadline}.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{owner} has had time to prepare, and is ready with whatever the heroes need at {stage}."
    long-vigil:
      form: event
      text: "{owner} told {judge} that {folk} would keep a vigil at {stage} until the decision, to show that they are in earnest. Only three are still there, and all have coughs."
      turn: "{crew} mean to shift the last three from {stage} tonight with buckets of cold water. The heroes could join the vigil and see it through to morning."
      at: "{stage}"
      job: stop
      won: The vigil is unbroken, and {judge} comes to {stage} knowing how much this matters to {folk}.
    always-been:
      form: mood
      text: "{folk} have got through every past trouble by keeping their heads down. {owner} has not been able to make them see that this one is different."
      turn: "{owner} has been sparing them the details. The heroes could persuade {owner} to spell out at {home} what will happen the day after they lose."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} knowing that they cannot wait this out, and will follow the heroes into any risk."
  Jeer:
    wicked-mimic:
      form: trait
      text: "{owner} once called {judge} a stuffed owl, and {crew} made sure that {judge} heard. {folk} have been coldly received ever since."
      turn: "{owner} has got as far as {stage} with an apology, and is having second thoughts. The heroes could talk {owner} into delivering it."
      at: "{stage}"
      job: persuade
      won: "{judge} bears {folk} no grudge at {stage}, and is a little ashamed of having sulked."
    prank-parcel:
      form: thing
      text: "{owner} sent {judge} a respectful gift from {folk}. {crew} have swapped it for a parcel that sprays dye, and kept the label."
      turn: The parcel is waiting unopened at {stage}. The heroes could get to it, and readdress it to {crew}.
      at: "{stage}"
      job: reach
      won: "{judge} stays clean and well disposed at {stage}, and {crew} are dyed too brightly to sneak up on anyone."
    nightly-farce:
      form: place
      text: "{crew} have taken over the meeting place, and put on a nightly skit there about how stupid {folk} are. {owner} can get nobody to take {folk} seriously."
      turn: The heroes could go to the meeting place tonight and stop the show, by heckling {crew} or by joining the cast.
      at: the meeting place
      job: stop
      won: The laugh is now on {crew}, and nobody at {stage} is ashamed to side with {folk}.
    puppet-troupe:
      form: group
      text: A mimic hired by {crew} goes about dressed as {owner}, saying dreadful things on behalf of {folk}. People now misremember which of the two said what.
      turn: The mimic's costume and written lines are kept at {den}. The heroes could steal both, and show them round.
      at: "{den}"
      job: reach
      won: "{folk} are judged on their own words at {stage}, and the heroes have a disguise that will pass for {owner}."
    battle-of-wits:
      form: event
      text: "{crew} plan to heckle {owner} on the day, so that nothing said for {folk} can be heard. They have been given some very cutting lines."
      turn: The lines are written on cards at {den}. The heroes could get in and copy them, so that {owner} can prepare replies.
      at: "{den}"
      job: reach
      won: "{owner} has an answer to every taunt at {stage}, and the hecklers soon fall silent."
    laughing-it-off:
      form: mood
      text: "{folk} have taken to joking about the danger, so as not to think about it. Whenever {owner} tries to make a plan, it gets a laugh."
      turn: "{owner} fears what will happen if the laughter stops. The heroes could persuade {owner} to ask for one serious minute at {home} tonight."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} knowing what they could lose, and {judge} can see it in their faces."
  Key:
    wrong-puzzle:
      form: trait
      text: "{owner} is good at puzzles, and spends every waking hour on a coded note dropped by {crew}. {folk} can get no help with anything else."
      turn: The note is nonsense, written to waste time. The heroes could find the drafts at the guard post, and show {owner}.
      at: the guard post
      job: reach
      won: "{owner} attends closely at {stage}, and points out to the heroes each time that {boss} changes the story."
    missing-lens:
      form: thing
      text: "{owner} had a spyglass with which {folk} kept watch on {crew}. It has been confiscated, and now every raid is a surprise."
      turn: The spyglass is lying among the papers at {den}. The heroes could get in and take it back.
      at: "{den}"
      job: reach
      won: One of {folk} keeps watch at {stage} through the spyglass, and {crew} cannot take the heroes by surprise.
    notice-board:
      form: place
      text: "{owner} gets word to {folk} by a notice board. Somebody has been altering the notices, and people keep going to the wrong place on the wrong day."
      turn: "{crew} will be at the notice board tonight, to post false directions for reaching {stage}. The heroes could catch them at it."
      at: the notice board
      job: stop
      won: All of {folk} reach {stage} at the right time, bringing a forged notice to show {judge}.
    patient-trackers:
      form: group
      text: A few of {crew} follow {owner} in shifts, always in sight and backing off when challenged. Nothing can be arranged with {folk} in private.
      turn: The watchers from {crew} change shifts near {home}, the one time when they are all together. The heroes could pin them there while {owner} gets clear away.
      at: "{home}"
      job: stop
      won: "{crew} have lost the trail, and {owner} can bring anything or anyone to {stage} unobserved."
    missing-messenger:
      form: event
      text: "{owner} sent a messenger to ask a learned friend to advise {folk} on the day. The messenger has vanished, and only a shoe has been found."
      turn: "{crew} have the messenger shut up at the guard post. The heroes could work the lock, and see the message on its way."
      at: the guard post
      job: reach
      won: The friend's advice comes in time, and the heroes have an answer to every objection that {boss} raises at {stage}.
    wall-of-string:
      form: mood
      text: "{owner} asked {folk} to report anything odd, and now each has a theory. {judge} has been brought dozens, and is in no mood for another."
      turn: "{owner} is at {home} with the next batch, in case one of them is right. The heroes could argue for sending {judge} nothing more."
      at: "{home}"
      job: persuade
      won: "{judge} has had a few days of peace, and is willing to look at what the heroes bring to {stage}."
  Liberty:
    everyones-friend:
      form: trait
      text: "{owner} is brought every small trouble that {folk} have, and has never learned to refuse. That leaves no time for the real quarrel."
      turn: "{owner} is at {home}, with a queue waiting. The heroes could persuade {owner} to send everyone away until after {deadline}."
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} well prepared, and {folk} have found that they can manage things for themselves."
    glorious-coat:
      form: thing
      text: "{owner} has one fine coat, whose sale would keep {folk} going until {deadline}. {crew} have warned off every buyer."
      turn: One bold buyer is coming to {home} today, and {crew} mean to seize the coat first. The heroes could stop them and make the sale.
      at: "{home}"
      job: stop
      won: "{folk} have money for what they need, and come to {stage} fed and equipped."
    no-rules-corner:
      form: place
      text: The weariest of {folk} have found a hideaway where nobody mentions the quarrel. More go there daily, and {owner} cannot get them out.
      turn: "{crew} are about to barricade the hideaway with everyone inside, until {judge} has decided. The heroes could prevent it, and let those inside see what nearly happened."
      at: the hideaway
      job: stop
      won: The hideaway empties, and {folk} come to {stage} in double the numbers, well rested and furious.
    dream-figures:
      form: group
      text: Tall figures with no faces are seen near {home} every night. {folk} will not stir after dark, so {owner} can get nothing ready.
      turn: The figures are some of {crew}, who keep their stilts and hoods at the stores. The heroes could fetch the lot, and show {folk}.
      at: the stores
      job: reach
      won: "{folk} have seen what they were afraid of, and {crew} cannot frighten them at {stage}."
    held-friends:
      form: event
      text: "{crew} are holding four of {folk} who were caught on an errand for {owner}. Their friends dare not act at {stage} while they are held."
      turn: The four are locked up at the guard post. The heroes could get in and let them out, while {owner} provides a diversion.
      at: the guard post
      job: reach
      won: The four walk up to {stage} with their friends behind them, and show {judge} the marks on their wrists.
      tags: [confinement]
    ruled-by-dreams:
      form: mood
      text: "{owner} dreamed of a broken cup and then a disaster at {stage}, and told {folk}. A cup has since broken, and they are afraid to go."
      turn: "{owner} is half afraid too, and has never told how the dream ended. The heroes could persuade {owner} to give it a good ending at {home}."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} expecting a bad start and a happy finish, and do not scatter when things go wrong."
  Miasma:
    stirs-it:
      form: trait
      text: "{owner} has a sharp tongue when tired, and has told {folk} that they deserve to lose. Half of them now refuse to help."
      turn: "{owner} is at {home}, and stands by every word. The heroes could argue for an apology, and for saving such remarks for {crew}."
      at: "{home}"
      job: persuade
      won: "{folk} stand together at {stage}, and a few words from {owner} set {crew} quarrelling."
    leaking-jar:
      form: thing
      text: "{crew} have taken a jar of vermin poison from {home}, with {owner}'s name on it. They will produce it on the day, and say that {folk} planned to poison them."
      turn: The jar is at the guard post, and has begun to leak. The heroes could slip past {crew}, and swap it for one of pickles.
      at: the guard post
      job: reach
      won: "{crew} cry poison at {stage}, and {judge} opens the jar and finds pickles."
    downwind:
      form: place
      text: "{crew} have started a rubbish tip beside {home}, and ignore every protest from {owner}. The fumes are making {folk} too ill to resist."
      turn: "{crew} are bringing the worst load yet to the rubbish tip today. The heroes could turn it back, and perhaps see it delivered to {den}."
      at: the rubbish tip
      job: stop
      won: "{folk} can breathe again, and are fit and on their feet at {stage}."
    outsize-vermin:
      form: group
      text: Rats have overrun {home}, and nothing that {owner} tries will shift them. {folk} are losing their food and their sleep.
      turn: "{crew} have been laying a trail of bait, from a tub at the stores. The heroes could steal the tub, and lay a new trail to {den}."
      at: the stores
      job: reach
      won: "{folk} come to {stage} fed, and several of {crew} are kept away by a sudden problem with rats."
      tags: [rats]
    spoil-the-supper:
      form: event
      text: "{owner} is sending {judge} a dish from {folk}, as a courtesy before the decision. {crew} have tainted it, so that it will look like an attempt at poison."
      turn: The dish is waiting at the kitchens, where {crew} keep an eye on it. The heroes could get in, and swap it with the supper meant for {crew}.
      at: the kitchens
      job: reach
      won: "{judge} is in good health at {stage}, and three of {crew} are not."
    creeping-stain:
      form: mood
      text: A black stain is spreading at {home}, however hard {owner} scrubs. {folk} take it for a sign, and talk of giving up.
      turn: "{crew} creep in each night to feed the stain from a bucket. The heroes could wait up at {home} and stop them."
      at: "{home}"
      job: stop
      won: "{folk} have their nerve back, and set the bucket down in front of {judge} at {stage}."
  Nature:
    peacemaker:
      form: trait
      text: "{owner} has always tried to keep the peace, and has given way on one small point after another. {boss} now expects {folk} to yield on everything."
      turn: "{owner} is waiting at {den}, about to agree that only three of {folk} will attend on the day. The heroes could persuade {owner} to walk away."
      at: "{den}"
      job: persuade
      won: "{boss} comes to {stage} expecting {folk} to give way as usual, and has nothing prepared when they do not."
    last-hens:
      form: thing
      text: "{crew} have impounded the hens whose eggs fed the frailest of {folk}. {owner} can find no other food for them, and their families are ready to give in."
      turn: The hens are crated at {den}, and will be tomorrow's dinner. The heroes could get them out, as quietly as hens allow.
      at: "{den}"
      job: reach
      won: With their invalids fed, {folk} can turn down the last offer that {boss} makes at {stage}.
    overgrown-plot:
      form: place
      text: "{folk} grow their own remedies, but {crew} will not let {owner} near the garden plot. Small ailments are keeping a third of them in bed."
      turn: "{crew} are about to dig the garden plot over. The heroes could hold them off while {owner} gathers what is needed."
      at: the garden plot
      job: stop
      won: The invalids are on their feet at {stage}, and {folk} outnumber {crew} after all.
    living-flood:
      form: group
      text: A work gang hired by {boss} has breached the water supply, and the leak is flooding in at {home}. {owner} has all of {folk} bailing, day and night.
      turn: The gang has left {crew} on guard at the water supply. The heroes could get past them, wade in and plug the breach.
      at: the water supply
      job: reach
      won: "{folk} put down their buckets and come to {stage}, quite ready for a shoving match with {crew}."
      tags: [drowning]
    foundling:
      form: event
      text: One of {folk} is about to give birth, and {owner} has promised to be there. Unless a midwife comes, the birth will keep their best people from {stage}.
      turn: A midwife is on the way, and {crew} mean to turn her back at the crossing. The heroes could see her through.
      at: the crossing
      job: stop
      won: Mother and baby are in good hands, and {folk} come to {stage} with one more reason to win.
    empty-bellies:
      form: mood
      text: "{owner} has had to put {folk} on short rations, and they can think of nothing but their stomachs. {crew} have taken to frying onions nearby."
      turn: The heroes could go through the supplies with {owner} at {home}, and argue for one proper meal before {deadline}.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} after a proper dinner, and can stand their ground for as long as it takes."
  Orthodox:
    never-mistaken:
      form: trait
      text: "{owner} believes that an old rule lets {folk} put off the decision for a month, and has misread it. {boss} has noticed, and is saying nothing."
      turn: The heroes could take {owner} through the rule in private at {home}, and show that there will be no delay.
      at: "{home}"
      job: persuade
      won: "{boss} expects to catch {folk} unprepared at {stage}, and finds them ready."
    book-of-customs:
      form: thing
      text: "{owner} lent out the only book of the customs that protect {folk}, and it has ended up with {boss}. Nobody can remember the wording."
      turn: The book is propping up a table at {den}. The heroes could replace it with something of the same thickness.
      at: "{den}"
      job: reach
      won: When {crew} lay hands on anyone at {stage}, {owner} can show {judge} the page that forbids it.
    record-store:
      form: place
      text: The good conduct of {folk} is all noted at the archive, but {crew} keep {owner} out. {judge} has been shown only the complaints.
      turn: "{crew} are about to throw out a whole shelf of papers at the archive. The heroes could stop them, and see what they were so keen to remove."
      at: the archive
      job: stop
      won: "{judge} has read of years of good conduct, and gives {folk} the benefit of the doubt at {stage}."
    permit-office:
      form: group
      text: Some clerks who are friendly with {boss} have ruled that {folk} need permits to be at {stage}. {owner} has applied nine times, always on the wrong form.
      turn: The heroes could bring all nine forms to {stage}, and persuade {judge} to try filling one in.
      at: "{stage}"
      job: persuade
      who: judge
      won: The permits are abolished, and the clerks are set to searching {crew} as they arrive at {stage}.
    forms-of-address:
      form: event
      text: "{folk} have never had to stand up to people like {crew}, and will scatter unless they practise. {owner} has called three drills, and not one has been finished."
      turn: "{crew} break up every drill, and are on their way to {home} now. The heroes could keep them off for one whole hour."
      at: "{home}"
      job: stop
      won: Each of {folk} knows where to stand at {stage}, and what to do when the heroes call.
    sober-facts:
      form: mood
      text: "{boss} has sent {owner} a list of quarrels like this one, all lost by people like {folk}. It has got round, and they find it hard to argue with."
      turn: The list had a second page, of quarrels that such people won. The heroes could find it at {den}.
      at: "{den}"
      job: reach
      won: "{folk} come to {stage} knowing that people like them have won fourteen times, and {judge} knows it too."
  Phoenix:
    worn-out-helper:
      form: trait
      text: "{owner} has been sitting up with those of {folk} who are ill or frightened, and has not lain down for three nights. Tiredness is leading to serious mistakes."
      turn: The heroes could go to {home}, and persuade {owner} to hand over the patients for one night and sleep.
      at: "{home}"
      job: persuade
      won: "{owner} is clear-headed at {stage}, and can get anyone who is hurt there back on their feet."
    last-salve:
      form: thing
      text: "{owner} has run out of salve and bandages. Any of {folk} whom {crew} hurt will now stay hurt, so few will risk it."
      turn: "{crew} are holding a case of bandages at the stores, addressed to {owner}. The heroes could take it, and deliver it themselves."
      at: the stores
      job: reach
      won: "{folk} are willing to take a few knocks at {stage}, and put themselves between {crew} and the heroes."
    cold-stove:
      form: place
      text: "{folk} used to gather round one stove at {home}, until {crew} cut off the fuel. Now each broods alone, and {owner} cannot get them talking."
      turn: "{owner} has scraped together enough fuel to light the stove, and {crew} are coming to {home} to put it out. The heroes could see that it stays lit."
      at: "{home}"
      job: stop
      won: "{folk} come to {stage} together from a hot breakfast, and look out for each other all day."
    too-forgiving:
      form: group
      text: A gentle preacher has convinced many of {folk} that it is wrong to resist {boss}. {owner} owes the preacher a great deal, and has not liked to argue.
      turn: The preacher would listen to an old friend. The heroes could persuade {owner}, at {home}, to point out who will suffer for all this meekness.
      at: "{home}"
      job: persuade
      won: The preacher's followers sit down in front of {crew} at {stage}, forgive them, and will not move.
    left-behind:
      form: event
      text: One of {folk} was hurt fleeing from {crew}, and is lying hidden near {den}. {owner} cannot get the rest to think of {stage} until their friend is safe.
      turn: The heroes could get close to {den} with a stretcher, stop the bleeding and bring the casualty back to {home}.
      at: "{den}"
      job: reach
      won: The casualty is carried to {stage} at the head of {folk}, and tells {judge} who did it.
      tags: [gore]
    all-ill:
      form: mood
      text: A rash has broken out among {folk}, and {owner} cannot convince them that it is harmless. They have taken to their beds, and {boss} is calling for a quarantine.
      turn: The rash comes from a sack of cleaning powder that has fallen into the water supply. The heroes could get past {crew}, fish it out and show everyone.
      at: the water supply
      job: reach
      won: Nobody can bar {folk} from {stage} as infectious, and they arrive as cheerful as people reprieved.
      tags: [disease]
  Quiet:
    left-alone:
      form: trait
      text: "{owner} has been keeping out of sight, so as not to draw more trouble on {folk}. They think that they have been abandoned."
      turn: The heroes could find {owner} in a quiet corner at {home}, and argue that being seen would do more good than harm.
      at: "{home}"
      job: persuade
      won: "{owner} has had a word with each of {folk}, and they all turn out at {stage}."
    unsent-petition:
      form: thing
      text: "{owner} got every one of {folk} to sign a plea to {judge}, and it never arrived. Their silence is being taken for consent."
      turn: "{crew} have thrown the plea on the rubbish tip, and posted a guard. The heroes could dig it out and deliver it."
      at: the rubbish tip
      job: reach
      won: "{judge} has read every name, and nobody can say at {stage} that only a few are complaining."
    quiet-corner:
      form: place
      text: "{owner} has one quiet corner in which to rest and plan for {folk}. {crew} have found it, and make a din there at all hours."
      turn: "{crew} are at the quiet corner now, with drums. The heroes could move them on for good."
      at: the quiet corner
      job: stop
      won: "{owner} has had time to think, and has a friend posted to watch each of {crew} at {stage}."
    soft-shoes:
      form: group
      text: Some of {crew} creep in by night, and each morning another of {folk} wakes to find a warning on the pillow. {owner} keeps watch, and has never heard a thing.
      turn: The heroes could scatter something brittle at {home}, lie down among {folk}, and seize whichever of {crew} treads on it.
      at: "{home}"
      job: stop
      won: "{folk} are no longer afraid to be noticed, and bring the warnings to show {judge} at {stage}."
    day-of-silence:
      form: event
      text: "{judge} means to ask {folk} for their side just before deciding, with {crew} standing by. {owner} knows that not one of them will dare to speak."
      turn: The heroes could go to {stage}, and persuade {judge} to take unsigned answers in writing.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{judge} comes to {stage} knowing what {folk} really think, and how frightened they are."
    awaited-blow:
      form: mood
      text: "{owner} overheard that {crew} have something dreadful planned for whoever resists, but missed the details. {folk} have lived in dread ever since."
      turn: The heroes could hide at {den} and listen to {crew}, who have nothing planned and are laughing about it.
      at: "{den}"
      job: reach
      won: "{crew} hint darkly at consequences at {stage}, and {folk} call their bluff."
  Rook:
    keeps-them-in:
      form: trait
      text: "{owner} has been fooled by one false friend already, and now turns away everyone who offers to help {folk}. They are safe from spies, and quite alone."
      turn: Three honest volunteers are waiting at {home}, about to be refused. The heroes could vouch for them, and persuade {owner} to take the risk.
      at: "{home}"
      job: persuade
      won: The volunteers bring their friends to {stage}, and guard the heroes' backs.
    no-shields:
      form: thing
      text: "{owner} made thirty shields from lids and trays, so that {folk} could face {crew} unhurt. All thirty were confiscated as offensive weapons."
      turn: The shields are stacked at the guard post, and one slip would bring them crashing down. The heroes could sneak them back to {owner}.
      at: the guard post
      job: reach
      won: "{folk} lock shields at {stage}, and give the heroes a wall to work behind."
    weak-refuge:
      form: place
      text: "{owner} has found a shelter for the oldest and youngest of {folk}, but its door will not lock. The rest are standing guard there, and will be no help at {stage}."
      turn: "{crew} are at the shelter, about to cart off the bars that {owner} has collected. The heroes could see them off, and help to secure the door."
      at: the shelter
      job: stop
      won: All who are able come to {stage}, and {crew} have nobody to threaten in their absence.
    old-sentries:
      form: group
      text: Some old soldiers guard a store of supplies for {folk}, and will open it only to the bearer of a brass token. {crew} have taken the token from {owner}.
      turn: "{crew} do not know what the token is for, and have left it at the guard post. The heroes could fetch it."
      at: the guard post
      job: reach
      won: "{folk} have their supplies, and the old soldiers will guard anyone whom the heroes name at {stage}."
    guard-the-speaker:
      form: event
      text: A timid neighbour has agreed to vouch for {folk} on the day, provided that nothing frightening happens first. {owner} cannot stand guard all the time.
      turn: The neighbour is sleeping at {home}, and {crew} mean to pay a visit tonight. The heroes could hold them back, if possible without waking anybody.
      at: "{home}"
      job: stop
      won: The neighbour speaks up at {stage}, and as someone with nothing to gain is believed by {judge}.
    false-calm:
      form: mood
      text: "{owner} told {folk} to get some rest, and they took it to mean that the worst was over. They have stopped keeping watch or making plans."
      turn: The heroes could find {owner} at {home}, and argue that {folk} have had their rest and must now be told how things stand.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} fresh and on their guard, when {boss} had counted on finding them absent."
  Sin:
    light-fingers:
      form: trait
      text: "{owner} was once wrongly taken for a thief, and the name has stuck. Now {judge} has lost a silver ornament, and is cold to all of {folk}."
      turn: One of {crew} has the ornament, in a kitbag at the guard post. The heroes could get in, and take the bag to {judge} as it is.
      at: the guard post
      job: reach
      won: "{judge} has wronged {owner} and knows it, and is anxious to be fair at {stage}."
    wicked-doll:
      form: thing
      text: "{crew} have taken an old doll from {owner}'s belongings, and stuck it full of pins. They show it round as a sign of how {folk} hate their neighbours."
      turn: The doll is on show at {den}. The heroes could make it disappear.
      at: "{den}"
      job: reach
      won: "{boss} has no doll to wave about at {stage}, and {crew}, who think that the doll walked, are jumping at shadows."
    open-tab:
      form: place
      text: "{crew} run a back room where {folk} can drink on credit, and have been writing everything down. {owner} found out too late."
      turn: "{crew} are calling in the bills at the back room tonight, and will let off anyone who promises to avoid {stage}. The heroes could break up the meeting."
      at: the back room
      job: stop
      won: "{folk} come to {stage} with sore heads and no obligations."
      tags: [addiction]
    profiteers:
      form: group
      text: Only a ring of profiteers will still supply {folk}, and {owner} has to pay triple. Soon they will have to give in or go hungry.
      turn: "{owner} is meeting the ring at the stores today, and dares not anger them. The heroes could persuade {owner} to threaten to give their names to {judge}."
      at: the stores
      job: persuade
      won: Prices fall, and {folk} come to {stage} fed and in no hurry to take a bad offer.
    bribe-sent:
      form: event
      text: Some of {folk} have left a bribe for {judge} to find on the day, with {owner}'s name on it. They meant well, and {boss} has heard.
      turn: The purse is at {stage}, tucked among {judge}'s things. The heroes could slip past {crew} and steal it back.
      at: "{stage}"
      job: reach
      won: "{boss} cries bribery at {stage}, and has to explain to {judge} why there is no bribe."
    anything-goes:
      form: mood
      text: "{owner} said nothing when {folk} began to pilfer from {crew}. Now they steal from the neighbours too, and are fast losing sympathy."
      turn: The loot is piled at {home}, and much of it is badly needed. The heroes could persuade {owner} to lead a round of giving things back.
      at: "{home}"
      job: persuade
      won: The neighbours have their property back, and side with {folk} at {stage}.
  Trial:
    must-win:
      form: trait
      text: "{owner} has been called a coward by {crew}, and has agreed to fight their champion. Win or lose, {folk} will have a leader too battered to be of use."
      turn: "{owner} is waiting at {den} for the fight to start. The heroes could persuade {owner} to let one of them fight instead."
      at: "{den}"
      job: persuade
      won: "{owner} is unhurt at {stage}, and the strongest of {crew} attends with one arm in a sling."
    pawned-blade:
      form: thing
      text: "{crew} used to keep their distance because of a famous old weapon that {owner} kept. They have now got hold of it, and bully {folk} as they please."
      turn: "{crew} have hung the weapon at the guard post as a trophy. The heroes could get in and take it down."
      at: the guard post
      job: reach
      won: The weapon is seen at {stage} in friendly hands, and none of {crew} wants to be the first to start anything.
    disputed-pitch:
      form: place
      text: "{folk} must use the crossing every day, and {crew} pick a fight there each time. {owner} has hardly anyone left who is not limping."
      turn: "{crew} are coming to the crossing in force tonight. The heroes could beat them soundly enough to put an end to it."
      at: the crossing
      job: stop
      won: The strongest of {folk} have had time to heal, and {crew} face them at {stage} expecting to lose.
    hired-killers:
      form: group
      text: Three hired killers have offered to protect {folk}, and {owner} was too desperate to refuse. If they shed any blood, {judge} will never forgive it.
      turn: Only {owner} can dismiss the killers, and dreads trying. The heroes could talk {owner} into it at {home}, and stand close by while it is done.
      at: "{home}"
      job: persuade
      won: Nobody is murdered in the name of {folk}, and {judge} lets them come to {stage} without a guard.
      tags: [murder]
    champions-bout:
      form: event
      text: "{crew} have a champion who has never been knocked down, and who will bar the way at {stage}. {owner} has found nobody among {folk} who could get past."
      turn: The champion trains in private at the guard post. The heroes could slip past {crew}, and watch for a weakness.
      at: the guard post
      job: reach
      won: The heroes know about the champion's bad knee, and one kick clears the way at {stage}.
    spoiling-for-it:
      form: mood
      text: "{owner} has taught {folk} to defend themselves, and now they long for a battle, which they would lose. {boss} needs only to have them strike first."
      turn: "{crew} are coming to {home} today to jeer until somebody swings. The heroes could head them off before {folk} hear them."
      at: "{home}"
      job: stop
      won: "{folk} have struck nobody, and all that training lets them hold a steady line at {stage}."
  Virtue:
    too-strict:
      form: trait
      text: "{owner} knows that {folk} cannot afford another scandal, and so refuses help from anyone of doubtful character. Nobody else has offered any."
      turn: A cheerful old swindler is at {home} with supplies and friends, and is about to be turned away. The heroes could persuade {owner} to accept.
      at: "{home}"
      job: persuade
      won: A handful of rogues turn out for {folk} at {stage}, and they know all the tricks that {crew} will try.
    oath-lamp:
      form: thing
      text: "{folk} swear their oaths on one old lamp, which {crew} have taken from {owner}. Without it they will not swear to stand together, and each expects the rest to run."
      turn: The lamp is on a shelf at {den}. The heroes could get in, and carry it back past {crew}.
      at: "{den}"
      job: reach
      won: "{folk} have sworn on their lamp, and not one of them deserts the heroes at {stage}."
    humble-shrine:
      form: place
      text: "{folk} have a small shrine, which {crew} threaten to wreck whenever anyone protests. {owner} cannot guard it all the time, so the threat always works."
      turn: "{crew} have come to the shrine with hammers, to show that they mean it. The heroes could hold them off while {owner} moves the holy things to safety."
      at: the shrine
      job: stop
      won: "{folk} have their holy things safe, and {crew} have nothing to threaten them with at {stage}."
    gentle-beast:
      form: group
      text: A huge, ugly stray dog has attached itself to {owner}, and wants only to be scratched. {crew} tell everyone that {folk} are training it to attack.
      turn: "{crew} have cornered the dog at the rubbish tip, with nets and poles. The heroes could stop them, and let everyone see it roll over."
      at: the rubbish tip
      job: stop
      won: The dog lies down on {judge}'s feet at {stage}, and the other tales told about {folk} begin to sound doubtful.
      tags: [animal-harm]
    given-shelter:
      form: event
      text: "{owner} has given shelter to a deserter from {crew}. {boss} will call it kidnapping on the day, and most of {folk} want the deserter handed back."
      turn: The heroes could go to {den}, and persuade {boss} that a quiet discharge would be less embarrassing than the deserter's complaints.
      at: "{den}"
      job: persuade
      who: boss
      won: Nobody speaks of kidnapping at {stage}, and the deserter tells the heroes which of {crew} will not fight.
    wedding-fever:
      form: mood
      text: One of {folk} is engaged to one of {crew}, and {owner} has asked everyone not to spoil it. Now nobody will do anything that might start a fight.
      turn: Nobody has asked the couple, who would much rather that {folk} fought on. The heroes could persuade {owner} to hear them at {home}.
      at: "{home}"
      job: persuade
      won: The couple stand with {folk} at {stage}, and several of {crew} will not lift a hand against them.
      tags: [romance]
  Wyrd:
    foretold:
      form: trait
      text: "{owner} has had such a run of bad luck that {folk} now think it catching. They keep their distance, and will join in nothing."
      turn: "{owner} has begun to believe it too. The heroes could talk {owner} into a game of chance at {home}, and rig it so that {owner} wins."
      at: "{home}"
      job: persuade
      won: "{folk} believe that the luck has turned, and will follow {owner} into anything at {stage}."
    old-order:
      form: thing
      text: "{boss} has dug up an old order that forbids more than three of {folk} to gather. {owner} has been served with it, and will answer for any breach."
      turn: The order was made during an emergency that ended long ago. The heroes could take it to {stage}, and ask {judge} to lift it.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} come to {stage} in their full numbers, and {crew} have no excuse to remove any."
    outside-the-line:
      form: place
      text: A line has been marked at {stage} to keep the two sides apart, and {owner} agreed to it for {folk}. Each night it moves, and leaves them farther from {judge}.
      turn: "{crew} will be at {stage} again tonight, with a pot of paint. The heroes could stop them, and borrow the pot."
      at: "{stage}"
      job: stop
      won: "{folk} and the heroes stand right beside {judge} at {stage}, and {crew} are a long way off."
    fortune-tellers:
      form: group
      text: Three old fortune-tellers have told {folk} that they will lose, and nothing that {owner} says can shake the belief.
      turn: The three were paid by {crew}, and signed for the money at {den}. The heroes could fetch the receipt, and suggest a second reading.
      at: "{den}"
      job: reach
      won: The three now foresee victory, and {folk} come to {stage} sure of it.
    catch-the-thief:
      form: event
      text: One of {folk} has stolen a purse and run, and {judge} will hold it against them all. {owner} has promised to produce the thief before {deadline}.
      turn: The thief has gone to ground at a ruined house, where {crew} are searching too. The heroes could get there first, and bring the thief back to {owner}.
      at: the ruined house
      job: reach
      won: "{folk} hand over their own wrongdoer at {stage}, and {judge} asks whether {boss} would do as much."
    unlucky-rules:
      form: mood
      text: So much has gone wrong that {folk} now see bad omens everywhere, and will start nothing. {owner} has tried reason, and made it worse.
      turn: "{owner} has heard that wearing a coat inside out brings good luck, but would feel foolish trying it. The heroes could persuade {owner} to set the example at {home}."
      at: "{home}"
      job: persuade
      won: "{folk} stride up to {stage} with their coats inside out, certain that they cannot lose, and {crew} find it unnerving."
  Yonder:
    always-leaving:
      form: trait
      text: An old friend has written to offer {owner} a fresh start, far from all this. {folk} have heard, and many have stopped trying.
      turn: "{owner} is at {home}, and has not yet answered the letter. The heroes could argue for tearing it up where everyone can see."
      at: "{home}"
      job: persuade
      won: "{folk} know that {owner} is staying, and every one of them is there at {stage}."
    lost-chart:
      form: thing
      text: "{crew} have taken {owner}'s chart of the back ways to {stage}. They are closing the routes one by one, and soon {folk} will have none."
      turn: The chart is pinned up at the guard post, and {crew} have two routes still to cross off. The heroes could take it, or leave a misleading copy.
      at: the guard post
      job: reach
      won: "{folk} reach {stage} by the last open route, while {crew} guard a dead end."
    the-crossing:
      form: place
      text: Everything that reaches {folk} comes by one narrow crossing. {crew} now stop and search each load there, and {owner} can get almost nothing through.
      turn: "{crew} are putting up a permanent barrier at the crossing today. The heroes could stop the work and send them packing."
      at: the crossing
      job: stop
      won: Friends and supplies get through to {folk}, and on the day there is a clear run to {stage}.
    strange-guests:
      form: group
      text: Some well-equipped strangers were ready to help {folk}, until {owner} offered to pay them. Among their people that is a deep insult, and they have withdrawn.
      turn: The strangers would accept an apology, if it were long and humble. The heroes could persuade {owner} to make one at {home}.
      at: "{home}"
      job: persuade
      won: The strangers come to {stage}, and lend the heroes whatever tool the moment needs.
    far-signal:
      form: event
      text: Some of {folk} were away when the trouble began, and would hurry to {stage} if they knew. {owner} has sent three messages, and {crew} have stopped all three.
      turn: "{crew} hold the lookout, the one place from which a signal would carry. The heroes could get up there, and send the call that {owner} teaches them."
      at: the lookout
      job: reach
      won: The absent friends see the signal in time, and reach {stage} when {crew} least expect it.
    road-tales:
      form: mood
      text: A letter is going round that tells how well people like {folk} did by giving in and starting afresh. {owner} cannot make them doubt it.
      turn: "{crew} have held back the writer's second letter, which begs for help. The heroes could fetch it from {den}, and read it out."
      at: "{den}"
      job: reach
      won: "{folk} come to {stage} knowing what they have to lose, and fight for it."
  Zeal:
    one-idea:
      form: trait
      text: "{owner} has been trying to do everything for {folk} alone, and faster every day. Nothing gets finished, and willing people stand idle."
      turn: "{owner} is at {home}, starting a sixth job. The heroes could persuade {owner} to keep one, and hand out the rest."
      at: "{home}"
      job: persuade
      won: Everything is ready at {stage}, and each of {folk} has a part to play.
    dead-engine:
      form: thing
      text: The winch that does the heavy work for {folk} has stopped, and {owner} cannot start it. They now toil by hand, with no time left to resist.
      turn: "{crew} took one small cog from the winch, and hid it among hundreds at the workshop. The heroes could go and find the one that fits."
      at: the workshop
      job: reach
      won: "{folk} have time to spare again, and bring the winch to {stage} to shift anything that {crew} put in the way."
    only-transport:
      form: place
      text: "{owner} has found transport to get {folk} and their gear to {stage}. It is stuck at the loading ramp, where {crew} keep finding fault with it."
      turn: "{crew} are at the loading ramp now, about to take the transport away for good. The heroes could stop them, and get it moving."
      at: the loading ramp
      job: stop
      won: "{folk} reach {stage} fresh and early, and the heroes have a quick way in or out."
    higher-orders:
      form: group
      text: Envoys have come from someone whom {folk} revere, and {boss} has read out their message, which says to submit. {owner} cannot ask anyone to defy it.
      turn: Only the first page was read out. The heroes could fetch the second from {den}, where it lies unread. It begins with "unless".
      at: "{den}"
      job: reach
      won: "{folk} are free to resist, and the envoys stand behind them at {stage}, where {judge} can see."
    protest-march:
      form: event
      text: "{owner} wants {folk} to stand together at {stage}, and fears that nobody will dare. A trial run drew six people, who turned back at the sight of {crew}."
      turn: The six are trying again today, and {crew} are waiting at the crossing. The heroes could clear the way, with everyone else watching to see what happens.
      at: the crossing
      job: stop
      won: All of {folk} march on the day, and {crew} are too few to keep them from {stage}.
    too-high-oath:
      form: mood
      text: "{folk} swore to {owner} that they would never waver, and they meant it. Each has since had doubts, and is avoiding the others out of shame."
      turn: "{owner} has had doubts too. The heroes could persuade {owner} to say so at {home}, in front of everybody."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} frightened and together, and none of {crew} can shame them into leaving."
