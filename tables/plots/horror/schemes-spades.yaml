genre: horror
scheme:
  AS:
    wet-berths:
      title: More Than We Sailed With
      opening: Five days out, the Corunna is creeping through fog. She sailed with nine hundred souls, and this morning's count made it nine hundred and forty. The carpet outside your cabin is wet again.
      nouns:
        crew: the stewards
        folk: the emigrants
        prize: the landing cards
        proof: the second manifest
        den: the purser's office
        home: the steerage saloon
        stage: the gangway
        deadline: landfall
      props:
        local: [the steerage fiddler, the emigrant midwife, the village cobbler]
        outsider: [the travel writer, the ship's photographer]
        aide: the bridge cadet
        beast: the ship's terrier
        gear: the pass keys
        garb: white mess jackets
        token: the village icon
        fare: herring and black bread
        pay: dollars
        game: dominoes
        chore: wringing out blankets
        alarm: the foghorn
        nook: [the after lifeboat, the empty swimming bath, the stern rail]
        store: the linen room
        office: the chart room
      premise: There are forty passengers too many aboard the liner, and {boss} accuses {folk} of hiding stowaways. {underdog} says that the newcomers are strangers to everyone. At {deadline}, {judge} must decide who goes ashore.
      lie: the emigrants have been smuggling their relations out of the hold
      truth: "{boss} is calling the drowned aboard, and for each one who lands, an emigrant will drown instead"
      bind: "{underdog} drowned twelve years ago, and came up the side on the first night out"
      terms: "{judge} has only nine hundred landing cards, and will let {boss} hand them out, unless someone shows where the extra forty came aboard."
      people:
        boss:
          role: purser of the Corunna
          dress: Wears spotless whites, with a child's hair ribbon marking the place in a notebook.
          want: To give {prize} to the drowned, and keep calling them aboard until a daughter lost at sea is among them.
          hook: Offers the heroes a first-class suite, if they will collect the emigrants' papers for checking.
          traits: [deceitful, afloat, careful, lettered]
        underdog:
          role: steerage interpreter
          dress: Wears a well-brushed coat, long out of fashion, that is always dark at the hem.
          want: To see {folk} safe ashore, and then stand on grass once more.
          hook: Asks the heroes to sit up in steerage tonight, and see who comes in.
          traits: [gentle, lettered, deceitful]
        second:
          role: elder of the emigrants
          dress: Carries a feather bed, rolled and roped, and will not put it down.
          want: To land with every family that set out from the village.
          secret: Has been coughing up sea water since a stranger took the next bunk.
          hook: Begs the heroes to find out why the new people never breathe on the soup.
          traits: [frail, loved, poor]
        judge:
          role: captain of the Corunna
          age: aged
          dress: Wears a bridge coat over pyjamas, and has not slept since the fog came.
          want: To finish a last voyage with the numbers right.
          secret: Steamed past the sinking Halcyon twelve years ago, and has recognised her lifebelts.
          hook: Gives the heroes the run of the ship, and asks for an honest count.
          traits: [afloat, grave]
        witness:
          role: night lookout
          dress: Wears two mufflers, one of them tied over the ears.
          want: Never to look down the ship's side again.
          secret: Lowers a ladder every night for {boss}, and holds it steady while the drowned climb.
          hook: Offers a month's tobacco to any hero who will take the middle watch.
          traits: [timid, solitary, afloat]
      phrases:
        way-in-success: "{underdog} teaches the heroes a greeting that every real emigrant can answer, and finds them bunks facing the door."
        way-in-failure: A hero wakes a sleeping grandmother and calls her a stowaway. {underdog} spends an hour apologising in three languages.
        approach-success: "{boss} stamps the heroes a pass for every deck, and asks whether they have seen a small girl in steerage."
        approach-failure: "{boss} writes the heroes' berth numbers in a notebook. That night their pillows are soaked with sea water."
        briefing-success: "{judge} lends the heroes a deck plan, and mentions signing an order to collect all the steerage passports."
        briefing-failure: "{judge} counts the heroes twice, gets two different answers, and forbids them the bridge."
      ties:
        - {between: [underdog, second], label: nurse, text: "{underdog} sits up with {second} every night, and has the coldest hands that ever eased a fever."}
        - {between: [judge, boss], label: trusted, text: "{judge} signs whatever {boss} brings to the bridge, and has done for years."}
        - {between: [boss, witness], label: orders, text: "{boss} has kept {witness} on nights since the first day out."}
      clues:
        - title: The Ladder
          at: the baggage port
          job: reach
          lead: Every morning there are wet footprints on the decks, and they all start from the baggage port, a door just above the waterline.
          text: The heroes must get through a locked hold, and haul in the ladder that hangs outside. Something in the water lets go of the other end.
          find: Forty lifebelts from the Halcyon, which sank twelve years ago, are stacked inside. Each is tagged with a living emigrant's name and berth, in {boss}'s writing.
          hint: The lowest belt has a phrase book tied to it, grown over with barnacles. The flyleaf is signed by {underdog}.
          won: The heroes cut the ladder loose and leave the hold unseen. Nothing climbs aboard until another can be rigged.
        - title: The Middle Watch
          at: the crow's nest
          job: persuade
          who: witness
          lead: "{witness} sees the ship's side all night from the crow's nest, and has stopped coming down for meals."
          text: The heroes must climb up in the fog. {witness} has been made to lower a ladder every night, and will talk if they promise to put a stop to that.
          find: "\"{boss} reads names over the side, and up come the drowned. Then somebody in steerage starts coughing sea water. For every one that lands, one of the living goes under.\""
          hint: "\"The first one up the ladder thanked me in three languages. I see that one every day now, helping the emigrants with their forms.\""
          won: "{witness} climbs down to a hot meal, and agrees to point out every passenger who came up the side."
        - title: The Manifest
          at: the strongroom
          job: reach
          lead: "{boss} locks two passenger lists in the strongroom each night, and one of them drips."
          text: The heroes must open the strongroom and find {proof}, in a foot of water that has no leak to explain it.
          find: In {boss}'s writing, each drowned passenger is paired with an emigrant marked "to sink". A note says that the drowned must go back to the sea if their names are struck off this list.
          hint: 'The first entry reads: "{underdog}, drowned with the Halcyon, to land. {second} to sink."'
          won: The heroes leave a soaked laundry book in place of {proof}, and {boss} does not notice the change.
      steps:
        - title: The Papers
          at: the steerage stairs
          threat: "{crew} are about to take every passport at the steerage stairs."
          done: "The newcomers have the emigrants' passports, and have begun to resemble the photographs."
          stopped: The passports are sewn into a mattress, and any emigrant can still be told from a newcomer by the photograph.
        - title: The Sick Bay
          at: the isolation ward
          threat: "{crew} are carrying every emigrant who has a cough to the isolation ward."
          done: "A dozen of {folk} lie locked in, drowning slowly in dry beds."
          stopped: The coughers stay with their families, who prop them upright and keep them breathing.
        - title: The Gates
          at: the well deck
          threat: "{crew} are chaining the gates at the well deck."
          done: "{folk} are penned below, and the newcomers will be first in the queue."
          stopped: The chains go overboard, and {folk} camp on the open deck at the head of the queue.
      finale: The ship docks, and the drowned file towards {stage}, holding {prize}. Behind them {folk} begin to choke on sea water. The heroes must keep the drowned aboard and strike their names from {proof}, while {boss} leans over the rail, still calling for a lost daughter.
      dilemma: "{underdog} can ask to be struck off the list first, and lead the drowned back over the side, or take ten steps to dry land and let {second} sink."
      ends:
        win: "{folk} land alive, and wet footprints lead back to the rail"
        lose: forty strangers take the train inland, and forty emigrants are found drowned in their bunks
        deal: the drowned stay aboard with {boss}, on a ship that never takes passengers again
      endings:
        revolution: If {folk} storm the purser's counter and seize {prize}, {second} decides who lands. {boss} is locked in steerage with the drowned.
        revelation: If {boss} is arrested but no names are struck out, the ship is held in quarantine. The drowned wait at the rail, and the coughing goes on.
        rejection: If the heroes slip ashore with the first-class passengers, the drowned land and {boss} stays on as purser. On the next crossing there are ninety too many.
        reversion: If {folk} are convicted of hiding stowaways, they are shipped home in irons. {boss} has another week of nights in which to trade them to the sea.
        revocation: If {judge} steams back into the fog, the drowned slip overboard and the count is nine hundred again. Next voyage, {boss} has the ladder ready.
        reconciliation: If {boss} is promised the ship in return for {prize}, the living disembark. The Corunna sails on with the drowned, still searching for the purser's daughter.
        resolution: If every drowned name is struck out, the coughing stops. {underdog} goes over the side holding a tuft of grass, fetched from the quay by {second}.
      tags: [drowning, undead, bereavement]
  2S:
    dry-rot:
      title: The Board Is Sitting
      opening: Port Sallow smells of mushrooms. Every shipping firm on the river has failed but one, whose directors have not been seen to go home since March. White threads are growing out of the keyhole of your lodgings.
      nouns:
        crew: the porters
        folk: the dockers
        prize: Tallow Street
        proof: the minute book
        den: Meridian House
        home: the dock canteen
        stage: the boardroom lobby
        deadline: quarter day
      props:
        local: [the canteen tea lady, the old crane driver, the dockers' chapel organist]
        outsider: [the insurance assessor, the shipping news reporter]
        aide: the junior sanitary inspector
        beast: the warehouse cat
        gear: the sack barrows
        garb: green baize aprons
        token: the tug-of-war cup
        fare: bread and dripping
        pay: shillings
        game: shove-halfpenny
        chore: scraping mould off the tables
        alarm: the dock hooter
        nook: [the disused ferry stairs, the seamen's graveyard, the empty tide gauge hut]
        store: the bonded warehouse
        office: the public health laboratory
      premise: A white rot is spreading through the port, and {boss} wants {folk} moved out of {prize} into the company's cellar dormitory. {underdog} says that no lodger has ever come out of it. {judge} is to sign the order on {deadline}.
      lie: the rot breeds in the dockers' dirty houses
      truth: "{boss} feeds the lodgers to the rot, which has grown through the directors and makes them whisper tomorrow's prices"
      bind: "{underdog} sent the first six lodgers to the dormitory, for a pound a head"
      terms: "{judge} will condemn {prize} and move its people to the dormitory, unless someone traces the rot to another source."
      people:
        boss:
          role: secretary to the Meridian Line
          dress: Wears a fresh carnation, a great deal of scent, and gloves at meals.
          want: To feed the rot with {folk} before the directors' forecasts fail.
          hook: Offers the heroes a share tip that cannot fail, if they will help to move {folk} into the dormitory.
          traits: [rich, deceitful, cruel, lettered]
        underdog:
          role: delegate of the dock union
          dress: Wears a union badge, and good new boots rubbed with dirt.
          want: To keep {folk} in {prize}, and get six old friends back.
          hook: Asks the heroes to take a parcel to a lodger in the dormitory under Meridian House, and insist on handing it over in person.
          traits: [bold, deceitful, loved]
        second:
          role: keeper of the wash-house
          dress: Has sleeves rolled to the shoulder, and smells of carbolic.
          want: To prove that {prize} is the cleanest street in town.
          secret: Hears a missing brother in the scullery wall, and has stopped scrubbing that patch.
          hook: Dares the heroes to take up a floor, and see which way the threads run.
          traits: [busy, poor, bold]
        judge:
          role: medical officer of health
          age: aged
          dress: Carries specimen jars in every pocket, and a gauze mask on a string.
          want: To stop the rot before it reaches the schools.
          secret: Holds two hundred Meridian shares, and has avoided inspecting the offices.
          hook: Lends the heroes a lamp and a warrant, and asks for samples.
          traits: [lettered, careful]
        witness:
          role: company shorthand clerk
          dress: Wears a high collar, and picks something from under it now and then.
          want: To resign without having to enter the boardroom again.
          secret: Takes down what the directors whisper, and dusts them afterwards.
          hook: Asks the heroes, very casually, whether they know a discreet surgeon.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes six lodgers' names, and a docker's pass that opens any gate on the river."
        way-in-failure: A hero admires {underdog}'s new boots, and the talk dries up. The heroes must pay for their own tea and beds.
        approach-success: "{boss} tells the heroes tomorrow's price of tea, as a sample. It proves right to the farthing, and earns them five pounds."
        approach-failure: "{boss} sees a hero sniff the air, and puts on more scent. By evening the company has bought the heroes' lodging house."
        briefing-success: "{judge} issues the heroes with gauze masks, and lets slip that the company has suggested inspecting the wash-house next."
        briefing-failure: "{judge} finds a thread on one hero's collar, and orders them all to report daily for scrubbing."
      ties:
        - {between: [second, underdog], label: loyal, text: "{second} cooks for {underdog} every Sunday, in thanks for finding a homeless brother a bed."}
        - {between: [boss, judge], label: dividend, text: "{boss} delivers {judge}'s dividend by hand, with a bottle of port."}
        - {between: [witness, boss], label: notice, text: "{witness} has given notice three times, and {boss} has smiled and filed it."}
      clues:
        - title: The Threads
          at: the old culvert
          job: reach
          lead: The white threads of the rot run from under every floor in {prize} down to the old culvert.
          text: The heroes must crawl up the culvert, along a white root that thickens as they go. It is warm.
          find: The root comes out of the dormitory at Meridian House. Six lodgers lie breathing in the cots, furred with mould, and held down by luggage straps marked with {boss}'s name.
          hint: "One lodger holds a card: \"Give the bearer a bed, and pay me as agreed.\" It is signed by {underdog}."
          won: The heroes crawl out with a slice of the root in a jar. It twitches whenever more of the rot is near.
        - title: The Clerk
          at: the Turkish baths
          job: persuade
          who: witness
          lead: "{witness} takes the minutes in the boardroom by day. Every night the clerk hires a private room at the Turkish baths, and leaves the drain choked with white threads."
          text: "The rot has taken root in {witness}'s neck. A hero must be steady enough to cut it out before the clerk will talk."
          find: "\"The directors grew into their chairs in March. They whisper next day's prices, and when they get faint {boss} feeds the rot another lodger. It can't bear salt.\""
          hint: "\"I make up the petty cash. We paid a pound each for the first six lodgers, and the money went to {underdog}.\""
          won: The last thread comes out whole. Giddy with relief, {witness} hands over a key to the boardroom.
        - title: The Minutes
          at: the loading bay
          job: stop
          lead: The firm's papers are leaving for the bank tonight, ahead of a visit from {judge}.
          text: "{crew} are loading a van. The heroes must stop them for long enough to take {proof}, whose pages are matted together with mould."
          find: "Each day's prices are entered a day early. Beside them {boss} has noted: \"One lodger feeds the directors for a month. With two hundred lodgers, the board should see a year ahead.\""
          hint: Pinned inside is a letter from {underdog}, returning six pounds and begging to have the men back.
          won: The van drives off one book short, and the heroes steam the pages apart without losing a line.
      steps:
        - title: The Planting
          at: the wash-house
          threat: "{crew} are carrying rotten planks into the wash-house, ahead of an inspection."
          done: "The wash-house is white with rot, and {judge} takes it as evidence against {prize}."
          stopped: The planks are burned in the street, and {judge} finds the wash-house spotless.
        - title: The Salt
          at: the fish dock
          threat: "{crew} are about to tip the fish dock's salt into the river, because salt kills the rot."
          done: The heroes have nothing to fight the rot with but a few salt cellars.
          stopped: Twenty sacks of salt are hidden at {home}, and the threads shrink back from its door.
        - title: The Early Beds
          at: the almshouse
          threat: "{crew} are calling at the almshouse with a van and drugged cocoa, to fetch more lodgers."
          done: "Ten pensioners are strapped in the cots, and the directors' whispering can be heard in the street."
          stopped: The pensioners bar the door and pour away the cocoa. Unfed, the directors begin to get their prices wrong.
      finale: "{judge} comes to {stage} to sign the order, and is shown into the dim boardroom. When the heroes accuse {boss}, seven mouldy directors turn their heads, and the doors swell shut. The heroes must cut the great root under the table, in air thick with spores."
      dilemma: "{underdog} can confess to having sold the lodgers, which will make them angry enough to tear free of the rot, or stay silent and keep the union's trust."
      ends:
        win: the root is cut, and the lodgers are carried blinking into {prize}
        lose: the Meridian Line has a wonderful year, and opens dormitories in three more ports
        deal: the lodgers go free, and {boss} takes the eighth chair to hear the prices for ever
      endings:
        revolution: If {folk} storm {den} with buckets of brine, the union takes over the Line. {underdog} gets the secretary's desk, and {boss} queues at the gate for work.
        revelation: If {boss} is arrested but the root is left whole, the firm is wound up. Its creditors hear tomorrow's prices being whispered, and ask for the boardroom to be left undisturbed.
        rejection: If the heroes take the next boat out, the order is signed unopposed. A month later, white threads sprout from the seams of their luggage.
        reversion: If {boss} tells the union who sold the first lodgers, {underdog} is thrown in the harbour. The leaderless street is marched to the cellar, and the rot crosses the river.
        revocation: If the cellar is salted and the order shelved, {prize} is left alone. The directors doze under dust sheets, and {boss} waits for a damp spring.
        reconciliation: If {boss} is offered a seat on the board, every cot is unstrapped. By morning the secretary has taken root beside the directors, listening happily.
        resolution: If the root is severed and the stump packed with salt, the rot dies all over town. {underdog} confesses to the six lodgers, and nurses them until they can walk.
      tags: [body-horror, confinement, murder]
  3S:
    prize-riddle:
      title: Seven Down
      opening: The whole city is doing the Courier's treasure hunt. Five riddles have led to five great iron bolts, in crypts and cellars, and the finders have slid them open to loud cheers. All the dogs have left town.
      nouns:
        crew: the canvassers
        folk: the treasure hunters
        prize: the thousand pounds
        proof: the wax cylinder
        den: the Courier building
        home: the reading room
        stage: the pump house
        deadline: Saturday's edition
      props:
        local: [the library attendant, the laid-off tram conductor, the soup kitchen cook]
        outsider: [the rival paper's reporter, the touring chess champion]
        aide: the waterworks turncock
        beast: the mascot goose
        gear: the megaphones
        garb: yellow Courier sashes
        token: the club's shared encyclopaedia
        fare: penny buns
        pay: postal orders
        game: draughts
        chore: cutting out entry coupons
        alarm: the town hall bell
        nook: [the park bandstand, the dry drinking fountain, the museum steps]
        store: the newsprint warehouse
        office: the Water Department
      premise: A newspaper's riddles have set the unemployed hunting the city for seven great iron bolts, and {boss} promises a thousand pounds to whoever opens the last. {underdog} wants the game stopped. The last bolt is in {stage}, and {judge} has the key.
      lie: the bolts were planted by the newspaper, and a cash box lies behind the last
      truth: "the bolts imprison a thing under the city, which gives {boss} the riddles in a dead son's voice"
      bind: "{underdog} opened the first bolt, and ran while a friend was dragged underground"
      terms: "{judge} will unlock {stage} on Saturday, unless someone shows that the bolts are older than the game."
      people:
        boss:
          role: puzzle editor of the Courier
          dress: Wears a green eyeshade, and has a ring of rust round one ear.
          want: To have the last bolt opened, and bring a dead son up into the light.
          hook: Offers the heroes ten pounds to act as stewards, and keep spoilsports away.
          traits: [grave, lettered, gullible]
        underdog:
          role: out-of-work schoolteacher
          dress: Carries a dictionary with the covers gone, and walks round every grating.
          want: To get {folk} to give up the only hope that they have.
          hook: Asks the heroes to solve the sixth riddle first, and guard the bolt that it leads to.
          traits: [poor, lettered, grave]
        second:
          role: captain of a puzzle club
          dress: Wears a row of pencils in a cap, and cardboard in both shoes.
          want: To win {prize}, and split it among sixty hungry families.
          secret: Has heard a dead mother humming in the sink since the fifth bolt.
          hook: Offers the heroes a share of the prize, if they will help to find a club member who went missing on the first night.
          traits: [poor, sociable]
        judge:
          role: city waterworks engineer
          age: aged
          dress: Wears a bowler hat, and one black key on a bootlace.
          want: To avoid a riot at the gates.
          secret: Swore on taking office never to oil a certain hinge, and thought it a joke.
          hook: Lends the heroes the old drain maps, and asks what the blank in the middle is.
          traits: [careful, lettered]
        witness:
          role: dictation typist
          dress: Has cotton wool in both ears, and fingernails bitten flat.
          want: To forget what was on the end of the last recording.
          secret: Types the riddles from recordings that {boss} makes at a pipe in the basement.
          hook: Asks the heroes to come home and stop up every plughole.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} shows the heroes a map with the five bolts marked on it. They lie on a circle half a mile across."
        way-in-failure: A hero asks aloud how the prize is paid. {underdog} takes them for fortune hunters, and folds away a useful map.
        approach-success: "{boss} gives the heroes visitors' badges for the Courier building, and shows them a photograph of a boy in uniform."
        approach-failure: "{boss} hurries off downstairs to think. Next morning's riddle makes fun of the heroes, and knows their childhood nicknames."
        briefing-success: "{judge} lends the heroes waders and a lamp, and says that the Courier has booked a brass band for the opening of the sixth bolt."
        briefing-failure: "{judge} takes the heroes for more treasure seekers after the key, and has them marched out of the gate."
      ties:
        - {between: [underdog, second], label: teacher, text: "{underdog} taught {second} to solve riddles, and is now called a traitor for refusing to."}
        - {between: [boss, judge], label: pressure, text: "{boss} prints {judge}'s home address daily, under the heading Who Is Holding Up the Fun?"}
        - {between: [boss, witness], label: trusted, text: "{boss} lets nobody but {witness} touch the recordings."}
      clues:
        - title: The First Bolt
          at: St Olave's crypt
          job: reach
          lead: The first bolt was found at St Olave's crypt, which has been shut ever since.
          text: The heroes must get down to where the edge of a huge iron lid shows in the floor, lifted by a few inches. A voice under the lid calls them by name.
          find: "The bolt is centuries old, and stamped \"It borrows voices. Keep all seven shut.\" A wreath lies by the gap, with {boss}'s card: \"Soon, my boy.\""
          hint: A boot is wedged in the gap, with a torn sleeve caught in its laces. The cuff bears {underdog}'s laundry mark.
          won: Nobody answers the voice. The heroes cannot shut the bolt while the lid is raised, but see that enough weight on top would press it down.
        - title: The Typist
          at: the all-night cafe
          job: persuade
          who: witness
          lead: "{witness}, who types the riddles, has grown terrified of drains, and sits up every night at a cafe that has none."
          text: "{witness} has both ears plugged. The heroes must coax the cotton wool out, or put their questions in writing."
          find: "\"{boss} doesn't make up the riddles. They come up a pipe in the basement, in the voice of the son who died in the war.\""
          hint: "\"The thing has had a new voice since the first bolt was opened. That one just screams for {underdog} to come back.\""
          won: "{witness} sleeps at last, and on waking writes out where all seven bolts are, with the quickest way to each."
        - title: The Recording
          at: the Courier's basement
          job: reach
          lead: "{boss} records each riddle on a wax cylinder, and the last one is locked in the Courier's basement."
          text: The heroes must slip past the printing presses, find {proof} and play it to the end.
          find: A young man's voice gives the riddle, and {boss} says "Good night, son" and leaves. The recording runs on. The voice rehearses "I'm cold" in six different ways, like an actor.
          hint: "Then it practises another voice: \"You opened it, {underdog}. Don't let go of me. Don't run.\""
          won: The heroes get out under the roar of the presses, with a portable machine that will play {proof} anywhere.
      steps:
        - title: The Sixth Bolt
          at: the tram depot
          threat: "{crew} are leading a brass band and a crowd to the sixth bolt, at the tram depot."
          done: "One bolt is left, and dead people's voices are coming out of every drain in the city."
          stopped: The crowd is sent to the wrong depot. The sixth bolt stays shut until Saturday, and the drains stay quiet.
        - title: The Spoilsport
          at: the market steps
          threat: "{crew} are handing out leaflets, which say that {underdog}'s warnings are a trick to get the prize."
          done: "{folk} throw stones at anyone who warns them."
          stopped: The leaflets go into the reading room stove, and a dozen hunters come to ask {underdog} what is really wrong.
        - title: The Oil
          at: "{stage}"
          threat: "{crew} are climbing into {stage} with oil cans, to loosen the last bolt."
          done: A child could draw the last bolt with one finger.
          stopped: The last bolt stays rusted fast, and will take ten men and a sledgehammer to shift.
      finale: Thousands storm {stage}, each hearing someone dear beneath the floor. The iron lid is straining against the last bolt. The heroes must play {proof} to show that the voices are false, and get the crowd to weigh down the lid while runners shut the other bolts.
      dilemma: "{underdog} can convince the crowd by confessing how a friend was dragged under the lid, or keep silent and escape the blame."
      ends:
        win: seven bolts are slid home, and the drains carry nothing but water
        lose: the lid comes up, and all over the city the dead are heard asking to be let in
        deal: the bolts go back, and {boss} keeps the pipe, knowing what is at the other end
      endings:
        revolution: If {folk} learn that there is no cash box, they seize the Courier. {underdog} edits the next edition, and {boss} joins the unemployed.
        revelation: If {boss} is denounced but the drawn bolts are not put back, the game is cancelled. The lid stays ajar, and the voices try other lonely people.
        rejection: If the heroes leave town, the last bolt is opened to cheers. A week later, someone they once buried calls to them from a washbasin.
        reversion: If {underdog} is shouted down, {folk} open the last bolt and are dragged under the lid. Their voices are soon calling their families down after them.
        revocation: If the bolts are quietly replaced and the hunt is declared void, the dogs come home. {boss} starts planning a Christmas competition.
        reconciliation: If {boss} hears {proof} to the end and is allowed to keep the pipe in the basement, the Courier calls off the hunt and shuts every bolt. The editor still goes down to say good night to the false voice.
        resolution: If all seven bolts are shot and riveted over, the voices stop. {underdog} tells the lost friend's family what happened, and the Courier is made to share out {prize}.
      tags: [confinement, madness, bereavement]
  4S:
    small-hand:
      title: A Little Higher Every Night
      opening: The relief boat lands you on Great Skerry and leaves at once. On the lighthouse door is a wet handprint the size of a kitten's paw. There is a bigger one above it, and a bigger above that, all the way up to the fourth window.
      nouns:
        crew: the fitters
        folk: the islanders
        prize: the new light
        proof: the sealed lamp
        den: the engine shed
        home: the boat sheds
        stage: the lantern room
        deadline: the dark of the moon
      props:
        local: [the island postmistress, the oldest net mender, the island schoolmaster]
        outsider: [the museum naturalist, the visiting bird painter]
        aide: the commissioner's boatman
        beast: the wire-haired terrier
        gear: the long spanners
        garb: blue boiler suits
        token: the chapel's model ship
        fare: salt fish and oatcakes
        pay: twists of tobacco
        game: cribbage
        chore: baiting lines
        alarm: the fog bell
        nook: [the ruined hermit's cell, the seal cove, the walled kale garden]
        store: the old oil store
        office: the commissioner's bungalow
      premise: A sea creature climbs the lighthouse each night, and whenever one is killed, a larger one follows. {boss} blames the fishing, and wants {folk} shipped away. {underdog} wants the new lamp put out, but only {judge} can order that.
      lie: the islanders' fish guts are drawing things up from the deep
      truth: "{boss} has sealed a shining infant from the deep inside the lamp, and the climbers are its family"
      bind: "{underdog} covered the lamp one night to let the infant sleep, and a trawler was wrecked"
      terms: "{judge} will clear the island and keep the lamp burning, unless someone shows what the climbers want."
      people:
        boss:
          role: engineer of the new light
          dress: Wears smoked goggles, and has a ring of tiny bite marks on one thumb.
          want: To have {prize} approved for every coast, so that no ship is ever lost again.
          hook: Offers the heroes five pounds a night to stand on the lighthouse balcony and shoot whatever climbs.
          traits: [bold, lettered, deceitful]
        underdog:
          role: principal keeper
          dress: Wears a brass-buttoned jacket, and hums a lullaby without noticing.
          want: To get the lamp opened, without anyone reading the log for the night of the wreck.
          hook: Asks the heroes to put an ear to the tower wall when the light is lit.
          traits: [gentle, grave]
        second:
          role: island boatbuilder
          dress: Wears a jersey knitted for someone taller, and carries an adze.
          want: To keep {folk} on the island where their dead are buried.
          secret: Killed the first little climber with a spade, and heard it say something.
          hook: Asks the heroes to learn why a son's trawler struck, under the best light in the world.
          traits: [strong, grave, busy]
        judge:
          role: commissioner of lights
          age: aged
          dress: Carries a stopwatch, and a list of every wreck in forty years.
          want: Never to let a light go out.
          secret: Has noticed that the new lamp has no fuel bill, and chosen not to ask.
          hook: Asks the heroes to measure the handprints, and work out when the climbers will reach the lamp.
          traits: [grave, careful, lettered]
        witness:
          role: deep-sea diver
          dress: Wears a red wool cap, and sleeps as far from the shore as the island allows.
          want: To get to the mainland by any means but a boat.
          secret: Took a shining thing from a nest at forty fathoms, for {boss}.
          hook: Asks the heroes how much it would cost to send for an aeroplane.
          traits: [timid, solitary, strong]
      phrases:
        way-in-success: "{underdog} gives the heroes a key to the tower stairs. Through the wall they hear a thin cry, in time with each flash."
        way-in-failure: A hero asks to see the keeper's log. {underdog} locks it away, and leaves them to find their own beds among the nets.
        approach-success: "{boss} lends the heroes smoked goggles, and proudly explains that the lamp needs no oil, only winding."
        approach-failure: "A hero asks about the tiny bite marks on {boss}'s thumb. From then on, {crew} search the heroes whenever they go near the tower."
        briefing-success: "{judge} signs the heroes in as official observers, and warns that {boss} has asked for axes to be sent down to the fishing boats."
        briefing-failure: "{judge} reads the heroes forty years of wrecks, name by name, and forbids them to touch any part of the light."
      ties:
        - {between: [underdog, second], label: comfort, text: "{underdog} carried the news of the trawler to {second}, and has brought coal every day since."}
        - {between: [judge, boss], label: patron, text: "{judge} has staked a whole career on {boss}'s invention."}
        - {between: [boss, witness], label: hired, text: "{boss} owes {witness} for one dive, and wants fifty more."}
      clues:
        - title: The Carcasses
          at: the ice house
          job: reach
          lead: Every climber that has been shot is locked in the ice house.
          text: The heroes must get in among the bodies, laid out by size. The biggest is not quite dead.
          find: "None has claws or a weapon. Each carries a mouthful of chewed fish, as if for a baby. {boss} has labelled them: sibling, sibling, aunt."
          hint: "At a gap in the row lies a label with no body: \"Nothing climbed. Lamp covered, trawler lost. Ask the keeper.\""
          won: The dying climber takes a hero's hand, and leaves a scent on it. No other climber will harm that hero.
        - title: The Diver
          at: the summit cairn
          job: persuade
          who: witness
          lead: "{witness} made one dive for {boss}, and has since pitched a tent as far from the sea as the island allows."
          text: "{witness} will talk if someone sits on the seaward side and keeps watch."
          find: "\"I took it from a sort of cradle on the sea bed. It shines when it's frightened, so {boss} keeps it frightened. What I'd taken for the reef was its mother.\""
          hint: "\"One night the light went dark, and I heard {underdog} singing a lullaby up there. Then I heard {second}'s son's trawler hit the rocks.\""
          won: "{witness} shows the heroes how to carry the infant so that it does not struggle, and lends them a wet canvas sling."
        - title: The Lamp
          at: the service room
          job: reach
          lead: By day {proof} is lowered into the service room, under a padlocked cover.
          text: The heroes must get past {crew} and scrape the paint from the inspection glass.
          find: A small shining hand presses against the glass. A clockwork needle pricks the infant every ten seconds, to make it flash. The patent plate bears {boss}'s name.
          hint: A keeper's blanket, cut to hood the lamp, is stuffed behind the stand. It is marked with {underdog}'s initials.
          won: The heroes get out unseen, with a wax impression of the padlock key. The small hand follows them across the glass.
      steps:
        - title: The Boats
          at: the slip
          threat: "{crew} are about to stave in the fishing boats at the slip."
          done: "{folk} cannot fish, and have no boats of their own to escape in."
          stopped: The boats are rowed round to a hidden cove, and {folk} can still put to sea.
        - title: The Charge
          at: the landing stage
          threat: "{crew} are laying explosives at the landing stage for tonight's climber."
          done: "The climber is dead, and the reef has moved half a mile nearer."
          stopped: The explosives are soaked and useless. Tonight's climber leaves a fish on a windowsill, and goes home alive.
        - title: The Shutters
          at: the lighthouse balcony
          threat: "{crew} are hauling steel shutters up to the lighthouse balcony, to cage the lamp."
          done: It will take a crowbar and long minutes to free the lamp.
          stopped: The shutters go over the cliff, and only a few brass screws hold the lamp shut.
      finale: The reef stands up, for it is the infant's mother, and her eye fills the windows of {stage}. The mail boat is nearing the rocks, so {boss} will not let the light go out. The heroes must open {proof} and carry the infant out to its mother, while the tower bends.
      dilemma: "{underdog} can quiet the infant with a lullaby that it knows, and so reveal who darkened the light before, or let it scream and enrage its mother."
      ends:
        win: the mother sinks with her child, and {folk} guide the mail boat in with bonfires
        lose: the tower is plucked like a stalk, and handprints appear on the mainland
        deal: the infant goes home, and {boss} stays on to tend an oil lamp and watch the sea
      endings:
        revolution: If {folk} take the tower and free the infant themselves, {judge} gives them charge of the light. {boss} is set to carrying oil up the stairs.
        revelation: If {judge} sees inside the lamp but cannot bear to put it out, {boss} is dismissed and the needle ticks on. The infant's mother will be back next month.
        rejection: If the heroes hail the mail boat and leave, the lamp is shipped away and copied. Soon there are handprints on fifty lighthouses.
        reversion: If {underdog} is arrested over the lost trawler, {folk} are deported. The navy shells the reef, and other reefs begin to move.
        revocation: If the infant slips back to the sea with nothing explained, the old lamp is relit and the climbing stops. {boss} advertises for another diver.
        reconciliation: If {boss} is promised the post of keeper, the engineer stops the needle and hands the infant back. The lighthouse goes back to burning paraffin.
        resolution: If the infant is laid in its mother's hand and the patent is burned, nothing climbs again. {underdog} confesses to the families of the trawler's crew, and resigns as keeper.
      tags: [drowning, confinement, animal-harm]
  5S:
    night-train:
      title: The Ten Past Three
      opening: It is 1920, and you have missed the last connection at Marrow Junction. At three in the morning the platform fills with women in black, tucking up their skirts as if to run. The rails begin to sing, and frost spreads along them.
      nouns:
        crew: the track workers
        folk: the widows
        prize: the night train
        proof: the waybill
        den: the district office
        home: the waiting room
        stage: the viaduct
        deadline: Armistice night
      props:
        local: [the refreshment room lady, the widowed laundress, the elderly station porter]
        outsider: [the psychical researcher, the stranded commercial traveller]
        aide: the inspector's clerk
        beast: the goods yard lurcher
        gear: the track gauges
        garb: railway donkey jackets
        token: the embroidered roll of honour
        fare: rock cakes
        pay: florins
        game: whist
        chore: darning torn mourning clothes
        alarm: the station handbell
        nook: [the old cattle dock, the unfinished war memorial, the stationmaster's rose garden]
        store: the platelayers' hut
        office: the Station Hotel
      premise: An unlit train carries the war dead through the junction, and {folk} have learned to jump aboard for ten minutes with their husbands. Some have not come back, so {boss} means to derail it. {underdog} is pleading with {judge} to let it run.
      lie: the train has begun stealing the living, and will take more every night
      truth: "{boss} caused the wreck that killed these soldiers, and their train will run until the culprit boards"
      bind: "{underdog} knows that the train keeps one rider in twenty, and has never warned {folk}"
      terms: "{judge} will have the rails lifted at {stage}, unless someone shows where the train is going and how it can finish the journey."
      people:
        boss:
          role: district superintendent
          dress: Wears a frock coat and a war service medal, and never steps onto a platform.
          want: To put {prize} in the river before it stops to collect its last passenger.
          hook: Offers the heroes first-class passes, if they will talk {folk} into staying at home.
          traits: [deceitful, careful, lettered]
        underdog:
          role: junction shunter
          dress: Carries a shunting pole, and has frostbite scars on both palms.
          want: To keep {prize} running, and go on spending ten minutes a night with a dead twin.
          hook: Offers to teach the heroes to jump aboard, if they will ask the train's guard why it comes back every night.
          traits: [strong, loved, deceitful]
        second:
          role: organiser of the widows' club
          dress: Wears deep mourning and tennis shoes.
          want: To give every one of {folk} a proper goodbye.
          secret: Has had no pulse in the left hand since the last ride.
          hook: Asks the heroes to search the carriages for three friends who did not jump off.
          traits: [sociable, bold, grave]
        judge:
          role: inspector of railways
          age: aged
          dress: Carries a folding rule, and a flask that rattles against its cup.
          want: To close the file without writing the word ghost.
          secret: Blamed a dead driver for the wreck of 1917, after a one-day inquiry.
          hook: Asks the heroes to ride once, and make a sober report.
          traits: [sceptical, lettered]
        witness:
          role: night signaller
          dress: Wears carpet slippers, and keeps a duster over one lever.
          want: To get through one shift without the bell ringing from a box that was pulled down.
          secret: Saw {boss} clear the line for a troop train in 1917, with coal wagons standing on it.
          hook: Offers the heroes tea all night, so long as they do not leave.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} has the heroes practise on a rolling wagon until they can board at a run, and lends them gloves against the frost."
        way-in-failure: A hero asks about the riders who never came back. {underdog} cuts the lesson short, and the first practice jump ends in a sprained wrist.
        approach-success: "{boss} signs the heroes a permit to walk the line. They notice that the window facing the platform has been boarded over."
        approach-failure: "{boss} times the interview by a pocket watch, and afterwards has the heroes banned from every station in the district."
        briefing-success: "{judge} lends the heroes a carriage key, and remarks that {boss} has ordered a mile of barbed wire for the platform."
        briefing-failure: A hero says the word ghost. {judge} strikes out the whole interview, and will now accept only evidence on paper.
      ties:
        - {between: [underdog, second], label: pupil, text: "{underdog} taught {second} the jump, and is called a saint for it at every meeting."}
        - {between: [judge, boss], label: evidence, text: "{judge} took {boss}'s word at the inquiry, and they have dined together since."}
        - {between: [boss, witness], label: silence, text: "{boss} has refused {witness} a transfer every year."}
      clues:
        - title: The Wreck
          at: the carriage sidings
          job: reach
          lead: A burnt coach from the troop train wreck of 1917 stands under a sheet at the carriage sidings, and frosts over at three each morning.
          text: The heroes must get inside, and keep their nerve while the seats fill with dead soldiers.
          find: "Every frosted window has the same words written on it: \"Who gave us the wrong signal?\" One seat stays empty, and is reserved in {boss}'s name."
          hint: Someone has tallied the night train's riders on the door, and marked every twentieth one "kept". The marks are in {underdog}'s yellow chalk.
          won: The heroes keep their seats until the frost melts. A burnt corporal leaves them a cap badge, which the soldiers on the train will respect.
        - title: The Signaller
          at: the signal box
          job: persuade
          who: witness
          lead: "{witness} was in the signal box on the night of the wreck, and was never called to the inquiry."
          text: The dead ring a bell there all night, and {witness} is too frightened to answer it, or to talk. A hero must ring back, and promise them justice.
          find: "\"{boss} pushed me aside and gave the troop train a clear signal, to keep the timetable. Now it slows here every night, and a door opens opposite the superintendent's office.\""
          hint: "\"{underdog} counts the widows as they jump, and makes sure that the twentieth is never a friend.\""
          won: The bell falls silent for the first time in years. {witness} promises to set any signal that the heroes ask for.
        - title: The Guard's Van
          at: the water troughs
          job: reach
          lead: The night train slows at the water troughs, and its guard carries {proof}, which says who is aboard and why.
          text: The heroes must jump aboard, pass through six coaches of burnt soldiers, and be off within ten minutes.
          find: "{proof} reads: \"For the terminus, 212 soldiers and {boss}, who wrecked us. To run nightly until all are aboard. Living riders will then be set free.\""
          hint: "\"Fares: one rider in twenty to be retained. Terms explained to {underdog}, and accepted.\""
          won: The guard salutes and hands over {proof}, and the heroes drop onto the bank with a minute to spare.
      steps:
        - title: The Fence
          at: the down platform
          threat: "{crew} are stringing barbed wire along the down platform, so that nobody can board."
          done: "{folk} jump from the footbridge instead, and two are badly hurt."
          stopped: The wire stays on its reel, and {folk} keep a clear run along the platform.
        - title: The Doctor
          at: "{home}"
          threat: "{crew} are bringing a doctor to {home}, with a pad of asylum forms."
          done: "The boldest of {folk} are locked up, and the rest vow to ride together."
          stopped: The doctor stays until three, sees the train, and tears up the forms.
        - title: The Bolts
          at: "{stage}"
          threat: "{crew} are loosening the rails at {stage}, without waiting for {judge}'s order."
          done: "One rail is held by a single bolt, and one pull on a crowbar will wreck the train."
          stopped: Every bolt is tightened, and {crew} will have to start from the beginning on the night.
      finale: "{folk} have all boarded together, and {crew} are levering up the rail at {stage}. The heroes must keep the track whole, get {proof} to {judge}, and have the train stopped. Then every door opens, and the soldiers climb down to look for {boss}."
      dilemma: "{underdog} can stop the train with a red lamp and face the riders whom it kept, or wave it through and go on visiting a dead twin."
      ends:
        win: the train sets down the living, takes {boss} aboard, and is never heard again
        lose: the train falls with {folk} aboard, and next night it comes through the town without rails
        deal: "{boss} confesses in print, and the train agrees to call again in ten years"
      endings:
        revolution: If {folk} seize the junction and hand {boss} up to the guard, {underdog} is made superintendent. The widows' club decides what runs after midnight.
        revelation: If {proof} is published but {boss} flees abroad, the wreck is explained at last. The train still cannot finish its journey, and still keeps one rider in twenty.
        rejection: If the heroes catch their morning connection, word of the train spreads. Widows come from all over England, and the missing are counted in hundreds.
        reversion: If {underdog} is dragged away from the track, the rail comes up and the train goes into the river. The soldiers walk out, and start knocking at doors.
        revocation: If the rail is put back and the train waved through, {judge} reports that it was only mist. Next night {folk} are on the platform again.
        reconciliation: If {boss} will own to the wreck in the newspapers, the guard grants ten years' grace. The superintendent is handed a dated ticket, and the line goes quiet.
        resolution: If the train is halted and {boss} takes the reserved seat, the soldiers reach their terminus. {underdog} meets the freed riders on the platform, and admits to having known the risk.
      tags: [undead, bereavement, murder, madness]
  6S:
    same-minute:
      title: Friday at Four
      opening: 'The Provident Assurance sends each customer a card with the date of their death, and has never been a day out. This week two hundred people in Candle Ward got the same card: Friday, at four. The undertaker has ordered timber, and got a card too.'
      nouns:
        crew: the collectors
        folk: the cardholders
        prize: the death table
        proof: the gas order
        den: the Provident building
        home: the pawnshop
        stage: the deep shelter
        deadline: Friday at four
      props:
        local: [the undertaker's carpenter, the ward's chimney sweep, the corner fishmonger]
        outsider: [the Sunday paper's astrologer, the rival insurer's agent]
        aide: the station sergeant
        beast: the Provident's black pug
        gear: the receipt stamps
        garb: black bowler hats
        token: the ward's lucky horseshoe
        fare: pease pudding
        pay: sixpences
        game: pontoon
        chore: ticketing pawned Sunday suits
        alarm: the factory whistle
        nook: [the tannery footbridge, the pigeon loft, the shut skating rink]
        store: the Provident cycle shed
        office: the police station
      premise: Two hundred neighbours have had cards from their insurer, forecasting that they will die in the same minute. They are selling all that they own to escape. {boss} offers to keep them safe in a deep shelter. {underdog} begs them to scatter, but {judge} is inclined to make the shelter compulsory.
      lie: the cards foretell deaths, and some great accident is coming to Candle Ward
      truth: "{boss} kills whoever outlives a card, and will gas two hundred sooner than admit a misprint"
      bind: "{underdog} stamped all those cards with one date while drunk, and posted them anyway"
      terms: "{judge} will order {folk} into {stage} on Friday, unless someone shows that a card can be wrong."
      people:
        boss:
          role: chief actuary of the Provident
          dress: Wears two watches, and corrects other people's clocks in passing.
          want: To keep every forecast correct, since a world that cannot be calculated is unbearable.
          hook: Offers the heroes a guinea for every cardholder whom they bring safely to the shelter.
          traits: [careful, lettered, deceitful, grave]
        underdog:
          role: dismissed posting clerk
          dress: Has violet ink on one cuff, and a brand new temperance ribbon.
          want: To get {folk} out of town without saying what happened in the post room.
          hook: Asks the heroes to find one person who has outlived the date on a card.
          traits: [poor, timid, careless]
        second:
          role: pawnbroker of Candle Ward
          dress: Wears a card in a hatband, like a racegoer.
          want: To keep the ward from tearing itself apart before Friday.
          secret: Has been buying cards from mothers, in case the death goes with the card.
          hook: "Asks the heroes to stop three neighbours: one has a gun, one a stolen barge, and one a plan to be frozen until Saturday."
          traits: [gentle, shrewd]
        judge:
          role: chief constable
          age: aged
          dress: Carries a war-time whistle, and a street map stuck with pins.
          want: To have every one of {folk} in one place, where they can be guarded.
          secret: Has a card for next June, and has believed in it utterly.
          hook: Asks the heroes to find out what could kill two hundred people at once.
          traits: [lawful, believing, gullible]
        witness:
          role: retired piano tuner
          dress: Wears dark glasses, and a scarf wound high in all weathers.
          want: To go on being thought dead.
          secret: Was strangled on the appointed day by {boss}, and woke in the mortuary.
          hook: Asks the heroes to fetch a cat from a house that is in mourning.
          traits: [timid, solitary, quiet]
      phrases:
        way-in-success: "{underdog} draws the heroes a plan of the Provident's offices, and lists the customers whose dates fell this year."
        way-in-failure: A hero asks why {underdog} was dismissed. The clerk bolts out the back, and the heroes must pawn a watch before anyone else will talk.
        approach-success: "{boss} is delighted by the heroes' questions, and lets them copy the address of every cardholder."
        approach-failure: A hero suggests that anyone can make a mistake. {boss} turns white, and next morning each of the heroes gets a card.
        briefing-success: "{judge} gives the heroes a police pass, and says that the Provident has asked the railway to refuse all cardholders."
        briefing-failure: "{judge} says that doubting the cards is what causes panics, and has a constable follow the heroes with a notebook."
      ties:
        - {between: [second, underdog], label: lodger, text: "{second} has given {underdog} a bed under the counter, and asks no questions."}
        - {between: [judge, boss], label: faith, text: "{judge} consults {boss} before every journey, and has never come to harm."}
        - {between: [boss, witness], label: account, text: "{boss} sent a wreath for {witness}, and is troubled that nobody can point out the grave."}
      clues:
        - title: The Claims
          at: the coroner's store
          job: reach
          lead: The coroner's clerk remarks that Provident customers very often die just before midnight.
          text: The heroes must get into the store, and compare ten years of inquests with the cards.
          find: The sick died on their dates, near enough. The healthy all had accidents in the last hour of the day, and {boss} found every body.
          hint: Copies of this week's cards are here too. Every date has the same smear, as if the stamp had jammed, and every card is initialled by {underdog}.
          won: The heroes leave with a dozen inquest reports, and the coroner's clerk offers to swear that they are genuine.
        - title: The Late Customer
          at: the organ loft
          job: persuade
          who: witness
          lead: "{witness} was pronounced dead in May, on the date forecast, but has since been heard tuning the chapel organ at night."
          text: "The heroes must coax the frightened tuner out from behind the pipes, and promise to keep the hiding place secret."
          find: "\"At five to midnight on my date {boss} called, and seemed so upset to find me well. I remember a cord round my neck, and 'Sorry, it has to come out right.' I woke in the mortuary.\""
          hint: "\"{underdog} comes here to pray. It's always the same: 'Forgive me the bottle, Lord, and the two hundred cards.'\""
          won: "{witness} unwinds a scarf to show the cord mark, and agrees to be seen alive on Friday."
        - title: The Fittings
          at: the goods yard
          job: stop
          lead: Forty steel cylinders marked Fresh Air have arrived for the shelter.
          text: "{crew} are carting them from the goods yard. The heroes must halt a cart and get {proof} from its driver."
          find: "The order is for poison gas, to be let into the shelter by a clock at four on Friday. {boss} has signed it, and added: \"The cards were a mistake, but they must come true.\""
          hint: "A docket is attached: \"Cause of mistake: {underdog}, drunk at the date stamp. Send this clerk a card for Saturday.\""
          won: The driver reads the order, leaves the cart in a ditch, and tells the heroes which wall of the shelter the pipes run behind.
      steps:
        - title: The Station
          at: the booking hall
          threat: "{crew} are turning cardholders back at the booking hall, as a danger to trains."
          done: "No train, tram or cab will carry {folk}."
          stopped: Thirty cardholders catch the train to the seaside, and wire home that they feel perfectly well.
        - title: The Barge
          at: the canal basin
          threat: "{crew} are about to hole the barge in which six families mean to escape."
          done: "The barge has sunk, and the six families are begging for places in the shelter."
          stopped: The barge is moored out of reach, and its six families go round telling the neighbours that there is another way out.
        - title: The Door
          at: "{stage}"
          threat: "{crew} are fitting {stage} with a time lock."
          done: "Once shut on Friday, the shelter door will not open before five."
          stopped: The time lock is dropped down a drain, and the shelter door can be opened from inside.
      finale: At a quarter to four {folk} are singing hymns at {stage}, and {boss} has come to count them. The clock that will release the gas is ticking behind a wall. The heroes must find it, or bring out two hundred people who are terrified to leave.
      dilemma: "{underdog} can empty the shelter by confessing the misprint to the neighbours whom it has ruined, or leave the heroes to drag them out."
      ends:
        win: the town clock strikes four, and {folk} stand alive in the street to hear it
        lose: the Provident pays two hundred claims promptly, and business has never been better
        deal: "{folk} get corrected cards, and {boss} goes quietly into an asylum to check the figures"
      endings:
        revolution: If {folk} march on {den} on Friday, they take over the firm. {underdog} keeps the books, and {boss} is posted a card with the date of the trial.
        revelation: If {boss} is arrested but nobody explains the misprint, the ward still trusts the cards. At four, a dozen people die of fright, or in trying to escape.
        rejection: If the heroes are elsewhere on Friday, the forecast comes true. Parliament is so impressed that everyone in the country is to have a card.
        reversion: If {underdog} is locked up as a drunk, the constables herd everyone into the shelter to die. {boss} finds the method so tidy that other wards are given one date each.
        revocation: If the gas fails and the Provident blames the Post Office, everyone goes home. The cards keep coming, and {boss} goes back to killing customers one at a time.
        reconciliation: If {boss} is persuaded that a jammed stamp is no slur on the forecasts, the gas is turned off. Corrected cards go out, and the actuary retires to an asylum.
        resolution: If the shelter is emptied and {witness} is shown alive, nobody believes a card again. {underdog} owns up to the stamp, and works to redeem all that the neighbours pawned.
      tags: [murder, confinement, madness]
  7S:
    no-armistice:
      title: Nobody Told C Company
      opening: It is 1921, and people are ploughing the old battlefield of Hill Sixty-Two. Last night a farmhouse dropped into the ground, with the family at supper. Stand a glass of water on the earth, and it shivers to the beat of picks.
      nouns:
        crew: the salvagers
        folk: the villagers
        prize: the ridge
        proof: the armistice order
        den: the command hut
        home: the tin church
        stage: the main shaft
        deadline: the battle's anniversary
      props:
        local: [the village priest, the returned beekeeper, the village baker]
        outsider: [the battlefield guidebook writer, the newsreel cameraman]
        aide: the commissioner's interpreter
        beast: the old messenger dog
        gear: the steel probing rods
        garb: army leather jerkins
        token: the shell-scarred Madonna
        fare: turnips and bully beef
        pay: francs
        game: crown and anchor
        chore: picking shrapnel from seed potatoes
        alarm: the old gas gong
        nook: [the abandoned pillbox, the flooded shell hole, the rusting tank]
        store: the salvage dump
        office: the commissioner's railway carriage
      premise: Dead soldiers are still tunnelling under the ridge, and farms are falling in. {boss} wants {folk} sent away and forty tons of explosive sent down. {underdog} wants to go below and talk, and {judge} must choose.
      lie: the enemy's dead are tunnelling towards the village out of spite
      truth: "the diggers are our own C Company, and {boss} still telephones them orders, hiding that the war is over"
      bind: "{underdog} blew up their shaft in a panic in 1917, and buried them alive"
      terms: "{judge} will clear {prize} and send down the explosive, unless someone finds out who is digging and how to stop them."
      people:
        boss:
          role: officer in charge of clearance
          dress: Wears a beautifully kept uniform, and has a telephone earpiece's dent in one cheek.
          want: To have the buried company blow up the ridge at last, and make good the defeat that ended {boss}'s career.
          hook: Offers the heroes army pay to drive {folk} to the railhead.
          traits: [bold, vain, deceitful]
        underdog:
          role: war graves gardener
          dress: Wears a tunneller's felt overshoes, and walks without a sound.
          want: To bring sixty old comrades up, without having to meet their eyes.
          hook: Asks the heroes to listen at a pipe driven into the ground, and write down what the diggers tap.
          traits: [quiet, humble, grave]
        second:
          role: mayor of the village
          dress: Wears a sash of office over a coat cut from army blanket.
          want: To keep {folk} from being refugees twice.
          secret: Leaves bread at a crater each night, and finds army biscuit in its place.
          hook: Begs the heroes to go down after the family from the fallen farm.
          traits: [bold, loved, poor]
        judge:
          role: commissioner for the ruined districts
          age: aged
          dress: Wears a fur collar, and carries a case of unanswered petitions.
          want: To sign one district off as safe.
          secret: Has a son listed as missing on this hill.
          hook: Gives the heroes lamps and a canary, and asks them to bring back any identity discs.
          traits: [grave, lettered]
        witness:
          role: telephone linesman
          dress: Carries pliers on a lanyard, and will not answer anything that rings.
          want: To be demobilised, two years late.
          secret: Keeps one line in repair for {boss}, and has listened in.
          hook: Asks the heroes to cut a certain wire, and make it look like an accident.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} lends the heroes felt overshoes, and teaches them the tunnellers' knock that means \"friend\"."
        way-in-failure: A hero drops a spanner against the listening pipe. The picks stop, then start again directly below, and {underdog} cannot speak for an hour.
        approach-success: "{boss} lends the heroes a trench map, and breaks off at dusk to make a telephone call in private."
        approach-failure: A hero says that the war is over. {boss} has them listed as suspected spies, to be challenged by every sentry.
        briefing-success: "{judge} gives the heroes a permit for the whole ridge, and warns that {crew} have been drilling in the orchard."
        briefing-failure: "{judge} drops the heroes' request into a case of unanswered petitions, and will send no rescuers if they go below."
      ties:
        - {between: [underdog, second], label: lodger, text: "{underdog} rebuilt {second}'s house for nothing, and sleeps in the yard."}
        - {between: [judge, boss], label: expert, text: "{judge} has no maps of the tunnels but those that {boss} supplies."}
        - {between: [boss, witness], label: papers, text: "{boss} keeps {witness}'s discharge in a drawer, unsigned."}
      clues:
        - title: The Tunnel
          at: the fallen farm
          job: reach
          lead: A timbered tunnel opens off the hole where the farmhouse stood.
          text: The heroes must creep in while the shift changes. The dead diggers have worn their fingers to stumps, and hold the farm family as prisoners of war.
          find: "The diggers wear our own badges. Their order board is dated yesterday: \"Enemy holds village. Press on. Relief soon.\" It is given in {boss}'s name."
          hint: "The duty roster lists sixty present, and one absent: \"{underdog}, up top with the detonator. Ask why it was fired.\""
          won: The heroes bring the farm family out between shifts, and overhear the diggers' password.
        - title: The Line
          at: the old telephone exchange
          job: persuade
          who: witness
          lead: A new wire runs straight down into the ground from the old telephone exchange, where {witness} works.
          text: "{witness} is still in the army, and fears a court martial for talking. The heroes must promise a safe way home."
          find: "\"{boss} rings them at dusk. Every night they ask if the war's over, and every night the answer is, 'Not yet.'\""
          hint: "\"I was on the switchboard the day the shaft was blown. There was no enemy raid. {underdog} heard a noise, and pushed the plunger.\""
          won: "{witness} gives the heroes a linesman's handset, and shows them where to clip it onto the buried company's wire."
        - title: The Order
          at: the map room
          job: reach
          lead: Every unit was sent a written order to stop fighting in 1918, but C Company's was never delivered.
          text: The heroes must search the map room for it while {boss} is on the telephone next door.
          find: "The order says: \"Hostilities cease. To be read to C Company by one of its own.\" {boss} has signed for it, and written across it: \"Not until they have blown the ridge.\""
          hint: Clipped behind is an unsent charge sheet, naming {underdog} for firing the shaft with sixty men below.
          won: The heroes are out with {proof} before the call ends, and have seen on the map where the firing cable runs.
      steps:
        - title: The Counter-Mine
          at: the orchard
          threat: "{crew} are about to fire a charge down a borehole at the orchard."
          done: "The diggers strike back, and the school drops into the ground, luckily at night."
          stopped: The charge is drawn up unfired. That night the picks are slower, and someone below is playing a mouth organ.
        - title: The Lorries
          at: the village square
          threat: "{crew} are forcing families onto lorries at the village square."
          done: "Half the houses are empty, and dead sentries stand in them after dark."
          stopped: The lorries leave empty, and {folk} set a watch in every cellar.
        - title: The Supplies
          at: the light railway
          threat: "{crew} are running the first of the explosive along the light railway, to be lowered to the diggers."
          done: "The diggers have packed the explosive under {home}, and wait only for {boss}'s order."
          stopped: The trucks are tipped into a flooded crater, and {boss} must make do with the damp old charge of 1917.
      finale: "{boss} stands at {stage} with the telephone, counting down to the blast, and sixty dead men climb out, ready to charge the village. The heroes must cut the line or take the receiver, and get {proof} read aloud to the company."
      dilemma: "{underdog} can read the order to the company, and own up to burying them, or leave the reading to strangers whom they may not believe."
      ends:
        win: C Company piles its tools and lies down, and {folk} get the harvest in
        lose: "{prize} goes up, and the digging moves on towards the next village"
        deal: "{boss} goes below to command in person, and leads the company away under empty country"
      endings:
        revolution: If the company learns who kept it digging, it takes {underdog} as its officer and {boss} as its prisoner. {folk} take over the clearing of their own land.
        revelation: If {boss} is arrested but the order is never read, the telephone rings unanswered. The company obeys its last instruction, and presses on.
        rejection: If the heroes take a lorry to the railhead, the mine is fired behind them. The noise wakes the enemy's tunnellers, and the whole front starts again.
        reversion: If {underdog} is arrested for firing the shaft, {folk} are made refugees again. {boss} reports a victory, and starts ringing up other buried companies.
        revocation: If someone takes the receiver and orders a rest, the picks stop and the ploughing goes on. Sixty men sit in the dark, waiting for the next call.
        reconciliation: If {boss} is offered command of the company for good, the officer climbs down the shaft to join it. The digging turns east, away from every farm.
        resolution: If {underdog} reads the order and owns to firing the shaft, the sixty file past to shake hands. The gardener buries each under the right name.
      tags: [undead, confinement, gore]
  8S:
    other-party:
      title: The Party Ahead
      opening: Your polar expedition is nearing the coast and its ship, when you cross the tracks of another party. Their sledge has a mended runner just like yours, and their boots have your expedition's nails. Nobody else should be within a thousand miles.
      nouns:
        crew: the dog drivers
        folk: the sledge haulers
        prize: the last berths
        proof: the sledging diary
        den: the leader's tent
        home: the mess tent
        stage: the ice edge
        deadline: the freeze-up
      props:
        local: [the expedition cook, the sledge carpenter, the youngest hauler]
        outsider: [the newspaper's polar correspondent, the ship's naturalist]
        aide: the ship's second mate
        beast: the loose husky
        gear: the snow goggles
        garb: wolfskin hoods
        token: the wind-up gramophone
        fare: pemmican and biscuit
        pay: squares of chocolate
        game: chess
        chore: chipping ice from sleeping bags
        alarm: the camp's fog trumpet
        nook: [the old survey cairn, the penguin rookery, the weather hut]
        store: the harness tent
        office: the shore party's hut
      premise: Strangers are racing the expedition to its ship, and they look exactly like its leader and dog drivers. {boss} calls them monsters, and wants {folk} to ambush them. {underdog} objects, and {judge} will take only one party aboard.
      lie: the party ahead are copies that crawled out of the glacier
      truth: "{boss} and {crew} are the copies, made of ice, and the party ahead are the real ones"
      bind: "{underdog} fought a double in a crevasse, and does not know whether the original or the copy survived"
      terms: "{judge} has walked over the ice from the ship, and will take whichever party can prove itself human by {deadline}."
      people:
        boss:
          role: leader of the expedition
          dress: Goes bareheaded in forty degrees of frost, and parts the hair on a new side.
          want: To have the real party killed, and reach a country full of faces to copy.
          hook: Offers the heroes the best rifles and double rations, if they will lead the ambush.
          traits: [bold, deceitful, cruel, strong]
        underdog:
          role: expedition surgeon
          dress: Carries a shaving mirror, and keeps taking a pulse under one mitten.
          want: To get {folk} home without a shot fired.
          hook: Asks the heroes to get close to the other party, and see if their breath smokes.
          traits: [gentle, lettered, grave]
        second:
          role: foreman of the sledges
          dress: Wears a harness patched with a family's worth of old socks.
          want: To bring every one of {folk} to the ship.
          secret: "Found a note from the other party that said only: \"Count who eats.\""
          hook: Asks the heroes to watch the rations, since there is too much left.
          traits: [strong, busy]
        judge:
          role: master of the relief ship
          age: aged
          dress: Wears a sealskin cap, and comes over the ice to parley from ten paces.
          want: To bring nothing home that should have stayed here.
          secret: Has a stove lit under the gangway, on an old whaler's advice.
          hook: Asks the heroes for one test that a copy could not pass.
          traits: [careful, afloat, shrewd]
        witness:
          role: expedition photographer
          dress: Wears a black cloth round the shoulders, and sleeps sitting up.
          want: To reach the ship without being alone with anyone.
          secret: Photographed the copies of {boss} and the drivers as they came out of an ice cave.
          hook: Asks to share the heroes' tent, and wants to feel their hands first.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} takes each hero's pulse, seems relieved, and gives them a spirit lamp and a pair of field glasses."
        way-in-failure: A hero asks why {underdog} keeps looking in a mirror. The surgeon ends the talk, and does not treat the heroes' frostbite that night.
        approach-success: "{boss} lets the heroes scout wherever they like. They notice that the stove in the leader's tent has never been lit."
        approach-failure: "{boss} studies the heroes' faces for a long time. Next day one of {crew} has a hero's laugh, and follows them about."
        briefing-success: "{judge} tosses the heroes a box of storm matches, and says that {crew} have been seen unlashing the fuel sledge."
        briefing-failure: "{judge} thinks that the heroes blink too seldom, and will shoot if they come within twenty paces."
      ties:
        - {between: [second, underdog], label: rope, text: "{second} hauled {underdog} out of the crevasse, and has never mentioned hearing two voices down there."}
        - {between: [judge, boss], label: friends, text: "{judge} has known {boss} for thirty years, and has now had letters from two people of that name."}
        - {between: [boss, witness], label: watch, text: "{boss} has begun to walk just behind {witness}, matching step."}
      clues:
        - title: The Cold Camp
          at: the abandoned camp
          job: reach
          lead: The other party left last night's camp in a hurry.
          text: The heroes must cross a rotten snow bridge, and search the tent before {crew} arrive.
          find: "The other party burn fuel, eat and bleed. A note in {boss}'s writing lies by a used bandage: \"Our copies are leading our haulers, who suspect nothing. God help them.\""
          hint: "A cross outside says: \"{underdog}, or else the copy. Found in the crevasse, stabbed with a scalpel. We cannot tell which.\""
          won: The heroes are away before {crew} arrive, and leave a message. That night a lamp winks a friendly answer from far ahead.
        - title: The Plates
          at: the darkroom tent
          job: persuade
          who: witness
          lead: "{witness} has taken no pictures since the expedition explored an ice cave, and guards the box of photographs from that day."
          text: The heroes must prove that they are warm and human before {witness} will open the box.
          find: "\"There's {boss} coming out, with the buttons on the wrong side. The drivers too, and no breath on any of them. The real ones came out later, and ran for the ship.\""
          hint: "\"{underdog} fell down a crevasse, fighting a double. The one we pulled up asked me, 'Which hand do I write with?'\""
          won: "{witness} moves in with the heroes, and gives them a tin of flash powder that burns hot enough to melt ice."
        - title: The Diary
          at: the last depot
          job: stop
          lead: The other party has left {proof} at the last depot, for whoever comes after.
          text: "{crew} have gone ahead to burn it, but are so afraid of the flame that the work is slow. The heroes must get it away from them."
          find: "\"The thing that calls itself {boss} is ice all through, and runs like wax near a stove. It wants the ship. It made the drivers in an hour.\""
          hint: "\"The surgeon's copy was made last and best, and may believe itself human. Only a hand held to the stove would tell.\""
          won: "{proof} is only singed, and the heroes carry off the depot's blowlamp as well, which {crew} dare not come near."
      steps:
        - title: The Paraffin
          at: the fuel sledge
          threat: "{crew} are about to tip the fuel sledge into a crack, to lighten the load."
          done: "There is one tin of paraffin left, and {folk} are frostbitten."
          stopped: The fuel sledge is dragged back from the edge, and the stove at {home} burns all night.
        - title: The Straggler
          at: the pressure ridge
          threat: "{crew} are running down a lame man from the other party, at the pressure ridge."
          done: "The man is dead, and {folk} have been told that the blood is a trick."
          stopped: The lame man is hidden among {folk}, who watch him eat three suppers and begin to wonder.
        - title: The Night Visit
          at: the sick tent
          threat: "{crew} are carrying blocks of clear ice into the sick tent, to copy the three haulers who lie there."
          done: "The three have been replaced by copies, who are suddenly well and never eat."
          stopped: The blocks are melted for tea, and the three sick haulers wake feverish, hungry and themselves.
      finale: Both parties reach {stage} in blowing snow, each screaming that the other is false. {boss} gives the order to fire, and the floe begins to split. The heroes must get {proof} to {judge}, and test everyone with a flame before they board.
      dilemma: "{underdog} can go first and hold a hand to the stove, so that everyone must follow, or hang back and go home never knowing."
      ends:
        win: the ship sails with everyone who can bear the stove, and the rest stand watching from the ice
        lose: the copies come home to a grand banquet, and ask for the fires to be put out
        deal: "{boss} stays on the ice with the photographs, and has a hundred new faces to practise"
      endings:
        revolution: If {folk} turn their stoves on {crew}, {underdog} takes command of the expedition. {boss} is put in harness, and hauls sledges until the ship leaves.
        revelation: If {boss} is unmasked but nobody else is tested, the false leader is left behind. Another copy sails home in the ship's coldest cabin.
        rejection: If the heroes slip aboard alone, {judge} sails without either party. Next summer a rescue ship finds sixty survivors, all in perfect health and cold to the touch.
        reversion: If {underdog} is denounced as a copy, {folk} fire the volley and kill the real party. They are replaced one by one on the voyage home.
        revocation: If the floe carries {boss} and {crew} back to the glacier, the rest agree to say nothing. Another expedition is already raising funds.
        reconciliation: If the copies are offered all of {witness}'s portraits, to give them new faces, they let the ship go. They are last seen on the shore, trying on expressions.
        resolution: If every hand is held to the flame, the copies run to water. {underdog} goes first, and weeps with relief at the blister.
      tags: [body-horror, murder, madness]
  9S:
    willow-hands:
      title: Piecework
      opening: Every one-armed soldier in Coldharbour has been given a wonderful wooden arm, which can shave a chin or play the piano. At two in the morning you see thirty men walk past in their nightshirts, fast asleep, each pulled along by the new hand.
      nouns:
        crew: the orderlies
        folk: the veterans
        prize: the new limbs
        proof: the pattern book
        den: the limb works
        home: the veterans' club
        stage: the drill hall
        deadline: the royal visit
      props:
        local: [the club barman, the one-armed postman, the blind piano teacher]
        outsider: [the medical journal's correspondent, the visiting American surgeon]
        aide: the Ministry messenger
        beast: the three-legged mastiff
        gear: the fitting callipers
        garb: brown ward coats
        token: the regimental flag
        fare: meat pies
        pay: half-crowns
        game: housey-housey
        chore: making paper poppies
        alarm: the works siren
        nook: [the allotment shed, the bowling green, the canal lock]
        store: the ambulance garage
        office: the pensions office
      premise: The town's maimed soldiers wake each day with blistered stumps and sawdust in their beds. {underdog} wants their new wooden arms burned, though the men would lose their jobs. {boss} wants {judge} to approve the design for forty thousand more.
      lie: the sleepwalking is only shell shock, and steady work will cure it
      truth: "{boss} strings the arms with a dead hangman's sinews, and by night they are building a gallows for the town"
      bind: "{underdog} woke to find that the new hand had strangled a friend, and hid the body"
      terms: "{judge} will approve {prize} at {deadline}, unless someone shows what the men do at night and why."
      people:
        boss:
          role: director of the limb works
          dress: Wears a white coat, with a loop of yellow gut round one finger.
          want: To see every maimed soldier in work, whatever the hands do after hours.
          hook: Offers the heroes a fee to persuade the grumblers to keep their arms on at night.
          traits: [deceitful, lettered, busy]
        underdog:
          role: former sergeant of signals
          dress: Wears a willow arm, strapped to the belt with three buckles.
          want: To see every wooden arm burned, without admitting to the strangling.
          hook: Asks the heroes to follow the sleepers tonight, and on no account to wake them.
          traits: [bold, grave]
        second:
          role: secretary of the veterans' club
          dress: Wears a clerk's cuff on a wooden wrist, which keeps measuring people's collars.
          want: To keep {folk} in the first wages that they have had since the war.
          secret: Finds a list of neighbours' weights by the bed each morning, in strange writing.
          hook: Asks the heroes to find a missing comrade, last seen sharing a room with {underdog}.
          traits: [lettered, sociable]
        judge:
          role: inspector from the Ministry of Pensions
          age: aged
          dress: Carries a despatch box, and shakes every wooden hand warmly.
          want: To have one piece of good news for the Minister.
          secret: Has a maimed son at the top of the waiting list.
          hook: Asks the heroes to look into the sleepwalking, and hopes that they find nothing.
          traits: [gullible, lettered]
        witness:
          role: prison mortuary attendant
          dress: Wears a rubber apron under a good overcoat, and no collar or tie.
          want: To leave town before the work is finished.
          secret: Sold {boss} the body of the county hangman, who had the steadiest hands in England.
          hook: Asks the heroes what they weigh, and mutters a length of rope for each.
          traits: [crooked, timid]
      phrases:
        way-in-success: "{underdog} lends the heroes gym shoes, and teaches them a nerve pinch that makes a wooden hand let go."
        way-in-failure: A hero offers to shake hands. {underdog}'s arm bursts a buckle and catches the hero by the throat, leaving bruises and a long silence.
        approach-success: "{boss} shows the heroes round the benches, and gives them a spare key that fits the elbow joint of every arm."
        approach-failure: "{boss} has each hero shake hands with a sample arm. From then on, every wooden hand in town points as they pass."
        briefing-success: "{judge} gives the heroes a Ministry letter of introduction, and mentions approving a new strap that the wearer cannot undo."
        briefing-failure: "{judge} accuses the heroes of grudging wounded men their luck, and will not see them again without an appointment."
      ties:
        - {between: [second, underdog], label: comrade, text: "{second} carried {underdog} off the wire, and cannot forgive this talk of bonfires."}
        - {between: [boss, judge], label: promise, text: "{boss} has promised {judge} the very next arm off the bench."}
        - {between: [witness, boss], label: supplier, text: "{witness} sold {boss} one body, and has been asked whether the hangman had apprentices."}
      clues:
        - title: The Night Shift
          at: the timber yard
          job: reach
          lead: The sleepers go into the timber yard at two, and there is sawing until five.
          text: The heroes must creep among thirty sleeping men to see what is being built. The wooden hands are awake, and can feel a footstep.
          find: "The hands are building a platform with sixty trapdoors. The timber is charged to {boss}, who has pencilled on the bill: \"Let them finish. It may settle them.\""
          hint: A missing veteran lies under the sawdust, strangled. A wooden fingertip is caught in his collar, and {underdog}'s hand lacks one.
          won: No hand stirs. The heroes leave with a working drawing, which shows where one wedge would jam ten trapdoors.
        - title: The Attendant
          at: the prison lodge
          job: persuade
          who: witness
          lead: "{witness} has been spending freely since the old hangman was buried, in a coffin that seemed very light."
          text: "{witness} has woken three times to find a wooden hand taking neck measurements for a noose, and will talk if the heroes stand guard."
          find: "\"{boss} bought the hangman's sinews, a thread for every arm. The old man always said he could hang the whole town in a morning, given enough hands.\""
          hint: "\"{underdog} came asking me how long a body keeps. That wooden hand was tied up in a pillowcase, and moving.\""
          won: "{witness} sleeps safely under guard, and signs a statement of what was sold and for how much."
        - title: The Pattern
          at: the fitting room
          job: reach
          lead: "{proof} shows how the arms are made. {boss} locks it in the fitting room, where two hundred finished arms hang in rows."
          text: The heroes must cross the room without brushing a single finger.
          find: "{boss} lists one sinew to each arm, and notes: \"All obey the hangman's own right hand, which would not lie still. Have built it into arm No. 1.\""
          hint: "The next page says: \"No. 1 fitted to {underdog}. Patient reports an accident with a room-mate. Advised silence.\""
          won: The heroes get out with {proof}, and know from its diagrams where one snip will cripple an arm.
      steps:
        - title: The Straps
          at: "{home}"
          threat: "{crew} are coming to {home}, to fit the arms with locking straps."
          done: "{folk} cannot take their arms off."
          stopped: The locking straps go in the stove, and some of {folk} take to shutting their arms in a drawer at night.
        - title: The Rope
          at: the ropewalk
          threat: "{crew} are collecting six hundred feet of rope, which the wooden hands ordered in the night."
          done: The bunting for the royal visit hangs from strong rope, looped above every chair.
          stopped: The rope is sent back, and the hands must make their nooses from washing line, which a penknife will cut.
        - title: The Certificate
          at: the tram stop
          threat: "{crew} are waiting at the tram stop to take {underdog} away to an asylum."
          done: "{underdog} has escaped, but is being hunted as a dangerous lunatic."
          stopped: "{crew} wait at the wrong stop, and {underdog} keeps a clean record and a seat for the royal visit."
      finale: Sixty guests take their seats at {stage}, on a fine new platform with a trapdoor under each chair. {folk} fall asleep on their feet, and their hands pull nooses from the bunting. The heroes must clear the platform, and guard the lever that drops the trapdoors.
      dilemma: "{underdog} wears the hangman's own hand, and can confess what it did and have it burned, or keep silent and try to hold it still."
      ends:
        win: the arms go limp, and {folk} wake having hanged nobody
        lose: sixty trapdoors drop together, and crates of arms have already left for other towns
        deal: "{boss} restrings the arms with catgut, and they are clumsy, harmless and never spoken of"
      endings:
        revolution: If {folk} wake in time and seize {den}, they run it themselves with {underdog} as director. {boss} sweeps up the shavings.
        revelation: If {boss} is disgraced but the hangman's hand is not burned, the design is refused. Thirty men keep their arms, and the sawing starts again elsewhere.
        rejection: If the heroes leave before the visit, forty thousand arms are issued. By autumn there is sawing at night in every town in England.
        reversion: If {underdog} is arrested for the strangling, the arms are declared blameless, and go on to hang sixty guests. {folk} are tried for it, while their hands build the scaffold.
        revocation: If the platform is pulled down and the arms are recalled for repair, {folk} go back to pinned sleeves and the dole. {boss} keeps the sinews in a jar.
        reconciliation: If {boss} is spared a scandal in return for drawing out every sinew, the arms are strung with plain gut. Nobody plays the piano again, but most keep their jobs.
        resolution: If the hangman's hand is burned, every thread goes slack for good. {underdog} leads the police to the body, and a jury blames the hand.
      tags: [body-horror, murder, undead, madness]
  10S:
    full-boat:
      title: Never Lost a Man
      opening: The boards in the lifeboat house at Scaur list three hundred lives saved, and not one lost. For three nights a ship has been burning flares on the sandbar, in a flat calm. By day there is no ship.
      nouns:
        crew: the launchers
        folk: the volunteers
        prize: the lifeboat
        proof: the tally slate
        den: the coxswain's cottage
        home: the sail loft
        stage: the slipway
        deadline: the next gale
      props:
        local: [the old sailmaker, the harbour herring gutter, the chapel choirmaster]
        outsider: [the inspector of wrecks, the holidaying marine painter]
        aide: the lifeboat fund's clerk
        beast: the station's water spaniel
        gear: the slipway grease pots
        garb: yellow oilskins
        token: the regatta pennant
        fare: kippers
        pay: sovereigns
        game: dominoes
        chore: splicing lifelines
        alarm: the harbour bell
        nook: [the cliff-top shelter, the lobster pot shed, the sailors' graveyard]
        store: the capstan house
        office: the old customs house
      premise: A ship that is not there keeps signalling for help, and {boss} has picked twelve young volunteers to row out in the next gale. {underdog} says that none will return, and has asked {judge} to forbid the launch.
      lie: a real ship is in danger, and the volunteers are safe with such a coxswain
      truth: "every life that {boss} saved was only borrowed from the sea, which has been promised the twelve as interest"
      bind: "{underdog} was the first life borrowed, and knows that the sea would accept that life in place of the twelve"
      terms: "{judge} will let {prize} launch, unless someone shows that there is nobody out there to save."
      people:
        boss:
          role: coxswain of the lifeboat
          age: aged
          dress: Wears three gold medals on a jersey that has never once been wet.
          want: To pay the sea with twelve lives, so that it does not take back the three hundred who were saved.
          hook: Offers the heroes seats in the boat, as the greatest compliment that the town can pay.
          traits: [loved, afloat, bold, deceitful]
        underdog:
          role: harbour schoolteacher
          dress: Wears a scarf over the ears, and takes the long way round to avoid the beach.
          want: To keep twelve old pupils ashore, and stay alive.
          hook: Asks the heroes to row out by daylight to where the flares rise, and look straight down.
          traits: [landbound, lettered, shunned]
        second:
          role: stroke oar of the new crew
          dress: Wears a new cork jacket everywhere, even to chapel.
          want: To be as brave as the names on the boards.
          secret: Has woken three mornings running with weed tied round one ankle.
          hook: Asks the heroes to witness a will, just as a formality.
          traits: [strong, bold, afloat]
        judge:
          role: secretary of the lifeboat fund
          dress: Carries a collecting box, and the key of the rocket locker.
          want: Never to have it said that Scaur ignored a flare.
          secret: Was saved from a wreck by {boss}, and has felt only half alive ever since.
          hook: Asks the heroes to find out the name of the ship.
          traits: [lawful, grave]
        witness:
          role: retired bowman
          age: aged
          dress: Wears slippers, and lives in a room with the seaward window papered over.
          want: To die inland.
          secret: Heard {boss} speak to the water before every rescue, and heard it answer.
          hook: Offers the heroes a life's savings to keep a grandchild out of the boat.
          traits: [frail, landbound, believing]
      phrases:
        way-in-success: "{underdog} lends the heroes the school's tide tables, and a register with a note on the character of each volunteer."
        way-in-failure: A hero asks {underdog} to come out in the boat too. The teacher is sick with fright, and {folk} jeer at them all.
        approach-success: "{boss} tells the town to lend the heroes any boat that they want. They notice that the photograph of {folk} has been turned to the wall."
        approach-failure: "{boss} walks to the water's edge and mutters the heroes' names. From then on, waves run further up the beach wherever they stand."
        briefing-success: "{judge} lends the heroes a telescope, and mentions a crate of new jackets from the coxswain that took four men to lift."
        briefing-failure: "{judge} reads out all three hundred names from the boards, and asks which the heroes would have left to drown. The talk ends there."
      ties:
        - {between: [underdog, second], label: pupil, text: "{underdog} taught {second} to read, and is now cut dead in the street as a coward."}
        - {between: [judge, boss], label: saved, text: "{judge} owes {boss} a life, and has never refused the coxswain anything."}
        - {between: [witness, boss], label: shipmates, text: "{witness} rowed with {boss} for thirty years, and would not come to the medal dinner."}
      clues:
        - title: The Bar
          at: the sandbar buoy
          job: reach
          lead: The flares rise from a spot beside the sandbar buoy, where there are six fathoms of water.
          text: The heroes must row out, and study the sea bed through a glass-bottomed bucket. Drowned people look up at them, holding spent flares.
          find: Twelve new seats of stone stand on the sand, each carved with a volunteer's name. A list of the twelve lies beside them, in {boss}'s oilskin pouch.
          hint: A thirteenth seat is small, and worn by thirty years of tides. It is carved with {underdog}'s name.
          won: The heroes row back ahead of the tide, with a spent flare stamped with the name of a ship that sank a century ago.
        - title: The Bowman
          at: the almshouse
          job: persuade
          who: witness
          lead: "{witness} rowed with {boss} for thirty years, and screamed when the volunteers' names were read out in chapel."
          text: "{witness} swore to keep the coxswain's secret, but has a grandchild among the twelve. The heroes must argue that this matters more than the oath."
          find: "\"At every wreck {boss} would lean over and say, 'Lend me these,' and the sea went flat. This spring it asked for twelve young ones in return, and the coxswain nodded.\""
          hint: "\"The first we borrowed was a child, an hour under and stone dead. The sea still wants that one most of all. Ask why {underdog} never paddles.\""
          won: "{witness} is glad to be rid of the secret, and promises to repeat it at {stage} on the night."
        - title: The Slate
          at: the sea cave
          job: reach
          lead: "{boss} walks to the sea cave at every low water, with a piece of chalk."
          text: The heroes must find {proof}, on which the coxswain keeps accounts with the sea, and be out before the tide. It turns early for them.
          find: Three hundred chalk strokes are marked "Lent". Limpets have spelled out the sea's price, "Twelve, and again each year", and {boss} has signed beneath.
          hint: "Lower down, the limpets spell: \"Or give back the first one, and we are square.\" Someone has tried to scrape this off, and dropped a ruler marked with {underdog}'s name."
          won: The heroes wade out with {proof} just ahead of the water, and have learned that the sea draws back when the slate is threatened.
      steps:
        - title: The Jackets
          at: the boathouse
          threat: "{crew} are unpacking new life jackets for {folk}. They are a gift from the coxswain, and are filled with sand."
          done: Anyone who goes overboard will sink like a stone.
          stopped: A jacket is slit open and pours sand. {folk} go back to their old cork ones, and some begin asking questions.
        - title: The Feathers
          at: the school gate
          threat: "{crew} are handing white feathers to three volunteers who have wavered, to shame them into going."
          done: "All twelve have sworn to go, whoever forbids it."
          stopped: The feathers blow away down the street, and three volunteers promise to stay ashore if {judge} says so.
        - title: The Other Boats
          at: the inner harbour
          threat: "{crew} are hauling every boat but the lifeboat out of the water, on the coxswain's orders."
          done: "Nothing is afloat that could follow {prize}."
          stopped: One good fishing boat stays on her mooring, with oars aboard, ready to follow {prize}.
      finale: The gale comes, and a wave full of faces stands at the foot of {stage} without breaking. {boss} launches the lifeboat. The heroes must stop the boat or board it, and break {proof} in sight of the sea, which then floods ashore to snatch what it is owed.
      dilemma: "{underdog} can admit to being the life that the sea wants, and lure the great wave away from the boat at terrible risk, or stay silent and safe."
      ends:
        win: "{folk} grow old, and Scaur has an ordinary lifeboat that sometimes fails"
        lose: the boat comes home empty and dry, and next year there are flares again
        deal: "{boss} rows out alone, and the sea takes its coxswain as ten years' interest"
      endings:
        revolution: If {folk} read {proof} and put their coxswain ashore, {second} takes the tiller and {underdog} chooses when to launch. {boss} is left to scrub the slip.
        revelation: If {boss} is exposed but {proof} is left whole, the boat stays in. The debt stands, and the sea starts calling back the three hundred, one each tide.
        rejection: If the heroes take the coach inland, twelve row out and the sea is paid. Other harbours send to ask {boss} how so fine a record is kept.
        reversion: If {underdog} is locked in the school as a coward, the launch goes ahead to cheers. Finding Scaur so willing, the sea asks for twenty-four.
        revocation: If the heroes hole {prize} and the gale blows out, the flares stop for the winter. {boss} has the planks mended, and the same twelve put their names down.
        reconciliation: If the sea will take one old life for twelve young ones, {boss} leaves a heap of medals on the slipway, and rows out alone. Scaur has ten years' peace.
        resolution: If {proof} is smashed and the townspeople hold on to each other until dawn, the sea gives up the debt. {underdog} tells the truth, and can walk on the beach at last.
      tags: [drowning, undead, bereavement]
  JS:
    buried-street:
      title: Not on the Map
      opening: The new Underground line has broken into a street, sixty feet below the one where you are standing. It has lamp posts, doorsteps and a sweet shop. The doorsteps have been scrubbed this morning.
      nouns:
        crew: the navvies
        folk: the cellarfolk
        prize: the buried street
        proof: the bricklayer's order
        den: the site office
        home: the dark chapel
        stage: the tunnel face
        deadline: the cement pour
      props:
        local: [the blind sweet shop keeper, the cellarfolk's mushroom grower, the street's old cobbler]
        outsider: [the gentleman antiquary, the evening paper's reporter]
        aide: the registrar's copy clerk
        beast: the navvies' bull terrier
        gear: the shovels
        garb: clay-stained moleskins
        token: the street's last candle
        fare: bread and mushrooms
        pay: old pennies
        game: knucklebones
        chore: scrubbing doorsteps by touch
        alarm: the blasting whistle
        nook: [the dry horse trough, the bricked-up wash-house, the buried pump yard]
        store: the contractor's yard
        office: the register office
      premise: Pale people live in a street that was buried fifty years ago, and three railway surveyors have vanished there. {boss} wants the place pumped full of cement. {underdog} has made friends of {folk}, and asks {judge} to register them as citizens.
      lie: the things below are ghouls, which dug their way in from the graveyards
      truth: "{boss} had the street bricked over in the cholera year, with its people alive inside"
      bind: "{underdog} lured the three surveyors to {folk}, who keep them chained up as teachers"
      terms: "{judge} will allow {deadline}, unless someone shows that those below are human, and belong to the borough."
      people:
        boss:
          role: chair of the railway company
          age: aged
          dress: Wears a silk hat, and knocks on any wall before sitting near it.
          want: To fill {prize} before anyone down there can say who walled them in.
          hook: Offers the heroes fifty pounds for a map of every way in and out.
          traits: [rich, deceitful, cruel]
        underdog:
          role: assistant surveyor
          dress: Wears smoked glasses by day, and has begun to speak in a whisper.
          want: To save {folk}, and get three colleagues released before anyone finds them.
          hook: Asks the heroes to put out their lamps, and let {folk} feel their faces.
          traits: [quiet, lettered, deceitful]
        second:
          role: speaker for the street
          dress: Wears grave clothes, beautifully darned, and clicks the tongue at doorways.
          want: To keep {prize}, and be told that the quarantine is over.
          secret: Knows which neighbours were eaten in the first winter, and still sets places for them.
          hook: Asks the heroes whether the doctor is coming, as was promised.
          traits: [quiet, poor, gullible]
        judge:
          role: registrar of the borough
          age: aged
          dress: Carries a fountain pen, and a handkerchief soaked in camphor.
          want: To have everybody in the borough written down correctly.
          secret: Has found four hundred death certificates for one day, all in one writing.
          hook: Asks the heroes to take a census form below, and bring it back filled in.
          traits: [lettered, careful, lawful]
        witness:
          role: retired bricklayer
          age: aged
          dress: Wears a muffler, and has not touched a trowel in fifty years.
          want: To be forgiven, without going down there.
          secret: Laid the last course for {boss}, while a child passed a doll out through the gap.
          hook: Asks the heroes to return a doll to number nine.
          traits: [grave, timid]
      phrases:
        way-in-success: Forty cold hands learn the heroes' faces. {underdog} teaches them a click of the tongue that means "visitor, do not bite".
        way-in-failure: A hero strikes a match. The chapel empties, shrieking, and {underdog} needs an hour to coax anyone back.
        approach-success: "{boss} gives the heroes passes to go below, and warns them of a loose step at number nine, yet claims never to have seen the street."
        approach-failure: A hero raps idly on the wall. {boss} drops a glass, and has {crew} search the heroes every time that they come up.
        briefing-success: "{judge} swears the heroes in as census takers, and remarks that the company has borrowed every arc lamp in the borough."
        briefing-failure: "{judge} rules that ghouls are a matter for the rat catcher, and will hear nothing more without a form in triplicate."
      ties:
        - {between: [second, underdog], label: guide, text: "{second} leads {underdog} about by the sleeve, and is very proud of the only visitor who came back."}
        - {between: [judge, boss], label: statue, text: "{judge} is on the committee for a statue of {boss}, who stopped the cholera."}
        - {between: [boss, witness], label: pension, text: "{boss} has paid {witness} a pound a week for fifty years."}
      clues:
        - title: The Wall
          at: the street's end
          job: reach
          lead: "{folk} go every Sunday to the brick wall at the street's end, and knock to be let out."
          text: The heroes must get there in the dark, while the wilder cellarfolk follow them along the ceiling, listening.
          find: "The bricks are worn into hollows by knocking. A notice says: \"Remain indoors. A doctor will be sent.\" It is signed by {boss}, for the Board of Health."
          hint: "In the school nearby, three grown voices are teaching sums, and a chain clinks. One breaks off to call: \"{underdog}? You said it was only for an hour.\""
          won: The heroes knock on the wall too, and their followers climb down to shake hands. One offers to guide them anywhere below.
        - title: The Bricklayer
          at: the Mason's Arms
          job: persuade
          who: witness
          lead: "{witness} fainted in the Mason's Arms on hearing that the street had been found."
          text: "{witness} built the wall, and will talk if the heroes agree to take a doll back to number nine. A child handed it out through the last gap in the bricks."
          find: "\"Only six were sick, out of four hundred. {boss} held the lantern while we bricked them in, and had a band play so that we shouldn't hear.\""
          hint: "\"I listen at their air grating. They asked for someone to teach the children, and {underdog} said, 'I'll bring you three.'\""
          won: "{witness} hands over the doll, and sketches a weak place in the wall where ten minutes' work would open a way out."
        - title: The Order
          at: the vestry yard
          job: stop
          lead: "{boss} has bought the old Board of Health's papers as waste."
          text: "{crew} are feeding the papers to a brazier. The heroes must pull out {proof} before it burns."
          find: The order is to wall up both ends of the street, "the inhabitants remaining". {boss} has signed it, and pinned on a list of all four hundred.
          hint: "The file was last borrowed by {underdog}, who left a note in it: \"They are owed something. Three surveyors is not much to give.\""
          won: "{proof} comes out barely scorched. One of {crew} finds his own grandmother on the list, and throws down his shovel."
      steps:
        - title: The Lamps
          at: the buried market place
          threat: "{crew} are dragging arc lamps down to the buried market place."
          done: "Many of {folk} are burned by the light, and the rest are sharpening knives."
          stopped: The lamps are smashed on the stairs. {folk} come out into their market again, and put away their knives.
        - title: The Air
          at: the churchyard grating
          threat: "{crew} are about to cap the churchyard grating, through which the buried street gets its air."
          done: "The air is failing, and {folk} have begun coming up through people's cellars."
          stopped: The grating stays open, and people in the churchyard begin dropping bread and newspapers down it.
        - title: The First Pour
          at: the buried school
          threat: "{crew} are running a cement pipe to the buried school, as a trial."
          done: "The school is filling with cement, and the three captive surveyors have been dragged deeper in."
          stopped: The pipe is turned into a sewer, and the three captive surveyors stay at the school, where the heroes can find them.
      finale: The cement pumps start at {stage}, and then every lamp goes out. {folk} have come up the tunnel, hoping for the doctor whom they were promised, and they recognise {boss}'s voice. The heroes must stop the pumps and get {proof} to {judge}, before {crew} and {folk} fight with picks.
      dilemma: "{underdog} can stop the fight by fetching out the three surveyors alive, and be arrested on their word, or leave them below and stay free."
      ends:
        win: "{folk} are entered in the register, and a doctor goes down at last"
        lose: the line opens on time, and passengers complain of knocking between two stations
        deal: the line bends round {prize}, and {boss} is taken below to live at number nine
      endings:
        revolution: If {folk} take the tunnel and prove that they own the ground, the railway passes to them. {underdog} is its engineer, and {boss} must beg for a pension.
        revelation: If {boss} is disgraced but {judge} registers nobody, the wall is rebuilt. {folk} go on waiting, with the surveyors still in chains.
        rejection: If the heroes climb out and stay out, {crew} and {folk} fight in the dark. The survivors from below scatter through the sewers, and teachers begin to vanish all over town.
        reversion: If {underdog} is arrested for kidnapping, the cement is poured to cheers. The few survivors come up through the cellars, and no longer knock.
        revocation: If the tunnel falls in and the company gives up, {prize} is lost again. On Sunday {folk} go to the wall and knock, as usual.
        reconciliation: If {boss} agrees to go and live among {folk}, they let the railway pass to one side. A bed is aired at number nine.
        resolution: If {judge} calls the four hundred names and the families answer, the street is opened at last. {underdog} unchains the surveyors, and is sentenced to take their place as teacher.
      tags: [confinement, disease, murder, rats]
  QS:
    last-sight:
      title: What the Eye Kept
      opening: Five people have been found dead in the fog round Lantern Stairs, with their eyelids neatly pinned. The police have a new science, which photographs the last thing that an eye saw. Tonight's paper prints the same blurred face five times.
      nouns:
        crew: the detectives
        folk: the hawkers
        prize: the night market
        proof: the sixth photograph
        den: the police studio
        home: the barrow yard
        stage: the lecture theatre
        deadline: the inquest
      props:
        local: [the hot chestnut man, the old violet seller, the whelk stall woman]
        outsider: [the crime reporter, the visiting French criminologist]
        aide: the coroner's officer
        beast: the police bloodhound
        gear: the bull's-eye lanterns
        garb: checked ulsters
        token: the market's pearly cap
        fare: baked potatoes
        pay: coppers
        game: shove-halfpenny
        chore: bunching violets
        alarm: the fire station bell
        nook: [the cabmen's shelter, the river stairs, the shut Punch booth]
        store: the police property room
        office: the coroner's chambers
      premise: Five street sellers have been killed, and {boss} has photographed the same face in every victim's eyes. It belongs to {underdog}, whom {folk} are hiding. At {deadline}, {judge} means to name the killer and close the hawkers' market.
      lie: a dead eye shows the murderer, and the hawkers are sheltering one
      truth: "{boss} kills to photograph Death, a tall figure that shows in dying eyes and is nearer each time"
      bind: "{underdog} found each victim still breathing, and took their purses before calling for help"
      terms: "{judge} will send {underdog} for trial, unless someone shows who reached the victims first."
      people:
        boss:
          role: police photographer
          dress: Has fingers black with silver, and looks at people's pupils when they talk.
          want: To take one more picture, in which Death's face will be close enough to see.
          hook: Offers the heroes free portraits, and a reward for the suspect's address.
          traits: [cruel, deceitful, careful]
        underdog:
          role: night cab washer
          dress: Wears sacking leggings, and a hat pulled down over a face that everyone knows.
          want: To be cleared of murder, without admitting to robbing the victims.
          hook: Swears to having killed nobody, and begs the heroes to get a look at the original photographs.
          traits: [poor, crooked, timid]
        second:
          role: keeper of the coffee stall
          dress: Wears a money apron, and a police whistle that has never brought anyone.
          want: To keep {prize} open, and see {folk} home alive.
          secret: Gave a kind customer the names of those who walk home alone.
          hook: Asks the heroes to walk the flower sellers home, and note who follows.
          traits: [gentle, sociable, busy]
        judge:
          role: city coroner
          age: aged
          dress: Carries a reading glass, and a bag of peppermints for the mortuary.
          want: To be the first to convict by science.
          secret: Has been seeing a tall smudge at the edge of things since studying the prints.
          hook: Gives the heroes a pass to the mortuary, and invites them to find a flaw.
          traits: [lettered, vain]
        witness:
          role: photographic retoucher
          dress: Wears a magnifier on a headband, and keeps a shoulder to the wall.
          want: To stop before the next plate comes in.
          secret: Paints a tall figure out of every picture, on the orders of {boss}.
          hook: Asks the heroes whether there is anyone standing behind them, and then asks again.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} marks the five deaths on a cab map, and recalls a smell of burnt flash powder at every one."
        way-in-failure: A hero says {underdog}'s name too loudly. The cab washer has to hide in a dust cart until dawn, and {folk} blame the heroes.
        approach-success: "{boss} talks eagerly about lenses, and lets the heroes keep a set of the five prints, much sharper than the newspaper's."
        approach-failure: "{boss} stops listening, and measures one hero's pupils with a little ruler. Afterwards that hero is followed everywhere by a detective."
        briefing-success: "{judge} lends the heroes a reading glass, and says that {crew} mean to seize the hawkers' barrows before any verdict."
        briefing-failure: "{judge} lectures the heroes for an hour on the retina, and warns that hiding the suspect will put them in the dock too."
      ties:
        - {between: [second, underdog], label: shelter, text: "{second} hides {underdog} under the stall, and would stop at once on hearing about the purses."}
        - {between: [judge, boss], label: champion, text: "{judge} got {boss} the studio, and is writing the preface to the book."}
        - {between: [boss, witness], label: employer, text: "{boss} has lately been admiring {witness}'s unusually large pupils."}
      clues:
        - title: The Fifth Alley
          at: Lantern Stairs
          job: reach
          lead: The last body was found at Lantern Stairs, which {crew} have roped off.
          text: The heroes must get inside the rope, and go over the ground on their knees.
          find: The marks of a tripod lie under the bloodstain, so a camera was set up before the murder. A lens cap in the gutter is stamped with {boss}'s initials.
          hint: Five empty purses are pushed behind a drainpipe, wrapped in a cab washer's chamois.
          won: The heroes slip out under the rope with a tracing of the marks, good enough to match against any tripod.
        - title: The Retoucher
          at: the print shop attic
          job: persuade
          who: witness
          lead: "{witness} has painted something out of the background of every published photograph."
          text: "The retoucher is terrified of what is underneath. The heroes must fill the room with lamps, and promise to stay close while the paint is cleaned off."
          find: "\"See the tall figure? It's across the street in the first picture, and at the kerb in the third. {boss} orders a plate the day before each murder, and says, 'Closer this time.'\""
          hint: "\"That face in front is real enough. But see how {underdog} is looking down? That's how you look when you're picking a pocket.\""
          won: "{witness} gives the heroes the cleaned prints, and a smoked glass through which the tall figure can be watched safely."
        - title: The Sixth Photograph
          at: the darkroom
          job: reach
          lead: A sixth hawker is missing, and the red lamp has burned all night at the darkroom.
          text: The heroes must break in and develop {proof} themselves. Something tall comes up in the tray before anything else.
          find: This victim died indoors, and the eye shows {boss} with a bloody hatpin and a stopwatch. Just behind, the tall figure stoops to look at the photographer.
          hint: "{boss}'s notes lie beside it: \"Worked at home this time. That thief {underdog} keeps getting into the picture before they are quite gone.\""
          won: The heroes finish {proof} without meeting the figure's eye, which would be fatal, and leave a fogged blank in its place.
      steps:
        - title: The Barrows
          at: "{prize}"
          threat: "{crew} are about to impound every barrow at {prize}."
          done: "{folk} must sell alone in the back streets, after dark."
          stopped: The barrows are chained in a ring under the lamps, and {folk} go on selling within call of each other.
        - title: The Posters
          at: the tram terminus
          threat: "{crew} are pasting up wanted posters of {underdog}, each one six feet high."
          done: A mob has half killed someone who looked a little like {underdog}.
          stopped: The posters end up in the river, and {underdog} can still cross a street with a hat pulled low.
        - title: The Safe Cell
          at: the flower steps
          threat: "{crew} are taking a flower seller away to {den}, where {boss} has offered to keep her safe."
          done: "The flower seller is strapped in a chair under {stage}, facing a camera."
          stopped: The flower seller is hidden at {home}, and the chair that {boss} had made ready stays empty.
      finale: The inquest meets in the dark at {stage}, to see the photographs on a screen. When the sixth is shown, the tall figure in it moves. {boss} seizes a hawker and raises a hatpin, to get one last picture. The heroes must save the victim without meeting the figure's eye.
      dilemma: "{underdog} can testify that the dying victims whispered {boss}'s name, which means admitting to robbing them, or stay silent and keep the friendship of {folk}."
      ends:
        win: the plates are smashed, and {folk} walk home by lit streets
        lose: "{underdog} hangs, and {boss} is there to photograph the eyes"
        deal: "{boss} confesses, on condition that a camera is ready at the scaffold"
      endings:
        revolution: If {folk} overrun the inquest, they win the right to police their own streets. {underdog} leads the night watch, and {boss}'s face goes on the wanted posters.
        revelation: If {boss} is arrested but the plates are kept as evidence, experts queue to study them. One of them wonders what a seventh would show.
        rejection: If the heroes stay away from the inquest, {boss} publishes the method. Police photographers in six cities notice the tall figure, and want a closer look.
        reversion: If the purses are found and {folk} give {underdog} up, the market is closed anyway. The hawkers scatter to dark corners, where {boss} takes one a week.
        revocation: If the photographs are thrown out as mere smudges, the verdict is left open and the market carries on. {boss} puts the camera away until the next fog.
        reconciliation: If {boss} is promised a camera at the gallows, to take one last picture of Death, the photographer lays down the hatpin. A signed confession clears {underdog}.
        resolution: If {boss} is seized and every plate is broken, the tall figure is seen no more. {underdog} repays five families, and serves six months for theft.
      tags: [murder, gore]
  KS:
    second-sitting:
      title: Second Sitting
      opening: The northern express has been in a snowdrift for twelve days. The food ran out on the fourth, yet the dining car still serves a roast every night. This morning a man in third class woke without his left calf, and there is no wound.
      nouns:
        crew: the waiters
        folk: the third-class passengers
        prize: the last coal
        proof: the carving knife
        den: the kitchen car
        home: the rear coach
        stage: the dining car
        deadline: Sunday dinner
      props:
        local: [the Methodist lay preacher, the homebound sailor, the farmer's widow]
        outsider: [the touring lady novelist, the inquisitive retired judge]
        aide: the ticket collector
        beast: the plump kitchen cat
        gear: the serving trays
        garb: starched white jackets
        token: the children's toy lamb
        fare: stale biscuits
        pay: matches
        game: rummy
        chore: melting snow for water
        alarm: the engine whistle
        nook: [the empty mail van, the cold engine cab, the empty horse box]
        store: the linen locker
        office: the guard's van
      premise: Sleepers on a snowbound train are waking with pieces of their flesh gone. {boss} calls it a disease, and wants {folk} put out in a nearby tunnel. {underdog} says that it is no illness, and {judge} must decide by {deadline}.
      lie: a wasting disease came aboard in third class
      truth: "{boss} carves each night's roast from sleeping passengers, with a knife that leaves no wound"
      bind: "{underdog} chooses which sleepers are cut, in return for broth for the children"
      terms: "{judge} will have {folk} moved to the tunnel, unless someone shows that the wasting is not catching."
      people:
        boss:
          role: chef of the dining car
          dress: Wears spotless whites, and a siege medal from some other hungry winter.
          want: To feed the rest of the train on {folk}, stored in the cold of the tunnel.
          hook: Offers the heroes a table by the stove, if they will help to move the sick.
          traits: [deceitful, careful, busy]
        underdog:
          role: district nurse
          dress: Wears a cape over a nightgown, and has eaten nothing for a week.
          want: To stop the carving before it comes to something that people cannot spare.
          hook: Asks the heroes to lie in third class tonight, and only pretend to sleep.
          traits: [gentle, deceitful, grave]
        second:
          role: travelling sheep shearer
          dress: Wears a fleece waistcoat, with one sleeve hanging oddly flat.
          want: To keep {prize} for the rear coach, and everyone in it awake.
          secret: Was given a slice of the roast, and recognised an old shearing scar on it.
          hook: Asks the heroes to find out what is in the larder.
          traits: [poor, bold]
        judge:
          role: guard of the express
          age: aged
          dress: Carries a lamp, a rule book and the only revolver.
          want: To hand over as many living passengers as possible.
          secret: Has had second helpings, and has not asked what the meat is.
          hook: Asks the heroes to make a list of all the food on the train.
          traits: [lawful, grave]
        witness:
          role: scullery hand
          dress: Wears an apron down to the ankles, and keeps one hand in its pocket.
          want: To stay awake until the snowplough comes.
          secret: Carries the dish for {boss} at night, and lost three fingers for dropping it.
          hook: Offers the heroes a pound of coffee to share a watch.
          traits: [timid, poor]
      phrases:
        way-in-success: "{underdog} finds the heroes berths with a view of the corridor, and gives them smelling salts to keep them awake."
        way-in-failure: A hero asks where the children's broth comes from. {underdog} hurries off, and the heroes are left to sleep on the freezing floor.
        approach-success: "{boss} takes to the heroes, and gives them the run of the first-class corridors. They see no bones or peelings anywhere in the kitchen."
        approach-failure: "{boss} pinches a hero's arm, and nods thoughtfully. Next morning that hero is missing an earlobe."
        briefing-success: "{judge} lends the heroes a carriage key, and says that {crew} have asked to collect all the coffee from third class."
        briefing-failure: "{judge} decides that the heroes have been too near the sick, and makes them wear warning labels. First class shuts its doors on them."
      ties:
        - {between: [second, underdog], label: trust, text: "{second} takes a sleeping draught from {underdog} each night, and says thank you."}
        - {between: [judge, boss], label: gratitude, text: "{judge} has promised to recommend {boss} for a medal."}
        - {between: [boss, witness], label: apprentice, text: "{boss} is teaching {witness} the cuts, with real affection."}
      clues:
        - title: The Larder
          at: the ice van
          job: reach
          lead: The train's meat is kept in the ice van, yet nothing has been carried from there to the kitchen for eight days.
          text: The heroes must go along the roofs in the blizzard, and drop through the hatch.
          find: The hooks are bare. On the wall is a plan of third class, with each berth marked shin, loin or shoulder in {boss}'s writing.
          hint: Pinned beside the plan is one of {underdog}'s temperature charts, with names ticked and notes such as "strong, can spare it".
          won: The heroes get back along the roofs unseen, and know from the plan which berths to guard tonight.
        - title: The Dish
          at: the pantry
          job: persuade
          who: witness
          lead: "{witness} has been seen in the corridor at night, carrying a covered dish towards the rear."
          text: "{witness} is half mad for sleep, and will talk if someone swears to stand guard afterwards."
          find: "\"The knife goes in like a spoon, and they don't even stir. {boss} says we've had all the outside cuts, and it must be hearts by Sunday.\""
          hint: "\"We only cut the ones who have a bit of bandage tied to the berth. {underdog} ties those on, and I leave a can of broth as payment.\""
          won: "{witness} sleeps for ten hours, and then shows the heroes a serving hatch that leads in behind the chef."
        - title: The Night Round
          at: the rear corridor
          job: stop
          lead: At three each morning {crew} turn out the lamps in the rear corridor, and wheel a trolley towards third class.
          text: The heroes must break through them, and snatch {proof} from the trolley.
          find: The edge takes off a fingertip without pain or blood, and the back of the blade joins it on again. The handle bears {boss}'s name, and the dates of three famines.
          hint: "On the trolley is tonight's list of berths, in {underdog}'s writing. At the bottom it says: \"No more. Take mine.\""
          won: The trolley goes back empty. The heroes use the knife to put back a sleeper's ear, found on the dish, and its owner will tell anyone the story.
      steps:
        - title: The Coffee
          at: the rear stove
          threat: "{crew} are taking away the coffee with which {folk} keep awake."
          done: "Everyone in the rear coach falls asleep, and five wake unable to stand."
          stopped: The pot stays on the stove, and {folk} sit up in shifts, singing. Nobody in the rear coach loses anything that night.
        - title: The Flag
          at: the signal post
          threat: "{crew} are climbing to take down the distress flag, as rescuers would ask questions."
          done: The snowplough goes by on the other line without seeing the train.
          stopped: The flag stays up, and a whistle answers from far down the valley. The plough is coming, but will be days yet.
        - title: The Stretchers
          at: the tunnel mouth
          threat: "{crew} are carrying the most badly maimed passengers to the tunnel mouth."
          done: "Ten of {folk} lie in the cold, neatly labelled."
          stopped: The maimed are carried back to the stove, and {second} wedges the outer door shut.
      finale: The diners at {stage} have guessed what they are eating, and when the heroes say it aloud, half of them rise to defend their dinner. {boss} comes down the aisle with a second knife, which takes off whatever it touches. The heroes must disarm the chef, and win over {judge}.
      dilemma: "{underdog} can read out who was cut and who ate, shaming the diners and admitting to choosing the victims, or stay silent and be trusted."
      ends:
        win: the whole train starves together for three days, and the plough finds everyone alive
        lose: the passengers arrive looking wonderfully well, and the tunnel is not searched until spring
        deal: "{boss} carves by lot from every class, and nobody aboard ever speaks of it"
      endings:
        revolution: If {folk} storm the dining car, they take the stove and the first-class berths. {underdog} rules on rations, and {boss} is locked in the rear coach.
        revelation: If {boss} is tied up but the knives are kept, everyone knows what the roast was. Two hungry days later, somebody else begins carving.
        rejection: If the heroes set off over the snow, the carving goes on until third class is empty. {boss} is decorated, and put in charge of the country's famine relief.
        reversion: If {underdog} is blamed for the sickness, {folk} are carried out into the cold. The diners keep their taste for the roast, and form a club in London.
        revocation: If the plough arrives before anything is proved, the train runs on and the doctors blame frostbite. {boss} wipes the knives, and signs on for next winter.
        reconciliation: If the diners agree to take their turn under the knife, names are drawn from the guard's cap. Everyone gets home a little lighter, and sworn to silence.
        resolution: If both knives go into the firebox, the carving ends and the coal is shared. {underdog} confesses to choosing the victims, and stays on to nurse them.
      tags: [body-horror, gore, confinement]
