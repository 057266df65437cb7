format: 1
npcs:
- id: avice-varley
  name: Avice Varley
  pronouns: she/her
  portrayal:
    role: reeve of the shore
    look: Broad-shouldered and sandy, with a left arm that ends at the elbow. Carries a notched tide-staff, and wears the chain of office under a fisherman’s jersey.
    quote: The town is deeply grateful. I do hope gratitude was what you had in mind.
    manner: 'Turns questions into orders: “You’ll be wanting to tell me your names.”'
    want: To be certain that nobody else will drown, whatever that costs the town.
    secret: Has already signed the order closing the cockle sands, and lies awake hoping for a reason to burn it.
    hook: Gives the heroes leave to search anywhere in town, so long as they report what they find.
  notes: ''
  card: AC
  archetype: Arbiter
  type: grunt
  age: aged
  experience: veteran
  power: medium
  scale: 0
  conflict_boon: 54
  boons: {facet: 15, skill: 41, talent: 54, power: 59, personality: 54}
  persona: {facet: Wyrd}
  core: {facet: Dominion}
  hitches:
  - facet: Burden
    bane: 13
    tier: flaw
    resolved: false
    text: Has no tact. Asked for an opinion, gives all of it, even to someone armed.
    card: AC
    line: shared.flaw.Burden.no-tact
  - facet: Awe
    bane: 12
    tier: flaw
    resolved: true
    text: Stopped fearing ghosts on finding that most were old friends, and asks them favours by name.
    card: 4C
    line: shared.resolved.Awe.more-friends-there
  - facet: Jeer
    bane: 13
    tier: flaw
    resolved: true
    text: Was thought cracked at thirty and is thought wise at eighty, using the same odd methods, which work.
    card: AH
    line: shared.resolved.Jeer.grown-into-it
  detailed: false
  stats:
  - name: Strength
    boon: 15
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 15
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 13
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 16
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 17
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 14
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: power
    name: So Ruled
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Wyrd
    channel: Dominion
    umbrals: [Gossamer]
    nimbeds: [Burden, Awe]
    text: Pronounces a sentence after a fair hearing, and events conspire to carry it out.
    line: shared.power.AC.so-ruled
  - kind: power
    name: Sealed Envelope
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Wyrd
    channel: Awe
    umbrals: [Craft]
    nimbeds: [Quiet, Key]
    text: Produces a note written last week that describes today, and says what’s next.
    line: shared.power.Wyrd.sealed-envelope
  - kind: power
    name: Home Rule
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Dominion
    channel: Wyrd
    umbrals: [Gossamer]
    nimbeds: [Rook, Jeer]
    text: Declares one street a free country, and has even the authorities queuing at its border.
    line: shared.power.Dominion.me-whose-army
  - kind: talent
    name: Order
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Dominion
    channel: Wyrd
    umbrals: [Burden]
    nimbeds: [Awe]
    text: Raps on something hard, and a brawl becomes a hearing in which everyone waits to speak.
    line: shared.talent.AC.order
  - kind: talent
    name: Not My Day
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Wyrd
    channel: Zeal
    umbrals: [Liberty]
    nimbeds: [Inertia]
    text: Runs through flying missiles in perfect confidence, and is missed.
    line: shared.talent.Wyrd.not-my-day
  - kind: talent
    name: Hob’s Favourite
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Dominion
    channel: Quiet
    umbrals: [Phoenix]
    nimbeds: [Heresy]
    text: Gets the household gossip from the spirit behind any hearth.
    line: fantasy.talent.Dominion.hobs-favourite
  - kind: talent
    name: Rainy Day
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Burden
    channel: Enigma
    umbrals: [Craft]
    nimbeds: [Gossamer]
    text: Has food and money cached within an hour of anywhere familiar.
    line: shared.talent.Burden.rainy-day
  - kind: talent
    name: Just in Time to Hear
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Wyrd
    channel: Quiet
    umbrals: [Orthodox]
    nimbeds: [Liberty]
    text: Walks in on every quarrel or plot at the very sentence that matters.
    line: shared.talent.Wyrd.fancy-meeting-you
  - kind: skill
    name: Who Gains
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Key
    umbrals: []
    nimbeds: []
    text: Starts from who profited by a misdeed, and reasons back to how it was done.
    line: shared.skill.AC.tell-it-backwards
  - kind: skill
    name: Cross Your Heart
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Awe
    umbrals: []
    nimbeds: []
    text: Extracts a promise so solemnly that people are afraid to break it.
    line: shared.skill.Wyrd.cross-your-heart
  - kind: skill
    name: Your Idea
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Dominion
    channel: Heresy
    umbrals: []
    nimbeds: []
    text: Leaves a superior convinced of having thought of the plan.
    line: shared.skill.Dominion.your-idea
  - kind: skill
    name: Smell of Money
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Burden
    channel: Key
    umbrals: []
    nimbeds: []
    text: Picks out the richest person present, however shabbily dressed, by the teeth and the shoes.
    line: shared.skill.Burden.smell-of-money
  - kind: skill
    name: Small Print
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Key
    umbrals: []
    nimbeds: []
    text: Finds the clause in an agreement that will cause the grief.
    line: shared.skill.Wyrd.small-print
  - kind: skill
    name: Stop, Thief!
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Fury
    umbrals: []
    nimbeds: []
    text: Raises a cry that has every bystander grabbing at the runner.
    line: shared.skill.Wyrd.stop-thief
  proficiency_die: 1d8
  proficiencies:
  - task: Talking a mob into going home
    circumstance: world-leader
    line: fantasy.task.mayor.mob
  - task: Counting votes before they are cast
    circumstance: expert
    line: fantasy.task.mayor.votes
  - task: Remembering every townsperson’s name
    circumstance: great
    line: fantasy.task.mayor.names
  - task: Reading palms
    circumstance: good
    line: shared.hobby.Wyrd.reading-palms
  - task: Making fireworks
    circumstance: can
    line: shared.hobby.Dominion.making-fireworks
  - task: Bidding at auctions
    circumstance: might
    line: shared.hobby.Burden.bidding-at-auctions
  - task: Packing enough lunch
    circumstance: should-not
    line: shared.blunder.Burden.packing-enough-lunch
  geometry: 6
  hexagrams: [5, 23]
  relations:
  - to: elidan-kingcup
    text: Avice chose Elidan for the bell against all advice, and feels every death.
    kind: sponsor
  yarn:
    level: 4
    ranks: {strength: 5, dexterity: 5, endurance: 4, intelligence: 6, awareness: 6, presence: 4}
    weapon: staff
    reach: 4
  locks: []
  name_forms: {full: Avice Varley, short: Avice}
  genre: fantasy
  seed: kept
  seat: 4
  given: [role, power, conflict, age]
  lines:
    figure: shared.figure.any.one-arm
    quote: fantasy.quote.mayor.reward
    manner: shared.manner.Dominion.no-questions
plots: []
