hold:
  Awe:
    golden-voice:
      form: trait
      text: "{owner} is a fine speaker, and tells anyone who will listen that {lie}. Nobody on the other side can put a case half so well."
      turn: "{owner} wants practice against people who answer back. The heroes could offer themselves at {den}, and draw out every argument in advance."
      at: "{den}"
      job: persuade
      won: The heroes have an answer ready for all that {owner} says at {stage}.
    founders-hand:
      form: thing
      text: "{owner} has come by the staff of an old leader whom {folk} revere. Few of them can bring themselves to defy the person who holds it."
      turn: The staff is locked up at {den} between outings. The heroes could carry it off, and put it in the hands of {second}.
      at: "{den}"
      job: reach
      won: "{second} raises the staff at {stage}, and {folk} close ranks behind it."
    roped-memorial:
      form: place
      text: "{owner} has charge of the memorial where {folk} mourn their dead, and {crew} admit only those who promise to make no trouble. More promise every day."
      turn: The oldest of {folk} is going to the memorial today, and will promise nothing. The heroes could stop {crew} from barring the way.
      at: the memorial
      job: stop
      won: The rest of {folk} follow their eldest in, and stand at {stage} owing no promises to anyone.
      tags: [bereavement]
    night-weeping:
      form: group
      text: "{owner} has hired mourners to wail all night within earshot of {home}, as if for people already dead. {folk} are sleepless, and their nerve is going."
      turn: The mourners rest at {den} by day, and have not been paid. The heroes could slip in to them, and buy a few nights of silence.
      at: "{den}"
      job: reach
      won: "{folk} sleep at last, and turn out at {stage} like people who expect to win."
    dark-vigil:
      form: event
      text: "{owner} means to have {crew} line the way to {stage} on the day, masked and silent. Few of {folk} will dare to walk between them."
      turn: "{second} knows most of {crew} by their boots, but fears to say so. The heroes could talk {second} into naming them all at {home}, for everyone to learn."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} greet each mask by name at {stage}, and it is {crew} who lose their nerve."
    long-farewell:
      form: mood
      text: "{owner} speaks of the quarrel as over, and offers {folk} such sympathy that they have begun to believe it. They are grieving when they should be fighting."
      turn: "{crew} are coming to {home} with parting gifts, and a paper for the losers to sign. The heroes could turn them back before anyone accepts."
      at: "{home}"
      job: stop
      won: "{folk} arrive at {stage} dry-eyed, and rather annoyed at having been mourned."
  Craft:
    flawless-plan:
      form: trait
      text: "{owner} plans well, and has given each of {crew} a post and a task for the day at {stage}. {folk} have no plan at all."
      turn: "{owner} wants the plan tested for flaws. The heroes could offer an outsider's eye at {den}, and argue for a change that leaves a gap."
      at: "{den}"
      job: persuade
      won: There is a gap among {crew} at {stage}, and the heroes know where.
    only-tool:
      form: thing
      text: "{owner} has the only tool that can mend the equipment of {folk}. Things keep breaking, and only those who behave may borrow it."
      turn: The tool hangs at the workshop, watched by {crew}, with its drawings beside it. The heroes could take the drawings, and let {folk} make their own.
      at: the workshop
      job: reach
      won: "{folk} need no more favours from {owner}, and can take the heroes' side openly at {stage}."
    busy-workshop:
      form: place
      text: "{owner} has the workshop turning out barriers day and night, to pen {folk} in at {stage}. The hammering is wearing down their nerve."
      turn: "{crew} are bringing the last load of metal to the workshop. The heroes could see that it never reaches the benches."
      at: the workshop
      job: stop
      won: The barriers at {stage} are half finished, and {folk} simply step over them.
    little-unpickers:
      form: group
      text: "{owner} pays a few skilled hands to spoil things quietly. Whatever {folk} make ready by day has come apart by morning."
      turn: The wreckers leave their kit at the workshop, marked with their names and watched by {crew}. The heroes could take it, and name a price for its return.
      at: the workshop
      job: reach
      won: The wreckers change sides for a night, and the gear that {crew} bring to {stage} falls apart in their hands.
    test-piece:
      form: event
      text: "{owner} has given {folk} a rack of lamps to mend, so that {judge} can see how careful they are. The test is meant to go wrong."
      turn: "{crew} are coming to {home} tonight to tamper with the mended lamps. The heroes could keep them away from the rack."
      at: "{home}"
      job: stop
      won: Every lamp lights, and {judge} comes to {stage} thinking well of {folk}.
    rival-banners:
      form: mood
      text: "{owner} has let it be known that one skilled worker among {folk} will be well looked after, whatever happens. Their best people are now rivals, and will share nothing."
      turn: The rivals would all listen to {second}, who has kept out of it. The heroes could persuade {second} to set them one job together at {home}.
      at: "{home}"
      job: persuade
      who: second
      won: The best hands among {folk} work as a team at {stage}, and can rig whatever the heroes ask for.
  Dominion:
    saving-face:
      form: trait
      text: "{owner} has the knack of command, and can turn out every one of {crew} at a word. Each small dispute with {folk} ends in a show of force."
      turn: So many guards make {owner} look frightened. The heroes could say so at {den}, in front of {crew}, and press for a promise to bring fewer.
      at: "{den}"
      job: persuade
      won: To prove a point, {owner} leaves half of {crew} behind, and the rest are thinly spread at {stage}.
    supper-club:
      form: thing
      text: "{owner} carries a letter of support from a powerful society, and shows it often. Even {judge} is wary of offending such people."
      turn: The letter has a second page, which says that the society takes no side in quarrels. The heroes could fetch it from among the papers at {den}.
      at: "{den}"
      job: reach
      won: "{judge} has read both pages, and feels free to go against {owner} at {stage}."
    packed-in:
      form: place
      text: "{owner} has had some of {crew} lodged at {home}, to keep order. They hear every plan that {folk} make."
      turn: "{crew} are bringing six more lodgers to {home} today. The heroes could block the move, and send the rest out after them."
      at: "{home}"
      job: stop
      won: "{folk} can plan in private at last, and what they do at {stage} takes {owner} by surprise."
    hired-swarm:
      form: group
      text: "{owner} has a swarm of idlers on small pay. They jostle and jeer wherever more than five of {folk} gather, until the meeting breaks up."
      turn: The idlers are paid nightly from a box at {den}, and will not work on trust. The heroes could make off with the box.
      at: "{den}"
      job: reach
      won: The idlers stay away from {stage}, and {folk} can gather there in their full numbers.
    show-of-hands:
      form: event
      text: "{owner} means to pack {stage} with paid supporters on the day. {judge} will think that nobody is on the side of {folk}."
      turn: "{crew} are at {stage} now, drilling the supporters to cheer on a signal. The heroes could chase {crew} off, and take over the rehearsal."
      at: "{stage}"
      job: stop
      won: The supporters whom {owner} paid for cheer or fall silent at {stage} on a sign from the heroes.
    two-promises:
      form: mood
      text: "{owner} has privately promised several of {folk} that they alone will be looked after. Each has grown oddly polite and unhelpful."
      turn: "{second} was made the same offer, and has been too embarrassed to say. The heroes could get {second} to tell everyone at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} learn that they were all promised the same thing, and nobody can split them at {stage}."
  Fury:
    short-fuse:
      form: trait
      text: "{owner} is known to have ruined the last person who interfered. Nobody will lift a finger for {folk} and risk being next."
      turn: "{judge} could promise protection to anyone who helps. The heroes could go to {stage}, and ask for that promise to be made known."
      at: "{stage}"
      job: persuade
      who: judge
      won: People who were afraid of {owner} come forward at {stage}, and lend the heroes a hand.
    great-horn:
      form: thing
      text: "{owner} has an alarm horn that brings all of {crew} running within a minute. {folk} can start nothing without being outnumbered."
      turn: The horn is mounted at the lookout, under the eyes of {crew}. The heroes could climb up to it with some glue and a wad of rag.
      at: the lookout
      job: reach
      won: "{owner} signals for the horn at {stage} and gets a small squeak, so no help comes."
    hand-on-tap:
      form: place
      text: "{owner} controls the water supply, and can leave {folk} with a trickle at any time. They spend half the day fetching water."
      turn: "{crew} are at the water supply, about to shut it off altogether. The heroes could drive them away, and fix it so that it stays open."
      at: the water supply
      job: stop
      won: "{folk} need leave nobody behind to queue for water, and turn out at {stage} to the last person."
    walking-spite:
      form: group
      text: "{owner} keeps a pair of troublemakers who carry insults from one of {folk} to another, improving them on the way. Old friends have come to blows."
      turn: "{crew} are bringing the pair to {home} tonight, to start a real brawl. The heroes could turn them back, and tell everyone what they came for."
      at: "{home}"
      job: stop
      won: "{folk} make up their quarrels, and save their anger for {stage}."
    planned-riot:
      form: event
      text: "{owner} has got hold of an old portrait that {folk} treasure, and {crew} mean to smash it at {stage}. There will be a riot, and {judge} will blame the rioters."
      turn: The portrait is waiting in a padded crate at {den}. The heroes could take it, and leave a plank of the same weight.
      at: "{den}"
      job: reach
      won: "{crew} find nothing to smash at {stage}, and {folk} keep their heads."
    no-breath:
      form: mood
      text: "{owner} has {crew} raise one alarm after another, day and night. {folk} run to them all, and have had no time to think."
      turn: "{folk} would stay put if {second} did. The heroes could talk {second} into sitting the next alarm out at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} get one quiet evening, and arrive at {stage} with a plan and no fresh bruises."
  Gossamer:
    daredevil:
      form: trait
      text: "{owner} once made a dangerous climb to save one of {folk} from a fall. The boldest of them admire it, and have started following {owner} about."
      turn: "{owner} has little use for so many admirers. The heroes could argue at {den} that their loyalty will not last, and that they are better sent back."
      at: "{den}"
      job: persuade
      won: The boldest of {folk} are back with their own people at {stage}, and will take any risk that the heroes ask.
    fine-net:
      form: thing
      text: "{owner} has given {crew} a fine net that no knife will cut. It drops on any of {folk} who go where they are not wanted."
      turn: "{crew} are rigging the net at {stage}, where it will hardly show. The heroes could rush them while their hands are full, and keep it."
      at: "{stage}"
      job: stop
      won: The heroes have the net at {stage}, and can drop it on several of {crew} at once.
    high-perch:
      form: place
      text: "{owner} holds the lookout, from which every move that {folk} make can be seen. Signals from there tell {crew} just where to be."
      turn: The list of signals is pinned up at the very top of the lookout. The heroes could climb past {crew} tonight and copy it.
      at: the lookout
      job: reach
      won: With one false signal, the heroes can send {crew} running the wrong way at {stage}.
    big-lad:
      form: group
      text: "{owner} employs an enormous, placid bruiser, who is handed a name each morning and stands in that person's way. Lately it is always one of {folk}."
      turn: The names for the week are stacked ready at the guard post. The heroes could slip past {crew}, and change the one for the last day.
      at: the guard post
      job: reach
      won: The bruiser spends the day at {stage} blocking the best fighter among {crew}.
    hold-the-rope:
      form: event
      text: "{owner} means to have a cable stretched across the way to {stage} on the day, too thin to see. It will bring down whoever comes to help {folk}."
      turn: "{crew} are fixing the hooks for the cable at {stage} now. The heroes could chase them off, and choose a better spot for it."
      at: "{stage}"
      job: stop
      won: The heroes have a clear run at {stage}, and the first of {crew} to chase them goes flying.
    good-company:
      form: mood
      text: "{owner} finds a reason to chat with {judge} every day, and is good company. By comparison, {folk} have come to seem tiresome."
      turn: "{judge} has not sat down with {folk} since the trouble began. The heroes could call at {stage}, and talk {judge} into an evening of their company."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{judge} comes to {stage} thinking warmly of {folk}, and wanting a reason to help them."
  Heresy:
    doubts-all:
      form: trait
      text: "{owner} can pick a hole in any story, and has questioned {folk} until they contradict each other. {judge} no longer trusts a word from them."
      turn: Nobody's memory would stand such treatment. The heroes could go to {stage}, and persuade {judge} to try the same questions on two of {crew}.
      at: "{stage}"
      job: persuade
      who: judge
      won: "{crew} do no better, and {judge} is ready to believe {folk} again at {stage}."
    forged-pamphlet:
      form: thing
      text: "{owner} has a bloodthirsty letter that is supposed to come from {folk}, and shows it to everyone. Their friends are backing away."
      turn: One of {crew} wrote the letter, and the rough drafts are still at {den}. The heroes could search the rubbish for them.
      at: "{den}"
      job: reach
      won: The letter is known for a fake, and the friends of {folk} are beside them at {stage}.
    late-table:
      form: place
      text: "{owner} buys the drinks at the bar where people gather after work to swap news. Everyone goes home from there repeating that {lie}."
      turn: One regular means to speak up for {folk} tonight, and {crew} are coming to the bar to prevent it. The heroes could keep them off.
      at: the bar
      job: stop
      won: The regular has sown some doubt, and people at {stage} are ready to hear the other side.
    false-neighbour:
      form: group
      text: "{owner} has two of {folk} in secret pay. They pass for loyal friends, and at every meeting they sadly advise giving up."
      turn: The pair sign for their money at {den}. The heroes could get in, and bring away the receipts.
      at: "{den}"
      job: reach
      won: Nobody listens to the two false friends any more, and {folk} come to {stage} meaning to win.
    false-expert:
      form: event
      text: "{owner} has hired an actor to pose as an expert, and assure {judge} on the day that {lie}."
      turn: "{crew} are smuggling the actor to {den}, with a costume and a script. The heroes could waylay them there, and take both."
      at: "{den}"
      job: stop
      won: No expert turns up, and {judge} comes to {stage} wondering why one was promised.
    coming-wonders:
      form: mood
      text: "{owner} has filled {folk} with talk of the easy life that awaits them once they give in. Many now wonder why they are fighting."
      turn: "{second} knows someone who took such an offer and ended up begging, but has not had the heart to say so. The heroes could coax the story out at {home}."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} stop dreaming, and fight at {stage} for what they have."
  Key:
    cannot-rest:
      form: trait
      text: "{owner} notices small things, and can work out what {folk} are planning from a dirty boot or a borrowed rope. {crew} are always there first."
      turn: "{owner} trusts a deduction more than any report. The heroes could call at {den}, and let slip a few details that add up to the wrong plan."
      at: "{den}"
      job: persuade
      won: "{owner} has {crew} guarding the wrong spot at {stage}."
    master-key:
      form: thing
      text: "{owner} has a set of keys that will open almost anything. {folk} keep finding their belongings neatly searched, and dare not write anything down."
      turn: "{crew} are bringing the keys to {home} today, for another search. The heroes could catch them at the first lock, and take the set."
      at: "{home}"
      job: stop
      won: The heroes have a key to anything that {crew} may lock at {stage}.
    exhibition:
      form: place
      text: "{owner} has laid out a display at {den}, with neat labels, to show that {lie}. {judge} has been round it twice."
      turn: Whatever did not suit the labels is crated up behind the display. The heroes could get in at {den} tonight and unpack it.
      at: "{den}"
      job: reach
      won: "{judge} goes round the display a third time, and is much less certain at {stage}."
    patient-tracker:
      form: group
      text: "{owner} has a tracker with a pair of hounds. Any of {folk} who slip off to find help are brought back by morning."
      turn: The hounds take their scents from a bag of stolen clothes at the guard post. The heroes could refill it with laundry belonging to {crew}.
      at: the guard post
      job: reach
      won: A messenger gets through at last, and friends of {folk} arrive at {stage} in time to help.
    coded-letters:
      form: event
      text: "{owner} has some notes in code that were taken from {folk}, and will show them to {judge} on the day as a conspiracy. Without the code, nobody can prove otherwise."
      turn: The notes only record who has needed charity, and {second} promised never to tell. The heroes could beg {second} for the code at {home}.
      at: "{home}"
      job: persuade
      who: second
      won: "{judge} already knows that the notes are innocent, and is short with {owner} at {stage}."
    routine-questions:
      form: mood
      text: "{owner} has had every one of {folk} questioned, politely and more than once. They have begun to feel guilty, and to look it."
      turn: "{crew} are taking the most nervous of {folk} to {den} for another interview. The heroes could end it before the poor soul signs something untrue."
      at: "{den}"
      job: stop
      won: "{owner} has no confession to wave at {stage}, and {folk} can look {judge} in the eye."
  Liberty:
    everyones-friend:
      form: trait
      text: "{owner} has done small favours for half of {folk} over the years. They feel that it would be ungrateful to take a stand now."
      turn: "{owner} has always said that the favours came with no strings. The heroes could press for that in writing at {den}, with {crew} listening."
      at: "{den}"
      job: persuade
      won: "{folk} count themselves free of any debt to {owner}, and act like it at {stage}."
    gorgeous-model:
      form: thing
      text: "{owner} shows off a handsome picture of how well everyone will live once the plan goes ahead. People who see it stop listening to {folk}."
      turn: The costs are set out in a paper at {den}, along with who is to pay them. The heroes could fetch it, and pass it round.
      at: "{den}"
      job: reach
      won: People know what the pretty picture would cost them, and nobody helps {crew} at {stage}.
    no-rules-corner:
      form: place
      text: "{owner} knows of a spot at the boundary where {judge} has no authority. Any of {folk} who make trouble are taken there and roughed up."
      turn: "{crew} are marching three of {folk} to the boundary now. The heroes could meet them there, where no rules protect {crew} either."
      at: the boundary
      job: stop
      won: "{crew} are limping at {stage}, and cannot complain to {judge} without admitting what they did at the boundary."
    tall-visitor:
      form: group
      text: "{owner} has the services of a tall stranger whom everyone fears. The stranger stands near {home} all night, and {folk} dare not stir after dark."
      turn: The stranger is working off a debt, and the note for it is at {den}. The heroes could steal the note, and give it to the stranger.
      at: "{den}"
      job: reach
      won: The stranger is free, and repays the heroes by standing at their backs at {stage}.
    free-choice:
      form: event
      text: "{owner} will invite each of {folk} to drop the quarrel freely, just before {judge} decides. They will be asked one at a time, with {crew} taking names."
      turn: "{judge} thinks that this sounds fair. The heroes could show at {stage} how frightening it would be, and press for the answers to be given in secret."
      at: "{stage}"
      job: persuade
      who: judge
      won: "{folk} answer in secret, and {judge} comes to {stage} knowing that hardly any of them wish to give in."
    dream-rules:
      form: mood
      text: "{owner} has {crew} announce new rules daily about where {folk} may walk and when they may meet. Unsure what is allowed, they have stopped doing anything."
      turn: "{crew} are due at {home} to punish a breach of yesterday's rule. The heroes could face them down, and show that none of the rules has any force."
      at: "{home}"
      job: stop
      won: "{folk} ignore every order that {crew} shout at {stage}."
  Phoenix:
    tireless-nurse:
      form: trait
      text: "{owner} has some skill in medicine, and is treating several of {folk}. Their friends dare not give offence while the treatment lasts."
      turn: The treatment takes hours that {owner} cannot spare. The heroes could offer at the sickroom to take it over, if they are shown how.
      at: the sickroom
      job: persuade
      won: The patients no longer depend on {owner}, and their friends repay the heroes at {stage}.
    only-salve:
      form: thing
      text: "{owner} has the only salve for a rash that torments {folk}. It is given out a day's worth at a time, to those who do as they are told."
      turn: The recipe is pasted inside the lid of the tub, which {crew} guard at {den}. The heroes could sneak in and copy it.
      at: "{den}"
      job: reach
      won: "{folk} make their own salve by the bucket, and are thoroughly uncooperative at {stage}."
      tags: [disease]
    warm-kitchens:
      form: place
      text: "{owner} has had {crew} take away every stove that {folk} had, as a fire risk. Hot meals are handed out at the kitchens, to those who promise to make no trouble at {stage}."
      turn: "{crew} are about to break up the stoves at the kitchens. The heroes could stop them, and carry the stoves back."
      at: the kitchens
      job: stop
      won: "{folk} cook for themselves, and come to {stage} fed and free of promises."
    shining-pity:
      form: group
      text: "{owner} has called in some charitable people, who truly believe that {folk} need rescuing. Each day they take a few more away to be looked after."
      turn: Twenty of {folk} are being kept in bed at the sickroom, with {crew} to see that they rest. The heroes could get in, and bring them their boots.
      at: the sickroom
      job: reach
      won: The twenty turn up at {stage}, very well rested, just when the heroes need more hands.
    staged-rescue:
      form: event
      text: "{owner} has planned a small, safe fire at {stage}, in case a distraction is needed. {crew} will put it out bravely, and blame {folk}."
      turn: "{crew} are stowing oily rags at {stage} today. The heroes could run them off, and soak whatever they leave."
      at: "{stage}"
      job: stop
      won: No fire breaks out at {stage}, and several of {crew} miss everything while trying to light one.
      tags: [fire]
    false-fever:
      form: mood
      text: "{owner} has pointed out that {folk} are coming out in a rash, and that it may be catching. They are frightened, and nobody will go near them."
      turn: The rash comes from nothing worse than cheap soap. The heroes could persuade {judge} to come to {home}, see for certain and shake some hands.
      at: "{home}"
      job: persuade
      who: judge
      won: Nobody can keep {folk} from {stage} as infectious, and their friends stand close to them again.
      tags: [disease]
  Sin:
    helps-self:
      form: trait
      text: "{owner} has friends who make complaints vanish, so {crew} take what they like from {folk}. The victims have concluded that {judge} does not care."
      turn: "{judge} has never seen one of the complaints. The heroes could bring a list of the stolen goods to {stage}, and press for a search."
      at: "{stage}"
      job: persuade
      who: judge
      won: The worst thieves among {crew} are barred from {stage}, and {folk} have some faith in {judge} again.
    black-book:
      form: thing
      text: "{owner} has a little book that lists the vices of everyone who advises {judge}. All of them now advise against {folk}."
      turn: The book is left in a coat at {den} while {owner} sleeps. The heroes could get in tonight and take it.
      at: "{den}"
      job: reach
      won: "{judge}'s advisers have each been handed their own page, and give very different advice at {stage}."
    open-tab:
      form: place
      text: "{owner} has opened a back room where {folk} can drink on endless credit. Their steadiest people have not been sober for days."
      turn: "{crew} are bringing more drink to the back room, enough to last past {deadline}. The heroes could see that the place runs dry."
      at: the back room
      job: stop
      won: The steadiest of {folk} are back in charge at {stage}, sore-headed and eager to make amends.
      tags: [addiction]
    envious-adviser:
      form: group
      text: "{owner} retains an envious schemer with a gift for spoiling things. Every plan that {folk} make goes wrong in some small, spiteful way."
      turn: The schemer has never learned what {crew} are paid. The heroes could find the pay list at {den}, and leave it on the schemer's pillow.
      at: "{den}"
      job: reach
      won: The schemer has a new project, and everything that {crew} attempt at {stage} goes mysteriously wrong.
    planted-loot:
      form: event
      text: "{owner} means to have a wallet of {judge}'s found among {folk} on the day. After that, nothing said on their behalf will be believed."
      turn: "{crew} have the wallet already, and are coming to {home} to sew it into a coat. The heroes could catch them, and return it to its owner."
      at: "{home}"
      job: stop
      won: The search that {owner} demands at {stage} finds nothing, and {judge} owes the heroes a favour.
    small-rewards:
      form: mood
      text: "{owner} pays {folk} for small tales about each other, and raises the price each time. Nothing that they plan stays secret for an hour."
      turn: They would stop if {second} asked, but {second} hates to shame old friends. The heroes could talk {second} into collecting all the money at {home}.
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} send the money back, and {owner} comes to {stage} with no idea what they intend."
  Trial:
    never-declines:
      form: trait
      text: "{owner} has never been beaten at anything, from cards to argument. {folk} think it useless to oppose such a person, and no longer try."
      turn: With that record, {owner} can hardly refuse a challenge. The heroes could make one at {den}, and talk {owner} into letting them choose the game.
      at: "{den}"
      job: persuade
      won: "{folk} have seen {owner} beaten once, and come to {stage} believing that it can be done again."
    new-weapons:
      form: thing
      text: "{owner} has a crate of new weapons for {crew}, and has had it opened where {folk} could see. Nobody has argued since."
      turn: "{crew} are gathering at the stores to have the weapons handed out. The heroes could break up the queue, and make off with the crate."
      at: the stores
      job: stop
      won: "{crew} are poorly armed at {stage}, and think twice before starting a fight."
    taken-pitch:
      form: place
      text: "{owner} has taken over the practice ground, and {crew} drill there daily where {folk} must watch. They are getting very good."
      turn: "{crew} leave their gear at the practice ground overnight, under a light guard. The heroes could get in and cut every strap."
      at: the practice ground
      job: reach
      won: "{crew} have missed their last days of drill, and get in each other's way at {stage}."
    caged-killer:
      form: group
      text: "{owner} keeps a savage guard animal, and {crew} will bring its cage to {stage}. {folk} know that one tug at the latch would set it on them."
      turn: The cage stands at {den} until the day. The heroes could creep up to it, and jam the latch for good.
      at: "{den}"
      job: reach
      won: "{crew} tug in vain at the cage at {stage}, and {folk} do not give an inch."
    champions:
      form: event
      text: "{owner} has hired a prizefighter to pick a quarrel with {second} just before {deadline}. {folk} will then face the day without one of their leaders."
      turn: "{second} has been warned, and does not want to be seen hiding. The heroes could argue at {home} that one of them should take the fight."
      at: "{home}"
      job: persuade
      who: second
      won: The prizefighter meets a hero who is ready for it, and {second} is unhurt and leading {folk} at {stage}.
    picking-fights:
      form: mood
      text: "{owner} reports every blow that {folk} strike, and none of those that {crew} strike first. {judge} is coming to think of them as dangerous."
      turn: "{crew} mean to start today's fight at {home}, just before {judge} passes. The heroes could step in and take the blows, so that {folk} never lift a hand."
      at: "{home}"
      job: stop
      won: "{judge} has seen who starts the fights, and has {crew} kept well back at {stage}."
  Zeal:
    one-subject:
      form: trait
      text: "{owner} can work twenty hours a day, and is giving them all to this quarrel. {folk} have their own work to do, and cannot keep up."
      turn: "{owner} does not like to leave a loose end. The heroes could bring a false rumour to {den}, and make it seem worth days of chasing."
      at: "{den}"
      job: persuade
      won: "{owner} comes to {stage} worn out by the false trail, and {crew} have had no orders."
    morning-creed:
      form: thing
      text: "{owner} has written a rousing creed, which {crew} chant every morning. It leaves them tireless, and sure that {folk} are in the way of something glorious."
      turn: "{owner}'s own copy is at {den}, with notes in the margin on how little {crew} need be paid. The heroes could fetch it, and pass it round."
      at: "{den}"
      job: reach
      won: "{crew} mumble the creed at {stage}, and do no more than they must."
    fast-ride:
      form: place
      text: "{owner} holds the depot, and all the fastest transport is kept there. Wherever {folk} go, {crew} have arrived an hour before."
      turn: "{crew} leave only one guard at the depot overnight. The heroes could get in, and remove a few small, essential parts."
      at: the depot
      job: reach
      won: "{crew} have to walk to {stage}, and find {folk} there first."
    high-envoy:
      form: group
      text: "{owner} is host to an envoy from people whom even {judge} must heed. The envoy has heard only one side, and means to advise against {folk}."
      turn: The envoy has set out to visit {home}, and {crew} mean to turn the party back there. The heroes could see that the visit goes ahead.
      at: "{home}"
      job: stop
      won: The envoy has met {folk}, and advises {judge} at {stage} to be guided by the facts alone.
    first-there:
      form: event
      text: "{owner} has a runner ready to reach {judge} first on the day, with a tale that {folk} have given up. Nobody will then wait for them."
      turn: "{crew} are blocking a short cut at the crossing, so that nobody can overtake the runner. The heroes could chase them off, and keep it open."
      at: the crossing
      job: stop
      won: Word from {folk} gets to {judge} first, and nobody at {stage} believes the runner.
    word-of-honour:
      form: mood
      text: "{owner} got {folk} to promise, early on, that they would make no trouble. They are people of their word, and now feel unable even to protest."
      turn: "{second} gave the promise for them all. The heroes could convince {second} at {home} that standing up for themselves is no breach of it."
      at: "{home}"
      job: persuade
      who: second
      won: "{folk} stand firm at {stage} with perfect manners, and {judge} finds them very hard to refuse."
