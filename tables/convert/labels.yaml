# The words by which a stat block in text is taken apart. Case and accents do not matter.
# A label that is not here is still kept, if it is in bold or has a colon after it.

labels:
  # Fields with a part to play in the NPC.
  fields:
    name: [name, namn, nom, character name]
    rating: [challenge, challenge rating, cr, creature, level, resistance, rank, motstånd, motståndsgrad, résistance]
    size: [size]
    kind: [race, type, species, ancestry, creature type, size/type, size and type, ras, släkte]
    occupation: [occupation, profession, class, career, careers, yrke, sysselsättning, métier]
    look: [appearance, look, utseende, apparence]
    manner: [manner, mannerisms, personality, demeanor, uppträdande, manér, manières, attitude]
    skills: [skills, skill, färdigheter, compétences]
    attacks: [melee, ranged, attack, attacks, full attack, att, atk, "#at", "#att", at, no. of attacks, weapons, weapon,
      vapen, armes, arme]
    traits: [traits, abilities, feats, edges, talents, boons, special, special attacks, special qualities, special defenses,
      special abilities, defensive abilities, sa, sd, sq, aura, särdrag, förmågor, fördelar, capacités, atouts]
    powers: [powers, mystical powers, rituals, mystiska krafter, ritualer, pouvoirs, pouvoirs mystiques, rituels]
    spells: [spells, magic, spell-like abilities, spells known, spells prepared, psionics, folk magic, sorcery, theism]
    styles: [combat style, combat styles]
    vulnerabilities: [damage vulnerabilities, damage vulnerability, vulnerabilities, vulnerability, vulnerable]
    weaknesses: [weaknesses, weakness, hindrances, burdens, flaws, nackdelar, bördor, fardeaux]
    scores: [attributes, characteristics, ability scores, stats, upp, karaktärsdrag, attributs, caractéristiques]

  # Fields that start with a number, and the label that each is kept under.
  numbers:
    Armour: [armor class, armour class, ac, aac]
    Hit points: [hit points, hit point, hp, hits, hit protection]
    Hit Dice: [hd]
    Speed: [spd, move, movement, movement rate, mv, mov, pace]
    Initiative: [init, initiative bonus, strike rank]
    Toughness: [tålighet, endurance]
    Pain Threshold: [smärtgräns, seuil de douleur, résistance à la douleur]
    Defense: [defence, försvar, défense]
    Parry: []
    Perception: []
    Proficiency Bonus: [pb]
    XP: [xp value, experience, x.p.]
    Fortitude: [fort]
    Reflex: [ref]
    Will: []
    Base Attack: [base atk, base attack/grapple, bab]
    CMB: []
    CMD: []
    DR: []
    SR: []
    Space: [space/reach]
    Reach: []
    Sanity: [san]
    Sanity Loss: [san loss]
    Breaking Point: []
    Luck: []
    Build: []
    Damage Bonus: [db, damage modifier, average damage bonus]
    Magic Points: [mp]
    Willpower Points: [wp]
    Power Points: []
    Action Points: []
    Attacks per round: []
    Age: []
    THAC0: [thaco]
    Morale: [ml]
    Number Appearing: [no. appearing, na, no. enc.]
    Damage: [dmg, dam, d, damage/attack]
    Corruption: [korruption]

  # Fields that start with words.
  texts:
    Armour: [armor, rustning, armure]
    Speed: []
    Gear: [equipment, items, possessions, combat gear, other gear, utrustning, équipement]
    Languages: [language, språk, langues]
    Senses: []
    Saving Throws: [saves, save, sv, save as]
    Resistances: [damage resistances, damage resistance, resist, resistant]
    Immunities: [damage immunities, damage immunity, immune]
    Condition Immunities: []
    Alignment: [al]
    Treasure: [treasure type, tt]
    Environment: [habitat]
    Organization: [organisation]
    Advancement: []
    Level Adjustment: []
    Racial Modifiers: []
    Source: []
    Shadow: [skugga, ombre]
    Tactics: [taktik, tactique, tactiques]
    Before Combat: []
    During Combat: []
    Morale: []
    Base Statistics: []
    Domains: []
    Bloodline: []
    Passions: []

  # Labels that are ordinary words in other games.
  only_in:
    pf2e: [perception, creature]
    symbaroum: [endurance]
    old-school: [d, at, sa, sd, na, al, tt]

  # Labels that may follow a list on the same line with no colon to mark them.
  run_on: [skills, gear, senses, languages, resistances, immunities, vulnerabilities, weaknesses, damage resistances,
    damage immunities, damage vulnerabilities, condition immunities, saving throws, challenge, cr, immune, resist, sq,
    racial modifiers, other gear, feats, sv, al, tt, att, atk, "#at", resistance, traits, abilities, shadow, motstånd]

  # Headings within a block, by what the entries under them are.
  sections:
    traits: [traits, special abilities, special traits, features, abilities, special rules, special, bonus actions,
      bonus action, reactions, reaction, regional effects, förmågor, särdrag, capacités]
    actions: [actions, action]
    attacks: [attacks, weapons, weapon details, vapen, armes]
    powers: [legendary actions, mythic actions, lair actions, villain actions, powers, special powers, spells, magic]
    fields: [defense, defence, defenses, offense, offence, statistics, ecology, tactics, combat, stats, stat block,
      attributes, characteristics, ability scores, hit locations, hit locations & armor, hit locations & armour]
    notes: [description, lore, notes, background]

  # Headings over many creatures, which name none of them.
  chapters: [bestiary, monsters, creatures, npcs, npc, enemies, adversaries, encounters, encounter, appendix, cast,
    stat blocks, chapter, session, dramatis personae]
  # Words that stand among the scores and mean nothing.
  among_scores: [mod, mods, modifier, save, score, scores, stat, ability, value, bonus, char, roll, rolls, average,
    averages, avg, dm, and]
  # Scores that come after these words are not a creature's own.
  not_scores: [saving throws, saves, base statistics, racial adjustments, prerequisites, prerequisite, requirements]
  # What starts a line that goes on with the entry above.
  goes_on: [hit, miss, hit or miss, failure, success, failure or success, first failure, second failure, critical success,
    critical failure, trigger, response, effect, requirements, frequency, saving throw, at will, constant, cantrips,
    melee weapon attack, ranged weapon attack, melee attack roll, ranged attack roll, melee spell attack, ranged spell attack]
  # How the lines that a PDF prints on every page begin, apart from the page's number.
  page_furniture: [system reference document, not for resale, permission granted to print]

  sizes: [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]
  types: [aberration, animal, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity,
    ooze, outsider, plant, swarm, undead, vermin]
  # Symbaroum's ranks, by what each becomes.
  ranks:
    attack: [novice, i, novis]
    trait: [adept, ii, gesäll, adepte]
    power: [master, iii, mästare, maître]
