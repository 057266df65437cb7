format: 1
npcs:
- id: dunstan-zouch
  name: Dunstan Zouch
  pronouns: he/him
  portrayal:
    role: one of the bailiffs
    look: Small and angular, with a low, smoky, late-night voice. Wears a belt with a long history of added holes.
    quote: How fascinating your job must be. And who has the key when you’re at lunch?
    manner: Says “honestly” before lies and truths alike, with the same wide eyes.
    want: To do nothing before the spring tide that Mallow might notice.
    secret: Has lost an important key, and has been keeping a strongbox at the Customs House shut with a wad of folded paper.
    hook: Will owe the heroes a favour if they find a key dropped at the net lofts, where the bailiffs dare not go singly.
  notes: ''
  card: JH
  archetype: Spy
  type: chorus
  age: adult
  experience: experienced
  power: low
  scale: 0
  conflict_boon: 54
  boons: {facet: 11, skill: 36, talent: 27, power: 54, personality: 54}
  persona: {facet: Heresy}
  core: {facet: Heresy}
  hitches:
  - facet: Nature
    bane: 9
    tier: flaw
    resolved: false
    text: Cannot lift one arm above the shoulder since a fall, and must be hauled up every climb.
    card: JH
    line: shared.flaw.Nature.cannot-reach
  detailed: false
  stats:
  - name: Strength
    boon: 11
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 11
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 9
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 10
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 11
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 14
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: talent
    name: Medium Everything
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Enigma
    channel: Heresy
    umbrals: [Inertia]
    nimbeds: []
    text: Leaves every witness with a different description, each of them sure of it.
    line: shared.talent.JH.no-description
  proficiency_die: 1d6
  proficiencies:
  - task: Reading a letter upside down
    circumstance: great
    line: shared.task.JH.upside-down
  - task: Answering to a false name asleep
    circumstance: good
    line: shared.task.JH.false-name
  - task: Seeming to have been invited
    circumstance: can
    line: shared.task.JH.belong
  - task: Telling tall tales
    circumstance: might
    line: shared.hobby.Heresy.telling-tall-tales
  - task: Carrying a trunk upstairs
    circumstance: should-not
    line: shared.blunder.Nature.carrying-trunk-upstairs
  geometry: 4
  hexagrams: [6, 64]
  relations:
  - to: elidan-kingcup
    text: Dunstan is meant to follow Elidan unseen. Elidan has taken to waiting at corners so that Dunstan can catch up.
    kind: tail
  yarn:
    level: 3
    ranks: {strength: 5, dexterity: 5, endurance: 4, intelligence: 4, awareness: 5, presence: 6}
    weapon: bare hands
    reach: 2
  locks: []
  name_forms:
    full: Dunstan Zouch
    short: Dunstan
  genre: fantasy
  seed: kept
  seat: 6
  given: [role, power, conflict, age, type]
  lines:
    figure: shared.figure.any.smoky-voice
    dress: fantasy.dress.any.belt-holes
    quote: shared.quote.JH.just-curious
    manner: shared.manner.Heresy.honestly
plots: []
