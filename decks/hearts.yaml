cards:
  AH:
    name: The Lovers
    pips: 14
    facets: [Enigma, Heresy, Jeer, Liberty, Nature, Phoenix]
    text: "Love holds people together or tears them apart, and forces a choice."
    npc:
      archetype: Lover
      young_archetype: Devoted Friend
      persona: Liberty
      core: Phoenix
      hitch: Jeer
      text: "This is someone who gives a whole heart and delights in delighting others."
    beat: hook
    embodiment: pulled
    form: emotions
    significator:
      plot: "Rivals compete for one heart, and it ends in a wedding or funeral."
      side: "This side must choose a partner, and will offend whoever is passed over."
      character: "Someone thrives on closeness and is very hard to refuse."
      scene: "Feelings run high, and loathing may turn to devotion or back again."
    readings:
      hook: {label: "Who Is That?", text: "A striking newcomer walks in, and everyone wants an introduction."}
      aspect: {label: "Geometry (Perfect)", text: "The loneliest of the heroes."}
      gain: {label: "Monster Lover", text: "Something powerful and monstrous grows fond of the heroes."}
      fray: {label: "Test of Love", text: "Someone dear demands proof of devotion, and sets the test."}
      snag: {label: "Jealousy", text: "A third person comes between two who were close."}
      sweeping: {label: "Love", text: "The heroes spend a quiet while with those who love them."}
      history: {label: "Affair", text: "An old, forbidden attachment lies behind the present trouble."}
      situation: {label: "Choice", text: "Two good options lie open, and taking one closes the other for ever."}
      solution: {label: "Alliance", text: "Join hands with a rival or a powerful outsider."}
      obstacle: {label: "Love Interest", text: "Someone captivating wants a hero to stay a little longer."}
      about: {label: "Love Interest", text: "The news concerns the person somebody has set their heart on."}
      info: {label: "Decisions", text: "The heroes learn what someone chose, and what was given up."}
      vector: {label: "Whispers", text: "It comes as a whisper, a little altered by each teller."}
      alternate: {label: "Happiness", text: "It shows who is really happy here, and who is pretending."}
      detail: {label: "Intimate", text: "It goes as deep as whom a person trusts and confides in."}
      stage: {label: "Fire Stunt", text: "The only way on is through the flames."}
      fight: {label: "Bout", text: "A friendly sparring match teaches both sides something."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "7"
      spread: "Map-Geography"
      stakes: "Blended Low-Medium-High-Extreme"
      test: "Instincts (Nature)"
      obstacles: "1 per Stage and 3 per Court Stage"
      action: "Flirt"
  2H:
    name: The Burn-Out
    pips: 2
    facets: [Phoenix]
    text: "The fire has gone out of something that once was great."
    npc:
      archetype: Burn-out
      persona: Jeer
      core: Heresy
      hitch: Zeal
      text: "This is a spent talent who sneers from the sidelines and secretly still cares."
    beat: test
    embodiment: hidden
    form: proficiency
    significator:
      plot: "A faded power stirs itself for one more try."
      side: "This side is old and shabby, but can still bite."
      character: "Someone showed great promise once, and hates being reminded."
      scene: "People sit among the wreckage, or the embers suddenly flare."
    readings:
      hook: {label: "Smoke Signals", text: "Rumours and suggestive signs point the heroes to the wrong conclusion."}
      aspect: {label: "Persona (Shadow)", text: "Whoever last went too far to get a result."}
      gain: {label: "Contact Details", text: "The heroes learn how to reach someone worth knowing."}
      fray: {label: "Burn-Out", text: "A long slog uses up the heroes' strength and supplies."}
      snag: {label: "Futile Pursuit", text: "The heroes succeed, and it makes no difference at all."}
      sweeping: {label: "Ashes", text: "The worst is over, and somebody has to sweep up."}
      history: {label: "Collapse", text: "Something fell apart here, and people still live in the ruins."}
      situation: {label: "History", text: "It has all happened before, and is going the same way."}
      solution: {label: "Exhaustion", text: "Keep going until the other side has nothing left."}
      obstacle: {label: "Burn-Out", text: "The way lies through a burnt-out shell that may not bear weight."}
      about: {label: "Yours", text: "The news concerns something the heroes themselves have left behind."}
      info: {label: "Former Glories", text: "The heroes learn how great this wreck used to be."}
      vector: {label: "Red Herring", text: "It arrives by a false trail, and cannot be taken as it stands."}
      alternate: {label: "Friends", text: "It shows who has stood by someone when the rest left."}
      detail: {label: "Remains", text: "Only leavings remain to be read, such as ash, footprints or bones."}
      stage: {label: "Bustling", text: "A busy street jostles the heroes at every step."}
      fight: {label: "Competition", text: "The fight is a sporting contest, with rules and spectators."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "1"
      spread: "Railroad"
      stakes: "Low"
      test: "Abuse (Sin)"
      obstacles: "None"
      action: "Recover/Wait"
  3H:
    name: The Question
    pips: 3
    facets: [Enigma]
    text: "A question hangs in the air, and may have no answer."
    npc:
      archetype: Inquisitor
      persona: Enigma
      core: Nature
      hitch: Heresy
      text: "This is a questioner who frightens the truth out of people and believes little."
    beat: ordeal
    embodiment: hidden
    form: hitch
    significator:
      plot: "A mystery needs solving, whether of who, how or why."
      side: "This side raised the great question, and is expected to answer it."
      character: "Someone listens closely and keeps on asking."
      scene: "One person has questions, and another would rather not answer."
    readings:
      hook: {label: "Question", text: "The heroes overhear a question that they cannot leave alone."}
      aspect: {label: "Persona (Question)", text: "Whoever knows least about their own past."}
      gain: {label: "Honest Answer", text: "For once, somebody gives the heroes a straight answer."}
      fray: {label: "Questioning", text: "The heroes are sat down and questioned hard."}
      snag: {label: "Puzzle", text: "A lock, maze or riddle must be solved as well."}
      sweeping: {label: "Deeper Questions", text: "In a quiet moment, one answer opens a larger mystery."}
      history: {label: "Shrouded", text: "How it began survives only in riddles."}
      situation: {label: "Query", text: "Nothing can move until one fact is known."}
      solution: {label: "Doubt", text: "Trust nobody, and check what everyone has taken for granted."}
      obstacle: {label: "Question", text: "A gatekeeper lets nobody by without the right answer."}
      about: {label: "Yours", text: "The news answers a question about the heroes themselves."}
      info: {label: "Facets", text: "The heroes learn where someone is strong, and where weak."}
      vector: {label: "Quandary", text: "It comes as a riddle, code or prophecy."}
      alternate: {label: "Injuries", text: "It shows how someone was hurt, and how badly."}
      detail: {label: "Questions", text: "It gives only enough to show what to ask next."}
      stage: {label: "Question", text: "A dead end yields to whoever asks the right thing."}
      fight: {label: "Scrap", text: "A brawl breaks out, and turns ugly if anyone draws a weapon."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "2"
      spread: "Railroad"
      stakes: "Medium"
      test: "Questioning (Enigma)"
      obstacles: "None"
      action: "Accuse"
  4H:
    name: The Myth
    pips: 4
    facets: [Heresy]
    text: "A story becomes true enough when people believe it."
    npc:
      archetype: Fabulist
      persona: Heresy
      core: Heresy
      hitch: Sin
      text: "This is a teller of tall tales who half believes them."
    beat: gain
    embodiment: hidden
    form: annex
    significator:
      plot: "An old legend plays out again, or a huge lie takes hold."
      side: "This side is built on a falsehood, and must guard it."
      character: "Someone cannot tell a story without improving it."
      scene: "A lie is spun, or starts to come apart."
    readings:
      hook: {label: "Mistake", text: "A message or parcel reaches the heroes by mistake."}
      aspect: {label: "Persona (Avoid)", text: "Whoever has sworn never to get mixed up in such things again."}
      gain: {label: "Lore", text: "A hero learns an old story, and has a place in it."}
      fray: {label: "Legend", text: "The heroes must find or defeat something out of legend."}
      snag: {label: "Fable", text: "Something the heroes relied on proves to be made up."}
      sweeping: {label: "Myth Revealed", text: "A long-held belief is quietly shown to be false."}
      history: {label: "Mythic", text: "It all grew from a tale that people tell their children."}
      situation: {label: "Untruths", text: "Rumours and lies have made this mess."}
      solution: {label: "Lie", text: "Tell a bigger lie, and stick to it."}
      obstacle: {label: "Myth", text: "A superstition keeps everyone from going any further."}
      about: {label: "Yours", text: "The news concerns a story being told about the heroes."}
      info: {label: "Lies", text: "The heroes learn who lied, though perhaps not the truth."}
      vector: {label: "A Lie", text: "A careless fib gives the truth away."}
      alternate: {label: "Myths", text: "It brings out the tall tales told about someone."}
      detail: {label: "Cultural", text: "It shows through a custom, and what people hold dear."}
      stage: {label: "Crowds", text: "The heroes must get through a packed and excitable crowd."}
      fight: {label: "Hold Fast", text: "One spot must be held, wave after wave, until help comes."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "2"
      spread: "Forking"
      stakes: "High"
      test: "Knowledge (Orthodox)"
      obstacles: "None"
      action: "Lie"
  5H:
    name: The Joke
    pips: 5
    facets: [Jeer]
    text: "Something is funny, and getting further out of hand."
    npc:
      archetype: Clown
      persona: Heresy
      core: Jeer
      hitch: Jeer
      text: "This is a clown who treats nonsense as perfectly normal."
    beat: revelation
    embodiment: hidden
    form: hitch
    significator:
      plot: "One small mix-up grows into a full farce."
      side: "This side is taken for a joke, which may save it."
      character: "Someone plays the fool and will do anything for a laugh."
      scene: "A prank or a piece of silliness breaks the tension."
    readings:
      hook: {label: "Set-Up", text: "The heroes walk into a set-up, and learn too late what for."}
      aspect: {label: "Persona (Motivation)", text: "Whoever has a personal quest, and might find a lead here."}
      gain: {label: "Friends", text: "The heroes pick up a band of cheerful friends."}
      fray: {label: "Caper", text: "The job calls for a caper, with tricks, swaps and silly disguises."}
      snag: {label: "Shenanigans", text: "A prankster has been meddling with the arrangements."}
      sweeping: {label: "Comic Relief", text: "Everyone gets a badly needed laugh."}
      history: {label: "Funny", text: "The way it started is too ridiculous to admit."}
      situation: {label: "Jape", text: "A harmless prank is gathering speed."}
      solution: {label: "Humiliation", text: "Somebody must be made to look a fool, perhaps a hero."}
      obstacle: {label: "Joke", text: "A booby trap waits, built to embarrass whoever springs it."}
      about: {label: "Yours", text: "The news is that the joke is on the heroes."}
      info: {label: "Grotesque", text: "A cruel caricature shows what people really think of someone."}
      vector: {label: "Joke", text: "The truth slips out in a punchline."}
      alternate: {label: "Humour", text: "It shows what makes someone laugh, or who laughs at them."}
      detail: {label: "Fun", text: "It includes one delightful fact that is quite out of character."}
      stage: {label: "Bridge", text: "There is a bridge to cross, with no room to pass."}
      fight: {label: "Minor Monster", text: "A single tricky monster gives the heroes a fair fight."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Forking"
      stakes: "Medium"
      test: "Timing (Inertia)"
      obstacles: "None"
      action: "Quip"
  6H:
    name: The Unicorn
    pips: 6
    facets: [Liberty]
    text: "A wonder stays just out of reach, and may not exist."
    npc:
      archetype: Artiste
      persona: Liberty
      core: Craft
      hitch: Craft
      text: "This is an artist who loves the life more than the work."
    beat: warp
    embodiment: hidden
    form: quest
    significator:
      plot: "Everyone is hunting something that may never have been there."
      side: "This side is about to be changed beyond recognition."
      character: "Someone is a dreamer, and perhaps not quite of this world."
      scene: "The everyday world parts to show a stranger one."
    readings:
      hook: {label: "Unicorn's Promise", text: "A miracle is promised, and made to sound easy."}
      aspect: {label: "Persona (Gain)", text: "Whoever has a talent that the party never lets them use."}
      gain: {label: "Dream", text: "An old dream comes true, or a new one is born."}
      fray: {label: "Tame the Untameable", text: "A hopeless task will yield only to a sideways approach."}
      snag: {label: "Played", text: "The heroes have been doing the enemy's work without knowing."}
      sweeping: {label: "Dream or Nightmare", text: "Sleep comes at last, and brings vivid dreams."}
      history: {label: "Alternate", text: "What really happened is far stranger than the official account."}
      situation: {label: "Boojum", text: "A beast is getting the blame, though nobody has seen it."}
      solution: {label: "Magic", text: "It will take magic, or a trick good enough to pass for it."}
      obstacle: {label: "Unicorn", text: "Something shining and unreal stands in the path."}
      about: {label: "Yours", text: "The news concerns what the heroes have been chasing."}
      info: {label: "To What Degree?", text: "The heroes learn how big the trouble really is."}
      vector: {label: "Dream", text: "It comes in a dream, dressed up in symbols."}
      alternate: {label: "Magic", text: "It shows what uncanny gifts or protections someone has."}
      detail: {label: "Impressions", text: "Only an impression is left, on the ground or on a witness."}
      stage: {label: "Tunnel", text: "The way narrows to a long, cramped tunnel."}
      fight: {label: "Monsters", text: "A pack of uncanny creatures matches the heroes one for one."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Pyramid"
      stakes: "Low"
      test: "Magic (Wyrd)"
      obstacles: "None"
      action: "Perform"
  7H:
    name: The Stag
    pips: 7
    facets: [Nature]
    text: "Instinct takes over, and creatures run, strut or lock horns."
    npc:
      archetype: Flirt
      young_archetype: Show-Off
      persona: Liberty
      core: Phoenix
      hitch: Jeer
      text: "This is a charmer who plays to every audience and cannot be discreet."
    beat: weft
    embodiment: pulled
    form: incarna
    significator:
      plot: "People struggle to survive, to grow up or to raise their young."
      side: "This side is swelling with strength, and may turn savage."
      character: "Someone is bursting with health and has to win."
      scene: "People sweat, feast or celebrate a coming of age."
    readings:
      hook: {label: "Taste of Desire", text: "The heroes get one taste of what they crave."}
      aspect: {label: "Persona", text: "Whoever most likes to cut a dash."}
      gain: {label: "Herd", text: "A whole crowd decides to follow the heroes."}
      fray: {label: "Hunt", text: "The hunt is on, and the heroes are hunters or quarry."}
      snag: {label: "Seductions", text: "A hero gets a very tempting offer to stray."}
      sweeping: {label: "Stag Challenge", text: "The heroes rest while a challenger keeps their enemy busy."}
      history: {label: "Bloody", text: "It began with a killing that has not been forgotten."}
      situation: {label: "Survival", text: "Staying alive is all that matters for now."}
      solution: {label: "Fight or Flight", text: "Stop thinking, and either fight or run."}
      obstacle: {label: "Animals", text: "A herd blocks the way, harmless until something startles it."}
      about: {label: "Yours", text: "The news concerns the heroes' own blood and instincts."}
      info: {label: "What For?", text: "The heroes learn what the thing is for."}
      vector: {label: "Senses", text: "A smell, taste or touch gives it away."}
      alternate: {label: "Grace", text: "The way someone moves betrays what they are."}
      detail: {label: "Biological", text: "It comes down to breed, blood and body."}
      stage: {label: "Hubbub", text: "A noisy gathering drowns out every word."}
      fight: {label: "Monstrous Horde", text: "A horde of beasts outnumbers the heroes three to one."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Block"
      stakes: "Medium"
      test: "Combat (Trial)"
      obstacles: "None"
      action: "Run"
  8H:
    name: The Wizard
    pips: 8
    facets: [Nature]
    text: "True mastery makes almost anything possible."
    npc:
      archetype: Expert
      persona: Liberty
      core: Liberty
      hitch: Phoenix
      text: "This is a specialist who stands between a baffling subject and ordinary people."
    beat: warp
    embodiment: hidden
    form: core
    significator:
      plot: "A great work is under way that will change the world for ever."
      side: "This side has the best expert in the field."
      character: "Someone is superb at one thing, and overcomplicates the rest."
      scene: "A marvel is worked, or the right expert turns up."
    readings:
      hook: {label: "Summoning", text: "Someone powerful sends for the heroes, and expects them promptly."}
      aspect: {label: "Power", text: "Whoever has the greatest power, and is known for it."}
      gain: {label: "Magic Treasure", text: "The heroes are given a wonderful tool, with few instructions."}
      fray: {label: "Wizard Duel", text: "Two masters duel by agreed rules, and both mean to cheat."}
      snag: {label: "Strange Ways", text: "Somebody's plan is too clever for anyone to follow."}
      sweeping: {label: "Magical Gain", text: "A rest brings a vision or a small, marvellous gift."}
      history: {label: "Fortune-Teller", text: "All this was foretold, and somebody acted on the prophecy."}
      situation: {label: "Wizardry", text: "Strange arts or stranger machinery are to blame."}
      solution: {label: "Mastery", text: "Practise until it is perfect, beginning with self-control."}
      obstacle: {label: "Ward", text: "A barrier admits some of the heroes and refuses the others."}
      about: {label: "Yours", text: "The news concerns what the heroes are capable of."}
      info: {label: "Expertise", text: "The heroes learn what skill it took, and who has that skill."}
      vector: {label: "Symbols", text: "It is written in symbols that need an interpreter."}
      alternate: {label: "Training", text: "It shows who trained someone, and in what."}
      detail: {label: "Professional", text: "It lies in touches that only a fellow professional would notice."}
      stage: {label: "Harmony", text: "Everything here moves in time, and the heroes must keep step."}
      fight: {label: "Skirmish", text: "Two parties clash by chance, and both look for a way out."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Forking"
      stakes: "High"
      test: "Charms (Awe) / Create (Craft) / Magic (Wyrd)"
      obstacles: "1 per Court Stage"
      action: "Perform"
  9H:
    name: The Lady
    pips: 9
    facets: [Liberty]
    text: "Luck favours whom she pleases, and leaves without warning."
    npc:
      archetype: Lady
      persona: Liberty
      core: Heresy
      hitch: Phoenix
      text: "This is a scheming gambler who poses as a leader, healer or believer."
    beat: weft
    embodiment: external
    form: failure
    significator:
      plot: "Fortune carries the reckless upward until she tires of them."
      side: "This side feels lucky, and is taking on everybody."
      character: "Someone will bet on anything."
      scene: "A wild stroke of luck changes everything, for better or worse."
    readings:
      hook: {label: "Coincidences", text: "The heroes stumble on the trouble while doing something else."}
      aspect: {label: "Core", text: "The party's optimist."}
      gain: {label: "Cash, Car, Companionship", text: "The heroes win money, transport and company all at once."}
      fray: {label: "Games", text: "The matter is to be settled by a game."}
      snag: {label: "Accident", text: "Somebody gets hurt in a stupid accident."}
      sweeping: {label: "Lucky Break", text: "A lucky break brings a rest and a small windfall."}
      history: {label: "Luck", text: "Nobody planned this, and it could easily have gone otherwise."}
      situation: {label: "Fluke", text: "A freak event has upset everyone's plans."}
      solution: {label: "Gamble", text: "Stake something precious and hope."}
      obstacle: {label: "Wheel of Fortune", text: "Whoever passes through comes out changed at random."}
      about: {label: "Yours", text: "The news concerns the heroes' own run of luck."}
      info: {label: "Chance", text: "The heroes learn the odds, and nothing for certain."}
      vector: {label: "Coincidence", text: "It turns up by sheer coincidence."}
      alternate: {label: "Claims", text: "It lists what someone is said to have done."}
      detail: {label: "Superstition", text: "It shows in the charms someone carries and the omens they heed."}
      stage: {label: "Dust", text: "A bare, dusty waste offers no cover or landmark."}
      fight: {label: "Encounter", text: "A wandering band appears, and may not want a fight."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Pyramid"
      stakes: "High"
      test: "Harm (Fury) / Bluff (Heresy) / Bless (Virtue)"
      obstacles: "1 per Court Stage"
      action: "Play"
  10H:
    name: The Jester
    pips: 10
    facets: [Jeer]
    text: "Mockery turns the world upside down and shows what is underneath."
    npc:
      archetype: Comedian
      persona: Enigma
      core: Jeer
      hitch: Heresy
      text: "This is a wit who uses jokes to dodge, steer and wound."
    beat: finale
    embodiment: pushed
    form: proficiency
    significator:
      plot: "The mighty are made ridiculous, and there is a point to it."
      side: "This side has the ear of the powerful or the crowd."
      character: "Someone cannot resist needling their betters."
      scene: "A comic figure arrives to help or to get in the way."
    readings:
      hook: {label: "Entrance", text: "Someone makes a grand entrance, and heads straight for the heroes."}
      aspect: {label: "Hitch", text: "Whoever has the failing that is easiest to mock."}
      gain: {label: "Unlikely Ally", text: "Strong help comes from the last person anyone expected."}
      fray: {label: "Insult Tennis", text: "Insults fly back and forth until somebody's temper breaks."}
      snag: {label: "Upside-Down", text: "Roles are reversed, and the heroes may be on the wrong side."}
      sweeping: {label: "Wandering Fool", text: "An aimless wander ends somewhere restful and instructive."}
      history: {label: "Absurd", text: "The records of what happened make no sense whatever."}
      situation: {label: "Misunderstanding", text: "Somebody has got hold of the wrong order or the wrong person."}
      solution: {label: "Laughter", text: "Make the right person laugh."}
      obstacle: {label: "Ridicule", text: "The only way through is past a jeering audience."}
      about: {label: "Yours", text: "The news concerns how the heroes look to everyone else."}
      info: {label: "Position", text: "The heroes learn where someone is, or where they stand."}
      vector: {label: "Entertainment", text: "It is tucked into a song, play or popular story."}
      alternate: {label: "Home", text: "It shows where someone lives, or first came from."}
      detail: {label: "Political", text: "It spells out who backs whom, and who is opposed."}
      stage: {label: "Countryside", text: "The way runs through pleasant, open country."}
      fight: {label: "Firefight", text: "The heroes trade shots with equals who are well dug in."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Block"
      stakes: "Extreme"
      test: "Tale-Telling (Heresy)"
      obstacles: "1 per Stage"
      action: "Satirise"
  JH:
    name: The Mask
    pips: 11
    facets: [Heresy]
    text: "A mask worn long enough becomes the face."
    npc:
      archetype: Spy
      persona: Heresy
      core: Heresy
      hitch: Nature
      text: "This is a spy who can be anybody, and is always listening."
    beat: gain
    embodiment: hidden
    form: emotions
    significator:
      plot: "Someone leads two lives, and the two are about to meet."
      side: "This side is passing itself off as another."
      character: "Someone is an impostor, and a good one."
      scene: "Something ordinary turns out to be in disguise."
    readings:
      hook: {label: "False Face", text: "The heroes are recruited under false pretences."}
      aspect: {label: "Core", text: "Whoever is using a false name, or has used one."}
      gain: {label: "Secret Identity", text: "The heroes get another identity to use."}
      fray: {label: "Masquerade", text: "The heroes must keep up a disguise among people in disguise."}
      snag: {label: "Red Herring", text: "The next clue is convincing, and has been planted."}
      sweeping: {label: "Lost in the Crowd", text: "The heroes melt into a crowd and catch their breath."}
      history: {label: "Facade", text: "The accepted account was carefully put together afterwards."}
      situation: {label: "Disguised", text: "Somebody here is using a false name."}
      solution: {label: "Bluff", text: "Walk in confidently and bluff."}
      obstacle: {label: "Lie", text: "Only the right people may pass, so the heroes must become them."}
      about: {label: "Mystery", text: "The news bears on something that has never been explained."}
      info: {label: "With Whom?", text: "The heroes learn whom someone has been meeting."}
      vector: {label: "Obvious Lie", text: "It comes inside a lie too outrageous to be checked."}
      alternate: {label: "Guises", text: "It shows the other names and faces that someone uses."}
      detail: {label: "Disguised", text: "The small evidence has been arranged to mislead."}
      stage: {label: "Jump Stunt", text: "The heroes must jump without seeing where they will land."}
      fight: {label: "Knave", text: "One sly monster fights as well as any two heroes."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Pyramid"
      stakes: "Blended Low-Medium"
      test: "Pretend (Jeer)"
      obstacles: "1 per Stage"
      action: "Disguise"
  QH:
    name: The Cloak
    pips: 12
    facets: [Enigma]
    text: "What is covered up is kept safe, whether noble or thief."
    npc:
      archetype: Rogue
      persona: Heresy
      core: Nature
      hitch: Heresy
      text: "This is a sneak who steals, smuggles and never fights fair."
    beat: revelation
    embodiment: hidden
    form: monster
    significator:
      plot: "A hidden war is fought over secrets, and every side takes losses."
      side: "This side is so well sheltered that it barely shows."
      character: "Someone never lets anybody see the person underneath."
      scene: "Something done unseen allows an ambush or an escape."
    readings:
      hook: {label: "Cloaked Threat", text: "Word comes of a threat with no name or face."}
      aspect: {label: "Hitch", text: "Whoever is keeping a secret from the rest of the party."}
      gain: {label: "Secret Alliance", text: "The heroes gain an ally whom they must never acknowledge."}
      fray: {label: "Hide!", text: "Someone or something must stay hidden through a search."}
      snag: {label: "No Witnesses", text: "Nobody saw what happened, so nobody can clear the heroes."}
      sweeping: {label: "Magic Cloak", text: "Safe and unseen, the heroes overhear something useful."}
      history: {label: "Shrouded", text: "Those who know what happened are saying nothing."}
      situation: {label: "Hidden", text: "What everyone wants is close by, and concealed."}
      solution: {label: "Skulk", text: "Keep out of sight and watch."}
      obstacle: {label: "Hidden", text: "There is a way on, but it has been hidden."}
      about: {label: "Secret", text: "The news concerns a secret society, door or password."}
      info: {label: "Obscure", text: "The heroes learn something that was meant to be forgotten."}
      vector: {label: "Clothing", text: "Somebody's clothes give it away."}
      alternate: {label: "Comfort", text: "It shows the comfort that someone cannot do without."}
      detail: {label: "Hidden", text: "The message is plain only to those who know where to look."}
      stage: {label: "Evade", text: "The heroes must duck, dodge or make their excuses."}
      fight: {label: "Argument", text: "Two people quarrel, over nothing or over everything."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Block"
      stakes: "Blended Medium-High"
      test: "Protect (Rook)"
      obstacles: "1 per Stage and 2 per Court Stage"
      action: "Hide"
  KH:
    name: The Physician
    pips: 13
    facets: [Phoenix]
    text: "The sick find a cure, and the healthy get bad news."
    npc:
      archetype: Medic
      persona: Phoenix
      core: Miasma
      hitch: Fury
      text: "This is a healer who treats anybody, and is furious with most of them."
    beat: completion
    embodiment: pulled
    form: proficiency
    significator:
      plot: "A sickness spreads, and one stubborn healer stands against it."
      side: "This side has what another needs to live, and may charge for it."
      character: "Someone looks after everybody, whether they like it or not."
      scene: "A wound is healed, even one that seemed past hope."
    readings:
      hook: {label: "Bad News", text: "Word comes that someone dear is gravely ill."}
      aspect: {label: "Hitch", text: "Whoever is still mourning someone."}
      gain: {label: "Savant", text: "An uncanny genius agrees to help the heroes."}
      fray: {label: "Medical Situation", text: "Lives depend on steady hands, and there are too many patients."}
      snag: {label: "Medical Ethics", text: "Helping one sufferer means failing another."}
      sweeping: {label: "Medical Attention", text: "The heroes are bandaged, fed and ordered to bed."}
      history: {label: "Disease", text: "An old sickness left this trouble behind it."}
      situation: {label: "Aid", text: "Someone will die unless help comes soon."}
      solution: {label: "Prescription", text: "Fetch the remedy, and follow the instructions to the letter."}
      obstacle: {label: "Medical", text: "Nobody passes the quarantine without being examined."}
      about: {label: "Help", text: "The news points to an outsider who could help."}
      info: {label: "How?", text: "The heroes learn how it was done, though not by whom."}
      vector: {label: "Blood", text: "The bloodstains tell the story to a trained eye."}
      alternate: {label: "Health", text: "It shows how well or ill someone really is."}
      detail: {label: "Cunning", text: "It reveals how ingeniously the thing was contrived."}
      stage: {label: "Skip Ahead", text: "A short cut opens, and saves a hard stretch."}
      fight: {label: "Honour Duel", text: "Two ill-matched opponents meet in a formal duel."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Map-Hex"
      stakes: "Blended Medium-High-Extreme"
      test: "Medicine (Miasma)"
      obstacles: "1 per Stage and 2 per Court Stage"
      action: "Heal"
