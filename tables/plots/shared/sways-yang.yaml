sway:
  Awe:
    bought-applause:
      form: trait
      text: People stop to listen when {owner} speaks, and {boss} has asked for a few words of support at {stage}. Nobody has asked on behalf of {folk}.
      turn: The heroes could bring {owner} to {home}, and make the request in front of those whom it would help.
      at: "{home}"
      job: persuade
      won: "{owner} has a good word for {folk} at {stage}, and people heed it."
    weeping-relic:
      form: thing
      text: "{owner} looks after a relic that everyone reveres, and it has vanished. Until it is found, {folk} are under suspicion."
      turn: One of {crew} was seen taking a bundle to the storeroom. The heroes could find the relic there, and bring {owner} to see.
      at: the storeroom
      job: reach
      won: "{owner} brings the relic to {stage}, and clears {folk} of taking it."
    silent-shrine:
      form: place
      text: "{owner} goes to a small memorial before any hard choice. {folk} have left their pleas there, and {owner} has yet to see them."
      turn: "{crew} are on their way to clear the memorial before {owner} next visits. The heroes could turn them back."
      at: the memorial
      job: stop
      won: "{owner} has read every plea, and comes to {stage} wanting to help."
    night-voices:
      form: group
      text: "{owner} sits each night with a circle of mourners, whose blessing would count for much. They have been told that {folk} mock their grief."
      turn: The mourners are meeting in private at the memorial tonight. The heroes could slip in to them with a token of respect from {folk}.
      at: the memorial
      job: reach
      won: The mourners come to {stage} with {owner}, and nobody will be rough with {folk} in front of them.
      tags: [bereavement]
    lonely-vigil:
      form: event
      text: "{owner} means to spend a night alone at {stage}, thinking the quarrel through. {boss} has arranged to be the only visitor."
      turn: The heroes could call at {stage} first, and persuade {owner} to give {underdog} an hour as well.
      at: "{stage}"
      job: persuade
      won: "{owner} has heard both sides in the quiet of the night, and no longer takes {boss} on trust."
    borrowed-tears:
      form: mood
      text: "{owner} has been moved by an account of all that {boss} has to bear, and has passed it on. There is little pity left for {folk}."
      turn: "{second} has a sadder story, and is too proud to tell it. The heroes could draw it out at {home}, with {owner} there to hear."
      at: "{home}"
      job: persuade
      who: second
      won: "{owner} passes on the new story, and even some of {crew} come to {stage} ashamed."
  Craft:
    lovely-model:
      form: trait
      text: "{owner} is good at spotting the flaw in a plan, and has been asked to look over what {boss} intends. {folk} have had no such help."
      turn: The heroes could bring their own plan to {owner} at the workshop, and ask for the same service.
      at: the workshop
      job: persuade
      won: "{owner} finds the weak point in the heroes' plan, and it is mended before they reach {stage}."
    old-tools:
      form: thing
      text: "{owner} would lend {folk} a fine set of tools, to make what they need before {deadline}. {crew} have borrowed it first, and will not give it back."
      turn: The heroes could find the tools at {den}, and take them to {owner}.
      at: "{den}"
      job: reach
      won: "{folk} come to {stage} properly equipped, with the goodwill of {owner}."
    idle-workshop:
      form: place
      text: "{owner} has the use of an idle workshop, where {folk} could make and mend whatever they need before {deadline}."
      turn: "{crew} are about to strip the workshop, saying that the gear is needed elsewhere. The heroes could stop them."
      at: the workshop
      job: stop
      won: "{folk} come to {stage} with sound gear, and one thing made to the heroes' order."
    copying-engine:
      form: group
      text: "{owner} knows the only sign-makers for miles, who will take one more job before {deadline}. {boss} has ordered a stack of notices saying that {lie}."
      turn: The sign-makers start on whichever text reaches the workshop first. The heroes could get there with a notice written by {folk}, and a note from {owner}.
      at: the workshop
      job: reach
      won: Everyone at {stage} has read what {folk} have to say.
    unfinished-platform:
      form: event
      text: "{owner} has undertaken to get things ready at {stage}, and is far behind. {crew} have offered to finish the work, and will arrange it to suit themselves."
      turn: "{second} could bring willing hands to {stage}, but sees no reason to do {owner} a favour. The heroes could point out what {crew} stand to gain."
      at: "{stage}"
      job: persuade
      who: second
      won: "{folk} know every inch of the ground at {stage}, and have the best of it."
    rival-drafts:
      form: mood
      text: "{owner} pointed out the faults in every plan that {folk} have made, meaning to help. They have lost faith in all of them."
      turn: The heroes could go through the plans with {owner} at {home}, and press for a word of praise for the best.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} with one plan, and believe in it."
  Dominion:
    losing-face:
      form: trait
      text: "{owner} once said in company that {lie}, and many took it on trust. Doubts have set in, but backing down would be humiliating."
      turn: The heroes could call at {owner}'s quarters, and help to find a dignified way of taking it back.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} calls for open minds at {stage}, and others find that they had doubts too."
    supper-club:
      form: thing
      text: "{owner} has been given a standing invitation to dine with {boss}, and hears only one side of the quarrel there."
      turn: "{boss} keeps frank notes on what each guest is good for. The heroes could fetch them from {den}, and show {owner} the page."
      at: "{den}"
      job: reach
      won: "{owner} stops coming to dinner, and weighs every word that {boss} says at {stage}."
    crowded-quarter:
      form: place
      text: "{owner} is well liked at the sleeping quarters, where many people have yet to take a side. So far only {crew} have called there."
      turn: The heroes could get to the sleeping quarters before lights out, and go from bed to bed with {owner}'s name as an introduction.
      at: the sleeping quarters
      job: reach
      won: A score of new friends turn out for {folk} at {stage}.
    petitioners:
      form: group
      text: Supporters of {boss} follow {owner} everywhere, all talking at once. Nobody can get near enough to put in a word for {folk}.
      turn: "{crew} are bringing the supporters their day's pay at {owner}'s quarters. The heroes could stop the handout, and the supporters would drift off."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} has had a quiet talk with {folk}, and comes to {stage} knowing what they need."
    show-of-hands:
      form: event
      text: "{owner} has called a meeting of those who have not taken a side, and sets great store by the result. {boss} has been counting heads."
      turn: "{crew} are turning back every friend of {folk} who comes to the meeting at the dining hall. The heroes could stop them before the vote."
      at: the dining hall
      job: stop
      won: The meeting backs {folk}, and {owner} makes that known at {stage}.
    corner-deals:
      form: mood
      text: "{owner} has passed on word that {boss} will remember all who help. Now everyone hopes for something, and will not risk it for {folk}."
      turn: The same reward has been promised to four different people. The heroes could bring them to {owner} at the kitchens, and ask {owner} to spread that news too.
      at: the kitchens
      job: persuade
      won: "{boss} is kept busy at {stage} by angry people who were all promised the same reward."
  Fury:
    empty-stomach:
      form: trait
      text: "{owner} has had little food or sleep since the trouble began, and snapped at {underdog} when they last met. Neither will speak first, which suits {boss}."
      turn: The heroes could get a meal ready at the kitchens, and talk {owner} into sharing it with {underdog}.
      at: the kitchens
      job: persuade
      won: "{owner} is on good terms with {folk} again, and saves any temper at {stage} for {boss}."
    great-horn:
      form: thing
      text: "{owner} has charge of an alarm horn that brings help running, and would sound it if {folk} were attacked. {crew} have taken it away for repairs."
      turn: There is nothing wrong with the horn. The heroes could get it out of {den}, and back to {owner}.
      at: "{den}"
      job: reach
      won: "{owner} carries the horn at {stage}, and {crew} think twice before laying hands on anybody."
    flooded-quarters:
      form: place
      text: "{owner}'s quarters have twice been drenched in the night, and {crew} say that {folk} did it. {owner} is in no mood to do them any favours."
      turn: "{crew} are going to the water supply to do it a third time. The heroes could catch them at it."
      at: the water supply
      job: stop
      won: "{owner} comes to {stage} dry, and furious with the right people."
    walking-grudges:
      form: group
      text: Some friends of {owner} have an old grudge against {folk}, and mean to settle it at {stage}. Only {owner} can call them off.
      turn: The heroes could bring {owner} to {home}, have the grievance aired, and bargain over what would end it.
      at: "{home}"
      job: persuade
      won: The friends accept an apology, and turn their tempers on anyone who starts trouble at {stage}.
    smash-it:
      form: event
      text: "{owner} has been insulted by one of {crew}, and has swallowed it to keep the peace. A complaint would force {boss} to rein them all in."
      turn: The heroes could meet {owner} at {den}, and argue for making the complaint there and then.
      at: "{den}"
      job: persuade
      won: "{crew} come to {stage} under orders to behave, and are slow to use force."
    daily-brawls:
      form: mood
      text: "{owner} has warned that whoever starts the next fight will deserve to lose, and everyone agrees. {crew} have been goading {folk} ever since."
      turn: "{crew} are heading for the dining hall to provoke a brawl. The heroes could head them off while {owner} watches."
      at: the dining hall
      job: stop
      won: "{owner} has seen who starts the fights, and says so at {stage}."
  Gossamer:
    rash-promise:
      form: trait
      text: "{owner} once promised {boss} a favour, to be named later. {boss} means to name it at {stage}."
      turn: The heroes could call on {owner}, and argue for paying the favour off now with something harmless.
      at: "{owner}'s quarters"
      job: persuade
      won: "{boss} asks for the favour at {stage}, and is told that it has been paid."
    silk-scarf:
      form: thing
      text: "{crew} are showing off a well-known scarf of {owner}'s as a token of support. Waverers believe it, and are turning from {folk}."
      turn: The scarf was simply taken, and is kept at the guard post. The heroes could get it back for {owner}.
      at: the guard post
      job: reach
      won: "{owner} wears the scarf at {stage}, well away from {boss}, and the waverers think again."
    high-perch:
      form: place
      text: "{owner} is spending the days before {deadline} at the lookout, where all messages are carried up by {crew}. None from {folk} has arrived."
      turn: The heroes could get to {owner} at the lookout, with copies of everything that was sent.
      at: the lookout
      job: reach
      won: "{owner} has read the messages, and comes to {stage} with hard questions for {crew}."
    helpful-brutes:
      form: group
      text: "{boss} has lent {owner} two huge bodyguards, who mean well and obey simple orders. Their one order so far is to keep {folk} away."
      turn: The heroes could shout past the pair at {owner}'s quarters, and ask {owner} to give them a better order.
      at: "{owner}'s quarters"
      job: persuade
      won: The two bodyguards walk {folk} to {stage}, and {crew} give them a great deal of room.
    tug-of-war:
      form: event
      text: "{owner} has roped off the best ground at {stage} for whichever side gets there first. A few of {folk} have claimed it, and must hold it overnight."
      turn: "{crew} are coming to {stage} in a body to shift them. The heroes could help to hold the ground."
      at: "{stage}"
      job: stop
      won: "{folk} have the best ground at {stage}, and {crew} must work round them."
    pleasant-chat:
      form: mood
      text: "{owner} talks with everyone, and has been repeating what {boss} says for want of another version. It is becoming the general view."
      turn: "{underdog} thinks that talk is a waste of time. The heroes could persuade {underdog} to spend an hour with {owner} at the dining hall."
      at: the dining hall
      job: persuade
      who: underdog
      won: "{owner} has another version to repeat, and {folk} find new friends at {stage}."
  Heresy:
    lone-doubter:
      form: trait
      text: "{owner} has begun to doubt that {lie}, but will not be the only one to say so."
      turn: The heroes could bring two other doubters to {owner}'s quarters, and ask {owner} to go first.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} voices the doubt at {stage}, and a surprising number of heads nod."
    forged-letter:
      form: thing
      text: "{owner} has had an insulting letter in the name of {folk}, and has been cold to them ever since. It is a forgery."
      turn: One of {crew} spoiled a dozen drafts in writing it. The heroes could fish them out of the rubbish at {den}.
      at: "{den}"
      job: reach
      won: "{owner} has seen the drafts, and looks twice at everything that {boss} produces at {stage}."
    night-den:
      form: place
      text: "{owner} knows of a back room where people who distrust {boss} meet in secret. With a little courage, they would come out for {folk}."
      turn: "{crew} mean to raid the back room tonight and take names. The heroes could hold them up until everyone is out."
      at: the back room
      job: stop
      won: The people from the back room come to {stage} together, and {owner} vouches for them.
    false-sufferers:
      form: group
      text: Three people who claim to speak for {folk} keep telling {owner} that no help is wanted. All three are paid by {crew}.
      turn: The three sign for their pay at the guard post. The heroes could get hold of the list, and show it to {owner}.
      at: the guard post
      job: reach
      won: "{owner} sends the three packing, and asks {folk} what they really need at {stage}."
    false-name:
      form: event
      text: "{owner} will act against {crew} only on first-hand knowledge, and they are always well behaved when {owner} is near."
      turn: The heroes could get {owner} to {den} in disguise, close enough to hear {crew} talking among themselves.
      at: "{den}"
      job: reach
      won: "{owner} has heard what {crew} say in private, and watches them closely at {stage}."
    chosen-one:
      form: mood
      text: "{owner} once said that {boss} never loses, and it has become a saying. People see no point in helping {folk}."
      turn: The heroes could bring {owner} a true tale of {boss} being bested, and ask for it to be told at the dining hall.
      at: the dining hall
      job: persuade
      won: People come to {stage} thinking that an upset is possible, and some will lend a hand.
  Key:
    small-puzzle:
      form: trait
      text: "{owner} is sharp enough to see through {boss}, but has been kept busy with a muddle over some missing supplies."
      turn: "{crew} have only moved the supplies to the kitchens. The heroes could find them, and give {owner} the answer."
      at: the kitchens
      job: reach
      won: "{owner} is free to think about the quarrel, and brings awkward questions for {boss} to {stage}."
    lie-needle:
      form: thing
      text: "{owner} has been lent a device that is said to detect lies, and {folk} have all failed its test. It really measures only fear."
      turn: "{owner} has agreed to try the device at the workshop on people who are merely frightened. The heroes could keep {crew} from wrecking the trial."
      at: the workshop
      job: stop
      won: "{owner} discards the results, and asks at {stage} what {folk} are so afraid of."
    one-view:
      form: place
      text: "{owner} keeps watch from the lookout, and notes what each side does. A screen put up by {crew} hides their own doings, so only {folk} look bad."
      turn: The heroes could get to the screen at the lookout, and take it down while {owner} is watching.
      at: the lookout
      job: reach
      won: "{owner} has seen what {crew} are preparing, and warns the heroes of it at {stage}."
    patient-trackers:
      form: group
      text: "{owner} has asked some skilled trackers to watch {folk}, just in case. Nobody is watching {crew}."
      turn: The heroes could call on {owner}, and argue that fairness demands a day spent watching {crew}.
      at: "{owner}'s quarters"
      job: persuade
      won: The trackers report where each of {crew} will be posted at {stage}.
    coded-notes:
      form: event
      text: "{owner} has picked up a coded note dropped by one of {crew}, and will do nothing about it until it is cracked."
      turn: The key to the code is kept at {den}. The heroes could copy it, and work through the note with {owner}.
      at: "{den}"
      job: reach
      won: The note lists who is to be kept away from {stage}. {owner} sees to it that they all get there.
    endless-questions:
      form: mood
      text: "{owner} has been asking questions about {folk}, only to be thorough. People assume that there must be something to find, and keep away."
      turn: The heroes could answer the last of the questions at {home}, and press {owner} to say openly that nothing was found.
      at: "{home}"
      job: persuade
      won: The friends of {folk} stop keeping their distance, and turn out at {stage}.
  Liberty:
    dry-party:
      form: trait
      text: "{owner} has one day free of all duties before {deadline}, and could do {folk} a lot of good with it. {boss} has offered a pleasant outing instead."
      turn: The heroes could invite {owner} to {home}, and argue that the day would be better spent helping.
      at: "{home}"
      job: persuade
      won: "{owner} has spent the day calling on old friends of {folk}, and several of them come to {stage}."
    fancy-swing:
      form: thing
      text: "{owner} holds a pass that lets the bearer go anywhere, and would lend it to the heroes. {crew} have taken it away to be checked."
      turn: The heroes could get the pass back from {den}.
      at: "{den}"
      job: reach
      won: The heroes carry the pass at {stage}, and {crew} have no excuse for stopping them.
    free-corner:
      form: place
      text: "{owner} keeps a spot known as the free corner, where anything may be said and no names are repeated. People who fear {boss} would talk there."
      turn: "{crew} are on their way to the free corner, to note who comes. The heroes could keep them off for an evening."
      at: the free corner
      job: stop
      won: "{owner} has heard a dozen complaints about {boss}, and comes to {stage} on guard."
    waking-nightmares:
      form: group
      text: Masked figures have been waking {owner} every night, and shouting the name of {underdog}. It is hard to feel kindly towards {folk} after that.
      turn: The masks are kept at the guard post by day. The heroes could fetch one, and tell {owner} where it was.
      at: the guard post
      job: reach
      won: "{owner} has slept, and comes to {stage} knowing that {crew} were to blame."
    open-cage:
      form: event
      text: "{crew} are holding a close friend of {owner} over a trifling debt. Until the friend is free, {owner} dares not cross {boss}."
      turn: "{crew} are moving the friend somewhere more secure today. The heroes could stop the escort, and set the prisoner loose."
      at: the lock-up
      job: stop
      won: With the friend safe, {owner} has a free hand at {stage}, and no wish to oblige {boss}.
      tags: [confinement]
    long-holiday:
      form: mood
      text: "{owner} urged everyone to take a few days off from the quarrel. The friends of {folk} have done so, and {crew} have not."
      turn: The heroes could find {owner} at the dining hall, and ask for the break to be called off.
      at: the dining hall
      job: persuade
      won: The friends of {folk} are back at work in time, and come to {stage} prepared.
  Phoenix:
    worn-out:
      form: trait
      text: "{owner} has been sitting up every night with a sick friend, and has no strength left to stand up to {boss}."
      turn: The heroes could take over a night's nursing at the sickroom, if they can talk {owner} into lying down.
      at: the sickroom
      job: persuade
      won: "{owner} comes to {stage} rested, and is not to be hurried by {boss}."
    healing-salve:
      form: thing
      text: "{owner} had a stock of medicine to give to anyone in need. {crew} have taken charge of it, and it now goes only to those who shun {folk}."
      turn: The heroes could carry the medicine out of {den}, and give it back to {owner}.
      at: "{den}"
      job: reach
      won: Nobody has to choose between helping {folk} and getting medicine, and many change sides at {stage}.
    warm-kitchen:
      form: place
      text: "{owner} keeps a warm corner at the kitchens, where anyone may sit. Some of {crew} have begun to come, and to listen to {folk}."
      turn: The hardest of {crew} are on their way to the kitchens to break up the gathering. The heroes could stop them.
      at: the kitchens
      job: stop
      won: Several of {crew} have shared soup with {folk}, and are slow to obey at {stage}.
    shining-mercies:
      form: group
      text: A band of volunteer nurses will go wherever {owner} says that they are needed. So far they have been looking after {crew}.
      turn: The heroes could show {owner} the worn-out people at {home}, and ask for the nurses to be sent there.
      at: "{home}"
      job: persuade
      won: "{folk} reach {stage} rested, with nurses on hand for anyone who is hurt."
    night-blaze:
      form: event
      text: A fire is smouldering at the storeroom, close to everything that {owner} has. {boss} has offered the help of {crew}, in return for support.
      turn: The heroes could get through the smoke at the storeroom with a few of {folk}, put the fire out and ask no reward.
      at: the storeroom
      job: reach
      won: "{owner} owes {boss} nothing, and tells everyone at {stage} who went into the smoke."
      tags: [fire]
    wrong-diagnosis:
      form: mood
      text: "{owner} has traced a bout of fever to {folk}, in good faith and wrongly. People want them kept away from {stage}."
      turn: All the sick drank from one tank at the water supply. The heroes could get to it, and bring {owner} a sample.
      at: the water supply
      job: reach
      won: "{owner} admits the mistake, and nobody tries to keep {folk} from {stage}."
      tags: [disease]
  Sin:
    coveted-trinket:
      form: trait
      text: "{owner} has long wanted a lost heirloom back, and {boss} has found it. It will be handed over after {deadline}, if {owner} has been no trouble."
      turn: The heroes could take the heirloom from {den}, and return it to {owner} today.
      at: "{den}"
      job: reach
      won: "{owner} has nothing more to gain from {boss}, and is free to make trouble at {stage}."
    wicked-book:
      form: thing
      text: "{owner} once kept a very indiscreet diary, and {crew} have got hold of it. That is enough to keep {owner} from helping {folk}."
      turn: "{crew} are taking the diary to the dining hall, to read out one page as a warning. The heroes could get it off them first."
      at: the dining hall
      job: stop
      won: "{owner} has destroyed the diary, and comes to {stage} with nothing to fear from {crew}."
    open-tab:
      form: place
      text: "{owner} has been eating and drinking at a back room run by {crew}, where no bill has ever come. A huge one will arrive if {owner} crosses {boss}."
      turn: The heroes could join {owner} at the back room, point out the running total, and urge paying while it can still be done.
      at: the back room
      job: persuade
      won: "{owner} has paid up, and comes to {stage} resenting the trap."
    greedy-friends:
      form: group
      text: "{owner} takes advice from three old friends, who all speak against {folk}. {boss} has bribed all three."
      turn: The list of who got what is kept at {den}. The heroes could fetch it for {owner}.
      at: "{den}"
      job: reach
      won: "{owner} keeps away from the three at {stage}, and distrusts whatever they recommended."
    little-burglary:
      form: event
      text: "{owner} once wrote {boss} an unwise letter, and cannot do a thing for {folk} until it is back. Whoever recovers it will be asked no questions."
      turn: The heroes could steal the letter from {den}, and leave a blank sheet in its place.
      at: "{den}"
      job: reach
      won: "{boss} threatens {owner} with the letter at {stage}, and unfolds a blank sheet."
    everyone-pilfers:
      form: mood
      text: "{owner} borrowed a ladder from {home} and forgot to return it, and others have taken that as leave to help themselves. {folk} are being stripped bare."
      turn: The heroes could press {owner} to bring the ladder back to {home}, in full view.
      at: "{home}"
      job: persuade
      won: Everything else is returned too, and {folk} have what they need at {stage}.
  Trial:
    sore-winner:
      form: trait
      text: "{owner} once got the better of {boss}, and knows what {boss} does when cornered. The heroes have yet to earn that advice."
      turn: The heroes could find {owner} at the practice ground, and ask to be put to any test.
      at: the practice ground
      job: persuade
      won: "{owner} has told the heroes how {boss} fights when cornered, and they are ready for it at {stage}."
    champion-gloves:
      form: thing
      text: A retired champion has promised {owner} to guard {folk} at {stage}, but will not fight without a pair of lucky gloves. {crew} have taken them.
      turn: The heroes could take the gloves from the guard post, and give them to {owner} to return.
      at: the guard post
      job: reach
      won: The old champion stands in front of {folk} at {stage}, and {crew} keep their distance.
    disputed-pitch:
      form: place
      text: "{owner} has given {folk} the use of a practice ground, where they could drill for the day at {stage}. {crew} claim it too."
      turn: "{crew} are coming to throw {folk} off the practice ground. The heroes could see that the drill is finished."
      at: the practice ground
      job: stop
      won: "{folk} hold together at {stage}, and each knows what to do."
    fighting-beasts:
      form: group
      text: "{owner} is minding a pair of fierce guard animals. If they ever hurt one of {folk}, {owner} will need {boss} to hush it up."
      turn: "{crew} are going to the animal pens, to unlatch the gate just as {folk} pass. The heroes could stop them."
      at: the animal pens
      job: stop
      won: "{owner} knows who tried to let the animals out, and keeps the pair between {crew} and {folk} at {stage}."
      tags: [animal-harm]
    three-falls:
      form: event
      text: "{owner} has proposed a wrestling match to let both sides cool off, and waverers will take the result as a sign. Nobody has entered for {folk}."
      turn: "{second} knows the weakness of the other side's champion, but scorns the whole idea. The heroes could beg a lesson at the practice ground, and enter one of their own."
      at: the practice ground
      job: persuade
      who: second
      won: "{owner} has declared {folk} the winners, and {crew} come to {stage} less sure of themselves."
    pick-a-side:
      form: mood
      text: "{owner} warned that it might come to a fight, and both sides have been arming ever since. {crew} are far better at it than {folk}."
      turn: The heroes could meet {owner} at {stage}, and ask for a call on both sides to come unarmed.
      at: "{stage}"
      job: persuade
      won: "{crew} are shamed into leaving their best weapons behind when they come to {stage}."
  Zeal:
    one-passion:
      form: trait
      text: "{owner} is tireless once roused, and could get more done by {deadline} than any ten people. So far, nothing about {folk} has stirred {owner} to act."
      turn: The heroes could bring {owner} to {home}, and find someone there whose story is too sad to ignore.
      at: "{home}"
      job: persuade
      won: "{owner} has worked all night, and {folk} find everything ready for them at {stage}."
    pet-engine:
      form: thing
      text: "{owner} has offered the use of a vehicle, to bring the frailest of {folk} to {stage}. {crew} have removed a part, and it will not move."
      turn: The heroes could take the part from {den}, and help {owner} to fit it.
      at: "{den}"
      job: reach
      won: "{folk} all reach {stage} in good time, and the heroes have the vehicle to hand."
    daily-ride:
      form: place
      text: "{crew} carry {owner} everywhere, as a courtesy, and the route never passes anyone who would speak for {folk}."
      turn: The party halts for a minute each day at the crossing. The heroes could get there in time, and hand {owner} a message.
      at: the crossing
      job: reach
      won: "{owner} goes on foot from now on, and has talked to {folk} before reaching {stage}."
    bright-messengers:
      form: group
      text: Some eager young volunteers will spread any message that {owner} gives them. {owner} has agreed to send them to rally the friends of {folk}.
      turn: "{crew} are coming to {owner}'s quarters to scare the volunteers off before they start. The heroes could stop them."
      at: "{owner}'s quarters"
      job: stop
      won: The message gets everywhere, and friends whom {folk} had forgotten turn up at {stage}.
    running-petition:
      form: event
      text: "{owner} will rally every friend of {folk}, if fifty first sign a promise to come. The list is full, and must be handed over today."
      turn: "{crew} are waiting at {owner}'s door to snatch the list. The heroes could keep them off until it is delivered."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} brings the list to {stage}, and holds everyone on it to their word."
    earnest-pledge:
      form: mood
      text: "{owner} got everyone to promise to put the common good first, and {boss} says that this means giving {folk} no help. People are unhappily keeping their word."
      turn: The heroes could find {owner} at the dining hall, and ask {owner} to announce that the common good includes {folk}.
      at: the dining hall
      job: persuade
      won: "{owner} has explained the promise, and people are glad to be free to help {folk} at {stage}."
