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
gain:
  AC:
    public-honour: "{judge} thanks the heroes before everyone, and gives each a token of honour. It gets them a hearing from any official in these parts."
  2C:
    family-gift: The oldest of {folk} once knew a relation of one hero, and hands over a notebook that was left behind. It teaches a skill for which the family used to be known.
  3C:
    unwelcome-knowledge: "{judge} thanks the heroes with a secret. Someone they admire once let a friend go to prison for a theft, and would do any favour to keep it quiet."
  4C:
    small-craft: "{folk} club together to get the heroes a small old vessel, patched and freshly named. It is waiting at a berth a few days' journey away."
  5C:
    padded-coats: "{folk} make each hero a coat, with protective plates stitched into the lining and everybody's initials inside. Each coat will stop one blow that would have killed its wearer."
  6C:
    one-of-us: "{second} swears the heroes in as honorary members of {folk}, with a silly ceremony and a serious oath. They can claim a bed and backing from any of their new fellows."
  7C:
    rare-thing: "{folk} give the heroes an ugly ornament that has been used for years to crack nuts. It is one of only three ever made, and any collector will know it."
  8C:
    made-to-measure: The best craftworker among {folk} measures one hero's hands, and works for a week. The result is a tool of that hero's trade which suits nobody else half so well.
  9C:
    trophy: "{folk} present the heroes with an enormous cup, made from scrap and engraved with the whole story. Showing it is good for a free dinner wherever the tale has spread."
  10C:
    armoured-friend: The steadiest of {crew} quits, and asks the heroes for more decent work. She will guard them on their next venture, and brings her own gear.
  JC:
    founders-relic: "{folk} put up the heroes' names at {home}, and give them a hammer that has been handed down for generations. Few locks or hinges will stand up to it."
  QC:
    odd-property: "{judge} signs over to the heroes an empty property that nobody has claimed. It is roomy and rent free, and the last tenant left in a hurry."
  KC:
    mighty-patron: "{judge} praises the heroes to an old friend high in the government, who sends back a private token. They can trade the token for one seemingly impossible favour."
  AD:
    legendary-piece: "{judge} unlocks a case and gives the heroes a famous weapon, confiscated years ago and never claimed. Most opponents will recognise it, and think again."
  2D:
    single-coin: "{folk} have nothing left to pay with but one worn token. Any friend of theirs who is shown it will help the heroes get away from anywhere, once."
  3D:
    retainer: "{judge} pays the heroes the proper rate for every day of their trouble, and puts them on a small retainer. It arrives each month, wherever they are."
  4D:
    trade-secret: "{second} teaches the heroes the private signs that {folk} use for danger, shelter and a safe way out. Other friends, in other places, will know them too."
  5D:
    quiet-retreat: "{second} shows the heroes a hideaway that only {folk} know of, and gives them the run of it. No enemy will find them there while they mend."
  6D:
    glittering: "{folk} bring out the few keepsakes that they had hidden against the worst, and make each hero choose one. To refuse would be an insult, and one proves very valuable."
  7D:
    own-transport: "{judge} awards the heroes whatever {crew} had been riding in, as payment for their trouble. It is fast and sound, though it still bears {boss}'s mark."
  8D:
    admirers: The younger ones among {folk} start a club in the heroes' honour. Its members will run errands, keep watch and turn up at awkward moments.
  9D:
    guardians: "{judge} names the heroes protectors of {folk}, with a small stipend and a seat at every meeting. They will be fed for life, and sent for whenever there is trouble."
  10D:
    share-of-it: "{folk} vote the heroes a small share in all that they earn from now on. It is little enough this year, but it will grow."
  JD:
    taken-on: "{judge} offers to teach one hero how to tell when someone is lying. The lessons take a week, and the advice by letter never stops."
  QD:
    workshop: "{judge} finds the heroes a workshop near {home}. {folk} will make or mend anything there for the cost of the materials."
  KD:
    famous: One of {folk} makes a song about the heroes that spreads everywhere. They get the best table wherever they go, but never eat in peace.
  AH:
    devoted-brute: The huge guard animal kept by {crew} has taken a liking to one hero, and howls whenever that hero is out of sight. Everyone agrees that it had better go with them.
  2H:
    useful-address: "{judge} writes down a name and a way to get in touch, and tells the heroes to memorise both. This person can find anyone, and owes {judge} a favour."
  3H:
    straight-answer: "{judge} offers the heroes a truthful answer to any one question, however awkward. If {judge} does not know it, someone will be sent to find out."
  4H:
    in-the-story: The best storyteller among {folk} recites their oldest tale to the heroes, with a new ending that has them in it. The tale includes directions to a treasure that was never found.
  5H:
    boon-companions: "{second} introduces the heroes to the three most cheerful layabouts among {folk}, who at once become friends for life. They will come along on anything, and know someone everywhere."
  6H:
    old-dream: "{second} has remembered something that one hero let slip about an old dream. {folk} have all chipped in, and present whatever is needed to make a start on it."
  7H:
    following: A few of {folk} want to see more of life, and ask to follow the heroes. They bring their own tools, and expect to be led.
  8H:
    curious-device: "{folk} give the heroes a small device that a traveller once left at {home}. Its needle always points to a matching pin, which can be slipped into anyone's pocket."
  9H:
    send-off: "{judge} supplies a purse, {folk} supply a vehicle, and {second} supplies a talkative cousin to drive it. All three are waiting when the heroes come to leave."
  10H:
    unlikely-friend: Whichever of {crew} gave the heroes most trouble seeks them out, and gruffly hands over a whistle. One blast on it will bring that old foe to fight for them, once.
  JH:
    new-names: "{judge} gives each hero a set of papers in another name, all perfectly genuine. {folk} will swear to having known these people from birth."
  QH:
    secret-friend: Someone who used to carry messages for {boss} offers the heroes inside news of the powerful. They must never be seen to know each other.
  KH:
    savant: "{second} introduces the heroes to the quietest of {folk}, who can solve any cipher or sum at a glance. She will do it for them whenever they ask, for the fun of it."
  AS:
    one-life: "{folk} give the heroes a sealed dose of a medicine that nobody can make any more. It will bring one person back from the very edge of death."
  2S:
    dangerous-gift: "{judge} hands the heroes a sealed canister confiscated from {crew}, and asks them to take it far away. The stuff inside will eat through anything, and is worth a great deal."
  3S:
    master-key: "{judge} gives the heroes a key that has lain unclaimed for years, with a label in faded writing. It fits a lock that has defeated them before, or the next one that does."
  4S:
    place-of-own: "{folk} fit out a place for the heroes at {home}, and {second} shows them round it. The beds will be kept ready, however long they are away."
  5S:
    lasting-lesson: "{second} spends the days after the quarrel drilling each hero in whatever they did worst. Each comes away lastingly better at one thing."
  6S:
    more-time: "{judge} writes to whoever is pressing the heroes hardest, over a debt, a charge or a promise. The reply grants them a year's grace."
  7S:
    lighter-load: One of {folk} has beaten the same trouble that dogs one hero, and sits up all night explaining how. From now on that hero finds it easier to bear.
  8S:
    rival-reconciled: "{judge} sends an account of the affair to an old rival of the heroes. The rival writes back, grudgingly impressed, to offer peace and a favour."
  9S:
    mighty-servant: "{judge} assigns the heroes a huge, silent assistant for a year. The assistant can lift almost anything, and takes every order literally."
  10S:
    great-beast: "{folk} give the heroes a young animal that they have been raising in secret, and a list of what it eats. It is already fiercely loyal, and will be enormous."
  JS:
    lost-place: "{second} gives the heroes a chart that has been handed down among {folk}. It shows the way to a place that is missing from every other map."
  QS:
    might-have-been: "{second} introduces one hero to an elder who took the path in life that the hero turned down. After a long talk and the gift of some old tools, the hero has one skill of that calling."
  KS:
    greater-standing: "{judge} gives the heroes a letter of the highest recommendation. People who command hundreds will now receive them as equals."
  RJ:
    second-life: "{folk} give one hero a local name, a trade and a place at table, as if the hero had always lived among them. That other life can be stepped into at any time."
  BJ:
    a-double: "{judge} has turned up a stranger who is the exact double of one hero, and makes the introduction. The double is delighted, and willing to be seen elsewhere whenever an alibi is needed."
