hold:
  Burden:
    keeps-everything:
      form: trait
      text: "{owner} has money to lend when nobody else has, and holds the tools of half of {folk} in pawn. They dare not give offence."
      turn: The tools earn nothing on a shelf. The heroes could bargain with {owner} at {den}, and offer a pledge of their own in exchange.
      at: "{den}"
      job: persuade
      won: "{folk} have their tools back, and will use them for whatever the heroes need at {stage}."
    great-deposit:
      form: thing
      text: "{owner} has a chest of money on show at {den}, to be shared among {crew} if {folk} lose. The prospect has made {crew} tireless."
      turn: The chest has a thin layer of money on top, and scrap beneath. The heroes could get to it at {den}, and tip it out where {crew} will see.
      at: "{den}"
      job: reach
      won: "{crew} know that there is no reward, and will take no risks at {stage}."
    only-stores:
      form: place
      text: "{owner} has a say in who gets food from the stores. Any of {folk} who make trouble are served last, and get less."
      turn: "{crew} are hauling a week's food away from the stores, though {folk} have paid for it. The heroes could halt the load and share it out."
      at: the stores
      job: stop
      won: "{folk} have food put by, and can afford to stand with the heroes at {stage}."
    collecting-machine:
      form: group
      text: "{owner} has bought up the small debts of {folk}, and employs a team of collectors. They call on whoever last spoke up, and leave with the bedding."
      turn: The collectors work from one list, kept at {den}, and never question it. The heroes could get in and replace it with the names of {crew}.
      at: "{den}"
      job: reach
      won: "{folk} are left in peace, and several of {crew} are too busy with collectors to appear at {stage}."
    double-pay:
      form: event
      text: "{owner} is offering {folk} a day's work at triple pay. It falls just when they are needed at {stage}, and few can afford to refuse."
      turn: "{second} has a little put by, enough to match the offer once. The heroes could argue at {home} that this is the day to spend it."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} turn the work down, and every one of them is on hand at {stage}."
    falling-price:
      form: mood
      text: "{owner} will pay any of {folk} who drop the quarrel, and lowers the price daily. Everyone is watching to see who will sell first."
      turn: "{crew} are setting up a pay table at {home}, and a queue is forming. The heroes could shut it down before the first sale."
      at: "{home}"
      job: stop
      won: None of {folk} has sold out, and they trust each other when things turn rough at {stage}.
  Enigma:
    knowing-smile:
      form: trait
      text: "{owner} is thought to know something shameful about each of {folk}, and has never denied it. Each can think of something, and keeps quiet."
      turn: It is all bluff. The heroes could draw {owner} into boasting at {den}, and press for a single fact while one of {folk} listens.
      at: "{den}"
      job: persuade
      won: Word spreads that {owner} has nothing on them, and {folk} are not afraid to be noticed at {stage}.
    trick-box:
      form: thing
      text: "{owner} provided the box in which {folk} leave their messages for {judge}. It always opens empty, so {judge} thinks that they have nothing to say."
      turn: The box stands at {stage}, watched by {crew}, and is heavier than it should be. A few minutes alone with it would reveal the false bottom.
      at: "{stage}"
      job: reach
      won: "{judge} sits up reading the lost messages, and has hard questions ready at {stage}."
    listening-hole:
      form: place
      text: "{owner} knows of a hiding place at {home} from which every word can be heard. Whatever {folk} decide at night, {crew} are ready for by morning."
      turn: Two of {crew} will creep into the hiding place at {home} tonight. The heroes could catch them, and make them take back a false report.
      at: "{home}"
      job: stop
      won: "{crew} come to {stage} prepared for the wrong thing."
    thing-glimpsed:
      form: group
      text: "{owner} has watchers whom nobody has ever seen clearly. {folk} glimpse a pale hood wherever they go, and no longer dare to meet the heroes openly."
      turn: The watchers are three of {crew}, who change out of their hoods at the guard post. The heroes could get close enough to learn their faces.
      at: the guard post
      job: reach
      won: "{folk} know whom to avoid, and can bring the heroes anything at {stage} unobserved."
    missing-speaker:
      form: event
      text: "{owner} has arranged for the most trusted elder of {folk} to be called away on the day, and kept away. The rest will be lost without that steady voice."
      turn: "{crew} are coming to {home} to fetch the elder early. The heroes could hold them off until the elder is hidden."
      at: "{home}"
      job: stop
      won: The elder appears at {stage} after all, and keeps {folk} steady.
    five-stories:
      form: mood
      text: "{owner} has let slip that one of {folk} is an informer, with a different clue for each listener. Now all of them are holding something back."
      turn: "{second} has been collecting the clues, and is about to accuse a friend. The heroes could show {second} at {home} that no one person fits them all."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} trust each other again, and act together at {stage}."
  Inertia:
    never-in:
      form: trait
      text: "{owner} knows how to make any business take a week. Every request that {folk} send to {judge} is still waiting on some small point."
      turn: "{judge} does not know that anything is waiting. The heroes could go to {stage}, and press for the whole pile to be dealt with today."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} get everything that they asked for, and are properly prepared at {stage}."
    antique-timer:
      form: thing
      text: "{owner} looks after the old timepiece that everyone here goes by. It is being put back a little each night, so that {folk} will reach {stage} too late."
      turn: The timepiece is locked in its case at {den}. The heroes could get at it, and set it right without telling {crew}.
      at: "{den}"
      job: reach
      won: "{folk} are at {stage} in good time, and half of {crew} are not."
    founders-wall:
      form: place
      text: "{owner} has charge of the old memorial, which records all that {folk} have done for others. It is kept covered, and people have forgotten."
      turn: "{crew} are about to grind the memorial smooth, and call it cleaning. The heroes could stop them, and pull off the covers."
      at: the memorial
      job: stop
      won: "{judge} has read the memorial, and comes to {stage} knowing what {folk} are owed."
    slow-server:
      form: group
      text: "{owner} employs a grey old messenger who never hurries and cannot be shaken off. One by one, {folk} are being served with orders to keep away from {stage}."
      turn: An order counts only once it is delivered. The heroes could find the pile at {den}, and give the top order an address that does not exist.
      at: "{den}"
      job: reach
      won: The messenger is still looking when {folk} assemble at {stage}, most of them never served.
    endless-list:
      form: event
      text: "{owner} has arranged for {crew} to check each of {folk} against a list before letting them near {stage}. It will take until everything is over."
      turn: "{judge} agreed to the check, thinking that it would be quick. The heroes could go through it step by step at {stage}, until {judge} calls it off."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} walk straight in at {stage}, and nobody checks what the heroes are carrying."
    always-lost:
      form: mood
      text: "{owner} has reminded {folk} of every time that people like them fought and lost. They have stopped expecting anything else."
      turn: One very old neighbour remembers winning, by linking arms and refusing to move. The heroes could stop {crew}, who are coming to {home} to take that neighbour away.
      at: "{home}"
      job: stop
      won: "{folk} have heard how it was done last time, and come to {stage} eager to try."
  Jeer:
    cruel-mimic:
      form: trait
      text: "{owner} is a good mimic, and plays {underdog} as a whining beggar. People now smirk at whatever the real {underdog} says."
      turn: "{owner} also mimics {judge}, in private. The heroes could coax out a performance at {stage}, just as {judge} comes within earshot."
      at: "{stage}"
      job: persuade
      won: Nobody dares laugh with {owner} at {stage}, and {underdog} is taken seriously.
    trick-chair:
      form: thing
      text: "{owner} has a stack of cruel cartoons of {folk}, and {crew} put up a fresh one daily. Anyone who takes their side appears in the next one."
      turn: The rest of the stack is at {den}, with some private cartoons that mock {crew}. The heroes could steal those, and put them up.
      at: "{den}"
      job: reach
      won: The cartoons stop, and {crew} come to {stage} in no mood to do {owner} any favours.
    free-show:
      form: place
      text: "{owner} has the use of the only good meeting place. Whenever {folk} want it, {crew} are holding a noisy party there."
      turn: "{folk} have called one last meeting, and {crew} are carrying drink to the meeting place already. The heroes could keep them out for an hour."
      at: the meeting place
      job: stop
      won: "{folk} have met and agreed on a plan, and each has a job to do at {stage}."
    dummy-double:
      form: group
      text: "{owner} pays a few rowdies to go about dressed as {folk}, insulting people. {folk} get the blame, and are running out of friends."
      turn: The rowdies change their clothes at {den}. The heroes could get in and carry off the costumes, to show to everyone who was insulted.
      at: "{den}"
      job: reach
      won: The offended friends come back, and stand with {folk} at {stage}.
    mock-procession:
      form: event
      text: "{owner} is getting up a mock procession for the day, with {crew} playing {folk} as greedy fools. Nobody who sees it will take their side seriously."
      turn: "{crew} are holding the dress rehearsal at {den}. The heroes could break it up, and make off with the masks."
      at: "{den}"
      job: stop
      won: There is no procession, and {folk} arrive at {stage} with their dignity.
    silly-name:
      form: mood
      text: "{owner} calls {folk} \"the bleaters\", and it has caught on. They are so sick of being bleated at that they hardly show their faces."
      turn: The name would lose its sting if {second} took it up. The heroes could talk {second} into answering to it proudly at {home}.
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} use a bleat as their rallying cry at {stage}, and all come running when the heroes give it."
  Miasma:
    sticky-fingers:
      form: trait
      text: "{owner} knows that most of {folk} have bought cheap stolen goods from {crew}. None of them now wants anything looked into."
      turn: The goods come to very little, all told. The heroes could go to {judge} at {stage}, and ask for a pardon for all who own up.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{owner} has no hold over {folk}, and they back the heroes loudly at {stage}."
    leaking-jar:
      form: thing
      text: "{owner} has a cask of something whose fumes can empty any place in a minute. {crew} will open it at {stage} if things go badly for them."
      turn: The cask has begun to leak at {den}, and {crew} are coughing. The heroes could convince {owner} that it is too dangerous to keep, and offer to remove it.
      at: "{den}"
      job: persuade
      won: "{crew} have no way to clear {stage}, and the heroes can finish what they start."
    turned-drains:
      form: place
      text: "{owner} controls the drains, and has let them back up at {home}. {folk} spend all day shovelling filth, and are starting to sicken."
      turn: "{crew} have jammed the drains and posted a guard. The heroes could slip past, wade in waist-deep and clear the blockage."
      at: the drains
      job: reach
      won: "{folk} are clean and well at {stage}, and several of {crew} are kept away by a flood at {den}."
    fattened-rats:
      form: group
      text: "{owner} pays a rat-catcher to release live rats at {home}. {folk} are losing their food, and being blamed for the filth."
      turn: "{crew} are bringing the next crate of rats to {home} tonight. The heroes could stop the delivery, and keep the crate."
      at: "{home}"
      job: stop
      won: "{folk} are fed, and the heroes have a crate of rats to open at {stage} when they need a diversion."
      tags: [rats]
    spoiled-supper:
      form: event
      text: "{owner} is sending {folk} a meal on the day, as a peace offering. {crew} have doctored it, and whoever eats will be too ill to stand at {stage}."
      turn: Two pots stand ready at the kitchens, one for {folk} and one for {crew}. The heroes could get in and swap the labels.
      at: the kitchens
      job: reach
      won: One by one, {crew} turn pale at {stage} and hurry away.
    creeping-stain:
      form: mood
      text: "{owner} says that a black stain at {home} is a bad sign, and it spreads a little each night. {folk} have begun to talk of giving up."
      turn: The stain grows because {crew} come by night with a bucket of mould. The heroes could lie in wait at {home}.
      at: "{home}"
      job: stop
      won: "{folk} scrub the stain away, and turn up at {stage} indignant, carrying the bucket."
  Nature:
    peacemaker:
      form: trait
      text: "{owner} is good at soothing people, and has talked each of {folk} out of complaining. {judge} has heard so little that the harm seems small."
      turn: "{owner} promised to pass all their worries on. The heroes could call at {den} with a list, and insist that the promise be kept."
      at: "{den}"
      job: persuade
      won: "{judge} comes to {stage} with a long list of what {folk} have suffered, signed by {owner}."
    seed-stock:
      form: thing
      text: "{owner} holds the last seedlings of a plant that {folk} grow for medicine. The seedlings will be returned only if nobody gives trouble."
      turn: The seedlings stand in trays at {den}, and would fit under a few coats. The heroes could bring them out while some are still green.
      at: "{den}"
      job: reach
      won: "{owner} has nothing left to bargain with, and each of {folk} wears a green leaf at {stage}."
    kitchen-garden:
      form: place
      text: "{owner} has laid claim to the garden that feeds {folk} in lean times. They may pick from it for as long as they keep quiet."
      turn: Somebody has spoken up, so {crew} are going to the garden to uproot the lot. The heroes could hold them off while {folk} get the crop in.
      at: the garden
      job: stop
      won: "{folk} have the crop safe, and need not keep quiet at {stage}."
    tame-blaze:
      form: group
      text: "{owner} has a gang burning rubbish beside {home}, and the fire is a little nearer each day. {folk} dare not leave the place unwatched."
      turn: The gang keep their fuel at the stores, guarded by {crew}. The heroes could get in and spoil the lot.
      at: the stores
      job: reach
      won: "{folk} need post no fire watch at {home}, and can all be at {stage}."
      tags: [fire]
    living-test:
      form: event
      text: "{owner} means to have some penned animals stampeded near {stage} on the day. {folk} will be scattered, and blamed for the damage."
      turn: "{second} could quiet the animals, but will not leave {folk} unguarded. The heroes could talk {second} into going, and take over the watch at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: The animals will not budge for {crew}, and {folk} hold their ground at {stage}.
    smell-of-roast:
      form: mood
      text: "{owner} has plenty to eat while {folk} go short, and has it cooked where they can smell it. They can think of nothing but their stomachs."
      turn: "{crew} are setting up a table at {home}, with a hot plateful for anyone who gives in. The heroes could chase them off, and serve everyone."
      at: "{home}"
      job: stop
      won: "{folk} are warm and full at {stage}, and cannot be bought with a dinner."
  Orthodox:
    never-wrong:
      form: trait
      text: "{owner} knows the local rules better than anyone. {judge} always asks, and is told only the rules that suit {owner}."
      turn: "{owner} would hate to be caught in an error. The heroes could misquote the rules at {den}, and be corrected until they have heard them all."
      at: "{den}"
      job: persuade
      won: The heroes have learned that {folk} may demand to have any object examined at {stage}, and {owner} cannot deny it.
    book-of-customs:
      form: thing
      text: "{owner} has the only copy of the old book of customs, and quotes it against {folk} at every turn. Nobody else is allowed to look."
      turn: The book lies at {den}, with six pages pasted together. The heroes could get in, steam them apart and read them.
      at: "{den}"
      job: reach
      won: The hidden pages say that any visitor may speak for {folk}, so nobody can silence the heroes at {stage}.
    record-room:
      form: place
      text: "{owner} has charge of the archive, where the papers of {folk} keep going missing. {crew} can turn away anyone who has no papers."
      turn: "{crew} are clearing the last shelf at the archive into sacks. The heroes could stop the sacks from leaving."
      at: the archive
      job: stop
      won: "{folk} have their papers, and nobody can keep them from {stage}."
    petty-inspector:
      form: group
      text: "{owner} has befriended an inspector, who fines {folk} for something every day. Anyone with a fine unpaid can be seized by {crew} on sight."
      turn: The inspector's licence has expired, and {crew} keep it hidden at the guard post. The heroes could get in and take it.
      at: the guard post
      job: reach
      won: Every fine is void, and {crew} have no excuse to lay hands on {folk} at {stage}.
    examination:
      form: event
      text: "{owner} has arranged for the accounts of {folk} to be inspected just before {deadline}. The figures are honest but muddled, and {judge} will hear that they are crooked."
      turn: "{second} could explain every entry, but resents being asked. The heroes could talk {second} into a night of tidying the accounts at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: The accounts are faultless, and {judge} takes {folk} for honest people at {stage}.
    sober-report:
      form: mood
      text: "{owner} issues calm daily reports that explain, with figures, why {folk} are bound to lose. Sensible people have stopped helping them."
      turn: "{crew} are about to post the last report at {stage}, with the outcome already in it. The heroes could seize the bundle, and take it to {judge}."
      at: "{stage}"
      job: stop
      won: "{judge} resents being taken for granted, and gives the heroes every chance at {stage}."
  Quiet:
    not-at-home:
      form: trait
      text: "{owner} can keep silent under any provocation, and has answered none of the letters from {folk}. {judge} thinks that they never tried to make peace."
      turn: "{owner} has work to do, and wants the heroes gone. They could stay at {den}, chatting, until they are given a receipt for the letters."
      at: "{den}"
      job: persuade
      won: "{judge} has seen the receipt, and comes to {stage} knowing which side tried to be reasonable."
    silence-papers:
      form: thing
      text: "{owner} has a paper from each of {folk}, promising never to speak of the quarrel. They thought that they were signing for blankets."
      turn: The papers are in one box at {den}, and there are no copies. The heroes could carry it off.
      at: "{den}"
      job: reach
      won: "{folk} are free to talk at {stage}, and have a great deal to say."
    still-corner:
      form: place
      text: "{owner} has found {judge} a quiet spot to work in, and {crew} keep all callers away. Only {owner} now gets a word in."
      turn: Three of {folk} have got as far as the quiet spot, and {crew} are bundling them off. The heroes could step in, loudly enough for {judge} to hear.
      at: the quiet spot
      job: stop
      won: "{judge} has had an hour with {folk}, and comes to {stage} knowing their side of things."
    soft-feet:
      form: group
      text: "{owner} employs someone who has never been heard coming. The loudest of {folk} keep waking to find a warning on the pillow, and are loud no longer."
      turn: The night visitor sleeps by day at {den}, beside a pair of felt slippers. The heroes could creep in, and leave a warning of their own.
      at: "{den}"
      job: reach
      won: The night visitor takes the hint and quits, and {folk} find their voices again at {stage}.
    silent-hour:
      form: event
      text: "{owner} has got {judge} to agree that whoever starts trouble at {stage} will be sent away. {crew} mean to call {second} a traitor until a blow is struck."
      turn: The insult will work only if it comes as a shock. The heroes could talk {second} into practising at {home}, by sitting calmly through their worst abuse.
      at: "{home}"
      job: persuade
      who: second
      won: "{second} hears the insult at {stage} in silence, and it is two of {crew} who are sent away."
    sealed-list:
      form: mood
      text: "{owner} has a sealed list of those among {folk} who will be punished afterwards, and says that there is room for more. Nobody has dared to protest since."
      turn: "{crew} are making their nightly round at {home}, with the list on show. The heroes could stop them and break the seal."
      at: "{home}"
      job: stop
      won: "{folk} have seen that the list is blank, and protest as loudly as they like at {stage}."
  Rook:
    sees-ambush:
      form: trait
      text: "{owner} has a good eye for weak spots, and has {crew} guarding every one. {folk} cannot get near {stage} without being stopped and searched."
      turn: "{owner} cannot afford to ignore a warning. The heroes could call at {den} with a convincing tale that it will be raided on the day."
      at: "{den}"
      job: persuade
      won: The best of {crew} are left standing guard at {den}, and are badly missed at {stage}.
    new-shields:
      form: thing
      text: "{owner} has fitted out {crew} with tall shields that lock together. Behind them, they can push {folk} anywhere at a walking pace."
      turn: The shields are racked at the guard post, and each handle is held by one pin. The heroes could slip past {crew}, and spend a quiet hour pulling pins.
      at: the guard post
      job: reach
      won: "{crew} lock shields at {stage}, take one step, and are left holding the handles."
    safe-keeping:
      form: place
      text: "{owner} is keeping five of {folk} at {den}, for their own protection. How long they need protecting depends on how the rest behave at {stage}."
      turn: "{crew} are about to move the five from {den} to somewhere harder to find. The heroes could strike while they are in the open."
      at: "{den}"
      job: stop
      won: The five are back with their friends, and {folk} have no reason to hold back at {stage}.
      tags: [confinement]
    old-sentinel:
      form: group
      text: "{owner} has posted some old soldiers on the way to {stage}. They cannot be bribed and admit nobody without the password, which {folk} have not been told."
      turn: The password for the day is written up at the guard post, since {crew} keep forgetting it. The heroes could get in and read it.
      at: the guard post
      job: reach
      won: "{folk} file past the old soldiers with a polite word each, and are at {stage} before {crew} are ready."
    hold-the-front:
      form: event
      text: "{owner} means to have {crew} form a ring round {judge} at {stage}, for safety. Nobody from the other side will get near enough to be heard."
      turn: "{crew} are moving in early at {stage}, with bedding and a barricade. The heroes could turn them out, and hold the ground for {folk}."
      at: "{stage}"
      job: stop
      won: "{folk} hold the ground nearest to {judge} at {stage}, and can let the heroes through."
    false-truce:
      form: mood
      text: "{owner} has sent {folk} friendly word that it will all be settled kindly. They are so glad to believe it that they are preparing nothing."
      turn: "{second} knows that it is a trick, but hates to take their hope away. The heroes could talk {second} into saying so at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} are warned in time, and arrive at {stage} both rested and ready."
  Virtue:
    own-good:
      form: trait
      text: "{owner} has a name for good works, and says that giving way would be best for {folk} themselves. From such a person, {judge} is inclined to believe it."
      turn: That good name makes some requests hard to refuse. The heroes could ask {owner} at {den} to spend one night living as {folk} do, with {judge} invited too.
      at: "{den}"
      job: persuade
      won: "{judge} has seen how {folk} live, and comes to {stage} sure that losing would do them no good."
    white-sash:
      form: thing
      text: "{owner} has a peacekeeper's white sash for each of {crew}. Whoever resists a wearer is in the wrong at once, so {folk} can only give way."
      turn: The sashes have gone to be washed for the day, and are drying at {den}. The heroes could get in and fetch the basket.
      at: "{den}"
      job: reach
      won: "{crew} have no special standing at {stage}, and can be resisted like anyone else."
    holy-corner:
      form: place
      text: "{owner} has closed off the small shrine where {folk} make their solemn promises. They have not been able to swear to stand together, and each doubts the rest."
      turn: "{folk} are going to the shrine tonight regardless, and {crew} mean to drive them off. The heroes could hold {crew} back until everyone has sworn."
      at: the shrine
      job: stop
      won: "{folk} are under oath to each other, and not one of them breaks ranks at {stage}."
    lonely-horror:
      form: group
      text: "{owner} keeps a huge, scarred watchdog that {crew} loose on {folk}, who always run. Nobody has ever been kind to it."
      turn: The dog is chained up alone at {den}, where it howls. The heroes could get in with some meat and a stiff brush.
      at: "{den}"
      job: reach
      won: "{crew} loose the dog at {stage}, and it bounds up to the heroes and will let nobody hurt them."
    one-pardon:
      form: event
      text: On the day, {owner} will offer care for life to the frailest of {folk}, if the rest give in. They are too decent to refuse.
      turn: "{judge} could promise that the frail will be cared for, whichever way things go. The heroes could bring {judge} to meet them at {home}, and ask."
      at: "{home}"
      job: persuade
      who: judge
      won: "{owner} makes the noble offer at {stage}, and {folk} decline it with a clear conscience."
    wedding-truce:
      form: mood
      text: "{owner} can allow or forbid a marriage between one of {crew} and one of {folk}. The couple are so well liked that nobody will risk giving offence."
      turn: The couple are sick of being used, and mean to marry at {home} tonight. The heroes could keep {crew} out until it is done.
      at: "{home}"
      job: stop
      won: "The couple are married, and some of {crew} will not lift a hand against their in-laws among {folk} at {stage}."
      tags: [romance]
  Wyrd:
    ready-verdict:
      form: trait
      text: "{owner} has a name for calling disputes correctly, and has said that {folk} are in the wrong. People repeat it as if {judge} had spoken."
      turn: The heroes could describe this same quarrel to {owner} at {den}, with the names changed, and coax out a written opinion.
      at: "{den}"
      job: persuade
      won: The heroes can show {judge} an opinion at {stage} in which {owner} finds firmly for people just like {folk}.
    binding-order:
      form: thing
      text: "{owner} has dug up an old order that would confine {folk} to {home}. It takes effect once it has been read out to them."
      turn: "{crew} are on their way to {home} with the only copy. The heroes could get it away from them before the last line is read."
      at: "{home}"
      job: stop
      won: The order was never read, and {folk} are free to come to {stage}.
    petty-court:
      form: place
      text: "{owner} handles small complaints at {den}, and can summon anyone to answer one. Most of {folk} are to be called for the hour when they are needed at {stage}."
      turn: The summonses are waiting at {den} to be sent out. The heroes could get in tonight, and change the date.
      at: "{den}"
      job: reach
      won: "{folk} are not due at {den} for a year, and are all free to be at {stage}."
    fortune-knitter:
      form: group
      text: "{owner} pays a fortune-teller whom many of {folk} consult. Every reading warns them to stay away from {stage}."
      turn: The fortune-teller collects a note of what to foresee from {den} each morning. The heroes could get in first, and leave a different note.
      at: "{den}"
      job: reach
      won: "{folk} are promised a lucky day, and take every chance that offers at {stage}."
    form-of-words:
      form: event
      text: "{owner} has found an old rule by which {folk} must give formal notice before {deadline}, or be counted as giving in. They do not know the required wording."
      turn: "{judge} knows the wording, but does not like to help either side. The heroes could argue at {stage} that both sides have a right to know the rules."
      at: "{stage}"
      job: persuade
      who: judge
      won: The notice is word perfect, and {owner} has one trick fewer at {stage}.
    three-signs:
      form: mood
      text: "{folk} have a saying that sour bread, a cracked cup and red water mean ruin. {owner} has quietly arranged the first two, and hope is nearly gone."
      turn: "{crew} are carrying red dye to the water supply now. The heroes could catch them with it."
      at: the water supply
      job: stop
      won: "{folk} know that the signs were faked, and nothing that {crew} do at {stage} can scare them."
  Yonder:
    just-left:
      form: trait
      text: "{owner} has travelled, and claims to have seen this same trouble elsewhere, always caused by people like {folk}. Nobody here can say otherwise."
      turn: "{owner} only passed through, and had the tale from a stranger. The heroes could ask for names and dates at {stage}, with {judge} listening, until this is admitted."
      at: "{stage}"
      job: persuade
      won: "{judge} sets the traveller's tales aside, and looks at {folk} with an open mind at {stage}."
    only-line:
      form: thing
      text: Every outgoing message passes through the hands of {owner}. {folk} have sent for help five times, and think that their friends do not care.
      turn: The five messages are still at {den}. The heroes could get in, and send them on in the name of {owner}.
      at: "{den}"
      job: reach
      won: Help arrives for {folk} at {stage}, late and furious.
    closed-way:
      form: place
      text: "{owner} has closed the crossing between {home} and {stage}, for repairs. The long way round is too much for half of {folk}."
      turn: Nothing is wrong with the crossing, so {crew} are going there today to break something. The heroes could keep it in one piece.
      at: the crossing
      job: stop
      won: "{folk} have a short, safe way to {stage}, and so do the heroes."
    far-surveyors:
      form: group
      text: "{owner} has hired three searchers from far away, who can find anything that {folk} hide. They speak little of the language, and think that they are hunting bandits."
      turn: "{crew} keep the searchers out of sight at {den}. The heroes could get in to them, and explain with drawings who {folk} really are."
      at: "{den}"
      job: reach
      won: The searchers change sides, and point out everything that {crew} have hidden at {stage}.
    long-tour:
      form: event
      text: "{owner} is to escort {judge} to {stage} on the day. The route has been chosen to show {folk} at their worst, with {crew} posted along it to complain."
      turn: "{judge} does not know that the route was picked for a purpose. The heroes could explain this at {stage}, and offer to be the escort themselves."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{judge} arrives at {stage} beside the heroes, having heard their side all the way."
    sent-onward:
      form: mood
      text: "{owner} keeps sending {folk} to ask for help in places where there is none. They are footsore and scattered, and tired of hoping."
      turn: "{crew} are at {home}, hurrying the ablest of {folk} off on an errand that will last past {deadline}. The heroes could halt the send-off."
      at: "{home}"
      job: stop
      won: For once none of {folk} is away, and they outnumber {crew} at {stage}.
