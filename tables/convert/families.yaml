# Sorts of creature that are not people, found by the words in a creature's name or type. In a name
# the last word known decides (a giant bee is an insect). In a type the first family listed wins, so the
# particular come first.
# Every line must be true of anything that the words match, at any size, so a look never gives colour,
# size, limbs or gear. The hitches show the Hitch Facet of the family's card. A family that speaks has
# quotes and secrets; the others have hooks. The last three families are the fallbacks.
families:
  swarm:
    words: [swarm, infestation, flock, shoal, svärm, essaim, nuée]
    mind: beast
    card: 6C
    looks:
      - Moves like one spilled thing, with stragglers hurrying to catch up.
      - Seethes without a pause, so that the eye can never settle on any one part.
      - Everything edible behind it has been picked clean.
    manners:
      - Parts round an obstacle and closes up on the other side.
      - Sends a few ahead to investigate, and then the rest arrive at once.
      - Goes still all together, and all together starts again.
    wants:
      - To reach the next store of food before the last is finished.
      - To find somewhere sheltered, with room for many more.
      - To get away from whatever drove it out of its home.
    hitches:
      - Is eating itself out of a home, and will starve when this place is bare.
      - Dwindles with every scattering, and the lost never find their way back.
    hooks:
      - It is travelling in a dead straight line, towards the spot chosen for tomorrow's wedding.
      - It spares one villager every time, and the neighbours have started to ask why.
      - A stranger offers to lead it away for a fee, having done the same for the last four towns it visited.

  zombie:
    words: [zombie, skeleton, skeletal, corpse, cadaver, husk, walking dead, crawling claw, crawling hand, dragoul,
      skelett, squelette]
    mind: mindless
    card: 6C
    looks:
      - Moves as though hauled along on strings by somebody bored.
      - Smells of turned earth and shut rooms.
      - Stands without breathing or shifting its weight, for days if need be.
    manners:
      - Walks into a shut door, and keeps on walking.
      - Turns towards each new noise a moment too late.
      - Stops now and then to repeat some small habit from its life.
    wants:
      - To carry out the last order it was given.
      - To reach the nearest warm, living thing.
      - To get back to the place where it used to sleep.
    hitches:
      - Is coming apart a little every day, and nothing mends.
      - Will drop where it stands when the power that raised it runs out.
    hooks:
      - It turns up at the same gate every dusk. The people inside recognise it, and beg the heroes to be gentle.
      - Somebody has chalked a number on it. The number is forty-three.
      - The gravedigger swears that it was properly buried, and will pay to have it back before anyone counts the graves.

  thinking-machine:
    words: [android, robot, droid, cyborg, warforged, modron, inevitable, marut, monodrone, duodrone, synthetic,
      computer]
    mind: speaks
    card: 9S
    looks:
      - Holds itself perfectly level, whatever the ground is doing.
      - Makes the same faint sound each time before it speaks.
      - Shows careful repairs, no two by the same hand.
    manners:
      - Repeats each request word for word before acting on it.
      - Answers the question that was asked, and never the one that was meant.
      - Announces its feelings in the tone of a weather report.
    wants:
      - To be told that its task is complete.
      - To find its maker and report a fault.
      - To settle which of two conflicting orders comes first.
    hitches:
      - Goes over its one failure again and again, and ignores everything else meanwhile.
      - Still keeps to the timetable of a master who is long gone.
    quotes:
      - That is not permitted. I can list the things that are, if you have the afternoon.
      - I have been asked to stop you. Nobody specified how politely.
      - Please restate your threat. It contained an error.
      - I was told to wait here. Do you know whether anyone is coming?
    secrets:
      - text: Its orders lapsed years ago. It has been making up new ones ever since, and rather enjoys it.
        hook: An inspector is coming to check its instructions, and it asks the heroes to pose as its owners.
      - text: Holds a perfect record of a killing, and is forbidden to mention it unless asked directly.
        hook: Keeps bringing the conversation round to one particular date, and then waiting.
      - text: Was built with a second purpose, which begins when it hears a certain phrase.
        hook: Asks the heroes to find its maker's notebook and burn the last page unread.

  construct:
    words: [construct, golem, automaton, animated, clockwork, homunculus, shield guardian, scarecrow, statue,
      caryatid, effigy, flying sword, smothering, helmed horror, drone, warbot]
    mind: mindless
    card: 9S
    looks:
      - Keeps so still between tasks that it passes for part of the furnishings.
      - Bears a maker's mark, half worn away.
      - Repeats each movement without the smallest variation.
    manners:
      - Finishes one action completely before beginning the next.
      - Returns to the same spot whenever it has nothing to do.
      - Pauses at anything unexpected, then starts again from the beginning.
    wants:
      - To keep out everyone who lacks the password.
      - To finish a task that stopped mattering long ago.
      - To put everything back where its maker left it.
    hitches:
      - Breaks off at the same hour each day to attend a master who never comes.
      - Keeps going back to the place where it failed, and tries the job again.
    hooks:
      - Its maker has died without telling anyone how to stop it, and the heirs would like to get into the house.
      - After years in one place it has set off across country, and its owner wants to know who called it.
      - It has begun obeying a kitchen maid, who has no idea what she said. Several people would like to find out.

  werebeast:
    words: [lycanthrope, werewolf, wererat, werebear, wereboar, weretiger, wereraven, werebat, wereshark,
      werecreature, skinwalker, varulv, loup-garou]
    mind: speaks
    card: 2C
    looks:
      - Carries a rank animal smell that no washing shifts.
      - Moves as though its skin were a poor fit.
      - Has the raw, twitchy air of something that was up all night.
    manners:
      - Sniffs each newcomer, and tries to pass it off as a cold.
      - Turns towards sounds that nobody else has heard yet.
      - Eats fast, hunched over the food.
    wants:
      - To be a long way from anyone it loves when the next change comes.
      - To find the one who passed on the curse.
      - To have one stretch of country where nobody hunts it.
    hitches:
      - Sets every dog barking, and has been moved on from six villages.
      - Is too wild for the town and too tame for the woods, and is told so in both.
    quotes:
      - What day is it? No, think. It matters.
      - You smell frightened. Don't be embarrassed, nearly everyone does.
      - Bolt the door behind me, and don't open it for anything I say.
      - They keep offering me a cure. I have never felt so well in my life.
    secrets:
      - text: Remembers everything it does while changed, and has always claimed otherwise.
        hook: Offers to lead the heroes to a missing traveller's body, on condition that they ask no questions.
      - text: Bit a local healer last month, who has not yet understood what that means.
        hook: Pays the heroes to get the healer out of town and behind a strong door before the full moon.
      - text: Was chained up on the night of the killing it is blamed for. There is a second one.
        hook: Asks the heroes to sit up with it tonight as witnesses, and to listen for screams from elsewhere.

  serpent-folk:
    words: [yuan-ti, serpentfolk, serpent folk, serpent person, serpent people, serpent man, snakefolk, naga, lamia,
      ophidian, rakshasa]
    mind: speaks
    card: 3C
    looks:
      - Carries itself like royalty receiving a tradesman.
      - Smells of old incense, with something musky underneath.
      - Moves so smoothly that it seems to arrive without approaching.
    manners:
      - Lingers over each name as though tasting it.
      - Circles slowly while talking, so that listeners must keep turning.
      - Pays a compliment, then watches to see where it lands.
    wants:
      - To rule again where its kind once ruled.
      - To have a grateful servant in every great house.
      - To recover a holy thing that is on show as a curiosity.
    hitches:
      - Has no feel for affection, and leaves it out of every plan.
      - Has the tastes of an emperor and nothing left to pay for them.
    quotes:
      - Come nearer. I do so dislike raising my voice.
      - Your people have done very well, considering.
      - I never force anyone. I merely know what they would like.
      - There was a city here. You keep pigs in what remains of the library.
    secrets:
      - text: Is the last of its house, and the great conspiracy it hints at has no other members.
        hook: Hires the heroes to deliver sealed orders to five agents, all of whom turn out to be long dead.
      - text: Raised a foundling as a tool, and has grown too fond to use the child.
        hook: Offers a fortune to have a young servant taken far away before its own allies arrive.
      - text: Has the governor's closest adviser in its debt, and dictates every word of the advice.
        hook: The adviser has stopped answering, and it would like the heroes to deliver a reminder.

  abomination:
    words: [abomination, blight beast, blightborn, blight-born, mutant, fleshwarp, chaos beast, styggelse]
    mind: beast
    card: KS
    looks:
      - It is still possible to see what it used to be, which is the worst part.
      - Leaves a trail along which nothing healthy grows.
      - Smells sweet and spoiled, like fruit forgotten in a cupboard.
    manners:
      - Shudders, as though something inside were turning over.
      - Begins a gentle movement and ends it violently.
      - Makes for whatever is healthiest.
    wants:
      - To make the pain stop, or else to share it.
      - To get back to the place where it was changed.
      - To spoil whatever is still whole.
    hitches:
      - Tries to make itself understood, and every attempt comes out as a threat.
      - Loses hold of what it was doing, and drifts until something hurts it.
    hooks:
      - It has been circling one cottage for a week. The family inside put food out, and will not say why.
      - Its trail leads back to a newly opened ruin, from which the diggers have been selling trinkets all month.
      - The priests want it burned at once. A scholar will pay double to have it kept alive until morning.

  fiend:
    words: [fiend, demon, devil, daemon, imp, quasit, succubus, incubus, balor, marilith, vrock, hezrou, glabrezu,
      nalfeshnee, dretch, erinyes, barbazu, yugoloth, barghest, cambion, archdevil, diable]
    mind: speaks
    card: 3C
    looks:
      - The air around it tastes like a bitten tongue.
      - Has the ease of something that has already seen how this ends.
      - Milk turns and quarrels start wherever it has been.
    manners:
      - Addresses each hero by a name that only family ever used.
      - Brightens visibly whenever somebody tells a lie.
      - Gives its whole attention to whoever is closest to giving in.
    wants:
      - To get one good person to do one small, shabby thing.
      - To stay in this world after its summons runs out.
      - To see its own superior humiliated.
    hitches:
      - Has no notion of kindness, and wastes precious time looking for the trick in it.
      - Owns nothing, not even itself. All that it wins goes to its master.
    quotes:
      - Go on, say what you want. I have heard so much worse.
      - I was invited, you know. Ask around.
      - Oh, a good one. I haven't had a good one in ages.
      - Send me back by all means. I'll give your grandfather your regards.
    secrets:
      - text: Its true name is scratched under a pew in the nearest temple, where it cannot go.
        hook: Offers a favour, free of all conditions, to anyone who will burn a certain piece of furniture.
      - text: Once spared a victim on a whim, and reported the job done.
        hook: Something worse is coming to check, and it needs the heroes to hide an elderly beekeeper.
      - text: Was summoned by the most respected person in town, who has since lost control of it.
        hook: Offers to name its summoner in public, if the heroes will just scuff out one chalk line.

  celestial:
    words: [celestial, angel, archon, deva, planetar, solar, seraph, cherub, azata, agathion, couatl, unicorn, ki-rin,
      lammasu, valkyrie, empyrean, ange]
    mind: speaks
    card: AS
    looks:
      - Everything near it looks freshly washed.
      - Brings a hush like the moment after a bell stops.
      - Is hard to face for long without remembering something shameful.
    manners:
      - Waits, with terrible patience, for the rest of the truth.
      - Attends to the least important person present first.
      - Takes every figure of speech as a solemn promise.
    wants:
      - To see one particular wrongdoer repent while there is time.
      - To keep a small, good place from being noticed by the world.
      - To be given a reason to disobey its orders.
    hitches:
      - Grieves for a charge it failed to save, and falters before anyone similar.
      - Remembers the world when it was new, and stops to mourn each spoiled thing.
    quotes:
      - Do not be afraid. Well, a little is appropriate.
      - I know what you did. I also know what you nearly did, and didn't.
      - I may not do it for you. I have asked.
      - You last such a short time, and still you get up every morning.
    secrets:
      - text: Has heard nothing from above for a hundred years, and has been guessing.
        hook: Asks the heroes to carry a question to a mountain shrine, and to bring back the answer even if there is none.
      - text: Was sent to pass sentence on this town, and has been putting it off.
        hook: Gives the heroes three days to find ten decent people, and will not say what for.
      - text: Gave its blessing to the wrong child, who has grown up to be a tyrant.
        hook: Needs mortal help to get close to a ruler whom no weapon has ever touched.

  hag:
    words: [hag, annis, baba yaga, root witch, bog witch]
    mind: speaks
    card: 2S
    looks:
      - Smells of pond water and something long stewed.
      - Is always a step closer than it was a moment ago.
      - Birds stop singing a little before it arrives.
    manners:
      - Looks people over as if pricing them by the pound.
      - Calls everyone by a pet name, more sweetly as its temper worsens.
      - Laughs at bad news just before it is told.
    wants:
      - To collect on a promise made by somebody's grandmother.
      - To see the happiest household in the district fall out.
      - To outdo a rival at the next gathering of its kind.
    hitches:
      - Cannot resist saying the cruellest true thing, even with a bargain nearly struck.
      - Offers hospitality so revolting that guests take it for an attack.
    quotes:
      - They all spit when they pass my door, and they all come knocking after dark.
      - Money? What would I do with money? Tell me about your sister's laugh.
      - Of course there's a cure. You won't like it.
      - Sit down, my duckling. You've got thin since I last dreamed of you.
    secrets:
      - text: Has kept a plague out of the village for sixty years, because the village is its larder.
        hook: Is falling ill, and tells the heroes that everyone for miles will be sorry if it dies.
      - text: Swapped the local heir in the cradle. The real one herds geese nearby.
        hook: Wants the heroes to deliver a birthday present to the great house, and to see it opened in company.
      - text: Keeps its death in a jar, and the jar has been stolen.
        hook: Offers to lift any curse in return for some missing preserves, unopened.

  tree-folk:
    words: [treant, treefolk, ent, arboreal, dryad, myconid, leshy, awakened tree, awakened shrub, green man,
      woodwose]
    mind: speaks
    card: 5D
    looks:
      - Smells of leaf mould after rain.
      - Is easily taken for part of the landscape until it moves.
      - Small living things go about their business on and around it, quite unafraid.
    manners:
      - Answers a question some minutes after everyone else has moved on.
      - Asks where each wooden thing came from.
      - Settles into the ground a little whenever it stops.
    wants:
      - To see the cleared land grown over again.
      - To get one seedling safely to better soil.
      - To learn what is fouling the water upstream.
    hitches:
      - Needs its own soil, and wilts after a day away from it.
      - Must stop and drink deeply several times a day, whatever else is happening.
    quotes:
      - Slowly, please. You all talk like hail.
      - I knew that table.
      - Lie down there for a year or two and you would be very welcome.
      - Your village? Oh, is that still going on?
    secrets:
      - text: Is rotting from the inside, and spreads it to everything it tends.
        hook: Asks the heroes to find out why the grove is dying, and keeps steering them away from the answer.
      - text: Has moved the boundary stones a little every spring for fifty years.
        hook: A surveyor has arrived with the old map, and it would like the heroes to get the surveyor lost.
      - text: Is growing over the grave of a murdered traveller, and has begun to remember the murder.
        hook: Asks the heroes to take a message to a family it has never met, in a town it cannot have seen.

  fey:
    words: [fey, fae, fairy, faerie, pixie, sprite, nixie, brownie, satyr, faun, nymph, naiad, redcap, gremlin,
      leprechaun, boggart, puck, pooka, sidhe, grig, quickling, korred, kelpie, rusalka, fée]
    mind: speaks
    card: 2C
    looks:
      - Seems to be standing in different weather from everyone else.
      - Smells of a season that it is not.
      - Is clearest from the corner of the eye.
    manners:
      - Goes from delight to cold offence and back within a sentence.
      - Takes every polite remark as a binding offer.
      - Loses interest halfway through an answer, and examines somebody's buttons.
    wants:
      - To repay a slight that the offender never noticed giving.
      - To be invited to something.
      - To have the old offerings left out again.
    hitches:
      - Keeps to manners that no mortal knows, and gives or takes offence at every meeting.
      - Is shunned by its own kind for smelling of mortals.
    quotes:
      - May I have your name? I'd take such care of it.
      - I only borrowed him. He's hardly aged.
      - That's twice you've thanked me. I should stop there.
      - Do the thing again where the water comes out of your eyes.
    secrets:
      - text: Was banished from its own country, and cannot find the door it claims to guard.
        hook: Offers to show the heroes the way to the other side, provided that they walk in front.
      - text: Kept a fiddler for one evening's dancing, which lasted seventy years.
        hook: Asks the heroes to take a young man home and do the explaining.
      - text: Owes its life to a farmhand, and must obey if ever asked for anything.
        hook: Will pay the heroes to see that a certain farmhand never wants for a thing.

  wyvern:
    words: [wyvern, drake, hydra, pseudodragon, dragonet, dracolisk, basilisk, cockatrice]
    mind: beast
    card: 4C
    looks:
      - Gives off a sharp, snaky reek that makes horses sweat.
      - Holds itself as though everything in sight were either food or an insult.
      - Leaves scraps of shed skin wherever it has rubbed.
    manners:
      - Hisses first and looks afterwards.
      - Puffs itself up at anything that stands its ground.
      - Drags its food somewhere private before eating.
    wants:
      - To have the best basking place to itself.
      - To keep everything away from its nest.
      - To drive a rival out of its hunting ground.
    hitches:
      - Flies at its own reflection, and forgets every other enemy.
      - Panics at the sound of bells.
    hooks:
      - Somebody has sold one of its eggs at market, and it is following the trail from buyer to buyer.
      - The village has been calling it a dragon to attract visitors, and now a famous dragonslayer has arrived.
      - A noble raised it as a pet and turned it loose. It has found its way home.

  dragon:
    words: [dragon, draconic, draconic spirit, wyrm, wyrmling, linnorm, lindworm, lindwurm, dracolich, lindorm]
    mind: speaks
    card: RJ
    looks:
      - Takes up a place as though it had been built for the purpose.
      - Breathes slowly, like something with centuries to spare.
      - Smells of old metal and coming thunder.
    manners:
      - Prices everything the heroes are carrying, aloud.
      - Lets a silence run until somebody else fills it.
      - Corrects anyone who shortens its name.
    wants:
      - To get back the one piece missing from its hoard.
      - To be spoken of with more dread than its nearest rival.
      - To own something that cannot be bought or taken.
    hitches:
      - Must count its hoard again whenever anyone hints that something is missing.
      - Is convinced that one harmless local family will breed its slayer.
    quotes:
      - You may begin with the compliments.
      - I can smell every coin you have. It won't take long.
      - The last visitor said that too. You are standing on his shield.
      - I do not steal. Things find their proper owner.
    secrets:
      - text: Most of its hoard is gone, and what shows is a thin layer spread over stones.
        hook: Hires the heroes to recover a treasure quietly, and insists that it belongs to a friend.
      - text: Has a soft place over the heart, and one living servant has seen it.
        hook: Offers a rich reward for the return of a runaway servant, who is on the way to a dragonslayer.
      - text: Lost a wager to a shepherd, and may not touch the valley while the shepherd lives.
        hook: Has grown to like the peace, and sends the heroes to fetch a doctor for a very old shepherd.

  bat:
    words: [bat, vampire bat, stirge, bloodseeker, fladdermus, chauve-souris]
    mind: beast
    card: QS
    looks:
      - Is heard first, as a dry flutter somewhere overhead.
      - Leaves a sour smell and a spattered floor under its roost.
      - Jinks through the air as though it kept changing its mind.
    manners:
      - Circles twice before coming near.
      - Makes for the darkest corner, and hangs there listening.
      - Flinches at a sudden clatter.
    wants:
      - To feed and be home before dawn.
      - To find a roost where nobody brings lamps.
      - To get back to the rest of its colony.
    hitches:
      - Gives up a meal the moment that anyone looks at it.
      - Hangs back until others of its kind have gone first.
    hooks:
      - It comes out of the hillside every dusk, at a spot where the sealed mine is supposed to have no opening.
      - It has left its roost at noon three days running. Something else is using the bell tower.
      - The village blames it for a sleeper's wasting sickness, which suits the real visitor very well.

  ghoul:
    words: [ghoul, ghast, ghul, lacedon, goule]
    mind: speaks
    card: 7C
    looks:
      - Its breath arrives well ahead of it.
      - Keeps low and close to the wall, like a dog that has been kicked.
      - Leaves bones behind it, neatly split for the marrow.
    manners:
      - Swallows a good deal while talking to the living.
      - Asks hopefully after the health of anyone who coughs.
      - Gnaws at something, and hides it when watched.
    wants:
      - To have a graveyard all to itself.
      - To follow an army, at a sensible distance.
      - To taste somebody really important.
    hitches:
      - Will leave any fight or bargain for an unattended corpse.
      - Cannot stop eating once it has begun, even with hunters at the door.
    quotes:
      - Are you going to bury all of that?
      - I can wait. I'm very good at waiting for people.
      - I had your magistrate last week. Honest after all, I was surprised.
      - Nobody down there has ever complained.
    secrets:
      - text: Knows by the taste that the last three people buried here were poisoned.
        hook: Offers to say which graves are worth opening, in return for whatever is left afterwards.
      - text: Has an arrangement with the undertaker, who has been burying coffins full of sand.
        hook: A family wants a body moved, and it begs the heroes to stop the digging.
      - text: Still creeps to the window of its old home to watch the family at supper.
        hook: Its pack has chosen that house for a raid, and it asks the heroes to be there first.

  vampire:
    words: [vampire, vampyre, nosferatu, strigoi, jiangshi, vampyr]
    mind: speaks
    card: BJ
    looks:
      - Breathes only when it has something to say.
      - Crosses a room without seeming to use the part in between.
      - Brings in the chill of a cellar, and a faint smell of iron.
    manners:
      - Talks to people's throats.
      - Stops at every doorway and waits to be asked.
      - Always knows how long it is until dawn, and mentions it.
    wants:
      - To have a household that feeds it and asks no questions.
      - To be free of the one that made it.
      - To secure a second resting place before the first is found.
    hitches:
      - Loses every scrap of composure at the sight of fresh blood.
      - Goes from courtesy to shrieking rage when shown a mirror.
    quotes:
      - Your heart is very loud. Could you calm it?
      - I've eaten, thank you. But do stay.
      - Tell me about this morning. Leave nothing out.
      - You needn't decide now. I shall ask your grandchildren.
    secrets:
      - text: Sleeps under the house of the very person who leads the hunt for it.
        hook: Sends the heroes an unsigned payment to keep that house from being sold.
      - text: Has watched over its own descendants for years, and only one is left.
        hook: The last of the line has taken up vampire hunting, and it wants the heroes to keep the fool alive.
      - text: Let a victim rise by accident, and the recent killings are that one's work.
        hook: Offers to help the heroes catch a murderer whose habits it knows suspiciously well.

  riddler:
    words: [sphinx, androsphinx, gynosphinx, criosphinx, shedu]
    mind: speaks
    card: 3H
    looks:
      - Keeps so still that dust has settled on it.
      - Has the air of an examiner who has already seen the marks.
      - Its voice seems to come from a long way back in time.
    manners:
      - Answers each question with a harder one.
      - Repeats a foolish answer slowly, so that everyone can enjoy it.
      - Shuts its eyes to listen.
    wants:
      - To be asked something that it does not know.
      - To hand its charge to somebody worthy, and leave.
      - To find out who has been selling the answers.
    hitches:
      - Suspects every right answer of being a lucky guess, and demands another.
      - No longer believes that the thing it guards is worth guarding.
    quotes:
      - Take your time. The others did.
      - That is an answer. I have had it before.
      - You may ask one question. No, that was a sigh, I won't count it.
      - I am told that the way back is very pretty.
    secrets:
      - text: Has forgotten the answer to its own greatest riddle.
        hook: Offers free passage to anyone who will solve it, and show the working.
      - text: The chamber it guards was emptied long ago, while it slept.
        hook: Sets the heroes a test of worth that sounds very like recovering stolen goods.
      - text: Once turned away a right answer out of pique, and a kingdom fell for it.
        hook: Asks the heroes to find a certain beggar and say that the question may be tried again.

  beguiler:
    words: [medusa, harpy, siren, euryale]
    mind: speaks
    card: AD
    looks:
      - Its voice carries a long way, and seems meant for one listener alone.
      - The approach to its home is littered with things that travellers dropped.
      - Holds itself like a performer waiting for quiet.
    manners:
      - Coaxes people to come just a little closer.
      - Hums between sentences.
      - Speaks of its victims as guests who stayed.
    wants:
      - To have one visitor who leaves and chooses to come back.
      - To be revenged on whoever made it what it is.
      - To have the road brought back past its door.
    hitches:
      - Ruins everyone it grows fond of, sooner or later.
      - Has been told what kind of hero will kill it, and checks every visitor for the signs.
    quotes:
      - Why so shy? You've come all this way.
      - They always say that they can't stop long.
      - I did put up a warning. It only brought more of you.
      - Stay just as you are. That's perfect.
    secrets:
      - text: Has a blind and deaf old friend, who has no idea what it is.
        hook: The friend has missed two visits, and it asks the heroes to call at the cottage.
      - text: Is paid by a local lord, who sends unwanted relations along its road.
        hook: The payments have stopped, and it offers the heroes a list of names.
      - text: Its power is failing, and the last victim simply walked away.
        hook: Offers all its treasure to have that traveller found before the story spreads.

  shapeshifter:
    words: [shapechanger, shapeshifter, jackalwere, doppelganger, faceless stalker, ugothol, kitsune, skin stealer,
      oni]
    mind: speaks
    card: JH
    looks:
      - Looks faintly familiar to everyone.
      - Its expressions arrive a moment late, and very well done.
      - Has no smell at all.
    manners:
      - Picks up the gestures of whoever it is talking to.
      - Asks small, friendly questions about people's families.
      - Tries over somebody's last words under its breath.
    wants:
      - To find a life worth keeping.
      - To be liked once in its own shape.
      - To get out of its present role before the anniversary dinner.
    hitches:
      - Has one old scar that shows through every shape.
      - Was once hurt in the middle of a change, and each change since has been slow and painful.
    quotes:
      - Of course you remember me. Think.
      - Say that again? I like what you do with your mouth.
      - His family prefer me. Ask them.
      - I'm whoever you were hoping for.
    secrets:
      - text: Keeps the person it replaced alive in a cellar, for advice.
        hook: The prisoner has escaped, and it hires the heroes to catch a dangerous impostor.
      - text: Is living as two people in the same town, who are known to hate each other.
        hook: Both have been summoned before the same court, and it needs a stand-in.
      - text: Has forgotten what it first looked like.
        hook: Pays the heroes to trace a string of identities backwards, one town at a time.

  lurker:
    words: [mimic, lurker, piercer, roper, darkmantle, cloaker]
    mind: beast
    card: JH
    looks:
      - Looks like part of the place, though a little cleaner than the rest.
      - The floor around it is oddly free of vermin.
      - Seems to have shifted slightly whenever anyone looks back.
    manners:
      - Holds its pose well after it has been found out.
      - Lets the first passer-by go, and takes the last.
      - Quivers when food comes almost within reach.
    wants:
      - To find a spot with more passing trade.
      - To digest its last meal undisturbed.
      - To have somebody come just one step closer.
    hitches:
      - Carries an old gash that shows through its disguise.
      - Flinches from torches, having been burned once, and so gives itself away.
    hooks:
      - Three surveyors have mapped the same chamber, and no two agree on what is in it. The fourth has not come back.
      - A thief has been stealing from its victims' leavings, and needs the heroes to walk in front this time.
      - Its last meal was carrying the only key to the treasury.

  shade:
    words: [shadow, shade, wisp, poltergeist, haunt, allip, skugga, ombre]
    mind: mindless
    card: BJ
    looks:
      - Makes no footfall and leaves no track.
      - Lamps burn low as it passes.
      - Is hard to fix the eye on, and never quite as far away as it seems.
    manners:
      - Keeps pace with the heroes, and stops when they stop.
      - Drifts towards whoever is weakest.
      - Withdraws a little way, as though asking to be followed.
    wants:
      - To draw the warmth out of something living.
      - To lead somebody to the place where it died.
      - To have company in the dark.
    hitches:
      - Gutters and thrashes when anyone speaks the name it once had.
      - Breaks into a frenzy at the sound of laughter.
    hooks:
      - It appears each night on the same stretch of path, a few yards nearer the village every time.
      - A child has been playing with it for weeks, and is getting paler.
      - Everyone who followed it has died but one, who came back rich and will not discuss it.

  ghost:
    words: [ghost, specter, spectre, spectral, wraith, phantom, apparition, banshee, spirit, incorporeal, spöke, gast,
      vålnad, ande, fantôme, esprit]
    mind: speaks
    card: BJ
    looks:
      - The air turns cold enough to show everyone else's breath.
      - Its voice seems to come from the next room.
      - Stirs in a wind that touches nothing else.
    manners:
      - Goes round furniture that is no longer there.
      - Mistakes one of the heroes for somebody it used to know.
      - Fades in the middle of a sentence, and finishes it elsewhere.
    wants:
      - To have the true story of its end told aloud.
      - To get the strangers out of its place.
      - To deliver a message to somebody long dead.
    hitches:
      - Flies to pieces, howling, when told how much time has passed.
      - Relives its worst moment whenever a door slams, and lashes out at anyone near.
    quotes:
      - You can hear me? Oh, don't go. Don't go.
      - Who has moved everything?
      - It's so cold here. You look warm.
      - I only need a moment more. I have almost remembered.
    secrets:
      - text: Has been haunting the wrong family for years, and has begun to suspect it.
        hook: Asks the heroes to look up one entry in the burial register, and to break it gently.
      - text: Its bones lie under the threshold, and it must serve whoever holds them.
        hook: Warns the heroes that it will be sent to kill them tomorrow, and stares hard at the doorstep.
      - text: Could have moved on long ago, and is terrified of what is waiting.
        hook: Begs the heroes to put right an old wrong before the exorcist arrives.

  deathless:
    words: [undead, lich, demilich, mummy, wight, revenant, draugr, draug, death knight, graveknight, cryptwalker,
      mohrg, bodak, odöd, vandöd, mort-vivant, liche, momie]
    mind: speaks
    card: BJ
    looks:
      - Smells of dust and of rooms that have been shut for a lifetime.
      - Makes none of the small movements that the living cannot help.
      - Its voice is dry, and sounds long out of use.
    manners:
      - Gives directions by landmarks that fell down ages ago.
      - Pauses for minutes at a time, and sees nothing odd in it.
      - Watches people eat with distant curiosity.
    wants:
      - To finish the work that death interrupted.
      - To get back everything that was taken from its grave.
      - To be left in peace for another hundred years.
    hitches:
      - Falls into a wrecking fury on finding that its name has been forgotten.
      - Loses its grip on the present when reminded of how it died.
    quotes:
      - I have been dead longer than your language has been spoken. Wipe your feet.
      - Is it still the same king?
      - You are in such a hurry, and all going to the same place.
      - I tried resting. It did not take.
    secrets:
      - text: Can no longer remember what it refused death in order to do.
        hook: Offers grave goods for the return of its own diary, now in a collector's hands.
      - text: The thing that keeps it in the world was looted, and sits on a farmhouse mantelpiece.
        hook: Hires the heroes to protect an ordinary farm from raiders, and gives no reason.
      - text: Stays only to keep something worse shut in the tomb below.
        hook: Is crumbling at last, and has begun asking the heroes about their health and their plans.

  ooze:
    words: [ooze, slime, jelly, pudding, gelatinous, blob, amoeba, sludge]
    mind: mindless
    card: 6C
    looks:
      - Leaves the floor behind it scoured perfectly clean.
      - Moves with a soft, wet, unhurried sound.
      - Has a sharp smell that catches at the back of the throat.
    manners:
      - Tries every crack that it passes.
      - Quivers at footsteps, and starts towards them.
      - Takes the shortest way, regardless of what is in it.
    wants:
      - To dissolve whatever it touches next.
      - To seep down to somewhere damp and dark.
      - To eat enough to become two.
    hitches:
      - Is slowly drying out, and cannot turn back from the way it is going.
      - Follows the same round for ever, even into a trap that has caught it before.
    hooks:
      - A signet ring is travelling about inside it. The owner is supposed to be alive and running the town.
      - It kept the drains clear for a century until somebody blocked its route. Now it is coming up through the cellars.
      - An innkeeper has been using it to get rid of rubbish, and lately of other things.

  plant:
    words: [plant, fungus, mushroom, toadstool, mold, mould, shrieker, spore, vine, creeper, shrub, tree, weed, moss,
      flytrap, shambling mound, tendriculos, blight, mandragora, växt, plante]
    mind: mindless
    card: 5D
    looks:
      - Passes for ordinary growth, apart from how well it is doing.
      - Smells of wet earth, with something sweeter beneath.
      - Stirs a little when there is no wind.
    manners:
      - Leans slowly towards anything warm.
      - Shrinks from a touch, then creeps back.
      - Does nothing at all until somebody is in the middle of reaching past it.
    wants:
      - To have something large die close by.
      - To spread to the far side of the path.
      - To get its offspring carried somewhere new.
    hitches:
      - Needs constant damp, and shrivels within a day without it.
      - Exhausts the ground it grows in, and must be fed or starve.
    hooks:
      - It has come up in a patch the size and shape of a grave, behind a very respectable house.
      - A healer needs a fresh cutting by tomorrow night. The last person sent is still there.
      - A pedlar has been selling its offspring in pots, and has kept a list of customers.

  spider:
    words: [spider, tarantula, arachnid, ettercap, spindel, araignée]
    mind: beast
    card: 3D
    looks:
      - Goes from perfect stillness to full speed with nothing in between.
      - Leaves stray threads that catch across the face.
      - Dry, emptied husks lie about wherever it has settled.
    manners:
      - Tests the ground delicately before trusting it.
      - Freezes when watched, and is nearer when next seen.
      - Wraps up whatever it catches, and tidies it away.
    wants:
      - To fill its larder before the cold comes.
      - To keep its eggs safe until they hatch.
      - To find a dark corner where nothing gets broken.
    hitches:
      - Takes every tremor for an attack, and bolts or bites.
      - Will not leave its bolt-hole far behind, even after easy prey.
    hooks:
      - A weaver will pay handsomely for its silk, so long as it is left alive to make more.
      - A missing courier's satchel hangs in its lair, with the seal unbroken.
      - Since it was driven out of the old mill, whatever it used to eat has been multiplying.

  insect:
    words: [insect, vermin, ant, bee, wasp, hornet, beetle, mantis, locust, cricket, cockroach, roach, fly, dragonfly,
      moth, butterfly, mosquito, termite, tick, flea, centipede, millipede, scorpion, ankheg, ankhrav, bug, insekt,
      insecte]
    mind: beast
    card: 8C
    looks:
      - Moves in quick, jointed starts, like something wound up.
      - Makes a dry ticking as it goes.
      - Has a thin, sour smell that clings to whatever it has crossed.
    manners:
      - Stops to clean itself at the most unsuitable moments.
      - Goes over obstacles, including people, without noticing them.
      - Feels a thing all over before deciding whether it is food.
    wants:
      - To get food back to where it lives.
      - To find somewhere warm for the next brood.
      - To follow a scent to its end.
    hitches:
      - Has an old crack in its shell, and guards that side.
      - Was damaged in its last moult, and veers to the left when hurried.
    hooks:
      - It keeps turning up with gold dust stuck to it, and several people would like to follow it home.
      - Somebody has daubed the heroes' packs with a scent that it finds irresistible.
      - It is the first of its kind seen here in seventeen years, and the old people have started packing.

  burrower:
    words: [worm, grub, maggot, larva, slug, snail, leech, bulette, landshark, land shark, remorhaz, carrion crawler,
      grick, dhole]
    mind: beast
    card: 8C
    looks:
      - Smells of the underside of things.
      - Leaves a furrow that is easy to follow and unpleasant to walk in.
      - Pushes ahead steadily, as though nothing could be in the way.
    manners:
      - Rears up and casts about for the next tremor.
      - Loses interest in anything that keeps perfectly still.
      - Draws back out of sight to digest.
    wants:
      - To reach softer ground.
      - To find the source of all that thumping.
      - To feed until it can hold no more.
    hitches:
      - Has something broken off in an old wound, and thrashes when it is touched.
      - Is seamed with old injuries that split open on dry, stony ground.
    hooks:
      - It surfaces whenever the new mill is working, and each time nearer the mill.
      - Its trail goes under the wall of a vault that was thought to have one entrance.
      - The harvest dance is tomorrow, and all that stamping is bound to bring it.

  sea-thing:
    words: [fish, shark, megalodon, eel, piranha, quipper, barracuda, manta, stingray, octopus, squid, jellyfish,
      crab, lobster, crayfish, reefclaw, chuul, whale, orca, dolphin, porpoise, seal, walrus, sea lion, sea horse,
      seahorse, sea serpent, plesiosaurus, elasmosaurus, fisk, poisson]
    mind: beast
    card: 5S
    looks:
      - Shows first as a wrinkle on the water, going the wrong way.
      - Brings a cold smell of weed and deep water.
      - Moves under the surface with no sign of effort.
    manners:
      - Circles a new thing, a little closer each time.
      - Nudges whatever floats, to see what it does.
      - Sinks out of sight, and comes up somewhere else.
    wants:
      - To reach the water where it was born.
      - To have the easy pickings that follow a boat.
      - To get out of the shallows before they shrink.
    hitches:
      - Trails a length of old net that snags on everything.
      - Is tied to the water, and must turn back however near its prey.
    hooks:
      - It has followed the same boat for nine days, and the crew have begun to wonder what is in the hold.
      - The fishers call it their luck. A rich visitor has offered a year's earnings for it, stuffed.
      - It has turned up tangled in the rigging of a ship that was reported safe in port.

  frog:
    words: [frog, toad, newt, giant salamander, axolotl, amphibian, froghemoth, groda, crapaud, grenouille]
    mind: beast
    card: 4S
    looks:
      - Glistens, and leaves a damp patch wherever it has sat.
      - Has the settled look of something that has just dined.
      - Smells of ditchwater.
    manners:
      - Does nothing for a long time, and then does it very fast.
      - Tries to swallow anything that moves, and considers the size afterwards.
      - Blinks slowly, with its whole face.
    wants:
      - To sit somewhere wet while food comes to it.
      - To get back to the pool where it hatched.
      - To sleep in the mud until the weather improves.
    hitches:
      - Has soaked up something foul, and taints any water it sits in.
      - Carries a weeping rash that passes to whoever handles it.
    hooks:
      - A wealthy widow is certain that it is her enchanted son, and wants it brought home unharmed.
      - It has moved into the only good well, and the reason it left the marsh is not far behind.
      - It swallowed something at the ford, and has been glowing faintly ever since.

  dinosaur:
    words: [dinosaur, tyrannosaurus, allosaurus, triceratops, ankylosaurus, stegosaurus, brontosaurus, brachiosaurus,
      velociraptor, deinonychus, compsognathus, pteranodon, pterodactyl, pterosaur]
    mind: beast
    card: 4C
    looks:
      - Looks like something left over from an earlier attempt at the world.
      - Its call makes every other animal fall silent.
      - Leaves tracks that no local hunter can name.
    manners:
      - Tilts its head to study things with one eye.
      - Answers any loud noise with a louder one.
      - Makes a mock charge first, to see what runs.
    wants:
      - To find another of its kind.
      - To reach somewhere warmer.
      - To clear everything off its nesting ground.
    hitches:
      - Stampedes at any bright streak in the sky.
      - Takes wagons for rivals, and cannot let one pass.
    hooks:
      - A showman has sold a thousand tickets to see it, and now needs somebody to catch it.
      - Its tracks lead back to a cliff that had no opening before the earthquake.
      - It has laid a clutch in the middle of the only road, and the army is due through on market day.

  reptile:
    words: [snake, serpent, viper, adder, cobra, python, boa, anaconda, constrictor, rattlesnake, asp, reptile,
      lizard, gecko, iguana, chameleon, komodo, crocodile, alligator, caiman, turtle, tortoise, archelon, orm, ödla]
    mind: beast
    card: 3C
    looks:
      - Lies so still that it might have been left there by somebody.
      - Has a level stare with nothing friendly behind it.
      - Makes a slow, dry rasp as it moves.
    manners:
      - Ignores everything until it is within reach.
      - Gives one long hiss of warning.
      - Edges towards the warmest thing in the place.
    wants:
      - To lie in the sun undisturbed.
      - To have one good meal and a month to think about it.
      - To get back to where its young are hidden.
    hitches:
      - Has no warmth of its own, and can barely move on a cold morning.
      - Has no stamina, and gives up if the first lunge misses.
    hooks:
      - It was found in a bedchamber, a very long way from any country where its kind lives.
      - The temple's sacred animal has died, and the priests need a convincing replacement before the festival.
      - It has chosen to bask on the one flagstone that the heroes need to lift.

  griffon:
    words: [griffon, griffin, gryphon, hippogriff, pegasus, roc, peryton, chimera, manticore]
    mind: beast
    card: JC
    looks:
      - Carries itself as though posing for a coat of arms.
      - Arrives with a clap of air and a whirl of grit.
      - Smells of high, cold places.
    manners:
      - Takes the highest perch, and looks down from it.
      - Stares until the other party bows or backs away.
      - Spreads itself wide at the slightest disrespect.
    wants:
      - To have the sky over its home to itself.
      - To get back what was taken from its nest.
      - To find a ledge that nobody can climb to.
    hitches:
      - Will fly into any trap if its young cry out.
      - Will not abandon its eyrie, however hopeless the defence.
    hooks:
      - It has come down in the market square with an empty saddle and a broken strap.
      - A lord wants it alive for a procession. The hill farmers will pay nearly as much to see the lord disappointed.
      - It has nested on the beacon tower, and the beacon must be lit tonight.

  bird:
    words: [bird, eagle, hawk, falcon, owl, raven, crow, magpie, vulture, buzzard, gull, parrot, swan, goose, duck,
      chicken, rooster, heron, ostrich, axe beak, axebeak, fågel, korp, oiseau, corbeau]
    mind: beast
    card: QS
    looks:
      - Misses nothing, and turns its head in small, sharp jerks.
      - Leaves a stray feather wherever it has been.
      - Its call carries a long way, and sounds like a remark.
    manners:
      - Sidles closer while pretending to look elsewhere.
      - Preens as though the conversation were beneath it.
      - Raises the alarm at every newcomer.
    wants:
      - To get whatever that person is eating.
      - To finish its nest before the weather turns.
      - To find a spot with a view of everything.
    hitches:
      - Abandons a prize as soon as anything else claims it.
      - Will do nothing clever while it is being watched.
    hooks:
      - It has a message tied to it, meant for somebody who was hanged last week.
      - Its nest is lined with scraps of a coat that a missing child was wearing.
      - It has turned up at three houses, each on the day before a death. Today it is following the heroes.

  dog:
    words: [dog, hound, mastiff, terrier, bloodhound, wolfhound, hellhound, cerberus, hund, chien]
    mind: beast
    card: 10C
    looks:
      - Stands squarely in the way, reading the air.
      - Its growl is felt before it is heard.
      - Has worn a path round the edge of what it considers its own.
    manners:
      - Inspects each newcomer thoroughly by nose.
      - Looks round for an order before it acts.
      - Settles where it can watch the way in.
    wants:
      - To keep strangers on the other side of the line.
      - To find the one whose scent it was given.
      - To belong to somebody again.
    hitches:
      - Goes wild at a raised stick, whoever is holding it.
      - Cannot see anything run without going after it.
    hooks:
      - It is guarding a patch of bare ground miles from anywhere, and has been for days.
      - It arrives with a torn sleeve in its mouth, drops it before the heroes and waits.
      - It made no sound on the night of the robbery, and somebody has now tried to poison it.

  pack-hunter:
    words: [wolf, direwolf, worg, warg, jackal, hyena, coyote, dingo, jakaar, varg, ulv, loup]
    mind: beast
    card: 10S
    looks:
      - Travels at a loose trot that it could keep up all night.
      - Appears at the edge of sight, and has plainly been there a while.
      - Its call is answered from somewhere uncomfortably close.
    manners:
      - Works round to the side while something else holds the attention.
      - Picks out whoever is limping, and watches only that one.
      - Backs off from a firm stand, but never very far.
    wants:
      - To bring down enough to feed the whole pack.
      - To win back its old hunting ground.
      - To find a pack that will have it.
    hitches:
      - Stops to call for a lost packmate, and gives itself away.
      - Keeps returning to its old den, where the hunters know to wait.
    hooks:
      - There is a bounty on it for killing sheep, but the carcasses were opened with a knife.
      - A child's bare footprints run alongside its tracks, mile after mile.
      - It has come down to the village in high summer. Something has taken over the hills.

  bear:
    words: [bear, grizzly, owlbear, panda, badger, wolverine, björn]
    mind: beast
    card: 5C
    looks:
      - Ambles along as though nothing had ever made it hurry.
      - Has a thick, musky smell that hangs about long after it leaves.
      - Leaves logs ripped open and stones turned over.
    manners:
      - Rears up to get a better sniff.
      - Huffs and swats the ground before it means business.
      - Opens containers by destroying them.
    wants:
      - To put on fat before winter.
      - To get everyone away from its young.
      - To go back to sleep.
    hitches:
      - Allows nothing between itself and its den, and attacks even those who are leaving.
      - Will not cross ground that smells of smoke, nor let its young do so.
    hooks:
      - It has learned that travellers drop their packs when they run, and its den now holds something that a magistrate wants.
      - It is awake in midwinter, because somebody has been digging at the back of its den.
      - A fairground has its cub, and it is one day behind the wagons.

  cat:
    words: [cat, kitten, wildcat, lion, lioness, tiger, leopard, panther, jaguar, cheetah, cougar, puma, lynx,
      smilodon, feline, displacer, katt, chat]
    mind: beast
    card: QH
    looks:
      - Pours itself from place to place without a sound.
      - Looks half asleep, and is nothing of the kind.
      - Is usually discovered to have been watching for some time.
    manners:
      - Washes itself after any setback, as though that had been the plan.
      - Lets its prey go, to see it run again.
      - Stares fixedly at something just behind the heroes.
    wants:
      - To have the warmest, highest place to lie.
      - To catch the one thing that keeps getting away.
      - To be on the other side of whatever is shut.
    hitches:
      - Distrusts anything freely offered, and goes hungry beside it.
      - Will not believe that a thing is dangerous without prodding it.
    hooks:
      - "It has left a present at the heroes' camp: a glove, with a ring still inside."
      - Its owner has died and left it everything. The next heir is offering a reward for its return, in any condition.
      - It comes and goes from the sealed quarter every night, so there must be a way in.

  tusker:
    words: [boar, pig, hog, sow, warthog, daeodon, elephant, mammoth, mastodon, rhinoceros, rhino, hippopotamus,
      hippo, vildsvin, sanglier]
    mind: beast
    card: 5C
    looks:
      - Goes through things that other animals go round.
      - Is caked with the mud of its last wallow.
      - Grumbles to itself constantly as it feeds.
    manners:
      - Squares up to anything that it cannot identify.
      - Scratches itself on whatever is handy, usually breaking it.
      - Stops eating, which is the only warning that it gives.
    wants:
      - To get at the crop on the other side of the fence.
      - To have its wallow to itself.
      - To bring its young safely to water.
    hitches:
      - Will not give way on a path, or suffer anything else to use it.
      - Refuses to set foot on a bridge, and blocks it for everyone behind.
    hooks:
      - It has rooted up something in the orchard that the owner is very anxious to bury again.
      - It got into the brewer's mash this morning, and is now on its way to the fair.
      - It has the last three hunters' spearheads in it, and the duke's heir means to try next, alone.

  herd-beast:
    words: [horse, warhorse, pony, steed, stallion, mare, nightmare, mule, donkey, camel, llama, ox, cow, bull,
      cattle, aurochs, bison, buffalo, yak, goat, sheep, ram, deer, stag, elk, moose, reindeer, antelope, zebra, häst,
      cheval]
    mind: beast
    card: 7D
    looks:
      - Stands with its ears working, ready to be somewhere else.
      - Announces itself with a snort and a stamp.
      - Has a warm, rank smell that gets into clothes.
    manners:
      - Shies at something harmless, having ignored a real danger.
      - Sizes up a stranger at once, and does not revise the opinion.
      - Shoulders in wherever there is food.
    wants:
      - To rejoin its herd.
      - To reach the better grazing that it can smell from here.
      - To go home by the way it knows.
    hitches:
      - Keeps going for as long as it is led, until it drops.
      - Will not leave a fallen companion, whatever is coming.
    hooks:
      - It has come out of the hills alone, with a stranger's belt buckled round its neck and a name scratched inside.
      - Two villages claim it, and both have sent armed men to bring it home.
      - It refuses to pass one spot on the road, where the earth has been freshly turned.

  ape:
    words: [ape, monkey, gorilla, baboon, chimpanzee, orangutan, lemur, girallon, yeti, sasquatch, apa, singe]
    mind: beast
    card: 5H
    looks:
      - Has an expression uncomfortably like somebody's uncle.
      - Leaves a litter of things picked up, bitten and dropped.
      - Its hooting carries for a mile.
    manners:
      - Copies whatever the heroes do, with feeling.
      - Shows every tooth, and does not mean it kindly.
      - Turns an object over and over, then hits something with it.
    wants:
      - To have that shiny thing.
      - To be the most important one in its troop.
      - To find out how the latch works.
    hitches:
      - Has picked up human habits, and performs them at the wrong moments.
      - Carries one useless object everywhere, and screams if parted from it.
    hooks:
      - It keeps acting out the same little scene, in which somebody is pushed down the stairs.
      - It has made off with the seal of office, and the treaty is to be signed at noon.
      - It has been leaving food at a crack in the rocks, and somebody down there is eating it.

  small-vermin:
    words: [rat, mouse, rodent, weasel, stoat, ferret, polecat, fox, raccoon, squirrel, rabbit, hare, mole, shrew,
      otter, beaver, skunk, hedgehog, porcupine, råtta]
    mind: beast
    card: 7C
    looks:
      - Moves in short dashes from one bit of cover to the next.
      - Its nose never stops working.
      - Leaves gnawed corners and a musky smell behind it.
    manners:
      - Freezes when seen, with the stolen thing still in its mouth.
      - Checks the way out before coming any further in.
      - Retreats at a shout, and is back within the minute.
    wants:
      - To get into the stores.
      - To line its nest with something soft and expensive.
      - To dig one more way out.
    hitches:
      - Cannot resist bait, even when it has seen the trap work.
      - Takes more than it can carry, and will not drop any to escape.
    hooks:
      - It has dragged the only copy of a will down its hole, and the family are arriving with spades.
      - It was seen leaving the prison with a thread tied to it, and going back with a file.
      - It and all its kind left the riverbank last night, heading for high ground.

  genie:
    words: [genie, djinni, djinn, jinn, efreeti, efreet, ifrit, marid, dao, shaitan, janni, mephit, salamander, azer,
      magmin, xorn, gargoyle]
    mind: speaks
    card: JC
    looks:
      - The air around it feels borrowed from some harsher place.
      - Its voice has a noise behind it, like weather in a chimney.
      - Treads the ground as if it were a poor imitation of the real thing.
    manners:
      - Gives its full titles at every opportunity.
      - Compares everything unfavourably with home.
      - Has each request repeated, and listens for loopholes.
    wants:
      - To be released from an old service.
      - To go home with something worth boasting of.
      - To be treated with the ceremony that it deserves.
    hitches:
      - Worships a distant sovereign who has never heard of it.
      - Will drop any errand to defend the honour of its element.
    quotes:
      - Is that your request? Those very words? Splendid.
      - Where I come from, this would be a cupboard.
      - I have been summoned by better, and I have outlasted them.
      - How do you bear it here? Everything is so mixed together.
    secrets:
      - text: Its term of service ended years ago, but it dare not go home.
        hook: A messenger has come to fetch it, and it begs the heroes to pose as its cruel masters.
      - text: Obeyed one order to the letter, and a village is gone because of it.
        hook: Asks the heroes to carry a gift to the only survivor, without saying who sent it.
      - text: Left the way open when it came through, and the gap is widening.
        hook: Offers a reward for help with a small repair, in a valley where the weather has gone badly wrong.

  elemental:
    words: [elemental, invisible stalker, water weird, living storm, élémentaire]
    mind: mindless
    card: JC
    looks:
      - Never keeps quite the same outline from one moment to the next.
      - Makes the sound of its element, with a rhythm rather like breathing.
      - Its path is marked as though by a very narrow natural disaster.
    manners:
      - Surges up when opposed, and subsides when ignored.
      - Turns aside to mingle with anything made of the same stuff.
      - Treats walls and people as the same kind of obstacle.
    wants:
      - To go back where it was called from.
      - To break whatever holds it in this shape.
      - To make this place more like itself.
    hitches:
      - Follows its summoner's last command to its own destruction.
      - Rushes to join any great mass of its element, whatever it was doing.
    hooks:
      - Its summoner lies dead inside the circle, and the words of dismissal are in the dead hand.
      - It has powered the town's works for a generation, and the binding has begun to crack.
      - It appears wherever one particular apprentice flies into a temper.

  horror:
    words: [shoggoth, byakhee, dark young, dimensional shambler, hunting horror, nightgaunt, night-gaunt, shantak,
      tindalos, formless spawn, flying polyp, gug, gibbering mouther, otyugh, horror, mythos, servitor]
    mind: beast
    card: KS
    looks:
      - No two witnesses describe it the same way, and none likes to try.
      - Brings a smell that nobody has met before and everybody recognises.
      - Moves in a way that makes the ground seem tilted.
    manners:
      - Attends to things in the room that nobody else can see.
      - Takes something apart, and seems to expect it to go on working.
      - Repeats a sound that one of the heroes made, perfectly.
    wants:
      - To answer a call that has been sounding for centuries.
      - To collect what it was promised.
      - To get back outside the world.
    hitches:
      - Signals constantly, in a way that nothing here can understand.
      - Is only partly here, and sometimes fails to touch what it strikes at.
    hooks:
      - An artist who has never left town has been drawing it for months, a little closer in every picture.
      - Somebody read half of the summoning and fled. It is going from house to house, looking for the rest.
      - It comes for whoever holds a certain carving, which arrived for the heroes this morning.

  aberration:
    words: [aberration, aboleth, beholder, mind flayer, illithid, kraken, drider, nothic, slaad, neothelid,
      intellect devourer, mi-go, elder thing, deep one, star spawn, yithian, great race, old one, outer god, cthulhu,
      alien, hiver]
    mind: speaks
    card: JS
    looks:
      - Being noticed by it feels like a cold finger behind the eyes.
      - Seems built for somewhere with different rules.
      - Leaves a film on things, and bad dreams in those who touch them.
    manners:
      - Uses words correctly, but with the stress in all the wrong places.
      - Speaks of the heroes as specimens, in their hearing.
      - Confuses what has happened with what is going to.
    wants:
      - To learn what people are for.
      - To restore the world to how it was before there were people.
      - To send word home.
    hitches:
      - Broods on an age that ended before the mountains rose, and misses what is under its gaze.
      - Breaks off to listen for its own kind, who fell silent long ago.
    quotes:
      - Which of you is the one that thinks?
      - We have met. You will not have enjoyed it.
      - Keep still. I am trying to find where you keep yourself.
      - This was all sea, and it was better.
    secrets:
      - text: Is in hiding from something that it finds as dreadful as people find it.
        hook: Offers priceless knowledge if the heroes will stop an astronomer from looking at one particular star.
      - text: Has taken in so many human thoughts that it has begun to feel guilt.
        hook: Asks the heroes to explain a sensation it has, and then to take it to a certain widow.
      - text: Has been giving orders to the town council through their dreams.
        hook: One councillor has stopped sleeping and started asking questions, and both sides approach the heroes on the same day.

  giant:
    words: [giant, troll, ogre, ettin, cyclops, titan, jotun, minotaur, merrow, fomorian, jätte, rese, géant]
    mind: speaks
    card: 4C
    looks:
      - Its tread arrives through the ground before it comes in sight.
      - Has a speaking voice that would do for most people's shouting.
      - Leaves things bent that it only meant to touch.
    manners:
      - Stands too close, and lets that do the arguing.
      - Picks things up to look at them without asking whose they are.
      - Thinks over a joke in silence, deciding whether it was an insult.
    wants:
      - To be paid by everyone who passes.
      - To eat until it is full, just once.
      - To get back the land that its ancestors held.
    hitches:
      - Is terrified of some small, harmless creature, and flattens everything to get away from one.
      - Believes that all laughter is about it, and cannot be talked round.
    quotes:
      - Say it again, slower, and think about whether you want to.
      - My road. Was my mother's road. What have you brought?
      - You people break so easily, and then I get the blame.
      - I was here before the fence.
    secrets:
      - text: Was driven from home as the weakling of the family.
        hook: Its relations are coming to visit, and it wants the heroes to be seen running away from it.
      - text: Has been taking the blame for a local farmer's thefts, in return for a sheep a month.
        hook: Soldiers have been sent for, and it wants the heroes to make the farmer own up.
      - text: Sheltered a lost child all winter, and cannot face giving the child back.
        hook: Stops the heroes on the road to ask, gruffly, what is good for a cough.

  monstrosity:
    words: [monstrosity, magical beast, tarrasque, behemoth, kaiju, gorgon, catoblepas, rust monster, behir,
      umber hulk, monstre, odjur]
    mind: beast
    card: KS
    looks:
      - Looks like the work of somebody who had only heard animals described.
      - Its cry belongs to nothing else alive.
      - Ordinary wildlife has left the district.
    manners:
      - Tests everything by trying to eat it.
      - Comes straight on, having never needed to learn caution.
      - Marks the edge of its range by wrecking something.
    wants:
      - To satisfy a hunger that the country cannot support.
      - To find a lair where nothing disturbs it.
      - To find anything else like itself.
    hitches:
      - Gives warnings that no other creature recognises, and is enraged when they are ignored.
      - Is known by such muddled tales that even its retreats are taken for attacks.
    hooks:
      - It slept for years until the quarry was opened, and the owners want it dealt with before anyone makes the connection.
      - An old woman claims that she can send it away, if somebody will get her close enough.
      - The hunter who was paid for killing it is now the mayor, and would like a private word.

  mindless:
    words: []
    mind: mindless
    card: 9S
    looks:
      - Shows no sign of knowing that anyone is there.
      - Moves at one pace, whatever is happening.
      - Has worn a track by going the same way so often.
    manners:
      - Reacts to the same thing in the same way, every time.
      - Stops dead when nothing is prompting it.
      - Pushes at an obstacle until one of them gives.
    wants:
      - To go on doing what it has always done.
      - To reach whatever is drawing it.
      - To be rid of whatever is in its way.
    hitches:
      - Keeps returning to a place where something used to be.
      - Goes through the motions of a purpose that is long gone.
    hooks:
      - It has kept to the same round for as long as anyone remembers. Yesterday it turned left.
      - Somebody has learned how to steer it, and the damage has begun to look like a list of grudges.
      - The thing that the heroes need lies in the middle of its path, and it is never away for long.

  beast:
    words: [beast, animal, critter, djur, bête]
    mind: beast
    card: 5D
    looks:
      - Is alert all over, even at rest.
      - Smells of the place where it sleeps.
      - Bears the small marks of a life spent getting away with it.
    manners:
      - Keeps a fixed distance, and moves when the heroes do.
      - Gives one clear warning.
      - Watches hands more than faces.
    wants:
      - To eat without being eaten.
      - To get back to its own ground.
      - To keep its young hidden.
    hitches:
      - Must feed so often that hunger drives it into plain danger.
      - Has acquired a taste for people's food, and cannot keep away.
    hooks:
      - It is wearing a collar, and the name on it belongs to somebody who vanished last spring.
      - It has been blamed for a death, and the only witness is very eager to see it destroyed.
      - It is a long way from its usual country, and more are arriving every day.

  monster:
    words: [monster, outsider, monstrous humanoid]
    mind: speaks
    card: 2C
    looks:
      - Draws every eye, and is plainly used to it.
      - Its voice was not made for this language.
      - Animals give it a wide berth.
    manners:
      - Waits for the screaming to finish before it speaks.
      - Uses courtesies picked up from eavesdropping.
      - Keeps to the edge of the light.
    wants:
      - To have a place that nobody comes to clear it out of.
      - To be dealt with fairly, for once.
      - To make the neighbours sorry for what they did.
    hitches:
      - Is blamed for everything that goes wrong within ten miles.
      - Empties any gathering that it tries to join.
    quotes:
      - Yes, it talks. Shall we move on?
      - How much are they paying you? I'd like to know what I'm worth.
      - You came into my home with weapons, and I am the monster.
      - I have eaten today. That gives us until tomorrow.
    secrets:
      - text: Has a quiet agreement with the village elder, and keeps worse things away in return for food.
        hook: The elder has died without telling anyone, and it asks the heroes why the food has stopped.
      - text: Was once an ordinary person, and still has family nearby.
        hook: Asks the heroes to leave a purse at a certain door, and to report how everyone looked.
      - text: Did none of the deeds that it is feared for, and relies on the reputation.
        hook: The real culprit has come to claim the credit, and it needs the heroes' help.
