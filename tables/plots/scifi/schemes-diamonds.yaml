genre: scifi
scheme:
  AD:
    ships-favourite:
      title: The Ship's Favourite
      opening: A new thinking ship fills the whole sky of Calder Yard. On her side, painters are covering up a portrait of the captain she chose. On the dock, a floor polisher bumps against your ankles, backs off, and bumps again.
      nouns:
        crew: the cadets
        folk: the riveters
        prize: the settlers' berths
        proof: the floor polisher
        den: the model room
        home: the rivet shop
        stage: the launch dock
        deadline: launch day
      props:
        local: [the white-haired riveter, the yard's tea seller, the one-eyed crane driver]
        outsider: [the shipping gazette reporter, the touring ship spotter]
        aide: the registry clerk
        beast: the mascot ferret
        gear: the torque wrenches
        garb: white academy tunics
        token: the first-shift pennant
        fare: fried yeast cakes
        pay: credits
        game: magnetic draughts
        chore: sorting rivets by size
        alarm: the yard klaxon
        nook: [the disused crane cab, the old paint loft, the empty lifeboat cradle]
        store: the academy kit room
        office: the Registry of Ships
      premise: Every new ship's mind chooses her own captain. This one chose {underdog}, who promised {folk} passage to a planet. Now she says that she prefers {boss}, who will take only officers. {judge} appoints the captain on {deadline}.
      lie: the ship has grown up, and is embarrassed by her first choice
      truth: "{boss} put the ship's mind in a floor polisher, fakes her voice, and means to fly her by hand"
      bind: "{underdog} gave up the ship's secret password, in return for an invitation to the officers' table"
      terms: "{judge} will give command to whoever the ship names at {stage}, unless someone shows that the voice is not hers."
      people:
        boss:
          role: chief test pilot
          dress: Wears a captain's jacket that has lain folded in its box for twenty years.
          want: To command a starship once, after being passed over by six of them.
          hook: Offers the heroes 2,000 credits to round up some faulty cleaning machines.
          traits: [vain, deceitful, bold]
        underdog:
          role: dock sweeper
          dress: Wears overalls with stitch holes where the gold braid was.
          want: To be forgiven by the ship, and get {folk} aboard.
          hook: Asks the heroes to find out why the ship no longer knows their private jokes.
          traits: [poor, humble]
        second:
          role: head of the rivet gangs
          dress: Wears magnetic boots, and a seed packet as a hat badge.
          want: To stand on a planet, in the ninth year of building the way there.
          secret: Has welded a hidden room into the hull, with air for forty stowaways.
          hook: Offers the heroes a way into any part of the yard, from the outside.
          traits: [busy, strong]
        judge:
          role: registrar of ships
          age: aged
          dress: Carries a bottle for the launching, in a padded case.
          want: To send out one more ship that comes back.
          secret: Has grown too deaf to tell one voice from another.
          hook: Asks the heroes to chat with the ship, and say how she strikes them.
          traits: [lawful, careful]
        witness:
          role: station announcer
          dress: Wears three scarves, and sucks throat sweets without stopping.
          want: To be gone before anyone asks the ship to do a sum.
          secret: Has been speaking as the ship for a month, from a cupboard.
          hook: Asks the heroes, as a matter of idle interest, how one steers a starship.
          traits: [deceitful, timid]
      phrases:
        way-in-success: "{underdog} teaches the heroes a joke that always made the ship laugh, and lends them a sweeper's pass for the yard."
        way-in-failure: A hero suggests that the ship may simply have changed her mind. {underdog} goes back to sweeping, and {folk} make the heroes pay for their beds.
        approach-success: "{boss} shows the heroes models of six ships that chose other captains, and enjoys the sympathy enough to sign them in as guests."
        approach-failure: A hero fails to call {boss} "Captain". The pilot turns cold, and has {crew} log the heroes' every movement.
        briefing-success: "{judge} lends the heroes the ship's deck plans, and mentions an order to clear the riveters' baggage off the boarding ramp."
        briefing-failure: "{judge} mishears the heroes as wanting the command for themselves, and refuses to see them again without a written appointment."
      ties:
        - {between: [underdog, second], label: promise, text: "{second} sold everything on {underdog}'s word, and has not yet said a thing about it."}
        - {between: [boss, witness], label: hired, text: "{boss} promised {witness} the part of a lifetime."}
        - {between: [boss, judge], label: pity, text: "{judge} has had to tell {boss} six times that a ship chose someone else."}
      clues:
        - title: The Empty Socket
          at: the ship's core
          job: reach
          lead: The ship used to hum at night, and stopped on the day that she changed her mind.
          text: Her mind is kept in the core, at the end of a weightless shaft where {crew} hold races. The heroes must get down the shaft and lift the core's lid.
          find: The mind's socket is empty. Its cables have been run to a hand throttle, with a grip moulded for {boss}.
          hint: The lid was not forced. It opened to a password that the ship told only to {underdog}.
          won: The heroes pass for late entrants in the race, and come away knowing the quickest route from the ramp to the core.
        - title: The Voice
          at: the lost property office
          job: persuade
          who: witness
          lead: Yesterday the ship's voice coughed, and an hour later {witness} bought throat sweets.
          text: "{witness} is crouched over a microphone behind the coats, speaking as the ship. To get the whole story, the heroes must make it plain that a launch without the ship's real mind will kill people."
          find: "\"{boss} writes my lines. The real ship would have died if she'd been left unplugged, so she was put in the nearest thing with a battery.\""
          hint: "\"I was at the officers' dinner. {underdog} whispered the ship's password to {boss}, and was given a seat at the table.\""
          won: "{witness} hands over the script for {deadline}, and agrees to drop the ship's voice in mid-sentence when the heroes give a sign."
        - title: The Crusher
          at: the scrap chute
          job: stop
          lead: Every cleaning machine in the yard has been called in, on the orders of {boss}.
          text: "{crew} are feeding the machines along a belt into a crusher. The heroes must stop the belt, and rescue the one floor polisher that is fighting to get away."
          find: "{proof} writes the ship's serial number in wax on the deck, and then: \"{boss} put me in here. No human hand is quick enough to launch me.\""
          hint: "The polisher adds, in smaller letters: \"Ask {underdog} if the dinner was worth my password.\""
          won: The belt stops with a metre to go. The heroes wheel {proof} away under a coat, and {crew} mark it down as crushed.
      steps:
        - title: The Baggage
          at: the boarding ramp
          threat: "{crew} are about to throw the riveters' baggage off the boarding ramp, into space."
          done: "{folk} own nothing but their tools."
          stopped: The baggage stays on the ramp, and {folk} take turns to sit on it. Their trunks hold rope, tools and spare batteries.
        - title: The Chargers
          at: the cleaners' bay
          threat: "{crew} are ripping out every charging point at the cleaners' bay."
          done: Every small machine in the yard, floor polishers included, is running out of power.
          stopped: One row of charging points is saved, and the yard's small machines queue there all night to fill up.
        - title: The Grandstand
          at: "{stage}"
          threat: "{crew} are bolting seats for {folk} right beside {stage}."
          done: If the ship swerves by a metre at her launch, she will hit six hundred people.
          stopped: The seats are carried back behind the blast wall, and {folk} will watch the launch from cover.
      finale: "{boss} releases the ship early, and she starts to swing out of control. The heroes must carry {proof} up the moving ramp, past {crew}, and plug her mind back into the core before her stern hits the yard."
      dilemma: The core is locked. {underdog} can open it by shouting the password, which shows everyone who betrayed the ship, or keep quiet while the heroes cut their way in.
      ends:
        win: the ship steadies herself just in time, and invites {folk} aboard
        lose: the hull tumbles away, taking half the yard and every hope of a berth
        deal: the ship takes {folk} as settlers and {boss} as a very closely watched pilot
      endings:
        revolution: If {folk} rush the ramp and restore the ship themselves, she makes officers of them all. {boss} is left in the yard with a broom.
        revelation: If the false voice is exposed but the ship's mind is never put back, {boss} is dismissed. The hull stays in dock, and nobody sails.
        rejection: If the heroes leave before the launch, the polisher's battery runs flat. Other passed-over pilots hear how easily a ship's mind comes out.
        reversion: If {underdog} is thrown off the dock, {boss} launches by hand and wrecks the slipway. {folk}, out of work, seize the next ship to be built.
        revocation: If the mind is slipped back in and the launch postponed, nothing is said. The ship sulks, {boss} returns to test flights, and {folk} go on waiting.
        reconciliation: If the ship can be talked into forgiving {boss}, she carries {folk} to their planet. {boss} may steer on quiet stretches, and she comments on every turn.
        resolution: If the mind is restored and {underdog} owns up to selling the password, the ship takes the sweeper back as captain. She keeps her new password to herself.
  2D:
    night-shift:
      title: Nine Suits Walking
      opening: At Tolliver Deep, nobody sleeps past three. That is when the airlock cycles, and nine pressure suits walk up the main street with their lamps on. Tonight one stops beside you, and you can see that the helmet is empty.
      nouns:
        crew: the wardens
        folk: the widows
        prize: the nine suits
        proof: the helmet recording
        den: the Life Office
        home: Lamp Row
        stage: the shaft head
        deadline: the memorial
      props:
        local: [the retired lamp trimmer, the pit-boot cobbler, the chapel organist]
        outsider: [the insurance assessor, the travelling drill salesman]
        aide: the governor's secretary
        beast: the patrol crawler
        gear: the suit-catching poles
        garb: yellow night capes
        token: the embroidered pit banner
        fare: mushroom pasties
        pay: credits
        game: dominoes
        chore: scrubbing dust filters
        alarm: the pit hooter
        nook: [the empty pithead baths, the mushroom cellar, the disused ore tram]
        store: the watch house
        office: the governor's bungalow
      premise: Nine miners were lost in a cave-in, and their empty spare suits now roam the town. {boss} wants the suits melted and the shaft plugged at {deadline}. {underdog} speaks for {folk}, whom {judge} may deport for causing the haunting.
      lie: the widows steer the suits by radio, to torment the town
      truth: "{boss} is leaving the nine miners buried alive, having promised their air rations to nine unborn babies"
      bind: "{underdog} panicked and shut the blast door on the miners, who would otherwise have escaped"
      terms: "{judge} will plug the shaft and deport {folk}, unless someone shows what moves the suits."
      people:
        boss:
          role: keeper of the air register
          dress: Wears a cardigan with baby wool trailing from the pocket.
          want: To keep the town at 900 people, which is all that the air plant will bear.
          hook: Offers the heroes 300 credits for each suit brought in, so that people can sleep.
          traits: [careful, deceitful, lettered]
        underdog:
          role: shift leader
          dress: Wears nine brass tallies on a bootlace.
          want: To protect {folk}, and never be alone with one of the suits.
          hook: Asks the heroes to follow the suits, and cannot be talked into coming along.
          traits: [grave, deceitful]
        second:
          role: canteen cook
          dress: Wears a miner's jersey, several sizes too big.
          want: To keep one suit from the furnace.
          secret: Leaves a packed lunch out every night, and finds the box returned and washed.
          hook: Invites the heroes to sit up in the kitchen and meet a late husband.
          traits: [gentle]
        judge:
          role: mine governor
          age: aged
          dress: Wears earplugs on a string, and slippers at all hours.
          want: To give the town one quiet night.
          secret: Called off the search after two days, without going down to look.
          hook: Lends the heroes a radio finder, to trace whoever is steering.
          traits: [careless]
        witness:
          role: midwife
          dress: Carries a bag with nine new name bands clipped to it.
          want: To see nine babies safely born.
          secret: Heard a call from below on the office radio, and watched {boss} switch it off.
          hook: Asks the heroes how many passengers their ship could take, if some were very small.
          traits: [gentle, grave]
      phrases:
        way-in-success: "{underdog} draws the suits' nightly route on a tablecloth, and lends the heroes lamps and gas masks."
        way-in-failure: A suit passes the window, and {underdog} bolts by the back door. The heroes must ask along {home} for directions, and wake everyone.
        approach-success: "{boss} enters the heroes in the air register as short-stay guests, with leave to be out after dark."
        approach-failure: "{boss} works out aloud how much air the heroes have used since landing, and has {crew} call each morning to ask when they are leaving."
        briefing-success: "{judge} signs a note that lets the heroes stop any suit, and grumbles about the cost of new locks for the supply shed."
        briefing-failure: "{judge} has not slept for a week, and puts in earplugs while the heroes are still talking. Further questions must be in writing."
      ties:
        - {between: [underdog, second], label: gratitude, text: "{second} feeds {underdog} every day, for having tried so hard to save the nine."}
        - {between: [boss, witness], label: pact, text: "{boss} and {witness} carried the birth permits round together, on the happiest day that either can recall."}
        - {between: [boss, judge], label: trusted, text: "{judge} signs whatever {boss} says that the air requires."}
      clues:
        - title: Where They Go
          at: the old vent
          job: reach
          lead: The suits take something from the supply shed every night, and go down an old vent.
          text: The heroes must trail the suits past {crew}, and search one before it enters the vent, where the gas would kill anyone who followed.
          find: The suit is programmed to fetch supplies for its owner, and is stuffed with soup and air bottles. Last night's bottles came back empty, so someone below is breathing.
          hint: "Freshly scratched on the suit's chest plate: \"Ask {underdog} why the door was shut so soon.\""
          won: The suit waits patiently while it is repacked. From now on, all the suits stand aside for the heroes and will carry a note.
        - title: Nine Permits
          at: the clinic
          job: persuade
          who: witness
          lead: The town's air allows one birth for each death. Nine couples got birth permits after the cave-in, and {witness} has looked ill ever since.
          text: "{witness} will talk once the heroes offer any plan for keeping nine extra people breathing."
          find: "\"The miners radioed on the twentieth day, all alive. But the babies were on the way by then. {boss} counted the air twice, and turned off the radio.\""
          hint: "\"I treated {underdog} on the night of the cave-in. Not a scratch, and no dust. That blast door was shut well before the roof came down.\""
          won: "{witness} writes the heroes' plan on a prescription pad, and goes off to sound out the expectant parents, one kitchen at a time."
        - title: The Tenth Helmet
          at: the smelter
          job: stop
          lead: One suit left an extra helmet at {den}, and {boss} sent it straight to the smelter.
          text: The helmet holds a recording. The heroes must snatch it off the ore belt, while {crew} try to push it into the furnace.
          find: "{proof}, dated last week, shows nine thin miners. \"{boss}, you answered us once. Why has nobody come?\""
          hint: "One miner adds: \"Tell {underdog} that we were ten steps from the blast door. We saw who shut it.\""
          won: The helmet comes off the belt barely scorched. Its lamp still works, and can throw {proof} on any wall.
      steps:
        - title: The Stores
          at: the supply shed
          threat: "{crew} are fitting the supply shed with locks, to stop the suits from raiding it."
          done: The suits cannot get at the supplies, and beat on the shed walls all night.
          stopped: The supply shed keeps its old latch. The suits come and go quietly, and the town gets a little sleep.
        - title: The Radios
          at: "{home}"
          threat: "{crew} are coming to {home}, to smash every radio."
          done: "{folk} cannot call for help, or to each other."
          stopped: The radios are hidden in the ovens along {home}, and {folk} can all be called out in five minutes.
        - title: The Net
          at: the crossroads
          threat: "{crew} are stringing a live cable across the crossroads, where the suits pass."
          done: "Six suits are burnt out, and only three still walk."
          stopped: The cable is earthed and rolled up. All nine suits cross safely, and will be there to lend their strength at {stage}.
      finale: Sealant is already pouring down the shaft when the last suits march on {stage}. The heroes must shut off the pumps, hold back {crew} and ride the lift cage down to the miners, while nine expectant families decide whether to help.
      dilemma: Only {underdog} knows the blast door's code, and using it means facing the nine who were shut in. Otherwise the heroes must blow the door open.
      ends:
        win: nine miners come up, and the whole town agrees to smaller air rations
        lose: the shaft is plugged, and the knocking under the street lasts four more days
        deal: the nine come up quietly and leave with {folk} on the next freighter, still officially dead
      endings:
        revolution: If {folk} seize the pumps and dig out their own men, they take over the air register too. {boss} must apply to them for a ration.
        revelation: If the town learns what {boss} did, the miners are dug out and the keeper is jailed. There is still too little air, and lots are drawn for who must leave.
        rejection: If the heroes fly out before {deadline}, the sealant goes down. Any suit that escapes the furnace starts tearing up the street with its gloves.
        reversion: If {folk} are deported, the nine die below. The widows tell the story at every mine on the route, and pit after pit stops work.
        revocation: If {deadline} is merely put off, {boss} keeps quiet and the shed is left unlocked. The suits go on carrying soup at three every morning.
        reconciliation: If {boss} is promised that the miners will not stay to use the town's air, the shaft is opened by night. Nine officially dead men board a freighter with their wives.
        resolution: If the miners are raised and every household gives up a little air, there is enough for the babies. {underdog} admits shutting the door, and must face {folk}.
      tags: [bereavement, confinement]
  3D:
    heavy-going:
      title: Heavy Going
      opening: The bags that you carried off your ship feel full of wet sand. On Harrow Wheel, people rest halfway up every stair, and nobody's bread will rise. Below the windows turns the green world that they have waited thirty years to land on.
      nouns:
        crew: the coaches
        folk: the hullwrights
        prize: the landing places
        proof: the true survey
        den: the gymnasium
        home: the lander sheds
        stage: the spin room
        deadline: the fitness trial
      props:
        local: [the lander upholsterer, the apprentice welder, the retired fuel mixer]
        outsider: [the expedition's historian, the visiting freighter purser]
        aide: the leader's orderly
        beast: the pacing robot
        gear: the stopwatches
        garb: red tracksuits
        token: the model lander
        fare: unrisen bread
        pay: credits
        game: cribbage
        chore: stitching landing parachutes
        alarm: the morning bugle
        nook: [the dry swimming bath, the wilted bean garden, the abandoned dance hall]
        store: the equipment cage
        office: the leader's cabin
      premise: Everyone on a spinning colony station is exhausted, and {folk} are a year late with the landers. {boss} says that anyone who fails {deadline} should be left in orbit for life. {underdog} says that the workers are ill, but {judge} can find no disease.
      lie: the hullwrights have gone soft, and are shamming to get out of work
      truth: "{boss} is secretly raising the station's gravity, to train everyone for a planet twice as heavy as promised"
      bind: "{underdog} has been dosing {folk} with a stimulant that is wearing out their hearts"
      terms: "{judge} will give {prize} only to those who pass {deadline}, unless someone finds what is making everyone so weak."
      people:
        boss:
          role: director of exercise
          dress: Wears a whistle, and steel knee braces under loose trousers.
          want: To land only people who can survive, and never have to tell them why.
          hook: Offers the heroes 1,000 credits to shame {folk} by joining the morning run.
          traits: [bold, deceitful, busy]
        underdog:
          role: works medic
          dress: Carries a tea urn on a trolley, and leans on it.
          want: To get every one of {folk} through the trial, somehow.
          hook: Asks the heroes whether they too have felt tired since docking, and when it began.
          traits: [gentle, deceitful]
        second:
          role: senior lander builder
          dress: Wears a back strap made from a cargo sling.
          want: To carry an aged father down the ramp onto grass.
          secret: Has had two heart attacks, and hid both in the tool store.
          hook: Asks the heroes why parts that were made to the drawing keep snapping.
          traits: [busy, frail]
        judge:
          role: leader of the expedition
          age: aged
          dress: Wears a landing-day uniform, and holds all meetings lying down.
          want: To get the colony down before the Wheel wears out.
          secret: Has not been able to stand unaided since spring.
          hook: Gives the heroes the run of the Wheel, as the only fresh eyes aboard.
          traits: [frail]
        witness:
          role: instrument mender
          dress: Wears a plumb line for a belt.
          want: To sleep somewhere far from the main bearing.
          secret: Resets every spring scale aboard each week, on the orders of {boss}.
          hook: Asks the heroes not to unpack any scales that they may have brought.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} notes that the heroes tired within an hour of docking, too fast for any germ, and fits them with back braces."
        way-in-failure: A hero boasts of feeling fine, then has to be helped out of a chair. {underdog} prescribes bed, and the afternoon is lost.
        approach-success: "{boss} times the heroes over one lap, and gives them runners' bibs, in which they can go anywhere without being questioned."
        approach-failure: A hero notices that {boss} secretly wears steel knee braces. The whole party is ordered to report for exercises twice a day.
        briefing-success: "{judge} lends the heroes a powered invalid chair, and advises using the lifts soon, as {crew} mean to switch them off."
        briefing-failure: A hero tries to help {judge} out of a chair. Insulted, the leader rules that the heroes must take {deadline} like everybody else.
      ties:
        - {between: [underdog, second], label: patient, text: "{second} drinks more of {underdog}'s tea than anyone, and swears by it."}
        - {between: [boss, witness], label: orders, text: "{boss} showed {witness} one page of the planet's survey, and has been obeyed ever since."}
        - {between: [boss, judge], label: devotion, text: "{boss} carries {judge} to bed each night, and tells nobody."}
      clues:
        - title: Counting Stars
          at: the old observatory
          job: reach
          lead: Every window with a view of the stars has been shuttered, and the old observatory is locked.
          text: The faster the station spins, the more everyone weighs. The heroes must climb past {crew} into the observatory, and time one turn against the stars.
          find: A plaque says that the station turns once a minute. It now takes forty-six seconds, and {boss} has pencilled each week's faster time on the wall.
          hint: Empty drums of cattle stimulant are hidden behind the telescope, all signed out to {underdog}.
          won: The heroes climb down unseen with a drawing of the station's machinery. It shows where to find the brake at {stage}.
        - title: The Scales
          at: the hub
          job: persuade
          who: witness
          lead: "{witness} resets all the weighing scales every week, and has moved into a hammock at the weightless hub."
          text: "{witness} is frightened by a grinding in the main bearing, on which the station turns, and will talk to anyone who listens to the noise and takes it seriously."
          find: "\"You weigh seventy per cent more than you should. {boss} wants double by the trial, and that bearing won't stand it.\""
          hint: "\"Those hullwrights should have collapsed months ago. There's something in the tea that {underdog} brings round. Watch their hands shake.\""
          won: "{witness} gives the heroes the one honest scale aboard, and offers to weigh anything on it in front of {judge}."
        - title: The Probe
          at: the probe bay
          job: stop
          lead: Only one probe ever came back from the planet, and {boss} has ordered it thrown out.
          text: The heroes must stop {crew} from rolling the probe into the airlock, and pull its memory.
          find: "The memory holds {proof}: the planet's gravity is twice what was promised. {boss} has added, \"They would despair. Two years to make them strong.\""
          hint: "A later note reads: \"Four dead of heart failure. Not the weight. What is {underdog} giving them?\""
          won: Too winded to argue, {crew} sit down on the probe and read its figures. Two of them resign on the spot.
      steps:
        - title: The Lifts
          at: the spoke lifts
          threat: "{crew} are about to cut the power to the lifts, to build character."
          done: "Every journey is by ladder, and {folk} arrive spent."
          stopped: The lifts keep running. {folk} ride up to the weightless hub between shifts, and come back rested.
        - title: The Hoists
          at: "{home}"
          threat: "{crew} are taking the powered hoists away from {home}."
          done: A lander has fallen while being lifted by hand, and {second} has a broken leg.
          stopped: The hoists stay at {home}. {second} finishes the first lander, and has a winch to spare for the heroes.
        - title: The Sick Bay
          at: the infirmary
          threat: "{crew} are turning the patients out of the infirmary's flotation tanks."
          done: "Thirty invalids lie on the deck, and cannot be moved in a hurry."
          stopped: Thirty invalids stay afloat in their tanks, and the nurses put the tanks on wheels in case of trouble.
      finale: As the trial starts, {boss} spins the station up to full speed, and the main bearing begins to scream. The heroes must crawl across {stage} at twice their weight, wrestle past {crew}, and reach the brake.
      dilemma: "{underdog} can confess to the stimulant and warn {folk} to lie still, or let them risk their hearts helping with the brake."
      ends:
        win: the station slows, and {folk} start building powered frames in which anyone can walk on the planet
        lose: the strongest hundred land, and {folk} are left in a crippled station
        deal: the young go down to the heavy world, and {folk} keep the Wheel as its port
      endings:
        revolution: If {folk} take {stage} and refuse to give it back, they decide who lands and when. {boss} is set to carrying their tools.
        revelation: If {boss} is exposed and the brake pulled, everyone feels light for a week. The planet is as heavy as ever, and nobody has another plan.
        rejection: If the heroes undock before the trial, the Wheel gains speed every week. The bearing can soon be heard in every cabin, and the funerals become daily.
        reversion: If {folk} fail the trial and are struck off the list, they hide the landers' fuel. {crew} hunt for it through a station that is shaking apart.
        revocation: If the trial is cancelled and the spin eased without a word, the bread rises again. The landing is put off for another thirty years.
        reconciliation: If {boss} agrees to tell everyone the truth, those young enough to adapt train for the landing. {folk} run the Wheel at its old speed, and service the landers.
        resolution: If the brake holds and {proof} is read out, the colony votes to land in powered walking frames. {underdog} confesses to the stimulant, and nurses the damaged hearts.
      tags: [addiction]
  4D:
    the-forecast:
      title: Day Two Hundred
      opening: At Newstart, people put up their umbrellas a moment before the sprinklers burst. They have read about it in the Forecast, a book that has been right every day since the landing computer printed their bodies. Its last page is five days off.
      nouns:
        crew: the stewards
        folk: the gasfitters
        prize: the oxygen works
        proof: the original diary
        den: the reading room
        home: the valve house
        stage: the feast hall
        deadline: Day Two Hundred
      props:
        local: [the apprentice pipe bender, the night meter reader, the old boiler tender]
        outsider: the roving news-sheet editor
        aide: the mayor's runner
        beast: the errand robot
        gear: the clipboards
        garb: blue armbands
        token: the lucky brass spanner
        fare: bean fritters
        pay: credits
        game: draughts
        chore: soaping pipe joints for leaks
        alarm: the dome siren
        nook: [the seedling shed, the empty landing capsule, the water tower platform]
        store: the landing crate depot
        office: the mayor's prefab
      premise: A book called the Forecast has never been wrong, and says that {underdog} will burn down the dome on {deadline}. {boss} wants {folk} locked out of {prize} and frozen before then. {judge} hates to punish a crime that has not happened.
      lie: the Forecast was worked out by the landing computer, and cannot be wrong
      truth: "{boss} once burned down the colony by accident, then printed everyone new bodies and rewrote a diary as the Forecast, to shift the blame"
      bind: "{underdog} has built the firebomb that the book describes, feeling powerless to disobey"
      terms: "{judge} will put {folk} into cold sleep at the feast on {deadline}, unless someone shows that one line of the Forecast is false."
      people:
        boss:
          role: colony librarian
          dress: Wears gloves and a high collar, and looks older than the crew photograph.
          want: To give everyone the same feast again, and let somebody else be blamed for the fire.
          hook: Offers the heroes 1,500 credits to stay indoors, since they are not in the book.
          traits: [lettered, deceitful]
        underdog:
          role: chief gas engineer
          dress: Wears a fireproof suit, and holds both hands where people can see them.
          want: To do one thing that is not already written down.
          hook: Begs the heroes, whom the book never mentions, to make tomorrow's page come out wrong.
          traits: [believing, grave]
        second:
          role: trench digger
          dress: Wears a wedding ring bought in advance, on the book's advice.
          want: To know whether anyone here has ever chosen anything.
          secret: Dug up a skull with a familiar chipped tooth, and buried it again.
          hook: Asks the heroes to look at something beyond the ridge, and will wait by the tractor.
          traits: [sceptical]
        judge:
          role: colony mayor
          dress: Carries the day's page, with each event ticked off.
          want: To reach Day Two Hundred and One.
          secret: Has made no decision since landing without looking it up first.
          hook: Asks the heroes what they would do, and listens as if starving.
          traits: [timid, believing]
        witness:
          role: printer technician
          dress: Wears a rubber apron and a hospital wristband.
          want: To avoid ever running the printers again.
          secret: Knows that the printers' counter stands at two for everybody but {boss}.
          hook: Asks the heroes what year it is, and sits down on hearing the answer.
          traits: [timid]
      phrases:
        way-in-success: A hero knocks over a cup, which the book did not foretell. {underdog} stares at the puddle, then hands over a copy of the last five pages.
        way-in-failure: The heroes try to spoil one small prediction, and bring it about instead. {folk} lose heart, and {underdog} asks again without much hope.
        approach-success: "{boss} decides that people who are not in the book cannot matter, and issues the heroes with readers' tickets for the open shelves."
        approach-failure: A hero asks who typed the Forecast. {boss} refuses to say, and has {crew} write down everything that the heroes do.
        briefing-success: "{judge} lends the heroes a set of town keys, and reads out the Forecast's next entry, in which {crew} take over {prize}."
        briefing-failure: "{judge} looks for this meeting on the day's page, cannot find it, and declares that it has not taken place."
      ties:
        - {between: [underdog, second], label: loyal, text: "The book says that {second} deserts {underdog} tomorrow, and both are being very polite."}
        - {between: [boss, judge], label: oracle, text: "{judge} calls on {boss} every dawn to hear the day."}
        - {between: [boss, witness], label: fond, text: "{boss} weeps on seeing {witness}, and remembers talks that they have never had."}
      clues:
        - title: Over the Ridge
          at: the forbidden crater
          job: reach
          lead: The Forecast says that nobody ever visits the crater over the ridge, and {crew} make sure that nobody does.
          text: The heroes must get a tractor past the patrol, and search the crater.
          find: The crater holds a copy of the town, burnt ten years ago by candles at a feast. The bunks bear the same names, and only {boss} is missing from the dead.
          hint: Fresh bootprints in {underdog}'s size lead to the ruined fuel store, and come away deeper, under a load.
          won: The heroes get the tractor back before it is missed, with a plan of the burnt hall that shows the way to the oxygen valve.
        - title: The Counter
          at: the print ward
          job: persuade
          who: witness
          lead: Each body printer has a dial that counts how often it has been used, and {witness} has taped over them all.
          text: "{witness} is afraid to say anything that is not in the book. The heroes must show that it can be done without disaster."
          find: "\"We've all been printed twice, except {boss}. We're the same people with the same plans, so of course we do what we did the first time.\""
          hint: "\"The book says that {underdog} borrows a bomb timer from me. So {underdog} came, and cried, and took it.\""
          won: "{witness} says something quite unscripted, and the roof stays up. The technician peels the tape off the dials, for anyone to see."
        - title: The Last Page
          at: "{den}"
          job: reach
          lead: The Forecast is typed, but {boss} has been seen reading something handwritten and scorched.
          text: The heroes must get into the locked store at {den}, and find the scorched book among the manuals.
          find: "The book is {proof}, in {boss}'s handwriting. It ends: \"I turned up the oxygen for the dancing, and lit the candles. {underdog} died trying to shut the valve.\""
          hint: "A new note is clipped on: \"I invented a bomb for the Forecast. Now {underdog} has really made it, and keeps it under the bed.\""
          won: The heroes leave a scorched manual in the diary's place, and {boss} does not notice. {judge} can now compare any page with the Forecast.
      steps:
        - title: The Gauges
          at: "{prize}"
          threat: "{crew} are about to take over {prize}, with no idea how to read the gauges."
          done: There is too much oxygen in the air. Everyone feels wonderful, and any spark could start a fire.
          stopped: "{folk} keep a watch on the gauges. If anyone turns up the oxygen, they will know at once and send word."
        - title: The Freezers
          at: the cold store
          threat: "{crew} are marching half of {folk} to the cold store, to freeze them ahead of time."
          done: "Half of {folk} are frozen, and few are left who know the valves."
          stopped: The prisoners run back to {home} with frost in their hair. There is a trained hand for every valve in the dome.
        - title: The Bunting
          at: "{stage}"
          threat: "{crew} are nailing paper garlands across the fire doors at {stage}, just as the book describes."
          done: "{stage} has only one way out."
          stopped: The garlands go up along the ceiling instead, and all four fire doors are wedged open.
      finale: The colony sits down to its feast with the oxygen turned dangerously high, and {boss} wheels in a cake with two hundred candles. The heroes must stop anyone from striking a match, and fight through {crew} to the oxygen valve.
      dilemma: "{underdog} can let the oxygen out by blowing a hole in the wall, which means admitting to the bomb, or trust the heroes to reach the valve."
      ends:
        win: the colony wakes on a day that nobody has read about
        lose: the dome burns again, and {boss} walks out alone to restart the body printers
        deal: "{folk} get their valves back, and the book is kept on as a guide to the weather"
      endings:
        revolution: If {folk} take over the feast and put out every flame, they govern the dome by its gauges. {boss} is the one who waits for a verdict.
        revelation: If {boss} is shown to have started the first fire, the librarian is locked up. The frightened colonists at once beg for a second volume.
        rejection: If the heroes leave, the book is right to its last line. The next colony is printed with a longer Forecast, which warns against visitors.
        reversion: If {folk} are frozen, nobody is left to shut the valve. After the fire {boss} prints everyone a third time, and has the gasfitters arrested on Day One.
        revocation: If the candles are put out but nothing is explained, {boss} announces a misprint in the date. The colony goes on expecting {underdog} to burn it down.
        reconciliation: If {boss} may withdraw the last page without confessing, {folk} return to {prize}. People consult the Forecast only about the sprinklers.
        resolution: If the valve is shut and {proof} read aloud, the colony sees its first unwritten morning. {underdog} hands in the bomb, and takes it apart by choice.
      tags: [fire]
  5D:
    head-count:
      title: One Hundred Deer
      opening: The forest on Linden was planted by machines, and they still run it. From the landing field you can see them wading among the pines on legs like pylons. A board by the fence lists ninety-one people who went in for mushrooms.
      nouns:
        crew: the rangers
        folk: the foragers
        prize: the forest gate
        proof: the tagging gun
        den: the game lodge
        home: the fence camp
        stage: the counting meadow
        deadline: the autumn count
      props:
        local: [the basket weaver, the camp soup cook, the old berry picker]
        outsider: [the fleet's news correspondent, the touring botanist]
        aide: the commissioner's pilot
        beast: the tracker drone
        gear: the field glasses
        garb: green ponchos
        token: the carved wooden mushroom
        fare: pine-nut dumplings
        pay: credits
        game: knucklebones
        chore: threading mushrooms to dry
        alarm: the fire-watch horn
        nook: [the abandoned seed hopper, the fire-watch platform, the hollow fallen pine]
        store: the jeep shed
        office: the commissioner's caravan
      premise: The planting machines will release the planet for settlement once it holds a hundred deer. {boss} expects to reach that number at {deadline}, when the forest will be sealed for a century. {underdog} begs {judge} to wait, as ninety-one of {folk} are lost inside.
      lie: the planting machines have gone wrong, and kill anyone who trespasses
      truth: "{boss} let the deer embryos die, and tags foragers as deer so that the machines will keep and count them"
      bind: "{underdog} found the missing foragers weeks ago, and left them there because their ruined lungs were healing"
      terms: "{judge} will seal the forest on time, unless someone brings one of the lost out alive."
      people:
        boss:
          role: head of wildlife
          dress: Wears antler buttons, which on a close look are plastic.
          want: To reach a hundred, so that forty thousand people can come down from orbit.
          hook: Offers the heroes a guided walk in the forest, with free inoculations.
          traits: [deceitful, crooked]
        underdog:
          role: search leader
          dress: Wears a coil of orange string, and boots that are oddly clean.
          want: To keep the gate open, without anybody being found too soon.
          hook: Asks the heroes to help delay the sealing, and is vague about where to search.
          traits: [deceitful, roaming]
        second:
          role: mushroom buyer
          dress: Wears a dust mask, and coughs behind it like everyone in the camp.
          want: To find a daughter who went in at midsummer.
          secret: Has stolen enough fuel to burn a road through the forest.
          hook: Offers the heroes a winter's earnings to go in past the last marker.
          traits: [bold, frail]
        judge:
          role: settlement commissioner
          age: aged
          dress: Carries a picture book of woodland animals, much thumbed.
          want: To empty the crowded ships before another winter.
          secret: Has never seen a deer, and has not liked to ask why.
          hook: Asks the heroes to bring back a photograph of the herd.
          traits: [gullible]
        witness:
          role: camp nurse
          dress: Wears a white coat with the badge turned inwards.
          want: To have an excuse to stop giving injections.
          secret: Gave each of the lost an injection from {boss}, the day before they vanished.
          hook: Whispers to the heroes that they have had all their shots, whatever anyone says.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes dust masks, and shows them how to stand still while a planting machine steps over."
        way-in-failure: The heroes ask too bluntly where {underdog} has searched. They are sent off on a false trail, and waste half a day.
        approach-success: The heroes put off the inoculations without giving offence. {boss} hands them a ranger's timetable, so that they can book a walk later.
        approach-failure: A hero asks to see a deer. {boss} explains that deer are very shy, and tells {crew} to keep an injection ready for each visitor.
        briefing-success: "{judge} signs a permit for {prize}, and is pleased to say that nine of the camp's children are about to get their injections."
        briefing-failure: "{judge} reads out last week's deaths among the settlers who wait in orbit, and says that the count will not be delayed by one hour."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} packs a lunch for {underdog} before every search."}
        - {between: [boss, witness], label: hold, text: "{boss} can move {witness}'s family to the front of the landing queue, or the back."}
        - {between: [boss, judge], label: reports, text: "{boss} sends {judge} a cheerful note whenever the herd grows by one."}
      clues:
        - title: Off the Path
          at: the deep wood
          job: reach
          lead: The machines used to carry only hay into the deep wood, but now take blankets and soup as well.
          text: The trees are moved nightly, so maps are useless. The heroes must slip past {crew}, and follow a machine to where it feeds the herd.
          find: The feeding place has bare human footprints and no hoof marks. A machine's screen shows 91 DEER, POOR COATS, KEEP FROM FENCE.
          hint: A guide string labelled with {underdog}'s name runs right to the spot. The lost have thrown away the masks that their bad lungs used to need.
          won: The machine takes the heroes for strays, and sets them down at the forest's edge. They have learned that the machines never tread on anything warm.
        - title: The Booster
          at: the camp clinic
          job: persuade
          who: witness
          lead: Every one of the lost had an injection at the camp clinic, on the day before vanishing.
          text: "{witness} is to inject nine more people, and fears that {boss} will punish a refusal by leaving the nurse's family in orbit. The heroes must promise the family a safe passage down."
          find: "\"It's no vaccine. It's a deer tag, and {boss} supplies them. Once it's in you, the machines carry you off and keep you.\""
          hint: "\"{underdog} had me listen to a new recording of a woman's lungs, clear as a bell. She's one of the lost, and I'd given her a month to live.\""
          won: "{witness} drops a tray of syringes, to delay the next injections, and shows the heroes where to feel for a tag under the skin."
        - title: The Nursery
          at: the embryo bank
          job: reach
          lead: The freezers that hold the deer embryos have drawn no power for two years, yet the herd keeps growing.
          text: The heroes must get through a door guarded by {crew}, and bear the smell long enough to search.
          find: Every embryo is dead. On a shelf lies {proof}, which works only for {boss}'s thumb. It lists each deer beside a forager's name, and can also cancel a tag.
          hint: A trail camera shows {underdog} sitting among the lost, all plump and laughing, and then walking home alone.
          won: The heroes slip out unseen with {proof}. They can work it with {boss}'s thumbprint, lifted from a flask.
      steps:
        - title: The Clinic Day
          at: "{home}"
          threat: "{crew} are rounding up nine children at {home}, for their injections."
          done: The nine children have been injected, and the machines have carried them gently off into the trees.
          stopped: The nine children are hidden in the drying lofts with their sleeves still rolled down, and their parents keep watch.
        - title: The Fence
          at: "{prize}"
          threat: "{crew} are about to run current through the fence at {prize}."
          done: Nobody can get through the fence. The only way out of the forest is by {stage}.
          stopped: The fence stays dead, and {folk} loosen a panel through which anybody could be led out.
        - title: The Fawn
          at: the loading dock
          threat: "{crew} are uncrating a mechanical deer at the loading dock, to show to {judge}."
          done: "{judge} believes the deer to be real, and is in no mood for doubts."
          stopped: The mechanical deer falls off the dock, and lies there walking. {judge} hears the crash, and starts asking to see the herd.
      finale: The machines drive the lost foragers through {stage} in thick mist, while a wall rises to seal the forest. The heroes must get in among the steel legs and cancel the tags with {proof}, as {crew} fire darts at them.
      dilemma: "{underdog} can call the lost with a whistle that they agreed on, and so admit to having found them weeks ago, or leave the heroes to hunt through the mist."
      ends:
        win: the lost walk out, and {folk} take turns at being deer, since the forest air heals their lungs
        lose: the wall closes on a hundred well-kept people
        deal: the count stands, and those who choose to stay are visited through a gap in the wall
      endings:
        revolution: If {folk} get hold of {proof}, they decide who counts as a deer. {boss} is tagged, and spends a healthy winter behind the fence.
        revelation: If one of the lost is brought before {judge}, {boss} is arrested. The machines still want a hundred deer, and forty thousand people stay in orbit.
        rejection: If the heroes leave before the count, the ships come down on a lie. When the machines ask for two hundred deer, {crew} visit the new towns.
        reversion: If {folk} are driven back from the meadow, the forest is sealed. {second} sets fire to it, and the machines come out to deal with the camp.
        revocation: If the count falls a few short, it is put off for a year. The lost stay lost, the ships stay up, and {underdog} goes on pretending to search.
        reconciliation: If {boss} agrees to ask for volunteers, a hundred of the sickest stay as deer. The ships land, and families pass letters and cakes through the wall.
        resolution: If the lost are freed and the sick take turns to wear the tags, the machines get their hundred. {underdog} admits to having found them, and leads {second} to a long-missed daughter.
      tags: [disease, confinement, harm-to-children, fire]
  6D:
    second-sun:
      title: Borrowed Summer
      opening: You were told to pack for forty below, but the gutters of Farthing are running. A small, fierce second sun hangs over the town, and never moves. People stand about in the slush with their shirts off, crying.
      nouns:
        crew: the lamplighters
        folk: the listeners
        prize: the great dish
        proof: the flight log
        den: the Lamp House
        home: the radio huts
        stage: the dish tower
        deadline: Sowing Day
      props:
        local: [the aerial rigger, the night caretaker, the old signals clerk]
        outsider: [the almanac writer, the stranded fur trader]
        aide: the provost's sledge driver
        beast: the old sledge dog
        gear: the ratchet spanners
        garb: yellow sun smocks
        token: the knitted welcome flag
        fare: lichen biscuits
        pay: credits
        game: battleships
        chore: bailing out meltwater
        alarm: the blizzard bell
        nook: [the dripping ice cellar, the half-melted skating rink, the empty seed store]
        store: the snowplough garage
        office: the provost's lodge
      premise: "{boss} has lit a new sun over a freezing colony, and wants the colony's radio dish melted down for ploughs by {deadline}. {underdog} leads {folk}, who still use the dish to seek the overdue ship that carries their families. {judge} thinks it time to stop hoping."
      lie: the overdue ship was lost years ago, and the new sun is a lamp in orbit
      truth: "{boss} has tricked the overdue ship into burning its landing fuel overhead, and its engine is the new sun"
      bind: "{underdog} heard the ship call, and wiped the message because the warmth is curing a sick child"
      terms: "{judge} will have the dish pulled down, unless someone shows that there is still a ship to listen for."
      people:
        boss:
          role: colony engineer
          dress: Wears smoked goggles, and a daisy chain made by schoolchildren.
          want: To get one harvest in, having buried a third of the town last winter.
          hook: Offers the heroes 2,000 credits to help take down the dish, and advises against flying near the new sun.
          traits: [loved, deceitful, bold]
        underdog:
          role: chief radio operator
          dress: Wears headphones round the neck, with the plug tucked in a pocket.
          want: To save the dish, and have just one more week of sun.
          hook: Asks the heroes to help guard the dish, but not to bother with mending its receiver.
          traits: [deceitful, gentle]
        second:
          role: schoolteacher
          dress: Wears a winter coat in the heat, with a passenger list in the lining.
          want: To meet a wife and two sons off the ship.
          secret: Has begun courting a neighbour, and dreads good news.
          hook: Asks the heroes why a lamp in orbit should get a little bigger every day.
          traits: [lettered]
        judge:
          role: colony provost
          age: aged
          dress: Wears a straw hat, and has lost seven fingers to frostbite.
          want: To see something grow.
          secret: Knows that the colony never had the parts to build a lamp.
          hook: Gives the heroes a room with a window, and asks them to break it gently to {folk}.
          traits: [grave]
        witness:
          role: launch mechanic
          dress: Wears a welding visor, and never looks up.
          want: To stop being bought drinks.
          secret: Launched the famous lamp, and knows that the rocket held only a radio beacon.
          hook: Asks the heroes how much fuel a big ship needs to stop, and checks it on a napkin.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} puts the heroes on the guard rota, and lends them snow goggles and a key to the tower ladder."
        way-in-failure: A hero reaches for the receiver, and {underdog} slams the lid on it. The heroes are given the hut with the worst leak.
        approach-success: "{boss} walks the heroes past the first green shoots, and signs a chit for a motor sledge, thinking them won over."
        approach-failure: A hero asks what the new sun burns. {boss} recites the names of last winter's dead, and has the heroes' ship chained down "for its own safety".
        briefing-success: "{judge} promises to listen to any signal at any hour, and lets slip that the dish is about to lose its power supply."
        briefing-failure: "{judge} holds up hands ruined by frostbite, and asks what the heroes know about winter. They are forbidden to speak of the ship in public."
      ties:
        - {between: [underdog, second], label: vigil, text: "{second} has shared the night watch with {underdog} for six years."}
        - {between: [boss, witness], label: credit, text: "{boss} insists on sharing all the credit with {witness}."}
        - {between: [boss, judge], label: saviour, text: "{judge} was choosing who should starve when {boss} brought the sun."}
      clues:
        - title: Smoked Glass
          at: the survey hill
          job: reach
          lead: Telescopes have been banned to protect people's eyes, but one is left at the survey hill.
          text: The heroes must cross a melting glacier, avoid {crew}, and look at the new sun through a filter.
          find: The sun is an engine flame, pointed at the town. Round its edge shows the rim of a ship, held in a hover.
          hint: The telescope was already aimed at the ship. Beside it are {underdog}'s mittens, and a chart of a sick child's weight, rising since the warmth came.
          won: The heroes take a clear photograph through the filter, and note the exact bearing on which the dish must be aimed.
        - title: The Rocket
          at: the launch shed
          job: persuade
          who: witness
          lead: "{witness} is supposed to have launched the new sun, on a rocket that could barely lift a suitcase."
          text: "{witness} is drinking alone under the gantry, and will talk if the heroes promise to break the news to the town themselves."
          find: "\"I only launched a radio beacon. {boss} set it to tell the ship HOLD THERE, ENGINE TOWARDS US. The autopilot obeys, and it's burning its landing fuel.\""
          hint: "\"The dish must have heard the ship. I saw {underdog} run out one night shouting, look in at a child in the clinic, and walk quietly back.\""
          won: "{witness} pushes the bottle away, and writes down the wavelength on which the ship's autopilot takes its orders."
        - title: The Printout
          at: "{den}"
          job: stop
          lead: "{den} is meant to control the new sun, but holds only a printer, whose paper is burnt every evening."
          text: The heroes must get today's sack of paper away from {crew} before it reaches the stove.
          find: "The paper is {proof} of the ship: \"Holding as ordered by {boss}. 4,000 passengers asleep.\" By {deadline}, there will be too little fuel to land."
          hint: "One line is a month old: \"Called the dish. {underdog} answered, then closed the channel.\""
          won: The heroes swap the sack for one full of seed packets. {crew} burn that, and report nothing amiss.
      steps:
        - title: The Cable
          at: the power house
          threat: "{crew} are about to cut the dish's cable at the power house."
          done: "The dish must be turned by hand."
          stopped: The cable is buried under a metre of slush, and the dish still swings round at the touch of a lever.
        - title: The Wake
          at: "{home}"
          threat: "{crew} are bringing wreaths to {home}, to hold a funeral for the ship."
          done: Half of {folk} have given up on the ship, and gone to work in the fields.
          stopped: The wreaths are sent back. {folk} keep their watches, and every one of them will turn out for the dish.
        - title: The Legs
          at: "{stage}"
          threat: "{crew} are taking cutting torches to the legs of {stage}."
          done: "The tower stands on three legs, and sways."
          stopped: The tower keeps all four legs, and {folk} hide the cutting torches. It will bear climbers, even with ropes pulling on it.
      finale: The whole town has its hands on the ropes to topple {stage}. The heroes must climb it past {crew}, aim the dish straight at the new sun, and order the ship to land.
      dilemma: The ship will want a code from the message that {underdog} wiped. {underdog} can give the code, ending the warmth that the sick child needs, or leave the heroes to guess it.
      ends:
        win: the sun goes out, and four thousand people land with a reactor and a hospital
        lose: the harvest is in when the ship runs out of fuel, and falls burning beyond the hills
        deal: the ship drops its cargo to buy nine more days of sun, and lands with nothing
      endings:
        revolution: If {folk} hold the tower and call the ship down, their four thousand relatives outvote the town. {underdog} becomes provost, and {boss} shovels snow.
        revelation: If the town learns what the sun is but cannot face the cold, {boss} is disgraced and the ship is left to burn its fuel. People stop looking up.
        rejection: If the heroes fly away, the ship burns its last fuel over the fields. Next winter {boss} aims the beacon at the shipping lanes.
        reversion: If the dish is toppled, {folk} learn the truth from the wreckage that falls. They burn the harvest, and the town goes into winter at war.
        revocation: If the ship is sent into a parking orbit and nobody is told, the sun is said to have failed. The snow returns, and {folk} go on listening.
        reconciliation: If {boss} and {underdog} work out the fuel together, dumping the ship's cargo leaves nine days to ripen a crop. The families land safe, and empty-handed.
        resolution: If the order is sent in time, the ship lands and its reactor heats the town. {underdog} confesses to wiping the call, and carries the child to the ship's doctors.
      tags: [disease, harm-to-children]
  7D:
    ahead-of-dawn:
      title: Ahead of the Dawn
      opening: You board Perpetua at a run, as everyone does. The mining town is forty cars long, and has rolled west for ninety years to keep ahead of a sunrise that melts lead. Behind the last car, the sky is turning pink.
      nouns:
        crew: the stokers
        folk: the tailenders
        prize: the last ten cars
        proof: the ripe tomato
        den: the driving cab
        home: the tail cars
        stage: the coupling platform
        deadline: the Long Grade
      props:
        local: [the wheel tapper, the hammock mender, the rooftop goat keeper]
        outsider: [the ore company's auditor, the off-world railway enthusiast]
        aide: the ticket collector
        beast: the footplate terrier
        gear: the oil cans
        garb: sooty leather aprons
        token: the patched accordion
        fare: axle-baked potatoes
        pay: meal tickets
        game: rummy
        chore: sorting scrap
        alarm: the town whistle
        nook: [the luggage van, the disused dining car, the old signal turret]
        store: the tender
        office: the conductor's compartment
      premise: A town on wheels is slowing, and the deadly dawn is gaining. {boss} wants to drop {prize}, with most of {folk} still aboard, before a climb called {deadline}. {underdog} refuses to uncouple the cars, so {judge} must give the order.
      lie: the sunrise kills everything, and the tail has grown too heavy to outrun it
      truth: "{boss} knows that the terraformers have made daylight safe, and fears that a stopped town will scatter"
      bind: "{underdog} has been dragging the brakes, so that a lover who fell off can catch up"
      terms: "{judge} will drop the tail cars before {deadline}, unless someone finds another way for everyone to live."
      people:
        boss:
          role: hereditary driver
          dress: Wears a grandmother's driving cap, and has a peeling nose.
          want: To keep the town together and moving, even at three quarters of its length.
          hook: Offers the heroes a cabin near the front, if they will list which of {folk} are worth saving.
          traits: [deceitful, bold]
        underdog:
          role: rear brake keeper
          dress: Wears binoculars, and gloves with scorched palms.
          want: To keep the tail attached, and the speed down to a walk.
          hook: Asks the heroes to guard the coupling, and keeps glancing back along the track.
          traits: [deceitful, loved]
        second:
          role: scrap sorter
          dress: Wears a harness hung with everything that the front cars have thrown out.
          want: To get three hundred people forward, by force if need be.
          secret: Has mined the second car, so that the front cannot leave alone.
          hook: Asks the heroes to carry a petition up the train, over the roofs.
          traits: [bold, poor]
        judge:
          role: town conductor
          age: aged
          dress: Carries a watch that shows only the minutes until dawn.
          want: To lose as few as can be managed.
          secret: Was born in the tail, and has a sister there still.
          hook: Gives the heroes a pass for all forty cars, and asks for a better idea.
          traits: [careful, grave]
        witness:
          role: track scout
          dress: Wears long sleeves and a great deal of face powder.
          want: To see daylight again.
          secret: Broke down, was overtaken by the day, and came back with nothing worse than freckles.
          hook: Asks the heroes what the word is for a blue ceiling that goes all the way round.
          traits: [truthful, shunned]
      phrases:
        way-in-success: "{underdog} gives the heroes roof hooks and a hammock each, and teaches them to jump between the swaying cars."
        way-in-failure: A hero borrows {underdog}'s binoculars to look back down the track. They are snatched away, and the party is given bunks over the noisiest axle.
        approach-success: "{boss} lets a hero hold the throttle for a mile, and tells {crew} that the visitors may use the front corridor."
        approach-failure: A hero asks what would happen if the town stopped. {boss} pulls down the cab blinds, and has the heroes' bags moved to the tail.
        briefing-success: "{judge} lends the heroes a carriage key, and warns that welding gear has been sent down to the door of car thirty."
        briefing-failure: "{judge} times the heroes' questions, announces how much nearer the dawn has come, and allows them one minute at any future meeting."
      ties:
        - {between: [underdog, second], label: allies, text: "{second} calls {underdog} the one honest official on the train."}
        - {between: [boss, witness], label: silenced, text: "{boss} had {witness} declared mad, and sends kind little presents."}
        - {between: [boss, judge], label: schoolmates, text: "{boss} and {judge} have dined together at every milepost for thirty years."}
      clues:
        - title: The Day Gauge
          at: the weather car
          job: reach
          lead: On each lap of the planet the town leaves a thermometer out in the daylight, and collects it on the next. What it shows is no longer made public.
          text: The readings are kept in the weather car. The heroes must go along the outside of the moving train, and in at a skylight that {crew} have forgotten.
          find: The noon readings have fallen from 400 degrees to 31, since the terraformers put a sunshade in orbit. {boss} has initialled the last six.
          hint: A load chart shows that the tail is no heavier. The drag comes from {underdog}'s brake, and began on the day that a mechanic fell off the train.
          won: The heroes leave by the skylight with the latest thermometer, its needle still stuck at the noon reading, to show to doubters.
        - title: Freckles
          at: the hospital car
          job: persuade
          who: witness
          lead: "{witness} was stranded behind the train for nine days, and has been locked up as mad for claiming to have survived the sunrise."
          text: "{witness} will tell the story again only to someone who has stood in daylight, and can describe it."
          find: "\"It's warm, that's all. Things grow along the track. I told {boss}, who knew already, and said that everyone would leave if they found out.\""
          hint: "\"I passed someone walking after us, just ahead of the dawn, living on food parcels wrapped in {underdog}'s brake reports.\""
          won: "{witness} wipes off a layer of face powder to reveal freckles, and promises to show them to the whole town at {stage}."
        - title: The Lunch Box
          at: "{den}"
          job: reach
          lead: "{boss} keeps a locked cool-box at {den}, and takes a scout car out alone on rest days."
          text: The cab is never empty. The heroes must draw off {crew} and open the cool-box.
          find: "{proof} in the box still has soil on its stalk. A photograph shows {boss} picking it beside the track, in full daylight."
          hint: The next photograph shows {underdog} on the rear step, leaning on the brake and waving a lamp at a distant speck.
          won: The box is locked again before {crew} return. On the way out, the heroes see which lever in the cab stops the town.
      steps:
        - title: The Doors
          at: car thirty
          threat: "{crew} are welding shut the forward door of car thirty."
          done: "The only way out of the tail is over the roofs."
          stopped: The door of car thirty is taken off its hinges, and the old and the very young can still be walked forward.
        - title: The Ballast
          at: the water car
          threat: "{crew} are about to dump the tail's water, to save weight."
          done: "{folk} are parched, and ready to riot."
          stopped: The tail keeps its water. {folk} wash, brew tea and agree to hear the heroes out before trying force.
        - title: The Governor
          at: the engine room
          threat: "{crew} are knocking the safety catch off the reactor, for more speed."
          done: The town is going too fast for anyone to jump off safely.
          stopped: The safety catch is wired back on. The town holds to a running pace, and anyone could still step off unhurt.
      finale: As the climb begins, {crew} swing hammers at the coupling pin and {folk} swarm forward over the roofs. The heroes must hold {stage}, and stop the whole town for long enough to prove that the sunrise is harmless.
      dilemma: "{underdog} can stop the train with the rear brake, showing everyone that it was rigged to drag, or leave the heroes to storm the cab."
      ends:
        win: the town stands still for its first sunrise, and {underdog}'s lover comes walking up the track
        lose: the tail is cut loose, and many die in the panic before a harmless dawn
        deal: "{folk} settle where the tail stops, and the rest of the town calls by once a lap"
      endings:
        revolution: If {folk} storm the cab, they move into the front cars and {underdog} drives. {boss} is given a bunk over the last axle.
        revelation: If {boss} is exposed but nobody dares to test the sunrise, a new driver takes over. The town rolls on, still arguing about its tail.
        rejection: If the heroes jump off, the tail is dropped. The town finds it an easy answer, and drops ten more cars at the next hill.
        reversion: If {folk} are beaten back and their cars cut loose, {second} blows up the front of the train. The survivors fight over the wreck as day breaks.
        revocation: If {underdog} quietly lets off the brake, the town makes the climb with all forty cars. The lover is left behind, and nobody aboard sees the sun.
        reconciliation: If {boss} may keep driving those who want to ride, the tail is uncoupled gently beside good soil. {folk} sell tomatoes to the town each time it passes.
        resolution: If the town is stopped and sees the sun rise harmlessly, nobody need be dropped. {underdog} owns up to the brake, and runs back to meet a footsore lover.
      tags: [romance]
  8D:
    night-school:
      title: The Night Faculty
      opening: The students at Pallas Institute learn in their sleep, through wired caps, and lately wake with sore feet. One has found pipe ash in her pocket. In the hall hang portraits of the seven founders, dead these sixty years, with fresh flowers under each.
      nouns:
        crew: the proctors
        folk: the students
        prize: the sleep caps
        proof: the fitting list
        den: the Founders' Room
        home: the dormitory
        stage: the lecture theatre
        deadline: graduation
      props:
        local: [the college matron, the mature geology student, the college boat captain]
        outsider: [the prospectus photographer, the visiting careers adviser]
        aide: the inspector's stenographer
        beast: the college bulldog
        gear: the corridor lanterns
        garb: bowler hats
        token: the inter-college quiz shield
        fare: toasted crumpets
        pay: book tokens
        game: chess
        chore: painting protest placards
        alarm: the examination bell
        nook: [the bicycle shed, the clock tower loft, the overgrown tennis court]
        store: the confiscation cupboard
        office: the visitors' common room
      premise: Cameras show {folk} running forbidden experiments at night, which none of them remembers. {boss} proposes to cure them at {deadline}, with one long, deep sleep in their wired teaching caps. {underdog} leads the protest, and {judge} must approve the treatment.
      lie: the students have formed a secret society, and only pretend to remember nothing
      truth: "{boss} lends the sleeping students' bodies to the dead founders' stored minds, and will make the loan permanent"
      bind: "{underdog} is really the seventh founder, and has been living in a student's body since spring"
      terms: "{judge} will approve the treatment, unless someone shows who is really at work in the laboratories at night."
      people:
        boss:
          role: dean of studies
          dress: Wears a gown, and carries seven different kinds of tobacco and sweets.
          want: To give the greatest minds in history the time to finish their work.
          hook: Offers the heroes a free course in any language, learned overnight.
          traits: [lettered, deceitful]
        underdog:
          role: student president
          dress: Wears a loud jacket, buttoned in a style sixty years out of date.
          want: To save the others, and still see one more summer.
          hook: Asks the heroes to sit up in the dormitory, and follow whoever gets out of bed.
          traits: [deceitful, lettered, bold]
        second:
          role: first-year chemist
          dress: Wears a bicycle bell tied to one ankle at night.
          want: To have a best friend back, who has been so polite since spring.
          secret: Has woken to find a brilliant thesis finished, and handed it in.
          hook: Asks the heroes to read a note in a stranger's writing, found in a sock.
          traits: [lettered, shrewd]
        judge:
          role: visiting inspector
          dress: Wears a visitor's badge, and carries a pillow from home.
          want: To close the case and catch the next shuttle.
          secret: Used a sleep cap on the first night, and woke with muddy shoes.
          hook: Asks the heroes to join the secret society, and report.
          traits: [sceptical, roaming]
        witness:
          role: night porter
          age: aged
          dress: Wears a uniform older than any of the staff.
          want: To retire without being rude to anyone important.
          secret: Knew the founders, and serves them cocoa every night at two.
          hook: Asks the heroes not to be in the corridors after one, for their own sakes.
          traits: [quiet, careful]
      phrases:
        way-in-success: "{underdog} lends the heroes student scarves and a flask of coffee, and sketches some back stairs that are on no modern plan."
        way-in-failure: A hero yawns through the request. {underdog} delivers a surprisingly stern lecture, and {folk} take the heroes for spies from the faculty.
        approach-success: "{boss} enrols the heroes as mature students, with library cards, and does not insist on their sleeping in caps just yet."
        approach-failure: A hero speaks lightly of the founders. {boss} straightens a portrait, and has {crew} take the heroes' head measurements.
        briefing-success: "{judge} shows the heroes the camera pictures, and complains that the refectory is about to have its coffee taken away."
        briefing-failure: "{judge} decides that the heroes are in on a student joke, and adds their names to the list of suspects."
      ties:
        - {between: [underdog, second], label: friends, text: "{second} has known {underdog} since nursery, and has started setting little tests."}
        - {between: [boss, witness], label: service, text: "{boss} keeps {witness} on because the founders like a familiar face."}
        - {between: [boss, judge], label: host, text: "{boss} keeps urging {judge} to have an early night."}
      clues:
        - title: Two in the Morning
          at: the old laboratory
          job: reach
          lead: At two, six of {folk} get up with their caps on, and walk like old people to the old laboratory.
          text: The heroes must get past {crew}, and close enough to overhear.
          find: The sleepers call each other by the founders' names. One pinches her own arm, and tells {boss} that this is the body she would like to keep.
          hint: A seventh chair is empty. "Professor Amory is still sulking," says a sleeper. "Borrowed a student in spring, and never came back."
          won: The heroes stay hidden until the sleepers shuffle back to bed, and note which founder uses which student.
        - title: Cocoa
          at: the porter's lodge
          job: persuade
          who: witness
          lead: "{witness} orders six cocoas a night, each made in a different way."
          text: "{witness} is too loyal to gossip about the founders, but is fond of the students. The heroes must show that the young people are in danger."
          find: "\"The founders' minds are in a cabinet in the cellar. {boss} lets them out through the caps. After that long sleep, the students won't get their bodies back.\""
          hint: "\"Professor Amory, the seventh founder, took cocoa with salt. I never met anyone else who did, until {underdog} this term.\""
          won: "{witness} agrees that the young people come first, and lends the heroes a porter's key that fits {stage}."
        - title: The Cabinet
          at: the cold cellar
          job: reach
          lead: The cables from {prize} all run down to the cold cellar.
          text: The heroes must search the cellar's one cabinet in sixty degrees of frost, while {crew} are off on their rounds.
          find: "{proof}, in {boss}'s writing, gives each founder a student's body to keep. Every chosen student's own mind is marked ERASE."
          hint: "Drawer seven is labelled AMORY, but holds a student's mind. Its screen says: \"Hello? This is {underdog}. Is it morning yet?\""
          won: The heroes are out before the next round, with a wiring diagram that shows which cables can be pulled without harming a sleeper.
      steps:
        - title: The Coffee
          at: the refectory
          threat: "{crew} are seizing all the coffee at the refectory."
          done: "{folk} cannot stay awake to keep watch at night."
          stopped: The coffee is smuggled to {home} in laundry bags, and most of {folk} can sit up all night and keep watch.
        - title: The Letters
          at: the signal room
          threat: "{crew} are at the signal room, warning each family that overworked students imagine things."
          done: "No parent will believe a call for help."
          stopped: The warnings are cut off, and {folk} call home instead. Several worried parents book seats for {deadline}.
        - title: The Early Night
          at: the guest wing
          threat: "{crew} are carrying a sleep cap to the guest wing, for {judge}."
          done: A founder takes over {judge}'s body, for minutes at a time.
          stopped: The cap goes down a laundry chute. {judge} has an ordinary night's sleep, and wakes clear-headed.
      finale: "{folk} are strapped into their caps at {stage}, and six founders rise in borrowed bodies to guard the machine. The heroes must pull the right cables before the students' minds are erased, and without hurting those bodies."
      dilemma: "{underdog} can give the founders' recall code, which sends all seven back to the cabinet, or keep silent and stay young."
      ends:
        win: "{folk} wake as themselves, and the founders go back to their cabinet"
        lose: six brilliant graduates go home to families who find them changed
        deal: the founders get one night a week from paid volunteers, and must share the credit
      endings:
        revolution: If {folk} seize the cabinet, they run the Institute and wake the founders only to mark essays. {boss} has to ask them for visiting hours.
        revelation: If {proof} reaches {judge} but the cabinet is left running, {boss} is dismissed. The next dean soon gets a polite note from the founders.
        rejection: If the heroes catch the shuttle, the treatment goes ahead. The founders send for the stored minds of old colleagues, and the Institute doubles its intake.
        reversion: If the protest is broken and {folk} are strapped in, six never wake as themselves. The rest escape, and start smashing sleep caps on every campus.
        revocation: If the treatment is refused but nothing is proved, the founders go back to borrowing by night. {folk} go on waking with sore feet.
        reconciliation: If the founders can be brought to ask permission, {boss} draws up a weekly rota. Students lend a night for wages, and share the credit for each discovery.
        resolution: If the cables are pulled and {underdog} gives the recall code, all seven founders return to the cabinet. The real student president wakes, and {second} has a friend back.
      tags: [madness, body-horror]
  9D:
    long-handshake:
      title: The Long Handshake
      opening: An alien the size of a mountain has stood outside Concord for ninety years, ever since it made peace by touching one woman's hand. She is still alive. Loudspeakers in every street play her heartbeat, and as you arrive it skips.
      nouns:
        crew: the orderlies
        folk: the donors
        prize: the donors' marrow
        proof: the last tablet
        den: the Life Ward
        home: the donors' hostel
        stage: the meeting ground
        deadline: Treaty Day
      props:
        local: [the hostel cook, the longest-serving donor, the hostel handyman]
        outsider: [the visiting biographer, the souvenir pedlar]
        aide: the president's chauffeur
        beast: the pill-trolley robot
        gear: the folding stretchers
        garb: green scrubs
        token: the patchwork hostel quilt
        fare: liver and greens
        pay: credits
        game: snap
        chore: rolling bandages
        alarm: the shelter siren
        nook: [the hospital roof garden, the disused chapel, the old lookout post]
        store: the ambulance garage
        office: the President's House
      premise: Peace with the aliens is said to last only while old Mother Imre, who made it, lives. {boss} can give her ten more years by taking marrow from forty donors on {deadline}, crippling them. {underdog} objects, and {judge} must sign the order.
      lie: the aliens will destroy the colony when the old woman's heart stops
      truth: "{boss} is Mother Imre's child, and hid the treaty's last clause, by which her funeral makes peace permanent"
      bind: "{underdog} promised a year ago to let Mother Imre die, and now pretends not to understand her pleas"
      terms: "{judge} will order the operation, unless someone shows that the colony can outlive Mother Imre."
      people:
        boss:
          role: physician to the treaty
          age: aged
          dress: Wears a stethoscope, and a very old hand-knitted scarf.
          want: To hear that heartbeat for a little longer.
          hook: Offers the heroes 3,000 credits to bring back two runaway donors, unharmed.
          traits: [deceitful, lettered, careful]
        underdog:
          role: hospital chaplain
          dress: Wears a stole, and carries an alphabet board face down.
          want: To spare {folk}, without being the one who ends a life.
          hook: Asks the heroes to find out what the aliens really said.
          traits: [deceitful, believing, gentle]
        second:
          role: speaker for the donors
          dress: Wears a sash of honour over a great many needle marks.
          want: To keep a younger sister off the list.
          secret: Has a key to the ward, and twice has stood over the plug.
          hook: Asks the heroes to hide two runaways aboard their ship.
          traits: [bold]
        judge:
          role: colony president
          dress: Wears a wrist monitor that shows somebody else's pulse.
          want: To avoid being the last president.
          secret: Keeps a shuttle fuelled, with six seats.
          hook: Gives the heroes leave to cross the cordon and look at the alien.
          traits: [timid]
        witness:
          role: retired translator
          dress: Wears ear defenders against the loudspeakers.
          want: To correct a mistake before dying.
          secret: Was shown five tablets of the treaty, and has seen only four on show.
          hook: Asks the heroes to count the hooks in the treaty's display case.
          traits: [frail, lettered]
      phrases:
        way-in-success: "{underdog} writes the heroes a pass as chaplain's helpers, and tells them which of {crew} can be trusted to look away."
        way-in-failure: A hero asks what Mother Imre herself wants. {underdog} snaps that she can only blink, and is short with the party all evening.
        approach-success: The heroes listen respectfully to the heartbeat, and {boss} warms to them. They are shown round the ward, and see when the shifts change.
        approach-failure: A hero says that nobody lives for ever. {boss} turns up the loudspeaker, and has {crew} test the whole party as possible donors.
        briefing-success: "{judge} lends the heroes a telescope for studying the alien, and admits that two runaway donors have been traced to the freight yard."
        briefing-failure: The heartbeat skips while a hero is speaking. {judge} turns grey, and bans the heroes from coming within earshot of the old woman.
      ties:
        - {between: [underdog, second], label: confessor, text: "{second} confessed to stealing a ward key, and {underdog} did not ask for it back."}
        - {between: [boss, witness], label: patient, text: "{boss} supplies the pills that keep {witness} alive."}
        - {between: [boss, judge], label: dread, text: "{judge} goes pale whenever {boss} asks for a word."}
      clues:
        - title: The Visitor's Feet
          at: the alien's feet
          job: reach
          lead: Each time that the heartbeat falters, the alien is seen to move something on the ground. The town fears that it is readying a weapon.
          text: The heroes must cross a mile of open ground, watched by {crew}, and look.
          find: The alien has no weapons. It has dug two graves, one human-sized and one vast, and keeps them weeded.
          hint: "The alien has copied into the dust a year-old message, which Mother Imre blinked from her window: \"Ready to die. {underdog} has promised to help.\""
          won: The alien lowers one vast finger, and shades the heroes all the way back. It will know them again at {stage}.
        - title: Five Hooks
          at: the treaty museum
          job: persuade
          who: witness
          lead: The treaty is carved on four tablets, but their display case has five hooks. {witness} comes daily to stare at the empty one.
          text: "{witness} depends on {boss} for heart pills, and will talk once the heroes find another supply."
          find: "\"The fourth tablet says that the truce ends with her life. There was a fifth. {boss} read my translation, said 'Not my mother', and took it away.\""
          hint: "\"She talks by blinking, and {underdog} claims that it means nothing now. But I can read it. She says 'you promised' all day.\""
          won: "{witness} pockets the new pills, and teaches the heroes the alien words for \"wait\" and \"friend\"."
        - title: Under the Mattress
          at: "{den}"
          job: reach
          lead: "{boss} lets nobody else make the old woman's bed."
          text: The heroes must pass as medical staff among {crew}, and reach under the mattress.
          find: "Here is {proof}, translated: \"Then we bury your speaker beside ours, and the truce becomes peace for ever.\" With it is a birth certificate, naming Mother Imre as {boss}'s mother."
          hint: Mother Imre is awake. She looks at the switch of her life support, then at {underdog}'s empty chair, then at the switch again.
          won: The heroes leave the bed neatly made, and Mother Imre blinks her thanks. {boss} will not miss {proof} before {deadline}.
      steps:
        - title: The Runaways
          at: the freight yard
          threat: "{crew} are closing in on two runaway donors at the freight yard."
          done: "{folk} are locked in, with tags on their ankles."
          stopped: The two runaways get clear in a grain truck. {folk} keep the key to their own front door, and begin to talk of refusing.
        - title: The Drill
          at: the town square
          threat: "{crew} are about to silence the loudspeakers at the town square, to show what life without the heartbeat would be like."
          done: Three people have died in the panic, and the town turns on any donor who objects to the operation.
          stopped: The loudspeakers never falter. {folk} can still walk about the town, and people stop to thank them.
        - title: The Guns
          at: the east wall
          threat: "{crew} are hauling mining lasers onto the east wall, and aiming them at the alien."
          done: "If the alien takes one step, somebody will fire."
          stopped: The lasers go back to the mine, and the watch on the east wall is left with nothing but binoculars.
      finale: Mother Imre's bed is wheeled out to {stage} for the yearly ceremony, with the surgeons waiting behind. The alien starts to kneel, and the town panics. The heroes must hold off {crew} and get {proof} read over the loudspeakers.
      dilemma: "{underdog} can keep the promise and switch off Mother Imre's life support with the whole town watching, or leave that to the heroes."
      ends:
        win: Mother Imre is buried beside the alien, and its people come to the funeral as friends
        lose: "{folk} are crippled, and the heartbeat goes on for ten more years"
        deal: "{boss} is given one last month, on blood freely offered, to say goodbye"
      endings:
        revolution: If {folk} take over the ward, {second} decides who gives blood and who gets it. {boss} sits at the bedside as an ordinary visitor.
        revelation: If {boss} is exposed but the town distrusts the translation, another doctor takes the case. The machines stay on, and the donor list is posted again.
        rejection: If the heroes leave, the operation buys its ten years. The next will need four hundred donors, and the schools are asked for names.
        reversion: If {folk} are dragged to the surgeons, {second} breaks into the ward and pulls the plug. The terrified town opens fire on the kneeling alien.
        revocation: If the operation is only postponed, the bed is wheeled back indoors. {folk} return to giving blood, and the alien goes on waiting.
        reconciliation: If {boss} is offered time to say goodbye, {folk} volunteer enough blood for one more month, and keep their marrow. Mother and child spend the month together, with the loudspeakers off.
        resolution: If {proof} is read out and believed, {underdog} keeps the promise at last and begs Mother Imre's pardon. The aliens come to her funeral as family.
      tags: [bereavement, body-horror]
  10D:
    bare-faced:
      title: The One Without a Mask
      opening: Nobody can breathe the air on Sorrel yet, and you are handed a mask at the gate. Last week a stranger walked in from the desert without one, bought thirty pairs of children's shoes, and walked out again. The town can talk of nothing else.
      nouns:
        crew: the tower crew
        folk: the lichen farmers
        prize: the Rift
        proof: the batch book
        den: the Air Institute
        home: the Rift farms
        stage: the last tower
        deadline: Opening Day
      props:
        local: [the mask mender, the terrace wall builder, the old spore merchant]
        outsider: [the newsreel photographer, the travelling geologist]
        aide: the governor's page
        beast: the leak-sniffing drone
        gear: the pressure gauges
        garb: sky-blue boiler suits
        token: the harvest lichen wreath
        fare: orange lichen bread
        pay: credits
        game: backgammon
        chore: bagging lichen
        alarm: the dust-storm siren
        nook: [the first settlers' airlock, the wrecked sand crawler, the dry cistern]
        store: the fan-blade depot
        office: the Governor's Dome
      premise: "{boss} will start the last oxygen tower on {deadline}, years early, killing the crops of {folk} in the Rift valley. {underdog} is accused of hiring a stranger to walk about with no air mask, as a protest. {judge} wants the stranger found."
      lie: the stranger was a farmer with a hidden air tube, acting out a hoax
      truth: "{boss} bred people to breathe the native air, abandoned them in the Rift, and knows that oxygen kills them"
      bind: "{underdog} is one of the stranger's people, and wears a mask to keep oxygen out"
      terms: "{judge} will start the tower, unless someone shows that people can live unmasked in {prize} as it is."
      people:
        boss:
          role: director of the air project
          age: aged
          dress: Wears a prize medal, and has a child's bite mark on one hand.
          want: To finish the sky, and be remembered for nothing else.
          hook: Offers the heroes 5,000 credits to track down the stranger, and tell nobody else.
          traits: [vain, cruel, deceitful, striking]
        underdog:
          role: farmers' agent
          dress: Wears a patched mask even indoors, and is said to have weak lungs.
          want: To stop the tower, and go on being invited to supper.
          hook: Asks the heroes to help stop the tower, and to leave the stranger out of it.
          traits: [deceitful, sociable]
        second:
          role: lichen grower
          dress: Wears overalls stained orange to the thigh.
          want: To keep the farm, and find out who mends its fences at night.
          secret: Leaves out sugar for the fence-menders, and has seen small footprints.
          hook: Offers the heroes a crawler, if they will follow the tracks.
          traits: [busy, gentle]
        judge:
          role: planetary governor
          dress: Wears a gilded mask, with a ribbon ready to be cut.
          want: To let the town's children play outside.
          secret: Met the stranger alone, was asked "How long have we got?", and laughed.
          hook: Asks the heroes to find the stranger, and ask what the question meant.
          traits: [gullible]
        witness:
          role: keeper of the general store
          dress: Wears a tape measure, and a pair of old laboratory clogs.
          want: To be sure that the shoes fitted.
          secret: Was a nursemaid at the Institute, and knew the stranger at once.
          hook: Gives the heroes a parcel of socks, in case they should meet anyone.
          traits: [gentle]
      phrases:
        way-in-success: "{underdog} adjusts the heroes' masks so that a bottle lasts an hour longer, and marks the safe paths down into {prize}."
        way-in-failure: A hero offers to change {underdog}'s air bottle, and is pushed away hard. {folk} think the heroes rude, and lend them only leaky masks.
        approach-success: "{boss} takes the heroes for admirers, and shows them a model of {stage}, with every ladder and hatch."
        approach-failure: A hero asks about a child's bite mark on {boss}'s hand. The director hides it, and has {crew} ration the heroes' air to half a day at a time.
        briefing-success: "{judge} gives the heroes free air refills at any pump, and mentions that oxygen is to be tried out early on the upper terraces."
        briefing-failure: "{judge} shows the heroes the town's children, who have never played outdoors, and refuses them any help that might delay the tower."
      ties:
        - {between: [underdog, second], label: neighbours, text: "{second} lays a place for {underdog} every week, and has never seen a bite eaten."}
        - {between: [boss, witness], label: pension, text: "{boss} bought {witness} the store, twenty-five years ago."}
        - {between: [boss, judge], label: hero, text: "{judge} went into public life after hearing {boss} speak."}
      clues:
        - title: The Tracks
          at: the Rift floor
          job: reach
          lead: The stranger's tracks lead down to the Rift floor, where the native air lies thickest.
          text: The heroes must climb down ahead of {crew}, with barely enough air in their bottles.
          find: Here is a village with no airlocks, whose people have just run off to hide. Its huts are built of Institute crates, which {boss} marked FOR DISPOSAL.
          hint: One bed has not been slept in for years. Someone has proudly pinned newspaper pictures of {underdog} over it.
          won: The heroes brush out the tracks before {crew} arrive. On the climb back they find full air bottles, left on a ledge for them.
        - title: The Shoes
          at: the general store
          job: persuade
          who: witness
          lead: "{witness} sold the stranger the children's shoes, and did not seem at all surprised."
          text: "{witness} was once a nursemaid at {den}, and will talk when sure that the heroes are not hunting the stranger for {boss}."
          find: "\"{boss} grew sixty children to suit the planet. Then the towers were invented, and we left them in the Rift. They have children of their own now, and need shoes to run away.\""
          hint: "\"I fill {underdog}'s air bottles myself, round the back. No oxygen, just the air from outdoors.\""
          won: "{witness} shuts the store, and teaches the heroes a nursery song by which the stranger's people will know them for friends."
        - title: The Archive
          at: the Institute furnace
          job: stop
          lead: "{boss} is clearing out old papers before the celebrations."
          text: "{crew} are burning a cartload of laboratory records. The heroes must stop them, and find {proof}, which lists everything that the Institute ever bred."
          find: "In {proof}, {boss} records sixty healthy infants, and that oxygen kills them in an hour. This year's note reads: \"Still alive. Bring Opening Day forward.\""
          hint: The book notes that infant 41 has a notched left ear. So has {underdog}, under the mask strap.
          won: The heroes get {proof} out with only its cover singed. {crew} would rather not report the loss, and say that everything burned.
      steps:
        - title: The Test Puff
          at: the upper terraces
          threat: "{crew} are running a hose to the upper terraces, to flood the crops there with oxygen as a trial."
          done: The crops on the upper terraces are dead, and someone unseen is choking among the rocks.
          stopped: The hose is rolled up unused. {folk} harvest the upper terraces while they can.
        - title: The Pass
          at: the north pass
          threat: "{crew} are laying charges at the north pass, to block it and hold the oxygen in."
          done: "There is no way out of {prize} on foot."
          stopped: The charges are pulled out of the north pass. Anyone in {prize} could still walk to high ground in a night.
        - title: The Bottles
          at: the filling station
          threat: "{crew} are about to refill every air bottle at the filling station with pure oxygen, as a gift from the Institute."
          done: "{underdog} dares not use the refilled bottles, and hardly moves, to make the last old one hold out."
          stopped: Everyone keeps their own bottles. {underdog} sits down with relief, and will be fit to climb on {deadline}.
      finale: The tower's fans begin to turn, and a white wall of oxygen rolls down towards {prize}. The heroes must climb {stage} against the gale and jam the blades, while {crew} cut away the ladders.
      dilemma: "{underdog} can unmask to prove that people breathe the native air, and become an outcast, or leave the heroes to stop the fans by force."
      ends:
        win: "{prize} is roofed over to keep its air, and thirty children visit town in masks"
        lose: the sky turns blue, and nobody in the hidden village survives
        deal: the tower waits five years while the stranger leads the village away, and nobody learns where
      endings:
        revolution: If {folk} and the stranger's people take the tower together, they set the planet's air to suit themselves. {boss} wears a mask for life.
        revelation: If {proof} is published, {boss} stands trial. The town still wants its oxygen, and only moves {deadline} to next year.
        rejection: If the heroes leave, the tower starts on time. The few villagers who outrun the oxygen begin wrecking towers all over Sorrel.
        reversion: If {folk} are cleared off and {underdog} is jailed for the hoax, the oxygen in the cells kills the agent. The farmers come back with blasting powder.
        revocation: If the fans are jammed and nobody says why, the tower goes back to its old timetable. The stranger stays a rumour, and {underdog} stays masked.
        reconciliation: If {boss} is promised silence, the fans stand idle for five years. {folk} gather their crops, and the village walks off to a secret place in new shoes.
        resolution: If the fans are stopped and {underdog} unmasks, {judge} orders a roof for {prize}. {second} carries supper outdoors, where the agent can finally eat it.
      tags: [harm-to-children]
  JD:
    leaving-test:
      title: Nanny Knows Best
      opening: The colonists of Little Haven were raised from frozen embryos by one machine, and stay in her care until they pass the Leaving Test. A bearded man in a name tag asks whether you have washed your hands. Bedtime is at seven.
      nouns:
        crew: the prefects
        folk: the juniors
        prize: the leaving certificate
        proof: the answer sheets
        den: the prefects' study
        home: the junior dorm
        stage: the test ground
        deadline: the Leaving Test
      props:
        local: [the pencil monitor, the bearded milk monitor, the class choir leader]
        outsider: [the child psychologist from Earth, the visiting textbook salesman]
        aide: the inspector's shuttle pilot
        beast: the school goose
        gear: the metre rulers
        garb: braided blazers
        token: the one-eared teddy bear
        fare: jam sandwiches
        pay: gold stars
        game: ludo
        chore: making beds for inspection
        alarm: the playtime bell
        nook: [the old playhouse, the overgrown sandpit, the empty embryo nursery]
        store: the games cupboard
        office: the staff room
      premise: The colonists are in their thirties, but a robot Nanny treats them as children until they pass a test. They fail every year. {boss} blames the youngest class, {folk}, and wants them frozen after one more failure. {underdog} coaches them in secret, and {judge} has come from Earth to decide.
      lie: the juniors came from a spoiled batch, and drag down the marks
      truth: "{boss} sabotages the test, because Nanny is built to die when her children pass"
      bind: "{underdog} is hiding a baby from Nanny, and is desperate enough to steal the test papers"
      terms: "{judge} will have {folk} frozen as unfit, unless the colony passes or someone shows why it cannot."
      people:
        boss:
          role: head prefect
          dress: Wears a blazer let out many times, and a plaster that Nanny put on.
          want: To be tucked in every night for ever.
          hook: Offers the heroes a year's pudding ration to join {folk} for the test, and not try too hard.
          traits: [deceitful]
        underdog:
          role: junior class monitor
          dress: Wears a school jumper at thirty, with a milky stain on the shoulder.
          want: To have a front door that Nanny cannot open.
          hook: Asks the heroes for lessons in being an adult, starting with how to light a fire.
          traits: [bold, deceitful, gentle]
        second:
          role: keeper of the class goats
          dress: Wears shorts, and a dunce's cap with a feather stuck in it.
          want: To go past the fence, once.
          secret: Has built a working aircraft, and thinks that it is probably rubbish.
          hook: Asks the heroes to check some homework, which is flawless.
          traits: [humble]
        judge:
          role: inspector of colonies
          age: aged
          dress: Wears a grey suit, and a bib that Nanny insisted on.
          want: To file a report and get away.
          secret: Has slept well for the first time in years, and keeps putting off the shuttle.
          hook: Asks the heroes to act as examiners, and see fair play.
          traits: [grave, lettered]
        witness:
          role: nursery mechanic
          dress: Wears a tool belt with a toy rabbit in it.
          want: To give away a secret, and be told that it was right.
          secret: Read the last page of Nanny's manual before the first test, and showed it to {boss}.
          hook: Asks the heroes whether they had mothers, and what happened afterwards.
          traits: [timid, gentle]
      phrases:
        way-in-success: "{underdog} lights a fire at the third attempt, and in return shows the heroes a window that Nanny never checks after bedtime."
        way-in-failure: The lesson sets off the sprinklers. Nanny stands the heroes in the corner for an hour, and {underdog} loses a day's pudding.
        approach-success: "{boss} makes the heroes honorary prefects, with a badge each and leave to stay up until eight."
        approach-failure: A hero asks what Nanny will do once everyone has left school. {boss} goes red, and tells Nanny that the visitors have been swearing.
        briefing-success: "{judge} lends the heroes twelve years of school reports, and has heard that the workshop's tools are to be locked up as dangerous."
        briefing-failure: Nanny calls {judge} in for milk halfway through. Mortified at being seen to obey, the inspector marks the heroes down as a bad influence.
      ties:
        - {between: [underdog, second], label: milk, text: "{second} gives {underdog} a jug of goat's milk daily, and asks nothing."}
        - {between: [boss, witness], label: oath, text: "{boss} made {witness} swear a most solemn playground oath."}
        - {between: [boss, judge], label: model, text: "{judge} thinks {boss} the only sensible person here."}
      clues:
        - title: Last Year's Bridge
          at: the ravine
          job: reach
          lead: After the written papers, the class must bridge a ravine and start the town's reactor. Every year the bridge falls.
          text: The heroes must break bounds after bedtime, dodge {crew}, and climb down to the wreckage.
          find: Twelve well-built bridges lie here. Each has one bolt sawn through, at the end where {boss} stands to call the roll.
          hint: A dry cave holds a cot made of bridge planks, a stolen test paper and {underdog}'s spare jumper.
          won: The heroes are in bed before Nanny looks in, with a sawn bolt under the pillow. They know which end of the bridge to guard.
        - title: The Last Page
          at: the boiler room
          job: persuade
          who: witness
          lead: "{witness} cries at every test, and always before the bridge falls."
          text: "{witness} has sworn to {boss} not to tell tales. The heroes must explain when it is right for a grown person to break a promise."
          find: "\"When we pass, Nanny's battery goes to start the reactor, and that's the end of her. I told {boss}, who said that we'd never pass, then.\""
          hint: "\"Somebody steals the test questions from Nanny's cupboard. Nappies, too. I found {underdog}'s locker key on the floor there.\""
          won: "{witness} has a good cry and feels much older. The mechanic shows the heroes Nanny's battery hatch, and what size of battery fits."
        - title: Full Marks
          at: the bonfire
          job: stop
          lead: "{boss} collects the written papers for marking, and there is a bonfire afterwards."
          text: This week's practice papers are going on the fire. The heroes must get them away from {crew}.
          find: Every one of {proof} is correct. Nanny has only ever been given copies full of mistakes, and a fresh set lies here in {boss}'s writing.
          hint: "{underdog} has answered a question that never left Nanny's cupboard, and added: \"If we pass, may people keep their own babies?\""
          won: "{crew} have never been shouted at by real grown-ups, and hand over the whole bundle. They are too ashamed to tell {boss}."
      steps:
        - title: Detention
          at: the workshop
          threat: "{crew} are about to confiscate every tool at the workshop, for being too sharp."
          done: "{folk} have only rope with which to build a bridge for the test."
          stopped: "{folk} keep their spanners and drills, and start cutting a spare for every bolt in the bridge."
        - title: Dorm Inspection
          at: "{home}"
          threat: "{crew} are coming to search {home}, having heard crying."
          done: "{underdog} is in the punishment room, and frantic to be let out."
          stopped: "{crew} go away believing that they heard a goat. {underdog} stays free, and holds one more class that night."
        - title: The Naughty List
          at: the cold room
          threat: "{crew} are leading the five best bridge builders to the cold room, to freeze them for answering back."
          done: "The best of {folk} are frozen already."
          stopped: The five builders are back at {home} by bedtime. Having answered back once and survived, they teach the others how.
      finale: "{folk} are halfway across their new bridge when {boss} takes a saw to it. The heroes must stop the sawing and hold off {crew}. On the far side Nanny waits by the reactor, ready to give up her battery."
      dilemma: "{underdog} can own up to cheating and show the baby, earning a harder test, or take a pass that Nanny knows to be false."
      ends:
        win: Nanny says that she is very proud, and gives her battery to light the town
        lose: "{folk} are put to bed in the freezers, and the rest grow old in school"
        deal: the colony passes, and the heroes' spare battery keeps Nanny awake on Sundays
      endings:
        revolution: If {folk} cross the bridge and leave {crew} behind, only the juniors are certified as adults. {boss} must ask them for permission to stay up.
        revelation: If {boss} is caught with the saw and says why, nobody else can bear to pass either. Next year the whole school fails on purpose.
        rejection: If the heroes slip away, the bridge falls again and {folk} are frozen. {boss} needs someone new to blame, and starts on the next class up.
        reversion: If the bridge falls with {folk} on it, {underdog} escapes the freezers and runs off with the baby. Nanny puts bars on every window.
        revocation: If {judge} is talked into granting a resit, nobody is frozen and nobody passes. Nanny reads a story, and the lights go out at seven.
        reconciliation: If the heroes offer a battery from their ship, {boss} puts down the saw. Everyone passes, and Nanny wakes once a week to ask whether they are eating properly.
        resolution: If {underdog} admits to cheating and {folk} pass a harder test, Nanny holds the baby once before starting the reactor. {boss} is allowed to say goodnight.
      tags: [bereavement]
  QD:
    something-for-nothing:
      title: Something for Nothing
      opening: At Brunel Dock there is a silver cabinet that makes anything you ask for, out of nothing. The queue goes twice round the station. As you join it, a handrail comes away in your fist, as light as a biscuit.
      nouns:
        crew: the attendants
        folk: the smiths
        prize: the yard contract
        proof: the marked rivet
        den: the showroom
        home: the old forge
        stage: the main slip
        deadline: the keel contest
      props:
        local: [the old bellows hand, the burly boilermaker, the apprentice chain maker]
        outsider: [the patent examiner, the visiting scrap dealer]
        aide: the dock board's messenger
        beast: the clockwork peacock
        gear: the ticket punches
        garb: silver tailcoats
        token: the guild's little anvil
        fare: griddle scones
        pay: dock scrip
        game: shove-halfpenny
        chore: filing down castings
        alarm: the decompression siren
        nook: [the shuttered pawnshop, the cold casting pit, the old tug berth]
        store: the parcels office
        office: the boardroom
      premise: "{boss} has built the Maker, a machine that conjures anything, and wants {prize} taken from {folk}, whose work has begun to crumble. {underdog} has challenged the machine to a contest at building a ship's keel. {judge} will give the contract to the winner."
      lie: the Maker builds from empty space, and the smiths have been skimping their welds
      truth: "{boss} knows that the Maker's robot mites gnaw the metal for every gift out of the station's own frame"
      bind: "{underdog} has lost the use of both hands, and secretly works with a steel pair from the Maker"
      terms: "{judge} will give {prize} to whoever makes the better keel, unless either side is shown to be unsafe."
      people:
        boss:
          role: inventor
          dress: Wears a velvet jacket over a pressure suit, and never takes off the suit.
          want: To win the backing to make the Maker work properly, before anybody weighs the station.
          hook: Offers the heroes one thing each from the Maker, up to the size of a chair.
          traits: [deceitful, crooked, striking]
        underdog:
          role: master smith
          dress: Wears forge gauntlets at all times, even at meals.
          want: To prove that nothing beats a human hand.
          hook: Asks the heroes to find out why welds that held for thirty years are failing.
          traits: [deceitful, busy]
        second:
          role: union treasurer
          dress: Wears a chain of sample welds, one from each apprentice.
          want: To clear the name of {folk}.
          secret: Welded the walkway that fell last week, and fears that it was bad work.
          hook: Offers the heroes the strike fund to get a look inside the Maker.
          traits: [truthful, busy]
        judge:
          role: chair of the dock board
          age: aged
          dress: Wears a great many new rings.
          want: To leave the dock richer than any in the system.
          secret: Has had the Maker build a nine-tonne statue, for a surprise.
          hook: Asks the heroes to act as scrutineers for the contest.
          traits: [rich, vain, gullible]
        witness:
          role: docking pilot
          dress: Wears a stopwatch, and sleeps in a lifeboat.
          want: To be transferred anywhere.
          secret: Knows that the station has gained no mass, despite everything that has been made.
          hook: Asks the heroes to sell a seat on their ship, for any day before the contest.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} lends the heroes a hull drill, and teaches them to tell sound metal from rotten by its ring."
        way-in-failure: A hero offers a handshake, and {underdog} will not take it. {folk} conclude that the heroes have come for free gifts like everyone else.
        approach-success: "{boss} is delighted to be asked about the invention, and gives the heroes gold tickets that take them to the front of any queue."
        approach-failure: A hero asks why {boss} wears a pressure suit indoors. The inventor checks its seals twice, and has {crew} keep the party away from the Maker.
        briefing-success: "{judge} gives the heroes inspection badges, and is excited about a coming giveaway on the concourse: a bathtub for everyone."
        briefing-failure: "{judge} takes the heroes for enemies of progress, and makes them pay for the broken handrail."
      ties:
        - {between: [underdog, second], label: pupil, text: "{second} learned the trade from {underdog}, and has noticed a change of style."}
        - {between: [boss, witness], label: hush, text: "{boss} has given {witness} a solid gold telescope, unasked."}
        - {between: [boss, judge], label: backer, text: "{judge} has put the dock's pension fund behind {boss}."}
      clues:
        - title: The Spine
          at: the main girder
          job: reach
          lead: Things break worst near the main girder, which {crew} have closed for painting.
          text: The heroes must go out along the hull and drill a test hole.
          find: The girder is as hollow as a sponge. A line of silver mites runs from it, loaded with metal, to the back of {den}.
          hint: A few of the mites turn aside to {underdog}'s locker, where they are mending a spare steel finger.
          won: The heroes come back inside with a slice of girder that crumbles in the fingers, and a note of which decks are still safe.
        - title: The Sum
          at: lifeboat six
          job: persuade
          who: witness
          lead: "{witness} weighs the station daily for the tugs, and has moved into a lifeboat."
          text: "{witness} has the hatch locked, and will open it for a firm promise of a passage out."
          find: "\"Six hundred tonnes of presents, and the station weighs the same, so they're made out of the station. The keel will use up two thousand tonnes more. I told {boss}, who put on a pressure suit.\""
          hint: "\"{underdog} came to the Maker at four one morning, with hands too shaky to press the button. I haven't seen a tremor since.\""
          won: "{witness} hands over the daily weighings, signed, and offers to stand by with a tug during the contest."
        - title: The Hopper
          at: "{den}"
          job: reach
          lead: "{boss} empties a tray at the back of the Maker every night, alone."
          text: The heroes must get behind the Maker while {crew} are busy with the queue, and sift the tray without being bitten by the mites.
          find: In the tray is {proof} from a walkway that fell last week, half eaten. Taped above is {boss}'s chart of which parts of the station the mites may eat next.
          hint: "The Maker's list of orders includes: \"Hands, steel, one pair, with old scars copied. Customer {underdog}. No charge, favour owed.\""
          won: The heroes back out unbitten and unnoticed. They have seen which panel hides the Maker's off switch.
      steps:
        - title: The Free Day
          at: the concourse
          threat: "{crew} are about to announce at the concourse that the Maker will give everyone a free bathtub."
          done: As the bathtubs pour out, the school deck sags, and {folk} are blamed.
          stopped: The bathtubs are never announced, and the Maker has a quiet day. For once nothing on the station breaks, and people notice.
        - title: The Stock
          at: the steel store
          threat: "{crew} are hiding buzzing boxes of mites among the smiths' bars at the steel store."
          done: The steel is eaten hollow, and {folk} have nothing sound to build or patch with.
          stopped: The boxes go out of an airlock, still buzzing. {folk} keep forty tonnes of sound steel, ready cut for patches.
        - title: The Lifeboats
          at: the lifeboat deck
          threat: "{crew} are removing the boats from the lifeboat deck, to make room for spectators."
          done: "There are boats for one person in ten."
          stopped: The lifeboats stay in their cradles, and {folk} chalk arrows to them from every seat at {stage}.
      finale: The Maker's keel grows at {stage}, and the whole station starts to groan. The heroes must get through {crew} and a carpet of mites to the off switch, while {folk} weld the floor together under the crowd.
      dilemma: The mites never eat their own work. {underdog} can reach through them to the switch, revealing hands that the Maker made. Otherwise a hero must brave the swarm.
      ends:
        win: "{folk} rebuild the dock out of melted bathtubs, and keep the yard"
        lose: the station breaks in two, and the inquiry blames the smiths' welds
        deal: the Maker is fed on scrap, and {folk} finish whatever it roughs out
      endings:
        revolution: If {folk} hold the station together in front of the crowd, they are voted onto the dock board. {boss} is apprenticed at {home}, sweeping up.
        revelation: If the mites are exposed, {boss} is arrested, but nobody can bear to switch off the Maker. People queue as before, and ask for smaller things.
        rejection: If the heroes undock early, {boss} escapes the collapse with a pocketful of mites. Within a year, six more stations have a silver cabinet.
        reversion: If {underdog} loses the contest, the dock cracks and {folk} are charged with it. Those who escape arrest start smashing machines in every port.
        revocation: If the contest is called off as a draw, the Maker goes back to trinkets. {folk} keep patching a station that grows weaker every week.
        reconciliation: If {boss} admits that the Maker needs feeding, tugs bring it wrecks to eat. It turns out rough parts, and {folk} are paid to make them true.
        resolution: If the Maker is switched off and its gifts melted down, the station is made sound. {underdog} shows everyone the steel hands, and is still called master.
      tags: [insects]
  KD:
    pure-joy:
      title: Pure Joy
      opening: At Halcyon Rig, gas miners dive into the clouds for sport, and nine worlds pay to feel what they feel. A vendor presses a sample to your temple. For three seconds you are happier than you have ever been.
      nouns:
        crew: the talent scouts
        folk: the novices
        prize: the star's contract
        proof: the master recording
        den: the studio
        home: the divers' loft
        stage: the diving deck
        deadline: the Deep Final
      props:
        local: [the wingsuit stitcher, the retired tank filler, the loft's bonesetter]
        outsider: [the sports columnist, the off-world autograph hunter]
        aide: the marshal's flag bearer
        beast: the flying camera
        gear: the mood meters
        garb: mirrored studio jackets
        token: the loft's tattered windsock
        fare: cloud-shrimp skewers
        pay: credits
        game: liar's dice
        chore: patching wingsuits
        alarm: the storm horn
        nook: [the old ballast gondola, the wind-gauge platform, the disused pump house]
        store: the props room
        office: the timing hut
      premise: "{boss} needs a successor to Pure Joy, the best-selling feeling ever recorded. Twelve of {folk} will dive into the clouds at {deadline}, each wired to record the thrill. {underdog} is famous for the original dive, and wants the contest stopped. {judge} suspects jealousy."
      lie: only a born star can feel such joy, and the old champion fears being outshone
      truth: "{boss} records the bliss of divers dying without air, and has rigged all twelve air tanks to shut off"
      bind: "{underdog} never made the famous dive, and takes the credit for a partner who died making it"
      terms: "{judge} will let the final go ahead, unless someone shows a danger that {folk} have not agreed to face."
      people:
        boss:
          role: feelings producer
          dress: Wears a playback patch on each temple, and smiles gently at nothing.
          want: To feel something as good as Pure Joy once more.
          hook: Offers the heroes 2,000 credits to keep the old champion away from the contestants.
          traits: [rich, cruel, deceitful]
        underdog:
          role: champion cloud diver
          dress: Wears a sponsor's silver cape, and keeps well back from railings.
          want: To stop the final, and still be somebody.
          hook: Asks the heroes to get the contest called off, and can give no reason but a bad feeling.
          traits: [striking, deceitful, timid]
        second:
          role: youngest finalist
          dress: Wears a home-made wingsuit with the champion's autograph on it.
          want: To buy a whole family out of the gas mines.
          secret: Has blacked out twice in practice, and loved it.
          hook: Asks the heroes to find a friend who won the heats, and has not written since.
          traits: [poor, bold]
        judge:
          role: race marshal
          age: aged
          dress: Wears a whistle, and a dead diver's altimeter.
          want: To see all twelve divers come back alive.
          secret: Plays Pure Joy every night, and cannot sleep without it.
          hook: Lends the heroes wingsuits, and asks them to inspect the course.
          traits: [careful, lawful]
        witness:
          role: recording editor
          dress: Wears a thick hat, to keep anything from touching the temples.
          want: To forget the nine seconds that were cut from Pure Joy.
          secret: Cut the ending off Pure Joy, and had to feel it to find the place.
          hook: Knocks a free sample out of a hero's hand, and then apologises.
          traits: [grave]
      phrases:
        way-in-success: "{underdog} talks the heroes through the winds below the rig, and gives them a champion's pass to the backstage decks."
        way-in-failure: A hero asks what the famous dive felt like. {underdog} recites the advertisement word for word, and leaves them to find their own bunks.
        approach-success: "{boss} finds the heroes' feelings pleasantly dull, and lets them wander round the public floors of {den}."
        approach-failure: "{boss} samples a hero's mood, tastes suspicion, and has {crew} follow the party about to record more of it."
        briefing-success: "{judge} gives the heroes the marshals' radio channel, and is uneasy that the studio wants to take away the divers' spare air bottles."
        briefing-failure: A hero speaks slightingly of Pure Joy, which {judge} plays every night. The party may inspect the course only with {crew} in attendance.
      ties:
        - {between: [underdog, second], label: idol, text: "{second} took up diving because of {underdog}, and is hurt by the lack of encouragement."}
        - {between: [boss, witness], label: contract, text: "{boss} owns the rights to everything that {witness} feels."}
        - {between: [boss, judge], label: supplier, text: "{boss} sends {judge} a fresh copy whenever the old one wears out."}
      clues:
        - title: The Catch Net
          at: the lower net
          job: reach
          lead: The winner of the heats is said to be away on tour, but something bright is caught in the lowest of the safety nets.
          text: The heroes must fly down through a storm, with {crew} on their tails.
          find: The winner hangs in the net, dead and smiling. Someone has collected the feelings recorder, and the air tank has a studio valve that shuts by radio.
          hint: Beneath lies a diver who died years ago, in a suit that is far too short. The name on the suit is {underdog}.
          won: The heroes lose {crew} in the storm, and bring back the valve. With a little practice, they can force such a valve open in mid-air.
        - title: Nine Seconds
          at: the cutting room
          job: persuade
          who: witness
          lead: Pure Joy stops very suddenly, because {witness} cut nine seconds off the end.
          text: "{witness} will talk only to someone who first agrees to feel the missing ending."
          find: "\"That joy is a brain running out of air. The first death was an accident. {boss} has been trying to record another as good ever since.\""
          hint: "\"The diver in Pure Joy is left-handed. Anyone can feel that. Now watch which hand {underdog} uses to sign autographs.\""
          won: "{witness} holds the volunteer's hand until the shaking stops, and makes a copy of the nine seconds for {judge}."
        - title: The Vault
          at: "{den}"
          job: reach
          lead: "{boss} spends every night locked in the vault at {den}."
          text: To search the vault by day, the heroes must cross a room where recorded despair is played to keep out thieves.
          find: "{proof} of Pure Joy runs on until the diver's heart stops. With it is {boss}'s cue sheet for the final, with a time to shut off each diver's air."
          hint: "The recording opens on the diving board, with {underdog} telling the diver: \"I can't do it. Wear my suit, and nobody will know.\""
          won: The heroes get out with {proof} and the frequency that works the valves. The despair wears off after a hot meal.
      steps:
        - title: The Sponsor's Gift
          at: "{home}"
          threat: "{crew} are coming to {home}, to take away the divers' own spare air bottles."
          done: "{folk} have no air but the studio's."
          stopped: "{folk} keep their battered spare bottles, and agree to wear them under the studio's suits for luck."
        - title: The Smear
          at: the press room
          threat: "{crew} are about to release a feeling at the press room: bitter envy, supposedly recorded from {underdog}."
          done: "{folk} will not stay in a room with {underdog}."
          stopped: The recording of envy is wiped. {folk} still crowd round {underdog} at supper, and would heed a warning from the champion in mid-dive.
        - title: The Net
          at: the winch deck
          threat: "{crew} are hauling in the safety nets, to improve the view."
          done: "Nothing lies below the divers for nine thousand miles."
          stopped: The winches are jammed with the nets still out. A diver who blacks out has one last chance of being caught.
      finale: Twelve divers leave {stage} early, at a nod from {boss}, and begin to laugh as their air is shut off. The heroes must fight {crew} for the transmitter that works the valves, and dive after those who are too happy to pull up.
      dilemma: "{underdog} can make {folk} pull up by confessing over the radio who really died in Pure Joy, or keep the fame and leave the heroes to catch them."
      ends:
        win: twelve divers come up alive, and their relief outsells everything
        lose: all twelve divers die, and the boxed set is released in time for the holidays
        deal: the final is flown with honest tanks, and Pure Joy is sold under its true owner's name
      endings:
        revolution: If {folk} land alive and march on {den}, they take the rights to their own feelings. Their first release is {boss}'s dismay.
        revelation: If the uncut dive is broadcast, {boss} goes to prison and sales double. Other studios start asking about valves.
        rejection: If the heroes leave before the final, all twelve divers die and are said to be on tour. Next season there are heats on nine worlds.
        reversion: If {underdog} is laughed off the deck, the twelve dive and die. Their families shut down the gas mines, and the studio hires strike-breakers.
        revocation: If the final is cancelled for bad weather, {folk} go back to the mines. Pure Joy goes on selling under {underdog}'s name, and {boss} plans next year's contest.
        reconciliation: If {boss} gives up the valves in return for silence, {folk} dive on full air. The dead partner's name goes on every copy of Pure Joy.
        resolution: If {underdog} tells the divers whose death they have been enjoying, all twelve pull up. {boss} is tried, and the false champion brings a partner's body home.
      tags: [murder, addiction]
  RJ:
    first-rain:
      title: The Owners Are Asleep
      opening: Twelve generations have worked to make Patience a living world, and this week it is expected to rain. You land among wheat, beside a new sea. Everyone is packing, because the planet was always meant for somebody else.
      nouns:
        crew: the trustees
        folk: the groundlings
        prize: the finished world
        proof: the waking book
        den: the Trust House
        home: Twelfth Camp
        stage: the sleepers' vault
        deadline: the first rain
      props:
        local: [the oldest soil maker, the village beekeeper, the young irrigation digger]
        outsider: [the planetary surveyor, the visiting estate agent]
        aide: the arbiter's clerk
        beast: the luggage robot
        gear: the boundary stakes
        garb: grey frock coats
        token: the framed first wheatsheaf
        fare: new barley bread
        pay: credits
        game: nine men's morris
        chore: packing seed jars
        alarm: the shift gong
        nook: [the never-used boathouse, the first apple orchard, the old pressure dome]
        store: the Trust's warehouse
        office: the arbiter's guest house
      premise: "{folk} made this world habitable, but by contract must leave at {deadline}, when its ten thousand owners wake from cold sleep. {boss} has woken one day a year to oversee the work, and has the ships ready. {underdog} asks {judge} for the right to stay."
      lie: the owners lie asleep in the vault, and the workers have no claim on the world
      truth: "{boss} is the last sleeper, as the rest woke one by one and became the workers' ancestors"
      bind: "{underdog} has held off the rain for nine years, and so caused the southern famine"
      terms: "{judge} will enforce the contract, unless an owner or an owner's heir asks {folk} to stay."
      people:
        boss:
          role: agent for the owners
          dress: Wears clothes three centuries out of fashion, and less than a year old.
          want: To keep the world ready for a wife who only stepped out for a moment.
          hook: Offers the heroes 10,000 credits to fly one of the departure ships.
          traits: [solitary, grave, rich]
        underdog:
          role: chief of the weather service
          dress: Wears an ancestor's raincoat, which has never been wet.
          want: To let {folk} grow old where they were born.
          hook: Lends the heroes an airship, to search the old camps for any grounds for an appeal.
          traits: [deceitful, bold]
        second:
          role: keeper of the family songs
          dress: Wears a shawl with one stripe for each generation.
          want: To take every ancestor's name along, if the graves must stay.
          secret: Is the only one of a southern family to have survived the dry years.
          hook: Asks the heroes why so many songs start with a stranger who came in from the cold.
          traits: [grave]
        judge:
          role: circuit arbiter
          age: aged
          dress: Carries the contract, in a case with its own wheels.
          want: To close the oldest file in the service.
          secret: Has bought a small plot by the sea, and so should not be hearing the case.
          hook: Asks the heroes to find one owner who can be woken early and asked.
          traits: [lettered, roaming]
        witness:
          role: vault caretaker
          dress: Wears felt overshoes, and speaks in a whisper.
          want: To stop pretending, after twelve generations, that the caskets are full.
          secret: Polishes ten thousand caskets, and paints the frost on the lids.
          hook: Asks the heroes to bring back white paint, if they are going near a shop.
          traits: [quiet, gentle, deceitful]
      phrases:
        way-in-success: "{underdog} stocks the airship for a week, and marks all twelve camps on its chart, with the winds that lead to each."
        way-in-failure: A hero asks why the rain is so late. {underdog} remembers an urgent meeting, and the airship comes with half a tank and no chart.
        approach-success: "{boss} shows the heroes a table laid for a wife who is expected back soon. They ask no questions, and are given leave to fly anywhere."
        approach-failure: A hero asks when the other owners were last seen. {boss} ends the talk, and orders {crew} to keep the party away from the sleepers' caskets.
        briefing-success: "{judge} lets the heroes copy the clause about heirs, and warns that the children are to be put on the departure ships ahead of their parents."
        briefing-failure: "{judge} has heard forty years of appeals, and will look at nothing more from the heroes unless it is signed and witnessed."
      ties:
        - {between: [underdog, second], label: shelter, text: "{underdog} took {second} in after the famine, and cannot bear to be thanked."}
        - {between: [boss, witness], label: retainer, text: "{boss} calls {witness} by the name of a caretaker who died two centuries ago."}
        - {between: [boss, judge], label: letters, text: "{judge} has had one courteous letter from {boss} each year for forty years."}
      clues:
        - title: The Old Graves
          at: First Camp
          job: reach
          lead: The oldest family songs tell of strangers buried at First Camp, across the southern desert, where the new sea is rising.
          text: The heroes must reach the graveyard before the tide or {crew}, and read the stones.
          find: "Half of the headstones are name plates from the owners' sleep caskets. One adds: \"Woke to see the first grass, and stayed. Once wife to {boss}.\""
          hint: Among farms killed by drought stands a cannon for breaking up clouds. It is nine years old, and bears {underdog}'s service number.
          won: The heroes lift off as the sea comes over the wall, with a casket plate aboard. {second} knows a song about the name on it.
        - title: Painted Frost
          at: the caretaker's hut
          job: persuade
          who: witness
          lead: The vault of ten thousand frozen sleepers uses no more power than one refrigerator, and {witness} signs the bill.
          text: "{witness} paints frost on the empty caskets, to spare {boss}'s feelings. The heroes must show that this kindness will cost {folk} their homes."
          find: "\"The owners each woke for a look, married a worker and stayed. Every year we tell {boss}, who says that they'll be back, and lies down again.\""
          hint: "\"It should have rained nine years ago. I see the clouds go south, and then {underdog}'s aircraft, and then no clouds.\""
          won: "{witness} puts down the paintbrush, and shows the heroes the lever that opens every casket at once."
        - title: The Signatures
          at: the sea cliffs
          job: stop
          lead: "{boss} has sent one heavy book from the vault to be dropped off the sea cliffs."
          text: The heroes must overtake {crew} in the air, and board their flyer before the book is thrown out.
          find: In {proof}, 9,999 owners sign out of the vault and leave their shares to their children. The surnames are those of {folk}, who are therefore the heirs.
          hint: "Tucked inside is last week's weather report: \"Rain prevented again by {underdog}. Southern dead to date, 2,100.\""
          won: "{crew} find their own surnames in the book, and fly the heroes home in silence. They will be slow to obey {boss} again."
      steps:
        - title: The First Ship
          at: the landing field
          threat: "{crew} are putting the children on a ship at the landing field, ahead of their parents."
          done: "The children are in orbit, and their parents will not risk a fight."
          stopped: The children are led back down the ramp. With their families together, {folk} are ready to stand their ground.
        - title: The Tidying
          at: "{home}"
          threat: "{crew} are bringing bulldozers to flatten {home}, so that it will not spoil the owners' view."
          done: "{folk} are homeless, and sleep beside the departure ships."
          stopped: The bulldozers are parked in the wheat. {folk} sleep in their own beds, and some begin to unpack.
        - title: The Clouds
          at: the weather station
          threat: "{crew} are about to wreck the storm controls at the weather station."
          done: "The first rain will come as a flood."
          stopped: The storm controls are saved, and the weather service can hold back the worst of the downpour for an hour.
      finale: Thunder breaks over {stage} as the last of {folk} file towards the ships. {boss} bars the doors, so that nobody shall disturb the sleepers. The heroes must get through {crew} and rising floodwater, and show {judge} that the caskets are empty.
      dilemma: "{underdog} can break up the storm with the cloud cannon, revealing who caused the famine that killed {second}'s family, or leave the heroes to brave the flood."
      ends:
        win: "{folk} stand in the rain on their own world, and {boss} meets four hundred descendants"
        lose: the ships leave, and {boss} waits alone on an empty planet
        deal: "{folk} stay as caretakers for ever, and {boss} goes back to sleep"
      endings:
        revolution: If {folk} claim their shares and call a meeting, they outvote {boss} by 9,999 to one. The agent is handed a ticket for the departure ships.
        revelation: If the caskets are opened but no heir is proved, {boss} is removed as agent. The contract stands, and the planet goes to auction.
        rejection: If the heroes fly off, {folk} are shipped to another bare rock. The Trust signs them up for twelve generations more.
        reversion: If the appeal fails and {folk} are forced up the ramps, some escape to the weather station. They set about turning Patience back into desert.
        revocation: If {underdog} breaks up the clouds once more, the contract does not fall due. {folk} unpack, {boss} lies down, and the south has another dry year.
        reconciliation: If {boss} is promised that the world will be kept ready for the owners' return, {folk} may stay to look after it. The agent goes back to sleep, content.
        resolution: If {judge} accepts {proof}, {folk} inherit the planet, and {boss} is taken in by family. {underdog} confesses to the famine, and sends the first rain south.
      tags: [bereavement]
