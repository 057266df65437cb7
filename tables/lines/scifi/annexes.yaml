genre: scifi
power:
  AC:
    replay-evidence:
      name: Replay the Evidence
      text: Projects any disputed moment, life-size, from the memory of every sensor that was near it.
      root: Wyrd
      channel: Key
      umbrals: [Burden, Orthodox]
      nimbeds: [Dominion, Virtue, Craft, Awe]
      traits: [seeing-the-past]
  2C:
    came-back:
      name: Came Back Different
      text: Steps into jump space without a ship, and returns somewhere else, frosted and smiling.
      root: Sin
      channel: Yonder
      umbrals: [Awe, Heresy]
      nimbeds: [Zeal, Enigma, Liberty, Wyrd]
      traits: [getting-there, roaming]
  3C:
    borrowed-credentials:
      name: Borrowed Credentials
      text: Becomes a trusted friend in every record a victim owns, while the real friends become strangers.
      root: Sin
      channel: Heresy
      umbrals: [Craft, Enigma]
      nimbeds: [Burden, Miasma, Phoenix, Quiet]
      traits: [infiltration, deceitful]
  4C:
    turn-gravity:
      name: Turn Up the Gravity
      text: Triples the weight of everyone else in the room, and strolls about among the fallen.
      root: Dominion
      channel: Burden
      umbrals: [Trial, Key]
      nimbeds: [Gossamer, Sin, Fury, Zeal]
      traits: [felling-many]
  5C:
    last-lifeboat:
      name: Last Lifeboat
      text: Throws a bubble of air and warmth round loved ones, proof against fire, vacuum and gunshot.
      root: Rook
      channel: Fury
      umbrals: [Phoenix, Burden]
      nimbeds: [Dominion, Nature, Wyrd, Virtue]
      traits: [warding]
  6C:
    running-implants:
      name: Locked Grip
      text: Closes both hands on a victim, and stays locked in that grip until somebody finds the release code.
      root: Inertia
      channel: Craft
      umbrals: [Nature, Awe]
      nimbeds: [Wyrd, Trial, Rook, Fury]
      traits: [restraint]
  7C:
    redirect-cargo:
      name: Redirect the Cargo
      text: Relabels anything in transit, up to a whole ship, so that honest people deliver it to any chosen address.
      root: Burden
      channel: Enigma
      umbrals: [Craft, Key]
      nimbeds: [Heresy, Yonder, Quiet, Orthodox]
      traits: [thieving, crooked]
  8C:
    loader:
      name: One with the Loader
      text: Straps into a cargo frame and shifts a day's freight, or a fallen shuttle, in minutes.
      root: Burden
      channel: Craft
      umbrals: [Inertia, Key]
      nimbeds: [Zeal, Gossamer, Trial, Virtue]
      traits: [heavy-lifting]
  9C:
    first-contact:
      name: First Contact
      text: Finds a way to talk terms with anything that thinks, including swarms, warships and weather.
      root: Wyrd
      channel: Quiet
      umbrals: [Inertia, Virtue]
      nimbeds: [Dominion, Yonder, Awe, Key]
      traits: [languages]
  10C:
    total-lockdown:
      name: Total Lockdown
      text: Drops every bulkhead within a kilometre, and alone decides which will rise.
      root: Rook
      channel: Dominion
      umbrals: [Gossamer, Key]
      nimbeds: [Yonder, Zeal, Burden, Quiet]
      traits: [barring-the-way]
  JC:
    heirs-genome:
      name: Right of Succession
      text: Lays a palm on any machine and is hailed as its rightful owner, after which it obeys nobody else.
      root: Dominion
      channel: Nature
      umbrals: [Key, Wyrd]
      nimbeds: [Burden, Zeal, Awe, Orthodox]
      traits: [hacking]
  QC:
    memory-rocks:
      name: Memory on the Rocks
      text: Mixes a drink that lets one customer live through another's best or worst night.
      root: Miasma
      channel: Quiet
      umbrals: [Phoenix, Craft]
      nimbeds: [Awe, Enigma, Heresy, Key]
      traits: [seeing-the-past]
  KC:
    ships-hear:
      name: All Ports, Hear Me
      text: Makes one broadcast, and no port in the system will sell an enemy fuel, air or a berth.
      root: Dominion
      channel: Yonder
      umbrals: [Gossamer, Wyrd]
      nimbeds: [Trial, Awe, Heresy, Virtue]
      traits: [blacklisting, neighbourly]
  AD:
    tailored-scent:
      name: Tailored Scent
      text: Breathes out a chemical that makes a roomful of strangers feel like lifelong friends.
      root: Awe
      channel: Miasma
      umbrals: [Phoenix, Inertia]
      nimbeds: [Dominion, Enigma, Gossamer, Orthodox]
      traits: [winning-friends]
  2D:
    boot-dead:
      name: Boot the Dead
      text: Runs a dead person's mind from leftover implants and messages, for ten minutes of questions.
      root: Sin
      channel: Phoenix
      umbrals: [Burden, Awe]
      nimbeds: [Craft, Key, Quiet, Yonder]
      tags: [undead]
      traits: [asking-the-dead]
  3D:
    print-part:
      name: Print the Part
      text: Turns a heap of scrap into a working copy of any machine handled once before.
      root: Craft
      channel: Inertia
      umbrals: [Phoenix, Key]
      nimbeds: [Burden, Virtue, Gossamer, Zeal]
      traits: [invention]
  4D:
    overnight-upload:
      name: Overnight Upload
      text: Pours a whole profession into a sleeping pupil, who keeps it for about a week.
      root: Orthodox
      channel: Key
      umbrals: [Trial, Burden]
      nimbeds: [Zeal, Dominion, Craft, Quiet]
      traits: [coaching]
  5D:
    adapt-anywhere:
      name: Adapt to Anywhere
      text: Grows the lungs, hide and stomach for a new planet within a day of landing.
      root: Nature
      channel: Quiet
      umbrals: [Inertia, Phoenix]
      nimbeds: [Rook, Gossamer, Wyrd, Miasma]
      traits: [stamina, roaming, living]
  6D:
    knows-service:
      name: Knows the Service Code
      text: Recites the forgotten factory sequence that makes any machine unlock, shut down or run backwards.
      root: Zeal
      channel: Orthodox
      umbrals: [Gossamer, Quiet]
      nimbeds: [Key, Craft, Liberty, Virtue]
      traits: [hacking]
  7D:
    wear-ship:
      name: Wear the Ship
      text: Plugs into any ship and feels the hull as skin, so that even a freighter turns like a swallow.
      root: Zeal
      channel: Craft
      umbrals: [Burden, Nature]
      nimbeds: [Inertia, Trial, Key, Gossamer]
      traits: [driving]
  8D:
    fan-network:
      name: Fan Network
      text: Posts one name, and devotees on forty worlds send live pictures of that person's every move.
      root: Zeal
      channel: Dominion
      umbrals: [Key, Gossamer]
      nimbeds: [Yonder, Heresy, Liberty, Orthodox]
      traits: [spying]
  9D:
    reactor:
      name: Into the Reactor
      text: Works on through radiation or vacuum until everyone else is safe, and only then falls down.
      root: Zeal
      channel: Phoenix
      umbrals: [Nature, Virtue]
      nimbeds: [Wyrd, Awe, Rook, Burden]
      traits: [stamina]
  10D:
    own-air:
      name: Own the Air
      text: Turns out to own the air that the opposition is breathing, and can have it cut off.
      root: Burden
      channel: Wyrd
      umbrals: [Craft, Gossamer]
      nimbeds: [Sin, Dominion, Quiet, Phoenix]
      traits: [intimidation, rich, mighty]
  JD:
    run-model:
      name: Run the Model
      text: Calculates what a whole population will do next month, down to the day of the riot.
      root: Orthodox
      channel: Key
      umbrals: [Craft, Burden]
      nimbeds: [Dominion, Yonder, Quiet, Virtue]
      traits: [foresight, lettered]
  QD:
    untested-teleporter:
      name: Untested Teleporter
      text: Sends anything that fits in the cabinet to anywhere in orbit, and seldom turns it inside out.
      root: Craft
      channel: Yonder
      umbrals: [Heresy, Liberty]
      nimbeds: [Zeal, Key, Gossamer, Dominion]
      traits: [getting-there]
  KD:
    screen:
      name: On Every Screen
      text: Takes over every display on a world at once, for a message that no censor can cut.
      root: Awe
      channel: Yonder
      umbrals: [Dominion, Key]
      nimbeds: [Virtue, Zeal, Burden, Orthodox]
      traits: [signalling]
  AH:
    shared-pulse:
      name: Shared Pulse
      text: Links to one dear friend, sharing strength, pain and breath across any distance.
      root: Liberty
      channel: Phoenix
      umbrals: [Nature, Virtue]
      nimbeds: [Yonder, Awe, Rook, Wyrd]
      traits: [signalling]
  2H:
    old-military:
      name: Old Wiring
      text: Fires up obsolete reflex implants, and is the fastest thing alive for one minute.
      root: Jeer
      channel: Zeal
      umbrals: [Nature, Miasma]
      nimbeds: [Trial, Wyrd, Key, Inertia]
      traits: [speed]
  3H:
    humanity-test:
      name: Humanity Test
      text: Asks a few odd questions that expose any android, clone or passenger in a borrowed body.
      root: Enigma
      channel: Key
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Dominion, Craft, Zeal]
      traits: [unmasking]
  4H:
    ghost-fleet:
      name: Ghost Fleet
      text: Describes an approaching armada so well that the scanners begin to show it.
      root: Heresy
      channel: Awe
      umbrals: [Gossamer, Dominion]
      nimbeds: [Yonder, Jeer, Enigma, Key]
      traits: [illusion]
  5H:
    way:
      name: Which Way Is Down
      text: Swaps floor and ceiling at will, and is the only one who lands well.
      root: Heresy
      channel: Jeer
      umbrals: [Liberty, Rook]
      nimbeds: [Gossamer, Dominion, Inertia, Key]
      traits: [felling-many]
  6H:
    paint-light:
      name: Paint with Light
      text: Fills a whole deck with a forest or an ocean that looks, sounds and smells real.
      root: Liberty
      channel: Craft
      umbrals: [Burden, Phoenix]
      nimbeds: [Awe, Dominion, Gossamer, Key]
      traits: [illusion]
  7H:
    everybodys-type:
      name: Everybody's Type
      text: Shifts face and voice slightly for each onlooker, so that all feel specially favoured.
      root: Liberty
      channel: Awe
      umbrals: [Dominion, Miasma]
      nimbeds: [Enigma, Orthodox, Nature, Zeal]
      traits: [winning-friends]
  8H:
    read-artefact:
      name: Tune the Artefact
      text: Adjusts an alien relic by ear until it opens a door to anywhere on the same world.
      root: Key
      channel: Yonder
      umbrals: [Inertia, Awe]
      nimbeds: [Craft, Rook, Zeal, Orthodox]
      traits: [getting-there]
  9H:
    oracle-retainer:
      name: Oracle on Retainer
      text: Consults an outlawed forecasting mind through one earring, and bets on what it whispers.
      root: Liberty
      channel: Heresy
      umbrals: [Enigma, Wyrd]
      nimbeds: [Key, Quiet, Zeal, Yonder]
      traits: [foresight]
  10H:
    fatal-punchline:
      name: Fatal Punchline
      text: Tells a joke that locks up every thinking machine in earshot until it gets the point.
      root: Enigma
      channel: Jeer
      umbrals: [Gossamer, Trial]
      nimbeds: [Dominion, Miasma, Zeal, Burden]
      traits: [hacking]
  JH:
    spare-bodies:
      name: Spare Bodies
      text: Wakes in another prepared body across the station, already employed and above suspicion.
      root: Heresy
      channel: Phoenix
      umbrals: [Craft, Burden]
      nimbeds: [Enigma, Yonder, Quiet, Zeal]
      traits: [getting-there, neighbourly]
  QH:
    sensor-shadow:
      name: Sensor Shadow
      text: Drops off every camera and scanner, taking along anything up to the size of a shuttle.
      root: Heresy
      channel: Enigma
      umbrals: [Phoenix, Inertia]
      nimbeds: [Rook, Dominion, Gossamer, Quiet]
      traits: [hiding]
  KH:
    swarm-surgeons:
      name: Swarm of Surgeons
      text: Releases a cloud of tiny machines that rebuilds the wounded where each one fell.
      root: Phoenix
      channel: Craft
      umbrals: [Trial, Key]
      nimbeds: [Miasma, Dominion, Zeal, Yonder]
      traits: [healing]
  RJ:
    wake-hoard:
      name: Wake the Hoard
      text: Wakes an army of mothballed guard machines, calling each by name.
      root: Burden
      channel: Yonder
      umbrals: [Inertia, Gossamer]
      nimbeds: [Trial, Fury, Awe, Dominion]
      traits: [summoning-help]
  BJ:
    restore-backup:
      name: Restore from Backup
      text: Walks in again the day after being killed, missing only the last few hours.
      root: Quiet
      channel: Phoenix
      umbrals: [Craft, Burden]
      nimbeds: [Wyrd, Rook, Enigma, Virtue]
      traits: [cheating-death]
  AS:
    without-suit:
      name: Without a Suit
      text: Leaps through open space from one ship to another, and arrives ready to fight.
      root: Gossamer
      channel: Yonder
      umbrals: [Nature, Virtue]
      nimbeds: [Inertia, Trial, Wyrd, Zeal]
      traits: [stamina, bold, roaming]
  2S:
    bathtub-gene:
      name: Bathtub Gene Splice
      text: Brews a virus that gives one named person gills, fur or a stranger's face for a week.
      root: Miasma
      channel: Nature
      umbrals: [Craft, Phoenix]
      nimbeds: [Burden, Heresy, Enigma, Quiet]
      tags: [disease]
      traits: [transforming]
  3S:
    memory-warrant:
      name: Memory Warrant
      text: Walks through a suspect's memories as through rooms, opening the drawers.
      root: Key
      channel: Miasma
      umbrals: [Trial, Burden]
      nimbeds: [Awe, Sin, Craft, Enigma]
      tags: [madness]
      traits: [seeing-the-past]
  4S:
    wake-after:
      name: Wake Me After
      text: Retires to an impregnable sleeper pod, waking when the charges have lapsed and the shares have doubled.
      root: Inertia
      channel: Rook
      umbrals: [Burden, Craft]
      nimbeds: [Quiet, Orthodox, Virtue, Wyrd]
      traits: [time-bending, rich]
  5S:
    uncharted-lane:
      name: The Uncharted Lane
      text: Knows a way between any two stars that saves a month, if nobody looks outside.
      root: Yonder
      channel: Inertia
      umbrals: [Awe, Orthodox]
      nimbeds: [Zeal, Enigma, Dominion, Liberty]
      traits: [getting-there, roaming]
  6S:
    catch-old:
      name: Catch the Old Light
      text: Aims a telescope from far enough away to watch the past as it happened.
      root: Key
      channel: Yonder
      umbrals: [Burden, Orthodox]
      nimbeds: [Virtue, Craft, Awe, Enigma]
      traits: [seeing-the-past, roaming]
  7S:
    three-wall:
      name: Three-Wall Strike
      text: Rebounds round a weightless room, felling an opponent at every turn.
      root: Gossamer
      channel: Trial
      umbrals: [Quiet, Orthodox]
      nimbeds: [Inertia, Dominion, Zeal, Fury]
      traits: [felling-many, strong]
  8S:
    thousand-rehearsals:
      name: Thousand Rehearsals
      text: Simulates a contest a thousand times in one blink, then plays the version that won.
      root: Trial
      channel: Key
      umbrals: [Nature, Awe]
      nimbeds: [Zeal, Wyrd, Craft, Liberty]
      traits: [foresight]
  9S:
    safety-limits:
      name: Safety Limits Off
      text: On a direct order, tears through steel and runs down vehicles until told to stop.
      root: Inertia
      channel: Trial
      umbrals: [Zeal, Nature]
      nimbeds: [Fury, Wyrd, Rook, Virtue]
      traits: [heavy-lifting, lowly]
  10S:
    fire-orbit:
      name: Fire from Orbit
      text: Marks a spot with a small red light, and ten seconds later a warship flattens it.
      root: Trial
      channel: Yonder
      umbrals: [Burden, Gossamer]
      nimbeds: [Fury, Dominion, Quiet, Virtue]
      traits: [demolition]
  JS:
    hundred-eyed:
      name: Hundred-Eyed Survey
      text: Scatters drones over a continent, and finds one lost person or wreck by nightfall.
      root: Yonder
      channel: Dominion
      umbrals: [Phoenix, Inertia]
      nimbeds: [Key, Gossamer, Virtue, Zeal]
      traits: [tracking]
  QS:
    listen-through:
      name: Ghost in the Logs
      text: Touches any terminal, and reads every sealed file aboard without leaving a trace.
      root: Enigma
      channel: Key
      umbrals: [Enigma, Rook]
      nimbeds: [Gossamer, Key, Craft, Virtue]
      traits: [hacking]
  KS:
    atom-edge:
      name: One-Atom Edge
      text: Draws a wire too thin to see, and parts armour, bulkhead or bone without a sound.
      root: Miasma
      channel: Trial
      umbrals: [Burden, Liberty]
      nimbeds: [Fury, Enigma, Craft, Zeal]
      tags: [gore]
      traits: [demolition]
talent:
  Awe:
    glowing-skin:
      name: Glowing Skin
      text: Lights up in slow waves of colour that hush a crowd.
      channel: Nature
      umbrals: [Key]
      nimbeds: [Dominion, Virtue]
      traits: [distraction, striking]
  Burden:
    heavy-world:
      name: Heavy-World Bones
      text: Carries a loaded crate under each arm, and finds ordinary gravity restful.
      channel: Inertia
      umbrals: [Fury]
      nimbeds: [Rook, Trial]
      traits: [heavy-lifting, strong]
  Craft:
    toolbox-fingers:
      name: Toolbox Fingers
      text: Unfolds a screwdriver, a probe or a tiny torch from each fingertip.
      channel: Key
      umbrals: [Phoenix]
      nimbeds: [Zeal, Virtue]
      traits: [repair]
  Dominion:
    drones-come:
      name: Drones Come When Called
      text: Whistles up every cleaning and delivery robot nearby for one shared errand.
      channel: Gossamer
      umbrals: [Burden]
      nimbeds: [Orthodox, Zeal]
      traits: [hacking]
  Enigma:
    unregistered:
      name: Unregistered
      text: Appears in no database, so that alarms and ticket gates take no notice.
      channel: Heresy
      umbrals: [Liberty]
      nimbeds: [Rook, Orthodox]
      traits: [hiding, forgettable]
  Fury:
    live-wire:
      name: Live Wire
      text: Stores up static while angry, and lets it out in one handshake.
      channel: Trial
      umbrals: [Nature]
      nimbeds: [Zeal, Sin]
      traits: [fighting]
  Gossamer:
    thin-air:
      name: Thin-Air Lungs
      text: Works comfortably for an hour in air that makes others faint.
      channel: Inertia
      umbrals: [Quiet]
      nimbeds: [Rook, Wyrd]
      traits: [stamina, living]
  Heresy:
    adjustable-fingerprints:
      name: Adjustable Fingerprints
      text: Copies anyone's palm print with a handshake, and keeps it for a day.
      channel: Key
      umbrals: [Craft]
      nimbeds: [Enigma, Zeal]
      traits: [breaking-in]
  Inertia:
    slow-heart:
      name: Slow the Heart
      text: Sinks into a cold sleep without a pod, and wakes on a chosen day.
      channel: Quiet
      umbrals: [Craft]
      nimbeds: [Rook, Enigma]
      traits: [bluffing, living]
  Jeer:
    voice-ship:
      name: Voice of the Ship
      text: Imitates the calm official announcements well enough to empty a deck.
      channel: Heresy
      umbrals: [Gossamer]
      nimbeds: [Dominion, Yonder]
      traits: [impersonation]
  Key:
    heat-vision:
      name: Heat Vision
      text: Sees warm footprints, hidden wiring and the flush of a lie.
      channel: Nature
      umbrals: [Awe]
      nimbeds: [Enigma, Virtue]
      traits: [tracking]
  Liberty:
    jump-dreams:
      name: Jump Dreams
      text: Dreams on each voyage of the trouble waiting at the next port, and is often right.
      channel: Yonder
      umbrals: [Heresy]
      nimbeds: [Enigma, Quiet]
      traits: [foresight, roaming, living]
  Miasma:
    filter-liver:
      name: Filter Liver
      text: Drinks coolant or swamp water unharmed, and can list what was in it.
      channel: Nature
      umbrals: [Fury]
      nimbeds: [Rook, Orthodox]
      traits: [stamina, living]
  Nature:
    gecko-palms:
      name: Gecko Palms
      text: Climbs glass and crosses ceilings with sticky, laboratory-grown palms.
      channel: Gossamer
      umbrals: [Quiet]
      nimbeds: [Inertia, Zeal]
      traits: [climbing]
  Orthodox:
    library-implant:
      name: Library Implant
      text: Looks up any published fact in a blink, though the answers are twelve years out of date.
      channel: Key
      umbrals: [Rook]
      nimbeds: [Zeal, Virtue]
      traits: [lore]
  Phoenix:
    grows-back:
      name: Grows It Back
      text: Regrows a finger in a day and an arm in a month, eating hugely.
      channel: Nature
      umbrals: [Inertia]
      nimbeds: [Wyrd, Miasma]
      traits: [healing, living]
  Quiet:
    silent-channel:
      name: Silent Channel
      text: Speaks into any nearby earpiece without moving the lips.
      channel: Yonder
      umbrals: [Trial]
      nimbeds: [Enigma, Zeal]
      traits: [signalling]
  Rook:
    mesh-skin:
      name: Mesh Under the Skin
      text: Stops knives and small bullets, though the bruises are spectacular.
      channel: Trial
      umbrals: [Nature]
      nimbeds: [Wyrd, Orthodox]
      traits: [taking-blows, living]
  Sin:
    credit-leech:
      name: Credit Leech
      text: Strolls through a crowd, draining a few credits from everyone who brushes past.
      channel: Burden
      umbrals: [Enigma]
      nimbeds: [Dominion, Heresy]
      traits: [pocket-picking, crooked, neighbourly]
  Trial:
    targeting-eye:
      name: Targeting Eye
      text: Sees a glowing line that shows where any shot will go, ricochets included.
      channel: Yonder
      umbrals: [Burden]
      nimbeds: [Key, Zeal]
      traits: [sharp-shooting]
  Virtue:
    trusted-machines:
      name: Trusted by Machines
      text: Gets the benefit of the doubt from ship minds, which bend rules to help.
      channel: Awe
      umbrals: [Gossamer]
      nimbeds: [Heresy, Liberty]
      traits: [hacking]
  Wyrd:
    contract-sense:
      name: Contract Sense
      text: Feels an itch on hearing any clause that will later cause grief.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Quiet, Rook]
      traits: [loopholes]
  Yonder:
    star-compass:
      name: Star Compass
      text: Points to any known world, through the floor if need be.
      channel: Key
      umbrals: [Craft]
      nimbeds: [Virtue, Orthodox]
      traits: [wayfinding]
  Zeal:
    second-heart:
      name: Second Heart
      text: Switches on a spare heart and sprints the length of a station.
      channel: Nature
      umbrals: [Phoenix]
      nimbeds: [Inertia, Wyrd]
      traits: [speed, strong, living, roaming]
skill:
  Awe:
    tales-earth:
      name: Tales of Earth
      text: Describes rain and horses until the station-born will do anything to hear more.
      channel: Gossamer
      traits: [winning-friends]
  Burden:
    trim-load:
      name: Trim the Load
      text: Stows a hold so that the ship flies sweetly, and notices any extra kilo.
      channel: Craft
      traits: [smuggling]
  Craft:
    cannibalise:
      name: Cannibalise
      text: Makes one working machine out of three dead ones.
      channel: Phoenix
      traits: [repair]
  Dominion:
    muster-drill:
      name: Muster Drill
      text: Gets frightened passengers into suits and lifeboats in good order.
      channel: Zeal
      traits: [wayfinding]
  Enigma:
    run-cold:
      name: Run Cold
      text: Shuts down a ship until it passes for a rock.
      channel: Quiet
      traits: [hiding]
  Fury:
    blow-hatch:
      name: Blow the Hatch
      text: Knows just where to put a small charge to take a door off.
      channel: Key
      traits: [demolition]
  Gossamer:
    tether-work:
      name: Tether Work
      text: Swings along the outside of a hull, always clipped to something.
      channel: Yonder
      traits: [climbing, roaming]
  Heresy:
    false-beacon:
      name: False Beacon
      text: Makes a ship announce itself as an empty ore barge.
      channel: Craft
      traits: [forgery]
  Inertia:
    make-air:
      name: Make the Air Last
      text: Stretches one day's oxygen to three with stillness and strict turns.
      channel: Rook
      traits: [provisioning]
  Jeer:
    open-channel:
      name: Open-Channel Insults
      text: Goads another pilot into wasting fuel and making mistakes.
      channel: Yonder
      traits: [ridicule]
  Key:
    read-scanner:
      name: Read the Scanner
      text: Tells a ship's type, load and mood from one smudge on a screen.
      channel: Orthodox
      traits: [keeping-watch]
  Liberty:
    hitch-lift:
      name: Hitch a Lift
      text: Talks a way aboard anything that is leaving.
      channel: Yonder
      traits: [getting-there, roaming]
  Miasma:
    recycler-lore:
      name: Recycler Lore
      text: Knows where everything flushed ends up, and how to get it back.
      channel: Key
      traits: [finding-the-hidden]
  Nature:
    tank-gardening:
      name: Tank Gardening
      text: Coaxes vegetables out of a pipe, a lamp and some waste water.
      channel: Craft
      traits: [provisioning]
  Orthodox:
    port-regulations:
      name: Port Regulations
      text: Cites the rule that gets a ship docked first, or impounded.
      channel: Wyrd
      traits: [red-tape]
  Phoenix:
    gentle-thaw:
      name: Gentle Thaw
      text: Brings a sleeper out of the cold with fingers and memories intact.
      channel: Quiet
      traits: [healing]
  Quiet:
    helmet-signs:
      name: Helmet Signs
      text: Holds a full conversation by hand signals when the radios are unsafe.
      channel: Enigma
      traits: [signalling]
  Rook:
    slap-patch:
      name: Slap a Patch
      text: Finds and seals a hull breach before ears have finished popping.
      channel: Zeal
      traits: [repair]
  Sin:
    fiddle-meter:
      name: Fiddle the Meter
      text: Draws air, water and power on a neighbour's account.
      channel: Craft
      traits: [swindling, crooked, neighbourly, lowly]
  Trial:
    corridor-fighting:
      name: Corridor Fighting
      text: Uses hatches, handrails and tight corners to take on several at once.
      channel: Rook
      traits: [fighting]
  Virtue:
    answer-beacon:
      name: Answer the Beacon
      text: Runs a rescue by the book, and shames other crews into joining.
      channel: Dominion
      traits: [rescue]
  Wyrd:
    salvage-law:
      name: Salvage Law
      text: Proves who owns any drifting wreck, and it usually turns out to be a friend.
      channel: Burden
      traits: [loopholes]
  Yonder:
    slingshot-course:
      name: Slingshot Course
      text: Swings a ship round a moon, and so makes a long trip on almost no fuel.
      channel: Inertia
      traits: [wayfinding]
  Zeal:
    hot-launch:
      name: Hot Launch
      text: Gets a ship off the pad in a minute by skipping the right checks.
      channel: Craft
      traits: [driving, roaming]
