way-in:
  AC:
    wrongly-arrested: Two of {crew} seize the heroes as hired troublemakers, and march them to {home} to be identified. {underdog} has never seen them before, but vouches for them on the spot.
  2C:
    wrong-face: At {home}, one hero notices that somebody has been folding and unfolding the same cloth for ten minutes. It is {underdog}, who looks up, startled to be noticed at all.
  3C:
    not-for-sale: The very thing that one hero has long been hunting for lies on a heap of belongings at {home}. {underdog} puts a hand on it, and says that it might be had for a favour.
  4C:
    plenty-of-time: At {home}, everyone assures the heroes that there is plenty of time before {deadline}. Only {underdog} is crossing off the days, and turns round to show them how few are left.
  5C:
    smashed-stool: The heroes see one of {crew} ask an old man for his stool at {home}, then calmly break it. {underdog} comes to gather the pieces, and asks whether they saw that.
  6C:
    wedged-in: The heroes are wedged in a crowd at {home} when someone shouts that {lie}, and the shoving starts. They haul a fallen stranger clear of the boots, and it is {underdog}.
  7C:
    paid-to-leave: One of {crew} offers the heroes a day's pay to walk past {home} without stopping. {underdog} has overheard, and steps up with a much smaller sum to make them stay.
  8C:
    old-kindness: A traveller whom the heroes once helped has been telling tall tales about them at {home} ever since. {underdog} has believed every word, and comes running to meet them.
  9C:
    ordered-there: "The heroes are handed an order from {judge}: as the only outsiders to hand, they must go and count heads at {home}. The last to be counted is {underdog}, who will not let them leave yet."
  10C:
    familiar-face: An old travelling companion, now living among {folk}, seizes a hero by the sleeve. "Thank goodness it's you," she says, and drags them all to {home} to meet {underdog}.
  JC:
    night-raid: The heroes are bedded down at {home} when masked figures burst in among the sleepers, smash the lights and run. The first light to be rekindled shows {underdog}, asking who is hurt.
  QC:
    bad-tidings: A worn-out traveller gasps to the heroes that {boss} is taking on more hands, and begs them to carry the warning to {home}. There {underdog} hears them out, and sits down slowly.
  KC:
    runaway-load: A huge load that {crew} are hauling breaks loose and comes thundering at the heroes, just short of {home}. {underdog} drags the slowest hero clear, and lies there getting enough breath to speak.
  AD:
    useful-introduction: The heroes hear that someone at {home} can introduce them to a person they have long wanted to meet. That someone is {underdog}, who will gladly do it, but has a trouble to mention first.
  2D:
    death-omen: An old woman at {home} takes one look at the heroes and wails that strangers always come before a funeral. {underdog} leads her to a seat, then comes back to apologise.
  3D:
    odd-job: The heroes are earning their supper by shifting boxes at {home} when {crew} arrive and tell everyone to stop work. {underdog} picks up the other end of a hero's box, and talks while carrying it.
  4D:
    painted-saying: Someone has daubed WE WERE HERE on a board at {home}, and a smaller hand has changed WERE to ARE. The heroes are still reading it when {underdog} asks which they would bet on.
  5D:
    lost-child:
      text: The heroes find a small runaway in a hideout made of boxes, provisioned to fight {crew} alone. They bring the child back to {home}, where {underdog} has been searching for hours.
      tags: [harm-to-children]
  6D:
    morning-news: "The heroes are woken at {home} by a voice crying the news: everything will be settled by {deadline}. Everyone else runs to hear more, leaving {underdog} sitting on the end of a hero's bed."
  7D:
    mid-chase: "Someone runs full tilt into the heroes with three of {crew} close behind, and gasps, \"This way!\" The chase ends behind a stack of boxes at {home}, where the runner gives a name: {underdog}."
  8D:
    knotted-string: Everyone at {home} has taken to wearing a knot of red string, and a child ties one on each hero. When {crew} start cutting them off, {underdog} pulls the heroes aside to explain whose side they have joined.
  9D:
    overheard-prayer: "In a quiet corner at {home}, the heroes hear someone praying for help: \"Anyone at all, I'm not proud.\" {underdog} opens both eyes, and sees them standing there."
  10D:
    nobody-else: A note reaches the heroes from someone who once shared a meal with them on a journey, and knows nobody else to ask. It brings them to {home}, where {underdog} is amazed that they came.
  JD:
    clerk-explains: A bored clerk registers the heroes as visitors, explains that {lie}, and advises them to avoid {home}. Their lodging slip sends them straight there, and {underdog} comes to take it.
  QD:
    stolen-bag: A hero's bag is snatched, and the trail leads to {home}. {underdog} is already making the young thief give everything back, and asks for a moment to explain why people are so desperate.
  KD:
    show-of-force: The heroes reach {home} just ahead of {crew}, who march up in full strength, stand for a minute and march away. Only {underdog} has stayed in plain view, and now turns to the heroes, shaking.
  AH:
    striking-newcomers: Nobody new has come to {home} since the trouble began, and the heroes are mobbed for introductions. {underdog} waits until the last hand has been shaken, then asks for a private word.
  2H:
    taken-for-spies: Rumour says that {boss} has sent for spies, and the heroes fit the description. They are backed into a corner at {home} when {underdog} pushes through and points out that spies would be better dressed.
  3H:
    childs-question: At {home}, the heroes hear a child ask, "What happens to us after {deadline}?" None of the adults will answer, and {underdog} comes over to tell the heroes why.
  4H:
    wrong-parcel: The heroes are handed a parcel meant for someone else, holding a little money and the words "Please come to {home}." {underdog} was expecting a famous champion, but looks them over and decides that they will do.
  5H:
    staged-fall: An old man collapses in front of the heroes and begs to be carried to {home}, where he hops down and strolls off. {underdog} admits to arranging it, to find out whether they were kind.
  6H:
    promised-miracle: A fortune-teller has promised {folk} that the next strangers to arrive will put everything right by supper. The heroes are cheered all the way to {home}, where {underdog} quietly asks what they can really do.
  7H:
    one-taste: A delicious smell draws the hungry heroes to {home}, where they are given one spoonful each of the best thing they ever ate. {underdog} holds the pot, and offers the rest to anyone who will listen.
  8H:
    sent-for: The oldest and most feared of {folk} sends for the heroes, and scolds them for being late. She inspects their hands and teeth at {home}, says "They'll do," and leaves them with {underdog}.
  9H:
    wrong-turning: Looking for somewhere to wash, the heroes blunder into a secret meeting at {home}. Every head turns, and {underdog} says that since they have heard that much, they had better hear the rest.
  10H:
    grand-entrance: With a crash of pot lids, a ragged procession of {folk} crosses {home} and halts before the heroes. Its leader is {underdog}, who has prepared a speech and now forgets it.
  JH:
    false-job: The heroes answer a notice offering good pay for light work at {home}. {underdog} meets them there, and admits that the work is heavy and the pay is mostly gratitude.
  QH:
    unsigned-warning: "An unsigned note turns up in a hero's pocket: \"Stay away from {home}.\" Anyone who goes to ask why is brought to {underdog}, who has had six in the same handwriting."
  KH:
    sick-friend:
      text: Word comes that an old friend of the heroes lies ill at {home}. They find the patient past the worst, thanks to {underdog}, who has sat up three nights and now needs help in return.
      tags: [disease]
  AS:
    flying-table: The heroes have just sat down at {home} when their table goes over, and {crew} and {folk} are brawling across it. When it ends, one hero is back to back with {underdog}.
  2S:
    spoiled-stores: A dreadful smell leads the heroes to the food stores at {home}, which someone has drenched in slops. {underdog} is picking out what can be saved, and offers them a rag to breathe through.
  3S:
    labelled-key: The heroes find a key, and a passer-by swears that it opens the treasure chest of {folk}. At {home}, {underdog} thanks them and unlocks the box to show how little is left.
  4S:
    lookouts-cry: A lookout yells "They're coming!" and the heroes reach {home} to find everyone hidden. At last {underdog} steps out, gripping a broom, and sees that these are not {crew}.
  5S:
    fellow-passenger: "On the last leg of their journey, the heroes made room for a passenger whom two of {crew} had turned out of a seat. The same passenger now hails them at {home}, and gives a name: {underdog}."
  6S:
    row-of-cups: A row of cups stands at {home}, one for each day left before {deadline}, and a hero is handed today's to drink from. {underdog} takes it back, smashes it and explains the custom.
  7S:
    pelted: The heroes are pelted with rubbish by youngsters who take them for {crew}. The trail of dropped ammunition leads to {home}, where {underdog} stands between them and the culprits.
  8S:
    rival-first: A swaggering adventurer passes the heroes, boasting of having taken a fee from {folk} and then a bigger one to go away. At {home} they find {underdog}, holding the empty purse.
  9S:
    old-debt: The heroes still owe a favour from an earlier journey, and their creditor has signed it over to a friend at {home}. {underdog} presents the note, with some embarrassment.
  10S:
    guests-of-honour: Word of the heroes' last exploit has reached {home}, where they get the best seats and a song with the facts wrong. As the clapping dies, {underdog} leans over with something harder for them to try.
  JS:
    caller-with-cake: A shy child calls on the heroes with a lopsided cake, and an invitation to eat it at {home}. {underdog} is waiting there with the plates, and lets them finish one slice.
  QS:
    small-oddities: At {home}, the heroes notice that everyone sleeps in their boots, and that all talk stops when a stranger coughs. Whoever they ask about it points to {underdog}, who sighs and makes room for them.
  KS:
    already-here: The heroes find {crew} lounging all over {home}, eating other people's dinners. {underdog} comes by with a stack of dirty plates, and mutters to them to pick some up and follow.
  RJ:
    strange-waking: The heroes wake at {home} in borrowed nightshirts, wearing paper crowns, with no memory of the welcome party. {underdog} brings breakfast, and offers to repeat what they promised to do.
  BJ:
    impossible-wreck: A great stack of stores topples at {home}, and every piece misses the heroes by an inch. {underdog} climbs through the wreckage, badly wanting a word with anyone so lucky.
approach:
  AC:
    charges-dropped: The heroes are detained by {crew} over a rule that no visitor could have known, and taken to {den}. {boss} tears up the charge, apologises and offers them seats.
  2C:
    followed: One hero senses that they are being followed, and catches the most junior of {crew}, who was too shy to deliver an invitation. It is to {den}, where {boss} laughs at the story and waves them closer.
  3C:
    better-beds: A porter shows the heroes the soft beds and hot water that guests enjoy at {den}, and lets them feel the pillows. {boss} arrives to ask whether they are comfortable where they are.
  4C:
    creeping-queue: Visitors must sign in at {den}, and the heroes queue for hours while a clerk assures them that there is plenty of time. Just as the desk closes, {boss} comes out and beckons them past everyone.
  5C:
    dismissed: One of {crew} is rude to the heroes, and within the hour they are asked to {den} to see him dismissed. {boss} does it in five soft words, then turns to them with a smile.
  6C:
    petitioners: A crush of people with favours to ask sweeps the heroes along to {den}, where tempers start to fray. {boss} quiets everyone with a raised hand, and picks out the only new faces.
  7C:
    paid-hour: A messenger pays each hero a day's wage for a quarter of an hour of their time at {den}. {boss} is punctual, and hopes that the sum was not insulting.
  8C:
    good-reference: Someone for whom the heroes once worked has written about them to {boss}, in some detail. They are asked to {den}, where {boss} reads the best parts aloud.
  9C:
    hear-both: "{judge} sends word that visitors who have heard one side must hear the other, today. The heroes are expected at {den}, and {boss} thanks them for being so fair-minded."
  10C:
    friend-in-uniform: An old acquaintance, now one of {crew}, will lose the job unless the heroes agree to come to {den}. {boss} greets them there, and praises the acquaintance warmly.
  JC:
    night-escort: Late at night, the heroes are jumped by ruffians, who scatter when {crew} come by. Their rescuers take them to {den}, where {boss} is still up and sends for hot drinks.
  QC:
    travel-news: A stranger, fresh from a journey, tells the heroes that their way onward is closed, and that only {boss} has the latest news. At {den}, {boss} goes over the route with them, then puts the map aside.
  KC:
    swept-up: Marching in column, {crew} bear down on the heroes, part round them and carry on with them in the middle. The column halts at {den}, where {boss} regrets that the invitation was so large.
  AD:
    dearest-ambition: A note from {boss} names one hero's dearest ambition, and mentions knowing the right people. At {den}, {boss} talks about it with real understanding before coming to business.
  2D:
    mourning-card: The heroes receive a black-edged card with their own names on it, and a time to call at {den}. {boss} is mortified, and explains that the clerk had run out of the plain ones.
  3D:
    delivery: A harried porter pays the heroes to carry a crate to {den}. The person in rolled sleeves who helps them set it down turns out to be {boss}.
  4D:
    motto: "Asked to call at {den}, the heroes are left facing a framed motto: SOMEBODY HAS TO DECIDE. {boss} comes up behind them, and asks whether they agree."
  5D:
    private-nook: A child sent to guide the heroes to {den} vanishes on the way, leaving them at a snug little hideaway full of potted plants. {boss} is watering them, and says that few people get to see this.
  6D:
    breakfast: First thing in the morning, a cheerful messenger wakes the heroes with the news that they are invited to breakfast at {den}. {boss} has been up for hours, and serves them personally.
  7D:
    stop-thief: A thief bolts past the heroes with a case of papers, and drops it as soon as anyone gives chase. The label says {den}, where {boss} insists on thanking them in person.
  8D:
    latest-game: A silly game with cups and counters is all the rage among {crew}, who drag the heroes to {den} to make up the numbers. The player who beats them all, very graciously, is {boss}.
  9D:
    quiet-moment: Sent for and shown to the wrong spot at {den}, the heroes overhear someone asking heaven for a few sensible people. {boss} turns round, and laughs at being answered so quickly.
  10D:
    humble-note: A note in {boss}'s own hand says, "I am surrounded by people who agree with me, and I need advice." At {den}, {boss} sends the others away and pulls up a chair.
  JD:
    with-charts: A secretary collects the heroes, seats them at {den} and explains with three charts that {lie}. {boss} comes in before the fourth, and rescues them.
  QD:
    lost-property: A piece of the heroes' kit goes missing, and a note says that it has been handed in at {den}. {boss} returns it personally, cleaned and mended.
  KD:
    preparations: Invited to {den}, the heroes are led the long way round, past rank on rank of {crew} and their piled supplies. {boss} waits at the far end, and apologises for the clutter.
  AH:
    who-is-that: Heads turn as someone strolls by, greeting everyone by name, and an onlooker offers to get the heroes an introduction. It is made within the hour at {den}, and {boss} already knows their names too.
  2H:
    ogre-rumours: The heroes are asked to {den}, and {folk} see them off with tales of visitors who never came back. They find {boss} on hands and knees, hunting for a dropped button.
  3H:
    what-price: The heroes overhear one of {crew} ask another, "Do you think they know what they're worth to us?" Asking what that means gets them taken to {den}, where {boss} is happy to explain.
  4H:
    misdelivered: A sealed packet for {boss} is left with the heroes by mistake. When they bring it to {den}, {boss} opens it in front of them, shows them a laundry bill and asks them to stay.
  5H:
    table-laid: The heroes win a free dinner in a raffle that they do not remember entering. It is served at {den}, with one extra chair, into which {boss} now settles.
  6H:
    nothing-easier: One of {crew} hears the heroes grumble about some old difficulty, and swears that {boss} could fix it with a word. At {den}, {boss} agrees that nothing would be easier, and makes a note.
  7H:
    small-sample: A tiny box arrives, holding one mouthful of a hero's favourite delicacy from home. The card says that there is more at {den}, where {boss} is holding out the dish.
  8H:
    prompt-summons: A card from {boss} names an hour, and two of {crew} wait beside the heroes until it comes. They reach {den} on the stroke, and {boss} thanks them for sparing the time.
  9H:
    chance-meeting: "Lost on some errand, the heroes ask the way of a pleasant stranger, who walks along with them and asks what they make of the place. At {den}, the stranger stops and gives a name: {boss}."
  10H:
    sweeping-in: The heroes are fetched to {den} and left at the back of a large gathering. {boss} sweeps in to applause, ignores everyone of importance and walks straight up to them.
  JH:
    survey: A friendly clerk asks the heroes to {den} to answer a few questions about how visitors are treated. After the second question {boss} takes the clerk's chair, and owns up to the little ruse.
  QH:
    for-your-safety: Two of {crew} warn the heroes that somebody has been making threats against them, and cannot say who. They are escorted to {den}, where {boss} is all concern.
  KH:
    bad-news-kindly: "A message from far away is being held for one hero at {den}: an old teacher is ill. {boss} breaks the news kindly, offers to send a reply and waits a decent moment."
  AS:
    overeager: "Four of {crew} charge in on the heroes and try to carry them off bodily. Whoever wins, {boss} is soon apologising at {den}: the order was only to invite them."
  2S:
    fumigated: One of {crew} sniffs the heroes, and says that anyone who has been at {home} must be fumigated at {den}. {boss} rescues them from the reeking smoke, and sends for clean towels.
  3S:
    guest-key: A key is delivered to the heroes, and everyone who sees it says that {boss} gives out very few. It opens a cabinet of good things to drink at {den}, where {boss} asks them to choose.
  4S:
    announced: Wherever the heroes walk, a lookout whistles and another answers, until a last one points them to {den}. {boss} has had time to set out the right number of cups.
  5S:
    offered-lift: The heroes accept a ride, and find that all the other passengers belong to {crew}. They are set down at {den}, where {boss} helps with their bags.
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
    hamper: A beaming aide calls on the heroes with a hamper, and lingers until they agree to return the basket to {den}. {boss} takes it from them, and asks whether the cheese was all right.
  QS:
    little-kindnesses: The heroes' meal has been paid for, their boots have been cleaned, and strangers keep nodding to them. Every enquiry leads to {den}, where {boss} pleads guilty to liking visitors.
  KS:
    already-seated: Asked to wait at {den}, the heroes have ten minutes alone to say what they think of it all. Then a tall chair turns round, and {boss} pleasantly pretends to have been asleep.
  RJ:
    wake-in-comfort: The heroes doze off over supper and wake on couches at {den}, neatly tucked in. {boss} explains that {crew} found them sleeping in a draught, and passes the toast.
  BJ:
    wrong-lever: Kept waiting at {den}, a hero barely touches a huge ornament, and it falls into a hundred pieces. {boss} steps over the wreckage, claims never to have liked it and offers a hand.
vector:
  AC:
    on-file: Anyone who meddles in the quarrel must sign a register at {stage}, beneath pages of earlier complaints. {judge} reads the heroes' names upside down, and closes the book to address them.
  2C:
    old-picture: A picture on show at {stage} records how the last great quarrel here ended, and the heroes are sent to see it. {judge} is already standing before it, and begins without turning round.
  3C:
    heavy-hints: An attendant keeps remarking that a person might find {judge} alone at {stage} about now, if a person cared to. The heroes find two cups poured, and {judge} ready to talk.
  4C:
    spilled-ink: A trail of spilled ink leads the heroes to {stage}, where a dozen drafts of a decision lie blotted and torn. {judge} wipes both hands, and offers to explain the difficulty.
  5C:
    visitors-badge: The heroes are each issued a numbered badge, and told to show it at {stage}. It turns out to mark them as impartial observers, and {judge} calls them forward to be instructed.
  6C:
    cry-for-answer: A cry brings the heroes running to {stage}, where one of {folk} is sobbing, "Just tell us what you want from us!" {judge} waits for quiet, and prepares to do so.
  7C:
    broken-cup: Passing {stage}, the heroes hear a cup smash, and see spokesmen for both sides hurrying away. {judge} is picking up the pieces, and is now calm enough to explain.
  8C:
    bandaged-hand: An usher, hurt while parting {crew} and {folk}, asks the heroes to help him back to {stage}. {judge} looks at the bruises, says that this has gone far enough and calls for attention.
  9C:
    stump-speech: The heroes follow a crowd to {stage}, where a supporter of {boss} is making a speech about what {judge} is sure to decide. {judge} has been listening at the back, and comes forward to correct it.
  10C:
    posted-notice: A notice has been posted at {stage}, but both sides have scrawled over it until it cannot be read. The heroes are puzzling at it when {judge} offers to recite it from memory.
  JC:
    distant-din: A din of banged pans carries all the way from {stage}, where {folk} are demanding an answer. The heroes arrive as it stops, and {judge} steps into the silence.
  QC:
    seats-for-sale: A hawker sells the heroes "the best places at {stage}, hear it from {judge} in person, nuts extra." The places are free to all, but they are at the front when {judge} stands up.
  KC:
    woke-knowing: One hero wakes certain that they should all be at {stage}, and cannot say why. They find {judge} there alone, wishing aloud for someone impartial to talk to.
  AD:
    insider: "{judge}'s assistant tells the heroes in confidence that the matter is less settled than people think. She slips them in at {stage} between appointments, and {judge} gives them two minutes."
  2D:
    pale-figure: A pale figure beckons to the heroes late at night, and is gone when they reach {stage}. It reappears as {judge}, sleepless and wrapped in a sheet, with something to say.
  3D:
    worn-track: Looking round at {stage}, the heroes notice scuffs where someone has been pacing, and a meal left uneaten. {judge} returns for another lap, and sees that they have noticed.
  4D:
    dense-document: The heroes are served with six pages from {judge}, in language so formal that it might be code. When they bring it to {stage}, {judge} sighs and offers to say it in one breath.
  5D:
    adding-up: People are going by with folding stools, and the food sellers have all moved their pitches to {stage}. The heroes work out why just in time to see {judge} call for silence.
  6D:
    childs-drawing: A child gives the heroes a drawing of {judge} being pulled by both arms, and asks them to deliver it to {stage}. {judge} studies it for a long moment, and admits that it is accurate.
  7D:
    rule-book: A tattered book of local rules says that any visitor may put one question to {judge} at {stage}. Nobody has tried it for years, and {judge} seems quite pleased to answer.
  8D:
    pet-theory: A local bore has a theory that {judge} would explain everything if anyone simply asked, and tows the heroes to {stage} to test it. To general surprise, {judge} nods and draws breath.
  9D:
    after-prayers: Both sides gather at {stage} for a minute of silent prayer, each for the opposite thing, and the heroes are brought along. {judge} lets the minute run to three before speaking.
  10D:
    gossip: The heroes hear that {judge} has been bribed, has fled and has been dead for a week. At {stage} they find {judge} eating lunch, and keen to put the record straight.
  JD:
    general-call: A call goes out, three times over, for everyone to attend at {stage}, visitors included. {crew} stand on one side and {folk} on the other, and {judge} steps up between them.
  QD:
    small-test: Called to {stage}, the heroes find a full purse lying in their path and nobody in sight. {judge} emerges once they have decided what to do with it, and makes a note before speaking.
  KD:
    bad-omen: A light fails at {stage} just as the heroes are passing, and a crowd gathers to argue over which side the omen favours. {judge} comes to say that the matter will be settled on other grounds.
  AH:
    passed-back: The heroes are stuck at the back of a crowd at {stage}, where {judge}'s words arrive by whisper as something about onions. They push to the front, and {judge} agrees to say it once more.
  2H:
    false-trail: Bad directions send the heroes to three wrong places in search of {judge}. They give up and sit down at {stage}, beside someone who turns out to be {judge}, hiding from petitioners.
  3H:
    riddling-note: An unsigned note asks, "Who is courted by everyone, and can keep only half of them as friends?" Any local can solve it and point to {stage}, where {judge} is waiting to talk.
  4H:
    not-here: An attendant at {stage} tells the heroes that {judge} is away, while carrying in {judge}'s dinner. A tired voice says to let them through, and {judge} puts down the fork.
  5H:
    caught-mimicking: A joker at {stage} is treating the heroes to a fine imitation of {judge} failing to decide on breakfast. The real {judge} taps the joker on the shoulder, and takes over.
  6H:
    dreamed-of: "{judge} has dreamed of strangers carrying a pair of scales, and feels foolish about sending for the only strangers to hand. At {stage}, {judge} looks them over and decides to tell them anyway."
  7H:
    bitter-brew: The smell of something strong and bitter brewing draws the heroes to {stage}, long after everyone else is asleep. {judge} pours them each a cup, and is glad of someone to talk to.
  8H:
    three-marks: "A token arrives for the heroes, stamped with three marks that any local can read: come, now, quietly. They are let in at {stage}, where {judge} takes it back and beckons them close."
  9H:
    swapped-bags: A hero picks up the wrong bag, and finds {judge}'s lunch in it. They make the exchange at {stage}, where {judge} says that since they are here, they may as well know how things stand.
  10H:
    puppet-show: Puppeteers are playing out the quarrel at {stage}, and the heroes stop to watch the puppet of {judge} fall asleep. The person next to them says, "That is not how it works," and is {judge}.
  JH:
    outrageous-claim: A loudmouth swears to the heroes that {judge} means to settle everything by a spitting contest, and marches them to {stage} to prove it. {judge} takes a deep breath, and starts from the beginning.
  QH:
    formal-dress: An attendant hurries past with {judge}'s best clothes, freshly pressed, and says that they only come out for announcements. The heroes follow to {stage}, where {judge} is doing up the last button.
  KH:
    blood-spots:
      text: Spots of blood lead the heroes to {stage}, where something thrown in a scuffle has cut {judge} over the eye. {judge} lets them dress the cut, and talks while they work.
      tags: [gore]
  AS:
    spreading-hush: The heroes are caught in a shouting match at {stage} when a hush spreads through it from one side. They know without being told that this is {judge}, and that nobody will interrupt.
  2S:
    fresh-polish: A reek of polish leads the heroes to {stage}, where everything is being scrubbed before {deadline}. {judge} is inspecting the work, and stops to tell them what it is all for.
  3S:
    last-time: An old caretaker shows the heroes round at {stage}, acting out the day when the quarrel first came before {judge}. "That is not what I said," says {judge}, arriving to give the right version.
  4S:
    far-away: Sent to pay their respects at {stage}, the heroes find {judge} staring at nothing, and are warned not to interrupt. After a full minute {judge} blinks, and has it all clear at last.
  5S:
    process-of-elimination: Both sides keep glancing towards {stage} as they talk, so the heroes can guess where the real power lies. {judge} congratulates them on getting there unprompted, and offers the rest.
  6S:
    two-halves: "{crew} and {folk} each tell the heroes half of what {judge} requires, and the halves make nonsense together. At {stage}, {judge} hears the combined version, winces and starts again."
  7S:
    torn-scrap: A torn scrap sticks to a hero's boot, bearing {judge}'s signature and the word "unless". When they bring it to {stage}, {judge} agrees to supply the rest of the sentence.
  8S:
    follow-messengers: Messengers keep hurrying away from both {den} and {home}, and the heroes need only follow one to arrive at {stage}. {judge} adds the latest plea to a pile, and turns to them with relief.
  9S:
    shouting-match: The heroes are fetched to {stage} to help part {second} and one of {crew}, who are bellowing about what {judge} promised. {judge} shouts louder than either, and then goes on in an ordinary voice.
  10S:
    fair-trade: "{judge} is starved of news from elsewhere, and asks the heroes to {stage} to share theirs. When they have finished, {judge} offers some local news in fair exchange."
  JS:
    from-afar: "A message from far away is handed to the heroes to take to {stage}: someone important wants to know why the quarrel is still unsettled. {judge} reads it, and tries out the reply on them."
  QS:
    wrong-address: The heroes receive a letter from {judge} that begins, "As I have told you four times," and is plainly meant for someone else. They return it at {stage}, where {judge} sighs and begins a fifth telling.
  KS:
    meaning-glance: The heroes are brought to watch the day's business at {stage}, where {judge} glances at them and then at an empty seat. When everyone else has gone, {judge} comes and sits down.
  RJ:
    fortune-told: A fortune-teller turns up the same card three times for the heroes, and sends them to {stage} without charging. {judge}, who paid her to do it, is waiting for a word away from both sides.
  BJ:
    straight-out: "{judge} walks up to the heroes, says \"You had better hear this,\" and leads them to {stage}. There are no greetings, and no chairs."
history:
  AC:
    closed-case:
      text: "{underdog} once accused {boss} of a petty theft, and the case was dropped unheard. Each still wants an apology."
      label: accuser
  2C:
    shared-marvel:
      text: Years ago, {boss} and {underdog} both saw something that could not have been there. {underdog} told people and was laughed at, while {boss} denied seeing anything.
      label: haunted
  3C:
    no-past:
      text: "{boss} and {underdog} had hardly exchanged a word before this quarrel. Each keeps hunting for some old grudge that would explain the other."
      label: strangers
  4C:
    in-the-dark:
      text: "{boss} and {underdog} were once trapped together for two days, far down in the dark. Each knows what the other sounds like when begging."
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
      text: "{boss} and {underdog} once started the same lowly job on the same day. {boss} rose fast, and the first step up was reporting {underdog} for lateness."
      label: outgrown
  8C:
    years-of-work:
      text: "{underdog} once spent three years on a piece of work that made {boss}'s name. The speech of thanks left out only one person."
      label: uncredited
  9C:
    figureheads:
      text: "{boss} and {underdog} once had a small disagreement, and their supporters made a cause of it. Twice they have nearly shaken hands, and been pulled apart by friends."
      label: figureheads
  10C:
    shared-watch:
      text: "{boss} and {underdog} once spent a year of nights guarding a locked box together. They told each other far too much, and never learned what was in it."
      label: watchmates
  JC:
    wrecked:
      text: "{boss} once borrowed the only fine thing that {underdog} owned, and brought it back in pieces. The money sent to pay for it has never been touched."
      label: wreck
  QC:
    house-guest:
      text: "{boss} once arrived with nothing, and slept for months in {underdog}'s spare bed. {underdog} still mentions it, usually in company."
      label: guest
  KC:
    foretold:
      text: A fortune-teller once told {boss} and {underdog} that one would be the ruin of the other. They laughed at the time, and both remember the exact words.
      label: foretold
  AD:
    winning-pair:
      text: "{boss} and {underdog} once won a championship as a pair, though hardly anyone remembers it. Each still has half of the ribbon."
      label: teammates
  2D:
    one-moment:
      text: "{boss} and {underdog} once stood side by side and watched an accident that either could have stopped. Neither can look at the other without seeing it again."
      label: guilt
  3D:
    old-foreman:
      text: "{underdog} once worked a year of double shifts for {boss}, on the promise of a share. The share turned out to be a signed portrait."
      label: overworked
  4D:
    ancient-feud:
      text: The families of {boss} and {underdog} have not shared a table for generations. Both were taught the reason as children, and they were taught different ones.
      label: feud
  5D:
    stranded:
      text: "{boss} and {underdog} were once stranded far from help, with food enough for one. Both came back, and each claims to have gone without."
      label: stranded
  6D:
    golden-year:
      text: For one golden year, {boss} and {underdog} were inseparable, and full of plans to put the world right. Each thinks that the other gave up first.
      label: friends
  7D:
    long-journey:
      text: "{boss} and {underdog} once set out on a long journey together. When {underdog} fell lame, {boss} left half of the money and went on."
      label: abandoned
  8D:
    same-prophet:
      text: "{boss} and {underdog} once followed the same fraudulent prophet. {boss} saw through it first, and left without warning anyone."
      label: believers
  9D:
    sworn-oath:
      text: At a solemn midnight rite, {boss} and {underdog} once swore never to raise a hand against each other. {boss} keeps to the letter of it by employing {crew}.
      label: oath
  10D:
    only-visitor:
      text: When {boss} was once shut away for a year, {underdog} was the only one who visited. {boss} came out, and has avoided {underdog} ever since.
      label: visitor
  JD:
    same-teacher:
      text: "{boss} and {underdog} had the same teacher, who always held up {underdog} as the one who would go far. {boss} can still quote the reports."
      label: pupils
  QD:
    joint-invention:
      text: "{boss} and {underdog} once built a clever device together, and fell out over whose name went first. Each kept a part, so it has never worked since."
      label: inventors
  KD:
    faded-star:
      text: "{underdog} was once the toast of the place, and {boss} was the nobody who held the coats. Both remember what the tip was."
      label: eclipsed
  AH:
    carried-letters:
      text: "{underdog} once carried the letters in a forbidden courtship of {boss}'s, and one went astray. The match was broken off, and {boss} has never believed that it was an accident."
      label: confidant
      tags: [romance]
  2H:
    failed-venture:
      text: "{boss} and {underdog} were once partners in a venture that collapsed. {boss} got out a week before the end, and {underdog} is still paying the creditors."
      label: partners
  3H:
    private-riddle:
      text: Whenever they meet, {boss} asks, "Still got the spoon?" and {underdog} turns scarlet. It dates from a wager that neither has ever explained.
      label: unexplained
  4H:
    bedtime-story:
      text: Children here are told how {underdog} once outwitted {boss} three times in one day. It was only once, and by accident, but {boss} has heard the skipping rhyme.
      label: legend
  5H:
    the-pie:
      text: "{boss} and {underdog} first fell out over second place in a pie contest. Both would sooner lose everything than have that known."
      label: ridiculous
  6H:
    false-rescue:
      text: "{boss} has an award for saving {underdog}'s life in an accident. It was the other way round, but {underdog} was too dazed to say so at the time."
      label: rescuer
  7H:
    friends-death:
      text: A friend of {underdog} once died in a brawl with people in {boss}'s pay. {boss} sends flowers every year, and every year they are sent back.
      label: blood
      tags: [bereavement]
  8H:
    acted-on-it:
      text: "{boss} was once warned by a fortune-teller to beware of someone with {underdog}'s initials. Years of small snubs followed, and have made an enemy where there was none."
      label: prophecy
  9H:
    drawn-lots:
      text: "{boss} and {underdog} once drew lots for a single opening, and all of {boss}'s fortune has grown from it. {underdog} had first pick."
      label: luck
  10H:
    clerical-error:
      text: Through a clerk's error, {boss} and {underdog} were listed for two years as the same person. Each is still being chased for the other's bills.
      label: muddled
  JH:
    staged-handshake:
      text: A well-known picture shows {boss} and {underdog} shaking hands after an earlier dispute. They posed on separate days, and nothing was ever forgiven.
      label: pretence
  QH:
    closed-meeting:
      text: "{boss} and {underdog} were friends until the night when {boss} begged for a loan and was refused. The few who know of it change the subject."
      label: silence
  KH:
    last-dose:
      text: In a time of sickness, {boss} outbid {underdog} for the last of the medicine. Both patients lived, but {underdog}'s has never walked well since.
      label: medicine
      tags: [disease]
  AS:
    first-day:
      text: On {boss}'s first day here, it was {underdog} who made the introductions and explained how everything worked. {underdog} often thinks about that.
      label: welcomed
  2S:
    spoiled-charity:
      text: "{boss} and {underdog} once founded a fund for neighbours in trouble. {boss} began charging interest, and {underdog} resigned by throwing the cash box."
      label: soured
  3S:
    finders:
      text: "{boss} and {underdog} once found something valuable together, which {underdog} saw first and {boss} picked up. They have never agreed on which counts."
      label: finders
  4S:
    arranged-life:
      text: "{boss} quietly arranged {underdog}'s first job, first lodging and first loan. {underdog} found out only when asked to be grateful."
      label: patron
  5S:
    one-who-stayed:
      text: "{boss} went away to get on in the world, while {underdog} stayed and nursed {boss}'s old teacher. Each thinks that the other had the easy part."
      label: returned
  6S:
    tangled-favours:
      text: "{boss} and {underdog} have traded so many loans, slights and favours that nobody can say who is ahead. Each keeps a list, and the lists have nothing in common."
      label: entangled
  7S:
    old-campaign:
      text: "{boss} and {underdog} served together in an old war, where one gave an order and the other carried it out. Only {boss} goes to the reunions."
      label: comrades
  8S:
    lost-contest:
      text: "{underdog} once beat {boss} in a public contest, easily, and has almost forgotten it. {boss} has had the rules checked twice."
      label: rivals
  9S:
    former-protege:
      text: "{boss} once groomed {underdog} as a deputy, and chose everything down to the boots. {boss} still expects a raised eyebrow to bring {underdog} to heel."
      label: protege
  10S:
    great-day:
      text: "{boss} and {underdog} once led their neighbours through a disaster, and people still boast of it. Each tells the story with the other holding the ladder."
      label: veterans
  JS:
    expedition:
      text: "{boss} and {underdog} were on an expedition that turned back a day short of its goal. {underdog} cast the deciding vote, and someone else got there the next year."
      label: survivors
  QS:
    plan-and-chance:
      text: "{boss} once spent a year angling for an honour, which went to {underdog} for happening to stand nearby. {boss} refuses to believe that it was not planned."
      label: thwarted
  KS:
    slain-mentor:
      text: The mentor of both {boss} and {underdog} was murdered, on a night when each thought that the other was keeping watch. They stood apart at the funeral.
      label: mourners
      tags: [murder, bereavement]
  RJ:
    great-upheaval:
      text: "{boss} and {underdog} fled the same great disaster, sharing one blanket. {boss} came out of it resolved never to be poor, and {underdog} never to leave anyone behind."
      label: uprooted
  BJ:
    same-dream:
      text: For years, {boss} and {underdog} have had the same dreams on the same nights. They compared notes once, and have been uneasy with each other ever since.
      label: uncanny
situation:
  AC:
    taking-sides: Everyone has become an expert on the rules, and argues about {prize} at meals. Old friends now put their complaints to each other in writing.
  2C:
    replacements: Each time one of {folk} loses a job, a friend of {crew} is doing it by morning. The newcomers even use the same mugs.
  3C:
    charming-cheat: A charming swindler is selling {folk} a good word with {judge}, whom the swindler has never met. Business is brisk.
  4C:
    tit-for-tat: Each day brings a small revenge between {crew} and {folk}, a little worse than the last. Nobody ordered any of it, and it began with a spilled drink.
  5C:
    digging-in: "{folk} have begun stacking boxes across the ways to {home}, and know every gap. Even the children have been given posts."
  6C:
    had-enough: "{folk} have stopped standing aside when {crew} go by. It is a small thing, and everyone is frightened by how good it feels."
  7C:
    brittle-manners: "{crew} and {folk} are being terribly polite to each other. When someone drops a tray, everyone reaches for something heavy."
  8C:
    corners-cut: "{folk} are too worried to keep their minds on their work, and there is a new bandage every day. The next slip could kill somebody."
  9C:
    nobodys-job: Whoever should be doing repairs at {home} has stopped until the matter is settled. Things that break are left where they fall.
  10C:
    rounds: "{crew} stroll past {home} every hour, in pairs. {folk} have learned to fit any conversation into fifty minutes."
  JC:
    shared-hardship: Supplies have failed to arrive, and {crew} are as cold and hungry as {folk}. They stand in the same queue, blaming each other.
  QC:
    unwanted-guests: Custom obliges {folk} to feed any of {crew} who call, and they call daily. The portions are getting smaller and the smiles wider.
  KC:
    strange-times: "The strain is making people odd: one of {folk} now walks everywhere backwards, so as to see {crew} coming. Nobody remarks on it any more."
  AD:
    third-bidder: Speculators have got wind of the quarrel over {prize}, and hang about asking what things might fetch. They are the only people whom both sides dislike.
  2D:
    old-scores: The quarrel has woken every older one. People at {home} are demanding the return of pans lent twenty years ago.
  3D:
    double-shifts: "{folk} work all day and sit up all night arguing about {prize}. People fall asleep in their soup, and are left there."
  4D:
    new-rules: To keep the peace, officials have banned {folk} from gathering in groups of more than four. Families of five eat in shifts.
  5D:
    unseen-callers: Someone prowls round {home} after the lights are out, and is never seen. {folk} have taken to going everywhere in pairs.
  6D:
    last-good-days: "{folk} are using the best plates and opening what they had saved for weddings. Life has never been so pleasant, and nobody mentions {deadline}."
  7D:
    no-brakes: Each side keeps answering the other's last move before hearing the whole of it. Messengers between {den} and {home} now pass each other at a run.
  8D:
    secret-club: Some of {folk} have formed a secret society, with a special cough. Those left out assume the worst, and have formed another.
  9D:
    signs-of-favour: Everything goes right for {boss} lately, and people have begun to call it the will of heaven. Some of {folk} have quietly stopped praying.
  10D:
    given-up: Traders have stopped calling at {home}, and old friends are always just going out. {folk} are spoken of in the past tense, sometimes to their faces.
  JD:
    marked: A clerk of {judge}'s follows the quarrel about, writing down how everyone behaves. People hold things for each other with murder in their eyes.
  QD:
    steady-work: "{folk} carry on with their work, slowly and better than ever. They have begun a job that cannot be finished by {deadline}, on purpose."
  KD:
    new-boots: One of {folk} has new boots, and cannot say how they were paid for. Now everyone looks at everyone else's feet.
  AH:
    stay-or-go: Every family among {folk} has an offer of a fresh start elsewhere, which lapses if they stand and fight. Couples argue about it in whispers all night.
  2H:
    seen-it-before: The oldest of {folk} saw a quarrel like this once before, and keeps saying what will happen next. So far she has been right every time.
  3H:
    waiting-to-know: Nobody will lend, hire or fix a wedding day until they know who gets {prize}. "Any news?" has replaced "Good morning."
  4H:
    growing-rumour: The story that {lie} gains a new detail with every telling. Several people now remember things that they were not there to see.
  5H:
    running-prank: Somebody keeps putting a paper hat on anything that belongs to {boss}. {crew} have stopped finding it funny, and the hats are getting bigger.
  6H:
    bogey: Everything that goes missing or wrong is blamed on a creature said to lurk near {home}. Nobody has seen it, but it saves accusing the neighbours.
  7H:
    counting-meals: "{folk} have pooled their food, and weigh it out each morning in front of everyone. Few can think further ahead than supper."
  8H:
    strange-instruments: Experts hired by {boss} go about with odd instruments, taking readings and saying "Hm." {folk} blame them for every headache and sour jug of milk.
  9H:
    freak-mishap: A freak accident has ruined the place where {crew} used to eat, so they now share one with {folk}. A chalk line runs down the middle of the table.
  10H:
    garbled-order: A garbled order has {crew} asking everywhere for a ringleader who does not exist. {folk} keep reporting helpful sightings.
  JH:
    false-names: "{folk} have all taken to giving the same false name when questioned. Its owner is now wanted by {crew} for ninety separate offences."
  QH:
    hidden-valuables: "{folk} have hidden everything that they value, in case things go badly. One can hardly sit down at {home} without something clinking."
  KH:
    no-doctor:
      text: The only healer has stopped calling at {home}, for fear of seeming to take sides. An old man's cough is getting worse, and everyone lies awake listening to it.
      tags: [disease]
  AS:
    one-push: "{crew} and {folk} stand in knots, watching each other all day, with their hands in their pockets. Parents have started calling their children in early."
  2S:
    stuck-in-debt: Most of {folk} owe too much to leave, and earn too little to stay. They pass the same small sum round among themselves on the days when debts fall due.
  3S:
    awaiting-reply: "{folk} have written for help to someone important, a long way off. Every day one of them dresses up and goes to wait for the answer."
  4S:
    put-back: Every day {crew} put up notices saying that {lie}, and every night {folk} take them down. The two shifts have begun nodding to each other.
  5S:
    idle-hands: All ordinary business has stalled until {judge} decides. {folk} have mended everything that they own, and some have started again.
  6S:
    days-left: Someone chalks up the number of days left before {deadline}, where everyone must pass it. Prices rise each time it changes.
  7S:
    daily-brawls: "{crew} and {folk} come to blows most evenings, wherever they happen to meet. Anyone standing between them is hit by both."
  8S:
    rival-petitions: Both sides are collecting names to show to {judge}, and nobody can finish a meal without being asked. Many have signed twice, for the sake of peace.
  9S:
    runs-itself: The warnings sent to {folk} now go out by routine, and no clerk knows how to stop them. One was lately served on a newborn.
  10S:
    empty-chair: "{folk} tell each other that somebody will surely stand up to {boss}. They look hopefully at anyone tall."
  JS:
    no-way-through: Everyone agrees that {folk} should appeal to someone higher up, but nobody knows how. Each official sends them kindly to the next.
  QS:
    inspection: "{crew} are listing everything at {home}, down to the spoons. Any difference from yesterday's list has to be explained."
  KS:
    dead-pets:
      text: Someone has been killing the pets of those who speak up for {folk}, one every few nights. People now carry their animals everywhere, and say less.
      tags: [animal-harm]
  RJ:
    already-changing: Whoever wins, the old life is over, and {folk} know it. The old ones have begun telling the children how things used to be done.
  BJ:
    long-reach: Everyone to whom {folk} turn for help proves to owe {boss} a favour. They have started lowering their voices even when alone.
