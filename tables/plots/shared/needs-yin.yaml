need:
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
