genre: scifi
word:
  person:
    abbot: Abner the air tester
    alba: Alba the algae farmer
    augie: Augie the tug pilot
    barnaby: Barnaby the suit mender
    bea: Bea the beekeeper
    boris: Boris the bottle-filler
    carmen: Carmen the crane driver
    cleo: Cleo the tattooist
    conrad: Conrad the claims adjuster
    dolores: Dolores the dispatcher
    dutch: Dutch the welder
    effie: Effie the eel farmer
    elmo: Elmo the lift mechanic
    ezra: Ezra the ice hauler
    felix: Felix the filter cleaner
    frida: Frida the freight clerk
    gaspar: Gaspar the noodle seller
    gloria: Gloria the gunsmith
    hank: Hank the hull scraper
    hester: Hester the midwife
    hugo: Hugo the vat cook
    ines: Ines the interpreter
    irving: Irving the android mender
    jasper: Jasper the junk dealer
    juno: Juno the drone herder
    klaus: Klaus the clone
    koko: Koko the barber
    lazlo: Lazlo the locksmith
    lupe: Lupe the laundry boss
    mabel: Mabel the map seller
    marco: Marco the mushroom grower
    monty: Monty the bookmaker
    nestor: Nestor the night porter
    nell: Nell the pipe fitter
    odile: Odile the assayer
    otis: Otis the ore sorter
    paloma: Paloma the pawnbroker
    percy: Percy the plumber
    queenie: Queenie the quartermaster
    ramon: Ramon the radio mender
    rita: Rita the rigger
    rufus: Rufus the robot dealer
    sadie: Sadie the surveyor
    silas: Silas the seed keeper
    thelma: Thelma the thaw nurse
    tobias: Tobias the ticket tout
    ulysses: Ulysses the undertaker
    vera: Vera the valve turner
    waldo: Waldo the water seller
    wanda: Wanda the window cleaner
    yolanda: Yolanda the yeast brewer
    ziggy: Ziggy the sign painter
    auntie-oxygen: Auntie Oxygen
    uncle-sprocket: Uncle Sprocket
    granny-voss: Granny Voss
    grandpa-tully: Grandpa Tully
    old-copernicus: Old Copernicus
    widow-marlo: Widow Marlo
    gravity-lou: Low-Gravity Lou
    suits-terry: Two-Suits Terry
    leaky-pete: Leaky Pete
    earthside-eddie: Earthside Eddie
    leg-tilda: Tin-Leg Tilda
    overtime-olga: Overtime Olga
    magnetic-meg: Magnetic Meg
    ration-harry: Half-Ration Harry
    thawed-tom: Twice-Thawed Tom
    second-susan: Second Susan
    sunburnt-sid: Sunburnt Sid
    shift-noreen: Night-Shift Noreen
  official:
    abeni: Administrator Abeni
    brandt: Auditor Brandt
    castell: Commodore Castell
    dray: Director Dray
    essen: Envoy Essen
    fenwick: Factor Fenwick
    garrow: Governor Garrow
    huang: Harbourmaster Huang
    imre: Inspector Imre
    jovan: Judge Jovan
    kade: Controller Kade
    loy: Liaison Officer Loy
    mabuza: Marshal Mabuza
    noor: Navigator-General Noor
    orlov: Overseer Orlov
    pym: Purser Pym
    quist: Quarantine Officer Quist
    roake: Registrar Roake
    sato: Stationmaster Sato
    thole: Superintendent Thole
    udall: Undersecretary Udall
    varga: Vice-President Varga
    wyeth: Warden Wyeth
    yun: Councillor Yun
    zell: Admiral Zell
    bloom: Air Commissioner Bloom
    okoro: Chief Engineer Okoro
    stroud: Security Chief Stroud
    petrakis: Consul Petrakis
    ledwith: Captain Ledwith
  group:
    nine-loaders: the Dock Nine loaders
    company-auditors: the company auditors
    ice-haulers: the ice haulers
    free-clones: the Free Clones
    children-signal: the Children of the Signal
    hull-riggers: the hull riggers
    red-gaskets: the Red Gaskets
    water-barons: the water barons
    landing-families: the First Landing families
    customs-inspectors: the customs inspectors
    tug-pilots: the tug pilots
    old-earth: the Friends of Old Earth
    ring-landlords: the Lower Ring landlords
    salvage-crews: the salvage crews
    long-dark: the Sisters of the Long Dark
    blockade-veterans: the blockade veterans
    bank-trustees: the seed bank trustees
    cycle-runners: the Night Cycle Runners
    freed-androids: the freed androids
    belt-prospectors: the belt prospectors
    colonial-marines: the colonial marines
    insurance-underwriters: the insurance underwriters
    duct-dwellers: the duct dwellers
    quiet-shareholders: the Quiet Shareholders
    algae-growers: the algae growers
    thawed-settlers: the newly thawed settlers
    blue-visors: the Blue Visors
    weather-engineers: the weather engineers
    debt-collectors: the debt collectors
    embassy-interpreters: the embassy interpreters
  place:
    airlock-twelve: Airlock Twelve
    algae-tanks: the algae tanks
    arrivals-hall: the arrivals hall
    assay-office: the assay office
    beacon-mast: the beacon station
    breakers-yard: the breaker's yard
    cargo-lift: the cargo terminal
    all-faiths: the chapel of all faiths
    clone-clinic: the clone clinic
    cold-store: the cold store
    company-shop: the company shop
    crew-hostel: the crew hostel
    customs-shed: the customs shed
    dock-nine: Dock Nine
    drone-roost: the drone roost
    dry-dock: the dry dock
    empty-embassy: the empty embassy
    fish-farm: the fish farm
    founders-monument: the Founders' Monument
    fuel-depot: the fuel depot
    greenhouse: the greenhouse
    hiring-hall: the hiring hall
    ice-dock: the ice dock
    last-gasp: the Last Gasp Saloon
    laundry-deck: the laundry deck
    leaky-valve: the Leaky Valve Inn
    lifeboat-station: the lifeboat station
    luggage-office: the lost luggage office
    memorial-wall: the memorial garden
    night-market: the night market
    noodle-counter: the noodle house
    observation-deck: the observation deck
    old-lander: the lander museum
    ore-crusher: the ore works
    public-baths: the public baths
    pump-room: the pump room
    quarantine-gate: the quarantine gate
    radio-shack: the radio shack
    reactor-gate: the reactor gate
    recycling-plant: the recycling plant
    sunrise-hotel: the Second Sunrise Hotel
    seed-vault: the seed vault
    shuttle-pad: the shuttle pad
    sleeper-vaults: the sleeper vaults
    storm-shelter: the storm shelter
    suit-lockers: the suit depot
    tram-terminus: the tram terminus
    union-hall: the union hall
    weightless-gym: the weightless gym
    zero-club: the Zero Club
  town:
    amity-station: Amity Station
    barlows-world: Barlow's Crater
    brightside: Brightside
    cinder-reach: Cinder Reach
    cold-harbour: Cold Harbour
    dividend: Dividend City
    dunmarrow-dome: Dunmarrow Dome
    eventide: Eventide Colony
    far-lagos: Far Lagos
    glasswater: Glasswater
    halfway-house: Halfway Dome
    high-nairobi: High Nairobi
    ironmoon: Ironmoon
    jubilee-ring: Jubilee Ring
    kettle-crater: Kettle Crater
    landfall: Landfall City
    last-orders: Lastport
    little-mars: Little Mars
    meridian-yards: Meridian Yards
    new-valparaiso: New Valparaiso
    noonday: Port Noonday
    old-orbit: Orbit City
    port-perihelion: Port Perihelion
    quiet-landing: Quiet Landing
    rustwater: Rustwater
    second-chance: Fort Chance
    tethertown: Tethertown
    umber-deep: Umber Deep
    verdance: Verdance
    winterlock: Winterlock
  valuable:
    music-box: an alien music box
    mission-patch: an antique mission patch
    earth-wine: a bottle of Earth wine
    pure-iridium: a bar of pure iridium
    citizens-passport: a blank citizen's passport
    real-coffee: a bag of real coffee
    comet-diamond: a comet diamond
    share-certificate: a founder's share certificate
    queen-bee: a frozen queen bee
    bonsai-oak: a viable acorn from Earth
    paper-book: a first-edition paper book
    mechanical-wristwatch: a mechanical wristwatch
    cloaking-vest: a military cloaking vest
    docking-key: a master docking key
    ship-mind: an unregistered navigation chip
    designer-eyes: a pair of designer eyes
    youth-serum: a phial of youth serum
    pocket-reactor: a prototype pocket reactor
    star-chart: a private star chart
    flight-recorder: a sealed flight recorder
    singing-crystal: a singing crystal
    heirloom-seeds: a tin of heirloom seeds
    spruce-violin: a spruce violin
    robot-hand: a surgeon's robot hand
    pearl-earth: a sea pearl from Earth
    pilots-visor: a gold-plated pilot's visor
    dress-pistol: an admiral's dress pistol
    alien-fossil: an alien fossil
    vacuum-silk: a bolt of vacuum silk
    memory-chip: a dead genius's memory chip
    small-moon: a deed to a small moon
    wild-honey: a jar of wild honey
    air-permit: a lifetime air permit
    chess-set: a meteorite chess set
    painting-sea: an oil painting of the sea
    ships-compass: a racing ship's compass
    plague-vaccine: a flask of plague vaccine
    embryo-flask: a tiger embryo in a flask
    code-key: an unbreakable code key
    jewellery-box: a real walnut jewellery box
  keepsake:
    boarding-pass: an expired boarding pass
    hex-key: a bent hex key
    cap-earth: a bottle cap from Earth
    out-fuse: a burnt-out fuse
    drawing-horse: a child's drawing of a horse
    crew-mug: a chipped crew mug
    cracked-visor: a cracked visor
    wrist-radio: a dead wrist radio
    bean-pod: a dried bean pod
    seed-packet: an empty seed packet
    crew-photograph: a faded crew photograph
    birthday-crown: a foil birthday crown
    paper-rocket: a folded paper rocket
    fridge-magnet: a fridge magnet
    dark-star: a glow-in-the-dark star
    hatch-handle: a hatch handle
    grey-dust: a jar of grey dust
    helmet-liner: a knitted helmet liner
    locker-key: a locker key
    lucky-washer: a lucky washer
    chess-pawn: a magnetic chess pawn
    meal-token: a meal token
    name-tag: a melted name tag
    suit-glove: a worn-out suit glove
    pebble-beach: a pebble from a beach
    plastic-dinosaur: a plastic dinosaur
    plastic-daisy: a plastic daisy
    postcard-forest: a postcard of a forest
    recording-rain: a tape of rain sounds
    copper-pipe: a ring cut from copper pipe
    glass-eye: a robot's glass eye
    rubber-duck: a rubber duck
    safety-award: a safety award
    scrap-parachute: a scrap of parachute
    seagull-feather: a seagull feather
    snow-globe: a snow globe
    toy-astronaut: a squashed toy astronaut
    clinic-wristband: a thaw clinic wristband
    coloured-wire: a twist of coloured wire
    clothes-peg: a wooden clothes peg
  sum:
    two-thousand: two thousand credits
    three-thousand: three thousand credits
    five-thousand: five thousand credits
    six-thousand: six thousand credits
    eight-thousand: eight thousand credits
    nine-thousand: nine thousand credits
    ten-thousand: ten thousand credits
    twelve-thousand: twelve thousand credits
    fifteen-thousand: fifteen thousand credits
    twenty-thousand: twenty thousand credits
    thirty-thousand: thirty thousand credits
    forty-thousand: forty thousand credits
    fifty-thousand: fifty thousand credits
    hundred-thousand: a hundred thousand credits
  deadline:
    shift-change: the next shift change
    supply-drop: the next supply drop
    landing-day: Landing Day
    quarterly-audit: the quarterly audit
    eclipse: the next eclipse
    down-tomorrow: lights-down tomorrow
    convoy-leaves: the day the convoy leaves
    launch-window: the next launch window
    shareholders-meeting: the next shareholders' meeting
    payday: payday
    hull-inspection: the next hull inspection
    flare-season: the start of flare season
    end-week: the end of the week
    lifeboat-drill: the next lifeboat drill
    new-year: Earth New Year
    ship-docks: the day the mail ship docks
    crew-rotation: the next crew rotation
    midnight-tomorrow: midnight tomorrow
  hidden:
    air-filter: behind an air filter
    spare-helmet: inside a spare helmet
    deck-plate: under a loose deck plate
    ration-locker: in a lifeboat's ration locker
    algae-tank: behind an algae tank
    cleaning-robot: inside a dead cleaning robot
    sleeper-pod: in an empty sleeper pod
    safety-notice: in a hole behind the safety notice
    oxygen-bottle: inside a dummy oxygen bottle
    bottom-bunk: under the bottom bunk
    pressure-suit: inside a worn-out pressure suit
    fuse-panel: behind a false fuse panel
    hull-paint: inside an empty paint tin
    tomato-trays: under the tomato trays
    sewage-parts: in a crate marked as sewage parts
    cargo-lift: on top of the cargo lift
    drinks-machine: inside a broken drinks machine
    escape-hatch: in a disused escape hatch
    shower-pump: behind the shower pump
    magnetic-boot: inside a spare magnetic boot
    pot-plant: inside a plastic pot plant
    pilots-seat: under the pilot's seat
    protein-powder: in a sack of protein powder
    founders-portrait: in a niche behind the founder's portrait
    out-drone: inside a burnt-out drone
    spare-hose: in a coil of spare hose
    galley-freezer: behind the galley freezer
    unclaimed-suitcase: in an unclaimed suitcase
    practice-dummy: inside a practice dummy
    ceiling-light: above a ceiling light
  food:
    algae-flatbread: algae flatbread
    curd-stew: bean curd stew
    chilli-noodles: chilli noodles
    cricket-pie: cricket pie
    grown-melon: dome-grown pumpkin pie
    dumpling-soup: dumpling hotpot
    tank-carp: fried tank carp
    dried-trifle: freeze-dried sponge pudding
    kelp-salad: fried kelp
    mushroom-curry: mushroom curry
    potato-hash: potato hash
    printed-bacon: printed bacon
    protein-loaf: protein loaf
    bar-pudding: ration-bar pudding
    baked-potato: reactor-baked potato
    rice-porridge: rice porridge
    lentil-paste: spiced lentil paste
    peach-cobbler: tinned peach cobbler
    vat-chicken: vat chicken
    yeast-cake: yeast cake
