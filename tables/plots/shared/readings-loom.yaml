fray-reach:
  AC:
    state-your-business: A petty official has set up a table at {place}, and hears each caller's reasons as if it were a trial. A precedent, real or well invented, will get the heroes by.
  2C:
    bound-for-capture: One creaking walkway is the only way in at {place}, so somebody is bound to be caught. The heroes can choose who, and what story that hero tells while the rest slip by.
  3C:
    caretaker: A caretaker can get the heroes in at {place}, but one of {crew} is on the way to buy her loyalty. She is sick of being tipped, and would love to be asked nicely.
  4C:
    rising-water:
      text: A burst tank is flooding the way at {place}, ankle deep at first and soon chest deep. Someone must duck under and plug it while the others press on.
      tags: [drowning]
  5C:
    hold-the-gap: A gang of {crew} turns up just as the heroes start at {place}. There is one narrow gap where two could hold them off while the rest do the job.
  6C:
    false-alarm: A false alarm sends a crowd stampeding across the heroes' path at {place}. They can link arms and push through, or climb above it and go over.
  7C:
    spy-first: Hidden watchers are posted at {place}, and can be spotted only from a high and rickety perch nearby. Whoever climbs up can signal the others past them.
  8C:
    heavy-heap: A great heap of stores has been dumped in the heroes' way at {place}. Shifting it means hours of hauling, unless they can rig a lever or recruit some idlers.
  9C:
    regulars: A clique of regulars treats {place} as private ground, and reports any outsider. They will overlook anyone who has a sponsor, or who takes their teasing well.
  10C:
    collapse: A scaffold collapses at {place} as the heroes arrive, pinning two passers-by and blocking the way. Lifting it frees both the people and the path, but someone must crawl under with a prop.
  JC:
    coming-apart: Old props and stacked gear at {place} start to give way as soon as the heroes disturb anything. One of them must take the weight while the others work fast.
  QC:
    watchmans-bottle: The watchman at {place} is lonely, and nobody passes without sharing his fearsome home brew. One hero must match him cup for cup, or tip it away unseen.
  KC:
    turned-around: Everyone who tries to get through at {place} grows dizzy and ends up back at the start. A hero who goes with eyes shut, guided by a cord or a voice, is not affected.
  AD:
    fetch-the-tool: The way at {place} is barred by a grille whose bolts need a special tool. The only one belongs to a tinker an hour away, who will lend it against something precious.
  2D:
    sign-the-book: A sleepy attendant at {place} asks only that callers sign a book, which {crew} read every hour. The heroes need names that will pass, or a way to lose the page.
  3D:
    work-gang: Only a repair gang is being let through at {place}, and it is short of hands. The heroes can join, but must do one tricky repair properly under the foreman's eye.
  4D:
    old-plans: The obvious way in at {place} is watched, but old plans show another. They are somewhere in a retired surveyor's unsorted boxes, and she remembers things best when chatted to.
  5D:
    long-way-round: "{crew} have closed the short way to {place}, and the long way takes all night. The heroes must keep a punishing pace, or leave their heavy gear behind."
  6D:
    one-goes-alone: The only unwatched way in at {place} is a scorching crawl beside a hot flue, with room for one. Wet wrappings will get that hero through, to let the others in.
  7D:
    race-the-runner: A lookout spots the heroes near {place} and races off to fetch {crew}. A reckless short cut over stacked goods would head the runner off.
  8D:
    honest-guard: The guard at {place} cannot be bribed, and is too big to shift. She does listen, though, and will stand aside for a reason that she could repeat to her mother.
  9D:
    tagalongs:
      text: Three small children of {folk} have followed the heroes to {place}, and it is too late to send them back. They will keep quiet only if it is made into a game.
      tags: [harm-to-children]
  10D:
    sleeping-dozen: A dozen of {crew} are taking their rest at {place}, sprawled right across the way. One or two light-footed heroes could pick a path between them.
  JD:
    test-questions: Only qualified people are let through at {place}, and the attendant asks three technical questions to make sure. A trainee nearby has the textbook, and would like someone to revise with.
  QD:
    build-a-way: The walkway that the heroes need at {place} has been taken up, leaving a gap too wide to jump. There are poles, cord and empty barrels about, for anyone who can build.
  KD:
    hearts-desire: A dealer at {place} offers one hero a long-wanted treasure, and haggles so loudly that heads are turning. The hero must walk away, or make the haggling a diversion for the rest.
  AH:
    prove-you-care: One of {folk} knows a private way in at {place}, but has been let down by strangers before. Each hero must leave something dear with her until the job is done.
  2H:
    long-search: So much junk has been dumped at {place} that getting anywhere will use up the heroes' lights and strength. Working in shifts, to a plan, would make both last.
  3H:
    stopped-and-asked: Two of {crew} stop the heroes at {place} and question them separately. They will be let by if their stories match, and they have one minute to agree on them.
  4H:
    local-legend: No guide will go near {place}, because of a thing that is said to moan there. It is a big, frightened stray animal, squarely in the way and very hungry.
  5H:
    laundry-caper: Everyone is being checked at {place} except the people who collect the laundry. Their spare smocks are on a hook, and their hamper would hold two heroes.
  6H:
    guard-beast: A guard animal that nobody has ever got past is tethered at {place}. It always chases to the left, and its tether could be wound round a post.
  7H:
    trackers: Trackers from {crew} are casting about near {place}, and have picked up the heroes' trail. A false one, laid with somebody's coat, would draw them off for long enough.
  8H:
    trap-maker: An expert has rigged alarms at {place}, and sits by to see them admired. She will let by anyone who can disarm three, and has hidden a fourth under her stool.
  9H:
    play-for-it: The guards at {place} are deep in a game, and have run out of things to bet. They would stake ten minutes of looking the other way against anything shiny.
  10H:
    heckler: A loafer at {place} insults all comers, loudly enough to bring {crew}. He falls silent, with real respect, for anyone who can top him three times running.
  JH:
    masked-party: Some of {crew} are holding a costume party at {place}, right in the heroes' way. Anyone in a mask can walk through, but will be taken for a colleague and expected to gossip.
  QH:
    sweep: A search party of {crew} arrives at {place} just after the heroes do. There are empty crates and a heap of sheeting to hide in, for those who can keep still when prodded.
  KH:
    injured-guard: The only guard at {place} lies hurt after a fall, and is about to scream for help. Quick, gentle doctoring would buy both silence and directions.
  AS:
    boundary-keeper: An old warden has strung a rope across the way at {place}, and says that nobody goes beyond it. The rule has one exception, for fetching something that has rolled under.
  2S:
    sludge: A spill of thick sludge lies across the way at {place}, deep enough to swallow boots and keep footprints. Boards could be laid and taken up again, one at a time.
  3S:
    new-lock: A new gate with a very good lock has been put across the way at {place}. The key hangs on a dozing guard's belt, and the hinges were fitted in a hurry.
  4S:
    sudden-blast:
      text: A store of fuel goes up at {place} as the heroes arrive, and the flames are spreading towards what they came for. They can dash through now, or stop and smother it with sacking.
      tags: [fire]
  5S:
    hard-way-in: With {crew} on the usual route, the way to {place} is a long climb along ledges and ladders. Roped together, the heroes can manage it, if the most nervous goes in the middle.
  6S:
    on-the-beat: Two patrols cross at {place}, leaving a gap of forty heartbeats in each round. The job can be done in three such gaps, if someone keeps count and everyone moves on cue.
  7S:
    pitched-brawl: A pitched fight between {crew} and {folk} has broken out across the way at {place}. The heroes can force a path behind a table, or crawl round the edge.
  8S:
    other-searcher: A freelance is at {place} on the same errand, hoping to sell the result to {boss}. The heroes can race her, or propose a contest with the loser to go home.
  9S:
    everyday-bustle: It is a busy day at {place}, and anyone who looks idle is given an errand or asked to leave. Heroes who carry something and look cross can work their way through.
  10S:
    picket: Three of {crew} pick a fight at {place}, meaning only to keep the heroes busy until more come. They will scatter if the loud one goes down quickly.
  JS:
    warren: Screens and stacked goods have made a maze at {place}, where every turning looks alike. {crew} find their own way by small chalk marks, which a sharp eye could learn to read.
  QS:
    one-lapse: The sentry at {place} slips away just once a night, for a few minutes, and never at the same hour. Someone must stay awake and watching to catch the moment.
  KS:
    relentless: The biggest of {crew} is stalking the heroes at {place}, and is more than they can safely fight. Such bulk could be lured into a tight spot and left wedged there.
  RJ:
    swarm:
      text: Rats have overrun the way at {place} in their hundreds. The heroes can run for it, or draw them aside with all the food that they carry.
      tags: [rats]
  BJ:
    loose-animal: Somebody's large and bad-tempered animal has got loose, and chosen {place} for a nap. It can be crept past, or led off by the halter that it is lying on.
fray-persuade:
  AC:
    make-your-case: "{target} insists on hearing the matter like a trial, with one hero to argue for and another against. A feeble case against will be taken as cheating."
  2C:
    sure-of-doom: "{target} is sure that it will all end badly whatever anyone does, and has had a dream to prove it. Making one small detail of the dream go differently would break the spell."
  3C:
    rival-pleader: A smooth talker has reached {place} first, and is urging {target} to have nothing to do with the heroes. They can outbid the talker, or ask aloud who is paying for the advice.
  4C:
    out-of-depth: "{target} takes the heroes for experts, and asks ever harder questions that they cannot answer. Owning up early will go down far better than being caught out."
  5C:
    keep-them-out: "{target} will not talk while a pack of angry creditors is clamouring to get in at {place}. Someone must hold them back for as long as the conversation takes."
  6C:
    panic:
      text: A cry of "Fire!" starts a panic near {place}, and {target} is about to bolt. A hero who stays visibly calm, and finds the burnt dinner that caused it, will be listened to.
      tags: [fire]
  7C:
    what-happens-next: "{target} wants to know just what will happen afterwards, day by day, and pounces on anything vague. An honest forecast, with the bad parts left in, will do it."
  8C:
    lend-a-hand: "{target} has a mountain of things to sort and pack at {place}, and will not stop to talk. Anyone who works alongside to the end will get a hearing."
  9C:
    outsiders: "{target} does not discuss such things with outsiders. Any local could teach the heroes the proper greeting and the proper gift, but both must be got right."
  10C:
    trapped-helper:
      text: A heavy rack topples at {place}, trapping the youngster who brings {target}'s meals. {target} will hear nothing until the heroes have lifted it clear.
      tags: [harm-to-children]
  JC:
    falling-to-bits: Wreckers have started work next to {place}, and {target} can hear only one word in three. The heroes must buy a few minutes' quiet, or make their plea in mime.
  QC:
    cup-for-cup: "{target} trusts nobody sober, and sets out a bottle and a cup for each hero. One of them must keep pace and still remember what to ask."
  KC:
    cursed: "{target} has found an ill-wishing charm at {place}, and is too shaken to agree to anything. Reason is no use, but a convincing ceremony to destroy it would be."
  AD:
    fetch-my-keepsake: "{target} will discuss nothing until a keepsake is recovered from a pawnbroker, a long walk away. The pawnbroker wants double, but has a weakness for a swap."
  2D:
    small-courtesy: "{target} asks the heroes to mind a full cup for a moment, and then talks of nothing for an hour. It is a test of reliability, passed by whoever is still holding the cup."
  3D:
    fix-this: "{target} is struggling with a jammed strongbox at {place}, and is in no temper for talk. It is a job for a professional, and whoever frees it undamaged will be heard."
  4D:
    chapter-and-verse: "{target} dismisses anything that comes without names and dates. An hour spent questioning the neighbours would give the heroes three facts that stand up."
  5D:
    walk-with-me: "{target} can think only while pacing, and does furious laps at {place} for hours on end. The case must be made by someone who can keep up and still speak."
  6D:
    come-alone: "{target} will see one hero only, unarmed and out of earshot of the rest. The others may coach their speaker beforehand, but cannot help once it starts."
  7D:
    bolts: "{target} mistakes the heroes for hired thugs, and leads them a scrambling chase round {place}. Someone must get ahead, and be found sitting down with empty hands."
  8D:
    words-alone: "{target} has been offered so many bribes and threats that the first hint of either ends the talk. Only a plain account of who will be hurt has any chance."
  9D:
    see-them-safe: "{target} can think of nothing but a frail old friend, who must be got past some roughs loitering near {place}. The heroes will be heard once they have seen the friend safely by."
  10D:
    ring-of-friends: A ring of well-meaning protectors at {place} turns away everyone who asks for {target}. One hero might get through with the dinner tray while the others keep them arguing.
  JD:
    examined: "{target} will not be lectured by visitors who know nothing of {folk}, and sets three questions about how they live. The heroes may have an hour to go and find out."
  QD:
    show-me: "{target} cannot follow the heroes' plan in words, and distrusts what cannot be seen. A model made of cups, crusts and string would get it across."
  KD:
    dearest-wish: "{target} offers to help one hero to a dearest wish, if they will all drop the subject. Turning that down, and meaning it, is the one argument that will impress."
  AH:
    prove-devotion: "{target} believes that the heroes will leave as soon as things get hard. One of them must hand over a most treasured possession, to be kept until {deadline}."
  2H:
    all-night: "{target} agrees, thinks again and goes back to the start, hour after hour. The heroes can take it in shifts, or get each point written down and signed as it is won."
  3H:
    my-questions-first: "{target} has questions first: who sent the heroes, what they stand to gain, and the worst thing that they have done. A flattering answer to the last one ends the interview."
  4H:
    old-hero: "{target} reveres a hero of old stories, and is sure that this hero would have refused. The book is to hand, and a quick reader could find a chapter that says otherwise."
  5H:
    switch-the-minder: A fussy attendant never leaves {target}'s side, and repeats all that is said to anyone. A forged errand, or a hero in a borrowed uniform, could get rid of the attendant for a while.
  6H:
    contrary: "{target} refuses whatever is asked, on principle, and digs in harder when pushed. Being told that it is probably too difficult, and best left alone, works wonders."
  7H:
    followed-here: "{target} is sure that a snoop has followed the heroes to {place}, and is right. Nothing will be said until they have hunted the snoop out and seen him off."
  8H:
    formal-debate: "{target} proposes a debate of three rounds, with the loser to give way, and keeps the time dishonestly. Catching the trick earns respect, and so does a better one."
  9H:
    play-me: "{target} is sick of arguments, and will settle it over a favourite board game. The heroes must win, or lose so well that a rematch is worth a favour."
  10H:
    trade-insults: "{target} greets the heroes with a stream of inventive abuse, and despises anyone who takes it meekly. They must give as good as they get, without being first to lose their temper."
  JH:
    hypothetical: "{target} will talk only about \"a friend\" who is in just the same position. The heroes must keep up the pretence and advise the friend, since one \"you\" ends it."
  QH:
    unseen-visit: A talkative caller arrives at {place}, and {target} must not be known to have met the heroes. They have seconds to hide, and must stay hidden through a long, dull visit.
  KH:
    in-pain:
      text: "{target} has a badly cut hand, wrapped in a dirty rag, and is too feverish to follow an argument. Cleaning and stitching it would earn a clear head and some gratitude."
      tags: [gore]
  AS:
    this-far: "{target} has chalked a line at {place}, and will stop listening if anyone crosses it. Each true thing that the heroes admit about themselves earns them one step."
  2S:
    dirty-favour: "{target} is in debt to a nasty lender, and dares do nothing without that lender's leave. The heroes can buy the debt, or frighten the lender with a look at the books."
  3S:
    caught-fast: "{target} has one wrist caught in the lock of a trick box, and is too mortified to discuss anything. The heroes must get it open quietly, and never mention it."
  4S:
    terrible-news:
      text: "{target} has just had word of an old friend's death, and can take nothing in. Someone must sit and hear about the friend before any business is raised."
      tags: [bereavement]
  5S:
    in-their-boots: "{target} will not be moved by people who have never walked in the boots of {folk}. One hero must borrow a pair, go on the hardest of their daily rounds and come back to describe it."
  6S:
    three-minutes: "{target} allows three minutes, strictly timed, and has three objections. The heroes had better settle beforehand who answers which, and come in on cue."
  7S:
    two-camps: Two friends of {target} have come to blows at {place} over what should be done, and others are joining in. {target} will listen to whoever can part them without taking a side.
  8S:
    beat-me: "{target} takes advice only from equals, and challenges a hero to arm-wrestling or riddles. Either will do, but a thrown match is spotted at once."
  9S:
    interruptions: "{target} is willing to listen, but a leak, a boiling pot and a lost shoe interrupt in turn. The other heroes must deal with each nuisance so that one can finish a sentence."
  10S:
    bodyguard: A self-appointed bodyguard insists on a bout with the heroes before they may trouble {target}. It must be won quickly and without real harm, for {target} is fond of the fool.
  JS:
    among-belongings: "{target} sits silent at {place}, beside a box of old belongings. A hero who looks through it with care will find one worn thing that {target} cannot help talking about."
  QS:
    stand-watch: "{target} has not slept for three nights, and is past making sense. If the heroes will stand watch for a few hours, and are all awake at the end, they will be trusted."
  KS:
    pursued: A hulking stranger with an old grudge is closing in on {place}, and {target} can think of nothing else. The heroes must misdirect the stranger, or stand firm in the way.
  RJ:
    gawpers: A horde of sightseers is heading for {place}, and {target} will not say a word with an audience about. A rumour of something better elsewhere would turn them.
  BJ:
    uninvited-beast: A large escaped animal wanders in at {place}, and {target} climbs onto the nearest tall thing. Talks can go on once it has been lured away, or from up there.
fray-stop:
  AC:
    signed-order: "{crew} have a written order for what they are doing at {place}, and an official to read it out. It was drawn up in haste, and a good arguer could find the flaw."
  2C:
    must-be-something: "{crew} dare not go back from {place} with nothing done. They would settle for something that looks like success, if the heroes can help them to fake it."
  3C:
    wavering-foreman: The leader of {crew} at {place} has doubts, and a messenger is on the way with a bonus to settle them. The heroes have ten minutes to get in first.
  4C:
    more-keep-coming: Only two of {crew} are at {place}, but two more arrive every few minutes. The heroes must finish it fast, or block the way by which they come.
  5C:
    hold-the-line: "{crew} need one narrow spot at {place} to finish the job, and the heroes can just get there first. They must hold it against three rushes, with whatever they can pile up."
  6C:
    fleeing-crowd: The sight of {crew} has started a panic at {place}, and the crowd is pouring straight at the heroes. Someone with a big voice could turn it round, and have the numbers.
  7C:
    which-way: "{crew} are in a huddle at {place}, with three ways to do the job, and the heroes can block only one. Someone must creep close enough to overhear which."
  8C:
    undo-the-work: "{crew} have hauled heavy gear to {place} for the job, and gone to eat. Dragging it all out of reach before they return will take every back that the heroes can find."
  9C:
    respectable-people: "{crew} have brought some respectable citizens to {place} to lend approval, and would not act without them. These snobs will listen only to someone who seems to be one of their own."
  10C:
    bystanders: In their hurry, {crew} have knocked a heavy stack askew over the onlookers at {place}. The heroes must split up, or shame {crew} into dropping the job to help.
  JC:
    everything-falling: "{crew} have cut something loose at {place}, and heavy gear is swinging and crashing all round. Whoever can reach the main rope controls where it swings next."
  QC:
    one-drink-first: "{crew} have paused at {place} to drink up their courage, and make room for anyone who is buying. Heroes who can stand the pace could leave them unfit for the job."
  KC:
    lucky-charm: "{crew} have brought a mascot to {place} that they believe makes them unbeatable, and so far it has. Its bearer stands at the back, and they will not go on without it."
  AD:
    fetch-the-order: "{crew} will stand down at {place} only for a note from {judge}, who is a long run away. One hero must fetch it while the rest play for time."
  2D:
    hold-this: One of {crew} mistakes the heroes for hired help at {place}, and hands them the bag with everything needed for the job. They have only to stroll off with it, past all the others.
  3D:
    real-professionals: Those of {crew} who were sent to {place} are skilled, quick and deaf to abuse. They do respect a fellow professional, and would stop for one who showed that the job was unsafe.
  4D:
    find-the-rule: "{crew} say that nothing forbids what they are doing at {place}. An old resident is sure that something does, and has a sack of papers in which to find it."
  5D:
    fetch-help: It will take many hands to stop {crew} at {place}, and the nearest friends are at work a long way off. Someone must run there and march them back without a rest.
  6D:
    open-ground: "{crew} have cleared and brightly lit a wide space at {place}, and pelt any group that enters it. One person, walking slowly with open hands, might reach their leader."
  7D:
    runaway-wagon: "{crew} need one more load of gear at {place}, and it is coming on a wagon at breakneck speed. A daring hero could chase it, leap aboard and reach the brake."
  8D:
    too-many: There are far too many of {crew} at {place} to fight, but few of them look happy. Several have friends among {folk}, and would falter if spoken to by name.
  9D:
    frail-protest: The oldest and frailest of {folk} have sat down in front of {crew} at {place}, and are about to be trampled. They will move only for heroes who take their places.
  10D:
    cordon: "{crew} have thrown a thick cordon round {place}, all facing outwards. The one giving the orders is alone in the middle, where one or two quiet heroes could get by crawling."
  JD:
    by-the-book: "{crew} must halt at {place} for anyone who makes an objection in the proper form, word perfect. A clerk can teach it in ten minutes, and it is very long."
  QD:
    make-something: Bare hands will not stop {crew} at {place}, but there is grease, netting and scrap lying about. The heroes have a quarter of an hour to build something with it.
  KD:
    tempting-post: The leader of {crew} at {place} offers one hero the very job that the hero has always wanted, starting now. Pretending to accept would put that hero in charge of the next order.
  AH:
    sweetheart:
      text: The leader of {crew} at {place} is doing this to impress a sweetheart, who is watching. The sweetheart is not impressed, and could be coaxed into saying so.
      tags: [romance]
  2H:
    outlast: "{crew} settle down at {place} to wait until the heroes tire and leave. It will take a whole cold, hungry night to outlast them, unless their own supper goes astray."
  3H:
    taken-aside: "{crew} pull the heroes aside at {place} for questioning, and will not start until they know who else is coming. Every long, worrying answer makes them less keen."
  4H:
    famous-bruiser: "{crew} have brought a champion to {place} who is said never to have been knocked down. The legend has spared the champion any real fight for years, and one knee is bandaged."
  5H:
    fake-inspector: "{crew} are expecting a supervisor at {place}, whom none of them has met. A hero with a good coat and a list could call it all off, if the real one can be delayed."
  6H:
    unstoppable: Nothing will make {crew} disobey their orders at {place}, and they follow them to the letter. The orders are pinned to a board, and one altered word would send them somewhere else.
  7H:
    scattered: At the sight of the heroes, {crew} scatter round {place} in three parties, any one of which could finish the job. They must be hunted down in turn, before they can whistle to each other.
  8H:
    single-combat: The leader of {crew} offers to settle it at {place} by a duel, with strict rules and a hidden cosh. A hero who exposes the cheat, or cheats better, sends them all home.
  9H:
    throw-for-it: "{crew} have no stomach for a fight at {place}, and offer to throw dice for it against the heroes' best possession. The dice are their own, and worth a close look."
  10H:
    goad-the-leader: "{crew} have orders not to strike first at {place}, and must withdraw if they do, so they jeer to make the heroes start it. Their leader is vain, and has the shorter temper."
  JH:
    masked-gang: "{crew} have come to {place} masked, and cannot tell each other apart. Anyone in a similar mask could join them and spread contrary orders."
  QH:
    hide-it: "{crew} cannot begin at {place} without their box of tools, which they have put down for a moment. The heroes must hide it, and keep it hidden through a furious search."
  KH:
    casualties:
      text: The first clash at {place} has left people hurt on both sides, and {crew} are in an ugly mood. They would call it off for anyone who saved their youngest, who is bleeding badly.
      tags: [gore]
  AS:
    lone-warden: A grim warden posted by {crew} bars the only way to {place}, and has never let anyone by. The warden's orders cover people going in, and say nothing of people fetched to help.
  2S:
    bought-and-owed: Every one of {crew} at {place} is in debt to {boss}, and dares not disobey. They would not mind getting stuck, though, and a vat of sludge stands ready to be tipped.
  3S:
    lock-it-up: The gear that {crew} need at {place} is in a cage with a rusted gate and no lock. The heroes must force it shut, and find a way to keep it so.
  4S:
    sudden-fire:
      text: A lamp goes over as {crew} set to work at {place}, and suddenly there is a fire as well. Whoever takes command of fighting it will find {crew} obeying, and can order them away.
      tags: [fire]
  5S:
    share-the-load: "{crew} are too strong to face at {place}, but are trudging to and fro over a long distance for their gear. Heroes who share the load have the whole way to change their minds."
  6S:
    on-the-signal: "{crew} are in position at {place}, and will act on the third of three signals, given by three different people. The heroes must silence all three signallers at the same moment."
  7S:
    battle-lines: "{crew} and {folk} are drawn up in lines at {place}, and {folk} will lose badly as they stand. They need a leader, and a few people sent round behind."
  8S:
    tug-of-war: "{crew} are proud of their strength, and will leave {place} if beaten in a tug of war. They are heavier, but the heroes may choose the ground and recruit from {folk}."
  9S:
    just-a-job: To {crew}, the business at {place} is an ordinary day's work, and they stop dead at the end of their shift. Enough small, innocent delays would run out the day.
  10S:
    decoy-scuffle: A few of {crew} start a scuffle near {place}, to tire the heroes while the rest do the job. One hero could keep them busy while the others push past.
  JS:
    back-ways: "{crew} hold every known approach to {place}. A child knows of a disused crawlway that comes out behind them, but has never dared to follow it to the end."
  QS:
    nobody-looking: "{crew} stand back innocently when the heroes reach {place}, and will carry on the moment that nobody is looking. Someone must watch them until their shift ends, through two tempting distractions."
  KS:
    enforcer: "{crew} have brought an enforcer to {place} who cannot be beaten, and who never gives up a chase. A fast hero could lead the brute far away, and the rest would lose heart."
  RJ:
    hired-mob: "{crew} have hired a mob for the day, and it surrounds them at {place}. None of the mob has been paid yet, and a rumour that there is no money would spread fast."
  BJ:
    stray-beast: A large, angry animal has blundered in between the heroes and {crew} at {place}. It charges whatever makes the most noise, and {crew} have not yet noticed that.
snag:
  AC:
    whose-fault: "{second} hears of the mess at {place}, and has a blazing row with the heroes over whose fault it was. They get no help from {second} until somebody apologises."
  2C:
    worst-habits: The strain at {place} brings out the worst in everyone. Each player names a bad habit of their hero's, which gets in the way once in the next scene.
  3C:
    old-enemy: An old enemy of one hero, now wearing the colours of {crew}, sees them leave {place}. By evening {boss} knows that hero's weak point.
  4C:
    leaked: The heroes are overheard at {place}, and the story leaks. {boss} learns what they have found, and has an answer ready at {stage}.
  5C:
    doubled-guard: After the disturbance at {place}, {boss} doubles every guard. The heroes' next attempt to get past {crew} is harder.
  6C:
    twice-as-many: "{boss} hears about {place} and takes on more hands. From now on, wherever the heroes meet {crew}, there are twice as many."
  7C:
    cracked: A hero's best piece of kit cracks in the trouble at {place}. It will work once more, and then break for good.
  8C:
    better-armed: Alarmed by events at {place}, {boss} issues {crew} with clubs and padding. Every fight with them is harder from now on.
  9C:
    bill-for-damage: "{judge} sends the heroes a bill for the disturbance at {place}. They must pay it now, or hand over a weapon or tool as a pledge."
  10C:
    bought-minder: The person minding the heroes' baggage is bought while they are delayed at {place}. {crew} go through it, and keep the most useful thing.
  JC:
    alarm: Someone screams at {place}, and {crew} come running. The heroes get away with what they learned, but each drops something in the rush.
  QC:
    broke-the-rules: In the muddle at {place}, the heroes break a local rule in front of an official. One of them is now wanted, and must go about in disguise or pay a heavy fine.
  KC:
    new-rules: Because of the trouble at {place}, a curfew is declared for visitors. From now on the heroes must sneak or bribe to go anywhere after supper.
  AD:
    got-there-first: While the heroes are held up at {place}, {boss} gets to {judge} with an account of their doings. {judge} is cold to them at their next meeting, and grants no favours.
  2D:
    cannot-shake-it: Something at {place} reminds one hero of an old failure, which the player should describe. That hero cannot sleep, and gains nothing from the next rest.
  3D:
    drudgery: The business at {place} drags on for dreary hours. Everyone is stale and snappish, and no hero can help another with the next task.
  4D:
    lost-notes: The heroes leave a page of their notes at {place}, and {crew} find it. It names one of {folk} who helped them, and who is out of work by morning.
  5D:
    in-the-gloom: Leaving {place} by an unlit way, one hero steps on something sharp. That hero limps, and loses any chase, until properly treated.
  6D:
    terms-shift: "{judge} hears how the heroes behaved at {place}, and adds a condition. They must apologise to {crew} in public before they will be heard at {stage}."
  7D:
    collision: Hurrying from {place}, the heroes crash into one of {folk} with a loaded barrow. One hero is hurt, and the owner's goods must be paid for.
  8D:
    snatched:
      text: "{crew} seize a youngster who showed the heroes the way to {place}. The price of release is a stiff fine, or a hero's weapon."
      tags: [harm-to-children]
  9D:
    rations-cut: "{crew} answer the trouble at {place} by stopping food from reaching {home}. The heroes must give up their own supplies, or watch {folk} go hungry."
  10D:
    costly-win: The heroes get what they came for at {place}, but wreck something that one of {folk} spent years making. The story spreads, and their free meals stop.
  JD:
    eager-helper: An eager young nuisance sees the heroes at {place}, and will tell unless allowed to come along. The nuisance sneezes during their next attempt at stealth or tact.
  QD:
    used-up: Getting clear at {place} uses up the last of something vital. The players choose whether it is their light, their rope or their medicine.
  KD:
    new-firebrand: After the bungle at {place}, a young hothead tells {folk} that the heroes are useless, and gains a following. Half of {folk} will no longer do anything that the heroes ask.
  AH:
    jealous: Gossip about {place} makes {second} think that the heroes are taking over as {underdog}'s advisers. {second} sulks, and withdraws whatever help was last promised.
  2H:
    tidied-away: Within an hour, {crew} have removed every sign that the heroes were at {place}. They keep what they learned, but will have to prove that they were ever there.
  3H:
    puzzle-lock: One hero leaves {place} with a wrist caught in a trap set by {crew}, a cuff with a puzzle lock. That hand is useless until somebody solves it.
  4H:
    false-pass: A local contact who promised to smooth over any trouble at {place} turns out to have no influence at all. The heroes must buy their way out, with half of their money.
  5H:
    prank: A prankster's bucket of dye comes down on the heroes at {place}. They are bright blue until {deadline}, and no disguise will work.
  6H:
    led-them-there: "{crew} let the heroes leave {place}, and follow them. That leads to where {folk} keep their emergency savings, which are gone by morning."
  7H:
    tempting-offer: "{boss} hears who struggled most at {place}, and sends that hero a handsome present and a job offer. It is delivered in front of {folk}, who stop confiding in that hero."
  8H:
    too-clever: "{second} tries to cover for the heroes at {place} with a story too clever to follow. They must now pose as travelling dentists whenever {crew} are about."
  9H:
    stupid-accident: On the way out at {place}, a hero trips over a bucket and sprains a wrist. Anything needing two hands is harder until it has been strapped and rested.
  10H:
    wrong-side: A garbled account of events at {place} convinces {folk} that the heroes work for {boss}. Their bags are put out at {home}, and they must talk their way back in.
  JH:
    planted: In the confusion at {place}, one of {crew} slips a stolen purse into a hero's pocket and raises a cry. The hero is known as a thief from now on, and traders refuse to deal.
  QH:
    no-witnesses: Something valuable goes missing at {place}, and nobody can swear that the heroes did not take it. They must pay for it, or be called thieves at {stage}.
  KH:
    one-dose: A hero and a bystander are both hurt at {place}, and there are dressings enough for one. Either the hero stays injured, or {folk} hear who was left bleeding.
  AS:
    day-gone: It is very late before the heroes are finished at {place}. They miss supper and sleep, and their next task is harder for it.
  2S:
    only-one: In the trouble at {place}, the heroes break something borrowed from {folk}, the only one of its kind. Nobody will lend them anything again.
  3S:
    in-person: "{boss} comes in person to look over the heroes as they leave {place}, and has their names taken. From now on, every trader who fears {boss} charges them double."
  4S:
    pinned-down: A swarm of {crew} corners the heroes as they leave {place}. They hold out until {second} brings help, but every hero is bruised and one is properly hurt.
  5S:
    driven-off: "{crew} close the direct way back from {place}. The detour is so rough that the heroes must abandon their heaviest piece of gear."
  6S:
    time-lost: The heroes lose hours at {place}, and miss a meeting with someone who had offered them a safe way out. The offer is withdrawn, and their next rest is cut in half.
  7S:
    friendly-blow: One of {folk}, coming to help at {place}, takes a hero for one of {crew} and swings a plank. The hero is dazed for the whole of the next scene.
  8S:
    rival-tells: A rival adventurer sees the heroes fumble at {place}, and sells {boss} a list of their tricks. The method that they tried here will not work on {crew} again.
  9S:
    automatic-fine: The incident at {place} goes into an official report, and a rule takes effect that nobody can waive. The heroes' largest weapon or tool is impounded until {deadline}.
  10S:
    measured: A few of {crew} jump the heroes as they leave {place}, trade blows and run. They now know who the best fighter is, and will gang up on that hero first.
  JS:
    separated: The heroes scatter on leaving {place}, and one gets thoroughly lost. That hero turns up at {home} hours late, worn out and missing a boot.
  QS:
    seen: One of {crew} gets a good look at the heroes at {place}. From now on a watcher trails them everywhere, and must be shaken off before anything secret.
  KS:
    personal-word: "{boss} meets the heroes on their way back from {place}, with too many of {crew} to fight. They are courteously relieved of their weapons, which can be collected at {den}."
  RJ:
    second-crisis:
      text: While the heroes are tangled up at {place}, a fire breaks out at {home} with too few hands to fight it. Their bedding and spare gear are burnt.
      tags: [fire]
  BJ:
    everything-at-once: A hero is hurt at {place}, the noise brings {crew}, and a purse is lost in the escape. The players may cancel one of the three by saying how.
sweeping:
  AC:
    just-deserts: The worst bully among {crew} comes swaggering round {home}, and sits down in a tub of slops. {folk} give the heroes the best seats for the view.
  2C:
    it-clicks: Helping with the chores at {home}, one hero suddenly masters a knack that has been out of reach for years. Ask the player what it is.
  3C:
    fresh-start: Two of {folk} who have not spoken for years make it up at {home}, over a job that needs four hands. The heroes are asked to supper by both.
  4C:
    salvage: "{folk} spend a quiet hour at {home} sorting through broken things. Each hero who helps turns up one small, useful item, and may keep it."
  5C:
    under-cover: "{crew} are out turning over everyone's lodgings, but the heroes are snug behind a false stack of boxes at {home}. Someone passes in hot pies."
  6C:
    defiant-party: "{folk} throw a party at {home}, with two instruments and nothing much to drink. By the end, every hero has a nickname."
  7C:
    laid-out: Over a quiet meal at {home}, {second} lays out the whole quarrel with spoons and crusts. The players may ask about anything that has confused them so far.
  8C:
    last-push: The heroes help {folk} to finish a big job at {home}, an hour before anyone thought possible. They get a full share of the proceeds, and sleep well.
  9C:
    whip-round: "{folk} have passed a hat round at {home}, and solemnly pay the heroes their dues. It comes to a little money, some buttons and a boiled egg each."
  10C:
    safe-corner: "{second} shows the heroes a hiding place at {home} that {crew} have never found. It has blankets and bandages, and is theirs whenever they need it."
  JC:
    false-dawn: A rumour reaches {home} that {boss} has given up, and there is an hour of dancing. It is untrue, but everyone is better for the hour.
  QC:
    any-excuse: "{folk} decide that it must be somebody's birthday, and pick a hero. There is a cake at {home}, and speeches about a childhood that they make up on the spot."
  KC:
    old-teacher: The oldest of {folk} has the heroes to tea at {home}, and has all the time in the world. She will answer any three questions about local people and their habits.
  AD:
    small-win: "{folk} have made {crew} give back one confiscated kettle. It is carried round {home} in triumph, and the heroes get the first cup."
  2D:
    false-fright: A dreadful scraping in the night brings everyone at {home} out armed. It is a toddler with a pot stuck on its head, and afterwards they all sleep soundly.
  3D:
    pay-day: It is the day when {folk} share out their earnings at {home}, thin as they are. The heroes find their own names on the list, with a little extra for bruises.
  4D:
    time-to-read: There is a quiet hour at {home}, and a battered book of local rules propping up a table. Whoever reads it may later quote one handy regulation at {crew}.
  5D:
    secret-garden: A child leads the heroes to a hidden corner at {home}, where someone has coaxed a garden out of old pots. For an hour the quarrel seems a long way off.
  6D:
    praised: At {home}, the heroes overhear their latest doings being told to those who missed them. They come out of it very well, and nobody lets them wash up.
  7D:
    carried-home: One of {folk} gives the heroes a lift back to {home} on a load of soft sacks. They sleep the whole way, and are promised another ride whenever they need one.
  8D:
    adored: The children at {home} have started playing at being the heroes, and follow the real ones about with cushions and snacks. Each player may say what the imitation gets right.
  9D:
    sacred-trust: At {home}, {folk} unwrap the one relic that they have from their founders, a dented cup. Each hero is invited to drink from it, as no outsider has before.
  10D:
    own-corner: "{folk} have cleared a corner at {home} for the heroes, with a curtain, a kettle and their names misspelled on a board. Nobody comes in without asking."
  JD:
    quiet-lesson: A retired brawler at {home} has watched the heroes, and has notes. An hour's practice teaches one of them a trick that will work once on {crew}.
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
    tall-tale: An old man at {home} confides that his famous victory over ten of {crew} was really over one, who slipped. He feels much better for telling, and shares his bottle.
  5H:
    impressions: One of {folk} does {boss} and {judge} at {home}, using a mop and two hats. Then come the heroes, and even {underdog} cries with laughter.
  6H:
    vivid-dreams: The heroes get a whole night's sleep at {home}, and all dream of {stage}. Each player says what went right in the dream, or horribly wrong.
  7H:
    drawn-off: The fastest runner among {folk} steals a hat from one of {crew}, and leads them all a dance for hours. The heroes put their feet up at {home}, and hear reports.
  8H:
    small-marvel: A hero wakes from a nap at {home} to find a little charm of wire and glass tied to one wrist. It is good for one second try at anything.
  9H:
    lucky-find: "{crew} have been sent to the wrong place for the afternoon, and their lunch has been delivered to {home}. There is plenty for everyone."
  10H:
    aimless-tour: An amiable idler takes the heroes on a stroll round {home}, pointing out where nothing much happened. They end up rested, and knowing every back way.
  JH:
    one-of-many: "{folk} lend the heroes old clothes and a place in the supper queue at {home}. {crew} look straight at them twice, and go away."
  QH:
    overheard: Dozing under a heap of blankets at {home}, the heroes hear two of {crew} stop nearby to grumble. They pick up today's password.
  KH:
    ordered-to-bed: A fierce old nurse at {home} inspects the heroes, dresses every scrape and confiscates their boots. They get them back after soup and six hours' sleep.
  AS:
    checking-straps: Before the heroes set out again from {home}, {underdog} goes round checking their straps and buckles. It is a good moment for anything that needs saying.
  2S:
    hot-water: "{folk} have heated enough water at {home} for a bath each, and stand guard with their backs turned. Each hero may name one regret to leave in the tub."
  3S:
    barred-in: "{folk} pile everything heavy across the ways in at {home}, and declare the quarrel closed until morning. There are cards, and somebody's awful pickles."
  4S:
    nothing-happens: For a whole afternoon at {home}, nothing goes wrong. Socks are darned, and a baby falls asleep on the fiercest hero.
  5S:
    right-track: Word reaches {home} that {boss} has been snapping at {crew}, so the heroes must be getting somewhere. The bearer also leaves them a useful coil of rope.
  6S:
    clean-beds: The heroes sit down for a moment at {home}, and wake hours later in clean beds. Their cuts are dressed, and {second} is asleep in a chair, on guard.
  7S:
    grandmothers: A deputation of grandmothers goes off to give {crew} a piece of its mind, and is expected to take some hours. The heroes have {home} to themselves.
  8S:
    spiteful-help: A cook whom {boss} once dismissed turns up at {home}, and makes the heroes a magnificent dinner out of pure spite. Each course comes with a grievance.
  9S:
    proper-channels: A request that {folk} sent off a year ago is suddenly granted, and crates of blankets and medicine arrive at {home}. The heroes may restock.
  10S:
    day-of-rest: It is a holiday that even {crew} observe, and both sides leave off for a few hours. At {home}, people sleep wherever they happen to be sitting.
  JS:
    homemade-map: Over supper at {home}, {folk} draw the heroes a map on a tablecloth, arguing about every line. It shows one quiet way round {crew}, good for a single use.
  QS:
    two-chances: Resting at {home}, the heroes suddenly see both what {crew} will try next and where {boss} is weak. The narrator should say frankly how hard each choice will be.
  KS:
    feast: "{folk} cook everything that they were saving, and load the tables at {home}. Beside each hero's plate is a small homemade present."
  RJ:
    another-life: One hero is lent an apron at {home}, and spends a few hours living as one of {folk}. Ask the player what that hero would have been, in a quieter life.
  BJ:
    meanwhile: While the heroes rest at {home}, a delivery boy tells them what everyone else is doing. {boss} is rehearsing a speech, and {judge} has sent back another meal uneaten.
