sway:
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
