# T13's numbers for plots. docs/plots.md explains them, and lists every ruling.

# `anti`: reads each card's Anti-Facet. `active`: has a Warp and a Weft of its own in the Loom.
# `lever`: the kind of Lever that its embodiments become. `people`: the Scheme's people who are on it.
# `hosts`: who may carry its Hidden embodiments, best first: the witness has
# terms for talking already. `power`: the level of its lead, and of the others.
sides:
  dominant: {text: has the upper hand, active: true, lever: hold, people: [boss], hosts: [second, witness], power: [high, medium]}
  pressed: {text: is the underdog, anti: true, active: true, lever: need, people: [underdog, second], hosts: [judge, witness], power: [low, low]}
  above: {text: judges both, lever: sway, people: [judge], hosts: [second, witness]}
  internal: {text: dissents from within, anti: true, active: true, lever: sway, hosts: [second, witness]}
  below: {text: is beneath notice, anti: true, active: true, lever: sway, hosts: [second, witness]}
  external: {text: comes from outside, active: true, lever: sway, hosts: [second, witness]}
  shadows: {text: works unseen, lever: sway, hosts: [second, witness]}
  deeper-shadows: {text: is never exposed, anti: true, faceless: true}

conflict_boons:
  dominant_over: 1
  above_over: 2
  below_under: 1
  # Ruling: the Conflict Boon is the plain sum of two totals. `true` joins their Facets by Value instead.
  join_by_value: false

# Smallest first. `pairs` are kept by Dominant and Pressed. All of this is a ruling.
ranks:
  scene: {spread: simple, pairs: 1, outline: scene}
  act: {spread: simple, pairs: 1, outline: act}
  story: {spread: simple, pairs: 2}
  chapter: {spread: internalised, pairs: 3}
  arc: {spread: balanced, pairs: 4, parts: 2, of: chapter}
  volume: {spread: complete, pairs: 6, parts: 3, of: arc}
  epic: {spread: complex, pairs: 12, parts: 3, of: volume}
  cycle: {spread: exceptional, pairs: 24, parts: 3, of: epic}

# T13's forms, folded into the six that Levers are written for.
forms:
  trait: [persona, core, hitch, proficiency, annex, incarna]
  thing: [descendant, lore]
  place: [location, obstacle]
  group: [pact, monster]
  event: [quest, ordeal, failure]
  mood: [tone, emotions]

drama:
  default_rank: story
  tensions: [None, Low, Medium, High, Open Conflict, Tragic Conflict]
  opening_tensions: [2, 3]
  stakes: [low, medium, high, extreme, soul, paradoxical]
  # The lowest and highest Stakes of each Act. The Loom's are a ruling.
  act_stakes: {frame: [low, medium], loom: [medium, high], zenith: [high, paradoxical]}
  henchmen: {type: chorus, power: low}

# What each card of a spread is read for. A name that is itself a spread stands for all its cards.
spreads:
  plight: [history, situation, solution]
  scene: [significator, beat]
  hook: [hook, aspect]
  revelation: [about, vector, info, detail]
  warp: [fray, snag]
  weft: [sweeping, fray, fray]
  test: [test]
  gain: [gain]
  obstacle: [obstacle]
  ordeal: [stakes, layout, obstacle, stages, test]
  frame: [hook, hook, revelation]
  loom: [warp, weft, warp, weft, warp, weft]
  zenith: [ordeal, gain]
  logue: [revelation]

completions:
  revolution: the Sides trade places
  revelation: the villain is exposed, and the cause remains
  rejection: the Conflict is dodged, and grows a rank
  reversion: the Pressed Side loses, and the Conflict grows a rank
  revocation: everything resets
  reconciliation: a peace is made, and the Conflict shrinks a rank
  resolution: it is solved

# Lines are written with "at {place}". It becomes "in" or "on" for a place that ends in one of these words,
# except after a word in `keeps_at`.
prepositions:
  in: [airlock, arbour, armoury, attic, attics, ballroom, barn, basement, bay, bedchamber, belfry, boardroom, cab, cabin, cave, cell, cellar,
       chamber, churchyard, cloakroom, cloister, compartment, corridor, crypt, cubbyhole, cupboard, culvert, darkroom, dormitory, field, gallery,
       galley, garden, gardens, garrets, glasshouse, graveyard, grove, hall, hangar, hold, hothouse, kitchen, kitchens, laboratory, larder, lobby,
       locker, loft, lounge, maze, mess, nursery, orangery, orchard, pantry, parlour, porch, ravine, room, rooms, saloon, schoolroom, stockroom,
       strongroom, study, suite, tent, thicket, tunnel, turret, underpass, vault, vestry, ward, wing, wood]
  "on": [balcony, causeway, common, deck, floor, gangway, gantry, green, hill, hull, island, landing, ledge, quayside, ridge, roof, stair,
         stairs, steps, terrace, towpath]
keeps_at: [arrive, arrived, arrives, arriving, call, called, caller, callers, calling, calls, glance, glances, in, knock, knocks, look, looking, looks, "on"]

# Further slots, with the words for a Scheme that gives none of its own. docs/plot-lines.md says what each is.
props:
  local: the old caretaker
  outsider: the visiting inspector
  aide: the clerk
  beast: the guard dog
  gear: the lamps
  garb: grey armbands
  token: the old banner
  fare: bread and soup
  pay: cash
  game: cards
  chore: sweeping up
  alarm: the bell
  nook: the back stairs
  store: the storehouse
  office: the records office

# Sentences for a Scheme or Lever that has none of its own. They take a Scheme's slots.
phrases:
  henchman: one of {crew}
  further-role: acquaintance of {folk}
  way-in-title: Meeting {underdog}
  approach-title: "{boss} Makes an Offer"
  briefing-title: "{judge}'s Terms"
  move-title: "{owner} Takes a Hand"
  weft-title: A Breather, and a Choice
  finale-title: The Reckoning
  gain-title: The Reward
  way-in-success: "{underdog} trusts the heroes, and {folk} will give them beds and answers."
  way-in-failure: "{underdog} asks again, with {second} to vouch for it, but {folk} stay wary."
  approach-success: "{boss} takes the heroes for harmless, and {crew} leave them alone for a day."
  approach-failure: "{boss} smells trouble, and has {crew} watch the heroes from now on."
  briefing-success: "{judge} warns the heroes of what is planned before {deadline}. {threat}"
  briefing-failure: "{judge} states the terms, and will say no more before {deadline}."
  reach-success: The heroes find both clues at {place}, and are away before {crew} can stop them.
  persuade-success: "The heroes get both clues from {target}, and {crew} do not hear of it."
  stop-success: "{crew} are stopped at {place}, and the heroes have both clues."
  move-success: "{owner} stops making trouble, and is ready to hear the heroes out."
  weft-success: What the heroes chose is done before {deadline}, and only the other thing is lost.
  weft-failure: The heroes lose both chances, and {boss} is a step nearer to winning at {stage}.
  step-stopped: "{crew} give up at {place}, and {folk} see who stood by them."
  hold-missed: "{owner} keeps this advantage over {folk}, and will use it at {stage}."
  need-missed: Nobody else helps {owner}, and {folk} reach {stage} worried and slow to back the heroes.
  sway-missed: "{owner} is not won over, and gives the heroes no help at {stage}."
  gain-success: The heroes get their reward after a win, or a peace that they helped to make.
  gain-failure: After a defeat, there is no reward.
  finale-aids: Lower the difficulty by 1 for {proof}, by 1 if {witness} speaks, and by 1 for each Lever won. Raise it by 1 for each step that was not stopped.
  finale-success: "{win}."
  finale-failure: "{lose}."
