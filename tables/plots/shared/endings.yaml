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
    preachers-dream: A distant preacher has dreamed of {stage} three nights running, and is leading the faithful there to see a wonder. They will not leave without one.
    small-shrine: A small shrine is hidden at {nook}, with fresh offerings before a portrait of one hero. It was set up before the heroes ever came.
  Burden:
    quiet-buyer: A distant lender has bought up every small debt that the heroes ever left behind them, and has just traced them to {home}.
    last-of-the-set: A collector has ruined six people to get six matching rings, and has learned that {judge} owns the seventh.
  Craft:
    odd-parts: Three of {crew} have each been paid to make one odd part for an unnamed customer. Put together, the parts would be a weapon.
    scale-model: A model-maker is carving a perfect little figure of each hero, from sketches secretly made at {home}. The client wants the heads to come off.
  Dominion:
    pick-one: A secret society has two members among {crew}. Their orders are to pick one hero to recruit, and to find ways of ruining the rest.
    list-of-the-angry: An ambitious acquaintance of {judge}'s is listing everyone whom the decision might anger, and means to lead them in a campaign of revenge.
  Enigma:
    one-extra: Every count of {crew} comes out one too high, yet nobody can find a face that does not belong.
    warm-bedding: There is a hiding place at {nook} that neither {boss} nor {underdog} knows about. The bedding in it is warm, and beside it lies a list of the heroes' names.
  Fury:
    elder-brother: One of {crew} has been complaining about the heroes in messages to a violent elder brother. He has already smashed a table, and is now packing.
    on-my-way: A man who once lost an argument to {judge} has sent a raging message every week since. The latest says only, "On my way."
  Gossamer:
    growing-tale: A rumour is spreading that the heroes have found a fortune at {home}, and are keeping it quiet. A gang of thieves believes every word.
    fine-threads: Whatever {outsider} reports about the heroes is secretly copied, and passed along a chain of six listeners to an old enemy of theirs.
  Heresy:
    forged-memoir: A forger is at work on a memoir in {underdog}'s name, which calls the heroes paid liars. A buyer has already been found.
    other-heroes: A troupe of impostors has bought a close description of the heroes from one of {crew}, and is planning a robbery under their names.
  Inertia:
    backward-clock: An antique clock lies hidden at {nook}, running backwards, with a month left to go. The engraving reads, "Be far away when I stop."
    fathers-list: For thirty years an old man has been ruining the descendants of his father's enemies, one by one. He has just learned that {second} is one of them.
  Jeer:
    comic-song: A comic song, made up by one of {crew}, has reached the vain and powerful woman whom it mocks. She has been told that the heroes wrote it.
    for-a-bet: Two rich idlers, far away, have a bet on how the heroes will do at {stage}. The loser will demand a rematch, and stage a disaster to get one.
  Key:
    five-crimes: A retired investigator has heard of the heroes' visit to {home}, and has traced their earlier travels. Each stop matches the date of an unsolved crime.
    sewn-in-key: Before the heroes came to {home}, a thief sewed a stolen key into the lining of one of their bags. Both the thief and the owner want it back.
  Liberty:
    slipped-out: A swindler who blames the heroes for ten wasted months has strolled out of prison, and has been asking the way to {home}.
    free-passage: Three of {crew} have had the same unsigned offer of a free passage to a better life. Nobody who accepted it before has been heard from again.
  Miasma:
    leaking-jars: Six sealed jars have turned up at {store}, and none of {crew} knows who left them. One has begun to leak, and the drip eats through metal.
    carried-cough:
      text: "{outsider} has a slight cough, picked up on an earlier trip. At the place where it was caught, half the people are now too ill to stand."
      tags: [disease]
  Nature:
    pale-shoots: A pale weed has come up at {nook}, from seed carried in on a hero's boot. It needs neither soil nor light, and doubles in size every week.
    warm-eggs: A box delivered to {office} by mistake holds six leathery eggs, each as big as a head. They are warm, and one has begun to rock.
  Orthodox:
    forgotten-law: A distant scholar has found that the heroes broke a forgotten law by asking questions at {home}, and has told the one magistrate who still enforces it.
    wrong-record: Far away, an official has saved time by writing up the events at {stage} in advance. The report blames the heroes for everything, and is already on file.
  Phoenix:
    one-ember:
      text: One of {crew} has been lighting small fires at {nook} and putting them out again, as private practice for a large one.
      tags: [fire]
    healers-fee: A travelling healer once saved {local} from a deadly fever, and said that the fee could wait. The healer is coming back, and wants seven years' service.
  Quiet:
    unopened-warning: A message has lain unread at {office} all through this affair. It begs {judge} not to be alone on the first night of next month, and its sender has vanished.
    no-word: "{outsider} sends regular word to three friends far away. One by one, in order of distance, they have stopped answering."
  Rook:
    empty-post: A watchman has left his post at a locked door far away, to visit a cousin among {crew}. He was never told what the door keeps in.
    empty-chest: Some dangerous people left a locked chest at {den} for safe keeping, and will come for it next month. {boss} does not know that it is now empty.
  Sin:
    the-supplier: A charming stranger has done one small favour each for {second} and {aide}, and has already chosen the crimes with which they are to repay it.
    apt-pupil: The youngest of {crew} is noting every mistake that {boss} makes, and plans one day to do far worse without making any.
  Trial:
    scouting-trip: A mercenary captain has been hired to ambush the heroes next year, and is already paying one of {crew} for notes on their weaknesses.
    worthy-foe: A champion who has maimed every opponent has seen a message from {outsider} in praise of the heroes, and has gone into training for them.
  Virtue:
    sheltered-guest: "{local} once helped a gentle fugitive, who still sends messages of thanks. The fugitive's hunters have just got hold of one, with both names on it."
    the-purifier: A stern reformer has a list of everyone who has had dealings with {boss}, the heroes included, and is gathering fifty followers to make each repent in public.
  Wyrd:
    sixth-sign: A distant sect is waiting for seven signs before it takes up arms. The heroes' coming to {home} was the sixth.
    sealed-fortune: A fortune-teller once gave {aide} a sealed note, still unopened. It describes the heroes exactly, and names the day next year on which one will betray the rest.
  Yonder:
    new-way: Smugglers from far away have begun leaving parcels at {nook}, as one stop on a new route. They allow no witnesses, and believe that the heroes saw them.
    answered-call: Early in this affair, {second} sent a plea for help to a distant friend. It went astray, and reached a warlord who has long wanted an excuse to come.
  Zeal:
    unmet-admirer: "{underdog} has a distant admirer, who has got the whole story wrong and has sworn in twelve followers to punish everyone concerned."
    engine-running: A tireless organiser is signing up the restless among {crew} for a great venture next month. They have been told to make their wills.
