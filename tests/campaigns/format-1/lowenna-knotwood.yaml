format: 1
npcs:
- id: lowenna-knotwood
  name: Lowenna Knotwood
  pronouns: she/her
  portrayal:
    role: head of the cockle gangs
    look: A wide, round halo of hair frames a slender, deep brown face. Wears thigh boots and a rake-scarred apron, with a child’s scarf knotted at the wrist.
    quote: People who mean to hit me don’t usually explain it for this long.
    manner: Has a hard, ringing voice, and bites off the ends of words.
    want: To learn who is to blame for the drownings, and have five minutes alone with them.
    secret: Kept the gang out for one more basket that night, and thinks that this is what killed them.
    hook: Offers to guide the heroes over the sands, if they will share whatever they find.
  notes: ''
  card: 7S
  archetype: Warrior
  type: grunt
  age: adult
  experience: experienced
  power: low
  scale: 0
  conflict_boon: 54
  boons: {facet: 11, skill: 36, talent: 27, power: 54, personality: 54}
  persona: {facet: Gossamer}
  core: {facet: Trial}
  hitches:
  - facet: Trial
    bane: 12
    tier: flaw
    resolved: false
    text: Eats so horribly that any deal discussed over a meal is off by the second course.
    card: 7S
    line: shared.flaw.Trial.table-manners
  - facet: Zeal
    bane: 2
    tier: quirk
    resolved: true
    text: Met the great idol, who was horrid, and has been able to walk away from any charmer since.
    card: 2H
    line: shared.resolved.Zeal.saw-the-hero
  detailed: false
  stats:
  - name: Strength
    boon: 12
    facets: [Gossamer, Trial, Fury, Miasma]
  - name: Dexterity
    boon: 11
    facets: [Zeal, Craft, Rook, Yonder]
  - name: Stamina
    boon: 10
    facets: [Phoenix, Burden, Inertia, Nature]
  - name: Intelligence
    boon: 11
    facets: [Key, Dominion, Orthodox, Quiet]
  - name: Wisdom
    boon: 11
    facets: [Awe, Enigma, Virtue, Wyrd]
  - name: Charisma
    boon: 11
    facets: [Liberty, Sin, Jeer, Heresy]
  annexes:
  - kind: power
    name: Door to Door
    boon: 54
    dice: d12+5
    draw: 4
    play: 3
    root: Gossamer
    channel: Dominion
    umbrals: [Inertia]
    nimbeds: [Burden, Heresy]
    text: Unpicks a slander one doorstep at a time, until the town is ashamed of having believed it.
    line: shared.power.Gossamer.common-knowledge
  - kind: power
    name: Clear the Room
    boon: 54
    dice: d12+5
    draw: 4
    play: 3
    root: Trial
    channel: Zeal
    umbrals: [Burden]
    nimbeds: [Dominion, Nature]
    text: Fells every lesser foe in the time a dropped cup takes to land, leaving only the leader standing.
    line: shared.power.7S.clear-the-room
  - kind: power
    name: Handkerchief Sail
    boon: 54
    dice: d12+5
    draw: 4
    play: 3
    root: Gossamer
    channel: Zeal
    umbrals: [Burden]
    nimbeds: [Yonder, Dominion]
    text: Spreads a handkerchief to the wind, and it lifts a boat or a cart over the treetops.
    line: fantasy.power.Gossamer.three-knots-wind
  - kind: talent
    name: That One Move
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Trial
    channel: Gossamer
    umbrals: [Dominion]
    nimbeds: []
    text: Puts any opponent flat and empty-handed with a private trick, which never works on the same person twice.
    line: shared.talent.7S.the-move
  - kind: talent
    name: Got You
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Gossamer
    channel: Virtue
    umbrals: [Awe]
    nimbeds: []
    text: Catches a falling person by the wrist, and never lets go.
    line: shared.talent.Gossamer.got-you
  - kind: talent
    name: Anything’s a Weapon
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Trial
    channel: Liberty
    umbrals: [Dominion]
    nimbeds: []
    text: Fights as well with a mop or a fish as with steel.
    line: shared.talent.Trial.anythings-a-weapon
  - kind: talent
    name: Thistledown
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Gossamer
    channel: Liberty
    umbrals: [Orthodox]
    nimbeds: []
    text: Falls from any height as slowly as a seed.
    line: fantasy.talent.Gossamer.thistledown
  - kind: talent
    name: Light as a Leaf
    boon: 27
    dice: d4+5
    draw: 3
    play: 2
    root: Gossamer
    channel: Quiet
    umbrals: [Orthodox]
    nimbeds: []
    text: Crosses creaking boards or thin ice without troubling either.
    line: shared.talent.Gossamer.light-as-leaf
  - kind: skill
    name: Size Up
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Trial
    channel: Key
    umbrals: []
    nimbeds: []
    text: Watches someone cross a room, and knows the favoured hand, the old injury and where the weapon is.
    line: shared.skill.7S.size-up
  - kind: skill
    name: Chatterbox
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Gossamer
    channel: Inertia
    umbrals: []
    nimbeds: []
    text: Keeps someone talking on the doorstep for as long as friends need.
    line: shared.skill.Gossamer.chatterbox
  - kind: skill
    name: Flying Tackle
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Trial
    channel: Zeal
    umbrals: []
    nimbeds: []
    text: Brings down a runner from behind.
    line: shared.skill.Trial.flying-tackle
  - kind: skill
    name: A Knot for That
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Gossamer
    channel: Craft
    umbrals: []
    nimbeds: []
    text: Ties a knot that holds anything, and falls open at one tug.
    line: shared.skill.Gossamer.knot-for-that
  - kind: skill
    name: Hook and Line
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Gossamer
    channel: Sin
    umbrals: []
    nimbeds: []
    text: Fishes keys or papers through a window on a thread.
    line: shared.skill.Gossamer.hook-and-line
  - kind: skill
    name: Keen Edge
    boon: 36
    dice: d6+5
    draw: 3
    play: 1
    root: Trial
    channel: Craft
    umbrals: []
    nimbeds: []
    text: Sharpens any scrap of metal into a tool or a weapon.
    line: shared.skill.Trial.keen-edge
  proficiency_die: 1d6
  proficiencies:
  - task: Making a weapon of the furniture
    circumstance: great
    line: shared.task.7S.any-weapon
  - task: Seeing a punch before it’s thrown
    circumstance: good
    line: shared.task.7S.see-punch
  - task: Landing the first blow
    circumstance: can
    line: shared.task.7S.first-blow
  - task: Climbing trees
    circumstance: might
    line: shared.hobby.Gossamer.climbing-trees
  - task: Writing a thank-you note
    circumstance: should-not
    line: shared.blunder.Trial.writing-thank-you
  geometry: 5
  hexagrams: [58, 6]
  relations:
  - to: elidan-kingcup
    text: Lowenna has not spoken to Elidan since the funerals, but lets nobody else lay a hand on the ringer.
    kind: blame
  yarn:
    level: 3
    ranks: {strength: 5, dexterity: 5, endurance: 4, intelligence: 5, awareness: 5, presence: 5}
    weapon: mace
    reach: 3
  locks: []
  name_forms:
    full: Lowenna Knotwood
    short: Lowenna
  genre: fantasy
  seed: kept
  seat: 3
  given: [card, role, power, conflict, age]
  lines:
    figure: shared.figure.any.halo
    quote: shared.quote.7S.still-talking
    manner: shared.manner.Trial.ring
plots: []
