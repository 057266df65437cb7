# A creature has the last grade that it reaches: by challenge rating, by level or Hit Dice, or by the
# grade's name. With no rating, it has the higher of the grades that its hit points and best Stat reach.
grades:
  weak: {challenge: -99, level: -99, hit_points: 0, best_boon: 0, scale: 0, yarn_level: 3, also: [svagt, svag, faible]}
  ordinary: {challenge: 0.5, level: 1, hit_points: 4, best_boon: 14, scale: 0, yarn_level: 4, also: [ordinärt, ordinär, ordinaire, normal, novice]}
  challenging: {challenge: 2, level: 3, hit_points: 20, best_boon: 20, scale: 2, yarn_level: 6, also: [utmanande, éprouvante, éprouvant, seasoned]}
  strong: {challenge: 5, level: 6, hit_points: 40, best_boon: 25, scale: 4, yarn_level: 8, also: [starkt, stark, forte, fort, veteran]}
  mighty: {challenge: 11, level: 11, hit_points: 80, best_boon: 30, scale: 8, yarn_level: 10, also: [mäktigt, mäktig, puissante, colossale, heroic]}
  legendary: {challenge: 17, level: 17, hit_points: 200, best_boon: 45, scale: 13, yarn_level: 12, also: [legendariskt, legendarisk, légendaire]}
