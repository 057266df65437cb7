figure:
  any:
    # Teenager to elder
    heron: Tall and stooping, like a heron over a pond.
    barrel:
      text: Barrel-chested, on surprisingly dainty feet.
      traits: [strong]
    gap-tooth: Dark-skinned and round-faced. A gap in the front teeth whistles on every S.
    one-brow: Short and square, under one long unbroken eyebrow.
    white-lock: Brown and wiry, with a single white lock over the left eye.
    odd-eyes: One eye is green and the other brown, in a thin, pale face.
    bass-voice: Has a tiny frame and a voice so deep that it seems to come from a cellar.
    flute-voice:
      text: Enormous, with a high, sweet, careful voice.
      traits: [striking]
    copper-cloud:
      text: Thin as a rake beneath a great cloud of copper hair.
      traits: [striking]
    wine-mark:
      text: A wine-red birthmark spills over one olive cheek.
      traits: [striking, living]
    bent-nose: Stocky and cheerful-looking, with a nose that bends left halfway down.
    long-braid:
      text: Small and straight-backed. One black braid reaches the knees.
      traits: [striking]
    dimples: Plump and deep brown, with dimples that show even in anger.
    no-lashes: Pink and sturdy, with lashes so fair they seem to be missing.
    shovel-hands: Lean everywhere except the hands, which are like shovels.
    sleepy-lids: Soft and golden-skinned, with heavy eyelids that never open more than halfway.
    shaved-dome: Ebony-skinned, with a shaved and beautifully shaped head.
    chipped-tooth: Rangy and tanned, with a front tooth chipped to a point.
    notched-ear: Compact and quick-eyed, with a notch missing from one ear.
    startled-brows: High eyebrows give a narrow face a look of permanent astonishment.
    door-filler:
      text: Fills a doorway, and looks out of it with a small, gentle face.
      traits: [strong, striking]
    pale-patches:
      text: Dark-skinned, with milk-white patches round the eyes and fingertips.
      traits: [striking]
    cowlick: Neat-featured and sallow, with a tuft that stands straight up at the crown.
    husky: Broad-hipped and brown, with a worn, husky voice.
    amber-eyes: Lanky and bronze-skinned, with eyes the yellow-brown of a fox's.
    split-brow: A thin scar cuts one eyebrow in two, above a heavy jaw.
    ringlets: Stout and rosy, with ringlets that bounce at every word.
    cheekbones: Dark and gaunt, with the sort of cheekbones that cast shadows.
    no-neck: Thickset, with no neck to speak of.
    six-fingers: Slender and tawny, with a sixth finger on the left hand.
    blush: Big, and so fair that every blush shows down to the collarbone.
    fringe: Has a small, pointed face, mostly hidden behind a thick black fringe.
    locs: Tall and mahogany-skinned, with heavy locs piled higher still.
    underbite: Bow-legged and solid, with a bulldog's underbite.
    three-moles: Round-faced and olive-skinned, with a row of three moles along the jaw.
    all-legs: Short in the body and astonishingly long in the leg.
    snow-hair:
      text: Very pale, with snow-white hair and restless, light grey eyes.
      traits: [striking]
    wide-smile: Has a smile two sizes too wide for a bony brown face.
    forgettable:
      text: Middling in height and colouring, and remarkably hard to describe afterwards.
      traits: [forgettable]
    statue:
      text: Built like a statue in a public square, and about as hard to overlook.
      traits: [strong, grave]
    eye-shadows:
      text: Thin and ashen, with violet smudges under the eyes.
      traits: [frail]
    cleft-chin:
      text: Copper-skinned and strapping, with a deep cleft in the chin.
      traits: [strong]
    lisp: Willowy and dark-eyed, with a soft, rather charming lisp.
    thatch: Ruddy and raw-boned, under a thatch of straw-coloured hair.
    owl-eyes: Small and plump, with huge, round, owlish eyes.
    hawk-nose: Spare and brown, with a magnificent hooked nose.
    button-nose:
      text: An absurd little button nose spoils an otherwise towering, fearsome appearance.
      traits: [strong, striking]
    freckle-mask: Freckles cross a light brown face from ear to ear, like a mask.
    one-arm:
      text: Broad-shouldered and sandy, with a left elbow that never quite straightens.
      traits: [strong]
    widows-peak: Sleek and pale, with black hair that comes to a sharp peak.
    apple-cheeks: Short and russet-skinned, with cheeks so round that a smile shuts both eyes.
    foghorn:
      text: Big-chested, with a whisper that carries across the street.
      traits: [loud]
    long-fingers: Slim and very dark, with fingers that seem to have an extra joint.
    pear: Pear-shaped and peach-coloured, with fine, flyaway hair.
    lopsided-smile: Sinewy and tan, with a smile that only lifts on the right.
    spiral-braids:
      text: Muscular and dark, with hair braided tight in a perfect spiral.
      traits: [strong]
    sad-eyes: Has a large, soft face and the mournful eyes of a hound.
    sharp-teeth: Dainty and fair, with unusually pointed eye teeth.
    high-forehead: Slight and brown, with an enormously high forehead.
    lashes:
      text: Long, sweeping eyelashes come as a surprise on someone so burly.
      traits: [strong]
    jug-ears: Skinny and crop-headed, with ears like the handles on a pot.
    sunburnt: Red-haired and big-boned, with a nose that is always peeling.
    waist-high:
      text: Stands little more than waist-high, and has a handsome, commanding face.
      traits: [striking]
    ice-eyes: A deep tan makes the pale eyes look like chips of ice.
    chin-scar: Chubby and golden-skinned, with a fish-hook scar under the chin.
    creaky: Angular and sallow, with a voice like a dry hinge.
    glossy-hair: Plain and sturdy beneath a glorious fall of blue-black hair.
    rabbit-teeth: Slim and pink-nosed, with front teeth that rest on the lower lip.
    uneven-shoulders: Lean and umber-skinned, with one shoulder set higher than the other.
    moon-face: Moon-faced and placid, on a thin stalk of a body.
    square-jaw: Small, dark and delicate, apart from a prizefighter's jaw.
    honey-voice: Has a face as lumpy as cold porridge, and a voice like warm honey.
    pockmarks: Tall and coppery, with pitted cheeks and very fine eyes.
    mole-lip: Full-figured and brown, with a black mole above the lip.
    no-brows: Smooth and ivory-skinned, with no eyebrows at all.
    long-arms:
      text: Squat and powerful, with arms that hang nearly to the knees.
      traits: [strong]
    halo: A wide, round halo of hair frames a slender, deep brown face.
    wandering-eye: Stout and freckled, with a left eye that drifts towards the door.
    thin-lips: Long and pallid, with a mouth like a ruled line.
    snub: Bouncy and round, with a nose turned up far enough to hang a cup on.
    lightning-scar: A fern-shaped scar runs down one long, dark arm.
    topknot: Heavy and amber-skinned, with a tight little topknot.
    bird-bones:
      text: Fine-boned and brown, looking light enough to blow away.
      traits: [frail]
    wrestler:
      text: Thick-necked and florid, with one ear crumpled like a cabbage.
      traits: [strong]
    green-eyes: Startling bottle-green eyes light up a lean, dark face.
    cold-nose: Narrow and bluish-pale, with a nose red at the tip in all weathers.
    sing-song: Round-shouldered and tawny, with a voice that rises and falls like a lullaby.
    perfect-teeth: Scrawny and weather-beaten, apart from a dazzling set of teeth.
    big-feet: Slim and sandy, on feet meant for someone much larger.
    scowl-face: Has a broad brown face that comes to rest in a thunderous scowl.
    laughing-face:
      text: Wiry and golden-skinned, with a mouth that curls upward even at funerals.
      traits: [merry]
    heart-face: Tall and ample, with a small, heart-shaped face.
    missing-finger: Stocky and black-haired, with no little finger on the right hand.
    bristle: Bullet-headed and pink, with hair like a scrubbing brush.
    deep-set: Has a dark, bony face, with eyes set so deep that only two glints show.
    freckled-all: Gangly and ginger, with more freckle than skin.
    dancer: Dark and graceful, with the long, level shoulders of a dancer.
    nasal: Trim and olive-skinned, with a voice that comes entirely through the nose.
    two-plaits:
      text: Massive and fair, with two short plaits that stick out sideways.
      traits: [strong]
    one-dimple: Brown and plump, with a single dimple deep enough to hold a pea.
    lantern-jaw: Loose-limbed and sallow, with a long, swinging jaw.
    doll-face: Small and neat, with the unsettling stillness of a doll.
    mane:
      text: Tawny-skinned, with hair as thick and wild as a lion's mane.
      traits: [striking]
    close-eyes: Sharp and narrow, with bright black eyes set very close together.
    wide-eyes: Flat-cheeked and fawn-skinned, with eyes set wide as a deer's.
    mended-lip: Sturdy and dark, with a neatly mended cleft in the upper lip.
    blue-veins:
      text: Thin and so pale that the veins show blue at the temples.
      traits: [frail]
    calves:
      text: Short and nut-brown, with the calves of a mountain climber.
      traits: [strong]
    wet-look: Tall and thin, with lank hair that always looks wet.
    gravel: Looks sweet and slight, but sounds like a load of gravel being tipped.
    double-chin: Ample and ebony-skinned, with a stately double chin.
    one-eye: Lithe and tanned, with one eyelid closed for good.
    bowl-cut:
      text: Beefy and smooth-cheeked, with hair cut straight round like a pudding basin.
      traits: [strong]
    pointed-chin: Slight and brown, with a chin sharp enough to open letters.
    caterpillars: Huge black eyebrows do all the talking for a pale, still face.
    thumbprint: Golden-brown and stocky, with a birthmark like a thumbprint between the eyes.
    ramrod: Dark and spare, with a back as straight as a plumb line.
    knock-knees: Tall and knock-kneed, with elbows that stick out in all directions.
    tiny-hands:
      text: Vast and pink, with small, exquisite hands.
      traits: [striking]
    auburn-waves: Square-built and olive-skinned, with auburn hair in deep, even waves.
    flat-nose:
      text: Bronze-skinned and bull-shouldered, with a nose that was once thoroughly flattened.
      traits: [strong]
    breathy: Round and wide-eyed, with a breathless voice that makes everything sound like news.
    hairless: Long-faced, brown and perfectly bald, without so much as an eyebrow.
    crowded-teeth: A cheerful jumble of teeth crowds a lean, freckled face.
    grey-eyes: Heavy and dark, with calm eyes the grey of wet slate.
    top-heavy:
      text: Huge in the shoulders, tapering to a pair of spindly legs.
      traits: [strong]
    heavy-hair: Tiny and sun-browned, with hair coiled into a bun as big as a loaf.
    pink-ears: Pale and plump, with ears that turn scarlet ahead of any emotion.
    profile:
      text: Has a dark, stately profile that belongs on a medal.
      traits: [striking]
    ferret: Long-backed and short-legged, with a little face as sharp and bright as a ferret's.
    monotone: Solid and beige, with a voice that stays on one note.
    scarred-palms: A pale scar runs straight across each slim brown palm.
    white-lashes: Brown-skinned and black-haired, with pure white lashes on one eye.
    curls-tight: Plump and dark, with tight curls cropped close as moss.
    hollow-cheeks: Hollow-cheeked and hungry-looking, however recent the last meal.
    glow:
      text: Big, brown and glowing with almost offensive good health.
      traits: [strong]
    crooked-fingers: Neat and fair, with little fingers that bend sharply inward.
    bell-voice: Squat and sallow, with a voice as clear as a struck glass.
    half-shaved:
      text: Athletic and tawny, with one side of the head shaved bare.
      traits: [strong]
    small-mouth: A tiny, disapproving mouth sits in the middle of a great ruddy face.
    black-eyes: Chalk-pale and slight, with eyes so dark they seem all pupil.
    many-braids: Short and deep brown, with a hundred thin braids that swing at every step.
    bite-scar: Hefty and sandy, with the scar of a dog bite on one forearm.
    sloping: Shaped like a bottle, with steeply sloping shoulders and a small tuft of brown hair.
    arched-brow: Slim and sepia-skinned, with one eyebrow set higher, as if in doubt.
    forearms:
      text: Small and wiry, with forearms like knotted rope.
      traits: [strong]
    dandelion: Brown and spindly, with bleached hair like a dandelion clock.
    rumble: Fat and handsome, with a voice deep enough to be felt through the floor.
    keyhole-pupil: Olive-skinned and trim, with one pupil shaped like a keyhole.
    windburn: Wind has chapped two red circles on a broad, golden face.
    # Adult
    grey-temples: {text: "Dark and trim, with two neat wings of grey at the temples.", age: adult}
    paunch: {text: "Thin all over, except for a small round paunch like a stolen melon.", age: adult}
    gone-soft: {text: "Built like an athlete who has discovered pastry.", age: adult}
    frown-line: {text: "One deep furrow divides the brows of a spare, olive face.", age: adult}
    crows-feet: {text: "Brown and comfortably plump, with deep laughter lines round the eyes.", age: adult}
    gold-tooth: {text: "Heavy and very dark, with one gold tooth far back in the smile.", age: adult}
    early-white: {text: "Smooth-faced and tanned, with hair gone white twenty years early.", age: adult}
    baby-face: {text: "Forty or so, with a face as round and pink as a baby's.", age: adult}
    thrice-broken: {text: "Has a raw, ruddy face and a nose broken in both directions.", age: adult}
    leather: {text: "Lean and sun-cured, with pale creases fanning from the eyes.", age: adult}
    iron-crop: {text: "Square and brown, with iron-grey hair cropped to the skull.", age: adult}
    pouches: {text: "Sallow, with bags under the eyes from ten years of bad nights.", age: adult}
    badger: {text: "Short and stout, with a white stripe like a badger's through black hair.", age: adult}
    glass-eye: {text: "Tall and tawny, with a glass eye slightly bluer than the real one.", age: adult}
    faded-tattoo: {text: "Brawny and fair, with a blurred swallow tattooed on the neck.", age: adult, traits: [strong]}
    struck-name: {text: "Wiry and bronze-skinned, with a tattooed name on one wrist, crossed out.", age: adult}
    thinning: {text: "Plump and pink, with thinning hair arranged to go a long way.", age: adult}
    ox: {text: "Ox-broad and umber-skinned, with a roll of muscle behind the neck.", age: adult, traits: [strong]}
    handsome-tired: {text: "Strikingly good-looking, and plainly in need of a week's sleep.", age: adult, traits: [striking]}
    red-veins: {text: "Portly, with cheeks mapped in tiny red veins.", age: adult}
    long-scar: {text: "An old scar runs from ear to lip across dark, elegant features.", age: adult, traits: [striking]}
    smoky-voice: {text: "Small and angular, with a low, smoky, late-night voice.", age: adult}
    jowls: {text: "Solid, golden-skinned and making a good start on some magnificent jowls.", age: adult}
    salt-locs: {text: "Long-limbed and dark, with waist-length locs just turning grey.", age: adult}
    false-leg:
      text: Hearty and freckled, with a knee that clicks at every other step.
      age: adult
    dyed: {text: "Pale and puffy, with hair dyed a black unknown to nature.", age: adult}
    brackets: {text: "Thin and coppery, with deep lines bracketing the mouth.", age: adult}
    knuckles: {text: "Short and thickset, with knuckles as flat as a prizefighter's.", age: adult}
    ship-prow: {text: "Tall, stout and brown, with a forward tilt like a ship's prow.", age: adult}
    lost-weight: {text: "Sallow and loose-skinned, like someone who has lately lost a lot of weight.", age: adult}
    throat-scar: {text: "Burly and olive-skinned, with a scarred throat and a whisper to match.", age: adult, traits: [strong, quiet]}
    ageless: {text: "Smooth, dark and unlined, and could be thirty or sixty.", age: adult}
    rust-grey: {text: "Rangy and freckled, with red hair fading to the colour of weak tea.", age: adult}
    forehead-lines: {text: "Round and tan, with a forehead lined like music paper.", age: adult}
    bald-shine: {text: "Has a compact build and a bald brown head that shines like a conker.", age: adult}
    burn-hand: {text: "Slim and fair, with one hand shiny from an old burn.", age: adult, tags: [fire]}
    frostbit: {text: "Stocky and weathered. Frost has taken the tips of both ears.", age: adult}
    temple-vein: {text: "Lean and brick-red, with a vein that stands out at one temple.", age: adult}
    cushion: {text: "Has the wide, soft, brown face that strangers tell their troubles to.", age: adult, traits: [gentle]}
    parade-voice: {text: "Short and pigeon-chested, with a voice hardened by years of shouting.", age: adult, traits: [loud]}
    silver-plait: {text: "Copper-skinned and strong in the shoulder, with the first silver showing in thick hair.", age: adult, traits: [strong]}
    half-face: {text: "Big and sandy, with one side of the face that never moves.", age: adult}
    stained-teeth: {text: "Gaunt and lively, with long teeth stained the colour of tea.", age: adult}
    hooded: {text: "Sleek and well-padded, with hooded eyes that have heard it all before.", age: adult}
    desk-stoop: {text: "Long and pallid, with a neck that has settled forward over the years.", age: adult}
    bad-set: {text: "Dark and sinewy, with a collarbone that mended in a visible knot.", age: adult}
    dotted-cheeks: {text: "Deep brown and full-faced, with tiny dark moles scattered over the cheekbones.", age: adult}
    greyhound: {text: "Prematurely grey, and lean as a racing dog.", age: adult}
    boulder: {text: "Short, wide and weathered, like a boulder left behind by a glacier.", age: adult}
    steel-curls: {text: "Ample and olive-skinned, with curls like steel wool.", age: adult}
    dented: {text: "Mild and moon-pale, with a thumb-sized dent above one eyebrow.", age: adult}
    rich-voice: {text: "Narrow and dark, with a ripe, rolling voice made for speeches.", age: adult, traits: [loud]}
    missing-side-teeth: {text: "Tough and tawny, with a grin that runs out of teeth on one side.", age: adult}
    once-pretty: {text: "Fine-boned and golden-skinned, with delicate features that the years have sharpened.", age: adult}
    belly: {text: "Brown-skinned and jovial, with a belly that enters every room first.", age: adult, traits: [merry]}
    stitch-marks: {text: "A ladder of old stitches climbs one side of a pale, shaven head.", age: adult, traits: [striking]}
    squint-lines: {text: "Bronze-skinned and bandy, with eyes narrowed for good by years of glare.", age: adult}
    corded-neck: {text: "Spare and very dark, with every cord showing in the neck.", age: adult}
    one-grey-brow: {text: "Sturdy and tan, with one eyebrow gone grey ahead of the other.", age: adult}
    high-colour: {text: "Large and blond, with the high colour of a boiled ham.", age: adult}
    tattoo-sleeves: {text: "Plump and brown, tattooed with climbing roses from knuckles to shoulders.", age: adult, traits: [striking]}
    receding: {text: "Slight and amber-skinned, with a hairline in orderly retreat.", age: adult}
    crooked-jaw: {text: "Tall and black-browed, with a jaw that was reset slightly to the left.", age: adult}
    worry-thin: {text: "Worn thin and fine, like a spoon in daily use.", age: adult, traits: [frail]}
    prime: {text: "Dark, deep-chested and in the very prime of life.", age: adult, traits: [strong]}
    hoarse-laugh: {text: "Broad and freckled, with a voice cracked by decades of laughing.", age: adult, traits: [merry]}
    heavy-lids: {text: "Stately and russet-skinned, with dark rings that make the eyes look enormous.", age: adult}
    three-fingers: {text: "Neat and greying, with only a thumb and two fingers on one hand.", age: adult}
    thick-waist: {text: "Thick-waisted and olive-skinned, with one dramatic silver curl.", age: adult}
    claw-marks: {text: "Small and leathery, with four old claw marks across the scalp.", age: adult, traits: [striking]}
    # Aged
    walnut: {text: "Tiny and brown, and wrinkled all over like a walnut.", age: aged}
    unbowed: {text: "Eighty at least, and still the tallest person in most rooms.", age: aged, traits: [striking]}
    question-mark: {text: "Bent like a question mark, with bright eyes peering up from underneath.", age: aged, traits: [frail]}
    thistledown: {text: "A few wisps of white hair cling to a frail pink head, like thistledown.", age: aged, traits: [frail]}
    white-wool: {text: "Very dark, with a close cap of brilliant white curls.", age: aged}
    one-tooth: {text: "One last tooth presides over a round and merry face.", age: aged, traits: [merry]}
    milky-eye: {text: "Lean and bronze-skinned, with one eye clouded and the other sharp as a pin.", age: aged}
    paper-skin: {text: "Slender, with skin like paper that has been folded many times.", age: aged, traits: [frail]}
    old-bull: {text: "Huge and sagging, with the ruins of tremendous strength.", age: aged}
    wild-brows: {text: "Shrunken and ruddy, behind white eyebrows grown out like hedges.", age: aged}
    root-hands: {text: "Stocky and dark, with hands knotted like tree roots.", age: aged}
    young-voice: {text: "Looks a hundred and sounds twenty.", age: aged}
    tortoise: {text: "Bald and leathery, with unhurried eyes and a neck as wrinkled as a tortoise's.", age: aged}
    floor-plait: {text: "Small and copper-skinned, with a white plait uncut for seventy years.", age: aged}
    long-ears: {text: "Golden-skinned and wizened, with earlobes that hang almost to the jaw.", age: aged}
    spotted: {text: "Gaunt and fair, with a scalp speckled like a thrush's egg.", age: aged}
    false-teeth: {text: "Hollow-cheeked, with splendid false teeth a size too large.", age: aged}
    dumpling: {text: "Soft, white-haired and floury pale, like a dumpling.", age: aged, traits: [living]}
    quaver: {text: "Long and brown, with a voice that wavers like a candle.", age: aged}
    last-red: {text: "Freckled and bony, with one last streak of red in a head of white hair.", age: aged}
    nutcracker: {text: "Sallow and spry, with a nose and chin that very nearly meet.", age: aged}
    great-beauty: {text: "Silver-haired and dark-skinned, with cheekbones that age has only improved.", age: aged}
    bloodhound: {text: "Has a heavy olive face that hangs in long, kind folds.", age: aged}
    blue-tattoos: {text: "Stringy and tanned, with tattoos blurred to blue clouds.", age: aged}
    sparrow: {text: "Small and grey, with eyes as quick and black as a sparrow's.", age: aged}
    pewter: {text: "Broad and mahogany-skinned, with a great mass of pewter locs.", age: aged}
    smile-creases: {text: "Plump and tawny, with a face creased by a lifetime of smiling.", age: aged, traits: [merry]}
    sour-creases: {text: "Thin and chalk-white, with a mouth drawn tight as a purse.", age: aged, traits: [grave]}
    jerky: {text: "Dried by the years to sinew, and apparently indestructible.", age: aged, traits: [strong]}
    wheeze: {text: "Stout and purple-cheeked, with a wheeze like an old bellows.", age: aged, traits: [frail]}
    veined-hands: {text: "Slight and ivory-skinned, with veins like blue rivers on the hands.", age: aged}
    still-black: {text: "Deeply lined and brown, with hair still stubbornly black.", age: aged}
    old-eagle: {text: "Fierce and gaunt, with a great hooked nose and a crest of white hair.", age: aged}
    ear-tufts: {text: "Round and bald, the white hair having all moved to the ears.", age: aged}
    scar-lost: {text: "An old scar is almost lost among the dark, craggy wrinkles.", age: aged}
    booming: {text: "Tiny and shrunken, with a voice that still booms.", age: aged, traits: [loud]}
    watery: {text: "Tall and faded, with pale eyes that water in any wind.", age: aged}
    hoop-legs: {text: "Squat and sun-browned, with legs bowed into a hoop.", age: aged}
    stored-apple: {text: "Small, red-cheeked and puckered, like an apple kept over winter.", age: aged}
    ringed-eyes: {text: "Ebony-skinned and stately, with a ring of blue round each brown iris.", age: aged}
    yellowed-mane: {text: "Big-boned and gaunt, with a white mane yellowing at the ends.", age: aged}
    smooth-cheeks: {text: "Very old and very fat, without a wrinkle anywhere.", age: aged}
    leaning: {text: "Long and grey, with a permanent lean, like a tree on a cliff.", age: aged}
    rustle: {text: "Wispy and amber-skinned, with a voice like dry leaves.", age: aged, traits: [frail, quiet]}
    chins: {text: "Grand and brown, with three chins in descending order of rank.", age: aged}
    big-knuckles: {text: "Birdlike and olive-skinned, with knuckles swollen big as chestnuts.", age: aged}
    tiny-bun: {text: "Wide and weathered, with the few remaining hairs wound into a thimble-sized knot.", age: aged}
    child-eyes: {text: "Crumpled and dark, with the wide, delighted eyes of a child.", age: aged}
    old-athlete: {text: "White-haired and whip-thin, with the legs of a lifelong walker.", age: aged, traits: [strong]}
    candle-wax: {text: "Pale and drooping, like a candle near the end of the night.", age: aged}
    # Young adult
    outgrown: {text: "All wrists and ankles, and a head taller than last spring.", age: young-adult}
    cracking: {text: "Sturdy and brown, with a voice that squeaks under pressure.", age: young-adult}
    spots: {text: "One furious pimple stands in the middle of a long, pale chin.", age: young-adult}
    puppy-fat: {text: "Dark and round-cheeked, with a grown-up jaw just starting to show.", age: young-adult}
    own-haircut: {text: "Slight and olive-skinned, under a haircut plainly done without a mirror.", age: young-adult}
    big-paws: {text: "Skinny and golden-skinned, with big hands and feet still to grow into.", age: young-adult}
    overgrown: {text: "Huge and still growing, with a round, open face.", age: young-adult, traits: [strong]}
    undersized: {text: "Small and sharp-chinned, and forever taken for three years younger.", age: young-adult}
    curtain: {text: "Thin and sallow, with one eye visible through a curtain of hair.", age: young-adult}
    bad-dye: {text: "Plump and fair, with hair dyed a regrettable green.", age: young-adult, traits: [striking]}
    colt: {text: "Deep brown and coltish, with knees that seem to bend both ways.", age: young-adult}
    new-muscle: {text: "Copper-skinned, with newly broad shoulders that keep catching on door frames.", age: young-adult, traits: [strong]}
    old-eyes: {text: "Smooth-faced and slight, with eyes that look forty.", age: young-adult}
    first-scar: {text: "Stocky and tan, with a first scar still pink on the cheekbone.", age: young-adult}
    blotchy: {text: "Gingery and soft, with blushes that arrive in blotches.", age: young-adult}
    puffs: {text: "Short and dark, with hair gathered into two enormous puffs.", age: young-adult}
    sapling: {text: "Straight, thin and brown as a hazel sapling.", age: young-adult}
    nose-first: {text: "Has a full-grown nose that the narrow, olive face has yet to catch up with.", age: young-adult}
    home-tattoo: {text: "Wiry and pale, with a wobbly home-made star tattooed on one thumb.", age: young-adult}
    bed-hair: {text: "Big and drowsy-eyed, with hair still flat on one side from the pillow.", age: young-adult}
    grown-out: {text: "Square and tawny, with a shaved head growing back like velvet.", age: young-adult}
    deep-early: {text: "Weedy and freckled, with a startlingly deep voice that is plainly new.", age: young-adult, traits: [frail]}
    runner: {text: "Dark and spring-heeled, with a runner's long shins.", age: young-adult, traits: [strong]}
    cherub: {text: "Chubby and bronze-skinned, with a cherub's curls and a black eye.", age: young-adult}
    bleached-brows: {text: "Broad and blond, with eyebrows bleached white by the sun.", age: young-adult}
    # Kid
    front-teeth: {text: "Small and brown, with both front teeth missing.", age: kid}
    scabbed-knees: {text: "Has scabs on top of scabs on both skinny white knees.", age: kid}
    hamster: {text: "Round and golden-skinned, with cheeks that look packed for a journey.", age: kid}
    haystack: {text: "Tiny, under a haystack of hair that has defeated every comb.", age: kid}
    solemn: {text: "Dark and slight, with the grave face of a very small judge.", age: kid, traits: [grave]}
    piping: {text: "Sturdy and pink, with a shrill voice that carries through walls.", age: kid, traits: [loud]}
    new-teeth: {text: "Two huge new teeth have arrived in a tiny olive face.", age: kid}
    carrot: {text: "Carrot-haired and freckled right up to the eyelids.", age: kid}
    uneven-plaits: {text: "Wiry and deep brown, with one plait much shorter than the other.", age: kid}
    tall-for-nine: {text: "Long and bony, and a head taller than any playmate.", age: kid}
    runny-nose: {text: "Pasty and plump, with a nose that runs all year.", age: kid}
    saucer-eyes: {text: "Thin and tawny, with eyes that take up half the face.", age: kid}
    forehead-bump: {text: "An egg-sized bump is ripening on a square, tanned forehead.", age: kid}
    angel: {text: "Dimpled and dark, with a look of innocence that should worry anyone.", age: kid}
    stubble-head: {text: "Knobbly and brown, with a cropped head as fuzzy as a peach.", age: kid}
    croak: {text: "Dainty and fair, with a croak like an elderly frog.", age: kid}
    wobbly-tooth: {text: "Chubby and copper-skinned, with one tooth hanging by a thread.", age: kid}
    little-barrel: {text: "Short and solid as a bollard, with a jutting lower lip.", age: kid}
    sticking-ears: {text: "Slight and sallow, with ears a full size too big for the head.", age: kid}
    corkscrews: {text: "Corkscrew curls spring in all directions from a small, light brown head.", age: kid}
    white-blond: {text: "Sun-browned all over, with hair bleached nearly white.", age: kid}
    strawberry: {text: "Small and black-haired, with a strawberry birthmark on the neck.", age: kid}
    twig-legs: {text: "Dark and quick, on long legs as thin as twigs.", age: kid}
    fierce-brows: {text: "Very small and golden-skinned, with ferocious black eyebrows.", age: kid}
