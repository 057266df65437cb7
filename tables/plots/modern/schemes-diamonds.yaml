genre: modern
scheme:
  AD:
    sign-here:
      title: Founder of the Year
      opening: The face on every bus in Kelmouth belongs to Dani, who was delivering pizzas in March and now runs a battery company. At Heron Tower, a sleek white battery has been bolted up in every flat. A tenant asks you in to feel one. It is already warm.
      nouns:
        crew: the installers
        folk: the tenants
        prize: the tower contract
        proof: the test film
        den: the start-up hub
        home: the tower laundry
        stage: the tower forecourt
        deadline: the switch-on
      props:
        local: [the ninth-floor childminder, the retired postman, the ground-floor barber]
        outsider: [the technology blogger, the insurance assessor]
        aide: the trainee firefighter
        beast: the office whippet
        gear: the cordless drills
        garb: mint-green polo shirts
        token: the tenants' bingo drum
        fare: jollof rice
        pay: cash
        game: dominoes
        chore: folding other people's sheets
        alarm: the ice-cream van's horn
        nook: [the pram shed, the rooftop allotment, the canal towpath]
        store: the lock-up garages
        office: the fire station
      premise: "{boss} has fitted three hundred flats with free batteries, to be charged together at {deadline}. {underdog} fronted last year's battery firm, and is on bail over a fatal fire. {judge} must approve the wiring."
      lie: last year's fire was one greedy founder's fault, and the new battery is quite different
      truth: "the batteries catch fire, so {boss} sells them through a new firm each year, with a nobody in charge to take the blame"
      bind: "{underdog} picked Dani, a pizza rider, to be this year's founder, in return for bail"
      terms: "{judge} will allow {deadline} unless someone shows a fault in this year's battery."
      people:
        boss:
          role: start-up investor
          dress: Wears a plain grey T-shirt that cost more than a washing machine.
          want: "To sell the company on the night of {deadline}, while only Dani's name is on the papers."
          hook: "Offers the heroes shares and grand job titles, if they will reassure {folk}."
          traits: [rich, deceitful, shrewd]
        underdog:
          role: former Founder of the Year
          dress: Wears a magazine-cover suit, with an ankle tag spoiling the line.
          want: To get the batteries off the walls without having to face Dani.
          hook: Asks the heroes to have a look inside one of the batteries, out of doors and very carefully.
          traits: [shunned, deceitful]
        second:
          role: caretaker of Heron Tower
          dress: Carries sixty keys, and a list of who cannot manage the stairs.
          want: "To get {folk} through one winter warm."
          secret: "Accepted a free holiday from {crew}, for letting them run cables through the fire doors."
          hook: Asks the heroes to help carry a blind tenant's dog to the vet, as it will not stay in the flat.
          traits: [busy, sociable]
        judge:
          role: city fire officer
          dress: Wears a dress uniform with scorched working boots.
          want: To sign nothing that will be read out at an inquest.
          secret: Passed last year's battery after a ten-minute visit.
          hook: Gives the heroes a heat camera, and asks what they see with it.
          traits: [grave, careful]
        witness:
          role: battery tester
          dress: Wears cotton gloves over new skin grafts.
          want: To emigrate before anything else catches fire.
          secret: Saw nine of ten batteries explode on test, and typed up the tenth.
          hook: Asks the heroes which floor they are sleeping on, and begs them to move.
          traits: [frail, timid]
      phrases:
        way-in-success: "{underdog} lends the heroes insulated gloves and a bucket of sand, and shows them how a battery swells before it burns."
        way-in-failure: A tenant recognises {underdog} and starts shouting about last year's fire. Half the tower now takes the heroes for friends of a killer.
        approach-success: The heroes leave with invitations to a party for investors. They notice that {boss} sits well away from the display battery, and has it unplugged.
        approach-failure: "{boss} thanks the heroes warmly for their feedback. Within the hour, each has a lawyer's letter about damaging the brand."
        briefing-success: "{judge} hands over the tower's floor plans, and grumbles that {crew} have been asking how to silence the smoke alarms."
        briefing-failure: "{judge} has heard enough from friends of {underdog}, and will take any further complaint only in writing."
      ties:
        - {between: [second, underdog], label: neighbours, text: "{second} has known {underdog} since infancy, and still keeps a cutting about the award."}
        - {between: [boss, witness], label: hush, text: "{boss} pays for the burns clinic that {witness} attends, one week at a time."}
        - {between: [judge, underdog], label: accuser, text: "{judge} gave the evidence on which {underdog} was charged."}
      clues:
        - title: The Label
          at: the loading dock
          job: stop
          lead: The spare batteries are leaving the loading dock tonight, in an unmarked van.
          text: "The heroes must stop {crew} from driving off, and open a crate without jolting it."
          find: "Under each battery's new label is last year's, with the batch number from the fatal fire. The bill for relabelling them was paid by {boss}."
          hint: "The oldest crate is addressed to Dani at the pizza shop, in {underdog}'s writing. A note inside says, \"I gave them your name. Sorry.\""
          won: The van stays in the dock, and its driver walks off the job on seeing inside the crate. The heroes keep both labels.
        - title: The Tester
          at: the burns clinic
          job: persuade
          who: witness
          lead: "{witness} tested the new battery, left the lab by ambulance, and now visits the burns clinic every morning."
          text: "{boss} pays for the skin grafts, and sends one of {crew} to every appointment. The heroes must get {witness} alone, and find another way to pay for the treatment."
          find: "\"The batteries catch fire eight minutes after full charge. {boss} watched it happen, and asked if I knew anyone ambitious, with no lawyer, to head the firm.\""
          hint: "\"I had no name to give. Then {boss} visited {underdog} in prison, and came out with Dani's.\""
          won: "{witness} gives up a plan to leave the country, and teaches the heroes how to disconnect a battery without setting it off."
        - title: Five Founders
          at: "{den}"
          job: reach
          lead: "The battery tests were filmed, and the only copy is on a drive at {den}."
          text: "The drive sits in a glass office, in the middle of a party for investors. The heroes must get it out without being noticed by a hundred guests."
          find: "On film, {boss} watches this year's battery burn through a wall. The drive also holds ready-written confessions for five firms' founders, and Dani's is dated next week."
          hint: "A scanned letter reads, \"For your next founder try Dani, who trusts me and never reads anything.\" It is signed by {underdog}, and stapled to a bail receipt."
          won: The party cheers a speech while the heroes stroll out. Nobody misses the drive, and there is time to make copies.
      steps:
        - title: The Alarms
          at: the tower entrance
          threat: "{crew} are unplugging the smoke alarms, which the hot batteries keep setting off."
          done: "In a fire, nothing will wake {folk} but a fist on the door."
          stopped: The smoke alarms stay wired in, and {folk} agree who will knock for whom when one sounds.
        - title: The Stairs
          at: the back stairs
          threat: "{crew} are stacking empty packing cases on the back stairs."
          done: The tower has only one way down.
          stopped: The packing cases go into a skip, and both staircases are clear from roof to street.
        - title: The Hydrant
          at: the tower gates
          threat: "{crew} are building a platform for {deadline}, right over the only fire hydrant."
          done: The fire crews will have to bring their water from the canal.
          stopped: The platform goes up on the football pitch instead, and a fire engine parks beside the hydrant.
      finale: "Dani presses the button at {stage} an hour early, for the evening news, and three hundred batteries begin to charge. The heroes must get past {crew} to the master switch on the roof, twenty floors up. Meanwhile {boss} walks to a car with the company's buyer."
      dilemma: "{underdog} can confess to trading Dani's name for bail, which will make Dani halt the charging but means prison tonight, or leave the heroes to race up the stairs."
      ends:
        win: "{folk} watch the batteries carted away cold, and five framed founders are cleared"
        lose: "the tower burns, Dani is arrested, and {boss} is seen courting a barista to be the next founder"
        deal: "{boss} recalls the batteries over a paperwork error, and pays {underdog}'s legal bills"
      endings:
        revolution: If Dani signs the company over to {folk}, they put {underdog} in charge of a recall. {boss} is left pleading with them for a lawyer's fees.
        revelation: If {proof} makes the news but nobody pays to remove the batteries, {boss} is ruined. {folk} go to bed each night beside the same danger.
        rejection: If the heroes stay out of it, the company is sold before the first flat catches fire. The buyer has already ordered batteries for forty more towers.
        reversion: If {underdog} is caught meddling with the wiring, bail is revoked and the fire is called sabotage. {boss} sells the same battery to the city's schools.
        revocation: If {judge} merely postpones {deadline}, the company folds and the batteries go back into storage. Dani returns to pizzas, and {folk} to their cold flats.
        reconciliation: If {boss} is allowed to blame a clerical slip, every battery comes off the walls. {underdog} is given a first-rate barrister, and does not ask who is paying.
        resolution: If the master switch is thrown and {judge} sees {proof}, {boss} is arrested at the car. {underdog} owns up to choosing Dani, and testifies for all the founders.
      tags: [fire, romance]
  2D:
    night-arms:
      title: Ten Past Three
      opening: At ten past three every morning, the forty robot arms at Pollard's Biscuits stop packing. They flinch, shield faces that they do not have, and claw at the air. The night shift say that it is Marta, a packer who died here in May.
      nouns:
        crew: the technicians
        folk: the packers
        prize: the night shift
        proof: the training gloves
        den: the control room
        home: the works canteen
        stage: the packing hall
        deadline: the Sunday reset
      props:
        local: [the tea lady, the forklift driver, the longest-serving packer]
        outsider: [the ghost-hunting podcaster, the visiting biscuit buyer]
        aide: the owner's chauffeur
        beast: the factory mouser
        gear: the diagnostic laptops
        garb: blue anti-static coats
        token: the tombola teddy bear
        fare: broken custard creams
        pay: cash
        game: gin rummy
        chore: folding gift boxes
        alarm: the shift hooter
        nook: [the flour loft, the bicycle shed, the disused tasting room]
        store: the spares cage
        office: the old boardroom
      premise: "{boss} means to wipe the haunted robots' memory at {deadline}, and sack {folk} for tampering with them. {underdog} says that the robots' strange movements are a message. {judge} has flown in to end the nonsense."
      lie: Marta fell from the gantry while alone, and her ghost blames the people who left early
      truth: "{boss} pushed Marta off the gantry, and the robots are replaying her last movements"
      bind: "{underdog} sets off the haunting every night, though the flailing arms have maimed a packer"
      terms: "{judge} will wipe the robots and close {prize}, unless someone explains what the arms are doing."
      people:
        boss:
          role: plant manager
          dress: Wears a spotless hairnet, and a collar buttoned high in all weathers.
          want: To erase every trace of Marta, who had found out that the machines' safety guards were disabled.
          hook: "Offers the heroes a thousand pounds to find which of {folk} is playing tricks."
          traits: [deceitful, cruel, careful]
        underdog:
          role: night maintenance fitter
          dress: Wears overalls with two name tapes, one of them Marta's.
          want: To make somebody understand the robot arms, which learned their work by recording Marta's movements.
          hook: Asks the heroes to stand in the packing hall at ten past three, well back, and say what they see.
          traits: [grave, deceitful]
        second:
          role: union steward
          dress: Wears a holy medal and a union badge on the same pin.
          want: "To get {folk} one night's work without terror."
          secret: Clocked Marta out that night as a favour, so nobody looked for her until morning.
          hook: Asks the heroes to walk the shift to the bus stop, as nobody will go alone.
          traits: [believing, sociable]
        judge:
          role: owner of Pollard's
          age: aged
          dress: Wears a camel coat, with the firm's first biscuit tin under one arm.
          want: To hand on a factory that people are not afraid of.
          secret: Has seen the arms once, and has slept with the light on since.
          hook: Gives the heroes visitors' passes, and asks for an explanation with no ghost in it.
          traits: [rich, sceptical]
        witness:
          role: sign language interpreter
          dress: Wears plain black, with no rings to distract the eye.
          want: To stay well away from the factory.
          secret: Interpreted for Marta, who was deaf, and has understood the arms from a clip online.
          hook: Asks the heroes to get a video taken down, and will not watch it with them.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} chalks the reach of a robot arm on the canteen floor, and drills the heroes in when to duck."
        way-in-failure: A hero makes a joke about ghosts, and the canteen falls silent. {underdog} still wants help, but none of {folk} will share their table.
        approach-success: "{boss} gives the heroes the night rota and the run of the factory, and takes care to face away from the monitors."
        approach-failure: "{boss} tugs a high collar up over some old scratches, and has the heroes' every step followed on the hygiene cameras."
        briefing-success: "{judge} writes the heroes a note that opens any door, and lets slip that {boss} wants the packers' lockers searched."
        briefing-failure: "{judge} hears the word ghost, and ends the interview. The heroes must now sign in and out at the gatehouse, like salesmen."
      ties:
        - {between: [underdog, second], label: guilt, text: "{underdog} does the shopping for {second}, whose nephew lost a hand to the arms."}
        - {between: [judge, boss], label: heir, text: "{judge} has all but promised the chair of the company to {boss}."}
        - {between: [boss, witness], label: warning, text: "{boss} sent {witness} a wreath, with no card and nobody dead."}
      clues:
        - title: Inside the Cage
          at: "{stage}"
          job: reach
          lead: Arm Twelve stands right under the gantry from which Marta fell, and its movements are the clearest of the forty.
          text: The heroes must be inside its safety cage at ten past three, and keep their heads down.
          find: The arm is acting out a fight. It rakes downward at neck height, tears something away and shuts its fist, and only then flails as if falling.
          hint: "A timer has been wired in behind the panel, to play one recording at ten past three. It is bound with {underdog}'s green tape, and was reset this evening."
          won: The heroes roll out of the cage unhurt, with the whole sequence on film and the rhythm of the arms by heart.
        - title: The Interpreter
          at: the Deaf club
          job: persuade
          who: witness
          lead: "Marta was deaf, and {witness} interpreted for her. Since a video of the arms went viral, {witness} has not answered the phone."
          text: "{witness} is clearing out a locker at the Deaf club, in order to leave town. The heroes must promise protection, and get {witness} to watch the video to the end."
          find: "\"Before the struggle, the arms are using sign language. They say, I am reporting the safety guards. Then they say no, twice, and make Marta's sign for {boss}.\""
          hint: "\"{underdog} showed me those same signs a week before the haunting began, and asked what they meant. I lied, and said that they were nothing.\""
          won: "{witness} teaches the heroes Marta's signs, and agrees to interpret for {judge} if they will send a car."
        - title: The Fist
          at: the waste compactor
          job: stop
          lead: "Marta died wearing {proof}, which recorded her hands for the robots. Tonight the gloves have been put out with the rubbish."
          text: "{crew} are feeding a sealed bag into the compactor, with the gloves inside. The heroes must stop the ram, or go in after the bag."
          find: "The right glove is still clenched, and has to be cut open. Inside are dried blood and the torn corner of {boss}'s staff pass."
          hint: "The gloves' memory card is gone. In its slot is a note in {underdog}'s writing: \"I will play it one more night. I never meant that lad to lose a hand.\""
          won: The ram stops an inch short. The bag still has its dated seal, so nobody can say that the heroes planted anything.
      steps:
        - title: The Lockers
          at: the locker room
          threat: "{crew} are planting circuit boards from the robots among the packers' belongings, ahead of a search."
          done: Six packers are under arrest for sabotage.
          stopped: The search turns up only sandwiches and spare socks, and {judge} asks why it was ordered.
        - title: The Shrine
          at: the factory gate
          threat: "{crew} are clearing away Marta's flowers and photographs."
          done: "{folk} expect Marta's ghost to be angry, and half will not come inside."
          stopped: The flowers stay at the gate, and the whole shift clocks on, touching Marta's photograph for luck.
        - title: The Limiters
          at: the machine shop
          threat: "{crew} are taking the speed limiters off the arms, for testing."
          done: The arms now move fast enough to kill.
          stopped: The limiters stay bolted on, and the arms swing slowly enough to dodge.
      finale: "{judge} comes to {stage} to see the haunting once before the robots are wiped. {boss} starts the wipe early, kills the lights and sets the line running. The heroes must get past forty swinging arms to the gantry, where {boss} is guarding the stop button."
      dilemma: "{underdog} can slow the arms so that Marta's signs can be read, which shows everyone who has been running the haunting, or stay hidden in the crowd."
      ends:
        win: "forty steel hands point out the culprit, leaving {folk} to work in peace"
        lose: "Marta's last movements are erased, and {folk} are sacked without references"
        deal: "{boss} admits to an accident and resigns, and the safety guards go back on"
      endings:
        revolution: If {folk} hold the hall until {judge} listens, {underdog} is made plant manager. {boss} is marched out through the gate, past Marta's flowers.
        revelation: If {boss} is arrested but nobody reads Marta's signs about the safety guards, they stay disabled. The next manager keeps the line just as fast.
        rejection: If the heroes leave the arms unexplained, the story outlives the wipe. Pollard's closes {prize}, then the day shift, and ghost tours use the car park.
        reversion: If the haunting is traced to {underdog} first, the fitter goes to prison for it. {boss} is put in charge of the company, and strips the safety guards from five more factories.
        revocation: If {underdog} quietly stops the haunting, the arms pack biscuits all night and nobody is sacked. Marta's death stays on the books as a fall.
        reconciliation: If {boss} is allowed to call it a scuffle and a slip, a resignation is on the desk by morning. {judge} has every machine made safe.
        resolution: If {judge} is shown Marta's signs and {proof} together, {boss} is charged with murder. {underdog} confesses to the haunting, and Pollard's pays for the injured packer's new hand.
      tags: [murder, bereavement, gore]
  3D:
    big-hammer:
      title: Four Hundred Axles
      opening: The workers have been locked inside Garside Forge for seven weeks, by their own choice. If they finish one last order, the place is theirs. They are having to do it by hand, and you can hear the sledgehammers from the station.
      nouns:
        crew: the guards
        folk: the smiths
        prize: the forge
        proof: the ground survey
        den: the owner's house
        home: the pattern shop
        stage: the hammer shed
        deadline: the Friday train
      props:
        local: [the old tong maker, the crane driver, the works first-aider]
        outsider: [the labour historian, the scrap metal dealer]
        aide: the receiver's clerk
        beast: the gatehouse Alsatian
        gear: the bolt cutters
        garb: black security jackets
        token: the apprentices' brass anvil
        fare: shovel-baked potatoes
        pay: cash
        game: cribbage
        chore: fitting new hammer handles
        alarm: the works whistle
        nook: [the sand store, the canal wharf, the old drawing office]
        store: the weighbridge hut
        office: the Railway Hotel
      premise: "{underdog} has occupied a bankrupt works with {folk}, who will own it if four hundred axles are ready for {deadline}. {boss} is fighting them at every turn, and has chained up the great steam hammer. {judge} holds both sides to the bargain."
      lie: the old owner is wrecking the work out of spite, to sell the site for flats
      truth: "{boss} once concreted over a wartime bomb beneath the great hammer, and dreads that one more blow will set it off"
      bind: "{underdog} has run the hammer secretly at night, and set something ticking beneath it"
      terms: "{judge} will unchain the great hammer for the last day's work, unless someone shows that it is unsafe."
      people:
        boss:
          role: last of the forge's owners
          age: aged
          dress: Wears a good overcoat over pyjamas, and has not slept in weeks.
          want: "To get everyone out of {prize} without admitting to thirty years of gambling with their lives."
          hook: "Offers the heroes a gold watch each, if they can get {folk} home before {deadline}."
          traits: [deceitful, grave]
        underdog:
          role: master hammer driver
          dress: Wears tape round every finger, and a donkey jacket stiff with sweat.
          want: To finish the last ninety axles, and prove that seven weeks were not wasted.
          hook: Asks the heroes to take a turn with a sledgehammer, and then to find out why the great hammer is kept chained.
          traits: [busy, strong, bold]
        second:
          role: furnace hand
          dress: Wears a leather apron, with a tally of axles burned into the hem.
          want: To own something, for once.
          secret: Has remortgaged the house to buy the steel, and told nobody at home.
          hook: "Asks the heroes to smuggle in a generator, past {crew}."
          traits: [bold, busy, poor]
        judge:
          role: court-appointed receiver
          dress: Wears a hard hat with the price still on it.
          want: To see one firm survive, after closing two hundred.
          secret: "Has been miscounting the axles in favour of {folk}."
          hook: Lets the heroes through the cordon, if they will report any foul play.
          traits: [lettered, gentle]
        witness:
          role: retired concrete layer
          age: aged
          dress: Wears a cardigan, and takes out both hearing aids when questioned.
          want: To be at the seaside on Friday, with all the grandchildren.
          secret: Saw tail fins in the pit thirty years ago, and poured the floor for triple pay.
          hook: Offers the heroes petrol money to drive a whole family out of town.
          traits: [timid, sociable]
      phrases:
        way-in-success: The heroes swing sledgehammers until their palms blister. {underdog} tapes their hands, and shows them the loose railing by which {folk} come and go.
        way-in-failure: A hero's wild swing spoils an axle. {underdog} strikes it from the tally, and {folk} work an hour later to make it good.
        approach-success: "{boss} tells {crew} to let the heroes pass freely. When a door slams, the old owner drops a teacup and looks towards the works."
        approach-failure: "{boss} shouts that the heroes have no idea what they are meddling with, and has them searched at every gate for hacksaws."
        briefing-success: "{judge} lends the heroes a plan of the works, and points out the meter house, where {crew} have been eyeing the gas valve."
        briefing-failure: "{judge} takes the heroes for hired wreckers, and rules that any damage done near them will be charged to {folk}."
      ties:
        - {between: [second, underdog], label: rivals, text: "{second} thinks that {underdog} is too soft, and has the votes to take over."}
        - {between: [boss, witness], label: pension, text: "{boss} has paid {witness} every month for thirty years, for one night's work."}
        - {between: [judge, boss], label: impatience, text: "{judge} has fined {boss} twice for obstruction, and stopped taking the calls."}
      clues:
        - title: The Pit
          at: the hammer pit
          job: reach
          lead: "{crew} leave the firm's safe unwatched, yet four of them stand over a drain that runs under the great hammer."
          text: The heroes must get past the four, and crawl along the flooded drain to the hammer's foundations.
          find: "The concrete has split round a rusty, finned cylinder as long as a car. Someone has cushioned it with pillows, which bear {boss}'s monogram."
          hint: The crack is only days old, so someone has been running the chained hammer. With an ear to the cylinder, you hear a clock start, stick and start again.
          won: The heroes back out without touching the metal or rousing a guard. They now know a way under the hammer from outside the walls.
        - title: Triple Pay
          at: the coach station
          job: persuade
          who: witness
          lead: "{witness} laid the floor of {stage}, and booked nine coach tickets on hearing that the hammer might run again."
          text: "The coach goes in twenty minutes, with the whole family aboard. The heroes must remind {witness} of the other families who live round the forge, and ask what the danger is."
          find: "\"It's a thousand-kilo bomb, with a clockwork fuse. {boss} could not afford to close for a month, so we buried it and retired the hammer.\""
          hint: "\"It might have lain for ever if nobody shook it. But that wasn't thunder rattling my cups on Monday night, and only {underdog} can drive that hammer.\""
          won: "{witness} waves the family off and stays behind, to mark on the floor where the concrete is thinnest."
        - title: The Survey
          at: "{den}"
          job: stop
          lead: "{boss} has been seen every night at a window, poring over one big sheet of paper."
          text: "The sheet is {proof}, and {crew} are burning it in the garden with the firm's old files. The heroes must stop the barrowload of papers before it reaches the fire."
          find: "The survey marks a bomb, and a way to reach its fuse. {boss} signed for it, and has pencilled the name of every family within the blast."
          hint: "Clipped to the survey is a tremor chart, showing sixty hammer blows on Monday night. A guard's photograph shows {underdog} at the lever."
          won: The survey is saved, barely singed. The guard who was pushing the barrow reads it too, and offers to help.
      steps:
        - title: The Gas
          at: the meter house
          threat: "{crew} are cutting off the gas to the furnaces."
          done: "{folk} are feeding the furnaces with furniture, and working double shifts."
          stopped: The furnaces stay white hot, and {folk} get far enough ahead to sleep a full night.
        - title: The Food
          at: the canal wall
          threat: "{crew} are seizing the baskets of food that the smiths' families pass over the canal wall."
          done: "{folk} are faint with hunger, and past listening to reason."
          stopped: The baskets come over full of pies. {folk} sit down to eat, in a mood to hear the heroes out.
        - title: The Gates
          at: the works gate
          threat: "{crew} are welding the gates, so that no more steel can get in."
          done: The only quick way out of the forge is shut.
          stopped: The welding torch ends up in the canal, and the gates still swing wide enough for a crowd.
      finale: "The families crowd into {stage} to see the last axles struck. {second} has cut the hammer's chains, and takes every warning for a trick. {crew} charge in to seize the lever. The heroes must keep the hammer still and clear the shed, for the floor is now ticking steadily."
      dilemma: "{underdog} can clear the shed by confessing to the night's hammering and the ticking, which forfeits the forge with nine axles to go, or risk nine more blows."
      ends:
        win: "the bomb is defused, {judge} allows extra time, and {folk} finish the order"
        lose: "the forge is a crater, and {folk} have nothing to show for seven weeks"
        deal: "{boss} signs over {prize}, and the bomb is said to be a new discovery"
      endings:
        revolution: If {folk} clear the shed and seize {den}, {underdog} runs the firm from its dining room. {boss} is sent to carry sandbags for the bomb squad.
        revelation: If {boss} is disgraced but the bomb cannot be moved, the army fences off {prize} and six streets. The families have no idea when they can go home.
        rejection: If the heroes catch an early train, the warning is never given. The blast breaks the canal bank, and floods the lower town.
        reversion: If {crew} drag {underdog} from the lever, the order fails and the works is sold. The buyer brings in pile drivers, and {boss} still says nothing.
        revocation: If the ticking stops and the hammer is chained again, the bargain lapses. {folk} go back to working for wages, and {boss} to lying awake.
        reconciliation: If everyone agrees to be astonished by the bomb, {boss} rings the army and hands {folk} the deeds. Nobody asks who laid the concrete.
        resolution: If the shed is emptied and {proof} guides someone to the fuse, {boss} confesses at last. {underdog} admits the night's hammering, and is voted foreman regardless.
  4D:
    chapter-nine:
      title: The Set Text
      opening: Every student at Aldwick has read The Nineteen Minutes, about the porter who set four fires here forty years ago, each in under nineteen minutes. This term, three of the same buildings have burned, on the same dates. Everyone knows that the fourth was the library tower.
      nouns:
        crew: the researchers
        folk: the law students
        prize: the porter's appeal
        proof: the stopwatch
        den: the Crime Institute
        home: the law clinic
        stage: the library tower
        deadline: Founders' Night
      props:
        local: [the clinic's receptionist, the mature student, the retired volunteer solicitor]
        outsider: [the true-crime podcaster, the visiting crime novelist]
        aide: the university marshal
        beast: the Institute's beagle
        gear: the measuring wheels
        garb: Institute cagoules
        token: the mooting cup
        fare: cold pizza
        pay: cash
        game: Scrabble
        chore: photocopying trial bundles
        alarm: the chapel bell
        nook: [the botany glasshouse, the college bicycle shed, the old observatory]
        store: the Institute's stockroom
        office: the Senate House
      premise: "{underdog} has nearly freed a porter jailed for arson, by arguing that nobody could have set the fires as fast as a famous book claims. Now the same buildings are burning again. {boss} blames {folk}, and {judge} is ready to close their clinic."
      lie: the students are copying the fires, to suggest that the real arsonist is still free
      truth: "{boss} is restaging the fires, to prove that the book's timings were possible"
      bind: "{underdog} knows that the porter is guilty, and has hidden his confession"
      terms: "{judge} will expel {folk} and drop {prize}, unless the fire-raiser is caught by {deadline}."
      people:
        boss:
          role: author of The Nineteen Minutes
          age: aged
          dress: Wears a velvet jacket, and brand-new running shoes.
          want: To be proved right on every page of the book, down to the last and deadliest fire.
          hook: "Offers the heroes a credit in the new edition, for keeping a diary of where {folk} go."
          traits: [vain, lettered, deceitful, careful]
        underdog:
          role: head of the law clinic
          dress: Carries a copy of the book, swollen to double with sticky notes.
          want: "To win {prize}, and discredit a book whose methods have convicted thirty other people."
          hook: Asks the heroes to time the route of the latest fire with a watch, and see who else takes an interest.
          traits: [lettered, deceitful, busy]
        second:
          role: final-year law student
          dress: Wears a Free the Porter sweatshirt, with a singed cuff.
          want: To see an innocent man walk out of prison.
          secret: Went into the second fire after a cat, and is on camera coming out.
          hook: Asks the heroes for an alibi, and then for help in catching the real arsonist.
          traits: [lettered, bold, gullible]
        judge:
          role: vice-chancellor
          dress: Wears a gown over a fire warden's tabard.
          want: To reach the end of term without phoning any parents.
          secret: Wrote the book's index as a student, and noticed that the times did not add up.
          hook: "Lends the heroes a master key, and asks them to sit up on {deadline}."
          traits: [lettered, careful]
        witness:
          role: college archivist
          dress: Wears a dust coat, with a pencil through the buttonhole.
          want: To get the rare books out of the tower without saying why.
          secret: "Lent {boss} the old keys to all four buildings, and has had three back."
          hook: Asks the heroes to help move nine hundred boxes, by Thursday.
          traits: [lettered, timid, careful]
      phrases:
        way-in-success: "{underdog} lends the heroes a copy of the book, with every doubtful timing flagged and a plan of {stage} folded inside."
        way-in-failure: A hero asks whether the porter might have done it. {underdog} snaps a pencil, and {folk} lock the case files away.
        approach-success: "{boss} signs a book for the heroes, and recites the porter's route up the tower, door by door. The old scholar is wearing new running shoes."
        approach-failure: The heroes query a footnote. {boss} never forgives a critic, and describes them in the next lecture as textbook fire-raisers.
        briefing-success: "{judge} tells the night porters to help the heroes, and adds that a reporter has been promised something shocking at {home}."
        briefing-failure: "{judge} adds the heroes to the list of suspects, and has their matches and lighters taken at the gate."
      ties:
        - {between: [second, underdog], label: faith, text: "{second} gave up a paid job to work for {underdog}, and believes every word."}
        - {between: [judge, boss], label: pupil, text: "{judge} owes a whole career to a reference from {boss}."}
        - {between: [witness, underdog], label: loans, text: "{witness} lets {underdog} take files home, and counts them afterwards."}
      clues:
        - title: The Third Fire
          at: the burnt boathouse
          job: reach
          lead: The boathouse burned last, and is to be pulled down in the morning.
          text: The heroes must cross a charred floor above the river, to where the fire began.
          find: Chalk marks count off the minutes from the door. The book wrongly puts a window in this wall, and the fire-raiser has cut one to match it.
          hint: "Behind a fallen panel is a forty-year-old paraffin tin, with the porter's initials on it. Someone found it lately and hid it again, dropping one of {underdog}'s sticky notes."
          won: The floor holds until the heroes are back on the bank. Their photographs are the only record left when the bulldozer comes.
        - title: Four Keys
          at: the college archive
          job: persuade
          who: witness
          lead: "No lock was forced at any of the burnt buildings, and {witness} keeps the only spare keys."
          text: "{witness} is hurriedly packing up the tower's rare books, and fears being named as an accomplice. The heroes must lend a hand, and ask to see the register of borrowed keys."
          find: "\"{boss} borrowed each building's key the day before it burned, to check a footnote. I was told that the critics would soon apologise. The tower key went out today.\""
          hint: "\"The porter posted us a letter last spring, marked My Confession. {underdog} read it here, went white, and returned the envelope empty.\""
          won: "{witness} lets the heroes keep the page from the register, and marks which tower doors can be lifted off their hinges."
        - title: The Rehearsal
          at: the running track
          job: stop
          lead: Someone has been taping out the floor plan of {stage} on the running track at night.
          text: "{crew} are timing a dry run for {boss}, and think it honest research. The heroes must stop them from leaving with the kit bag that {boss} lent them."
          find: "In the bag is {proof}, engraved to {boss} and reeking of paraffin. It stores three runs, dated to the three fires, and each is under nineteen minutes."
          hint: "The bag also holds the prison's log of {underdog}'s last visit. The porter is noted as shouting, \"I told you that I did it. Why are you still going on?\""
          won: The researchers smell the bag for themselves, and go quiet. One gives the heroes the timings for every landing in the tower.
      steps:
        - title: The Cans
          at: "{home}"
          threat: "{crew} are bringing a reporter to {home}, to be shown some paraffin cans that have been planted there."
          done: "{folk} are front-page suspects, and are followed everywhere."
          stopped: The reporter finds only students and case files, and writes a friendly piece about {prize}.
        - title: The Sprinklers
          at: the pump room
          threat: "{crew} are draining the tower's sprinklers, to match conditions in the book."
          done: The tower has no working sprinklers, just as it had none forty years ago.
          stopped: The sprinkler tank stays full, and the heroes have the padlock key for its valve.
        - title: The Fire Escape
          at: the library yard
          threat: "{crew} are unbolting the fire escape, which the book does not mention."
          done: The top floor can be left only by the stairs or the roof.
          stopped: The fire escape stays bolted to the wall, and runs from the top floor to the yard.
      finale: "{folk} have hidden on the top floor of {stage}, to catch the arsonist. {boss} enters below with a can of paraffin, and runs the book's route exactly, locking each door. The heroes have nineteen minutes to cut the runner off, or get the students out."
      dilemma: "{underdog} can reveal the service lift that the porter really used, which gets everyone out and proves his guilt, or trust the heroes to be quick."
      ends:
        win: "{folk} get out alive, and every case built on the book is reopened"
        lose: "the tower burns in eighteen minutes, and the new edition names {folk}"
        deal: "{boss} withdraws the book and retires to a rest home, and {prize} is quietly dropped"
      endings:
        revolution: If {folk} catch the arsonist themselves, {judge} puts {underdog} in charge of {den}. {boss} has to apply to {home} for a defence.
        revelation: If {boss} is caught with the can, but only after finishing on time, the courts decide that the book was right. The thirty people it convicted stay in prison.
        rejection: If the heroes keep clear of the tower, the fourth fire goes unsolved. The book tops the charts, and readers start trying it at other universities.
        reversion: If {underdog} is arrested for the fires, the clinic closes and its clients lose their lawyers. {boss} is hired to train the nation's detectives.
        revocation: If {boss} is scared off before striking a match, the fires simply stop. The book stays on the reading list, and the porter in his cell.
        reconciliation: If {underdog} agrees to let {prize} lapse, {boss} puts down the can. The book is pulped, and its author goes away for a long rest cure.
        resolution: If everyone gets out and {judge} is handed {proof}, {boss} is tried for arson. {underdog} produces the porter's confession, and starts work for the other thirty.
      tags: [fire]
  5D:
    turned-signs:
      title: The Wrong Valley
      opening: Six student nurses walked into Blackwater Forest on Sunday, and their minibus is still in the car park. There is no phone signal for thirty miles. The searchers are coming in for the night, and the sky has the yellow look of snow.
      nouns:
        crew: the rescuers
        folk: the walkers' families
        prize: the search
        proof: the false signpost
        den: the rescue base
        home: the campsite
        stage: the fire lookout
        deadline: the blizzard
      props:
        local: [the camp cook, the nursing tutor, the minibus driver]
        outsider: [the local television reporter, the travelling psychic]
        aide: the junior ranger
        beast: the team's pet terrier
        gear: the search lamps
        garb: red rescue jackets
        token: the nursing school's mascot
        fare: sausages and beans
        pay: cash
        game: whist
        chore: drying the searchers' socks
        alarm: the campsite's air horn
        nook: [the anglers' shelter, the ruined bothy, the waterfall pool]
        store: the stretcher shed
        office: the ranger station
      premise: "{boss} has found forty lost walkers in three years, but cannot find the six who are missing now. {underdog} says that {prize} is in the wrong valley, and is suspected of knowing too much. {judge} has one helicopter flight left before {deadline}."
      lie: the hermit in the woods has done something to the walkers
      truth: "{boss} turns signposts to create rescues, and dares not admit where the six were sent"
      bind: "{underdog} is a walker who vanished nine years ago, and chose not to be found"
      terms: "{judge} will send the helicopter wherever the evidence points, but only once."
      people:
        boss:
          role: leader of the rescue team
          dress: Wears a red jacket with a medal ribbon, and has bitten every nail to the quick.
          want: To reach the six secretly by night, and move them somewhere that raises no questions.
          hook: Offers the heroes radios and hot meals, if they will search the south valley and nowhere else.
          traits: [loved, vain, deceitful, strong]
        underdog:
          role: hermit and charcoal burner
          dress: Wears a very old, very expensive anorak, patched with deerskin.
          want: To bring out the six without being photographed.
          hook: "Has found a nurse's glove ten miles north of {prize}, and asks the heroes to hand it in as their own find."
          traits: [solitary, shunned, humble, roaming]
        second:
          role: parent of a missing walker
          dress: Wears office shoes wrapped in carrier bags, and carries a spare inhaler.
          want: To search the forest in person, and bring a daughter back.
          secret: Quarrelled with a daughter on the day that she vanished, and told her not to come home.
          hook: Asks the heroes for a place in their party, and will follow if refused.
          traits: [bold, grave]
        judge:
          role: chief park ranger
          dress: Wears a map case, with a nine-year-old missing poster in the back.
          want: To lose nobody else.
          secret: Has noticed that walkers only get lost when the team's funding is under review.
          hook: "Asks the heroes to look wherever {crew} have not."
          traits: [careful, grave]
        witness:
          role: wildlife photographer
          dress: Wears a suit of artificial leaves, pushed back at the hood.
          want: To keep some unlicensed cameras from being discovered.
          secret: "Has a picture of {boss} at Crow Fork with a spanner, from a camera at a protected nest."
          hook: Asks the heroes to fetch a memory card from up a tree, and not look at it.
          traits: [solitary, quiet, roaming]
      phrases:
        way-in-success: "{underdog} draws the northern paths in charcoal on a feed sack, and marks where the heroes can find dry firewood."
        way-in-failure: A missing walker's brother raises a phone to take a picture, and {underdog} bolts into the trees. The heroes are left explaining to {folk} why they were talking to the hermit.
        approach-success: The heroes are entered on the search roll, and may come and go at all hours. They notice that {boss} has the soaked boots of someone who was out all night.
        approach-failure: "{boss} bites a nail until it bleeds, and orders the heroes to radio their position every half hour, for their own safety."
        briefing-success: "{judge} lends the heroes snowshoes, and worries aloud about talk among {crew} of burning the hermit out."
        briefing-failure: "{judge} takes the heroes for amateurs who will only get lost too, and forbids them to leave the marked trails."
      ties:
        - {between: [second, underdog], label: suspicion, text: "{second} has struck {underdog} once, and was handed a cup of tea afterwards."}
        - {between: [judge, boss], label: hero, text: "{judge} put {boss} up for the medal, and made the speech."}
        - {between: [witness, boss], label: rescued, text: "{witness} was once carried off the hill by {boss}, and hates to seem ungrateful."}
      clues:
        - title: Crow Fork
          at: Crow Fork
          job: reach
          lead: "The walkers were last seen heading for Crow Fork, which {crew} have ticked off as searched."
          text: The footbridge is down. The heroes must cross the flooded river, and examine the signpost and the ground beyond.
          find: The signpost points south, but its bolts have lately been undone. Six sets of footprints go north. Someone in rescue-team boots has followed them every night, as far as a landslide.
          hint: A mossy plaque bears the photograph of a solicitor, lost here nine years ago. The face is scratched out with charcoal, but the anorak is the one that {underdog} wears.
          won: The heroes leave a line rigged across the river, so that a stretcher party could follow them north in minutes.
        - title: The Nest Camera
          at: the eagle hide
          job: persuade
          who: witness
          lead: "{witness} has cameras all over the forest, yet has not offered the searchers one picture."
          text: "{witness} is forty feet up a pine, and could be jailed for putting a camera in an eagle's nest. The heroes must climb up, and promise to keep that quiet."
          find: "\"{boss} changed the sign at Crow Fork on Sunday at dawn, and changed it back at dusk. I've photographed the same trick before thirty other rescues.\""
          hint: "\"I have pictures of {underdog}, too. Every year that lost solicitor's family lays flowers at the plaque, and the hermit watches from the bracken, crying.\""
          won: "{witness} climbs down with the dated pictures, and lends the heroes a night-vision scope."
        - title: The False Sign
          at: the sawmill
          job: stop
          lead: "{boss} has sent a tarpaulin bundle to the sawmill, to be chipped with the storm timber."
          text: "{crew} are about to feed in the bundle, unopened. The heroes must stop the chipper, and see what is inside."
          find: "The bundle holds a false signpost, which says that the car park lies north. Taped behind it is {boss}'s plan: \"Rescue them from the old lead mine, Monday noon.\" But a landslide sealed the mine on Sunday night."
          hint: "A note on the plan says, \"Only the hermit knows the mine's air shaft. The hermit is our missing solicitor, and will never dare to come forward.\""
          won: The chipper stops with only the tarpaulin torn. Two of the rescuers read the sign, and ask the heroes where to dig.
      steps:
        - title: The Manhunt
          at: the charcoal kilns
          threat: "{crew} are leading angry relatives to burn {underdog} out."
          done: "{underdog}'s hut is burnt down, with the only ropes and lamps north of the river."
          stopped: The relatives put out their torches and go back ashamed. {underdog}'s hut still stands, with its ropes and lamps.
        - title: The Dogs
          at: the kennels
          threat: "{crew} are sending home the search dogs, which keep pulling the wrong way."
          done: There is nothing left that can follow a scent.
          stopped: Two search dogs stay with the heroes, and strain north as soon as they are leashed.
        - title: The Road
          at: the forest gate
          threat: "{crew} are felling trees across the north track, to keep amateurs safe."
          done: No ambulance can get within five miles of the lookout.
          stopped: The north track stays open, and an ambulance in snow chains waits below the lookout.
      finale: "Snow is falling at {stage}, where the helicopter waits. The six are in the old mine below, behind the landslide. {boss} has gone ahead with quarry explosive to free them single-handed, and the blast would bring down the roof. The heroes must prevent the blast, and find another way in."
      dilemma: "{underdog} can lead the way down the mine's air shaft, and be recognised on television after nine years, or draw the heroes a map and vanish."
      ends:
        win: "all six come out alive, and {folk} carry them down through the snow"
        lose: "the six are found in spring, and {underdog} is charged with their deaths"
        deal: "{boss} leads the real rescue, takes the cheers, and resigns the next morning"
      endings:
        revolution: If {crew} follow the hermit instead of their leader, {judge} gives {underdog} the team. {boss} is the one who now hides in the woods.
        revelation: If {boss} is exposed but the quarrel delays the helicopter until it cannot fly, the six are still underground when the snow comes. {folk} must dig by hand.
        rejection: If the heroes drive out ahead of {deadline}, {boss} fires the charge. The hillside slips, and takes a party of searching parents with it.
        reversion: If {folk} hand {underdog} to the police, the only guide to the mine spends {deadline} in a cell. {boss} is given three more forests to look after.
        revocation: If the six are slipped out by night and found in the south valley, {boss} has another rescue to boast of. {underdog} goes back to burning charcoal.
        reconciliation: If {boss} is promised one last ovation, the explosive stays in its box and the whole team digs. A letter of resignation reaches {judge} at breakfast.
        resolution: If {boss} is stopped and the six are hauled up the air shaft, {proof} goes to the police. {underdog} admits to being the lost solicitor, and rings home.
      tags: [confinement, fire]
  6D:
    sunrise-ward:
      title: The Sunrise Trial
      opening: In the university garden, a man who had not known his wife for five years is dancing with her. There are thirty like him, and the world's press is at the gate. Behind the hedge, a grey-faced student has sat down on the path and cannot get up.
      nouns:
        crew: the orderlies
        folk: the scholars
        prize: the treatment
        proof: the donor list
        den: the Sunrise Clinic
        home: Linden Hall
        stage: the university airfield
        deadline: the medical flight
      props:
        local: [the hall cook, the night porter, the chemistry postgraduate]
        outsider: [the science correspondent, the drug company scout]
        aide: the contact tracer
        beast: the therapy spaniel
        gear: the drip stands
        garb: apricot scrubs
        token: the hall's table-tennis trophy
        fare: instant noodles
        pay: cash
        game: carrom
        chore: changing the students' beds
        alarm: the hall's dinner gong
        nook: [the rose arbour, the college boathouse, the music practice room]
        store: the clinic's linen room
        office: the public health laboratory
      premise: "{boss} has reversed dementia in thirty patients. Meanwhile the scholars of one student hall have fallen ill, and are to be sent abroad on {deadline}. {underdog} wants them kept here, but {judge} fears an outbreak."
      lie: the students brought a rare virus with them, and the clinic is treating it for free
      truth: "{boss} makes the dementia cure from the students' bone marrow, and gave them scholarships for that purpose"
      bind: "{underdog} has been stealing doses of the cure for an ailing mother"
      terms: "{judge} will let the flight go, unless someone shows that {folk} are not infectious."
      people:
        boss:
          role: professor of neurology
          dress: Wears a white coat, its pockets full of thank-you cards.
          want: "To move {folk} beyond the law, since each of them can supply the cure for ten patients."
          hook: "Offers the cure to anyone whom the heroes love, in return for help in calming {folk}."
          traits: [lettered, loved, deceitful, striking]
        underdog:
          role: warden of Linden Hall
          dress: Wears a dressing gown over day clothes, and carries a thermometer.
          want: "To save {folk}, but only after stealing one more month's doses."
          hook: Asks the heroes to get one student's blood to an outside laboratory.
          traits: [deceitful, gentle]
        second:
          role: captain of the hall football team
          dress: Wears a team shirt that has become two sizes too big.
          want: To get everyone out of quarantine, by the windows if need be.
          secret: Talked nine friends into applying, for a finder's fee.
          hook: Asks the heroes to sit up and see what happens after the evening cocoa.
          traits: [frail, bold, sociable]
        judge:
          role: director of public health
          dress: Wears two masks, and a lanyard wiped until it is blank.
          want: To keep a new disease out of the city.
          secret: Has a diagnosis of early dementia, and is next on the waiting list.
          hook: Issues the heroes with protective suits, and asks them to find the first case.
          traits: [careful, lettered]
        witness:
          role: admissions officer
          dress: Wears a university scarf, twisted into a rope.
          want: To believe that the scholarships were a kindness.
          secret: Awarded every place from a list of tissue types, and never opened the essays.
          hook: Asks the heroes how the students are, one by one, by name.
          traits: [lettered, timid, gullible]
      phrases:
        way-in-success: "{underdog} gives the heroes a guest room and a month of temperature charts. Not one of the sick students has had a fever."
        way-in-failure: The heroes ask why the warden has waited so long to act. {underdog} turns away to take a call from home, and forgets to find them beds.
        approach-success: "{boss} shows the heroes round, and tells the desk to admit them in visiting hours. The professor handles the supposedly infectious students without gloves."
        approach-failure: "{boss} feels a hero's neck, looks grave, and notes down early signs of the virus. From now on, {crew} may seize the heroes as patients."
        briefing-success: "{judge} signs quarantine passes for the heroes, and remarks that the clinic wants to take away the students' phones."
        briefing-failure: "{judge} backs ten feet away, and orders the heroes to report for a temperature check every morning and night."
      ties:
        - {between: [second, underdog], label: trust, text: "{second} brings every escape plan to {underdog}, and wonders why each must wait."}
        - {between: [boss, judge], label: hope, text: "{boss} knows why {judge} writes everything down, and has been very kind about it."}
        - {between: [witness, underdog], label: colleagues, text: "{witness} used to lunch with {underdog}, and now crosses the quad instead."}
      clues:
        - title: After Cocoa
          at: the isolation wing
          job: reach
          lead: "The sickest of {folk} are kept in the isolation wing, where they sleep twelve hours after their cocoa, and wake with aching hips."
          text: The heroes must get into the sealed wing after midnight, and see behind the curtains.
          find: "The staff here wear no masks. The sleepers have rows of needle marks over the hip bone, and a cool box of their marrow is labelled for {boss}'s dementia patients."
          hint: The fridge that holds the cure is one dose short every Tuesday. On each of those nights, the door was opened with {underdog}'s card.
          won: The heroes slip out before the night round, with photographs and a cup of the drugged cocoa.
        - title: The Swabs
          at: the admissions office
          job: persuade
          who: witness
          lead: "Everyone who applied for a scholarship had to send {witness} a cheek swab."
          text: "{witness} has already posted next year's offers, and badly wants to believe in them. The heroes must make {witness} face what the swabs were for."
          find: "\"{boss} gave me a tissue type, and said to find it among people whose families lived far away. Next year there are two hundred places.\""
          hint: "\"I told {underdog} in March, and we agreed to go to the police. We never went. Then I saw {underdog}'s mother, who used not to know her own name, doing the crossword.\""
          won: "{witness} withdraws next year's offers, and gives the heroes a home telephone number for every scholar."
        - title: The Pairs
          at: the airfield road
          job: stop
          lead: The clinic's files are going to the airfield a day ahead of the students.
          text: "The heroes must halt the van that {crew} are driving, and search the files for {proof} before anyone comes looking."
          find: "The list pairs each patient with a student, in {boss}'s writing. A column headed Marrow Left runs down towards zero, and two students have been crossed out."
          hint: "One student is being tapped for extra marrow. The margin says, \"For the warden's mother. Let the thefts continue, as they keep the warden quiet.\""
          won: The van is back on the road before anyone reports it. The driver leaves behind a gate pass for {stage}.
      steps:
        - title: The Phones
          at: "{home}"
          threat: "{crew} are collecting every phone at {home}, for disinfection."
          done: "The families get cheerful messages that {folk} did not write."
          stopped: "{folk} keep their phones, and worried parents begin ringing {judge} from four continents."
        - title: The Vigil
          at: the college gate
          threat: "{crew} are telling the patients' relatives that the heroes want the cure banned."
          done: "A desperate crowd guards the clinic, and knows the heroes' faces."
          stopped: The relatives hear the heroes out, and go home to ask what the cure is made of.
        - title: The Double Draw
          at: the treatment room
          threat: "{crew} are wheeling in {second}, who is one of the scholars, to have twice the usual marrow drawn."
          done: "{second} is left very weak, and would not survive a flight."
          stopped: "{second} is back in bed with no new needle marks, and is still strong enough to run."
      finale: "{crew} are loading sedated students at {stage}, with the engines running. The thirty cured patients have come to wave, knowing nothing, and {boss} stands among them. The heroes must keep the plane on the ground, though all thirty will relapse without the students' marrow."
      dilemma: "{underdog} can hand {judge} the last stolen dose as evidence, or take it home, and be recognised by an ailing mother for one more week."
      ends:
        win: "{folk} recover, and the thirty patients have one clear month to say their goodbyes"
        lose: "{folk} are never seen again, and {prize} goes on sale to the very rich"
        deal: "{boss} frees {folk} and publishes the method, and willing donors keep a few of the patients well"
      endings:
        revolution: If {folk} get off the plane and claim the patent, they decide who is treated and who gives marrow. {boss} works for them under guard.
        revelation: If {boss} is arrested but the method leaks, clinics in a dozen countries start offering scholarships. There are still far more patients than donors.
        rejection: If the heroes leave it to the doctors, the flight goes on time. In September, {home} is refitted with two hundred beds.
        reversion: If {underdog} is blamed for letting the virus spread, the warden is sacked and the students are flown out. {boss} is asked to screen every university.
        revocation: If the trial is suspended on a technicality, {folk} return to their lectures and the patients to their nursing homes. {boss} begins another grant application.
        reconciliation: If {boss} is persuaded to print the method and ask for volunteers, the plane leaves empty. There is enough marrow for six patients, chosen by lot.
        resolution: If the plane is grounded and {judge} reads {proof}, the clinic is shut for good. {underdog} admits stealing the doses, and goes home to nurse a mother who is forgetting again.
      tags: [disease, confinement]
  7D:
    empty-cab:
      title: Nobody at the Wheel
      opening: The silver lorry passes you at sixty, with its cab lit up to show that the seat is empty. It has circled the ring road for six days, refuelling on the move, and children wave from the bridges. As you watch, it drifts onto the rumble strip and jerks back.
      nouns:
        crew: the outriders
        folk: the hauliers
        prize: the freight licence
        proof: the cabin recording
        den: Mission Control
        home: the truck stop
        stage: the Orbital Bridge
        deadline: the thousandth lap
      props:
        local: [the tyre fitter, the night waitress, the retired tanker driver]
        outsider: [the motoring columnist, the lorry spotter]
        aide: the vehicle examiner
        beast: the mascot greyhound
        gear: the helmet radios
        garb: silver motorcycle leathers
        token: the drivers' chrome bulldog
        fare: egg and chips
        pay: cash
        game: three-card brag
        chore: roping down loads
        alarm: the fuel alarm
        nook: [the disused lorry wash, the old weighbridge, the picnic lay-by]
        store: the motorcycle bay
        office: the roadside testing station
      premise: "{boss} will win {prize}, and put {folk} out of work, if a driverless lorry circling the ring road reaches {deadline} without stopping. {underdog} says that the lorry is about to kill someone. Only {judge} can order it off the road."
      lie: the lorry drives itself, and its wobbles are sabotage by jealous drivers
      truth: "{boss} has hidden two drivers under the cab, a father and daughter, and the father has died"
      bind: "{underdog} recruited the hidden drivers, and supplied the pills that keep them awake"
      terms: "{judge} will stop the lorry if given hard evidence of danger, and will jail anyone else who tries to stop it."
      people:
        boss:
          role: founder of Nomad Freight
          dress: Wears a headset at all times, and murmurs into it in mid-conversation.
          want: To finish the run, and lose the lorry in the river before anyone looks inside.
          hook: "Offers the heroes seats in the chase car, to watch for saboteurs among {folk}."
          traits: [rich, deceitful, cruel]
        underdog:
          role: owner of the truck stop
          dress: Wears a fry cook's apron, with a radio scanner in the pocket.
          want: To stop the lorry gently, without saying who is in it.
          hook: Asks the heroes to drive alongside the lorry, sound the horn, and listen for knocking from inside.
          traits: [deceitful, sociable, busy]
        second:
          role: long-distance driver
          dress: Wears a sheepskin waistcoat, and has one sunburnt arm.
          want: To run that machine off the road.
          secret: Has a spiked chain ready, and believes that a missing brother and niece are working abroad.
          hook: Asks the heroes to help trace two relatives, who have not rung for a week.
          traits: [bold, roaming]
        judge:
          role: traffic commissioner
          dress: Wears driving gloves, and has never had a point on the licence.
          want: To end the deaths that tired drivers cause.
          secret: Skipped the inspection of the cab, as its contents were a trade secret.
          hook: Gives the heroes a pass for the hard shoulder, and asks for facts.
          traits: [lawful]
        witness:
          role: software engineer
          dress: Wears a company hoodie inside out.
          want: To stop hearing the lorry's radio calls in every dream.
          secret: Has known for a year that the software cannot change lanes.
          hook: Asks the heroes how long a person can stay awake, for a friend.
          traits: [lettered, timid]
      phrases:
        way-in-success: "{underdog} lends the heroes a breakdown truck, and a timetable of where the lorry will be at every minute of its lap."
        way-in-failure: "{underdog} burns a pan of bacon while dodging the heroes' questions. {folk} take the heroes for company spies, and box in their car."
        approach-success: "{boss} gives the heroes convoy stickers for their windscreen. Twice during the talk, the founder glances at the lorry on a screen, and murmurs \"left a bit\" into a headset."
        approach-failure: "{boss} smiles at the heroes, and reads their number plate into a headset. From then on, one of {crew} follows them on a silver motorcycle."
        briefing-success: "{judge} lends the heroes an amber beacon, and says that the police have been tipped off to search the hauliers' cabs for signal jammers."
        briefing-failure: "{judge} finds a bald tyre on the heroes' car, and promises to have them pulled over whenever they near the ring road."
      ties:
        - {between: [second, underdog], label: regular, text: "{second} has eaten at {underdog}'s counter for twenty years, and this week is not being charged."}
        - {between: [boss, witness], label: shares, text: "{boss} has made {witness} a millionaire on paper, and a partner in everything."}
        - {between: [judge, boss], label: believer, text: "{judge} has called {boss} the future, on television."}
      clues:
        - title: The Tanker
          at: the refuelling lane
          job: reach
          lead: A tanker refuels the moving lorry every eight hours, and each time a sealed canister is swapped as well.
          text: The heroes must get aboard the moving tanker, and open the canister that comes back.
          find: "The canister holds two packed meals, and only one has been eaten. A note on the wrapper says, \"Tell {boss} that Dad has gone cold. Please can I stop?\""
          hint: "The sandwiches are in truck stop paper. Folded in with them are empty pill packets, marked with doses in {underdog}'s writing."
          won: The heroes drop off the tanker unseen, leaving a note in the next canister. Whoever is in the lorry will know that help is coming.
        - title: The Engineer
          at: the multi-storey car park
          job: persuade
          who: witness
          lead: "{witness} wrote the lorry's software, walked out of {den} two nights ago, and is living in a car."
          text: "{witness} will drive off if startled. The heroes must talk their way into the passenger seat, and show that it is not too late to save a life."
          find: "\"My software never worked. A father and daughter lie under the floor, and steer by a screen. His heart stopped on Tuesday. {boss} has the only key to the hatch.\""
          hint: "\"We needed two good drivers with debts. {underdog} found them for five thousand pounds, and said that there were pills to keep them awake.\""
          won: "{witness} switches off the engine, and sketches the handholds by which someone could get from a truck to the lorry's cab."
        - title: Channel Nine
          at: the radio mast
          job: stop
          lead: "All radio talk with the lorry is recorded in a box at the top of one mast, and {crew} have been sent to destroy the box."
          text: "The heroes must climb the mast, and seize {proof} before it is thrown to the ground."
          find: "On the recording, a young woman begs to brake. {boss} says that the brakes are locked, and that on the last lap she need only keep straight. But the bridge curves, and straight on is the river."
          hint: "An earlier call is from {underdog}. \"Tell your dad to take two more, love. They're quite safe.\""
          won: The heroes climb down with the recording whole, and with the frequency on which the driver is listening.
      steps:
        - title: The Arrests
          at: the lorry park
          threat: "{crew} are hiding signal jammers in the hauliers' cabs, for the police to find."
          done: Half of the trucks are impounded, leaving few to box in the lorry and slow it.
          stopped: The police search forty cabs and find nothing. Every truck is fuelled, and ready to roll.
        - title: The Record
          at: the control gantry
          threat: "{crew} are raising the lorry's fixed speed from sixty to eighty, to finish sooner."
          done: Anyone who boards the lorry must do so at eighty miles an hour.
          stopped: The lorry holds at sixty, which any of {folk} can match with a hero on the running board.
        - title: The Grandstand
          at: the bridge approach
          threat: "{crew} are taking out the crash barrier, to give the crowd a better view."
          done: Nothing stands between the road and four hundred spectators.
          stopped: The crash barrier stays in, and the spectators are moved up the embankment.
      finale: "The lorry comes towards {stage} with its hidden driver asleep and its brakes locked. {crew} surround it on motorcycles, and {second} waits ahead with a spiked chain, thinking the cab empty. The heroes must board the lorry, or get enough trucks in front to slow forty tonnes."
      dilemma: "{underdog} can go on the open radio and talk the driver awake, so that every haulier learns who recruited her, or stay silent and keep their trust."
      ends:
        win: "the driver is lifted out alive, and {folk} escort her father's body home"
        lose: "the lorry goes into the river, and {folk} are blamed for it"
        deal: "{boss} unlocks the brakes, pleads a software fault, and pays the driver for life"
      endings:
        revolution: If {folk} bring the lorry to a halt on live television, {judge} gives {prize} to a co-operative under {underdog}. {boss} is banned from the trade.
        revelation: If {boss} is jailed but haulage pays as badly as ever, {folk} go on driving twenty hours a day. Someone else sells them the pills.
        rejection: If the heroes take the next exit, nobody ever opens the cab. {boss} orders fifty more silver lorries, and advertises for drivers with debts.
        reversion: If {second} throws the spiked chain, the crash is called terrorism and {underdog} its ringleader. Human drivers are banned from the ring road, then the motorways.
        revocation: If the lorry runs dry and is towed away under a sheet, the driver is smuggled home and the trial is void. {folk} keep their old runs.
        reconciliation: If {boss} is allowed to blame a glitch, the brakes come on short of the bridge. The driver gets a pension, and signs a promise of silence.
        resolution: If the lorry is stopped and the hatch opened in front of {judge}, {boss} is charged with manslaughter. {underdog} confesses to supplying the pills, first to {second} and then to the police.
      tags: [confinement, addiction, bereavement]
  8D:
    second-jury:
      title: The Second Verdict
      opening: Five of the people acquitted at Harbury Crown Court this year have died by accident, each within a month of the verdict. The other nine who walked free now lodge in one boarding house, and go to the shops in pairs. Everyone that you meet in town is extremely nice.
      nouns:
        crew: the volunteers
        folk: the lodgers
        prize: the safe house
        proof: the ballot box
        den: the Jurors' Club
        home: the boarding house
        stage: the old courthouse
        deadline: the Saturday move
      props:
        local: [the oldest lodger, the acquitted bookmaker, the live-in cook]
        outsider: [the insurance investigator, the true-crime writer]
        aide: the court usher
        beast: the elderly dachshund
        gear: the tea urns
        garb: lilac Here to Help sashes
        token: the lodgers' budgerigar
        fare: toad in the hole
        pay: cash
        game: canasta
        chore: peeling potatoes for supper
        alarm: the town hall bell
        nook: [the bowling green shelter, the park bandstand, the canal lock]
        store: the charity shop stockroom
        office: the judges' lodgings
      premise: "Five acquitted people have died, and nine more share a boarding house. {boss} has offered them a refuge in {stage}, and is arranging {deadline}. {underdog} says that the five were murdered, and the nine should scatter. {judge} thinks that they will be safer in one place."
      lie: the deaths are accidents, or guilty consciences catching up
      truth: "{boss} leads the Jurors' Club, a circle that secretly retries acquitted people and kills them"
      bind: "{underdog} sat in the circle, and cast the deciding vote for the first death"
      terms: "{judge} will approve {deadline}, unless someone shows that the five deaths were no accidents."
      people:
        boss:
          role: head of the court volunteers
          age: aged
          dress: Wears a hand-knitted cardigan, and carries tissues for witnesses.
          want: To kill all nine lodgers in one night, having once sat on a jury that freed a murderer.
          hook: Offers the heroes tea and spare rooms, and asks if they have ever sat on a jury.
          traits: [loved, deceitful, sociable, careful]
        underdog:
          role: boarding-house keeper
          dress: Wears slippers, and a lapel with a pinhole where a badge used to be.
          want: To keep every lodger alive, without explaining who is after them.
          hook: Asks the heroes to check the brakes on a lodger's car, today, and not to trust the local garage.
          traits: [sociable, grave, deceitful]
        second:
          role: nurse cleared of poisoning
          dress: Wears dark glasses and a borrowed wig.
          want: To be believed innocent by someone other than a paid lawyer.
          secret: Has had a white card marked Guilty, and is hiding it so as not to start a panic.
          hook: Asks the heroes to come along on a trip to the chemist.
          traits: [shunned, timid]
        judge:
          role: senior circuit judge
          age: aged
          dress: Wears a bicycle helmet, and carries the wig in a shopping bag.
          want: To have a verdict mean that the matter is over.
          secret: Thought that all five dead defendants were guilty, and said so at a volunteers' lunch.
          hook: Lets the heroes read the five victims' files, and asks what they have in common.
          traits: [lawful, lettered, gullible]
        witness:
          role: bus driver
          dress: Wears a uniform tie, with a tiny silver 12 pinned behind it.
          want: To get out of the next meeting of the Jurors' Club.
          secret: Was told to be looking the other way when the third victim was pushed.
          hook: Tells the heroes quietly to stand well back from the kerb.
          traits: [timid, roaming]
      phrases:
        way-in-success: "{underdog} gives the heroes a latchkey, and a list of which shops, stairs and crossings the lodgers no longer use."
        way-in-failure: The heroes ask whether any of the lodgers really did it, and are overheard. {folk} take their supper upstairs, and lock their doors.
        approach-success: "{boss} takes to the heroes, and shows them the volunteers' rota. It has somebody on duty near {home} at every hour."
        approach-failure: "{boss} sighs, and writes down the heroes' names with great care. Next morning a flowerpot misses one of them by inches."
        briefing-success: "{judge} writes the heroes a letter of introduction, and mentions seeing some volunteers taking an odd interest in the scaffolding on the market square."
        briefing-failure: "{judge} will not hear the volunteers slandered, and threatens the heroes with contempt of court if they frighten {folk}."
      ties:
        - {between: [underdog, second], label: shelter, text: "{underdog} took in {second} when nobody else would, and refuses any rent."}
        - {between: [boss, judge], label: friends, text: "{boss} has brought {judge} a slice of cake every sitting day for ten years."}
        - {between: [witness, boss], label: oath, text: "{witness} was sworn in by {boss}, and has seen what happens to leavers."}
      clues:
        - title: The Bystanders
          at: the coroner's store
          job: reach
          lead: Every accident had plenty of witnesses, and their statements are in the coroner's store.
          text: The clerk, who wears the silver pin of {den}, says that the files are lost. The heroes must get in, and compare the five sets of statements.
          find: "The same few people saw all five deaths: a postman, a dentist, a lollipop lady. All have been jurors, and all give {boss} as a reference."
          hint: "One witness to the first death never appears again. The statement is tear-stained, and signed by {underdog}."
          won: The files are back on the shelf before the clerk returns. The heroes have the bystanders' names, and will know them in the street.
        - title: Last Stop
          at: the bus terminus
          job: persuade
          who: witness
          lead: "{witness} drove the bus that killed the third victim, and left no skid marks."
          text: "{witness} belongs to {den}, and is afraid to leave it. The heroes must ride to the end of the line, wait for an eavesdropper to get off, and promise protection."
          find: "\"We try them again, with the evidence that the court left out, and vote. {boss} sums up. On Saturday all nine are to die together, of fumes from a faulty boiler.\""
          hint: "\"At our first trial, we were split six to six until {underdog} voted guilty. After the man was dead, someone else confessed to his crime.\""
          won: "{witness} gives the heroes a member's silver pin, and teaches them the knock that opens the club's side door."
        - title: The Count
          at: "{den}"
          job: reach
          lead: "{den} holds a weekly quiz night behind a locked door. There is never a winner, but a ballot box is carried in."
          text: "The heroes must get {proof} from the upstairs room while the members are at supper below."
          find: "The box holds a bundle of votes for each death, with the method noted by {boss}. There is a new bundle for each of the nine lodgers, and one for the heroes."
          hint: The oldest bundle has seven slips marked Guilty. The deciding slip is a boarding-house receipt, made out by {underdog}.
          won: The heroes leave a biscuit tin under the cloth where the box stood. The members still believe that their secret is safe.
      steps:
        - title: The Scaffold
          at: the market square
          threat: "{crew} are loosening some scaffolding, under which {second}, one of the lodgers, walks every day."
          done: "The scaffolding falls, and leaves {second} on crutches."
          stopped: The scaffolding is bolted tight again, and {second} walks home safely beneath it.
        - title: The Notice
          at: "{home}"
          threat: "{crew} are coming with a friendly inspector, to condemn {home}."
          done: "{folk} have nowhere else to go, and are eager to move."
          stopped: The inspector can find only a dripping tap. {folk} keep their rooms, and start asking why they should move.
        - title: The Draughts
          at: the courthouse cells
          threat: "{crew} are sealing the vents in the courthouse cells, which are to be the lodgers' bedrooms."
          done: Any fumes from the boiler will fill the cells in minutes.
          stopped: The vents stay open, and anyone shut in the cells will have air for an hour.
      finale: "{folk} are put to bed in the converted cells at {stage}, and the doors click shut. Upstairs, {boss} reads nine death sentences to a masked jury while the boiler pumps out fumes. The heroes must shut it off or open the cells, but the constable on the door is a club member."
      dilemma: "{underdog} can halt the killing by demanding a new vote as a member of the circle, which means owning up to the first murder, or leave the heroes to force the cells."
      ends:
        win: "{folk} breathe clean air, and the circle gets a fair trial of its own"
        lose: nine deaths are blamed on a faulty boiler, and {den} opens a branch in the next county
        deal: "{boss} disbands the circle and confesses to all five deaths, naming nobody else"
      endings:
        revolution: If {folk} get out and bar the courtroom doors, they take the jury box themselves. {boss} stands in the dock, with {underdog} to sum up.
        revelation: If {boss} is arrested but the other jurors are never unmasked, they go home to bed. They elect a new leader on Tuesday.
        rejection: If the heroes leave Harbury, the town remains extremely nice. Defendants there begin pleading guilty to everything, because prison is safer.
        reversion: If {boss} turns the vote against {underdog}, the boarding-house keeper has a fatal fall that night. The circle moves on to people who were never charged.
        revocation: If {folk} scatter before the move, the circle adjourns with nobody caught. {crew} go on serving tea at court, and listening to the verdicts.
        reconciliation: If the other members are promised their privacy, {boss} has the boiler turned off and walks to the police station alone. The club never meets again.
        resolution: If the cells are opened and {judge} counts the slips in {proof}, the whole circle is arrested. {underdog} pleads guilty to the first death, and gives evidence.
      tags: [murder]
  9D:
    under-seal:
      title: Under the Seal
      opening: Police vans have ringed St Brendan's for nine days. Inside, forty hotel cleaners are sheltering a boy of nineteen who is wanted for murder. You are let through with the groceries, and find washing strung across the nave.
      nouns:
        crew: the constables
        folk: the cleaners
        prize: the sanctuary
        proof: the organ tape
        den: the command van
        home: the church hall
        stage: St Brendan's
        deadline: Sunday's Mass
      props:
        local: [the oldest chambermaid, the laundry presser, the hotel window cleaner]
        outsider: [the human rights observer, the foreign radio reporter]
        aide: the bishop's chaplain
        beast: the police spaniel
        gear: the portable floodlights
        garb: yellow police jackets
        token: the plaster Saint Martha
        fare: rice and beans
        pay: cash
        game: lotería
        chore: wringing out the washing
        alarm: the church bell
        nook: [the flower arrangers' pantry, the parish allotment, the Sunday school room]
        store: the police equipment lorry
        office: the bishop's house
      premise: "{underdog} swears that the young man hiding in the church is innocent, but will give no reason. {boss} means to storm the place after {deadline}. {judge} can end the young man's sanctuary with a word."
      lie: the boy stabbed a reporter in the churchyard, and the priest is too soft to see it
      truth: "{boss} killed the reporter, then confessed to the watching priest, who may never repeat a confession"
      bind: "{underdog} was never ordained, and so is free to testify, but admitting it would void every parish wedding"
      terms: "{judge} will give the police the keys after {deadline}, unless the boy is cleared by evidence that does not come from a confession."
      people:
        boss:
          role: police superintendent
          dress: Wears body armour, with a rosary wound round the radio.
          want: To see the boy die resisting arrest, so that nobody asks what the reporter knew about police bribes.
          hook: Offers the heroes safe conduct for everyone else, if they will bring the boy to the side door.
          traits: [crooked, deceitful, cruel, bold]
        underdog:
          role: parish priest
          dress: Wears a frayed stole over a football top.
          want: To save the boy without having to give up the parish.
          hook: Asks the heroes to look hard at the churchyard, and refuses to say why.
          traits: [loved, deceitful, gentle]
        second:
          role: hotel housekeeper
          dress: Wears a tabard, and a wedding ring polished daily.
          want: To keep the doors shut until the boy is safe.
          secret: Has the right to stay in the country only through a marriage made in this church.
          hook: Asks the heroes to run insulin through the cordon.
          traits: [bold, busy, believing]
        judge:
          role: bishop of the diocese
          age: aged
          dress: Wears a plain raincoat, with the ring turned inward.
          want: To avoid blood on an altar.
          secret: Wrote to the priest's seminary for a reference, and has not opened the reply.
          hook: Makes the heroes official visitors, and asks whether the priest is holy or merely stubborn.
          traits: [believing, lettered]
        witness:
          role: sacristan
          age: aged
          dress: Wears felt overshoes, and a hearing aid that whistles.
          want: To die without having committed sacrilege.
          secret: Leaves a recorder running for the organ practice, and has heard what it caught that night.
          hook: Asks the heroes whether it is a sin to know something by accident.
          traits: [believing, timid, humble]
      phrases:
        way-in-success: "{underdog} puts the heroes on the grocery rota, which gets them through the police line twice a day."
        way-in-failure: The heroes press for a reason, and {underdog} goes white and walks off to pray. {folk} set a chambermaid to watch them.
        approach-success: "{boss} lets the heroes study the map of the cordon. It shows three marksmen, and no ambulance."
        approach-failure: "{boss} takes down each hero's name. From now on, {crew} search them at the cordon, and slit open every loaf that they carry in."
        briefing-success: "{judge} blesses the heroes, and advises filling every font and bucket, since the police have asked where the stopcock is."
        briefing-failure: "{judge} suspects the heroes of prying into a confession, and forbids them to question the priest without a chaplain present."
      ties:
        - {between: [underdog, second], label: devotion, text: "{underdog} conducted the wedding of {second}, and of half the people in the nave."}
        - {between: [boss, judge], label: donor, text: "{boss} reads the lesson at the cathedral, and dines monthly with {judge}."}
        - {between: [witness, underdog], label: loyalty, text: "{witness} has corrected {underdog}'s Latin for twelve years, and never asked a question."}
      clues:
        - title: The Churchyard
          at: the churchyard
          job: reach
          lead: The place where the reporter fell is still under a tent, though no experts have been called.
          text: The heroes must slip past the sentry into the tent, and follow some bloodstains that the police have ignored.
          find: "A police boot has tracked blood from the body to the church door. The scene log has {boss} arriving twenty minutes before anyone rang the police."
          hint: The reporter's notebook is behind a headstone, with two stories in it. One is headed "Police Bribes", and the other "Real priest died in Peru, so who is this one?"
          won: The heroes are out before the sentry turns, with photographs of the boot prints. An hour later, rain washes the path clean.
        - title: The Sacristan
          at: the bell loft
          job: persuade
          who: witness
          lead: "{witness} was locking up the church on the night of the murder, and has not taken communion since."
          text: "{witness} has climbed to the bell loft to pray, and fears that speaking would betray a confession. The heroes must argue that telling what one saw is no sin."
          find: "\"The priest was at the window, and saw the stabbing. {boss} looked up, wiped the knife, and walked straight in to confess.\""
          hint: "\"I have served six priests, and this is the best. But I had to teach {underdog} the Mass from the beginning.\""
          won: "{witness} comes down the ladder comforted, and shows the heroes a stair from the vestry to the crypt."
        - title: The Tape
          at: the parish bins
          job: stop
          lead: "A recorder was left running after organ practice on the night of the murder. {crew} have seized the tape, and put it out with the rubbish."
          text: "The dustcart is coming, and the bins are under guard. The heroes must stop {crew} from throwing {proof} into the cart."
          find: "The tape caught words spoken in the aisle, before any confession began. {boss} says, \"You saw me kill her. Now hear my confession, and you can never tell.\""
          hint: "Later on the tape, {underdog} is praying alone. \"I only borrowed a dead priest's collar to get over the border. If I admit it, nobody that I married is married at all.\""
          won: The dustcart swallows an empty box, and {crew} report the tape destroyed. The heroes can play it through the church's loudspeakers whenever they choose.
      steps:
        - title: The Water
          at: the stopcock
          threat: "{crew} are cutting off the church's water."
          done: "{folk} are sick and quarrelling, and some want to give the boy up."
          stopped: The taps keep running. {folk} fill every bucket, and vote to hold out together.
        - title: The Pistol
          at: the crypt grating
          threat: "{crew} are lowering a pistol on a string to where the boy sleeps, so that they can report him as armed."
          done: The pistol is reported, and {crew} are issued with guns for the raid.
          stopped: The pistol goes back up on its string. With no weapon to report, {crew} are issued only batons.
        - title: The Cameras
          at: the press pen
          threat: "{crew} are moving the television crews three streets back."
          done: Nobody outside will see what happens in the raid.
          stopped: The television crews keep their places, with six cameras trained on the church doors.
      finale: "{boss} does not wait for Mass to end. Tear gas comes through the windows at {stage}, and {crew} break down the doors. In the smoke, {boss} walks alone towards the crypt with a gun drawn. The heroes must reach the boy first, or make everyone hear {proof}."
      dilemma: "{underdog} can admit to being no priest and name the killer, which voids sixty marriages, or keep silent and stand in front of the gun."
      ends:
        win: "the boy walks out free by the front door of the church"
        lose: "the boy dies in the crypt, and {folk} are taken away in vans"
        deal: "{boss} clears the boy and retires abroad, and two secrets stay in the church"
      endings:
        revolution: If {crew} hear the tape and lay down their shields, {folk} hold the street. It is {boss} who runs to the altar, and begs {underdog} for sanctuary.
        revelation: If {boss} is exposed as the killer but the bribes are never traced, a deputy takes over the payments. Within the month, {folk} are raided at work for their immigration papers.
        rejection: If the heroes slip away before Mass, the raid turns into three nights of rioting. No church in the city offers shelter again.
        reversion: If {boss} unmasks {underdog} first, nobody believes a false priest. The boy is taken, and officials start working through the parish marriage register.
        revocation: If the boy is smuggled abroad, the vans drive off and the washing comes down. {boss} is back in a pew next Sunday, and {underdog} at the altar.
        reconciliation: If priest and superintendent agree to keep each other's secrets, the charge is dropped. {boss} takes a pension overseas, and the weddings are never questioned.
        resolution: If {judge} hears {proof} and the gun is seized, {boss} is arrested for murder. {underdog} admits the imposture, and the bishop remarries sixty couples in an afternoon.
      tags: [murder]
  10D:
    second-tracks:
      title: Alone on the North Face
      opening: The park's last unclimbed face has been conquered, solo and in winter, and the village is hung with flags. At the hostel, one bunk is still made up for a stranger who paid cash and gave no name. Every night, somebody thinks that they see a light on the mountain.
      nouns:
        crew: the blasters
        folk: the guides
        prize: the north face
        proof: the stranger's camera
        den: the Summit Hotel
        home: the hostel
        stage: the top cable station
        deadline: the blasting day
      props:
        local: [the village boot mender, the apprentice guide, the retired ski instructor]
        outsider: [the climbing reporter, the alpine postcard painter]
        aide: the snow surveyor
        beast: the avalanche dog
        gear: the snow augers
        garb: orange snowsuits
        token: the first guide's ice axe
        fare: cheese dumplings
        pay: cash
        game: backgammon
        chore: sharpening crampons
        alarm: the avalanche siren
        nook: [the wayside chapel, the old hay barn, the frozen mill pond]
        store: the snowplough garage
        office: the park headquarters
      premise: "{boss} claims to have climbed {prize} alone, and has hired {crew} to bring its snow down, supposedly for safety. {underdog} wants to search the face first, for a stranger who is missing from the hostel. {judge} has fixed {deadline}."
      lie: the stranger skipped the bill and left by bus, and only one person was on the face
      truth: "the stranger reached the top and rescued {boss}, who then took the only rope and left the rescuer stranded"
      bind: "{underdog} saw the stranger's distress signal, and stayed in bed out of fear"
      terms: "{judge} will call off the blasting only for proof that somebody is still alive on {prize}."
      people:
        boss:
          role: celebrated mountaineer
          dress: Wears a sponsor's jacket, and two fingers in black bandages.
          want: To bury the stranger under an avalanche, and keep the one triumph in a lifetime of second places.
          hook: Offers the heroes places on a lecture tour, leaving tomorrow.
          traits: [vain, deceitful, striking, strong]
        underdog:
          role: head of the mountain guides
          dress: Wears an immaculate climbing harness that has not been used for a year.
          want: "To get a search party onto {prize}, and not have to lead it."
          hook: Asks the heroes to look through the stranger's luggage, which holds things that nobody would leave behind.
          traits: [timid, deceitful]
        second:
          role: hostel cook
          dress: Wears a chef's jacket over thermal leggings.
          want: To serve the supper that the stranger ordered.
          secret: Read the stranger's three passports, and burned them out of kindness.
          hook: Asks the heroes to carry a flask up to the snow line, and leave it there.
          traits: [gentle]
        judge:
          role: park safety officer
          dress: Wears an avalanche beacon to the shops.
          want: To bring the snow down before it falls on the school bus.
          secret: Has seen a light on the mountain, and logged it as a planet.
          hook: "Lends the heroes the cable car key, and gives them until {deadline} to search."
          traits: [careful]
        witness:
          role: expedition film editor
          dress: Wears fingerless gloves, and headphones round the neck.
          want: To finish the film and never see it again.
          secret: Has painted a second set of footprints out of four hundred frames.
          hook: Asks the heroes how many shadows they can see in a photograph.
          traits: [grave]
      phrases:
        way-in-success: "{underdog} fits the heroes with crampons, and marks on a photograph each ledge where a person could last a week."
        way-in-failure: The heroes ask why the head guide has not gone up already. {underdog} turns green and leaves the room, and they must hire their own climbing gear.
        approach-success: "{boss} autographs a route map for the heroes. The tale of the climb is vivid, until it turns oddly vague near the top."
        approach-failure: "{boss} holds up two frostbitten fingers, and tells the whole bar that the heroes doubt the climb. No shop in the village will serve them now."
        briefing-success: "{judge} lends the heroes avalanche beacons, and advises borrowing rope today, before {crew} lock it all up."
        briefing-failure: "{judge} takes the heroes for thrill seekers, and makes them sign a form saying that nobody need come and fetch them."
      ties:
        - {between: [second, underdog], label: nerve, text: "{second} knows that {underdog} is sick before every climb, and tells the others that it is the cooking."}
        - {between: [boss, witness], label: contract, text: "{boss} owns every frame that {witness} has shot, and counts the copies."}
        - {between: [judge, underdog], label: partners, text: "{judge} was on the rope when {underdog} last fell, and has never mentioned it."}
      clues:
        - title: The Rope
          at: the glacier
          job: reach
          lead: Ravens keep circling something red on the glacier, below the face.
          text: The heroes must cross the crevasses and dig out the red object before the afternoon stonefall.
          find: "The red object is a rescue sling, tied by an expert round a harness with {boss}'s name in it. A whole rope lies with it, hauled down from the face and hidden under stones."
          hint: "From here you can see that only one window in the village looks onto the face. It is {underdog}'s bedroom, and it has been newly papered over."
          won: The heroes are off the ice before the stones fall, with sixty metres of sound rope and a flagged path through the crevasses.
        - title: Four Hundred Frames
          at: the editing suite
          job: persuade
          who: witness
          lead: "The film of the climb is overdue, and {witness}, who is editing it, has started drinking."
          text: "One of {crew} sits in on the editing. The heroes must get {witness} alone, and ask to see what has been cut."
          find: "\"There were someone else's footprints on the summit, and {boss} never got that high. The other climber came down to help, and gave up a coat.\""
          hint: "\"My time-lapse shows a torch flashing for help from the face, all that night. A lamp comes on in {underdog}'s bedroom, and then the curtain closes.\""
          won: "{witness} pours the bottle away, and prints a frame that shows exactly where on the face the flashes came from."
        - title: The Camera
          at: the hotel boiler room
          job: stop
          lead: "{boss} brought two cameras down the mountain, and has sent one to the boiler room with the rubbish."
          text: "The heroes must get {proof} from {crew} before it goes into the furnace."
          find: "On film, the stranger promises never to tell who really reached the top, and lowers {boss} to safety with both packs and the camera. Then {boss} hauls down the rope, while a voice above calls out."
          hint: "In the first clip, {underdog} is shaking the stranger's hand. \"Flash a torch if you are in trouble. I will be watching, and I will come.\""
          won: The camera comes out of the rubbish unscorched, with enough battery left to show {judge}.
      steps:
        - title: The Ropes
          at: the guides' store
          threat: "{crew} are impounding every climbing rope, on the grounds that the face is closed."
          done: Any search must be made with washing line and old gear.
          stopped: "{folk} keep their ropes, and lay them out coiled and ready in the hostel porch."
        - title: The Test Shot
          at: the east gully
          threat: "{crew} are about to fire a trial charge in the east gully."
          done: "The easy way up is swept away, and the light on the mountain does not show that night."
          stopped: The trial charge is carried down unfired. The east gully is still climbable, and that night the light shows again.
        - title: The Cable
          at: the valley station
          threat: "{crew} are taking the fuses out of the cable car."
          done: "Any rescue party must climb to {stage} on foot, and will arrive exhausted."
          stopped: The cable car keeps running, and can lift a rescue party to {stage} in eight minutes.
      finale: "The charges are laid above {stage}, and {boss} has been given the honour of firing them. The stranger lies barely alive in a snow hole, a hundred metres out across the face. The heroes must keep {boss} from the firing box for long enough to get a rope across."
      dilemma: "{underdog} can lead the rescue straight to the stranger, which means admitting to having seen the signal, or keep quiet and hand the heroes the rope."
      ends:
        win: "{folk} bring down the stranger, who slips out of hospital next morning without giving a name"
        lose: "the avalanche buries the stranger, and {boss} lectures on self-reliance"
        deal: "{boss} suddenly remembers a second climber, and keeps half of the glory"
      endings:
        revolution: If {folk} seize the firing box and rescue the stranger, the park puts {underdog} in charge of every ascent. {boss} is refused a permit for life.
        revelation: If the film is shown but the snow is too dangerous to cross, {boss} loses every sponsor. The light still shows on the face, more faintly each night.
        rejection: If the heroes take the bus out, the charges are fired on time. The lone ascent inspires a dozen imitators, and {folk} spend next winter fetching bodies.
        reversion: If the search is turned back, {underdog} is blamed for risking lives and {folk} lose their licences. {boss}'s sponsor buys the right to guide the whole park.
        revocation: If the stranger is got down secretly and vanishes, nobody contradicts {boss}. The bunk is stripped, and {underdog} goes on finding reasons not to climb.
        reconciliation: If {boss} is allowed to blame the altitude for a lapse of memory, the rescue goes ahead. The record is changed to show a team of two.
        resolution: If the firing is stopped and the snow hole reached, {judge} hands {proof} to the police. {underdog} admits to ignoring the signal, and begins climbing again.
      tags: [murder]
  JD:
    final-exercise:
      title: The Practical Exam
      opening: At St Osyth's College, everyone knows that one tutor recruits for the secret service. This term, eight students have taken to changing buses twice and sitting with their backs to the wall. One of them has just picked your pocket, and comes back to apologise.
      nouns:
        crew: the instructors
        folk: the candidates
        prize: the final exercise
        proof: the buyer's order
        den: the tutor's rooms
        home: the boat club
        stage: the Virus Institute
        deadline: Thursday night
      props:
        local: [the college boatman, the rowing coach, the college cleaner]
        outsider: [the student reporter, the visiting American professor]
        aide: the guardroom corporal
        beast: the black Labrador
        gear: the binoculars
        garb: belted fawn raincoats
        token: the boat club's painted rudder
        fare: toasted crumpets
        pay: used notes
        game: liar dice
        chore: varnishing oars
        alarm: the college bell
        nook: [the Fellows' garden, the college wine cellar, the old observatory]
        store: the old coal cellar
        office: the guardhouse
      premise: "{boss} has set eight would-be spies a term of secret tests, ending in a mock raid on {stage} on {deadline}. {underdog} took the same course, and wants it stopped. {judge} has live ammunition, and has heard of no exercise."
      lie: the students are being tested for the secret service, and the guards will fire blanks
      truth: "{boss} has never been a spy, and uses each year's class for a real robbery"
      bind: "{underdog} learned the truth on last year's job, and left a classmate to be jailed"
      terms: "{judge} will have intruders shot, unless someone shows beforehand who they are and who sent them."
      people:
        boss:
          role: tutor in modern history
          age: aged
          dress: Wears a regimental scarf of no known regiment.
          want: To have {folk} steal one flask of a deadly virus, and retire on the proceeds.
          hook: Hints that the country could use the heroes, and offers them a small trial errand.
          traits: [deceitful, crooked, lettered, shrewd]
        underdog:
          role: junior research fellow
          dress: Wears soft shoes, and checks every shop window for reflections.
          want: "To get {folk} thrown off the course before the raid."
          hook: Asks the heroes to follow a student tonight, and warns that the student is trained to lose them.
          traits: [lettered, careful, timid]
        second:
          role: second-year mathematician
          dress: Wears a reversible coat, with the label still in one side.
          want: To be picked for something, for the first time ever.
          secret: Has noticed that the service pays its expenses in used notes, and is trying not to wonder why.
          hook: Takes the heroes for examiners, and asks how the marks are looking.
          traits: [gullible, lettered]
        judge:
          role: commander of the Institute guard
          dress: Wears a sidearm, and a lanyard made by a child.
          want: To get through a career without giving the order to fire.
          secret: "Really was in the secret service, and is forbidden to say that it has never heard of {boss}."
          hook: Asks the heroes who has been flying a kite over the fence.
          traits: [careful, grave, lawful]
        witness:
          role: prisoner on day release
          dress: Wears a litter picker's tabard, and a college tie.
          want: To be told that last year's mission was worth going to prison for.
          secret: Has kept silent for a year, and believes that prison is part of the test.
          hook: Gives the heroes a password, and waits with terrible hope for the reply.
          traits: [gullible, quiet]
      phrases:
        way-in-success: "{underdog} teaches the heroes the chalk marks that {folk} leave for one another, and the three ways in which they shake off a tail."
        way-in-failure: "{underdog} sees a face in the window, and leaves through the boat shed. By evening, {folk} have photographs of all the heroes."
        approach-success: "{boss} pours sherry, and gives the heroes a password that {folk} will accept. One of the tutor's war stories comes straight from a paperback."
        approach-failure: "{boss} murmurs that the heroes have been noticed in London. That night {folk} search their rooms, as coursework."
        briefing-success: "{judge} gives the heroes the guardroom's direct line, and mentions that a caller has promised to send the guards some alarming student manifestos."
        briefing-failure: "{judge} has the heroes fingerprinted, and tells the sentries to treat them as intruders if they come near the fence."
      ties:
        - {between: [underdog, second], label: mentor, text: "{underdog} teaches {second} on Mondays, and sees the same hunger to be chosen."}
        - {between: [boss, witness], label: handler, text: "{boss} sends {witness} a blank postcard each month, which means hold on."}
        - {between: [witness, underdog], label: classmates, text: "{witness} asks after {underdog}, who has never visited."}
      clues:
        - title: The Dead Drop
          at: the college chapel
          job: reach
          lead: "{folk} leave their reports for Headquarters behind a loose stone in the chapel."
          text: The heroes must get to the stone and find out who collects the reports, unseen by eight keen students.
          find: "The hollow behind the stone opens into {boss}'s broom cupboard. Years of reports lie there unopened, beside the frames of three stolen paintings."
          hint: "Only one of last year's reports has been opened, and it is from {underdog}. \"The alarm was real, and so were the police. I drove off without my partner.\""
          won: The heroes put the stone back unseen. They can now leave orders of their own in the hollow, and be obeyed.
        - title: The Good Soldier
          at: the bypass lay-by
          job: persuade
          who: witness
          lead: "{witness} was last year's best student, is serving seven years for stealing a painting, and picks litter on the bypass on day release."
          text: "{witness} believes that prison is part of the test, and will speak only to a superior officer. The heroes must pose as one, or break the news that there was no mission."
          find: "\"{boss} said that the painting was a copy and the police were actors. I admit that the trial was very realistic, and so is the prison.\""
          hint: "\"{underdog} was my driver, and must have been ordered to leave. I had my hand on the van door.\""
          won: "{witness} writes the students a warning in the course's own cipher, which they will find hard to dismiss."
        - title: The Order
          at: the punt house
          job: stop
          lead: "{crew} are meeting a foreign buyer at the punt house, and have brought a medical cool box for him to approve."
          text: "He hands over a written order, and {crew} punt away with it. The heroes must cut them off, and take the paper before it is dropped in the river."
          find: "The order offers {boss} two million pounds for one flask of live virus. {boss} has added that the students will catch the disease, and so need never be paid."
          hint: "{boss} has listed the risks in the margin. Beside {underdog} it says, \"Will not talk. Drove off last year, and knows that I have a photograph.\""
          won: The heroes pole away with the order still dry. On its back is a map of {stage}, marking the culvert where {boss} will wait.
      steps:
        - title: The Letters
          at: the porters' lodge
          threat: "{crew} are about to send the Institute's guards the angry manifestos that {folk} wrote as cover stories."
          done: The guards read the manifestos, and expect terrorists.
          stopped: The manifestos go into the porters' stove, and the guards expect nothing worse than a student prank.
        - title: The Briefing
          at: the cricket pavilion
          threat: "{crew} are briefing {folk} that the heroes are examiners in disguise, who will try to scare them off the raid."
          done: "{folk} will take any warning from the heroes as part of the test."
          stopped: The briefing breaks up, and ends in a round of drinks. {folk} like the heroes, and may listen to a warning.
        - title: The Kit
          at: the squash courts
          threat: "{crew} are issuing {folk} with realistic toy pistols for the raid."
          done: Every student will look armed on the cameras.
          stopped: The toy pistols stay in their box, and the cameras will show eight pairs of empty hands.
      finale: "{folk} go over the fence at {stage}, and smile at the rifles, expecting blanks. {second} reaches the freezer and takes the flask, believing it to be water. The heroes must keep the guards from firing, and stop the flask from reaching the culvert where {boss} waits."
      dilemma: "{underdog} can convince the students that the raid is real by confessing to last year's robbery, which means prison, or leave the heroes to stop them."
      ends:
        win: "{folk} put down the flask and walk out alive, a good deal older"
        lose: the flask leaves the country, and the surviving students wait loyally in prison
        deal: "{boss} calls off {prize}, clears {witness}, and is given a day's start"
      endings:
        revolution: If {folk} turn their training on their tutor, {underdog} takes over the class. {boss} is delivered to the guardhouse in a laundry hamper.
        revelation: If {boss} is unmasked but the buyer is never traced, the offer for the flask still stands. Another college has a tutor who drops hints.
        rejection: If the heroes decide that it is only a game, the raid ends in gunfire. A flask cracks in the culvert, and the city is quarantined.
        reversion: If {folk} lock up {underdog} as a traitor, the raid goes perfectly. {boss} is paid, and opens a summer school for sixty.
        revocation: If a forged order postpones {prize}, {folk} go back to their essays, still hoping to be called. {boss} looks over next year's list.
        reconciliation: If {boss} is promised twenty-four hours to get abroad, a whistle brings {folk} back over the fence. A signed statement gets {witness} out of prison.
        resolution: If {judge} reads {proof} in time, the guards hold their fire and take {boss} at the culvert. {underdog} admits to driving off, and {witness} wins an appeal.
      tags: [disease]
  QD:
    heartbeat-drone:
      title: The Finder
      opening: The old sewing-machine works has its lights on again, and three hundred people have jobs. They build the Finder, a drone that can hear a heartbeat under ten feet of rubble. One follows you across the yard like a puppy, and everyone is very proud.
      nouns:
        crew: the contractors
        folk: the assemblers
        prize: the export order
        proof: the nose cone
        den: Shed Nine
        home: the social club
        stage: the test ground
        deadline: the demonstration
      props:
        local: [the bingo caller, the retired machinist, the canteen manager]
        outsider: [the trade journalist, the earthquake relief worker]
        aide: the minister's adviser
        beast: the yard Dobermann
        gear: the drone controllers
        garb: grey flight-test overalls
        token: the works' first sewing machine
        fare: cheese and onion pasties
        pay: cash
        game: dominoes
        chore: sewing bunting
        alarm: the factory siren
        nook: [the old needle store, the works bowling green, the old dye house]
        store: the contractors' container
        office: the constituency office
      premise: "{boss} has a foreign buyer for ten thousand rescue drones, if {deadline} goes well. {underdog} has been locked out of the factory for asking about a new part. {judge} is coming to sign {prize}."
      lie: the drones are for earthquakes, and their inventor has had a breakdown
      truth: "{boss} has armed the drones, and will show what they can do by killing {second}, an exile whom the buyer hates"
      bind: "{underdog} taught the drones to pick out one person's heartbeat, and guessed that it was for killing"
      terms: "{judge} will sign {prize} after {deadline}, unless someone shows that the Finder is a weapon."
      people:
        boss:
          role: managing director
          dress: Wears a works overall, tailored, with a first name on the pocket.
          want: To land the order that keeps the town alive, at the price of one staged death.
          hook: Offers the heroes a day's pay to lie in the rubble at {deadline}, and be rescued.
          traits: [deceitful, rich, bold]
        underdog:
          role: inventor of the Finder
          dress: Wears a jeweller's visor, and a vest lined with kitchen foil.
          want: "To stop the sale, without putting {folk} out of work."
          hook: Asks the heroes to weigh a finished drone, which is ninety grams heavier than it should be.
          traits: [lettered, shunned]
        second:
          role: line supervisor and exiled poet
          dress: Wears a works fleece, with a banned flag sewn inside.
          want: To give something back to the town that offered a home.
          secret: Still runs the radio station that the old country's president most hates.
          hook: Has been chosen to play the chief casualty, and asks the heroes to come and clap.
          traits: [lettered, gentle, bold]
        judge:
          role: minister for trade
          dress: Wears a fresh hard hat for every photograph.
          want: To announce a thousand jobs before the election.
          secret: Knows who is behind the buyer, and has asked not to be told again.
          hook: Asks the heroes to find out quietly whether there is anything embarrassing.
          traits: [vain, striking]
        witness:
          role: works nurse
          dress: Wears a fob watch, and a stethoscope mended with tape.
          want: To have done nothing but routine medicals.
          secret: "Recorded one employee's heart for a full hour, and gave the file to {boss}."
          hook: Tells the heroes that some people should take Friday off sick, and cannot say who.
          traits: [timid, gentle]
      phrases:
        way-in-success: "{underdog} lines the heroes' coats with kitchen foil, and shows them how it makes a Finder lose track for a moment."
        way-in-failure: "{underdog} gets excited and starts shouting about grams, until the barman steps in. {folk} decide that the heroes must be cranks too."
        approach-success: "{boss} gives the heroes the full tour and visitors' badges, but steers them briskly past one bench with a sheet over it."
        approach-failure: "{boss} asks the heroes which of three hundred families they would like to see out of work. A Finder follows them home."
        briefing-success: "{judge} names the heroes as ministry advisers, and tips them off that {crew} are calling a meeting about them at {home}."
        briefing-failure: "{judge} smiles for a photograph with the heroes, then tells the police escort to keep them fifty yards away."
      ties:
        - {between: [second, underdog], label: bench, text: "{second} built the first Finder with {underdog}, on a kitchen table."}
        - {between: [boss, judge], label: donor, text: "{boss} pays for the constituency office of {judge}."}
        - {between: [witness, second], label: patient, text: "{witness} cannot meet {second}'s eye, and keeps leaving fruit."}
      clues:
        - title: The Quarry
          at: the test quarry
          job: reach
          lead: Bangs come from the test quarry at night, and a farmer is missing some pigs.
          text: The heroes must get down to the quarry floor, where a drone is still patrolling.
          find: "Twenty pigs are rooting about unharmed. One lies dead under a concrete slab, with a neat hole blown through slab and pig. A test sheet signed by {boss} names that very pig as the target."
          hint: "The sheet says that the target was picked out by its heartbeat, with a program that {underdog} wrote two years ago."
          won: The heroes climb out with the test sheet, and have learned that the drone turns badly and is slow to rise.
        - title: The Medical
          at: the works surgery
          job: persuade
          who: witness
          lead: "{witness} gave the whole workforce a medical. Each took five minutes, except for {second}'s, which took an hour."
          text: "{witness} has promised secrecy, and cannot afford to be sacked. The heroes must show how a recorded heartbeat could be used to kill."
          find: "\"{boss} wanted {second}'s heartbeat, resting and frightened. Two men from the buyer's embassy sat in, and took a copy.\""
          hint: "\"I asked {underdog} why a rescue drone would care whose heart it heard. The answer was that nobody would invest until it could pick out one person.\""
          won: "{witness} gives the heroes a copy of the heartbeat recording, which could be played to lure a drone."
        - title: Ninety Grams
          at: "{den}"
          job: stop
          lead: "A new part is fitted to the drones' noses overnight, in {den}, where {folk} are not allowed."
          text: "{crew} are shipping out a crate of the spares. The heroes must stop the forklift, and carry off one nose cone very gently."
          find: "Under the cone's painted red cross is an explosive charge. Tied to it is {boss}'s note to the buyer: \"The death will look like a gas explosion.\""
          hint: "Packed with the cones is the drone's first sales pitch, by {underdog}. Page nine is headed Other Uses, and shows one figure circled in a crowd."
          won: The cone comes away without a jolt, and the crate is nailed up as if full. {crew} do not know that one is missing.
      steps:
        - title: The Meeting
          at: "{home}"
          threat: "{crew} are telling {folk} that the heroes have come to close the factory."
          done: Nobody in town will give the heroes a lift or a straight answer.
          stopped: The meeting ends with {folk} asking what goes on in {den}. Several offer the heroes lifts.
        - title: The Workshop
          at: the inventor's garage
          threat: "{crew} are clearing out {underdog}'s garage, where there is a drone jammer."
          done: The only jammer that can blind a drone has been smashed.
          stopped: The jammer is safe in the heroes' car. It can blind a drone for about ten seconds.
        - title: The Slab
          at: "{stage}"
          threat: "{crew} are craning a huge slab over the pit where {second} is to play the casualty."
          done: It will take six people to lift the slab and get {second} out.
          stopped: The big slab stays on its lorry. One strong person could drag {second} from the pit.
      finale: "{second} lies under the rubble at {stage}, playing the casualty. The band strikes up, and {boss} launches fifty drones. One is armed, and homing on {second}'s heartbeat. The heroes must bring it down, or lure it off with a recording of that heart."
      dilemma: "{underdog} can retune the armed drone to hunt its inventor's own heartbeat, and run for open ground, or leave it to the heroes."
      ends:
        win: "{second} climbs out alive, and {folk} go on to build unarmed drones for real earthquakes"
        lose: the town mourns {second}'s tragic accident, and the factory adds a night shift
        deal: "{boss} spares {second} and sells the drones unarmed, and nobody asks what is fitted abroad"
      endings:
        revolution: If {folk} down tools and take over the works, they elect {underdog} to run it. {boss} is locked out, and shouts through the gate.
        revelation: If {boss} is arrested but the software has already been copied, the buyer builds the drones elsewhere. {second} must hide from them for life.
        rejection: If the heroes stay away from {deadline}, {judge} signs. Within a year, exiles in six countries have died in gas explosions.
        reversion: If {underdog} is dragged off the field, the death is blamed on a mad inventor's tampering. The buyer doubles {prize}, and sends a list of hearts.
        revocation: If {deadline} is rained off and the buyer loses interest, the explosives go back into storage. The works cuts its hours, and {second} never learns of the danger.
        reconciliation: If {boss} is promised a signature anyway, the armed drone is called down. The Finders are shipped with empty noses, and the buyer's own plans go unmentioned.
        resolution: If the drone is downed and {judge} sees inside {proof}, {boss} is charged. {underdog} admits what the software was for, and wipes every copy.
      tags: [murder, animal-harm, bereavement]
  KD:
    dead-ringer:
      title: Dead Ringer
      opening: "Twelve people with the same famous face are queuing for chips outside the Tabernacle, a church turned concert hall. They are finalists in a lookalike contest, and the winner will stand in for the star at a farewell concert. One shows you a letter to the star: \"You will burn on Saturday.\""
      nouns:
        crew: the minders
        folk: the lookalikes
        prize: the star's place
        proof: the dental chart
        den: the penthouse
        home: the Station Hotel
        stage: the Tabernacle
        deadline: the farewell concert
      props:
        local: [the oldest finalist, the wig dresser, the tallest lookalike]
        outsider: [the showbiz columnist, the unofficial biographer]
        aide: the noise inspector
        beast: the star's chihuahua
        gear: the walkie-talkies
        garb: black satin tour jackets
        token: the signed tambourine
        fare: chips and curry sauce
        pay: cash
        game: charades
        chore: combing out wigs
        alarm: the hotel fire bell
        nook: [the station waiting room, the hotel roof garden, the shuttered ballroom]
        store: the tour bus
        office: the licensing department
      premise: "{boss} is retiring after years of death threats, and will let a double sing the last song, in a burning cage. {underdog} says that none of {folk} should go on. {judge} must approve {deadline}."
      lie: a stalker is hunting the star, and the contest is a brave thank-you to the fans
      truth: "{boss} means to burn a double on stage, and slip away officially dead"
      bind: "{underdog} wrote the first threats, after being dropped as the star's double"
      terms: "{judge} will let the show go ahead, unless someone names the stalker or finds a fault in the staging."
      people:
        boss:
          role: pop legend
          dress: Wears a silver wig and huge sunglasses, and flinches at phones.
          want: To be mourned by millions, and never be looked at again.
          hook: Offers the heroes backstage passes, if they will see that {second}, the favourite, does not leave town.
          traits: [rich, striking, deceitful, solitary]
        underdog:
          role: coach to the finalists
          dress: Wears the star's cast-offs, from three tours ago.
          want: "To send {folk} home safe, without being traced as the writer of the first threats."
          hook: Asks the heroes to find out why the best singers keep being voted off.
          traits: [deceitful, striking]
        second:
          role: favourite to win
          dress: Wears a home-made silver wig, and a supermarket name badge.
          want: To hear a full house cheer, just once.
          secret: Has no family at all, and was asked about it three times at the audition.
          hook: Has toothache from some free dentistry, and asks the heroes to find a chemist.
          traits: [poor, gullible, solitary]
        judge:
          role: city licensing officer
          dress: Wears earplugs on a string, and carries a tape measure.
          want: To get two thousand people out by eleven.
          secret: Has run the star's fan club for twenty years, under another name.
          hook: Asks the heroes to go over the building, and to be tactful with the star.
          traits: [careful]
        witness:
          role: cosmetic dentist
          dress: Wears a blinding smile that switches off between sentences.
          want: To get to a new villa before Saturday.
          secret: Drilled seven healthy teeth, to match another patient's fillings.
          hook: Offers the heroes free whitening, if they will return a wrongly posted X-ray unopened.
          traits: [rich, crooked]
      phrases:
        way-in-success: "{underdog} teaches the heroes the star's walk and lends them silver wigs. At a distance, they could pass for finalists."
        way-in-failure: A hero asks why the coach no longer performs. {underdog} sulks, and tells {folk} that the newcomers are talent scouts to be pestered.
        approach-success: "{boss} takes off the sunglasses, and talks wistfully of small islands. The heroes leave with the code for the private lift."
        approach-failure: A hero's phone clicks, and {boss} hides in the bathroom. {crew} circulate the heroes' descriptions as possible stalkers.
        briefing-success: "{judge} lends the heroes a plan of the building, and mentions that {second} is about to be moved somewhere more private."
        briefing-failure: "{judge} turns out to be a devoted fan, and takes offence at a remark about the star. The heroes may now visit {stage} only with one of {crew} beside them."
      ties:
        - {between: [underdog, second], label: pupil, text: "{underdog} has taught {second} the walk, and wishes that it had gone worse."}
        - {between: [judge, boss], label: idol, text: "{judge} can refuse {boss} nothing, and blushes throughout inspections."}
        - {between: [boss, witness], label: client, text: "{boss} has bought {witness} a villa, in a country with no extradition."}
      clues:
        - title: The Phoenix
          at: the crypt
          job: reach
          lead: In the last song, the double is supposed to drop out of the burning cage, through a trapdoor into the old crypt.
          text: The heroes must get under the stage between flame tests, and try the trapdoor.
          find: "The trapdoor has been welded shut. By the crypt's street door is a bag with hair dye, a ferry ticket and {boss}'s photograph in a stranger's passport."
          hint: "A box of threats is ready for the police. The newest are printed, but the oldest are in eyebrow pencil, in the shade that only {underdog} still wears."
          won: The heroes are out before the next flame test. On the way they find the valve that feeds the burners.
        - title: Seven Fillings
          at: the dental surgery
          job: persuade
          who: witness
          lead: "{second} alone of the finalists was sent to a dentist, {witness}, and came back with seven fillings in healthy teeth."
          text: "{witness} is shredding files, with a taxi booked. The heroes must spell out that burnt bodies are identified by their teeth."
          find: "\"I gave {second} every filling that {boss} has. I was told that it was for close-ups. {boss} asked if they would survive great heat.\""
          hint: "\"{boss} laughed that the stalker would be easy to blame. The writing on the first threats matched a Christmas card from {underdog}.\""
          won: "{witness} sends the taxi away, and signs a statement with the X-rays from before and after the drilling."
        - title: The Chart
          at: the solicitor's office
          job: stop
          lead: A sealed envelope is on its way to the star's solicitor, marked For the Coroner.
          text: "The heroes must take the envelope from {crew} before it is lodged in the safe."
          find: "The envelope holds a dental chart in {boss}'s name, which matches {second}'s mouth. With it is a statement about the star's tragic death, corrected in {boss}'s own writing."
          hint: "The statement blames {underdog} for the death, and encloses six threats in the coach's writing. The last one says, \"I only wanted you to need a double again.\""
          won: The solicitor locks away an envelope full of menus, and {boss} is told that all is in order.
      steps:
        - title: The Private Suite
          at: the hotel lobby
          threat: "{crew} are moving {second} to a private suite, with no phone."
          done: "{second} can be reached only on stage."
          stopped: "{second} stays at {home} with the others, and agrees a hand signal with the heroes for trouble on stage."
        - title: The Petrol
          at: the hotel garage
          threat: "{crew} are planting fuel cans in {underdog}'s car, for the police to find."
          done: "{underdog} is wanted by the police, and must come to the concert in disguise."
          stopped: The police open {underdog}'s boot and find only costumes. The coach can walk in by the stage door.
        - title: The Extinguishers
          at: the stage door
          threat: "{crew} are swapping the fire extinguishers for stage props."
          done: There is nothing backstage that will put out a flame.
          stopped: Six real extinguishers stay in the wings, and the heroes know where each one hangs.
      finale: "The cage rises at {stage} with {second} inside, singing. {boss} lights the burners from the wings, and slips away among two thousand fans in identical silver wigs. The heroes must shut off the gas or break open the cage, while the crowd takes every scream for part of the act."
      dilemma: "{underdog} can stop the show by seizing the microphone and confessing to being the stalker, before two thousand devoted fans, or slip away."
      ends:
        win: "{second} is cut free to a huge ovation, and {boss} is more famous than ever, in court"
        lose: "the world mourns {boss}, and nobody reports {second} missing"
        deal: "the cage burns empty, {boss} vanishes, and {folk} have work for life"
      endings:
        revolution: If {folk} storm the stage and swear that {second} is the real star, the fans agree. {boss} cannot prove otherwise, and ends up working as a lookalike.
        revelation: If the plot is exposed but {boss} slips away among the wigs, the fans hunt everyone with that face. {folk} dare not go outdoors.
        rejection: If the heroes give away their tickets, the fire spreads from the cage to the roof. The record company brings out a memorial album.
        reversion: If {underdog} is seized as the stalker, the cage burns and the coach gets life. {folk} are hounded as accomplices, while {boss} reads the tributes abroad.
        revocation: If {judge} bans the flames, the last song passes off safely and the retirement is cancelled. {boss} tours again, and {folk} go back to singing in pubs.
        reconciliation: If everyone agrees to let the star vanish, {second} is let out and the cage burns empty. {boss} catches the ferry, and tribute bookings pour in for {folk}.
        resolution: If the cage is opened and {judge} sees {proof}, {boss} is stopped at the crypt door. {underdog} admits to the first letters, and gets off with a caution.
      tags: [fire, murder]
  RJ:
    seventh-oar:
      title: The Seventh Oar
      opening: A century ago, six sailors of six nations survived forty days in an open boat, and founded a lifejacket factory. Now the trust that owns it is ending, and their heirs have come from all over the world for a share. You arrive as one is being pulled from the dock.
      nouns:
        crew: the stewards
        folk: the heirs
        prize: the company
        proof: the boat's log
        den: the trust office
        home: the Seamen's Mission
        stage: the harbour slipway
        deadline: the centenary
      props:
        local: [the heir from Lagos, the Chilean schoolteacher, the retired Canadian dentist]
        outsider: [the documentary maker, the maritime antiques dealer]
        aide: the trustee's clerk
        beast: the Newfoundland puppy
        gear: the boathooks
        garb: white centenary blazers
        token: the ship in a bottle
        fare: fish stew
        pay: cash
        game: mah-jong
        chore: sewing six national flags
        alarm: the harbour foghorn
        nook: [the net loft, the old lighthouse, the sailors' chapel]
        store: the old chandlery
        office: the solicitors' chambers
      premise: "{boss} has traced sixty heirs, who must row out together at {deadline} to inherit {prize}. After three near-drownings, each family suspects the rest. {underdog} wants the ceremony stopped, but {judge} must follow the founders' trust deed."
      lie: one of the six families is thinning out the others, for a bigger share
      truth: "{boss} descends from Anders, a seventh sailor whom the six founders threw overboard, and means to drown their heirs"
      bind: "{underdog} found the seventh sailor's story years ago, and hid it to protect the firm"
      terms: "{judge} will pay only those who go out in the boats, unless the founders' story is shown to be false."
      people:
        boss:
          role: genealogist to the trust
          dress: Wears a fisherman's jersey, in a pattern that none of the six families knows.
          want: To drown every descendant of the six founders, at one stroke.
          hook: Offers to trace the heroes' ancestors for nothing, if they will help to round up stray heirs.
          traits: [deceitful, lettered, careful, grave]
        underdog:
          role: keeper of the works museum
          age: aged
          dress: Wears white cotton gloves, and the founders' medal.
          want: "To keep {folk} ashore, without spoiling the founders' good name."
          hook: Asks the heroes to find out why three heirs have nearly drowned in one week.
          traits: [lettered, deceitful, careful]
        second:
          role: ferry captain and heir
          dress: Wears a borrowed overcoat, and a great-grandfather's whistle.
          want: To get six families round one table.
          secret: Was taught a lullaby that begs pardon of someone called Anders, and has never known why.
          hook: Asks the heroes to sit between two families at dinner.
          traits: [afloat, sociable]
        judge:
          role: last of the trustees
          age: aged
          dress: Wears a watch chain, with six small keys on it.
          want: To close the oldest file in the office.
          secret: Has found a yearly payment to a Faroese widow, which stopped in 1931.
          hook: Asks the heroes to keep everybody alive until the signing.
          traits: [lawful, lettered, careful]
        witness:
          role: factory seamstress
          dress: Wears a thimble, and a pincushion strapped to the wrist.
          want: To stop having nightmares about a special order of lifejackets.
          secret: Sewed sixty presentation lifejackets, round a filling that came ready sealed.
          hook: Asks the heroes whether they can swim, and how well.
          traits: [timid, busy]
      phrases:
        way-in-success: "{underdog} introduces the heroes to all six families, and gives them a chart of who is related to whom, and who is not speaking."
        way-in-failure: The heroes sit down at one family's table. The other five take them for hired bullies, and will not speak in front of them.
        approach-success: "{boss} shows the heroes the seating plan for the boats. Every heir has a place, but the genealogist will follow in a separate launch."
        approach-failure: "{boss} looks into the heroes' families overnight, and tells {folk} that every one of them comes from a line of swindlers."
        briefing-success: "{judge} lets the heroes copy the trust deed, and wonders why {crew} are carrying so many unsigned letters to {home}."
        briefing-failure: "{judge} takes the heroes for false claimants, and will not see them again without their birth certificates."
      ties:
        - {between: [underdog, second], label: letters, text: "{underdog} has written to {second} every Christmas for thirty years, and they met on Monday."}
        - {between: [judge, boss], label: reliance, text: "{judge} calls {boss} a marvel, who worked for ten years without a fee."}
        - {between: [boss, witness], label: order, text: "{boss} chose {witness} for the special order, and collected every offcut."}
      clues:
        - title: Seven Places
          at: the works museum
          job: reach
          lead: The founders' own boat hangs from the museum roof, and someone has been leaving flowers in it.
          text: The heroes must climb out along the girders, and look inside.
          find: "Seven names are carved in the planks. Fresh heather lies by the seventh, Anders, on a scrap of knitting in the pattern of {boss}'s jersey."
          hint: "The seventh name was once hidden with modern filler, which has since been scraped out. The museum's repair tag has {underdog}'s initials."
          won: The heroes climb down with a rubbing of the seven names. They have also seen where a boat of this build has its drain plug.
        - title: The Special Order
          at: the factory sewing room
          job: persuade
          who: witness
          lead: The heir who was pulled from the dock had been trying on one of sixty ceremonial lifejackets, and sank like a stone.
          text: "{witness} sewed the jackets, and fears being blamed. The heroes must persuade {witness} to bring out the one spare, and test it in a sink."
          find: "\"It floats for a minute, and then it soaks up water. {boss} brought the filling, and said that a minute was more than Anders had.\""
          hint: "\"{boss} came here ten years ago, asking only for Anders' name on the founders' plaque. {underdog} wrote back that there was no such man.\""
          won: "{witness} shows the heroes the one stitch that frees a jacket at a pull, and starts sewing sound ones."
        - title: The Log
          at: the customs shed
          job: stop
          lead: "{boss} has quietly packed up, and is shipping one locked sea chest abroad before {deadline}."
          text: "The heroes must stop {crew} from loading the chest, and search it. At the bottom is the log of the founders' boat."
          find: "The log reads, \"Day 31. Water for six. We put Anders overboard in his sleep, and kept his design for the jacket.\" {boss} has added a list of the sixty heirs, each one crossed out."
          hint: "The log is in a museum bag, marked Destroy in {underdog}'s writing. Someone has rescued it from a dustbin."
          won: The chest is roped up again and shipped without the log. {boss} will have only a copy to read from.
      steps:
        - title: The Feud
          at: "{home}"
          threat: "{crew} are delivering forged threats from each family to the next."
          done: "The families have come to blows, and will believe no warning from each other."
          stopped: The families lay the letters side by side, and see one handwriting. That night they eat at one table.
        - title: The Lifeboat
          at: the coastguard station
          threat: "{crew} are sending the town lifeboat up the coast, to a regatta."
          done: The nearest rescue is forty minutes away.
          stopped: The lifeboat stays in the harbour, and its coxswain promises to keep the engine warm.
        - title: The Children
          at: the Mission nursery
          threat: "{crew} are fitting the heirs' children with little ceremonial lifejackets, so that they can join in."
          done: The children are going out in the boats too.
          stopped: The children will watch from the quay, with flags and ice creams.
      finale: "Six replica boats leave {stage}, with {folk} strapped into jackets that will not float. {boss} follows in a launch, holding lines tied to the boats' drain plugs, and starts to read the log aloud. The heroes must cut the lines or board the launch before the last page."
      dilemma: "{underdog} can halt the ceremony by admitting that there was a seventh sailor, which ruins the founders' name and a life's work, or leave the heroes to row after the launch."
      ends:
        win: "{folk} come ashore alive, and Anders' family gets a seventh share of {prize}"
        lose: the boats sink, and six families around the world get the same phone call
        deal: "{boss} drops the line, and {prize} takes the name of Anders before it closes"
      endings:
        revolution: If {folk} board the launch and take charge of the trust, they make {underdog} its chair. {boss} must petition them from a cell for Anders' share.
        revelation: If {boss} is seized before the log is read out, nobody learns the reason for the plot. Anders has other descendants, who are still owed a share.
        rejection: If the heroes stay ashore, the survivors blame one another. The feud goes home with them to six countries, and outlives the money.
        reversion: If {underdog} is shouted down and every boat goes out, {boss} is left as sole claimant. The genealogist starts tracing the cousins who stayed at home.
        revocation: If bad weather keeps the boats ashore, {judge} renews the trust for another term. {folk} fly home unpaid, and the plaque still shows six names.
        reconciliation: If {folk} vote from the boats to put Anders' name over the factory gate, {boss} lets go of the lines. The firm carries on under that name.
        resolution: If everyone is landed and {judge} reads {proof}, Anders' family gets its share and {boss} stands trial. {underdog} admits hiding the story, and rebuilds the museum around it.
      tags: [drowning, murder, harm-to-children]
