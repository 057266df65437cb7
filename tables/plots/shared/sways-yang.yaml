sway:
  Awe:
    cool-head:
      form: trait
      text: "{owner} reveres courage, and lately watched {boss} stay perfectly calm while others panicked at a cry of \"Fire!\" Since then, {owner} has been inclined to take {boss}'s word."
      turn: "The alarm was only a drill, which {boss} had arranged. The heroes could find the signed order for it at {den}, and show {owner}."
      at: "{den}"
      job: reach
      won: "{owner} is no longer impressed, and insists on checking when {boss} says that all is well at {stage}."
      lost: "In the worst moment at {stage}, {owner} looks to {boss} for a lead."
      lure: "Standing near so steady a person made {owner} feel brave too, and the feeling has not worn off."
      pressure: "{owner} was one of those who panicked, and is still ashamed of the contrast."
      hidden: "Only {host} saw how {owner} gazed at {boss} that day, and will tell any hero who admits to having been frightened."
    teachers-medal:
      form: thing
      text: "{owner} has always drawn courage from a revered teacher's medal, but has lost it, and now shrinks from standing up to {boss}."
      turn: "The medal was swept up with the litter, and is in one of six sacks at {store}. The heroes could go through them."
      at: "{store}"
      job: reach
      won: "With one fist closed on the medal, {owner} will not give an inch to {boss} at {stage}."
      lost: "At {stage}, {owner} starts forward, feels for the missing medal, and hangs back."
      lure: "With the medal on, {owner} could almost hear the old teacher's voice, and never had to feel brave alone."
      pressure: "{owner} has only once gone into an argument without the medal, and was humiliated."
      hidden: "{host} alone has seen {owner} hunting for the medal on hands and knees, and will tell any hero who offers to help."
    hushed-welcome:
      form: place
      text: "{boss} receives {owner} at {den} with such hushed ceremony that it feels like entering a shrine. {owner} goes in to ask \"Who gains by this?\", and never dares."
      turn: "The heroes could talk {owner} into calling there unannounced, at an hour when nothing has been made ready."
      at: "{den}"
      job: persuade
      won: "{owner} finds {boss} hunting for a lost sock, and is never overawed again."
      lost: "One raised hand from {boss} is enough to halt {owner} at {stage}."
      lure: "Those are the only solemn, unhurried minutes in {owner}'s day, and it seems a pity to spoil them."
      pressure: "{owner} was brought up never to break a reverent silence, and the words simply will not come."
      hidden: "{host} has twice heard {owner} rehearsing the question on the way in, and will tell any hero who wonders what became of it."
    lovely-singers:
      form: group
      text: "At the end of a terrible day, {owner} overheard three of {crew} singing softly over their work. It seems impossible that such voices could serve a bad cause."
      turn: "{local} sings the same song, to keep fear away. The heroes could seek out the singer at {home}, and bring {owner} within earshot."
      at: "{home}"
      job: reach
      won: "{owner} is haunted by that one frightened voice, and will watch over {folk} at {stage}."
      lost: "{owner} will not believe that {crew} could hurt anyone, even while they are doing it."
      lure: "The song is a lullaby that {owner} had not heard since childhood."
      pressure: "{owner} has been numb with worry for days, and only the singing brought any relief."
      hidden: "{host} once came upon {owner} in tears at the singing, and will tell only a hero who promises not to mock."
    brush-with-death:
      form: event
      text: "{owner} nearly choked to death at a meal, and came round to see {boss} standing near. Ever since, {owner} has looked on {boss} as a saviour."
      turn: "The real rescuer was {outsider}, who then ran for help. The heroes could track down this witness at {nook}, and take the true story to {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} thanks the right person, and will take nothing on trust from {boss}, who never corrected the mistake."
      lost: "If the heroes lay a hand on {boss} at {stage}, {owner} steps between them."
      lure: "{owner} likes to think that the rescue was fated, and that fate chose the rescuer for a reason."
      pressure: "{owner} still wakes up gasping, and feels safe only when {boss} is near."
      hidden: "{owner} has told only {host} about the choking. Any hero who coughs will get a thump on the back, and then the story."
    under-the-spell:
      form: mood
      text: "In a private talk, {boss} spoke so stirringly of better days to come that {owner} is still under the spell. Every doubt now feels mean-spirited."
      turn: "The heroes could persuade {underdog}, at {home}, to leave the arguments aside, and simply tell {owner}, \"I am frightened.\""
      at: "{home}"
      job: persuade
      who: underdog
      won: "Those three words keep {owner} awake all night, and no speech of {boss}'s will drown them out."
      lost: "At {stage}, {owner} is still gazing at the bright future, and is slow to see the present danger."
      lure: "{owner} has not felt so hopeful all week, and had forgotten how sweet it is."
      pressure: "{owner} has had nothing but bad news for a month, and cannot bear to examine the one good piece."
      hidden: "Only {host} saw {owner} leave that talk with shining eyes, and will say so to a hero who first shares a hope."
  Craft:
    spotless-tools:
      form: trait
      text: "{owner} respects good workmanship, and has seen how beautifully {crew} look after {gear}. So {owner} assumes that {boss} takes the same care over everything."
      turn: "A heap of cracked and bodged equipment is kept out of sight at {store}. The heroes could dig out a split mallet for {owner}."
      at: "{store}"
      job: reach
      won: "Disgusted by the shoddy work, {owner} shows the heroes how to put {gear} out of action in seconds."
      lost: "{owner} ignores the first signs of trouble at {stage}, sure that {boss} has thought of everything."
      lure: "{owner} is never happier than when handling a well-kept tool, and warms to anyone who seems to feel the same."
      pressure: "{owner} was once scarred by a neglected tool, and has sorted people into careful and careless ever since."
      hidden: "Only {host} has seen {owner} admiring {gear}, and will mention it to any hero who stops to clean a tool."
    broken-spectacles:
      form: thing
      text: "{owner}'s spectacles have snapped, and there has been no time to mend them. {henchman} helpfully reads every message aloud, and skips whatever might embarrass {boss}."
      turn: "The heroes could talk {owner} into sparing half an hour at {nook}, while they bind the frame with wire."
      at: "{nook}"
      job: persuade
      won: "{owner} rereads three days' messages, and will believe nothing more that comes by way of {crew}."
      lost: "Whatever the heroes hold up at {stage}, {owner} must ask {henchman} what it is."
      lure: "After years of straining over small writing, {owner} finds it restful to be read to."
      pressure: "{owner} dreads being thought past it, and will not admit to being helpless without the spectacles."
      hidden: "{host} heard one of the messages read out with its middle missing, and will tell any hero who is handy with small repairs."
    emergency-kit:
      form: place
      text: "{owner} has packed a bag of rope, lights and tools for an emergency, and would lend it to the heroes. But it was left at {store}, and mistaken for spare stock."
      turn: "{crew} are about to share out the contents. The heroes could stop them, and repack the bag."
      at: "{store}"
      job: stop
      won: "{owner} lends the heroes the bag. At {stage}, it will prove to hold any one tool that they name."
      lost: "{owner} gets back an empty bag, and has nothing to offer the heroes but good wishes."
      lure: "{owner} enjoys getting a kit exactly right, and kept it back for one more improvement."
      pressure: "{owner} was called away in the middle of packing, and has not had a free minute since."
      hidden: "{host} helped to splice the rope, and will mention the bag to any hero whose own kit is falling apart."
    shared-job:
      form: group
      text: "{owner} spent an hour helping three of {crew} to mend a ladder, and liked them. Without noticing, {owner} has picked up their low opinion of {underdog}."
      turn: "The heroes could lend a hand with the next job at {store}, and afterwards ask {owner} how much of that opinion is hearsay."
      at: "{store}"
      job: persuade
      won: "{owner} admits that it is all hearsay, and asks the three to go easy on the heroes at {stage}."
      lost: "{owner} calls {underdog} a meddler, in the very words that the three used, and withholds all help."
      lure: "It was the first job in weeks that {owner} could finish, stand back from and admire."
      pressure: "{owner} frets unless both hands are busy, and has found nobody else to work beside."
      hidden: "{host} noticed the grease on {owner}'s cuffs, and got the whole story. A hero who lends {host} a good knife will hear it."
    spurned-compromise:
      form: event
      text: "{owner} spent three nights drafting a month's truce, and {underdog} replied only \"No use.\" {boss} praised every clause, and now seems much the more reasonable."
      turn: "The heroes could persuade {underdog}, at {home}, to read the draft properly, and send back a courteous account of why it cannot work."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} respects the criticism, sees that {boss}'s praise was mere flattery, and will back {underdog} at {stage}."
      lost: "{owner} blames {underdog} for whatever goes wrong at {stage}, and is in no hurry to help."
      lure: "The draft is the neatest piece of work that {owner} has ever done, and praise for it is hard to resist."
      pressure: "{owner} is worn out, and cannot face the thought that those three nights were wasted."
      hidden: "{host} made the fair copy, and will quote the two-word answer to any hero who asks why {owner} has turned cold."
    called-a-stunt:
      form: mood
      text: "To show goodwill, {owner} once spent an hour {chore} at {home}, and heard the visit called a stunt. Stung, {owner} now gets all news of {folk} from {boss}."
      turn: "The heroes could coax {owner} into going back to {home} unannounced, and staying this time until the job is finished."
      at: "{home}"
      job: persuade
      won: "{owner} stays for hours, and makes a friend of {local}. Both will lend the heroes a hand at {stage}."
      lost: "{owner} keeps away from {home}, and knows only what {boss} chooses to report."
      lure: "{owner} takes pride in honest work, and prefers the company of people who do not sneer at it."
      pressure: "It was partly a stunt, and {owner} cannot face the person who saw through it."
      hidden: "{host} made the remark, and will guiltily own up to any hero who takes a turn at the work."
  Dominion:
    losing-face:
      form: trait
      text: "{owner} has told several people that {boss} can be trusted completely. Doubts have crept in since, but {owner} fears that backing down would look weak."
      turn: "The heroes could take {owner} aside at {nook}, and promise that any discovery they make will be announced as {owner}'s own."
      at: "{nook}"
      job: persuade
      won: "With a dignified way out, {owner} is ready to turn on {boss} as soon as the heroes have any evidence."
      lost: "{owner} stands shoulder to shoulder with {boss} at {stage}, and avoids the heroes' eyes."
      lure: "{owner} loves being known as a shrewd judge of character, and means to keep the reputation."
      pressure: "{owner} once admitted a mistake in company, and lost every follower within the week."
      hidden: "{owner} let the doubts slip to {host} alone, who will repeat them if the heroes swear never to name their source."
    forty-names:
      form: thing
      text: "{boss} has privately handed {owner} an appeal with forty names on it, all demanding that the heroes' meddling be ignored. {owner} does not feel entitled to stand against so many."
      turn: "The names were copied from an old roster, misspellings and all. The heroes could find the roster at {den}, and show {owner}."
      at: "{den}"
      job: reach
      won: "{owner} tracks down two of the forty. Neither ever signed, and both are angry enough to help the heroes at {stage}."
      lost: "With forty people to answer to, {owner} refuses the heroes even a minute's delay at {stage}."
      lure: "{owner} likes to speak for the many, and is flattered to be appealed to by forty people at once."
      pressure: "{owner} once stood alone on a point of principle, and was shunned for a year."
      hidden: "{host} has glimpsed the appeal, and is on it without ever having signed. Any hero who asks about the names will be told."
    chosen-faces:
      form: place
      text: "{owner} means to call at {den}, and judge {boss} by the mood among {crew}. But only the most contented will be put on show."
      turn: "The two worst grumblers are about to be hustled out of sight by their workmates. The heroes could prevent that, and introduce the pair to {owner}."
      at: "{den}"
      job: stop
      won: "The grumblers talk for an hour. {owner} leaves full of doubts, and can count on the pair to disobey {boss} at {stage}."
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
      won: "With the pair gone, people flock to complain about {boss}, and {owner} comes to {stage} ready to side with the heroes."
      lost: "The pair stick close to {owner} at {stage}, and the heroes must get past them first."
      lure: "{owner} gets twice as much done with two people to send about, and has come to rely on it."
      pressure: "{owner} is badly short of help, and could think of no polite way to refuse."
      hidden: "Only {host} has noticed how talk dies when the pair appear, and will say so once well out of their hearing."
    garbled-summons:
      form: event
      text: "{owner} sent a message asking when {underdog} could talk, and got back the answer \"Not now\". Feeling snubbed, {owner} will not ask again."
      turn: "The real answer was \"Why not now?\", but {local} garbled it on the way. The heroes could find that messenger at {home}, and have the answer delivered properly."
      at: "{home}"
      job: reach
      won: "{owner} hears {underdog} out that same day, and will act on a message from the heroes without quibbling."
      lost: "When the heroes call for help at {stage}, {owner} says coldly, \"Not now.\""
      lure: "{owner} knows plenty of people who come when they are called, and prefers to deal with them."
      pressure: "{owner} has swallowed three snubs this month, and fears that putting up with a fourth would look weak."
      hidden: "{host} alone was there when the answer came, and will describe {owner}'s face to any hero who asks why {underdog} is out of favour."
    one-firm-hand:
      form: mood
      text: "{owner} feels that matters are sliding out of control, and privately longs for one firm hand. {boss} at least gives orders, and is obeyed."
      turn: "The heroes could meet {owner} at {nook}, lay out a plan with one leader and a task for everyone, and answer every objection."
      at: "{nook}"
      job: persuade
      won: "{owner} asks for a task too, and will carry it out on the heroes' signal at {stage}."
      lost: "When confusion breaks out at {stage}, {owner} tells everyone to do as {boss} says."
      lure: "{owner} loves the sight of people working as one, and sees it nowhere but among {crew}."
      pressure: "{owner} was once caught in a stampede because nobody took charge, and still dreads a panic."
      hidden: "{host} has heard {owner} sigh, \"At least they do as they are told\", and will repeat it to heroes who seem well organised."
  Fury:
    hates-a-bully:
      form: trait
      text: "{owner} cannot abide bullying, and is quietly furious to hear that {local} came away from a talk with {underdog} in tears."
      turn: "The tears came from worry, and {underdog} was offering comfort. The heroes could find {local} at {home}, and take the true story back to {owner}."
      at: "{home}"
      job: reach
      won: "{owner}'s anger needs a new target, and will fall on the first of {crew} to turn rough at {stage}."
      lost: "If {underdog} is manhandled at {stage}, {owner} thinks it richly deserved."
      lure: "After days of doubt, {owner} finds it a relief to be simply and righteously angry."
      pressure: "{owner} was bullied for years as a child, and still shakes at the thought of it."
      hidden: "{host} passed on the tale, saw {owner} snap a spoon in two, and will tell any hero who asks calmly."
    drowned-notes:
      form: thing
      text: "A spilt bucket has turned {owner}'s notes on the affair to pulp. Furious at the lost work, {owner} refuses to start again, and will make do with {boss}'s summary."
      turn: "The sodden bundle is among the rubbish at {store}. The heroes could dig it out, peel it apart, and dry whatever can be read."
      at: "{store}"
      job: reach
      won: "One line survives, twice underlined: \"Why the hurry?\" {owner} will help the heroes to gain time at {stage}."
      lost: "{owner} comes to {stage} in a foul temper, knowing only what {boss} saw fit to include."
      lure: "Hurling the sodden notes away was the most satisfying thing that {owner} has done all week."
      pressure: "{owner} gave up three nights' sleep to those notes, and has not the strength to do it twice."
      hidden: "{host} knocked the bucket over, is still shaken by {owner}'s roar, and will confess to any hero who offers a kind word."
    daubed-insult:
      form: place
      text: "\"{owner} is a windbag\" has been daubed at {nook} in letters a foot high, and {owner} is seething. The blame has fallen on {underdog}'s friends."
      turn: "One of {crew} painted the insult after a scolding, and hid a paint-stained coat close by. The heroes could search for it, and show {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} knows the coat at once, and gives its owner such a roasting that {crew} tread carefully at {stage}."
      lost: "Whatever the heroes ask for at {stage}, {owner}'s first answer is no."
      lure: "{owner} has been polite under provocation for weeks, and is almost glad of a reason to be angry."
      pressure: "{owner} does talk too much when nervous, and is ashamed of it."
      hidden: "{host} found {owner} scrubbing at the letters with a sleeve, and will tell only a hero who promises not to read them."
    catching-anger:
      form: group
      text: "Three of {crew} come to {owner} daily to rage about {underdog}. They have made twelve complaints so far, and their anger is catching."
      turn: "The heroes could go through the complaints with {owner} at {nook}, and show that all twelve are one kicked bucket, retold."
      at: "{nook}"
      job: persuade
      won: "{owner} gives the three such a roasting that they hang back at {stage}."
      lost: "When a scuffle starts at {stage}, {owner} blames {underdog} without looking."
      lure: "After a day of careful talk, {owner} finds it bracing to hear people say just what they feel."
      pressure: "{owner} is seething after a family quarrel, and needs a safe target for the anger."
      hidden: "Only {host} has overheard the ranting, and will tell any hero who promises not to upset {underdog} with it."
    thrown-cup:
      form: event
      text: "At the end of a dreadful day, {owner} hurled a cup, and a splinter cut {henchman} on the brow. {boss} has hushed the matter up, so {owner} feels obliged to cooperate."
      turn: "The heroes could bring {owner} to {store}, and urge a public apology to {henchman}, which would leave nothing to hush up."
      at: "{store}"
      job: persuade
      won: "{henchman} shrugs off the scratch, and {owner} is free to be as sharp with {boss} as need be."
      lost: "When {owner} grows stern at {stage}, {boss} has only to murmur, \"Temper.\""
      lure: "{owner} loves being thought calm and wise, and {boss}'s silence keeps that reputation whole."
      pressure: "{owner} lost a dear friend through one such outburst, and dreads anyone learning that it has happened again."
      hidden: "{host} heard the crash and found the pieces, and will tell only a hero who admits to having a temper."
    called-a-coward:
      form: mood
      text: "An exchange of messages grew heated, and {underdog} called {owner} a coward. The word still stings, and {owner} bristles at anything that {underdog} asks."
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
      text: "{owner} hates to break a promise, and has rashly promised {boss} one small favour, to be named later. {boss} is saving it for an awkward moment at {stage}."
      turn: "The heroes could walk {owner} to {den}, and urge an ultimatum: the favour must be named today, or never."
      at: "{den}"
      job: persuade
      won: "Caught unprepared, {boss} wastes the favour on having a message carried, and {owner} is bound by nothing at {stage}."
      lost: "At {stage}, {boss} names the favour: {owner} must stand still for one minute, whatever happens."
      lure: "{owner} likes to be generous, and \"Ask me anything, any time\" sounded splendid when it was said."
      pressure: "{owner} broke a promise long ago, and has never been forgiven by the friend who relied on it."
      hidden: "{host} was the only one to hear the promise made, and will tell a hero who has first kept some small promise."
    plaited-wristband:
      form: thing
      text: "{local} has plaited a silk wristband for {owner}, as a plea to remember {folk}. {owner} has pocketed it unworn, for fear of being tied to a promise."
      turn: "The heroes could find {owner} at {nook}, and argue that the band is only a reminder, and that wearing it promises nothing."
      at: "{nook}"
      job: persuade
      won: "{owner} knots the band on. A hero who points to it at {stage} will get a hearing, even in an uproar."
      lost: "{owner} sends the band back with a polite note, and tries not to look at {folk}."
      lure: "{owner} enjoys being uncommitted in this affair, and would like to stay so until {deadline}."
      pressure: "{owner} has made too many promises this year, and lies awake over the broken ones."
      hidden: "{host} has seen {owner} take the band out and put it back, and will tell any hero who asks about the fidgeting."
    five-threads:
      form: place
      text: "{owner} has invited any of {crew} who doubt {boss} to show it secretly, by tying a thread at {nook}. No thread has appeared, so {owner} supposes that all is well."
      turn: "{henchman} keeps cutting the threads down, and is coming with helpers to remove the latest five. The heroes could bar the way until {owner} has looked."
      at: "{nook}"
      job: stop
      won: "{owner} counts five threads, and spreads the word. The doubters take heart, and will hang back at {stage}."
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
      won: "{owner} dismisses both helpers, and will limp straight to the heroes' side at {stage}."
      lost: "The two helpers set {owner} down at {stage}, a long way from anything that matters."
      lure: "{owner} likes to seem unbreakable, and the pair tactfully pretend that all three are just strolling arm in arm."
      pressure: "{owner} is afraid of being ordered to bed if the ankle is examined, and is needed at {stage}."
      hidden: "Only {host} has seen how swollen the ankle is, and will tell any hero who knows some first aid."
    one-quiet-talk:
      form: event
      text: "{owner} has had hours of easy talk with {boss}, and feels it only fair to give the heroes one hour at {nook}. There will be no second chance."
      turn: "{crew} mean to call {owner} away to a trumped-up emergency. The heroes could head them off."
      at: "{nook}"
      job: stop
      won: "The talk runs for two hours. {owner} learns each hero's name, and will come when called at {stage}."
      lost: "The talk breaks up after five minutes, and the heroes are still strangers to {owner} at {stage}."
      lure: "{owner} believes that one unhurried conversation reveals a person completely, and enjoys putting that to the test."
      pressure: "{owner} feels guilty about having heard only one side, and can spare just one hour to make up for it."
      hidden: "{host} was asked to arrange the meeting, let it slip to {boss}, and will confess to any hero who asks kindly."
    half-promises:
      form: mood
      text: "In one friendly chat after another, {owner} has murmured vague reassurances to {boss} and half of {crew}. Now any move at all feels like letting one of them down."
      turn: "The heroes could go over each chat with {owner} at {nook}, word by word, until it is clear that nothing was promised."
      at: "{nook}"
      job: persuade
      won: "{owner} breathes freely again, and promises the heroes one favour of their choosing at {stage}."
      lost: "Faced with reproachful looks from {crew} at {stage}, {owner} does nothing at all."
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
      won: "{owner} listens to {boss} afresh, hears the same false note, and will wink at the heroes whenever {boss} lies."
      lost: "{owner} takes the heroes for dupes, and doubts even what they have seen for themselves."
      lure: "{owner} is proud of never being taken in, and was too pleased with one catch to try for a second."
      pressure: "{owner} badly needs one person in this affair to be telling the truth."
      hidden: "Only {host} has heard {owner} mutter \"That one is lying\", and will explain to a hero who owns up to a fib."
    altered-blessing:
      form: thing
      text: "{owner} has been shown a message from a respected old friend, warmly approving of {boss}'s plans. The praise was really for a picnic, but the opening lines have been cut off."
      turn: "The missing strip is still among the litter at {den}. The heroes could find it, and piece the message together for {owner}."
      at: "{den}"
      job: reach
      won: "{owner} is outraged on the friend's behalf, and will suspect a trick in whatever {boss} does at {stage}."
      lost: "{owner} meets each of the heroes' warnings by quoting the friend."
      lure: "{owner} has always wanted that friend's good opinion, and is glad to be on the same side for once."
      pressure: "{owner} badly wants some advice to lean on, and dares not look too closely at the message."
      hidden: "{host} noticed how oddly the message begins, and will say so to any hero who asks what reassured {owner}."
    never-went:
      form: place
      text: "Pressed for time, {owner} claimed to have looked round {store} and found all in order, but never went. {boss} knows, so {owner} dares not call anyone a liar."
      turn: "The heroes could talk {owner} into going there now, and owning up before {boss} can make use of the fib."
      at: "{store}"
      job: persuade
      won: "{owner} owns up, makes a very thorough search, and confiscates a net that {crew} meant to use on the heroes."
      lost: "At {stage}, {boss} has only to mention the supposed visit, and {owner} falls silent."
      lure: "The fib saved a whole afternoon, and {owner} still hopes that it will never matter."
      pressure: "{owner} lately scolded a friend for fibbing, and would never live this down."
      hidden: "{host} was with {owner} at the very hour of the supposed visit, and will say so if promised that there will be no scandal."
    coached-voices:
      form: group
      text: "Three people have separately told {owner} that {underdog} is only making things worse for {folk}. It sounds like common knowledge, but {henchman} coached all three."
      turn: "{crew} are teaching the same words to a fourth person at {den}. The heroes could break up the lesson, and bring the pupil to {owner}."
      at: "{den}"
      job: stop
      won: "The pupil recites the whole speech, prompts and all. {owner} apologises to {underdog}, and will trust no more hearsay."
      lost: "A fourth voice settles it. {owner} will try to keep {underdog} out of things at {stage}, as a kindness."
      lure: "{owner} likes to have private sources, and has never wanted to spoil things by checking on them."
      pressure: "{owner} has no time to gather other opinions, and badly needs these three to be honest."
      hidden: "{host} has heard two of the three use the very same sentence, and will tell any hero who promises to name no source."
    false-sling:
      form: event
      text: "{henchman} has come to {owner} in private, wearing a sling, and blames a friend of {underdog}'s for the injury. Shocked, {owner} has cooled towards {underdog}."
      turn: "The arm is unhurt, and {henchman} is shifting boxes at {store}. The heroes could smuggle {owner} close enough to see."
      at: "{store}"
      job: reach
      won: "{owner} sees {henchman} catch a box two-handed, and will ignore any cry of pain from {crew} at {stage}."
      lost: "{owner} expects violence from the heroes at {stage}, and shouts a warning whenever they move."
      lure: "{owner} likes being the one to whom the injured turn, and did not think of asking to see the bruise."
      pressure: "{owner} has been dreading violence all week, and was only too ready to hear that it had begun."
      hidden: "{host} has seen the sling switch arms from one day to the next, and will tell any hero who asks after {henchman}."
    kindly-legend:
      form: mood
      text: "{owner} has heard that {boss} once sat up nine nights with a sick stranger, and excuses a great deal on the strength of it. The tale is false."
      turn: "The heroes could press {boss} for details at {den}, get an admission that it never happened, and report back to {owner}."
      at: "{den}"
      job: persuade
      who: boss
      won: "With the legend gone, {owner} stops making excuses for {boss}, and will believe the heroes at {stage}."
      lost: "Whatever {boss} does at {stage}, {owner} wastes a minute looking for the kind reason behind it."
      lure: "{owner} wants to live in a world where such things happen, and has improved the tale with each retelling."
      pressure: "{owner} was once ill and left alone, and cannot bear to question a story in which help came."
      hidden: "{host} passed the tale on, has since learned that it was about another person, and will confess if asked where it began."
  Key:
    false-scent:
      form: trait
      text: "{owner} is sharp enough to see through {boss}, but is following a false scent. Fresh scratches appear at {nook} every day, and look like a secret signal."
      turn: "{beast} makes the scratches on its rounds. The heroes could lie in wait there, catch it in the act, and show {owner}."
      at: "{nook}"
      job: reach
      won: "Cured of chasing signals, {owner} starts watching {boss} instead, and will spot any trick at {stage}."
      lost: "{owner} is watching for a hidden signaller at {stage}, and has no eyes for {boss}."
      lure: "{owner} can never resist a cipher, and has very nearly got these marks to spell a word."
      pressure: "Any unanswered question keeps {owner} awake at night, and this one has nagged for a week."
      hidden: "Only {host} has seen {owner} copying down the scratches, and will explain to any hero who seems good at puzzles."
    unlabelled-key:
      form: thing
      text: "{owner} has been sent a small key, with an unsigned note: \"See what {crew} have packed.\" Not knowing what the key opens, {owner} has dismissed the whole thing as mischief."
      turn: "The heroes could borrow the key, and try it in every lock at {store}. It fits a long box at the back."
      at: "{store}"
      job: reach
      won: "The box is full of straps for tying people up. {owner} confiscates the lot, and stops trusting {crew}."
      lost: "The box stays locked until {crew} open it at {stage}, and take out straps to tie up the heroes."
      lure: "{owner} prefers problems that can be reasoned out from a chair, and this one would mean rattling locks."
      pressure: "{owner} has had six unsigned notes this week, and the other five were all spite."
      hidden: "{host} was shown the key, has since remembered seeing it at {store}, and will tell any hero who mentions locks."
    tidy-exhibition:
      form: place
      text: "{boss} has laid out a private display at {den}, explaining the whole affair with portraits and lists. {owner} has been round it twice, and finds it wonderfully clear."
      turn: "One list is dated next week, and {crew} are removing the display before anyone notices. The heroes could stop them, and show {owner} the date."
      at: "{den}"
      job: stop
      won: "{owner} copies down the impossible date, and from then on checks everything with the heroes."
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
      won: "{owner} has {boss} watched too, and will warn the heroes as soon as {boss} makes a move at {stage}."
      lost: "{owner} keeps both eyes on {underdog} at {stage}, and {boss} moves unobserved."
      lure: "{owner} loves piecing a person together from scraps, and looks forward to each report like a new chapter."
      pressure: "{owner} feels sure that {underdog} has a secret, and cannot rest without knowing it."
      hidden: "Only {host} has spotted the watchers reporting to {owner}, and will point them out to a hero who arrives without being followed."
    marked-secret:
      form: event
      text: "To test for leaks, {owner} sent {underdog} a made-up secret: \"I am going deaf.\" It promptly reached {boss}, so {owner} no longer confides in {underdog} or the heroes."
      turn: "{henchman} opened the message before {underdog} ever saw it. The heroes could find the slit wrapper at {store}, and show {owner} where the leak really is."
      at: "{store}"
      job: reach
      won: "{owner} lets the heroes invent the next secret, which will send two of {crew} on a wild-goose chase."
      lost: "{owner} learns that {crew} will be lying in wait at {stage}, and does not warn the heroes."
      lure: "{owner} is delighted that the trap worked, and has not asked who else might have stepped in it."
      pressure: "Three private remarks of {owner}'s have got out this week, and there had to be a culprit."
      hidden: "{host} helped to invent the secret, and will explain the test to any hero who seems able to keep quiet."
    missing-money:
      form: mood
      text: "Some money has gone from {owner}'s bag, and a friend of {underdog}'s was the last person near it. Nobody has been accused, but {owner} cannot stop wondering."
      turn: "The money fell out at {nook}, where {crew} are about to clear away the litter. The heroes could stop them, and sift the heap."
      at: "{nook}"
      job: stop
      won: "{owner} is ashamed of the suspicion, and spends the money on whatever the heroes need for {stage}."
      lost: "{owner} will lend the heroes nothing, and keeps one hand on the bag at {stage}."
      lure: "{owner} enjoys reasoning out a culprit, and is too pleased with the deduction to test it."
      pressure: "The money belonged to a friend, and {owner} would rather suspect a theft than admit to losing it."
      hidden: "{owner} has privately asked {host} whether {underdog}'s friends are honest. Any hero who vouches for them will be told why."
  Liberty:
    will-not-be-pushed:
      form: trait
      text: "{owner} hates to be pushed, and has had five urgent appeals on {underdog}'s behalf in two days. {boss} says only \"It is up to you\", and is far more welcome."
      turn: "The heroes could persuade {underdog}, at {home}, to call off the appeals, and risk one whole day of silence."
      at: "{home}"
      job: persuade
      who: underdog
      won: "Left in peace, {owner} grows curious, goes back over the appeals, and freely chooses to help the heroes at {stage}."
      lost: "When the heroes shout \"Now!\" at {stage}, {owner} digs in and waits."
      lure: "{owner} treasures the feeling of choosing freely, and warms to anyone who leaves room for it."
      pressure: "{owner} was once hustled into the worst mistake of a lifetime, and now balks at the word \"must\"."
      hidden: "{host} saw the fifth appeal thrown away unread, and will tell any hero who asks without pressing."
    pocket-cutter:
      form: thing
      text: "{owner} has a pocket cutter that will go through any rope, strap or chain, and would lend it to the heroes. But {henchman} borrowed it, and keeps forgetting to return it."
      turn: "The cutter is lying in a box of oddments at {den}. The heroes could slip in, and liberate it."
      at: "{den}"
      job: reach
      won: "{owner} asks no questions, and lets the heroes keep the cutter, which is sharp enough for one more use."
      lost: "The cutter stays with {crew}, who use it on the heroes' own kit at {stage}."
      lure: "{owner} lends freely, and trusts things to find their own way back."
      pressure: "{owner} has asked for it twice already, and a third time would sound like an accusation."
      hidden: "{host} once saw the cutter free a trapped hand, and will mention it to any hero who worries about being tied up."
    free-corner:
      form: place
      text: "Only at {nook}, away from all duties, does {owner} speak freely. Elsewhere the heroes get careful phrases, and no hint of {owner}'s doubts about {boss}."
      turn: "The heroes could slip away to {nook} without being followed, and be waiting when {owner} arrives."
      at: "{nook}"
      job: reach
      won: "{owner} talks frankly for an hour, and agrees to distract {boss} for the heroes at {stage}."
      lost: "{owner} stays guarded and formal, and the heroes reach {stage} not knowing that they had a friend."
      lure: "The spot reminds {owner} of a childhood hideout, where no rules applied."
      pressure: "{owner} has to weigh every word elsewhere, and would burst without one place to speak freely."
      hidden: "{host} once had a startlingly frank talk with {owner} there, and will recommend the spot to any hero who seems discreet."
    two-want-out:
      form: group
      text: "Two of {crew} have told {owner} in confidence that they want to quit. Until they are safely clear, {owner} will do nothing that might anger {boss}."
      turn: "The pair are collecting their things at {store}, but their workmates are blocking the way out. The heroes could clear a path."
      at: "{store}"
      job: stop
      won: "The pair get away. {boss} is two helpers short at {stage}, and {owner} is free to speak out."
      lost: "The pair are back at work, closely watched, and {owner} keeps quiet for their sake."
      lure: "{owner} once dreamed of walking out of a job, and longs to see it done."
      pressure: "{owner} put the idea of quitting into their heads, and will feel to blame if they suffer."
      hidden: "{host} is minding a packed bag for one of the pair, and will explain to any hero who has ever quit a job."
    one-free-afternoon:
      form: event
      text: "{owner} has one free afternoon before {deadline}, and meant to spend it checking up on {boss}. Now {crew} are holding a birthday meal for a workmate, and expect {owner} to come."
      turn: "The heroes could catch {owner} arriving for the meal at {den}, and suggest drinking one toast, then slipping off to look around."
      at: "{den}"
      job: persuade
      won: "While everyone eats, {owner} finds a note from {boss} saying \"Keep our guest busy\", and angrily sides with the heroes."
      lost: "The toasts go on for five hours, and {owner} comes to {stage} having looked into nothing."
      lure: "{owner} has not sat among cheerful people for weeks, and can already smell the cooking."
      pressure: "{owner} missed the last such meal, and has been told how much that hurt."
      hidden: "{host} alone has seen the invitation, and will tell any hero who asks what {owner} is doing tomorrow."
    bad-dream:
      form: mood
      text: "{owner} dreamt that {underdog} stood laughing while everything at {home} melted like wax. It was only a dream, but the dread returns whenever {underdog} is mentioned."
      turn: "The heroes could coax {owner} into visiting {home} wide awake, to see that nothing has melted and nobody is laughing."
      at: "{home}"
      job: persuade
      won: "The dread lifts. {owner} can look {underdog} in the eye again, and will be quick to help at {stage}."
      lost: "When {underdog} reaches out for help at {stage}, {owner} recoils."
      lure: "{owner} once had a dream that came true, and has been hoping for a second ever since."
      pressure: "The dream has come back three nights running, and {owner} is too tired to tell it from a memory."
      hidden: "Only {host} has heard {owner} cry \"Stop laughing!\" while dozing, and will tell any hero who shares a dream first."
  Phoenix:
    dreads-bloodshed:
      form: trait
      text: "{owner} cannot bear to see people hurt, and {boss} has warned that any resistance will end in bloodshed. So {owner} keeps urging the heroes to let things be."
      turn: "The heroes could bring {owner} to {home}, and argue that {folk} will be hurt just as badly if everyone keeps quiet."
      at: "{home}"
      job: persuade
      won: "{owner} accepts the risk, and will drag the first injured hero clear at {stage}."
      lost: "At the first cut lip at {stage}, {owner} begs the heroes to give up."
      lure: "{owner} likes being the one who calms things down, and is proud that nobody has yet been hurt."
      pressure: "{owner} once held a wound shut for an hour, after a quarrel that could have been dropped."
      hidden: "{host} saw {owner} turn grey at the warning, and will tell the story while dressing a hero's cut."
    daily-salve:
      form: thing
      text: "{owner} needs a salve for an old scar, and only {boss} has any. One day's worth is sent round at a time, so {owner} takes care to stay on good terms."
      turn: "A full jar is kept at {den}, enough for a year. The heroes could get hold of the jar, and give it to {owner} with no conditions."
      at: "{den}"
      job: reach
      won: "{owner} no longer depends on {boss}, and gives the heroes enough salve to ease one injury at {stage}."
      lost: "The salve runs out just before {deadline}, and {owner} is in too much pain to be of use."
      lure: "{boss}'s salve is the best that {owner} has ever tried, and brings the first real ease in years."
      pressure: "One day without the salve leaves the scar unbearably sore, and {owner} knows of no other supply."
      hidden: "{host} once delivered the salve, and alone knows what it is for. A hero with a wound to dress will be told."
    burnt-orders:
      form: place
      text: "{owner} has found a tin of warm ashes at {nook}, and wonders what {boss} is having burnt. But ashes prove nothing, so {owner} keeps the worry private."
      turn: "{crew} are taking a last bundle of orders there now. The heroes could stop them, and save the bundle from the flames."
      at: "{nook}"
      job: stop
      won: "One scorched scrap orders {crew} to keep {underdog} away from {stage}. Outraged, {owner} will act as {underdog}'s escort."
      lost: "{owner} finds only more ashes, puts them down to tidiness, and lets the worry go cold."
      lure: "{owner} likes to think the best of people, and is happy to suppose that only rubbish was burnt."
      pressure: "{owner} once raised an outcry over just such a bonfire, and it turned out to be old love letters."
      hidden: "{host} bandaged {owner}'s fingers, which were burnt in raking the ashes, and will tell any hero who asks about the injury."
      tags: [fire]
    kind-nurses:
      form: group
      text: "Three of {crew} nursed {owner} through a night of violent sickness, and told nobody. {owner} now hates to hear them or {boss} criticised."
      turn: "The sickness came from bad food that the same three had served. They are about to destroy the leftovers at {store}, unless the heroes stop them."
      at: "{store}"
      job: stop
      won: "One sniff tells {owner} why the three kept so quiet. None of them will dare to appear at {stage}."
      lost: "If the heroes tackle any of {crew} at {stage}, {owner} rushes to that person's aid."
      lure: "{owner} had never been looked after so tenderly, and wants to go on believing in it."
      pressure: "{owner} truly expected to die that night, and feels that doubting the nurses would be shameful."
      hidden: "{host} alone saw the basins carried out, and will tell any hero who asks why {owner} looks so pale."
    festering-burn:
      form: event
      text: "{owner} has a burnt hand, and has been too busy to have it dressed. The wound is festering, and {owner} is too feverish to argue with {boss}."
      turn: "The heroes could talk {owner} into stopping for an hour at {nook}, and letting them clean the burn, which will hurt."
      at: "{nook}"
      job: persuade
      won: "The fever breaks overnight. {owner} wakes clear-headed, and is fit to stand up to {boss} at {stage}."
      lost: "{owner} is swaying with fever at {stage}, and can stand only by leaning on a hero."
      lure: "{owner} is proud of never having lost a day to illness, and will not spoil the record now."
      pressure: "{owner} is afraid to look under the rag, and more afraid of what a healer would say."
      hidden: "{host} shook that hand, and saw {owner} nearly faint. Any hero who knows some medicine will be told."
      tags: [fire]
    out-of-pity:
      form: mood
      text: "After a week of other people's troubles, {owner} is too tired for pity. The danger to {folk} feels far away, and {boss}'s cool reasoning is a relief."
      turn: "{local} has scalded a wrist. The heroes could coax {owner} to {home}, just to hold the basin while they dress the burn."
      at: "{home}"
      job: persuade
      won: "The sight of one small injury thaws {owner}, who will run to help whoever is in most danger at {stage}."
      lost: "{owner} watches the worst at {stage} as if through thick glass, and does not move."
      lure: "Feeling nothing is wonderfully restful, and {owner} has never got through so much work."
      pressure: "{owner} is afraid that one tear would start a flood, and there is no time for that before {deadline}."
      hidden: "{owner} has asked {host} whether it is wicked to feel nothing. A hero who admits to being worn out will hear of it."
  Sin:
    guilty-conscience:
      form: trait
      text: "{owner} has a shabby secret: a false alibi, given long ago for a friend. {boss} has mentioned that friend twice, and {owner} takes this for a threat."
      turn: "In fact {boss} knows nothing, and was only making conversation. The heroes could confirm this with careful questions at {den}, without giving the secret away."
      at: "{den}"
      job: persuade
      who: boss
      won: "{owner} sleeps soundly at last, and at {stage} will bend any one rule that the heroes name."
      lost: "At {stage}, one chance look from {boss} makes {owner} back away from the heroes."
      lure: "{owner} enjoys being thought truthful, and humouring {boss} seems a small price to pay for it."
      pressure: "The friend has a family now, and the truth would ruin them along with {owner}."
      hidden: "{owner} once confessed it to {host}, who will tell only a hero who offers an equally shameful secret."
    bitter-note:
      form: thing
      text: "In one bitter hour, {owner} listed several friends as bores and spongers. {crew} have picked up the note, and while they have it, {owner} dares not cross {boss}."
      turn: "Copies are about to be made at {den}. The heroes could stop the copying, and carry the note off unread."
      at: "{den}"
      job: stop
      won: "{owner} tears the note to shreds, and will face down any of {crew} for the heroes' sake."
      lost: "One of {crew} murmurs \"Bores and spongers\" at {stage}, and {owner} stops dead."
      lure: "{owner} has to be polite all day long, and thoroughly enjoyed ten minutes of being vile."
      pressure: "The cruellest line is about {owner}'s dearest friend, who must never see it."
      hidden: "{host} alone has overheard the note being read out, and will tell any hero who promises not to look at it."
    false-bet:
      form: place
      text: "Bets on the affair are being taken at {store}, and a large one against {boss} has been laid in {owner}'s name. Helping the heroes would now look like greed."
      turn: "{crew} laid the bet themselves, and are about to destroy the slip that shows it. The heroes could stop them."
      at: "{store}"
      job: stop
      won: "With the slip to prove the trick, {owner} can back the heroes openly, and is angry enough to do so."
      lost: "To prove that the bet means nothing, {owner} makes a show of hindering the heroes at {stage}."
      lure: "{owner} likes to be thought above gambling, and enjoys making a show of it."
      pressure: "{owner} did gamble once, long ago, and knows that no denial would be believed."
      hidden: "{host} congratulated {owner} on the bet, and got a look of horror. Any hero who asks about the odds will be told."
    paid-companions:
      form: group
      text: "{owner} talks everything over with two old companions, and both have lately begun praising {boss}. Each has secretly been promised a present for it."
      turn: "Two fine coats are waiting at {den}, with the companions' names already sewn in. The heroes could fetch one coat to show {owner}."
      at: "{den}"
      job: reach
      won: "{owner} sends the pair packing, and turns to the heroes for advice instead."
      lost: "The pair flank {owner} at {stage}, and explain away whatever {boss} does."
      lure: "The two are wickedly good company, and never tell {owner} an unwelcome truth."
      pressure: "{owner} has just fallen out with a better friend, and cannot afford to wonder about these two."
      hidden: "{host} was offered a present too and refused it, and will tell any hero who asks without offering a reward."
    opened-message:
      form: event
      text: "In a weak moment, {owner} read a private message meant for {underdog}, then destroyed it. Out of guilt, {owner} now avoids {underdog}, and hears only {boss}'s side."
      turn: "The message held only an acquaintance's good wishes. The heroes could bring {owner} to {home}, and argue that confessing will hurt less than hiding."
      at: "{home}"
      job: persuade
      won: "{underdog} laughs, and forgives the prying. Deeply relieved, {owner} will stick by {underdog} at {stage}, whatever the risk."
      lost: "{owner} keeps well away from {underdog} at {stage}, and so from the heroes too."
      lure: "The message was lying half open, and promised to explain the whole affair in one glance."
      pressure: "{owner} was sick with fear of being talked about, and had to know what the message said."
      hidden: "Only {host} saw the message destroyed, and will tell any hero who asks why {owner} keeps dodging {underdog}."
    everyone-has-a-price:
      form: mood
      text: "After a week of being offered bribes, {owner} has come to feel that everyone is on the make, and that the heroes are only helping {underdog} for what they can get."
      turn: "The heroes could meet {owner} at {nook}, and hand over their most valuable possession as a pledge of good faith."
      at: "{nook}"
      job: persuade
      won: "{owner} hands the pledge straight back, and will take the heroes' bare word at {stage}."
      lost: "When the heroes beg for help at {stage}, {owner} wearily asks, \"Who is paying you?\""
      lure: "If everyone is a rogue, then {owner} need not feel bad about telling the odd lie."
      pressure: "{owner} once championed a noble-sounding cause, and its leader ran off with the collection."
      hidden: "{owner} has asked {host} to guess the heroes' price. Any hero who refuses a tip from {host} will hear about it."
  Trial:
    fair-fight:
      form: trait
      text: "{owner} hates an unfair fight, and sides by instinct with whoever is being ganged up on. Now that the heroes have joined {underdog}, it is {boss} who looks outnumbered."
      turn: "The heroes could meet {owner} at {nook}, count out each side's advantages in buttons, and show that {boss} has the bigger heap."
      at: "{nook}"
      job: persuade
      won: "{owner} stares at the two heaps, and resolves to even the odds by joining the heroes at {stage}."
      lost: "If two heroes tackle one opponent at {stage}, {owner} hauls one of them off."
      lure: "{owner} loves to stand beside a person at bay, and is never so eloquent as then."
      pressure: "{owner} was once set upon by five people, while a sixth stood by and watched."
      hidden: "{host} has heard {owner} mutter \"All of them against one\", and will tell any hero who comes to ask alone."
    iron-spikes:
      form: thing
      text: "{owner} has been shown six sharpened iron spikes, supposedly made by {underdog}'s friends, and now thinks that {crew} are right to be ready for a fight."
      turn: "The spikes are only prongs, sawn from an old rack at {store}. The heroes could fetch the rack, and show {owner} how the spikes fit the stumps."
      at: "{store}"
      job: reach
      won: "{owner} has {crew} searched, and they come to {stage} without the clubs that they had meant to bring."
      lost: "When {crew} strike first at {stage}, {owner} takes it for self-defence."
      lure: "{owner} is tired of weighing words, and likes a piece of evidence that can be picked up and tested."
      pressure: "{owner} has seen what such a spike does to a body, and cannot look at these calmly."
      hidden: "{host} saw {owner} prick a thumb on one of the spikes, and will tell any hero who is plainly unarmed."
    empty-place:
      form: place
      text: "{owner} has asked each side to send one person to {nook}, to argue the matter out. {boss} is sending {henchman}. Nobody told {underdog}, whose silence looks like surrender."
      turn: "The meeting is in a quarter of an hour. The heroes could race there, and take up the challenge themselves."
      at: "{nook}"
      job: reach
      won: "The heroes win {owner}'s respect, and learn that {henchman} loses all caution when laughed at."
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
      won: "{owner} recalls that the three went for the left arm first. The heroes will be ready for that trick at {stage}."
      lost: "When {crew} close in at {stage}, {owner} shouts at the heroes to give up before they are hurt."
      lure: "{owner} admires a job done so cleanly, and likes to back a winner."
      pressure: "{owner} once cheered a friend into a fight, and the friend still limps."
      hidden: "{host} has heard {owner} call the heroes \"lambs\", and will explain to any hero who looks able to take a knock."
    hard-questioning:
      form: event
      text: "{owner} tested both sides by asking, \"Are you a liar or a fool?\" {boss} answered calmly. {underdog} took offence and walked out, which {owner} counts as surrender."
      turn: "The heroes could explain to {underdog}, at {home}, that the rudeness was a test, and press for a second round."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} is just as rude in return. {owner} is delighted, and will take {underdog}'s side in any scuffle at {stage}."
      lost: "{owner} treats {underdog} as already beaten, and will risk nothing on a loser at {stage}."
      lure: "{owner} loves a hard argument as others love a boxing match, and assumes that everyone enjoys it."
      pressure: "{owner} once backed an ally who crumpled at the first challenge, and now tests everyone to breaking point."
      hidden: "{host} overheard both interviews, and will describe them to any hero who stands firm in an argument."
    braced-for-a-brawl:
      form: mood
      text: "{owner} can feel a fight coming, and expects the heroes to start it, since visitors have least to lose. {boss} already seems the injured party."
      turn: "The heroes could come to {owner} empty-handed at {nook}, put up with being goaded, and give their word not to strike first."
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
      turn: "The heroes could persuade {underdog}, at {home}, to stop objecting and give {owner} an urgent job: rounding up helpers."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} has found three helpers by supper, and will be the first to move when the heroes call at {stage}."
      lost: "{owner} hurries things along at {stage}, and everything starts five minutes before the heroes are ready."
      lure: "{owner} loves the feeling that things are moving, and {boss} makes them move."
      pressure: "Ten people a day ask {owner} what is being done, and \"Nothing yet\" has become unbearable."
      hidden: "{host} has heard {owner} pacing half the night, and will explain to any hero who comes quickly to the point."
    call-for-volunteers:
      form: thing
      text: "{owner} wrote a rousing call for volunteers to stand by at {stage}, and gave it to {crew} to pass round. Nobody has answered, and {owner} is losing heart."
      turn: "Every copy is still at {store}, in a stack that props up a shelf. The heroes could work the stack free, and hand the copies round."
      at: "{store}"
      job: reach
      won: "Four volunteers come forward within the hour, and {owner} tells them to do as the heroes say."
      lost: "{owner} concludes that nobody cares, and comes to {stage} alone, expecting nothing."
      lure: "{owner} believes that people will always rise to a call, and would not cheapen this one by chasing them."
      pressure: "{owner} put heart and soul into those words, and is too hurt to ask why they failed."
      hidden: "{host} heard {owner} rehearse the call, wonders why it never went out, and will say so to any hero who offers to help."
    brisk-walk:
      form: place
      text: "{owner} is very busy, and likes to talk business on a brisk daily walk to {nook}. {henchman} keeps up easily, and praises {boss} all the way."
      turn: "The heroes could race after the pair, and catch up with enough breath left to put their own case."
      at: "{nook}"
      job: reach
      won: "{owner} hears the heroes out on the way back, and will come running when they call at {stage}."
      lost: "After so much praise for {boss}, {owner} strides straight past the heroes at {stage}."
      lure: "{owner} thinks best at full stride, and believes that anyone who truly cares will keep up."
      pressure: "{owner} is three days behind with everything, and cannot sit still without feeling sick."
      hidden: "Only {host} has tried to join the walk, and will give the route to any hero who looks fit enough."
    eager-runners:
      form: group
      text: "Three eager volunteers will run any errand for {owner}, who meant to have them check up on {boss}. But {crew} keep borrowing them, and {owner} has not liked to refuse."
      turn: "The volunteers face another day of fetching and carrying at {store}. The heroes could put a stop to that, and send the three back to {owner}."
      at: "{store}"
      job: stop
      won: "The three keep a close watch on {boss} for {owner}, and will run messages for the heroes at {stage}."
      lost: "Nothing has been checked by {deadline}, and the three are too footsore to be of use to anyone."
      lure: "{owner} preaches helpfulness to all, and glows with pride to see the three so much in demand."
      pressure: "{owner} once vowed never to refuse a request for help, and {crew} always ask nicely."
      hidden: "The three have grumbled only to {host}, who will pass it on to any hero who asks why {owner} has checked nothing."
    heartfelt-threat:
      form: event
      text: "{local} caught {owner} by the sleeve, and pleaded so fiercely for {folk} that it sounded like a threat. {owner} has resolved never to give in to threats."
      turn: "Horrified at the mistake, {local} has fled to {nook}. The heroes could follow, and bring back an apology."
      at: "{nook}"
      job: reach
      won: "{owner} is deeply moved by the apology, and will step between {folk} and any danger at {stage}."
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
      won: "{owner} watches {boss} dodge every complaint, and will need no long explanation from the heroes at {stage}."
      lost: "The heroes must explain everything from the beginning at {stage}, with no time to do it."
      lure: "{owner} has felt lighter and cleaner ever since, and does not want the feeling to end."
      pressure: "{owner} once hounded a blameless person on a mere whisper, and this is a penance."
      hidden: "{host} alone heard the resolution made, and will explain it to any hero who has just been cut short by {owner}."
