fray-reach:
  AC:
    wrong-coat: "As the heroes set out, {aide} brings a summons: one of them has taken {judge}'s coat by mistake, and must come and explain. The culprit can leave the rest short-handed, or send the coat with a handsome apology."
  2C:
    doomed-belt: One hero's belt is down to its last threads, and will snap at the worst moment of the job. That hero can keep a hand on it throughout, or borrow a friend's bootlaces and leave the friend shuffling.
  3C:
    get-there-first: "{local} sees the heroes leave for {place}, and will cheerfully tell anyone who asks. {henchman} is already strolling over for a chat. One hero must dart back and beg for silence, or {crew} will be warned."
  4C:
    thumb-on-the-leak: Just as the heroes are leaving, {local} asks one to keep a thumb on a leaking water barrel "for a moment", and never comes back. The others must make a plug from what they carry, or go short-handed.
  5C:
    hold-them-off: "Three of {crew} come up with a list of questions while the heroes are still getting ready. One hero must stay and answer at enormous length, while the rest excuse themselves one by one."
  6C:
    bowled-over: "Setting out, one hero sounds {alarm} by mistake, and {crew} come up at the double with {gear}. Any hero who fails to jump clear is bowled over, and must do the job with bruised ribs."
  7C:
    rickety-lookout: "Two of {crew} are waiting to turn the heroes back, and could be on either of the routes to {place}. A hero could spot them by standing, wobbling, on a friend's shoulders. Otherwise the party must guess."
  8C:
    glued-together: A pot of glue has burst in the heroes' bag, and set their kit into one lump. They can spend a sweaty half-hour prising it apart, or lug it along and hack off each thing as needed.
  9C:
    supper-club: Four of {crew} have sat down to eat right in the heroes' path, and will make room only for members of their supper club. To join, a hero must sing a verse, and swallow a spoonful of mustard.
  10C:
    dangling: "Just as the heroes are leaving, one shoulders a bag too briskly, and knocks {outsider} flying. A quick hero can make the catch, and wrench a shoulder. Otherwise they lose ten minutes to bandaging and apologies."
  JC:
    flapping-sole: On the way to {place}, the sole of one hero's boot peels loose, and trips its owner at every third step. Strips of shirt will bind it for a while, or a friend could swap boots.
  QC:
    fruit-tonic: On the way to {place}, two heroes share a bottle of "fruit tonic" from {outsider}, and find that it is nearly pure spirit. The pair can be walked up and down until sober, or do the job tipsy.
  KC:
    sparks: For no reason that anyone can find, one hero gives off a stinging spark at every touch today, and keeps dropping things. Thick gloves would stop the sparks, but make the fingers clumsy.
  AD:
    gone-to-the-wash: Just before the job, {local} kindly carries off the heroes' coats to be washed, with all their small kit still in the pockets. They can run and fish it out of the suds, or manage without.
  2D:
    loose-thread: A red thread on one hero's sleeve snags as the party sets out, and unravels unnoticed for a hundred paces. The heroes can go back and wind it in, or rush the job before {crew} spot the trail.
  3D:
    finger-in-a-bottle: Fiddling with an empty bottle on the way to {place}, the handiest hero gets a finger stuck fast in its neck. Easing it out takes soap and real skill. Smashing the glass is quick, but risks a cut.
  4D:
    itching-vest: One hero starts itching on the way to {place}, too badly to keep still or concentrate. A few questions will trace the itch to a newly borrowed woollen vest. Until that comes off, it only gets worse.
  5D:
    head-count: "{aide} warns that a roll will soon be called, and that {alarm} will sound if any hero is missing. The heroes can race to {place} and back, or leave one of their number to answer to every name."
  6D:
    one-at-a-time: "{crew} have orders to stop any group of visitors, but ignore anyone alone. The heroes must leave for {place} singly, ten minutes apart, and whoever goes first will have to start the job without help."
  7D:
    wrong-bag: "Well on their way, the heroes find they have picked up {outsider}'s bag instead of their own. The fastest can sprint back and start the job breathless, or all can manage with a comb and three socks."
  8D:
    unwanted-company: The chattiest of {crew} has a few hours free, and cheerfully decides to join the heroes, wherever they are going. A refusal would look suspicious. They must make the outing sound too dull to bear.
  9D:
    broken-spectacles: "As the heroes set out, {outsider} blunders into them with broken spectacles, and begs to be led to a spare pair. One hero can play guide and reach {place} late, or mend the frames with thread."
  10D:
    stocktaking: As the heroes set out, {crew} are everywhere, laying out {gear} in rows for a stocktaking, and turning idlers back. The heroes can creep round the edge, or stride through the middle, counting aloud like inspectors.
  JD:
    safety-test: "{aide} has orders to keep the heroes from wandering until one of them passes the visitors' safety test, which has forty questions on buckets and exits. The candidate can cram for an hour, or have friends signal the answers."
  QD:
    cricked-neck: Glancing back on the way to {place}, the strongest hero gets a cricked neck, and now yelps at every sudden move. The others can rig a stiff collar from what they carry, or leave their friend behind.
  KD:
    long-lost-friend: Just as the party is leaving, {outsider} mentions having met one hero's long-lost childhood friend, but will say where only at the end of a rambling story. That hero can walk away and never know, or stay and leave the others short-handed.
  AH:
    lucky-bells: "At the last moment, {local} ties a string of lucky bells on one hero, as a gift. They jingle at every move. The wearer can plug each bell, or take them off and hurt a friend's feelings."
  2H:
    empty-stomach: The biggest hero has an appetite to match, and turns faint with hunger on the way to {place}. The party can go back for a helping of {fare}, or share out that hero's load and press on.
  3H:
    matching-stories: Before the party can start, {henchman} corners two heroes, one after the other, and asks where they are going and why. Neither player may hear the other's answer. Any mismatch puts {crew} on the alert.
  4H:
    headless-shape: As the party sets out, a white, headless shape comes blundering up, making a dreadful noise. It is only {beast}, caught under a sheet, which one steady hero could whip off. Anyone who bolts will miss the start of the job.
  5H:
    stuffed-clothes: "{henchman} has taken to looking in on the heroes every hour, and will start a search if they are gone. Before leaving, they could stuff their spare clothes to make sleeping dummies, or hang up a fever warning."
  6H:
    hiccups: On the way to {place}, one hero gets hiccups, loud enough to turn heads and hard enough to jog any hand. Sips of water only make them worse. The one cure is a real fright, sprung by a friend.
  7H:
    squeaking-shoe: Two of {crew} start tailing the heroes, and must be shaken off well short of {place}. One is clumsy, and easily lost. The other stays hidden, but a hero who stops to listen will hear a squeaking shoe.
  8H:
    staring-match: Out of boredom, one of {crew} blocks the heroes' path, and will move only if beaten in a staring match. The joker means to win by flicking pepper. A hero can stare on through the tears, or cheat first.
  9H:
    one-player-short: Three of {crew} need another player for a game of {game}, and grab a hero who is just leaving for {place}. Refusing would raise questions. The quickest escape is to lose, without making it obvious.
  10H:
    slanging-match: "{outsider} and {henchman} are trading insults as the heroes try to slip off, and each demands their backing. Siding with either means an hour's argument with the other. Calling both fools would unite the pair, and free the party."
  JH:
    new-recruits: As the heroes set out, the most short-sighted of {crew} takes them for new recruits, and orders them to help carry {gear}. They can play along until there is a chance to slip off, or own up and be questioned.
  QH:
    missing-spoon: "{boss}'s favourite spoon is missing, and {crew} are searching everyone. Somehow it has ended up in one hero's sleeve. The party can pass it secretly from hand to hand, or own up and lose an hour."
  KH:
    fish-hooks:
      text: Rummaging in a bag on the way to {place}, two heroes each run a stray fish-hook deep into a thumb. A steady friend could work both out in ten minutes. Until then, neither can grip anything.
      tags: [gore]
  AS:
    sleeping-warden: "One of {crew}, posted to keep the heroes from wandering, has dozed off against their bag, with one arm through the strap. They can ease it free an inch at a time, or go without their kit."
  2S:
    unpaid-bill: As the heroes set out, a cook seizes their kit over an unpaid bill for {fare}, and adds a charge for every word of argument. They can pay double in {pay}, or scour a stack of pots.
  3S:
    handle-comes-off: The heroes' kit is in a borrowed trunk, and the handle comes off as they try to open it. They can work the lid off its hinges, or ask one of {crew} for a crowbar, and explain where they are going.
  4S:
    bursting-jar:
      text: As the heroes get ready, a jar of fermenting pickles explodes beside one of them, who is left with a scarred cheek and is deaf for hours. The players can agree three hand signals now, or bellow every warning during the job.
      tags: [gore]
  5S:
    long-way-round: The first stretch of the way to {place} is roped off for repairs. The heroes can take a long detour, and arrive with blistered feet, or crawl under the scaffolding, and arrive black with grime and coughing.
  6S:
    count-of-five: "{beast} is going round in circles in the heroes' path, and will make a din that brings {crew} if it spots them. It faces away for five seconds on each lap. The heroes must slip by singly, on cue."
  7S:
    taken-for-a-fight: "Two heroes argue so hotly over the way to {place} that {henchman} takes it for a fight, and has them kept apart to cool off. They can wait half an hour, or make up with a convincing embrace."
  8S:
    tug-of-war: The brawniest of {crew} mistakes the heroes' bag for lost property as they set out, and will not let go of the strap. The heroes can win the tug of war, or name five things inside without looking.
  9S:
    on-the-rota: "The heroes find their names on a rota for {chore}, starting now, and will be missed if nobody turns up. One hero can stay and work for all, or they can hire a stand-in."
  10S:
    chest-of-stones: To tire the heroes before they start, {henchman} politely asks their help in carrying a chest of "medicines", which is really full of stones. They can heave away, and do the job aching, or lift the lid.
  JS:
    left-for-right: "{aide} has told the heroes a short cut to {place}, but always mixes up left and right. Three turnings in, nothing matches. They can cast about for an hour, or spot the mistake and reverse each turn."
  QS:
    dazed: One hero trips and takes a knock on the head as the party sets out, and now keeps forgetting the errand and drifting off. A friend must watch that hero throughout the job, unless everyone waits an hour.
  KS:
    latches-on: "Just before the heroes start, {beast} fixes on one hero's coat as suspicious, and follows it, making a din. The owner can leave the coat behind as a decoy, or turn out every pocket until the din stops."
  RJ:
    biting-flies:
      text: "On the way to {place}, one hero opens a forgotten packet of lunch, and biting flies boil out. The heroes can run, and arrive scattered and winded, or stand and swat, and do the job with swollen fingers."
      tags: [insects]
  BJ:
    tub-of-grease: "{beast} barges in while the heroes are getting ready, and upsets their tin of boot grease over the nimblest. Everything now slides from that hero's grip. Scrubbing takes half an hour, but a rag helps briefly."
