fray-reach:
  AC:
    complaint-of-prying: "{aide} stops the heroes on the way to {place}, for {judge} has had a complaint about their prying. They must give one good reason for the trip, or lose time in making a full statement."
  2C:
    one-must-be-caught: Two of {crew} are trailing the heroes towards {place}, too closely for all to get away. One hero must stop and be questioned. The players choose who, and what story that hero tells.
  3C:
    a-better-story: "{outsider} has guessed that the heroes are bound for {place}, and is off to ask {boss} why. They must catch up, and promise a better story in return for a day's silence."
  4C:
    one-more-bundle: On the way to {place}, one of {crew} asks the heroes to hold a bundle, then another, then to carry the lot elsewhere. They need an excuse that will not give their errand away.
  5C:
    hold-them-off: Three of {crew} are hurrying after the heroes, to turn them back from {place}. One hero could stay and hold all three up, by argument or by force, while the rest go on.
  6C:
    false-alarm: "{alarm} sounds by mistake while the heroes are making for {place}, and several of {crew} come charging the other way. The heroes must dodge or link arms, for whoever is knocked down will be recognised."
  7C:
    scout-ahead: One of {crew} is hiding along the way to {place}, to report who goes by. A hero who scouts ahead could spot the lookout and wave the others round, but risks being caught alone.
  8C:
    toppled-load: A load of heavy boxes has toppled across the way to {place}. Lifting them aside is slow, back-breaking work. Shoving them over is quicker, but {crew} may hear.
  9C:
    sit-and-eat: Some of {crew} are sharing {fare} beside the way to {place}, and will wonder about any visitor who hurries by. Heroes who sit down, and take some teasing well, can stroll on unquestioned.
  10C:
    pinned: On the way to {place}, the heroes find {outsider} pinned by one leg under a fallen crate. They can all stop to help and lose time, or leave their strongest behind and go on short-handed.
  JC:
    splitting-bag: The bag that holds the heroes' kit starts to split, just as they get to {place}. One of them must hug it shut throughout the job, or they can leave half of their kit behind.
  QC:
    glass-for-glass: "{outsider} waylays the heroes on the way to {place}, with a strong bottle and many questions. Unless one hero stays to match glass for glass, giving nothing away, the whole party will be followed."
  KC:
    been-here-before: Near {place}, one hero is gripped by an eerie certainty of having lived this moment before, and of its ending badly. That hero cannot go on until the others change one part of the plan.
  AD:
    fetch-the-tool: Halfway to {place}, the heroes find that they have left behind the piece of kit that they most need. The players say which. The fastest can run back for it, or they can improvise.
  2D:
    loop-of-cord: "{beast} is tangled in a loop of cord beside the way to {place}. Freeing it takes one gentle minute. If the heroes pass by, it works loose later and comes after them, making a din."
  3D:
    botched-repair: Two of {crew} are blocking the way to {place} while they try to mend {gear}, and making a poor job of it. A handy hero could finish the work, and get everyone waved past.
  4D:
    dropped-rota: "{crew} are patrolling the way to {place}, and one has dropped a list of their rounds. It is all initials and abbreviations, but careful study would show the one safe gap."
  5D:
    long-way-round: "{crew} have closed the usual way to {place}, and the detour is three times as long. The heroes must keep up a punishing pace, or arrive with very little time to spare."
  6D:
    one-goes-first: A group heading for {place} would be noticed by {crew}, but one person might not. One hero must go first, out of reach of any help, and signal when each of the others can follow.
  7D:
    race-the-runner: The fastest of {crew} sees where the heroes are heading, and races off to tell {boss}. One hero must win the chase, or the party will soon have company at {place}.
  8D:
    well-meant-worry: "{local} overhears the heroes planning their visit to {place}, fears that they will get into trouble, and threatens to tell {judge} for their own good. Only an honest account of their reasons will prevent it."
  9D:
    tagalong: "{outsider} has tagged along to {place}, and is clumsy, loud and too curious to leave. One hero must play nursemaid throughout, or invent an important job a safe way off."
  10D:
    dozing-crew: Several of {crew} are dozing beside the way to {place}, and would turn the heroes back on sight. The heroes can creep through one at a time, or rush it and be chased.
  JD:
    safety-rules: One of {crew} rattles off a dozen safety rules, just once, and will let the heroes go on to {place} only if they can repeat them. They could split the list, and learn a few each.
  QD:
    rig-a-ladder: "{crew} have blocked the way to {place} with a tall, smooth screen. Some poles and cord are left over from the work, enough for a handy hero to rig a ladder."
  KD:
    long-lost-friend: "On the way to {place}, a message reaches one hero: {outsider} has news of that hero's long-lost friend, but is free only now. The hero must let the chance go, or leave the others short-handed."
  AH:
    leave-a-pledge: "{local} sees the heroes packing their kit, thinks that they are leaving for good, and loudly begs them to stay. Handing over a treasured possession, as a pledge, would end the fuss before {crew} notice."
  2H:
    crouch-and-double-back: Dodging {crew} turns the trip to {place} into a long slog of crouching and doubling back. The heroes can stop to rest, and use up their food and drink, or arrive with shaking legs.
  3H:
    matching-stories: Two of {crew} stop the heroes short of {place}, and ask each one separately where they are going and why. The players get half a minute to agree a story, and the answers must match.
  4H:
    knows-a-liar: "{henchman} is said to know any liar at a glance, and is questioning all who head for {place}. The legend rests on one long, silent stare. A hero who outlasts it will be believed."
  5H:
    laundry-caper: "{crew} have the heroes' descriptions, and are watching the way to {place}. The heroes could pass in spare {garb} from an unattended laundry bag, though nothing in it is the right size."
  6H:
    will-not-be-shooed: "{beast} has taken to the heroes, and follows them noisily towards {place}. Shooing or chasing only makes it louder, but it loses interest in anyone who keeps quite still for a minute."
  7H:
    false-trail: "{henchman} is on the heroes' trail, and will catch up with them just as they get to {place}. A false trail, or one hero acting as a decoy, would buy enough time."
  8H:
    both-walk-away: "{henchman} bars the way to {place}, then proposes that both sides walk off and leave it at that. {henchman} means to sneak back in a minute, so the heroes must sneak back sooner."
  9H:
    bored-sentry: One of {crew}, bored with guarding the way to {place}, will look elsewhere for anyone who wins a game of {game}. Each try costs the heroes time, and a stake in {pay}.
  10H:
    heckler: The rudest of {crew} trails the heroes towards {place}, mocking their clothes and their chances. Shouting back will only draw attention, but one really good retort would send the heckler off in a sulk.
  JH:
    taken-for-recruits: On the way to {place}, one of {crew} mistakes the heroes for new recruits, and falls in beside them, chatting. They must keep up the act until they can invent an errand for their companion.
  QH:
    seconds-to-hide: Two of {crew} come searching along the way to {place}, and the heroes have seconds to hide. Each player says where. The searchers will try the worst spot, unless a noise draws them off.
  KH:
    two-patients: On the way to {place}, the heroes come on two of {crew} who have fallen under a load, and are about to shout for help. Quick, gentle bandaging of both would buy their silence.
  AS:
    visitors-no-further: "{henchman} has roped off the way to {place}, and says that visitors go no further. The heroes can put their names to a note accepting all blame, or duck under and be chased."
  2S:
    price-doubles: One of {crew} catches the heroes making for {place}, and offers to forget it for a bribe in {pay}. The price doubles each time that they agree, until they threaten to tell {boss} about the offer.
  3S:
    hasty-hinges: "{crew} have locked a barrier across the way to {place}. The lock is good, but the hinges were fitted in a hurry, and a patient hero could have them off without a sound."
  4S:
    cut-brow:
      text: One hero takes a sudden fall on the way to {place}, and gets a cut over the eye that will scar. The others can stop to bind it, or lead their friend on half blinded.
      tags: [gore]
  5S:
    lost-sole: One hero's left boot loses its sole on the way to {place}, and every step is slower than the last. The others can stop to lash it together, or take turns to lend a shoulder.
  6S:
    on-the-beat: A patrol crosses the way to {place} every two minutes, and {beast} trails a minute behind, ready to make a din. The heroes can pass unnoticed if one keeps count, and all move on cue.
  7S:
    quarrel-over-a-bet: A quarrel among {crew} over a bet has come to blows, right across the way to {place}. The heroes can barge through and take their bruises, or part the two ringleaders.
  8S:
    other-searcher: "{outsider} is also making for {place}, has a head start, and is sure to make a mess of things. The heroes must get there first, or strike a deal to share whatever they learn."
  9S:
    small-demands: Just as the heroes should be off, {local} wants help with {chore}, and {aide} needs their details for a list. Refusing would raise questions, but they could split up and rush through both.
  10S:
    bag-snatchers: Three of {crew} grab at the heroes' bags on the way to {place}, meaning only to tire and delay them. All three will give up if the loudest is tripped or pinned.
  JS:
    back-way: To avoid {crew}, the heroes must try a back way to {place} that none of them knows. Scratched arrows mark the turnings, but a joker has reversed every one, as the first dead end should suggest.
  QS:
    watch-the-watcher: One of {crew} sits facing the way to {place}, and looks down only to take a mouthful of {fare}. One hero must watch for each mouthful, and wave the others past singly.
  KS:
    plodding-pursuer: The biggest of {crew}, who is too strong to fight, is plodding after the heroes to turn them back from {place}. They must keep ahead, or find a gap too tight for their pursuer.
  RJ:
    scatter: A whole party of {crew} spots the heroes well short of {place}, and comes to turn them back. There are too many to argue with. The heroes had best scatter, and meet again further on.
  BJ:
    wanders-up: By pure bad luck, {beast} wanders up while the heroes are on their way to {place}. One sudden move will start a din that gives them away, but a calm hero could coax it elsewhere.
fray-persuade:
  AC:
    case-for-no: Still in two minds, {target} asks one hero to argue the case for saying no, and another to answer it. If the first goes easy on the second, {target} will take it as cheating.
  2C:
    all-the-same: In a low moment, {target} says that it will all end the same way, whatever anyone does. Promises are no answer. The heroes must point to one thing that they have already changed.
  3C:
    garbled-account: "{outsider} has got word to {target} first, with a garbled story that the heroes are known swindlers. They must find out why they are getting such odd looks, and put the story right."
  4C:
    out-of-depth: "{target} has been told that one hero is an expert in the law, and asks ever harder questions about who could be blamed for what. Admitting to ignorance will go down far better than bluffing."
  5C:
    keep-them-out: Two of {crew} have followed the heroes to {place}, and keep trying to butt in. One hero must hold them off, with any excuse, for as long as the others need with {target}.
  6C:
    false-alarm: "{alarm} starts sounding wildly in the middle of the talk, and {target} fears the worst. It is a false alarm, but only a hero who stays visibly calm can get the conversation back."
  7C:
    what-happens-next: On the brink of agreeing, {target} asks exactly what will happen afterwards, and pounces on anything vague. A rosy forecast will not be believed, so the heroes must leave the bad parts in.
  8C:
    from-the-beginning: Midway, {target} asks for the heroes' whole story from the beginning, and sends them back whenever they skip a step. The players must tell it between them, each taking up where the last left off.
  9C:
    name-said-wrong: One hero keeps saying {target}'s name wrongly, and the replies are getting cooler. The heroes must notice the wince, ask what is wrong, and apologise without making a joke of it.
  10C:
    choking-listener: "{outsider} has tagged along, and starts to choke on a sweet just as {target} is beginning to listen. One hero must act fast, and another must pick up the thread afterwards."
  JC:
    one-wrong-date: The heroes' case starts to come apart when {target} catches them in a wrong date, and begins to doubt the rest. They must admit the slip at once, and fall back on their surest fact.
  QC:
    toast-after-toast: "{outsider} tags along with a strong bottle, and keeps proposing toasts to {target} that it would be rude to refuse. One hero must drink for the whole party, so that their speaker stays clear-headed."
  KC:
    words-from-a-dream: By eerie chance, a hero's opening words are the very ones that {target} heard in a nightmare. Reasoning will not shift the unease. The heroes must ask how the dream went on, and act differently.
  AD:
    who-will-vouch: "{target} asks who will vouch for what the heroes say. A note from {local} would do, if the fastest hero can fetch one while the rest keep the talk alive."
  2D:
    do-not-interrupt: "{target} mentions, in passing, a dislike of being interrupted, and soon afterwards gets two of the heroes' names wrong. If they can let that pass, they will be heard out in their turn."
  3D:
    one-plain-sentence: "{target} cuts the heroes short, and tells them to put what they want, and why, into one plain sentence. The players get three tries, of twenty words at most."
  4D:
    chapter-and-verse: "{target} waves away anything that sounds like hearsay. The heroes must produce two facts that they have checked for themselves, and say where and how."
  5D:
    out-of-breath: The heroes are delayed, and have to hurry all the way to {place}. They reach {target} too winded to finish a sentence, and must make their case in turns, a few words each.
  6D:
    one-voice: "{target} dislikes being talked at from all sides, and will deal with one hero only. The others may coach their speaker beforehand, but cannot help once it starts."
  7D:
    half-a-sentence: One of {crew} has crept after the heroes to listen, and bolts with half a sentence that would make ugly gossip about {target}. The talk stalls until a hero catches the eavesdropper and explains.
  8D:
    taken-as-a-threat: "{target} mistakes one of the heroes' first remarks for a threat. They must show empty hands, step back, and find gentler words for the same point."
  9D:
    blank-nods: "{target} has lost the thread of the heroes' argument, and is nodding along rather than say so. A hero who notices must go back, and lead the way one step at a time."
  10D:
    within-earshot: Several of {crew} have trailed the heroes to {place}, and are straining to overhear. One hero could speak privately with {target}, if the rest start a loud enough argument with the listeners.
  JD:
    who-is-who: "{target} doubts that visitors can have grasped the affair, and sets three questions about who is who. The heroes may confer. \"We don't know\" will be forgiven, but a bluff will not."
  QD:
    show-me: "{target} cannot picture what the heroes are describing, and more words only make it worse. A sketch, or a model made from the contents of their pockets, would get it across."
  KD:
    dearest-wish: To take their measure, {target} asks what one hero wants most in life, and whether that hero would drop this affair to get it. A glib "no" will not be believed, but an honest struggle will.
  AH:
    just-passing-through: "{target} asks whether the heroes really care how this ends, or are just passing through. Offering a treasured possession, to be held until {deadline}, would answer that better than any speech."
  2H:
    round-and-round: "{target} grants a point, thinks again and goes back to the start, until the heroes' speaker is hoarse. Another hero must take over, and have each point repeated aloud as it is won."
  3H:
    my-questions-first: "{target} has questions first: who sent the heroes, what they stand to gain, and what they have got wrong so far. \"Nothing\" will not do as an answer to the last."
  4H:
    tall-tale: "{target} has heard that one hero once saved forty lives single-handed, and expects wonders. That hero can try to live up to the legend, or earn more trust by telling what really happened."
  5H:
    lure-off-the-snoop: "{outsider} has come along uninvited, and is noting every word, so {target} says nothing of use. The heroes need a ruse, such as one of them sneaking off suspiciously enough to be followed."
  6H:
    stop-pushing: The harder the heroes press, the more firmly {target} digs in. If they drop the subject and talk of other things, {target} will soon bring it up again unasked.
  7H:
    stealthy-noise: A small, stealthy noise keeps making {target} break off to listen. {beast} has followed the heroes to {place} and hidden, and they must hunt it out before the talk can go on.
  8H:
    question-for-question: "{target} proposes to trade an answer for an answer, but leaves the best part out of each reply. The heroes can hold back just as much, or point out the trick with good humour."
  9H:
    yes-or-no: At first {target} will answer nothing but yes or no, and allows just ten questions. If the heroes can work out the real objection in that many, a proper conversation follows.
  10H:
    sharp-words: "{target} takes a remark amiss, and replies with a sharp and accurate one about each hero in turn. Neither grovelling nor anger will help. They must answer with spirit, and keep their tempers."
  JH:
    asking-for-a-friend: "{target} finds it easier to treat the matter as an imaginary case, about \"a friend\". The heroes must keep up the pretence until {target} drops it, and each real name sets them back."
  QH:
    blunt-note: "{target} asks to see the heroes' notes on the affair, where one of them has put \"{target}: stubborn, try flattery\". They must keep that line covered, or own up before it is found."
  KH:
    nosebleed: The heroes' best talker gets a streaming nosebleed in mid-sentence, and {target} can attend to nothing else. One hero must stop the bleeding, while a less likely speaker carries on.
  AS:
    far-enough: One of the heroes' questions is more personal than they knew, and {target} says, "That's far enough." They can go further only if one of them first answers a question just as personal.
  2S:
    half-true: "{target} has heard that one hero once ran out on a debt and let a friend take the blame. Denials only make it worse, for half is true. That player must say which half."
  3S:
    polite-nothings: "{target} closes up at the first direct question, and offers only polite nothings, yet cannot help correcting a mistake. A hero who gets a fact wrong on purpose could open the talk up again."
  4S:
    a-friends-saying:
      text: A hero happens to use the favourite saying of a friend whom {target} has lost, and it lands like a blow. The heroes must ask about the friend, and listen, before returning to business.
      tags: [bereavement]
  5S:
    in-their-boots: "{target} says that the heroes have no idea what they are asking. One of them must go through it from {target}'s side, step by step, and admit what saying yes could cost."
  6S:
    two-minutes: "{target} gives the heroes two minutes to make their case, and counts the seconds. The players should settle beforehand who opens, who gives the facts and who asks, and then come in on cue."
  7S:
    fight-to-listen: "{outsider} and one of {crew} have both followed the heroes, and start a scuffle over who has the right to listen. {target} will think better of heroes who send both away unhurt."
  8S:
    rival-caller: "{outsider} arrives on the heroes' heels, also wanting a word, and {target} has patience for only one conversation. The heroes must give the better reason for being heard, or offer their rival a trade."
  9S:
    interruptions: "The heroes' talk with {target} is interrupted three times: by a coughing fit, a spilled bag, and a trivial message from {aide}. One hero must hold the thread while the others deal with each."
  10S:
    dispute-a-trifle: "{target} gets stuck on a trifle, the day on which the heroes arrived, and will dispute it until they are worn out. The heroes are right, but only giving way will move the talk on."
  JS:
    worn-keepsake: "{target} is only half listening, and keeps eyeing one hero's battered bag, having once had one just like it. Letting {target} look through it would make the rest of the talk much easier."
  QS:
    watch-for-the-tell: "{target} hears the heroes out in silence, but gives a tiny start whenever an argument strikes home. One hero must stay out of the talk and watch, to tell the others which point to press."
  KS:
    who-told-you: "{target} wants to know who else has been talking to the heroes, and returns to the question however they dodge. They must give a name, or refuse outright and promise {target} the same discretion."
  RJ:
    dozen-objections: Once started, {target} pours out a dozen worries at once, and each one that is answered breeds two more. The heroes had better stop answering, and ask which matters most.
  BJ:
    uninvited-beast: "{beast} has strayed after the heroes to {place}, and sets up a din whenever a voice is raised. It must be coaxed away, or the whole case put to {target} in a murmur."
fray-stop:
  AC:
    by-what-right: "{henchman} says that {boss} has approved all this, and demands to know by what right the heroes interfere. The rest of {crew} pause to hear the answer, and a good one will shake them."
  2C:
    make-it-look-done: "{crew} will not give up, for {boss} would only send them back to try again. They might bargain, if the heroes can show them how to pass the job off as done."
  3C:
    the-doubter: One of {crew} has doubts about this job, and {henchman} is on the way over with smooth reassurances. If the heroes can win the doubter first, others will stop to listen.
  4C:
    more-keep-coming: It looks easy at first, but more of {crew} keep arriving to help, two at a time. The heroes must act fast, or send one of their number to misdirect the newcomers.
  5C:
    linked-arms: Some of {crew} link arms and try to walk the heroes backwards, while the rest carry on. If the heroes hold their ground against three such pushes, the line will break.
  6C:
    panic-and-rush: At the sight of the heroes, {crew} rush the job, barging into each other and anyone in the way. The heroes must keep their feet, and one calm, carrying voice could bring everyone to a halt.
  7C:
    expected: "{henchman} has guessed that the heroes will come, and has three helpers waiting out of sight to grab them. A hero who risks scouting ahead could spot all three, and lead the party round."
  8C:
    start-again: "{crew} waste no breath on the heroes, and simply start again each time that they are stopped. It comes down to who tires first, and the heroes will last longer if they take turns."
  9C:
    not-one-of-us: "{crew} will not be told their business by visitors, and talk over the heroes' heads. A hero who can pick up their slang, and claim a cousin in their ranks, will get a hearing."
  10C:
    onlooker: "{outsider} has pushed in among {crew} for a closer look, and would be the first one hurt in any struggle. One hero must get the onlooker clear before the others make their move."
  JC:
    everything-underfoot: "{crew} fling down {gear} to trip the heroes, then follow with anything else that will fall over. The heroes can pick their way through slowly, or leap the mess and risk a tumble."
  QC:
    talk-over-a-flask: "{henchman} greets the heroes warmly, and offers to talk it over with a flask, while the job goes on. If one hero accepts and keeps the drink flowing, {crew} will have nobody to give orders."
  KC:
    knows-every-move: "{henchman} calls out the heroes' every move, as if by magic. The secret is {beast}, which turns to face anyone creeping up. Once it is coaxed away, the heroes can spring a surprise."
  AD:
    fetch-the-snoop: "{crew} shrug off the heroes, but would hate to have to explain this job to {outsider}, who is a hard run away. One hero must do the fetching while the rest play for time."
  2D:
    hold-this: "{crew} are too busy to heed any protest, and one even hands a hero their list of duties to hold. Reading it out with a few changes would throw the whole job into a muddle."
  3D:
    professional-pride: "{crew} are quick, and will be done in half the time that the heroes expected. They also pride themselves on doing things properly, and would stop to argue with anyone who called them sloppy."
  4D:
    wrong-date: "{crew} flourish a long order from {boss}, and say that it covers everything. A hero who reads it through, while the others stall, will find it wrongly dated, and can argue that they must wait."
  5D:
    early-start: Word of the job comes late, when the heroes are still a long way from {place}. They can get to {crew} in time only by going flat out, and leaving their heaviest kit behind.
  6D:
    empty-hands: "{crew} close ranks against any group that comes near them. One hero alone, with empty hands, would be let through to {henchman}, but would have to talk or grab with no help from the others."
  7D:
    runs-for-help: As soon as the heroes interfere, the fastest of {crew} breaks away to fetch help. One hero must give chase, over and under everything in the way, while the others deal with the rest.
  8D:
    heed-the-oldest: "{crew} are here in such numbers that force would be a gamble. All heed their oldest member, who cannot be bribed or bullied, but would listen to a plain account of who will suffer."
  9D:
    frail-defender: The frailest of {crew} gamely blocks the heroes' path, and would be badly hurt in any scuffle. One hero must steer this defender gently out of harm's way, so that the others can act.
  10D:
    ring-of-lookouts: "{crew} have posted lookouts on every side, all facing outwards. The whole party would be seen, but one or two heroes could slip between them, and take the rest by surprise."
  JD:
    mimic-the-call: "{crew} ignore all protests, but will drop everything at a word from {henchman}. A hero who listens to a few orders could mimic the voice from behind them, and gets just one try."
  QD:
    twenty-friends: "{crew} outnumber the heroes, and will not stop for so few. With a minute to rig noisemakers from their kit, the heroes could seem to have twenty friends coming up behind."
  KD:
    name-your-wish: "{henchman} asks what one hero wants most, and swears that {boss} can arrange it if they all leave now. The player names the wish. Pretending to accept would put {crew} off their guard."
  AH:
    proof-of-devotion: The keenest of {crew} sees this job as a chance to prove devotion to {boss}, and drives the others on. Threats are useless, but a hero could argue that going ahead will get {boss} into trouble.
  2H:
    argue-in-relays: "{crew} take turns to keep the heroes arguing, a fresh one every minute, while the rest carry on. The heroes will be worn out first, unless they see the trick and walk straight past."
  3H:
    taken-aside: Two of {crew} take the heroes aside, and demand to know who sent them and who else is coming. The job goes on meanwhile, but each confident, worrying answer draws another over to listen.
  4H:
    never-knocked-down: One of {crew} is said never to have been knocked down, and steps up to keep the heroes off. Nobody has tested the legend for years, and a sharp eye will notice a bad left knee.
  5H:
    fake-adviser: "{crew} take no orders from visitors, but are expecting an adviser from {boss}, whom none has met. A disguised hero with a bored manner could play the part, if the others delay the real one."
  6H:
    if-in-doubt: No plea or threat moves {henchman}, who just recites the orders from {boss}. They end, "If in any doubt, stop and ask me." The heroes need only raise one good doubt.
  7H:
    stalk-the-scout: "{beast} is roaming between the heroes and {place}, and its din would warn {henchman} to hurry the job. They must find it before it finds them, and coax it into silence or lead it astray."
  8H:
    one-against-one: "{henchman} proposes a truce, to argue it out with one hero. The rest of {crew} mean to carry on quietly meanwhile, but the other heroes could use the same time to creep round behind them."
  9H:
    which-fist: "{henchman} offers to give up if a hero guesses which fist holds a button. If not, the heroes must leave. Both fists are empty, and showing up the cheat would shame {crew} into listening."
  10H:
    cannot-take-it: "{henchman} meets every protest with a joke at the heroes' expense, and {crew} laugh and carry on. One really good retort would leave the joker too furious to keep the job going."
  JH:
    borrowed-clothes: "{crew} keep all meddlers well back, but are too busy to look at faces. Heroes wearing {garb}, borrowed from {store}, could get in among them and pass on false orders."
  QH:
    wait-for-the-all-clear: "{crew} suspect that the heroes are about, and two are searching while the rest get on. If the heroes stay hidden through one search, the all-clear will be given, and everyone will relax."
  KH:
    casualties: Two of {crew} have hurt themselves in their haste, and the rest blame the heroes for making them hurry. A hero who tends both would cool tempers, and could call others off the job to help.
  AS:
    this-far: "{henchman} comes to meet the heroes, marks a line, and forbids them to cross it, while {crew} carry on behind. One guard cannot stop them all, if they spread out and cross together."
  2S:
    small-debts: Several of {crew} would gladly drop this job, but owe {henchman} small debts in {pay}, and dare not. The heroes could settle the debts, or stage a mishap that gives them all an excuse.
  3S:
    locked-out: "{crew} have chained a barrier across the way to {place}, so as not to be disturbed. The lock can be picked, or the key lifted from the yawning guard who was left outside."
  4S:
    burning-pack:
      text: "{crew} upset a lamp in their haste, and press on, leaving a bag ablaze in the heroes' path. One hero must smother the flames before they spread, while the others use the smoke as cover."
      tags: [fire]
  5S:
    helpful-guides: Two of {crew} meet the heroes well short of {place}, and kindly offer to show them a quicker way. It is a long, weary loop. A hero who counts the turns can break off in time.
  6S:
    three-at-once: Three of {crew} have spread out, so that if one is stopped, another can finish the job. The heroes must split up, agree a signal, and tackle all three at the same moment.
  7S:
    battle-line: "{crew} have been warned, and half are drawn up in a line to meet the heroes. A charge would leave people hurt on both sides, but a feint at one end would open the other."
  8S:
    racing-for-a-bet: "{crew} have bet {pay} on how fast they can get this done, and are racing. One of them has backed a slow time, and would quietly help the heroes to cause delays."
  9S:
    overdue-meal: To {crew}, this is one more task in a long day, and they are too tired to heed arguments. They have also missed a meal, and an offer of {fare} would draw off half of them.
  10S:
    decoy-scuffle: Three of {crew} start a shoving match with the heroes, only to tire them while the rest do the job. One hero could keep all three busy, and let the others push past fresh.
  JS:
    overlooked-way: "{crew} are watching every obvious way to {place}. A hero who spends a few precious minutes casting about will find one that they have missed, though it means crawling."
  QS:
    nobody-looking: "{crew} stop when challenged, all innocence, and start again as soon as nobody is looking. The heroes must keep watch through two staged distractions: a cry for help, and then a fainting fit."
  KS:
    tireless-giant: The strongest of {crew} has been told to remove the heroes, and tirelessly hauls them off one by one. This giant always chases whoever runs, so one fast hero could leave the rest a clear field.
  RJ:
    run-and-double-back: "{henchman} has called out all of {crew} who can be spared, and they come at the heroes in a mass. Running is wisest: most will give chase, and heroes who double back will find few left."
  BJ:
    underfoot: "{beast} blunders into the middle of things, wildly excited, and gets under the heroes' feet. It makes for the loudest voice, so they could fall silent and provoke {henchman} into shouting."
obstacle:
  AC:
    no-visitors: Shortly beforehand, {crew} dig up a rule that bars visitors from {stage}, and stand ready to enforce it. The rule exempts anyone on an errand, and {aide} has errands to spare.
  2C:
    shifting-heap: "{crew} have piled loose boards and barrels across the way to {stage}, and the heap tilts at every step. The heroes can cross one at a time, with the others holding it steady."
  3C:
    sorest-subject: "{henchman} waits on the way to {stage}, primed with one hero's sorest subject, and hoping for a row that will make them all late. The player names the subject. The others must get that hero past."
  4C:
    sluiced: "{crew} are sluicing the way to {stage} with dirty water, and plenty of it comes at the heroes. They can slither through, shielding whatever must stay dry, or charge the buckets."
  5C:
    barricade: "{crew} have built a very good barricade across the way to {stage}. It has one guarded gap for their own people, and one low end that could be climbed while the guard is kept talking."
  6C:
    packed-solid: All of {crew} who can be spared are blocking the way to {stage}, shoulder to shoulder, and politely failing to move. The heroes can shove through in a wedge, or sound {alarm} to draw them off.
  7C:
    broken-jars: On the way to {stage}, two of {crew} drop a crate of glass jars in front of the heroes, and do not seem sorry. The shards can be swept aside slowly, or crossed on spread clothing.
  8C:
    cut-through: A load of poles and netting lies in a tight tangle across the way to {stage}. Cutting a path is slow, blistering work, but a hero who finds the one main knot could halve it.
  9C:
    strict-orders: "{judge} has ordered the way to {stage} kept clear, and {aide} takes that to include the heroes. Bluster is useless, but a short, convincing message would be run ahead, and could get the order changed."
  10C:
    big-sentry: The largest of {crew} blocks the way to {stage}, with a list of who may pass. The heroes are not on it, but the sentry is bad at faces, and holds the list in plain view.
  JC:
    violent-chill: On the way to {stage}, one hero is seized by a violent chill, and shivers too hard to walk straight. The others can wrap and half carry their friend, or lose time finding a hot drink.
  QC:
    thank-you-meal: Just as the heroes should be setting out for {stage}, {local} brings them {fare}, having plainly gone to great trouble. Staying to eat will make them late, so they need a graceful way to leave.
  KC:
    bad-dream: One of {crew} has dreamt that the heroes will bring disaster to {stage}, and bars the way in real terror. In the dream they came all together, so they might be let by singly.
  AD:
    passes: "{crew} let nobody through to {stage} without a pass, and have none left for the heroes. {outsider} has one, and would lend it for copying in return for the whole story afterwards."
  2D:
    cold-dread: Nearing {stage}, one hero is stopped dead by the thought of all that could go wrong, and the dread spreads. Each player names a fear, and another hero must answer it before they can go on.
  3D:
    heap-of-sacks: "{crew} have unloaded forty sacks right across the way to {stage}, and call it a mistake. Dragging them off singly will take too long, but a chain of hands could clear a gap in minutes."
  4D:
    folding-barrier: "{crew} have closed the way to {stage} with a folding barrier that jams tighter when forced. A hero who knows mechanisms could find the catch. Anyone else must puzzle out the maker's worn diagram."
  5D:
    thorny-cords: "{crew} have strung three rows of barbed cord across the way to {stage}, as thick as brambles. The heroes can cut it strand by strand, or push through and arrive scratched and in tatters."
  6D:
    dazzled: "{crew} are shining a dazzling light along the way to {stage}, to pick out the heroes and turn them back. One good throw would put it out, or a mirror would send the glare back."
  7D:
    convoy: "{crew} are rushing one heavy load after another across the way to {stage}, and will not pause. The heroes can time a dash between two loads, or grab a corner of one and pass for helpers."
  8D:
    slow-file: A file of {crew} is shuffling towards {stage} with {gear}, filling the way and in no hurry at all. Pushing only slows them further, but heroes who offer to help carry could set the pace.
  9D:
    cry-for-help: On the way to {stage}, the heroes find one of {crew} lying alone with a broken ankle, begging for help. Stopping will make them all late, unless one stays behind or they carry the patient along.
  10D:
    last-sentry: The youngest of {crew} has been left alone to hold the way to {stage}, and is terrified but determined. One rough move will start a shout for help, but nobody has tried a kind word.
  JD:
    show-your-work: "{aide} has been told to keep idle onlookers away from {stage}, and stops the heroes. They may pass as soon as they have told, in three clear sentences, what they have found out."
  QD:
    burning-rubbish:
      text: A tub of burning rubbish has been tipped across the way to {stage}. The heroes can cover their faces and jump the flames, or lose time in beating out a path.
      tags: [fire]
  KD:
    under-the-covers:
      text: "{crew} are guarding the way to {stage}, but the heroes could hide in a covered load of supplies. In the pitch dark, they must keep still through one inspection, and guess when to climb out."
      tags: [confinement]
  AH:
    charming-delay: As the heroes set out for {stage}, {outsider} takes one of them by the arm, all charm and admiration, and begs for an hour together. Only a firm promise of a meeting afterwards will free them.
  2H:
    burnt-shell:
      text: A stack of crates has burnt out across the way to {stage}, leaving a charred shell that may not bear weight. The lightest hero could climb over first, and point out the sound footholds.
      tags: [fire]
  3H:
    password: "{crew} ask everyone bound for {stage}, \"Who sent you?\" and turn back all who give a name. The password is \"You know who\", as a hero who hangs back to listen will learn."
  4H:
    three-omens: "{local} has seen three bad omens today, and hangs on to a hero's sleeve, begging them all not to go to {stage}. Any small ritual for luck, done with a straight face, would free them."
  5H:
    tub-of-slops: "{crew} have rigged a tub of slops to drench the heroes on the way to {stage}, so that nobody will take them seriously. A sharp eye will spot the cord, and a pole would spring it."
  6H:
    rank-of-dummies: A spotless rank of {crew} seems to bar the way to {stage}. All but two are dummies wearing {garb}. Heroes who watch for a moment will see which end never moves, and can barge through there.
  7H:
    do-not-startle: "{beast} has settled in the heroes' path, just short of {stage}. If startled, it will make a din that brings {henchman} to head them off. They can file by very slowly, or coax it aside."
  8H:
    some-may-pass: "{crew} let through to {stage} only those heroes who carry no weapon or tool. The rest can give up their kit, or slip by while those who have passed distract the guards from behind."
  9H:
    lucky-dip: "{crew} are searching one in three of those bound for {stage}, chosen by lot, and keeping whatever they find. The heroes can rig the draw, or slip what matters most to whoever is not picked."
  10H:
    gauntlet: Several of {crew} line the way to {stage}, loudly mimicking each hero in turn. Hitting out would give them an excuse to hold the whole party, but they will part for whoever gets a bigger laugh.
  JH:
    delivery-only: "{crew} are guarding the way to {stage}, but wave their own supplies straight through. A delivery of {fare} is waiting to be carried in, and each box is big enough to hide a face behind."
  QH:
    hidden-way: "{crew} have screened off the way to {stage}, and put up arrows that lead round in a circle. A hero who looks for scuff marks will find the loose panel that they use themselves."
  KH:
    health-check: "{crew} stop the heroes on the way to {stage}, and declare that they look feverish and must be kept apart. Whoever examines them is inventing the symptoms, and would not dare repeat them before {judge}."
  AS:
    one-way-gate: "{crew} have put a gate across the way to {stage}, and it opens only from the far side. The heroes can catch it as {aide} hurries out, or boost their lightest over the top."
  2S:
    stinking-refuse: A week's stinking refuse has been tipped across the way to {stage}, knee deep. Heroes with strong stomachs can wade through and arrive reeking. The rest must be carried, or lose time in going round.
  3S:
    lock-or-pocket: "{henchman} has chained a barrier across the way to {stage}, and claims to have lost the key, but keeps patting one pocket. The heroes can pick the lock, or the pocket."
  4S:
    scaffold: "{crew} have put up a scaffold right across the way to {stage}, and boarded in the bottom. The heroes can climb over in full view, or prise off a board and squeeze between the struts."
  5S:
    fumigation: "{crew} have chosen today to fumigate the way to {stage}, and nobody can see or breathe there for long. One masked hero could grope through the fumes, trailing a cord for the others to follow quickly."
  6S:
    swinging-hoist: "{crew} have left a hoist swinging across the way to {stage}, and its load sweeps by at chest height. The heroes can dash through one by one, or trace the rope and make it fast."
  7S:
    deadfall: One of {crew} has propped a huge weight over a tripwire on the way to {stage}, not realising that it could kill. The heroes must spot the wire, and make it safe for whoever comes next.
  8S:
    personal-grudge: "{henchman} has come to see one hero as a rival, and bars the way to {stage} against that hero alone. A quick contest of the player's choosing would settle it, as would loudly admitting defeat."
  9S:
    spring-nets: "{crew} have left the way to {stage} unguarded, but set with three nets that spring at a touch. Each works only once, and could be set off by a bag thrown ahead."
  10S:
    say-please: The strongest of {crew} holds the way to {stage}, and is sick of being ordered about. It would take all the heroes together to force a way past, but nobody has yet tried asking humbly.
  JS:
    maze-of-screens: "{crew} have set up a maze of screens on the way to {stage}, all alike, where each wrong turn leads back to the start. A hero on another's shoulders could call out the route."
  QS:
    spotters: Two of {crew} are watching the way to {stage}, and will have it closed if they see the heroes. They are looking for a group in certain clothes, so the heroes could change and go singly.
  KS:
    last-victim:
      text: "{outsider} went ahead towards {stage}, and lies bleeding in a wire snare meant for the heroes. Once freed and bandaged, the victim can point out two more that are hidden further on."
      tags: [gore]
  RJ:
    one-loud-crack: A great stack of supplies beside the way to {stage} gives one loud crack as the heroes pass, and starts to fall. They have a second to dive forward. Whoever jumps back must climb the wreckage.
  BJ:
    nest-of-rats:
      text: A crate falls and splits on the way to {stage}, and a whole nest of rats pours out at the heroes' feet. The rats can be driven off with noise, or drawn aside with thrown food.
      tags: [rats]
