way-in:
  AC:
    held-for-checking: Two of {crew} stop the heroes, and spend an hour asking where they have been and why. Later, at {home}, {underdog} hears the heroes grumbling about the delay, and takes them aside.
  2C:
    folded-cloth: "At {home}, one hero notices what the rest have missed: {underdog} has been folding and unfolding the same cloth for ten minutes. Asked what is wrong, {underdog} puts the cloth down."
  3C:
    too-late-to-eat: The heroes are hungry, and at {home} they find {local} just putting away the last of the day's {fare}. Seeing their faces, {underdog} promises them a share, but wants a serious word first.
  4C:
    plenty-of-time: At {home}, {local} assures the heroes that there is plenty of time before {deadline}. Overhearing this, {underdog} takes them aside and counts up just how few hours are left.
  5C:
    no-more-questions: The heroes overhear one of {crew} warning {outsider} to stop asking questions. When they mention this at {home}, {underdog} draws them aside at once.
  6C:
    wedged-in: At {home}, the heroes squeeze together to let {local} by with an armful of blankets. One hero treads hard on {underdog}'s foot, and the apology turns into a conversation.
  7C:
    paid-to-leave: One of {crew} offers to settle all the heroes' expenses, if they will mind their own business while they are here. They are still discussing the offer at {home} when {underdog} overhears, and takes them aside.
  8C:
    small-kindness: The heroes carry a heavy basket for {local}, and think no more of it. But the story reaches {underdog}, who seeks them out at {home}.
  9C:
    no-idle-hands: "{local} spots the heroes standing idle at {home}, and firmly sets them to work {chore}. They are hard at it when {underdog} stops to talk."
  10C:
    familiar-face: "{second} cheerfully gave the heroes directions an hour ago, and now comes back looking desperate. The heroes follow {second} to {home}, where {underdog} is waiting to explain."
  JC:
    taken-for-prowlers: Late one night at {home}, {local} takes the heroes for prowlers and throws a boot. The noise brings {underdog}, who calms everyone down and looks the heroes over.
  QC:
    bad-tidings: "The heroes have just reached {home} when {second} hurries in with bad news: the last friend who might have helped has said no. After a long silence, {underdog} turns to the heroes."
  KC:
    toppling-boxes: At {home}, a tall stack of boxes starts to topple onto the heroes. A shout from {underdog} gives them just time to jump, and names are exchanged as they pick themselves up.
  AD:
    name-to-be-made: One hero scents a chance to make a name, and goes about offering the party's services at {home}. The first to take the offer seriously is {underdog}.
  2D:
    cracked-cup: At {home}, a cup cracks in a hero's hand, and {local} whispers that this means a death before {deadline}. {underdog} overhears, does not smile, and takes the heroes aside.
  3D:
    odd-job: At {home}, the heroes are making themselves useful by {chore} when {underdog} stops to watch. After a few questions about who they are, {underdog} calls them away from the work.
  4D:
    look-twice: At {home}, the heroes find an old box with LOOK TWICE scratched on the lid. They are puzzling over the words when {underdog} says, "That is good advice just now."
  5D:
    blanket-screen: At {home}, the heroes find one far corner screened off with blankets and string. Behind the screen is {underdog}, who wanted ten minutes alone to think, but waves them in.
  6D:
    morning-news: First thing in the morning, {second} brings the heroes the news that they are wanted at {home}. They arrive with breakfast still in their hands, and find {underdog}, who has been up all night working out what to say.
  7D:
    mid-chase: "{second} has picked up a hero's bag by mistake, and is hurrying off with it. The chase ends at {home}, where the heroes nearly flatten {underdog}, and have to explain who they are."
  8D:
    new-passion: "{local} has a new passion for {game}, and makes every visitor at {home} play. The heroes are deep in a dispute about the rules when {underdog} cuts in."
  9D:
    overheard-prayer: "In a quiet corner at {home}, the heroes overhear a mutter: \"Send me some help. Anyone at all.\" Then {underdog} looks up, and sees them standing there."
  10D:
    nobody-else: "A note reaches the heroes: \"Please come to {home}. I have run out of people to ask.\" It is signed by {underdog}, who is watching for them when they arrive."
  JD:
    tangled-account: "{second} sits the heroes down at {home}, and begins to explain who is who and what has gone wrong. The account grows so tangled that {underdog} steps in, and comes straight to the point."
  QD:
    broken-strap: The strap of a hero's bag snaps at {home}, and everything spills out. While helping to gather it all up, {underdog} learns who the heroes are, and decides to confide in them.
  KD:
    show-of-force: At {home}, the heroes remark that they have just seen {crew} out in full strength. {underdog} overhears, asks exactly where and how many, and then beckons the heroes closer.
  AH:
    new-faces: "{local} spots new faces at {home}, and insists on introducing the heroes all round, getting every name wrong. They come last to {underdog}, who has them stay for a private word."
  2H:
    taken-for-spies: The heroes were seen asking one of {crew} the way, and {second} has decided that they are spies. At {home}, {underdog} puts this to them outright, and is satisfied with their answer.
  3H:
    awake-at-night: At {home}, the heroes overhear {local} asking {underdog}, "Whatever is the matter?" No answer comes, but a minute later {underdog} takes the heroes aside.
  4H:
    wrong-note: "A note meant for {second} reaches the heroes by mistake: \"Come to {home}, and tell nobody.\" It is from {underdog}, who looks them over when they arrive, and decides that they will do instead."
  5H:
    dropped-washing: At {home}, {local} drops an armful of washing right at the heroes' feet. Afterwards {underdog} admits to arranging the accident, to see whether they would help.
  6H:
    promised-miracle: At {home}, {local} takes a liking to the heroes, and declares that they could solve any problem by tomorrow. {underdog} hears the boast, and comes over with a problem for them.
  7H:
    first-bite: The heroes have not eaten all day, and at {home} they find {local} sharing out {fare}. They have barely begun to eat when {underdog} interrupts.
  8H:
    sent-for: At {home}, {second} tells the heroes that {underdog} wants to see them, and at once. They are hurried over, presented by name and given no time to catch their breath.
  9H:
    wrong-turning: At {home}, the heroes take a wrong turning and blunder in on {underdog}, who is rehearsing an appeal for help. Since they have already heard half of it, {underdog} has them stay for the rest.
  10H:
    straight-for-them: "The heroes have hardly reached {home} when a voice rings out: \"Are those the visitors?\" It is {underdog}, who leaves a conversation half finished and makes straight for them."
  JH:
    false-job: "{second} fetches the heroes to {home}, supposedly to settle a bet about where they come from. They have hardly begun to answer when {underdog} admits that the bet was an excuse for a private talk."
  QH:
    nameless-dread: At {home}, {local} warns the heroes that trouble is coming, but cannot say from where. Afterwards {underdog} takes them aside, and says that it is more than a fancy.
  KH:
    sudden-faint: At {home}, {local} faints, and the heroes are the nearest help. It proves to be only tiredness, but {underdog} has seen how well they coped, and keeps them back for a word.
  AS:
    scuffle: At {home}, {second} and {local} are squabbling over a blanket, and tug so hard that they crash into the heroes. Once the heroes have parted the pair, {underdog} thanks them and takes them aside.
  2S:
    forgotten-food: At {home}, a foul smell leads the heroes to a forgotten helping of {fare}. They are clearing up the mess when {underdog} turns up, tracking the same smell, and stays to talk.
  3S:
    small-key: At {home}, the heroes pick up a small key, and {local} says that it belongs to {underdog}. When they hand it back, {underdog} decides that they can be trusted with a larger matter.
  4S:
    lookouts-cry: "\"Strangers coming!\" shouts {local}, as the heroes reach {home}. The cry brings {underdog}, who was expecting trouble, and is relieved to find people who might help."
  5S:
    same-way: One of {crew} falls into step with the heroes, and asks who sent them and whom they have talked to. Later, at {home}, {underdog} wants to know what answers they gave.
  6S:
    row-of-marks: At {home}, the heroes come upon a short row of marks, one for each day left before {deadline}. Rubbing out today's mark, {underdog} shows them how few remain.
  7S:
    knocked-flat: At {home}, a hero is knocked flat by {second}, who is in too much of a hurry to stop. The heroes follow to complain, and meet {underdog}, who apologises, and says that everyone is on edge just now.
  8S:
    rival-first: "{outsider} boasts to the heroes of being days ahead of them in looking into this affair. At {home}, they find {underdog} tired of being asked the wrong questions, but willing to try once more."
  9S:
    old-debt: "{second} pays for a jug that one hero has broken, and soon calls in the favour. The heroes need only come to {home}, and listen to {underdog}."
  10S:
    last-adventure: At {home}, {local} coaxes the heroes into telling of their last adventure, and is much impressed. When the tale is done, {underdog} warns them that their next adventure may be harder.
  JS:
    unannounced-caller: "{second} calls on the heroes unannounced, with news that {underdog} has been hoping to meet them. The meeting takes place at {home} that same day, and there is no small talk."
  QS:
    same-face: "At {home}, the heroes keep seeing the same face: behind them, then ahead of them, then at their elbow. The face belongs to {underdog}, who admits to sizing them up."
  KS:
    already-here: At {home}, the heroes ask {second} whether worse trouble is on the way. "It is here already," says {underdog}, and leads them out of earshot.
  RJ:
    absent-minded: Deep in an argument, the heroes follow {local} without noticing, and look up to find themselves at {home}. They are wondering how they got there when {underdog} says, "Since you are here, listen."
  BJ:
    not-a-scratch: At {home}, a hero sneezes, and every cup on a nearby tray cracks in two. Picking a way through the pieces, {underdog} remarks that it has been that sort of week, and takes the heroes aside.
approach:
  AC:
    taken-for-pilferers: Two of {crew} take the heroes for pilferers, and march them to {den}. There {boss} hears the charge, dismisses it and asks the heroes to stay.
  2C:
    followed: One hero senses that the party is being followed, and catches one of {crew}, who was waiting for a good moment to invite them to {den}. They arrive to find {boss} wondering what took so long.
  3C:
    others-eating: Called to {den} at a mealtime, the heroes must wait while two of {crew} eat {fare} in front of them. Their stomachs are growling by the time {boss} is ready to talk.
  4C:
    not-long-now: Called to {den}, the heroes are told every ten minutes that it will not be long now. Three precious hours have gone when {boss} at last turns to them.
  5C:
    made-to-apologise: One of {crew} is curt with the heroes, and that same day they are called to {den} to hear an apology. {boss} has the culprit say it again, properly, and then turns to business.
  6C:
    days-orders: The heroes get wedged among {crew}, who are gathering at {den} for the day's instructions. {boss} breaks off on spotting the new faces, and calls the party forward.
  7C:
    paid-to-call: One of {crew} offers to pay the heroes for an hour of their time, if they will spend it at {den}. There {boss} thanks them for coming, and gets straight to the point.
  8C:
    good-turn: The heroes helped one of {crew} up after a fall, and thought no more of it. Now they are asked to {den}, where {boss} thanks them in person before turning to business.
  9C:
    no-excuses: "{aide} tells the heroes that {judge} expects them to call at {den} today, and will take no excuses. They find {boss} forewarned, and ready for them."
  10C:
    rash-promise: After one short chat with the heroes, one of {crew} has rashly promised to bring them to {den}, and now begs them to come. They find {boss} already waiting.
  JC:
    night-collision: In the dead of night, the heroes collide with two of {crew}, and both parties lash out in fright. The muddle is sorted out at {den} by {boss}, who is still awake, and keeps the heroes back for a word.
  QC:
    asking-about-them: "{outsider} comes straight from {den} with unwelcome news: {boss} has been asking who the heroes are, and where they sleep. When they go to find out why, {boss} sees them at once."
  KC:
    swept-along: Several of {crew}, running late, bear down on the heroes and sweep them along to {den}. There {boss} picks out the strange faces, and calls them over.
  AD:
    dearest-ambition: Ask a player for their hero's dearest ambition. The hero mentions it in front of {crew}, and within the hour the party is called to {den}. There {boss} discusses that ambition seriously before coming to business.
  2D:
    stray-alarm: "{alarm} sounds by accident just as the heroes reach {den}, and one of {crew} mutters about omens of death. \"That will do,\" says {boss}, and calls the heroes over."
  3D:
    short-handed: "{crew} are short of hands, and get the heroes to help carry some boxes to {den}. The last box is just down when {boss} notices the new faces."
  4D:
    patient-knot: Asked to {den}, the heroes find {boss} unpicking a knot that anyone else would cut. "I like to finish what I start," says {boss}, and goes on unpicking throughout the talk.
  5D:
    stray-found: "{beast} has gone missing, and the heroes come across it at {nook}. When they bring it to {den}, {boss} thanks them and keeps them talking."
  6D:
    early-call: First thing in the morning, one of {crew} wakes the heroes with the great news that they are wanted at {den}. They are still yawning when {boss} begins.
  7D:
    catch-it: "\"Catch it!\" yells one of {crew}, as {beast} shoots past the heroes. They corner it at {den}, right in front of {boss}, who waits for them to get their breath."
  8D:
    latest-craze: Some of {crew} have a craze for {game}, and bring the heroes to {den} to play. The game breaks off when {boss} is seen watching, and only the heroes are told to stay.
  9D:
    quiet-moment: "Called to {den}, the heroes arrive early and overhear a murmur: \"Please, let nothing go wrong before {deadline}.\" Then {boss} notices them, and is at once all business."
  10D:
    forgotten-errand: One of {crew} was told to fetch the heroes yesterday, forgot, and now begs them to come to {den} and not mention the delay. There {boss} remarks that they are a day late.
  JD:
    at-length: At {den}, one of {crew} sits the heroes down and explains how much there is to do before {deadline}. The lecture has lasted half an hour when {boss} cuts it short.
  QD:
    lost-property: A hero's bag goes missing, and word comes that it has been handed in at {den}. There {boss} returns it unopened, and takes the chance to talk.
  KD:
    large-escort: The heroes turn round to find four silent figures close behind them, all wearing {garb}. The four walk them to {den}, where {boss} remarks that one messenger would have done.
  AH:
    brought-along: "{outsider} is angling to meet {boss}, and takes the heroes along to {den} for company. But {boss} is curious only about the heroes, and sees them alone."
  2H:
    apology-ready: A curt summons to {den} suggests that the heroes have broken some local rule. They arrive with an apology ready, and find that {boss} only wants to talk.
  3H:
    will-they-agree: The heroes overhear one of {crew} ask another, "Do you think the visitors will say yes?" Asking what that means gets them taken to {den}, where {boss} is ready to explain.
  4H:
    misdelivered: A bundle meant for {boss} is left with the heroes by mistake, and they bring it to {den}. It holds only clean clothes, but {boss} thanks them and has them stay a moment.
  5H:
    no-game: One of {crew} invites the heroes to {den} for a friendly game of {game}. They find no game and no other players, only {boss}, who wanted them brought without fuss.
  6H:
    nothing-easier: One of {crew} assures the heroes that {boss} can get them anything, from a hot bath to a fortune. At {den}, {boss} agrees that nothing would be easier, but has another matter to raise first.
  7H:
    boots-off: Waiting at {den}, the weary heroes get their first rest of the day. They have just eased their boots off when they find {boss} looking at them, ready to begin.
  8H:
    prompt-summons: A message gives the heroes an appointment at {den}, and two of {crew} come to see that they keep it. They arrive on the dot, and {boss} starts at once.
  9H:
    asking-the-way: Looking for {nook}, the heroes lose their way and end up at {den}. The first person whom they ask for directions is {boss}, who had been meaning to send for them.
  10H:
    sudden-hush: The heroes are waiting at {den} when {crew} fall silent, one after another. Then {boss} is there, brushing past everyone else to get to the heroes.
  JH:
    routine-questions: Two of {crew} bring the heroes to {den} to give their names and business, "as all newcomers must". Halfway through, {boss} takes over, and admits that there is no such rule.
  QH:
    for-your-safety: One of {crew} warns the heroes that visitors may not be safe just now, but will not say why. When they ask at {den}, {boss} makes light of the warning, and keeps them talking.
  KH:
    taken-ill: One of {crew} is taken ill in front of the heroes, who go to {den} for help. Once the patient has been seen to, {boss} thanks them and has them stay.
  AS:
    overeager: Three of {crew} rush up to the heroes and try to hustle them off bodily. Whether or not there is a struggle, everyone ends up at {den}, where {boss} explains that it was meant to be an invitation.
  2S:
    spoiled-food: The heroes trace a bad smell to a spoiled batch of {fare}, and tell one of {crew}. They are asked to report it at {den}, where {boss} thanks them and moves on to another matter.
  3S:
    spare-key: The heroes pick up a lost key, and its label directs them to {den}. The key is only a spare, but {boss} is struck by their honesty, and keeps them talking.
  4S:
    announced: "{beast} sets up a din as the heroes approach {den}, and a voice calls out, \"Visitors!\" By the time they are shown in, {boss} is ready and waiting."
  5S:
    detour: The heroes set out for {nook}, and two of {crew} fall in beside them, promising a short cut. It leads to {den}, where {boss} hopes that they will forgive the detour.
  6S:
    one-free-hour: One of {crew} runs up, panting, to say that {boss} has just one free hour today, and wants the heroes for part of it. They are rushed to {den}, where {boss} is counting the minutes.
  7S:
    spilled-dinner: One of {crew}, running late with a meal, knocks a hero flat and does not stop. The heroes follow a trail of spilt food to {den}, where {boss} hears their complaint and keeps them talking.
  8S:
    ahead-of-them: At {den}, the heroes find that {outsider} has been waiting for an hour already, with a long list of questions. Even so, {boss} has the heroes shown in first.
  9S:
    debt-paid: The heroes go to pay what they owe for their meals, and learn that {boss} has settled the bill. When they call at {den} to ask why, {boss} says that it seemed the quickest way to meet them.
  10S:
    past-deeds: One of {crew} gets the heroes talking about their past deeds, then takes them to {den} and recites the whole list. At the end of it, {boss} says that such people could be useful.
  JS:
    small-present: One of {crew} calls on the heroes with a present of {fare} from {boss}, and an invitation to {den}. There {boss} waves away their thanks, and comes to the point.
  QS:
    three-questions: One of {crew} counts the heroes, another checks their names, and a third asks how long they are staying. When they go to {den} to learn why, {boss} already has all three answers.
  KS:
    there-all-along: Left waiting at {den}, and seemingly alone, the heroes have ten minutes to talk freely. Then {boss} speaks up, having been within earshot all along.
  RJ:
    morning-after: After a very late game of {game} with {crew}, the heroes wake at {den} with no memory of getting there. They are still hunting for their boots when {boss} wishes them good morning.
  BJ:
    burst-jug: The heroes are called to {den}, where one of them barely touches a jug, and it shatters. They are still apologising when {boss} says that there are more important things to discuss.
vector:
  AC:
    on-record: At {stage}, {aide} is hunting through a heap of notes to tell the heroes what {judge} intends. After watching for a while, {judge} decides that it will be quicker to tell them directly.
  2C:
    in-the-picture: "{outsider} shows off a sketch just made at {stage}, and the heroes recognise {judge} in one corner. They hurry there, and find {judge} still on the spot, and willing to say how matters stand."
  3C:
    heavy-hints: "{aide} keeps remarking that a person might find {judge} at {stage} about now, if a person cared to. The heroes take the hint, and {judge} tells them how matters stand."
  4C:
    torn-sleeve: At {stage}, a hero points out that {judge} has a torn sleeve. Too worried to have noticed, {judge} thanks the hero, and explains what has to be decided.
  5C:
    dropped-badge: The heroes pick up a badge that {aide} has dropped, and give chase as far as {stage}. They catch up in front of {judge}, who takes the chance to tell them how matters stand.
  6C:
    cry-for-answer: At {stage}, the heroes hear {outsider} lose patience and shout at {judge}, "Just tell me what you mean to do!" After a pause, {judge} answers loudly enough for them all.
  7C:
    snapped-buckle: At {stage}, the heroes find {judge} twisting a buckle, which suddenly snaps. When a hero hands back the pieces, {judge} admits to having a hard decision to make.
  8C:
    turned-ankle: "{aide} has turned an ankle running errands, and the heroes lend a shoulder as far as {stage}. There {judge} looks at the swelling, and explains what all the hurry is about."
  9C:
    flattering-speech: At {stage}, one of {crew} is loudly telling the heroes how wise {judge} is, hoping to be overheard. Unmoved by the flattery, {judge} cuts it short and tells them how matters stand.
  10C:
    smudged-notice: A notice from {judge} has been put up at {stage}, too smudged to read. The heroes are squinting at it when {judge} comes by, and tells them what it said.
  JC:
    distant-alarm: "{alarm} sounds, and the heroes follow running feet to {stage}. It was a false alarm, but it has also brought {judge}, who uses the moment to make an announcement."
  QC:
    news-for-sale: At {stage}, one of {crew} offers to sell the heroes news of what {judge} intends. Overhearing this, {judge} puts a stop to the sale, and tells them for nothing.
  KC:
    sudden-thought: It suddenly strikes the heroes that they have not yet heard from {judge}, who will have the last word. They ask {aide}, and are taken to {stage}, where {judge} tells them how matters stand.
  AD:
    insider: "{aide} tells the heroes in confidence that {judge} could still be persuaded, and arranges a meeting at {stage}. There {judge} spares them two minutes, and speaks plainly."
  2D:
    pale-figure: Late at night, the heroes see a pale shape waiting at {stage}. It is only {judge}, sleepless and wrapped in a blanket, who tells them what has to be decided.
  3D:
    clenched-hands: At {stage}, the heroes notice that {judge} speaks calmly, but with both hands clenched. Seeing the heroes stare, {judge} admits to being worried, and explains what has to be decided.
  4D:
    crossed-out: "{aide} shows the heroes a statement from {judge}, so thick with corrections that it might be code. They take it to {stage}, where {judge} puts it in plain words."
  5D:
    adding-up: "{aide}, {outsider} and two of {crew} hurry past one after another, all going the same way. The heroes follow them to {stage}, and arrive just as {judge} begins to speak."
  6D:
    both-arms: At {stage}, {outsider} shows the heroes a doodle of {judge} being pulled two ways. Catching sight of the drawing, {judge} says that it is not far wrong, and explains how matters stand.
  7D:
    timetable: "{aide} combs through {judge}'s timetable, and finds the heroes ten spare minutes at {stage}. They are there on the dot, and {judge} tells them how matters stand."
  8D:
    pet-theory: "{outsider} has a theory that the best way to learn what {judge} intends is simply to ask. The heroes try it at {stage}, and {judge} gives them a straight answer."
  9D:
    prayer-for-sense: At {stage}, the heroes come upon {judge}, who is murmuring what may be a prayer for good sense. When it is over, {judge} tells them what has to be decided.
  10D:
    gossip: One gossip tells the heroes that {judge} has already decided, a second that {judge} never will, and a third that lots will be drawn. At {stage} they repeat all three tales to {judge}, who is keen to put the record straight.
  JD:
    general-call: "{aide} goes round announcing that {judge} will say a few words at {stage}, to anyone who cares to come. The heroes arrive in good time, and stand close enough to put questions."
  QD:
    one-by-one: Called to {stage}, the heroes are taken aside one by one, and each is asked, "Who sent you, and who is paying you?" After comparing the answers, {judge} comes to the point.
  KD:
    spilled-omen: "{local} sees an omen in a spilled drink, and tells the heroes that there will be news at {stage}. They go to see, and sure enough {judge} is there, about to speak."
  AH:
    three-whispers: One whisper tells the heroes that {judge} favours {boss}, and the next that {judge} favours {underdog}. At {stage}, they finally get the true version from {judge}.
  2H:
    false-trail: Bad directions send the heroes to {store} and then to {nook} in search of {judge}. They finally try {stage}, and there is {judge}, quite willing to explain matters.
  3H:
    yes-until-no: Asked what {judge} intends, {aide} will say only, "It is settled, unless it isn't." The heroes take this riddle to {stage}, where {judge} puts the matter plainly.
  4H:
    not-there: One of {crew} tells the heroes, unasked, that {judge} is certainly not at {stage}. So they go straight there and find {judge}, who tells them how matters stand.
  5H:
    caught-mimicking: "At {stage}, {outsider} is treating the heroes to an imitation of {judge}: \"Having thought it over, I have decided...\" Then {judge} coughs behind them, and finishes the sentence in earnest."
  6H:
    dreamed-of: At {stage}, {judge} admits to dreaming last night of explaining the whole affair to strangers. Since it helped in the dream, {judge} now explains it to the heroes.
  7H:
    bitter-remedy: At {stage}, the heroes find {judge} sipping a headache remedy so bitter that the fumes make their eyes water. Between sips, {judge} tells them about the decision that has brought the headache on.
  8H:
    private-shorthand: "{judge} sends for the heroes, but the message is in a private shorthand. According to {aide}, it means \"Come to {stage}.\" In person, {judge} is much easier to understand."
  9H:
    same-hour: By pure chance, the heroes wander over to {stage} just when {judge} has gone there to think. Since nobody else is about, {judge} tells them how matters stand.
  10H:
    rhyme: "At {stage}, {outsider} is telling the heroes in rhyme what {judge} will do: \"Hum and haw, and scratch the head, then give it up and go to bed.\" From behind them, {judge} says, \"Not quite,\" and gives the true version."
  JH:
    outrageous-claim: One of {crew} tells the heroes, straight-faced, that the whole matter will be settled by a game of {game}. When they repeat this at {stage}, {judge} takes a deep breath, and starts from the beginning.
  QH:
    yesterdays-clothes: At {stage}, the heroes see that {judge} is still in yesterday's clothes. Having sat up all night over this affair, {judge} is glad to go through it with fresh listeners.
  KH:
    cut-thumb: At {stage}, the heroes notice that {judge} has a bleeding thumb, and one of them binds it up. Meanwhile {judge} tells them what has to be decided.
  AS:
    weighed-up: At {stage}, the heroes feel that they are being weighed up, well before they see who is doing it. At last {judge} beckons them over, and tells them how matters stand.
  2S:
    liniment: At {stage}, the heroes smell liniment, and find {judge} rubbing a stiff neck. Glad of a distraction, {judge} tells them what it would take to settle this affair.
  3S:
    acted-out: At {stage}, {aide} acts out for the heroes what {judge} said yesterday, pauses and all. Just before the important part, {judge} arrives and takes over.
  4S:
    far-away: At {stage}, the heroes find {judge} lost in thought, and their greeting goes unheard. After a full minute {judge} notices them, apologises and explains what has to be decided.
  5S:
    reasoned-out: The heroes just miss {judge} at {office}, and reason that the next place to try is {stage}. They are right, and {judge} tells them what it would take to settle this affair.
  6S:
    wrong-conclusion: Seeing {aide} carry a packed bag, the heroes reason that {judge} is running away. They rush to {stage}, where {judge} says that the bag holds laundry, and explains how matters really stand.
  7S:
    torn-scrap: The heroes find a scrap of a message, bearing only {judge}'s name and the words "have decided that". At {stage} they show it to {judge}, who agrees to finish the sentence.
  8S:
    to-and-fro: "To find {judge}, the heroes need only follow {aide}, who has been running to and fro with messages all day. At {stage}, {judge} hears the latest message, and then tells the heroes how matters stand."
  9S:
    raised-voices: At {stage}, the heroes find {outsider} and one of {crew} disputing what {judge} has promised. The quarrel ends when {judge} steps in, and states the exact terms.
  10S:
    fair-trade: "{judge} wants a fresh opinion, and calls the heroes to {stage} to say what they have seen. In return, {judge} tells them how matters stand."
  JS:
    long-search: "After a long search, {aide} finds the heroes and delivers a message: {judge} would like a word at {stage}. There {judge} thanks them for coming, and explains what has to be decided."
  QS:
    wrong-address: "A note from {judge}, meant for {outsider}, reaches the heroes by mistake: \"I have already told you my terms.\" When they return it at {stage}, {judge} agrees to repeat those terms for them."
  KS:
    meaning-glance: At {stage}, {outsider} is pestering {judge} to say what will happen, and getting nowhere. With a glance, {judge} signals the heroes to stay, and gives them the answer as soon as they are alone.
  RJ:
    fortune-told: "{local} tells a hero's fortune for fun, and promises an important meeting. Within the hour the heroes are called to {stage}, where {judge} tells them how matters stand."
  BJ:
    straight-out: At {stage}, {judge} comes straight up to the heroes and says, "You had better hear from me what I mean to do."
