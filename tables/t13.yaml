# T13's numbers for characters. docs/t13.md explains them, and lists every ruling.

boons:
  average: 13
  # Ruling: a Boon rolls ordinary dice whose mean rounds down to its Score.
  dice_by_score: [d2-1, d2, d4, d6, d8, d10, d12, d4+5, d6+5, d8+5, d10+5, d12+5]
  larger_dice: [4, 6, 8, 10, 12]
  largest_modifier: 5

annexes:
  plays: {skill: 1, talent: 2, power: 3, super-annex: 4}
  # Ruling: draw at least one more card than is played. `false` gives the bare Draw.
  spare_card: true

conflict:
  lowest: 16    # ruling: below this the power levels fall out of order
  default: 54   # ruling: a Story against an average party
  level_with: medium
  level_without: simple
  # `false` calculates the Personality Boon from Values even where there is a Conflict.
  sets_personality: true

# Each Boon is the sum of its terms: numbers, or the Conflict Boon's `conflict`, `score`,
# `half-boon` and `half` (divided by 2, rounded down). `rungs` lifts the top of the ladder.
power_levels:
  simple:
    facet: {sum: [13]}
    skill: {sum: [21]}
    talent: {sum: [26], umbrals: 1, nimbeds: 1}
    power: {sum: [31], umbrals: 2, nimbeds: 3}
    rungs: 0
  low:
    facet: {sum: [score]}
    skill: {sum: [half-boon]}
    talent: {sum: [half], umbrals: 1}
    power: {sum: [conflict], umbrals: 1, nimbeds: 2}
    rungs: 0
  medium:
    facet: {sum: [conflict, half-boon], reduced: true}
    skill: {sum: [half-boon, 5]}
    talent: {sum: [conflict], umbrals: 1, nimbeds: 1}
    power: {sum: [conflict, 5], umbrals: 1, nimbeds: 2}
    rungs: 1
  high:
    facet: {sum: [half]}
    skill: {sum: [half-boon, score], ruling: "\"halved\" is read as the Half-Boon"}
    talent: {sum: [conflict], umbrals: 1, nimbeds: 2}
    power: {sum: [conflict, score], umbrals: 2, nimbeds: 4}
    rungs: 2

# Youngest first. `scale`, `die` and the aged's tiers are T13's; the rest are rulings.
# `weight` is how often the age is dealt unasked, and `weight_if_fresh` when a fresh NPC is asked for.
# `experience` lists the tiers allowed, each with how often it is dealt unasked.
ages:
  new-born:
    scale: -4
    die: 1d3-1
    experience: {fresh: 1, experienced: 0, veteran: 0, maxed: 0}
    most_annexes_of_a_kind: 1
    ladder: {top: might, tasks: 0, hobbies: 1}
  infant:
    scale: -3
    die: 1d3
    experience: {fresh: 1, experienced: 0, veteran: 0, maxed: 0}
    most_annexes_of_a_kind: 1
    ladder: {top: might, tasks: 0, hobbies: 1}
  kid:
    scale: -2
    die: 1d4
    experience: {fresh: 1, experienced: 0, veteran: 0, maxed: 0}
    ladder: {top: can, tasks: 0, hobbies: 2}
  young-adult:
    scale: -1
    die: 1d5
    weight: 1
    weight_if_fresh: 2
    experience: {fresh: 19, experienced: 1, veteran: 0, maxed: 0}
    ladder: {top: good, tasks: 1, hobbies: 2}
  adult:
    scale: 0
    die: 1d6
    grown: true
    weight: 7
    weight_if_fresh: 1
    experience: {fresh: 2, experienced: 2, veteran: 1, maxed: 0}
    ladder: {top: great, tasks: 3, hobbies: 1}
  aged:
    scale: 0
    die: 1d8
    grown: true
    weight: 2
    experience: {experienced: 1, veteran: 1}
    marks_of_age: true
    ladder: {top: expert, tasks: 3, hobbies: 3}

# Unasked, an NPC is the first of these that fits the other options, and never an Extra.
# An Extra has one `annex`, which it rolls for everything.
types:
  grunt: {min: 1, max: 4, with_woe: goblin}
  hero: {min: 3, max: 8, with_woe: demon}
  yarn-teller: {min: 6, max: 13, with_woe: demon-lord}
  goblin: {min: 2, max: 5, needs_woe: true}
  demon: {min: 4, max: 8, needs_woe: true}
  demon-lord: {min: 7, max: 14, needs_woe: true}
  vex: {min: 1, max: 23, annex: skill}
  chorus: {min: 1, max: 23, annex: talent}
  cast: {min: 1, max: 23, annex: power}
  force-of-nature: {min: 1, max: 23, annex: super-annex}

experience:
  fresh_above_min: 2
  experienced_above_min: 1
  experienced_dealt_above_min: 3
  experienced_resolved: 1
  veteran_fewest: 3
  veteran_dealt_below_max: 3
  veteran_resolved: 2
  above_party: 1

stats:
  default: six
  # Ruling: what the Stat that holds each of these Facets gains or loses.
  shifts: {persona: 2, core: 1, hitch: -2, anti-persona: -1}
  # Each Stat's Facets, by letter.
  groupings:
    six: {Strength: GTFM, Dexterity: ZCRY, Stamina: PBIN, Intelligence: KDOQ, Wisdom: AEVW, Charisma: LSJH}
    four: {Hearts (Water): EHJLNP, Diamonds (Earth): ACOQVZ, Clubs (Air): BDFRSW, Spades (Fire): GIKMTY}
    three: {Physical: GBPMTRCN, Mental: KEHODYLW, Spiritual: AJFQVSIZ}
    two: {Yin: BEIJMNOQRVWY, Yang: ACDFGHKLPSTZ}
    one: {All Facets: ABCDEFGHIJKLMNOPQRSTVWYZ}

# Bottom rung first.
circumstances:
  should-not: {label: Shouldn’t, halve: true}
  might: {label: Might, add: 3}
  can: {label: Can, add: 7}
  good: {label: Good, add: 10}
  great: {label: Great, add: 13}
  expert: {label: Expert, add: 16}
  world-leader: {label: World leader, add: 21}

geometry:
  letters:
    1: [a, i, j, q, y]
    2: [b, c, k, r, bh]
    3: [g, l, gh, sh]
    4: [d, m, t]
    5: [e, n]
    6: [s, u, v, w, x]
    7: [o, z]
    8: [f, h, p, ch, ph]
    9: [th, ts, tz]
  shapes:
    - {name: Void}
    - {name: Circle, gift: Determination}
    - {name: Half-Moon, gift: Harmony}
    - {name: Triangle, gift: Quick}
    - {name: Square, gift: Stability}
    - {name: Pentagon, gift: Adventurous}
    - {name: Hexagon, gift: Vision}
    - {name: Heptagon, gift: Wisdom}
    - {name: Octagon, gift: Manifestation}
    - {name: Nonagon, gift: Spirit}
    - {name: Decagon, gift: Resolve}
    - {name: Undecagon, gift: Psychic}
    - {name: Dodecagon, gift: Communication}
    - {name: Triskaidecagon, gift: Luck}

i_ching:
  # The Yang Facet of each line's pair, bottom line first.
  hexagrams:
    - [Awe, Craft, Dominion, Fury, Gossamer, Heresy]
    - [Key, Liberty, Phoenix, Sin, Trial, Zeal]
  # By value, with the bottom line as bit 0.
  king_wen: [2, 24, 7, 19, 15, 36, 46, 11, 16, 51, 40, 54, 62, 55, 32, 34,
             8, 3, 29, 60, 39, 63, 48, 5, 45, 17, 47, 58, 31, 49, 28, 43,
             23, 27, 4, 41, 52, 22, 18, 26, 35, 21, 64, 38, 56, 30, 50, 14,
             20, 42, 59, 61, 53, 37, 57, 9, 12, 25, 6, 10, 33, 13, 44, 1]
