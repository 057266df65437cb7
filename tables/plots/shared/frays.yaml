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
obstacle:
  AC:
    banned: "{crew} are turning all visitors back from {stage}, under a rule that they have just discovered. The heroes can push past, or get {folk} to claim them as family."
  2C:
    shifting-planks: A gap in the way to {stage} is bridged by planks that tilt at every step. They will hold for one person at a time, with someone weighting the far end.
  3C:
    tailored-trap: "{boss} has posted a heckler on the way to {stage}, primed with one hero's sorest subject. The others must get that hero past without a fight."
  4C:
    flooded: "{crew} have flooded a dip in the way to {stage}, and it is chest deep. The heroes must wade or climb round, and keep what they carry dry."
  5C:
    barricade: "{crew} have built a very good barricade across the way to {stage}. It has one gap, for their own people, and one low end that could be climbed."
  6C:
    packed-solid: The way to {stage} narrows at one point, and is jammed with people all going the same way. The heroes must shove, or get {folk} to open a lane.
  7C:
    sheet-of-glass: "{crew} have strewn broken glass along the way to {stage}. It can be swept aside slowly, or crossed quickly on a path of coats."
  8C:
    dig-through: A tangle of beams and rope has been dropped across the way to {stage}. Cutting through is an hour's work for the heroes, or ten minutes' if they can rally {folk}.
  9C:
    strict-orders: "{judge} has ordered that no latecomer be let through to {stage}, and the heroes are a minute late. The guard will not bend, but would pass on a short note."
  10C:
    big-sentry: The largest of {crew} fills the way to {stage}, with a list that lacks the heroes' names. The sentry is a poor reader, and ashamed of it.
  JC:
    icy-blast: A freezing blast of air howls along the only open way to {stage}, tearing at anything loose. The heroes must link up, and hold tight to what they have brought.
  QC:
    free-banquet: "{crew} are handing out hot food along the way to {stage}, and the heroes' helpers are stopping one by one. Someone must get them moving again."
  KC:
    prophet: A loud neighbour bars the way to {stage}, shouting that the heroes will only make things worse, and some of {folk} are starting to agree. The heroes need a rousing answer.
  AD:
    tickets: "{crew} let nobody through to {stage} without a token, and have given them all to friends. One friend would sell, and the tokens would be easy to copy."
  2D:
    cold-dread: A low, dreadful moan fills the way to {stage}, and the heroes' helpers will go no further. The heroes can lead them through, or find the device that {crew} have hidden.
  3D:
    heap-of-sacks: "{crew} have unloaded a heap of sacks right across the way to {stage}, and call it a mistake. The sacks must be shifted or climbed while they sit by and offer advice."
  4D:
    odd-mechanism: An old barrier has been lowered across the way to {stage}, and its workings are a puzzle. The instructions are on a plate beside it, half worn away.
  5D:
    thorny-garlands: "{crew} have strung three rows of spiked wire across the way to {stage}. The heroes need blades or thick coats, or must arrive torn and bleeding."
  6D:
    dazzled: "{crew} have set bright lamps along the way to {stage}, and wait behind the glare to pick out the heroes. One good throw would put out the largest."
  7D:
    convoy: "{crew} are rushing one heavy load after another across the way to {stage}, so that nobody can pass. The heroes must dodge between the loads, or ride one across."
  8D:
    slow-procession: A solemn line of mourners fills the way to {stage}, at a crawl, and pushing past would cause outrage. Anyone who offers to carry something may walk at the front.
  9D:
    cry-for-help: On the way to {stage}, the heroes find one of {crew} pinned under a fallen load and begging for help. Stopping will make them late, unless they split up.
  10D:
    last-sentry: The youngest of {crew} holds the narrow way to {stage}, terrified and determined. A shout would bring the rest, but a kind word has not been tried.
  JD:
    recite-the-form: A stickler lets nobody through to {stage} who cannot give the customary greeting. The heroes get one try, and {folk} may mouth hints.
  QD:
    burning-barrels:
      text: Barrels of burning waste have been rolled across the way to {stage}. The heroes can soak their coats and run, or shove a gap with poles.
      tags: [fire]
  KD:
    lights-out: The only open way to {stage} runs through a dark, narrow stretch. {crew} have strung it with cords at shin height, and are listening.
  AH:
    charming-delay: A captivating stranger stops one hero on the way to {stage}, and begs for just ten minutes' help. {crew} are paying by the minute, as the stranger will admit if asked directly.
  2H:
    burnt-shell:
      text: A fire has left charred wreckage across the way to {stage}, still too hot to touch. The heroes can drag a gap with hooks or rope, or pick a way through.
      tags: [fire]
  3H:
    password: "{crew} are asking everyone bound for {stage}, \"Whose side are you on?\" They let through only their own, whose answer is a set phrase that a good listener could pick up."
  4H:
    bad-luck: Someone has laid a notorious sign of bad luck across the way to {stage}, and {folk} will not step over it. A hero must go first, and be seen to come to no harm.
  5H:
    flour-trap: "{crew} have rigged a tub of something sticky and blinding beside the way to {stage}. A sharp eye will spot the cord, and a thrown bag would spring it early."
  6H:
    shining-vision: A whole company of {crew} seems to be drawn up across the way to {stage}. All but three are coats on poles, as anyone who watches for a moment may notice.
  7H:
    loose-herd: "{crew} have let some frightened animals loose on the way to {stage}. The heroes can walk slowly through, if they first stop whoever is about to start a stampede."
  8H:
    some-may-pass: A checkpoint before {stage} admits only the unarmed, and only two at a time. Those who get through must find a way to bring in the rest, and the gear.
  9H:
    lucky-dip: "{crew} are searching one in three of those bound for {stage}, chosen by lot. The heroes must rig the draw, or slip their evidence to whichever of them is not picked."
  10H:
    gauntlet: Supporters of {boss} line the way to {stage}, mocking each hero in turn. Hitting back will start a brawl, but a good retort will make them give way.
  JH:
    staff-only: "{crew} are letting only their own people and the supply carriers through to {stage}. The heroes must pass as one or the other, and the carriers are short of hands."
  QH:
    hidden-way: "{crew} have screened off the way to {stage}, and put up signs that lead in a circle. Scuff marks show the gap that their own people use."
  KH:
    health-check: "{crew} are examining everyone for fever outside {stage}, and turn back every friend of {folk} as infectious. The examiner is no doctor, as any real medical question would show."
  AS:
    one-way-gate: The last open way to {stage} has a gate that opens only from the far side. The heroes could catch it as somebody leaves, or take it off its hinges.
  2S:
    refuse-chute: The one way to {stage} that {crew} are not watching is the channel where the refuse goes. The heroes need strong stomachs, and a firm grip on what they carry.
  3S:
    chained-gate: A gate on the way to {stage} has been chained, and the key is said to be lost. Picking the lock takes time, and one of {crew} keeps patting a pocket.
  4S:
    viewing-stand: "{crew} have put up a tall scaffold right across the way to {stage}. The heroes must climb over it, or thread the struts beneath between patrols."
  5S:
    smoke-pots: "{crew} have set smoke pots along the way to {stage}, and nobody can see or breathe there for long. A wet cloth and a hand on a guide rope will get one hero to the pots."
  6S:
    swinging-hoist: "{crew} are swinging a heavy load on a rope across the way to {stage}. The heroes can time a dash, or go for whoever holds the rope."
  7S:
    deadfall: Someone has hung a crushing weight over the way to {stage}, on a tripwire meant for the heroes. They must spot it and make it safe, for {folk} are coming along behind.
  8S:
    old-rival: A rival from one hero's past has been hired to hold the way to {stage}, and waves everyone else through. The rival wants a rematch, or a public admission of who was better.
  9S:
    spring-traps: "{crew} have left the way to {stage} unguarded, and set it with nets that spring at any movement. Each works only once, and could be set off by rolling a barrel ahead."
  10S:
    guard-beast: A huge guard animal has been chained across the way to {stage}. It can be wrestled aside by the very strong, and ignores anyone who goes by on hands and knees.
  JS:
    crowd-barriers: "{crew} have set up a maze of tall barriers before {stage}, where wrong turnings lead back to the start. A hero on another's shoulders could call the route."
  QS:
    spotters: Spotters line the way to {stage}, and will drop a barrier the moment that they see the heroes. They are working from a description of the clothes.
  KS:
    last-victim:
      text: One of {folk} went ahead to {stage}, and lies bleeding in a steel trap meant for the heroes. More traps are hidden ahead, and the victim saw where.
      tags: [gore]
  RJ:
    groaning-bridge: "{crew} have loosened the footbridge on the way to {stage}, and it gives one loud crack as the heroes reach the middle. They have seconds to run for it or grab the rail."
  BJ:
    breach:
      text: A drain has collapsed across the way to {stage}, and everything that lived in it is swarming out. The heroes must drive the vermin back with light or noise, and then jump.
      tags: [rats, insects]
