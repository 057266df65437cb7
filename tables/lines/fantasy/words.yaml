genre: fantasy
word:
  person:
    abel: Abel the thatcher
    agnes: Agnes the brewer
    amos: Amos the ratcatcher
    bartle: Bartle the chandler
    beatrix: Beatrix the glover
    blythe: Blythe the beekeeper
    bruno: Bruno the butcher
    caleb: Caleb the cooper
    clover: Clover the goatherd
    cosmo: Cosmo the puppeteer
    crumb: Widow Crumb
    daw: Daw the ditcher
    dinah: Dinah the dyer
    dodd: Uncle Dodd
    ebba: Ebba the midwife
    enoch: Enoch the bellringer
    esme: Esme the lacemaker
    fitch: Fitch the pawnbroker
    flora: Flora the farrier
    gaffer-nubb: Gaffer Nubb
    gideon: Gideon the mason
    greta: Greta the ropemaker
    griggs: Granny Griggs
    hugo: Hugo the pieman
    humphrey: Honest Humphrey
    ida: Ida the tanner
    isaac: Isaac the glazier
    jasper: Jasper the pedlar
    joan: Long Joan
    judith: Judith the wheelwright
    kit: Kit the lamplighter
    klaus: Klaus the clockmender
    lemuel: Lemuel the barber
    lotte: Lotte the laundress
    luke: Left-Handed Luke
    mags: Mags the egg-seller
    martha: Martha the miller
    milo: Milo the sweep
    moss: Widower Moss
    nan: Whistling Nan
    ned: Ned the drover
    nora: Nora the netmaker
    obadiah: Obadiah the bookbinder
    olive: Olive the potter
    otto: Otto the saddler
    peg: Saturday Peg
    phoebe: Phoebe the fowler
    piers: Piers the tinker
    plum: Mother Plum
    quince: Old Quince
    reuben: Reuben the locksmith
    rollo: Rollo the wrestler
    ruth: Ruth the shepherd
    sal: Red Sal
    saul: Saul the salter
    sukey: Sukey the goosekeeper
    swithin: Swithin the well-digger
    tabitha: Tabitha the weaver
    thea: Thea the tooth-puller
    toby: Two-Dinners Toby
    trudy: Trudy the cheesemaker
    una: Una the fletcher
    ulick: Ulick the moneylender
    vera: Vera the vintner
    vince: Vince the horse-dealer
    walt: Walt the molecatcher
    winnie: Aunt Winnie
    xavier: Xavier the dancing master
    yves: Yves the cobbler
    zelma: Zelma the spice-seller
  official:
    amory: Abbess Amory
    blount: Bailiff Blount
    brack: Harbourmaster Brack
    carrow: Chancellor Carrow
    cheyne: Dame Cheyne
    dray: Sheriff Dray
    ewart: Prior Ewart
    fane: Inquisitor Fane
    gault: Captain Gault
    grice: Tax Collector Grice
    harbin: Alderman Harbin
    ingle: Coroner Ingle
    jex: Justice Jex
    kemp: Constable Kemp
    lisle: Countess Lisle
    mowbray: Marshal Mowbray
    nokes: Reeve Nokes
    orde: Bishop Orde
    prynne: Provost Prynne
    quarles: Treasurer Quarles
    roke: Baron Roke
    scrope: Magistrate Scrope
    stroud: Sergeant Stroud
    thrale: Guildmaster Thrale
    usk: Warden Usk
    voyle: Governor Voyle
    wace: Steward Wace
    wimple: Archdeacon Wimple
    yeo: Commander Yeo
    zane: Envoy Zane
  group:
    almshouse: the almshouse governors
    ash-friars: the Ash Friars
    bellfounders: the master bellfounders
    black-geese: the Black Goose mercenaries
    bridge-wardens: the bridge wardens
    candle-street: the Candle Street moneylenders
    charcoal: the charcoal burners
    crooked-pennies: the Crooked Pennies
    customs: the customs officers
    daughters: the Daughters of the Well
    drovers: the upland drovers
    dyers: the Blue Lane dyers
    foresters: the royal foresters
    friends: the Friends of the Old King
    grey-lances: the Grey Lances
    keyholders: the Seven Keyholders
    lantern-sisters: the Lantern Sisters
    marsh: the marsh smugglers
    masons: the temple masons
    mummers: the Midwinter Mummers
    night-carters: the night carters
    pepper: the pepper merchants
    pilgrims: the Barefoot Pilgrims
    porters: the market porters
    quiet-neighbours: the Quiet Neighbours
    stargazers: the college stargazers
    heron-knights: the Heron Knights
    veterans: the siege veterans
    washerwomen: the riverside washerwomen
    wool: the wool barons
  place:
    almshouse: the almshouse
    archery-butts: the archery butts
    assize-hall: the Assize Hall
    bathhouse: the bathhouse
    beacon: the old beacon
    bell-foundry: the bell foundry
    boatyard: the boatyard
    bone-chapel: the Bone Chapel
    brickworks: the brickworks
    broken-aqueduct: the broken aqueduct
    butter-cross: the Butter Cross
    cattle-market: the cattle market
    chalk-pit: the chalk pit
    cider-press: the cider press
    clock-tower: the clock tower
    corn-exchange: the Corn Exchange
    crossroads: the crossroads shrine
    customs-house: the customs house
    dancing-badger: the Dancing Badger
    dovecote: the great dovecote
    dye-works: the dye works
    fairground: the fairground
    ferry-steps: the ferry steps
    fish-market: the fish market
    gallows-oak: the Gallows Oak
    goose-green: Goose Green
    guildhall: the guildhall
    hermitage: the hermitage
    ice-house: the ice house
    lime-kilns: the lime kilns
    graveyard: the graveyard gate
    mill-pond: the mill pond
    nine-stones: the Nine Stones
    north-gate: the North Gate
    orchard: the abbey orchard
    pedlars-bridge: Pedlar's Bridge
    pillory: Pillory Corner
    playhouse: the playhouse
    ropewalk: the ropewalk
    ruined-keep: the ruined keep
    salt-store: the salt store
    sheep-wash: the sheep wash
    sleeping-bishop: the Sleeping Bishop Inn
    tannery: the tannery
    three-herons: the Three Herons
    tithe-barn: the tithe barn
    water-gate: the Water Gate
    weigh-house: the weigh house
    windmill: the windmill
    wishing-well: the wishing well
  town:
    ambersey: Ambersey
    barrowmouth: Barrowmouth
    bellwick: Bellwick
    caddermoor: Caddermoor
    crowmarket: Crowmarket
    dunhallow: Dunhallow
    eastwold: Eastwold
    fallowgate: Fallowgate
    gullhaven: Gullhaven
    harrowmere: Harrowmere
    high-tarn: High Tarn
    ironwell: Ironwell
    jessenby: Jessenby
    kings-ferry: Kingsferry
    larkminster: Larkminster
    long-sallow: Long Sallow
    mazarand: Mazarand
    nethercombe: Nethercombe
    old-corvium: Old Corvium
    port-azhar: Port Azhar
    quernby: Quernby
    ravensund: Ravensund
    saltmarrow: Saltmarrow
    seven-wells: Seven Wells
    thornminster: Thornminster
    ullerby: Ullerby
    valdessa: Valdessa
    wetherstow: Wetherstow
    yarrowby: Yarrowby
    zarrabay: Zarrabay
  valuable:
    amber-chessmen: an amber chess queen
    astrolabe: a gilded astrolabe
    black-pearl: a black pearl
    bridle: a jewelled bridle
    chain: a gold chain of office
    chalice: a silver chalice
    naming-cup: a royal naming cup
    circlet: a moonstone circlet
    clockwork-finch: a clockwork finch
    comb: a mother-of-pearl comb
    coral-beads: a string of coral prayer beads
    crystal-ball: a flawless crystal ball
    dagger: a ruby-hilted dagger
    dragon-scale: a polished dragon scale
    drinking-horn: a gold-rimmed drinking horn
    emerald: an uncut emerald
    ermine: an ermine purse
    flute: an elven flute
    griffin-egg: a griffin's egg
    herbal: an illuminated book of herbs
    hourglass: an hourglass of gold dust
    icon: an enamelled icon
    ingot: an ingot of star iron
    jade-frog: a jade frog
    lamp: an ever-burning lamp
    mask: a beaten gold mask
    mirror: a silver hand mirror
    opal-brooch: an opal brooch
    perfume: a flask of royal perfume
    phoenix-feather: a phoenix feather
    saffron: a casket of saffron
    saints-tooth: a saint's tooth set in gold
    salt-cellar: a golden salt cellar
    sapphire-ring: a sapphire ring
    atlas: a hand-painted pocket atlas
    silk: a scarf of sea silk
    spellbook: a silver-clasped spellbook
    spyglass: an ivory spyglass
    torc: an ancient gold torc
    unicorn-cup: a unicorn-horn cup
  keepsake:
    acorn: a painted acorn
    bent-spoon: a bent spoon
    blue-bead: a blue glass bead
    bone-die: a bone die
    brass-button: a brass button
    candle-stub: a candle stub
    chess-pawn: a chipped pawn
    clay-hen: a clay hen
    conker: a conker on a string
    corn-dolly: a corn dolly
    cowbell: a dented cowbell
    dog-collar: an old dog collar
    doll: a one-eyed rag doll
    egg-cup: a wooden egg cup
    fair-ribbon: a faded fairground ribbon
    feather: a jay's feather
    fishing-float: a cork fishing float
    half-penny: a halved penny
    handkerchief: a darned handkerchief
    holed-stone: a stone with a hole in it
    horseshoe-ring: a horseshoe-nail ring
    key: a rusty key
    lavender: a bag of stale lavender
    lock-of-hair: a lock of grey hair
    marble: a clay marble
    milk-tooth: a milk tooth
    mitten: an odd mitten
    peach-stone: a carved peach stone
    pilgrim-badge: a pewter pilgrim badge
    pine-cone: a lopsided pine cone
    pipe: a cracked clay pipe
    pressed-violet: a pressed violet
    reed-pipe: a split reed pipe
    sampler: an unfinished sampler
    shell: a cockle shell
    sketch: a smudged charcoal portrait
    spinning-top: a spinning top
    thimble: a worn thimble
    toy-boat: a toy boat
    wooden-knight: a headless wooden knight
  sum:
    thirty-gold: thirty gold pieces
    fifty-crowns: fifty crowns
    sixty-marks: sixty silver marks
    seventy-ducats: seventy ducats
    eighty-florins: eighty florins
    ninety-crowns: ninety crowns
    hundred-gold: a hundred gold pieces
    hundred-twenty: a hundred and twenty florins
    hundred-fifty: a hundred and fifty marks
    two-hundred: two hundred crowns
    three-hundred: three hundred ducats
    five-hundred: five hundred silver pieces
    seven-hundred: seven hundred shillings
    thousand: a thousand silver pennies
  deadline:
    assizes: the next assizes
    bell: tomorrow's curfew bell
    caravan: caravan day
    dawn: dawn tomorrow
    fair: the goose fair
    founders-day: Founder's Day
    full-moon: the full moon
    lantern-night: Lantern Night
    market-day: market day
    midnight: midnight tomorrow
    months-end: the end of the month
    muster: the next muster
    quarter-day: quarter day
    rent-day: rent day
    feast-of-bells: the Feast of Bells
    third-sunrise: sunrise on the third day
    tourney: the eve of the tourney
    weeks-end: the end of the week
  hidden:
    altar: behind a wayside altar
    beehive: under a beehive
    bell: in the rafters of the bell tower
    boot: inside an old boot
    bridge: in a crack under the footbridge
    butter-churn: inside a broken butter churn
    chimney: up the chimney
    doorstep: under the doorstep
    dovecote: at the back of a pigeon loft
    drum: inside a festival drum
    false-bottom: in a false-bottomed bucket
    flour: at the bottom of a flour bin
    gargoyle: behind a chapel gargoyle
    gravestone: behind a nameless gravestone
    hearthstone: beneath the hearthstone
    henhouse: under the henhouse floor
    hollow-book: in a hollowed-out prayer book
    loose-brick: behind a loose brick
    mattress: inside a straw mattress
    milestone: under the second milestone
    pew: beneath the back pew
    pickle-jar: in an empty pickle jar
    privy: behind the privy
    rain-barrel: under the rain barrel
    saddle: in a disused saddlebag
    scarecrow: inside a scarecrow
    thatch: deep in the thatch
    well: halfway down a dry well
    willow: in a hollow willow
    woodpile: behind the woodpile
  food:
    apple-dumpling: apple dumpling
    barley-bread: barley bread
    black-pudding: black pudding
    fried-bread: fried bread
    stuffed-cabbage: stuffed cabbage
    gingerbread: gingerbread
    goose: roast goose
    herring: grilled herring
    honey-cake: honey cake
    leek-flan: leek flan
    mushroom-pie: mushroom pie
    mutton-pie: mutton pie
    onion-tart: onion tart
    pease-pudding: pease pudding
    plum-duff: plum duff
    baked-quince: baked quince
    saffron-rice: saffron rice
    seed-cake: seed cake
    smoked-trout: smoked trout
    toasted-cheese: toasted cheese
