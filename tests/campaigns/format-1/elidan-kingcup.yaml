format: 1
npcs:
- id: elidan-kingcup
  name: Elidan Kingcup
  pronouns: he/him
  portrayal:
    role: ringer of the tide bell
    look: Ample and ebony-skinned, with a stately double chin. Wears a bell-ringer’s leather mittens, and a coat that someone has spat on.
    quote: That’s my seat. So is the one you’re thinking of moving to.
    manner: Points at whoever may speak next.
    want: To keep the cockle-pickers on the cockle sands without saying where the night was spent.
    secret: Left the tower unwatched that night, to play cards.
    hook: Swears that the bell rang when the clock said, and begs the heroes to find out why the sea came early.
  notes: ''
  card: 4C
  archetype: Bully
  type: grunt
  age: adult
  experience: veteran
  power: low
  scale: 0
  conflict_boon: 54
  boons: {facet: 11, skill: 36, talent: 27, power: 54, personality: 54}
  persona: {facet: Fury}
  core: {facet: Dominion}
  hitches:
  - facet: Awe
    bane: 9
    tier: flaw
    resolved: false
    text: Hears a summons in any bell, and walks off mid-task to find who is calling.
    card: 4C
    line: shared.flaw.Awe.bells
  - facet: Heresy
    bane: 6
    tier: flaw
    resolved: true
    text: Ended years of second-guessing by letting a tossed button decide, and does well when obeying it.
    card: 10H
    line: shared.resolved.Heresy.toss-for-it
  - facet: Sin
    bane: 9
    tier: flaw
    resolved: true
    text: Finally got hold of the longed-for prize, handed it back, and has walked taller ever since.
    card: 7C
    line: shared.resolved.Sin.walked-away
  detailed: false
  stats:
  - name: Strength
    boon: 13
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 11
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 11
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 11
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 9
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 11
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: power
    name: Last One Standing
    boon: 54
    dice: d12+5
    draw: 4
    play: 3
    root: Fury
    channel: Trial
    umbrals: [Nature]
    nimbeds: [Dominion, Gossamer]
    text: Takes on an entire room, and uses up the furniture doing it.
    line: shared.power.Fury.last-one-standing
  - kind: power
    name: Bring the River
    boon: 54
    dice: d12+5
    draw: 4
    play: 3
    root: Fury
    channel: Dominion
    umbrals: [Gossamer]
    nimbeds: [Inertia, Yonder]
    text: Bawls at the nearest water until it leaves its bed and knocks down whoever is pointed at.
    line: fantasy.power.4C.river-heel
  - kind: power
    name: High Tide
    boon: 54
    dice: d12+5
    draw: 4
    play: 3
    root: Fury
    channel: Burden
    umbrals: [Gossamer]
    nimbeds: [Dominion, Inertia]
    text: Fills a room to the rafters with seawater, for as long as one scream lasts.
    line: fantasy.power.Fury.river-rise
  - kind: talent
    name: Pass It Down
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Fury
    channel: Awe
    umbrals: [Gossamer]
    nimbeds: []
    text: Shakes off any terror by roaring at someone else, who feels it instead.
    line: shared.talent.4C.pass-it-down
  - kind: talent
    name: The Quiet Voice
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Fury
    channel: Awe
    umbrals: [Gossamer]
    nimbeds: []
    text: Stops shouting, and frightens everyone into telling the truth.
    line: shared.talent.Fury.quiet-voice
  - kind: talent
    name: All the Rage
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Dominion
    channel: Awe
    umbrals: [Orthodox]
    nimbeds: []
    text: Wears or praises something once, and the whole district copies it.
    line: shared.talent.Dominion.all-the-rage
  - kind: talent
    name: That’s Not Fair
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Fury
    channel: Virtue
    umbrals: [Gossamer]
    nimbeds: []
    text: Protests so hotly at an injustice that even the bully’s friends back away.
    line: shared.talent.Fury.pick-on-me
  - kind: talent
    name: Look, No Plan
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Fury
    channel: Liberty
    umbrals: [Heresy]
    nimbeds: []
    text: Leaps from any height without checking, and generally finds something soft.
    line: shared.talent.Fury.look-no-plan
  - kind: skill
    name: First to Flinch
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Fury
    channel: Awe
    umbrals: []
    nimbeds: []
    text: Picks out the most easily frightened member of a group, and makes that one do the answering.
    line: shared.skill.4C.first-to-flinch
  - kind: skill
    name: Boot the Door
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Fury
    channel: Key
    umbrals: []
    nimbeds: []
    text: Opens most doors with one kick beside the lock.
    line: shared.skill.Fury.boot-the-door
  - kind: skill
    name: Friend of a Friend
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Dominion
    channel: Gossamer
    umbrals: []
    nimbeds: []
    text: Finds a shared acquaintance with anyone in five questions.
    line: shared.skill.Dominion.friend-of-friend
  - kind: skill
    name: Royal Tantrum
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Fury
    channel: Jeer
    umbrals: []
    nimbeds: []
    text: Makes such a scene that nobody watches anything else.
    line: shared.skill.Fury.royal-tantrum
  - kind: skill
    name: Clear the Air
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Fury
    channel: Virtue
    umbrals: []
    nimbeds: []
    text: Starts the row that everyone needed, and leaves both sides better friends.
    line: shared.skill.Fury.clear-the-air
  - kind: skill
    name: Bags I’m Captain
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Dominion
    channel: Trial
    umbrals: []
    nimbeds: []
    text: Takes charge of any contest by picking the teams first.
    line: shared.skill.Dominion.bags-im-captain
  proficiency_die: 1d6
  proficiencies:
  - task: Collecting hangers-on
    circumstance: great
    line: shared.task.4C.cronies
  - task: Finding the nickname that hurts
    circumstance: good
    line: shared.task.4C.sore-spot
  - task: Clearing a bench with a look
    circumstance: can
    line: shared.task.4C.looming
  - task: Watching storms from rooftops
    circumstance: might
    line: shared.hobby.Fury.watching-storms-rooftops
  - task: Fetching something from the cellar
    circumstance: should-not
    line: shared.blunder.Awe.fetching-something-cellar
  geometry: 10
  hexagrams: [28, 58]
  relations:
  - to: mallow-ivyshaw
    text: When a friend of both fell ill, Mallow sent money and Elidan stayed to do the nursing. Each thinks that the other had the easy part.
    kind: returned
  - to: lowenna-knotwood
    text: Lowenna has not spoken to Elidan since the funerals, but lets nobody else lay a hand on the ringer.
    kind: blame
  - to: avice-varley
    text: Avice chose Elidan for the bell against all advice, and feels every death.
    kind: sponsor
  - to: dunstan-zouch
    text: Dunstan is meant to follow Elidan unseen. Elidan has taken to waiting at corners so that Dunstan can catch up.
    kind: tail
  yarn:
    level: 3
    ranks: {strength: 6, dexterity: 5, endurance: 5, intelligence: 5, awareness: 4, presence: 5}
    weapon: mace
    reach: 3
  locks: []
  name_forms:
    full: Elidan Kingcup
    short: Elidan
  genre: fantasy
  seed: kept
  seat: 2
  given: [card, role, power, conflict, age]
  lines:
    figure: shared.figure.any.double-chin
    quote: shared.quote.4C.my-seat
    manner: shared.manner.Dominion.points-turn
plots: []
