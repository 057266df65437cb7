solution:
  AC:
    trusted-umpire: Both {crew} and {folk} trust one retired nurse, who has patched up half of them. If she is brought to {stage} to see fair play, neither side will dare use force.
  2C:
    three-bad-plans: "{folk} have three bad plans: a fake illness, a loose goat and a very long song. Tried together at {stage}, they would keep all of {crew} busy."
  3C:
    rule-it-out: If the heroes calmly list all that would have to be so for it to be true that {lie}, the gaps show. {judge} will then be doubtful before they have shown anything.
  4C:
    keep-asking: "{boss}'s deputy has been up for three nights, and is close to cracking. Asked the same question often enough at {stage}, the deputy will shout something that {boss} cannot explain."
  5C:
    let-them-start: "{crew} are spoiling for a fight at {stage}. If the heroes stand close and take the first blow without answering it, {judge} will have {crew} sent away."
  6C:
    bring-everyone: "{crew} can handle twenty people at {stage}, but not two hundred. If {folk} call in every cousin and customer, the heroes can move about as they please."
  7C:
    weak-link: All of {boss}'s orders reach {crew} through one overworked runner. Waylay the runner at {stage}, and they will stand about waiting to be told.
  8C:
    right-tool: Whoever is loudest at {stage} will be believed, and a showman nearby owns an enormous loudhailer. With that borrowed, the heroes cannot be shouted down.
  9C:
    make-them-lead: "{folk} would follow {second} anywhere, if {second} would only give an order. A good talking-to beforehand gets the heroes a disciplined escort at {stage}."
  10C:
    watch-the-signal: Anyone who sits and watches {boss} for an hour will see that {crew} take their cue from a tug of the ear. At {stage}, the heroes can be moving before they do.
  JC:
    plain-force: "{crew} gather in one spot before going to {stage}, with their guard down. A hard, unprovoked attack would keep most of them away, though people would be badly hurt."
  QC:
    hire-crooks: Some local thieves would gladly empty the pockets of {crew} at {stage}, weapons and all. They ask only that the heroes look away from whatever else they take.
  KC:
    unpredictable: "{boss} has rehearsed an answer to every sensible move. If the heroes begin by warmly taking {boss}'s side at {stage}, the script is useless and {crew} relax."
  AD:
    one-step: "{judge} balks at big claims, but will grant a small one. If the heroes win three little admissions in a row at {stage}, the large one is far easier."
  2D:
    stand-still: "{crew} are used to people running, and have never had to do more than advance. One hero who stands quite still at {stage} will bring them to an embarrassed halt."
  3D:
    every-household: There is just time to call on every one of {folk} before {deadline}, if nobody sleeps. Each who is asked in person will come to {stage} and stand by the heroes.
  4D:
    precedent: A quarrel much like this was settled long ago, and the account is among {judge}'s own papers. Quoting it at {stage} makes {judge} far readier to side with {folk}.
  5D:
    walk-with-judge: "{judge} takes a long walk alone before any big decision. Heroes who can keep up will have an hour to explain things, with {boss} out of earshot."
  6D:
    hold-on: "{crew} have been paid only up to {deadline}, and will not work a minute longer. If the heroes can spin things out at {stage}, they will start to drift away."
  7D:
    take-the-chair: The order of events at {stage} is up to one flustered steward, who would love some help. A hero who takes over the list decides who goes first, and who is kept waiting.
  8D:
    forbidden-book: A disgraced clerk keeps a book of everything shameful that {crew} have done, and will lend it. One page, murmured at {stage}, will make any of them step aside.
  9D:
    holy-escort: Even {crew} will not lay hands on the local chaplain, whom nobody has thought to ask for help. Anything that the chaplain carries at {stage} will reach {judge}.
  10D:
    one-goes-ahead: "{crew} have been told to watch for a group. If the rest make a noisy entrance at {stage}, one hero alone can walk right up to {judge}."
  JD:
    teach-them: "{crew} can silence a few visitors, but not everybody. An evening spent teaching {folk} what the heroes have learned means that any of them can carry on at {stage}."
  QD:
    new-use: "{folk} have an old way of passing signals while they work, which {crew} have long stopped noticing. Used at {stage}, it would warn the heroes of every move against them."
  KD:
    true-guide: Three people offer to advise the heroes on handling {judge}, and two are in {boss}'s pay. The one who asks for no fee knows the very words that {judge} will heed.
  AH:
    rival-ally: "{boss} has a wealthy rival, who needs only to be asked. The rival will bring enough hands to {stage} to match {crew}, and will want a favour afterwards."
  2H:
    wear-them-out: "{crew} must turn out for every alarm. A night of false ones would bring them to {stage} too tired to run or fight."
  3H:
    who-saw-it: Everyone knows that {lie}, but nobody has been asked how they know. Put to the crowd at {stage}, that question goes round in a circle, and {judge} will notice.
  4H:
    bigger-lie: If {crew} hear that {boss} means to blame everything on them, they will hang back at {stage}. The heroes need only make it up and stick to it.
  5H:
    made-ridiculous: "{boss} can bear anything except being laughed at. A hero willing to play the fool at {stage}, and drag {boss} into the act, will provoke a costly loss of temper."
  6H:
    conjuring: Many of {crew} are superstitious, and one of {folk} used to be a conjuror. A well-timed omen at {stage} would send half of them running.
  7H:
    straight-dash: "{boss} expects speeches, and {crew} will be slow to take their places at {stage}. A flat-out charge in the first moment would reach {judge} before anyone reacts."
  8H:
    rehearsal: "{second} can imitate every taunt that {boss} is likely to use. Heroes who rehearse until none of it stings cannot be rattled at {stage}."
  9H:
    stake-it-all: "{boss} cannot refuse a wager in public. If the heroes stake all that they own at {stage}, they can win five minutes with no interference from {crew}."
  10H:
    make-judge-laugh: "{judge} has not laughed since the quarrel began, and has a known weakness for terrible puns. Whoever lands one at {stage} will be allowed a great deal of latitude."
  JH:
    sealed-packet: "{boss} does not know how much the heroes have found. A fat packet of blank paper, carried confidently at {stage}, will draw all of {crew} after the wrong thing."
  QH:
    there-already: Nobody guards {stage} the night before. Heroes who hide there can hear {crew} being given their orders, and step out wherever they are least wanted.
  KH:
    headache-cure: "{judge} suffers from blinding headaches, and cuts everything short when one comes on. A remedy known to {folk}, brewed just as they say, buys the heroes all the patience they need."
  AS:
    crossing-over: One of the most senior of {crew} wants to leave for good, and lacks only the fare. Given that, she will cross over to {folk} at {stage}, in front of everyone.
  2S:
    doctored-pot: "{crew} all drink from one pot before a big job. A sleeping draught in it would leave them yawning and slow at {stage}."
  3S:
    show-everyone: "{boss} is counting on keeping the heroes' discoveries from being seen. If copies of their notes are in every hand at {stage}, there is no point in silencing them."
  4S:
    vigil: Someone who keeps watch at {stage} all night will see {crew} come and hide their weapons. These can then be moved, or shown to {judge}.
  5S:
    fetch-a-stranger: A few hours' journey away lives someone who once trusted {boss}, and lost everything by it. Fetched to {stage}, that person need only sit in front to put {boss} off stride.
  6S:
    let-boss-talk: Left uninterrupted, {boss} always goes on too long and promises different things to different people. The heroes need only keep {folk} quiet at {stage} until the supporters start to quarrel.
  7S:
    feigned-retreat: If the heroes seem to flee from {stage}, {crew} will give chase. Doubling back by a route scouted beforehand would leave {boss} without them for several minutes.
  8S:
    old-grudges: The old hands among {crew} do not know that the new ones are paid more. Mention it at {stage}, and they will be too busy with each other to obey {boss}.
  9S:
    timed-racket: A tinkerer among {folk} can rig a device to make a tremendous racket at a set time. Hidden well away from {stage}, it will draw off half of {crew}.
  10S:
    show-of-strength: "{crew} are paid too little to get hurt. One startling feat of strength at {stage}, with {folk} lined up behind it, will make them find reasons to stand back."
  JS:
    plan-the-ground: An hour spent pacing and mapping at {stage} shows a route that {crew} have left uncovered. It comes out at {judge}'s elbow.
  QS:
    small-print: The terms on which {crew} were hired say that {judge}'s word overrides {boss}'s, in very small print. Read out at {stage}, the clause lets {judge} stop them with a word.
  KS:
    feed-them: Nobody has thought to feed {crew} today. If {folk} lay out a huge meal near {stage} and ask them to sit, few will have the heart or the legs for violence.
  RJ:
    unfinished-petition: "{folk} once began a petition to {judge}, and gave up five names short. Finished and handed in at {stage}, it gives the heroes a right to speak that nobody can cut off."
  BJ:
    outsider: A distinguished traveller is passing through, whose good opinion {boss} badly wants. With that guest invited to {stage}, {boss} dares not be seen giving {crew} a rough order.
obstacle:
  AC:
    banned: A new notice forbids visitors to come near {stage} today, and an officer stands beside it. The heroes can break the rule, or get {folk} to adopt them on the spot.
  2C:
    shifting-planks: The way to {stage} has been taken up for repairs, and is bridged by planks that tilt at every step. They will hold for one person at a time, with someone weighting the far end.
  3C:
    tailored-trap: "{boss} has studied the heroes, and posted on the way to {stage} just the person whom one of them cannot help arguing with. The others must get that hero past."
  4C:
    flooded: Someone has opened a tank, and the way to {stage} is chest deep in water. The heroes must wade or make a raft, and keep what they carry dry.
  5C:
    barricade: "{crew} have built a very good barricade across the way to {stage}. It has one gap, for their own people, and one low end that could be climbed."
  6C:
    packed-solid: Everyone has come to watch, and the way to {stage} is packed solid. The heroes must shove, or persuade {folk} to pass them along overhead.
  7C:
    sheet-of-glass: Porters hired by {crew} have wedged a huge sheet of glass across the way to {stage}, and gone to lunch. It can be eased aside slowly, or broken at the cost of cuts.
  8C:
    dig-through: A tangle of girders and cable has been dropped across the way to {stage}. Cutting through is an hour's work for the heroes, or ten minutes' if they can rally {folk}.
  9C:
    strict-orders: "{judge} has ordered that nobody else be let through to {stage}, meaning to keep out troublemakers. The usher will not bend, but would carry in a short note."
  10C:
    big-sentry: The largest of {crew} fills the way to {stage}, with a list that lacks the heroes' names. The sentry is a poor reader, and ashamed of it.
  JC:
    icy-blast: A freezing blast howls along the only way to {stage}, tearing at anything loose. The heroes must rope together, and hold tight to what they have brought.
  QC:
    free-banquet: "{boss} has laid on free food and music along the way to {stage}, and the heroes' supporters are sitting down one by one. Someone must get them up again."
  KC:
    prophet: A wild-eyed prophet bars the way to {stage}, crying that the heroes bring ruin, and the crowd is starting to agree. They need a better prophecy, or a flaw in this one.
  AD:
    tickets: Nobody gets through to {stage} without a token, and {crew} have handed them all to friends. A tout has a few, at a wicked price, and they would be easy to copy.
  2D:
    cold-dread: A low, dreadful hum fills the way to {stage}, and those who enter it turn back shaking. The heroes can stop their ears and link arms, or find the device that {crew} have hidden.
  3D:
    heap-of-sacks: A hundred sacks have been delivered by mistake, right across the way to {stage}. They must be shifted by hand, while {crew} sit by and offer advice.
  4D:
    odd-mechanism: An antique barrier has been lowered across the way to {stage}, and only its retired keeper understands the workings. She is nearby, deaf and offended at not being invited.
  5D:
    thorny-garlands: "{crew} have decorated the way to {stage} with tubs of thorn bushes, set too close to pass. The heroes need blades or thick coats, or must arrive in ribbons."
  6D:
    dazzled: "{crew} have turned fierce lights on the way to {stage}, and wait behind the glare to pick out the heroes. One good throw would put out the largest."
  7D:
    convoy: An endless stream of {boss}'s deliveries is rushing across the way to {stage}. The heroes must dodge between the loads, or ride one across.
  8D:
    slow-procession: A solemn procession fills the way to {stage}, at a crawl, and pushing past would outrage everyone. Those who carry the banners get to walk at the front.
  9D:
    cry-for-help: On the way to {stage}, the heroes find one of {crew} pinned under a fallen load and begging for help. Stopping will make them late, unless they split up.
  10D:
    last-sentry: The youngest of {crew} holds the narrow way to {stage}, terrified and determined. A shout would bring the rest, but a kind word has not been tried.
  JD:
    recite-the-form: An usher lets nobody through to {stage} who cannot give the customary greeting and say what the quarrel is about. The heroes get one try, and {folk} may mouth hints.
  QD:
    burning-barrels:
      text: Barrels of burning waste have been rolled across the way to {stage}. The heroes can soak their coats and run, or shove a gap with poles.
      tags: [fire]
  KD:
    lights-out: The only open way to {stage} runs through a covered passage where every light has been put out. {crew} have strung it with cords at shin height, and are listening.
  AH:
    charming-delay: A captivating stranger stops one hero on the way to {stage}, and begs for just ten minutes' company. {boss} is paying by the minute, as the stranger will admit if asked directly.
  2H:
    burnt-shell:
      text: With {crew} on the main route, the way to {stage} lies through a burnt-out storehouse. Its charred beams will bear the lightest hero, who could fix a line for the rest.
      tags: [fire]
  3H:
    password: "{crew} are asking everyone bound for {stage}, \"Whose side are you on?\" They let through only their own, whose answer is a set phrase that a good listener could pick up."
  4H:
    bad-luck: Someone has laid a notorious sign of bad luck across the way to {stage}, and {folk} will not step over it. A hero must go first, and be seen to come to no harm.
  5H:
    flour-trap: "{crew} have rigged a tub of paste and feathers over the way to {stage}, so that nobody will take the heroes seriously. A sharp eye will spot the cord, and a bold speaker could carry it off."
  6H:
    shining-vision: A shining white beast stands in the way to {stage}, and the whole crowd has stopped to gape. It is paint and lights, and {crew} are working it from behind a screen.
  7H:
    loose-herd: Somebody's livestock has been let out all over the way to {stage}. The animals will part for a slow walker, but one of {crew} is creeping up with a rattle.
  8H:
    some-may-pass: The checkpoint before {stage} admits only those with no weapon and no black mark against them, which splits the heroes. Those inside must find a way to let in the rest.
  9H:
    lucky-dip: To keep order, everyone bound for {stage} must draw a badge from a barrel, and be guest, server or sweeper for the day. The heroes must play what they draw, or trade.
  10H:
    gauntlet: Supporters of {boss} line the way to {stage}, chanting that {lie} and mocking each hero in turn. Anyone who hits back will be turned away, but a good retort wins over the crowd.
  JH:
    staff-only: Only {crew} and the caterers are being let through to {stage}. The heroes must become one or the other, and the head cook is desperate for hands.
  QH:
    hidden-way: "{crew} have screened off the way to {stage}, and put up signs that lead in a circle. Scuff marks show which panel their own people use."
  KH:
    health-check: A sudden health inspection has been set up before {stage}, and all friends of {folk} turn out to have a rash. The examiner is no doctor, as any real medical question would show.
  AS:
    one-way-gate: The last open way to {stage} is a turnstile that only lets people out. It could be jammed as somebody leaves, or taken off its pin.
  2S:
    refuse-chute: The one way to {stage} that {crew} are not watching is the channel where the refuse goes. The heroes need strong stomachs, and some means of being fit to stand near afterwards.
  3S:
    chained-gate: A gate on the way to {stage} has been chained, and the key is said to be lost. Picking the lock takes time, and one of {crew} keeps patting a pocket.
  4S:
    viewing-stand: A towering stand for spectators has been put up right across the way to {stage}. The heroes must climb over it, or thread the struts beneath while {crew} patrol.
  5S:
    smoke-pots: "{crew} have set smoke pots along the way to {stage}, and nobody can see or breathe there for long. A wet cloth and a hand on a guide rope will get one hero to the pots."
  6S:
    swinging-hoist: A loading hoist has been left running, and sweeps the way to {stage} every few seconds. The heroes can time a dash, or trace the cable to where {crew} have hidden the controls.
  7S:
    deadfall: Someone has hung a crushing weight over the way to {stage}, on a tripwire meant for the heroes. They must spot it and make it safe, for {folk} are coming along behind.
  8S:
    old-rival: A rival from one hero's past has been hired to hold the way to {stage}, and waves everyone else through. The rival wants a rematch, or a public admission of who was better.
  9S:
    spring-traps: "{crew} have left the way to {stage} unguarded, and set it with spring nets that fire at any movement. Each works only once, and there are barrels about to roll."
  10S:
    guard-beast: A huge guard animal has been chained across the way to {stage}. It can be wrestled aside by the very strong, and ignores anyone who goes by on hands and knees.
  JS:
    crowd-barriers: "{crew} have set up a maze of tall barriers before {stage}, where wrong turnings lead back to the start. A hero on another's shoulders could call the route."
  QS:
    spotters: Spotters line the way to {stage}, and will drop a barrier the moment that they see the heroes. They are working from a description of the clothes.
  KS:
    last-victim:
      text: One of {folk} went ahead to {stage}, and lies bleeding in a steel trap meant for the heroes. There are more under the litter, and the victim saw where.
      tags: [gore]
  RJ:
    groaning-bridge: "{crew} have loosened the footbridge on the way to {stage}, and it gives one loud crack as the heroes reach the middle. They have seconds to run for it or grab the rail."
  BJ:
    breach:
      text: A gaping hole has opened across the way to {stage}, and everything that lived underneath is swarming out. The heroes must drive the vermin back with light or noise, and then jump.
      tags: [rats, insects]
gain:
  AC:
    public-honour: "{judge} calls the heroes forward at {stage} and gives each a medal and a title. The title gets them a hearing from any official in these parts."
  2C:
    family-gift: The oldest of {folk} recognises a family likeness in one hero, and hands over an heirloom left here long ago. Holding it wakes a talent that runs in the blood.
  3C:
    unwelcome-knowledge: "{judge} lets the heroes read one sealed file, as thanks. It tells them something useful and dreadful about a person whom they had admired."
  4C:
    small-craft: "{folk} club together to give the heroes an old boat, patched and freshly named. A berth goes with it, a few days' journey away."
  5C:
    padded-coats: "{folk} make each hero a coat, with protective plates stitched into the lining and everybody's initials inside. Each will turn one blow that should have been the last."
  6C:
    one-of-us: "{second} swears the heroes in as honorary members of {folk}, with a silly ceremony and a serious oath. They can claim a bed and backing from any of their new fellows."
  7C:
    rare-thing: "{underdog} gives the heroes an ugly ornament that has been used for years to crack nuts. It is one of only three ever made, and any collector will know it."
  8C:
    made-to-measure: The best craftworker among {folk} measures one hero's hands, and works for a week. The result is a tool of that hero's trade which suits nobody else half so well.
  9C:
    trophy: "{folk} present the heroes with an enormous cup, made from scrap and engraved with the whole story. Showing it is good for a free dinner wherever the tale has spread."
  10C:
    armoured-friend: The steadiest of {crew} quits, and asks {judge} for a more decent job. {judge} assigns her to guard the heroes on their next venture, armour and all.
  JC:
    founders-relic: "{folk} carve the heroes' names at {home}, under those of their founders, and give them the founder's own hammer. Nothing has yet been found that it cannot break."
  QC:
    odd-property: "{judge} signs over to the heroes an empty property that nobody has claimed. It is roomy and rent free, and something in it knocks at night."
  KC:
    mighty-patron: "{judge} writes of the heroes to a very great personage, who sends back a ring. Returning it will get one seemingly impossible thing done."
  AD:
    legendary-piece: "{judge} unlocks a case and gives the heroes a famous weapon, held in trust for generations until someone deserved it. Most opponents will recognise it, and think again."
  2D:
    single-coin: "{underdog} pays the heroes all that is left, which is one worn coin. Any of {folk} who is shown it will help them get away from anywhere, once."
  3D:
    retainer: "{judge} pays the heroes the proper rate for every day of their trouble, and puts them on a small retainer. It arrives each month, wherever they are."
  4D:
    trade-secret: "{second} teaches the heroes the one trade secret that {folk} never share with outsiders. It will save their lives one day, or make them a tidy living."
  5D:
    quiet-retreat: "{second} shows the heroes a hideaway that only {folk} know of, and gives them the run of it. Wounds heal there in half the usual time."
  6D:
    glittering: "{folk} bring out the jewellery that they had hidden against the worst, and make each hero choose a piece. To refuse would be an insult, and the stones are real."
  7D:
    own-transport: "{judge} awards the heroes a vehicle that {crew} had been using, as costs. It is fast and sound, though it still bears {boss}'s mark."
  8D:
    admirers: The youngsters among {folk} found a club in the heroes' honour, and present its rules. Its members will run errands, keep watch and turn up at awkward moments.
  9D:
    guardians: "{judge} names the heroes protectors of {folk}, with a small stipend and a seat at every meeting. They will be fed for life, and sent for whenever there is trouble."
  10D:
    share-of-it: "{folk} vote the heroes a share in all that they earn from now on, and {judge} witnesses it. A banker will buy the share today for a startling sum."
  JD:
    taken-on: "{judge} offers to teach one hero how to tell when someone is lying. The lessons take a week, and the advice by letter never stops."
  QD:
    workshop: "{judge} grants the heroes a workshop near {home}, and a vote in local affairs. {folk} will make anything there for the cost of the materials."
  KD:
    famous: One of {folk} makes a song about the heroes and gives them the rights, and it spreads everywhere. They get the best table wherever they go, and never a meal in peace.
  AH:
    devoted-brute: The monstrous guard animal kept by {crew} has taken a liking to one hero, and howls when parted. {judge} rules that it had better go with them.
  2H:
    useful-address: "{judge} writes down a name and a way to get in touch, and tells the heroes to memorise both. This person can find anyone, and owes {judge} a favour."
  3H:
    straight-answer: "{judge} offers the heroes a truthful answer to any one question, however awkward. If {judge} does not know it, someone will be sent to find out."
  4H:
    in-the-story: The best storyteller among {folk} recites their oldest tale to the heroes, with a new ending that has them in it. An early verse gives directions to something that was never found.
  5H:
    boon-companions: "{second} introduces the heroes to the three most cheerful layabouts among {folk}, who at once become friends for life. They will come along on anything, and know someone everywhere."
  6H:
    old-dream: "{underdog} has remembered something that one hero let slip about an old dream. {folk} have all chipped in, and present whatever is needed to make a start on it."
  7H:
    following: A dozen of {folk} want to see more of life, and {second} gives them leave to follow the heroes. They bring their own tools, and expect to be led.
  8H:
    curious-device: "{underdog} gives the heroes a small device that a traveller once left at {home}, with no instructions. Its needle points to whatever the holder has most recently lost."
  9H:
    send-off: "{judge} supplies a purse, {folk} supply a vehicle, and {second} supplies a talkative cousin to drive it. All three are waiting when the heroes come to leave."
  10H:
    unlikely-friend: Whichever of {crew} gave the heroes most trouble seeks them out, and gruffly hands over a whistle. It is a promise to come and fight for them, once.
  JH:
    new-names: "{judge} gives each hero a set of papers in another name, all perfectly genuine. {folk} will swear to having known these people from birth."
  QH:
    secret-friend: "{boss}'s private secretary slips the heroes a way of sending messages, and offers inside news of the powerful. They must never be seen to know each other."
  KH:
    savant: "{second} introduces the heroes to the quietest of {folk}, who can solve any cipher or sum at a glance. She will do it for them whenever they ask, for the fun of it."
  AS:
    one-life: "{folk} give the heroes a sealed dose of a medicine that nobody can make any more. It will bring one person back from the very edge of death."
  2S:
    dangerous-gift: "{judge} hands the heroes a sealed canister confiscated from {crew}, and asks them to take it far away. The stuff inside will eat through anything, and is worth a great deal."
  3S:
    master-key: "{judge} gives the heroes a key that has lain unclaimed for years, with a label in faded writing. It opens something that they have been trying to get into, or soon will be."
  4S:
    place-of-own: "{folk} fit out lodgings for the heroes at {home}, and {underdog} hands over the key. The beds will be kept aired, however long they are away."
  5S:
    lasting-lesson: "{second} spends the days after the quarrel drilling each hero in whatever they did worst. Each comes away lastingly better at one thing."
  6S:
    more-time: "{judge} writes to whoever is pressing the heroes hardest, over a debt, a charge or a promise. The reply grants them a year's grace."
  7S:
    lighter-load: One of {folk} has beaten the same trouble that dogs one hero, and sits up all night explaining how. From now on it has less of a grip.
  8S:
    rival-reconciled: "{judge} sends an account of the affair to an old rival of the heroes. The rival writes back, grudgingly impressed, to offer peace and a favour."
  9S:
    mighty-servant: "{judge} assigns the heroes a huge, silent porter for a year and a day. The porter can lift almost anything, and takes every order literally."
  10S:
    great-beast: "{folk} give the heroes a cub that they have been raising in secret, and a list of what it eats. It is already fiercely loyal, and will be enormous."
  JS:
    lost-place: "{underdog} gives the heroes a chart that has been handed down among {folk}. It shows the way to a place that is missing from every other map."
  QS:
    might-have-been: "{second} introduces one hero to an elder who took the path in life that the hero turned down. After a long talk and the gift of some old tools, the hero has one skill of that calling."
  KS:
    greater-standing: "{judge} names the heroes as envoys, with a seal to prove it. People who command hundreds must now receive them as equals."
  RJ:
    second-life: "{folk} give one hero a local name, a trade and a place at table, as if the hero had always lived among them. That other life can be stepped into at any time."
  BJ:
    a-double: "{judge} has turned up a stranger who is the exact double of one hero, and makes the introduction. The double is delighted, and willing to be seen elsewhere whenever an alibi is needed."
