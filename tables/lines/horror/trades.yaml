genre: horror
trade:
  any:
    publican:
      text: publican
      age: adult+
      also: [barkeep, bartender, barkeeper, barman, barmaid, innkeeper, tavern keeper, pub landlord, licensee, potboy, cellarman]
      traits: [sociable]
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
      traits: [lettered]
    vicar:
      text: vicar
      age: adult+
      also: [priest, priestess, parson, rector, curate, minister, chaplain, preacher, cleric, clergyman, reverend, bishop, canon, exorcist, monk, nun]
      traits: [lettered, believing]
    detective:
      text: detective
      age: adult+
      also: [inspector, police inspector, private detective, private eye, private investigator, investigator, enquiry agent, sleuth]
      traits: [shrewd]
    medium:
      text: medium
      also: [spiritualist, psychic, clairvoyant, fortune teller, seer, mystic, palmist, astrologer, mind reader]
    professor:
      text: professor
      age: adult+
      also: [scholar, academic, don, lecturer, historian, sage, philologist, folklorist, tutor, dean, researcher]
      traits: [lettered]
    librarian:
      text: librarian
      also: [archivist, bookseller, book dealer, curator, cataloguer, bibliophile, record keeper, museum keeper]
      traits: [lettered]
    alienist:
      text: alienist
      age: adult+
      also: [psychiatrist, psychologist, psychoanalyst, analyst, asylum doctor, nerve specialist, hypnotist, mesmerist, therapist]
      traits: [lettered]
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
      traits: [lettered]
    solicitor:
      text: solicitor
      age: adult+
      also: [lawyer, attorney, barrister, notary, executor, advocate, legal clerk, banker, bank manager]
      traits: [lettered]
    driver:
      text: driver
      also: [chauffeur, cab driver, cabbie, cabman, taxi driver, coachman, carter, carrier, mechanic, motorist, groom, pilot]
      traits: [roaming]
    sailor:
      text: sailor
      also: [seaman, mariner, deckhand, sea captain, captain, skipper, stoker, docker, fisherman, fisher, ferryman, boatman, bargee, smuggler]
      traits: [afloat]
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
      traits: [crooked]
    occultist:
      text: occultist
      also: [cultist, cult leader, wizard, magician, mage, sorcerer, warlock, witch, necromancer, wise woman, cunning man, adept, initiate]
      traits: [believing]
    antiquary:
      text: antiquary
      age: adult+
      also: [antiquarian, antique dealer, archaeologist, collector, curio dealer, pawnbroker, auctioneer, explorer, art dealer]
      traits: [lettered]
    scientist:
      text: scientist
      also: [chemist, inventor, engineer, anatomist, biologist, naturalist, astronomer, electrician, pharmacist, apothecary, laboratory assistant]
      traits: [lettered]
    performer:
      text: performer
      also: [entertainer, actor, actress, singer, musician, dancer, conjuror, ventriloquist, showman, comedian, pianist, bard, artist]
    stationmaster:
      text: stationmaster
      age: adult+
      also: [station master, porter, railwayman, signalman, conductor, ticket clerk, clerk, telegraphist, postmaster, postmistress, postman, messenger]
      traits: [lettered]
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
    clips:
      text: Wears blue serge and bicycle clips, even in court.
      traits: [roaming]
    whistle: Wears a well-brushed tunic, and a whistle bitten nearly flat.
    rowan:
      text: Wears regulation uniform, with a sprig of rowan tucked inside the helmet band.
      traits: [believing]
  shopkeeper:
    brown-coat: Wears a brown shop coat, with string trailing from every pocket.
    pencils: Wears paper cuffs and a pencil behind each ear.
    scoop: Wears a long white apron that smells of cheese, paraffin and soap.
    samples: Wears a hat from the window display, with the ticket tucked up out of sight.
  doctor:
    gladstone: Carries a cracked Gladstone bag that clinks at every step.
    pyjamas:
      text: Wears a good overcoat, with pyjama cuffs showing at the ankle.
      traits: [busy]
    carbolic: Wears a frock coat that announces itself with a gust of carbolic.
    hat-scope: Keeps a stethoscope coiled inside a silk hat.
  vicar:
    green-cassock: Wears a cassock gone green with age, and muddy to the knee.
    collar-tweed: Wears a clerical collar under a fishing jacket stuck with flies.
    wax: Wears black, spattered down one side with candle wax.
    markers:
      text: Carries a prayer book that falls open at a service for keeping the dead down.
      traits: [believing]
  detective:
    mackintosh: Wears a mackintosh that has not been properly dry since it was bought.
    envelopes:
      text: Wears a dull brown suit, its pockets full of small labelled envelopes.
      traits: [careful]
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
    slips:
      text: Wears baggy tweeds that shed little slips of paper.
      traits: [careless]
    tie-belt:
      text: Wears a dinner jacket with walking boots, having muddled two invitations.
      traits: [careless]
  librarian:
    cotton-gloves: Wears white cotton gloves, grey at the fingertips.
    felt:
      text: Wears felt overshoes and a cardigan the colour of dust.
      traits: [quiet]
    cage-key: Wears sober grey, with one small black key on a ribbon at the neck.
    date-stamp: Wears black oversleeves, and has last Tuesday's date stamped on one wrist.
  alienist:
    no-tie:
      text: Wears a beautiful grey suit with no tie, pin or anything else to grab.
      traits: [careful]
    watch: Wears a velvet jacket, and a bright watch on an unusually long chain.
    white-coat: Wears a white coat, with a notebook chained to the buttonhole.
    tinted: Wears tinted pince-nez that make it hard to tell who is being watched.
  nurse:
    starch: Wears an apron so starched that it can be heard two wards away.
    red-cape: Wears a red-lined cape, with a watch pinned on upside down.
    army-boots: Wears spotless hospital whites over a pair of army boots.
    muffled-keys:
      text: Carries a bunch of keys wrapped in bandage, so as not to wake anyone.
      traits: [gentle]
  undertaker:
    crape: Wears a top hat trailing a yard of black crape.
    tape: Wears faultless mourning, with the end of a tape measure peeping from one cuff.
    yellow-socks: Dresses in deepest black, apart from a glimpse of canary-yellow sock.
    sawdust: Wears a black tailcoat with elm shavings caught in the hem.
  gravedigger:
    yorks: Wears moleskin trousers tied below the knee with string, and caked in yellow clay.
    sack: Wears a sack over the shoulders, and carries a spade worn bright as a spoon.
    good-boots:
      text: Wears rags, and a remarkably good pair of boots.
      traits: [poor]
    lily: Wears an earthy waistcoat, with a second-hand lily in the buttonhole.
  servant:
    old-livery: Wears household black cut for a predecessor, whose name is still in the collar.
    white-gloves:
      text: Wears white gloves, and carries a spare pair to change into after dusting the east wing.
      traits: [careful]
    candle-ends: Wears a neat dark uniform, its pockets weighed down with matches and candle ends.
    armband: Wears a mourning armband that has been sewn on permanently.
  aristocrat:
    darned: Wears magnificent tweeds, darned by three generations.
    evening: Wears full evening dress, smelling strongly of mothballs and damp.
    signet: Wears a dog-haired riding coat, and a signet ring with the crest filed off.
    high-collar: Wears the same high, close collar as everyone in the family portraits.
  reporter:
    hatband: Wears a soft hat with a press card and two bus tickets in the band.
    cuff-notes:
      text: Wears a cheap suit, with shorthand all over the left cuff.
      traits: [lettered]
    pennies: Wears a belted raincoat that sags with pennies for the telephone.
    two-ties: Wears a loud tie, and keeps a black one in the pocket for calling on widows.
  solicitor:
    pink-tape: Wears a black coat and striped trousers, with pink tape trailing from one pocket.
    deed-box:
      text: Carries a japanned deed box, and never sets it out of reach.
      traits: [careful]
    wing-collar: Wears a wing collar so stiff that turning round takes the whole body.
    galoshes:
      text: Wears galoshes and carries two umbrellas, in case of contingencies.
      traits: [careful]
  driver:
    goggles: Wears a leather coat to the ankles, with goggles pushed up on the cap.
    gaiters: Wears dove-grey livery and gaiters, with a black thumbprint on every button.
    rugs: Wears so many capes and mufflers that the licence badge has to be dug for.
    handle: Wears oily gauntlets, and carries the starting handle everywhere, like a cosh.
  sailor:
    gansey: Wears a jersey knitted in the family pattern, so as to be identified if washed ashore.
    caul:
      text: Wears a pea jacket, with a baby's caul in a tin round the neck.
      traits: [believing]
    other-ship: Wears a cap bearing the name of a ship that was lost with all hands.
    oilskins: Wears yellow oilskins, patched with tar and stiff with salt.
  lighthouse-keeper:
    brass-buttons:
      text: Wears a reefer jacket with buttons polished far beyond need.
      traits: [careful]
    smoked-glasses: Wears smoked glasses on a cord, and reeks of paraffin.
    wadding: Wears a white-topped cap, with cotton wool in both ears against the foghorn.
    chamois:
      text: Wears a linen smock, so that no button can scratch the lens.
      traits: [careful]
  gamekeeper:
    velveteen: Wears a velveteen coat with a pocket big enough for a hare.
    broken-gun: Wears leather gaiters, and carries a shotgun broken over one arm.
    inside-out:
      text: Wears a tweed jacket turned inside out, to keep the fairies off.
      traits: [believing]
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
    monogram:
      text: Wears a splendid overcoat, with someone else's monogram in the lining.
      traits: [crooked]
    plumber:
      text: Wears a gas fitter's overalls, and carries a tool bag padded with felt.
      traits: [crooked, deceitful]
  occultist:
    chalk-knees: Wears a fine black suit, with chalk on both knees.
    robe-hem: Wears an ordinary raincoat, below which hangs an inch of purple robe.
    rings: Wears a ring on every finger, each of a different metal.
    red-thread:
      text: Wears loose grey flannel, with red thread knotted round each wrist and ankle.
      traits: [believing]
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
    spangles:
      text: Wears spangles under a mackintosh, being between shows.
      traits: [striking]
    boater:
      text: Wears a striped blazer and boater, dazzling from ten rows back.
      traits: [striking]
    labels:
      text: Wears darned evening clothes, and carries a trunk key on a rabbit's foot.
      traits: [poor]
  stationmaster:
    braid:
      text: Wears a gold-braided cap, grand enough for a much larger station.
      traits: [vain]
    two-watches: Wears a company waistcoat with two watches, which disagree.
    flags: Carries two furled flags under one arm, the red much the more worn.
    prize-rose: Wears a sooty frock coat, with a prize rose from the platform garden.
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
    iron-nail:
      text: Wears a plain tweed coat, with an iron nail pushed through the lapel.
      traits: [believing]
    long-muffler: Wears a grey muffler wound up to the ears, and keeps it on at meals.
    one-glove: Wears one kid glove, and carries the other as though about to return it.
    celluloid: Wears a celluloid collar that can be wiped clean, and recently has been.
    torch: Has a big electric torch dragging one coat pocket out of shape.
    pawn-ticket:
      text: Wears a decent coat with the pawnbroker's pinholes in the cuff.
      traits: [poor]
    umbrella: Carries a black umbrella with two broken ribs, like a shot crow.
    burrs:
      text: Wears town clothes, with burrs and goosegrass all up the back.
      traits: [roaming]
    wet-hems: Is neatly dressed, but wet to the shins on a dry day.
    fair-isle:
      text: Wears a Fair Isle pullover in colours that can be seen through fog.
      traits: [striking]
    moth: Wears a fur collar from which a moth occasionally departs.
    pledge: Wears a temperance ribbon on a coat that smells of peppermint.
    mended-specs: Wears wire spectacles, one hinge mended with black thread.
    stopped-watch: Wears a handsome watch that always says ten past four.
    newspaper:
      text: Crackles when moving, from the newspaper worn under the shirt for warmth.
      traits: [poor]
    motoring:
      text: Wears a long motoring dustcoat, with dead flies down the front.
      traits: [roaming]
    violets: Wears shabby grey, with fresh violets pinned on every morning.
    misbuttoned:
      text: Wears a cardigan buttoned one hole out, as if dressed in the dark.
      traits: [careless]
    scorch: Wears a good jacket, scorched behind from standing too close to fires.
    summer-linen: Wears crumpled cream linen, a whole season out of step with the weather.
    sewn-pockets:
      text: Wears a second-hand coat whose pockets were sewn shut by the last owner.
      traits: [poor]
    medals:
      text: Clinks faintly with saints' medals, pinned inside the coat.
      traits: [believing]
    squeak: Wears new boots, one of which squeaks on every stair.
    army-blanket:
      text: Wears a coat cut from an army blanket, with the stripe across the shoulders.
      traits: [poor]
    old-queen: Wears a hat that was the height of fashion under the old Queen.
    hot-bottle:
      text: Wears two shawls, and nurses a stone hot-water bottle.
      traits: [frail]
    cat-hair: Wears navy serge, furred to the knee by a white cat.
    magpie: Wears a green felt hat, with a magpie feather in the band.
    catalogue: Wears a complete outfit from a catalogue, still creased from the parcel.
    cloves: Wears a buttoned-up ulster that smells of cloves and coal smoke.
    blackthorn:
      text: Wears hobnailed boots, and carries a blackthorn stick with tooth marks in it.
      traits: [roaming]
    name-tapes:
      text: Has a name and address sewn conspicuously into every garment, just in case.
      traits: [careful]
    patent:
      text: Wears patent dancing shoes, cracked and muddy from a long walk home.
      traits: [roaming]
    locket: Wears high-buttoned brown wool, and a locket that has been soldered shut.
    sandwiches:
      text: Wears a mackintosh with a railway guide in one pocket and sandwiches in the other.
      traits: [roaming]
    spotless:
      text: Wears pearl grey, on which no speck of soot ever seems to land.
      traits: [careful]
    sailor-suit: {text: "Wears a sailor suit, with the whistle confiscated.", age: kid}
    pinafore: {text: "Wears a starched pinafore, with a bird's skull in the pocket.", age: kid}
    nightshirt: {text: "Wears a nightshirt and rubber boots, with dew on both.", age: kid}
    big-armband: {text: "Wears a black armband, safety-pinned to fit.", age: kid}
    label: {text: "Wears a travelling coat with a luggage label tied to the top button.", age: kid, traits: [roaming]}
    school-cap: {text: "Wears a school cap that has often been a goalpost.", age: kid}
    goose-grease: {text: "Is sewn into red flannel for the winter, and smells of goose grease.", age: kid}
    velvet: {text: "Wears black velvet with a lace collar, and is ready to fight about it.", age: kid, traits: [bold]}
    paper-mask: {text: "Wears a paper mask from last Bonfire Night, pushed up on the forehead.", age: kid}
    one-eyed-bear: {text: "Wears a knitted jersey, and tows a one-eyed bear by the leg.", age: kid}
    clogs: {text: "Wears iron-shod clogs that strike sparks from the cobbles.", age: kid, traits: [poor]}
    conkers: {text: "Wears a blazer with a champion conker hanging from the buttonhole.", age: kid}
    surplice: {text: "Wears a choir surplice with a catapult showing through it.", age: kid}
    workhouse: {text: "Wears charity-school grey, with a number inked inside the collar.", age: kid, traits: [poor]}
    attic-finery: {text: "Wears a moth-eaten opera cloak from the dressing-up box.", age: kid}
    doll-twin: {text: "Wears a tartan coat, and carries a china doll that is dressed rather better.", age: kid}

quote:
  publican:
    that-chair: Sit anywhere you like. Not there.
    time: I call time at dusk in winter. You'll find nobody argues.
    last-gentleman: The last gentleman asked the same thing. I've still got his luggage.
  constable:
    foxes:
      text: I've put it down as foxes. I put most things down as foxes.
      traits: [idle]
    beat-ends:
      text: My beat ends at that lamp post, and I'm very strict with myself about it.
      traits: [timid]
    spell: Slower, please. Is "ectoplasm" all one word?
  shopkeeper:
    rope: Rope, lamp oil and a spade. I'll ask for cash, if it's all the same.
    salt: We're out of salt. We always are, this time of year.
    no-call: There's no call for wolfsbane round here. There was once, and we all remember how that went.
  doctor:
    sea-air: I prescribe sea air. Any sea. Tonight's train, if you can manage it.
    heart: I wrote "heart failure". Well, I couldn't find the heart, and I call that a failure.
    how-long: And how long have you had the second pulse?
  vicar:
    north-side:
      text: We don't bury on the north side. They won't stay down.
      traits: [believing]
    congregation: Forty at evensong! I only wish I had seen more than six come in.
    sherry: The Church has no opinion on such things. Shut the door and I'll give you mine.
  detective:
    locked:
      text: Locked from the inside, yes. It's the ceiling that interests me.
      traits: [shrewd]
    alive: When did you last see him alive? And have you seen him since?
    routine: Purely routine. Might I borrow your left shoe?
  medium:
    queue:
      text: One at a time, please. No, dear, I wasn't talking to you.
      traits: [believing]
    letter-m: I'm getting the letter M, and a good deal of language.
    five:
      text: A table for five, then. Oh, isn't the wet gentleman with you?
      traits: [believing]
  professor:
    aloud: Fascinating. You didn't read it aloud, of course. Did you?
    mistranslation: "\"Guardian\" is a mistranslation. The word is closer to \"lid\"."
    footnote:
      text: I disproved that creature in a footnote, and I resent its persistence.
      traits: [sceptical, vain]
  librarian:
    pencil: Pencil only, and if the book seems warm, ring the bell.
    borrowers: Three people have asked for that title. I could give you their next of kin.
    overdue: We close at five. If I were you, I'd be out of the lower stacks by ten to.
  alienist:
    go-on:
      text: And these other people who saw the creature. Are they in the room with us now?
      traits: [sceptical]
    common: It's a very common dream. It wasn't, until about March.
    visit: You're free to leave whenever you like. What makes you want to?
  nurse:
    comfortable: He had a comfortable night. It was the rest of us who didn't.
    seen-worse:
      text: I've seen worse. Not on anyone who walked in, mind.
      traits: [bold]
    bell: If the bell goes in number six, leave it. There's nobody in number six.
  undertaker:
    five-ten: Five foot ten, aren't you? Forgive me. One gets into the habit of measuring.
    screws: Most families are content with nails. This one asked for bolts.
    peaceful: He looks very peaceful now. It took four of us.
  gravedigger:
    six-feet:
      text: Six foot's the rule. For that family I do nine, and no charge.
      traits: [believing]
    settle: Ground generally sinks, after. That one's rising.
    company: They're no trouble, my lot. It's the visitors who leave the gate open.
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
    dont-wave:
      text: If you see a girl at the bridge, don't wave. She gets in.
      traits: [believing]
    milestone: That's the third time we've passed that milestone. I'll only charge you the once.
  sailor:
    soundings: Chart says nine fathoms. We let out two hundred, and something tugged.
    swim:
      text: Never learned to swim. It only gives the things down there longer to look at you.
      traits: [believing]
    crew-count: Twelve of us sailed and thirteen came home, and we all knew each other.
  lighthouse-keeper:
    talk:
      text: Forgive me if I go on. You're the first since August to answer.
      traits: [solitary, loud]
    steps: Hundred and twelve steps up. Hundred and thirteen down, some nights.
    for-ships: People assume the light is for the ships.
  gamekeeper:
    dogs: The dogs won't go past the beeches, and I've never known them wrong.
    tracks: Goes in on four feet, see. Comes out on two.
    my-voice:
      text: If you hear me calling you in those woods, that won't be me.
      traits: [believing]
  farmer:
    corner:
      text: We leave that corner unploughed. It's spoken for.
      traits: [believing]
    harvest: Stay for the harvest supper. We always like to have a stranger.
    sheep: Sheep have all been facing the church since Tuesday. Otherwise, can't complain.
  soldier:
    door:
      text: I'll sit facing the door, if nobody minds.
      traits: [careful]
    digging: We heard digging under our trench. So did the other side. They sent a note asking if it was us.
    count-five: When I say run, you may take it as having been said some time ago.
  crook:
    found-it:
      text: I found it. It was lying about in a safe.
      traits: [crooked]
    that-house:
      text: I've been in most houses round here, socially. That one I left through the skylight, without stopping to open it.
      traits: [crooked, roaming]
    church:
      text: I was at choir practice. Ask any of these six large men.
      traits: [deceitful]
  occultist:
    carpet:
      text: Mind the chalk, please. It's all that's holding the evening together.
      traits: [believing]
    calling:
      text: "Any fool can call up spirits. It's like guests: the art is in getting them to go."
      traits: [believing]
    subscription: The ultimate mysteries are not for sale. There is, however, a subscription.
  antiquary:
    previous: This piece has had nine owners, all of them briefly.
    inside: Lovely lock. You'll notice it's on the inside of the lid.
    whistle: By all means handle it. Just don't wind it, wear it or wish for anything.
  scientist:
    explanation:
      text: There is a perfectly rational explanation, and I am afraid it's behind you.
      traits: [sceptical]
    jar: Don't tap the jar. It learns rhythms.
    twice: Once is merely horrible. If it happens twice, it's data.
  performer:
    died:
      text: I've died in every town on this coast, darling. It holds no terrors.
      traits: [roaming]
    box-c:
      text: We always bow to Box C. It's never sold, but something in there sulks if we don't.
      traits: [believing]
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
      hook: Offers free lodging to anyone who will sit up on the stairs and ask the drinker what else it wants.
      traits: [believing]
    lock-in:
      text: Walled up a stranger's body behind the dartboard, after a fight at closing time. Six regulars helped, and none has paid for a drink since.
      hook: Asks the heroes to frighten off the brewery's builders, who are coming to knock that wall through.
      tags: [murder, confinement]
      traits: [crooked, deceitful]
  constable:
    same-body:
      text: Has pulled the same drowned man from the canal three times, and buried him under three different names to save explaining.
      hook: Calls to ask the heroes a few questions. The man has come up again, holding a paper with their address on it.
      tags: [drowning, undead]
      traits: [deceitful]
    skipped-lane:
      text: Skipped one lane of the beat on the night of a murder, then swore in court to having found it empty. The true notebook is {hidden}.
      hook: Begs the heroes to find an honest witness by {deadline}. The lie will hang {person}, who claims to have been in that lane all night.
      tags: [murder]
      traits: [deceitful]
  shopkeeper:
    standing-order:
      text: Still delivers a weekly order to a house that burned down years ago. The money is always on the step, and always warm.
      hook: Pays the heroes to deliver this week's order, which includes a cot and baby linen.
      tags: [fire, undead]
    bad-tins:
      text: Bought a load of condemned tinned meat from {group} and pasted on new labels. The illness in the lower town began that week.
      hook: Offers {sum} to get the last twelve tins back from twelve larders, without any fuss.
      tags: [disease]
      traits: [crooked, deceitful]
  doctor:
    no-pulse:
      text: Has found no heartbeat in {official} since February. The patient feels splendid, and has not been told.
      hook: Needs the heroes to keep the patient away from an insurance company's examiner until {deadline}.
      tags: [undead]
      traits: [deceitful]
    blank-forms:
      text: Signed a pad of blank death certificates to settle a debt with {person}. Four have been used so far.
      hook: Has seen the fifth, already filled in with a healthy neighbour's name. Asks the heroes to stand guard.
      tags: [murder]
      traits: [crooked]
  vicar:
    wrong-words:
      text: Turned to the wrong page during a burial, and read the baptism instead. The newly christened corpse now waits in the church porch every Sunday.
      hook: Needs godparents for the corpse, and asks whether any of the heroes has been confirmed.
      tags: [undead]
      traits: [careless]
    roof-fund:
      text: Gave the whole roof fund to a medium, hoping for one scrap of proof of heaven. The receipts are {hidden}.
      hook: Wants the heroes to expose the medium and recover {sum} before {official} sees the accounts.
      traits: [gullible, crooked]
  detective:
    own-prints:
      text: Has identified the fingerprints from three locked-room deaths, and they are the detective's own. Slept unusually well on all three nights.
      hook: Hands the heroes a pair of handcuffs, and asks to be watched until morning.
      tags: [murder]
    planted:
      text: Made a great name by planting a bloody razor on a man who was then hanged. The real killer sends a card every Christmas.
      hook: Has had this year's card early, promising a fresh murder at {place}. Dares not tell the police, and asks the heroes to lie in wait.
      tags: [murder]
      traits: [crooked, deceitful]
  medium:
    real-voice:
      text: Has faked every seance with muslin and a cracking toe. Last week a real voice came through, and asked for {person} by name.
      hook: Hires the heroes to search the room for a rival's trickery, and desperately hopes that they find some.
      tags: [undead]
      traits: [deceitful]
    paid-ghost:
      text: Is paid by {official} to make a rich widow's late husband recommend certain investments. The scripts are {hidden}.
      hook: Has been handed a script that sends the widow to the quarry, where a killer will be waiting. Asks the heroes to break up the sitting.
      tags: [bereavement, murder]
      traits: [crooked, deceitful]
  professor:
    pupils-book:
      text: Published a vanished student's translation as original work. Corrections keep appearing in the margins of every copy, in the student's writing.
      hook: Offers {sum} to anyone who will follow up the latest correction, which is a map reference.
      traits: [deceitful, lettered]
    invented-rite:
      text: Invented an ancient village rite to pad out a book. The villagers of {town} have read it, and begun rehearsing.
      hook: Is invited as guest of honour, and remembers that chapter nine has the guest ploughed into the barley. Wants an escort.
      traits: [deceitful, lettered]
  librarian:
    extra-volume:
      text: Has found a book on the shelves that records the life of {person}. It is accurate, and there are six pages left.
      hook: Asks the heroes to keep {person} away from {place}, where the last chapter is set.
      traits: [lettered]
    razor:
      text: Has been cutting pages from a locked-up book of spells and selling them singly. All the buyers turn out to be acting for {group}.
      hook: Asks the heroes to carry the last page out of town before {deadline}, so that the buyers can never complete the book.
      traits: [crooked]
  alienist:
    one-dream:
      text: Has nine patients, all strangers, who dream of the same staircase and go one step lower each night. Has now begun dreaming of it too.
      hook: Has found the real staircase, near {place}. Wants the heroes to reach the bottom first, awake.
      tags: [madness]
    sane-heir:
      text: Certified a perfectly sane heir as mad, for {sum} a year from the family. The honest case notes are {hidden}.
      hook: Has been told by the family to operate on the heir's brain. Quietly offers the heroes a key and the night rota.
      tags: [confinement]
      traits: [crooked, deceitful]
  nurse:
    visitor:
      text: Sees a tall visitor stand by each bed the night before a death. Has saved three patients by swapping the beds round.
      hook: Has come home twice to find the tall visitor waiting on the step. Asks to stay with the heroes for a few nights.
      traits: [gentle, believing]
    swapped-tags:
      text: Helped a patient escape her violent family, by having a dead pauper buried under her name. She is now in hiding near {place}.
      hook: Has heard that the family has permission to open the grave. Needs the patient moved by {deadline}.
      traits: [gentle, deceitful]
  undertaker:
    bell-cord:
      text: Fits every coffin with a secret bell cord, for fear of burying someone alive. One bell has been ringing for five weeks.
      hook: Cannot bear the ringing any longer. Asks the heroes to dig, and will hold the lantern.
      tags: [confinement, undead]
      traits: [careful]
    sandbags:
      text: Buried sandbags in place of a ruined banker, who paid {sum} to be thought dead.
      hook: Needs help getting the banker into his own grave, now that he has really died in the spare room.
      traits: [crooked, deceitful]
  gravedigger:
    digs-ahead:
      text: Digs graves while sleepwalking, and wakes up muddy. Somebody always dies to fit each one within the week.
      hook: Woke this morning to as many new graves as there are heroes, and thought they ought to be told.
    sold-row:
      text: Has sold every body in the paupers' row to the medical school. The tally is scratched inside the tool shed.
      hook: Has learned that one pauper was a missing baronet. Needs the heroes to get him back, with all his parts, by {deadline}.
      tags: [gore]
      traits: [crooked]
  servant:
    empty-house:
      text: Has told nobody outside the house that the last of the family died two winters ago. Forges the cheques, so that nine servants still have a home.
      hook: Needs the heroes to pose as the family when a solicitor comes to lunch.
      traits: [deceitful, crooked, lettered]
    attic-tray:
      text: Carries a tray of raw liver to the attic every night, and has grown fond of the clawed creature up there. Is teaching it to read.
      hook: Begs the heroes to find the creature before the gamekeepers do. It has got out, taking a picture postcard of {place}.
      tags: [confinement]
      traits: [gentle, lettered]
  aristocrat:
    tenant-below:
      text: Holds the estate on lease from a drowned king under the lake. The rent is one guest every thirty years, and it is due.
      hook: Invites the heroes down for a weekend's boating, and is wretchedly kind to them.
      tags: [drowning]
      traits: [deceitful]
    copies:
      text: Has sold every heirloom in the house and put copies in their place. The last real thing is {valuable}.
      hook: Offers the heroes the one real heirloom if they will steal all the fakes before a valuer calls.
      traits: [poor, deceitful]
  reporter:
    made-up-fiend:
      text: Invented a prowler called Mister Thimble to fill a slow week. People are now meeting him, and describing brass fingertips that were cut from the story.
      hook: Has had a letter from Mister Thimble, offering an interview at {place}. Wants company.
      traits: [deceitful]
    bought-silence:
      text: Took {sum} from {official} to drop a story about deaths at the workhouse. The carbon copy is {hidden}.
      hook: Has learned that the story's only witness, a laundress, is missing. Offers the heroes the whole bribe to find her.
      traits: [crooked]
  solicitor:
    oldest-client:
      text: Acts for a client who has been with the firm since 1702. Every forty years, the client leaves everything to a nephew with the same handwriting.
      hook: Brings adoption papers for one of the heroes to sign. The client now wants a real heir, in good health.
      tags: [undead]
    later-will:
      text: Suppressed a will that left everything to {person}, and has been living off the estate. Could not burn it, so it is {hidden}.
      hook: Has heard that a witness to that will is back from abroad. Hires the heroes to learn how much she remembers.
      traits: [crooked, deceitful]
  driver:
    same-fare:
      text: Picks up the same silent fare at the cemetery every Thursday. Someone always dies at the address where the fare gets down.
      hook: Has been booked to bring the fare to the heroes' lodgings this Thursday. Offers to take the long way round.
      tags: [undead]
      traits: [roaming]
    dented-wing:
      text: Ran down a cyclist while driving {official}, and obeyed the order not to stop. The bent bicycle lamp is {hidden}.
      hook: Has heard that the cyclist lived, and is starting to remember. Asks the heroes to reach the hospital before {official} can silence the witness.
      traits: [roaming]
  sailor:
    owed-sea:
      text: Promised the sea anything it liked, in return for surviving a wreck. Every tide since has come a little nearer to wherever the sailor sleeps.
      hook: Woke today to find seaweed on the stairs. Will pay the heroes to help find out what the sea wants.
      tags: [drowning]
      traits: [believing]
    scuttled:
      text: Opened the sea cocks on an insured ship for {group}, having been told that the hold was empty. Heard the stowaways too late.
      hook: Means to tell the inquiry, and needs keeping alive until {deadline}.
      tags: [drowning, murder]
      traits: [crooked, afloat]
  lighthouse-keeper:
    answering-light:
      text: Has been trading signals with a light that shines from under the water. Was lonely, and has told it a great deal about the town.
      hook: Has just been sent the message COMING TO VISIT. Asks the heroes to help think of an excuse.
      traits: [solitary, gullible]
    dark-hour:
      text: Took {sum} from wreckers to put out the lamp for an hour, and a trawler hit the rocks. The page torn from the log is {hidden}.
      hook: Has refused the wreckers a second dark hour. Asks the heroes to hold the tower stairs against them tonight.
      tags: [drowning]
      traits: [crooked]
  gamekeeper:
    shot-hare:
      text: Wounded a great grey beast in the woods last month. Next morning {person} had an arm in a sling, and gave the keeper a long look.
      hook: Keeps finding gutted hares on the doorstep. Asks the heroes to carry an apology to {person} before the next full moon.
      tags: [animal-harm]
    mantrap:
      text: Set an outlawed mantrap on the squire's orders, and caught a poacher. Is nursing him in secret in a woodland hut.
      hook: Needs a doctor brought through the woods by night, blindfolded. The poacher's leg has turned bad.
      tags: [gore]
      traits: [gentle]
  farmer:
    ploughed-up:
      text: Ploughed up a stone with a face on it, and has had wonderful crops since. Feeds it lambs in the barn, and it has put on weight.
      hook: Offers {sum} to have the stone carted to the sea, now that lambs no longer satisfy it.
      tags: [animal-harm]
      traits: [believing]
    night-burial:
      text: Buried forty sick cattle by night to dodge the inspector, just uphill of the village spring.
      hook: Has heard that half the school is down with fever. Begs the heroes to get the spring fenced off without saying why.
      tags: [disease, animal-harm]
      traits: [crooked]
  soldier:
    roll-call:
      text: Promised to see a whole platoon home, and every man was killed. They have been arriving one a night, and stand in the garden awaiting orders.
      hook: Means to march the dead men to their homes. Asks the heroes to go ahead and warn the families.
      tags: [undead, bereavement]
    borrowed-name:
      text: Deserted, and has lived ever since under a dead comrade's name. The comrade's blind mother knows, and has never said so.
      hook: Needs the heroes to head off a sergeant who knew the comrade well, and is coming to present his medal.
      tags: [bereavement]
      traits: [deceitful]
  crook:
    comes-back:
      text: Stole {valuable} from a laid-out corpse, and has sold it four times. It is always back under the pillow, and the buyer is always dead.
      hook: Wants the heroes' help in breaking into a vault to give the corpse its property back.
      tags: [undead]
      traits: [crooked]
    saw-murder:
      text: Was behind the curtains, mid-burglary, when {official} smothered an invalid. Dropped a glove on the way out.
      hook: Has had the glove back by post, with no note. Offers the heroes the whole story in return for protection.
      tags: [murder]
      traits: [crooked]
  occultist:
    unclosed:
      text: Fainted halfway through a summoning, and never said the dismissal. The demon has been going about as {person} ever since.
      hook: Needs it coaxed back into the circle by {deadline}. Suggests that the heroes ask it to dinner.
      traits: [believing]
    false-masters:
      text: Forged letters from the Hidden Masters, and converted {group} with them. The converts are now obeying new letters that somebody else has written.
      hook: Is named as the sacrifice in the newest letter. Hires the heroes to trace the typewriter.
      tags: [murder]
      traits: [deceitful, lettered]
  antiquary:
    barrow-cup:
      text: Took a cup from a burial mound. Each morning there are bare, earthy footprints on the road, a mile nearer than the day before.
      hook: Offers the heroes the cup as a gift, and seems keen to know how far they are travelling.
      tags: [undead]
      traits: [deceitful]
    salted-dig:
      text: Forged the famous hoard in the town museum. While planting it in a field, dug up a skeleton wearing a wristwatch.
      hook: Asks the heroes to put a name to the skeleton, without mentioning where or how it came to light.
      tags: [murder]
      traits: [deceitful, crooked]
  scientist:
    tomorrow-set:
      text: Built a wireless set that picks up the news from nine days ahead. Since Sunday it has picked up only slow breathing.
      hook: Has a list of the last news that it gave, starting with a fire at {place}. Asks the heroes to prevent the fire, and prove that the future can change.
    tonic:
      text: Takes {sum} a year from the makers of a radium tonic, to keep quiet about how it rots bones. The report is {hidden}.
      hook: Has heard that a free supply is on its way to the orphanage. Asks the heroes to see that the van never arrives.
      tags: [disease, harm-to-children]
      traits: [crooked, deceitful]
  performer:
    closing-song:
      text: Learned the act's closing song from a voice in an empty dressing room. Each time it is sung, one of the audience never goes home.
      hook: Is booked to sing it on the wireless. Begs the heroes to find the composer by {deadline}.
    vanishing-act:
      text: Helped a volunteer to vanish from the stage for good, to escape a brutal guardian. The forwarding address is {hidden}.
      hook: Is about to be charged with killing the volunteer. Asks the heroes to fetch proof of life without being followed.
      traits: [gentle]
  stationmaster:
    night-special:
      text: Sets the signals every night for a train that was wrecked twenty years ago. It has begun to slow down at the platform.
      hook: Asks the heroes to find a passenger who got off that train last night, and handed in a scorched ticket.
      tags: [undead]
    left-trunk:
      text: Opened an unclaimed trunk in the luggage office, and has spent the banknotes that lay on top. Has not dared to look underneath.
      hook: Asks the heroes to stall two large men who have come to claim the trunk, and then to see what lies at the bottom.
      traits: [crooked, timid]
  lodging-keeper:
    extra-room:
      text: Has nine rooms by day and ten by night. Lets the tenth when money is short, and no lodger has ever come down from it.
      hook: Gives the heroes the key to the tenth room. Someone has begun pushing notes under its door, asking for help.
      tags: [confinement]
      traits: [poor]
    steamed:
      text: Steams open the lodgers' letters, and has learned that the quiet one on the second floor is being paid to poison {official}.
      hook: Offers the heroes the room next to the poisoner's, rent-free, and mentions how thin the wall is.
      tags: [murder]
      traits: [lettered]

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
    walking-home: Getting a drunk home without a fuss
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
