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
      traits: [afloat]
    soldier:
      text: soldier
      also: [mercenary, sellsword, warrior, fighter, veteran, infantry, foot soldier, pikeman, spearman, archer, crossbowman, sergeant, recruit, trooper, man-at-arms]
    thief:
      text: thief
      also: [rogue, burglar, cat burglar, pickpocket, cutpurse, housebreaker, sneak thief, pilferer, shoplifter, crook, criminal, fence, safecracker]
      traits: [crooked]
    bandit:
      text: bandit
      also: [brigand, outlaw, highwayman, highwaywoman, robber, footpad, raider, marauder, reaver, thug, ruffian, rustler, bandit chief]
      traits: [crooked]
    beggar:
      text: beggar
      also: [pauper, vagrant, vagabond, tramp, mendicant, panhandler, drifter, urchin, street urchin, ragpicker, scrounger, rough sleeper]
      traits: [poor]
    wizard:
      text: wizard
      also: [mage, magician, sorcerer, sorceress, archmage, magus, spellcaster, magic user, conjurer, enchanter, enchantress, illusionist, arcanist, court wizard]
    healer:
      text: healer
      also: [doctor, physician, surgeon, barber surgeon, medic, nurse, apothecary, herbalist, midwife, bonesetter, leech, chirurgeon]
    scholar:
      text: scholar
      also: [sage, librarian, historian, professor, academic, student, teacher, tutor, philosopher, archivist, antiquarian, loremaster, researcher, astronomer]
      traits: [lettered]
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
      traits: [afloat]
    miner:
      text: miner
      also: [collier, coal miner, gold miner, prospector, pitman, pit worker, quarryman, quarry worker, tunneller, tunneler, delver, mine foreman]
    clerk:
      text: clerk
      also: [scribe, scrivener, secretary, notary, bookkeeper, accountant, copyist, bureaucrat, registrar, official, functionary, tax collector, customs officer]
      traits: [lettered]
    judge:
      text: judge
      age: adult+
      also: [magistrate, justice, justiciar, chief justice, circuit judge, arbiter, arbitrator, adjudicator, lawspeaker, law speaker]
      traits: [lettered]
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
      traits: [deceitful]
    assassin:
      text: assassin
      also: [killer, hired killer, contract killer, hitman, hit man, murderer, poisoner, cutthroat, strangler, hired blade]
      traits: [crooked]
    cultist:
      text: cultist
      also: [cult leader, cult member, fanatic, zealot, heretic, initiate, devotee, disciple, sectarian, demon worshipper, doomsayer]
      traits: [believing]
    witch:
      text: witch
      also: [hedge witch, warlock, hag, crone, wise woman, cunning man, cunning woman, hexer, charm seller, potion seller, fortune teller, soothsayer, seer]
    fisher:
      text: fisher
      also: [fisherman, fisherwoman, fisherfolk, angler, fishmonger, fishwife, netter, eel catcher, crabber, oyster catcher, trawlerman, whaler]
      traits: [afloat]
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
      traits: [roaming]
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
    two-purses:
      text: Carries a thin purse on show and a fat one under the arm.
      traits: [rich]
  smith:
    spark-holes: Wears a shirt so peppered with spark holes that it looks like lace.
    bullhide: Wears a bullhide apron stiff enough to stand up by itself.
    first-nail: Goes sooty to the shoulders, with one crooked nail hung on a cord like a medal.
    iron-buttons: Wears a jerkin with hand-forged buttons, each a different tiny animal.
  priest:
    patched-knees:
      text: Wears a good robe, patched again and again at the knees.
      traits: [believing]
    muddy-boots: Wears embroidered vestments over a pair of muddy farm boots.
    wax: Trails incense, in sleeves stiff with years of dripped candle wax.
    chewed-symbol: Wears a wooden holy symbol that the parish babies have teethed on.
  noble:
    old-velvet:
      text: Wears magnificent velvet, inked over where the pile has worn away.
      traits: [poor]
    glove-rings:
      text: Wears rings outside the gloves, so that none is wasted.
      traits: [rich, vain]
    dog-hair: Goes about in an ancient hunting coat, covered in dog hair and fastened with a priceless brooch.
    crest:
      text: Has the family crest on every button, buckle and handkerchief.
      traits: [vain]
  farmer:
    twine:
      text: Wears a coat held shut with twine, and trousers held up with more.
      traits: [poor]
    sprouting: Wears a smock with spilt seed sprouting in one pocket.
    goat-hat: Wears a straw hat with a goat-sized bite out of the brim.
    town-boots:
      text: Goes in clogs, with the good boots hung round the neck to save them.
      traits: [poor]
  sailor:
    tarred: Wears wide canvas trousers, tarred until they creak.
    burial-ring: Wears salt-white slops and one gold earring, meant to pay for the funeral.
    five-ports:
      text: Wears a garment from each of five ports, no two meant for the same climate.
      traits: [roaming, afloat]
    knot-belt:
      text: Goes barefoot, in a belt of fancy knotwork made during a long calm.
      traits: [afloat]
  soldier:
    three-armies: Wears boots, coat and helmet from three different armies.
    spoon: Wears a dented breastplate, with a spoon tucked where it can be drawn fastest.
    stitched-names: Wears a padded jack with the names of battles stitched down one sleeve.
    arrow-hole: Wears a second-hand surcoat with a neatly darned hole over the heart.
  thief:
    felt-soles:
      text: Wears soft grey clothes and felt soles, with nothing anywhere that could jingle.
      traits: [careful]
    reversible: Wears a cloak that is red on one side and forgettable on the other.
    false-sling:
      text: Wears a false arm in a sling, leaving the real one free under the coat.
      traits: [crooked]
    wrong-initials:
      text: Dresses well, though every item bears somebody else's initials.
      traits: [crooked]
  bandit:
    bishops-cloak: Wears a bishop's cloak over rags, both smelling of wood smoke.
    mask-line: Wears a neckerchief worn thin where it pulls up over the nose.
    many-hats:
      text: Wears a plumed hat from the last robbery and odd boots from the two before.
      traits: [crooked]
    leafy: Wears a hood stuck with twigs, and more knives than anyone has hands for.
  beggar:
    all-coats:
      text: Wears four coats, arranged so that the holes never line up.
      traits: [poor]
    old-livery:
      text: Wears the remains of a grand livery, its one button still polished.
      traits: [poor]
    flour-sack:
      text: Wears a flour sack with the miller's name across the back, and a bowl on a string.
      traits: [poor]
    proclamations:
      text: Wears boots stuffed with royal proclamations against begging.
      traits: [poor]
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
    pen-wiper:
      text: Wears a black gown, one sleeve of which serves as a pen wiper.
      traits: [lettered]
    two-spectacles:
      text: Wears one pair of spectacles, with another lost on top of the head.
      traits: [careless]
    book-pockets:
      text: Wears a coat dragged out of shape by a book in every pocket.
      traits: [lettered]
    library-gloves:
      text: Wears fingerless gloves and a blanket, from long winters in a library that forbids fires.
      traits: [lettered]
  bard:
    front-only:
      text: Wears a doublet that is silk in front and sacking behind.
      traits: [poor]
    lute-cloak: Goes wet in the rain, with the only good cloak wrapped round the lute.
    town-ribbons:
      text: Wears a ribbon from every town played, and a black one for each that threw things.
      traits: [roaming]
    deep-hat: Wears a feathered hat, stretched from being passed round.
  servant:
    handed-down: Wears livery cut for a predecessor, and taken in with pins.
    white-gloves: Wears spotless gloves, with a second pair in the belt for real work.
    cast-offs: Wears sober grey, with a flash of the employer's cast-off silk stockings.
    ready-pockets:
      text: Wears an apron holding candle ends, smelling salts and whatever is asked for next.
      traits: [careful]
  cook:
    menu-apron: Wears an apron from which the whole week's meals can be read.
    spoon-holster: Carries a long tasting spoon through the belt, like a sword.
    spice-key: Wears a sweat rag round the brow and the spice-box key round the neck.
    onion-smell: Goes in clogs and rolled sleeves, and smells powerfully of fried onion.
  hunter:
    own-skins: Wears home-cured hides, rubbed with a musk that deer like and people don't.
    snare-wire: Wears moss-green wool, with snare wire coiled round one wrist.
    tusk: Wears a boar's tusk as a toggle, on the coat that it once ripped open.
    bird-calls: Wears a string of carved bird calls, and keeps the bowstring dry under a cap.
  stablehand:
    straw:
      text: Wears a jerkin stuck all over with straw from sleeping in the loft.
      traits: [poor]
    chewed-pocket: Wears a coat with one pocket chewed off by a horse that knew about the apples.
    horse-blanket: Wears a duke's monogrammed horse blanket as a cloak.
    hoof-print: Wears harness for a belt, and has a muddy hoofprint on the seat of the breeches.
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
    sleeve-guards:
      text: Wears canvas oversleeves to protect a coat that is hardly worth it.
      traits: [careful]
    ink-horn:
      text: Wears an inkhorn at the belt, above a large and ancient stain.
      traits: [lettered]
    red-tape: Wears neat black, with both shoes laced in official red tape.
    seal-chain:
      text: Has a quill behind each ear, and the office seal chained to one wrist.
      traits: [lettered]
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
    mirror:
      text: Wears plate polished so bright that people check their teeth in it.
      traits: [vain]
    faded-favour: Wears rust-stained padding, with a child's ribbon tied round the sword arm.
    repainted: Carries a shield repainted so often that the lion now resembles a spaniel.
  spy:
    too-local: Wears the local costume, a little more correctly than any local.
    thick-hem: Wears a dull brown cloak whose hem crackles faintly with paper.
    signal-feather: Wears a plain cap, with a different colour of feather each day.
    mirror-ring:
      text: Dresses like somebody's assistant, with one broad ring polished to a mirror.
      traits: [forgettable]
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
    pin-lapel: Wears a perfectly cut coat, both lapels bristling with pins.
    one-sleeve: Wears an unfinished jacket, still waiting after six years for its second sleeve.
    offcuts: Wears a waistcoat pieced from offcuts of all the richest clothes in town.
    shears: Wears a knotted measuring cord for a scarf, and shears in a velvet scabbard.
  jailer:
    key-ring: Wears a ring of keys so heavy that the belt hangs crooked.
    mildew: Wears a leather coat gone green at the seams from the damp downstairs.
    prisoner-knit: Wears a beautiful muffler, knitted by someone serving twenty years.
    nothing-loose: Wears everything short and tight, with nothing to grab through the bars.
  messenger:
    mud-layers:
      text: Wears bright livery under the mud of three different counties.
      traits: [roaming]
    spare-shoes:
      text: Travels light, with a spare pair of shoes slung round the neck.
      traits: [roaming]
    locked-satchel: Carries a locked satchel, whose strap has worn a pale stripe across the coat.
    bells: Wears bells at the knee to clear the road, stuffed with wool after dark.
  gravedigger:
    clay: Wears a decent black coat, and is caked in yellow clay from the waist down.
    bright-spade: Carries a spade worn bright as silver, with a name burnt into the handle.
    wreath-flower: Wears earthy homespun, with a fresh buttonhole from somebody's wreath.
    measuring-rod: Wears a sack for a hood, and carries a rod notched at all the usual heights.
  any:
    wrong-buttons:
      text: Wears a coat buttoned one hole out all the way down.
      traits: [careless]
    red-stitches: Wears dark clothes, mended in one place with bright red thread.
    yellow-scarf: Wears a mustard-yellow scarf long enough for two.
    rowan-sprig:
      text: Has a sprig of rowan pinned at the collar against bad luck.
      traits: [believing]
    odd-laces: Wears boots laced with green cord on the left and leather on the right.
    all-blue: Dresses in five shades of blue, none of which agree.
    cat-hair: Wears black, covered in the hairs of a white cat.
    one-glove: Wears a single grey glove, with its fellow tucked through the belt.
    armband: Wears a mourning band that has been moved from coat to coat.
    squeak: Wears new boots, one of which squeaks.
    long-sleeves: Wears sleeves that hang past the fingertips.
    lavender: Wears clothes still creased from storage, and smelling strongly of lavender.
    fish-clasp: Wears a cloak fastened with a clasp shaped like two quarrelling fish.
    overdressed: Is wrapped for a much colder day than this one.
    underdressed: Goes in shirtsleeves, whatever the sky is doing.
    ring-cord: Wears a ring on a neck cord, too small for any grown finger.
    burrs:
      text: Wears a cloak with burrs all along the hem from some short cut.
      traits: [roaming]
    goose-feather: Wears a soft cap with a broken goose feather in it.
    belt-holes: Wears a belt with a long history of added holes.
    loud-lining: Wears a drab coat with a lining of shocking green.
    daisy-chain: Wears a wilting daisy chain, clearly the work of a child.
    pilgrim-badges:
      text: Wears a hat with three pilgrim badges and a space for a fourth.
      traits: [believing, roaming]
    scorched-tail: Wears a coat scorched at the back from standing too near fires.
    spotless:
      text: Wears plain clothes, so clean that mud seems to go round.
      traits: [careful]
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
    slept-in:
      text: Wears clothes that have been slept in, and not in a bed.
      traits: [careless]
    small-bell:
      text: Wears a tiny brass bell on one boot, to warn off the fairies.
      traits: [believing]
    grow-into: {text: "Wears a coat meant to be grown into, with the cuffs rolled three times.", age: kid}
    let-down: {text: "Wears a smock striped with the marks of four let-down hems.", age: kid}
    wooden-sword: {text: "Has a wooden sword stuck through a belt of plaited string.", age: kid}
    live-pocket: {text: "Wears a jerkin with a live frog in the pocket.", age: kid}
    wrong-feet: {text: "Wears stout boots, confidently, on the wrong feet.", age: kid, traits: [careless]}
    blanket-cape: {text: "Wears a blanket as a cape, and will not hear it called a blanket.", age: kid}
    mitten-string: {text: "Has mittens on a string through both sleeves, even in summer.", age: kid}
    blackberry: {text: "Wears a once-white shirt that has been used for carrying blackberries.", age: kid}
    pot-helmet: {text: "Wears a small cooking pot as a helmet.", age: kid}
    charms: {text: "Rattles with lucky charms sewn on by some anxious grown-up.", age: kid}
    stone-pockets: {text: "Wears breeches sagging under a collection of important stones.", age: kid}
    best-clothes: {text: "Wears feast-day best, torn within the last hour.", age: kid, traits: [careless]}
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
    friends-price:
      text: For you, the price I'd charge my own mother. Ask her, she's still paying.
      traits: [shrewd]
    touch: Pick up anything you like. If it breaks, it's sold.
  smith:
    what-hit: What did you hit with this? No, don't tell me. It was a wall.
    black-iron: The red iron's hot, and so is the black. Most visitors learn that once.
    nails: Everybody wants a sword. It's nails that keep the rain off you.
  priest:
    roof: The gods ask nothing of you. The roof, however, does.
    heard-worse:
      text: Sit down. I've heard worse, and from people with nicer manners.
      traits: [gentle]
    which-blessing: Is this a blessing for before you do it, or after?
  noble:
    your-people:
      text: And who are your people? Oh. Well, I suppose that can't be helped.
      traits: [vain]
    price:
      text: I never carry money. Somebody generally comes along behind me.
      traits: [rich]
    ancestor: My ancestors took this valley with forty spears. I can't even get hot water.
  farmer:
    gate: Save the kingdom by all means, but shut the gate after you.
    dragon: Dragon took six sheep. Tax collector took nine, and the dragon hasn't been back.
    rain: Lovely day, is it? Tell that to my beans.
  sailor:
    land:
      text: I don't trust land. It keeps too still, like it's waiting.
      traits: [afloat]
    map-edge:
      text: I've been where your map has the drawing of the sea monster. It's a good likeness.
      traits: [afloat, roaming]
    whistle:
      text: Stop that whistling. The last one who whistled cost us a mast.
      traits: [believing, afloat]
  soldier:
    sit:
      text: Never stand if you can sit, and never be good at anything in front of an officer.
      traits: [idle]
    won: They tell me we won that one. I was in a ditch at the time.
    back-pay:
      text: I'll die for the crown when it's paid me for last spring.
      traits: [poor]
  thief:
    yours:
      text: Is this yours? You ought to keep it somewhere less inviting.
      traits: [crooked]
    lock: That's a lovely lock. Shame about the hinges.
    never-broke: I've never broken into anywhere. I take pride in not breaking things.
  bandit:
    dangerous-road:
      text: Dangerous road, this. For a small sum I could go and lurk somewhere else.
      traits: [crooked]
    bushes:
      text: There are twenty archers in those bushes. Don't look, it makes them shy.
      traits: [bold]
    boots:
      text: Purses in the sack, please. And you, what size are those boots?
      traits: [crooked, bold]
  beggar:
    see-you:
      text: A penny and I never saw you. Twopence and I saw who's following you.
      traits: [poor]
    boots:
      text: I know this whole town by its shoes. Yours have been somewhere they shouldn't.
      traits: [shrewd]
    advice:
      text: Keep the advice, friend. I've had three lots today and I'm still hungry.
      traits: [poor]
  wizard:
    probably: It's perfectly safe. Stand behind that wall and I'll show you.
    can-should: Of course I can cast it. Ask me whether I can undo it.
    not-that: Touch nothing, and if the jar asks you for anything, say no.
  healer:
    hurt: This will hurt. I find people like to be right about something.
    who-stitched: Who stitched this? Were they on a horse at the time?
    rest: I'm going to say a week in bed, and you're going to nod. Ready?
  scholar:
    short-answer:
      text: The short answer is yes. The correct answer is in four volumes.
      traits: [lettered]
    touched: You found an inscription nine centuries old, and you stood on it?
    mistranslation:
      text: It says either "treasure" or "appetite". The two words are very alike.
      traits: [lettered]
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
    peel:
      text: Anyone standing in my kitchen is either peeling or leaving.
      traits: [bold]
    poison: Poisoned? In my sauce? It would have curdled, and I'd have noticed.
  hunter:
    heard-you:
      text: I've been listening to you creep up on me since breakfast.
      traits: [shrewd]
    no-birds: Hear that? No. Nor do I. There ought to be birds.
    tracks: Four legs going in, two coming out. I'd camp somewhere else.
  stablehand:
    horse-says:
      text: You say you came by the high road. Your horse says marsh.
      traits: [shrewd]
    bites: That one bites, that one kicks, and that one waits until you trust her.
    names: I'm no good with faces. What were they riding?
  ferryman:
    halfway: It's a penny to get on. Halfway across, we discuss the price of getting off.
    hands-in: Hands inside the boat. If anything waves, don't wave back.
    return: I take plenty of your sort over. I hardly ever bring one back.
  miner:
    run: If you see me running, don't stop to ask what about.
    sky: I don't care for the sky. Nothing's holding it up.
    knocks: Two knocks is a friend and three is trouble. Four isn't one of us.
  clerk:
    dead:
      text: According to this you're dead. You'll need to take that up with the other window.
      traits: [lettered]
    urgent: Urgent? Then it goes on the urgent pile, under the others.
    blue-seal:
      text: I can't give you the blue seal without the green, and the green expired while you were talking.
      traits: [lawful]
  judge:
    lunch: You may have a fair verdict, or you may have one before lunch.
    believe:
      text: I believe you entirely. Now bring me something I'm allowed to take into account.
      traits: [lawful]
    new-excuse: Go on. I haven't heard a new excuse since the old king died.
  mayor:
    no-monster: There is no monster, and I'll thank you to kill it before the fair.
    reward: The town is deeply grateful. I do hope gratitude was what you had in mind.
    drains: I stood for office to mend one drain. It's still blocked.
  knight:
    vow:
      text: I gave my word. I agree that it was stupid, but there it is.
      traits: [truthful]
    behind-me:
      text: Get behind me. It's what all this metal is for.
      traits: [bold]
    dropped: Would you pick that up for me? Bending takes a quarter of an hour.
  spy:
    met-before:
      text: No, we've never met. How is the shoulder?
      traits: [deceitful]
    boring:
      text: Oh, I'm in wool. Terribly dull. Do tell me about your work.
      traits: [deceitful]
    laugh: Laugh as though I've said something funny, and don't look at the balcony.
  assassin:
    not-working: Do relax. If I were working, we wouldn't have been introduced.
    price: I was once quoted a price for you. I thought it rather insulting.
    window: You really shouldn't sit with your back to that window. It's distracting me.
  cultist:
    supper:
      text: Just come to one meeting. There's soup, and hardly any chanting.
      traits: [sociable]
    next-year:
      text: You're making plans for next year? Oh, that's sweet.
      traits: [believing]
    lonely:
      text: I used to be lonely too. Now something is always listening.
      traits: [believing]
  witch:
    back-door:
      text: They spit when I pass at noon, and knock at my back door at midnight.
      traits: [shunned]
    late: You're late. I poured your tea when you decided to come.
    curse: I can lift the curse. First tell me what you did to deserve such a good one.
  fisher:
    shadow: You can talk or you can stand there, but get your shadow off my water.
    threw-back: Caught one last week that offered me wishes. Bony, it was.
    gone-deep: The fish have all come inshore. I'd like to know what they're getting away from.
  baker:
    awake:
      text: I'm up at three every morning. You'd be amazed who else is.
      traits: [busy]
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
    three-towns:
      text: I've chased you through three towns. Could you not do your heroics in one place?
      traits: [roaming]
    the-voice: I'm to give it word for word. Do you want the shouting as well?
  gravedigger:
    height: Five foot ten, are you? No reason.
    stay-down: Six feet used to keep them down. Lately I've been digging eight.
    no-complaints: Lords and beggars, it's the same hole. The lords get a straighter edge.

secret:
  barkeep:
    room-four:
      text: Still carries meals up to a lodger who died a month ago, because {group} go on paying for the room.
      hook: Expects a visitor for the lodger by {deadline}. Offers free board to whichever hero will lie in the bed and cough.
      traits: [deceitful, crooked]
    listening-pipe:
      text: Eavesdrops on the back room through a pipe behind the barrels, and sells the best gossip to {official}.
      hook: Has overheard a plan to rob {person} at {place} tonight, but dare not admit to listening. Asks the heroes to happen to be there.
      traits: [deceitful]
  guard:
    asleep:
      text: Slept through the robbery of the town treasury, and claims to have fought a one-eared stranger. The made-up description is posted on every corner.
      hook: Begs the heroes to find the real robber before the trial. A one-eared stranger has been arrested.
      traits: [deceitful]
    night-gate:
      text: Opens the postern after curfew for families fleeing their debts to {group}, and keeps the copied key {hidden}.
      hook: Has been moved to another post, and needs the heroes to get tonight's family through the postern.
      traits: [gentle, crooked]
  merchant:
    sand-bales:
      text: Is ruined. Every bale behind the front row is stuffed with straw, and all are pledged to {group} for {sum}.
      hook: Hires the heroes to escort a wagon to {town}, and hopes that bandits will take the straw before anyone looks.
      traits: [poor, deceitful, crooked]
    comes-back:
      text: Has sold {valuable} nine times. It is always back on the shelf by morning, and the buyers are starting to compare stories.
      hook: Offers the heroes {valuable} at a tenth of its worth, provided that they leave town today.
      traits: [crooked]
  smith:
    bad-iron:
      text: Made forty blades for the garrison from cheap iron. They will snap in the first hard frost.
      hook: Has forged forty good swords at ruinous cost, and needs the heroes to break into the armoury and swap them.
      traits: [crooked]
    night-helper:
      text: Takes the credit for work done overnight by a tiny goblin, who lives under the anvil and is paid in {food}.
      hook: Has not heard the goblin for three nights, and owes {official} a sword by {deadline}. Asks the heroes to follow some very small footprints.
      traits: [deceitful]
  priest:
    sold-relic:
      text: Sold the shrine's relic to feed the parish and put a mutton bone in its place. The mutton bone has begun working miracles.
      hook: Expects an examiner of relics by {deadline}. Asks the heroes to learn, quietly, who is answering the prayers.
      traits: [gentle, deceitful]
    never-ordained:
      text: Was never ordained, and took the robes from a traveller's unclaimed luggage. No wedding or burial since has been valid.
      hook: Asks the heroes to fetch a priest from {town}, just for a second opinion. The recently buried are getting up to complain.
      tags: [undead]
      traits: [deceitful]
  noble:
    swapped:
      text: Is the wet nurse's child, swapped in the cradle. The true heir is {person}, and the nurse's confession lies {hidden}.
      hook: Pays the heroes to deliver {sum} to {person} with no name attached, and to report whether the true heir seems happy.
      traits: [rich, deceitful]
    paste:
      text: Has sold the family treasures one by one and had copies made. The servants have been lending the household money since spring.
      hook: "Wants the heroes to burgle the house, noisily and thoroughly, before {official} brings a jeweller to admire the collection."
      traits: [poor, deceitful]
  farmer:
    ploughed-door:
      text: Ploughed up a bronze door in the bottom field and covered it over again. The barley above it ripens in midwinter.
      hook: Offers the heroes all they can eat to sit up overnight in the bottom field, and say whether they too hear knocking.
    boundary:
      text: Has moved the boundary stone a pace each year into land that belongs to {person}. The stone had been pinning down a buried giant.
      hook: Needs strong backs to return the stone by night, with no questions. The giant has worked one arm free, and is flattening the crops.
      traits: [crooked]
  sailor:
    left-ashore:
      text: Voted with the crew to maroon the captain, and pricked the island's position into the lining of a cap.
      hook: Wants the heroes' help to sail back and see whether the captain is still on the island. Old shipmates are vanishing, one port at a time.
      traits: [afloat, roaming]
    sea-promise:
      text: Survived a wreck by promising the sea {valuable}, and never handed it over. Any water nearby now leans slightly closer.
      hook: Asks the heroes to row the promised treasure out past the harbour bar and drop it in. Warns that the sea may want more by now.
      tags: [drowning]
      traits: [believing]
  soldier:
    paper-comrade:
      text: Draws the pay of a comrade who never existed, and has written such glowing reports that the comrade is to be decorated.
      hook: "Offers half the back pay to any hero who will be the comrade for a day, and march up to receive the medal from {official}."
      traits: [crooked, deceitful, lettered]
    pay-chest:
      text: Buried the company pay chest during the retreat and reported it captured. The map is {hidden}.
      hook: The old battlefield is now enemy ground. Offers the heroes a third of {sum} to come along with shovels.
      traits: [crooked, deceitful]
  thief:
    wrong-box:
      text: Took a jewel box from {official} and found only a list of names inside. Those at the top have started having accidents.
      hook: Warns the heroes that one of them is on the stolen list, and offers to show it in return for protection.
      traits: [crooked]
    putting-back:
      text: Is under a curse that lifts only when every stolen item has been put back. The last one left is {valuable}.
      hook: Needs a crew to break into the strongroom of {group} and put {valuable} back on its shelf.
      traits: [crooked]
  bandit:
    landlord:
      text: Robs only the travellers that {official} points out, and hands over half. Keeps the written orders {hidden}.
      hook: Stops the heroes on the road to say that this week's order names them, and to ask how they annoyed {official}.
      traits: [crooked]
    letters-home:
      text: Sends the takings home every month, with letters about a respectable post as a toll collector.
      hook: Offers the heroes a month's loot to help fake a toll house. A proud mother is on her way from {town} to see it.
      traits: [crooked, deceitful]
  beggar:
    old-ruler:
      text: Once governed {town}, and walked out in the middle of a banquet. The seal of office is {hidden}.
      hook: Offers the heroes {sum}, absurdly, to lead away the well-dressed strangers who are peering under every hood in the street.
      age: adult+
      traits: [humble]
    saw-it:
      text: Lay unnoticed at {place} and watched {official} stab a moneylender. Has kept a button torn off in the struggle.
      hook: Asks to walk with the heroes as far as the assizes. The other beggars are vanishing from the streets, one by one.
      tags: [murder]
      traits: [poor, forgettable]
  wizard:
    magic-gone:
      text: Sneezed out every scrap of magic last spring, and has got by since on flash powder and reputation.
      hook: Has traced the magic to {person}, who has begun to float, and hires the heroes to get it sneezed back. Will supply the pepper.
      traits: [deceitful]
    master-goose:
      text: Turned a teacher into a goose during an argument, and cannot reverse it. Tells callers that the great one is travelling.
      hook: Offers {sum} for the return of the goose, sold by mistake to {person} for a feast, and warns that it is sarcastic.
      traits: [deceitful]
  healer:
    coloured-water:
      text: Sells beetroot water as a famous fever cordial. The real recipe went to {town} with a cheated partner.
      hook: Begs the heroes to take the partner an apology and hurry back with the recipe. A real fever has broken out, and people are queuing trustingly.
      tags: [disease]
      traits: [crooked, deceitful]
    false-death:
      text: Declared a prisoner of {official} dead, and has been nursing the supposed corpse back to health in the loft.
      hook: Needs the heroes to take a coffin with air holes to {town}. The patient can now walk, and keeps going to the window.
      traits: [gentle, deceitful]
  scholar:
    invented-king:
      text: Invented an ancient king to fill a gap in a book, forging the one source. The practice drafts are {hidden}.
      hook: Will pay the heroes to be first inside the invented king's tomb, which diggers hired by {group} have just found.
      traits: [lettered, deceitful]
    last-line:
      text: Read a tomb inscription aloud to test the pronunciation. Each morning since, a reply has appeared in the margin of the notes.
      hook: Wants the heroes close at hand, and armed. The latest reply says "Arriving by {deadline}".
      traits: [lettered]
  bard:
    stolen-songs:
      text: Has never written a song. The famous ones are all by {person}, who is too shy to sing and is paid in {food}.
      hook: Owes {official} a new ballad by {deadline}, and cannot find {person} anywhere. Asks the heroes to search, but will not say why it matters.
      traits: [deceitful]
    map-song:
      text: Knows that a popular drinking song gives directions to a royal hoard, and always sings the last verse wrong on purpose.
      hook: Heard a stranger in last night's crowd sing the right words. Wants the heroes ready to race for the hoard before dawn.
  servant:
    runs-the-house:
      text: Has been forging letters from the master, who left for {town} two years ago and never returned. The estate has never done better.
      hook: "Asks whether any of the heroes is about six feet tall and can be rude convincingly. {official} insists on dining with the master."
      traits: [lettered, deceitful]
    unburnt-will:
      text: Was ordered to burn a dead employer's will, and burnt a laundry list instead. The will is {hidden}, and leaves everything to {person}.
      hook: Slips a note into a hero's folded linen, asking for a meeting at {place} and the name of an honest lawyer.
  cook:
    no-taste:
      text: Lost all sense of taste a year ago, and judges each dish by the face of the child who turns the spit.
      hook: Owes {official} a great feast by {deadline}, and will pay anything to get back the kitchen child, who has been hired away by {group}.
    the-phial:
      text: Took {sum} to empty a phial of poison into soup meant for {official}, and could not do it. The phial is {hidden}.
      hook: Has been sent a second phial, and a wreath. Asks the heroes to wait at table and spot who is watching the soup.
      tags: [murder]
      traits: [crooked]
  hunter:
    spared-beast:
      text: Claimed the bounty on the great wolf with a pelt bought in {town}. Has been feeding the real wolf, which can talk.
      hook: "Asks the heroes to join a grand hunt and be as useless as possible. {official} has seen the wolf's tracks."
      traits: [gentle, deceitful]
    white-hart:
      text: Put an arrow in a white hart at dusk. Next morning {person} was limping, and has not left the house since.
      hook: Asks the heroes to visit {person} and get the arrowhead out before dusk, when the patient turns into a deer again.
      tags: [animal-harm]
  stablehand:
    swapped-foal:
      text: Was told to get rid of an ugly foal, and raised it in secret instead. It has started growing wings.
      hook: Needs the young horse walked to {town} by night, and is firm that its blanket must stay on.
      traits: [gentle]
    night-rides:
      text: Finds the horse of {official} lathered every dawn, with grave clay on its hooves, and has been paid to wash it and forget.
      hook: Cannot bear what is being done to a good horse. Offers the heroes two fresh mounts to follow it tonight.
      traits: [gentle]
  ferryman:
    midnight-fares:
      text: Rows the dead across after midnight, for coins that are always cold. Last week one of them paid to be rowed back.
      hook: Asks the heroes to find a passenger who leaves wet footprints and was asking the way to the house of {person}.
      tags: [undead]
      traits: [afloat, believing]
    bridge:
      text: Has brought down the new bridge twice, to keep the ferry in business, by sawing through the piles at night.
      hook: Badly wants the heroes to find out what is in the river. The bridge has fallen a third time, and these piles were bitten through.
      traits: [afloat, crooked]
  miner:
    warm-wall:
      text: Broke through to a warm wall of scales on the lowest level, and boarded it up. Has been selling the sleeping dragon's loose scales.
      hook: "Begs the heroes to steal the blasting powder by {deadline}, when {group} mean to open up the lowest level."
    salted-seam:
      text: Planted gold in a dead seam to keep the pit open and the village fed. {official} has invested everything.
      hook: Knows of a real seam, in workings abandoned to the cave trolls. Needs an armed escort there before the assayer comes.
      traits: [crooked, deceitful]
  clerk:
    lost-village:
      text: Left a whole village off the tax roll by accident, and has kept it off on purpose. The missing page is {hidden}.
      hook: Pays the heroes to act as guides to a tax surveyor, and to stay thoroughly lost until {deadline}.
      traits: [lettered, crooked]
    extra-line:
      text: Slips an extra page into each pile that {official} signs unread. Has so far freed six debtors and had a well repaired.
      hook: Has found a warrant for the heroes' arrest, slipped into the pile by somebody else. Offers to mislay it for one day.
      traits: [lettered, gentle, crooked]
  judge:
    wrong-verdict:
      text: Sent an innocent carter to the quarries for sheep-stealing ten years ago. Received the real culprit's confession a week later, and keeps it {hidden}.
      hook: Privately offers the heroes {sum} to break the carter out of the quarries, and supplies a plan of the guard posts.
      tags: [confinement]
      traits: [deceitful]
    coin-toss:
      text: Decides hard cases by tossing a coin, which has never yet been proved wrong. Asked whether {person} stole a pig, it keeps landing on its edge.
      hook: Adjourns the pig case without explanation, and hires the heroes to find out everything about {person}.
      traits: [believing]
  mayor:
    old-bargain:
      text: Learned on taking office that the town's luck is rented from a troll under {place}. The rent is one mayor a century, and must be paid before {deadline}.
      hook: Urges a hero to take over as mayor, just for a little while, and mentions the very nice hat.
      traits: [deceitful]
    wall-fund:
      text: Spent the wall fund on grain in the hungry winter. Forty yards of the north wall are painted canvas.
      hook: Hires the heroes to show a warlike neighbour's envoy round the defences, and to keep the visitor from leaning on anything.
      traits: [gentle, deceitful]
  knight:
    borrowed-armour:
      text: Was only the squire, and put on the armour when the real knight ran from a battle. Has not yet found the moment to explain.
      hook: Asks the heroes to find out what would buy off the real knight, who has turned up in rags at {place} and wants the armour back.
      traits: [deceitful]
    dragon-deal:
      text: Never slew the dragon, but talked it into moving away for ten years. The agreement, signed with a claw, is {hidden}.
      hook: The ten years will be up by {deadline}. Seeks companions for a quiet trip to the mountains, good talkers preferred.
      age: adult+
      traits: [deceitful]
  spy:
    invented-ring:
      text: Draws wages for a ring of informers who do not exist, and has modelled them on the heroes.
      hook: Offers the heroes {sum} to play the informers, with a page each to learn. The spymaster is coming from {town} to meet the ring.
      traits: [deceitful, crooked]
    gone-native:
      text: Was sent to find the town's weak point, and has come to love the place. The finished report lies {hidden}, unsent.
      hook: Begs the heroes to guard the weak point, a culvert under the wall, and catch whoever comes to measure it. A replacement spy has arrived, identity unknown.
      traits: [deceitful]
  assassin:
    all-alive:
      text: Has never killed anyone. All fourteen victims live in one lodging house in {town}, and are getting on each other's nerves.
      hook: Pays the heroes to fetch back a famously murdered banker, seen strolling at {place}, before the client hears.
      traits: [gentle, deceitful]
      tags: [murder]
    both-clients:
      text: Has been hired by {person} to kill {official}, and by {official} to kill {person}. Has spent both fees.
      hook: Asks the heroes to reconcile the two clients by {deadline}, since a cancelled contract needs no refund.
      tags: [murder]
      traits: [crooked, deceitful]
  cultist:
    wrong-word:
      text: Mispronounces one word at every summoning, on purpose. It is the only reason that the demon has never come.
      hook: Has been excused tonight's summoning with a sore throat, and offers the heroes spare robes and the password. The understudy has perfect diction.
      traits: [deceitful, believing]
    chosen:
      text: Has read ahead in the holy book and learnt that the Honoured Guest is sacrificed. Was named Honoured Guest last week.
      hook: Invites the heroes to a feast at {place}, and keeps asking whether one of them would like the seat of honour.
      tags: [murder]
      traits: [lettered]
  witch:
    stray-curse:
      text: Aimed a small bad-luck curse at {official} and missed. It has been passing from neighbour to neighbour by handshake, growing as it goes.
      hook: Gives the heroes thick gloves and a jar, and asks them to find the unluckiest person in town.
    holding-back:
      text: Walks the parish bounds with salt every night, to stop the forest from swallowing the village. The neighbours think that the walking sours their milk.
      hook: Is to be locked up by {official} for three nights. Hands the heroes a bag of salt and a route.
      traits: [shunned, roaming]
  fisher:
    netted-crown:
      text: Netted the sea king's small coral crown, and keeps it {hidden}. Nobody on this shore has caught a fish since.
      hook: Asks the heroes to row out and help apologise to the sea king. Wet, webbed handprints are appearing on doors, one house nearer each night.
      traits: [afloat]
    bought-catch:
      text: Has not cast a net in a year. Buys the catch in the next bay, and lives by hauling up sunken kegs for {group}.
      hook: Wants the heroes there when the lid comes off the latest keg, which has air holes and is asking for {official}.
      traits: [afloat, crooked, deceitful]
  baker:
    file-loaves:
      text: Bakes escape plans into the prison loaves for {group}. This morning the marked loaf was sold to a customer by mistake.
      hook: Runs after the heroes offering a dozen pies for the loaf that they have just bought, and goes white if it has been cut.
      traits: [crooked]
    old-leaven:
      text: The family leaven is three centuries old, fills most of the cellar, and has begun to express preferences.
      hook: "Asks the heroes to fetch back a cupful stolen by {person}, before the rest of the leaven breaks down the cellar door and goes looking."
  tailor:
    second-coat:
      text: Was paid {sum} to copy the robes of {official} for a stranger who was a perfect double, down to the mole.
      hook: Swears that the double is now in office. Asks the heroes to get a look inside the robes, since the copy is lined in green.
    shroud-thread:
      text: Ran short and finished three festival coats with thread unpicked from a shroud. Their wearers now sleepwalk to the same grave.
      hook: Needs three coats stolen back from three important people by {deadline}, and will dress the heroes for the job.
      tags: [undead]
  jailer:
    nights-out:
      text: Lets the prisoners go home at night on their word. Until this morning, every one had always come back.
      hook: "Needs one hero to sit in a cell while {official} counts heads, and the rest to bring back the missing prisoner, {person}, by {deadline}."
      traits: [gentle, gullible]
    last-cell:
      text: Feeds a prisoner in the lowest cell who is on no list, and who has not aged since the jail was built.
      hook: Offers to take the heroes down after midnight. The prisoner has spoken at last, to ask for them by name.
      tags: [confinement]
  messenger:
    undelivered:
      text: Has carried a declaration of war for five weeks without delivering it. Both sides are enjoying the peace.
      hook: Begs the heroes to delay, by any gentle means, a second rider who has left {town} with a copy.
      traits: [roaming]
    rain-letter:
      text: Dropped a letter from {official} in a ford, and rewrote it by guesswork. The pulpy original is {hidden}.
      hook: "Asks the heroes to find someone who can read washed-out ink, quickly. {group} have received the rewritten letter, and are arming."
      traits: [careless, lettered]
  gravedigger:
    light-coffin:
      text: Knew by the weight that a rich wool merchant's coffin held only sand, and took {sum} from {person} to keep shovelling.
      hook: Asks the heroes to stand witness while the coffin is dug up tonight. Everyone else who lifted it has met with an accident.
      traits: [crooked]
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
    doze:
      text: Dozing upright with open eyes
      traits: [idle]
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
    reef:
      text: Reefing a sail in a gale
      traits: [afloat]
    stars: Steering by the stars
    knots: Tying any knot one-handed
    land: Smelling land before it shows
  soldier:
    line:
      text: Holding a line against a charge
      traits: [bold]
    ambush: Recognising good ground for an ambush
    forage: Finding supper in a stripped village
    march:
      text: Marching all night
      traits: [strong]
  thief:
    lock: Picking a lock in the dark
    purse:
      text: Lifting a purse in mid-conversation
      traits: [crooked]
    stairs: Climbing old stairs without a creak
    hiding-place: Guessing where the valuables are kept
  bandit:
    coach: Stopping a coach without a shot
    rich: Spotting wealth under a plain cloak
    pursuit: Losing pursuers in the hills
    shares: Dividing loot without a fight
  beggar:
    unseen:
      text: Going unnoticed in plain view
      traits: [forgettable]
    soft-touch: Picking the kindest face in a crowd
    comings: Knowing who passed and when
    warm: Finding a warm place to sleep
  wizard:
    unpick: Unpicking another wizard's spell
    enchantment: Identifying an enchantment by smell
    circle: Drawing a perfect circle freehand
    runes:
      text: Reading runes without setting them off
      traits: [lettered]
  healer:
    arrow: Drawing an arrowhead cleanly
    poison: Naming a poison from its signs
    bone: Setting a bone in one pull
    shamming: Telling who is shamming
  scholar:
    dead-tongue:
      text: Reading a dead language at sight
      traits: [lettered]
    ruin: Dating a ruin from one brick
    shelf:
      text: Finding the right page in minutes
      traits: [lettered]
    dispute: Demolishing a rival's argument
  bard:
    hush: Hushing a rowdy room
    verse: Making up a verse on demand
    tune: Playing any tune heard once
    supper: Singing for a bed and supper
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
    fraud:
      text: Finding the lie in the accounts
      traits: [lettered]
    hand:
      text: Copying any handwriting
      traits: [lettered]
    loophole: Knowing which rule cancels which
    upside-down:
      text: Reading upside down across a desk
      traits: [lettered]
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
    joust:
      text: Unhorsing a rider at full tilt
      traits: [strong]
    rally:
      text: Rallying troops who have started running
      traits: [bold]
    heraldry: Reading a banner at half a mile
    yield: Accepting a surrender gracefully
  spy:
    cover:
      text: Keeping up a false identity
      traits: [deceitful]
    cipher:
      text: Breaking a cipher overnight
      traits: [lettered]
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
    outrun:
      text: Outrunning a horse over rough country
      traits: [strong]
    verbatim: Repeating a long message perfectly
    find: Finding someone with no address
    checkpoint: Bluffing through a checkpoint
  gravedigger:
    bones: Reading a life from its bones
    disturbed: Spotting ground that has been dug
    frost: Digging through frozen clay
    mourners: Telling true mourners from false
