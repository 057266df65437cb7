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
    building-dry-stone: Balancing stones in tall piles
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
      text: Building little dams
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
      text: Practising bandages on pets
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
      text: Sneaking off with a book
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
      text: Pinching other people's fruit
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
    splitting-logs-against: Lifting heavy things for a bet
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
    seeing-where-footpaths: Seeing where side turnings go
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
      text: Fetching jam from a dark, creaky cellar
      age: kid+
    putting-spider-outside:
      text: Putting a spider outside
      age: kid+
      tags: [spiders]
    describing-noise-heard:
      text: Ignoring a creak in the night
      age: kid+
    keeping-watch-alone: Sitting up alone after a ghost story
    reassuring-nervous-traveller: Reassuring a relative after a bad omen
  Burden:
    bringing-back-change:
      text: Bringing back change from a family errand
      age: [kid, young-adult]
    packing-enough-lunch:
      text: Packing enough for a family picnic
      age: kid+
    making-sweets-last:
      text: Making sweets last the week
      age: [kid, young-adult]
    standing-surety-loan: Guaranteeing a cousin's loan
    stocking-journey: Putting money by for birthday presents
  Craft:
    hammering-nail-straight:
      text: Hanging a family portrait straight
      age: kid+
    wrapping-a-parcel:
      text: Wrapping an awkwardly shaped birthday present
      age: kid+
    cutting-along-line:
      text: Cutting a friend's fringe straight
      age: kid+
    putting-up-shelf: Building a house of cards
    reassembling-a-lock: Gluing a favourite teapot back together
  Dominion:
    picking-teams:
      text: Picking teams for a party game
      age: kid+
    borrowing-from-neighbours:
      text: Borrowing sugar from the neighbours
      age: kid+
    getting-people-party:
      text: Getting cousins to a birthday party
      age: kid+
    drawing-seating-plan: Seating relatives at a family wedding
    collecting-signatures: Getting housemates to share the chores
  Enigma:
    giving-directions:
      text: Describing where the spare key is hidden
      age: kid+
    passing-on-message:
      text: Passing on family news in order
      age: kid+
    explaining-rules-game:
      text: Explaining a card game to an aunt
      age: kid+
    catching-waiters-eye: Catching a friend's eye across a party
    giving-witness-statement: Recounting last night's dream clearly
  Fury:
    losing-game-politely:
      text: Losing politely at cards
      age: kid+
    carrying-full-bowl:
      text: Sipping hot soup without slurping
      age: kid+
    untangling-wool:
      text: Untangling a kite string
      age: kid+
    waiting-long-queue: Queuing behind someone who counts out coins
    rocking-baby-sleep: Tiptoeing past a neighbour's sleeping baby
  Gossamer:
    leaving-party-time:
      text: Leaving a friend's party on time
      age: kid+
    giving-away-old:
      text: Giving away childhood toys
      age: kid+
    walking-past-stray:
      text: Walking past a stray kitten
      age: kid+
    turning-down-invitation: Turning down an aunt's invitation to tea
    getting-rid-pedlar: Getting a talkative neighbour to go home
  Heresy:
    following-a-recipe:
      text: Following a great-aunt's recipe without arguing
      age: kid+
    taking-medicine-directed:
      text: Swallowing a grandmother's cold cure without argument
      age: kid+
    heeding-warning-sign:
      text: Believing a sign that says wet paint
      age: kid+
    leading-a-prayer: Making a birthday wish without scoffing
    vouching-for-colleague: Nodding along to an uncle's tall stories
  Inertia:
    singing-cheerful-song:
      text: Sounding cheerful before breakfast
      age: kid+
    clearing-out-cupboard:
      text: Clearing out a drawer of old keepsakes
      age: kid+
    wishing-someone-happy:
      text: Wishing a cousin a happy birthday convincingly
      age: kid+
    giving-a-toast: Toasting the future at a family reunion
    showing-visitors-round: Revisiting a childhood home without sighing
  Jeer:
    blending-into-crowd:
      text: Blending in at a family reunion
      age: kid+
    choosing-a-present:
      text: Choosing a present for an aunt
      age: kid+
    sitting-group-portrait:
      text: Looking natural in a family portrait
      age: kid+
    making-small-talk: Making small talk with a friend's parents
    offering-condolences: Offering condolences on a dead pet
  Key:
    ordering-unfamiliar-dish:
      text: Trying an unfamiliar pudding
      age: kid+
    running-errand-across:
      text: Sleeping in a cousin's spare bed
      age: kid+
    playing-make-believe:
      text: Playing make-believe
      age: kid
    planning-a-holiday: Trying a new way home
    finding-way-round: Changing the route of a favourite stroll
  Liberty:
    eating-whatever-is:
      text: Eating whatever a friend's mother serves
      age: kid+
    taking-a-dare:
      text: Taking a silly dare at a party
      age: kid+
    joining-party-game:
      text: Joining in a rowdy family game
      age: kid+
    hosting-guests-other: Letting a houseguest rearrange the furniture
    buying-refreshments-celebration: Splashing out on a birthday treat
  Miasma:
    keeping-white-shirt:
      text: Eating berries in a white shirt
      age: kid+
    washing-the-dishes:
      text: Keeping a borrowed handkerchief clean
      age: kid+
    setting-good-example:
      text: Setting a good example to small cousins
      age: kid+
    judging-baking-contest: Keeping a birthday bouquet alive
    minding-collection-box: Keeping score honestly in family games
  Nature:
    running-three-legged:
      text: Running a three-legged race
      age: kid+
    going-unrecognised-fancy:
      text: Going unrecognised at a cousin's costume party
      age: kid+
    sitting-cross-legged:
      text: Sitting cross-legged through a picnic
      age: kid+
    carrying-trunk-upstairs: Giving piggybacks at a family party
    kneeling-through-ceremony: Crawling under the bed for a slipper
  Orthodox:
    hearing-both-sides:
      text: Hearing both sides of a family quarrel
      age: kid+
    marking-friends-work:
      text: Finding fault with a best friend's poem
      age: kid+
    admitting-wrong-answer:
      text: Admitting a wrong answer to a riddle
      age: kid+
    checking-strangers-references: Seeing through a flattering cousin
    summing-opponents-case: Admitting that an uncle had a point
  Phoenix:
    guarding-cooling-pie:
      text: Leaving a neighbour's cooling pie alone
      age: kid+
    skipping-a-meal:
      text: Refusing a second slice of birthday cake
      age: kid+
    sharing-water-bottle:
      text: Taking one sip of a friend's drink
      age: kid+
    rationing-the-supplies: Making a gift of sweets last
    travelling-light: Packing lightly for a family visit
  Quiet:
    calling-everyone-dinner:
      text: Getting a word in at family dinners
      age: kid+
    asking-thing-back:
      text: Asking a friend to return a scarf
      age: kid+
    accepting-a-prize:
      text: Going up to collect a raffle prize
      age: kid+
    asking-higher-pay: Asking a neighbour to stop singing
    sending-back-bad: Telling a friend that dinner is burnt
  Rook:
    taking-bit-teasing:
      text: Being teased about a new haircut
      age: kid+
    answering-the-door:
      text: Enjoying a surprise visit from relatives
      age: kid+
    opening-surprise-present:
      text: Opening a surprise present without shaking it
      age: kid+
    leaving-house-hurry: Leaving home without rechecking the lock
    lending-spare-key: Lending a neighbour the spare key
  Sin:
    delivering-box-sweets:
      text: Taking sweets to an aunt without sampling
      age: kid+
    leaving-letter-unopened:
      text: Leaving a cousin's diary unread
      age: kid+
    taking-smaller-slice:
      text: Taking the smaller slice of cake
      age: kid+
    house-sitting-rich: Admiring a friend's new coat without envy
    handing-lost-property: Returning a borrowed book that proved good
  Trial:
    winning-gracefully:
      text: Winning a family game gracefully
      age: kid+
    writing-thank-you:
      text: Thanking an aunt for an ugly present
      age: kid+
    greeting-elderly-relative:
      text: Greeting a great-uncle without causing offence
      age: kid+
    soothing-angry-customer: Saying something nice about a friend's singing
    sharing-small-room: Sharing an umbrella
  Virtue:
    playing-truant:
      text: Playing truant
      age: kid
    covering-for-friend:
      text: Fibbing to keep a surprise party secret
      age: kid+
    leaving-chore-until:
      text: Leaving the supper dishes until morning
      age: kid+
    taking-day-off: Staying in bed with a cold
    keeping-evening-free: Refusing to help a cousin move house
  Wyrd:
    calling-coin-toss:
      text: Tossing a coin for the last bun
      age: kid+
    carrying-a-mirror:
      text: Carrying a grandmother's mirror downstairs
      age: kid+
    drawing-straws:
      text: Drawing straws for the washing-up
      age: kid+
    picking-date-outing: Picking a lucky day for a picnic
    saving-old-age: Making plans for next year's birthday
  Yonder:
    spotting-friend-crowd:
      text: Noticing a friend's new haircut
      age: kid+
    crossing-stepping-stones:
      text: Finding a slipper in plain sight
      age: kid+
    catching-whispered-cue:
      text: Catching a whispered hint at dinner
      age: kid+
    telling-whether-milk: Noticing that the bath is overflowing
    matching-two-colours: Finding two matching socks before breakfast
  Zeal:
    changing-the-subject:
      text: Dropping a pet subject at dinner
      age: kid+
    hearing-hero-criticised:
      text: Hearing a childhood idol criticised
      age: kid+
    sitting-quietly-among:
      text: Sitting quietly while a favourite team loses
      age: kid+
    giving-brief-balanced: Describing a favourite book briefly
    staying-neutral-family: Staying neutral at a family dinner
