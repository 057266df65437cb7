need:
  Awe:
    must-be-seen:
      form: trait
      text: "{owner} cannot bear to be overlooked, and turns every appeal for {folk} into a performance. {judge} has stopped listening."
      turn: "{owner} is at {home}, rehearsing a two-hour speech with gestures. The heroes could argue it down to three plain sentences."
      at: "{home}"
      job: persuade
      won: "{owner} speaks for under a minute at {stage}, and {judge} is startled into paying attention."
    founders-cup:
      form: thing
      text: "{folk} have never faced trouble without drinking from their founder's cup, which is said to hum for the brave. {owner} was minding it when it disappeared."
      turn: One of {crew} has been seen shaving out of the cup at {den}. The heroes could go and take it back.
      at: "{den}"
      job: reach
      won: The cup goes from hand to hand at {stage}, and nobody who has drunk from it gives ground.
    names-of-dead:
      form: place
      text: "{folk} make no great decision without visiting the memorial to their dead, which {owner} tends. {crew} have roped it off, so nothing has been decided for weeks."
      turn: "{crew} are coming to the memorial today to scrape off the names. The heroes could be standing in front of it."
      at: the memorial
      job: stop
      won: "{folk} come to {stage} straight from their dead, of one mind and so quiet that {crew} step aside."
      tags: [bereavement]
    weeping-voice:
      form: group
      text: Something unseen has wept at the water supply since the trouble began. {owner} and a band of {folk} sit up with it nightly, and are fit for nothing by day.
      turn: The heroes could climb down behind the water supply, to the hollow where the voice is, and promise it aloud that {folk} will be defended.
      at: the water supply
      job: reach
      won: The weeping stops, and the watchers come to {stage} well rested and sure that the dead are on their side.
      tags: [undead]
    face-the-boss:
      form: event
      text: Somebody must stand up at {stage} and defy {boss} face to face, and {folk} have chosen {owner}. Lately the mere sight of {boss} has left {owner} unable to speak.
      turn: "{owner} is hovering at {den}, meaning to practise by wishing {boss} good day. The heroes could talk {owner} into going through with it."
      at: "{den}"
      job: persuade
      won: "{owner} looks {boss} in the eye at {stage}, and everyone sees that it can be done."
    early-farewells:
      form: mood
      text: "{owner} spoke so movingly of all that will be lost that {folk} have begun to mourn. They spend their days saying goodbye to things."
      turn: "{owner} is to speak again at {home} tonight, and has prepared something even sadder. The heroes could plead for a speech about next year instead."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} dry-eyed and full of plans, and {judge} sees people with a future."
  Burden:
    hoarder:
      form: trait
      text: "{owner} has years of food put by against a bad day, and will not agree that this is it. Meanwhile {folk} are taking handouts from {boss}."
      turn: "{owner} is at {home}, counting the jars again. The heroes could make the case for opening them."
      at: "{home}"
      job: persuade
      won: "{folk} have eaten at nobody's expense but their own, and can say what they like about {boss} at {stage}."
    heavy-chest:
      form: thing
      text: "{owner} keeps the savings of {folk} in a chest that takes four to lift. It is stranded at the stores, under the eyes of {crew}, so nothing can be paid for."
      turn: The heroes could get in at the stores and bring the chest out past {crew}, or else empty it a pocketful at a time.
      at: the stores
      job: reach
      won: "{folk} can afford to lose a day's earnings, and every one of them turns out at {stage}."
    pledged-goods:
      form: place
      text: On the advice of {owner}, {folk} put everything of value in one lock-up for safety. {crew} now hold the lease, and sell something whenever anyone complains.
      turn: "{crew} are auctioning a whole shelf at the lock-up today. The heroes could halt the sale for long enough to let the owners carry everything off."
      at: the lock-up
      job: stop
      won: With nothing left in the hands of {crew}, the most cautious of {folk} are the loudest at {stage}.
    collecting-machine:
      form: group
      text: "{owner} set up a mechanical collector to gather a small daily sum from {folk} for the cause. It now goes round unaided, takes everything and will not open."
      turn: The collector stands idle at the workshop for an hour each night. The heroes could creep up on it and pull the pin that {owner} describes.
      at: the workshop
      job: reach
      won: "{folk} get their money back, and the empty collector is let loose among {crew} at {stage}."
    surety:
      form: event
      text: "{folk} must put down a large surety before they can take any part at {stage}. {owner} undertook to raise it, and has a tenth."
      turn: The heroes could haul a load of bedding and cooking pots to {stage}, and persuade {judge} to take goods in place of money.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} take their full part at {stage}, beside a heap of all they own that {judge} cannot help looking at."
    every-price:
      form: mood
      text: "{owner} has told {folk} so often that everyone has a price that each now assumes the others have sold out. Several are hurrying to do so first."
      turn: "{owner} has turned down a large bribe from {boss}, and is embarrassed about it. The heroes could coax the story out in front of everyone at {home}."
      at: "{home}"
      job: persuade
      won: "{crew} go round at {stage} with money in their hands, and cannot find a taker."
  Craft:
    never-finished:
      form: trait
      text: "{owner} is making a model that shows what {folk} stand to lose, and will let nobody see it until it is perfect. This is the fourth attempt."
      turn: "{owner} is at the workshop, about to smash the model and begin a fifth. The heroes could argue that it is good enough."
      at: the workshop
      job: persuade
      won: "{judge} bends over the model at {stage}, and understands for the first time what {boss} is asking for."
    borrowed-tools:
      form: thing
      text: "{owner} mends everything for {folk}, and can do nothing since {crew} seized the toolbag as a bag of weapons. Life at {home} is falling to bits."
      turn: The toolbag hangs at the guard post, where {crew} use the chisels for opening bottles. The heroes could lift it.
      at: the guard post
      job: reach
      won: "{owner} brings the toolbag to {stage}, and can open or mend anything that {crew} have tampered with."
    shared-bench:
      form: place
      text: "{folk} did their best talking with their hands busy, at the workshop that {owner} looks after. Since {crew} declared it unsafe, they have hardly met."
      turn: "{crew} are at the workshop today to break up the benches. The heroes could stop them, and get the place working again."
      at: the workshop
      job: stop
      won: "{folk} arrive at {stage} with a plan worked out over the benches, and with ladders and barriers made to suit it."
    trap-makers:
      form: group
      text: "{owner} taught some young friends to make little wind-up traps for {crew}, and they have taught others. The things now turn up everywhere, and mostly bite {folk}."
      turn: A boxful has been hidden at {stage}, wound and ready, where {judge} will stand. The heroes could find and disarm them all.
      at: "{stage}"
      job: reach
      won: "{judge} goes unbitten at {stage}, and the heroes have a box of traps to use as they please."
    carrying-chairs:
      form: event
      text: The six oldest of {folk} cannot get to {stage} unless they are carried. {owner} has promised to build each a carrying-chair, and has finished one.
      turn: "{crew} are about to make off with the poles and canvas set aside at the stores. The heroes could prevent it, and lend a hand with the building."
      at: the stores
      job: stop
      won: Six elders are carried to {stage} in state, and even {crew} dare not jostle them.
    banner-quarrel:
      form: mood
      text: "{owner} asked for ideas for a banner, and {folk} have thought of nothing else since. There are three rival designs, whose makers are no longer speaking."
      turn: "{owner} has to pick the winner at {home} today, and is hiding. The heroes could persuade {owner} to have all three sewn together."
      at: "{home}"
      job: persuade
      won: The banner is hideous and enormous, and gives {folk} one place to rally at {stage} when things turn rough.
  Dominion:
    never-wrong:
      form: trait
      text: "{owner} threw the ablest organiser among {folk} out of a meeting, and would sooner lose everything than be seen to back down. Nothing has run on time since."
      turn: The organiser is packing up at {home}, slowly, in case anyone should come. The heroes could persuade {owner} to go and apologise.
      at: "{home}"
      job: persuade
      won: "{folk} reach {stage} early and in good order, and hold the best places before {crew} arrive."
    lapsed-membership:
      form: thing
      text: "{folk} belong to a powerful league that is sworn to help its members. {owner} sent off the dues, but they never arrived, and the league does not answer."
      turn: The packet of dues is lying at {den} among other intercepted messages. The heroes could retrieve it and send it on.
      at: "{den}"
      job: reach
      won: An officer of the league appears at {stage}, and asks {judge} to note that {folk} have friends.
    packed-in:
      form: place
      text: "{owner} has crowded {folk} into one set of sleeping quarters for safety. They are now too busy feuding over snoring and elbow room to think about {boss}."
      turn: "{crew} are about to seal off half of the sleeping quarters and squeeze everyone tighter. The heroes could turn them back, with the feuding neighbours as helpers."
      at: the sleeping quarters
      job: stop
      won: Neighbours who have held one line together link arms at {stage}, and {crew} cannot part them.
    small-army:
      form: group
      text: The youngest of {folk} have formed a mob that follows {owner} everywhere and pelts anyone who looks important. Last week they got {judge}.
      turn: "{crew} have baited a trap for the mob with a tray of sweets at the kitchens. The heroes could break up the ambush, and so earn the right to give orders."
      at: the kitchens
      job: stop
      won: A swarm of eager lookouts takes its orders from the heroes at {stage}, and {crew} cannot move without its being reported.
    one-voice:
      form: event
      text: "{judge} will heed only one leader for {folk} at {stage}, chosen by vote. {owner} held the vote, but the box vanished uncounted, and four people claim to have won."
      turn: "{crew} are using the box as a footstool at the guard post. The heroes could fetch it back with the seal unbroken."
      at: the guard post
      job: reach
      won: The losers accept the count, and {folk} act as one at {stage}.
    corner-deals:
      form: mood
      text: "{owner} has held {folk} together by promising each faction something different in private. They have started comparing notes."
      turn: The factions meet at {home} tonight. The heroes could persuade {owner} to own up first, and offer one bargain to them all.
      at: "{home}"
      job: persuade
      won: "{boss} tries to split {folk} at {stage} by revealing the private promises, and finds that it is old news."
  Enigma:
    never-straight:
      form: trait
      text: "{owner} cannot resist answering a question with a riddle, and has done it to {judge} twice. It makes {folk} look as though they are playing for time."
      turn: The heroes could sit {owner} down at {home} with the questions that {judge} asked, and coax out a plain answer to each.
      at: "{home}"
      job: persuade
      won: "{owner} says a simple yes at {stage}, and the shock of it gets {folk} a fresh hearing."
    trick-box:
      form: thing
      text: The emergency fund of {folk} is in a puzzle box that {owner} inherited without the trick. Forcing it would destroy what is inside.
      turn: The moves are stitched inside the last keeper's coat, which has just gone to the rubbish tip. The heroes could dig it out for {owner}.
      at: the rubbish tip
      job: reach
      won: The fund pays for a dozen large friends to stand between {folk} and {crew} at {stage}.
    forgotten-way:
      form: place
      text: "{owner} has promised {folk} a hidden way to {stage} that avoids {crew}, but was shown it only once, long ago. Every attempt so far has come out at the kitchens."
      turn: The heroes could search at {stage} for the far end of the hidden way, and mark the turnings back from there.
      at: "{stage}"
      job: reach
      won: "{folk} appear at {stage} all at once, behind the line that {crew} have drawn to keep them out."
    night-visitor:
      form: group
      text: Some shy creature has been seen at {home} by nobody but {owner}, who keeps saying so. {boss} brings it up whenever {folk} ask to be believed.
      turn: "{crew} have cornered something at the stores, and mean to be rid of it quietly. The heroes could stop them, and let everyone have a look."
      at: the stores
      job: stop
      won: "{owner} was right about the creature, and {judge} is slower to dismiss anything else that {folk} say at {stage}."
    hide-the-elder:
      form: event
      text: The only one of {folk} whom {judge} respects is a frail elder, wanted by {crew} on a trumped-up charge. {owner} is running out of hiding places.
      turn: "{crew} are searching the laundry, where the elder is under the third heap. The heroes could draw them off while {owner} moves the heap."
      at: the laundry
      job: stop
      won: The elder climbs out of a basket at {stage}, and {judge} rises to offer a seat.
    who-talked:
      form: mood
      text: "{owner} remarked that {crew} always seem to know the plans, and now each of {folk} suspects the rest. Nobody will tell anybody anything."
      turn: There is no traitor, only a cranny at the meeting place where one of {crew} lies listening. The heroes could find it and show everyone.
      at: the meeting place
      job: reach
      won: "{folk} share their plans again, and {crew} go to {stage} prepared for the wrong thing."
  Fury:
    short-fuse:
      form: trait
      text: "{owner} flies into a rage when tired or hungry, and has hardly eaten or slept for a week. {crew} have learned which remark will do it."
      turn: "{owner} is pacing at {home}, looking for someone to shout at. The heroes could talk {owner} into a large dinner and ten hours in bed."
      at: "{home}"
      job: persuade
      won: "{crew} make the remark at {stage}, and {owner} only yawns, leaving {judge} to wonder why they are picking fights."
    silent-horn:
      form: thing
      text: "{owner} keeps the great horn that calls {folk} together, but {crew} have hung it out of reach at the lookout. Now anyone in trouble is in trouble alone."
      turn: The heroes could climb up at the lookout and bring the horn down, if they can keep it from sounding as {crew} pass.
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
      text: A few of {folk} meet nightly to go over their wrongs with {owner}, and whoever sits with them catches the rage. They have begun carrying clubs.
      turn: The whole pack is gathering at {den}, waiting for a nod from {owner}. The heroes could persuade {owner} to lead them home.
      at: "{den}"
      job: persuade
      won: "{boss} has warned {judge} to expect a mob at {stage}, and looks a fool when none comes."
    effigy:
      form: event
      text: In a fit of temper {owner} built a hanged effigy of {judge}, and {crew} have got hold of it. They plan to unveil it at {stage}.
      turn: The effigy is under a sheet at the stores. The heroes could get to it and destroy every scrap, including the label in the handwriting of {owner}.
      at: the stores
      job: reach
      won: "{crew} whip away the sheet at {stage} with a great flourish, and show {judge} a mop."
    false-alarms:
      form: mood
      text: "{owner} turns out all of {folk} at every alarm, and {crew} now raise three a night for fun. Everyone is too busy running to think."
      turn: The heroes could lie in wait at {home} tonight, and catch {crew} in the act of banging the pans.
      at: "{home}"
      job: stop
      won: "{folk} have slept, and stand fast when {crew} try to start a stampede at {stage}."
  Gossamer:
    hidden-wound:
      form: trait
      text: "{owner} was hurt in some daring business against {crew}, and is hiding it. {folk} are counting on someone who can barely stand."
      turn: "{owner} has been seen stealing bandages at the sickroom. The heroes could corner {owner} there, and insist on having the wound dressed properly."
      at: the sickroom
      job: persuade
      won: "{owner} is fit again at {stage}, and will make any climb or leap that the heroes need."
    fine-line:
      form: thing
      text: "{folk} passed messages over the heads of {crew} along a line as fine as hair, until {owner} let the end slip. They have been out of touch with their friends since."
      turn: The loose end is snagged high up at the lookout, and will bear a person's weight. The heroes could climb for it and carry it back to {owner}.
      at: the lookout
      job: reach
      won: Word gets out along the line, and friends whom {boss} thought cut off turn up at {stage}.
    high-perch:
      form: place
      text: "{owner} used to watch for {crew} from a high, draughty platform, but they have made the climb too dangerous. Now {folk} get no warning of anything."
      turn: "{crew} are at the high platform, taking away the last of the ladders. The heroes could stop them, and lash the rest back into place."
      at: the high platform
      job: stop
      won: From the platform {owner} sees how {crew} are posted for the day, and the heroes walk round them to {stage}.
    big-friend:
      form: group
      text: "{owner} has an enormous friend who hits whoever is pointed at, and {owner} talks with both hands. {folk} are being blamed for the injuries."
      turn: "{owner} insists that the friend is only misunderstood. The heroes could persuade {owner}, at {home}, to teach the friend a new job of holding things."
      at: "{home}"
      job: persuade
      won: The big friend stands at {stage} holding whatever the heroes hand over, and all of {crew} together cannot get it back.
    hold-the-spot:
      form: event
      text: By custom, whichever side holds the front place at {stage} is attended to first. {owner} sits there every night to keep it for {folk}, and cannot last much longer.
      turn: "{crew} are coming to {stage} with a rope, to drag {owner} off the spot. The heroes could take hold of the other end."
      at: "{stage}"
      job: stop
      won: "{folk} go first at {stage}, while {judge} is fresh and before {boss} can set the tone."
    all-talk:
      form: mood
      text: "{owner} believes that everyone should be heard, so {folk} have been in one meeting for nine days. They have learned a lot about each other and settled nothing."
      turn: The heroes could go to the meeting at {home}, and persuade {owner} to close the list of speakers and call a vote.
      at: "{home}"
      job: persuade
      won: "{folk} bring a single clear request to {stage}, short enough for {judge} to say yes to."
  Heresy:
    cannot-believe:
      form: trait
      text: "{owner} has never been able to believe what everyone else does, and now that {folk} are hopeful, doubts that too. The doubts are very well argued."
      turn: "{owner} is at {home}, explaining to a growing crowd why it is all useless. The heroes could dare {owner} to pick holes in the story told by {boss} instead."
      at: "{home}"
      job: persuade
      won: "{owner} asks one awkward question after another at {stage}, and people begin to wonder why they ever thought that {lie}."
    forged-letter:
      form: thing
      text: In a low moment {owner} forged a letter of support for {folk} from a famous person, and sent it to {judge}. The famous person has been dead for a year.
      turn: The letter is still unread, in a pile of business waiting for {judge} at {stage}. The heroes could get it out again.
      at: "{stage}"
      job: reach
      won: "{boss} tells {judge} at {stage} to look in the pile for a forgery, and has to explain why there is none."
    late-den:
      form: place
      text: "{owner} runs a back room where the oddest of {folk} sit up late and sing forbidden songs. {boss} talks of it as a nest of plotters, and is believed."
      turn: "{crew} are on their way to the back room, to plant some plots and then find them. The heroes could catch them with the bag still full."
      at: the back room
      job: stop
      won: "{boss} has no conspiracy to show at {stage}, and the singers turn up with a very catchy song about the bag."
    false-cousin:
      form: group
      text: "{owner} has vouched for three newcomers who claim to be long-lost relations of {folk}. They are always helpful and never seem to sleep, and every plan goes wrong."
      turn: The heroes could search the newcomers' unused beds at the sleeping quarters, and show {owner} the pay from {boss} hidden there.
      at: the sleeping quarters
      job: reach
      won: The three spies are sent off with a false plan, and half of {crew} are in the wrong place when things begin at {stage}.
    deep-cover:
      form: event
      text: "{owner} sent a friend to join {crew} under a false name, and learn their orders for {stage}. The friend is now too closely watched to report or leave."
      turn: The heroes could get in at {den} posing as the friend's furious relations, and haul the friend out under the noses of {crew}.
      at: "{den}"
      job: reach
      won: The heroes know beforehand what signal {boss} will give at {stage}, and can give it early.
    promised-champion:
      form: mood
      text: To cheer up a sick friend, {owner} invented a champion who will come and save {folk}. Now they all believe it, and have stopped doing anything else.
      turn: "{owner} tells the next part at {home} tonight. The heroes could argue for an ending in which the champion comes only to those who have already begun."
      at: "{home}"
      job: persuade
      won: "{folk} march to {stage} with no thought of losing, and {crew} keep glancing behind them."
  Inertia:
    comfortable-chair:
      form: trait
      text: "{owner} knows everyone who might help {folk}, and fully intends to call on them. It has been going to happen tomorrow for a month."
      turn: "{owner} is at {home}, in a very comfortable chair. The heroes could get {owner} out of it, perhaps by planning the round of visits to pass some good cooking."
      at: "{home}"
      job: persuade
      won: A row of respectable acquaintances turns out for {folk} at {stage}, and {judge} knows every face.
    slow-timepiece:
      form: thing
      text: "{folk} run their days by an antique timepiece that {owner} will not hear a word against. It has made them late for {judge} three times."
      turn: The part that would cure it is somewhere in a century of junk at the workshop. The heroes could find it, and fit it while {owner} is asleep.
      at: the workshop
      job: reach
      won: "{folk} are at {stage} on the stroke, and spoil the plan that {boss} had made for starting without them."
    first-camp:
      form: place
      text: "{folk} have forgotten that their forerunners once beat someone like {boss}. The story is scratched up at the old quarters, which {owner} has let fall into ruin."
      turn: "{crew} have been sent to clear the old quarters today. The heroes could hold them off while {owner} copies down the story."
      at: the old quarters
      job: stop
      won: "{folk} know how it was done last time, and remind {judge} at {stage} that there is a precedent."
    slow-collectors:
      form: group
      text: Two elderly debt collectors follow {owner} everywhere at a slow walk, and cannot be lost or discouraged. {owner} can never stay anywhere long enough to help {folk}.
      turn: The heroes could go to {stage} and ask {judge} to suspend the debt for a week. The collectors will arrive about halfway through.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{owner} can stand still at {stage} at last, and the idle collectors have remembered a small sum owed by {boss}."
    long-vigil:
      form: event
      text: "{owner} swore to {judge} that some of {folk} would keep vigil at {stage} without a break until the decision. Three are left, and all have coughs."
      turn: "{crew} mean to shift the last three from {stage} tonight with buckets of cold water. The heroes could join the vigil and see it through to morning."
      at: "{stage}"
      job: stop
      won: The vigil is unbroken, and {judge}, who has passed it every day at {stage}, cannot doubt that {folk} are in earnest.
    always-been:
      form: mood
      text: "{owner} keeps reciting all that people like {folk} have endured down the ages, until the present trouble seems hardly worth resisting. People say that it will be all the same in a century."
      turn: The heroes could find {owner} at {home}, and press for the parts always left out, in which somebody hit back.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} wanting a chapter of their own, and will follow the heroes into any risk."
  Jeer:
    wicked-mimic:
      form: trait
      text: "{owner} does a wickedly good impression of {judge}, and did it once with {judge} standing just behind. {folk} have had short answers ever since."
      turn: "{owner} has got as far as {stage} with an apology, and is already making it funny. The heroes could talk {owner} into saying it straight."
      at: "{stage}"
      job: persuade
      won: "{judge} bears {folk} no grudge at {stage}, and has privately asked to see the impression of {boss}."
    prank-parcel:
      form: thing
      text: "{owner} made a joke parcel for {boss} that sprays purple dye. It has been muddled with the respectful gift from {folk} to {judge}, and delivered."
      turn: The parcel is waiting at {stage}, to be opened on the day. The heroes could get to it and change the label, without tipping it.
      at: "{stage}"
      job: reach
      won: "{judge} stays clean and well disposed at {stage}, and {boss} has to be taken seriously while purple."
    nightly-farce:
      form: place
      text: "{crew} have taken over the makeshift playhouse that {owner} built, and put on a nightly farce about how stupid {folk} are. Everyone knows the catchphrase."
      turn: The heroes could go to the playhouse tonight and stop the show, by heckling {crew} or by joining the cast.
      at: the playhouse
      job: stop
      won: Somebody shouts the catchphrase at {stage}, and the whole crowd gives the reply that the heroes taught them.
    puppet-troupe:
      form: group
      text: A troupe hired by {crew} goes about with a life-size puppet of {owner}, which says dreadful things on behalf of {folk}. People now misremember which of the two said what.
      turn: The puppet spends its nights in a trunk at the stores. The heroes could steal it, and have the face altered to that of {boss}.
      at: the stores
      job: reach
      won: "{folk} are judged on their own words at {stage}, and have a puppet that can draw every eye when the heroes need it."
    battle-of-wits:
      form: event
      text: "{boss} has challenged {folk} to trade jokes at {stage} before the serious business, and {owner} has accepted. {owner} knows one joke, and gets the end wrong."
      turn: "{boss} has bought a set of jokes, and keeps them on cards at {den}. The heroes could get in and copy them."
      at: "{den}"
      job: reach
      won: "{owner} calls out every punchline just ahead of {boss}, and the crowd at {stage} belongs to {folk} from then on."
    laughing-it-off:
      form: mood
      text: "{owner} has kept spirits up so well that {folk} now treat the whole danger as a joke. Anyone who tries to make a plan gets a round of funny voices."
      turn: "{owner} is the only one who could stop the laughter, and is terrified of the silence. The heroes could ask for one serious minute at {home} tonight."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} knowing what they could lose, and {judge} can see it in their faces."
  Key:
    wrong-puzzle:
      form: trait
      text: "{owner} has the best mind among {folk}, and is giving all of it to the question of who keeps taking single socks. Nothing else can be considered until that is solved."
      turn: The heroes could crawl in behind the tubs at the laundry, find the nest that the socks have gone to, and bring {owner} the culprit.
      at: the laundry
      job: reach
      won: "{owner} attends closely at {stage}, and points out to the heroes each time that {boss} changes the story."
    missing-lens:
      form: thing
      text: "{owner} has invented a spyglass for seeing round corners, which would let {folk} keep watch on {crew}. Its one lens was confiscated as suspicious."
      turn: "{boss} is using the lens as a paperweight at {den}. The heroes could swap it for the bottom of a bottle."
      at: "{den}"
      job: reach
      won: "{owner} keeps watch at {stage} through the spyglass, and {crew} cannot take the heroes by surprise."
    notice-board:
      form: place
      text: "{folk} learn everything from the notice board that {owner} keeps. Somebody has been altering the notices, and people keep going to the wrong place on the wrong day."
      turn: "{crew} will be at the notice board tonight, to post false directions for reaching {stage}. The heroes could catch them at it."
      at: the notice board
      job: stop
      won: All of {folk} reach {stage} at the right time, bringing a forged notice to show {judge}.
    patient-trackers:
      form: group
      text: A few of {crew} hunt {owner} in shifts, always in sight and backing off when challenged. Nobody among {folk} dares be seen with {owner}, who is near collapse.
      turn: The trackers from {crew} change shifts at the water supply, the one time when they are all together. The heroes could trap them there while {owner} gets clear away.
      at: the water supply
      job: stop
      won: "{crew} have lost the trail, and {owner} can bring anything or anyone to {stage} unobserved."
    missing-messenger:
      form: event
      text: "{owner} sent a messenger to invite a learned adviser to stand with {folk} at {stage}. The messenger has vanished, and so far {owner} has found one shoe."
      turn: A trail of dropped buttons leads to the lock-up. The heroes could work the lock, and send the messenger on with the invitation from {owner}.
      at: the lock-up
      job: reach
      won: The adviser reaches {stage} in time, and has an answer for every technical objection that {boss} raises.
    wall-of-string:
      form: mood
      text: "{owner} has set all of {folk} investigating, and each has a different theory. {judge} has been brought sixty, and now groans at the word \"clue\"."
      turn: "{owner} is at {home}, joining the theories up with string. The heroes could persuade {owner} to call off the amateurs and send {judge} nothing more."
      at: "{home}"
      job: persuade
      won: "{judge} has had a few days of peace, and is willing to look at what the heroes bring to {stage}."
  Liberty:
    everyones-friend:
      form: trait
      text: "{owner} will go to any trouble for a stranger, and forgets every promise made to {folk}. Just now {owner} is cheerfully sorting out the private lives of {crew}."
      turn: "{owner} is at the guard post, playing cards and giving advice. The heroes could persuade {owner} that the people at {home} need it more."
      at: the guard post
      job: persuade
      won: "{owner} is on time at {stage} for once, and several of {crew} are too grateful to get in the way."
    glorious-coat:
      form: thing
      text: "{owner} spent the whole fighting fund on a gorgeous coat, covered in tiny bells, in which to represent {folk}. Nobody now believes that they are in any hardship."
      turn: A buyer will pay the full price, but {crew} are about to seize the coat at the laundry. The heroes could stop them and make the sale.
      at: the laundry
      job: stop
      won: "{folk} have their fund back, and the only person overdressed at {stage} is {boss}."
    no-rules-corner:
      form: place
      text: "{owner} keeps a hideaway of hammocks and coloured lamps, where it is forbidden to mention {boss}. More of {folk} go there daily, and fewer come out."
      turn: "{crew} are about to barricade the hideaway with everyone inside, until the decision is over. The heroes could prevent it, and let the idlers see what nearly happened."
      at: the hideaway
      job: stop
      won: The idlers pour out to {stage}, well rested and furious, and double the numbers of {folk}.
    dream-figures:
      form: group
      text: "{owner} told {folk} about a nightmare of tall figures with no faces. Now the figures are seen at {home} every night, and nobody will stir after dark."
      turn: The heroes could search at the stores, where {crew} have hidden five pairs of stilts and some pillowcases, and carry the lot back to {home}.
      at: the stores
      job: reach
      won: "{crew} try the nightmare once more at {stage}, on borrowed stilts, and {folk} simply push them over."
    held-friends:
      form: event
      text: Four of {folk} were shut up by {crew} over an escapade that {owner} thought of. Their friends will stay away from {stage} for as long as they are held.
      turn: The heroes could get in at the lock-up and let the four out, while {owner} provides a diversion that is much too large.
      at: the lock-up
      job: reach
      won: The four walk up to {stage} with their friends behind them, and show {judge} the marks on their wrists.
      tags: [confinement]
    ruled-by-dreams:
      form: mood
      text: "{owner} once had a dream that came true, and {folk} now plan each day by the latest. Yesterday they all carried spoons and avoided the colour green."
      turn: "{owner} has not dreamed for a week, and has been making it up. The heroes could persuade {owner}, at {home}, to announce a last and very practical dream."
      at: "{home}"
      job: persuade
      won: "{folk} do just what the heroes need of them at {stage}, though some still bring spoons."
  Miasma:
    stirs-it:
      form: trait
      text: "{owner} cannot see a settled arrangement without poking it, and has just told each of {folk} what the others say about it. No apology has been offered."
      turn: "{owner} is at {home}, with more to tell. The heroes could persuade {owner} to say sorry, and to try the same talent on {crew}."
      at: "{home}"
      job: persuade
      won: "{folk} stand together at {stage}, while {crew} arrive in two groups that are not speaking."
    leaking-jar:
      form: thing
      text: "{owner} has hidden a jar of something deadly as a last resort against {crew}. It leaks, and those of {folk} who sleep nearest are losing their hair."
      turn: "{owner} is now too dizzy to remember the hiding place. The heroes could find the jar at the sleeping quarters, and carry it off very gently."
      at: the sleeping quarters
      job: reach
      won: "{crew} search {folk} for poison at {stage}, in front of {judge}, and find only lunch."
    downwind:
      form: place
      text: "{owner} agreed to a small rubbish tip near {home}, and {crew} have made it a mountain. {folk} now smell so bad that nobody will stand near enough to hear their side."
      turn: "{crew} are bringing the worst load yet to the rubbish tip today. The heroes could turn it back, and perhaps see it delivered to {den}."
      at: the rubbish tip
      job: stop
      won: "{folk} can mix with the crowd at {stage}, and have talked half of it round before {judge} begins."
    outsize-vermin:
      form: group
      text: "{owner} put down a home-made poison for the rats, and they have thrived on it. They are now the size of terriers, and are eating everything that {folk} have."
      turn: The heroes could crawl to the nest under the stores, and drag out the tub of mixture that {owner} left there. The rats will follow it anywhere.
      at: the stores
      job: reach
      won: "{folk} come to {stage} fed, and several of {crew} are kept away by a sudden problem with rats."
      tags: [rats]
    spoil-the-supper:
      form: event
      text: "{owner} has tainted a dish meant for {crew}, to keep them from {stage}. It has been set aside for {judge} instead, with the compliments of {folk}."
      turn: The dish is at the kitchens, among twenty like it, and can be told only by tasting. The heroes could find it before it goes to {judge}.
      at: the kitchens
      job: reach
      won: "{judge} is in good health at {stage}, and three of {crew}, who helped themselves to the leftovers, are not."
    creeping-stain:
      form: mood
      text: "{owner} noticed a black stain spreading at {home}, and marks its edge each morning. {folk} feel that the place has turned against them, and talk of giving up."
      turn: "{crew} creep in each night to feed the stain from a bucket. The heroes could wait up at {home} and stop them."
      at: "{home}"
      job: stop
      won: "{folk} have their nerve back, and set the bucket down in front of {judge} at {stage}."
  Nature:
    peacemaker:
      form: trait
      text: "{owner} cannot bear to be disliked, even by {boss}, and follows every protest by {folk} with a visit to say that they did not really mean it."
      turn: "{owner} is waiting at {den} now, with a cake. The heroes could persuade {owner} to bring it home again."
      at: "{den}"
      job: persuade
      won: "{boss} comes to {stage} expecting {folk} to give way as usual, and has nothing prepared when they do not."
    last-hens:
      form: thing
      text: "{owner} kept the dozen hens whose eggs fed the frailest of {folk}, until {crew} impounded them. Those who do the nursing are ready to agree to anything."
      turn: The hens are crated at the kitchens, down for tomorrow's dinner at {den}. The heroes could get them out, as quietly as hens allow.
      at: the kitchens
      job: reach
      won: With their invalids fed, {folk} can turn down the last offer that {boss} makes at {stage}.
    overgrown-plot:
      form: place
      text: "{folk} rely on a garden plot for their remedies, and {owner} has been too busy with the quarrel to tend it. Small ailments are keeping a third of them in bed."
      turn: There is still plenty under the weeds, but {crew} are about to salt the garden plot. The heroes could hold them off while {owner} gathers a crop.
      at: the garden plot
      job: stop
      won: The invalids are on their feet at {stage}, and {folk} outnumber {crew} after all.
    living-flood:
      form: group
      text: "{owner} tried to divert some water for {folk}, and it has got loose. It rises somewhere new at {home} each night, as if hunting, and everyone is worn out with bailing."
      turn: The heroes could wade in at the water supply and close the gap that {owner} made, against a current that seems to fight back.
      at: the water supply
      job: reach
      won: "{folk} put down their buckets and come to {stage}, with two weeks of bailing in their arms if {crew} want a shoving match."
      tags: [drowning]
    foundling:
      form: event
      text: A sickly newborn has been left with {folk}, and {owner} is keeping it alive drop by drop. Unless it rallies, {owner} will have no thought to spare for anything at {stage}.
      turn: "{crew} are at the kitchens, about to pour away the only milk to be had. The heroes could stop them, and take a turn at the night feeds."
      at: the kitchens
      job: stop
      won: "{owner} comes to {stage} with a loud and thriving baby, and asks {judge} what sort of life it is going to have."
      tags: [harm-to-children]
    empty-bellies:
      form: mood
      text: "{owner} has put {folk} on quarter rations to make the food last, and they can think of nothing but their stomachs. {crew} have taken to frying onions nearby."
      turn: The heroes could go through the supplies with {owner} at {home}, and argue that food saved beyond the decision is no use to anyone.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} after a proper dinner, and can stand their ground for as long as it takes."
  Orthodox:
    never-mistaken:
      form: trait
      text: "{owner} has built the whole case for {folk} on an old rule, and has misread it. Two people have pointed this out, and both were called traitors."
      turn: The heroes could take {owner} through the rule in private at {home}, and find a way to make the correction seem like a discovery.
      at: "{home}"
      job: persuade
      won: "{boss} comes to {stage} ready to demolish the old argument, and meets a sound new one."
    book-of-customs:
      form: thing
      text: "{owner} lent out the only book of the customs that protect {folk}, and the borrower sold it to {boss}. Nobody can remember the wording."
      turn: The book is propping up a table at {den}. The heroes could replace it with something of the same thickness.
      at: "{den}"
      job: reach
      won: Whenever {boss} tries a short cut at {stage}, {owner} reads out the page that forbids it.
    record-store:
      form: place
      text: Every good deed ever done by {folk} is noted somewhere at the record store, and so is every complaint. {owner} has been searching for weeks, and has found only complaints.
      turn: "{crew} are about to clear the right shelf at the record store, as waste paper. The heroes could stop them, and see what they were so keen to remove."
      at: the record store
      job: stop
      won: "{judge} is handed twenty years of good conduct at {stage}, all properly dated."
    permit-office:
      form: group
      text: A petty official with six clerks has ruled that each of {folk} needs a permit to attend at {stage}. {owner} has applied nine times, always on the wrong form.
      turn: The heroes could bring all nine forms to {stage}, and persuade {judge} to try filling one in.
      at: "{stage}"
      job: persuade
      who: judge
      won: The permits are abolished, and the clerks are set to searching {crew} as they arrive at {stage}.
    forms-of-address:
      form: event
      text: Anyone who approaches {judge} at {stage} must use a set form of words, or be ignored. {owner} is trying to teach it to {folk}, and no lesson has yet been finished.
      turn: "{crew} break up the class whenever it meets, and are on their way to the schoolroom now. The heroes could keep them off for one whole hour."
      at: the schoolroom
      job: stop
      won: "{folk} are word-perfect at {stage}, and it is {boss} who has to be corrected."
    sober-facts:
      form: mood
      text: "{owner} has looked up every quarrel like this one, and soberly informed {folk} that people in their position always lose. They find the figures hard to argue with."
      turn: One volume was missing from the set that {owner} read. The heroes could hunt it down at the record store, since it holds all the cases that were won.
      at: the record store
      job: reach
      won: "{folk} come to {stage} knowing of fourteen victories like the one they need, and so does {judge}."
  Phoenix:
    worn-out-helper:
      form: trait
      text: "{owner} sits up with every one of {folk} who is ill or frightened, and has not lain down for five nights. The mistakes are starting to matter."
      turn: The heroes could go to the sickroom and persuade {owner} to hand over the patients for one night, and sleep.
      at: the sickroom
      job: persuade
      won: "{owner} is clear-headed at {stage}, and can get anyone who is hurt there back on their feet."
    last-salve:
      form: thing
      text: "{owner} has scraped out the last pot of the salve that {folk} use for everything. Anyone whom {crew} hurt now stays hurt, so few will risk it."
      turn: A full case addressed to {owner} is being held at the stores. The heroes could go and complete the delivery.
      at: the stores
      job: reach
      won: "{folk} are willing to take a few knocks at {stage}, and put themselves between {crew} and the heroes."
    cold-stove:
      form: place
      text: "{folk} used to gather round the stove that {owner} kept going at the kitchens. Since {crew} cut off the fuel, each has sat alone in the cold and brooded."
      turn: "{owner} has scraped together enough to light the stove, and {crew} are coming to the kitchens to put it out. The heroes could see that it stays lit."
      at: the kitchens
      job: stop
      won: "{folk} come to {stage} together from a hot breakfast, and bring enough to win over the onlookers."
    too-forgiving:
      form: group
      text: A radiant preacher of forgiveness has gathered a following among {folk}, with the blessing of {owner}. They now give {crew} their blankets and mean to give {boss} everything else.
      turn: The preacher heeds nobody but {owner}. The heroes could persuade {owner}, at {home}, to point out who is going cold for all this kindness.
      at: "{home}"
      job: persuade
      won: The forgivers surround {crew} at {stage} and embrace them, and will not let go.
    left-behind:
      form: event
      text: One of {folk} was hurt fleeing from {crew}, and is lying hidden at the old quarters. {owner} and the rest will not go to {stage} and leave a friend to die.
      turn: The heroes could get through to the old quarters with a stretcher, stop the bleeding and bring the casualty back to {home}.
      at: the old quarters
      job: reach
      won: The casualty is carried to {stage} at the head of {folk}, and tells {judge} who did it.
      tags: [gore]
    all-ill:
      form: mood
      text: "{owner} has mistaken a rash among {folk} for a plague, and has them all in bed taking each other's pulses. {boss} is calling for a quarantine."
      turn: The rash comes from a sack of cleaning powder that has fallen in at the water supply. The heroes could fish it out and show {owner}.
      at: the water supply
      job: reach
      won: Nobody can bar {folk} from {stage} as infectious, and they arrive as cheerful as people reprieved.
      tags: [disease]
  Quiet:
    left-alone:
      form: trait
      text: "{owner} could unite {folk} with a few words, but dreads being noticed. Whenever they gather, {owner} slips off to a hideaway until it is over."
      turn: The heroes could visit the hideaway, sit quietly for a while, and then ask {owner} for a single hour of public life.
      at: the hideaway
      job: persuade
      won: "{owner} says a dozen words at {stage}, and everyone, including {judge}, leans in to hear them."
    unsent-petition:
      form: thing
      text: "{owner} collected the name of every one of {folk} on a petition, and then was too shy to hand it in. It has been thrown out by mistake."
      turn: The petition is somewhere at the rubbish tip, rolled up in a wooden tube. The heroes could find it before {crew} do.
      at: the rubbish tip
      job: reach
      won: The petition unrolls at {stage} all the way to the feet of {judge}, and nobody can say that only a few are complaining.
    quiet-corner:
      form: place
      text: "{owner} does all the thinking for {folk} in one quiet corner, beside a small tree in a tub. {crew} have moved their drum practice there."
      turn: "{crew} are at the quiet corner now, and have started carving their names in the tree. The heroes could move them on for good."
      at: the quiet corner
      job: stop
      won: "{owner} has had an afternoon to think, and warns the heroes of the first thing that {boss} will try at {stage}."
    soft-shoes:
      form: group
      text: Some of {crew} come in felt slippers, and each morning another of {folk} wakes with a thread tied round the throat. {owner} keeps watch, and has never heard a thing.
      turn: The heroes could scatter nutshells at the sleeping quarters, lie down among {folk}, and seize whichever of {crew} crunches.
      at: the sleeping quarters
      job: stop
      won: "{folk} are no longer afraid to be noticed, and those who were given threads wear them openly at {stage}."
    day-of-silence:
      form: event
      text: "{owner} had {folk} vow not to make a sound in front of {crew} until they get justice. Nobody had thought about what would happen when {judge} asked them questions at {stage}."
      turn: The heroes could go to {stage} and persuade {judge} to accept answers in writing, and to read them all.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} keep perfect silence at {stage} through every taunt, and {boss} says far too much in trying to fill it."
    awaited-blow:
      form: mood
      text: "{owner} overheard that {boss} has something dreadful planned for whoever speaks up, but missed what. {folk} have been waiting for it ever since, in whispers."
      turn: The heroes could hide at {den} and listen until {crew} discuss the punishment, which turns out to be a small fine.
      at: "{den}"
      job: reach
      won: "{boss} hints darkly at consequences at {stage}, and {folk} hold up the money."
  Rook:
    keeps-them-in:
      form: trait
      text: "{owner} is so afraid of losing anyone that none of {folk} is allowed out, or allowed a visitor. Two well-wishers have been hit with a pan."
      turn: The heroes could get past the pan at {home}, and persuade {owner} that {folk} would be safer with some friends.
      at: "{home}"
      job: persuade
      won: "{folk} are let out to {stage} in close formation, with {owner} guarding the heroes as fiercely as the rest."
    no-shields:
      form: thing
      text: "{owner} made thirty shields from lids and trays, so that {folk} could face {crew} unhurt. All thirty were confiscated as offensive weapons."
      turn: The shields are stacked at the guard post, where they will fall with a tremendous noise. The heroes could bring them back to {owner}.
      at: the guard post
      job: reach
      won: "{folk} lock shields at {stage}, and give the heroes a wall to work behind."
    weak-refuge:
      form: place
      text: "{owner} has promised that the weakest of {folk} will be safe at the shelter on the day. Its bars have rusted through, and the rest will not leave them to go to {stage}."
      turn: "{crew} are at the shelter, about to cart off the new bars. The heroes could see them off, and help {owner} finish the job."
      at: the shelter
      job: stop
      won: All who are able come to {stage}, and {crew} have nobody to threaten in their absence.
    old-sentries:
      form: group
      text: "{owner} told some old soldiers to guard the supplies of {folk} and admit nobody without the password, then forgot the password. They have since added traps."
      turn: The password is chalked on a barrel behind the sentries at the stores. The heroes could get through the traps and read it for {owner}.
      at: the stores
      job: reach
      won: "{folk} have their supplies, and the old soldiers will guard anyone whom the heroes name at {stage}."
    guard-the-speaker:
      form: event
      text: A timid neighbour has agreed to stand up for {folk} at {stage}, provided that nothing frightening happens first. {owner} is the whole of the bodyguard, and keeps nodding off.
      turn: "{crew} mean to pay the neighbour a visit at the sleeping quarters tonight. The heroes could hold them back, if possible without waking anybody."
      at: the sleeping quarters
      job: stop
      won: The neighbour speaks up at {stage}, and as someone with nothing to gain is believed by {judge}.
    false-calm:
      form: mood
      text: "{owner} could not bear to see {folk} so tired, and told them that the worst was over. They have taken down the barricades and are catching up on their mending."
      turn: The heroes could find {owner} at {home}, and argue that {folk} have had their rest and must now be told how things stand.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} fresh and on their guard, when {boss} had counted on finding them absent."
  Sin:
    light-fingers:
      form: trait
      text: "{owner} takes whatever appeals, and has lately taken a small silver ornament from {judge}. {crew} have guessed, and mean to have {folk} searched on the day."
      turn: "{owner} will part with the ornament, sulkily. The heroes could slip in at {stage} and leave it somewhere that it might have rolled."
      at: "{stage}"
      job: reach
      won: "{boss} insists on a search at {stage}, and {judge}, who found the ornament that morning, is not amused."
    wicked-doll:
      form: thing
      text: "{owner} owns an ugly heirloom doll that is said to bring harm on enemies. {crew} have seized it, and {boss} blames every stubbed toe on the wickedness of {folk}."
      turn: The doll is on show at {den}, with pins that {crew} added themselves. The heroes could make it disappear.
      at: "{den}"
      job: reach
      won: "{boss} has no horror to wave about at {stage}, and {crew}, who think that the doll walked, are jumping at shadows."
    open-tab:
      form: place
      text: "{owner} introduced {folk} to a drinking den where nobody is ever asked to pay. {crew} run it, and have been writing everything down."
      turn: "{crew} are calling in the bills at the drinking den tonight, and will accept a promise to stay away from {stage}. The heroes could break up the signing."
      at: the drinking den
      job: stop
      won: "{folk} come to {stage} with sore heads and no obligations."
      tags: [addiction]
    profiteers:
      form: group
      text: A ring of profiteers supplies {folk} at triple prices, and its greedy chief wants the trouble to last. {owner} brought them in, and takes a small cut.
      turn: "{owner} is meeting the ring at the stores today. The heroes could persuade {owner} to give up the cut, and threaten to name every member unless prices fall."
      at: the stores
      job: persuade
      won: "{boss} tries to shame {owner} with the cut at {stage}, and {folk} reply that they have had it back."
    bribe-sent:
      form: event
      text: "{owner} has stolen money from {crew} and sent it to {judge} as a bribe, with a note signed on behalf of {folk}. It is certain to backfire."
      turn: The purse is at {stage}, tucked under the cushion where {judge} will sit. The heroes could steal it a second time.
      at: "{stage}"
      job: reach
      won: "{boss} invites {judge} to look under the cushion at {stage}, and is left looking like someone who expected a bribe to be there."
    anything-goes:
      form: mood
      text: "{owner} told {folk} that it was no crime to rob {crew}. They have moved on to robbing bystanders, and lately each other."
      turn: The loot is piled at {home}, and {owner} has stopped enjoying it. The heroes could persuade {owner} to lead a round of giving things back.
      at: "{home}"
      job: persuade
      won: The bystanders come to {stage} with their property restored, and take the side of {folk}.
  Trial:
    must-win:
      form: trait
      text: "{owner} cannot refuse a contest, and {crew} have noticed. So far {owner} has lost the blankets and half the food of {folk} at arm-wrestling."
      turn: "{owner} is at {den}, about to stake a promise that {folk} will stay away from {stage}. The heroes could persuade {owner} to let one of them take the match."
      at: "{den}"
      job: persuade
      won: "{folk} are free to come to {stage}, and the strongest of {crew} attends with one arm in a sling."
    pawned-blade:
      form: thing
      text: "{crew} used to keep their distance because of a famous old weapon that {owner} wore. It has been pawned to feed {folk}, and the bullying began the same day."
      turn: The weapon is with other pledges at the lock-up, and {boss} has made an offer for it. The heroes could get there first, with the money or without.
      at: the lock-up
      job: reach
      won: "{owner} wears the weapon at {stage}, and none of {crew} wants to be the first to start anything."
    disputed-pitch:
      form: place
      text: "{folk} and {crew} both claim the games pitch, and {owner} leads a fight for it every evening. The strongest of {folk} are all limping."
      turn: "{crew} are coming to the games pitch in force tonight. The heroes could beat them soundly enough to end the series."
      at: the games pitch
      job: stop
      won: The strongest of {folk} have had time to heal, and {crew} face them at {stage} expecting to lose.
    hired-killers:
      form: group
      text: In a panic {owner} hired three killers to protect {folk}. They are bored, and have started looking at passers-by.
      turn: Only {owner} can dismiss the killers, and dreads trying. The heroes could talk {owner} into it at {home}, and stand close by while it is done.
      at: "{home}"
      job: persuade
      won: Nobody is murdered in the name of {folk}, and {judge} lets them come to {stage} without a guard.
      tags: [murder]
    champions-bout:
      form: event
      text: Custom allows a bout between champions at {stage}, and the winner's side gets the last word. {owner} has volunteered for {folk}, and is half the size of the opponent.
      turn: The champion of {crew} trains in private at the guard post. The heroes could get close enough to spot the bad knee, and tell {owner}.
      at: the guard post
      job: reach
      won: "{owner} wins the bout at {stage}, and the last voice that {judge} hears is on the side of {folk}."
    spoiling-for-it:
      form: mood
      text: "{owner} has drilled {folk} until they long for a battle, which they would lose. {boss} needs only to have them strike first."
      turn: "{crew} are coming to {home} today to jeer until somebody swings. The heroes could head them off before {folk} hear them."
      at: "{home}"
      job: stop
      won: "{folk} have struck nobody, and all that drill lets them hold a perfect line at {stage}."
  Virtue:
    too-strict:
      form: trait
      text: "{owner} will not accept help for {folk} from anyone of doubtful character, and has so far turned away everybody. Each was sent off kindly, with advice."
      turn: A cheerful old swindler is at {home} with a load of supplies, about to be refused. The heroes could persuade {owner} to think of it as a chance of reform.
      at: "{home}"
      job: persuade
      won: Every rogue for some distance turns out for {folk} at {stage}, and they know all the tricks that {crew} will try.
    oath-lamp:
      form: thing
      text: "{folk} will swear to nothing except by the light of one blessed lamp, which {owner} has allowed to go out. {judge} takes their refusal to swear for guilt."
      turn: The lamp can be relit only from a flame kept at the shrine. The heroes could get in, and carry the light back past {crew}.
      at: the shrine
      job: reach
      won: "{folk} swear by their lamp at {stage}, so solemnly that {judge} asks {boss} to do the same."
    humble-shrine:
      form: place
      text: "{folk} hold one shabby corner sacred, and {owner} is its keeper. {crew} threaten to wreck this shrine whenever anyone protests, and it always works."
      turn: "{crew} have come to the shrine with hammers, to show that they mean it. The heroes could hold them off while {owner} moves the holy things to safety."
      at: the shrine
      job: stop
      won: "{folk} bring their holy things with them to {stage}, and {boss} has nothing left to threaten."
    gentle-beast:
      form: group
      text: A huge and hideous stray has attached itself to {owner}, and wants only to be scratched. {boss} tells everyone that {folk} are training a man-eater.
      turn: "{crew} have cornered the stray at the rubbish tip, with nets and poles. The heroes could stop them, and let the onlookers see it roll over."
      at: the rubbish tip
      job: stop
      won: The man-eater lies down on the feet of {judge} at {stage}, and the other claims made by {boss} begin to sound doubtful.
      tags: [animal-harm]
    given-shelter:
      form: event
      text: "{owner} has sworn to shelter a runaway from {crew}. {boss} will call {folk} kidnappers at {stage}, and most of them want the runaway handed back."
      turn: The heroes could go to {den} and persuade {boss} to release the runaway from service, as someone more embarrassing than useful.
      at: "{den}"
      job: persuade
      who: boss
      won: No charge of kidnapping is made at {stage}, and the runaway tells the heroes which of {crew} will not fight.
    wedding-fever:
      form: mood
      text: "{owner} has made a match between one of {folk} and one of {crew}. Everyone is so tender about the couple that nobody will protest, for fear of spoiling the wedding."
      turn: "{owner} is at {home}, planning the seating. The heroes could persuade {owner} to ask the couple, who would much rather that {folk} fought on."
      at: "{home}"
      job: persuade
      won: The couple stand with {folk} at {stage}, and several of {crew} will not lift a hand against their own wedding party.
      tags: [romance]
  Wyrd:
    foretold:
      form: trait
      text: "{owner} was once told by a fortune-teller of a great fall before a crowd, and is sure that it will happen at {stage}. {folk} have caught the gloom."
      turn: The heroes could persuade {owner} to get the prophecy over with today, by falling off a table at {home} in front of everyone.
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} bruised and with no fate left to fear, and {folk} feel that anything might happen."
    old-order:
      form: thing
      text: An old order forbids more than three of {folk} to gather in one place. {owner} signed it for them years ago, to end some smaller trouble.
      turn: The heroes could take the order to {stage}, and argue before {judge} that its purpose is long since served.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} come to {stage} in their full numbers, and {crew} have no excuse to remove any."
    outside-the-line:
      form: place
      text: Only those inside a line marked at {stage} may address {judge}. {owner} agreed to this for {folk}, and the line has been creeping inwards ever since.
      turn: "{crew} will be at {stage} tonight with a pot of paint, to leave room for nobody but {boss}. The heroes could stop them, and borrow the pot."
      at: "{stage}"
      job: stop
      won: There is ample room inside the line at {stage}, for {folk} and for the heroes too.
    fortune-tellers:
      form: group
      text: Three old fortune-tellers arrange the lives of {folk}, and {owner} consults them on everything. They have foretold defeat, and are working hard to be right.
      turn: The three keep everyone's future on a knotted cord at the back room. The heroes could get in and retie the end that concerns {folk}.
      at: the back room
      job: reach
      won: The three read victory in the cord, and pull every string they have to bring it about at {stage}.
    catch-the-thief:
      form: event
      text: One of {folk} has robbed a bystander, and {judge} will hold it against them all unless the thief is produced at {stage}. {owner} promised to do it, and cannot run.
      turn: The thief has gone to ground at the old quarters. The heroes could search the place and bring the thief back to {owner}.
      at: the old quarters
      job: reach
      won: "{folk} hand over their own wrongdoer at {stage}, and {judge} asks whether {boss} would do as much."
    unlucky-rules:
      form: mood
      text: "{owner} has worked out which acts bring {folk} bad luck, and the list has reached ninety. It now includes speaking first and walking towards {stage}."
      turn: The heroes could go through the list with {owner} at {home}, and argue that by its own logic a coat worn inside out cancels everything.
      at: "{home}"
      job: persuade
      won: "{folk} stride up to {stage} with their coats inside out, certain that they cannot lose, and {crew} find it unnerving."
  Yonder:
    always-leaving:
      form: trait
      text: "{owner} gets the urge to leave whenever anyone grows fond, and {folk} have just made a speech of thanks. Many of them will go if {owner} does."
      turn: "{owner} is at the way out with a packed bag, and has been there for an hour. The heroes could make the case for staying until {judge} has decided."
      at: the way out
      job: persuade
      won: "{owner} is still there at {stage}, and so are all of {folk} who had been waiting to see."
    lost-chart:
      form: thing
      text: "{owner} drew the only chart of the back ways between {home} and {stage}, and then dropped it. {crew} have been closing the routes one by one."
      turn: The chart is pinned up at the guard post, and {crew} have two routes still to cross off. The heroes could take it, or leave a misleading copy.
      at: the guard post
      job: reach
      won: "{folk} reach {stage} by the last open route, while {crew} guard a dead end."
    the-crossing:
      form: place
      text: Everything that reaches {folk} comes by one narrow crossing, which {owner} was meant to keep open. {crew} now charge a toll there, and raise it daily.
      turn: "{crew} are putting up a permanent barrier at the crossing today. The heroes could stop the work and send them packing."
      at: the crossing
      job: stop
      won: Friends and supplies get through to {folk}, and on the day there is a clear run to {stage}.
    strange-guests:
      form: group
      text: Some travellers from very far away have offered {folk} the loan of their marvellous tools. {owner} refused their ceremonial drink, and they are packing in deep offence.
      turn: The drink is grey and appears to be moving. The heroes could persuade {owner}, at {home}, to ask for a second chance and finish the bowl.
      at: "{home}"
      job: persuade
      won: The travellers come to {stage} with a device that carries the voices of {folk} over any din that {crew} can make.
    far-signal:
      form: event
      text: Many of {folk} are working far away, and would hurry to {stage} if they knew. {owner} has sent three messengers, and {crew} have turned back all three.
      turn: The heroes could carry a signal lamp to the top of the lookout, and flash the call that {owner} teaches them until it is answered.
      at: the lookout
      job: reach
      won: The absent ones arrive at {stage} with their bags still on their shoulders, just as {boss} is saying how few would be affected.
    road-tales:
      form: mood
      text: "{owner} tells such good tales of life on the move that {folk} are half looking forward to losing. Some have started choosing hats for the journey."
      turn: "{owner} kept an honest diary of those travels, and it is in a trunk at the stores. The heroes could fetch it, and read out the part about eating the boots."
      at: the stores
      job: reach
      won: "{folk} come to {stage} knowing what they have to lose, and fight for it."
  Zeal:
    one-idea:
      form: trait
      text: "{owner} is devoted to a theory about diet, and works it into every plea for {folk}. {judge} now believes that the quarrel has something to do with beans."
      turn: "{owner} is waiting at {stage} with a fresh pamphlet for {judge}. The heroes could extract a promise not to mention the subject until the decision is made."
      at: "{stage}"
      job: persuade
      won: "{owner} brings all that fervour to the cause of {folk} at {stage}, and is magnificent."
    dead-engine:
      form: thing
      text: "{owner} looks after the old engine that does the heavy work for {folk}, and it has stopped. They now toil all day by hand, with no time left to resist."
      turn: "{crew} took out one small wheel, and have hidden it among hundreds at the workshop. The heroes could go and find the one that fits."
      at: the workshop
      job: reach
      won: "{folk} have their days back, and bring the engine to {stage} to shift anything that {crew} put in the way."
    only-transport:
      form: place
      text: "{owner} has one battered vehicle in which to get the frailest of {folk} to {stage}, and several of them are living in it. It has not moved for a month."
      turn: "{crew} are at the loading ramp, about to haul the vehicle off with everyone aboard. The heroes could stop them, and use the tow to get it started."
      at: the loading ramp
      job: stop
      won: The vehicle arrives at {stage} full of {folk} and much too fast, and scatters {crew}.
    higher-orders:
      form: group
      text: Three splendid envoys have come from a power that {folk} revere, with orders to submit. {owner} has bowed to the message, and the rest have followed.
      turn: The envoys read out only the first page. The heroes could get at their baggage at the guest quarters, and bring {owner} the second, which begins with "unless".
      at: the guest quarters
      job: reach
      won: The envoys are obliged to stand behind {folk} at {stage}, in full splendour, where {judge} can see them.
    protest-march:
      form: event
      text: "{owner} has called a great march of {folk} to {stage}, and fears that nobody will come. The trial run drew six people and turned back at the sight of {crew}."
      turn: The six are trying again today, and {crew} are waiting at the crossing. The heroes could clear the way, with everyone else watching to see what happens.
      at: the crossing
      job: stop
      won: The real march is all of {folk} and many more, and {judge} hears it coming long before it reaches {stage}.
    too-high-oath:
      form: mood
      text: "{owner} had {folk} swear never to feel a moment's doubt, and they meant it. Each has since doubted, and is now avoiding the others out of shame."
      turn: "{owner} has doubted most of all. The heroes could persuade {owner} to say so at {home}, in front of everybody."
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} frightened and together, and none of {crew} can shame them into leaving."
