genre: modern
scheme:
  5C:
    lowest-ground:
      title: The Lowest Ground
      opening: It has rained for nineteen days, and every diversion brings you back to Sallow Fen. Downriver, the city feels safe behind its famous flood barrier. Here, three plans to save the farms have failed, and the farmers have stopped filling sandbags and started filling shotgun cartridges.
      nouns:
        crew: the labourers
        folk: the farmers
        prize: the fen
        proof: the sheared pin
        den: the barrier tower
        home: the grain store
        stage: the great sluice
        deadline: the surge
      props:
        local: [the eel catcher, the celery grower, the mole catcher]
        outsider: [the crop loss assessor, the wildfowl painter]
        aide: the signals corporal
        beast: the depot's terrier
        gear: the long-handled spades
        garb: orange chest waders
        token: the ploughing match cup
        fare: pork pies
        pay: cash
        game: shove-ha'penny
        chore: hauling seed sacks upstairs
        alarm: the flood klaxon
        nook: [the duck decoy hut, the ruined windpump, the fen chapel porch]
        store: the river depot
        office: the command trailer
      premise: "A tidal surge is coming, and {boss} says that the water must be let onto {prize}, now that every other plan has failed. {underdog} and {folk} refuse to leave. Only {judge} can order the sluice opened."
      lie: plain bad luck has ruined every plan to save the farms
      truth: "{boss} wrecked each plan, because the city's famous barrier cannot close and the flood must go somewhere"
      bind: "{underdog} has secretly raised the fen's bank, which will turn the water onto the county hospital"
      terms: "{judge} will open {stage} and flood the fen, empty or not, unless shown why the plans failed and what else might work."
      people:
        boss:
          role: chief flood engineer
          dress: Wears waders, and the medal given for building the barrier.
          want: To save the city without its ever learning that it was unprotected.
          hook: Offers the heroes a boat and a fee, to talk {folk} into leaving.
          traits: [deceitful, lettered, striking]
        underdog:
          role: drainage board chair
          dress: Wears a flat cap, and boots caked with blue clay.
          want: To keep the water off land that five generations have drained.
          hook: Asks the heroes to find out why the fen's pumps failed, and who had been near them.
          traits: [bold, deceitful]
        second:
          role: pig farmer
          dress: Wears a feed sack as a cape, and a shotgun broken over one arm.
          want: To stay with nine hundred animals that cannot be moved.
          secret: Has a partner in the county hospital, too ill to be moved either.
          hook: Offers the heroes a tractor that can wade, if they will take a turn on watch.
          traits: [bold, busy]
        judge:
          role: emergency commander
          dress: Wears a life jacket over a suit that has been slept in.
          want: To choose the way that drowns fewest.
          secret: Has seen every forecast end with the fen under water, and has written the apology.
          hook: Gives the heroes a radio, and asks for any number that has not come from {boss}.
          traits: [busy, grave]
        witness:
          role: barrier diver
          dress: Wears a woollen undersuit, and has two fingers in a splint.
          want: To get a family out of the city without starting a panic.
          secret: Saw the great gate jam in a night test last spring.
          hook: Asks the heroes to help carry furniture upstairs, in a street that is supposed to be safe.
          traits: [afloat, strong]
      phrases:
        way-in-success: "{underdog} lends the heroes a punt, and marks on a map where each of the three plans went wrong."
        way-in-failure: The heroes suggest that it might be wise to leave. {underdog} shows them the door, and they spend a wet night in the car.
        approach-success: "{boss} gives the heroes a tide table and a tour of the tower. They see which door is kept locked, and who has the key."
        approach-failure: A hero asks to see the barrier move. {boss} ends the visit, and has {crew} close every road that the heroes need.
        briefing-success: "{judge} gives the heroes the hour of the surge, and a look at the work sheet. {crew} are about to dig through the causeway."
        briefing-failure: "{judge} adds the heroes to the list of people to be evacuated. Any patrol that meets them will try to put them on a bus."
      ties:
        - between: [underdog, second]
          label: neighbour
          text: "{second} lent {underdog} a digger all summer, and never asked what for."
        - between: [boss, judge]
          label: faith
          text: "{judge} won office by promising the barrier, and has never doubted {boss}."
        - between: [boss, witness]
          label: oath
          text: "{boss} paid for the surgery on {witness}'s hand, and asked for silence."
      clues:
        - title: Three Accidents
          at: the pumping station
          job: reach
          lead: The pumps that should have saved the fen all failed in the same minute.
          text: The station is cut off and filling with water. The heroes must reach it by boat, and dive for the control room's log.
          find: The log shows that the pumps were stopped with {boss}'s code. Tucked inside is a flood forecast, which assumes that the city's barrier will not close.
          hint: The log notes that the fen's north bank, opposite the hospital, has grown by a metre. The new part is blue clay, from {underdog}'s pit.
          won: The heroes surface with the log in a sealed bag, and get one pump going. The fen gains a few hours.
        - title: Moving Upstairs
          at: the Quay Street flats
          job: persuade
          who: witness
          lead: "{witness} works on the city's barrier and lives behind it, yet has just bought a dinghy."
          text: "{witness} is packing to leave, and must be persuaded that a panic would kill fewer people than silence."
          find: "\"The barrier's gate sticks halfway. {boss} daren't let anyone see, so the water has to go on the fen. But you could drag it shut with enough tractors.\""
          hint: "\"I've seen {underdog} raising the north bank at night with a digger. Now the river will spill over the other side, where the hospital is.\""
          won: "{witness} unloads the car, and offers to dive on the night and hook the tractors' chains to the gate."
        - title: The Gate
          at: "{den}"
          job: reach
          lead: The barrier's yearly test was cancelled, and one pier has been locked ever since.
          text: The heroes must get past {crew} and down a ladder inside the pier, between waves.
          find: "Here is {proof} from the gate's main hinge, as thick as a leg. It is tagged in {boss}'s writing: \"Failed in April. My design. Tell no one.\""
          hint: An aerial survey hangs near by, with a red arrow from the north bank to the hospital basement. It is marked "{underdog}'s work. Cut this first."
          won: The heroes winch up the pin between two waves, unseen. They have also found the towing eyes on the gate, and both are sound.
      steps:
        - title: The Causeway
          at: the causeway
          threat: "{crew} are about to dig through the causeway, the fen's only road."
          done: "{folk} can get their tractors out only along the top of the bank."
          stopped: The road stays whole, and forty tractors can reach the barrier in a quarter of an hour.
        - title: The Diesel
          at: "{home}"
          threat: "{crew} are coming to requisition all the fuel at {home}."
          done: Each tractor has about an hour left in it.
          stopped: "{crew} leave with empty drums, and every tractor on the fen has fuel to pull all night."
        - title: The Charges
          at: "{stage}"
          threat: "{crew} are wiring {stage} with explosives, so that it can be blown without an order."
          done: "{boss} can flood the fen with one button."
          stopped: The detonators go into the river. The sluice can be opened only by winding, which takes ten slow minutes.
      finale: The surge comes upriver in the dark, with {boss} ready to open {stage}. If shown {proof}, {judge} will wait twenty minutes. The heroes must keep {crew} from the sluice for that long, while {folk} haul the city's barrier shut with forty tractors.
      dilemma: "{underdog} can confess and cut the north bank, drowning the family farm to spare the hospital, or gamble everything on the tractors."
      ends:
        win: the barrier is dragged shut, and {folk} and the city both see morning
        lose: "{prize} becomes a lake with {folk} still in it"
        deal: "{prize} is flooded empty, and {boss} signs a paper that gets every farm paid for"
      endings:
        revolution: If {folk} close the barrier and keep the keys, {underdog}'s drainage board takes over the river. The city must now ask the fen's permission, and {boss} is set to clearing ditches.
        revelation: If {proof} is shown but nobody brings the tractors, {boss} is disgraced. The gate still will not shut, and {judge} floods the fen after all.
        rejection: If the heroes find a road out, {folk} hold the sluice with shotguns. The surge goes where it likes, and takes the hospital and half the city.
        reversion: If {underdog} is arrested over the north bank, the farmers are dragged off and the sluice is opened. Each winter, {boss} drowns another parish to spare the barrier.
        revocation: If the wind drops and the surge falls short, nothing is opened and nothing is tested. The fen dries out, and {boss} locks the pier again.
        reconciliation: If {boss} admits the fault in a private letter, the treasury buys every farm at full price. {folk} drive out with their animals before the water comes.
        resolution: If the tractors close the gate and {judge} orders it rebuilt, nobody need be flooded again. {underdog} owns up to the north bank, and digs it back down.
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
        home: the stranded coach
        stage: the viaduct
        deadline: the next blizzard
      props:
        local: [the driving instructor, the ice cream van driver, the touring trombonist]
        outsider: [the traffic reporter, the stranded video blogger]
        aide: the police cadet
        beast: the volunteers' husky
        gear: the snow shovels
        garb: charity tabards
        token: the coach's lucky gonk
        fare: crisp sandwiches
        pay: cigarettes
        game: travel Scrabble
        chore: melting snow for tea
        alarm: the gritter's air horn
        nook: [the empty horsebox, the emergency phone shelter, the farm underpass]
        store: the furniture van
        office: the police Land Rover
      premise: Six thousand people are snowed in behind a crashed tanker. {boss} is feeding them, and says that nobody must move. {underdog} wants to lead {folk} out before {deadline}, but {judge} holds the roadblock.
      lie: the tanker is leaking poison gas, and nobody can pass it alive
      truth: "{boss} staged the crash to trap one trial witness, and is searching for her car by car"
      bind: "{underdog} has twelve stowaways in a lorry trailer, and the hunted woman has joined them"
      terms: "{judge} will open {stage} if someone shows that the tanker is safe."
      people:
        boss:
          role: relief organiser
          dress: Wears a snow suit with a charity's badge, and carries a ladle and a clipboard.
          want: To kill a nanny named Ana before she can testify against a gangster.
          hook: Offers the heroes fuel and blankets, to list who is in each car in lane three.
          traits: [deceitful, cruel, careful]
        underdog:
          role: long-haul trucker
          dress: Wears a vest in the snow, having given away every coat.
          want: To get the traffic moving before the stowaways freeze.
          hook: Will not go far from the lorry, and asks the heroes to walk to the front and look at the tanker.
          traits: [gentle, roaming, crooked]
        second:
          role: midwife
          dress: Wears a bridesmaid's dress under a foil blanket.
          want: To get two women in labour and a diabetic to hospital.
          secret: Is running the clinic on drugs from a dealer in lane two, and has promised him silence.
          hook: Knows everybody for a mile each way, and will trade introductions for insulin.
          traits: [gentle, busy, sociable]
        judge:
          role: traffic police sergeant
          dress: Wears a frosted cap, and a gas mask round the neck.
          want: To hold six thousand people back with four officers.
          secret: Has never gone near the tanker, and took the readings from {boss}.
          hook: Lends the heroes a snowmobile, to find out what the crowd means to do.
          traits: [lawful, gullible]
        witness:
          role: hearse driver
          dress: Wears a top hat tied on with a scarf.
          want: To deliver one passenger, who is in no hurry.
          secret: Saw the tanker tipped over on purpose, and has hidden in the hearse ever since.
          hook: Offers the heroes a flask of brandy, to say that the hearse is empty.
          traits: [timid, quiet]
      phrases:
        way-in-success: "{underdog} lends the heroes a two-way radio, and asks the other truckers to pass them forward from cab to warm cab."
        way-in-failure: A hero asks what the lorry is carrying. {underdog} says "Flowers" and leaves, and the heroes must trade their spare socks for directions.
        approach-success: The heroes come away with a flask of soup and a look at {boss}'s clipboard. It records everyone's age and hair colour, and nobody's needs.
        approach-failure: "{boss} ladles out their soup with a smile, and draws a ring round their number plate. No more food comes to their car."
        briefing-success: "{judge} lends the heroes a gas mask, and says that {crew} have been asking for hosepipe and empty cans near the lorry queue."
        briefing-failure: "{judge} takes the heroes for ringleaders, and confiscates their car keys until the road opens."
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
          text: The heroes must edge along the viaduct's icy parapet, out of sight of {crew}, and crawl in under the cloud.
          find: The gas comes from a disco smoke machine, hired in {boss}'s name. The tank is full of milk.
          hint: Small footprints lead from an abandoned taxi to {underdog}'s trailer. Several hands have wiped the frost from its vent, from inside.
          won: The heroes get back unseen, with the hire label and a flask of milk that anyone can taste.
        - title: First in the Queue
          at: the hearse
          job: persuade
          who: witness
          lead: A hearse was right behind the tanker, and its driver has not been seen since the crash.
          text: "{witness} is hiding beside the coffin, and will come out only if the heroes provide a disguise and an escort."
          find: "\"The volunteers tipped the tanker over with jacks. Then {boss} passed round a woman's photograph, and said that she must seem to die of cold.\""
          hint: "\"{underdog} takes thirteen extra soups, and carries them round the back of the lorry. On the first night it was twelve.\""
          won: "{witness} walks out in a borrowed ski suit, and can point out each of the men who tipped the tanker."
        - title: Soup of the Day
          at: "{den}"
          job: reach
          lead: "{crew} chalk a cross on each car that they feed, and report back to a map in {den}."
          text: The heroes must get into {den} while a queue of five hundred is being served.
          find: "{boss}'s coat holds a case of syringes, a photograph marked \"Ana, witness\", and {proof}. The key works a winch that can pull the tanker upright."
          hint: On the map of the jam, only one vehicle has not been crossed off. It is {underdog}'s lorry, noted as "Says flowers. Flowers do not cough."
          won: The heroes slip away with {proof}, leaving a house key in its place. They can tell from the map where {crew} will search next.
      steps:
        - title: The Fuel
          at: the lorry queue
          threat: "{crew} are siphoning everyone's fuel, and saying that it is for the soup van."
          done: Half of {folk} have no heat, and cannot drive if the road opens.
          stopped: The siphons are cut up, and {folk} share out the fuel themselves. Every engine will start when the road opens.
        - title: The Rumour
          at: "{home}"
          threat: "{crew} are telling the crowd that the lorries are hoarding food."
          done: A mob is breaking open trailers, one after another.
          stopped: The truckers throw open a load of breakfast cereal, and the crowd goes away fed. The other trailers stay shut.
        - title: The Walkers
          at: the hard shoulder
          threat: "{crew} are urging families to set off across the snowy fields, to draw the police away."
          done: The police are away hunting for lost children.
          stopped: The families turn back at the fence, and all four police officers are still at {stage}.
      finale: As the blizzard nears, {folk} crowd onto {stage} on foot in their thousands. {boss} moves through the crush towards {underdog}'s trailer, syringe in hand. The heroes must get to Ana first, and use {proof} to winch the road clear.
      dilemma: "{underdog} can open the trailer to {judge}, which puts Ana under guard and the other twelve in detention, or let them all run for it in the crowd."
      ends:
        win: "{folk} roll out in one long convoy, swapping addresses, and Ana reaches court"
        lose: the blizzard kills forty, and nobody looks twice at Ana's body
        deal: "{boss} clears the road, in return for Ana's promise to forget what she saw"
      endings:
        revolution: If {folk} take over the soup van, their roadside court puts {underdog} in charge of the jam. {boss} is now the one hiding from a car-by-car search.
        revelation: If {boss} is unmasked but the tanker is not shifted, Ana is safe for tonight. Six thousand people face the blizzard, and now there is no soup.
        rejection: If the heroes wind up their windows and wait, the lanes begin raiding one another for fuel. The ploughs find barricades when they come.
        reversion: If {underdog} is arrested as a smuggler, the stowaways are lined up in the snow where {boss} can pick out Ana. The trial collapses, and the gangster sends a list of other witnesses.
        revocation: If a thaw lets the traffic turn round, everyone drives back the way they came. Ana is still in hiding, and {boss} is still looking.
        reconciliation: If Ana agrees to lose her memory in court, {boss} winches the tanker upright. The road is open within the hour, and the gangster goes free.
        resolution: If {boss} is seized and the tanker righted, Ana testifies. {underdog} admits to the stowaways, and all twelve are allowed to stay as witnesses.
      tags: [confinement, murder]
  7C:
    glass-bottomed:
      title: The Guest List
      opening: Forty floors up, a glass swimming pool hangs over the ballroom of the Prism tower. Its builder went bankrupt last year, and is suddenly throwing a party. As you look up at the swimmers, a drop lands on your sleeve. It smells of chlorine.
      nouns:
        crew: the ushers
        folk: the waiters
        prize: the Prism
        proof: the strain gauge
        den: the penthouse
        home: the staff canteen
        stage: the ballroom
        deadline: the comeback party
      props:
        local: [the pastry chef, the wine waiter, the oldest dishwasher]
        outsider: [the society columnist, the architecture student]
        aide: the trainee surveyor
        beast: the hired peacock
        gear: the velvet ropes
        garb: silver waistcoats
        token: the kitchen's lucky ladle
        fare: leftover canapés
        pay: cash
        game: liar dice
        chore: polishing champagne flutes
        alarm: the dinner gong
        nook: [the linen room, the roof garden, the lift motor room]
        store: the basement cloakroom
        office: the planning department
      premise: "{boss} went bankrupt, and has now invited two hundred fair-weather friends to dine under a glass-bottomed swimming pool. {underdog} stayed loyal, and is barred from the party. {folk} dislike the creaking overhead, but only {judge} can close the room."
      lie: the host is rich again, and has forgiven everybody
      truth: "{boss} is penniless, and means to drop the cracked pool on everyone who refused to help"
      bind: "{underdog} sent the anonymous tip that caused the ruin, and has been kind out of guilt"
      terms: "{judge} was once sued over a hunch, and will close {stage} only for a measurement that proves the pool unsafe."
      people:
        boss:
          role: property developer
          dress: Wears a beautiful suit, with the hire ticket still in the lining.
          want: To have every false friend seated under the pool at midnight.
          hook: Offers the heroes a weekend in the country, all paid, if they will leave before the party.
          traits: [poor, deceitful, vain]
        underdog:
          role: caterer
          dress: Wears chef's whites, and half of a cheap friendship pendant.
          want: To learn why an old friend has turned cold, and what the waiters are walking into.
          hook: Has been paid in full and ordered to stay away, and asks the heroes to get into the party and learn why.
          traits: [deceitful, gentle, busy]
        second:
          role: head waiter
          dress: Wears a tailcoat, with a damp patch on one shoulder.
          want: To get sixty staff their triple pay.
          secret: Has been moving ice buckets to catch the drips, and telling the others that it is condensation.
          hook: Offers the heroes jackets and trays, and the code for the service lift.
          traits: [busy, careful]
        judge:
          role: city building inspector
          dress: Wears a hard hat with evening dress, and carries a marble for testing floors.
          want: To avoid another lawsuit.
          secret: Once crossed the road to avoid {boss}, and is touched to be on the top table.
          hook: Tells the heroes what a real warning would look like, and lends them a torch.
          traits: [careful, timid]
        witness:
          role: pool attendant
          dress: Wears flip-flops and a whistle, and will not go in the water.
          want: To be believed by someone.
          secret: Reported a crack, and was given a kiss on the forehead and a ticket to Spain.
          hook: Asks the heroes to listen to a recording of the pool at night.
          traits: [poor, truthful]
      phrases:
        way-in-success: "{underdog} puts the heroes on the staff list, and draws the tower's back stairs for them on a napkin."
        way-in-failure: The heroes ask what caused the bankruptcy, and {underdog} drops a pan of sauce and walks out. They are left to mop up.
        approach-success: "{boss} takes a liking to the heroes, shows them the private lift, and earnestly advises them to be elsewhere at midnight."
        approach-failure: "{boss} asks the heroes for the loan of ten pounds, and watches them hesitate. They are promptly given seats at the party, right under the pool."
        briefing-success: "{judge} lends the heroes the pool's drawings, with the safe depth marked. {crew} have just applied to borrow the fire hoses."
        briefing-failure: "{judge} thinks that the heroes are angling for invitations, and has them sent down in the goods lift."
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
          lead: "{boss} claims to be rich again, but lets no visitor past the first room of {den}."
          text: The heroes must get past {crew} into the other rooms, by the private lift or the window cleaners' cradle.
          find: The rooms are bare but for a sleeping bag, and the replies to {boss}'s begging letters. Each refusal is pinned to a seat on the table plan, under the pool.
          hint: In a pile of unopened post is a copy of the unsigned letter that ruined {boss}. It was typed on the back of one of {underdog}'s old menus.
          won: The heroes leave unnoticed with a copy of the table plan. They know which guests must be moved first, and by which doors.
        - title: The Crack
          at: the airport
          job: persuade
          who: witness
          lead: "{witness} was sent on holiday an hour after cleaning the deep end."
          text: "{witness} has never had a free holiday before, and the flight is boarding. The heroes must talk the pool attendant into missing it."
          find: "\"The crack in the pool is as long as my arm. {boss} asked how much more the glass would stand, and then set the wave machine for midnight.\""
          hint: "\"{underdog} came up to the pool drunk once, and kept saying, 'I only wanted you taken down a peg. I never thought the bank would read it.'\""
          won: "{witness} lets the flight go, and tells the heroes where to find the wave machine's cut-off switch."
        - title: The Deep End
          at: the sky pool
          job: reach
          lead: The pool's safety display has shown the same figure for a month.
          text: The real gauge is bolted to the pool's glass floor. The heroes must dive for it, very gently.
          find: "{proof} is far into the red. Its alarm has been cut, and a luggage label in {boss}'s writing says: \"Midnight. Sorry about the staff.\""
          hint: "A torn letter is caught in the filter, in {underdog}'s writing: \"It was me who told the bank. I have tried to say so every day.\""
          won: The gauge comes free without a sound, and holds its reading. On the way up, the heroes spot the pool's emergency drain.
      steps:
        - title: Topping Up
          at: the pump room
          threat: "{crew} are about to overfill the pool with fire hoses."
          done: The glass is creaking, and may not last until midnight.
          stopped: The hoses are rolled up dry, and the water stays at its usual depth. The glass should hold until midnight.
        - title: Exclusive
          at: the stairwells
          threat: "{crew} are locking the stairs against gatecrashers."
          done: The only way down is one lift, twelve at a time.
          stopped: The stair doors are wedged open, and the whole room could be a floor away in three minutes.
        - title: The Toast
          at: "{home}"
          threat: "{crew} are handing out new orders: all of {folk} must be in {stage} to serve the midnight toast."
          done: Every waiter will be under the glass at midnight.
          stopped: "{second} insists on the usual service. At midnight most of {folk} will be safe in the kitchens, plating dessert."
      finale: "At {stage}, {boss} stands up, thanks each guest by name, and quotes their excuses for not helping. Overhead the wave machine starts, and a white line runs across the glass. The heroes must get {proof} to {judge}, stop the machine, and force the doors that {crew} are holding."
      dilemma: "{underdog} can confess to sending the tip, which may shock {boss} into stopping but will end the friendship, or keep the secret and plead for mercy as an old friend."
      ends:
        win: the pool falls on an empty room, and {folk} count each other on the stairs
        lose: four hundred tons of water go through {stage} at midnight
        deal: "{boss} lets {folk} and the guests go, and is never seen again"
      endings:
        revolution: If {folk} clear the room and then claim the tower for unpaid wages, {underdog} runs it as a hotel. {boss} asks for a job in the kitchens.
        revelation: If {boss} is denounced and led away, the guests stay on to enjoy the scandal. Nobody drains the pool, and the receivers let the ballroom for weddings.
        rejection: If the heroes take the weekend in the country, they see it on the news. The water has gone through forty floors, and into the street.
        reversion: If {underdog} is thrown out for making a scene, the doors are locked on guests and staff alike. The inquiry blames the caterers' steam, and similar pools stay open.
        revocation: If the party is called off for an unpaid bill, a foot of water is quietly let out of the pool. {boss} moves onto {underdog}'s sofa, and keeps the guest list.
        reconciliation: If {boss} is allowed to finish the speech and leave unfollowed, the doors are opened. Two hundred guests go home dry and ashamed, and the host vanishes.
        resolution: If the room is emptied and {boss} is arrested, only glass is lost. {underdog} confesses to the tip, and is forgiven during a prison visit.
      tags: [drowning, murder]
  8C:
    last-row:
      title: The Last Row
      opening: It is the best harvest in years at Coldharbour Farm, and the combines run all night. At breakfast the beekeeper does not come for his bacon roll. Then somebody notices that the biggest machine has stopped in the middle of the wheat, with its door open.
      nouns:
        crew: the foremen
        folk: the harvesters
        prize: the harvest
        proof: the guidance card
        den: the farmhouse
        home: the caravans
        stage: the maize maze
        deadline: the harvest supper
      props:
        local: [the old baler hand, the grain cart driver, the student straw stacker]
        outsider: [the farm safety inspector, the farming magazine reporter]
        aide: the village constable
        beast: the yard collie
        gear: the moisture probes
        garb: green farm overalls
        token: the corn dolly
        fare: pickle sandwiches
        pay: cash
        game: skittles
        chore: pegging out work shirts
        alarm: the yard bell
        nook: [the old cart shed, the old dovecote, the mill pond]
        store: the machinery barn
        office: the village police house
      premise: A farm's beekeeper has died under a combine, and {underdog} was in the cab. {boss} lived with the dead man, and wants {folk} paid and sent away as soon as {deadline} is over. {judge} must decide whom to charge.
      lie: the dead man lay down drunk in the wheat, and the driver was careless
      truth: "{boss} drugged the beekeeper for planning to leave, and set the combine to steer itself over him"
      bind: "{underdog} was asleep at the wheel, on a third shift worked under another driver's name"
      terms: "{judge} will charge {underdog} with manslaughter, unless someone explains why the combine left its row."
      people:
        boss:
          role: farmer
          dress: Wears the dead man's jersey, and has not missed an hour's work.
          want: To get the wheat in and the witnesses scattered, and have everything as it was.
          hook: Offers the heroes harvest wages, and a bonus for taking {folk} out of the county by bus after the supper.
          traits: [deceitful, busy, cruel]
        underdog:
          role: combine driver
          dress: Wears yesterday's overalls, and cannot keep a mug still.
          want: To know whether the death could have been prevented.
          hook: Swears that the combine swerved by itself, and asks the heroes to look at its tracks.
          traits: [busy, poor, grave]
        second:
          role: harvest cook
          dress: Wears an apron over a football shirt, and still makes one roll too many.
          want: To keep the harvesters together until all are paid.
          secret: Was going to leave with the dead man, and has two tickets in the flour bin.
          hook: Offers the heroes a bunk, and asks why a teetotaller would smell of whisky.
          traits: [gentle, grave]
        judge:
          role: detective sergeant
          dress: Wears town shoes in freezer bags, and streams with hay fever.
          want: To close a sad, simple case.
          secret: Was at school with {boss}, and has not searched the house.
          hook: Lets the heroes under the tape, if they will explain what the machines do.
          traits: [gullible, lawful]
        witness:
          role: farm machinery dealer
          dress: Wears a branded gilet, with a laptop under one arm.
          want: To keep the farm's account.
          secret: Showed {boss} how to draw a route by hand, and how to drive with an empty cab.
          hook: Asks the heroes to get a small card out of the combine, for warranty reasons.
          traits: [sociable, lettered]
      phrases:
        way-in-success: "{underdog} shows the heroes how to board a moving combine and where its stop lever is, with hands that shake throughout."
        way-in-failure: The heroes ask what could be seen from the cab, and {underdog} is sick behind a caravan. {folk} ask them to come back tomorrow.
        approach-success: "{boss} gives the heroes the run of the farm, and a jar of honey. The kitchen has two mug hooks, and only one mug."
        approach-failure: A hero sits in the dead man's chair. {boss} says nothing, but a foreman now finds work in whichever field the heroes are in.
        briefing-success: "{judge} lets the heroes read the statements, and adds that {crew} have asked permission for a bonfire in the orchard."
        briefing-failure: "{judge} resents being taught the job by farmhands, and will arrest any hero who crosses the police tape."
      ties:
        - between: [underdog, second]
          label: care
          text: "{second} has sat outside {underdog}'s caravan every night since the death."
        - between: [boss, second]
          label: courtesy
          text: "{boss} has begun praising {second}'s cooking, and asking about plans for the autumn."
        - between: [boss, witness]
          label: customer
          text: "{boss} has ordered two new tractors from {witness} since the death."
      clues:
        - title: The Swerve
          at: the wheat field
          job: reach
          lead: Seen from the top of the silo, the combine's last row has one neat swerve in it.
          text: "{crew} are already ploughing the field. The heroes must search the spot between passes of the plough."
          find: The swerve is too perfect for a human driver. Barrow tracks run to it from {boss}'s kitchen, and a cocoa mug in the ditch is crusted with crushed pills.
          hint: There are no brake marks for two hundred yards. The cab's alertness buzzer lies in the stubble, wrapped in {underdog}'s sock.
          won: The heroes photograph the tracks and bag the mug, one pass ahead of the plough. {judge} agrees to have the mug tested.
        - title: After-Sales
          at: the county show
          job: persuade
          who: witness
          lead: "{witness} was called out to the combine on the day before the death, though nothing was broken."
          text: "{witness} is busy selling tractors, and dreads losing the farm's custom. The heroes must show that shielding a killer would cost more."
          find: "\"{boss} asked how to make the combine steer itself to a marked spot, and said that it was to do with a skylark's nest. They don't nest in August.\""
          hint: "\"The combine's log names three drivers in thirty-six hours, but the seat sensor shows the same weight for all of them. That was {underdog} throughout.\""
          won: "{witness} leaves a customer waiting, prints out the call-out sheet, and gives the heroes a key that fits any of the farm's cabs."
        - title: The Grain Pit
          at: the grain dryer
          job: stop
          lead: "{boss} took the combine's guidance card before the police came, and dropped it in a trailer of wheat."
          text: "{crew} are tipping that load into the grain pit. The heroes must stop the machinery, and search the pit without sinking."
          find: "{proof} holds the fatal route, sent from {boss}'s phone and named \"Stay\". A second route, copied to another combine, crosses the maze on supper night."
          hint: The card also holds film from the cab. It shows {underdog} fast asleep at the fatal moment, wearing a sick friend's name badge.
          won: The machinery stops, and the card comes up unscratched. From its map, the heroes learn the quickest way out of the maze.
      steps:
        - title: The Hives
          at: the orchard
          threat: "{crew} are about to burn the dead man's shed, without letting anyone look inside."
          done: Nothing is left to show that the dead man meant to leave.
          stopped: The shed is saved. Inside are a packed suitcase, and a note asking a neighbour to take the bees.
        - title: Paid Off
          at: "{home}"
          threat: "{crew} are towing away {home} one by one, with the bedding still inside."
          done: Half of {folk} have gone, and the rest sleep six to a caravan.
          stopped: The caravans stay on their blocks, and {folk} vote that nobody leaves until everybody is paid.
        - title: The Cider
          at: the cookhouse
          threat: "{crew} are delivering a barrel of drugged cider, {boss}'s gift for the supper."
          done: "{folk} will be too drowsy at the supper to run."
          stopped: The barrel is emptied into a ditch. {folk} will sit down to supper on tea, wide awake.
      finale: The supper is laid in {stage}. The seat of honour goes to {second}, with whom the beekeeper meant to leave. Then an empty combine starts up, steered from {boss}'s phone. The heroes must board it or get sixty people out, and bring {proof} to {judge}.
      dilemma: "{underdog} can ram the runaway with another combine, and then face questions about the night of the death, or stay out of sight and leave it to the heroes."
      ends:
        win: "{folk} bring in {prize}, and the beekeeper's killer stands trial"
        lose: there is a second dreadful accident, and the farm goes on as usual
        deal: the death is called misadventure, and {boss} lets {folk} go with full pay
      endings:
        revolution: If {folk} refuse to cut another row until {boss} is charged, the bank leases them the farm. {underdog} moves into {den}, and bans night work.
        revelation: If the murder is proved but nobody asks about the shifts, {boss} is jailed. A contractor takes the farm, and the drivers work thirty-six hours as before.
        rejection: If the heroes leave before the supper, the combine goes through the maze. The survivors burn the standing wheat, and the fire takes three farms.
        reversion: If the cab film is shown without the route, {underdog} is jailed for sleeping. {folk} are sent off unpaid, except for {second}, whom {boss} asks to stay behind.
        revocation: If the supper is rained off and the charge dropped, the file stays open and unread. {folk} move on, and {boss} books them for next August.
        reconciliation: If {boss} is handed {proof} across the kitchen table, the combine stays in its shed. Nobody is charged, and every harvester leaves with a whole season's wages.
        resolution: If the combine is stopped and {boss}'s phone seized, the murder is proved. {underdog} admits to sleeping, and learns that no driver could have turned the locked wheel.
      tags: [murder, gore, bereavement]
  9C:
    loving-cup:
      title: The Loving Cup
      opening: The election has left the council tied, thirty seats to thirty, and you have come in out of the rain to watch the coalition toast. The mayor sips, turns grey and slides under the table. In the confusion, a thirsty young clerk finishes the glass.
      nouns:
        crew: the campaigners
        folk: the tenants
        prize: the casting vote
        proof: the antidote box
        den: the private ward
        home: Ladywell Towers
        stage: the council chamber
        deadline: the vote
      props:
        local: [the tenants' bingo organiser, the towers' lift mender, the retired school cook]
        outsider: [the election observer, the political cartoonist]
        aide: the town hall messenger
        beast: the mayor's corgi
        gear: the canvassing tablets
        garb: purple rosettes
        token: the Ladywell patchwork banner
        fare: jollof rice
        pay: cash
        game: dominoes
        chore: folding leaflets
        alarm: the town hall bell
        nook: [the muniment room, the town hall balcony, the duck pond shelter]
        store: the campaign headquarters
        office: the members' library
      premise: "{boss} has survived a poisoning, and is asking for emergency powers to clear {folk} from their towers. {underdog} poured the wine, and is blamed. {judge} holds {prize}, and a clerk who drank from the same glass is dying."
      lie: the tenants' party poisoned the mayor, sooner than share power
      truth: "{boss} took the poison on purpose, and will let the clerk die rather than say which poison it was"
      bind: "{underdog} had already agreed to give up the towers, in return for being deputy mayor"
      terms: "{judge} will vote for the emergency powers, unless shown who really poisoned the glass."
      people:
        boss:
          role: mayor
          dress: Wears the chain of office over a hospital gown, and has a good colour.
          want: To be rid of the coalition, and govern alone for four years.
          hook: Offers the heroes posts as special advisers, to find the poisoner among {folk}.
          traits: [deceitful, cruel, bold, striking]
        underdog:
          role: leader of the tenants' party
          dress: Wears a donkey jacket, over a new and expensive shirt.
          want: To be cleared, without anyone asking about the night before the toast.
          hook: Asks the heroes to find out what the poison was, while the clerk can still be saved.
          traits: [deceitful, sociable]
        second:
          role: party whip
          dress: Wears running shoes, and has thirty names written up one arm.
          want: To get every councillor to the chamber, conscious.
          secret: Is the clerk's parent, and has been offered a cure by an unknown caller, for one abstention.
          hook: Offers the heroes the keys to every back stair in the town hall.
          traits: [busy, careful]
        judge:
          role: independent councillor
          age: aged
          dress: Wears bicycle clips, and carries a phone that never stops buzzing.
          want: To do right, and then be left alone.
          secret: Stood only to save a duck pond, and has been promised it by both sides.
          hook: Asks the heroes for one fact that has not come from a party.
          traits: [truthful, humble]
        witness:
          role: mayor's chauffeur
          dress: Wears a peaked cap, and has bitten every nail to the quick.
          want: To see the clerk wake up.
          secret: Was told to wait at the side door with the engine running, before anyone fell ill.
          hook: Offers the heroes a ride, and leaves the glass partition open.
          traits: [quiet, gentle]
      phrases:
        way-in-success: "{underdog} acts out the toast with a mug, move by move. Only the mayor touched the glass after the wine was poured."
        way-in-failure: A hero admires {underdog}'s expensive new shirt, and the meeting ends at once. The lift is broken, and it is nineteen floors down.
        approach-success: "With a trembling hand, {boss} signs a town hall pass for the heroes. On their way out, they see a large steak being carried in to the invalid."
        approach-failure: "{boss} has a relapse in front of a photographer, and the evening paper says that the heroes brought it on."
        briefing-success: "{judge} explains how a stranger may address the council, and frets that a dark car has been following one of the tenants' councillors home."
        briefing-failure: "{judge} takes the heroes for yet more lobbyists, and will see them again only with a minute-taker present."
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
          text: "{crew} are shredding papers in the locked parlour. The heroes must get in by the clock tower, and save what they can."
          find: The mayor's statement was printed the day before the toast. On the back, {boss} has worked out a dose by body weight, and underlined ONE SIP.
          hint: A sample of new council notepaper names {underdog} as Deputy Mayor, and is initialled by {underdog}. Its little map of the town leaves out Ladywell Towers.
          won: The heroes climb out past the clock with the page unshredded. Its figures help the doctors to buy the clerk another day.
        - title: The Side Door
          at: the hospital car park
          job: persuade
          who: witness
          lead: "{witness} leaves flowers for the clerk every day, with no card."
          text: "{witness} waits in the mayor's car, and will talk only if coaxed up to the clerk's bedside."
          find: "\"{boss} had the antidote ready, and took it within a minute. When we heard about the clerk, I begged the mayor to send the spare dose. I was told to keep quiet.\""
          hint: "\"I fetched {underdog} to the mayor's house the night before. They shook hands, and agreed that the towers had had their day.\""
          won: "{witness} weeps at the bedside, and will have the mayor's car ready to run anything to the hospital."
        - title: The Second Dose
          at: "{den}"
          job: reach
          lead: "{boss} keeps a small locked box beside the hospital bed, and lets no nurse touch it."
          text: The heroes must get past {crew} and take the box, while {boss} is giving an interview next door.
          find: "{proof} was dispensed to {boss} a week before the toast, and its label names the poison. One syringe is used. A note says, \"Spare in my pocket.\""
          hint: Under the box is a pact, signed by {underdog}. It agrees to the clearing of Ladywell Towers, after a decent interval.
          won: The heroes are gone before the interview ends, and phone the clerk's doctors with the poison's name. The only antidote near enough is the mayor's spare dose.
      steps:
        - title: The Dark Car
          at: the ring road junction
          threat: "{crew} are about to run a tenants' councillor off the road."
          done: The tenants' party is a vote short, and its other councillors are frightened.
          stopped: The councillor gets home with only a scraped car. All thirty of the party will be in their seats, and they now travel together.
        - title: The Bottle
          at: "{home}"
          threat: "{crew} are planting a poison bottle in the boiler room at {home}."
          done: Riot police ring the towers, and {folk} cannot get out.
          stopped: "{folk} catch a campaigner in the boiler room, bottle in hand, and film it. The riot police stay in their vans."
        - title: The Transfer
          at: the intensive care unit
          threat: "{crew} are arranging to move the clerk to a distant clinic."
          done: The clerk is an hour's drive away, and weaker for the journey.
          stopped: The ward sister tears up the transfer form. The clerk stays in intensive care, five minutes' run from {stage}.
      finale: "{boss} is wheeled into {stage} to an ovation, and the doors are locked for the count. The heroes must break in with {proof}, and get the last syringe before the mayor can crush it. Then someone must run it to the clerk through a riot."
      dilemma: "{underdog} can show that there was no motive by reading out the secret pact, which means losing every friend at {home}, or sit tight."
      ends:
        win: the clerk wakes, {boss} falls, and {folk} keep their homes
        lose: the clerk gets a civic funeral and the towers are cleared within the month
        deal: the syringe arrives from a well-wisher, and {boss} governs on with one tower spared
      endings:
        revolution: If {judge} votes with the tenants' party, {underdog} is mayor by midnight. The new mayor takes the emergency powers, and uses them first to clear {boss}'s house.
        revelation: If the poisoning is exposed but the clearance stays on the agenda, {boss} resigns. The next mayor pulls down the towers by an ordinary vote.
        rejection: If the heroes stay out of politics, the clerk dies during the count. Each party blames the other, and the riot spreads to every estate.
        reversion: If {boss} leaks the pact first, {folk} disown {underdog} and their party splits. The powers pass easily, and are renewed every year.
        revocation: If the clerk pulls through unaided and {judge} abstains, the motion lapses. The council is tied again, and somebody proposes another toast.
        reconciliation: If {boss} is promised silence, a syringe is left at the hospital desk with no name. The mayor stays in office, and one of the towers stays up.
        resolution: If the last syringe reaches the clerk and {proof} reaches {judge}, {boss} is arrested. {underdog} reads the pact aloud at {home}, and stands down.
      tags: [disease, murder]
