# A hobby is in its Facet's spirit. A blunder is a task never to trust to someone with that Facet's Hitch.

hobby:
  Awe:
    telling-ghost-stories:
      text: Telling ghost stories
      age: kid+
    singing-descants:
      text: Singing descants
      age: kid+
    making-frightening-masks:
      text: Making frightening masks
      age: kid+
    holding-seances: Holding seances
    painting-enormous-sunsets: Painting enormous sunsets
    reciting-tragic-speeches: Reciting tragic speeches
    visiting-ruins-after: Visiting ruins after dark
  Burden:
    collecting-odd-buttons:
      text: Collecting odd buttons
      age: kid+
    polishing-pebbles:
      text: Polishing pebbles
      age: kid+
    digging-buried-treasure:
      text: Digging for buried treasure
      age: kid+
    bidding-at-auctions: Bidding at auctions
    guessing-weight-things: Guessing the weight of things
    building-dry-stone: Building dry-stone walls
    hunting-bargains-junk: Hunting bargains in junk shops
  Craft:
    building-model-boats:
      text: Building model boats
      age: kid+
    making-jointed-puppets:
      text: Making jointed puppets
      age: kid+
    folding-paper-animals:
      text: Folding paper animals
      age: kid+
    repairing-clocks: Repairing clocks
    carving-puzzle-boxes: Carving puzzle boxes
    inventing-kitchen-gadgets: Inventing kitchen gadgets
    rescuing-broken-chairs: Rescuing broken chairs
  Dominion:
    founding-clubs:
      text: Founding clubs
      age: kid+
    drilling-toy-soldiers:
      text: Drilling toy soldiers
      age: kid+
    getting-street-pageant:
      text: Getting up a street pageant
      age: kid+
    chairing-committees: Chairing committees
    following-latest-fashions: Following the latest fashions
    making-fireworks: Making fireworks
    introducing-useful-people: Introducing useful people
  Enigma:
    inventing-ciphers:
      text: Inventing ciphers
      age: kid+
    making-shadow-puppets:
      text: Making shadow puppets
      age: kid+
    swapping-riddles:
      text: Swapping riddles
      age: kid+
    exploring-disused-tunnels: Exploring disused tunnels
    hollowing-out-books: Hollowing out books
    leaving-anonymous-gifts: Leaving anonymous gifts
    studying-secret-societies: Studying secret societies
  Fury:
    drumming:
      text: Drumming
      age: kid+
    damming-streams:
      text: Damming streams
      age: kid+
    diving-off-high:
      text: Diving off high places
      age: kid+
    swimming-icy-water: Swimming in icy water
    watching-storms-rooftops: Watching storms from rooftops
    writing-furious-complaints: Writing furious complaints
    smashing-old-furniture: Smashing up old furniture for kindling
  Gossamer:
    flying-kites:
      text: Flying kites
      age: kid+
    climbing-trees:
      text: Climbing trees
      age: kid+
    plaiting-rope:
      text: Plaiting rope
      age: kid+
    making-lace: Making lace
    sailing-small-boats: Sailing small boats
    keeping-scandal: Keeping up with the scandal
    knitting-very-long: Knitting very long scarves
  Heresy:
    dressing-other-people:
      text: Dressing up as other people
      age: kid+
    telling-tall-tales:
      text: Telling tall tales
      age: kid+
    faking-monster-footprints:
      text: Faking monster footprints
      age: kid+
    copying-famous-paintings: Copying famous paintings
    arguing-unpopular-side: Arguing the unpopular side
    collecting-banned-books: Collecting banned books
    inventing-distinguished-ancestors: Inventing distinguished ancestors
  Inertia:
    hunting-fossils:
      text: Hunting fossils
      age: kid+
    racing-snails:
      text: Racing snails
      age: kid+
    skating:
      text: Skating
      age: kid+
    fishing-without-much: Fishing without much hope
    restoring-antiques: Restoring antiques
    copying-old-gravestones: Copying old gravestones
    walking-very-long: Walking very long distances
  Jeer:
    doing-impressions:
      text: Doing impressions
      age: kid+
    juggling-fruit:
      text: Juggling fruit
      age: kid+
    planning-practical-jokes:
      text: Planning practical jokes
      age: kid+
    drawing-caricatures: Drawing caricatures
    composing-rude-limericks: Composing rude limericks
    playing-villain-amateur: Playing the villain in amateur theatricals
    carving-ice: Carving ice
  Key:
    solving-wire-puzzles:
      text: Solving wire puzzles
      age: kid+
    peering-things-through:
      text: Peering at things through a lens
      age: kid+
    setting-treasure-hunts:
      text: Setting treasure hunts
      age: kid+
    picking-old-padlocks: Picking old padlocks
    following-unsolved-crimes: Following unsolved crimes
    guessing-strangers-occupations: Guessing strangers' occupations
    running-kitchen-experiments: Running kitchen experiments
  Liberty:
    mapping-imaginary-countries:
      text: Mapping imaginary countries
      age: kid+
    turning-cartwheels:
      text: Turning cartwheels
      age: kid+
    sneaking-into-fairs:
      text: Sneaking into fairs
      age: kid+
    playing-dice-forfeits: Playing dice for forfeits
    dancing-until-dawn: Dancing until dawn
    interpreting-dreams: Interpreting dreams
    slipping-knots-bet: Slipping out of knots for a bet
  Miasma:
    growing-mushrooms:
      text: Growing mushrooms
      age: kid+
    mixing-dreadful-smells:
      text: Mixing dreadful smells
      age: kid+
    keeping-things-jars:
      text: Keeping things in jars
      age: kid+
    ripening-powerful-cheeses: Ripening powerful cheeses
    brewing-beer-cupboard:
      text: Brewing beer in a cupboard
      age: adult+
    blending-perfumes: Blending perfumes
    dyeing-cloth: Dyeing cloth
  Nature:
    raising-orphaned-animals:
      text: Raising orphaned animals
      age: kid+
    collecting-beetles:
      text: Collecting beetles
      age: kid+
      tags: [insects]
    identifying-paw-prints:
      text: Identifying paw prints
      age: kid+
    keeping-bees:
      text: Keeping bees
      tags: [insects]
    growing-giant-vegetables: Growing giant vegetables
    sleeping-doors: Sleeping out of doors
    training-pigeons: Training pigeons
  Orthodox:
    memorising-capital-cities:
      text: Memorising capital cities
      age: kid+
    labelling-shell-collection:
      text: Labelling a shell collection
      age: kid+
    learning-old-folk:
      text: Learning the old folk dances
      age: kid+
    tracing-pedigrees: Tracing pedigrees
    attending-public-lectures: Attending public lectures
    finding-errors-reference: Finding errors in reference books
    studying-flags-badges: Studying flags and badges
  Phoenix:
    building-bonfires:
      text: Building bonfires
      age: kid+
    baking-buns:
      text: Baking buns
      age: kid+
    bandaging-patient-pets:
      text: Bandaging patient pets
      age: kid+
    making-fiery-sauces: Making fiery sauces
    eating-fire: Eating fire
    blowing-glass: Blowing glass
    giving-back-rubs: Giving back rubs
  Quiet:
    pressing-leaves:
      text: Pressing leaves
      age: kid+
    watching-birds:
      text: Watching birds
      age: kid+
    reading-hiding-places:
      text: Reading in hiding places
      age: kid+
    tending-miniature-trees: Tending miniature trees
    practising-fine-handwriting: Practising fine handwriting
    blending-herb-teas: Blending herb teas
    meditating-before-breakfast: Meditating before breakfast
  Rook:
    building-dens:
      text: Building dens
      age: kid+
    playing-in-goal:
      text: Playing in goal
      age: kid+
    keeping-tortoises:
      text: Keeping tortoises
      age: kid+
    sketching-fortifications: Sketching fortifications
    patrolling-the-neighbourhood: Patrolling the neighbourhood
    practising-emergency-escapes: Practising emergency escapes
    quilting-padded-jackets: Quilting padded jackets
  Sin:
    raiding-orchards:
      text: Raiding orchards
      age: kid+
    learning-foreign-swear:
      text: Learning foreign swear words
      age: kid+
    snooping-empty-houses:
      text: Snooping in empty houses
      age: kid+
    marking-cards: Marking cards
    poaching: Poaching
    stealing-spoons-grand: Stealing spoons from grand dinners
    writing-scurrilous-verse: Writing scurrilous verse on walls
  Trial:
    wrestling:
      text: Wrestling
      age: kid+
    playing-marbles-keeps:
      text: Playing marbles for keeps
      age: kid+
    shooting-at-bottles:
      text: Shooting at bottles
      age: kid+
    fencing: Fencing
    refighting-old-battles: Refighting old battles with cutlery
    playing-chess-against: Playing chess against all comers
    splitting-logs-against: Splitting logs against the clock
  Virtue:
    visiting-lonely-neighbours:
      text: Visiting lonely neighbours
      age: kid+
    finding-homes-strays:
      text: Finding homes for strays
      age: kid+
    making-get-well:
      text: Making get-well presents
      age: kid+
    ladling-soup-kitchen: Ladling at a soup kitchen
    writing-to-prisoners: Writing to prisoners
    tending-neglected-graves: Tending neglected graves
    patching-other-peoples: Patching up other people's quarrels
  Wyrd:
    reading-palms:
      text: Reading palms
      age: kid+
    making-lucky-charms:
      text: Making lucky charms
      age: kid+
    refereeing-street-games:
      text: Refereeing street games
      age: kid+
    watching-trials-gallery: Watching trials from the gallery
    casting-horoscopes: Casting horoscopes
    keeping-record-coincidences: Keeping a record of coincidences
    drafting-wills-friends: Drafting wills for friends
  Yonder:
    stargazing:
      text: Stargazing
      age: kid+
    sending-messages-bottles:
      text: Sending messages in bottles
      age: kid+
    throwing-things-distant:
      text: Throwing things into distant buckets
      age: kid+
    collecting-old-maps: Collecting old maps
    learning-scraps-languages: Learning scraps of languages
    cooking-foreign-dishes: Cooking foreign dishes
    seeing-where-footpaths: Seeing where footpaths go
  Zeal:
    running-races:
      text: Running races
      age: kid+
    cheering-hopeless-team:
      text: Cheering a hopeless team
      age: kid+
    riding-anything-wheels:
      text: Riding anything with wheels downhill
      age: kid+
    going-on-pilgrimages: Going on pilgrimages
    making-speeches-street: Making speeches on street corners
    leaping-ditches-pole: Leaping ditches with a pole
    leading-dawn-exercises: Leading dawn exercises

blunder:
  Awe:
    fetching-something-cellar:
      text: Fetching something from the cellar
      age: kid+
    putting-spider-outside:
      text: Putting a spider outside
      age: kid+
      tags: [spiders]
    describing-noise-heard:
      text: Describing a noise heard at night
      age: kid+
    keeping-watch-alone: Keeping watch alone
    reassuring-nervous-traveller: Reassuring a nervous traveller
  Burden:
    bringing-back-change:
      text: Bringing back the change
      age: kid+
    packing-enough-lunch:
      text: Packing enough lunch
      age: kid+
    making-sweets-last:
      text: Making sweets last the week
      age: kid+
    standing-surety-loan: Standing surety for a loan
    stocking-journey: Stocking up for a journey
  Craft:
    hammering-nail-straight:
      text: Hammering a nail in straight
      age: kid+
    wrapping-a-parcel:
      text: Wrapping a parcel
      age: kid+
    cutting-along-line:
      text: Cutting along a line
      age: kid+
    putting-up-shelf: Putting up a shelf
    reassembling-a-lock: Reassembling a lock
  Dominion:
    picking-teams:
      text: Picking teams
      age: kid+
    borrowing-from-neighbours:
      text: Borrowing from the neighbours
      age: kid+
    getting-people-party:
      text: Getting people to a party
      age: kid+
    drawing-seating-plan: Drawing up a seating plan
    collecting-signatures: Collecting signatures
  Enigma:
    giving-directions:
      text: Giving directions
      age: kid+
    passing-on-message:
      text: Passing on a message
      age: kid+
    explaining-rules-game:
      text: Explaining the rules of a game
      age: kid+
    catching-waiters-eye: Catching a waiter's eye
    giving-witness-statement: Giving a witness statement
  Fury:
    losing-game-politely:
      text: Losing a game politely
      age: kid+
    carrying-full-bowl:
      text: Carrying a full bowl of soup
      age: kid+
    untangling-wool:
      text: Untangling wool
      age: kid+
    waiting-long-queue: Waiting in a long queue
    rocking-baby-sleep: Rocking a baby to sleep
  Gossamer:
    leaving-party-time:
      text: Leaving a party on time
      age: kid+
    giving-away-old:
      text: Giving away old toys
      age: kid+
    walking-past-stray:
      text: Walking past a stray kitten
      age: kid+
    turning-down-invitation: Turning down an invitation
    getting-rid-pedlar: Getting rid of a pedlar
  Heresy:
    following-a-recipe:
      text: Following a recipe
      age: kid+
    taking-medicine-directed:
      text: Taking medicine as directed
      age: kid+
    heeding-warning-sign:
      text: Heeding a warning sign
      age: kid+
    leading-a-prayer: Leading a prayer
    vouching-for-colleague: Vouching for a colleague
  Inertia:
    singing-cheerful-song:
      text: Singing a cheerful song
      age: kid+
    clearing-out-cupboard:
      text: Clearing out a cupboard
      age: kid+
    wishing-someone-happy:
      text: Wishing someone a happy birthday
      age: kid+
    giving-a-toast: Giving a toast
    showing-visitors-round: Showing visitors round the old neighbourhood
  Jeer:
    blending-into-crowd:
      text: Blending into a crowd
      age: kid+
    choosing-a-present:
      text: Choosing a present
      age: kid+
    sitting-group-portrait:
      text: Sitting for a group portrait
      age: kid+
    making-small-talk: Making small talk
    offering-condolences: Offering condolences
  Key:
    ordering-unfamiliar-dish:
      text: Ordering an unfamiliar dish
      age: kid+
    running-errand-across:
      text: Running an errand across town
      age: kid+
    playing-make-believe:
      text: Playing make-believe
      age: kid+
    planning-a-holiday: Planning a holiday
    finding-way-round: Finding a way round a closed road
  Liberty:
    eating-whatever-is:
      text: Eating whatever is served
      age: kid+
    taking-a-dare:
      text: Taking a dare
      age: kid+
    joining-party-game:
      text: Joining in a party game
      age: kid+
    hosting-guests-other: Hosting guests with other customs
    buying-refreshments-celebration: Buying the refreshments for a celebration
  Miasma:
    keeping-white-shirt:
      text: Keeping a white shirt clean
      age: kid+
    washing-the-dishes:
      text: Washing the dishes
      age: kid+
    setting-good-example:
      text: Setting a good example
      age: kid+
    judging-baking-contest: Judging a baking contest
    minding-collection-box: Minding the collection box
  Nature:
    running-three-legged:
      text: Running a three-legged race
      age: kid+
    going-unrecognised-fancy:
      text: Going unrecognised in fancy dress
      age: kid+
    sitting-cross-legged:
      text: Sitting cross-legged for long
      age: kid+
    carrying-trunk-upstairs: Carrying a trunk upstairs
    kneeling-through-ceremony: Kneeling through a ceremony
  Orthodox:
    hearing-both-sides:
      text: Hearing both sides of a quarrel
      age: kid+
    marking-friends-work:
      text: Marking a friend's work
      age: kid+
    admitting-wrong-answer:
      text: Admitting a wrong answer
      age: kid+
    checking-strangers-references: Checking a stranger's references
    summing-opponents-case: Summing up an opponent's case
  Phoenix:
    guarding-cooling-pie:
      text: Guarding a cooling pie
      age: kid+
    skipping-a-meal:
      text: Skipping a meal
      age: kid+
    sharing-water-bottle:
      text: Sharing a water bottle
      age: kid+
    rationing-the-supplies: Rationing the supplies
    travelling-light: Travelling light
  Quiet:
    calling-everyone-dinner:
      text: Calling everyone in to dinner
      age: kid+
    asking-thing-back:
      text: Asking for a thing back
      age: kid+
    accepting-a-prize:
      text: Accepting a prize
      age: kid+
    asking-higher-pay: Asking for higher pay
    sending-back-bad: Sending back a bad meal
  Rook:
    taking-bit-teasing:
      text: Taking a bit of teasing
      age: kid+
    answering-the-door:
      text: Answering the door
      age: kid+
    opening-surprise-present:
      text: Opening a surprise present
      age: kid+
    leaving-house-hurry: Leaving the house in a hurry
    lending-spare-key: Lending out a spare key
  Sin:
    delivering-box-sweets:
      text: Delivering a box of sweets
      age: kid+
    leaving-letter-unopened:
      text: Leaving a letter unopened
      age: kid+
    taking-smaller-slice:
      text: Taking the smaller slice
      age: kid+
    house-sitting-rich: House-sitting for the rich
    handing-lost-property: Handing in lost property
  Trial:
    winning-gracefully:
      text: Winning gracefully
      age: kid+
    writing-thank-you:
      text: Writing a thank-you note
      age: kid+
    greeting-elderly-relative:
      text: Greeting an elderly relative
      age: kid+
    soothing-angry-customer: Soothing an angry customer
    sharing-small-room: Sharing a small room
  Virtue:
    playing-truant:
      text: Playing truant
      age: kid+
    covering-for-friend:
      text: Covering for a friend
      age: kid+
    leaving-chore-until:
      text: Leaving a chore until tomorrow
      age: kid+
    taking-day-off: Taking a day off
    keeping-evening-free: Keeping an evening free
  Wyrd:
    calling-coin-toss:
      text: Calling a coin toss
      age: kid+
    carrying-a-mirror:
      text: Carrying a mirror
      age: kid+
    drawing-straws:
      text: Drawing straws
      age: kid+
    picking-date-outing: Picking a date for an outing
    saving-old-age: Saving for old age
  Yonder:
    spotting-friend-crowd:
      text: Spotting a friend in a crowd
      age: kid+
    crossing-stepping-stones:
      text: Crossing on stepping stones
      age: kid+
    catching-whispered-cue:
      text: Catching a whispered cue
      age: kid+
    telling-whether-milk: Telling whether the milk has turned
    matching-two-colours: Matching two colours
  Zeal:
    changing-the-subject:
      text: Changing the subject
      age: kid+
    hearing-hero-criticised:
      text: Hearing a hero criticised
      age: kid+
    sitting-quietly-among:
      text: Sitting quietly among rival supporters
      age: kid+
    giving-brief-balanced: Giving a brief, balanced opinion
    staying-neutral-family: Staying neutral at a family dinner
