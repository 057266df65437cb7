snag:
  AC:
    whose-fault: "{second} hears what went wrong at {place}, and quarrels with the heroes over whose fault it was. They get no help from {second} until one hero takes the blame."
  2C:
    worst-habits: The strain at {place} brings out the worst in the heroes. Each player names a bad habit of their hero's, which gets in the way once before {deadline}.
  3C:
    old-enemy: An old enemy of one hero has a friend among {crew}, and hears of the visit to {place}. The player names the enemy, and one weakness of that hero's which {boss} now learns.
  4C:
    asked-to-comment: "{outsider} overhears the heroes discussing their visit to {place}, and asks {boss} to comment. Forewarned, {boss} has an answer ready for their first accusation at {stage}."
  5C:
    doubled-watch: "{boss} learns of the heroes' visit to {place}, and has {crew} double their watch. The next hero who tries to slip past must succeed twice."
  6C:
    twice-as-many: News of the heroes' visit to {place} makes {boss} call in every spare pair of hands. The next time that they run into {crew}, there are twice as many.
  7C:
    cracked: Flustered by the trouble at {place}, one hero drops a favourite tool and cracks it. It will work once more, and then break for good.
  8C:
    drilled: After the trouble at {place}, {henchman} drills {crew} in dealing with meddlers. The heroes' next attempt to bluff or shove past them is harder.
  9C:
    called-to-account: "{judge} receives a complaint about the heroes' conduct at {place}. They must make amends in {pay}, or leave a prized possession at {office} until {deadline} as a pledge of good behaviour."
  10C:
    bag-minder: During the visit to {place}, {outsider} minds the heroes' bags, and lets {crew} search them in exchange for news. Each player names one item that is now locked up at {store}.
  JC:
    sudden-din: On the heroes' way back from {place}, {beast} comes up behind them and makes a sudden din. They bolt, and each player names one belonging lost in the rush.
  QC:
    without-permission: "{crew} complain that the heroes went prying at {place} without asking {judge}. One hero must go and answer for it at {office}, and will miss the start of the next job."
  KC:
    new-routines: "{boss} hears about the business at {place}, and changes every routine that {crew} follow. On the heroes' next job, {henchman} turns up just when the coast should be clear."
  AD:
    got-there-first: While the heroes are held up at {place}, {boss} gives {judge} a list of their blunders so far. Their next attempt to persuade {judge} is harder.
  2D:
    older-failure: The bungle at {place} reminds one hero of an older failure, which the player should describe. That hero cannot stop brooding, and gains nothing from the next rest.
  3D:
    sorting-it-out: The heroes come away from {place} with their facts in a muddle, and spend three dreary hours sorting them out. They are left too snappish to help each other with the next task.
  4D:
    dropped-list: On the way back from {place}, a hero drops the party's list of things to do, and one of {crew} picks it up. The heroes cannot take anyone by surprise on their next job.
  5D:
    missed-step: Taking an unlit way back from {place}, one hero stumbles and turns an ankle. That hero loses every chase until the ankle has been strapped and rested.
  6D:
    new-condition: "{judge} hears that the heroes behaved badly at {place}, and sends {aide} with a new condition. Before they make their case at {stage}, they must apologise to {boss}."
  7D:
    cracked-tooth: Hurrying back from {place}, a hero runs headlong into {aide}, and both go sprawling. The hero cracks a tooth, and can only mumble through the next attempt to persuade anyone.
  8D:
    taken-for-questioning: "{crew} decide that {local} sent the heroes to {place}, and take their suspect to {store} for questioning. The price of release is the heroes' best piece of kit, left as a pledge."
  9D:
    food-held-up: Because of the trouble at {place}, {crew} start checking everything bound for {home}, and the day's food is held up. The heroes must give away their own rations, or be blamed for every missed meal.
  10D:
    crushed-keepsake: Only after leaving {place} does one hero find what the visit cost. A keepsake from home has been crushed in a pocket, past mending. The player says what it was, and who gave it.
  JD:
    tags-along: "{outsider} hears about the muddle at {place}, and tags along in the hope of seeing another. A stream of loud questions spoils the heroes' next attempt at stealth or tact."
  QD:
    split-bag: The heroes' bag splits on the way back from {place}. The players choose whether their light, their money or their medicine has fallen out. They must do without it until {deadline}.
  KD:
    rival-inquiry: Unimpressed by the heroes' work at {place}, {outsider} starts a rival inquiry, and gets to everyone first. The heroes must join forces and share the credit, or find their next informant sick of questions.
  AH:
    pushed-aside: "{underdog} spends so long consoling the heroes over the trouble at {place} that {second} feels pushed aside. The next time that they send for help, {second} sulks for an hour before answering."
  2H:
    made-it-up: "{henchman} puts it about that the heroes made up all that they learned at {place}. They know better, but {judge} will give it no weight until another person backs them up."
  3H:
    puzzle-lock: While the heroes are delayed at {place}, {crew} chain up their baggage with a puzzle lock. The heroes have only what is in their pockets until they solve it. Allow one try in each scene.
  4H:
    no-short-cut: A short cut back from {place}, which {local} described in loving detail, turns out not to exist. The heroes have to retrace their steps, and get no time to prepare for their next job.
  5H:
    blue-hands: After the business at {place}, a joker among {crew} slips a leaking pot of dye into the heroes' bag. Their hands are blue until {deadline}, and give away any disguise.
  6H:
    unwitting-messengers: To smooth over the trouble at {place}, the heroes carry a message from {crew} to {judge}, unread. It is a complaint against {underdog}, and {judge} now believes that the heroes agree with it.
  7H:
    tempting-offer: "{boss} hears which hero struggled most at {place}, and sends that one a gift in {pay} and the offer of a job. {underdog} finds out, and will no longer discuss plans in front of that hero."
  8H:
    too-clever: To explain the visit to {place}, {second} tells {crew} that one hero has dizzy spells and wanders. That hero must now play the invalid in front of them, or expose {second} as a liar.
  9H:
    sprained-wrist: On the way back from {place}, one hero sidesteps {beast}, falls and sprains a wrist. Any task that needs two hands is harder for that hero until {deadline}.
  10H:
    investigated: "{judge} hears a garbled account of events at {place}, and has the heroes investigated in their turn. {aide} comes along on their next job, and will report any lie or broken rule."
  JH:
    planted-note: After leaving {place}, a hero finds a note in one pocket, promising more news at {nook}. {henchman} planted it. The heroes wait there for hours, and start their next job tired.
  QH:
    missing-ring: "{henchman} accuses the heroes of pocketing a ring on their way from {place}, and nobody can swear that they did not. They must make it good in {pay}, or be called thieves at {stage}."
  KH:
    one-dressing: Two heroes cut their hands on the same broken buckle while leaving {place}, and there is only one clean dressing. The players choose who goes without. That hero has a weak grip until {deadline}.
  AS:
    day-gone: The business at {place} drags on so long that the heroes miss a night's sleep. On their next job, anyone who is left to keep watch nods off.
  2S:
    lucky-medal: A lucky medal that {second} lent the heroes is lost during their visit to {place}. There is no other like it, and {second} will not lend them so much as a spoon again.
  3S:
    personal-charge: "{boss} hears about the visit to {place}, and takes personal charge of dealing with the heroes. {crew} now check every story with {boss}, so the next bluff tried on them fails."
  4S:
    surrounded: "{crew} crowd round the heroes on their way from {place}, all demanding explanations. Before {aide} arrives to break it up, each hero lets slip one of the party's plans. The players say which."
  5S:
    long-way-round: "{crew} are watching the direct way back from {place}, so the heroes take a long and awkward one. They have to abandon their heaviest piece of kit."
  6S:
    told-to-hurry: Alarmed by the heroes' visit to {place}, {boss} tells {crew} to hurry. The next time that the heroes try to stop them, the work is half done, and there is time for only one attempt.
  7S:
    black-eye: Coming back from {place} very quietly, the heroes startle {local}, who lashes out in fright. One hero has an eye swollen shut until {deadline}, and is poor at aiming and keeping watch.
  8S:
    better-sleuth: "{outsider} works out how the heroes went about things at {place}, and shows off by explaining it to {crew}. The players name one trick that they used, which will not work again."
  9S:
    standing-rule: The trouble at {place} is reported, so by a standing rule {crew} must check all visitors' belongings. The heroes' largest weapon or tool is labelled, and kept at {store} until {deadline}.
  10S:
    sized-up: "{henchman} picks a quarrel with the heroes over their visit to {place}, jostles each in turn and backs off. {crew} now know which hero is strongest, and will block that one first."
  JS:
    separated: The heroes take different ways back from {place}, and one gets thoroughly lost. That hero is found hours later at {nook}, too footsore to run during the next job.
  QS:
    trailed: "{beast} spots the heroes on their way back from {place}, and starts following them everywhere. Until they coax it away, they cannot hide from {crew}."
  KS:
    every-move: "{boss} sends for the heroes, and calmly recounts every move that they made at {place}. They leave so shaken that the first of them to speak against {boss} at {stage} will stammer and fail."
  RJ:
    baggage-fire:
      text: While the heroes are busy at {place}, a faulty lamp sets their spare baggage smouldering. {local} beats out the fire, but each player must name one possession that is ruined.
      tags: [fire]
  BJ:
    three-mishaps: "Three things go wrong on the way back from {place}: a hero wrenches a knee, the party's money goes missing, and {crew} overhear their next move. The players may cancel one by saying how."
sweeping:
  AC:
    forfeit: "{henchman} comes to {home} to check on the heroes, and loses a game of {game} to them after much boasting. The forfeit is to clean their boots, while they put their feet up."
  2C:
    it-clicks: A quiet hour of {chore} at {home} lets the heroes' minds wander. One of them suddenly sees how to do a trick that years of practice never taught. Ask the player what it is.
  3C:
    fresh-start: Two of {folk}, who fell out over a game of {game}, ask the heroes to referee a rematch at {home}. It is a restful job, and ends with a draw and a handshake.
  4C:
    odds-and-ends: "The heroes spend a restful hour at {home}, sorting a box of unclaimed odds and ends. Each may keep one find: a small mirror, a ball of twine or a stick of chalk."
  5C:
    under-cover: "{henchman} is looking everywhere for the heroes, with a long list of complaints. They lie snug under a heap of coats at {home}, and listen to the search go by."
  6C:
    small-party: "{second} gets up a small party at {home}, with a comb for music and one cup to go round. By the end of it, every hero has a nickname."
  7C:
    laid-out: In a quiet moment at {home}, {second} lays out what is known so far, with a button for each person. The players may ask about anything that has confused them.
  8C:
    last-push: The heroes lend a hand with {chore} at {home}, and one last push gets the work done early. Their reward is a double helping of {fare}, and an hour to digest it.
  9C:
    bet-paid: "{outsider} had bet the heroes that they would have given up by now, and finds them taking their ease at {home}. The debt is paid on the spot, in {pay}."
  10C:
    safe-corner: "{second} shows the heroes a corner at {home} that {crew} never check, stocked with a pillow and a roll of bandage. They can sleep and patch themselves up there whenever they need to."
  JC:
    false-dawn: A rumour reaches {home} that the whole affair has been settled, and the heroes kick off their boots and stretch out. It is untrue, but they have a blissful hour before they find out.
  QC:
    any-excuse: "{local} has a birthday, or near enough, and marks it at {home} by sharing out {fare}. The heroes are served first, and must each supply a toast or a song."
  KC:
    three-questions: "{local} sits down with the resting heroes at {home}, and proves to have noticed a great deal. The players may ask three questions about people's daily habits, and get true answers."
  AD:
    small-win: "{outsider} boasts of never losing a game of {game}, and takes on the heroes during a lull at {home}. They win by a whisker, and feel better than they have for days."
  2D:
    false-fright: A slow scraping wakes the heroes from a nap at {home}. It is only {beast}, tangled in the strap of a bag. Once freed, it settles beside them, and they doze off again.
  3D:
    expenses: "{judge} does not want the heroes to be out of pocket for their trouble. {aide} finds them resting at {home}, and hands over a day's expenses in {pay}, generously rounded up."
  4D:
    rule-nine: With their feet up at {home}, the heroes read a mislaid list of the rules that {crew} work by. Quoting rule nine will, just once, send any of them off to ask for instructions.
  5D:
    moss-garden: At {home}, {local} shows the heroes a tiny garden of moss, grown in a cracked cup. Seen close to, it is a whole forest, and they lose a peaceful half-hour in it.
  6D:
    praised: Resting at {home}, the heroes overhear {second} telling {underdog} about their doings. They come out of it very well. Ask each player which moment gets the most praise.
  7D:
    bags-carried: "{aide} looks in at {home} between errands, and offers to carry the heroes' bags on their next outing. They have time to lie flat and ease their backs, and will arrive fresh."
  8D:
    adored: "{local} has decided that the heroes can do no wrong, and saves them the most comfortable spot at {home}. Their coats are brushed, and anyone who talks near them is shushed."
  9D:
    small-portrait: While the heroes rest at {home}, {underdog} shows them a small portrait of a much-loved teacher, which nobody else has been allowed to hold. They are asked to keep it safe until {deadline}.
  10D:
    own-corner: A corner at {home} has been cleared for the heroes, with a blanket for a curtain and their names misspelt on a label. They can sprawl there as they please, and nobody comes in without asking.
  JD:
    quiet-lesson: "{second} knows a trick for slipping out of any grip, and spends a cheerful hour at {home} teaching it to the heroes. Each can use it once, and be sure that it will work."
  QD:
    mended-kit: In a quiet hour at {home}, one hero at last has time to clean, mend and polish a favourite piece of kit. The next task done with it is easier.
  KD:
    with-compliments: A generous supply of {fare} arrives at {home}, with {boss}'s compliments to the heroes. The food is quite harmless, and very welcome. A note asks, kindly, when they will be leaving.
  AH:
    note-in-a-sock: Resting at {home}, one hero finds a loving note that was tucked into a spare sock long ago. Ask the player who wrote it, and which line gets read aloud to the others.
  2H:
    tidying-up: The heroes help {underdog} to tidy up at {home}, folding, stacking and sweeping. The work is slow and peaceful, and they all end up humming the same tune.
  3H:
    why-they-care: Sitting comfortably with the heroes at {home}, {second} shares out a pocketful of sweets, and asks why they take such trouble for other people. Each may answer, and nobody hurries them.
  4H:
    never-smiles: The heroes have been told that {henchman} has no soft side. Resting out of sight at {home}, they watch {henchman} stop to fuss over {beast}, in a ridiculous baby voice.
  5H:
    impressions: "{outsider} joins the resting heroes at {home}, and proves a wicked mimic, doing first {judge} and then each of them. Ask each player which habit of their hero's gets the biggest laugh."
  6H:
    vivid-dreams: The heroes snatch two hours of deep sleep at {home}, and all dream of the showdown at {stage}. Each player says what went wonderfully right in the dream, or horribly wrong.
  7H:
    slow-game: "{second} has challenged {henchman} to a game of {game}, and is playing as slowly as the rules allow. For an hour nobody checks on the heroes, who doze at {home}."
  8H:
    thread-charm: While the heroes rest at {home}, {local} plaits a charm from loose threads, and ties it round one hero's wrist. It is good for one second try at a failed task.
  9H:
    wrong-delivery: A meal meant for {crew} is brought to the heroes at {home} by mistake, and nobody comes for it. They eat their fill of {fare}, with enough over for tomorrow.
  10H:
    aimless-tour: With an hour to spare, the heroes amble after {beast} as it wanders about at {home}. It leads them to a snug spot to sit, and a hiding place just big enough for one.
  JH:
    one-of-many: The heroes borrow old clothes at {home}, and join in with {chore}. One of {crew} comes by, looks straight at them and goes away, leaving them to an hour of easy gossip.
  QH:
    overheard: Dozing unseen under a blanket at {home}, the heroes hear two of {crew} stop nearby to chat. They learn at what hour nobody is on watch at {store}.
  KH:
    ordered-to-rest: "{local} takes one look at the heroes, cleans every scrape and confiscates their boots. To get the boots back, they must lie down at {home} for two hours, and finish a meal of {fare}."
  AS:
    frayed-strap: The heroes sit a little longer at {home} before setting out, while {underdog} knots a frayed strap for one of them. Ask each player what their hero wants to say while there is time.
  2S:
    hot-water: "{second} has got hold of a bucket of hot water and a sliver of soap, and the heroes take turns to wash at {home}. Each may name one regret that comes off with the dirt."
  3S:
    not-to-be-disturbed: "{judge} has asked that the heroes be left in peace for three hours. {aide} stands guard over them at {home}, and turns away every caller while they sleep."
  4S:
    nothing-happens: For two whole hours at {home}, nothing goes wrong. Socks are darned, a game of {game} is played to the end, and {second} falls asleep against the fiercest hero.
  5S:
    right-track: Resting at {home}, the heroes go over what they have learned, and find that it hangs together. Then {beast} wanders up, trailing ten feet of good cord, which they may keep.
  6S:
    clean-blankets: The heroes sit down for a moment at {home}, and wake two hours later under clean blankets. Their blisters have been dressed, and {second} is keeping watch.
  7S:
    forty-questions: "{outsider} has sent {boss} a list of forty questions, and {crew} are kept busy finding the answers. The heroes have two undisturbed hours at {home}, and sleep through both."
  8S:
    spiteful-help: One of {crew}, sore at a telling-off from {boss}, brings the heroes a fine meal of {fare} at {home}, out of pure spite. Each mouthful comes with a grievance.
  9S:
    proper-channels: A request that {second} sent to {office} has been granted in full. {aide} brings a box of bandages and clean socks to {home}, and the heroes can sit down and see to their feet.
  10S:
    lull: "{boss} has given no orders for hours, and {crew} are using the lull to look over {gear}. At {home}, the heroes nod off where they sit, and wake with clear heads."
  JS:
    sketch-map: While the heroes rest their feet at {home}, {second} sketches them a map, decorated with comic portraits of {crew}. It shows one quiet way past them, good for a single use.
  QS:
    two-chances: Lying at ease at {home}, eyes shut, one hero suddenly sees the next two jobs quite clearly. Tell the players frankly what stands in the way of each, and what each would win.
  KS:
    feast: "{underdog} and {second} put their heads together, and manage a feast of {fare} at {home}. Each hero also gets a small present: a comb, a whistle or a pair of warm socks."
  RJ:
    another-life: An hour of {chore} at {home} proves oddly soothing, and one hero turns out to be good at it. Ask the player what that hero would have been, in a quieter life.
  BJ:
    meanwhile: "While the heroes enjoy a nap at {home}, show the players three glimpses of other people: {boss} counting the hours, {judge} going over the same point again, and {witness} starting a message and abandoning it."
gain:
  AC:
    ribbon-of-honour: "{judge} thanks each hero by name, and pins a plain ribbon on each as a mark of honour. Anyone who respects {judge} will give its wearer a hearing."
  2C:
    family-gift: While checking who the heroes are, {outsider} has turned up a portrait of one hero's great-aunt, who could copy any voice. The hero is given the portrait, tries the trick, and has the same gift.
  3C:
    unwelcome-knowledge: "{outsider} repays the heroes with a note that proves an ugly secret. One hero's favourite teacher let a friend take the blame for a theft, and would do any favour to keep it quiet."
  4C:
    small-boat: "{second} once won a small boat in a bet, has never collected it, and signs it over to the heroes. It is moored a long journey away, sleeps them all and leaks only slightly."
  5C:
    quilted-vests: "{local} makes each hero a vest, out of scraps stitched twenty layers thick. Each vest will stop one blow that would have killed its wearer."
  6C:
    family-knock: "{local} has each hero swear on {token}, and declares them part of the family. They are taught the family knock, which will get them a bed from cousins in the oddest places."
  7C:
    ugly-figurine: "{second} gives the heroes an ugly little figurine, long used for cracking nuts. It turns out to be one of only three ever made, and a collector would pay a year's wages for it."
  8C:
    fitted-grip: "{second} borrows one hero's favourite tool, and rebinds the grip to fit that hand exactly. It can never again be knocked from its owner's grasp, and is clumsy in anyone else's."
  9C:
    homemade-trophy: "{local} presents the heroes with a homemade trophy, bearing their names and a lopsided picture of {token}. Showing it is good for a free dinner wherever the story has spread."
  10C:
    bodyguard: "{judge} calls in a favour from a retired bodyguard, who will see the heroes through their next venture. She is slow, deaf in one ear and very hard to knock down, and brings her own armour."
  JC:
    old-hammer: "{judge} gives the heroes a hammer that has outlasted nine owners, whose names are cut in the handle. There is room for a tenth, and few locks or hinges will stand up to it."
  QC:
    odd-house: "{outsider} has inherited a distant house, and gives the heroes the key rather quickly. It is roomy and rent free, but the last tenant nailed one room shut and left without packing."
  KC:
    half-a-ring: "{judge} commends the heroes to an old acquaintance who has risen very high, and who sends them half of a broken ring. They can trade it for one seemingly impossible favour."
  AD:
    legendary-knife: "{judge} gives the heroes a plain old knife, left as a pledge and never claimed. The blade bears the mark of a legendary maker, and will cut through chain without losing its edge."
  2D:
    single-coin: "{local} gives the heroes one worn foreign coin, kept for years for luck. Some day, when they must get away and have nothing else, it will be exactly the fare."
  3D:
    honest-wage: "{judge} reckons up the heroes' hours, and sees that they get an honest wage in {pay}. A small retainer follows every month, for as long as they send back news of their travels."
  4D:
    tap-code: "{second} teaches the heroes a code of taps, quick to learn and easily taken for fidgeting. With it they can talk through a wall, or across a table unnoticed."
  5D:
    quiet-retreat: "{second} gives the heroes directions to a cousin's guest house, far from here, and the word that gets them in. No enemy will find them there, and wounds mend in half the time."
  6D:
    green-stone: "{local} unpicks a hem, and insists that the heroes take the lucky green bead that was sewn inside. It passes for glass, but any jeweller will know it for an emerald."
  7D:
    battered-vehicle: "{outsider} is going home by another way, and gives the heroes a battered vehicle with room for them all. It is waiting at the next stop on their travels, and pulls to the left."
  8D:
    admirers: "{local} starts a club in the heroes' honour, and gives them a list of its five members. Each will gladly ask around for them or swear to their good character, and expects news in return."
  9D:
    guardians: "{judge} names the heroes protectors of {folk}, and gives them a badge to prove it. They may speak for their charges before any authority, and will be sent for whenever there is trouble."
  10D:
    half-share: "{outsider} puts the affair into a memoir, which sells beyond all hope, and insists that the heroes take half of the proceeds. Their share would keep them all for five years."
  JD:
    three-lessons: "{judge} has learned a lot about liars from this affair, and gives one hero three long lessons in spotting them. Once in each adventure, that player may now ask whether a speaker is lying."
  QD:
    workshop: "{judge} gives the heroes an introduction to a toolmaker who owes a favour. They may use the workshop's back room as their own, and have anything made there for the cost of the materials."
  KD:
    famous: "{outsider} spreads a glowing account of the heroes, with portraits, and gives them the first copy. From now on they get the best table wherever they go, but never eat in peace."
  AH:
    devoted-beast: "{beast} has attached itself to one hero, and makes a dreadful din at every parting. {judge} arranges for that hero to borrow it at any time. It is an excellent sentry."
  2H:
    useful-address: "{outsider} tells the heroes how to reach a retired debt collector known as Mother Quill. She can find anyone living within a month, and her first search for them will be free."
  3H:
    straight-answer: "{judge} offers the heroes a truthful answer to any one question, however awkward. They may save it for later, and {aide} will be sent to find out whatever {judge} does not know."
  4H:
    old-rhyme: "{local} teaches the heroes an old rhyme, with a new last verse about them. The other verses, taken in order, are directions to a smuggler's hoard that was never found."
  5H:
    cheerful-friends: "{second} puts the heroes in touch with three cheerful old friends: a cook, a wrestler and a failed singer. They will join any venture that includes lunch."
  6H:
    old-dream: "{second} gets one hero to confess an old ambition, and then raises just enough money to make a start on it. The player says what the dream is, and what the first step will be."
  7H:
    following: "{outsider} praises the heroes so widely that a dozen strangers ask to follow them, and soon has a list of names to hand over. The recruits bring their own blankets, and expect to be led."
  8H:
    brass-dial: "{second} gives the heroes a little brass dial that a traveller left behind, without instructions. Its needle always points to a matching pin, which can be slipped into anyone's pocket."
  9H:
    send-off: "{judge} arranges free passage for the heroes' next journey, and finds them a little spending money. {aide} comes along for the first leg, and is excellent company."
  10H:
    gruff-note: "{judge} hands on a gruff note from {henchman}, of all people, admitting that the heroes were right. If they ever send it back, {henchman} will do them one favour, however risky."
  JH:
    spare-name: "{outsider} once prepared a false identity for a delicate inquiry, never used it, and gives it to one hero. It comes with references, spectacles and a spotless reputation as a buyer of antiques."
  QH:
    quiet-warnings: "{judge} promises to send the heroes a quiet warning whenever powerful people ask about them. The messages will be signed \"Auntie\", and will stop if the heroes ever tell who sends them."
  KH:
    savant: "{second} puts the heroes in touch with a shy bookkeeper, who can solve any cipher or sum at a glance. She will do it for them whenever they ask, for the fun of it."
  AS:
    last-dose: "{second} gives the heroes one sealed dose of a rare medicine, a gift from a grateful traveller. It will bring one person back from the very edge of death."
  2S:
    acid-flask: "{judge} lets the heroes have an unclaimed flask that turned up at {office}, and is glad to see it go. It holds enough acid to eat through three locks, and the stopper is loose."
  3S:
    odd-key: "{local} gives the heroes an odd key, which was found at {home} and fits nothing there. It opens one lock that has defeated them before, or the next one that does."
  4S:
    spare-room: "{second} has been left a room far from here, has no use for it, and tells the heroes where the key is hidden. It has bunks and a stout door, and is theirs for good."
  5S:
    blunt-advice: "{second} gives each hero one piece of blunt and excellent advice. Each player names a task that their hero bungled in this story, and the hero is lastingly better at it."
  6S:
    years-grace: "{judge} sends a firm message to whoever is pressing the heroes hardest, over a debt, a charge or a promise. The reply grants them a year's grace."
  7S:
    knotted-cord: "{local} once beat the same bad habit that dogs one hero, and hands over the knotted cord that helped. By counting its knots, that hero can resist the habit once a day."
  8S:
    rival-reconciled: "{judge} sends a fair account of the affair to an old rival of the heroes, whom the players name. The rival sends back a grudging note, offering peace and one favour."
  9S:
    mighty-servant: "{judge} finds the heroes a huge, silent servant, who asks only for meals and a change of scene. He can lift almost anything, and takes every order literally."
  10S:
    growing-pup: "{outsider} gives the heroes a pup that was sold as a lapdog, and a list of what it eats. It is already fiercely loyal, and within a year will outweigh any of them."
  JS:
    scarf-chart: "{second} gives the heroes an old scarf, and shows them that its pattern is really a chart. It marks the way to an abandoned settlement that is missing from every other map."
  QS:
    might-have-been: "{second} once studied for a calling that one hero nearly followed, and passes on all the old notes. The player names the calling, and the hero gains one of its skills."
  KS:
    recommendation: "{judge} gives the heroes a signed recommendation, praising their conduct at {stage}. People who command hundreds will read it, and receive them as equals."
  RJ:
    old-coat: "{local} says that one hero is the image of a long-lost friend, and hands over the friend's old coat. Wearing it, the hero can step into that other life, with its welcomes and its debts."
  BJ:
    a-double: "{outsider} has met a stranger who is the exact double of one hero, and puts the two in touch. The double is delighted, and willing to be seen elsewhere whenever an alibi is needed."
