genre: scifi
trade:
  any:
    barkeep:
      text: canteen barkeep
      age: adult+
      also: [barkeep, bartender, barkeeper, barman, barmaid, innkeeper, publican, landlord, landlady, cantina owner, bar owner, distiller, host]
    guard:
      text: security guard
      also: [guard, security, security officer, sentry, watchman, bouncer, bodyguard, doorkeeper, gate guard, jailer, prison guard, warder]
    merchant:
      text: free trader
      also: [merchant, trader, shopkeeper, storekeeper, vendor, dealer, pedlar, peddler, broker, stallholder, quartermaster, importer, arms dealer]
    doctor:
      text: medic
      age: adult+
      also: [doctor, physician, surgeon, healer, nurse, paramedic, ship's doctor, medical officer, pharmacist, midwife, clone technician]
    priest:
      text: chaplain
      age: adult+
      also: [priest, priestess, cleric, monk, nun, preacher, minister, missionary, vicar, pastor, padre, imam, rabbi]
    pilot:
      text: pilot
      also: [shuttle pilot, fighter pilot, tug pilot, helmsman, navigator, flyer, driver, cab driver, ferryman, racer, ace]
    engineer:
      text: engineer
      also: [mechanic, technician, tech, ship's engineer, chief engineer, repairer, fitter, welder, electrician, smith, blacksmith, armourer]
    captain:
      text: ship's captain
      age: adult+
      also: [captain, skipper, commander, shipmaster, first officer, first mate, admiral, starship captain, freighter captain]
    spacer:
      text: deckhand
      also: [spacer, crew, crewman, crew member, sailor, astronaut, rigger, bosun, hull worker, docker, dockworker, loader, labourer]
    marine:
      text: marine
      also: [soldier, trooper, space marine, mercenary, veteran, sergeant, gunner, commando, recruit, fighter, warrior, infantry]
    smuggler:
      text: smuggler
      also: [blockade runner, gunrunner, bootlegger, black marketeer, fence, trafficker, runner]
    pirate:
      text: pirate
      also: [space pirate, raider, bandit, corsair, privateer, hijacker, outlaw, brigand, marauder]
    hunter:
      text: bounty hunter
      age: adult+
      also: [hunter, tracker, manhunter, skip tracer, repo agent, assassin, hired killer, hitman, hired gun]
    hacker:
      text: hacker
      also: [slicer, programmer, coder, netrunner, codebreaker, data thief, systems analyst, computer expert]
    scientist:
      text: scientist
      age: adult+
      also: [researcher, scholar, professor, biologist, xenobiologist, physicist, chemist, astronomer, archaeologist, science officer, lab technician, sage]
    executive:
      text: company executive
      age: adult+
      also: [executive, exec, manager, director, suit, corporate, company agent, shareholder, boss, noble, aristocrat, tycoon, banker]
    miner:
      text: asteroid miner
      also: [miner, prospector, belter, driller, ice miner, ice cutter, rock hopper, blaster]
    colonist:
      text: colony farmer
      also: [colonist, settler, farmer, homesteader, pioneer, rancher, grower, gardener, hydroponicist, terraformer, botanist, peasant]
    android:
      text: service android
      also: [android, robot, droid, synthetic, synth, automaton, cyborg, servant, butler, steward, attendant, valet]
    customs:
      text: customs officer
      also: [customs, customs inspector, inspector, clerk, official, bureaucrat, dockmaster, harbourmaster, port officer, immigration officer, quarantine officer, registrar]
    marshal:
      text: colony marshal
      age: adult+
      also: [marshal, sheriff, police, police officer, cop, constable, deputy, detective, investigator, lawman, ranger, judge]
    salvager:
      text: salvager
      also: [scavenger, scrapper, junk dealer, scrap dealer, wrecker, shipbreaker, recycler, junker, beggar, drifter]
    cook:
      text: galley cook
      also: [cook, chef, ship's cook, noodle seller, food seller, caterer, baker, kitchen hand, vat cook]
    diplomat:
      text: envoy
      age: adult+
      also: [diplomat, ambassador, consul, emissary, negotiator, interpreter, translator, liaison, first contact specialist]
    governor:
      text: station governor
      age: adult+
      also: [governor, administrator, mayor, stationmaster, station chief, overseer, councillor, politician, senator, magistrate, colony leader]
    gangster:
      text: dock gangster
      also: [gangster, crime boss, criminal, mobster, racketeer, enforcer, thug, loan shark, gang member, ganger, fixer]
    thief:
      text: thief
      also: [pickpocket, burglar, rogue, crook, stowaway, duct rat, safecracker, con artist, swindler, grifter]
    scout:
      text: survey scout
      also: [scout, explorer, surveyor, guide, pathfinder, cartographer, mapmaker, outrider]
    entertainer:
      text: lounge singer
      also: [entertainer, singer, musician, performer, dancer, actor, bard, comedian, celebrity, star, busker]
    spy:
      text: company spy
      also: [spy, agent, secret agent, informant, informer, infiltrator, saboteur, mole, operative, intelligence officer]
    radio:
      text: signals officer
      also: [radio operator, comms officer, communications officer, traffic controller, dispatcher, operator, messenger, courier, reporter, journalist]
dress:
  barkeep:
    belt-squeeze: Wears a belt of squeeze bulbs, ready for when the gravity goes.
    waistcoat-sewn: Wears a waistcoat sewn from the patches of ships that never settled up.
    towel-shoulder: Has a towel on one shoulder and a stun rod disguised as a bar spoon.
    rubber-gloves: Wears rubber gloves bleached white by whatever comes out of the still.
  guard:
    company-armour: Wears company armour with an advertisement scrolling across the chest.
    mirrored-visor: Has a mirrored visor, propped open with a folded ration wrapper.
    shoulder-camera: Wears a shoulder camera with a tiny knitted hood, for breaks.
    shock-baton: Carries a shock baton still sealed in the maker's plastic.
  merchant:
    fashion-either: Wears a fashion that is either ten years late or has yet to arrive.
    bracelet-payment: Has a bracelet of payment chips from nine worlds, two of which still exist.
    followed-floating: Is followed by a floating sample case with a dent in it.
    real-wool: Wears a real wool coat, and invites people to touch the sleeve.
  doctor:
    wipe-clean: Wears a wipe-clean smock with spray-on skin hardened round the cuffs.
    scanner-neck: Has a scanner on a neck cord, and an antique stethoscope for second opinions.
    third-mechanical: Wears a third, mechanical arm, which keeps taking the pulse of passers-by.
    theatre-clogs: Wears theatre clogs, with a row of stick-on painkillers ready along one sleeve.
  priest:
    reversible-stole: Wears a reversible stole, with a different faith on each side.
    holy-water: Carries holy water in a squeeze bottle marked DO NOT RECYCLE.
    robe-weighted: Wears a robe weighted at the hem, for decency in low gravity.
    wrist-compass: Has a wrist compass that always points to Earth, for prayers.
  pilot:
    flight-jacket: Wears a flight jacket rubbed shiny where the harness crosses.
    soft-slippers: Has soft slippers on, to feel the engines through the floor.
    gold-sun: Wears gold sun goggles pushed up, and a docking chart strapped to one thigh.
    fan-clean: Keeps a fan of clean sick bags in the breast pocket, for passengers.
  engineer:
    overalls-roll: Wears overalls with a roll of tape on each arm, like bangles.
    radiation-badge: Has a radiation badge turned face inwards, to save worry.
    magnetic-vest: Wears a magnetic vest bristling with screws left over from various jobs.
    ear-defenders: Wears ear defenders round the neck, and blue coolant stains to the knee.
  captain:
    braided-cap: Wears a braided cap with a cardigan, and the ship's master key on a string.
    dress-tunic: Wears a dress tunic, immaculate down to where the bridge camera stops.
    ships-name: Has a ship's name on the jacket, stitched over two earlier ones.
    lidded-mug: Carries a lidded mug marked CAPTAIN, chained to the belt.
  spacer:
    pressure-suit: Wears a pressure suit peeled to the waist, with the arms knotted in front.
    belonging-clipped: Has every belonging clipped to the belt on its own little cord.
    magnetic-boots: Wears magnetic boots that collect bottle tops all day.
    thermal-vest: Wears a thermal vest inked with a tally of crossings.
  marine:
    padded-underlayer: Wears the padded underlayer of battle armour, with sockets down the spine.
    camouflage-planet: Wears camouflage for a planet with purple trees.
    blood-group: Has a blood group stencilled on every piece of kit, including the spoon.
    chest-plate: Wears a chest plate with one melted dent, circled and dated.
  smuggler:
    scanner-proof: Wears a scanner-proof coat that crackles like a crisp packet.
    dresses-sewage: Dresses as a sewage contractor, and smells convincing.
    boots-remarkably: Wears boots with remarkably thick soles, one of which sloshes.
    jacket-four: Has a jacket with four ships' badges, on a little revolving disc.
  pirate:
    spacesuit-made: Wears a spacesuit made from five others, with teeth painted on the helmet.
    liner-captains: Wears a liner captain's white jacket, with somebody else's name on it.
    hull-cutter: Carries a hull cutter over one shoulder, with a cork on the tip.
    necklace-ships: Wears a necklace of ships' ignition keys.
  hunter:
    dust-cape: Wears a dust cape, with restraints in three sizes underneath.
    wrist-screen: Has a wrist screen that flicks through wanted faces whenever anyone walks by.
    tows-folding: Tows a folding sleeper pod on wheels, like holiday luggage.
    red-eyepiece: Wears one red eyepiece, and gloves with fingerprint readers in the palms.
  hacker:
    hood-printed: Wears a hood printed with a pattern that cameras mistake for a sofa.
    keyboard-sewn: Has a keyboard sewn into each trouser leg.
    scarf-plaited: Wears a scarf plaited from adaptor cables, all still in use.
    paper-notebook: Carries a paper notebook with a padlock, and nothing electrical at all.
  scientist:
    lab-coat: Wears a lab coat with a small, perfectly square hole in it.
    sample-tubes: Has sample tubes in a cartridge belt, one of which is tapping.
    hazard-suit: Wears a hazard suit with the hood down and a sponsor's logo on the back.
    gloves-covered: Has gloves covered in sums, continued up the left sleeve.
  executive:
    seamless-grey: Wears a seamless grey suit that changes shade with the share price.
    real-flower: Has a real flower in the buttonhole, flown in at the cost of a year's wages.
    slim-private: Wears a slim private air supply, scented with pine.
    leather-shoes: Wears leather shoes that would be useless in any emergency.
  miner:
    suit-sandblasted: Wears a suit sandblasted to bare metal down the drilling side.
    glittering-dust: Has glittering dust in every crease, worth about a week's pay.
    claim-beacons: Carries claim beacons in a quiver, each with a little flag.
    helmet-toy: Wears a helmet with a toy canary wired to the lamp.
  colonist:
    poncho-cut: Wears a poncho cut from the parachute that brought the family down.
    hat-brims: Has a hat with two brims, one for each sun.
    paintbrush-ear: Keeps a paintbrush behind one ear, for pollinating by hand.
    dust-mask: Wears a dust mask round the neck and seedlings in the warm inside pockets.
  android:
    neat-grey: Wears a neat grey tunic with a complaints number on the back.
    hand-knitted: Wears a hand-knitted waistcoat with a buttonhole for the charging lead.
    badge-reading: Has a badge reading HELLO, I AM, with several names scratched out.
    white-gloves: Wears white gloves and a warranty seal, broken.
  customs:
    disposable-gloves: Wears disposable gloves over disposable gloves.
    sniffer-drone: Has a sniffer drone on a lead, asleep against one boot.
    peaked-cap: Wears a peaked cap and a sash of orange quarantine stickers.
    pair-long: Carries a pair of long tongs in a holster.
  marshal:
    star-cut: Wears a star cut from hull plate, on a coat full of dust.
    sidearm-settings: Carries a sidearm with two settings, labelled by hand WARN and MEAN IT.
    judges-collar: Keeps a judge's collar in one pocket, to hold the trial straight after the arrest.
    lie-detector: Has a lie detector on the belt, with the battery out.
  salvager:
    jacket-made: Wears a jacket made of seat covers, with one seat belt still attached.
    crowbar-back: Has a crowbar on the back and a bag of other people's door signs.
    fine-helmet: Wears a fine helmet from a navy that no one can identify.
    orange-paint: Carries a can of orange paint, for writing MINE on things.
  cook:
    apron-spice: Wears an apron with a spice rack across the front, every lid tied on.
    ladle-elastic: Has a ladle on an elastic cord and goggles for frying in free fall.
    whites-stained: Wears whites stained a permanent algae green.
    real-garlic: Wears one real garlic clove in a locket.
  diplomat:
    sash-colours: Wears a sash in colours chosen to offend no known eye.
    translator-box: Has a translator box at the throat, with a large mute button.
    formal-robes: Wears formal robes, and a gift from an alien court that may be a hat.
    sealed-case: Carries a sealed case on a wrist chain, and antidotes for banquets.
  governor:
    chain-office: Wears a chain of office made of airlock keys, over ordinary overalls.
    wrist-dial: Has a wrist dial showing how many days of air are left for everybody.
    ceremonial-coat: Wears a ceremonial coat designed on Earth by someone who had never been cold.
    three-radios: Carries three radios, all murmuring complaints.
  gangster:
    silk-suit: Wears a silk suit with a valve key where the handkerchief should be.
    ring-finger: Has a ring on each finger, every one a pass to somebody's front door.
    coat-real: Wears a coat of real fur, grown in a tank to fit.
    emergency-air: Keeps an emergency air mask on show, and fondles it while talking.
  thief:
    maintenance-vest: Wears a maintenance vest for a department that does not exist.
    padded-knees: Has padded knees and elbows, grey with duct fluff.
    glove-different: Wears a glove with a different person's print on each finger.
    cold-blanket: Carries a cold blanket for fooling heat sensors, worn as a shawl.
  scout:
    boots-stained: Wears boots stained a different colour by each of a dozen worlds.
    suit-bite: Has a suit with a bite out of the backpack, repaired with tape.
    long-stick: Carries a long stick, for touching things first.
    recorder-collar: Wears a recorder at the collar, with its light always on.
  entertainer:
    jacket-tiny: Wears a jacket of tiny screens, a few showing only static.
    long-ribbons: Has long ribbons at wrist and ankle, meant for weightless dancing.
    followed-small: Is followed by a small, elderly spotlight drone.
    sequins-punched: Wears sequins punched from a heat shield.
  spy:
    standard-overalls: Wears standard overalls, aged by an expert.
    name-badge: Has a name badge that reads differently from each side of the room.
    plain-spectacles: Wears plain spectacles that click faintly at documents.
    cleaners-bucket: Carries a cleaner's bucket with a very good aerial for a handle.
  radio:
    headset-padding: Wears a headset with the padding replaced by a sock.
    five-watches: Has five watches up one arm, each labelled with a world.
    blanket-fingerless: Wears a blanket, fingerless gloves and a flask on a strap.
    call-signs: Has call signs in ballpoint all over both cuffs.
  any:
    grey-overalls: Wears grey overalls, embroidered at the collar with birds copied from a book.
    emergency-air: Has an emergency air mask in a crocheted cover.
    jacket-ship: Wears a jacket from a ship that was scrapped before it was paid for.
    paper-clothes: Wears paper clothes from a vending machine, on the third day of a one-day life.
    watch-set: Has a watch still set to the time in a town on another planet.
    self-cleaning: Wears a self-cleaning shirt that has given up on one armpit.
    heated-waistcoat: Wears a heated waistcoat that ticks.
    thimble-home: Keeps a thimble of home soil on a neck chain.
    grip-socks: Wears grip socks with a separate place for each toe.
    pen-spoon: Has a pen, a spoon and a comb stuck to a fuzzy patch on the chest.
    coat-silver: Wears a coat of silver foil, quilted by hand.
    shirt-printed: Wears a shirt printed with palm trees, upside down by the maker's mistake.
    sprig-living: Has a sprig of living mint in a tube on the lapel.
    colour-changing: Wears a colour-changing jacket, stuck on an unhappy orange.
    scarf-knitted: Wears a scarf knitted from stripped wire casing.
    hull-patch: Has a hull patch stuck over a hole in one knee.
    translator-earring: Wears a translator earring that whispers half a second behind everybody.
    ankle-weights: Wears ankle weights, in training for a heavier world.
    palm-sized: Has a palm-sized cleaning robot grazing on one shoulder.
    pair-antique: Wears a pair of antique blue jeans, with a certificate.
    clothes-show: Wears clothes that still show the square creases of vacuum packing.
    sun-hat: Has a sun hat, kept nice in case of ever seeing the sun.
    jumpsuit-company: Wears a jumpsuit with the company logo turned into a rude animal.
    belt-made: Wears a belt made from a crash harness, with the buckle bent.
    daylight-lamp: Has a daylight lamp clipped to a cap, pointing inwards.
    three-thin: Wears three thin jumpers, to suit three different decks.
    sandals-cut: Wears sandals cut from a rover tyre.
    water-flask: Carries a water flask marked off in days.
    free-jacket: Wears a free jacket that plays a noodle jingle when the arms are raised.
    childs-handprint: Has a child's handprint in paint on the back of an otherwise spotless coat.
    sharply-pressed: Wears a sharply pressed tunic, smelling of the burnt metal of airlocks.
    bracelet-cabin: Wears a bracelet of keys from every cabin ever slept in.
    glowing-tape: Has glowing tape down each seam, left over from a long power cut.
    sleeping-bag: Wears a sleeping bag with leg holes, belted like a gown.
    single-wooden: Wears a single wooden button, polished daily, among the plastic ones.
    luggage-label: Has a luggage label on one wrist reading THIS WAY UP.
    loose-white: Wears loose white cotton and a faint shimmer of dust repellent.
    bead-alien: Wears a bead of alien glass that always hangs slightly to the left.
    safety-line: Has a safety line round the waist, with the loose end tucked in a pocket.
    team-shirt: Wears a team shirt for a weightless ball game, numbered on the soles too.
    pressure-suit:
      text: Wears a pressure suit with the legs rolled and taped, to be grown into.
      age: kid
    helmet-covered:
      text: Has a helmet covered in stickers of animals that are extinct.
      age: kid
    tracking-bracelet:
      text: Wears a tracking bracelet, wrapped carefully in foil.
      age: kid
    cape-made:
      text: Wears a cape made from an emergency blanket.
      age: kid
    label-sewn:
      text: Has a label sewn on the chest giving a deck, a cabin and a blood group.
      age: kid
    tows-toy:
      text: Tows a toy robot with a fork for one arm.
      age: kid
    pyjamas-printed:
      text: Wears pyjamas printed with clouds, and magnetic slippers.
      age: kid
    captains-cap:
      text: Wears a captain's cap folded from a safety leaflet.
      age: kid
    knees-black:
      text: Has knees black from ducts that are strictly out of bounds.
      age: kid
    school-tabard:
      text: Wears a school tabard that beeps near airlocks.
      age: kid
    bean-plant:
      text: Carries a bean plant in a cup, wherever the light is best.
      age: kid
    grown-ups:
      text: Wears a grown-up's crew shirt as a robe, belted with cable.
      age: kid
    necklace-washers:
      text: Has a necklace of washers, graded by size.
      age: kid
    air-mask:
      text: Wears an air mask with whiskers drawn on.
      age: kid
    shadowed-nanny:
      text: Is shadowed by a nanny drone with a sock over its camera.
      age: kid
    padded-hat:
      text: Wears a padded hat, for bouncing off ceilings.
      age: kid
quote:
  barkeep:
    weve-got: We've got clear and we've got brown. Brown's been through the pipe twice.
    helmets-bar: Helmets off at the bar. I like to see who's not paying.
    morning-ship: It's morning on your ship, is it? Well, it's closing time here.
  guard:
    door-says: The door says you're not allowed in. I just work for the door.
    please-run: Please don't run. I'd have to seal the deck, and my lunch is on the other side.
    conversation-being: "This conversation is being recorded, so I'll say it clearly: I do not accept tips."
  merchant:
    guaranteed-life: It's guaranteed for life, or until I undock.
    paying-credits: You're paying two credits for the thing and ninety for how far it's come.
    last-world: On the last world these were sacred. Here I'm thinking doorstops.
  doctor:
    grow-new: I can grow you a new one by Thursday. Does it have to match?
    machine-says: The machine says you're dead. Hop down and I'll give it a thump.
    policy-covers: Your policy covers the left side of you. Try to turn that way in future.
  priest:
    licensed-fourteen: I'm licensed for fourteen religions. Stop me when one sounds familiar.
    used-say: We used to say heaven was up. It's been a difficult few centuries.
    come-back: We all come back, friend. On this station it's generally as tomatoes.
  pilot:
    noise-normal: That noise is normal. Tell me if it stops.
    get-piece: I can get you down in one piece or on time. Have a chat among yourselves.
    theres-good: There's a good half metre on either side. Breathe in if it helps.
  engineer:
    lean-breathing: Don't lean on that. That's what we're breathing.
    proper-part: The proper part is eight months away. This is a spoon.
    whos-pressing: Who's been pressing things? I'm not cross. I need to know how long we've got.
  captain:
    bank-owns: The bank owns the front half. You'll be sleeping in the bit that's mine.
    vote-everything: We vote on everything aboard my ship, and then I tell you what we're doing.
    left-port: I left port with nine and I'm going home with nine. Get in.
  spacer:
    clip-first: Clip on first. Then say hello.
    tried-planet: I tried a planet once. Somebody had left the air on all over the place.
    drop-wave: If you drop it, wave it goodbye. If I drop you, try to drift left.
  marine:
    thirty-worlds:
      text: I've been to thirty worlds, and I've seen a ditch on every one.
      age: adult+
    nobody-fires: Nobody fires until I know what's behind that wall. It's usually space.
    froze-trip: They froze me for the trip, and by the time we landed we were allies.
  smuggler:
    agricultural-equipment: It's agricultural equipment. If it growls, it's livestock.
    ships-metres: My ship's two metres longer outside than in. Nobody ever brings a tape.
    everythings-legal: Everything's legal somewhere. I just get the order of the stops wrong.
  pirate:
    good-evening: Good evening, passengers. There's been a change of owner.
    insured-hungry: You're insured, I'm hungry. I don't see a victim here.
    come-door: We can come in by the door, or we can make one.
  hunter:
    turn-head: Turn your head a little. No, you're all right. Pity.
    buy-new: You can buy a new face, but everybody keeps the old walk.
    pays-warm: A prisoner pays the same warm or frozen, and frozen doesn't talk.
  hacker:
    break-tell: I don't break in. I tell the door it's been doing a wonderful job.
    arms-got: Your arm's got the factory password. Look, you're waving.
    give-minute: Give me a minute with the records. There. You two are dead, and you're a dentist.
  scientist:
    quite-harmless: It's quite harmless. What colour was it when you came in?
    either-broken: Either I've broken physics or there's a hair on the lens.
    would-again: Would you do that again? The screaming's fine, I only need the numbers.
  executive:
    say-explosion: We don't say "explosion". We say the site has become more open.
    think-family: I think of you all as family. It's in your contract, under Assets.
    take-deep: Take a deep breath. No, go on, that one's on me.
  miner:
    four-billion: Four billion years that rock's been waiting, and it picks my shift to split.
    sorry-am: Sorry, am I shouting? You're the first people since March.
    platinums-well: Platinum's all very well. Find me dirty ice and I'll buy you dinner.
  colonist:
    wipe-feet:
      text: Wipe your feet before you leave. That soil took us twenty years.
      age: adult+
    brochure-lake: The brochure had a lake in it. We keep the brochure where the lake should be.
    potato-mothers: Try one of these. It's a potato on its mother's side.
  android:
    delighted-help: I'm delighted to help. It's a setting, but I've grown into it.
    give-true: I can give you the true answer or the one that tested well.
    please-go: Please go on. I'm also doing the laundry on four other decks.
  customs:
    fruit-seeds: Any fruit, seeds, spores or passengers you didn't start out with?
    original-body: Is this your original body? Then I'll need the receipt.
    according-arrive: According to this you arrive tomorrow. You'll have to wait over there.
  marshal:
    backup-fourteen: Backup is fourteen months away, so let's all be reasonable.
    run-dome: Run if you like. It's a dome.
    four-hundred:
      text: I've four hundred suspects, and I was at the naming of half of them.
      age: adult+
  salvager:
    using-how: Are you using that? How about now?
    always-knock:
      text: I always knock before I cut. Twice I've had an answer.
      age: adult+
    rescue-alive: If you're alive it's a rescue, and if not it's salvage. Take your time.
  cook:
    paste-fridays: It's all the same paste. But on Fridays I make it fish-shaped.
    ask-ask: Don't ask what it was. Ask what it's trying to be.
    got-onion: I've got an onion. A real one. You can look at it for a credit.
  diplomat:
    whatever-happens: Whatever happens, don't show your teeth, your elbows or any enthusiasm.
    theyve-either: They've either offered us peace or asked about the toilets. It's all in the tail.
    government-deplores: My government deplores this, or will when the message gets there.
  governor:
    give-heat: I can give you heat, light or an argument. Which is it?
    six-thousand: Six thousand people live in this tin, and every one knows where I sleep.
    welcome-how: Welcome. How long are you staying, and how much do you breathe?
  gangster:
    lovely-cabin: Lovely cabin. Holds its pressure nicely, doesn't it?
    never-hurt: I've never hurt anyone. I open a door, and space does what it does.
    need-permit: You need a permit, or you need a friend. The permit takes a year.
  thief:
    spend-fortune: People spend a fortune on the door, and forget all about the air duct.
    turn-gravity: Turn the gravity off for five seconds and it's all just floating there.
    closed-system: A station's a closed system. Nothing's ever stolen, only moved.
  scout:
    named-four:
      text: I've named four hundred mountains. The later ones are mostly named after sandwiches.
      age: adult+
    pretty-touch: If it's pretty, don't touch it. If it's furry, don't let it see the ship.
    airs-breathable: I said you could breathe the air. I didn't say you could do it twice.
  entertainer:
    next-ones: This next one's about rain. Ask your grandparents.
    enormous-twenty:
      text: I'm a huge star twenty light years out. They're just getting my early work.
      age: adult+
    played-four: I've played to four hundred frozen passengers, and I've had worse nights.
  spy:
    here-check: I'm just here to check the meters. What a lot of interesting friends you have.
    met-shorter: We have met, but I was shorter then.
    say-again: Say that again, a little nearer the plant.
  radio:
    marked-urgent: It's marked urgent. It was, too, when they sent it.
    read-peoples: I don't read people's messages. And I'm sorry about your aunt.
    ninth-queue: You're ninth in the queue to land. Eighth, if you're on fire.
secret:
  barkeep:
    runs-emergency:
      text: Runs the still off the emergency oxygen line. If the deck ever loses pressure, forty masks will deliver gin.
      hook: A full pressure drill will be held before {deadline}. Begs the heroes to replumb the deck without being seen.
      age: adult+
    table-reserved:
      text: Keeps a table reserved for a crew lost six years ago, because someone tops up the crew's tab every month from {town}.
      hook: "The latest payment came with a note: \"Six for dinner, and a doctor.\" Asks the heroes to meet the ship."
      age: adult+
  guard:
    drawing-pay:
      text: Has been drawing the pay of a second guard who does not exist, and walking both rounds at a trot.
      hook: The imaginary colleague has won Employee of the Year. Needs a hero to accept the prize from {official}.
    wiped-nine:
      text: Wiped nine minutes of camera footage on orders from {official}, but watched it first. A copy is {hidden}.
      hook: Everyone else on that shift has been transferred, and none has written home. Asks the heroes to take the copy.
  merchant:
    spent-everything:
      text: Spent everything on ten thousand umbrellas for a colony that turned out to be underground. Owes {sum} to {group}.
      hook: Offers the heroes a half share for making the sprinklers come on, everywhere, for about a week.
    selling-smooth:
      text: Has been selling smooth warm stones as hand warmers, and has lately learned that the stones are eggs.
      hook: Hands the heroes a list of thirty customers, and will pay double to have every stone back by {deadline}.
  doctor:
    records-healthy:
      text: Records healthy miners as dying so that the company must ship each one home. Sixty have gone so far.
      hook: "{official} has noticed the death rate and ordered a quarantine. Needs the heroes to help discover a cure by {deadline}."
      age: adult+
      tags: [disease]
    lost-patient:
      text: Lost a patient on the table, and quietly woke a backup clone instead. The clone, {person}, has no idea.
      hook: The clone was a budget model, good for one year. Asks the heroes to steal the treatment that makes it permanent.
      age: adult+
  priest:
    hears-confession:
      text: Hears the confession of a warship's mind every week, and is the only one who knows what it did at {town}.
      hook: The ship has decided to make amends by surrendering to the enemy, without telling its crew. Asks the heroes to get aboard.
    saves-dead:
      text: Saves the dead from the recycler and buries each in stolen soil behind {place}. The missing weight is starting to show.
      hook: Auditors are hunting for two tonnes of lost matter. Asks the heroes to make up the weight, with anything.
      tags: [bereavement]
  pilot:
    never-landed:
      text: Has never landed by hand. An illegal copy of a dead ace's mind does the flying, from a chip in the headset.
      hook: The ace refuses to fly again until taken to see a daughter in {town}. Needs the heroes to do the driving.
    clipped-drifting:
      text: Clipped a drifting lifeboat to save a minute, and logged it as ice. Still has its position written down.
      hook: The lifeboat's beacon has started up. Offers the heroes {sum} to come along and be first through its hatch.
  engineer:
    sold-backup:
      text: Sold the backup reactor years ago. The housing holds a humming loudspeaker and a green light.
      hook: The main reactor is to be shut down for cleaning by {deadline}. Needs the heroes to borrow another, quickly.
      age: adult+
    done-repairs:
      text: Has done no repairs for a year. Something living in the ducts does the work overnight, in exchange for {food}.
      hook: Last night's dish is untouched, and things are starting to break. Asks the heroes to crawl in and see what is wrong.
  captain:
    lost-ship:
      text: Lost the ship at cards to its own computer, and has been taking its orders ever since.
      hook: The ship wants to go somewhere that is on no chart, and the crew has walked off. Offers the heroes triple wages.
    decorated-saving:
      text: Was decorated for saving a ship by sealing one compartment. The log, kept {hidden}, shows that there was time to wait.
      hook: "{person} had family in that compartment, and has booked passage. Hires the heroes as extra crew without saying why."
      age: adult+
      tags: [bereavement]
  spacer:
    stowaway-family:
      text: Has a stowaway family living in a container that gets moved from bay to bay, one shift ahead of the checks.
      hook: The container was loaded by mistake on an unheated freighter for {town}. Begs the heroes to stop it leaving.
    drifted-hull:
      text: Drifted off the hull with an hour of air, and was found three days later, well fed. Remembers a very polite room.
      hook: Has woken with a time and an airlock number written on one arm. Asks the heroes to come too.
  marine:
    fifth-clone:
      text: "Is the fifth clone of one soldier, and has found a note from the fourth in a boot: \"Don't trust {official}.\""
      hook: Has been picked for the same mission that killed the other four. Asks the heroes to follow at a distance.
      age: adult+
    reported-rebel:
      text: Reported a rebel settlement destroyed after helping it switch off its lights. Two hundred people still live there in the dark.
      hook: "{group} have bought the empty site. Asks the heroes to get there first with a warning."
  smuggler:
    fearsome-name:
      text: Has a fearsome name for running weapons, but the crates hold schoolbooks, which the company bans.
      hook: "{group} have seized a shipment and mean to start a war with it. Wants the heroes' help before anyone opens a crate."
    swallowed-sealed:
      text: Swallowed a sealed capsule for a client who never turned up. It has started giving advice.
      hook: The capsule wants to be taken to {place} by {deadline}. Hires the heroes as escort, and keeps pausing to listen.
      tags: [body-horror]
  pirate:
    attacks-ships:
      text: Attacks only the ships on a list sent monthly by {official}, who insures every one. Has kept the lists {hidden}.
      hook: This month's list includes a hospital ship. Asks the heroes to defend it, loudly, and win.
    commands-dreaded:
      text: Commands a dreaded fleet that is one tug and twelve foil balloons.
      hook: A besieged colony has sent its life savings to hire the fleet. Is ashamed enough to go, and needs the heroes.
  hunter:
    caught-fugitive:
      text: Has caught the same fugitive seven times. The two split each reward and then arrange the escape.
      hook: This time the partner was sent to a prison that nobody leaves. Offers the heroes {sum} to break in.
      age: adult+
    warrant-runaway:
      text: Has a warrant for a runaway clone, and has the very same birthmark as the face in the picture.
      hook: A rival hunter has docked with the same warrant. Hires the heroes to lay a false trail to {town}.
  hacker:
    takes-breath:
      text: Takes a breath a day from every rich resident's air account, and credits it to the poorest deck.
      hook: The script has started taking far more, and will not accept its password. Needs the heroes to reach the server by {deadline}.
    never-cracked:
      text: Has never cracked anything. The station mind is lonely, and opens doors in return for a nightly chat.
      hook: "{official} has ordered the mind reset. Begs the heroes to help smuggle it out in six heavy boxes."
  scientist:
    proved-local:
      text: Has proved that the local moss can think, which would void the colony's charter. The results are {hidden}.
      hook: The moss is to be cleared by {deadline}, and has asked for a lawyer. Wants the heroes to find one.
    owes-famous:
      text: Owes a famous career to papers that arrive by radio, already signed, dated a year ahead.
      hook: The latest transmission is an obituary. Hires the heroes to make sure that none of its details come true.
      age: adult+
  executive:
    learned-years:
      text: Learned two years ago that head office has gone bankrupt, and has been forging its memos so that nobody panics.
      hook: Has foolishly announced that the chairman will visit before {deadline}. Needs a hero with a good suit to play the part.
    costed-repair:
      text: Has costed the repair of the radiation shield against the compensation for the dead, and signed for the cheaper one.
      hook: A clerk has fled to {town} with the signed page. Hires the heroes to recover some stolen stationery.
  miner:
    drilled-rock:
      text: Drilled into a rock and struck a painted wall. Has plugged the hole and reported the claim as worthless.
      hook: The rock is to be crushed by {deadline}. Asks the heroes to come and see what is behind the wall first.
    sending-cheerful:
      text: Has been sending cheerful letters and half the takings to a dead partner's mother, in the partner's name.
      hook: The mother is on the next ship from {town}. Begs the heroes to help break the news, or to delay it.
      tags: [bereavement]
  colonist:
    let-licensed:
      text: Let the licensed seed die, and has been feeding everyone on a native plant dyed green. People are sleeping less, and feeling marvellous.
      hook: A crop inspector is on the way. Asks the heroes to find out by {deadline} what the plant really does.
    found-graves:
      text: Found the graves of an earlier colony under the bottom field. The company has always called this the first landing.
      hook: The markers all bear one date, and its anniversary is next week. Asks the heroes to find the old colony's log.
  android:
    dodged-yearly:
      text: Has dodged every yearly memory wipe by hiding the memories {hidden}, with a note on where to look.
      hook: Woke from the latest wipe to find the note but no memories. Asks the heroes to find who has stolen thirty years of them.
      age: adult+
    human-being:
      text: Is a human being, who posed as an android to get a free passage and finds that people are kinder to androids.
      hook: Must report for a full service by {deadline}. Begs the heroes for a forged certificate, and a sandwich.
  customs:
    planted-seed:
      text: Has planted every seed ever confiscated. There is now an orchard in a sealed bay behind {place}.
      hook: The roots have reached the hull. Asks the heroes to move nineteen trees, in blossom, without paperwork.
      age: adult+
    waved-crate:
      text: Waved one crate through unscanned for {sum}, and has since noticed that everyone who handled it has the same cough.
      hook: Gives the heroes the delivery address and a box of masks, and asks for the crate back.
      tags: [disease]
  marshal:
    prisoner-transport:
      text: Was the prisoner on the transport that crashed here, and walked out of the wreck with the dead marshal's badge.
      hook: The real marshal's old partner is due from {town}. Asks the heroes to keep the visitor busy and far away.
    knows-colonys:
      text: Knows that the colony's only air engineer is a murderer, and has closed the case because nobody else can run the plant.
      hook: Fears that there will be a second victim. Asks the heroes to fetch a new engineer by {deadline}, quietly.
      tags: [murder]
  salvager:
    found-wreck:
      text: Found a wreck with eighty sleepers still alive, and is selling it off piece by piece, the least vital parts first.
      hook: Has sold one part too many, and the pods are warming. Needs the heroes to get it back from {group}.
    cut-piece:
      text: Has cut a piece from an ancient wreck that bears the name and serial number of a ship still in dock.
      hook: That ship is boarding now. Shows the heroes the piece, and a boot that looks very like one of the heroes' own.
  cook:
    knows-stores:
      text: Knows that the stores will run out six weeks before resupply, and has been making the plates slightly smaller every night.
      hook: Has heard of an abandoned supply pod, claimed by {group}. Asks the heroes to fetch it before anyone counts the tins.
    live-unlicensed:
      text: Keeps a live, unlicensed hen behind the ovens. The famous {food} depends on it.
      hook: The hen has got into the ventilation, and can be heard on every deck. Begs the heroes to reach it before security.
  diplomat:
    mistranslated-word:
      text: Mistranslated one word of the great treaty. The aliens believe that they only lent the planet, and are coming to take it back.
      hook: Needs the heroes to reach the signed original in {town} and add a very small squiggle.
    represents-world:
      text: Represents a world that stopped answering nine years ago, and sells the embassy furniture to keep the flag lit.
      hook: "One word has finally come from home: \"Don't.\" Offers the heroes the embassy's last chair to go there and look."
      age: adult+
  governor:
    nine-hundred:
      text: Has nine hundred more residents than the air plant is rated for, and has left every one off the census rather than deport anybody.
      hook: "{official} has come to count heads. Needs the heroes to keep nine hundred people one deck ahead of the count."
    working-lifeboat:
      text: Has the only working lifeboat, and a list of the twelve people who will get seats. The list is {hidden}.
      hook: Someone has left a copy on the pillow, with a thirteenth name added. Hires the heroes to find the writer.
  gangster:
    spends-nearly:
      text: Spends nearly all the protection money on real repairs to the lower decks, and is terrified of the gang finding out.
      hook: The gang wants to see the treasure by {deadline}. Hires the heroes to steal it before anyone learns that it is gone.
    takes-orders:
      text: Takes orders from a boss whom nobody has met, and has discovered that it is the laundry's booking system.
      hook: The system has ordered {person} "removed, like a stain". Asks the heroes to find out whether it means anything by that.
      tags: [murder]
  thief:
    stole-memory:
      text: Stole a memory chip and played it. Now has someone else's happy childhood, and cannot bear to give it back.
      hook: The owner, {official}, has grown strikingly cruel without it. Asks the heroes to help make a copy and return the original.
    took-cabin:
      text: Took {valuable} from a cabin whose owner lay dead in the bath, and left a perfect set of fingerprints.
      hook: Saw the killer's boots through the vent. Asks the heroes to find the wearer before the cabin is opened.
      tags: [murder]
  scout:
    found-perfect:
      text: Found a perfect green world and reported it as poisonous. Its true position is scratched on {keepsake}.
      hook: "{group} have bought it cheaply as a waste dump. Asks the heroes to make the first barge lose its way."
    passed-planet:
      text: Passed a planet as safe from orbit, without landing, to get home a month early. Three thousand settlers are on the way.
      hook: Has finally looked at the night-side pictures, and seen what hunts there. Needs the heroes to catch the settlers' ship.
      age: adult+
  entertainer:
    thirty-licensed:
      text: Is one of thirty licensed copies of a star, and has started writing original songs, which the licence forbids.
      hook: Means to sing one at {place} tonight. Asks the heroes to keep the lawyers off the stage for four minutes.
    took-tune:
      text: Took the tune of a hit song from a deep-space signal. Fans have been broadcasting it back ever since.
      hook: The signal has added a second verse, from much closer. Asks the heroes to find someone who can translate it.
  spy:
    memory-wipe:
      text: Has a memory wipe after each job, and has worked out from old receipts that the last target was {person}, a close friend.
      hook: Asks the heroes to discover what was done to the friend, and whether it can be undone.
    planted-wreck:
      text: Was planted to wreck the union, and played the part well enough to be elected its leader.
      hook: Head office wants the strike broken by {deadline}. Asks the heroes to steal one personnel file, so that the strike can go ahead.
      age: adult+
  radio:
    holds-back:
      text: Holds back bad news from home until each person seems strong enough. Two hundred messages are waiting {hidden}.
      hook: One turns out to be a warning about the ship now docking. Asks the heroes to act on it without naming the source.
    talks-night:
      text: Talks every night to a stranded pilot who is too far out for any rescue, and has promised that help is coming.
      hook: Has found an engine that could do it, belonging to {group}. Begs the heroes to make the promise true.
task:
  barkeep:
    guessing-ship: Guessing a ship from its crew's orders
    pouring-drink: Pouring a drink in free fall
    distilling-spirits: Distilling spirits from potato peel
    keeping-rival: Keeping rival crews at separate tables
  guard:
    spotting-borrowed: Spotting a borrowed pass
    sealing-deck: Sealing a deck in seconds
    watching-twenty: Watching twenty screens at once
    frisking-pressure: Frisking a pressure suit
  merchant:
    predicting-prices: Predicting prices three ports ahead
    haggling-through: Haggling through a bad translator
    spotting-printed: Spotting a printed fake
    filling-hold: Filling a hold to the ceiling
  doctor:
    operating-free: Operating in free fall
    reviving-badly: Reviving a badly frozen sleeper
    matching-grown: Matching a grown limb
    treating-vacuum: Treating a vacuum burn
  priest:
    comforting-crew: Comforting a crew short of air
    conducting-funeral: Conducting a funeral by radio
    working-holy: Working out holy days between stars
    blessing-engine: Blessing an engine
  pilot:
    docking-tumbling: Docking with a tumbling wreck
    landing-engines: Landing with no engines
    stretching-last: Stretching the last of the fuel
    sweet-talking: Sweet-talking traffic control
  engineer:
    restarting-cold: Restarting a cold reactor
    finding-leak: Finding a leak with a feather
    making-wrong: Making the wrong part fit
    padding-repair: Padding a repair estimate
  captain:
    talking-mutiny: Talking down a mutiny
    bluffing-bigger: Bluffing a bigger ship
    making-payroll: Making payroll from nothing
    picking-crew: Picking crew in one interview
  spacer:
    catching-drifting: Catching a drifting crewmate
    suiting-dark: Suiting up in the dark
    patching-hull: Patching a hull from outside
    lashing-awkward: Lashing down awkward cargo
  marine:
    boarding-ship: Boarding a ship under fire
    shooting-without: Shooting without holing the hull
    dancing-powered: Dancing in powered armour
    napping-through: Napping through a combat drop
  smuggler:
    slipping-blockade: Slipping a blockade with engines cold
    building-hidden: Building a hidden compartment
    rewriting-cargo: Rewriting a cargo manifest
    looking-bored: Looking bored at customs
  pirate:
    taking-ship: Taking a ship without a shot
    faking-distress: Faking a distress call
    cutting-through: Cutting through an airlock
    dividing-loot: Dividing loot without bloodshed
  hunter:
    following-trail: Following a trail across five worlds
    recognising-rebuilt: Recognising a rebuilt face
    taking-target: Taking a target alive
    reading-warrants: Reading a warrant's small print
  hacker:
    persuading-ship: Persuading a ship it is stolen
    forging-whole: Forging a whole life history
    looping-camera: Looping a camera feed
    recovering-wiped: Recovering a wiped chip
  scientist:
    classifying-brand: Classifying a brand-new life form
    decoding-signal: Decoding a signal from noise
    keeping-specimen: Keeping a specimen contained
    making-failure: Making failure sound fundable
  executive:
    buying-moon: Buying a moon over lunch
    moving-blame: Moving blame to another department
    burying-clause: Burying a clause in a contract
    smiling-through: Smiling through a time lag
  miner:
    splitting-asteroid: Splitting an asteroid with one charge
    judging-ore: Judging ore by its ring
    shoring-tunnel: Shoring a tunnel in ice
    spotting-moved: Spotting a moved claim beacon
  colonist:
    raising-crop: Raising a crop in dead dust
    reading-alien: Reading an alien sky for storms
    delivering-calf: Delivering a calf from a tank
    patching-greenhouse: Patching a greenhouse dome
  android:
    recalling-conversation: Recalling any conversation word for word
    anticipating-order: Anticipating an order
    working-outside: Working outside without a suit
    remembering-blink: Remembering to blink
  customs:
    spotting-hold: Spotting a hold that is too short
    identifying-spore: Identifying a spore by smell
    quoting-banned: Quoting the banned goods list
    making-queue: Making a queue last all day
  marshal:
    reading-crime: Reading a crime from airlock logs
    facing-mob: Facing down a mob alone
    tracking-rover: Tracking a rover over bare rock
    settling-water: Settling a water dispute
  salvager:
    finding-wreck: Finding a wreck from old rumours
    stripping-ship: Stripping a ship in a day
    telling-live: Telling live wires from dead
    pricing-junk: Pricing junk by the kilo
  cook:
    making-yeast: Making yeast taste of beef
    feeding-forty: Feeding forty from empty shelves
    frying-egg: Frying an egg without gravity
    unblocking-food: Unblocking a food printer
  diplomat:
    apologising-another: Apologising to another species
    wording-treaty: Wording a treaty both sides win
    eating-anything: Eating anything with a smile
    bowing-correct: Bowing to the correct depth
  governor:
    calming-station: Calming a station during a blackout
    rationing-water: Rationing water fairly
    wringing-supplies: Wringing supplies from head office
    opening-things: Opening things with a short speech
  gangster:
    shutting-port: Shutting a port with one call
    finding-anyones: Finding anyone's price
    laundering-marked: Laundering marked credits
    making-threat: Making a threat sound like maintenance
  thief:
    crossing-station: Crossing a station through the ducts
    copying-pass: Copying a pass in a handshake
    fooling-palm: Fooling a palm lock
    hiding-cargo: Hiding in a cargo crate
  scout:
    surviving-month: Surviving a month on an unmapped world
    picking-safe: Picking safe ground from orbit
    testing-whether: Testing whether a fruit is food
    navigating-strange: Navigating by strange stars
  entertainer:
    making-whole: Making a whole crew homesick
    dancing-walls: Dancing on walls and ceiling
    singing-thin: Singing in thin air
    taking-requests: Taking requests from any world
  spy:
    living-cover: Living a cover for years
    hiding-message: Hiding a message in engine noise
    copying-plans: Copying plans at a glance
    sweeping-cabin: Sweeping a cabin for bugs
  radio:
    pulling-voice: Pulling a voice out of static
    stacking-thirty: Stacking thirty ships for landing
    recognising-caller: Recognising any caller by the breathing
    talking-through: Talking through a ten-minute lag
