format: 1
npcs:
- id: hostian-ovidane
  name: Hostian Ovidane
  pronouns: he/him
  portrayal:
    role: travelling clock-mender
    look: A thin scar cuts one eyebrow in two, above a heavy jaw. Wears a waistcoat of tiny pockets, and an eyeglass on a greasy ribbon.
    quote: Please, treat me as you would anyone else who was extraordinary.
    manner: Gasps at the heroes’ most ordinary news, and begs to hear it again.
    want: To get off the island before anyone asks about that last repair.
    secret: Cast a heavier pendulum weight for Mallow, and was told that it was for a joke.
    hook: Will pay double for a place in any boat, and asks the heroes to do the hiring.
  notes: ''
  card: KD
  archetype: Star
  type: grunt
  age: adult
  experience: veteran
  power: medium
  scale: 0
  conflict_boon: 54
  boons: {facet: 15, skill: 41, talent: 54, power: 59, personality: 54}
  persona: {facet: Awe}
  core: {facet: Awe}
  hitches:
  - facet: Jeer
    bane: 12
    tier: flaw
    resolved: false
    text: Draws every animal nearby into a silent, staring ring, which makes hiding or haggling hopeless.
    card: KD
    line: shared.flaw.Jeer.animals-stare
  - facet: Fury
    bane: 4
    tier: quirk
    resolved: true
    text: Mended everything broken in the old rages, piece by piece, and has not abandoned a job since.
    card: BJ
    line: shared.resolved.Fury.mended-it-all
  - facet: Awe
    bane: 6
    tier: quirk
    resolved: true
    text: The voices at night used to mean no sleep. Now they take turns, and come when called.
    card: RJ
    line: shared.resolved.Awe.night-voices
  detailed: false
  stats:
  - name: Strength
    boon: 15
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 15
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 15
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 15
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 18
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 12
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: power
    name: As the Ballad Tells
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Awe
    channel: Heresy
    umbrals: [Zeal]
    nimbeds: [Key, Wyrd]
    text: Performs any impossible feat credited in song, provided that a crowd is there to sing it.
    line: fantasy.power.KD.legend-comes-true
  - kind: power
    name: How Dare You
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Awe
    channel: Heresy
    umbrals: [Gossamer]
    nimbeds: [Dominion, Rook]
    text: Stands up among captors with such majesty that they start apologising, and blaming each other.
    line: shared.power.Awe.follow-me
  - kind: power
    name: A Star Attends
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Awe
    channel: Virtue
    umbrals: [Gossamer]
    nimbeds: [Dominion, Yonder]
    text: Calls a star down to follow overhead, lighting the road for friends and scorching whatever loves the dark.
    line: fantasy.power.KD.star-descends
  - kind: talent
    name: Steal the Scene
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Awe
    channel: Jeer
    umbrals: [Quiet]
    nimbeds: [Dominion]
    text: Draws every eye in the place, sentries included, for as long as the performance lasts.
    line: shared.talent.KD.steal-scene
  - kind: talent
    name: Speaking Likeness
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Awe
    channel: Key
    umbrals: [Burden]
    nimbeds: [Craft]
    text: Draws a stranger from a witness’s stammered description, so well that the witness screams.
    line: shared.talent.Awe.speaking-likeness
  - kind: talent
    name: Count Back from Ten
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Awe
    channel: Key
    umbrals: [Gossamer]
    nimbeds: [Craft]
    text: Talks a willing sitter into a trance, and brings back one forgotten face or number.
    line: shared.talent.Awe.count-back-ten
  - kind: talent
    name: Unforgettable
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Awe
    channel: Yonder
    umbrals: [Orthodox]
    nimbeds: [Burden]
    text: Gives one look across a crowd, and a stranger will cross town to find out what it meant.
    line: shared.talent.Awe.unforgettable
  - kind: talent
    name: Sees the Departed
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Awe
    channel: Quiet
    umbrals: [Orthodox]
    nimbeds: [Yonder]
    text: Sees the local ghosts, who will answer questions with a nod or shake.
    line: fantasy.talent.Awe.sees-the-departed
  - kind: skill
    name: You Know the Face
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Awe
    channel: Key
    umbrals: []
    nimbeds: []
    text: Strolls past a queue or a doorkeeper, with guests, on the strength of being recognised.
    line: shared.skill.KD.face-as-pass
  - kind: skill
    name: Lights-Out Story
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Awe
    channel: Heresy
    umbrals: []
    nimbeds: []
    text: Tells a tale that leaves listeners unwilling to go anywhere alone.
    line: shared.skill.Awe.lights-out-story
  - kind: skill
    name: The Slow Smile
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Awe
    channel: Trial
    umbrals: []
    nimbeds: []
    text: Smiles on being hit, which makes the next blow hesitant.
    line: shared.skill.Awe.slow-smile
  - kind: skill
    name: Saucer Eyes
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Awe
    channel: Virtue
    umbrals: []
    nimbeds: []
    text: Gazes up so piteously that a first refusal seldom stands.
    line: shared.skill.Awe.saucer-eyes
  - kind: skill
    name: Stage Whisper
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Awe
    channel: Heresy
    umbrals: []
    nimbeds: []
    text: Lets slip a false plan in a thrilling whisper that is meant to be overheard.
    line: shared.skill.Awe.undivided-attention
  - kind: skill
    name: Graveyard Shriek
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Awe
    channel: Fury
    umbrals: []
    nimbeds: []
    text: Screams so horribly that an attacker flinches in mid-swing.
    line: shared.skill.Awe.graveyard-shriek
  proficiency_die: 1d6
  proficiencies:
  - task: Turning a scandal into applause
    circumstance: expert
    line: shared.task.KD.scandal
  - task: Getting the best table unasked
    circumstance: great
    line: shared.task.KD.best-table
  - task: Silencing a room by entering it
    circumstance: good
    line: shared.task.KD.entrance
  - task: Holding seances
    circumstance: can
    line: shared.hobby.Awe.holding-seances
  - task: Blending into a crowd
    circumstance: should-not
    line: shared.blunder.Jeer.blending-into-crowd
  geometry: 5
  hexagrams: [58, 23]
  relations:
  - to: mallow-ivyshaw
    text: Mallow paid Hostian in advance, and holds the mender’s tools until the moot is over.
    kind: hired
  yarn:
    level: 4
    ranks: {strength: 5, dexterity: 5, endurance: 5, intelligence: 5, awareness: 7, presence: 3}
    weapon: bare hands
    reach: 2
  locks: []
  name_forms:
    full: Hostian Ovidane
    short: Hostian
  genre: fantasy
  seed: kept
  seat: 5
  given: [role, power, conflict, age]
  lines:
    figure: shared.figure.any.split-brow
    quote: shared.quote.KD.act-normal
    manner: shared.manner.Awe.gasps
plots: []
