facets:
  Awe:
    letter: "A"
    polarity: yang
    anti: Jeer
    suit: diamonds
    text: "The Facet of spirit and splendour, and all that takes the breath away."
    persona: {label: "Idol", text: "Needs an audience, and would sooner be booed than overlooked."}
    core: {label: "Enhancer", text: "Lends one chosen Nimbed to any Annex, paying that Facet's Score in Sway."}
    hitch: {label: "Irrational", text: "A fear or fixation takes hold, and no argument can shift it."}
    resolved_hitch: {label: "Invocation", text: "Gains +1 Success when appealing to spirits or to sacred law."}
    umbral: {label: "Awful", text: "shakes the user's nerve"}
    nimbed: {label: "Spiritual", text: "touches the soul"}
    aspects:
      action: {label: "Entrancing", text: "Holds someone spellbound with beauty or dread."}
      root: {label: "Awesome", text: "The ability is so lovely or terrible that it seems more than mortal."}
      channel: {label: "Enhancing", text: "It works by charming people or overawing them."}
      incarna: {label: "Spirit (Ka)", text: "It is a thing of pure spirit, such as a phantom or familiar."}
      monster: {label: "Spirit", text: "A bodiless presence, left by some great feeling, clings to one place or mood."}
      quest: {label: "Brave / Charm", text: "Someone must be won over, or something frightening faced."}
      tone: {label: "Emotional", text: "Little happens, and all of it goes to the heart."}
      location: {label: "Spiritual", text: "A shrine, a haunted spot or a view that stops all talk."}
      descendant: {label: "Spiritual", text: "A relic, totem or holy text with some spirit in it."}
      lore: {label: "Trait", text: "Everyone knows the subject for one streak of character."}
      ordeal: {label: "Spiritual", text: "The soul is tested by a vision or a close look at death."}
      hurdle: {label: "Spiritual Crisis", text: "An uncanny experience leaves somebody changed at the worst moment."}
      failure: {label: "Haunted", text: "The attempt leaves something behind that will not stop haunting them."}
  Burden:
    letter: "B"
    polarity: yin
    anti: Gossamer
    suit: clubs
    text: "The Facet of earth, weight and wealth, and of what is owed."
    persona: {label: "Reaper", text: "Gathers all that can be gathered, and gives nothing away."}
    core: {label: "Wielder", text: "Gains +1 Success while carrying one chosen piece of equipment."}
    hitch: {label: "Lacking", text: "Is short of something that other people take for granted."}
    resolved_hitch: {label: "Abundance", text: "Gains +1 Success when having plenty of one familiar thing would help."}
    umbral: {label: "Dragging", text: "needs gear to hand"}
    nimbed: {label: "Material", text: "hard to undo"}
    aspects:
      action: {label: "Trading", text: "Buys, sells or strikes a swap."}
      root: {label: "Burdensome", text: "The ability has great weight behind it, whether of stone or money."}
      channel: {label: "Indebting", text: "It works by paying, piling up or pressing down."}
      incarna: {label: "Earth", text: "It is made of rock, clay or gemstone."}
      monster: {label: "Fabricant", text: "An object built for a single job has started doing it unaided."}
      quest: {label: "Obtain", text: "Something must be got, and how is up to the heroes."}
      tone: {label: "Dark", text: "Greed runs the world, and the outlook is bleak."}
      location: {label: "Material", text: "A warehouse, a treasury or a great stretch of owned land."}
      descendant: {label: "Material", text: "A possession remarkable for its price or its sheer bulk."}
      lore: {label: "Inventory", text: "It is common knowledge what the subject owns."}
      ordeal: {label: "Material", text: "There is a living to earn, and there are mouths to feed."}
      hurdle: {label: "Expenses", text: "Everything costs more than was set aside for it."}
      failure: {label: "Financial", text: "The mistake has to be paid for in money or goods."}
  Craft:
    letter: "C"
    polarity: yang
    anti: Nature
    suit: diamonds
    text: "The Facet of tools, technique and everything made by work."
    persona: {label: "Smith", text: "Cares more for a job done beautifully than for being paid."}
    core: {label: "Crafter", text: "Adds Craft's Score or Die to Skill rolls, and to Diamonds in Ordeals."}
    hitch: {label: "Inept", text: "Makes a mess of one kind of task or tool."}
    resolved_hitch: {label: "Able", text: "Gains +1 Success at the very task that used to go wrong."}
    umbral: {label: "Preparation", text: "takes preparation"}
    nimbed: {label: "Proficiency", text: "rewards skilled work"}
    aspects:
      action: {label: "Tinker", text: "Makes something, mends it or fiddles with it."}
      root: {label: "Crafted", text: "The ability shows long training and fine technique."}
      channel: {label: "Crafting", text: "It works by putting things together or taking them apart."}
      incarna: {label: "Toil", text: "It is made of sheer workmanship, like a clockwork bird."}
      monster: {label: "Maker", text: "A creature turns out lesser creatures and sends them on its errands."}
      quest: {label: "Build / Work", text: "Something must be built, or a hard job seen through."}
      tone: {label: "Creative", text: "Makers struggle with their materials and with each other."}
      location: {label: "Working", text: "A workshop, mill or mine where things get made."}
      descendant: {label: "Works", text: "A tool of the trade, or something long laboured over."}
      lore: {label: "Occupation", text: "The subject is known by a job, past or present."}
      ordeal: {label: "Descendant", text: "Something has to be made or repaired, or a trade mastered."}
      hurdle: {label: "Ideal", text: "Only perfection will do, and perfection is out of reach."}
      failure: {label: "Extra Work", text: "The job has to be done again, and now there is more."}
  Dominion:
    letter: "D"
    polarity: yang
    anti: Yonder
    suit: clubs
    text: "The Facet of rank, rule and belonging to a crowd."
    persona: {label: "Leader", text: "Gathers followers, and dreads losing face in front of them."}
    core: {label: "Dominator", text: "Earns Chi by giving orders or pulling rank."}
    hitch: {label: "Social", text: "Other people are the trouble, whether they snub, bully or shun."}
    resolved_hitch: {label: "Popular", text: "Gains +1 Success in Psychosocial Ordeals through being widely liked."}
    umbral: {label: "Fashionable", text: "demands a new flourish"}
    nimbed: {label: "Influence", text: "works well on groups"}
    aspects:
      action: {label: "Marshal", text: "Takes charge and tells a crowd what to do."}
      root: {label: "Collective", text: "The ability carries the force of authority or of numbers."}
      channel: {label: "Dominating", text: "It works by giving orders and getting people organised."}
      incarna: {label: "Group", text: "It is many acting as one, like a hive or a guild."}
      monster: {label: "Horde", text: "A mass of small creatures fights as one until it is scattered."}
      quest: {label: "Control / Lead / Join", text: "A group must be joined, led or brought to heel."}
      tone: {label: "Political", text: "Deals are done in corners, and today's ally is tomorrow's rival."}
      location: {label: "Urban", text: "A crowded quarter where people live on top of one another."}
      descendant: {label: "Pacts", text: "Membership of something, from a dining club to a nation."}
      lore: {label: "Network", text: "The subject is known by friends, employers and enemies."}
      ordeal: {label: "Influence", text: "A crowd has to be persuaded, or command of it taken."}
      hurdle: {label: "Miscommunication", text: "The instructions arrive muddled, or never arrive."}
      failure: {label: "Scandal", text: "Word gets out, and somebody's standing suffers."}
  Enigma:
    letter: "E"
    polarity: yin
    anti: Key
    suit: hearts
    text: "The Facet of shadows, riddles and whatever is kept from view."
    persona: {label: "Sphinx", text: "Enjoys knowing more than the questioner, and never answers straight."}
    core: {label: "Significator", text: "Other cards can mimic one chosen Wyrd Tarot card, costing face value in Sway."}
    hitch: {label: "Vague", text: "Has trouble being noticed, heard or understood."}
    resolved_hitch: {label: "Guile", text: "Gains +1 Success when tricking or double-crossing someone."}
    umbral: {label: "Mysterious", text: "must be used unseen"}
    nimbed: {label: "Hidden", text: "hard to detect"}
    aspects:
      action: {label: "Bewilder", text: "Leaves someone baffled by a riddle or a vanishing."}
      root: {label: "Enigmatic", text: "The ability is shadowy, and hard to explain afterwards."}
      channel: {label: "Obscuring", text: "It works by covering things up and leading people astray."}
      incarna: {label: "Riddle", text: "It is made of mystery, and fits no known kind."}
      monster: {label: "Cryptid", text: "Something seldom seen is at work, for reasons of its own."}
      quest: {label: "Hide", text: "Someone or something must stay unfound."}
      tone: {label: "Mystery", text: "The clues disagree, and everybody is holding something back."}
      location: {label: "Secret", text: "A hidden room, a maze or a place left off the maps."}
      descendant: {label: "Puzzle", text: "A device with a trick to it that few can work out."}
      lore: {label: "Mysteries", text: "There is something that only the subject could explain."}
      ordeal: {label: "Problem", text: "Someone or something has to get in or out unnoticed."}
      hurdle: {label: "Trust", text: "A guide, a tool or a piece of advice may be false."}
      failure: {label: "Questions", text: "The attempt sets people asking awkward questions."}
  Fury:
    letter: "F"
    polarity: yang
    anti: Quiet
    suit: clubs
    text: "The Facet of water, storms and feelings at full volume."
    persona: {label: "Beast", text: "Wants a full belly and a warm bed, and hang the formalities."}
    core: {label: "Aggressor", text: "Earns Chi by shouting, picking quarrels or losing all temper."}
    hitch: {label: "Unstable", text: "Mind or body gives way when shaken."}
    resolved_hitch: {label: "Persistent", text: "Gains +1 Success when trying something again."}
    umbral: {label: "Wet", text: "tiring unless in water"}
    nimbed: {label: "Tempest", text: "any harm cuts deeper"}
    aspects:
      action: {label: "Attack", text: "Lashes out with a blow or a bellow."}
      root: {label: "Furious", text: "The ability is loud, wild and barely held in check."}
      channel: {label: "Raging", text: "It works by battering at things or sweeping them away."}
      incarna: {label: "Water", text: "It is made of water or some other liquid."}
      monster: {label: "Temperamental", text: "One ugly feeling has grown a body, and spreads to its victims."}
      quest: {label: "Destroy", text: "Something must be destroyed so that nothing is left."}
      tone: {label: "Action", text: "Fights and chases come too fast for brooding."}
      location: {label: "Wet/Emotive", text: "A place full of water, or of bad feeling."}
      descendant: {label: "Loud", text: "An instrument, engine or weapon that is heard a long way off."}
      lore: {label: "Passion", text: "The subject feels strongly, or stirs strong feelings in others."}
      ordeal: {label: "Emotional", text: "Tempers and griefs have to be mastered, or set loose."}
      hurdle: {label: "Discipline", text: "The job calls for strict routine and a tight hold on oneself."}
      failure: {label: "Stress", text: "The setback frays nerves and piles on Stress."}
  Gossamer:
    letter: "G"
    polarity: yang
    anti: Burden
    suit: spades
    text: "The Facet of air, thread and sinew, and of light things that hold."
    persona: {label: "Adventurer", text: "Lives for daring deeds, and hides every wound."}
    core: {label: "Poser", text: "Earns Chi by striking a pose or delivering a catchphrase."}
    hitch: {label: "Binding", text: "Is held fast by a promise, a curse or a real chain."}
    resolved_hitch: {label: "Unbound", text: "Gains +1 Success when slipping any bond like the old one."}
    umbral: {label: "Words", text: "needs words spoken aloud"}
    nimbed: {label: "Entangling", text: "uses the surroundings"}
    aspects:
      action: {label: "Pulling", text: "Hauls on something, or climbs it."}
      root: {label: "Fine", text: "The ability is light as silk and far stronger than it looks."}
      channel: {label: "Spinning", text: "It works by catching hold, with a grip, a cord or a word."}
      incarna: {label: "Air", text: "It is made of wind, mist or vapour."}
      monster: {label: "Goon", text: "A great brute with little brain hits whatever it is shown."}
      quest: {label: "Hold", text: "What has been won must now be held on to."}
      tone: {label: "Conversational", text: "People talk, and who they are matters more than what happens."}
      location: {label: "Airy", text: "A high, open place where the wind never drops."}
      descendant: {label: "Aery", text: "Something that weighs almost nothing and will not tear."}
      lore: {label: "Rumour", text: "There is gossip about the subject, and a little of it is true."}
      ordeal: {label: "Strength", text: "Something has to be lifted, climbed or wrestled down."}
      hurdle: {label: "Bindings", text: "Something broken, or someone caught, has to be tied up securely."}
      failure: {label: "Fumble", text: "Something slips from the hand at the vital moment."}
  Heresy:
    letter: "H"
    polarity: yang
    anti: Orthodox
    suit: hearts
    text: "The Facet of lies, stories and beliefs that are not allowed."
    persona: {label: "Misfit", text: "Gives up an ordinary life for something that the neighbours frown on."}
    core: {label: "Pretender", text: "Has a second Chi-earning Persona, and pays Heresy's Score in Chi to swap it."}
    hitch: {label: "Doubt", text: "Cannot believe what everyone else accepts."}
    resolved_hitch: {label: "Superstition", text: "Gains +1 Success while keeping to a private ritual or lucky charm."}
    umbral: {label: "Inaccurate", text: "apt to go astray"}
    nimbed: {label: "Indirect", text: "can use a go-between"}
    aspects:
      action: {label: "Lie", text: "Says what is false, or what is forbidden."}
      root: {label: "Heretical", text: "The ability has something fake or forbidden about it."}
      channel: {label: "Lying", text: "It works by making people believe what is not so."}
      incarna: {label: "Fiction", text: "It is a story or a lie that has come to life."}
      monster: {label: "Masker", text: "Something is passing for ordinary, and one strange gift gives it away."}
      quest: {label: "Infiltrate / Lie", text: "Someone must go in under a false name, or spread a false tale."}
      tone: {label: "Fantasy", text: "Wonders are real, and great events sweep people along."}
      location: {label: "Bohemian", text: "A cellar or attic where artists and outsiders sit up late."}
      descendant: {label: "Unorthodox", text: "A forgery, a disguise or a banned work."}
      lore: {label: "Myth", text: "A tale about the subject is untrue, but wholly in character."}
      ordeal: {label: "Deception", text: "A pretence has to be kept up under close inspection."}
      hurdle: {label: "Scepticism", text: "Somebody important wants proof before believing a word."}
      failure: {label: "Disbelief", text: "Nobody believes them now, even when they tell the truth."}
  Inertia:
    letter: "I"
    polarity: yin
    anti: Zeal
    suit: spades
    text: "The Facet of time, and of things that carry on as they were."
    persona: {label: "Sloth", text: "Is comfortable as things are, and stirs only for a treat."}
    core: {label: "Worker", text: "Spends 1 Chi to make unhurried routine work certain (+2 Successes per Ordeal draw)."}
    hitch: {label: "Laments", text: "Keeps going back to an old sorrow."}
    resolved_hitch: {label: "Pastime", text: "Has taken up a hobby, which gives one extra Skill slot."}
    umbral: {label: "Coasting", text: "weak at first"}
    nimbed: {label: "Momentum", text: "movement adds force"}
    aspects:
      action: {label: "Wait", text: "Lets time go by until the moment comes."}
      root: {label: "Inert", text: "The ability is old, slow and very hard to stop."}
      channel: {label: "Passing", text: "It works by keeping going after everything else has stopped."}
      incarna: {label: "Time", text: "It is made of time, like an hour that has come loose."}
      monster: {label: "Inexorable", text: "A pursuer never hurries, and gets up however often it falls."}
      quest: {label: "Survive", text: "There is no winning, so the aim is to stay alive."}
      tone: {label: "Saga", text: "Generations pass, and one life counts for little."}
      location: {label: "Historical", text: "A ruin, tomb or old house where history was made."}
      descendant: {label: "Time", text: "An antique, a timepiece or something that tampers with time."}
      lore: {label: "History", text: "Something that really happened in the subject's past is remembered."}
      ordeal: {label: "Persistent", text: "The work is long and dull, and stopping means losing."}
      hurdle: {label: "Patience", text: "One small delay follows another, and complaining makes it worse."}
      failure: {label: "Delayed", text: "It takes far longer than anyone could spare."}
  Jeer:
    letter: "J"
    polarity: yin
    anti: Awe
    suit: hearts
    text: "The Facet of laughter, mimicry and cutting things down to size."
    persona: {label: "Mocker", text: "Watches people closely in order to send them up."}
    core: {label: "Joker", text: "Gains Chi and +1 Success when someone nearby laughs."}
    hitch: {label: "Odd", text: "Is peculiar in a way that people remark on."}
    resolved_hitch: {label: "Individual", text: "Gains +1 Success when working alone or by some peculiar personal method."}
    umbral: {label: "Indignity", text: "someone must be laughing"}
    nimbed: {label: "Witty", text: "best played for laughs"}
    aspects:
      action: {label: "Joke", text: "Tries to get a laugh."}
      root: {label: "Funny", text: "The ability looks like a joke or a parody of the real thing."}
      channel: {label: "Jeering", text: "It works by teasing, imitating or stopping people cold."}
      incarna: {label: "Mockery (Illusion)", text: "It is only a likeness, with nothing living behind it."}
      monster: {label: "Mockery", text: "A puppet, corpse or illusion is doing an impression of something else."}
      quest: {label: "Mock/Copy", text: "Something must be copied, or made to look ridiculous."}
      tone: {label: "Comedy", text: "Anything can happen so long as it is funny."}
      location: {label: "Entertainments", text: "A theatre, fairground or arena where people come to be amused."}
      descendant: {label: "Game", text: "A toy, a game or the makings of a prank."}
      lore: {label: "Joke", text: "There is a standing joke about the subject, fair or not."}
      ordeal: {label: "Humour", text: "A crowd has to be amused, or a wit outdone."}
      hurdle: {label: "Performance", text: "There are onlookers, and they have opinions."}
      failure: {label: "Humiliation", text: "It goes wrong in front of people who will never let it drop."}
  Key:
    letter: "K"
    polarity: yang
    anti: Enigma
    suit: spades
    text: "The Facet of sharp eyes, clear thought and ways in."
    persona: {label: "Sleuth", text: "Cannot rest while any puzzle, however small, is unsolved."}
    core: {label: "Sensor", text: "Has a free sense Annex: Skill, Talent from Boon 12, Power from 22."}
    hitch: {label: "Confined", text: "Is kept within bounds by walls, rules or habit of mind."}
    resolved_hitch: {label: "Insight", text: "Gains +1 Success when something learned in captivity applies."}
    umbral: {label: "Abstract", text: "leaves telltale traces"}
    nimbed: {label: "Sharp", text: "can succeed brilliantly"}
    aspects:
      action: {label: "Investigate", text: "Looks into something until it is understood."}
      root: {label: "Incisive", text: "The ability comes of a quick eye and a quicker mind."}
      channel: {label: "Piercing", text: "It works by finding the weak point and opening it."}
      incarna: {label: "Inspiration", text: "It is an idea or memory that needs no head to live in."}
      monster: {label: "Hunter", text: "A hunter tires its prey, backs off when hurt and always returns."}
      quest: {label: "Investigate/Seek", text: "The truth must be uncovered, or something missing found."}
      tone: {label: "Investigative", text: "Every question has an answer, given legwork enough."}
      location: {label: "Sign", text: "A lookout, laboratory or museum where information is gathered or shown."}
      descendant: {label: "Inspired", text: "An invention or artwork that began as a flash of insight."}
      lore: {label: "Suspicion", text: "People suspect something of the subject, but cannot prove it."}
      ordeal: {label: "Unravelling", text: "A lock, code or case has to be worked open."}
      hurdle: {label: "Catch", text: "A lock, trap or impossible condition stands in the way."}
      failure: {label: "Catch", text: "There turns out to be a catch, and it has just closed."}
  Liberty:
    letter: "L"
    polarity: yang
    anti: Wyrd
    suit: hearts
    text: "The Facet of luck, dreams and doing as one pleases."
    persona: {label: "Rake", text: "Treats life as a game, and sorts out everyone's troubles except those at home."}
    core: {label: "Prevailer", text: "Ignores a triggered Hitch by paying half its usual payout in Sway."}
    hitch: {label: "Taboo", text: "Holds something forbidden, and would like everyone else to as well."}
    resolved_hitch: {label: "Blessing", text: "Gains +1 Success once a Scene, where luck or a god could help."}
    umbral: {label: "Jinxed", text: "invites bad luck"}
    nimbed: {label: "Gifted", text: "brings lucky breaks"}
    aspects:
      action: {label: "Celebrate", text: "Throws a party, or simply cheers."}
      root: {label: "Freedom", text: "The ability is dreamlike, and pays no heed to rules."}
      channel: {label: "Liberating", text: "It works by taking a chance or throwing off restraint."}
      incarna: {label: "Dream", text: "It has wandered out of somebody's dream."}
      monster: {label: "Nightmare", text: "A horror from a bad dream carries on after the sleeper wakes."}
      quest: {label: "Liberate / Escape", text: "Somebody must get free, or be set free."}
      tone: {label: "Surreal", text: "Events follow one another as they do in dreams."}
      location: {label: "Free", text: "A wild or whimsical place where the usual rules lapse."}
      descendant: {label: "Fancy", text: "Something wished into being, or decorated beyond all need."}
      lore: {label: "Fun", text: "People know how the subject likes to spend a free day."}
      ordeal: {label: "Freedom", text: "Someone has to make a free choice with fate leaning on them."}
      hurdle: {label: "Carelessness", text: "Somebody could not be bothered, and the heroes inherit the mess."}
      failure: {label: "Unlucky", text: "Sheer bad luck spoils it."}
  Miasma:
    letter: "M"
    polarity: yin
    anti: Phoenix
    suit: spades
    text: "The Facet of rot, poison and the changes that they bring."
    persona: {label: "Catalyst", text: "Upsets the settled order, and never apologises."}
    core: {label: "Barber", text: "Moves a Wound between people, paying half its Pips in Chi."}
    hitch: {label: "Corrupted", text: "Carries a taint of sickness or crookedness that rubs off on others."}
    resolved_hitch: {label: "Transformation", text: "Gains +1 Success when changing, improving or purifying something."}
    umbral: {label: "Foul", text: "feeds on personal flaws"}
    nimbed: {label: "Festering", text: "its effects can spread"}
    aspects:
      action: {label: "Poison", text: "Uses poison, or a stench that does as well."}
      root: {label: "Poisonous", text: "The ability has a whiff of chemicals or decay."}
      channel: {label: "Intoxicating", text: "It works by seeping in and spoiling things from inside."}
      incarna: {label: "Poison/Potion", text: "It is a poison or potion, or what one has made."}
      monster: {label: "Mutant", text: "A beast has grown too large, or into the wrong shape."}
      quest: {label: "Sabotage / Poison / Corrupt", text: "Something sound must be spoiled from within."}
      tone: {label: "Eerie", text: "Something is wrong here, and it is slowly getting closer."}
      location: {label: "Fouled", text: "A sewer, rubbish heap or marsh where the air is bad."}
      descendant: {label: "Nasty", text: "Something so noxious that even its owner is at risk."}
      lore: {label: "Blot", text: "An old disgrace still clings to the subject's name."}
      ordeal: {label: "Repugnant", text: "There is filth to wade through, real or moral."}
      hurdle: {label: "Affliction", text: "Someone needed for the job has been taken ill."}
      failure: {label: "Foul Condition", text: "They come away sick, poisoned or reeking."}
  Nature:
    letter: "N"
    polarity: yin
    anti: Craft
    suit: hearts
    text: "The Facet of flesh, growth and the wild."
    persona: {label: "Familiar", text: "Wants to belong, and smooths over any quarrel that threatens it."}
    core: {label: "Master", text: "Gains +1 Success in one chosen kind of terrain."}
    hitch: {label: "Scars", text: "An old injury has left its mark, and still gets in the way."}
    resolved_hitch: {label: "Better", text: "Gains +1 Success at whatever the old injury once made hard."}
    umbral: {label: "Blood", text: "paid for in blood"}
    nimbed: {label: "Instinct", text: "quick as instinct"}
    aspects:
      action: {label: "Eating", text: "Finds food and eats it."}
      root: {label: "Natural", text: "The ability is inborn, like an animal's."}
      channel: {label: "Living", text: "It works as living things do, by growing, feeding or hunting."}
      incarna: {label: "Flesh", text: "It is ordinary flesh and blood."}
      monster: {label: "Elemental", text: "A flood, blaze or gale is loose, and seems to be alive."}
      quest: {label: "Nurture / Living", text: "Something living must be raised, or kept alive in the wild."}
      tone: {label: "Visceral / Sensual", text: "Everything is felt in the skin and the stomach."}
      location: {label: "Rustic", text: "A farm, an overgrown garden or open wilderness."}
      descendant: {label: "Natural", text: "Something born or grown, such as a herd, a hide or claws."}
      lore: {label: "Heritage", text: "People know what stock the subject comes from."}
      ordeal: {label: "Natural", text: "Someone has to grow up, raise young or live off the land."}
      hurdle: {label: "Overspecialisation", text: "The problem seems to need a specialist, though something simple would do."}
      failure: {label: "Natural Condition", text: "The body objects, with hunger, cramp or exhaustion."}
  Orthodox:
    letter: "O"
    polarity: yin
    anti: Heresy
    suit: diamonds
    text: "The Facet of facts, learning and the accepted way."
    persona: {label: "Authority", text: "Knows a great deal, and will do much to avoid being proved wrong."}
    core: {label: "Philosopher", text: "Has one extra I-Ching hexagram, which may be chosen, assigned or rolled."}
    hitch: {label: "Bias", text: "Has decided already, and sees only the evidence that agrees."}
    resolved_hitch: {label: "Objectivity", text: "Gains +1 Success at cool reasoning, while free of Traumas and emotional effects."}
    umbral: {label: "Specific", text: "needs the right occasion"}
    nimbed: {label: "Learned", text: "comes easily"}
    aspects:
      action: {label: "Learn", text: "Takes a lesson, or gives one."}
      root: {label: "Orthodox", text: "The ability was properly taught, and is done by the book."}
      channel: {label: "Lecturing", text: "It works by looking things up and setting people straight."}
      incarna: {label: "Data / Truth", text: "It is made of information, like a record that can think."}
      monster: {label: "Tyrant", text: "A bully holds high office, with underlings to do the dirty work."}
      quest: {label: "Learn / Teach", text: "A subject must be mastered, or taught to somebody else."}
      tone: {label: "Historical / Documentary", text: "Events are reported soberly, with their causes explained."}
      location: {label: "Study", text: "A school, library or archive."}
      descendant: {label: "Teachings", text: "A textbook, custom or other store of handed-down knowledge."}
      lore: {label: "Fact", text: "Something about the subject is on record and can be checked."}
      ordeal: {label: "Knowledge", text: "There is an examination to pass, or an archive to search."}
      hurdle: {label: "Heterodoxy", text: "The approved method does not work, and nobody has considered another."}
      failure: {label: "Misinformation", text: "They come away certain of something untrue."}
  Phoenix:
    letter: "P"
    polarity: yang
    anti: Miasma
    suit: hearts
    text: "The Facet of fire, healing and beginning again."
    persona: {label: "Healer", text: "Cannot pass by anyone in pain, and is worn out by it."}
    core: {label: "Doctor", text: "Gains +1 Success when working on or with one chosen Incarna."}
    hitch: {label: "Consuming", text: "Needs a steady supply of something, and suffers without it."}
    resolved_hitch: {label: "Abstinence", text: "Gains +1 Success when resisting the old craving."}
    umbral: {label: "Fuel", text: "uses up supplies"}
    nimbed: {label: "Blazing", text: "target pays the cost"}
    aspects:
      action: {label: "Aid", text: "Lends a hand, or tends a wound."}
      root: {label: "Medical", text: "The ability has a heat in it that can hurt or heal."}
      channel: {label: "Cauterising", text: "It works by burning out what is wrong and warming what is left."}
      incarna: {label: "Fire (Plasma)", text: "It is made of living flame."}
      monster: {label: "Paragon", text: "One shining emotion has taken a body, and knows no moderation."}
      quest: {label: "Burn / Aid", text: "Someone must be helped, or something burned."}
      tone: {label: "Medical", text: "Lives hang on tired people making the right diagnosis."}
      location: {label: "Warm", text: "A kitchen, furnace or sunny shore where nobody needs a coat."}
      descendant: {label: "Cleansing", text: "Something that cleans or cures, be it soap, salve or flame."}
      lore: {label: "Warmth", text: "People tell of a kindness that the subject did."}
      ordeal: {label: "Invigoration", text: "There are wounded to save, or a fire to master."}
      hurdle: {label: "Pain", text: "A job that should be safe is going to hurt."}
      failure: {label: "Burnt", text: "Somebody's fingers get burnt."}
  Quiet:
    letter: "Q"
    polarity: yin
    anti: Fury
    suit: diamonds
    text: "The Facet of silence, trees and the written word."
    persona: {label: "Hermit", text: "Asks only to be left alone."}
    core: {label: "Greeter", text: "Earns Chi by speaking to strangers."}
    hitch: {label: "Mild", text: "Shrinks from doing well, in case anybody notices."}
    resolved_hitch: {label: "Discreet", text: "Gains +1 Success when acting without drawing attention."}
    umbral: {label: "Study", text: "needs weekly practice"}
    nimbed: {label: "Listening", text: "can await its cue"}
    aspects:
      action: {label: "Listening", text: "Keeps still and pays attention."}
      root: {label: "Calm", text: "The ability is calm, thoughtful and slow to show itself."}
      channel: {label: "Contemplating", text: "It works by listening, thinking and gently wearing things down."}
      incarna: {label: "Vegetation/Wood/Paper", text: "It is made of wood, leaf or paper."}
      monster: {label: "Hush", text: "Something deadly is approaching without a sound."}
      quest: {label: "Read / Listen / Study", text: "A book or a teacher must be given full attention."}
      tone: {label: "Suspense", text: "Answers are held back, and the tension never quite lets go."}
      location: {label: "Placid", text: "A grove, reading room or still pool where voices drop."}
      descendant: {label: "Hushed/Wooden/Paper", text: "Something made of wood or paper, or made to be silent."}
      lore: {label: "Unspoken", text: "There is one thing that is never mentioned around the subject."}
      ordeal: {label: "Silent", text: "Someone has to keep silent when it is hardest."}
      hurdle: {label: "Stillness", text: "One sound or movement will ruin everything."}
      failure: {label: "Reserve", text: "They hold back, and the moment passes."}
  Rook:
    letter: "R"
    polarity: yin
    anti: Trial
    suit: clubs
    text: "The Facet of walls, armour and keeping watch."
    persona: {label: "Guardian", text: "Has someone or something to protect, and cannot bear to fail them."}
    core: {label: "Evader", text: "Takes no harm from one chosen damage type, Facet Attack or Wound level."}
    hitch: {label: "Defensive", text: "Expects attack from every side, and acts accordingly."}
    resolved_hitch: {label: "Wary", text: "Gains +1 Success when caution or watchfulness counts."}
    umbral: {label: "Safety", text: "does little real harm"}
    nimbed: {label: "Protective", text: "protects without effort"}
    aspects:
      action: {label: "Resist", text: "Blocks a blow, or bears it."}
      root: {label: "Guarded", text: "The ability is solid, careful and hard to get past."}
      channel: {label: "Guarding", text: "It works by warding things off or shutting them down."}
      incarna: {label: "Defence", text: "It is made of armour, and ignores each attack's weakest card."}
      monster: {label: "Guardian", text: "A sentinel guards one treasure or road, and has laid traps round it."}
      quest: {label: "Secure / Guard", text: "Someone or something must be kept from harm."}
      tone: {label: "Restful", text: "For a while it is safe to rest and mend things."}
      location: {label: "Secure", text: "A fort, prison or strongroom with guards on the door."}
      descendant: {label: "Defences", text: "A shield, a barrier or something else to get behind."}
      lore: {label: "Apology", text: "The subject has made an apology, or owes one."}
      ordeal: {label: "Resist", text: "A line has to be held against whatever comes."}
      hurdle: {label: "Drowsiness", text: "The watch is long, and everyone is getting sleepy."}
      failure: {label: "Defensive", text: "They are forced on to the back foot."}
  Sin:
    letter: "S"
    polarity: yang
    anti: Virtue
    suit: clubs
    text: "The Facet of vice, and of doing it anyway."
    persona: {label: "Fiend", text: "Takes whatever appeals, and fully expects to get away with it."}
    core: {label: "Consumer", text: "Earns Chi by consuming one chosen kind of thing."}
    hitch: {label: "Desires", text: "Wants something badly enough to forget right and wrong."}
    resolved_hitch: {label: "Pride", text: "Gains +1 Success when pride or swagger would help."}
    umbral: {label: "Reprehensible", text: "backfires if used kindly"}
    nimbed: {label: "Fiendish", text: "drains its victim"}
    aspects:
      action: {label: "Transgress", text: "Does someone a deliberate wrong."}
      root: {label: "Sinful", text: "The ability has something cruel or criminal about it."}
      channel: {label: "Sinning", text: "It works by tempting people, cursing them or going where it should not."}
      incarna: {label: "Vice", text: "It is made of wickedness, as a devil is."}
      monster: {label: "Villain", text: "A schemer has been given over entirely to one vice."}
      quest: {label: "Tempt / Exploit", text: "Someone must be led astray or taken advantage of."}
      tone: {label: "Immoral", text: "People do bad things, and each makes the next easier."}
      location: {label: "Pleasure-dome", text: "A gambling den or drinking house where anything can be ordered."}
      descendant: {label: "Evil", text: "Something that has been called evil, justly or not."}
      lore: {label: "Scandal", text: "The subject, or someone close, has done something disgraceful."}
      ordeal: {label: "Wrongdoing", text: "A crime has to be carried off."}
      hurdle: {label: "Regrets", text: "A guilty conscience gets in the way."}
      failure: {label: "Weakness", text: "A private weakness gets the better of them."}
  Trial:
    letter: "T"
    polarity: yang
    anti: Rook
    suit: spades
    text: "The Facet of metal, sport and war."
    persona: {label: "Athlete", text: "Turns everything into a contest, and never drops out."}
    core: {label: "Attacker", text: "Gains +2 Successes with one signature technique, or two extra cards in Ordeals."}
    hitch: {label: "Offensive", text: "Gives offence by word, manner or smell."}
    resolved_hitch: {label: "Combatant", text: "Gains +1 Success at fighting and other martial tasks."}
    umbral: {label: "Strife", text: "works only on others"}
    nimbed: {label: "Battle", text: "stronger in a fight"}
    aspects:
      action: {label: "Oppose", text: "Stands against whatever the other side wants."}
      root: {label: "Combative", text: "The ability was made for winning fights or matches."}
      channel: {label: "Opposing", text: "It works by meeting an opponent and doing better."}
      incarna: {label: "Metal", text: "It is made of metal, like a blade or a machine."}
      monster: {label: "Killer", text: "A born killer attacks whoever happens along."}
      quest: {label: "Compete", text: "There is a contest to enter and win."}
      tone: {label: "Combative", text: "Enemies meet head on, and every attack gains +1 Success."}
      location: {label: "Contested", text: "A battlefield, playing field or patch of ground that two sides claim."}
      descendant: {label: "Gear", text: "A weapon, or the kit for a sport."}
      lore: {label: "Result", text: "The subject's wins and losses are well known."}
      ordeal: {label: "Opposed", text: "A rival has to be beaten face to face."}
      hurdle: {label: "Competition", text: "Somebody else is after the same thing."}
      failure: {label: "Forfeits", text: "They lose, and must give up what was staked."}
  Virtue:
    letter: "V"
    polarity: yin
    anti: Sin
    suit: diamonds
    text: "The Facet of light, love and doing right."
    persona: {label: "Hallow", text: "Is both kind and strict, and will not admit that the two conflict."}
    core: {label: "Preacher", text: "Earns Chi by declaring a belief or acting on it."}
    hitch: {label: "Duty", text: "Puts an obligation first, whatever it costs."}
    resolved_hitch: {label: "Former", text: "Gains +1 Success at the work of the old service."}
    umbral: {label: "Integrity", text: "for honest purposes only"}
    nimbed: {label: "Light", text: "seldom fails"}
    aspects:
      action: {label: "Praise", text: "Speaks well of a person or a god."}
      root: {label: "Virtuous", text: "The ability is bright, clean and honourable."}
      channel: {label: "Practising", text: "It works by appealing to the best in people."}
      incarna: {label: "Energy", text: "It is made of light or raw energy."}
      monster: {label: "Friendly", text: "A creature that frightens everyone only wants a friend."}
      quest: {label: "Convert / Protect", text: "Someone must be given shelter, or brought round to a belief."}
      tone: {label: "Romantic", text: "What people feel for each other matters more than any obstacle."}
      location: {label: "Sacred", text: "A place that somebody holds holy, however it looks to others."}
      descendant: {label: "Pure", text: "Something blessed, or perfectly pure."}
      lore: {label: "Praise", text: "The subject's admirers have a favourite thing to praise."}
      ordeal: {label: "Righteous", text: "Someone's honour or conscience is put to the test."}
      hurdle: {label: "Innocence", text: "The heroes trust too easily, or their suspect turns out blameless."}
      failure: {label: "Noble", text: "They do the decent thing, and lose by it."}
  Wyrd:
    letter: "W"
    polarity: yin
    anti: Liberty
    suit: clubs
    text: "The Facet of law, fate and what has to be."
    persona: {label: "Judge", text: "Hears everyone out, then gives a verdict whether asked or not."}
    core: {label: "Cheater", text: "Halves the cost or Difficulty of one chosen effect."}
    hitch: {label: "Doomed", text: "Lives under a prophecy, curse or sentence that is closing in."}
    resolved_hitch: {label: "Discretion", text: "Gains +1 Success once a Scene, on anything at all."}
    umbral: {label: "Legal", text: "bound by agreed terms"}
    nimbed: {label: "Inevitable", text: "rallies when failing"}
    aspects:
      action: {label: "Decide", text: "Makes a choice, or gives a ruling."}
      root: {label: "Judged", text: "The ability has the force of law or destiny."}
      channel: {label: "Allowing", text: "It works by permitting some things and forbidding others."}
      incarna: {label: "Fate / Sway", text: "It is made of fate and enchantment."}
      monster: {label: "Doom-weaver", text: "An uncanny being arranges people's futures to suit itself."}
      quest: {label: "Capture / Judge", text: "Someone must be caught, or a verdict reached."}
      tone: {label: "Magical", text: "Magic is real, and keeps strictly to its rules."}
      location: {label: "Court", text: "A courtroom, seat of government or enchanted circle."}
      descendant: {label: "Sentences", text: "A decree, spell or snare that binds whoever it falls on."}
      lore: {label: "Warning", text: "People have been warned about the subject."}
      ordeal: {label: "Axiomatic", text: "A case must be argued, or a rite performed without a slip."}
      hurdle: {label: "Predestination", text: "The way has been foretold, and any other goes badly."}
      failure: {label: "Just", text: "They get just what they deserve."}
  Yonder:
    letter: "Y"
    polarity: yin
    anti: Dominion
    suit: spades
    text: "The Facet of distance, roads and the space between."
    persona: {label: "Trailblazer", text: "Keeps moving on, especially when anyone gets close."}
    core: {label: "Traveller", text: "Has an extra movement Annex: Skill, Talent from Boon 12, Power from 22."}
    hitch: {label: "Loss-of-Sense", text: "One of the senses is dulled or missing."}
    resolved_hitch: {label: "Awareness", text: "Gains +1 Success at noticing things, unless only the lost sense would do."}
    umbral: {label: "Distant", text: "falters at close range"}
    nimbed: {label: "Distance", text: "reaches further"}
    aspects:
      action: {label: "Speak", text: "Gets word to someone, however far off."}
      root: {label: "Distant", text: "The ability comes from far away, or reaches there."}
      channel: {label: "Throwing", text: "It works by sending something across a gap."}
      incarna: {label: "Space (Location)", text: "It is a place with a mind of its own."}
      monster: {label: "Alien", text: "A visitor from very far away has strange customs and better tools."}
      quest: {label: "Follow / Travel", text: "There is a journey to make, or a trail to follow."}
      tone: {label: "Odyssey / Road-movie", text: "Each stop along the way is a story in itself."}
      location: {label: "Connection", text: "A road, river or corridor on the way to somewhere else."}
      descendant: {label: "Locations/Connections", text: "A place, or a means of joining one place to another."}
      lore: {label: "Position", text: "People know where the subject is, or where the subject stands."}
      ordeal: {label: "Distant", text: "Something has to be reached or done from a long way off."}
      hurdle: {label: "Distance", text: "The goal is a long way off, or cannot safely be approached."}
      failure: {label: "Miss", text: "The attempt goes wide of the mark."}
  Zeal:
    letter: "Z"
    polarity: yang
    anti: Inertia
    suit: diamonds
    text: "The Facet of speed, faith and wholehearted effort."
    persona: {label: "Fanatic", text: "Lives for one great enthusiasm, and has no time for anyone else's."}
    core: {label: "Meddler", text: "Has 1 extra Twist each Scene, even if not normally allowed any."}
    hitch: {label: "Devotion", text: "Loves a person, cause or god beyond all good sense."}
    resolved_hitch: {label: "Withdrawn", text: "Gains +1 Success when breaking away from the old devotion."}
    umbral: {label: "Following", text: "needs another's lead"}
    nimbed: {label: "Speed", text: "takes less time"}
    aspects:
      action: {label: "Move", text: "Goes somewhere, by whatever means will serve."}
      root: {label: "Zealous", text: "The ability is fast, eager and full of conviction."}
      channel: {label: "Driving", text: "It works by speeding things up and urging people on."}
      incarna: {label: "Faith", text: "It exists because people believe in it."}
      monster: {label: "Celestial", text: "A messenger from higher powers has arrived with orders."}
      quest: {label: "Flee / Encourage / Protest", text: "It is time to run, to rally someone or to protest."}
      tone: {label: "Sincere", text: "People mean what they say, and struggle to live up to it."}
      location: {label: "Vehicle", text: "The inside of a vehicle, or of a house of worship."}
      descendant: {label: "Engine", text: "An engine or a creed, either of which moves people."}
      lore: {label: "Motive", text: "People know what the subject is really after."}
      ordeal: {label: "Drive", text: "There is a race to run, with hazards at full speed."}
      hurdle: {label: "Urgency", text: "Time is running out, and everything has to be rushed."}
      failure: {label: "Zealous", text: "They get carried away and go too far."}
