genre: modern
trade:
  any:
    barkeep:
      text: bartender
      age: adult+
      also: [barkeep, barkeeper, barman, barmaid, publican, pub landlord, pub landlady, innkeeper, bar staff, bar manager, mixologist]
    guard:
      text: security guard
      also: [guard, security, bouncer, doorman, door supervisor, night watchman, watchman, bodyguard, store detective, prison officer, sentry]
    merchant:
      text: shopkeeper
      also: [merchant, trader, market trader, storekeeper, shop assistant, cashier, vendor, stallholder, grocer, newsagent, pawnbroker, salesperson, dealer]
    doctor:
      text: doctor
      age: adult+
      also: [physician, surgeon, GP, medic, healer, consultant, psychiatrist, pathologist, dentist, pharmacist]
      traits: [lettered]
    priest:
      text: vicar
      age: adult+
      also: [priest, minister, pastor, preacher, chaplain, cleric, curate, reverend, parson, bishop]
      traits: [believing, lettered]
    police:
      text: police officer
      age: adult+
      also: [police, cop, constable, policeman, policewoman, copper, bobby, patrol officer, sergeant, traffic cop, sheriff]
    detective:
      text: detective
      age: adult+
      also: [inspector, investigator, private investigator, private eye, private detective, sleuth, gumshoe, CID officer, forensic examiner]
    nurse:
      text: nurse
      also: [paramedic, midwife, carer, care worker, orderly, hospital porter, ambulance driver, first aider, matron]
    lawyer:
      text: solicitor
      age: adult+
      also: [lawyer, barrister, attorney, advocate, counsel, prosecutor, judge, magistrate, legal adviser, paralegal]
      traits: [lettered]
    journalist:
      text: reporter
      also: [journalist, hack, editor, photographer, news anchor, presenter, correspondent, podcaster, blogger, paparazzo]
      traits: [lettered]
    driver:
      text: taxi driver
      age: adult+
      also: [driver, cabbie, cab driver, minicab driver, chauffeur, bus driver, lorry driver, trucker, getaway driver, van driver]
      traits: [roaming]
    mechanic:
      text: mechanic
      also: [car mechanic, engineer, garage owner, technician, repairer, fitter, welder, smith, locksmith, car dealer]
    hacker:
      text: IT specialist
      also: [hacker, programmer, coder, developer, software engineer, IT support, tech support, sysadmin, geek, computer expert, analyst]
      traits: [lettered]
    gangster:
      text: gangster
      also: [crime boss, criminal, mobster, enforcer, thug, heavy, loan shark, drug dealer, gang member, racketeer, hitman, assassin, bandit]
      traits: [crooked]
    thief:
      text: thief
      also: [burglar, pickpocket, shoplifter, robber, crook, rogue, fence, car thief, safecracker, con artist, fraudster, scammer]
      traits: [crooked]
    politician:
      text: councillor
      age: adult+
      also: [politician, mayor, MP, member of parliament, minister of state, candidate, council leader, alderman, senator, governor]
    executive:
      text: company director
      age: adult+
      also: [executive, businessman, businesswoman, boss, manager, CEO, founder, entrepreneur, banker, tycoon, millionaire, investor, noble]
      traits: [rich]
    teacher:
      text: teacher
      age: adult+
      also: [schoolteacher, head teacher, tutor, lecturer, professor, academic, scholar, scientist, researcher, librarian, teaching assistant]
      traits: [lettered]
    clerk:
      text: council clerk
      also: [clerk, receptionist, secretary, civil servant, bureaucrat, official, office worker, administrator, accountant, bank teller, registrar, temp]
      traits: [lettered]
    builder:
      text: builder
      also: [labourer, construction worker, plumber, electrician, carpenter, roofer, bricklayer, handyman, tradesman, decorator, scaffolder, contractor]
    cook:
      text: chef
      also: [cook, baker, caterer, kitchen porter, takeaway owner, restaurateur, butcher, dinner lady, food seller, street food vendor]
    waiter:
      text: café server
      also: [waiter, waitress, barista, server, cafe worker, cafe owner, servant, hotel porter, concierge, flight attendant]
    cleaner:
      text: cleaner
      also: [janitor, caretaker, housekeeper, maid, custodian, bin collector, street sweeper, window cleaner, chambermaid]
    courier:
      text: delivery rider
      also: [courier, messenger, delivery driver, postman, postwoman, postie, postal worker, cyclist, bike messenger]
      traits: [roaming]
    landlord:
      text: landlord
      age: adult+
      also: [landlady, estate agent, letting agent, property developer, realtor, property manager, hotelier, bailiff]
    farmer:
      text: farmer
      also: [farmhand, farm worker, shepherd, smallholder, gamekeeper, gardener, groundskeeper, dairy farmer]
    soldier:
      text: soldier
      age: adult+
      also: [veteran, squaddie, marine, mercenary, army officer, reservist, commando, military contractor]
      traits: [strong]
    athlete:
      text: footballer
      also: [athlete, sportsman, sportswoman, football player, soccer player, striker, goalkeeper, coach]
      traits: [strong]
    performer:
      text: musician
      also: [performer, singer, busker, entertainer, actor, actress, DJ, comedian, artist, bard, celebrity, influencer, streamer]
    homeless:
      text: rough sleeper
      also: [homeless, homeless person, beggar, vagrant, tramp, drifter, squatter, panhandler, down-and-out]
      traits: [poor]
    spy:
      text: intelligence officer
      age: adult+
      also: [spy, agent, secret agent, spook, undercover officer, informant, informer, operative, handler, mole]
      traits: [deceitful]
    social:
      text: social worker
      age: adult+
      also: [counsellor, therapist, youth worker, probation officer, caseworker, charity worker, support worker, volunteer, activist]
      traits: [lettered]
dress:
  barkeep:
    brewery-polo: Wears a brewery polo shirt, with a bottle opener on a retractable cord.
    black-apron: Has a black apron and a blue plaster on every second finger.
    darts-team: Wears a darts team shirt with GUVNOR across the shoulders.
    braces-rolled: Wears braces, rolled sleeves and trainers that stick slightly to any floor.
  guard:
    jumper-shoulder: Wears a jumper with shoulder patches and a clip-on tie.
    earpiece-whose: Has an earpiece whose curly wire ends in an empty pocket.
    long-black: Wears a long black coat, with a security licence strapped to one arm.
    huge-torch:
      text: Carries a huge torch and a textbook with a bus ticket halfway through.
      traits: [lettered]
  merchant:
    padded-gilet: Wears a padded gilet, for standing all day beside the fridges.
    pricing-gun: Has a pricing gun in one pocket and a HALF PRICE sticker on one elbow.
    money-belt: Wears a money belt and fingerless gloves grey from coins.
    reading-glasses: Wears reading glasses from the shop's own rack, tag dangling.
  doctor:
    crumpled-scrubs: Wears crumpled scrubs and a lanyard heavy with other hospitals' passes.
    sleeves-rolled: Has sleeves rolled above the elbow, and a stethoscope with a toy koala on it.
    cycling-clips:
      text: Wears cycling clips and carries a sandwich with one bite gone since morning.
      traits: [busy]
    good-suit: Wears a good suit, with a pager from another century.
  priest:
    clerical-collar: Wears a clerical collar with a fleece and muddy walking boots.
    keys-five: Has the keys to five churches on a climbing clip.
    black-shirt: Wears a black shirt with glitter on it from the toddler group.
    motorbike-helmet: Carries a motorbike helmet with a small cross on the back.
  police:
    stab-vest: Wears a stab vest, with both thumbs hooked in the armholes.
    body-camera: Has a body camera, a radio and a child's thank-you sticker on the chest.
    yellow-jacket: Wears a yellow jacket gone grey from standing beside motorways.
    number-plate: Has a car's registration written on the back of one blue glove.
  detective:
    supermarket-suit: Wears a supermarket suit, with a black tie in the pocket in case of funerals.
    blue-plastic:
      text: Still has one blue plastic overshoe on.
      traits: [careless]
    raincoat-creased: Wears a raincoat creased by a car seat, with pastry in the folds.
    notebook-held: Carries a notebook held shut by an elastic band, and three dead pens.
  nurse:
    blue-tunic: Wears a blue tunic with an upside-down watch and four borrowed pens.
    strips-tape: Has strips of tape stuck ready along one thigh.
    cardigan-uniform: Wears a cardigan over the uniform, and clogs with cartoon sharks.
    water-bottle:
      text: Carries a water bottle marked with the hours, still full.
      traits: [busy]
  lawyer:
    chalk-stripe: Wears a chalk-stripe suit and tows a suitcase full of other people's troubles.
    court-jacket:
      text: Has a court jacket on over what is clearly a pyjama top.
      traits: [careless]
    files-tied: Carries files tied in pink tape, with a sandwich filed among the pages.
    running-shoes: Wears running shoes, with the smart pair in a carrier bag.
  journalist:
    waterproof-press: Wears a waterproof with press passes for events long over.
    phones-both: Has two phones, both cracked, and a charger worn like a scarf.
    dresses-television: Dresses for television above the waist and for a flood below.
    bunch-flowers: Carries a tired bunch of flowers that has already opened several front doors.
  driver:
    badge-cord: Wears a badge on a cord and a cardigan patterned by a beaded seat cover.
    headset-ear: Has a headset in one ear, with a relative talking in it all day.
    smart-shirt: Wears a smart shirt, tracksuit bottoms and driving slippers.
    smells-powerfully: Smells powerfully of pine, and carries a bag of change.
  mechanic:
    overalls-elses: Wears overalls with somebody else's name on the pocket.
    head-torch: Has a head torch, still switched on, and a rag in every pocket.
    black-rubber: Wears black rubber gloves, split at both thumbs.
    racing-team: Wears a racing team jacket, kept far cleaner than anything under it.
  hacker:
    hoodie-start: Wears a hoodie from a start-up that lasted five months.
    enormous-headphones: Has enormous headphones on, playing nothing.
    laptop-held: Carries a laptop held together by stickers, with tape over the camera.
    shorts-weathers: Wears shorts in all weathers, and a fleece for the server room.
  gangster:
    camel-coat:
      text: Wears a camel coat and a watch worth more than the street.
      traits: [rich]
    spotless-white: Has a spotless white tracksuit, and an ankle tag under the sock.
    golf-jumper: Wears a golf jumper, with a very cheap phone in each pocket.
    black-suit: Wears a black suit that goes to a lot of funerals.
  thief:
    high-visibility: Wears a high-visibility vest and carries a ladder, and so goes anywhere.
    expensive-coat: Has an expensive coat with the security tag still on the hem.
    soft-grey:
      text: Wears soft grey everything, and shoes a size too big.
      traits: [forgettable]
    pizza-delivery: Carries a pizza delivery bag that clinks.
  politician:
    rosette-hard: Wears a rosette, and a hard hat kept for photographs.
    five-charity: Has five charity pins on one lapel, rotated weekly.
    scarf-local: Wears the scarf of the local team, with the shop creases in it.
    bundle-leaflets: Carries a bundle of leaflets, and a spatula for posting them where there are dogs.
  executive:
    navy-gilet: Wears a navy gilet with the firm's name where a heart would be.
    plain-grey:
      text: Has a plain grey T-shirt that cost four hundred pounds.
      traits: [rich]
    sharp-suit: Wears a sharp suit and a sleep-tracking ring.
    nothing:
      text: Carries nothing at all, and is followed by an assistant who carries everything.
      traits: [rich]
  teacher:
    lanyard-whistle: Wears a lanyard and a whistle, and has marker ink down the side of one hand.
    cardigan-whose: Has a cardigan whose pockets sag with confiscated phones.
    ninety-exercise:
      text: Carries ninety exercise books in a supermarket bag.
      traits: [busy]
    corduroy-gold: Wears corduroy, with a gold star stuck unnoticed on the back.
  clerk:
    office-cardigan: Wears an office cardigan that has outlasted four restructurings.
    lanyard-pass: Has a lanyard with a pass photo of someone far more hopeful.
    mug-name: Carries a mug with a name on it, and a padlock through the handle.
    headset-unplugged: Wears a headset, with the unplugged lead trailing behind.
  builder:
    shorts-steel: Wears shorts, steel toecaps and a fine coat of plaster.
    pencil-ear:
      text: Has a pencil behind each ear and is looking for a pencil.
      traits: [careless]
    trousers-pockets: Wears trousers with the pockets on the outside, full of screws.
    orange-vest: Wears an orange vest, with a quote for an extension written on it.
  cook:
    checked-trousers: Wears checked trousers and a jacket buttoned over to the clean side.
    teaspoon-thermometer: Has a teaspoon and a thermometer in the sleeve pocket.
    bandanna-roll: Wears a bandanna, and carries a roll of knives like a baby.
    rubber-clogs: Wears rubber clogs, and a coat that smells of onions from across the road.
  waiter:
    canvas-apron: Wears a canvas apron dusted with cocoa, and a badge with the wrong name.
    order-pad: Has an order pad in the waistband and an audition script in the back pocket.
    black-trousers: Wears black trousers and a black shirt, faded to two different greens.
    row-enamel: Wears a row of enamel pins, and a plaster over a steam burn.
  cleaner:
    tabard-spray: Wears a tabard with a spray bottle hooked in each pocket.
    yellow-gloves: Has yellow gloves tucked in the belt, and keys to half the city.
    vacuum-cleaner: Wears a vacuum cleaner on the back, like a diver.
    beautiful-coat: Wears a beautiful coat over the overall, for the cold of the first bus.
  courier:
    huge-insulated: Wears a huge insulated cube on the back, even indoors.
    phone-strapped: Has a phone strapped to one forearm, counting down.
    waterproofs-mended:
      text: Wears waterproofs mended with parcel tape, and a bike lock as a belt.
      traits: [poor]
    helmet-camera: Wears a helmet with a camera on top and a long scrape down the side.
  landlord:
    bunch-keys: Carries a bunch of keys the size of a grapefruit, labelled in code.
    tight-blue: Wears a tight blue suit and pointed tan shoes.
    quilted-jacket: Has a quilted jacket flecked with the same magnolia paint as every flat.
    laser-measure: Carries a laser measure, and points it at things while listening.
  farmer:
    waxed-jacket: Wears a waxed jacket tied shut with orange twine.
    boiler-suit: Has a boiler suit, a flat cap and a lamb's bottle in one pocket.
    wellingtons-good: Wears wellingtons with a good tweed jacket, for seeing the bank.
    free-fleece: Wears a free fleece from a feed company, covered in collie hair.
  soldier:
    ironed-jeans:
      text: Wears ironed jeans and desert boots.
      traits: [careful]
    regimental-sweatshirt: Has a regimental sweatshirt, and a watch turned to the inside of the wrist.
    rucksack-packed:
      text: Carries a rucksack packed so well that it stands up alone.
      traits: [careful]
    blazer-badge: Wears a blazer with a badge, and shoes like black mirrors.
  athlete:
    club-tracksuit: Wears a club tracksuit, with socks and plastic sandals.
    ice-pack: Has an ice pack taped to one knee and a wash bag under the arm.
    shirt-sponsored: Wears a shirt sponsored by a local skip firm.
    padded-coat: Wears a padded coat to the ankles, and headphones as big as buns.
  performer:
    leather-jacket: Wears a leather jacket older than most of the audience.
    forearm-festival:
      text: Has one forearm covered in festival wristbands, going back years.
      age: adult+
    last-nights: Wears last night's stage clothes under a borrowed anorak.
    guitar-case: Carries a guitar case plastered with FRAGILE stickers, and used as a suitcase.
  homeless:
    sleeping-bag: Wears a sleeping bag round the shoulders, and carries a library book in a freezer bag.
    donated-fun: Has a donated fun-run T-shirt over two coats.
    worn-trainers: Wears worn-out trainers, and has a dog in an excellent jacket.
    clean-shirt: Keeps one clean shirt rolled in plastic, for interviews.
  spy:
    mid-priced:
      text: Wears a mid-priced raincoat with the labels cut out.
      traits: [forgettable]
    lanyard-department: Has a lanyard for the Department of Agriculture, and very clean shoes.
    reversible-jacket: Wears a reversible jacket, and keeps a second hat in the pocket.
    dog-lead: Carries a dog lead, as a reason for standing anywhere.
  social:
    flat-shoes: Wears flat shoes for leaving quickly, and a lanyard that snaps if grabbed.
    huge-bag: Carries a huge bag holding case files, crayons and a spare toothbrush.
    bright-scarf: Has a bright scarf, chosen to look nothing like the police.
    coat-stays: Wears a coat that stays on in other people's houses.
  any:
    navy-raincoat: Wears a navy raincoat with a dry-cleaning ticket still pinned inside the cuff.
    phone-shattered: Has a phone with a shattered screen, held together by its case.
    t-shirt: Wears a T-shirt from a fun run, evidently somebody else's.
    full-hiking: Wears full hiking gear, which has never left the pavement.
    bookshop-tote:
      text: Carries a bookshop tote bag full of other tote bags.
      traits: [lettered]
    christmas-jumper: Wears a Christmas jumper, whatever the month.
    sunglasses-head: Has sunglasses on the head and a second pair at the collar.
    brilliant-white:
      text: Wears brilliant white trainers, and walks round puddles like a cat.
      traits: [careful]
    denim-jacket: Wears a denim jacket with badges for causes that all lost.
    earbud-times: Has one earbud in at all times.
    fitness-watch: Wears a fitness watch that keeps suggesting a walk.
    leopard-print:
      text: Wears a leopard-print coat with total conviction.
      traits: [striking, bold]
    visitors-sticker: Has a visitor's sticker from yesterday on one lapel.
    tour-shirt: Wears a tour shirt for a band that split up during the tour.
    umbrella-bare: Carries an umbrella with two bare spokes.
    charity-shop:
      text: Wears a charity-shop suit made for someone with a more exciting life.
      traits: [poor]
    cycle-helmet: Has a cycle helmet on, with no bicycle in sight.
    fleece-wolves: Wears a fleece with wolves on it.
    ironed-beige: Wears ironed beige from collar to ankle, and flamingo socks.
    spectacles-mended:
      text: Has spectacles mended at the hinge with a paper clip.
      traits: [poor]
    football-shirt: Wears a football shirt bearing the name of a player who left in disgrace.
    moves-cloud:
      text: Wears a long black puffer coat, and moves in a cloud of mango vape.
      age: adult+
    paper-hospital: Wears a paper hospital bracelet, pushed up under the sleeve.
    steel-coffee: Carries a steel coffee cup, dented like a relic of war.
    designer-jacket: Wears a designer jacket with the designer's name slightly misspelt.
    bracelet-plastic: Has a bracelet of plastic letter beads that spells BE NICE.
    gym-clothes: Wears gym clothes that have plainly never seen a gym.
    woolly-hat: Wears a woolly hat with a torch built into it.
    nightclub-stamp:
      text: Has a nightclub stamp fading on the back of one hand.
      age: adult+
    linen-jacket: Wears a linen jacket that looks as if it came through the letterbox.
    dog-biscuits: Has dog biscuits and little black bags coming out of every pocket.
    thin-gold:
      text: Wears a thin gold chain and a shirt open one button too far.
      traits: [vain]
    waterproof-poncho: Wears a waterproof poncho from a theme park.
    rucksack-worn:
      text: Has a rucksack worn on the front, with both arms round it.
      traits: [timid]
    black-apart: Wears all black, apart from a child's sparkly plaster.
    motorbike-leathers: Wears motorbike leathers that creak at every breath.
    new-shirt:
      text: Has a new shirt on, with the size strip still down the front.
      traits: [careless]
    sheepskin-coat: Wears a sheepskin coat inherited along with its cough sweets.
    rubber-garden: Wears rubber garden shoes, having only popped out.
    silk-scarf: Wears a silk scarf with a bus map on it.
    school-blazer:
      text: Wears a school blazer that should fit in about three years.
      age: kid
    trainers-flash:
      text: Has trainers that flash at every step, which spoils any sneaking.
      age: kid
    superhero-costume:
      text: Wears a superhero costume under an ordinary anorak.
      age: kid
    full-goalkeepers:
      text: Wears a full goalkeeper's kit, gloves included.
      age: kid
    sticker-reading:
      text: Has a sticker reading I WAS BRAVE AT THE DENTIST.
      age: kid
    coat-hood:
      text: Wears a coat by the hood alone, as a cloak.
      age: kid
    rucksack-rattling:
      text: Carries a rucksack rattling with more key rings than keys.
      age: kid
    frog-wellingtons:
      text: Wears frog wellingtons on the wrong feet.
      age: kid
      traits: [careless]
    most-yesterdays:
      text: Has most of yesterday's tiger face paint still on.
      age: kid
    bike-helmet:
      text: Wears a bike helmet with a rubber shark fin.
      age: kid
    karate-suit:
      text: Wears a karate suit with a white belt, and a duffel coat.
      age: kid
    arm-purple:
      text: Has an arm in a purple cast, signed by the whole class.
      age: kid
    door-key:
      text: Wears a door key on a shoelace, tucked inside a school jumper.
      age: kid
    tutu-muddy:
      text: Wears a tutu over muddy tracksuit bottoms.
      age: kid
    tablet-fat:
      text: Carries a tablet in a fat foam case, with jam on the screen.
      age: kid
    jumper-lost:
      text: Wears a jumper from lost property, labelled with two other names.
      age: kid
quote:
  barkeep:
    kitchens-shut: Kitchen's shut. I can do you crisps, opened out flat like a meal.
    sit-anywhere: You can sit anywhere but there. He's been dead a year, but it's still his.
    barred-better:
      text: I've barred better people than you, and two of them were at my wedding.
      age: adult+
      traits: [bold]
  guard:
    allowed-touch: I'm not allowed to touch you, chase you or stop you. But I can be very disappointed.
    those-shoes:
      text: Not in those shoes. Not in any shoes, now you've said that.
      traits: [bold]
    sign-please: Sign in, please. Real name's optional, but it has to fit the box.
  merchant:
    havent-got: If I haven't got it, my cousin has. Give me ten minutes.
    shovel-bin: Shovel, bin bags, bleach. Doing some gardening, are we?
    card-machines: Card machine's down. It's been down since we got it.
  doctor:
    got-ten: You've got ten minutes and one problem. I'd pick the one that's dripping.
    fell-yes:
      text: And you fell on it. Yes. People do.
      traits: [shrewd]
    see-looked: I see you've looked it up. What have we decided you've got?
  priest:
    believe-anything: You don't have to believe anything. You do have to stack your chair.
    funeral-boiler: I've a funeral at two and a plumber at three. Is it a quick sort of despair?
    swear-away:
      text: Swear away. I did six years as a prison chaplain.
      age: adult+
  police:
    whatever-four: Whatever this is, it's four hours of forms. Is it worth four hours to you?
    right-wants: Right. Who wants to tell me the short version, and whose goat is it?
    arresting-giving:
      text: I'm not arresting you. I'm giving you a lift with the doors locked.
      traits: [bold]
  detective:
    tell-again:
      text: Tell it again, but backwards, starting from the blood.
      traits: [shrewd]
    everybody-lies:
      text: Everybody lies to me. I just need to know if your lie is the interesting one.
      traits: [shrewd]
    nearly-always: It's nearly always the husband. I live for the days when it's not.
  nurse:
    sharp-scratch: Sharp scratch. That's what we say, anyway.
    doctor-tell: The doctor will tell you what it's called. I'll tell you what to do.
    yesterday-love:
      text: I've been on since yesterday, my love. Bleed or sit down.
      traits: [busy, bold]
  lawyer:
    before-finish: Before you finish that sentence, ask yourself whether I want to have heard it.
    comment-words: It's "no comment". Two words. Shall we practise?
    completely-right: You're completely in the right. Can you afford to be?
  journalist:
    writing-either: I'm writing it either way. This is your chance to be the nice one.
    record-course: Off the record, of course. How are you spelling that?
    crime-courts: I do crime, courts and council. Since the cuts, I'm also the horoscopes.
  driver:
    follow-car:
      text: Follow that car? Twenty years I've waited. Put your belt on.
      age: adult+
    map-says: The map says left. The map's never been down there at chucking-out time.
    judge-back: I had that judge in the back once. Cried all the way to the airport.
  mechanic:
    noise-again: Do the noise for me again. No, with feeling.
    make-safe:
      text: I can make it safe or I can make it pass. Different prices.
      traits: [crooked]
    deer-tall:
      text: Hit a deer, did you? Funny deer. It's left a bit of anorak in your grille.
      traits: [shrewd]
  hacker:
    dogs-name: Is it your dog's name and a number? Please go and change it.
    could-spend: I could spend a week breaking in, or I could ring up and ask.
    deleted-sweet: Deleted. That's sweet. Which day would you like back?
  gangster:
    waste-management: I'm in waste management, tanning and children's parties.
    hows-mum:
      text: How's your mum? Still at number forty, with the loose step?
      traits: [cruel]
    want-back:
      text: I don't want the money back. I want you to owe me.
      traits: [bold]
  thief:
    lovely-holiday: Lovely holiday photos. Two weeks, was it?
    never-take: I never take anything with a child's drawing on it. You've got to have rules.
    forty-pound: That's a forty-pound lock on a four-pound door.
  politician:
    glad-asked:
      text: I'm glad you asked me that, and I'd like to answer something else.
      traits: [deceitful]
    came-politics: I came into politics to change the world. It's mostly bins.
    live-ward: Do you live in the ward? Then I'm appalled, and I'll look into it.
  executive:
    got-until:
      text: You've got until the lift reaches the ground floor.
      traits: [bold, busy]
    started-nothing:
      text: I started with nothing but an idea and one of my father's buildings.
      traits: [rich, vain]
    letting-go: We're not letting you go. We're releasing you into the market.
  teacher:
    wait-own: I'll wait. It's your own time you're wasting.
    taught-man:
      text: I taught that man. He couldn't organise a pencil case, never mind a robbery.
      age: adult+
    question-story: Is that a question, or a story about yourself?
  clerk:
    need-green: You need the green form. We stopped printing the green form.
    cant-show: I can't show you that file. I'm going to lunch now, and it's the top one.
    system-says: The system says you don't exist. Have you any other ID?
  builder:
    did-did: What cowboy did this for you? Did he come on a horse?
    said-tuesday: I said Tuesday. I never said which.
    walls-staying: That wall's only staying up out of habit.
  cook:
    hot-whoever:
      text: Behind you. Hot. Whoever you are, stir that.
      traits: [bold, busy]
    well-done: You want that steak well done? It's already died once.
    cook-hundred:
      text: I cook for two hundred a night, and I eat cereal over the sink.
      traits: [busy]
  waiter:
    name-shall: What name shall I put? It won't be that, but go on.
    couple-window: The couple by the window are splitting up, so I'd sit this side.
    everythings-good: Everything's good. I wouldn't have the quiche, but everything's good.
  cleaner:
    mind-floor:
      text: Mind the floor. I don't care who's chasing you.
      traits: [bold]
    six-years:
      text: Six years I've done his office. He thinks I'm called Sorry.
      age: adult+
      traits: [forgettable]
    shred-letters:
      text: They shred the letters, but they never shred the envelopes.
      traits: [shrewd]
  courier:
    need-know: I don't need to know what it is. I need a photo of you holding it.
    got-ninety:
      text: I've got ninety seconds. Forty, if it's a long question.
      traits: [busy]
    door-city: Any door in this city opens if you say "pizza".
  landlord:
    damp-breathing: It's not damp. You've been breathing indoors, haven't you?
    reach-cooker: You can reach the cooker from the bed. People pay extra for that.
    deposit-let: Deposit? Let me just have a look at this skirting board.
  farmer:
    phone-may: Your phone may say it's a footpath. The bull hasn't got a phone.
    worth-three:
      text: I'm worth three million pounds and I can't afford a new gate.
      age: adult+
      traits: [poor]
    lovely-view:
      text: Lovely view, is it? I just see jobs.
      traits: [busy]
  soldier:
    chair-facing:
      text: I'll have the chair facing the door, if it's all the same.
      traits: [careful]
    mostly-waiting: It's mostly waiting, then carrying something heavy to where we wait next.
    plan-seen: That's a plan, is it? I've seen better from officers.
  athlete:
    end-day: At the end of the day, I'm just taking each question as it comes.
    four-thousand: Four thousand people called me a donkey on Saturday. You'll have to do better.
    cant-eat: I can't eat that. Could you eat it slowly, where I can see?
  performer:
    youd-know: You'd know my work. Have you ever been on hold to the gas company?
    million-plays:
      text: Two million plays last year. I bought this sandwich with it.
      traits: [poor]
    exposure-landlord:
      text: I'll play for exposure when my landlord takes it as rent.
      traits: [poor]
  homeless:
    five-sandwiches: I've had five sandwiches today, thanks. What I could use is socks.
    saw-whole: I saw the whole thing. You're the first that's asked.
    used-fit:
      text: I used to fit kitchens. I probably did yours.
      age: adult+
  spy:
    work-statistics: I work in statistics. It's very dull. Tell me about your brother-in-law.
    leave-phones: Leave your phones in the microwave, and do help yourselves to biscuits.
    obligation-weve: You're under no obligation. It's only that we've already told them you agreed.
  social:
    here-take:
      text: I'm not here to take anybody away. Shall I put the kettle on, or will you?
      traits: [gentle]
    called-twice: I've been called a fascist twice today, once by a four-year-old.
    say-fine:
      text: You say you're fine. When did you last open a letter?
      traits: [shrewd]
secret:
  barkeep:
    holds-lock:
      text: Holds a lock-in every Thursday where {official} meets {group}. The till camera has recorded every one.
      hook: Asks the heroes to sit up tonight and guard the recordings. The pub has been burgled twice, with no money taken.
      traits: [crooked]
    spent-regulars:
      text: Has spent the regulars' Christmas savings, {sum}, on keeping the pub open.
      hook: Has entered the heroes in a quiz with a prize of just that size, and knows where the answers are kept.
      traits: [poor, crooked]
  guard:
    lives-empty:
      text: Has lived on the empty ninth floor at work since being evicted in March.
      hook: Saw a break-in from up there while off duty, and cannot admit to being in the building. Needs the heroes to pose as the witnesses.
      traits: [poor]
    took-toilet:
      text: Took {sum} to look away during a robbery next week, and has since learned that a cleaner will be in the building.
      hook: Cannot give the money back. Asks the heroes to get the cleaner out, or get there before the robbers.
      traits: [crooked]
  merchant:
    told-old:
      text: Told an old customer that a winning lottery ticket had lost, and keeps it {hidden}. It is worth {sum}.
      hook: Has repented, and asks the heroes to trace the customer, now in a care home. The prize must be claimed by {deadline}.
      traits: [crooked, deceitful]
    takes-parcels:
      text: Takes in parcels for a flat that burned down years ago. Someone different collects each one, and leaves a fifty-pound note.
      hook: Asks the heroes to open the latest parcel, which has gone uncollected for a week and has begun to ring.
      tags: [fire]
  doctor:
    treats-people:
      text: Treats undocumented migrants in a van parked near {place}, using prescriptions made out to dead patients.
      hook: Needs a hero to pose as one of the dead patients, who has been invited to a medication review.
      traits: [gentle, crooked]
    signed-death:
      text: Signed off a death as heart failure at the end of a double shift, and woke that night remembering a needle mark on the neck.
      hook: Asks the heroes to hold up the cremation, and to find out by {deadline} who inherits.
      tags: [murder]
  priest:
    family-living:
      text: Is hiding a family from deportation in the bell tower, and has told the ringers that it is closed because of bats.
      hook: Asks the heroes to find a new hiding place, or some bats, before a delighted bat expert arrives.
      traits: [gentle, deceitful]
    told-dying:
      text: Was told by a dying parishioner where the money from a bank raid lay, and has been running the food bank on it.
      hook: Asks the heroes to join the choir and keep watch. The other bank raiders are out of prison, and have started coming to evensong.
      traits: [gentle]
  police:
    backed-partners:
      text: Backed up a partner's false statement, and {person} got three years. The notebook that disproves it is {hidden}.
      hook: Tells the heroes, hypothetically, where a burglar might find the notebook. The appeal must be lodged by {deadline}.
      traits: [deceitful]
    left-police:
      text: Left a police radio on a bus, and has been miming with a toy one for a week.
      hook: Begs the heroes to find out who has the radio, and why it is being used to send patrol cars away from {place}.
      traits: [careless, deceitful]
  detective:
    solved-six:
      text: Has solved six cases on tips from an unknown caller, and has begun to see that each arrest removed one of the caller's rivals.
      hook: Has been told to repay the caller by leaving a witness's address at {place}. Asks the heroes to see who picks it up.
    found-missing:
      text: Found a missing woman alive and happy in {town}, learned that she had fled a bullying family, and reported no trace.
      hook: Asks the heroes to get to her first, now that the family has hired a better detective.
      traits: [gentle, deceitful]
  nurse:
    charted-night:
      text: Has charted the night deaths on one ward against the staff rota, and one name fits. The chart is {hidden}.
      hook: Asks a hero to be admitted to that ward overnight, and stay awake. Management has twice lost the complaint.
      tags: [murder]
      traits: [careful, shrewd]
    answered-name:
      text: Answered to the name of a confused patient's long-lost child, out of kindness, and has now inherited the patient's house.
      hook: Asks the heroes to learn why the family fell out, and so whether to give up the house. The real child has turned up with a solicitor.
      traits: [gentle, deceitful]
  lawyer:
    missed-filing:
      text: Lost a client's injury claim by missing a filing date, then pretended to have won. Pays the monthly "damages" out of pocket.
      hook: Asks the heroes for new evidence to reopen the case, as the client wants the rest of the money by {deadline}.
      traits: [deceitful, careless]
    holds-envelope:
      text: 'Holds a letter to be posted if a nervous accountant ever misses a Monday phone call. Has steamed it open: it would ruin {official} and six innocent clerks.'
      hook: Got no call on Monday. Asks the heroes to find the accountant today, before the letter has to go.
  journalist:
    won-prize:
      text: Won a prize for a series on town hall bribery, based on an invented whistleblower. By pure luck, every word was true.
      hook: "Asks the heroes to get {person} out of town, because {group} are hunting the whistleblower and have settled on that poor soul."
      age: adult+
      traits: [deceitful]
    dropped-story:
      text: Dropped a story about unsafe flats in return for {sum}. The surveyor's report is still {hidden}.
      hook: Has just learned that an old friend is moving in on the top floor. Wants the heroes to leak the report.
      traits: [crooked]
  driver:
    found-bag:
      text: Found a bag holding {sum} on the back seat, and has spent a third of it.
      hook: Has been booked by the bag's owner for a night drive to a disused quarry. Asks the heroes to follow behind.
      traits: [crooked]
    last-see:
      text: Dropped a student at a farmhouse on the night she vanished, and has said nothing because the cab was uninsured.
      hook: Has been booked to take another student to the same farmhouse. Asks the heroes to be waiting there.
      traits: [crooked]
  mechanic:
    mended-dented:
      text: Mended a dented bonnet for {official} on the morning after a hit-and-run, and has kept the broken headlamp.
      hook: "Asks the heroes to get the headlamp to the defence without naming the garage, as {person} has been charged with the hit-and-run."
    hiring-customers:
      text: Has been hiring out a customer's vintage car for weddings while claiming to wait for a part.
      hook: Needs the heroes to find the car by {deadline}. The last couple drove off in it and never came back.
      traits: [crooked, deceitful]
  hacker:
    automated-whole:
      text: Wrote a program three years ago that does the whole job, and now draws five salaries from five firms the same way.
      hook: Needs a hero as a stand-in. Two of the firms have arranged a meeting, and each is bringing its IT specialist.
      age: adult+
      traits: [idle, deceitful, rich]
    found-second:
      text: Found a list of bribes while mending a laptop for {official}, and keeps a copy {hidden}.
      hook: Came home to find the flat searched and the kettle still warm. Asks to stay with the heroes.
  gangster:
    informed-police:
      text: Has informed for the police for years, and has to keep leading the gang's hunt for the informer.
      hook: Offers the heroes {sum} for a kidnapping that is really a rescue. The gang has decided that the informer is {person}.
      age: adult+
      traits: [deceitful]
    opened-cake:
      text: Opened a cake shop to launder money, and it now earns more than the crime. Would love to go straight.
      hook: "Hires the heroes to guard the shop, without mentioning that {group} own half of it and want it burned for the insurance."
      age: adult+
      tags: [fire]
      traits: [rich]
  thief:
    broke-house:
      text: Broke into a house and found an old man on the floor. Called the ambulance, and has been feeding the cat ever since.
      hook: Asks the heroes to find out who else was in the house. The old man says that he was pushed, and the police have only one set of prints.
      traits: [gentle]
    stole-reported:
      text: Stole {valuable} from {official}, who has since claimed on the insurance for three times as much.
      hook: Is insulted. Wants the heroes' help in putting the loot back, just before the insurance assessor calls.
  politician:
    won-nine:
      text: Won by nine votes, and has since found a sealed ballot box in the campaign manager's garage. Has not dared open it.
      hook: Asks the heroes to count the votes in the box privately, and say nothing unless the news is bad.
      traits: [timid]
    voted-sell:
      text: Voted to sell the playing fields behind {place} to a company that is registered to the family dog.
      hook: Offers the heroes {sum} to supply a human managing director by {deadline}, as a reporter has asked for an interview.
      traits: [crooked, deceitful]
  executive:
    raised-millions:
      text: Has raised millions for an artificial intelligence that is really forty people in {town}, typing very fast.
      hook: Sends the heroes to negotiate, or to type. The forty are on strike, and investors want a live demonstration by {deadline}.
      traits: [deceitful, crooked]
    sacked-board:
      text: Was sacked by the board a month ago, but still dresses for work every morning and sits all day at {place}.
      hook: Has worked out that the board is looting the pension fund. Lends the heroes an office pass that still works, to fetch the proof.
      traits: [deceitful]
  teacher:
    knows-pupil:
      text: Knows that a pupil of fourteen is living alone, and has been signing the forms and filling the fridge.
      hook: Asks the heroes to find the pupil's missing mother by {deadline}, as social services have started asking questions.
      tags: [harm-to-children]
      traits: [gentle]
    rewrote-whole:
      text: Rewrote a whole class's exam papers overnight to save the school from closure. The originals are {hidden}.
      hook: Begs the heroes to stop a live television interview with the dimmest of the class, who has been hailed as a genius.
      traits: [crooked, deceitful]
  clerk:
    moves-desperate:
      text: Moves one desperate family a month to the top of the housing list, by marking somebody comfortable as dead.
      hook: Needs the heroes to get into the records office tonight, having accidentally registered the death of {official}.
      traits: [gentle, crooked]
    noticed-council:
      text: Has noticed that the council pays for lighting, sweeping and a school in a street that does not exist.
      hook: Sent one query, and was promoted next morning to a job in {town}. Gives the heroes the address before leaving.
      traits: [careful]
  builder:
    dug-roman:
      text: Dug up a Roman mosaic on a rush job and laid a patio over it. Has one handful of it {hidden}.
      hook: Cannot sleep for thinking of the mosaic. Asks the heroes to help lift the patio while the owners are in {town}.
      traits: [crooked]
    built-soundproof:
      text: Built a soundproof basement room for cash, and believed that it was for drum practice until asked to move the lock to the outside.
      hook: Has kept a key. Asks the heroes to come along on a surprise visit to check the damp.
      tags: [confinement]
  cook:
    lost-sense:
      text: Lost all sense of taste last winter, and judges every dish by trying it on the teenager who washes up.
      hook: Begs the heroes to get the teenager out of police custody by {deadline}, because a critic has booked a table.
      traits: [deceitful]
    buys-restaurants:
      text: Buys the restaurant's famous {food} from a pensioner's back door, for four pounds a tray.
      hook: Asks the heroes to win back the pensioner, who has seen the price on the menu and gone to cook for an unknown rival.
      traits: [deceitful]
  waiter:
    understands-language:
      text: Learned Esperanto from a grandparent, and has never let on to the two regulars who use it to plan insurance frauds.
      hook: Heard the regulars agree a price this morning for burning down {place}. Writes the date on the heroes' bill.
      tags: [fire]
    passes-notes:
      text: Passes notes under the saucer between a frightened customer and a women's refuge, while the husband reads the paper.
      hook: Asks the heroes to spill soup on the husband and bring a car round. Today's note says "Now".
      traits: [gentle]
  cleaner:
    buys-shares:
      text: Buys shares on the strength of what is left on boardroom whiteboards, and is now the firm's third-largest owner.
      hook: Needs the heroes to collect enough shareholders' votes by {deadline} to sack the board, before it sacks the cleaners.
      age: adult+
      traits: [rich, shrewd]
    paid-triple:
      text: Was paid triple to scrub a flat at midnight, and found {keepsake} under the bed. Has since seen it in the photograph on a missing-person poster.
      hook: Has been booked by the same client for another flat. Asks the heroes to come along in tabards.
  courier:
    shares-work:
      text: Shares one work account with three riders who have no papers, and so appears to have ridden nonstop since May.
      hook: Asks the heroes to make the records look human by {deadline}, as the company wants to give its tireless star an award.
      traits: [crooked]
    delivers-dinners:
      text: Delivers two dinners nightly to a man who claims to live alone. Last week HELP was scratched on a returned tin.
      hook: Offers the heroes a spare jacket and tonight's order to deliver. The police have called once, and found nothing.
      tags: [confinement]
  landlord:
    lets-six:
      text: Pockets the rent from six flats whose owner died abroad, apparently with no heirs.
      hook: Hires the heroes to investigate a visitor from {town}, who has the dead owner's surname and has asked for a viewing.
      traits: [crooked, deceitful]
    raised-old:
      text: Has not raised one old tenant's rent in twenty years, and fakes the figures so that the business partners will never know.
      hook: Asks the heroes to frighten off {group}, who have agreed to buy the block from the partners once the old tenant is out.
      age: adult+
      traits: [gentle, deceitful]
  farmer:
    rents-far:
      text: Rents the far barn to {group} for cash, and pretends not to know that they grow cannabis in it.
      hook: Asks the heroes to look in the barn. The rent has stopped, the growers' van is still there, and the dog will not go near.
      traits: [crooked]
    ploughed-saxon:
      text: Ploughed up a Saxon hoard on the wrong side of the neighbour's hedge, and is moving the hedge a little every night.
      hook: Offers the heroes a share and a spade each, to move the hedge its last four metres by {deadline}. A surveyor is coming.
      traits: [crooked]
  soldier:
    medal-rescue:
      text: Wears a medal for a rescue that was really the work of the unit's interpreter, who was left behind.
      hook: Asks the heroes to beat the authorities to the interpreter, who has just reached Dover in the back of a lorry.
      traits: [deceitful]
    signed-twelve:
      text: Lent an army rifle to a friend, and handed a very good replica back to the armoury.
      hook: Wants the heroes to get the rifle back by {deadline}. The friend has stopped answering, and has been seen watching {official}.
      traits: [crooked]
  athlete:
    took-get:
      text: Took {sum} from {group} to get a yellow card in one match. They recorded the deal, and now want more.
      hook: Has now been ordered to lose the final. Asks the heroes to get hold of the recording before kick-off.
      traits: [crooked]
    sent-cousin:
      text: Has a dangerous heart defect, and sent a cousin to take the club's scan. The specialist's letter is {hidden}.
      hook: Needs one more match to earn the bonus that buys the family a house. Asks the heroes to stand close, with a defibrillator.
      tags: [disease]
      traits: [deceitful]
  performer:
    took-hit:
      text: Stole a hit song from a flatmate's notebook. The flatmate now sleeps rough near {place}.
      hook: Has been paid {sum} for the song by an advertiser. Asks the heroes to deliver the money to the flatmate, with a believable story.
      age: adult+
      traits: [deceitful]
    masked-star:
      text: Is the masked star whose face the whole country is guessing at, and still plays to six people in pubs, unmasked and ignored.
      hook: Needs the heroes to get backstage and expose an impostor, who has stolen the mask and announced a tour.
  homeless:
    saw-really:
      text: Saw {official} start a fire at {place}, and picked up a phone dropped in the getaway. Keeps it {hidden}.
      hook: Asks the heroes for a safe place to sleep. Two men in a nice car are offering every rough sleeper a bed, and asking about a phone.
      tags: [fire]
    sleeps-doorway:
      text: Sleeps in a draughty doorway because it faces a long-lost daughter's office. She drops a coin in the cup most days, and has no idea.
      hook: Has noticed someone else watching the daughter too. Asks the heroes to find out who.
      age: adult+
  spy:
    left-secret:
      text: Left the only copy of a defector's statement on a train, and has been inventing its contents in meetings ever since.
      hook: Suspects a trap, and sends the heroes to meet the finder, whose polite note asks only for a parking fine to be cancelled.
      traits: [careless]
    sent-infiltrate:
      text: Was sent to infiltrate {group}, and has come to suspect that every other member is also undercover.
      hook: Asks the heroes to get everybody to own up by {deadline}, as the members have dared each other into planting a real bomb.
  social:
    wrote-three:
      text: Faked the notes of three visits to one family, in a month with sixty cases. The family has now disappeared.
      hook: Begs the heroes to find the children by {deadline}, and no longer cares about getting the sack.
      tags: [harm-to-children]
      traits: [deceitful, busy]
    knows-new:
      text: Knows that {person}, who now lives blamelessly, was once a notorious poisoner under another name.
      hook: Asks the heroes to hire a removal van and find out who has been talking. A podcast has promised to reveal the new name in its final episode.
task:
  barkeep:
    clearing-pub: Clearing a pub with one sentence
    serving-six: Serving six people in order
    spotting-borrowed: Guessing an age to the month
    changing-barrel: Changing a barrel mid-conversation
  guard:
    picking-trouble: Picking out trouble in a queue
    walking-drunk: Walking a drunk to a taxi
    knowing-cameras: Watching sixteen screens at once
    staying-awake: Staying awake until six
  merchant:
    remembering-bought: Remembering who bought what, and when
    selling-stock: Selling the stock nobody wants
    feeling-forged: Feeling a forged note
    watching-three: Watching three aisles in one mirror
  doctor:
    diagnosing-across: Diagnosing from across a waiting room
    breaking-bad: Breaking bad news well
    finding-bed: Finding a bed in a full hospital
    reading-colleagues: Deciphering a scrawled prescription
  priest:
    finding-words: Finding words at a hospital bedside
    giving-strangers: Giving a stranger's eulogy
    getting-volunteers: Getting volunteers without asking
    drinking-nine: Drinking nine teas in an afternoon
  police:
    calming-street: Calming a street fight alone
    driving-fast: Driving fast through traffic
    knowing-run: Knowing who will run
    writing-notes: Writing notes in the rain
  detective:
    hearing-gap: Hearing the gap in an alibi
    letting-silence: Waiting out a rehearsed story
    tailing-car: Tailing a car through town
    going-through: Going through a bin
  nurse:
    noticing-collapse: Noticing who is about to collapse
    finding-vein: Finding a vein first time
    correcting-doctor: Correcting a doctor tactfully
    changing-bed: Changing a bed with someone in it
  lawyer:
    taking-witness: Taking a witness apart politely
    getting-bail: Getting bail at midnight
    writing-frightening: Writing a frightening letter
    billing-six: Billing in six-minute units
  journalist:
    getting-invited: Getting invited in off the doorstep
    tracing-owns: Tracing who owns a company
    filing-story: Filing a story from a lay-by
    taking-shorthand: Taking shorthand under the table
  driver:
    crossing-town: Crossing town at rush hour
    losing-car: Losing a car that is following
    guessing-destination: Guessing a destination from the luggage
    reversing-alley: Reversing down an alley
  mechanic:
    diagnosing-engine: Diagnosing an engine over the phone
    opening-car: Opening a car without the key
    spotting-rebuilt: Spotting a rebuilt wreck
    freeing-rusted: Freeing a rusted bolt
  hacker:
    getting-locked: Getting into a locked phone
    placing-photograph: Placing a photograph from its shadows
    talking-password: Talking someone out of a password
    making-printer: Making a printer work
  gangster:
    collecting-debt: Collecting a debt by saying hello
    having-alibi: Having an alibi ready
    hiding-money: Laundering money through a car wash
    spotting-undercover: Spotting an undercover officer
  thief:
    emptying-safe: Emptying a safe during a party
    telling-house: Telling which house is empty
    lifting-phone: Lifting a phone on an escalator
    walking-staff: Walking out like one of the staff
  politician:
    counting-votes: Counting votes before the meeting
    remembering-voters: Remembering every voter's ailment
    talking-until: Talking until time runs out
    pointing-pothole: Pointing at a pothole
  executive:
    raising-million: Raising a million on one slide
    finding-hole: Finding the hole in the accounts
    sacking-says: Sacking someone and being thanked
    losing-golf: Losing at golf on purpose
  teacher:
    silencing-room: Silencing a room with an eyebrow
    knowing-really: Knowing who really did it
    explaining-anything: Explaining anything with biscuits
    counting-heads: Counting heads on a coach
  clerk:
    finding-file: Finding a file lost for decades
    knowing-really: Knowing who really signs things
    calming-furious: Calming a furious caller
    taking-minutes: Taking minutes that say nothing
  builder:
    spotting-hidden: Spotting a hidden room from outside
    knowing-wall: Knowing which wall can go
    pricing-job: Pricing a job by sucking teeth
    carrying-bath: Carrying a bath upstairs
  cook:
    running-full: Running a full service alone
    naming-ingredient: Naming every ingredient by taste
    making-dinner: Making dinner from petrol station groceries
    charming-hygiene: Charming a hygiene inspector
  waiter:
    overhearing-four: Overhearing four tables at once
    remembering-order: Remembering an order from last year
    carrying-five: Carrying five plates
    avoiding-customers: Avoiding a customer's eye
  cleaner:
    reading-life: Reading a life from its bin
    lifting-red: Lifting red wine from cream carpet
    entering-room: Entering a room unnoticed
    steering-floor: Steering a floor polisher
  courier:
    beating-car: Beating any car across town
    finding-flat: Finding a flat with no number
    remembering-door: Remembering door codes
    carrying-soup: Carrying soup over cobbles
  landlord:
    valuing-house: Valuing a house from the kerb
    photographing-cupboard: Photographing a cupboard as a bedroom
    spotting-hidden: Spotting a hidden pet
    being-boiler: Being out when the boiler breaks
  farmer:
    lambing-blizzard: Lambing in a blizzard
    towing-anything: Towing anything out of a ditch
    knowing-strange: Noticing every strange car
    filling-subsidy: Filling in a subsidy form
  soldier:
    clearing-building: Clearing a building room by room
    stopping-bad: Stopping a bad bleed
    marching-night: Digging in before dawn
    brewing-tea: Brewing tea in a gale
  athlete:
    scoring-everyone: Scoring with everyone watching
    outrunning-anyone: Outrunning anyone over forty metres
    falling-convincingly: Falling over convincingly
    giving-interview: Giving an interview with nothing in it
  performer:
    winning-hostile: Winning over a hostile pub
    playing-song: Playing any song after one hearing
    getting-guest: Getting on the guest list
    fitting-band: Fitting a band into a hatchback
  homeless:
    knowing-passed: Knowing who passed, and when
    finding-warm: Finding a warm, dry corner
    judging-stranger: Judging a stranger in a second
    making-tea: Making one tea last all morning
  spy:
    recruiting-source: Recruiting a source over lunch
    shaking-tail: Shaking off a tail in a shop
    passing-note: Passing a note in a crowd
    being-forgotten: Being forgotten at parties
  social:
    talking-through: Talking through a locked door
    seeing-tidy: Seeing what a tidy room hides
    finding-emergency: Finding an emergency bed on Friday
    befriending-dangerous: Befriending a dangerous dog
