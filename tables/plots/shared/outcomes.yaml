snag:
  AC:
    whose-fault: The heroes come away from {place} quarrelling over who spoiled the job. None of them can help another until one stands up, takes the blame and says sorry to each of the rest.
  2C:
    worst-habits: The strain at {place} brings out the worst in the heroes. Each player names a bad habit of their hero's, which will get in the way once before the story ends.
  3C:
    old-fear: The setback at {place} wakes a fear that one hero thought long beaten. The player names it. At {stage}, that hero freezes at the worst moment, until a friend comes to help.
  4C:
    asked-to-comment: "{outsider} overhears the heroes making new plans after the trouble at {place}, and innocently asks {boss} whether the plans will work. Forewarned, {boss} foils the first thing that the heroes try at {stage}."
  5C:
    doubled-watch: Word gets out that the heroes were at {place}, and {crew} start working in pairs. The next hero who tries to dodge, fool or stop them must succeed twice.
  6C:
    twice-as-many: News of the visit to {place} makes {boss} send for reinforcements. When the heroes next run into {crew}, there are twice as many.
  7C:
    cracked: Flustered by the trouble at {place}, one hero drops and cracks a useful possession, which the player names. It can be used once more, and will then break for good.
  8C:
    drilled: Word of the trouble at {place} reaches {henchman}, who drills {crew} in handling meddlers. Raise the difficulty by 1 the next time that the heroes are up against them.
  9C:
    called-to-account: "{judge} hears of the heroes' clumsiness at {place}, and calls them to account. They must pay a fine that empties their pockets, or work it off by {chore} and start their next job aching."
  10C:
    bag-minder: Worn out by the trouble at {place}, the heroes trust {outsider} to mind their bags. {henchman} trades some gossip for a look inside, and each player names one item that goes missing.
  JC:
    false-alarm: The business at {place} leaves the heroes jumpy. When {alarm} is later sounded by mistake, one of them screams. Word gets round, and {crew} will laugh at any threat that this hero makes.
  QC:
    prying: A complaint reaches {judge} that the heroes were prying at {place}. They can hardly deny it. One hero must go and answer for them all, and will miss the start of the next job.
  KC:
    fresh-orders: "{boss} hears that the heroes were at {place}, and gives {crew} fresh orders. Let the players make their plan for {stage}, and then tell them which part of it will no longer work."
  AD:
    got-there-first: While the heroes are held up at {place}, {boss} gets to {judge} first, and paints them as well-meaning bunglers. The next favour that they ask of {judge} is politely refused.
  2D:
    older-failure: The bungle at {place} reminds one hero of an older failure, which the player should describe. That hero cannot stop brooding, and gains nothing from the next rest.
  3D:
    false-starts: The job at {place} takes so many dreary false starts that the heroes are sick of the whole affair. They skimp on preparing for their next job, so raise its difficulty by 1.
  4D:
    dropped-list: Flustered by the trouble at {place}, the heroes later mislay their list of what to do next. It is handed in to {henchman}. At the heroes' next job, {crew} will be expecting them.
  5D:
    missed-step: Tired and careless after the business at {place}, one hero misses a step in poor light and turns an ankle. That hero comes last in every chase or climb for the rest of the story.
  6D:
    new-condition: "{judge} hears that the heroes behaved badly at {place}, and sends {aide} with a new condition. They must apologise to {boss} in person, or expect no favours at {stage}."
  7D:
    cracked-tooth: In their hurry to be done at {place}, two heroes knock heads. One cracks a tooth, and can only mumble for the rest of the story, so the others must do all the talking.
  8D:
    lost-portrait: After the muddle at {place}, one hero mislays a portrait of a loved one. The player says who is in it. The picture finds its way to {henchman}, who will hold it up at {stage} to distract that hero.
  9D:
    bad-leftovers: The business at {place} makes the heroes miss a meal, and the leftovers that they gulp instead have gone bad. All through their next job, one or another of them is doubled up with cramp.
  10D:
    crushed-keepsake: Only after leaving {place} does one hero find what the visit cost. A keepsake from home has been crushed in a pocket, past mending. The player says what it was, and who gave it.
  JD:
    tags-along: "{outsider} hears about the muddle at {place}, and is determined to watch the heroes' next exploit from close by. At {stage}, one hero must waste the first vital moments hauling this eager onlooker out of the way."
  QD:
    split-bag: As the heroes finish at {place}, their bag splits unnoticed. The players choose whether their light, their money or their medicine has fallen out. They must do without it for the rest of the story.
  KD:
    rival-inquiry: Unimpressed by talk of the heroes' efforts at {place}, {outsider} starts a rival inquiry, and pesters {judge} with wild theories. Unless the heroes put a stop to this, {judge} will dismiss their next discovery as more of the same.
  AH:
    kindly-meant: Meaning well, {local} lets slip that one hero blames another for the trouble at {place}. The players choose the pair, who will not work side by side on the next job.
  2H:
    no-two-agree: The heroes come away from {place} so rattled that no two of them tell the story alike. {judge} will believe none of it until somebody else backs them up.
  3H:
    lost-key: Rattled by the trouble at {place}, the heroes lock their baggage in a borrowed chest, and then lose the key. They have only what is in their pockets until they get the chest open. Allow one try in each scene.
  4H:
    tall-tale: At {place}, one hero shows off a skill learned from an old teacher, and bungles it. The player says which skill. Badly shaken, that hero dares not use it on the next job.
  5H:
    blue-hands: Word of the heroes' blunder at {place} gets about, and a joker slips a leaking bottle of dye into their bag. Their hands are blue for the rest of the story, which ruins any disguise or show of authority.
  6H:
    hasty-message: Anxious to explain their visit to {place}, the heroes send {judge} a hasty message. By accident, it reads like a complaint against {underdog}. {judge} now doubts whatever {underdog} says.
  7H:
    tempting-offer: Just when the setback at {place} has one hero ready to give up, {boss} sends a friendly invitation to change sides. {underdog} finds out, and will no longer discuss plans in front of that hero.
  8H:
    too-clever: Asked later about their visit to {place}, the heroes pretend that one of them wandered there during a dizzy spell. That hero must now play the invalid whenever {crew} are near, or expose the lie.
  9H:
    stiff-neck: With the worst over at {place}, one hero sneezes while lifting a bag, and gets a cricked neck. That hero cannot look round for the rest of the story, and is easily crept up on.
  10H:
    under-suspicion: "{judge} hears a garbled account of events at {place}, and begins to suspect the heroes themselves. {aide} is told to stick close to them at {stage}, and to call out any lie or trick."
  JH:
    planted-button: "After the trouble at {place}, {henchman} plants a button in the heroes' bag, wrapped in a note: \"Find the coat that this came from.\" The futile search delays their next job."
  QH:
    no-alibi: "{henchman} loses a watch while the heroes are at {place}, and accuses them of stealing it. No one will vouch for where they were. They must pay for the watch, or be called thieves at {stage}."
  KH:
    one-dressing: Two heroes cut their hands on the same broken buckle while leaving {place}, and there is only one clean dressing. The players choose who goes without. That hero has a weak grip for the rest of the story.
  AS:
    day-gone: The business at {place} leaves the heroes too wound up to sleep that night. On their next job, the first of them who has to wait, watch or listen nods off.
  2S:
    lucky-medal: "At {place}, the heroes lose an old medal that {second} lent them for luck. It cannot be replaced. Until one of them owns up, they are too ashamed to ask {second} for help."
  3S:
    personal-charge: "{boss} hears about the visit to {place}, and takes personal charge of dealing with the heroes. {crew} now check every story with {boss}, so the next bluff tried on them fails."
  4S:
    surrounded: Some hours after the trouble at {place}, {crew} corner the heroes and demand to know what they will do next. Before {aide} can break it up, each player must let slip one of the party's plans.
  5S:
    badly-packed: The heroes linger too long at {place}, and must scramble to make up the time. On their next job, the first item that they need is buried in a badly packed bag.
  6S:
    told-to-hurry: Alarmed by the heroes' visit to {place}, {boss} tells {crew} to hurry. The next time that the heroes try to stop them, the work will be half done, leaving time for only one attempt.
  7S:
    black-eye: Still on edge after the trouble at {place}, one hero is startled by another and lashes out. The other gets a black eye, and can neither aim nor keep watch for the rest of the story.
  8S:
    loyal-boast: When the heroes are mocked for their blunder at {place}, {local} loyally boasts of their best trick. {crew} get to hear of it. The players name the trick, which will now fail at {stage}.
  9S:
    standing-rule: The trouble at {place} is reported, and {aide} is sent to confiscate the heroes' most dangerous-looking possession. It is taken with many apologies, and kept for the rest of the story.
  10S:
    sized-up: "{henchman} hears of the visit to {place}, and later needles each hero about it to see who snaps. {crew} now know which hero is quickest to anger, and will bait that one at {stage}."
  JS:
    separated: After the muddle at {place}, the heroes split up, and each waits for the others in a different spot. The players choose one hero, who misses half of the next job.
  QS:
    trailed: Some time after the heroes' visit to {place}, {beast} picks up their trail, and leads {crew} along it. The heroes cannot take anyone by surprise until they have shaken it off or won it over.
  KS:
    lame-excuses: "{boss} hears that the heroes were at {place}, and calmly asks them why. Their excuses fall apart. The heroes are so shaken that the first of them to stand up to {boss} at {stage} will falter and fail."
  RJ:
    baggage-fire:
      text: While the heroes are busy at {place}, a faulty lamp sets their spare baggage smouldering. {local} beats out the fire, but each player must name one possession that is ruined.
      tags: [fire]
  BJ:
    three-mishaps: "Three things go wrong as the heroes finish at {place}: a hero wrenches a knee, their money goes missing, and their only light breaks. The players may prevent one of the three by saying how."
sweeping:
  AC:
    forfeit: The heroes play a game of {game} at {home}, for forfeits. Whoever has done the most boasting lately loses, and must clean everyone's boots while the others put their feet up.
  2C:
    it-clicks: A quiet hour of {chore} at {home} lets the heroes' minds wander. One hero suddenly sees how to do a trick, after years of getting it wrong. Ask the player what the trick is.
  3C:
    fresh-start: Two heroes who have been short with each other have to share the last clean cup at {home}. After a quiet hour of passing it back and forth, they are friends again. Ask the players who apologises first, and for what.
  4C:
    odds-and-ends: "The heroes spend a restful hour at {home}, sorting a box of unclaimed odds and ends. They turn up a small mirror, a ball of twine and a stick of chalk, and are told to keep the lot."
  5C:
    under-cover: Word comes that {aide} is making everyone fill in a long and tedious survey. {second} has left the heroes' names off the list, so they sit at ease at {home} and listen to the distant groans.
  6C:
    small-party: "{second} decides that everyone needs an hour off, and gathers the heroes at {home} for a story apiece and a shared drink. By the end of it, every hero has a nickname."
  7C:
    laid-out: In a quiet moment at {home}, {second} lays out what is known so far, with a button for each person. The players may ask about anything that has confused them.
  8C:
    last-push: The heroes take a turn at {chore}, and one last push gets the day's work at {home} done early. Their reward is a huge helping of {fare}, and all the time they want to eat it.
  9C:
    settling-up: A lull at {home} lets the heroes settle their small debts to one another, in coins, socks and bootlaces. Ask each player what their hero is owed, and by whom.
  10C:
    safe-corner: At {home}, {second} gives the heroes a roll of bandage, and shows them a snug gap behind a stack of spare bedding. They can lie low and patch themselves up there whenever they need to.
  JC:
    false-dawn: A rumour reaches {home} that the whole affair has been settled, and the heroes kick off their boots and stretch out. It is untrue, but they have a blissful hour before they find out.
  QC:
    any-excuse: "{local} has a birthday, or near enough, and marks it at {home} by sharing out {fare}. The heroes are served first, and must each supply a good wish or a song."
  KC:
    three-questions: "{local} sits down with the resting heroes at {home}, and proves to have noticed a great deal. The players may ask about the daily habits of any three people. The answers are true, and take up a pleasant hour."
  AD:
    small-win: During a lull at {home}, the heroes tinker with a music box that has not played for years. At the ninth try it gives a whole tune, and they feel better than they have for days.
  2D:
    false-fright: A slow scraping interrupts a quiet hour at {home}, and the heroes creep towards it with pounding hearts. It is only {local}, finishing a jar of honey. Another jar is opened, and shared.
  3D:
    forgotten-wages: Turning out their bags in an idle hour at {home}, the heroes find the forgotten wages from an old job. There is enough for a small treat each. Ask the players what they will buy.
  4D:
    rule-nine: With their feet up at {home}, the heroes read a mislaid list of the rules that {crew} work by. Rule nine is "Never guess". Just once, quoting it will send one of {crew} off to ask for instructions.
  5D:
    moss-garden: At {home}, {local} shows the heroes a tiny garden of moss, grown in a cracked cup. Seen close to, it is a whole forest, and they spend a peaceful half-hour gazing into it.
  6D:
    praised: Resting at {home}, the heroes overhear {second} giving {underdog} a glowing account of all that they have done. Ask each player which moment gets the most praise.
  7D:
    bags-carried: "{second} offers to get everything packed and ready for the heroes' next outing. They have an hour at {home} to stretch the knots out of their backs, and will set off fresh."
  8D:
    adored: "{local} has decided that the heroes can do no wrong, and saves them the most comfortable spot at {home}. Their coats are brushed, and anyone who talks near them is shushed."
  9D:
    family-recipe: "{local} trusts the heroes with a secret family recipe, and they spend a fragrant hour at {home} brewing a hot cordial. One flask is left over, and will put an exhausted hero back on form."
  10D:
    own-corner: A corner at {home} has been cleared for the heroes, with a blanket for a curtain and their names misspelt on a label. They can sprawl there as they please, and nobody comes in without asking.
  JD:
    quiet-lesson: "{second} once had to learn how to twist out of a grip, and spends a patient hour at {home} teaching the heroes. Each can use the trick once, and be sure that it will work."
  QD:
    mended-kit: In a quiet hour at {home}, one hero at last has time to strip, mend and polish a favourite piece of kit. Lower the difficulty by 1 the next time that it is used.
  KD:
    with-compliments: Resting at {home}, the heroes open a parcel that has just come from {boss}. It holds soft, warm gloves, each pair a perfect fit. A note hopes, kindly, that they will keep out of harm's way.
  AH:
    note-in-a-sock: Resting at {home}, one hero finds a loving note that was tucked into a spare sock long ago. The player says who wrote the note, and which line gets read aloud to the others.
  2H:
    tidying-up: The heroes help {underdog} to tidy up at {home}, folding, stacking and sweeping. The work is slow and peaceful, and they all end up humming the same tune.
  3H:
    why-they-care: Sitting comfortably with the heroes at {home}, {second} shares out a pocketful of sweets, and asks why they take such trouble for other people. Each may answer, and nobody hurries them.
  4H:
    first-meeting: Lying about at {home}, the heroes fall to recalling how they first met. One has had the story wrong all this time. Ask one player for the cherished version, and another for what really happened.
  5H:
    impressions: The heroes are so tired that they get the giggles at {home}, when one of them imitates {henchman}. Soon they are imitating each other. Ask each player which habit of their hero's gets the biggest laugh.
  6H:
    vivid-dreams: The heroes snatch two hours of deep sleep at {home}, and all dream of the showdown at {stage}. Each player says what went wonderfully right in the dream, or horribly wrong.
  7H:
    slow-game: "{henchman} has been challenged to a game of {game}, and the rest of {crew} have stopped work to watch. At {home}, the heroes use the free hour to give each other badly needed haircuts."
  8H:
    folded-bird: While the heroes rest at {home}, {second} folds a scrap of wrapping into a bird that flaps its wings. One hero may keep it. Given away, it will win a smile from anyone frightened or stubborn.
  9H:
    old-quilt: Hunting for somewhere to sit at {home}, the heroes turn up a thick old quilt that nobody claims. It is big enough for them all, and the lump in one corner is a silver coin.
  10H:
    aimless-tour: With an hour to spare, the heroes wander about at {home}, just to stretch their legs. They end up on a comfortable perch, from which all comings and goings can be watched unseen.
  JH:
    one-of-many: The heroes borrow old clothes at {home}, and help with {chore}. For an hour nobody treats them as visitors, or expects them to solve anything, and they learn three new words for "tired".
  QH:
    overheard: Sitting snugly behind some hanging coats at {home}, the heroes overhear a useful piece of gossip. {henchman} is secretly deaf in the left ear, and can always be crept up on from that side.
  KH:
    ordered-to-rest: At {home}, {local} takes one look at the heroes, sits them in a row and dabs every scrape with ointment. No one may get up before finishing a mug of hot broth.
  AS:
    loose-button: The heroes sit a little longer at {home} before setting out, while one of them sews on a loose button. Ask each player what their hero wants to say to the others, in case things go badly.
  2S:
    hot-water: "{second} has got hold of a bucket of hot water and a sliver of soap, and the heroes take turns to wash at {home}. Each may name one regret that comes off with the dirt."
  3S:
    not-to-be-disturbed: "{underdog} decides that the heroes are not to be disturbed for three hours, and turns away every caller at {home}. They pass the time reading aloud from a dreadful love story, doing all the voices."
  4S:
    nothing-happens: For two whole hours at {home}, nothing goes wrong. The heroes and {second} build a tower of spoons and cups, and it is still standing when they leave.
  5S:
    right-track: Stretched out at {home}, the heroes go over what they have learned, and find that it hangs together. The players may put one guess to the narrator, and be told whether it is warm or cold.
  6S:
    warm-compress: "{second} notices how stiffly the heroes are moving, and settles them at {home} with hot towels round their shoulders. By the time the towels have cooled, every ache has gone."
  7S:
    guided-tour: "{outsider} has demanded to be shown everything that {crew} do, which keeps them all busy. The heroes have two undisturbed hours at {home}, and spend them learning to juggle."
  8S:
    spiteful-help: Sore at a telling-off, one of {crew} has slipped the heroes a box of candied ginger that was meant for {boss}. They take it to {home}, put their feet up and eat every piece.
  9S:
    proper-channels: The heroes asked {aide} for clean socks and foot powder, expecting nothing, and were handed a full box. At {home}, they can at last sit down and see to their feet.
  10S:
    lull: For one whole hour, nobody needs the heroes. At {home}, the heroes compose cheerful messages to distant friends. Ask each player what theirs says.
  JS:
    sketch-map: While the heroes rest at {home}, {second} sketches where everyone is likely to stand at {stage}, and marks a blind spot just behind {crew}. One hero may start there, unseen, when the time comes.
  QS:
    two-chances: Idly spinning a coin at {home}, one hero suddenly sees the choice ahead quite clearly. Tell the players frankly what stands in the way of each job, and what they would gain by it.
  KS:
    feast: "{underdog} and {second} put their heads together, and lay out {fare} at {home} as grandly as a banquet. Each hero finds a napkin folded into a crown, and they all linger over the meal."
  RJ:
    another-life: An hour of {chore} at {home} proves oddly soothing, and one hero turns out to be good at it. Ask the player what that hero would have been, in a quieter life.
  BJ:
    meanwhile: "While the heroes share a pot of tea at {home}, show the players three glimpses of other people: {boss} counting the hours, {judge} pacing, and {witness} starting a message and abandoning it."
gain:
  AC:
    ribbon-of-honour: "{judge} thanks each hero by name, and pins a plain ribbon on each as a mark of honour. Anyone who respects {judge} will listen to a hero who wears one."
  2C:
    family-gift: "{outsider} notices that one hero has a good ear, and begs for an impression of {henchman}. It is perfect. Mimicry turns out to run in the family, and that hero can now copy any voice."
  3C:
    unwelcome-knowledge: "{outsider} looked into the heroes' pasts during the affair, and now hands over the notes. One page proves that a hero's beloved old teacher is a thief. The teacher would do anything to keep it quiet."
  4C:
    small-boat: "{second} once won a small boat in a bet, has never collected it, and signs it over to the heroes. It is moored a long journey away, sleeps them all and leaks only slightly."
  5C:
    quilted-vests: "{local} makes each hero a vest, out of scraps stitched twenty layers thick. Each vest will stop one blow that would have killed its wearer."
  6C:
    family-knock: "{local} has each hero swear friendship on {token}, which {folk} hold dear. The heroes are family now, and are taught a knock that will get them a bed from cousins in the oddest places."
  7C:
    ugly-figurine: "{second} gives the heroes an ugly little figurine, long used for cracking nuts. It turns out to be one of only three ever made, and a collector would pay a year's wages for it."
  8C:
    fitted-grip: "{second} borrows one hero's favourite tool, and rebinds the grip to fit that hand exactly. It never slips, even when wet, and is clumsy in anyone else's grasp."
  9C:
    homemade-trophy: "{local} makes the heroes a trophy out of a dented pot, and scratches their names on it above the words \"They stayed\". Any friend of {folk} who sees it will stand them a dinner."
  10C:
    bodyguard: "{judge} calls in a favour from a retired bodyguard, who will see the heroes through their next venture. She is slow, grey and very hard to knock down, and her padded coat has stopped two knives."
  JC:
    old-hammer: "{judge} gives the heroes a hammer that has outlasted nine owners, whose names are cut in the handle. There is room for a tenth name. Few locks or hinges will survive one good blow."
  QC:
    odd-house: Delighted to have such a good story to tell, {outsider} hands the heroes the key to a distant house. It is roomy and rent free, but the last tenant nailed one room shut and left without packing.
  KC:
    friend-on-high: "{judge} commends the heroes to an old acquaintance who has risen very high. They may call on her once, and she will get one official decision reversed, whoever made it."
  AD:
    legendary-knife: "{judge} gives the heroes a plain old knife, left as a pledge and never claimed. The blade bears the mark of a legendary maker, and parts the thickest rope at a stroke."
  2D:
    single-coin: "{local} gives the heroes one worn foreign coin, kept for years for luck. Some day, when they must get away and have nothing else, a homesick stranger will take that coin as payment for their passage."
  3D:
    honest-wage: "{judge} reckons up the heroes' hours, and sees that they get a fair wage for every one. They will get a small fee every month too, if they send back news of their travels."
  4D:
    tap-code: "{second} teaches the heroes a code of taps, quick to learn and easily taken for fidgeting. With it they can talk through a wall, or across a table unnoticed."
  5D:
    quiet-retreat: "{second} gives the heroes directions to a cousin's guest house, for use on their later travels. No enemy will find them there, and the cousin is a retired nurse who never asks about a wound."
  6D:
    green-stone: "{local} unpicks a hem, and insists that the heroes take the lucky green bead that was sewn inside. It passes for glass, but any jeweller will know it for an emerald."
  7D:
    battered-vehicle: In return for the heroes' side of the story, {outsider} gives them a battered vehicle with room for all. It smells of onions and pulls to the left, but has never broken down.
  8D:
    admirers: "{local} starts a club in the heroes' honour, and gives them a list of its five members. Each will gladly ask around for them or swear to their good character, and expects news in return."
  9D:
    guardians: "{judge} names the heroes protectors of {folk}, and gives them a badge to prove it. They may now speak for {folk} before any authority, and will be sent for whenever there is trouble."
  10D:
    half-share: "{outsider} later puts the affair into a memoir, which sells beyond all hope, and insists that the heroes take half of the proceeds. Their share would keep them all for five years."
  JD:
    three-lessons: "{judge} has learned a lot about liars from this affair, and gives one hero three long lessons in spotting them. Once in each adventure, that player may now ask whether a speaker is lying."
  QD:
    workshop: "{judge} gives the heroes an introduction to a friendly toolmaker. They may use the workshop's back room as their own, and have anything made there for the cost of the materials."
  KD:
    famous: In the months that follow, {outsider} spreads a glowing account of the heroes, with portraits. From then on they get the best table wherever they go, but never eat in peace.
  AH:
    devoted-beast: "{beast} has attached itself to one hero, and makes a dreadful din at every parting. {judge} arranges for that hero to borrow it at any time. It is an excellent sentry."
  2H:
    useful-address: "{outsider} got a fine story out of the heroes, and repays them with the address of Mother Tuppence, a retired debt collector. Given a month, she can trace anyone alive, and her first search is free."
  3H:
    straight-answer: "{judge} offers the heroes a truthful answer to any one question, however awkward. They may save it for later, and {aide} will be sent to find out whatever {judge} does not know."
  4H:
    old-rhyme: "{local} teaches the heroes an old rhyme, with a new last verse about them. The other verses, taken in order, are directions to a smuggler's hoard that was never found."
  5H:
    cheerful-friends: "{second} gives the heroes the names of three cheerful old friends, to look up afterwards: a cook, a wrestler and a failed singer. They will join any venture that includes lunch."
  6H:
    old-dream: "{second} gets one hero to confess an old ambition, and then raises just enough money to make a start on it. The player says what the dream is, and what the first step will be."
  7H:
    following: "{outsider} takes down the heroes' story, and tells it everywhere afterwards. Within a year a dozen strangers have tracked the heroes down, bringing their own blankets and asking to join the party."
  8H:
    folding-tool: "{second} gives the heroes a folding tool that a traveller left behind, with thirty peculiar blades and no instructions. Once in each adventure, a player may pick an untried blade and declare what it is for."
  9H:
    send-off: "{judge} arranges free passage for the heroes' next journey, and finds them a little spending money. {aide} comes along for the first leg, and is excellent company."
  10H:
    gruff-note: "{judge} brings the heroes a gruff note from {henchman}, of all people: \"You were right, and I owe you. Ask once, for anything.\" The promise will be kept, whatever the risk."
  JH:
    spare-name: "{outsider} came prepared with a false identity, never needed it, and thinks that one hero could make better use of it. It includes references, spectacles and a spotless reputation as a buyer of antiques."
  QH:
    quiet-warnings: "{judge} promises to send the heroes a quiet warning whenever powerful people ask about them. The messages will be signed \"Auntie\", and will stop if the heroes ever tell who sends them."
  KH:
    savant: "{second} gives the heroes the address of a shy bookkeeper, who can crack any cipher or false account overnight. She will do it whenever they ask, for the fun of it."
  AS:
    last-dose: "{second} gives the heroes one sealed dose of a rare medicine, long saved for an emergency. It will keep a dying person alive for a day and a night, long enough to reach help."
  2S:
    acid-flask: "An unclaimed flask has turned up at {office}, and {judge} is only too glad to give it to the heroes. It holds enough acid to eat through three locks, and the stopper is loose."
  3S:
    stray-keys: "{local} gives the heroes a heavy bunch of stray keys, picked up over a lifetime. Just once, when a lock has defeated them, one of the keys will turn out to fit."
  4S:
    spare-room: "{judge} puts in a word for the heroes, and gets them a room of their own wherever they next settle. It has bunks, a stout door and no rent, and is theirs for good."
  5S:
    blunt-advice: "{second} gives each hero one piece of blunt and excellent advice. Each player names a task that their hero bungled in this story, and the hero is better at it from now on."
  6S:
    years-grace: "{judge} sends a firm message to whoever is pressing the heroes hardest, over a debt, a charge or a promise. The reply grants them a year's grace."
  7S:
    worn-pebble: "{local} once beat a bad habit with the help of a worn pebble, and gives the pebble to a hero with the same failing. The player names the habit. By gripping the pebble and counting to twenty, that hero can resist temptation once a day."
  8S:
    rival-reconciled: "{judge} sends a fair account of the affair to an old rival of the heroes, whom the players name. The rival sends back a grudging note, offering peace and one favour."
  9S:
    willing-nephew: "{local} has a huge nephew who longs to travel, and he will join the heroes' next venture for his keep. He can carry two of them at once, and does exactly as he is told."
  10S:
    best-feat: "{second} marvels at what one hero did at {stage}, and helps that hero to practise it. The player names the feat, and that hero can repeat it without fail once in each adventure."
  JS:
    scarf-chart: "{second} gives the heroes a silk map that a traveller used to wear as a scarf. It marks the way to an abandoned settlement, which has been left off every map made since."
  QS:
    might-have-been: "{second} once studied for a calling that one hero nearly followed, and passes on all the old notes. The player names the calling, and the hero gains one of its skills."
  KS:
    recommendation: "{judge} gives the heroes a signed recommendation, praising their conduct at {stage}. Any captain or governor who reads it will receive them as equals."
  RJ:
    second-name: "{local} gives one hero a pet name and a place in the family, for good. Under that name the hero can lead a second, quiet life between adventures, where no enemy would think to look."
  BJ:
    a-double: "{outsider} has met a stranger who is the exact double of one hero, and puts the two in touch. The double is delighted, and willing to be seen elsewhere whenever an alibi is needed."
