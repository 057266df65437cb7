sway:
  Awe:
    cool-head:
      form: trait
      text: "{owner} reveres courage, and lately watched {boss} stay perfectly calm while others panicked at a cry of \"Fire!\" It is hard to doubt such a person."
      turn: "It was only a drill, and {boss} had chosen the hour. The heroes could find the order at {den}, and show {owner}."
      at: "{den}"
      job: reach
      won: "The spell is broken. When {boss} says that all is well at {stage}, {owner} goes to look."
      lost: "In the worst moment at {stage}, {owner} looks to {boss} for a lead."
      lure: "Standing near so steady a person made {owner} feel brave too, and the feeling has not worn off."
      pressure: "{owner} was one of those who panicked, and is still ashamed of the contrast."
      hidden: "Only {host} saw how {owner} gazed at {boss} that day, and will tell any hero who admits to having been frightened."
    teachers-medal:
      form: thing
      text: "{owner} draws courage from a medal that belonged to a revered teacher, and has lost it. Without the medal, {owner} shrinks from standing up to {boss}."
      turn: "It was swept up with the litter, and is in one of six sacks at {store}. The heroes could go through them."
      at: "{store}"
      job: reach
      won: "With one fist closed on the medal, {owner} will not give an inch to {boss} at {stage}."
      lost: "At {stage}, {owner} starts forward, feels for the missing medal, and hangs back."
      lure: "With the medal on, {owner} could almost hear the old teacher's voice, and never had to feel brave alone."
      pressure: "{owner} has only once gone into an argument without the medal, and was humiliated."
      hidden: "{host} alone has seen {owner} hunting for the medal on hands and knees, and will tell any hero who offers to help."
    hushed-welcome:
      form: place
      text: "{boss} receives {owner} at {den} with such hushed ceremony that it feels like entering a shrine. {owner} goes in with hard questions, and comes out with none asked."
      turn: "The heroes could talk {owner} into calling there unannounced, at an hour when nothing has been made ready."
      at: "{den}"
      job: persuade
      won: "{owner} finds {boss} hunting for a lost sock, and is never overawed again."
      lost: "One raised hand from {boss} is enough to halt {owner} at {stage}."
      lure: "Those are the only solemn, unhurried minutes in {owner}'s day, and it seems a pity to spoil them."
      pressure: "{owner} was brought up never to break a reverent silence, and the words simply will not come."
      hidden: "{host} has twice heard {owner} rehearsing questions on the way in, and will tell any hero who wonders what became of them."
    lovely-singers:
      form: group
      text: "At the end of a terrible day, {owner} overheard three of {crew} singing softly over their work. It seems impossible that such voices could serve a bad cause."
      turn: "{local} sings the same song, to keep fear away. The heroes could seek out the singer at {home}, and bring {owner} within earshot."
      at: "{home}"
      job: reach
      won: "{owner} cannot get the cracked voice out of mind, and will watch over {folk} at {stage}."
      lost: "{owner} will not believe that {crew} could hurt anyone, even while they are doing it."
      lure: "The song is a lullaby that {owner} had not heard since childhood."
      pressure: "{owner} has been numb with worry for days, and only the singing brought any relief."
      hidden: "{host} once came upon {owner} in tears at the singing, and will tell only a hero who promises not to mock."
    brush-with-death:
      form: event
      text: "{owner} nearly choked to death at a meal, and came round to see {boss} standing near. Ever since, {owner} has looked on {boss} as a saviour."
      turn: "The real rescuer was {outsider}, who then ran for help. The heroes could find that visitor at {nook}, and have the story told."
      at: "{nook}"
      job: reach
      won: "{owner} thanks the right person, and will take nothing on trust from {boss}, who never corrected the mistake."
      lost: "If the heroes lay a hand on {boss} at {stage}, {owner} steps between them."
      lure: "{owner} likes to think that the rescue was fated, and that fate chose the rescuer for a reason."
      pressure: "{owner} still wakes up gasping, and feels safe only when {boss} is near."
      hidden: "{owner} has told only {host} about the choking. Any hero who coughs at a meal will get a warning, and then the story."
    under-the-spell:
      form: mood
      text: "In a private talk, {boss} spoke so stirringly of better days to come that {owner} is still under the spell. Every doubt now feels mean-spirited."
      turn: "The heroes could persuade {underdog}, at {home}, to leave the arguments aside, and put the worst fear into one plain sentence for {owner}."
      at: "{home}"
      job: persuade
      who: underdog
      won: "The sentence keeps {owner} awake all night, and no fine words from {boss} will drown it out."
      lost: "At {stage}, {owner} is still gazing at the bright future, and is slow to see the present danger."
      lure: "{owner} has not felt hopeful in years, and had forgotten how sweet it is."
      pressure: "{owner} has had nothing but bad news for a month, and cannot bear to examine the one good piece."
      hidden: "Only {host} saw {owner} leave that talk with shining eyes, and will say so to a hero who first shares a hope."
  Craft:
    spotless-tools:
      form: trait
      text: "{owner} respects good workmanship, and has seen how beautifully {crew} look after {gear}. It seems safe to assume that {boss} is as careful in everything."
      turn: "A heap of cracked and bodged equipment is kept out of sight at {store}. The heroes could dig out the worst piece for {owner}."
      at: "{store}"
      job: reach
      won: "{owner} turns over a botched repair, and shows the heroes where such equipment will fail under strain."
      lost: "{owner} ignores the first signs of trouble at {stage}, sure that {boss} has thought of everything."
      lure: "{owner} is never happier than when handling a well-kept tool, and warms to anyone who seems to feel the same."
      pressure: "{owner} was once scarred by a neglected tool, and has sorted people into careful and careless ever since."
      hidden: "Only {host} has seen {owner} admiring {gear}, and will mention it to any hero who takes good care of some kit."
    broken-spectacles:
      form: thing
      text: "{owner}'s spectacles have snapped, and there has been no time to mend them. {henchman} helpfully reads every message aloud, and skips whatever might embarrass {boss}."
      turn: "The heroes could talk {owner} into sparing half an hour at {nook}, while they bind the frame with wire."
      at: "{nook}"
      job: persuade
      won: "{owner} rereads three days' messages, and will believe nothing more that comes by way of {crew}."
      lost: "Whatever the heroes hold up at {stage}, {owner} must ask {henchman} what it is."
      lure: "After years of straining over small writing, {owner} finds it restful to be read to."
      pressure: "{owner} dreads being thought past it, and will not admit how little can be seen without the spectacles."
      hidden: "{host} heard one of the messages read out with its middle missing, and will tell any hero who is handy with small repairs."
    emergency-kit:
      form: place
      text: "{owner} has packed rope, lights and hand tools against an emergency, and would lend them to the heroes. The bag was left at {store}, and has been taken for spares."
      turn: "{crew} are about to share out the contents. The heroes could stop them, and repack the bag."
      at: "{store}"
      job: stop
      won: "{owner} shows the heroes what is in each pocket. The bag will supply one badly needed tool at {stage}."
      lost: "{owner} gets back an empty bag, and has nothing to offer the heroes but good wishes."
      lure: "{owner} enjoys getting a kit exactly right, and kept it back for one more improvement."
      pressure: "{owner} was called away in the middle of packing, and has not had a free minute since."
      hidden: "{host} helped to splice the rope, and will mention the bag to any hero whose own kit is falling apart."
    shared-job:
      form: group
      text: "{owner} spent an hour helping three of {crew} with a tricky repair, and liked them. Without noticing, {owner} has picked up their low opinion of {underdog}."
      turn: "The heroes could lend a hand with the next job at {store}, and afterwards ask {owner} how much of that opinion is hearsay."
      at: "{store}"
      job: persuade
      won: "{owner} admits that all of it is, and asks the three to go gently with the heroes at {stage}."
      lost: "{owner} calls {underdog} a meddler, in the very words that the three used, and withholds all help."
      lure: "It was the first job in weeks that {owner} could finish, stand back from and admire."
      pressure: "{owner} frets unless both hands are busy, and has found nobody else to work beside."
      hidden: "{host} noticed the grease on {owner}'s cuffs, and got the whole story. A hero who lends {host} a good knife will hear it."
    spurned-compromise:
      form: event
      text: "{owner} spent three nights drafting a compromise, and {underdog} turned it down in one line. {boss} praised the workmanship, and now seems much the more reasonable."
      turn: "The heroes could persuade {underdog}, at {home}, to read the draft properly, and send back a courteous account of why it cannot work."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} respects the criticism, and tells the heroes the one point on which {boss} would not budge."
      lost: "{owner} blames {underdog} for whatever goes wrong at {stage}, and is in no hurry to help."
      lure: "The draft is the neatest piece of work that {owner} has ever done, and praise for it is hard to resist."
      pressure: "{owner} has no other idea left, and cannot face the thought that those three nights were wasted."
      hidden: "{host} made the fair copy, and will describe the one-line answer to any hero who asks why {owner} has turned cold."
    called-a-stunt:
      form: mood
      text: "To show goodwill, {owner} once spent an hour {chore} at {home}, and overheard it called a stunt. Stung, {owner} now gets all news of {folk} from {boss}."
      turn: "The heroes could coax {owner} into going back there unannounced, and working beside them until the job is finished."
      at: "{home}"
      job: persuade
      won: "{owner} stays for hours, and makes a friend of {local}. Both will lend the heroes a hand at {stage}."
      lost: "{owner} keeps away from {home}, and knows only what {boss} chooses to report."
      lure: "{owner} takes pride in honest work, and prefers the company of people who do not sneer at it."
      pressure: "It was partly a stunt, and {owner} cannot face the person who saw through it."
      hidden: "It was {host} who made the remark, and who will guiltily admit it to any hero who takes a turn at the work."
  Dominion:
    losing-face:
      form: trait
      text: "{owner} has told several people that {boss} can be trusted completely. Doubts have crept in since, but {owner} fears that backing down would cost all respect."
      turn: "The heroes could take {owner} aside at {nook}, and promise that any discovery they make will be announced as {owner}'s own."
      at: "{nook}"
      job: persuade
      won: "With a dignified way out, {owner} is ready to turn on {boss} at the first solid fact."
      lost: "{owner} stands shoulder to shoulder with {boss} at {stage}, and avoids the heroes' eyes."
      lure: "{owner} loves being known as a shrewd judge of character, and means to keep the reputation."
      pressure: "{owner} once admitted a mistake in company, and lost every follower within the week."
      hidden: "{owner} let the doubts slip to {host} alone, who will repeat them if the heroes swear never to name their source."
    forty-names:
      form: thing
      text: "{boss} has privately handed {owner} an appeal with forty names on it, all urging that nothing be delayed. {owner} does not feel entitled to stand against so many."
      turn: "The names were copied from an old roster, misspellings and all. The heroes could find the roster at {den}, and show {owner}."
      at: "{den}"
      job: reach
      won: "{owner} tracks down two of the forty, who are angry enough to help the heroes at {stage}."
      lost: "With forty people to answer to, {owner} refuses the heroes even a minute's delay at {stage}."
      lure: "{owner} likes to speak for many people, and has never before had it set down so plainly."
      pressure: "{owner} once stood alone on a point of principle, and was shunned for a year."
      hidden: "{host} has glimpsed the appeal, and was startled to be on it. Any hero who asks whose side {host} is on will hear."
    chosen-faces:
      form: place
      text: "{owner} means to call at {den}, and judge {boss} by the mood among {crew}. Only the most contented are meant to be there."
      turn: "The two worst grumblers are about to be hustled out of sight by their workmates. The heroes could prevent that, and make the introductions."
      at: "{den}"
      job: stop
      won: "The grumblers talk for an hour. {owner} leaves with doubts, and knows which of {crew} would disobey a harsh order."
      lost: "{owner} meets nothing but smiles, and answers every warning with \"I have seen for myself.\""
      lure: "{owner} enjoys being received as a person of importance, and would not dream of spoiling the arrangements."
      pressure: "{owner} never knows what to say on such visits, and was relieved to have the whole thing planned."
      hidden: "{host} has heard one of the grumblers being told to keep away, and will tell any hero who asks about the visit."
    two-attendants:
      form: group
      text: "Two of {crew} follow {owner} everywhere, to fetch and carry. Nobody will criticise {boss} in front of them, so {owner} concludes that there is nothing to criticise."
      turn: "The heroes could warn {boss}, at {den}, that the pair look like gaolers, and press for them to be withdrawn."
      at: "{den}"
      job: persuade
      who: boss
      won: "Within an hour, three worried people have sidled up to {owner}, who will be easy to reach at {stage}."
      lost: "The pair stick close to {owner} at {stage}, and the heroes must get past them first."
      lure: "{owner} gets twice as much done with two people to send about, and has come to rely on it."
      pressure: "{owner} is badly short of help, and could think of no polite way to refuse."
      hidden: "Only {host} has noticed how talk dies when the pair appear, and will say so once well out of their hearing."
    garbled-summons:
      form: event
      text: "{owner} sent a message asking when {underdog} could talk, and got back the answer \"Not now\". {owner} has taken it as a snub, and will not ask again."
      turn: "The real answer was \"Why not now?\", but {local} garbled it on the way. The heroes could find that messenger at {home}, and have the answer delivered properly."
      at: "{home}"
      job: reach
      won: "{owner} hears {underdog} out that same day, and will act on a message from the heroes without quibbling."
      lost: "When the heroes call for help at {stage}, {owner} says coldly, \"Not now.\""
      lure: "{owner} has plenty of people who are glad to be sent for, and finds it pleasanter to deal with those."
      pressure: "{owner} has been slighted three times this month, and fears that swallowing a fourth would end all respect."
      hidden: "{host} alone was there when the answer came, and will describe {owner}'s face to any hero who asks about the coolness."
    one-firm-hand:
      form: mood
      text: "{owner} feels that matters are sliding out of control, and privately longs for one firm hand. {boss} at least gives orders, and is obeyed."
      turn: "The heroes could bring {owner} a plan at {nook}, with a leader named and a task for each of them, and answer every objection."
      at: "{nook}"
      job: persuade
      won: "{owner} asks for a task too, and will carry it out on the heroes' signal at {stage}."
      lost: "When confusion breaks out at {stage}, {owner} tells everyone to do as {boss} says."
      lure: "{owner} loves the sight of people working as one, and sees it nowhere but among {crew}."
      pressure: "{owner} was once caught in a stampede because nobody took charge, and dreads disorder more than anything."
      hidden: "{host} has heard {owner} sigh, \"At least they do as they are told\", and will repeat it to heroes who seem well organised."
  Fury:
    hates-a-bully:
      form: trait
      text: "{owner} cannot abide bullying, and has heard that {local} came away from {underdog} in tears. {owner} drew the obvious conclusion, and is quietly furious."
      turn: "The tears came from worry, and {underdog} was offering comfort. The heroes could find the one who wept at {home}, and have that explained."
      at: "{home}"
      job: reach
      won: "{owner}'s anger needs a new target, and will fall on the first of {crew} to turn rough at {stage}."
      lost: "If {underdog} is manhandled at {stage}, {owner} thinks it richly deserved."
      lure: "After days of doubt, {owner} finds it a relief to be simply and righteously angry."
      pressure: "{owner} was bullied for years as a child, and still shakes at the thought of it."
      hidden: "{host} passed on the tale, and was alarmed to see {owner} snap a spoon in two. A calm question will bring that out."
    drowned-notes:
      form: thing
      text: "A spilt bucket has turned {owner}'s notes on the affair to pulp. Furious at the lost work, {owner} refuses to start again, and will make do with {boss}'s summary."
      turn: "The sodden bundle was thrown out at {store}. The heroes could dig it out, peel it apart, and dry whatever can be read."
      at: "{store}"
      job: reach
      won: "One line survives, twice underlined: \"Why the hurry?\" {owner} will help the heroes to gain time at {stage}."
      lost: "{owner} comes to {stage} in a foul temper, knowing only what {boss} saw fit to include."
      lure: "Hurling the bundle away was the most satisfying thing that {owner} has done all week."
      pressure: "{owner} gave up three nights' sleep to those notes, and has not the strength to do it twice."
      hidden: "{host} kicked over the bucket, and is still shaken by the roar that followed. A kind word will bring a confession."
    daubed-insult:
      form: place
      text: "{owner} has come upon a savage personal insult, daubed at {nook} in letters a foot high. {owner} blames {underdog}'s friends, and is silently seething."
      turn: "One of {crew} did it after a scolding, and hid a paint-stained coat close by. The heroes could search there."
      at: "{nook}"
      job: reach
      won: "{owner} knows the coat at once. Its wearer, and a friend who held the pot, dare not come to {stage}."
      lost: "Whatever the heroes ask for at {stage}, {owner}'s first answer is no."
      lure: "{owner} has been polite under provocation for weeks, and is almost glad of a reason to be angry."
      pressure: "The insult names the very failing that {owner} is most ashamed of."
      hidden: "{host} found {owner} scrubbing at the letters with a sleeve, and will tell only a hero who promises not to read them."
    catching-anger:
      form: group
      text: "Three of {crew} come to {owner} daily, hot with complaints about {underdog}. There have been twelve so far, and the anger is catching."
      turn: "The heroes could go through the complaints with {owner} at {nook}, and show that all twelve are one small incident, retold."
      at: "{nook}"
      job: persuade
      won: "{owner} gives the three such a roasting that they hang back at {stage}."
      lost: "When a scuffle starts at {stage}, {owner} blames {underdog} without looking."
      lure: "After a day of careful talk, {owner} finds it bracing to hear people say just what they feel."
      pressure: "{owner} is boiling over a private setback, and needs a safe target for the anger."
      hidden: "Only {host} has overheard the ranting, and will quote the worst if promised that {underdog} will never hear it."
    thrown-cup:
      form: event
      text: "At the end of a dreadful day, {owner} hurled a cup, and a splinter cut {henchman} on the brow. {boss} has tactfully hushed it up, and is now hard to refuse."
      turn: "The heroes could bring {owner} to {store}, and argue for an open apology, which would leave nothing to hush up."
      at: "{store}"
      job: persuade
      won: "{henchman} shrugs off the scratch, and {owner} is free to be as sharp with {boss} as need be."
      lost: "When {owner} grows stern at {stage}, {boss} murmurs, \"Temper,\" and gets away with it."
      lure: "{owner} loves being thought calm and wise, and {boss}'s silence keeps that reputation whole."
      pressure: "{owner} lost a dear friend through one such outburst, and dreads anyone learning that it has happened again."
      hidden: "{host} heard the crash and found the pieces, and will tell only a hero who confesses to a temper too."
    called-a-coward:
      form: mood
      text: "An exchange of messages grew heated, and {underdog} called {owner} a coward. {owner} is still raw, and now bristles at any request from that quarter."
      turn: "The heroes could talk {underdog} round at {home}, and come away with an apology that has no \"but\" in it."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} accepts, and privately resolves to be the first into danger at {stage}."
      lost: "When {underdog} cries for help at {stage}, {owner} is slow to turn round."
      lure: "Staying angry is easier for {owner} than admitting that the word was partly fair."
      pressure: "{owner} once ran away when a friend needed help, and the word \"coward\" went straight into that wound."
      hidden: "{host} was there when {owner} read the last message, and will quote it to any hero who offers to make peace."
  Gossamer:
    rash-promise:
      form: trait
      text: "{owner} never breaks a promise, and has rashly promised {boss} one small favour, to be named later. {boss} is saving it for an awkward moment at {stage}."
      turn: "The heroes could walk {owner} to {den}, and urge an ultimatum: the favour must be named today, or never."
      at: "{den}"
      job: persuade
      won: "Caught unprepared, {boss} spends the favour on a trifle, and {owner} is bound by nothing at {stage}."
      lost: "At {stage}, {boss} names the favour: {owner} must stand still for one minute, whatever happens."
      lure: "{owner} likes to be generous, and \"Ask me anything, any time\" sounded splendid when it was said."
      pressure: "{owner} broke one promise, long ago, and has never been forgiven by the friend who relied on it."
      hidden: "{host} was the only one to hear the promise made, and will tell a hero who has first kept some small promise."
    plaited-wristband:
      form: thing
      text: "{local} has plaited a silk wristband for {owner}, as a plea to remember {folk}. {owner} has pocketed it unworn, for fear of being tied to a promise."
      turn: "The heroes could find {owner} at {nook}, and argue that the band asks for no promise except not to forget."
      at: "{nook}"
      job: persuade
      won: "{owner} knots it on. A hero who points to it at {stage} will get a hearing, even in an uproar."
      lost: "{owner} sends the band back with a polite note, and tries not to look at {folk}."
      lure: "{owner} treasures being tied to nobody, and would like to stay so until {deadline}."
      pressure: "{owner} has made too many promises this year, and lies awake over the broken ones."
      hidden: "{host} has seen {owner} take the band out and put it back, and will tell any hero who asks about the fidgeting."
    five-threads:
      form: place
      text: "{owner} has asked any of {crew} who have doubts to tie a thread at {nook}, in secret. None has been seen, so {owner} supposes that all is well."
      turn: "Five threads hang there now, and {henchman} is bringing workmates to cut them down again. The heroes could hold them off until {owner} has looked."
      at: "{nook}"
      job: stop
      won: "{owner} counts the threads, and spreads the word. The doubters know that they are not alone, and will hang back."
      lost: "{owner} finds nothing again, and tells the heroes that nobody who works for {boss} is worried."
      lure: "{owner} is pleased with so gentle a way of asking, and has never wondered whether it could be foiled."
      pressure: "Nobody will say a frank word to {owner}'s face, and this was the only other way that came to mind."
      hidden: "{host} found a snipped thread there, and will show it to any hero who stops for an unhurried chat."
    willing-bearers:
      form: group
      text: "{owner} is making light of a badly wrenched ankle, and leans on the two biggest of {crew} to get about. They mean well, but go only where {boss} suggests."
      turn: "The heroes could fetch strapping and a stout stick from {store}, and get {owner} walking unaided."
      at: "{store}"
      job: reach
      won: "{owner} limps off to ask some overdue questions, and can get to the heroes' side at {stage}."
      lost: "The two helpers set {owner} down at {stage}, a long way from anything that matters."
      lure: "{owner} likes to seem unbreakable, and the pair tell everyone that they are merely out for a stroll together."
      pressure: "{owner} is afraid of being ordered to bed if the ankle is examined, and is needed at {stage}."
      hidden: "Only {host} has seen how swollen the ankle is, and will tell any hero who knows some first aid."
    one-quiet-talk:
      form: event
      text: "{owner} has had hours of easy talk with {boss}, and feels it only fair to give the heroes one hour at {nook}. There will be no second chance."
      turn: "{crew} mean to call {owner} away from there on a trumped-up emergency. The heroes could head them off."
      at: "{nook}"
      job: stop
      won: "The talk runs for two hours. {owner} learns each hero's name, and will come when called at {stage}."
      lost: "The talk breaks up after five minutes, and the heroes are still strangers to {owner} at {stage}."
      lure: "{owner} believes that one unhurried conversation reveals a person completely, and enjoys putting that to the test."
      pressure: "{owner} feels guilty about having heard only one side, and can spare just one hour to make up for it."
      hidden: "{host} was asked to arrange the hour, and accidentally let {boss} learn of it. A kindly question will bring out the confession."
    half-promises:
      form: mood
      text: "In one friendly chat after another, {owner} has murmured vague reassurances to {boss} and half of {crew}. Now any move at all feels like letting one of them down."
      turn: "The heroes could go over each chat with {owner} at {nook}, word by word, until it is clear that nothing was promised."
      at: "{nook}"
      job: persuade
      won: "{owner} breathes freely again, and makes the heroes one real promise, to be named at {stage}."
      lost: "Reproachful looks meet {owner} on every side at {stage}, and {owner} does nothing."
      lure: "{owner} likes people to go away happy, and \"Leave it with me\" always does the trick."
      pressure: "{owner} is stopped ten times a day, and a soothing word is the only way to get past."
      hidden: "{host} has had one of those reassurances too, and will repeat it to any hero who offers some gossip in exchange."
  Heresy:
    ear-for-a-lie:
      form: trait
      text: "{owner} has a good ear for falsehood, and is sure that {underdog} is hiding a secret. Having caught one side out, {owner} takes {boss} for the honest one."
      turn: "The heroes could meet {owner} at {nook}, grant that {underdog} may be hiding plenty, and argue that both sides can be lying at once."
      at: "{nook}"
      job: persuade
      won: "{owner} listens to {boss} afresh, hears the same false note, and will tip off the heroes at the next one."
      lost: "{owner} takes the heroes for dupes, and doubts even what they have seen for themselves."
      lure: "{owner} is proud of never being taken in, and was too pleased with one catch to try for a second."
      pressure: "{owner} badly needs one person in this affair to be telling the truth."
      hidden: "Only {host} has heard {owner} mutter \"That one is lying\", and will explain to a hero who owns up to a fib."
    altered-blessing:
      form: thing
      text: "{owner} has been shown a message from a respected old friend, warmly approving of {boss}'s plans. The friend wrote it about another matter, and the top has been cut off."
      turn: "The missing strip is still among the litter at {den}. The heroes could find it, and fit the two together for {owner}."
      at: "{den}"
      job: reach
      won: "{owner} is outraged on the friend's behalf, and will suspect a trick in whatever {boss} does at {stage}."
      lost: "{owner} meets each of the heroes' warnings by quoting the friend."
      lure: "{owner} has always wanted that friend's good opinion, and is glad to be on the same side for once."
      pressure: "{owner} has nobody else to turn to for advice, and dares not look too closely at this."
      hidden: "{host} noticed how oddly the message begins, and will say so to any hero who asks what reassured {owner}."
    never-went:
      form: place
      text: "Pressed for time, {owner} claimed to have looked round {store} and found all in order, but never went. {boss} knows, so {owner} dares not call anyone a liar."
      turn: "The heroes could talk {owner} into going there now, and owning up before the fib can be used."
      at: "{store}"
      job: persuade
      won: "{owner} confesses, makes a very thorough search, and can tell the heroes just what {crew} will be carrying."
      lost: "{boss} has only to mention that visit at {stage}, and {owner} falls silent."
      lure: "The fib saved a whole afternoon, and {owner} still hopes that it will never matter."
      pressure: "{owner} has a name for perfect honesty, and this one slip could end it."
      hidden: "{host} was with {owner} at the very hour of the supposed visit, and will say so if promised that there will be no scandal."
    coached-voices:
      form: group
      text: "Three people have separately told {owner} that {underdog} is only making things worse for {folk}. It sounds like common knowledge, but {henchman} coached all three."
      turn: "{crew} are teaching a fourth the same words at {den}. The heroes could break up the lesson, and bring the pupil to {owner}."
      at: "{den}"
      job: stop
      won: "The pupil recites the whole speech, prompts and all. {owner} will now heed only what the heroes can show."
      lost: "A fourth voice settles it. {owner} will try to keep {underdog} out of things at {stage}, as a kindness."
      lure: "{owner} likes to have private sources, and has never wanted to spoil things by checking on them."
      pressure: "{owner} has no time to gather other opinions, and badly needs these three to be honest."
      hidden: "{host} has heard two of the three use the very same sentence, and will tell the heroes if promised that nobody will know."
    false-sling:
      form: event
      text: "{henchman} has privately shown {owner} an arm in a sling, and blames a friend of {underdog}'s. {owner} is shocked, and has cooled towards that whole side."
      turn: "The arm is unhurt, and the invalid is shifting boxes at {store}. The heroes could smuggle {owner} close enough to see."
      at: "{store}"
      job: reach
      won: "{owner} watches both hands catch a falling box, and will ignore any cry of pain from {crew} at {stage}."
      lost: "{owner} expects violence from the heroes at {stage}, and shouts a warning whenever they move."
      lure: "{owner} likes being the one to whom the injured turn, and did not think of asking to see the bruise."
      pressure: "{owner} has been dreading violence all week, and was only too ready to hear that it had begun."
      hidden: "{host} has seen the sling on both arms, on different days, and will tell any hero who asks after the patient."
    kindly-legend:
      form: mood
      text: "{owner} has heard that {boss} once sat up nine nights with a sick stranger, and excuses a great deal on the strength of it. The tale is false."
      turn: "The heroes could press {boss} for details at {den}, until the tale is disowned, and take the admission back to {owner}."
      at: "{den}"
      job: persuade
      who: boss
      won: "With the legend gone, {owner} starts to go by what {boss} has actually done."
      lost: "Whatever {boss} does at {stage}, {owner} wastes a minute looking for the kind reason behind it."
      lure: "{owner} wants to live in a world where such things happen, and has improved the tale with each retelling."
      pressure: "{owner} was once ill and left alone, and cannot bear to question a story in which help came."
      hidden: "{host} passed the tale on, has since learned that it was about another person, and will confess if asked where it began."
  Key:
    false-scent:
      form: trait
      text: "{owner} is sharp enough to see through {boss}, but is following a false scent. Fresh scrapes appear at {nook} every day, and look like a secret signal."
      turn: "{beast} makes them on its rounds. The heroes could lie in wait there, catch it in the act, and show {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} turns to {boss}'s story instead, and brings the heroes two weak points in it by bedtime."
      lost: "{owner} is watching for a hidden signaller at {stage}, and has no eyes for {boss}."
      lure: "{owner} can never resist a cipher, and has very nearly got these marks to spell a word."
      pressure: "Any unanswered question keeps {owner} awake at night, and this one has nagged for a week."
      hidden: "Only {host} has seen {owner} copying down the scrapes, and will explain to any hero who seems good at puzzles."
    unlabelled-key:
      form: thing
      text: "{owner} has been sent a small key, with an unsigned note: \"See what {crew} have packed.\" Not knowing what it opens, {owner} has dismissed it as mischief."
      turn: "It fits a long box at {store}. The heroes could borrow the key, and try every lock there."
      at: "{store}"
      job: reach
      won: "The box is full of straps for tying people up. {owner} takes them away, and starts asking questions."
      lost: "The straps in the box go unfound, and {crew} have them ready for the heroes at {stage}."
      lure: "{owner} prefers problems that can be reasoned out from a chair, and this one would mean rattling locks."
      pressure: "{owner} has had six unsigned notes this week, and the other five were all spite."
      hidden: "{host} was asked whether the key looked familiar, and has since remembered where it belongs. Any hero who mentions locks will hear."
    tidy-exhibition:
      form: place
      text: "{boss} has laid out a private display at {den}, explaining the whole affair with portraits and lists. {owner} has been round it twice, and finds it wonderfully clear."
      turn: "Three dates in it are false, and {crew} are taking it down before anyone checks. The heroes could stop them, and show {owner}."
      at: "{den}"
      job: stop
      won: "{owner} copies down the false dates, and from then on checks everything with the heroes."
      lost: "The display is gone, but {owner} remembers it perfectly, and corrects the heroes from it."
      lure: "{owner} loves to see a tangle laid out in order, with a label on every part."
      pressure: "{owner} was hopelessly confused by the affair, and dreads going back to that state."
      hidden: "{host} wandered into the display by mistake, and will sketch it from memory for any hero who asks where {owner} has been."
    one-way-watch:
      form: group
      text: "{owner} has asked two of {crew} to keep a quiet watch on {underdog}, and their reports make every yawn sound sinister. Nobody is watching {boss}."
      turn: "The heroes could meet {owner} at {nook}, show how sinister anyone's day can be made to sound, and ask for both sides to be watched."
      at: "{nook}"
      job: persuade
      won: "{owner} sets a watcher on {boss} too, and warns the heroes of the first move that {crew} will make."
      lost: "{owner} keeps both eyes on {underdog} at {stage}, and {boss} moves unobserved."
      lure: "{owner} loves piecing a person together from scraps, and looks forward to each report like a new chapter."
      pressure: "{owner} feels sure that {underdog} is holding a fact back, and cannot rest without knowing what."
      hidden: "Only {host} has spotted the watchers reporting to {owner}, and will point them out to a hero who arrives without being followed."
    marked-secret:
      form: event
      text: "To test for leaks, {owner} sent {underdog} a made-up secret. It reached {boss} within the day, so {owner} now tells that side nothing."
      turn: "{henchman} opened the message on its way. The heroes could find the slit wrapper at {store}, and show {owner} where the leak really is."
      at: "{store}"
      job: reach
      won: "{owner} lets the heroes word the next made-up secret. It will send two of {crew} to the wrong place."
      lost: "{owner} learns of a change in the arrangements at {stage}, and does not warn the heroes."
      lure: "{owner} is delighted that the trap worked, and has not asked who else might have stepped in it."
      pressure: "Three private remarks of {owner}'s have got out this week, and there had to be a culprit."
      hidden: "{host} helped to invent the secret, and will explain the test to any hero who can prove good at keeping one."
    missing-money:
      form: mood
      text: "Some money has gone from {owner}'s bag, and a friend of {underdog}'s was the last person near it. Nobody has been accused, but {owner} cannot stop wondering."
      turn: "It slipped out at {nook}, where {crew} are about to clear away the litter. The heroes could stop them, and sift the heap."
      at: "{nook}"
      job: stop
      won: "{owner} is ashamed of the suspicion, and spends the money on whatever the heroes need for {stage}."
      lost: "{owner} will lend the heroes nothing, and keeps one hand on the bag at {stage}."
      lure: "{owner} enjoys reasoning out a culprit, and is too pleased with the deduction to test it."
      pressure: "The money belonged to a friend, and {owner} would rather suspect a theft than admit to losing it."
      hidden: "{owner} has asked only {host} whether {underdog} keeps honest company. Any hero who vouches for that company will be told."
  Liberty:
    will-not-be-pushed:
      form: trait
      text: "{owner} hates to be pushed, and has had five urgent appeals on {underdog}'s behalf in two days. {boss} says only \"It is up to you\", and is far more welcome."
      turn: "The heroes could persuade {underdog}, at {home}, to call off the appeals, and risk one whole day of silence."
      at: "{home}"
      job: persuade
      who: underdog
      won: "Left in peace, {owner} grows curious, and comes to the heroes unasked to offer help."
      lost: "When the heroes shout \"Now!\" at {stage}, {owner} digs in and waits."
      lure: "{owner} treasures the feeling of choosing freely, and warms to anyone who leaves room for it."
      pressure: "{owner} was once hustled into the worst mistake of a lifetime, and now balks at the word \"must\"."
      hidden: "{host} saw the fifth appeal dropped unread, and will tell any hero who asks without pressing."
    pocket-cutter:
      form: thing
      text: "{owner} has a pocket cutter that will go through any rope, strap or chain, and would lend it to the heroes. But {henchman} borrowed it, and keeps forgetting to return it."
      turn: "It is lying in a box of oddments at {den}. The heroes could slip in, and liberate it."
      at: "{den}"
      job: reach
      won: "{owner} asks no questions, and lets the heroes keep the cutter. It has one good cut left in it."
      lost: "The cutter stays with {crew}, who use it on the heroes' own kit at {stage}."
      lure: "{owner} lends freely, and trusts things to find their own way back."
      pressure: "{owner} has asked for it twice already, and a third time would sound like an accusation."
      hidden: "{host} once saw the cutter free a trapped hand, and will mention it to any hero who worries about being tied up."
    free-corner:
      form: place
      text: "Only at {nook}, away from all duties, does {owner} speak freely. Elsewhere the heroes get careful phrases, and no hint of {owner}'s doubts about {boss}."
      turn: "The heroes could slip away there without being followed, and be waiting when {owner} arrives."
      at: "{nook}"
      job: reach
      won: "{owner} talks frankly for an hour, and tells the heroes what {boss} is likeliest to do when cornered."
      lost: "{owner} stays guarded and formal, and the heroes reach {stage} not knowing that they had a friend."
      lure: "The spot reminds {owner} of a childhood hideout, where no rules applied."
      pressure: "{owner} has to weigh every word elsewhere, and would burst without one place to speak freely."
      hidden: "{host} once had a startlingly frank talk with {owner} there, and will recommend the spot to any hero who seems discreet."
    two-want-out:
      form: group
      text: "Two of {crew} have told {owner} in confidence that they want to quit. Until they are safely clear, {owner} will do nothing that might anger {boss}."
      turn: "The pair are collecting their things at {store}, and their workmates mean to keep them there. The heroes could see that they get away."
      at: "{store}"
      job: stop
      won: "There will be two fewer of {crew} at {stage}, and {owner} has nobody left to be careful for."
      lost: "The pair are back at work, closely watched, and {owner} keeps quiet for their sake."
      lure: "{owner} has often dreamed of walking away from everything, and longs to see it done."
      pressure: "It was {owner} who first put the idea into their heads, and who will be to blame if they suffer."
      hidden: "{host} is minding a packed bag for one of the pair, and will explain to any hero who has ever quit a job."
    one-free-afternoon:
      form: event
      text: "{owner} has one free afternoon before {deadline}, and meant to spend it checking up on {boss}. Now {crew} are holding a birthday meal for a workmate, and have saved a seat."
      turn: "The heroes could catch {owner} arriving at {den}, and argue for drinking one toast, then slipping off with them to look around."
      at: "{den}"
      job: persuade
      won: "With everyone at the meal, {owner} sees plenty that was not on show, and will vouch for the heroes afterwards."
      lost: "The toasts go on for five hours, and {owner} comes to {stage} having looked into nothing."
      lure: "{owner} has not sat among cheerful people for weeks, and can already smell the cooking."
      pressure: "{owner} missed the last such meal, and has been told how much that hurt."
      hidden: "{host} alone has seen the invitation, and will tell any hero who asks what {owner} is doing tomorrow."
    bad-dream:
      form: mood
      text: "{owner} dreamt that {underdog} stood laughing while everything at {home} melted like wax. It was only a dream, but the dread returns at every mention of the name."
      turn: "The heroes could coax {owner} into going there wide awake, and find a harmless cause for each part of the dream."
      at: "{home}"
      job: persuade
      won: "The dread lifts. {owner} recalls who else was in the dream, holding the candle, and starts watching {boss}."
      lost: "When {underdog} reaches out for help at {stage}, {owner} recoils."
      lure: "{owner} once had a dream that came true, and has been hoping for a second ever since."
      pressure: "The dream has come back three nights running, and {owner} is too tired to tell it from a memory."
      hidden: "Only {host} has heard {owner} cry out while dozing, and will repeat the words to any hero who shares a dream first."
  Phoenix:
    dreads-bloodshed:
      form: trait
      text: "{owner} cannot bear to see people hurt, and {boss} has warned that any resistance will end in bloodshed. So {owner} keeps urging the heroes to let things be."
      turn: "The heroes could bring {owner} to {home}, and argue that {folk} can be hurt just as badly by everyone keeping quiet."
      at: "{home}"
      job: persuade
      won: "{owner} accepts the risk, and will drag the first injured hero clear at {stage}."
      lost: "At the first cut lip at {stage}, {owner} begs the heroes to give up."
      lure: "{owner} has always been the one who calms things down, and is proud that nobody has yet been hurt."
      pressure: "{owner} once held a wound shut for an hour, after a quarrel that could have been dropped."
      hidden: "{host} heard the warning given, and saw {owner} turn grey. Any hero who has a cut dressed by {host} will be told."
    daily-salve:
      form: thing
      text: "{owner} needs a salve for an old scar, and has run out. {boss} sends round one day's worth at a time, and {owner} is careful to stay on good terms."
      turn: "A full jar is kept at {den}, enough for a year. The heroes could get hold of it, and hand it over with no conditions."
      at: "{den}"
      job: reach
      won: "{owner} stops being grateful to {boss}, and spares the heroes enough salve to ease one injury at {stage}."
      lost: "The salve runs out just before {deadline}, and {owner} is in too much pain to be of use."
      lure: "{boss}'s salve is the best that {owner} has ever tried, and brings the first real ease in years."
      pressure: "One day without the salve leaves the scar unbearably sore, and {owner} knows of no other supply."
      hidden: "{host} once delivered the salve, and alone knows what it is for. A hero with a wound to dress will be told."
    burnt-orders:
      form: place
      text: "{owner} has found a tin of warm ashes at {nook}, and wonders what {boss} is having burnt. But ashes prove nothing, so {owner} keeps the worry private."
      turn: "{crew} are taking the last bundle there now. The heroes could stop them, and snatch it from the flames for {owner}."
      at: "{nook}"
      job: stop
      won: "One scorched scrap says where {crew} will be posted at {stage}. {owner} shares it with the heroes."
      lost: "{owner} finds only more ashes, puts them down to tidiness, and lets the worry go cold."
      lure: "{owner} likes to think the best of people, and it could so easily have been rubbish."
      pressure: "{owner} once raised an outcry over just such a bonfire, and it turned out to be old love letters."
      hidden: "{host} dressed the fingers that {owner} burnt in raking the ashes, and will tell any hero who asks about the bandage."
      tags: [fire]
    kind-nurses:
      form: group
      text: "Three of {crew} nursed {owner} through a night of violent sickness, and told nobody. {owner} will now hear nothing against them, or against {boss}."
      turn: "The sickness came from bad food that the same three had served. The heroes could stop them from destroying the leftovers at {store}."
      at: "{store}"
      job: stop
      won: "One sniff shows {owner} why the nurses were so discreet. None of the three will show a face at {stage}."
      lost: "If the heroes tackle any of {crew} at {stage}, {owner} rushes to that person's aid."
      lure: "{owner} had never been looked after so tenderly, and wants to go on believing in it."
      pressure: "{owner} truly expected to die that night, and feels that doubting the nurses would be shameful."
      hidden: "{host} alone saw the basins carried out, and will tell any hero who asks why {owner} looks so pale."
    festering-burn:
      form: event
      text: "{owner} burned a hand on a hot pan, and has been too busy to have it dressed. It is festering, and {owner} is too feverish to argue with {boss}."
      turn: "The heroes could talk {owner} into stopping for an hour at {nook}, and letting them clean the burn, which will hurt."
      at: "{nook}"
      job: persuade
      won: "The fever breaks overnight. {owner} wakes clear-headed, and takes back two things that were agreed with {boss}."
      lost: "{owner} is swaying with fever at {stage}, and can stand only by leaning on a hero."
      lure: "{owner} is proud of never having lost a day to illness, and will not spoil the record now."
      pressure: "{owner} is afraid to look under the rag, and more afraid of what a healer would say."
      hidden: "{host} shook that hand, and saw {owner} nearly faint. Any hero who knows some medicine will be told."
      tags: [fire]
    out-of-pity:
      form: mood
      text: "{owner} has heard so many troubles this week that all pity has burnt out. The danger to {folk} stirs no feeling, and {boss}'s cool reasoning is a relief."
      turn: "{local} has scalded a wrist. The heroes could coax {owner} to {home}, just to hold the basin while they dress it."
      at: "{home}"
      job: persuade
      won: "One small hurt gets through. At {stage}, {owner} will run to help whoever is in the most danger."
      lost: "{owner} watches the worst at {stage} as if through thick glass, and does not move."
      lure: "Feeling nothing is wonderfully restful, and {owner} has never got through so much work."
      pressure: "{owner} is afraid that one tear would start a flood, and there is no time for that before {deadline}."
      hidden: "{owner} has asked {host} whether it is wicked to feel nothing. A hero who admits to being worn out will hear of it."
  Sin:
    guilty-conscience:
      form: trait
      text: "{owner} has one shabby secret: a false alibi, given long ago for a friend. {boss} has mentioned that friend twice, and {owner} takes it for a threat."
      turn: "{boss} knows nothing, and was only making conversation. The heroes could draw that out at {den}, without giving the secret away."
      at: "{den}"
      job: persuade
      who: boss
      won: "{owner} sleeps soundly at last, and will bend one rule for the heroes at {stage}."
      lost: "{boss} happens to glance round at {stage}, and {owner} backs away from the heroes."
      lure: "{owner} enjoys a spotless name, and a little obligingness seems a small price for keeping it."
      pressure: "The friend has a family now, and the truth would ruin them along with {owner}."
      hidden: "{owner} once confessed it to {host}, who will tell only a hero who offers an equally shameful secret."
    bitter-note:
      form: thing
      text: "In one bitter hour, {owner} wrote down some cruel opinions of several friends. {crew} have picked up the note, and while they have it, {owner} dares not cross {boss}."
      turn: "They are about to make copies at {den}. The heroes could stop them, and carry the note off unread."
      at: "{den}"
      job: stop
      won: "{owner} tears the note to shreds, and will face down any of {crew} for the heroes' sake."
      lost: "One of {crew} murmurs a line from the note at {stage}, and {owner} stops dead."
      lure: "{owner} has to hold so much back that ten minutes of being perfectly vile felt like a feast."
      pressure: "The cruellest line is about {owner}'s dearest friend, who must never see it."
      hidden: "{host} alone has overheard the note being read out, and will tell any hero who promises not to look at it."
    false-bet:
      form: place
      text: "Bets on the affair are being taken at {store}, and a large one against {boss} has been laid in {owner}'s name. Any help for the heroes would now look like greed."
      turn: "{crew} laid the bet themselves, and are about to destroy the slip that shows it. The heroes could stop them."
      at: "{store}"
      job: stop
      won: "With the slip safely pocketed, {owner} can back the heroes openly, and is angry enough to do it."
      lost: "To prove that the bet means nothing, {owner} makes a show of hindering the heroes at {stage}."
      lure: "{owner} prizes a name for being above money, and would give up a great deal to keep it."
      pressure: "{owner} did gamble once, long ago, and knows that no denial would be believed."
      hidden: "{host} congratulated {owner} on the bet, and saw the horror that followed. Any hero who asks about the odds will hear."
    paid-companions:
      form: group
      text: "{owner} talks everything over with two old companions, and both have lately begun praising {boss}. Each has secretly been promised a present for it."
      turn: "Two fine coats are waiting at {den}, with the companions' names already sewn in. The heroes could fetch one for {owner}."
      at: "{den}"
      job: reach
      won: "{owner} sends the pair packing, and turns to the heroes for advice instead."
      lost: "The pair flank {owner} at {stage}, and explain away whatever {boss} does."
      lure: "The two are wickedly good company, and never tell {owner} an unwelcome truth."
      pressure: "{owner} has fallen out with every better friend, and cannot afford to wonder about these two."
      hidden: "{host} was offered a present too and refused it, and will tell any hero who asks without offering a reward."
    opened-message:
      form: event
      text: "In a weak moment, {owner} pried into a private message meant for {underdog}, then destroyed it. Out of guilt, {owner} now avoids that whole side, and hears only from {boss}."
      turn: "The message held only an acquaintance's good wishes. The heroes could bring {owner} to {home}, and argue that confessing will hurt less than hiding."
      at: "{home}"
      job: persuade
      won: "{underdog} waves the apology aside, and {owner} is eager to make amends with a favour at {stage}."
      lost: "{owner} keeps well away from {underdog} at {stage}, and so from the heroes too."
      lure: "The message was lying half open, and promised to explain the whole affair in one glance."
      pressure: "{owner} was sick with fear of being talked about, and had to know what the message said."
      hidden: "Only {host} saw the message destroyed, and will tell any hero who asks why {owner} keeps dodging {underdog}."
    everyone-has-a-price:
      form: mood
      text: "After a week of hints and offers, {owner} has come to feel that everyone is on the make, and that the heroes are only helping {underdog} for what they can get."
      turn: "The heroes could meet {owner} at {nook}, and hand over their most valuable possession as a pledge of good faith."
      at: "{nook}"
      job: persuade
      won: "{owner} hands the pledge straight back, and will take the heroes' bare word at {stage}."
      lost: "When the heroes beg for help at {stage}, {owner} wearily asks, \"Who is paying you?\""
      lure: "If everyone is a rogue, then {owner} need not feel bad about any private failing."
      pressure: "{owner} once championed a noble-sounding cause, and its leader ran off with the collection."
      hidden: "{owner} has asked {host} to guess the heroes' price. Any hero who refuses a tip from {host} will hear about it."
  Trial:
    fair-fight:
      form: trait
      text: "{owner} hates an unfair fight, and sides by instinct with whoever is being ganged up on. Now that {underdog} has the heroes, that seems to be {boss}."
      turn: "The heroes could lay out both sides for {owner} at {nook}, with a button for each advantage, and show which heap is bigger."
      at: "{nook}"
      job: persuade
      won: "{owner} stares at the two heaps, and resolves to even the odds at {stage}."
      lost: "If two heroes tackle one opponent at {stage}, {owner} hauls one of them off."
      lure: "{owner} loves to stand beside a person at bay, and is never so eloquent as then."
      pressure: "{owner} was once set upon by five people, while a sixth stood by and watched."
      hidden: "{host} has heard {owner} mutter \"All of them against one\", and will tell any hero who comes to ask alone."
    iron-spikes:
      form: thing
      text: "{owner} has been shown six sharpened iron spikes, said to have been made by {underdog}'s friends. {owner} now thinks that {crew} are right to be ready for a fight."
      turn: "The spikes were sawn from an old rack at {store}. The heroes could fetch one of the stumps, and show {owner} how it matches."
      at: "{store}"
      job: reach
      won: "{owner} insists on seeing what {crew} are carrying, and they come to {stage} with less than they had planned."
      lost: "When {crew} strike first at {stage}, {owner} takes it for self-defence."
      lure: "{owner} is tired of weighing words, and likes a piece of evidence that can be picked up and tested."
      pressure: "{owner} has seen what such a spike does to a body, and cannot look at these calmly."
      hidden: "{host} saw {owner} test a point and draw blood, and will tell any hero who is willing to be searched."
    empty-place:
      form: place
      text: "{owner} has asked each side to send one person to {nook}, to argue the matter out. {boss} is sending {henchman}. Nobody told {underdog}, whose silence looks like surrender."
      turn: "The meeting is in a quarter of an hour. The heroes could race there, and take up the challenge themselves."
      at: "{nook}"
      job: reach
      won: "{owner} sees that there is a real fight on, and the heroes learn what makes {henchman} lose all caution."
      lost: "{henchman} wins unopposed, and {owner} treats the heroes as people who did not dare to turn up."
      lure: "{owner} believes that the truth shows best in a straight contest, and has been looking forward to this one."
      pressure: "{owner} cannot hear both sides separately before {deadline}, and has no time to chase absentees."
      hidden: "{host} was asked to keep time at the meeting, and will mention it to any hero who seems to enjoy an argument."
    no-match:
      form: group
      text: "{owner} once saw three of {crew} pin down a raging drunk in seconds. Sure that the heroes would fare no better, {owner} refuses to encourage them."
      turn: "The heroes could meet {owner} at {nook}, show how such a hold is broken, and ask to be trusted with the risk."
      at: "{nook}"
      job: persuade
      won: "{owner} recalls that the three always go for the left arm first. The heroes will be ready at {stage}."
      lost: "When {crew} close in at {stage}, {owner} shouts at the heroes to give up before they are hurt."
      lure: "{owner} admires a job done so cleanly, and likes to back a winner."
      pressure: "{owner} once cheered a friend into a fight, and the friend still limps."
      hidden: "{host} has heard {owner} call the heroes \"lambs\", and will explain to any hero who looks able to take a knock."
    hard-questioning:
      form: event
      text: "{owner} tested both sides with a set of deliberately rude questions. {boss} answered every one. {underdog} took offence and broke off, which {owner} counts as surrender."
      turn: "The heroes could explain to {underdog}, at {home}, that the rudeness was a test, and press for a second round."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} is just as rude in return. {owner} is delighted, and will take that side in any scuffle at {stage}."
      lost: "{owner} treats {underdog} as already beaten, and will risk nothing for that side at {stage}."
      lure: "{owner} loves a hard argument as others love a boxing match, and assumes that everyone enjoys it."
      pressure: "{owner} once backed an ally who crumpled at the first challenge, and now tries everyone to breaking point."
      hidden: "{host} has seen both sets of answers, and will give the score to any hero who stands firm in an argument."
    braced-for-a-brawl:
      form: mood
      text: "{owner} can feel a fight coming, and expects the heroes to start it, since visitors have least to lose. {boss} already seems the injured party."
      turn: "The heroes could come to {owner} empty-handed at {nook}, put up with being goaded, and offer their word not to strike first."
      at: "{nook}"
      job: persuade
      won: "{owner} gets the same pledge from {crew}, and will side against whoever breaks it."
      lost: "Whoever strikes the first blow at {stage}, {owner} blames the heroes."
      lure: "{owner} secretly misses a good scrap, and is only too ready to believe that one is coming."
      pressure: "{owner} once ignored just such a feeling, and still has the broken nose."
      hidden: "Only {host} has heard {owner} asking how the heroes are armed, and will warn any hero who approaches without a weapon."
  Zeal:
    itching-to-act:
      form: trait
      text: "{owner} believes that any action beats delay, and is itching to get on. {boss} has a plan ready, while {underdog} seems to offer only objections."
      turn: "The heroes could persuade {underdog}, at {home}, to name three things that could be done today, and carry them straight to {owner}."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} has done all three by supper, and will be the first to move when the heroes call at {stage}."
      lost: "{owner} hurries things along at {stage}, and the heroes have minutes less than they counted on."
      lure: "{owner} feels truly alive only when things are moving, and {boss} makes them move."
      pressure: "Ten people a day ask {owner} what is being done, and \"Nothing yet\" has become unbearable."
      hidden: "{host} has heard {owner} pacing half the night, and will explain to any hero who comes quickly to the point."
    call-for-volunteers:
      form: thing
      text: "{owner} wrote a rousing call for volunteers to stand by at {stage}, and gave it to {crew} to pass round. Nobody has answered, and {owner} is losing heart."
      turn: "Every copy is still at {store}, wedging a shelf. The heroes could get them out, and deliver them at a run."
      at: "{store}"
      job: reach
      won: "Four volunteers come forward within the hour, and {owner} tells them to do as the heroes say."
      lost: "{owner} concludes that nobody cares, and comes to {stage} alone, expecting nothing."
      lure: "{owner} believes that people will always rise to a call, and would not cheapen this one by chasing them."
      pressure: "{owner} put a whole heart into those words, and is too hurt to ask why they failed."
      hidden: "{host} heard the call rehearsed and has been waiting for it since, and will say so to any hero who offers to help."
    brisk-walk:
      form: place
      text: "{owner} is so rushed that the only time for listening is a brisk daily walk to {nook}. {henchman} keeps up easily, and praises {boss} all the way."
      turn: "The heroes could race there, overtake the pair, and arrive with enough breath left to put their own case."
      at: "{nook}"
      job: reach
      won: "{owner} hears the heroes out on the way back, and will keep pace with them at {stage}."
      lost: "After so much praise for {boss}, {owner} strides straight past the heroes at {stage}."
      lure: "{owner} thinks best at full stride, and believes that anyone who truly cares will keep up."
      pressure: "{owner} is three days behind with everything, and cannot sit still without feeling sick."
      hidden: "Only {host} has tried to join the walk, and will give the route to any hero who looks fit enough."
    eager-runners:
      form: group
      text: "Three eager volunteers will run any errand for {owner}, who meant to have them check up on {boss}. But {crew} keep borrowing them, and {owner} has not liked to refuse."
      turn: "The volunteers are being set to another day's fetching and carrying at {store}. The heroes could put a stop to that, and send them back."
      at: "{store}"
      job: stop
      won: "The three bring {owner} a dozen awkward facts by nightfall, and will run messages for the heroes at {stage}."
      lost: "Nothing has been checked by {deadline}, and the three are too footsore to be of use to anyone."
      lure: "{owner} preaches helpfulness to all, and glows with pride to see the three so much in demand."
      pressure: "{owner} once vowed never to refuse a request for help, and {crew} always ask nicely."
      hidden: "The three have grumbled only to {host}, who will pass it on to any hero who asks why {owner} has checked nothing."
    heartfelt-threat:
      form: event
      text: "{local} caught {owner} by the sleeve, and made a plea for {folk} so heartfelt that it came out as a threat. {owner} has resolved never to give in to threats."
      turn: "The pleader has fled to {nook}, horrified. The heroes could go there, and bring back an apology."
      at: "{nook}"
      job: reach
      won: "{owner} is more moved by the apology than by any speech, and will run a real risk at {stage}."
      lost: "The more urgently the heroes plead at {stage}, the more firmly {owner} refuses."
      lure: "Standing firm gives {owner} a clean, bright feeling that has been missing all week."
      pressure: "The words were \"You will be sorry\", and {owner} once heard them from a person who meant it."
      hidden: "{host} pulled the two apart, and will tell any hero who asks how {owner}'s sleeve was torn."
    no-backbiting:
      form: mood
      text: "Sick of a week of whispers, {owner} has resolved to hear nobody criticised behind their back, and so cuts short every complaint about {boss}."
      turn: "The heroes could talk {owner} into coming to {den}, where the complaints can be made to {boss}'s face."
      at: "{den}"
      job: persuade
      won: "{owner} notices which complaint goes unanswered, and will need no long explanation from the heroes at {stage}."
      lost: "The heroes must explain everything from the beginning at {stage}, with no time to do it."
      lure: "{owner} has felt lighter and cleaner ever since, and does not want the feeling to end."
      pressure: "{owner} once hounded a blameless person on a mere whisper, and this is a penance."
      hidden: "{host} alone heard the resolution made, and will explain it to any hero who has just been cut short by {owner}."
