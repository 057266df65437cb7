genre: horror
trade:
  any:
    publican:
      text: publican
      age: adult+
      also: [barkeep, bartender, barkeeper, barman, barmaid, innkeeper, tavern keeper, pub landlord, licensee, potboy, cellarman]
    constable:
      text: constable
      also: [guard, policeman, policewoman, police officer, police, bobby, copper, cop, sergeant, watchman, night watchman, sentry, bodyguard, sheriff]
    shopkeeper:
      text: shopkeeper
      also: [merchant, trader, storekeeper, shop assistant, grocer, ironmonger, draper, tobacconist, vendor, pedlar, peddler, salesman, commercial traveller, butcher, baker]
    doctor:
      text: doctor
      age: adult+
      also: [physician, healer, surgeon, medic, general practitioner, country doctor, police surgeon, pathologist, vet]
    vicar:
      text: vicar
      age: adult+
      also: [priest, priestess, parson, rector, curate, minister, chaplain, preacher, cleric, clergyman, reverend, bishop, canon, exorcist, monk, nun]
    detective:
      text: detective
      age: adult+
      also: [inspector, police inspector, private detective, private eye, private investigator, investigator, enquiry agent, sleuth]
    medium:
      text: medium
      also: [spiritualist, psychic, clairvoyant, fortune teller, seer, mystic, palmist, astrologer, mind reader]
    professor:
      text: professor
      age: adult+
      also: [scholar, academic, don, lecturer, historian, sage, philologist, folklorist, tutor, dean, researcher]
    librarian:
      text: librarian
      also: [archivist, bookseller, book dealer, curator, cataloguer, bibliophile, record keeper, museum keeper]
    alienist:
      text: alienist
      age: adult+
      also: [psychiatrist, psychologist, psychoanalyst, analyst, asylum doctor, nerve specialist, hypnotist, mesmerist, therapist]
    nurse:
      text: nurse
      also: [matron, ward sister, orderly, attendant, asylum attendant, midwife, district nurse, night nurse, carer]
    undertaker:
      text: undertaker
      also: [mortician, embalmer, funeral director, coffin maker, mortuary attendant, morgue attendant]
    gravedigger:
      text: gravedigger
      also: [grave digger, sexton, verger, cemetery keeper, grave robber, body snatcher, resurrectionist, labourer]
    servant:
      text: servant
      also: [butler, maid, housemaid, parlourmaid, valet, footman, housekeeper, manservant, cook, charwoman, steward, retainer]
    aristocrat:
      text: aristocrat
      also: [noble, nobleman, noblewoman, lord, lady, baronet, baron, count, countess, duke, duchess, squire, heir, heiress, dowager, gentry]
    reporter:
      text: reporter
      also: [journalist, newspaperman, newspaperwoman, correspondent, editor, columnist, writer, author, novelist, press]
    solicitor:
      text: solicitor
      age: adult+
      also: [lawyer, attorney, barrister, notary, executor, advocate, legal clerk, banker, bank manager]
    driver:
      text: driver
      also: [chauffeur, cab driver, cabbie, cabman, taxi driver, coachman, carter, carrier, mechanic, motorist, groom, pilot]
    sailor:
      text: sailor
      also: [seaman, mariner, deckhand, sea captain, captain, skipper, stoker, docker, fisherman, fisher, ferryman, boatman, bargee, smuggler]
    lighthouse-keeper:
      text: lighthouse keeper
      age: adult+
      also: [lightkeeper, light keeper, coastguard, lifeboatman, harbour pilot, lock keeper]
    gamekeeper:
      text: gamekeeper
      also: [hunter, poacher, woodsman, forester, tracker, trapper, ranger, guide, ghillie, gardener, groundskeeper, big game hunter]
    farmer:
      text: farmer
      also: [farmhand, shepherd, villager, peasant, smallholder, crofter, ploughman, dairymaid, cowman, miller]
    soldier:
      text: soldier
      also: [veteran, ex-serviceman, officer, army officer, colonel, major, lieutenant, corporal, private, mercenary, warrior]
    crook:
      text: crook
      also: [thief, burglar, criminal, gangster, thug, pickpocket, safecracker, con artist, swindler, fence, bootlegger, blackmailer, bandit, rogue, assassin]
    occultist:
      text: occultist
      also: [cultist, cult leader, wizard, magician, mage, sorcerer, warlock, witch, necromancer, wise woman, cunning man, adept, initiate]
    antiquary:
      text: antiquary
      age: adult+
      also: [antiquarian, antique dealer, archaeologist, collector, curio dealer, pawnbroker, auctioneer, explorer, art dealer]
    scientist:
      text: scientist
      also: [chemist, inventor, engineer, anatomist, biologist, naturalist, astronomer, electrician, pharmacist, apothecary, laboratory assistant]
    performer:
      text: performer
      also: [entertainer, actor, actress, singer, musician, dancer, conjuror, ventriloquist, showman, comedian, pianist, bard, artist]
    stationmaster:
      text: stationmaster
      age: adult+
      also: [station master, porter, railwayman, signalman, conductor, ticket clerk, clerk, telegraphist, postmaster, postmistress, postman, messenger]
    lodging-keeper:
      text: boarding-house keeper
      age: adult+
      also: [landlady, landlord, hotelier, hotel keeper, hotel manager, concierge, receptionist, caretaker, janitor, lodging-house keeper]

dress:
  publican:
    sleeve-garters: Wears a striped shirt with sleeve garters, and a corkscrew where the watch should hang.
    door-key: Wears a baize apron, with the cellar key tied on by three separate strings.
    funeral-coat: Keeps a black coat on over the apron, since most of the trade is funerals.
    slippers: Wears a fine brocade waistcoat and, below the level of the bar, carpet slippers.
  constable:
    cape: Wears a streaming oilskin cape, with a bullseye lantern hooked on the belt.
    clips: Wears blue serge and bicycle clips, even in court.
    whistle: Wears a well-brushed tunic, and a whistle bitten nearly flat.
    rowan: Wears regulation uniform, with a sprig of rowan tucked inside the helmet band.
  shopkeeper:
    brown-coat: Wears a brown shop coat, with string trailing from every pocket.
    pencils: Wears paper cuffs and a pencil behind each ear.
    scoop: Wears a long white apron that smells of cheese, paraffin and soap.
    samples: Wears a hat from the window display, with the ticket tucked up out of sight.
  doctor:
    gladstone: Carries a cracked Gladstone bag that clinks at every step.
    pyjamas: Wears a good overcoat, with pyjama cuffs showing at the ankle.
    carbolic: Wears a frock coat that announces itself with a gust of carbolic.
    hat-scope: Keeps a stethoscope coiled inside a silk hat.
  vicar:
    green-cassock: Wears a cassock gone green with age, and muddy to the knee.
    collar-tweed: Wears a clerical collar under a fishing jacket stuck with flies.
    wax: Wears black, spattered down one side with candle wax.
    markers: Carries a prayer book that falls open at a service most editions leave out.
  detective:
    mackintosh: Wears a mackintosh that has not been properly dry since it was bought.
    envelopes: Wears a dull brown suit, its pockets full of small labelled envelopes.
    rubber-soles: Wears a bowler hat and silent rubber-soled boots.
    cold-pipe: Wears a heavy ulster, and points at things with an unlit pipe.
  medium:
    jet: Wears trailing grey chiffon, and jet beads that click in the dark.
    wrist-cords: Wears plain black, with silk cords at the wrists for sceptics to hold.
    cardigan: Wears a homely cardigan, with a tin trumpet poking from the knitting bag.
    overcoat: Wears a fur coat and mittens indoors, on account of the cold spots.
  professor:
    gown: Wears a rusty gown, one sleeve of which serves as a blackboard duster.
    three-pairs: "Wears three pairs of spectacles: on the nose, on the forehead and on a string."
    slips: Wears baggy tweeds that shed little slips of paper.
    tie-belt: Wears a dinner jacket with walking boots, having muddled two invitations.
  librarian:
    cotton-gloves: Wears white cotton gloves, grey at the fingertips.
    felt: Wears felt overshoes and a cardigan the colour of dust.
    cage-key: Wears sober grey, with one small black key on a ribbon at the neck.
    date-stamp: Wears black oversleeves, and has last Tuesday's date stamped on one wrist.
  alienist:
    no-tie: Wears a beautiful grey suit with no tie, pin or anything else to grab.
    watch: Wears a velvet jacket, and a bright watch on an unusually long chain.
    white-coat: Wears a white coat, with a notebook chained to the buttonhole.
    tinted: Wears tinted pince-nez that make it hard to tell who is being watched.
  nurse:
    starch: Wears an apron so starched that it can be heard two wards away.
    red-cape: Wears a red-lined cape, with a watch pinned on upside down.
    army-boots: Wears spotless hospital whites over a pair of army boots.
    muffled-keys: Carries a bunch of keys wrapped in bandage, so as not to wake anyone.
  undertaker:
    crape: Wears a top hat trailing a yard of black crape.
    tape: Wears faultless mourning, with the end of a tape measure peeping from one cuff.
    yellow-socks: Dresses in deepest black, apart from a glimpse of canary-yellow sock.
    sawdust: Wears a black tailcoat with elm shavings caught in the hem.
  gravedigger:
    yorks: Wears moleskin trousers tied below the knee with string, and caked in yellow clay.
    sack: Wears a sack over the shoulders, and carries a spade worn bright as a spoon.
    good-boots: Wears rags, and a remarkably good pair of boots.
    lily: Wears an earthy waistcoat, with a second-hand lily in the buttonhole.
  servant:
    old-livery: Wears household black cut for a predecessor, whose name is still in the collar.
    white-gloves: Wears white gloves, and carries a spare pair to change into after dusting the east wing.
    candle-ends: Wears a neat dark uniform, its pockets weighed down with matches and candle ends.
    armband: Wears a mourning armband that has been sewn on permanently.
  aristocrat:
    darned: Wears magnificent tweeds, darned by three generations.
    evening: Wears full evening dress, smelling strongly of mothballs and damp.
    signet: Wears a dog-haired riding coat, and a signet ring with the crest filed off.
    high-collar: Wears the same high, close collar as everyone in the family portraits.
  reporter:
    hatband: Wears a soft hat with a press card and two bus tickets in the band.
    cuff-notes: Wears a cheap suit, with shorthand all over the left cuff.
    pennies: Wears a belted raincoat that sags with pennies for the telephone.
    two-ties: Wears a loud tie, and keeps a black one in the pocket for calling on widows.
  solicitor:
    pink-tape: Wears a black coat and striped trousers, with pink tape trailing from one pocket.
    deed-box: Carries a japanned deed box, and never sets it out of reach.
    wing-collar: Wears a wing collar so stiff that turning round takes the whole body.
    galoshes: Wears galoshes and carries two umbrellas, in case of contingencies.
  driver:
    goggles: Wears a leather coat to the ankles, with goggles pushed up on the cap.
    gaiters: Wears dove-grey livery and gaiters, with a black thumbprint on every button.
    rugs: Wears so many capes and mufflers that the badge has to be dug for.
    handle: Wears oily gauntlets, and carries the starting handle everywhere, like a cosh.
  sailor:
    gansey: Wears a jersey knitted in the family pattern, so as to be identified if washed ashore.
    caul: Wears a pea jacket, with a baby's caul in a tin round the neck.
    other-ship: Wears a cap bearing the name of a ship that is not spoken of.
    oilskins: Wears yellow oilskins, patched with tar and stiff with salt.
  lighthouse-keeper:
    brass-buttons: Wears a reefer jacket with buttons polished far beyond need.
    smoked-glasses: Wears smoked glasses on a cord, and reeks of paraffin.
    wadding: Wears a white-topped cap, with cotton wool in both ears against the foghorn.
    chamois: Wears a linen smock, so that no button can scratch the lens.
  gamekeeper:
    velveteen: Wears a velveteen coat with a pocket big enough for a hare.
    broken-gun: Wears leather gaiters, and carries a shotgun broken over one arm.
    inside-out: Wears a tweed jacket turned inside out, as one does in those woods.
    empty-leads: Wears three dog leads round the waist, and is followed by one dog.
  farmer:
    twine: Wears an old army greatcoat, belted with binder twine.
    straw-knot: Wears market-day corduroys, with a little knot of plaited straw in the lapel.
    raddle: Wears a smock stained to the elbows with what is probably sheep dye.
    scarecrow-hat: Wears a hat that is shared, turn about, with the scarecrow.
  soldier:
    dyed-coat: Wears a trench coat with darker patches where the badges were.
    puttees: Wears khaki, with puttees wound as tight and even as a bandage.
    dented-case: Wears a well-pressed tunic, with a dented cigarette case over the heart.
    two-discs: Wears two identity discs, with different names on them.
  crook:
    peaked-cap: Wears a sharp suit, a white silk muffler and a cap pulled well down.
    plimsolls: Wears respectable dark clothes and black tennis shoes.
    monogram: Wears a splendid overcoat, with someone else's monogram in the lining.
    plumber: Wears a gas fitter's overalls, and carries a tool bag padded with felt.
  occultist:
    chalk-knees: Wears a fine black suit, with chalk on both knees.
    robe-hem: Wears an ordinary raincoat, below which hangs an inch of purple robe.
    rings: Wears a ring on every finger, each of a different metal.
    red-thread: Wears loose grey flannel, with red thread knotted round each wrist and ankle.
  antiquary:
    loupe: Wears a snuff-coloured waistcoat, with a jeweller's glass on a bootlace.
    trowel: Wears a Norfolk jacket, with a trowel in the breast pocket.
    centuries: Wears a Georgian coat, a Roman ring and spectacles from a house clearance.
    heelball: Carries a roll of brass rubbings, and has black wax on both cuffs.
  scientist:
    rubber: Wears a rubber apron and gauntlets, both slightly melted.
    luminous: Wears a laboratory coat whose cuffs glow faintly when the lamps go down.
    earth-chain: Wears cork-soled boots, and trails a little chain to stay earthed.
    test-tubes: Wears acid-spotted flannels, with corked test tubes in the cigar pocket.
  performer:
    greasepaint: Wears a coat with a moulting astrakhan collar, orange with greasepaint.
    spangles: Wears spangles under a mackintosh, being between shows.
    boater: Wears a striped blazer and boater, dazzling from ten rows back.
    labels: Wears darned evening clothes, and carries a trunk key on a rabbit's foot.
  stationmaster:
    braid: Wears a gold-braided cap, grand enough for a much larger station.
    two-watches: Wears a company waistcoat with two watches, which disagree.
    flags: Carries two furled flags under one arm, the red much the more worn.
    prize-rose: Wears a sooty frock coat, with a prize rose from the platform bed.
  lodging-keeper:
    latchkeys: Wears rustling black, with every lodger's latchkey on one great ring.
    cabbage: Wears a flowered overall that carries the smell of cabbage from room to room.
    in-lieu: Wears a fur tippet, a Masonic ring and a yachting cap, all taken in lieu of rent.
    list-slippers: Wears a quilted dressing gown, and slippers that make no sound on the stairs.
  any:
    dyed-black: Wears everyday clothes dyed black in a hurry, with the check still showing through.
    fog-damp: Wears a wool overcoat beaded with fog, even indoors.
    hair-brooch: Wears a mourning pin woven from hair of three different colours.
    camphor: Wears Sunday best, fresh from the trunk and reeking of camphor.
    iron-nail: Wears a plain tweed coat, with an iron nail pushed through the lapel.
    long-muffler: Wears a grey muffler wound up to the ears, and keeps it on at meals.
    one-glove: Wears one kid glove, and carries the other as though about to return it.
    celluloid: Wears a celluloid collar that can be wiped clean, and recently has been.
    torch: Has a big electric torch dragging one coat pocket out of shape.
    pawn-ticket: Wears a decent coat with the pawnbroker's pinholes in the cuff.
    umbrella: Carries a black umbrella with two broken ribs, like a shot crow.
    burrs: Wears town clothes, with burrs and goosegrass all up the back.
    wet-hems: Is neatly dressed, but wet to the shins on a dry day.
    fair-isle: Wears a Fair Isle pullover in colours that can be seen through fog.
    moth: Wears a fur collar from which a moth occasionally departs.
    pledge: Wears a temperance ribbon on a coat that smells of peppermint.
    mended-specs: Wears wire spectacles, one hinge mended with black thread.
    stopped-watch: Wears a handsome watch that says ten past four.
    newspaper: Crackles when moving, from the newspaper worn under the shirt for warmth.
    motoring: Wears a long motoring dustcoat, bought well ahead of any motor car.
    violets: Wears shabby grey, with fresh violets pinned on every morning.
    misbuttoned: Wears a cardigan buttoned one hole out, as if dressed in the dark.
    scorch: Wears a good jacket, scorched behind from standing too close to fires.
    summer-linen: Wears crumpled cream linen, a whole season out of step with the weather.
    sewn-pockets: Wears a second-hand coat whose pockets were sewn shut by the last owner.
    medals: Clinks faintly with saints' medals, pinned inside the coat.
    squeak: Wears new boots, one of which squeaks on every stair.
    army-blanket: Wears a coat cut from an army blanket, with the stripe across the shoulders.
    old-queen: Wears a hat that was the height of fashion under the old Queen.
    hot-bottle: Wears two shawls, and nurses a stone hot-water bottle.
    cat-hair: Wears navy serge, furred to the knee by a white cat.
    magpie: Wears a green felt hat, with a magpie feather in the band.
    catalogue: Wears a complete outfit from a catalogue, still creased from the parcel.
    cloves: Wears a buttoned-up ulster that smells of cloves and coal smoke.
    blackthorn: Wears hobnailed boots, and carries a blackthorn stick with tooth marks in it.
    name-tapes: Has a name and address sewn conspicuously into every garment, just in case.
    patent: Wears patent dancing shoes, cracked and muddy from a long walk home.
    locket: Wears high-buttoned brown wool, and a locket that has been soldered shut.
    sandwiches: Wears a mackintosh with a railway guide in one pocket and sandwiches in the other.
    spotless: Wears pearl grey, on which no speck of soot ever seems to land.
    sailor-suit: {text: "Wears a sailor suit, with the whistle confiscated.", age: kid}
    pinafore: {text: "Wears a starched pinafore, with a bird's skull in the pocket.", age: kid}
    nightshirt: {text: "Wears a nightshirt and rubber boots, with dew on both.", age: kid}
    big-armband: {text: "Wears a black armband, safety-pinned to fit.", age: kid}
    label: {text: "Wears a travelling coat with a luggage label tied to the top button.", age: kid}
    school-cap: {text: "Wears a school cap that has often been a goalpost.", age: kid}
    goose-grease: {text: "Is sewn into red flannel for the winter, and smells of goose grease.", age: kid}
    velvet: {text: "Wears black velvet with a lace collar, and is ready to fight about it.", age: kid}
    paper-mask: {text: "Wears a paper mask from last Bonfire Night, pushed up on the forehead.", age: kid}
    one-eyed-bear: {text: "Wears a knitted jersey, and tows a one-eyed bear by the leg.", age: kid}
    clogs: {text: "Wears iron-shod clogs that strike sparks from the cobbles.", age: kid}
    conkers: {text: "Wears a blazer with a champion conker hanging from the buttonhole.", age: kid}
    surplice: {text: "Wears a choir surplice with a catapult showing through it.", age: kid}
    workhouse: {text: "Wears charity-school grey, with a number inked inside the collar.", age: kid}
    attic-finery: {text: "Wears a moth-eaten opera cloak from the dressing-up box.", age: kid}
    doll-twin: {text: "Wears a tartan coat, and carries a china doll that is dressed rather better.", age: kid}

quote:
  publican:
    that-chair: Sit anywhere you like. Not there.
    time: I call time at dusk in winter. You'll find nobody argues.
    last-gentleman: The last gentleman asked the same thing. I've still got his luggage.
  constable:
    foxes: I've put it down as foxes. I put most things down as foxes.
    beat-ends: My beat ends at that lamp post, and I'm very strict with myself about it.
    spell: Slower, please. Is "ectoplasm" all one word?
  shopkeeper:
    rope: Rope, lamp oil and a spade. I'll ask for cash, if it's all the same.
    salt: We're out of salt. We always are, this time of year.
    no-call: There's no call for it round here. There was once, and we all remember how that went.
  doctor:
    sea-air: I prescribe sea air. Any sea. Tonight's train, if you can manage it.
    heart: I wrote "heart failure". Well, I couldn't find the heart, and I call that a failure.
    how-long: And how long have you had the second pulse?
  vicar:
    north-side: We don't bury on the north side. They won't stay down.
    congregation: Forty at evensong! I only wish I had seen more than six come in.
    sherry: The Church has no opinion on such things. Shut the door and I'll give you mine.
  detective:
    locked: Locked from the inside, yes. It's the ceiling that interests me.
    alive: When did you last see him alive? And when did you last see him?
    routine: Purely routine. Might I borrow your left shoe?
  medium:
    queue: One at a time, please. No, dear, I wasn't talking to you.
    letter-m: I'm getting the letter M, and a good deal of language.
    five: A table for five, then. Oh, isn't the wet gentleman with you?
  professor:
    aloud: Fascinating. You didn't read it aloud, of course. Did you?
    mistranslation: "\"Guardian\" is a mistranslation. The word is closer to \"lid\"."
    footnote: I disproved that creature in a footnote, and I resent its persistence.
  librarian:
    pencil: Pencil only, and if the book seems warm, ring the bell.
    borrowers: Three people have asked for that title. I could give you their next of kin.
    overdue: We close at five. I should be out of the lower stacks by ten to.
  alienist:
    go-on: And these other people who saw the creature. Are they in the room with us now?
    common: It's a very common dream. It wasn't, until about March.
    visit: You're free to leave whenever you like. What makes you want to?
  nurse:
    comfortable: He had a comfortable night. It was the rest of us who didn't.
    seen-worse: I've seen worse. Not on anyone who walked in, mind.
    bell: If the bell goes in number six, leave it. There's nobody in number six.
  undertaker:
    five-ten: Five foot ten, aren't you? Forgive me. One gets into the habit of measuring.
    screws: Most families are content with nails. This one asked for bolts.
    peaceful: He looks very peaceful now. It took four of us.
  gravedigger:
    six-feet: Six foot's the rule. For that family I do nine, and no charge.
    settle: Ground generally sinks, after. That one's rising.
    company: They're no trouble, my lot. It's visitors leave the gate open.
  servant:
    not-at-home: The master is not at home. That noise is the pipes.
    blue-room: I've put you in the Blue Room. It has the stoutest door.
    couldnt-say: I couldn't say, I'm sure. I could perhaps leave the diary out while I dust.
  aristocrat:
    came-over: We came over with the Conqueror. Something else came over with us.
    west-wing: We don't use the west wing. One likes to think it doesn't use us.
    forty: No one in my family has ever seen fifty. It does save on spectacles.
  reporter:
    nameless: "\"Nameless horror\" is no good to me. Hasn't it got a nickname?"
    spiked: I've written this story four times. My editor keeps it in the safe.
    ages: Just your name, your age and what you screamed.
  solicitor:
    one-night: The will is quite usual, apart from the clause about the mirrors.
    late-client: My late client was most insistent. He was on about it again this morning.
    advise: I can't advise you to burn the house down. I can tell you it's insured.
  driver:
    gates: I'll take you as far as the gates. It's a nice walk from there, if you run.
    dont-wave: If you see a girl at the bridge, don't wave. She gets in.
    milestone: That's the third time we've passed that milestone. I'll only charge you the once.
  sailor:
    soundings: Chart says nine fathoms. We let out two hundred, and something tugged.
    swim: Never learned to swim. It only gives the things down there longer to look at you.
    crew-count: Twelve of us sailed and thirteen came home, and we all knew each other.
  lighthouse-keeper:
    talk: Forgive me if I go on. You're the first since August to answer.
    steps: Hundred and twelve steps up. Hundred and thirteen down, some nights.
    for-ships: People assume the light is for the ships.
  gamekeeper:
    dogs: The dogs won't go past the beeches, and I've never known them wrong.
    tracks: Goes in on four feet, see. Comes out on two.
    my-voice: If you hear me calling you in those woods, that won't be me.
  farmer:
    corner: We leave that corner unploughed. It's spoken for.
    harvest: Stay for the harvest supper. We always like to have a stranger.
    sheep: Sheep have all been facing the church since Tuesday. Otherwise, can't complain.
  soldier:
    door: I'll sit facing the door, if nobody minds.
    digging: We heard digging under our trench. So did the other side. They sent a note asking if it was us.
    count-five: When I say run, you may take it as having been said some time ago.
  crook:
    found-it: I found it. It was lying about in a safe.
    that-house: I've been in most houses round here, socially. That one I left through the skylight, without stopping to open it.
    church: I was at choir practice. Ask any of these six large men.
  occultist:
    carpet: Mind the chalk, please. It's all that's holding the evening together.
    calling: "Any fool can call up spirits. It's like guests: the art is in getting them to go."
    subscription: The ultimate mysteries are not for sale. There is, however, a subscription.
  antiquary:
    previous: This piece has had nine owners, all of them briefly.
    inside: Lovely lock. You'll notice it's on the inside of the lid.
    whistle: By all means handle it. Just don't wind it, wear it or wish for anything.
  scientist:
    explanation: There is a perfectly rational explanation, and I am afraid it's behind you.
    jar: Don't tap the jar. It learns rhythms.
    twice: Once is merely horrible. If it happens twice, it's data.
  performer:
    died: I've died in every town on this coast, darling. It holds no terrors.
    box-c: We always bow to Box C. It's never sold, but something in there sulks if we don't.
    go-on: Dead, is he? Then prop him in the wings, and we'll scream in the interval.
  stationmaster:
    return: A return ticket? Well, I do like to see optimism.
    not-ours: If a train stops here after midnight, it isn't one of ours.
    telegram: Telegram came for you on Monday. That's two days before you decided to come here.
  lodging-keeper:
    rules: No cooking, no callers, and no answering if the wardrobe knocks.
    vacant: You're in luck. A room fell vacant at about three this morning.
    baths: Baths are sixpence. Screaming after ten is a shilling.

secret:
  publican:
    cellar-pint:
      text: Leaves a pint on the cellar steps every night, as the lease requires. Lately the empty glass has been turning up on the bedroom landing.
      hook: Offers free lodging to anyone who will sit up on the stairs and ask what else it wants.
    lock-in:
      text: A stranger died in a fight after hours. Six regulars helped wall up the body behind the dartboard, and none has paid for a drink since.
      hook: The brewery is sending builders. Asks the heroes to frighten them off until {deadline}.
      tags: [murder]
  constable:
    same-body:
      text: Has pulled the same drowned man from the canal three times, and buried him under three different names to save explaining.
      hook: The man has come up again, holding a paper with one hero's address on it. Calls to ask a few questions.
      tags: [drowning, undead]
    skipped-lane:
      text: Skipped one lane of the beat on the night of the murder, then swore in court that it was empty. The true notebook is {hidden}.
      hook: That evidence will hang {person}. Begs the heroes to find another witness by {deadline}.
      tags: [murder]
  shopkeeper:
    standing-order:
      text: Still delivers a weekly order to a house that burned down years ago. The money is always on the step, and always warm.
      hook: This week's list asks for a cot and baby linen. Pays the heroes to take the box up.
      tags: [fire, undead]
    bad-tins:
      text: Bought a load of condemned tinned meat from {group} and pasted on new labels. The illness in the lower town began that week.
      hook: Offers {sum} to get the last twelve tins back from twelve larders, without any fuss.
      tags: [disease]
  doctor:
    no-pulse:
      text: Has found no heartbeat in {official} since February. The patient feels splendid, and has not been told.
      hook: An insurance company is sending its own examiner. Needs the heroes to keep the two apart until {deadline}.
      tags: [undead]
    blank-forms:
      text: Signed a pad of blank death certificates to settle a debt with {person}. Four have been used so far.
      hook: Has seen the fifth, already filled in with a healthy neighbour's name. Asks the heroes to stand guard.
      tags: [murder]
  vicar:
    wrong-words:
      text: Lost the place during a burial and read the baptism instead. Something newly christened now waits in the church porch every Sunday.
      hook: It needs godparents. Asks whether any of the heroes has been confirmed.
      tags: [undead]
    roof-fund:
      text: Gave the whole roof fund to a medium, hoping for one scrap of proof of heaven. The receipts are {hidden}.
      hook: Wants the heroes to expose the medium and recover {sum} before {official} sees the accounts.
  detective:
    own-prints:
      text: The fingerprints from three locked-room deaths match the detective's own. Slept unusually well on all three nights.
      hook: Hands the heroes a pair of handcuffs, and asks to be watched until morning.
      tags: [murder]
    planted:
      text: Made a great name by planting {keepsake} on a man who was then hanged. The real killer sends a card every Christmas.
      hook: This year's card came early, and names {place}. Needs help from outside the force.
      tags: [murder]
  medium:
    real-voice:
      text: Has faked every seance with muslin and a cracking toe. Last week a real voice came through, and asked for {person} by name.
      hook: Hires the heroes to search the room for a rival's trickery, and desperately hopes that they find some.
      tags: [undead]
    paid-ghost:
      text: Is paid by {official} to make a rich widow's late husband recommend certain investments. The scripts are {hidden}.
      hook: The next script tells the widow to join her husband. Asks the heroes to break up the sitting.
      tags: [bereavement, murder]
  professor:
    pupils-book:
      text: Published a vanished student's translation as original work. Corrections keep appearing in the margins of every copy, in the student's writing.
      hook: The latest correction is a map reference. Offers {sum} to anyone who will go and look.
    invented-rite:
      text: Invented an ancient village rite to pad out a book. The villagers of {town} have read it, and begun rehearsing.
      hook: Is invited as guest of honour, and remembers what chapter nine does to the guest. Wants an escort.
  librarian:
    extra-volume:
      text: Has found a book on the shelves that records the life of {person}. It is accurate, and there are six pages left.
      hook: Asks the heroes to keep its subject away from {place}, where the last chapter is set.
    razor:
      text: Has been cutting pages from a locked-up book and selling them singly. All the buyers turn out to be acting for {group}.
      hook: One page remains. Asks the heroes to carry it out of town before {deadline}, so that the book is never complete.
  alienist:
    one-dream:
      text: Nine patients who have never met are dreaming of the same staircase, one step lower each night. Has now begun dreaming of it too.
      hook: Has recognised the staircase at {place}. Wants the heroes to reach the bottom first, awake.
      tags: [madness]
    sane-heir:
      text: Certified a perfectly well heir, for {sum} a year from the family. The honest case notes are {hidden}.
      hook: The family now wants an operation performed. Quietly offers the heroes a key and the night rota.
      tags: [confinement]
  nurse:
    visitor:
      text: Sees a tall visitor stand by each bed the night before a death. Has saved three patients by swapping the beds round.
      hook: The visitor has begun waiting outside the nurse's own door. Asks to stay with the heroes for a few nights.
    swapped-tags:
      text: Let a frightened patient escape under a dead one's name. The patient is now living above {place}.
      hook: Someone has got an order from {official} to open the grave. Needs the patient moved by {deadline}.
  undertaker:
    bell-cord:
      text: Fits every coffin with a secret bell cord, for fear of burying someone alive. One bell has been ringing for five weeks.
      hook: Cannot bear the ringing any longer. Asks the heroes to dig, and will hold the lantern.
      tags: [confinement, undead]
    sandbags:
      text: Buried sandbags in place of a ruined banker, who paid {sum} to be thought dead.
      hook: The banker has now really died, in the undertaker's spare room. Needs help getting him into his own grave.
  gravedigger:
    digs-ahead:
      text: Wakes some mornings muddy, to find a fresh grave neatly dug. Somebody always dies to fit it within the week.
      hook: This morning there were as many new graves as there are heroes. Thought they ought to be told.
    sold-row:
      text: Has sold the whole of the paupers' row to the medical school, one at a time. The tally is scratched inside the tool shed.
      hook: One pauper has turned out to be a missing baronet. Needs the heroes to get him back, with all his parts, by {deadline}.
      tags: [gore]
  servant:
    empty-house:
      text: The last of the family died two winters ago. Keeps the house running and forges the cheques, so that nine servants still have a home.
      hook: A solicitor is coming to lunch. Needs the heroes to be the family.
    attic-tray:
      text: Carries a tray of raw liver to the attic every night, and has grown fond of what eats it. Is teaching it to read.
      hook: It has got out, taking a picture postcard of {place}. Begs the heroes to find it before the gamekeepers do.
      tags: [confinement]
  aristocrat:
    tenant-below:
      text: The family holds the estate on lease from something under the lake. The rent is one guest every thirty years, and it is due.
      hook: Invites the heroes down for a weekend's boating, and is wretchedly kind to them.
      tags: [drowning]
    copies:
      text: Has sold every heirloom in the house and put copies in their place. The last real thing is {valuable}.
      hook: A valuer is expected. Offers the heroes the one real heirloom if they will steal all the fakes by {deadline}.
  reporter:
    made-up-fiend:
      text: Invented a prowler called Mister Thimble to fill a slow week. People are now meeting him, with details that never got into print.
      hook: Has had a letter from Mister Thimble, offering an interview at {place}. Wants company.
    bought-silence:
      text: Took {sum} from {official} to lose a story about deaths at the workhouse. The carbon copy is {hidden}.
      hook: The only witness has just gone missing. Offers the heroes the whole sum to find her.
  solicitor:
    oldest-client:
      text: The firm has acted for one client since 1702. Draws up a new will every forty years, leaving everything to a nephew with the same handwriting.
      hook: The client now wants a real heir, and has asked for one of the heroes. Brings the papers.
      tags: [undead]
    later-will:
      text: Suppressed a will that left everything to {person}, and has been living off the estate. Could not burn it, so it is {hidden}.
      hook: A witness to that will is back from abroad. Hires the heroes to learn how much the witness remembers.
  driver:
    same-fare:
      text: Picks up the same silent fare at the cemetery every Thursday. Someone always dies at the address where the fare gets down.
      hook: This week the fare has booked ahead, for the heroes' lodgings. Offers to take the long way round.
      tags: [undead]
    dented-wing:
      text: Was at the wheel when {official} ordered the car on, leaving a cyclist in the ditch. The bent lamp is {hidden}.
      hook: The cyclist lived, and is starting to remember. Asks the heroes to reach the hospital before the car's owner can silence the witness.
  sailor:
    owed-sea:
      text: Promised the sea anything to be spared from a wreck. Every tide since has come a little nearer to wherever the sailor sleeps.
      hook: Woke today with weed on the stairs. Will pay the heroes to help find out what the sea wants.
      tags: [drowning]
    scuttled:
      text: Opened the sea cocks on an insured ship for {group}, having been told that the hold was empty. Heard the stowaways too late.
      hook: Means to tell the inquiry, and needs keeping alive until {deadline}.
      tags: [drowning, murder]
  lighthouse-keeper:
    answering-light:
      text: Has been trading signals with a light that shines from under the water. Was lonely, and has told it a great deal about the town.
      hook: Its last message was COMING TO VISIT. Asks the heroes to help put off the visit.
    dark-hour:
      text: Put out the lamp for one hour, for {sum}, and a trawler struck. The page torn from the log is {hidden}.
      hook: The wreckers who paid want another dark hour. Asks the heroes to hold the tower stairs that night.
      tags: [drowning]
  gamekeeper:
    shot-hare:
      text: Shot a great grey beast in the covert last month. Next morning {person} had an arm in a sling, and gave the keeper a long look.
      hook: The beast is now leaving things on the doorstep. Asks the heroes to carry an apology to its human half.
      tags: [animal-harm]
    mantrap:
      text: Set an outlawed mantrap on the orders of {official}, and caught a poacher. Is nursing him in secret in a woodland hut.
      hook: The leg has turned bad. Needs a doctor brought through the woods by night, blindfolded.
      tags: [gore]
  farmer:
    ploughed-up:
      text: Ploughed up a stone with a face on it, and has had wonderful crops since. The stone is in the barn, and has put on weight.
      hook: The lambs no longer satisfy it. Offers {sum} to have it carted to the sea.
      tags: [animal-harm]
    night-burial:
      text: Buried forty sick cattle by night to dodge the inspector, just uphill of the village spring.
      hook: The school has closed with fever. Begs the heroes to get the pump shut off without saying why.
      tags: [disease, animal-harm]
  soldier:
    roll-call:
      text: Promised a doomed platoon to see them all home. They have been arriving one a night, and stand in the garden awaiting orders.
      hook: Has the list of addresses. Asks the heroes to come along and knock at the doors first.
      tags: [undead, bereavement]
    borrowed-name:
      text: Deserted, and came home with a dead comrade's papers. The comrade's blind mother has never said that she knows.
      hook: The regiment is sending someone who knew them both, with a medal. Needs the visit headed off.
      tags: [bereavement]
  crook:
    comes-back:
      text: Stole {valuable} from a laid-out corpse, and has sold it four times. It is always back under the pillow, and the buyer is always dead.
      hook: Wants the heroes' help in breaking into a vault to give the corpse its property back.
      tags: [undead]
    saw-murder:
      text: Was behind the curtains, mid-burglary, when {official} smothered an invalid. Dropped a glove on the way out.
      hook: The glove has arrived by post, with no note. Offers the heroes the whole story in return for protection.
      tags: [murder]
  occultist:
    unclosed:
      text: Fainted halfway through a summoning, and never said the dismissal. Whatever came has been going about as {person} ever since.
      hook: Needs it coaxed back into the circle by {deadline}. Suggests that the heroes ask it to dinner.
    false-masters:
      text: Made up the Hidden Masters, and writes their letters personally. Now {group} are obeying letters that somebody else has written.
      hook: The newest letter calls for the founder's sacrifice. Hires the heroes to trace the typewriter.
      tags: [murder]
  antiquary:
    barrow-cup:
      text: Took a cup from a burial mound. Each morning there are bare, earthy footprints on the road, a mile nearer than the day before.
      hook: Offers the heroes the cup as a gift, and seems keen to know how far they are travelling.
      tags: [undead]
    salted-dig:
      text: Forged the famous hoard in the town museum. While burying it to be found, turned up a skeleton wearing a wristwatch.
      hook: Asks the heroes to find out whose it was, without mentioning where, or when, it came to light.
      tags: [murder]
  scientist:
    tomorrow-set:
      text: Built a wireless set that picks up the news from nine days ahead. Since Sunday it has picked up only slow breathing.
      hook: Has a list of the last things reported, starting with a fire at {place}. Asks the heroes to prevent any one of them.
    tonic:
      text: Knows that the bestselling radium tonic rots bones. The makers pay {sum} a year for silence, and the report is {hidden}.
      hook: The orphanage has been given a free supply. Asks the heroes to see that the van never arrives.
      tags: [disease, harm-to-children]
  performer:
    closing-song:
      text: Learned the act's closing song from a voice in an empty dressing room. Each time it is sung, one of the audience never goes home.
      hook: Is booked to sing it on the wireless. Begs the heroes to find the composer by {deadline}.
    vanishing-act:
      text: Helped a volunteer to vanish from the stage for good, to escape a brutal guardian. The forwarding address is {hidden}.
      hook: Is about to be charged with killing the volunteer. Asks the heroes to fetch proof of life without being followed.
  stationmaster:
    night-special:
      text: Sets the signals every night for a train that was wrecked twenty years ago. It has begun to slow down at the platform.
      hook: Last night somebody got off. Asks the heroes to find the passenger, who has left a scorched ticket.
      tags: [undead]
    left-trunk:
      text: Opened an unclaimed trunk in the luggage office, and has spent the banknotes that lay on top. Has not dared to look underneath.
      hook: Two large men have brought the ticket. Asks the heroes to stall them, and then to see what lies at the bottom of the trunk.
  lodging-keeper:
    extra-room:
      text: The house has nine rooms by day and ten by night. Lets the tenth when money is short, and no lodger has ever come down from it.
      hook: Someone has begun pushing notes under its door, asking for help. Gives the heroes the key.
      tags: [confinement]
    steamed:
      text: Steams open the lodgers' letters, and has learned that the quiet one on the second floor is being paid to poison {official}.
      hook: Offers the heroes the next room rent-free, and mentions how thin the wall is.
      tags: [murder]

task:
  publican:
    clearing-bar: Clearing the bar at closing time
    knowing-who: Knowing who left with whom
    hushing-room: Hushing a room with one cough
    telling-when: Telling when beer has been meddled with
  constable:
    noticing-unlatched: Noticing an unlatched window
    moving-crowd: Moving a crowd along
    cycling-without: Cycling without a lamp
    breaking-bad: Breaking bad news on a doorstep
  shopkeeper:
    guessing-weight: Guessing a weight by hand
    remembering-who: Remembering who bought the weedkiller
    wrapping-any: Wrapping any shape in brown paper
    refusing-credit: Refusing credit kindly
  doctor:
    judging-hour: Judging the hour of death
    operating-by: Operating by a bicycle lamp
    spotting-shammed: Spotting a shammed faint
    driving-flooded: Driving flooded lanes at night
  vicar:
    reading-worn: Reading a worn gravestone
    sitting-dying: Sitting with the dying
    getting-asked: Getting asked in to tea
    praying-steadily: Praying steadily through any noise
  detective:
    shadowing-suspect: Shadowing a suspect through fog
    reading-blotter: Reading a blotter in a mirror
    letting-silence: Letting a silence do the asking
    breaking-alibi: Breaking an alibi with a timetable
  medium:
    guessing-whom: Guessing whom a stranger mourns
    tilting-table: Tilting a table with one knee
    speaking-anothers: Speaking in another's voice
    finding-rooms: Finding a room's cold spot
  professor:
    translating-damaged: Translating a damaged inscription
    dating-manuscript: Dating a manuscript by its hand
    tracing-legend: Tracing a legend to its source
    demolishing-colleague: Demolishing a colleague politely
  librarian:
    finding-misshelved: Finding a misshelved book
    recalling-who: Recalling who borrowed what
    spotting-where: Spotting where a page was cut
    silencing-room: Silencing a room with a look
  alienist:
    talking-terrified: Talking a terrified person calm
    recovering-memory: Recovering a memory by hypnosis
    hearing-what: Hearing what a story leaves out
    telling-delusion: Telling delusion from plain truth
  nurse:
    dressing-wound: Dressing a wound in the dark
    holding-down: Holding down a thrashing patient
    staying-alert: Staying alert at four in the morning
    overruling-doctor: Overruling a doctor tactfully
  undertaker:
    measuring-person: Measuring a person by eye
    making-dead: Making the dead look rested
    getting-coffin: Getting a coffin down narrow stairs
    noticing-who: Noticing who isn't grieving
  gravedigger:
    telling-when: Telling when earth has been turned
    digging-quietly: Digging quietly by night
    finding-unmarked: Finding an unmarked grave
    shifting-slab: Shifting a slab alone
  servant:
    entering-room: Entering a room unheard
    getting-stains: Getting stains out of a carpet
    knowing-whose: Knowing whose bed wasn't slept in
    turning-away: Turning away a caller
  aristocrat:
    naming-everyone: Naming everyone in the portraits
    getting-past: Getting past any doorman
    ignoring-scream: Ignoring a scream at dinner
    riding-straight: Riding straight at a hedge
  reporter:
    keeping-foot: Keeping a foot in a door
    taking-shorthand: Taking shorthand inside a pocket
    digging-through: Digging through back numbers
    reaching-only: Reaching the only telephone first
  solicitor:
    finding-catch: Finding the catch in a will
    tracing-missing: Tracing a missing heir
    getting-client: Getting a client out by morning
    saying-nothing: Saying nothing at great length
  driver:
    driving-blind: Driving blind through fog
    starting-cold: Starting a cold engine first swing
    remembering-every: Remembering every fare's address
    reversing-fast: Reversing fast down a lane
  sailor:
    steering-by: Steering by the sound of bells
    smelling-fog: Smelling fog before it comes
    landing-boat: Landing a boat without lights
    telling-who: Telling who tied a knot
  lighthouse-keeper:
    naming-ship: Naming a ship by its lights
    keeping-flame: Keeping a flame alive in gales
    reading-morse: Reading Morse at ten miles
    bearing-weeks: Bearing weeks of solitude
  gamekeeper:
    following-trail: Following a trail by moonlight
    standing-unseen: Standing unseen among trees
    telling-what: Telling what made a kill
    hearing-when: Hearing when a wood goes wrong
  farmer:
    foretelling-tomorrows: Foretelling tomorrow's weather
    calming-terrified: Calming a terrified horse
    knowing-every: Knowing every gap in the hedges
    outwaiting-nosy: Outwaiting a nosy stranger
  soldier:
    hitting-ground: Hitting the ground in time
    clearing-jammed: Clearing a jammed revolver
    crawling-through: Crawling through wire unheard
    steadying-people: Steadying people who want to bolt
  crook:
    opening-sash: Opening a sash window silently
    picking-out: Picking out a plain-clothes officer
    finding-safe: Finding the safe behind the picture
    vanishing-down: Vanishing down a back alley
  occultist:
    drawing-true: Drawing a true circle freehand
    knowing-sigils: Knowing a sigil's owner
    chanting-for: Chanting for hours without a slip
    telling-real: Telling real relics from rubbish
  antiquary:
    spotting-faked: Spotting a faked patina
    finding-desks: Finding a desk's secret drawer
    seeing-old: Seeing old ditches in a field
    bidding-without: Bidding without seeming to
  scientist:
    testing-stain: Testing a stain for blood
    rigging-lamp: Rigging a lamp from scraps
    identifying-powder: Identifying a powder
    taking-notes: Taking notes during a catastrophe
  performer:
    holding-house: Holding an audience during a panic
    changing-costume: Changing costume in ten seconds
    seeing-how: Seeing how a trick was worked
    screaming-cue: Screaming on cue
  stationmaster:
    reciting-any: Reciting any connection from memory
    remembering-who: Remembering who got off
    reading-telegraph: Reading a telegraph by ear
    stopping-express: Stopping an express with a lantern
  lodging-keeper:
    knowing-each: Knowing each lodger's step on the stairs
    steaming-open: Steaming open an envelope
    sizing-lodger: Sizing up a lodger by the luggage
    making-one: Making one roast last a week
