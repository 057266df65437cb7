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
    holding-seances:
      text: Holding seances
      traits: [believing]
    painting-enormous-sunsets: Painting enormous sunsets
    reciting-tragic-speeches: Reciting tragic speeches
    visiting-ruins-after:
      text: Visiting ruins after dark
      traits: [roaming, bold]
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
      traits: [roaming]
    bidding-at-auctions:
      text: Bidding at auctions
      traits: [roaming]
    guessing-weight-things: Guessing the weight of cakes
    building-dry-stone: Balancing stones in tall piles
    hunting-bargains-junk:
      text: Hunting bargains in junk shops
      traits: [roaming]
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
    repairing-clocks:
      text: Repairing clocks
      traits: [careful]
    carving-puzzle-boxes: Carving puzzle boxes
    inventing-kitchen-gadgets: Inventing kitchen gadgets
    rescuing-broken-chairs: Rescuing broken chairs
  Dominion:
    founding-clubs:
      text: Founding clubs
      age: kid+
      traits: [sociable]
    drilling-toy-soldiers:
      text: Drilling toy soldiers
      age: kid+
    getting-street-pageant:
      text: Organising street pageants
      age: kid+
      traits: [sociable, bold]
    chairing-committees:
      text: Chairing committees
      traits: [sociable, bold]
    following-latest-fashions:
      text: Following the latest fashions
      traits: [vain]
    making-fireworks: Making fireworks
    introducing-useful-people:
      text: Introducing useful people to each other
      traits: [sociable]
  Enigma:
    inventing-ciphers:
      text: Inventing ciphers
      age: kid+
      traits: [lettered]
    making-shadow-puppets:
      text: Making shadow puppets
      age: kid+
    swapping-riddles:
      text: Swapping riddles
      age: kid+
    exploring-disused-tunnels:
      text: Exploring disused tunnels
      traits: [roaming]
    hollowing-out-books: Hollowing out books
    leaving-anonymous-gifts:
      text: Leaving anonymous gifts
      traits: [gentle]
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
      traits: [bold, strong, afloat]
    swimming-icy-water:
      text: Swimming in icy water
      traits: [strong, afloat]
    watching-storms-rooftops:
      text: Watching storms from rooftops
      traits: [bold]
    writing-furious-complaints:
      text: Writing furious complaints
      traits: [lettered]
    smashing-old-furniture:
      text: Smashing up old furniture for kindling
      traits: [strong]
  Gossamer:
    flying-kites:
      text: Flying kites
      age: kid+
      traits: [roaming]
    climbing-trees:
      text: Climbing trees
      age: kid+
      traits: [strong, roaming]
    plaiting-rope:
      text: Plaiting rope
      age: kid+
    making-lace: Making lace
    sailing-small-boats:
      text: Sailing small boats
      traits: [roaming, afloat]
    keeping-scandal:
      text: Keeping up with the latest scandal
      traits: [sociable]
    knitting-very-long: Knitting very long scarves
  Heresy:
    dressing-other-people:
      text: Dressing up as other people
      age: kid+
    telling-tall-tales:
      text: Telling tall tales
      age: kid+
      traits: [deceitful]
    faking-monster-footprints:
      text: Faking monster footprints
      age: kid+
      traits: [deceitful]
    copying-famous-paintings: Copying famous paintings
    arguing-unpopular-side: Arguing the unpopular side
    collecting-banned-books:
      text: Collecting banned books
      traits: [lettered]
    inventing-distinguished-ancestors:
      text: Inventing distinguished ancestors
      traits: [deceitful, vain]
  Inertia:
    hunting-fossils:
      text: Hunting fossils
      age: kid+
      traits: [roaming]
    racing-snails:
      text: Racing snails
      age: kid+
    skating:
      text: Skating
      age: kid+
      traits: [roaming]
    fishing-without-much:
      text: Fishing without much hope
      traits: [roaming]
    restoring-antiques: Restoring antiques
    copying-old-gravestones:
      text: Taking rubbings of old gravestones
      traits: [roaming]
    walking-very-long:
      text: Walking very long distances
      traits: [roaming, strong, busy]
  Jeer:
    doing-impressions:
      text: Doing impressions
      age: kid+
      traits: [merry]
    juggling-fruit:
      text: Juggling fruit
      age: kid+
    planning-practical-jokes:
      text: Planning practical jokes
      age: kid+
      traits: [merry]
    drawing-caricatures: Drawing caricatures
    composing-rude-limericks:
      text: Composing rude limericks
      traits: [merry]
    playing-villain-amateur: Playing the villain in amateur theatricals
    carving-ice: Carving ice
  Key:
    solving-wire-puzzles:
      text: Solving wire puzzles
      age: kid+
    peering-things-through:
      text: Studying dust through a lens
      age: kid+
    setting-treasure-hunts:
      text: Setting treasure hunts
      age: kid+
    picking-old-padlocks: Picking old padlocks
    following-unsolved-crimes: Following unsolved crimes
    guessing-strangers-occupations:
      text: Guessing strangers' occupations
      traits: [shrewd]
    running-kitchen-experiments: Running kitchen experiments
  Liberty:
    mapping-imaginary-countries:
      text: Mapping imaginary countries
      age: kid+
    turning-cartwheels:
      text: Turning cartwheels
      age: kid+
      traits: [merry, strong]
    sneaking-into-fairs:
      text: Sneaking into fairs
      age: kid+
      traits: [roaming, crooked]
    playing-dice-forfeits:
      text: Playing dice for forfeits
      traits: [merry]
    dancing-until-dawn:
      text: Dancing until dawn
      traits: [merry, strong]
    interpreting-dreams:
      text: Interpreting dreams
      traits: [believing]
    slipping-knots-bet: Slipping out of knots for a bet
  Miasma:
    growing-mushrooms:
      text: Collecting toadstools
      age: kid+
    mixing-dreadful-smells:
      text: Mixing dreadful smells
      age: kid+
    keeping-things-jars:
      text: Keeping pond slime in jars
      age: kid+
    ripening-powerful-cheeses: Ripening powerful cheeses
    brewing-beer-cupboard:
      text: Growing interesting moulds in jars
      age: adult+
    blending-perfumes: Blending perfumes
    dyeing-cloth: Dyeing cloth
  Nature:
    raising-orphaned-animals:
      text: Raising orphaned animals
      age: kid+
      traits: [gentle]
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
    sleeping-doors:
      text: Sleeping out of doors
      traits: [roaming]
    training-pigeons: Training pigeons
  Orthodox:
    memorising-capital-cities:
      text: Memorising capital cities
      age: kid+
    labelling-shell-collection:
      text: Labelling a shell collection
      age: kid+
      traits: [careful]
    learning-old-folk:
      text: Learning the old folk dances
      age: kid+
    tracing-pedigrees:
      text: Tracing pedigrees
      traits: [lettered]
    attending-public-lectures:
      text: Attending public lectures
      traits: [roaming]
    finding-errors-reference:
      text: Finding errors in reference books
      traits: [lettered, careful]
    studying-flags-badges: Studying flags and badges
  Phoenix:
    building-bonfires:
      text: Building bonfires
      age: kid+
    baking-buns:
      text: Baking buns
      age: kid+
    bandaging-patient-pets:
      text: Bandaging pets for practice
      age: kid+
    making-fiery-sauces: Making fiery sauces
    eating-fire:
      text: Fire-eating at parties
      traits: [bold]
    blowing-glass: Blowing glass
    giving-back-rubs: Massaging stiff shoulders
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
      traits: [lettered]
    tending-miniature-trees: Tending miniature trees
    practising-fine-handwriting:
      text: Practising fine handwriting
      traits: [lettered]
    blending-herb-teas: Blending herb teas
    meditating-before-breakfast:
      text: Meditating before breakfast
      traits: [living]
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
    patrolling-the-neighbourhood:
      text: Patrolling the neighbourhood
      traits: [roaming]
    practising-emergency-escapes:
      text: Practising emergency escapes
      traits: [careful]
    quilting-padded-jackets: Quilting padded jackets
  Sin:
    raiding-orchards:
      text: Pinching other people's fruit
      age: kid+
      traits: [crooked]
    learning-foreign-swear:
      text: Learning foreign swear words
      age: kid+
    snooping-empty-houses:
      text: Snooping in empty houses
      age: kid+
      traits: [crooked, roaming]
    marking-cards:
      text: Marking playing cards
      traits: [crooked]
    poaching:
      text: Fishing in other people's ponds
      traits: [crooked, roaming]
    stealing-spoons-grand:
      text: Stealing spoons from grand dinners
      traits: [crooked, roaming]
    writing-scurrilous-verse:
      text: Writing scurrilous verse on walls
      traits: [crooked]
  Trial:
    wrestling:
      text: Wrestling
      age: kid+
      traits: [strong]
    playing-marbles-keeps:
      text: Playing marbles for keeps
      age: kid+
    shooting-at-bottles:
      text: Shooting at bottles
      age: kid+
    fencing:
      text: Fencing with blunt swords
      traits: [strong]
    refighting-old-battles: Laying out famous battles in cutlery
    playing-chess-against: Playing cut-throat dominoes
    splitting-logs-against:
      text: Lifting barrels for a bet
      traits: [strong]
  Virtue:
    visiting-lonely-neighbours:
      text: Visiting lonely neighbours
      age: kid+
      traits: [gentle, roaming]
    finding-homes-strays:
      text: Finding homes for strays
      age: kid+
      traits: [gentle]
    making-get-well:
      text: Making get-well presents
      age: kid+
      traits: [gentle]
    ladling-soup-kitchen:
      text: Ladling at a soup kitchen
      traits: [gentle]
    writing-to-prisoners:
      text: Writing to prisoners
      traits: [gentle, lettered]
    tending-neglected-graves: Tending neglected graves
    patching-other-peoples:
      text: Patching up other people's quarrels
      traits: [gentle]
  Wyrd:
    reading-palms:
      text: Reading palms
      age: kid+
      traits: [believing]
    making-lucky-charms:
      text: Making lucky charms
      age: kid+
      traits: [believing]
    refereeing-street-games:
      text: Refereeing street games
      age: kid+
      traits: [roaming]
    watching-trials-gallery:
      text: Watching trials from the gallery
      traits: [roaming]
    casting-horoscopes:
      text: Casting horoscopes
      traits: [believing, lettered]
    keeping-record-coincidences: Keeping a record of coincidences
    drafting-wills-friends:
      text: Drafting wills for friends
      traits: [lettered]
  Yonder:
    stargazing:
      text: Stargazing
      age: kid+
    sending-messages-bottles:
      text: Sending messages in bottles
      age: kid+
    throwing-things-distant:
      text: Throwing pebbles into distant buckets
      age: kid+
    collecting-old-maps: Collecting old maps
    learning-scraps-languages: Learning scraps of languages
    cooking-foreign-dishes: Cooking foreign dishes
    seeing-where-footpaths:
      text: Seeing where side turnings go
      traits: [roaming]
  Zeal:
    running-races:
      text: Running races
      age: kid+
      traits: [strong, roaming]
    cheering-hopeless-team:
      text: Learning every verse of very long songs
      age: kid+
    riding-anything-wheels:
      text: Riding anything with wheels downhill
      age: kid+
      traits: [roaming, bold]
    going-on-pilgrimages:
      text: Going on pilgrimages
      traits: [roaming, believing]
    making-speeches-street:
      text: Making speeches on street corners
      traits: [roaming, loud, bold]
    leaping-ditches-pole:
      text: Leaping ditches with a pole
      traits: [strong, roaming]
    leading-dawn-exercises:

      text: Leading dawn exercises
      traits: [strong, busy]
blunder:
  Awe:
    fetching-something-cellar:
      text: Fetching jam from a dark, creaky cellar
      age: kid+
      traits: [timid]
    putting-spider-outside:
      text: Putting a spider outside
      age: kid+
      tags: [spiders]
    describing-noise-heard:
      text: Ignoring a creak in the night
      age: kid+
      traits: [timid]
    keeping-watch-alone:
      text: Sitting up alone after a ghost story
      traits: [timid]
    reassuring-nervous-traveller:
      text: Reassuring a relative after a bad omen
      traits: [believing]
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
    standing-surety-loan:
      text: Guaranteeing a cousin's loan
      traits: [poor]
    stocking-journey:
      text: Putting money by for birthday presents
      traits: [poor]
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
      text: Persuading cousins to come to a party
      age: kid+
    drawing-seating-plan: Seating relatives at a family wedding
    collecting-signatures: Getting friends to help clear the table
  Enigma:
    giving-directions:
      text: Describing where the spare key is hidden
      age: kid+
    passing-on-message:
      text: Telling family news in the right order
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
      traits: [living]
    untangling-wool:
      text: Untangling a kite string
      age: kid+
    waiting-long-queue: Queuing behind someone who counts out coins
    rocking-baby-sleep: Tiptoeing past a neighbour's sleeping baby
  Gossamer:
    leaving-party-time:
      text: Leaving a friend's party on time
      age: kid+
      traits: [sociable]
    giving-away-old:
      text: Giving away childhood toys
      age: kid+
    walking-past-stray:
      text: Walking past a stray kitten
      age: kid+
      traits: [gentle]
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
    leading-a-prayer:
      text: Making a birthday wish without scoffing
      traits: [sceptical]
    vouching-for-colleague: Letting an uncle's boasts go unchallenged
  Inertia:
    singing-cheerful-song:
      text: Sounding cheerful before breakfast
      age: kid+
      traits: [grave]
    clearing-out-cupboard:
      text: Clearing out a drawer of old keepsakes
      age: kid+
    wishing-someone-happy:
      text: Saying "Happy birthday" convincingly
      age: kid+
      traits: [grave]
    giving-a-toast: Toasting the future at a family reunion
    showing-visitors-round:
      text: Revisiting a childhood home without sighing
      traits: [living]
  Jeer:
    blending-into-crowd:
      text: Blending in at a family reunion
      age: kid+
      traits: [striking]
    choosing-a-present:
      text: Choosing a present for an aunt
      age: kid+
    sitting-group-portrait:
      text: Looking natural in a family portrait
      age: kid+
    making-small-talk: Making small talk with a friend's family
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
      traits: [grave]
    joining-party-game:
      text: Joining in a rowdy family game
      age: kid+
      traits: [grave]
    hosting-guests-other: Letting a houseguest rearrange the furniture
    buying-refreshments-celebration: Splashing out on a birthday treat
  Miasma:
    keeping-white-shirt:
      text: Eating berries in a white shirt
      age: kid+
      traits: [careless]
    washing-the-dishes:
      text: Keeping a borrowed handkerchief clean
      age: kid+
      traits: [careless]
    setting-good-example:
      text: Setting a good example to small cousins
      age: kid+
    judging-baking-contest: Keeping a birthday bouquet alive
    minding-collection-box:
      text: Keeping score honestly in family games
      traits: [crooked]
  Nature:
    running-three-legged:
      text: Running a three-legged race
      age: kid+
      traits: [frail]
    going-unrecognised-fancy:
      text: Going unrecognised at a cousin's costume party
      age: kid+
      traits: [striking]
    sitting-cross-legged:
      text: Sitting cross-legged through a picnic
      age: kid+
    carrying-trunk-upstairs:
      text: Giving piggybacks at a family party
      traits: [frail]
    kneeling-through-ceremony:
      text: Crawling under the bed for a slipper
      traits: [frail]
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
    checking-strangers-references:
      text: Seeing through a flattering cousin
      traits: [gullible]
    summing-opponents-case: Admitting that an uncle had a point
  Phoenix:
    guarding-cooling-pie:
      text: Leaving a neighbour's cooling pie alone
      age: kid+
    skipping-a-meal:
      text: Refusing a second slice of birthday cake
      age: kid+
    sharing-water-bottle:
      text: Taking only one sip of a friend's drink
      age: kid+
    rationing-the-supplies: Making a box of sweets last
    travelling-light: Packing lightly for a family visit
  Quiet:
    calling-everyone-dinner:
      text: Getting a word in at family dinners
      age: kid+
      traits: [quiet]
    asking-thing-back:
      text: Asking a friend to return a scarf
      age: kid+
      traits: [timid]
    accepting-a-prize:
      text: Going up to collect a raffle prize
      age: kid+
      traits: [humble]
    asking-higher-pay:
      text: Asking a neighbour to stop singing
      traits: [timid]
    sending-back-bad:
      text: Telling a friend that dinner is burnt
      traits: [timid]
  Rook:
    taking-bit-teasing:
      text: Taking a joke about a new haircut
      age: kid+
    answering-the-door:
      text: Enjoying a surprise visit from relatives
      age: kid+
    opening-surprise-present:
      text: Opening a surprise present without shaking it
      age: kid+
    leaving-house-hurry:
      text: Leaving home without rechecking the lock
      traits: [careful]
    lending-spare-key: Lending a neighbour the spare key
  Sin:
    delivering-box-sweets:
      text: Taking sweets to an aunt without eating any
      age: kid+
    leaving-letter-unopened:
      text: Leaving a cousin's diary unread
      age: kid+
    taking-smaller-slice:
      text: Taking the smaller slice of cake
      age: kid+
    house-sitting-rich: Admiring a friend's new coat without envy
    handing-lost-property: Giving back a really good book
  Trial:
    winning-gracefully:
      text: Winning a family game gracefully
      age: kid+
      traits: [vain]
    writing-thank-you:
      text: Thanking an aunt for an ugly present
      age: kid+
    greeting-elderly-relative:
      text: Greeting a touchy relative without causing offence
      age: kid+
    soothing-angry-customer: Praising a friend's singing
    sharing-small-room: Sharing an umbrella
  Virtue:
    playing-truant:
      text: Playing truant
      age: kid
      traits: [lawful]
    covering-for-friend:
      text: Fibbing to keep a surprise party secret
      age: kid+
      traits: [truthful]
    leaving-chore-until:
      text: Leaving the supper dishes until morning
      age: kid+
      traits: [busy]
    taking-day-off:
      text: Staying in bed with a cold
      traits: [busy]
    keeping-evening-free:
      text: Refusing to help a cousin move house
      traits: [gentle]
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
    telling-whether-milk:
      text: Noticing that the bath is overflowing
      traits: [careless]
    matching-two-colours:
      text: Finding two matching socks before breakfast
      traits: [careless]
  Zeal:
    changing-the-subject:
      text: Letting a favourite subject drop at dinner
      age: kid+
    hearing-hero-criticised:
      text: Keeping calm when a childhood idol is criticised
      age: kid+
    sitting-quietly-among:
      text: Sitting quietly while a favourite team loses
      age: kid+
    giving-brief-balanced: Describing a favourite book briefly
    staying-neutral-family: Staying neutral at a family dinner
