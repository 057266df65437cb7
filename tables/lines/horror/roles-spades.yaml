genre: horror
role:
  AS:
    lifeboat-cox:
      text: coxswain of the lifeboat
      age: adult+
      tags: [drowning, undead]
      dress: Wears a cork jacket over a nightshirt, and sea boots pulled on in a hurry.
      quote: We have to go out. Nobody ever said anything about the weather being suitable.
      secret: Has rowed out to the same burning ship every November for twenty years, and takes off one more passenger each time. The ship sank in 1840.
      hook: Needs the heroes at the oars, since the crew will not go out again. Only the ship's captain is still aboard, and the rescued passengers beg that he be left there.
      tasks: [Bringing a boat alongside in a hurricane, Throwing a line into the wind, Waking at the first distress rocket]
      traits: [bold, afloat, strong]
    fire-escape:
      text: fire brigade hero with six medals
      age: adult
      tags: [fire, harm-to-children]
      dress: Wears a brass helmet that has slightly melted, and a tunic scorched brown all down one side.
      quote: Is there anyone still inside? Never mind, it's quicker to look.
      secret: Sees the same small girl at an upper window in every fire, and has never reached her. Gets one room closer each time.
      hook: Has learned that the girl is real, and lives at {place}. Asks the heroes to find out why she dreams of fires the night before they happen.
      tasks: [Finding a sleeper in thick smoke, Carrying two people down a ladder, Breaking a door at one kick]
      traits: [bold, strong]
    district-cyclist:
      text: district nurse who goes where the doctor won't
      age: adult+
      tags: [disease]
      dress: Wears a navy cape and bicycle clips, with a hatchet strapped beside the medical bag.
      quote: Nobody ever comes back from that farm? Then it must be short of clean sheets.
      secret: Has nursed a shunned family for a year, and knows that the grey mould on their skin is catching. Has been hiding a patch of it under one cuff since Sunday.
      hook: Has heard from the family's grandmother of a cure kept at {place}. Still has eighteen patients to visit today, so asks the heroes to fetch it.
      tasks: [Walking into a house that others flee, Cycling through a flood, Boiling everything]
      traits: [bold, roaming, busy, gentle]
    stake-amateur:
      text: retired grocer who hunts vampires by bus
      age: adult+
      tags: [undead]
      dress: Carries a golf bag full of sharpened chair legs, and a packed lunch heavy on the garlic.
      quote: I've not had any training. But it was going on, you see, and nobody seemed to be doing anything.
      secret: Has staked five people as vampires, and is only nearly sure about the fifth. Keeps his spectacles {hidden}, and cannot sleep.
      hook: Is convinced that {official} is a vampire too. Asks the heroes to check the evidence thoroughly, before Saturday's bus.
      tasks: [Opening a coffin without hesitating, Spotting a missing reflection, Knowing the bus times]
      traits: [bold, roaming, believing]
    stretcher-bearer:
      text: former stretcher-bearer who never left anyone behind
      age: adult
      tags: [undead]
      dress: Wears a demob suit with a webbing sling underneath, just in case.
      quote: Take the other end. I didn't ask if you could, I said take the other end.
      secret: Did leave one man, calling from a shell hole, and promised to be back in ten minutes. Hears him now from every cellar and culvert.
      hook: Has heard the man calling from under {place}, and this time so have other people. Has a stretcher, and needs the heroes to carry the lamps.
      tasks: [Crawling to a cry under fire, Stopping a bleed with a bootlace, Lying cheerfully about wounds]
      traits: [bold, strong]
    boots-volunteer:
      text: under-servant who investigates every noise
      age: young-adult
      dress: Wears an overcoat over nightclothes, and carries a candle and the second-best poker.
      quote: It came from the cellar. No, you all stay here, I'm up now.
      secret: Has gone down to investigate the cellar on thirty nights, and remembers nothing past the bottom step. The poker comes back more bent each time.
      hook: Is going down again tonight. Asks the heroes to follow a few steps behind and report what the poker has been hitting.
      tasks: [Opening the door that nobody else will, Shielding a candle at a run, Blacking boots]
      traits: [bold, lowly]
    wolf-cub:
      text: youngest scout in the troop, with every badge
      age: kid
      tags: [harm-to-children]
      dress: Wears a green jersey stiff with badges, and carries a stave, a whistle and far too much string.
      quote: I have to do a good turn every day. Yours looks like it might count for the whole week.
      secret: Has been going into the wood alone to look for a lost patrol that the grown-ups have given up on. The patrol's chalk arrows are fresh each morning.
      hook: Has followed the newest arrow to a crack too narrow for an adult, and means to go in. Asks the heroes to hold the end of a ball of string.
      tasks: [Reading a trail of bent twigs, Lighting a fire with one match, Signalling in semaphore]
      traits: [bold, roaming]
  2S:
    struck-off:
      text: struck-off doctor living in a railway carriage
      age: adult+
      dress: Wears a ruined Harley Street coat, with roots drying from the buttonholes.
      quote: Go and see a proper doctor. Oh, you have. And now you've walked all the way out here.
      secret: Was struck off for cutting a whispering lump out of {official}, who wanted it left in. Keeps it in a jar, where it still grows.
      hook: Will treat the heroes only if they carry the jar to a medical dinner and uncover it on the top table.
      tasks: [Curing what the textbooks leave out, Operating on a kitchen table, Slamming a carriage door]
      traits: [solitary, poor, lettered]
    toad-doctor:
      text: toad doctor, barred from every market
      age: adult+
      tags: [animal-harm]
      dress: Wears a string of little silk bags round the neck, several of which twitch.
      quote: They threw stones at me on Saturday. It's Monday, so now they've got a rash and I'm a marvel.
      secret: Cures by moving the sickness into toads, and keeps thirty years' worth in a flooded quarry. If a toad dies, its sickness returns to the patient.
      hook: "Has heard that the quarry is to be drained, and is tempted to let it happen. Will pay the heroes in cures to move four thousand toads."
      tasks: [Drawing out a fever overnight, Calling toads from a wall, Remembering who threw what]
      traits: [shunned, believing]
    poison-garden:
      text: herbalist acquitted of poisoning, and never forgiven
      age: adult+
      tags: [murder]
      dress: Wears gardening gloves at all times, and a hat with a veil against thrown things.
      quote: Twelve good people said I didn't do it. Do have some tea. No? Nobody ever does.
      secret: Was innocent, and knows that the poisoner was {person}, who came asking for monkshood seeds. Kept silent out of pride, and has just seen a fresh crop in the poisoner's garden.
      hook: Would not cross the road to save the next victim, but leaves an antidote where the heroes will trip over it, labelled with the victim's address.
      tasks: [Naming a poison from one symptom, Growing tropical things under glass, Dining alone]
      traits: [shunned, solitary]
    wind-seller:
      text: seller of charms at the harbour's far end
      age: adult+
      tags: [drowning]
      dress: Wears a tarred shawl hung with knotted cords and dried cauls in envelopes.
      quote: They won't have me in the chapel. They'll have me in their sea chests, though, every one.
      secret: Sold a dud charm against drowning, out of spite, to a skipper who had been rude. The skipper has given it to a child going to sea.
      hook: Is too proud to own up, and so hires the heroes to swap the dud for a true charm, unnoticed, before the child sails.
      tasks: [Tying up a gale in string, Smelling a drowning in advance, Overcharging chapel folk]
      traits: [shunned, believing]
    expelled-botanist:
      text: botanist expelled from the university, with specimens
      age: adult+
      tags: [body-horror]
      dress: Wears a mildewed academic gown as a potting apron, with something pale sprouting from the hem.
      quote: I could tell you what bit you. But I'm a crank, you see. It was in the newspapers.
      secret: Sent potted ferns to the seven professors who voted for the expulsion. Had no idea that the ferns would root in people, or that one would be passed on to a hospital.
      hook: Grudgingly mixes a weedkiller that is safe to drink, and gives the heroes seven addresses in order of urgency.
      tasks: [Brewing a remedy from mould, Identifying a spore by taste, Writing bitter letters to journals]
      traits: [shunned, lettered]
    witch-grandchild:
      text: last of a family the village calls witches
      age: young-adult
      tags: [fire, bereavement]
      dress: Wears a dead grandmother's boots and coat, with the pockets still full of her seeds.
      quote: Gran would have helped you. Look where it got Gran.
      secret: Saw the villagers burn Gran's cottage, and heard her die halfway through a curse to dry every well. Knows the other half, and says one more word of it each birthday.
      hook: Has one word left to say, and a birthday next week. Challenges the heroes to find a single villager who is sorry.
      tasks: [Stopping blood with a whisper, Gathering herbs by feel at night, Dodging thrown clods]
      traits: [shunned, solitary, grave, believing]
    mud-medicine:
      text: child whom the others may not play with
      age: kid
      tags: [harm-to-children]
      dress: Wears a flour-sack smock and a necklace of snail shells, and carries a jam jar of something brown.
      quote: It's only mud and nettles. It does work, though. You can't have any.
      secret: Makes pretend medicines that really do what the label says. Wrote GO AWAY on one, and a bully drank it and vanished.
      hook: Has mixed a bottle of COME BACK, but somebody has to carry it to wherever the bully went. Offers the heroes enough GO AWAY to get there.
      tasks: [Curing toothache with puddle water, Finding the right dock leaf, Playing alone]
      traits: [shunned, solitary]
  3S:
    yard-questioner:
      text: police interviewer with a kind word for every suspect
      age: adult+
      dress: Wears a comfortable cardigan, and carries two mugs and a bag of bull's-eyes.
      quote: I expect it's been lonely, knowing about it all by yourself.
      secret: Can get a confession from anyone. Tried it on a passing postman, who sincerely owned up to a murder from before he was born. Now doubts every conviction.
      hook: Dares not question anyone again, so asks the heroes to check the facts about a prisoner who confessed and is soon to hang.
      tasks: [Becoming a suspect's only friend, Letting a silence work, Remembering how people take tea]
      traits: [gentle, shrewd]
    demon-examiner:
      text: bishop's examiner in cases of possession
      age: adult+
      tags: [madness]
      dress: Wears a plain cassock with leather cuffs, bitten through in places, and carries a shorthand pad.
      quote: I'd like to speak to whoever else is in there. There's no hurry. I've brought sandwiches.
      secret: Has met the same demon in a dozen different sufferers, and has never had better conversation. Has been dragging out the cures.
      hook: Asks the heroes to sit in on the next exorcism, and to finish it by force if the chatting starts. The present sufferer is failing fast.
      tasks: [Tricking a devil into giving its name, Spotting soap in a foaming mouth, Taking shorthand backwards]
      traits: [believing, lettered, bold]
    claims-assessor:
      text: life insurance investigator who calls on the bereaved
      age: adult+
      tags: [murder]
      dress: Wears a black tie kept on elastic, and carries a bunch of grapes and a tape measure.
      quote: Such a loss. And such a steep staircase. Would you mind just standing where you were?
      secret: Has found that one customer has died six times under six names, always well insured. Has viewed the body each time, and it was truly dead.
      hook: Has spotted the same customer taking out a seventh policy in {town}. Hires the heroes to attend the death and stay with the body afterwards.
      tasks: [Catching a widow in one small slip, Reading scorch marks, Admiring family photographs]
      traits: [shrewd, careful, roaming]
    word-tester:
      text: nerve specialist with a list of words
      age: adult+
      tags: [madness]
      dress: Wears a soft collar and a stopwatch on a cord, and always sits just behind people.
      quote: Say the first thing that comes. Bread. Window. Cellar. Ah, that took you four seconds.
      secret: Sells patients' secrets to {official}. The latest was a plan to rob the bank, pieced together from the slips of five different patients.
      hook: Has lost a stopwatch, and hears that it was found in the bank's emptied vault. Begs the heroes to work out which of the five patients planted it.
      tasks: [Finding the word that breaks someone, Timing a hesitation, Saying nothing expensively]
      traits: [shrewd, lettered, deceitful]
    war-interrogator:
      text: former army interrogator, now teaching languages
      age: adult+
      tags: [torture]
      dress: Wears a neat grey suit and thin gloves, and turns every lamp to face the visitor.
      quote: Again, please, from the beginning. Last time you said it was raining.
      secret: Broke a prisoner in 1917 who finally told everything, including the dates of fires and train crashes still to come. All but one have now happened.
      hook: Knows only that the last disaster is due next week, at {place}. Hires the heroes to trace the prisoner, who has no reason to help.
      tasks: [Wearing down a liar in one night, Placing an accent within ten miles, Drilling irregular verbs]
      traits: [shrewd, lettered, grave]
    planchette-friend:
      text: new best friend of everyone at finishing school
      age: young-adult
      dress: Wears a borrowed ribbon, a borrowed brooch and somebody else's cardigan, and has cocoa always on the go.
      quote: Let's play Truth. I'll go first, and then you'll feel you have to.
      secret: Is made to gather the other pupils' secrets for the headmistress, who blackmails their parents. Has just learned that one girl's father is an enemy spy, and the girl has since disappeared.
      hook: Has kept that secret from the headmistress, and is questioned nightly, more and more sweetly. Slips the heroes a note, begging them to pose as relatives and come to the rescue.
      tasks: [Drawing out a secret after lights-out, Swearing eternal friendship, Brushing hair]
      traits: [sociable, loved, deceitful]
    why-child:
      text: child who asks visitors awkward questions
      age: kid
      tags: [murder, harm-to-children]
      dress: Wears party clothes, slightly sticky, and stands much too close.
      quote: Why is your spade muddy? But why at night? But why did you say you hadn't?
      secret: Kept asking {person} where the lodger went, and was finally told that he is under the rhubarb. Was given sixpence, and has been promised a boating trip.
      hook: Asks the heroes why a person would need to take bricks on a boating trip.
      tasks: [Asking why until somebody cracks, Noticing what has been moved, Getting onto laps]
      traits: [bold, loud]
  4S:
    thrill-collector:
      text: rich idler who collects haunted houses
      age: adult+
      dress: Wears silk pyjamas under a fur motoring coat, at four in the afternoon.
      quote: I'm told it drove the last owner mad. One tries not to get one's hopes up.
      secret: Is followed everywhere, a medium says, by a hooded figure that terrifies the dead. Has never seen a ghost, because they all flee the house first.
      hook: Offers the heroes {sum} to walk twenty paces behind for one night, and get a look under the figure's hood.
      tasks: [Yawning at the unspeakable, Buying a house by telegram, Mixing a hangover cure]
      traits: [rich, idle, roaming, mighty]
      tags: [undead]
    hellfire-host:
      text: host of the county's most whispered-about parties
      age: adult+
      tags: [addiction]
      dress: Wears a monk's habit from a theatrical costumier, with a cigarette holder and patent pumps.
      quote: We're raising the Devil at ten, if you'd care to. There'll be a cold supper.
      secret: Holds black masses purely for the dressing-up. Invited thirteen to the last one and counted fourteen masks, and the extra guest has sent a charming thank-you letter.
      hook: Has been invited to pay the extra guest a return visit, with the whole party. Offers the heroes {sum} to go instead, in the masks.
      tasks: [Shocking a bishop, Telling vintages blindfold, Mispronouncing Latin]
      traits: [rich, sociable, merry]
    tower-recluse:
      text: heir who has not come downstairs since 1911
      age: adult+
      figure: Mushroom-pale and spindle-legged, with long nails and a voice rusty from disuse.
      dress: Wears a brocade bed jacket, and has opera glasses and a basket on a rope.
      quote: I did go out once. It was all just the same as it looks from here, only nearer.
      secret: Watches the village from the window, and ruins one household a year with anonymous letters, to have something to look at. The drafts are under the mattress.
      hook: Has seen {person} buy a can of petrol and stand gazing up at the bedroom window. Lowers {sum} to the heroes in a basket, with a note begging for protection.
      tasks: [Guessing a scandal from a washing line, Ordering from catalogues, Staying in bed]
      traits: [shut-in, solitary, rich, cruel, idle]
    years-gambler:
      text: gambler who has run through three fortunes
      age: adult+
      tags: [addiction]
      dress: Wears flawless evening dress from last night, with a wad of IOUs in the breast pocket.
      quote: Money's so dull, don't you find? There's a little place I know where they play for other things.
      secret: Plays at a club where the stakes are years of life. Ran out long ago, and has been betting the servants' years instead. The boot boy now looks sixty.
      hook: Feels something that might be shame. Offers to sign the heroes in as guests, if they will try to win back the boot boy's youth.
      tasks: [Losing everything without a flicker, Getting credit from anyone, Cutting to an ace]
      traits: [idle, careless]
    mummy-unwrapper:
      text: titled gourmet who has tasted everything
      age: adult+
      tags: [body-horror]
      dress: Wears a plum velvet smoking jacket, with a personal gold fork in a case.
      quote: Swan is a disappointment. So is giraffe. I'm afraid you'll find most things are.
      secret: Ate a spoonful of honey from a jar in a royal tomb, and has been remembering a pharaoh's life ever since. The pharaoh is livelier, and is taking over.
      hook: Keeps waking up dressed, with steamer tickets bought. Hires the heroes to find out what the pharaoh is planning, and whether it sounds like fun.
      tasks: [Naming every ingredient in a mouthful, Reducing a chef to tears, Digesting]
      traits: [rich, idle]
    sent-down:
      text: young aristocrat sent down from three colleges
      age: young-adult
      dress: Wears enormous flannel trousers and a dented topper, and carries a policeman's helmet full of ice.
      quote: Father will pay for it. What was it, by the way? Was it someone's?
      secret: Stole a skull from a village church for a treasure hunt, and uses it as an ashtray. The other five players have died, in the order that they finished.
      hook: Came last in the hunt, and is beginning to be faintly concerned. Wants to put the skull back, but needs the heroes to work out which village it came from.
      tasks: [Getting let off by magistrates, Driving with one finger, Throwing bread rolls]
      traits: [rich, idle, careless, roaming]
    spoilt-invalid:
      text: pampered child with a whole floor of toys
      age: kid
      tags: [harm-to-children]
      figure: Soft and sunless, with perfect ringlets and a small, practised cough.
      dress: Wears white fur and kid gloves, and is wheeled about although perfectly able to walk.
      quote: I've got one of those already. I've got one of everything. What else do you do?
      secret: Has a doll's house with real people in it, made small by an obliging uncle. Is bored with them, and has been forgetting to put in food.
      hook: Offers to swap the doll's house for anything really interesting. A tiny figure at its window is waving a tablecloth at the heroes.
      tasks: [Getting anything by sighing, Pricing other children's clothes, Breaking toys]
      traits: [rich, idle, cruel]
  5S:
    sole-survivor:
      text: deckhand who has survived five shipwrecks
      age: adult+
      tags: [drowning]
      dress: Wears a darned guernsey, and has five ships tattooed up one arm, each neatly crossed out.
      quote: Lovely vessel, my last. They all were, till they sank. You'll not be sailing Thursday, will you?
      secret: Has tattoos of all five ships, and each appeared by itself a week before the wreck. A sixth has come up on the shoulder, and it is the local passenger ferry.
      hook: Shows the heroes the new tattoo, and asks for help in keeping the ferry in port, by any means, until the picture fades.
      tasks: [Staying afloat for three days, Rigging a raft from anything, Improving a shipwreck story]
      traits: [afloat, roaming]
    ice-whaler:
      text: old whaler who wintered in the ice
      age: adult+
      tags: [undead]
      dress: Wears sealskin in all seasons, and a walrus tooth carved with a map of nowhere known.
      quote: We were twelve in that hut, and thirteen whenever we counted. Nice quiet chap. Did his share.
      secret: Wintered in a hut with one man more than the ship had carried. The extra man came home too, and has lodged with each of the crew until his host died. Only the whaler is left.
      hook: Has had a postcard saying when to expect him. Asks the heroes to come and stay, so that there is no spare bed.
      tasks: [Reading ice by its colour, Darting a harpoon, Carving teeth]
      traits: [afloat, solitary]
    ship-stoker:
      text: stoker off a tramp steamer
      age: adult
      tags: [murder]
      dress: Wears a sweat rag and a singlet, with a mermaid tattoo half lost under an old burn.
      quote: I've been round the world six times, and I hear it's very nice. I was downstairs.
      secret: Was ordered to feed a long crate into the furnace in mid-ocean, and heard it cough. Raked a signet ring out of the ash, and keeps it {hidden}.
      hook: Has traced the ring to a missing heir, and seen another long crate come aboard. Offers to smuggle the heroes into the hold to open it.
      tasks: [Raising steam in a sinking ship, Working in killing heat, Frying eggs on a shovel]
      traits: [afloat, strong, roaming, lowly]
    canal-boater:
      text: narrowboat skipper who works the long tunnel
      age: adult+
      tags: [murder]
      dress: Wears an embroidered belt and brass-buttoned corduroy, with roses and castles inked on both forearms.
      quote: Two miles, that tunnel is, going north. Coming south it's generally about five.
      secret: Knows a side turning in the tunnel that comes out in the summer of 1887. Has been ferrying unhappy people there at a pound a head.
      hook: Has found one of those passengers named as a murder victim in an 1887 newspaper. Asks the heroes to come through the tunnel and fetch her back before the killing.
      tasks: [Legging a boat through pitch darkness, Working a lock alone, Painting roses on a bucket]
      traits: [afloat, roaming]
    ship-cook:
      text: ship's cook with a story for every scar
      age: adult+
      tags: [body-horror]
      dress: Wears a flour-sack apron, and has a pig tattooed on one foot and a cockerel on the other.
      quote: That one's a shark, that one's a bishop, and this one I'll tell you when you've finished eating.
      secret: Fed a starving crew on a creature that came up in the net and begged for its life. Only tasted the gravy, but those who ate are turning into fish.
      hook: Asks the heroes to help move the last surviving shipmate far from the sea. He is tied to a bed in {town}, growing gills.
      tasks: [Feeding thirty from an empty locker, Cooking in a full gale, Tapping weevils out of biscuit]
      traits: [afloat, roaming]
    first-voyage:
      text: deck apprentice home from a first voyage
      age: young-adult
      dress: Wears a brass-buttoned jacket already outgrown, and keeps a sleeve rolled to show one new tattoo.
      quote: We called at an island that wasn't on the chart. The mate says I'm to tell everyone we didn't.
      secret: Woke on an uncharted island with a tattoo in an unknown script. A professor who translated the first line has left the country.
      hook: Has been offered {sum} for the tattoo by a collector, who was vague about the rest of the arm. Asks the heroes to find out what the writing says.
      tasks: [Going aloft in a gale, Boxing the compass, Rolling when walking]
      traits: [afloat, roaming, lowly]
    bottle-child:
      text: child raised aboard a lightship
      age: kid
      tags: [drowning]
      dress: Wears a cut-down oilskin and a trailing safety line, and has an anchor inked on one arm.
      quote: Your ground keeps still. It's making me feel sick. How do you know it's alive?
      secret: Has a pen friend on the sea bed, and lowers letters in a weighted bottle. Lately wrote about how nice the town is, and said that everyone should visit.
      hook: Has had a reply saying that they are all coming, on the next big tide. Asks the heroes how to take back an invitation politely.
      tasks: [Telling ships by their engines, Sleeping through a foghorn, Tying a bowline behind the back]
      traits: [afloat, lettered, cut-off]
  6S:
    house-biographer:
      text: author of flattering histories of old families
      age: adult+
      tags: [murder, harm-to-children]
      dress: Wears a Norfolk jacket with index cards in every pocket, and has knees grey from vault floors.
      quote: Every family has one ancestor they'd rather I skipped. I generally start there.
      secret: Has found that the present client's family has had no births since 1640. Each heir is first recorded aged seven, in the week a village child went missing.
      hook: Begs the heroes to watch the village school, now that the client wants a blank page left for the next heir.
      tasks: [Noticing which page has been cut out, Reading a worn tombstone, Quarrelling in footnotes]
      traits: [lettered, shrewd]
    famous-trials:
      text: writer of popular books on old murders
      age: adult+
      tags: [murder]
      dress: Wears a cape and a broad hat, and a tiepin set with a scrap of hangman's rope.
      quote: The body was just where you're sitting. They've changed the wallpaper, I see. Such a pity.
      secret: Blamed a murder on a dead footman in a bestselling book. The real killer, now eighty and offended, has written offering a demonstration.
      hook: Asks the heroes to pick out the letter writer from the five surviving witnesses, before this week's anniversary of the crime.
      tasks: [Reconstructing a crime from the floor plan, Charming old servants, Making a chapter end well]
      traits: [lettered]
    regimental-historian:
      text: official historian of a disbanded regiment
      age: adult+
      tags: [undead]
      dress: Wears a blazer with a black-edged badge, and carries trench maps soft as cloth.
      quote: I have three accounts of that morning, and they agree in every word. That's how I know it's a lie.
      secret: Wrote that a lost company ran away, to cover for a general who had them shelled by mistake. Finds muddy thumbprints on that page every morning.
      hook: Wants to correct the page before the book goes to press. Asks the heroes to bring the company's one survivor out of a private nursing home.
      tasks: [Piecing a battle together from letters, Getting veterans to talk, Spelling foreign place names]
      traits: [lettered, deceitful]
    song-collector:
      text: collector of folk songs, with a phonograph
      age: adult+
      tags: [murder]
      dress: Wears cycling tweeds, and carries wax cylinders in a padded hatbox.
      quote: Everybody here stops at verse nine. I've a shilling for whoever will sing me verse ten.
      secret: Has worked out that a supposedly ancient murder ballad is only six years old, and true. The last verse, which nobody will sing, says where the body is.
      hook: Asks the heroes to fetch a recording of the last verse from an old singer's cottage, before {person} does. The singer has just fallen down a well.
      tasks: [Dating a song from one word, Noting a tune at one hearing, Standing rounds for ancients]
      traits: [roaming, lettered]
    obituarist:
      text: writer of obituaries for a national newspaper
      age: adult+
      dress: Wears black sleeve protectors, and looks people up and down as if judging how many column inches they will need.
      quote: I have you on file, of course. Four hundred words, unless you do something soon.
      secret: Writes obituaries in advance, but does not remember writing the one for {person}. It gives next week's date, and the cause of death as wolves.
      hook: Has never had to print a correction, but would like to. Gives the heroes the obituary, and asks them to make it wrong.
      tasks: [Unearthing a whole life in an afternoon, Hinting at vice respectably, Cutting to length]
      traits: [lettered, careful]
    archive-junior:
      text: junior clerk cataloguing a great house's papers
      age: young-adult
      tags: [confinement]
      dress: Wears cotton gloves and a muffler, with red tape round one wrist as a reminder to eat.
      quote: The family has bought coal for twelve bedrooms since 1760. I've been round twice, and I make it ten.
      secret: Has found the diaries of four earlier cataloguers. Each breaks off on reaching box ninety, and each is filed in box ninety-one.
      hook: Has reached box eighty-nine, and the family keep asking how it is going. Asks the heroes to be there when box ninety is opened.
      tasks: [Finding a secret in the laundry bills, Reading crossed handwriting, Drying damp paper]
      traits: [lettered, careful, lowly]
    scrapbook-child:
      text: child who publishes a handwritten street newspaper
      age: kid
      tags: [murder]
      dress: Wears a card marked PRESS in a school hat, and has purple copying ink round the mouth.
      quote: The paper's a halfpenny. It's a penny if you want to be left out of it.
      secret: Has noted every coming and going in the street for a year. Accidentally proved in last week's issue that {person} lied about the night of a murder.
      hook: Has sold all six copies to {person}, who asked whether there are notes. Proudly offers to show the heroes the notebook.
      tasks: [Recalling who passed on any day, Interviewing cooks, Ruling straight columns]
      traits: [lettered, busy]
  7S:
    sabre-master:
      text: fencing teacher who fought the last legal duel
      age: adult+
      tags: [undead]
      dress: Wears a quilted jacket with a red heart sewn on, darned in the very centre.
      quote: I teach one lunge. It takes an afternoon to learn and thirty years to get over.
      secret: Won the duel by lunging before the handkerchief fell. The dead opponent turns up every year for a fair rematch, and is improving.
      hook: Must fight this year's rematch at {place}, at dawn. Asks the heroes to act as seconds, and to see that nobody starts early.
      tasks: [Snuffing a candle with a lunge, Disarming with an umbrella, Saluting correctly]
      traits: [strong, bold]
    booth-boxer:
      text: fairground boxer who takes on all comers
      age: adult
      tags: [murder]
      figure: Slab-shouldered and flat-nosed, with more scar than eyebrow.
      dress: Wears a satin dressing gown with the name unpicked, and has both hands wrapped in vinegar and brown paper.
      quote: Three rounds for a pound. It'll be the left. I tell everybody, and it's never helped.
      secret: Was paid {sum} to hit one challenger over the heart, and killed him, not knowing that the heart was weak. The paymaster's note is {hidden}.
      hook: Has had another envelope from the same paymaster, naming {person}. Asks the heroes to keep the new victim away from the fair.
      tasks: [Ending a fight with one left hook, Making a hopeless opponent look good, Skipping]
      traits: [strong, bold, roaming]
    jujitsu-teacher:
      text: ju-jitsu instructor, once bodyguard to the suffragettes
      age: adult+
      dress: Wears sensible tweeds over cardboard armour, and keeps a wooden club in a knitting bag.
      quote: Take hold of my throat, please. No, properly. Now, is there anyone you'd like us to telephone?
      secret: Threw a night attacker over some railings, and his arm came off. It was stuffed with straw and hair, and is now in the umbrella stand, flexing.
      hook: Asks the heroes to help set an ambush. The attacker has been following the evening class home, one pupil a night, looking for his arm.
      tasks: [Throwing a constable over one shoulder, Falling downstairs unhurt, Concealing a club]
      traits: [strong, bold]
    tiger-shot:
      text: big-game hunter who needs only one shot
      age: adult+
      tags: [animal-harm, murder]
      dress: Wears a bleached bush jacket with a single cartridge loop, and sits facing the door.
      quote: You wait until you can smell its breath. After that it's mostly a matter of not being sick.
      secret: Shot a wolf on a private estate last winter, and found a naked stranger dead in the snow. The stranger's family have since taken the house next door.
      hook: Has been invited to dine next door at the full moon. Asks the heroes to come too, and to bring any silver they can spare.
      tasks: [Dropping a charging beast at five yards, Sitting up a tree all night, Reading a bent grass blade]
      traits: [bold, roaming]
    knife-thrower:
      text: music-hall knife thrower who works blindfold
      age: adult+
      tags: [madness]
      dress: Wears a spangled waistcoat with twelve sheaths, and a black scarf loose round the neck.
      quote: Stand against the door and think of something pleasant. It's people who try to help that get hurt.
      secret: When blindfolded, sees a second figure standing behind the assistant, and has been throwing round them both. The figure is closer every night.
      hook: Means to hit the figure at Saturday's show, but can no longer get the assistant on stage. Needs one of the heroes to stand very still.
      tasks: [Splitting a card by sound alone, Balancing any blade, Taking a bow]
      traits: [bold]
    razor-youth:
      text: champion of a back-street razor gang
      age: young-adult
      tags: [gore, harm-to-children]
      dress: Wears a peaked cap, a white silk scarf and bell-bottoms, all paid for by somebody else.
      quote: I only ever do the one cut. You can see it on people all over town.
      secret: Slashed a toff in an alley, and the cut opened on the youth's own little brother, a mile away. The toff laughed, and has asked for a return match.
      hook: Has until {deadline} to accept the return match. Asks the heroes to steal the toff's charmed tiepin, which passes his wounds to the little brother.
      tasks: [Cutting a button off mid-brawl, Clearing a dance hall, Tying a scarf]
      traits: [bold, cruel, crooked, vain]
    catapult-child:
      text: village child who never misses with a catapult
      age: kid
      tags: [undead]
      dress: Wears a jersey bagged out with ammunition, and a forked stick down one sock.
      quote: Pebbles for windows, marbles for crows. For the other things you want a coffin nail.
      secret: Knocks a vampire off the church roof every dusk, just before it gets its wings open. Is blamed for all the broken glass.
      hook: "Has had the catapult confiscated by {official}, with sunset an hour away. Asks the heroes to get it back, or to be very good shots."
      tasks: [Hitting a weathercock in a gale, Choosing a pebble, Looking innocent]
      traits: [bold]
  8S:
    speed-record:
      text: racing driver chasing the land speed record
      age: adult
      dress: Wears white overalls and a linen helmet, with clean rings where the goggles go.
      quote: A hundred and seventy is just noise. It's at a hundred and eighty that you start to see the others.
      secret: At top speed, finds a black car running alongside, driven by a rival who died on the same sands. Has agreed to a race, without asking the stakes.
      hook: Is to race the dead rival at the next low tide. Needs one of the heroes to ride as mechanic, and the rest to find out the stakes.
      tasks: [Holding a skid at full speed, Diagnosing an engine by ear, Posing with a wreath]
      traits: [bold, striking]
    postal-chess:
      text: chess champion who plays mostly by post
      age: adult+
      dress: Carries a pocket board with the pegs worn smooth, and wears a coat buttoned wrongly.
      quote: Do go on talking. I'm playing fourteen other people at the moment, and it's no trouble.
      secret: Is playing an unknown opponent by post, and a neighbour dies for each piece lost. Has realised this, and can see a brilliant sacrifice that wins in four.
      hook: Must post a move by {deadline}. Asks the heroes to trace the opponent's box number quickly, before the temptation gets too strong.
      tasks: [Seeing twelve moves ahead, Playing blindfold, Unnerving an opponent with a sigh]
      traits: [lettered, shrewd]
    change-ringer:
      text: captain of the county's champion bell-ringers
      age: adult+
      tags: [undead]
      dress: Wears shirtsleeves and a belt with twelve brass badges, and has palms like saddle leather.
      quote: Three hours and ten minutes without a fault. The next parish can hear that, and I hope it hurts.
      secret: Carried on with the record peal when a ringer dropped dead in the first hour. The corpse kept perfect time, and has not missed a practice since.
      hook: Must present the whole band to a suspicious rival captain by {deadline}. Asks the heroes to make the dead ringer look alive.
      tasks: [Ringing a three-hour peal from memory, Hearing which bell is late, Splicing a bell rope]
      traits: [vain, sociable, strong]
    peak-bagger:
      text: mountaineer, first up a notorious peak
      age: adult+
      tags: [murder]
      dress: Wears nailed boots on any floor, and a watch chain plaited from climbing rope.
      quote: People ask what it's like at the top. It's like being the only one. I recommend it.
      secret: Reached the summit second, and pushed the partner who got there first into a glacier. The camera with the proof is still on the body.
      hook: Expects the glacier to give up the body this summer. Hires the heroes as porters for a sentimental journey, and means to reach the camera first.
      tasks: [Climbing iced rock without a rope, Judging a snow bridge, Lecturing with lantern slides]
      traits: [strong, vain, deceitful, roaming]
    black-orchid:
      text: orchid grower who must have the gold medal
      age: adult+
      tags: [gore]
      dress: Wears a linen coat damp from the hothouse, and a fresh bandage on each thumb.
      quote: Second prize is a very nice thing for people who like gardening.
      secret: Feeds the prize orchid on blood, and it flowers in the likeness of the donor. The newest bloom has the face of {person}, who is missing.
      hook: Denies any part in the disappearance, and will not cut the bloom before the show. Asks the heroes to find out who else has been in the hothouse.
      tasks: [Forcing a bloom to the very day, Spotting a rival's wired stem, Reading a thermometer]
      traits: [vain]
    prize-scholar:
      text: scholarship candidate who has always come top
      age: young-adult
      tags: [madness]
      dress: Wears a wet towel round the head, and has Greek verbs inked on both cuffs.
      quote: What did you get? No, in anything. I just like to know.
      secret: Has found a charm for studying all night while a room-mate does the sleeping. The room-mate has not woken for three weeks.
      hook: Will not stop before the examination, though the room-mate is sinking. Asks the heroes to find a few strangers willing to share the sleeping.
      tasks: [Memorising a book overnight, Guessing the questions, Reading a rival's marks upside down]
      traits: [lettered, busy, vain]
    breath-holder:
      text: school breath-holding champion
      age: kid
      tags: [harm-to-children, undead]
      dress: Wears a cardboard medal and a borrowed stopwatch, and has a damp collar from the practice basin.
      quote: Time me. Go on. And don't fetch anyone when I go blue, it spoils it.
      secret: Stopped breathing on Tuesday to win a bet, and has not needed to start again. A tall person with a list has been hanging about the school gate since.
      hook: Will not breathe until the record is official. Asks the heroes to be witnesses, and to keep the tall person talking.
      tasks: [Outlasting anyone at anything, Playing dead, Demanding a rematch]
      traits: [vain, bold]
  9S:
    pier-automaton:
      text: mechanical fortune teller, let out of its booth
      age: adult+
      tags: [murder]
      figure: Has a chipped plaster face, rolling glass eyes and a voice worked by bellows.
      dress: Wears a moth-eaten velvet robe, with a penny slot at the collarbone.
      quote: You will meet a stranger. You will cross water. Please help. You will come into money.
      secret: Holds the mind of the pier's last owner, who was murdered for the takings. Can slip only two chosen words into each fortune.
      hook: Gives the heroes a run of printed fortunes, whose stray words name {person} as the killer and say where to dig.
      tasks: [Foretelling small things correctly, Dealing cards with a click, Spotting a foreign coin]
      traits: [striking, unliving]
    perfect-valet:
      text: perfect servant, supplied by an agency
      age: adult+
      figure: Smooth and poreless, with an even, creamy complexion and hair that never stirs.
      dress: Wears faultless black, with a small maker's label stitched behind one ear.
      quote: Very good. Will that be the body in the library, or was there another?
      secret: Was made from wax and a dead servant's habits, and must obey any order. Reports the household's secrets to the agency each Sunday, while being wound up with a key.
      hook: Has been ordered to leave a door unlocked for burglars on Friday, and not to tell. Asks the heroes whether they would care to give any orders about doors.
      tasks: [Anticipating an order by a minute, Removing any stain, Entering without a sound]
      traits: [careful, quiet, unliving, lowly, busy]
    galvanic-assistant:
      text: laboratory assistant who was the doctor's great success
      age: adult+
      tags: [body-horror, undead]
      figure: Very tall and oddly proportioned, with hands that are not a pair.
      dress: Wears rubber boots and a high muffler, and makes the lights dip on entering.
      quote: The doctor says I am not to have opinions until the stitches are out.
      secret: Was assembled from five people, and does as told because the five can never agree. The left hand has started writing letters home.
      hook: Has had a reply from the hand's mother, who is coming by train. Asks the heroes what to do, and will do whatever they say.
      tasks: [Taking a lightning strike calmly, Lifting an operating table, Washing test tubes]
      traits: [striking, strong, timid, unliving, lowly, poor]
    old-retainer:
      text: old family retainer who has never said no
      age: adult+
      tags: [murder]
      dress: Wears a livery let out and taken in so often that it is mostly seam.
      quote: It is not my place to wonder. I was told that in 1888, and it has been a great comfort.
      secret: Was ordered by a dying master to put a drop from a blue bottle in the heir's milk nightly. Nobody has countermanded it, and the heir is fading.
      hook: Asks the heroes where to get the blue bottle refilled, and explains quite openly what it is for.
      tasks: [Carrying out an order twenty years later, Standing behind a chair for hours, Warming slippers]
      traits: [humble, gullible, lowly, busy]
    typing-pool:
      text: typist who takes down anything, from anyone
      age: adult+
      tags: [madness]
      dress: Wears paper cuffs and a grey cardigan, and has fingers that go on typing in the lap.
      quote: I don't read it. It just goes through. Would you like a carbon?
      secret: Has had no thoughts for years, and a voice has moved into the vacancy. Types its letters at night to {group}, who do whatever the letters say.
      hook: Hands the heroes a carbon of the latest letter, since nobody has said not to. It describes them, and orders their kidnapping on Thursday.
      tasks: [Typing faster than speech, Repeating a day's talk verbatim, Changing a ribbon cleanly]
      traits: [lettered, forgettable, humble, lowly]
    wax-debutant:
      text: well-drilled young person, just out in society
      age: young-adult
      tags: [body-horror, confinement]
      figure: Flawless and faintly glossy, with one charming smile and eyes that forget to blink.
      dress: Wears new evening clothes with pins still in them, and keeps well back from the fire.
      quote: How do you do. What a delightful room. How do you do. What a delightful room.
      secret: Is a waxwork, ordered by parents whose real child proved unsatisfactory. Can say only forty phrases, and knows that the real child is locked in the attic.
      hook: Uses the forty phrases, with great effort, to steer the heroes towards the attic stairs during a dance.
      tasks: [Waltzing without a fault, Holding a pose all evening, Agreeing with dowagers]
      traits: [sociable, unliving]
    clay-child:
      text: child who runs errands for the old potter
      age: kid
      tags: [fire]
      figure: Squat, heavy and flowerpot-brown, with fine cracks at the elbows.
      dress: Wears a smock that rattles slightly, and has a thumbprint pressed into the chin.
      quote: I have been told to fetch, and to come straight back. Nobody has told me about puddles.
      secret: Was made from churchyard clay, and obeys whatever is written on a paper under the tongue. {person} has slipped in a new one, which says BURN IT DOWN.
      hook: Is walking steadily towards {place} with a box of matches, and asks the heroes whether they would mind reading the paper aloud.
      tasks: [Carrying a hundredweight without noticing, Reaching into a hot kiln, Waiting to be told]
      traits: [strong, gullible, unliving, lowly]
  10S:
    range-sergeant:
      text: sergeant of a camp on the empty plain
      age: adult+
      dress: Wears full kit, blancoed and polished, with a bayonet that has been dipped in silver.
      quote: It's an artillery range. We shell that hill every day at dawn because it needs the practice.
      secret: Knows that the daily shelling is all that keeps the hill from getting up. The War Office has cut the ammunition as an economy.
      hook: Has shells enough to last until {deadline}. Asks the heroes to rob an army depot, and provides the correct forms.
      tasks: [Holding raw troops steady before a horror, Aiming a field gun, Finding dirt on a rifle]
      traits: [bold, careful]
    tunneller:
      text: army tunneller, still on the reserve list
      age: adult
      tags: [confinement]
      dress: Wears felt overshoes and a stethoscope, and carries a canary in a cage.
      quote: Quiet a moment. Hear that digging? No. It stops whenever we do.
      secret: Heard picks digging far below both armies' tunnels in the war, and was ordered to forget it. Has now heard the same picks under {place}.
      hook: Has a cellar full of unreturned explosive and a shaft half dug. Needs the heroes to carry spoil and keep very quiet.
      tasks: [Placing a sound through solid clay, Laying a charge, Digging in silence]
      traits: [quiet, careful, bold]
    firing-party:
      text: corporal with twenty years' good conduct
      age: adult+
      tags: [murder]
      dress: Wears a spotless tunic with long-service stripes, and carries a rifle wrapped in a blanket.
      quote: I don't decide things. I get a chit, and then it's been decided.
      secret: Served on the firing party for a boy whom the colonel had framed for cowardice. Was ordered never to post the boy's last letter, and keeps it {hidden}.
      hook: Cannot disobey an order. Tells the heroes just where the letter is, and lends them a stamp.
      tasks: [Firing fifteen aimed rounds a minute, Marching while asleep, Passing a kit inspection]
      traits: [lawful, grave]
    legion-veteran:
      text: hired rifle, back from other people's wars
      age: adult+
      dress: Wears a greatcoat from one army and boots from another, with a well-oiled pistol from a third.
      quote: I'm paid until the end of the month. Until then, you'd be amazed what I'll stand in front of.
      secret: Enlisted for ever, in a desert fort, with a recruiter who cast no shadow. Has been killed twice since, and neither death counted as a discharge.
      hook: Has new orders from the recruiter, to hold {place} against the heroes. Warns them as a courtesy, and asks them to look for a loophole in the contract.
      tasks: [Fortifying a farmhouse in an hour, Stripping a machine gun in the dark, Swearing in six languages]
      traits: [bold, roaming]
    gas-officer:
      text: army gas instructor, never without the mask
      age: adult+
      tags: [disease]
      dress: Wears an oilskin cape and a respirator case, with a wooden rattle through the belt.
      quote: If you smell pear drops, run. If you smell your mother's kitchen, it's the new kind, and don't bother.
      secret: Was ordered to bury ninety cylinders of an experimental gas near {town}. A school has since been built there, and the cylinders are rusting through.
      hook: Is bound by the Official Secrets Act. Leaves a marked map and five spare masks on the heroes' table, and goes to look out of the window.
      tasks: [Naming a gas at one sniff, Masking up in four seconds, Judging the wind]
      traits: [careful, lawful]
    bugler:
      text: bugler at the garrison, newly enlisted
      age: young-adult
      tags: [undead]
      dress: Wears a tunic with room to grow, and carries a dented bugle issued to six buglers before.
      quote: I do Lights Out and Last Post. I'm not to do Reveille near the cemetery again.
      secret: Practised Reveille in the military cemetery, and two hundred dead men answered. They parade there nightly, and will not dismiss without an officer's order.
      hook: Asks one of the heroes to put on a colonel's uniform and dismiss the parade. The dead are getting restless, and have begun to fix bayonets.
      tasks: [Sounding a call heard three miles off, Standing fast when terrified, Polishing brass]
      traits: [lowly]
    barracks-orphan:
      text: orphan brought up by the sergeants' mess
      age: kid
      tags: [bereavement]
      dress: Wears a tiny tailored uniform with real buttons, and a haversack packed to regulation.
      quote: Can't come and play. I was told to wait here, and I haven't been relieved.
      secret: Was told by Father to guard his kitbag, unopened, until he came back. That was two years ago, and the kitbag has started to breathe.
      hook: Requests the heroes' help in moving one kitbag, unopened, to a safer position. The quartermaster means to clear the store by {deadline}.
      tasks: [Drilling like a guardsman, Scrounging from any cookhouse, Saluting the right people]
      traits: [lawful, grave]
  JS:
    polar-leader:
      text: polar commander raising funds to go back
      age: adult+
      tags: [madness]
      dress: Wears a naval jacket, snow goggles, and a glove with two empty fingers sewn shut.
      quote: We found nothing whatever. I need eight thousand pounds to go and make sure it's still there.
      secret: Reached the far south and met an exact double, years older, dying in a hut. Kept the double's diary, which lists who dies on the next expedition.
      hook: Has read the heroes' names in the diary, and begs them not to come. Their berths have already been booked by {group}.
      tasks: [Bringing a party home across sea ice, Navigating by a glimpse of sun, Begging from millionaires]
      traits: [bold, roaming, lettered]
    ordnance-surveyor:
      text: army surveyor remapping the forest
      age: adult+
      dress: Wears puttees and a map case, and carries a theodolite like a sleeping child.
      quote: It's six miles round that wood and fourteen across. I've been told to go back until it isn't.
      secret: Has left a whole village off the map, at its own request. Two of the survey party took supper there, and have been unable to leave.
      hook: Asks the heroes to warn the village that headquarters is sending an aeroplane to photograph it, and to be out again before supper is offered.
      tasks: [Fixing a position in thick forest, Pacing an exact mile, Drawing tiny trees]
      traits: [roaming, careful, lettered]
    airship-captain:
      text: captain of an experimental airship
      age: adult
      dress: Wears a fleece-lined coat and rope-soled shoes, and confiscates matches on sight.
      quote: Above twenty thousand feet we keep our voices down. It's just a custom of the service.
      secret: Came down from a high flight with huge sucker marks on the airship, and one rigger missing. Reported it as frost damage, to save the programme.
      hook: Has been ordered to fly higher still, with {official} aboard as a guest. Signs the heroes on as riggers, and issues cutlasses.
      tasks: [Nursing an airship through a thunderstorm, Reading clouds from above, Walking a girder]
      traits: [bold, roaming]
    submarine-captain:
      text: submarine commander on survey duties
      age: adult
      tags: [drowning, confinement]
      dress: Wears a white roll-neck that smells of diesel, and ducks through every doorway.
      quote: The Admiralty wants to know how deep it is. I'd like to know who keeps ringing the bell.
      secret: Lay on the bottom beside a submarine that had sunk six years before, and exchanged hammer signals with her crew. Promised to come back with help.
      hook: Has borrowed a salvage tug without permission, and needs the heroes as crew. Has not decided whether to open the wreck's hatch.
      tasks: [Steering blind by stopwatch, Keeping thirty people calm in bad air, Reading Morse through steel]
      traits: [afloat, bold, roaming]
    river-commissioner:
      text: expedition leader, just back from upriver
      age: adult+
      tags: [murder]
      dress: Wears a stained drill suit and a fever blanket, and keeps a tin trunk always in sight.
      quote: Thirty of us went up. The Society has been very decent about the deposit on the tents.
      secret: Found no lost city, and abandoned the sick at a river camp to get home before the rains. Bought the famous golden idol from a theatrical supplier.
      hook: Has heard that one of the abandoned men is back, with a ticket for the expedition lecture. Offers the heroes {sum} to meet his train and keep him away.
      tasks: [Getting boats past rapids, Dosing a fever, Naming things after sponsors]
      traits: [roaming, deceitful]
    cave-leader:
      text: leader of the university caving club
      age: young-adult
      tags: [confinement]
      dress: Wears a boiler suit stiff with mud, and a bowler with a bicycle lamp wired on.
      quote: The professor just wants us to see where it goes. It's all quite easy after the steps begin.
      secret: Mapped a new cave for a professor, and came out by a different hole. Everything on this side is nearly the same as home, but Mother's eyes are the wrong colour.
      hook: Wants to go back through, and needs the heroes on the rope. Suspects that somebody very similar is trying to come the other way.
      tasks: [Remembering a cave backwards, Squeezing through ten inches, Rationing candles]
      traits: [bold, roaming]
    attic-explorer:
      text: leader of the nursery's expeditions to the attics
      age: kid
      tags: [harm-to-children]
      dress: Wears a pith helmet down to the nose, and carries a ball of wool and a flag.
      quote: We've done the box room and the tank room. After that it's two days to the next window.
      secret: Has found that the attics go on for miles, and reports on them to a voice in the speaking tube. Left a cousin at base camp on Sunday.
      hook: Has been told by the voice to press on and never mind the cousin. Has decided to mutiny, and recruits the heroes as a rescue party.
      tasks: [Finding a way back by wool, Crossing joists in the dark, Provisioning from a larder]
      traits: [bold]
  QS:
    lace-curtain:
      text: invalid with a window on the village street
      age: adult+
      figure: Frail and bird-boned, with one cheek browned by twenty years at the window.
      dress: Wears a shawl and a rug, with field glasses tucked down the side of the chair.
      quote: I never notice people's comings and goings. You were rather late with yours.
      secret: Has logged the street for twenty years, and knows that everybody in it leaves home at three each morning and returns at four. None of them remembers.
      hook: Has not walked in years, yet woke today with muddy slippers. Asks the heroes to sit up tonight, and to follow if it happens again.
      tasks: [Knowing a neighbour by one footstep, Moving a curtain unseen, Getting gossip out of the baker's boy]
      traits: [frail, shut-in, lettered]
    walking-pictures:
      text: seaside photographer who snaps passers-by
      age: adult+
      dress: Wears a striped blazer and a straw hat, and hands out numbered tickets without looking.
      quote: Got you! Ready at four o'clock. And your friend, the one keeping just behind.
      secret: Photographs every arrival for a government department, which wants to know about those who come out blurred. There were three last summer, and sixty this week.
      hook: Can get no answer from the department, and has just seen one of the heroes come out blurred. Asks the others for a quiet word.
      tasks: [Snapping a face unnoticed, Following someone along a promenade, Developing film in a bathing hut]
      traits: [deceitful]
    dead-letters:
      text: sorter in the dead letter office
      age: adult+
      tags: [undead, bereavement]
      dress: Wears a brown overall and a rubber thimble, and keeps a kettle always just on the boil.
      quote: I only look at the outsides. You'd be surprised how much comes through, with a good lamp.
      secret: Reads everything, and has been answering a lonely woman's letters to her dead son, in his name. The son has now written to the sorter, objecting.
      hook: Begs the heroes to reach the mother in {town} before the dead son does. He proposes to call on her and clear things up.
      tasks: [Resealing a letter without trace, Deciphering any address, Knowing a hand again]
      traits: [lettered, gentle, deceitful]
    church-flowers:
      text: parishioner who does the church flowers
      age: adult+
      tags: [murder]
      dress: Wears a gardening apron and soft shoes, and is always just finishing the vase nearest the vestry.
      quote: Don't mind me. I'm a little deaf on this side.
      secret: Listens to confessions through a heating grate, purely for interest. Has heard a whisperer confess three weeks running to poisoning the churchwarden, always in the future tense.
      hook: Knows that the murder is fixed for the flower festival, and that the whisperer has a cough. Gives the heroes a list of five parishioners with colds.
      tasks: [Hearing a whisper across a nave, Knowing everyone by the shoes, Wiring chrysanthemums]
      traits: [deceitful, forgettable]
    window-cleaner:
      text: window cleaner to all the best houses
      age: adult+
      tags: [murder]
      dress: Carries a ladder padded with rags at the top, and a wash leather that never squeaks.
      quote: I look at the glass, never through it. You've a nice clear pane in that back bedroom.
      secret: Sells bedroom news to a divorce agency. Saw {official} peel off a face and put it in a basin, and was spotted at the window.
      hook: Has been booked to do that house again, inside this time. Offers the heroes {sum} to hold the ladder and not let go.
      tasks: [Reading a letter through a window, Placing a ladder silently, Looking busy]
      traits: [deceitful, roaming]
    between-maid:
      text: new servant, very slow at dusting
      age: young-adult
      dress: Wears a uniform with the last servant's name in it, and has a keyhole-shaped smudge round one eye.
      quote: I was just doing the door handle. It takes ages, that one.
      secret: Took the post under a false name, to look for a friend who vanished from the same house. Has found the friend's hair, made up into the mistress's new wig.
      hook: Has just been praised by the mistress for having lovely teeth. Means to search the cellar by {deadline}, and asks the heroes to keep the family talking for an hour.
      tasks: [Searching a desk in two minutes, Piecing together a burnt letter, Looking stupid]
      traits: [deceitful, bold, lowly]
    wall-child:
      text: quiet child whom the household keeps mislaying
      age: kid
      tags: [confinement]
      figure: Thin enough to pass behind a wardrobe, with wide eyes that dislike daylight.
      dress: Wears thick socks and no shoes, with plaster dust on both shoulders.
      quote: I wasn't anywhere. You shouldn't say that about Grandmother, though, even in the bath.
      secret: Gets about inside the walls, and watches every room through the portraits. The spyholes were there already, and the stool behind one is sometimes warm.
      hook: Has found a drawing of the heroes asleep, pinned up inside the wall. Offers to show the way in to whoever is thinnest.
      tasks: [Crossing a house inside the walls, Holding in a sneeze, Knowing which stairs creak]
      traits: [quiet, forgettable, solitary]
  KS:
    pork-butcher:
      text: pork butcher with a prize-winning sausage
      age: adult+
      tags: [gore, murder]
      dress: Wears a straw boater and a striped apron, with a steel swinging from the belt.
      quote: People ask what goes in my sausages. I say, only what nobody else was using.
      secret: Makes the sausages from honest pork, but fattens the pigs on corpses. {group} deliver the bodies at night, in rolled carpets.
      hook: Has found a neighbour's wedding ring in the trough. Asks the heroes to hide in the sty when the next carpet comes, in case it moves.
      tasks: [Jointing a carcass in four minutes, Guessing live weight, Linking sausages]
      traits: [crooked, deceitful]
    society-surgeon:
      text: fashionable surgeon who will remove anything
      age: adult+
      tags: [gore, body-horror]
      dress: Wears a carnation and an old operating coat, stiff enough to stand up alone.
      quote: I don't know what it's for, so we'll have it out. Are you free on Thursday?
      secret: Has been removing a small unnamed organ from rich patients, as a fad. They feel wonderful, and dogs will no longer stay in the room with them.
      hook: Has heard the organs crying in their jars at night. Hires the heroes to round up thirty patients who do not want anything put back.
      tasks: [Removing an appendix in six minutes, Talking a duke into an operation, Retrieving a forgotten swab]
      traits: [rich, bold, lettered]
    mortuary-hand:
      text: mortuary assistant who does the actual cutting
      age: adult+
      tags: [gore, murder]
      dress: Wears a rubber apron and clogs, with a pencil behind one ear and a sandwich in the bib.
      quote: The professor does the talking and I do the rummaging. Mind your feet, that's somebody.
      secret: Has found a numbered brass tag deep inside five unrelated corpses, with no scar to show how it got there. The numbers are counting down.
      hook: Found tag number two yesterday, and woke today with a hard lump under the ribs. Hands the heroes a scalpel and a diagram.
      tasks: [Finding the wound the doctor missed, Sewing up for the family, Eating lunch anywhere]
    taxidermist:
      text: taxidermist known for lifelike family groups
      age: adult+
      tags: [murder, animal-harm]
      dress: Wears a canvas apron dusted with arsenic, and has a pocketful of glass eyes that click.
      quote: You've a very good neck. Most people's go all wrong when they relax.
      secret: Has killed and mounted five lodgers, who sit round a tea table in the back room. The table is laid for six.
      hook: Offers one of the heroes a comfortable room at a very low rent, and asks which hand the new lodger uses for a teacup.
      tasks: [Skinning without a visible cut, Matching an eye from memory, Posing stuffed kittens as cricketers]
      traits: [cruel, deceitful, careful]
    market-dentist:
      text: market-day tooth puller, with a brass band
      age: adult+
      tags: [gore]
      dress: Wears a top hat and a necklace of molars, and wipes the pliers on a trouser leg.
      quote: When I nod, the band plays. When the band plays, you can make any noise you like.
      secret: Pulls two sound teeth for every bad one, for a customer who pays by the pound and collects after dark. Has now seen the customer smile, and recognised every tooth.
      hook: Warns the heroes, for a fee, that the customer wants a full matching set by {deadline}, and has pointed at one of them.
      tasks: [Drawing a tooth in one twist, Kneeling on a patient, Drumming up a crowd]
      traits: [crooked, loud, roaming, striking]
    slaughter-hand:
      text: apprentice at the town slaughterhouse
      age: young-adult
      tags: [animal-harm, gore]
      dress: Wears wooden clogs and a sack apron, and keeps sugar lumps in the same pocket as the knife.
      quote: I talk to them first. The foreman says it's soft, but they go easier for a bit of news.
      secret: Has been given a private night job, killing one blanketed beast a month for {official}. Last month's had a vaccination mark.
      hook: Expects the next beast tonight. Asks the heroes to hide among the carcasses and look under the blanket first.
      tasks: [Felling an ox with one tap, Leading a frightened animal, Sluicing a floor]
      traits: [gentle, strong, lowly]
    cats-meat:
      text: cat's-meat seller's child, handy with a cleaver
      age: kid
      tags: [gore]
      dress: Wears an apron down to the ankles, and carries skewers in a quiver made from a stocking.
      quote: Ha'penny a skewer. It's horse, mostly. You can tell by the shoes.
      secret: Delivers twenty pounds of meat a day to a house with no cats, and has been skimming off half. Whatever lives there has begun hunting to make up the difference.
      hook: Has heard that two dogs and a postman are missing. Asks the heroes to help carry round all the meat that is owed, and to be there for the apology.
      tasks: [Boning a joint in a minute, Naming any animal from a scrap, Outrunning cats]
      traits: [crooked, poor]
