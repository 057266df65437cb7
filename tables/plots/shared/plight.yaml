history:
  AC:
    both-questioned:
      text: "{boss} and {underdog} were once both questioned when a bunch of keys went missing. The matter was dropped unsolved, and each still wonders about the other."
      label: suspects
  2C:
    cry-for-help:
      text: "{boss} and {underdog} once heard the same cry for help at {nook}. They searched together and found no one, and each still goes back now and then to listen."
      label: haunted
  3C:
    borrowed-scarf:
      text: "{boss} lent {underdog} a scarf shortly before this trouble began. {underdog} still has it, and an offer to return it would give the heroes an excuse to call at {den}."
      label: lender
  4C:
    down-the-gap:
      text: "{boss} once dropped a keepsake down a narrow gap at {nook}, and {underdog} spent an hour fishing for it in vain. It is still there, and {boss} would be grateful to have it back."
      label: helper
  5C:
    lost-peacemaker:
      text: "{aide} once stopped a quarrel between {boss} and {underdog}, and made them shake hands. Both resented it, and neither will stand for such meddling again."
      label: unchecked
  6C:
    behind-the-table:
      text: "{boss} and {underdog} were once caught in a brawl that neither had started. They sat it out behind the same upturned table, taking turns to look over the top."
      label: sheltered
  7C:
    top-table:
      text: "{underdog} was once halfway through telling a story at dinner when {boss} left for a better seat. {underdog} is still waiting to be asked how the story ended."
      label: slighted
  8C:
    puzzle-box:
      text: "{underdog} spent many evenings making a puzzle box. {boss} picked it up, meaning only to admire it, and had it open in a minute. It still rankles."
      label: outdone
  9C:
    unheard-greeting:
      text: "{boss} once failed to return {underdog}'s greeting, having simply not heard it. Friends of each have made so much of the snub that neither can now laugh it off."
      label: snubbed
  10C:
    minded-bag:
      text: "{boss} once agreed to mind {underdog}'s bag for five minutes, and stood guard over it for three hours. {underdog} had clean forgotten, and still owes the favour."
      label: obliged
  JC:
    flattened-whistle:
      text: "{boss} once sat on a tin whistle that {underdog} was fond of, and flattened it. A new one was promised on the spot, and has never come."
      label: owed
  QC:
    talked-asleep:
      text: "{underdog} once had to share quarters with {boss} for a night, and mumbled through a long dream. {boss} could not make out a word, but {underdog} still fears that something slipped out."
      label: overheard
  KC:
    pardon-foretold:
      text: "{local}, telling fortunes for fun, once said that either {boss} or {underdog} would live to beg the other's pardon. Both remember the words, and each expects to receive the apology."
      label: foretold
  AD:
    winning-pair:
      text: "{boss} and {underdog} were once put on the same side in a game of {game}, and won handsomely. Everyone else has forgotten, but either will soften for a moment if reminded."
      label: teammates
  2D:
    missed-catch:
      text: "{boss} and {underdog} once tried to catch a man who was falling off a ladder, and both missed. He got off with a broken leg, but each still dreams of the moment."
      label: guilt
  3D:
    heavy-end:
      text: "{boss} and {underdog} once spent an hour hauling an old woman's trunk for her. She thanked only {boss}, although {underdog} had taken the heavy end."
      label: unthanked
  4D:
    old-lullaby:
      text: "{underdog} once heard {boss} humming an old lullaby, and supplied the forgotten words of the last verse. The tune will still make either of them stop and listen."
      label: lullaby
  5D:
    stray-bite:
      text: "{boss} was once badly bitten by a stray animal, with no help in earshot but {underdog}, who drove it off and tied up the wound. The marks still show."
      label: rescuer
  6D:
    happy-night:
      text: "{boss} and {underdog} once joined in the same song at a small celebration, before any trouble was in sight. Either will still hum the chorus without thinking, and then stop short."
      label: duet
  7D:
    same-hurry:
      text: "{boss} and {underdog} once ran together to fetch help for {aide}, who had collapsed. They were just in time, and it is the one subject on which each will speak well of the other."
      label: rescuers
  8D:
    can-people-change:
      text: "{boss} and {underdog} once argued for a whole evening over whether people can ever really change. {boss} had the last word, and {underdog} has been working on a reply ever since."
      label: debaters
  9D:
    funeral-words:
      text: "{underdog} was once asked to say a few words at a funeral, and broke down halfway. {boss} stepped in and finished the speech, and has never been thanked."
      label: mourners
  10D:
    jammed-door:
      text: "{underdog} was once shut in by a jammed door for a night and a day. It was {boss} who heard the knocking, and who stayed and talked until the door was forced."
      label: freed
      tags: [confinement]
  JD:
    patient-lesson:
      text: "{boss} once spent a patient hour teaching {underdog} to bandage a sprain. {underdog} has often been glad of the lesson, and finds it hard to square with the present trouble."
      label: pupil
  QD:
    mended-lamp:
      text: "{boss} and {underdog} once mended a broken lamp between them, with wire and patience. It is still at {nook}, and each goes by now and then to see that it works."
      label: menders
  KD:
    warm-praise:
      text: "{underdog} once praised {boss} warmly in front of {judge}, before there was any trouble. {boss} can still quote every word, to {underdog}'s great discomfort."
      label: praised
  AH:
    secret-sweethearts:
      text: "{boss} and {underdog} once both stumbled on a pair of sweethearts meeting in secret. Neither has given the couple away, and each respects the other for it."
      label: discreet
      tags: [romance]
  2H:
    broken-bench:
      text: "{boss} and {underdog} once sat down on the same bench, which collapsed under them. {boss} laughed, not realising that {underdog} was hurt, and has never been forgiven."
      label: stung
  3H:
    unsolved-riddle:
      text: "{boss} once set {underdog} a riddle: \"What is broken as soon as it is named?\" {underdog} has not yet guessed that the answer is silence, and will not ask."
      label: riddle
  4H:
    villains-voice:
      text: "{underdog} once told a fairy tale to pass the time, and gave the villain {boss}'s voice. {boss} was standing just behind, and is still waiting for an apology."
      label: mimicked
  5H:
    wrong-coat:
      text: "{boss} and {underdog} once quarrelled loudly over a coat, each certain of owning it. It belonged to neither, and both would be mortified to have the story told."
      label: embarrassed
  6H:
    black-eye:
      text: "{boss} is said to have once given {underdog} a black eye. In fact they cracked heads while diving for the same dropped cup, but no one believes either of them."
      label: rumoured
  7H:
    mercy-killing:
      text: "{boss} and {underdog} once came upon a stray animal that was too badly hurt to live. One held it while the other killed it, and neither has forgotten the other's face."
      label: mercy
      tags: [animal-harm]
  8H:
    unheeded-warning:
      text: "{boss} once warned {underdog} that a new acquaintance would borrow money and vanish. It happened within the week, and {underdog} has been sore about the warning ever since."
      label: warned
  9H:
    swapped-seats:
      text: "{boss} and {underdog} once swapped seats on a whim, a minute before a shelf came down. {boss} got the broken collarbone that would have been {underdog}'s."
      label: luck
  10H:
    clerical-error:
      text: A careless clerk once mixed up the names of {boss} and {underdog}. The slip was corrected, but each still gets the odd message meant for the other.
      label: muddled
  JH:
    two-stories:
      text: "{boss} and {underdog} once collided, and broke a jug that belonged to {judge}. Each has since given {judge} a careful account, in which the other was to blame."
      label: blamed
  QH:
    seen-in-tears:
      text: "{underdog} once found {boss} weeping with toothache at {nook}, and kept other people away until the worst was over. Neither has ever mentioned it."
      label: silence
  KH:
    same-fever:
      text: "{boss} and {underdog} once went down with the same fever, a day apart. Each still coughs now and then, and blames the other for passing it on."
      label: patients
      tags: [disease]
  AS:
    early-baby:
      text: "{boss} and {underdog} were once the only help at hand when a baby came early. All went well, and the grateful mother named the child after both."
      label: namesakes
  2S:
    spoiled-gift:
      text: "{boss} once sent {underdog} a present of {fare}, not knowing that the food had spoiled. {underdog} took it for an insult, and has never been told otherwise."
      label: soured
  3S:
    found-coin:
      text: "{boss} and {underdog} once spotted an old coin at {nook}, at the same moment. They could not agree whose it was, so they left it lying, and it is there still."
      label: finders
  4S:
    seated-together:
      text: "{local} once arranged for {boss} and {underdog} to sit together at a meal, sure that it would do both good. They were stiffly polite for two hours, and each thinks that the other planned it."
      label: paired
  5S:
    just-missed:
      text: "{boss} once arrived late to meet {underdog}, who had just given up and gone. Each believes that the other never came, but {aide} saw them both, and could put them right."
      label: missed
  6S:
    wrong-apology:
      text: "{boss} and {underdog} once fell out over a late message, a lost glove and a misheard word, all in one day. Each apologised for the wrong thing, and both are still a little sore."
      label: entangled
  7S:
    old-battle:
      text: "{boss} and {underdog} once argued over a famous old battle, and refought it with cups and crumbs. {boss} won by a feint, and {underdog} has been watching for another ever since."
      label: outwitted
  8S:
    lost-game:
      text: "{underdog} once beat {boss} in a friendly game of {game}, and has almost forgotten it. {boss} remembers every moment, and would still like a rematch."
      label: rivals
  9S:
    runaway-handcart:
      text: "{boss} was once helping to steer a loaded handcart down a ramp, and lost hold of it. {underdog} was at the bottom, and still has the scar on one shin."
      label: scarred
  10S:
    small-fire:
      text: "{boss} and {underdog} once beat out a small fire together, before it could spread. Each likes to tell the story, with the other as the helper."
      label: veterans
      tags: [fire]
  JS:
    search-party:
      text: "{boss} and {underdog} once spent a night searching together for {local}, who had gone missing and was found asleep. They worked well as a pair, and neither likes to admit it."
      label: searchers
  QS:
    drawn-by-lot:
      text: "{boss} once went to great trouble to get a fine pocket knife, only to lose it to {underdog} in a wager. {boss} would still trade a small favour for it."
      label: thwarted
  KS:
    sudden-slap:
      text: "{boss} once killed a stinging insect on {underdog}'s neck, with one sudden slap. It was kindly meant, but {underdog} still flinches whenever {boss} moves quickly."
      label: startled
      tags: [insects]
  RJ:
    great-news:
      text: "{boss} and {underdog} once happened to be together when news came that a distant town had burned to the ground. Each saw the other break down, and neither has ever told a soul."
      label: shaken
  BJ:
    strange-light:
      text: "{boss} and {underdog} once both saw a strange light, which neither could explain. No one else believes the story, so each is the other's only witness."
      label: uncanny
situation:
  AC:
    no-stakes: A new rule forbids playing {game} for stakes. {local} has been caught playing for buttons, and wants the heroes to persuade {aide} that buttons do not count.
  2C:
    the-substitute: One of {crew} has sprained an ankle, and a junior is standing in. The junior is eager to seem well informed, and soon lets slip that nobody watches {store} at mealtimes.
  3C:
    sold-introductions: A charmer among {crew} is selling private meetings with {judge}, and has no power to arrange them. {outsider} has paid for one, and wants the heroes' help in getting the money back.
  4C:
    runaway-rumour: "{local} remarked that {judge} looked cheerful, and this has grown into a rumour that the matter is already decided. {aide} has spent all day denying it, and would be grateful to whoever finds out how it began."
  5C:
    sitting-up: "{second} fears that {crew} will come to search {underdog}'s belongings, and has been sitting up at night on guard. A hero who offers to take one watch will make a friend."
  6C:
    junior-on-strike: The most junior of {crew} is always left to look after {gear}, and has had enough. She is sitting at {nook} with her arms folded, and will tell anyone why.
  7C:
    brittle-manners: "{underdog} and {second} have just made up after a row about which of them hums. They are being terribly polite, and one hummed note would start it all again."
  8C:
    stacked-too-high: Hurrying to be ready by {deadline}, {crew} have grown careless. One of them was nearly killed by a falling crate this morning, and is shaken enough to answer any one question truthfully.
  9C:
    shirked-job: A man who promised to spend his mornings {chore} has stopped turning up. {local} is doing his share, and looks hopefully at anyone who stands idle at {home}.
  10C:
    hourly-round: One of {crew} looks in at {store} every hour, on the hour. He is so punctual that the heroes could count on fifty minutes there undisturbed.
  JC:
    short-supplies: Everyone is sick of eating {fare}. A hero with anything else to share will find almost anyone willing to talk.
  QC:
    mealtime-caller: "{outsider} keeps calling on {second} at mealtimes, with just one more question. {second} is too polite to object, and would be grateful to any hero who drops a hint."
  KC:
    not-believed: "{outsider} has been keeping notes on this affair, and is afraid of not being believed. Heroes who promise to vouch for what they have seen will be owed a favour."
  AD:
    an-hour-ahead: "{outsider} is going round with the same questions as the heroes, and is often an hour ahead. People are tired of answering twice, so it would pay to join forces or get there first."
  2D:
    old-debt: "{second} borrowed a little money from {outsider} last week, and is being pestered to repay it in gossip. A hero could end the pestering by paying up."
  3D:
    double-shifts: "{crew} are going without rest to be ready by {deadline}. One has twice fallen asleep standing up, and the others are too tired to check who comes and goes at {den}."
  4D:
    three-times-over: To save time, a new rule makes callers at {office} state their business in a note, then aloud, then in another note. {aide} keeps apologising for the wait.
  5D:
    dark-corners: "{beast} has taken to lurking in dark corners, and sets up a din whenever it is nearly trodden on. Everyone's nerves are on edge."
  6D:
    one-good-day: "{local} has been putting a little by for a treat, and has decided not to wait any longer. For today only, every caller at {home} is urged to sit down and share {fare}."
  7D:
    three-lists: There are three different lists of what {judge} wants done before {deadline}, so helpers keep undoing each other's work. {aide} would owe a favour to any hero who sorts out the muddle.
  8D:
    secret-game: Several of {crew} keep slipping off to {nook}, one at a time, looking over their shoulders. It is only for a game of {game}, but it looks exactly like a plot.
  9D:
    morning-lots: "{local} draws lots each morning to learn whether the day will be lucky. Three days running the answer has been no, so today {local} begs the heroes to draw instead."
  10D:
    forgotten-meal: Somebody spilt a jar of rancid grease at {nook} last week, and no scrubbing will shift it. The smell keeps everyone away, so heroes who can bear it may talk there in private.
  JD:
    marked: "{judge} wants to know what sort of people the heroes are. So {aide} keeps turning up near them, and makes a note whenever one is rude or kind."
  QD:
    catching-up: "{local} has spent days {chore}, and can at last see the end of the job. Anyone who lends a hand at {home} hears the latest gossip: {underdog} has hardly slept for a week."
  KD:
    smiling-friend: One of {crew} is bitterly jealous of {henchman}, but pretends to be a close friend. This false friend keeps a list of every slip that {henchman} makes, and is nearly ready to show it to {boss}.
  AH:
    offered-a-post: "{aide} has been offered easier work, but would be sorry to leave {judge}. The answer is due by {deadline}, and any hero who calls at {office} will be asked, \"What would you do?\""
  2H:
    seen-it-before: "{outsider} has watched many disputes, and says that they all go the same way. Any hero who will listen gets a shrewd forecast: {second} will be the first to lose patience, and {judge} will dither until the last minute."
  3H:
    fifth-count: "{crew} have counted {gear} four times, and got four different totals. They cannot go off duty until the true figure is known, and would welcome a fresh pair of eyes."
  4H:
    false-shortage: A false rumour of a shortage has set people hoarding {fare}. {local} started it with a careless joke, and begs the heroes to help put it right.
  5H:
    travelling-spoon: A joker among {crew} slipped a spoon into a friend's pocket, and now it is being smuggled from victim to victim. The heroes will be thought good sports if they can plant it on {henchman}.
  6H:
    unseen-thief: Small belongings keep vanishing at {home}, and {local} blames {beast}, though it has never been seen taking any. A hero who searches will find that every missing thing has slipped down the same crack.
  7H:
    nearly-choked: "{aide} nearly choked to death this morning, and is still too shaken to get through the day's errands. A hero who takes some of them over will be noticed by {judge}."
  8H:
    lie-finder: "{outsider} claims to be able to detect a lie by taking the speaker's pulse, and wants to try it on the heroes. The method is worthless, and has already caused two quarrels."
  9H:
    fallen-stack: A crate has burst open at {store}, with no one near it. Any hero who helps to clear up the mess will have ten minutes to look round the place unquestioned.
  10H:
    mistaken-expert: One of {crew} has mistaken a hero for the expert on drains that {boss} is expecting. He keeps offering to carry that hero's bag, and takes every denial for modesty.
  JH:
    false-name: One of {crew} has been sending {judge} complaints about the long hours, under a made-up name. {aide} has been told to find the writer, who confides in the heroes and begs for their help.
  QH:
    under-the-sacks: "{beast} has not been seen for hours, and {crew} are hunting everywhere for it. It is under a heap of sacks at {nook}, and the finder will earn their thanks."
  KH:
    festering-cut:
      text: One of {crew} is hiding a festering cut, for fear of letting the others down. He is grey and shaking, and will die unless he is made to have it treated.
      tags: [disease]
  AS:
    last-straw: "{judge} has been interrupted eleven times today, and has begun to speak very quietly. {aide} warns callers at {office} that one more foolish question will get them all sent away."
  2S:
    working-it-off: One of {crew} owes money to all the rest, and is working off the debt by taking every risky job. He has two fingers in splints, and would be deeply grateful to have the debt paid.
  3S:
    jammed-chest: The lock has jammed on a chest at {office}, with {judge}'s best clothes inside. {aide} has broken two keys in it, and asks every stranger whether they are any good with locks.
  4S:
    back-by-noon: Every morning {henchman} locks up {beast}. By noon it has always escaped to {nook}, where a patient hero could make friends with it.
  5S:
    stalled-work: Two of {crew} cannot start their next task until {henchman} approves the last one, and have been idle all day. They are on their tenth game of {game}, and would welcome any interruption.
  6S:
    brave-front: "{local} has kept up a cheerful front for days, but cannot do so much longer. The first hero to ask a kind question will get tears, and then a frank answer to any one question about {folk}."
  7S:
    last-helping: Two of {crew} have come to blows over their shares of {fare}, and their friends are taking sides. Both camps appeal to the heroes to say who started it.
  8S:
    same-free-hour: "{judge} has one free hour today, and {outsider} is already hurrying to {office} to claim it. The heroes can race to get there first, or offer to share the hour."
  9S:
    unread-reports: "{aide} once asked {local} for a daily report on supplies, and no one knows how to cancel the order. The reports lie unread at {office}, and would tell a curious hero who has taken what."
  10S:
    champion-wanted: "{local} lent a good knife to {outsider}, and has not found the courage to ask for it back. A hero who fetches it will have made a firm friend at {home}."
  JS:
    lost-messenger: "{aide} has been searching all day for {outsider}, to say that a meeting with {judge} is cancelled. The heroes could earn a favour by delivering the message."
  QS:
    inspection: "{boss} is expected at {store} at any moment, to make an inspection. {crew} have laid {gear} out in rows, and beg visitors to touch nothing."
  KS:
    stray-cat:
      text: A stray cat has moved in at {home}, and leaves a dead mouse among {underdog}'s belongings every night. {underdog} has not seen the cat, and takes the mice for a threat.
      tags: [rats, animal-harm]
  RJ:
    last-week: The longest-serving of {crew} has decided to give up the work after {deadline}, whatever happens. She is handing over her duties, and would lend her keys to any hero who lets her talk over old times.
  BJ:
    spreading-cough: A tickling cough is going round, harmless but impossible to hold in, and no one escapes it. One hero has just caught it, and will need a sip of water before any attempt to hide.
solution:
  AC:
    good-word: "{aide} is known to be fair, and could be persuaded to put in a good word for the heroes. Several of {crew} would then hesitate to act against them at {stage}."
  2C:
    three-bad-ideas: "{second} has three poor ideas for delaying {crew}: send a false message, hide their boots and make a long complaint. None would work alone, but all three together would make several of {crew} late in reaching {stage}."
  3C:
    rule-it-out: "{outsider} has heard that {crew} mean to search the heroes at {stage}, or shout them down, or split them up. An hour of asking around will show that only the last is true, so the heroes can take care to keep together."
  4C:
    keep-asking: "{henchman} is too tired to fend off questions for long. Heroes who keep asking beforehand will learn that {crew} have orders to surround {judge} at {stage}, and can arrange to get there first."
  5C:
    let-them-start: "{crew} have practised only one move: two block the way while a third grabs from behind. Heroes who hang back at {stage} and see it done once can dodge it the next time."
  6C:
    all-urgent: "{henchman} passes on orders to the rest of {crew}. If the heroes swamp {henchman} with urgent messages shortly before {deadline}, the orders will go out late and muddled."
  7C:
    unwatched-tools: "{crew} rely on {gear}, but leave them unwatched at mealtimes. Heroes who hide the lot shortly before {deadline} will face flustered, ill-equipped opponents at {stage}."
  8C:
    knife-and-line: "{local} has a stout knife and a grappling hook put by at {nook}, and will lend both. Heroes who fetch them beforehand will find one climb, repair or rescue at {stage} much easier."
  9C:
    find-a-voice: "{aide} is allowed to give orders in {judge}'s name, and could be talked into giving one for the heroes. A shout of \"Stop!\" at {stage} would make {crew} falter for a few seconds."
  10C:
    watch-the-glance: Anyone who studies {crew} for an hour will see that they take every cue from {henchman}. A hero who distracts {henchman} at {stage} will leave the rest slow to act.
  JC:
    plain-force: Two of {crew} take their breaks at {nook}, out of everyone's hearing. The heroes could overpower them there beforehand, and have two fewer to face at {stage}, but it would mean hurting the pair badly.
  QC:
    hired-thief: For a small fee, a light-fingered friend of {second} will pick {henchman}'s pocket beforehand. The pocket holds a plan of where each of {crew} is to stand at {stage}, which shows one corner left unwatched.
  KC:
    sudden-surrender: "{crew} are ready for the heroes to argue, sneak or fight. If one hero suddenly surrenders at {stage}, the other heroes can make their move in the confusion."
  AD:
    step-by-step: "{second} offers to talk the heroes through their plan for {stage}, step by step. If they spare an hour to agree who does what, lower the difficulty by 1 for the first thing that they try there."
  2D:
    stand-still: "{crew} expect the heroes to run from them. A hero who stands quite still at {stage}, and calls the nearest by name, will make them falter long enough for the other heroes to act."
  3D:
    work-all-night: "{crew} have a night of dull chores to finish before {deadline}, and too few hands. Heroes who share the work will make a friend, who will step in once to protect them at {stage}."
  4D:
    careful-notes: "{aide} has made careful notes on {crew}, and keeps them at {office}. Heroes who ask to read them will learn that the loudest is always the first to give up, and can get that one to back down at {stage}."
  5D:
    long-walk: "{outsider} thinks best while walking, and wants company. Heroes who keep up for two hours will be told that {crew} always fall silent just before they act. With that warning, no hero can be taken by surprise at {stage}."
  6D:
    help-is-coming: If warned beforehand, {aide} will keep an eye on the heroes at {stage}. The first hero to get into trouble need only hold out for a minute before help comes.
  7D:
    take-the-errand: Last-minute orders for {crew} are carried by a junior, who would gladly be spared the errand. A hero who takes it over can swap two names, and put the clumsiest nearest the heroes at {stage}.
  8D:
    private-signal: "{crew} signal \"stop and wait\" by tapping the wrist twice, as {outsider} has noticed and will gladly explain. A hero who gives the signal at {stage} will halt {crew} for a few seconds, but only once."
  9D:
    steadying-blessing: "{local} will say an old blessing over any hero who asks: \"Sure foot, stout heart, safe home.\" Recalling the words will steady that hero through one bad moment at {stage}."
  10D:
    one-goes-alone: "{crew} have been told to watch for the heroes as a group. If the rest draw attention at {stage}, one hero can act alone for a minute without being noticed."
  JD:
    willing-pupil: "{local} wants to help, and could be taught in an evening to act as lookout at {stage}. That would leave a hero free for harder work."
  QD:
    useful-din: "{beast} makes a din when stirred up, and no one has thought of putting that to use. Coaxed along to {stage}, it will distract {crew} at a moment of the heroes' choosing."
  KD:
    true-guide: Three of {crew} separately offer to warn the heroes of danger at {stage}. Two ask to be paid, and are lying. The third asks for nothing, and will keep her word.
  AH:
    join-forces: "{outsider} will join forces with the heroes, in return for the whole story afterwards. That gives them one more pair of hands at {stage}, and an ally whom {crew} do not suspect."
  2H:
    wear-them-out: "{crew} turn out whenever {alarm} is sounded. Four false alarms during the previous night would bring them to {stage} yawning, and slow to react."
  3H:
    two-doubters: Everyone takes it for granted that {crew} are all of one mind. Heroes who sound them out beforehand will find two who have doubts, and can be talked into staying away from {stage}.
  4H:
    change-of-plan: If the heroes spread word beforehand that they will be at {nook}, several of {crew} will wait there instead of going to {stage}. The lie holds so long as every hero tells it alike.
  5H:
    play-the-fool: A hero who is willing to look a fool can bungle a simple job in front of {crew} beforehand. At {stage} they will ignore that hero until it is too late.
  6H:
    sleight-of-hand: "{local} knows a conjuring trick that makes a small object seem to change hands, and can teach it in an evening. Used at {stage}, the trick will send {crew} after the wrong hero."
  7H:
    straight-dash: "{crew} expect the heroes to talk before they act. Heroes who go straight into action at {stage}, without a word, will have several seconds' start."
  8H:
    rehearsal: If the heroes rehearse at {nook}, {second} will play the part of {crew} and try to catch them. After an evening's practice, each hero can dodge one real attempt to stop them at {stage}.
  9H:
    stake-it-all: "{henchman} is in the mood for a wager, and will honour it. If the heroes stake their dearest possession on a game of {game} beforehand, and win, {henchman} will give them a minute's start at {stage}."
  10H:
    one-good-laugh: "{henchman} has had a miserable week. If a hero can raise one honest laugh beforehand, {henchman} will be grateful enough to look the other way once at {stage}."
  JH:
    one-of-them: "{crew} will be too busy at {stage} to look at faces. There are spare {garb} at {store}, and a confident hero could pass in disguise for about a minute."
  QH:
    there-already: "{crew} will go over their plans at {nook}, shortly before {deadline}. Heroes who hide there first will hear that the signal to act at {stage} is two claps, and can spoil the timing by clapping early."
  KH:
    toothache-cure: One of {crew} has a raging toothache, and {local} knows a remedy. If the heroes mix it exactly as directed, the grateful patient will do them one good turn at {stage}.
  AS:
    leaving-for-good: One of {crew} longs to give up the work, and has had no one to tell. If the heroes hear her out beforehand, she will change sides at {stage}.
  2S:
    sleeping-draught: "{second} can get a mild sleeping draught. A few drops in whatever {crew} drink beforehand would leave them heavy-eyed and slow at {stage}."
  3S:
    hoard-revealed: "{henchman} keeps a private hoard of {fare} at {nook}, while the rest of {crew} go short. Shown the hoard beforehand, they will be too angry to back {henchman} up at {stage}."
  4S:
    vigil: "{crew} will be getting ready at {store} on the night before {deadline}. Heroes who sit up to watch will notice that the strongest has a bad knee, and will know whom to run past at {stage}."
  5S:
    quiet-word: "{judge} is easier to talk to away from {office}. If the heroes have a quiet word at {nook} beforehand, {judge} will heed one sudden warning from them at {stage}."
  6S:
    let-them-flag: "{crew} will be on the alert hours too early, and cannot keep it up. Heroes who stay out of sight until the last moment will face tired and careless opponents at {stage}."
  7S:
    feigned-retreat: If one hero makes a show of fleeing at {stage}, the quickest of {crew} will give chase. That hero risks being caught, but the rest will have fewer opponents to deal with.
  8S:
    easy-jobs: Half of {crew} believe that {boss} gives the other half all the easy jobs. Reminded of that beforehand, they will still be resentful at {stage}, and slow to help each other.
  9S:
    false-prowler: "{second} can rig a loose weight to knock and scrape like a prowler at {store}. If it is set going beforehand, two of {crew} will stay behind to search, and be late in reaching {stage}."
  10S:
    show-of-strength: "{crew} have no wish to get hurt. If the strongest hero shows off a little in front of them beforehand, they will think twice about tackling that hero at {stage}."
  JS:
    pieced-map: "{outsider} has made many sketches at {stage}, and will share them. Heroes who spend an hour piecing them into a map will always know the quickest way to reach each other there."
  QS:
    last-clause: "{aide} knows of a half-forgotten rule: {crew} may not hinder anyone who is on an errand for {judge}. Quoting it at {stage} will make them hesitate."
  KS:
    feed-them: "{crew} have been too busy to eat properly. If the heroes bring them {fare} beforehand, and share the meal, several of {crew} will be too grateful to interfere at {stage}."
  RJ:
    unfinished-message: "{aide} began a message vouching for the heroes, and was called away. If they get it finished and delivered beforehand, {judge} will grant them one small request at {stage} without asking why."
  BJ:
    seen-it-elsewhere: "{outsider} has seen disputes turn ugly elsewhere, and will keep watch at {stage} if asked. One shouted warning will then come just in time to save a hero from harm."
