ending:
  revolution:
    crew-turn: If the heroes get {crew} to change sides and topple {boss}, then {win}.
    handed-power: If the heroes press {judge} to turn the tables, then {win}. {boss} must now beg favours.
    carried-high: If the heroes lead a rising at {stage}, then {win}. {second} takes over at {den}.
  revelation:
    too-late: If the heroes expose {boss} too late, all learn that {truth}. Even so, {lose}.
    new-face: If the heroes speak up too late, everyone learns that {truth}. Even so, {lose}.
    hands-tied: If the heroes show that {truth}, it may still not be enough for {judge}. Then {lose}.
  rejection:
    walk-away: If the heroes walk away before {deadline}, nothing is settled, and the quarrel comes back larger.
    slip-away: If nobody faces {boss} at {stage}, then {lose}. Within a month, {crew} are at work somewhere new.
    sent-higher: If the heroes get {judge} to put off deciding, greater powers step in. None of them cares about {folk}.
  reversion:
    ruled-against: If the heroes fail at {stage}, then {lose}. Others will suffer next.
    not-believed: If the heroes accuse {boss} and are not believed, then {lose}. Next, {crew} come looking for the heroes.
    hearts-break: If the heroes give way before {crew}, then {lose}. {second} starts planning an uglier fight.
  revocation:
    called-off: If the heroes scare {boss} into backing off unexposed, the danger passes for now. It could all happen again.
    all-void: If both sides are caught cheating, {judge} sets the whole matter aside. Everyone is back where they began.
    traded-silence: If the heroes trade their silence for peace, {boss} calls off {crew}. {folk} are no safer than before.
  reconciliation:
    quiet-word: If the heroes offer {boss} a quiet way out, then {deal}.
    long-night: If the heroes get {boss} and {underdog} to bargain, then {deal}.
    both-own-up: If neither side can win and the heroes propose fair terms, then {deal}.
  resolution:
    shown-plain: If the heroes convince {judge} with {proof}, then {win}.
    stood-up: If {underdog} stands with the heroes and they prevail at {stage}, then {win}.
    terms-met: If the heroes get past {crew} and stop {boss} at {stage}, then {win}.
sequel:
  Awe:
    the-voice: One of {crew} has begun to see a holy purpose in this affair, and to hear a voice. So far it has asked only for small sacrifices.
    small-shrine: Somebody has built a secret shrine at {nook}, round a sketch of the heroes. One face has fresh offerings before it, and the rest have been scratched out.
  Burden:
    quiet-buyer: A lender has quietly bought up every small debt that the heroes ever left behind them, and will call in the lot as soon as they leave {home}.
    last-of-the-set: A collector has ruined six people to get six matching miniatures, and has learned that {judge} owns the seventh.
  Craft:
    odd-parts: Three of {crew} have each been paid to make one odd part for an unnamed customer. Put together, the parts would be a weapon.
    scale-model: A model-maker is carving a perfect little figure of each hero, from sketches secretly made at {home}. The client has asked for removable heads.
  Dominion:
    pick-one: A secret society has two members among {crew}. Their orders are to pick one hero to recruit, and to find ways of ruining the rest.
    list-of-the-angry: An ambitious acquaintance of {judge}'s is listing everyone whom the decision might anger, and means to lead them in a campaign of revenge.
  Enigma:
    one-extra: There is one name too many on the rota that {crew} keep. The extra person signs for a share of everything, yet nobody can put a face to the name.
    warm-bedding: There is a hiding place at {nook} that neither {boss} nor {underdog} knows about. The bedding in it is warm, and beside it lies a list of the heroes' names.
  Fury:
    elder-brother: One of {crew} is saving up every grievance against the heroes to tell an elder brother, who once broke a man's jaw over a spilt drink.
    on-my-way: A man who once lost an argument to {judge} has sent a raging message every week since. The latest is quite calm, and gives only a date.
  Gossamer:
    growing-tale: "{local} will remark that the heroes' bags looked heavy, and this will grow into a tale that they left {home} with a fortune. A gang of thieves will believe every word."
    fine-threads: Whatever {outsider} says about the heroes will be secretly copied, and passed along a chain of six listeners to the heroes' oldest enemy.
  Heresy:
    forged-memoir: A forger is at work on a memoir in {underdog}'s name, which calls the heroes paid liars. A buyer has already been found.
    other-heroes: One of {crew} is quietly learning the heroes' voices and signatures, and means to live well under their names once this is over.
  Inertia:
    ticking-case: A sealed case lies hidden at {nook}, ticking, with a dial that has one month left to run. On the lid is scratched, "Be far away."
    fathers-list: For thirty years an old man has been ruining the descendants of his father's enemies, one by one. He has just learned that {second} is one of them.
  Jeer:
    comic-song: One of {crew} has made up a cruel song about a vain and powerful woman, and tells everyone that the heroes wrote it. Sooner or later she will hear it sung.
    for-a-bet: Two rich idlers will one day hear of the events at {stage}. One will bet that the heroes could not survive worse, and the other will arrange it.
  Key:
    five-crimes: A retired investigator has followed the heroes' trail as far as {home}. In each of the last five places where they stayed, there was an unsolved robbery that same week.
    sewn-in-key: Before the heroes came to {home}, a thief sewed a stolen key into the lining of one of their bags. The thief wants the key back, and so does its rightful owner.
  Liberty:
    slipped-out: A swindler has just finished ten months in prison, blames the heroes for every day of it, and will be lying in wait on the day that they leave {home}.
    free-passage: Three of {crew} have had the same unsigned offer of a free passage to a better life. Others have accepted such offers, and have never been heard from again.
  Miasma:
    leaking-jars: Six sealed jars have turned up at {store}, unlabelled and on nobody's list. One has begun to leak, and the drip eats through metal.
    carried-cough:
      text: "{outsider} came back from a recent trip with a slight cough. Half of the other travellers on that trip are now too ill to stand."
      tags: [disease]
  Nature:
    tiny-burrs: One hero has been shedding tiny burrs from a coat lining ever since reaching {home}. They are the seeds of a weed that chokes crops, and can wait years to sprout.
    loose-snake:
      text: A venomous snake, smuggled in as a pet, has got out of its box and laid twenty eggs in a warm corner at {office}.
      tags: [snakes]
  Orthodox:
    forgotten-law: By asking questions at {home}, the heroes are breaking a half-forgotten law against snooping without a licence. One magistrate still enforces it, and she reads every report that comes her way.
    wrong-record: The official record of the events at {stage} will muddle two lists, and name the heroes as the culprits. Every later inquiry will copy it.
  Phoenix:
    one-ember:
      text: One of {crew} has been lighting small fires at {nook} and putting them out again, as private practice for a large one.
      tags: [fire]
    healers-fee: An unlicensed healer once saved {local} from a deadly fever, and said that the fee could wait. The healer now has a new cure, and needs a body to try it on.
  Quiet:
    unopened-warning: A message has lain unread at {office} all through this affair. It begs {judge} not to be alone on the first night of next month, and its sender has vanished.
    no-word: "{outsider} shared the findings of an earlier inquiry with just three friends. One by one, all three have stopped answering messages."
  Rook:
    vault-key: One of {crew} once guarded a miser's strongroom, far from here, and kept the key. Three old workmates want it, and do not mean to ask nicely.
    empty-chest: Some dangerous people left a locked chest at {den} for safe keeping, and will come for it next month. {boss} does not know that the chest is now empty.
  Sin:
    the-supplier: A charming acquaintance has done one small favour each for {second} and {aide}, and will soon demand a theft from one and a false oath from the other.
    apt-pupil: The youngest of {crew} is noting every mistake that {boss} makes, so as to avoid them all in a far worse scheme one day.
  Trial:
    scouting-trip: A former soldier has been hired to ambush the heroes next year, and will pay any of {crew} well for notes on their weaknesses.
    worthy-foe: A prizefighter who has maimed three opponents cannot bear to hear others called brave. One day {outsider} will praise the heroes in front of him.
  Virtue:
    sheltered-guest: "{local} once helped a gentle fugitive, who still sends messages of thanks. The fugitive's enemies have just got hold of one such message, and now know who gave that help."
    the-purifier: One of {crew} is sick with remorse, and is listing everyone who has had dealings with {boss}, the heroes included. Each is to be made to confess, by force if need be.
  Wyrd:
    guarantor: "{judge} once guaranteed a loan for a friend, who has now vanished. The loan falls due next year, and the lender will want one crooked decision in place of the money."
    sealed-will: "{aide} is keeping a dead friend's will, sealed until next year. It leaves everything to one of the heroes, on condition that the heir never sees the rest of the party again."
  Yonder:
    stray-parcel: A smuggler's parcel has strayed far off its route, and lies forgotten at {nook}. The owners will trace the parcel, however long that takes, and be told that the heroes had it last.
    answered-call: Early in this affair, {second} sent off a plea for help, full of names and private details. It will go astray for a year, and then be read by a blackmailer.
  Zeal:
    unmet-admirer: "{underdog} has a secret admirer, who has got the whole story wrong and blames {second} for everything. The admirer has given up sleeping, and taken to carrying a knife."
    engine-running: A tireless organiser is recruiting the most restless of {crew} for a raid on a distant treasury next month. They have been told to make their wills.
