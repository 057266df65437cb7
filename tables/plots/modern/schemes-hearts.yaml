genre: modern
scheme:
  AH:
    perfect-match:
      title: Perfect Match
      opening: The launch drops you at a sea fort strung with fairy lights, where the country's favourite dating show has one week left to run. A runner takes your phones. Down on the jetty, a contestant in evening dress is being dragged back out of the water.
      nouns:
        crew: the minders
        folk: the contestants
        prize: the winner's ring
        proof: the casting file
        den: the control room
        home: the contestants' quarters
        stage: the helipad
        deadline: the live final
      props:
        local: [the show's hairdresser, the eldest contestant, the fitness coach]
        outsider: [the gossip columnist, the sponsor's representative]
        aide: the junior lawyer
        beast: the bull terrier
        gear: the camera tripods
        garb: black crew T-shirts
        token: the inflatable flamingo
        fare: prawn canapés
        pay: cash
        game: truth or dare
        chore: steaming evening clothes
        alarm: the fort's foghorn
        nook: [the old gun gallery, the old signal tower, the fort's herb garden]
        store: the props bunker
        office: the channel's yacht
      premise: "{boss} runs a dating show that ends with one of {folk} marrying a millionaire, and will fly the winner off to a private island. {underdog} says that somebody is going to die. Only {judge} can take the show off the air."
      lie: the contestants were chosen for love, and the worst that awaits the winner is fame
      truth: "{boss} cast the show by tissue type, to find a heart for a dying spouse"
      bind: "{underdog} gave a blood sample in place of Kerry, the favourite, and is the real match"
      terms: "{judge} will ground the honeymoon flight if shown that one of {folk} is in danger, and from whom."
      people:
        boss:
          role: executive producer
          dress: Wears a headset, and two wedding rings, one of them on a chain.
          want: To get Kerry, the supposed match, onto the honeymoon helicopter in perfect health.
          hook: Offers the heroes five thousand pounds to see that the favourite, Kerry, does not get so much as a bruise.
          traits: [rich, deceitful, bold]
        underdog:
          role: welfare officer
          dress: Wears a lanyard marked TALK TO ME, and a cardigan stuffed with tissues.
          want: To get {folk} ashore, without anyone looking closely at their blood tests.
          hook: Asks the heroes to find out why no return flight has been booked from the honeymoon.
          traits: [gentle, deceitful]
        second:
          role: runner-up in every vote
          dress: Wears a sequinned jacket, still wet from the sea.
          want: To stop the wedding, and marry Kerry instead.
          secret: Tried to swim for help after overhearing a minder call Kerry the donor, and fears having misheard.
          hook: Offers to draw every camera with a tantrum, whenever the heroes need ten minutes.
          traits: [bold, striking, loud]
        judge:
          role: head of broadcast standards
          dress: Carries the broadcasting code, swollen with sea spray and coloured tabs.
          want: To get through the final without a scandal.
          secret: Knows that the millionaire is an actor, and let it pass for the ratings.
          hook: Gives the heroes backstage passes, and asks to hear bad news before the papers do.
          traits: [lettered, careful]
        witness:
          role: set nurse
          dress: Wears pink scrubs with the show's heart on the pocket, picked half off.
          want: To be on the mainland before the confetti falls.
          secret: Tested the blood of nine thousand applicants for {boss}, and has worked out why.
          hook: Begs the heroes to fake an injury that needs a nurse to go ashore with it.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} sketches the corners of the fort that no camera covers, and shows the heroes how to muffle a clip-on microphone."
        way-in-failure: The talk is caught on camera, and goes out that night as a lovers' quarrel. Now {folk} all watch the heroes for gossip.
        approach-success: "{boss} adds the heroes to the staff list. After a call from home, the producer hurries off red-eyed, and leaves the filming schedule behind."
        approach-failure: "{boss} decides that the heroes are this week's villains, and gives them a camera operator of their own."
        briefing-success: "{judge} returns one of the heroes' phones, and says to use it soon, as {crew} are talking of taking down the phone mast."
        briefing-failure: "{judge} reads out the secrecy forms that the heroes signed on landing. One word to the press, and they will be sued and put ashore."
      ties:
        - between: [underdog, second]
          label: confidant
          text: "{second} tells {underdog} everything, in the one shower room without a microphone."
        - between: [boss, witness]
          label: hired
          text: "{boss} hired {witness} when no hospital would, and mentions it daily."
        - between: [judge, boss]
          label: friend
          text: "{judge} has watched {boss} nurse a sick spouse for years, and forgives a great deal."
      clues:
        - title: The Honeymoon Luggage
          at: the powder store
          job: reach
          lead: Six crates marked HONEYMOON came by night, and one of them is plugged in.
          text: The crates are under the fort, down a passage that floods at high tide. The heroes must get past {crew} and open one.
          find: Under the rose petals are a bone saw and a chilled box for carrying a heart. The delivery note is for a clinic on {boss}'s island.
          hint: The crate holds every contestant's blood sample. Kerry's is labelled in {underdog}'s round handwriting, and all the other labels are printed.
          won: The heroes wade out ahead of the tide with the delivery note, and the crate looks as if it had never been touched.
        - title: Nine Thousand Needles
          at: the sick bay
          job: persuade
          who: witness
          lead: "{witness} scans Kerry's chest every morning, and is sick afterwards."
          text: "{witness} has bolted the sick bay door, and will talk only once the heroes have found and silenced every hidden microphone."
          find: "\"{boss} never watched one audition, just read the blood tests. They were checked against a patient at home, who has a month to live.\""
          hint: "\"Kerry faints at needles, so {underdog} took her aside to draw the blood privately. It was {underdog} who came back wearing a plaster.\""
          won: "{witness} lets the heroes copy the scans, and will declare Kerry unfit to fly, if a hero stands guard during the announcement."
        - title: The Weighted Sack
          at: the jetty
          job: stop
          lead: "{boss} has had all the papers in the casting office stuffed into a weighted sack."
          text: "{crew} are taking the sack out to sea on a jet ski. The heroes must catch them before they reach deep water."
          find: "{proof} ranks the cast by tissue match to {boss}'s spouse. Kerry's page holds a report of a fatal diving accident, dated next week."
          hint: The sample filed as Kerry's is blood group B, like the donor card on {underdog}'s lanyard. Kerry's own old army record says group O.
          won: The sack is hooked before it sinks, and the pages are dry enough to read on camera. The heroes keep the jet ski.
      steps:
        - title: The Mast
          at: the ramparts
          threat: "{crew} are about to cut down the fort's only phone mast."
          done: Nobody can call the coastguard.
          stopped: The mast stays up, and the coastguard promises to have a boat near by for {deadline}.
        - title: The Eviction
          at: "{home}"
          threat: "{crew} are about to lock Kerry's friends in the old cells, as a surprise twist."
          done: Half of {folk} are behind bars, and viewers think it a game.
          stopped: Kerry's friends stay free, and take turns to sleep across her door.
        - title: The Toast
          at: the bridal suite
          threat: "{crew} are carrying drugged smoothies up to the bridal suite."
          done: Kerry is kept too dazed to run, or to refuse the flight.
          stopped: The smoothies go over the ramparts. Kerry is wide awake, and starting to ask questions.
      finale: Kerry says her vows at {stage}, live on air, with the helicopter's rotors already turning. {crew} link arms round her and walk her to its door. The heroes must keep the helicopter down and hold {proof} up to a camera, while {boss} switches the cameras off one by one.
      dilemma: "{underdog} can admit to being the real match, and be hunted by {crew} in Kerry's place, or leave the heroes to fight for her."
      ends:
        win: "{folk} sail home alive, and one of them proposes on the boat"
        lose: the helicopter takes Kerry away, and the channel airs a tasteful tribute
        deal: the wedding is called off, and {boss} is left free to sit at one bedside until the end
      endings:
        revolution: If {folk} seize {den}, {underdog} directs the rest of the final. {boss} is put in the interview chair, and questioned before nine million viewers.
        revelation: If {boss} is exposed but the applicants' blood results are not destroyed, the island clinic sells them. Other rich patients start looking for their matches.
        rejection: If the heroes take the launch home, the honeymoon goes ahead and the transplant fails. {boss} announces a second series, to start at once.
        reversion: If {underdog} is found out and overpowered, the helicopter takes the welfare officer instead. The operation works, and the clinic's other clients ask for shows of their own.
        revocation: If fog grounds the flight and the wedding is annulled, Kerry goes home none the wiser. {boss}'s spouse goes back on the waiting list.
        reconciliation: If {boss} is promised that no police will be called while the spouse still lives, the vows are never finished. The producer takes the helicopter home alone.
        resolution: If the rotors are stopped and {proof} is broadcast, {boss} and the surgeons are arrested. {underdog} tells Kerry whose blood it was, and is forgiven.
      tags: [romance, murder, disease]
  2H:
    still-1989:
      title: It Is Still 1989
      opening: Every car outside Larchfield care home is more than thirty years old. The newspaper in the lobby is crisp, and dated 1989. A resident grips your sleeve and asks whether you have brought the van.
      nouns:
        crew: the orderlies
        folk: the residents
        prize: the care home
        proof: the night tapes
        den: the manager's flat
        home: the day lounge
        stage: the old bank
        deadline: Saturday night
      props:
        local: [the visiting hairdresser, the retired forger, the volunteer pianist]
        outsider: [the psychology student, the local history buff]
        aide: the inspector's trainee
        beast: the Jack Russell
        gear: the staff radios
        garb: white nylon tunics
        token: the lounge's record player
        fare: arctic roll
        pay: old five-pound notes
        game: pontoon
        chore: winding wool
        alarm: the nurse-call buzzer
        nook: [the summerhouse, the disused aviary, the linen room]
        store: the sluice room
        office: County Hall
      premise: "{boss} has made the place look like 1989, as therapy, and is taking {folk} to a tea dance next door to {stage}. {underdog} lives in the home with several old accomplices, and keeps trying to stop the outing, which {judge} must approve."
      lie: living in the past is doing the old people a world of good
      truth: "{boss} is making the confused old gang repeat its last robbery, with real explosives"
      bind: "{underdog} has faked dementia for six years, to stay out of prison"
      terms: "{judge} will cancel the outing and take over {prize}, if someone whose memory can be trusted shows that {folk} are in danger."
      people:
        boss:
          role: care home manager
          dress: Wears shoulder pads and a pager, and checks a smartwatch hidden up one sleeve.
          want: To empty the deposit boxes at {stage}, and leave culprits who cannot remember who sent them.
          hook: Offers the heroes good pay to act as policemen in a therapy game, and let {folk} outrun them.
          traits: [deceitful, crooked, cruel]
        underdog:
          role: retired bank robber
          age: aged
          dress: Wears a camel coat over pyjamas, and running shoes with the laces done up tight.
          want: To bring the old gang home alive, one more time.
          hook: Loudly mistakes the heroes for family, and slips them a note that says CHECK THE POTTING SHED.
          traits: [deceitful, shrewd, crooked, strong]
        second:
          role: former getaway driver
          age: aged
          dress: Wears string-backed gloves, and has a steering lock for a walking stick.
          want: To drive once more, flat out.
          secret: Has clear days, suspects that this is no game, and has not been so happy in years.
          hook: Offers to drive the heroes anywhere, if they can steal the minibus keys.
          traits: [bold, merry]
        judge:
          role: county care inspector
          dress: Carries a tablet in a wipe-clean case, and a bag of soft mints.
          want: To find one home that deserves a good report.
          secret: Has a father at {prize}, moved up the waiting list by {boss}.
          hook: Asks the heroes to stay overnight as visitors, and say what goes on after cocoa.
          traits: [gullible, lawful]
        witness:
          role: theatre set builder
          dress: Wears paint-stiff overalls, with a pencil behind each ear.
          want: To be paid, and forget the whole job.
          secret: Built a vault in the dining room from photographs that {boss} took last month.
          hook: Asks the heroes to fetch a toolbox from the home, being afraid to go back.
          traits: [timid]
      phrases:
        way-in-success: The heroes play along as nephews and nieces, and may visit whenever they like. Hugging them goodbye, {underdog} slips a door key into a hero's pocket.
        way-in-failure: A hero reads the note in plain view. {crew} put {underdog} to bed early, and start sitting in on every visit.
        approach-success: "{boss} lends the heroes period clothes, so that they can wander anywhere. The week's activity chart has nothing on it after Saturday."
        approach-failure: "{boss} says that the heroes are upsetting the residents with talk of the present, and has their phones locked up at every visit."
        briefing-success: "{judge} registers the heroes as lay visitors, and is puzzled that the home has given notice of a stomach bug that nobody has yet."
        briefing-failure: "{judge} shows the heroes a folder of smiling photographs, and refuses to act on anything that a resident has told them."
      ties:
        - between: [underdog, second]
          label: partner
          text: "{second} waited outside nine banks for {underdog}, and never once left early."
        - between: [boss, judge]
          label: favour
          text: "{boss} sends {judge} a happy photograph from the home every Friday."
        - between: [boss, witness]
          label: threat
          text: "{boss} has pointed out that {witness} left fingerprints on everything."
      clues:
        - title: The Craft Class
          at: the potting shed
          job: reach
          lead: The pottery class meets in the potting shed. It has made no pots, and the clay gives everyone a headache.
          text: "{crew} keep the shed padlocked. The heroes must get inside, and touch nothing roughly."
          find: The clay is quarry explosive, expertly shaped into charges. {boss} signed for it, along with timers that are rigged to go off the moment they are set.
          hint: Three charges have been neatly disarmed. Each is wedged with a scrap of this week's crossword, solved in {underdog}'s green ink.
          won: The heroes snap the padlock shut behind them. They have a sample of the clay, and have seen how to make a charge safe.
        - title: The Plywood Vault
          at: the town theatre
          job: persuade
          who: witness
          lead: "{witness} built something large behind the home's locked dining room doors, and has hidden at the theatre ever since."
          text: "{witness} is up on a lighting bridge, and must be convinced that talking is safer than running."
          find: "\"I built a plywood bank vault, and {boss} times the old folk through it every night. It's the real vault as it is today, new cameras and all. Why would therapy need that?\""
          hint: "\"When the staff went out, {underdog} stopped mumbling, asked me who won the by-election, and told me to run.\""
          won: "{witness} comes down the ladder with the drawings, which show a quicker way to the vault than the gang will take."
        - title: Rehearsal
          at: "{den}"
          job: reach
          lead: A camera films the locked dining room each night, and its cable runs up to {den}.
          text: The heroes must get into {den} during the medicine round, and find the right cassettes among hundreds.
          find: "On {proof}, {boss} drills the gang, then tells {crew}: \"Once the deposit boxes are out, send the old fools back in to set the last timer. No witnesses.\""
          hint: On one tape, at four in the morning, {underdog} strides in with no walking frame, checks every fuse, and does twenty press-ups.
          won: The heroes leave blank cassettes in the right boxes, and borrow a camcorder that will play the real ones anywhere.
      steps:
        - title: No Visitors
          at: the front gate
          threat: "{crew} are about to chain the gate and announce a stomach bug."
          done: No family can reach {folk}.
          stopped: The gate stays open, and visiting families begin asking why their parents have blisters from digging.
        - title: Pep Pills
          at: "{home}"
          threat: "{crew} are swapping the evening tablets for stimulants."
          done: "{folk} feel thirty again, and will fight anyone who tries to help."
          stopped: "{folk} get their usual tablets and a good night's sleep, and will still heed a friendly voice."
        - title: The Shooters
          at: the garage
          threat: "{crew} are replacing the gang's toy shotguns with real ones."
          done: The gang will carry real shotguns, and the police will shoot back.
          stopped: The real shotguns go into the pond. The gang's weapons have orange plastic tips, which any constable can see.
      finale: Approved or not, the outing goes ahead, and {folk} break through from the dance hall into {stage} with all their old skill. {judge} arrives expecting a tea dance. The heroes must get past {crew} and down to the vault, before anyone sets the last timer and brings down the roof.
      dilemma: "{underdog} can drop the act and order the gang out, in front of {judge}, which means twenty years in prison, or go on mumbling and trust the heroes."
      ends:
        win: "{folk} are home for cocoa, sure that they got away with it"
        lose: the vault comes down on {folk}, and {boss} is praised for trying to stop them
        deal: "{boss} slips abroad with one bag, and {folk} stay on under new management"
      endings:
        revolution: If the gang locks {boss} in the vault and drives home, {underdog} takes over Larchfield. {folk} choose the menu, the bedtime and the year.
        revelation: If {boss} is arrested but nobody can convince {folk} that the job is off, they go on planning robberies. It is still 1989 at Larchfield.
        rejection: If the heroes end their visit, the blast is put down to wandering pensioners. Every care home in the county starts locking its residents in.
        reversion: If {underdog} is sedated and left behind, the last timer kills the whole gang. {boss} buys three more homes, and asks the prisons which old thieves are due for release.
        revocation: If the minibus is turned round before the wall is broken, the outing ends in fish and chips. {boss} keeps the job, and {underdog} goes on mumbling.
        reconciliation: If {boss} is allowed to catch the night ferry with one bag, the timers are handed over. {judge} finds {folk} a kinder manager, and nobody has to move.
        resolution: If the gang is brought up safely and {judge} watches {proof}, {boss} is jailed. {underdog} drops the act, and is allowed to serve the sentence at Larchfield.
      tags: [confinement, fire, murder]
  3H:
    diver-in-the-barley:
      title: The Diver in the Barley
      opening: You are forty miles from the sea when a man in a diving suit staggers out of the barley and falls across your bonnet. He is soaking wet. He holds up three fingers, folds one down, and passes out.
      nouns:
        crew: the drillers
        folk: the cavers
        prize: the old mine
        proof: the number plate
        den: the site cabin
        home: the cavers' hut
        stage: the main shaft
        deadline: the Friday pour
      props:
        local: [the oldest caver, the rescue team's medic, the caving postwoman]
        outsider: [the bat surveyor, the local radio reporter]
        aide: the assistant inspector
        beast: the site lurcher
        gear: the rock drills
        garb: orange waterproofs
        token: the club's brass carbide lamp
        fare: flapjacks
        pay: cash
        game: shove-halfpenny
        chore: scrubbing muddy oversuits
        alarm: the blasting siren
        nook: [the old lime kiln, the ruined engine house, the Dutch barn]
        store: the plant compound
        office: the inspector's caravan
      premise: An unknown diver lies in a coma, and {underdog} is sure that he came out of a flooded mine and was not alone. {boss} is about to fill the mine with concrete. {judge} has banned {folk} from searching.
      lie: the diver was a drunk from a stag party, and the mine has been empty for years
      truth: "{boss} sent three divers to remove a body from a sunken car, and is burying the two still trapped"
      bind: "{underdog} sold the divers a map, with one passage drawn from guesswork"
      terms: "{judge} will halt the pouring of the concrete on Friday, if someone shows who the diver is and why anyone would be down there."
      people:
        boss:
          role: groundworks contractor
          dress: Wears a spotless hard hat, and walks everywhere, having given up driving long ago.
          want: To bury an old car for good, having run down a hitchhiker twenty years ago and sunk car and body in the mine.
          hook: Offers the heroes a hotel and dinner, for telling the papers that the diver smelled of drink.
          traits: [deceitful, cruel, rich]
        underdog:
          role: cave rescue leader
          dress: Wears a muddy fleece, and a helmet lamp that is still switched on.
          want: To get underground while there is anyone left to find.
          hook: Hears about the diver's three fingers, turns grey, and begs the heroes to help find the other two divers.
          traits: [bold, strong]
        second:
          role: dairy farmer
          dress: Wears a milking apron, with a climbing rope over one shoulder.
          want: To learn what became of a daughter who set out hitchhiking twenty years ago.
          secret: Has heard tapping in the water pipes for two nights, and thinks it is grief.
          hook: Offers the heroes a tractor, a winch and a way round the roadblock.
          traits: [grave, busy]
        judge:
          role: inspector of mines
          dress: Wears orange overalls over a tie, and carries a gas meter that chirps.
          want: To lose nobody else underground.
          secret: Once allowed a rescue that killed four rescuers, and found nobody.
          hook: Lends the heroes the gas meter, and asks them for facts.
          traits: [careful, lawful, grave]
        witness:
          role: dive shop owner
          dress: Wears a shark-tooth necklace, and shorts in all weathers.
          want: To get three sets of gear back without meeting the police.
          secret: Hired out the gear for cash, and knows that three divers went down.
          hook: Asks the heroes whether the hospital kept the diver's tanks.
          traits: [timid, crooked]
      phrases:
        way-in-success: "{underdog} kits the heroes out with helmets and harnesses, and teaches them the knocks by which trapped cavers answer a search."
        way-in-failure: The heroes disagree about how many fingers they saw. Half of {folk} decide that it is a false alarm, and drive home for the night.
        approach-success: "{boss} shows the heroes the timetable for the concrete mixers. Under the desk they notice a cavers' telephone, with its wire freshly cut."
        approach-failure: "{boss} asks twice whether the diver said anything, and does not believe the answer. One of {crew} is posted outside the heroes' lodgings."
        briefing-success: "{judge} unrolls the old mine plans for the heroes, and adds that {crew} have been asking where the cavers keep their ropes."
        briefing-failure: "{judge} recites the names of rescuers who have died underground, and promises to prosecute any hero found with a helmet."
      ties:
        - between: [underdog, judge]
          label: grudge
          text: "{underdog} carried out the bodies after the last rescue that {judge} allowed."
        - between: [boss, second]
          label: kindness
          text: "{boss} pays for the missing posters that {second} puts up every spring."
        - between: [boss, witness]
          label: buyer
          text: "{boss} has offered to buy the dive shop, if {witness} loses the hire records."
      clues:
        - title: Wet Footprints
          at: the farm well
          job: reach
          lead: The diver's trail runs back through the barley to the well of a ruined farm.
          text: The heroes must climb sixty feet down the well, to the ledge where the diver left his tanks.
          find: "A message on the diver's writing slate reads: \"Roof fell. Two alive in air pocket by car. Told {boss} by phone. Line then cut from above.\""
          hint: A laminated map shows a wide passage where the roof fell. The map is initialled by {underdog}, with a price on the back.
          won: The heroes bang on a pipe from the ledge, and someone bangs back. The two below now know that they are being looked for.
        - title: Three of Everything
          at: the dive shop
          job: persuade
          who: witness
          lead: The diver's suit bears the label of {witness}'s shop, yet {witness} has not come forward to name him.
          text: "{witness} is burning the shop's hire records in the yard. The heroes must make {witness} picture two divers waiting in the dark."
          find: "\"{boss} hired three sets of gear, and a bag big enough for a body. The divers were to empty a sunken car and strip its plates. Their air might last until Friday.\""
          hint: "\"They'd bought their map from {underdog}, and it showed the whole left fork. Funny, that. The two of us surveyed that fork, and we turned back halfway.\""
          won: "{witness} rakes the hire records out of the fire, and loads the heroes' car with full air tanks."
        - title: The Diver's Bag
          at: the county hospital
          job: stop
          lead: The diver came in with a pouch strapped to his leg, and two cousins have arrived to claim it.
          text: The supposed cousins are really two of {crew}. The heroes must catch them between the ward and the roof car park.
          find: In the pouch is {proof} of a car that {boss} reported stolen twenty years ago, on the night when {second}'s daughter vanished. The strap of her rucksack is knotted round it.
          hint: "The diver's phone holds a voice message from {underdog}: \"Do not take the left fork. I never went that far. Please ring me.\""
          won: The cousins drive off empty-handed. The ward sister puts a porter on the diver's door, and will ring the heroes if he wakes.
      steps:
        - title: The Ropes
          at: "{home}"
          threat: "{crew} are breaking into {home} to cut up the rescue gear."
          done: "{folk} have one sound rope between them."
          stopped: The rescue gear is safe, and {folk} have it packed in the Land Rover, ready to go.
        - title: The Pumps
          at: the pump house
          threat: "{crew} are about to switch off the pumps that keep the mine from flooding completely."
          done: The water rises, and the trapped divers have half as much air.
          stopped: The pumps thud on. The water drops a few inches, and the trapped divers can be heard tapping on a pipe.
        - title: The Well
          at: the farm well
          threat: "{crew} are about to tip a load of rubble down the farm well, by which the diver got out."
          done: The only way in is directly under the concrete chute.
          stopped: The rubble is tipped in a field, and the well remains a way down that is clear of the concrete.
      finale: Twelve concrete mixers queue at {stage}. If shown {proof}, {judge} calls a halt, but {boss} starts the pour anyway. The heroes must shut off the chute, and keep {crew} from the winch while the two divers are found and hauled up.
      dilemma: "{underdog} can own up to the guesswork on the map, which tells the rescuers where to dig but ends a career, or let them lose time searching every passage."
      ends:
        win: two divers come up alive, and {second} can at last bury the daughter who vanished twenty years ago
        lose: the concrete sets over the two divers
        deal: the divers are brought up, but the car stays buried and {boss} is never charged
      endings:
        revolution: If {crew} switch off the mixers and take orders from {underdog}, the site becomes a rescue. {folk} are given charge of {prize}, and {boss} is barred from it.
        revelation: If {boss} is arrested but the concrete has already blocked the shaft, two people are still below. {folk} start a new tunnel, with little hope.
        rejection: If the heroes drive on, the pour goes ahead. {folk} break in by night to search, and five more people are trapped.
        reversion: If {underdog} is arrested for defying the ban, the rescue team is disbanded. {boss} wins the contract to fill every cave in the county.
        revocation: If the divers crawl out unseen and are paid to go away, the pour is put off. The car stays where it is, and {second} goes on putting up missing-person posters.
        reconciliation: If {boss} is promised that nobody will open the car, {crew} work the winch themselves. The concrete goes in as soon as both divers are out.
        resolution: If the chute is shut and the car is reached, {boss} is tried for killing the hitchhiker and abandoning the divers. {underdog} owns up to the map, and surveys that passage properly.
      tags: [drowning, confinement, murder, bereavement]
  4H:
    mister-friday:
      title: Mister Friday
      opening: Nobody locks a bicycle at Corunna House. All twenty floors are under the protection of Mister Friday, whom no one has seen and every gang in the city fears. This morning there is a dead man in the lift, with Friday's calling card in his mouth.
      nouns:
        crew: the detectives
        folk: the tenants
        prize: the tower
        proof: the card printer
        den: the incident room
        home: the launderette
        stage: the tower roof
        deadline: the dawn raid
      props:
        local: [the retired bus conductor, the school crossing warden, the eighth-floor barber]
        outsider: [the crime correspondent, the documentary student]
        aide: the police cadet
        beast: the sniffer dog
        gear: the long-lens cameras
        garb: police windcheaters
        token: the tower's carnival crown
        fare: saltfish patties
        pay: cash
        game: dominoes
        chore: carrying shopping upstairs
        alarm: the tower's fire bell
        nook: [the tenth-floor drying room, the pigeon loft, the basement boiler room]
        store: the squad's garage
        office: police headquarters
      premise: "{boss} has pinned nine killings on an unseen gang lord called Mister Friday, and means to storm {prize} to get him. {underdog} insists that {folk} are hiding nobody. {judge} must approve the armed raid, and is looking over the block first."
      lie: a master criminal lives on the top floor, and the whole block works for him
      truth: "{boss} knows that Friday is imaginary, murders in his name, and needs a corpse to pass off as him"
      bind: "{underdog} invented Friday to scare off a loan shark, and has kept him going ever since"
      terms: "{judge} will call off {deadline} if Friday surrenders, or if someone shows who else did the killings."
      people:
        boss:
          role: head of the gang squad
          dress: Wears a stab vest under a good overcoat, and a charity wristband.
          want: To close the file on a dead Mister Friday, having killed nine criminals whom the courts let go.
          hook: Offers the heroes informers' pay to find out which tenant lives alone and has no visitors.
          traits: [cruel, deceitful, bold]
        underdog:
          role: tower caretaker
          dress: Wears a brown work coat, with a crime paperback in each pocket.
          want: To stop the raid, and leave the gangs still afraid of the block.
          hook: Swears that Friday would never kill anyone, and asks the heroes to prove it.
          traits: [deceitful, humble, gentle]
        second:
          role: chair of the tenants
          dress: Wears a dressing gown like a robe of state, and carries a loudhailer.
          want: To defend Mister Friday, floor by floor if need be.
          secret: Claims to have danced with Friday once, and has come to believe it.
          hook: Asks the heroes to help carry fridges to the top of the stairs.
          traits: [bold, loud, sociable, gullible]
        judge:
          role: assistant chief constable
          dress: Wears full uniform, with nicotine patches up both arms.
          want: To end the killings without a massacre.
          secret: Has noticed that all nine victims deserved it, and has not hurried the inquiry.
          hook: Gives the heroes a pass through the cordon, and asks what Friday wants.
          traits: [grave, bold]
        witness:
          role: police pathologist
          dress: Wears white clogs, and a scarf wound up to the nose.
          want: To reach retirement without becoming the tenth victim.
          secret: Changed the time of death on four reports for {boss}.
          hook: Asks the heroes for a lift home, by a different road each night.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} lends the heroes the lift engineer's key, and puts it about that Mister Friday wants them helped."
        way-in-failure: The heroes ask too loudly to meet Mister Friday. The launderette empties, and {underdog} has to vouch for them door by door.
        approach-success: "{boss} shows the heroes photographs of the nine victims, and recites each one's crimes with relish. The detective seems to have no curiosity about who Friday is."
        approach-failure: "{boss} pins the heroes' photographs to the wall of suspects, and has them followed as Friday's accomplices."
        briefing-success: "{judge} lends the heroes a police radio, and advises buying torches, because the squad has asked for the keys to the substation."
        briefing-failure: "{judge} takes the heroes for Friday's messengers, and has them searched whenever they enter or leave the block."
      ties:
        - between: [underdog, second]
          label: comfort
          text: "{second} leaves a pie out for Friday every week, and {underdog} returns the dish."
        - between: [boss, judge]
          label: protege
          text: "{judge} promoted {boss} twice on the strength of the Friday case."
        - between: [boss, witness]
          label: threat
          text: "{boss} has left one of Friday's cards on the pillow of {witness}, as a joke."
      clues:
        - title: The Top Flat
          at: the top flat
          job: reach
          lead: A light burns all night in Friday's flat on the top floor, and his shadow crosses the blind.
          text: The stairs are watched by {crew}. The heroes must get in by the lift shaft or the balconies.
          find: The flat has never been lived in. Nine guns have just been planted on the bed, one still in a police evidence bag signed out to {boss}.
          hint: The shadow is a coat riding on a model railway. Its timer is labelled in the same handwriting as {underdog}'s notices about the bins.
          won: The heroes leave unseen with the evidence bag. They now know a way to the top of the tower that avoids the stairs.
        - title: Times of Death
          at: the mortuary
          job: persuade
          who: witness
          lead: "{witness} examined all nine victims, and has put in for early retirement."
          text: "{witness} is afraid of being the tenth, and will talk only in the cold store. The heroes must offer somewhere safe to hide."
          find: "\"Every victim had handcuff marks, and every one had beaten {boss} in court. Now I've been told to expect an old man, shot while resisting arrest.\""
          hint: "\"I grew up in that block. Nobody had heard of Friday until the week a loan shark broke {underdog}'s fingers.\""
          won: "{witness} moves into a tenant's spare room, and brings the original notes on all nine bodies."
        - title: Calling Cards
          at: the police pound
          job: stop
          lead: The cards on the bodies are machine-printed, unlike Friday's old ones. A mechanic saw a card printer in an unmarked police car, which has just been sent for scrap.
          text: "{crew} are feeding the car to the crusher. The heroes must stop them, and get its boot open."
          find: "In the boot is {proof}, logged in as {boss}. Its memory holds the nine victims' cards, and a label for a box of spares: \"Plant in the deaf widower's flat.\""
          hint: Beside it is a surveillance photograph, three years old, of {underdog} stamping Friday's cards with a child's printing set.
          won: The crusher takes the car a moment after the boot is emptied, and {crew} report that everything inside is destroyed.
      steps:
        - title: Lights Out
          at: the substation
          threat: "{crew} are about to cut the power to the block."
          done: The lifts are dead, and old people are stranded on the high floors.
          stopped: The power stays on, and the lifts carry the frailest tenants down to friends on the low floors.
        - title: The Word
          at: the snooker hall
          threat: "{crew} are telling a street gang that Friday is finished, and that the block is theirs for the taking."
          done: Armed youths are loose on the lower landings.
          stopped: The gang stays at its snooker, and sends Mister Friday its respects.
        - title: The Widower
          at: the widower's flat
          threat: "{crew} are about to photograph a deaf old widower in a long black coat, like the one that Friday is said to wear."
          done: The police marksmen are given the widower's photograph, labelled Mister Friday.
          stopped: The widower keeps his own cardigan, and the police marksmen have no face to aim for.
      finale: The raid comes early, and {folk} resist on every landing. At {stage}, {boss} pushes the deaf widower into a helicopter's searchlight, with a gun taped to his hand. The heroes must reach him before the marksmen fire, and show {proof} to {judge}.
      dilemma: "{underdog} can step into the light and admit to inventing Friday, which leaves the block with no protector, or keep the legend and trust the heroes."
      ends:
        win: "{folk} line all twenty floors to watch the real killer led down in handcuffs"
        lose: a harmless old man is buried as Mister Friday, and {folk} are evicted
        deal: Friday is declared to have fled abroad, and {boss} retires on a full pension
      endings:
        revolution: If {folk} trap the squad between floors, {judge} has to negotiate with {underdog}. The tenants police their own block, and {boss} dares not enter the district.
        revelation: If {boss} is exposed and Friday is shown to be nobody, the killings stop. The loan sharks are back on the landings within a week.
        rejection: If the heroes stay outside the cordon, the raid becomes a week's siege. Other detectives notice how useful Friday is, and his cards turn up in other cities.
        reversion: If {underdog} is taken for Friday, the caretaker gets nine life sentences and {folk} are charged as the gang. {boss} is promoted, and starts a longer list.
        revocation: If the raid finds only an empty roof, the file stays open and the cordon comes down. {folk} go on believing in Mister Friday.
        reconciliation: If both sides agree that Friday has escaped to Spain, the old man is let go. {boss} leaves the force, and keeps the pension.
        resolution: If the old man is saved and {judge} sees {proof}, {boss} is charged with nine murders. {underdog} admits to inventing Friday, and {folk} find that they can guard the block themselves.
      tags: [murder]
  5H:
    wrong-chicken:
      title: The Wrong Chicken
      opening: Two vans screech up outside the nightclub at once. Two gangs in balaclavas each grab a man in a chicken suit, apologise to one another, and drive off. One of the chickens was laughing.
      nouns:
        crew: the bouncers
        folk: the groomsmen
        prize: the bridegroom
        proof: the ransom video
        den: the Flamingo Club
        home: the paintball barn
        stage: the wedding marquee
        deadline: the wedding
      props:
        local: [the groom's uncle, the oldest usher, the groom's rugby coach]
        outsider: [the wedding videographer, the local gossip blogger]
        aide: the off-duty constable
        beast: the Rottweiler
        gear: the velvet ropes
        garb: pink bow ties
        token: the stag's plastic antlers
        fare: cold kebabs
        pay: cash
        game: beer pong
        chore: tying up sugared almonds
        alarm: the paintball marshal's klaxon
        nook: [the cricket pavilion, the village bandstand, the old duck pond]
        store: the club's bottle yard
        office: the police station
      premise: The groom has vanished in a mock kidnapping on his stag night, days before {deadline}. {underdog} arranged the prank, and {boss} has kindly lent {crew} to the search. {judge} is the bride's parent, and is ready to arrest {folk}.
      lie: the groom has got cold feet, and his friends are hiding him
      truth: "{boss} meant to snatch an informer in a chicken suit, and got the groom, who thinks it a game"
      bind: "{underdog} grabbed the informer by mistake, and is too frightened to let him out of a horsebox"
      terms: "{judge} will charge {folk} with kidnapping at noon on the wedding day, unless shown where the groom is."
      people:
        boss:
          role: nightclub owner
          dress: Wears a white dinner jacket, with a small yellow feather on the collar.
          want: To find the club's bookkeeper, who is the informer, and then bury him and the groom together.
          hook: Offers the heroes free drinks for life, if they bring in any stray man in a chicken suit.
          traits: [crooked, cruel, rich, deceitful]
        underdog:
          role: organiser of stag weekends
          dress: Wears a balaclava rolled up as a hat, and a shirt printed NO REFUNDS.
          want: To swap the two captives back before anybody notices.
          hook: Hires the heroes to find the groom, and asks them to ignore any banging from the yard.
          traits: [timid, careless, deceitful]
        second:
          role: bride's twin
          dress: Wears peach satin, half pinned, and rugby boots.
          want: To deliver the groom to the altar, in any condition.
          secret: Has been texting the bride as the groom, and has accidentally agreed to move to Canada.
          hook: Offers the heroes the wedding car, and will drive it through anything.
          traits: [bold, strong]
        judge:
          role: detective chief inspector
          dress: Wears new shoes to break them in, and mutters a speech from index cards.
          want: To have one weekend without a crime in it.
          secret: Has lost a star informer, who was told to leave the club in fancy dress.
          hook: Asks the heroes to find the groom quietly, before the bride hears.
          traits: [lawful, busy]
        witness:
          role: takeaway rider
          dress: Wears a crash helmet indoors, and a square bag like a snail's shell.
          want: To stop getting orders from one address.
          secret: Delivers to a cellar where a man tied to a chair keeps praising the acting.
          hook: Offers the heroes a free curry to take over one delivery.
          traits: [busy, roaming]
      phrases:
        way-in-success: "{underdog} hands over the stag night's timetable and a spare chicken suit, and talks loudly whenever something thumps outside."
        way-in-failure: A hero starts towards the banging. {underdog} panics, lets off a paint grenade, and the heroes are bright orange for a day.
        approach-success: "{boss} puts the heroes on the guest list, and shows them whom to look for. The photograph is not of the groom."
        approach-failure: A hero points out a yellow feather on {boss}'s collar. {boss} pockets it without smiling, and sends two of {crew} to follow the heroes everywhere.
        briefing-success: "{judge} gives the heroes a card to show any constable, and says that {crew} have been asking when the best man will collect his suit."
        briefing-failure: "{judge} adds the heroes to the list of suspects, and moves them to the wedding table nearest the toilets."
      ties:
        - between: [underdog, second]
          label: creditor
          text: "{second} paid {underdog} for the prank, and has kept the receipt."
        - between: [boss, judge]
          label: guest
          text: "{boss} is supplying the champagne, which {judge} has been too busy to refuse."
        - between: [boss, witness]
          label: tipper
          text: "{boss} tips {witness} fifty pounds a time, and has photographed the scooter."
      clues:
        - title: The Other Van
          at: the car wash
          job: reach
          lead: One of the two kidnap vans belongs to {den}, and has been through the car wash five times since.
          text: The heroes must search the van as it goes through again, with {crew} waiting at the far end.
          find: "Inside are feathers, a real pistol and two spades. A note in {boss}'s writing says: \"Grab the bookkeeper at midnight. He will be dressed as a chicken.\""
          hint: The dashboard camera shows the other van being loaded. {underdog} lifts the captive's chicken mask, stares at a stranger, and slowly puts it back.
          won: The heroes roll out through the brushes, soaked but unseen, with the note and the pistol's bullets.
        - title: Extra Poppadoms
          at: the curry house
          job: persuade
          who: witness
          lead: Somebody orders the groom's favourite dinner every night, and {witness} delivers it.
          text: "{witness} will not stop working, so the heroes must keep up with the scooter and argue at red lights."
          find: "\"Your groom's in the club cellar, and thinks they're actors. He told {boss} that he knows everything and will never talk. They're measuring him for a grave.\""
          hint: "\"I take another dinner to {underdog}'s horsebox. I post it through the vent, and a man asks me for a solicitor.\""
          won: "{witness} agrees to hide a message in the groom's next dinner, and tells the heroes how many guards eat with him."
        - title: Proof of Life
          at: "{den}"
          job: reach
          lead: A cleaner at {den} heard a laughing man insist on making a ransom video, which has never been sent.
          text: The video is on {boss}'s phone, in the office above the dance floor. The heroes must get there through the crowd on foam party night.
          find: On {proof}, the groom gives his kidnappers five stars. {boss} walks into shot, and says to bury him as soon as the bookkeeper is found.
          hint: "The phone also holds an unplayed voicemail, in {underdog}'s badly disguised voice: \"I think we have each other's chicken.\""
          won: The heroes leave under six feet of foam, with the video on a phone of their own. {boss}'s phone is back in its drawer.
      steps:
        - title: The Best Man
          at: the suit hire shop
          threat: "{crew} are about to snatch the best man, to see what he knows."
          done: The best man has a broken arm, and the rest of {folk} are hiding.
          stopped: The best man escapes in half a morning suit, and {folk} swear to stick with the heroes.
        - title: Every Chicken
          at: the fun run
          threat: "{crew} are about to grab nine charity runners in chicken suits, in case one is the bookkeeper."
          done: The police are swamped with kidnappings, and take no more calls.
          stopped: All nine chickens finish the race, and the police still have cars to spare for a real emergency.
        - title: The Barn
          at: "{home}"
          threat: "{crew} are driving to {home} with petrol and bats, to frighten {folk} into talking."
          done: "The groomsmen's van is burnt out, and they have only paint guns to fight with."
          stopped: The bouncers retreat, covered in paint. {folk} keep their van, and gain several bats.
      finale: The band is tuning up at {stage} when {crew} wheel in an enormous cake, with the groom inside. {boss} has come to trade him for the bookkeeper, and then kill both. The heroes must show {proof} to {judge}, and get the groom away from guns that he cheerfully insists are fake.
      dilemma: "{underdog} can open the horsebox and hand the bookkeeper to the police, which means confessing to a kidnapping, or let the heroes bluff with a stuffed chicken suit."
      ends:
        win: the groom is married in feathers, and recommends the experience to everyone
        lose: "{folk} are charged, and neither captive is seen again"
        deal: the groom is handed back, and {boss} gets the account books and a day's start
      endings:
        revolution: If {folk} rout {crew} among the tables, {boss} is driven off in the horsebox. {underdog} gets the Flamingo Club's lease, and fills it with stag parties.
        revelation: If {judge} sees {proof} but the cake is wheeled away in the uproar, {boss} is arrested. {crew} still have the groom, and no idea what to do.
        rejection: If the heroes skip the wedding, the trade turns into a gunfight. {judge} and {boss} are at open war for years, and the bride speaks to nobody.
        reversion: If {crew} find the horsebox first, {boss} has both chickens and {underdog} takes the blame. With the informer gone, the club's rackets spread across the county.
        revocation: If the two captives are quietly swapped and the bookkeeper escapes, the groom gets home thinking it was all a game. {boss} opens as usual on Monday.
        reconciliation: If the bookkeeper's ledgers are traded for the groom, the wedding starts only an hour late. {judge} agrees not to look for {boss} until the morning.
        resolution: If the guns are seized and both captives reach {judge}, {boss} is arrested before the speeches. {underdog} confesses to the kidnapping, and the grateful bookkeeper presses no charge.
      tags: [confinement, romance, murder]
  6H:
    beast-of-harrow-moor:
      title: The Beast of Harrow Moor
      opening: Every lay-by on Harrow Moor is full of pickups and camera vans. There is fifty thousand pounds on the head of a black panther that nobody has clearly seen. As you stop at the cattle grid, a bullet takes off your wing mirror.
      nouns:
        crew: the gamekeepers
        folk: the panther spotters
        prize: the moor
        proof: the trail camera
        den: the egg farm
        home: the youth hostel
        stage: the quarry
        deadline: the night hunt
      props:
        local: [the hostel warden, the retired geography teacher, the amateur sound recordist]
        outsider: [the tabloid reporter, the American monster hunter]
        aide: the special constable
        beast: the fox terrier
        gear: the hunting lamps
        garb: green tweed shooting coats
        token: the knitted panther mascot
        fare: pasties
        pay: cash
        game: euchre
        chore: mixing plaster for casts
        alarm: the hostel's fog bell
        nook: [the ruined sheepfold, the peat cutters' hut, the stone circle]
        store: the game larder
        office: the police house
      premise: "{boss} has put up a reward for a black panther, and wants two hundred hunters to sweep {prize} after dark. {underdog} leads {folk}, who have spent years hoping to see the animal alive. {judge} must license the shoot."
      lie: a panther is raiding the farms, and will take a child next
      truth: "{boss} knows that the beast is Lina, an escaped forced labourer, and wants her shot as if by accident"
      bind: "{underdog} faked every panther print and photograph of the last ten years"
      terms: "{judge} will cancel {deadline} if anyone shows what is really out there."
      people:
        boss:
          role: egg producer
          dress: Wears a waxed jacket, and more keys than any henhouse needs.
          want: To silence Lina before she tells anyone about the thirty workers locked in the sheds at {den}.
          hook: Offers the heroes rifles and night sights, and advises firing at the first movement.
          traits: [cruel, rich, deceitful, crooked]
        underdog:
          role: wildlife author
          dress: Wears a bush hat, and a plaster paw print on a thong.
          want: To stop the hunt, without admitting to the hoax.
          hook: Asks the heroes to find what is raiding the farms, and seems oddly sure that it is no cat.
          traits: [deceitful, lettered, roaming]
        second:
          role: retired zoo vet
          dress: Wears a jersey with one sleeve sewn up, and carries a dart gun.
          want: To see the panther once.
          secret: Darted something in the fog on Monday, and heard it cry out a word.
          hook: Offers to guide the heroes over the bogs, and is in a great hurry.
          traits: [gullible, roaming]
        judge:
          role: rural police inspector
          dress: Wears a cap in a rain cover, and has binoculars with one cracked lens.
          want: To get the guns off the moor before somebody is killed.
          secret: Once drove a weeping stranger back to the egg farm, for want of an interpreter.
          hook: Lends the heroes a radio and orange vests, and asks for one clear picture.
          traits: [lawful, busy]
        witness:
          role: feed lorry driver
          dress: Wears a dusty boiler suit, and a saint's medal that was a gift.
          want: To keep the delivery round, and stop lying awake with guilt.
          secret: Let a woman ride out of the egg farm under the sacks, and put her off on the moor.
          hook: Asks the heroes to leave a pair of size four boots by the standing stone.
          traits: [gentle, timid, roaming]
      phrases:
        way-in-success: "{underdog} gives the heroes a map of the recent raids. The beast takes bread as well as eggs, and has never touched a sheep."
        way-in-failure: The heroes laugh at a photograph on the wall. {underdog} blushes, and {folk} make them sit through three hours of slides.
        approach-success: "{boss} shows the heroes where each line of hunters will stand. On the way out, they notice that one henhouse has a guard."
        approach-failure: "{boss} has the heroes seen off the farm, and tells the bounty hunters that they are saboteurs who deserve a fright."
        briefing-success: "{judge} marks the safe paths on the heroes' map, and wonders why {crew} have been buying dead lambs and asking about school hours."
        briefing-failure: "{judge} has had forty sightings today, and files the heroes with the cranks. Their next call will go to an answering machine."
      ties:
        - between: [underdog, second]
          label: believer
          text: "{second} sold a house to follow the panther in the books of {underdog}."
        - between: [boss, judge]
          label: neighbour
          text: "{boss} leaves a tray of eggs at the police house for {judge} every Sunday."
        - between: [boss, witness]
          label: suspect
          text: "{boss} has begun weighing the lorry of {witness} on the way out."
      clues:
        - title: The Lair
          at: the old tin mine
          job: reach
          lead: The hunters' dogs keep losing the beast's scent at the old tin mine.
          text: The heroes must cross a mile of open bog, under the sights of bounty hunters, and crawl inside.
          find: Someone sleeps here on bracken, under a cloak of black plastic sheeting. A sawn-off ankle tag reads, "Shed 4. Return to {boss}."
          hint: Further in are a stuffed toy panther and rubber paws on stilts. They are wrapped in proofs of {underdog}'s first book.
          won: The heroes get away with the tag, leaving food and a friendly note. Whoever sleeps here will not run from them next time.
        - title: Under the Sacks
          at: the feed mill
          job: persuade
          who: witness
          lead: The raids on the farms began on the day that {witness} drove a lorry out of {den}, and was seen to stop on the moor road.
          text: "{witness} is loading at the mill, watched by {crew}. The heroes must get the driver alone, and promise that nobody will hear who talked."
          find: "\"Her name's Lina, and she rode out under my sacks. There are thirty more locked in those sheds. {boss} put up the reward the morning after she ran.\""
          hint: "\"I told her not to fear the panther. I've passed {underdog} at five in the morning, making the tracks.\""
          won: "{witness} teaches the heroes to say \"we are friends\" in Lina's language, and lends them a saint's medal that she will recognise."
        - title: Frame Ninety
          at: the rifle range
          job: stop
          lead: "{crew} have taken down every wildlife camera on the moor, and are using them for target practice."
          text: One camera is left. The heroes must halt the shooting for long enough to get it off its post.
          find: On {proof}, a barefoot woman crawls past in black plastic. {boss} follows with a rifle, calling her by name.
          hint: An older picture shows {underdog} posing a toy panther close to the lens, to make it look full size.
          won: The camera comes off its post with only a chipped case. Its picture is clear enough to stop any hunter who sees it.
      steps:
        - title: The Lambs
          at: the school field
          threat: "{crew} are about to leave torn lambs by the climbing frame, as if the panther had been there."
          done: A hundred frightened parents have joined the hunt.
          stopped: The children find nothing on the field but dew, and their parents stay at home.
        - title: The Gorse
          at: the north ridge
          threat: "{crew} are lighting the gorse, to burn off the cover."
          done: Lina has nowhere left to hide but the quarry.
          stopped: The fire is beaten out, and there is still thick cover all the way to the quarry's edge.
        - title: The Hounds
          at: "{home}"
          threat: "{crew} are bringing dogs to {home}, to drive {folk} off the moor."
          done: "{folk} have scattered, and cannot stand in the hunters' way."
          stopped: The dogs are shut in the drying room. {folk} stay together, and paint banners to carry in front of the hunters.
      finale: A line of hunters closes on {stage}, where Lina is crawling along a ledge in her black cloak. {judge} has lost control of them. The heroes must show them the pictures on {proof}, or climb to Lina with a light, while {boss} settles behind a rifle.
      dilemma: "{underdog} can stop the hunters by confessing through a loudhailer that there never was a panther, in front of friends who spent years seeking it, or stay silent."
      ends:
        win: Lina walks off {prize} alive and leads the police to the sheds
        lose: Lina's death is recorded as an accident, and the sheds stay locked
        deal: thirty workers are let go with their passports, and {boss} sells up uncharged
      endings:
        revolution: If the hunters turn their lamps on {boss}, it is the farmer who runs across the moor. {underdog} helps the freed workers to take over {den}.
        revelation: If {boss} is exposed but the workers are moved before the police come, a gangmaster hires them to another farm. Lina is left searching for them.
        rejection: If the heroes drive on, the hunt becomes a yearly event. Any worker who runs from {den} is reported as another panther.
        reversion: If {underdog} is shouted down and {folk} are arrested for obstruction, the hunters shoot Lina. {boss} builds four more sheds.
        revocation: If Lina slips away in the dark and nothing is shot, the reward lapses. {folk} go back to their hides, and the eggs go out as usual.
        reconciliation: If {boss} is promised no prosecution, the rifle is lowered and the keys change hands. The workers leave with their papers, and the farm goes to auction.
        resolution: If the hunters see who is on the ledge, {judge} arrests {boss} and opens every shed. {underdog} admits the hoax, and gives Lina the royalties from the panther books.
      tags: [slavery, animal-harm, murder, confinement]
  7H:
    blowdown:
      title: Nobody Lives Here
      opening: The tower block called Heron Point is wrapped in white sheeting and drilled for explosives, and the burger vans are already claiming places. It has been empty for a year. As you look up, someone on the sixteenth floor takes in a line of very small washing.
      nouns:
        crew: the guards
        folk: the rough sleepers
        prize: the tower
        proof: the bed register
        den: Sunnybank House
        home: the underpass
        stage: Heron Point
        deadline: the demolition
      props:
        local: [the old pavement artist, the street magazine seller, the tin-whistle busker]
        outsider: [the press photographer, the architecture student]
        aide: the engineer's apprentice
        beast: the site Alsatian
        gear: the heavy torches
        garb: navy security fleeces
        token: the underpass Christmas tree
        fare: day-old sandwiches
        pay: cash
        game: draughts
        chore: drying out sleeping bags
        alarm: the security van's horn
        nook: [the boarded-up playground, the railway arch, the disused lido]
        store: the guards' cabin
        office: the engineers' trailer
      premise: "{underdog} says that children are living wild in a tower that will be blown up on Sunday, but only {folk} believe the story. {boss} swears that every child in the city's care is safe in bed, and has lent {crew} to watch the site. {judge} has searched twice, and holds the firing key."
      lie: the tower is empty, and the lights in it are only copper thieves
      truth: "{boss} knows that fourteen children from care are hiding there, and would rather see them buried than let them talk"
      bind: "{underdog} taught the children to hide from every search, and now cannot find them either"
      terms: "{judge} will stop {deadline} if shown one living child from the tower, or one record of a child missing."
      people:
        boss:
          role: director of children's homes
          dress: Wears a rainbow lanyard, and a soft jumper chosen for photographs.
          want: To keep anyone from hearing about the punishment room at {den}, the home from which fourteen children have run away.
          hook: Offers the heroes a finder's fee for any stray child, brought straight to {den} with no fuss.
          traits: [cruel, deceitful]
        underdog:
          role: youth worker
          dress: Wears an army surplus parka, with cereal bars in every pocket.
          want: To get the children out of the tower without handing them back.
          hook: Asks the heroes to climb the tower tonight, and teaches them a whistle that the children know.
          traits: [gentle, bold]
        second:
          role: all-night cafe owner
          dress: Wears a greasy apron, and a pencil tied to it with string.
          want: To see the eldest runaway, Jade, somewhere warm.
          secret: Nursed Jade through a fever in the stockroom, and called nobody.
          hook: Gives the heroes a bag of groceries, and asks them to see who collects it.
          traits: [gentle, busy]
        judge:
          role: demolition engineer
          dress: Wears ear defenders, and a brass key on a neck chain.
          want: To drop the tower before the weakened frame falls by itself.
          secret: Found a warm teddy bear on the second search, and left it out of the report.
          hook: Gives the heroes hard hats, and a plan of which wires never to touch.
          traits: [careful]
        witness:
          role: night care assistant
          dress: Wears a tabard, and trainers with silent soles.
          want: To stop marking missing children as present.
          secret: Borrows children from a drama club whenever the inspectors call.
          hook: Asks the heroes to get an inhaler to someone, and will not say whom.
          traits: [timid, gentle, deceitful]
      phrases:
        way-in-success: "{underdog} lends the heroes a climbing rope, and has them learn fourteen first names and what each child likes to eat."
        way-in-failure: The heroes suggest ringing social services. {underdog} makes them swear not to, and {folk} pretend to be asleep.
        approach-success: "{boss} shows the heroes the dormitories, and invites them to call again. Fourteen of the toothbrushes in the washroom are bone dry."
        approach-failure: "{boss} asks gently why the heroes take such an interest in other people's children, and circulates their photographs as a safeguarding concern."
        briefing-success: "{judge} shows the heroes which floors will still bear weight, and mentions that {crew} plan to ambush someone who brings food to the fence."
        briefing-failure: "{judge} has lost two days to false sightings, and says that the heroes will be arrested if found inside the fence."
      ties:
        - between: [underdog, second]
          label: supplier
          text: "{second} leaves food by the bins for {underdog} to carry, and asks nothing."
        - between: [boss, judge]
          label: assurance
          text: "{boss} has given {judge} a signed promise that no child is missing."
        - between: [boss, witness]
          label: hold
          text: "{boss} has made sure that every false tick is in the writing of {witness}."
      clues:
        - title: The Sixteenth Floor
          at: the rubbish chute
          job: reach
          lead: A shopping basket goes up the side of the tower every night, on a string.
          text: The stairs have been cut out. The heroes must climb inside the rubbish chute, past live explosives, while unseen children drop things on them.
          find: Fourteen beds are still warm. One crayon drawing shows {boss} locking a child in a cupboard, and another shows {boss} at the foot of this tower, looking up.
          hint: "Rules are chalked on the wall in {underdog}'s writing: GET INSIDE THE WALLS. MOVE EVERY DAY. COME OUT FOR NOBODY, NOT EVEN ME."
          won: The heroes leave some food, and fix a rope in the chute. As they climb down, somebody inside the wall whistles softly.
        - title: Lights Out
          at: the night bus stop
          job: persuade
          who: witness
          lead: "{witness} works nights at {den}, and still collects asthma medicine for Sam, a boy whom nobody has seen since spring."
          text: The heroes have one short bus ride in which to win over {witness}, on the top deck, while one of {crew} sits downstairs.
          find: "\"They ran away after little Sam was locked up for three days. {boss} traced them to the tower, and then asked the council to bring the demolition forward.\""
          hint: "\"{underdog} used to take them on survival weekends, and held our back door open the night they ran. They can even hide from a heat camera now.\""
          won: "{witness} tells the heroes the lullaby that brings little Sam out of any hiding place, and promises to be at {stage} on Sunday."
        - title: Present and Correct
          at: "{den}"
          job: reach
          lead: "{boss} keeps one register of beds for the inspectors, and hides the true one in the punishment room."
          text: The heroes must get into the room, and keep the door from closing behind them, for it has no handle inside.
          find: "{proof} marks fourteen children as gone since April. Beside each name {boss} has written, \"Heron Point. Report missing after the demolition.\""
          hint: "A child's confiscated note is pinned inside: \"{underdog} says if anyone calls your name it is a trick. Stay hidden.\""
          won: The door stays wedged, and the heroes leave with the register and photographs of the room. {boss} notices nothing that night.
      steps:
        - title: The Basket
          at: "{home}"
          threat: "{crew} are lying in wait at {home} for whoever takes food to the tower."
          done: The children are hungry, and trust no adult at all.
          stopped: A basket of food goes up the tower on its string, and comes down with a crayoned thank-you.
        - title: The Plates
          at: the loading bay
          threat: "{crew} are welding steel over the last way into the tower at ground level."
          done: The only way in or out is by the crane.
          stopped: The gap in the loading bay stays open, and is wide enough for an adult carrying a child.
        - title: The Drill
          at: the site office
          threat: "{crew} are going to sound the demolition siren all night, as a series of false alarms."
          done: The children will take the real warning for another trick.
          stopped: The night passes quietly. The children have heard no false siren, and may believe a real one.
      finale: The siren sounds at {stage}. If shown {proof}, {judge} stops the countdown, but {boss} has a guard at the spare detonator, and the weakened tower is starting to groan. The heroes must seize that detonator, and bring fourteen children down sixteen floors.
      dilemma: "{underdog} can use the site loudspeakers to tell the children that hiding is over, and be arrested for helping them run, or leave the heroes to search every floor."
      ends:
        win: all fourteen children watch the tower fall from {second}'s cafe window
        lose: the tower comes down with the children inside, while the crowd cheers
        deal: "the children are let out to scatter, and {boss} moves to a post in another city"
      endings:
        revolution: If the children march out and name their jailer, the council puts {underdog} in charge of {den}. Now it is {boss} who is locked up.
        revelation: If {boss} is arrested but the children will not come out, the charges stay unfired. Fourteen runaways face the winter in a tower that is slowly falling.
        rejection: If the heroes join the crowd at the burger vans, nobody searches the rubble. Children go on running from {den}, and hide in worse places.
        reversion: If {underdog} is arrested for abduction, any child who gets out is handed straight back. {boss} is given the homes of three more boroughs.
        revocation: If {deadline} is postponed for high winds, nothing else changes. The basket goes up each night, and the beds at {den} are ticked as full.
        reconciliation: If {underdog} agrees to give up {proof}, {boss} calls off the guard and takes a job far away. The children slip off through the fence, unrecorded.
        resolution: If the detonator is seized and every child brought down, {boss} is jailed and the punishment room bricked up. {underdog} admits hiding the children, and the inquiry gives only a warning.
      tags: [harm-to-children, confinement, murder]
  8H:
    steady-hands:
      title: The Steadiest Hands in the World
      opening: There are people camping outside St Brannock's Hospital, with their scans in carrier bags. Inside is a machine that has done two hundred impossible operations and lost nobody. Last night it stopped halfway through one, and tapped on the tray for a full minute.
      nouns:
        crew: the technicians
        folk: the patients
        prize: the heart unit
        proof: the control gloves
        den: the research wing
        home: Ward Nine
        stage: the operating theatre
        deadline: the launch
      props:
        local: [the trolley volunteer, the ward orderly, the retired bus driver]
        outsider: [the medical journalist, the visiting hospital buyer]
        aide: the regulator's assistant
        beast: the laboratory beagle
        gear: the calibration kits
        garb: black scrubs
        token: the ward's lucky cactus
        fare: toast and marmalade
        pay: cash
        game: cribbage
        chore: filling the water jugs
        alarm: the crash bell
        nook: [the hospital chapel, the roof garden, the old nurses' library]
        store: the sterile supplies room
        office: the hospital boardroom
      premise: "{boss} has built a robot surgeon, and will put it into forty hospitals after {deadline}. {underdog} wants it switched off, though {folk} have no other hope. {judge} must grant the licence."
      lie: the machine has taught itself to operate, and needs no human hand
      truth: "{boss} forces a captive surgeon, Miriam Oake, to work the robot, which kills when it runs alone"
      bind: "{underdog} made the fatal mistake for which Oake was struck off, and let her take the blame"
      terms: "{judge} will license the machine unless someone shows that it cannot operate safely by itself."
      people:
        boss:
          role: medical inventor
          dress: Wears a black scrub top, and never looks at the blood.
          want: To win the licence, certain that a few thousand real cases will teach the machine.
          hook: Offers any friend of the heroes an operation, if they will keep cranks out of the launch.
          traits: [deceitful, vain, lettered, cruel]
        underdog:
          role: senior theatre nurse
          dress: Wears a fob watch, and a flowered theatre cap that was someone else's.
          want: To learn why the robot has the habits of Miriam Oake, a missing friend.
          hook: Asks the heroes to find Miriam Oake, a surgeon who vanished two years ago.
          traits: [deceitful, gentle, careful]
        second:
          role: patients' spokesperson
          dress: Wheels an oxygen bottle covered in stickers.
          want: To see everyone at {home} cured.
          secret: Is first on the list for the launch, and has days to live without it.
          hook: Offers the heroes a wheelchair and a gown, which will get them past any desk.
          traits: [frail, bold, sociable]
        judge:
          role: medical regulator
          dress: Wears a grey suit, and reading glasses mended with suture.
          want: To be sure, for once, before signing.
          secret: Chaired the panel that struck off Miriam Oake, and had doubts.
          hook: Names the heroes as lay observers, and asks them to get lost in the building.
          traits: [careful, lettered]
        witness:
          role: hospital cook
          dress: Wears checked trousers, and blue plasters on three fingers.
          want: To know who eats the extra dinner.
          secret: Found HELP written in gravy on a returned plate, and washed it off.
          hook: Asks the heroes to follow a dinner tray into the research wing.
          traits: [busy]
      phrases:
        way-in-success: "{underdog} gives the heroes a photograph of Miriam Oake, and shows them her peculiar way of tying a stitch. The machine ties the same knot."
        way-in-failure: A patient overhears talk of switching off the machine. {folk} turn their faces to the wall, and ring for security whenever the heroes linger.
        approach-success: "{boss} lets the heroes watch the robot peel a grape, and gives them guest passes. Just before the robot moves, the inventor murmurs \"a grape\" into a phone."
        approach-failure: "{boss} reads out how many people die each day of delay, and tells the campers outside that the heroes are the cause."
        briefing-success: "{judge} gives the heroes the right to see any record, and is uneasy that the hospital's own heart surgeons are about to be dismissed."
        briefing-failure: "{judge} says that rumours are not data, and will hear the heroes again only if a doctor signs their statement."
      ties:
        - between: [underdog, second]
          label: nurse
          text: "{underdog} sits up with {second} most nights, and they quarrel about the machine."
        - between: [boss, judge]
          label: pressure
          text: "{boss} sends {judge} the name of everyone who dies while waiting for the licence."
        - between: [boss, witness]
          label: order
          text: "{boss} collects one tray from {witness} in person, and counts the cutlery."
      clues:
        - title: The Practice Room
          at: the animal lab
          job: reach
          lead: On Sundays the robot practises on pigs' hearts, and afterwards the lab's bins go out under guard.
          text: The heroes must get through two airlocks and see the results, before {crew} hose the room down.
          find: Sixty practice hearts lie in ribbons, each tagged UNASSISTED and signed by {boss}. The robot's thickest cable runs down through the floor.
          hint: "A log records the night when the robot tapped on its tray. The taps are Morse: \"Tell {underdog} I kept our secret. Now come and get me.\""
          won: The heroes leave before the hoses start, with one tagged heart in a jar. They tap on the cable, and get an answer.
        - title: The Extra Tray
          at: the kitchens
          job: persuade
          who: witness
          lead: "{witness} sends three meals a day to a wing where nobody is supposed to live."
          text: "{witness} is in the thick of six hundred lunches, and will talk only if the heroes pitch in and promise to name no names."
          find: "\"The tray goes to a room under the theatre. No knife, and salted coffee before every operation. Only Miss Oake ever took salt in coffee. {boss} keeps the key.\""
          hint: "\"I was on the tea round the night that Miss Oake's patient died. I saw her take the wrong syringe out of {underdog}'s hand, and pocket it.\""
          won: "{witness} agrees to send a message down under the next pudding, and lends the heroes a key to the service lift."
        - title: Under the Floor
          at: the service tunnel
          job: stop
          lead: A room beneath the theatre is being stripped bare, before {judge} can inspect it.
          text: "{crew} are towing its contents to the incinerator on an electric cart. The heroes must stop them in the tunnel."
          find: "On the cart are two control gloves, worn through with use. Move a finger in one, and the robot moves. Each has a wrist lock, and the spare key is tagged for {boss}."
          hint: Tucked in one cuff is an old drug chart. The fatal dose is initialled by {underdog}, with Miriam Oake's initials written heavily over the top.
          won: The cart stalls short of the incinerator. The gloves still work, and the heroes see where they plug in.
      steps:
        - title: The Surgeons
          at: the staff room
          threat: "{crew} are about to march the last human heart team off the site."
          done: Nobody in the building can take over an operation.
          stopped: The heart team stays in the building, scrubbed and drinking tea within call of {stage}.
        - title: The Consent
          at: "{home}"
          threat: "{crew} are handing out consent forms, to put six more of {folk} down for the robot at {deadline}."
          done: Six more people have signed, and are in line for the machine.
          stopped: The six put off signing, and are in no danger at {deadline}.
        - title: The Ambulance
          at: the ambulance bay
          threat: "{crew} are drugging Miriam Oake in a private ambulance, to keep her quiet until {deadline} is over."
          done: Miriam Oake can barely stand, let alone operate.
          stopped: The drug goes into the mattress. Miriam Oake is still a prisoner, but is only pretending to be asleep.
      finale: At {stage} the robot starts heart surgery on {second}, with nobody working it, and begins to go wrong. {boss} seals the doors. The heroes have ten minutes to free Miriam Oake from a locked ambulance outside, and get her past {crew} to the table.
      dilemma: "{underdog} can confess the old mistake to {judge}, so that Oake is cleared to operate, or leave the heroes to get her to the table by force."
      ends:
        win: Miriam Oake saves {second}, and goes on to treat {folk} under her own name
        lose: "{second} dies, and forty robots go to work in forty hospitals with nobody guiding them"
        deal: Oake goes free and is paid to teach the machine, and {boss} keeps the credit
      endings:
        revolution: If the nurses and {folk} take over the theatre, {judge} puts {underdog} and Miriam Oake in charge of {prize}. {boss} is confined to one guarded room.
        revelation: If {boss} is exposed but Miriam Oake stays struck off, the machine is wheeled away. Nobody is left who can operate on {folk}.
        rejection: If the heroes stay out of the theatre, the death on the table is put down to a weak heart. Orders for the machine come in from abroad.
        reversion: If {underdog} is blamed for spoiling the launch, the nurse is struck off and the licence granted. {boss} starts collecting other disgraced surgeons.
        revocation: If the launch is put off for more tests, Miriam Oake is taken back under the floor. The miracles resume, one at a time, and so does the tapping.
        reconciliation: If {boss} may remain the famous inventor, the doors are unsealed and the wrist locks come off. Miriam Oake trains the machine for a salary, and goes home at night.
        resolution: If Miriam Oake reaches the table in time, {second} lives and {boss} is arrested. {underdog} owns up to the fatal dose, and the surgeon is restored to the register.
      tags: [confinement, gore]
  9H:
    cleaners-streak:
      title: The Cleaners Cannot Lose
      opening: Six hospital cleaners have won at roulette for nineteen nights running, and the whole casino stands on chairs to watch. One of them asks you to blow on her chips. When you leave, there is a funeral wreath on the bonnet of their minibus.
      nouns:
        crew: the croupiers
        folk: the cleaners
        prize: the winnings
        proof: the true accounts
        den: the manager's office
        home: the hospital laundry
        stage: the casino floor
        deadline: Saturday's game
      props:
        local: [the night porter, the ward tea lady, the minibus driver]
        outsider: [the gambling inspector, the professional gambler]
        aide: the owner's housekeeper
        beast: the casino pug
        gear: the chip rakes
        garb: burgundy waistcoats
        token: the lucky mop
        fare: sausage rolls
        pay: casino chips
        game: gin rummy
        chore: folding hospital sheets
        alarm: the jackpot bell
        nook: [the smoking shelter, the hospital chapel, the casino roof garden]
        store: the card and dice store
        office: the owner's bungalow
      premise: "{folk} cannot stop winning, and {boss} has invited them to stake everything on Saturday. {underdog} leads their syndicate and will not quit. {judge} believes that they have taken four million pounds, and has had people killed for cheating before."
      lie: the cleaners have won four million pounds from the casino
      truth: "{boss} lets the cleaners win thousands and records it as millions, to hide years of theft"
      bind: "{underdog} has been trying to cheat all along, with a shoe computer that has never worked"
      terms: "{judge} wants the four million back, or the name of whoever has it, by {deadline}. Otherwise {folk} will be killed."
      people:
        boss:
          role: casino manager
          dress: Wears a midnight-blue suit with the pockets sewn shut, as house rules require.
          want: To have {folk} caught cheating and killed before anyone counts {prize}.
          hook: Offers the heroes a suite and free chips, to make sure that the lucky six turn up on Saturday.
          traits: [deceitful, crooked, shrewd, careful]
        underdog:
          role: cleaning supervisor
          dress: Wears a new fur over an old tabard, and limps in one thick-soled shoe.
          want: To win once more, so that none of the six need ever mop again.
          hook: Hires the heroes as bodyguards, and pays in a roll of chips.
          traits: [bold, gullible, crooked, sociable]
        second:
          role: syndicate treasurer
          dress: Wears rubber gloves to count money, and keeps it in a bleach tub.
          want: To stop now, and get everyone home.
          secret: Has counted only ninety thousand, and fears that a friend has hidden the rest.
          hook: Asks the heroes to find out why the newspapers say millions.
          traits: [careful, timid]
        judge:
          role: casino owner
          age: aged
          dress: Wears a cardigan and tinted glasses, and is followed by two silent nephews.
          want: To make an example of somebody.
          secret: Can no longer read the accounts, and has told only {boss}.
          hook: Gives the heroes tea, and offers a tenth of whatever they recover.
          traits: [rich, cruel, grave]
        witness:
          role: roulette mechanic
          dress: Wears a jeweller's apron, and rolls a ball over the knuckles without pause.
          want: To be still alive when the winning streak ends.
          secret: Rigged the wheel for {boss}, and has seen that the invoice names the cleaners.
          hook: Offers the heroes tonight's numbers in return for a boat ticket.
          traits: [timid, crooked, poor]
      phrases:
        way-in-success: "{underdog} gives the heroes tabards and a cleaner's pass key, and explains that nobody ever looks at a person with a mop."
        way-in-failure: The heroes advise quitting while ahead. {underdog} stamps off, limping, and docks their first night's pay.
        approach-success: "{boss} gives the heroes gold membership cards. For a manager who has lost four million pounds, their host seems to be sleeping very well."
        approach-failure: "{boss} has the heroes' faces added to the casino's book of known cheats, and a camera swivels after each of them."
        briefing-success: "{judge} promises the heroes one favour, and remarks that {crew} have been asking where the cleaners keep their money."
        briefing-failure: "{judge} stirs a cup of tea for a long time, and says that the heroes now owe a share of the four million too."
      ties:
        - between: [underdog, second]
          label: friend
          text: "{underdog} and {second} have shared a trolley for twenty years, and now count each other's chips."
        - between: [boss, judge]
          label: trusted
          text: "{boss} reads the takings aloud to {judge} every morning."
        - between: [boss, witness]
          label: hired
          text: "{boss} holds the gambling debts of {witness}, and forgives a little each night."
      clues:
        - title: Under the Wheel
          at: "{stage}"
          job: reach
          lead: "{folk} always win at the same roulette table, and {boss} lets none of the staff dust under it."
          text: The casino closes for one hour at dawn. The heroes must get under the table without showing on forty cameras.
          find: Magnets ring the wheel, to steer the ball. Their wire runs under the carpet to a pedal at {boss}'s desk.
          hint: Taped by the pedal is a printout from the door scanner. It shows a gadget in {underdog}'s shoe every night, and {boss} has written "Perfect. Let it through."
          won: The heroes leave unfilmed, among the morning's delivery men. They know which wire to pull to make the wheel honest.
        - title: The Mechanic
          at: the ferry terminal
          job: persuade
          who: witness
          lead: "{witness} serviced the wheel on the day that the streak began, and has just packed a bag."
          text: The heroes must reach {witness} in the boarding queue before {crew} do, and offer a hiding place that is safer than running.
          find: "\"{boss} had me rig the wheel, and picked cleaners because nobody would miss them. On Saturday the magnets get found, and a remote control turns up in a cleaner's bag.\""
          hint: "\"I sold {underdog} a shoe that predicts roulette, for a joke. There's nothing in it but a pedometer.\""
          won: "{witness} lets the ferry go, hides among the hospital's linen, and agrees to show {judge} how the wheel works."
        - title: The Count
          at: "{den}"
          job: reach
          lead: "{boss} keeps two sets of accounts, and locks the true set behind a steel door."
          text: Only the cash trolley and the laundry basket are ever let into {den}. The heroes must smuggle themselves in with the cash or the washing.
          find: "{proof} show only ninety thousand paid to the cleaners. {boss} took the rest over six years, and has packed it inside the raffle car in the foyer."
          hint: A signed order for one "roulette predictor" is clipped inside, ready to show the owner. The signature is {underdog}'s.
          won: The heroes wheel out {proof} under a heap of dusters, along with the spare key to the raffle car.
      steps:
        - title: The Tub
          at: "{home}"
          threat: "{crew} are about to steal the bleach tub in which {folk} keep their cash and payout slips."
          done: "{folk} cannot show how little they won."
          stopped: The tub is safe inside a broken tumble dryer, with nineteen nights of payout slips.
        - title: The Runner
          at: the bus station
          threat: "{crew} are about to grab the youngest cleaner, who is trying to leave town."
          done: The youngest cleaner is held at the casino, so the rest must come.
          stopped: The youngest cleaner catches her bus and rings from her sister's. {boss} has no hostage.
        - title: The Handbag
          at: the cloakroom
          threat: "{crew} are sewing a remote control for the roulette wheel into the lining of a cleaner's bag."
          done: Any search will prove {folk} guilty.
          stopped: The bag goes home with nothing in it but mints, and the heroes have the remote control.
      finale: As {folk} win again at {stage}, {boss} uncovers the magnets and cries cheat. The doors lock, and the owner's armed nephews start forward. The heroes must read {proof} aloud to {judge}, and stop {boss} from driving the raffle car and its four million out through the front window.
      dilemma: "{underdog} can show that the shoe is a useless toy, which means admitting to {judge} a plan to cheat, or keep it hidden and trust the heroes."
      ends:
        win: "{folk} keep their ninety thousand, and {boss} is driven away by the owner's nephews"
        lose: the cleaners' minibus is found at the bottom of the dock, and nobody questions the accounts
        deal: "{judge} gets the money back, {boss} gets away, and {folk} are on shift on Monday"
      endings:
        revolution: If {judge} is impressed enough by the cleaners' bookkeeping, {underdog} is made manager. {boss} is kept on to scrub the toilets, for life.
        revelation: If {boss} is shown to be the thief but escapes with the car, {judge} still wants four million pounds. {folk} are told to find it.
        rejection: If the heroes cash in and leave, {folk} run, and the nephews go after them. Soon nobody who works at the hospital is safe.
        reversion: If the shoe is found before {proof} can be read, {folk} are taken out by the back door. {boss} gets two more casinos, where some bin collectors soon start winning.
        revocation: If {folk} lose everything on an honest spin, {boss} has to hide the theft some other way. The six go home as poor as they began.
        reconciliation: If {boss} gives up the car keys and is allowed to walk away, {judge} counts four million and asks no more. {folk} return to their mops unharmed.
        resolution: If {judge} hears {proof} and the car is opened, the cleaners' debt is struck out. {underdog} shows the useless shoe, and the owner laughs until it hurts.
      tags: [addiction, murder]
  10H:
    captain-custard:
      title: Vote Custard
      opening: The mayor goes past you at a run, trouserless, pursued by a brass band. It is the fourth prank of the election, and the city has never enjoyed politics so much. Every poster promises THE BIG ONE on polling night.
      nouns:
        crew: the clowns
        folk: the fire survivors
        prize: the mayor's chain
        proof: the tanker docket
        den: the joke shop
        home: the hostel
        stage: the town hall
        deadline: polling night
      props:
        local: [the retired dinner lady, the former tower caretaker, the volunteer football coach]
        outsider: [the opinion pollster, the foreign correspondent]
        aide: the polling clerk
        beast: the performing poodle
        gear: the stepladders
        garb: yellow boiler suits
        token: the survivors' patchwork quilt
        fare: donated lasagne
        pay: cash
        game: ludo
        chore: sorting donated clothes
        alarm: the campaign van's hooter
        nook: [the memorial garden, the disused cinema, the park bandstand]
        store: the carnival float shed
        office: the elections office
      premise: "{boss} is standing for mayor as a joke, and has promised {folk} the last laugh at the present mayor, who let their tower block burn. {underdog} has stopped finding it funny. {judge} must decide whether the final stunt may go ahead."
      lie: the pranks are harmless, and the last will be a ton of custard
      truth: "{boss} has used each prank to test the mayor's guards, and means to burn the mayor alive on television"
      bind: "{underdog} wedged open the fire door on the night that the tower burned"
      terms: "{judge} will let a tank of custard be tipped over the mayor on {deadline}, unless shown that the stunt is dangerous."
      people:
        boss:
          role: comedian and candidate
          dress: Wears a yellow admiral's uniform, and gloves that never come off.
          want: To avenge a daughter who died in the tower fire, by making the mayor die the same way.
          hook: Offers the heroes red noses and a wage, to help with a little heavy lifting.
          traits: [striking, loved, deceitful, bold]
        underdog:
          role: campaign gag writer
          dress: Wears a yellow rosette, and sits nearest the exit in every room.
          want: To see the mayor beaten by votes, and nobody else hurt.
          hook: Has been shut out of planning the final stunt, and asks the heroes to find out why.
          traits: [timid, lettered]
        second:
          role: leader of the survivors
          dress: Wears a green ribbon, and the key of a flat that is gone.
          want: To hear the mayor say the names of the dead.
          secret: Has been promised the honour of tipping the custard tank, with all the children helping.
          hook: Offers the heroes a bed at {home}, and places in the front row.
          traits: [grave, loved, bold]
        judge:
          role: returning officer
          dress: Wears a sash of office, with a faint yellow stain.
          want: To declare a result without being called a spoilsport or a stooge.
          secret: Typed the memo that chose the burnt tower's cheap cladding, and feels that the mayor has it coming.
          hook: Makes the heroes official observers, and asks them to taste the custard.
          traits: [lettered, careful]
        witness:
          role: film effects technician
          dress: Wears a scorched leather apron, and has no eyebrows.
          want: To have been somewhere else all month.
          secret: Built a tipping tank for {boss}, and was then asked to add a spark.
          hook: Tells the heroes to stay off the town hall steps, and hurries away.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes campaign rosettes and the scripts of the first four pranks. The page for the fifth is blank."
        way-in-failure: A hero asks about the night of the fire. {underdog} leaves by the nearest exit, and {folk} take the heroes for ghoulish sightseers.
        approach-success: The heroes make {boss} laugh, and are told the time of the final stunt. Between jokes, the comedian's face goes quite dead.
        approach-failure: "{boss} makes the heroes the next joke. By teatime the whole city has seen them hit with pies, and nobody takes them seriously."
        briefing-success: "{judge} shows the heroes the plan of the stunt, and has heard that {crew} mean to plague the police with hoax calls."
        briefing-failure: "{judge} decides that the mayor sent the heroes, and insists that any complaint be shown to both candidates first."
      ties:
        - between: [underdog, second]
          label: neighbour
          text: "{underdog} carried {second} down nine floors, and cannot bear to be thanked."
        - between: [boss, second]
          label: promise
          text: "{boss} has paid for every funeral, and {second} will hear no criticism."
        - between: [boss, witness]
          label: friend
          text: "{witness} was godparent to the child whom {boss} lost."
      clues:
        - title: The Rehearsal
          at: the old airfield
          job: reach
          lead: The campaign rehearses at an airfield, and there was a glow over it last night.
          text: The heroes must get over the fence and into the hangar, past {crew} on quad bikes.
          find: A mock-up of the town hall steps is burned black, with a dummy of the mayor on it. A chart by {boss} records how many seconds the bodyguards took to react to each prank.
          hint: "A model of the burnt tower stands near by. One stair door has a tiny wedge in it, and a label: \"Left open by {underdog}. Not to blame. Never tell.\""
          won: The heroes are back over the fence with the chart. They have climbed the rehearsal scaffold, and know the quickest way up the real one.
        - title: The Spark
          at: the film studios
          job: persuade
          who: witness
          lead: "{witness} built all four pranks, and walked out on the fifth."
          text: "{witness} is at work rigging a film's car crash, and is an old friend of {boss}. The heroes must argue that talking is no betrayal."
          find: "\"Custard doesn't need an igniter, but I was told to fit one. I said that it would splash the front row, and {boss} just went on looking at a photograph of the daughter who died in the fire.\""
          hint: "\"{underdog} once asked me how much difference one open door makes to a fire. Asked three times, and then was sick.\""
          won: "{witness} draws the tank for the heroes, and marks the pin that will stop it from tipping."
        - title: A Ton of Custard
          at: the ring road junction
          job: stop
          lead: A tanker marked CUSTARD is coming in tonight, and no dairy has heard of the order.
          text: The heroes must stop the tanker without a crash or a spark, and search the cab before {crew} drive on.
          find: "The delivery docket is for a ton of fuel gel, dyed yellow and scented with vanilla. {boss} signed for it."
          hint: "In the glovebox is a letter from {underdog} to {boss}, much folded: \"I propped the fire door open for a cigarette. Blame me, not the mayor.\""
          won: The tanker rolls gently to a halt. Before {crew} get it moving again, the heroes fill a jam jar to show {judge}.
      steps:
        - title: Wolf, Wolf
          at: the phone boxes
          threat: "{crew} are about to phone the police with twenty comic bomb threats."
          done: The police treat any warning as part of the act.
          stopped: The police have a quiet night, and a sergeant promises to come if the heroes ring.
        - title: The Extinguishers
          at: "{stage}"
          threat: "{crew} are refilling the fire extinguishers with confetti."
          done: Nothing near the town hall steps will put out a flame.
          stopped: The extinguishers are still full of foam, and the heroes move four of them close to the steps.
        - title: The Front Row
          at: "{home}"
          threat: "{crew} are fetching the survivors' children from {home}, to be fitted with paper costumes for the stunt."
          done: Twenty children dressed in paper will stand right under the tank.
          stopped: The children will watch on television at {home}, in their own pyjamas.
      finale: The mayor steps out at {stage}, smiling like a good sport, and {folk} take up the rope that tips the tank. The crowd counts down from sixty and cheers every scuffle as slapstick. The heroes must get {proof} to {judge}, and climb past {crew} to the tank, where {boss} sits with a lighter.
      dilemma: "{underdog} can take the microphone and confess to wedging the fire door, which will shock {folk} into dropping the rope, or leave it to the heroes."
      ends:
        win: the mayor loses by a landslide, and lives to stand trial for the tower fire
        lose: the mayor burns on live television, and {folk} are the ones who pulled the rope
        deal: "{boss} climbs down once the mayor has read out the names of the dead, and nobody mentions the tank"
      endings:
        revolution: If {folk} drop the rope and take the microphone, the mayor resigns on air. {underdog} leads them to victory in a fresh election, with {boss} shut out.
        revelation: If {boss} is dragged from the tank, the mayor is re-elected on a wave of sympathy. Eleven other towers keep the cheap cladding that spread the fire.
        rejection: If the heroes watch from a pub, the joke goes off as planned. The riots last a week, and masked clowns start visiting other mayors.
        reversion: If {underdog} is carried off as part of the act, the tank tips. {folk} are tried for murder, and the inquiry into their own fire is dropped.
        revocation: If the tank is secretly refilled with real custard, the mayor gets sticky and keeps the job. {folk} stay at {home}, and {boss} waits for the next election.
        reconciliation: If the mayor can be brought to say every dead tenant's name on air, {boss} pockets the lighter. The tank is drained that night, with no questions asked.
        resolution: If the lighter is taken and {judge} clears the steps, the tower fire gets a full inquiry. {underdog} admits to wedging the door, but the report blames the mayor's cheap cladding.
      tags: [fire, bereavement, murder]
  JH:
    nine-years-under:
      title: Nine Years Under
      opening: The music stops at three, and the shutters of the Kiln nightclub come down with the staff still inside. Somebody here has been talking to the police. You are let out with the other customers, and find a note in your coat that says PLEASE COME BACK.
      nouns:
        crew: the doormen
        folk: the bar staff
        prize: the club
        proof: the warrant card
        den: the mirrored office
        home: the staff flat
        stage: the dance floor
        deadline: the anniversary party
      props:
        local: [the cloakroom attendant, the lighting technician, the oldest barmaid]
        outsider: [the nightlife reviewer, the drinks sales rep]
        aide: the flower van driver
        beast: the mastiff puppy
        gear: the metal-detector wands
        garb: long black overcoats
        token: the staff tip jar
        fare: cheese toasties
        pay: cash
        game: poker
        chore: slicing limes
        alarm: the club's fire alarm
        nook: [the roof terrace, the old pottery store, the canal footbridge]
        store: the doormen's locker room
        office: the flower warehouse
      premise: "{judge} runs the city's drug trade, and has learned that there is a police spy inside {prize}. {boss} has promised to find which of {folk} it is. Everything points to {underdog}."
      lie: the spy is one of the bar staff, and joined only lately
      truth: "{boss} is the undercover officer, has come to prefer crime, and will kill a scapegoat to avoid being found out"
      bind: "{underdog} is a reporter under a false name, and films every friend with a button camera"
      terms: "{judge} wants the spy named by {deadline}, and will otherwise have all of {folk} shot, to be safe."
      people:
        boss:
          role: nightclub manager
          dress: Wears a silk shirt and prison tattoos, and scans the room like a sentry.
          want: To bury nine years as a police spy, and inherit the drug trade from {judge}.
          hook: Offers the heroes two thousand pounds, as outsiders, to dig into {underdog}'s past.
          traits: [deceitful, shrewd, cruel, crooked]
        underdog:
          role: cocktail mixer
          dress: Wears a waistcoat with one odd button, and is slow to answer to a first name.
          want: To get everyone out alive, without being searched.
          hook: Denies being the police spy, and begs the heroes to find out who is.
          traits: [deceitful, lettered, sociable]
        second:
          role: resident DJ
          dress: Wears headphones round the neck, and a child's bead bracelet.
          want: To bring all of {folk} through the week.
          secret: Has told {underdog} enough, in confidence, to earn ten years.
          hook: Offers the heroes a way in, inside the speaker cases.
          traits: [sociable, gentle]
        judge:
          role: importer of cut flowers
          age: aged
          dress: Wears a fresh carnation, and a hearing aid turned up high.
          want: To retire, and leave the business in loving hands.
          secret: Has already changed the will in favour of {boss}, and dreads learning that the heir is the spy.
          hook: Asks the heroes to make certain, since killing the wrong person is so wasteful.
          traits: [rich, crooked, cruel]
        witness:
          role: retired police sergeant
          age: aged
          dress: Wears a gardening coat, with an ancient phone always charged in the pocket.
          want: To bring one last officer home.
          secret: Told the undercover officer to come home or be exposed, and so started the hunt.
          hook: Asks the heroes to request a certain song at the club, and see who flinches.
          traits: [grave, quiet]
      phrases:
        way-in-success: "{underdog} puts the heroes on the rota as glass collectors, and sums up everyone at the club in remarkably tidy notes."
        way-in-failure: A hero reaches to straighten a button on {underdog}'s waistcoat, and {underdog} jumps back. {folk} see it, and begin to suspect the heroes too.
        approach-success: "{boss} lets the heroes read the staff files. They notice that the manager's notes read like police statements, and always call a car a vehicle."
        approach-failure: "{boss} questions the heroes one at a time, expertly, and finds where their stories differ. {crew} are told to frisk them at every door."
        briefing-success: "{judge} gives each hero a carnation, which {crew} will respect, and says that the staff are about to lose their phones and passports."
        briefing-failure: "{judge} stops listening, and remarks that anyone so fond of {folk} may be shot along with them."
      ties:
        - between: [underdog, second]
          label: friend
          text: "{second} found {underdog} the job, and will be shot for it too."
        - between: [boss, judge]
          label: heir
          text: "{boss} once took a knife for {judge}, and has had a place at Sunday lunch ever since."
        - between: [boss, witness]
          label: silence
          text: "{witness} rings {boss} on the first of each month, and hears only breathing."
      clues:
        - title: The Other House
          at: Acacia Close
          job: reach
          lead: Once a year, {boss}'s car gets a parking ticket outside the same empty house in Acacia Close.
          text: "{crew} have been sent to burn the house, without being told why. The heroes must get in and search it first."
          find: A photograph shows a young {boss} in police uniform. Nine years of police pay slips lie unopened on the mat.
          hint: A file on the table is headed "Scapegoat". It holds a press pass with {underdog}'s face and another name.
          won: The heroes are over the back fence with the photograph before the petrol is poured. {boss} believes that everything burned.
        - title: The Handler
          at: the allotments
          job: persuade
          who: witness
          lead: "{witness}, who used to run undercover officers, parks opposite the club every night and never goes in."
          text: "{witness} has never betrayed an officer, and must be convinced that silence will get an innocent killed."
          find: "\"I sent {boss} in there for six months, nine years ago. The reports got shorter, and then our other informers began turning up in the canal.\""
          hint: "\"{underdog} isn't ours. Came to me last year with a notebook, asking how you hide a camera in a button.\""
          won: "{witness} tells the heroes {boss}'s real name. Its owner has not heard it for nine years, and will turn round if it is called."
        - title: The Plant
          at: the print shop
          job: stop
          lead: "{boss} has hired a forger at the print shop, to change the photograph on an identity card in a hurry."
          text: "{crew} are bringing the card by motorbike, in a sealed envelope. The heroes must get it before the forger does."
          find: "The envelope holds a real police warrant card, with the face and thumbprint of {boss}. A picture of {underdog} is clipped to it, cut to size."
          hint: The picture of {underdog} was taken in a mirror, by a camera in a waistcoat button. It is labelled as clip 412, "Staff, talking freely".
          won: The forger is handed an empty envelope. {boss} has no card to plant on {underdog}, and must accuse without evidence.
      steps:
        - title: The Phones
          at: "{home}"
          threat: "{crew} are coming to take every phone and passport from {home}."
          done: "{folk} cannot run or call for help."
          stopped: The phones and passports are safe in the freezer, and {folk} each have a bag packed.
        - title: The Cellar
          at: the beer cellar
          threat: "{crew} are taking the youngest glass collector downstairs for questioning."
          done: The boy has signed a statement against his friends, and {folk} have turned on each other.
          stopped: The glass collector comes back upstairs unhurt, and {folk} swear that none of them will name another.
        - title: The Sheeting
          at: the fire exits
          threat: "{crew} are chaining the fire exits, and unrolling plastic sheeting to catch the blood."
          done: The only way out is through the front door.
          stopped: The chains only look locked, and both fire exits will open at a push.
      finale: At midnight {folk} are lined up at {stage}, with the music loud enough to cover a shot. {judge} hands {boss} a pistol. The heroes must get through the crowd and show {judge} {proof}. If they do, {boss} radios for an armed police raid, and shoots out the lights.
      dilemma: "{underdog} can own up to being a reporter and play the recordings, which could jail every friend present, or keep them hidden and stay the chief suspect."
      ends:
        win: "{folk} walk out into the daylight, and {boss} is charged under both names"
        lose: "{underdog}'s body is found in the canal, and {boss} inherits the drug trade"
        deal: "{folk} are spared, and {boss} is given an hour's start by both sides"
      endings:
        revolution: If {judge} and {boss} bring each other down, {folk} are left holding the keys. They reopen the Kiln with {underdog} as manager, and hire new doormen.
        revelation: If {boss} is unmasked but {judge} escapes in the dark, the trade goes on. {folk} have seen too much, and are still on a list.
        rejection: If the heroes throw the note away, one killing does not satisfy {judge}. The hunt for spies spreads from the Kiln to every club in the city.
        reversion: If the button camera is found first, {underdog} is taken for the spy. {boss} keeps the recordings, and blackmails everyone who is on them.
        revocation: If {judge} is convinced that there never was a spy, the pistol goes back in the safe. The Kiln opens on Friday, with everyone still pretending.
        reconciliation: If {judge} and the police can both be made to wait an hour, {boss} lays down the pistol and runs. {folk} go home unharmed.
        resolution: If {proof} is shown and {folk} get clear, the raid takes {boss} and {judge} together. {underdog} confesses to being a reporter, and wipes every clip of a friend.
      tags: [murder, torture]
  QH:
    safe-houses:
      title: Safe as Houses
      opening: The holiday cottage next to yours blows up at four in the morning. A family in pyjamas climbs in at your kitchen window, and cannot agree on what their surname is. The father asks you not to call the police.
      nouns:
        crew: the protection officers
        folk: the witnesses
        prize: the safe houses
        proof: the bait list
        den: the protection unit's office
        home: the caravan park
        stage: the Crown Court
        deadline: the trial
      props:
        local: [the site handyman, the retired bookmaker, the former gang cook]
        outsider: [the court reporter, the inquisitive holidaymaker]
        aide: the court usher
        beast: the search spaniel
        gear: the under-car mirrors
        garb: grey anoraks
        token: the children's goldfish bowl
        fare: beans on toast
        pay: cash
        game: Happy Families
        chore: sewing in new name tags
        alarm: the flood siren
        nook: [the shuttered arcade, the beach huts, the old lifeboat shed]
        store: the police motor pool
        office: the judge's chambers
      premise: Three safe houses have been attacked, days before a gang goes on trial. {boss} wants all of {folk} moved together in one coach. {underdog} has hidden most of them instead, and {judge} must decide who protects them.
      lie: the gang has broken into the police computer, and can find anyone
      truth: "{boss} is using witnesses as bait, leaking one address to each colleague to find a traitor"
      bind: "there is no traitor, for the gang traced the postmarks on letters that {underdog} posted for the witnesses"
      terms: "{judge} will order {folk} onto the coach for {deadline}, unless shown how the addresses got out."
      people:
        boss:
          role: head of witness protection
          dress: Wears a forgettable anorak, and a dead colleague's watch.
          want: To find, at any price, whoever gave away a safe house last year and got a fellow officer killed.
          hook: Offers to wipe the heroes' police records if they will report on {underdog}, and tells them one witness's address in strictest confidence.
          traits: [deceitful, grave, careful, forgettable]
        underdog:
          role: resettlement officer
          dress: Carries five phones, each with a different child's sticker on it.
          want: To keep {folk} alive, and in no one else's hands.
          hook: Asks the heroes to move a family across town tonight, and see who follows.
          traits: [gentle, roaming, busy]
        second:
          role: former gang accountant
          dress: Wears dyed hair, and a name written on one wrist as a reminder.
          want: To give evidence, and then use a real name again.
          secret: Has bought a gun, and means to use it on whoever talked.
          hook: Offers the heroes the gang's habits and hideouts, in return for standing watch.
          traits: [lettered, careful]
        judge:
          role: trial judge
          age: aged
          dress: Wears a bulletproof vest under a hand-knitted cardigan.
          want: To open the trial with the witnesses alive.
          secret: Was given an address by {boss} too, and mentioned it at dinner.
          hook: Signs the heroes a warrant, and asks them to tell nobody at all.
          traits: [lawful, lettered]
        witness:
          role: police typist
          dress: Wears a cycling cape, and keeps a packed bag under the desk.
          want: To stop reading addresses in the news after typing them.
          secret: Typed six versions of one memo for {boss}, each with a different address.
          hook: Rings the heroes from a call box, and asks them to warn a house.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes an untraceable phone, and teaches them the knock that {folk} will answer."
        way-in-failure: A hero uses a witness's real name in front of holidaymakers. {underdog} has to move that whole family again before dawn.
        approach-success: "{boss} gives the heroes a code word that {crew} will accept. They glimpse a wall of photographs, all of the unit's own staff."
        approach-failure: "{boss} adds the heroes to a list of suspected traitors. By that evening, their phones are tapped."
        briefing-success: "{judge} lends the heroes bulletproof vests, and asks why the guard on a farm cottage is to be stood down."
        briefing-failure: "{judge} demands to know where {folk} are hidden, and promises the heroes a night in the cells when this is over."
      ties:
        - between: [underdog, second]
          label: trust
          text: "{second} will open the door to {underdog} and nobody else."
        - between: [boss, judge]
          label: suspect
          text: "{boss} briefs {judge} each evening, and has the judge's phone tapped."
        - between: [boss, witness]
          label: watch
          text: "{boss} has lately begun walking {witness} to the bus stop."
      clues:
        - title: The Empty Flat
          at: the rented flat
          job: reach
          lead: Somebody rented the flat that faces the first safe house, on the day before it was attacked, and left the next morning.
          text: The gang is still watching the street. The heroes must get into the flat over the roofs.
          find: "A camera is trained on the safe house. Its log, in {boss}'s writing, says: \"Gunmen came at 02:10. Did not intervene. So which of my officers told them?\""
          hint: An evidence bag holds an envelope that a gunman dropped. It is a witness's year-old card to Granny, addressed in {underdog}'s writing, and the gang has circled the postmark.
          won: The heroes leave by the roofs with the log and the film, and will know the gang's gunmen by sight.
        - title: Six Memos
          at: the swimming baths
          job: persuade
          who: witness
          lead: "{witness} called an ambulance to the holiday cottage ten minutes before it blew up."
          text: "{witness} will meet only in the pool, where nobody can wear a wire, and needs a promise of protection."
          find: "\"I typed six memos, each giving one officer a different address. When nothing happened, {boss} had copies left in those officers' bins and cars. The gang follows our people, and simply picked the copies up.\""
          hint: "\"There never was a traitor. The gang found that house last year just after {underdog} started posting letters home for the witnesses.\""
          won: "{witness} hands over a locker key. Inside are copies of all six memos, so the remaining houses can be warned."
        - title: The Last Name
          at: "{den}"
          job: reach
          lead: "{boss} keeps a list that nobody else may see, in a drawer that is wired to a shredder."
          text: The unit's office is hidden behind a travel agency. The heroes must get past the counter, and open the drawer without starting the shredder.
          find: "The list pairs each officer with a witness's address, and three are crossed out. The last line, in {boss}'s writing, reads: \"Tell them all the coach route. The traitor will stay off the coach.\""
          hint: The file on last year's killing is underneath. The gang found that house two days after {underdog} visited and offered to post a birthday card.
          won: The drawer slides out without waking the shredder. The heroes take the list, which gives the coach's route, and can see where an ambush would come.
      steps:
        - title: The Fourth House
          at: the farm cottage
          threat: "{crew} have orders to stop guarding a fourth safe house tonight, with a couple asleep inside."
          done: The gang kills one of the couple, and the other witnesses talk of refusing to testify.
          stopped: The couple are gone before the gunmen come. They reach {home} in their slippers, more determined than ever to testify.
        - title: The Warrant
          at: the motorway services
          threat: "{crew} are about to seize the car and phones that {underdog} relies on."
          done: "{folk} can no longer be warned of anything."
          stopped: "{underdog} keeps the car and all five phones, and can warn every family within a minute."
        - title: The Round-Up
          at: "{home}"
          threat: "{crew} are closing on {home} with a coach, to collect {folk} by force."
          done: "{folk} are all in one vehicle, and the gang knows its route."
          stopped: The coach leaves empty. {folk} will come to court in four separate cars, at times that the heroes choose.
      finale: A bin lorry blocks the ramp at {stage} as {folk} arrive, and the gang opens fire. {boss} holds {crew} back, watching to see whether a traitor ducks early. The heroes must get the witnesses across forty yards of car park, and hand {proof} to {judge}.
      dilemma: "{underdog} can end the hunt for a traitor by confessing to the letters, so that {boss} lets {crew} fight, or stay silent, since {second} has sworn to shoot whoever caused the leak."
      ends:
        win: "{folk} give their evidence, and {boss} is the next in the dock"
        lose: the trial collapses, and {boss} draws up a new list of suspects
        deal: "{folk} testify by video from abroad, and {boss} retires unnamed"
      endings:
        revolution: If {crew} disobey and shield the witnesses, {judge} puts {underdog} in charge of the unit. {boss} has to apply to it for protection.
        revelation: If {boss} is exposed but the letters are never mentioned, {folk} go on writing home. The gang goes on reading postmarks.
        rejection: If the heroes finish their holiday, the ambush is on every front page. Witnesses in thirty other trials suddenly remember nothing.
        reversion: If {underdog} is named as the traitor, {folk} are handed back and the baiting is hailed as good police work. Other forces take it up.
        revocation: If the trial is adjourned, {folk} get new names and new cottages, and wait another year. {boss} goes on watching colleagues.
        reconciliation: If {boss} is offered a pension and no publicity, the hunt for a traitor ends. {folk} are flown overseas, and face the gang through a screen.
        resolution: If {folk} cross the car park alive and {judge} reads {proof}, the gang and {boss} are both convicted. {underdog} confesses to posting the letters, and finds a safe way to send them.
      tags: [murder, fire]
  KH:
    weekend-pass:
      title: Weekend Pass
      opening: By the second day of the Longbarrow Festival, the stewards are falling asleep on their feet, smiling. One of them lies down in front of your car and stops breathing. Behind you, the gates are being chained.
      nouns:
        crew: the medics
        folk: the stewards
        prize: the field hospital
        proof: the dosing chart
        den: the wellness tent
        home: the stewards' camp
        stage: the main stage
        deadline: the closing set
      props:
        local: [the volunteer cook, the veteran litter picker, the car park marshal]
        outsider: [the music journalist, the wandering face painter]
        aide: the public health trainee
        beast: the comfort dog
        gear: the folding stretchers
        garb: white paramedic overalls
        token: the stewards' rainbow windsock
        fare: falafel wraps
        pay: drinks tokens
        game: Uno
        chore: filling water cans
        alarm: the storm siren
        nook: [the stone circle, the cider orchard, the empty puppet tent]
        store: the medics' supply lorry
        office: the police control cabin
      premise: A sleeping sickness is spreading among {folk}, and {boss} wants them kept on site under private care. {underdog} is treating them in a cowshed, against orders. {judge} must decide who runs {prize}.
      lie: the stewards have been taking bad pills, and have only themselves to blame
      truth: "{boss} is testing a painkiller on the stewards through their wristbands, and refuses to stop"
      bind: "{underdog} lost the right to practise last year, for stealing painkillers"
      terms: "{judge} will hand every patient over to {boss} at {deadline}, unless someone shows what is causing the sickness."
      people:
        boss:
          role: festival medical sponsor
          dress: Wears white linen, and thin gloves for shaking hands.
          want: To collect all four days of results, sure that the drug will end pain for millions.
          hook: Offers the heroes backstage wristbands, for help in moving the sick out of the cowshed.
          traits: [rich, deceitful, cruel, careful]
        underdog:
          role: volunteer doctor
          dress: Wears a stethoscope and wellingtons, and has not slept since Thursday.
          want: To keep forty people breathing, without anyone checking who is still a registered doctor.
          hook: Asks the heroes to find what the sick have in common, since their pockets hold no pills.
          traits: [gentle, busy, deceitful]
        second:
          role: chief steward
          dress: Wears a yellow tabard, and a wristband tied to a belt loop because it itched.
          want: To get four hundred volunteers home to their parents.
          secret: Signed a sponsor's form for them all, unread, in return for free meals.
          hook: Lends the heroes a buggy and a radio, and asks them to check every tent.
          traits: [sociable, busy]
        judge:
          role: public health director
          dress: Wears a paper suit, with a name written on it in marker pen.
          want: To stop whatever this is from reaching the city.
          secret: Has a son among the stewards, and has not been able to find him.
          hook: Gives the heroes sample bags, and leave to cross the cordon once.
          traits: [careful, lettered]
        witness:
          role: laboratory courier
          dress: Wears motorcycle leathers, and carries a cool box everywhere.
          want: To hand in the cool box and go home.
          secret: Takes blood out to a private lab each night, in tubes labelled before anyone fell ill.
          hook: Asks the heroes to look in on a friend at gate C, and to cut off her wristband.
          traits: [roaming, timid]
      phrases:
        way-in-success: "{underdog} teaches the heroes how to keep a sleeper breathing, and gives them a list of who fell ill, where and when."
        way-in-failure: A hero asks which hospital the doctor works at. {underdog} turns curt, and sets them to emptying buckets for an hour.
        approach-success: "{boss} shows the heroes round, and lets them pocket the wristbands to wear later. A delivery note shows that sixty beds were ordered before anyone fell ill."
        approach-failure: "{boss} remarks that the heroes' pupils look rather large. {crew} are told to bring them in for observation at the first yawn."
        briefing-success: "{judge} gives the heroes a channel on the emergency radio, and lets slip that {crew} have leave to collect the cowshed's oxygen."
        briefing-failure: "{judge} suspects the heroes of selling the pills, and has their tent searched and their car clamped."
      ties:
        - between: [underdog, second]
          label: ally
          text: "{second} carries the sick to {underdog} by night, under heaps of litter."
        - between: [boss, judge]
          label: donor
          text: "{boss} has given {judge} sixty beds for nothing, when the county had none."
        - between: [boss, witness]
          label: contract
          text: "{boss} has shown {witness} what the contract says about talking."
      clues:
        - title: Odd Numbers
          at: the lost property tent
          job: reach
          lead: One sick steward recovered within an hour of losing his jacket and wristband in the crowd.
          text: His things are somewhere in a mountain of lost property, which {crew} are also searching. The heroes must find them first.
          find: His wristband is lined with gel, and numbs the finger that touches it. Like every patient's band, it has an odd serial number, and the mark of {boss}'s firm.
          hint: "{underdog}'s wallet is here too. It holds a letter striking the doctor off the medical register, and a medal for one year off drugs."
          won: The heroes dig out the wristband first, and seal it in a bag. Its owner offers to tell anyone how quickly he woke without it.
        - title: The Cool Box
          at: the back gate
          job: persuade
          who: witness
          lead: "{witness} is the only person let out of the gates, and rides off every night with a cool box for {boss}'s laboratory."
          text: "{witness} has signed a secrecy contract, and is afraid of being sued. The heroes must flag down the motorbike in the dark, and argue that lives matter more."
          find: "\"Odd-numbered wristbands have the drug in, and evens don't. Heat makes it soak in faster. {boss} knew on Friday that people were overdosing, and called it valuable data.\""
          hint: "\"I used to deliver to {underdog}'s hospital. I was there when they opened the doctor's locker, and all that stolen morphine fell out.\""
          won: "{witness} hands over the cool box, full of numbered blood samples, and offers to carry messages out of the festival."
        - title: Day Four
          at: "{den}"
          job: reach
          lead: "{boss} always has a stretcher waiting for the next steward to collapse, and keeps slipping off to a trailer to check something."
          text: The only way to the trailer is through a meditation class at {den}. The heroes must slip past without disturbing it.
          find: "A dosing chart lists every steward by wristband. It predicts thirty deaths in the heat of the last night, and {boss} has written \"Continue\". A fridge beside it is full of antidote."
          hint: "A printout about {underdog} is pinned up too: \"Struck off for stealing painkillers. Use this if the cowshed clinic becomes a nuisance.\""
          won: Nobody in the class opens an eye. The heroes leave with the chart, and as many doses of antidote as will fit in a pocket.
      steps:
        - title: The Cowshed
          at: the cowshed
          threat: "{crew} are coming to take the oxygen from the cowshed."
          done: The sick must be kept breathing by hand, in shifts.
          stopped: The oxygen stays in the cowshed, and {underdog} gets three hours of sleep.
        - title: Fresh Bands
          at: "{home}"
          threat: "{crew} are about to fit {folk} with new wristbands, which lock."
          done: The stewards' wristbands can now be removed only with bolt cutters.
          stopped: The locking bands go into a long-drop toilet. The old ones still come off with nail scissors.
        - title: Free Upgrades
          at: the front barrier
          threat: "{crew} are handing spare drugged wristbands to the crowd, as prizes."
          done: A hundred strangers are wearing the drug, and nobody has a list.
          stopped: The prize wristbands are gathered into one bin bag, and nobody in the crowd is wearing the drug.
      finale: Fifty thousand people surge towards {stage}, and the stewards holding the barrier begin to drop. {crew} are driving off with the antidote. The heroes must stop their van, show {proof} to {judge}, and get to a microphone to move the crowd back before the barrier gives way.
      dilemma: "{underdog} can inject the antidote in front of {judge}, which means prison for practising while struck off, or talk the heroes through it from hiding."
      ends:
        win: "{folk} wake up in the mud, asking who is on next"
        lose: thirty deaths are blamed on bad pills, and the painkiller goes on sale
        deal: "{boss} hands over the antidote, and keeps the results"
      endings:
        revolution: If {folk} seize the antidote and {den}, {judge} lets them run {prize}, with {underdog} advising. Two of them stand guard over {boss}.
        revelation: If {boss} is exposed but the van gets away, everyone knows the cause and nobody has the cure. The sleepers fill three hospitals.
        rejection: If the heroes climb the fence and go, the barrier falls in the last song. {boss}'s firm sponsors six more festivals that summer.
        reversion: If {underdog} is arrested as a fake doctor, the cowshed is blamed for every death. {boss} gets the patients, and a larger trial in the prisons.
        revocation: If a cold rain falls and {folk} simply come round, nobody looks for a cause. {boss} packs up the tent, and the festival is booked for next year.
        reconciliation: If {judge} lets {boss} drive away with four days of data, the van is unloaded at once. Every steward is injected before the encore.
        resolution: If the wristbands are cut off and the antidote given, {proof} sends {boss} to prison. {underdog} admits to being struck off, and {judge} backs an appeal against the ban.
      tags: [disease, addiction]
