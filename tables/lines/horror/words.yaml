genre: horror
word:
  person:
    ablett: Mrs Ablett the postmistress
    arkwell: Mr Arkwell the chemist
    bagshaw: Miss Bagshaw the organist
    barlow: Barlow the coalman
    beddle: Mrs Beddle the midwife
    blenkin: Mr Blenkin the piano tuner
    boothby: Boothby the chauffeur
    cardew: Miss Cardew the governess
    chalcott: Mr Chalcott the undertaker
    coggins: Coggins the lamplighter
    corrigan: Mrs Corrigan the landlady
    cazalet: Madame Cazalet the medium
    dabney: Dabney the mole catcher
    dill: Miss Dill the typist
    drewitt: Mr Drewitt the auctioneer
    eckersley: Nurse Eckersley
    ellicott: Mr Ellicott the clockmaker
    emmerson: Miss Emmerson the librarian
    farthing: Farthing the sexton
    fenwick: Mrs Fenwick the housekeeper
    foxley: Mr Foxley the taxidermist
    gammon: Gammon the butcher
    glossop: Miss Glossop the milliner
    gorringe: Mr Gorringe the draper
    gull: Mrs Gull the charwoman
    harbottle: Harbottle the signalman
    heald: Miss Heald the schoolmistress
    hornby: Mr Hornby the dentist
    icke: Icke the charcoal burner
    ingram: Mrs Ingram the laundress
    jarvis: Jarvis the night porter
    jessop: Miss Jessop the telephonist
    kersey: Mr Kersey the pawnbroker
    kirkbride: Mrs Kirkbride the cook
    lamb: Lamb the gamekeeper
    leverett: Miss Leverett the dressmaker
    loam: Mr Loam the curate
    maddern: Mrs Maddern the beekeeper
    minchin: Mr Minchin the bank clerk
    mossop: Mossop the carrier
    napier: Miss Napier the botanist
    nye: Mr Nye the photographer
    oakshott: Oakshott the stonemason
    orme: Mrs Orme the tobacconist
    pargeter: Miss Pargeter the novelist
    pegler: Pegler the sweep
    plumtree: Mr Plumtree the verger
    quarrie: Mrs Quarrie the baker
    quested: Mr Quested the bookseller
    rainbird: Rainbird the gardener
    redfern: Miss Redfern the almoner
    roper: Mr Roper the rent collector
    sable: Mrs Sable the florist
    sedgwick: Sedgwick the butler
    sowerby: Miss Sowerby the dancing teacher
    stoke: Stoke the lock-keeper
    tapley: Mr Tapley the barber
    thwaite: Mrs Thwaite the fishmonger
    tolliver: Tolliver the bell-ringer
    udall: Miss Udall the watercolourist
    unwin: Mr Unwin the surveyor
    varley: Varley the cab driver
    venn: Mrs Venn the dollmaker
    wagstaff: Wagstaff the milkman
    whitlow: Miss Whitlow the parlourmaid
    winch: Mr Winch the projectionist
    wyatt: Widow Wyatt
    yardley: Yardley the farrier
    youngman: Mrs Youngman the pew opener
    zouch: Mr Zouch the optician
  official:
    aldous: Inspector Aldous
    bellamy: Canon Bellamy
    bray: Colonel Bray
    cobb: Alderman Cobb
    crake: Matron Crake
    dunstable: Dean Dunstable
    elwood: Sir Miles Elwood
    farrant: Judge Farrant
    gault: Superintendent Gault
    gresham: Lady Gresham
    hume: Archdeacon Hume
    inchbald: Provost Inchbald
    jephson: Major Jephson
    keane: Coroner Keane
    lisle: Dame Augusta Lisle
    lowe: Harbourmaster Lowe
    maunder: Bishop Maunder
    monica: Dame Monica Thrale
    nairn: Chief Constable Nairn
    oldacre: Professor Oldacre
    pryce: Commissioner Pryce
    purkiss: Mayor Purkiss
    quarles: Lord Quarles
    roe: Sergeant Roe
    selwyn: Councillor Selwyn
    strang: Doctor Strang
    tennant: Governor Tennant
    uttley: Magistrate Uttley
    voyle: Registrar Voyle
    wakeling: Warden Wakeling
  group:
    asylum-governors: the asylum governors
    friday-sitters: the Friday Sitters
    parish-bell-ringers: the parish bell-ringers
    college-fellows: the college fellows
    cathedral-canons: the cathedral canons
    sisters-vigil: the Sisters of the Vigil
    lifeboat-crew: the lifeboatmen
    temperance-ladies: the Temperance Ladies
    brethren-low-chapel: the Brethren of the Low Chapel
    county-antiquaries: the county antiquaries
    burial-club-trustees: the burial club trustees
    coldharbour-dockers: the Coldharbour dockers
    railway-directors: the railway directors
    poor-law-guardians: the Poor Law guardians
    lantern-street-spiritualists: the Lantern Street spiritualists
    anatomy-students: the anatomy students
    christmas-mummers: the Christmas mummers
    charcoal-burners: the charcoal burners
    old-comrades: the Old Comrades
    masters-hunt: the masters of the hunt
    harbour-commissioners: the Harbour Commissioners
    pallister-heirs: the Pallister heirs
    gasworks-lane-boys: the Gasworks Lane boys
    fairground-people: the fairground people
    companions-ninth-hour: the Companions of the Ninth Hour
    waterworks-engineers: the waterworks engineers
    estate-tenants: the estate tenants
    psychical-researchers: the psychical researchers
    night-nurses: the night nurses
    glasshouse-club-diners: the Glasshouse Club diners
  place:
    county-asylum: the county asylum
    lychgate: the parish church
    railway-halt: the railway halt
    station-hotel: the Station Hotel
    gasworks: the gasworks
    boathouse: the boathouse
    shut-rectory: the shut-up rectory
    ice-house: the ice factory
    corn-exchange: the Corn Exchange
    college-library: the college library
    dissecting-rooms: the dissecting rooms
    fever-hospital: the fever hospital
    end-pier: the pier pavilion
    lighthouse: the lighthouse
    customs-house: the Customs House
    waxworks: the waxworks
    picture-palace: the picture palace
    alhambra-music-hall: the Alhambra music hall
    telegraph-office: the telegraph office
    workhouse: the workhouse
    tin-chapel: the tin chapel
    family-mausoleum: the Pallister mausoleum
    dower-house: the dower house
    yew-maze: Yew Tree Farm
    winter-gardens: the Winter Gardens
    municipal-baths: the municipal baths
    reservoir: the waterworks
    flooded-quarry: the slate works
    seven-sleepers-inn: the Seven Sleepers inn
    grey-wethers: the old isolation ward
    gibbet-crossroads: the Gibbet Inn
    keepers-cottage: the gamekeeper's lodge
    sawmill: the sawmill
    lime-kilns: the lime kilns
    signal-box: the railway goods yard
    tram-depot: the tram depot
    auction-rooms: the auction rooms
    town-museum: the town museum
    observatory: the observatory
    sanatorium: the sanatorium
    seamens-mission: the Seamen's Mission
    coal-wharf: the coal wharf
    cemetery-gates: the cemetery chapel
    war-memorial: the Memorial Hall
    steam-laundry: the steam laundry
    pawnshop: the pawnshop
    copper-kettle-tea: the Copper Kettle tea rooms
    motor-garage: the motor garage
    almshouses: the almshouses
    harrow-hall: Harrow Hall
  town:
    aldermere: Aldermere
    ansty-cross: Ansty Cross
    blackstaithe: Blackstaithe
    brackenholt: Brackenholt
    carrow-sands: Carrow Sands
    coldwick: Coldwick
    dunmarrow: Dunmarrow
    drays-ferry: Dray's Ferry
    eastry-fen: Eastry Fen
    elmsover: Elmsover
    fallowgate: Fallowgate
    gannet-bay: Gannet Bay
    greyminster: Greyminster
    hallowby: Hallowby
    hexley: Hexley
    inverlorne: Inverlorne
    kirk-sorrel: Kirk Sorrel
    lychett-magna: Lychett Magna
    long-marling: Long Marling
    mournsea: Mournsea
    nether-ashing: Nether Ashing
    oxenhithe: Oxenhithe
    penvarrow: Penvarrow
    port-ellery: Port Ellery
    ravensholme: Ravensholme
    st-audry-wells: St Audry Wells
    saltcote: Saltcote
    thornchester: Thornchester
    ulverby: Ulverby
    wendlow: Wendlow
  valuable:
    jet-diamond-brooch: a jet and diamond brooch
    gold-repeater-watch: a gold repeater watch
    rope-black-pearls: a rope of black pearls
    silver-communion-cup: a silver communion cup
    illuminated-psalter: an illuminated psalter
    bronze-age-torc: a Bronze Age torc
    clockwork-nightingale: a clockwork nightingale
    ivory-anatomical-model: an ivory anatomical model
    rock-crystal-ball: a rock crystal ball
    obsidian-mirror: an obsidian mirror
    ruby-tiepin: a ruby tiepin
    enamelled-snuffbox: an enamelled snuffbox
    cremona-violin: a Cremona violin
    bundle-bearer-bonds: a bundle of bearer bonds
    emerald-tiara: an emerald tiara
    tube-radium: a tube of radium
    pocket-orrery: a pocket orrery
    silver-death-mask: a silver death mask
    saints-jewelled-finger: a saint's jewelled finger bone
    album-rare-stamps: an album of rare stamps
    dutch-flower-painting: a Dutch flower painting
    sable-stole: a sable cape
    pair-duelling-pistols: a pair of duelling pistols
    opal-ring: an opal ring
    platinum-cigarette-case: a platinum cigarette case
    hand-painted-tarot: a hand-painted tarot pack
    bag-roman-gold: a bag of Roman gold
    amber-rosary: an amber rosary
    ships-chronometer: a ship's chronometer
    hunting-horn-bound: a hunting horn bound in gold
    first-edition-herbal: a first-edition herbal
    porcelain-shepherdess: a porcelain shepherdess
    miniature-diamond-frame: a miniature in a diamond frame
    narwhal-tusk-cane: a narwhal-tusk cane
    gold-christening-mug: a gold christening mug
    unknown-white-orchid: a white jade orchid
    sapphire-hatpin: a sapphire hatpin
    meteorite-velvet-case: a meteorite in a velvet case
    alabaster-urn: an alabaster urn
    set-apostle-spoons: a set of apostle spoons
  keepsake:
    dolls-glass-eye: a doll's glass eye
    punched-tram-ticket: a punched tram ticket
    plait-grey-hair: a plait of grey hair
    lead-soldier: a lead soldier
    corn-dolly: a corn dolly
    holed-stone: a holed stone
    cracked-monocle: a cracked monocle
    seaside-postcard: a seaside postcard
    pressed-violet: a pressed violet
    milk-tooth-pillbox: a milk tooth in a pillbox
    regimental-button: a regimental button
    black-edged-card: a black-edged card
    dented-thimble: a dented thimble
    blurred-snapshot: a blurred snapshot
    bent-sixpence: a bent sixpence
    piano-key: a piano key
    childs-mitten: a child's mitten
    empty-scent-bottle: an empty scent bottle
    cloakroom-token: a cloakroom token
    wishbone: a wishbone
    sunday-school-medal: a Sunday school medal
    stopped-wristwatch: a stopped wristwatch
    double-blank-domino: a double-blank domino
    dogs-collar: a dog's collar
    china-doorknob: a china doorknob
    paper-cracker-hat: a paper cracker hat
    unused-dance-card: an unused dance card
    jays-feather: a jay's feather
    clay-pipe: a clay pipe
    wooden-ark-animal: a wooden ark animal
    tortoiseshell-comb: a tortoiseshell comb
    luggage-label: a luggage label
    unfinished-sampler: an unfinished sampler
    toffee-tin: a toffee tin
    hotel-key: a hotel key
    cowrie-shell: a cowrie shell
    stub-billiard-chalk: a stub of billiard chalk
    babys-rattle: a baby's rattle
    chipped-egg-cup: a chipped egg cup
    moth-matchbox: a moth in a matchbox
  sum:
    forty-pounds: forty pounds
    fifty-pounds: fifty pounds
    sixty-pounds-gold: sixty guineas
    seventy-five-pounds: seventy-five pounds
    ninety-pounds: ninety pounds
    hundred-pounds: a hundred pounds
    hundred-twenty-pounds: a hundred and twenty pounds
    hundred-fifty-pounds: a hundred and fifty pounds
    two-hundred-pounds: two hundred pounds
    two-hundred-fifty: two hundred and fifty pounds
    three-hundred-pounds: three hundred pounds
    four-hundred-pounds: four hundred pounds
    five-hundred-pounds: five hundred pounds
    thousand-pounds: a thousand pounds
  deadline:
    all-souls-night: All Souls' Night
    inquest: noon on Thursday
    reading-will: Saturday night
    last-train-friday: the last train on Friday
    dark-moon: the dark of the moon
    spring-tide: the spring tide
    sundays-evensong: Sunday's evensong
    quarter-day: quarter day
    first-frost: the first frost
    hunt-ball: the hunt ball
    end-term: the end of the month
    midnight-tomorrow: midnight tomorrow
    day-mail-boat: the day the mail boat sails
    harvest-supper: the harvest supper
    next-seance: the next full moon
    candlemas: Candlemas
    bishops-visit: the bishop's visit
    mondays-first-post: Monday's first post
  hidden:
    nursery-wallpaper: behind the nursery wallpaper
    stuffed-owl: inside a stuffed owl
    case-grandfather-clock: in the case of a grandfather clock
    hassock-back-pew: under a hassock in the back pew
    wedding-photograph: behind a wedding photograph
    hatbox-attic: in a hatbox in the attic
    bottom-dumb-waiter: at the bottom of a dumb waiter
    dressmakers-dummy: inside a dressmaker's dummy
    lid-harmonium: under the lid of a harmonium
    hollowed-book-sermons: in a hollowed book of sermons
    loose-brick-coal: behind a loose brick in the coal hole
    urn-mantelpiece: in an urn on a mantelpiece
    rocking-horse: inside a rocking horse
    locker-railway-station: in a locker at the railway station
    back-seat-motor: under the back seat of a motor car
    horn-gramophone: in the horn of a gramophone
    ledge-well: on a ledge inside the well
    lining-mourning-coat: in the lining of a mourning coat
    wreath-wax-flowers: under a wreath of wax flowers
    cellar-dolls-house: in the cellar of a doll's house
    shrouded-mirror: behind a shrouded mirror
    jar-marked-poison: in a jar marked POISON
    brass-bedpost: inside a brass bedpost
    hollow-yew: in a hollow yew
    potting-shed-floor: under the potting shed floor
    sooty-shelf-chimney: on a sooty shelf up the chimney
    scarecrows-waistcoat: inside a scarecrow's waistcoat
    hymn-board: behind the hymn board
    cocoa-tin-pier: in a cocoa tin under the pier
    drawer-pinned-beetles: in a drawer of pinned beetles
  food:
    seed-cake: seed cake
    mutton-broth: mutton hotpot
    jugged-hare: jugged hare
    kedgeree: kedgeree
    devilled-kidneys: devilled kidneys
    potted-shrimps: shrimp pie
    bread-dripping: toad-in-the-hole
    steak-kidney-pudding: steak and kidney pudding
    tripe-onions: tripe and onions
    cold-tongue: braised tongue
    rook-pie: rook pie
    smoked-haddock: smoked haddock
    treacle-tart: treacle tart
    rice-pudding: rice pudding
    calfs-foot-jelly: calf's-head pie
    anchovy-toast: anchovy toast
    boiled-ham: boiled ham
    blancmange: baked custard
    pea-soup: pease pudding
    plum-duff: plum duff
