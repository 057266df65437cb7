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
    second-shadow: A preacher with a large following has declared that what happens at {stage} is a sign, and is bringing the faithful to see.
    small-shrine: Someone at {home} has built a small shrine to the heroes, and is collecting money in their name.
  Burden:
    quiet-buyer: A distant lender has been buying up the debts of both {crew} and {folk}, and now has nearly all of them.
    next-on-list: In a far-off office there is a list of forty people who might be worth ruining, with a small tick beside {judge}.
  Craft:
    odd-parts: Several of {folk} have been paid to make one odd part each for an unnamed customer. Put together, the parts would be a weapon.
    scale-model: A stranger has built a perfect model of {stage}, with a figure for each hero, and is using it to plan a crime.
  Dominion:
    both-patrons: A secret society has members among both {crew} and {folk}, and has used this quarrel to see who is worth recruiting.
    judges-seat: Somebody wants {judge}'s place, and has been gathering the names of all who will be angry at the decision.
  Enigma:
    one-extra: Every count of {folk} comes out one too high, yet nobody can find a face that does not belong.
    unmapped-room: There is a hiding place near {den} that nobody there knows about, and the bedding in it is warm.
  Fury:
    nursed-grudge: One of {crew} was shamed in this affair, and has gone off alone to grow stronger and angrier.
    rising-damp: Floodwater is building up behind a cracked wall near {home}, and whoever should be checking it is paid to stay away.
  Gossamer:
    growing-tale: A garbled tale of the trouble with {folk} is travelling ahead of the heroes. In it, they left with a fortune.
    fine-threads: Everything said at {stage} has been passed along a chain of listeners, none of whom knows who is at the far end.
  Heresy:
    true-believers: A few people will always believe that {lie}. They have begun to meet at night, and have chosen a prophet.
    other-heroes: A troupe of impostors has studied the heroes at {stage}, and will soon be using their names elsewhere.
  Inertia:
    every-sixty: Old records tell of two earlier quarrels very like the one at {stage}. Each time, the same distant family arrived soon after and took everything.
    old-claimant: Someone with a far older grievance against {folk} set out long ago, and has nearly arrived.
  Jeer:
    comic-song: A comic song about {boss} is spreading, and one verse mocks someone far more powerful. The heroes are named as its authors.
    for-a-bet: Two rich idlers have been betting on the fate of {folk}. The loser will want a rematch, and will stir up fresh trouble to get one.
  Key:
    thick-file: A quiet visitor has taken notes on everything that the heroes did at {home}, and has added them to a file that was already thick.
    copied-keys: In the confusion, someone has copied every key at {den}. One of them fits a lock that is a long way from here.
  Liberty:
    slipped-out: While everyone was busy with {folk}, a swindler strolled out of the nearest jail. The swindler blames the heroes for the arrest, and is on the way.
    shared-dream: Several of {folk} have had the same offer of a free passage to a better life. Nobody who took it before has written home.
  Miasma:
    buried-barrels: Long before this quarrel, somebody hid a row of sealed barrels near {home}. The first has just begun to leak.
    carried-cough:
      text: One person at {stage} has a slight cough, and everyone who was there will carry it away with them.
      tags: [disease]
  Nature:
    pale-shoots: A pale weed is coming up near {stage}, from seed that somebody scattered on purpose. It chokes whatever grows beside it.
    vermin-leaving: Every small creature at {home} has been moving out this week, all in the same direction. People have been too busy to wonder why.
  Orthodox:
    the-precedent: A scholar far away has seen that whatever {judge} decides can be stretched to cover a hundred other cases, and has a buyer for the idea.
    wrong-record: An official account of the trouble with {folk} has already been filed. It blames the heroes, and an inspector is reading it.
  Phoenix:
    one-ember:
      text: Someone has been setting small fires near {den}, and putting them out again, as practice for a large one.
      tags: [fire]
    healed-too-well: A passing healer saved one of {folk} from a mortal hurt, and said that the fee could wait. The healer is on the way back.
  Quiet:
    unopened-letter: A letter has lain unopened among {judge}'s papers all through this quarrel. It is a warning, and it gives a date.
    no-word: The nearest neighbours of {folk} have sent no word since the quarrel began. Nor have the people beyond them.
  Rook:
    empty-post: To find hands for this quarrel, {crew} left one old guard post empty. None of them was ever told what it guards.
    keeping-in: A locked chest was left at {den} for safe keeping long ago. Its owners have heard of the trouble, and are coming for it in force.
  Sin:
    the-supplier: A smiling stranger has done a small favour for nearly everyone at {stage}, and will shortly begin to call them in.
    apt-pupil: The youngest of {crew} has watched this whole affair closely, and has seen how it could be done without getting caught.
  Trial:
    scouting-trip: A foreign officer has been watching how {crew} and {folk} fight, and has reported that neither would last a morning.
    worthy-foe: A champion who has run out of opponents will hear what the heroes did at {stage}, and set out to challenge them.
  Virtue:
    sheltered-guest: Some of {folk} have been hiding a gentle fugitive all this while, and the fuss has shown the hunters where to look.
    the-purifier: A stern reformer has heard about the trouble with {folk}, and is coming with fifty followers to pour away the drink and shame both sides in public.
  Wyrd:
    sixth-sign: A sect is waiting for seven signs before it acts, and has decided that the trouble with {folk} is the sixth.
    forgotten-clause: By a forgotten clause, whoever settles a dispute at {stage} becomes answerable for the next one. The summons has been drawn up.
  Yonder:
    new-way: Smugglers have opened a new route that passes close by {home}, and have begun to think of the people there as witnesses to be silenced.
    answered-call: Early in the quarrel, one of {folk} sent a call for help in every direction. Someone very distant has replied, and is bringing an army.
  Zeal:
    on-the-march: Some of {folk} have found that they love having a cause, and are looking round for the next.
    engine-running: A tireless organiser has been signing up the discontented among {crew}, for a venture that starts the day after {deadline}.
