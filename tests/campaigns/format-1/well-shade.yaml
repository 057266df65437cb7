format: 1
npcs:
- id: well-shade
  name: Well Shade
  pronouns: ''
  portrayal:
    role: undead (incorporeal)
    look: Lamps burn low as it passes.
    quote: ''
    manner: Withdraws a little way, as though asking to be followed.
    want: To lead somebody to the place where it died.
    secret: ''
    hook: Everyone who followed it has died but one, who came back rich and will not discuss it.
  notes: ''
  card: BJ
  archetype: Undead
  type: grunt
  age: adult
  experience: fresh
  power: converted
  scale: 2
  conflict_boon: null
  boons: {facet: 14, skill: 23, talent: 28, power: 33, personality: 26}
  persona: {facet: Quiet}
  core: {facet: Rook}
  hitches:
  - facet: Fury
    bane: 3
    tier: flaw
    resolved: false
    text: Gutters and thrashes when anyone speaks the name it once had.
    card: BJ
    line: null
  detailed: false
  stats:
  - name: Strength
    boon: 3
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 19
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 15
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 13
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 16
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 17
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: skill
    name: Drowning touch
    boon: 23
    dice: d12
    draw: 2
    play: 1
    root: Awe
    channel: Key
    umbrals: []
    nimbeds: []
    text: Drowning touch +5 (1d6 cold).
    line: null
  proficiency_die: 1d6
  proficiencies:
  - task: Perception
    circumstance: good
    line: null
  - task: Stealth
    circumstance: good
    line: null
  geometry: 3
  hexagrams: [4, 50]
  relations: []
  yarn:
    level: 6
    ranks: {strength: 1, dexterity: 8, endurance: 6, intelligence: 4, awareness: 7, presence: 7}
    weapon: drowning touch
    reach: 2
  source:
    system: pf1e
    game: Pathfinder 1e
    attributes:
      str: null
      dex: 16
      con: null
      int: 7
      wis: 12
      cha: 14
    rating: '3'
    grade: challenging
    mind: mindless
    skills: {Perception: '+7', Stealth: '+9'}
    details:
      Damage: Drowning touch 1d6 cold
      Armour: 15, touch 15, flat-footed 12 (+2 deflection, +3 Dex)
      Hit points: 19 (3d8+6)
      XP: '800'
      Alignment: CE
      Size: Medium
      Type: undead (incorporeal)
    assumed:
    - With no score printed, Strength is Boon 1 and Stamina is Boon 13 before Scale.
  locks: []
  name_forms: {full: Well Shade, short: Well Shade}
  genre: fantasy
  seed: kept
  seat: 1
  given: [name]
  lines: {}
plots: []
