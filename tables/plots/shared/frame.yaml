way-in:
  AC:
    held-for-checking: Two of {crew} stop the heroes at {home}, and hold them until their names have been checked. During the long wait {underdog} comes over, and talks too low for the pair to hear.
  2C:
    folded-cloth: "At {home}, one hero notices what the rest have missed: {underdog} has been folding and unfolding the same cloth for ten minutes. Their eyes meet, and the cloth is put away."
  3C:
    too-late-to-eat: The heroes reach {home} hungry, just as {local} is packing up the last of the day's {fare}. They are still gazing after the food when {underdog} comes over.
  4C:
    plenty-of-time: At {home}, {outsider} assures the heroes that there is plenty of time before {deadline}. Overhearing this, {underdog} takes them aside and tells them how many hours that really is.
  5C:
    no-more-questions: At {home}, the heroes see {henchman} tell {outsider} to stop asking questions, and stand there until obeyed. Once both have gone, {underdog} approaches them quietly.
  6C:
    wedged-in: At {home}, the heroes are squeezed aside by several of {crew}, coming through with {gear}. One hero treads hard on {underdog}'s foot, and the apology turns into a conversation.
  7C:
    paid-to-leave: At {home}, {henchman} offers the heroes a small bribe in {pay} to take their questions elsewhere. Before they can answer, {underdog} joins them, and {henchman} hastily remembers an errand.
  8C:
    improved-tale: "{outsider} once saw the heroes settle a small dispute, and has been telling a much grander version at {home}. When they turn up in person, {underdog} wants to know how much is true."
  9C:
    no-idle-hands: "{local} cannot bear idle hands at {home}, and sets the heroes to {chore} in a voice that allows no argument. They are hard at it when {underdog} stops to talk."
  10C:
    familiar-face: "{outsider} knows the heroes from an earlier journey, and is desperate for their opinion of this affair. They are towed to {home}, and left with {underdog} to hear about it first-hand."
  JC:
    taken-for-prowlers: The heroes reach {home} late at night, and {local} takes them for prowlers and lets fly with a boot. The noise wakes {underdog}, who calls a halt and looks them over.
  QC:
    bad-tidings: "{outsider} reaches {home} just behind the heroes, with word that {boss} expects to have everything settled by {deadline}. This is plainly bad news to {underdog}, who draws the heroes aside."
  KC:
    toppling-boxes: At {home}, a tall stack of boxes starts to topple onto the heroes. A shout from {underdog} gives them just time to jump, and names are exchanged as they pick themselves up.
  AD:
    name-to-be-made: The most ambitious hero scents a chance to make a name, and goes about offering the party's services at {home}. The first to take the offer seriously is {underdog}, who hears it out.
  2D:
    cracked-cup: At {home}, a cup cracks in a hero's hand, and {local} whispers that this means a death before {deadline}. Whatever the heroes make of that, {underdog} takes them aside without a smile.
  3D:
    odd-job: The heroes are helping with {chore} at {home} when {henchman} stops to ask how soon they are leaving. Afterwards {underdog}, who overheard, urges them not to hurry away.
  4D:
    look-twice: The words LOOK TWICE are scratched on an old box at {home}. The heroes are puzzling over them when {underdog} remarks that it is good advice just now.
  5D:
    blanket-screen: At {home}, the heroes find one far corner screened off with blankets and string. Behind the screen is {underdog}, who wanted ten minutes alone to think, but waves them in.
  6D:
    morning-news: "{second} wakes the heroes early, with the news that they are wanted at {home}. They arrive still fastening their clothes, and find {underdog}, who has been up all night deciding what to tell them."
  7D:
    mid-chase: A hero's scarf gets caught on {beast}, which bolts with it. The chase ends at {home}, where the heroes nearly flatten {underdog}, and have to explain who they are.
  8D:
    new-passion: "{local} has a new passion for {game}, and makes every visitor at {home} play. The heroes are deep in a dispute about the rules when {underdog} cuts in."
  9D:
    overheard-prayer: "In a quiet corner at {home}, the heroes overhear a mutter: \"Send me some help. Anyone at all.\" Then {underdog} looks up, and sees them standing there."
  10D:
    nobody-else: "A note reaches the heroes: \"You once helped a friend of mine, and I am running out of people to try.\" It brings them to {home}, where its writer, {underdog}, is watching for them."
  JD:
    common-view: "At {home}, {aide} sits the heroes down and explains what people are saying: that {lie}. As soon as the lecture is over, {underdog} takes the speaker's place."
  QD:
    broken-strap: The strap of a hero's bag snaps at {home}, and everything in it spills. While helping to gather it all up, {underdog} learns who they are, and grows thoughtful.
  KD:
    show-of-force: The heroes reach {home} just as {crew} turn up in force, take a long look round and leave. Still watching them go, {underdog} beckons the heroes closer.
  AH:
    new-faces: "{local} spots new faces at {home}, and insists on introducing the heroes all round, getting every name wrong. They come last to {underdog}, who has them stay for a private word."
  2H:
    taken-for-spies: The heroes were seen asking one of {crew} the way, and now rumour has them working for {boss}. At {home}, {underdog} puts this to them outright, and listens hard to the answer.
  3H:
    awake-at-night: At {home}, the heroes overhear {local} wondering, "Why does {underdog} look so tired?" The person in question has overheard too, and takes the heroes aside.
  4H:
    wrong-note: "A note meant for another visitor reaches the heroes by mistake: \"Come to {home}, and tell nobody.\" There {underdog} looks them over, and says that they will have to do."
  5H:
    dropped-washing: At {home}, {local} drops an armful of washing right at the heroes' feet. Afterwards {underdog} admits to arranging the accident, to see whether they would help.
  6H:
    promised-miracle: At {home}, {local} takes a liking to the heroes, and declares that they could solve any problem by tomorrow. The boast is repeated to {underdog}, who would settle for much less.
  7H:
    one-mouthful: The heroes have not eaten all day, and at {home} they find {local} sharing out {fare}. They have had one mouthful each when {underdog} interrupts.
  8H:
    sent-for: At {home}, {second} tells the heroes that {underdog} wants to see them, and at once. They are hurried over, presented by name and given no time to catch their breath.
  9H:
    wrong-turning: Looking for somewhere to wash at {home}, the heroes blunder in on {underdog}, who is thinking aloud. Since they have already heard half, they are told to stay for the rest.
  10H:
    straight-for-them: "The heroes have hardly reached {home} when a voice rings out: \"Are those the visitors?\" It is {underdog}, who leaves a conversation half finished and makes straight for them."
  JH:
    false-job: "{second} fetches the heroes to {home}, saying that help is needed with {chore}. That was only an excuse, as {underdog} admits once they have rolled up their sleeves."
  QH:
    unsigned-warning: "An unsigned note turns up in a hero's pocket: \"Stay away from {home}.\" When the heroes take it there, {underdog} reads it twice, and says that they had better know what they are walking into."
  KH:
    wrong-cousin: Word comes that a hero's cousin lies ill at {home}. It is only a mix-up over names, as {underdog} explains, but since the heroes have come, there is another matter.
  AS:
    scuffle: At {home}, {second} and one of {crew} come crashing into the heroes, each tugging at the same bag. When the pair have been parted and sent off, {underdog} takes the heroes aside.
  2S:
    forgotten-food: A foul smell leads the heroes to a forgotten box of {fare} at {home}. They are getting rid of it when {underdog} turns up, tracking the same smell, and stays to talk.
  3S:
    small-key: The heroes find a small key at {home}, and hear that it opens {underdog}'s private box. The key's owner has been hunting for it all day, and stays to talk.
  4S:
    lookouts-cry: "\"Here they come!\" shouts {local}, as the heroes reach {home}. The cry brings {underdog}, who was expecting {crew}, and needs a moment to think what to say instead."
  5S:
    same-way: The heroes set out for {home}, and {henchman} happens to be going the same way, at the same pace. Only when this companion has moved off does {underdog} come near them.
  6S:
    knotted-string: At {home}, the heroes come upon a string with one knot for each day left before {deadline}. Unpicking today's knot, {underdog} shows them how few remain.
  7S:
    wet-rag: At {home}, a wet rag hits a hero on the ear. The drips lead back to {local}, who was trying to shoo {beast}, and the apologies bring {underdog} over to meet them.
  8S:
    rival-first: At {home}, the heroes meet {outsider} coming away, smug at having got there first. They find {underdog} worn out by an hour of the wrong questions, but willing to try once more.
  9S:
    old-debt: The heroes owe a favour from an earlier journey, and their creditor has passed it on to a friend at {home}. The friend is {underdog}, who loses no time in mentioning it.
  10S:
    dangers-doubled: "{local} has heard of the heroes' last exploit, and retells it at {home} with the dangers doubled. When the tale is done, {underdog} warns them that their next may be harder."
  JS:
    unannounced-caller: "{second} calls on the heroes unannounced, with news that {underdog} has been hoping to meet them. The meeting takes place at {home} that same day, and there is no small talk."
  QS:
    same-face: "At {home}, the heroes keep seeing the same face: once behind them, once ahead and once bent over a shoe that needs no fastening. When challenged, {underdog} admits to sizing them up."
  KS:
    already-here: Several of {crew} are already at {home} when the heroes get there, and show no sign of leaving. Picking a moment when none is near, {underdog} speaks low and fast.
  RJ:
    strange-waking: Lost and worn out, the heroes lie down in the dark, and wake at {home} in a heap of other people's washing. Beside them is {underdog}, who has been waiting for some time.
  BJ:
    not-a-scratch: At {home}, a hero leans on a pile of crates, which collapses all round the party without leaving a scratch. Across the wreckage, {underdog} remarks that such luck could be useful.
approach:
  AC:
    taken-for-pilferers: Two of {crew} find the heroes looking round at {store}, take them for pilferers and march them to {den}. There {boss} hears the charge, and sets it aside for the moment.
  2C:
    followed: One hero senses that they are being followed, and catches {henchman}, who has been waiting for a good moment to invite them to {den}. They arrive to find {boss} wondering what took so long.
  3C:
    others-eating: Called to {den} at a mealtime, the heroes must wait while two of {crew} eat {fare} in front of them. Their stomachs are growling by the time {boss} is ready to talk.
  4C:
    not-long-now: Called to {den}, the heroes are told every ten minutes that it will not be long now. Three precious hours have gone when {boss} at last turns to them.
  5C:
    made-to-apologise: "{henchman} is curt with the heroes, and that same day they are called to {den} to hear an apology. Only when it has been made twice, and properly, does {boss} turn to business."
  6C:
    days-orders: The heroes get wedged among {crew}, who are gathering at {den} for the day's instructions. Halfway through the list, {boss} spots the strange faces and calls them forward.
  7C:
    finders-bonus: "{henchman} has bet that the heroes will come to {den} today, and promises them half the winnings, in {pay}. The split is still being argued there when {boss} sends their escort away."
  8C:
    frank-reference: A former employer of the heroes has sent {boss} a frank account of them. They are asked to {den}, and hear the best and worst parts quoted before their host comes to the point.
  9C:
    no-excuses: "{aide} tells the heroes that {judge} expects them to call at {den} today, and will take no excuses. They find {boss} forewarned, and ready for them."
  10C:
    old-acquaintance: One of {crew} once met the heroes, has boasted of being their close friend, and begs them to come to {den} and play along. There {boss} soon cuts the reunion short.
  JC:
    night-collision: In the dead of night, the heroes collide with two of {crew}, and both parties lash out in fright. It is sorted out at {den}, where {boss} is still awake, and sends the pair away.
  QC:
    asking-about-them: "{outsider} comes straight from {den} with unwelcome news: {boss} has been asking who the heroes are, and where they sleep. When they go to find out why, {boss} sees them at once."
  KC:
    swept-along: Several of {crew}, running late and laden with {gear}, bear down on the heroes and sweep them along to {den}. There {boss} waits while they disentangle themselves.
  AD:
    dearest-ambition: An unexpected note names one hero's dearest ambition, and suggests a talk at {den}. There {boss} admits to asking around, and discusses that ambition seriously before coming to business.
  2D:
    stray-alarm: "{alarm} sounds once, by accident, as the heroes reach {den}, and {henchman} mutters that this always means a death. Before they can learn whose, {boss} calls them over."
  3D:
    short-handed: "{henchman} is short of hands, and gets the heroes to help move {gear} to {den}. They have just finished when {boss} notices that these are not the usual helpers."
  4D:
    patient-knot: Asked to {den}, the heroes find {boss} unpicking a knot that anyone else would cut. They are told, "I like to finish what I start," and the unpicking goes on throughout the talk.
  5D:
    stray-found: "{beast} has gone missing, and the heroes come across it at {nook}. When they bring it to {den}, {boss} wants a look at the finders."
  6D:
    early-call: First thing in the morning, {henchman} wakes the heroes with the great news that they are wanted at {den}. They are still yawning when {boss} begins.
  7D:
    catch-it: "\"Catch it!\" yells {henchman}, as {beast} shoots past the heroes. The chase ends at {den}, where the runaway halts beside {boss}, who waits for them to get their breath."
  8D:
    latest-craze: Some of {crew} have a craze for {game}, and bring the heroes to {den} to play. The game breaks off when {boss} is seen watching, and only the heroes are told to stay.
  9D:
    quiet-moment: "Called to {den}, the heroes arrive early and overhear a murmur: \"Please, let nothing go wrong before {deadline}.\" Then {boss} notices them, and is at once all business."
  10D:
    forgotten-errand: "{henchman} was told to fetch the heroes yesterday, forgot, and now begs them to come to {den} and say nothing about it. There {boss} remarks that they are a day late."
  JD:
    at-length: "At {den}, one of {crew} sits the heroes down and explains what people are saying: that {lie}. The speaker is about to go through it all again when {boss} interrupts."
  QD:
    lost-property: A hero's bag goes missing, and word comes that it has been handed in at {den}. There {boss} has the owner describe the contents, and listens with more interest than the list deserves.
  KD:
    large-escort: The heroes turn round to find four silent figures close behind them, all wearing {garb}. The four walk them to {den}, where {boss} remarks that one messenger would have done.
  AH:
    brought-along: "{outsider} is angling for an introduction at {den}, and brings the heroes along for company. To their companion's annoyance, {boss} is curious only about them, and sees them alone."
  2H:
    defence-ready: Rumour says that the heroes have been reported for snooping, and a curt summons to {den} seems to prove it. They arrive with their defence ready, and find that {boss} only wants to talk.
  3H:
    will-they-agree: The heroes overhear one of {crew} ask another, "Do you think the visitors will say yes?" Asking what that means gets them taken to {den}, where {boss} is ready to explain.
  4H:
    misdelivered: A parcel for {boss} is left with the heroes by mistake, and they bring it to {den}. It holds only clean laundry, but its owner keeps them there to talk.
  5H:
    no-game: "{henchman} invites the heroes to {den} for a friendly game of {game}. They find no game and no other players, only {boss}, who wanted them brought without fuss."
  6H:
    nothing-easier: "{henchman} hears the heroes grumbling about their lodgings, and swears that one word at {den} will fix everything. There {boss} agrees that nothing would be easier, but has another matter to raise first."
  7H:
    boots-off: Waiting at {den}, the footsore heroes get their first rest of the day. They have just eased their boots off when they find {boss} looking at them, ready to begin.
  8H:
    prompt-summons: A message names an hour for the heroes to be at {den}, and two of {crew} come to see that they keep it. They arrive on the stroke, and {boss} starts at once.
  9H:
    asking-the-way: Looking for {nook}, the heroes lose their way and end up at {den}. The first person whom they ask for directions is {boss}, who had been meaning to send for them.
  10H:
    sudden-hush: The heroes are waiting at {den} when {crew} fall silent, one after another. Then {boss} is there, waving away three urgent questions and looking only at the visitors.
  JH:
    routine-questions: Two of {crew} bring the heroes to {den} to answer a few routine questions for visitors. After the second question {boss} takes over, and admits that there is no such routine.
  QH:
    for-your-safety: Two of {crew} have found an unsigned threat against the heroes, and escort them to {den} for safety. There {boss} cannot say who sent it, but is glad of the chance to talk.
  KH:
    bad-news:
      text: "A message for one hero has gone to {den} by mistake: an old teacher, far away, is gravely ill. After breaking the news, {boss} waits a decent moment before turning to business."
      tags: [disease]
  AS:
    overeager: Three of {crew} rush up to the heroes and try to hustle them off bodily. However that goes, it is sorted out at {den}, where {boss} explains that the order was only to invite them.
  2S:
    through-the-slops: A dreadful smell leads the heroes to {beast}, which has blundered into some slops. By the time they have coaxed it to {den} they reek too, but {boss} sees them anyway.
  3S:
    button-box: The heroes pick up a key labelled for {den}, and {outsider} is sure that it unlocks a great secret. When they take it there, {boss} opens a box of buttons with it, and keeps them talking.
  4S:
    announced: "{beast} sets up a din as the heroes approach {den}, and a voice calls out, \"Visitors!\" By the time they are shown in, {boss} is ready and waiting."
  5S:
    detour: The heroes set out for {nook}, and two of {crew} fall in beside them, promising a short cut. It leads to {den}, where {boss} hopes that they will forgive the detour.
  6S:
    one-free-hour: One of {crew} pants out that {boss} has just one free hour before {deadline}, and wants the heroes for part of it. They are rushed to {den}, where {boss} is counting the minutes.
  7S:
    spilled-dinner: One of {crew}, running late with a meal, knocks a hero flat and does not stop. A trail of {fare} leads to {den}, where {boss} hears the complaint and keeps the heroes talking.
  8S:
    ahead-of-them: At {den}, the heroes find that {outsider} has been waiting for an hour already, with a long list of questions. Even so, {boss} chooses to see them first.
  9S:
    old-bill: An unpaid bill from the heroes' last journey has followed them here, and been delivered to {den}. When they call for it, {boss} has read every item, and supposes that they could use a friend.
  10S:
    past-deeds: The heroes are invited to {den}, where {henchman} introduces them with a glowing list of their past deeds. After hearing it through, {boss} wonders aloud whether they are still as good.
  JS:
    eaten-present: "{henchman} calls on the heroes with {fare} from {boss}, and absently eats the lot while walking them to {den}. There {boss} hopes that they enjoyed the present."
  QS:
    three-questions: One of {crew} counts the heroes, another checks their names, and a third asks how long they are staying. When they go to {den} to learn why, {boss} already has all three answers.
  KS:
    there-all-along: Left waiting at {den}, and seemingly alone, the heroes have ten minutes to talk freely. Then {boss} speaks up, having been within earshot all along.
  RJ:
    morning-after: After a very late game of {game} with {crew}, the heroes wake at {den} with no memory of getting there. They are still hunting for their boots when {boss} wishes them good morning.
  BJ:
    burst-jug: The heroes are called to {den}, where one of them barely touches a jug, and it falls into a hundred pieces. They are staring at the wreckage when {boss} tells them to leave it and listen.
vector:
  AC:
    on-record: At {stage}, {aide} is hunting through a week of notes to tell the heroes what {judge} intends. After watching for a while, {judge} decides that it will be quicker to say it again.
  2C:
    in-the-picture: At {stage}, the heroes come upon an unfinished sketch of the place, with one figure standing apart. They look up and see {judge} on that very spot, ready to talk.
  3C:
    heavy-hints: "{aide} keeps remarking that a person might find {judge} at {stage} about now, if a person cared to. The heroes take the hint, and are told there how matters stand."
  4C:
    leaking-flask: A line of drips leads the heroes to {stage}, where {judge} is too deep in thought to notice a leaking flask. Once they have pointed it out, they hear what all the thinking was about.
  5C:
    dropped-badge: The heroes see {aide} drop a badge, and follow as far as {stage} to return it. They catch up in front of {judge}, who takes the chance to tell them how matters stand.
  6C:
    cry-for-answer: A cry of "Just tell me what you mean to do!" brings the heroes running to {stage}. It came from {second}, and {judge} answers loudly enough for them all.
  7C:
    broken-cup: At {stage}, the heroes hear a cup smash. It slipped while {judge} was brooding over what to do, and they are told the conclusion as they gather the pieces.
  8C:
    turned-ankle: "{aide} has turned an ankle running errands, and the heroes lend a shoulder as far as {stage}. There {judge} looks at the swelling, and explains what all the hurry is about."
  9C:
    flattering-speech: At {stage}, {henchman} is loudly telling the heroes how wise {judge} is, well aware of who is in earshot. Unmoved by the flattery, {judge} cuts it short and states the exact position.
  10C:
    smudged-notice: A notice has been put up at {stage}, so smudged that only the signature can be read. The heroes are puzzling over it when {judge}, who signed it, offers to supply the rest.
  JC:
    distant-alarm: "{alarm} sounds, and the heroes follow running feet to {stage}. It was a false alarm, but it has also brought {judge}, who uses the moment to make an announcement."
  QC:
    news-for-sale: One of {crew} offers to tell the heroes what {judge} intends, for a small fee in {pay}. The sales talk is overheard at {stage} by {judge}, who tells them for nothing.
  KC:
    woke-knowing: One hero wakes quite certain that they should all go to {stage}, now. They find {judge} there, up early and trying out an announcement aloud.
  AD:
    insider: "{aide} tells the heroes in confidence that {judge} could still be persuaded, and arranges a meeting at {stage}. They get two minutes, and a plain statement."
  2D:
    pale-figure: Late at night, the heroes see a pale shape waiting at {stage}. It is only {judge}, sleepless and wrapped in a blanket, who tells them what has to be decided.
  3D:
    twisted-button: At {stage}, the heroes notice a bitten thumbnail, and a button twisted half off its thread. Both belong to {judge}, who catches them looking, and explains what has taken so much thought.
  4D:
    crossed-out: "{aide} shows the heroes a statement from {judge}, so thick with corrections that it might be code. At {stage}, its author agrees to say it in one breath."
  5D:
    adding-up: "{aide} hurries past the heroes, then {second}, then two of {crew}, all going the same way. The heroes follow them to {stage}, and arrive just as {judge} begins to speak."
  6D:
    both-arms: At {stage}, {outsider} shows the heroes a doodle of {judge} being pulled by both arms. Its subject studies it over their shoulders, and then says how matters really stand.
  7D:
    timetable: "{aide} combs through {judge}'s timetable for the heroes, and finds ten spare minutes at {stage}. They are there on the dot, and hear the position first-hand."
  8D:
    pet-theory: "{outsider} has a theory that {judge} would tell the heroes exactly what is going to happen, if they simply asked. They try it at {stage}, and get a straight answer."
  9D:
    prayer-for-sense: At {stage}, the heroes come upon {judge} with eyes shut, murmuring what may be a prayer for good sense. They wait until it is over, and are told what has been decided so far.
  10D:
    gossip: Gossip tells the heroes that {judge} has fallen ill, has run away and means to draw lots. At {stage} they find the subject of these tales in person, and keen to put the record straight.
  JD:
    general-call: "{aide} goes round announcing that {judge} will say a few words at {stage}, to anyone who cares to come. The heroes arrive in good time, and stand close enough to put questions."
  QD:
    one-by-one: Called to {stage}, the heroes are taken aside one by one, and asked the same three questions about their visit. After comparing the answers, {judge} comes to the point.
  KD:
    spilled-omen: "{local} sees an omen in a spilled drink, and tells the heroes that there will be news at {stage}. They go to see, and sure enough {judge} is there, about to speak."
  AH:
    three-whispers: Three people whisper to the heroes what {judge} intends, each having had it from the last, and no two versions match. At {stage}, they finally hear it from the source.
  2H:
    false-trail: Bad directions send the heroes to {store} and then to {nook} in search of {judge}. They finally try {stage}, and there is {judge}, quite willing to explain matters.
  3H:
    yes-until-no: "Asked what {judge} intends, {aide} can only repeat the answer given that morning: \"It is settled, unless it isn't.\" At {stage}, the heroes get the author of this riddle to put it plainly."
  4H:
    not-there: "{henchman} tells the heroes that {judge} cannot be found, and is certainly not at {stage}. The heroes had not mentioned the place, so they go straight there, and hear the position from {judge} in person."
  5H:
    caught-mimicking: "At {stage}, {outsider} is treating the heroes to an imitation of {judge}: \"Having thought it over, I have decided...\" The real one coughs behind them, and finishes the sentence."
  6H:
    dreamed-of: At {stage}, {judge} stares at the heroes, and admits to dreaming last night of explaining everything to strangers. It helped in the dream, so they now get the explanation in earnest.
  7H:
    bitter-remedy: At {stage}, the heroes find {judge} sipping a headache remedy so bitter that the fumes make their eyes water. Between sips, they are told what brought the headache on.
  8H:
    three-marks: A note from {judge} reaches the heroes, bearing only an arrow and three squiggles. According to {aide}, it means "Come to {stage}." There the writer is a good deal plainer.
  9H:
    same-hour: By pure chance, the heroes pick the same hour as {judge} for a quiet look round at {stage}. Since they are there, they are told how matters stand.
  10H:
    rhyme: "{outsider} has made up a rhyme about what {judge} will do, and is reciting it to the heroes at {stage}. \"That is not quite right,\" says its subject, behind them, and gives the true version."
  JH:
    outrageous-claim: One of {crew} tells the heroes, straight-faced, that the whole matter will be settled by a game of {game}. When they repeat this at {stage}, {judge} takes a deep breath, and starts from the beginning.
  QH:
    best-coat: At {stage}, the heroes find {aide} helping {judge} into a sober coat, which only comes out for serious announcements. Once the last button is fastened, they hear one.
  KH:
    nosebleed:
      text: Spots of blood lead the heroes to {stage}, where {judge} has a nosebleed, and blames a week of hard thinking. The result of that thinking is explained through a handkerchief.
      tags: [gore]
  AS:
    weighed-up: At {stage}, the heroes feel that they are being weighed up, well before they see who is doing it. At last {judge} beckons them over, and tells them how matters stand.
  2S:
    liniment: A smell of liniment leads the heroes to {stage}, where {judge} is rubbing a stiff neck. It comes of sitting up all night to think, and they are told the result.
  3S:
    acted-out: At {stage}, {aide} acts out for the heroes what {judge} said yesterday, pauses and all. Just before the important part, {judge} arrives and takes over.
  4S:
    far-away: At {stage}, the heroes find {judge} staring at nothing, and their greeting goes unheard. After a full minute the stare clears, and they are told exactly what is going to happen.
  5S:
    reasoned-out: Not finding {judge} at {office}, the heroes reason that the next place to try is {stage}, where the matter will be settled. They are right, and get an explanation for their trouble.
  6S:
    two-halves: "{local} and {henchman} each tell the heroes half of what {judge} intends, and the halves make nonsense together. At {stage}, {judge} hears the combined version, winces and starts again."
  7S:
    torn-scrap: The heroes find a scrap of a message, bearing only {judge}'s name and the words "have decided that". At {stage} they track down its author, who agrees to finish the sentence.
  8S:
    to-and-fro: "{aide} has been carrying messages to and fro all day, and the heroes need only follow to reach {stage}. There {judge} hears the latest, sighs and explains the position to them."
  9S:
    raised-voices: Raised voices draw the heroes to {stage}, where {second} and one of {crew} are disputing what {judge} has promised. The quarrel ends when {judge} snaps out the exact terms.
  10S:
    fair-trade: "{judge} wants a visitor's view, and calls the heroes to {stage} to say what they have seen. Whatever they choose to tell, they hear in return how matters stand."
  JS:
    from-afar: The heroes are asked to bring {judge} a message at {stage}, from an old friend far away. It says only, "What will you do?" The reply is tried out on them.
  QS:
    wrong-address: A note from {judge} reaches the heroes by mistake, saying only, "I have already told you four times." When they return it at {stage}, its author sighs, and explains the position a fifth time.
  KS:
    meaning-glance: At {stage}, {outsider} is pestering {judge} to say what will happen, and getting nowhere. A glance tells the heroes to linger, and once the questioner has gone, they hear the answer.
  RJ:
    fortune-told: "{local} tells a hero's fortune: a short journey, a new face and a hard choice. The journey is to {stage}, and the face belongs to {judge}, who explains the choice."
  BJ:
    straight-out: At {stage}, {judge} comes up to the heroes and says, "You had better hear from me what I mean to do." There are no greetings.
