genre: fantasy
trade:
  any:
    barkeep:
      text: barkeep
      also: [bartender, barkeeper, barman, barmaid, innkeeper, inn keeper, innkeep, tavern keeper, tavernkeeper, publican, landlord, landlady, tapster, alewife, brewer, host]
    guard:
      text: guard
      also: [guardsman, town guard, city guard, city watch, watchman, night watch, sentry, gatekeeper, gate guard, constable, bodyguard, lookout, bouncer, doorkeeper, guard captain]
    merchant:
      text: merchant
      also: [trader, shopkeeper, shop keeper, storekeeper, vendor, pedlar, peddler, dealer, stallholder, hawker, grocer, importer, moneylender, pawnbroker, caravan master]
    smith:
      text: smith
      also: [blacksmith, armourer, armorer, weaponsmith, swordsmith, bladesmith, metalworker, ironworker, farrier, tinsmith, coppersmith, forge master]
    priest:
      text: priest
      also: [priestess, cleric, monk, nun, friar, abbot, abbess, bishop, chaplain, acolyte, preacher, vicar, parson, deacon, high priest, temple keeper]
    noble:
      text: noble
      also: [nobleman, noblewoman, aristocrat, lord, lady, baron, baroness, count, countess, duke, duchess, earl, prince, princess, courtier, heir, gentry]
    farmer:
      text: farmer
      also: [peasant, farmhand, farm hand, ploughman, plowman, crofter, smallholder, yeoman, serf, shepherd, herder, goatherd, swineherd, villager]
    sailor:
      text: sailor
      also: [seaman, mariner, seafarer, deckhand, deck hand, bosun, boatswain, first mate, sea captain, ship's captain, navigator, helmsman, pirate, privateer]
    soldier:
      text: soldier
      also: [mercenary, sellsword, warrior, fighter, veteran, infantry, foot soldier, pikeman, spearman, archer, crossbowman, sergeant, recruit, trooper, man-at-arms]
    thief:
      text: thief
      also: [rogue, burglar, cat burglar, pickpocket, cutpurse, housebreaker, sneak thief, pilferer, shoplifter, crook, criminal, fence, safecracker]
    bandit:
      text: bandit
      also: [brigand, outlaw, highwayman, highwaywoman, robber, footpad, raider, marauder, reaver, thug, ruffian, rustler, bandit chief]
    beggar:
      text: beggar
      also: [pauper, vagrant, vagabond, tramp, mendicant, panhandler, drifter, urchin, street urchin, ragpicker, scrounger, rough sleeper]
    wizard:
      text: wizard
      also: [mage, magician, sorcerer, sorceress, archmage, magus, spellcaster, magic user, conjurer, enchanter, enchantress, illusionist, arcanist, court wizard]
    healer:
      text: healer
      also: [doctor, physician, surgeon, barber surgeon, medic, nurse, apothecary, herbalist, midwife, bonesetter, leech, chirurgeon]
    scholar:
      text: scholar
      also: [sage, librarian, historian, professor, academic, student, teacher, tutor, philosopher, archivist, antiquarian, loremaster, researcher, astronomer]
    bard:
      text: bard
      also: [minstrel, musician, singer, troubadour, poet, skald, storyteller, entertainer, performer, busker, harper, fiddler, piper, jester]
    servant:
      text: servant
      also: [maid, maidservant, manservant, housemaid, chambermaid, handmaid, valet, butler, footman, housekeeper, attendant, lackey, retainer, steward]
    cook:
      text: cook
      also: [chef, head cook, camp cook, ship's cook, kitchen hand, kitchen maid, scullion, turnspit, caterer, food seller]
    hunter:
      text: hunter
      also: [huntsman, huntress, ranger, tracker, trapper, poacher, gamekeeper, forester, woodsman, scout, guide, fowler, falconer]
    stablehand:
      text: stablehand
      also: [stable hand, stable boy, stableboy, stable girl, stablemaster, stable master, groom, ostler, hostler, horse trainer, muleteer, coachman, carter]
    ferryman:
      text: ferry keeper
      also: [ferrywoman, ferry pilot, ferrier, boatman, boatwoman, waterman, bargeman, bargee, gondolier, river pilot, rower, oarsman]
    miner:
      text: miner
      also: [collier, coal miner, gold miner, prospector, pitman, pit worker, quarryman, quarry worker, tunneller, tunneler, delver, mine foreman]
    clerk:
      text: clerk
      also: [scribe, scrivener, secretary, notary, bookkeeper, accountant, copyist, bureaucrat, registrar, official, functionary, tax collector, customs officer]
    judge:
      text: judge
      age: adult+
      also: [magistrate, justice, justiciar, chief justice, circuit judge, arbiter, arbitrator, adjudicator, lawspeaker, law speaker]
    mayor:
      text: mayor
      age: adult+
      also: [mayoress, burgomaster, reeve, alderman, councillor, councilor, headman, headwoman, village elder, village chief, town leader, governor, provost, politician]
    knight:
      text: knight
      also: [paladin, cavalier, chevalier, champion, knight errant, hedge knight, templar, crusader, jouster, lancer, dame, squire]
    spy:
      text: spy
      also: [agent, secret agent, double agent, informant, informer, infiltrator, spymaster, mole, eavesdropper, snoop, saboteur]
    assassin:
      text: assassin
      also: [killer, hired killer, contract killer, hitman, hit man, murderer, poisoner, cutthroat, strangler, hired blade]
    cultist:
      text: cultist
      also: [cult leader, cult member, fanatic, zealot, heretic, initiate, devotee, disciple, sectarian, demon worshipper, doomsayer]
    witch:
      text: witch
      also: [hedge witch, warlock, hag, crone, wise woman, cunning man, cunning woman, hexer, charm seller, potion seller, fortune teller, soothsayer, seer]
    fisher:
      text: fisher
      also: [fisherman, fisherwoman, fisherfolk, angler, fishmonger, fishwife, netter, eel catcher, crabber, oyster catcher, trawlerman, whaler]
    baker:
      text: baker
      also: [breadmaker, bread maker, bread seller, pastry cook, pastry chef, pie maker, pieman, cake maker, confectioner, miller]
    tailor:
      text: tailor
      also: [seamstress, seamster, dressmaker, clothier, draper, outfitter, haberdasher, milliner, hatter, embroiderer, costumier, weaver]
    jailer:
      text: jailer
      also: [gaoler, jailor, turnkey, warder, warden, prison guard, prison warden, dungeon keeper, dungeon guard, jail keeper]
    messenger:
      text: messenger
      also: [courier, runner, herald, envoy, emissary, post rider, dispatch rider, postman, letter carrier, errand runner, town crier, crier]
    gravedigger:
      text: gravedigger
      also: [grave digger, sexton, undertaker, mortician, embalmer, gravekeeper, grave keeper, cemetery keeper, crypt keeper, corpse carter, pallbearer]

dress:
  barkeep:
    grey-cloth: Wears a damp apron, with a cloth over one shoulder that makes everything it wipes dirtier.
    mallet: Keeps a bung mallet in the apron string, dented by more than barrels.
    chalk-sleeve: Wears a black coat, one sleeve chalked with what everyone in the room owes.
    left-behind: Dresses entirely in things that customers have left behind, including one very good hat.
  guard:
    big-helmet: Wears a helmet padded with a sock to make it fit.
    turned-tabard: Wears the town tabard, with the last ruler's badge showing through the new one.
    scarf: Stands in regulation mail and a long, home-knitted, non-regulation scarf.
    lunch-halberd: Carries a halberd with a bag of lunch hanging from the hook.
  merchant:
    folding-scales: Wears a fur collar in all weathers, and folding scales on a neck chain.
    sample-coat: Wears a coat lined with little pockets, a sample in each.
    price-tag: Wears clothes borrowed from the shop, with the price still pinned to one cuff.
    two-purses: Carries a thin purse on show and a fat one under the arm.
  smith:
    spark-holes: Wears a shirt so peppered with spark holes that it looks like lace.
    bullhide: Wears a bullhide apron stiff enough to stand up by itself.
    first-nail: Goes sooty to the shoulders, with one crooked nail hung on a cord like a medal.
    iron-buttons: Wears a jerkin with hand-forged buttons, each a different tiny animal.
  priest:
    patched-knees: Wears a good robe, patched again and again at the knees.
    muddy-boots: Wears embroidered vestments over a pair of muddy farm boots.
    wax: Trails incense, in sleeves stiff with years of dripped candle wax.
    chewed-symbol: Wears a wooden holy symbol that the parish babies have teethed on.
  noble:
    old-velvet: Wears magnificent velvet, inked over where the pile has worn away.
    glove-rings: Wears rings outside the gloves, so that none is wasted.
    dog-hair: Goes about in an ancient hunting coat, covered in dog hair and a priceless brooch.
    crest: Has the family crest on every button, buckle and handkerchief.
  farmer:
    twine: Wears a coat held shut with twine, and trousers held up with more.
    sprouting: Wears a smock with spilt seed sprouting in one pocket.
    goat-hat: Wears a straw hat with a goat-sized bite out of the brim.
    town-boots: Goes in clogs, with the good boots hung round the neck to save them.
  sailor:
    tarred: Wears wide canvas trousers, tarred until they creak.
    burial-ring: Wears salt-white slops and one gold earring, meant to pay for the funeral.
    five-ports: Wears a garment from each of five ports, no two meant for the same climate.
    knot-belt: Goes barefoot, in a belt of fancy knotwork made during a long calm.
  soldier:
    three-armies: Wears boots, coat and helmet from three different armies.
    spoon: Wears a dented breastplate, with a spoon tucked where it can be drawn fastest.
    stitched-names: Wears a padded jack with the names of battles stitched down one sleeve.
    arrow-hole: Wears a second-hand surcoat with a neatly darned hole over the heart.
  thief:
    felt-soles: Wears soft grey clothes and felt soles, with nothing anywhere that could jingle.
    reversible: Wears a cloak that is red on one side and forgettable on the other.
    false-sling: Wears a false arm in a sling, leaving the real one free under the coat.
    wrong-initials: Dresses well, though every item bears somebody else's initials.
  bandit:
    bishops-cloak: Wears a bishop's cloak over rags, both smelling of wood smoke.
    mask-line: Wears a neckerchief worn thin where it pulls up over the nose.
    many-hats: Wears a plumed hat from the last robbery and odd boots from the two before.
    leafy: Wears a hood stuck with twigs, and more knives than anyone has hands for.
  beggar:
    all-coats: Wears four coats, arranged so that the holes never line up.
    old-livery: Wears the remains of a grand livery, its one button still polished.
    flour-sack: Wears a flour sack with the miller's name across the back, and a bowl on a string.
    proclamations: Wears boots stuffed with royal proclamations against begging.
  wizard:
    moving-stars: Wears a robe whose embroidered stars keep pace with the real ones.
    singed: Wears a scorched gown, with reminders pinned all down the front.
    dry-cloak: Wears a cloak that stirs in a wind from somewhere else.
    slippers: Carries a staff of black thornwood, and has come out in slippers.
  healer:
    boiled-apron: Wears an apron boiled so often that the stains have all turned beige.
    bandolier: Clinks with a belt of little bottles, each stopper a different shape for finding in the dark.
    threaded: Keeps both sleeves tied back, and a curved needle ready threaded in the collar.
    nightshirt: Smells of vinegar and cloves, in a coat thrown on over a nightshirt.
  scholar:
    pen-wiper: Wears a black gown, one sleeve of which serves as a pen wiper.
    two-spectacles: Wears one pair of spectacles, with another lost on top of the head.
    book-pockets: Wears a coat dragged out of shape by a book in every pocket.
    library-gloves: Wears fingerless gloves and a blanket, from long winters in a library that forbids fires.
  bard:
    front-only: Wears a doublet that is silk in front and sacking behind.
    lute-cloak: Goes wet in the rain, with the only good cloak wrapped round the lute.
    town-ribbons: Wears a ribbon from every town played, and a black one for each that threw things.
    deep-hat: Wears a feathered hat, stretched from being passed round.
  servant:
    handed-down: Wears livery cut for a predecessor, and taken in with pins.
    white-gloves: Wears spotless gloves, with a second pair in the belt for real work.
    cast-offs: Wears sober grey, with a flash of the employer's cast-off silk stockings.
    ready-pockets: Wears an apron holding candle ends, smelling salts and whatever is asked for next.
  cook:
    menu-apron: Wears an apron from which the whole week's meals can be read.
    spoon-holster: Carries a long tasting spoon through the belt, like a sword.
    spice-key: Wears a sweat rag round the brow and the spice-box key round the neck.
    onion-smell: Goes in clogs and rolled sleeves, in a private cloud of fried onion.
  hunter:
    own-skins: Wears home-cured hides, rubbed with something that deer like and people don't.
    snare-wire: Wears moss-green wool, with snare wire coiled round one wrist.
    tusk: Wears a boar's tusk as a toggle, on the coat that it once ripped open.
    bird-calls: Wears a string of carved bird calls, and keeps the bowstring dry under a cap.
  stablehand:
    straw: Wears a jerkin stuck all over with straw from sleeping in the loft.
    chewed-pocket: Wears a coat with one pocket chewed off by a horse that knew about the apples.
    horse-blanket: Wears a duke's monogrammed horse blanket as a cloak.
    hoof-print: Wears harness for a belt, and a muddy hoofprint on the seat of the breeches.
  ferryman:
    rush-cape: Wears a cape of woven rushes that drips long after the rain has stopped.
    fare-hat: Wears a wide hat with foreign coins, taken in error, sewn round the band.
    corks: Wears a waistcoat stitched all over with corks, just in case.
    fog-horn: Goes wet to the thighs, with a cow horn slung at the hip for fog.
  miner:
    candle-cap: Wears a hard felt cap with a candle stub stuck on in a lump of clay.
    glitter: Wears moleskins so full of ore dust that they glitter.
    finch: Wears leather knee pads, and carries a finch in a very small cage.
    brass-tally: Wears a numbered brass tag, and clothes that are black in every crease.
  clerk:
    sleeve-guards: Wears canvas oversleeves to protect a coat that is hardly worth it.
    ink-horn: Wears an inkhorn at the belt, above a large and ancient stain.
    red-tape: Wears neat black, with both shoes laced in official red tape.
    seal-chain: Has a quill behind each ear, and the office seal chained to one wrist.
  judge:
    moth-ermine: Wears scarlet robes trimmed with ermine that the moths have been at for years.
    black-cap: Wears plain grey, with a corner of the black sentencing cap showing from one pocket.
    cushion: Goes in full robes, carrying a personal cushion for long trials.
    nosegay: Wears starched white bands, and a posy of herbs against the smell of the cells.
  mayor:
    short-chain: Wears a chain of office with three links missing, sold in a bad year.
    sash-apron: Wears the civic sash over ordinary work clothes.
    town-key: Carries the key to the town, which is two feet long and opens nothing.
    big-hat: Wears the ceremonial beaver hat, made for a founder with a much larger head.
  knight:
    ancestral-plate: Wears a grandparent's armour, with rags stuffed wherever it is too big.
    mirror: Wears plate polished so bright that people check their teeth in it.
    faded-favour: Wears rust-stained padding, with a child's ribbon tied round the sword arm.
    repainted: Carries a shield repainted so often that the lion now resembles a spaniel.
  spy:
    too-local: Wears the local costume, a little more correctly than any local.
    thick-hem: Wears a dull brown cloak whose hem crackles faintly with paper.
    signal-feather: Wears a plain cap, with a different colour of feather each day.
    mirror-ring: Dresses like somebody's assistant, with one broad ring polished to a mirror.
  assassin:
    mourning: Wears well-cut mourning, ready for the next funeral.
    stiff-sleeve: Wears homely knitted things, with one sleeve that never bends at the forearm.
    new-gloves: Wears old, quiet clothes and brand-new gloves.
    long-pin: Wears dove grey, fastened with a long pin that has a cork on the point.
  cultist:
    robe-hem: Wears respectable clothes, with an inch of crimson robe showing at the hem.
    closed-eye: Wears a pendant of a closed eye, which was a little less closed yesterday.
    home-sewn: Wears a home-sewn hood with the eyeholes not quite level.
    chalk-knees: Wears undyed wool, with chalk on the knees and black wax on the cuffs.
  witch:
    toad-pocket: Wears a shawl over a shawl, with a toad looking out from between them.
    inside-out: Wears every garment inside out, for reasons of safety.
    knotted-cords: Wears a belt of knotted cords, each knot labelled with a neighbour's name.
    drying-herbs: Wears sensible boots and a broad hat with herbs drying round the brim.
  fisher:
    scales: Wears oilskins sequinned with dried fish scales.
    village-knit: Wears a jersey in the family pattern, with initials knitted above the hem.
    hook-hat: Wears a shapeless hat so full of hooks that it cannot safely be removed.
    cats: Wears thigh boots and a net for a shawl, and is trailed by hopeful cats.
  baker:
    flour-cloud: Wears whites that give off a puff of flour at every movement.
    starter: Keeps a crock of live yeast tucked inside the shirt for warmth.
    handprints: Wears a dark apron with two white handprints on the hips.
    singed-mitts: Wears a flat cap for carrying trays, and scorched mitts on a string.
  tailor:
    pin-lapel: Wears a perfectly cut coat with a hedgehog of pins in each lapel.
    one-sleeve: Wears an unfinished jacket, still waiting after six years for its second sleeve.
    offcuts: Wears a waistcoat pieced from offcuts of all the richest clothes in town.
    shears: Wears a knotted measuring cord for a scarf, and shears in a velvet scabbard.
  jailer:
    key-ring: Wears a ring of keys so heavy that the belt hangs crooked.
    mildew: Wears a leather coat gone green at the seams from the damp downstairs.
    prisoner-knit: Wears a beautiful muffler, knitted by someone serving twenty years.
    nothing-loose: Wears everything short and tight, with nothing to grab through the bars.
  messenger:
    mud-layers: Wears bright livery under the mud of three different counties.
    spare-shoes: Travels light, with a spare pair of shoes slung round the neck.
    locked-satchel: Wears a locked satchel, and a strap mark worn pale across the coat.
    bells: Wears bells at the knee to clear the road, stuffed with wool after dark.
  gravedigger:
    clay: Wears a decent black coat above the waist and yellow clay below.
    bright-spade: Carries a spade worn bright as silver, with a name burnt into the handle.
    wreath-flower: Wears earthy homespun, with a fresh buttonhole from somebody's wreath.
    measuring-rod: Wears a sack for a hood, and carries a rod notched at all the usual heights.
  any:
    wrong-buttons: Wears a coat buttoned one hole out all the way down.
    red-stitches: Wears dark clothes, mended in one place with bright red thread.
    yellow-scarf: Wears a mustard-yellow scarf long enough for two.
    rowan-sprig: Has a sprig of rowan pinned at the collar against bad luck.
    odd-laces: Wears boots laced with green cord on the left and leather on the right.
    all-blue: Dresses in five shades of blue, none of which agree.
    cat-hair: Wears black, covered in the hairs of a white cat.
    one-glove: Wears a single grey glove, with its fellow tucked through the belt.
    armband: Wears a mourning band that has been moved from coat to coat.
    squeak: Wears new boots, one of which squeaks.
    long-sleeves: Wears sleeves that hang past the fingertips.
    lavender: Wears clothes still creased from the chest, and smelling strongly of lavender.
    fish-clasp: Wears a cloak fastened with a clasp shaped like two quarrelling fish.
    overdressed: Is wrapped for a much colder day than this one.
    underdressed: Goes in shirtsleeves, whatever the sky is doing.
    ring-cord: Wears a ring on a neck cord, too small for any grown finger.
    burrs: Wears a cloak with burrs all along the hem from some short cut.
    goose-feather: Wears a soft cap with a broken goose feather in it.
    belt-holes: Wears a belt with a long history of added holes.
    loud-lining: Wears a drab coat with a lining of shocking green.
    daisy-chain: Wears a wilting daisy chain, clearly the work of a child.
    pilgrim-badges: Wears a hat with three pilgrim badges and a space for a fourth.
    scorched-tail: Wears a coat scorched at the back from standing too near fires.
    spotless: Wears plain clothes, so clean that mud seems to go round.
    reminder-threads: Has coloured threads tied round three fingers as reminders.
    foreign-coat: Wears a quilted coat of foreign cut that fastens on the wrong side.
    striped-stockings: Dresses soberly as far as the ankles, where the striped stockings begin.
    deep-hood: Wears a hood so deep that seeing sideways means turning round.
    bee-collar: Wears a collar embroidered with bees by someone who improved along the way.
    wooden-beads: Wears a wristlet of wooden beads, handled until the paint has gone.
    many-pouches: Wears a belt hung with small pouches, all tied with different knots.
    smoke: Wears brown wool that smells pleasantly of apple-wood smoke.
    short-cloak: Wears a cloak with a strip torn off the bottom, about the width of a bandage.
    ear-flaps: Wears a fur cap with one ear flap up and one down.
    antler-toggles: Wears a sheepskin waistcoat with toggles cut from antler.
    old-fashion: Dresses with great care in the fashion of fifty years ago.
    bad-dye: Wears a newly dyed purple shirt that is coming off on the neck.
    iron-key: Wears a large iron key as a pendant, its teeth filed off.
    slept-in: Wears clothes that have been slept in, and not in a bed.
    small-bell: Wears a tiny brass bell on one boot, to warn off the fairies.
    grow-into: {text: "Wears a coat meant to be grown into, with the cuffs rolled three times.", age: kid}
    let-down: {text: "Wears a smock striped with the marks of four let-down hems.", age: kid}
    wooden-sword: {text: "Has a wooden sword stuck through a belt of plaited string.", age: kid}
    live-pocket: {text: "Wears a jerkin with something alive in the pocket.", age: kid}
    wrong-feet: {text: "Wears stout boots, confidently, on the wrong feet.", age: kid}
    blanket-cape: {text: "Wears a blanket as a cape, and will not hear it called a blanket.", age: kid}
    mitten-string: {text: "Has mittens on a string through both sleeves, even in summer.", age: kid}
    blackberry: {text: "Wears a once-white shirt that has been used for carrying blackberries.", age: kid}
    pot-helmet: {text: "Wears a small cooking pot as a helmet.", age: kid}
    charms: {text: "Rattles with lucky charms sewn on by some anxious grown-up.", age: kid}
    stone-pockets: {text: "Wears breeches sagging under a collection of important stones.", age: kid}
    best-clothes: {text: "Wears feast-day best, torn within the last hour.", age: kid}
    ivy-crown: {text: "Wears an ivy crown, won in a game that ended days ago.", age: kid}
    one-stocking: {text: "Has one stocking up, one down, and pond weed on both.", age: kid}
    doll-sling: {text: "Carries a rag doll in a sling, dressed in a matching hood.", age: kid}
    grown-hat: {text: "Wears a grown-up's hat, held up by the ears.", age: kid}

quote:
  barkeep:
    stew: There's brown stew and there's yesterday's. Yesterday's is better.
    swords: Swords in the barrel, boots off the table, and nobody sings the one about the miller.
    never-listen: I never listen to the customers. Which one did you want to know about?
  guard:
    shift: Whatever you're planning, could it wait until the bell? I'm off at the bell.
    adventure: Name and business. And "adventure" isn't a business.
    description: I'm to look out for some armed strangers. Seen any?
  merchant:
    one-owner: One careful owner, and it wasn't this that killed him.
    friends-price: For you, the price I'd charge my own mother. Ask her, she's still paying.
    touch: Pick up anything you like. If it breaks, it's sold.
  smith:
    what-hit: What did you hit with this? No, don't tell me. It was a wall.
    black-iron: The red iron's hot, and so is the black. Most visitors learn that once.
    nails: Everybody wants a sword. It's nails that keep the rain off you.
  priest:
    roof: The gods ask nothing of you. The roof, however, does.
    heard-worse: Sit down. I've heard worse, and from people with nicer manners.
    which-blessing: Is this a blessing for before you do it, or after?
  noble:
    your-people: And who are your people? Oh. Well, I suppose that can't be helped.
    price: I never carry money. Somebody generally comes along behind me.
    ancestor: My ancestors took this valley with forty spears. I can't even get hot water.
  farmer:
    gate: Save the kingdom by all means, but shut the gate after you.
    dragon: Dragon took six sheep. Tax collector took nine, and the dragon hasn't been back.
    rain: Lovely day, is it? Tell that to my beans.
  sailor:
    land: I don't trust land. It keeps too still, like it's waiting.
    map-edge: I've been where your map has the drawing of the sea monster. It's a good likeness.
    whistle: Stop that whistling. The last one who whistled cost us a mast.
  soldier:
    sit: Never stand if you can sit, and never be good at anything in front of an officer.
    won: They tell me we won that one. I was in a ditch at the time.
    back-pay: I'll die for the crown when it's paid me for last spring.
  thief:
    yours: Is this yours? You ought to keep it somewhere less inviting.
    lock: That's a lovely lock. Shame about the hinges.
    never-broke: I've never broken into anywhere. I take pride in not breaking things.
  bandit:
    dangerous-road: Dangerous road, this. For a small sum I could go and lurk somewhere else.
    bushes: There are twenty archers in those bushes. Don't look, it makes them shy.
    boots: Purses in the sack, please. And you, what size are those boots?
  beggar:
    see-you: A penny and I never saw you. Twopence and I saw who's following you.
    boots: I know this whole town by its shoes. Yours have been somewhere they shouldn't.
    advice: Keep the advice, friend. I've had three lots today and I'm still hungry.
  wizard:
    probably: It's perfectly safe. Stand behind that wall and I'll show you.
    can-should: Of course I can cast it. Ask me whether I can undo it.
    not-that: Touch nothing, and if the jar asks you for anything, say no.
  healer:
    hurt: This will hurt. I find people like to be right about something.
    who-stitched: Who stitched this? Were they on a horse at the time?
    rest: I'm going to say a week in bed, and you're going to nod. Ready?
  scholar:
    short-answer: The short answer is yes. The correct answer is in four volumes.
    touched: You found an inscription nine centuries old, and you stood on it?
    mistranslation: It says either "treasure" or "appetite". The two words are very alike.
  bard:
    rhyme: Could you have killed it somewhere easier to rhyme?
    stop-fee: A penny for a song. Threepence and I leave out the verse about you.
    chorus: Every word is true, or will be once enough people know the chorus.
  servant:
    not-at-home: The family is not at home. They were most particular that I tell you so.
    couldnt-say: I couldn't possibly say. Not here in the hall, where it echoes.
    carpet: Would you mind bleeding a little to the left? That rug is new.
  cook:
    taste: Taste that. No, don't ask what it was. Does it need salt?
    peel: Anyone standing in my kitchen is either peeling or leaving.
    poison: Poisoned? In my sauce? It would have curdled, and I'd have noticed.
  hunter:
    heard-you: I've been listening to you creep up on me since breakfast.
    no-birds: Hear that? No. Nor do I. There ought to be birds.
    tracks: Four legs going in, two coming out. I'd camp somewhere else.
  stablehand:
    horse-says: You say you came by the high road. Your horse says marsh.
    bites: That one bites, that one kicks, and that one waits until you trust her.
    names: I'm no good with faces. What were they riding?
  ferryman:
    halfway: It's a penny to get on. We discuss getting off in the middle.
    hands-in: Hands inside the boat. If anything waves, don't wave back.
    return: I take plenty of your sort over. I hardly ever bring one back.
  miner:
    run: If you see me running, don't stop to ask what about.
    sky: I don't care for the sky. Nothing's holding it up.
    knocks: Two knocks is a friend and three is trouble. Four isn't one of us.
  clerk:
    dead: According to this you're dead. You'll need to take that up with the other window.
    urgent: Urgent? Then it goes on the urgent pile, under the others.
    blue-seal: I can't give you the blue seal without the green, and the green expired while you were talking.
  judge:
    lunch: You may have a fair verdict, or you may have one before lunch.
    believe: I believe you entirely. Now bring me something I'm allowed to take into account.
    new-excuse: Go on. I haven't heard a new excuse since the old king died.
  mayor:
    no-monster: There is no monster, and I'll thank you to kill it before the fair.
    reward: The town is deeply grateful. I do hope gratitude was what you had in mind.
    drains: I stood for office to mend one drain. It's still blocked.
  knight:
    vow: I gave my word. I agree that it was stupid, but there it is.
    behind-me: Get behind me. It's what all this metal is for.
    dropped: Would you pick that up for me? Bending takes a quarter of an hour.
  spy:
    met-before: No, we've never met. How is the shoulder?
    boring: Oh, I'm in wool. Terribly dull. Do tell me about your work.
    laugh: Laugh as though I've said something funny, and don't look at the balcony.
  assassin:
    not-working: Do relax. If I were working, we wouldn't have been introduced.
    price: I was once quoted a price for you. I thought it rather insulting.
    window: You really shouldn't sit with your back to that window. It's distracting me.
  cultist:
    supper: Just come to one meeting. There's soup, and hardly any chanting.
    next-year: You're making plans for next year? Oh, that's sweet.
    lonely: I used to be lonely too. Now something is always listening.
  witch:
    back-door: They spit when I pass at noon, and knock at my back door at midnight.
    late: You're late. I poured your tea when you decided to come.
    curse: I can lift the curse. First tell me what you did to deserve such a good one.
  fisher:
    shadow: You can talk or you can stand there, but get your shadow off my water.
    threw-back: Caught one last week that offered me wishes. Bony, it was.
    gone-deep: The fish have all come inshore. I'd like to know what they're getting away from.
  baker:
    awake: I'm up at three every morning. You'd be amazed who else is.
    squeeze: Squeeze it and you've bought it.
    revolt: This town is two days' flour from a riot. Have a bun.
  tailor:
    who-did: Who made you that coat, and have they been caught?
    dagger-room: Arms up. Do you wear the hidden dagger on the left or the right?
    duke: Give me three days and a bolt of silk, and dukes will bow to you.
  jailer:
    innocent: Innocent? You'll like it here, so is everyone else.
    time-served: I've spent longer in here than any of them, and I never even stole anything.
    loose-stone: The loose stone leads to the next cell. I mention it to save you a year.
  messenger:
    just-carry: Before you open it, please remember that I only carry them.
    three-towns: I've chased you through three towns. Could you not do your heroics in one place?
    the-voice: I'm to give it word for word. Do you want the shouting as well?
  gravedigger:
    height: Five foot ten, are you? No reason.
    stay-down: Six feet used to keep them down. Lately I've been digging eight.
    no-complaints: Lords and beggars, it's the same hole. The lords get a straighter edge.

secret:
  barkeep:
    room-four:
      text: A lodger died upstairs a month ago. Still carries the meals up, because {group} still pay for the room.
      hook: The lodger is to have a visitor before {deadline}. Offers free board to whichever hero will lie in the bed and cough.
    listening-pipe:
      text: Listens to the snug through a pipe behind the barrels, and sells the best of it to {official}.
      hook: Has overheard a plan to rob {place}, but dare not admit to listening. Asks the heroes to happen to be there.
  guard:
    asleep:
      text: Slept through the great robbery, and invented a one-eared stranger to have fought with. The description is posted all over town.
      hook: A one-eared stranger has been arrested. Begs the heroes to find the real robber before the trial.
    night-gate:
      text: Opens the postern after curfew for families fleeing their debts to {group}, and keeps the copied key {hidden}.
      hook: Has been moved to another post, with a family due tonight. Needs the heroes to get them through.
  merchant:
    sand-bales:
      text: Is ruined. Every bale behind the front row is stuffed with straw, and all are pledged to {group} for {sum}.
      hook: Hires the heroes to escort a wagon to {town}, and hopes that bandits will take the straw before anyone looks.
    comes-back:
      text: Has sold {valuable} nine times. It is always back on the shelf by morning, and the buyers are starting to compare stories.
      hook: Offers the heroes a real treasure at a tenth of its worth, provided that they leave town today.
  smith:
    bad-iron:
      text: Made forty blades for the garrison from cheap iron. They will snap in the first hard frost.
      hook: Has forged forty good swords at ruinous cost, and needs the heroes to break into the armoury and swap them.
    night-helper:
      text: The finest work is done overnight by something that lives under the anvil and is paid in {food}.
      hook: The forge has been silent three nights, and {official} expects a sword by {deadline}. Asks the heroes to follow some very small footprints.
  priest:
    sold-relic:
      text: Sold the shrine's relic to feed the parish and put a mutton bone in its place. The mutton bone has begun working miracles.
      hook: An examiner of relics arrives before {deadline}. Asks the heroes to learn, quietly, who is answering the prayers.
    never-ordained:
      text: Was never ordained, and took the robes from a traveller's unclaimed luggage. No wedding or burial since has been valid.
      hook: The recently buried are getting up to complain. Asks the heroes to fetch a priest from {town}, just for a second opinion.
      tags: [undead]
  noble:
    swapped:
      text: Is the wet nurse's child, swapped in the cradle. The true heir is {person}, and the nurse's confession lies {hidden}.
      hook: Pays the heroes to deliver {sum} to {person} with no name attached, and to report whether it seems a happy life.
    paste:
      text: Has sold the family treasures one by one and had copies made. The servants have been lending the household money since spring.
      hook: "{official} is coming to value the collection. Wants the heroes to burgle the house first, noisily and thoroughly."
  farmer:
    ploughed-door:
      text: Ploughed up a bronze door in the bottom field and covered it over again. The barley above it ripens in midwinter.
      hook: Offers the heroes the barn and all they can eat to sit up in a field and say whether they hear knocking too.
    boundary:
      text: Has moved the boundary stone a pace each year into land that belongs to {person}. The stone was keeping something in.
      hook: Something is flattening the crops in a widening ring. Needs strong backs to shift a stone by night, with no questions.
  sailor:
    left-ashore:
      text: Voted with the crew to maroon the captain, and pricked the island's position into the lining of a cap.
      hook: Old shipmates are vanishing one port at a time. Wants the heroes' help to sail back and see whether the island is empty.
    sea-promise:
      text: Survived a wreck by promising the sea {valuable}, then kept it. Any water nearby now leans slightly closer.
      hook: Asks the heroes to row a parcel out past the harbour bar and drop it. Warns that the sea may want more by now.
      tags: [drowning]
  soldier:
    paper-comrade:
      text: Draws the pay of a comrade who never existed, and has written such glowing reports that the comrade is to be decorated.
      hook: "{official} presents the medal before {deadline}. Offers half the back pay to any hero who can march and answer to another name."
    pay-chest:
      text: Buried the company pay chest during the retreat and reported it captured. The map is {hidden}.
      hook: The old battlefield is now enemy ground. Offers the heroes a third of {sum} to come along with shovels.
  thief:
    wrong-box:
      text: Took a jewel box from {official} and found only a list of names inside. Those at the top have started having accidents.
      hook: Warns the heroes that one of them is on a certain list, and offers to show it in return for protection.
    putting-back:
      text: Is under a curse that lifts only when everything stolen has been put back. All that remains is {valuable}.
      hook: Needs a crew to break into the strongroom of {group} and leave something there.
  bandit:
    landlord:
      text: Robs only the travellers that {official} points out, and hands over half. Keeps the written orders {hidden}.
      hook: Stops the heroes on the road to say that they are this week's order, and to ask what they did to earn it.
    letters-home:
      text: Sends the takings home every month, with letters about a respectable post as a toll collector.
      hook: A proud mother is coming from {town} to see the toll house. Offers the heroes a month's loot to help fake one.
  beggar:
    old-ruler:
      text: Once governed {town}, and walked out in the middle of a banquet. The seal of office is {hidden}.
      hook: Well-dressed strangers are peering under every hood in the street. Offers the heroes {sum}, absurdly, to lead them elsewhere.
      age: adult+
    saw-it:
      text: Was lying unnoticed at {place} when {official} pushed someone down the steps, and picked up the button that came off.
      hook: Beggars are being cleared from the streets one by one. Asks to walk with the heroes as far as the assizes.
      tags: [murder]
  wizard:
    magic-gone:
      text: Has been unable to cast anything since spring, and gets by on flash powder and reputation. The magic left in a sneeze.
      hook: Wonders have begun happening around {person}. Hires the heroes to bring that person to tea, with enough pepper to sneeze the magic back.
    master-goose:
      text: Turned a teacher into a goose during an argument, and cannot reverse it. Tells callers that the great one is travelling.
      hook: A goose has been sold to {person} by mistake, for a feast. Offers {sum} for its return, and warns that it is sarcastic.
  healer:
    coloured-water:
      text: The famous cordial is beetroot water. The real recipe went to {town} with a cheated partner.
      hook: A real fever has broken out, and people are queuing trustingly. Begs the heroes to carry an apology to {town} and hurry back.
      tags: [disease]
    false-death:
      text: Declared a prisoner of {official} dead, and has been nursing the supposed corpse back to health in the loft.
      hook: The patient can now walk, and keeps going to the window. Needs the heroes to take a coffin with air holes to {town}.
  scholar:
    invented-king:
      text: Invented an ancient king to fill a gap in a book, forging the one source. The practice drafts are {hidden}.
      hook: Diggers hired by {group} have found a tomb that cannot exist. Will pay the heroes to get inside first.
    last-line:
      text: Read an inscription aloud to test the pronunciation. Each morning since, a reply has appeared in the margin of the notes.
      hook: The latest note in a strange hand says "Arriving by {deadline}". Wants the heroes present, and armed.
  bard:
    stolen-songs:
      text: Has never written a song. The famous ones are all by {person}, who is too shy to sing and is paid in {food}.
      hook: Owes {official} a new ballad by {deadline}, and the real songwriter has vanished. Asks the heroes to search without saying why it matters.
    map-song:
      text: Knows that an old drinking song gives directions to a royal hoard, and always sings the last verse wrong on purpose.
      hook: Someone in last night's crowd sang the right words. Wants the heroes ready to travel before dawn.
  servant:
    runs-the-house:
      text: The master left for {town} two years ago and never returned. Has been signing the letters ever since, and the estate has never done better.
      hook: "{official} insists on dining with the master. Asks whether any of the heroes is about so tall and can be rude convincingly."
    unburnt-will:
      text: Was ordered to burn a will, and burnt a laundry list. The will is {hidden}, and leaves everything to {person}.
      hook: Slips a note into a hero's folded linen, asking for a meeting at {place} and the name of an honest lawyer.
  cook:
    no-taste:
      text: Lost all sense of taste a year ago, and judges each dish by the face of the child who turns the spit.
      hook: The kitchen child has been hired away by {group}, with a great feast due by {deadline}. Will pay anything for the child's return.
    the-phial:
      text: Took {sum} to add a phial to a dish for {official}, and lost the nerve. The phial is {hidden}.
      hook: The buyer has sent a second phial and a wreath. Asks the heroes to wait at table and spot who is watching the soup.
      tags: [murder]
  hunter:
    spared-beast:
      text: Claimed the bounty on the great wolf with a pelt bought in {town}. Has been feeding the real one, which spoke.
      hook: "{official} has seen tracks and called a grand hunt. Asks the heroes to join it and be as useless as possible."
    white-hart:
      text: Put an arrow in a white hart at dusk. Next morning {person} was limping, and has not left the house since.
      hook: Asks the heroes to visit {person} and get an arrowhead out, before that neighbour turns into a deer again.
      tags: [animal-harm]
  stablehand:
    swapped-foal:
      text: Swapped a doomed, ugly foal for a dead one and raised it in secret. It has started growing wings.
      hook: Needs a horse walked to {town} by night, and is firm that its blanket must stay on.
    night-rides:
      text: Finds the horse of {official} lathered every dawn, with grave clay on its hooves, and has been paid to wash it and forget.
      hook: Cannot bear what is being done to a good horse. Offers the heroes two fresh mounts to follow it tonight.
  ferryman:
    midnight-fares:
      text: Rows the dead across after midnight, for coins that are always cold. Last week one of them paid to be rowed back.
      hook: Asks the heroes to find a passenger who leaves wet footprints and was asking the way to the house of {person}.
      tags: [undead]
    bridge:
      text: Has brought down the new bridge twice by loosening the piles at night. The saw is {hidden}.
      hook: The bridge has fallen a third time, with no help at all. Badly wants the heroes to find out what is in the river.
  miner:
    warm-wall:
      text: Broke through to a warm wall of scales on the lowest level, and boarded it up. Has been selling the sleeping dragon's loose scales.
      hook: "{group} mean to blast the lowest level by {deadline}. Begs the heroes to steal the powder."
    salted-seam:
      text: Planted gold in a dead seam to keep the pit open and the village fed. {official} has invested everything.
      hook: Knows of a real seam in workings abandoned for good reason. Needs an armed escort before the assayer comes.
  clerk:
    lost-village:
      text: Left a whole village off the tax roll by accident, and has kept it off on purpose. The missing page is {hidden}.
      hook: A surveyor sets out before {deadline}. Pays the heroes to act as guides, and to get thoroughly lost.
    extra-line:
      text: Slips an extra page into each pile that {official} signs unread. So far it has freed six debtors and repaired a well.
      hook: Somebody else has started adding pages, and the latest is a warrant for the heroes. Offers to mislay the warrant for one day.
  judge:
    wrong-verdict:
      text: Sent an innocent to the quarries ten years ago, and learnt the truth a week later. The real culprit's confession is {hidden}.
      hook: Privately offers the heroes {sum} to break a convict out of the quarries, and supplies a plan of the guard posts.
      tags: [confinement]
    coin-toss:
      text: Decides hard cases by tossing an old coin, which has never yet been proved wrong. Tossed for {person}, it keeps landing on its edge.
      hook: Adjourns a simple case for no clear reason, and hires the heroes to find out everything about {person}.
  mayor:
    old-bargain:
      text: The town's luck is rented from something under {place}. Each mayor is told the price on taking office, and it falls due by {deadline}.
      hook: The price is one mayor. Urges a hero to take the post, just for a week, and mentions the very nice hat.
    wall-fund:
      text: Spent the wall fund on grain in the hungry winter. Forty yards of the north wall are painted canvas.
      hook: An envoy from a warlike neighbour wants a tour of the defences. Hires the heroes to keep the visitor from leaning on anything.
  knight:
    borrowed-armour:
      text: Was only the squire, and put on the armour when the real knight ran from a battle. Has not yet found the moment to explain.
      hook: A ragged stranger at {place} is demanding the horse back. Asks the heroes to find out what would settle the matter.
    dragon-deal:
      text: Never slew the dragon, but talked it into moving away for ten years. The agreement, signed with a claw, is {hidden}.
      hook: The ten years will be up by {deadline}. Seeks companions for a quiet trip to the mountains, good talkers preferred.
      age: adult+
  spy:
    invented-ring:
      text: Draws wages for six informers who do not exist, and bases their reports on the heroes.
      hook: The spymaster is coming from {town} to meet the network. Offers the heroes {sum} and a page each to learn.
    gone-native:
      text: Was sent to find the town's weak point, and has come to love the place. The finished report lies {hidden}, unsent.
      hook: A replacement has arrived, identity unknown. Begs the heroes to guard the weak point, an old culvert, and catch whoever comes.
  assassin:
    all-alive:
      text: Has never killed anyone. All fourteen victims live in one lodging house in {town}, and are getting on each other's nerves.
      hook: A famously murdered person has been seen shopping at {place}. Pays the heroes to fetch the fool back before the client hears.
    both-clients:
      text: Has been hired by {person} to kill {official}, and by {official} to kill {person}. Has spent both fees.
      hook: Asks the heroes to reconcile two enemies by {deadline}, since a cancelled contract needs no refund.
      tags: [murder]
  cultist:
    wrong-word:
      text: Mispronounces one word at every summoning, on purpose. It is the only reason that nothing has come.
      hook: Has been excused with a sore throat, and an understudy will chant tonight. Offers the heroes spare robes and the password.
    chosen:
      text: Has read ahead in the holy book and learnt that the Honoured Guest is sacrificed. Was named Honoured Guest last week.
      hook: Invites the heroes to a feast at {place}, and keeps asking whether one of them would like the seat of honour.
      tags: [murder]
  witch:
    stray-curse:
      text: Aimed a small curse at {official} and missed. It has been passing from neighbour to neighbour by handshake, growing as it goes.
      hook: Gives the heroes thick gloves and a jar, and asks them to find the unluckiest person in town.
    holding-back:
      text: Walks the parish bounds every night to keep something in the woods from coming in. The neighbours think that the walking sours their milk.
      hook: Is to be locked up by {official} for three nights. Hands the heroes a bag of salt and a route.
  fisher:
    netted-crown:
      text: Netted a small coral crown and keeps it {hidden}. Nobody on this shore has caught a fish since.
      hook: Wet, webbed handprints are appearing on doors, one house nearer each night. Asks the heroes to come along and help apologise.
    bought-catch:
      text: Has not cast a net in a year. Buys the catch in the next bay, and lives by hauling up sunken kegs for {group}.
      hook: The latest keg has air holes and is asking for {official}. Wants the heroes there when the lid comes off.
  baker:
    file-loaves:
      text: Bakes messages into the prison loaves for {group}. This morning the marked loaf was sold to a customer by mistake.
      hook: Runs after the heroes offering a dozen pies for the loaf that they have just bought, and goes white if it has been cut.
    old-leaven:
      text: The family leaven is three centuries old, fills most of the cellar, and has begun to express preferences.
      hook: "{person} stole a cupful, and the rest wants it back. Asks the heroes to fetch it before the cellar door gives."
  tailor:
    second-coat:
      text: Was paid {sum} to copy the robes of {official} for a stranger with the same measurements, down to the mole.
      hook: Swears that the stranger is now in office, wearing the copy. Asks the heroes to get a look at the lining.
    shroud-thread:
      text: Ran short and finished three festival coats with thread unpicked from a shroud. Their wearers now sleepwalk to the same grave.
      hook: Needs three coats stolen back from three important people by {deadline}, and will dress the heroes for the job.
      tags: [undead]
  jailer:
    nights-out:
      text: Lets the prisoners go home at night on their word. Until this morning, every one had always come back.
      hook: "{official} counts heads before {deadline}. Needs one hero to sit in a cell while the rest find {person}."
    last-cell:
      text: Feeds a prisoner in the lowest cell who is on no list, and who has not aged since the jail was built.
      hook: The prisoner downstairs has spoken at last, to ask for the heroes by name. Offers to take them down after midnight.
      tags: [confinement]
  messenger:
    undelivered:
      text: Has carried a declaration of war for five weeks without delivering it. Both sides are enjoying the peace.
      hook: A second rider has left {town} with a copy. Begs the heroes to delay that rider by any gentle means.
    rain-letter:
      text: Dropped a letter from {official} in a ford, and rewrote it by guesswork. The pulpy original is {hidden}.
      hook: "{group} are arming because of a letter. Asks the heroes to find someone who can read washed-out ink, quickly."
  gravedigger:
    light-coffin:
      text: Knew by the weight that last month's grandest coffin held only sand, and took {sum} from {person} to keep shovelling.
      hook: The other bearers have all met with accidents. Asks the heroes to stand witness while the coffin is dug up tonight.
    dug-ahead:
      text: Sleepwalks, and digs. Each grave dug asleep has been needed within the week, and has always been the right length.
      hook: Woke this morning beside a row of fresh graves, one for each hero. Asks, with embarrassment, where they are planning to go.

task:
  barkeep:
    stop-fight: Stopping a brawl before it starts
    slate: Remembering every customer's slate
    tankards: Carrying ten full tankards
    drawing-out: Getting a stranger talking
  guard:
    smuggler: Spotting the cart with a false floor
    faces: Matching a face to a poster
    crowd: Moving a crowd along
    doze: Dozing upright with open eyes
  merchant:
    haggle: Haggling in four languages
    value: Pricing a cargo at a glance
    clipped: Telling a clipped coin by weight
    buyer: Finding a buyer for anything
  smith:
    temper: Tempering a blade by its colour
    maker: Naming a weapon's maker
    dents: Beating dents out of armour
    shoe: Shoeing an unwilling horse
  priest:
    confession: Drawing out a confession
    comfort: Comforting the frightened
    sermon: Preaching without notes
    alms: Shaming the rich into giving
  noble:
    obeyed: Being obeyed without shouting
    pedigree: Tracing anyone's family tree
    insult: Delivering an insult as a compliment
    credit: Living splendidly on credit
  farmer:
    weather: Calling tomorrow's weather
    lambing: Delivering a lamb in the dark
    furrow: Ploughing a dead straight furrow
    soil: Judging soil by taste
  sailor:
    reef: Reefing a sail in a gale
    stars: Steering by the stars
    knots: Tying any knot one-handed
    land: Smelling land before it shows
  soldier:
    line: Holding a line against a charge
    ambush: Recognising good ground for an ambush
    forage: Finding supper in a stripped village
    march: Marching all night
  thief:
    lock: Picking a lock in the dark
    purse: Lifting a purse in mid-conversation
    stairs: Climbing old stairs without a creak
    hiding-place: Guessing where the valuables are kept
  bandit:
    coach: Stopping a coach without a shot
    rich: Spotting wealth under a plain cloak
    pursuit: Losing pursuers in the hills
    shares: Dividing loot without a fight
  beggar:
    unseen: Going unnoticed in plain view
    soft-touch: Picking the kindest face in a crowd
    comings: Knowing who passed and when
    warm: Finding a warm place to sleep
  wizard:
    unpick: Unpicking another wizard's spell
    enchantment: Identifying an enchantment by smell
    circle: Drawing a perfect circle freehand
    runes: Reading runes without setting them off
  healer:
    arrow: Drawing an arrowhead cleanly
    poison: Naming a poison from its signs
    bone: Setting a bone in one pull
    shamming: Telling who is shamming
  scholar:
    dead-tongue: Reading a dead language at sight
    ruin: Dating a ruin from one brick
    shelf: Finding the right page in minutes
    dispute: Demolishing a rival's argument
  bard:
    hush: Hushing a rowdy room
    verse: Making up a verse on demand
    tune: Playing any tune heard once
    supper: Singing up a bed and supper
  servant:
    anticipate: Fetching things before they are wanted
    overhear: Overhearing through an oak door
    stain: Getting any stain out
    callers: Turning away a caller politely
  cook:
    feast: Feeding a hundred at short notice
    ingredients: Naming every ingredient from one sniff
    scraps: Making a feast of scraps
    joint: Jointing a carcass in minutes
  hunter:
    track: Tracking over bare rock
    shot: Hitting a hare at dusk
    calls: Mimicking any beast's call
    still: Lying motionless until dawn
  stablehand:
    calm: Calming a panicked horse
    journey: Telling where a horse has been
    saddle: Saddling up in the dark
    dealer: Seeing through a horse dealer's tricks
  ferryman:
    flood: Crossing a river in flood
    fog: Finding the landing in thick fog
    silent: Rowing without a splash
    ox: Coaxing an ox aboard
  miner:
    roof: Hearing a roof about to fall
    air: Noticing bad air in time
    seam: Following a seam through solid rock
    bearings: Keeping a sense of direction underground
  clerk:
    fraud: Finding the lie in the accounts
    hand: Copying any handwriting
    loophole: Knowing which rule cancels which
    upside-down: Reading upside down across a desk
  judge:
    question: Asking the question that breaks an alibi
    precedent: Citing a forgotten precedent
    silence: Silencing a court with a look
    settle: Settling a feud out of court
  mayor:
    mob: Talking a mob into going home
    votes: Counting votes before they are cast
    names: Remembering every townsperson's name
    money: Finding money in an empty treasury
  knight:
    joust: Unhorsing a rider at full tilt
    rally: Rallying troops who have started running
    heraldry: Reading a banner at half a mile
    yield: Accepting a surrender gracefully
  spy:
    cover: Keeping up a false identity
    cipher: Breaking a cipher overnight
    seal: Resealing a letter undetectably
    lips: Reading lips across a ballroom
  assassin:
    accident: Arranging a convincing accident
    entry: Getting into a guarded bedchamber
    routine: Learning a stranger's daily round
    leave: Strolling away from an uproar
  cultist:
    recruit: Befriending the lonely
    rite: Reciting a forbidden rite from memory
    signs: Spotting a fellow believer
    normal: Seeming perfectly ordinary by day
  witch:
    curse: Tracing a curse to its sender
    brew: Brewing a potion from hedge clippings
    fairies: Bargaining safely with fairies
    real-trouble: Guessing what a visitor really wants
  fisher:
    shoal: Finding a shoal by the birds
    surf: Landing a boat through surf
    currents: Knowing where lost things wash up
    net: Mending a net by feel
  baker:
    sugar-castle: Building a castle in gingerbread
    flour: Detecting chalk in the flour
    oven: Judging an oven by hand
    weight: Cutting dough to the ounce
  tailor:
    overnight: Copying a uniform overnight
    measure: Taking measurements by eye
    pocket: Sewing a pocket no search finds
    cloth: Tracing a thread to its loom
  jailer:
    escape: Sensing an escape a week ahead
    search: Finding a hidden file
    hold: Pinning a prisoner without harm
    key: Picking the right key by touch
  messenger:
    outrun: Outrunning a horse over rough country
    verbatim: Repeating a long message perfectly
    find: Finding someone with no address
    checkpoint: Talking a way through a checkpoint
  gravedigger:
    bones: Reading a life from its bones
    disturbed: Spotting ground that has been dug
    frost: Digging through frozen clay
    mourners: Telling true mourners from false
