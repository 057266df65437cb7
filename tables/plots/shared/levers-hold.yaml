hold:
  Awe:
    golden-voice:
      form: trait
      text: "{owner} can hold any audience spellbound, and tells it daily that {lie}. Even some of {folk} catch themselves applauding."
      turn: "{owner} is rehearsing at {den}, and has never refused an encore. The heroes could coax out one after another, all night long."
      at: "{den}"
      job: persuade
      won: "{owner} has only a croak left at {stage}, and other people get a word in."
    founders-hand:
      form: thing
      text: "{owner} has the preserved hand of a founder whom {folk} revere. None of them will contradict the person who is holding it."
      turn: The founder's hand lies on a cushion at {den} between outings. The heroes could carry it off and give it a decent funeral.
      at: "{den}"
      job: reach
      won: "{owner} stands empty-handed at {stage}, and is contradicted from all sides."
    roped-memorial:
      form: place
      text: "{owner} has roped off the memorial where {folk} talk to their dead. Only those who give up their claim on {prize} may visit."
      turn: The oldest of {folk} is going to the memorial today, rope or no rope. The heroes could keep {crew} from turning the visit back.
      at: the memorial
      job: stop
      won: "{folk} follow their eldest past the rope, and arrive at {stage} with nothing signed away."
      tags: [bereavement]
    night-weeping:
      form: group
      text: Something unseen weeps at {home} every night, and {owner} says that it is mourning {folk} in advance. Several have begun to pack.
      turn: The weeping is loudest by a forgotten name, scratched low down at {home}. The heroes could find the spot tonight, and say the name aloud.
      at: "{home}"
      job: reach
      won: The weeping stops, and {folk} turn out at {stage} like people who expect to live.
      tags: [undead]
    dark-vigil:
      form: event
      text: "{owner} has arranged that whoever speaks for {folk} at {stage} must first lie an hour in a shut coffin. The rite has left hardier people speechless."
      turn: "{second} is the likeliest to be picked for the coffin, and is terrified. The heroes could talk {second} through a practice at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{second} climbs out of the coffin at {stage} calm and shining, and is heard with awe."
      tags: [confinement]
    long-farewell:
      form: mood
      text: "{owner} has been saying goodbye to {folk} so tenderly that they have started to grieve for {prize}. They are too tearful to fight."
      turn: "{crew} are setting out a farewell supper at {home}, with sad songs and keepsakes. The heroes could send it back before the first toast."
      at: "{home}"
      job: stop
      won: "{folk} arrive at {stage} dry-eyed, and rather annoyed at having been mourned."
  Burden:
    keeps-everything:
      form: trait
      text: "{owner} has been picking up whatever {folk} pawn or leave unwatched, and never parts with any of it. They are down to the clothes they work in."
      turn: "{owner} cannot resist a bargain. The heroes could talk up some trinket of their own at {den}, and swap it for the whole hoard."
      at: "{den}"
      job: persuade
      won: "{folk} appear at {stage} in their best, and {judge} sees people of substance."
    great-deposit:
      form: thing
      text: "{owner} has put a huge chest on show at {stage}, as a pledge of what will be spent on {prize}. Everyone is already planning how to use a share."
      turn: The chest has a thin layer of money on top, and scrap beneath. The heroes could creep up to it at {stage} tonight, and loosen the bottom.
      at: "{stage}"
      job: reach
      won: The chest is lifted at {stage} and its bottom falls out, along with most of {owner}'s support.
    only-stores:
      form: place
      text: "{owner} runs the stores where {folk} draw their food. Anyone who mentions {prize} is served last, and short."
      turn: A month's food, already paid for by {folk}, is being hauled away from the stores by {crew}. The heroes could halt the load and share it out.
      at: the stores
      job: stop
      won: "{folk} have a month's food put by, and can afford to be rude at {stage}."
    collecting-machine:
      form: group
      text: "{owner} has a hulking contraption, built to collect dues, that now makes its rounds unaided. It takes one possession a day from each of {folk}."
      turn: The contraption stands idle at the workshop for an hour each night. The heroes could climb inside and change the name on its list.
      at: the workshop
      job: reach
      won: The contraption trundles after {owner} at {stage}, collecting things.
    double-pay:
      form: event
      text: "{owner} is offering {folk} a day's work at triple pay, a long way off. It falls just when {judge} decides at {stage}, and they have mouths to feed."
      turn: "{second} guards a common fund that {folk} have never touched. The heroes could argue at {home} that this is the emergency it was saved for."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} are paid to stay, and {judge} finds every one of them waiting at {stage}."
    falling-price:
      form: mood
      text: "{owner} will pay each of {folk} to give up on {prize}, and drops the price daily. They all watch each other to see who will sell first."
      turn: "{crew} are setting up a pay table at {home}, and a queue is forming. The heroes could shut it down before the first sale."
      at: "{home}"
      job: stop
      won: Asked at {stage} how many of {folk} have sold out, {owner} has to say none.
  Craft:
    flawless-plan:
      form: trait
      text: "{owner} has drawn up a plan for {prize} so beautifully that it seems a shame not to use it. {folk} have only a list of complaints."
      turn: "{owner} cannot bear to show imperfect work. The heroes could admire the plan at {den}, and plant one small doubt about the proportions."
      at: "{den}"
      job: persuade
      won: "{owner} tears up the plan to start afresh, and has only a sketch to show at {stage}."
    only-tool:
      form: thing
      text: "{owner} has the only tool that can mend what {folk} work with. It is lent to those who behave, and things keep breaking."
      turn: The tool hangs at the workshop, with its pattern rolled up behind it. The heroes could take the pattern, and let {folk} make their own.
      at: the workshop
      job: reach
      won: "{folk} need no more favours, and lay a row of home-made tools before {judge} at {stage}."
    busy-workshop:
      form: place
      text: "{owner} has the workshop turning out barriers and shackles day and night. {folk} can hear the hammering, and know who it is all for."
      turn: "{crew} are bringing in the last load of metal at the workshop. The heroes could see that it never reaches the benches."
      at: the workshop
      job: stop
      won: The barriers at {stage} are half finished, and {folk} simply step over them.
    little-unpickers:
      form: group
      text: "{owner} keeps a many-fingered thing that builds smaller copies of itself. Each night they creep out, and unpick whatever {folk} made that day."
      turn: A trail of tiny pins leads to the maker's nest at the rubbish tip. The heroes could dig down to it, and give it something better to build.
      at: the rubbish tip
      job: reach
      won: The little makers swarm about at {stage}, taking apart whatever {crew} are holding.
    test-piece:
      form: event
      text: "{owner} has proposed that each side show a piece of its handiwork at {stage}, to prove who deserves {prize}. A hired master is making {owner}'s."
      turn: "{folk} have nearly finished their own piece at {home}, and {crew} are coming to inspect it with hammers. The heroes could keep it whole."
      at: "{home}"
      job: stop
      won: "{judge} lingers at {stage} over the piece that {folk} made, and asks how it was done."
    rival-banners:
      form: mood
      text: "{owner} has offered an award for the finest protest banner. {folk} have split into three schools of design, and are no longer speaking."
      turn: "{second} leads the fiercest school, and has the only large needle. The heroes could talk {second} into sewing all three banners together at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} stand at {stage} under one enormous, hideous banner, united."
  Dominion:
    saving-face:
      form: trait
      text: "{crew} would follow {owner} anywhere, and {owner} never backs down while they are looking. Every small dispute with {folk} ends in a show of force."
      turn: "{owner} dreads looking scared in front of {crew}. The heroes could ask loudly at {den} why anyone needs so many guards, and press for a promise."
      at: "{den}"
      job: persuade
      won: To prove a point, {owner} leaves half of {crew} behind, and is thinly guarded at {stage}.
    supper-club:
      form: thing
      text: "{owner} holds the badge of a dining club that everyone of consequence belongs to. Its members have agreed over pudding what should become of {prize}."
      turn: The club admits whoever holds a badge, and a late member's is still in a coat at the laundry. The heroes could fetch it, and dine tonight.
      at: the laundry
      job: reach
      won: The club must back a fellow member, and half of it sits with the heroes at {stage}.
    packed-in:
      form: place
      text: "{owner} decides who sleeps where at {home}, and has packed {folk} in with a lodger to every corner. The lodgers repeat everything at {den}."
      turn: "{crew} are moving six more lodgers in at {home} today. The heroes could block the move, and send the rest out after them."
      at: "{home}"
      job: stop
      won: "{folk} can plan in private at last, and what they do at {stage} takes {owner} by surprise."
    hired-swarm:
      form: group
      text: "{owner} has a horde of small biting creatures that move as one. It is let loose wherever more than five of {folk} gather."
      turn: The horde follows one fat queen, which is kept in a jar at {den}. The heroes could take the jar, and the rest will scatter.
      at: "{den}"
      job: reach
      won: "{folk} can gather in their full numbers at {stage}, unbitten."
      tags: [insects]
    show-of-hands:
      form: event
      text: "{owner} will call for a show of hands at {stage}, and has been drilling a crowd for the purpose. {judge} cannot easily ignore a majority."
      turn: "{crew} are herding the hired crowd through a last rehearsal at {stage}. The heroes could break it up, and teach the crowd a different signal."
      at: "{stage}"
      job: stop
      won: At {stage}, every hand that {owner} paid for goes up for {folk}.
    two-promises:
      form: mood
      text: "{owner} has privately promised each faction of {folk} that it alone will be spared. All of them have grown oddly polite and unhelpful."
      turn: "{second} was made the same offer, and has been too embarrassed to say. The heroes could get {second} to read it out at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: One after another at {stage}, {folk} recite the identical promise that {owner} made to each.
  Enigma:
    knowing-smile:
      form: trait
      text: "{owner} hints at knowing something dreadful about each of {folk}, and answers every question with another. Each of them has thought of what it might be."
      turn: "{owner} is bluffing, and cannot resist a guessing game. The heroes could propose one at {den}, with a single straight answer as the stake."
      at: "{den}"
      job: persuade
      won: Word spreads that {owner} knows nothing about any of {folk}, and the knowing smile silences nobody at {stage}.
    trick-box:
      form: thing
      text: "{owner} provided the box in which {folk} post their complaints to {judge}. It has a trick to it, and always opens empty."
      turn: The box stands at {stage}, and is heavier than it should be. An hour alone with it would let the heroes find the second compartment.
      at: "{stage}"
      job: reach
      won: "{judge} sits up reading a year of complaints, and has hard questions ready at {stage}."
    listening-hole:
      form: place
      text: "{owner} knows of a crawlway at {home} that is on no plan. Whatever {folk} decide at night, {crew} are ready for by morning."
      turn: Two of {crew} will creep into the crawlway at {home} tonight. The heroes could catch them at it, and take the passage over.
      at: "{home}"
      job: stop
      won: The crawlway has a branch that comes out at {stage}, right behind where {crew} will stand.
    thing-glimpsed:
      form: group
      text: Something long and pale has been glimpsed at {home}, and only {owner} seems to know its habits. {folk} no longer go anywhere without asking {owner} if it is safe.
      turn: The pale thing's tracks end at the water tank, where {owner} has hidden its egg. The heroes could fish the egg out and hand it back.
      at: the water tank
      job: reach
      won: "{folk} go where they please, and something long and pale unsettles {crew} at {stage}."
    missing-speaker:
      form: event
      text: "{owner} has arranged for the best speaker among {folk} to be quietly mislaid, just when called on at {stage}. There will be no fuss and no trace."
      turn: "{crew} will call at {home} today to learn the speaker's face. The heroes could hold them off until the speaker is hidden."
      at: "{home}"
      job: stop
      won: The speaker steps out of a laundry basket at {stage}, and is magnificent.
    five-stories:
      form: mood
      text: "{owner} has let slip that one of {folk} is an informer, with a different clue for each listener. Now all of them are holding something back."
      turn: "{second} has been collecting the clues, and is about to accuse a friend. The heroes could show {second} at {home} that no one person fits them all."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} pool what they know, and tell one story at {stage}."
  Fury:
    short-fuse:
      form: trait
      text: "{owner} flies into such rages when crossed that everyone gives way beforehand. Even {judge} has started to soften bad news."
      turn: "{owner} is a lamb after a big meal. The heroes could call at the kitchens, and talk {owner} into a feast just before {deadline}."
      at: the kitchens
      job: persuade
      won: "{owner} is full and drowsy at {stage}, and {judge} speaks without flinching."
    great-horn:
      form: thing
      text: "{owner} has a horn that can be felt in the teeth. It is sounded whenever one of {folk} starts to speak about {prize}."
      turn: The horn is mounted at the lookout. The heroes could climb up to it with a bucket of glue and some socks.
      at: the lookout
      job: reach
      won: "{owner} signals for the horn at {stage} and gets a small wet squeak, so {folk} finish their sentences."
    hand-on-tap:
      form: place
      text: "{owner} controls the water tank, and can leave {folk} parched or knee-deep as the mood strikes. They have had both this week."
      turn: "{crew} are rigging the water tank for the biggest soaking yet. The heroes could drive them off, and wreck the sluice for good."
      at: the water tank
      job: stop
      won: "{folk} need leave nobody behind to bail, and turn out at {stage} to the last person."
    walking-spite:
      form: group
      text: "{owner} keeps a snarling creature that seems to be made of pure spite. Those of {folk} whom it nips turn on their friends for days."
      turn: "{crew} mean to walk the creature down the supper queue at {home}. The heroes could get a sack over it first."
      at: "{home}"
      job: stop
      won: The bites wear off, and {folk} save their anger for {owner} at {stage}.
    planned-riot:
      form: event
      text: "{owner} means to smash a treasured keepsake of {folk} at {stage}, as if by accident. They will riot, and {judge} will see them do it."
      turn: The keepsake is waiting in a padded crate at {den}. The heroes could swap it for something that {owner} is fond of.
      at: "{den}"
      job: reach
      won: "{folk} sit quietly at {stage}, and the only person who loses control is {owner}."
    no-breath:
      form: mood
      text: "{owner} keeps {folk} running from one scuffle to the next, day and night. They have had no time to think what to tell {judge}."
      turn: "{second} charges out at every alarm, and the rest follow. The heroes could talk {second} into sitting the next one out at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} get one quiet evening, and arrive at {stage} with a plan and no fresh bruises."
  Gossamer:
    daredevil:
      form: trait
      text: "{owner} performs one daring feat after another, and the young among {folk} have changed sides to watch. The last feat cracked three ribs, which {owner} hides."
      turn: "{owner} is about to attempt another leap at the lookout, grey with pain. The heroes could talk {owner} into calling it off and getting strapped up."
      at: the lookout
      job: persuade
      won: With no more feats to watch, the young stand at {stage} beside the rest of {folk}.
    fine-net:
      form: thing
      text: "{owner} has a net that folds into a pocket and cannot be cut. It drops on any of {folk} who set out to see {judge}."
      turn: "{crew} are stringing up the net at {stage}, where it will hardly show. The heroes could rush them while their hands are full, and keep it."
      at: "{stage}"
      job: stop
      won: The heroes have an uncuttable net at {stage}, and {crew} tend to stand in a bunch.
    high-perch:
      form: place
      text: "{owner} holds the lookout, a swaying perch in a constant draught. Every move that {folk} make is seen from there, and signalled to {crew}."
      turn: The list of signals is pinned up at the very top of the lookout. The heroes could make the climb tonight and copy it.
      at: the lookout
      job: reach
      won: With one false signal, the heroes can send {crew} running the wrong way at {stage}.
    big-lad:
      form: group
      text: "{owner} has an enormous, placid brute who hits whoever is in the picture. Every morning the brute is handed a picture of one of {folk}."
      turn: The week's pictures are stacked ready at the guardpost. The heroes could slip in and add a few portraits of their own.
      at: the guardpost
      job: reach
      won: The brute studies a picture at {stage}, and turns slowly towards {crew}.
    hold-the-rope:
      form: event
      text: "{owner} has won a rule that {folk} may speak at {stage} only while one of them holds a weight aloft. {owner} is supplying the weight."
      turn: "{crew} are at the workshop, filling the hollow weight with lead. The heroes could interrupt, and seal it up empty."
      at: the workshop
      job: stop
      won: The frailest of {folk} holds the weight up at {stage} for an hour, while the rest have their say.
    good-company:
      form: mood
      text: "{owner} drops in on {judge} daily for a long, delightful chat. {owner} has become a person to {judge}, while {folk} remain a problem."
      turn: "{judge} has never sat down with any of {folk}. The heroes could call at {stage}, and talk {judge} into an evening of their company."
      at: "{stage}"
      job: persuade
      who: judge
      won: At {stage}, {judge} knows {folk} by name, and asks after somebody's knee.
  Heresy:
    doubts-all:
      form: trait
      text: "{owner} believes nothing, and can pick a hole in anything. After an hour of such questions, {folk} are unsure of their own birthdays."
      turn: "{owner} would love a fresh opponent. The heroes could start an argument at {den}, and draw {owner} into showing off every trick question."
      at: "{den}"
      job: persuade
      won: "{folk} have heard all of {owner}'s questions beforehand, and answer them at {stage} without a wobble."
    forged-pamphlet:
      form: thing
      text: "{owner} has forged a bloodthirsty pamphlet in the name of {folk}. It has been banned, so everyone has read it."
      turn: The rough draft is still at the workshop, with corrections in {owner}'s writing. The heroes could search the waste for it.
      at: the workshop
      job: reach
      won: When the pamphlet is quoted at {stage}, the heroes can read out the lines that {owner} crossed through.
    late-table:
      form: place
      text: "{owner} keeps the local poets and singers in drink at the singers' table. Every new song hereabouts explains that {lie}."
      turn: One singer has written a song for {folk}, and {crew} are coming to break the instrument. The heroes could hold them off at the singers' table until the last verse.
      at: the singers' table
      job: stop
      won: The new song has the better tune, and half the crowd is humming it at {stage}.
    false-neighbour:
      form: group
      text: "{owner} has planted a mimic among {folk}, who passes for an old neighbour and always advises giving up. The mimic never needs to sleep."
      turn: The mimic's spare faces are hidden among the bedding at {home}. The heroes could search tonight, and see who is lying awake.
      at: "{home}"
      job: reach
      won: The neighbour who was to surrender on behalf of {folk} does not appear at {stage}.
    false-expert:
      form: event
      text: "{owner} has hired an actor to appear at {stage} as a famous expert, and declare that {lie}."
      turn: "{crew} are smuggling the actor in at the guest quarters, with a robe and a script. The heroes could waylay them, and take both."
      at: the guest quarters
      job: stop
      won: The famous expert whom {owner} calls at {stage} is one of the heroes.
    coming-wonders:
      form: mood
      text: "{owner} has filled {folk} with tales of a marvellous place that awaits them once they give up on {prize}. Some have already chosen their rooms."
      turn: "{second} has seen the marvellous place, and has not had the heart to describe it. The heroes could coax an honest account out of {second} at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} stop dreaming, and fight at {stage} for what they have."
  Inertia:
    never-in:
      form: trait
      text: "{folk} need {owner}'s signature before they may bring anything before {judge}. {owner} is very comfortable, and will see to it tomorrow."
      turn: "{owner} will stir only for a favourite pudding. The heroes could carry one in at {den}, and bargain a spoonful at a time."
      at: "{den}"
      job: persuade
      won: "{folk} present their case at {stage} properly signed, if a little sticky."
    antique-timer:
      form: thing
      text: "{owner} keeps the antique hourglass that times every speech at {stage}. One end runs much faster, and {folk} always get that end."
      turn: The hourglass is locked in its case at {stage}. The heroes could get at it, and move the mark that tells {owner} which end is which.
      at: "{stage}"
      job: reach
      won: "{owner} is cut off at {stage} in the middle of the greeting, and {folk} have all the time they need."
    founders-wall:
      form: place
      text: "{owner} has charge of the old memorial, where the first comers cut their names. Visitors are shown only the names that help {owner}'s case for {prize}."
      turn: "{crew} are about to restore the memorial by grinding off the forebears of {folk}. The heroes could get between them and the names."
      at: the memorial
      job: stop
      won: "{folk} bring a rubbing of the memorial, and {judge} sees at {stage} how long they have belonged."
    slow-server:
      form: group
      text: "{owner} employs a grey figure who serves notices to quit, never hurries and always gets up again. It is working through {folk} one by one."
      turn: The grey figure goes wherever its next notice is addressed. The heroes could get at the pile at {den}, and address one to somewhere very distant.
      at: "{den}"
      job: reach
      won: The grey figure is still walking away when {folk} assemble at {stage}, most of them never served.
    endless-list:
      form: event
      text: "{owner} means to read aloud at {stage} from forty volumes of old records, until {folk} give up and leave. Whoever leaves is counted as agreeing."
      turn: "{judge} has not been told how many volumes there are. The heroes could read the first aloud at {stage} until {judge} agrees to a limit."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{owner} is allowed one page at {stage}, and {folk} are all still there when it ends."
    always-lost:
      form: mood
      text: "{owner} has reminded {folk} how their parents lost such a fight, and their grandparents too. They have come to think of losing as a family tradition."
      turn: One very old neighbour remembers the time that {folk} won, and {crew} are coming to move that neighbour somewhere restful. The heroes could bar the way at {home}.
      at: "{home}"
      job: stop
      won: "{folk} arrive at {stage} shouting a battle cry that was last heard seventy years ago."
  Jeer:
    cruel-mimic:
      form: trait
      text: "{owner} does an impression of {underdog} so good that people now laugh at the original. Nothing that {underdog} says is taken seriously."
      turn: "{owner} also does a wicked {judge}, in private. The heroes could egg {owner} on to do it at {stage}, just as {judge} is passing."
      at: "{stage}"
      job: persuade
      won: Nobody dares laugh at {owner}'s impressions at {stage}, and {underdog} is heard out.
    trick-chair:
      form: thing
      text: "{owner} has a trunk of pranks, and one goes off whenever {folk} try to be solemn. Their last deputation to {judge} arrived dyed blue."
      turn: A collapsing chair has been set out at {stage} for whoever leads {folk}. The heroes could slip in and rearrange the seating.
      at: "{stage}"
      job: reach
      won: "{folk} keep their dignity at {stage}, and {owner} sits down at the worst possible moment."
    free-show:
      form: place
      text: "{owner} runs the only playhouse hereabouts, a few benches and a curtain. There is a free show whenever {folk} call a meeting."
      turn: "{crew} are putting up the curtain at the playhouse for the grandest show yet. The heroes could halt the work, and hold the meeting on the benches."
      at: the playhouse
      job: stop
      won: The audience hears {folk} out for want of anything else, and comes to cheer them at {stage}.
    dummy-double:
      form: group
      text: "{owner} has a life-sized puppet of {second} that walks about after dark, insulting people. {folk} are running out of friends."
      turn: By day the puppet hangs on a hook at the stores, muttering. The heroes could unhook it and carry it off.
      at: the stores
      job: reach
      won: "{second} and the puppet appear side by side at {stage}, and many offended friends come back."
    mock-procession:
      form: event
      text: "{owner} is getting up a comic procession at {stage}, in which {crew} will play {folk} as greedy halfwits. It is unfortunately very funny."
      turn: "{crew} are holding the dress rehearsal at {den}. The heroes could break it up, and make off with the false noses."
      at: "{den}"
      job: stop
      won: Out of costume at {stage}, {crew} are plainly just bullies, and the joke dies.
    silly-name:
      form: mood
      text: "{owner} has given the quarrel over {prize} a name so silly that nobody can discuss it with a straight face. {folk} are ashamed to bring it up."
      turn: "{second} turns purple at the silly name, which is half the fun. The heroes could talk {second} into wearing it proudly on a hat at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} chant the silly name at {stage} as their own, and the laughter is on their side."
  Key:
    cannot-rest:
      form: trait
      text: "{owner} notices everything, and has worked out each plan of {folk} from a muddy boot or a missing spoon. No puzzle is too small."
      turn: The heroes could bring {owner} a baffling little mystery at {den}, and make it sound important. It need not have an answer.
      at: "{den}"
      job: persuade
      won: "{owner} arrives at {stage} sleepless and muttering, and misses what the heroes are up to."
    master-key:
      form: thing
      text: "{owner} has invented a key that fits every lock. {folk} keep finding their belongings neatly searched, and dare not write anything down."
      turn: "{crew} will use the key at {home} today, for another search. The heroes could catch them at the first lock, and take it."
      at: "{home}"
      job: stop
      won: The heroes have a key to anything that {crew} may lock at {stage}.
    exhibition:
      form: place
      text: "{owner} has opened a small exhibition at {den}, with labels, to show that {lie}. {judge} has been round twice."
      turn: The exhibits that did not suit the labels are crated up behind the display. The heroes could get in at {den} tonight and unpack them.
      at: "{den}"
      job: reach
      won: "{judge} goes round the exhibition a third time, and is much less certain at {stage}."
    patient-tracker:
      form: group
      text: "{owner} has a lean tracking beast that trails any of {folk} who go for help, until they drop. Driven off, it is always back by morning."
      turn: The beast takes its scents from a bag of stolen socks at the guardpost. The heroes could refill the bag from the washing of {crew}.
      at: the guardpost
      job: reach
      won: A messenger gets through at last, and friends of {folk} arrive at {stage} from far away.
    coded-letters:
      form: event
      text: "{owner} has seized some coded letters from among {folk}, and will unravel them aloud at {stage} as a conspiracy. They can be made to say almost anything."
      turn: The letters are {second}'s attempts at poetry, and {second} would rather be called a conspirator. The heroes could beg for the code at {home}.
      at: "{home}"
      job: persuade
      who: second
      won: The conspiracy is decoded at {stage} as an ode to breakfast, and {owner}'s other claims suffer with it.
    routine-questions:
      form: mood
      text: "{owner} has had every one of {folk} questioned, politely and more than once. They have begun to feel guilty, and to look it."
      turn: "{crew} are fetching the most nervous of {folk} to the lock-up for a ninth interview. The heroes could put an end to it before something is confessed."
      at: the lock-up
      job: stop
      won: "{owner} has no confession to wave at {stage}, and {folk} can look {judge} in the eye."
  Liberty:
    everyones-friend:
      form: trait
      text: "{owner} breezes about fixing everyone's little troubles for fun, and never asks for thanks. Half of {folk} feel that it would be rude to object about {prize}."
      turn: "{owner} will bet on anything. The heroes could sit in at the gaming table, and talk {owner} into staking a whole day without smiling."
      at: the gaming table
      job: persuade
      won: "{owner} honours the bet at {stage}, and without the smile is surprisingly easy to refuse."
    gorgeous-model:
      form: thing
      text: "{owner} has a gilded model of the future, with tiny fountains, that shows what could be done with {prize}. Everyone who sees it wants it."
      turn: The model is on show at {den}, and has no tiny {folk} in it. The heroes could get in and add some, being turned out.
      at: "{den}"
      job: reach
      won: The model is unveiled at {stage}, and {judge} bends down to ask who the little weeping people are.
    no-rules-corner:
      form: place
      text: "{owner} has found a patch by the boundary where nobody's rules apply. Those of {folk} who make trouble are taken there for a talk."
      turn: "{crew} are marching three of {folk} to the boundary now. The heroes could meet them there, where no rules protect {crew} either."
      at: the boundary
      job: stop
      won: "{crew} are limping at {stage}, and cannot complain to {judge} about how it happened."
    tall-visitor:
      form: group
      text: "{owner} described an old nightmare to {folk}, a stooping thing with too many elbows. Now they see it at {home} while they are awake."
      turn: The nightmare folds itself into a wardrobe at {home} by day. The heroes could go in after it with a light, and tell it whose dream it is.
      at: "{home}"
      job: reach
      won: The nightmare goes back to {owner}, who keeps glancing at an empty corner at {stage}.
      tags: [madness]
    free-choice:
      form: event
      text: At {stage}, {owner} will invite each of {folk} to choose freely whether to give up on {prize}. They will choose one at a time, with {crew} taking names.
      turn: "{judge} thinks that the free choice sounds very fair. The heroes could act it out at {stage}, and press for a bag and some counters instead."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} choose in secret at {stage}, and {owner} gets two counters out of the whole bag."
    dream-rules:
      form: mood
      text: "{owner} posts new rules at {home} daily, so that lunch is now at midnight and left is called right. {folk} drift about as if asleep."
      turn: "{crew} are due at {home} to rename the days of the week. The heroes could turn them back, and put up an honest calendar."
      at: "{home}"
      job: stop
      won: "{folk} turn up at {stage} on the right day, wide awake."
  Miasma:
    sticky-fingers:
      form: trait
      text: "{owner} is crooked in a way that rubs off, and has cut most of {folk} in on some small fiddle. None of them now wants anything looked into."
      turn: The fiddles come to very little, all told. The heroes could go to {judge} at {stage}, and plead for a pardon for all who own up.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} have nothing left to hide at {stage}, and can all say who got them started."
    leaking-jar:
      form: thing
      text: "{owner} has a jar of something that would poison everything at {home}, and takes it along to every discussion. It has begun to leak."
      turn: "{owner}'s fingernails are already coming loose. The heroes could point this out at {den}, and offer to take the jar away."
      at: "{den}"
      job: persuade
      won: "{owner} has no jar to toy with at {stage}, and {folk} stop agreeing to things."
    turned-drains:
      form: place
      text: "{owner} has had the drains turned to empty at {home}. {folk} now smell so bad that nobody will stand near enough to hear their side."
      turn: One handle at the drains would turn the flow back, and it is at the far end of a waist-deep channel. The heroes could wade in and pull it.
      at: the drains
      job: reach
      won: "{folk} are fresh and clean at {stage}, and it is {crew} who are given a wide berth."
    fattened-rats:
      form: group
      text: "{owner} has been feeding the rats on something that makes them as big as dogs. They are released at {home}, and {folk} are blamed for the filth."
      turn: "{crew} are crating up the next litter at the rubbish tip. The heroes could stop the delivery, and keep a crate with its label on."
      at: the rubbish tip
      job: stop
      won: The heroes can show {judge} a monstrous rat at {stage}, and it runs to {owner} to be fed.
      tags: [rats]
    spoiled-supper:
      form: event
      text: "{owner} is providing the refreshments for {folk} at {stage}. Anyone who partakes will need to leave urgently, just before {judge} decides."
      turn: Two pots stand ready at the kitchens, one for {folk} and one for {crew}. The heroes could get in and swap the lids.
      at: the kitchens
      job: reach
      won: One by one, {crew} turn pale at {stage} and hurry away.
    creeping-stain:
      form: mood
      text: "{owner} has drawn attention to a black stain at {home}, which is a little nearer the beds each morning. {folk} whisper that the place is not worth keeping."
      turn: The stain grows because {crew} come by night with a bucket of mould. The heroes could lie in wait at {home}.
      at: "{home}"
      job: stop
      won: "{folk} scrub the stain away, and turn up at {stage} indignant, carrying the bucket."
  Nature:
    peacemaker:
      form: trait
      text: "{owner} eats with {folk}, knows all their names, and smooths over every quarrel before it can reach {judge}. On record, nobody has ever objected."
      turn: "{owner} cannot bear to be left out. The heroes could make it the price of a seat at supper at {home} that {owner} writes down every objection."
      at: "{home}"
      job: persuade
      won: "{judge} has a long list of objections at {stage}, in {owner}'s own writing."
    seed-stock:
      form: thing
      text: "{owner} holds the last seedlings of a plant that {folk} have grown for generations. One is left to wither for each day that they hold out."
      turn: The seedlings stand in trays at {den}, and would fit under a few coats. The heroes could bring them out while some are still green.
      at: "{den}"
      job: reach
      won: "{folk} have nothing left to ransom, and each wears a green leaf at {stage}."
    kitchen-garden:
      form: place
      text: "{owner} has laid claim to the overgrown garden that feeds {folk} in lean times. They may pick from it for as long as they keep quiet."
      turn: Somebody has spoken up, so {crew} are going to the garden to uproot the lot. The heroes could hold them off while {folk} get the crop in.
      at: the garden
      job: stop
      won: "{folk} are well fed at {stage}, and have some overripe fruit left over."
    tame-blaze:
      form: group
      text: "{owner} keeps a fire that seems to be alive, and leans towards {folk} whatever the draught. It is fed a little more each time that {folk} protest."
      turn: The fire sleeps in an iron pot at the workshop, and could be smothered with a lid. The heroes would have to creep close without waking it.
      at: the workshop
      job: reach
      won: "{folk} need post no fire watch at {home}, and {owner} has only a pot of ash to threaten them with at {stage}."
      tags: [fire]
    living-test:
      form: event
      text: "{owner} has given {folk} a sickly young animal to rear, and will ask to see it at {stage}. If they cannot manage that, why trust them with {prize}?"
      turn: The animal will feed only from {second}, who has no time for such nonsense. The heroes could talk {second} into a night of nursing at {home}.
      at: "{home}"
      job: persuade
      who: second
      won: The animal bounds in at {stage}, fat and glossy, and goes to sleep on {judge}'s foot.
      tags: [animal-harm]
    smell-of-roast:
      form: mood
      text: "{owner} keeps {folk} cold and hungry, and has meat roasted daily where they can smell it. They can think of nothing but their stomachs."
      turn: "{crew} are setting up the spit at {home} again, with a plate for anyone who gives in. The heroes could chase them off and carve."
      at: "{home}"
      job: stop
      won: "{folk} are warm and full at {stage}, and cannot be bought with a dinner."
  Orthodox:
    never-wrong:
      form: trait
      text: "{owner} knows more about {prize} than anyone living, and has never admitted a mistake. {judge} has fallen into the habit of simply asking {owner}."
      turn: "{owner} would sooner bluff than confess ignorance. The heroes could invent a learned book at {den}, and get {owner} to write down an opinion of it."
      at: "{den}"
      job: persuade
      won: The heroes can show at {stage} that {owner} has warmly reviewed a book that does not exist.
    book-of-customs:
      form: thing
      text: "{owner} has the only copy of the old book of customs, and quotes it against {folk} at every turn. Nobody else is allowed to look."
      turn: The book lies at {den}, with six pages pasted together. The heroes could get in with a kettle and read them.
      at: "{den}"
      job: reach
      won: Whenever {owner} quotes a custom at {stage}, the heroes can supply the exception.
    record-room:
      form: place
      text: "{owner} has charge of the archive, where everything that {folk} need has just gone missing. Officially, a third of them were never born."
      turn: "{crew} are clearing the last shelf at the archive into sacks for pulping. The heroes could stop the sacks from leaving."
      at: the archive
      job: stop
      won: All of {folk} can prove at {stage} that they exist, and {judge} must count them.
    petty-inspector:
      form: group
      text: "{owner} has got a bully appointed as Inspector, with six clerks to do the shouting. {folk} are fined daily, and nobody with a fine unpaid may address {judge}."
      turn: The Inspector's warrant ran out a month ago, and hangs face inward at the guardpost. The heroes could get past the clerks and take it.
      at: the guardpost
      job: reach
      won: Every fine is void, and {folk} queue up at {stage} to address {judge}.
    examination:
      form: event
      text: "{owner} has arranged for one of {folk} to be examined at {stage} on the history of {prize}. The choice has fallen on {second}, who hated school."
      turn: "{second} refuses to open a book, but never forgets a rude song. The heroes could set the facts to one at {home}, and coax {second} to learn it."
      at: "{home}"
      job: persuade
      who: second
      won: "{second} gets every answer right at {stage}, tapping one foot."
    sober-report:
      form: mood
      text: "{owner} issues calm daily bulletins that explain, with figures, why {folk} were always bound to lose. Reasonable people now speak of them in the past tense."
      turn: "{crew} are about to post the final bulletin at {stage}, with the outcome already in it. The heroes could seize the bundle before it goes up."
      at: "{stage}"
      job: stop
      won: "{judge} is shown the decision at {stage} before making it, and is in no mood to be predictable."
  Phoenix:
    tireless-nurse:
      form: trait
      text: "{owner} cannot pass anyone in pain, and has sat up with half of {folk} through one illness or another. They cannot bring themselves to oppose their nurse."
      turn: "{owner} is swaying with tiredness at the sickroom. The heroes could offer to take over the patients, and talk {owner} into a long sleep."
      at: the sickroom
      job: persuade
      won: The patients now owe their recovery to the heroes, and repay it at {stage}.
    only-salve:
      form: thing
      text: "{owner} has the only salve for a rash that torments {folk}. It is given out a day's worth at a time, to the cooperative."
      turn: The recipe is pasted inside the lid of the tub, at the sickroom. The heroes could get a look, and find that it is mostly lard.
      at: the sickroom
      job: reach
      won: "{folk} make their own salve by the bucket, and are thoroughly uncooperative at {stage}."
      tags: [disease]
    warm-kitchens:
      form: place
      text: "{owner} has cut off the heat at {home}, and keeps open house at the kitchens. To come in and get warm, {folk} need only sign something."
      turn: "{crew} are about to break up the confiscated stoves at the kitchens. The heroes could stop them, and carry the stoves back."
      at: the kitchens
      job: stop
      won: "{folk} stay warm in their own beds, and {owner} has only three signatures to show at {stage}."
    shining-pity:
      form: group
      text: "{owner} has brought in a radiant stranger who is all pity and no sense. The stranger keeps carrying {folk} off to safety, whatever they say."
      turn: Twenty of {folk} are tucked up at the guest quarters, too firmly to move. The heroes could get in, and tell the stranger how {crew} suffer.
      at: the guest quarters
      job: reach
      won: The stranger sweeps in at {stage} and starts rescuing {crew}, one under each arm.
    staged-rescue:
      form: event
      text: "{owner} has planned a small fire at {stage}, and a brave rescue of {judge} from it. {folk} will be found holding the fuel."
      turn: "{crew} are stowing oily rags at {stage} today. The heroes could run them off, and soak whatever they leave."
      at: "{stage}"
      job: stop
      won: "{owner} raises the alarm at {stage} and seizes {judge}, and then has to explain that there is no fire."
      tags: [fire]
    false-fever:
      form: mood
      text: "{owner} has pointed out, gravely, that {folk} are coming out in spots. They lie awake checking their tongues, and everyone else keeps well away."
      turn: The spots come from a new soap that {owner} handed out. The heroes could talk {judge} into trying it on one arm, at the sickroom.
      at: the sickroom
      job: persuade
      who: judge
      won: "{judge} has the same spots at {stage}, and knows whom to thank for them."
      tags: [disease]
  Quiet:
    not-at-home:
      form: trait
      text: "{owner} sees no callers from among {folk}, and answers no letters. Since they cannot show that they tried to settle things, {judge} thinks them hasty."
      turn: "{owner} would give a good deal to be left alone. The heroes could stay at {den}, chatting, until {owner} signs for the unread letters."
      at: "{den}"
      job: persuade
      won: The heroes have a receipt for sixty letters, and {judge} asks at {stage} why none was answered.
    silence-papers:
      form: thing
      text: "{owner} has a paper from each of {folk}, promising never to discuss {prize}. They thought that they were signing for blankets."
      turn: The papers are in a wooden chest at {den}, under the very blankets. The heroes could carry off both.
      at: "{den}"
      job: reach
      won: "{folk} are free to talk at {stage}, and have been saving it up."
    still-corner:
      form: place
      text: "{owner} lends {judge} a peaceful reading room to think in, where callers must whisper and wait. {folk} have been waiting for a week."
      turn: A deputation of {folk} has got as far as the reading room, and {crew} are silently bundling it out. The heroes could make a noise about it.
      at: the reading room
      job: stop
      won: "{judge} has had an hour with the deputation, and already knows its side of things at {stage}."
    soft-feet:
      form: group
      text: "{owner} employs someone who has never been heard coming. The loudest of {folk} keep waking to find a small paper knife on the pillow."
      turn: The visitor sleeps by day at the laundry, beside a pair of felt slippers. The heroes could creep in and sew a bell into each.
      at: the laundry
      job: reach
      won: A faint jingling at {stage} tells the heroes just where {owner}'s deadliest servant is.
    silent-hour:
      form: event
      text: "{owner} will speak first at {stage}, under a rule that any side which interrupts loses its turn. The speech has been written to make {second} interrupt."
      turn: "{second} has never let an insult pass. The heroes could talk {second} into sitting through the worst that they can think of, at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{second} hears the whole speech at {stage} in silence, and {owner} just sounds nasty."
    sealed-list:
      form: mood
      text: "{owner} has announced that one of {folk} will be made an example of, and has not said who. They have all been very good ever since."
      turn: "{crew} are making their nightly round at {home} with the sealed name, pausing by each bed. The heroes could stop them and break the seal."
      at: "{home}"
      job: stop
      won: "{folk} have seen that the page is blank, and are done with being good at {stage}."
  Rook:
    sees-ambush:
      form: trait
      text: "{owner} expects attack from every side, and so has guards on everything. {folk} cannot get near {judge} without being searched, and then searched again."
      turn: "{owner} will believe any warning. The heroes could bring word of a raid to be made at {den} just before {deadline}, and make it convincing."
      at: "{den}"
      job: persuade
      won: The best of {crew} are left standing guard at {den}, and are badly missed at {stage}.
    new-shields:
      form: thing
      text: "{owner} has fitted out {crew} with tall shields that lock together. Behind them, they can push {folk} anywhere at a walking pace."
      turn: The shields are racked at the guardpost, and each handle is held by one pin. The heroes could spend a quiet hour pulling pins.
      at: the guardpost
      job: reach
      won: "{crew} lock shields at {stage}, take one step, and are left holding the handles."
    safe-keeping:
      form: place
      text: "{owner} has five of {folk} in the lock-up, for their own protection. How long they need protecting depends on how the rest behave at {stage}."
      turn: "{crew} are about to move the five from the lock-up to somewhere deeper. The heroes could strike while the locks are open."
      at: the lock-up
      job: stop
      won: The five walk in at {stage}, and tell {judge} what the protection was like.
      tags: [confinement]
    old-sentinel:
      form: group
      text: "{owner} has posted an unsleeping sentinel on the only path by which {folk} can reach {judge}, and it has laid traps all round. It admits only those with the password."
      turn: "{owner} is bad at passwords, and has scratched this one on the sentinel's back. The heroes could pick their way through the traps at the sentinel's post, and read it."
      at: the sentinel's post
      job: reach
      won: "{folk} file past the sentinel with a polite word each, and are at {stage} before {crew} are ready."
    hold-the-front:
      form: event
      text: "{owner} means to have {crew} hold every place within earshot of {judge} at {stage}, and yield to nobody. {folk} will be a murmur at the back."
      turn: "{crew} are moving in early at {stage}, with bedding and a barricade. The heroes could get there first, and hold the front for {folk}."
      at: "{stage}"
      job: stop
      won: "{folk} have the front at {stage}, and {crew} must fight through all of them to reach anything."
    false-truce:
      form: mood
      text: "{owner} has handed out pillows at {home}, with word that nothing need be settled for ages. {folk} are resting for the first time in months, and preparing nothing."
      turn: "{second} knows better, but cannot bear to wake them. The heroes could talk {second} into sounding the alarm at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} are up in time, and arrive at {stage} both rested and ready."
  Sin:
    helps-self:
      form: trait
      text: "{owner} takes whatever appeals from {folk}, openly, and has never once been punished. They have concluded that complaining to {judge} is useless."
      turn: "{owner} has been eyeing a ring of {judge}'s. The heroes could suggest at {den} that even {owner} would never dare."
      at: "{den}"
      job: persuade
      won: "{owner} cannot resist wearing the ring at {stage}, and {judge} takes a sudden interest in complaints."
    black-book:
      form: thing
      text: "{owner} has a little book, said to be bound in something dreadful, that lists the vices of everyone near {judge}. All of them now advise against {folk}."
      turn: The book goes everywhere with {owner}, except into the bath. The heroes could get in at the baths today, and go through a heap of clothes.
      at: the baths
      job: reach
      won: "{judge}'s advisers have each been handed their own page, and give very different advice at {stage}."
    open-tab:
      form: place
      text: "{owner} runs a back room where anything can be ordered, and {folk} get endless credit there. Their steadiest people have not been home for days."
      turn: "{crew} are rolling in fresh barrels at the back room, enough to last past {deadline}. The heroes could see that the place runs dry."
      at: the back room
      job: stop
      won: The steadiest of {folk} are back in charge at {stage}, sore-headed and eager to make amends.
      tags: [addiction]
    envious-adviser:
      form: group
      text: "{owner} retains a schemer so eaten by envy that the sight of anyone's happiness suggests a way to spoil it. {folk} have been given to the schemer as a project."
      turn: The schemer has never learned what {crew} are paid. The heroes could find the pay list at {den}, and leave it on the schemer's pillow.
      at: "{den}"
      job: reach
      won: The schemer has a new project, and everything that {crew} attempt at {stage} goes mysteriously wrong.
    planted-loot:
      form: event
      text: "{owner} will have {judge}'s purse lifted at {stage}, and then call for {folk} to be searched. One of their coats is to have an extra pocket."
      turn: "{crew} are at the laundry, sewing the extra pocket into a borrowed coat. The heroes could interrupt, and sew it into one of theirs."
      at: the laundry
      job: stop
      won: The search that {owner} demands at {stage} finds the purse on one of {crew}.
    small-rewards:
      form: mood
      text: "{owner} pays {folk} for small betrayals of each other, and a little more for each one after. It has come to seem a normal way to get by."
      turn: "{second} has taken the money once, and is due to again tonight. The heroes could talk {second} into handing it back in front of everyone at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: At {stage}, {folk} file past {owner} and drop the money in a heap.
  Trial:
    never-declines:
      form: trait
      text: "{owner} turns every meeting with {folk} into a contest, and wins it. They have lost so often that they no longer expect anything else."
      turn: "{owner} has never refused a challenge or dropped out of one. The heroes could propose one at {den}, to see who can stay awake until {deadline}."
      at: "{den}"
      job: persuade
      won: "{owner} wins the contest, and is slow and stupid with tiredness at {stage}."
    new-weapons:
      form: thing
      text: "{owner} has a crate of new weapons, and has had it opened where {folk} could see. They have some kitchen knives."
      turn: "{crew} are gathering at the stores to have the weapons handed out. The heroes could break up the queue, and make off with the crate."
      at: the stores
      job: stop
      won: "{crew} have only their fists at {stage}, and {folk} have more of those."
    taken-pitch:
      form: place
      text: "{owner} has seized the games court that {folk} always played on, and hung their colours upside down there. They must pass it daily, with their heads low."
      turn: The colours hang from a greased pole at the games court. One of the heroes could climb it while the rest make a distraction.
      at: the games court
      job: reach
      won: "{folk} march in at {stage} behind their own colours, like a team that is winning."
    caged-killer:
      form: group
      text: "{owner} keeps a beast that kills whatever it meets, and parks its cage a little nearer to {folk} each day. The latch is not a good one."
      turn: The cage has got as far as the water tank. The heroes could creep up with a chain, and fasten it for good.
      at: the water tank
      job: reach
      won: "{crew} tug in vain at the cage at {stage}, and {folk} do not give an inch."
    champions:
      form: event
      text: "{owner} has demanded a bout between champions at {stage}, to show which side is in earnest. {second} has rashly accepted, and is going to be flattened."
      turn: "{second} is too proud to step aside. The heroes could prove their worth in a spar at {home}, and ask for the honour."
      at: "{home}"
      job: persuade
      who: second
      won: "{owner}'s champion has trained to fight {second}, and at {stage} meets one of the heroes instead."
    picking-fights:
      form: mood
      text: "{owner} has {crew} pick a fight with {folk} every day, and counts only the blows that are returned. {judge} is sent the total each evening."
      turn: "{crew} mean to start today's fight at the kitchens. The heroes could step in and take it on themselves, so that {folk} never lift a hand."
      at: the kitchens
      job: stop
      won: "{judge} has seen who starts the fights, and has {crew} kept well back at {stage}."
  Virtue:
    own-good:
      form: trait
      text: "{owner} is known for strict, untiring kindness, and says that losing {prize} will be good for {folk}. It is hard to argue with someone who brings soup."
      turn: "{owner} cannot refuse anything that is put as a duty. The heroes could argue at {den} that it is a duty to live one night as {folk} will."
      at: "{den}"
      job: persuade
      won: "{owner} is stiff and shaken at {stage}, and cannot quite say that it did any good."
    white-sash:
      form: thing
      text: "{owner} wears a blessed white sash that is said to stain if its wearer does wrong. It is spotless, and {judge} has noticed."
      turn: There are thirty such sashes, and the used ones go to the laundry. The heroes could get in and fetch the basket.
      at: the laundry
      job: reach
      won: The heroes can hang twenty-nine grubby sashes in a row at {stage}.
    holy-corner:
      form: place
      text: "{owner} has fenced in a shabby little shrine that {folk} hold holy. They believe that no promise counts unless made there, so they cannot swear to stand together."
      turn: "{folk} are going to the shrine tonight regardless, and {crew} mean to drive them off. The heroes could hold the gap until the last has sworn."
      at: the shrine
      job: stop
      won: "{folk} are under oath to each other, and not one of them breaks ranks at {stage}."
    lonely-horror:
      form: group
      text: "{owner} has a huge and hideous creature that rushes at {folk} on sight, and they always run. It only wants to be stroked."
      turn: The creature is kept alone at the lock-up, where it cries. The heroes could get in with a treat and a stiff brush.
      at: the lock-up
      job: reach
      won: The creature is loosed at {stage}, bounds up to the heroes, and will let nobody hurt its friends.
    one-pardon:
      form: event
      text: At {stage}, {owner} will offer shelter for life to the frailest of {folk}, if the rest give up on {prize}. They are too decent to refuse.
      turn: "{judge} could promise the frail a home whichever way things go. The heroes could bring {judge} to meet them at the sickroom, and ask."
      at: the sickroom
      job: persuade
      who: judge
      won: "{owner} makes the noble offer at {stage}, and {folk} decline it with a clear conscience."
    wedding-truce:
      form: mood
      text: "{owner} has encouraged a love match between one of {crew} and one of {folk}. Everyone is so moved that nobody will spoil it by mentioning {prize}."
      turn: The lovers are sick of being used and mean to elope tonight, but {crew} are waiting at the boundary. The heroes could clear the way.
      at: the boundary
      job: stop
      won: With no wedding to spoil, {folk} say at {stage} everything that they have been too nice to say.
      tags: [romance]
  Wyrd:
    ready-verdict:
      form: trait
      text: "{owner} hears out every small dispute hereabouts, and is usually right. So it carries weight that {owner} has found against {folk} over {prize}, unasked."
      turn: "{owner} takes pride in never prejudging a case. The heroes could put the same quarrel to {owner} at {den} with the names changed, and ask for a ruling."
      at: "{den}"
      job: persuade
      won: The heroes can read out a ruling at {stage} in which {owner} finds firmly for the other side.
    binding-order:
      form: thing
      text: "{owner} has a decree that binds anyone who is touched with it to stay at {home}. A third of {folk} have been touched so far."
      turn: "{crew} are taking the decree round at {home} to touch the rest. The heroes could wrest it away, and touch them back."
      at: "{home}"
      job: stop
      won: Either the decree binds {crew} too or it binds nobody, and {judge} lets all of {folk} appear at {stage}.
    petty-court:
      form: place
      text: "{owner} runs a little court at {den} for trifling offences. Most of {folk} have been summoned to it for the very hour when they are needed at {stage}."
      turn: The list of cases hangs behind the bench at {den}. The heroes could get in tonight, and change the year.
      at: "{den}"
      job: reach
      won: "{folk} are not due in the little court for a twelvemonth, and are all free to appear at {stage}."
    fortune-knitter:
      form: group
      text: "{owner} keeps a veiled fortune-teller who knots a cord for each of {folk}, and then sees to it that the fortune comes true. The cords all end at {deadline}."
      turn: The cords hang on a frame at the guest quarters. The heroes could slip in and tie a good long piece on to each.
      at: the guest quarters
      job: reach
      won: The fortune-teller hates to be wrong, and arranges one stroke of luck for {folk} at {stage}.
    form-of-words:
      form: event
      text: "{owner} has revived an old form of words that each side must recite at {stage} without a slip. {folk} have been given a copy with a line missing."
      turn: "{judge} knows the words by heart, but may not coach either side. The heroes could coax {judge} into reciting them at {stage}, purely for interest."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} are word perfect at {stage}, and {owner} is so startled as to stumble."
    three-signs:
      form: mood
      text: "{owner} has taught {folk} that three omens will seal their fate, by rules that never fail. Two have appeared, and they have all but given up."
      turn: The third omen is red water, and {crew} are carrying the dye to the water tank. The heroes could stop them, or change the colour.
      at: the water tank
      job: stop
      won: By {owner}'s own rules {folk} now cannot lose, and they behave accordingly at {stage}.
  Yonder:
    just-left:
      form: trait
      text: "{owner} has always just left, and carries off the only copy of the claim to {prize}. {folk} have worn themselves out trying to get a look at it."
      turn: "{owner} will pause at the boundary today, and would promise much to escape a heartfelt talk. The heroes could start one, and offer to stop for a loan of the claim."
      at: the boundary
      job: persuade
      won: "{folk} have had a night to study the claim, and know at {stage} just where it is weakest."
    only-line:
      form: thing
      text: "{owner} controls the only link by which messages leave this place. {folk} have sent for help nine times, and think that their friends do not care."
      turn: The nine messages are sitting in a tray at {den}. The heroes could get in and send them on, marked urgent.
      at: "{den}"
      job: reach
      won: Friends of {folk} arrive at {stage} from far off, travel-stained and furious.
    closed-way:
      form: place
      text: "{owner} has closed the crossing that {folk} must use to reach {judge}, for repairs. The long way round takes more than the older of {folk} have in them."
      turn: Nothing is wrong with the crossing, so {crew} are going there today to break something. The heroes could keep it in one piece.
      at: the crossing
      job: stop
      won: The elders of {folk} get a short walk, and bring their long memories to bear at {stage}.
    far-surveyors:
      form: group
      text: "{owner} has hired three visitors from very far away, whose instruments can find anything that {folk} hide. By their custom, they serve whoever last gave them a spoon."
      turn: The visitors are kept apart at the guest quarters, and fed on finger food. The heroes could get in with a spoon.
      at: the guest quarters
      job: reach
      won: The visitors bow to the heroes at {stage}, and point out everything that {crew} have up their sleeves.
    long-tour:
      form: event
      text: "{owner} is to escort {judge} on the day, and arrive at {stage} by a route that passes everything shabby about {folk}. It has been timed to the minute."
      turn: "{judge} dislikes being steered. The heroes could show {judge} the marked route at the lookout, and offer to lead the way themselves."
      at: the lookout
      job: persuade
      who: judge
      won: "{judge} arrives at {stage} having seen {folk} at their best, and is still eating something that they baked."
    sent-onward:
      form: mood
      text: "{owner} has sent {folk} from one distant official to the next, each of whom knows just who to ask. They have many stories, and are hardly ever home."
      turn: "{crew} are at the boundary, packing the next party of {folk} off on a month's journey. The heroes could halt the send-off, and unpack."
      at: the boundary
      job: stop
      won: For once none of {folk} is away on an errand, and they make a formidable crowd at {stage}.
  Zeal:
    one-subject:
      form: trait
      text: "{owner} thinks of nothing but winning {prize}, and works at it twenty hours a day. {folk} have other things to do, and cannot keep up."
      turn: "{owner} has room for only one passion at a time, and the last was collecting buttons. The heroes could turn up at {den} with a very rare button."
      at: "{den}"
      job: persuade
      won: "{owner} arrives at {stage} unprepared, and keeps staring at {judge}'s coat."
    morning-creed:
      form: thing
      text: "{owner} has written a rousing creed, which {crew} chant every morning. It leaves them tireless, and sure that {folk} are in the way of something glorious."
      turn: "{owner}'s own copy is at {den}, with notes in the margin such as \"the fools will love this\". The heroes could fetch it, and pass it round."
      at: "{den}"
      job: reach
      won: "{crew} mumble the creed at {stage}, and do no more than they are paid for."
    fast-ride:
      form: place
      text: "{owner} works from inside the fastest vehicle hereabouts. Wherever {folk} go to ask for support, {owner} has been there an hour before."
      turn: The vehicle stands at the loading place for a short while each day. The heroes could climb aboard, and remove something small and essential.
      at: the loading place
      job: reach
      won: "{folk} get to the waverers first for once, and have them alongside at {stage}."
    high-envoy:
      form: group
      text: A dazzling envoy has come with orders from far above, and {owner} is the only one allowed to interpret. It seems that the orders are all about {folk} giving way.
      turn: The envoy has been trying to meet {folk} for days, and {crew} keep steering the visit elsewhere. The heroes could block them at the guest quarters.
      at: the guest quarters
      job: stop
      won: The envoy gives the orders in person at {stage}, and they are only that everyone be treated fairly.
    first-there:
      form: event
      text: "{owner} has got it agreed that the last word at {stage} goes to whichever side's runner arrives first. {owner} has also chosen the course."
      turn: "{crew} are greasing the worst corner of the course, at the crossing. The heroes could chase them off, and move the grease to the other lane."
      at: the crossing
      job: stop
      won: The runner for {folk} comes in alone at {stage}, and the last word is theirs.
    word-of-honour:
      form: mood
      text: "{owner} asked {folk}, very earnestly, to promise that they would make no trouble. They did, and they meant it, and it is costing them everything."
      turn: "{second} gave the promise for them all, and is in agonies. The heroes could convince {second} at {home} that an honest protest is no breach of it."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} protest at {stage} with perfect manners, and {judge} finds them very hard to refuse."
