genre: modern
scheme:
  BJ:
    the-bloom:
      title: What Came Up
      opening: Something is wrong with the plastic in Sallow Dock. Traffic cones slump, and your shoe soles leave threads on the quay. A violet fur is climbing the harbour wall, and when you speak, it leans towards you.
      nouns:
        crew: the cleaners
        folk: the houseboaters
        prize: the quarantined dock
        proof: the core sample
        den: the research ship
        home: the chandlery
        stage: the sea lock
        deadline: Monday's ebb tide
      props:
        local: [the narrowboat sign painter, the coal boat skipper, the floating bookseller]
        outsider: [the science correspondent, the plastics firm's rep]
        aide: the public health registrar
        beast: the ship's cat
        gear: the steel scrapers
        garb: waxed canvas hoods
        token: the painted water can
        fare: lentil stew
        pay: coins
        game: backgammon
        chore: swapping nylon ropes for hemp
        alarm: the dock bell
        nook: [the old ropewalk, the lock keeper's garden, the derelict grain barge]
        store: the decontamination tent
        office: the quarantine station
      premise: A growth that eats plastic is loose in the docks. {boss} says that the cure is to burn the houseboats moored there, and flush the dock out to sea. {underdog} is fighting to save the boats, and {judge} holds the keys to the sea lock.
      lie: the growth bred in the houseboats' filth, and salt water will kill it
      truth: "{boss} brought the growth up from under the seabed, and wants it released to eat the oceans' plastic"
      bind: "{underdog} is infected through a plastic heart valve, and keeps slipping out of quarantine"
      terms: "{judge} will open the lock on Monday, unless someone shows that seawater will not kill the growth."
      people:
        boss:
          role: marine biologist
          dress: Wears only wool, leather and glass, and has done since before the outbreak.
          want: To leave the oceans clean, whatever else goes with the rubbish.
          hook: Offers the heroes protective suits and good pay, to carry some samples down to the open beach.
          traits: [deceitful, lettered, afloat]
        underdog:
          role: dock diver
          dress: Wears a high collar, and hums one low note without noticing.
          want: To save the boats without being examined.
          hook: Asks the heroes why the growth is thickest on the seaward side, if salt water is supposed to kill it.
          traits: [afloat, bold, deceitful]
        second:
          role: boatyard welder
          dress: Wears leathers, and spectacles mended with wire.
          want: To keep forty families afloat.
          secret: Has found that the growth shrinks from fresh water, and fears that this is a fluke.
          hook: Offers the heroes a wooden dinghy, the last safe boat in the dock.
          traits: [afloat, careful]
        judge:
          role: public health director
          dress: Wears a paper suit, which is going at the seams.
          want: To keep the growth out of the hospital.
          secret: Has copied every conclusion from {boss}, for lack of sleep.
          hook: Gives the heroes a cordon pass, and asks for a second opinion.
          traits: [busy, gullible]
        witness:
          role: submersible pilot
          dress: Wears a blanket, and has thrown away every plastic possession.
          want: To get a long way inland.
          secret: Saw the growth come out of the drill hole and copy the submersible's shape.
          hook: Offers the heroes a month's pay for a lift to the hills.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} lends the heroes an old brass diving lamp with no plastic in it, and sketches the drains that run under the dock."
        way-in-failure: A hero remarks on a faint humming in the room, and {underdog} buttons up a coat and leaves. Meanwhile the growth has eaten the heroes' bank cards.
        approach-success: "{boss} talks for an hour about rubbish in the sea, and gives the heroes sample jars. They notice that the ship has no plastic aboard."
        approach-failure: "{boss} declares the heroes contaminated, and has {crew} scrub them down and burn their coats."
        briefing-success: "{judge} shares the map of the outbreak, and admits to having signed for a delivery of flame guns without reading the form."
        briefing-failure: "{judge} falls asleep during the heroes' argument, wakes embarrassed, and orders them to report for inspection twice a day."
      ties:
        - {between: [boss, witness], label: shipmate, text: "{boss} has had {witness} signed off as mad."}
        - {between: [second, underdog], label: neighbour, text: "{second} moors beside {underdog}, and hears a wetsuit dripping at four each morning."}
      clues:
        - title: The Root
          at: the flooded culvert
          job: reach
          lead: Every thread of the growth runs back to a culvert under the research ship's berth.
          text: The heroes must dive into the culvert, and return before their plastic air hoses are eaten.
          find: The growth pours from a row of feeding trays, labelled by {boss} before the outbreak. Wherever seawater leaks in, its stems are as thick as trees.
          hint: A trail of violet handprints leads out under the quarantine fence. Beside it lies {underdog}'s heart clinic bracelet, half digested.
          won: The heroes surface with air to spare, and with one of the dated labels sealed in a jam jar.
        - title: The Pilot
          at: the isolation ward
          job: persuade
          who: witness
          lead: "{witness} came back screaming from a deep dive with {boss}, and has been locked in a ward ever since."
          text: The growth has reached the ward, and is eating the drip tubes. {witness} will talk once the heroes get every patient out.
          find: "\"We drilled that growth out of the seabed. {boss} watched it eat our rubbish, and wept for joy. It ate the undersea cables next.\""
          hint: "\"It got into this hospital because {underdog} visits the heart clinic at night. Listen to that diver's chest. It hums, just like the growth.\""
          won: Every patient is carried clear. {witness} calms down, signs a statement, and explains how to lure the growth with a bin bag.
        - title: The Core
          at: the fish quay
          job: stop
          lead: In case the lock stays shut, {crew} are loading a flask of the growth onto a fast boat, to empty at sea.
          text: The heroes must stop {crew} without letting the flask touch the water.
          find: The flask holds {proof}, from four miles down. {boss}'s label reads "Doubles hourly in seawater. Dies in fresh. Every ocean by spring."
          hint: With the flask is a chest scan, marked "{underdog}, first human host". The plastic valve is furred over, and a note says that the rest of the growth follows this host about.
          won: The flask is caught a foot above the water, with its seal whole. {crew} read the label, and two of them resign.
      steps:
        - title: The Torches
          at: "{home}"
          threat: "{crew} are lighting flame guns, to burn the first row of boats."
          done: "Ten homes are ash, and spores are falling on the town."
          stopped: The flame guns go back on the lorry. Every boat is still a home, and the growth stays inside the dock.
        - title: The Brine
          at: the quayside
          threat: "{crew} are about to hose the streets with seawater, as a precaution."
          done: "The growth is in the cables, and no phone or engine works near the dock."
          stopped: The hoses are cut, and the streets stay dry. Phones and engines still work right up to the quay.
        - title: The Sluice
          at: the river gate
          threat: "{crew} are chaining shut the sluice that lets the river in."
          done: "To let in fresh water, someone must dive under the growth and cut the chain."
          stopped: The chain goes into the mud, and one person at the handle can let in the river.
      finale: The whole violet mass heaves against {stage}, in the shapes of things that it has eaten. {boss} starts winding the gates open. The heroes must hold them shut against {crew}, and use {proof} to convince {judge} to flood the dock with fresh river water instead.
      dilemma: "{underdog} can swim upriver and lure the growth into fresh water, revealing the infection and risking heart failure, or stay on the bank."
      ends:
        win: the river runs violet and then clear, and {folk} scrape their hulls
        lose: the seas are clean by spring, and the world's cables go quiet
        deal: the dock is rinsed, and {boss} keeps one sealed jar under guard
      endings:
        revolution: If {folk} seize the lock and rinse the dock themselves, {judge} puts {underdog} in charge of the cordon. {boss} is quarantined aboard the research ship.
        revelation: If {boss} is exposed but the river is not let in, the lock stays shut. The growth goes on thickening behind it, and the gates have plastic seals.
        rejection: If the heroes slip out through the cordon, they take the growth along on their soles. Within a month it is in six ports.
        reversion: If {underdog}'s infection is revealed first, {folk} get the blame and their boats are burned. {boss} is thanked, and invited to flush other harbours.
        revocation: If a frost sends the growth back into its culvert, the cordon is lifted. {folk} buy new fenders, and {boss} goes on filling the trays.
        reconciliation: If {boss} is promised a guarded laboratory and one living jarful, the biologist opens the river gate in person. The dock is clean by morning.
        resolution: If the river scours the dock and the hole in the seabed is capped, the growth is finished. {underdog} owns up to the infection, and is given a steel valve.
      tags: [body-horror, fire]
  10C:
    upstairs-guest:
      title: The Guest Upstairs
      opening: The Drovers is the only pub on the moor, and it has bulletproof curtains. Everyone knows that an exiled writer lives upstairs, and nobody will tell you so. Her typewriter is going as you order. The man beside you has an earpiece and an untouched pint.
      nouns:
        crew: the bodyguards
        folk: the regulars
        prize: the safe house
        proof: the death certificate
        den: the guards' caravan
        home: the public bar
        stage: the pub yard
        deadline: Saturday's party
      props:
        local: [the moor postman, the sheep shearer, the village shopkeeper]
        outsider: [the pub guide inspector, the literary tourist]
        aide: the auditor's driver
        beast: the explosives spaniel
        gear: the under-car mirrors
        garb: brand-new waxed jackets
        token: the pub's stuffed pike
        fare: pickled eggs
        pay: cash
        game: dominoes
        chore: hanging bunting
        alarm: the last orders bell
        nook: [the shooting hut, the skittle alley, the stone circle]
        store: the old stables
        office: the Moorside guest house
      premise: "{boss} has guarded a hunted writer in a village pub for six years, and now plans a public birthday party for her. {underdog} fears an attack, with {folk} caught in the crossfire. Only {judge} can cancel the party."
      lie: the threat has passed, and the writer can safely come downstairs
      truth: "the writer was poisoned last winter, and {boss} is using the party to lure back her killer"
      bind: "{underdog} carried up the poisoned parcel unchecked, for a fifty-pound tip"
      terms: "{judge} trusts {boss} completely, and will cancel the party only on proof that an attack is expected."
      people:
        boss:
          role: head of the protection team
          dress: Wears body armour under a cardigan knitted by the writer.
          want: To have the killer in range for one second, whoever else gets shot.
          hook: Offers the heroes good money to put up posters for the party, as widely as possible.
          traits: [deceitful, bold, grave]
        underdog:
          role: pub licensee
          dress: Wears a bar apron, and signs for no parcels.
          want: To keep the village out of the line of fire.
          hook: Asks the heroes why {crew} have ordered blood plasma for a birthday party.
          traits: [sociable, grave]
        second:
          role: darts captain
          dress: Wears a team shirt, and notes every strange number plate.
          want: To keep the village's famous secret safe.
          secret: Has written the writer a love letter every week, and lately gets typed replies.
          hook: Offers the heroes a seat at the bar, if they will watch the north road.
          traits: [sociable, careful]
        judge:
          role: security service auditor
          dress: Wears town shoes, and carries a signed first edition.
          want: To end six years of costly protection, and get a book signed by the writer.
          secret: Has approved a year's expenses without once going upstairs.
          hook: Asks the heroes to get a book signed, and say how she seems.
          traits: [lettered, gullible]
        witness:
          role: village undertaker
          dress: Wears a black tie, even for gardening.
          want: To put a name on a grave.
          secret: Buried a woman by torchlight for {boss} last February.
          hook: Asks the heroes how to spell a foreign surname.
          traits: [grave, quiet]
      phrases:
        way-in-success: "{underdog} gives the heroes the room across from the guards' stairs, and tells them which floorboards creak and when the shifts change."
        way-in-failure: The heroes ask to send a present upstairs, and {underdog} drops a tray of glasses. The breakage goes on their bill.
        approach-success: "{boss} clears the heroes to come and go, and shows them the party layout. Every table is a long way from cover."
        approach-failure: "{boss} decides that the heroes may be scouting for an assassin, and seems pleased. A rifle sight follows them round the village."
        briefing-success: "{judge} lets the heroes see the party accounts, and queries one item: an advertisement that {crew} are about to post abroad."
        briefing-failure: "{judge} takes the heroes for autograph hunters, and makes them sign a secrets form. Talking to the press now means prison."
      ties:
        - {between: [boss, witness], label: oath, text: "{boss} made {witness} sign a secrets form on a coffin lid."}
        - {between: [second, underdog], label: regular, text: "{second} has noticed that {underdog} no longer takes up the supper tray."}
      clues:
        - title: Upstairs
          at: the writer's room
          job: reach
          lead: The typewriter upstairs rattles out exactly the same rhythm every six minutes.
          text: The heroes must cross the roof, avoid the pressure pads, and get in by the skylight.
          find: The writer is a dummy in a shawl, and the typing is a recording. On the wall, {boss} has mapped lines of fire across the party tables.
          hint: An evidence bag marked POISON holds a tea tin and its wrapper, which says "By hand, care of {underdog}". The guards never stamped it as checked.
          won: The heroes close the skylight with the typing still going. They have copied the map, and know which corners of the yard are safe.
        - title: The Extra Grave
          at: the chapel of rest
          job: persuade
          who: witness
          lead: "{witness} leaves flowers on an unmarked patch of the churchyard."
          text: A stranger is holding {witness} at knifepoint when the heroes arrive, and asking who lies in that patch. They must see him off before the undertaker will talk.
          find: "\"I buried the writer in February. {boss} said that if the killer thought he'd failed, he would have to come back.\""
          hint: "\"{underdog} came to the secret burial uninvited, and dropped a fifty-pound note into the grave.\""
          won: The stranger runs, leaving his knife and a hire car key. {witness} promises to show {judge} the grave.
        - title: The Road Block
          at: the cattle grid
          job: stop
          lead: "{crew} are taking down the only checkpoint on the road to the village, and burning its files."
          text: The heroes must get to the brazier before the last box goes in.
          find: "Here is the writer's death certificate, never filed. Pinned to it is {boss}'s note: \"Her killer lands Friday with three others. Let them reach the yard.\""
          hint: A security photograph from February shows {underdog} taking a parcel and a banknote from a smiling hiker.
          won: The box is pulled from the brazier barely singed. It also holds passport photographs of the killer's three companions.
      steps:
        - title: The Invitation
          at: the post office
          threat: "{crew} are sending the party's time and place to a newspaper in the writer's homeland."
          done: "The killer reads of the party, and brings heavier guns."
          stopped: The advertisement never leaves the post office. The killer has only rumour to go on, and brings no extra guns.
        - title: The Constable
          at: the police house
          threat: "{crew} are having the local police sent away on a course."
          done: "The nearest help is an hour off."
          stopped: The local police miss their course, and two cars will be parked five minutes down the road on Saturday.
        - title: The Shawl
          at: "{home}"
          threat: "{crew} are choosing one of {folk} to wear the writer's shawl, as a party game."
          done: "The retired dinner lady will wear the shawl, and be the killer's target."
          stopped: The shawl goes back on the dummy, and nobody at the party can be mistaken for the writer.
      finale: The band strikes up in {stage}, and four caterers reach for guns. {boss} has forbidden {crew} to act until the poisoner is picked out. The heroes must get {folk} safe into the cellar, and get {proof} to {judge}, who can overrule that order.
      dilemma: "{underdog} can point out the poisoner before he fires, which means admitting to taking his parcel, or leave the heroes to guess."
      ends:
        win: "{folk} come up from the cellar unhurt, and the writer gets her headstone"
        lose: "{boss} gets the killer, and nine villagers die in the crossfire"
        deal: armed officers stand in for the guests, and {boss} resigns the morning after
      endings:
        revolution: If {folk} catch the killer themselves, the service hands {prize} over to {underdog}. The next guest upstairs is {boss}, who is hiding from the killer's friends.
        revelation: If the writer's death is announced, {boss} is dismissed and the party is off. The killer stays free, and starts on her translators.
        rejection: If the heroes drink up and leave, the shooting spills out of the yard and across the moor. Both sides send for more men.
        reversion: If {underdog} is arrested over the parcel, nobody warns the guests. The killer escapes through the slaughter, and {boss} starts planning a book festival.
        revocation: If the party is put off because the writer supposedly has a cold, the killer flies home. The typing goes on upstairs, and the village goes on keeping her secret.
        reconciliation: If {boss} agrees to keep the villagers out of the ambush, police in borrowed tweeds fill the yard. {judge} has {boss}'s resignation by Sunday.
        resolution: If the killer is taken alive with no guest hurt, the writer is mourned openly. {underdog} tells the court about the parcel, and that evidence convicts the poisoner.
      tags: [murder, bereavement]
  JC:
    high-water:
      title: The Family Wall
      opening: The gulls have all gone inland. The worst storm surge in a century will reach Aldhaven in three days, and the shops are boarding up. Everyone tells you not to worry, because the harbour family built the town's sea wall, and the family has never let them down.
      nouns:
        crew: the cousins
        folk: the caravanners
        prize: the caravan park
        proof: the tunnel plan
        den: the Harbour Club
        home: the bingo hall
        stage: the north bank
        deadline: the surge
      props:
        local: [the donkey ride owner, the crazy golf attendant, the retired deckchair man]
        outsider: [the storm photographer, the insurance surveyor]
        aide: the army dispatch rider
        beast: the family's boxer dog
        gear: the stirrup pumps
        garb: navy harbour jerseys
        token: the knobbly knees trophy
        fare: chips
        pay: cash
        game: gin rummy
        chore: roping down awnings
        alarm: the harbour bell
        nook: [the end beach hut, the boating lake kiosk, the dune lookout]
        store: the net loft
        office: the coastguard station
      premise: A great flood is coming to a port that one family rules. {boss} has ordered {folk} to stay in their park, behind the north sea bank. {underdog} wants them moved, but {judge} has buses only for those in real danger.
      lie: the town wall will stand anything, and the caravan park is safest of all
      truth: "{boss} hollowed out the town wall for smuggling, and will blow up the north bank so that the sea takes the park instead"
      bind: "{underdog} dug the smugglers' tunnel, and took out the steel to sell"
      terms: "{judge} will move nobody without evidence of where the water will come in."
      people:
        boss:
          role: head of the harbour family
          age: aged
          dress: Wears a grandfather's overcoat, and is stopped in the street to be thanked.
          want: To save the town and the family's name, at the price of six hundred outsiders.
          hook: Offers the heroes a dry suite and a wage, to keep the caravan park calm.
          traits: [rich, crooked, loved, bold]
        underdog:
          role: caravan park caretaker
          dress: Wears a miner's knee pads, and sleeps in a life jacket.
          want: To get everyone uphill without explaining what is wrong with the wall.
          hook: Asks the heroes why someone has been drilling holes in the north bank, which was perfectly sound.
          traits: [poor, crooked]
        second:
          role: bingo caller
          dress: Wears a sequinned jacket over waders.
          want: To count six hundred people onto high ground.
          secret: Collects the family's rents, and reports who grumbles.
          hook: Offers the heroes a loudhailer and the only boat on the site.
          traits: [loud, sociable]
        judge:
          role: army flood commander
          dress: Wears mud to the thigh, and has not sat down since Monday.
          want: To put twelve buses in the right place.
          secret: Is billeted with the family, and has been shown only what they choose.
          hook: Asks the heroes to walk the defences without a guide.
          traits: [bold, busy]
        witness:
          role: quarry shot-firer
          dress: Wears ear defenders round the neck, and has a new tremor.
          want: To make someone else fire the charges.
          secret: Has drilled the north bank for {boss}, and was told that the park would be empty.
          hook: Asks the heroes when the caravans are being cleared.
          traits: [timid, gullible]
      phrases:
        way-in-success: "{underdog} gives the heroes a crowbar and a tide table, and suggests that they listen to the town wall at high water."
        way-in-failure: The heroes ask how a caretaker knows so much about sea walls. {underdog} remembers a blocked drain, and leaves them the leakiest caravan.
        approach-success: "{boss} walks the heroes along the front, where everyone can see. Shopkeepers now answer their questions, and refuse their money."
        approach-failure: "{boss} sighs that the heroes are not from here. Within the hour, no shop in Aldhaven will sell them so much as a torch."
        briefing-success: "{judge} promises twelve buses within twenty minutes of any real evidence, and has noticed the family's tow trucks gathering at the park gate."
        briefing-failure: "{judge} has been told at dinner that the heroes are looters, and gives them a cousin as an escort."
      ties:
        - {between: [boss, witness], label: debt, text: "{boss} paid for {witness}'s house, and has never mentioned it until now."}
        - {between: [second, underdog], label: shelter, text: "{second} let {underdog} have a caravan under a false booking, after some trouble with the family."}
      clues:
        - title: Inside the Wall
          at: the pump house
          job: reach
          lead: At high tide, the town's sea wall whistles as if it were hollow.
          text: The heroes must get inside the wall by a hatch at the pump house, and out again before the tide comes in.
          find: The wall is a shell, stacked with smuggled cigarettes. Beside a crack, {boss} has chalked "Fails at five metres of water. Blow north bank at four."
          hint: Every steel rod in the wall has been sawn out. Chalked beside each stump are a scrap price and {underdog}'s initials.
          won: The heroes are out a minute ahead of the tide, with photographs. They leave the hatch wedged open, in case they need it again.
        - title: The Shot-Firer
          at: the quarry
          job: persuade
          who: witness
          lead: The quarry is short of half a ton of explosive, and {witness} has not reported it.
          text: "{witness} is hiding in the explosives store, and believes that the caravan park has been cleared. The heroes must show that it is still full of people."
          find: "\"{boss} says that the sea has to go somewhere. I put twelve charges in the north bank, to send it over the caravans. It'll look natural.\""
          hint: "\"The town wall would have held, tunnel and all. Then {underdog} sold its steel, and was sacked by the family for it.\""
          won: "{witness} opens the door, and draws the heroes a plan of the charges, showing the one wire that feeds them all."
        - title: The Archive
          at: the harbour office
          job: stop
          lead: "{crew} are moving the harbour's records to a cellar that is sure to flood."
          text: The heroes must stop the last trolley, in a wind that is taking off the roof.
          find: Here is {proof}, signed by {boss}. A new sketch shows the north bank blown and the park drowned, though an empty marsh nearby could take the water.
          hint: The plan names the tunnel's digger as {underdog}, and shows one stretch where timber props could still save the wall.
          won: The trolley is hauled out of the wind with its papers dry. The town's archivist, who saw it all, will vouch for the signature.
      steps:
        - title: The Keys
          at: the park gate
          threat: "{crew} are towing away every car, for safe keeping."
          done: "{folk} can leave only on foot."
          stopped: The tow trucks leave empty, and {second} finds seats in the cars for half of {folk}.
        - title: The Footbridge
          at: the creek
          threat: "{crew} are unbolting the footbridge to the hill."
          done: "The only dry way out of the park runs along the north bank, over the explosives."
          stopped: The bolts go back in, and {second} ropes a path from the caravans over the footbridge to the hill.
        - title: The Siren
          at: "{home}"
          threat: "{crew} are taking down the flood siren, and handing out free drink."
          done: "{folk} will be asleep when the water comes."
          stopped: The siren stays on its pole, and the drink is locked up as bingo prizes. {folk} go to bed in their boots.
      finale: The sea rises in the dark, and {boss} walks out along {stage} with the detonator. The heroes must get through {crew} and the waves to cut the wire. If shown {proof}, {judge} can let the sea into an empty marsh instead, provided that the town wall holds ten minutes more.
      dilemma: "{underdog} can lead soldiers into the tunnel to prop the wall, and so admit to gutting it, or stay with the buses."
      ends:
        win: the marsh takes the sea, and the town wakes owing the family nothing
        lose: the park is swept away, and the town thanks {boss} for its wall
        deal: "{boss} sends the family's lorries for {folk}, and floods only empty caravans"
      endings:
        revolution: If {folk} save the wall with their own hands, the town turns to {underdog} to rebuild it. {boss} is offered a caravan.
        revelation: If the tunnel is exposed but nobody props it, the family is finished. The sea comes through the town wall instead, and takes the High Street.
        rejection: If the heroes follow the gulls inland, townsfolk and caravanners fight over which bank to break. By morning both are broken.
        reversion: If {underdog} is handed over to {crew}, the bank is blown on time. {boss} wins the rebuilding contract, and puts a tunnel in every new wall.
        revocation: If the surge peaks an inch short, the charges are quietly removed. The wall goes on whistling, and the family collects its rents on Friday.
        reconciliation: If {boss} is promised silence about the tunnel, the family's lorries empty the park before the bank is blown. Six hundred people lose only their caravans.
        resolution: If the wire is cut and the water turned onto the marsh, nobody drowns and {boss} is charged. {underdog} confesses, and works unpaid on a solid wall.
      tags: [drowning]
  QC:
    on-the-slate:
      title: On the Slate
      opening: The Jolly Turnkey pub stands across the road from Blackmoor prison, and is always full of warders. Nobody here ever seems to pay, for it all goes on the slate. Your first round arrives before you order it, with word that you can settle up some other time.
      nouns:
        crew: the barmen
        folk: the warders
        prize: the officers' slates
        proof: the favour book
        den: the Jolly Turnkey
        home: the staff hostel
        stage: the prison laundry
        deadline: Friday's night shift
      props:
        local: [the hostel housekeeper, the prison dog handler, the retired gate officer]
        outsider: [the crime reporter, the brewery rep]
        aide: the governor's secretary
        beast: the pub's Labrador
        gear: the barrel hooks
        garb: striped bar aprons
        token: the officers' tug-of-war cup
        fare: corned beef hash
        pay: cash
        game: darts
        chore: ironing uniform shirts
        alarm: the prison bell
        nook: [the quarry bus shelter, the prison allotments, the officers' bowling green]
        store: the bottle shed
        office: the governor's house
      premise: "{boss} has let half a prison's staff run up debts, and will wipe each for one tiny favour. {underdog} thinks that {folk} are being bought for an escape. {judge} will not change Friday's rota on a hunch."
      lie: the favours are harmless, for not one of them could let a prisoner out
      truth: "{boss} has arranged twenty small favours to leave one prisoner alone with a killer"
      bind: "{underdog} has already cleared a gambling debt by lending the landlord the master key"
      terms: "{judge} will lock the prison down only if someone shows what the warders' favours add up to."
      people:
        boss:
          role: pub landlord
          dress: Wears a soft cardigan, and remembers everybody's troubles.
          want: To avenge a daughter who was run over, before the driver leaves prison on Saturday.
          hook: Offers the heroes free rooms all week, if they will just post a letter.
          traits: [deceitful, shrewd, sociable, careful]
        underdog:
          role: senior prison officer
          dress: Drinks tap water, and keeps touching a key chain.
          want: To get through Friday with nobody dead, and no questions about the master key.
          hook: Asks the heroes to drink with {folk}, and find out what favour each has been asked to do.
          traits: [grave, deceitful]
        second:
          role: probationary officer
          dress: Wears a uniform still creased from the packet.
          want: To be liked, and to owe nothing.
          secret: Has agreed to be four minutes late on Friday.
          hook: Asks the heroes whether a very small thing can be a bribe.
          traits: [timid, gullible]
        judge:
          role: prison governor
          dress: Wears a good suit, and eats sandwiches alone in the car.
          want: To prove that not one of the prison's officers can be bought.
          secret: Has a slate too, and has agreed to switch off a phone for one evening.
          hook: Gives the heroes visitors' passes, and asks them to be tactful.
          traits: [solitary, gullible]
        witness:
          role: pub cellarhand
          dress: Wears a leather apron over prison tattoos.
          want: To stay out of prison, and keep a job.
          secret: Carried {boss}'s offer to a lifer who has nothing to lose.
          hook: Advises the heroes to pay cash.
          traits: [poor, strong]
      phrases:
        way-in-success: "{underdog} copies out Friday's rota for the heroes, and ticks the officers who talk most after two pints."
        way-in-failure: The heroes ask whether the senior officer owes the pub anything. {underdog} walks out, and {folk} take their tea to another table.
        approach-success: The heroes leave owing nothing, and still welcome after hours. They have noticed a girl's photograph by the till, which {boss} dusts twice.
        approach-failure: "{boss} gently draws out each hero's worst money trouble. By morning it has been paid off, and their names are chalked behind the bar."
        briefing-success: "{judge} walks the heroes through the five gates to the laundry, and mentions a stag night at {home}, with whisky from the pub."
        briefing-failure: "{judge} will not hear the staff called corrupt, and has the heroes escorted everywhere by the officer who owes the pub most."
      ties:
        - {between: [boss, witness], label: shelter, text: "{boss} gave {witness} a bed on the day of release, and has asked only one thing."}
        - {between: [second, underdog], label: mentor, text: "{underdog} trained {second}, and once made the mistake of recommending the pub."}
      clues:
        - title: The Lock-In
          at: the pub attic
          job: reach
          lead: After closing, {boss} goes up to the attic and can be heard moving small objects.
          text: The heroes must stay sober through an after-hours drinking session, and slip upstairs.
          find: A matchbox model of the prison has every gate shut but those to the laundry. Two figures stand in there, beside a photograph of {boss}'s dead daughter.
          hint: A new copy of the prison's master key lies on a cancelled IOU for nineteen thousand pounds, in {underdog}'s name.
          won: The heroes are back at the bar before they are missed. From the model, they know the shortest way through the prison.
        - title: The Message
          at: the beer cellar
          job: persuade
          who: witness
          lead: "Three times this month, {witness} has visited a lifer who is the most dangerous man in Blackmoor."
          text: "{witness} lodges at the pub, and will talk only if the heroes can promise a bed somewhere else."
          find: "\"It's no escape. The lad who ran over {boss}'s daughter goes free on Saturday. The favours leave him alone with the lifer for four minutes.\""
          hint: "\"I copied the master key myself. {underdog} left it on the bar, and went to look at the dartboard.\""
          won: "{witness} packs a bag, and tells the heroes the name of the lifer's mother. The lifer will stop for a moment and listen to anyone who says it."
        - title: The Dray
          at: the brewery yard
          job: stop
          lead: "{boss} has hidden a book in an empty barrel, and sent it back to the brewery."
          text: The heroes must stop {crew} from rolling the barrel into the crusher.
          find: "In {proof}, {boss} has timed twenty favours: a camera nudged, a radio left flat, a gate unwatched. The last line is \"9.04, accident with the steam press.\""
          hint: The book's first entry, a year old, is "{underdog}, the master key. The rest will be easy now."
          won: The barrel is rolled clear, and {crew} report it crushed. The book names the warder who will be at each gate.
      steps:
        - title: The Stag Night
          at: "{home}"
          threat: "{crew} are pouring costly whisky, on credit, for the last five officers who owe nothing."
          done: "Everyone on Friday's shift owes {boss} a favour."
          stopped: The five officers buy their own beer. They owe nothing on Friday, and will come running if the heroes call.
        - title: The Parcel
          at: the prison kitchen
          threat: "{crew} are delivering a pie for the prison's most dangerous lifer, with a blade baked into it."
          done: "The lifer is armed."
          stopped: The pie is cut open in front of the cook, and the blade is locked away. The lifer has only bare hands.
        - title: The Sceptic
          at: the towpath
          threat: "{crew} are waiting on the towpath for the one officer who has threatened to talk."
          done: "The officer is in hospital, and {folk} are too frightened to back out."
          stopped: The officer gets home safely, and tells the canteen who was waiting for her. Several of {folk} begin to waver.
      finale: At nine, twenty warders each do one small favour, and a young prisoner is left in {stage} with the lifer. The heroes have four minutes to pass five gates. At each stands a warder who will open only on seeing, in {proof}, what the favours are for.
      dilemma: "{underdog} can open every gate with the copied master key, and so admit to lending the real one, or let the heroes argue their way through."
      ends:
        win: the prisoner lives to be sorry, and {folk} start paying for their drinks
        lose: the prisoner's death passes for an accident, and twenty warders are in the landlord's power for life
        deal: "{boss} calls off the killing, in return for one hour across a table from the prisoner"
      endings:
        revolution: If all twenty warders confess together, the debts lose their hold and {underdog} is made deputy governor. {boss} crosses the road as a prisoner, and must now ask the warders for favours.
        revelation: If the plot is exposed but the debts stand, {boss} is arrested. A loan shark buys {prize}, and has favours of his own to ask.
        rejection: If the heroes settle up and go, the killing starts a riot. Every gang in Blackmoor learns how cheaply a gate can be opened.
        reversion: If the copied key is traced first, {underdog} is blamed for the death and locked up inside. {boss} starts taking requests from other bereaved parents.
        revocation: If the prisoner is released a day early, twenty small favours add up to nothing. The pub opens as usual, and the debts go on growing.
        reconciliation: If {judge} grants {boss} an hour with the prisoner, the favours are cancelled. The landlord brings the daughter's photograph, and the prisoner has to look.
        resolution: If the heroes reach the laundry in time and {proof} is read out, {boss} gives up and wipes every slate. {underdog} hands in the key, and resigns.
      tags: [murder, addiction, confinement, bereavement]
  KC:
    same-again:
      title: The Same Night Twice
      opening: Your ticket came with a costume, and a note of where to stand. The old ferry has been rebuilt down to the cigarette burns, and every newspaper aboard is thirty years old. At ten past nine a waiter drops a tray, just as he did yesterday.
      nouns:
        crew: the actors
        folk: the passengers
        prize: the promised fortune
        proof: the last script
        den: the owner's suite
        home: the ferry lounge
        stage: the stern deck
        deadline: Saturday's crossing
      props:
        local: [the retired coach driver, the duty-free assistant, the former school teacher]
        outsider: [the theatre critic, the ferry enthusiast]
        aide: the second mate
        beast: the trained stage poodle
        gear: the prompt books
        garb: period stewards' blazers
        token: the lounge glitter ball
        fare: scampi and chips
        pay: old banknotes
        game: shuffleboard
        chore: resetting the lounge ashtrays
        alarm: the ship's whistle
        nook: [the chain locker, the empty dog kennels, the funnel deck]
        store: the wardrobe hold
        office: the chart room
      premise: "{boss} is paying a ferry's old passengers a fortune to re-enact one evening of thirty years ago. So far the ship has stayed in dock. On Saturday it sails. {underdog} wants {folk} ashore first, but {judge} sees no harm in a whim."
      lie: a mad billionaire only wants to relive a happy night
      truth: "{boss} lost a son on the ferry, is restaging that night to find his killer, and will sink the ship if nobody confesses"
      bind: "{underdog} helped the son fake his drowning, and swore never to tell"
      terms: "{judge} will sail on Saturday, unless shown that the owner means harm to the ship."
      people:
        boss:
          role: shipping billionaire
          age: aged
          dress: Wears thirty-year-old evening dress, with bare feet and a stopped watch.
          want: To see who strays from the script at midnight, and force a confession.
          hook: Offers each hero any one wish that money can grant, in return for standing in for passengers who have since died.
          traits: [rich, grave, bold]
        underdog:
          role: former deckhand
          dress: Wears a teenager's uniform, remade to fit, and keeps missing one cue.
          want: To end the play before it reaches the moment when the son vanished.
          hook: Asks the heroes to find out how Saturday's script ends, for nobody has been given the last pages.
          traits: [deceitful, afloat]
        second:
          role: lounge singer
          dress: Wears the same sequins as before, and has begun answering to the old stage name.
          want: To be paid, and remember what year it is.
          secret: Heard a splash that night, and went on singing.
          hook: Offers the heroes a copy of the script, as far as it goes.
          traits: [sociable, striking]
        judge:
          role: ferry captain
          dress: Wears a vintage cap, and hides a modern phone in it.
          want: To finish one last command with dignity.
          secret: Did not turn the ship that night, so as to keep to time.
          hook: Asks the heroes to look below, where the captain is not allowed.
          traits: [afloat, grave]
        witness:
          role: set builder
          dress: Wears a tool belt, and a life jacket under a period anorak.
          want: To be safely ashore when the ferry sails.
          secret: Built the lifeboats out of plaster, on {boss}'s orders.
          hook: Asks the heroes, casually, how well they swim.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} teaches the heroes the evening's cues, including ninety seconds each night when the lights fail and nobody is watched."
        way-in-failure: The heroes ask what happened on the real night, and {underdog} will answer only with lines from the script. They are fined for being out of their places.
        approach-success: "{boss} finds the heroes perfect for their parts, and grants them the freedom of the passenger decks between performances."
        approach-failure: A hero mentions what year it is. {boss} has the whole evening started again, and sets an actor to shadow each hero.
        briefing-success: "{judge} lends the heroes the ship's original deck plans, and advises them to hide their phones before {crew} come round with a sack."
        briefing-failure: "{judge} takes the heroes' questions as an insult to the ship, and bars them from the bridge and the engine room."
      ties:
        - {between: [boss, witness], label: patron, text: "{boss} granted {witness}'s dearest wish, and can take it back."}
        - {between: [second, underdog], label: alibi, text: "{second} saw {underdog} carrying dry clothes that night, and has never said so."}
      clues:
        - title: Cabin Twelve
          at: the locked cabin
          job: reach
          lead: Dinner is carried each night to a cabin with nobody in it.
          text: The heroes must reach the cabin by the outside rail, during ninety seconds when the script has the lights fail.
          find: The cabin is kept just as {boss}'s son left it. A chart on the wall tracks every passenger's steps, under the words "One of them pushed him."
          hint: The chart shows {underdog} always avoiding one lifeboat. An old police photograph shows that boat's cover unlaced, and a sandwich box inside.
          won: The heroes are back in their places as the lights come up. Having copied the chart, they know where everyone will be each minute.
        - title: The Props
          at: the scenery dock
          job: persuade
          who: witness
          lead: "{witness} has been seen practising with a life raft."
          text: "{crew} never leave {witness} alone, so the heroes must hold the conversation in character."
          find: "\"The lifeboats are plaster, and there are new valves in the hold to let the sea in. {boss} says that someone will confess, or they'll all drown like the son.\""
          hint: "\"{underdog} gets a foreign postcard every year, on the date that the son drowned. It's never signed, and it says 'Still dry.'\""
          won: "{crew} hear only small talk. {witness} passes over a valve key inside a menu, and says where the one real raft is hidden."
        - title: The Final Pages
          at: the gangway
          job: stop
          lead: The last pages of Saturday's script are coming aboard in a sealed case.
          text: "The heroes must take the case from their own understudies: two of {crew}, dressed just like them."
          find: In {proof}, the ship stops where the son vanished. {boss} has written, "I ask once who killed him. If nobody answers, the water comes in."
          hint: "The props list includes all that divers ever found of the son: his empty coat, weighted with a shackle from {underdog}'s locker."
          won: The heroes walk off with the case, and are taken for their own understudies. They now know the exact minute when the engines will stop.
      steps:
        - title: The Phones
          at: "{home}"
          threat: "{crew} are collecting every phone, since nobody had one thirty years ago."
          done: "Nobody aboard can call the shore."
          stopped: A dozen phones are hidden in the lounge piano, charged and able to reach the coastguard.
        - title: The Cocktails
          at: the bar
          threat: "{crew} are drugging the welcome drinks, to loosen people's memories."
          done: "Half of {folk} believe that it really is thirty years ago."
          stopped: The drinks go over the side. {folk} stay clear-headed, and begin comparing notes on what they are doing here.
        - title: The Jackets
          at: the muster station
          threat: "{crew} are swapping the life jackets for stage copies that will not float."
          done: "Nothing aboard will float but the furniture."
          stopped: The real life jackets stay in their lockers, and {second} works a safety drill into the cabaret.
      finale: The engines stop in fog. On {stage}, {boss} asks who killed the son, and gets no answer. Then the deck begins to tilt. The heroes must fight their way below to shut the sea valves, and get {proof} to {judge}, who can still run the ship onto a sandbank.
      dilemma: "{underdog} can telephone the living son, and betray him to the parent he fled, or confess to a murder that never happened."
      ends:
        win: the ferry grounds at dawn, and {folk} wade ashore into the present
        lose: the ship goes down on cue, with the band still playing
        deal: "{boss} shuts the valves in return for a minute's call with the son, and asks for no address"
      endings:
        revolution: If {folk} tear up their scripts and take the ship, {underdog} steers for port. They win a fortune in damages, and {boss} is put in the care of doctors.
        revelation: If the plaster lifeboats are exposed but the son's fate stays secret, the crossing is cancelled. From a private clinic, {boss} hires people to question the passengers one by one.
        rejection: If the heroes hand back their costumes, the ship sails without them. As the water rises, {folk} pick one of their number and force a confession.
        reversion: If {underdog} confesses to a murder that never was, {boss} has the deckhand thrown overboard. The billionaire feels no better, and starts looking for accomplices.
        revocation: If fog keeps the ferry in dock, {boss} orders another week of rehearsals. At ten past nine, a waiter drops a tray.
        reconciliation: If the son agrees to one minute on the telephone, {boss} listens, closes the valves and orders the ship home. Nobody traces the call.
        resolution: If the ship is saved and the son tells {boss} why he fled, the play is over and {folk} are paid. {underdog} is released from the oath.
      tags: [drowning, bereavement]
