history:
  AC:
    closed-case:
      text: "{underdog} once made a small complaint against {boss}, and it was dropped unheard. Each still wants an apology."
      label: accuser
  2C:
    shared-marvel:
      text: Years ago, {boss} and {underdog} both saw something that neither could explain. {underdog} told people and was laughed at, while {boss} denied seeing anything.
      label: haunted
  3C:
    no-past:
      text: Before this quarrel, {boss} and {underdog} had never had a cross word. Each keeps hunting for some old grudge that would explain so much bitterness.
      label: strangers
  4C:
    in-the-dark:
      text: "{boss} and {underdog} were once trapped together for two days in the dark. Each knows what the other sounds like when frightened."
      label: trapped
      tags: [confinement]
  5C:
    lost-peacemaker:
      text: For years an old friend of both kept the peace between {boss} and {underdog}. The friend has moved away, and neither knows how to talk without a go-between.
      label: unchecked
  6C:
    riot-night:
      text: On the night of a riot, {underdog} dragged a stranger out from under the crowd. It was {boss}, who still hates having been seen so frightened.
      label: riot
  7C:
    left-behind:
      text: "{boss} and {underdog} once took up the same pastime together. {boss} soon found better company, and began pretending not to know {underdog}."
      label: outgrown
  8C:
    years-of-work:
      text: "{underdog} once spent months on a piece of work for which {boss} got the praise. The speech of thanks left out only one person."
      label: uncredited
  9C:
    figureheads:
      text: "{boss} and {underdog} once had a small disagreement, and their supporters made a cause of it. Twice they have nearly shaken hands, and been pulled apart by friends."
      label: figureheads
  10C:
    shared-watch:
      text: "{boss} and {underdog} once sat up together through a long night's emergency. They told each other far too much, and have been awkward ever since."
      label: watchmates
  JC:
    wrecked:
      text: "{boss} once borrowed the only fine thing that {underdog} owned, and brought it back in pieces. The money sent to pay for it has never been touched."
      label: wreck
  QC:
    house-guest:
      text: "{boss} was once stranded with nothing, and was put up for a week by {underdog}. {underdog} still mentions it, usually in company."
      label: guest
  KC:
    foretold:
      text: Someone who knew both once said that either {boss} or {underdog} would be the ruin of the other. They laughed at the time, and both remember it.
      label: foretold
  AD:
    winning-pair:
      text: "{boss} and {underdog} were once drawn as partners in a contest, and won it. Each still has half of the ribbon."
      label: teammates
  2D:
    one-moment:
      text: "{boss} and {underdog} once stood side by side and watched an accident that either could have stopped. Neither can look at the other without seeing it again."
      label: guilt
  3D:
    old-foreman:
      text: "{underdog} once worked day and night to get {boss} out of a difficulty, on the promise of a reward. The reward turned out to be a handshake."
      label: overworked
  4D:
    ancient-feud:
      text: The families of {boss} and {underdog} fell out before either was born. Each was brought up on a different story of why.
      label: feud
  5D:
    stranded:
      text: "{boss} and {underdog} were once stranded far from help, with food enough for one. Both came back, and each claims to have gone without."
      label: stranded
  6D:
    golden-year:
      text: For one happy season, long ago, {boss} and {underdog} were close friends. Each thinks that the other dropped the friendship first.
      label: friends
  7D:
    long-journey:
      text: "{boss} and {underdog} once travelled together. When {underdog} fell ill far from home, {boss} left some money by the bed and went on alone."
      label: abandoned
  8D:
    same-prophet:
      text: "{boss} and {underdog} were once taken in by the same charming fraud. {boss} saw through it first, and left without warning anyone."
      label: believers
  9D:
    sworn-oath:
      text: "{boss} and {underdog} once swore never to raise a hand against each other. {boss} keeps the oath by leaving the rough work to {crew}."
      label: oath
  10D:
    only-visitor:
      text: When {boss} was once laid up for months, {underdog} was the only one who visited. {boss} recovered, and has never been able to mention it.
      label: visitor
  JD:
    same-teacher:
      text: "{boss} and {underdog} once had lessons from the same teacher, who always held up {underdog} as the better pupil. {boss} can still quote the remarks."
      label: pupils
  QD:
    joint-invention:
      text: "{boss} and {underdog} once built a clever device together, and fell out over whose name went first. Each kept a part, so it has never worked since."
      label: inventors
  KD:
    faded-star:
      text: "{underdog} was once the toast of a great occasion, and took {boss} for the person who held the coats. Both remember how small the tip was."
      label: eclipsed
  AH:
    carried-letters:
      text: "{underdog} once carried the letters in a forbidden courtship of {boss}'s, and one went astray. The match was broken off, and {boss} has never believed that it was an accident."
      label: confidant
      tags: [romance]
  2H:
    failed-venture:
      text: "{boss} and {underdog} once put money into the same venture. {boss} got out a week before it collapsed, and did not pass on the warning."
      label: partners
  3H:
    private-riddle:
      text: "{boss} and {underdog} once made a wager whose terms neither will reveal. Each claims to have won, and is still waiting to be paid."
      label: unexplained
  4H:
    bedtime-story:
      text: "{folk} love to tell how {underdog} once outwitted {boss} three times in one day. It was only once, and by accident, but {boss} has heard the story."
      label: legend
  5H:
    the-pie:
      text: "{boss} and {underdog} first fell out years ago, over who had been sitting in a certain seat. Both would be mortified to have that known."
      label: ridiculous
  6H:
    false-rescue:
      text: "{boss} was once praised for saving {underdog}'s life in an accident. It was the other way round, but {underdog} was too dazed to say so at the time."
      label: rescuer
  7H:
    friends-death:
      text: A friend of {underdog} died years ago on an errand for {boss}. {boss} sends condolences on each anniversary, and they are always sent back.
      label: blood
      tags: [bereavement]
  8H:
    acted-on-it:
      text: "{boss} was once warned that {underdog} would be trouble some day. The small snubs that followed have made an enemy where there was none."
      label: prophecy
  9H:
    drawn-lots:
      text: "{boss} and {underdog} once drew lots for a rare opportunity, and {boss} won and has prospered ever since. {underdog} drew first, and still broods on it."
      label: luck
  10H:
    clerical-error:
      text: Through a clerk's error, {boss} and {underdog} once got each other's letters for a month. Both read them, and both deny it.
      label: muddled
  JH:
    staged-handshake:
      text: "{boss} and {underdog} once shook hands in public to end an earlier dispute. It was done for show, and nothing was ever forgiven."
      label: pretence
  QH:
    closed-meeting:
      text: "{boss} once came to {underdog} in private to beg a favour, and was refused. The few who know of it change the subject."
      label: silence
  KH:
    last-dose:
      text: In a time of sickness, {boss} outbid {underdog} for the last of the medicine. The friend for whom {underdog} wanted it lived, but has never walked well since.
      label: medicine
      tags: [disease]
  AS:
    first-day:
      text: When the two first met, {underdog} took a liking to {boss}, and told everyone so. {underdog} now winces to remember it.
      label: welcomed
  2S:
    spoiled-charity:
      text: "{boss} and {underdog} once ran a collection for people in trouble. They fell out over who deserved it, and {underdog} resigned by throwing the box."
      label: soured
  3S:
    finders:
      text: "{boss} and {underdog} once found something valuable together, which {underdog} saw first and {boss} picked up. They have never agreed on whose it is."
      label: finders
  4S:
    arranged-life:
      text: "{boss} once quietly arranged a piece of good fortune for {underdog}. {underdog} found out only when asked to be grateful."
      label: patron
  5S:
    one-who-stayed:
      text: When a friend of both fell ill, {boss} sent money and {underdog} stayed to do the nursing. Each thinks that the other had the easy part.
      label: returned
  6S:
    tangled-favours:
      text: "{boss} and {underdog} have traded so many loans, slights and favours that nobody can say who is ahead. Each keeps a list, and the lists have nothing in common."
      label: entangled
  7S:
    old-campaign:
      text: "{boss} and {underdog} were once on the same side in a bitter fight, where one gave an order and the other carried it out. Only {boss} likes to talk about it."
      label: comrades
  8S:
    lost-contest:
      text: "{underdog} once beat {boss} in a friendly contest, easily, and has almost forgotten it. {boss} remembers every moment."
      label: rivals
  9S:
    former-protege:
      text: "{boss} was once a mentor to {underdog}, and gave advice on everything from friends to boots. {boss} still expects that advice to be taken."
      label: protege
  10S:
    great-day:
      text: "{boss} and {underdog} once worked side by side through a disaster, and saved many lives. Each tells the story with the other as the helper."
      label: veterans
  JS:
    expedition:
      text: "{boss} and {underdog} were once on a journey that turned back a day short of its goal. {underdog} cast the deciding vote, and {boss} has never forgiven it."
      label: survivors
  QS:
    plan-and-chance:
      text: "{boss} once spent a year angling for an honour, which went to {underdog} for happening to stand nearby. {boss} refuses to believe that it was not planned."
      label: thwarted
  KS:
    slain-mentor:
      text: A friend of both {boss} and {underdog} was murdered long ago, on a night when each thought that the other was keeping watch. They stood apart at the funeral.
      label: mourners
      tags: [murder, bereavement]
  RJ:
    great-upheaval:
      text: "{boss} and {underdog} once fled the same disaster, sharing one blanket. Each saw the other's worst hour, and neither has ever spoken of it."
      label: uprooted
  BJ:
    same-dream:
      text: By sheer chance, {boss} and {underdog} have been present at every bad day of each other's lives. Each has come to dread the sight of the other.
      label: uncanny
situation:
  AC:
    taking-sides: Everyone has become an expert on the rules, and argues at meals about what {judge} ought to do. Old friends have stopped sitting together.
  2C:
    replacements: Friends of {crew} have begun turning up at {home} to look over the belongings there. They talk as though {folk} had already gone.
  3C:
    charming-cheat: A charming swindler is selling {folk} a good word with {judge}, whom the swindler has never met. Business is brisk.
  4C:
    tit-for-tat: Each day brings a small revenge between {crew} and {folk}, a little worse than the last. Nobody ordered any of it, and it began with a spilled drink.
  5C:
    digging-in: "{folk} have begun barricading every approach to {home}. Even the frailest have been given a place to guard."
  6C:
    had-enough: "{folk} have stopped standing aside when {crew} go by. It is a small thing, and everyone is frightened by how good it feels."
  7C:
    brittle-manners: "{crew} and {folk} are being terribly polite to each other. When someone drops a tray, everyone reaches for something heavy."
  8C:
    corners-cut: "{folk} are too worried to keep their minds on their work, and there is a new bandage every day. The next slip could kill somebody."
  9C:
    nobodys-job: Whoever should be doing repairs at {home} has stopped until the matter is settled. Things that break are left where they fall.
  10C:
    rounds: "{crew} stroll past {home} every hour, in pairs. {folk} have learned to stop talking without being told."
  JC:
    shared-hardship: The quarrel has left {crew} as tired and short-tempered as {folk}. Each side blames the other for dragging it out.
  QC:
    unwanted-guests: "{crew} keep dropping in at {home} at mealtimes, and {folk} dare not refuse them. The portions are getting smaller and the smiles wider."
  KC:
    strange-times: The strain is making people odd. Some of {folk} laugh at nothing, and one has not spoken for three days.
  AD:
    third-bidder: Dealers have got wind of the trouble, and hang about asking {folk} what their things might fetch. They are the only people whom both sides dislike.
  2D:
    old-scores: The quarrel has woken every older one. People at {home} are demanding the return of pans lent twenty years ago.
  3D:
    double-shifts: "{folk} toil all day, and sit up all night arguing about what to do. People fall asleep over their food, and are left there."
  4D:
    new-rules: To keep the peace, {folk} have been told not to gather in groups of more than four, except at {home}. {crew} do the counting.
  5D:
    unseen-callers: Someone prowls round {home} after the lights are out, and is never seen. {folk} have taken to going everywhere in pairs.
  6D:
    last-good-days: "{folk} are using up the small treats that they had been saving, and being very gentle with each other. Nobody mentions how few days are left before {deadline}."
  7D:
    no-brakes: Each side fires off a reply before it has heard the other out. Messengers between {den} and {home} now pass each other at a run.
  8D:
    secret-club: Some of {folk} have formed a secret society, with a special cough. Those left out assume the worst, and have formed another.
  9D:
    signs-of-favour: Every small thing goes right for {boss} lately, and people have begun to call it fate. Some of {folk} have quietly stopped hoping.
  10D:
    given-up: Nobody calls at {home} any more, and old friends are always just going out. {folk} are spoken of in the past tense, sometimes to their faces.
  JD:
    marked: Someone sent by {judge} follows the quarrel about, noting how everyone behaves. Enemies hold doors for each other, through gritted teeth.
  QD:
    steady-work: "{folk} keep their hands busy, and work more carefully than ever. They have begun a year's worth of repairs at {home}, to show that they mean to stay."
  KD:
    new-boots: One of {folk} has new boots, and cannot say how they were paid for. Now everyone looks at everyone else's feet.
  AH:
    stay-or-go: Word has gone round that any of {folk} who disowns the rest will be looked after. People argue about it in whispers all night.
  2H:
    seen-it-before: The oldest of {folk} saw a quarrel like this once before, and keeps saying what will happen next. So far she has been right every time.
  3H:
    waiting-to-know: Nobody will lend, promise or plan anything until {judge} has decided. "Any news?" has replaced "Good morning."
  4H:
    growing-rumour: The story that {lie} gains a new detail with every telling. Several people now remember things that they were not there to see.
  5H:
    running-prank: Somebody keeps chalking the same rude picture wherever {crew} will see it. They have stopped finding it funny, and the pictures are getting bigger.
  6H:
    bogey: Everything that goes missing at {home} is blamed on a prowler whom nobody has seen. It saves {folk} from accusing each other.
  7H:
    counting-meals: "{folk} have pooled their food, and weigh it out each morning in front of everyone. Few can think further ahead than supper."
  8H:
    strange-instruments: Strangers sent by {boss} go about measuring things at {home}, and will not say why. {folk} have a new theory every day.
  9H:
    freak-mishap: An accident has wrecked the kitchen that {crew} use, so they now eat in the same place as {folk}. Nobody speaks in the queue.
  10H:
    garbled-order: A garbled order has {crew} asking everywhere for a ringleader who does not exist. {folk} keep reporting helpful sightings.
  JH:
    false-names: "{folk} have all taken to giving the same false name when {crew} ask who did something. This imaginary person is now wanted for forty separate offences."
  QH:
    hidden-valuables: "{folk} have hidden everything that they value, in case things go badly. One can hardly sit down at {home} without something clinking."
  KH:
    no-doctor:
      text: The only doctor has stopped calling at {home}, for fear of seeming to take sides. An old man's cough is getting worse, and everyone lies awake listening to it.
      tags: [disease]
  AS:
    one-push: "{crew} and {folk} stand about in separate groups, each waiting for the other to start a fight. Everyone else has started keeping out of the way."
  2S:
    stuck-in-debt: The trouble has eaten up what money {folk} had. They pass the same small sum round among themselves, to whoever is being pressed hardest.
  3S:
    awaiting-reply: "{folk} have sent for help to someone important, a long way off. Every day one of them tidies up and goes to watch for the answer."
  4S:
    put-back: Every day {crew} put up notices saying that {lie}. Every night somebody takes them down.
  5S:
    idle-hands: There is nothing to do until {deadline} but wait. {folk} have mended everything that they own, and some are mending it all again.
  6S:
    days-left: On a wall that everyone passes, someone is chalking up the days left before {deadline}. Tempers shorten each time the number drops.
  7S:
    daily-brawls: "{crew} and {folk} come to blows most evenings, wherever they happen to meet. Anyone standing between them is hit by both."
  8S:
    rival-petitions: Both sides are collecting names to show to {judge}, and nobody can finish a meal without being asked. Many have signed twice, for the sake of peace.
  9S:
    runs-itself: "{crew} bring {folk} the same warning at the same hour every day. Both sides now know it by heart, and it has not grown less frightening."
  10S:
    empty-chair: "{folk} tell each other that somebody will surely come and put things right. They look hopefully at every stranger."
  JS:
    no-way-through: Everyone agrees that {folk} should appeal to someone above {judge}, but nobody knows who that would be. Each person whom they ask sends them kindly to the next.
  QS:
    inspection: "{crew} are listing everything at {home}, down to the spoons. Any difference from yesterday's list has to be explained."
  KS:
    dead-pets:
      text: Someone has been killing the pets of those who speak up for {folk}, one every few nights. People now carry their animals everywhere, and say less.
      tags: [animal-harm]
  RJ:
    already-changing: Whoever wins, life will not be the same, and {folk} know it. They have begun telling each other stories about how things used to be.
  BJ:
    long-reach: Everyone to whom {folk} turn for help proves to owe {boss} a favour. They have started lowering their voices even when alone.
solution:
  AC:
    trusted-umpire: Both {crew} and {folk} trust one retired nurse, who has patched up half of them. If she is brought to {stage}, {crew} will be ashamed to use force in front of her.
  2C:
    three-bad-plans: "{folk} have three bad plans: a fake illness, a false alarm and a staged quarrel. Tried together at {stage}, the three would keep all of {crew} busy."
  3C:
    rule-it-out: "{crew} can have prepared for only a few of the things that the heroes might do at {stage}. An hour of listing and ruling out will show the one that they have missed."
  4C:
    keep-asking: The leader of {crew} has been up for three nights, and is close to cracking. Asked often enough what the plan is at {stage}, that leader will shout it out.
  5C:
    let-them-start: "{crew} are spoiling for a fight at {stage}. If the heroes take the first blow without answering it, {judge} will order {crew} to stand back."
  6C:
    bring-everyone: "{crew} can handle a handful of people at {stage}, but no more. If {folk} all press forward together, the heroes can move about as they please."
  7C:
    weak-link: All of {boss}'s orders reach {crew} through one overworked runner. Waylay the runner at {stage}, and they will stand about waiting to be told.
  8C:
    right-tool: Orders will be hard to hear at {stage}, and one of {folk} has a loudhailer. With that, the heroes can direct their friends and drown out {boss}.
  9C:
    make-them-lead: "{folk} would follow {second} anywhere, if {second} would only give an order. A good talking-to beforehand gets the heroes a disciplined escort at {stage}."
  10C:
    watch-the-signal: Anyone who sits and watches {boss} for an hour will see that {crew} take their cue from a tug of the ear. At {stage}, the heroes can be moving before they do.
  JC:
    plain-force: "{crew} gather in one spot before going to {stage}, with their guard down. A hard, unprovoked attack would keep most of them away, though people would be badly hurt."
  QC:
    hire-crooks: Some local thieves would gladly empty the pockets of {crew} at {stage}, weapons and all. They ask only that the heroes look away from whatever else they take.
  KC:
    unpredictable: "{boss} has prepared for every sensible move. If the heroes seem to change sides just before they reach {stage}, {crew} will relax and let them come near."
  AD:
    one-step: "{judge} would refuse a large request, but will grant small ones. Three small favours, asked beforehand, can put the heroes just where they need to be at {stage}."
  2D:
    stand-still: "{crew} are used to people running away, and have no idea what to do when someone does not. One hero who stands quite still at {stage} will bring them to an embarrassed halt."
  3D:
    every-household: There is just time to speak to every one of {folk} before {deadline}, if nobody sleeps. Each who is asked in person will take a risk for the heroes at {stage}.
  4D:
    precedent: "{judge} has an account of an old disturbance at {stage}. Heroes who ask to read it learn of a side way in, which {crew} have left unwatched."
  5D:
    walk-with-judge: "{judge} takes a long walk alone before any big decision. Heroes who can keep up will have an hour to explain things, with {boss} out of earshot."
  6D:
    hold-on: "{crew} will have been on their feet all night by {deadline}. If the heroes can spin things out at {stage}, {crew} will tire and drift away."
  7D:
    take-the-chair: The arrangements at {stage} have been left to one flustered helper, who would love a hand. A hero who offers it decides where everyone stands, {crew} included.
  8D:
    forbidden-book: A disgraced clerk keeps a book of everything shameful that {crew} have done, and will lend it. The right page, read quietly at {stage}, will make any of them step aside.
  9D:
    holy-escort: Even {crew} will not lay hands on one old chaplain, whom nobody has thought to ask for help. Anyone or anything in the chaplain's care is safe at {stage}.
  10D:
    one-goes-ahead: "{crew} have been told to watch for a group. If the rest make a noisy arrival at {stage}, one hero alone can go anywhere unnoticed."
  JD:
    teach-them: "{crew} can stop a few visitors, but not everybody. If the heroes spend an evening teaching {folk} their plan, anyone can take over for a hero who is stopped at {stage}."
  QD:
    new-use: "{folk} have an old way of passing signals while they work, which {crew} have long stopped noticing. Used at {stage}, it would warn the heroes of every move against them."
  KD:
    true-guide: Three people offer to tell the heroes what {crew} plan at {stage}, and two are in {boss}'s pay. Only the honest one asks for no fee.
  AH:
    rival-ally: "{boss} has a wealthy rival, who needs only to be asked. The rival will bring enough hands to {stage} to match {crew}, and will want a favour afterwards."
  2H:
    wear-them-out: "{crew} must turn out for every alarm. A night of false ones would bring them to {stage} too tired to run or fight."
  3H:
    who-saw-it: "{crew} have never been asked how they know that {lie}. Put to them before they reach {stage}, the question leaves several too unsure to act."
  4H:
    bigger-lie: If {crew} hear that {boss} means to blame everything on them, they will hang back at {stage}. The heroes need only make it up and stick to it.
  5H:
    made-ridiculous: "{boss} is relying on looking calm and in command at {stage}. A hero willing to play the fool could provoke a loss of temper, and a costly mistake."
  6H:
    conjuring: "{crew} are jumpy, and one of {folk} knows some conjuring. A well-timed flash and bang at {stage} would send half of them running."
  7H:
    straight-dash: "{boss} expects the heroes to be cautious, and {crew} will be slow to take their places at {stage}. A flat-out dash in the first moment would catch them all unready."
  8H:
    rehearsal: "{second} can guess every trick that {crew} are likely to try. Heroes who rehearse against each one cannot be taken by surprise at {stage}."
  9H:
    stake-it-all: The leader of {crew} cannot refuse a wager. If the heroes stake all that they own on one throw, they can win five minutes with no interference at {stage}.
  10H:
    make-judge-laugh: "{judge} has not laughed since the quarrel began, and badly needs to. Whoever manages it beforehand will be allowed a great deal of latitude at {stage}."
  JH:
    sealed-packet: "{boss} does not know how much the heroes have found. A bundle of rags, closely guarded at {stage}, will draw all of {crew} after the wrong thing."
  QH:
    there-already: Nobody is watching at {stage} the night before. Heroes who hide nearby can hear {crew} being given their orders, and step out wherever they are least wanted.
  KH:
    headache-cure: Half of {crew} have a feverish cold, and {folk} know a remedy. Those who are given it beforehand will look the other way once at {stage}.
  AS:
    crossing-over: One of the most senior of {crew} wants to leave for good, and lacks only the means. Given those, she will change sides at {stage} at the moment that the heroes choose.
  2S:
    doctored-pot: "{crew} all drink from one pot before a big job. A sleeping draught in it would leave them yawning and slow at {stage}."
  3S:
    show-everyone: "{boss} is counting on stopping the heroes before anyone learns what they know. If they hand round copies of their notes at {stage}, {crew} can never collect them all."
  4S:
    vigil: Someone who keeps watch at {stage} all night will see {crew} come and hide their weapons. These can then be moved, or shown to {judge}.
  5S:
    fetch-a-stranger: Someone who once trusted {boss}, and lost everything by it, is not far away. Fetched to {stage}, that person need only be seen to put {boss} off stride.
  6S:
    let-boss-talk: "{boss} has given different orders to different members of {crew}. If the heroes hold back for the first minute at {stage}, {crew} will get in each other's way."
  7S:
    feigned-retreat: If the heroes seem to flee from {stage}, {crew} will give chase. Doubling back by a route scouted beforehand would leave {boss} without them for several minutes.
  8S:
    old-grudges: The old hands among {crew} do not know that the new ones are paid more. Mention it at {stage}, and they will be too busy with each other to obey {boss}.
  9S:
    timed-racket: A tinkerer among {folk} can rig a device to make a tremendous racket at a set time. Hidden well away from {stage}, it will draw off half of {crew}.
  10S:
    show-of-strength: "{crew} are paid too little to get hurt. One startling feat of strength at {stage}, with {folk} lined up behind it, will make them find reasons to stand back."
  JS:
    plan-the-ground: An hour spent pacing and mapping at {stage} shows a route that {crew} have left uncovered. It comes out right behind {boss}.
  QS:
    small-print: The terms on which {crew} serve say that {judge} may overrule {boss}, though nobody has read that far. Told of the clause, {judge} could halt them with a word at {stage}.
  KS:
    feed-them: Nobody has thought to feed {crew} today. If {folk} share a meal with them near {stage}, few will have the heart for violence afterwards.
  RJ:
    unfinished-petition: "{folk} once began a petition to {judge}, and gave up five names short. Finished and handed in, it wins the heroes a free hand at {stage}."
  BJ:
    outsider: A distinguished visitor is nearby, whose good opinion {boss} badly wants. With that guest brought to {stage}, {boss} dares not be seen giving {crew} a rough order.
