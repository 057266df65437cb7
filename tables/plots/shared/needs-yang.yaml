need:
  Awe:
    horror-of-the-beast:
      form: trait
      text: "{owner} has a secret horror of {beast}, and cannot bear to be near it. {crew} will be bringing it to {stage}."
      turn: "The heroes could coax {beast} to {home}, and persuade {owner} to sit with it until the shaking stops."
      at: "{home}"
      job: persuade
      won: "{owner} stands firm at {stage}, even with {beast} a pace away."
      lost: "{owner} backs away from {beast} at {stage}, and is out of earshot when first needed."
      lure: "{owner} likes to be thought fearless, and would sooner keep dodging {beast} than ask for help."
      pressure: "{owner} once woke in the dark with {beast} an inch away, and has had nightmares ever since."
      hidden: "{host} once found {owner} hiding from {beast}, and will tell any hero who promises not to laugh."
    borrowed-luck:
      form: thing
      text: "{owner} borrowed {token} for luck, mislaid it, and now feels doomed to fail. {crew} have put it away as lost property."
      turn: "The lost property is all in one heap at {store}. The heroes could get in, and dig out {token}."
      at: "{store}"
      job: reach
      won: "{owner} brings {token} to {stage}, and is bold enough to try whatever the heroes suggest."
      lost: "{owner} comes to {stage} expecting disaster, and hangs back from every risk."
      lure: "{owner} had one wonderful day after touching {token}, and hoped for another."
      pressure: "{owner} could not face {deadline} without a charm to hold on to, and had no other."
      hidden: "{host} saw {crew} carry off {token}, and will say so if asked why {owner} keeps peering into corners."
    small-shrine:
      form: place
      text: "{owner} draws courage from a dead friend's keepsakes, which are laid out as a little shrine at {nook}. {crew} have mistaken them for rubbish."
      turn: "{crew} are on their way to {nook} with a sack. The heroes could stop them from clearing the shrine away."
      at: "{nook}"
      job: stop
      won: "{owner} carries the dead friend's ring to {stage}, and cannot be frightened into silence."
      lost: "The keepsakes are thrown out, and {owner} comes to {stage} too grieved to argue."
      lure: "The friend always knew what to do, and still seems to answer when {owner} thinks of the shrine."
      pressure: "{owner} missed the friend's last hours, and has been trying to make up for it ever since."
      hidden: "{host} has seen {owner} tending the shrine, and will tell a hero who speaks of a loss of their own."
      tags: [bereavement]
    three-admirers:
      form: group
      text: "Three admirers hear {owner} rehearse every night, and applaud every word. Thanks to them, a short plea to {judge} has swollen to two hours."
      turn: "The heroes could sit through a rehearsal at {home}, and persuade {owner} to cut the plea to three sentences."
      at: "{home}"
      job: persuade
      won: "{owner} speaks for under a minute at {stage}, and {judge} remembers every word."
      lost: "{judge} cuts {owner} off during the opening compliments, and never hears the point."
      lure: "Applause has gone to {owner}'s head, and each new flourish earns more of it."
      pressure: "{owner} dreads leaving out the one argument that would work, and so puts in whatever the admirers suggest."
      hidden: "{host} was once trapped at a rehearsal, and will describe it feelingly to any hero who mentions speeches."
    struck-dumb:
      form: event
      text: "{owner} lately tried to confront {boss} in private, and could not get out a word. The same is likely to happen at {stage}."
      turn: "One hero could play {boss} at {home}, while the others coax {owner} into answering back."
      at: "{home}"
      job: persuade
      won: "{owner} looks {boss} in the eye at {stage}, and has a reply ready."
      lost: "{owner} freezes at {stage}, and the heroes must do all the talking."
      lure: "{owner} longs to floor {boss} with one perfect sentence, and can find none good enough to begin with."
      pressure: "So much hangs on the right words that {owner}'s throat closes at the thought of them."
      hidden: "{host} saw {owner} come away speechless, and will tell a hero who admits to having frozen too."
    tearful-surrender:
      form: mood
      text: "In a low hour, {owner} sent {judge} a tearful message withdrawing every objection to {boss}'s plans, and now bitterly regrets it. It has not yet been read."
      turn: "The message is third in the pile at {office}. The heroes could get there, and take it back before {judge} reaches it."
      at: "{office}"
      job: reach
      won: "{judge} never learns of the lapse, and {owner} comes to {stage} ashamed of it and twice as determined."
      lost: "{judge} reads the surrender, and doubts that {owner} means anything said at {stage}."
      lure: "For one evening, the thought of a quiet life was too sweet to resist."
      pressure: "{owner} had been brave all week for other people, and had nobody to be weak with."
      hidden: "{host} found {owner} weeping just after the message went, and will tell a hero who seems truly worried."
  Craft:
    never-finished:
      form: trait
      text: "{owner} is making a model of {home} to help explain matters to {judge}, and starts afresh at every tiny flaw. No other preparations have been made."
      turn: "The fifth model is nearly done, and has one crooked corner. The heroes could persuade {owner}, at {home}, to call it finished."
      at: "{home}"
      job: persuade
      won: "{judge} pores over the model, and grasps in a minute what {owner} has been trying to say."
      lost: "{owner} comes to {stage} with a bag of pieces and nothing prepared to say."
      lure: "The model is the one part of this affair that {owner} can make perfect, and the work is a joy."
      pressure: "{owner} is sure that {judge} will take one sloppy joint as the sign of a sloppy argument."
      hidden: "{host} has come across four discarded models, and will show them to any hero who asks how {owner} spends the nights."
    botched-repair:
      form: thing
      text: "{owner} damaged {token} by accident, and made it worse by trying to mend it. Until it is put right, {owner} dares not ask {local} for help."
      turn: "{crew} keep a good mending kit at {store}. The heroes could get hold of it, and do the job properly."
      at: "{store}"
      job: reach
      won: "The repair cannot be seen, and {local} gladly comes to {stage} to lend a hand."
      lost: "{local} finds the damage before hearing any apology, and is too hurt to help at {stage}."
      lure: "{owner} fancies being good with tools, and is sure that one more try will do it."
      pressure: "{local} left {token} in {owner}'s care for a single afternoon, and begged that no harm should come to it."
      hidden: "{host} walked in on the botched repair, and will tell any hero who claims to be handy."
    locked-workbench:
      form: place
      text: "{owner} is hiding a twisted knee, and can barely stand. {local} was secretly making a brace at {store}, until {crew} locked up with it still on the workbench."
      turn: "The brace lacks only its last strap. The heroes could get to the bench at {store}, finish the work and bring it away."
      at: "{store}"
      job: reach
      won: "{owner} can stand, climb and even run at {stage}."
      lost: "{owner}'s knee gives way at {stage}, and one hero must serve as a crutch."
      lure: "{owner} enjoys being the one who helps, and would sooner limp than ask {crew} for a favour."
      pressure: "{owner} fears being told to rest until after {deadline}, and so dares not ask openly for the brace."
      hidden: "{host} saw {local} measuring {owner}'s leg, and will explain to any hero who remarks on the limp."
    trap-makers:
      form: group
      text: "Some handy friends have strung tripwires at {home} to protect {owner}, and have lost track of them. {aide} is due to call with a message from {judge}."
      turn: "There are seven wires, each tied to a bucket of slops. The heroes could find them all at {home} before {aide} does."
      at: "{home}"
      job: reach
      won: "{aide} arrives dry, and passes on the three questions that {judge} means to ask {owner}."
      lost: "{aide} goes back drenched, with the message undelivered, and {judge} demands an apology."
      lure: "{owner} was charmed by the first clever trap, and told the friends to build as many as they liked."
      pressure: "{owner} heard footsteps three nights running, and begged the friends for some kind of warning."
      hidden: "{host} has already tripped on one wire, and will tell the tale to any hero who asks about the bruise."
    double-stint:
      form: event
      text: "{owner} has quietly taken over a sick friend's job of {chore}, and keeps having to redo it. That leaves no time to prepare for {deadline}."
      turn: "The heroes could show some skill at {chore}, and persuade {owner}, at {home}, to leave the job to them."
      at: "{home}"
      job: persuade
      won: "{owner} gains two clear days, and comes to {stage} with every name and date by heart."
      lost: "{owner} comes to {stage} straight from {chore}, and muddles the simplest facts."
      lure: "{owner} finds {chore} soothing, and would far sooner do that than think about {boss}."
      pressure: "The friend once did as much for {owner}, and would crawl out of bed if the work were left."
      hidden: "{host} has seen {owner} {chore} in the dead of night, and will tell a hero who offers to take a turn."
    first-sentence:
      form: mood
      text: "{owner} and {outsider} spent a week composing an account of the affair for {judge}, then fell out over the first sentence. Neither will work on it again."
      turn: "{outsider} flung the only draft away at {nook}. The heroes could search it out, and supply a first sentence themselves."
      at: "{nook}"
      job: reach
      won: "{judge} reads a clear, fair account, and needs nothing explained twice at {stage}."
      lost: "{boss} sends in a polished account, and {judge} has none to set beside it."
      lure: "{owner} wrote that first sentence, and thinks it too fine to lose a word of."
      pressure: "{outsider} had already changed every other line, and {owner} felt bound to make a stand somewhere."
      hidden: "{host} has been asked by each author to say that the other is wrong, and will grumble to any patient hero."
  Dominion:
    never-wrong:
      form: trait
      text: "{owner} wrongly blamed {local} for a muddle, and cannot bear to lose face by saying so. {local} used to bring all the news, and has stopped coming."
      turn: "Four words of apology would do. The heroes could persuade {owner} to say them at {home}."
      at: "{home}"
      job: persuade
      won: "{local} brings a week's news at once, including just when {crew} will set out for {stage}."
      lost: "{owner} hears of a change of hour too late, and reaches {stage} well after {boss}."
      lure: "{owner} has been praised for never making a slip, and enjoys the reputation too much to spoil it."
      pressure: "{owner} fears that nobody will follow a person who admits to one mistake."
      hidden: "{host} knows that the muddle was {owner}'s own, and will say so if a hero speaks up for {local}."
    strayed-pass:
      form: thing
      text: "{judge} granted {owner} a pass to bring six helpers to {stage}, and will not issue another. It was delivered to {den} by mistake."
      turn: "The pass is in a heap of unopened messages at {den}. The heroes could get in and sort through them."
      at: "{den}"
      job: reach
      won: "Six of {owner}'s friends come to {stage}, ready to fetch, carry or block the way."
      lost: "{owner}'s six helpers are turned back, and the heroes are short of hands at {stage}."
      lure: "{owner} has enjoyed telling the six that all is arranged, and hates to ask after the pass and spoil it."
      pressure: "{owner} has pestered {judge} twice already, and dares not make a fuss about a missing pass."
      hidden: "{host} noticed {owner}'s name among the deliveries for {den}, and will remember if asked about messages going astray."
    list-of-callers:
      form: place
      text: "{judge} is seeing callers at {office} strictly in the order of a list, which closes soon. {crew} plan to put down all their names, leaving no turn for {owner}."
      turn: "{crew} are lining up at {office}. The heroes could hold them back until {owner}'s name is on the list."
      at: "{office}"
      job: stop
      won: "{owner} gets a full hour with {judge}, and clears up two damaging misunderstandings."
      lost: "{judge} hears {boss} praised by one caller after another, and has no time left for {owner}."
      lure: "{owner} has been holding off so as to be the last caller, and have the last word."
      pressure: "{owner} has been kept busy with other people's troubles, and has had no moment to join the list."
      hidden: "{host} heard {henchman} telling {crew} when to line up, and will tell any hero who asks how to see {judge}."
    small-army:
      form: group
      text: "Five eager helpers have been pestering {judge} with unsigned demands, and take no orders from {owner}. {judge} believes that {owner} is behind every one."
      turn: "The heroes could go to {office}, and persuade {judge} to send for the five and ask who put them up to it."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} clears {owner} of blame, and the chastened five will obey the heroes at {stage}."
      lost: "The five start chanting at {stage}, and {judge} is too cross to hear {owner} out."
      lure: "{owner} is flattered to have followers, and has never quite told them to stop."
      pressure: "{owner} has too few helpers to risk offending five of them."
      hidden: "{host} caught one of the five leaving a demand, and will name them all if promised that nobody will be punished."
    two-meetings:
      form: event
      text: "{owner} called a nightly meeting of helpers, but muddled the message. Half go to {home} and half elsewhere, and each half thinks that the other has given up."
      turn: "The missing half are at {nook}, about to disband. The heroes could get there in time, and lead them to {home}."
      at: "{nook}"
      job: reach
      won: "The helpers meet at last, and all eight come to {stage} with a job to do."
      lost: "The helpers drift away, and only two turn up at {stage}."
      lure: "{owner} loves a bit of secrecy, and gave the meeting place as a riddle."
      pressure: "{owner} had to whisper the message while {crew} were passing, and had no chance to repeat it."
      hidden: "{host} has heard the same complaint from both halves, and will put the two together if a hero asks who is helping {owner}."
    promised-twice:
      form: mood
      text: "{owner} may bring one companion to speak to {judge}, and has privately promised the place to both {local} and {outsider}. Each is counting on it."
      turn: "The two will soon compare notes. The heroes could persuade {owner} to own up first, at {home}, and let them draw lots."
      at: "{home}"
      job: persuade
      won: "The loser takes it well, and both vouch for {owner}'s honesty at {stage}."
      lost: "The two discover the double promise at {stage}, and quarrel with {owner} in front of {judge}."
      lure: "The promise worked so well the first time that {owner} could not resist making it again."
      pressure: "Each asked for the place on the same day, and {owner} could not afford to lose either."
      hidden: "{host} has heard each of them boast of being chosen, and will say so if asked who is speaking for {owner}."
  Fury:
    empty-stomach:
      form: trait
      text: "{owner} turns savage when hungry, and has been skipping meals. {aide} has already been shouted at, and {judge} is likely to be next."
      turn: "The heroes could bring {fare} to {home}, and persuade {owner} to sit down, eat and send an apology."
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} fed and calm, and lets every provocation pass."
      lost: "{owner} bellows at {judge} over a trifle, and is told to be silent at {stage}."
      lure: "Hunger makes {owner} feel sharp and fierce, which seems just what is needed against {boss}."
      pressure: "Worry has closed {owner}'s stomach, and there is always a task more urgent than eating."
      hidden: "{host} has seen {owner}'s meals go back untouched, and will mention it to any hero who shares some food."
    worn-out-signal:
      form: thing
      text: "{owner} has arranged for four friends to rush to {stage} when {alarm} sounds. {crew} have found out, and plan to sound it falsely until the friends stop coming."
      turn: "{crew} are gathering at {store} to raise the first false alarm. The heroes could stop them, and threaten to name them to {judge}."
      at: "{store}"
      job: stop
      won: "The heroes can sound {alarm} on the day, and four strong friends will come running."
      lost: "After nine false starts, the four friends ignore {alarm} on the day."
      lure: "{owner} loves the idea of help arriving to a tremendous noise, and will not hear of a quieter signal."
      pressure: "The friends will be scattered on the day, and {owner} knows of no other sound that would reach them all."
      hidden: "{host} overheard {crew} drawing lots for the job, and will tell any hero who asks about {alarm}."
    notes-in-the-tub:
      form: place
      text: "All the notes that {owner} has gathered for {judge} are hidden under the lining of an old tub at {nook}. {crew} have chosen that tub for their washing."
      turn: "{crew} are carrying hot water to {nook}. The heroes could hold them off, and get the notes out unseen."
      at: "{nook}"
      job: stop
      won: "The notes stay dry, and {owner} can give {judge} a date for every complaint."
      lost: "The notes are ruined, and {owner} has only anger to offer at {stage}."
      lure: "{owner} was delighted to think of a hiding place so dull that nobody would search it."
      pressure: "{owner} heard footsteps coming, and had only seconds in which to hide the notes."
      hidden: "{host} saw the notes being hidden, and will blurt it out if a hero mentions that {crew} have washing to do."
    catching-rage:
      form: group
      text: "Three of {owner}'s friends meet nightly to go over their grievances, and have worked themselves up to wrecking {gear}. {judge} would hold {owner} to blame."
      turn: "The three are already hiding at {store}, waiting for {crew} to leave. The heroes could get in, and bring them quietly out."
      at: "{store}"
      job: reach
      won: "No harm is done, and the three save their strength for helping the heroes at {stage}."
      lost: "The three are caught in the act, and {owner} has to apologise to {boss} at {stage}."
      lure: "It does {owner} good to hear other people so angry, and it seemed a pity to calm them down."
      pressure: "{owner} tried once to calm the three, was called a traitor, and dares not try again."
      hidden: "{host} overheard the three egging each other on, and will tell a hero who swears not to go to {crew}."
    signed-caricature:
      form: event
      text: "In a fit of temper, {owner} drew a cruel portrait of {judge}, and signed it. {henchman} has picked it up, and is saving it for {deadline}."
      turn: "The portrait is among the spare {garb} at {den}. The heroes could find it, and destroy every scrap."
      at: "{den}"
      job: reach
      won: "{henchman} promises {judge} a shocking sight at {stage}, and has nothing to show."
      lost: "{judge} is handed the portrait at {stage}, and can hardly look at {owner} afterwards."
      lure: "The likeness was so wickedly good that {owner} could not bear to destroy it."
      pressure: "{owner} had waited six hours for an answer from {judge}, and had to let the rage out somehow."
      hidden: "{henchman} could not resist showing the portrait to {host}, who will admit to laughing if a hero asks directly."
    nightly-din:
      form: mood
      text: "{beast} has taken to making a din near {home}, just where {owner} sleeps. After four broken nights, {owner} is ready to scream or weep at a word."
      turn: "{crew} keep {beast} at {store}, and let it out at bedtime. The heroes could stop them, and see that it stays in."
      at: "{store}"
      job: stop
      won: "{owner} sleeps for eleven hours, and is the steadiest person at {stage}."
      lost: "{owner} breaks down at {judge}'s first question, and cannot go on."
      lure: "{owner} made a fuss of {beast} once, hoping to win it over, and now it comes back every night."
      pressure: "{owner} will not complain, for fear that {crew} would learn how well the din works."
      hidden: "{host} has seen {owner} pacing at night with both ears covered, and will tell any hero who complains of sleeping badly."
  Gossamer:
    hidden-wound:
      form: trait
      text: "{owner} gashed an arm while prying into {boss}'s affairs, and is hiding it under a sleeve. The wound is festering, and will bring on a fever by {deadline}."
      turn: "The heroes could persuade {owner}, at {home}, to roll up the sleeve and have the wound cleaned and stitched."
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} with a clear head and two good arms."
      lost: "{owner} is feverish at {stage}, and faints just when the heroes need a hand."
      lure: "{owner} relished the adventure, and does not want it remembered as an accident."
      pressure: "Anyone who dressed the wound would ask how it happened, and {owner} fears that {boss} would hear."
      hidden: "{host} saw blood on {owner}'s cuff, and will speak up if a hero remarks on how pale {owner} looks."
      tags: [gore]
    knotted-cord:
      form: thing
      text: "{owner} remembers each point to be put to {judge} by a knot in a silk cord. {beast} got tangled in the cord, and has gone off trailing it."
      turn: "{beast} has squeezed into a gap at {nook}. The heroes could coax it out, and free the cord without undoing a knot."
      at: "{nook}"
      job: reach
      won: "{owner} runs the cord through one hand at {stage}, and makes all nine points in order."
      lost: "{owner} remembers only the three weakest points at {stage}."
      lure: "{owner} is proud of never needing notes, and has made none."
      pressure: "Nerves wipe {owner}'s memory clean, and the knots are the only cure that has ever worked."
      hidden: "{host} saw {beast} go by with the cord, and will recall it if a hero asks what {owner} has lost."
    highest-shelf:
      form: place
      text: "Fearing a search, a messenger tossed the list of {owner}'s secret helpers onto the highest shelf at {store}. The helpers dare not act while {crew} might find it."
      turn: "There is no ladder, and the shelves will bear only a light climber. The heroes could go to {store}, and fetch the list down."
      at: "{store}"
      job: reach
      won: "The helpers breathe again, and one of them gets the heroes to {stage} ahead of {crew}."
      lost: "{crew} find the list, and every helper on it is watched until after {deadline}."
      lure: "{owner} took heart from seeing all the names together, and made the list against advice."
      pressure: "There were too many names to remember, and {owner} was afraid of leaving a helper unwarned."
      hidden: "The messenger confessed to {host}, who will pass it on to a hero who looks able to climb."
    big-friend:
      form: group
      text: "Two enormous friends have taken to guarding {owner}, and remove all callers. {aide} has twice been carried off bodily before delivering a message from {judge}."
      turn: "The pair will heed only {owner}, who hates to hurt their feelings. The heroes could persuade {owner}, at {home}, to give them other work."
      at: "{home}"
      job: persuade
      won: "{judge}'s message gets through, and the pair will lift or hold whatever the heroes point to at {stage}."
      lost: "{owner} never gets the message, and {judge} takes the treatment of {aide} as an insult."
      lure: "{owner} has not felt so safe for months, and does not ask how the peace is kept."
      pressure: "{owner} once begged the pair for an hour without callers, and cannot make them see that it is over."
      hidden: "{host} watched {aide} being carried away, and will act it out for any hero who asks why {owner} gets no news."
    hanging-by-a-thread:
      form: event
      text: "{owner} has coaxed a timid friend into promising to speak to {judge}. The promise hangs by a thread, and one question from {crew} would snap it."
      turn: "{crew} are coming to {home}, asking for the friend by name. The heroes could keep them away until they give up."
      at: "{home}"
      job: stop
      won: "The friend speaks up for {owner} at {stage}, and is believed for being so plainly terrified."
      lost: "The friend takes to bed, and {owner} has one voice fewer at {stage}."
      lure: "{judge} is known to trust shy people, so {owner} wants this friend and no other."
      pressure: "{owner} asked five bolder people first, and all five said no."
      hidden: "The friend has asked {host} how to back out of a promise. {host} will tell any hero who offers protection."
    paid-troublemaker:
      form: mood
      text: "{judge} has heard a whisper that {outsider} is paying {owner} to stir up trouble. {owner} has not denied it, so it is starting to be believed."
      turn: "All that changed hands was a small loan in {pay}, since repaid. The heroes could persuade {judge}, at {office}, to trace the gossip back."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} finds that the sum doubled with each teller, and ignores all further gossip about {owner}."
      lost: "{judge}'s first question at {stage} is how much {owner} is being paid."
      lure: "{owner} enjoys being above gossip, and thinks that silence looks dignified."
      pressure: "{owner} once denied a rumour and only spread it, and is afraid of doing so again."
      hidden: "{host} carelessly passed the whisper to {judge}, and will own up to a hero who asks without scolding."
  Heresy:
    cannot-believe:
      form: trait
      text: "{aide} has offered {owner} ten quiet minutes with {judge}. The offer is honest, but {owner} suspects a trap and has not replied."
      turn: "The heroes could hear out {owner}'s suspicions at {home}, and argue them away one by one."
      at: "{home}"
      job: persuade
      won: "{owner} takes the ten minutes, and learns which argument {judge} is tired of hearing."
      lost: "{judge} takes the silence for a snub, and is curt with {owner} at {stage}."
      lure: "{owner} takes pride in never being fooled, and finds a trap more interesting than a kindness."
      pressure: "The last friendly offer that {owner} accepted was a trick, and it still stings."
      hidden: "{aide} has asked {host} what could have given offence. {host} will repeat the question to any hero who knows {owner}."
    forged-support:
      form: thing
      text: "{owner} treasures a message of support from a famous scholar, and means to show it to {judge}. {local} forged it, as a kindness, and misspelt the scholar's name."
      turn: "{owner} will believe nothing without seeing the practice copies, which are hidden at {nook}. The heroes could search them out."
      at: "{nook}"
      job: reach
      won: "{owner} drops the forgery, and {boss}, who was waiting to expose it, is left with nothing prepared."
      lost: "{judge} spots the misspelling at {stage}, and doubts whatever else {owner} brings."
      lure: "The message calls {owner} brave and right, and is too pleasant to examine closely."
      pressure: "{owner} wrote to twenty eminent people, and cannot bear to question the only reply."
      hidden: "{local} asked {host} how a scholar would sign off. {host} guessed why, and will say so if a hero mentions the message."
    late-night-stories:
      form: place
      text: "{owner} and a few friends sit up late at {home}, making up crime stories. {henchman} overheard one and took it for a real plot, which {boss} means to report to {judge}."
      turn: "The heroes could tell the rest of the story at {den}, and persuade {boss} that reporting it would look foolish."
      at: "{den}"
      job: persuade
      who: boss
      won: "{boss} drops the charge, and {crew} stop listening at {home}."
      lost: "{owner} is searched and watched at {stage}, and cannot pass the heroes so much as a note."
      lure: "In the stories {owner} always wins, and it is the best hour of the day."
      pressure: "{owner} cannot sleep for worry, and the stories are the only way to get through the night."
      hidden: "{henchman} has warned {host} to beware of {owner}. {host} will repeat the supposed plot to any hero who asks why."
    false-helpers:
      form: group
      text: "{owner}'s two keenest new helpers are really in {boss}'s service. They ask to hear every plan twice, and repeat it at {den} the same night."
      turn: "The pair keep their {garb} hidden at {nook}, marked with their names. The heroes could find the bundle, and show {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} feeds the pair a false plan, and {crew} guard the wrong approach to {stage}."
      lost: "{crew} know every move that {owner} has planned at {stage}, and are there first."
      lure: "The pair agree with every word that {owner} says, which makes them delightful company."
      pressure: "{owner} is too short of hands to ask where volunteers come from."
      hidden: "{host} has seen both helpers wearing {garb}, and will say so if a hero describes them."
    deep-cover:
      form: event
      text: "A friend of {owner}'s is working for {crew} under a false name, to learn their orders for {deadline}. The friend's bag has the real name stitched inside."
      turn: "{crew} are about to check all the bags at {store}. The heroes could hold up the check while the friend slips away."
      at: "{store}"
      job: stop
      won: "The friend gets clear, and tells the heroes where each of {crew} will be at {stage}."
      lost: "The friend is unmasked, and {boss} complains to {judge} that {owner} employs spies."
      lure: "{owner} loves a disguise, and spent so long on the false name that the bag was forgotten."
      pressure: "{owner} could learn nothing by asking, and sent the friend off in too much haste to repack."
      hidden: "{host} has recognised the friend and the bag, and will tell only a hero whom {owner} has vouched for."
    promised-champion:
      form: mood
      text: "{owner} has become convinced that {outsider} is a great personage in disguise, who will put everything right by {deadline}. All other preparations have stopped."
      turn: "{outsider} is poking about at {nook}, and knows nothing of this. The heroes could fetch the supposed rescuer to deny it in person."
      at: "{nook}"
      job: reach
      won: "{owner} gets back to work, and {outsider}, much flattered, lends a hand."
      lost: "{owner} calls on {outsider} to throw off the disguise at {stage}, and there is a dreadful silence."
      lure: "{owner} has always loved tales of rulers who go about in disguise, and longs to be in one."
      pressure: "{owner} has run out of ideas, and must either believe in a rescuer or despair."
      hidden: "{host} saw {owner} bow to {outsider}, and was told why. A hero need only ask why {owner} is so cheerful."
  Key:
    wrong-puzzle:
      form: trait
      text: "{owner} spends every waking hour on a coded note dropped by {henchman}, sure that it holds {boss}'s plans. It is a list of bets on a game of {game}."
      turn: "{crew} keep the matching list, with the names in full, at {store}. The heroes could fetch it, and show {owner}."
      at: "{store}"
      job: reach
      won: "{owner} turns to the real problem, and spots a gap in {boss}'s story for the heroes to press."
      lost: "{owner} announces a wild solution at {stage}, and {henchman} explains what the note really is."
      lure: "{owner} has never left a puzzle unsolved, and this one keeps seeming about to come out."
      pressure: "{owner} has told everyone that the note will change everything, and now has to make it so."
      hidden: "{host} placed one of the bets, and will sheepishly admit it if a hero describes the note."
    key-on-a-mug:
      form: thing
      text: "{owner}'s notes on {boss} are in a home-made cipher, whose only key is scratched under a mug. {crew} have carried off the mug in mistake for one of theirs."
      turn: "The mug is now one of thirty at {den}. The heroes could get in, and turn them over until they find it."
      at: "{den}"
      job: reach
      won: "{owner} can read the notes again, and comes to {stage} able to quote {boss} word for word."
      lost: "{owner} brings {judge} a month of notes that nobody can read."
      lure: "{owner} was so pleased with the cipher that it grew far too clever to remember."
      pressure: "{owner}'s first notes were read by a snooper, and no precaution has seemed too much since."
      hidden: "{host} was served a drink in that mug, and will describe the odd scratches to any hero who mentions codes."
    blocked-spyhole:
      form: place
      text: "All that {owner} knows of {boss}'s next moves comes from {local}, who watches {crew} through a spyhole at {store}. A new rack for {gear} will soon cover the hole."
      turn: "The heroes could go to {store}, and stop {crew} from putting up the rack, without letting them guess why."
      at: "{store}"
      job: stop
      won: "{local} sees what {crew} pack for {stage}, and the heroes know what to expect."
      lost: "The spyhole is blocked, and {owner} gives the heroes advice that is three days stale."
      lure: "The spyhole has been so rewarding that {owner} has never troubled to find another source."
      pressure: "Everyone else whom {owner} asked for news was afraid of being caught."
      hidden: "{host} once found {local} at the spyhole, and will tell a hero who asks how {owner} knows so much."
    patient-trackers:
      form: group
      text: "A few of {crew} follow {owner} in shifts, withdrawing politely when challenged and always coming back. {outsider} has news for {owner}, but will give it only in private."
      turn: "The next shift is on its way to {home}. The heroes could waylay it, and win {owner} an hour unwatched."
      at: "{home}"
      job: stop
      won: "{outsider} tells {owner} which argument {boss} has been rehearsing, in time to prepare an answer."
      lost: "{outsider} gives up waiting, and {boss}'s best argument takes {owner} by surprise."
      lure: "{owner} takes being followed as a sign of getting close, and has made no effort to shake them off."
      pressure: "{owner} gave them the slip once, and they questioned every friend in turn until the trail was found."
      hidden: "{host} has seen the list of shifts, and will recite it to any hero who has noticed one of the followers."
    circular-rule:
      form: event
      text: "{judge} once ordered that messages be listed before being read, and later that they be read before being listed. {aide} obeys both orders, so {owner}'s appeal has lain untouched for a week."
      turn: "The heroes could go to {office}, and persuade {judge} that the two orders cannot both be obeyed."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} reads the appeal on the spot, and gives {owner} the first word at {stage} to make amends."
      lost: "The appeal is never read, and {owner} must explain everything from the beginning at {stage}."
      lure: "{owner} is sure that there is a clever way through the rules, and wants to be the one to find it."
      pressure: "{owner} fears that complaining would get {aide} into trouble, and lose a friendly ear."
      hidden: "{host} has had a message caught in the same loop, and will explain it to any hero who complains of delays."
    eleven-theories:
      form: mood
      text: "{owner} sees a clue in everything, and has sent {judge} eleven theories in four days. {judge} has stopped reading them."
      turn: "A twelfth is nearly ready at {home}. The heroes could persuade {owner} to scrap it, and send one plain question instead."
      at: "{home}"
      job: persuade
      won: "{judge} cannot answer the question, and puts it to {boss} at {stage}."
      lost: "{judge} takes whatever the heroes have found for one more of {owner}'s theories."
      lure: "Each new theory gives {owner} a glorious hour in which everything makes sense."
      pressure: "{owner} once kept quiet about a suspicion that proved right, and has sworn never to do so again."
      hidden: "{host} has seen the unread theories piling up, and will warn any hero who proposes to write to {judge}."
  Liberty:
    one-more-game:
      form: trait
      text: "{owner} can never resist a game of {game}, and has accepted a challenge from {henchman}. The match falls in the one hour that {judge} has set aside for {owner}."
      turn: "{owner} insists that there is time for both. The heroes could argue, at {home}, that one of them should play instead."
      at: "{home}"
      job: persuade
      won: "{owner} keeps the appointment, and {judge} agrees to hear the heroes out at {stage}."
      lost: "{judge} waits an hour, learns why, and doubts that {owner} is in earnest."
      lure: "A game is the only time when {owner} feels lucky, and {henchman} would be a joy to beat."
      pressure: "{henchman} has hinted that {owner} is afraid to play, and will say so everywhere if the match is dropped."
      hidden: "{host} has been asked to keep score, and will mention the hour to any hero who shows an interest in {game}."
    glorious-coat:
      form: thing
      text: "{local} has made {owner} a coat to wear at {stage}, smothered in ribbons and beads, and given the old one away. {judge} will never take its wearer seriously."
      turn: "The old coat is in a sack of rags at {store}. The heroes could fetch it, and suggest saving the new one for the celebrations."
      at: "{store}"
      job: reach
      won: "{owner} is soberly dressed at {stage}, and {judge} attends to every word."
      lost: "{owner} rattles at every step, and {judge} supposes that the whole affair is being mocked."
      lure: "{owner} has tried the coat on, and feels so splendid in it that no mirror can do any good."
      pressure: "The coat took twenty nights to sew, and {owner} cannot find the heart to refuse it."
      hidden: "{host} supplied the ribbons, and will confess to any hero who asks what {owner} is going to wear."
    hideaway:
      form: place
      text: "{owner} has found a hideaway where nobody mentions {boss}, and stays there longer every day. Two messages from {judge} have gone unanswered."
      turn: "The way in is well hidden, at {nook}. The heroes could find it, and deliver {judge}'s third and last message."
      at: "{nook}"
      job: reach
      won: "{owner} answers in time, well rested, and lends the heroes the hideaway until {deadline}."
      lost: "{judge} concludes that {owner} has lost interest, and allows no time for {owner} at {stage}."
      lure: "In the hideaway {owner} can doze, daydream and be nobody in particular."
      pressure: "{owner} has been asked what to do forty times a day, and cannot face being asked again."
      hidden: "{host} used the same hideaway once, and will reveal it to a hero who promises to tell nobody else."
    dream-figures:
      form: group
      text: "{owner} dreamed of tall, headless figures, and now sees them pass {home} every night. Fearing madness, {owner} no longer dares to swear to anything before {judge}."
      turn: "The figures are some of {crew}, carrying bedding on their heads. The heroes could stop them at {home}, and let {owner} look closely."
      at: "{home}"
      job: stop
      won: "{owner} laughs until it hurts, and is a firm and certain speaker at {stage}."
      lost: "{judge} asks whether {owner} is quite sure of the facts, and {owner} cannot say yes."
      lure: "{owner} half hopes that the figures bring a message, and stays awake to watch for them."
      pressure: "{owner} is afraid of being thought unfit, and so has asked nobody else to look."
      hidden: "{owner} once asked whether {host} ever sees tall figures. {host} will mention it to any hero who talks about dreams."
      tags: [madness]
    held-friend:
      form: event
      text: "{crew} caught a friend of {owner}'s trespassing at {den}, and are holding the culprit until after {deadline}. {owner} fears that any hard word to {boss} will lengthen the stay."
      turn: "The friend is shut in at {den}, and {henchman} is careless with the key. The heroes could get in, and manage an escape."
      at: "{den}"
      job: reach
      won: "The friend is safe, and {owner} speaks freely at {stage}."
      lost: "{owner} softens every word at {stage}, for fear of making matters worse for the friend."
      lure: "{owner} hopes that a few days of good behaviour will free the friend without any fuss."
      pressure: "The friend went to {den} on a dare from {owner}, who is sick with guilt."
      hidden: "{host} saw an extra meal being carried in at {den}, and will tell any hero who asks why {owner} has gone quiet."
      tags: [confinement]
    ruled-by-dice:
      form: mood
      text: "{owner} has taken to settling every choice with a pair of dice borrowed from {henchman}. They are loaded, and keep ruling against a badly needed talk with {judge}."
      turn: "{henchman} keeps a half-made pair, with the weights showing, at {store}. The heroes could fetch those, and show {owner} the trick."
      at: "{store}"
      job: reach
      won: "{owner} throws the dice away, goes straight to {judge}, and is glad to be heard."
      lost: "{owner} stops to roll the dice at {stage}, and they say to do nothing."
      lure: "Since the dice took over, nothing has been {owner}'s fault, and the feeling is delicious."
      pressure: "{owner}'s last three decisions all went wrong, and chance could hardly do worse."
      hidden: "{host} once lost a week's wagers to those dice, and will warn any hero who is seen handling a pair."
  Phoenix:
    worn-out-nurse:
      form: trait
      text: "{owner} has been secretly nursing a feverish friend, and has not lain down for three nights. Names and dates are starting to slip, and {judge} has noticed."
      turn: "The heroes could persuade {owner}, at {home}, to leave the bedside to them for one night, and sleep."
      at: "{home}"
      job: persuade
      won: "{owner} is clear-headed at {stage}, and can patch up anyone who is hurt there."
      lost: "{owner} contradicts the heroes twice at {stage}, out of sheer tiredness."
      lure: "At the bedside {owner} can see some good being done, which is true nowhere else."
      pressure: "The friend panics on waking alone, and has begged {owner} not to leave."
      hidden: "{host} has been supplying clean sheets, and will say what for if a hero remarks on {owner}'s yawning."
    last-doses:
      form: thing
      text: "{owner} takes a daily medicine against blinding headaches, and it will run out before {deadline}. The fresh supply went to {store} by mistake, with no name on it."
      turn: "{crew} are about to pour the unclaimed medicine away. The heroes could stop them at {store}, without saying whose it is."
      at: "{store}"
      job: stop
      won: "{owner} is free of pain at {stage}, and quick to follow the heroes' lead."
      lost: "{owner} can hardly see for pain at {stage}, and has to be led about."
      lure: "{owner} likes to be thought tireless, and so ordered the medicine without giving a name."
      pressure: "{owner} dares not claim the medicine, in case {boss} should tell {judge} that illness explains everything."
      hidden: "{host} takes the same medicine and knows the signs, and will tell a hero who asks discreetly."
    steam-tent:
      form: place
      text: "A cough will have taken {owner}'s voice by {deadline}. {crew} keep a steam tent that would cure it overnight, but {owner} will not ask {boss}'s leave to use it."
      turn: "The heroes could go to {den}, and persuade {boss} that refusing a sick opponent would look very bad to {judge}."
      at: "{den}"
      job: persuade
      who: boss
      won: "{owner} is in full voice at {stage}, and has overheard how {crew} will be posted there."
      lost: "{owner} can only croak at {stage}, and a hero must guess at the words."
      lure: "{owner} would love to win without owing {boss} a single favour."
      pressure: "{owner} fears that {boss} would hurry matters on if the cough became known."
      hidden: "{host} has heard {owner} coughing in private, and will prescribe the cure to any hero who asks for advice."
    too-forgiving:
      form: group
      text: "Three saintly friends have convinced {owner} that it is wrong to speak ill of anyone. They have thrown out the list of complaints that {owner} had made against {boss}."
      turn: "The list is in a heap of rubbish at {nook}, which {crew} are about to burn. The heroes could stop them, and rescue it."
      at: "{nook}"
      job: stop
      won: "{owner} rereads the list, is angry all over again, and speaks plainly at {stage}."
      lost: "{owner} forgives {boss} at {stage}, and {judge} wonders what the fuss was about."
      lure: "{owner} has felt light and clean since giving up anger, and does not want the weight back."
      pressure: "The three nursed {owner} through a bad illness, and it would feel ungrateful to argue."
      hidden: "The three have tried to convert {host} too, and boasted of their success. {host} will tell any hero who finds {owner} oddly mild."
    scorched-glove:
      form: event
      text: "{owner} beat out a small fire that threatened {token}, and told nobody. {crew} have found {owner}'s scorched glove, and mean to show it to {judge} as a sign of arson."
      turn: "{crew} are taking the glove to {office}. The heroes could stop them, and explain how it came to be burnt."
      at: "{office}"
      job: stop
      won: "{crew} drop the charge, and are a little ashamed to stand in {owner}'s way at {stage}."
      lost: "{judge} suspects {owner} of arson, and {crew} are set to watch {owner}'s every move at {stage}."
      lure: "{owner} likes a good deed best when nobody knows of it."
      pressure: "A careless friend caused the fire, and {owner} cannot explain without giving the friend away."
      hidden: "{host} dressed {owner}'s burnt hand and was sworn to silence, but will speak if a hero says that {owner} needs help."
      tags: [fire]
    harmless-rash:
      form: mood
      text: "{owner} is hiding a harmless rash, and believes it deadly and catching. For fear of infecting {judge}, {owner} means to stay away from {stage}."
      turn: "The cause is a harsh soap borrowed from {crew}. The heroes could fetch its box from {store}, and show {owner} the warning."
      at: "{store}"
      job: reach
      won: "The rash fades in a day, and {owner} comes to {stage} as cheerful as a prisoner reprieved."
      lost: "{owner} comes to {stage} after all, but keeps too far from everyone to be of help."
      lure: "Being ill would be a blameless way out of facing {boss}, so {owner} has not sought a second opinion."
      pressure: "{owner} once passed a fever to a friend, and will not risk doing so again."
      hidden: "{owner} has asked {host} about rashes, on behalf of \"a friend\". {host} was not fooled, and will tell any hero who knows some medicine."
      tags: [disease]
  Sin:
    light-fingers:
      form: trait
      text: "{owner} pockets small things when anxious, and has ended up with {judge}'s favourite ring. {aide} has begun asking who was near when it vanished."
      turn: "The heroes could get to {office} unseen, and leave the ring where it might easily have rolled."
      at: "{office}"
      job: reach
      won: "{judge} finds the ring, is sorry for having suspected {owner}, and takes pains to be fair."
      lost: "The ring drops out of {owner}'s sleeve at {stage}, in front of {judge}."
      lure: "Taking a trinket gives {owner} a moment's thrill, and a feeling of having the upper hand."
      pressure: "The habit comes back whenever {owner} is frightened, and confessing would ruin everything now."
      hidden: "{host} saw the ring go into {owner}'s pocket, and will tell a hero who undertakes to see it returned."
    stolen-diary:
      form: thing
      text: "{henchman} has lost a diary full of private shames, and {owner} has it. {owner} means to read it aloud at {stage}, though it proves nothing and will disgust {judge}."
      turn: "{owner} is marking the worst passages at {home}. The heroes could argue for handing the diary back."
      at: "{home}"
      job: persuade
      won: "{henchman} is weak with relief, and will look the other way once at {stage}."
      lost: "{judge} stops the reading after one line, and begins to feel sorry for {boss}'s side."
      lure: "{owner} has been made to feel small by {boss}'s side, and longs to see one of them squirm."
      pressure: "{owner} has so little else to use that even a dirty weapon seems too good to waste."
      hidden: "{owner} tried out a passage on {host}, who was sickened, and will tell any hero who seems to have scruples."
    free-drink:
      form: place
      text: "{crew} keep strong drink at {nook}, and hospitably send {owner} a jug of it every night. {owner} now drinks all day too, and is in no state to face {judge}."
      turn: "{crew} are filling tonight's jug at {nook}. The heroes could stop them, and see that no more is sent."
      at: "{nook}"
      job: stop
      won: "{owner} comes to {stage} pale, sober and able to answer every question."
      lost: "{owner} slurs through the first answer at {stage}, and {judge} asks no more."
      lure: "After the second cup, {owner} feels certain of winning."
      pressure: "{owner} lies awake going over all that could go wrong, and only the drink puts a stop to it."
      hidden: "{host} has counted the empty jugs, and will give the number to a hero who asks out of concern."
      tags: [addiction]
    secret-sellers:
      form: group
      text: "Two swindlers are selling {owner} invented scandals about {boss}, for ever larger sums in {pay}. {owner} believes every one, and means to repeat them to {judge}."
      turn: "The pair sell {boss} lies about {owner} too. The heroes could persuade {boss}, at {den}, to compare purchases."
      at: "{den}"
      job: persuade
      who: boss
      won: "Both sides drop the scandals, and the swindlers hand the heroes their takings to be let off."
      lost: "{boss} easily disproves three scandals at {stage}, and {judge} is slow to believe anything further."
      lure: "The scandals are just what {owner} has always wanted to hear about {boss}."
      pressure: "{owner} has paid so much already that doubting the pair has become unthinkable."
      hidden: "The swindlers tried the same trade on {host}, who will describe them to any hero who asks where {owner} gets such stories."
    bribe-in-the-parcel:
      form: event
      text: "In a weak moment, {owner} tucked a bribe in {pay} into a parcel of {fare} for {judge}. {crew}, who suspect nothing, are taking it along with other deliveries."
      turn: "{owner} now wants the parcel back. The heroes could stop {crew} at {office}, before it is handed in."
      at: "{office}"
      job: stop
      won: "{judge} never sees the bribe, and a thankful {owner} gives it to the heroes for expenses."
      lost: "{judge} returns the bribe at {stage}, and coldly asks {owner} to count it."
      lure: "A bribe looked so quick and easy, after weeks of honest argument had got nowhere."
      pressure: "{owner} had been told, falsely, that {boss} had already sent a bigger one."
      hidden: "{host} helped to tie the parcel and felt the lump, and will say so to a hero who asks what was in it."
    five-small-lies:
      form: mood
      text: "{owner} told {judge} a small lie to excuse a missed meeting, and has needed four more to prop it up. The next will blame {aide} for losing a message."
      turn: "{owner} merely overslept. The heroes could persuade {owner}, at {home}, to send {judge} that dull fact and an apology."
      at: "{home}"
      job: persuade
      won: "{judge} is amused, and inclined to trust a person who owns up unasked."
      lost: "{aide} innocently contradicts the story at {stage}, and all five lies come down together."
      lure: "The first lie went down so well that {owner} has begun to enjoy the craft of it."
      pressure: "{owner} fears that if one small lie is admitted, {judge} will disbelieve all the rest."
      hidden: "{host} knows where {owner} really was, and will say so on hearing from a hero that {aide} may be blamed."
  Trial:
    must-win:
      form: trait
      text: "{owner} has to win every argument, and corrected {judge} six times in their last conversation. {judge} now bristles at whatever {owner} says."
      turn: "The heroes could persuade {owner}, at {home}, to invite {judge} to a game of {game}, and lose it gracefully."
      at: "{home}"
      job: persuade
      won: "{judge} enjoys the game hugely, and is ready to concede a point to {owner} at {stage}."
      lost: "{owner} corrects {judge} again at {stage}, and {judge} digs in from pure annoyance."
      lure: "Being proved right is {owner}'s keenest pleasure, however small the point."
      pressure: "{owner} fears that any slip left standing will be used by {boss} later."
      hidden: "{judge} has complained to {host}, who will pass it on to any hero who can take a contradiction calmly."
    stolen-knife:
      form: thing
      text: "A protective friend stole a fine knife from {den}, and gave it to {owner}, who has kept it. {crew} are hunting for it, and will tell {judge} where they find it."
      turn: "{crew} are coming to {home} to look. The heroes could hold them off until the knife has been carried away."
      at: "{home}"
      job: stop
      won: "{crew} find nothing, {boss} has to apologise, and the heroes may keep the knife."
      lost: "{judge} is shown the knife at {stage}, and asks whom {owner} meant to use it on."
      lure: "{owner} feels so much braver with the knife at hand that giving it back can always wait."
      pressure: "{owner} can think of no way to return the knife without giving the friend away."
      hidden: "The friend boasted to {host} of arming {owner}. {host} will tell a hero who promises that nobody will get hurt."
    disputed-pitch:
      form: place
      text: "{outsider} has agreed to hear {owner}'s side and pass it to {judge}, but only at {nook}. {crew} have claimed that spot for their rest breaks, and will not budge."
      turn: "{crew} will yield the spot to whoever beats their best at arm-wrestling. The heroes could take up the challenge at {nook}."
      at: "{nook}"
      job: stop
      won: "{outsider} gives {judge} a fair report, and {crew} are wary of tangling with the heroes at {stage}."
      lost: "{outsider} gives up, and the report to {judge} has only {boss}'s side in it."
      lure: "{owner} chose the spot first, and would sooner win it back than propose another."
      pressure: "{outsider} has already moved the meeting twice, and {owner} dares not ask for a third change."
      hidden: "{host} has seen {outsider} turn back from {nook} twice, and will tell any hero who asks why no report has come."
    hired-bruisers:
      form: group
      text: "Two bruisers offered to \"deal with\" {henchman}, and {owner} agreed, thinking that they meant a talk. They mean broken bones, and {judge} will learn who sent them."
      turn: "Only {owner} can call the pair off, and dreads trying. The heroes could talk {owner} into it at {home}, and stand close by."
      at: "{home}"
      job: persuade
      won: "{henchman} hears of the narrow escape, and will not lay a hand on {owner} at {stage}."
      lost: "{henchman} comes to {stage} in bandages, and tells {judge} whose name the attackers used."
      lure: "It was so pleasant to have strong friends for once that {owner} asked no questions."
      pressure: "{owner} has since grasped the mistake, but the pair turn nasty with customers who change their minds."
      hidden: "The bruisers asked {host} where {henchman} sleeps. {host} will tell any hero who looks a match for them."
    lost-stake:
      form: event
      text: "{owner} staked {token} on a game of {game} against {crew}, and lost. If {judge} hears of it, {owner} will be thought too reckless to listen to."
      turn: "{crew} are about to put {token} on show at {store}. The heroes could stop them by demanding a rematch, and winning."
      at: "{store}"
      job: stop
      won: "{token} is back at {home} before it is missed, and {crew} are too embarrassed to mention the match."
      lost: "{crew} hand {token} back at {stage}, and tell {judge} just how they came by it."
      lure: "{owner} had won three games running, and could not imagine losing the fourth."
      pressure: "{crew} had offered to stake a look at their orders, and {owner} had nothing else that they would play for."
      hidden: "{host} watched the match, and will go through it move by move for any hero who asks where {token} has gone."
    spoiling-for-it:
      form: mood
      text: "{owner} is spoiling for a fight, and has already squared up to one of {crew}. {judge} has privately warned that one blow will cost {owner} the right to speak."
      turn: "{crew} are coming to {home} with a tactless message from {boss}. The heroes could head them off before {owner} hears it."
      at: "{home}"
      job: stop
      won: "{owner} keeps the right to speak, and saves all that fight for {stage}."
      lost: "{owner} throws a punch, and has to stand silent at {stage}."
      lure: "After weeks of talk, {owner} longs for a contest that would be over in a minute."
      pressure: "{owner} has been called soft by a friend, and is desperate to prove otherwise."
      hidden: "{host} overheard the warning, and will repeat it to any hero who is seen to keep the peace."
  Zeal:
    six-tasks:
      form: trait
      text: "{owner} does everything at a run, and has begun six urgent tasks for {folk} without finishing one. The only one that matters, a reply to {judge}, has been forgotten."
      turn: "{owner} is at {home}, starting a seventh task. The heroes could persuade {owner} to hand over the rest, and sit down to the reply."
      at: "{home}"
      job: persuade
      won: "{judge} gets a full reply, and comes to {stage} already knowing {owner}'s side."
      lost: "{owner} reaches {stage} breathless, to find that {judge} gave up waiting for an answer."
      lure: "{owner} loves the first hour of any task, when it seems sure to save everyone."
      pressure: "Whenever {owner} sits still, the fear of failing catches up."
      hidden: "{host} has seen the reply lying half written, and will tell any hero who asks what {owner} has actually finished."
    ninth-rule:
      form: thing
      text: "{owner} lives by ten rules copied from an old sage, and the ninth says \"Ask no favours\". So several willing friends have never been asked to help at {stage}."
      turn: "The original says \"Ask no favours for yourself\". {outsider} has mislaid a true copy at {nook}, where the heroes could search for it."
      at: "{nook}"
      job: reach
      won: "{owner} asks favours all day on behalf of {folk}, and brings seven helpers to {stage}."
      lost: "Seven willing friends stay away from {stage}, supposing that they are not wanted."
      lure: "The rules have made {owner}'s life simple, and keeping the hardest one is a quiet pride."
      pressure: "{owner} broke one of the rules once, and blames that for a whole year of misfortune."
      hidden: "{host} has heard {owner} reciting the rules, and will quote the ninth to any hero who wonders at the lack of helpers."
    broken-vigil:
      form: place
      text: "{owner} has vowed to pass one unbroken night of silent vigil at {home} before speaking at {stage}. Three nights running, {crew} have called with some trifling question."
      turn: "{crew} are on their way to {home} again. The heroes could stop them, and keep the vigil undisturbed until morning."
      at: "{home}"
      job: stop
      won: "{owner} keeps the vow, and speaks to {judge} with a calm that is hard to doubt."
      lost: "{owner} comes to {stage} with the vow unkept, and feels unworthy to say much."
      lure: "{owner} kept such a vigil once before, and has never since felt so sure of anything."
      pressure: "{owner} made the vow in a moment of terror, and believes that breaking it would bring disaster on {folk}."
      hidden: "{host} heard the vow being made, and will explain it to a hero who does not scoff at such things."
    higher-orders:
      form: group
      text: "Two envoys from a revered old teacher have told {owner} to keep silent at {stage}, and {owner} means to obey. The envoys have heard only {boss}'s side."
      turn: "The envoys are guests at {den}, and have power to change the order. The heroes could get to them, and bring them to see {home}."
      at: "{den}"
      job: reach
      won: "The envoys withdraw the order, and stand behind {owner} at {stage}."
      lost: "{owner} comes to {stage} forbidden to argue, and can only answer direct questions."
      lure: "{owner} has always been the teacher's favourite, and would give up a great deal to stay so."
      pressure: "{owner} owes the teacher everything, and once swore to obey a single order without asking why."
      hidden: "The envoys asked {host} the way, and let slip their errand. {host} will tell any hero who asks about new arrivals."
    last-minute-dash:
      form: event
      text: "{owner}'s protest against {boss} will be ready only minutes before {judge} stops taking messages. {local} must rush it to {office}, just when {crew} will be blocking the way with a delivery."
      turn: "The heroes could race ahead to {office}, and stop {crew} from unloading until {local} is through."
      at: "{office}"
      job: stop
      won: "The protest arrives with a minute to spare, and {boss} must answer it at {stage}."
      lost: "The protest is a minute late, and {judge} will not let {owner} raise it at {stage}."
      lure: "{owner} kept thinking of stronger things to say, and could not bear to send the protest without them."
      pressure: "{owner} was told the wrong date, and has only just learned the right one."
      hidden: "{host} knows when both the protest and the delivery are due, and will warn any hero who asks how long is left."
    too-high-oath:
      form: mood
      text: "{owner} swore to {local} never to waver, and meant it, but has since had doubts. Out of shame, {owner} is avoiding every friend who might help."
      turn: "{local} has had doubts too. The heroes could persuade {owner} to speak first, at {home}."
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} frightened but among friends, and cannot be shamed into leaving."
      lost: "{owner} comes to {stage} alone, and falters when {boss} asks, \"Are you quite sure?\""
      lure: "{owner} loved being looked up to as the one who never doubts, and cannot bear to give that up."
      pressure: "{owner} believes that one admitted doubt would make every helper lose heart."
      hidden: "{owner} confessed the doubts to {host} late one night. {host} will tell a hero who admits to having some too."
