# Yarn's numbers. `stated` is what its author's notes say, and `assumed` is what npcgen supplies
# where they are silent. docs/yarn.md explains both, and a pack can change either.
yarn:
  stated:
    dice: [2, 4, 6, 8, 10, 12]
    adversary_dice: 2
    ally_dice: 2
    mismatch_multiplier: 2
    trouble_fortune: 2
    trouble_ones: 2
    pace_feet: 2.5
    pace_metres: 0.75
    zone_paces: {standard: 5, large: 10}
    reach: {0: self, 1: grapple, 2: punch or knife, 3: kick or short sword, 4: long sword, 6: pole arm}
    foci:
      fight: [strength, dexterity]
      search: [awareness, intelligence]

  assumed:
    # Each attribute, and the T13 Stat that it follows in a dealt NPC.
    attributes: {strength: Strength, dexterity: Dexterity, endurance: Stamina, intelligence: Intelligence, awareness: Wisdom, presence: Charisma}
    average_rank: 5
    highest_rank: 12
    highest_level: 12
    # A rank is the average, plus this much for each point that its Stat is above the Facet Boon.
    rank_a_boon: 0.6
    # Unless the Stat is below it, add this much for each level above the ordinary one.
    rank_a_level: 0.5
    ordinary_level: 4
    # A scene's Adversary has this level, plus the Tension.
    scene_level: 3
    foci:
      shoot: [dexterity, awareness]
      persuade: [presence, intelligence]
      run: [dexterity, endurance]
      heave: [strength, endurance]
      tinker: [intelligence, dexterity]
      command: [presence, awareness]
    travel_focus: run
    # An action suits the foci listed, and every focus if none is. Outside them, the first sets its cap.
    actions:
      move: {steps: 1}
      zone: {steps: 0}    # a step for each pace across it
      stand: {steps: 2}
      ready: {steps: 2}
      speak: {steps: 1}
      attack: {steps: 5, foci: [fight]}
      grapple: {steps: 5, foci: [fight, heave]}
      guard: {steps: 3, foci: [fight]}
      shoot: {steps: 5, foci: [shoot]}
      aim: {steps: 3, foci: [shoot]}
      reload: {steps: 4, foci: [shoot]}
      glance: {steps: 2, foci: [search, shoot, command]}
      search: {steps: 5, foci: [search]}
      recall: {steps: 3, foci: [search, tinker]}
      persuade: {steps: 5, foci: [persuade]}
      threaten: {steps: 4, foci: [persuade, command]}
      order: {steps: 3, foci: [command]}
      climb: {steps: 4, foci: [run]}
      dodge: {steps: 3, foci: [run, fight]}
      hide: {steps: 4, foci: [run]}
      force: {steps: 5, foci: [heave]}
      mend: {steps: 6, foci: [tinker]}
      unlock: {steps: 6, foci: [tinker]}
    # Reach in paces, for a weapon that a look or a stat block names. 0 is a ranged weapon.
    weapons:
      {bare hands: 2, bite: 1, claw: 2, knife: 2, dagger: 2, cleaver: 2, hatchet: 2, hammer: 2, mallet: 2, sickle: 2, cosh: 2,
       spanner: 2, cane: 3, club: 3, cudgel: 3, mace: 3, axe: 3, baton: 3, truncheon: 3, crowbar: 3, poker: 3, cutlass: 3,
       shortsword: 3, short sword: 3, scimitar: 3, walking stick: 3, umbrella: 3, sword: 4, longsword: 4, long sword: 4,
       greatsword: 4, rapier: 4, sabre: 4, maul: 4, staff: 4, spade: 4, scythe: 5, pitchfork: 5, spear: 6, boathook: 6,
       halberd: 6, glaive: 6, lance: 7, pike: 7, whip: 7, bow: 0, longbow: 0, shortbow: 0, crossbow: 0, sling: 0,
       pistol: 0, revolver: 0, rifle: 0, shotgun: 0}
    # Otherwise a weapon is dealt, by genre: these cards are fighters, and children have bare hands.
    fighters: [AS, 7S, 8S, 10S, JS, 4C, 10C, JC]
    fighters_carry: {fantasy: [short sword, long sword, spear, mace], horror: [cudgel, revolver, sabre], scifi: [baton, pistol], modern: [baton, crowbar]}
    others_carry: [bare hands, bare hands, knife]
    unarmed: bare hands
