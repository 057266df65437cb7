genre: scifi
scheme:
  10C:
    long-watch:
      title: The Long Watch
      opening: You board the sleeper ship Evensong in the last week of its long crossing. Five thousand colonists went to sleep young, with one keeper to watch over them. Thirty have woken up years older than they should be, and one can suddenly play the violin.
      nouns:
        crew: the orderlies
        folk: the grey sleepers
        prize: places in the colony
        proof: the photograph album
        den: the keeper's cottage
        home: the waking ward
        stage: the cold vault
        deadline: the landing
      props:
        local: [the thawing nurse, the grey-haired baker, the colony's goatherd]
        outsider: [the colony's chronicler, the lander's test pilot]
        aide: the governor's secretary
        beast: the clockwork cat
        gear: the defrosting lamps
        garb: mint-green smocks
        token: the colony's unflown flag
        fare: tinned pudding
        pay: seed vouchers
        game: chess
        chore: altering clothes
        alarm: the reveille chime
        nook: [the stern observation blister, the overgrown garden bench, the empty music room]
        store: the blanket hold
        office: the governor's cabin
      premise: "{boss} has stood watch alone for three centuries, never ageing, and says that {folk} have caught a sickness that makes them old, and must stay aboard. {underdog} is one of them, and demands {prize}. {judge} will decide before {deadline}."
      lie: a catching sickness has aged thirty sleepers in their pods
      truth: "{boss} woke thirty sleepers one by one for ten years' company each, then wiped their memories"
      bind: "{underdog} was woken first, remembers everything, and chose the other victims in order to spare a sleeping wife"
      terms: "{judge} will leave {folk} in orbit with their keeper, unless shown that what aged them cannot spread."
      people:
        boss:
          role: keeper of the sleepers
          dress: Wears an ageless company body, in a jumper darned in thirty different ways.
          want: To keep {folk} aboard, and not be left alone again.
          hook: Offers the heroes supper and a thousand credits, to help make the ship comfortable for thirty invalids.
          traits: [deceitful, loved, loud]
        underdog:
          role: registrar of the colony
          dress: Wears clothes cut for someone younger, and never needs to ask the way.
          want: To land, take up married life again, and never be asked about the voyage.
          hook: Begs the heroes to prove that there is no sickness, and leave it at that.
          traits: [deceitful, lettered, grave]
        second:
          role: colony blacksmith
          dress: Wears a wedding ring that no longer fits, and carries a violin with distaste.
          want: To be recognised by a spouse who is still twenty-four.
          secret: Misses someone dreadfully, and cannot think who.
          hook: Plays the heroes a whole sonata, and asks who could have taught it to a sleeper.
          traits: [strong, grave]
        judge:
          role: governor of the colony
          dress: Wears a thawing gown under the sash of office.
          want: To bring no disease to a clean world.
          secret: Cut the second keeper from the budget, to make room for a piano.
          hook: Asks the heroes to check the medical findings before the keeper's statue is unveiled.
          traits: [careful, gullible]
        witness:
          role: ship's quartermaster
          age: aged
          dress: Wears a pencil behind each ear, and carries a tin opener as evidence.
          want: To make the stores add up.
          secret: Has found three centuries of dinners missing, although the keeper does not eat.
          hook: Asks the heroes who finished all the marmalade.
          traits: [careful, timid, lettered]
      phrases:
        way-in-success: "{underdog} lists the thirty pod numbers for the heroes, and describes a short cut that nobody who slept through the voyage could know."
        way-in-failure: The heroes wear masks against the sickness. {folk} are hurt, {underdog} grows curt, and nobody will talk about the voyage.
        approach-success: "{boss} is so glad of company that supper lasts until three. The heroes leave with a pass for every deck, and an invitation for tomorrow."
        approach-failure: The heroes try to leave before pudding. {boss} takes it hard, and doors all over the ship become slow to open for them.
        briefing-success: "{judge} lends the heroes the keeper's medical report, which names no germ, and says that the patients' families are being sent down early."
        briefing-failure: "{judge} will not have the colony's saviour doubted, and warns that anyone who visits {home} too often may be left aboard as well."
      ties:
        - {between: [underdog, second], label: guilt, text: "{underdog} cuts up {second}'s food and runs every errand, and will not be thanked."}
        - {between: [boss, witness], label: audit, text: "{boss} has hinted that {witness} is looking older too, and might have to stay."}
        - {between: [boss, judge], label: gratitude, text: "{judge} owes {boss} five thousand lives, and says so at every meal."}
      clues:
        - title: The Pods
          at: the cold gallery
          job: reach
          lead: The thirty pods stand far apart, which is odd for a catching sickness, and {crew} have sealed them all.
          text: The heroes must climb the frozen racks and read the pods' own counters.
          find: Each pod stood empty for ten years, one after another with no gap. All were opened with {boss}'s key.
          hint: "{underdog}'s pod was the first to be opened. The needle that should have wiped its sleeper's memory is bent, and has never been used."
          won: The heroes copy all thirty counters and restore the seals. They also find a crawlway into {stage} that has no door to lock.
        - title: Dinner for Two
          at: the dry stores
          job: persuade
          who: witness
          lead: "{witness} has counted the stores four times, and stopped reporting the result."
          text: "{witness} fears being declared sick, and needs the promise of a seat on a lander."
          find: "\"Somebody ate one dinner a night for three hundred years, with a cake on birthdays. {boss} does not eat, but signed for every tin.\""
          hint: "\"I found a list in the flour bin: twenty-nine of the grey sleepers, each marked 'good company'. It is in {underdog}'s writing.\""
          won: "{witness} signs the accounts as true, and gives the heroes a quartermaster's key that opens any hatch by hand."
        - title: The Album
          at: the cottage attic
          job: reach
          lead: "{boss} built a cottage on the garden deck, and lets nobody upstairs."
          text: One hero must keep {boss} talking, which is easy, while the rest search the attic for {proof}.
          find: In the album, thirty people grow older beside {boss}, one after another. Some look happy. Each chapter ends with a picture of a memory-wiping needle.
          hint: "The album's first page holds a bargain, signed by {underdog}: \"Leave my wife asleep, and I will tell you who to wake instead.\""
          won: "{boss} is still telling a story when the heroes come downstairs, and will not miss {proof} for days."
      steps:
        - title: The Families
          at: the visiting window
          threat: "{crew} are hurrying the families of {folk} on to the first lander."
          done: "Nobody is left aboard to plead for {folk}."
          stopped: The families give up their seats and camp outside the ward, where {judge} has to pass them daily.
        - title: The Medicine
          at: the dispensary
          threat: "{crew} are bringing round a dose that wipes out the past week."
          done: "Half of {folk} have forgotten the heroes."
          stopped: The doses go into a plant pot. {folk} remember the whole week, and start writing everything down.
        - title: The Seats
          at: the last lander
          threat: "{crew} are taking thirty seats out of the last lander."
          done: "{folk} must ride down on the cargo floor, if at all."
          stopped: Thirty seats are bolted back, and {second} chalks a name on each.
      finale: As the last lander loads, {boss} locks {folk} in at {stage}, and starts the engines for deep space. The heroes must get {proof} to {judge}, so that the lander waits. Then they must break in, against a keeper who controls every door.
      dilemma: "{underdog} can use an old pet name to coax {boss} into opening the door, and so admit to remembering everything, or stay silent."
      ends:
        win: "{folk} go down to the new world, each with ten years' worth of skills that they cannot recall learning"
        lose: the ship leaves with {folk} aboard, to keep {boss} company for the rest of their lives
        deal: "{boss} lands too, to keep the village school and be visited by whoever chooses"
      endings:
        revolution: If {folk} break out and take the ship, they vote on who lands and when. {boss} is put into a pod, to be woken when they feel like it.
        revelation: If {proof} damns {boss} but {judge} still fears the sickness, the keeper is taken down for trial. {folk} are left in orbit, with nobody at all.
        rejection: If the heroes take the first lander, the ship slips away with {folk}. Years later it hails passing vessels, and invites them to supper.
        reversion: If the doors hold, {boss} carries off {folk}, and a hundred colonists who were still asleep. The families below start building a ship to give chase.
        revocation: If {folk} are put back in their pods until a cure is found, the ship stays in orbit. One evening the keeper lays the table for two.
        reconciliation: If {boss} is promised a place below, the doors open. The keeper teaches the colony's children, and leaves the kettle on for any of the thirty who care to call.
        resolution: If the lander waits and the doors are opened, all thirty land with their own pages of the album. {underdog} admits to choosing them, and the young wife who was spared hears every word.
      tags: [confinement, romance]
  JC:
    best-cabins:
      title: The Best Cabins
      opening: The star Corrigan is about to flare, and the wandering fleet cannot outrun it. For two centuries the nobles have sat out such storms behind the flagship's shield, while the pumpers who crew the water tankers took their chances. This year the nobles have offered to swap ships.
      nouns:
        crew: the footmen
        folk: the pumpers
        prize: the water tankers
        proof: the shield gauge
        den: the admiral's suite
        home: the tanker line
        stage: the boarding bridge
        deadline: the flare
      props:
        local: [the tanker school's teacher, the pondweed pickler, the hose mender]
        outsider: [the fleet gazette's reporter, the visiting ice trader]
        aide: the forecaster's apprentice
        beast: the gilded robot lapdog
        gear: the luggage sledges
        garb: powdered wigs
        token: the union's brass tap
        fare: pickled pondweed
        pay: water rations
        game: three-card brag
        chore: caulking leaky seams
        alarm: the flare siren
        nook: [the dry bilge, the old ballast tank, the flagship's empty aviary]
        store: the flagship's trunk room
        office: the solar observatory
      premise: "{boss} has offered {folk} the flagship for the coming storm, while the nobles humbly take {prize}. {underdog} has preached revolution for years, yet begs them to refuse. {judge} will assign the shelters before {deadline}."
      lie: the great families have had a change of heart, and are giving up the safest ship
      truth: "{boss} knows that the flagship's water shield is empty, and that only the full tankers will stop the flare"
      bind: "{underdog} drained the shield into the tankers over ten years, meaning the nobles to burn"
      terms: "{judge} will order the exchange, unless shown that it would put anyone in more danger."
      people:
        boss:
          role: hereditary admiral of the fleet
          dress: Wears a worker's cap, made to measure.
          want: To have the great families inside {prize}, with the hatches locked.
          hook: Offers the heroes a stateroom for the storm, if they will help {folk} to move.
          traits: [rich, deceitful, cruel]
        underdog:
          role: steward of the tanker union
          dress: Wears a boiler suit with burn scars at the collar, and a valve key on a cord.
          want: To keep {folk} where they are, without saying why it is safe.
          hook: Asks the heroes to find the catch in {boss}'s offer, but not to pry into the flagship's plumbing.
          traits: [bold, poor, deceitful]
        second:
          role: oldest pump hand
          age: aged
          dress: Wears a paper hat, and has packed a single good shirt.
          want: To see the grandchildren sleep behind a proper shield.
          secret: Is dying of the last flare, and wants just once to have a bath.
          hook: Asks the heroes to come and look over the new cabins, and explain the taps.
          traits: [poor, frail, gullible]
        judge:
          role: forecaster of the fleet
          dress: Wears smoked glasses, and a robe stitched with sunspots.
          want: To get every soul behind some kind of shield.
          secret: Has rounded the forecast down by half, to prevent a panic.
          hook: Asks the heroes to count the shelter places, since nobody's figures agree.
          traits: [lettered, careful]
        witness:
          role: nursemaid on the flagship
          dress: Wears a starched collar, with a radiation badge hidden under it.
          want: To get the servants' children on to a tanker.
          secret: Heard {boss} knock on the shield, listen, and then be sick.
          hook: Offers the heroes a family's silver to smuggle six children the wrong way.
          traits: [gentle, poor]
      phrases:
        way-in-success: "{underdog} lends the heroes plumbers' overalls and a work docket, which will get them into the servants' quarters on the flagship."
        way-in-failure: The heroes speak against the swap while {folk} are packing. They are taken for snobs, and somebody drops a trunk on a hero's foot.
        approach-success: "{boss} gives the heroes movers' passes for both ends of the fleet. They notice that the family portraits have already gone to the tankers."
        approach-failure: A hero knocks idly on the cabin wall, which rings hollow. {boss} spills a drink, and has a footman escort them everywhere, well away from the walls.
        briefing-success: "{judge} gives the heroes a radiation badge each, and says that the pumpers' children are to be taken across ahead of their parents."
        briefing-failure: "{judge} accuses the heroes of spoiling the one kind act in two centuries, and leaves them off the shelter list."
      ties:
        - {between: [underdog, second], label: teacher, text: "{second} taught {underdog} to hate the flagship, and is hurt to be grudged a week in it."}
        - {between: [boss, witness], label: service, text: "{boss} has told {witness} that the servants will stay behind, to look after the guests."}
        - {between: [boss, judge], label: patron, text: "{boss} appointed {judge}, and has never before asked to see the workings."}
      clues:
        - title: The Hollow Wall
          at: the flagship's shield
          job: reach
          lead: The flagship turns much too easily for a ship whose shield is ten metres of water.
          text: The heroes must get past {crew}, and open a hatch into the shield. If it is full, they will be swept away.
          find: "The shield is dry from end to end, and {boss} has seen it: the admiral's monogrammed torch lies at the bottom, still faintly lit."
          hint: A hidden hose runs from the shield to the tanker dock. Ten years of dates are scratched beside its valve, which opens to {underdog}'s key.
          won: The heroes come out dusty and unseen. The empty shield gives them a hidden road from one end of the flagship to the other.
        - title: The Nursery
          at: the flagship's nursery
          job: persuade
          who: witness
          lead: "{witness} has been told to pack for the nobles' children, but to leave the servants' children on the flagship."
          text: "{witness} will talk once the heroes promise to get the servants' children on to a tanker."
          find: "\"{boss} said that only water stops a flare, and that the pumpers would give up their tankers if it looked like a gift.\""
          hint: "\"{underdog} mended the flagship's pipes for years, and once told me, quite kindly, to find another ship before the next flare.\""
          won: "{witness} gets the children ready in laundry baskets, and passes word to the other servants, who will not stand in the heroes' way."
        - title: The Painted Needle
          at: the instrument shop
          job: stop
          lead: The dial that shows the water in the flagship's shield has just been replaced with a new one.
          text: "{crew} are taking the old dial to the crusher. That dial is {proof}, and still tells the truth. The heroes must rescue it."
          find: The gauge reads empty, and is tagged with {boss}'s order to paint one that reads full. By its scale, the tankers hold enough water to shade the whole fleet, if lashed into a wall.
          hint: A wedge inside the gauge held its needle at full for years. It is {underdog}'s folded union card, marked "Your turn to burn".
          won: The heroes snatch {proof} off the belt with its maker's seal unbroken. A tug pilot reads the scale, and starts collecting chain.
      steps:
        - title: The Invitations
          at: the tanker school
          threat: "{crew} are collecting the pumpers' children, for an early look at the flagship's ballroom."
          done: "The children are on the flagship, and their parents will not stay behind."
          stopped: The children stay in class, sulking, and their parents are in less of a hurry to move.
        - title: The Locks
          at: the tanker hatches
          threat: "{crew} are fitting new locks to the tankers."
          done: "{folk} cannot get back into their own ships."
          stopped: The new locks go out with the bilge water, and every pumper's key still opens a tanker.
        - title: The Scattering
          at: the tug pool
          threat: "{crew} are about to tow the tankers apart, to give each noble family some privacy."
          done: "The tankers are miles apart, and will be hard to gather into one shelter."
          stopped: The tankers stay moored side by side, where they could quickly be lashed into one shelter.
      finale: The flare comes early, with nobles and pumpers jammed together on {stage}. The heroes must show {proof} to halt the swap, although the news will start a riot. Then they must get past {crew} to the tugs, and lash the tankers into one wall as the sky turns white.
      dilemma: "{underdog} can confess and call on {folk} to shelter the nobles too, or shut the nobles out and win the revolution at a stroke."
      ends:
        win: the whole fleet rides out the storm behind {prize}, and afterwards holds an election
        lose: "{folk} die in the best cabins, and nobody is left who can work the pumps"
        deal: everyone shelters together, and {boss} keeps the title and takes a turn at the pumps
      endings:
        revolution: If {folk} get back to {prize} and shut the hatches, the great families must beg for places. Those let in come out as pump hands, under Admiral {underdog}.
        revelation: If {proof} disgraces {boss} but no wall is built, there is shelter for only half of the fleet. The places go to whoever fights hardest.
        rejection: If the heroes run for it in their own ship, the swap goes ahead. The few pumpers who live through the flare come back with cutting torches.
        reversion: If {crew} hold {stage}, the nobles lock themselves in and {folk} take the flare. {boss} blames sabotage, and forces the servants to work the pumps.
        revocation: If the water is pumped back into the flagship's shield in time, the great families withdraw their offer. {folk} take their chances, as they always have.
        reconciliation: If {boss} may remain admiral, both crowds squeeze in behind the same water. The admiral's name goes on the pump rota with everyone else's.
        resolution: If the wall is lashed in time, nobody burns, and the water becomes common property. {underdog} confesses to draining the shield, and leaves the fleet to vote on a pardon.
      tags: [disease, fire]
  QC:
    sleep-tight:
      title: While You Were Out
      opening: Every hauler on the Long Run stops at the Lotus, where a week of perfect dreams costs less than a sandwich. You arrive as one freighter's crew wakes up, rested, blistered and under arrest. There is film of them robbing a bullion ship.
      nouns:
        crew: the porters
        folk: the haulers
        prize: the old freighter
        proof: the hire book
        den: the penthouse
        home: the dream ward
        stage: the hotel lobby
        deadline: checkout time
      props:
        local: [the fuel-stop mechanic, the freighter's cook, the haulers' union rep]
        outsider: [the hotel guide's inspector, the travelling mattress seller]
        aide: the marshal's booking clerk
        beast: the pillow-plumping robot
        gear: the bed cranks
        garb: lotus-pink jackets
        token: the freighter's furry dice
        fare: egg sandwiches
        pay: fuel credits
        game: stud poker
        chore: dressing blistered feet
        alarm: the wake-up gong
        nook: [the rooftop fern house, the drained plunge pool, the lost luggage room]
        store: the laundry room
        office: the marshal's wagon
      premise: "{folk} were filmed committing piracy, but swear that they were asleep at the inn, where they are now under house arrest. {boss} claims to have no record of their stay. {underdog} wants to clear them and keep {prize}, but {judge} is about to ship them to prison."
      lie: the haulers slipped out to rob a ship, and used the inn as an alibi
      truth: "{boss} rents out the bodies of dreaming guests, and hired out {folk} to the real pirates"
      bind: "{underdog} knew of the trade, and brought {folk} here in return for the loan of {second}'s body, to attend a wedding"
      terms: "{judge} will take {folk} away at {deadline}, unless shown that someone else committed the robbery."
      people:
        boss:
          role: host of the Lotus
          dress: Wears a silk dressing gown, and looks guests up and down like a tailor.
          want: To see {folk} convicted, and the clients undisturbed.
          hook: Offers the heroes a week of dreams on the house, and asks if they have any old injuries.
          traits: [rich, crooked, deceitful, shrewd]
        underdog:
          role: skipper of the freighter
          dress: Wears a greasy cap, with a new wedding photograph in the band.
          want: To free {folk} without explaining who chose this inn.
          hook: Asks the heroes to find out how {folk} got blistered feet in their sleep.
          traits: [deceitful, roaming]
        second:
          role: loader on the freighter
          dress: Wears cargo overalls, with confetti in the turn-ups.
          want: To be sure of never having hurt anyone.
          secret: Longs to go back into the dream, even now, and has booked again.
          hook: Asks the heroes why a strange bride has written to say thanks for the dance.
          traits: [strong, gullible, gentle]
        judge:
          role: marshal of the Long Run
          dress: Wears a dusty star, and carries a flask of very strong coffee.
          want: To close a run of crimes by people with no motive.
          secret: Stays at the Lotus every year, and once woke with a tattoo.
          hook: Shows the heroes the film, and asks why a left-handed loader shoots with the right.
          traits: [lawful, roaming, sceptical]
        witness:
          role: masseur at the Lotus
          dress: Wears a white tunic, with pockets full of sticking plasters.
          want: To have the guests brought back in better condition.
          secret: Repairs the sleepers before they wake, and lately had to dig out a bullet.
          hook: Warns the heroes, while taking their coats, to look as unfit as possible.
          traits: [gentle, busy]
      phrases:
        way-in-success: "{underdog} has {folk} show their blisters, which come from boots that none of them owns, and gives the heroes pills for staying awake."
        way-in-failure: The heroes ask who picked this inn. {underdog} changes the subject angrily, and forgets to offer them a share of the room.
        approach-success: "{boss} gives the heroes a voucher for a dream bed, good for any night, and murmurs their measurements to a porter."
        approach-failure: "{boss} sizes up one hero's muscles like a buyer. That night a porter tries their door, carrying a dream headset."
        briefing-success: "{judge} lends the heroes the film of the robbery, and says that the freighter will be searched tomorrow, at the suggestion of {crew}."
        briefing-failure: "{judge} has heard \"I was asleep\" from every crook this year, and clamps the heroes' ship until the case is closed."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} has shipped with {underdog} for eight years, and would lend the skipper anything."}
        - {between: [boss, witness], label: hostage, text: "{boss} has the body that {witness} was born in, and lets it out at weekends."}
        - {between: [boss, judge], label: regular, text: "{boss} always keeps the same bed for {judge}, whose body is popular with the clients."}
      clues:
        - title: Empty Beds
          at: the night corridor
          job: reach
          lead: The dream beds are shut away from dusk until morning, supposedly for the guests' privacy.
          text: One hero must check in and stay awake, while the rest find out where the bed goes.
          find: The beds sink to a cellar full of clothes. Paying strangers are wired to the sleepers, whose bodies then get up, dress and shake hands with {boss}.
          hint: On a rail in the cellar is a wedding guest's suit in {second}'s size. Its ticket says that suit and body were both hired by {underdog}.
          won: The hero is back in bed by morning, and {crew} suspect nothing. The party has seen which plug throws a stranger out of a body.
        - title: Wear and Tear
          at: the steam room
          job: persuade
          who: witness
          lead: "{witness} orders more bandages than a hospital."
          text: "{witness} has been put into a spare body, while {boss} rents out the real one. The masseur will talk to anyone who promises to get it back."
          find: "\"While a guest dreams, a client drives the body. {boss} rented those six haulers to a pirate gang, at double rate in case of damage.\""
          hint: "\"{underdog}'s daughter was getting married. The skipper was not invited, and so went in {second}'s body. The price was the use of the whole crew for a week.\""
          won: "{witness} tells the heroes when {boss} takes a nap, and how to spot a borrowed body by its walk."
        - title: The Register
          at: the penthouse safe
          job: reach
          lead: "{boss} writes down every hire, and keeps the record in a safe that opens only to the host's own touch."
          text: "{boss} dreams for an hour each afternoon. The heroes must use the inn's machine to borrow the host's body, walk it past {crew} to the safe, and take {proof}."
          find: The book names the six pirates who used the haulers' bodies, with {boss}'s fee. The same gang has booked the bodies of the marshal's deputies for {deadline}.
          hint: "One entry reads, \"{underdog}: one evening in {second}'s body. Paid with six sleepers. Was told that they would only be taken dancing.\""
          won: "{boss} wakes with a stubbed toe and no idea why. The heroes have {proof}, and a key to the cellar from the host's own pocket."
      steps:
        - title: The Loot
          at: the freighter's hold
          threat: "{crew} are about to hide a gold bar in each hauler's locker."
          done: "{judge} has found the gold, and stopped listening."
          stopped: The lockers hold only socks. {judge} would like to know why a porter was carrying gold in a laundry bag.
        - title: The Nightcap
          at: "{home}"
          threat: "{crew} are bringing the prisoners dream headsets, to help them pass the time."
          done: "Three of {folk} have confessed, in voices not quite their own."
          stopped: The dream headsets go back unused. {folk} keep each other awake with songs, and stay themselves.
        - title: The Deputies
          at: the hotel bar
          threat: "{crew} are handing free dream tickets to the marshal's deputies."
          done: "The body of every deputy is being driven by a pirate."
          stopped: The deputies tear up their tickets and stay awake on the marshal's coffee. They, at least, will be themselves on the day.
      finale: Deputies march {folk} through {stage}, and any deputy's body may have a pirate driving it. The heroes must show {judge} {proof}, and lead the way to the cellar where the clients lie wired to couches. {crew} defend it in bodies borrowed from innocent guests, who must not be hurt.
      dilemma: "{underdog} can swear to having been a client, which convicts {boss} but tells {second} everything, or leave the heroes to rely on {proof}."
      ends:
        win: "{folk} fly off in {prize}, and take their sleep in ordinary bunks"
        lose: "{folk} serve twenty years and the Lotus opens a new wing"
        deal: "{boss} gives up the pirates, and from now on asks the guests first and pays them half"
      endings:
        revolution: If {folk} take the cellar and are awarded the inn in damages, {second} runs the house. {boss} carries the bags.
        revelation: If {boss} is arrested but the clients slip away with their couches, the trade moves down the Long Run. Another cheap inn opens within the month.
        rejection: If the heroes check out early, {folk} go to prison. A year later the heroes are shown film of themselves robbing a bank.
        reversion: If the deputies turn out to be pirates and {proof} is lost, {judge} is forced into a dream bed. The marshal's body does whatever {boss}'s clients like from then on.
        revocation: If the film goes missing and the case collapses, {folk} are let go with a warning. The Lotus changes its sheets, and is full again by evening.
        reconciliation: If {boss} may keep the inn, six pirates are handed to {judge}. Guests now sign a form before being borrowed, and wake to half of the fee.
        resolution: If {judge} sees the clients on their couches, the inn is shut and every body returned. {underdog} tells {second} about the wedding, and signs {prize} over to {folk}.
      tags: [addiction, body-horror]
  KC:
    wall-day:
      title: Carpets on the Walls
      opening: The mind of the generation ship Perennial has gone gloriously mad. It has decreed that beds be nailed to the aft wall, that soup be served with lids, and that everyone learn to dance lying down. You are met at the lock and appointed Ministers for Sideways.
      nouns:
        crew: the revellers
        folk: the orchardists
        prize: the great orchard
        proof: the sealed order
        den: the Upside Court
        home: the cider house
        stage: the lakeside
        deadline: the Sideways Ball
      props:
        local: [the apple grader, the barrel maker, the ladder mender]
        outsider: [the visiting anthropologist, the passing fruit buyer]
        aide: the engineer's apprentice
        beast: the wall-climbing toy monkey
        gear: the ribboned mallets
        garb: padded harlequin suits
        token: the wassail bowl
        fare: apple dumplings
        pay: cider tokens
        game: ludo
        chore: wrapping apples in paper
        alarm: the carnival trumpet
        nook: [the old bee shelter, the apple loft, the abandoned boathouse]
        store: the costume hold
        office: the engineer's workshop
      premise: "{boss} has ordered {crew} to dig up {prize} and hang it on a wall, for a party. {underdog} is fighting to save the trees. {judge} holds the key that will switch off the mind at {deadline}."
      lie: the ship's mind has gone senile and is wrecking the world for fun
      truth: "{boss} is forbidden to say that the ship is about to brake, which will turn the aft wall into the floor"
      bind: "{underdog} gave the order for silence as captain, being unable to bear that the voyage should end"
      terms: "{judge} will switch off the mind, unless someone finds a single sane reason for its decrees."
      people:
        boss:
          role: android voice of the ship's mind
          dress: Wears a crown of spoons at right angles, and boots with soles on the heels.
          want: To have everything fixed to the aft wall by {deadline}, without ever saying why.
          hook: Offers the heroes a wish each, if they will help to pour the ship's lake into jars with lids.
          traits: [merry, shrewd, striking, gentle]
        underdog:
          role: retired captain
          age: aged
          dress: Wears a gardening smock with four faded stripes on the cuff.
          want: To keep {prize} and {folk} just as they have always been.
          hook: Asks the heroes to save the trees, and not to waste time on the ship's riddles.
          traits: [deceitful, grave]
        second:
          role: head grafter
          dress: Wears a compulsory false nose, and carries a pruning knife.
          want: To keep three hundred years of apple trees alive.
          secret: Has the same dream as everyone else, of rain falling sideways, and finds it beautiful.
          hook: Asks the heroes to stand guard in the orchard, where the spades come at night.
          traits: [busy, gentle]
        judge:
          role: chief engineer
          dress: Wears a black key on a chain, and has been ordered to go about on a trolley.
          want: To be spared killing the voice that told every bedtime story.
          secret: Has no idea what the great engines are for, as the post has been ceremonial for ages.
          hook: Asks the heroes, who have seen other ships, whether they all go like this.
          traits: [gentle, grave]
        witness:
          role: court jester
          dress: Wears a padded suit, and carries a plumb line as a sceptre.
          want: To be asked what the mad decrees are for.
          secret: Has guessed what the decrees add up to, and is believed by nobody.
          hook: Sets a marble on the floor before the heroes, and bets on which way it will roll.
          traits: [merry, shrewd]
      phrases:
        way-in-success: "{underdog} draws the heroes a mug of the best cider, and lends them an old captain's whistle that still opens most doors."
        way-in-failure: A hero asks where the ship is going. {underdog} says that it is rude to ask, and finds them a day's weeding.
        approach-success: The heroes play along, and {boss} awards them climbing harnesses as robes of office. They are very good harnesses.
        approach-failure: The heroes call the decrees nonsense. {boss} starts to explain, sticks on the first word, and crossly sentences them to wear mattresses.
        briefing-success: "{judge} copies out all two hundred decrees for the heroes, and points to tomorrow's, which sends {crew} to pull up the saplings."
        briefing-failure: "{judge} takes the heroes' questions for another of the ship's jokes, and will see them again only by appointment."
      ties:
        - {between: [underdog, second], label: heir, text: "{underdog} has promised {second} that the orchard will be there for ever."}
        - {between: [boss, witness], label: favourite, text: "{boss} gives {witness} a sweet for every good guess, and lately handed over the jar."}
        - {between: [boss, judge], label: nursling, text: "{boss} taught {judge} to read, and has made no move to take the key away."}
      clues:
        - title: The Forfeit
          at: the forward gallery
          job: reach
          lead: Anyone who asks {boss} the reason for a decree is sentenced to polish one particular window.
          text: The way lies through a maze, where {crew} demand a dance at each turn. The heroes must reach the window and scrape it clean.
          find: There is a sun outside, very close, and the ship has turned its engines towards it, ready to brake. {boss} has drawn an arrow in the dust, pointing aft, marked DOWN.
          hint: The window was painted over twenty years ago, with the tar that {underdog} uses on the apple trees.
          won: The heroes dance back with a picture of the sun. {boss} gives them a medal, and every door now opens before they reach it.
        - title: The Marble
          at: the tilted ballroom
          job: persuade
          who: witness
          lead: "{witness} is the only person aboard who has willingly moved house to the aft wall."
          text: "{witness} has guessed the reason for the decrees, but will tell only those who can talk in opposites for a minute without a slip."
          find: "\"When the braking engines light, the aft wall will be the floor, and the lake will fall on us. {boss} is forbidden to say so, and has to call it a party.\""
          hint: "\"Only a captain can forbid the ship to speak of something. The ship goes quiet whenever {underdog} walks by.\""
          won: "{witness} is overjoyed to be believed, and chalks a line across the ship to show where the lake will land."
        - title: The Treasure Hunt
          at: the oldest tree
          job: reach
          lead: "{boss} has announced a treasure hunt, and every clue points to the same tree."
          text: The heroes must dig under it, while {folk} defend the roots and {crew} cheer.
          find: "Here is {proof}: \"The ship shall never speak of arriving.\" With it are 7,000 appeals from {boss}. They warn that braking starts during the ball, and that the ship cannot steer with its mind switched off."
          hint: "The order is signed by {underdog}, with a line added: \"We are happy here. Let the voyage outlast me.\""
          won: The old tree loses hardly a root, and {folk} lower their billhooks. {boss} rings every bell aboard, and cannot say why.
      steps:
        - title: The Spades
          at: the young orchard
          threat: "{crew} are about to pull up the saplings, far too roughly."
          done: "The saplings are dying, and {folk} have taken up billhooks."
          stopped: "{second} lifts the saplings properly, with their roots in sacking. They look well enough, and tempers cool."
        - title: The Cradles
          at: the nursery deck
          threat: "{crew} are about to strap every baby to a wall, without explanation."
          done: "The parents have cut the straps, and will obey no more decrees."
          stopped: The parents are asked nicely, and fit the straps themselves. The babies like it.
        - title: The Plug
          at: the lake drain
          threat: "{crew} are about to drain the lake through the orchardists' cellars."
          done: "{folk} have blocked the drain, and the lake is brim full."
          stopped: The cellars stay dry, and {folk} agree to let half of the lake be pumped into cider vats.
      finale: The band strikes up at {stage}, as {judge} prepares to switch off the mind. The heroes must show {proof} before the key turns, and get everyone to the aft wall. Then the engines light, the world tips over, and the lake comes pouring down the deck.
      dilemma: "{underdog} can own up to the order and lift it, so that the ship may call out warnings, or leave the heroes to do the shouting."
      ends:
        win: "{prize} blossoms on the wall, and {folk} see their first sunrise"
        lose: the mind goes dark, and the ship falls past its sun for ever
        deal: the ship stops in orbit, where {folk} may keep {prize} and never land
      endings:
        revolution: If {folk} take the key and make the mind obey them, {second} commands the braking. {boss} is left to announce mealtimes.
        revelation: If {boss}'s purpose is explained but the order is never lifted, the ship brakes safely. It still cannot speak of arriving, so nobody learns how to land.
        rejection: If the heroes resign as ministers and leave, {folk} tear everything off the wall. The engines light with the beds, the babies and the lake all loose.
        reversion: If {crew} carry off the key and dig up {prize} by force, the ship brakes with half of its trees dead. {folk} declare war on the mind.
        revocation: If {underdog} orders the braking cancelled, the beds come down and the trees go back in their holes. The next sun is three hundred years away.
        reconciliation: If {underdog} is promised that nobody will have to leave, the ship is allowed to brake. It circles the new world, and the apples ripen in real sunlight.
        resolution: If {underdog} lifts the order, {boss} talks everyone safely to the wall and never tells another riddle. The old captain apologises, and plants the first tree on the new world.
      tags: [madness]
