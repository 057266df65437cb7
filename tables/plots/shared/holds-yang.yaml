hold:
  Awe:
    great-speech:
      form: trait
      text: "{owner} can move a listener to tears, and is rehearsing a speech to give at {stage}. It will make {underdog}'s objections sound heartless."
      turn: "{owner} longs for an audience. The heroes could flatter their way to a full rehearsal at {den}, and note the weak points."
      at: "{den}"
      job: persuade
      won: "The heroes have one awkward question ready at {stage}, and the great speech never recovers from it."
      lost: "{owner} gives the speech at {stage}, and {judge} is visibly moved."
      lure: "{owner} loves the hush that falls on a listener, and would polish the speech even with nothing at stake."
      pressure: "{owner} once dried up in the middle of a speech, and rehearses nightly for fear of doing so again."
      hidden: "{host} overheard {owner} rehearsing, and is ashamed of having wept. A hero who admits to a soft heart will be told about it."
    teachers-last-words:
      form: thing
      text: "{owner} has the last message of a teacher whom {judge} revered, and will quote half of it at {stage}. That half seems to warn against people like {underdog}."
      turn: "Taken whole, the message says the opposite. The heroes could get it out of {den}, and bring it to {judge}."
      at: "{den}"
      job: reach
      won: "{judge} has the teacher's whole message by heart, and coldly finishes the quotation for {owner}."
      lost: "{judge} is shaken by the teacher's warning, and can hardly look at {underdog}."
      lure: "{owner} has seen how {judge} falls silent at the teacher's name, and wants to borrow that power."
      pressure: "{owner} doubts that any living voice will move {judge}, and has turned to a dead one."
      hidden: "{owner} tried the quotation on {host}, and asked if it sounded solemn enough. {host} will recall this if the heroes mention teachers."
    hundred-lights:
      form: place
      text: "{owner} is having a hundred tiny lights set out at {nook}, for a private talk with {judge}. In so lovely a setting, any promise will sound true."
      turn: "{crew} are at {nook} now, with half of the lights in place. The heroes could stop them from finishing."
      at: "{nook}"
      job: stop
      won: "The talk takes place among half-unpacked boxes, and {judge} notices how little {owner} actually promises."
      lost: "{judge} comes away from {nook} enchanted, and repeats {owner}'s phrases at {stage}."
      lure: "{owner} loves to stage a wonder, and to watch a guest's face at the first sight of it."
      pressure: "{owner} has tried plain talk on {judge}, and was answered with a yawn."
      hidden: "{host} was asked for any spare lights, and told why. It sounded harmless, and {host} will say so if asked about recent borrowings."
    night-voices:
      form: group
      text: "{owner} has {crew} whisper warnings from hiding at {home}. {local} takes the voices for spirits, and no longer dares to help {underdog}."
      turn: "The whisperers are creeping back to {home} tonight. The heroes could lie in wait, and haul one out for {local} to see."
      at: "{home}"
      job: stop
      won: "{local} is cross at having been fooled, and stands right beside {underdog} at {stage}."
      lost: "{local} is too frightened to help, and {underdog} comes to {stage} half prepared."
      lure: "{owner} has always relished a ghost story, and makes up the warnings personally."
      pressure: "{owner} wants {local} out of the affair, and can think of no gentler way than a fright."
      hidden: "{host} heard one of the spirits sneeze, and knew the sneeze. Afraid of being laughed at, {host} will tell only a solemn listener."
    dreadful-oath:
      form: event
      text: "{owner} will call for a solemn oath at {stage}, with dreadful curses on the smallest error. Under it, {underdog} will hardly dare to finish a sentence."
      turn: "The heroes could recite the curses to {judge} at {office}, and argue that frightened people make more mistakes."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} waves the oath aside, and {underdog} speaks freely at {stage}."
      lost: "{underdog} takes the oath, and hedges every statement until it sounds like a guess."
      lure: "{owner} loves grand and terrible words, and has been waiting for a chance to use these."
      pressure: "{owner} cannot guess what {underdog} will say, and needs as little said as possible."
      hidden: "{host} overheard {owner} practising the curses, and is afraid to repeat them. A hero who lends {host} a lucky charm will hear them all."
    borrowed-sorrow:
      form: mood
      text: "{owner} has confided a heartbreaking tale of a lost playmate to {outsider}, who now pleads with {judge} to be gentle with {owner}."
      turn: "The tale comes word for word from an old ballad. The heroes could find the marked copy at {den}, and show {outsider}."
      at: "{den}"
      job: reach
      won: "{outsider} is mortified, and warns {judge} to check whatever {owner} says with feeling."
      lost: "{judge} spares {owner} the hardest questions at {stage}, out of pity."
      lure: "{owner} enjoys being wept over, and the tale has grown sadder with every telling."
      pressure: "{outsider} was asking sharp questions, and a sad story was the only way that {owner} could end them."
      hidden: "{host} overheard the tale, and is sure of having heard it sung. Given a quiet hour and some prompting, {host} will remember the tune."
  Craft:
    music-box:
      form: trait
      text: "{owner} is clever at small repairs, and is very slowly mending a music box that {judge} treasures. Until it comes back, {judge} is anxious not to give offence."
      turn: "The box is at {den}, and needs only one spring put back. The heroes could fetch it, and finish the job themselves."
      at: "{den}"
      job: reach
      won: "{judge} has the music box back, and wonders aloud why five minutes' work took {owner} so long."
      lost: "{owner} hands back the music box at {stage}, and {judge} is too delighted to attend to {underdog}."
      lure: "{owner} has never handled finer workmanship, and is in no hurry to part with it."
      pressure: "{owner} fears that {judge}'s gratitude will not outlast the repair, and so must spin it out until {deadline}."
      hidden: "{host} has heard {owner} test the box, all but mended, and hums the tune. A hero need only ask where it comes from."
    crooked-sandglass:
      form: thing
      text: "{owner} has made {judge} a beautiful sandglass, for timing speakers at {stage}. It runs twice as fast with the marked end up, as it will be for {underdog}."
      turn: "The glass is at {den}, waiting to be presented. The heroes could slip in, and move the mark to the other end."
      at: "{den}"
      job: reach
      won: "{owner} is cut off in mid-sentence at {stage}, and cannot complain without explaining why."
      lost: "{underdog}'s time runs out at {stage}, with the best point still unmade."
      lure: "{owner} wanted to see whether such a glass could be made, and is too proud of it to leave it unused."
      pressure: "{owner} can answer five minutes of {underdog}, but has no answer for ten."
      hidden: "{host} idly turned the glass over twice, and {owner} snatched it away. Any talk of timekeeping will bring out the story."
    endless-repairs:
      form: place
      text: "{owner} has lent {judge} some of {crew}, to mend a cupboard at {office}. They work very slowly, and report every word that is said there."
      turn: "{crew} are about to take the cupboard apart again at {office}. The heroes could stop them, and finish it in an hour."
      at: "{office}"
      job: stop
      won: "{judge} can talk in private at last, and tells the heroes which points are still in doubt."
      lost: "{owner} knows every one of {judge}'s doubts, and comes to {stage} with an answer to each."
      lure: "{owner} meant the repair as a simple favour, but the first day's gossip was too good to give up."
      pressure: "{owner} cannot tell what {judge} is thinking, and is losing sleep over it."
      hidden: "{host} has noticed the same hinge being fitted three days running, and will grumble about it to any hero who talks shop."
    thread-and-spoons:
      form: group
      text: "{owner} has taught {crew} to make tripwires from thread and spoons. They are turning out dozens, so that no hero can move unheard at {stage}."
      turn: "{crew} are trying out the wires at {stage}. The heroes could send them packing, and keep the wires for themselves."
      at: "{stage}"
      job: stop
      won: "The wires go where the heroes choose, and a clatter gives warning whenever {crew} move at {stage}."
      lost: "The heroes' first quiet step at {stage} sets twenty spoons jangling."
      lure: "{owner} is delighted with the design, which costs next to nothing, and wants to see it work."
      pressure: "{owner} lies awake imagining the heroes creeping up from behind, and each new wire brings a little peace."
      hidden: "{host} lent {crew} six spoons, and learned what for. {host} will tell any hero who promises to get them back."
    do-it-again:
      form: event
      text: "{judge} has asked for {underdog}'s objections in a numbered list. {owner} quietly points out one slip in each version, and the whole thing has to be done again."
      turn: "The fifth version is nearly ready. The heroes could take it to {office}, and talk {judge} into accepting it, slips and all."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} finally attends to what the list says, and marks three points to raise with {owner}."
      lost: "{underdog} sits up over a ninth version, and comes to {stage} too tired to think."
      lure: "{owner} cannot see sloppy work without correcting it, and the delay is a pleasant bonus."
      pressure: "{owner} has no answer to the third objection, and must keep {judge} from ever getting that far."
      hidden: "{host} saw a rejected version, and knows {owner}'s way of marking errors. {host} will explain to any hero who asks about the delay."
    dozen-carvings:
      form: mood
      text: "{owner} has admired a little carving by {local}, and ordered a dozen more by {deadline}. The happy carver now has no time to help {underdog}."
      turn: "{owner} hates shoddy work. The heroes could bring a rushed carving to {den}, and argue that the rest deserve another month."
      at: "{den}"
      job: persuade
      won: "{local} puts down the knife, and spends the last days running {underdog}'s errands."
      lost: "{local} carves right up to {deadline}, and half of {underdog}'s preparations are left undone."
      lure: "{owner} truly loves the carvings, and is pleased to find that ordering them also hampers {underdog}."
      pressure: "{underdog} gets twice as much done with {local} helping, and {owner} cannot keep pace with both."
      hidden: "{host} carried the order, which was to be kept as a surprise. A hero who asks about the wood shavings will be told."
  Dominion:
    born-to-command:
      form: trait
      text: "{owner} gives orders so naturally that {aide} has begun to obey them. {judge}'s own errands now wait, and any that concern {underdog} are never run."
      turn: "{judge} thinks that {aide} is merely slow. The heroes could trace one day's errands at {office}, and urge {judge} to take charge."
      at: "{office}"
      job: persuade
      who: judge
      won: "{aide} runs six overdue errands in a day, and {judge} comes to {stage} far better informed."
      lost: "None of {underdog}'s claims has been checked, and {judge} will not take them on trust."
      lure: "{owner} likes to be obeyed, and being obeyed by {judge}'s own helper is sweetest of all."
      pressure: "{owner} has more to do before {deadline} than {crew} can manage, and grabs any pair of hands."
      hidden: "{host} has seen {aide} carrying {owner}'s parcels, and will say so to any hero who complains that {judge} is slow."
    borrowed-names:
      form: thing
      text: "{owner} has a long list of supporters to present at {stage}. Most of them thought that they were adding their names to a birthday greeting for {judge}."
      turn: "The greeting was cut from the top of the list, and is still at {den}. The heroes could go and find it."
      at: "{den}"
      job: reach
      won: "The heroes fit the greeting back on the list at {stage}, and {judge} thanks everyone for their good wishes."
      lost: "{judge} goes through the names at {stage}, and concludes that {underdog} speaks for very few."
      lure: "{owner} loves to be seen at the head of a following, and is not fussy about how it was gathered."
      pressure: "{owner} boasted to {judge} of wide support, and was asked to show it."
      hidden: "{host} signed, then glimpsed the list under a new heading. {host} feels a fool, and will tell only a hero who promises discretion."
    endless-queue:
      form: place
      text: "{owner} keeps a queue of {crew} at {office}, each with one small question for {judge}. Nobody with word from {underdog} ever gets to the front."
      turn: "{crew} are forming tomorrow's queue at {office} already. The heroes could break it up, or catch the same faces rejoining at the back."
      at: "{office}"
      job: stop
      won: "{judge} has a free hour at last, and spends it on {underdog}'s latest arguments."
      lost: "{judge} comes to {stage} worn out by trifles, and days behind with {underdog}'s news."
      lure: "{owner} enjoys seeing how much can be done with nothing but numbers and good manners."
      pressure: "{owner} has no right to keep callers from {judge}, and dreads what one of them might say."
      hidden: "{host} overheard {crew} being handed their questions, and will pass it on to any hero who grumbles about the wait."
    helpful-crush:
      form: group
      text: "{owner} has drilled {crew} to close round {underdog} at {stage}, all smiles and elbows, and shuffle along until {judge} is out of earshot."
      turn: "{underdog} thinks that an escort would look like fear. The heroes could argue at {home} for going in arm in arm."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{crew} cannot shift so many linked arms, and {underdog} stays right in front of {judge}."
      lost: "{underdog} is swept aside at {stage}, and has to shout over a row of backs."
      lure: "{owner} takes pride in how well {crew} move as one, and wants to see it put to use."
      pressure: "{owner} cannot be seen to silence {underdog}, so it has to look like an accident."
      hidden: "{host} was caught up in a practice by mistake, and has a bruised rib. Any hero who asks about it will hear why."
    forgotten-loan:
      form: event
      text: "{owner} has learned that {underdog} once borrowed a sum in {pay} from {local}, and forgot to repay it. At {stage} this will be told as a swindle."
      turn: "{underdog} is sure that the debt was paid. The heroes could prove otherwise at {home}, and press for an apology before witnesses."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} springs the scandal at {stage}, and {local} cheerfully says that it is all settled."
      lost: "{local} has to admit that the debt is real, and {judge} starts to wonder about {underdog}'s honesty."
      lure: "{owner} collects other people's small disgraces, and hates to let one go to waste."
      pressure: "{owner} expects to be called dishonest at {stage}, and means to get in first."
      hidden: "{host} let slip the old loan to {owner}, and has felt sick ever since. One kind question will bring a confession."
    promised-post:
      form: mood
      text: "{owner} has promised to recommend {aide} for a better post after {deadline}. Ever since, all news that reaches {judge} has been trimmed to suit {owner}."
      turn: "The same post is promised to three others, on a list at {den}. The heroes could fetch the list, and show {aide}."
      at: "{den}"
      job: reach
      won: "{aide} goes to {judge} in a fury, and puts back everything that was left out."
      lost: "{judge} comes to {stage} believing that hardly anyone agrees with {underdog}."
      lure: "{owner} enjoys being courted by the ambitious, and a promise costs nothing."
      pressure: "One piece of bad news nearly turned {judge} against {owner}, who cannot risk a second."
      hidden: "{host} caught {aide} practising an acceptance speech, and was sworn to silence. A hero who asks about the sudden airs will be told."
  Fury:
    shouted-down:
      form: trait
      text: "In private {owner} has a savage temper, and has so frightened {aide} that {underdog}'s messages never reach {judge}."
      turn: "All five messages are stuffed in a jar, hidden at {nook}. The heroes could search them out and deliver them."
      at: "{nook}"
      job: reach
      won: "{judge} goes through all five messages at a sitting, and comes to {stage} with hard questions."
      lost: "{judge} takes {underdog}'s silence for a change of heart."
      lure: "{owner} has found that one good roar does the work of a week's arguing, and has come to enjoy it."
      pressure: "{owner} has hardly slept for a week, and the fear of failing comes out as rage."
      hidden: "Only {host} has overheard the shouting, and will tell any hero who asks why {aide} looks so ill."
    drowning-din:
      form: thing
      text: "{owner} has arranged for {henchman} to sound {alarm} on a signal, as soon as {underdog} starts to make headway at {stage}. Nobody will hear another word."
      turn: "The signal is described in a note at {den}. The heroes could get in, learn it, and give it at a better moment."
      at: "{den}"
      job: reach
      won: "The heroes give the signal at {stage}, and it is {owner} whose best point is lost in the din."
      lost: "{underdog}'s best point is lost in the din, and sounds feeble when repeated."
      lure: "{owner} has a childish love of loud noises, and has always wanted an excuse to use {alarm}."
      pressure: "{owner} cannot hear {underdog} out without boiling over, and would sooner have a din than an outburst."
      hidden: "{host} saw {henchman} trying out earplugs, and got a boastful explanation. {host} took it for a joke, and will repeat it as one."
    mops-and-buckets:
      form: place
      text: "{owner} has {crew} sluicing and scrubbing all day at {office}, as a favour. Driven out by the wet, {judge} spends hours at {den}, hearing one side."
      turn: "{crew} are bringing yet more buckets to {office}. The heroes could turn them back, and get the place dry."
      at: "{office}"
      job: stop
      won: "{judge} goes back to {office}, and has a day's peace in which to grow doubtful of {owner}."
      lost: "{judge} arrives at {stage} as {owner}'s grateful guest."
      lure: "{owner} likes having {judge} about, and finds a new stain whenever the floor is nearly dry."
      pressure: "{judge} turned down three invitations to {den}, and {owner} lost patience."
      hidden: "{host} heard {crew} being told not to let the floor dry, and will mention it to any hero who arrives with wet feet."
    stoked-grudge:
      form: group
      text: "{owner} has told {crew} that {underdog} called them cowards and parasites. They have worked each other into a rage, and will not let {underdog} finish a sentence at {stage}."
      turn: "{underdog} never said it, and sees no reason to make amends. The heroes could argue at {home} for sending {crew} a generous message anyway."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{crew} are ashamed of their anger, and hear {underdog} out in silence."
      lost: "{crew} roar at every word from {underdog}, and {judge} catches about half."
      lure: "{owner} loves to see {crew} with their blood up, and one invented insult was all that it took."
      pressure: "{crew} were getting tired and slack, and anger was the only spur that {owner} had left."
      hidden: "One of {crew} raged to {host} about the insult, and named the source. Any hero who asks about the black looks will be told."
    clear-out:
      form: event
      text: "{owner} has ordered everything unclaimed at {store} to be destroyed. In the heap, by no accident, is a box of notes that {underdog} will need at {stage}."
      turn: "{crew} are at {store} now, tearing and smashing their way down the heap. The heroes could halt them before they reach the box."
      at: "{store}"
      job: stop
      won: "{underdog} gets the notes back, and has every name and date ready at {stage}."
      lost: "{underdog} speaks from memory at {stage}, and {owner} pounces on two wrong dates."
      lure: "{owner} loves to see things smashed, and is saving the box for last as a treat."
      pressure: "{owner} looked into the box, flew into a panic, and cannot rest while it exists."
      hidden: "{host} saw the box carried off, but was glared into silence by {crew}. A promise of protection will bring out the story."
    no-breath:
      form: mood
      text: "{owner} has {crew} contrive one small emergency after another at {home}: a spill, a scuffle, a scream. {underdog} has not had a quiet minute in which to think."
      turn: "{crew} are on their way to {home} to start the next commotion. The heroes could head them off, and stand guard."
      at: "{home}"
      job: stop
      won: "{underdog} gets one whole day of peace, and comes to {stage} clear-headed."
      lost: "{underdog} comes to {stage} frayed, and snaps at {judge}'s first question."
      lure: "{owner} thrives on uproar, and enjoys thinking up the next mishap."
      pressure: "{owner} has not had a moment's peace since this began, and cannot bear that {underdog} should."
      hidden: "{host} has noticed that one of {crew} is always just leaving when trouble starts. Going through the mishaps in order will bring this out."
  Gossamer:
    brave-face:
      form: trait
      text: "{owner} is carrying on with a badly wrenched shoulder, and never complains. {judge} has noticed, admires the courage, and means to allow no hard questioning at {stage}."
      turn: "{owner} would hate to be pitied. The heroes could commiserate loudly at {den}, until pride makes {owner} refuse all special treatment."
      at: "{den}"
      job: persuade
      won: "{owner} insists on being spared nothing at {stage}, and the heroes may ask what they like."
      lost: "Each time that the heroes press {owner} at {stage}, {judge} tells them to show some decency."
      lure: "{owner} likes to be thought tough, and takes care to wince only when {judge} is looking."
      pressure: "{owner} dares not rest before {deadline}, so the shoulder gets worse and more noticeable every day."
      hidden: "{host} heard {judge} fretting over the shoulder, and thinks it unkind to gossip. A hero who shows real concern will be told."
    pocket-net:
      form: thing
      text: "{owner} has given {crew} a net so fine that it fits in a pocket, and too strong to cut. It is meant for the first hero who steps forward at {stage}."
      turn: "The net is kept at {store}, folded for throwing. The heroes could slip in, and refold it back to front."
      at: "{store}"
      job: reach
      won: "The net opens backwards at {stage}, and wraps up three of {crew}."
      lost: "The first hero to step forward at {stage} is netted, and needs a friend's help to get free."
      lure: "{owner} got the net as a curiosity, and has been itching to see it thrown."
      pressure: "{owner} expects the heroes to try a rush, and cannot afford to be blamed for injuring them."
      hidden: "{host} found {henchman} tangled up after a practice throw, and promised not to tell. It is too good a story to survive much coaxing."
    carrying-air:
      form: place
      text: "A trick of the air carries every word from {underdog}'s corner at {home} to a spot twenty paces off. {owner} knows the spot, and keeps {henchman} there, listening."
      turn: "{underdog} would sooner just whisper. The heroes could argue at {home} for talking over a false plan, loudly and in detail."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{crew} prepare for the false plan, and are all in the wrong places at {stage}."
      lost: "{crew} know what the heroes mean to do at {stage}, and are ready for each step."
      lure: "{owner} came on the spot by chance, and has found other people's talk impossible to give up."
      pressure: "{underdog} has sprung one surprise already, and {owner} cannot afford another."
      hidden: "{host} once paused at the spot, heard {underdog} plainly, and was hustled away. {host} will show any hero who worries aloud about spies."
    human-wall:
      form: group
      text: "{owner} has found a huge, placid helper, whose one job is to stand between {underdog} and {judge} at {stage}. Nobody has ever managed to shift him."
      turn: "He knows {underdog} only from a portrait, kept at {store}. The heroes could get in, and swap it for one of {henchman}."
      at: "{store}"
      job: reach
      won: "The big man plants himself in front of {henchman} at {stage}, and {underdog} has a clear view of {judge}."
      lost: "{underdog} has to address {judge} from behind an enormous back."
      lure: "{owner} once saw the man hold a door against six people, and has wanted a use for him ever since."
      pressure: "{owner} fears that {underdog}'s face will do more to sway {judge} than any argument could."
      hidden: "The big man proudly told {host} about his job. {host} likes him, and will talk once the heroes promise not to hurt him."
    roped-off:
      form: event
      text: "{owner} means to have {crew} rope off the best place at {stage}, right beside {judge}, and hold it until {deadline}. {underdog} will have to shout from a distance."
      turn: "{crew} are hauling the rope tight at {stage}. The heroes could seize the other end, and pull them off the spot."
      at: "{stage}"
      job: stop
      won: "{underdog} has the place beside {judge}, and can make a point in a murmur."
      lost: "{owner} murmurs in {judge}'s ear at {stage}, while {underdog} is left shouting."
      lure: "{owner} believes that whoever stands nearest wins, and has always liked to take a position early."
      pressure: "{owner} has things to say to {judge} on the day that {underdog} must not overhear."
      hidden: "{host} saw {crew} measuring for the rope, and took it for a safety measure. Any question about arrangements at {stage} will bring it up."
    daily-game:
      form: mood
      text: "{owner} and {judge} have fallen into a quiet daily game of {game}. They chat about everything but the affair, and each day {judge} finds {owner} harder to doubt."
      turn: "{judge} sees no harm in it. The heroes could argue at {office} that fairness calls for a game with {underdog} too."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} spends an hour chatting with {underdog}, and comes to {stage} inclined to listen."
      lost: "{judge} takes any charge against {owner} at {stage} as an insult to a friend."
      lure: "{owner} truly enjoys the talk, and is happy to let it do some good as well."
      pressure: "{owner} expects to be accused of something before long, and will need {judge} as a friend."
      hidden: "{host} once walked in on the game, and was asked not to mention it. A long, friendly gossip will wear down that promise."
  Heresy:
    gifted-mimic:
      form: trait
      text: "{owner} is a gifted mimic, and has let {judge} overhear what seemed to be {underdog}, just out of sight, calling {judge} a pompous fool."
      turn: "{owner} is vain of the gift. The heroes could trade imitations at {den}, and coax out that voice while {aide} is listening."
      at: "{den}"
      job: persuade
      won: "{aide} reports the performance, and {judge} greets {underdog} at {stage} with an apology."
      lost: "{judge} is icy to {underdog} at {stage}, and will not say why."
      lure: "{owner} loves slipping into another person's voice, and has never had so good a chance to use it."
      pressure: "{owner} has waited in vain for {underdog} to offend {judge}, and time is running out."
      hidden: "{host} heard the insult too, and saw who walked away afterwards. {host} will tell any hero who asks why {judge} has turned cold."
    forged-offer:
      form: thing
      text: "{owner} has a forged note in which {underdog} offers to drop the whole matter for a sum in {pay}. {judge} will be shown it at {stage}."
      turn: "Six spoiled attempts at the note are among the rubbish at {store}. The heroes could get in and dig them out."
      at: "{store}"
      job: reach
      won: "{owner} produces the note at {stage}, and the heroes produce six more, each a little worse."
      lost: "{underdog} has to spend precious minutes at {stage} denying the note, and is only half believed."
      lure: "{owner} is sure that everyone has a price, and feels that the note only says what {underdog} is thinking."
      pressure: "{judge} has begun to think {underdog} sincere, and {owner} has only days in which to undo that."
      hidden: "{owner} borrowed an old message of {underdog}'s from {host}, to copy the style. {host} has guessed why, and will confess if asked gently."
    false-hideout:
      form: place
      text: "{owner} is faking a plotter's hideout at {nook}, with wild slogans and a scarf of {underdog}'s. {outsider} will be led to it, and will run straight to {judge}."
      turn: "{crew} are at {nook} now, daubing the last slogans. The heroes could catch them at it, with the paint still on their hands."
      at: "{nook}"
      job: stop
      won: "{outsider} arrives to find {crew} scrubbing off their own slogans, and tells {judge} about that instead."
      lost: "{judge} hears all about the hideout, and treats {underdog} as a dangerous crank at {stage}."
      lure: "{owner} has a flair for scenery, and has enjoyed inventing a more exciting enemy than the real one."
      pressure: "{underdog} sounds more reasonable every day, and {owner} badly needs that to change."
      hidden: "{host} saw {crew} go by with paint and the scarf, and followed them. Any hero who mentions the missing scarf will be told."
    false-turncoats:
      form: group
      text: "{owner} has two of {crew} posing as turncoats. They have won {underdog}'s trust, and are supplying shocking facts that will fall apart at {stage}."
      turn: "The pair learn their lines from a list at {store}, with tomorrow's revelations already on it. The heroes could fetch it for {underdog}."
      at: "{store}"
      job: reach
      won: "{underdog} drops every false claim, and {owner} comes to {stage} armed against charges that nobody makes."
      lost: "{underdog} makes three shocking claims at {stage}, and {owner} calmly disproves each one."
      lure: "{owner} enjoys making up the revelations, and seeing how tall a tale {underdog} will swallow."
      pressure: "{owner} cannot stop {underdog} from digging, and can only make sure that rubbish is found."
      hidden: "{host} saw the turncoats laughing with {owner}, but hates to dash {underdog}'s hopes. A hero who voices doubts about them will be told."
    false-expert:
      form: event
      text: "{owner} has coached a plausible acquaintance to pose as an eminent expert, and assure {judge} at {stage} that {underdog}'s objections are nonsense."
      turn: "{crew} are fitting the impostor with spectacles and a grey wig at {store}. The heroes could burst in on the fitting."
      at: "{store}"
      job: stop
      won: "The impostor takes fright and stays away. {owner}, having promised {judge} an expert, has to explain."
      lost: "The expert uses many long words at {stage}, and {judge} is too impressed to ask what they mean."
      lure: "{owner} thinks that all experts are actors anyway, and relishes proving it."
      pressure: "{owner} asked a real expert first, and did not like the answer."
      hidden: "{host} overheard the expert being taught to pronounce a long word, and will tell any hero who asks about {owner}'s visitors."
    tall-tales:
      form: mood
      text: "{owner} has set three different tall tales going about who the heroes really are. {judge} has heard them all, and now doubts even their names."
      turn: "The heroes could each give {judge} one dull, true fact about themselves at {office}, and insist on having it checked."
      at: "{office}"
      job: persuade
      who: judge
      won: "The facts hold up, and {judge} takes the heroes' word on small matters at {stage}."
      lost: "{judge} will take nothing on the heroes' word alone at {stage}."
      lure: "{owner} is a born storyteller, and found the real heroes disappointingly plain."
      pressure: "{owner} cannot tell what the heroes will find out, so has made sure that nobody will believe it."
      hidden: "{host} has traced all three tales to {owner}, but half believes one. A hero who disproves it will be told the source."
  Key:
    scuffs-and-stains:
      form: trait
      text: "{owner} can read a day's doings from a scuffed boot or a stained cuff, and so always knows where the heroes have been. {crew} are never far behind."
      turn: "The heroes could call at {den} covered in misleading stains, and coax {owner} into a brilliant, wrong deduction."
      at: "{den}"
      job: persuade
      won: "{owner} will not doubt the deduction, and sends half of {crew} off on a false trail until {deadline}."
      lost: "{owner} works out what the heroes have learned, and comes to {stage} ready for it."
      lure: "{owner} cannot leave a puzzle alone, and the heroes are the best one to come along in years."
      pressure: "{owner} lies awake going over every detail, in dread of missing the one that matters."
      hidden: "{owner} once read {host}'s whole morning from a sleeve. {host} will explain to any hero who wonders how {crew} keep turning up."
    bent-wire:
      form: thing
      text: "{owner} has invented a twist of wire that opens any bag or box, and leaves no mark. {henchman} uses it nightly on {underdog}'s belongings."
      turn: "Between visits the wire is kept at {store}, with a list of all that it has turned up. The heroes could take both."
      at: "{store}"
      job: reach
      won: "{underdog} knows just what has been seen, and prepares a fresh surprise to spring at {stage}."
      lost: "{owner} answers each of {underdog}'s points at {stage} before it has been made."
      lure: "{owner} has never been able to look at a shut box without wanting to know what is inside."
      pressure: "{owner} is certain that {underdog} is holding back a surprise, and cannot rest without knowing it."
      hidden: "{henchman} used the wire on a jammed box of {host}'s, and boasted of its other use. {host} will tell if asked directly."
    museum-of-errors:
      form: place
      text: "{owner} has laid out a display at {den}, with neat labels, of every mistake that {underdog} has made this year. {judge} is to be shown round before {deadline}."
      turn: "Notes of all the times when {underdog} was right lie in a box at {den}. The heroes could slip in, and display those too."
      at: "{den}"
      job: reach
      won: "{judge} goes round the whole display, and remarks that {underdog} seems to be right more often than not."
      lost: "{judge} meets each of {underdog}'s claims at {stage} by recalling an old blunder."
      lure: "{owner} loves to sort and label, and the collection has become a hobby."
      pressure: "{owner} cannot fault {underdog}'s present argument, and has had to fall back on old ones."
      hidden: "{host} was made to confirm a date for one label, and feels disloyal. A hero who asks what is wrong will be told."
    small-shadow:
      form: group
      text: "{owner} has set {beast} to trail the heroes. It keeps its distance, always comes back, and leads {crew} to everyone who gives the heroes help."
      turn: "It rests at {store} between outings. The heroes could slip in, and coax it into trailing {henchman} instead."
      at: "{store}"
      job: reach
      won: "{crew} spend days following {henchman} in circles, and the heroes' helpers come to {stage} untroubled."
      lost: "{crew} have a quiet word with each of the heroes' helpers, and several stay away from {stage}."
      lure: "{owner} enjoys a hunt, and marks each new name on a list with great satisfaction."
      pressure: "{owner} does not know who has been talking to the heroes, and has begun to suspect everybody."
      hidden: "{host} has twice seen {beast} arrive just behind the heroes, and {crew} soon after. {host} will explain only where it cannot follow."
    last-clause:
      form: event
      text: "{owner} has offered {underdog} a fair-sounding agreement on how things will be done at {stage}. A clause near the end bars visitors, such as the heroes, from speaking."
      turn: "{underdog} is glad of the offer, and about to accept. The heroes could unpick the wording at {home}, and argue for refusing."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} sends the agreement to {judge} with the clause marked, and the heroes are invited to speak first."
      lost: "{underdog} accepts, and the heroes must beg {judge}'s leave for every word at {stage}."
      lure: "{owner} delights in a well-hidden catch, and spent three happy nights wording this one."
      pressure: "{owner} knows how to answer {underdog}, but has no idea what the heroes might say."
      hidden: "{host} heard {owner} chuckling over clause nineteen, and will remember the number if a hero mentions the agreement."
    routine-questions:
      form: mood
      text: "{owner} has {crew} politely question anyone who helps {underdog}, over and over. {local} has been through it four times, and is no longer sure of anything."
      turn: "{crew} are coming to {home} for a fifth interview. The heroes could sit in, and answer every question with another until they give up."
      at: "{home}"
      job: stop
      won: "Left in peace, {local} gets the facts straight again, and backs {underdog} firmly at {stage}."
      lost: "{local} tries to back {underdog} at {stage}, and gives three different accounts."
      lure: "{owner} believes that any story will crack if it is gone over often enough, and loves to find the place."
      pressure: "{owner} is sure that {underdog}'s helpers are keeping something back, and is running out of days to find it."
      hidden: "{local} was told to mention the interviews to nobody, but broke down in front of {host}, who will tell any hero who seems kind."
  Liberty:
    pure-luck:
      form: trait
      text: "{owner} is absurdly lucky, and always happens to catch {judge} in a good mood. Word from {underdog} only ever arrives when {judge} is tired, hungry or late."
      turn: "A list of {judge}'s meals and free hours is kept at {office}. The heroes could sneak a look, and leave nothing to chance."
      at: "{office}"
      job: reach
      won: "The heroes catch {judge} rested and fed, and get a long, patient hearing for {underdog}'s side."
      lost: "By {deadline}, the mere mention of {underdog} makes {judge} feel tired."
      lure: "{owner} treats the whole affair as a game, and enjoys leaving each move to chance."
      pressure: "{owner} is sure that the luck will run out soon, and is making every use of it meanwhile."
      hidden: "{host} has kept count, and makes it seven lucky meetings in a row. {host} will tell any hero who does not scoff at luck."
    drowsy-pillow:
      form: thing
      text: "{owner} has given {judge} a gorgeously embroidered pillow, stuffed with drowsy herbs. {judge} now naps through the hours that were meant for looking into {underdog}'s claims."
      turn: "The pillow is at {office}, and seldom out of use. The heroes could creep in, and restuff it with rags."
      at: "{office}"
      job: reach
      won: "{judge} is wide awake for the first time in days, and checks every one of {underdog}'s claims."
      lost: "{judge} comes yawning to {stage}, having checked nothing, and wants it all over quickly."
      lure: "{owner} loves giving fanciful presents, and this one has turned out useful too."
      pressure: "{judge} was working through the affair far too quickly, and {owner} had to slow things down."
      hidden: "{host} sniffed the pillow before it was delivered, and lost an afternoon. {host} will own up to any hero who mentions {judge}'s yawning."
    truants-corner:
      form: place
      text: "{owner} keeps a hideaway at {nook}, with hammocks, no rules and plenty of {fare}. {aide} idles there, instead of making the inquiries that {judge} has ordered."
      turn: "{crew} are settling {aide} in for another long day at {nook}. The heroes could break up the party."
      at: "{nook}"
      job: stop
      won: "{aide} makes the inquiries in a guilty rush, and brings {judge} two facts that bear out {underdog}."
      lost: "{aide} reports having found nothing, and {judge} assumes that there was nothing to find."
      lure: "{owner} hates to see anyone overworked, and is happiest when a kindness also pays."
      pressure: "{owner} has seen the list of inquiries, and cannot afford to have the fourth one made."
      hidden: "{host} has spent a blissful hour in those hammocks, and will tell only a hero who promises not to preach."
    bad-dream:
      form: group
      text: "{owner} has learned of a faceless figure that haunts {underdog}'s dreams, and has had a costume made to match. One of {crew} will wear it at {stage}, lurking behind {judge}."
      turn: "The costume is at {store}. The heroes could carry it off, and let {underdog} have a good look at the stitching."
      at: "{store}"
      job: reach
      won: "{underdog} has tried on the nightmare and laughed, and comes to {stage} after a sound night's sleep."
      lost: "{underdog} breaks off at {stage}, staring in horror. {judge} turns round, and sees nothing there."
      lure: "{owner} is fascinated by dreams, and longs to see what happens when one comes true."
      pressure: "{owner} has found no argument that will shake {underdog}, and is down to trying a fright."
      hidden: "{host} knew of the dream, and repeated it to {owner} as a curiosity. {host} will confess if a hero asks about {underdog}'s sleep."
    surprise-supper:
      form: event
      text: "{owner} is planning a surprise supper for {judge}, just before {deadline}. It will fill the one evening that was set aside for going through {underdog}'s arguments."
      turn: "{owner} likes to be thought a generous host. The heroes could call at {den}, and angle for invitations."
      at: "{den}"
      job: persuade
      won: "The heroes sit next to {judge} all through supper, and put {underdog}'s arguments between mouthfuls."
      lost: "{judge} has a delightful evening, and comes to {stage} with only a hazy idea of {underdog}'s arguments."
      lure: "{owner} will give a supper on any excuse, and the clash of dates makes this one irresistible."
      pressure: "{owner} could find no decent reason to have the evening cancelled, and a treat needs no reason."
      hidden: "{host} was consulted about the menu. {host} is hopeless at secrets, and blurts it out if a hero mentions food."
    moved-things:
      form: mood
      text: "{owner} has {crew} shift small things at {home} behind {underdog}'s back: a cup, a boot, a coat. Life feels like a dream, and {underdog} has begun to doubt every memory."
      turn: "{crew} are sneaking back to {home} for another go. The heroes could catch them with a boot in their hands."
      at: "{home}"
      job: stop
      won: "{underdog} is hugely relieved, and speaks at {stage} with complete certainty."
      lost: "Asked at {stage} whether it might all have been imagined, {underdog} hesitates."
      lure: "It began as a practical joke, and {owner} finds the results too interesting to stop."
      pressure: "{underdog} remembers dates and details far too well, and {owner} has no other defence against that."
      hidden: "Half asleep, {host} saw one of {crew} moving {underdog}'s cup, and will tell it as a dream to any hero who asks."
      tags: [madness]
  Phoenix:
    healing-hands:
      form: trait
      text: "{owner} has a knack of easing {judge}'s blinding headaches, by pressing on one spot at the neck. {judge} dreads offending the only person who can do it."
      turn: "{owner} likes to be thought kind. The heroes could argue at {den} that true kindness would be to teach the knack to {aide}."
      at: "{den}"
      job: persuade
      won: "{aide} can now ease the headaches, and {judge} comes to {stage} beholden to nobody."
      lost: "{judge} feels a headache coming on at {stage}, and takes great care not to annoy {owner}."
      lure: "{owner} loves the moment when pain leaves a face, and loves being needed even more."
      pressure: "{owner} expects to try {judge}'s patience badly before {deadline}, and needs to be indispensable by then."
      hidden: "{judge} hides the headaches, but {host} once walked in on a treatment, and will tell a hero who swears to be discreet."
    only-syrup:
      form: thing
      text: "{underdog} is getting hoarse, and by {deadline} will have only a whisper left. {owner} has the one bottle of syrup that would help, and is keeping quiet about it."
      turn: "The bottle is at {den}, and three spoonfuls would do. The heroes could slip in with a spoon and a cup."
      at: "{den}"
      job: reach
      won: "{underdog}'s voice comes back overnight, and rings out at {stage}."
      lost: "{underdog} can only croak at {stage}, and {judge} tires of asking for things to be repeated."
      lure: "{owner} is enjoying the quiet, and sees no duty to cure an opponent."
      pressure: "{owner} feels the same tickle coming on, and dares not spare a drop before {deadline}."
      hidden: "{owner} once cured {host}'s throat with that syrup. {host} will think of it as soon as a hero asks about remedies."
    warm-corner:
      form: place
      text: "{owner} keeps a snug corner at {nook}, with blankets and hot drinks for anyone who is tired. {local} goes daily, and chats happily about all of {underdog}'s plans."
      turn: "{crew} are plying {local} with drinks and questions at {nook}. The heroes could break in before the worst is said."
      at: "{nook}"
      job: stop
      won: "{local} is horrified, and from then on tells {crew} only what the heroes suggest."
      lost: "{owner} is ready for everything that {underdog} tries at {stage}, and {local} cannot think why."
      lure: "{owner} truly likes making people comfortable, and has noticed how freely they talk afterwards."
      pressure: "{owner} must know what {underdog} intends, and sharp questions only made {local} fall silent."
      hidden: "{host} dozed there once, and woke to see {crew} noting every word. {host} is embarrassed, but will tell a hero who suspects a spy."
    killing-kindness:
      form: group
      text: "{owner} has convinced the kindest of {crew} that {underdog} is ill from strain. They mean to nurse {underdog} in bed until {deadline}, and will not take no for an answer."
      turn: "The would-be nurses are on their way to {home}, with broth and very tight sheets. The heroes could turn them back."
      at: "{home}"
      job: stop
      won: "The nurses leave the broth behind, and {underdog} comes to {stage} well fed and well prepared."
      lost: "{underdog} gets away only at the last minute, and reaches {stage} in a blanket, looking like an invalid."
      lure: "{owner} would much rather pity an opponent than fight one, and has come to believe in the illness."
      pressure: "{owner} needs {underdog} out of the way for a few days, and {crew} would refuse if told why."
      hidden: "{host} was asked which broth {underdog} likes, and was touched. {host} will mention it to any hero who speaks ill of {crew}."
      tags: [confinement]
    staged-rescue:
      form: event
      text: "{owner} has planned a small, smoky fire at {office}, so that {crew} can rescue {judge} just before {deadline}. It is hard to think ill of one's rescuers."
      turn: "{crew} are tucking oily rags into a corner at {office}. The heroes could catch them before anything is lit."
      at: "{office}"
      job: stop
      won: "{judge} is shown the rags, and keeps {crew} at a distance at {stage}."
      lost: "{judge} comes to {stage} smelling of smoke, and begins by thanking {owner} and {crew}."
      lure: "{owner} loves being thanked, and cannot stop picturing how grateful {judge} will be."
      pressure: "{judge} has had a complaint about {crew}, and {owner} needs it forgotten by {deadline}."
      hidden: "{host} saw {crew} practise carrying a person of just {judge}'s size, and will say so if asked about the smell of oil."
      tags: [fire]
    false-fever:
      form: mood
      text: "{owner} has remarked to {judge}, with great concern, that the heroes look feverish. Every cough is now noticed, and there is talk of keeping them well back at {stage}."
      turn: "The heroes could present themselves at {office}, and talk {judge} into watching while they are examined from head to foot."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} shakes each hero's hand at {stage}, and is wary of {owner}'s next warning."
      lost: "The heroes must stay ten paces from {judge} at {stage}, with cloths over their mouths."
      lure: "{owner} loves to spot a symptom, and is happy to find so many in the heroes."
      pressure: "{owner} dreads the heroes getting a quiet word with {judge}, and one of them did happen to sneeze."
      hidden: "{host} overheard the warning, and now backs away from the heroes. Any of them who asks why, from a safe distance, will be told."
      tags: [disease]
  Sin:
    light-fingers:
      form: trait
      text: "{owner} cannot resist pocketing things, and has walked off with the list of questions that {judge} means to ask at {stage}. Every answer will be word-perfect."
      turn: "The list is at {den}, among a heap of other people's buttons and combs. The heroes could find it, and return it to {judge}."
      at: "{den}"
      job: reach
      won: "{judge} thinks up new questions, and {owner} has rehearsed for none of them."
      lost: "{owner} answers so smoothly at {stage} that {underdog} seems shifty by comparison."
      lure: "{owner} loves the small thrill of taking things, and has never yet been caught."
      pressure: "There is one question that {owner} dreads, and the need to know whether it was on the list grew unbearable."
      hidden: "{host} saw the list go up {owner}'s sleeve, but fears being blamed for it. A hero's promise to name no names would be enough."
    petty-pilfering:
      form: thing
      text: "{owner} has a list of every small sum in {pay} that {aide} has pilfered from {judge}. The price of silence is a daily report on {judge}'s private talk."
      turn: "The total would barely buy a dinner. The heroes could tell {judge} everything at {office}, and plead for a pardon."
      at: "{office}"
      job: persuade
      who: judge
      won: "The list is worthless, and {aide} gratefully tells {judge} just what {owner} wanted to know."
      lost: "{aide} passes on all that the heroes tell {judge}, and {owner} is ready for it at {stage}."
      lure: "{owner} enjoys knowing the worst of people, and seeing them turn pale at a hint."
      pressure: "{owner} is haunted by what may be said at {office}, and has no honest way to find out."
      hidden: "{aide} begged {host} for a loan, to put the money back, and explained why. {host} will tell a hero who promises to be merciful."
    crooked-dice:
      form: place
      text: "{owner} lets {crew} run a dice game at {nook}, where {outsider} has lost heavily. The debt will be forgotten in return for a speech against {underdog} at {stage}."
      turn: "{crew} are starting another game at {nook}, and their dice are loaded. The heroes could break it up, and expose the cheat."
      at: "{nook}"
      job: stop
      won: "{outsider} owes nothing, and tells {judge} all about the dice and the offer."
      lost: "{outsider} miserably calls {underdog} a liar at {stage}, and {judge} takes it for an impartial view."
      lure: "{owner} likes to find the weakness in a respectable person, and this one took a single evening."
      pressure: "{owner} needs one voice at {stage} that sounds impartial, and nobody has volunteered."
      hidden: "{outsider} tried to sell {host} a pair of boots, and wept about the debt. {host} will tell any hero who offers to help."
      tags: [addiction]
    dirty-work:
      form: group
      text: "{owner} leaves the dirty work to {henchman} and two cronies, and takes care not to ask about it. Their latest idea is to drug {underdog}'s drink just before {deadline}."
      turn: "The three are brewing the dose at {store}, while the rest of {crew} keep watch. The heroes could raid the brewing."
      at: "{store}"
      job: stop
      won: "The dose is spilled, and {underdog} comes to {stage} sharp, carrying a private flask."
      lost: "{underdog} is thick-tongued and swaying at {stage}, and {judge} suspects drink."
      lure: "{owner} likes getting the good of a bad deed while keeping a clean conscience."
      pressure: "{owner} overlooked one small wrong by those three, and now cannot check them without being blamed for it."
      hidden: "{henchman} asked {host} how much {underdog} weighs, and would not say why. {host} will pass this on if asked about odd questions."
    planted-ring:
      form: event
      text: "{owner} has got hold of a ring that {judge} has lost, and means to have it found among the heroes' belongings at {stage}."
      turn: "{crew} are coming to {home}, to sew the ring into a hero's bag. The heroes could catch them, needle in hand."
      at: "{home}"
      job: stop
      won: "{judge} gets the ring back from the heroes, and the search that {owner} demands at {stage} finds nothing."
      lost: "The ring is found at {stage}, and the heroes must clear their own names before anything else."
      lure: "{owner} meant to return the ring, until a much more enjoyable use for it came to mind."
      pressure: "The heroes have a good name with {judge}, and {owner} has only days in which to spoil it."
      hidden: "{crew} asked {host} which bag belongs to which hero. {host} told them, regrets it, and will own up if a hero seems friendly."
    price-of-gossip:
      form: mood
      text: "{owner} offers a reward in {pay} for tales against {underdog}, true or not, and passes them on to {judge}. Each teller has to outdo the last."
      turn: "A list at {den} shows every tale, with the price paid for it. The heroes could fetch it for {judge}."
      at: "{den}"
      job: reach
      won: "{judge} sees what each tale cost, and will hear no more gossip about {underdog}."
      lost: "{judge} believes only a tenth of the tales, but that is enough to tell against {underdog}."
      lure: "{owner} has a taste for scandal, and finds that each helping needs to be stronger."
      pressure: "{owner} hinted to {judge} that {underdog} has a bad name, and now has to supply the details."
      hidden: "{host} sold one harmless tale, and has heard what it grew into. A hero who promises not to tell {underdog} will get the story."
  Trial:
    always-interrupts:
      form: trait
      text: "{owner} treats every conversation as a bout, and wins by interrupting at just the right moment. {underdog} always loses the thread, and will do so at {stage}."
      turn: "{underdog} does not believe that arguing takes practice. The heroes could insist on sparring at {home}, with one of them doing the interrupting."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} talks straight through every interruption at {stage}, and {owner} merely looks rude."
      lost: "{underdog} is interrupted five times at {stage}, and never gets to the point."
      lure: "{owner} keeps a private score of arguments won, and is close to a round hundred."
      pressure: "{owner} once lost an argument by politely waiting to speak, and has never got over it."
      hidden: "{host} has noticed that {owner} always strikes as a speaker draws breath, and will demonstrate on any hero who asks for advice."
    handcuffs:
      form: thing
      text: "{owner} has issued {crew} with steel handcuffs, one pair for each hero. They will be snapped on at the first sign of trouble at {stage}."
      turn: "One key opens them all, and there is a spare at {store}. The heroes could get in and pocket it."
      at: "{store}"
      job: reach
      won: "Any hero who is handcuffed at {stage} can slip free at a moment of their own choosing."
      lost: "The first hero to shout at {stage} is handcuffed, and the others must do without that pair of hands."
      lure: "{owner} likes good, solid equipment, and is rather hoping for a chance to use it."
      pressure: "{owner} has heard alarming accounts of the heroes, and doubts that {crew} could win a fair fight."
      hidden: "{host} heard {crew} guessing the size of the heroes' wrists, and will say why if a hero asks about the clinking."
    taken-ground:
      form: place
      text: "{judge} likes to think things over alone at {nook}. {owner} has had {crew} take over the spot for arm-wrestling, so {judge} gets no peace there, only their opinions."
      turn: "{crew} are rolling up their sleeves at {nook}. The heroes could take them on, with the spot itself as the prize."
      at: "{nook}"
      job: stop
      won: "{judge} has a quiet hour at {nook}, and notices a gap in {owner}'s account."
      lost: "{judge} has had no chance to think, and comes to {stage} full of what {crew} have been saying."
      lure: "{owner} sees the affair as a campaign, and enjoys taking ground, however small."
      pressure: "{judge} comes back from every quiet hour with a new doubt, and {owner} cannot keep up with them."
      hidden: "{host} heard {crew} being told where to sit and what to say. Any hero who asks why {judge} looks harassed will hear of it."
    marked-opponents:
      form: group
      text: "{owner} has picked out the toughest of {crew}, one for each hero. They have studied how their opponents move, and are practising to bring them down at {stage}."
      turn: "They train in secret at {store}. The heroes could find a hiding place there, and watch a whole practice."
      at: "{store}"
      job: reach
      won: "Each hero knows which attacker is coming at {stage}, and with what hold."
      lost: "In any scuffle at {stage}, each hero faces an opponent who knows their favourite move."
      lure: "{owner} loves matching one fighter against another, and has a private bet on every pair."
      pressure: "{owner} has seen the heroes in action, and knows that {crew} stand no chance without training."
      hidden: "{host} saw {crew} wrestling a dummy with a hero's name on it, and will warn that hero if they are ever alone together."
    rash-wager:
      form: event
      text: "{owner} has goaded {underdog} into a wager on a game of {game}, and is very likely to win. The loser may speak for only one minute at {stage}."
      turn: "{owner} cannot resist a stronger opponent. The heroes could boast at {den} until one of them is allowed to play in {underdog}'s place."
      at: "{den}"
      job: persuade
      won: "{owner} drops the wager to play a hero for honour alone, and {underdog} may speak at any length."
      lost: "{underdog} loses the game, and has one minute at {stage} in which to say everything."
      lure: "{owner} finds no contest worth having unless there is a real forfeit at the end of it."
      pressure: "{owner} expects to lose a long argument, and would sooner stake everything on a game."
      hidden: "{host} witnessed the wager, which {underdog} is too embarrassed to mention. A hero who asks what is wrong will be told."
    picking-fights:
      form: mood
      text: "{owner} has {crew} needle the heroes at every meeting, and reports only the heroes' replies. {judge} is coming to think of them as brawlers."
      turn: "{crew} are blocking the way at {office}, spoiling for a quarrel within {judge}'s hearing. The heroes could shift them without raising a hand."
      at: "{office}"
      job: stop
      won: "{judge} has heard who starts the quarrels, and keeps {crew} well back at {stage}."
      lost: "{judge} warns the heroes at {stage} that one sharp word will have them removed."
      lure: "{owner} enjoys a fight, and likes it best when the other side gets the blame."
      pressure: "{owner} fears what the heroes may uncover, and needs {judge} to dislike them first."
      hidden: "{host} heard {crew} being given a list of insults to try, and will repeat them to any hero who promises to stay calm."
  Zeal:
    tireless-pleader:
      form: trait
      text: "{owner} is working twenty hours a day, and sends {judge} a fresh argument in every one of them. {underdog} cannot answer half, and silence looks like agreement."
      turn: "{judge} feels bound to consider them all. The heroes could argue at {office} for allowing each side only its best three."
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} cannot bear to choose, and picks badly. {underdog} has time to answer all three."
      lost: "{judge} comes to {stage} with sixty arguments from {owner}, and nine replies."
      lure: "{owner} is never happier than when working flat out, and each argument suggests two more."
      pressure: "{owner} is seized by doubt on lying down, and gets up to make one more point."
      hidden: "{host} has seen the heap of messages at {office}, and will describe it to any hero who wonders why {judge} is so busy."
    daily-creed:
      form: thing
      text: "{owner} has composed a rousing creed, which {crew} recite in private every day. It leaves them tireless, and ready to obey any order at {stage}."
      turn: "The creed once ended, \"and I will refuse a wrong order\". The heroes could fetch the first draft from {den}, and pass it round."
      at: "{den}"
      job: reach
      won: "{crew} have taken up the missing line, and stop to argue over each order at {stage}."
      lost: "{crew} come to {stage} with shining eyes, and nothing that the heroes say gives them pause."
      lure: "{owner} is thrilled to hear those words spoken by so many voices at once."
      pressure: "{crew} had begun to question their orders, and {owner} needed to put an end to their doubts."
      hidden: "{host} has overheard the creed so often as to mutter it unawares. A hero need only ask what the words are."
    standing-vigil:
      form: place
      text: "{owner} has {crew} keep a silent vigil at {nook}, in shifts, to show their faith in the cause. {judge} has seen it, and doubts that such devotion could be mistaken."
      turn: "The heroes could bring {judge} to {nook}, and press for three of the watchers to be asked separately what the vigil is for."
      at: "{nook}"
      job: persuade
      who: judge
      won: "{judge} gets three different answers, and is no longer impressed."
      lost: "{judge} asks at {stage} why nobody has kept a vigil for {underdog}'s side."
      lure: "{owner} is deeply stirred by the sight of loyalty, and wants {judge} to feel the same."
      pressure: "{judge} asked whether even {crew} believe in the cause, and {owner} was stung into proving it."
      hidden: "Only {host} saw {judge} leave the vigil in tears, and will tell any hero who asks what has changed {judge}'s mood."
    trusted-adviser:
      form: group
      text: "{owner} has won over an old adviser whose word {judge} takes as gospel. The adviser has heard only one side, and will urge it at {stage} in perfect good faith."
      turn: "The adviser is trying to call on {underdog} at {home}, and {crew} keep steering her away. The heroes could see that she gets through."
      at: "{home}"
      job: stop
      won: "The adviser has heard both sides, and tells {judge} to be guided by the facts alone."
      lost: "The adviser speaks warmly for {owner} at {stage}, and {judge} nods at every word."
      lure: "{owner} loves making a convert, and has never made one who mattered so much."
      pressure: "{owner} has pressed {judge} as hard as is safe, and needs another voice to do the rest."
      hidden: "The adviser mistook {host} for one of {crew}, and chatted about her errand. {host} will tell any hero who asks who she is."
    first-with-the-news:
      form: event
      text: "{owner} has {henchman} ready to sprint to {judge} on the day, with word that {underdog} has given up. Once that is believed, nobody will wait for the heroes."
      turn: "{crew} are marking out a short cut to {stage} for the runner. The heroes could chase them off, and learn it themselves."
      at: "{stage}"
      job: stop
      won: "The heroes reach {judge} first, and are standing by when {henchman} pants out the false news."
      lost: "Things have begun at {stage} when the heroes arrive, and {judge} resents having to start again."
      lure: "{owner} believes that whoever is first is believed, and loves to time the practice runs."
      pressure: "{owner}'s arguments will not stand a long hearing, so everything depends on a quick start."
      hidden: "{host} has seen {henchman} running sprints and gasping out the same sentence. {host} will repeat it to any hero who asks about the running."
    word-of-honour:
      form: mood
      text: "{owner} has earnestly begged {underdog} to keep personal attacks out of the affair, and got a promise. {underdog} now feels unable to say one hard word at {stage}."
      turn: "The heroes could convince {underdog} at {home} that a plain fact, politely stated, is no attack."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} says hard things at {stage} with perfect manners, and {judge} is all the more struck by them."
      lost: "{underdog} is so mild at {stage} that {judge} thinks the matter cannot be very serious."
      lure: "{owner} sincerely admires a clean contest, and is pleased to gain so much by asking for one."
      pressure: "{owner} can bear any amount of argument, but dreads being accused face to face."
      hidden: "{host} was the only witness to the promise, and thought it noble. A hero who asks why {underdog} is holding back will be told."
