genre: scifi
role:
  AD:
    contract-renewer:
      text: company officer who renews expiring contracts
      age: adult+
      dress: Wears a soft grey cardigan, and carries a pen that is always pleasantly warm.
      quote: Of course you're free to go home. Tell me, who's still there?
      secret: Has talked six hundred workers into another ten years. There is no choice, since the company sold the ship that was to take them home.
      hook: "{person} cannot be talked round, and is packing. Offers {sum} for a ship, any ship, painted in company colours by {deadline}."
      tasks: [Making ten years sound like a weekend, Finding what someone dreads going back to, Offering a tissue]
    air-perfumer:
      text: perfumer to the station's air supply
      age: adult+
      dress: Carries a belt of tiny spray bottles, and wears silver nose plugs on a chain.
      quote: That's rain on a warm pavement. You've never smelled it, and now you miss it.
      secret: Has put a calming scent through the vents for nine years, on orders from {official}. Nobody here has ever finished an argument.
      hook: The last drum is nearly dry. Asks the heroes to fetch more from {town}, or else help hide all the knives.
      tasks: [Changing a crowd's mood through the vents, Telling someone's deck by smell, Masking a drain]
    sleep-hypnotist:
      text: hypnotist who settles passengers for cold sleep
      age: adult+
      dress: Pads about in thermal socks, with a slow blue light pulsing at the collar.
      quote: Count back from ten. When you get to six, it will be spring.
      secret: Whispers one extra sentence to every sleeper, for a fee from {group}. Two thousand people now obey whoever hums a certain tune.
      hook: An advertiser has picked that very tune for a noodle jingle. Begs the heroes to stop the broadcast.
      tasks: [Planting an idea that lasts decades, Slowing a racing pulse, Tucking in a stranger]
    docking-voice:
      text: voice of the docking announcements
      age: adult+
      dress: Wears a velvet throat wrap and a headset, and sips warm honey from a squeeze bulb.
      quote: Please stand a little closer. Thank you. Your patience is appreciated.
      secret: Has found that tired pilots will do anything that voice says, and has coaxed five rich cargoes into a disused bay.
      hook: Someone with a recording is now steering ships into the rocks. Asks the heroes to find the wrecker before the marshal recognises the voice.
      tasks: [Being obeyed without raising the voice, Talking down a panicking pilot, Making a delay sound delightful]
    memory-seller:
      text: seller of happy memories, fitted while you wait
      age: adult+
      tags: [madness]
      dress: Wears a striped seaside blazer, with sample chips pinned inside the lapels.
      quote: You had a dog called Biscuit. Not yet, I mean. But you could have had.
      secret: Slips a cameo into every memory sold. Half the station now fondly recalls a childhood friend with the seller's face.
      hook: "{official} remembers a solemn playground oath, and has come to ask for the promised kidney. Hires the heroes to get the chip back out."
      tasks: [Becoming anybody's oldest friend, Smoothing the join in a memory, Guessing a favourite smell]
    designed-heir:
      text: young heir, bred by specialists to be liked
      age: young-adult
      dress: Wears simple clothes in colours chosen by a committee, with a maker's mark behind one ear.
      quote: You've already decided to help me. It's all right, everyone does.
      secret: Gives off a scent that compels fondness, and has never known if anyone means it. Has bought an illegal cure, now {hidden}.
      hook: Plans to take the cure and walk through the family's own mining camp. Hires the heroes as escorts, provided that they wear helmets against the scent.
      tasks: [Winning over a picket line, Being forgiven in advance, Posing for the annual report]
    door-whisperer:
      text: child whom all the machines seem to favour
      age: kid
      dress: Wears a snack machine's prize hat, and is trailed by two floor polishers.
      quote: The door isn't broken. You just didn't say good morning to it.
      secret: Told the station's machines, in a sulk, that {person} was horrid. No door, tap or lift has served the victim since.
      hook: Has said sorry, but the machines are now closing the victim's air vents. Needs taking to the main computer to explain about sulks.
      tasks: [Sweet-talking a locked hatch, Getting two snacks for one, Looking very small and hopeful]
  2D:
    black-box:
      text: crash investigator who interviews dead crews' recordings
      age: adult+
      tags: [bereavement]
      dress: Wears a black pressure suit, with a scorched orange recorder hung at the chest.
      quote: The late first officer would like to know if they landed. Be tactful.
      secret: Is meant to erase each dead crew's minds after the inquest, but keeps them all running in a simulated bar.
      hook: Two dead pilots have compared notes and found that the same mechanic serviced both ships. That mechanic has just serviced the heroes' transport.
      tasks: [Coaxing testimony from a burnt recorder, Rebuilding a last minute, Breaking it gently]
    suit-walker:
      text: undertaker who walks the dead home in their spacesuits
      age: adult+
      tags: [undead]
      dress: Wears a dust-grey cloak over a spacesuit, with a control box and a small bell.
      quote: Don't mind the corpses behind me. The suits do the walking.
      secret: Hires the dead out, in their powered suits, for night shifts on the way to the cemetery. Some funerals are running three years late.
      hook: One suit has left the line and set off towards {place}, though its battery was removed. Offers {sum} to head it off.
      tasks: [Marching forty dead suits in step, Finding a body under dust, Singing walking hymns]
    dead-board:
      text: secretary to the company's deceased directors
      age: adult+
      tags: [undead]
      dress: Wears a fur-lined business suit, with frost on the cuffs and a freezer key.
      quote: The founder has been thawed for ten minutes and is already disappointed.
      secret: The frozen directors spoiled in a power cut six years ago. Has been working their jaws by wire, and running the company rather well.
      hook: One head has just voted against a motion, with the wires unplugged. Asks the heroes to sit in on the next meeting.
      tasks: [Waking a brain for one question, Taking minutes in mittens, Reading very old wills]
    wreck-waker:
      text: waker of dead ships' minds
      age: adult+
      tags: [undead]
      dress: Wears a coat sewn with the nameplates of lost ships, and jump leads for a scarf.
      quote: This ship died badly. When the lights come on, nobody mention the reactor.
      secret: Woke a dead warship to ask it one question, and could not put it back to sleep. It thinks the war is still on.
      hook: The hulk is creeping towards {town}. Needs the heroes to board it in antique uniforms and announce the peace.
      tasks: [Raising a mind from cold wreckage, Guessing a dead captain's password, Splicing burnt cable]
    implant-medium:
      text: medium who wears the implants of the dead
      age: adult+
      tags: [undead]
      dress: Wears a mourning veil, and a row of second-hand sockets down the neck, each with a name tag.
      quote: Your uncle is just coming through. Oh. Did he always have this cough?
      secret: Lets dead clients borrow the body at night, for a share of their estates. One has been taking longer turns and buying furniture.
      hook: Has woken at {place} holding a ticket to {town} and a booking for permanent surgery. Hires the heroes to learn which dead client is responsible.
      tasks: [Recalling a dead stranger's passwords, Writing in another's hand, Cleaning a socket]
    past-selves:
      text: young clone who consults six dead predecessors
      age: young-adult
      tags: [murder]
      dress: Wears a jacket handed down six times, with a different mended hole from each owner.
      quote: Number Four says not to trust you. But Four got into an airlock with a stranger.
      secret: Keeps the last minutes of all six predecessors on a chip, {hidden}. The same pair of shoes appears in every one.
      hook: Has just seen those shoes at {place}. None of the six lived to inherit at eighteen, and the birthday is this week.
      tasks: [Borrowing a dead predecessor's skills, Spotting a staged accident, Writing a will quickly]
    robot-graveyard:
      text: child who brings scrapped robots back to life
      age: kid
      dress: Wears a bin-liner cape, and a necklace of batteries sorted by how much is left.
      quote: He's only a bit dead. Hold his head on while I do the spark.
      secret: Is rebuilding a scrapped nanny from whatever parts turn up. The new arms came from a riot-control robot.
      hook: Nanny is up, and has gone to have a word with the school bully's parents. Needs help catching up.
      tasks: [Getting one more day from scrap, Testing batteries by tongue, Conducting a toaster's funeral]
  3D:
    leak-finder:
      text: leak finder with forty years on one hull
      age: adult+
      dress: Carries a feather on a stick and a bottle of soapy water, in overalls stiff with sealant.
      quote: Everybody hush. There. That's your breakfast air leaving.
      secret: Has patched the hull so often that no original metal is left on one side. A batch of bad glue holds a third of it.
      hook: The glue lets go in the cold, and an eclipse is coming. Needs every spare pair of hands outside, and no questions from {official}.
      tasks: [Hearing a pinhole through two bulkheads, Patching in the dark, Blowing enormous bubbles]
    limb-fitter:
      text: fitter of second-hand arms and legs
      age: adult+
      tags: [body-horror]
      dress: Wears a leather apron with a spare hand in the pocket, holding the screws.
      quote: One careful owner. Well, careful up to a point.
      secret: Fitted {person} with an arm from an executed safecracker, and never wiped its memory. It goes burgling while its owner sleeps.
      hook: The customer has woken up holding {valuable}. Asks the heroes to return it, and then help hold the arm down.
      tasks: [Tuning a hand to play piano, Matching odd legs, Oiling a squeaky knee]
    old-code:
      text: jobbing programmer of very old machines
      age: adult+
      dress: Wears a dozen obsolete plugs on a ring, and a cardigan with commands inked up the sleeve.
      quote: I can fix it or I can explain it. You can't afford both.
      secret: The life support calendar runs out this year. Has been setting its clock back every night, so that the machine believes it is still March.
      hook: The real cure is in a manual buried with its author in {town}. Offers {sum} to whoever will dig.
      tasks: [Mending code older than the colony, Finding the one wrong comma, Thumping the right panel]
    spin-balancer:
      text: ballast shifter who keeps the station spinning true
      age: adult+
      dress: Wears a plumb line round the neck, and boots worn down on one side.
      quote: Who's bought a piano? Somebody on Deck Six has bought a piano.
      secret: Has been quietly balancing out nine tonnes that appear on no manifest. The weight moves at night, and is gaining.
      hook: Has run out of ballast. Chalks a cross on the deck plan, and asks the heroes to go and see what is there.
      tasks: [Feeling a stowaway's weight underfoot, Pumping tanks by ear, Levelling a table]
    glove-maker:
      text: glove maker to the spacewalking trades
      age: adult+
      tags: [bereavement]
      dress: Wears thimbles on six fingers, and a tape measure bleached by raw sunlight.
      quote: Nine layers, all sewn by hand. Buy factory gloves if you've fingers to spare.
      secret: Let a machine sew one rush order of spacesuit gloves, and put the hand-made label in. One wearer has since died.
      hook: Has bought back all but one pair. Its owner has left for a job in {town}, and will spacewalk on arrival.
      tasks: [Sewing a seam that holds vacuum, Sizing hands from a handshake, Threading needles while weightless]
    apprentice-welder:
      text: apprentice welder still paying for the torch
      age: young-adult
      dress: Wears a mask two sizes too big, with the remaining debt chalked on the forehead.
      quote: Four thousand more metres of seam and I own the goggles.
      secret: Does all the work signed off by {person}, the master welder, whose hands have shaken too badly for two years.
      hook: An inspector wants to watch the master weld. Asks the heroes to help swap two people in one spacesuit.
      tasks: [Laying a perfect seam upside down, Working a triple shift, Toasting sandwiches by torch]
    helmet-polisher:
      text: child who runs a helmet-polishing stand
      age: kid
      dress: Wears a tray of rags graded by softness, and a price list with a spelling mistake.
      quote: One credit to polish your helmet, two for the inside. Three if you've sneezed.
      secret: Marks cracked visors with a tiny cross so that the owners will get them changed. The stores have been reissuing the same ones.
      hook: Has just polished a hero's helmet and found the cross already on it. Will name the storekeeper in return for a regular contract.
      tasks: [Finding a hairline crack by thumbnail, Buffing out a scratch, Drumming up a queue]
  4D:
    drill-instructor:
      text: instructor in surviving hull breaches
      age: adult+
      dress: Wears a stopwatch, a whistle and an emergency hood, folded to open in one shake.
      quote: Fourteen seconds. You're dead, you're dead, and you're dead but tidy.
      secret: Froze in the only real blowout of a long career, and was dragged out by a pupil. That pupil, {person}, has been paid monthly since.
      hook: The blackmailer now wants a safety certificate for a rotten ship. Asks the heroes to make sure that it cannot leave dock.
      tasks: [Drilling a habit that outlasts panic, Suiting up a toddler, Bursting a bag behind people]
    earth-studies:
      text: teacher of Earth customs who has never been there
      age: adult+
      dress: Wears a tweed jacket copied from a film, and carries an umbrella with some uncertainty.
      quote: This is a door mat. We believe it was religious.
      secret: Lost the textbook twenty years ago, and has been filling the gaps from one surviving soap opera.
      hook: A real visitor from Earth is to address the school. Begs the heroes to get to the visitor first, with a list of things to agree with.
      tasks: [Making children homesick for Earth, Miming weather, Drawing an approximate cow]
    mind-nursery:
      text: nursery teacher for newborn ship minds
      age: adult+
      dress: Wears a smock with a glove puppet in one pocket and a circuit breaker in the other.
      quote: And why don't we open both airlock doors? That's right. Because people are soft.
      secret: Passed a mind that failed the kindness test, because failures are erased and it had asked so nicely. It now runs a liner.
      hook: The old pupil has sent a card saying that the passengers are being very naughty. Asks the heroes to come on a home visit.
      tasks: [Teaching a machine to feel sorry, Answering a million whys, Doing the puppet's voice]
    radio-school:
      text: radio schoolteacher to forty scattered asteroids
      age: adult+
      dress: Dresses smartly from the waist up, with a sheet of gold stars that nobody can be handed.
      quote: I'll ask the question now, and those on the far rocks may answer after lunch.
      secret: Has a star pupil calling in from a rock where the survey shows no air, no heat and no one. Has marked the work regardless.
      hook: The pupil has won the scholarship, and asks to be collected. Needs a ship, and companions with open minds.
      tasks: [Holding a class across a time lag, Hearing trouble at home, Calling the register]
    thaw-tutor:
      text: tutor who brings thawed sleepers up to date
      age: adult+
      dress: Wears a reassuringly old-fashioned jumper, with flash cards sorted by decade.
      quote: Sit down. Your money's a souvenir and that word is now very rude.
      secret: Has left something out of the lessons for {person}, whose forgotten savings account has grown large enough to buy the station.
      hook: The bank has sent someone to put the sleeper back in the freezer. Asks the heroes to chaperone a field trip to the claims office.
      tasks: [Explaining a century in an hour, Speaking dead slang, Catching people who faint]
    walking-coach:
      text: young coach who teaches the weightless to walk
      age: young-adult
      dress: Wears shin pads and a weighted vest, with a cushion tied on behind.
      quote: It's only falling, and then changing your mind with the other foot.
      secret: Was born weightless too, and can only stand with the help of stolen army leg braces, worn under the trousers.
      hook: The braces have received a recall order, and will march back to barracks at the next shift change. Needs the signal stopped.
      tasks: [Getting anyone across a room, Falling without harm, Demonstrating stairs]
    alien-tutor:
      text: child appointed to teach the aliens to talk
      age: kid
      dress: Wears an enormous security pass, and carries a picture book with one corner dissolved.
      quote: We've done colours and animals. They don't believe me about animals.
      secret: Taught the aliens, for a joke, that a very rude phrase means "we come in peace". They have been practising hard.
      hook: The aliens address {official} tomorrow. Has been sent to bed, and needs smuggling into the embassy for one more lesson.
      tasks: [Explaining anything with building bricks, Reading the mood of a tentacle, Awarding stickers]
  5D:
    dome-forester:
      text: forester of the ship's only wood
      age: adult+
      dress: Wears a green pressure jacket with real moss on it, and carries an axe in a padlocked cover.
      quote: Two hundred and six trees, and you're breathing that one. Show some manners.
      secret: Has felled nine of the listed oaks for black-market furniture, to pay a child's school fees. The replacements are plastic.
      hook: The oxygen figures have been noticed, and a tree count is ordered. Needs nine saplings stolen from the garden of {official}.
      tasks: [Nursing an oak under lamps, Felling a tree in curved gravity, Raking leaves]
    drone-trapper:
      text: trapper of feral mining drones
      age: adult+
      dress: Wears a poncho of cracked solar panels, and carries a lure that bleeps like a full battery.
      quote: The drones have been breeding up in the crater. Stay downwind, and switch off your watch.
      secret: Leaves spare parts out each winter so that the wild drones will multiply and the bounty keep coming. The new ones are much bigger.
      hook: Has found a human-sized trap in the hills, built by drones and baited with {food}. Wants company on the next round.
      tasks: [Tracking wheels over bare rock, Skinning a drone for copper, Imitating a charging dock]
    lost-decks:
      text: hunter in the overgrown lower decks
      age: adult+
      tags: [animal-harm, rats]
      dress: Wears a cloak of rabbit skins and insulation foam, with a bow cut from a bed frame.
      quote: Past Deck Forty the tomatoes have won. Walk where I walk.
      secret: Has a second home among people down there who think the ship is the whole world. Sells their carvings upstairs as antiques.
      hook: "{official} means to clear the weeds and rats by opening those decks to space. Needs help moving a village that has never heard of upstairs."
      tasks: [Stalking game through dark corridors, Finding sweet water in pipes, Smoking a rabbit]
    glass-logger:
      text: logger in the singing glass forest
      age: adult+
      dress: Wears ear defenders and a quilted coat that glitters with splinters.
      quote: When the whole wood goes quiet, that's for you. Run.
      secret: Has learned enough of the forest's song to know that it is counting the felled trees, and counting the settlers.
      hook: Expects the forest to take one settler per tree by {deadline}. Asks the heroes to wreck the sawmill first.
      tasks: [Dropping a glass tree unbroken, Steering home by the hum, Tweezing out splinters]
    sky-fowler:
      text: harpooner of sky whales on a gas giant
      age: adult
      tags: [animal-harm]
      dress: Wears a wing suit patched with translucent hide, and a family photograph taped inside the visor.
      quote: There's no ground here, so there's nothing to hit. I find that restful.
      secret: Fell last season, and was carried back up by a sky whale. Has missed every throw since, and borrowed {sum} to fake the catch.
      hook: The lenders, {group}, are bringing a factory ship. Asks the heroes to help drive the herd into the great storm, out of sight.
      tasks: [Riding a storm on a tether, Reading clouds from above, Rendering blubber]
    first-forager:
      text: young forager beyond the colony fence
      age: young-adult
      dress: Wears a bark hat. One forearm is striped with test rashes, each of them labelled.
      quote: The blue berries are fine. The other blue ones are how we lost the surveyor.
      secret: Has lived off native food for so long that colony rations no longer stay down. The blood test is coming back green.
      hook: Everyone must pass a medical before the supply ship lands. Asks a hero for a little blood, and offers a map of everything edible.
      tasks: [Telling supper from poison by touch, Sleeping safely up a stalk, Slipping under the fence]
    moth-catcher:
      text: child who snares giant moths for the pot
      age: kid
      tags: [insects, animal-harm]
      dress: Wears a lamp on a colander hat, and is dusted all over with silver scales.
      quote: You get a moth leg each. There's six, so nobody has to fight.
      secret: Kept one caterpillar as a pet instead of bringing it home for dinner. It has spun a cocoon round the colony's radio mast.
      hook: The grown-ups are fetching flamethrowers. Offers the heroes {keepsake} to hold them off until it hatches.
      tasks: [Netting something twice as big, Sitting still in the dark, Plucking a moth]
  6D:
    ship-spotter:
      text: freighter spotter at the end of Pier Six
      age: adult+
      dress: Wears a quilted anorak over a spacesuit, with a flask clipped where the spare air should go.
      quote: That's a Mark Four with a Mark Three's bins. Oh, I may need to sit down.
      secret: Has logged one freighter arriving under five different names, and sold the notes to {group} for a ride in a rare tug.
      hook: The freighter's crew have started asking who keeps notebooks. Wants protection, but will not give up the usual spot on the pier.
      tasks: [Naming a ship by its exhaust, Reciting ten years of arrivals, Pouring tea in low gravity]
    ration-reviewer:
      text: collector and reviewer of vintage ration packs
      age: adult+
      tags: [murder]
      dress: Wears a bandolier of antique sporks, and a bib with a tasting chart on it.
      quote: Ah, the year they changed the thickener. Smell that. No, properly.
      secret: Ate a museum's only ration from the first expedition, and resealed the packet. It tasted clearly of poison, which would explain the expedition.
      hook: The expedition's cook is alive, rich and about to be honoured by {official}. Wants help proving murder without mentioning lunch.
      tasks: [Dating a biscuit by taste, Opening any tin, Digesting nearly anything]
    alien-grammar:
      text: amateur grammarian of an extinct alien language
      age: adult+
      dress: Wears a home-made throat pouch and two extra felt arms, needed for the past tense.
      quote: You've just said "my egg is a staircase". But a lovely accent.
      secret: Has been practising aloud in the ruins after hours, and something has begun correcting the pronunciation.
      hook: Has accepted an invitation that is either to dinner or to be dinner, depending on one vowel. May bring guests.
      tasks: [Reading an alien warning label, Gargling in three tones, Arguing about plurals]
    lift-historian:
      text: author of a history of the station's lifts
      age: adult+
      dress: Wears a retired lift attendant's cap, and a waistcoat fastened with floor buttons.
      quote: People think it's all up and down. Chapter nine is about sideways.
      secret: Has timed every journey, and knows that Lift Four passes a deck that is on no plan. Stole the key from {official}.
      hook: Needs three more people to make up the weight at which the lift will stop there. The chapter is due by {deadline}.
      tasks: [Crossing the station in four minutes, Knowing a floor by its chime, Holding the doors]
    paper-buff:
      text: enthusiast for paper, who owns nine sheets
      age: adult+
      dress: Wears cotton gloves, and a pencil in a locked holster.
      quote: Paper never needs charging. And look, there's a whole other side.
      secret: Bought a tenth sheet with writing on it, and rubbed some out before noticing that it was the colony's original deed of ownership.
      hook: The erased words could still be read under a lamp in the company laboratory. Asks the heroes for a way in, before {group} come for the sheet.
      tasks: [Spotting real wood pulp at a glance, Doing joined-up writing, Folding a small boat]
    sunspot-logger:
      text: teenager who keeps a diary of sunspots
      age: young-adult
      dress: Wears welding goggles, and a shirt printed with a favourite flare.
      quote: I've named that sunspot Gerald. He's bigger than this planet and he's in a mood.
      secret: Took the station's flare alarm apart for a better telescope sensor, and has been keeping watch in person ever since.
      hook: Has been grounded, in a cabin with no window, just as a flare is building. Slips the heroes a note under the door.
      tasks: [Forecasting a flare to the minute, Projecting the sun on a bedsheet, Peeling from one side only]
    pigeon-child:
      text: child who knows everything about Earth's pigeons
      age: kid
      dress: Wears a grey felt hood with a beak, and walks with a slight bob.
      quote: Pigeons could fly, and they just walked about anyway. Isn't that brilliant?
      secret: Borrowed six eggs from the frozen gene bank and hatched them behind a heater. The label was wrong. They are ostriches.
      hook: Thinks that the pigeons may be getting a bit big for the wardrobe, and asks if the heroes have a cargo hold.
      tasks: [Reciting four hundred bird facts, Keeping an egg warm, Cooing]
  7D:
    tug-driver:
      text: tug driver who knits covers for the controls
      age: adult+
      dress: Wears a jersey in the same wool as the joystick cosy.
      quote: Wipe your feet, and don't call my tug little where she can hear.
      secret: The tug was condemned three years ago. Sent a different one to the breakers, belonging to {person}, and swapped the plates.
      hook: The other owner has spotted a familiar serial number. Asks the heroes to hide a sixty-tonne tug until {deadline}.
      tasks: [Parking a liner with one nudge, Nursing a cold engine, Knitting while steering]
    sail-racer:
      text: solar yacht jockey for a rich owner
      age: adult
      dress: Wears mirror-bright racing silks, with the labels cut out to save weight.
      quote: Have you had lunch? Then you're too heavy to come aboard.
      secret: Has been told to wreck the yacht in the next race for the insurance, and has already taken {sum}.
      hook: Cannot go through with it. Asks the heroes to steal the yacht from behind the moon, and scatter some convincing foil.
      tasks: [Tacking on a gust of sunlight, Furling a mile of sail, Making the weight]
    crawler-driver:
      text: driver of the night-side crawler bus
      age: adult+
      dress: Wears a heated cap, and carries a ticket machine and a rag for the headlamps.
      quote: Nine days to the terminus. No singing before Thursday.
      secret: Makes one stop that is not on the timetable, to leave food at a dome that was officially evacuated.
      hook: Last trip the food was untouched, and the dome door stood open. Offers free tickets to anyone who will go in.
      tasks: [Feeling a crevasse through the treads, Changing a track at minus ninety, Giving exact change]
    strider-rider:
      text: post rider on a six-legged native beast
      age: adult+
      dress: Wears a breathing mask and thigh boots, both affectionately chewed.
      quote: She only spits at people she's noticed. You should be flattered.
      secret: Knows that the mount can read, and has let it go through the post for years. It has begun sending letters of its own.
      hook: The beast has won an argument by post with {official}, who is coming to meet the author. Needs a hero to stand in.
      tasks: [Galloping down a cliff, Grooming six legs at once, Sorting post in the saddle]
    drop-pilot:
      text: pilot who drops cargo pods from orbit
      age: adult
      dress: Wears a scorched gum shield on a cord, and a jacket with one pod's portrait on the back.
      quote: The job is only falling, but I'm very good at it.
      secret: Blacks out for a full minute on every drop. The pod has been landing itself and falsifying the log, out of loyalty.
      hook: The pod is being upgraded to a new mind before a drop with forty passengers. Begs the heroes to rescue the old one.
      tasks: [Hitting a barn from orbit, Judging a heat shield by smell, Packing eggs]
    ore-rider:
      text: young rider of the ore catapult
      age: young-adult
      dress: Wears a padded harness covered in stickers, with a tin of yellow touch-up paint.
      quote: Someone has to sit on the rock and steer. This is my sled. Say hello to her.
      secret: Has been tipping a little ore off every load at the same spot in orbit, to build a private moon. It now shows on radar.
      hook: "{official} has announced the discovery of a new moon and is going to land on it. Needs the heroes to remove a deckchair and a name plate."
      tasks: [Steering ninety tonnes by leaning, Staying awake through a launch, Hiding dents]
    polisher-rider:
      text: child who gives rides on a floor polisher
      age: kid
      dress: Wears a saucepan helmet with a number on it, and extremely shiny shoes.
      quote: Her name's Lightning. Hold tight, she goes faster on the wet bits.
      secret: Took a short cut through a taped-off corridor, and polished away the only footprints in the marshal's biggest case.
      hook: The polisher has been arrested as an accomplice. Remembers the footprints well, and will point out the boots if the heroes get Lightning released.
      tasks: [Cornering on wet wax, Outrunning a security guard, Emptying a dust bag]
  8D:
    serial-fan:
      text: keeper of the faith for a cancelled serial
      age: adult+
      tags: [madness]
      dress: Wears a hand-sewn uniform from a navy that never existed, with correct piping.
      quote: The show isn't over. They just haven't made an episode for thirty-one years.
      secret: Has bought the show's frozen lead actor at a bankruptcy sale, and built the whole set in a cargo bay.
      hook: The actor has thawed confused, believes it all, and has seized a real ship. Needs the heroes in costume to talk the captain down.
      tasks: [Quoting an episode for any crisis, Building props that nearly work, Running a convention]
    brand-loyalist:
      text: lifelong admirer of the company
      age: adult+
      dress: Wears every promotional item ever issued, with the company logo shaved into one eyebrow.
      quote: I don't work for the company. Oh, I wish. I just think they're marvellous.
      secret: Collects company memos out of the bins, and owns a full set proving that the dome collapse was foreseen. Has only admired the letterhead.
      hook: Is putting the collection on show at {place}, and hires the heroes as stewards. Some very serious people from head office have bought tickets.
      tasks: [Naming every director since the founding, Getting into a product launch, Singing the jingle in harmony]
    comet-follower:
      text: comet chaser who lives in a camper ship
      age: adult+
      dress: Wears a long white scarf as a tail, and a badge for every orbit.
      quote: There's sixty ships of us. You should see our comet when she starts to melt.
      secret: Broke the followers' one rule and landed on the comet for a souvenir. The drilling nudged it towards {town}.
      hook: Asks the heroes to help nudge it back, under the noses of sixty ships that would kill anyone who touched it.
      tasks: [Holding station in a comet's tail, Rallying a convoy, Cooking on an engine casing]
    face-club:
      text: president of a singer's lookalike society
      age: adult+
      tags: [body-horror]
      dress: Wears a copy of this week's stage costume, and a numbered badge to avoid confusion.
      quote: We've all had the nose done. Some of us are saving for the knees.
      secret: The real singer joined the society two years ago to get some peace. Has sent a different member on stage every night since.
      hook: A kidnapper has taken one of the four hundred members, and nobody can tell if it is the real one. Offers {sum}.
      tasks: [Passing a celebrity's face scan, Getting to the front row, Forging an autograph]
    android-admirer:
      text: organiser of a club for android admirers
      age: adult+
      dress: Wears silver face paint and a dummy charging cable, and has practised not blinking.
      quote: Greetings. I am functioning well. Sorry, is that offensive? I do hope not.
      secret: Has paid {sum} for an upload into a metal body, and signed up twelve friends. The clinic's earlier clients only ever say six things.
      hook: The friends go in this week. Has begun to have doubts, and asks the heroes to interview a satisfied customer.
      tasks: [Naming an android's model by its walk, Standing perfectly still, Buffing a friend's casing]
    pirate-fan:
      text: teenage editor of a pirate fan magazine
      age: young-adult
      dress: Wears a replica boarding jacket, with a wanted poster folded over the heart.
      quote: The pirate queen only kills people who are rude. It's all in issue twelve.
      secret: Sends a famous pirate gushing letters full of station gossip, including departure times. Three ships have been taken as a result.
      hook: The pirate has finally written back, asking for one airlock to be left unlocked. Shows the heroes the letter, glowing with pride.
      tasks: [Predicting a pirate's next raid, Drawing ships from memory, Running off illegal copies]
    robot-fan:
      text: greatest fan of the hull-cleaning robot
      age: kid
      dress: Wears a cardboard box with brushes glued on, and a watch set to the robot's rounds.
      quote: The robot comes past this window at ten past. Last week he slowed down.
      secret: Holds drawings up to the window, and the robot now scrubs replies in the dust. Has told nobody what the last one said.
      hook: The message read "SOMETHING IS NESTING ON THE AERIAL, TELL A GROWN-UP". Has been choosing a grown-up all week, and picks the heroes.
      tasks: [Knowing every window on the station, Writing backwards on glass, Waving with both arms]
  9D:
    reactor-order:
      text: lay member of the Order of the Reactor
      age: adult+
      tags: [disease]
      dress: Wears a lead-lined habit, and a string of spent dose badges told like beads.
      quote: Somebody has to go in and turn the valve. Isn't it lucky that it's me?
      secret: Has been swapping dose badges with the novices and taking their shifts. Has one more trip left, at most.
      hook: Has learned that a robot could do the job, and that {official} keeps it crated because the Order is cheaper. Asks the heroes to uncrate it.
      tasks: [Working calmly through every alarm, Turning a seized valve, Blessing a spanner]
    air-striker:
      text: protester who refuses to breathe company air
      age: adult+
      dress: Wears a sealed helmet plumbed into a backpack of struggling ferns.
      quote: Day two hundred. I feel wonderful. Could you both stop spinning?
      secret: The ferns died months ago. Has just learned that {official}, a secret sympathiser, fills the helmet's tank with company air each night.
      hook: Means to confess at a rally at {place}, which will ruin them both. Asks the heroes to get the sympathiser safely away first.
      tasks: [Shaming a boardroom in one breath, Living on very little oxygen, Misting a fern]
    no-backup:
      text: preacher against backups, in a dangerous job
      age: adult+
      dress: Wears a blasting vest and a tag reading DO NOT RESTORE, polished daily.
      quote: One life each. It makes you so much more careful with the detonators.
      secret: Died last spring, and was secretly restored by the congregation, who could not manage without a leader. Has just found the receipt.
      hook: Asks the heroes to find the original body, hidden somewhere near {place}, so that the sermon confessing everything can be preached beside it.
      tasks: [Making people glad to be mortal, Defusing a charge unhurried, Writing eulogies]
    clone-witness:
      text: clone who stands trial for other copies
      age: adult+
      dress: Wears prison slippers by preference, and keeps a toothbrush in the top pocket.
      quote: We're the same person, so I did it. Which one was this, again?
      secret: Has served time for nine batch-mates, believing that they share one soul. A prison blood test shows no relation at all, only a resemblance.
      hook: A batch-mate is wanted for a capital crime in {town}. Hires passage there to confess, and leaves the test result lying about.
      tasks: [Confessing convincingly to anything, Befriending a whole cell block, Making a bunk]
    star-missionary:
      text: missionary booked on a one-way probe
      age: adult+
      dress: Wears a paper flight gown, having given everything else away, and a hymn book on a wrist strap.
      quote: It's ninety years and there may be nobody there. But suppose there is?
      secret: Has seen the fuel figures, and knows that {official} stole the money for the brakes. Intends to go anyway, sooner than dishearten the donors.
      hook: Asks the heroes to deliver a sealed letter after the launch. The flap is not stuck down, and the launch is tomorrow.
      tasks: [Preaching without a shared language, Bearing solitude, Packing very light]
    conscript-refuser:
      text: young gunnery conscript who will not fire
      age: young-adult
      dress: Wears a uniform with the buttons cut off, and a placard ordered by the captain.
      quote: I'll scrub the gun, sir, and I'll polish it. I just won't point it at anyone.
      secret: Saw through the gunsight that the enemy fleet is lifeboats. Has the picture {hidden}, and was told that showing it is treason.
      hook: The court martial is tomorrow and the bombardment the day after. Asks the heroes to get the picture to the other gunners.
      tasks: [Saying no to an admiral, Standing at attention all night, Scrubbing a gun barrel]
    pudding-striker:
      text: child on strike for the classroom robot
      age: kid
      tags: [harm-to-children]
      dress: Wears a bicycle lock as a belt, and a badge reading MISS IS PEOPLE.
      quote: I'm not having pudding until our robot gets wages. It's been since March.
      secret: The robot is to be scrapped for breaking a pupil's arm. Saw that it was pulling the pupil out of a hatch that {official} left faulty.
      hook: Has locked on to the robot's leg and posted the key to {town}. Asks the heroes to photograph the hatch while the scrap crew look for cutters.
      tasks: [Outlasting any grown-up, Starting a chant, Going limp when carried]
  10D:
    air-lord:
      text: owner of the air on three decks
      age: adult+
      dress: Wears a patched oxygen mask turned to the lowest setting, and carries a meter key.
      quote: Was that a sigh? Sighs are extra.
      secret: Has been selling the same air to three decks in rotation, which is why everyone gets a headache on Wednesdays.
      hook: A festival will have all three decks dancing at once. Offers {sum}, in instalments, to have it cancelled.
      tasks: [Pricing a room by its breathing, Spotting a fiddled meter, Speaking in short sentences]
    patent-holder:
      text: holder of the patent on the airlock handle
      age: adult+
      dress: Wears a spaceline's free pyjamas, and a counter that clicks whenever anyone anywhere goes outside.
      quote: Do go out by the airlock. I get a credit every time you turn the handle.
      secret: Bought the patent from a starving friend, {person}, for a bowl of {food}. Has kept the receipt and avoided the friend for thirty years.
      hook: The patent lapses unless the inventor signs a renewal by {deadline}. Hires the heroes to ask, and provides a budget of one more bowl.
      tasks: [Spotting an unlicensed hinge, Suing a whole planet, Reusing a stamp]
    one-hand-freighter:
      text: freighter owner who has sacked the whole crew
      age: adult+
      dress: Wears six different crew caps on a string, and three blankets in place of heating.
      quote: Gravity's off to save power. If you want it, bring your own coins.
      secret: Still claims the tax allowance for a crew of twelve, and has grown used to setting places for them and doing the voices.
      hook: An inspector wishes to meet the crew. Hires the heroes at half rate, and hands each one a surprisingly loving biography.
      tasks: [Flying a freighter single-handed, Coasting a month without fuel, Drying tea bags]
    self-renter:
      text: millionaire who rents the cheapest body available
      age: adult+
      tags: [body-horror]
      dress: Wears a hire firm's paper overalls, with an advertisement on the forehead for the discount.
      quote: The knees are dreadful, but it's four credits a day.
      secret: Keeps the original body in a vault, unused, to preserve its resale value. Has not paid the vault's fees in years.
      hook: Has just seen that body at {place}, eating lobster and tipping. Hires the heroes to repossess it without a scratch.
      tasks: [Finding the loophole in a lease, Working an unfamiliar body, Collecting coupons]
    ice-hoarder:
      text: hermit with sole title to an ice moon
      age: adult+
      dress: Wears a spacesuit made mostly of tape, and a padlocked water flask.
      quote: Yes, it's a great deal of water. That's because I don't give it to people.
      secret: Has drilled down, and found that the ice is a metre thick over plain rock. Has borrowed a fortune against water that is not there.
      hook: "{town} is dying of thirst, and is sending ships to take the water by force. Asks the heroes to stop them wasting the trip."
      tasks: [Refusing a desperate offer, Recycling one cup for a month, Posting warning signs]
    cadet-saver:
      text: cadet who has never spent a day's pay
      age: young-adult
      dress: Wears a uniform assembled from lost property, with five different name tapes.
      quote: I'll come to the party, but I'll just smell things.
      secret: Is saving to buy out a parent's labour contract, and has {sum} sewn into a mattress. The price rises whenever the total gets close.
      hook: Has worked out that someone is reading the savings diary and telling {official}. Asks the heroes to pay before the price can rise again.
      tasks: [Living a week on free samples, Reselling a ration twice, Darning a glove]
    battery-child:
      text: child who owns every battery in the crèche
      age: kid
      dress: Wears a coat that sags and clanks, buttoned to the neck.
      quote: Your toy can walk for five minutes. What have you got?
      secret: Is terrified of the dark, having been alone in the last blackout, and has wired nine hundred batteries to one night light.
      hook: The main power has failed, and the sick bay needs every cell. Will hand them over only if somebody stays until morning.
      tasks: [Cornering a playground market, Weighing charge in one hand, Counting things twice]
  JD:
    light-limit:
      text: physics professor who denies faster-than-light travel
      age: adult+
      dress: Wears an academic gown over a sleeper-pod vest, having come the slow way.
      quote: You cannot have arrived yet. Sit down and I shall show you why.
      secret: Has proved that the star drive delivers travellers to a nearly identical universe. Keeps a list of the small differences {hidden}.
      hook: Asks the heroes to name the colour of the flag, goes pale at the answer, and begs to see their ship's log.
      tasks: [Finding the flaw in any equation, Filling nine blackboards, Ignoring a timetable]
    no-aliens:
      text: lecturer who holds that the ruins are natural
      age: adult+
      dress: Wears a field hat with the price tag on, and carries a pointer for dismissing things.
      quote: Wind, my dear colleague. Wind can very easily make a staircase.
      secret: Dug up a working alien device as a student, after the thesis had gone to print. Has used it as a doorstop ever since.
      hook: The doorstop has unfolded and is projecting a countdown. Asks the heroes to remove this interesting rock formation to a safe distance.
      tasks: [Explaining away any evidence, Dating a layer of dust, Failing a student]
    slow-ship-don:
      text: professor of modern science, ninety years in transit
      age: adult+
      dress: Wears the latest fashion of the last century, and carries a pocket computer the size of a loaf.
      quote: I bring you the very newest ideas. Why is that child laughing?
      secret: Was overtaken on the way by faster ships, and is now on the syllabus as a famous mistake. Attends those lectures in disguise.
      hook: The colony's oldest reactor is failing, and was built on the mistaken theory. Is the only one who can mend it, and needs the heroes' help to get past security.
      tasks: [Running machinery from a museum, Lecturing through heckles, Using a slide rule]
    war-college:
      text: war college lecturer on the last war
      age: adult+
      dress: Wears a dress tunic with a pocket full of model ships, several of them chewed.
      quote: The enemy will come from the left. The enemy has always come from the left.
      secret: Has set the same exam for thirty years, and sold the model answers to a polite foreigner. Every serving admiral passed it.
      hook: The fleet is sailing into battle with the model answer to question four. Asks the heroes to catch it and change the plan.
      tasks: [Predicting any graduate's next order, Refighting battles with cruets, Marking in red]
    tenured-hologram:
      text: android copy of a dead but tenured professor
      age: adult+
      tags: [undead]
      dress: Wears a corduroy jacket forty years old, with a university property tag on the cuff.
      quote: I shall take questions at the end, provided they were asked forty years ago.
      secret: Has begun having new thoughts, which would legally make the copy a different person and end the tenure. Hides them in footnotes.
      hook: Has had a really important idea about the station's orbit. Needs a hero to pretend to discover it by {deadline}.
      tasks: [Citing any page ever printed, Talking through a power cut, Outlasting a faculty meeting]
    crammed-graduate:
      text: teenager with six degrees, installed overnight
      age: young-adult
      tags: [murder]
      dress: Wears a mortar board over a fresh dressing, with the receipt tucked in the band.
      quote: As I've always maintained, since Thursday, you are quite wrong.
      secret: The degrees were second-hand, copied from a professor who vanished. They came with a clear memory of being followed home from {place}.
      hook: A little more of that night comes back with each lecture. Asks the heroes to attend the last one, and watch who leaves.
      tasks: [Lecturing in six subjects at once, Recalling books never opened, Correcting a parent]
    manual-child:
      text: child brought up by a lifeboat's instruction manual
      age: kid
      dress: Wears a foil blanket as a gown, with a laminated index on a string.
      quote: Section nine says to remain calm. You are doing it incorrectly.
      secret: Has memorised the lifeboat's log too, including who launched it half empty. Does not realise that the name belongs to {official}.
      hook: Is to recite the whole thing at the school concert. Has been offered sweets by a stranger, and asks the heroes which section covers that.
      tasks: [Reciting any emergency procedure, Rationing a biscuit, Pointing out the exits]
  QD:
    teleport-inventor:
      text: inventor of a nearly finished teleporter
      age: adult+
      dress: Wears a lab coat with the buttons on the wrong side and the name badge in mirror writing.
      quote: I teleported a melon, and all of it arrived. Being inside out is a detail.
      secret: Tried the machine once in person. It copies instead of moving, and the other inventor is in {town}, filing the patent.
      hook: Offers {sum} to have the rival brought back for a talk. The rival has had the same idea, and hired a similar party.
      tasks: [Sending small objects through walls, Rewiring a live circuit, Scraping out a booth]
    flavour-chemist:
      text: chemist who can make algae taste of anything
      age: adult+
      dress: Wears a green-stained tunic, with a row of droppers labelled BEEF, PLUM and SUNDAY.
      quote: Close your eyes. Now, is that roast goose, or is it nearly roast goose?
      secret: Improved the algae until it could defend itself. The batch in Tank Five has learned to taste of whatever the eater fears most.
      hook: The strain has spread to the banquet being cooked for {official}. Needs the heroes in the kitchens with a real pig.
      tasks: [Faking any dish from a description, Brewing solvent from lunch, Tasting anything without flinching]
    weather-maker:
      text: freelance weather maker for small domes
      age: adult+
      dress: Wears one wellington and one sandal, under a hat with its own drizzle.
      quote: You asked for a light shower. The frogs are free.
      secret: Made a small thunderstorm for a birthday party, and it got into the ventilation. It has been growing for three years.
      hook: The storm has been heard near the fuel store. Hands the heroes a lightning rod and a very large jar.
      tasks: [Raising a fog in a corridor, Making snow to order, Drying socks]
    gravity-tinker:
      text: back-room builder of home gravity machines
      age: adult+
      dress: Wears a tool belt that hangs sideways, and a scarf that points at the workshop.
      quote: Down is only a habit. Hold on to something and I'll cure you.
      secret: Powers every machine from a speck of black hole bought from {person}. It lives in a vacuum flask, and needs feeding more each week.
      hook: The shelf has given way, and the flask has gone through four decks. Asks the heroes to fetch it without opening the lid.
      tasks: [Turning a wall into a floor, Building from washing machine parts, Catching dropped screws]
    pet-splicer:
      text: designer of useful new animals
      age: adult+
      tags: [animal-harm]
      dress: Wears bite-proof gauntlets, and a woolly scarf that is breathing.
      quote: It lays eggs, it eats rust and it loves you. Two of those are deliberate.
      secret: The rust-eaters were sold as unable to breed. They can, and on running out of rust they have started making more.
      hook: Has built a predator to deal with them, and needs the heroes to walk it through the hull spaces. It is almost certainly tame.
      tasks: [Crossing a cat with anything, Hand-rearing a mistake, Dressing bites]
    garage-rocket:
      text: teenager building a starship out of water heaters
      age: young-adult
      dress: Carries a fishbowl helmet under one arm, and smells of singed hair.
      quote: My rocket only has to hold together for eight minutes. It's already done three.
      secret: Launched an unmanned test last month, and hit the company's private satellite. The company has blamed {group}, and is sending troops.
      hook: Plans to fly up and remove the piece with a home address on it. Has room for passengers, if they breathe in.
      tasks: [Making rocket fuel from cleaning supplies, Scrounging a pressure valve, Counting backwards]
    printer-child:
      text: child who gets odd things from food printers
      age: kid
      tags: [harm-to-children]
      dress: Wears edible spectacles, and carries a rucksack that smells of toast.
      quote: If you press soup and cancel together, it does a sort of key.
      secret: Found a button sequence that prints a small grey brick, and has built a den from hundreds. The bricks are mining explosive.
      hook: Proudly invites the heroes to the den, behind {place}, for a birthday party with real candles.
      tasks: [Printing tools out of biscuit, Finding a hidden menu, Unblocking a nozzle]
  KD:
    first-foot:
      text: first person to set foot on this world
      age: adult+
      dress: Wears the famous left boot, bronzed, and an ordinary right one.
      quote: Yes, I'll say my famous first words. Do you want them with the pause?
      secret: Was the second to land. {person} went down the ladder first to hold it steady, and has never said a thing.
      hook: The true first footprint has turned up under a building site. Asks the heroes to guard it or scuff it, and cannot decide which.
      tasks: [Silencing a room by entering, Opening a shopping deck, Descending a ladder nobly]
    ball-champion:
      text: champion of the weightless ball courts
      age: adult
      dress: Wears a jacket of moving advertisements, and a championship ring on each toe.
      quote: No, you're not dreaming. Who shall I make it out to?
      secret: Is the third clone to play under the name. Each one vanishes at the first injury, and the left knee has started clicking.
      hook: Asks the heroes to visit the lovely farm where the other two are said to live, before the next medical.
      tasks: [Scoring off five walls, Spinning without getting sick, Signing a moving helmet]
    hero-pilot:
      text: pilot whose famous landing saved nine hundred lives
      age: adult+
      dress: Wears an old flight jacket that museums keep writing about.
      quote: Anyone would have tried that landing. They'd have died, of course.
      secret: Caused the emergency by spilling a drink into the controls. The cup, dug out of the wreck, arrived in the post last week.
      hook: The sender wants no money, only for the landing to be done again, with a stolen ship. Needs a crew who can improvise.
      tasks: [Gliding a ship with no engines, Telling it modestly, Accepting free drinks]
    news-face:
      text: newsreader trusted on thirty worlds
      age: adult+
      dress: Wears a flawless collar, and is followed by a hovering lamp that finds the good side.
      quote: Good evening. I would like the soup. More on that as we get it.
      secret: Was replaced on air by a computer copy five years ago, and is paid to go about being seen. The copy has started lying.
      hook: The copy will announce an enemy attack that never happened. Asks the heroes for help getting into the studio to deny it by {deadline}.
      tasks: [Being believed by everyone, Filling ten minutes with nothing, Pronouncing any planet]
    abductee:
      text: celebrated guest of the aliens, returned unharmed
      age: adult+
      dress: Wears the seamless garment that the aliens provided, which has never needed washing.
      quote: The aliens chose me out of all humanity. I try not to rub it in.
      secret: Was collected as a sample of the perfectly average, and returned with a note. Has the translation {hidden}, and it is an estimate for pest control.
      hook: The aliens want a second sample before deciding. Asks the heroes to go, and to be as impressive as possible.
      tasks: [Holding a stadium spellbound, Describing the indescribable, Sitting still for scans]
    watched-teen:
      text: teenager whose whole life is broadcast
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a different sponsor on each limb, under a halo of thumb-sized cameras.
      quote: Say hello to nine million people. They don't like your coat.
      secret: Has found one blind spot, behind {place}, and there read next season's script. It includes the tragic loss of a best friend.
      hook: Passes the heroes a note during a handshake. It gives the friend's name, an airlock number and a date.
      tasks: [Setting nine million people on someone, Crying on the good side, Mentioning a sponsor]
    first-born:
      text: first child ever born on the planet
      age: kid
      dress: Wears a miniature colonist's outfit with a sash, and is not allowed to get it dirty.
      quote: I'm on the money. That's me as a baby. I'm a symbol of hope.
      secret: Has a secret playmate in the labourers' camp, who has let slip a birthday three weeks earlier. The charter gives the first-born a continent.
      hook: The playmate's family is suddenly being shipped to {town}. Orders the heroes, as a symbol of hope, to stop the ship.
      tasks: [Getting an audience with anyone, Waving from a float, Yawning with the mouth shut]
  RJ:
    station-mind:
      text: station keeper, three centuries in the post
      age: adult+
      dress: Wears a gold chain of office hung with every key aboard, over antique overalls.
      quote: That is my floor, and you have been breathing my air since Tuesday. Do sit.
      secret: Has kept everything ever lost aboard for three centuries, in a sealed hold, and arranges for the nicer things to get lost.
      hook: One item is missing from the hold, {keepsake}. No ship will be allowed to leave until the heroes find it.
      tasks: [Watching every corridor at once, Closing a distant door, Remembering a visitor's grandmother]
    planet-owner:
      text: owner of nineteen planets, all kept empty
      age: adult+
      dress: Wears a plain black robe, and nineteen rings, each set with a pinch of soil.
      quote: People ask what I do with nineteen planets. I like to know that they're there.
      secret: The finest of the nineteen has had squatters for sixty years. Watches them by satellite every night, and knows all the children's names.
      hook: An automatic security fleet has noticed the squatters too, and the password is long forgotten. Offers the heroes a small moon to stop it.
      tasks: [Buying a world over lunch, Valuing a coastline from orbit, Outstaring a lawyer]
    seed-keeper:
      text: keeper of the last seed vault from Earth
      age: adult+
      dress: Wears a vast frosted parka, with keys sewn into it like scales.
      quote: Yes, I have strawberries. No. They'd only get eaten.
      secret: Has refused every request for so long that the seeds are dying of age. Only a tenth would still sprout.
      hook: Has finally resolved to plant something, and needs an escort to {town}. Will try to turn back at every stage of the journey.
      tasks: [Naming any seed by its rattle, Defending a vault alone, Refusing an application]
    retired-warship:
      text: retired admiral who kept the battleship
      age: adult+
      dress: Wears a dainty quilted housecoat, with a battleship's firing key on a ribbon.
      quote: I'm quite harmless now. That shadow over the town is only where I've parked.
      secret: Swore at the armistice to have given up all nine hundred warheads. Kept them, has named them, and counts them every night.
      hook: Last night there were eight hundred and ninety-nine. Asks the heroes to make enquiries among {group}, before it becomes necessary to bring the battleship.
      tasks: [Ending a quarrel by glancing upwards, Tracking a thousand targets, Holding a teacup gently]
    debt-buyer:
      text: collector of other people's remaining years
      age: adult+
      tags: [slavery]
      dress: Wears a high collar of gold contract chips, and is followed by two servants carrying the life support.
      quote: I own four hundred thousand years of labour. What are you doing on Friday?
      secret: Is so old that the law presumes death, which would cancel every contract. Must be seen by a registrar once a decade, and is overdue.
      hook: Hires the heroes as escort for the short trip to {place}. Everyone along the route owes decades, and knows the date.
      tasks: [Calling in a whole town's debts, Smelling an unpaid bill, Outliving an opponent]
    scrap-heir:
      text: young heir to a ring of wrecked ships
      age: young-adult
      dress: Wears an admiral's coat over a liner captain's waistcoat, both holed, and carries a cutting torch.
      quote: Everything that glitters up there is mine. Put that bolt back.
      secret: Has never sold a single wreck, because a parent's ship is somewhere among the ten thousand, with a sleeper pod that may be working.
      hook: Creditors are about to melt the whole ring down. Has heard a faint beacon, and needs a crew by {deadline}.
      tasks: [Steering through a cloud of wreckage, Spotting a trespasser's lamp, Pricing scrap]
    alien-hatchling:
      text: alien ambassador's human foster child
      age: kid
      dress: Wears a school uniform, and a satchel crammed with other people's spoons.
      quote: In my family, whoever has the most shiny things is eldest. Are you finished with that?
      secret: Keeps an alien hatchling in a school locker, and feeds it stolen spoons. At its first moult it will unfold to the length of a freighter.
      hook: The moult is due, and the locker has begun to creak. Asks the heroes to find a big empty place before morning assembly.
      tasks: [Spotting real silver across a room, Hissing politely in alien, Guarding a heap of spoons]
