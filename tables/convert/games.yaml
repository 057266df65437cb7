# The games that `npcgen convert` reads. A pack adds one with an entry like these. All of it is our ruling.
#
#   also        other names that --from accepts
#   attributes  in printed order. Each becomes the Stat named, with the Facets lettered (all 24, each once).
#               It is found by its key, its Stat's name or its `labels`. `absent` is its Boon where a dash is
#               printed. An `optional` one may be left out of a block, and is then average.
#   range       the lowest, average and highest human scores, which become Boons 8, 13 and 18
#   scores      numbers; modifiers (m is the score 10 + 2m); dice (by the table `dice`); digits (a character
#               each); or inferred, where monsters print none
#   modifier    where a block prints only modifiers: the score at +0, and what each +1 adds to it
#   rating      what grades a creature: a challenge rating, a level or Hit Dice, or the grade's own name
#   ladder      the least skill bonus, percentage, die size or level for can, good, great, expert and world-leader
#   mind        the attribute that tells a beast from a person
#   genre       for the lines that are dealt
#   yarn        each of Yarn's attributes follows the highest of these
#   signs       words in a block that point to this game

games:
  dnd5e:
    name: D&D 5e
    modifier: [10, 2]
    signs: [armor class, armour class, challenge, passive perception, to hit, attack roll, actions, proficiency bonus, pb, cr, xp, mod save]
    also: [5e, dnd, d&d, 2014, 2024, a5e, black-flag]
    attributes: &d20
      str: {stat: Strength, facets: GTFM}
      dex: {stat: Dexterity, facets: ZCRY}
      con: {stat: Stamina, facets: PBIN, labels: [constitution], absent: 13}
      int: {stat: Intelligence, facets: KDOQ}
      wis: {stat: Wisdom, facets: AEVW}
      cha: {stat: Charisma, facets: LSJH}
    rating: challenge
    mind: int
    yarn: &d20-yarn {strength: [str], dexterity: [dex], endurance: [con], intelligence: [int], awareness: [wis], presence: [cha]}
  dnd35:
    name: D&D 3.5
    signs: [hit dice, base attack, grapple, grp, full attack, special qualities, level adjustment, advancement, challenge rating,
      flat-footed, feats, fort, listen, spot, move silently]
    also: ["3.5", 3.5e, 3e, d20]
    attributes: *d20
    rating: challenge
    ladder: &third-edition [2, 5, 10, 16, 25]
    mind: int
    yarn: *d20-yarn
  pf1e:
    name: Pathfinder 1e
    signs: [cmb, cmd, base atk, offense, defense, statistics, ecology, flat-footed, feats, fort, xp, perception]
    also: [pf1, pathfinder1, pathfinder-1e]
    attributes: *d20
    rating: challenge
    ladder: *third-edition
    mind: int
    yarn: *d20-yarn
  pf2e:
    name: Pathfinder 2e
    signs: [creature, perception, fort, ref, will, items]
    also: [pf2, pathfinder2, pathfinder-2e]
    attributes: *d20
    scores: modifiers
    rating: level
    ladder: [3, 6, 11, 18, 27]
    mind: int
    yarn: *d20-yarn
  old-school:
    name: Old-school
    signs: [thac0, hd, ml, morale, mv, save as, no. of attacks, att, sv, al]
    also: [ose, osr, bx, basic-fantasy]
    attributes: *d20
    scores: inferred
    rating: level
    mind: int
    yarn: *d20-yarn
  symbaroum:
    name: Symbaroum
    modifier: [10, -1]
    signs: [pain threshold, shadow, resistance, corruption]
    attributes:
      accurate: {stat: Accurate, facets: TSM, labels: [acc, träffsäker, précision, précis, pre]}
      cunning: {stat: Cunning, facets: OCW, labels: [cun, listig, astuce, ast]}
      discreet: {stat: Discreet, facets: EQH, labels: [dis, diskret, discrétion]}
      persuasive: {stat: Persuasive, facets: ADJ, labels: [per, övertygande, persuasion]}
      quick: {stat: Quick, facets: ZLR, labels: [qui, kvick, agilité, agi]}
      resolute: {stat: Resolute, facets: VIP, labels: [res, viljestark, volonté, vol]}
      strong: {stat: Strong, facets: GBF, labels: [str, stark, force, forc]}
      vigilant: {stat: Vigilant, facets: KNY, labels: [vig, vaksam, vigilance]}
    range: [5, 10, 15]
    rating: name
    yarn:
      strength: [strong]
      dexterity: [quick, accurate, discreet]
      endurance: [strong, resolute]
      intelligence: [cunning]
      awareness: [vigilant]
      presence: [persuasive]
  coc7:
    name: Call of Cthulhu 7e
    signs: [build, san, sanity, db, damage bonus, spot hidden, dodge, brawl, attacks per round]
    also: [coc, cthulhu, call-of-cthulhu]
    attributes:
      str: {stat: Strength, facets: GTF}
      con: {stat: Constitution, facets: PMN, absent: 13}
      siz: {stat: Size, facets: BIR, range: [40, 65, 90], absent: 13}
      dex: {stat: Dexterity, facets: ZCY}
      int: {stat: Intelligence, facets: KEH, range: [40, 65, 90]}
      app: {stat: Appearance, facets: ASJ, absent: 13, optional: true}
      pow: {stat: Willpower, facets: WVL, labels: [power]}
      edu: {stat: Education, facets: OQD, range: [40, 65, 90], optional: true}
    range: [15, 52.5, 90]
    ladder: &percentages [25, 45, 60, 75, 90]
    mind: int
    genre: horror
    yarn: {strength: [str], dexterity: [dex], endurance: [con], intelligence: [int], awareness: [pow], presence: [app]}
  brp:
    name: BRP
    signs: [san, sanity, db, damage bonus, spot hidden, dodge, brawl, wp, breaking point, bonds, idea, brp]
    also: [coc6, delta-green, basic-roleplaying]
    attributes:
      str: {stat: Strength, facets: GTF}
      con: {stat: Constitution, facets: PMN, absent: 13}
      siz: {stat: Size, facets: BIR, range: [8, 13, 18], absent: 13, optional: true}
      int: {stat: Intelligence, facets: KEH, range: [8, 13, 18]}
      pow: {stat: Willpower, facets: WVL, labels: [power]}
      dex: {stat: Dexterity, facets: ZCY}
      app: {stat: Appearance, facets: ASJ, labels: [cha, charisma], absent: 13, optional: true}
      edu: {stat: Education, facets: OQD, range: [6, 13.5, 21], optional: true}
    ladder: *percentages
    mind: int
    genre: horror
    yarn: {strength: [str], dexterity: [dex], endurance: [con], intelligence: [int], awareness: [pow], presence: [app]}
  mythras:
    name: Mythras
    signs: [action points, combat style, damage modifier, strike rank, evade, brawn, endurance, passions, mythras]
    attributes:
      str: {stat: Strength, facets: GTF}
      con: {stat: Constitution, facets: PMN, absent: 13}
      siz: {stat: Size, facets: BIR, range: [8, 13, 18], absent: 13}
      dex: {stat: Dexterity, facets: ZCY}
      int: {stat: Intelligence, facets: KEOQ, labels: [ins], range: [8, 13, 18]}
      pow: {stat: Willpower, facets: WVAL, labels: [power]}
      cha: {stat: Charisma, facets: DSJH, optional: true}
    ladder: [30, 50, 70, 90, 110]
    mind: cha
    yarn: {strength: [str], dexterity: [dex], endurance: [con], intelligence: [int], awareness: [pow], presence: [cha]}
  savage-worlds:
    name: Savage Worlds
    signs: [pace, parry, edges, hindrances]
    also: [swade, savage]
    attributes:
      agility: {stat: Agility, facets: ZCYEL}
      smarts: {stat: Smarts, facets: KOQHJ}
      spirit: {stat: Spirit, facets: ADSVW}
      strength: {stat: Strength, facets: GTFB}
      vigor: {stat: Vigor, facets: PIMNR, labels: [vigour], absent: 13}
    scores: dice
    dice: {d4: 10, d6: 13, d8: 15, d10: 17, d12: 18}
    ladder: [4, 6, 8, 10, 13]
    yarn: {strength: [strength], dexterity: [agility], endurance: [vigor], intelligence: [smarts], awareness: [smarts], presence: [spirit]}
  traveller:
    name: Traveller
    signs: [upp, age, terms, term]
    also: [cepheus]
    attributes:
      str: {stat: Strength, facets: GTFM}
      dex: {stat: Dexterity, facets: ZCRY}
      end: {stat: Endurance, facets: PBIN, absent: 13}
      int: {stat: Intelligence, facets: KEHL}
      edu: {stat: Education, facets: OQVW}
      soc: {stat: Standing, facets: DASJ, labels: [social standing, social]}
    range: [2, 7, 12]
    scores: digits
    ladder: [0, 1, 2, 3, 5]
    mind: int
    genre: scifi
    yarn: {strength: [str], dexterity: [dex], endurance: [end], intelligence: [int], awareness: [int, edu], presence: [soc]}
  cairn:
    name: Cairn
    signs: [hp, detachment, critical damage]
    also: [into-the-odd]
    attributes:
      str: {stat: Strength, facets: GTFMPBIN}
      dex: {stat: Dexterity, facets: ZCRYEKLH}
      wil: {stat: Willpower, facets: ADJOQSVW, labels: [will]}
    yarn: {strength: [str], dexterity: [dex], endurance: [str], intelligence: [wil], awareness: [dex, wil], presence: [wil]}
