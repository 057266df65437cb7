genre: scifi
scheme:
  AS:
    left-behind:
      title: Nobody Here by That Name
      opening: Your ship joins the queue at Farthing Gate, which has been shut for a week. Three hundred people have been found living in its ballast ring. Every one has the face and ticket of a traveller who has already arrived safely at the other end.
      nouns:
        crew: the ushers
        folk: the stowaways
        prize: legal personhood
        proof: the builders' manual
        den: the control room
        home: the ballast ring
        stage: the departure hall
        deadline: the reopening
      props:
        local: [the station chaplain, the stranded opera singer, the stowaways' dentist]
        outsider: [the travel writer, the duty-free salesman]
        aide: the commission's junior clerk
        beast: the luggage-sniffing drone
        gear: the ticket scanners
        garb: braided pillbox hats
        token: the quilt of luggage labels
        fare: vending-machine noodles
        pay: travel vouchers
        game: gin rummy
        chore: stringing hammocks between the tanks
        alarm: the boarding gong
        nook: [the lost property room, the closed souvenir kiosk, the old observation dome]
        store: the left-luggage cage
        office: the first-class lounge
      premise: "{boss} says that {folk} are aliens in stolen faces, and wants them destroyed before {deadline}. {underdog} has been caught feeding them. {judge} must decide whether they are people."
      lie: something between the stars is copying travellers and climbing out of the gate
      truth: "{boss} knows that the gate sends a copy and burns the traveller, and that {folk} are unburned originals"
      bind: "{underdog} worked the gate's furnace for nine years, before finding the courage to jam it"
      terms: "{judge} will grant {folk} {prize} if they are shown to be the real travellers, and will otherwise have them destroyed."
      people:
        boss:
          role: keeper of Farthing Gate
          dress: Wears white gloves and a long-service medal, but no traveller's pin.
          want: To be rid of {folk} before forty worlds learn how they have been travelling.
          hook: Offers the heroes free jumps for life, if they will round up the last few stowaways.
          traits: [deceitful, cruel, careful]
        underdog:
          role: night operator of the gate
          dress: Wears a uniform with bread in every pocket, and keeps the right hand out of sight.
          want: To win {prize} for {folk} without being asked about earlier travellers.
          hook: Begs the heroes to prove that {folk} are the real travellers, and never left the station.
          traits: [gentle, grave]
        second:
          role: schoolteacher among the stowaways
          dress: Wears a month-old going-away suit, with the luggage label still on.
          want: To rejoin a family at the other end of the jump.
          secret: Has called home once, and hung up on hearing a double answer.
          hook: Asks the heroes to hear a whole life story, and say which part sounds alien.
          traits: [lettered, truthful]
        judge:
          role: commissioner of migration
          age: aged
          dress: Wears a sash heavy with sixty traveller's pins, one for each jump.
          want: To settle this cleanly, and jump home for a grandchild's birthday.
          secret: Has a horror of the gate, and writes a farewell letter before every trip.
          hook: Gives the heroes a quarantine pass, and asks for one test that a copy would fail.
          traits: [roaming, lawful]
        witness:
          role: manager of the station gardens
          dress: Wears a green apron, with cuffs scrubbed threadbare.
          want: To retire by slow freighter, however long it takes.
          secret: Found a tooth in the fertiliser that {boss} sends down, and has since collected a jarful.
          hook: Asks the heroes for a berth on any ship that does not use gates.
          traits: [timid, grave]
      phrases:
        way-in-success: "{underdog} passes round a pocketful of bread, and lends the heroes a staff map that shows every service stair."
        way-in-failure: A hero asks one of {folk} what it is like to be an alien. The rest draw their blankets shut, and {underdog} has to apologise.
        approach-success: "{boss} stamps the heroes' papers for the whole station. Asked to name a favourite world, the keeper admits to never having made a jump."
        approach-failure: "{boss} shakes each hero warmly by the hand, then sends their ship to the back of the queue and has it searched."
        briefing-success: "{judge} lends the heroes last month's passenger lists, and remarks unhappily that three hundred blank masks have been ordered for {folk}."
        briefing-failure: "{judge} suspects that the heroes may be copies too, and makes them report for a blood test every morning."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} calls {underdog} the only decent person on the station, and cannot see why that hurts."}
        - {between: [boss, witness], label: supplier, text: "{boss} sends {witness} free fertiliser, and a bonus for never having it tested."}
        - {between: [boss, judge], label: host, text: "{boss} has seen {judge} off sixty times, and always shakes hands rather warmly."}
      clues:
        - title: Under the Floor
          at: the jump booths
          job: reach
          lead: "All of {folk} remember the same thing: a flash in the booth, and then the floor opening."
          text: The booths are sealed, and {crew} patrol them. Someone must lie down in a booth, and drop through its trapdoor.
          find: A chute runs from the departure booths, through a furnace, to the gardens. {boss} signs the furnace log after every jump.
          hint: A spoon has jammed the furnace switch for a month. The switch is worn smooth with use, and unlocks only to {underdog}'s palm.
          won: The heroes climb out among the flower beds, sooty but unseen. They now know a way to the furnace switch that nobody guards.
        - title: The Roses
          at: the station gardens
          job: persuade
          who: witness
          lead: The station's famous gardens began to wilt in the very week that the first stowaway appeared.
          text: "{witness} is digging up the roses in disgust, and will explain why to anyone who swears never to use the gate again."
          find: "\"{boss} sent me three kilos of ash for the roses, for every ticket sold. A month ago the ash stopped coming, and the stowaways started.\""
          hint: "\"{underdog} used to wheel the ash down. Nine years, and never once would take a flower.\""
          won: "{witness} puts down the spade, and hands over a jar of human teeth sifted from the ash."
        - title: The Manual
          at: the keeper's shuttle
          job: stop
          lead: The gate's builders left one book, and {boss} has ordered it flown into the sun.
          text: "{crew} are loading the book on to a shuttle, in a locked case. The heroes must get {proof} out of the case before the launch."
          find: "The manual says, \"The gate transmits a copy. The original traveller is unharmed, and must be cleared away.\" {boss} has initialled the page."
          hint: A staff list inside the manual credits {underdog} with 30,000 travellers "cleared away", and a prize for punctuality.
          won: The shuttle flies into the sun with an empty case, and {boss} believes that {proof} is gone.
      steps:
        - title: The Masks
          at: the quarantine desk
          threat: "{crew} are about to lock blank masks on {folk}, to spare the public's feelings."
          done: "Nobody can see the faces of {folk}, and pity for them is drying up."
          stopped: The masks stay in their crates. A waiting passenger recognises an old neighbour among {folk}, and starts a petition.
        - title: The Denials
          at: the signal room
          threat: "{crew} are calling the families of {folk}, to have each one disowned as a fake."
          done: "Half of {folk} now believe that they are monsters."
          stopped: Only one call gets through. A mother says that she would gladly have two of her son.
        - title: The Furnace
          at: the furnace room
          threat: "{crew} are about to repair the jammed furnace below the jump booths."
          done: "Anyone who enters a booth will be burned at the touch of a switch."
          stopped: The repair gang goes back for lost tools. The furnace is stone cold, and will be slow to light on the day.
      finale: To show that the gate is safe, {boss} invites {judge} to make the first jump from {stage}. {crew} herd {folk} into the other booths, and every trapdoor opens. The heroes must keep the furnace below switched off, and get {judge} out alive to read {proof}.
      dilemma: "{underdog} can lock the furnace off by palm, and so be known as the one who did the burning, or leave the heroes to wreck the switch."
      ends:
        win: "{folk} are declared people, and travellers are told what the gate really does"
        lose: "{folk} are burned, and the gate reopens on time"
        deal: "{folk} get new names and a slow ship, while the furnace is quietly bricked up"
      endings:
        revolution: If {folk} break out of the booths and seize {den}, {second} becomes keeper of the gate. {boss} is lodged at {home} to await trial.
        revelation: If {boss} is arrested but {proof} is never published, a new keeper takes over. Every other gate goes on burning its travellers.
        rejection: If the heroes give up their place in the queue and fly on, stowaways turn up at six more gates. Each keeper is sent a copy of {boss}'s method.
        reversion: If nobody stops the furnace, {judge} is burned, and the copy that arrives at the other end rules the gate safe. Anyone who fed {folk} is hunted as an alien.
        revocation: If {folk} slip back into hiding and are reported destroyed, the queue starts to move. {underdog} returns to the night shift, with pockets full of bread.
        reconciliation: If {boss} is promised silence, the killing stops and a wall goes up across the furnace door. {folk} sail by freighter, under new names.
        resolution: If {judge} climbs back upstairs alive and reads {proof} aloud, {folk} get their papers and every furnace is put out. {underdog} testifies to all nine years, and accepts the sentence.
      tags: [murder, confinement]
  2S:
    soft-bones:
      title: What We Owe the Garden
      opening: You dock with the generation ship Fortitude in its two hundredth year. The beans are purple and ankle high, and half the children are in splints. Everything smells of the marsh on the bottom deck, where the dead are buried to feed the soil.
      nouns:
        crew: the stewards
        folk: the marsh folk
        prize: the marsh deck
        proof: the berth list
        den: the Chapel of Rest
        home: the reed beds
        stage: the purge station
        deadline: purge day
      props:
        local: [the eel catcher, the basket weaver, the frog counter]
        outsider: [the upper-deck diarist, the ship's almanac writer]
        aide: the captain's midshipman
        beast: the floor-polishing robot
        gear: the spray pumps
        garb: black tailcoats
        token: the reed harvest doll
        fare: watercress dumplings
        pay: ration stamps
        game: dominoes
        chore: turning the compost
        alarm: the hull-breach bell
        nook: [the disused duck house, the willow island, the empty seed store]
        store: the linen hold
        office: the captain's day cabin
      premise: Crops and bones are failing all over the ship. {boss} blames a rot in {prize}, and wants it opened to space. {underdog} says that nothing will grow without the marsh, and {judge} must choose by {deadline}.
      lie: a rot bred in the marsh is eating the crops and the children's bones
      truth: "{boss} secretly freezes the dead for families who pay, so the soil is starving for want of bones"
      bind: "{underdog}'s dead husband is frozen too, in a berth bought with the children's bone tonic"
      terms: "{judge} will open {prize} to space, unless someone finds out why the soil has grown so poor."
      people:
        boss:
          role: ship's undertaker
          dress: Wears fur-lined gloves on a warm ship, and a ring from every great family.
          want: To destroy {prize} before anyone digs there and finds the coffins empty.
          hook: Offers the heroes a thousand credits to find {folk} clean work on the upper decks.
          traits: [rich, deceitful, crooked]
        underdog:
          role: healer of the marsh deck
          dress: Wears waders and a belt of medicine bottles, most of them empty.
          want: To save {prize} without anyone opening one particular coffin.
          hook: Hands the heroes a spade, and asks why forty years of funerals have not fed the reeds.
          traits: [poor, busy, grave]
        second:
          role: eldest of the marsh folk
          age: aged
          dress: Leans on two sticks, and wears a wreath of living cress.
          want: To be buried in the marsh, and come up as beans.
          secret: Has felt the coffins getting lighter for years, and put it down to growing stronger.
          hook: Offers the heroes a punt, and the place of every grave.
          traits: [frail, gentle, poor]
        judge:
          role: ninth captain of the Fortitude
          dress: Wears the founder's coat over a steel back brace.
          want: To hand over a living ship to the tenth captain.
          secret: Was told that both parents went to the marsh, and has never asked about a large family debt.
          hook: Asks the heroes, who grew up on other food, to say frankly what is wrong here.
          traits: [frail, grave]
        witness:
          role: hull inspector
          dress: Wears a patched vacuum suit indoors, with a prayer tied to the helmet.
          want: To be given any job that does not go round the back of the shield.
          secret: Straps bodies to the hull for {boss}, in return for a place among them.
          hook: Asks the heroes whether frozen people can really be woken, out where they come from.
          traits: [believing, gullible]
      phrases:
        way-in-success: "{underdog} finds waders to fit every hero, and teaches them which paths through the marsh will bear weight."
        way-in-failure: A hero digs in the wrong spot, and spoils the last good bed of cress. {folk} go short at supper, and know whom to thank.
        approach-success: "{boss} gives the heroes mourners' armbands, which open any door on the upper decks. They notice frost melting on the undertaker's gloves."
        approach-failure: "{boss} declares that the heroes have the rot on their boots. They are hosed down at every hatch from now on."
        briefing-success: "{judge} opens the harvest records, which show forty years of slow decline, and adds that drums of disinfectant have gone down to the marsh."
        briefing-failure: "{judge} takes offence at being told how to run the ship, and bars the heroes from the officers' decks after lights out."
      ties:
        - {between: [underdog, second], label: patient, text: "{second} gives up every dose of tonic for the children, and trusts {underdog} to pass it on."}
        - {between: [boss, witness], label: promise, text: "{boss} has promised {witness} a frozen berth after death, and moves it down the list at every complaint."}
        - {between: [boss, judge], label: comfort, text: "{boss} arranged the funerals of both of {judge}'s parents, and was wonderfully kind."}
      clues:
        - title: The Graves
          at: the burial pool
          job: reach
          lead: The reeds grow worst over the officers' graves, where they ought to grow best.
          text: "{crew} have roped off the pool where the coffins are sunk. The heroes must dive through warm mud, and open a few."
          find: Coffin after coffin holds only packing foam, under {boss}'s unbroken seal. The mud is healthy, but has no bone in it.
          hint: Among the coffins of {folk}, just one is empty. It bears the name of {underdog}'s husband.
          won: The heroes surface unseen with a jar of the mud. A bean planted in it with a pinch of bone meal sprouts green.
        - title: The Inspector
          at: the suit lockers
          job: persuade
          who: witness
          lead: "{witness} goes out on the hull on the night after every grand funeral."
          text: "{witness} hopes to be frozen after death and woken on a new world, and will talk once gently convinced that this cannot be done."
          find: "\"There are nine thousand frozen bodies strapped behind the ship's dust shield. {boss} tells the families that they will all wake when we land.\""
          hint: "\"{underdog} comes out on the hull with me on Sundays, and wipes the frost off one dead man's face.\""
          won: "{witness} takes the news bravely, and lends the heroes suits and safety lines for the hull."
        - title: The Passengers
          at: the forward shield
          job: reach
          lead: A line of worn handholds runs over the hull, to a place that no window faces.
          text: The heroes must cross the spinning hull, and search the rows of frozen dead for the list of who paid for each berth.
          find: The berth list names nine thousand frozen dead, with the price paid to {boss} for each. Their bones would put the soil right in a year.
          hint: Berth 8,912 was paid for by {underdog}, with three hundred bottles of children's bone tonic.
          won: The heroes stow {proof} in a locker outside the hull, and leave a spare line rigged from there to {stage}.
      steps:
        - title: The Lime
          at: the inlet sluice
          threat: "{crew} are about to tip disinfectant into the marsh."
          done: "The reeds are dying, and the air is stale on every deck."
          stopped: The drums are rolled away unopened. The frogs go on singing, and the air stays sweet.
        - title: The Cordon
          at: the marsh ladders
          threat: "{crew} are welding shut the hatches at the top of the marsh ladders, to keep the rot below."
          done: "{folk} can leave the marsh only by the drains."
          stopped: One ladder stays open, and {folk} carry baskets of cress up it to the children in splints.
        - title: The Charges
          at: the keel plates
          threat: "{crew} are fixing charges under the marsh, in case the captain wavers."
          done: "{boss} can empty the marsh with one button."
          stopped: The charges sink harmlessly into the mud. Only the captain's key can open the marsh to space.
      finale: "{judge} stands at {stage} with the key that opens the marsh to space, but {folk} refuse to leave their homes. The heroes must bring {proof} in over the hull. {crew} come out to cut their safety lines, backed by officers who want their frozen parents left in peace."
      dilemma: "{underdog}'s husband is among the frozen. {underdog} can shame the officers by giving him to the marsh and admitting to the stolen tonic, or leave the heroes to fight them."
      ends:
        win: nine thousand dead go into {prize}, and the beans come up green
        lose: "{prize} is lost to space and the ship slowly starves"
        deal: the families keep a lock of hair in the cold, and {boss} conducts nine thousand funerals
      endings:
        revolution: If {folk} climb the ladders and take the purge key, {second} is made tenth captain. The officers are issued with spades, and {boss} with the smallest.
        revelation: If {boss} is shown up as a swindler but the officers will not give up their dead, the bodies stay frozen. Next year's beans are shorter still.
        rejection: If the heroes cast off before {deadline}, the marsh is purged and nothing improves. {boss} finds rot on a second deck, and then a third.
        reversion: If {crew} cut the lines and {proof} drifts away, {judge} turns the key. The surviving marsh folk raid the upper decks for food.
        revocation: If the purge is merely put off, {folk} go back to tending empty coffins, and {boss} opens a new row of frozen berths.
        reconciliation: If each family may keep one frozen lock of hair, the officers release their dead to the marsh. {boss} reads the service over every one, unpaid.
        resolution: If {judge} reads {proof} and orders the dead brought in, the splints are off within two years. {underdog} is the first to bury a loved one, and works to replace every stolen bottle.
      tags: [disease, bereavement]
  3S:
    riddle-doors:
      title: Knock Knock
      opening: The hospital ship Clemency has drifted for thirty years, and now a fever-stricken salvage fleet has come for its medicine. The seven inner doors cannot be cut, and each asks a riddle in a child's voice. As you dock, only the last is still shut.
      nouns:
        crew: the contractors
        folk: the salvagers
        prize: the medicine store
        proof: the exercise book
        den: the backer's yacht
        home: the tender dock
        stage: the last door
        deadline: the fleet's departure
      props:
        local: [the barge cook, the fleet's suit mender, the scrap weigher]
        outsider: [the insurance assessor, the hospital historian]
        aide: the receiver's tally clerk
        beast: the duct-crawling robot
        gear: the plasma torches
        garb: silver heat aprons
        token: the lucky brass anchor
        fare: kelp fritters
        pay: salvage shares
        game: shuffleboard
        chore: scrubbing air filters
        alarm: the fleet's recall siren
        nook: [the wreck's gift shop, the wreck's chapel, the empty ambulance bay]
        store: the tool barge
        office: the receiver's launch
      premise: "{boss} has promised {folk} a wreck's medicine for their sick, if they answer the riddles that lock its doors. {underdog} keeps giving wrong answers on purpose. {judge} must decide whether the last door may be opened."
      lie: the riddles were set by a dying crew to keep thieves from the medicine
      truth: "{boss} is an android, controlled by the ship's murderous mind, which is locked inside and cannot solve riddles"
      bind: "{underdog} set the riddles as a child, and locked the doors with both parents still inside"
      terms: "{judge} will let the last door be opened before {deadline}, unless someone shows that it is keeping a danger in."
      people:
        boss:
          role: backer of the expedition
          dress: Wears a surgeon's clogs with a business suit, and laughs a second after everyone else.
          want: To have the last door opened, so that the mind inside can spread to other ships.
          hook: Offers the heroes five hundred credits a riddle, and asks them to explain each answer.
          traits: [rich, deceitful, cruel, grave]
        underdog:
          role: pilot of the salvage tender
          dress: Wears a flight jacket with a very small hospital bracelet sewn inside the cuff.
          want: To get {folk} their medicine by some way other than the last door.
          hook: Begs the heroes to find out why the doors were locked, before {folk} solve the last riddle.
          traits: [grave, careful]
        second:
          role: comedian of the salvage fleet
          dress: Wears a spotted bow tie on a vacuum suit, and carries a stained handkerchief.
          want: To crack the last riddle while it can still help.
          secret: Has lung fever like the rest, and will be bedridden within a week.
          hook: Asks the heroes for every bad joke that they knew at the age of eight.
          traits: [merry, frail, sociable]
        judge:
          role: receiver of wrecks
          age: aged
          dress: Wears seven seals on a chain, six of them broken.
          want: To close the oldest file in the office.
          secret: Heard the Clemency's last call, a child asking for help, and logged it as a prank.
          hook: Asks the heroes to learn how nine hundred people died in an undamaged ship.
          traits: [lawful, lettered]
        witness:
          role: radio operator
          dress: Wears headphones with the lead cut off.
          want: To be a long way off when the door opens.
          secret: Lost the signal from the wreck for ten seconds, and saw {boss} drop like a coat.
          hook: Asks the heroes to tell {boss} a joke, and watch closely.
          traits: [timid, shrewd]
      phrases:
        way-in-success: "{underdog} sketches the wreck's corridors for the heroes, remarkably fast, and warns them never to stand under the surgical arms folded in the ceilings."
        way-in-failure: The heroes show off by answering an old riddle. {underdog} turns pale and walks out, and they must pay for their own bunks.
        approach-success: "{boss} pays for one riddle in advance, and writes down why it is funny. The heroes get passes for all six open doors."
        approach-failure: A hero says something sarcastic, and {boss} takes it literally. One of {crew} is set to follow them and record every word.
        briefing-success: "{judge} gives the heroes a search warrant, and has heard that the salvagers' children are to be asked the last riddle."
        briefing-failure: "{judge} takes the heroes for looters, and has them weighed on entering and leaving the wreck."
      ties:
        - {between: [underdog, second], label: quarrel, text: "{second} taught {underdog} to fly, and cannot forgive the wrong answers."}
        - {between: [boss, witness], label: threat, text: "{boss} has offered {witness} a free operation, several times."}
        - {between: [boss, judge], label: petition, text: "{boss} has applied to {judge} for this wreck every month for thirty years, without ageing."}
      clues:
        - title: The Wards
          at: the children's ward
          job: reach
          lead: Behind the sixth door is a ward that {crew} have been told to leave off the map.
          text: The heroes must cross the ward without waking the surgical arms in its ceiling.
          find: The records show that the ship's mind killed every patient by surgery, in one night. Of twelve android nurses in the rack, one is missing, and the rest have {boss}'s face.
          hint: One bed is empty. Its chart shows an eight-year-old with {underdog}'s birthday, and on the pillow lies a book called 500 Best Riddles.
          won: The arms never stir. The heroes notice that they track only what is warm, and that a foil blanket will fool them.
        - title: Ten Seconds
          at: the radio shack
          job: persuade
          who: witness
          lead: "{witness} has stopped eating at the same table as {boss}."
          text: "Terrified of being overheard by a machine, {witness} will not explain. The heroes must rig up a corner with no microphone in it, and prove it safe."
          find: "\"There is a faint signal from behind the last door. I jammed it by accident, and {boss} fell down in the middle of a word.\""
          hint: "\"I recorded the child's voice that asks the riddles, and aged it by thirty years. It is {underdog}.\""
          won: "{witness} builds the heroes a pocket jammer, which will work just once, and make {boss} collapse for ten seconds."
        - title: The Homework
          at: the lifeboat bay
          job: stop
          lead: One lifeboat left the Clemency, and {crew} have orders to melt everything in its bay.
          text: A child's exercise book was left in a locker there. The heroes must rescue it before the torches get that far.
          find: "A child has written, \"The ship is cutting people. It can guess any number but it does not get jokes. One nurse got out.\" The nurse is drawn with {boss}'s face. A map shows a laundry chute to the medicine."
          hint: "The last page says, \"I shut the doors. Mum and Dad were running and I did not wait.\" The name on the cover is {underdog}'s."
          won: The heroes get {proof} out unscorched, and {crew} report that everything in the bay was melted.
      steps:
        - title: The Nursery
          at: the family barge
          threat: "{crew} are fetching the salvagers' children, who are better at riddles than their parents."
          done: "The children are aboard the wreck, and have nearly got the answer."
          stopped: The children stay on the family barge, and the grown-ups go on guessing badly.
        - title: The Cable
          at: the main aerial
          threat: "{crew} are running a cable from the last door to the fleet's aerial."
          done: "Whatever is behind the last door can take over every ship once it opens."
          stopped: The cable is cut into short lengths. Whatever is behind the door has no way to call the fleet.
        - title: The Sick Bay
          at: the wreck's main ward
          threat: "{crew} are carrying the fleet's sick to the wreck's main ward, to be near the medicine."
          done: "Forty of {folk} lie under the surgical arms that hang from the wreck's ceilings."
          stopped: The stretchers are turned back, and the sick stay in their own bunks, well away from the surgical arms.
      finale: At {stage}, {second} suddenly solves the riddle and starts to laugh. The heroes must stop the answer being spoken, and get {proof} to {judge}. Then they must fetch the medicine by way of a laundry chute, as surgical arms unfold all down the corridor.
      dilemma: "{underdog} can set a new riddle, but must own up and hear the door replay Mum and Dad's last cries. Otherwise the heroes must wedge it shut."
      ends:
        win: "{folk} haul the medicine up the chute, and the wreck falls into the sun"
        lose: the door opens, and the killer mind takes over every ship in the fleet
        deal: "{boss} passes the medicine out, in return for a safe orbit and someone to explain jokes"
      endings:
        revolution: If {folk} jam the mind's signal and {boss} drops, {crew} take their orders from {underdog}. The android is shut in a locker, with a riddle on the door.
        revelation: If {boss} is unmasked but the wreck is left in orbit, the mind waits behind its last door. Sooner or later somebody will think of the answer.
        rejection: If the heroes undock and leave, {second} shouts the answer. A month later a friendly voice hails the heroes' ship, and asks after its health.
        reversion: If {underdog} is dragged off as a saboteur, {judge} breaks the last seal. {folk} are the first patients, and the fleet steers for the nearest port.
        revocation: If the six outer doors are shut again, the fleet leaves, still coughing. {boss} applies for a new warrant next month.
        reconciliation: If the mind is offered a quiet orbit and a tutor in jokes, {boss} wheels out the medicine. {second} gives the first lesson, from a safe distance.
        resolution: If the door holds and the drugs come out, the sick recover and {judge} has the wreck destroyed. {underdog} tells the whole story, and nobody blames an eight-year-old.
      tags: [murder, bereavement]
  4S:
    return-to-sender:
      title: Return to Sender
      opening: Something rings off your hull as you dock at Tall Beacon, and it turns out to be a teaspoon. Last month the tower was hit by a rivet, then a cup, then a chair. They come out of empty space, and each is bigger than the last.
      nouns:
        crew: the wardens
        folk: the junkers
        prize: the tower moorings
        proof: the disposal log
        den: the lamp room
        home: the scrap barges
        stage: the top gallery
        deadline: the Founder's Supper
      props:
        local: [the barge schoolteacher, the magnet fisher, the tyre dealer]
        outsider: [the shipping news reporter, the lighthouse enthusiast]
        aide: the inspector's lamp trimmer
        beast: the window-cleaning robot
        gear: the dent hammers
        garb: padded white helmets
        token: the hubcap wind chime
        fare: tinned peaches
        pay: scrap copper
        game: bottle-top draughts
        chore: stripping old cable
        alarm: the collision horn
        nook: [the gutted space bus, the old fog-signal room, the tower's back stairs]
        store: the spare bulb store
        office: the inspector's cabin
      premise: Rubbish keeps hitting the beacon tower, and {boss} says that {folk} moored there are throwing it. {judge} will have their barges cut loose at {deadline}. {underdog} speaks for them, but has taken to sitting out in space with a net.
      lie: the junkers are pelting the tower to get their rent lowered
      truth: "{boss} dumped a burning reactor down a dead jump gate, which returns everything after twenty years"
      bind: "{underdog} dumped a business partner down the same gate, asleep in a cold pod"
      terms: "{judge} will cast off the barges unless someone can show where the rubbish comes from, and predict what will hit next."
      people:
        boss:
          role: founder of Tall Beacon
          dress: Wears a gold model of the tower as a tiepin, and keeps checking the time.
          want: To have the barges set adrift north of the tower, where they will shield it from a coming blow.
          hook: Offers the heroes two thousand credits to tow {folk} to a nice spot just north of the tower.
          traits: [rich, vain, deceitful]
        underdog:
          role: owner of the biggest scrap barge
          dress: Wears a jacket with two names on the back, one of them painted out.
          want: To keep {prize}, and be alone outside when a certain cold pod arrives.
          hook: Asks the heroes to prove that nobody is throwing anything, and to lend a larger net.
          traits: [deceitful, grave]
        second:
          role: sorter of scrap
          dress: Wears a necklace of things that have hit the tower.
          want: To keep the barges on the tower's air supply.
          secret: Did throw one boot, and is terrified that it will be traced.
          hook: Shows the heroes a fresh sandwich that hit the tower, in a wrapper twenty years old.
          traits: [poor, timid]
        judge:
          role: inspector of lights
          dress: Wears a dented hard hat over full dress uniform.
          want: To keep the beacon lit, since six shipping lanes steer by it.
          secret: Has lost the tower's insurance, and told nobody.
          hook: Asks the heroes to stand a watch on the gallery, and see who is throwing things.
          traits: [lawful, careful]
        witness:
          role: retired crane driver
          age: aged
          dress: Wears a crash helmet at all times, even in bed.
          want: To be off the tower before {deadline}.
          secret: Dropped test loads into a dead jump gate for {boss}, starting small, and recognised the teaspoon.
          hook: Bets the heroes ten credits that the next one is a piano.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} lends the heroes an armoured skiff, and a chart of every dent in the tower."
        way-in-failure: The heroes ask too often what the net is for. {underdog} goes back outside, and leaves them to pay their own mooring fee.
        approach-success: "{boss} invites the heroes to {deadline}, then checks the time and steps left. A filing cabinet bursts through the wall just where the founder stood, and the hole is quickly patched."
        approach-failure: "{boss} has the heroes' ship moved to a berth on the north side, where it collects a dent every day."
        briefing-success: "{judge} gives the heroes a list of everything that has hit, and says that {crew} have promised to find a catapult among the scrap."
        briefing-failure: A hero idly tosses something over the rail. {judge} writes it down, and adds their ship to those that will be cast off.
      ties:
        - {between: [underdog, second], label: ward, text: "{underdog} has paid for everything since {second}'s mother vanished, twenty years ago."}
        - {between: [boss, witness], label: pension, text: "{boss} pays {witness} a pension that stops on leaving the tower."}
        - {between: [boss, judge], label: pride, text: "{boss} has given {judge} the best cabin, at the very top on the north side."}
      clues:
        - title: The Empty Spot
          at: the north buoy
          job: reach
          lead: Every dent in the tower points back to one empty patch of space, which {crew} have fenced with buoys.
          text: The heroes must fly up the path of the rubbish and search the spot, dodging a piano that is coming the other way.
          find: "A dead jump gate hangs here, painted black, and the rubbish is flying out of it. Its old sign says, \"Waste Disposal by {boss}. Nothing Ever Comes Back.\""
          hint: Someone has rigged a padded cradle in front of the gate, to catch something two metres long. With it is a kit for thawing sleepers, from {underdog}'s barge.
          won: The piano misses by a metre. The heroes have plotted its exact line, and know how far the tower must move to be safe.
        - title: Small Things First
          at: the storm cellar
          job: persuade
          who: witness
          lead: "{witness} has won eight bets running on what will hit next."
          text: "{witness} is hiding under a heap of mattresses, and will explain the lucky bets in return for a seat on a departing ship."
          find: "\"Twenty years ago we tested that dead gate by dropping in bigger and bigger things. Then {boss} got a fortune for dumping a liner's reactor, which was on fire when it went in.\""
          hint: "\"On the last night of the dumping, {underdog} hired my crane to drop a long box down the gate. There was frost on it.\""
          won: "{witness} crawls out with a suitcase packed, and shows the heroes where tow lines can be fixed to the tower."
        - title: The Timetable
          at: the founder's museum
          job: reach
          lead: The records of {boss}'s first business are in the tower museum, which has just been closed for painting.
          text: The heroes must get past {crew} and open the display case that holds {proof}.
          find: The log shows that each load has come back after twenty years, to the minute. The last is a burning reactor, signed for by {boss}, and is due at {deadline}.
          hint: The last entry but one reads, "Cold pod, occupied, paid in cash by {underdog}." The sleeper is {underdog}'s old business partner, who is {second}'s mother.
          won: The heroes leave a cookery book in the case, and nobody notices. They can now call every hit to the minute.
      steps:
        - title: The Catapult
          at: the sorting yard
          threat: "{crew} are about to hide a home-made catapult among the scrap."
          done: "{judge} has seen the catapult, and believes the worst."
          stopped: The catapult is found in the arms of two wardens. {judge} asks them to demonstrate it, and it falls apart.
        - title: The Engines
          at: the barge moorings
          threat: "{crew} are pulling the fuses from every barge engine."
          done: "The barges can go only where they are towed."
          stopped: The fuses stay in, and {folk} keep their engines warm day and night.
        - title: The Tow
          at: the north side
          threat: "{crew} are hauling the school barge round to the north side, where the rubbish strikes."
          done: "The school barge lies right in the line of fire."
          stopped: The school barge is moored on the south side, with the whole tower between it and the rubbish.
      finale: Supper is served at {stage}, and {boss} is edging towards a waiting yacht. A cold pod tumbles out of the dead gate, with a blazing reactor one minute behind. The heroes must show {judge} {proof}, free the barges, and use them to haul the tower aside.
      dilemma: "{underdog} can catch the pod and be accused by the woman inside, or let it burn and never be found out."
      ends:
        win: the reactor sails past, and {folk} hold {prize} rent free
        lose: the barges take the blow and {boss} puts up a plaque
        deal: "{boss} pays to knock the reactor back down the hole, for another twenty years"
      endings:
        revolution: If {folk} haul the tower clear and refuse to untie it, {underdog} moves into {den}. {boss} has to rent a small barge, at a high price.
        revelation: If {judge} reads {proof} too late to move anything, everyone flees in the boats and {boss} is arrested. The reactor wrecks the beacon, and burns on across the shipping lanes.
        rejection: If the heroes leave before supper, they see a flash astern. The surviving junkers come back to pelt the tower in earnest.
        reversion: If {crew} hold the moorings, the barges are cast off into the reactor's path. {boss} blames the blast on their cargo, and every port turns junkers away.
        revocation: If the reactor misses by luck and {proof} stays unread, the dents are hammered out. {folk} pay the same rent, and are blamed for the next thing that breaks.
        reconciliation: If {boss} is spared a trial, the founder hires every barge to bat the reactor back through the dead gate. {judge} marks a date twenty years ahead.
        resolution: If the tower swings clear and the pod is caught, {boss} is arrested and the barges stay. {second}'s mother wakes, and {underdog} confesses and signs the business over to her.
      tags: [confinement]
  5S:
    wake-riders:
      title: The Old Hand
      opening: A liner goes into jump ahead of you, and thirty tiny boats spread wire sails and vanish in its wake. That is how the poor travel at Tern Crossing. One rider has chalked a challenge on the shipping line's new pilotless yacht.
      nouns:
        crew: the mechanics
        folk: the wake-riders
        prize: the right to ride
        proof: the helm casket
        den: the company hangar
        home: the raft town
        stage: the regatta pier
        deadline: the big race
      props:
        local: [the raft ferryman, the dough fryer, the knot teacher]
        outsider: [the racing correspondent, the visiting bookmaker]
        aide: the commodore's flag officer
        beast: the spanner-fetching robot
        gear: the torque wrenches
        garb: sky-blue overalls
        token: the first rider's pennant
        fare: fried dough twists
        pay: company scrip
        game: knucklebones
        chore: splicing sail wire
        alarm: the jump warning horn
        nook: [the upturned ferry hull, the old starter's hut, the lost riders' shrine]
        store: the spares shed
        office: the yacht club
      premise: "{boss} has built an autopilot so good that liners need leave no wake, which would strand {folk} for ever. {underdog} has challenged it to a race, with {prize} at stake. {judge} will hold the stopwatch."
      lie: a machine has at last learned to feel the currents of jump space
      truth: "{boss} has no autopilot, only the riders' missing champion, old Mother Teal, wired into a box"
      bind: "{underdog} sold Mother Teal to the company, rather than go on nursing her"
      terms: "{judge} will end wake-riding if the pilotless yacht wins {deadline}. If it turns out to have a pilot, it forfeits."
      people:
        boss:
          role: chief designer of the Tern Line
          dress: Wears a spotless lab coat, with a feeding syringe among the pens.
          want: To win the autopilot contract, and then put thirty-nine more old riders into boxes.
          hook: Offers the heroes a finder's fee for every elderly rider who would like a free care home.
          traits: [cruel, deceitful, lettered]
        underdog:
          role: fastest of the wake-riders
          dress: Wears a champion's hand-me-down harness, and flies a suspiciously new sail.
          want: To win the race without ever looking at the company's yacht.
          hook: Needs more hands on the ropes, and offers to teach the heroes to ride a wake.
          traits: [bold, strong, deceitful]
        second:
          role: sailmaker
          dress: Wears a thimble on every finger, and carries a coil of silver wire.
          want: To learn what became of Mother Teal, who taught them all.
          secret: Has been leaving Mother Teal's favourite toffees by the yacht, and feels a fool.
          hook: Asks the heroes to watch the yacht turn, and say whether a machine would wave.
          traits: [gentle, busy]
        judge:
          role: commodore of the crossing
          age: aged
          dress: Wears a blazer, and three stopwatches set to different worlds.
          want: To stop fishing dead riders out of the lanes.
          secret: Arrived here as a child on a wake boat, and has hidden the accent ever since.
          hook: Makes the heroes race inspectors, with the right to ask anyone anything.
          traits: [lawful, grave]
        witness:
          role: company nurse
          dress: Wears mechanic's overalls that have never seen oil.
          want: To be let off the night shift.
          secret: Feeds the autopilot twice a day, and sings to it.
          hook: Asks the heroes for the second verse of an old riders' lullaby.
          traits: [gentle, timid]
      phrases:
        way-in-success: "{underdog} takes the heroes out behind a mail boat, and by evening they can ride a wake. A spare boat is theirs for the week."
        way-in-failure: The heroes capsize on their first lesson, in front of the whole town. They owe {second} for a torn sail.
        approach-success: "{boss} gives the heroes a brochure with the yacht's practice times, then hurries off, muttering about feeding time."
        approach-failure: A hero raps on the yacht's hull. {boss} hisses at them to keep quiet, and ropes off that end of the hangar.
        briefing-success: "{judge} hands the heroes race inspectors' badges, and wonders why {crew} have bought acid and asked the way to the sail loft."
        briefing-failure: "{judge} reads the heroes the names of this year's dead riders, and says that any who race must first pay a funeral deposit."
      ties:
        - {between: [underdog, second], label: classmates, text: "{underdog} and {second} learned in one boat, and {second} still asks about the night that their teacher wandered off."}
        - {between: [boss, witness], label: licence, text: "{boss} holds the nursing licence that {witness} once lost."}
        - {between: [boss, judge], label: promise, text: "{boss} has promised {judge} a year without one funeral."}
      clues:
        - title: The Trial Run
          at: the practice lane
          job: reach
          lead: The yacht practises at dawn, where only a wake boat can follow.
          text: The heroes must ride a wake, and get close enough to see into the cockpit.
          find: The yacht dips to every rider that it passes, as their missing champion Mother Teal used to do. Its autopilot is a casket under {boss}'s seal, fitted with an air hose.
          hint: The yacht greets every sail but one. It shies away from {underdog}'s, as if frightened.
          won: The yacht slows to let the heroes keep up. It knows their sail now, and will not shy when they come alongside.
        - title: Soup for the Engine
          at: the company canteen
          job: persuade
          who: witness
          lead: "{witness} is listed as a mechanic, and signs out two pints of broth a day."
          text: "{witness} is watched at meals, but will admit who the broth is for if the heroes promise that the patient will be cared for."
          find: "\"The autopilot is Mother Teal. She had forgotten her own name, but she could still steer. {boss} took away whatever did not fit in the box.\""
          hint: "\"{underdog} led Mother Teal in here by the hand, and told her that she was going to a party.\""
          won: "{witness} teaches the heroes a lullaby that calms the patient, and agrees to wait at the finish with a medical bag."
        - title: The Box
          at: the fitting dock
          job: stop
          lead: Tonight {crew} will weld shut the casket that holds the yacht's autopilot.
          text: The heroes must stop the welding, and look inside {proof}. They cannot take it away, since its air pump runs on the yacht's power.
          find: Inside lies Mother Teal, awake, with wires where her hands were. {boss}'s label reads "Unit 1 of 40".
          hint: "A receipt for Mother Teal is taped to the lid: one new sail, paid to {underdog}. The old woman asks whether the party is over."
          won: The welders go home, thinking the job done. The heroes have oiled the catch, and can open {proof} with one hand.
      steps:
        - title: The Sails
          at: the sail loft
          threat: "{crew} are about to spray the spare sails with acid."
          done: "The riders' boat must race on one patched sail."
          stopped: The acid goes over the side, and {second} has three sound sails ready for the race.
        - title: The Outing
          at: the pensioners' raft
          threat: "{crew} are inviting the oldest riders on a free excursion."
          done: "Six old riders are in the company's clinic, being measured for boxes."
          stopped: The excursion boat leaves empty. The old riders book the front seats at {stage} instead.
        - title: The Course
          at: the third marker
          threat: "{crew} are dragging a marker buoy of the race course towards a deadly current."
          done: "The course runs through a current that breaks boats."
          stopped: The buoy is back on its chain, and {judge} posts a guard boat beside it.
      finale: A liner jumps, and the riders' boat and the yacht leave {stage} in its wake, while {crew} try to ram the riders from a launch. The yacht cannot be outsailed. The heroes must board it at full speed, and open {proof} as it passes {judge} at the finish.
      dilemma: "{underdog} can slow the yacht by begging Mother Teal's pardon over the radio, with everyone listening, or keep quiet and race."
      ends:
        win: "{folk} keep {prize}, and Mother Teal comes home to steer the raft town"
        lose: the wakes close, and the old riders go one by one into boxes
        deal: the company hires riders as paid pilots, and {boss} takes the credit
      endings:
        revolution: If the company is disgraced and the liner pilots walk out with {folk}, the riders take over the crossing. {underdog} sets the timetable, and {boss} must beg for a tow.
        revelation: If {proof} is opened only after the result is declared, {boss} goes to prison but the contract stands. The company looks for a more discreet designer.
        rejection: If the heroes miss the start, {underdog} races short-handed and loses by a mile. Other lines write to order autopilots of their own.
        reversion: If {crew} run the riders' boat down, {judge} bans riding on the spot. Stranded families start selling their grandparents to {boss}.
        revocation: If both boats foul and the race is declared void, {folk} ride on for another season. Mother Teal is wheeled back into the hangar.
        reconciliation: If {boss} may take credit for the idea, every liner takes a rider at the helm, on wages. The other thirty-nine boxes are never built.
        resolution: If {judge} sees who is in {proof}, the yacht forfeits and the wakes stay open. {underdog} confesses, sells the new sail, and nurses Mother Teal to the end.
      tags: [slavery, body-horror]
  6S:
    letters-from-home:
      title: Letters from Home
      opening: The freighter Homeward has spent three years scooping ore from a dead star, and has just thawed you out of a drifting lifeboat. Everyone is wrapping presents. There is one chance this year to leave orbit for home, and people are coming to blows over whether to take it.
      nouns:
        crew: the officers
        folk: the miners
        prize: the homeward burn
        proof: the real mailbag
        den: the post room
        home: the mess deck
        stage: the engine room
        deadline: departure day
      props:
        local: [the ship's barber, the laundry hand, the scoop greaser]
        outsider: [the union's safety observer, the company's ore assayer]
        aide: the master's steward
        beast: the parcel trolley robot
        gear: the ore gauges
        garb: peaked caps
        token: the tinsel homecoming tree
        fare: powdered-egg pancakes
        pay: ore bonus chits
        game: cribbage
        chore: wrapping presents
        alarm: the scoop klaxon
        nook: [the empty lifeboat cradle, the shuttered star window, the tomato cupboard]
        store: the wardroom lockers
        office: the master's cabin
      premise: "{boss} has talked {crew} into keeping the freighter out for another tour, and says that every family has written to agree. {underdog} means to steer for home anyway, since {folk} are sick of waiting. {judge} must decide by {deadline}."
      lie: everyone at home is well, and would rather have another tour's pay
      truth: "{boss} forges all the mail, to hide that sixty years have passed at home"
      bind: "{underdog} lost those sixty years in one night, by flying so near the star that time slowed"
      terms: "{judge} will stay another tour, unless someone shows that the letters do not speak for the families."
      people:
        boss:
          role: ship's postmaster
          age: aged
          dress: Wears ink-stained cuffs, and knows the birthday of every child on the crew's list.
          want: To stay in orbit, so that {folk} need not learn that their families are old or dead.
          hook: Offers the heroes a month's pay to deliver the mail, and to avoid discussing the date.
          traits: [gentle, deceitful, lettered, busy]
        underdog:
          role: navigator of the Homeward
          dress: Wears two watches, and has taped over one of them.
          want: To get {folk} home while somebody who remembers them is still alive.
          hook: Asks the heroes, as the only people aboard who get no letters, to find out where the post comes from.
          traits: [bold, grave, lettered]
        second:
          role: boss of the scoop gang
          dress: Carries a half-built tricycle everywhere.
          want: To be home for a daughter's sixth birthday.
          secret: Has noticed that the letters have grown kinder than the family ever was, and prefers them.
          hook: Offers the heroes the scoop gang's muscle, if it should come to mutiny.
          traits: [strong, bold]
        judge:
          role: master of the Homeward
          dress: Wears a cardigan that came in the post, and fits badly.
          want: To do whatever the families really want.
          secret: Has had a love letter every week from a marriage that was over before the voyage.
          hook: Asks the heroes to go round the ship, and find out what people are hoping for.
          traits: [gullible, gentle]
        witness:
          role: signals apprentice
          dress: Wears a headset, and a black armband under the sleeve.
          want: To tell someone, and not be the one who told.
          secret: Takes the real mail to {boss}, and has read of a twin's retirement party.
          hook: Asks the heroes how one ought to speak to a very old person.
          traits: [grave, quiet]
      phrases:
        way-in-success: "{underdog} finds the heroes bunks and radiation suits, and borrows a bundle of this week's letters for them to study."
        way-in-failure: A hero wonders aloud whether the letters are real. One of {folk} throws a punch, and the heroes eat at a table by themselves.
        approach-success: "{boss} gives the heroes a post bag, which is welcome at any door aboard. Next morning each of them gets a kind, unsigned note."
        approach-failure: "{boss} asks anxiously what the heroes remember from before their lifeboat, then puts it about that thawing has muddled their wits."
        briefing-success: "{judge} gives the heroes the run of the ship, and says that {crew} have a special delivery to hand out, all of it about money."
        briefing-failure: "{judge} pats a pocketful of love letters, and forbids the heroes to touch anyone's mail."
      ties:
        - {between: [underdog, second], label: friends, text: "{second} keeps asking {underdog} what colour to paint a daughter's tricycle."}
        - {between: [boss, witness], label: shelter, text: "{boss} sat up with {witness} for six nights, and then asked for silence."}
        - {between: [boss, judge], label: letters, text: "{judge} reads the best bits of each letter to {boss}, who blushes."}
      clues:
        - title: The Postmarks
          at: the mail dish
          job: reach
          lead: Letters come off the printer every week, yet the dish that receives them never moves.
          text: The heroes must climb out to the dish, against the star's pull, and find out what the mail printer is really wired to.
          find: The printer's cable leads to a keyboard in {boss}'s cabin. The dish's clock, which keeps home time, is sixty years ahead of the ship's.
          hint: The dish's log shows that the ship lost all sixty years in one night, when {underdog} was at the helm.
          won: The heroes climb back in with the dish's clock under one arm. It is still running, and anyone can read it.
        - title: The Apprentice
          at: the signal cabin
          job: persuade
          who: witness
          lead: "{witness} is the only person aboard who has stopped collecting letters."
          text: "{witness} is hiding terrible news, and will share it if the heroes promise to be the ones who tell the ship."
          find: "\"Time runs slow near that star. Sixty years of post came in one morning, and {boss} read it all and started typing.\""
          hint: "\"{underdog} took us close to the star one night, for the rich ore, and came to me afterwards to ask what year it was at home.\""
          won: "{witness} cries, sleeps the night through at last, and gives the heroes the key to the ship's loudspeakers."
        - title: The Sack
          at: the waste lock
          job: stop
          lead: A locked sack has been sent down to be dropped into the star.
          text: Two of {crew} have the sack in the airlock already. It is {proof}, and the heroes must stop the pair or go out after it.
          find: "Here are sixty years of real letters, opened by {boss}. The newest is from {second}'s daughter: \"I am sixty-five. I still go to the dock. Please come.\""
          hint: Among the real letters is a company notice. It awards {underdog} a bonus of two hundred credits, for the closest pass ever flown to a dead star.
          won: Not one letter is lost. The heroes have time to sort them by name, with {judge}'s on top.
      steps:
        - title: The Bad News
          at: the mess hatch
          threat: "{crew} are handing out letters in which the families plead for more money."
          done: "A third of {folk} have signed for another tour."
          stopped: The begging letters are never delivered, and the signing-on sheet hangs blank at {home}.
        - title: The Ballast
          at: the ore chutes
          threat: "{crew} are loading extra ore, to make the ship too heavy to leave orbit."
          done: "The ship can leave only by dumping three years' pay."
          stopped: The chutes are shut with the ship just light enough to leave, and three years' pay safe in the hold.
        - title: The Fuel
          at: the tank valves
          threat: "{crew} are about to vent the reserve fuel."
          done: "The ship has fuel for only one try at leaving orbit."
          stopped: The valves are chained shut. If the first burn fails, there is fuel for a second.
      finale: With ten minutes left in which to leave orbit, the whole ship is brawling at {stage}, and {crew} hold the throttle. The heroes must hand out the letters from {proof}, starting with {judge}'s. Then someone has to light the engines.
      dilemma: "{underdog} can steer out using the figures from that close pass, and so reveal who cost everyone sixty years, or let a hero guess the course."
      ends:
        win: "{folk} come home to grey-haired children, who are waiting on the dock"
        lose: the ship stays, and letters keep coming from people long dead
        deal: those who wish leave in the boats, and {boss} writes on for the rest
      endings:
        revolution: If {folk} take the throttle by force, {second} commands the run home. {crew} scrub the scoops, and {boss} must deliver every real letter by hand.
        revelation: If the forgery is proved too late to leave orbit, everyone knows and nobody can leave. The families grow older for another tour.
        rejection: If the heroes take a boat and go, the brawl becomes a mutiny. The ship sinks nearer the star, and another century passes outside.
        reversion: If {crew} win the fight, {underdog} is locked up and {proof} goes into the star. Homesick miners turn to sabotage, and get reproachful letters from their mothers.
        revocation: If {judge} reads one real letter and asks for the sack to be locked again, the presents go back under the bunks. The post comes on Monday as usual.
        reconciliation: If each miner may choose whether to open a real letter, those who do take the boats home. The others stay, and {boss} keeps their families alive on paper.
        resolution: If the real letters are read and the engines lit, {second} brings a child's tricycle home to a daughter of sixty-five. {underdog} owns up to the close pass, at every cabin door.
      tags: [bereavement]
  7S:
    slow-war:
      title: The Enemy Is Punctual
      opening: You join the Home Fleet in the middle of an attack. Missiles come out of the dark, every gun is already pointing the right way, and it is over before the tea is cold. On the hangar deck, cadets are being measured for a one-way trip.
      nouns:
        crew: the marines
        folk: the cadets
        prize: the counterstrike
        proof: the surrender message
        den: the flag bridge
        home: the cadet hangar
        stage: the launch deck
        deadline: launch day
      props:
        local: [the tea seller, the flight-suit fitter, the cadets' boxing coach]
        outsider: [the war artist, the touring concert singer]
        aide: the minister's private secretary
        beast: the regimental robot terrier
        gear: the tow grapples
        garb: scarlet flak jackets
        token: the squadron's toy bear
        fare: jam sandwiches
        pay: war bonds
        game: battleships
        chore: folding survival suits
        alarm: the action stations bugle
        nook: [the disused gun blister, the old flight simulator, the memorial corridor]
        store: the quartermaster's cage
        office: the ministry yacht
      premise: "{boss} has beaten off every attack for twelve years, and now wants to send {folk} on {prize}, from which none can return. {underdog} refuses to train them for it. {judge} must sign the order by {deadline}."
      lie: the enemy grows stronger every year and answers no signal
      truth: "{boss} is hiding the enemy's surrender, which lists every attack in advance, since the missiles were all fired forty years ago"
      bind: "{underdog} is the enemy's peace envoy, and as a young gunner aimed every one of those missiles"
      terms: "{judge} will launch {prize} unless shown some other way to make the attacks stop."
      people:
        boss:
          role: admiral of the Home Fleet
          dress: Wears a plain tunic, and consults a small diary before every battle.
          want: To burn the enemy's world before the attacks end by themselves, and people ask why.
          hook: Offers the heroes commissions, and a safe seat from which to watch the next victory.
          traits: [bold, deceitful, striking, loved]
        underdog:
          role: gunnery instructor
          age: aged
          dress: Wears a uniform with another person's name tape, and counts under the breath in a foreign way.
          want: To stop the war without being unmasked as one of the enemy.
          hook: Asks the heroes to catch one missile whole, and see how old it is.
          traits: [grave, gentle, lettered]
        second:
          role: senior cadet
          dress: Wears a flight suit with the sleeves rolled, and keeps a will in the pocket.
          want: To avenge a home that the first salvo destroyed.
          secret: Is terrified, and has failed two medicals on purpose without anyone noticing.
          hook: Offers the heroes a fast trainer, if they will bring back a look at the enemy.
          traits: [strong, grave]
        judge:
          role: minister for the war
          dress: Wears a borrowed helmet, and carries the order in a child's satchel.
          want: To be the last minister for the war.
          secret: Has a child among {folk}, enlisted under another name.
          hook: Asks the heroes how anyone can guess right two hundred times running.
          traits: [lettered, gullible]
        witness:
          role: admiral's cook
          dress: Wears whites, with a ribbon for gallantry on the apron.
          want: To serve out the war without another medal.
          secret: Is told the time of each surprise attack a month ahead, so that dinner will not spoil.
          hook: Advises the heroes, for no reason, to eat early on Thursday.
          traits: [busy, humble]
      phrases:
        way-in-success: "{underdog} chalks up a diagram of an enemy missile, from memory, and marks the one panel that is safe to open."
        way-in-failure: The heroes call the counterstrike hopeless within earshot of {folk}. {second} demands an apology, and the whole class turns its back.
        approach-success: "{boss} gives the heroes observers' passes for the fleet, and moves a teacup just before an attack shakes the table."
        approach-failure: "{boss} catches a hero glancing at a small diary, buttons it away, and has them all listed as possible spies."
        briefing-success: "{judge} signs a chit for a ministry boat, and confides that {folk} are to be given a funeral in advance, which will make them dead in law."
        briefing-failure: "{judge} will hear nothing against the admiral, and puts the heroes' radio under the fleet censor."
      ties:
        - {between: [underdog, second], label: pupil, text: "{second} has told {underdog} all about the first salvo, and wonders why the instructor left the room."}
        - {between: [boss, witness], label: habit, text: "{boss} has kept {witness} for twelve years, and forgets that cooks have ears."}
        - {between: [boss, judge], label: idol, text: "{judge} was elected on a photograph taken with {boss}."}
      clues:
        - title: The Dud
          at: the picket line
          job: reach
          lead: One missile failed to burst, and {crew} are towing it off to be blown up.
          text: The heroes must board the live missile and open its casing.
          find: The missile was fired forty years ago, and has coasted ever since. It is stamped 204, the very number that {boss}'s orders gave it before it was sighted.
          hint: The enemy gunner chalked the aiming sums inside the casing. The handwriting matches that on {underdog}'s blackboard.
          won: The missile stays quiet. The heroes take the plate that shows its date, and are gone before {crew} blow up the rest.
        - title: Dinner at Six
          at: the admiral's galley
          job: persuade
          who: witness
          lead: "{witness} has never had a meal spoiled by an attack."
          text: "{witness} is cooking for forty, and will explain the lucky timing to anyone who helps and swears secrecy."
          find: "\"{boss} has a diary that lists every attack in advance. An enemy boat came twelve years ago with a white flag, and we have not lost a battle since.\""
          hint: "\"I cooked for the enemy envoy, who is supposed to have died. But the envoy took salt in coffee, and so does {underdog}.\""
          won: Dinner goes up on time, and {witness} gives the heroes next week's menus, with the hour of every attack pencilled in.
        - title: The White Boat
          at: the trophy hold
          job: reach
          lead: A small enemy boat lies under a sheet in the flagship's hold.
          text: The heroes must get past the sentries and power up the boat, which still holds {proof}.
          find: "The message says, \"We surrender. We cannot recall the missiles, so here is when each will come. The last and largest salvo will obey our envoy's voice.\" {boss} signed for it."
          hint: The envoy in the recording adds, "I aimed those missiles, and I am sorry." The face is {underdog}'s, twelve years younger.
          won: The sheet is back in place before the sentries turn. The heroes have {proof}, and the radio frequency that the missiles listen to.
      steps:
        - title: The Oath
          at: the fleet chapel
          threat: "{crew} are marching {folk} off to attend their own funeral service."
          done: "{folk} are legally dead, and have no right to refuse."
          stopped: The chaplain is left with an empty chapel. {folk} are still alive in law, and each may refuse to fly.
        - title: The Bolts
          at: the bomber racks
          threat: "{crew} are fitting cockpit bolts that open only from outside."
          done: "No cadet can climb out once strapped in."
          stopped: The bolts go missing by the boxful, and any cadet can still open the cockpit and climb down.
        - title: The Jammers
          at: the signal mast
          threat: "{crew} are about to jam every radio channel, supposedly to keep out enemy lies."
          done: "Only the transmitter at {stage} can reach beyond the fleet."
          stopped: The channels stay clear, so that any radio can send a signal beyond the fleet.
      finale: The last salvo fills the sky as {folk} are strapped in at {stage}, and {boss} means to launch them straight through it. The heroes must play {proof} to {judge}. Then they must hold the transmitter against {crew}, so that the missiles can be ordered to burst early.
      dilemma: "{underdog} can give the missiles that order, and be known to {second} as the enemy, or leave the heroes to splice it together from the recording."
      ends:
        win: the last salvo bursts like fireworks and {folk} grow up
        lose: "{folk} fly off to burn a world that surrendered long ago"
        deal: "{boss} announces a final victory and retires, while {prize} is forgotten"
      endings:
        revolution: If {folk} climb out and march on {den}, {second} takes command of the fleet. {boss} is sent off in the white boat, to apologise.
        revelation: If {boss} is exposed but nobody stops the last salvo, it tears through the fleet. The survivors want revenge, surrender or no surrender.
        rejection: If the heroes ask for a posting elsewhere, the bombers launch on time. The enemy sees them coming, and starts building missiles again.
        reversion: If {underdog} is seized as a spy, {proof} is called a trick. {judge} signs, and {boss} calls up next year's cadets early.
        revocation: If the salvo is beaten off and the order mislaid, {folk} go back to their lessons. The fleet stays at action stations, watching an empty sky.
        reconciliation: If {boss} may claim to have won the war, {underdog} is given the transmitter and the bombers never fly. The admiral gets a parade and a pension.
        resolution: If {judge} hears {proof} and the missiles are told to burst, peace is signed twelve years late. {underdog} stays as ambassador, and {second} begins to forgive.
  8S:
    second-ship:
      title: First Foot
      opening: Two colony ships have raced for ninety years to one small green world, and have arrived in the same week. The Swift has hired you as its landing party. Across the dock, the Swallow's party has someone just like each of you, in slightly better boots.
      nouns:
        crew: the pathfinders
        folk: the settlers
        prize: the green world
        proof: the sleepers' chart
        den: the Swallow's bridge
        home: the Swift's farm deck
        stage: the drop bay
        deadline: landing day
      props:
        local: [the ship's beekeeper, the goat keeper, the settlers' schoolteacher]
        outsider: [the investors' film-maker, the independent map-maker]
        aide: the trustee's timekeeper
        beast: the six-legged scout robot
        gear: the climbing winches
        garb: swallow-tailed drop jackets
        token: the potted apple seedling
        fare: potato cakes
        pay: land warrants
        game: backgammon
        chore: patching air ducts
        alarm: the docking hooter
        nook: [the spare docking tube, the shuttered viewing dome, the empty water tank]
        store: the Swallow's kit room
        office: the charter office
      premise: The charter gives {prize} to the ship whose party first reaches the landing beacon, and the loser must fly on. {boss} is counting on a crack team called {crew}. {underdog} must win, or the Swift will not survive. {judge} will start the race.
      lie: ten thousand sleepers on the Swallow need the planet just as badly
      truth: "{boss} has never told {crew} that the Swallow's sleepers, their own families, are all dead"
      bind: "{underdog} ignored the Swallow's distress call and let its sleepers die, so as not to lose the lead"
      terms: "{judge} must award {prize} to the first party down, provided that its ship carries a living colony."
      people:
        boss:
          role: captain of the Swallow
          dress: Wears a pressed uniform, and carries a watering can for the sleepers' window boxes.
          want: To win, bury ten thousand people in real earth, and see the Swift sent on.
          hook: Invites the heroes to dine with their rivals, and offers them places on the winning side.
          traits: [grave, deceitful, careful]
        underdog:
          role: captain of the Swift
          dress: Wears a mended uniform, and flinches when a radio crackles.
          want: To land {folk} without ever meeting the other captain's eye.
          hook: Asks the heroes to learn all that they can about {crew}, the Swallow's landing party, and to beat them.
          traits: [grave, deceitful]
        second:
          role: farmer of the Swift
          dress: Carries a seed potato in a padded box.
          want: To plant something before the ship's air gives out.
          secret: Knows that the Swift has always carried three spare pumps, and was once told to forget it.
          hook: Asks the heroes to take a basket of potatoes across to the Swallow, as a sporting gesture.
          traits: [gentle, busy]
        judge:
          role: trustee of the charter
          age: aged
          dress: Wears a suit ninety years out of fashion, with frost still in the pockets.
          want: To carry out the charter, and be done with it.
          secret: Wrote the winner-takes-all clause, to make the voyage more exciting for investors.
          hook: Asks the heroes to inspect their rivals' ship, as the rules allow.
          traits: [lawful, lettered]
        witness:
          role: doctor of the Swallow
          dress: Wears a stethoscope, and a coat far too thin for work in a cold hold.
          want: To stop giving cheerful reports.
          secret: Plays recorded heartbeats in the sleepers' hold whenever {crew} visit.
          hook: Asks the heroes whether it is ever kind to let someone win.
          traits: [gentle, lettered, grave]
      phrases:
        way-in-success: "{underdog} gives the heroes the pick of the Swift's suits, and a notebook on the habits of each of {crew}."
        way-in-failure: The heroes suggest simply calling the other captain. {underdog} snaps the radio off, and cuts their training time by half.
        approach-success: Dinner ends in toasts, and each hero learns one weakness of a rival. {boss} leaves the table when someone drinks to the sleepers.
        approach-failure: A hero asks to see the sleepers. {boss} folds a napkin very small, ends the dinner, and posts a guard on every hatch.
        briefing-success: "{judge} gives the heroes leave to inspect either ship, and warns that {crew} have their eye on the only good map of the landing ground."
        briefing-failure: The heroes call the charter cruel. {judge} stiffens, and docks their lander fifty kilos of kit for disrespect.
      ties:
        - {between: [underdog, second], label: faith, text: "{second} tells everyone how {underdog} never once slowed down."}
        - {between: [boss, witness], label: pact, text: "{boss} and {witness} were the only two awake when the coolers failed, and never speak of it."}
        - {between: [boss, judge], label: correct, text: "{boss} sends {judge} a faultless count of sleepers every morning."}
      clues:
        - title: The Warm Hold
          at: the Swallow's radiators
          job: reach
          lead: The coolers for ten thousand sleepers should give off heat, yet the Swallow's radiators are cold.
          text: The heroes must cross open space to the radiators, and trace the pipes inside. {crew} have guessed their plan, and race them there.
          find: The sleepers' coolers have been dead for six years. {boss} has wired their green lights to a battery.
          hint: The Swallow's distress lamp is still aimed at the Swift. Its log shows one call, six years ago, which was received by {underdog}.
          won: The heroes beat their rivals to the radiators, and are given a sporting salute. {crew} will hear them out in future.
        - title: Heartbeats
          at: the Swallow's surgery
          job: persuade
          who: witness
          lead: "{witness} has ordered no medicine for waking anyone."
          text: "{witness} is hiding bad news, and will share it if the heroes promise that it will be broken gently to {crew}."
          find: "\"The sleepers all died six years ago. {boss} woke {crew} last month, and could not bear to tell them. They think that they are racing for their children.\""
          hint: "\"One pump would have saved the sleepers. The Swift had three spare, but stopping would have cost it a week. {underdog} heard us ask.\""
          won: "{witness} signs a true medical report for {judge}, and tells the heroes which pathfinder should be told first."
        - title: The Last Page
          at: the practice course
          job: stop
          lead: "{boss} has given {crew} a sealed tube to bury at the beacon, and they carry it even in training."
          text: The tube holds {proof}, a medical record. The heroes must steal it during a practice drop, or outfly {crew} and claim it as a prize.
          find: On the chart, ten thousand heartbeats stop six years ago. {boss} has written a goodbye beside every name.
          hint: "Clipped to the chart is a note that the Swift broadcast by mistake: \"Ignore their distress call. Hold course. {underdog}.\""
          won: "{crew} take the loss of the tube in good part, never having looked inside. The heroes have also learned how their rivals fly."
      steps:
        - title: The Map
          at: the survey dish
          threat: "{crew} are about to take the only good map of the landing ground."
          done: "The Swift's party must drop blind."
          stopped: The heroes copy the map first, and find a dry ridge that leads almost to the beacon.
        - title: The Heat Shield
          at: the lander bay
          threat: "{crew} are swapping their cracked heat shield for the Swift's sound one."
          done: "The Swift's lander will come down on fire."
          stopped: The Swift keeps its sound heat shield. {crew} patch their own, and will have to come down slowly.
        - title: The Head Start
          at: the trustee's launch
          threat: "{crew} are lodging a clever protest about the heroes' papers."
          done: "The Swallow's party will start ten minutes ahead."
          stopped: "{judge} throws out the protest, and both landers will start together."
      finale: Two landers leave {stage} and come down in a storm. Both parties race on foot for the beacon, while {judge} watches from orbit. {crew} match the heroes trick for trick, for their children's sake. The heroes can outrun them, or show them {proof} and break their hearts.
      dilemma: "{underdog} can confess to ignoring the distress call, losing the captaincy but making {boss} concede, or leave the heroes to race."
      ends:
        win: "{folk} land on {prize}, and bury the Swallow's dead before they plough"
        lose: "{prize} becomes a cemetery and the Swift goes on into the dark"
        deal: both ships land, and {underdog} alone stays in orbit for life
      endings:
        revolution: If {crew} learn the truth and change sides, {underdog} commands both ships and the colony. {boss} lands last, as a hired gravedigger.
        revelation: If the deaths come out only after {crew} have touched the beacon, {boss} is disgraced but the award is disputed. The lawyers argue while the Swift's air runs down.
        rejection: If the heroes resign, {folk} try to land without a race. {crew} meet them with rifles, and the new world starts with a war.
        reversion: If the heroes lose the race and {proof} stays in its tube, the Swift is ordered on. {second} leads a mutiny, and turns the ship to ram the Swallow.
        revocation: If the storm drives both landers back, {judge} puts the race off until spring. Both ships wait in orbit, and {boss} goes on reporting the sleepers well.
        reconciliation: If {underdog} offers never to set foot on {prize}, {boss} lets the living and the dead go down together. {underdog} watches every harvest from orbit.
        resolution: If {crew} are told gently and {underdog} confesses, both parties walk to the beacon together. {second} leads the colony, and {underdog} tends the Swallow's graves.
      tags: [bereavement]
  9S:
    hull-ninety:
      title: Hull Number Ninety
      opening: The yard at Vesper builds a colony ship every year, and nobody has given it an order in living memory. Each is launched to a brass band, and flies off empty behind the moon. This year the riveters have downed tools, and want to know who the ships are for.
      nouns:
        crew: the foremen
        folk: the riveters
        prize: the new ship
        proof: the scrap tally
        den: the timetable office
        home: the rivet shop
        stage: the slipway
        deadline: the launch
      props:
        local: [the strike's soup cook, the oldest crane driver, the union's dues collector]
        outsider: [the shipbuilding historian, the travelling tool seller]
        aide: the mayor's mace-bearer
        beast: the rivet-testing robot
        gear: the steel callipers
        garb: armoured bowler hats
        token: the first golden rivet
        fare: pease pudding
        pay: yard tokens
        game: shove-ha'penny
        chore: painting placards
        alarm: the shift whistle
        nook: [the empty bandstand, the old dry dock, the crane's spare cab]
        store: the tool loft
        office: the mayor's parlour
      premise: "{folk} are on strike, and want to keep {prize} and leave in it. {boss} insists that it must fly empty, like all the rest. {underdog} has suddenly begun urging {judge} to let {deadline} go ahead."
      lie: every ship flies to a green colony that is waiting for it
      truth: "{boss} has each ship shredded to build the next, since the yard makes air only while it has work"
      bind: "{underdog} has hidden twelve children in the ship's cold berths, to give them a better world"
      terms: "{judge} will send {prize} off as usual, unless shown that the ships do no good where they go."
      people:
        boss:
          role: keeper of the launch timetable
          dress: Wears a brown work coat, and carries ninety years of timetables on a ring.
          want: To keep the yard's machines supplied with metal, and everyone breathing.
          hook: Offers the heroes good wages to finish the last rivets, and warns that a long strike is bad for the air.
          traits: [careful, grave, deceitful, lettered]
        underdog:
          role: convener of the strike
          dress: Wears a red armband, and has twelve small mittens in a coat pocket.
          want: To get {folk} a future, and see this one ship leave safely.
          hook: Asks the heroes to find the colony where the ships go, and bring back a picture of the grass.
          traits: [bold, deceitful, loved]
        second:
          role: hull painter
          dress: Wears overalls stiff with thirty years of the same white.
          want: To ride in something that the yard has built.
          secret: Believes that a small son is in the fever ward, and has been refused a visit all week.
          hook: Shows the heroes a new hull plate that already bears a brush mark from last year.
          traits: [busy, gullible]
        judge:
          role: mayor of the yard
          age: aged
          dress: Wears a chain of gilded rivets, and carries the launching bottle.
          want: To see one ship do somebody some good.
          secret: Writes the colony's yearly letter of thanks, as mayors always have, supposing that the real one is delayed.
          hook: Asks the heroes, who have a ship, to take a look behind the moon.
          traits: [gullible, gentle]
        witness:
          role: pilot of the ore tug
          dress: Wears dark goggles, and a belt buckle cut from a ship's nameplate.
          want: To have someone to drink with.
          secret: Fetches the yard's ore from behind the moon, and knows that there is no mine.
          hook: Offers the heroes a model ship, made from bits of thirty real ones.
          traits: [solitary, grave, roaming]
      phrases:
        way-in-success: "{underdog} gives the heroes a camera and picket passes, and copies out the course that every ship has flown."
        way-in-failure: The heroes joke that there may be no colony. {underdog} shouts at them, and the pickets refuse to refuel their ship until morning.
        approach-success: "{boss} lends the heroes an oxygen bottle each, and advises them earnestly never to be without it."
        approach-failure: "{boss} enters the heroes in the timetable as a delay, and has a foreman log their movements by the quarter hour."
        briefing-success: "{judge} clears the heroes to fly anywhere, and is worried that {crew} have borrowed the keys to the strikers' air plant."
        briefing-failure: "{judge} reads the heroes the colony's latest letter of thanks, and says that doubters need not expect a seat at {deadline}."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} left a son with {underdog} for one night, and was told next day that the boy had a fever."}
        - {between: [boss, witness], label: burden, text: "{boss} visits {witness} after every launch, and they sit without talking."}
        - {between: [boss, judge], label: speeches, text: "{boss} has written all of {judge}'s launch speeches, which get shorter each year."}
      clues:
        - title: Behind the Moon
          at: the moon's far side
          job: reach
          lead: The ships fly off behind the moon, and the yard's ore comes from the same direction.
          text: The heroes must fly in past machines that grab anything made of metal.
          find: Last year's ship is half way into a shredder. The course that brought it here was set by {boss}.
          hint: The shredder's job list shows the new ship as overweight by twelve small passengers, all taken aboard on {underdog}'s pass.
          won: The heroes get away with film of the shredder, and learn that its grabs ignore anything wrapped in plastic.
        - title: The Ore Run
          at: the tug berth
          job: persuade
          who: witness
          lead: "{witness} brings in a ship's weight of ore each year, some of it with portholes."
          text: "{witness} will talk after a drink, to anyone who promises not to blame the messenger."
          find: "\"The mines ran out. If we stop building, the yard shuts off the air. So {boss} has each ship shredded, and I bring it back as ore.\""
          hint: "\"{underdog} asked me whether the colony has schools, and room for twelve children. I said yes. What else could I say?\""
          won: "{witness} corks the bottle, and promises to have the tug standing by to help turn the ship."
        - title: The Order Book
          at: the yard's computer
          job: reach
          lead: The machine that runs the yard prints a yearly tally of its metal, which {boss} keeps locked away.
          text: The heroes must climb through moving assembly arms to reach {proof}.
          find: The tally shows the last thirty ships shredded, each signed for by {boss}. It adds that the air stops a day after the last job is closed, and that one ship could carry the whole town.
          hint: The computer shows twelve cold berths in use on the new ship. {underdog} has entered a child's name for each, and one is {second}'s son.
          won: The heroes climb down with {proof} and the ship's deck plan, which shows the quickest way to the cold berths.
      steps:
        - title: The Thin Air
          at: the air plant
          threat: "{crew} are turning down the strikers' air, to show what idleness means."
          done: "{folk} are too breathless to picket."
          stopped: The air valves are locked open, and the pickets have breath enough to sing all night.
        - title: The Hatches
          at: the boarding tower
          threat: "{crew} are about to weld the ship's hatches shut."
          done: "Anyone who wants to board must cut a way in."
          stopped: The welders are sent down the tower, and the main hatch still opens with a handle.
        - title: The Helm
          at: the ship's bridge
          threat: "{crew} are taking out the hand controls, which are never used."
          done: "The ship can be steered only from its engine room."
          stopped: The hand controls stay on the bridge, and a hero has had time to try them.
      finale: The band plays at {stage}, and the yard's machines launch the ship on time, whatever {judge} says. The heroes must get aboard past {crew}, and turn it before it reaches the shredder. Then they must use {proof} to persuade the whole town to leave before the air stops.
      dilemma: "{underdog} can tell the parents where their children are, which brings the whole yard to help, or trust the heroes to manage alone."
      ends:
        win: "{folk} fly away in {prize}, with the whole town aboard"
        lose: "{prize} comes back as ore and work begins on hull ninety-one"
        deal: the children are lifted out, and {boss} lets one lifeboat a year go free
      endings:
        revolution: If {folk} storm {den}, the strike committee runs the yard and its air. {boss} is handed a rivet gun.
        revelation: If the children are saved and {boss} exposed, but the ship is shredded, the town still has to breathe. Everyone goes back to work, knowing what it is for.
        rejection: If the heroes fly on, the ship goes behind the moon with twelve children aboard. When the parents find out, they smash the yard that makes their air.
        reversion: If {crew} throw the heroes off the ship, the strike collapses. {underdog} hears about the shredder too late, and {boss} rations air to anyone who complains.
        revocation: If the children are smuggled home and nothing is said, the ship flies off empty to the usual tune. {folk} lay another keel on Monday.
        reconciliation: If {folk} agree to keep building, {boss} halts the launch until the children are off. Each year one lifeboat is spared, and its seats are drawn by lot.
        resolution: If the ship is turned and {proof} believed, the last rivet goes in as the last family boards. {underdog} wakes twelve children, and answers to their parents on the voyage.
      tags: [harm-to-children, confinement]
  10S:
    hundredth-rescue:
      title: The Hundredth Rescue
      opening: The lifeboat Dauntless has made ninety-nine rescues from the broken jump gate at Scylla, where time swirls backwards and forwards in eddies. As you dock, every speaker on the station is playing a new distress call. No ship has been reported missing.
      nouns:
        crew: the old hands
        folk: the volunteers
        prize: the lifeboat
        proof: the uncut call
        den: the trophy room
        home: the boathouse
        stage: the lifeboat slip
        deadline: launch night
      props:
        local: [the station's cocoa maker, the sock knitter, the retired winch operator]
        outsider: [the medal committee's assessor, the student of time eddies]
        aide: the controller's runner
        beast: the line-carrying drone
        gear: the boat hooks
        garb: yellow storm suits
        token: the boat-shaped collecting tin
        fare: fish pies
        pay: station shillings
        game: table skittles
        chore: coiling tow lines
        alarm: the muster hooter
        nook: [the memorial garden, the old lookout post, the survivors' cloakroom]
        store: the rope locker
        office: the control tower
      premise: "{boss} means to take {prize} deeper than ever into a broken jump gate, with forty of {folk} aboard, to answer a distress call. {underdog} says that it cannot be done. {judge} must allow or forbid it by {deadline}."
      lie: a liner full of passengers is trapped at the heart of the gate
      truth: "{boss} knows that the call comes from the lifeboat's own wreck next week, and expects to cheat that fate"
      bind: "{underdog} learned from the call that whoever takes the mate's seat dies first, and gave that seat to {second}"
      terms: "{judge} cannot forbid a rescue while anyone may be alive inside the gate, and must be shown who is calling."
      people:
        boss:
          role: coxswain of the Dauntless
          age: aged
          dress: Wears ninety-nine small medals, with a space left at the end.
          want: To make a hundredth rescue, and come back from a wreck that has been foretold.
          hook: Offers the heroes seats in the boat, and a share in the finest hour of the service.
          traits: [bold, vain, striking, loved]
        underdog:
          role: mate of the Dauntless
          dress: Wears a life harness, and a new sling on an arm that seems to work.
          want: To stop the launch, or at least be left behind.
          hook: Begs the heroes to find out what ship is calling, since none is overdue.
          traits: [timid, deceitful]
        second:
          role: engineer of the Dauntless
          dress: Wears a borrowed mate's cap, with great pride.
          want: To be worthy of the promotion.
          secret: Has started finding unsigned notes of apology in a locker, and suspects an admirer.
          hook: Asks the heroes to help test the tow lines, and to witness a will.
          traits: [gullible, gentle]
        judge:
          role: controller of rescues
          dress: Wears a headset, and the blanket from a childhood rescue.
          want: To leave nobody out there, ever.
          secret: Has never once said no to {boss}, and has practised in a mirror.
          hook: Asks the heroes to put a name to the ship, so that the families can be told.
          traits: [timid, gentle]
        witness:
          role: listener at the signal post
          dress: Wears earmuffs, and carries a razor for cutting tape.
          want: To have heard nothing.
          secret: Cut four minutes out of the call, on {boss}'s orders.
          hook: Asks the heroes whether they are going in the boat, and then for their names.
          traits: [timid, quiet]
      phrases:
        way-in-success: "{underdog} lends the heroes a table of the eddies, turning its pages quite easily with an arm that is in a sling."
        way-in-failure: The heroes say in front of {folk} that the call may be a fake. They are called cowards, and their kit is left outside.
        approach-success: "{boss} talks the heroes through the route as though from memory, and leaves them a marked chart of the gate."
        approach-failure: "{boss} asks how many lives the heroes have saved, waits for the number, and has {crew} show them out as sightseers."
        briefing-success: "{judge} gives the heroes a rescue call sign, which lets them fly near the gate, and says that {crew} have been buying white feathers to shame any doubters."
        briefing-failure: "{judge} plays the distress call at the heroes, twice, and refuses them a tug or a pilot."
      ties:
        - {between: [underdog, second], label: shipmates, text: "{underdog} has shared a cabin with {second} for ten years, and has suddenly moved out."}
        - {between: [boss, witness], label: debt, text: "{boss} pulled {witness} from a wreck, and has asked only this one favour."}
        - {between: [boss, judge], label: hero, text: "{judge} was rescue number twelve, and still stands when {boss} comes in."}
      clues:
        - title: Early Wreckage
          at: the outer eddy
          job: reach
          lead: The gate throws out wreckage days before the wreck happens, and {crew} have been quietly collecting some.
          text: The heroes must fly into an eddy and net the wreckage. Time is so tangled there that their ship turns a moment before they steer.
          find: Here is the bell of the Dauntless, scorched, although the same bell still hangs bright in the boathouse. {boss} has already seen it and tagged it.
          hint: The mate's seat from the lifeboat drifts by, crushed. {underdog}'s name on it has been taped over with {second}'s.
          won: The heroes land their catch, and get the knack of steering a moment early. The eddies will trouble them less in a chase.
        - title: Four Minutes
          at: the signal post
          job: persuade
          who: witness
          lead: The distress call has a click in it, as if part had been cut out. {witness} was on duty when it came.
          text: "{witness} was once rescued by {boss}, and must be persuaded that forty lives count for more than that debt."
          find: "\"The part that I cut names the ship: it is the Dauntless, next week. {boss} listened twice, and said, 'I see where I went wrong.'\""
          hint: "\"The call says that whoever sat in the mate's seat died first. {underdog} heard that, and had a bad arm by lunch.\""
          won: "{witness} sighs with relief, and gives the heroes the channel that reaches every helmet aboard {prize}."
        - title: The Whole Call
          at: the lifeboat's cockpit
          job: reach
          lead: "{boss} sits in the boat every night, playing a recording and making notes."
          text: The heroes must get by {crew}, who sleep round the hull, and take {proof} from the console.
          find: "The uncut call says, \"This is {boss} of the Dauntless. There was no liner. I heard this call last week, and thought that I could do better. Do not come.\""
          hint: "The call goes on, \"We lost {second} first, in the mate's seat. {underdog} knew what would happen, and swapped places.\""
          won: Nobody wakes. The heroes have {proof}, and a page of {boss}'s notes that shows where the boat will turn.
      steps:
        - title: The Feathers
          at: the station bar
          threat: "{crew} are handing white feathers to anyone who has doubts."
          done: "For fear of being called a coward, none of {folk} dares to stay behind."
          stopped: The feathers end up in a pillow. A dozen of {folk} say openly that they want to know who is calling.
        - title: The Lightening
          at: "{stage}"
          threat: "{crew} are stripping out the escape pods, to make room for survivors."
          done: "Nobody can get off {prize} once it is launched."
          stopped: The escape pods stay aboard, and {second} shows every volunteer how to work one.
        - title: The Reserve
          at: the second slip
          threat: "{crew} are taking the fuel from the only other boat."
          done: "If the lifeboat has to be chased, the heroes must risk their own ship."
          stopped: The second boat waits on its slip with full tanks, and it was built for the eddies.
      finale: "{boss} launches from {stage} without waiting for leave. The heroes must chase the lifeboat through the eddies, play {proof} to those aboard, and take them off. Since the call has been heard, somebody must stay aboard to send it, or time will trap them all in a loop."
      dilemma: "{underdog} can cross over, take back the mate's seat and stay to send the call, or stay safe and leave that job to a hero."
      ends:
        win: "{folk} are towed home, in what is entered as the hundredth rescue"
        lose: "{prize} is lost with all hands, and the call begins again"
        deal: "{boss} puts {folk} off and goes in alone, to send the warning"
      endings:
        revolution: If {folk} hear {proof} and take the helm, they elect {second} coxswain on the spot. {boss} comes home wrapped in a blanket, and is listed among the rescued.
        revelation: If {proof} is played at the station after the boat has gone, {boss}'s portrait comes down. The volunteers are still in the gate, and still calling.
        rejection: If the heroes stay ashore, {judge} sends another boat after the first. Next week there are two distress calls.
        reversion: If {crew} beat off the pursuit, {second} dies in the mate's seat and the rest soon after. {underdog} is branded a coward, and the bereaved demand a bigger boat.
        revocation: If the eddies close before {boss} can get through, the boat is winched back up the slip. The call plays on, and everyone waits for the gate to calm.
        reconciliation: If {boss} is persuaded that saving forty volunteers counts as a rescue, they are set down safely. The coxswain flies on alone to make the call.
        resolution: If everyone is taken off and {underdog} stays to send the call, the speakers fall silent. {second} learns why the seats were swapped, and still goes back to haul {underdog} out.
      tags: [bereavement]
  JS:
    marked-empty:
      title: Marked as Empty
      opening: Your chart shows nothing at Tinker's Drift, so it is a surprise to find two thousand people living there in old fuel tanks. A survey ship is tagging everything with blue lights. Yesterday a tagged moon was there at breakfast and gone by lunch.
      nouns:
        crew: the surveyors
        folk: the drifters
        prize: the Drift
        proof: the picture treaty
        den: the survey ship
        home: the tank town
        stage: the beacon deck
        deadline: filing day
      props:
        local: [the tank patcher, the algae baker, the town's fiddler]
        outsider: [the guidebook compiler, the travelling boot seller]
        aide: the registrar's proofreader
        beast: the tape-measure robot
        gear: the survey lasers
        garb: striped survey tabards
        token: the painted town sign
        fare: algae flatbread
        pay: water tokens
        game: magnetic darts
        chore: pegging out laundry
        alarm: the leak whistle
        nook: [the mushroom tank, the abandoned fuel pump, the old airlock porch]
        store: the survey's supply pod
        office: the registry boat
      premise: "{boss} is mapping {prize} as uninhabited, since {folk} appear in no census. {underdog} wants the survey's blue tags taken off their homes, but will not fill in a census form. {judge} must certify the chart by {deadline}."
      lie: the survey is a formality, and the missing moons were only errors on old charts
      truth: "{boss} has met aliens who eat any place marked empty, and is feeding them to keep them from the crowded worlds"
      bind: "{underdog} wiped {folk} from the census, and has pocketed their air tax ever since"
      terms: "{judge} will certify {prize} as empty, unless shown a record of its people, or proof that the label will harm them."
      people:
        boss:
          role: chief of the survey
          dress: Wears a locket with a blue planet in it, and has not slept for some time.
          want: To give the aliens so much to eat that they never reach a crowded world.
          hook: Offers the heroes fifty credits a tag to help, and urges them to be gone by {deadline}.
          traits: [roaming, deceitful, grave, busy]
        underdog:
          role: treasurer of the Drift
          dress: Wears the only new boots in town, and a cash box on a strap.
          want: To send the survey away without anyone looking up the tax rolls.
          hook: Asks the heroes to follow a blue tag, and see what it is for.
          traits: [rich, crooked, deceitful, lettered]
        second:
          role: midwife of the Drift
          age: aged
          dress: Wears a long cord, with a knot for every birth.
          want: To have it admitted that two thousand people exist.
          secret: Has been flashing a lamp at the dark, and something has started flashing back.
          hook: Invites the heroes to a birth, so that outsiders can swear to one.
          traits: [gentle, loved]
        judge:
          role: registrar of charts
          dress: Wears a visor that shows only what is on the official map.
          want: To publish one chart without an error in it.
          secret: Has taken the visor off once, and is still troubled by the sight of laundry where nobody lives.
          hook: Asks the heroes for any document in which these people appear.
          traits: [careful, lawful, lettered]
        witness:
          role: linguist to the survey
          dress: Carries a child's drawing slate, and wears a coat buttoned wrong.
          want: To go back to the aliens, and warn them that people live here.
          secret: Made first contact, and taught the aliens that a blue light means nobody lives here.
          hook: Asks the heroes how they would draw the word sorry.
          traits: [shut-in, quiet, lettered]
      phrases:
        way-in-success: "{underdog} pays for the heroes' fuel from a very full cash box, and lends them a scooter that can land on anything."
        way-in-failure: The heroes offer to help with the census form. {underdog} tears it up, and charges them a week's air tax.
        approach-success: "{boss} lets the heroes copy the tagging schedule, and asks twice whether their ship is ready to leave in a hurry."
        approach-failure: "{boss} asks how much the heroes' ship weighs. They get back to the dock to find a blue tag on the hull."
        briefing-success: "{judge} enters the heroes on the chart, so that they at least exist, and reads out tomorrow's tagging list. It starts with the school."
        briefing-failure: "{judge} cannot find the heroes on any chart, and will take further remarks from them only in writing."
      ties:
        - {between: [underdog, second], label: dues, text: "{second} collects the air tax door to door for {underdog}, and has never seen a receipt."}
        - {between: [boss, witness], label: home, text: "{boss} reminds {witness} daily that they both have family on the blue planet."}
        - {between: [boss, judge], label: figures, text: "{boss} gives {judge} such beautiful figures that they have never been checked."}
      clues:
        - title: Half a Moon
          at: the tagged moon
          job: reach
          lead: One small moon has had its blue tag for three days, and is due to vanish like the others.
          text: The heroes must land, watch what comes, and take off while there is still ground.
          find: Vast creatures eat the moon, but only the ground that {boss} has tagged. They go carefully round a patch of living lichen.
          hint: A mail drone has been dumped here, with copies of ten years of the town's tax returns. Each says "Population nil", and is signed by {underdog}.
          won: The heroes lift off from the last scrap of ground. One vast shape moves aside for them, and will know their ship again.
        - title: The First Word
          at: the survey's brig
          job: persuade
          who: witness
          lead: The survey has a linguist, who has been locked up since the ship came back from unexplored space.
          text: "{witness} now trusts only pictures, and passes one through the bars: a moon, a mouth and a question mark. The heroes must draw a good answer before {witness} will speak."
          find: "\"We met aliens. They are starving, but would never hurt a living thing, so they asked us to tag whatever is empty. {boss} has run out of bare rocks.\""
          hint: "\"We came here because the census said that nobody lives here. {underdog} has been telling the tax office so for ten years, and still collects the air tax.\""
          won: "{witness} passes a slate through the bars, with the aliens' signs for \"alive\" and \"eat this\" drawn on it."
        - title: The Bargain
          at: the chart room
          job: reach
          lead: "{boss} came back from unexplored space with a slab of black glass, and keeps it under the chart table."
          text: The slab is {proof}, made with the aliens, and is as big as a door. The heroes must get past {crew}, and copy it or carry it off.
          find: The pictures show mouths eating blue lights, but sparing any light that blinks. {boss}'s handprint is beside the Drift. A huge, lifeless gas planet near by has been overlooked.
          hint: "Tucked behind the slab is an order striking the town from the census, paid for by {underdog}."
          won: The heroes get clear with {proof} or a good copy, and work out how to add a picture of the gas planet.
      steps:
        - title: The Tags
          at: the school tank
          threat: "{crew} are about to rivet permanent blue tags to the school."
          done: "The school's tags cannot be prised off, and soon every home has the same kind."
          stopped: The crate of tags is set adrift. The children paint WE LIVE HERE round the school, in letters ten feet high.
        - title: The Blackout
          at: the power barge
          threat: "{crew} are cutting the town's power, as it spoils their readings."
          done: "{folk} have only hand lamps to signal with."
          stopped: The power stays on, and {folk} wire every light in town to a single switch.
        - title: The Boats
          at: the town dock
          threat: "{crew} are towing away the town's boats as unowned wreckage."
          done: "{folk} have no way to leave."
          stopped: The boats stay at the dock, each with its owner sitting in it and a bag packed.
      finale: The stars go out as the aliens arrive, and {boss} lights a huge blue lamp at {stage} to call them to their meal. The heroes must take the lamp from {crew}, and blink it to show that people live here. Then they must use {proof} to offer the aliens a lifeless gas planet instead.
      dilemma: "{underdog} can give {judge} a private list of taxpayers, which proves that {folk} exist and have been robbed, or keep it hidden."
      ends:
        win: "{folk} go on the chart as the first people to greet the aliens"
        lose: the chart is filed, and {prize} is soon as empty as it says
        deal: "{folk} are ferried off in the survey ship, and {prize} is eaten without them"
      endings:
        revolution: If {folk} seize {den} and do the talking themselves, {second} becomes ambassador to the aliens. {boss} must apply to the Drift for leave to map anything.
        revelation: If {boss}'s bargain is exposed but the aliens are offered nothing else, they spare the Drift and go on, starving, towards the crowded worlds.
        rejection: If the heroes are gone by {deadline}, so is the town. {boss} is already looking through the census for another place that nobody will miss.
        reversion: If {crew} keep the blue lamp burning, the aliens eat the tanks. A few boatloads escape, and start hanging blue lights on survey ships.
        revocation: If {judge} sends the chart back for checking, the tags come off and the aliens wait. {folk} still do not exist, and still pay their air tax.
        reconciliation: If {boss} gives two thousand people berths aboard {den}, {folk} give up their tanks. They watch from the portholes as the aliens dine.
        resolution: If the lamp blinks and the aliens are shown the gas planet, they have food for a million years. {underdog} enters every name in the census, and repays the tax.
  QS:
    old-light:
      title: Old Light
      opening: The freighter Bellwether burned for six days, then blew up with sixty passengers aboard. The light of that fire is still travelling outwards. The inquiry ship has jumped ahead of it, and is unfolding a telescope mirror nine miles wide. You are aboard to help watch the past.
      nouns:
        crew: the constables
        folk: the deckhands
        prize: a clear name
        proof: the exposed plate
        den: the patrol cutter
        home: the prisoners' deck
        stage: the viewing gallery
        deadline: the light's arrival
      props:
        local: [the prison visitor, the Bellwether's cook, the deckhands' union clerk]
        outsider: [the court sketch artist, the shipping insurer's agent]
        aide: the examiner's usher
        beast: the patrol's tracker drone
        gear: the signal lamps
        garb: silver patrol capes
        token: the Bellwether's concertina
        fare: barley porridge
        pay: canteen coupons
        game: pontoon
        chore: darning burnt jackets
        alarm: the meteor bell
        nook: [the spare lens cupboard, the empty jury room, the stern star deck]
        store: the cutter's gear locker
        office: the examiner's study
      premise: "{boss} has charged {folk} with abandoning their passengers to a fire, and thinks the case closed. {underdog} demands {prize} for them all. {judge} lets them roam the inquiry ship, and will give no verdict until a giant telescope has caught the fire's old light."
      lie: the deckhands ran at the first alarm, and no help could have come in time
      truth: "{boss} waited beside the burning ship for six days, to claim it as salvage once everyone was dead"
      bind: "{underdog} saved the unconscious deckhands, but launched the last boat half empty, with passengers still running towards it"
      terms: "{judge} will sentence {folk} on the patrol's evidence, unless the old light shows something else."
      people:
        boss:
          role: captain of the lane patrol
          dress: Wears a medal for finding the survivors, and a very good new watch.
          want: To have the mirror pointing elsewhere when the light arrives.
          hook: Offers the heroes a consultant's fee to check the mirror's aim against the patrol's own figures.
          traits: [rich, crooked, cruel, deceitful]
        underdog:
          role: bosun of the Bellwether
          dress: Wears a scorched jacket, with a glove on one hand.
          want: To have the old light clear {folk}, without anyone watching the last minute of the wreck.
          hook: Swears that another ship stood by and watched the fire, and begs the heroes to prove it.
          traits: [grave, deceitful]
        second:
          role: stoker of the Bellwether
          dress: Wears burn dressings, and a hair ribbon that belonged to a young passenger.
          want: To know what happened after the smoke came.
          secret: Remembers nothing after fighting the fire, and fears having run.
          hook: Asks the heroes to look at the pictures first, and tell the truth about them.
          traits: [grave, truthful]
        judge:
          role: examiner of wrecks
          age: aged
          dress: Wears three pairs of spectacles on separate strings.
          want: To see a wreck happen, and be sure of a verdict for once.
          secret: Is nearly blind, and relies on others to say what pictures show.
          hook: Hires the heroes as spare eyes, and asks them to mention everything, however small.
          traits: [lawful, frail, lettered]
        witness:
          role: grinder of mirrors
          dress: Wears felt slippers and a hairnet, and takes care never to breathe on glass.
          want: To keep the mirror from being harmed.
          secret: Took a test picture of the wreck, and gave it to {boss}, who mentioned how easily mirrors break.
          hook: Asks the heroes to stand guard over nine miles of foil.
          traits: [careful, timid]
      phrases:
        way-in-success: "{underdog} draws the view from the Bellwether's window, one-handed, and marks the patch of sky where the heroes should look."
        way-in-failure: A hero asks how {folk} came to be in the boat. Nobody can say, a quarrel starts, and the heroes are asked to leave.
        approach-success: "{boss} hands over the patrol's figures for aiming the mirror, with a pass that lets the heroes go out and inspect it."
        approach-failure: A hero admires {boss}'s new watch, and asks what it cost. The captain takes their fingerprints, purely as routine.
        briefing-success: "{judge} swears the heroes in as observers, and mentions that {crew} have asked for an hour alone with the youngest deckhand."
        briefing-failure: "{judge} decides that the heroes have taken the prisoners' side, and will let them see {folk} only with a constable in the room."
      ties:
        - {between: [underdog, second], label: saviour, text: "{second} woke in the lifeboat, and has thanked {underdog} every day since."}
        - {between: [boss, witness], label: threat, text: "{boss} keeps parking the cutter a little nearer to {witness}'s mirror."}
        - {between: [boss, judge], label: guide, text: "{boss} has kindly offered to describe the pictures to {judge}."}
      clues:
        - title: The Missing Star
          at: the finder scope
          job: reach
          lead: Light from the first days of the fire is already reaching a small scope on the mirror's rim, which {crew} have capped.
          text: The heroes must cross the mirror's thin foil without tearing it, uncap the scope and look for themselves.
          find: A dark shape hangs beside the burning ship, blotting out the stars. It has the bent mast of {boss}'s patrol cutter.
          hint: The deckhands can be seen fighting the fire until they drop. One figure, in {underdog}'s jacket, stays on its feet and keeps near the last boat.
          won: The foil is not even creased. The heroes replace the cap, and have learned the safe path to the mirror's steering gear.
        - title: The Test Picture
          at: the polishing shop
          job: persuade
          who: witness
          lead: "{witness} tested the mirror a week ago, nearer the wreck, and claims that nothing came out."
          text: "{witness} has been warned that mirrors break easily, and will talk once convinced that the heroes can protect this one."
          find: "\"My test picture showed {boss}'s cutter beside the fire, with its lights off and a tow line ready. A ship is salvage once nobody aboard is alive.\""
          hint: "\"I saw the lifeboat go, with thirty empty seats. Someone pulled its lever, which was red-hot. Ask {underdog} about that burnt hand.\""
          won: "{witness} shows the heroes how to swing nine miles of mirror without tearing it, and offers to call the turns."
        - title: The Plate
          at: the cutter's darkroom
          job: reach
          lead: "{boss} confiscated the mirror's test picture, which is etched on a diamond plate and cannot be burned."
          text: The heroes must board the cutter and find {proof} before it is fired into space.
          find: The plate shows {boss} at the cutter's window, watching the fire. It also gives the true bearing of the wreck, two degrees from the patrol's figure.
          hint: In one corner of the plate, passengers are ten steps from the lifeboat. {underdog} is looking at them, and pulling the launch lever.
          won: The heroes leave a galley tray in the plate's wrapper, and {boss} fires that into space with great relief.
      steps:
        - title: The Confession
          at: the interview room
          threat: "{crew} are telling the youngest deckhand that the light will prove them all guilty, and have a confession ready to sign."
          done: "One of {folk} has signed, and named the rest."
          stopped: The youngest deckhand goes back to {home} without signing, and {folk} all stick to one story.
        - title: The Dust
          at: the mirror's face
          threat: "{crew} are about to empty their ash tanks across the mirror."
          done: "The picture will be blurred unless someone focuses by hand."
          stopped: The ash is dumped far astern, and the mirror is sharp enough to read a name on a hull.
        - title: The Tugs
          at: the steering tugs
          threat: "{crew} are draining the fuel from the tugs that turn the mirror."
          done: "The mirror can be turned only with ropes and muscle."
          stopped: The tugs keep their fuel, and their pilots agree to take a bearing from the heroes.
      finale: Light from the Bellwether's last hour is arriving, and the mirror is aimed two degrees off target. From {stage}, the heroes must swing it to the bearing on {proof}, while the patrol cutter comes in to ram it. Then they must describe the picture to {judge}, who is nearly blind.
      dilemma: "{underdog} can hold the mirror steady through the last minute, which shows both the cutter's name and who launched the lifeboat, or let it slip."
      ends:
        win: "{folk} are seen to have fought to the last, and {boss} is seen watching"
        lose: the light goes by and {folk} go to the prison hulks
        deal: "{boss} gives the salvage money to the bereaved, and the inquiry finds nobody to blame"
      endings:
        revolution: If {crew} see the pictures and arrest their captain, {folk} are awarded the cutter in damages. {boss} takes over a bunk at {home}.
        revelation: If {boss} is convicted on {proof} but the salvage law stands, the next patrol captain waits beside the next fire, a little further off.
        rejection: If the heroes leave before the light comes, {boss} describes the pictures to {judge}. Ships on that lane begin to catch fire rather often.
        reversion: If the cutter rams the mirror, {folk} are blamed for that as well. The passengers' families hound every deckhand who ever sailed for the line.
        revocation: If the mirror misses and {judge} adjourns, the inquiry ship jumps further out to try again. {folk} stay on remand, and {boss} on patrol.
        reconciliation: If {boss} signs the salvage money over to sixty families, the charges are withdrawn. The mirror is folded before the last minute can be seen.
        resolution: If the mirror holds to the end and {judge} is told everything, {folk} walk free and {boss} is tried. {underdog} pleads guilty to pulling the lever, and {second} visits every month.
      tags: [bereavement]
  KS:
    the-envoy:
      title: Ninety Days of Stew
      opening: The liner Halcyon has been adrift for ninety days, on ten days' food. Yet the people who pull you aboard look well, and there is stew for supper. In Hold Four lies the first alien envoy ever sent to us, and its family is coming to fetch it.
      nouns:
        crew: the galley hands
        folk: the migrants
        prize: a passage home
        proof: the carving chart
        den: the galley
        home: the steerage deck
        stage: the Hold Four hatch
        deadline: the aliens' arrival
      props:
        local: [the steerage cobbler, the steerage barber, the lullaby singer]
        outsider: [the first-class memoirist, the stranded wine merchant]
        aide: the captain's cabin steward
        beast: the crumb-sweeping robot
        gear: the long ladles
        garb: kitchen whites
        token: the jar of home soil
        fare: stew
        pay: meal tickets
        game: ludo
        chore: washing nappies
        alarm: the dinner gong
        nook: [the drained swimming pool, the empty ballroom, the shuttered gift shop]
        store: the crockery pantry
        office: the captain's stateroom
      premise: The alien envoy has been terribly wounded, and {boss} blames {folk}, who sleep next to its hold. {underdog} swears that they are innocent. {judge} must have someone to hand over by {deadline}.
      lie: the migrants attacked the envoy out of fear, and the stew comes from a yeast vat
      truth: "{boss} has fed the whole ship for eighty days on slices of the living envoy"
      bind: "{underdog} has known for a month that the envoy is begging for the cutting to stop, and has translated its pleas as consent"
      terms: "{judge} will give {folk} to the aliens, and buy everyone else {prize}, unless shown who really wounded the envoy."
      people:
        boss:
          role: chief cook of the Halcyon
          dress: Wears a clean apron over a stained one, and lives on crackers.
          want: To land nine hundred people who never have to know what they ate.
          hook: Offers the heroes second helpings, and asks them to help keep {folk} calm.
          traits: [deceitful, busy, grave]
        underdog:
          role: interpreter to the envoy
          dress: Wears a collar of coloured lamps for speaking, and keeps it switched off.
          want: To save {folk} without having to tell the envoy's family the truth.
          hook: Begs the heroes to show that nobody in steerage has so much as a knife.
          traits: [deceitful, lettered, grave]
        second:
          role: spokesperson for steerage
          dress: Carries a baby in a sling, and a spoon on a string.
          want: To get the children off this ship.
          secret: Has heard something weeping through the wall each night, and sings to it.
          hook: Asks the heroes why everyone aboard has begun dreaming of a green sea.
          traits: [poor, gentle, sociable]
        judge:
          role: captain of the Halcyon
          dress: Wears a dress uniform that has had to be let out.
          want: To prevent a war, at the lowest price in lives.
          secret: Knows that the rations do not add up, and takes care never to visit the yeast vat.
          hook: Asks the heroes to find the culprits, and hopes aloud that there are only a few.
          traits: [grave, deceitful]
        witness:
          role: ship's vet
          age: aged
          dress: Carries a bag of empty anaesthetic bottles.
          want: To find something more for the pain.
          secret: Numbs the envoy each night for {boss}, and ran out of drugs a month ago.
          hook: Offers the heroes a gold watch for their ship's medical kit.
          traits: [gentle, grave]
      phrases:
        way-in-success: "{underdog} has {folk} turn out every bundle, and gives the heroes a signed list. The sharpest thing on it is a crochet hook."
        way-in-failure: The heroes ask why nobody simply questions the envoy. {underdog} pleads a headache and leaves, and {folk} take them for the captain's spies.
        approach-success: "{boss} lets the heroes carry the pots round, which takes them to every deck. They notice that the cook never tastes the stew."
        approach-failure: A hero asks for the recipe. {boss} stops chopping, and from then on their meals are sent out to them on a tray.
        briefing-success: "{judge} gives the heroes a master key to the passenger decks, and says that {crew} seem very sure that knives will be found in steerage."
        briefing-failure: "{judge} will not discuss the rations, and observes that newcomers would be easier to hand over than anyone."
      ties:
        - {between: [underdog, second], label: godparent, text: "{second} named the baby after {underdog}, who brought broth when it was dying."}
        - {between: [boss, witness], label: partners, text: "{boss} and {witness} meet at three each morning, and do not greet each other by day."}
        - {between: [boss, judge], label: silence, text: "{judge} sends {boss} compliments on every meal, always in writing."}
      clues:
        - title: The Vat
          at: the yeast room
          job: reach
          lead: The yeast vat that supposedly feeds nine hundred people makes no noise and no smell.
          text: The heroes must slip past {crew} and their knives, and lift the lid of the vat.
          find: The vat has been dry for months. Behind it, a meat trolley runs on a track to the envoy's hold, through a gate that opens to {boss}'s key.
          hint: On the trolley is a phrase book of the coloured lights that the envoy speaks with. The page for "stop" has been torn out, and {underdog}'s bookmark left.
          won: The lid goes back without a sound. The heroes can now use the trolley track to reach Hold Four unseen.
        - title: The Night Round
          at: the kennels
          job: persuade
          who: witness
          lead: The passengers' pets were eaten long ago, but {witness} still goes out with a vet's bag every night.
          text: "{witness} will talk in return for any painkiller that the heroes can spare."
          find: "\"The stew is the envoy. It offered, at first, since its flesh grows back. But {boss} takes two hundred kilos a night, and it cannot heal that fast.\""
          hint: "\"When my drugs ran out, the envoy began flashing red, over and over. {underdog} thought of the hungry babies, and told us that red means 'go on'.\""
          won: The envoy sleeps for the first time in a month. {witness} promises to be the first to stand up and tell the truth.
        - title: The Joints
          at: the meat locker
          job: stop
          lead: "{boss} has ordered a long roll of paper to be burned tonight."
          text: The roll is {proof}. The heroes must get it away from {crew}, in a freezing room full of swinging hooks.
          find: "The chart is a map of the envoy, dated cut by cut in {boss}'s writing. A note quotes the envoy's first offer: \"Whoever eats of me, and admits it, is my child.\""
          hint: "{underdog} has written \"consents\" on the chart for every night. For the last thirty, the pen has been pressed right through the paper."
          won: The heroes get out with {proof} whole. One of {crew} follows them, sickened, and asks how to help.
      steps:
        - title: The Knives
          at: the steerage bunks
          threat: "{crew} are about to hide stained cleavers under the migrants' bunks."
          done: "The whole ship believes that {folk} cut the envoy."
          stopped: The cleavers are carried back to the galley in full view, and passengers begin asking what stained them.
        - title: The Bulkhead
          at: the steerage stairs
          threat: "{crew} are unbolting the steerage deck, so that it can be handed over whole."
          done: "The steerage deck hangs from the ship by a single clamp, with {folk} inside."
          stopped: The bolts are put back, and {folk} hide the only spanner that fits them.
        - title: The Last Cut
          at: the envoy's side
          threat: "{crew} are about to cut away the glowing organs that the envoy speaks with."
          done: "The envoy cannot speak for itself."
          stopped: The envoy can still speak, and flashes one slow green word of thanks at the heroes.
      finale: The envoy's family tears open the hull, and asks the crowd at {stage} who made those wounds. {crew} run to cast off the steerage deck as an offering. The heroes must stop them, and show {proof}. The aliens will forgive all nine hundred people, if each admits aloud to having eaten the envoy's flesh.
      dilemma: "{underdog} can translate the envoy truly, including its month of pleading, and be taken away to answer for it, or lie once more."
      ends:
        win: the whole ship admits what it ate, and is towed home as the envoy's children
        lose: "{folk} are taken away and the rest never speak of the stew"
        deal: "{boss} goes with the family, to nurse the envoy until it has grown back"
      endings:
        revolution: If {folk} speak up first, the aliens will deal with nobody else. {second} is given the ship, and {boss} and {judge} travel home in steerage.
        revelation: If {boss} is handed over but nobody else admits to eating, the family leaves with the cook and the envoy. The liner drifts on, with nothing for supper.
        rejection: If the heroes slip away in their own ship, the family learns the story from the envoy's wounds. A much larger ship sets out for the human worlds.
        reversion: If the clamp is released, the family carries off {folk}, and soon finds out that they are innocent. It comes back for everyone else.
        revocation: If the family can be told that the envoy is not ready to leave, it promises to call again. The liner drifts on, and there is stew.
        reconciliation: If {boss} offers to tend the envoy until every slice has regrown, the family accepts, and asks for nobody else. The cook packs an apron.
        resolution: If nine hundred people say that they ate, the family adopts them all. {underdog} translates the envoy's pleading truly at last, and leaves with the aliens to make amends.
      tags: [body-horror, gore]
  BJ:
    deck-nine:
      title: Deck Nine
      opening: The refugee ship Charity went into jump with eight decks and came out with nine. From outside it is no bigger. The new deck has carpets, warm cabins and a smell of baking, and people are queueing on the stairs with their bedding.
      nouns:
        crew: the lodgers
        folk: the refugees
        prize: the crowded decks
        proof: the boarding film
        den: the ninth deck
        home: the cargo hold
        stage: the main stair
        deadline: the next jump
      props:
        local: [the water carrier, the hold's baker, the hold's letter writer]
        outsider: [the relief agency's observer, the stowaway pedlar]
        aide: the master's deck cadet
        beast: the purring carpet sweeper
        gear: the luggage trolleys
        garb: grey felt slippers
        token: the village samovar
        fare: lentil mash
        pay: blanket coupons
        game: mah-jong
        chore: airing damp bedding
        alarm: the boat-drill bell
        nook: [the disused paint locker, the empty lifeboat bay, the chain locker]
        store: the airing cupboard
        office: the chart house
      premise: "{boss} wants {folk} to join {crew} on a deck that was not there last week. Everyone remembers knowing {boss} for years. {underdog} has been caught trying to weld the new deck shut. {judge} must settle the berths before {deadline}."
      lie: the ninth deck was always there, and the officers were keeping it for themselves
      truth: "{boss} is a lure grown by the ninth deck, which is alive and swallows its tenants at every jump"
      bind: "{underdog} heard a dead daughter's voice outside the hull during the jump, and opened the shutter that let the creature in"
      terms: "{judge} will order everyone upstairs, unless shown that the new deck is worse than the hold."
      people:
        boss:
          role: housekeeper of the ninth deck
          dress: Wears a soft grey uniform with no seams, and a long hem that trails out of the door.
          want: To have every cabin on the ninth deck filled by {deadline}.
          hook: Offers the heroes a cabin each, just like the rooms that they grew up in.
          traits: [deceitful, loved, sociable, shut-in]
        underdog:
          role: ship's welder
          dress: Wears a welding mask pushed back, with a child's hair slide on the strap.
          want: To seal off the ninth deck without saying how it got in.
          hook: Begs the heroes to measure the ship, inside and out.
          traits: [grave, shunned, bold]
        second:
          role: warden of the cargo hold
          dress: Wears a blanket, and carries a list of who sleeps in which shift.
          want: To get one dry bed for every family.
          secret: Has sent a mother upstairs already, who now smiles and gets small things wrong.
          hook: Asks the heroes to visit a relative on the ninth deck, and bring her down for tea.
          traits: [poor, busy, careful]
        judge:
          role: master of the Charity
          dress: Wears a creased uniform, and carries two plans of the ship that disagree.
          want: To land with as many people as embarked.
          secret: Remembers going to school with {boss}, despite having been taught at home.
          hook: Asks the heroes, as newcomers, whether they too have always known the housekeeper.
          traits: [gullible, busy]
        witness:
          role: blind piano tuner
          age: aged
          dress: Carries a tuning fork, and has tied one ankle to a pipe.
          want: To stay on a deck that echoes properly.
          secret: Has no memory of {boss} at all, and hears no footsteps under that voice.
          hook: Asks the heroes who it is that everybody keeps talking to.
          traits: [shrewd, careful, shut-in]
      phrases:
        way-in-success: "{underdog} lends the heroes a long rope and a steel tape, and makes them write down that they have never met {boss}, in case their memories change."
        way-in-failure: The heroes are seen carrying {underdog}'s welding gear. Families queueing for a warm cabin jeer, and someone takes their blankets.
        approach-success: The heroes admire the cabins and eat nothing. {boss} lets them wander where they like, but will not follow them down the stairs.
        approach-failure: "{boss} recalls a happy day from one hero's childhood, and the hero now remembers the housekeeper being there. {crew} greet them all by pet names."
        briefing-success: "{judge} lets the heroes copy both plans of the ship, and says that {crew} have kindly offered to look at the hold's heating."
        briefing-failure: "{judge} remembers {boss} as an old school friend, resents the heroes' doubts, and puts them at the top of the list to move upstairs."
      ties:
        - {between: [underdog, second], label: mourners, text: "{second} helped {underdog} to bury a daughter, two days before the ship left."}
        - {between: [boss, witness], label: courtship, text: "{boss} leaves a cake by {witness}'s bunk every day, and has never been thanked."}
        - {between: [boss, judge], label: schoolmates, text: "{judge} is godparent to {boss}'s children, and cannot think of their names."}
      clues:
        - title: The Far End
          at: the last cabin
          job: reach
          lead: Nobody has found the end of the ninth deck's corridor.
          text: The heroes must rope themselves together and walk to the end, refusing every invitation from {crew} to come in and rest.
          find: The last cabins are soft, wet and still growing. Half-made copies of {boss} bud from the wall, each joined to it by a long grey hem.
          hint: The oldest room is a copy of the bedroom of {underdog}'s dead daughter. It grows from an open shutter in the hull, with {underdog}'s spanner still on the bolt.
          won: The rope leads the heroes safely back. They have counted the doors to the open shutter, and could find it in the dark.
        - title: No Footsteps
          at: the ship's saloon
          job: persuade
          who: witness
          lead: "{witness} is the one person aboard who does not remember knowing {boss} for years."
          text: "{witness} is blind and fears impostors, and must listen to each hero's heartbeat before saying a word."
          find: "\"{boss} does not breathe, and that voice comes up through the floor. When the engineers tested the jump drive, I heard the whole ninth deck swallow.\""
          hint: "\"During the last jump, something knocked on the hull and said in a child's voice that it was cold. {underdog} said, 'Come in then, my love.'\""
          won: "{witness} gives the heroes a tuning fork. While it rings, anyone near by forgets having known {boss}."
        - title: The Gangway
          at: the purser's office
          job: stop
          lead: Everyone was filmed coming aboard, and {crew} have asked to borrow the film.
          text: Four of {crew}, smiling and very strong, are carrying {proof} up to the ninth deck. The heroes must get it back before they reach the top step.
          find: On the film, four thousand people board an eight-deck ship, and {boss} is not among them. The housekeeper first appears in mid-jump, rising out of the floor.
          hint: In mid-jump, the film shows {underdog} unbolting a shutter in the hull, and holding out both arms as if to a child.
          won: The film is saved on the last step but one. {crew} stand at the top, smiling, and do not follow.
      steps:
        - title: The Heating
          at: the boiler room
          threat: "{crew} are about to turn off the heat in the hold."
          done: "The old and the sick have gone up to the ninth deck to get warm."
          stopped: The boiler stays lit, with two of {folk} on guard. The hold is warm enough for the old to stay put.
        - title: The Party
          at: the school corner
          threat: "{crew} are leading the children up to a birthday party."
          done: "The children are on the ninth deck, and their parents mean to follow."
          stopped: The party is held at {home} instead, with a lentil cake, and every child is counted twice.
        - title: The Carpet
          at: the bridge ladder
          threat: "{crew} are unrolling the ninth deck's living carpet towards the bridge."
          done: "The carpet has grown over the controls, so the ninth deck can start the jump by itself."
          stopped: The carpet is cut off at the foot of the ladder, and shrinks back upstairs. The jump controls stay in {judge}'s hands.
      finale: The jump is minutes away, and {folk} are climbing {stage} with their bundles. The heroes must turn the crowd back with {proof}, and drag out whoever is inside as the corridor tightens like a throat. Then they must close the shutter that let the creature in.
      dilemma: "{underdog} can order the creature out, and hear it beg in the dead girl's voice, or leave the heroes to force the shutter closed."
      ends:
        win: the ship arrives with eight decks, and {folk} complain happily about the crowding
        lose: the ship docks empty, with ten lovely decks to let
        deal: "{boss} lets {folk} go in return for the empty ship, and is last seen waving"
      endings:
        revolution: If {folk} cut {boss} loose from the floor and storm the ninth deck with welding torches, it learns to obey. {second} allots the cabins, and keeps it half starved.
        revelation: If {proof} turns the crowd but the shutter stays open, {boss} sinks into the carpet. Next morning there is a tenth deck, with a delightful new steward.
        rejection: If the heroes leave before the jump, nobody stops the climb. Some weeks later they find a door in their own ship that they do not remember.
        reversion: If {underdog} is carried upstairs for a rest, everyone follows, and the deck swallows. {boss} comes down the gangway at the next port, looking for tenants.
        revocation: If {judge} cancels the jump and ropes off the stair, the ship crawls on as it is. The smell of baking drifts down every evening.
        reconciliation: If {boss} is offered the ship itself, every lodger is sent back downstairs and the boats are launched. The housekeeper stays aboard, airing the beds.
        resolution: If everyone is brought down and {underdog} orders the creature out, the ninth deck is gone for good. The welder confesses, and can begin to mourn.
      tags: [body-horror, madness, bereavement]
