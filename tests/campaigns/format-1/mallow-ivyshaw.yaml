format: 1
npcs:
- id: mallow-ivyshaw
  name: Mallow Ivyshaw
  pronouns: they/them
  portrayal:
    role: collector of the harbour dues
    look: Heavy and very dark, with one gold tooth far back in the smile. Wears a black armband for the drowned, on a coat of very new silk.
    quote: Hush. Something that was making a noise has stopped.
    manner: Breathes in deeply through the nose at a tempting offer, eyes half shut.
    want: To see the cockle sands closed by the spring tide, when the loan for the salt pans falls due.
    secret: Had the tide clock slowed, so that the warning bell rang late.
    hook: Offers the heroes twenty crowns to escort the cockle-pickers inland, kindly and soon.
  notes: ''
  card: 5D
  archetype: Woodsman
  type: grunt
  age: adult
  experience: experienced
  power: high
  scale: 0
  conflict_boon: 54
  boons: {facet: 27, skill: 47, talent: 54, power: 65, personality: 54}
  persona: {facet: Quiet}
  core: {facet: Sin}
  hitches:
  - facet: Phoenix
    bane: 25
    tier: flaw
    resolved: false
    text: Cannot sleep without drops that only Una the fletcher supplies, and trades friends’ secrets when the bottle is low.
    card: 5D
    line: shared.flaw.Phoenix.sleeping-drops
  - facet: Trial
    bane: 8
    tier: quirk
    resolved: true
    text: Has been swung at by so many offended people that any punch now seems to arrive slowly.
    card: 7S
    line: shared.resolved.Trial.sees-it-coming
  detailed: false
  stats:
  - name: Strength
    boon: 26
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 27
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 25
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 29
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 27
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 28
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: power
    name: Crossroads Acquaintance
    boon: 65
    dice: 2d6+5
    draw: 4
    play: 3
    root: Sin
    channel: Wyrd
    umbrals: [Gossamer, Liberty]
    nimbeds: [Awe, Heresy, Key, Yonder]
    text: Calls up a devil who will do one favour, and name the price later.
    line: fantasy.power.Sin.crossroads-acquaintance
  - kind: power
    name: The Wood Closes
    boon: 65
    dice: 2d6+5
    draw: 4
    play: 3
    root: Quiet
    channel: Enigma
    umbrals: [Orthodox, Heresy]
    nimbeds: [Gossamer, Dominion, Rook, Burden]
    text: Knocks on a trunk, and the trees shuffle about until every path leads pursuers back where they began.
    line: fantasy.power.5D.paths-close
  - kind: power
    name: The Pamphlet
    boon: 65
    dice: 2d6+5
    draw: 4
    play: 3
    root: Quiet
    channel: Dominion
    umbrals: [Phoenix, Inertia]
    nimbeds: [Heresy, Burden, Yonder, Awe]
    text: Writes a few pages overnight that change a whole town’s mind.
    line: shared.power.Quiet.pamphlet
  - kind: talent
    name: Part of the Scenery
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Quiet
    channel: Enigma
    umbrals: [Orthodox]
    nimbeds: [Gossamer, Rook]
    text: Stops moving and cannot be found, even by searchers near enough to touch.
    line: shared.talent.5D.part-of-scenery
  - kind: talent
    name: Bend Like a Reed
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Quiet
    channel: Trial
    umbrals: [Zeal]
    nimbeds: [Inertia, Nature]
    text: Turns an attacker’s own force into a long fall.
    line: shared.talent.Quiet.bend-like-reed
  - kind: talent
    name: Guilty Look
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Sin
    channel: Key
    umbrals: [Awe]
    nimbeds: [Enigma, Nature]
    text: Guesses what a person is most ashamed of.
    line: shared.talent.Sin.guilty-look
  - kind: talent
    name: Treetop Road
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Quiet
    channel: Gossamer
    umbrals: [Orthodox]
    nimbeds: [Enigma, Inertia]
    text: Slips away through branches or rafters while the hunt passes underneath.
    line: shared.talent.Quiet.treetop-road
  - kind: talent
    name: Barely Breathing
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Quiet
    channel: Inertia
    umbrals: [Craft]
    nimbeds: [Rook, Wyrd]
    text: Slows breath and pulse enough to last an hour under water or in bad air.
    line: shared.talent.Quiet.barely-breathing
  - kind: skill
    name: Cold Camp
    boon: 47
    dice: d10+5
    draw: 3
    play: 1
    root: Nature
    channel: Enigma
    umbrals: []
    nimbeds: []
    text: Breaks camp so carefully that a tracker would swear nobody had slept there.
    line: shared.skill.5D.living-off
  - kind: skill
    name: Finger Talk
    boon: 47
    dice: d10+5
    draw: 3
    play: 1
    root: Quiet
    channel: Gossamer
    umbrals: []
    nimbeds: []
    text: Holds a whole conversation in signs, and teaches the basics in minutes.
    line: shared.skill.Quiet.finger-talk
  - kind: skill
    name: Stuck-Out Foot
    boon: 47
    dice: d10+5
    draw: 3
    play: 1
    root: Sin
    channel: Inertia
    umbrals: []
    nimbeds: []
    text: Trips a runner while gazing innocently the other way.
    line: shared.skill.Sin.stuck-out-foot
  - kind: skill
    name: Willow Bark
    boon: 47
    dice: d10+5
    draw: 3
    play: 1
    root: Quiet
    channel: Phoenix
    umbrals: []
    nimbeds: []
    text: Knows a leaf or root for most aches and fevers.
    line: shared.skill.Quiet.willow-bark
  - kind: skill
    name: Wait Till After Dinner
    boon: 47
    dice: d10+5
    draw: 3
    play: 1
    root: Quiet
    channel: Inertia
    umbrals: []
    nimbeds: []
    text: Watches a difficult person’s moods, and picks the one good moment to ask.
    line: shared.skill.Quiet.let-silence-work
  - kind: skill
    name: Sticky Fingers
    boon: 47
    dice: d10+5
    draw: 3
    play: 1
    root: Sin
    channel: Gossamer
    umbrals: []
    nimbeds: []
    text: Empties a pocket while apologising for the bump.
    line: shared.skill.Sin.sticky-fingers
  proficiency_die: 1d6
  proficiencies:
  - task: Getting warm with nothing to burn
    circumstance: world-leader
    line: shared.task.5D.wet-fire
  - task: Following a week-old trail
    circumstance: expert
    line: shared.task.5D.cold-trail
  - task: Keeping still until animals forget
    circumstance: great
    line: shared.task.5D.keep-still
  - task: Blending herb teas
    circumstance: good
    line: shared.hobby.Quiet.blending-herb-teas
  - task: Rationing the supplies
    circumstance: should-not
    line: shared.blunder.Phoenix.rationing-the-supplies
  geometry: 6
  hexagrams: [48, 38]
  relations:
  - to: elidan-kingcup
    text: When a friend of both fell ill, Mallow sent money and Elidan stayed to do the nursing. Each thinks that the other had the easy part.
    kind: returned
  - to: hostian-ovidane
    text: Mallow paid Hostian in advance, and holds the mender’s tools until the moot is over.
    kind: hired
  yarn:
    level: 7
    ranks: {strength: 4, dexterity: 7, endurance: 4, intelligence: 8, awareness: 7, presence: 7}
    weapon: bare hands
    reach: 2
  locks: []
  name_forms:
    full: Mallow Ivyshaw
    short: Mallow
  genre: fantasy
  seed: kept
  seat: 1
  given: [card, role, power, conflict, age]
  lines:
    figure: shared.figure.any.gold-tooth
    quote: shared.quote.5D.gone-quiet
    manner: shared.manner.Sin.inhales
plots: []
