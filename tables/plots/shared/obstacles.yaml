obstacle:
  AC:
    kin-only: "{aide} has found an old rule that bars visitors from {stage}, unless one of {folk} vouches for them. The heroes can break it and annoy {judge}, or lose ten minutes fetching {local}."
  2C:
    turned-ankle: Hurrying to {stage}, the heaviest hero turns an ankle, which then gives way at every step. The others can stop for ten minutes to strap it, or carry their friend and arrive exhausted.
  3C:
    bad-news-from-home: "Short of {stage}, {henchman} hands the most soft-hearted hero a forged message: \"Mother dying. Come at once.\" The hero will turn back, unless a friend notices that the family name is misspelt."
  4C:
    soaked-notes: On the way to {stage}, a hero's water bottle leaks over the party's notes. They can stop for ten minutes to copy out what is still legible, or make their case from memory.
  5C:
    linked-arms: Six of {crew} have linked arms to keep the heroes from {stage}. The heroes can charge through and arrive bruised, or offer a handshake to the politest, who will let go without thinking.
  6C:
    mind-your-backs: "{crew} are bound for {stage} too, and close ranks to keep the heroes behind them. The heroes can elbow through and start a scuffle, or shout, \"Message for {boss}!\" and be waved past."
  7C:
    broken-lens: "{outsider} collides with a hero on the way to {stage}, and loses a pair of spectacles underfoot. The heroes can spend ten minutes gathering the pieces, or lead their half-blind victim along by the arm."
  8C:
    heavy-load: "{aide} has been sent to {stage} with a double armful of {judge}'s belongings, and drops the lot at the heroes' feet. They can share the load and arrive aching, or push past and be reported."
  9C:
    that-nuisance: "{aide} stops the loudest hero, because {judge} has said, \"Keep that noisy nuisance away from {stage}.\" Shouting will not help. A few quiet questions will show that {judge} meant {beast}."
  10C:
    biggest-of-them: The biggest of {crew} bars the way to {stage}, on orders from {henchman}. The heroes can risk a fight, or threaten to report the giant to {judge} by name, which works at once.
  JC:
    cold-shivers: One hero wakes with a chill on the day, and halfway to {stage} is shivering too hard to speak. The others can stop for ten minutes to warm their friend, or do all the talking.
  QC:
    parting-meal: Just as the heroes leave for {stage}, {local} brings them a farewell meal of {fare}. They can eat and start ten minutes late, or spare the giver's feelings by promising to share it afterwards.
  KC:
    bad-dream: "{local} has dreamt that the heroes will die at {stage}, and clings to the leader's sleeve. Prising the fingers loose will cause tears. A solemn promise to stay together works too, but must be kept."
  AD:
    spare-pass: "{aide} is admitting only those whom {judge} has listed for {stage}, and the heroes were left off by mistake. {outsider} may bring assistants, and will take them in exchange for their best secret."
  2D:
    last-words: On the way to {stage}, {henchman} quietly asks each hero who should be told if they die today, and notes the answers. Any hero who cannot make a joke of it arrives with shaking hands.
  3D:
    dropped-load: Two of {crew} spill {gear} at the heroes' feet, and loudly blame them. Picking everything up takes ten minutes. If the heroes press on to {stage}, the pair follow and complain to {judge}.
  4D:
    trade-question: One of {crew} will let only fellow workers through to {stage}, and tests strangers by asking how {gear} are looked after. A hero who has handled them can answer. The others must bluff or push past.
  5D:
    stinging-rash: "{henchman} has had itching powder shaken into the heroes' spare clothes, and it starts to sting halfway to {stage}. They can lose ten minutes shaking everything out, or face {judge} scratching."
  6D:
    blinding-headache: On the way to {stage}, the sharpest-eyed hero is struck by a migraine, and sees only flashing lights. The others can wait ten minutes for it to ease, or lead their friend by the hand.
  7D:
    to-and-fro: "{crew} are rushing {gear} across the way to {stage}, and stop for nobody. The heroes can wait ten minutes, or each pick up a load and cross as helpers."
  8D:
    slow-companions: "{local} insists on coming to {stage} with the heroes, but has a bad knee and keeps stopping. They can dawdle and be late, or take turns to carry their friend and arrive winded."
  9D:
    fighting-for-breath: Hurrying to {stage}, the heroes find one of {crew} alone, fighting for breath, and gasping for medicine left at {store}. One hero can run for it and arrive late, or they can all press on.
  10D:
    upside-down: One of {crew} is checking names on the way to {stage}, and the heroes are not on the list. One hero could read it upside down for names to borrow, while another keeps the sentry chatting.
  JD:
    one-fact-each: To keep time-wasters from {stage}, {aide} asks each hero to state one fact about the affair, and how it was learned. Anyone who repeats a friend's answer must wait behind for ten minutes.
  QD:
    overheated: The most heavily dressed hero overheats in the rush to {stage}, and faints. The others can spend ten minutes fanning their friend, or strip off the outer layers and leave them behind, pockets and all.
  KD:
    hooded: Two of {crew} jump the hindmost hero on the way to {stage}, knot a hood over that hero's head, and run. Unpicking the knot takes five minutes. Cutting it is quick, but risks an ear.
  AH:
    five-minutes-alone: Smitten with one hero, {outsider} begs five minutes alone together before the party goes to {stage}. Five will become twenty. The hero can promise a whole evening instead, or refuse and make an enemy.
  2H:
    burnt-out: The hero who has worked hardest has not slept for two nights, and sinks down halfway to {stage}. The others can allow a ten-minute nap, or drag along a friend who muddles every name.
  3H:
    password: Two of {crew} stop the heroes short of {stage}, and ask for the password. It is "cold porridge". The more forgetful of the pair has it written on one palm, which a handshake would reveal.
  4H:
    unlucky-number: "{local} is guiding the heroes to {stage}, but counts heads, declares the number unlucky and will go no further. They can split into two parties, or invite {outsider} along to make one more."
  5H:
    paid-to-lie: On the way to {stage}, one of {crew} claps a hero on the back, leaving a sign that says "Paid to lie". Unless a friend checks why {henchman} is smirking, {judge} will see it first.
  6H:
    too-good-to-be-true: "{outsider} brings word that {boss} has given in, and the heroes need not go to {stage}. It is false. A hero who asks who said so will learn that it came from {henchman}."
  7H:
    do-not-startle: "{beast} has settled on the way to {stage}. If startled, it will make a din that brings {crew} to hold the heroes up. They can creep past singly, or spend five minutes coaxing it away."
  8H:
    scruffy-and-scowling: "{crew} have orders to keep \"the scruffy one and the scowling one\" from {stage}, and wave the other heroes on. Those two can try again tidied and smiling, or go round and arrive late."
  9H:
    wrong-bags: In the rush to leave for {stage}, the heroes snatch up each other's bags. Unless they lose five minutes repacking, each player must make do with the kit of the player on the left.
  10H:
    laying-bets: Three of {crew} dog the heroes to {stage}, laying loud bets on which will lose their nerve first. Anyone who answers back is held up in a quarrel. Calmly placing a bet shuts them up.
  JH:
    borrowed-clothes: "{henchman} is letting only {crew} take the quick way to {stage}, and hardly looks at faces. The heroes can go round and be late, or borrow {garb} from {store} and pass as colleagues."
  QH:
    follow-it: "{crew} have closed the usual way to {stage}, yet {beast} keeps turning up on both sides of them. The heroes can argue for ten minutes, or follow it and learn its way round."
  KH:
    flushed-face:
      text: "{henchman} claims that one hero has a catching fever, so {aide} must keep the party from {stage}. The hero is only flushed from hurrying, and can prove it by sitting still for five minutes."
      tags: [disease]
  AS:
    last-call: "{judge} has ordered that no latecomer be admitted to {stage}, and {aide} is counting off the last minute. The slowest hero is two minutes behind. The others can stall with questions, or go on short-handed."
  2S:
    spattered: One of {crew} empties a plate of {fare} over the best-dressed hero, as the party nears {stage}. The hero can lose ten minutes scrubbing, or swap clothes with a friend who will keep well back.
  3S:
    locked-bags: "{henchman} has had the heroes' bags locked up at {store} as lost property, just as they must leave for {stage}. They can pick the lock, sign a ten-minute claim, or go empty-handed."
  4S:
    held-aloft: The tallest of {crew} snatches the heroes' notes on the way to {stage}, and holds them high out of reach. One hero can climb on another's shoulders and grab them, or tackle the thief and risk tearing them.
  5S:
    face-full-of-pepper: Just short of {stage}, one of {crew} flings a cloud of pepper at the heroes, and bolts. They can stop for five minutes to rinse their eyes, or arrive weeping and sneezing.
  6S:
    like-clockwork: Two of {crew} patrol the way to {stage}, turning strangers back. Every third minute, both stop to report to {henchman}. Heroes who watch two rounds can time the gap. Dashing at once means a chase.
  7S:
    drugged-cup: As the heroes leave for {stage}, {local} innocently brings them a drink, "from a well-wisher". It is drugged, and smells bitter. Whoever swallows it sleeps for an hour, unless made sick at once.
  8S:
    jealous-rival: The strongest of {crew} is jealous of the strongest hero, and will let all but that one through to {stage}. The hero can admit aloud to being weaker, or wrestle and arrive bruised.
  9S:
    outstretched-foot: "{henchman} has bribed one of {crew} to trip the leading hero just short of {stage}. A wary leader will see the foot go out, and can jump it. Otherwise the fall means a sprained wrist."
  10S:
    kneel-to-it: "{beast} gets under the heroes' feet on the way to {stage}, and trips whoever takes a step. A strong hero can bundle it up and carry it, but it calms at once for anyone who kneels."
  JS:
    wrong-directions: One of {crew} tells the heroes that {judge} has moved the meeting from {stage} to {nook}. The detour would waste twenty minutes. A hero who watches will see the messenger hurry off towards {stage}.
  QS:
    lookout: "{henchman} is watching the way to {stage}, ready to sound {alarm} and have the heroes stopped. They can creep up and grab the lookout, or send one hero to be chased while the rest slip by."
  KS:
    mistaken-for-a-hero:
      text: On the way to {stage}, the heroes find {outsider} bleeding from the scalp, struck from behind in mistake for one of them. One hero can bind the wound and arrive late, or two can carry the victim along.
      tags: [gore]
  RJ:
    one-shout: One of {crew} yells, "Now!" and four more rush the heroes just short of {stage}. Each player must instantly choose "forward" or "back". Forward risks a cracked head, and back means arriving five minutes late.
  BJ:
    everybody-out: "{henchman} sounds {alarm} without cause, and {crew} come pouring the other way as the heroes near {stage}. They can link arms and push through, or be swept back and lose ten minutes."
