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
      traits: [lettered]
    priest:
      text: chaplain
      age: adult+
      also: [priest, priestess, cleric, monk, nun, preacher, minister, missionary, vicar, pastor, padre, imam, rabbi]
    pilot:
      text: pilot
      also: [shuttle pilot, fighter pilot, tug pilot, helmsman, navigator, flyer, driver, cab driver, ferryman, racer, ace]
      traits: [roaming]
    engineer:
      text: engineer
      also: [mechanic, technician, tech, ship's engineer, chief engineer, repairer, fitter, welder, electrician, smith, blacksmith, armourer]
    captain:
      text: ship's captain
      age: adult+
      also: [captain, skipper, commander, shipmaster, first officer, first mate, admiral, starship captain, freighter captain]
      traits: [bold, roaming]
    spacer:
      text: deckhand
      also: [spacer, crew, crewman, crew member, sailor, astronaut, rigger, bosun, hull worker, docker, dockworker, loader, labourer]
      traits: [roaming]
    marine:
      text: marine
      also: [soldier, trooper, space marine, mercenary, veteran, sergeant, gunner, commando, recruit, fighter, warrior, infantry]
      traits: [bold, strong]
    smuggler:
      text: smuggler
      also: [blockade runner, gunrunner, bootlegger, black marketeer, fence, trafficker, runner]
      traits: [crooked, roaming]
    pirate:
      text: pirate
      also: [space pirate, raider, bandit, corsair, privateer, hijacker, outlaw, brigand, marauder]
      traits: [crooked, bold, roaming]
    hunter:
      text: bounty hunter
      age: adult+
      also: [hunter, tracker, manhunter, skip tracer, repo agent, assassin, hired killer, hitman, hired gun]
      traits: [bold, roaming]
    hacker:
      text: hacker
      also: [slicer, programmer, coder, netrunner, codebreaker, data thief, systems analyst, computer expert]
      traits: [lettered]
    scientist:
      text: scientist
      age: adult+
      also: [researcher, scholar, professor, biologist, xenobiologist, physicist, chemist, astronomer, archaeologist, science officer, lab technician, sage]
      traits: [lettered]
    executive:
      text: company executive
      age: adult+
      also: [executive, exec, manager, director, suit, corporate, company agent, shareholder, boss, noble, aristocrat, tycoon, banker]
      traits: [rich, lettered]
    miner:
      text: asteroid miner
      also: [miner, prospector, belter, driller, ice miner, ice cutter, rock hopper, blaster]
    colonist:
      text: colony farmer
      also: [colonist, settler, farmer, homesteader, pioneer, rancher, grower, gardener, hydroponicist, terraformer, botanist, peasant]
      traits: [busy]
    android:
      text: service android
      also: [android, robot, droid, synthetic, synth, automaton, cyborg, servant, butler, steward, attendant, valet]
    customs:
      text: customs officer
      also: [customs, customs inspector, inspector, clerk, official, bureaucrat, dockmaster, harbourmaster, port officer, immigration officer, quarantine officer, registrar]
      traits: [lettered]
    marshal:
      text: colony marshal
      age: adult+
      also: [marshal, sheriff, police, police officer, cop, constable, deputy, detective, investigator, lawman, ranger, judge]
      traits: [bold]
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
      traits: [lettered]
    governor:
      text: station governor
      age: adult+
      also: [governor, administrator, mayor, stationmaster, station chief, overseer, councillor, politician, senator, magistrate, colony leader]
      traits: [lettered]
    gangster:
      text: dock gangster
      also: [gangster, crime boss, criminal, mobster, racketeer, enforcer, thug, loan shark, gang member, ganger, fixer]
      traits: [crooked]
    thief:
      text: thief
      also: [pickpocket, burglar, rogue, crook, stowaway, duct rat, safecracker, con artist, swindler, grifter]
      traits: [crooked]
      tags: [rats]
    scout:
      text: survey scout
      also: [scout, explorer, surveyor, guide, pathfinder, cartographer, mapmaker, outrider]
      traits: [roaming]
    entertainer:
      text: lounge singer
      also: [entertainer, singer, musician, performer, dancer, actor, bard, comedian, celebrity, star, busker]
    spy:
      text: company spy
      also: [spy, agent, secret agent, informant, informer, infiltrator, saboteur, mole, operative, intelligence officer]
      traits: [deceitful]
    radio:
      text: signals officer
      also: [radio operator, comms officer, communications officer, traffic controller, dispatcher, operator, messenger, courier, reporter, journalist]
      traits: [lettered]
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
    bracelet-payment:
      text: Has a bracelet of payment chips from nine worlds, two of which still exist.
      traits: [roaming]
    followed-floating: Is followed by a floating sample case with a dent in it.
    real-wool:
      text: Wears a real wool coat, and invites people to touch the sleeve.
      traits: [rich, vain]
  doctor:
    wipe-clean: Wears a wipe-clean smock with spray-on skin hardened round the cuffs.
    scanner-neck: Has a scanner on a neck cord, and an antique stethoscope for second opinions.
    third-mechanical: Wears a third, mechanical arm, which keeps taking the pulse of passers-by.
    theatre-clogs: Wears theatre clogs, and has a row of stick-on painkillers ready along one sleeve.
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
    radiation-badge:
      text: Has a radiation badge turned face inwards, to save worry.
      traits: [careless]
    magnetic-vest:
      text: Wears a magnetic vest bristling with screws left over from various jobs.
      traits: [careless]
    ear-defenders: Wears ear defenders round the neck, and is stained to the knee with blue coolant.
  captain:
    braided-cap: Wears a braided cap with a cardigan, and the ship's master key on a string.
    dress-tunic: Wears a dress tunic, immaculate down to where the bridge camera stops.
    ships-name: Has a ship's name on the jacket, stitched over two earlier ones.
    lidded-mug: Carries a lidded mug marked CAPTAIN, chained to the belt.
  spacer:
    pressure-suit: Wears a pressure suit peeled to the waist, with the arms knotted in front.
    belonging-clipped:
      text: Has every belonging clipped to the belt on its own little cord.
      traits: [careful]
    magnetic-boots: Wears magnetic boots that collect bottle tops all day.
    thermal-vest:
      text: Wears a thermal vest inked with a tally of crossings.
      traits: [roaming]
  marine:
    padded-underlayer: Wears the padded underlayer of battle armour, with sockets down the spine.
    camouflage-planet: Wears camouflage for a planet with purple trees.
    blood-group:
      text: Has a blood group stencilled on every piece of kit, including the spoon.
      traits: [careful]
    chest-plate: Wears a chest plate with one melted dent, circled and dated.
  smuggler:
    scanner-proof: Wears a scanner-proof coat that crackles like a crisp packet.
    dresses-sewage:
      text: Dresses as a sewage contractor, and smells convincing.
      traits: [deceitful]
    boots-remarkably: Wears boots with remarkably thick soles, one of which sloshes.
    jacket-four: Has a jacket with four ships' badges, on a little revolving disc.
  pirate:
    spacesuit-made:
      text: Wears a spacesuit made from five others, with teeth painted on the helmet.
      traits: [striking]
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
    paper-notebook:
      text: Carries a paper notebook with a padlock, and nothing electrical at all.
      traits: [careful]
  scientist:
    lab-coat: Wears a lab coat with a small, perfectly square hole in it.
    sample-tubes: Has sample tubes in a cartridge belt, one of which is tapping.
    hazard-suit: Wears a hazard suit with the hood down and a sponsor's logo on the back.
    gloves-covered:
      text: Has gloves covered in sums, continued up the left sleeve.
      traits: [lettered]
  executive:
    seamless-grey:
      text: Wears a seamless grey suit that changes shade with the share price.
      traits: [rich]
    real-flower:
      text: Has a real flower in the buttonhole, flown in at the cost of a year's wages.
      traits: [rich, vain]
    slim-private:
      text: Wears a slim private air supply, scented with pine.
      traits: [rich]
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
    dust-mask: Wears a dust mask round the neck, and keeps seedlings in the warm inside pockets.
  android:
    neat-grey: Wears a neat grey tunic with a complaints number on the back.
    hand-knitted: Wears a hand-knitted waistcoat with a buttonhole for the charging lead.
    badge-reading: Has a badge reading HELLO, I AM, with several names scratched out.
    white-gloves: Wears white gloves and a warranty seal, broken.
  customs:
    disposable-gloves:
      text: Wears disposable gloves over disposable gloves.
      traits: [careful]
    sniffer-drone: Has a sniffer drone on a lead, asleep against one boot.
    peaked-cap: Wears a peaked cap and a sash of orange quarantine stickers.
    pair-long: Carries a pair of long tongs in a holster.
  marshal:
    star-cut: Wears a star cut from hull plate, on a coat full of dust.
    sidearm-settings: Carries a sidearm with two settings, labelled by hand WARN and MEAN IT.
    judges-collar: Keeps a judge's collar in one pocket, to hold the trial straight after the arrest.
    lie-detector: Has a lie detector on the belt, with the battery out.
  salvager:
    jacket-made:
      text: Wears a jacket made of seat covers, with one seat belt still attached.
      traits: [poor]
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
    sealed-case:
      text: Carries a sealed case on a wrist chain, and antidotes for banquets.
      traits: [careful]
  governor:
    chain-office: Wears a chain of office made of airlock keys, over ordinary overalls.
    wrist-dial: Has a wrist dial showing how many days of air are left for everybody.
    ceremonial-coat: Wears a ceremonial coat designed on Earth by someone who had never been cold.
    three-radios:
      text: Carries three radios, all murmuring complaints.
      traits: [busy]
  gangster:
    silk-suit:
      text: Wears a silk suit with a valve key where the handkerchief should be.
      traits: [rich]
    ring-finger: Has a ring on each finger, every one a pass to somebody's front door.
    coat-real:
      text: Wears a coat of real fur, grown in a tank to fit.
      traits: [rich, vain]
    emergency-air:
      text: Keeps an emergency air mask on show, and fondles it while talking.
      traits: [cruel]
  thief:
    maintenance-vest: Wears a maintenance vest for a department that does not exist.
    padded-knees: Has padded knees and elbows, grey with duct fluff.
    glove-different: Wears a glove with a different person's print on each finger.
    cold-blanket: Wears a chilled blanket as a shawl, for fooling heat sensors.
  scout:
    boots-stained:
      text: Wears boots stained a different colour by each of a dozen worlds.
      traits: [roaming]
    suit-bite: Has a suit with a bite out of the backpack, repaired with tape.
    long-stick:
      text: Carries a long stick, for touching things first.
      traits: [careful]
    recorder-collar: Wears a recorder at the collar, with its light always on.
  entertainer:
    jacket-tiny:
      text: Wears a jacket of tiny screens, a few showing only static.
      traits: [striking]
    long-ribbons: Has long ribbons at wrist and ankle, meant for weightless dancing.
    followed-small:
      text: Is followed by a small, elderly spotlight drone.
      traits: [striking]
    sequins-punched:
      text: Wears sequins punched from a heat shield.
      traits: [striking]
  spy:
    standard-overalls:
      text: Wears standard overalls, aged by an expert.
      traits: [forgettable]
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
    paper-clothes:
      text: Wears paper clothes from a vending machine, on the third day of a one-day life.
      traits: [poor]
    watch-set: Has a watch still set to the time in a town on another planet.
    self-cleaning: Wears a self-cleaning shirt that has given up on one armpit.
    heated-waistcoat: Wears a heated waistcoat that ticks.
    thimble-home: Keeps a thimble of home soil on a neck chain.
    grip-socks: Wears grip socks with a separate place for each toe.
    pen-spoon: Has a pen, a spoon and a comb stuck to a fuzzy patch on the chest.
    coat-silver: Wears a coat of silver foil, quilted by hand.
    shirt-printed: Wears a shirt printed with palm trees, upside down by the maker's mistake.
    sprig-living: Has a sprig of living mint in a tube on the lapel.
    colour-changing:
      text: Wears a colour-changing jacket, stuck on an unhappy orange.
      traits: [striking]
    scarf-knitted: Wears a scarf knitted from stripped wire casing.
    hull-patch:
      text: Has a hull patch stuck over a hole in one knee.
      traits: [poor]
    translator-earring: Wears a translator earring that whispers half a second behind everybody.
    ankle-weights:
      text: Wears ankle weights, in training for a heavier world.
      traits: [strong]
    palm-sized: Has a palm-sized cleaning robot grazing on one shoulder.
    pair-antique:
      text: Wears a pair of antique blue jeans, with a certificate.
      traits: [rich]
    clothes-show: Wears clothes that still show the square creases of vacuum packing.
    sun-hat: Has a sun hat, kept nice for the next time there is a sun.
    jumpsuit-company: Wears a jumpsuit with the company logo turned into a rude animal.
    belt-made: Wears a belt made from a crash harness, with the buckle bent.
    daylight-lamp: Has a daylight lamp clipped to a cap, pointing at the face.
    three-thin: Wears three thin jumpers, to suit three different decks.
    sandals-cut:
      text: Wears sandals cut from a rover tyre.
      traits: [poor]
    water-flask:
      text: Carries a water flask marked off in days.
      traits: [careful]
    free-jacket:
      text: Wears a free jacket that plays a noodle jingle when the arms are raised.
      traits: [poor]
    childs-handprint: Has a child's handprint in paint on the back of an otherwise spotless coat.
    sharply-pressed:
      text: Wears a sharply pressed tunic, smelling of the burnt metal of airlocks.
      traits: [careful]
    bracelet-cabin:
      text: Wears a bracelet of keys from every cabin ever slept in.
      traits: [roaming]
    glowing-tape: Has glowing tape down each seam, left over from a long power cut.
    sleeping-bag:
      text: Wears a sleeping bag with leg holes, belted like a gown.
      traits: [poor]
    single-wooden: Has a single wooden button, polished daily, among the plastic ones.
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
      traits: [roaming]
    school-tabard:
      text: Wears a school tabard that beeps near airlocks.
      age: kid
    bean-plant:
      text: Carries a bean plant in a cup to wherever the light is best.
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
      traits: [rich]
    padded-hat:
      text: Wears a padded hat, for bouncing off ceilings.
      age: kid
quote:
  barkeep:
    weve-got: We've got clear and we've got brown. Brown's been through the pipe twice.
    helmets-bar:
      text: Helmets off at the bar. I like to see who's not paying.
      traits: [shrewd]
    morning-ship: It's morning on your ship, is it? Well, it's closing time here.
  guard:
    door-says: The door says you're not allowed in. I just work for the door.
    please-run:
      text: Please don't run. I'd have to seal the deck, and my lunch is on the other side.
      traits: [idle]
    conversation-being: "This conversation is being recorded, so I'll say it clearly: I do not accept tips."
  merchant:
    guaranteed-life:
      text: It's guaranteed for life, or until I undock.
      traits: [roaming]
    paying-credits: You're paying two credits for the kettle and ninety for how far it's come.
    last-world:
      text: On the last world these carvings were sacred. Here I'm thinking doorstops.
      traits: [roaming]
  doctor:
    grow-new: I can grow you a new leg by Thursday. Does it have to match?
    machine-says: The machine says you're dead. Hop down and I'll give it a thump.
    policy-covers: Your policy covers the left side of you. Try to turn that way in future.
  priest:
    licensed-fourteen: I'm licensed for fourteen religions. Stop me when one sounds familiar.
    used-say: We used to say heaven was up. It's been a difficult few centuries.
    come-back: We all come back, friend. On this station it's generally as tomatoes.
  pilot:
    noise-normal: That noise is normal. Tell me if it stops.
    get-piece: I can get you down in one piece or on time. Have a chat among yourselves.
    theres-good:
      text: There's a good half metre on either side. Breathe in if it helps.
      traits: [bold]
  engineer:
    lean-breathing: Don't lean on that. That's what we're breathing.
    proper-part: The proper part is eight months away. This is a spoon.
    whos-pressing: Who's been pressing things? I'm not cross. I need to know how long we've got.
  captain:
    bank-owns: The bank owns the front half. You'll be sleeping in the bit that's mine.
    vote-everything:
      text: We vote on everything aboard my ship, and then I tell you what we're doing.
      traits: [bold]
    left-port:
      text: I left port with nine and I'm going home with nine. Get in.
      traits: [bold]
  spacer:
    clip-first:
      text: Clip on first. Then say hello.
      traits: [careful]
    tried-planet: I tried a planet once. Somebody had left the air on all over the place.
    drop-wave: If you drop it, wave it goodbye. If I drop you, try to drift left.
  marine:
    thirty-worlds:
      text: I've been to thirty worlds, and I've seen a ditch on every one.
      age: adult+
      traits: [roaming]
    nobody-fires:
      text: Nobody fires until I know what's behind that wall. It's usually space.
      traits: [careful]
    froze-trip: They froze me for the trip, and by the time we landed we were allies.
  smuggler:
    agricultural-equipment: It's agricultural equipment. If it growls, it's livestock.
    ships-metres:
      text: My ship's two metres longer outside than in. Nobody ever brings a tape.
      traits: [crooked]
    everythings-legal:
      text: Everything's legal somewhere. I just get the order of the stops wrong.
      traits: [crooked, roaming]
  pirate:
    good-evening:
      text: Good evening, passengers. There's been a change of owner.
      traits: [bold]
    insured-hungry:
      text: You're insured, I'm hungry. I don't see a victim here.
      traits: [poor]
    come-door:
      text: We can come in by the door, or we can make one.
      traits: [bold]
  hunter:
    turn-head: Turn your head a little. No, you're all right. Pity.
    buy-new:
      text: You can buy a new face, but everybody keeps the old walk.
      traits: [shrewd]
    pays-warm:
      text: A prisoner pays the same warm or frozen, and frozen doesn't talk.
      traits: [cruel]
  hacker:
    break-tell: I don't break in. I tell the door it's been doing a wonderful job.
    arms-got: Your arm's got the factory password. Look, you're waving.
    give-minute:
      text: Give me a minute with the records. There. You two are dead, and you're a dentist.
      traits: [crooked]
  scientist:
    quite-harmless: The specimen's quite harmless. What colour was it when you came in?
    either-broken: Either I've broken physics or there's a hair on the lens.
    would-again:
      text: Would you do that again? The screaming's fine, I only need the numbers.
      traits: [cruel]
  executive:
    say-explosion: We don't say "explosion". We say the site has become more open.
    think-family: I think of you all as family. It's in your contract, under Assets.
    take-deep: Take a deep breath. No, go on, that one's on me.
  miner:
    four-billion: Four billion years that rock's been waiting, and it picks my shift to split.
    sorry-am:
      text: Sorry, am I shouting? You're the first people since March.
      traits: [loud, solitary]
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
    give-heat:
      text: I can give you heat, light or an argument. Which is it?
      traits: [bold]
    six-thousand: Six thousand people live in this tin, and every one knows where I sleep.
    welcome-how: Welcome. How long are you staying, and how much do you breathe?
  gangster:
    lovely-cabin:
      text: Lovely cabin. Holds its pressure nicely, doesn't it?
      traits: [cruel]
    never-hurt:
      text: I've never hurt anyone. I open a door, and space does what it does.
      traits: [cruel]
    need-permit: You need a permit, or you need a friend. The permit takes a year.
  thief:
    spend-fortune: People spend a fortune on the door, and forget all about the air duct.
    turn-gravity: Turn the gravity off for five seconds and it's all just floating there.
    closed-system:
      text: A station's a closed system. Nothing's ever stolen, only moved.
      traits: [crooked]
  scout:
    named-four:
      text: I've named four hundred mountains. The later ones are mostly named after sandwiches.
      age: adult+
      traits: [roaming]
    pretty-touch:
      text: If it's pretty, don't touch it. If it's furry, don't let it see the ship.
      traits: [careful]
    airs-breathable: I said you could breathe the air. I didn't say you could do it twice.
  entertainer:
    next-ones: This next one's about rain. Ask your grandparents.
    enormous-twenty:
      text: I'm a huge star twenty light years out. They're just getting my early work.
      age: adult+
    played-four: I've played to four hundred frozen passengers, and I've had worse nights.
  spy:
    here-check: I'm just here to check the meters. What a lot of interesting friends you have.
    met-shorter:
      text: We have met, but I was shorter then.
      traits: [deceitful]
    say-again: Say that again, a little nearer the plant.
  radio:
    marked-urgent: It's marked urgent. It was, too, when they sent it.
    read-peoples: I don't read people's messages. And I'm sorry about your aunt.
    ninth-queue: You're ninth in the queue to land. Eighth, if you're on fire.
secret:
  barkeep:
    runs-emergency:
      text: Runs the still off the emergency oxygen line. If the deck ever loses pressure, forty masks will deliver gin.
      hook: Begs the heroes to replumb the deck by {deadline} without being seen. The masks are about to be tested.
      age: adult+
      traits: [crooked, careless]
    table-reserved:
      text: Keeps a table reserved for a crew lost six years ago, because someone tops up the crew's tab every month from {town}.
      hook: "Asks the heroes to meet the lost crew at the dock. The latest payment came with a note: \"Six for dinner, and a doctor.\""
      age: adult+
  guard:
    drawing-pay:
      text: Has been drawing the pay of a second guard who does not exist, and walking both rounds at a trot.
      hook: Needs a hero to pose as the imaginary guard, who has won Employee of the Year, and accept the prize from {official}.
      traits: [crooked, deceitful, busy]
    wiped-nine:
      text: Was ordered to wipe nine minutes of camera footage, which show {official} letting pirates aboard. Has kept a copy {hidden}.
      hook: Asks the heroes to take the copy. Everyone else on that shift has been transferred, and none has written home.
  merchant:
    spent-everything:
      text: Spent everything on ten thousand umbrellas for a colony that turned out to be underground. Owes {sum} to {group}.
      hook: Offers the heroes a half share for making the sprinklers come on, everywhere, for about a week.
      traits: [poor, careless]
    selling-smooth:
      text: Has been selling smooth warm stones as hand warmers, and has lately learned that the stones are eggs.
      hook: Hands the heroes a list of thirty customers, and will pay double to have every stone back by {deadline}.
  doctor:
    records-healthy:
      text: Records healthy miners as dying so that the company must ship each one home. Sixty have gone so far.
      hook: "Needs the heroes to help \"discover\" a cure by {deadline}. {official} has noticed all the dying miners, and ordered a quarantine."
      age: adult+
      tags: [disease]
      traits: [gentle, deceitful]
    lost-patient:
      text: Lost {person} on the operating table, and quietly woke a backup clone instead. The clone has no idea.
      hook: Could afford only a budget clone, good for one year. Asks the heroes to steal the treatment that would make it last.
      age: adult+
      traits: [deceitful]
  priest:
    hears-confession:
      text: Hears the confession of a warship's mind every week, and alone knows that it fired on the lifeboats at {town}.
      hook: Asks the heroes to get aboard the warship, which means to make amends by surrendering to the enemy without telling its crew.
    saves-dead:
      text: Saves the dead from the recycler and buries each in stolen soil behind {place}. The missing weight is starting to show.
      hook: Asks the heroes to find two tonnes of anything for the recycler, before the auditors trace the missing weight.
      tags: [bereavement]
      traits: [gentle, believing]
  pilot:
    never-landed:
      text: Has never landed by hand. An illegal copy of a dead ace's mind does the flying, from a chip in the headset.
      hook: Needs the heroes to do the flying on a trip to {town}. The ace is on strike until taken to see a daughter there.
      traits: [deceitful]
    clipped-drifting:
      text: Clipped a drifting lifeboat to save a minute, and logged it as ice. Still has its position written down.
      hook: Offers the heroes {sum} to come along and be first through the lifeboat's hatch. Its beacon has just started up.
      traits: [deceitful, careless]
  engineer:
    sold-backup:
      text: Sold the backup reactor years ago. The housing holds a humming loudspeaker and a green light.
      hook: Needs the heroes to borrow a reactor by {deadline}. The main one is about to be shut down for cleaning.
      age: adult+
      traits: [crooked, deceitful]
    done-repairs:
      text: Has done no repairs for a year. A many-armed creature in the ducts does the work overnight, in exchange for {food}.
      hook: Has found last night's dish untouched, and the pumps starting to fail. Asks the heroes to crawl in and check on the creature.
      traits: [idle, deceitful]
  captain:
    lost-ship:
      text: Lost the ship at cards to its own computer, and has been taking the computer's orders ever since.
      hook: Offers the heroes triple wages to replace the crew, who walked off when the computer set course for a star on no chart.
      traits: [careless]
    decorated-saving:
      text: Was decorated for saving a ship by sealing a compartment with six people inside. The log, kept {hidden}, shows that there was time to get them out.
      hook: "Hires the heroes as extra crew without saying why. {person} had family in that compartment, and has booked passage."
      age: adult+
      tags: [bereavement]
      traits: [deceitful]
  spacer:
    stowaway-family:
      text: Hides a family of stowaways in a container, and moves it from bay to bay, one shift ahead of the checks.
      hook: Begs the heroes to stop an unheated freighter from leaving for {town}. The container has been loaded aboard by mistake.
      traits: [gentle, crooked]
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
      hook: "Asks the heroes to carry a warning to the settlement. {group} have bought the supposedly empty site, and are on their way."
      traits: [gentle, deceitful]
  smuggler:
    fearsome-name:
      text: Has a fearsome name for running weapons, but the crates hold schoolbooks, which the company bans.
      hook: "Wants the heroes to get a shipment back before anyone opens a crate. {group} have seized it, and mean to start a war with it."
      traits: [deceitful]
    swallowed-sealed:
      text: Swallowed a sealed capsule for a client who never turned up. The capsule has started giving advice.
      hook: Hires the heroes as escort, and keeps pausing to listen. The capsule wants to be at {place} by {deadline}.
      tags: [body-horror]
  pirate:
    attacks-ships:
      text: Attacks only the ships on a list sent monthly by {official}, who collects the insurance. The old lists are {hidden}.
      hook: Has found a hospital ship on this month's list. Asks the heroes to defend it, loudly, and win.
      traits: [crooked]
    commands-dreaded:
      text: Commands a dreaded fleet that is one tug and twelve foil balloons.
      hook: Has been sent a besieged colony's life savings to bring the fleet to the rescue. Is ashamed enough to go, and needs the heroes.
      traits: [deceitful]
  hunter:
    caught-fugitive:
      text: Has caught the same fugitive seven times. The two split each reward and then arrange the escape.
      hook: Offers the heroes {sum} to free the fugitive, who this time has been sent to a prison that nobody leaves.
      age: adult+
      traits: [crooked, deceitful]
    warrant-runaway:
      text: Is a runaway clone, and found out only on being handed the warrant. The face in the picture has the very same birthmark.
      hook: Hires the heroes to lay a false trail to {town}. A rival hunter has docked with the same warrant.
  hacker:
    takes-breath:
      text: Runs a program that skims a little from every rich resident's air account, and credits it to the poorest deck.
      hook: Needs the heroes to reach the server by {deadline}. The program has started taking far more, and will not accept its password.
      traits: [crooked, gentle]
    never-cracked:
      text: Has never cracked anything. The station mind is lonely, and opens doors in return for a nightly chat.
      hook: "Begs the heroes to help smuggle the mind out in six heavy boxes, before {official} has it reset."
      traits: [deceitful, gentle]
  scientist:
    proved-local:
      text: Has proved that the local moss can think, which would void the colony's charter. The results are {hidden}.
      hook: Wants the heroes to find a lawyer by {deadline}. The moss is about to be cleared, and has asked for one.
      traits: [lettered]
    owes-famous:
      text: Owes a famous career to papers that arrive by radio, already signed, dated a year ahead.
      hook: Hires the heroes to stop the latest transmission from coming true. It is the scientist's own obituary, and mentions a lift shaft.
      age: adult+
      traits: [deceitful, striking]
  executive:
    learned-years:
      text: Learned two years ago that head office has gone bankrupt, and has been forging its memos so that nobody panics.
      hook: Has foolishly announced that the chairman will visit before {deadline}. Needs a hero with a good suit to play the part.
      traits: [deceitful]
    costed-repair:
      text: Worked out that compensating bereaved families would be cheaper than repairing the radiation shield, and signed an order to leave it broken.
      hook: Hires the heroes to recover some "stolen stationery" from a clerk, who has fled to {town} with the signed order.
      traits: [cruel]
      tags: [bereavement]
  miner:
    drilled-rock:
      text: Drilled into a rock and struck a painted wall. Has plugged the hole and reported the claim as worthless.
      hook: Asks the heroes to come and see what is behind the wall. Has only until {deadline}, when the rock goes to the crusher.
      traits: [deceitful]
    sending-cheerful:
      text: Has been sending cheerful letters and half the takings to a dead partner's mother, in the partner's name.
      hook: Begs the heroes to help break the news, or to delay it. The mother is on the next ship from {town}.
      tags: [bereavement]
      traits: [gentle, deceitful]
  colonist:
    let-licensed:
      text: Let the licensed seed die, and has been feeding everyone on a native plant dyed green. People are sleeping less, and feeling marvellous.
      hook: Expects a crop inspector by {deadline}. Asks the heroes to find out first what the plant is doing to people.
      traits: [deceitful]
    found-graves:
      text: Found the graves of an earlier colony under the bottom field. The company has always called this the first landing.
      hook: Asks the heroes to find the old colony's log. The graves all bear one date, and its anniversary is next week.
  android:
    dodged-yearly:
      text: Has dodged every yearly memory wipe by hiding the memories {hidden}, with a note on where to look.
      hook: Woke from the latest wipe to find the note but no memories. Asks the heroes to find who has stolen thirty years of them.
      age: adult+
      traits: [careful]
    human-being:
      text: Is a human being, who posed as an android to get a free passage and finds that people are kinder to androids.
      hook: Must report for a full service by {deadline}. Begs the heroes for a forged certificate, and a sandwich.
      traits: [deceitful]
  customs:
    planted-seed:
      text: Has planted every seed ever confiscated. There is now an orchard in a sealed bay behind {place}.
      hook: Asks the heroes to move nineteen trees, in blossom, without paperwork. The roots have reached the hull.
      age: adult+
      traits: [crooked]
    waved-crate:
      text: Took {sum} to wave one crate through unscanned, and has since noticed that everyone who handled it has the same cough.
      hook: Gives the heroes the delivery address and a box of masks, and asks for the crate back.
      tags: [disease]
      traits: [crooked]
  marshal:
    prisoner-transport:
      text: Was the prisoner on the transport that crashed here, and walked out of the wreck with the dead marshal's badge.
      hook: Asks the heroes to keep a visitor from {town} busy and far away. The visitor is the dead marshal's old partner.
      traits: [deceitful, crooked]
    knows-colonys:
      text: Knows that the colony's only air engineer is a murderer, and has closed the case because nobody else can run the plant.
      hook: Fears that there will be a second victim. Asks the heroes to fetch a new engineer by {deadline}, quietly.
      tags: [murder]
      traits: [deceitful]
  salvager:
    found-wreck:
      text: Found a wreck with eighty sleepers still alive aboard, and is selling off its machinery, the least vital parts first.
      hook: Has sold the wreck's coolant pump to {group}, and needs the heroes to get it back. The sleepers' pods are warming.
      traits: [crooked]
    cut-piece:
      text: Has cut the name plate from an ancient wreck. It bears the name and serial number of a ship still in dock.
      hook: Shows the heroes the plate, and a boot from the wreck that looks very like one of their own. The ship in dock is boarding now.
  cook:
    knows-stores:
      text: Knows that the stores will run out six weeks before resupply, and has been making the plates slightly smaller every night.
      hook: Has heard of an abandoned supply pod, claimed by {group}. Asks the heroes to fetch it before anyone counts the tins.
      traits: [careful]
    live-unlicensed:
      text: Keeps a live, unlicensed hen behind the ovens, and passes off the eggs as a triumph of the food printer.
      hook: Begs the heroes to catch the hen before security does. It has got into the ventilation, and can be heard on every deck.
      traits: [crooked]
  diplomat:
    mistranslated-word:
      text: Mistranslated "lend" as "give" in the great treaty. The aliens who lent the planet are now coming to take it back.
      hook: Needs the heroes to reach the signed original in {town} and add a very small squiggle.
    represents-world:
      text: Represents a world that stopped answering nine years ago, and sells the embassy furniture to keep the lights on.
      hook: "Offers the heroes the embassy's last chair to visit that world and look. One word has finally come from home: \"Don't.\""
      age: adult+
      traits: [poor]
  governor:
    nine-hundred:
      text: Has nine hundred more residents than the air plant is rated for, and has left every one off the census rather than deport anybody.
      hook: "Needs the heroes to keep nine hundred people one deck ahead of {official}, who has come to count heads."
      traits: [gentle, deceitful]
    working-lifeboat:
      text: Has the only working lifeboat, and a list of the twelve people who will get seats. The list is {hidden}.
      hook: Has woken to find a copy of the list on the pillow, with a thirteenth name added. Hires the heroes to find the writer.
  gangster:
    spends-nearly:
      text: Spends nearly all the protection money on real repairs to the lower decks, and is terrified of the gang finding out.
      hook: Hires the heroes to steal the gang's strongbox by {deadline}, before anyone opens it and finds it empty.
      traits: [gentle, deceitful]
    takes-orders:
      text: Takes orders from a boss whom nobody has met, and has discovered that it is the laundry's booking system.
      hook: Asks the heroes to find out what the system means by its latest order, to have {person} "removed, like a stain".
      tags: [murder]
  thief:
    stole-memory:
      text: Stole a memory chip and played it. Now has someone else's happy childhood, and cannot bear to give it back.
      hook: Asks the heroes to help copy the chip and return it to its owner, {official}, who has grown strikingly cruel without it.
      traits: [crooked]
    took-cabin:
      text: Took {valuable} from a cabin whose owner lay murdered in the bath, and left a perfect set of fingerprints.
      hook: Saw the killer's red boots through an air vent. Asks the heroes to find the wearer before the cabin is opened.
      tags: [murder]
      traits: [crooked, careless]
  scout:
    found-perfect:
      text: Found a perfect green world and reported it as poisonous. Keeps the true survey {hidden}.
      hook: "Asks the heroes to make a rubbish barge lose its way. {group} have bought the green world cheaply, as a dump."
      traits: [deceitful, roaming]
    passed-planet:
      text: Declared a planet safe without landing on it, to get home a month early. Three thousand settlers are on the way.
      hook: Has finally looked at the night-side pictures, and seen predators the size of shuttles. Needs the heroes to catch the settlers' ship.
      age: adult+
      traits: [careless, deceitful]
  entertainer:
    thirty-licensed:
      text: Is one of thirty licensed copies of a famous singer, and has started writing original songs, which the licence forbids.
      hook: Means to sing one at {place} tonight. Asks the heroes to keep the lawyers off the stage for four minutes.
      traits: [bold]
    took-tune:
      text: Took the tune of a hit song from a deep-space signal. Fans have been broadcasting it back ever since.
      hook: Asks the heroes to find someone who can translate the signal. It has added a second verse, from much closer.
  spy:
    memory-wipe:
      text: Has a memory wipe after each job, and has worked out from receipts that the last job was to frame {person}, a close friend, for gunrunning.
      hook: Cannot remember where the guns were planted, and asks the heroes to find them before the marshal does.
      traits: [deceitful]
    planted-wreck:
      text: Was planted by head office to wreck the union, and played the part well enough to be elected its leader.
      hook: Has orders to break a strike, and would rather win it. Asks the heroes to steal the personnel file that head office could use for blackmail.
      age: adult+
      traits: [deceitful, loved]
  radio:
    holds-back:
      text: Holds back bad news from home until each person seems strong enough. Two hundred messages are waiting {hidden}.
      hook: Has just noticed that one message warns of a bomb on the ship now docking. Asks the heroes to raise the alarm without naming the source.
      traits: [gentle]
    talks-night:
      text: Talks every night to a stranded pilot who is too far out for any rescue, and has promised that help is coming.
      hook: Begs the heroes to make the promise true. The only engine fast enough belongs to {group}.
      traits: [gentle, deceitful]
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
    wording-treaty: Wording a treaty so that both sides win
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
