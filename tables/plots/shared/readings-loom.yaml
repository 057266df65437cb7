fray-reach:
  AC:
    state-your-business: An official stops the heroes short of {place}, and demands to know by what right they are going there. Quoting a rule, real or well invented, will get them past.
  2C:
    bound-for-capture: "{crew} are closing in on the way to {place}, and somebody is bound to be caught. The heroes can choose which of them stays behind, and what story that hero tells."
  3C:
    caretaker: One of {folk} sees the heroes set out for {place}, and has been promised money for reporting them. She feels bad about it, and would give in to being asked nicely.
  4C:
    rising-water:
      text: A spill of water is spreading across the way to {place}, and making the footing worse by the moment. The heroes can rush it now, or lose time in going round.
      tags: [drowning]
  5C:
    hold-the-gap: Some of {crew} are coming up behind the heroes as they near {place}. One or two could hold them at a narrow spot while the rest do the job.
  6C:
    false-alarm: Someone shouts a false alarm as the heroes near {place}, and frightened people come running the other way. The heroes can link arms and push through, or calm them.
  7C:
    spy-first: One of {crew} is hidden somewhere near {place}, ready to signal at the sight of strangers. A hero who scouts ahead could spot the watcher, and wave the others round.
  8C:
    heavy-heap: A heavy load has been dropped across the way to {place}. It will shift if everyone heaves together, or if someone finds a lever.
  9C:
    regulars: Some locals take offence at strangers heading for {place}, and crowd round them. They will make way for anyone who can name a friend here, or take their teasing well.
  10C:
    collapse: On the way to {place}, the heroes find someone pinned under a fallen load and calling for help. They must lift the load fast, or leave one hero behind to help.
  JC:
    coming-apart: A rusted grating gives way under the leading hero, on the way to {place}. Someone must make a grab, and the rest must find a way across the gap.
  QC:
    watchmans-bottle: A friendly drunk latches on to the heroes on their way to {place}, singing at full volume. One shared drink, or a made-up errand, would get rid of him.
  KC:
    turned-around: A dizzy spell strikes one hero near {place}, and will not pass. The others must guide that hero by hand or voice, or do the job short-handed.
  AD:
    fetch-the-tool: Nearing {place}, the heroes find that a piece of kit they need has been dropped some way back. One can sprint for it, or they can make do with something worse.
  2D:
    sign-the-book: One of {crew} is taking the names of all who go towards {place}. The heroes will soon be past, if they have false names ready and keep straight faces.
  3D:
    work-gang: A repair gang has blocked the way to {place}, and is stuck on one tricky job. A skilled hero could finish it in a minute, and be waved through.
  4D:
    old-plans: The heroes' notes on where {crew} keep watch near {place} are a day old, and two lookouts have moved. Someone must work out the new pattern as they go.
  5D:
    long-way-round: "{crew} have closed the short way to {place}. The long way will do only if the heroes keep a punishing pace, or drop their heavy gear."
  6D:
    one-goes-alone: The last stretch of the way to {place} is so awkward that only the nimblest hero can manage it unaided. That one must go ahead alone, and help the others from there.
  7D:
    race-the-runner: A lookout spots the heroes near {place}, and races off to warn {crew}. Someone fast could head the runner off while the rest carry on.
  8D:
    honest-guard: A well-meaning stranger blocks the way to {place}, sure that the heroes are up to no good. She cannot be bribed, but will stand aside for one honest reason.
  9D:
    tagalongs: One of {folk}, keen and clumsy, has followed the heroes to {place}. The helper must be kept safe, or given a job that is well out of the way.
  10D:
    sleeping-dozen: Several of {crew} who know the heroes by sight are resting beside the way to {place}. The heroes can slip by softly, or rush it and be followed.
  JD:
    test-questions: One of {crew} challenges the heroes near {place}, with a question that only someone on proper business could answer. Expert knowledge will serve, and so will confident jargon.
  QD:
    build-a-way: A gap too wide to jump cuts the way to {place}. There are poles and cord lying by, for anyone who can rig something quickly.
  KD:
    hearts-desire: On the way to {place}, one hero spots something long wanted, lying just out of reach. Stopping for it would leave the others to do the job short-handed.
  AH:
    prove-you-care: One of {folk} can get the heroes to {place} by a better way, but has been let down by strangers before. A hero must hand over something dear as a pledge.
  2H:
    long-search: The only unwatched way in at {place} is a long crawl, with heavy junk to shift. The heroes must take the lead in turns, or the strongest will be spent before the end.
  3H:
    stopped-and-asked: Two of {crew} stop the heroes short of {place}, and fire questions at each in turn. The heroes will be let by at once if their answers match.
  4H:
    local-legend: One of {folk}, who came along to carry gear, halts short of {place} because of an old story about bad luck. The heroes must talk the helper round, or carry it all themselves.
  5H:
    laundry-caper: "{crew} have the heroes' description, and are looking out for them near {place}. A bundle of other people's laundry is to hand, for a quick change on the move."
  6H:
    guard-beast: A guard animal that nobody has ever outrun is loose near {place}. It always goes for whoever moves first, and could be decoyed with a thrown coat.
  7H:
    trackers: Some of {crew} are on the heroes' trail, and will catch up with them at {place}. A false trail, laid now, would buy enough time.
  8H:
    trap-maker: Someone clever has strung alarm wires along the way to {place}. The first is meant to be seen, and the second lies just where a person would step over it.
  9H:
    play-for-it: There are two ways to {place}, and {crew} are watching one. The heroes can guess, or send a decoy along one way to see who stirs.
  10H:
    heckler: A loafer trails the heroes towards {place}, shouting insults loudly enough to bring {crew}. One really good retort would shut him up.
  JH:
    masked-party: Near {place}, one of {crew} mistakes the heroes for friends, and falls in beside them. They must keep up the act until they can shake off their new companion.
  QH:
    sweep: A party of {crew} passes close by just as the heroes are busiest at {place}. Everyone must get out of sight at once, wherever they happen to be.
  KH:
    injured-guard: One of {crew} lies hurt on the way to {place}, and is about to shout for help. Quick, gentle doctoring would buy both silence and directions.
  AS:
    boundary-keeper: An old warden has roped off the way to {place} as unsafe. The heroes can promise to go at their own risk, or duck under and be chased.
  2S:
    sludge: Oil has been spilled on the way to {place}, and coats the heroes' hands and boots. They can stop to scrub it off, or risk slipping at the worst moment.
  3S:
    new-lock: A chained barrier has been put across the way to {place}. The lock is good, but the hinges were fitted in a hurry.
  4S:
    sudden-blast:
      text: A stray spark starts a fire just as the heroes near {place}. They can dash past and leave it to spread, or spare someone to smother it.
      tags: [fire]
  5S:
    hard-way-in: The going is so rough near {place} that the slowest hero starts to fall behind. The others can share that hero's load, or rope themselves together.
  6S:
    on-the-beat: A patrol of {crew} keeps passing within sight of {place}, at regular intervals. The heroes can stay unseen if someone keeps count and they all move on cue.
  7S:
    pitched-brawl: As the heroes set out for {place}, a brawl between {crew} and {folk} breaks out across their path. They can barge through the middle, or lose time in skirting the edge.
  8S:
    other-searcher: An opportunist is making for {place} on the same errand, hoping for a reward from {boss}. The heroes can outpace her, or offer her a better deal.
  9S:
    everyday-bustle: Porters with bulky loads fill the way to {place}, and will not be hurried. Heroes who grab something to carry and shout for room will be let through.
  10S:
    picket: Three of {crew} jump the heroes near {place}, meaning only to slow them down. All three will scatter if the loudest is knocked down quickly.
  JS:
    warren: The direct way to {place} is shut, and the detour forks again and again. {crew} have left small marks for their own use, which a sharp eye could follow.
  QS:
    one-lapse: One of {crew} has a clear view of the way to {place}, and looks aside only now and then. Someone must watch the watcher, and give the word to go.
  KS:
    relentless: The biggest of {crew} is following the heroes to {place}, and is more than they can safely fight. They must keep ahead, or lure the brute into a tight spot.
  RJ:
    swarm:
      text: The heroes disturb a swarm of rats near {place}, and are suddenly ankle deep in them. They can press on through the bites, or throw down all their food.
      tags: [rats]
  BJ:
    loose-animal: A huge, bad-tempered guard dog has got loose on the way to {place}. It can be dodged, or caught by its trailing lead.
fray-persuade:
  AC:
    make-your-case: "{target} wants to hear the other side of the argument too, and asks one hero to put it. A feeble effort will be taken as cheating."
  2C:
    sure-of-doom: "{target} is sure that nothing the heroes do can make any difference now. They must point to one thing that they have already changed."
  3C:
    rival-pleader: A smooth talker has got to {target} first, with a warning against the heroes. They must find out what was said, and answer it point by point.
  4C:
    out-of-depth: "{target} takes the heroes for experts, and asks ever harder questions that they cannot answer. Owning up early will go down far better than being caught out."
  5C:
    keep-them-out: Some of {crew} are on their way to {place}, and {target} will stop talking the moment that they appear. Someone must keep them away for as long as it takes.
  6C:
    panic:
      text: A cry of "Fire!" goes up near {place}, and {target} can attend to nothing else. A hero who stays calm, and puts out the smouldering rag that caused it, will be listened to.
      tags: [fire]
  7C:
    what-happens-next: "{target} wants to know just what will happen afterwards, day by day, and pounces on anything vague. An honest forecast, with the bad parts left in, will do it."
  8C:
    lend-a-hand: "{target} has a tiring chore that needs doing near {place}, and will not talk until it is done. The heroes can all pitch in, or leave it to the strongest and lose time."
  9C:
    outsiders: "{target} is offended by something that the heroes did without knowing the local manners. Any of {folk} could tell them the proper apology, but it must be got right."
  10C:
    trapped-helper: Someone bringing {target} a meal is pinned by a falling load near {place}. {target} will hear nothing until the heroes have lifted it clear.
  JC:
    falling-to-bits: Something is being noisily broken up near {place}, and {target} can hear only one word in three. The heroes must buy a few minutes' quiet, or make their plea in writing.
  QC:
    cup-for-cup: "{target} will not talk business without a drink shared first, and the only bottle to hand is fearsome. One hero must keep pace and still remember what to ask."
  KC:
    cursed: "{target} has just had a spiteful unsigned note, and suspects the heroes. They must prove that none of them wrote it."
  AD:
    fetch-my-keepsake: "{target} has dropped a keepsake somewhere near {place}, and can think of nothing else. Whoever finds it will be listened to."
  2D:
    small-courtesy: "{target} asks a hero to hold something for a moment, and then seems to forget it. It is a test of reliability, passed by still holding it at the end."
  3D:
    fix-this: "{target} is struggling with the jammed catch of a small case, and is in no temper for talk. Whoever frees it undamaged will be heard."
  4D:
    chapter-and-verse: "{target} dismisses anything that comes without names and dates. The heroes must produce three facts that they have checked for themselves."
  5D:
    walk-with-me: "{target} makes the heroes go over everything again and again, hoping that they will tire and leave. Their speaker must be as patient the fifth time as the first."
  6D:
    come-alone: "{target} will talk to one hero only, unarmed and out of earshot of the rest. The others may coach their speaker beforehand, but cannot help once it starts."
  7D:
    bolts: An eavesdropper bolts from hiding near {place} in the middle of the talk. {target} will say no more until a hero has caught the listener.
  8D:
    words-alone: "{target} has been offered so many bribes and threats that the first hint of either ends the talk. Only a plain account of who will be hurt has any chance."
  9D:
    see-them-safe: "{target} is fretting about a frail old friend, who has to get past some roughs near {place}. The heroes will be heard once one of them has gone as escort."
  10D:
    ring-of-friends: Some well-meaning people have gathered near {place} to see that nobody bothers {target}. One hero might slip by while the others keep them arguing.
  JD:
    examined: "{target} doubts that visitors can understand the quarrel, and sets three questions about {folk}. The heroes may confer, but a bluff will be spotted."
  QD:
    show-me: "{target} cannot follow the heroes' plan in words, and distrusts what cannot be seen. A sketch, or a model made from the contents of their pockets, would get it across."
  KD:
    dearest-wish: "{target} offers to do one hero a great favour, if they will all drop the subject. Turning that down, and meaning it, is the one argument that will impress."
  AH:
    prove-devotion: "{target} believes that the heroes will leave as soon as things get hard. One of them must hand over a most treasured possession, to be kept until {deadline}."
  2H:
    all-night: "{target} agrees, thinks again and goes back to the start. The heroes must get each point written down as it is won, or lose it again."
  3H:
    my-questions-first: "{target} has questions first: who sent the heroes, what they stand to gain, and the worst thing that they have done. A flattering answer to the last one ends the interview."
  4H:
    old-hero: "{target} keeps quoting an admired teacher, who would surely have refused. A hero who asks for more of the teacher's sayings will find one that points the other way."
  5H:
    switch-the-minder: A busybody is hanging about at {place}, and {target} will not speak freely until he has gone. A made-up errand would get rid of him for a while.
  6H:
    contrary: "{target} has been pushed too often today, and refuses anything that sounds like a demand. A hero who says \"It's probably too much to ask\" will do far better."
  7H:
    followed-here: "{target} is sure that a snoop has followed the heroes to {place}, and is right. Nothing will be said until they have hunted the snoop out and seen him off."
  8H:
    formal-debate: "{target} tries to trap the heroes into contradicting themselves, by misquoting what they said a minute ago. Catching the trick earns respect."
  9H:
    play-me: "{target} is sick of arguments, and will hear no more unless the heroes win a guessing game. They must stake something of their own on it."
  10H:
    trade-insults: "{target} is at the end of a bad day, and says something wounding to each hero in turn. They must answer with spirit, and without losing their tempers."
  JH:
    hypothetical: "{target} will discuss the matter only as an imaginary case, with no names used. The heroes must keep up the pretence, since one real name ends the talk."
  QH:
    unseen-visit: A known gossip is coming towards {place}, and {target} does not want this talk reported. The heroes have seconds to get out of sight, and must stay hidden until the gossip has gone.
  KH:
    in-pain:
      text: "{target} has a freshly cut hand, and is in too much pain to follow an argument. Cleaning and binding it would earn a clear head and some gratitude."
      tags: [gore]
  AS:
    this-far: "{target} makes the heroes keep their distance at {place}, where everything must be shouted. Each true thing that they admit about themselves earns them one step nearer."
  2S:
    dirty-favour: "{target} has heard an ugly story about one hero's past, and half of it is true. That hero must say which half."
  3S:
    caught-fast: "{target} has lost a ring somewhere underfoot, and can attend to nothing else. The heroes must find it, or make their case on hands and knees."
  4S:
    terrible-news:
      text: "{target} has just had word of an old friend's death, and can take nothing in. Someone must sit and hear about the friend before any business is raised."
      tags: [bereavement]
  5S:
    in-their-boots: "{target} says that the heroes have no idea what they are asking. One of them must spell out, fully and fairly, what agreeing could cost {target}."
  6S:
    three-minutes: "{target} allows three minutes, strictly timed, and has three objections. The heroes had better settle beforehand who answers which, and come in on cue."
  7S:
    two-camps: Two people have come to blows near {place} over the quarrel, and {target} is watching to see what the heroes do. Parting them without taking a side will earn a hearing.
  8S:
    beat-me: "{target} takes advice only from equals, and challenges a hero to a contest of wits. Losing honestly may do, but a thrown match is spotted at once."
  9S:
    interruptions: "{target} is willing to listen, but a messenger, a spilled drink and a lost bag interrupt in turn. The heroes must deal with each so that their speaker can finish a sentence."
  10S:
    bodyguard: A self-appointed protector squares up to the heroes before they can get near {target}. The scuffle must be won quickly and without real harm, or {target} will not listen.
  JS:
    among-belongings: "{target} meets every argument with silence, and keeps turning over one small, worn possession. A hero who notices and asks about it will get the talk started."
  QS:
    stand-watch: "{target} has hardly slept for three nights, and is past making sense. If the heroes stand watch through a short nap, they will be trusted afterwards."
  KS:
    pursued: A hulking stranger is heading for {place} to have it out with {target} over an old debt, and nothing else can be discussed. The heroes must misdirect the stranger, or stand in the way.
  RJ:
    gawpers: A pack of idlers has trailed the heroes to {place}, and {target} will not say a word with an audience about. A rumour of something better elsewhere would move them.
  BJ:
    uninvited-beast: Somebody's enormous pet plants itself between the heroes and {target}, and objects to raised voices. It must be lured away, or the whole case made very softly.
fray-stop:
  AC:
    signed-order: "{crew} shout that they are within their rights at {place}, and that anyone who touches them will be punished. The heroes' helpers hang back until somebody calls the bluff."
  2C:
    must-be-something: "{crew} dare not go back from {place} with nothing done. They would settle for something that looks like success, if the heroes can help them to fake it."
  3C:
    wavering-foreman: The leader of {crew} at {place} has doubts, but a young hothead is urging them on. The heroes must out-argue the hothead, or separate the two.
  4C:
    more-keep-coming: Only two of {crew} are at {place}, but two more arrive every few minutes. The heroes must finish it fast, or block the way by which they come.
  5C:
    hold-the-line: "{crew} must pass one narrow spot at {place} to finish the job, and the heroes can just get there first. They must hold it against three rushes."
  6C:
    fleeing-crowd: People are hurrying away from {crew} near {place}, straight into the heroes' path. Someone with a big voice could turn them round, and so outnumber {crew}.
  7C:
    which-way: "{crew} have a second plan in case they are stopped at {place}. A hero who gets close enough to overhear it can block both."
  8C:
    undo-the-work: "{crew} have dragged something heavy across the way to {place}, to keep off interference. The heroes must heave it aside before it is too late."
  9C:
    respectable-people: "{crew} ignore outsiders at {place}, but care a great deal what their own families think. A hero who threatens to tell the right relative will make them falter."
  10C:
    bystanders: In their hurry, {crew} have knocked down a passer-by near {place}, who is lying in harm's way. The heroes must split up, or shame {crew} into stopping to help.
  JC:
    everything-falling: "{crew} are toppling whatever they can behind them at {place}, to keep the heroes off. The heroes must dodge through, or send something back the other way."
  QC:
    one-drink-first: "{crew} have been drinking to get their courage up for the job at {place}. They are past reasoning with, but unsteady, and easily tempted by another bottle."
  KC:
    lucky-charm: "{crew} have brought a lucky mascot to {place}, and it makes them reckless. They would lose heart if someone snatched it from its bearer, who keeps to the back."
  AD:
    fetch-the-order: "{crew} would leave {place} at a word from {judge}, whose messenger has just gone by. One hero must fetch the messenger back while the rest play for time."
  2D:
    hold-this: One of {crew} mistakes the heroes for hired help at {place}, and tells them to make themselves useful. They can get right in among the others, if nobody looks twice.
  3D:
    real-professionals: Those of {crew} who were sent to {place} are skilled, quick and deaf to abuse. They would stop for a fellow professional who warned them that they are meant to take the blame.
  4D:
    find-the-rule: "{crew} are sure that they cannot be punished for anything done at {place} under orders. A hero who can name someone who was jailed for obeying orders will shake them badly."
  5D:
    fetch-help: It will take more hands to stop {crew} at {place}, and some of {folk} are a hard run away. One hero must fetch them while the rest cause delay.
  6D:
    open-ground: "{crew} throw things at any group that comes near them at {place}. One hero alone, with open hands, might get close to their leader."
  7D:
    runaway-wagon: At the sight of the heroes, the fastest of {crew} breaks away to finish the job at {place} alone. Someone must give chase while the others hold the rest.
  8D:
    too-many: There are far too many of {crew} at {place} to fight, but few of them look happy. Several have friends among {folk}, and would falter if spoken to by name.
  9D:
    frail-protest: A frail old friend of {folk} has planted herself in front of {crew} at {place}, and is about to be hurt. She will move only for a hero who takes her place.
  10D:
    cordon: "{crew} have lookouts on every side at {place}, all facing outwards. A quiet hero who slipped between them would find their leader unguarded."
  JD:
    by-the-book: "{crew} are drilled to halt at one word of command, even at {place}. A hero who has watched them could give it, but the wording and tone must be perfect."
  QD:
    make-something: Bare hands will not stop {crew} at {place}. The heroes have a minute or two to rig something from cord and whatever else they carry.
  KD:
    tempting-post: The leader of {crew} offers the heroes a month's pay to be somewhere other than {place}. Pretending to accept would bring that leader within arm's reach.
  AH:
    sweetheart:
      text: The leader of {crew} at {place} is doing this to earn enough to marry, and keeps saying so. Asking what the sweetheart would think of it will strike home.
      tags: [romance]
  2H:
    outlast: "{crew} back off at {place} whenever they are challenged, then try again from another side. The heroes must outlast them, or give them one bad fright."
  3H:
    taken-aside: "{crew} demand to know who sent the heroes to {place}, and who else is coming. Every confident, worrying answer makes them less keen."
  4H:
    famous-bruiser: "{crew} have brought a champion to {place} who is said never to have been knocked down. The legend has spared the champion any real fight for years, and one knee is bandaged."
  5H:
    fake-inspector: "{crew} are expecting a supervisor at {place}, whom none of them has met. A hero with a good coat and a list could call it all off, if the real one can be delayed."
  6H:
    unstoppable: At {place}, {crew} are following their orders to the letter. A hero who gets them to recite the exact words may spot a loophole.
  7H:
    scattered: At the sight of the heroes, {crew} split into three parties near {place}, any of which could finish the job. The heroes must split up too, or be very quick.
  8H:
    single-combat: The leader of {crew} offers to settle it at {place} one against one, and has a hidden weapon. A hero who exposes the cheat, or wins anyway, sends them all home.
  9H:
    throw-for-it: "{crew} have no stomach for a fight at {place}, and will leave if they lose a coin toss. The heroes must stake their best possession, and the coin has two heads."
  10H:
    goad-the-leader: "{crew} jeer at the heroes at {place}, but keep to the job. Their leader is vain, and the right insult would make them all drop it and give chase."
  JH:
    masked-gang: "{crew} have covered their faces for the job at {place}, and cannot tell each other apart. Anyone who does the same could join them and spread contrary orders."
  QH:
    hide-it: "{crew} will hurry the job at {place} the moment that they see anyone coming. The heroes must get close unseen, and spring out together."
  KH:
    casualties:
      text: One of {crew} has been badly cut in the rush at {place}, and the rest are in an ugly mood. They would call it off for anyone who stopped the bleeding.
      tags: [gore]
  AS:
    lone-warden: The grimmest of {crew} turns to hold off the heroes at {place}, while the rest get on with the job. A shout that {boss} wants them all back might do more than force.
  2S:
    bought-and-owed: Every one of {crew} at {place} is in debt to {boss}, and dares not disobey. They would welcome an excuse for failing, such as being tripped into something filthy.
  3S:
    lock-it-up: "{crew} have chained a barrier behind them on the way to {place}. If the heroes can open it quickly, the same chain would do to hold {crew}."
  4S:
    sudden-fire:
      text: "{crew} drop a light at {place}, and suddenly there is a fire as well. They will obey any hero who takes charge of putting it out, even when ordered to leave."
      tags: [fire]
  5S:
    share-the-load: "{crew} have a long head start on the way to {place}. The heroes can get there first by a punishing short cut, but will arrive with little breath for a fight."
  6S:
    on-the-signal: "{crew} will act at {place} on a signal from a lookout, who is some way off. The heroes must tackle the lookout and the leader at the same moment."
  7S:
    battle-lines: A few of {folk} have rushed to {place} to fight {crew}, and are about to lose badly. They need one hero to lead them, and another to attack from behind.
  8S:
    tug-of-war: "{crew} are proud of their strength, and try simply to shove the heroes aside at {place}. They are heavier, but the heroes can choose where to stand."
  9S:
    just-a-job: To {crew}, the business at {place} is an ordinary day's work, and their shift is nearly over. A few small delays would make it not worth finishing.
  10S:
    decoy-scuffle: A few of {crew} start a scuffle near {place}, to tire the heroes while the rest do the job. One hero could keep them busy while the others push past.
  JS:
    back-ways: "{crew} are watching the usual way to {place}. A hero with an eye for the ground could find another that comes out ahead of them."
  QS:
    nobody-looking: "{crew} act innocent when the heroes reach {place}, and will carry on the moment that nobody is looking. Someone must keep watching through two tempting distractions."
  KS:
    enforcer: "{crew} have brought an enforcer to {place} who cannot be beaten, and who never gives up a chase. If a fast hero leads the brute far away, {crew} will lose heart."
  RJ:
    hired-mob: "{crew} have hired some roughs to keep people away from {place}. None has been paid yet, and a rumour that there is no money would spread fast."
  BJ:
    stray-beast: A furious guard dog has got loose between the heroes and {crew} at {place}. It charges whatever makes the most noise, and {crew} have not yet noticed that.
snag:
  AC:
    whose-fault: "{second} hears of the mess at {place}, and has a blazing row with the heroes over whose fault it was. They get no help from {second} until somebody apologises."
  2C:
    worst-habits: The strain at {place} brings out the worst in everyone. Each player names a bad habit of their hero's, which gets in the way once in the next scene.
  3C:
    old-enemy: An old enemy of one hero, now friendly with {crew}, hears of the business at {place}. By evening {boss} knows that hero's weak point.
  4C:
    leaked: The heroes are overheard on their way back from {place}. {boss} learns what they know, and has an answer ready at {stage}.
  5C:
    doubled-guard: "{boss} gets wind of the heroes' visit to {place}, and doubles every guard. Their next attempt to get past {crew} is harder."
  6C:
    twice-as-many: "{boss} hears that the heroes were at {place}, and calls in more hands. From now on, wherever they meet {crew}, there are twice as many."
  7C:
    cracked: A hero's best piece of kit cracks in the trouble at {place}. It will work once more, and then break for good.
  8C:
    better-armed: Alarmed by events at {place}, {crew} start going about better armed. Every fight with them is harder from now on.
  9C:
    bill-for-damage: The heroes damage a bystander's property on their way from {place}. They must pay now, or hand over a weapon or tool as a pledge.
  10C:
    bought-minder: While the heroes are delayed at {place}, {crew} go through their baggage and keep the most useful thing.
  JC:
    alarm: Someone raises the alarm as the heroes leave {place}. They get away with what they learned, but each drops something in the rush.
  QC:
    broke-the-rules: On the way back from {place}, one hero is seen breaking a local rule. That hero must now keep out of sight, or pay a heavy fine.
  KC:
    new-rules: "{crew} use the trouble at {place} as an excuse to patrol all night. From now on the heroes must sneak or bribe to go anywhere after supper."
  AD:
    got-there-first: While the heroes are held up at {place}, {boss} gets to {judge} with an account of their doings. {judge} is cold to them at their next meeting, and grants no favours.
  2D:
    cannot-shake-it: Something at {place} reminds one hero of an old failure, which the player should describe. That hero cannot sleep, and gains nothing from the next rest.
  3D:
    drudgery: The business at {place} frays everyone's nerves. The heroes are stale and snappish, and none can help another with the next task.
  4D:
    lost-notes: The heroes drop a page of their notes near {place}, and {crew} find it. The page names a helper among {folk}, who is now too frightened to help again.
  5D:
    in-the-gloom: Leaving {place} by an unlit way, one hero steps on something sharp. That hero limps, and loses any chase, until properly treated.
  6D:
    terms-shift: "{judge} hears a slanted account of how the heroes behaved at {place}. They must apologise to {crew} before {judge} will listen to them again."
  7D:
    collision: Hurrying from {place}, the heroes crash into one of {folk} who is carrying a heavy load. One hero is hurt, and the goods must be paid for.
  8D:
    snatched: "{crew} seize one of {folk} for showing the heroes the way to {place}. The price of release is a stiff sum, or the best thing that a hero is carrying."
  9D:
    rations-cut: "{crew} answer the trouble at {place} by stopping food from reaching {home}. The heroes must give up their own supplies, or watch {folk} go hungry."
  10D:
    costly-win: On their way back from {place}, the heroes ruin something that one of {folk} spent years making. The story spreads, and their free meals stop.
  JD:
    eager-helper: A chatty bystander sees the heroes leave {place}, and threatens to report them unless allowed to come along. The chatter spoils their next attempt at stealth or tact.
  QD:
    used-up: Getting away from {place} uses up the last of something vital. The players choose whether it is their light, their money or their medicine.
  KD:
    new-firebrand: After the bungle at {place}, a young hothead tells {folk} that the heroes are useless, and gains a following. Half of {folk} will no longer do anything that the heroes ask.
  AH:
    jealous: The heroes went to {place} without a word to {second}, who takes it badly. {second} withdraws whatever help was last promised.
  2H:
    tidied-away: "{crew} put it about that the heroes never went near {place}. The heroes keep what they learned, but will have to prove that they were there."
  3H:
    puzzle-lock: Leaving {place}, one hero is grabbed by {crew}, and breaks away with a locked cuff on one wrist. It draws stares and questions until somebody gets it off.
  4H:
    false-pass: A stranger sees the heroes leave {place}, and claims to have the ear of {boss}. They must buy silence with half of their money, or be reported.
  5H:
    prank: On the way back from {place}, one of {crew} splashes the heroes with marking dye. It will not wash out before {deadline}, and no disguise will work.
  6H:
    led-them-there: "{crew} let the heroes leave {place}, and follow them. The heroes unwittingly lead them to the hidden savings of {folk}, which are gone by morning."
  7H:
    tempting-offer: "{boss} hears who struggled most at {place}, and sends that hero a handsome present and a job offer. It is delivered in front of {folk}, who stop confiding in that hero."
  8H:
    too-clever: "{second} covers for the heroes' visit to {place} by saying that one of them was ill and lost. That hero must now play the invalid whenever {crew} are about."
  9H:
    stupid-accident: Just as the job at {place} is done, a hero trips and sprains a wrist. Anything needing two hands is harder until it has been strapped and rested.
  10H:
    wrong-side: A garbled account of events at {place} convinces {folk} that the heroes work for {boss}. The heroes find their bags packed at {home}, and must argue to be allowed to stay.
  JH:
    planted: As the heroes come away from {place}, one of {crew} plants a stolen trinket on one of them and raises a cry. That hero is known as a thief from now on.
  QH:
    no-witnesses: Something valuable goes missing near {place}, and nobody can swear that the heroes did not take it. They must pay for it, or be called thieves at {stage}.
  KH:
    one-dose: A hero and one of {folk} are both hurt on the way back from {place}, with dressings enough for one. Either the hero stays injured, or everyone hears who was left bleeding.
  AS:
    day-gone: It is very late before the heroes get back from {place}. They miss a meal and their sleep, and their next task is harder for it.
  2S:
    only-one: In the trouble at {place}, the heroes break something borrowed from {folk}, the only one of its kind. Nobody will lend them anything again.
  3S:
    in-person: "{boss} stops the heroes on their way back from {place}, and is seen to be displeased. From now on, anyone who fears {boss} charges them double."
  4S:
    pinned-down: As the heroes leave {place}, {crew} corner them in force. They hold out until {second} brings help, but every hero is bruised and one is properly hurt.
  5S:
    driven-off: "{crew} close the direct way back from {place}. The detour is so rough that the heroes must abandon their heaviest piece of gear."
  6S:
    time-lost: The way back from {place} takes hours longer than it should. The heroes' next rest is cut in half, and they start the task after it tired.
  7S:
    friendly-blow: One of {folk}, coming to meet the heroes near {place}, takes one of them for an enemy and strikes first. That hero is dazed for the whole of the next scene.
  8S:
    rival-tells: An onlooker sees the heroes leave {place}, and sells {boss} an account of their methods. What they tried here will not work on {crew} again.
  9S:
    automatic-fine: The heroes run into a routine check on their way back from {place}. Their largest weapon or tool is impounded until {deadline}, under a rule that nobody can waive.
  10S:
    measured: A few of {crew} jump the heroes as they leave {place}, trade blows and run. They now know who the best fighter is, and will gang up on that hero first.
  JS:
    separated: The heroes scatter on leaving {place}, and one gets thoroughly lost. That hero turns up at {home} hours late, worn out and missing a boot.
  QS:
    seen: One of {crew} gets a good look at the heroes as they leave {place}. From now on a watcher trails them, and must be shaken off before anything secret.
  KS:
    personal-word: "{boss} meets the heroes on their way back from {place}, with too many of {crew} to fight. They are courteously relieved of their tools and bags, which can be collected at {den}."
  RJ:
    second-crisis:
      text: While the heroes are tangled up at {place}, a fire breaks out at {home} with too few hands to fight it. Their bedding and spare gear are burnt.
      tags: [fire]
  BJ:
    everything-at-once: A hero is hurt at {place}, the noise brings {crew}, and the party's money is lost in the escape. The players may cancel one of the three by saying how.
sweeping:
  AC:
    just-deserts: The worst bully among {crew} comes swaggering past {home}, and falls flat in something filthy. {folk} tell the heroes about it three times.
  2C:
    it-clicks: Helping with the chores at {home}, one hero suddenly masters a knack that has been out of reach for years. Ask the player what it is.
  3C:
    fresh-start: Two of {folk} who have not spoken for years make it up at {home}, over a job that needs four hands. The heroes are asked to supper by both.
  4C:
    salvage: "{folk} spend a quiet hour at {home} sorting through broken things. Each hero who helps turns up one small, useful item, and may keep it."
  5C:
    under-cover: "{crew} are out looking for the heroes, who are snug behind a stack of boxes at {home}. Someone passes in hot food."
  6C:
    defiant-party: "{folk} sing together at {home}, quietly at first, with nothing much to drink. By the end, every hero has a nickname."
  7C:
    laid-out: Over a quiet meal at {home}, {second} lays out the whole quarrel with spoons and crusts. The players may ask about anything that has confused them so far.
  8C:
    last-push: The heroes help {folk} to finish a big job at {home}, an hour before anyone thought possible. Everyone eats together afterwards, and sleeps well.
  9C:
    whip-round: "{folk} have taken up a collection at {home}, and solemnly present it to the heroes. It comes to very little, and has been counted twice."
  10C:
    safe-corner: "{second} shows the heroes a hiding place at {home} that {crew} have never found. It has blankets and bandages, and is theirs whenever they need it."
  JC:
    false-dawn: A rumour reaches {home} that {boss} has given up, and for an hour people smile. It is untrue, but everyone is better for the hour.
  QC:
    any-excuse: It is somebody's birthday at {home}, and {folk} decide to mark it in spite of everything. The heroes are given the biggest pieces of a very small cake.
  KC:
    old-teacher: The oldest of {folk} has the heroes to tea at {home}, and has all the time in the world. She will answer any three questions about local people and their habits.
  AD:
    small-win: "{folk} have made {crew} give back one confiscated kettle. It is put straight to use at {home}, and the heroes get the first cup."
  2D:
    false-fright: A dreadful scraping in the night brings everyone at {home} to their feet. It is only somebody cleaning a pot, and afterwards they all sleep soundly.
  3D:
    pay-day: "{folk} are sharing out their supplies at {home}, thin as they are. The heroes find their own names on the list, with a little extra for bruises."
  4D:
    time-to-read: There is a quiet hour at {home}, and someone lends the heroes a battered book of local rules. Whoever reads it may later quote one handy regulation at {crew}.
  5D:
    secret-garden: One of {folk} shows the heroes a corner at {home} where a few green things are growing in old pots. For an hour the quarrel seems a long way off.
  6D:
    praised: At {home}, the heroes overhear their latest doings being told to those who missed them. They come out of it very well, and nobody lets them wash up.
  7D:
    carried-home: Some of {folk} come out to meet the heroes, and carry their gear the rest of the way to {home}. The same help is promised whenever they need it.
  8D:
    adored: The youngest of {folk} has started copying the way that one hero walks, and trails them all round {home}. That player may say what the imitation gets right.
  9D:
    sacred-trust: At {home}, {folk} unwrap a dented cup that they keep for great occasions. Each hero is invited to drink from it, as no outsider has before.
  10D:
    own-corner: "{folk} have cleared a corner at {home} for the heroes, with a curtain, a kettle and their names misspelled on a board. Nobody comes in without asking."
  JD:
    quiet-lesson: A retired brawler at {home} has watched the heroes, and thinks that they fight badly. An hour's practice teaches one of them a trick that will work once on {crew}.
  QD:
    mended-kit: The best mender among {folk} borrows a hero's favourite piece of kit, tutting. It is handed back at {home} better than new.
  KD:
    suspect-hamper: A splendid hamper arrives at {home}, with the compliments of {boss}. The food is excellent and quite harmless, and {folk} watch to see whether the heroes eat it.
  AH:
    thinking-of-home: A family at {home} makes room for the heroes at its table, and asks who is waiting for them elsewhere. There is time to answer, and to send a message.
  2H:
    sweeping-up: There is a mess to clear at {home}, and {underdog} hands the heroes a broom each. The work is slow and peaceful, and someone starts humming.
  3H:
    late-question: Sitting up late at {home}, {second} wonders aloud why the heroes care what becomes of strangers. Each may answer, and nobody hurries them.
  4H:
    tall-tale: An old man at {home} confides that his famous stand against ten of {crew} was really against one, who slipped. He feels much better for telling, and shares his bottle.
  5H:
    impressions: One of {folk} does impressions at {home}, first of {boss} and then of each hero. Even {underdog} has to smile.
  6H:
    vivid-dreams: The heroes get a whole night's sleep at {home}, and all dream of {stage}. Each player says what went right in the dream, or horribly wrong.
  7H:
    drawn-off: The fastest runner among {folk} steals a hat from one of {crew}, and leads them all a dance for hours. The heroes put their feet up at {home}, and hear reports.
  8H:
    small-marvel: One of {folk} ties a homemade charm on a hero's wrist at {home}. The charm is good for one second try at any failed task.
  9H:
    lucky-find: "{crew} have been sent to the wrong place for the afternoon, and their lunch has been delivered to {home}. There is plenty for everyone."
  10H:
    aimless-tour: An amiable idler takes the heroes on a stroll round {home}, pointing out where nothing much happened. They end up rested, and knowing every back way.
  JH:
    one-of-many: "{folk} lend the heroes old clothes and a place at supper at {home}. {crew} come by, look straight at them and go away."
  QH:
    overheard: Dozing under a heap of blankets at {home}, the heroes hear two of {crew} stop nearby to grumble. They pick up today's password.
  KH:
    ordered-to-bed: A fierce old nurse at {home} inspects the heroes, dresses every scrape and confiscates their boots. They get them back after soup and six hours' sleep.
  AS:
    checking-straps: Before the heroes set out again from {home}, {underdog} goes round checking their straps and buckles. It is a good moment for anything that needs saying.
  2S:
    hot-water: "{folk} have heated enough water at {home} for a bath each, and stand guard with their backs turned. Each hero may name one regret to leave in the tub."
  3S:
    barred-in: "{folk} barricade themselves in at {home}, and declare the quarrel closed until morning. There are cards, and somebody's awful pickles."
  4S:
    nothing-happens: For a whole afternoon at {home}, nothing goes wrong. Clothes are mended, and somebody falls asleep against the fiercest hero.
  5S:
    right-track: Word reaches {home} that {boss} has been snapping at {crew}, so the heroes must be getting somewhere. The bearer also leaves them a useful coil of rope.
  6S:
    clean-beds: The heroes sit down for a moment at {home}, and wake hours later in clean beds. Their cuts are dressed, and {second} is asleep in a chair, on guard.
  7S:
    grandmothers: The eldest of {folk} go off to give {crew} a piece of their minds, and are expected to take some hours. The heroes can rest at {home} undisturbed.
  8S:
    spiteful-help: A cook whom {boss} once dismissed turns up at {home}, and makes the heroes a fine meal from scraps, out of pure spite. Each mouthful comes with a grievance.
  9S:
    proper-channels: A crate that {folk} asked for long ago turns up at {home}, full of blankets and medicine. The heroes may restock.
  10S:
    day-of-rest: Both sides are worn out, and by unspoken agreement leave off for a few hours. At {home}, people sleep wherever they happen to be sitting.
  JS:
    homemade-map: Over supper at {home}, {folk} draw the heroes a map, arguing about every line. It shows one quiet way round {crew}, good for a single use.
  QS:
    two-chances: At {home}, one of {folk} lays out the whole quarrel with cups and spoons. Tell the players frankly how hard each of the next two jobs would be.
  KS:
    feast: "{folk} make the best meal that they can at {home}, from things that they were saving. Beside each hero's place is a small homemade present."
  RJ:
    another-life: One hero is lent working clothes at {home}, and spends a few hours living as one of {folk}. Ask the player what that hero would have been, in a quieter life.
  BJ:
    meanwhile: While the heroes rest at {home}, a messenger tells them what everyone else is doing. {boss} has been asking about them, and {judge} has left another meal uneaten.
