format: 1
npcs:
- id: zoe-vane
  name: Zoë Vane
  pronouns: they/them
  portrayal:
    role: sworn weigher of the corn market
    look: Deeply lined and brown, with hair still stubbornly black. Wears a bandolier of brass weights, from the barleycorn up to the pound, and lists slightly to the left.
    quote: I’ve listened carefully to you both, and I’m pleased to say you’re both wrong.
    manner: Dismisses a suggestion, then announces it a minute later as a fresh idea.
    want: To decide which of two households owns a dog that loves both.
    secret: Was trusted to hold sixty silver marks until a dispute was settled. Has spent it, and keeps finding new points that need considering.
    hook: The two sides have made up and want their money by quarter day. Hires the heroes to get them quarrelling again.
  notes: Owes Wren forty crowns.
  card: AC
  archetype: Arbiter
  type: grunt
  age: aged
  experience: veteran
  power: medium
  scale: 2
  conflict_boon: 54
  boons: {facet: 15, skill: 41, talent: 54, power: 59, personality: 54}
  persona: {facet: Wyrd}
  core: {facet: Dominion}
  hitches:
  - facet: Burden
    bane: 15
    tier: flaw
    resolved: false
    text: Never gets enough sleep, and drops off within minutes of being put on watch.
    card: AC
    line: shared.flaw.Burden.no-sleep
  - facet: Phoenix
    bane: 13
    tier: flaw
    resolved: true
    text: Quit smoking after fifty years just to spite a doctor, and cannot be tempted back at any price.
    card: 8H
    line: shared.resolved.Phoenix.cold-pipe
  - facet: Trial
    bane: 11
    tier: flaw
    resolved: true
    text: The terror of the district has mellowed into courtesy, and can still floor a lout without getting up.
    card: 7S
    line: shared.resolved.Trial.retired-terror
  detailed: true
  stats:
  - name: Awe
    boon: 17
    facets: [Awe]
  - name: Jeer
    boon: 13
    facets: [Jeer]
  - name: Craft
    boon: 15
    facets: [Craft]
  - name: Nature
    boon: 15
    facets: [Nature]
  - name: Dominion
    boon: 16
    facets: [Dominion]
  - name: Yonder
    boon: 14
    facets: [Yonder]
  - name: Quiet
    boon: 16
    facets: [Quiet]
  - name: Fury
    boon: 14
    facets: [Fury]
  - name: Gossamer
    boon: 15
    facets: [Gossamer]
  - name: Burden
    boon: 15
    facets: [Burden]
  - name: Orthodox
    boon: 16
    facets: [Orthodox]
  - name: Heresy
    boon: 14
    facets: [Heresy]
  - name: Enigma
    boon: 17
    facets: [Enigma]
  - name: Key
    boon: 13
    facets: [Key]
  - name: Wyrd
    boon: 17
    facets: [Wyrd]
  - name: Liberty
    boon: 13
    facets: [Liberty]
  - name: Miasma
    boon: 15
    facets: [Miasma]
  - name: Phoenix
    boon: 15
    facets: [Phoenix]
  - name: Virtue
    boon: 17
    facets: [Virtue]
  - name: Sin
    boon: 13
    facets: [Sin]
  - name: Trial
    boon: 15
    facets: [Trial]
  - name: Rook
    boon: 15
    facets: [Rook]
  - name: Zeal
    boon: 15
    facets: [Zeal]
  - name: Inertia
    boon: 15
    facets: [Inertia]
  annexes:
  - kind: power
    name: Circle of Oaths
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Wyrd
    channel: Orthodox
    umbrals: [Craft]
    nimbeds: [Dominion, Jeer]
    text: Scratches a ring on the ground, inside which every lie drops from the speaker’s mouth as a toad.
    line: fantasy.power.AC.truth-circle
  - kind: power
    name: Poetic Justice
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Wyrd
    channel: Orthodox
    umbrals: [Craft]
    nimbeds: [Burden, Jeer]
    text: Arranges for a villain to be caught by the very rule that was made to catch others.
    line: shared.power.Wyrd.court-is-session
  - kind: power
    name: Both Your Houses
    boon: 59
    dice: 2d6+5
    draw: 4
    play: 3
    root: Dominion
    channel: Fury
    umbrals: [Gossamer]
    nimbeds: [Burden, Enigma]
    text: Unites two sworn enemies by handing them a third whom both hate more.
    line: shared.power.Dominion.both-your-houses
  - kind: talent
    name: Won’t See Spring
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Wyrd
    channel: Miasma
    umbrals: [Awe]
    nimbeds: [Nature]
    text: Knows on sight which people, firms and friendships are not going to last.
    line: shared.talent.Wyrd.wont-see-spring
  - kind: talent
    name: Comes Around
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Wyrd
    channel: Trial
    umbrals: [Zeal]
    nimbeds: [Nature]
    text: Ducks so that one enemy’s blow lands on another.
    line: shared.talent.Wyrd.comes-around
  - kind: talent
    name: Home Ground
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Dominion
    channel: Heresy
    umbrals: [Orthodox]
    nimbeds: [Gossamer]
    text: Has every neighbour misdirecting strangers, without needing to ask.
    line: shared.talent.Dominion.home-ground
  - kind: talent
    name: Mine!
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Burden
    channel: Gossamer
    umbrals: [Liberty]
    nimbeds: [Rook]
    text: Keeps hold of one object through any beating, shaking or fall.
    line: shared.talent.Burden.mine
  - kind: talent
    name: Told You So
    boon: 54
    dice: d12+5
    draw: 3
    play: 2
    root: Wyrd
    channel: Jeer
    umbrals: [Gossamer]
    nimbeds: [Burden]
    text: Predicts aloud how a scheme will go wrong, and it does.
    line: shared.talent.Wyrd.told-you-so
  - kind: skill
    name: Tea Leaves
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Heresy
    umbrals: []
    nimbeds: []
    text: Tells fortunes that nudge people into making them come true.
    line: shared.skill.Wyrd.tea-leaves
  - kind: skill
    name: Eeny Meeny
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Heresy
    umbrals: []
    nimbeds: []
    text: Counts out any choosing rhyme so that it lands on the person intended.
    line: shared.skill.Wyrd.eeny-meeny
  - kind: skill
    name: Seconded
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Dominion
    channel: Wyrd
    umbrals: []
    nimbeds: []
    text: Steers a meeting to a vote while the opposition is out of the room.
    line: shared.skill.Dominion.seconded
  - kind: skill
    name: Heft
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Burden
    channel: Key
    umbrals: []
    nimbeds: []
    text: Weighs a thing in one hand and knows if it’s hollow or fake.
    line: shared.skill.Burden.heft
  - kind: skill
    name: Got a Permit
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Orthodox
    umbrals: []
    nimbeds: []
    text: Carries a genuine licence for the most unlikely activities.
    line: shared.skill.Wyrd.got-a-permit
  - kind: skill
    name: You Never Said
    boon: 41
    dice: d8+5
    draw: 3
    play: 1
    root: Wyrd
    channel: Liberty
    umbrals: []
    nimbeds: []
    text: Finds the gap in any rule or order, and strolls through.
    line: shared.skill.Wyrd.you-never-said
  proficiency_die: 1d8
  proficiencies:
  - task: Weighing a purse by eye
    circumstance: world-leader
    line: fantasy.role.AC.market-weigher.task-1
  - task: Spotting a false-bottomed bushel
    circumstance: expert
    line: fantasy.role.AC.market-weigher.task-2
  - task: Parting angry stallholders
    circumstance: great
    line: fantasy.role.AC.market-weigher.task-3
  - task: Watching trials from the gallery
    circumstance: good
    line: shared.hobby.Wyrd.watching-trials-gallery
  - task: Chairing committees
    circumstance: can
    line: shared.hobby.Dominion.chairing-committees
  - task: Polishing pebbles
    circumstance: might
    line: shared.hobby.Burden.polishing-pebbles
  - task: Standing surety for a loan
    circumstance: should-not
    line: shared.blunder.Burden.standing-surety-loan
  geometry: 10
  hexagrams: [5, 23]
  relations: []
  yarn:
    level: 4
    ranks: {strength: 5, dexterity: 5, endurance: 4, intelligence: 6, awareness: 6, presence: 4}
    weapon: bare hands
    reach: 2
  knows: The pendulum rod is freshly scratched where its weight was changed, and changed back. The door seal has been lifted and pressed again with Mallow’s ring.
  plot: seven-black-ribbons
  locks: [quote]
  name_forms: {full: Zoë Vane, short: Zoë}
  genre: fantasy
  seed: kept
  seat: 1
  given: [name, conflict]
  lines:
    role: fantasy.role.AC.market-weigher
    figure: shared.figure.any.still-black
    dress: fantasy.role.AC.market-weigher.dress
    quote: shared.quote.AC.both-wrong
    manner: shared.manner.Dominion.adopts-idea
    want: shared.want.Wyrd.whose-dog
    secret: shared.secret.AC.spent-stakes
plots: []
# Met at the docks.
voice: like a kettle
