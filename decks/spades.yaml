cards:
  AS:
    name: The Threshold
    pips: 14
    facets: [Gossamer, Inertia, Key, Miasma, Trial, Yonder]
    text: "A line is about to be crossed, and nothing beyond it is the same."
    npc:
      archetype: Hero
      persona: Gossamer
      core: Gossamer
      hitch: Inertia
      text: "Someone who steps forward first and will not stay down."
    beat: hook
    embodiment: external
    form: obstacle
    significator:
      plot: "Somebody crosses from one world into another, invited or otherwise."
      side: "This side has not chosen its loyalty, or answers to somewhere far away."
      character: "This person has left one life and not yet begun the next."
      scene: "A way opens, or has to be forced."
    readings:
      hook: {label: "Kick in the Door", text: "The door crashes in, and the fight has already started."}
      aspect: {label: "Hitches", text: "Whoever has a bad habit or a bad name to leave behind."}
      gain: {label: "Narrator's Special", text: "The heroes win something extraordinary, perhaps even an escape from death."}
      fray: {label: "The Edge of the World", text: "A warden bars the way at the point where the maps stop."}
      snag: {label: "The End of the Day", text: "Night is falling or the season is turning, and everything gets harder."}
      sweeping: {label: "On the Threshold", text: "There is a moment on the doorstep to check straps and say things."}
      history: {label: "Beginning", text: "It all goes back to a birth, a founding or a first day."}
      situation: {label: "Brink", text: "One small push will tip everything over, in any direction."}
      solution: {label: "Crossing", text: "Somebody has to change sides or leave for good."}
      obstacle: {label: "Portal", text: "The entrance is shut, and may only work in one direction."}
      about: {label: "Dominant", text: "The news concerns whoever has the upper hand."}
      info: {label: "Connections", text: "It shows who is tied to whom."}
      vector: {label: "Aura", text: "It comes as a glow, a perfume or a feeling about someone."}
      alternate: {label: "Sacrifices", text: "It shows what has been given up, and what is still owed."}
      detail: {label: "Target", text: "It names the very person or thing being aimed at."}
      stage: {label: "Danger Stunt", text: "The heroes must run while the place collapses around them."}
      fight: {label: "Shock Attack", text: "The enemy charges from plain sight, suddenly and meaning to kill."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "9"
      spread: "Map-Geography"
      stakes: "Blended Medium-High-Extreme"
      test: "Strength (Gossamer) / Secure (Rook) / Escape (Liberty)"
      obstacles: "3 Obstacles per Stage"
      action: "Push"
  2S:
    name: The Swamp
    pips: 2
    facets: [Miasma]
    text: "Rot swallows the careless, and gives medicine to those who know it."
    npc:
      archetype: Witch
      persona: Miasma
      core: Yonder
      hitch: Trial
      text: "A sour outcast who knows the cure and resents being asked."
    beat: test
    embodiment: external
    form: location
    significator:
      plot: "Greed is rotting the people at the top."
      side: "This side is crooked, though some of it could still be saved."
      character: "This person is powerful, selfish and rotten right through."
      scene: "Every step is a filthy struggle, and wounds turn bad."
    readings:
      hook: {label: "What's That Smell?", text: "A bad smell leads the heroes to something worse, probably a body."}
      aspect: {label: "Hitches", text: "Whoever has a bad habit that is getting worse."}
      gain: {label: "Dark Territory or Dark Matter", text: "The heroes come to own a tainted place or a dangerous substance."}
      fray: {label: "Quagmire", text: "The heroes must drag themselves out of mud, debt or dirty favours."}
      snag: {label: "Unique Situation", text: "The threat, or the victim, is the only one of its kind."}
      sweeping: {label: "Shower Scene", text: "There is hot water at last, and some guilt washes off too."}
      history: {label: "Corrupted", text: "This was something good once, before it was spoiled."}
      situation: {label: "Mired", text: "Debts or threats keep people stuck somewhere unsafe."}
      solution: {label: "Potion", text: "The right medicine will fix it, or the right poison."}
      obstacle: {label: "Repulsive", text: "The way lies through filth that turns the stomach and breeds sickness."}
      about: {label: "Pressed", text: "The news concerns whoever is getting the worst of it."}
      info: {label: "Corruption", text: "Somebody has been bought or tainted, though the particulars are murky."}
      vector: {label: "Scent", text: "A smell gives it away."}
      alternate: {label: "Influences", text: "It shows who has been pulling the strings."}
      detail: {label: "Critical", text: "It exposes the one flaw that could prove fatal."}
      stage: {label: "Broken Glass", text: "The ground is strewn with things that cut or explode."}
      fight: {label: "Scare", text: "Something small bursts out, frightens everyone and bolts."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Railroad"
      stakes: "Low"
      test: "Medicine (Phoenix)"
      obstacles: "1 Obstacle in a Court Stage"
      action: "Float / Swim"
  3S:
    name: The Key
    pips: 3
    facets: [Key]
    text: "Something locked is opened, and what was inside gets out."
    npc:
      archetype: Inquisitor
      persona: Key
      core: Miasma
      hitch: Gossamer
      text: "A questioner who gets answers through fear or pretended friendship."
    beat: ordeal
    embodiment: external
    form: obstacle
    significator:
      plot: "Everyone is following riddles towards the one thing they all need."
      side: "Everything turns on this side, which is either the cause or the cure."
      character: "This person has quick wits, quick fingers and a weakness for puzzles."
      scene: "One moment makes clear what the whole story is about."
    readings:
      hook: {label: "The Key to the Kingdom", text: "A key turns up, along with a rumour of what it opens."}
      aspect: {label: "Hitches", text: "Whoever feels trapped, or has something shameful locked away."}
      gain: {label: "A Clue or Key", text: "The heroes get the clue or key that lets them through."}
      fray: {label: "The Lock", text: "Something must be got open, or shut so that it stays shut."}
      snag: {label: "Crux", text: "Suddenly everything depends on this, and the villain has come in person."}
      sweeping: {label: "Lock-In", text: "The doors are barred, and for one night nothing can get in."}
      history: {label: "Discovered", text: "It began when somebody found something, or went looking for it."}
      situation: {label: "Locked", text: "Nobody can move until help comes from outside."}
      solution: {label: "Revealing", text: "Bring the hidden thing out where everyone can see it."}
      obstacle: {label: "Lock", text: "A lock needs its key, or a steady hand and some time."}
      about: {label: "Above", text: "The news concerns the higher power watching over the struggle."}
      info: {label: "Aspects", text: "It shows where to press, and where pressing would be useless."}
      vector: {label: "Flashback", text: "The story cuts back to show it happening."}
      alternate: {label: "Sorrows", text: "It tells what someone has lost and still grieves for."}
      detail: {label: "Woes", text: "It lays bare someone's worst affliction or deepest regret."}
      stage: {label: "Balance", text: "The only way across is a narrow ledge or beam."}
      fight: {label: "Three-Way Battle", text: "Three evenly matched bands meet, each hostile to both the others."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Forking"
      stakes: "Medium"
      test: "Discover (Yonder)"
      obstacles: "1 Obstacle in a Court Stage"
      action: "Turn"
  4S:
    name: The Tower
    pips: 4
    facets: [Yonder]
    text: "What is built high sees far, and draws the lightning."
    npc:
      archetype: Privileged
      persona: Inertia
      core: Gossamer
      hitch: Miasma
      text: "A pampered idler who has tried every pleasure and tired of it."
    beat: gain
    embodiment: external
    form: location
    significator:
      plot: "A small trouble keeps coming back, larger every time."
      side: "This side is building its strength for a struggle still to come."
      character: "This person is the steady one on whom the neighbourhood leans."
      scene: "Something is being built or surveyed, or is about to fall down."
    readings:
      hook: {label: "Lookout", text: "A lookout shouts that something is coming."}
      aspect: {label: "Hitches", text: "Whoever has had the easiest time of it lately."}
      gain: {label: "Location", text: "The heroes get a place to call their own."}
      fray: {label: "Tower Struck by Lightning", text: "Disaster strikes without warning, and leaves marks that will never fade."}
      snag: {label: "Hold!", text: "The heroes must hold out against a swarm of foes until help comes."}
      sweeping: {label: "Stability", text: "For a good long while, nothing goes wrong."}
      history: {label: "Built", text: "Somebody arranged all this deliberately, one piece at a time."}
      situation: {label: "Stable", text: "Whatever gets changed soon settles back as it was."}
      solution: {label: "Vigil", text: "Keep watch for long enough and the answer will walk past."}
      obstacle: {label: "Tower", text: "A tall building must be climbed, entered or got around."}
      about: {label: "Internal", text: "The news concerns an enemy inside the walls, or inside someone's heart."}
      info: {label: "Conclusions", text: "Several explanations fit the facts, and only one is right."}
      vector: {label: "Vision", text: "It comes in a trance or a fever dream."}
      alternate: {label: "Safety", text: "It shows where to find shelter, or where the enemy does."}
      detail: {label: "Legal", text: "It includes a point of law that could be very useful."}
      stage: {label: "Slick", text: "Ice, oil or polish makes every step a gamble."}
      fight: {label: "Infiltration", text: "The heroes must slip into a guarded place and out again."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Pyramid"
      stakes: "High"
      test: "Construction (Craft)"
      obstacles: "1 Obstacle in a Court Stage"
      action: "Loom/Fall"
  5S:
    name: The Sail
    pips: 5
    facets: [Gossamer]
    text: "Catch a force greater than yourself and let it carry you."
    npc:
      archetype: Sailor
      persona: Yonder
      core: Inertia
      hitch: Gossamer
      text: "A weathered, dependable traveller with a story for every port."
    beat: revelation
    embodiment: external
    form: ordeal
    significator:
      plot: "Small people learn to ride forces that could crush them."
      side: "This side is making good headway, perhaps on someone else's business."
      character: "This person gets things done with borrowed power."
      scene: "The going is easy, with time for repairs, while the weather holds."
    readings:
      hook: {label: "Embarkation", text: "The heroes board for a journey, and so do their enemies."}
      aspect: {label: "Hitches", text: "Whoever left home in a hurry."}
      gain: {label: "Increase a Facet Boon", text: "A hero grows lastingly better at something."}
      fray: {label: "Travel", text: "A hard journey lies ahead, and it will change whoever makes it."}
      snag: {label: "Against the Wind", text: "Conditions turn against the heroes, who must aim somewhere else for now."}
      sweeping: {label: "On the Beam", text: "The course is true, and something useful drifts by on the way."}
      history: {label: "Travelled", text: "It started when somebody arrived, left or came home."}
      situation: {label: "Becalmed", text: "Everything has stalled, and there is nothing to push against."}
      solution: {label: "Travel", text: "The answer is somewhere else, so go there."}
      obstacle: {label: "Clouds", text: "Fog or fumes hide the way, and may be unsafe to breathe."}
      about: {label: "Below", text: "The news concerns the ordinary people whom both sides have overlooked."}
      info: {label: "Which?", text: "It shows which of several choices is the right one."}
      vector: {label: "Deduction", text: "Nobody says it, but it follows from what the heroes already know."}
      alternate: {label: "Failures", text: "It tells how the earlier attempts went wrong."}
      detail: {label: "Unreliable", text: "Some of the particulars lead nowhere."}
      stage: {label: "Unstable", text: "Whatever the heroes are relying on here is about to give way."}
      fight: {label: "Pair of Monsters", text: "Two creatures attack together, each a match for any hero."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Forking"
      stakes: "High"
      test: "Travelling (Zeal)"
      obstacles: "1 Obstacle in every Court Stage"
      action: "Tack/Change Direction"
  6S:
    name: The Clock
    pips: 6
    facets: [Inertia]
    text: "Everything has its moment, and the moment is getting closer."
    npc:
      archetype: Historian
      persona: Key
      core: Craft
      hitch: Trial
      text: "A researcher who digs up what really happened and insists on telling people."
    beat: warp
    embodiment: external
    form: quest
    significator:
      plot: "Many people with tangled plans are racing the same deadline."
      side: "This side believes its hour has come, or is nearly over."
      character: "This person is never late and never forgets an injury."
      scene: "Everything here depends on being neither early nor late."
    readings:
      hook: {label: "Countdown", text: "Something big is about to happen, and the countdown has begun."}
      aspect: {label: "Hitches", text: "Whoever has a promise still to keep."}
      gain: {label: "Time", text: "The heroes win a delay, or somebody gets more years to live."}
      fray: {label: "Clockwork", text: "Every step of an intricate job must happen on cue."}
      snag: {label: "Time", text: "The deadline moves closer, or an old choice closes off a way out."}
      sweeping: {label: "Recuperation Time", text: "The wounded wake in clean beds, with somebody looking after them."}
      history: {label: "Complicated", text: "A dozen causes are tangled together, and each explains only a part."}
      situation: {label: "Ticking", text: "This cannot last, and what comes next is probably worse."}
      solution: {label: "Time", text: "Wait, and the problem will run itself down."}
      obstacle: {label: "Mechanism", text: "Machinery sweeps the path at intervals, and its controls are hidden."}
      about: {label: "External", text: "The news concerns outsiders with no part in the quarrel."}
      info: {label: "When?", text: "It tells when something happened, or when it will."}
      vector: {label: "Reasoning", text: "The pieces are all there, though they can be put together wrongly."}
      alternate: {label: "Ways", text: "It shows another way to do it, or a hidden way there."}
      detail: {label: "Axiom", text: "An old saying turns out to fit the case perfectly."}
      stage: {label: "Dark", text: "There is no light, and plenty to walk into."}
      fight: {label: "Major Trouble", text: "Strong enemies come in waves, and somebody may die."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Pyramid"
      stakes: "High"
      test: "Mechanics (Craft)"
      obstacles: "1 Obstacle in every Court Stage"
      action: "Wait"
  7S:
    name: The Sword
    pips: 7
    facets: [Trial]
    text: "The talking stops and the weapons come out."
    npc:
      archetype: Warrior
      persona: Gossamer
      core: Trial
      hitch: Trial
      text: "A trained fighter, known for one particular move."
    beat: weft
    embodiment: external
    form: ordeal
    significator:
      plot: "A war is being fought, one attack and counterstroke at a time."
      side: "This side answers every move with a more violent one."
      character: "This person strikes first and means it to be final."
      scene: "Somebody fights for life, or gets hold of the means to."
    readings:
      hook: {label: "Attack!", text: "The heroes are attacked, and the attackers leave a trail."}
      aspect: {label: "Hitches", text: "Whoever has a short temper or an old wound."}
      gain: {label: "Lower a Hitch", text: "One of a hero's personal troubles loosens its grip."}
      fray: {label: "Battle", text: "Two armies meet, and many will not walk away."}
      snag: {label: "A Sword Raised", text: "Someone who should be a friend attacks, probably by mistake."}
      sweeping: {label: "The Sweeping Sword", text: "Somebody else takes on the enemy, and the heroes can breathe."}
      history: {label: "War", text: "An old war lies at the bottom of this."}
      situation: {label: "Battle", text: "Fighting has broken out, and the heroes are in the middle."}
      solution: {label: "Tactics", text: "A risky manoeuvre could beat a stronger opponent."}
      obstacle: {label: "Death-Trap", text: "The trap ahead was built to kill."}
      about: {label: "Shadows", text: "The news hints at a hidden faction without naming it."}
      info: {label: "With What?", text: "It identifies the object that will help, or that did the harm."}
      vector: {label: "Residue", text: "A stain or a scrap left behind tells the story."}
      alternate: {label: "Danger", text: "It warns of a person or place that could get someone killed."}
      detail: {label: "Dangerous", text: "It points out a risk that everyone has missed."}
      stage: {label: "Suspect", text: "Something here is slightly wrong, and it may be a person."}
      fight: {label: "Great Threat", text: "The heroes face one terrible foe, or a monstrous swarm."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Block"
      stakes: "High"
      test: "Slash / Swing (Inertia)"
      obstacles: "1 Obstacle in every Court Stage"
      action: "Attack"
  8S:
    name: The Rival
    pips: 8
    facets: [Trial]
    text: "Somebody wants what you want, and is about as good."
    npc:
      archetype: Competitor
      persona: Trial
      core: Gossamer
      hitch: Heresy
      text: "A contender who lives to be the best at one thing."
    beat: warp
    embodiment: pushed
    form: persona
    significator:
      plot: "The heroes are up against people very like themselves."
      side: "Everyone on this side has an opposite number to beat."
      character: "This person turns everything into a contest."
      scene: "A personal rival turns up, perhaps on the same side."
    readings:
      hook: {label: "Rival Arrives", text: "A challenger appears, and has already had a head start."}
      aspect: {label: "Hitches", text: "Whoever is quickest to take offence."}
      gain: {label: "Rival Turned Ally", text: "A rival becomes a friend, or an old personal trouble ends."}
      fray: {label: "Competition", text: "The heroes must win a contest, friendly or otherwise."}
      snag: {label: "Rivalry", text: "A rival interferes, or a friend lends the enemy a hand."}
      sweeping: {label: "The Enemy of My Enemy", text: "Someone offers help purely to spite the heroes' enemy."}
      history: {label: "Competition", text: "Somebody once lost a contest and has never got over it."}
      situation: {label: "Rivalry", text: "Someone else is going for the same prize right now."}
      solution: {label: "Feuding", text: "Stir up the grudges that others already hold against the enemy."}
      obstacle: {label: "Rival", text: "An old rival blocks the way, but only to certain people."}
      about: {label: "Deeper Shadows", text: "The news holds the faintest trace of a faction nobody suspected."}
      info: {label: "What?", text: "It tells what the enemy is planning to do."}
      vector: {label: "Traces", text: "Tracks or signals can be followed back to it."}
      alternate: {label: "Weaponry", text: "It shows how well the other side is armed and defended."}
      detail: {label: "Mixed", text: "Truth and lies are stirred together, and hard to separate."}
      stage: {label: "Foetid", text: "The stench along this stretch is almost too much to bear."}
      fight: {label: "Gang Warfare", text: "A big, rowdy gang attacks, and is tougher than it looks."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Forking"
      stakes: "High"
      test: "Charm (Awe)"
      obstacles: "1 Obstacle in every Stage"
      action: "Compete"
  9S:
    name: The Robot
    pips: 9
    facets: [Inertia]
    text: "The work goes on by itself, and nobody asks what it is for."
    npc:
      archetype: Robot
      persona: Enigma
      core: Inertia
      hitch: Inertia
      text: "A servant who obeys without question, whether built that way or trained to it."
    beat: weft
    embodiment: hidden
    form: incarna
    significator:
      plot: "Events follow a script that some protect and others want to wreck."
      side: "This side sleepwalks through its routine, and waking it will cause trouble."
      character: "This person does as instructed, the same way every day."
      scene: "Chores get done, or a machine goes through its motions."
    readings:
      hook: {label: "Previously...", text: "Unfinished business from an earlier adventure starts up again."}
      aspect: {label: "Hitches", text: "Whoever always trusts the wrong people."}
      gain: {label: "Powerful Servant", text: "The heroes gain a mighty helper who does whatever it is told."}
      fray: {label: "An Ordinary Day", text: "Just getting through an ordinary day turns out to be the challenge."}
      snag: {label: "Automatic", text: "A machine, a rule or a reflex kicks in at the worst moment."}
      sweeping: {label: "Systems", text: "For once the system works, and help comes through the proper channels."}
      history: {label: "Controlled", text: "Somebody used to be steering this, and may have lost hold."}
      situation: {label: "Autonomous", text: "It runs by itself now, with nobody in charge."}
      solution: {label: "Automation", text: "Build or borrow something that will do the job unattended."}
      obstacle: {label: "Robotic", text: "An unattended trap strikes at anything that moves."}
      about: {label: "Dominant", text: "The news concerns whoever is giving the orders."}
      info: {label: "By What Means?", text: "It shows how far someone is prepared to go."}
      vector: {label: "Argument", text: "Somebody blurts it out during a quarrel."}
      alternate: {label: "Wants", text: "It tells what someone wants, but not why or how."}
      detail: {label: "Doubtful", text: "It is probably untrue, and alarming if it is true."}
      stage: {label: "Competition", text: "Somebody else's race cuts straight across the heroes' path."}
      fight: {label: "Bullies and Thugs", text: "Bullies come to rob or humiliate, and run once it turns serious."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Block"
      stakes: "Extreme"
      test: "Work (Craft) / Program (Orthodox) / Control (Dominion)"
      obstacles: "1 Obstacle in every Stage"
      action: "Hack"
  10S:
    name: The Lion
    pips: 10
    facets: [Gossamer]
    text: "Great strength comes with the pride that can bring it down."
    npc:
      archetype: Soldier
      persona: Trial
      core: Burden
      hitch: Inertia
      text: "A well-equipped professional fighter, weighed down by duty."
    beat: finale
    embodiment: external
    form: ordeal
    significator:
      plot: "Brave people do great deeds, and then attempt one too many."
      side: "This side boasts of its strength and is about to be tested."
      character: "This person fills the room and expects to be admired."
      scene: "Someone's strength or pride is tested, perhaps by a great beast."
    readings:
      hook: {label: "Pride Comes Before a Fall", text: "The heroes are honoured for past deeds, then handed a harder one."}
      aspect: {label: "Hitches", text: "Whoever is too proud to admit a weakness."}
      gain: {label: "Monster Ally or Power", text: "The heroes win a mighty creature's friendship, or a tremendous new ability."}
      fray: {label: "Encounter", text: "A skirmish is meant to tire the heroes before the real fight."}
      snag: {label: "Test of Strength", text: "Something attacks just hard enough to learn what the heroes can do."}
      sweeping: {label: "The Lion Sleeps", text: "The danger dozes, and both sides use the time."}
      history: {label: "Proud", text: "People here still boast about the great days."}
      situation: {label: "Heroic", text: "Everyone is waiting for a champion to step up."}
      solution: {label: "Strength", text: "Show enough force and the other side will back down."}
      obstacle: {label: "Lion", text: "A guardian beast yields only to great strength or real humility."}
      about: {label: "Pressed", text: "The news concerns the side with its back to the wall."}
      info: {label: "Where?", text: "It tells where to go, and what the place is like."}
      vector: {label: "Exchange", text: "It is overheard, or traded for something the heroes know."}
      alternate: {label: "Ruins", text: "It points to a ruin, or to what might ruin someone."}
      detail: {label: "Coherent", text: "Every part agrees with the rest, which does not make it true."}
      stage: {label: "Encounter", text: "Hostile strangers with business of their own hold the heroes up."}
      fight: {label: "Army", text: "Hundreds of trained, well-equipped troops take the field."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Pyramid"
      stakes: "Extreme"
      test: "Confrontation (Trial)"
      obstacles: "1 Obstacle in every Non-Court Stage, 2 in every Court Stage"
      action: "Fight"
  JS:
    name: The Explorer
    pips: 11
    facets: [Yonder]
    text: "Someone goes to see what is out there, and finds it already inhabited."
    npc:
      archetype: Captain
      persona: Yonder
      core: Dominion
      hitch: Inertia
      text: "An officer sent far ahead to look, lead and report back."
    beat: gain
    embodiment: external
    form: quest
    significator:
      plot: "Unknown country is being mapped, whether its people like it or not."
      side: "This side is far from home and keeps blundering into trouble."
      character: "This person cannot stay put, and writes everything down."
      scene: "The heroes look over somewhere new, or meet a traveller from there."
    readings:
      hook: {label: "Visitor", text: "An unexpected visitor brings news, and perhaps a present."}
      aspect: {label: "Hitches", text: "Whoever has a trouble that followed them from home."}
      gain: {label: "New or Lost Land", text: "The heroes find a place that was lost or never known."}
      fray: {label: "Explore", text: "A strange place must be explored, and it echoes the larger struggle."}
      snag: {label: "Lost", text: "The heroes have lost their way, or lost whoever they were following."}
      sweeping: {label: "Map", text: "A map shows a quiet way round the trouble."}
      history: {label: "Explored", text: "An expedition went out long ago, and this is what came of it."}
      situation: {label: "Lost", text: "Everyone knows where to go, but nobody knows the way."}
      solution: {label: "Navigate", text: "Work out a route, even if it means drawing the map."}
      obstacle: {label: "Maze", text: "The passages all look alike, and a wrong turn costs dearly."}
      about: {label: "Opponent or Rival", text: "The news concerns the heroes' chief opponent or a personal rival."}
      info: {label: "Who?", text: "It tells who somebody really is."}
      vector: {label: "Communications", text: "A message brings it from far away."}
      alternate: {label: "Changes", text: "It shows what has been altered, perhaps in the message itself."}
      detail: {label: "Delicate", text: "The clue is tiny, and one careless touch will destroy it."}
      stage: {label: "Jump Stunt", text: "There is a gap to jump, and a long way to fall."}
      fight: {label: "Knight", text: "One heavily armed professional is a match for the best of the heroes."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "7"
      spread: "Map-Grid"
      stakes: "Blended Low-Extreme"
      test: "Investigating (Key)"
      obstacles: "1 Obstacle in every Non-Court Stage, 2 in every Court Stage"
      action: "Shoot"
  QS:
    name: The Scope
    pips: 12
    facets: [Key]
    text: "Look closely enough and the small things give everything away."
    npc:
      archetype: Spy
      persona: Yonder
      core: Heresy
      hitch: Quiet
      text: "A quiet watcher, whether a planted agent or just a nosy neighbour."
    beat: revelation
    embodiment: pulled
    form: persona
    significator:
      plot: "An investigation is closing in on the truth."
      side: "This side watches and takes notes, and has not yet acted."
      character: "This person waits patiently and misses nothing."
      scene: "Anyone who keeps still and watches will learn something."
    readings:
      hook: {label: "Hints", text: "Small oddities pile up until the heroes have to look into them."}
      aspect: {label: "Hitches", text: "Whoever is worst at hiding their feelings."}
      gain: {label: "Improve Alternate Integration", text: "A hero grows closer to the other selves they might have been."}
      fray: {label: "Watch", text: "The heroes must keep watch, and not look away at the wrong moment."}
      snag: {label: "Scrutiny", text: "Somebody unwelcome has seen what the heroes are doing."}
      sweeping: {label: "Vision", text: "A flash of insight shows two prizes within reach."}
      history: {label: "Detailed", text: "Careful scheming and pure chance each did half the work."}
      situation: {label: "Scrutiny", text: "An inspection is under way, and every detail counts."}
      solution: {label: "Analysis", text: "Study it closely, because the answer is in the small print."}
      obstacle: {label: "Watched", text: "The route is watched, and will be closed if anyone is seen."}
      about: {label: "The Bad Guy", text: "The news concerns the villain."}
      info: {label: "Why?", text: "It explains why the thing was done."}
      vector: {label: "Letters", text: "It is in a letter, possibly addressed to someone else."}
      alternate: {label: "Perceptions", text: "It shows how much the other side knows about the heroes."}
      detail: {label: "Quick", text: "There is one brief glimpse, and no second look."}
      stage: {label: "Cliff Stunt", text: "The heroes must climb a wet cliff in fog."}
      fight: {label: "Queen", text: "A ruthless queen attacks, with her guards or her brood around her."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "7"
      spread: "Map-Hex"
      stakes: "Blended Extreme-Soul"
      test: "Spot (Key)"
      obstacles: "2 Obstacles in every Non-Court Stage, 3 in every Court Stage"
      action: "Watch"
  KS:
    name: The Butcher
    pips: 13
    facets: [Miasma]
    text: "Something must die so that others can eat."
    npc:
      archetype: Butcher
      persona: Miasma
      core: Miasma
      hitch: Enigma
      text: "Someone handy with a knife, in the kitchen, the surgery or the alley."
    beat: completion
    embodiment: pushed
    form: monster
    significator:
      plot: "A close community faces hunger, cold or a killer among its own."
      side: "This side needs somebody dead, and may be feeding others by it."
      character: "This person kills neatly, and provides well for the household."
      scene: "Either a killer strikes or a feast is served."
    readings:
      hook: {label: "Danger", text: "Something enormous and deadly is already here."}
      aspect: {label: "Hitches", text: "Whoever is most obviously hurt, frightened or short of money."}
      gain: {label: "Increase Scale", text: "A hero becomes a bigger force in the world."}
      fray: {label: "Hunted", text: "Something stronger is on the trail, and will not give up."}
      snag: {label: "Big Bad", text: "The great enemy steps in personally, and cannot be beaten yet."}
      sweeping: {label: "Feast", text: "The tables are loaded, and there are presents for everyone."}
      history: {label: "Slain", text: "It began with a killing."}
      situation: {label: "Killer", text: "A killer is loose and will strike again."}
      solution: {label: "Feast", text: "Share a meal with the enemy, or feed the beast until it sleeps."}
      obstacle: {label: "Bloody", text: "The trap is lethal, and its last victim is still in it."}
      about: {label: "The Big Bad", text: "The news concerns the enemy behind all the other enemies."}
      info: {label: "How?", text: "It explains how the thing was done, or how to stop it."}
      vector: {label: "Subtlety", text: "A glance, a pause or something left unsaid gives it away."}
      alternate: {label: "Designs", text: "It uncovers the plans, or an early draft of them."}
      detail: {label: "Salient", text: "It is cut down to the bare essentials."}
      stage: {label: "Fork", text: "The path divides, and both ways look bad."}
      fight: {label: "King of the Monsters", text: "The monster is so large that it could be mistaken for the landscape."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "8"
      spread: "Map-Geography"
      stakes: "Blended Extreme-Paradoxical"
      test: "Feed (Nature)"
      obstacles: "2 Obstacles in every Non-Court Stage, 3 in every Court Stage"
      action: "Kill/Chop"
