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
    the-voice: Tobit, one of {crew}, has begun to hear a voice that he takes to be holy. It has told him to kidnap {judge} one month from today, and he has bought the rope.
    small-shrine: A preacher called Mother Orla has decided that the youngest hero is a saint. The day after the heroes leave {home}, six of her followers will come to carry their saint off for good.
  Burden:
    quiet-buyer: A lender named Silas Crake has bought up every debt that the heroes ever left behind them. On the day that they leave {home}, he will demand full payment or all their kit.
    last-of-the-set: "The collector Madame Voss has ruined six people to get six matching miniatures. {judge} owns the seventh, and next month she will offer a choice: hand it over, or be framed for stealing it."
  Craft:
    odd-parts: Three of {crew} have each sold a spring to a tinkerer named Quill. Next month he will build a box that fires poisoned needles, and send it to {judge} as a gift.
    copied-keys: A locksmith named Hester Pike has copied every key that {aide} carries. A week after the decision, she will rob {office}, and leave a hero's glove behind.
  Dominion:
    pick-one: The Lantern Club, a ring of blackmailers, has two members among {crew}. Next month they will invite the cleverest hero to join, and frame the other heroes for theft if the answer is no.
    list-of-the-angry: "Marius Holt, an old rival, wants to see {judge} disgraced. A month after the decision, he will produce two paid witnesses to swear that the heroes bribed {judge} with {pay}."
  Enigma:
    one-extra: A spy has been drawing wages among {crew} under the name of Jonas Grey. The night after the decision, he will steal the heroes' notes and sell them to their oldest enemy.
    warm-bedding: A woman named Ida Marsh has been hiding at {nook} to watch the eldest hero. When the party leaves, she will step out, claim to be that hero's sister, and demand half of everything.
  Fury:
    elder-brother: One of {crew} has complained about the heroes to an elder brother, Big Anton, who once broke a man's jaw over a spilt drink. He arrives next week to break theirs.
    on-my-way: Edgar Stroud lost an argument to {judge} last year, and has sent a raging message every week since. Ten days after the decision, he will come to {office} with a knife.
  Gossamer:
    growing-tale: "{local} has remarked that the heroes' bags look heavy, and the tale has grown into a fortune. The Sorrel brothers, three thieves, will ambush them on the day that they leave {home}."
    fine-threads: A gossip dealer named Nessa Finch copies every message that {outsider} sends. Next week she will sell the heroes' names, habits and next destination to their oldest enemy.
  Heresy:
    forged-memoir: A forger named Lucan Bell is writing a confession in {underdog}'s name, which says that the heroes were paid to lie. He will send it to {judge} a month after the decision.
    other-heroes: Petra, one of {crew}, has learned to forge the heroes' signatures. A week after they leave, she will borrow a fortune in their names, and vanish.
  Inertia:
    ticking-case: A saboteur named Corvin has hidden a slow-burning charge at {nook}, to settle an old grudge against {judge}. It will explode one month after the decision.
    fathers-list: For thirty years old Ambrose Kell has been ruining the descendants of his father's enemies. {second} is the last, and next month will be framed for stealing Kell's gold ring.
  Jeer:
    comic-song: One of {crew} has put the heroes' names to a cruel song about the rich and vain Madame Orsini. She will hear it next week, and hire four bruisers to fetch them.
    for-a-bet: Two rich idlers, Felix and Cora Vane, have heard of the heroes from {outsider}. Next month they will have the party kidnapped and stranded without kit, to settle a bet on who gets back first.
  Key:
    five-crimes: A retired investigator, Agnes Thorne, blames the heroes for robberies in the last five places where they stayed. She will reach {home} the day after the decision, with a warrant.
    sewn-in-key: A thief called Magpie sewed a stolen strongroom key into one hero's bag. On their last night at {home}, she will come to cut it out, with its armed owner an hour behind her.
  Liberty:
    slipped-out: The swindler Dorian Flint has just finished ten months in prison, and blames the heroes. On the day that they leave {home}, he will plant a stolen ring on one, and cry thief.
    free-passage: The Fairway Company has offered three of {crew} free passage to better jobs, leaving next month. It means to sell them into forced labour, and one will get a plea out to the heroes.
  Miasma:
    leaking-jars: A smuggler named Osk has hidden six jars of acid at {store}, and one is leaking. In three weeks it will eat through the others, and the fumes will choke whoever goes in next.
    carried-cough:
      text: "{outsider} has caught grey fever on a recent trip, and so far has only a cough. Ten days after the decision, {aide} and one hero will collapse with it."
      tags: [disease]
  Nature:
    tiny-burrs: One hero's coat has been shedding spores of a black mould that rots food and cloth. A month from now it will break out all over {home}, and be traced to that hero.
    loose-snake:
      text: A dealer named Jory Tench has hidden twenty viper's eggs in a warm corner at {office}. They will hatch a fortnight after the decision, a day before he comes back for them.
      tags: [snakes]
  Orthodox:
    forgotten-law: By asking questions at {home}, the heroes have broken an old law against unlicensed inquiries. Next month a magistrate named Honor Gault will summon them, to pay a ruinous fine or serve ninety days.
    wrong-record: A clerk named Pell, copying the account of events at {stage}, will put the heroes down as the culprits. Within a month there will be a reward for their arrest.
  Phoenix:
    one-ember:
      text: Emmet, one of {crew}, has been lighting small fires for practice. A month after the decision, he means to set {office} alight, and win praise by rescuing {judge}.
      tags: [fire]
    healers-fee: An unlicensed healer, Doctor Sable, once saved {local} from a fever, and let the fee wait. Next month she will claim it, by making her patient test a cure that has already killed two.
  Quiet:
    unopened-warning: A warning lies unread at {office}. It says that Gideon Rusk, a servant whom {judge} once dismissed, will come back on the first night of next month to poison {judge}'s drink.
    no-word: "{outsider} once told three friends about a fraud at the firm of Harker and Daughters. All three have vanished, and the firm's hired kidnapper will reach {home} next week to finish the job."
  Rook:
    vault-key: One of {crew} once guarded the savings of a miser named Grice, and kept the key. Next week the three Dunn sisters will take it by force and rob him, and Grice will blame the heroes.
    empty-chest: A smuggler called Red Maud left a chest of {pay} at {den}, and {henchman} has emptied it. When she comes for it next month, she will be told that the heroes took everything.
  Sin:
    the-supplier: "A charming lender named Valentine has paid off a debt for {second}. A month after the decision he will name his price: {second} must rob the heroes, or be ruined."
    apt-pupil: Linus, the youngest of {crew}, has copied {boss}'s private messages. A week after the decision, he will start blackmailing everyone named in them, and sign his demands with a hero's name.
  Trial:
    scouting-trip: A bounty hunter named Kessler has mistaken one hero for a wanted killer, and is paying {henchman} for notes on the party's habits. He will strike on their first night away from {home}.
    worthy-foe: The prizefighter Bruno Tarr has maimed three opponents, and has heard {outsider} call the heroes brave. Next week he will challenge the strongest, and ambush the party if refused.
  Virtue:
    sheltered-guest: "{local} once hid Mina Roe, a servant fleeing a violent master named Drummond. He has found her note of thanks, and will come to {home} next week to learn her whereabouts by force."
    the-purifier: Clement, one of {crew}, believes that everyone in this affair must confess. A week after the decision, he will lock {aide} up at {store} without food, and then come for the heroes.
  Wyrd:
    guarantor: "{judge} guaranteed a loan for a friend, who has vanished. Next month the lender, Ezra Mott, will offer to cancel it if {judge} swears that the heroes are thieves."
    sealed-will: Next month {aide} will unseal the will of Augusta Lorne, who was one hero's great-aunt. It leaves that hero a fortune, on condition of never seeing the rest of the party again.
  Yonder:
    stray-parcel: A parcel of smuggled gems has gone astray, and lies forgotten at {nook}. Its owner, Captain Sayer, will arrive in three weeks, be told that the heroes took it, and set out after them.
    answered-call: A letter in which {second} boasts of every law that the heroes have bent has strayed to a blackmailer named Ottilie Crane. Next month she will demand a year's earnings from each.
  Zeal:
    unmet-admirer: "{underdog} has a secret admirer, Piers Lovell, who has got the story wrong and blames {second} for everything. Three nights after the decision, he will wait for {second} at {nook} with a knife."
    engine-running: An agitator named Rhoda Steel is recruiting the most restless of {crew}. A fortnight after the decision, they will seize {office}, and hold {aide} hostage until {judge} hands over the heroes.
