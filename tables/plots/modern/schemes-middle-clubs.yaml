genre: modern
scheme:
  5C:
    lowest-ground:
      title: The Lowest Ground
      opening: It has rained for nineteen days, and every diversion that you follow brings you back to Sallow Fen. Three plans have been made to save the place, and each has failed by some mischance. The farmers have stopped filling sandbags and started filling shotgun cartridges.
      nouns:
        crew: the bank crews
        folk: the farmers
        prize: the fen
        proof: the sheared pin
        den: the barrier tower
        home: the grain store
        stage: the great sluice
        deadline: the surge
      premise: "{boss} says that {prize} must be flooded before {deadline}, now that every other plan has failed. {underdog} and {folk} refuse to leave. {judge} must give the order to open the sluice."
      lie: plain bad luck has ruined every plan to save the farms
      truth: "{boss} wrecked each plan, because the city's famous barrier cannot close and the flood must go somewhere"
      bind: "{underdog} has secretly raised the fen's bank, which will turn the water onto the county hospital"
      terms: "{judge} will open {stage}, with or without people behind it, unless shown why the plans failed and what else might work."
      people:
        boss:
          role: chief flood engineer
          dress: Wears waders, and the medal given for building the barrier.
          want: To save the city without its ever learning that it was unprotected.
          hook: Offers the heroes a boat and a fee, to talk {folk} into leaving.
        underdog:
          role: drainage board chair
          dress: Wears a flat cap, and boots caked with blue clay.
          want: To keep the water off land that five generations have drained.
          hook: Asks the heroes to guard the last pump, and see who comes for it.
        second:
          role: pig farmer
          dress: Wears a feed sack as a cape, and a shotgun broken over one arm.
          want: To stay with nine hundred animals that cannot be moved.
          secret: Has a partner in the county hospital, too ill to be moved either.
          hook: Offers the heroes a tractor that can wade, if they will take a turn on watch.
        judge:
          role: emergency commander
          dress: Wears a life jacket over a suit that has been slept in.
          want: To choose the way that drowns fewest.
          secret: Has seen every forecast end with the fen under water, and has written the apology.
          hook: Gives the heroes a radio, and asks for any number that has not come from {boss}.
        witness:
          role: barrier diver
          dress: Wears a woollen undersuit, and has two fingers in a splint.
          want: To get a family out of the city without starting a panic.
          secret: Saw the great gate jam in a night test last spring.
          hook: Asks the heroes to help carry furniture upstairs, in a street that is supposed to be safe.
      ties:
        - between: [underdog, second]
          label: neighbour
          text: "{second} lent {underdog} a digger all summer, and never asked what for."
        - between: [boss, judge]
          label: faith
          text: "{judge} was elected on the barrier, and has never doubted {boss}."
        - between: [boss, witness]
          label: oath
          text: "{boss} paid for the surgery on the hand of {witness}, and asked for silence."
      clues:
        - title: Three Accidents
          at: the pumping station
          job: reach
          lead: The pumps that should have saved the fen all failed in the same minute.
          text: The station is cut off and filling. The heroes must reach the control room by boat, and dive for the log.
          find: The pumps were stopped with {boss}'s code. A forecast lies in the printer, run with the city barrier wide open.
          hint: The gauges show the fen's north bank a metre higher than the map, opposite the hospital. The new part is blue clay, from {underdog}'s pit.
        - title: Moving Upstairs
          at: the Quay Street flats
          job: persuade
          who: witness
          lead: "{witness} works on the barrier, and has just bought a dinghy."
          text: "{witness} is loading a car, and must be persuaded that the truth will kill fewer people than the secret."
          find: "\"The gate sticks halfway. {boss} daren't try it in public, so the water has to go somewhere else. You could drag it shut with enough tractors.\""
          hint: "\"I've seen {underdog} on the north bank at night with a digger. The river used to spill there. Now it'll go over the other side.\""
        - title: The Gate
          at: "{den}"
          job: reach
          lead: The barrier's yearly test was cancelled, and one pier has been locked ever since.
          text: The heroes must get past {crew} and down a ladder inside the pier, between waves.
          find: "{proof} from the main hinge is as thick as a leg. It is tagged in {boss}'s writing: \"Failed in April. My design. Tell no one.\""
          hint: An aerial survey hangs near by, with a red arrow from the north bank to the hospital basement. It is marked "{underdog}'s work. Cut this first."
      steps:
        - title: The Causeway
          at: the causeway
          threat: "{crew} are about to dig through the only road, to let water by."
          done: "{folk} can get their tractors out only along the top of the bank."
        - title: The Diesel
          at: "{home}"
          threat: "{crew} are coming to requisition all the fuel at {home}."
          done: Each tractor has about an hour left in it.
        - title: The Charges
          at: "{stage}"
          threat: "{crew} are wiring the sluice, so that it can be blown without an order."
          done: "{boss} can flood the fen with one button."
      finale: The surge comes upriver in the dark, with {folk} chained to {stage} and {boss} at the winding gear. Shown {proof}, {judge} allows twenty minutes. The heroes must hold the sluice against {crew}, while forty tractors haul the barrier shut from the far bank.
      dilemma: "{underdog} can confess and cut the north bank, drowning the family farm to spare the hospital, or gamble everything on the tractors."
      ends:
        win: the barrier is dragged shut, and {folk} and the city both see morning
        lose: "{prize} becomes a lake with {folk} still in it"
        deal: "{prize} is flooded empty, and {boss} signs a paper that gets every farm paid for"
      tags: [drowning]
  6C:
    tailback:
      title: Tailback
      opening: The motorway stopped two nights ago, and the snow has now reached the door handles. Nine miles of strangers have set up a school, a market and a court between the lanes. Someone taps on your window with soup, and takes a long look at your back seat.
      nouns:
        crew: the volunteers
        folk: the drivers
        prize: the open road
        proof: the tanker key
        den: the soup van
        home: the wedding coach
        stage: the viaduct
        deadline: the next blizzard
      premise: Six thousand people are snowed in behind a crashed tanker. {boss} is feeding them, and says that nobody must move. {underdog} wants to lead {folk} out before {deadline}, but {judge} holds the roadblock.
      lie: the tanker is leaking poison gas, and nobody can pass it alive
      truth: "{boss} staged the crash to trap one trial witness, and is searching for her car by car"
      bind: "{underdog} has twelve stowaways in the trailer, and the hunted woman is hiding among them"
      terms: "{judge} will open {stage} if someone shows that the tanker is safe."
      people:
        boss:
          role: relief organiser
          dress: Wears a snow suit with a charity's badge, and carries a ladle and a clipboard.
          want: To find a nanny named Ana before she can testify against a client.
          hook: Offers the heroes fuel and blankets, to list who is in each car in lane three.
        underdog:
          role: long-haul trucker
          dress: Wears a vest in the snow, having given away every coat.
          want: To get the traffic moving before the trailer's heater dies.
          hook: Asks the heroes to walk to the front and look at the tanker, being unwilling to leave the lorry.
        second:
          role: midwife
          dress: Wears a bridesmaid's dress under a foil blanket.
          want: To get two women in labour and a diabetic to hospital.
          secret: Is running the clinic on drugs from a dealer in lane two, and has promised him silence.
          hook: Knows everybody for a mile each way, and will trade introductions for insulin.
        judge:
          role: traffic police sergeant
          dress: Wears a frosted cap, and a gas mask round the neck.
          want: To hold six thousand people back with four officers.
          secret: Has never gone near the tanker, and took the readings from {boss}.
          hook: Lends the heroes a snowmobile, to find out what the crowd means to do.
        witness:
          role: hearse driver
          dress: Wears a top hat tied on with a scarf.
          want: To deliver one passenger, who is in no hurry.
          secret: Saw the tanker tipped over on purpose, and has hidden in the hearse ever since.
          hook: Offers the heroes a flask of brandy, to say that the hearse is empty.
      ties:
        - between: [underdog, second]
          label: allies
          text: "{underdog} runs the engine that lights the clinic for {second}."
        - between: [boss, judge]
          label: helper
          text: "{boss} brings {judge} hot soup and fresh gas readings every hour."
        - between: [boss, witness]
          label: search
          text: "{boss} has asked three times to see inside the coffin that {witness} is carrying."
      clues:
        - title: The Leak
          at: the tanker
          job: reach
          lead: Birds are perching on the tanker, in the thick of the gas.
          text: The heroes must cross the icy parapet, out of sight of {crew}, and get under the cloud.
          find: The gas comes from a disco smoke machine, hired in the name of {boss}. The tank is full of milk.
          hint: Small footprints lead from an abandoned taxi near by to {underdog}'s trailer. Several hands have wiped the frost from its vent, from inside.
        - title: First in the Queue
          at: the hearse
          job: persuade
          who: witness
          lead: The hearse was right behind the tanker, and its driver has not been seen since.
          text: "{witness} is lying beside the coffin, and will come out only for a disguise and an escort."
          find: "\"They jacked it over, gently. The soup van was already waiting. {boss} passed round a girl's photograph and said that she must seem to die of cold.\""
          hint: "\"{underdog} draws thirteen extra soups, and carries them round the back of the lorry. On the first night it was twelve.\""
        - title: Soup of the Day
          at: "{den}"
          job: reach
          lead: "{crew} chalk a cross on each car that they feed, and never go back to it."
          text: The heroes must get into {den} while a queue of five hundred is being served.
          find: "{proof} hangs in {boss}'s coat, with a syringe and a court summons for a nanny named Ana. The key also works the tanker's winch, which can right it."
          hint: A plan of the jam has one vehicle left uncrossed. It is {underdog}'s, noted as "Says flowers. Flowers do not cough."
      steps:
        - title: The Fuel
          at: the lorry queue
          threat: "{crew} are siphoning tanks, for the common good."
          done: Half of {folk} have no heat, and cannot drive if the road opens.
        - title: The Rumour
          at: "{home}"
          threat: "{crew} are telling the crowd that the lorries are hoarding food."
          done: A mob is breaking open trailers, one after another.
        - title: The Walkers
          at: the hard shoulder
          threat: "{crew} are urging families to set off across the fields, to thin the search."
          done: The police are away hunting for lost children.
      finale: As the sky darkens, {folk} start walking onto {stage} in their thousands, and the front rank cannot stop. {boss} moves through the crush towards one woman, syringe in hand. The heroes must reach her first, and get {proof} to the tanker to clear the way.
      dilemma: "{underdog} can open the trailer to {judge}, which puts Ana under guard and the other twelve in detention, or let them all run for it in the crowd."
      ends:
        win: "{folk} roll out in one long convoy, swapping addresses, and Ana reaches court"
        lose: the blizzard closes in and one death among forty is never questioned
        deal: "{boss} clears the road, in return for Ana's promise to forget what she saw"
      tags: [confinement, murder]
  7C:
    glass-bottomed:
      title: The Guest List
      opening: Forty floors up, a glass swimming pool hangs over the ballroom of the Prism, and you can see swimmers from the street. Its builder went bankrupt last year and is suddenly throwing a party. Something lands on your sleeve from a clear sky, and it smells of chlorine.
      nouns:
        crew: the ushers
        folk: the waiters
        prize: the Prism
        proof: the strain gauge
        den: the penthouse
        home: the kitchens
        stage: the ballroom
        deadline: the comeback party
      premise: "{boss} has invited two hundred fair-weather friends to celebrate a new fortune. {underdog} stayed loyal through the ruin, and has been barred from the door. {folk} dislike the noises overhead, but only {judge} can close the room."
      lie: the host is rich again, and has forgiven everybody
      truth: "{boss} is penniless, and means to drop the cracked pool on everyone who refused to help"
      bind: "{underdog} sent the anonymous tip that caused the ruin, and has been kind out of guilt"
      terms: "{judge} will close {stage} only on a measurement, having been sued over a hunch before."
      people:
        boss:
          role: property developer
          dress: Wears a beautiful suit, with the hire ticket still in the lining.
          want: To stand under the pool at midnight with every false friend.
          hook: Offers the heroes a weekend in the country, all paid, if they will leave before the party.
        underdog:
          role: caterer
          dress: Wears chef's whites, and half of a cheap friendship pendant.
          want: To learn why an old friend has turned cold, and what the waiters are walking into.
          hook: Asks the heroes to get inside, having been paid in full and ordered to stay away.
        second:
          role: head waiter
          dress: Wears a tailcoat, with a damp patch on one shoulder.
          want: To get sixty staff their triple pay.
          secret: Has been moving ice buckets to catch the drips, and telling the others that it is condensation.
          hook: Offers the heroes jackets and trays, and the code for the service lift.
        judge:
          role: city building inspector
          dress: Wears a hard hat with evening dress, and carries a marble for testing floors.
          want: To avoid another lawsuit.
          secret: Once crossed the road to avoid {boss}, and is touched to be on the top table.
          hook: Tells the heroes what a real warning would look like, and lends them a torch.
        witness:
          role: pool attendant
          dress: Wears flip-flops and a whistle, and will not go in the water.
          want: To be believed by someone.
          secret: Reported a crack, and was given a kiss on the forehead and a ticket to Spain.
          hook: Asks the heroes to listen to a recording of the pool at night.
      ties:
        - between: [underdog, second]
          label: partner
          text: "{second} thinks that {underdog} was a fool to give a bankrupt the sofa for a year."
        - between: [boss, judge]
          label: host
          text: "{boss} has sent {judge} three invitations, and a car."
        - between: [boss, witness]
          label: debt
          text: "{witness} once lent {boss} a bus fare, and has been treated like royalty since."
      clues:
        - title: Two Lists
          at: "{den}"
          job: reach
          lead: Deliveries go up to {den} every day, and none of them is furniture.
          text: The heroes must get past {crew}, by the private lift or the window cradle.
          find: The rooms are bare but for a sleeping bag and {boss}'s begging letters. Each refusal is pinned to a seat on the table plan, under the pool.
          hint: A short list is headed KEEP AWAY, with {underdog} first. An unopened envelope from the receivers holds the unsigned tip to the bank, typed on one of {underdog}'s old menus.
        - title: The Crack
          at: the airport
          job: persuade
          who: witness
          lead: "{witness} was sent on holiday an hour after cleaning the deep end."
          text: The flight is boarding. The heroes must talk {witness} out of the first free holiday of a lifetime.
          find: "\"The crack's as long as my arm. {boss} asked how much more water it would take, and then booked the wave machine for midnight.\""
          hint: "\"{underdog} came up drunk once, and told the water, 'I only wanted you taken down a peg. I never thought the bank would read it.'\""
        - title: The Deep End
          at: the sky pool
          job: reach
          lead: The pool's safety display has shown the same figure for a month.
          text: The real instrument is bolted to the glass floor. The heroes must dive for it, gently, over a long drop.
          find: "{proof} is far into the red. Its alarm has been cut, and a luggage label in {boss}'s writing says: \"Midnight. Sorry about the staff.\""
          hint: "A torn letter is caught in the filter, in {underdog}'s writing: \"It was me who told the bank. I have tried to say so every day.\""
      steps:
        - title: Topping Up
          at: the pump room
          threat: "{crew} are about to run fire hoses into the pool, for a better effect."
          done: The glass is ticking, and may not wait for midnight.
        - title: Exclusive
          at: the stairwells
          threat: "{crew} are locking the stairs against gatecrashers."
          done: The only way down is one lift, twelve at a time.
        - title: The Choir
          at: "{home}"
          threat: "{crew} are ordering all of {folk} out of {home}, to rehearse serving the toast together."
          done: Every waiter will be under the glass at midnight.
      finale: "{boss} rises at {stage} and thanks each guest by name, quoting their excuses. Overhead the wave machine starts, and a white line runs across the glass. The heroes must get {proof} to {judge}, stop the machine, and force the doors that {crew} are holding."
      dilemma: "{underdog} can walk under the pool and confess, which may shock {boss} into stopping, or stay silent and plead as the one true friend."
      ends:
        win: the pool falls on an empty room, and {folk} count each other on the stairs
        lose: four hundred tons of water go through {stage} at midnight
        deal: "{boss} lets {folk} and the guests go, and is never seen again"
      tags: [drowning, murder]
  8C:
    last-row:
      title: The Last Row
      opening: It is the best harvest in years at Coldharbour Farm, and the combines run all night. At breakfast there is one bacon roll left over. Then somebody notices that the big machine has stopped in the middle of the wheat, with its door open.
      nouns:
        crew: the foremen
        folk: the harvesters
        prize: the harvest
        proof: the guidance card
        den: the farmhouse
        home: the caravans
        stage: the maize maze
        deadline: the harvest supper
      premise: The farm's beekeeper has died under a combine, and {underdog} was in the cab. {boss} is the dead man's partner, and wants {folk} paid off and gone by {deadline}. {judge} must decide whom to charge.
      lie: the dead man lay down drunk in the wheat, and the driver was careless
      truth: "{boss} drugged the beekeeper for planning to leave, and set the combine's steering to cross the spot"
      bind: "{underdog} was asleep at the wheel, on a third shift worked under another driver's name"
      terms: "{judge} will charge {underdog} with manslaughter, unless someone explains why the combine left its row."
      people:
        boss:
          role: farmer
          dress: Wears the dead man's jersey, and has not missed an hour's work.
          want: To get the wheat in and the witnesses scattered, and have everything as it was.
          hook: Offers the heroes harvest wages, and a bonus to drive {folk} to the ferry.
        underdog:
          role: combine driver
          dress: Wears yesterday's overalls, and cannot keep a mug still.
          want: To know whether the death could have been prevented.
          hook: Swears to never having turned the wheel, and asks the heroes to walk the field.
        second:
          role: harvest cook
          dress: Wears an apron over a football shirt, and still makes one roll too many.
          want: To keep the harvesters together until all are paid.
          secret: Was going to leave with the dead man, and has two tickets in the flour bin.
          hook: Offers the heroes a bunk, and asks why a teetotaller would smell of whisky.
        judge:
          role: detective sergeant
          dress: Wears town shoes in freezer bags, and streams with hay fever.
          want: To close a sad, simple case.
          secret: Was at school with {boss}, and has not searched the house.
          hook: Lets the heroes under the tape, if they will explain what the machines do.
        witness:
          role: farm machinery dealer
          dress: Wears a branded gilet, with a laptop under one arm.
          want: To keep the farm's account.
          secret: Showed {boss} how to draw a route by hand, and how to drive with an empty cab.
          hook: Asks the heroes to get a small card out of the combine, for warranty reasons.
      ties:
        - between: [underdog, second]
          label: care
          text: "{second} has sat outside the caravan of {underdog} every night since."
        - between: [boss, second]
          label: courtesy
          text: "{boss} has begun praising the cooking of {second}, and asking about plans for the autumn."
        - between: [boss, witness]
          label: customer
          text: "{boss} has ordered two new tractors from {witness} since the death."
      clues:
        - title: The Swerve
          at: Long Acre
          job: reach
          lead: From the top of the silo, one row in Long Acre is not straight.
          text: "{crew} are ploughing the field already. The heroes must search the spot between passes."
          find: The swerve is a perfect curve. Barrow tracks run to it from {boss}'s kitchen door, and a cocoa mug in the ditch has a white crust.
          hint: There are no brake marks for two hundred yards. The cab's alertness buzzer lies in the stubble, wrapped in {underdog}'s sock.
        - title: After-Sales
          at: the county show
          job: persuade
          who: witness
          lead: "{witness} was called out on the day before the death, though nothing was broken."
          text: "{witness} is selling tractors in a crowded ring, and must be made to fear silence more than a lost account."
          find: "\"{boss} wanted to steer round a skylark's nest, so I showed how to mark a spot on the steering map. There are no nests in August.\""
          hint: "\"The log has three drivers in thirty-six hours, and the seat weighed the same for all of them. That was {underdog} throughout.\""
        - title: The Grain Pit
          at: the grain dryer
          job: stop
          lead: "{boss} took something from the cab before the police came, and dropped it in a trailer of wheat."
          text: "{crew} are tipping that load. The heroes must stop the auger and search the pit without sinking."
          find: "{proof} holds a map marker sent from {boss}'s phone, an hour before the death. It is named \"Stay\". A second route, copied to the spare combine, crosses the maze on supper night."
          hint: The card also holds the cab camera. {underdog} sleeps through it all, wearing a sick friend's name badge.
      steps:
        - title: The Hives
          at: the orchard
          threat: "{crew} are about to burn the dead man's shed, with his packed suitcase in it."
          done: Nothing is left to show that the dead man meant to leave.
        - title: Paid Off
          at: "{home}"
          threat: "{crew} are towing away {home}, with the bedding still inside."
          done: Half of {folk} have gone, and the rest sleep in the barn.
        - title: The Cider
          at: the cookhouse
          threat: "{crew} are delivering a barrel of cider from the farmhouse, which tastes a little chalky."
          done: "{folk} will be too drowsy at the supper to run."
      finale: The supper is laid in the middle of {stage}, with {second} in the seat of honour. Beyond the lanterns, a combine starts up with nobody in it. The heroes must board it or get sixty people out through the maze, and bring {proof} to {judge} while {boss} steers by phone.
      dilemma: "{underdog} can climb into a cab again and ram the machine, then admit to sleeping, or stay silent and leave it to the heroes."
      ends:
        win: "{folk} bring in {prize} and the beekeeper's killer stands trial"
        lose: there is a second dreadful accident, and the farm goes on as usual
        deal: the death is called misadventure, and {boss} lets {folk} go with full pay
      tags: [murder, gore, bereavement]
  9C:
    loving-cup:
      title: The Loving Cup
      opening: The election has left the council tied, thirty seats to thirty, and you have come in out of the rain to watch the coalition toast. The mayor sips, turns grey and slides under the table. In the confusion, a thirsty young clerk finishes the glass.
      nouns:
        crew: the aides
        folk: the tenants
        prize: the casting vote
        proof: the antidote box
        den: the private ward
        home: Ladywell Towers
        stage: the council chamber
        deadline: the vote
      premise: "{boss} has survived a poisoning, and is asking for emergency powers to clear {folk} from their towers. {underdog} poured the wine, and is blamed. {judge} holds {prize}, and a clerk who drank from the same glass is dying."
      lie: the tenants' party poisoned the mayor, sooner than share power
      truth: "{boss} took the poison on purpose, and will let the clerk die before naming it"
      bind: "{underdog} had already agreed to give up the towers, in return for being deputy mayor"
      terms: "{judge} will back the emergency powers at {deadline}, unless shown who poisoned the cup."
      people:
        boss:
          role: mayor
          dress: Wears the chain of office over a hospital gown, and has a good colour.
          want: To be rid of the coalition, and govern alone for four years.
          hook: Offers the heroes posts as special advisers, to find the poisoner among {folk}.
        underdog:
          role: leader of the tenants' party
          dress: Wears a donkey jacket, over a new and expensive shirt.
          want: To be cleared, without anyone asking about the night before the toast.
          hook: Asks the heroes to find out what the poison was, while the clerk can still be saved.
        second:
          role: party whip
          dress: Wears running shoes, and has thirty names written up one arm.
          want: To get every councillor to the chamber, conscious.
          secret: Is the clerk's parent, and has been offered a cure by an unknown caller, for one abstention.
          hook: Offers the heroes the keys to every back stair in the town hall.
        judge:
          role: independent councillor
          age: aged
          dress: Wears bicycle clips, and carries a phone that never stops buzzing.
          want: To do right, and then be left alone.
          secret: Stood only to save a duck pond, and has been promised it by both sides.
          hook: Asks the heroes for one fact that has not come from a party.
        witness:
          role: mayor's chauffeur
          dress: Wears a peaked cap, and has bitten every nail to the quick.
          want: To see the clerk wake up.
          secret: Was told to wait at the side door with the engine running, before anyone fell ill.
          hook: Offers the heroes a ride, and leaves the glass partition open.
      ties:
        - between: [underdog, second]
          label: comrade
          text: "{second} has knocked on ten thousand doors for {underdog}, and would swear to anything."
        - between: [boss, judge]
          label: courtship
          text: "{boss} telephones {judge} from the sickbed each night, in a brave whisper."
        - between: [boss, witness]
          label: loyalty
          text: "{witness} has driven {boss} for twelve years, and has always been treated as deaf."
      clues:
        - title: The Speech
          at: the mayor's parlour
          job: reach
          lead: The mayor's tearful statement from the ambulance came out four minutes after the toast.
          text: The parlour is sealed, and {crew} are shredding. The heroes must get in by the clock tower.
          find: The statement was printed the day before. On the back, {boss} has worked out a dose by body weight, and underlined ONE SIP.
          hint: A proof of new notepaper names {underdog} as Deputy Mayor. It is initialled by {underdog}, and Ladywell is missing from the map at the top.
        - title: The Side Door
          at: the hospital car park
          job: persuade
          who: witness
          lead: "{witness} leaves flowers for the clerk every day, with no card."
          text: "{witness} sits in the official car, and will talk only after being brought to see the clerk's bedside."
          find: "\"{boss} had injected the antidote before I was out of the square. When we heard about the clerk, I said there was a second dose. I was told to drive.\""
          hint: "\"I fetched {underdog} to the house the night before. They shook hands on the step, and one of them said that the towers had had their day.\""
        - title: The Second Dose
          at: "{den}"
          job: reach
          lead: The mayor will not let a small cold box out of the room.
          text: The heroes must get past {crew} on the top floor, while {boss} is giving an interview.
          find: "{proof} was dispensed to {boss} a week before the toast. Its label names the poison. One syringe is used, and the second clip is empty. A nurse's note says that the mayor keeps the spare in a pocket."
          hint: Under it is a signed pact, kept as insurance. {underdog} agrees to the clearing of Ladywell Towers, after a decent interval.
      steps:
        - title: The Pair
          at: the ring road junction
          threat: "{crew} are about to run a tenants' councillor off the road."
          done: The party is a vote short, and the rest are frightened.
        - title: The Bottle
          at: "{home}"
          threat: "{crew} are planting a poison bottle in the boiler room at {home}."
          done: Riot police ring the towers, and {folk} cannot get out.
        - title: The Transfer
          at: intensive care
          threat: "{crew} are arranging to move the clerk to a distant clinic."
          done: The clerk is in an ambulance, and has hours less to live.
      finale: "{boss} is wheeled into {stage} to an ovation, and the doors are locked for the count. The heroes must break in with {proof}, and get the last syringe before the mayor can crush it. Then someone must run it to the clerk through a riot."
      dilemma: "{underdog} can read out the pact, which shows that there was no motive and loses every friend at {home}, or sit tight."
      ends:
        win: the clerk wakes, {boss} falls, and {folk} keep their homes
        lose: the clerk gets a civic funeral and the towers are cleared within the month
        deal: the syringe arrives from a well-wisher, and {boss} governs on with one tower spared
      tags: [disease, murder]
