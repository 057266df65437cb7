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
