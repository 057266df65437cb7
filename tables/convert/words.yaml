# What the words of another game's stat block mean in T13. Every listed word is lower-case and
# singular, is matched as a whole word (a plural -s is allowed for), and appears once in its table.
mapping:
  # The Boons of a game's lowest, average and highest human scores.
  boons: [8, 13, 18]

  # A creature whose Boon of mind is under this is a beast.
  beast_below: 9

  # In grading a creature with no rating, what a point of HP or Toughness is worth in these games.
  hit_point_weights: {cairn: 4, savage-worlds: 2}

  # A person's look, by their best attribute. Each is true of any build, age and people.
  bearings:
    strength:
      - Shifts heavy things out of the way without seeming to notice them.
      - Has a grip that people remember for the rest of the day.
      - Stands like someone who has never been pushed over.
    dexterity:
      - Moves lightly, and is never quite where one last looked.
      - Has quick hands that are seldom still.
      - Catches whatever is dropped nearby, without a glance.
    endurance:
      - Looks fresh at the end of a day that has finished everyone else.
      - Seems not to have noticed the weather.
      - Has the steady breath of someone who could keep this up all night.
    intelligence:
      - Wears the look of someone who has already reached the end of your sentence.
      - Studies every object in the room as if it might be taken apart.
      - Frowns slightly at each mistake that anyone makes.
    awareness:
      - Turns towards the door a moment before it opens.
      - Takes in boots, hands and faces, in that order.
      - Keeps very still, and misses nothing.
    presence:
      - Is the first person that anyone looks at on coming in.
      - Has a voice that stops other conversations.
      - Seems at home anywhere, and somehow in charge of it.

  # How big each size is, in a sentence that suits any shape of body.
  sizes:
    fine: Small enough to hide in a thimble.
    diminutive: Small enough to fit in a pocket.
    tiny: No bigger than a house cat.
    small: About the size of a child.
    medium: About the size of a grown person.
    large: As big as a horse.
    huge: Big enough to block a street.
    gargantuan: As big as a house.
    colossal: Big enough to be mistaken for a hill.

  # Words that mark a creature as a person, with the Swedish and French ones last.
  people: [humanoid, human, person, elf, elven, elvish, drow, eladrin, dwarf, dwarven, duergar, gnome, svirfneblin,
    halfling, hobbit, goblin, goblinoid, hobgoblin, bugbear, orc, orcish, orog, kobold, changeling, gnoll, tiefling,
    aasimar, genasi, dragonborn, goliath, firbolg, tabaxi, catfolk, ratfolk, ysoki, lizardfolk, lizardman, iruxi,
    troglodyte, merfolk, mermaid, merman, sahuagin, locathah, tengu, kenku, aarakocra, grippli, bullywug, boggard,
    grimlock, githyanki, githzerai, dhampir, centaur, ambrian, barbarian, aslan, vargr, zhodani, vilani, solomani,
    droyne, människa, alv, dvärg, svartalf, vätte, bortbyting, ambrier, barbar, humain, humaine, humanoïde, elfe,
    nain, naine, gobelin, gobeline, changelin, orque, ambrien, barbare]

  # The occupations and sorts of people that suit each card's archetype. The last word known in
  # a name decides, so a bandit captain is a captain.
  cards:
    AC: [judge, magistrate, justice, arbiter, lawyer, barrister, solicitor, advocate, attorney, coroner, reeve,
      notary]
    2C: [warlock, changeling, tiefling, sorcerer, sorceress, psion, psychic, medium, oracle, seer, elf, drow]
    3C: [swindler, charlatan, con artist, grifter, blackmailer, traitor, fixer, crime boss, crime lord, mastermind,
      cult leader]
    4C: [bully, thug, tough, ruffian, brute, enforcer, gangster, mobster, goon, raider, marauder, reaver, orc,
      bugbear, gnoll]
    5C: [parent, mother, father, matron, nanny, governess, housekeeper, midwife, guardian, shepherd]
    6C: [beggar, drunkard, vagrant, drifter, scavenger, looter, rabble, prisoner, convict, troglodyte]
    7C: [thief, burglar, pickpocket, cutpurse, footpad, fence, safecracker, tomb raider, kobold, ratfolk]
    8C: [commoner, peasant, farmer, farmhand, labourer, laborer, villager, serf, miner, porter, dockhand, docker,
      worker, gardener, colonist, settler, citizen, townsfolk]
    9C: [diplomat, envoy, ambassador, emissary, herald, consul, negotiator, interpreter, politician, senator,
      chancellor, adviser, advisor, vizier]
    10C: [guard, guardsman, sentry, sentinel, watchman, watch, warden, bodyguard, gatekeeper, jailer, gaoler, turnkey,
      bouncer, constable, police, policeman, cop, security, deputy]
    JC: [prince, princess, heir, squire, cadet, ensign, lieutenant, warlord, boss, tyrant, overseer]
    QC: [barkeep, barkeeper, bartender, barmaid, barman, innkeeper, landlord, landlady, tavernkeeper, publican,
      waiter, waitress, server, brewer, steward]
    KC: [king, queen, emperor, empress, monarch, duke, duchess, baron, baroness, count, countess, lord, chief,
      chieftain, jarl, mayor, governor, elder]
    AD: [enchanter, enchantress, illusionist, mesmerist, hypnotist, beguiler, magician, conjurer, summoner, mystic]
    2D: [necromancer, undertaker, gravedigger, grave robber, mortician, embalmer, occultist, spiritualist, exorcist,
      demonologist, shaman]
    3D: [artisan, tradesman, craftsman, smith, blacksmith, armourer, armorer, carpenter, mason, cooper, weaver,
      tailor, cobbler, baker, miller, shopkeeper, merchant, trader, mechanic, technician, guildmaster, dwarf]
    4D: [teacher, tutor, instructor, schoolmaster, schoolmistress, mentor, trainer, coach, lecturer]
    5D: [woodsman, hunter, huntsman, ranger, trapper, forester, tracker, poacher, gamekeeper, woodcutter, lumberjack,
      druid, archdruid, lizardfolk]
    6D: [student, apprentice, novice, scribe, clerk, hacker, programmer, analyst, collector, astronomer, gnome]
    7D: [jockey, rider, driver, coachman, carter, teamster, chauffeur, pilot, aviator, courier, messenger, groom,
      ostler, stablehand, outrider, centaur]
    8D: [cultist, acolyte, initiate, devotee, disciple, follower, worshipper, pilgrim, fan, adept]
    9D: [priest, priestess, cleric, chaplain, bishop, abbot, abbess, friar, nun, monk, preacher, clergyman,
      missionary, prophet, martyr, zealot, fanatic, theurg, flagellant]
    10D: [miser, moneylender, banker, pawnbroker, tax collector, accountant, purser, quartermaster, broker, hermit,
      recluse]
    JD: [professor, scholar, sage, academic, philosopher, dean, loremaster, theologian, archmage]
    QD: [alchemist, inventor, artificer, tinker, tinkerer, engineer, scientist, chemist, gunsmith, clockmaker, bomber]
    KD: [celebrity, star, diva, idol, actor, actress, singer, virtuoso, maestro]
    AH: [lover, sweetheart, suitor, bride, bridegroom, matchmaker, companion, consort]
    2H: [has-been, deserter, exile, outcast, cynic, critic, dropout, washout]
    3H: [inquisitor, interrogator, torturer, witch hunter, witchhunter, witchfinder, black cloak, censor, customs]
    4H: [storyteller, bard, skald, minstrel, troubadour, author, novelist, fortune teller, peddler, pedlar, huckster]
    5H: [clown, fool, juggler, acrobat, tumbler, mime, puppeteer, busker, halfling]
    6H: [artist, painter, sculptor, poet, musician, dancer, entertainer, performer, photographer]
    7H: [flirt, rake, dandy, fop, gallant, socialite, courtier, swashbuckler]
    8H: [mage, wizard, magus, arcanist, spellcaster, evoker, abjurer, diviner, transmuter, elementalist, pyromancer,
      expert, specialist, navigator, astrogator]
    9H: [gambler, cardsharp, schemer, speculator, quack, impostor, lady, racketeer]
    10H: [jester, comedian, comic, satirist, wit, trickster, prankster, heckler]
    JH: [spy, agent, infiltrator, operative, spymaster, saboteur, ninja, forger]
    QH: [rogue, bandit, brigand, outlaw, highwayman, robber, smuggler, bootlegger, scoundrel, sneak, criminal, goblin,
      svartalf, gobelin]
    KH: [physician, doctor, medic, healer, nurse, surgeon, apothecary, paramedic, alienist, psychiatrist,
      veterinarian]
    AS: [hero, heroine, adventurer, paladin, champion, crusader, templar, slayer, vigilante, firefighter]
    2S: [witch, hedge witch, wise woman, herbalist, crone, poisoner, ratcatcher, rat catcher]
    3S: [detective, investigator, inspector, private eye, sheriff, marshal, bailiff, bounty hunter, journalist,
      reporter]
    4S: [noble, nobleman, noblewoman, aristocrat, dilettante, heiress, gentleman, patrician, debutante, idler]
    5S: [sailor, mariner, seaman, deckhand, bosun, boatswain, fisher, fisherman, ferryman, pirate, buccaneer, corsair,
      spacer, crewman, traveller, traveler, nomad, merfolk]
    6S: [historian, archaeologist, antiquarian, archivist, librarian, curator, researcher, chronicler, anthropologist]
    7S: [warrior, fighter, swordsman, swordswoman, swordmaster, berserker, barbarian, knight, samurai, martial artist,
      gunslinger]
    8S: [gladiator, duelist, duellist, athlete, boxer, wrestler, pugilist, prizefighter, pit fighter, contender,
      rival]
    9S: [servant, butler, maid, valet, footman, lackey, minion, thrall, drudge, functionary, bureaucrat, clone]
    10S: [soldier, veteran, marine, trooper, mercenary, sellsword, legionary, legionnaire, sergeant, corporal,
      infantry, cavalry, archer, crossbowman, pikeman, spearman, gunner, militia, commando, hobgoblin]
    JS: [captain, commander, officer, general, admiral, colonel, explorer, guide, pathfinder, surveyor, prospector,
      treasure hunter]
    QS: [scout, lookout, watcher, observer, informant, informer, sniper, marksman, sharpshooter, gossip]
    KS: [butcher, assassin, killer, murderer, cutthroat, hitman, executioner, headsman, barber, cook, chef, tanner]
    RJ: [dragonborn, half-dragon, tycoon, magnate, mogul, millionaire, industrialist, merchant prince]
    BJ: [dhampir, deathless, immortal, reborn, survivor]

  # The Facet whose Hitch suits a vulnerability, Hindrance, burden or corruption with one of these words.
  weaknesses:
    Awe: [phobia, fear, afraid, frightened, terror, delusion, delusional, superstitious, mania, insanity, madness,
      nightmare, night terror, psychic, yellow, coward, cowardly]
    Burden: [poverty, poor, debt, illiterate, small, young, obese, frail, weak, anemic, anaemic, can't swim, sickly]
    Craft: [all thumb, clumsy, inept, clueless, fumble, bumbling, untrained, incompetent]
    Dominion: [outsider, pariah, outcast, wanted, enemy, archenemy, shunned, shamed, infamous, exiled, secret,
      dark secret]
    Enigma: [tongue-tied, mute, mumble, forgetful, amnesia, confused, absent-minded, forgettable, can't speak]
    Fury: [bloodthirsty, bloodlust, berserk, rage, frenzy, temper, vengeful, impulsive, unstable, brittle, fragile,
      bludgeoning, thunder, sonic, lightning, electricity, shatter]
    Gossamer: [vow, oath, geas, bound, pact, promise, chained, tethered, forbiddance, invitation, running water,
      cold iron, silver, silvered]
    Heresy: [doubting, doubt, sceptic, skeptic, cynical, faithless, heretic, apostate]
    Inertia: [slow, elderly, grief, grieving, mourning, melancholy, regret, haunted, lazy, staggered, cold, frost]
    Jeer: [quirk, ugly, odd, eccentric, bestial, big mouth, stigma, strange, uncanny]
    Key: [confined, imprisoned, captive, curious, stubborn, antimagic, dispel, water dependency, water dependent,
      lair]
    Liberty: [taboo, pacifist, aversion, garlic, salt, mirror, holy symbol, forbidden, prudish]
    Miasma: [corruption, corrupted, corrupt, blight, tainted, dark blood, disease, diseased, plague, infected, poison,
      acid, necrotic, rust, rot]
    Nature: [scar, scarred, lame, limp, one arm, one leg, injury, wound, maimed, slashing, piercing, axe, bleed,
      stake]
    Orthodox: [arrogant, overconfident, bias, biased, prejudice, prejudiced, intolerant, dogmatic, hatred, proud]
    Phoenix: [fire, flame, heat, burning, habit, addiction, addict, hunger, thirst, craving, drunkard, dependency]
    Quiet: [mild mannered, hesitant, timid, shy, meek, humble, indecisive]
    Rook: [cautious, suspicious, paranoid, paranoia, thin skinned, jumpy, wary, area damage, splash]
    Sin: [greedy, greed, jealous, envy, gluttony, glutton, covetous, kleptomania, vain, ruthless, selfish, gambler]
    Trial: [mean, rude, cruel, stench, smelly, insulting, quarrelsome, bully, obnoxious]
    Virtue: [code, honor, honour, heroic, duty, obligation, honest, protégé, dependent, chivalry, edict]
    Wyrd: [doomed, doom, curse, cursed, bad luck, unlucky, prophecy, fated, terminal, radiant, holy, good, positive,
      vitality, turning]
    Yonder: [blind, blindness, deaf, hearing, bad eye, one eye, nearsighted, sunlight, daylight, light, sensitivity,
      dazzled]
    Zeal: [loyal, driven, devoted, devotion, fanatic, zealot, obsession, obsessed, epic quest, infatuated]

# The Facets of an attack, trait, spell, feat or Edge, by the words in its name. The first theme that
# matches wins, so the particular (fire) comes before the general (breath). Umbrals and Nimbeds are
# listed best first. The last three themes have no words: they are the fallbacks for each kind.
ability_themes:
  legendary-resistance:
    words: [legendary resistance, indomitable, unstoppable, defy death, last stand]
    root: Wyrd
    channel: Rook
    umbrals: [Orthodox, Liberty]
    nimbeds: [Awe, Nature, Quiet]
  magic-resistance:
    words: [magic resistance, spell resistance, magic immunity, antimagic, counterspell, dispel, spell turning,
      anathema, banishment, banishing, abjuration]
    root: Rook
    channel: Wyrd
    umbrals: [Orthodox, Key]
    nimbeds: [Quiet, Nature, Burden]
  resistance:
    words: [resistance, immunity, immune, absorption, damage reduction, hardness, adaptation, immutable, inscrutable]
    root: Rook
    channel: Inertia
    umbrals: [Orthodox, Key]
    nimbeds: [Quiet, Wyrd, Burden]
  sensitivity:
    words: [sensitivity, hypersensitivity, light blindness, weakness, susceptibility, vulnerability, powerlessness]
    root: Nature
    channel: Key
    umbrals: [Orthodox, Awe]
    nimbeds: [Quiet, Yonder, Zeal]
  reflexes:
    words: [reflex, reflexes, initiative, quick draw, quickdraw, reactive, opportunity, first strike, level headed,
      counterattack]
    root: Zeal
    channel: Key
    umbrals: [Orthodox, Liberty]
    nimbeds: [Nature, Quiet, Trial]
  aquatic:
    words: [amphibious, aquatic, swim, swimmer, hold breath, water breathing, underwater, deep breath, diver]
    root: Fury
    channel: Nature
    umbrals: [Orthodox, Rook]
    nimbeds: [Inertia, Gossamer, Zeal]
  death-throes:
    words: [death burst, death throes, explode, self-destruct, detonate, final blow, dying]
    root: Fury
    channel: Phoenix
    umbrals: [Nature, Orthodox]
    nimbeds: [Dominion, Quiet, Yonder]
  life-drain:
    words: [drain, draining, life drain, siphon, bloodsucking, bloodlust, vampiric, leech, wither, withering,
      enervation, enfeeblement]
    root: Sin
    channel: Miasma
    umbrals: [Trial, Key]
    nimbeds: [Phoenix, Awe, Burden]
  undeath:
    words: [undead, undying, rejuvenation, deathless, phylactery, negative healing, void healing, soul cage]
    root: Inertia
    channel: Rook
    umbrals: [Orthodox, Key]
    nimbeds: [Wyrd, Burden, Nature]
  necromancy:
    words: [necromancy, necrotic, animate dead, raise dead, create spawn, create specter, death, grave, disrupt life,
      harm, soul]
    root: Sin
    channel: Wyrd
    umbrals: [Awe, Key]
    nimbeds: [Burden, Dominion, Yonder]
  fire:
    words: [fire, fiery, flame, flaming, fireball, burn, burning, blaze, inferno, scorching, heat, heated, ignite,
      brimstone, ember, lava, magma, hellfire]
    root: Phoenix
    channel: Fury
    umbrals: [Key, Heresy]
    nimbeds: [Dominion, Yonder, Virtue]
  cold:
    words: [cold, frost, ice, icy, freeze, freezing, chill, chilling, snow, blizzard, sleet, winter, rime]
    root: Inertia
    channel: Miasma
    umbrals: [Key, Orthodox]
    nimbeds: [Burden, Sin, Dominion]
  lightning:
    words: [lightning, shock, shocking, electric, electricity, spark, jolt, static, thunderbolt]
    root: Virtue
    channel: Fury
    umbrals: [Heresy, Key]
    nimbeds: [Zeal, Yonder, Dominion]
  thunder:
    words: [thunder, thunderous, thunderwave, sonic, shatter, boom, shockwave]
    root: Fury
    channel: Yonder
    umbrals: [Key, Heresy]
    nimbeds: [Dominion, Inertia, Awe]
  acid:
    words: [acid, acidic, corrode, corrosive, caustic, dissolve, rust, digest]
    root: Miasma
    channel: Fury
    umbrals: [Key, Heresy]
    nimbeds: [Burden, Dominion, Yonder]
  poison:
    words: [poison, poisonous, poisoned, poisoner, venom, venomous, toxin, toxic, envenom]
    root: Miasma
    channel: Key
    umbrals: [Inertia, Trial]
    nimbeds: [Sin, Enigma, Burden]
  disease:
    words: [disease, diseased, plague, fever, rot, rotting, infection, infectious, infestation, contagion, filth,
      larvae]
    root: Miasma
    channel: Nature
    umbrals: [Inertia, Trial]
    nimbeds: [Enigma, Sin, Burden]
  stench:
    words: [stench, stink, stinking, reek, fetid, musk, spore, fume, gas, noxious, nauseating]
    root: Miasma
    channel: Gossamer
    umbrals: [Key, Heresy]
    nimbeds: [Dominion, Orthodox, Quiet]
  corruption:
    words: [corruption, corrupting, blight, taint, unholy, profane, desecrate, black bolt, black breath, sorcery]
    root: Miasma
    channel: Sin
    umbrals: [Awe, Key]
    nimbeds: [Burden, Phoenix, Dominion]
  petrify:
    words: [petrify, petrifying, petrification, calcify, calcification, fossilize]
    root: Burden
    channel: Wyrd
    umbrals: [Inertia, Orthodox]
    nimbeds: [Awe, Quiet, Enigma]
  paralysis:
    words: [paralysis, paralyze, paralyse, paralyzing, paralysing, stun, stunning, hold person, hold monster, numbing,
      slowing, daze]
    root: Rook
    channel: Miasma
    umbrals: [Trial, Inertia]
    nimbeds: [Burden, Quiet, Sin]
  sleep:
    words: [sleep, slumber, dream, drowsy, lullaby, trance, nightmare]
    root: Quiet
    channel: Liberty
    umbrals: [Rook, Trial]
    nimbeds: [Dominion, Enigma, Burden]
  fear:
    words: [frightful, frightening, frighten, fear, fearsome, terror, terrifying, horrifying, horrific, dread, scare,
      intimidate, intimidating, demoralize, menacing, despair]
    root: Awe
    channel: Fury
    umbrals: [Rook, Trial]
    nimbeds: [Dominion, Yonder, Sin]
  madness:
    words: [madness, maddening, confusion, confusing, insanity, sanity, babble, gibbering, bewilder]
    root: Liberty
    channel: Awe
    umbrals: [Trial, Heresy]
    nimbeds: [Burden, Enigma, Dominion]
  domination:
    words: [dominate, domination, enslave, possession, possess, bend will, compel, compulsion, puppet, enthrall]
    root: Dominion
    channel: Sin
    umbrals: [Trial, Inertia]
    nimbeds: [Burden, Heresy, Enigma]
  charm:
    words: [charm, charming, beguile, beguiling, captivating, luring, lure, fascinate, hypnotic, enthralling,
      suggestion, attractive, charismatic, glamour]
    root: Awe
    channel: Heresy
    umbrals: [Rook, Trial]
    nimbeds: [Enigma, Dominion, Burden]
  telepathy:
    words: [telepathy, telepathic, mind, thought, psychic, psionic, mental, empathy, sending]
    root: Yonder
    channel: Key
    umbrals: [Awe, Orthodox]
    nimbeds: [Enigma, Quiet, Zeal]
  curse:
    words: [curse, cursed, hex, evil eye, jinx, bane, doom, misfortune, lycanthropy]
    root: Wyrd
    channel: Sin
    umbrals: [Trial, Liberty]
    nimbeds: [Burden, Yonder, Enigma]
  holy:
    words: [holy, divine, radiant, sacred, smite, bless, blessing, blessed, prayer, angelic, theurgy, channel energy,
      faith, witch hammer, exorcism]
    root: Virtue
    channel: Zeal
    umbrals: [Orthodox, Key]
    nimbeds: [Awe, Dominion, Rook]
  regeneration:
    words: [regeneration, regenerate, regenerative, fast healing, regrowth, recovery, second wind, fast healer]
    root: Nature
    channel: Phoenix
    umbrals: [Inertia, Orthodox]
    nimbeds: [Wyrd, Rook, Burden]
  healing:
    words: [heal, healing, healer, cure, lay on, medicus, medicine, first aid, restoration, revive, inherit wound,
      mend]
    root: Phoenix
    channel: Virtue
    umbrals: [Rook, Orthodox]
    nimbeds: [Miasma, Burden, Wyrd]
  invisibility:
    words: [invisible, invisibility, unseen, vanish, transparent, fade, unnoticeable, blur, displacement]
    root: Enigma
    channel: Heresy
    umbrals: [Rook, Orthodox]
    nimbeds: [Quiet, Liberty, Nature]
  incorporeal:
    words: [incorporeal, ethereal, etherealness, spirit form, intangible, insubstantial, ephemeral, phase, gaseous,
      misty escape, manifestation]
    root: Awe
    channel: Gossamer
    umbrals: [Orthodox, Rook]
    nimbeds: [Enigma, Yonder, Nature]
  teleport:
    words: [teleport, teleportation, misty step, dimension, blink, plane shift, portal, jaunt, tree stride]
    root: Yonder
    channel: Liberty
    umbrals: [Heresy, Key]
    nimbeds: [Zeal, Nature, Quiet]
  shapechange:
    words: [shapechanger, shapechange, shapeshift, shapeshifter, shape-shift, change shape, wild shape, polymorph,
      alternate form, transform, transformation, enlarge, metamorphosis]
    root: Heresy
    channel: Nature
    umbrals: [Orthodox, Key]
    nimbeds: [Enigma, Burden, Liberty]
  illusion:
    words: [illusion, illusory, mirror image, phantasm, phantasmal, mirage, mimicry, disguise, ventriloquism,
      deception]
    root: Jeer
    channel: Heresy
    umbrals: [Rook, Orthodox]
    nimbeds: [Dominion, Enigma, Yonder]
  camouflage:
    words: [camouflage, false appearance, chameleon, blend, motionless, play dead, lurk]
    root: Enigma
    channel: Quiet
    umbrals: [Orthodox, Rook]
    nimbeds: [Gossamer, Nature, Key]
  sneak-attack:
    words: [sneak attack, backstab, assassinate, assassin, surprise, ambush, ambusher, feint, dirty fighting,
      sudden strike]
    root: Sin
    channel: Key
    umbrals: [Enigma, Orthodox]
    nimbeds: [Fury, Quiet, Zeal]
  darkness:
    words: [darkness, shadow, gloom, fog, mist, smoke, ink, obscuring]
    root: Enigma
    channel: Sin
    umbrals: [Rook, Orthodox]
    nimbeds: [Dominion, Gossamer, Awe]
  stealth:
    words: [stealth, stealthy, sneak, sneaky, silent, skulk, prowl, stalker, trackless, shadowing]
    root: Quiet
    channel: Enigma
    umbrals: [Orthodox, Rook]
    nimbeds: [Nature, Gossamer, Liberty]
  pack-tactics:
    words: [pack, flank, flanking, teamwork, gang up, swarm, swarming, mob, formation, martial advantage, collective]
    root: Dominion
    channel: Nature
    umbrals: [Zeal, Orthodox]
    nimbeds: [Trial, Fury, Quiet]
  leadership:
    words: [leader, leadership, command, commander, rally, inspire, inspiring, inspiration, tactician, battle cry,
      war cry, fervor, bolster]
    root: Dominion
    channel: Zeal
    umbrals: [Trial, Orthodox]
    nimbeds: [Awe, Wyrd, Yonder]
  summoning:
    words: [summon, summoning, conjure, conjuration, call, familiar, companion, beast bond, beast master, animate,
      spawn]
    root: Dominion
    channel: Yonder
    umbrals: [Craft, Orthodox]
    nimbeds: [Heresy, Quiet, Trial]
  darkvision:
    words: [darkvision, low-light, night vision, infravision, truesight, devil's sight, night perception]
    root: Key
    channel: Enigma
    umbrals: [Orthodox, Rook]
    nimbeds: [Yonder, Nature, Quiet]
  strange-senses:
    words: [blindsight, blindsense, tremorsense, echolocation, lifesense, sense, witchsight, detect, sonar]
    root: Key
    channel: Yonder
    umbrals: [Orthodox, Rook]
    nimbeds: [Enigma, Nature, Quiet]
  keen-senses:
    words: [keen, scent, smell, hearing, sight, vision, alert, alertness, perception, vigilant, wakeful, notice,
      all-around]
    root: Key
    channel: Nature
    umbrals: [Orthodox, Heresy]
    nimbeds: [Yonder, Quiet, Zeal]
  divination:
    words: [divination, scrying, foresight, prophecy, augury, portent, clairvoyance, omen, fortune-telling,
      premonition]
    root: Wyrd
    channel: Key
    umbrals: [Awe, Orthodox]
    nimbeds: [Yonder, Enigma, Quiet]
  tracking:
    words: [track, tracker, tracking, hunter, hunt, bushcraft, woodsman, survival, favored enemy, quarry, terrain]
    root: Nature
    channel: Key
    umbrals: [Inertia, Orthodox]
    nimbeds: [Yonder, Craft, Gossamer]
  web:
    words: [web, webbing, silk, net, snare, ensnare, ensnaring, adhesive, sticky, lasso, bola]
    root: Gossamer
    channel: Craft
    umbrals: [Key, Orthodox]
    nimbeds: [Burden, Quiet, Enigma]
  plants:
    words: [entangle, entangling, vine, root, thorn, bramble, branch, barkskin, plant, nature's embrace]
    root: Quiet
    channel: Nature
    umbrals: [Inertia, Key]
    nimbeds: [Gossamer, Burden, Dominion]
  climbing:
    words: [climb, climber, climbing, cling, sure-footed, brachiation, wall walker, balance]
    root: Gossamer
    channel: Nature
    umbrals: [Orthodox, Rook]
    nimbeds: [Quiet, Yonder, Zeal]
  burrowing:
    words: [burrow, burrowing, tunnel, tunneler, dig, earth glide, sinkhole]
    root: Burden
    channel: Yonder
    umbrals: [Key, Inertia]
    nimbeds: [Enigma, Gossamer, Quiet]
  wing-blow:
    words: [wing attack, wing buffet, wing slap, buffet, downdraft]
    root: Gossamer
    channel: Fury
    umbrals: [Orthodox, Heresy]
    nimbeds: [Dominion, Inertia, Yonder]
  flight:
    words: [fly, flight, flying, flyby, wing, hover, glide, soar, swoop, dive, levitate, levitation]
    root: Gossamer
    channel: Yonder
    umbrals: [Orthodox, Key]
    nimbeds: [Inertia, Zeal, Nature]
  wind:
    words: [wind, whirlwind, gust, air, storm, tempest, cyclone, weather, vortex, telekinesis]
    root: Gossamer
    channel: Yonder
    umbrals: [Heresy, Key]
    nimbeds: [Dominion, Inertia, Zeal]
  water:
    words: [water, wave, whelm, flood, drench, drown, torrent, tide, whirlpool, maelstrom, steam]
    root: Fury
    channel: Inertia
    umbrals: [Key, Orthodox]
    nimbeds: [Dominion, Gossamer, Yonder]
  swallow:
    words: [swallow, engulf, devour, devouring, envelop, smother, consume, gulp, feed]
    root: Nature
    channel: Burden
    umbrals: [Trial, Orthodox]
    nimbeds: [Sin, Fury, Rook]
  grapple:
    words: [grab, grapple, grappler, constrict, squeeze, crush, hug, strangle, strangler, choke, wrestling, coil,
      grasp, grasping, pin]
    root: Gossamer
    channel: Trial
    umbrals: [Orthodox, Inertia]
    nimbeds: [Burden, Sin, Fury]
  charge:
    words: [charge, charging, trample, trampling, pounce, rush, overrun, stampede, leap, jump, lunge, aggressive]
    root: Zeal
    channel: Fury
    umbrals: [Orthodox, Yonder]
    nimbeds: [Inertia, Trial, Dominion]
  knockdown:
    words: [knockdown, trip, shove, push, topple, disarm, sweep, takedown, pull, reel]
    root: Trial
    channel: Gossamer
    umbrals: [Rook, Orthodox]
    nimbeds: [Inertia, Quiet, Nature]
  rage:
    words: [rage, berserk, berserker, frenzy, reckless, rampage, fury, furious, ferocity, wrath, bloodied]
    root: Fury
    channel: Trial
    umbrals: [Nature, Awe]
    nimbeds: [Wyrd, Inertia, Zeal]
  many-attacks:
    words: [multiattack, flurry, twin attack, two-weapon, two-fisted, double, cleave, extra attack, ambidextrous,
      barrage, volley]
    root: Trial
    channel: Zeal
    umbrals: [Heresy, Orthodox]
    nimbeds: [Fury, Dominion, Nature]
  bite:
    words: [bite, jaw, fang, maw, teeth, mandible, beak, peck, gnaw, snap, chomp, tooth]
    root: Nature
    channel: Fury
    umbrals: [Trial, Key]
    nimbeds: [Sin, Zeal, Quiet]
  claw:
    words: [claw, talon, rake, rend, scratch, pincer, slash, natural weapon]
    root: Nature
    channel: Trial
    umbrals: [Key, Heresy]
    nimbeds: [Fury, Zeal, Inertia]
  horn:
    words: [gore, horn, tusk, antler, ram, headbutt, butt]
    root: Nature
    channel: Inertia
    umbrals: [Trial, Heresy]
    nimbeds: [Fury, Burden, Rook]
  sting:
    words: [sting, stinger, barb, spine, quill, spike, proboscis, needle]
    root: Nature
    channel: Key
    umbrals: [Trial, Heresy]
    nimbeds: [Miasma, Zeal, Fury]
  tail:
    words: [tail, tentacle, tendril, pseudopod, tongue, lash, trunk, feeler]
    root: Nature
    channel: Gossamer
    umbrals: [Heresy, Orthodox]
    nimbeds: [Yonder, Inertia, Dominion]
  hoof:
    words: [hoof, hooves, kick, stomp, stamp, foot]
    root: Nature
    channel: Burden
    umbrals: [Heresy, Trial]
    nimbeds: [Inertia, Fury, Zeal]
  firearm:
    words: [pistol, revolver, rifle, shotgun, musket, handgun, gun, firearm, carbine, laser, blaster, autopistol,
      cannon, flintlock]
    root: Craft
    channel: Yonder
    umbrals: [Phoenix, Key]
    nimbeds: [Fury, Zeal, Quiet]
  bow:
    words: [bow, longbow, shortbow, crossbow, arbalest, arrow, archery, marksman, sharpshooter, shot, rapid fire,
      sling, blowgun]
    root: Trial
    channel: Yonder
    umbrals: [Phoenix, Heresy]
    nimbeds: [Key, Quiet, Craft]
  thrown:
    words: [javelin, dart, throw, throwing, thrown, hurl, rock, boulder, shuriken, harpoon, chakram]
    root: Yonder
    channel: Trial
    umbrals: [Heresy, Phoenix]
    nimbeds: [Inertia, Key, Fury]
  knife:
    words: [dagger, knife, stiletto, dirk, kukri, razor, switchblade, sickle, shiv, knifeplay]
    root: Trial
    channel: Key
    umbrals: [Burden, Heresy]
    nimbeds: [Zeal, Enigma, Nature]
  sword:
    words: [sword, longsword, shortsword, greatsword, broadsword, scimitar, rapier, sabre, saber, cutlass, falchion,
      katana, blade, fencing]
    root: Trial
    channel: Craft
    umbrals: [Burden, Quiet]
    nimbeds: [Key, Fury, Zeal]
  axe:
    words: [axe, ax, battleaxe, greataxe, handaxe, hatchet, cleaver, pick, machete, two-handed]
    root: Trial
    channel: Fury
    umbrals: [Burden, Heresy]
    nimbeds: [Inertia, Key, Dominion]
  polearm:
    words: [spear, longspear, shortspear, pike, halberd, glaive, lance, trident, polearm, pitchfork, scythe, staff,
      quarterstaff, bayonet]
    root: Trial
    channel: Rook
    umbrals: [Burden, Heresy]
    nimbeds: [Yonder, Quiet, Inertia]
  club:
    words: [club, greatclub, mace, hammer, warhammer, maul, morningstar, cudgel, truncheon, baton, sap]
    root: Trial
    channel: Fury
    umbrals: [Burden, Heresy]
    nimbeds: [Inertia, Orthodox, Zeal]
  whip:
    words: [whip, flail, chain, scourge, garrote, garrotte]
    root: Gossamer
    channel: Trial
    umbrals: [Burden, Heresy]
    nimbeds: [Yonder, Key, Craft]
  fist:
    words: [fist, iron fist, punch, slam, unarmed, brawl, brawler, martial art, martial artist, natural warrior, bash,
      smash, bruiser, pummel]
    root: Trial
    channel: Gossamer
    umbrals: [Orthodox, Heresy]
    nimbeds: [Nature, Inertia, Fury]
  shield:
    words: [shield, parry, block, deflect, riposte, bodyguard, protect, protection, ward, defense, defence, defensive,
      guard]
    root: Rook
    channel: Trial
    umbrals: [Orthodox, Inertia]
    nimbeds: [Quiet, Nature, Craft]
  armour:
    words: [armor, armour, armored, armoured, at-arms, carapace, shell, scale, thick hide, plating]
    root: Rook
    channel: Burden
    umbrals: [Orthodox, Key]
    nimbeds: [Inertia, Wyrd, Trial]
  dodge:
    words: [dodge, evasion, evasive, nimble, escape, acrobat, acrobatic, agile, agility, elusive, slippery,
      cunning action, mobility, extraction]
    root: Liberty
    channel: Zeal
    umbrals: [Orthodox, Rook]
    nimbeds: [Nature, Key, Quiet]
  strength:
    words: [robust, brawny, brute, strong, strength, powerful, mighty, siege, colossal, burden, power attack]
    root: Burden
    channel: Gossamer
    umbrals: [Orthodox, Key]
    nimbeds: [Fury, Inertia, Trial]
  toughness:
    words: [tough, toughness, fortitude, relentless, endurance, hardy, resilience, resilient, diehard, stamina, vigor,
      tireless]
    root: Inertia
    channel: Rook
    umbrals: [Orthodox, Nature]
    nimbeds: [Wyrd, Trial, Burden]
  willpower:
    words: [brave, bravery, steadfast, iron will, strong willed, resolute, fearless, courage, nerve, devotion, loyal,
      fey ancestry, discipline]
    root: Virtue
    channel: Rook
    umbrals: [Orthodox, Inertia]
    nimbeds: [Wyrd, Awe, Quiet]
  speed:
    words: [speed, swift, quick, fast, fleet, fleet-footed, haste, sprint, dash, run, move, stride]
    root: Zeal
    channel: Yonder
    umbrals: [Orthodox, Heresy]
    nimbeds: [Inertia, Nature, Liberty]
  riding:
    words: [equestrian, mounted, ride, riding, horsemanship, ace, piloting, driving]
    root: Zeal
    channel: Nature
    umbrals: [Orthodox, Burden]
    nimbeds: [Inertia, Craft, Trial]
  luck:
    words: [luck, lucky, fortune, fortunate, gambler, elan, serendipity]
    root: Liberty
    channel: Wyrd
    umbrals: [Orthodox, Heresy]
    nimbeds: [Key, Quiet, Nature]
  formless:
    words: [amorphous, split, ooze, formless, malleable, compression, boneless]
    root: Fury
    channel: Liberty
    umbrals: [Orthodox, Key]
    nimbeds: [Gossamer, Rook, Enigma]
  alchemy:
    words: [alchemy, alchemist, alchemical, bomb, grenade, elixir, potion, mutagen, brew, explosive]
    root: Craft
    channel: Miasma
    umbrals: [Phoenix, Orthodox]
    nimbeds: [Key, Burden, Dominion]
  craft:
    words: [craft, crafting, blacksmith, artifact, trap, trapper, repair, tinker, gadgeteer, engineering, lockpicking,
      thief]
    root: Craft
    channel: Burden
    umbrals: [Phoenix, Inertia]
    nimbeds: [Key, Orthodox, Gossamer]
  learning:
    words: [loremaster, lore, beast lore, scholar, knowledge, linguist, language, investigator, research, recall,
      exceptionally cunning]
    root: Orthodox
    channel: Quiet
    umbrals: [Rook, Inertia]
    nimbeds: [Key, Craft, Burden]
  standing:
    words: [privileged, contact, connection, noble, aristocrat, rich, fame, famous, streetwise, reputation, diplomacy,
      bargain]
    root: Dominion
    channel: Burden
    umbrals: [Orthodox, Wyrd]
    nimbeds: [Heresy, Awe, Yonder]
  mockery:
    words: [taunt, mockery, mock, insult, humiliate, provoke, laughter, cackle, jest]
    root: Jeer
    channel: Fury
    umbrals: [Rook, Trial]
    nimbeds: [Dominion, Key, Zeal]
  song:
    words: [song, sing, singing, music, performance, melody, chant, dance, hymn]
    root: Awe
    channel: Gossamer
    umbrals: [Rook, Inertia]
    nimbeds: [Dominion, Yonder, Craft]
  roar:
    words: [roar, howl, shriek, scream, screech, wail, moan, bellow, bay, bark]
    root: Fury
    channel: Awe
    umbrals: [Key, Rook]
    nimbeds: [Dominion, Yonder, Nature]
  light:
    words: [light, illumination, glow, glowing, luminous, flash, dazzle, dazzling, blinding, sunbeam, daylight]
    root: Virtue
    channel: Phoenix
    umbrals: [Key, Rook]
    nimbeds: [Yonder, Dominion, Zeal]
  gaze:
    words: [gaze, stare, glare, eye, visage, glance]
    root: Awe
    channel: Key
    umbrals: [Trial, Orthodox]
    nimbeds: [Yonder, Quiet, Zeal]
  ray:
    words: [ray, beam, bolt, blast, missile, burst, arcane burst, force]
    root: Yonder
    channel: Virtue
    umbrals: [Heresy, Key]
    nimbeds: [Zeal, Fury, Dominion]
  ritual:
    words: [ritual, ritualist, rite, rune, glyph, sigil, symbol, circle, witchcraft, coven]
    root: Wyrd
    channel: Orthodox
    umbrals: [Craft, Gossamer]
    nimbeds: [Burden, Yonder, Awe]
  spellcasting:
    words: [spellcasting, spellcaster, spell, cantrip, cast, magic, magical, arcane, wizardry, mystical, mystic,
      occult, primal, eldritch, spell-like]
    root: Wyrd
    channel: Awe
    umbrals: [Gossamer, Liberty]
    nimbeds: [Key, Yonder, Dominion]
  breath:
    words: [breath, breathe, exhale, spit, spray, spew, vomit, cone]
    root: Fury
    channel: Gossamer
    umbrals: [Craft, Key]
    nimbeds: [Dominion, Yonder, Inertia]
  aura:
    words: [aura, presence, emanation, radiance, cloud, field]
    root: Awe
    channel: Dominion
    umbrals: [Key, Orthodox]
    nimbeds: [Quiet, Yonder, Rook]
  lair:
    words: [lair, regional, territory, domain]
    root: Dominion
    channel: Gossamer
    umbrals: [Orthodox, Key]
    nimbeds: [Quiet, Yonder, Burden]
  legendary:
    words: [legendary, mythic, epic, heroic, exceptional, mastery]
    root: Awe
    channel: Zeal
    umbrals: [Orthodox, Key]
    nimbeds: [Trial, Wyrd, Nature]
  touch:
    words: [touch, caress, hand]
    root: Awe
    channel: Key
    umbrals: [Trial, Orthodox]
    nimbeds: [Enigma, Zeal, Quiet]
  strike:
    words: [attack, strike, melee, ranged, weapon, blow, hit, fighting, combat]
    root: Trial
    channel: Fury
    umbrals: [Heresy, Orthodox]
    nimbeds: [Nature, Inertia, Key]
  attack:
    words: []
    root: Trial
    channel: Fury
    umbrals: [Heresy, Orthodox]
    nimbeds: [Nature, Key, Inertia]
  trait:
    words: []
    root: Nature
    channel: Inertia
    umbrals: [Orthodox, Key]
    nimbeds: [Quiet, Wyrd, Zeal]
  power:
    words: []
    root: Awe
    channel: Wyrd
    umbrals: [Orthodox, Key]
    nimbeds: [Yonder, Dominion, Burden]
