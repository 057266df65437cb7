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
  Burden:
    never-enough:
      form: trait
      text: "{owner} is short of money just now, and {boss} keeps sending gifts. That makes it hard to do anything for {folk}."
      turn: The heroes could add up the gifts at {owner}'s quarters, and argue for sending them all back.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} owes {boss} nothing, and is free to help {folk} at {stage}."
    pledged-tureen:
      form: thing
      text: "{boss} holds a piece of family silver against an old loan to {owner}, who dares not give offence until it is back."
      turn: The loan was paid off long ago, and the receipt is packed with the silver. The heroes could get both out of {den}.
      at: "{den}"
      job: reach
      won: "{owner} has the silver back, and is free to cross {boss} at {stage}."
    full-storeroom:
      form: place
      text: "{owner} has the key to a store of supplies, and has half promised them to {folk}. Without those supplies, {folk} cannot hold out until {deadline}."
      turn: "{crew} have come to empty the storeroom without waiting for leave. The heroes could stop them."
      at: the storeroom
      job: stop
      won: "{folk} come to {stage} well supplied, and need not snatch at the first offer."
    tireless-collectors:
      form: group
      text: Debt collectors are hounding {owner}, and only {boss} has offered to call them off. The price is to do nothing for {folk}.
      turn: The collectors' own accounts, kept at the back room, show that {owner} has paid in full. The heroes could get hold of the page.
      at: the back room
      job: reach
      won: "{owner} is rid of the collectors, and is free to speak up for {folk} at {stage}."
    short-measure:
      form: event
      text: "{owner} has promised to find food for some hungry people, and only {boss} has offered any. The price is support at {stage}."
      turn: A forgotten stock of dried food lies at the back of the storeroom. The heroes could get it out and take it to {owner}.
      at: the storeroom
      job: reach
      won: "{owner} has kept the promise without {boss}, and those who were fed turn out for the heroes at {stage}."
    everyone-sells:
      form: mood
      text: "{owner} remarked that {folk} will take money and give up in the end, and the remark has spread. Nobody will risk much for them now."
      turn: The poorest of {folk} has just refused a handsome offer. The heroes could bring {owner} to {home} to hear of it, and ask for the remark to be withdrawn.
      at: "{home}"
      job: persuade
      won: "{owner} tells everyone about the refused offer, and waverers turn out for {folk} at {stage}."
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
  Enigma:
    riddling-advice:
      form: trait
      text: "{owner} made one guarded remark about the quarrel, and {boss} quotes it everywhere as support. {owner} has so far let that stand."
      turn: The heroes could call at {owner}'s quarters, and press for one plain sentence that they may repeat.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} has explained the remark, and {boss} comes to {stage} with one ally fewer than people thought."
    puzzle-box:
      form: thing
      text: A trusted friend has sent {owner} a locked box, with advice about the quarrel inside. {crew} took delivery, and it has got no further.
      turn: The heroes could find the box at {den}, and take it to {owner}, who has the key.
      at: "{den}"
      job: reach
      won: The note inside warns against trusting {boss}, and {owner} acts on it at {stage}.
    hidden-nook:
      form: place
      text: "{owner} has withdrawn to a hiding place to get some peace before {deadline}. Only {boss} knows where, and so always has the last word."
      turn: Meals are being carried to the hiding place. The heroes could follow the next tray, and bring {underdog} along.
      at: the hiding place
      job: reach
      won: "{owner} has heard both sides in private, and asks at {stage} the questions that {boss} hoped to avoid."
    unseen-visitors:
      form: group
      text: Thieves whom nobody has seen keep taking {owner}'s belongings, and {crew} say that {folk} are behind it. {owner} is starting to believe them.
      turn: A trail of dropped things leads to the storeroom. The heroes could find the hoard, along with a coat that belongs to one of {crew}.
      at: the storeroom
      job: reach
      won: "{owner} has everything back, and makes amends to {folk} at {stage}."
    secret-visit:
      form: event
      text: "{owner} wants a frank talk with {folk} before {deadline}, but is followed everywhere by two of {crew}."
      turn: "{owner} will slip off to {home} tonight in borrowed clothes. The heroes could stop the followers from getting there."
      at: "{home}"
      job: stop
      won: "{owner} comes to {stage} knowing what {folk} need, and {boss} has no idea of it."
    knowing-looks:
      form: mood
      text: "{owner} let slip that one of {folk} has been talking to {crew}, and will not say who. Now they all suspect each other."
      turn: The heroes could find {owner} at the dining hall, and ask exactly what was overheard.
      at: the dining hall
      job: persuade
      won: The talk was only about a lost coat. {folk} trust each other again, and act as one at {stage}.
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
  Inertia:
    old-sorrow:
      form: trait
      text: "{owner} took a risk for others once, and lost a dear friend by it. Now {owner} shrinks from risking anything for {folk}."
      turn: The heroes could hear the old story out at {owner}'s quarters, and ask what the friend would say now.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} comes early to {stage}, ready to take a risk for the heroes."
      tags: [bereavement]
    engraved-timepiece:
      form: thing
      text: "{owner} was once pulled from danger by a stranger, who left a timepiece behind. Its engraving would show that the rescuer was one of {folk}."
      turn: The timepiece is packed away at the storeroom, with the case never opened. The heroes could find it, and open it for {owner}.
      at: the storeroom
      job: reach
      won: "{owner} tells everyone at {stage} about the rescue, and people think better of {folk}."
    old-names:
      form: place
      text: "{owner} tends an old memorial, and has never read the names under the grime. They are the names of people who died saving others, and several were kin to {folk}."
      turn: "{crew} have read the names, and are on their way to the memorial to scrape them off. The heroes could stop them."
      at: the memorial
      job: stop
      won: "{owner} has read the names, and reminds everyone at {stage} what those people did."
    slow-callers:
      form: group
      text: Three patient callers come to {owner} every night with a paper in favour of {boss}. {owner} is worn out, and close to signing.
      turn: "{crew} are bringing the callers to {owner}'s quarters for one more night. The heroes could turn the whole party back."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} has slept at last, and {boss} comes to {stage} without the signature."
    long-wait:
      form: event
      text: "{owner} has one free evening before {deadline}, and will give it to whichever side asks first. One of {crew} is already on the way."
      turn: The heroes could get to {owner}'s quarters ahead of the messenger.
      at: "{owner}'s quarters"
      job: reach
      won: "{folk} have had their evening, and {owner} comes to {stage} knowing just what they need."
    always-so:
      form: mood
      text: "{owner} has observed that people like {boss} always win in the end. {folk} have taken it to heart, and stopped preparing."
      turn: The oldest of {folk} remembers one time that it went the other way. The heroes could bring {owner} to {home}, to hear the story and think again.
      at: "{home}"
      job: persuade
      won: "{owner} admits that such people have been beaten once, and {folk} come to {stage} meaning to do it again."
  Jeer:
    cruel-impression:
      form: trait
      text: "{owner} made one dry remark about {underdog}, and {crew} have turned it into a catchphrase. Nobody takes {folk} seriously while it lasts."
      turn: "{crew} have a catchphrase about {owner} too. The heroes could see that it is overheard at {den}, then ask for a stop to both jokes."
      at: "{den}"
      job: persuade
      won: "{owner} silences the first person to try the joke at {stage}, and {underdog} is taken seriously."
    rigged-game:
      form: thing
      text: "{owner} has lost heavily at dice to one of {crew}, and the debt will be forgotten if {folk} get no help."
      turn: The dice are weighted. The heroes could take them from the guard post, and roll them for {owner} ten times.
      at: the guard post
      job: reach
      won: "{owner} owes nothing, and comes to {stage} with a score to settle with {crew}."
    comic-turn:
      form: place
      text: "{owner} never misses the evening's entertainment at the dining hall, and nor does anyone else. {folk} have been promised ten minutes of it, to tell their side."
      turn: "{crew} are heading for the dining hall to shout {folk} down. The heroes could keep them out until the act is over."
      at: the dining hall
      job: stop
      won: The act is a hit, and {owner} is among many who come to {stage} wishing {folk} well.
    rude-puppets:
      form: group
      text: A troupe of jokers has been mocking {owner} with a puppet, and claims to do it for {folk}. {owner} is stung, and has cooled towards them.
      turn: The troupe keeps its script at the storeroom, with notes added by {crew}. The heroes could fetch it for {owner}.
      at: the storeroom
      job: reach
      won: "{owner} knows who ordered the joke, and has no patience with {crew} at {stage}."
    insult-match:
      form: event
      text: "{owner} was made to look foolish in an argument with one of {folk}, and has not forgotten it. {boss} has been very sympathetic."
      turn: The heroes could find {owner} at the dining hall, and offer a fresh argument that one of them will gracefully lose.
      at: the dining hall
      job: persuade
      won: "{owner} has had the last laugh, and bears {folk} no grudge at {stage}."
    all-a-joke:
      form: mood
      text: "{owner} made light of the trouble to keep people calm, and it worked too well. Nobody now believes that {folk} need help."
      turn: The heroes could show {owner} how things stand at {home}, and ask for a serious warning this time.
      at: "{home}"
      job: persuade
      won: "{owner} speaks gravely for once, and help arrives for {folk} at {stage}."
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
  Miasma:
    stirs-the-pot:
      form: trait
      text: "{owner} knows an old scandal about each side, and {boss} is pressing for the one about {folk}. It would cost them many friends."
      turn: The heroes could call on {owner}, and argue for telling both or neither.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} will tell both scandals or neither, so {boss} drops the subject before reaching {stage}."
    leaking-jar:
      form: thing
      text: "{owner} knows what {crew} plan to do at {stage}, but dares not say. {owner}'s preserves once made people ill, and {boss} has kept a jar as proof."
      turn: The heroes could find the jar at {den} by its smell, and carry it off.
      at: "{den}"
      job: reach
      won: "{boss} has no hold over {owner}, who tells the heroes what to expect from {crew} at {stage}."
    bad-air:
      form: place
      text: Stinking rubbish keeps being dumped beside {owner}'s quarters, in sacks marked as belonging to {folk}. {owner} is losing all sympathy for them.
      turn: "{crew} are due at {owner}'s quarters with another load. The heroes could stop them, and call {owner} to look."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} knows who brought the sacks, and believes nothing that {crew} say at {stage}."
    swollen-vermin:
      form: group
      text: Rats have overrun the place where {owner} sleeps, and {boss} has offered a clean bed at {den}. A guest there could hardly help {folk}.
      turn: The nest is at the storeroom. The heroes could get to it with a few of {folk}, and clear it out.
      at: the storeroom
      job: reach
      won: "{owner} stays clear of {den}, and remembers at {stage} who did the dirty work."
      tags: [rats]
    spoiled-feast:
      form: event
      text: "{boss} is giving a dinner for {owner} and other waverers, who will find it hard to refuse a favour afterwards. {owner} would gladly see it cancelled."
      turn: The food is waiting at the kitchens. The heroes could slip past {crew}, and add something harmless that smells dreadful.
      at: the kitchens
      job: reach
      won: The dinner is called off, and the waverers come to {stage} owing {boss} nothing.
    creeping-stain:
      form: mood
      text: "{owner} has warned that a mould is spreading from {home}, and might be catching. People now keep well away from {folk}."
      turn: The mould comes from a leaking barrel near {home}. The heroes could persuade {owner} to come close enough to see.
      at: "{home}"
      job: persuade
      won: "{owner} withdraws the warning, and {folk} do not stand alone at {stage}."
      tags: [disease]
  Nature:
    keeps-peace:
      form: trait
      text: "{owner} has friends on both sides, and could bring several of them round to {folk}. {owner} has not tried, for fear of losing the rest."
      turn: The heroes could bring {owner} to supper at {home}, and show that {owner} will have friends there whatever happens.
      at: "{home}"
      job: persuade
      won: "{owner} has talked to the friends, and some of {crew} hang back at {stage}."
    family-vine:
      form: thing
      text: "{owner} treasures a potted vine, which one of {folk} has been nursing back to health. Those visits are the best chance that {folk} have to be heard."
      turn: "{crew} are going to {owner}'s quarters to poison the vine, so that its nurse is blamed. The heroes could stop them."
      at: "{owner}'s quarters"
      job: stop
      won: The vine thrives, and {owner} comes to {stage} thinking well of {folk}.
    choked-garden:
      form: place
      text: "{owner} loves a small patch of garden, which is dying for want of water. {boss} has offered to save it, and will expect thanks at {stage}."
      turn: The channel that feeds the garden patch is only blocked. The heroes could get to the blockage with a few of {folk}.
      at: the garden patch
      job: reach
      won: "{owner} needs nothing from {boss}, and thanks {folk} instead before everyone at {stage}."
    living-sparks:
      form: group
      text: Someone keeps starting small fires near {owner}'s quarters, and {crew} say that it is {folk}. {owner} is worried enough to listen.
      turn: The culprits are idlers with a hidden stove at the storeroom. The heroes could get to it while it is warm, and show {owner}.
      at: the storeroom
      job: reach
      won: "{owner} clears {folk} of the fires, and doubts whatever else {crew} say at {stage}."
      tags: [fire]
    hard-birth:
      form: event
      text: "{owner}'s pet is about to give birth, and is in a bad way. One of {folk} has the skill to help, and would earn lasting gratitude."
      turn: "{crew} mean to keep the helper from reaching {owner}'s quarters. The heroes could hold them off."
      at: "{owner}'s quarters"
      job: stop
      won: Mother and litter are well, and {owner} will not hear a word against {folk} at {stage}.
      tags: [animal-harm]
    full-bellies:
      form: mood
      text: "{owner} has been passing round food that {boss} pays for, and everyone feels warmly towards the giver. None of it reaches {home}."
      turn: The heroes could talk to {owner} at the kitchens, and ask that everyone served be told who is going without.
      at: the kitchens
      job: persuade
      won: People start saving a share for {folk}, and stand by them at {stage}.
  Orthodox:
    never-wrong:
      form: trait
      text: "{owner} has written a careful paper arguing that {lie}. {boss} shows the paper to everyone."
      turn: One of the figures in it is wrong. The heroes could point this out privately at {owner}'s quarters, and ask for the paper to be withdrawn.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} withdraws the paper, and {boss} cannot lean on it at {stage}."
    old-edition:
      form: thing
      text: "{owner} is relying on an old handbook for what is proper in such a quarrel. The copy came from {boss}, and lacks the chapter on hardship."
      turn: The missing pages are at {den}. The heroes could get them out, and show {owner} where they were torn from.
      at: "{den}"
      job: reach
      won: "{owner} quotes the lost chapter at {stage}, and every line of it favours {folk}."
    weeded-records:
      form: place
      text: "{owner} is going through the archive for anything that bears on {folk}. {crew} get to each shelf first, and leave only the complaints."
      turn: "{crew} are about to clear the last shelf at the archive, where the letters of thanks are kept. The heroes could stop them."
      at: the archive
      job: stop
      won: "{owner} has read the letters, and speaks well of {folk} at {stage}."
    petty-clerks:
      form: group
      text: "{owner} has sent for food and blankets that {folk} badly need. Some fussy clerks have set the request aside for being wrongly worded."
      turn: The heroes could find {owner}'s request at the archive, correct it and put it on top of the pile.
      at: the archive
      job: reach
      won: The supplies arrive, and {folk} come to {stage} fed and rested.
    oral-exam:
      form: event
      text: "{owner} has offered to go over the local rules with one of {folk}, so that {boss} cannot catch them out. Nobody has come."
      turn: "{second} is the obvious pupil, but has always hated lessons. The heroes could find {second} at {home}, and argue for giving it a try."
      at: "{home}"
      job: persuade
      who: second
      won: "{second} has learned the rules, and catches {boss} breaking one at {stage}."
    dry-account:
      form: mood
      text: "{owner} keeps a daily account of the quarrel, which everyone trusts. Nearly every fact in it came from {crew}."
      turn: The heroes could have five of {folk} waiting at {home} with dates and figures, and talk {owner} into checking.
      at: "{home}"
      job: persuade
      won: The account is corrected, and people come to {stage} knowing what {folk} have put up with.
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
  Quiet:
    left-alone:
      form: trait
      text: "{owner} has overheard where {crew} will be posted at {stage}, but cannot afford to be seen passing it on."
      turn: The heroes could call quietly on {owner}, and promise to say that they found out for themselves.
      at: "{owner}'s quarters"
      job: persuade
      won: The heroes know where {crew} are at {stage}, and can keep a step ahead of them.
    unopened-letter:
      form: thing
      text: An old friend whom {owner} trusts has written in praise of {folk}. The letter is lying among the papers of {crew}, undelivered.
      turn: The heroes could find the letter at {den}, and put it in {owner}'s hand.
      at: "{den}"
      job: reach
      won: "{owner} has read the letter, and gives {folk} the benefit of the doubt at {stage}."
    still-pool:
      form: place
      text: "{owner} needs an hour's peace to think over what {boss} has been saying, and goes to one quiet corner for it. {crew} keep finding noisy work there."
      turn: "{crew} are on their way to the quiet corner again. The heroes could turn them back."
      at: the quiet corner
      job: stop
      won: "{owner} has had time to think, and brings several doubts about {boss} to {stage}."
    soft-feet:
      form: group
      text: Whenever {owner} says a word for {folk}, prowlers come that night and leave a knife on the pillow. {owner} has stopped speaking up.
      turn: The heroes could follow the prowlers' tracks near {owner}'s quarters, find the gap that they use and block it.
      at: "{owner}'s quarters"
      job: reach
      won: "{owner} sleeps safely, and speaks up for {folk} at {stage}."
    silent-hour:
      form: event
      text: "{owner} has set aside an hour to listen to {folk}, with no interruptions. It has been broken up twice already."
      turn: "{folk} try again today at {home}, and {crew} are coming to interrupt. The heroes could keep them away."
      at: "{home}"
      job: stop
      won: "{owner} has heard {folk} to the end, and will not see them brushed aside at {stage}."
    held-breath:
      form: mood
      text: "{owner} has advised everyone to wait and see. All those who might help {folk} are still waiting, and nothing will be done before {deadline}."
      turn: The heroes could call at {owner}'s quarters, and ask for word to go out that the waiting is over.
      at: "{owner}'s quarters"
      job: persuade
      won: People stop waiting, and a good many turn out for {folk} at {stage}.
  Rook:
    small-ward:
      form: trait
      text: "{owner} has a frail relation to protect, and relies on two guards lent by {boss}. They would be withdrawn if {owner} helped {folk}."
      turn: "{folk} would gladly keep watch instead. The heroes could bring {owner} to {home}, and argue that the relation would be safer there."
      at: "{home}"
      job: persuade
      won: "{owner} sends the guards back, and has nothing to lose by crossing {boss} at {stage}."
    owed-apology:
      form: thing
      text: "{owner} has promised {folk} some protective gear, to make up for once failing them. {crew} have locked it away."
      turn: The gear is at the back of the storeroom. The heroes could get it out for {owner} to hand over.
      at: the storeroom
      job: reach
      won: "{folk} come to {stage} well protected, and {crew} cannot drive them off."
    safe-room:
      form: place
      text: "{owner} holds the key to a strongroom, and has promised to admit nobody. Meanwhile the boldest of {folk} have nowhere safe to sleep, and are losing heart."
      turn: The heroes could meet {owner} at the strongroom, and bargain for six beds until {deadline}.
      at: the strongroom
      job: persuade
      won: Six of {folk} come to {stage} rested and unafraid, ready to do as the heroes ask.
    old-sentries:
      form: group
      text: Some retired guards would turn out to protect anyone whom {owner} names. {owner} would name {folk}, but {crew} let no message through.
      turn: The heroes could carry {owner}'s note to the guards at the old lookout.
      at: the old lookout
      job: reach
      won: The old guards hold a way open for {folk} at {stage}.
    hold-the-line:
      form: event
      text: "{owner} fears that {folk} will give way at the first push, and will risk nothing for them until they have stood firm once."
      turn: "{crew} are coming to turn everything over at {home} tonight, and {owner} will be watching. The heroes could hold the line."
      at: "{home}"
      job: stop
      won: "{owner} tells everyone that {folk} stood firm, and {crew} are slower to push them at {stage}."
    false-calm:
      form: mood
      text: "{owner} has assured everyone that there will be no violence at {stage}. {folk} have stopped keeping watch, while {crew} get ready."
      turn: The heroes could walk {owner} past the preparations at {den}, and ask for a warning to be given.
      at: "{den}"
      job: persuade
      won: "{folk} have had their warning, and come to {stage} ready for trouble."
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
  Virtue:
    stern-kindness:
      form: trait
      text: "{owner} feels for {folk}, and is twice as hard on them for fear of showing favour."
      turn: The heroes could talk to {owner} at {home}, and ask whether {boss} has ever been held to the same standard.
      at: "{home}"
      job: persuade
      won: "{owner} is every bit as strict with {boss} at {stage}."
    white-ribbon:
      form: thing
      text: "{boss} has been showing round a warm letter of praise from {owner}, and it has won over many doubters. It was written about somebody else."
      turn: The page with the real name is at {den}. The heroes could find it, and take it to {owner}.
      at: "{den}"
      job: reach
      won: "{owner} sets the record straight, and {boss} is no longer taken on trust at {stage}."
    holy-corner:
      form: place
      text: Someone has been keeping a lamp lit at a memorial that is dear to {owner}. It is one of {folk}, but {boss} has been getting the thanks.
      turn: "{crew} mean to chase tonight's lamp-lighter away from the memorial. The heroes could keep them off until {owner} comes."
      at: the memorial
      job: stop
      won: "{owner} thanks {folk} before everyone at {stage}, and {boss} is left looking a fraud."
    gentle-horrors:
      form: group
      text: "{owner} is secretly feeding some harmless fugitives, and {boss} has found out. One word for {folk} would get them turned in."
      turn: The fugitives are hiding at the storeroom. The heroes could get to them, and lead them somewhere that {boss} does not know.
      at: the storeroom
      job: reach
      won: The fugitives are safe, and {owner} is free to help {folk} at {stage}.
    knock-at-night:
      form: event
      text: "{owner} has been asked to take in one of {folk} who is ill, and others would follow that lead. {boss} has warned {owner} against it."
      turn: The heroes could bring the invalid to {owner}'s quarters tonight, and ask in person.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} has set the example, and people who were afraid stand by {folk} at {stage}."
    parted-lovers:
      form: mood
      text: "{owner} has spoken warmly of two grown sweethearts, one from {crew} and one from {folk}. People now say that {folk} should give in for the couple's sake."
      turn: "{owner} has arranged for the pair to wed today at {home}, with no conditions. The heroes could stop the rest of {crew} from breaking it up."
      at: "{home}"
      job: stop
      won: Nobody asks {folk} to give in, and some of {crew} go gently with their new in-laws at {stage}.
      tags: [romance]
  Wyrd:
    foretold-end:
      form: trait
      text: "{owner} once swore never again to meddle on anyone's behalf, and takes oaths seriously. That rules out any help for {folk}."
      turn: The heroes could go over the wording at {owner}'s quarters, and argue that seeing fair play is not meddling.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} sees fair play at {stage}, and stops {boss} from cheating."
    binding-paper:
      form: thing
      text: "{owner} once signed an agreement with {boss}, and a clause in it forbids doing anything to hinder {crew}."
      turn: The clause lapsed last year, as the only copy would show. The heroes could fetch it from {den}.
      at: "{den}"
      job: reach
      won: "{owner} knows that the clause has lapsed, and gets in the way of {crew} at {stage}."
    marked-circle:
      form: place
      text: "{owner} has marked out a space at {stage} where, by custom, nobody may be touched. It would give {folk} somewhere safe to stand."
      turn: "{crew} are going to {stage} to remove the markers before both sides have seen them. The heroes could stop them."
      at: "{stage}"
      job: stop
      won: Anyone who reaches the marked space at {stage} is safe from {crew}.
    three-knitters:
      form: group
      text: "{owner} heeds three old knitters, who have seen many quarrels and always pick the winner. They have picked {boss}, and their word is getting about."
      turn: The knitters have heard only from {crew}. The heroes could get to them at the laundry, with news of what {folk} have managed so far.
      at: the laundry
      job: reach
      won: The knitters now say that either side could win, and {owner} comes to {stage} with an open mind.
    proper-form:
      form: event
      text: "{folk} asked {owner} to find them an escort to {stage}, but left out the customary words, which voids the request. {boss} insists that nobody may ask twice."
      turn: "{boss} was once allowed a second try. The heroes could argue the precedent with {owner} at {stage}, and ask again properly."
      at: "{stage}"
      job: persuade
      won: "{owner} finds the escort, and {crew} cannot lay a hand on {folk} at {stage}."
    bad-signs:
      form: mood
      text: "{owner} remarked that {folk} have had no luck since they lost their old mascot. Now they believe it, and so does everyone who might help them."
      turn: The mascot was packed off to the storeroom by mistake. The heroes could hunt it out, and have {owner} hand it back.
      at: the storeroom
      job: reach
      won: "{folk} carry the mascot to {stage}, and expect things to go right for once."
  Yonder:
    one-foot-out:
      form: trait
      text: "{owner} has a loved one far away, and has had no word for weeks. {boss} finds it easy to hurry someone so distracted."
      turn: A traveller has told the heroes that the loved one is safe. They could go to {owner}'s quarters, and convince {owner} that the news is sound.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} comes to {stage} with a clear head, and will not be rushed by {boss}."
    short-cut:
      form: thing
      text: "{owner} has an old map that shows a forgotten way to {stage}, and would let the heroes copy it. {crew} borrowed it last week, and have not yet looked."
      turn: The heroes could get the map back from the guard post before {crew} unroll it.
      at: the guard post
      job: reach
      won: The heroes can bring {folk} to {stage} by a way that {crew} are not watching.
    daily-walk:
      form: place
      text: "{owner} takes the same walk every day, and is easy to talk to on it. {crew} clear the route beforehand, so only {boss} ever gets the chance."
      turn: "{folk} mean to wait at the footpath today. The heroes could stop {crew} from moving them on before {owner} passes."
      at: the footpath
      job: stop
      won: "{owner} has walked a mile with {folk}, and looks out for them at {stage}."
    far-visitors:
      form: group
      text: "{owner} is showing round some visitors from far away, whose good opinion {boss} needs. So far they have seen only {den}."
      turn: The heroes could ask {owner} to come to {home}, and argue for adding it to the tour.
      at: "{home}"
      job: persuade
      won: The visitors stand with {folk} at {stage}, where {boss} must behave in front of them.
    distant-word:
      form: event
      text: "{owner} has asked a far-off friend what is known of {boss}, and will assume the best until the friend replies. The answer has arrived, and {crew} are sitting on it."
      turn: The heroes could get the message from the guard post, and take it to {owner}.
      at: the guard post
      job: reach
      won: The friend tells of promises that {boss} has broken elsewhere, and {owner} repeats the warning at {stage}.
    better-elsewhere:
      form: mood
      text: "{owner} has mentioned that people like {folk} do well in other places. Some now think it hardly matters if they lose here."
      turn: The heroes could sit with {owner} at {home}, and ask for an honest account of how hard it is to start again.
      at: "{home}"
      job: persuade
      won: "{folk} know what losing would mean, and come to {stage} in earnest."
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
