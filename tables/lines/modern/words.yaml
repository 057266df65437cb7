genre: modern
word:
  person:
    abdul: Abdul the pharmacist
    angie: Angie the driving instructor
    arthur: Arthur the allotment keeper
    bev: Bev the dinner lady
    bruno: Bruno the barber
    carlos: Carlos the courier
    cheryl: Cheryl the childminder
    clive: Clive the locksmith
    dawn: Dawn the dog groomer
    dennis: Dennis the decorator
    donna: Donna the florist
    elaine: Elaine the librarian
    errol: Errol the electrician
    farah: Farah the optician
    fred: Fred the window cleaner
    gloria: Gloria the choir leader
    gordon: Gordon the scaffolder
    hassan: Hassan the cab driver
    hilda: Hilda the beekeeper
    ingrid: Ingrid the physio
    ivy: Ivy the cake maker
    jade: Jade the tattooist
    jorge: Jorge the chef
    karim: Karim the phone mender
    kirk: Kirk the roofer
    leon: Leon the lifeguard
    lynne: Lynne the bookkeeper
    marco: Marco the ice-cream seller
    mei: Mei the dentist
    mo: Mo the mechanic
    nadia: Nadia the vet
    norman: Norman the caretaker
    omar: Omar the grocer
    opal: Opal the hairdresser
    pam: Pam the postie
    perry: Perry the plumber
    queenie: Queenie the market trader
    rita: Rita the registrar
    rufus: Rufus the busker
    sandra: Sandra the midwife
    sid: Sid the scrap dealer
    tamsin: Tamsin the yoga teacher
    terence: Terence the undertaker
    ulrich: Ulrich the piano tuner
    val: Val the bus driver
    vernon: Vernon the bookmaker
    wesley: Wesley the DJ
    winston: Winston the tailor
    xena: Xena the personal trainer
    yasmin: Yasmin the estate agent
    yusuf: Yusuf the baker
    zelda: Zelda the antiques dealer
    auntie-pearl: Auntie Pearl
    uncle-des: Uncle Des
    granny-joy: Granny Joy
    grandad-albert: Grandad Albert
    mr-finch: Old Mr Finch
    mrs-papadakis: Mrs Papadakis
    big-denise: Big Denise
    little-steve: Little Steve
    phones-tariq: Two-Phones Tariq
    only-carl: Cash-Only Carl
    marathon-marge: Marathon Marge
    posh-hugo: Posh Hugo
    quiet-leonard: Quiet Leonard
    karaoke-sue: Karaoke Sue
    lucky-luigi: Lucky Luigi
    vegan-dave: Vegan Dave
    australian-meg: Australian Meg
    door-noreen: Next-Door Noreen
  official:
    ashby: Councillor Ashby
    barzani: Inspector Barzani
    carmody: Judge Carmody
    dacre: Superintendent Dacre
    ellwood: Coroner Ellwood
    fairhurst: Mayor Fairhurst
    goddard: Chief Constable Goddard
    haddad: Sergeant Haddad
    ingleby: Commander Ingleby
    jellicoe: Magistrate Jellicoe
    kwan: Commissioner Kwan
    latimer: Lady Latimer
    marlowe: Councillor Marlowe
    nasser: Deputy Mayor Nasser
    oakes: Fire Chief Oakes
    prewitt: Planning Officer Prewitt
    quill: Alderman Quill
    rydal: Detective Rydal
    sayle: Prison Governor Sayle
    thorne: Tax Inspector Thorne
    upcott: Lord Upcott
    voss: Deputy Commissioner Voss
    whitmore: Chief Magistrate Whitmore
    yip: Licensing Officer Yip
    zeller: High Sheriff Zeller
    brandreth: Colonel Brandreth
    crake: Council Leader Crake
    gaunt: Dame Philippa Gaunt
    hatherley: Sir Giles Hatherley
    lomax: Chief Inspector Lomax
  group:
    allotment-holders: the allotment holders
    street-crew: the Canal Street Boys
    parish-councillors: the parish councillors
    shift-cleaners: the night-shift cleaners
    minicab-drivers: the minicab drivers
    friends-lido: the Friends of the Lido
    squad-detectives: the fraud squad detectives
    club-trustees: the golf club trustees
    market-traders: the market traders
    school-governors: the school governors
    road-riders: the Ring Road Riders
    hospital-porters: the hospital porters
    view-developers: the Harbour View developers
    bin-crews: the council bin crews
    stand-regulars: the North Stand regulars
    maddox-brothers: the Maddox brothers
    tuesday-quizzers: the Tuesday Quizzers
    block-tenants: the tower block tenants
    county-bailiffs: the county bailiffs
    student-activists: the student activists
    lane-residents: the Church Lane residents
    offshore-investors: the offshore investors
    hall-singers: the Gospel Hall singers
    nightclub-bouncers: the nightclub bouncers
    sunday-ramblers: the Sunday ramblers
    tabloid-reporters: the tabloid reporters
    metal-detectorists: the metal detectorists
    payday-lenders: the payday lenders
    riverside-players: the Riverside Players
    bypass-protesters: the bypass protesters
  place:
    allotments: the allotments
    night-garage: the all-night garage
    betting-shop: the betting shop
    bingo-hall: the bingo hall
    bowling-alley: the bowling alley
    boxing-gym: the boxing gym
    bus-station: the bus station
    canal-lock: the canal lock
    car-wash: the car wash
    cash-carry: the cash and carry
    cemetery-gates: the cemetery gates
    central-library: the central library
    chip-shop: the chip shop
    community-centre: the community centre
    container-port: the container port
    county-court: the county court
    crematorium: the crematorium
    cricket-pavilion: the cricket pavilion
    crown-compass: the Crown and Compass
    dog-track: the dog track
    drowned-duck: the Drowned Duck
    ferry-terminal: the ferry terminal
    food-bank: the food bank
    football-ground: the football ground
    garden-centre: the garden centre
    golf-club: the golf club
    grand-hotel: the Grand Hotel
    hospital-canteen: the hospital canteen
    ice-rink: the ice rink
    indoor-market: the indoor market
    jade-garden: the Jade Garden
    launderette: the launderette
    leisure-centre: the leisure centre
    level-crossing: the level crossing
    lido: the lido
    motorway-services: the motorway services
    car-park: the multi-storey car park
    old-gasworks: the old gasworks
    pier: the pier
    playground: the playground
    police-station: the police station
    recycling-centre: the recycling centre
    reservoir: the reservoir
    retail-park: the retail park
    scrapyard: the scrapyard
    skate-park: the skate park
    storage-depot: the storage depot
    town-hall: the town hall
    velvet-lounge: the Velvet Lounge
    war-memorial: the war memorial
  town:
    aberdeen: Aberdeen
    amsterdam: Amsterdam
    belfast: Belfast
    blackpool: Blackpool
    bristol: Bristol
    cardiff: Cardiff
    carlisle: Carlisle
    cork: Cork
    dover: Dover
    dundee: Dundee
    exeter: Exeter
    skegness: Skegness
    glasgow: Glasgow
    grimsby: Grimsby
    hull: Hull
    inverness: Inverness
    ipswich: Ipswich
    leeds: Leeds
    lincoln: Lincoln
    morecambe: Morecambe
    margate: Margate
    plymouth: Plymouth
    newcastle: Newcastle
    norwich: Norwich
    penzance: Penzance
    rotterdam: Rotterdam
    swansea: Swansea
    truro: Truro
    whitby: Whitby
    york: York
  valuable:
    duelling-pistol: an antique duelling pistol
    uncut-diamonds: a bag of uncut diamonds
    old-whisky: a bottle of century-old whisky
    ruby-cufflinks: a pair of ruby cufflinks
    gold-sovereigns: a case of gold sovereigns
    cinema-camera: a cinema camera
    winners-medal: a cup-winner's medal
    designer-handbag: a designer handbag
    engagement-ring: a diamond engagement ring
    emerald-necklace: an emerald necklace
    detective-novel: a first-edition detective novel
    issue-comic: a first-issue comic
    gold-bar: a gold bar
    jade-figurine: a jade figurine
    jewelled-egg: a jewelled egg
    carriage-clock: an antique carriage clock
    gold-chain: a mayor's gold chain
    meteorite: a meteorite
    misprinted-stamp: a misprinted stamp
    italian-violin: an old Italian violin
    vintage-trainers: a pair of unworn vintage trainers
    cigarette-case: a platinum cigarette case
    porcelain-vase: a porcelain vase
    prototype-phone: a prototype phone
    opal-pendant: a black opal pendant
    gold-bracelet: a Roman gold bracelet
    sapphire-tiara: a sapphire tiara
    saxon-brooch: a Saxon brooch
    beatles-record: a signed Beatles record
    racing-trophy: a silver racing trophy
    bronze-horse: a small bronze horse
    oil-sketch: an Impressionist oil sketch
    natural-pearls: a string of natural pearls
    swiss-watch: a Swiss watch
    viking-coins: a pouch of Viking coins
    dinosaur-tooth: a dinosaur tooth
    silver-chalice: a medieval silver chalice
    master-tape: an unreleased master tape
    gallantry-medal: a wartime gallantry medal
    snuff-box: a gold snuffbox
  keepsake:
    arcade-token: an arcade token
    hospital-bracelet: a baby's hospital bracelet
    beer-mat: a beer mat
    door-key: a bent door key
    birthday-candle: a birthday candle
    bobble-hat: a bobble hat
    broken-watch: a broken watch
    bus-ticket: a bus ticket
    champagne-cork: a champagne cork
    chewed-pen: a chewed pen
    chipped-mug: a chipped mug
    cracker-ring: a Christmas cracker ring
    cinema-stub: a cinema stub
    cracked-phone: a cracked phone
    name-tag: a dog's name tag
    fairground-teddy: a fairground teddy
    festival-wristband: a festival wristband
    football-sticker: a football sticker
    fridge-magnet: a fridge magnet
    friendship-bracelet: a friendship bracelet
    guitar-pick: a guitar pick
    handwritten-recipe: a handwritten recipe
    holiday-postcard: a holiday postcard
    made-mixtape: a home-made mixtape
    hotel-soap: a bar of hotel soap
    library-card: a library card
    paper-crown: a paper crown
    lucky-conker: a lucky conker
    booth-strip: a photo-booth strip
    plastic-dinosaur: a plastic dinosaur
    pressed-penny: a pressed penny
    raffle-ticket: a raffle ticket
    school-tie: a school tie
    snow-globe: a seaside snow globe
    shopping-list: a shopping list
    swimming-badge: a swimming badge
    place-rosette: a third-place rosette
    fire-engine: a toy fire engine
    key-ring: an ugly key ring
    sea-glass: a piece of sea glass
  sum:
    two-thousand: two thousand pounds
    three-thousand: three thousand pounds
    five-thousand: five thousand pounds
    seven-thousand: seven thousand pounds
    eight-thousand: eight thousand pounds
    ten-thousand: ten thousand pounds
    twelve-thousand: twelve thousand pounds
    fifteen-thousand: fifteen thousand pounds
    twenty-thousand: twenty thousand pounds
    twenty-five-thousand: twenty-five thousand pounds
    thirty-thousand: thirty thousand pounds
    forty-thousand: forty thousand pounds
    sixty-thousand: sixty thousand pounds
    hundred-thousand: a hundred thousand pounds
  deadline:
    friday-night: Friday night
    monday-morning: Monday morning
    bank-holiday: the bank holiday
    council-meeting: the next council meeting
    time-tomorrow: teatime tomorrow
    cup-final: the cup final
    end-month: the end of the month
    next-week: the end of next week
    election-day: election day
    wednesday-evening: Wednesday evening
    midnight-tomorrow: midnight tomorrow
    weekend: the weekend
    sunday-lunchtime: Sunday lunchtime
    bin-day: the next bin day
    carnival-weekend: carnival weekend
    noon-thursday: noon on Thursday
    dawn-saturday: dawn on Saturday
    time-week: this time next week
  hidden:
    bath-panel: behind the bath panel
    frozen-peas: in a bag of frozen peas
    spare-wheel: under the spare wheel
    cereal-box: inside a cereal box
    toilet-cistern: in the toilet cistern
    loft-insulation: under the loft insulation
    boiler: behind the boiler
    gym-locker: in a gym locker
    sofa-cushion: inside a sofa cushion
    garden-gnome: inside a garden gnome
    christmas-decorations: in a box of Christmas decorations
    ceiling-tile: above a ceiling tile
    games-console: inside an old games console
    golf-bag: at the bottom of a golf bag
    storage-unit: in a rented storage unit
    electricity-meter: behind the electricity meter
    shed-floor: under the shed floor
    vacuum-cleaner: inside a vacuum cleaner
    washing-powder: in a tub of washing powder
    school-satchel: in an old school satchel
    fish-tank: behind the fish tank
    guitar-case: inside a guitar case
    compost-bin: in the compost bin
    loose-stair: under a loose stair
    tin-buttons: in a biscuit tin full of buttons
    vending-machine: behind a vending machine
    jigsaw-box: inside a jigsaw box
    scrapped-car: in the glovebox of a scrapped car
    caravan: under a caravan
    traffic-cone: inside a traffic cone
  food:
    apple-crumble: apple crumble
    bacon-quiche: bacon quiche
    banana-bread: banana bread
    onion-pie: cheese and onion pie
    cauliflower-cheese: cauliflower cheese
    chicken-biryani: chicken biryani
    con-carne: chilli con carne
    fried-rice: egg fried rice
    fish-pie: fish pie
    jerk-chicken: jerk chicken
    jollof-rice: jollof rice
    lamb-hotpot: lamb hotpot
    lasagne: lasagne
    treacle-tart: treacle tart
    lentil-curry: lentil curry
    macaroni-cheese: macaroni cheese
    pepperoni-pizza: pepperoni pizza
    shepherds-pie: shepherd's pie
    rice-pudding: rice pudding
    toffee-pudding: sticky toffee pudding
