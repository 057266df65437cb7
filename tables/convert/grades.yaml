# A creature has the last grade that it reaches: by challenge rating, by level or Hit Dice, or by the
# grade's name. With no rating, it has the higher of the grades that its hit points and best Stat reach.
grades:
  weak: {challenge: -99, level: -99, hit_points: 0, best_boon: 0, scale: 0, yarn_level: 3, also: [svagt, svag, faible]}
  ordinary: {challenge: 0.5, level: 1, hit_points: 4, best_boon: 14, scale: 0, yarn_level: 4, also: [ordinärt, ordinär, ordinaire, normal, novice]}
  challenging: {challenge: 2, level: 3, hit_points: 20, best_boon: 20, scale: 2, yarn_level: 6, also: [utmanande, éprouvante, éprouvant, seasoned]}
  strong: {challenge: 5, level: 6, hit_points: 40, best_boon: 25, scale: 4, yarn_level: 8, also: [starkt, stark, forte, fort, veteran]}
  mighty: {challenge: 11, level: 11, hit_points: 80, best_boon: 30, scale: 8, yarn_level: 10, also: [mäktigt, mäktig, puissante, colossale, heroic]}
  legendary: {challenge: 17, level: 17, hit_points: 200, best_boon: 45, scale: 13, yarn_level: 12, also: [legendariskt, legendarisk, légendaire]}

# Scores for old-school monsters, which print none. One with 1 Hit Die, no armour and the usual
# speed (in feet a round) is average in body; each rate is what one more of something adds.
inference:
  average: 10.5
  bare_armour: 10
  usual_speed: 40
  most_hit_dice: 20
  strength_a_hit_die: 1.5
  stamina_a_hit_die: 0.75
  stamina_an_armour: 0.3
  dexterity_a_foot: 0.2
  mind_a_hit_die: 0.4
  # Intelligence, Wisdom and Charisma.
  minds: {person: [10, 10, 10], speaks: [9, 10, 9], beast: [2, 12, 6], mindless: [1, 8, 3]}
