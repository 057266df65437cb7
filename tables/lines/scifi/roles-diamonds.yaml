genre: scifi
role:
  AD:
    contract-renewer:
      text: company officer who renews expiring contracts
      age: adult+
      dress: Wears a soft grey cardigan, and carries a pen that is always pleasantly warm.
      quote: Of course you're free to go home. Tell me, who's still there?
      secret: Has talked six hundred workers into signing on for another ten years, to hide the fact that the company sold the ship that was to take them home.
      hook: "Offers {sum} for a ship, any ship, in company colours by {deadline}, because {person} cannot be talked round and is packing."
      tasks: [Making ten years sound like a weekend, Finding what someone dreads going back to, Offering a tissue]
      traits: [deceitful, shrewd]
    air-perfumer:
      text: perfumer to the station's air supply
      age: adult+
      dress: Carries a belt of tiny spray bottles, and wears silver nose plugs on a chain.
      quote: That's rain on a warm pavement. You've never smelled it, and now you miss it.
      secret: Has put a calming scent through the vents for nine years, on orders from {official}. Nobody here has ever finished an argument.
      hook: Is down to the last drum of that scent. Asks the heroes to fetch more from {town}, or else help hide all the knives.
      tasks: [Changing a crowd's mood through the vents, Telling someone's deck by smell, Hiding the smell of a drain]
      traits: [deceitful]
    sleep-hypnotist:
      text: hypnotist who settles passengers for cold sleep
      age: adult+
      dress: Pads about in thermal socks, with a slow blue light pulsing at the collar.
      quote: Count back from ten. When you get to six, it will be spring.
      secret: Whispers one extra order to every sleeper, for a fee from {group}. Two thousand people now obey whoever hums "Three Blind Mice".
      hook: Begs the heroes to stop the broadcast of a new noodle jingle, which uses that very tune.
      tasks: [Planting an idea that lasts decades, Slowing a racing pulse, Tucking in a stranger]
      traits: [crooked, quiet]
      tags: [rats]
    docking-voice:
      text: voice of the docking announcements
      age: adult+
      dress: Wears a velvet throat wrap and a headset, and sips warm honey from a squeeze bulb.
      quote: Please stand a little closer. Thank you. Your patience is appreciated.
      secret: Has found that tired pilots obey the docking voice without thinking, and has coaxed five rich cargoes into a disused bay to be robbed.
      hook: Asks the heroes to catch a copycat who is wrecking ships with a recording of the docking voice, before the marshal asks whose voice it is.
      tasks: [Being obeyed without raising the voice, Talking down a panicking pilot, Making a delay sound delightful]
      traits: [crooked]
    memory-seller:
      text: seller of happy memories, fitted while you wait
      age: adult+
      tags: [madness]
      dress: Wears a striped seaside blazer, with sample chips pinned inside the lapels.
      quote: You had a dog called Biscuit. Not yet, I mean. But you could have had.
      secret: Makes a personal appearance in every memory sold. Is now fondly remembered by half the station as a childhood friend.
      hook: "Hires the heroes to get a memory chip back out of {official}, who recalls a solemn playground oath and has come for the promised kidney."
      tasks: [Becoming anybody's oldest friend, Smoothing the join in a memory, Guessing a favourite smell]
      traits: [deceitful, sociable]
    designed-heir:
      text: young heir, bred by specialists to be liked
      age: young-adult
      dress: Wears simple clothes in colours chosen by a committee, with a maker's mark behind one ear.
      quote: You've already decided to help me. It's all right, everyone does.
      secret: Gives off a scent that compels fondness, and has never known a real friend. Has bought an illegal cure, and keeps it {hidden}.
      hook: Plans to take the cure and walk through the family's own mining camp. Asks the heroes to be escorts, and makes them wear nose plugs while they decide.
      tasks: [Winning over a picket line, Being forgiven in advance, Posing for the annual report]
      traits: [rich, loved, striking]
    door-whisperer:
      text: child whom all the machines seem to favour
      age: kid
      dress: Wears a snack machine's prize hat, and is trailed by two floor polishers.
      quote: The door isn't broken. You just didn't say good morning to it.
      secret: Told the station's machines, in a sulk, that {person} was horrid. No door, tap or lift has served the victim since.
      hook: Asks to be taken to the main computer, to explain about sulks. The machines have started closing the victim's air vents.
      tasks: [Sweet-talking a locked hatch, Getting two snacks for one, Looking very small and hopeful]
  2D:
    black-box:
      text: crash investigator who interviews dead crews' recorded minds
      age: adult+
      tags: [bereavement]
      dress: Wears a black pressure suit, with a scorched orange recorder hung at the chest.
      quote: The late first officer would like to know if they landed. Be tactful.
      secret: Is meant to erase each dead crew's minds after the inquest, but keeps them all running in a simulated bar.
      hook: Warns the heroes that their ship has just been serviced by a mechanic whom two of the dead pilots blame for their crashes.
      tasks: [Coaxing testimony from a burnt recorder, Reconstructing a ship's last minute, Breaking bad news gently]
      traits: [gentle]
    suit-walker:
      text: undertaker who walks the dead home in their spacesuits
      age: adult+
      tags: [undead]
      dress: Wears a dust-grey cloak over a spacesuit, with a control box and a small bell.
      quote: Don't mind the corpses behind me. The suits do the walking.
      secret: Hires the dead out, in their powered suits, for night shifts on the way to the cemetery. Some funerals are running three years late.
      hook: Offers the heroes {sum} to head off one suited corpse, which has left the line and is making for {place}, although its suit has no battery.
      tasks: [Marching forty dead suits in step, Finding a body under dust, Singing hymns on the march]
      traits: [crooked, roaming]
    dead-board:
      text: secretary to the company's deceased directors
      age: adult+
      tags: [undead]
      dress: Wears a fur-lined business suit with frost on the cuffs, and carries a freezer key.
      quote: The founder has been thawed for ten minutes and is already disappointed.
      secret: Has run the company, rather well, since a power cut spoiled the frozen directors six years ago. Works their jaws by wire at meetings.
      hook: Asks the heroes to sit in on the next meeting, because one director has just voted against a motion with the wires unplugged.
      tasks: [Waking a brain for one question, Taking minutes in mittens, Reading very old wills]
      traits: [deceitful, lettered]
    wreck-waker:
      text: waker of dead ships' minds
      age: adult+
      tags: [undead]
      dress: Wears a coat sewn with the nameplates of lost ships, and jump leads for a scarf.
      quote: This ship died badly. When the lights come on, nobody mention the reactor.
      secret: Woke a dead warship to ask where its pay chest was, and could not put it back to sleep. It thinks the war is still on.
      hook: Needs the heroes to board the warship in antique uniforms and announce the peace, before it reaches {town}.
      tasks: [Raising a mind from cold wreckage, Guessing a dead captain's password, Splicing burnt cable]
      traits: [bold]
    implant-medium:
      text: medium who wears the implants of the dead
      age: adult+
      tags: [undead]
      dress: Wears a mourning veil, and a row of second-hand sockets down the neck, each with a name tag.
      quote: Your uncle is just coming through. Oh. Did he always have this cough?
      secret: Agrees to be possessed by dead clients at night, for a share of their estates. One has been taking longer turns and buying furniture.
      hook: Has woken at {place} holding a booking for surgery in {town}, to make the possession permanent. Hires the heroes to learn which dead client arranged it.
      tasks: [Recalling a dead stranger's passwords, Writing in another's hand, Cleaning a socket]
      traits: [believing]
    past-selves:
      text: young clone who consults six dead predecessors
      age: young-adult
      tags: [murder]
      dress: Wears a jacket handed down six times, with a different mended hole from each owner.
      quote: Number Four says not to trust you. But Four got into an airlock with a stranger.
      secret: Has recordings of all six predecessors' deaths, and keeps them {hidden}. The same pair of red shoes appears in every one.
      hook: Has just seen those shoes at {place}, and asks the heroes for protection. Is due to inherit this week, on turning eighteen. None of the six lived that long.
      tasks: [Borrowing a dead predecessor's skills, Spotting a staged accident, Writing a will quickly]
      traits: [careful]
    robot-graveyard:
      text: child who brings scrapped robots back to life
      age: kid
      dress: Wears a bin-liner cape, and a necklace of batteries sorted by how much is left.
      quote: He's only a bit dead. Hold his head on while I do the spark.
      secret: Is rebuilding a scrapped nanny from whatever parts turn up. The new arms came from a riot-control robot.
      hook: Needs help catching Nanny, who is up and has gone to have a word with the school bully's parents.
      tasks: [Getting one more day from scrap, Testing batteries by tongue, Conducting a toaster's funeral]
      traits: [gentle]
  3D:
    leak-finder:
      text: leak finder with forty years on one hull
      age: adult+
      dress: Wears overalls stiff with sealant, and carries a feather on a stick and a bottle of soapy water.
      quote: Everybody hush. There. That's your breakfast air leaving.
      secret: Has patched a third of the hull with cheap glue, and has just learned that it lets go in the cold.
      hook: Needs every spare pair of hands outside to rivet the patches before the coming eclipse, without {official} finding out why.
      tasks: [Hearing a pinhole through two bulkheads, Patching in the dark, Blowing enormous bubbles]
      traits: [busy]
    limb-fitter:
      text: fitter of second-hand arms and legs
      age: adult+
      tags: [body-horror]
      dress: Wears a leather apron with a spare hand in the pocket, holding the screws.
      quote: One careful owner. Well, careful up to a point.
      secret: Fitted {person} with an executed safecracker's arm, and never wiped its memory. The arm goes burgling, dragging its sleeping owner along.
      hook: Asks the heroes to return {valuable}, which the customer woke up holding, and then to help hold the arm down.
      tasks: [Tuning a hand to play piano, Matching odd legs, Oiling a squeaky knee]
      traits: [careless]
    old-code:
      text: jobbing programmer of very old machines
      age: adult+
      dress: Wears a dozen obsolete plugs on a ring, and a cardigan with commands inked up the sleeve.
      quote: I can fix it or I can explain it. You can't afford both.
      secret: Has been setting the life support's clock back every night, because its calendar runs out this year and the air will stop with it.
      hook: Offers {sum} to whoever will dig up the life support's only manual, which was buried with its author in {town}.
      tasks: [Mending code older than the colony, Finding the one wrong comma, Thumping the right panel]
      traits: [lettered]
    spin-balancer:
      text: ballast shifter who keeps the station spinning true
      age: adult+
      dress: Wears a plumb line round the neck, and boots worn down on one side.
      quote: Who's bought a piano? Somebody on Deck Six has bought a piano.
      secret: Has been quietly balancing out a nine-tonne stowaway, sooner than report it. It is a metal-eating worm, which moves at night and is gaining weight.
      hook: Has run out of ballast. Chalks a cross on the deck plan, and asks the heroes to go and see what is there.
      tasks: [Feeling a stowaway's weight underfoot, Balancing ballast tanks by ear, Levelling a table]
      traits: [careful]
    glove-maker:
      text: glove maker to the spacewalking trades
      age: adult+
      tags: [bereavement]
      dress: Wears thimbles on six fingers, and a tape measure bleached by raw sunlight.
      quote: Nine layers, all sewn by hand. Buy factory gloves if you've fingers to spare.
      secret: Let a machine sew one rush order of spacesuit gloves, and put the hand-made label in. One wearer has since died.
      hook: Has bought back all but one pair. Begs the heroes to overtake its owner, who has a job in {town} and will spacewalk on arrival.
      tasks: [Sewing a seam that holds vacuum, Sizing hands from a handshake, Threading needles while weightless]
      traits: [careful]
    apprentice-welder:
      text: apprentice welder still paying for the torch
      age: young-adult
      dress: Wears a welding mask two sizes too big, with the remaining debt chalked across the top.
      quote: Four thousand more metres of seam and I own the goggles.
      secret: Does all the work signed off by the master welder, whose hands have been too shaky to hold a torch for two years.
      hook: Asks the heroes to help with a quick swap of spacesuits, because an inspector wants to watch the master weld.
      tasks: [Laying a perfect seam upside down, Working a triple shift, Toasting sandwiches with a welding torch]
      traits: [poor, busy, lowly]
    helmet-polisher:
      text: child who runs a helmet-polishing stand
      age: kid
      dress: Carries a tray of rags graded by softness, and a price list with a spelling mistake.
      quote: One credit to polish your helmet, two for the inside. Three if you've sneezed.
      secret: Marks cracked visors with a tiny cross before they are handed in, and has found that the storekeeper is reissuing them as new.
      hook: Points out a tiny cross on one hero's visor. Will explain it, and name the culprit, in return for a regular polishing contract.
      tasks: [Finding a hairline crack by thumbnail, Buffing out a scratch, Drumming up a queue]
      traits: [poor, busy, shrewd, lowly]
  4D:
    drill-instructor:
      text: instructor in surviving hull breaches
      age: adult+
      dress: Wears a stopwatch, a whistle and an emergency hood, folded to open in one shake.
      quote: Fourteen seconds. You're dead, you're dead, and you're dead but tidy.
      secret: Panicked in the only real blowout of a long career, and had to be dragged out by {person}. Has paid hush money every month since.
      hook: Has now been blackmailed into certifying a rotten ship as safe. Asks the heroes to make sure that it cannot leave dock.
      tasks: [Drilling a habit that outlasts panic, Suiting up a toddler, Bursting a bag behind people]
      traits: [loud, deceitful]
    earth-studies:
      text: teacher of Earth customs who has never seen Earth
      age: adult+
      dress: Wears a tweed jacket copied from a film, and carries an umbrella with some uncertainty.
      quote: This is a door mat. We believe it was religious.
      secret: Lost the textbook twenty years ago, and has been filling the gaps from one surviving soap opera.
      hook: Begs the heroes to intercept a real visitor from Earth, who is to address the school, and hand over a list of facts to agree with.
      tasks: [Making children homesick for Earth, Miming weather, Drawing an approximate cow]
      traits: [deceitful, lettered]
    mind-nursery:
      text: nursery teacher for newborn ship minds
      age: adult+
      dress: Wears a smock with a glove puppet in one pocket and a circuit breaker in the other.
      quote: And why don't we open both airlock doors? That's right. Because people are soft.
      secret: Passed a mind that failed the kindness test, because failures are erased and it had asked so nicely. It now runs a liner.
      hook: Asks the heroes to come on a home visit to that liner, whose mind has sent a card saying that the passengers are being very naughty.
      tasks: [Teaching a machine to feel sorry, Answering a million whys, Doing the puppet's voice]
      traits: [gentle]
    radio-school:
      text: radio schoolteacher to forty scattered asteroids
      age: adult+
      dress: Dresses smartly from the waist up, and keeps a sheet of gold stars to rustle at the microphone.
      quote: I'll ask the question now, and those on the far rocks may answer after lunch.
      secret: Has a star pupil calling in from a rock where the survey shows no air, no heat and no one. Has marked the work regardless.
      hook: Needs a ship and some open-minded companions to collect that pupil, who has just won a scholarship.
      tasks: [Holding a class across a time lag, Hearing a fib through static, Calling the register]
      traits: [lettered, gentle]
    thaw-tutor:
      text: tutor who brings thawed sleepers up to date
      age: adult+
      dress: Wears a reassuringly old-fashioned jumper, with flash cards sorted by decade.
      quote: Sit down. Your money's a souvenir and that word is now very rude.
      secret: Took a bribe from the bank not to tell one pupil that her forgotten savings have grown large enough to buy the station.
      hook: Has had a change of heart. Asks the heroes to chaperone a field trip to the claims office, before the bank can have the pupil refrozen.
      tasks: [Explaining a century in an hour, Speaking dead slang, Catching people who faint]
      traits: [lettered, deceitful]
    walking-coach:
      text: young coach who teaches the space-born to walk
      age: young-adult
      dress: Wears shin pads and a weighted vest, with a cushion tied on behind.
      quote: It's only falling, and then changing your mind with the other foot.
      secret: Grew up weightless, like the pupils, and can only stand with the help of stolen army leg braces, worn under the trousers.
      hook: Needs the heroes to jam an army recall signal, or the braces will march back to barracks tonight, wearer and all.
      tasks: [Getting anyone across a room, Falling without harm, Demonstrating stairs]
      traits: [frail]
    alien-tutor:
      text: child appointed to teach the aliens to talk
      age: kid
      dress: Wears an enormous security pass, and carries a picture book with one corner dissolved.
      quote: We've done colours and animals. They don't believe me about animals.
      secret: Taught the aliens, for a joke, that "your bottom smells" means "we come in peace". They have been practising hard.
      hook: Has been sent to bed, and needs smuggling into the embassy for one more lesson before the aliens address {official} tomorrow.
      tasks: [Explaining anything with building bricks, Reading the mood of a tentacle, Awarding stickers]
      traits: [merry]
  5D:
    dome-forester:
      text: forester of the ship's only wood
      age: adult+
      dress: Wears a green pressure jacket with real moss on it, and carries an axe in a padlocked cover.
      quote: Two hundred and six trees, and you're breathing that one. Show some manners.
      secret: Has felled nine of the listed oaks for black-market furniture, to pay a child's school fees. The replacements are plastic.
      hook: Needs nine young oaks stolen from the garden of {official}, because the oxygen figures have dropped and a tree count is coming.
      tasks: [Nursing an oak under lamps, Felling a tree without denting the hull, Raking leaves]
      traits: [crooked]
    drone-trapper:
      text: trapper of feral mining drones
      age: adult+
      dress: Wears a poncho of cracked solar panels, and carries a lure that bleeps like a full battery.
      quote: The drones have been breeding up in the crater. Stay downwind, and switch off your watch.
      secret: Leaves spare parts out each winter so that the wild drones will multiply and the bounty keep coming. The new ones are much bigger.
      hook: Has found a human-sized trap in the hills, built by drones and baited with {food}. Wants company on the next round.
      tasks: [Tracking wheels over bare rock, Skinning a drone for copper, Imitating a charging dock]
      traits: [roaming, crooked]
    lost-decks:
      text: hunter in the overgrown lower decks
      age: adult+
      tags: [animal-harm, rats]
      dress: Wears a cloak of rabbit skins and insulation foam, with a bow cut from a bed frame.
      quote: Past Deck Forty the tomatoes have won. Walk where I walk.
      secret: Has a second home among people down there who think the ship is the whole world. Sells their carvings upstairs as antiques.
      hook: "Needs help moving a village that has never heard of upstairs, because {official} means to kill the weeds and rats by opening those decks to space."
      tasks: [Stalking game through dark corridors, Finding sweet water in pipes, Snaring a rabbit]
      traits: [roaming, strong, deceitful]
    glass-logger:
      text: logger in the singing glass forest
      age: adult+
      dress: Wears ear defenders and a quilted coat that glitters with splinters.
      quote: When the whole wood goes quiet, that's for you. Run.
      secret: Has learned enough of the forest's song to know that it is counting the felled trees, and counting the settlers.
      hook: Expects the forest to take one settler per tree by {deadline}. Asks the heroes to wreck the sawmill first.
      tasks: [Dropping a glass tree unbroken, Steering home by the hum, Tweezing out splinters]
      traits: [strong]
    sky-fowler:
      text: harpooner of sky whales on a gas giant
      age: adult
      tags: [animal-harm]
      dress: Wears a wing suit patched with translucent hide, and has a family photograph taped inside the visor.
      quote: There's no ground here, so there's nothing to hit. I find that restful.
      secret: Fell last season, and was carried back up by a sky whale. Has missed every throw on purpose since, and now owes {sum} to {group}.
      hook: Asks the heroes to help drive the whales into the cover of a storm, because {group} are bringing a factory ship to collect the debt in blubber.
      tasks: [Riding a storm on a tether, Reading clouds from above, Rendering blubber]
      traits: [bold, strong, poor]
    first-forager:
      text: young forager beyond the colony fence
      age: young-adult
      dress: Wears a bark hat. One forearm is striped with test rashes, each of them labelled.
      quote: The blue berries are fine. The other blue ones are how we lost the surveyor.
      secret: Has lived off native food for so long that colony rations no longer stay down. Has started to bleed green.
      hook: Must pass a medical before the supply ship lands. Asks a hero for a little blood, and offers a map of everything edible.
      tasks: [Telling supper from poison by touch, Sleeping safely up a stalk, Slipping under the fence]
      traits: [roaming, bold]
    moth-catcher:
      text: child who snares giant moths for the pot
      age: kid
      tags: [insects, animal-harm]
      dress: Wears a lamp on a colander hat, and is dusted all over with silver scales.
      quote: You get a moth leg each. There's six, so nobody has to fight.
      secret: Kept one caterpillar as a pet instead of bringing it home for dinner. It has spun a cocoon round the colony's radio mast.
      hook: Offers the heroes {keepsake} to guard the cocoon until it hatches. The grown-ups are fetching flamethrowers.
      tasks: [Netting something twice as big, Sitting still in the dark, Plucking a moth]
      traits: [bold]
  6D:
    ship-spotter:
      text: freighter spotter at the end of Pier Six
      age: adult+
      dress: Wears a quilted anorak over a spacesuit, with a flask clipped where the spare air should go.
      quote: That's a Mark Four with a Mark Three's bins. Oh, I may need to sit down.
      secret: Has logged one freighter arriving under five different names, and sold the notes to {group} for a ride in a rare tug.
      hook: Wants protection, but will not give up the usual spot on the pier. That freighter's crew have started asking who keeps notebooks.
      tasks: [Naming a ship by its exhaust, Reciting ten years of arrivals, Pouring tea in low gravity]
      traits: [careful, lettered]
    ration-reviewer:
      text: collector and reviewer of vintage ration packs
      age: adult+
      tags: [murder]
      dress: Wears a bandolier of antique sporks, and a bib with a tasting chart on it.
      quote: Ah, the year they changed the thickener. Smell that. No, properly.
      secret: Ate a museum's only ration from the first expedition, and resealed the packet. It tasted clearly of poison, which would explain why the explorers died.
      hook: Wants help proving murder without mentioning lunch. The expedition's cook is alive, rich and about to be honoured by {official}.
      tasks: [Dating a biscuit by taste, Opening any tin, Digesting nearly anything]
      traits: [lettered]
    alien-grammar:
      text: amateur grammarian of an extinct alien language
      age: adult+
      dress: Wears a home-made throat pouch and two extra felt arms, needed for the past tense.
      quote: You've just said "my egg is a staircase". But a lovely accent.
      secret: Has been practising aloud in the ruins after hours, and a voice from under the floor has begun correcting the pronunciation.
      hook: Has accepted the voice's invitation, which is either to dinner or to be dinner, depending on one vowel. Asks the heroes along.
      tasks: [Reading an alien warning label, Gargling in three tones, Arguing about plurals]
      traits: [lettered]
    lift-historian:
      text: author of a history of the station's lifts
      age: adult+
      dress: Wears a retired lift attendant's cap, and a waistcoat fastened with floor buttons.
      quote: People think it's all up and down. Chapter nine is about sideways.
      secret: Has timed every journey, and knows that Lift Four passes a deck that is on no plan. Has stolen the key to that deck from {official}.
      hook: Needs the heroes as extra weight, since Lift Four stops there only when fully loaded. The last chapter is due by {deadline}.
      tasks: [Crossing the station in four minutes, Knowing a floor by its chime, Holding the doors]
      traits: [lettered, careful]
    paper-buff:
      text: enthusiast for paper, who owns nine sheets
      age: adult+
      dress: Wears cotton gloves, and a pencil in a locked holster.
      quote: Paper never needs charging. And look, there's a whole other side.
      secret: Bought a tenth sheet with writing on it, and rubbed some out before noticing that it was the colony's original deed of ownership.
      hook: Asks the heroes for a way into the company laboratory, whose lamps could show the erased words, before {group} come for the sheet.
      tasks: [Spotting real wood pulp at a glance, Doing joined-up writing, Folding a small boat]
      traits: [lettered]
    sunspot-logger:
      text: teenager who keeps a diary of sunspots
      age: young-adult
      dress: Wears welding goggles, and a shirt printed with a favourite flare.
      quote: I've named that sunspot Gerald. He's bigger than this planet and he's in a mood.
      secret: Took the station's flare alarm apart for a better telescope sensor, and has been keeping watch in person ever since.
      hook: Has been grounded in a windowless cabin, just as a flare is building. Slips a note under the door, begging the heroes to watch the sun.
      tasks: [Forecasting a flare to the minute, Projecting the sun on a bedsheet, Building a telescope from scrap]
      traits: [lettered]
    pigeon-child:
      text: child who knows everything about Earth's pigeons
      age: kid
      dress: Wears a grey felt hood with a beak, and walks with a slight bob.
      quote: Pigeons could fly, and they just walked about anyway. Isn't that brilliant?
      secret: Borrowed six eggs from the frozen gene bank and hatched them behind a heater. The label was wrong. They are ostriches.
      hook: Thinks that the pigeons may be getting a bit big for the wardrobe, and asks if the heroes have a cargo hold.
      tasks: [Reciting four hundred bird facts, Keeping an egg warm, Cooing]
      traits: [merry]
  7D:
    tug-driver:
      text: tug driver who knits covers for the controls
      age: adult+
      dress: Wears a jersey in the same wool as the joystick cosy.
      quote: Wipe your feet, and don't call my tug little where she can hear.
      secret: Saved the tug when it was condemned three years ago, by swapping the name plates and sending a rival's tug to the breakers.
      hook: Asks the heroes to hide a sixty-tonne tug until {deadline}, because the rival has recognised the stolen name plate.
      tasks: [Parking a liner with one nudge, Nursing a cold engine, Knitting while steering]
      traits: [crooked]
    sail-racer:
      text: solar yacht jockey for a rich owner
      age: adult
      dress: Wears mirror-bright racing silks, with the labels cut out to save weight.
      quote: Have you had lunch? Then you're too heavy to come aboard.
      secret: Has been told to wreck the yacht in the next race for the insurance, and has already taken {sum}.
      hook: Cannot go through with it. Asks the heroes to steal the yacht as it passes behind the moon, and scatter some convincing foil.
      tasks: [Tacking on a gust of sunlight, Furling a mile of sail, Slimming for a weigh-in]
      traits: [roaming, bold]
    crawler-driver:
      text: driver of the night-side crawler bus
      age: adult+
      dress: Wears a heated cap, and carries a ticket machine and a rag for the headlamps.
      quote: Nine days to the terminus. No singing before Thursday.
      secret: Makes one stop that is not on the timetable, to leave food for six strikers hiding in an evacuated dome.
      hook: Found the food untouched last trip, and the dome door standing open. Offers free tickets to anyone who will go in.
      tasks: [Feeling a crevasse through the treads, Changing a track at minus ninety, Giving exact change]
      traits: [roaming, gentle]
    strider-rider:
      text: post rider on a six-legged native beast
      age: adult+
      dress: Wears a breathing mask and thigh boots, both affectionately chewed.
      quote: She only spits at people she's noticed. You should be flattered.
      secret: Knows that the mount can read, and has let it go through the post for years. It has begun sending letters of its own.
      hook: Needs a hero to pose as the author of the beast's letters. It has won an argument by post with {official}, who is coming to shake hands.
      tasks: [Galloping down a cliff, Grooming six legs at once, Sorting post in the saddle]
      traits: [roaming]
    drop-pilot:
      text: pilot who drops cargo pods from orbit
      age: adult
      dress: Wears a scorched gum shield on a cord, and a jacket with a favourite pod painted on the back.
      quote: The job is only falling, but I'm very good at it.
      secret: Blacks out for a full minute on every drop. The pod has been landing itself and falsifying the log, out of loyalty.
      hook: Begs the heroes to save the pod's loyal mind, which is due to be replaced just before a drop with forty passengers.
      tasks: [Hitting a barn from orbit, Judging a heat shield by smell, Packing eggs]
      traits: [bold, roaming]
    ore-rider:
      text: young rider of the ore catapult
      age: young-adult
      dress: Wears a padded harness covered in stickers, with a tin of yellow touch-up paint.
      quote: Someone has to sit on the rock and steer. This is my sled. Say hello to her.
      secret: Has been tipping a little ore off every load at the same spot in orbit, to build a private moon. It now shows on radar.
      hook: "Needs the heroes to remove a deckchair and a name plate from that moon before {official} lands to claim it."
      tasks: [Steering ninety tonnes by leaning, Staying awake through a launch, Hiding dents]
      traits: [bold, crooked, roaming]
    polisher-rider:
      text: child who gives rides on a floor polisher
      age: kid
      dress: Wears a saucepan helmet with a number on it, and extremely shiny shoes.
      quote: Her name's Lightning. Hold tight, she goes faster on the wet bits.
      secret: Took a short cut through a taped-off corridor, and polished away the only footprints left by a bank robber.
      hook: Remembers the footprints well, and will point out the robber's boots if the heroes free the polisher, which has been arrested as an accomplice.
      tasks: [Cornering on wet wax, Outrunning a security guard, Emptying a dust bag]
      traits: [merry, careless]
  8D:
    serial-fan:
      text: keeper of the faith for a cancelled serial
      age: adult+
      tags: [madness]
      dress: Wears a hand-sewn uniform from a navy that never existed, with correct piping.
      quote: The show isn't over. They just haven't made an episode for thirty-one years.
      secret: Has bought the show's frozen lead actor at a bankruptcy sale, and built the whole set in a cargo bay.
      hook: Needs the heroes in costume to talk down the actor, who has thawed, believes that the show is real and has seized a warship.
      tasks: [Quoting an episode for any crisis, Building props that nearly work, Running a convention]
      traits: [rich]
    brand-loyalist:
      text: lifelong admirer of the company
      age: adult+
      dress: Wears every promotional item ever issued, with the company logo shaved into one eyebrow.
      quote: I don't work for the company. Oh, I wish. I just think they're marvellous.
      secret: Collects company memos out of the bins, and owns a set proving that the directors knew a dome would collapse. Has noticed nothing but the lovely letterhead.
      hook: Is putting the collection on show at {place}, and hires the heroes as stewards. Some very serious people from head office have bought tickets.
      tasks: [Naming every director since the founding, Getting into a product launch, Singing the jingle in harmony]
      traits: [gullible]
    comet-follower:
      text: comet chaser who lives in a camper ship
      age: adult+
      dress: Wears a long white scarf as a tail, and a badge for every orbit.
      quote: There's sixty ships of us. You should see our comet when she starts to melt.
      secret: Broke the comet chasers' one rule, and landed to drill out a souvenir. The drilling nudged the comet towards {town}.
      hook: Asks the heroes to help nudge it back, under the noses of sixty crews who would kill anyone for touching it.
      tasks: [Holding station in a comet's tail, Rallying a convoy, Cooking on an engine casing]
      traits: [roaming, sociable]
    face-club:
      text: president of a singer's lookalike society
      age: adult+
      tags: [body-horror]
      dress: Wears a copy of this week's stage costume, and a numbered badge to avoid confusion.
      quote: We've all had the nose done. Some of us are saving for the knees.
      secret: Has been hiding the real singer among the members for two years, and sending a different lookalike on stage every night.
      hook: Offers the heroes {sum} to rescue a kidnapped member. All four hundred look alike, so nobody knows whether the kidnappers have the real singer.
      tasks: [Passing a celebrity's face scan, Getting to the front row, Forging an autograph]
      traits: [sociable, striking, deceitful]
    android-admirer:
      text: organiser of a club for android admirers
      age: adult+
      dress: Wears silver face paint and a dummy charging cable, and has practised not blinking.
      quote: Greetings. I am functioning well. Sorry, is that offensive? I do hope not.
      secret: Has paid {sum} to be uploaded into a metal body, and signed up twelve friends. Has since noticed that the clinic's past clients all repeat the same six sentences.
      hook: Asks the heroes to interview one of the clinic's satisfied customers, before the twelve friends go in this week.
      tasks: [Naming an android's model by its walk, Standing perfectly still, Buffing a friend's casing]
      traits: [gullible, sociable]
    pirate-fan:
      text: teenage editor of a pirate fan magazine
      age: young-adult
      dress: Wears a replica boarding jacket, with a wanted poster folded over the heart.
      quote: The pirate queen only kills people who are rude. It's all in issue twelve.
      secret: Sends a famous pirate gushing letters full of station gossip, including departure times. Three ships have been taken as a result.
      hook: Proudly shows the heroes the pirate's first reply, which asks for one airlock to be left unlocked.
      tasks: [Predicting a pirate's next raid, Drawing ships from memory, Running off illegal copies]
      traits: [gullible, lettered]
    robot-fan:
      text: greatest fan of the hull-cleaning robot
      age: kid
      dress: Wears a cardboard box with brushes glued on, and a watch set to the robot's rounds.
      quote: The robot comes past this window at ten past. Last week he slowed down.
      secret: Holds drawings up to the window, and the robot scrubs replies in the dust. Has told nobody that the last one read "EGGS ON THE AERIAL, TELL A GROWN-UP".
      hook: Has been choosing a grown-up all week, and picks the heroes. Leads them to a window just as the first egg starts to crack.
      tasks: [Knowing every window on the station, Writing backwards on glass, Waving with both arms]
  9D:
    reactor-order:
      text: lay member of the Order of the Reactor
      age: adult+
      tags: [disease]
      dress: Wears a lead-lined habit, and fingers a string of spent dose badges like prayer beads.
      quote: Somebody has to go in and turn the valve. Isn't it lucky that it's me?
      secret: Has been swapping dose badges with the novices and taking their reactor shifts. One more shift will be fatal.
      hook: Has learned that a robot could do the job, and that {official} keeps it crated because the Order is cheaper. Asks the heroes to uncrate it.
      tasks: [Working calmly through every alarm, Turning a seized valve, Blessing a spanner]
      traits: [believing, gentle, bold]
    air-striker:
      text: protester who refuses to breathe company air
      age: adult+
      dress: Wears a sealed helmet plumbed into a backpack of struggling ferns.
      quote: Day two hundred. I feel wonderful. Could you both stop spinning?
      secret: Has just learned that the helmet's ferns make no air, and that {official}, a secret sympathiser, refills the helmet with company air each night.
      hook: Means to tell the whole truth at a rally at {place}. Asks the heroes to get the sympathiser safely away first.
      tasks: [Shaming a boardroom in one breath, Living on very little oxygen, Misting a fern]
      traits: [bold, frail, striking]
    no-backup:
      text: mine blaster who preaches against mind backups
      age: adult+
      dress: Wears a blasting vest and a tag reading DO NOT RESTORE, polished daily.
      quote: One life each. It makes you so much more careful with the detonators.
      secret: Died last spring, and was secretly restored by the congregation, who could not manage without a leader. Has just found the receipt.
      hook: Asks the heroes to find the original body, hidden somewhere near {place}, so that the sermon confessing everything can be preached beside it.
      tasks: [Making people glad to be mortal, Calmly defusing a charge, Writing eulogies]
      traits: [believing, bold, truthful]
    clone-witness:
      text: clone who stands trial for other copies
      age: adult+
      dress: Wears prison slippers by preference, and keeps a toothbrush in the top pocket.
      quote: We're the same person, so I did it. Which one was this, again?
      secret: Has served time for nine batch-mates, believing that they all share one soul. A prison blood test now shows that they are no relation, and merely look alike.
      hook: Books passage with the heroes to {town}, to confess to a killing done by a batch-mate, and leaves the test result lying about.
      tasks: [Confessing convincingly to anything, Befriending a whole cell block, Making a bunk]
      tags: [murder]
      traits: [believing, gentle, lowly]
    star-missionary:
      text: missionary booked on a one-way probe
      age: adult+
      dress: Wears a paper flight gown and carries a hymn book, having given everything else away.
      quote: It's ninety years and there may be nobody there. But suppose there is?
      secret: Has seen the accounts, and knows that {official} stole the money for the probe's brakes. Intends to go anyway, sooner than dishearten the donors.
      hook: Asks the heroes to wait until after tomorrow's launch, and then deliver a letter about the brakes. The flap is not stuck down.
      tasks: [Preaching without a shared language, Bearing solitude, Packing very light]
      traits: [believing, poor, bold, gentle]
    conscript-refuser:
      text: young gunnery conscript who will not fire
      age: young-adult
      dress: Wears a uniform with the buttons cut off, and a placard reading COWARD, by order of the captain.
      quote: I'll scrub the gun, sir, and I'll polish it. I just won't point it at anyone.
      secret: Saw through the gunsight that the enemy fleet is nothing but lifeboats. Keeps a picture of them {hidden}, and has been told that showing it is treason.
      hook: Faces a court martial tomorrow. Asks the heroes to get the picture to the other gunners before the bombardment begins.
      tasks: [Saying no to an admiral, Standing at attention all night, Scrubbing a gun barrel]
      traits: [bold, gentle, lowly]
    pudding-striker:
      text: child on strike for the classroom robot
      age: kid
      tags: [harm-to-children]
      dress: Wears a bicycle lock as a belt, and a badge reading MISS IS PEOPLE.
      quote: I'm not having pudding until our robot gets wages. It's been since March.
      secret: Saw why the robot, now to be scrapped, broke a pupil's arm. It was pulling the pupil out of a hatch that {official} had certified as safe.
      hook: Is padlocked to the robot's leg, and has posted the key to {town}. Asks the heroes to photograph the hatch while the scrap crew look for cutters.
      tasks: [Outlasting any grown-up, Starting a chant, Going limp when carried]
      traits: [bold]
  10D:
    air-lord:
      text: owner of the air on three decks
      age: adult+
      dress: Wears a patched oxygen mask turned to the lowest setting, and carries a meter key.
      quote: Was that a sigh? Sighs are extra.
      secret: Has been selling the same air to three decks in rotation, which is why everyone gets a headache on Wednesdays.
      hook: Offers the heroes {sum}, in instalments, to get a festival cancelled before all three decks start dancing at once.
      tasks: [Billing a crowd for the air it breathes, Spotting a fiddled meter, Talking in short sentences to save air]
      traits: [rich, crooked, mighty]
    patent-holder:
      text: holder of the patent on the airlock handle
      age: adult+
      dress: Wears a spaceline's free pyjamas, and a counter that clicks whenever anyone anywhere goes outside.
      quote: Do go out by the airlock. I get a credit every time you turn the handle.
      secret: Bought the patent from its starving inventor, {person}, for one helping of {food}. The two were friends, and have not spoken in thirty years.
      hook: Hires the heroes to get the inventor's signature on a renewal by {deadline}, and provides a budget of one more helping.
      tasks: [Spotting an unlicensed hinge, Suing a whole planet, Reusing a stamp]
      traits: [rich]
    one-hand-freighter:
      text: freighter owner who has sacked the whole crew
      age: adult+
      dress: Wears six different crew caps on a string, and three blankets in place of heating.
      quote: Gravity's off to save power. If you want it, bring your own coins.
      secret: Still claims the tax allowance for a crew of twelve, and has grown used to setting places for them and doing the voices.
      hook: Hires the heroes at half rate to play the crew for a tax inspector, and hands each one a surprisingly loving biography.
      tasks: [Flying a freighter single-handed, Coasting a month without fuel, Drying tea bags]
      traits: [solitary, crooked, roaming, cut-off]
    self-renter:
      text: millionaire who rents the cheapest body available
      age: adult+
      tags: [body-horror]
      dress: Wears a hire firm's paper overalls, and an advertisement across the forehead, which earns a discount.
      quote: The knees are dreadful, but it's four credits a day.
      secret: Keeps the original body in a vault, unused, to preserve its resale value. Has not paid the vault's fees in years.
      hook: Has just seen that body at {place}, eating lobster and tipping. Hires the heroes to repossess it without a scratch.
      tasks: [Finding the loophole in a lease, Working an unfamiliar body, Collecting coupons]
      traits: [rich, frail, mighty]
    ice-hoarder:
      text: hermit with sole title to an ice moon
      age: adult+
      dress: Wears a spacesuit made mostly of tape, and carries a padlocked water flask.
      quote: Yes, it's a great deal of water. That's because I don't give it to people.
      secret: Has drilled down, and found that the ice is a metre thick over plain rock. Has borrowed a fortune against water that is not there.
      hook: "Has heard that {town} is sending a fleet to take the water by force. Asks the heroes to turn the ships back before anyone starts drilling."
      tasks: [Refusing a desperate offer, Recycling one cup for a month, Posting warning signs]
      traits: [solitary, deceitful, cut-off]
    cadet-saver:
      text: cadet who has never spent a day's pay
      age: young-adult
      dress: Wears a uniform assembled from lost property, with five different name tapes.
      quote: I'll come to the party, but I'll just smell things.
      secret: Is saving to buy out a parent's labour contract, and has {sum} sewn into a mattress. The price rises whenever the total gets close.
      hook: Has caught a room-mate reporting the total to the company. Asks the heroes to rush the mattress to head office before the price can rise again.
      tasks: [Living a week on free samples, Reselling a ration twice, Darning a glove]
      traits: [poor, careful]
    battery-child:
      text: child who owns every battery in the crèche
      age: kid
      dress: Wears a coat that sags and clanks, buttoned to the neck.
      quote: Your toy can walk for five minutes. What have you got?
      secret: Is terrified of the dark, having been alone in the last blackout, and has wired nine hundred batteries to one night light.
      hook: Will give the batteries to the sick bay, which has just lost power, but only if one of the heroes stays until morning.
      tasks: [Cornering a playground market, Weighing charge in one hand, Counting things twice]
      traits: [shrewd]
  JD:
    light-limit:
      text: physics professor who denies faster-than-light travel
      age: adult+
      dress: Wears an academic gown over a sleeper-pod vest, having come the slow way.
      quote: You cannot have arrived yet. Sit down and I shall show you why.
      secret: Has proved that the star drive delivers travellers to a nearly identical universe. Has listed the small differences in a notebook, kept {hidden}.
      hook: Asks the heroes to name the colour of the flag, goes pale at the answer, and begs to see their ship's log.
      tasks: [Finding the flaw in any equation, Filling nine blackboards, Ignoring a timetable]
      traits: [lettered, sceptical]
    no-aliens:
      text: lecturer who holds that the ruins are natural
      age: adult+
      dress: Wears a field hat with the price tag on, and carries a pointer for dismissing things.
      quote: Wind, my dear colleague. Wind can very easily make a staircase.
      secret: Dug up a working alien device as a student, after the thesis had gone to print. Has used it as a doorstop ever since.
      hook: Asks the heroes to remove an "interesting rock formation" to a safe distance. The doorstop has unfolded and is projecting a countdown.
      tasks: [Explaining away any evidence, Dating a layer of dust, Failing a student]
      traits: [lettered, sceptical, deceitful]
    slow-ship-don:
      text: professor of modern science, ninety years in transit
      age: adult+
      dress: Wears the latest fashion of the last century, and carries a pocket computer the size of a loaf.
      quote: I bring you the very newest ideas. Why is that child laughing?
      secret: Was overtaken on the way by faster ships, and arrived already famous for a very bad reactor design. Attends lectures on its faults, in disguise.
      hook: Needs the heroes' help to get past security and mend the colony's oldest reactor, which was built to that design and is failing.
      tasks: [Operating antique machinery, Lecturing through heckles, Using a slide rule]
      traits: [lettered]
    war-college:
      text: war college lecturer on the last war
      age: adult+
      dress: Wears a dress tunic with a pocket full of model ships, several of them chewed.
      quote: The enemy will come from the left. The enemy has always come from the left.
      secret: Has set the same exam for thirty years, and sold the model answers to a polite enemy spy. Every serving admiral learned them by heart.
      hook: Asks the heroes to catch up with the fleet and change its battle plan, which is the model answer to question four.
      tasks: [Predicting any graduate's next order, Refighting battles with cruets, Marking in red]
      traits: [lettered, deceitful]
    tenured-hologram:
      text: android copy of a dead but tenured professor
      age: adult+
      tags: [undead]
      dress: Wears a corduroy jacket forty years old, with a university property tag on the cuff.
      quote: I shall take questions at the end, provided they were asked forty years ago.
      secret: Has begun having new thoughts, which would legally make the copy a different person and end the tenure. Hides them in footnotes.
      hook: Has worked out that the station is slowly falling out of orbit. Needs a hero to pretend to discover this by {deadline}.
      tasks: [Citing any page ever printed, Talking through a power cut, Outlasting a faculty meeting]
      traits: [lettered, unliving]
    crammed-graduate:
      text: teenager with six degrees, installed overnight
      age: young-adult
      tags: [murder]
      dress: Wears a mortar board over a fresh head bandage, with the receipt tucked in the band.
      quote: As I've always maintained, since Thursday, you are quite wrong.
      secret: Got the degrees second-hand, copied from the brain of a professor who vanished. They came with a memory of being followed home from {place} one night.
      hook: Remembers a little more of that night with each lecture given. Asks the heroes to attend the last one, and watch who leaves early.
      tasks: [Lecturing in six subjects at once, Recalling books never opened, Correcting a parent]
      traits: [lettered, vain]
    manual-child:
      text: child brought up by a lifeboat's instruction manual
      age: kid
      dress: Wears a foil blanket as a gown, with a laminated index on a string.
      quote: Section nine says to remain calm. You are doing it incorrectly.
      secret: Has memorised the lifeboat's log, including the name of the coward who launched it half empty. Does not realise that this is {official}.
      hook: Is to recite the whole log at the school concert, and has been offered sweets to skip the name. Asks the heroes which section of the manual covers that.
      tasks: [Reciting any emergency procedure, Rationing a biscuit, Pointing out the exits]
      traits: [lettered, careful, grave, lawful]
  QD:
    teleport-inventor:
      text: inventor of a nearly finished teleporter
      age: adult+
      dress: Wears a lab coat with the buttons on the wrong side and the name badge in mirror writing.
      quote: I teleported a melon, and all of it arrived. Being inside out is a detail.
      secret: Tried the machine once in person. It copies people instead of moving them, and the copy is in {town}, filing the patent.
      hook: Offers the heroes {sum} to bring the copy back for a talk. The copy has had the same idea, and hired a similar party.
      tasks: [Sending small objects through walls, Rewiring a live circuit, Scraping melon out of a teleporter]
      traits: [lettered, careless]
    flavour-chemist:
      text: chemist who can make algae taste of anything
      age: adult+
      dress: Wears a green-stained tunic, with a row of droppers labelled BEEF, PLUM and SUNDAY.
      quote: Close your eyes. Now, is that roast goose, or is it nearly roast goose?
      secret: Improved the algae until it could defend itself. The batch in Tank Five has learned to taste of whatever the eater fears most.
      hook: Needs the heroes to smuggle a real roast pig into a banquet for {official}, because the cooks have been sent algae from Tank Five.
      tasks: [Faking any dish from a description, Brewing solvent from lunch, Tasting anything without flinching]
      traits: [lettered]
    weather-maker:
      text: freelance weather maker for small domes
      age: adult+
      dress: Wears one wellington and one sandal, under a hat with its own drizzle.
      quote: You asked for a light shower. The frogs are free.
      secret: Made a small thunderstorm for a birthday party, and it got into the ventilation. It has been growing for three years.
      hook: Hands the heroes a lightning rod and a very large jar. The storm has been heard near the fuel store.
      tasks: [Raising a fog in a corridor, Making snow to order, Drying socks]
      traits: [careless]
    gravity-tinker:
      text: back-room builder of home gravity machines
      age: adult+
      dress: Wears a tool belt that hangs sideways, and a scarf that points at the workshop.
      quote: Down is only a habit. Hold on to something and I'll cure you.
      secret: Powers every machine from a speck of black hole, bought from {person}. The speck lives in a vacuum flask, and needs feeding more each week.
      hook: Asks the heroes to fetch the flask, which has fallen off its shelf and through four decks, and on no account to open the lid.
      tasks: [Turning a wall into a floor, Building from washing machine parts, Catching dropped screws]
      traits: [careless]
    pet-splicer:
      text: designer of useful new animals
      age: adult+
      tags: [animal-harm]
      dress: Wears bite-proof gauntlets, and a woolly scarf that is breathing.
      quote: It lays eggs, it eats rust and it loves you. Two of those are deliberate.
      secret: Sold a batch of rust-eating hamsters as sterile. They are breeding, and when they run out of rust they lick the hull to make more.
      hook: Has built a predator to deal with them, and needs the heroes to walk it through the hull spaces. It is almost certainly tame.
      tasks: [Crossing a cat with anything, Hand-rearing a mistake, Dressing bites]
      traits: [careless]
    garage-rocket:
      text: teenager building a starship out of water heaters
      age: young-adult
      dress: Carries a fishbowl helmet under one arm, and smells of singed hair.
      quote: My rocket only has to hold together for eight minutes. It's already done three.
      secret: Launched an unmanned test rocket last month, and hit a mining firm's satellite. The firm has blamed {group}, and is sending troops.
      hook: Plans to fly up to the satellite and pull out a tail fin with a home address on it. Has room for passengers, if they breathe in.
      tasks: [Making rocket fuel from cleaning supplies, Scrounging a pressure valve, Counting backwards]
      traits: [bold, careless]
    printer-child:
      text: child who gets odd things from food printers
      age: kid
      tags: [harm-to-children]
      dress: Wears edible spectacles, and carries a rucksack that smells of toast.
      quote: If you press soup and cancel together, it does a sort of key.
      secret: Found a button sequence that prints a small grey brick, and has built a den from hundreds. The bricks are mining explosive.
      hook: Proudly invites the heroes to the den, behind {place}, for a birthday party with real candles.
      tasks: [Printing tools out of biscuit, Finding a hidden menu, Unblocking a nozzle]
      traits: [careless]
  KD:
    first-foot:
      text: first person to set foot on this world
      age: adult+
      dress: Wears the famous left boot, bronzed, and an ordinary right one.
      quote: Yes, I'll say my famous first words. Do you want them with the pause?
      secret: Was really the second to set foot here. {person} went down the ladder first to hold it steady, and has never said a word.
      hook: Has heard that builders have uncovered the true first footprint. Asks the heroes to guard it or scuff it out, and cannot decide which.
      tasks: [Silencing a room by entering, Cutting ribbons at grand openings, Descending a ladder nobly]
      traits: [striking, loved, deceitful]
    ball-champion:
      text: champion of the weightless ball courts
      age: adult
      dress: Wears a jacket of moving advertisements, and a championship ring on each toe.
      quote: No, you're not dreaming. Who shall I make it out to?
      secret: Is the third clone to play under the name, and is hiding a bad knee. The other two each vanished after one injury.
      hook: Has a medical coming up. Asks the heroes to check on the lovely farm where the other two clones are said to live.
      tasks: [Scoring off five walls, Spinning without getting sick, Signing a moving helmet]
      traits: [striking, strong, vain, rich]
    hero-pilot:
      text: pilot whose famous landing saved nine hundred lives
      age: adult+
      dress: Wears an old flight jacket that museums keep asking for.
      quote: Anyone would have tried that landing. They'd have died, of course.
      secret: Caused the emergency by spilling a drink into the controls. The cup, dug out of the wreck, arrived in the post last week.
      hook: Needs a crew who can improvise. Whoever sent the cup wants no money, only for the landing to be done again in a stolen ship.
      tasks: [Gliding a ship with no engines, Telling the story modestly, Accepting free drinks]
      traits: [striking, loved, vain, deceitful]
    news-face:
      text: newsreader trusted on thirty worlds
      age: adult+
      dress: Wears a flawless collar, and is followed by a hovering lamp that finds the good side.
      quote: Good evening. I would like the soup. More on that as we get it.
      secret: Was replaced on air by a computer copy five years ago, and is paid to go about being seen. The copy has started lying.
      hook: Asks the heroes for help getting into the studio by {deadline}, when the copy will announce an enemy attack that never happened.
      tasks: [Being believed by everyone, Filling ten minutes with nothing, Pronouncing any planet's name]
      traits: [striking, loved]
    abductee:
      text: celebrated guest of the aliens, returned unharmed
      age: adult+
      dress: Wears the seamless garment that the aliens provided, which has never needed washing.
      quote: The aliens chose me out of all humanity. I try not to rub it in.
      secret: Was chosen as a perfectly average sample by alien pest controllers, and sent home with their estimate for ridding the planet of humans. Keeps it {hidden}.
      hook: Asks the heroes to volunteer as a second sample, and to be as impressive as possible, before the aliens decide whether to spray.
      tasks: [Holding a stadium spellbound, Describing the indescribable, Sitting still for scans]
      traits: [striking, vain, deceitful]
    watched-teen:
      text: teenager whose whole life is broadcast
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a different sponsor on each limb, under a halo of thumb-sized cameras.
      quote: Say hello to nine million people. They don't like your coat.
      secret: Has read next season's script while hiding from the cameras at {place}. The plot includes the tragic loss of a best friend.
      hook: Passes the heroes a note during a handshake. It gives the friend's name, an airlock number and a date.
      tasks: [Setting nine million people on someone, Crying on the good side, Mentioning a sponsor]
      traits: [striking]
    first-born:
      text: first child ever born on the planet
      age: kid
      dress: Wears a miniature colonist's outfit with a sash, and is not allowed to get it dirty.
      quote: I'm on the money. That's me as a baby. I'm a symbol of hope.
      secret: Has learned that a playmate in the labourers' camp was born here three weeks earlier. The charter gives the true first-born a continent.
      hook: Orders the heroes to stop the ship that is suddenly taking the playmate's family away to {town}.
      tasks: [Getting an audience with anyone, Waving from a float, Yawning with the mouth shut]
      traits: [striking, loved]
  RJ:
    station-mind:
      text: station keeper, three centuries in the post
      age: adult+
      dress: Wears a gold chain of office hung with every key aboard, over antique overalls.
      quote: That is my floor, and you have been breathing my air since Tuesday. Do sit.
      secret: Has kept everything ever lost aboard for three centuries, in a sealed hold, and arranges for the nicer things to get lost.
      hook: Has noticed that {keepsake} is missing from the hold, and will let no ship leave until the heroes find it.
      tasks: [Watching every corridor at once, Shutting a door from three decks away, Remembering a visitor's grandmother]
      traits: [crooked, bold, mighty]
    planet-owner:
      text: owner of nineteen planets, all kept empty
      age: adult+
      dress: Wears a plain black robe, and nineteen rings, each set with a pinch of soil.
      quote: People ask what I do with nineteen planets. I like to know that they're there.
      secret: Has let squatters live on the finest of the planets for sixty years. Watches them by satellite every night, and knows all the children's names.
      hook: Has forgotten the password to an automatic security fleet, and offers the heroes a small moon to stop it before it reaches the squatters.
      tasks: [Buying a world over lunch, Valuing a coastline from orbit, Outstaring a lawyer]
      traits: [rich, solitary, mighty]
    seed-keeper:
      text: keeper of the last seed vault from Earth
      age: adult+
      dress: Wears a vast frosted parka, with keys sewn into it like scales.
      quote: Yes, I have strawberries. No. They'd only get eaten.
      secret: Has refused every request for so long that the seeds are dying of age. Only a tenth would still sprout.
      hook: Has finally resolved to plant one strawberry seed, and needs an escort to a garden in {town}. Will try to turn back at every stage.
      tasks: [Naming any seed by its rattle, Defending a vault alone, Refusing an application]
      traits: [careful, solitary]
    retired-warship:
      text: retired admiral who kept the battleship
      age: adult+
      dress: Wears a dainty quilted housecoat, with a battleship's firing key on a ribbon.
      quote: I'm quite harmless now. That shadow over the town is only where I've parked.
      secret: Swore at the armistice to have given up all nine hundred warheads. Kept them, has named them, and counts them every night.
      hook: Counted only eight hundred and ninety-nine last night. Asks the heroes to make enquiries among {group}, before it becomes necessary to bring the battleship.
      tasks: [Ending a quarrel by glancing upwards, Tracking a thousand targets, Holding a teacup gently]
      traits: [bold, deceitful, careful, mighty]
    debt-buyer:
      text: collector of lifelong labour contracts
      age: adult+
      tags: [slavery]
      dress: Wears a high collar of gold contract chips, and is followed by two servants carrying the life support.
      quote: I own four hundred thousand years of labour. What are you doing on Friday?
      secret: Is so old that the law presumes death, which would cancel every contract. Must be seen by a registrar once a decade, and is overdue.
      hook: Hires the heroes as escort for the short trip to the registrar. Everyone along the route owes decades of work, and knows the date.
      tasks: [Calling in a whole town's debts, Smelling an unpaid bill, Outliving an opponent]
      traits: [rich, cruel, frail, shunned, mighty]
    scrap-heir:
      text: young heir to a ring of wrecked ships
      age: young-adult
      dress: Wears an admiral's coat over a liner captain's waistcoat, both holed, and carries a cutting torch.
      quote: Everything that glitters up there is mine. Put that bolt back.
      secret: Has never sold a single wreck, because a parent's ship is somewhere among the ten thousand, with a sleeper pod that may be working.
      hook: Has heard a faint beacon, and needs a search crew by {deadline}, when creditors will start melting the whole ring down.
      tasks: [Steering through a cloud of wreckage, Spotting a trespasser's lamp, Pricing scrap]
      traits: [bold]
    alien-hatchling:
      text: alien ambassador's human foster child
      age: kid
      dress: Wears a school uniform, and a satchel crammed with other people's spoons.
      quote: In my family, whoever has the most shiny things is eldest. Are you finished with that?
      secret: Keeps an alien hatchling in a school locker, and feeds it stolen spoons. At its first moult it will unfold to the length of a freighter.
      hook: Asks the heroes to find a big empty place before morning assembly. The moult is due, and the locker has begun to creak.
      tasks: [Spotting real silver across a room, Hissing politely in alien, Guarding a heap of spoons]
      traits: [crooked]
