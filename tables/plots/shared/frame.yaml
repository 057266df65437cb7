way-in:
  AC:
    wrongly-arrested: Two of {crew} mistake the heroes for hired troublemakers, and march them to {home} to be identified. {underdog} has never seen them before, but vouches for them on the spot.
  2C:
    wrong-face: At {home}, one hero notices that somebody has been folding and unfolding the same cloth for ten minutes, sick with worry. It is {underdog}, who is startled to be noticed at all.
  3C:
    not-for-sale: Something that one hero has long been hunting for lies among the belongings at {home}. {underdog} sees the look, and says that it might be had for a favour.
  4C:
    plenty-of-time: At {home}, everyone assures the heroes that something will turn up before {deadline}. Only {underdog} is crossing off the days, and turns round to show them how few are left.
  5C:
    smashed-stool: The heroes see one of {crew} ask an old man for his stool at {home}, then calmly break it. {underdog} comes to gather the pieces, and asks whether they saw that.
  6C:
    wedged-in: At {home}, someone shouts that {lie}, and the shoving starts. The heroes pull a fallen stranger out from under the crowd, and it is {underdog}.
  7C:
    paid-to-leave: One of {crew} offers the heroes a day's pay to pass {home} without stopping. {underdog} has overheard, and begs them to listen for five minutes first.
  8C:
    old-kindness: A traveller whom the heroes once helped has been telling tall tales about them at {home} ever since. {underdog} has believed every word, and comes running to meet them.
  9C:
    ordered-there: "{judge} sends the heroes, as outsiders, to make an honest count of heads at {home}. The last to be counted is {underdog}, who will not let them leave yet."
  10C:
    familiar-face: An old travelling companion, now living among {folk}, seizes a hero by the sleeve. "Thank goodness it's you," she says, and drags them all to {home} to meet {underdog}.
  JC:
    night-raid: The heroes are bedded down at {home} when masked figures burst in among the sleepers, smash the lights and run. When someone finds a lamp, {underdog} is going round asking who is hurt.
  QC:
    bad-tidings: A breathless stranger tells the heroes that {boss} is taking on more hands, and begs them to carry the warning to {home}. There {underdog} hears them out, and sits down slowly.
  KC:
    runaway-load: A huge load that {crew} are hauling breaks loose and comes thundering at the heroes, just short of {home}. {underdog} drags the slowest hero clear, and lies there getting enough breath to speak.
  AD:
    useful-introduction: The heroes hear that someone at {home} can introduce them to a person they have long wanted to meet. That someone is {underdog}, who will gladly do it, but has a trouble to mention first.
  2D:
    death-omen: An old woman at {home} takes one look at the heroes and wails that strangers always come before a funeral. {underdog} leads her to a seat, then comes back to apologise.
  3D:
    odd-job: The heroes are earning their supper by shifting boxes at {home} when {crew} arrive and tell everyone to stop work. {underdog} picks up the other end of a hero's box, and talks while carrying it.
  4D:
    painted-saying: Someone has daubed WE WERE HERE on a board at {home}, and someone else has changed WERE to ARE. The heroes are reading it when {underdog} asks which word they would bet on.
  5D:
    lost-child:
      text: The heroes find the youngest of {folk} hiding with a stick, meaning to fight {crew} alone. They walk the would-be champion back to {home}, where {underdog} has been worried sick.
      tags: [harm-to-children]
  6D:
    morning-news: The heroes are resting at {home} when someone runs in, shouting that {folk} have only until {deadline}. The others hurry off to hear more, leaving only {underdog}.
  7D:
    mid-chase: "Someone runs full tilt into the heroes with three of {crew} close behind, and gasps, \"This way!\" The chase ends behind a stack of boxes at {home}, where the runner gives a name: {underdog}."
  8D:
    knotted-string: Everyone at {home} wears a knot of red string, and someone ties one on each hero. When {crew} start cutting them off, {underdog} pulls the heroes aside to explain whose side they have joined.
  9D:
    overheard-prayer: "In a quiet corner at {home}, the heroes hear someone praying for help: \"Anyone at all, I'm not proud.\" {underdog} opens both eyes, and sees them standing there."
  10D:
    nobody-else: A note reaches the heroes from someone who once shared a meal with them on a journey, and knows nobody else to ask. It brings them to {home}, where {underdog} is amazed that they came.
  JD:
    clerk-explains: The first local whom the heroes meet says that {lie}. They are warned away from {home}, but nowhere else has room for them. {underdog} makes them welcome there.
  QD:
    stolen-bag: A hero's bag is snatched, and the trail leads to {home}. {underdog} is already making the thief give everything back, and asks for a moment to explain why people are so desperate.
  KD:
    show-of-force: The heroes reach {home} just ahead of {crew}, who march up in full strength, stand for a minute and march away. Only {underdog} has stayed in plain view, and now turns to the heroes, shaking.
  AH:
    striking-newcomers: Nobody new has come to {home} since the trouble began, and the heroes are mobbed for introductions. {underdog} waits until the last hand has been shaken, then asks for a private word.
  2H:
    taken-for-spies: Rumour says that {boss} has sent for spies, and the heroes fit the description. They are backed into a corner at {home} when {underdog} pushes through and points out that spies would be better dressed.
  3H:
    childs-question: At {home}, the heroes hear someone ask, "What happens to us after {deadline}?" Nobody will answer, and {underdog} comes over to tell the heroes why.
  4H:
    wrong-parcel: The heroes are handed a note meant for someone else, which says only "Please come to {home}." {underdog} was expecting a famous expert, but looks them over and decides that they will do.
  5H:
    staged-fall: An old man collapses in front of the heroes and begs to be carried to {home}, where he hops down and strolls off. {underdog} admits to arranging it, to find out whether they were kind.
  6H:
    promised-miracle: "{folk} have convinced themselves that the next strangers to arrive will put everything right. The heroes are led eagerly to {home}, where {underdog} quietly asks what they can really do."
  7H:
    one-taste: A good smell draws the hungry heroes to {home}, where {folk} are stretching one small pot a long way. {underdog} gives up a share to them, and sits down to talk.
  8H:
    sent-for: The oldest and most feared of {folk} sends for the heroes, and scolds them for being late. She looks them up and down at {home}, says "They'll do," and leaves them with {underdog}.
  9H:
    wrong-turning: Looking for somewhere to wash, the heroes blunder into a secret meeting at {home}. Every head turns, and {underdog} says that since they have heard that much, they had better hear the rest.
  10H:
    grand-entrance: As the heroes reach {home}, {folk} all stand up and form two solemn lines. At the far end is {underdog}, who has prepared a speech and now forgets it.
  JH:
    false-job: The heroes are told that there is light, well-paid work at {home}. {underdog} meets them there, and admits that the messenger left out a good deal.
  QH:
    unsigned-warning: "An unsigned note turns up in a hero's pocket: \"Stay away from {home}.\" Anyone who goes to ask why is brought to {underdog}, who has had six threats in the same handwriting."
  KH:
    sick-friend:
      text: Word comes that an old friend of the heroes lies ill at {home}. They find the patient past the worst, thanks to {underdog}, who has sat up three nights and now needs help in return.
      tags: [disease]
  AS:
    flying-table: The heroes have just sat down at {home} when a brawl between {crew} and {folk} rolls over them. When it ends, one hero is back to back with {underdog}.
  2S:
    spoiled-stores: A dreadful smell leads the heroes to the food stores at {home}, which someone has drenched in slops. {underdog} is picking out what can be saved, and offers them a rag to breathe through.
  3S:
    labelled-key: The heroes find a key with a label that says to return it to {home}. {underdog} takes it gratefully, and remarks that this is the first kindness anyone has done {folk} all week.
  4S:
    lookouts-cry: A lookout yells "They're coming!" and the heroes reach {home} to find everyone hidden. At last {underdog} steps out, gripping a broom, and sees that these are not {crew}.
  5S:
    fellow-passenger: "On the last leg of their journey, the heroes made room for a passenger whom two of {crew} had turned out of a seat. The same passenger now hails them at {home}, and gives a name: {underdog}."
  6S:
    row-of-cups: A row of cups stands at {home}, one for each day left before {deadline}. {underdog} is turning today's cup upside down as the heroes arrive, and explains the countdown.
  7S:
    pelted: The heroes are pelted with rubbish near {home} by people who take them for {crew}. {underdog} runs out to stop it, and apologises while brushing them down.
  8S:
    rival-first: A swaggering stranger passes the heroes, boasting of having taken a fee from {folk} and then a bigger one to go away. At {home} they meet {underdog}, who has just learned that the hired help is gone.
  9S:
    old-debt: The heroes still owe a favour from an earlier journey, and their creditor has signed it over to a friend at {home}. The friend is {underdog}, who is embarrassed to be calling it in.
  10S:
    guests-of-honour: Word of the heroes' last exploit has reached {home}, where they get the best seats and hear it retold with the facts wrong. Afterwards {underdog} leans over with something harder for them to try.
  JS:
    caller-with-cake: One of {folk} shyly brings the heroes a lopsided cake, and an invitation to eat it at {home}. {underdog} is waiting there, and lets them finish one slice.
  QS:
    small-oddities: At {home}, the heroes notice that everyone sleeps in their boots, and that all talk stops when a stranger coughs. Whoever they ask about it points to {underdog}, who sighs and makes room for them.
  KS:
    already-here: The heroes find {crew} lounging all over {home}, eating other people's dinners. {underdog} passes close by, and mutters to them to follow without looking round.
  RJ:
    strange-waking: The heroes sit down to rest near {home}, and wake hours later under borrowed blankets. {underdog} has been waiting beside them with breakfast.
  BJ:
    impossible-wreck: A tall stack of crates topples at {home}, and every one misses the heroes by an inch. {underdog} climbs through the wreckage, badly wanting a word with anyone so lucky.
approach:
  AC:
    charges-dropped: The heroes are detained by {crew} over a rule that no visitor could have known, and taken to {den}. {boss} tears up the charge, apologises and offers them seats.
  2C:
    followed: One hero senses that they are being followed, and catches the most junior of {crew}, who was too shy to deliver an invitation to {den}. There {boss} laughs at the story, and waves them closer.
  3C:
    better-beds: The heroes are fetched to {den}, and given hot water, soft seats and time to enjoy both. {boss} arrives, and asks whether anyone treated them so well at {home}.
  4C:
    creeping-queue: Told to report at {den}, the heroes wait for hours behind a line of other callers. Just as they are giving up, {boss} comes out and beckons them past everyone.
  5C:
    dismissed: One of {crew} is rude to the heroes, and within the hour they are asked to {den} to hear him apologise. {boss} sends him off with one quiet word, and turns to them.
  6C:
    petitioners: The heroes are swept along to {den} among people with favours to ask, and tempers start to fray. {boss} quiets everyone with a raised hand, and picks out the only new faces.
  7C:
    paid-hour: A messenger pays each hero a day's wage for a quarter of an hour of their time at {den}. {boss} is punctual, and hopes that the sum was not insulting.
  8C:
    good-reference: Someone for whom the heroes once worked has written about them to {boss}, in some detail. They are asked to {den}, where {boss} reads the best parts aloud.
  9C:
    hear-both: "{judge} sends word that visitors who have heard one side must hear the other, today. The heroes are expected at {den}, and {boss} thanks them for being so fair-minded."
  10C:
    friend-in-uniform: An old acquaintance, now one of {crew}, will lose the job unless the heroes agree to come to {den}. {boss} greets them there, and praises the acquaintance warmly.
  JC:
    night-escort: Late at night, the heroes are jumped by thieves, who scatter when {crew} come by. Their rescuers take them to {den}, where {boss} is still up and sends for hot drinks.
  QC:
    travel-news: A stranger, fresh from a journey, tells the heroes that their way onward is closed, and that only {boss} has the latest news. At {den}, {boss} goes over the route with them, then puts the map aside.
  KC:
    swept-up: Marching in column, {crew} bear down on the heroes, part round them and carry on with them in the middle. The column halts at {den}, where {boss} apologises for sending so large an escort.
  AD:
    dearest-ambition: A note from {boss} names one hero's dearest ambition, and mentions knowing the right people. At {den}, {boss} talks about it with real understanding before coming to business.
  2D:
    mourning-card: The heroes receive a funeral card with their own names on it, and a time to call at {den}. {boss} apologises, and explains that there were no plain cards left.
  3D:
    delivery: A harried porter pays the heroes to carry a crate to {den}. The person in rolled sleeves who helps them set it down turns out to be {boss}.
  4D:
    motto: "Asked to call at {den}, the heroes are left facing a motto: SOMEBODY HAS TO DECIDE. {boss} comes up behind them, and asks whether they agree."
  5D:
    private-nook: One of {crew} leads the heroes to a private corner at {den}, where a few plants grow in pots. {boss} is watering them, and says that few people get to see this.
  6D:
    breakfast: First thing in the morning, a cheerful messenger wakes the heroes with the news that they are invited to breakfast at {den}. {boss} has been up for hours, and serves them personally.
  7D:
    stop-thief: A thief bolts past the heroes with a case of papers, and drops it as soon as anyone gives chase. The label says {den}, where {boss} insists on thanking them in person.
  8D:
    latest-game: "{crew} drag the heroes to {den} to make up the numbers in the latest gambling craze. The onlooker who quietly points out their best move is {boss}."
  9D:
    quiet-moment: Sent for and shown to the wrong spot at {den}, the heroes overhear someone asking heaven for a few sensible people. {boss} turns round, and laughs at being answered so quickly.
  10D:
    humble-note: A note in {boss}'s own hand says, "I am surrounded by people who agree with me, and I need advice." At {den}, {boss} sends the others away and pulls up a chair.
  JD:
    with-charts: An aide collects the heroes, seats them at {den} and explains at length that {lie}. {boss} arrives before the end, and rescues them.
  QD:
    lost-property: A piece of the heroes' kit goes missing, and a note says that it has been handed in at {den}. {boss} returns it personally, cleaned and mended.
  KD:
    preparations: Invited to {den}, the heroes are led the long way round, past all of {crew} drawn up in full strength. {boss} waits at the far end, and apologises for the crowd.
  AH:
    who-is-that: Heads turn as someone important goes by, and an onlooker offers to introduce the heroes. Within the hour they are at {den}, where {boss} already knows their names.
  2H:
    ogre-rumours: The heroes are asked to {den}, and {folk} see them off with tales of visitors who never came back. They find {boss} on hands and knees, hunting for a dropped button.
  3H:
    what-price: The heroes overhear one of {crew} ask another, "Do you think they know what they're worth to us?" Asking what that means gets them taken to {den}, where {boss} is happy to explain.
  4H:
    misdelivered: A sealed packet for {boss} is left with the heroes by mistake. When they bring it to {den}, {boss} is pleased to find the seal unbroken, and asks them to stay.
  5H:
    table-laid: The heroes are told that all visitors get one free dinner. It is served at {den}, where one extra place has been laid, and {boss} sits down in it.
  6H:
    nothing-easier: One of {crew} hears the heroes grumble about some old difficulty, and swears that {boss} could fix it with a word. At {den}, {boss} agrees that nothing would be easier, and makes a note.
  7H:
    small-sample: A tiny box arrives, holding one mouthful of a hero's favourite delicacy from home. The card says that there is more at {den}, where {boss} is holding out the dish.
  8H:
    prompt-summons: A card from {boss} gives the heroes an appointment, and two of {crew} stay to see that they keep it. They reach {den} punctually, and {boss} thanks them for sparing the time.
  9H:
    chance-meeting: "Lost on some errand, the heroes ask the way of a pleasant stranger, who walks along with them and asks what they make of the place. At {den}, the stranger stops and gives a name: {boss}."
  10H:
    sweeping-in: The heroes are fetched to {den}, and left waiting behind several people of importance. {boss} sweeps in, ignores the others and walks straight up to them.
  JH:
    survey: A friendly aide asks the heroes to {den} to answer a few questions about how visitors are treated. After the second question {boss} takes over, and owns up to the little ruse.
  QH:
    for-your-safety: Two of {crew} warn the heroes that somebody has been making threats against them, and cannot say who. They are escorted to {den}, where {boss} is all concern.
  KH:
    bad-news-kindly: "A message from far away is being held for one hero at {den}: an old teacher is ill. {boss} breaks the news kindly, offers to send a reply and waits a decent moment."
  AS:
    overeager: "Four of {crew} charge in on the heroes and try to carry them off bodily. Whoever wins, {boss} is soon apologising at {den}: the order was only to invite them."
  2S:
    fumigated: One of {crew} splashes the heroes with slops near {den}, perhaps by accident. {boss} has them brought in, and sends for clean towels.
  3S:
    guest-key: A key is delivered to the heroes, and everyone who sees it says that {boss} gives out very few. It opens a cabinet of good things to drink at {den}, where {boss} asks them to choose.
  4S:
    announced: Wherever the heroes walk, a lookout whistles and another answers, until a last one points them to {den}. {boss} has had time to set out the right number of cups.
  5S:
    offered-lift: Two of {crew} offer to carry the heroes' bags, and carry them to {den}. {boss} is waiting there, and hopes that they will forgive the detour.
  6S:
    five-minutes: A breathless aide tells the heroes that {boss} has five free minutes before {deadline}, and that they start now. After a sprint to {den}, they find {boss} perfectly unhurried.
  7S:
    dropped-badge: Someone shoves a hero into a heap of refuse and runs, dropping a badge of the sort worn by {crew}. When it is shown at {den}, {boss} comes out at once, promising to pay for the cleaning.
  8S:
    other-candidate: A smug professional tells the heroes not to bother calling at {den}, since the job is as good as taken. If they go, {boss} leaves the professional waiting and sees them first.
  9S:
    old-bill: An unpaid bill from the heroes' last journey catches up with them, marked "Settled, with the compliments of {boss}." At {den}, {boss} will not hear a word of thanks.
  10S:
    toast: The heroes are invited to {den}, where {crew} stand and drink to their past deeds. {boss} gives the toast, gets every detail right and then draws them aside.
  JS:
    hamper: A beaming aide calls on the heroes with a basket of food, and lingers until they agree to return the basket to {den}. {boss} takes it from them, and asks whether everything was all right.
  QS:
    little-kindnesses: The heroes' meal has been paid for, their boots have been cleaned, and strangers keep nodding to them. Every enquiry leads to {den}, where {boss} pleads guilty to liking visitors.
  KS:
    already-seated: Left waiting at {den}, and seemingly alone, the heroes have ten minutes to talk freely. Then {boss} stirs in a corner, and pleasantly pretends to have been asleep.
  RJ:
    wake-in-comfort: The heroes wake from a nap to find {crew} standing round them, and their bags already gone to {den}. {boss} returns the bags there, and calls it a misunderstanding.
  BJ:
    wrong-lever: Kept waiting at {den}, a hero barely touches an ornament, and it falls into a hundred pieces. {boss} steps over them, claims never to have liked it and offers a hand.
vector:
  AC:
    on-file: Anyone who meddles in the quarrel must give a name at {stage}. {judge} takes down the heroes' names personally, and then tells them where things stand.
  2C:
    old-picture: The heroes are sent to {stage} to see where the matter will be settled. {judge} is already standing there, and begins without turning round.
  3C:
    heavy-hints: An attendant keeps remarking that a person might find {judge} alone at {stage} about now, if a person cared to. The heroes find two cups poured, and {judge} ready to talk.
  4C:
    spilled-ink: At {stage}, the heroes help to gather some dropped pages, all crossed-out drafts of one decision. {judge} takes them back, and offers to explain the difficulty.
  5C:
    visitors-badge: The heroes are each handed a badge, and told to show it at {stage}. It turns out to mark them as impartial observers, and {judge} calls them over to be instructed.
  6C:
    cry-for-answer: A cry brings the heroes running to {stage}, where one of {folk} is sobbing, "Just tell us what you want from us!" {judge} waits for quiet, and then answers.
  7C:
    broken-cup: Passing {stage}, the heroes hear a cup smash, and see someone from each side hurrying away. {judge} is picking up the pieces, and is now calm enough to explain.
  8C:
    bandaged-hand: A bystander, hurt while parting {crew} and {folk}, asks the heroes to help him to {stage}. {judge} looks at the bruises, says that this has gone far enough and calls for attention.
  9C:
    stump-speech: At {stage}, the heroes find a supporter of {boss} telling all comers what {judge} is sure to decide. {judge} has been listening, and comes forward to correct it.
  10C:
    posted-notice: A notice has been posted at {stage}, but both sides have scrawled over it until it cannot be read. The heroes are puzzling at it when {judge} offers to recite it from memory.
  JC:
    distant-din: A din of banged pans carries all the way from {stage}, where {folk} are demanding an answer. The heroes arrive as it stops, and {judge} steps forward to reply.
  QC:
    seats-for-sale: A chancer charges the heroes a small fee for a private word with {judge} at {stage}. {judge} would have seen them for nothing, and makes him give it back before starting.
  KC:
    woke-knowing: One hero cannot sleep, and gets the others to walk as far as {stage}. They find {judge} there alone, and glad of someone impartial to talk to.
  AD:
    insider: "{judge}'s assistant tells the heroes in confidence that the matter is less settled than people think. She slips them in at {stage} between appointments, and {judge} gives them two minutes."
  2D:
    pale-figure: Late at night, the heroes see a pale figure standing quite still at {stage}. It is {judge}, sleepless and wrapped in a blanket, with something to say.
  3D:
    worn-track: Looking round at {stage}, the heroes notice scuffs where someone has been pacing, and a meal left uneaten. {judge} comes back to pace some more, and decides to talk to them instead.
  4D:
    dense-document: The heroes are served with six pages from {judge}, in language so formal that it might be code. When they bring it to {stage}, {judge} sighs and offers to say it in one breath.
  5D:
    adding-up: The heroes notice that {crew} and {folk} are all drifting the same way, and follow them to {stage}. They arrive just as {judge} calls for silence.
  6D:
    childs-drawing: Someone gives the heroes a drawing of {judge} being pulled by both arms, and dares them to deliver it to {stage}. {judge} studies it, and admits that it is accurate.
  7D:
    rule-book: One of {folk} remembers an old custom by which any visitor may put one question to {judge} at {stage}. Nobody has tried it for years, and {judge} seems quite pleased to answer.
  8D:
    pet-theory: A local bore has a theory that {judge} would explain everything if anyone simply asked, and tows the heroes to {stage} to test it. To general surprise, {judge} nods and draws breath.
  9D:
    after-prayers: Both sides gather at {stage} for a minute of silence, each hoping for the opposite thing, and the heroes are brought along. {judge} lets the minute run to three before speaking.
  10D:
    gossip: The heroes hear that {judge} has been bribed, has fled and has already decided. At {stage} they find {judge} in person, and keen to put the record straight.
  JD:
    general-call: A call goes out, three times over, for everyone to attend at {stage}, visitors included. {crew} stand on one side and {folk} on the other, and {judge} steps up between them.
  QD:
    small-test: Called to {stage}, the heroes find some money lying in their path and nobody in sight. {judge} appears once they have decided what to do with it, and admits that it was a test.
  KD:
    bad-omen: A light goes out at {stage} just as the heroes are passing, and two onlookers argue over which side the omen favours. {judge} comes to say that the matter will be settled on other grounds.
  AH:
    passed-back: The heroes reach {stage} just after an announcement, and get three different versions from those who are leaving. {judge} overhears, and agrees to say it once more.
  2H:
    false-trail: Bad directions send the heroes to three wrong places in search of {judge}. They give up and sit down at {stage}, beside a stranger who hears their complaint and says, "You've found me."
  3H:
    riddling-note: An unsigned note asks, "Who is courted by everyone, and can keep only half of them as friends?" Any local can solve it and point to {stage}, where {judge} is waiting to talk.
  4H:
    not-here: An attendant at {stage} tells the heroes that {judge} is away, while carrying a meal past them. A tired voice calls out to let the heroes through.
  5H:
    caught-mimicking: A joker at {stage} is treating the heroes to a fine imitation of {judge} weighing things up. The real {judge} taps the joker on the shoulder, and takes over.
  6H:
    dreamed-of: "{judge} has been wishing for someone with no stake in the quarrel, and sends for the heroes on hearing of them. At {stage}, {judge} looks them over and decides to be frank."
  7H:
    bitter-brew: The smell of something strong and bitter brewing draws the heroes to {stage}, long after everyone else is asleep. {judge} pours them each a cup, and is glad of someone to talk to.
  8H:
    three-marks: "A token arrives for the heroes, stamped with three marks that any local can read: come, now, quietly. They are let in at {stage}, where {judge} takes it back and beckons them close."
  9H:
    swapped-bags: A hero picks up the wrong bag, and finds {judge}'s lunch in it. They make the exchange at {stage}, where {judge} says that since they are here, they may as well know how things stand.
  10H:
    puppet-show: Two onlookers at {stage} act out the quarrel for the heroes, with a boot standing in for {judge}. "That is not how it works," says the real one, behind them.
  JH:
    outrageous-claim: A loudmouth swears to the heroes that the whole matter will be settled by drawing lots, and marches them to {stage} to prove it. {judge} takes a deep breath, and starts from the beginning.
  QH:
    formal-dress: An attendant hurries past with {judge}'s best clothes, freshly pressed, and says that they only come out for announcements. The heroes follow to {stage}, where {judge} is doing up the last button.
  KH:
    blood-spots:
      text: Spots of blood lead the heroes to {stage}, where something thrown in a scuffle has cut {judge} over the eye. {judge} lets them dress the cut, and talks while they work.
      tags: [gore]
  AS:
    spreading-hush: The heroes are caught in a shouting match at {stage} when a hush spreads through it from one side. {judge} has arrived, and nobody is going to interrupt.
  2S:
    fresh-polish: The heroes follow people with brooms and buckets to {stage}, where everything must be spotless before {deadline}. {judge} is inspecting the work, and stops to tell them what it is all for.
  3S:
    last-time: An old hand shows the heroes round at {stage}, and acts out what {judge} said when the quarrel began. "That is not what I said," says {judge}, arriving to give the right version.
  4S:
    far-away: Sent to pay their respects at {stage}, the heroes find {judge} staring at nothing, and are warned not to interrupt. After a full minute {judge} blinks, and has it all clear at last.
  5S:
    process-of-elimination: Both sides keep glancing towards {stage} as they talk, so the heroes can guess where the real power lies. {judge} congratulates them on working it out, and explains how things stand.
  6S:
    two-halves: "{crew} and {folk} each tell the heroes half of what {judge} requires, and the halves make nonsense together. At {stage}, {judge} hears the combined version, winces and starts again."
  7S:
    torn-scrap: A torn scrap sticks to a hero's boot, bearing {judge}'s signature and the word "unless". When they bring it to {stage}, {judge} agrees to supply the rest of the sentence.
  8S:
    follow-messengers: Messengers keep hurrying away from both {den} and {home}, and the heroes need only follow one to arrive at {stage}. {judge} adds the latest plea to a pile, and turns to them with relief.
  9S:
    shouting-match: The heroes are fetched to {stage} to help part {second} and one of {crew}, who are bellowing about what {judge} promised. {judge} shouts louder than either, and then goes on in an ordinary voice.
  10S:
    fair-trade: "{judge} wants an outsider's view, and asks the heroes to {stage} to say what they have seen. In fair exchange, {judge} tells them how things stand."
  JS:
    from-afar: The heroes are asked to take a message to {stage}, from an impatient superior who wants to know why {judge} has not settled the quarrel. {judge} reads it, and tries out the reply on them.
  QS:
    wrong-address: The heroes receive a letter from {judge} that begins, "As I have told you four times," and is plainly meant for someone else. They return it at {stage}, where {judge} sighs and explains the position for a fifth time.
  KS:
    meaning-glance: The heroes are standing among others at {stage} when {judge} catches their eye and glances at a quiet corner. When everyone else has gone, {judge} joins them there.
  RJ:
    fortune-told: Three different people tell the heroes that they really ought to see {stage}. {judge}, who put all three up to it, is waiting for a word away from both sides.
  BJ:
    straight-out: "{judge} walks up to the heroes, says \"You had better hear this,\" and leads them to {stage}. There are no greetings."
