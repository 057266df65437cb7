genre: fantasy
scheme:
  AS:
    open-hill:
      title: Give Back What Is Ours
      opening: It is July in Lastfield, the last village before Elfland, and the pond is frozen. Thirty people who were stolen as babies have walked home out of the hill, and its door has not shut behind them. Every night a sweet voice calls through it, "Give back what is ours."
      nouns:
        crew: the wardens
        folk: the foundlings
        prize: the old homesteads
        proof: the elfin cradle
        den: the watch house
        home: the tithe barn
        stage: the hill door
        deadline: the full moon
      props:
        local: [the kindly dairymaid, the foundling piper, the village beekeeper]
        outsider: [the bishop's clerk, the collector of fairy tales]
        aide: the reeve's ploughboy
        beast: the border collie
        gear: the snow shovels
        garb: iron-studded jerkins
        token: the corn dolly
        fare: bread and cheese
        pay: copper pennies
        game: nine men's morris
        chore: stuffing straw mattresses
        alarm: the watch horn
        nook: [the lych gate, the frozen mill, the old dovecote]
        store: the old cart shed
        office: the manor farm
      premise: "{folk} have escaped from Elfland's hill to claim {prize}, and a killing frost has followed them. {boss} wants them driven back by {deadline}. {underdog} swears that they are human, but {judge} has a harvest to save."
      lie: the foundlings are fairy copies, and the frost will last until they go back
      truth: "{boss} is a changeling, and the only one that the hill wants back"
      bind: "{underdog} was the baby that {boss} replaced, and keeps quiet to spare old Mother Teal, who raised the changeling"
      terms: "{judge} will send {folk} through {stage} at {deadline}, unless someone shows what else the voice in the hill could be asking for."
      people:
        boss:
          role: captain of the border watch
          dress: Wears thick gloves in all weathers, and a muffler knitted by a doting mother, the widow Teal.
          want: To fob the hill off with {folk}, and go on having Sunday dinner with Mother Teal.
          hook: Offers the heroes twenty crowns to walk {folk} up the hill, with warm coats for them all.
          traits: [deceitful, bold]
        underdog:
          role: leader of the escape
          dress: Wears a coat of dead leaves that was velvet last week, and one baby's bootee on a string.
          want: To see {folk} taken in by their families, while pretending to have no family to go to.
          hook: Asks the heroes for lessons in seeming human, having had so little practice.
          traits: [bold, gentle, poor]
        second:
          role: former cupbearer to the Elf Queen
          dress: Wears a first pair of real boots, on the wrong feet.
          want: To eat plain bread, grow old and never dance again.
          secret: Smuggled out one fairy plum, and fears that it is what the voice is calling for.
          hook: Offers to teach the heroes elfin manners, if they will explain money.
          traits: [poor]
        judge:
          role: reeve of Lastfield
          age: aged
          dress: Wears a horseshoe on a chain, and carries an ear of frost-blackened wheat.
          want: To shut the hill while there is still something to reap.
          secret: Lost a baby to the hill, and dares not look any of {folk} in the face.
          hook: Lends the heroes a bag of iron nails, and asks them to find out what the hill is owed.
          traits: [grave, believing]
        witness:
          role: village midwife
          age: aged
          dress: Wears every garment inside out, with iron scissors at the belt.
          want: To keep anyone from learning who fell asleep beside the Teal baby's cradle.
          secret: Dozed off at Mother Teal's lying-in, woke to a different baby, and said nothing.
          hook: Asks the heroes to find out whether any of {folk} has kept a yellow bootee.
          traits: [timid, believing]
      phrases:
        way-in-success: "{underdog} listens gravely to the heroes' advice, and in return teaches them a rhyme that keeps elfin music out of the ears."
        way-in-failure: A hero thanks {underdog}, which in Elfland is an insult. {folk} sulk in the rafters, and the heroes' milk turns sour all week.
        approach-success: "{boss} sends the coats to {home} in any case, and gives the heroes leave to go anywhere in Lastfield by day."
        approach-failure: "{boss} decides that the heroes are elf-struck, and has a warden follow them about, sprinkling salt."
        briefing-success: "{judge} promises the heroes a hearing, and warns that {crew} mean to nail up the door of any family that shelters a foundling."
        briefing-failure: "{judge} shows the heroes a field of black wheat, and says that guests must bring their own food from now on."
      ties:
        - {between: [underdog, second], label: freed, text: "{underdog} dragged {second} out of a dance that had lasted nine years."}
        - {between: [boss, judge], label: trusted, text: "{judge} thinks {boss} the best captain that the border ever had, with such a nose for fairy tricks."}
        - {between: [boss, witness], label: uneasy, text: "{witness} has never missed a birthday of {boss}, and has never stayed for the cake."}
      clues:
        - title: Where the Frost Goes
          at: the church steeple
          job: reach
          lead: Each dawn {crew} sweep the lanes of frost, before anyone can see what shape it has made.
          text: The heroes must break the curfew, cross the icy slates and look down on the village at first light.
          find: The frost has the shape of a long white arm, reaching from the hill. It passes the foundlings' barn without a touch, and one finger rests on {boss}'s bedroom window.
          hint: Far below, {underdog} is stacking firewood at Mother Teal's door, and runs when the latch lifts.
          won: The heroes are down before the brooms come out, with a careful drawing of the frost to show to {judge}.
        - title: The Midwife
          at: the midwife's cottage
          job: persuade
          lead: "{witness} delivered everyone in Lastfield, and fainted on seeing {folk} come down the hill."
          text: "{witness} sits in a ring of salt, for fear of elves. The heroes must prove themselves human by holding iron, and each confess a failing."
          find: "\"The hill took thirty babies, and only once left anything in exchange. It had green eyes and screamed at my scissors. They named it {boss}.\""
          hint: "\"The real Teal baby went off in one yellow bootee. I kept the other, and I have seen the missing one on a string round {underdog}'s neck.\""
          won: "{witness} steps out of the salt, and hands the heroes the other bootee and a pair of iron scissors."
        - title: The Bonfire
          at: Mother Teal's orchard
          job: stop
          lead: Something in Mother Teal's attic has begun to rock by itself, and {crew} have been sent to burn it.
          text: The thing is {proof} that the changeling came in, and it is crawling away from the bonfire on its roots. The heroes must catch it before {crew} do.
          find: "The cradle creeps towards {boss} like a dog, wherever it is set down. Carved on the hood is: \"Our own child, lent until we call.\""
          hint: In the cradle is the elves' receipt for the Teal baby, written on a leaf. It has been wept on lately, and mended with a scrap of {underdog}'s coat.
          won: The cradle is caught unscorched, and settles down when rocked. It will keep quiet until the heroes let it go.
      steps:
        - title: The Horseshoes
          at: the village cross
          threat: "{crew} are gathering at the village cross, to go and nail up every door that has opened to a foundling."
          done: "No family dares to claim any of {folk}."
          stopped: The doors stay open, and two families come to {home} to look for their lost children.
        - title: The Hot Iron
          at: the smithy
          threat: "{crew} are about to test {folk} with cold iron, and have secretly heated it."
          done: "Three of {folk} have screamed at the touch of iron, before the whole village."
          stopped: The iron is dropped in a bucket, and hisses for all to hear. {folk} then pass a cold bar from hand to hand.
        - title: The Fiddle
          at: "{home}"
          threat: "{crew} are bringing a captured elfin fiddle to {home}. {folk} cannot help following its tune."
          done: "Half of {folk} are dancing helplessly towards the hill."
          stopped: The fiddle's strings are cut. {folk} sit perfectly still all evening, and enjoy it very much.
      finale: The Elf Queen's hunt waits inside {stage}, and will keep anyone who crosses the sill. {crew} push {folk} up the ice with poles. The heroes must wrest the poles away, and set down {proof} so that it crawls to the changeling. {boss} fights back with elfin magic.
      dilemma: "{underdog} can claim to be Mother Teal's true child, so that the old woman must watch {boss} go into the hill, or stay a stranger to her for ever."
      ends:
        win: the hill takes back {boss} and shuts, leaving {folk} to bring in their first harvest
        lose: "{folk} are driven back into Elfland and the frost keeps coming"
        deal: "{boss} spends every winter under the hill, and Mother Teal lays an extra place"
      endings:
        revolution: If {folk} wrest away the poles and hold the hill themselves, {underdog} is made captain of the watch. {boss} sleeps in {home}, and must earn the village's trust.
        revelation: If {boss} is shown to be the changeling but escapes over the fields, {folk} are cleared. The door stays open, and the frost follows the captain south.
        rejection: If the heroes leave Lastfield, the Elf Queen tires of asking. Her hunt rides out to search, and it snows on three counties in August.
        reversion: If {folk} are pushed over the sill, the voice goes on calling. {boss} starts sending in villagers, beginning with the midwife.
        revocation: If the hill is talked into lending its child for longer, the door shuts and the pond thaws. {folk} remain strangers, and Mother Teal is never told.
        reconciliation: If the Elf Queen will take winters only, {boss} goes in each autumn and comes home each spring. Mother Teal finds that she has two children.
        resolution: If the cradle picks out {boss} and {underdog} shows the bootee, the hill is paid and summer returns. Mother Teal weeps for one child, and takes the other home.
      tags: [harm-to-children]
  2S:
    bog-gold:
      title: Moss on the Aldermen
      opening: The best people in Sallow Quay are going mouldy. An alderman passes you on the boardwalk with toadstools behind his ears, leaving wet footprints. The beggars look very well.
      nouns:
        crew: the dredgers
        folk: the leechers
        prize: the Physic Marsh
        proof: the king's cauldron
        den: the Dyke House
        home: the stilt huts
        stage: the alms jetty
        deadline: the alms feast
      props:
        local: [the eel catcher, the old peat cutter, the young basket weaver]
        outsider: [the travelling apothecary, the visiting tax collector]
        aide: the town beadle
        beast: the tame otter
        gear: the mud scoops
        garb: tarred thigh boots
        token: the stuffed heron
        fare: smoked eels
        pay: copper farthings
        game: dominoes
        chore: sorting leeches
        alarm: the flood bell
        nook: [the duck hide, the ruined windpump, the hollow willow]
        store: the dredging shed
        office: the mayor's parlour
      premise: "The town council is rotting alive, and {folk}, who sell medicinal leeches, are blamed. {boss} offers to give every leecher a loaf at {deadline}, then burn {prize} to end the curse. {underdog} has tried every remedy, and {judge} is losing both patience and fingers."
      lie: the leechers have cursed the council, so as to sell it medicine
      truth: "{boss} robbed the dead Bog King's hoard, and gives it away because whoever owns the gold rots"
      bind: "{underdog} led the robbers to the grave for one gold arm ring, and is rotting rather than give it up"
      terms: "{judge} will have {prize} burned after {deadline}, unless someone finds the cause of the rot and cures one alderman."
      people:
        boss:
          role: master of the dykes
          dress: Wears a great deal of scent, and has lately given away every ring.
          want: To pass the last of the gold to {folk}, then burn the marsh when the Bog King comes for them.
          hook: Presses a heavy old coin on each of the heroes, and asks only that they keep it.
          traits: [rich, deceitful, crooked]
        underdog:
          role: chief healer of the marsh
          dress: Wears a belt of leech jars, and one sleeve sewn shut at the cuff.
          want: To save {prize}, and keep the arm ring to buy a dry house for old age.
          hook: Asks the heroes to get a scraping of mould from an alderman, as no leecher is allowed near the council.
          traits: [poor, gentle, busy]
        second:
          role: punt builder
          dress: Wears mud boards on both feet, and a hat with a live frog in it.
          want: To see {folk} get something for nothing, just once.
          secret: Stole a coin from an alderman, grew moss overnight, lost the coin at dice and got better.
          hook: Offers to pole the heroes anywhere, if they will put in a word about the alms list.
          traits: [poor, afloat]
        judge:
          role: mayor of Sallow Quay
          dress: Wears a veil, and a robe of office with ferns growing from the seams.
          want: To be cured, by any means that costs nothing.
          secret: Took the largest of {boss}'s presents, and sleeps on it.
          hook: Promises the heroes a thousand crowns for a cure, and then beats them down to fifty.
          traits: [rich, frail]
        witness:
          role: goldsmith
          dress: Wears a sack and a contented look, having given the shop away.
          want: Never to own anything again.
          secret: Melted old torcs into coin for {boss}, and grew moss to the elbows until throwing the wages in the marsh.
          hook: Begs the heroes for a crust, and screams if they offer money.
          traits: [poor, merry]
      phrases:
        way-in-success: "{underdog} gives the heroes a scraping knife and a pot of ointment against marsh flies, keeping one arm hidden in a sewn-up sleeve."
        way-in-failure: A hero asks why one of {underdog}'s sleeves is sewn shut, and knocks over a jar in the silence. The rest of the visit is spent picking off leeches.
        approach-success: "{boss} is all smiles, and lends the heroes a punt. They notice that the dyke master handles the coins with tongs."
        approach-failure: "{boss} sees the heroes hesitate over a gift, and takes fright. From now on {crew} keep trying to slip coins into their pockets."
        briefing-success: "{judge} lets the heroes examine any alderman, free of charge, and mentions that the marsh medicines in the market are to be smashed."
        briefing-failure: "{judge} wags a finger at the heroes, and it comes off. They are shown out, and billed for the injury."
      ties:
        - {between: [underdog, second], label: nursed, text: "{underdog} nursed {second} through marsh fever for no fee, as for everyone, and has nothing to show for thirty years of it."}
        - {between: [boss, judge], label: gifts, text: "{boss} has sent {judge} a present every week since spring, and has yet to ask a favour."}
        - {between: [boss, witness], label: silenced, text: "{boss} has put it about that {witness} is cracked, and not to be listened to."}
      clues:
        - title: The Happy Beggar
          at: the fish steps
          job: persuade
          lead: "{witness} is known to have had the rot and recovered, and now lives as a beggar under an upturned boat."
          text: "{witness} is terrified of being given money. The heroes will not get a word until they have emptied their purses on the steps."
          find: "\"{boss} brought me wet gold to melt, and had moss in both ears. With every purse given away, the moss got less. I caught it too, until I threw my wages in the marsh.\""
          hint: "\"One arm ring never came to my pot. It was the fee for guiding the robbers to the grave, and {underdog} asked me how much house it would buy.\""
          won: "{witness} gives the heroes a list of everyone who was sent the gold, and shows them how to know it by its wetness."
        - title: The Empty Grave
          at: the Black Pool
          job: reach
          lead: Each night the dead walk out of the Black Pool with lights, and come a little nearer to the town.
          text: The heroes must cross a mile of quaking moss, and search the pool's island while its dead are out walking.
          find: "A royal grave has been scooped out by a dredge, and {boss}'s measuring rod is stuck in the peat. The headstone says: \"Who keeps my gold shall rot as I do.\""
          hint: The only safe path is marked with leech jars. Each is stoppered with {underdog}'s red wax.
          won: The heroes are away before the dead return. The last of the walkers sees that they took nothing, and bows.
        - title: The Alms Loaves
          at: the town bakery
          job: stop
          lead: "{boss} has ordered two hundred loaves for {folk}, and it took four men to carry in one cauldron of \"flour\"."
          text: "{crew} are pushing a coin into every loaf. The heroes must get {proof} away from them, though half the batch has already gone."
          find: "The cauldron is half full of wet coins, and labelled in {boss}'s writing: \"Give away, urgent.\" Its rim reads: \"Fill me again and be clean.\""
          hint: "A list in the cauldron, kept by {boss}, shows who has had the gold, and how far each has rotted. The first line is: \"{underdog}, one arm ring. Rotten to the shoulder.\""
          won: The heroes get the cauldron and the baker's tally, which says exactly how many coins have gone out in the bread.
      steps:
        - title: The Jars
          at: the herb market
          threat: "{crew} are coming to smash every jar of marsh medicine in the market."
          done: "Common fever is loose in the town, and {folk} are blamed for that too."
          stopped: The jars are back on the stalls, and townspeople with ordinary fevers remember who has always cured them.
        - title: The Sluice
          at: the great sluice
          threat: "{crew} are opening the great sluice, to dry the reeds for burning."
          done: "The punts are aground, and one spark will light the marsh."
          stopped: The sluice is wedged shut. The reeds stand in a foot of water, and punts can reach the jetty from every side.
        - title: The Tar
          at: "{home}"
          threat: "{crew} are about to tar the timbers at {home}. They call it a present, but it will make every hut burn."
          done: "The huts will go up like torches, and {folk} have no safe place to run to."
          stopped: The tar is used on the punts instead, and the huts stay too damp to burn.
      finale: "{folk} queue for loaves at {stage} as the Bog King and his household rise, to drag down everyone who holds his gold. {crew} stand ready with torches. The heroes must get every coin into {proof}, though the hungry cling to their bread and the aldermen would sooner drown than pay."
      dilemma: The hoard is one arm ring short. {underdog} can give it up, baring a rotten arm before {folk}, or run for dry land with the dead in pursuit.
      ends:
        win: the Bog King sinks with his gold, while {folk} nurse a poorer council back to health
        lose: "{prize} burns, the dead take {folk} and {boss} is left pink and clean"
        deal: "{boss} dredges a new tomb at private expense, and {folk} are paid to guard it"
      endings:
        revolution: If {folk} refuse to cure the council until it resigns, {underdog} becomes mayor. {boss} is set to wade for leeches, barelegged.
        revelation: If {boss} is exposed but the coins are not gathered, the marsh is spared. The gold goes on changing hands, and the rot with it.
        rejection: If the heroes leave town, the frightened aldermen spend their gold upriver. By autumn the dead are walking into every market on the coast.
        reversion: If {crew} keep the heroes from the loaves, {folk} are given the coins and dragged under. {boss} drains the burnt marsh, and finds a second grave.
        revocation: If the gold is tipped back into the Black Pool with nothing explained, the rot clears. {folk} are as poor and suspect as ever, and {boss} is never blamed.
        reconciliation: If {boss} agrees to pay for a grander tomb, the Bog King accepts it with his gold. {folk} draw wages as its keepers.
        resolution: If every coin goes in and {underdog} adds the arm ring, the dead lie down. The arm heals, and {folk} build their healer a dry house.
      tags: [disease, body-horror, undead, fire]
  3S:
    third-riddle:
      title: The Thirsty Door
      opening: Your caravan has found the well at Ushar dry, and the only other water lies behind a talking door in the ruined temple. Sandals in hand, as custom demands, you cross the holy floor to hear its last riddle. "You carry us in and we carry you out," it says, "and a hundred voices must name us."
      nouns:
        crew: the guards
        folk: the pilgrims
        prize: the temple water
        proof: the builders' tile
        den: the silk tent
        home: the colonnade
        stage: the talking door
        deadline: the fourth noon
      props:
        local: [the old camel doctor, the pilgrim baker, the young tent maker]
        outsider: [the wandering geographer, the travelling spice buyer]
        aide: the priest's bell-ringer
        beast: the desert hound
        gear: the sand shovels
        garb: indigo cloaks
        token: the pilgrimage banner
        fare: dried figs
        pay: silver dirhams
        game: mancala
        chore: patching awnings
        alarm: the caravan horn
        nook: [the fallen colossus, the broken obelisk, the empty tomb]
        store: the camel lines
        office: the priest's awning
      premise: "A thirsty caravan must answer a door's third riddle to reach {prize}. {boss} has found an answer, and wants {folk} to have the honour of giving it. {underdog} begs them not to, and {judge} must choose by {deadline}, when the waterskins run dry."
      lie: the door asks nothing for its water but a clever answer
      truth: "{boss} has seen the door take whatever is named, and wants {folk} to say \"our children\""
      bind: "{underdog} answered the second riddle with \"the road\", and no longer knows the way out of the desert"
      terms: "One wrong answer shuts the door for a year. {judge} will have {folk} chant the answer that {boss} has found, unless someone can show that another is better."
      people:
        boss:
          role: owner of the caravan
          dress: Wears three small portraits on a chain, and takes the same water ration as everyone else.
          want: To bring the caravan out alive, at the cost of the pilgrims' children.
          hook: Offers the heroes a full cup a day to keep {folk} calm and in good voice.
          traits: [rich, deceitful, shrewd]
        underdog:
          role: desert guide
          dress: Wears a cloak stitched with a star chart, lately put on upside down.
          want: To keep {folk} from answering, and never to be asked the way to the next well.
          hook: Asks the heroes to find out what became of whoever answered the first riddle.
          traits: [roaming, deceitful]
        second:
          role: leader of the pilgrims' hymns
          dress: Wears a sling with a baby in it, and sucks a pebble between verses.
          want: To get the little ones a drink, whatever has to be said.
          secret: Has been giving away every ration, and will not last another three days.
          hook: Asks the heroes to shame {underdog} into leading everyone on to the next well.
          traits: [gentle, frail, believing]
        judge:
          role: priest of the pilgrimage
          age: aged
          dress: Wears the key of the water cart, and carries a thimble to measure with.
          want: To arrive with every soul who set out.
          secret: Chose this route against advice, from a wish to see the ruins.
          hook: Gives the heroes a lamp and a day's water, to search the ruins for whatever the builders knew.
          traits: [believing, gentle]
        witness:
          role: tutor and collector of riddles
          dress: Carries an enormous parasol, and will not step out from under it.
          want: To get home without ever being seen in the sun.
          secret: Answered the first riddle with "my shadow", and has not had one since.
          hook: Asks the heroes whether they would mind walking very close, on the sunny side.
          traits: [lettered, timid]
      phrases:
        way-in-success: "{underdog} shows the heroes how to gather dew from the cold stones, which gives them a cup a day that nobody else controls."
        way-in-failure: The heroes ask how far it is to the next well. {underdog} flies into a rage, and a waterskin is spilled in the quarrel.
        approach-success: "{boss} shares the tent's own ration with the heroes, and invites them to hear {folk} practise chanting. The answer itself is being kept secret until the day."
        approach-failure: "{boss} clutches a locket with three children's portraits in it, and ends the talk. A guard now listens whenever the heroes speak to a pilgrim."
        briefing-success: "{judge} promises to weigh any answer that the heroes bring, and frets that {crew} want to stop the water of families who miss the chanting practice."
        briefing-failure: "{judge} says that doubt is thirsty work, and measures the heroes' water with a smaller thimble."
      ties:
        - {between: [underdog, second], label: promise, text: "{underdog} promised {second} an easy crossing, and is reminded of it hourly."}
        - {between: [boss, witness], label: employer, text: "{witness} teaches the three children of {boss}, and has been warned how cheaply a tutor is replaced."}
        - {between: [boss, judge], label: grateful, text: "{judge} thinks it very humble of {boss} to give up the honour of answering."}
      clues:
        - title: The Hall of Answers
          at: the buried gallery
          job: reach
          lead: "{crew} dug out a gallery behind the temple. {boss} took one look inside, and had it filled in again."
          text: The heroes must tunnel through running sand to a crack that looks in behind the door.
          find: Beside the water stand shelves of things that were once given as answers, among them a heap of teeth and a man's shadow, still twitching. {boss}'s spyglass lies dropped at the crack.
          hint: On the newest shelf a tiny road lies coiled, with all its wells. A tiny figure in {underdog}'s cloak walks up and down it.
          won: The tunnel holds. By lowering a rag through the crack, the heroes soak up enough water to fill one skin.
        - title: The Parasol
          at: the sundial court
          job: persuade
          lead: "{witness} solved the first riddle in a moment, and has not boasted of it once."
          text: "{witness} has dropped a large parasol, and will not leave a shrinking patch of shade. The heroes must fetch the parasol, and promise not to stare at the ground."
          find: "\"I said 'my shadow', and the door took it. {boss} saw. Now think about the third riddle. We carry our children into the world, and they carry us out to our graves.\""
          hint: "\"{underdog} crept in that night and answered the second riddle. Next morning our guide asked me, quite casually, which way was north.\""
          won: "{witness} agrees to fold the parasol when the heroes ask, and let everyone see that there is no shadow."
        - title: The Tile
          at: the dry well
          job: stop
          lead: There is a fresh gap in the wall beside the door, and {crew} are carrying a tile towards the dry well.
          text: The heroes must get {proof} before it is dropped, or catch it on the way down.
          find: "The tile reads: \"The door keeps what you name. Any true answer serves.\" On the back, {boss} has written: \"Can think of nothing but children. Not mine.\""
          hint: "{boss} has also noted the price so far: \"One shadow. One road, from {underdog}, who is now no use. We cannot leave.\""
          won: The tile is caught without a chip. The guard who carried it has a child among {folk}, and will step aside on the day.
      steps:
        - title: The Ration
          at: the water cart
          threat: "{crew} are about to stop the water of every family that misses the chanting practice."
          done: "{folk} are too thirsty to listen to doubts."
          stopped: Every family gets its thimbleful, and {folk} have the strength to sit up and argue about riddles.
        - title: The Nursery
          at: the temple porch
          threat: "{crew} are gathering the pilgrims' children to sit where the door can reach them."
          done: "The children are under guard, within reach of the door."
          stopped: The children stay at {home} with their parents, a long way from the door.
        - title: The Drums
          at: the baggage lines
          threat: "{crew} are unpacking the war drums, to drown out any warning on the day."
          done: "Nobody can be warned at {stage} except face to face."
          stopped: The drumskins are slit, and one good shout will carry to the back of the crowd.
      finale: "{folk} draw breath at {stage}, and stone arms unfold from the doorposts. The heroes must break the chant, get {proof} past {crew} and teach a hundred people another true answer. \"Our sandals\" will do, since they are carried into the temple and carry their owners away from it."
      dilemma: "{folk} want proof that the door takes what is named. {underdog} can admit to losing the road, and never be hired again, or hope that the tile is believed."
      ends:
        win: "{folk} drink their fill and walk out of the desert with rags on their feet"
        lose: the caravan has water to spare, and {folk} have no children
        deal: "{boss} gives up every bale of silk for footcloths, and nobody speaks of the other answer"
      endings:
        revolution: If {folk} learn what they nearly said, they disarm {crew} and give the caravan to {underdog}. {boss} walks at the back, and is last to drink.
        revelation: If {boss} is exposed but no other answer is ready, the chant stops and the door stays shut. The caravan sets out dry, with a lost guide.
        rejection: If the heroes take a camel and go, half of {folk} refuse to chant. Fighting breaks out at the water cart, and the last skins are slashed.
        reversion: If the chant is finished, the stone arms gather up the children. {boss} sells the secret, and other caravans start bringing poor families along, to pay the door with their children.
        revocation: If the heroes dig the dry well deeper and strike water, nobody need answer. The door keeps one shadow and one road, and waits for the next caravan.
        reconciliation: If the heroes promise silence, {boss} lets {folk} answer "our sandals", and cuts up the whole cargo of silk to bind their feet.
        resolution: If {underdog} admits to losing the road and a hundred voices say "our sandals", the door opens. The guide finds the road on a shelf, and copies it out.
      tags: [harm-to-children]
  4S:
    doubling-goose:
      title: Twice the Size by Morning
      opening: The frontier has been at peace for years, so you are surprised to find Fort Vigil's gate stove in. Four monsters have attacked in a month, each twice as tall as the last, and the soldiers will not say what kind. A white feather as long as an oar drifts past.
      nouns:
        crew: the troopers
        folk: the borderers
        prize: the border truce
        proof: the speckled egg
        den: the officers' mess
        home: the village common
        stage: the watchtower
        deadline: the grand review
      props:
        local: [the village thatcher, the old beekeeper, the village miller]
        outsider: [the royal bestiary writer, the travelling pedlar]
        aide: the inspector's secretary
        beast: the fort's elderly bulldog
        gear: the picks and shovels
        garb: faded red tunics
        token: the maypole crown
        fare: barley bannocks
        pay: border pennies
        game: skittles
        chore: mending flattened fences
        alarm: the fort's bugle
        nook: [the old smugglers' hut, the ruined toll booth, the hollow oak]
        store: the barrack shed
        office: the guest quarters
      premise: "Ever larger geese are attacking the frontier fort, and {boss} says that {folk} breed them for war. {underdog} insists that the village wants only peace. {judge} came to close the fort, but may tear up {prize} instead at {deadline}."
      lie: the borderers are raising an army of giant geese
      truth: "{boss} keeps killing the same undying goose, and luring it back with its egg, so that the fort seems needed"
      bind: "{underdog} used forbidden magic to make the village goose rise from every death, twice as big"
      terms: "{judge} will end {prize} and clear the valley, unless someone shows where the geese come from and that there will be no more."
      people:
        boss:
          role: commander of Fort Vigil
          dress: Wears four new medals, and a helmet with a beak-shaped dent.
          want: To be seen killing a monster at {deadline}, so that two hundred old soldiers keep their home.
          hook: Offers the heroes officers' pay to find the farm where the giant geese are supposedly bred.
          traits: [deceitful, bold, loved]
        underdog:
          role: village charm-seller
          dress: Wears a shawl hung with charms for warts, and a pocket still full of corn.
          want: To keep the peace, without admitting to magic that the truce forbids on pain of exile.
          hook: Asks the heroes to take the next monster alive, and on no account to hurt it.
          traits: [gentle, believing]
        second:
          role: head of the village
          dress: Wears a saucepan as a helmet, with great dignity.
          want: To get through one week without the barley being sat on.
          secret: Has dug a pit of stakes, and means to end the trouble by killing the next goose first.
          hook: Invites the heroes to count the village poultry, and tell the fort how small it all is.
          traits: [bold]
        judge:
          role: crown inspector of forts
          age: aged
          dress: Wears a travelling gown, and carries a folding ruler that has proved too short.
          want: To write a report that will not be laughed at.
          secret: Has been terrified of geese since childhood, and would sign anything to get away.
          hook: Gives the heroes a pass for the fort, and asks to be shown one of the carcasses.
          traits: [timid, lettered]
        witness:
          role: quartermaster
          dress: Wears a coat so stuffed with down that the arms stick out.
          want: To retire before anyone counts the meat store.
          secret: Has watched four carcasses get up at dawn and leave, and was ordered to enter them as eaten.
          hook: Offers the heroes a feather bed each, very cheap, and no questions.
          traits: [deceitful]
      phrases:
        way-in-success: "{underdog} gives the heroes a pocketful of corn, and teaches them a clucking noise that calms geese of any size."
        way-in-failure: A hero jokes about roast goose. {underdog} bursts into tears, and the heroes have to buy a charm each to make amends.
        approach-success: "{boss} stands the heroes a round, and introduces them to every old soldier by name. They are welcome at the fort in daylight."
        approach-failure: "{boss} takes the heroes for the inspector's spies, and gives them a guard of honour that never leaves their side."
        briefing-success: "{judge} agrees to hold back the report until the review, and mentions that {crew} have drawn up warrants for the village poultry."
        briefing-failure: A hinge honks as a hero opens a door, and {judge}, who is terrified of geese, dives behind a barrel. The inspector is too ashamed to see them again except by appointment.
      ties:
        - {between: [underdog, second], label: famine, text: "{second} begged {underdog} to do something about the hungry spring, and has not asked what was done."}
        - {between: [boss, witness], label: comrades, text: "{boss} once carried {witness} out of a battle, and neither has any home but the fort."}
        - {between: [boss, judge], label: closure, text: "{judge} has closed six forts, and {boss} has seen their soldiers begging."}
      clues:
        - title: Four Left Feet
          at: the fort's ditch
          job: stop
          lead: All four monsters left footprints in the ditch, and {crew} have been sent to rake it smooth.
          text: The heroes must keep the rakes off long enough to compare the prints and see where they go.
          find: Every left foot has the same notch in its web. Each trail runs straight to the foot of the tower, where {boss} had pikes planted beforehand.
          hint: In the smallest print is a burst leg ring of plaited straw, tied with the same knot as the charms that {underdog} sells.
          won: The heroes get a clay cast of the notched print. They also know the goose's path, which is the same every time.
        - title: The Empty Larder
          at: the meat store
          job: persuade
          lead: The fort has killed nine tons of goose, and is still eating turnips.
          text: "{witness} is mending a goose-shaped hole in the meat store wall, and will explain only if convinced that the heroes mean the fort's old soldiers no harm."
          find: "\"It's one goose. We kill her, and at dawn she gets up twice the size and runs off. {boss} saw it with me, and said that now the fort would never be closed.\""
          hint: "\"We took the goose's egg for breakfast, and she came to get it back. {underdog} ran after her, calling her Dumpling and shouting half a spell.\""
          won: "{witness} hands over the true meat accounts, and a sack of down thick enough to cushion anything breakable."
        - title: The Warm Room
          at: the beacon loft
          job: reach
          lead: A brazier burns all day in the beacon loft, and {boss} carries the coals up personally.
          text: The heroes must get up past the barracks and bring down {proof}, which is peeping loudly and about to hatch.
          find: "A speaking trumpet carries the egg's peeping to the hills. {boss}'s diary says: \"Uncover trumpet when inspector is watching. She always comes. Forty feet last time.\""
          hint: "The nest is lined with a page in {underdog}'s writing: \"Spell for an Everlasting Dinner. To undo, call the goose by name and claim her before witnesses.\""
          won: The heroes carry the egg out warm and whole. The gosling inside has learned their voices, and will peep whenever they call.
      steps:
        - title: The Flocks
          at: the village pond
          threat: "{crew} are marching on the village pond, to arrest every goose, duck and poultry keeper that they find."
          done: "The only people who can handle a goose are in the cells."
          stopped: The village keeps its birds, and six expert goose handlers offer the heroes their help.
        - title: The Catapult
          at: the ridge
          threat: "{crew} are hauling a catapult up to the ridge, for a practice shot at the giant goose, asleep in the hills."
          done: "The goose has died once more, and will be taller than the tower."
          stopped: The catapult rolls back down the ridge. The goose sleeps on, and will be no bigger than she already is.
        - title: The Beacon
          at: the signal hill
          threat: "{crew} are about to light the war beacon on the signal hill."
          done: "Armies are marching on both sides of the border."
          stopped: The beacon wood is soaked, and the garrisons on both sides of the border go on with their gardening.
      finale: The goose comes through a thunderstorm and starts to pull {stage} apart, with {judge} on top. {crew} wind up every crossbow that they own. The heroes must keep the goose alive, and carry {proof} up where she can see it.
      dilemma: "{underdog} can shrink the goose by claiming her aloud, and be exiled for forbidden magic, or let her waddle off as large as she is."
      ends:
        win: "{folk} keep {prize}, and the goose leads one gosling home across the common"
        lose: "{folk} are driven from the valley, and the goose gets up at dawn, larger than ever"
        deal: the fort stays open as a home for old soldiers, who sell feather beds with {folk}
      endings:
        revolution: If the goose takes the village's side, {crew} surrender. {judge} hands the fort to {folk}, with {underdog} in command and {boss} minding the pond.
        revelation: If {boss} is exposed but the goose is shot, the fort is closed in disgrace. The goose gets up next morning, twice the size, with nobody left to stop her.
        rejection: If the heroes leave before the review, each country blames the other for the attacks. Both send armies, and both keep killing the goose.
        reversion: If {crew} bring the goose down, {boss} gets a medal and the truce is torn up. Next month's goose can be seen from the capital.
        revocation: If the egg is quietly given back, the goose takes it into the hills. {judge} puts off deciding, and fort and village go back to ignoring each other.
        reconciliation: If {judge} will let the old soldiers stay on as pensioners, {boss} has the crossbows unwound. Fort and village go into the feather bed trade together.
        resolution: If the goose sees her egg and {underdog} calls her Dumpling, she shrinks to an armful. {judge} is so relieved that the exile is set at one afternoon.
      tags: [animal-harm]
  5S:
    grey-mare:
      title: The Grey Mare
      opening: The sea takes another field from Skerrow every winter, and no boat can cross the currents to the mainland. You were wrecked here this morning. On the cliff, people are sewing kites as big as barns, beside twelve new gravestones.
      nouns:
        crew: the fowlers
        folk: the kiters
        prize: the storm kites
        proof: the gull letters
        den: the High House
        home: the kite sheds
        stage: the launching cliff
        deadline: the autumn gale
      props:
        local: [the old net mender, the young sail stitcher, the island's peat cutter]
        outsider: [the shipwrecked tax assessor, the castaway naturalist]
        aide: the chapel sweeper
        beast: the fowlers' sea eagle
        gear: the fowling poles
        garb: sealskin capes
        token: the painted wind vane
        fare: salt herring
        pay: cowrie shells
        game: knucklebones
        chore: waxing kite cloth
        alarm: the conch horn
        nook: [the seal cave, the drowned orchard, the ruined beacon]
        store: the feather loft
        office: the wind chapel
      premise: "{folk} mean to leave their sinking island by harnessing the Grey Mare, the living storm that passes each autumn. {boss} wants {prize} burned, since last year's kite-drawn boat was lost. {underdog} was the only rider to return, and {judge} must decide before {deadline}."
      lie: the storm drowned the first twelve riders, and will drown anyone else who tries
      truth: "{boss} shoots down gulls bringing letters from the twelve lost riders, who all reached the mainland alive"
      bind: "{underdog} jumped overboard in terror at the start, and invented the wreck to explain it"
      terms: "{judge} will burn {prize} before {deadline}, unless someone shows that the Grey Mare can be ridden all the way."
      people:
        boss:
          role: hereditary chief of Skerrow
          age: aged
          dress: Wears a plaid of the island's forty family stripes, and knows whose each one is.
          want: To keep everyone on Skerrow, and not be the last person left there.
          hook: Offers the heroes a cottage each for life, and asks them to talk sense into {folk}.
          traits: [deceitful, sociable, lettered]
        underdog:
          role: master kite builder
          dress: Wears a flying harness, and a medal for courage turned to face inward.
          want: To get {folk} off the island, without going up again or describing the wreck.
          hook: Asks the heroes to help test a kite, since it is their only way home too.
          traits: [timid, deceitful]
        second:
          role: ropemaker
          dress: Wears mourning, with a mile of cord wound over it.
          want: To make a line that the Grey Mare cannot break.
          secret: Spliced last year's rope in a hurry, and believes that this killed twelve people.
          hook: Asks the heroes to dive for the wreck, and bring up the end of the rope.
          traits: [grave, busy]
        judge:
          role: priest of the winds
          dress: Wears a hat hung with small bells, and turns to listen whenever they stir.
          want: Never to bless another boat to its death.
          secret: Has prayed all year to the twelve drowned, and is troubled that none has answered.
          hook: Gives the heroes a whistle that calls a small breeze, and asks them how the twelve died.
          traits: [believing, grave]
        witness:
          role: egg gatherer
          dress: Wears a rope belt, and a smart new neckcloth of a kind never woven on Skerrow.
          want: To keep the only dry house that the family has ever been offered.
          secret: Fetches the shot gulls for {boss}, and kept a present that was tied to one.
          hook: Asks the heroes, as people who can read, what "wish you were here" means.
          traits: [unlettered, poor, strong]
      phrases:
        way-in-success: "{underdog} fits the heroes with flying harnesses, and teaches them to steer a kite, but never once leaves the ground."
        way-in-failure: The test kite drags a hero through a gorse bush, and snaps a spar. {folk} lose a day's work mending it.
        approach-success: "{boss} names the heroes honorary islanders, and they are welcome at any hearth."
        approach-failure: "{boss} weeps, and calls the heroes thieves who have come to steal a people. The old folk shut their doors to them."
        briefing-success: "{judge} tells the heroes the very hour at which the storm will come, and that {crew} want the kite spars for the sea wall."
        briefing-failure: The bells on the priest's hat all ring as the heroes speak. {judge} takes it for a bad omen, and forbids them to fly while anyone is watching.
      ties:
        - {between: [underdog, second], label: guilt, text: "{second} keeps asking {underdog} whether it was the rope, and gets a different answer each time."}
        - {between: [boss, judge], label: mourners, text: "{boss} paid for twelve gravestones, and {judge} has never seen anyone weep harder."}
        - {between: [boss, witness], label: tenant, text: "{boss} moved {witness} to a house above the tide, and can take it back at a word."}
      clues:
        - title: The Wreck That Isn't
          at: the Needle
          job: reach
          lead: Last year's boat is said to have struck the Needle, a sea stack that can be reached only by kite.
          text: The heroes must fly a practice kite out over the surf, land on the rock and search it.
          find: There is no wreck, only mainland gulls with empty message rings on their legs. Several have been hit by {boss}'s red-feathered arrows.
          hint: A harness strap marked for {underdog} hangs on the near side of the rock. It was not broken, but unbuckled.
          won: The heroes fly back with a red-feathered arrow and a message ring. They now have the knack of turning a kite in a gust.
        - title: The Neckcloth
          at: the bird ledges
          job: persuade
          lead: No ship has traded here in years, yet {witness} is wearing a new neckcloth from the mainland.
          text: "{witness} is at work halfway down the cliff. The heroes must go down on a rope, and will be told nothing until they promise the egg gatherer a place in the boats."
          find: "\"The gulls started coming a week after the funeral, all with letters tied on. {boss} reads them and cries, and orders more arrows.\""
          hint: "\"I was on the ledge when the boat went by, flying lovely. {underdog} went over the side with both eyes shut.\""
          won: "{witness} gives the heroes the neckcloth, with its mainland maker's label, and tells them when {boss}'s family vault is left unwatched."
        - title: A Year's Post
          at: the family vault
          job: reach
          lead: "{boss} goes down to the family vault after every gull shoot. Now the sea has begun to flood the vault."
          text: The heroes must wade in among floating coffins and find {proof} before the water does.
          find: "Ninety letters are filed in the coffin kept ready for {boss}. The first says: \"All twelve safe! Let the line out when the Mare bucks. Come next autumn, there is land for everyone.\""
          hint: "The latest letter ends: \"Did {underdog} get ashore after jumping? Say that nobody is angry. We were all screaming too.\""
          won: The letters come out dry. One of them has a drawing of just where to drop the noose on the Grey Mare's neck.
      steps:
        - title: The Spars
          at: the timber store
          threat: "{crew} are carrying off the kite spars, to patch the sea wall."
          done: "There are too few kites, and each must lift a double load."
          stopped: The spars go back into the kites, and there is one for every boat with two to spare.
        - title: The Pledge
          at: the graveyard
          threat: "{crew} are bringing the old people to the graveyard, to swear on the lost riders' graves that they will never leave."
          done: "Half of {folk} will not go without their parents."
          stopped: Nobody swears. The old people go home and start arguing about which furniture to take.
        - title: The Keels
          at: the boat strand
          threat: "{crew} are about to bore a hole in every boat on the strand."
          done: "The boats must be bailed all the way, and may not last the crossing."
          stopped: The boats sit tight and dry on the strand, with families sleeping in them to make sure.
      finale: The Grey Mare gallops in, a mile high, and will pass {stage} in minutes. {crew} go for the lines with axes. The heroes must get {proof} read aloud in the gale, then ride the lead kite up and drop a noose over the Mare's neck.
      dilemma: "{folk} will not believe the letters while {underdog} sticks to the story of the wreck. The kite builder can admit to jumping and take the lead kite, or stay on the ground and be thought brave."
      ends:
        win: "{folk} ride the storm to the mainland, where twelve people are waiting on the beach"
        lose: "{prize} are burned and {folk} move their beds a little further uphill"
        deal: "{folk} cross with the island's hearthstone, and {boss} is carried aboard to found New Skerrow"
      endings:
        revolution: If {folk} take the axes from {crew}, they name {underdog} chief and sail. {boss} must ask for a place in the last boat, and bail.
        revelation: If the letters are read but the noose misses, all Skerrow knows what {boss} did. The storm is gone for a year, and the sea takes another field.
        rejection: If the heroes fly off alone on a practice kite, the islanders fight over the rest. The sheds burn, and that winter the sea cuts Skerrow in two.
        reversion: If {crew} cut the lines, {judge} calls it an omen and bans kites for ever. {boss} has every gull shot, and the island goes on shrinking.
        revocation: If the launch is put off until next autumn, the kites are folded away unburned. {underdog} is still thought brave, and the gulls keep coming.
        reconciliation: If {folk} promise to stay one people and bring the island's hearthstone, {boss} calls off the axes. The chief crosses with them, to found New Skerrow.
        resolution: If {underdog} admits to jumping and holds the lead kite all the way, every boat lands. Twelve old friends forgive the jump, and {second} stops blaming the rope for a wreck that never happened.
      tags: [drowning, animal-harm, bereavement]
  7S:
    mirror-ford:
      title: Blow for Blow
      opening: The royal army has faced the enemy across Glass Ford since spring, and has never seen them clearly through the mist. Every raid is repaid the next night, tent for tent and wound for wound. You arrive to find one regiment sitting on its shields.
      nouns:
        crew: the lancers
        folk: the levies
        prize: the regiment's discharge
        proof: the captured banner
        den: the marshal's tent
        home: the river trenches
        stage: the ford
        deadline: the great assault
      props:
        local: [the regimental washerwoman, the company cook, the old fletcher]
        outsider: [the court chronicler, the travelling pie seller]
        aide: the royal equerry
        beast: the lancers' greyhound
        gear: the picket mallets
        garb: blue cloaks and plumes
        token: the regiment's soup ladle
        fare: hard biscuit
        pay: army pay tokens
        game: dice
        chore: bailing out dugouts
        alarm: the camp trumpet
        nook: [the ruined ferry house, the hollow willow, the abandoned mill]
        store: the baggage park
        office: the staff wagon
      premise: "{boss} wants {folk} to cross the river and kill the enemy's ruler, and will hang them if they refuse. {underdog} has led them in a mutiny, demanding {prize}. {judge} must order or forbid {deadline}."
      lie: the enemy will break at one more blow, and only cowards say otherwise
      truth: "{boss} knows that the enemy is the army's own reflection, and that killing its ruler will kill {judge}"
      bind: "{underdog} shot an enemy sentry for sport, and the same shot killed a friend the next night"
      terms: "{judge} will grant {prize} only if someone shows how the war can end without {deadline}."
      people:
        boss:
          role: marshal and heir to the throne
          dress: Wears plain armour with no badge, and sleeps in a different tent each night.
          want: To have the enemy's royal pavilion burned, and be far away when the same happens on this side.
          hook: Offers the heroes knighthoods to lead {folk} across the river, and shame them into fighting.
          traits: [deceitful, cruel, shrewd, careful]
        underdog:
          role: sergeant of archers
          dress: Wears a dead friend's scarf, and carries a bow with the string cut.
          want: To stop anyone striking another blow, without confessing to shooting the sentry.
          hook: Asks the heroes to cross the river unarmed, and look one of the enemy in the face.
          traits: [grave, bold]
        second:
          role: regimental surgeon
          dress: Wears a stiff apron, and a pencil for drawing wounds.
          want: To send {folk} home with most of their limbs.
          secret: Loved the sentry who was killed in June, and keeps a poisoned lancet for the archer.
          hook: Asks the heroes why every wound brought in is just like one boasted of the day before.
          traits: [grave, shrewd]
        judge:
          role: sovereign of the realm
          dress: Wears a crown over a nightcap, and has sworn to sleep in the front line until the war ends.
          want: To go home with something that can be called a victory.
          secret: Once saw the enemy's ruler through a spyglass, and has never hated a face so much.
          hook: Lends the heroes a flag of truce, though no envoy has yet got a sensible answer.
          traits: [rich, gullible]
        witness:
          role: army scout
          dress: Wears river mud from head to foot, and has painted over a shaving mirror.
          want: Never to cross the river again.
          secret: Met a double in the enemy's camp, told {boss}, and was locked up for drunkenness.
          hook: Passes the heroes a note, begging them to throw nothing across the water but food.
          traits: [truthful]
      phrases:
        way-in-success: "{underdog} shows the heroes where the river is only knee deep, and ties their weapons into the sheaths with bowstring."
        way-in-failure: A hero idly throws a stone across the river, and {underdog} ends the talk. Next night a stone comes back, and does not miss.
        approach-success: "{boss} gives the heroes the week's passwords, and a dry tent at the far end of the camp."
        approach-failure: "{boss} smiles, and puts the heroes' names down for the front rank. The marshal changes tents twice that night."
        briefing-success: "{judge} grants the heroes the right to wake the sovereign at any hour, and boasts that the catapults will soon flatten the enemy's cookhouse."
        briefing-failure: "{judge} calls the heroes friends of the mutineers, and takes away their horses for the war effort."
      ties:
        - {between: [underdog, second], label: grief, text: "{underdog} carried the dying sentry to {second}, and would not let anyone else see the arrow."}
        - {between: [boss, judge], label: heir, text: "{boss} chose the site of the royal pavilion, and {judge} is delighted with the view."}
        - {between: [boss, witness], label: jailed, text: "{boss} heard the last report of {witness} alone, and has sent out no scouts since."}
      clues:
        - title: The Far Bank
          at: the enemy's lines
          job: reach
          lead: Nobody has ever taken a prisoner, for captives melt away in midstream. The only way to see the enemy is to go over.
          text: The heroes must cross in the mist and search the camp. Any harm that they do will be done to their own side tomorrow.
          find: The enemy's camp is the royal camp, with left and right changed over. In the marshal's tent, {boss}'s double is trying on a crown.
          hint: At a sentry's grave kneels {underdog}'s double, saying backwards, over and over, "It was only for a bet."
          won: The heroes come back without having hurt a fly. They leave a cheese on the far bank, and next night one arrives on theirs.
        - title: The Scout
          at: the punishment wagon
          job: persuade
          lead: "{witness} has never touched drink, yet has been chained up for drunkenness since June."
          text: The heroes must get a word through the wagon's slats, and convince {witness} that they are from this side of the river.
          find: "\"The real enemy went home in spring, and left a spell on the water, so that we fight our own reflection. I told {boss}, who asked whether it would work on royalty.\""
          hint: "\"I saw {underdog} shoot their sentry at three hundred paces, just for a bet. Next night our own sentry, the sergeant's best friend, fell at the same post.\""
          won: "{witness} passes a scout's map through the slats, and tells the heroes that a reflection never strikes at anyone who is empty-handed."
        - title: The Trophy
          at: the field forge
          job: stop
          lead: A raider brought back the enemy's banner, wrapped in a wet cloak. {boss} has ordered it burned unseen.
          text: "{crew} are pumping the bellows. The heroes must snatch {proof} and keep it wet, or it will fade like breath on glass."
          find: "The enemy's banner is the royal one reversed, down to a darned corner. {boss}'s order is pinned to it: \"Burn this. Leave the royal pavilion unguarded on the night after the assault.\""
          hint: "The order goes on: \"Put {underdog} in the first boat. That one shot their sentry, lost a friend next night, and has guessed why.\""
          won: The banner goes into a bucket with its colours still bright. The smith has seen it too, and will say so.
      steps:
        - title: The Volley
          at: the catapult lines
          threat: "{crew} are loading stones at the catapult lines, to wreck the enemy's cookhouse."
          done: "The army's own cookhouse is flattened a night later, and everyone wants revenge."
          stopped: The catapults stay wound and silent. Next night nothing comes back, and the army has its first good sleep since spring.
        - title: The Lots
          at: "{home}"
          threat: "{crew} are bringing a bag of beans to {home}, to draw lots for hanging one mutineer in ten."
          done: "Twenty of {folk} are under sentence of death, and the rest have picked up their spears."
          stopped: The beans go into the soup, and the whole regiment stays sitting on its shields. A second regiment joins it.
        - title: The Fire Boats
          at: the landing
          threat: "{crew} are filling boats with pitch, to burn the whole enemy camp."
          done: "The fire boats will go in with the assault, and every tent in the royal army will burn the night after."
          stopped: The pitch boats are sunk at their moorings. Only the two royal pavilions are still in danger.
      finale: "{crew} drive {folk} into {stage} at lance point, and the enemy wades out to meet them. {boss} rides ahead with a fire arrow for the far pavilion. The heroes must show {proof} to {judge} and stop that shot, without wounding one reflection."
      dilemma: "{underdog} can halt both armies by confessing how the sentry died, or keep silent and wade on with the rest. {second}, who loved the dead man, is within earshot."
      ends:
        win: "{folk} lay down their arms, watch the enemy do the same, and march home"
        lose: both royal pavilions burn and {boss} is crowned over the graves of {folk}
        deal: "{folk} go home and {boss} is left to guard the ford for life, against a reflection"
      endings:
        revolution: If {folk} turn round in midstream and unhorse {crew}, {judge} makes {underdog} marshal. {boss} is handed a spade and a place in the trenches.
        revelation: If {boss} is arrested but nobody believes in the reflection, a new marshal is appointed. The raids go on, and each is repaid next night.
        rejection: If the heroes desert, the two armies meet in the water and neither can win. Both send home for more regiments.
        reversion: If the fire arrow flies, {judge} dies the next night and {folk} are hanged for it. {boss} calls up the whole realm to take revenge.
        revocation: If the assault is put off until the mist lifts, everyone goes back to the trenches. The mist never lifts, and {boss} waits for another chance.
        reconciliation: If {judge} is persuaded to pardon the plot, {boss} lowers the bow and signs the discharge. The marshal keeps a lifelong post at the ford, facing a double.
        resolution: If the shot is stopped and {underdog} confesses, both armies lay down their spears and the mist clears. {second} hears the whole story, and gives up all thought of revenge.
      tags: [murder, bereavement]
  8S:
    borrowed-names:
      title: You Arrived on Tuesday
      opening: A banner over the gate of Stakeford welcomes you all by name. The gatekeeper says that you arrived on Tuesday, and have been wonderful. Across the square, some people dressed very like you are signing autographs.
      nouns:
        crew: the lookalikes
        folk: the settlers
        prize: the river farms
        proof: the silver horseshoe
        den: the best inn
        home: the wagon yard
        stage: the duelling ground
        deadline: the champions' duel
      props:
        local: [the well digger, the settlement's schoolteacher, the old mule driver]
        outsider: [the circuit ballad-monger, the visiting land agent]
        aide: the marshal's deputy
        beast: the performing poodle
        gear: the make-up boxes
        garb: wigs and false scars
        token: the patchwork flag
        fare: corn cakes
        pay: frontier scrip
        game: liar's dice
        chore: greasing axles
        alarm: the stockade bell
        nook: [the dry creek, the empty corn crib, the lone cottonwood]
        store: the livery stable
        office: the jailhouse
      premise: "A duel with the centaurs will decide whether {folk} keep {prize}. {boss} leads the hired fighters, who claim to be the heroes. {underdog} wants the real heroes to fight, and {judge} must choose one band before {deadline}."
      lie: the band who came on Tuesday are the real heroes, and cannot lose
      truth: "{boss} has sworn to throw the duel, under borrowed names, to free a comrade held by the centaurs"
      bind: "{underdog} spent the champions' fee on a doctor, and hired cheap doubles with what was left"
      terms: "{judge} cares little whose names are whose, and will change champions only if the first lot are shown to be unfit or false."
      people:
        boss:
          role: manager of the town's champions
          dress: Wears a showman's coat, and carries a spare bedroll that nobody sleeps in.
          want: To lose {deadline} convincingly, and ride away with the whole band alive.
          hook: Compliments the heroes on their costumes, and offers them steady work as understudies.
          traits: [deceitful, sociable, shrewd, roaming]
        underdog:
          role: treasurer of the settlement
          dress: Wears a money belt padded with straw, and has a child's medicine spoon in the hatband.
          want: To get the real heroes into the duel, without admitting to having hired the false ones.
          hook: Believes at once that the heroes are the real ones, and begs them to fight the duel unpaid.
          traits: [poor, deceitful, gentle]
        second:
          role: ploughwright
          dress: Wears a home-made copy of one hero's hat, with the wrong person's signature on it.
          want: To keep the farm, and to be noticed by the champions.
          secret: Was pulled from a fire by {crew} on Wednesday, and would lie for them under oath.
          hook: Offers the heroes a bed, and some tips on making their impersonation more convincing.
          traits: [gullible]
        judge:
          role: marshal of the frontier
          age: aged
          dress: Wears a dented badge, and carries a songbook of the heroes' deeds, all inaccurate.
          want: To have the matter settled in one fair fight, and no war afterwards.
          secret: Suspects both bands, and has the wagons ready in case the town must flee.
          hook: Invites the heroes to match their rivals at any three feats, with the town watching.
          traits: [lawful, careful]
        witness:
          role: herald of the centaurs' camp
          dress: Wears stilts when on duty, so as to be spoken to as an equal.
          want: To see the herd win honestly, as most of it believes that it will.
          secret: Carried messages between {boss} and the chief's son, who keeps a prisoner without the chief's knowledge.
          hook: Asks the heroes whether they are the band that has agreed to lose, and then looks appalled.
          traits: [truthful]
      phrases:
        way-in-success: "{underdog} finds the heroes a wagon to sleep in, and can tell them a surprising amount about each double's habits."
        way-in-failure: The heroes insist loudly on who they are, and {folk} pelt them as impostors. {underdog} has to hide them under a wagon until dark.
        approach-success: "{boss} treats the heroes as fellow professionals, and tells the innkeeper to put their meals on the champions' bill."
        approach-failure: "{boss} realises that these are the real ones, and studies them closely. By morning {crew} have their voices too."
        briefing-success: "{judge} gives each hero a signed chit, to tell the two bands apart, and mentions that someone has been buying clothes just like theirs."
        briefing-failure: "{judge} checks the heroes against a songbook of their deeds, and finds them too short. They are bound over not to use their own names in town."
      ties:
        - {between: [underdog, second], label: savings, text: "{second} sold two oxen towards the champions' fee, and thanks {underdog} daily for spending it so well."}
        - {between: [boss, judge], label: charmed, text: "{boss} tells the heroes' adventures far better than they do, and {judge} has heard them all twice."}
        - {between: [boss, witness], label: messages, text: "{witness} brings {boss} a lock of a prisoner's red hair every morning, and hates doing it."}
      clues:
        - title: The Rehearsal
          at: the old mill
          job: reach
          lead: "{crew} train every night at the old mill, with a sentry posted just where the heroes would post one."
          text: The heroes must get a look inside, past people who have studied all their tricks.
          find: The lookalikes fight superbly, and are practising how to fall. {boss} calls the count, and says, "Again, and make it look real. If we win, they kill our lute player."
          hint: A costume trunk holds sketches of each hero, with notes in {underdog}'s writing. The band's bill is for thirty crowns, though the town raised three hundred to hire champions.
          won: The heroes watch the whole rehearsal unseen, and each learns the one move that their double gets wrong.
        - title: The Go-Between
          at: the truce post
          job: persuade
          lead: The duel's terms were agreed weeks ago, yet {witness} still comes to the truce post every dawn.
          text: "{witness} will not shame the centaurs before outsiders. The heroes must share a meal, and swear to seek no revenge."
          find: "\"Our chief's son has captured the band's lute player, and {boss} has promised to lose to save him. If the chief knew, she would break her son's lance herself.\""
          hint: "\"{underdog} never went looking for you. I watched the treasurer take a sick child to the doctor at Longwater, and come back with a wagonload of actors.\""
          won: "{witness} promises to bring the heroes before the chief on the day, and teaches them the proper way to greet her."
        - title: The Pledge
          at: the bath house
          job: reach
          lead: Centaurs seal a bargain with a horseshoe, and {boss} wears one on a cord, removing it only to bathe.
          text: The heroes' best chance of walking in and lifting {proof} is to pass as their own impersonators.
          find: "The shoe bears the mark of the chief's son, and is scratched: \"{boss}'s band falls in the third bout, and the prisoner lives. He will be brought in the prize cart.\""
          hint: "With the shoe is a contract signed by {underdog}: \"To pass for the real ones until the duel, thirty crowns. Nobody is to mention the doctor.\""
          won: The heroes stroll out with the shoe, and leave an ordinary one on the cord. {boss} does not notice the change.
      steps:
        - title: The Bad Name
          at: the general store
          threat: "{crew} are about to rob the general store, dressed as the heroes are dressed today."
          done: "The heroes are wanted for robbery, and cannot walk about openly."
          stopped: The storekeeper sees both bands at once, and knows which one saved the till. The heroes have credit there from now on.
        - title: The Gear
          at: the smithy
          threat: "{crew} are at the smithy, posing as the heroes to collect the weapons left there for sharpening."
          done: "The heroes must fight with borrowed farm tools."
          stopped: The heroes get their own weapons back newly sharpened, and the smith puts the work on the other band's bill.
        - title: The Cask
          at: "{home}"
          threat: "{crew} are rolling a cask of drugged ale to {home}, so that no settler can step in when the duel is thrown."
          done: "The best fighters among {folk} will sleep through the duel."
          stopped: The cask is emptied into a ditch, and a dozen wide-awake settlers will stand behind the heroes at the duel.
      finale: Both bands ride on to {stage}, and the heroes must each get past their own double. The centaur chief's son stands with a knife by the prize cart, where the prisoner is hidden. Someone must free the prisoner and show {proof} to the chief, and there is still a duel to win.
      dilemma: "{underdog} can unmask the doubles by admitting where the money went, and be cast out with a frail child, or keep silent and leave the heroes to outfight them."
      ends:
        win: "{folk} keep {prize}, and the songs give the credit to the wrong band"
        lose: "{folk} are turned off {prize}, cursing the heroes by name"
        deal: "{folk} farm one bank and the centaurs graze the other, with {crew} hired to keep the peace"
      endings:
        revolution: If {folk} throw out their champions and win the duel themselves, {underdog} is made mayor. {boss} and {crew} work off their fee behind a plough.
        revelation: If the doubles are unmasked but the prisoner is not freed, {boss} is run out of town. The duel is void, and the centaurs still claim the river.
        rejection: If the heroes ride on and leave their names behind, the thrown duel starts a border war. More sets of doubles appear in other towns.
        reversion: If the doubles get to fight and lose on cue, {folk} must pack up and leave. The chief's son takes another hostage, and challenges the next settlement.
        revocation: If the duel is put off for a year, {crew} slip away with their lute player. The river stays in dispute, and {underdog} starts saving again.
        reconciliation: If the chief is shown the shoe in private, she frees the prisoner and offers one bank of the river. {crew} are hired to patrol the new border.
        resolution: If the prisoner is freed and the heroes win fairly, the centaurs give up their claim. {underdog} confesses about the fee, and is forgiven because the child lived.
      tags: [confinement]
  9S:
    clay-diggers:
      title: According to Plan
      opening: For three hundred years, ten thousand clay giants have been digging a dry canal across the desert for a dead emperor. A whole town on wheels follows them, selling snacks. You catch up just as the pegs are being laid through the middle of an oasis.
      nouns:
        crew: the ushers
        folk: the growers
        prize: the oasis
        proof: the last tablet
        den: the rolling archive
        home: the palm grove
        stage: the canal head
        deadline: the seventh dawn
      props:
        local: [the basket weaver, the old camel keeper, the young date picker]
        outsider: [the travelling historian, the visiting engineer]
        aide: the regent's fan-bearer
        beast: the archive mongoose
        gear: the wooden mallets
        garb: ochre sashes
        token: the wedding canopy
        fare: stuffed dates
        pay: copper rings
        game: mancala
        chore: clearing water channels
        alarm: the great brass gong
        nook: [the old pigeon tower, the dry cistern, the ruined wayside shrine]
        store: the peg wagon
        office: the regent's carriage
      premise: "Each dawn {boss} feeds the giant clay diggers one tablet of the emperor's Plan, and by {deadline} they will dig through {prize}. {underdog} wants the Plan wrecked. Only {judge} may halt the work."
      lie: the emperor foresaw everything, and the canal must go where it is going
      truth: "{boss} cannot read the Plan, and has fed the diggers copies of one tablet for twenty years"
      bind: "{underdog} forged an order to save one family grave, and so turned the diggers towards {prize}"
      terms: "{judge} will let {prize} be dug through, unless someone shows that the emperor meant otherwise."
      people:
        boss:
          role: Reader of the Plan
          dress: Wears a tall hat covered in script, and spectacles of plain glass.
          want: To get through one more dawn without being asked what a tablet says.
          hook: Offers the heroes a wagon of their own, if they will help {folk} to pack up and leave the oasis.
          traits: [unlettered, deceitful, timid]
        underdog:
          role: schoolteacher of the oasis
          dress: Wears a reed pen behind each ear, and has red clay under every nail.
          want: To stop the diggers by force, and never touch a tablet again.
          hook: Asks the heroes how one would go about tripping up ten thousand giants.
          traits: [lettered, deceitful]
        second:
          role: keeper of the spring
          dress: Wears a climbing rope, and carries a sledgehammer with the price still on it.
          want: To die of old age under the same trees as everybody else.
          secret: Broke one digger in the night, and has been hearing it weep in the shed ever since.
          hook: Offers the heroes a year's dates for every day that they can delay the digging.
          traits: [bold, strong]
        judge:
          role: regent for the dead emperor
          age: aged
          dress: Carries the emperor's slippers on a cushion, and consults them.
          want: To hand on the work just as it was received.
          secret: Has begun to wonder what the canal is for, and thinks that this is a sin.
          hook: Asks the heroes to find one error in three centuries of records, and seems to hope that they will.
          traits: [believing, lawful]
        witness:
          role: potter to the archive
          dress: Wears a kiln-scorched smock, and has one pattern printed on both palms.
          want: To make a jug, just once.
          secret: Presses the same tablet from a mould every night for {boss}, and ages it in tea.
          hook: Asks the heroes whether writing is supposed to look the same every day.
          traits: [unlettered, gullible, busy]
      phrases:
        way-in-success: "{underdog} lends the heroes a primer of the old script, and shows them how to time a run between the giants' spades."
        way-in-failure: The heroes try a tripwire, and a giant walks off with it and two palm trees. The trees must be paid for.
        approach-success: "{boss} gives the heroes a pass for the wagon town, having first asked them to read it aloud, supposedly as a test."
        approach-failure: A hero holds out a paper for {boss} to read. The Reader turns scarlet, and bans the heroes from carrying any writing into the archive.
        briefing-success: "{judge} consults the dead emperor's slippers, which are carried everywhere on a cushion, and lets the heroes inspect the canal. The regent adds sadly that the oldest palms are to be felled."
        briefing-failure: "{judge} consults the dead emperor's slippers, and reports that they are offended. The heroes must address all further remarks to the slippers, kneeling."
      ties:
        - {between: [underdog, second], label: allies, text: "{second} has sworn to bury whoever turned the diggers this way, and {underdog} always agrees."}
        - {between: [boss, judge], label: revered, text: "{judge} appointed {boss} on the day that the old Reader died, and never asked how far the lessons had got."}
        - {between: [boss, witness], label: kept, text: "{boss} pays {witness} triple wages, and allows no visitors at the kiln."}
      clues:
        - title: The Spoil Heap
          at: the old cutting
          job: reach
          lead: The chief digger spits out each day's tablet at dusk, and the used tablets lie along the canal like milestones.
          text: The heroes must go back down the cutting, between the swinging spades, and spell out a season's orders with a school primer.
          find: Every tablet says "Straight on", with the same crack in one corner. {boss} has stamped each as read, often upside down.
          hint: At the canal's only bend, one tablet says "A little to the left" in a neat schoolroom hand. The old line would have run through the grave of {underdog}'s parents.
          won: The heroes come back with two matching tablets, and have learned the rhythm of the spades well enough to climb a digger.
        - title: The Night Kiln
          at: the kiln wagon
          job: persuade
          lead: The Plan was all written three centuries ago, yet {witness} bakes a new clay tablet every night.
          text: "{witness} cannot read, and has been told that the work is a holy mystery. The heroes must explain, kindly, what the marks mean."
          find: "\"The old Reader died, and the real tablets got spilled out of order. {boss} came to me in tears with the previous day's tablet, and said to make copies.\""
          hint: "\"I only ever sold one blank tablet. {underdog} bought it last spring, and wanted it to look old.\""
          won: "{witness} gives the heroes the mould to show to {judge}, and sits down to start on a jug."
        - title: The Doorstop
          at: the archive's back stairs
          job: reach
          lead: The Plan's index lists one tablet edged in gold. Something gold props open a door in the archive.
          text: The heroes must board the moving archive and get that doorstop, which is {proof} of the Plan, out from under a very heavy door.
          find: "The tablet says: \"Enough. Let in the river, and rest.\" It should have been used nineteen years ago, and {boss} has been practising the alphabet on the back, as far as D."
          hint: "An unread letter from {underdog} is wedged under the same door: \"I forged the order to turn left. The diggers will obey it until I take it back aloud, and I dare not. Please help.\""
          won: The tablet comes out whole, and nobody notices the brick left in its place. The heroes also find a plan of the chief digger's scaffolds.
      steps:
        - title: The Palms
          at: "{home}"
          threat: "{crew} are about to fell the oldest trees at {home}, so that the diggers need not break step."
          done: "{folk} have lost their shade and half their harvest."
          stopped: The old palms stand, heavy with dates. A climber could step from the tallest on to a passing giant.
        - title: The School
          at: the schoolhouse
          threat: "{crew} are marching to the schoolhouse to seize its primers, since only the Reader may know the old script."
          done: "If the heroes read out a tablet, nobody can confirm what it says."
          stopped: The primers go home under the children's shirts. Any pupil in the oasis can now check a tablet aloud.
        - title: The Oil
          at: the diggers' lines
          threat: "{crew} are going along the diggers' lines with oil for every joint, so that the oasis will be dug through sooner."
          done: "The diggers are at the first houses, and moving twice as fast."
          stopped: The oil is sold to the snack wagons, and the diggers creak along at their old pace, well short of the houses.
      finale: "{folk} link arms at {stage} as ten thousand spades go up. The heroes must climb the chief digger, sixty feet of moving clay, with {crew} on the scaffolds and {boss} at the top. Once {proof} is in its mouth, the river will pour in, and everyone must get out of the canal."
      dilemma: "The diggers will finish the forged order first, unless its writer takes it back aloud. {underdog} can do that in front of {folk}, or let the nearest street be destroyed."
      ends:
        win: the diggers lie down, the river comes in and {folk} have a waterfront
        lose: "{prize} drains into a dry ditch and the diggers go straight on"
        deal: the diggers go round {prize} and carry on, while {boss} takes reading lessons after dark
      endings:
        revolution: If {boss} is challenged to read a tablet and cannot, {judge} makes {underdog} the new Reader. {folk} command ten thousand giants, and {boss} joins the infants' class.
        revelation: If {boss} is exposed but {proof} is dropped and broken, there is nothing new to feed the diggers. They carry on with their last order.
        rejection: If the heroes move on with the snack wagons, {folk} attack with sledgehammers. The broken giants wander off the line, and dig in every direction.
        reversion: If {crew} hold the scaffolds, the spades go through the spring. {boss} lays out the next pegs, and there is a city in the way.
        revocation: If {underdog} quietly takes back the forged order, the diggers swing back to their old line and through the family grave. {boss} orders tomorrow's copy.
        reconciliation: If the heroes keep the Reader's secret, {boss} feeds in a tablet that bends the canal round {prize}. {underdog} teaches one extra pupil, at night.
        resolution: If {underdog} takes back the forged order and {proof} goes in, the giants finish at last. {second} forgives the teacher, and helps to move the family grave above the waterline.
  10S:
    ninth-life:
      title: The Thirteenth Labour
      opening: You have signed on to the Lionheart, the most famous ship afloat, whose company has done twelve impossible things. Her captain was bitten in half last week, and is quite well again. Below decks, seven strong rowers have dropped dead since spring, without a mark on them.
      nouns:
        crew: the companions
        folk: the rowers
        prize: the voyage home
        proof: the lion skin
        den: the stern cabin
        home: the oar deck
        stage: the prow
        deadline: the kraken's rising
      props:
        local: [the ship's cook, the ship's carpenter, the oar mender]
        outsider: [the owners' agent, the travelling vase painter]
        aide: the cabin steward
        beast: the ship's parrot
        gear: the grappling hooks
        garb: bronze helmets with red crests
        token: the carved sea goddess
        fare: barley cakes
        pay: silver drachmas
        game: knucklebones
        chore: greasing the oar ports
        alarm: the timekeeper's drum
        nook: [the cable locker, the sail locker, the empty goat pen]
        store: the trophy hold
        office: the chart room
      premise: "{boss} rises from every death, and means to crown twelve great deeds by killing a kraken. {folk} keep dropping dead, and are begging for {prize}. {underdog} speaks for them, and {judge} must set the course before {deadline}."
      lie: the rowers are dying of their own cowardice
      truth: "{boss} used up nine magic lives long ago, and now pays for each death with a rower's life"
      bind: "{underdog} sews the rowers' names into the captain's cloak, and so chooses who dies next"
      terms: "{judge} is sworn to steer wherever the captain dares, unless it is shown that the captain has wronged the ship's company."
      people:
        boss:
          role: captain of the Lionheart
          dress: Wears a golden lion's skin as a cloak, and armour with a good many fatal holes in it.
          want: To do one deed that nobody can ever better, though it will take some forty deaths.
          hook: Offers the heroes a verse each in the ballad of the voyage, if they will put some heart into {folk}.
          traits: [bold, vain, strong, afloat]
        underdog:
          role: sailmaker
          age: aged
          dress: Wears a leather sewing glove, and carries a needle threaded with one long hair.
          want: To turn the ship before it is the youngest rowers' turn to die.
          hook: Asks the heroes to keep the captain out of danger for a few days, and will not say why.
          traits: [grave, deceitful, afloat]
        second:
          role: stroke oar
          dress: Wears a rower's loincloth, and the lucky charms of seven dead benchmates.
          want: To prove that {folk} are no cowards, and then go home.
          secret: Is frightened all the time, and so expects to be the next to die.
          hook: Asks the heroes to take an empty bench for a day, and see who is afraid.
          traits: [strong, afloat]
        judge:
          role: pilot of the Lionheart
          age: aged
          dress: Wears a lodestone, and a keepsake from each of the twelve labours.
          want: To believe that a lifetime of following the captain was well spent.
          secret: Knows that the captain was given only nine lives, and has been careful not to count the deaths.
          hook: Gives the heroes the run of the ship, and asks them what is killing {folk}.
          traits: [lawful, afloat]
        witness:
          role: ship's bard
          dress: Wears a laurel wreath gone brown, and carries a harp with its strings slackened.
          want: To finish the song without telling a lie in it.
          secret: Noticed while rhyming that each of the captain's last seven deaths falls on a rower's funeral.
          hook: Asks the heroes to listen to a ballad, and say whether they notice anything about the numbers.
          traits: [truthful, shrewd, afloat]
      phrases:
        way-in-success: "{underdog} shows the heroes a crawlway that runs the length of the ship, and warns them to let nobody cut their hair."
        way-in-failure: The heroes speak admiringly of the captain. {underdog} goes back to sewing, and {folk} leave them the wettest hammocks aboard.
        approach-success: "{boss} takes to the heroes, and seats them at the captain's table, where they hear of each day's feat before it is tried."
        approach-failure: "{boss} roars with laughter, calls the heroes timid, and sends the ship's barber to take a lock of hair from each."
        briefing-success: "{judge} agrees to sail a little slower, and mentions that the captain has been asking about sharks."
        briefing-failure: "{judge} calls it mutiny to question the captain, and puts the heroes on the night watch for the rest of the voyage."
      ties:
        - {between: [underdog, second], label: favourite, text: "{underdog} taught {second} to row, and has lately been asking which of the others have no family."}
        - {between: [boss, judge], label: saved, text: "{boss} spent the very first life to save {judge}, and has never once mentioned it."}
        - {between: [boss, witness], label: censor, text: "{boss} has had {witness} cut seven deaths from the song, out of modesty."}
      clues:
        - title: The Seventh Rower
          at: the funeral boat
          job: stop
          lead: The latest dead rower is being towed astern, and {crew} mean to sink him tonight.
          text: The heroes must haul in the boat, or swim to it, and open the shroud.
          find: Marks have risen on the body since it was sewn up. They were made by a sea monster's teeth, and run all round the waist, just where {boss} was bitten.
          hint: A lock of the dead rower's hair has been snipped off. {underdog} sewed the shroud, and chalked the man's name and the date on it two days before he died.
          won: The body is brought aboard and hidden in the salt store, where {judge} can be shown it. {folk} thank the heroes for the trouble taken.
        - title: The Missing Verses
          at: the masthead
          job: persuade
          lead: "{witness} has stopped singing, and moved up to the masthead with a week's biscuit."
          text: The heroes must climb up in a swell, and convince {witness} that the truth should be sung, even if it ruins the captain.
          find: "\"That lion-skin cloak gave the captain nine lives, and I have sung of sixteen deaths. After the tenth, {boss} asked which rower had died, before anyone knew that one had.\""
          hint: "\"The cloak goes to {underdog} for mending before every fight. Yet it is never torn. And the rower who dies next is always someone old or friendless.\""
          won: "{witness} tunes the harp and promises to sing all the deaths when asked, then teaches the heroes a lullaby that works on lions."
        - title: The Lining
          at: the captain's hammock
          job: reach
          lead: "{boss} takes off {proof} only to sleep, and lets nobody see the inside."
          text: The heroes must lift the skin from over the sleeper. It is still partly a lion, and purrs or growls according to how it is handled.
          find: Nine paw marks in the lining are scorched black, and so are the names of the dead rowers. Forty more names follow, and then the heroes' own, all ticked in {boss}'s ink.
          hint: Each name is sewn in its owner's hair, with {underdog}'s herringbone stitch. {second}'s name has been unpicked and moved to the end three times.
          won: The skin purrs, and leaves with the heroes while {boss} snores on. It will growl whenever one of {crew} comes near it.
      steps:
        - title: The Warm-Up
          at: the foredeck
          threat: "{crew} are baiting a hook for sharks, so that the captain can wrestle one before breakfast."
          done: "{boss} has died and risen again, and another rower has dropped dead."
          stopped: The bait goes over the side without its hook. {boss} has a dull breakfast, and every rower lives to see the evening.
        - title: The Boats
          at: the stern rail
          threat: "{crew} are about to cut the ship's boats adrift from the stern rail, to show that there is no turning back."
          done: "Nobody can leave the ship, or be picked out of the water."
          stopped: The boats stay in tow, and {second} stocks them with water and spare oars.
        - title: The Chains
          at: "{home}"
          threat: "{crew} are bringing chains to {home}, so that no rower can run from the kraken."
          done: "{folk} are chained to their benches, and will go down with the ship."
          stopped: The chains are dropped overboard. {folk} can leave their benches, and will back the ship at a word from the heroes.
      finale: The kraken rises under {stage}, and {boss} leaps for its beak. Each time that the captain dies, so will the next person named in {proof}. The heroes must keep the reckless captain alive and the skin away from {crew}, until the ship can back out.
      dilemma: "Only the hand that sewed the names can unpick them safely. {underdog} can do it, which shows {folk} who has been choosing the victims, or throw the needle overboard."
      ends:
        win: "{folk} row for home, under a captain who has one life and is learning to be careful"
        lose: the kraken dies and {boss} drifts home to glory in a ship of empty benches
        deal: "{folk} are put ashore with the treasure, and {crew} sew in their own names and sail on"
      endings:
        revolution: If {folk} storm the deck and turn the ship, they elect {underdog} captain. {boss} is given a bench and an oar.
        revelation: If the lining is shown but the names stay in it, {boss} is put in irons. Whenever the captain dies, of whatever cause, a rower will drop instead.
        rejection: If the heroes take a boat and go, the fight with the kraken empties the benches. The heroes' own names are next, however far they have rowed.
        reversion: If {crew} keep the skin and the heroes lose hold of {boss}, forty rowers die. The captain plans a fourteenth labour, and orders a bigger ship.
        revocation: If the ship is steered wide and the kraken missed, {boss} sulks and looks for another monster. {underdog} goes on sewing in names, and {folk} keep rowing.
        reconciliation: If {crew} are shamed into offering their own names for the cloak, {boss} accepts. {folk} are landed at the nearest port, with all the treasure.
        resolution: If {boss} is hauled back alive and {underdog} unpicks every name, the skin is only a rug. The sailmaker goes home to answer to the dead rowers' villages.
      tags: [murder, drowning]
  JS:
    pinned-isles:
      title: Here Be Nothing Yet
      opening: The islands of the Wandering Fen drift about like cattle, with villages on their backs. Your punt overtakes two of them before lunch. The third is standing quite still, and groaning, and all its leaves have fallen.
      nouns:
        crew: the surveyors
        folk: the islanders
        prize: the wandering isles
        proof: the master map
        den: the survey barge
        home: the heronry
        stage: the Narrows
        deadline: the spring flood
      props:
        local: [the reed cutter, the eel trapper, the old duck keeper]
        outsider: [the visiting naturalist, the crown tax assessor]
        aide: the governor's puntsman
        beast: the water spaniel
        gear: the measuring chains
        garb: oilskins with brass buttons
        token: the woven reed heron
        fare: eel pies
        pay: trade beads
        game: spillikins
        chore: plaiting eel traps
        alarm: the bittern horn
        nook: [the sunken willow, the abandoned duck hide, the lily pool]
        store: the supply raft
        office: the governor's barge
      premise: "{boss} is charting {prize}, and will finish by {deadline}. Island after island is dying, and {folk} are accused of poisoning them. {underdog} keeps leading the survey astray, and {judge} must decide whether the mapping should go on."
      lie: the islanders are killing their own land, sooner than pay tax on it
      truth: "{boss} is pinning the islands down with a magic map, to search them for a lost husband, Captain Amory"
      bind: "{underdog} rescued Amory six years ago, and has been happily married to him for five"
      terms: "{judge} will have the survey finished and {folk} moved to dry land, unless someone shows what else is killing the islands."
      people:
        boss:
          role: royal mapmaker
          dress: Wears a cuff stuck with silver pins, and a second compass that belonged to someone else.
          want: To hold every island still until Captain Amory is found, whatever the flood does afterwards.
          hook: Offers the heroes ten crowns for each island that they find, and a hundred for any stranger living on one.
          traits: [lettered, grave, roaming, afloat]
        underdog:
          role: island herder
          dress: Carries a long goad for steering islands, and wears a foreign shirt with the buttons changed.
          want: To free the stopped islands, and keep the survey away from the cottage where Amory lives.
          hook: Asks the heroes to help push a dying island, and to feel what is holding it.
          traits: [afloat, deceitful]
        second:
          role: midwife to the islands
          dress: Wears waders, and leads a newborn tussock on a string.
          want: To get the islands moving before the spring flood drowns them.
          secret: Has been dosing the sick islands with a home remedy, and fears that it is the poison.
          hook: Asks the heroes to sit up with an island tonight, and listen to where it hurts.
          traits: [gentle, afloat]
        judge:
          role: governor of the new province
          dress: Wears a plumed hat under a mosquito net, and carries a flag with nowhere to plant it.
          want: To govern somewhere that is in the same place two days running.
          secret: Has grown fond of a small island that follows the official barge, and feeds it at night.
          hook: Gives the heroes a boat and a warrant, and asks them to bring in some of the poison.
          traits: [gentle, afloat]
        witness:
          role: colourist to the survey
          dress: Wears a paint-streaked smock, and has run out of brown.
          want: To go back to painting flowers.
          secret: Pulled one pin from the map for a moment, and saw an island leap like a calf.
          hook: Asks the heroes to carry an unsigned apology to {folk}.
          traits: [gentle, timid, afloat]
      phrases:
        way-in-success: The island will not budge, but {underdog} likes how the heroes push. They get a spare steering pole, and a lesson in steering islands.
        way-in-failure: The heroes push in the wrong place, and the island screams. {underdog} sends them back to {home} on foot, through the mud.
        approach-success: "{boss} gives the heroes a chart of the channels, and asks them twice whether they have met any foreigners."
        approach-failure: "{boss} is sure that the heroes have seen a stranger and are hiding it. A survey punt follows them wherever they go."
        briefing-success: "{judge} promises to read any evidence before moving anyone, and is upset that {crew} have ordered nets for the newborn islets."
        briefing-failure: "{judge} suspects the heroes of carrying the poison, and has every flask and bottle that they own taken away for testing."
      ties:
        - {between: [underdog, second], label: confidant, text: "{second} danced at the wedding of {underdog}, and knows that the groom has no wish to be found."}
        - {between: [boss, judge], label: baffled, text: "{judge} cannot see why {boss} turned down a palace post to come here."}
        - {between: [boss, witness], label: pupil, text: "{boss} took {witness} out of the poorhouse, and expects silence in return."}
      clues:
        - title: What Holds It
          at: the stopped island
          job: reach
          lead: Each stopped island groans from one spot, which {crew} have fenced off.
          text: The heroes must get over the fence and dive under the nearest island, among its paddling roots.
          find: A silver pin as thick as a tree runs through the island into the mud. It bears {boss}'s thumbprint, a yard wide. Every hut above has been searched.
          hint: "A poster on the fence asks for news of Captain Amory, lost six years ago. In the portrait he is wearing the shirt that {underdog} has on today."
          won: The heroes pack the wound with mud, and the island stops groaning. Word spreads, and any island will now carry them gladly.
        - title: The Colourist
          at: the ochre bank
          job: persuade
          lead: "{witness} was seen colouring an island brown on the map, a day before it died."
          text: "{witness} is digging paint at the ochre bank, under escort. The heroes must get a private word, and promise that {boss} will not hang."
          find: "\"A pin goes into the map, and the island stops. {boss} runs all over it, calling for that husband. The pins stay in, so that the searched islands cannot mix with the rest.\""
          hint: "\"I sketched a man mending nets, just like Captain Amory's portrait but fatter. {underdog} kissed him, saw me, and bought the sketch for a whole pig.\""
          won: "{witness} lends the heroes a tray for carrying the map level, and will leave the chart cabin window unlatched."
        - title: The Map Room
          at: the chart cabin
          job: reach
          lead: The survey barge sits lower in the water with every island that is added to the map.
          text: The heroes must board and carry off {proof}, holding it level. Whatever is spilled on it falls on the fen.
          find: "Thirty painted islands wriggle on thirty pins, which only {boss} can pull out without tearing them. Beside each is written: \"Not here.\""
          hint: "On the one free island, two specks share a cottage. The map has labelled them by itself: \"{underdog} and husband, formerly Captain Amory.\""
          won: The map comes away without a drop spilled. By breathing on it gently, the heroes can lay a mist anywhere on the fen.
      steps:
        - title: The Calves
          at: the nursery pool
          threat: "{crew} are netting the newborn islets, to lure the mother islands close enough to be mapped."
          done: "Six more islands are pinned, with their villages aboard."
          stopped: The islets paddle back to their mothers, and the whole herd moves off into deep water.
        - title: The Punts
          at: the landing place
          threat: "{crew} are seizing every punt, to stop {folk} spreading poison."
          done: "{folk} have no way off their islands when the water rises."
          stopped: "{folk} hide their punts in the rushes, and every village has a way off when the water rises."
        - title: The Reeds
          at: the great reed bed
          threat: "{crew} are about to burn the great reed bed, to get a clear line of sight."
          done: "The last free island has nowhere to hide, and is mad with fright."
          stopped: The reeds stand, and the last free island rests among them. It will be calm enough to steer.
      finale: The flood comes down, and the pinned islands start to go under. {boss} corners the last free one at {stage}, with a pin ready. The heroes must ride that island through the torrent, keep {proof} from {crew}, and make the mapmaker pull out all thirty pins.
      dilemma: "{underdog} can call Amory out of the cottage, which ends the search and perhaps the marriage, or let the heroes rip out the pins and maim the islands."
      ends:
        win: "{prize} rise on the flood and carry {folk} off the edge of the map"
        lose: the fen becomes a very well charted lake, and {folk} are resettled on a hill
        deal: "{boss} pulls out the pins and gets one honest evening with Amory, and the map is redone in pencil"
      endings:
        revolution: If {folk} take the map and strand the survey barge with a pin of their own, {judge} makes {underdog} warden of the fen. {boss} cannot leave without the islanders' permission.
        revelation: If {boss} is exposed but will not pull out the pins, {folk} are cleared of poisoning. They watch from their punts as thirty islands go under.
        rejection: If the heroes pole away before the flood, {folk} sink the survey barge with the map aboard. The wet map puts the whole province under water.
        reversion: If the last pin goes in, the islands drown and Amory slips away in the dark. {boss} takes a fresh sheet, and starts on the sea.
        revocation: If {boss} is persuaded that Amory has left the fen, the pins come out and the survey moves on. The islands wander, and {underdog} still watches for strangers.
        reconciliation: If Amory agrees to one supper and the whole truth, {boss} frees the islands. The new map is drawn in pencil, and corrected daily.
        resolution: If {underdog} calls Amory out in time, {boss} sees that he is happy, and pulls out every pin. The islands float, and Amory chooses to stay in the cottage.
      tags: [romance, drowning]
  QS:
    bottled-ship:
      title: No Wreckage Was Found
      opening: The mail ship Petrel rounded Gannet Head on a calm night, and was never seen again. Not a plank has come ashore. When you reach the village, officers are going over it with tweezers, and a carpenter is measuring the green for a gallows.
      nouns:
        crew: the constables
        folk: the beachcombers
        prize: the Gannet Light
        proof: the bottled ship
        den: the signal station
        home: the boat sheds
        stage: the sea wall
        deadline: the assize
      props:
        local: [the winkle picker, the old net mender, the seaweed carter]
        outsider: [the underwriters' clerk, the broadsheet writer]
        aide: the flag lieutenant
        beast: the bloodhound
        gear: the sieves and tweezers
        garb: blue capes and white gloves
        token: the carved wooden whale
        fare: cockles
        pay: shillings
        game: cribbage
        chore: tarring lobster pots
        alarm: the fog horn
        nook: [the blowhole cave, the ruined chapel, the upturned hull]
        store: the evidence shed
        office: the admiral's lodgings
      premise: "A ship has vanished with sixty aboard, and {boss} is proving, speck by speck, that {folk} wrecked her. {underdog} is the chief suspect, and {judge} will seize the lighthouse and start hanging people at {deadline}."
      lie: the beachcombers lured the Petrel on to the rocks and hid every trace
      truth: "{boss} shrank the ship into a bottle, because it was carrying proof that the examiner fakes clues"
      bind: "{underdog} really did show a false light that night, and believes that it drowned sixty people"
      terms: "{judge} will hang one in five of {folk}, unless somebody produces the Petrel or a living soul from her."
      people:
        boss:
          role: crown examiner of wrecks
          dress: Wears a belt of lenses, and a long spyglass with a cap locked on the wrong end.
          want: To close a hundredth case, and keep sixty small people fed and quiet for ever.
          hook: Deduces from the heroes' boots where they have been, and offers them work as assistants.
          traits: [shrewd, deceitful, careful, vain]
        underdog:
          role: keeper of the Gannet Light
          dress: Wears an oil-stained jersey, and has given away the good coat.
          want: To be the only one hanged, and never let {folk} find out about the false light.
          hook: Asks the heroes to prove the villagers innocent, and not to trouble about doing the same for their lightkeeper.
          traits: [grave, poor]
        second:
          role: sorter of driftwood
          dress: Wears a coat made wholly of things found, with a thimble-sized barrel on the watch chain.
          want: To show that a ship cannot sink here without {folk} getting something out of it.
          secret: Has been hearing a tiny ship's bell near the signal station, and puts it down to drink.
          hook: Shows the heroes a perfect little barrel with real rum in it, and asks who could make such a thing.
          traits: [poor]
        judge:
          role: admiral of the coast
          age: aged
          dress: Wears full dress, with a black band for a grandchild who was the Petrel's midshipman.
          want: To have someone to hang, or something to bury.
          secret: Has hanged thirty people on the word of {boss}, and cannot afford to doubt it.
          hook: Lends the heroes a magnifying glass, and asks for any trace of the midshipman, however small.
          traits: [grave, bold]
        witness:
          role: cook at the signal station
          dress: Wears an apron, with a razor and a pair of tweezers in the pocket.
          want: To be told that there is an ordinary explanation.
          secret: Cuts one biscuit into sixty pieces every day for {boss}, and has heard it being cheered.
          hook: Asks the heroes, as travelled people, whether there is a kind of cricket that sings shanties.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes a tide table and the key of the lighthouse, with the air of someone making a will."
        way-in-failure: The heroes promise to prove the lightkeeper innocent, and {underdog} walks out into the rain. They lose half a day searching the cliffs.
        approach-success: "{boss} enjoys an audience, and gives the heroes badges to go behind the ropes. As they leave, they are begged not to slam the door, for the sake of an ornament."
        approach-failure: "{boss} takes a hair from each hero's coat, and seals it in a labelled envelope. It could now be planted at the scene of any crime."
        briefing-success: "{judge} swears to stop the hangings for any sign of life, and mentions that the examiner expects to find sailors' buttons in the sheds tomorrow."
        briefing-failure: "{judge} will not hear the examiner doubted, and tells the carpenter to allow room on the gallows for a few more."
      ties:
        - {between: [underdog, second], label: alibi, text: "{second} tells everyone that {underdog} has never let the light fail, and cannot see why this causes tears."}
        - {between: [boss, judge], label: patron, text: "{judge} made the career of {boss}, and was expecting papers on the examiner's old cases aboard the Petrel."}
        - {between: [boss, witness], label: watched, text: "{boss} inspects {witness} every evening, and can deduce every conversation of the day."}
      clues:
        - title: Very Small Flotsam
          at: the rock pools
          job: stop
          lead: "{crew} have orders to scrub one rock pool, though nothing else on the shore may be touched."
          text: The heroes must hold off the brushes, and go over the pool on hands and knees.
          find: An anchor the size of a fish hook is marked PETREL. Beside it are a cork, the marks of a tripod and prints of {boss}'s square-toed boots.
          hint: On the reef above, a lantern has been lashed to a pole. Its wick is trimmed in a V, as only {underdog} does it.
          won: The heroes pocket the anchor and take a cast of the boot print. One constable has seen both, and is starting to wonder.
        - title: Sixty Dinners
          at: the station kitchen
          job: persuade
          lead: "{witness} has asked the chandler for sixty of his very smallest spoons."
          text: "{witness} is sure that {boss} can deduce every conversation from the smallest trace, and will talk only if the heroes can arrange to leave none."
          find: "\"{boss} went out that night with a spyglass, and looked through it backwards at the sea. Next day there was a model ship on the mantelpiece. Today there is washing on its rigging.\""
          hint: "\"{underdog} came to the door at dawn, to confess to moving the light. A wreck would have fed the village, after such a hungry winter. I said that nobody was in.\""
          won: "{witness} maps the traps in {boss}'s study in flour on the table, then wipes it clean. {boss} deduces nothing that evening."
        - title: The Mantelpiece
          at: the examiner's study
          job: reach
          lead: "{boss} has an ornament that is kept under a cloth, and never in the sun."
          text: The study has hairs stretched across every drawer and flour on the floor, to betray intruders. The heroes must bring out {proof} without raising a storm inside it.
          find: "Tiny sailors have painted the mainsail: \"Help! Shrunk by {boss}. We carry proof that the examiner fakes clues. Break glass over deep water only.\""
          hint: "The topsail adds: \"Were steering for a false light, tended by {underdog}. One minute more and we would have hit the reef.\""
          won: The heroes leave every hair in place, and the sea in the bottle stays calm. The tiny midshipman signals that all hands are ready.
      steps:
        - title: The Buttons
          at: "{home}"
          threat: "{crew} are on their way to {home}, to plant sailors' buttons as evidence of wrecking."
          done: "{boss} has a tray of evidence against each family."
          stopped: The heroes catch a constable with a bag of brand new buttons, and {judge} is puzzled to hear of it.
        - title: The Lamp
          at: the lighthouse
          threat: "{crew} are about to take the great lamp away as an exhibit."
          done: "The coast is dark, and any ship off it is in real danger."
          stopped: The lamp stays lit, and will show any ship the safe channel past the reef.
        - title: The Spyglass
          at: the village green
          threat: "{crew} are lining up the village elders on the green, for the examiner to shrink with a backwards spyglass."
          done: "Five elders are in a jam jar, and are said to have fled."
          stopped: The elders scatter indoors, full size, and pass the word never to stand still for the examiner.
      finale: The nooses are ready at {stage}, and the tide is out. The heroes must run {proof} down half a mile of breakwater to deep water, with {crew} in pursuit. {boss} aims the shrinking spyglass after them, and anyone who stands still is made four inches tall.
      dilemma: The Petrel's lookout saw who held the false light. Once the ship is full size again, {underdog} can pilot her clear of the reef and be recognised, or slip away while there is time.
      ends:
        win: the Petrel bursts out under full sail, and {folk} keep {prize}
        lose: the gallows is used and {boss} retires with a much admired ship in a bottle
        deal: "{boss} restores the ship in return for a day's head start, and nobody asks about the false light"
      endings:
        revolution: If {second} gets hold of the spyglass, {boss} ends up in a jam jar. {judge} makes {underdog} examiner of wrecks, with {folk} as constables.
        revelation: If {judge} reads the tiny mainsail but the bottle is never broken, {boss} is arrested. Sixty people live on a mantelpiece, and share a biscuit a day.
        rejection: If the heroes leave before the assize, {folk} fight the hangman and are outlawed. The next ship that brings awkward papers vanishes too.
        reversion: If the heroes are shrunk on the breakwater, the hangings go ahead. {boss} is promoted, and soon needs a longer shelf.
        revocation: If the ship is restored but her papers are lost overboard, the charges are dropped. {boss} takes credit for finding her, and moves on to the next case.
        reconciliation: If {boss} is promised a day's start, the examiner unbottles the Petrel and runs. Her lookout agrees to forget about the false light.
        resolution: If the bottle breaks over deep water and {underdog} pilots the ship in, her papers convict {boss}. The keeper confesses to sixty living people, and is only fined.
      tags: [confinement]
