cards:
  AC:
    name: The Court
    pips: 14
    facets: [Burden, Dominion, Fury, Rook, Sin, Wyrd]
    text: "Law and judgement: somebody must answer for what was done."
    npc:
      archetype: Arbiter
      persona: Wyrd
      core: Dominion
      hitch: Burden
      text: "Someone who listens to both sides and then decides for everyone."
    beat: hook
    embodiment: pulled
    form: hitch
    significator:
      plot: "An accusation is made, and the accused must disprove it, flee or pay."
      side: "They hold the power to judge, and bend it to suit themselves."
      character: "This person speaks for the rules, and others fall into line."
      scene: "Someone is sized up, and the verdict will stick."
    readings:
      hook: {label: "Arrested", text: "The heroes start under arrest, whether or not they did it."}
      aspect: {label: "I-Ching (First Hexagram)", text: "Whoever earns a living in the least lawful way."}
      gain: {label: "Accolade", text: "A title, medal or estate is awarded in public."}
      fray: {label: "Court Appearance", text: "The heroes must make their case before someone with power over them."}
      snag: {label: "Dispute", text: "An argument over whose fault it is stops everything."}
      sweeping: {label: "Sweet Justice", text: "For once, everybody gets what they deserve."}
      history: {label: "Casebook", text: "An old case was closed too soon, or never closed."}
      situation: {label: "Litigation", text: "A lawsuit or a new law has everyone taking sides."}
      solution: {label: "Arbitration", text: "Find someone both sides trust, and accept the ruling."}
      obstacle: {label: "Legal", text: "The way is open, but taking it is against the law."}
      about: {label: "The Story", text: "The news concerns who stands accused in this affair, and by whom."}
      info: {label: "Costly", text: "The answer is available, at a painful price."}
      vector: {label: "Records", text: "It is all on file, for anyone patient enough to look."}
      alternate: {label: "Legal", text: "A document proves an old crime, claim or kinship."}
      detail: {label: "Loophole", text: "The wording leaves one gap big enough to slip through."}
      stage: {label: "Control Stunt", text: "Only a steady hand and a cool head will get through here."}
      fight: {label: "Prepared Ambush", text: "Weaker enemies have picked the ground and planned their escape."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "8"
      spread: "Map-Geography"
      stakes: "Blended Low-Medium-High"
      test: "Judge (Wyrd)"
      obstacles: "3 Obstacles per Stage"
      action: "Finesse"
  2C:
    name: The Eelafin
    pips: 2
    facets: [Wyrd]
    text: "Something belongs to two worlds and is at home in neither."
    npc:
      archetype: Fae-Touched
      persona: Sin
      core: Wyrd
      hitch: Dominion
      text: "Someone who came back from elsewhere with strange gifts and no conscience."
    beat: test
    embodiment: pushed
    form: persona
    significator:
      plot: "What starts as one kind of story turns out to be another too."
      side: "They are not quite what they claim, and it will come out."
      character: "This person is pulled two ways, elated one hour and despairing the next."
      scene: "Two worlds show through each other in the same spot."
    readings:
      hook: {label: "Sensed", text: "A hero notices something wrong that everyone else has missed."}
      aspect: {label: "I-Ching (Changing Lines)", text: "Whoever has most recently changed trade, home or loyalty."}
      gain: {label: "Bloodline or Doom", text: "An inherited or fated gift wakes up."}
      fray: {label: "Doom", text: "Something is fated to happen, and the heroes must fight over how."}
      snag: {label: "Hitches", text: "Everyone's worst habit surfaces at the same moment."}
      sweeping: {label: "Destiny", text: "Old practice suddenly makes sense, and a new ability arrives."}
      history: {label: "Betwixt", text: "Ordinary people once met something uncanny, and were never the same."}
      situation: {label: "Changeling", text: "Somebody has been replaced, and the substitute is settling in."}
      solution: {label: "Combine", text: "Several bad ideas will work if they are tried together."}
      obstacle: {label: "Unstable", text: "The ground shifts, tilts or crumbles at every step."}
      about: {label: "The Story", text: "The news concerns who in this affair is leading a double life."}
      info: {label: "Suspicions", text: "Somebody has a theory, and no proof either way."}
      vector: {label: "Tapestry", text: "The truth is worked into a picture hanging in plain view."}
      alternate: {label: "Power", text: "The heroes learn what someone can really do, and who would help."}
      detail: {label: "Peculiar", text: "One small thing is odd, and the reason is much odder."}
      stage: {label: "Cluttered", text: "There is something to trip over at every step."}
      fight: {label: "Vigil", text: "The heroes keep a long watch while enemies test it one by one."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Railroad"
      stakes: "Low"
      test: "Perceive (Key)"
      obstacles: "1 Obstacle in a Court Stage"
      action: "Evade / Dodge"
  3C:
    name: The Serpent
    pips: 3
    facets: [Sin]
    text: "A clever liar is at work, and can always start afresh."
    npc:
      archetype: Snake
      persona: Sin
      core: Fury
      hitch: Burden
      text: "A born deceiver who uses people up, but has one soft spot."
    beat: ordeal
    embodiment: pushed
    form: emotions
    significator:
      plot: "One lie leads to another, until everything rests on them."
      side: "They lie to everyone, and will betray an ally soon."
      character: "This person deceives calmly, and always has another story ready."
      scene: "Somebody is taken in, or something scaly slides into view."
    readings:
      hook: {label: "Temptation", text: "The heroes are shown something they want, just out of reach."}
      aspect: {label: "I-Ching (Gains)", text: "Whoever is shortest of money."}
      gain: {label: "Forbidden Fruit", text: "The heroes learn something that cannot be unlearned."}
      fray: {label: "Persuasion", text: "Somebody must be won over before the other side gets to them."}
      snag: {label: "Skin-Shedding", text: "An old enemy is back in a new guise."}
      sweeping: {label: "Rebirth", text: "A fresh start heals an old hurt."}
      history: {label: "Fresh", text: "This trouble is new, and digging up the past will not help."}
      situation: {label: "Scoundrel", text: "A charming cheat is at the bottom of it all."}
      solution: {label: "Reason", text: "Set feelings aside and rule out the possibilities one at a time."}
      obstacle: {label: "Weak Spot", text: "The barrier might have been built for one hero's particular failing."}
      about: {label: "The Story", text: "The news concerns who has been lying since this began."}
      info: {label: "Warning", text: "Someone or something is more dangerous than it looks."}
      vector: {label: "Insinuations", text: "Nobody says it outright, but somebody keeps hinting."}
      alternate: {label: "Sins", text: "Every bad thing that someone has done comes out at once."}
      detail: {label: "Disinformation", text: "Part of it is false, and was left there to be found."}
      stage: {label: "Negotiate", text: "The way through must be wheedled or wriggled for."}
      fight: {label: "Third Force", text: "A third party joins the fight just when it seems settled."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Forking"
      stakes: "Medium"
      test: "Lie (Heresy)"
      obstacles: "1 Obstacle in a Court Stage"
      action: "Tempt"
  4C:
    name: The Waters
    pips: 4
    facets: [Fury]
    text: "Deep water and deep feelings both break out when held back."
    npc:
      archetype: Bully
      persona: Fury
      core: Dominion
      hitch: Awe
      text: "Someone who frightens others to hide a private terror."
    beat: gain
    embodiment: external
    form: failure
    significator:
      plot: "The story runs deeper than it looks, and may go to sea."
      side: "Feelings have swept them into doing what they normally never would."
      character: "This person feels deeply and catches the mood of any room."
      scene: "Somebody gets soaked, and may come up changed."
    readings:
      hook: {label: "Rising Waters", text: "A danger is creeping closer while everyone says there is plenty of time."}
      aspect: {label: "Hitch", text: "Whoever can never leave a question unasked."}
      gain: {label: "Waterside Haven", text: "The heroes come by a boat, or a place on the water."}
      fray: {label: "Drowning", text: "An easy task goes on until the heroes are out of their depth."}
      snag: {label: "Leaks", text: "Water is getting in, or secrets are getting out."}
      sweeping: {label: "Salvage", text: "Something worth having, or someone worth knowing, is pulled from the wreck."}
      history: {label: "Abyssal", text: "The cause lies very far down and very long ago."}
      situation: {label: "Uncontrolled", text: "Nobody meant this to happen, and nobody is steering."}
      solution: {label: "Outburst", text: "Keep up the pressure until somebody cracks."}
      obstacle: {label: "Water", text: "A flood lies across the only route."}
      about: {label: "The Story", text: "The news concerns the feelings that are really driving this affair."}
      info: {label: "Answers", text: "Every question gets two answers, and they disagree."}
      vector: {label: "Fluids", text: "The clue is in a stain, a spill or a tear."}
      alternate: {label: "Abyss", text: "The heroes learn how low somebody has sunk."}
      detail: {label: "Emotional", text: "A shaking hand gives away what the words conceal."}
      stage: {label: "Wrangling", text: "The route winds through traffic that will not give way."}
      fight: {label: "Siege", text: "A few defenders hold their ground against a great many."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Pyramid"
      stakes: "Medium"
      test: "Swimming / Sailing (Zeal)"
      obstacles: "1 Obstacle in a Court Stage"
      action: "Swim"
  5C:
    name: The Shield
    pips: 5
    facets: [Rook]
    text: "Protection is at hand, and will soon be needed."
    npc:
      archetype: Parent
      persona: Rook
      core: Fury
      hitch: Liberty
      text: "Someone who shields the family fiercely, and shouts at it afterwards."
    beat: revelation
    embodiment: pushed
    form: hitch
    significator:
      plot: "Events keep bending back towards one ending, whatever anybody does."
      side: "They want nothing to change, and are good at stalling."
      character: "This person stands between the weak and whatever is coming."
      scene: "A blow falls, and somebody gets in its way."
    readings:
      hook: {label: "Tone-Setter", text: "The stronger side shows early on what it is willing to do."}
      aspect: {label: "Incarna", text: "Whoever has the most unusual body or ancestry."}
      gain: {label: "A Defence", text: "The heroes gain armour, or something else that keeps harm off."}
      fray: {label: "Raise Shields", text: "Everything depends on holding one place against a full assault."}
      snag: {label: "Redoubt", text: "The goal is inside a stronghold, with twice the expected guards."}
      sweeping: {label: "Protected", text: "Trouble strikes everyone else while the heroes sit under shelter."}
      history: {label: "Defence", text: "Something used to keep this danger out, and it is gone."}
      situation: {label: "Defend", text: "A stronger enemy is coming, but the ground favours the defenders."}
      solution: {label: "Guard", text: "Keep your guard up and let the enemy move first."}
      obstacle: {label: "Defences", text: "Someone has fortified this route, and done it well."}
      about: {label: "The Story", text: "The news concerns what each side in this affair is protecting."}
      info: {label: "Defences", text: "The heroes learn what stands between them and their target."}
      vector: {label: "Device", text: "A badge or a gadget gives it away."}
      alternate: {label: "Privileges", text: "Somebody turns out to be exempt from the usual rules."}
      detail: {label: "Ambient", text: "A faint smell or sound in the background is the giveaway."}
      stage: {label: "Water", text: "The next stretch has to be waded, swum or sailed."}
      fight: {label: "Minor Guardian", text: "One brute or a few underlings stand in the way."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "3"
      spread: "Forking"
      stakes: "High"
      test: "Endure (Inertia)"
      obstacles: "1 Obstacle in every Court Stage"
      action: "Parry / Block"
  6C:
    name: The Horde
    pips: 6
    facets: [Dominion]
    text: "A crowd has started moving, and nobody can stop it."
    npc:
      archetype: Zombie
      persona: Sin
      core: Sin
      hitch: Wyrd
      text: "Someone who shuffles along and consumes, alive or otherwise."
    beat: warp
    embodiment: pushed
    form: pact
    significator:
      plot: "The story sprawls, and everybody in it has a story too."
      side: "There are always more of them."
      character: "This person has many voices or many lives inside one head."
      scene: "The place fills with people, who may or may not be friendly."
    readings:
      hook: {label: "Crowd Scene", text: "Trouble starts while the heroes are wedged in a crowd."}
      aspect: {label: "I-Ching (Second Hexagram)", text: "Whoever talks most about settling down one day."}
      gain: {label: "Membership", text: "The heroes are let into a group, or moved up within it."}
      fray: {label: "Stampede", text: "A crowd panics, and the heroes must stay on their feet."}
      snag: {label: "Numbers", text: "There are twice as many enemies as anyone said."}
      sweeping: {label: "Party", text: "The underdogs throw a party and come out of it closer."}
      history: {label: "Chaos", text: "It all goes back to the night of the riot."}
      situation: {label: "Revolution", text: "The people at the bottom have had enough."}
      solution: {label: "Overwhelm", text: "Throw more people at the problem than it can handle."}
      obstacle: {label: "Horde", text: "The way is packed solid with bodies."}
      about: {label: "The Story", text: "The news concerns how many people are caught up in this affair."}
      info: {label: "Organisation", text: "The heroes learn whether someone acts alone or for a group."}
      vector: {label: "Cries", text: "Somebody screams it, or sobs it, within earshot."}
      alternate: {label: "Associates", text: "The heroes find out what company someone keeps."}
      detail: {label: "Public", text: "Everyone round here knows it, and nobody thought to say."}
      stage: {label: "Mental", text: "Getting on means thinking hard, probably amid a din."}
      fight: {label: "Major Guardian", text: "A great beast or a small army holds the way."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Pyramid"
      stakes: "Low"
      test: "Overwhelm (Fury)"
      obstacles: "1 Obstacle in every Court Stage"
      action: "Shout"
  7C:
    name: The Crystal
    pips: 7
    facets: [Burden]
    text: "Wealth glitters, but there is a crack running through it."
    npc:
      archetype: Thief
      persona: Burden
      core: Nature
      hitch: Sin
      text: "Someone who steals with a clear conscience and a backward glance."
    beat: weft
    embodiment: hidden
    form: hitch
    significator:
      plot: "Fortunes are made and lost, and show who the real friends are."
      side: "They make money for as long as the trouble lasts."
      character: "This person gives lavishly and never asks the price."
      scene: "A prize is won, or everything suddenly becomes clear."
    readings:
      hook: {label: "Payment", text: "The heroes are offered money to act, or to look away."}
      aspect: {label: "Hitch", text: "Whoever is easiest to tempt with a bribe or a treat."}
      gain: {label: "Treasure", text: "Something rare and valuable falls into the heroes' hands."}
      fray: {label: "Crystal Ball", text: "The heroes must glimpse the future or spy from afar, at great risk."}
      snag: {label: "Flawed", text: "The plan has a crack in it, and so does somebody involved."}
      sweeping: {label: "Crystal Clear", text: "In a quiet moment, the whole situation is laid out plainly."}
      history: {label: "Risen", text: "Someone rose very fast, and this is what it cost."}
      situation: {label: "Fragile", text: "Everything is holding together, but one knock would shatter it."}
      solution: {label: "Exploit", text: "Find the weak point and hit it hard."}
      obstacle: {label: "Window", text: "Glass blocks the way, and breaking it will leave shards everywhere."}
      about: {label: "The Story", text: "The news concerns who profits from this affair."}
      info: {label: "Properties", text: "The heroes learn what somebody owns, and where it is."}
      vector: {label: "Fractures", text: "The way that something broke shows what happened."}
      alternate: {label: "Fragility", text: "The heroes discover what would break someone."}
      detail: {label: "Clear", text: "It is so obvious that nobody could overlook it."}
      stage: {label: "Defences", text: "There is a fence, ditch or wall to get over."}
      fight: {label: "Greater Guardian", text: "Something colossal, or an army's finest, stands guard."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "4"
      spread: "Block"
      stakes: "Medium"
      test: "Impress (Awe)"
      obstacles: "1 Obstacle in every Court Stage"
      action: "Purchase"
  8C:
    name: The Scythe
    pips: 8
    facets: [Burden]
    text: "Hard work brings in the harvest, and death works alongside."
    npc:
      archetype: Farmhand
      persona: Fury
      core: Burden
      hitch: Nature
      text: "A plain labourer who can do wonders with one tool."
    beat: warp
    embodiment: pushed
    form: annex
    significator:
      plot: "Everyday life goes on as usual, until somebody dies."
      side: "One of them will not live to see the end."
      character: "This person works hard, complains freely and expects to be paid."
      scene: "There is heavy work to do, and somebody may get hurt."
    readings:
      hook: {label: "Reap What Was Sowed", text: "Something that the heroes once did has come back to them."}
      aspect: {label: "Skills", text: "Whoever has a trade, and looks able to do a day's work."}
      gain: {label: "Personalised Tool", text: "A hero gains a tool that suits no other hand so well."}
      fray: {label: "Labour", text: "Nobody is in the way, but the work is long and exhausting."}
      snag: {label: "Pitchforks and Torches", text: "The opposition is better armed and drilled than anyone expected."}
      sweeping: {label: "Reaping", text: "One last effort brings in a rich reward."}
      history: {label: "Worked", text: "Somebody laboured for years to bring this about."}
      situation: {label: "Danger", text: "The job has become one that could kill somebody."}
      solution: {label: "Tool", text: "With the right tool this would be easy, so go and get it."}
      obstacle: {label: "Work", text: "The way has to be dug, cut or hauled clear."}
      about: {label: "The Story", text: "The news concerns what the stronger side has been working towards."}
      info: {label: "How Much?", text: "An amount is far too large or too small, and that matters."}
      vector: {label: "Wounds", text: "An injury shows what made it, and who was holding that."}
      alternate: {label: "Work", text: "The heroes learn what job someone has taken on."}
      detail: {label: "Morbid", text: "The particulars are grisly, and hard to forget."}
      stage: {label: "Web", text: "The route is a tangle of strands, lines or alleys."}
      fight: {label: "Capture", text: "The enemy must be taken alive, and feels no such duty."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Forking"
      stakes: "High"
      test: "Tool-Use (Craft)"
      obstacles: "1 Obstacle in every Stage"
      action: "Gather / Harvest"
  9C:
    name: The Crown
    pips: 9
    facets: [Dominion]
    text: "Power weighs on whoever holds it, and on everyone beneath."
    npc:
      archetype: Diplomat
      persona: Wyrd
      core: Quiet
      hitch: Phoenix
      text: "Someone who carries terms between enemies and gets them to sign."
    beat: weft
    embodiment: pulled
    form: pact
    significator:
      plot: "The powerful make alliances and break them, with everything at stake."
      side: "They must decide who leads, and who pays for it."
      character: "This person's word is law, within certain borders."
      scene: "Someone powerful makes sure that everybody sees it."
    readings:
      hook: {label: "Commanded", text: "The heroes get an order from someone who cannot be refused."}
      aspect: {label: "Gains", text: "Whoever took the credit for the party's last success."}
      gain: {label: "Trophy", text: "A splendid prize or monument tells everyone who won."}
      fray: {label: "Society", text: "The heroes must be accepted by people who would rather not."}
      snag: {label: "Responsibilities", text: "The heroes are called to account for damage done earlier."}
      sweeping: {label: "Taxes", text: "Dues come in, and for once the heroes are on the receiving end."}
      history: {label: "Politicised", text: "Factions have used this quarrel for years, and prefer it unsolved."}
      situation: {label: "Responsibility", text: "The person whose job this is has stopped doing it."}
      solution: {label: "Leadership", text: "Make the leader lead, or find one who will."}
      obstacle: {label: "Orders", text: "Someone in authority has forbidden anyone to go this way."}
      about: {label: "The Story", text: "The news concerns who is really giving the orders in this affair."}
      info: {label: "Official", text: "The heroes learn someone's rank, and what the authorities have on file."}
      vector: {label: "Political", text: "It slips out in a speech meant to win support."}
      alternate: {label: "Accomplishment", text: "The heroes hear of the deed that someone is proudest of."}
      detail: {label: "Geopolitical", text: "It shows who holds which ground, and whose side they are on."}
      stage: {label: "Squeeze", text: "The only gap is too small for somebody or something."}
      fight: {label: "Protect", text: "The enemy is a fair match, and one friend must be kept alive."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Pyramid"
      stakes: "Low"
      test: "Continuing (Inertia)"
      obstacles: "1 Obstacle in every Stage"
      action: "Order"
  10C:
    name: The Guardian
    pips: 10
    facets: [Rook]
    text: "Someone is keeping watch, and all depends on their being honest."
    npc:
      archetype: Guard
      persona: Rook
      core: Burden
      hitch: Fury
      text: "Someone who stands guard over a door, a person or a thing."
    beat: finale
    embodiment: pushed
    form: lore
    significator:
      plot: "A protector and the one protected are at the heart of it."
      side: "They have taken a weaker group into their care."
      character: "This person looks after others, and gives advice whether asked or not."
      scene: "Whoever bars the way must be beaten or befriended."
    readings:
      hook: {label: "Help!", text: "A familiar face turns up, desperate for help."}
      aspect: {label: "Hitch", text: "Whoever has the longest list of weaknesses."}
      gain: {label: "Armoured Ally", text: "A well-armoured protector joins the heroes."}
      fray: {label: "Protect and Serve", text: "Disaster strikes, and there are bystanders to get out alive."}
      snag: {label: "Untrustworthy Guardian", text: "The person trusted to keep everyone safe has been bought."}
      sweeping: {label: "Safe House", text: "There is a place to hide, sleep and bind wounds."}
      history: {label: "Guarded", text: "Something was kept under guard here once, for good reason."}
      situation: {label: "Patrol", text: "Guards are making their rounds, and will be back soon."}
      solution: {label: "Watch", text: "Sit still and watch until the weak point shows."}
      obstacle: {label: "Guardian", text: "A formidable sentry must be persuaded, fooled or fought."}
      about: {label: "The Story", text: "The news concerns what the stronger side is guarding."}
      info: {label: "Safety", text: "The heroes learn where it is safe, and for whom."}
      vector: {label: "Walls", text: "It is scrawled, carved or pasted on a wall."}
      alternate: {label: "Family", text: "Somebody turns out to have relatives who matter."}
      detail: {label: "Flaw", text: "One part of the story does not hold up."}
      stage: {label: "Skid Row", text: "The way leads through crowded back streets where everyone wants something."}
      fight: {label: "Targeted Assault", text: "The attackers all go for one victim, and then run."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "5"
      spread: "Block"
      stakes: "Medium"
      test: "Watch (Key)"
      obstacles: "1 Obstacle in every Non-Court Stage, 2 in every Court Stage"
      action: "Protect/Soak"
  JC:
    name: The Tempest
    pips: 11
    facets: [Fury]
    text: "A storm is coming that will flatten whatever stands now."
    npc:
      archetype: Prince
      persona: Dominion
      core: Fury
      hitch: Zeal
      text: "A young or untested ruler who is harsh for fear of seeming weak."
    beat: gain
    embodiment: external
    form: obstacle
    significator:
      plot: "War or disaster brings the old order down."
      side: "They are heading for a crash, though something may rise from it."
      character: "This person can go from calm to violent in a breath."
      scene: "People who dislike each other must ride out a disaster together."
    readings:
      hook: {label: "A Dark and Stormy Night", text: "Violence arrives on a night when nobody should be out."}
      aspect: {label: "I-Ching", text: "Whoever has the most to lose: a home, a post or a good name."}
      gain: {label: "Monument or Relic", text: "The heroes win something ancient, mighty or built to outlast them."}
      fray: {label: "Tempest", text: "The heroes must finish the job while the place comes apart around them."}
      snag: {label: "Alarming", text: "Somebody screams, or an alarm goes off."}
      sweeping: {label: "False Completion", text: "It looks like victory, but it is only the eye of the storm."}
      history: {label: "Destroyed", text: "Something was wrecked here once, and never put right."}
      situation: {label: "Storm", text: "Foul weather or an attacking army threatens everyone alike."}
      solution: {label: "Violence", text: "Force would settle this, if the heroes can live with that."}
      obstacle: {label: "Weather", text: "Wind, rain or cold fights the heroes every step of the way."}
      about: {label: "Danger", text: "The news concerns a threat that is on its way."}
      info: {label: "Violence", text: "The heroes learn who has been hurt, and who did the hurting."}
      vector: {label: "Atmosphere", text: "Smoke, a smell or a distant noise carries it on the air."}
      alternate: {label: "Obstacles", text: "The heroes learn what stands in the way ahead."}
      detail: {label: "Confused", text: "The witnesses all disagree, and there is a reason why."}
      stage: {label: "Jump Stunt", text: "There is a gap, and the only way over is to jump."}
      fight: {label: "Knight", text: "One armoured champion fights as well as any two heroes."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Map-Grid"
      stakes: "Blended Low-Medium"
      test: "Destruction (Miasma)"
      obstacles: "1 Obstacle in every Non-Court Stage, 2 in every Court Stage"
      action: "Soak"
  QC:
    name: The Inn
    pips: 12
    facets: [Sin]
    text: "Here are comfort, company and vice, with no questions asked."
    npc:
      archetype: Bar-tender
      persona: Miasma
      core: Quiet
      hitch: Key
      text: "Someone who keeps the glasses full and hears everybody's troubles."
    beat: revelation
    embodiment: external
    form: location
    significator:
      plot: "Somebody gives in to temptation, and ends up wiser or worse."
      side: "They are enjoying all this, and will probably get away with it."
      character: "This person is wonderful company and a terrible influence."
      scene: "The heroes find a bed for the night and some surprising company."
    readings:
      hook: {label: "The Stranger Arrives", text: "A stranger comes in from the road with bad news."}
      aspect: {label: "I-Ching", text: "Whoever is restless for a different life."}
      gain: {label: "Dark Territory", text: "The heroes gain a place of their own, with something wrong in it."}
      fray: {label: "Social Drinking", text: "The heroes must keep up with the drinking and still make friends."}
      snag: {label: "Illegal or Immoral", text: "The right thing to do is against the law."}
      sweeping: {label: "Party!", text: "Everyone celebrates, whether or not there is anything to celebrate."}
      history: {label: "Visited", text: "It started when somebody came to stay."}
      situation: {label: "Hospitality", text: "Hosts and guests are stuck with each other, and manners are wearing thin."}
      solution: {label: "Immorality", text: "Honest means have failed, but some crooks could help."}
      obstacle: {label: "Temptation", text: "Nothing blocks the way except a very pleasant reason to stop."}
      about: {label: "Pleasures", text: "The news concerns a pleasure that can be had for a price."}
      info: {label: "Pleasures", text: "The heroes learn what someone does for fun."}
      vector: {label: "Advertisement", text: "It turns up in a notice or a seller's patter."}
      alternate: {label: "Sympathetic", text: "The villain's reasons turn out to be rather good."}
      detail: {label: "Mistake", text: "Somebody has slipped up, unless it was done on purpose."}
      stage: {label: "Quick Stunt", text: "Several small hazards come at once, with no time to think."}
      fight: {label: "Bad Boy or Girl", text: "One cunning enemy waits to catch each hero alone."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Map-Hex"
      stakes: "Blended Medium-High"
      test: "Sleep (Inertia)"
      obstacles: "2 Obstacles in every Non-Court Stage, 3 in every Court Stage"
      action: "Party"
  KC:
    name: The Færy Noble
    pips: 13
    facets: [Wyrd]
    text: "A great and fickle power seems mad, but knows what it is doing."
    npc:
      archetype: King
      persona: Dominion
      core: Nature
      hitch: Inertia
      text: "A ruler who owes the people protection, and never forgets the debt."
    beat: completion
    embodiment: pulled
    form: annex
    significator:
      plot: "Magic and fate take over, and events follow the logic of dreams."
      side: "They come from outside, to see that things happen as foretold."
      character: "This person is very powerful, and has reasons that nobody can follow."
      scene: "Small things suddenly matter enormously, and great ones not at all."
    readings:
      hook: {label: "Danger", text: "Something enormous is already bearing down on the heroes."}
      aspect: {label: "I-Ching", text: "Whoever has a famous family, a prophecy or a calling to live up to."}
      gain: {label: "Mighty Patron or Relic", text: "The heroes gain a friend or an object that can rewrite reality."}
      fray: {label: "Magic", text: "The problem is uncanny, and ordinary means will barely touch it."}
      snag: {label: "Changeable", text: "The rules, the goal or the enemy's plan changes halfway through."}
      sweeping: {label: "Hierophant", text: "A wise teacher turns up with time to answer questions."}
      history: {label: "Destined", text: "All this was foretold, and somebody remembers the words."}
      situation: {label: "Madness", text: "Things have become so strange that nobody would believe the report."}
      solution: {label: "Instability", text: "Do something that nobody could predict, and use the confusion."}
      obstacle: {label: "Doom", text: "Fate forbids this road, and has sent someone to enforce it."}
      about: {label: "Magic", text: "The news concerns an enchantment, or something that carries one."}
      info: {label: "Doom", text: "The heroes hear what is going to happen, though it may be wrong."}
      vector: {label: "Hunch", text: "A hero simply wakes up knowing it."}
      alternate: {label: "Too Much Information", text: "The useful fact is buried in far more than anyone wished to know."}
      detail: {label: "Magical", text: "It explains just how the marvel was worked."}
      stage: {label: "Intersection Stunt", text: "Three ways meet, and passage must be bargained for or forced."}
      fight: {label: "Boss Fight", text: "The greatest enemy of all takes the field in person."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "6"
      spread: "Map-Geography"
      stakes: "Blended Low-Medium-High"
      test: "Politics (Dominion)"
      obstacles: "2 Obstacles in every Non-Court Stage, 3 in every Court Stage"
      action: "Choose"
