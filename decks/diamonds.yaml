cards:
  AD:
    name: The Ambition
    pips: 14
    facets: [Awe, Craft, Orthodox, Quiet, Virtue, Zeal]
    text: "A bold new venture beckons, with rivals already standing in the way."
    npc:
      archetype: Enchanter
      persona: Awe
      core: Liberty
      hitch: Wyrd
      text: "This charmer gets results by spell, trance or sheer force of fascination."
    beat: hook
    embodiment: external
    form: monster
    significator:
      plot: "A nobody is raised to greatness, then dropped for the next favourite."
      side: "They mean to rise, and do not care whom they tread on."
      character: "This person has named one difficult goal and lives for it."
      scene: "Somebody's true desire is shown, or comes a step closer."
    readings:
      hook: {label: "Opportunity", text: "A chance appears that a hero's dearest ambition depends on."}
      aspect: {label: "Geometry (Goal)", text: "Whoever has the biggest unfulfilled ambition."}
      gain: {label: "Ultimate Power", text: "The heroes win a legendary object or an ability few could match."}
      fray: {label: "Quest", text: "Something badly needed lies far off, and must be fetched."}
      snag: {label: "Falling Behind", text: "A competitor gets there first and pulls ahead."}
      sweeping: {label: "Win", text: "A small victory keeps hope alive."}
      history: {label: "Glory", text: "There were great triumphs once, and hardly anyone remembers them."}
      situation: {label: "Rivalry", text: "Somebody else is after the same prize."}
      solution: {label: "Objectives", text: "Break the impossible task into steps, and take the first."}
      obstacle: {label: "Required", text: "Nobody passes without the right token, fee or favour."}
      about: {label: "World-Building Ambition", text: "The heroes learn what people here dream of becoming."}
      info: {label: "Ambition", text: "It shows what a key figure is striving for."}
      vector: {label: "Source", text: "An insider tells it in confidence."}
      alternate: {label: "Incarna", text: "Someone or something is made of unexpected stuff."}
      detail: {label: "Weakness", text: "It is enough to expose a weak spot."}
      stage: {label: "Speed Stunt", text: "The trick here only works at full speed."}
      fight: {label: "Ambush", text: "Many weak attackers spring from hiding, ready to run if it goes badly."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "6"
      spread: "Map-Geography"
      stakes: "Blended Low-Medium-High-Extreme"
      test: "Collect (Burden)"
      obstacles: "3 Obstacles in every Stage"
      action: "Acquire"
  2D:
    name: The Wraith
    pips: 2
    facets: [Awe]
    text: "Something that should be gone lingers, and brings a chill with it."
    npc:
      archetype: Necromancer
      persona: Sin
      core: Phoenix
      hitch: Orthodox
      text: "This mystic deals in corpses and ghosts, and prefers their company."
    beat: test
    embodiment: external
    form: tone
    significator:
      plot: "A haunting, real or imagined, wears down everyone it touches."
      side: "They are thought dead and gone, yet people still rally to the name."
      character: "This person is followed everywhere by a memory or a ghost."
      scene: "Something small and eerie puts everyone on edge."
    readings:
      hook: {label: "Banshee's Wail", text: "An omen warns that somebody close is about to die."}
      aspect: {label: "Persona (Shadow)", text: "Whoever last did something that they were ashamed of."}
      gain: {label: "A Single Coin", text: "The reward is one coin, about enough to pay the ferryman."}
      fray: {label: "Insubstantial", text: "An easy little task turns out to matter a great deal later."}
      snag: {label: "Haunting", text: "Something from the past returns and will not be shaken off."}
      sweeping: {label: "Boo!", text: "A terrible fright turns out to be nothing at all."}
      history: {label: "Haunted", text: "One old moment still preys on everybody's mind."}
      situation: {label: "Past", text: "Business left unfinished long ago has surfaced again."}
      solution: {label: "Courage", text: "Stand still and face the thing that everyone runs from."}
      obstacle: {label: "Wraith", text: "A wave of dread keeps striking everyone who comes here."}
      about: {label: "World-Building Ghosts", text: "The heroes hear the local ghost story."}
      info: {label: "Hints", text: "It gives a broad hint about where to look next."}
      vector: {label: "Phantasm", text: "An apparition delivers the message and fades."}
      alternate: {label: "Hitch", text: "Somebody's private weakness comes to light."}
      detail: {label: "Specific", text: "It is one small, precise and telling fact."}
      stage: {label: "Short Straight", text: "The way is short and clear."}
      fight: {label: "Vex Fright", text: "A lone horror strikes once and is gone."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "1"
      spread: "Railroad"
      stakes: "Low"
      test: "Scare (Awe)"
      obstacles: "Usually none"
      action: "Intimidate"
  3D:
    name: The Grindstone
    pips: 3
    facets: [Craft]
    text: "Long, dull labour earns a small reward or a slow defeat."
    npc:
      archetype: Tradesman
      persona: Craft
      core: Inertia
      hitch: Rook
      text: "This skilled worker does a proper job for a fair price."
    beat: ordeal
    embodiment: external
    form: ordeal
    significator:
      plot: "Everything is twice as hard as it should be, and the survivors toughen."
      side: "They are worked to collapse, but a rest would make them formidable."
      character: "This person has sweated for everything and been given nothing."
      scene: "Strength and supplies drain away, though nobody dies of it."
    readings:
      hook: {label: "Working Start", text: "Trouble walks in during an ordinary day's work."}
      aspect: {label: "Power Root", text: "Whoever has the highest-rated ability."}
      gain: {label: "Wage", text: "The heroes earn steady, honest pay."}
      fray: {label: "Working", text: "An everyday job proves hard enough to test a professional."}
      snag: {label: "Drudgery", text: "The tedium is getting to everybody."}
      sweeping: {label: "Wages", text: "It is pay day, and there is a bonus."}
      history: {label: "Toil", text: "This was built on years of toil, perhaps somebody else's."}
      situation: {label: "Grind", text: "Overwork is wearing everyone to the bone."}
      solution: {label: "Effort", text: "There is no short cut, so roll up your sleeves."}
      obstacle: {label: "Hard Work", text: "A great heap must be shifted by hand."}
      about: {label: "World-Building Work", text: "The heroes see how an everyday job is done here."}
      info: {label: "Forte", text: "It shows what somebody is really good at."}
      vector: {label: "Details", text: "The truth lies in small traces that are easily missed."}
      alternate: {label: "Skills", text: "Somebody's training and know-how become clear."}
      detail: {label: "Functional", text: "It tells what a thing can and cannot do."}
      stage: {label: "Sharp Corner", text: "The way turns suddenly, and so must the plan."}
      fight: {label: "Stand-off", text: "Two equal sides face each other, and neither dares move."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "1"
      spread: "Railroad"
      stakes: "Medium"
      test: "Endurance (Inertia)"
      obstacles: "Usually none"
      action: "Prepare/Repair"
  4D:
    name: The Book
    pips: 4
    facets: [Orthodox]
    text: "What is written down carries authority, even when it is wrong."
    npc:
      archetype: Teacher
      persona: Orthodox
      core: Orthodox
      hitch: Craft
      text: "This instructor can teach anything, including things the instructor cannot do."
    beat: gain
    embodiment: external
    form: descendant
    significator:
      plot: "An old story is happening again, with a few changes."
      side: "Their power is lawful, but rests on a misread text."
      character: "This person is unfailingly polite and insists on the proper procedure."
      scene: "Matters are settled by talk, tales and argument."
    readings:
      hook: {label: "Tone, Theme or Thesis", text: "A striking image or saying announces what the story will be about."}
      aspect: {label: "I-Ching (Second Hexagram)", text: "Whoever is learning a new trade, or thinking of leaving an old one."}
      gain: {label: "Knowledge", text: "The heroes come away knowing something valuable."}
      fray: {label: "Research", text: "The facts must be dug out of records, witnesses or experiments."}
      snag: {label: "Missing Page", text: "The one crucial piece is missing, and somebody else has it."}
      sweeping: {label: "Read the Manual", text: "There is time at last to sit and read the instructions."}
      history: {label: "Ancient", text: "The cause lies in half-forgotten lore."}
      situation: {label: "Authority", text: "The law and its officers are making things worse."}
      solution: {label: "Research", text: "Somebody has already written down the answer, so go and look."}
      obstacle: {label: "Specialist Knowledge", text: "Only an expert in one narrow subject can get past."}
      about: {label: "World-Building Authority", text: "The heroes learn whose word is law here."}
      info: {label: "Facts", text: "It gives bare facts, and leaves the heroes to draw conclusions."}
      vector: {label: "Writing", text: "It comes in a document, possibly in code."}
      alternate: {label: "Chi", text: "Somebody's price is revealed, or the source of their strength."}
      detail: {label: "Linguistic", text: "A local turn of phrase gives away more than was meant."}
      stage: {label: "Small Rise", text: "A gentle slope or a few steps lead upwards."}
      fight: {label: "Assault", text: "The defenders are many and dug in, but badly trained."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "1"
      spread: "Railroad"
      stakes: "High"
      test: "Authority (Dominion)"
      obstacles: "Usually none"
      action: "Read/Research"
  5D:
    name: The Forest
    pips: 5
    facets: [Quiet]
    text: "The wild places offer food, solitude and a great deal of darkness."
    npc:
      archetype: Woodsman
      persona: Quiet
      core: Sin
      hitch: Phoenix
      text: "This hunter or forager lives off the wilds and feeds others from them."
    beat: revelation
    embodiment: external
    form: location
    significator:
      plot: "People must get dangerously lost to learn where they belong."
      side: "They are cut off, and every meeting with outsiders is risky."
      character: "This person is awkward in company and at ease outdoors."
      scene: "Far from help, someone faces the wild or a private truth."
    readings:
      hook: {label: "Witch's Cottage", text: "A child goes missing, or a strange dwelling is found far from anywhere."}
      aspect: {label: "Core", text: "Whoever acts tough and is soft underneath."}
      gain: {label: "Serenity", text: "The heroes gain a quiet hideaway where wounds heal quickly."}
      fray: {label: "Forced March", text: "Only a punishing march will get them there in time."}
      snag: {label: "Dangerous Shadows", text: "The gloom hides more dangers than anyone counted on."}
      sweeping: {label: "The Enchanted Forest", text: "A place of strange beauty offers rest and perhaps an insight."}
      history: {label: "Backwoods", text: "It began somewhere remote, when nature turned violent."}
      situation: {label: "Darkness", text: "Nobody can see the threat until it is very close."}
      solution: {label: "Wandering", text: "The answer lies at the end of a long walk."}
      obstacle: {label: "Plants", text: "Thorns and stinging growth choke the way."}
      about: {label: "World-Building Geography", text: "The heroes learn the lie of the land."}
      info: {label: "Which?", text: "It shows which of several choices is the right one."}
      vector: {label: "Minutiae", text: "Many tiny oddities finally add up."}
      alternate: {label: "Core", text: "Somebody's inner nature shows through."}
      detail: {label: "Ecology", text: "It shows how people and wildlife depend on each other here."}
      stage: {label: "Medium Straight", text: "The way runs on plainly for a fair distance."}
      fight: {label: "Minor Guardian", text: "One well-equipped foe, a match for any single hero, stands guard."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "2"
      spread: "Railroad"
      stakes: "Low"
      test: "Survival (Nature)"
      obstacles: "1 Obstacle in 1 Court Stage"
      action: "Walk"
  6D:
    name: The Sun
    pips: 6
    facets: [Virtue]
    text: "Hope shines on everything, brightly enough to dazzle and burn."
    npc:
      archetype: Nerd
      persona: Zeal
      core: Sin
      hitch: Rook
      text: "This enthusiast knows everything about one subject and longs to share it."
    beat: warp
    embodiment: pulled
    form: persona
    significator:
      plot: "The despairing are given hope, at somebody else's expense."
      side: "Everything is going their way, and one failure would finish them."
      character: "This person inspires others, and is warm and scorching by turns."
      scene: "Everyone is out in the open, enjoying the heat or enduring it."
    readings:
      hook: {label: "Dawn Chorus", text: "Great news, good or bad, arrives with the dawn."}
      aspect: {label: "Geometry (Yin)", text: "The party's best listener."}
      gain: {label: "Gold and Gems", text: "The prize is treasure that glitters."}
      fray: {label: "Burning Sun", text: "Somebody must cross deadly country alone."}
      snag: {label: "Changing Light", text: "The terms have shifted, and winning is no longer enough."}
      sweeping: {label: "Basking", text: "The heroes bask in praise that they have earned."}
      history: {label: "Good Times", text: "There was a golden time when everything seemed possible."}
      situation: {label: "Hope", text: "Life is good just now, and it cannot last."}
      solution: {label: "Hope", text: "Hold on a little longer, because the bad times are ending."}
      obstacle: {label: "Bright", text: "A sudden glare blinds anyone coming from the dark."}
      about: {label: "World-Building Light and Shadow", text: "The heroes learn how good and evil stand in this place."}
      info: {label: "By What Means?", text: "It shows how far somebody is prepared to go."}
      vector: {label: "Images", text: "A picture tells it without a word."}
      alternate: {label: "Success", text: "Somebody's past achievements come to light."}
      detail: {label: "Fine", text: "It goes right down to personal habits and tastes."}
      stage: {label: "Curve", text: "The way bends, and things turn slightly strange."}
      fight: {label: "Major Guardian", text: "A capable band or one great beast nearly matches the whole party."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "2"
      spread: "Forking"
      stakes: "Medium"
      test: "Burning (Phoenix)"
      obstacles: "1 Obstacle in 1 Court Stage"
      action: "Wait"
  7D:
    name: The Drive
    pips: 7
    facets: [Zeal]
    text: "Something is moving fast and will not stop for any risk."
    npc:
      archetype: Jockey
      persona: Zeal
      core: Orthodox
      hitch: Virtue
      text: "This rider or driver works for hire and loves the mount best."
    beat: weft
    embodiment: external
    form: descendant
    significator:
      plot: "A long journey matters more than its destination."
      side: "They are closing on their goal and cannot afford to stop."
      character: "This person lives to ride, steer and tend whatever goes fastest."
      scene: "A chase, race or risky trip gets under way."
    readings:
      hook: {label: "Action", text: "The story opens in the middle of a chase."}
      aspect: {label: "Geometry (Yang)", text: "Whoever acts first and thinks afterwards."}
      gain: {label: "A Vehicle", text: "The heroes get transport of their own."}
      fray: {label: "Furiously Fast", text: "A breakneck chase demands one stunt after another."}
      snag: {label: "Collision", text: "A crash hurts riders and bystanders alike."}
      sweeping: {label: "Get a Ride", text: "Someone offers a lift, and the heroes arrive rested."}
      history: {label: "Driven", text: "An old journey or a fierce urge set all this moving."}
      situation: {label: "Careen", text: "Events are hurtling towards disaster with nobody steering."}
      solution: {label: "Steer", text: "Grab the controls and turn it aside."}
      obstacle: {label: "Moving Traffic", text: "A stream of fast traffic must be crossed."}
      about: {label: "World-Building Vehicles", text: "The heroes learn how people get about here."}
      info: {label: "With What?", text: "It points to a tool that will help or cause trouble."}
      vector: {label: "Manual", text: "It is buried in a log, chart or handbook."}
      alternate: {label: "Travels", text: "It comes out where somebody has been, and with whom."}
      detail: {label: "Common Knowledge", text: "Every local knows it, and there is even a rhyme."}
      stage: {label: "Descent", text: "It is all downhill from here."}
      fight: {label: "Greater Guardian", text: "One monster or several champions match the party's full strength."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "2"
      spread: "Pyramid"
      stakes: "High"
      test: "Control (Dominion) or Repair (Craft)"
      obstacles: "1 Obstacle in 1 Court Stage"
      action: "Drive"
  8D:
    name: The Cultist
    pips: 8
    facets: [Zeal]
    text: "Shared belief binds people together, then carries them too far."
    npc:
      archetype: Fan
      persona: Zeal
      core: Sin
      hitch: Phoenix
      text: "This devotee adores one thing utterly and flocks with others who do."
    beat: warp
    embodiment: hidden
    form: persona
    significator:
      plot: "A hidden circle pulls the strings, and familiar faces are masks."
      side: "They are close-knit and secret, and must be unmasked one by one."
      character: "This person privately follows a strange creed."
      scene: "An uncanny experience hints that unseen hands are at work."
    readings:
      hook: {label: "Craze", text: "A new craze is sweeping the place, and trouble follows it."}
      aspect: {label: "Geometry (Nemesis)", text: "Whoever has an enemy they cannot stop thinking about."}
      gain: {label: "Fan Club", text: "The heroes acquire a band of eager admirers."}
      fray: {label: "Persuasion", text: "Somebody must be won over by words alone."}
      snag: {label: "Kidnapped", text: "The enemy's followers snatch a loved one."}
      sweeping: {label: "Worshipped", text: "The heroes find themselves adored, and rather well looked after."}
      history: {label: "Beliefs", text: "It all grew from one dark creed or wild theory."}
      situation: {label: "Conspiracy", text: "A secret group is at work behind ordinary events."}
      solution: {label: "Occult", text: "Forbidden knowledge will fix it, if used with care."}
      obstacle: {label: "Pedestrians", text: "A dense crowd fills the way."}
      about: {label: "World-Building Fashion", text: "The heroes learn what is in fashion here."}
      info: {label: "What?", text: "It shows what somebody intends, or what a thing really is."}
      vector: {label: "Head-Canon", text: "An amateur's pet theory happens to be right."}
      alternate: {label: "A Belief", text: "Somebody's true beliefs are exposed."}
      detail: {label: "Fundamental", text: "It is the one big fact that makes sense of the rest."}
      stage: {label: "Uphill Slog", text: "The climb is long, steep and wearying."}
      fight: {label: "Gang Battle", text: "A rabble attacks, at least three for every hero."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "3"
      spread: "Railroad"
      stakes: "Low"
      test: "Esoteric Knowledge (Heresy)"
      obstacles: "1 non-Court Stage Obstacle + Obstacles in all Court Stages"
      action: "Persuade"
  9D:
    name: The Priest
    pips: 9
    facets: [Virtue]
    text: "The sacred touches ordinary life, and teaches through grief and hard choices."
    npc:
      archetype: Martyr
      persona: Zeal
      core: Miasma
      hitch: Dominion
      text: "This believer will suffer anything for the cause, and rather expects to."
    beat: weft
    embodiment: pulled
    form: hitch
    significator:
      plot: "Holy and worldly affairs tangle around one consecrated person."
      side: "They carry messages between two powers that will not meet."
      character: "This person is devout and needs no go-between with heaven."
      scene: "A miracle happens, or a humble chore is done as worship."
    readings:
      hook: {label: "A Prayer", text: "The heroes overhear a prayer that they could answer."}
      aspect: {label: "Geometry (Gift)", text: "Whoever has the rarest skill."}
      gain: {label: "Parish", text: "A whole community is placed in the heroes' care."}
      fray: {label: "Shepherd", text: "The helpless must be led safely through danger."}
      snag: {label: "Humanitarian Crisis", text: "Hunger, sickness or war puts a whole population at risk."}
      sweeping: {label: "Sacred Treasure", text: "The heroes are trusted with something that others hold sacred."}
      history: {label: "Mystic", text: "A rite or prophecy once brought another world very close."}
      situation: {label: "Sanctified", text: "A higher power is showing its favour, or withholding it."}
      solution: {label: "Intervention", text: "Only a priest or a god can settle this, so ask one."}
      obstacle: {label: "Moral Compass", text: "The way forward means choosing between what is right and what is needed."}
      about: {label: "World-Building Religion", text: "The heroes learn what people worship here, and who leads them."}
      info: {label: "Legend", text: "It is a much-embroidered tale with a grain of truth."}
      vector: {label: "Faith", text: "It comes through scripture, a sermon or an answered prayer."}
      alternate: {label: "Morality", text: "One deed shows how good or wicked somebody is."}
      detail: {label: "Virtue", text: "It lists the good that somebody has quietly done."}
      stage: {label: "Long Straight", text: "The way is long and straight, and tests only persistence."}
      fight: {label: "Rival Battle", text: "The heroes face their equals, skill for skill."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "3"
      spread: "Forking"
      stakes: "Medium"
      test: "Inspire (Awe)"
      obstacles: "2 non-Court Stage Obstacles + 2 Obstacles in all Court Stages"
      action: "Curse"
  10D:
    name: The Loner
    pips: 10
    facets: [Quiet]
    text: "A great prize is won alone, at a heavy price."
    npc:
      archetype: Miser
      persona: Quiet
      core: Craft
      hitch: Key
      text: "This skinflint has plenty of money and nobody to spend it on."
    beat: finale
    embodiment: pushed
    form: core
    significator:
      plot: "A misfit passes through, and leaves more questions than answers."
      side: "They are separate people who share a problem but no plan."
      character: "This person works best alone and likes it that way."
      scene: "Companions are parted, by distance or by a quarrel."
    readings:
      hook: {label: "Help!", text: "An acquaintance begs for help, having nobody else to ask."}
      aspect: {label: "Geometry (Chi)", text: "Whoever is slowest to ask for help."}
      gain: {label: "Riches", text: "The heroes come into serious wealth."}
      fray: {label: "Lone Wolf", text: "A few must cross ground held by a great many enemies."}
      snag: {label: "Pyrrhic Victory", text: "The heroes win, and then see what it has cost."}
      sweeping: {label: "Independence", text: "The heroes have a place and means of their own at last."}
      history: {label: "Isolation", text: "Someone or something was shut away for years, and is back."}
      situation: {label: "Abandoned", text: "The trouble comes from a person or place that everyone gave up on."}
      solution: {label: "Alone", text: "Split up, or send one person on alone."}
      obstacle: {label: "Lone Guardian", text: "A single sentry holds the only way through."}
      about: {label: "World-Building Problems", text: "The heroes see what hardships people here take for granted."}
      info: {label: "Issues", text: "It lays bare somebody's personal troubles."}
      vector: {label: "Voices", text: "It is overheard in gossip, along with plenty of nonsense."}
      alternate: {label: "Gains", text: "It shows how a prize or an ally might be won."}
      detail: {label: "Social", text: "It names the circles that somebody moves in."}
      stage: {label: "Fields", text: "Open ground stretches on for a weary distance."}
      fight: {label: "Pitched Battle", text: "The enemy is just as good, and slightly more numerous."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "3"
      spread: "Pyramid"
      stakes: "High"
      test: "Hide (Enigma)"
      obstacles: "1 Obstacle in each Stage with 2 in all Court Stages."
      action: "Run"
  JD:
    name: The Teacher
    pips: 11
    facets: [Orthodox]
    text: "A lesson is patiently given, and there will be a test."
    npc:
      archetype: Professor
      persona: Orthodox
      core: Orthodox
      hitch: Miasma
      text: "This scholar lectures everybody and distrusts any idea younger than the furniture."
    beat: gain
    embodiment: pulled
    form: core
    significator:
      plot: "A string of trials teaches somebody to grow up."
      side: "They have set out to teach another group some humility."
      character: "This person asks questions, explains things and hands out tasks."
      scene: "Somebody learns something that will never be forgotten."
    readings:
      hook: {label: "Exposition", text: "An official sits the heroes down and explains the problem."}
      aspect: {label: "Geometry (Perfect)", text: "Whoever most hates to leave a job badly done."}
      gain: {label: "Mentor Ally", text: "A teacher takes the heroes on, or passes down a skill."}
      fray: {label: "Study", text: "There is an examination to pass or a hard subject to master."}
      snag: {label: "Disruptive", text: "A bored or clueless meddler upsets the plan."}
      sweeping: {label: "Mentor Ally", text: "A quiet spell brings a tutor and time to practise."}
      history: {label: "Schooldays", text: "It goes back to something that happened at school."}
      situation: {label: "Examination", text: "Somebody is watching the heroes and giving marks."}
      solution: {label: "Teaching", text: "Show people how to solve it for themselves."}
      obstacle: {label: "Lesson", text: "Only those who can show what they have learned may pass."}
      about: {label: "Mentor", text: "The heroes hear of someone who can teach a rare art."}
      info: {label: "Education", text: "It shows who trained somebody, and who else was in the class."}
      vector: {label: "Broadcast", text: "It is announced publicly, for all to hear."}
      alternate: {label: "Method", text: "A method is laid out step by step."}
      detail: {label: "Positive", text: "It shows one good thing about something dreadful."}
      stage: {label: "Jump Stunt", text: "A daring leap would skip the next difficulty altogether."}
      fight: {label: "Knave", text: "One cunning monster fights as well as two heroes."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "4"
      spread: "Forking"
      stakes: "Blended Low-Medium"
      test: "Preparation (Craft)"
      obstacles: "1 Obstacle in each Stage with 2 in all Court Stages"
      action: "Lecture"
  QD:
    name: The Forge
    pips: 12
    facets: [Craft]
    text: "Hard work at the bench turns raw stuff into something precious."
    npc:
      archetype: Alchemist
      persona: Craft
      core: Liberty
      hitch: Dominion
      text: "This eccentric inventor has far more faith in the contraption than it deserves."
    beat: revelation
    embodiment: external
    form: descendant
    significator:
      plot: "Something new is being built, and money and politics gather round it."
      side: "They are making something that will change the balance."
      character: "This person is always gathering materials for the next creation."
      scene: "Equipment is made or bought, and an idea strikes at the workbench."
    readings:
      hook: {label: "Loss", text: "Something the heroes rely on is broken or stolen."}
      aspect: {label: "Geometry (Yang)", text: "Whoever cannot bear to sit and do nothing."}
      gain: {label: "Worldly Power", text: "The heroes gain property, influence and the means to get things made."}
      fray: {label: "Creativity", text: "The thing they need must be built, bought or conjured."}
      snag: {label: "Requirements", text: "One essential part, person or fact is lacking."}
      sweeping: {label: "Upgrade", text: "There is time to improve a favourite piece of equipment."}
      history: {label: "Creation", text: "It began on the day that something remarkable was made."}
      situation: {label: "Working", text: "The work is slow and hard, but it is going well."}
      solution: {label: "Innovation", text: "Put an old thing to a use that nobody has tried."}
      obstacle: {label: "Heat", text: "Flames, fumes or scorching ground bar the way."}
      about: {label: "MacGuffin", text: "The heroes learn of an object that everybody wants."}
      info: {label: "Why?", text: "It gives the reason behind what was done."}
      vector: {label: "Experiment", text: "It comes out when something is tested or taken apart."}
      alternate: {label: "Construction", text: "It shows how a thing was put together."}
      detail: {label: "Practical", text: "It is something the heroes can use straight away."}
      stage: {label: "Quick Stunt", text: "There is one instant in which to get it right."}
      fight: {label: "Femme Fatale", text: "A charming enemy draws off the most vulnerable hero."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "4"
      spread: "Pyramid"
      stakes: "Blended Medium-High"
      test: "Destroy (Miasma)"
      obstacles: "2 Obstacles in every Stage and 3 in all Court Stages"
      action: "Construct"
  KD:
    name: The Star
    pips: 13
    facets: [Awe]
    text: "Fame burns at its brightest, with envy and ruin close behind."
    npc:
      archetype: Star
      persona: Awe
      core: Awe
      hitch: Jeer
      text: "This celebrity is known everywhere as the best, and may even deserve it."
    beat: completion
    embodiment: pulled
    form: hitch
    significator:
      plot: "The promise of fame lures people on while danger closes in."
      side: "Their fame grows, and drives everyone else into the shadows."
      character: "This person expects to be recognised and lives on applause."
      scene: "One person stands in the spotlight with no help coming."
    readings:
      hook: {label: "Danger", text: "A huge threat is bearing down, or has already arrived."}
      aspect: {label: "Geometry (Goal)", text: "Whoever most wants to be remembered."}
      gain: {label: "Stardom", text: "The heroes become famous, with all the luxury and none of the privacy."}
      fray: {label: "Wish", text: "A hero gets the chance to pursue a dearest wish."}
      snag: {label: "A New Star Rises", text: "A new power rises, and old enemies must work together."}
      sweeping: {label: "Darkness", text: "A splendid gift is offered by someone who should not be trusted."}
      history: {label: "Glory", text: "It goes back to a heyday that is long over."}
      situation: {label: "Betrayal", text: "An envious friend is about to turn traitor."}
      solution: {label: "Lodestar", text: "Pick the true guide from the false ones, and follow."}
      obstacle: {label: "Dark", text: "The way lies through total darkness."}
      about: {label: "Treasure", text: "The heroes learn of a fabled treasure."}
      info: {label: "How?", text: "It shows how the scheme works."}
      vector: {label: "Portent", text: "It is read in an omen or in the stars."}
      alternate: {label: "True Name", text: "Somebody's real name comes out, and gives a hold over them."}
      detail: {label: "Important", text: "It is urgent, and a great deal hangs on it."}
      stage: {label: "Crossing", text: "Ways cross here, and choosing or crossing is dangerous."}
      fight: {label: "Lieutenant", text: "The enemy's formidable deputy arrives with a minion for every hero."}
    ordeal:
      type: "Solitary Ordeal"
      stages: "5"
      spread: "Map-Grid"
      stakes: "Blended Low-Medium-High"
      test: "Impress (Awe)"
      obstacles: "2 Obstacles in every Stage and 3 in Court Stages"
      action: "Distract"
