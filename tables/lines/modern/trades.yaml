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
    priest:
      text: vicar
      age: adult+
      also: [priest, minister, pastor, preacher, chaplain, cleric, curate, reverend, parson, bishop]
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
    journalist:
      text: reporter
      also: [journalist, hack, editor, photographer, news anchor, presenter, correspondent, podcaster, blogger, paparazzo]
    driver:
      text: taxi driver
      age: adult+
      also: [driver, cabbie, cab driver, minicab driver, chauffeur, bus driver, lorry driver, trucker, getaway driver, van driver]
    mechanic:
      text: mechanic
      also: [car mechanic, engineer, garage owner, technician, repairer, fitter, welder, smith, locksmith, car dealer]
    hacker:
      text: IT specialist
      also: [hacker, programmer, coder, developer, software engineer, IT support, tech support, sysadmin, geek, computer expert, analyst]
    gangster:
      text: gangster
      also: [crime boss, criminal, mobster, enforcer, thug, heavy, loan shark, drug dealer, gang member, racketeer, hitman, assassin, bandit]
    thief:
      text: thief
      also: [burglar, pickpocket, shoplifter, robber, crook, rogue, fence, car thief, safecracker, con artist, fraudster, scammer]
    politician:
      text: councillor
      age: adult+
      also: [politician, mayor, MP, member of parliament, minister of state, candidate, council leader, alderman, senator, governor]
    executive:
      text: company director
      age: adult+
      also: [executive, businessman, businesswoman, boss, manager, CEO, founder, entrepreneur, banker, tycoon, millionaire, investor, noble]
    teacher:
      text: teacher
      age: adult+
      also: [schoolteacher, head teacher, tutor, lecturer, professor, academic, scholar, scientist, researcher, librarian, teaching assistant]
    clerk:
      text: council clerk
      also: [clerk, receptionist, secretary, civil servant, bureaucrat, official, office worker, administrator, accountant, bank teller, registrar, temp]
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
    athlete:
      text: footballer
      also: [athlete, sportsman, sportswoman, football player, soccer player, striker, goalkeeper, coach]
    performer:
      text: musician
      also: [performer, singer, busker, entertainer, actor, actress, DJ, comedian, artist, bard, celebrity, influencer, streamer]
    homeless:
      text: rough sleeper
      also: [homeless, homeless person, beggar, vagrant, tramp, drifter, squatter, panhandler, down-and-out]
    spy:
      text: intelligence officer
      age: adult+
      also: [spy, agent, secret agent, spook, undercover officer, informant, informer, operative, handler, mole]
    social:
      text: social worker
      age: adult+
      also: [counsellor, therapist, youth worker, probation officer, caseworker, charity worker, support worker, volunteer, activist]
dress:
  barkeep:
    brewery-polo: Wears a brewery polo shirt, with a bottle opener on a retractable cord.
    black-apron: Has a black apron and a blue plaster on every second finger.
    darts-team: Wears a darts team shirt with GUVNOR across the shoulders.
    braces-rolled: Wears braces, rolled sleeves and trainers that stick slightly to any floor.
  guard:
    jumper-shoulder: Wears a jumper with shoulder patches and a clip-on tie.
    earpiece-whose: Has an earpiece whose curly wire ends in an empty pocket.
    long-black: Wears a long black coat, with a licence strapped to one arm.
    huge-torch: Carries a huge torch and a textbook with a bus ticket halfway through.
  merchant:
    padded-gilet: Wears a padded gilet, for standing all day beside the fridges.
    pricing-gun: Has a pricing gun in one pocket and a reduced sticker on one elbow.
    money-belt: Wears a money belt and fingerless gloves grey from coins.
    reading-glasses: Wears reading glasses from the shop's own rack, tag dangling.
  doctor:
    crumpled-scrubs: Wears crumpled scrubs and a lanyard heavy with other hospitals' passes.
    sleeves-rolled: Has sleeves rolled above the elbow, and a stethoscope with a toy koala on it.
    cycling-clips: Wears cycling clips and carries a sandwich with one bite gone since morning.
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
    number-plate: Has a number plate written on the back of one blue glove.
  detective:
    supermarket-suit: Wears a supermarket suit, with a black tie in the pocket in case.
    blue-plastic: Still has one blue plastic overshoe on.
    raincoat-creased: Wears a raincoat creased by a car seat, with pastry in the folds.
    notebook-held: Carries a notebook held shut by an elastic band, and three dead pens.
  nurse:
    blue-tunic: Wears a blue tunic with an upside-down watch and four borrowed pens.
    strips-tape: Has strips of tape stuck ready along one thigh.
    cardigan-uniform: Wears a cardigan over the uniform, and clogs with cartoon sharks.
    water-bottle: Carries a water bottle marked with the hours, still full.
  lawyer:
    chalk-stripe: Wears a chalk-stripe suit and tows a suitcase full of other people's troubles.
    court-jacket: Has a court jacket on over what is clearly a pyjama top.
    files-tied: Carries files tied in pink tape, with a sandwich filed among the pages.
    running-shoes: Wears running shoes, with the court pair in a carrier bag.
  journalist:
    waterproof-press: Wears a waterproof with press passes for events long over.
    phones-both: Has two phones, both cracked, and a charger worn like a scarf.
    dresses-television: Dresses for television above the waist and for a flood below.
    bunch-flowers: Carries a bunch of flowers that has got past several front doors.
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
    camel-coat: Wears a camel coat and a watch worth more than the street.
    spotless-white: Has a spotless white tracksuit, and an ankle tag under the sock.
    golf-jumper: Wears a golf jumper, with a very cheap phone in each pocket.
    black-suit: Wears a black suit that goes to a lot of funerals.
  thief:
    high-visibility: Wears a high-visibility vest and carries a ladder, and so goes anywhere.
    expensive-coat: Has an expensive coat with the security tag still on the hem.
    soft-grey: Wears soft grey everything, and shoes a size too big.
    pizza-delivery: Carries a pizza delivery bag that clinks.
  politician:
    rosette-hard: Wears a rosette, and a hard hat kept for photographs.
    five-charity: Has five charity pins on one lapel, rotated weekly.
    scarf-local: Wears the scarf of the local team, with the shop creases in it.
    bundle-leaflets: Carries a bundle of leaflets and a spatula, for letterboxes with dogs.
  executive:
    navy-gilet: Wears a navy gilet with the firm's name where a heart would be.
    plain-grey: Has a plain grey T-shirt that cost four hundred pounds.
    sharp-suit: Wears a sharp suit and a sleep-tracking ring.
    nothing: Carries nothing at all, and is followed by an assistant who carries everything.
  teacher:
    lanyard-whistle: Wears a lanyard, a whistle and board marker down the side of one hand.
    cardigan-whose: Has a cardigan whose pockets sag with confiscated things.
    ninety-exercise: Carries ninety exercise books in a supermarket bag.
    corduroy-gold: Wears corduroy, with a gold star stuck unnoticed on the back.
  clerk:
    office-cardigan: Wears an office cardigan that has outlasted four restructurings.
    lanyard-pass: Has a lanyard with a pass photo of someone far more hopeful.
    mug-name: Carries a mug with a name on it, and a padlock through the handle.
    headset-unplugged: Wears a headset, with the unplugged lead trailing behind.
  builder:
    shorts-steel: Wears shorts, steel toecaps and a fine coat of plaster.
    pencil-ear: Has a pencil behind each ear and is looking for a pencil.
    trousers-pockets: Wears trousers with the pockets on the outside, full of screws.
    orange-vest: Wears an orange vest, with a quote for an extension written on it.
  cook:
    checked-trousers: Wears checked trousers and a jacket buttoned over to the clean side.
    teaspoon-thermometer: Has a teaspoon and a thermometer in the sleeve pocket.
    bandanna-roll: Wears a bandanna, and carries a roll of knives like a baby.
    rubber-clogs: Wears rubber clogs, and a coat that smells of onions from across the road.
  waiter:
    canvas-apron: Wears a canvas apron dusted with cocoa, and a badge with the wrong name.
    order-pad: Has an order pad in the waistband and a script in the back pocket.
    black-trousers: Wears black trousers and a black shirt, faded to two different greens.
    row-enamel: Wears a row of enamel pins and a steam burn dressing.
  cleaner:
    tabard-spray: Wears a tabard with a spray bottle hooked in each pocket.
    yellow-gloves: Has yellow gloves tucked in the belt, and keys to half the city.
    vacuum-cleaner: Wears a vacuum cleaner on the back, like a diver.
    beautiful-coat: Wears a beautiful coat over the overall, for the cold of the first bus.
  courier:
    huge-insulated: Wears a huge insulated cube on the back, even indoors.
    phone-strapped: Has a phone strapped to one forearm, counting down.
    waterproofs-mended: Wears waterproofs mended with parcel tape, and a bike lock as a belt.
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
    ironed-jeans: Wears ironed jeans and desert boots.
    regimental-sweatshirt: Has a regimental sweatshirt, and a watch turned to the inside of the wrist.
    rucksack-packed: Carries a rucksack packed so well that it stands up alone.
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
    worn-trainers: Wears worn-out trainers, beside a dog in an excellent jacket.
    clean-shirt: Keeps one clean shirt rolled in plastic, for interviews.
  spy:
    mid-priced: Wears a mid-priced raincoat with the labels cut out.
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
    bookshop-tote: Carries a bookshop tote bag full of other tote bags.
    christmas-jumper: Wears a Christmas jumper, whatever the month.
    sunglasses-head: Has sunglasses on the head and a second pair at the collar.
    brilliant-white: Wears brilliant white trainers, and walks round puddles like a cat.
    denim-jacket: Wears a denim jacket with badges for causes that all lost.
    earbud-times: Has one earbud in at all times.
    fitness-watch: Wears a fitness watch that keeps suggesting a walk.
    leopard-print: Wears a leopard-print coat with total conviction.
    visitors-sticker: Has a visitor's sticker from yesterday on one lapel.
    tour-shirt: Wears a tour shirt for a band that split up during the tour.
    umbrella-bare: Carries an umbrella with two bare spokes.
    charity-shop: Wears a charity-shop suit made for someone with a more exciting life.
    cycle-helmet: Has a cycle helmet on, with no bicycle in sight.
    fleece-wolves: Wears a fleece with wolves on it.
    ironed-beige: Wears ironed beige from collar to ankle, and flamingo socks.
    spectacles-mended: Has spectacles mended at the hinge with a paper clip.
    football-shirt: Wears a football shirt bearing the name of a player who left in disgrace.
    moves-cloud:
      text: Moves in a cloud of mango vapour, in a long black puffer coat.
      age: adult+
    paper-hospital: Wears a paper hospital bracelet, pushed up under the sleeve.
    steel-coffee: Carries a steel coffee cup, dented like a relic of war.
    designer-jacket: Wears a designer jacket with the designer's name slightly misspelt.
    bracelet-plastic: Has a bracelet of plastic letter beads that spells BE NICE.
    gym-clothes: Wears gym clothes, with no sign of having been.
    woolly-hat: Wears a woolly hat with a torch built into it.
    nightclub-stamp:
      text: Has a nightclub stamp fading on the back of one hand.
      age: adult+
    linen-jacket: Wears a linen jacket that looks as if it came through the letterbox.
    dog-biscuits: Has dog biscuits and little black bags coming out of every pocket.
    thin-gold: Wears a thin gold chain and a shirt open one button too far.
    waterproof-poncho: Wears a waterproof poncho from a theme park.
    rucksack-worn: Has a rucksack worn on the front, with both arms round it.
    black-apart: Wears all black, apart from a child's sparkly plaster.
    motorbike-leathers: Wears motorbike leathers that creak at every breath.
    new-shirt: Has a new shirt on, with the size strip still down the front.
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
  guard:
    allowed-touch: I'm not allowed to touch you, chase you or stop you. But I can be very disappointed.
    those-shoes: Not in those shoes. Not in any shoes, now you've said that.
    sign-please: Sign in, please. Real name's optional, but it has to fit the box.
  merchant:
    havent-got: If I haven't got it, my cousin has. Give me ten minutes.
    shovel-bin: Shovel, bin bags, bleach. Doing some gardening, are we?
    card-machines: Card machine's down. It's been down since we got it.
  doctor:
    got-ten: You've got ten minutes and one problem. I'd pick the one that's dripping.
    fell-yes: And you fell on it. Yes. People do.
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
    arresting-giving: I'm not arresting you. I'm giving you a lift with the doors locked.
  detective:
    tell-again: Tell it again, but backwards, starting from the blood.
    everybody-lies: Everybody lies to me. I just need to know if yours is the interesting one.
    nearly-always: It's nearly always the husband. I live for the days when it's not.
  nurse:
    sharp-scratch: Sharp scratch. That's what we say, anyway.
    doctor-tell: The doctor will tell you what it's called. I'll tell you what to do.
    yesterday-love: I've been on since yesterday, my love. Bleed or sit down.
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
    make-safe: I can make it safe or I can make it pass. Different prices.
    deer-tall: Hit a deer, did you? Funny deer. It's left a bit of anorak in your grille.
  hacker:
    dogs-name: Is it your dog's name and a number? Please go and change it.
    could-spend: I could spend a week breaking in, or I could ring up and ask.
    deleted-sweet: Deleted. That's sweet. Which day would you like back?
  gangster:
    waste-management: I'm in waste management, tanning and children's parties.
    hows-mum: How's your mum? Still at number forty, with the loose step?
    want-back: I don't want it back with interest. I want you to owe me.
  thief:
    lovely-holiday: Lovely holiday photos. Two weeks, was it?
    never-take: I never take anything with a child's drawing on it. You've got to have rules.
    forty-pound: That's a forty-pound lock on a four-pound door.
  politician:
    glad-asked: I'm glad you asked me that, and I'd like to answer something else.
    came-politics: I came into politics to change the world. It's mostly bins.
    live-ward: Do you live in the ward? Then I'm appalled, and I'll look into it.
  executive:
    got-until: You've got until the lift reaches the ground floor.
    started-nothing: I started with nothing but an idea and one of my father's buildings.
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
    hot-whoever: Behind you. Hot. Whoever you are, stir that.
    well-done: You want that steak well done? It's already died once.
    cook-hundred: I cook for two hundred a night, and I eat cereal over the sink.
  waiter:
    name-shall: What name shall I put? It won't be that, but go on.
    couple-window: The couple by the window are splitting up, so I'd sit this side.
    everythings-good: Everything's good. I wouldn't have the quiche, but everything's good.
  cleaner:
    mind-floor: Mind the floor. I don't care who's chasing you.
    six-years:
      text: Six years I've done his office. He thinks I'm called Sorry.
      age: adult+
    shred-letters: They shred the letters, but they never shred the envelopes.
  courier:
    need-know: I don't need to know what it is. I need a photo of you holding it.
    got-ninety: I've got ninety seconds. Forty, if it's a long question.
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
    lovely-view: Lovely view, is it? I just see jobs.
  soldier:
    chair-facing: I'll have the chair facing the door, if it's all the same.
    mostly-waiting: It's mostly waiting, then carrying something heavy to where we wait next.
    plan-seen: That's a plan, is it? I've seen better from officers.
  athlete:
    end-day: At the end of the day, I'm just taking each question as it comes.
    four-thousand: Four thousand people called me a donkey on Saturday. You'll have to do better.
    cant-eat: I can't eat that. Could you eat it slowly, where I can see?
  performer:
    youd-know: You'd know my work. Have you ever been on hold to the gas company?
    million-plays: Two million plays last year. I bought this sandwich with it.
    exposure-landlord: I'll do it for exposure when the landlord takes exposure.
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
    here-take: I'm not here to take anybody away. Shall I put the kettle on, or will you?
    called-twice: I've been called that twice today, once by a four-year-old.
    say-fine: You say you're fine. When did you last open a letter?
secret:
  barkeep:
    holds-lock:
      text: Holds a lock-in every Thursday where {official} meets {group}. The till camera has recorded every one.
      hook: The pub has been burgled twice, with no money taken. Asks the heroes to sit up in the cellar tonight.
    spent-regulars:
      text: Has spent the regulars' Christmas savings club, {sum}, on keeping the pub open.
      hook: Has entered the heroes in a quiz with a prize of just that size, and knows where the answers are kept.
  guard:
    lives-empty:
      text: Lives on the empty ninth floor of the building, and has done since being evicted in March.
      hook: Saw a break-in while off duty, and cannot admit to being in the building. Needs the heroes to pose as the witnesses.
    took-toilet:
      text: Took {sum} to look away during a robbery next week, and has since learned that a cleaner will be in the building.
      hook: Cannot give the money back. Asks the heroes to get the cleaner out, or get there before the robbers.
  merchant:
    told-old:
      text: Told an old customer that a lottery ticket had lost, and has kept it {hidden}. It is worth {sum}.
      hook: The prize must be claimed by {deadline}. Asks the heroes to trace the customer, who has been moved to a home somewhere.
    takes-parcels:
      text: Takes in parcels for a flat that burned down years ago. Someone different collects each one, and leaves a fifty.
      hook: The latest parcel has gone uncollected for a week, and has begun to ring. Asks the heroes to answer it.
  doctor:
    treats-people:
      text: Treats people with no papers in a van parked near {place}, using prescriptions made out to dead patients.
      hook: One of the dead patients has been invited to a medication review. Needs a hero to attend.
    signed-death:
      text: Signed off a death as heart failure at the end of a double shift, and woke that night remembering the needle mark.
      hook: The body will be cremated by {deadline}. Asks the heroes to delay it and find out who inherits.
      tags: [murder]
  priest:
    family-living:
      text: Has a family living in the bell tower, a week ahead of deportation, and has told the ringers that there are bats.
      hook: A delighted bat expert is on the way. Asks the heroes to find a new hiding place, or some bats.
    told-dying:
      text: Was told by a dying parishioner where the money from a bank raid lay, and has been running the food bank on it.
      hook: The rest of the gang is out of prison, and has started coming to evensong. Asks the heroes to join the choir.
  police:
    backed-partners:
      text: Backed up a partner's false statement, and {person} got three years. The original notebook is {hidden}.
      hook: The appeal must be lodged by {deadline}. Tells the heroes, hypothetically, where a burglar might look.
    left-police:
      text: Left a police radio on a bus, and has been miming with a toy one for a week.
      hook: Whoever has it has begun sending patrol cars away from certain streets. Begs the heroes to find out why.
  detective:
    solved-six:
      text: Has solved six cases on tips from an unknown caller, and has begun to see that each arrest removed one of the caller's rivals.
      hook: The caller now wants a favour. Asks the heroes to watch {place} and see who picks up the envelope.
    found-missing:
      text: Found a missing person alive and happy in {town}, heard the reason for leaving, and reported no trace.
      hook: The family has hired someone better. Asks the heroes to get there first.
  nurse:
    charted-night:
      text: Has charted the night deaths on one ward against the staff rota, and one name fits. The chart is {hidden}.
      hook: Management has lost the complaint twice. Asks a hero to be admitted overnight, and stay awake.
      tags: [murder]
    answered-name:
      text: Answered to the name of a confused patient's long-lost child, out of kindness, and has now been left the house.
      hook: The real child has turned up with a solicitor. Asks the heroes to learn why the two fell out, before deciding anything.
  lawyer:
    missed-filing:
      text: Missed a filing date and lost a client's case, then claimed to have won. Pays the monthly "damages" out of pocket.
      hook: The client wants the rest as a lump sum by {deadline}. Asks the heroes for anything that would reopen the case.
    holds-envelope:
      text: Holds an envelope to be posted if a certain client ever misses a Monday phone call, and has steamed it open.
      hook: It is Tuesday. The letter would ruin {official} and several innocent people. Asks the heroes to find the client today.
  journalist:
    won-prize:
      text: Won a prize for a series based on an invented whistleblower. By pure luck, every word was true.
      hook: "{group} are hunting for the source, and have settled on {person}. Asks the heroes to get the poor soul out of town."
      age: adult+
    dropped-story:
      text: Dropped a story about unsafe flats in return for {sum}. The surveyor's report is still {hidden}.
      hook: Has just learned of an old friend moving in on the top floor. Wants the heroes to leak the report.
  driver:
    found-bag:
      text: Found a bag holding {sum} on the back seat, and has spent a third of it.
      hook: The bag's owner wants driving somewhere very remote before {deadline}. Asks the heroes to follow behind.
    last-see:
      text: Was the last to see a missing student, and has said nothing because the cab was uninsured that night.
      hook: Has been booked to the same address with another young passenger. Asks the heroes to be waiting there.
  mechanic:
    mended-dented:
      text: Mended a dented bonnet for {official} on the morning after a hit-and-run, and has kept the broken headlamp.
      hook: "{person} has been charged with it. Asks the heroes to get the headlamp to the defence without naming the garage."
    hiring-customers:
      text: Has been hiring out a customer's vintage car for weddings while claiming to wait for a part.
      hook: The last couple drove off in it and never came back. Needs the heroes to find it by {deadline}.
  hacker:
    automated-whole:
      text: Automated the whole job three years ago, and holds four others the same way.
      hook: Two of the employers have arranged a meeting, and each is bringing its IT specialist. Needs a hero to play the second.
      age: adult+
    found-second:
      text: Found a second set of accounts while mending a laptop for {official}, and took a copy. It is {hidden}.
      hook: Came home to find the flat tidied and the kettle warm. Asks to stay with the heroes.
  gangster:
    informed-police:
      text: Has informed for the police for years, and has to keep leading the hunt for the informer.
      hook: The gang has decided that it is {person}. Offers the heroes {sum} to carry out a kidnapping that is really a rescue.
      age: adult+
    opened-cake:
      text: Opened a cake shop to launder money, and it now earns more than the crime. Would love to go straight.
      hook: "{group} want it burned for the insurance. Hires the heroes to guard it, without saying from whom."
      age: adult+
      tags: [fire]
  thief:
    broke-house:
      text: Broke into a house and found an old man on the floor. Called the ambulance, and has been feeding the cat ever since.
      hook: The old man claims to have been pushed, and the police have one set of prints. Asks the heroes to find the pusher.
    stole-reported:
      text: Stole {valuable} from {official}, who has told the insurers that three were taken.
      hook: Is insulted. Wants the heroes' help in putting the loot back, just before the insurance assessor calls.
  politician:
    won-nine:
      text: Won by nine votes, and has since found a sealed ballot box in the campaign manager's garage. Has not dared open it.
      hook: Asks the heroes to count it in private, and say nothing unless the news is bad.
    voted-sell:
      text: Voted to sell {place} to a company that is registered to the family dog.
      hook: A reporter has asked to interview the managing director by {deadline}. Offers the heroes {sum} to supply one.
  executive:
    raised-millions:
      text: Has raised millions for a clever machine that is really forty people in {town}, typing very fast.
      hook: The forty have gone on strike, with a live demonstration due by {deadline}. Sends the heroes to negotiate, or to type.
    sacked-board:
      text: Was sacked by the board a month ago, and still dresses every morning and sits all day at {place}.
      hook: Has worked out that the board is hiding a fraud. Lends the heroes an office pass that still works, to fetch the proof.
  teacher:
    knows-pupil:
      text: Knows that a pupil of fourteen is living alone, and has been signing the forms and filling the fridge.
      hook: Social services have started asking questions. Asks the heroes to find the missing mother by {deadline}.
      tags: [harm-to-children]
    rewrote-whole:
      text: Rewrote a whole class's exam papers overnight to save the school from closure. The originals are {hidden}.
      hook: The dimmest of the class has been hailed as a genius and booked for television. Begs the heroes to stop the broadcast.
  clerk:
    moves-desperate:
      text: Moves one desperate family a month to the top of the housing list, by marking somebody comfortable as dead.
      hook: Has accidentally registered the death of {official}, whose bank cards have now stopped. Needs the heroes to get into the records office tonight.
    noticed-council:
      text: Has noticed that the council pays for lighting, sweeping and a school in a street that does not exist.
      hook: Sent one query, and was promoted next morning to a job in {town}. Gives the heroes the address before leaving.
  builder:
    dug-roman:
      text: Dug up a Roman mosaic on a rush job and laid a patio over it. Has one handful of it {hidden}.
      hook: Cannot sleep for thinking of the mosaic. Asks the heroes to help lift the patio while the owners are in {town}.
    built-soundproof:
      text: Built a soundproof basement room for cash, and believed the story about drums until asked to move the lock to the outside.
      hook: Has kept a key. Asks the heroes to come along on a surprise visit to check the damp.
      tags: [confinement]
  cook:
    lost-sense:
      text: Lost all sense of taste last winter, and judges every dish by trying it on the teenager who washes up.
      hook: The teenager has been arrested, and a critic is coming before {deadline}. Begs the heroes to get the charge dropped.
    buys-restaurants:
      text: Buys the restaurant's famous {food} from a pensioner's back door, for four pounds a tray.
      hook: The pensioner has seen the menu price and vanished. Asks the heroes to find out which rival has made an offer.
  waiter:
    understands-language:
      text: Understands the language in which two regulars hold private meetings, and has never let on.
      hook: This morning the regulars agreed a price for burning down {place}. Writes the date on the heroes' bill.
      tags: [fire]
    passes-notes:
      text: Passes notes under the saucer between a frightened customer and a women's refuge, while the husband reads the paper.
      hook: Today's note says "Now". Asks the heroes to spill something on the husband and bring a car round.
  cleaner:
    buys-shares:
      text: Buys shares on the strength of what is left on boardroom whiteboards, and is now the firm's third-largest owner.
      hook: The board plans to sack the cleaners by {deadline}. Needs the heroes to collect enough votes to sack the board.
      age: adult+
    paid-triple:
      text: Was paid triple to scrub a flat at midnight, and found {keepsake} under the bed. Has seen it since on a missing poster.
      hook: The same client has rung with another flat. Asks the heroes to come along in tabards.
  courier:
    shares-work:
      text: Shares one work account with three others who have no papers, and so appears to have ridden nonstop since May.
      hook: The company wants to present an award to its tireless star. Asks the heroes to make the records look human by {deadline}.
    delivers-dinners:
      text: Delivers two dinners nightly to a man who lives alone. Last week HELP was scratched on a returned tin.
      hook: The police called and found nothing. Offers the heroes a spare jacket and tonight's order.
      tags: [confinement]
  landlord:
    lets-six:
      text: Lets out six flats that belong to an owner who died abroad with no heirs, or so it seemed.
      hook: Someone from {town} with the owner's surname has asked for a viewing. Hires the heroes to learn how much the visitor knows.
    raised-old:
      text: Has not raised one old tenant's rent in twenty years, and fakes the figures so that the business partners will never know.
      hook: The partners have sold the block to {group}, empty. Asks the heroes to frighten off the buyers.
      age: adult+
  farmer:
    rents-far:
      text: Rents the far barn to {group} for cash, and pretends not to know that they grow cannabis in it.
      hook: The rent has stopped, the van is still there, and the dog will not go near. Asks the heroes to look.
    ploughed-saxon:
      text: Ploughed up a Saxon hoard on the wrong side of the neighbour's hedge, and is moving the hedge a little every night.
      hook: The last four metres must be done by {deadline}, when a surveyor comes. Offers the heroes a share and a spade each.
  soldier:
    medal-rescue:
      text: Wears a medal for a rescue that was really the work of the unit's interpreter, who was left behind.
      hook: The interpreter has reached {town} in the back of a lorry. Asks the heroes to get there before the authorities.
    signed-twelve:
      text: Signed for twelve rifles and handed back twelve, one of which was a very good replica. Lent the real one to a friend.
      hook: The friend has stopped answering, and has been seen watching {official}. Wants the heroes' help before {deadline}.
  athlete:
    took-get:
      text: Took {sum} from {group} to get a yellow card in one match. They recorded the deal, and now want more.
      hook: The next order is to lose the final. Asks the heroes to get hold of the recording before kick-off.
    sent-cousin:
      text: Sent a cousin to take the club's heart scan, and keeps the real result {hidden}.
      hook: Needs one more match to earn the bonus that buys the family a house. Asks the heroes to stand close, with a defibrillator.
      tags: [disease]
  performer:
    took-hit:
      text: Took the one hit song from a flatmate's notebook. The flatmate now sleeps rough near {place}.
      hook: An advertiser has offered {sum} for the song. Asks the heroes to deliver the money with a believable story.
      age: adult+
    masked-star:
      text: Is the masked star whose face the whole country is guessing at, and still plays to six people in pubs, unmasked and ignored.
      hook: Someone has stolen the mask and announced a tour. Needs the heroes to get backstage.
  homeless:
    saw-really:
      text: Saw who really started the fire at {place}, and picked up the dropped phone. It is {hidden}.
      hook: Two men in a nice car are offering every rough sleeper a bed for the night. Asks the heroes for a safer one.
      tags: [fire]
    sleeps-doorway:
      text: Sleeps in that one doorway because it faces a daughter's office. The daughter drops in a coin most days, and has no idea.
      hook: Has noticed someone else watching the daughter too. Asks the heroes to find out who.
      age: adult+
  spy:
    left-secret:
      text: Left a secret file on the train to {town}, and has been inventing its contents in meetings ever since.
      hook: The finder has sent a polite note, asking only for a parking fine to be cancelled. Sends the heroes, suspecting a trap.
    sent-infiltrate:
      text: Was sent to infiltrate {group}, and has come to suspect that every other member is also undercover.
      hook: The members have dared each other into planting a real bomb by {deadline}. Asks the heroes to get everybody to own up.
  social:
    wrote-three:
      text: Wrote up three home visits that never happened, in a month with sixty cases. The family has now disappeared.
      hook: The file is to be reviewed by {deadline}. Begs the heroes to find the children, even if it means the sack.
      tags: [harm-to-children]
    knows-new:
      text: Knows the new name and address of a once notorious offender, now living blamelessly as {person}.
      hook: A podcast has promised to reveal all in its final episode. Asks the heroes to find the leak and hire a van.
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
