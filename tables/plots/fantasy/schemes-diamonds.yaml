genre: fantasy
scheme:
  AD:
    last-years-heir:
      title: Last Year's Heir
      opening: All Castrel is hung with portraits of the lost heir, found at last after twenty years. As you pass, a painter on a ladder is giving each one a different face. Last year's heir, whose face is being painted out, is holding the ladder for a penny.
      nouns:
        crew: the ushers
        folk: the ragpickers
        prize: the ducal chair
        proof: the cradle quilt
        den: the Chancery
        home: the rag market
        stage: the Water Stairs
        deadline: the crowning
      props:
        local: [the old button-sorter, the bottle-collector, the market's bone-boiler]
        outsider: [the foreign court's genealogist, the coronation mug seller]
        aide: the junior herald
        beast: the Chancery pug
        gear: the white staves
        garb: plum velvet coats
        token: the tailor's dummy
        fare: pea fritters
        pay: ducats
        game: pitch-and-toss
        chore: sorting rags
        alarm: the palace carillon
        nook: [the dyers' drying loft, the dry fountain, the pawnshop's back room]
        store: the robing room
        office: the College of Heralds
      premise: "Last year {boss} hailed {underdog} as the lost heir to {prize}, but now backs a new claimant. Unless {judge} is persuaded otherwise by {deadline}, {folk} will be banished for vouching for {underdog}."
      lie: the ragpickers dressed up one of their own as the heir, and fooled the whole court
      truth: "{boss} wanted an impostor to blackmail, and dropped {underdog} on finding that the claim was true"
      bind: "{underdog} knows that proving the claim would hang Mother Tansy, the dear foster mother who stole the ducal baby"
      terms: "{judge} will crown whoever can be traced from the ducal cradle to the present day. Those who swore for anyone else must leave Castrel."
      people:
        boss:
          role: regent of Castrel
          dress: Wears sober black, and carries a comb for tidying other people.
          want: To crown an impostor who can be blackmailed, and so go on governing.
          hook: Offers the heroes posts at the new court, if they will get {underdog} to sign a confession.
          traits: [rich, deceitful, shrewd]
        underdog:
          role: former favourite of the court
          dress: Wears a sacking coat and one remaining pair of beautiful shoes.
          want: To save {folk} without anyone asking how the ducal baby came to the rag market.
          hook: Asks the heroes to show that the new claimant is false, and to ask nothing about last year's claim.
          traits: [poor, gentle, striking]
        second:
          role: weigher at the rag market
          dress: Wears a patchwork of forty liveries, and a steelyard through the belt.
          want: To see one of {folk} sit in {prize}, if only for an afternoon.
          secret: Swore to the claim for a crown and a pie, and has never believed a word of it.
          hook: Offers to dress the heroes as anyone in Castrel, if they will get inside {den}.
          traits: [poor]
        judge:
          role: chief herald
          age: aged
          dress: Wears a tabard so stiff with gold that it stands up alone at night.
          want: To crown the right person, having already proclaimed two.
          secret: Was on watch when the baby vanished, and has sworn to hang whoever took it.
          hook: Lends the heroes a herald's baton, and asks them to check both claimants' stories.
          traits: [lawful, lettered]
        witness:
          role: tutor in deportment
          dress: Wears lavender gloves, and carries a book for balancing on heads.
          want: To get the new pupil through one ceremony, and retire.
          secret: Heard {underdog} sing the dead duchess's own lullaby, untaught, and reported it as good news.
          hook: Asks the heroes to find a well-dressed youth who has run off to a dogfight, and ask no questions.
          traits: [vain]
      phrases:
        way-in-success: "{underdog} draws the heroes a plan of the palace's back stairs, and names the servants who might help them."
        way-in-failure: A hero bows and says "Your Grace", and the whole market laughs. {underdog} takes it for mockery, and leaves them to sleep on sacks.
        approach-success: "{boss} straightens a hero's collar, and puts them all on the list of persons to be admitted without an appointment."
        approach-failure: "{boss} has the court painter sketch the heroes as they talk. By evening every usher has a copy."
        briefing-success: "{judge} opens the ducal family records to the heroes, and mentions with distaste that a puppet play about {underdog} has been licensed."
        briefing-failure: "{judge} has been fooled once already, and will take nothing from the heroes unless it is sworn, sealed and paid for."
      ties:
        - {between: [underdog, second], label: snubbed, text: "{underdog} rode past {second} all year without a nod, yet was taken back in without a word of reproach."}
        - {between: [boss, witness], label: hired, text: "{boss} has had two heirs polished by {witness}, and still owes for the first."}
      clues:
        - title: The Schoolroom
          at: the Chancery attic
          job: reach
          lead: The new claimant is never seen before noon, and a voice is heard reciting in the Chancery attic.
          text: The heroes must get past {crew} on the back stairs, and search the desk while the pupil is at dinner.
          find: "{boss} wrote each claimant a book of childhood memories to learn. The new claimant's signed confession of fraud is pinned inside his copy. Across {underdog}'s copy is scrawled, \"Genuine. No use.\""
          hint: In last year's book, {underdog} has copied out the penalty for stealing a ducal child. The word "hanged" is blotted with tears.
          won: The new claimant comes back early, and begs the heroes to get him out of all this. He will not resist them at the crowning.
        - title: The Lullaby
          at: the dancing school
          job: persuade
          who: witness
          lead: "{underdog} was turned out of the palace an hour after a music lesson with {witness}."
          text: "{witness} is rehearsing the procession, and will talk only while dancing, to a partner who promises to name no names."
          find: "\"{underdog} sang the late duchess's own lullaby, which I never taught. I told {boss} that we had picked the real heir by accident. I expected a bonus.\""
          hint: "\"{underdog} learned that lullaby from Mother Tansy at the rag market. I said that the baby's vanished nursemaid was called Tansy too, and was begged to forget it.\""
          won: "{witness} finishes the dance with a bow, and gives the heroes the order of the ceremony, with the course of the state barge marked."
        - title: The Rag Cart
          at: the paper mill
          job: stop
          lead: "{boss} has bought up Mother Tansy's whole stock of rags, and sent it to be pulped."
          text: "{crew} are forking the bales under the mill hammers. The heroes must stop the wheel, and find the one piece of silk among the rags."
          find: The silk is {proof}, with the ducal swan and the baby's six-toed footprint worked in gold thread. {underdog} has six toes on one foot. The order to pulp the quilt is signed by {boss}.
          hint: "Stitched along the hem: \"They left you to cry, so I took you. Tansy.\" The name has been half unpicked, and {underdog}'s needle is still stuck in it."
          won: The hammers stop with the silk an inch away. The miller, who hates being ordered about, tells {crew} that everything was pulped.
      steps:
        - title: The Play
          at: the puppet booth
          threat: "{crew} are setting up a show that mocks {underdog} as the Flea Duke, with free cabbages to throw."
          done: "{underdog} cannot cross a street without being pelted."
          stopped: The show never opens. {folk} make soup of the cabbages, and {underdog} can walk about the city in peace.
        - title: The Oaths
          at: "{home}"
          threat: "{crew} are coming to {home} to paint LIAR on everyone who vouched for {underdog}."
          done: "No household will sell a rag or open a door to {folk}."
          stopped: The paint ends up on the ushers' own coats. {folk} go on their rounds, and bring back gossip from every kitchen door.
        - title: The Hulk
          at: the coal quay
          threat: "{crew} are herding the oldest of {folk} aboard a prison ship, ready to be banished."
          done: "Mother Tansy and twenty others are hostages in midstream."
          stopped: The ship is cut adrift empty. The old ragpickers are hidden among the bales at {home}, and {boss} has no hostages.
      finale: The state barge pulls out from {stage}, and {judge} will crown the claimant in midstream. The heroes must chase the barge in the ragpickers' boats, fight aboard past {crew} and unfurl {proof}. {boss} orders the rowers to ram them.
      dilemma: "{underdog} can bare the six-toed foot and be crowned, which sends Mother Tansy to the gallows, or let the heroes expose only the new claimant, which leaves the chair empty."
      ends:
        win: "{folk} are cleared of perjury, and Castrel learns who its true heir is"
        lose: a puppet sits in {prize} and {folk} are shipped down the river
        deal: "{underdog} renounces {prize} in return for a pardon for every ragpicker, whatever the crime"
      endings:
        revolution: If {folk} take the barge and crown {underdog} themselves, the rag market becomes the court. {second} is made chancellor, and {boss} is sent out with a sack to pick rags.
        revelation: If only the new claimant's fraud is shown, {boss} falls. The chair stays empty, and by spring three more lost heirs have come to town.
        rejection: If the heroes watch from the bank, half of Castrel refuses the new duke. Every great house finds an heir of its own, and arms its footmen.
        reversion: If the rag boats are rammed and the quilt sinks, {underdog} is jailed for treason. {boss} clears the rag market, then starts on every other poor quarter.
        revocation: If the crowning is put off for further enquiries, nobody is banished. {boss} governs on, and {underdog} goes back to sorting rags.
        reconciliation: If {underdog} offers to sign away the claim, {boss} gladly seals a pardon for anything that any ragpicker ever did. Mother Tansy is safe, and never learns the price.
        resolution: If the quilt is unfurled and {judge} is brought to forgive Mother Tansy, {underdog} is crowned with her in the front row. {boss} is sent into exile.
  2D:
    last-lecture:
      title: The Last Lecture
      opening: It is June everywhere in Quillon but Lantern College, where the fountain has frozen. Students in blankets shuffle past you, grey with sleeplessness. Behind a chained door, a professor who died in the spring is clearing her throat.
      nouns:
        crew: the proctors
        folk: the poor scholars
        prize: the free places
        proof: the lecture bell
        den: the Dean's Lodge
        home: the garrets
        stage: the great court
        deadline: the end of term
      props:
        local: [the college bedmaker, the scholars' laundress, the grey-haired divinity student]
        outsider: [the rival university's proofreader, the visiting ghost-hunter]
        aide: the chancellor's mace-bearer
        beast: the proctors' bulldog
        gear: the bull's-eye lanterns
        garb: velvet-sleeved gowns
        token: the stuffed college owl
        fare: toasted crumpets
        pay: college pennies
        game: backgammon
        chore: darning blankets
        alarm: the gate gong
        nook: [the map room, the herb garden, the organ loft]
        store: the proctors' cloakroom
        office: the Senate House
      premise: "Dead Doctor Orrery lectures every night, and her chill is wasting {folk}. {boss} blames them for raising her, and wants them expelled by {deadline}. {underdog} has begged {judge} for time to lay the ghost."
      lie: the poor scholars called up a ghost for a prank, and deserve their chills
      truth: "{boss} stole the bell that would end the ghost's lecture, and publishes whatever she says"
      bind: "{underdog} needs the ghost's teaching, and answers her roll call in friends' names so that she can feed on their warmth"
      terms: "{judge} will abolish {prize} and send {folk} home, unless the ghost is gone by {deadline}."
      people:
        boss:
          role: dean of natural philosophy
          dress: Wears a new medal, and fur boots under a summer gown.
          want: To be rid of {folk} before they recognise their teacher's words in print.
          hook: Offers the heroes thirty crowns to keep meddlers out of the lecture theatre, for safety's sake.
          traits: [deceitful, vain, lettered]
        underdog:
          role: senior student
          dress: Wears a third-hand gown, and has the only pink cheeks in the garrets.
          want: To keep {folk} at college, and have three more nights to finish a thesis.
          hook: Begs the heroes to clear {folk}, but thinks that it would be rash to hurry the ghost.
          traits: [poor, lettered, deceitful]
        second:
          role: student of physic
          dress: Wears two blankets and a nightcap, and carries a warming pan everywhere.
          want: To get the youngest scholar through the week alive.
          secret: Did hold a drunken seance after the funeral, with a wineglass, and thinks that it worked.
          hook: Asks the heroes to find out why the chill picks different beds each night.
          traits: [poor, gentle, lettered]
        judge:
          role: chancellor of the university
          age: aged
          dress: Wears a gold-tasselled cap, with wool stuffed in both ears.
          want: To have one night without hearing that voice across the court.
          secret: Argued with Doctor Orrery for forty years, and dares not go in for fear of weeping.
          hook: Enrols the heroes as students, so that they may lawfully attend a lecture.
          traits: [lettered]
        witness:
          role: college timekeeper
          dress: Wears a brown felt hat, and an empty leather loop at the belt.
          want: To be forgiven for letting a lecture overrun by ten weeks.
          secret: Was about to ring the hour when the Doctor died, and let {boss} take the bell.
          hook: Asks the heroes whether a dead person can be kept waiting, and whether she would mind.
          traits: [timid, lawful]
      phrases:
        way-in-success: "{underdog} lends the heroes gowns, and a crib of the Doctor's favourite questions with the answers that she likes."
        way-in-failure: A hero suggests an exorcism tonight, and {underdog} argues until dawn. The heroes leave with no sleep and the start of a cough.
        approach-success: "{boss} has just published a brilliant pamphlet, and signs a copy for each hero, but cannot answer a simple question about its first page."
        approach-failure: "{boss} sweeps a heap of notes into a drawer, and posts the heroes' names at the gate as persons to be searched for paper."
        briefing-success: "{judge} gives the heroes leave to be out after the gates shut, and warns that by statute the scholars' coal is locked away in summer."
        briefing-failure: "{judge} stuffs both ears with wool, and tells the heroes to submit any further remarks in writing, in the ancient tongue."
      ties:
        - {between: [underdog, second], label: nursing, text: "{second} sits up with the sick, and is grateful that {underdog} always asks who is strongest."}
        - {between: [boss, judge], label: admired, text: "{judge} had thought {boss} a dunce until this term's pamphlets, and is ashamed of it."}
      clues:
        - title: The Timekeeper
          at: the porter's lodge
          job: persuade
          who: witness
          lead: "For thirty years {witness} has ended every lecture by ringing a bell. Since the Doctor died, the timekeeper has had no bell, and coughs instead."
          text: "{witness} will not speak ill of a dean, unless the heroes can argue that the dead Doctor is owed the truth."
          find: "\"She never once stopped before the bell. When she dropped dead in mid-lecture, {boss} took it out of my hand and said, 'Let her finish.'\""
          hint: "\"She had all but faded by May. Then {underdog} borrowed my key to the lecture theatre, and the scholars began to fall ill.\""
          won: "{witness} stands up straight, and teaches the heroes the double stroke of the bell that the Doctor always obeyed."
        - title: The Benches
          at: the lecture theatre
          job: reach
          lead: One candle shows in the lecture theatre every night, though its doors are chained.
          text: The heroes must get in and search the frozen benches. The ghost questions latecomers, and a wrong answer numbs a hand until dawn.
          find: Behind a panel are a stool, a foot warmer and last night's lecture in {boss}'s shorthand. A printer's slip gives the lecture a new title, and names {boss} as its author.
          hint: The ghost's register marks each scholar present on the night that he or she fell ill. Yet only one seat has been sat in, and {underdog}'s thesis lies on it.
          won: The ghost says "Good" to a hero, for the first time in her career. When she next calls the roll, that hero will be the last to feel her chill.
        - title: The Parcel
          at: the carrier's yard
          job: stop
          lead: "{boss} is sending a small, well-padded box to a college overseas. Frost keeps forming on it."
          text: "{crew} are strapping the box to the night coach. The heroes must get it off before the coach clears the gate."
          find: Inside is {proof}, which ends a lecture only if rung from the lectern. Its clapper is tied up with the ribbon of {boss}'s medal.
          hint: "The bell is packed in {boss}'s notes: \"She draws heat from whoever is marked present. {underdog} answers for the other scholars, doing all their voices, and has no idea that I am watching.\""
          won: The coach leaves with a brick in the padded box. {boss} believes that the bell is at sea, and relaxes the watch.
      steps:
        - title: The Coal
          at: the coal store
          threat: "{crew} are about to lock up the scholars' coal, since by the college calendar it is summer."
          done: "Half of {folk} are too cold to leave their beds."
          stopped: The coal goes up to {home} in pillowcases. {folk} sleep round a good fire, and can get about by day.
        - title: The Notebooks
          at: the college furnace
          threat: "{crew} are carrying every notebook from the Doctor's classes to the furnace, as haunted goods."
          done: "{folk} have lost three years' work, and cannot show whose ideas were whose."
          stopped: The notebooks are hidden in the organ. Each is dated, and holds ideas that {boss} has since printed as new.
        - title: The Sick Cart
          at: the infirmary
          threat: "{crew} are loading the sickest scholars on to an open cart for home."
          done: "The youngest scholar is dying at a roadside inn, for the ghost's chill has followed the cart."
          stopped: The sick are carried to the warm loft over the kitchens, where the youngest sits up and asks for toast.
      finale: The college gathers at {stage} for the expulsions, and the theatre doors burst open. The Doctor calls the roll of everyone in sight, and each freezes in turn. The heroes must get {proof} past {crew} and down the icy steps, and ring it at the lectern, while {boss} begs for one more minute of the lecture.
      dilemma: "{underdog} can answer to every name and take the whole chill alone, which shows everyone who has been doing the voices, or sit silent and leave it to the heroes."
      ends:
        win: the Doctor gathers her notes and goes, and {folk} thaw out and keep {prize}
        lose: "{folk} are sent home coughing and the lecture goes on to empty benches"
        deal: the Doctor lectures once a year to volunteers, and her royalties pay for {prize}
      endings:
        revolution: If {folk} shout down the expulsions and occupy {den}, the college elects {underdog} dean. {boss} is allowed to stay, in a garret, and resit first year.
        revelation: If the stolen lectures are exposed but the bell never reaches the lectern, {boss} loses the medal. The Doctor turns a page, and the frost stays.
        rejection: If the heroes leave before the roll is called, the Doctor runs out of scholars and starts on the parish register. It snows on Quillon in July.
        reversion: If {underdog} is caught answering for others, all the scholars are expelled as necromancers. {boss} advertises two hundred new free places, for the strong and warm-blooded.
        revocation: If the Doctor is shut in again and nobody answers her roll, she fades to a mutter. {judge} drops the matter, and {boss} goes on taking notes.
        reconciliation: If the Doctor is promised that her lectures will be printed under her own name, she agrees to one lecture a year, for well-wrapped volunteers. The sales support {folk}.
        resolution: If the bell is rung from the lectern, June comes in at the windows and {boss} is dismissed. {underdog} confesses, nurses the sick, and finishes the thesis unaided.
      tags: [undead, disease]
  3D:
    dead-weight:
      title: Dead Weight
      opening: The road into Underfell runs beneath a crag that leans over the whole town. The miners you pass walk bent double, with nothing on their backs. One steps on to a plank bridge, and goes straight through it.
      nouns:
        crew: the overmen
        folk: the hewers
        prize: the right to quit
        proof: the master tally
        den: the tally office
        home: Pit Row
        stage: the pithead
        deadline: Hiring Day
      props:
        local: [the pit's candle-maker, the lodge's bonesetter, the retired shaft-sinker]
        outsider: [the crown assayer, the travelling back doctor]
        aide: the mayor's chair-carrier
        beast: the overmen's ratting terrier
        gear: the measuring chains
        garb: white leather caps
        token: the lodge's brass cornet
        fare: oatcakes
        pay: mine shillings
        game: dominoes
        chore: propping sagging beds
        alarm: the shift horn
        nook: [the disused pony stable, the miners' chapel, the old winding shed]
        store: the lamp room
        office: the mayor's villa
      premise: "Every one of {folk} has grown twice as heavy, and work has slowed. {boss} wants them bound to the mine for life. {underdog} has called a strike for {deadline}, when all will throw down their brass neck tallies. {judge} must approve the bond or refuse it."
      lie: the hewers are shamming their aches to get the same pay for half the ore
      truth: "{boss} is keeping the crag from falling on the town, by a spell that hangs its weight on the miners' tallies"
      bind: "{underdog} dug out the silver pillar that held up the crag, to fill the strike fund"
      terms: "On {deadline}, {judge} will take away {prize}, unless someone shows a real cause for the slow work, and a cure."
      people:
        boss:
          role: master of the mine
          dress: Wears iron leg braces, and a buttoned coat that clinks.
          want: To keep every miner wearing a tally, without causing a panic by saying why.
          hook: Offers the heroes double wages to sign on for a week, with no duties but to wear a tally.
          traits: [grave, careful]
        underdog:
          role: leader of the miners' lodge
          dress: Wears a red neckcloth, and boots that have split under the load.
          want: To win the strike, and keep everyone out of the old workings.
          hook: Asks the heroes to work one shift, and then tell {judge} whether anyone is shamming.
          traits: [bold, loved, poor]
        second:
          role: driver of the pit ponies
          dress: Wears a shirt let out twice at the shoulders, and bends horseshoes absent-mindedly.
          want: To stand up straight for one day.
          secret: Once took the tally off for a bath, felt light as a bird, and heard the neighbour's bed collapse.
          hook: Offers to take the heroes below, if they will carry the dinners.
          traits: [strong, poor]
        judge:
          role: mayor of Underfell
          dress: Wears a silver chain, and is carried over puddles.
          want: To get the ore moving, with no trouble to the better streets.
          secret: Was asked by {boss} last spring whether the town would share a burden, and said certainly not.
          hook: Asks the heroes to catch one hewer walking upright when nobody is looking.
          traits: [rich, vain]
        witness:
          role: runesmith
          age: aged
          dress: Wears a scorched apron, and sleeps in a tent well outside town.
          want: To be a long way off by {deadline}.
          secret: Stamped the bearing rune on three hundred tallies, and has four thousand blanks left.
          hook: Advises the heroes to leave before {deadline}, and offers to pay for room on their cart.
          traits: [careful, lettered]
      phrases:
        way-in-success: "{underdog} steps on the ore scales, which show two people's weight, and then teaches the heroes a secret knock that opens any door in {home}."
        way-in-failure: A hero slaps a hewer on the back, and the man goes through the floor. {underdog} leaves the heroes to pay for the boards.
        approach-success: "{boss} gives the heroes leave to go below. They notice that the master's chair is solid iron, and has sunk into the floor."
        approach-failure: "{boss} takes the heroes for agitators, and has every hewer who speaks to them stopped and searched twice a day."
        briefing-success: "{judge} lends the heroes the town's sworn scales, and mentions with approval that the night shift is to be fitted with collars."
        briefing-failure: "{judge} finds pit dust on the heroes' cuffs, and bans them from the better streets, where all the shops are."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} keeps the strike fund for {underdog}, and has never asked why it is all raw silver."}
        - {between: [boss, witness], label: sworn, text: "{boss} swore {witness} to silence, since the first hewer to learn of it would run."}
      clues:
        - title: The Old Workings
          at: the King's Gallery
          job: reach
          lead: The King's Gallery, the oldest part of the mine, lies right under the crag, and was boarded up on the day the aches began.
          text: The heroes must get past {crew}, and down two hundred feet of broken ladders.
          find: The great pillar is gone, and nothing is holding up the roof. The rock is chalked with three hundred tally numbers in {boss}'s writing, each with a weight beside it.
          hint: The pillar's stump gleams with silver, and was cut by one person working alone. A red neckcloth like {underdog}'s is trapped under the rubble.
          won: The heroes climb out by a forgotten air shaft. It gives them a private way between the mine and the town, safe from falling rock.
        - title: The Runesmith
          at: the hill camp
          job: persuade
          who: witness
          lead: "{witness} made new tallies for the whole mine in one night, then moved out of a good house into a tent."
          text: "{witness} is sworn to silence, and is packing to leave. The heroes must convince the runesmith that the strikers really will throw down their tallies."
          find: "\"The crag began to fall in April, and {boss} had me catch its weight in the tallies. Split among three hundred, that weight breaks backs. Shared by the whole town, it would weigh no more than a coat.\""
          hint: "\"The silver pillar would have held the crag for ever. Then {underdog} brought it to me in sacks, and asked what it was worth.\""
          won: "{witness} unpacks, and gives the heroes four thousand blank tallies, ready strung in bundles of fifty."
        - title: The Strongroom
          at: "{den}"
          job: reach
          lead: The floor at {den} has been propped three times, and something in the strongroom groans.
          text: The heroes must open the strongroom and take {proof}. It is the size of a saucer, and needs two to lift it.
          find: The crag is engraved on {proof}, and any blank tally touched to it grows heavy. A list shows that each miner wears one tally, and that {boss} wears five.
          hint: "An unsent letter from {boss} reads: \"{underdog}, I know who took the pillar. If I told them, they would kill you, and I need you to carry your share.\""
          won: The heroes wheel the master tally out in an ore barrow, unchallenged, and learn how to put a share of the weight on ten blank tallies at once.
      steps:
        - title: The Rivets
          at: the smithy
          threat: "{crew} are marching the night shift to the smithy, to rivet their tallies to iron collars."
          done: "A hundred of {folk} are collared, and the rest want blood."
          stopped: The collars go down a shaft. The night shift walks home calm, and will listen to the heroes when it matters.
        - title: The Pensioners
          at: the almshouse
          threat: "{crew} are taking tallies to the almshouse, to sign on miners long past work."
          done: "The old miners are pinned to their beds by the weight."
          stopped: The old hewers bar the almshouse door. They stay spry, and offer to run any errand that the heroes have.
        - title: The Road
          at: the valley bridge
          threat: "{crew} are about to break the only bridge, so that no hewer can leave."
          done: "The bridge is down, and nobody can escape if the crag falls."
          stopped: The bridge stands, and {folk} start sending their children over it to relations down the valley.
      finale: The town turns out at {stage} to jeer. The strikers throw down their first tallies, and the crag begins to move. To spread its weight, the heroes must touch blank tallies to {proof}, and hang one on every townsperson as the rocks come down. {crew} know only their orders, and club anyone who meddles.
      dilemma: "{underdog} can halt the strike by confessing to digging out the pillar, or keep quiet and hope that the heroes hand out the tallies in time."
      ends:
        win: the whole town shares the crag until a new pillar stands, and {folk} go free
        lose: "{folk} are collared for life, and their children are measured for tallies"
        deal: "{folk} agree to bear the crag for one more year, knowingly and at treble pay"
      endings:
        revolution: If {folk} hang their tallies on the overmen and the gentry, the better streets learn to stoop. {underdog} runs the mine, and {boss} hews.
        revelation: If the truth is told but the town refuses to wear tallies, {boss} is cursed by all. {folk} pick their tallies up again, because their own families live under the crag.
        rejection: If the heroes get out of town, the hewers run off one by one. Each leaves more weight on the rest, and {crew} start seizing travellers to carry it.
        reversion: If {underdog} is exposed and the strike breaks, {judge} seals the bond. Other mine owners come to learn the trick, and go home to dig out their own pillars.
        revocation: If the strike is called off and the bond left unsealed, the crag settles. {folk} trudge back to work, bent double, until next Hiring Day.
        reconciliation: If {boss} tells the hewers everything and asks for their help, they vote to carry the crag for another year. Their price is three times the wage.
        resolution: If every neck gets a tally in time, the crag weighs no more than a coat. {underdog} confesses, and the strike fund's silver pays for a new pillar.
      tags: [slavery]
  4D:
    put-out:
      title: As It Is Written
      opening: The snow is deep outside Ashlar, but inside the gates the cobbles burn through your boots. The wells are steaming. On the temple steps a crier reads from an old book, and the crowd ticks off each foretold sign as it happens.
      nouns:
        crew: the vergers
        folk: the bakers
        prize: the bakehouses
        proof: the old page
        den: the scriptorium
        home: Oven Lane
        stage: the temple square
        deadline: the seventh sign
      props:
        local: [the old flour-sifter, the night-shift kneader, the gingerbread maker]
        outsider: [the pilgrim diarist, the visiting well-digger]
        aide: the lector's page-turner
        beast: the temple goose
        gear: the candle snuffers
        garb: ash-grey cassocks
        token: the guild's gilded pretzel
        fare: caraway buns
        pay: temple pence
        game: draughts
        chore: kneading dough
        alarm: the temple gong
        nook: [the melting ice house, the dried-up bathhouse, the old mill loft]
        store: the vestry
        office: the lector's cell
      premise: "The salamander under Ashlar is waking, just as the holy Chronicle tells. Last time \"they put out the bakers, and it slept\", so {boss} wants {folk} driven into the snow. {underdog} has until {deadline} to change the mind of {judge}."
      lie: the Chronicle cannot err, and the city will burn unless the bakers are driven out
      truth: "{boss} dropped a word in copying the Chronicle, which should say to put out the bakers' fires"
      bind: "{underdog} knows that the ovens must go out, but a dead spouse speaks from one oven's flame"
      terms: "{judge} must do as the Chronicle says at {deadline}, unless shown an older text that says otherwise."
      people:
        boss:
          role: master copyist
          age: aged
          dress: Wears spotless white cuffs, and a gold pen awarded for fifty years without an error.
          want: To hide the one mistake of a long career, trusting that the ovens will go cold once {folk} have gone.
          hook: Offers the heroes an honourable mention in the Chronicle, if they will lead {folk} quietly out to the mountain pass.
          traits: [vain, lettered, deceitful]
        underdog:
          role: warden of the bakers' guild
          dress: Wears a floury mourning band, and has singed hair on one side.
          want: To keep {folk} in their homes, without letting the fire in one beloved oven go out.
          hook: Begs the heroes to find some way of killing a salamander, since nothing else can possibly work.
          traits: [grave, busy]
        second:
          role: pie-seller
          dress: Wears wooden pattens that smoke, and a tray on a strap.
          want: To get sixty families over the pass alive, if it comes to that.
          secret: Has been baking on the bare cobbles, and charging for firewood.
          hook: Asks the heroes why a salamander should care about bakers, since nobody else will.
          traits: [shrewd, sceptical]
        judge:
          role: lector of the temple
          dress: Wears a reading desk on a harness, with the Chronicle chained to it.
          want: To be told what to do by something written down.
          secret: Was left as a baby in a bread basket, and was raised by the people now to be put out.
          hook: Gives the heroes a library pass, and begs them to find a footnote.
          traits: [believing, timid, lettered]
        witness:
          role: bookbinder
          dress: Wears a gluey smock, with a bone folder behind one ear.
          want: To avoid being charged with cutting up a holy book.
          secret: Was told to burn the worn-out Chronicle forty years ago, and used it to stiffen bindings.
          hook: Asks the heroes to buy back some old hymn books, without saying who wants them.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes oven mitts and thick wooden soles, so that they can go where the stones are hottest."
        way-in-failure: A hero goes to toss some slops on the oven fire. {underdog} knocks the pail flying, and turns the heroes out into the lane.
        approach-success: "{boss} shows the heroes the passage about the bakers, and lets them copy it. The master's hand shakes only at that line."
        approach-failure: A hero asks whether copyists ever slip. {boss} finds a verse about "wicked strangers", and has the crier read it hourly.
        briefing-success: "{judge} promises to read the signs as slowly as the rules allow, and whispers that the bakers will be left no food for the road."
        briefing-failure: "{judge} looks the heroes up in the Chronicle, finds no mention of them, and feels unable to speak to them in public."
      ties:
        - {between: [underdog, second], label: worried, text: "{second} leaves supper for {underdog} each night, and hears two people laughing in a bakehouse that holds one."}
        - {between: [boss, judge], label: teacher, text: "{boss} taught {judge} to read, and has not heard a word of doubt from that pupil since."}
      clues:
        - title: The Painted Wall
          at: the temple crypt
          job: reach
          lead: The story of the salamander's last waking is painted round the temple crypt, which was closed for whitewashing as soon as the first sign came.
          text: The crypt is hot as a kiln. The heroes must get in and sponge down the last panel before they faint.
          find: Under the whitewash, bakers stand smiling at their own doors with empty buckets, beside ovens that they have just doused. The whitewash pail has {boss}'s name on it.
          hint: Before the whitewash went on, someone had tried to scratch the buckets out. A dough knife lies below, bearing {underdog}'s mark.
          won: The heroes come up before anyone faints. The rest of the painting has shown them which way the salamander crawled last time.
        - title: The Binder
          at: the bindery
          job: persuade
          who: witness
          lead: "{witness} bound the present Chronicle, and was the last to handle the old one."
          text: "{witness} was told to burn the old Chronicle, but cut it up to stiffen other books, a crime that costs a hand. The heroes must swear never to say who told them."
          find: "\"{boss} came last week, shaking, to ask if I had really burned the old Chronicle. I had to say no. The salamander page is inside the cover of a choir book.\""
          hint: "\"My gran had a rhyme for the salamander: 'Douse the oven, damp the coal.' I sang it to {underdog}, who knew it already, and paid me to stop.\""
          won: "{witness} remembers that the right book has a green spine, and lends the heroes a knife that opens a binding in one stroke."
        - title: The Choir Books
          at: the song school
          job: stop
          lead: "{boss} claims to have found bookworm in the choir books, and has ordered all ninety destroyed."
          text: "{crew} are tipping the choir books down a glowing crack in the yard. The heroes must hold them off and slit the covers open."
          find: "Inside one cover is {proof}: \"They put out the bakers' fires, and it slept.\" An inky thumbprint hid the word \"fires\" from the copyist, and the print is {boss}'s own."
          hint: "The old page goes on: \"One baker heard a dead love's voice in the flame, and kept it lit, and that street burned.\" {underdog} has not let the oven go out since being widowed."
          won: Most of the books are saved. The choir is so grateful that forty singers offer to carry anything, anywhere, when asked.
      steps:
        - title: The Flour
          at: the flour store
          threat: "{crew} are about to seize the bakers' flour and sledges, since the Chronicle mentions no baggage."
          done: "{folk} will have to cross the mountains with nothing to eat."
          stopped: The flour and sledges stay with {folk}, who hand out free loaves and win back some neighbours.
        - title: The Fifth Sign
          at: the dovecote
          threat: "{crew} are going to smoke out the temple doves, because the fifth sign, that the birds will flee, is late in coming true."
          done: "The sign is fulfilled, and the last doubters turn on {folk}."
          stopped: The doves doze on, and the fifth sign fails to happen. People in the crowd stop ticking off signs, and start asking questions.
        - title: The Shutters
          at: "{home}"
          threat: "{crew} are about to nail up {prize}, with the fires still banked inside."
          done: "Every oven is burning behind a boarded door, where nobody can reach it to put it out."
          stopped: The planks are carried off, and every bakehouse door stands open. Any oven can be reached with a bucket.
      finale: As {folk} are lined up at {stage}, the paving splits and the salamander hauls itself towards the smell of ovens. The heroes must get {proof} to {judge}, then lead a bucket chain down {home} and douse every oven before the beast arrives. {crew} block the way, since their Chronicle says nothing of buckets.
      dilemma: "{underdog} can douse the last oven, and never hear a dead spouse's voice again, or bar the bakehouse against the heroes."
      ends:
        win: the salamander sleeps, and {folk} light new fires in a city that checks its copies
        lose: "{folk} are driven into the snow, and their untended ovens draw the beast through half of Ashlar"
        deal: the ovens are doused on the strength of a new revelation, and nobody mentions any mistake
      endings:
        revolution: If {folk} seize the Chronicle and save the city themselves, Ashlar hands them the temple. {underdog} decides what is written, and {boss} scrapes baking trays.
        revelation: If the old page is read out but one oven stays lit, {boss} is disgraced. The salamander curls up in {home}, wide awake, and the cobbles never cool.
        rejection: If the heroes leave by the pass, the bakers follow and the ground gets hotter. {judge} tries putting out the brewers, and then the smiths.
        reversion: If {crew} burn the page as heresy, {folk} are driven out. The salamander breeds in the ruins, and other cities hear of it and expel their own bakers.
        revocation: If the ovens happen to go cold while {folk} wait in the square, the beast sinks back. The Chronicle is praised, and is copied again with the same mistake.
        reconciliation: If {boss} is allowed to announce a holy vision about buckets, the vergers themselves douse the ovens. {folk} stay, and the old page is quietly lost.
        resolution: If {underdog} says goodbye and puts out the last flame, the ground cools by morning. {boss} writes the missing word into the Chronicle, with the whole city watching.
      tags: [fire, bereavement]
  5D:
    no-way-lost:
      title: The Straight Path
      opening: You were warned that the paths of Wanderwood never keep still, yet yours runs as straight as an arrow. At the forest's edge, sixty people are walking in circles with sacks on their heads. They are trying to get home.
      nouns:
        crew: the rangers
        folk: the foragers
        prize: the deep wood
        proof: the first nail
        den: the Warden's Lodge
        home: the wayside camp
        stage: the Turning Oak
        deadline: the first snow
      props:
        local: [the old mushroom-dryer, the wild-honey gatherer, the village basket-weaver]
        outsider: [the royal mapmaker, the wandering butterfly collector]
        aide: the judge's groom
        beast: the rangers' bloodhound
        gear: the surveying poles
        garb: russet capes
        token: the village's acorn cup
        fare: roast chestnuts
        pay: silver pennies
        game: jackstraws
        chore: threading mushrooms
        alarm: the hunting horn
        nook: [the charcoal-burner's hut, the fallen elm, the old deer hide]
        store: the rangers' tool shed
        office: the forest courthouse
      premise: "Only the lost can find the village of {folk}, and suddenly nobody can get lost. Those who came out to market cannot get home to their children and old folk. {boss} offers to fell {prize} to reach the village, and {judge} will agree unless {underdog} finds a way by {deadline}."
      lie: the forest has turned wicked and swallowed the foragers' village
      truth: "{boss} nailed the wandering paths down, after they led the warden's only daughter to a happier home"
      bind: "{underdog} belongs at sea rather than in the village, and has hidden the one loose path that would prove it"
      terms: "{judge} will send in the axes at {deadline}, unless someone reaches the village and brings back word."
      people:
        boss:
          role: warden of the forest
          dress: Wears two compasses, and carries a young woman's cloak, brushed and folded.
          want: To cut a way to the village, and fetch home a runaway daughter.
          hook: Offers the heroes good pay to blaze trees for the rescue, and a map so that they cannot go astray.
          traits: [grave, careful, deceitful]
        underdog:
          role: pathfinder to the foragers
          dress: Wears a moss-green hood and no shoes, and keeps a seashell in one fist.
          want: To get {folk} home without having to lead them, for fear of where the path would go.
          hook: Asks the heroes, as people with no idea where they are, to try getting properly lost.
          traits: [loved, roaming]
        second:
          role: truffle-hunter
          dress: Wears a blindfold pushed up like a hatband, and leads a dejected pig.
          want: To reach two small children before the village's flour runs out.
          secret: Has already put a mark to the petition for the axes.
          hook: Offers the heroes a year's truffles to carry a sack of meal into the wood, by any road.
          traits: [poor, roaming]
        judge:
          role: judge of the forest court
          age: aged
          dress: Wears a chain of silver acorns, and carries a marking axe in a velvet case.
          want: To have nobody starve, and no more trees felled than need be.
          secret: Was lost here at twenty and led to a cottage door, and has always regretted not knocking.
          hook: Gives the heroes leave to quit the path, and asks to be told what they see.
          traits: [gentle, lawful]
        witness:
          role: nailmaker
          dress: Wears a leather cap, and has bindweed growing from both bootlaces.
          want: To forget how the paths screamed when they were nailed down.
          secret: Forged three hundred nails as long as an arm, and held each one while {boss} struck.
          hook: Asks the heroes whether a road can feel anything, and offers them a claw bar for nothing.
          traits: [gentle, grave]
      phrases:
        way-in-success: "{underdog} teaches the heroes how to wander aimlessly, and shows them which berries will keep them alive if they ever do get lost."
        way-in-failure: A hero helpfully points out north, and spoils a whole morning's work at getting lost. {folk} groan, and {underdog} confiscates the heroes' maps.
        approach-success: "{boss} tells the heroes where {crew} patrol, and asks them to look out for a runaway daughter, who went into the wood without her cloak."
        approach-failure: A hero speaks fondly of getting lost. {boss} orders a ranger to walk ahead of them everywhere, calling out directions.
        briefing-success: "{judge} gives the heroes a silver acorn that will get them past any ranger, and warns that a cartload of signposts is on its way."
        briefing-failure: "{judge} counts out the days of flour left in the village, and will not spare the heroes a guide, a meal or another minute."
      ties:
        - {between: [underdog, second], label: faith, text: "{second} tells everyone that {underdog} is the heart of the village, and is sure to find it."}
        - {between: [boss, witness], label: pity, text: "{witness} saw {boss} search for nine nights with a lantern, and could refuse nothing afterwards."}
      clues:
        - title: Off the Path
          at: the black thicket
          job: reach
          lead: At night something in the black thicket creaks like a rope under strain.
          text: The heroes must slip past {crew} without a light, and crawl in after the sound. Hungry wolves are about, for they cannot find their way home either.
          find: A footpath is writhing like a worm, pinned by a long iron nail. The nail bears {boss}'s seal, and will not budge until {proof} of all is drawn.
          hint: One deer track is still loose, and smells of the sea. {underdog}'s bare footprints go down it and come back sandy. Someone has hidden its mouth with brushwood.
          won: The heroes pack moss round the path's wound. It nuzzles their boots, and will carry them gently once it is free.
        - title: The Nailmaker
          at: the forge
          job: persuade
          who: witness
          lead: "{witness} used up a ton of iron just before the paths went straight, and has had no nails for sale since."
          text: Brambles have grown through the forge, and have {witness} by the ankles. The heroes must cut a way in, and promise that neither the nailmaker nor {boss} will hang for what they did.
          find: "\"The wood takes the lost where they belong. It took the warden's girl to the foragers. So {boss} had me forge nails, and swore that those paths would never take anyone anywhere again.\""
          hint: "\"{underdog} asked me if the wood ever makes mistakes. What if you were born in that village, but every path you took came out beside a ship?\""
          won: The brambles let go. {witness} draws the heroes a chart of all three hundred nails, and lends them a long claw bar.
        - title: The Cairn
          at: the crossways
          job: stop
          lead: "{crew} are carting stone to the crossways, where all the paths begin, to build a memorial to the lost village."
          text: The heroes must stop the capstone being lowered, and pull out the great nail that it is meant to hide.
          find: "Out comes {proof}, and the paths begin to stir. The nail was driven through a letter from {boss}'s daughter: \"I am not lost. I am happy. Please stop looking.\""
          hint: "The letter adds: \"Be kind to the pathfinder, who has never belonged here and knows it. {underdog} stays only because they all need a guide.\""
          won: The capstone rolls off down a path that was not there before. {crew} chase it, and are not seen again until breakfast.
      steps:
        - title: The Signposts
          at: the forest edge
          threat: "{crew} are putting up a signpost at every tenth tree."
          done: "With signposts everywhere, {folk} give up trying to get lost."
          stopped: The signposts feed the campfire. That evening one of {folk} is unsure of the way for a full minute, and everyone cheers.
        - title: The Smoke
          at: the beacon hill
          threat: "{crew} are about to fire the bracken, to drive the village out into view."
          done: "The wood is burnt and angry, and strikes at friend and foe."
          stopped: The torches are stamped out. The wood knows who did it, and lifts its brambles out of the heroes' way.
        - title: The Mother Trees
          at: the beech grove
          threat: "{crew} are stripping the bark from the oldest beeches, to kill them ahead of the felling."
          done: "The village will have no beechnuts or truffles for years."
          stopped: The beeches keep their bark, and drop such a fall of nuts that the village can hold out for another week.
      finale: As the woodcutters gather at {stage}, the loosened nails burst out and the paths lash like eels. To reach the village, the heroes must throw away every map, and get {folk} and {judge} thoroughly lost. {boss} and {crew} follow with hammers, trying to nail the paths down again.
      dilemma: "{underdog} can lead everyone into the wood, and be carried off to the sea for good, or hang back and let the heroes blunder through."
      ends:
        win: "{folk} get thoroughly lost, and are home in time for supper"
        lose: "{prize} is felled, and the village is found starving in a field of stumps"
        deal: the paths go free, all but one that runs from {den} to a daughter's door
      endings:
        revolution: If {crew} are lost in the wood and {folk} are not, {judge} gives the foragers the forest. {second} becomes warden, and {boss} must ask them the way.
        revelation: If {judge} learns who drove the nails but the paths are pinned again, {boss} is dismissed. The village is still out of reach, with snow falling.
        rejection: If the heroes take the straight road out, the maddened paths tear loose and escape. Soon no highway in the kingdom goes where it did yesterday.
        reversion: If {underdog} leads everyone to the sea by mistake, {judge} sends in the axes. {boss} finds no daughter, and starts on the next forest.
        revocation: If {folk} slip home but nothing is said to {boss}, the wood wanders as it used to. The warden walks its edge each night, and orders more iron.
        reconciliation: If the daughter is brought to speak with {boss}, the hammers are put down. One path agrees to stay still between their two doors, and the rest run wild.
        resolution: If everyone is lost together, the wood takes each where they belong. {boss}'s daughter is found well and happy, and {underdog} comes out beside a ship, with the village's blessing.
      tags: [harm-to-children]
  6D:
    borrowed-morning:
      title: Sixty Days of Night
      opening: You come down into Pomfret Vale at noon, by lantern. The apples hang small and white on the trees. Across the ridge, one shaft of glorious sunshine stands over a mining town that never had any before.
      nouns:
        crew: the orderlies
        folk: the orcharders
        prize: the sunrise
        proof: the golden cockerel
        den: the Sun Hospice
        home: the cider barn
        stage: the ridge temple
        deadline: the equinox
      props:
        local: [the valley's beekeeper, the old tree-grafter, the valley's cooper]
        outsider: [the almanac maker, the pilgrim sundial-maker]
        aide: the high priest's acolyte
        beast: the hospice spaniel
        gear: the stretchers
        garb: white sun bonnets
        token: the wassail bowl
        fare: dried apple rings
        pay: lead pennies
        game: shove-ha'penny
        chore: peeling rushes for lights
        alarm: the ridge horn
        nook: [the shepherd's bothy, the cold glasshouse, the dry millpond]
        store: the hospice laundry
        office: the high priest's pavilion
      premise: "The sun has left the valley of {folk}, and shines on the sickly mining town next door. {boss} calls it a miracle, and wants {judge} to fix it there for ever at {deadline}. {underdog} speaks for the valley, where the trees are dying."
      lie: the sun left of its own accord to punish the orcharders for their meanness
      truth: "{boss} stole the cockerel that calls the sun, to cure the miners' children"
      bind: "{underdog} helped in the theft, in return for a sunny hospice bed for a dying son"
      terms: "{judge} will bless {prize} at {deadline}, which will fix it for ever wherever it then shines. Only proof that mortal hands moved it can stop the rite."
      people:
        boss:
          role: physician to the mines
          dress: Wears a straw hat and a first sunburn, with peck marks on both wrists.
          want: To keep {prize} over {den}, and never bury another child.
          hook: Shows the heroes eighty children learning to run, and offers them a wage to guard the wards.
          traits: [gentle, lettered, deceitful]
        underdog:
          role: keeper of the valley shrine
          dress: Wears a yellow smock, and is the only person in the valley with freckles.
          want: To get {prize} back for {folk}, but not until a sick son has had a few more weeks of sun.
          hook: Says that a fox has eaten the cockerel that called the sun, and asks the heroes to find the valley some other light.
          traits: [deceitful, believing]
        second:
          role: cider-maker
          dress: Wears a candle stuck to a hat brim, and carries a pruning hook.
          want: To see one tree live, out of four hundred.
          secret: Led the vote against letting the miners' children come over for the summer.
          hook: Offers the heroes the last good barrel, to find out what crows in that town every morning.
          traits: [bold]
        judge:
          role: high priest of the sun
          age: aged
          dress: Wears a rayed gold headdress that catches in doorways.
          want: To have seen one true miracle in a long career.
          secret: Has always taught that the cockerel is only a symbol.
          hook: Asks the heroes to look into the miracle, and plainly hopes that they will find nothing.
          traits: [believing, gullible]
        witness:
          role: corn chandler
          dress: Wears smoked spectacles and a dusty apron.
          want: To keep the hospice's custom without lying to a priest.
          secret: Delivers a peck of gilded barley to the hospice tower every week.
          hook: Asks the heroes to carry a feather out of town, as it keeps the whole house awake with its glow.
          traits: [gentle]
      phrases:
        way-in-success: "{underdog} gives the heroes the brightest lantern in the valley, to scare off the pale beasts that have come up from the caves."
        way-in-failure: A hero asks how {underdog} got freckles in a sunless valley. The keeper pulls up a hood and hurries off with the only lantern, and the heroes blunder into a ditch.
        approach-success: The heroes lose a race to the children, and are asked to come again. {boss} gives them leave to visit any ward.
        approach-failure: A hero asks about the peck marks on {boss}'s wrists. The physician declares the heroes infectious, and {crew} are told to keep them off the premises.
        briefing-success: "{judge} lends the heroes a holy lamp that needs no filling, and admits that the valley's own oil is to be stopped on the road."
        briefing-failure: "{judge} lectures the heroes for an hour on envy, and forbids them to question pilgrims."
      ties:
        - {between: [underdog, second], label: pity, text: "{second} believes that the son of {underdog} is away with an aunt, and asks after him daily."}
        - {between: [boss, witness], label: grateful, text: "{boss} has taught {witness}'s sickly twins to walk, and can ask for anything in return."}
      clues:
        - title: The Coop
          at: the valley shrine
          job: reach
          lead: A fox is said to have killed the shrine's cockerel on the last day of sun, but nobody saw a body.
          text: Pale, blind beasts have come up from the caves to nest in the dark shrine. The heroes must get past them and search the coop.
          find: The scattered feathers are a hen's, dipped in yellow paint. In the straw is a handkerchief that smells of sleeping draught, stitched with {boss}'s initials.
          hint: The lock is unforced, and freshly oiled. {underdog} has the only key. Behind the door hangs the crutch of the keeper's sick son, who has not been seen since that night.
          won: The beasts flee from the heroes' light. Under the straw is the cockerel's own feeding dish, and the bird will always come to its rattle.
        - title: The Barley
          at: the corn shop
          job: persuade
          who: witness
          lead: "{witness} sells chicken feed, and has been seen wrapping barley in gold leaf, grain by grain."
          text: "{witness} has two children in the wards, and will talk only if the heroes promise them some share of the sun."
          find: "\"{boss} begged the valley to take our sick children for one summer, and they set the dogs on us. So now their cockerel is in the hospice tower, and the sun comes when it calls.\""
          hint: "\"There's a valley boy in the best bed, who came on the same night as the bird. {underdog} visits him, disguised in a miner's hood.\""
          won: "{witness} gives the heroes a bag of gilded barley, and tells them when the hospice's back door is unlocked for deliveries."
        - title: The Tower
          at: the hospice tower
          job: reach
          lead: A choir sings very loudly at {den} just before each sunrise, as if to drown out some other noise.
          text: The heroes must creep through the sleeping wards and up the tower. The bird at the top is hot to hold, and one squawk brings broad daylight.
          find: Here is {proof}, alive and furious. A chart in {boss}'s writing shows that the sun rises whenever it crows, and that the children are gaining weight.
          hint: "The last line of the chart reads: \"Bed one, son of {underdog}, admitted in return for the coop key. Will live if he has sun until spring.\""
          won: The bird goes into a basket without a squawk, and no child wakes. The heroes learn that it keeps still when its head is covered.
      steps:
        - title: The Lamp Oil
          at: the ridge road
          threat: "{crew} are about to turn back the valley's wagon of lamp oil, saying that lamps defy the will of heaven."
          done: "{folk} are down to rushlights, and pale beasts from the caves scratch at their doors."
          stopped: The oil wagon rolls down into the valley. Lamps are hung along every lane, and the cave beasts keep their distance.
        - title: The Roosters
          at: the poultry yards
          threat: "{crew} are about to take every common rooster in the valley, in case any of them can call the sun too."
          done: "With no rooster left to crow, the valley loses even its one grey hour of twilight."
          stopped: The roosters are hidden in the lofts. Their crowing brings an hour of twilight each day, enough to travel by.
        - title: The Oldest Trees
          at: the long orchard
          threat: "{crew} are taking saws to the long orchard, for timber to build another ward."
          done: "A third of the trees are gone, whatever the sun does."
          stopped: The saws are sent back over the ridge. Under the bark the old trees are still green, and a week of sun would save them.
      finale: Miners and orcharders climb to {stage} in the dark, and {crew} seize anyone whose basket might hide a bird. {proof} gets loose on the roofs, and noon leaps from one valley to the other at every crow. The heroes must catch it, and choose where to set it down before {judge} ends the blessing.
      dilemma: "{underdog} can whistle the bird down, which means confessing to the theft before the sick boy is cured, or let the heroes chase it."
      ends:
        win: morning comes back to {folk}, who must decide whether to open their gates to eighty children
        lose: the sun stays over the mining town for ever, and {folk} must go down the mines to earn a living
        deal: the cockerel is housed on the ridge, and each side has half a day
      endings:
        revolution: If {folk} seize the bird and have the sun blessed over their own valley, they name their price for it. {boss} comes begging daylight by the hour.
        revelation: If the theft is proved but the cockerel flies off, {judge} stops the rite and {boss} is disgraced. Two valleys now have one wandering sun, and no agreement.
        rejection: If the heroes leave the bird on the roofs, every dark town in the mountains learns that the sun can be stolen. Armies set out to catch the cockerel.
        reversion: If {underdog} is unmasked and the valley falls to quarrelling, the blessing goes ahead. {folk} cut their dead trees into pikes, and climb the ridge.
        revocation: If the cockerel is slipped back into its coop and nothing is said, the apples ripen. The mining town is in shadow again, and {boss} orders small coffins.
        reconciliation: If miners and orcharders will look at the sick children and the dying trees, they build a coop on the ridge. One side takes the mornings, the other the afternoons.
        resolution: If the bird goes home and {folk} vote to take in the eighty children, the hospice moves among the orchards. {underdog} confesses, and the boy is walking by spring.
      tags: [disease, harm-to-children]
  8D:
    so-much-nicer:
      title: So Much Nicer
      opening: The toll-keeper at Mellow Bridge apologises for the toll. A carter whose wheel you block wishes you a lovely day. It is almost a relief when someone in the tanners' quarter throws a boot at you.
      nouns:
        crew: the Well-Wishers
        folk: the tanners
        prize: the right to grumble
        proof: the spare face
        den: the House of Rest
        home: the tan yards
        stage: the Guildhall
        deadline: the Harmony Ball
      props:
        local: [the foul-mouthed glue-boiler, the grumbling bark-grinder, the surly hide carter]
        outsider: [the writer on etiquette, the visiting marriage broker]
        aide: the provost's secretary
        beast: the bathhouse lapdog
        gear: the bath brushes
        garb: dove-grey felt robes
        token: the guild's swear jar
        fare: pickled onions
        pay: guild florins
        game: beggar-my-neighbour
        chore: scraping hides
        alarm: the fire bell
        nook: [the bark mill loft, the old ducking pond, the disused dye house]
        store: the towel room
        office: the provost's parlour
      premise: "Difficult people spend a week with {boss}, and come home delightful. Now the guilds want this cure for all {folk}, who are the last quarrelsome trade in town. {underdog} refuses, and {judge} will decide at {deadline}."
      lie: a week of baths and quiet can make anyone kind, even a tanner
      truth: "{boss} keeps the guests asleep, and sends disciples home in wax copies of the guests' faces"
      bind: "{underdog} is one of the impostors, and has come to love the stolen life"
      terms: "{judge} will send {folk} for the cure after {deadline}, unless someone can show one person whom it has harmed."
      people:
        boss:
          role: keeper of the healing baths
          dress: Wears soft grey felt, and has beeswax under every nail.
          want: To make a town in which no child ever hears shouting.
          hook: Offers a free week's rest to whichever hero the others find most trying.
          traits: [deceitful, quiet, careful]
        underdog:
          role: head of the tanners' guild
          dress: Wears a high stained collar, and always sits well back from the fire.
          want: To keep {folk} out of {den}, without waking anyone who is asleep there.
          hook: Claims to be the only person whom the cure ever failed to sweeten, and asks the heroes to get the baths closed without having them searched.
          traits: [deceitful, loud, loved]
        second:
          role: hide-scraper
          dress: Wears a reeking apron to all occasions, on purpose.
          want: To have one more proper row with a sister who came back sweet.
          secret: Sent a sister for the cure, after an argument about a ladle.
          hook: Asks the heroes to make a certain smiling woman lose her temper, by any means.
          traits: [loud, bold]
        judge:
          role: provost of the guilds
          age: aged
          dress: Wears a chain of twelve guild badges, and a scarf lovingly tied by someone else.
          want: To be assured that nothing is wrong.
          secret: Has had a kind spouse for a year, after thirty unhappy years, and has noticed that the eyes changed colour.
          hook: Asks the heroes to inspect {den}, and adds that they need not be thorough.
          traits: [timid]
        witness:
          role: cobbler
          dress: Wears a tape round the neck, and looks at feet before faces.
          want: To go on unnoticed, by being extremely pleasant.
          secret: Has a list of ninety customers whose feet changed size in a week.
          hook: Smiles fixedly at the heroes, and slips a note saying HELP into a mended boot.
          traits: [timid, shrewd]
      phrases:
        way-in-success: "{underdog} calls the heroes a pack of useless gawpers, which makes them welcome throughout {home}, and teaches them six good insults."
        way-in-failure: The heroes say please once too often. {folk} take them for spies from the baths, and one hero goes into a vat.
        approach-success: The heroes are so agreeable that {boss} sees nothing to cure, and gives them a tour. They note one locked stair, going down.
        approach-failure: The heroes bicker over which of them is the most trying. {boss} listens sadly, and has a room made up for each.
        briefing-success: "{judge} gives the heroes tickets for the ball, and mentions uneasily that three loud tanners are to be fetched for the cure ahead of the rest."
        briefing-failure: "{judge} says that everyone is very happy, three times, and has the heroes fined for raising their voices."
      ties:
        - {between: [underdog, second], label: friends, text: "{second} loathed {underdog} for twenty years, and since last spring they have somehow been best friends."}
        - {between: [boss, judge], label: grateful, text: "{judge} sends {boss} flowers every month, and cannot say what for."}
      clues:
        - title: The Lasts
          at: the cobbler's shop
          job: persuade
          who: witness
          lead: Everyone who takes the cure comes home needing shoes of a different size. {witness} has noticed, and is too frightened to sleep.
          text: "{witness} trusts nobody polite. The heroes must prove that they are real by being convincingly horrible."
          find: "\"Ninety went in to {boss}, and ninety came out on other people's feet. I know those feet. They belong to the bathhouse novices.\""
          hint: "\"{underdog} went in with a bunion and came out without. Whoever that is has since learned to swear like a tanner, and I think has come to like it.\""
          won: "{witness} weeps with joy at being insulted, and teaches the heroes to spot an impostor by the fit of the shoes."
        - title: The Quiet Room
          at: the bathhouse cellar
          job: reach
          lead: "{boss} has only six guests at present, yet buys broth for a hundred."
          text: The heroes must get below the baths, as guests or through the flue, without breathing too much of the poppy steam.
          find: Ninety townspeople lie asleep in rows, scowling, with wax in their eyebrows. Each has a card of habits to be learned, corrected by {boss}.
          hint: In bed sixty lies the real {underdog}, with a bunion. Someone has been coming in to leave flowers, and to top up the sleeping draught.
          won: The heroes come up clear-headed, having thinned the poppy steam. By the night of the ball, the sleepers will be easy to wake.
        - title: The Understudies
          at: the chandlery
          job: stop
          lead: "{crew} are collecting a stack of hatboxes from the chandlery, and keeping them out of the sun."
          text: The heroes must halt the handcart and get one box away. The porters wear wax faces of kindly grandmothers, which makes them awkward to hit.
          find: Inside is {proof}, a warm wax likeness of {judge} that blinks. The label, in {boss}'s writing, says "Use if the provost refuses us. Keep from heat."
          hint: "A list in the lid ends: \"Novice Wren, sent out as {underdog}. Has stopped reporting, and seems happy among the tanners. Replace.\""
          won: "{crew} wheel on, one box short and too polite to mention it. {boss} has no time to make another likeness of {judge}."
      steps:
        - title: The Kind Visit
          at: "{home}"
          threat: "{crew} are coming to {home} with a litter, to carry the three loudest tanners off for the cure."
          done: "Three of {folk} come back all smiles, and warmly recommend the cure."
          stopped: The litter is thrown in the lime pit. The three loudest tanners are still themselves, and say so all night.
        - title: The Candles
          at: "{stage}"
          threat: "{crew} are carrying every stove and candle out of {stage}, and hanging cool glow-worm lamps instead."
          done: "Nothing at the ball will be hot enough to melt wax, unless the heroes smuggle it in."
          stopped: The stoves and candles stay at {stage}, with two great fires laid for the ball.
        - title: The Sketches
          at: the heroes' inn
          threat: "{crew} are at the heroes' inn with wax and callipers, bribing the maid to let them take the heroes' likenesses."
          done: "A much nicer copy of one hero is going about, apologising."
          stopped: The maid keeps the bribe, and gives the heroes the wax. Each of them can still be sure of the others.
      finale: Half the dancers at {stage} are wax-faced impostors, and they close in, smiling, to waltz {judge} towards a side door, where a double is waiting. The heroes must cut in and show {proof}. Then they need enough fire to melt ninety wax faces, while the real families fight to protect the copies.
      dilemma: "{underdog} can prove the fraud by leaning over a flame until the wax melts, which means giving this life back to the bully who owns it, or leave the heroes to unmask someone else."
      ends:
        win: the sleepers wake in a filthy temper, and {folk} have someone to argue with again
        lose: "{folk} go in for their week, and the town never hears a cross word again"
        deal: the sleepers are woken, and each household may keep its impostor as a barefaced lodger
      endings:
        revolution: If {folk} storm the ball with torches, they take over the guilds and make rudeness a civic duty. {boss} is sentenced to hear complaints for life.
        revelation: If {boss} is exposed but the families shield the copies, the baths close. Ninety people sleep on in the cellar, because nobody will sign for their waking.
        rejection: If the heroes make their excuses and go, {boss} opens a second house in the capital. Before long the king is said to be much improved.
        reversion: If {judge} is waltzed through the side door, a smiling provost returns to sentence {folk}. {underdog} is replaced, and {crew} start on the schoolchildren.
        revocation: If {boss} takes fright and swaps everyone back overnight, the sleepers remember only a long bath. The town quarrels as before, and talks of finding a cure.
        reconciliation: If the families are promised that they need lose nobody, {boss} wakes the sleepers. The impostors take off their wax, and most are asked to stay on as lodgers.
        resolution: If the faces run and the sleepers are brought up, {boss} is banished. {underdog}'s face melts with the rest, and the tanners grumpily take on the novice underneath.
      tags: [body-horror, confinement]
  9D:
    empty-cell:
      title: The Saint in the Wall
      opening: A white line is painted round the temple of Saint Ide, and an army is camped along it. Inside, two hundred people who would not fight are growing beans. Anyone unarmed may cross, so you join the pilgrims at a small hatch in the wall.
      nouns:
        crew: the troopers
        folk: the deserters
        prize: the right of sanctuary
        proof: the hermit's ring
        den: the siege camp
        home: the cloister
        stage: the hermit's hatch
        deadline: Saint Ide's Day
      props:
        local: [the deserters' drummer, the deserters' cook, the one-armed archer]
        outsider: [the war chronicler, the travelling relic-seller]
        aide: the legate's chaplain
        beast: the troopers' mastiff
        gear: the picket stakes
        garb: red troop cloaks
        token: the patched regimental flag
        fare: boiled beans
        pay: soldiers' pennies
        game: dice
        chore: hoeing weeds
        alarm: the camp trumpet
        nook: [the bone house, the temple apple store, the old bell tower]
        store: the quartermaster's tent
        office: the legate's guest house
      premise: "The temple shelters {folk} only while a sworn hermit lives in its wall. {boss} has built a gallows for them, and says that the hermit, Mother Anwen, is dead. {underdog} insists that she is well, and {judge} will open the cell on {deadline}."
      lie: the deserters have murdered the hermit, and the voice at her hatch is a trick
      truth: "{boss} tunnelled into the cell and tempted the hermit out with a garden"
      bind: "{underdog} has faked the hermit's voice for months, and so has heard every friend's private confession"
      terms: "{judge} must find a living hermit in the cell on {deadline}, wearing {proof}. Otherwise the sanctuary ends, and the army may drag {folk} out."
      people:
        boss:
          role: marshal of the army
          dress: Wears a dented breastplate, with a fresh sprig of sweet pea in the strap.
          want: To hang the soldiers who ran from the battle of Harrow Ford, for the sake of those who stayed and died.
          hook: Offers to pardon any ten of {folk}, if the heroes will walk the rest over the line.
          traits: [bold, grave, shrewd]
        underdog:
          role: sacristan of the temple
          dress: Wears a habit dusty at the knees, and sucks lozenges for a sore throat.
          want: To fill the cell before anyone learns how long it has been empty.
          hook: Asks the heroes to look for a small old woman, and will not say who she is.
          traits: [deceitful, believing, gentle]
        second:
          role: former sergeant of pikes
          dress: Wears a uniform coat inside out, with bean twine in the pockets.
          want: To keep two hundred people alive without picking up a weapon.
          secret: Gave the order to run at Harrow Ford, and has confessed it only at the hermit's hatch.
          hook: Offers to show the heroes every gap in the siege lines, if they will spill no blood.
          traits: [gentle, poor]
        judge:
          role: legate of the high temple
          age: aged
          dress: Wears a travelling mitre, and carries a small silver pickaxe.
          want: To keep the army's friendship without breaking a rule.
          secret: Walled Anwen up at nineteen, and has wondered for fifty years whether she was properly asked.
          hook: Gives the heroes a pass through both lines, and asks why the hermit's advice has lately improved.
          traits: [lawful, believing, lettered]
        witness:
          role: army tunneller
          dress: Wears knee pads and a candle cap, and has begun carrying a watering can.
          want: To see that nobody puts the old lady back in the dark.
          secret: Dug the tunnel, and carried the hermit out through it piggyback.
          hook: Asks the heroes where to buy seeds and a very small pair of boots.
          traits: [gentle, strong]
      phrases:
        way-in-success: "{underdog} gives the heroes pilgrims' badges and a plan of the temple, drains and all, and adds that the old woman likes flowers."
        way-in-failure: A hero asks {underdog} to come along and introduce them to the hermit. The sacristan has a coughing fit, and the hatch stays shut all day.
        approach-success: "{boss} reads out the names of the army's dead. The heroes listen to the end, and are given the freedom of the camp."
        approach-failure: "{boss} has the heroes' names added to the muster roll. If they stay overnight inside the white line, they will count as deserters too."
        briefing-success: "{judge} shows the heroes the old survey of the white line, and observes that the army has been buying a lot of white paint."
        briefing-failure: "{judge} rules that the heroes are not true pilgrims, and must be searched each time that they cross the line."
      ties:
        - {between: [underdog, second], label: uneasy, text: "{underdog} has been oddly gentle with {second} since spring, and cannot say why."}
        - {between: [boss, witness], label: orders, text: "{boss} told {witness} that the tunnel was a rescue, and half believes it."}
      clues:
        - title: The Cell
          at: the temple drain
          job: reach
          lead: The hermit's cell has no door, yet fresh earth keeps washing out of the drain beneath it.
          text: The heroes must crawl up the drain under the sentries' feet, and lift the cell floor from below.
          find: The cell is empty, and a tunnel on army props runs towards {den}. On the cot are months of pressed flowers, with notes from {boss} saying "There are more outside."
          hint: A speaking tube runs from the hatch to the vestry. It smells of the lozenges that {underdog} sucks.
          won: The sentries hear nothing. The heroes also pace out the tunnel, and learn where it comes up behind the army's lines.
        - title: The Tunneller
          at: the cook's wagon
          job: persuade
          who: witness
          lead: "{witness} has been drawing an extra ration since spring, and asking for it to be cut up small, as if for someone with no teeth."
          text: "{witness} will talk only to heroes who swear that the hermit will not be forced back into her cell."
          find: "\"I dug the tunnel, but nobody forced her out. {boss} said it was just for an hour, to see the blossom. She's at the mill garden, and thinks that the war is over.\""
          hint: "\"I went back for her shawl, and a soldier was sobbing his sins through the hatch. Then I heard {underdog} forgive him, in the old woman's voice.\""
          won: "{witness} tells the heroes when the guard changes at the garden, and gives them the padded carrying-frame that the old woman likes."
        - title: The Garden
          at: the mill garden
          job: reach
          lead: Six of {crew} guard a walled garden behind the lines, where somebody is singing hymns.
          text: The heroes must get over the wall and tell the hermit that her absence will hang two hundred people. She weeps, and will go back if they ask it.
          find: "Anwen holds out {proof}. \"{boss} swore that the soldiers had all been pardoned. Anyone who puts this on becomes the hermit, but it is for life.\""
          hint: "\"I left a note asking {underdog} to tell everyone that I had gone. That child could always do my voice. I hope there has been no silliness.\""
          won: The guards hear nothing but hymns. Anwen packs a few seedlings, and will be waiting by the wall whenever the heroes come for her.
      steps:
        - title: The Line
          at: the bean rows
          threat: "{crew} are about to repaint the white line by night, ten paces further in."
          done: "The bean rows and the well are now outside the sanctuary, so {folk} have lost their food and water."
          stopped: The paint is spilt, and the line stays where it was. {folk} can still draw water and pick their supper.
        - title: The Mothers
          at: the temple gate
          threat: "{crew} are bringing the deserters' mothers to the gate, to call their children out over the line."
          done: "Twelve of {folk} have stepped over, and wait under the gallows."
          stopped: The mothers cross the line themselves, as pilgrims, with pies. Not one of {folk} steps out.
        - title: The Tunnel
          at: the tunnel mouth
          threat: "{crew} are carrying brushwood in at the tunnel mouth, to burn the props and cut off the way to the cell."
          done: "The tunnel and the drain have caved in. The only way into the cell is through the wall, in plain view."
          stopped: The brushwood is dragged out and soaked. The tunnel holds, and leads unseen from the army's lines to the cell.
      finale: "{judge} starts to unbrick the cell at {stage}, while {crew} shut out all visitors and get their nooses ready. The heroes must break into the besieged temple, with or without the hermit. Someone must be in that cell, wearing {proof}, when the last brick comes out."
      dilemma: "{underdog} can confess the fraud, take the ring and be walled up for life, or let Anwen go back into the dark."
      ends:
        win: the cell has a hermit, the army marches off, and {folk} live to pick their beans
        lose: the cell is found empty, and {folk} are dragged over the line to the gallows
        deal: "{folk} agree to serve seven years as stretcher-bearers, and the cell is given a door"
      endings:
        revolution: If {crew} are talked into deserting too, the whole army follows {second}. {boss} is left alone with a gallows, and has to ask for sanctuary.
        revelation: If the tunnel is shown but the cell is empty, {judge} has {boss} recalled for sacrilege. The sanctuary is lost all the same, and a new marshal is coming.
        rejection: If the heroes leave with the pilgrims, {folk} take up their hoes and fight. No temple is a refuge after that, and deserters everywhere turn bandit.
        reversion: If {underdog} is caught at the speaking tube, the hermit is declared murdered. {boss} hangs two hundred, and marches on the next sanctuary.
        revocation: If Anwen is put back and nobody speaks of it, {judge} mends the wall. The siege goes on, and the hermit asks each pilgrim wistfully what is in flower.
        reconciliation: If {second} offers {boss} two hundred stretcher-bearers for seven years, the gallows comes down. {judge} finds no rule against a hermit having a door.
        resolution: If {underdog} confesses and is found in the cell wearing the ring, the sanctuary holds. Anwen keeps her garden, and friends queue at the hatch to forgive the new hermit.
      tags: [confinement, murder]
  10D:
    strangers-move:
      title: The Stranger's Move
      opening: Wheal Ember is putting up the bunting, a year after its dragon was slain. At the inn, a stranger's mule is still waiting to be collected. Once a day, from far under your feet, comes a small, distinct click.
      nouns:
        crew: the squires
        folk: the tinners
        prize: the deep mine
        proof: the ivory rook
        den: Slayer's Hall
        home: the stamp mill
        stage: the great sluice
        deadline: Dragon Day
      props:
        local: [the old pasty-baker, the retired pump-minder, the mine's blacksmith]
        outsider: [the collector of dragon tales, the visiting tin buyer]
        aide: the steward's clerk
        beast: the squires' deerhound
        gear: the polishing brushes
        garb: dragon-badged surcoats
        token: the tin saint
        fare: pasties
        pay: tin tokens
        game: cribbage
        chore: washing ore
        alarm: the mine bell
        nook: [the ruined smelting house, the tinners' chapel, the old mule shed]
        store: the tilt-yard shed
        office: the count house
      premise: "{boss} says that the slain dragon is rotting in {prize}, and wants the workings flooded on {deadline}. That would put {folk} out of work for good. {underdog} has begged {judge} to wait, but will give no reason."
      lie: the dragon is dead, and its carcass will poison the town unless the mine is flooded
      truth: "{boss} never slew the dragon, but walled it in with a stranger who keeps it busy at chess"
      bind: "{underdog} swore a year ago to take over the stranger's game next morning, and never went back"
      terms: "{judge} will open {stage} and flood the mine on {deadline}, unless someone goes down and brings back proof that the mine should be spared."
      people:
        boss:
          role: champion of the town
          dress: Wears a cloak of dragon scales, all of the kind that are shed naturally.
          want: To drown the dragon and its opponent together, before anyone learns that the slaying was a lie.
          hook: Offers the heroes seats at the high table, if they will keep foolhardy tinners away from the shafts.
          traits: [vain, deceitful, striking]
        underdog:
          role: captain of the deep shift
          dress: Wears a resin-stiff hat, and carries a book of chess openings worn to rags.
          want: To get the stranger out of the mine, without having to go down.
          hook: Offers the heroes a life's savings to take a hot dinner to the bottom of a sealed mine.
          traits: [timid, grave]
        second:
          role: ore-dresser
          dress: Wears a sacking hood, and a hammer on a wrist loop.
          want: To get {folk} back to work, dead dragon or no.
          secret: Refused the stranger a bed for looking odd, and has fed the mule ever since.
          hook: Asks the heroes why a rotting dragon should still be warming the bathwater.
          traits: [busy]
        judge:
          role: steward of the mines
          age: aged
          dress: Wears the sluice key on a tin chain, and a scented pad against the fumes.
          want: To put the year of the dragon behind everyone.
          secret: Paid out the whole bounty on the strength of one tooth.
          hook: Asks the heroes to measure the carcass for the town records, since nobody else will.
          traits: [gullible]
        witness:
          role: winder at the air shaft
          dress: Wears rope-burnt gloves, and a ring of no known metal that came up in a bucket.
          want: To keep lowering the bucket without being caught.
          secret: Sends bread down the air shaft every night, and gets polite notes back.
          hook: Asks the heroes to buy candles, and whether they know a good reply to a queen's gambit.
          traits: [solitary, gentle]
      phrases:
        way-in-success: "{underdog} draws all nine levels of the mine from memory, and lends the heroes candle hats and a good rope."
        way-in-failure: A hero asks who the dinner is for. {underdog} turns white, drops the dish and flees without paying them.
        approach-success: The heroes ask for the tale of the slaying, and get it twice, with different endings. {boss} invites them to dine whenever they like.
        approach-failure: A hero asks to see the famous sword. {boss} says that it is being cleaned, and sets a squire to follow the heroes.
        briefing-success: "{judge} signs a permit to inspect the shafts, and mentions that {boss} wants the winding gear at the air shaft destroyed, for safety."
        briefing-failure: "{judge} will not have the town frightened again, and threatens the heroes with the stocks if they so much as hint that the dragon is alive."
      ties:
        - {between: [underdog, second], label: proud, text: "{second} tells everyone that {underdog} was the last out of the mine, and the bravest."}
        - {between: [boss, witness], label: threat, text: "{boss} has told {witness} that people who hear voices down shafts sometimes fall in."}
      clues:
        - title: The Trophy
          at: "{den}"
          job: reach
          lead: The dragon's head hangs at {den}, very high up, and nobody is allowed to dust it.
          text: The heroes must get into the rafters during dinner, and look inside the jaws.
          find: The head is leather and cow horn, with one real tooth. Stuffed inside are {boss}'s sword, without a scratch on it, and a mason's bill for walling up the ninth level.
          hint: "There is also a slate from the night of the slaying, headed \"Turns at the chessboard\". It reads, \"Stranger, until dawn. {underdog}, dawn until noon.\" Only the first turn is ticked."
          won: The heroes climb down during the toasts. One squire saw the leather head, and quietly offers to be slow about any orders.
        - title: The Bucket
          at: the air shaft
          job: persuade
          who: witness
          lead: "{witness} lives alone, yet buys bread for two, and is seen at the air shaft every night with a bucket."
          text: "{witness} expects to be called mad, and will talk once a hero has stayed long enough to hear a cough from the bottom of the shaft."
          find: "\"The dragon won't stir until the chess game ends, and the stranger makes one move a day. I showed {boss} the first note that came up in my bucket, and next day the mine was walled off.\""
          hint: "\"Every note from the stranger ends the same way: 'Is it morning yet, and is {underdog} coming to take a turn?'\""
          won: "{witness} hands over a year of the stranger's notes. They record every move, so a hero can study how the dragon plays."
        - title: The Ninth Level
          at: the dragon's gallery
          job: reach
          lead: The air shaft is just wide enough for a person, and comes out in the walled-off ninth level, where the dragon lies.
          text: The heroes must climb down and cross the hoard without disturbing the chess game. The stranger, white-haired now, will not leave the chessboard until the flood is called off.
          find: "The dragon breathes on a captured piece, {proof}, and hands it over still smoking. \"Show that to your famous champion, who hid behind a cart. If my board gets wet, the game is over, and so is your town.\""
          hint: "The stranger gives no name, and does not look up. \"Tell {underdog} that I am not angry. But we did shake hands on it.\""
          won: The dragon approves of quiet spectators, and shows them a dry ledge where the board could be set in an emergency.
      steps:
        - title: The Rope
          at: the air shaft
          threat: "{crew} are about to cut the winding rope and burn the bucket that takes food down."
          done: "No food goes down, and anyone who wants to go below must climb."
          stopped: The rope holds, and the bucket goes down that night with bread and candles. It will bear a hero's weight too.
        - title: The Pumps
          at: the pump house
          threat: "{crew} are breaking up the pumps for the Dragon Day bonfire."
          done: "The lower levels are knee deep in water, and the dragon can be heard growling."
          stopped: The lower levels stay dry. The pumps thump on, and will buy some minutes if the river ever comes in.
        - title: The Trial Run
          at: the side channel
          threat: "{crew} are opening the side channel, to let a little of the river into the mine as a trial."
          done: "The water reaches the dragon, and scalding steam bursts from the shafts. After that, {folk} are too afraid to help."
          stopped: The side channel is choked with turf. {folk} see how near it was, and twenty of them offer to stand by at {stage}.
      finale: The band is playing at {stage} when {boss} catches sight of {proof}, panics and lets in the river. The heroes must fight off {crew} and wind the gate shut, then ride the flood down and lift the chessboard clear. The stranger has fainted, and the dragon will wait only a count of a hundred for the next move.
      dilemma: "{underdog} can take over the chess game a year late, perhaps for life, or leave a hero to play the dragon."
      ends:
        win: "{folk} work {prize} and take turns at the board, and the stranger rides off unnamed"
        lose: "{prize} is drowned with the stranger in it, and the dragon comes up wet and angry"
        deal: the dragon agrees to play by post, and the town keeps its legend and its mine
      endings:
        revolution: If {folk} take the sluice and throw {boss} in the river, they make {underdog} champion. The old champion is sent down daily, to dust the chessmen.
        revelation: If the smoking rook shames {boss} but nobody relieves the stranger, the flood is called off. The game goes on below, and the stranger is running out of pieces.
        rejection: If the heroes leave before Dragon Day, the board gets wet. The dragon burns Wheal Ember, then flies from town to town demanding a decent opponent.
        reversion: If {crew} hold the sluice open, the mine is lost. {boss} blames {folk} for the dragon that bursts out, and is given an army to lead against it.
        revocation: If the gate is shut and the stranger revived, {judge} puts off the flood for a year. The bunting comes down, and once a day a chess piece clicks far below.
        reconciliation: If the dragon is offered opponents all over the world by letter, it lets the stranger go. It agrees to stay officially dead, and {folk} dig round it.
        resolution: If the board is kept dry and {underdog} sits down at it, the promise is kept at last. The stranger sees morning, {boss} repays the bounty, and {folk} arrange shifts.
      tags: [confinement, drowning]
  JD:
    the-feather:
      title: One Small Feather
      opening: The sea gates of Tarn Haven rise by magic each morning, and a thousand tons of bronze drip over your boat. Up at the college, twelve grown apprentices are trying to lift a feather. One has a nosebleed, and the feather has not stirred.
      nouns:
        crew: the beadles
        folk: the apprentices
        prize: the wizard's licence
        proof: the silver thread
        den: the Master's Tower
        home: the dormitory
        stage: the examination hall
        deadline: the last examination
      props:
        local: [the college cook, the dormitory matron, the college gardener]
        outsider: [the harbour trust's auditor, the travelling wand-seller]
        aide: the examiner's clerk
        beast: the beadles' raven
        gear: the window poles
        garb: moon-buttoned coats
        token: the class's stuffed crocodile
        fare: suet pudding
        pay: harbour shillings
        game: snap
        chore: scouring cauldrons
        alarm: the school bell
        nook: [the boot room, the disused observatory, the college boathouse]
        store: the beadles' cubbyhole
        office: the Packet Inn
      premise: "For nine years {folk} have failed the three simplest tests in magic. If they fail again, {boss} has kindly offered to keep them as servants for life. {underdog} has sent for {judge} to see fair play at {deadline}."
      lie: the apprentices are hopeless dunces, and lucky to have so patient a teacher
      truth: "{boss} has no magic left, and works the city's wonders with power drained from the pupils' exercises"
      bind: "{underdog} passed the tests six years ago, and hid the licence for fear of leaving school"
      terms: "{judge} will grant {prize} to anyone who can light a candle, calm a basin of water and lift a feather, all by magic. There will be no further attempts."
      people:
        boss:
          role: master of the college
          age: aged
          dress: Wears a robe of stars, and carries a tinderbox hidden in the sleeve.
          want: To keep the class together, and never let anyone learn that the great master's magic is gone.
          hook: Offers the heroes a fee to help {folk} accept their limits gently.
          traits: [deceitful, lettered, vain]
        underdog:
          role: head of the class
          dress: Wears a school gown let down three times, and has a few grey hairs.
          want: To see the others pass, without having to leave school too.
          hook: Asks the heroes to coach the class, and to see that nobody tampers with the things used in the tests.
          traits: [timid, lettered, deceitful]
        second:
          role: oldest apprentice
          dress: Wears a dunce's cap at a defiant angle, and has been engaged for eight years.
          want: To pass, and be allowed to marry.
          secret: Sneezed on a feast day and flattened a barn, and believes that it was the wind.
          hook: Asks the heroes for help with cheating, having tried everything else.
          traits: [bold]
        judge:
          role: visiting examiner
          dress: Wears a travelling gown, and carries a sandglass in a holster.
          want: To be fair, and catch the evening boat.
          secret: Was once a pupil of {boss}, and still cannot sit down until told to.
          hook: Asks the heroes to stand as invigilators, and report anything irregular.
          traits: [lawful, lettered, roaming]
        witness:
          role: keeper of the lighthouse
          dress: Wears oilskins, and has no eyebrows.
          want: To be given some warning before the lamp comes on.
          secret: Has noticed that the city's wonders all keep school hours.
          hook: Asks the heroes for a copy of the college timetable, for personal safety.
          traits: [solitary]
      phrases:
        way-in-success: "{underdog} gives the heroes the class timetable and a key to the side gate, and tells them which beadle sleeps on duty."
        way-in-failure: A hero promises that everyone will be out of here in a week. {underdog} turns cold, and gives the heroes the beds under the leaking roof.
        approach-success: "{boss} talks fondly of each pupil by name, and gives the heroes leave to sit in on any lesson."
        approach-failure: A hero asks to see a small spell. {boss} thunders that magic is not a toy, and tells {crew} to treat the heroes as truants.
        briefing-success: "{judge} lets the heroes read the examination rules, and remarks that the class is to be kept up all night, which seems unwise."
        briefing-failure: "{judge} catches a hero hinting at leniency, and rules that they may not speak to any candidate without a beadle present."
      ties:
        - {between: [underdog, second], label: comfort, text: "{underdog} has consoled {second} after every failure, and said that they are all in it together."}
        - {between: [boss, witness], label: paid, text: "{boss} pays {witness} to say that the lamp is lit by a word from the tower."}
      clues:
        - title: The Test of Fire
          at: the lighthouse
          job: persuade
          who: witness
          lead: When the class tries to light its candle, the lighthouse blazes up across the bay.
          text: "{witness} expects to be disbelieved, and will talk only after a hero has braved the lamp room during a lesson, and seen the lamp light itself."
          find: "\"{boss} came up here nine years ago, and couldn't raise a spark. Sat and cried. Next day a thread ran from my lamp to the schoolroom.\""
          hint: "\"An examiner sheltered here six years ago, and {underdog} lit the man's pipe for him from across the bay. A wizard's licence was written out on that very table.\""
          won: "{witness} is relieved to have told someone, and lends the heroes the lighthouse boat and two suits of oilskins."
        - title: The Test of Water
          at: the bell buoy
          job: reach
          lead: The rough sea outside the harbour falls flat at ten each day, just when the class tries to calm its basin of water.
          text: The heroes must row out to the bell buoy during the lesson, and be back before it ends and the waves return.
          find: A hair-fine line runs from the buoy towards the college, humming with twelve voices. It is tied with the same fancy bow that {boss} ties round marked essays.
          hint: Wedged in the buoy is a bottle that someone threw out to sea. It holds a wizard's licence for {underdog}, six years old.
          won: The heroes are ashore before the first wave. They have also heard which apprentice has the steadiest voice, and will know whom to rely on in a crisis.
        - title: The Test of Air
          at: the sea gates
          job: reach
          lead: The class's feather is kept under glass, and a glinting thread runs from it all the way to the sea gates.
          text: The heroes must climb the gates as they rise, and unhook the thread without breaking it.
          find: The gates hang from {proof}, and a tug on it twitches the far-off feather. A tag in {boss}'s writing says, "They lift a thousand tons, and think it a feather. They are the best I ever taught."
          hint: The thread once broke, which would have freed the class, and someone mended it with a strip of school gown. The name tape reads "{underdog}".
          won: The thread comes away whole, and the gates stay safely open. Holding it, the heroes learn just how hard each apprentice pulls.
      steps:
        - title: The Extra Lesson
          at: the schoolroom
          threat: "{crew} are rousing the class for an all-night practice, so that the pupils' magic will hold off a coming storm."
          done: "{folk} are so drained that they can hardly stand."
          stopped: The class sleeps for ten hours. The storm takes a few slates, and {folk} wake up crackling with sparks.
        - title: The Letters Home
          at: the post house
          threat: "{crew} are posting letters to each family and sweetheart, to say that there is no hope."
          done: "An engagement is broken off, and half the class sees no point in sitting the examination."
          stopped: The letters go into the harbour. Families arrive for the examination with hampers, and {second}'s sweetheart brings a ring.
        - title: The Livery
          at: "{home}"
          threat: "{crew} are about to take away the apprentices' wands and issue brooms."
          done: "{folk} must cast bare-handed, with no way to aim."
          stopped: "{folk} keep their wands and hand back the brooms. Whatever they cast will go where they point it."
      finale: At {stage}, {folk} strain at the feather while {crew} try to snatch {proof} and tie the feather to the sea gates again. If the heroes prevent it, the class's full strength lifts the feather and the whole hall with it. The heroes must then talk twelve terrified wizards through a landing, as a storm rolls in.
      dilemma: "{underdog} can take command as a licensed wizard, and admit to letting friends waste six years, or stay a pupil and leave it to the heroes."
      ends:
        win: "{folk} each receive {prize}, and send the city a bill for nine years"
        lose: "{folk} sweep the college for life, and their morning exercises go on working the city's wonders"
        deal: "{folk} are licensed and paid to work the wonders, and their teacher retires with honour"
      endings:
        revolution: If {folk} find their strength and turn it on {den}, they take over the college. {underdog} is master, and {boss} sits at the back with a feather.
        revelation: If {boss} is exposed but the city insists on its wonders, the thread is tied on again. {folk} now know just what they are lifting, and still cannot leave.
        rejection: If the heroes catch the boat, the class fails and flies into a rage. Twelve untrained wizards blast their way along the coast, and the sea gates fall.
        reversion: If {crew} get the thread tied and {underdog} says nothing, the feather lies still. {boss} promises the city a flying bridge, and enrols thirty more children.
        revocation: If the storm breaks up the examination, {judge} allows one more try next year. On Monday the class is back at its candle, and the lighthouse comes on.
        reconciliation: If {boss} is spared a public shaming, the master sets the class free, and retires after a grand farewell dinner. The city hires twelve new wizards at the proper rate.
        resolution: If {underdog} owns up to the licence and leads the landing, all twelve pass and shut out the storm. {boss} confesses, and the head of the class finally leaves school.
  QD:
    peace-bell:
      title: The Peace Bell
      opening: At the gate of Twyford they take your swords, politely, and give you a receipt. Every blade in town is going into one great bell, to end a feud of sixty years. People in red and people in blue are smiling at each other with all their teeth.
      nouns:
        crew: the weighmen
        folk: the bellmakers
        prize: the foundry charter
        proof: the unmelted sword
        den: the weigh-house
        home: the foundry yard
        stage: the casting pit
        deadline: the great pour
      props:
        local: [the old bellows-worker, the foundry's crane driver, the bell-rope maker]
        outsider: [the queen's chronicler, the visiting scrap dealer]
        aide: the envoy's dove-keeper
        beast: the weigh-house cat
        gear: the brass weights
        garb: red-and-blue oversleeves
        token: the foundry's first handbell
        fare: baked potatoes
        pay: guild marks
        game: draughts
        chore: treading loam
        alarm: the fire drum
        nook: [the old tuning shed, the derelict fencing school, the clay pit]
        store: the customs shed
        office: the envoy's lodging
      premise: "The Red and Blue guilds gave up their swords to make a bell, but the crates of swords prove to hold only stones. {boss} blames {folk}, and wants them ruined. {underdog} has until {deadline} to satisfy {judge} that the bell can be cast."
      lie: the bellmakers have sold the city's swords for scrap, and filled the crates with stones
      truth: "{boss} kept back the Reds' swords, for a massacre of the Blues at the casting"
      bind: "{underdog} slipped the Blues their swords back, having no faith in the peace either"
      terms: "{judge} will revoke {prize} and brand {folk} as thieves, unless four thousand swords go into the furnace at {deadline}."
      people:
        boss:
          role: treasurer of the peace fund
          dress: Wears a sash of red and blue, and a red one under the shirt with an old hole in it.
          want: To have every Blue in one place, unarmed and watching the bell, when the Reds attack.
          hook: Offers the heroes good wages to deliver invitations, and see that no Blue household stays away.
          traits: [deceitful, cruel, careful]
        underdog:
          role: master of the foundry
          dress: Wears a spark-holed apron, and a faded blue thread round one wrist.
          want: To cast one perfect bell, and see some dear relations among the Blues safely through the ceremony.
          hook: Asks the heroes to find the Reds' swords, and seems oddly unworried about the Blues'.
          traits: [busy, deceitful]
        second:
          role: mould-maker
          dress: Is caked to the shoulders in loam, and keeps a tuning fork behind one ear.
          want: To hear the note that three years' work will make.
          secret: Has been melting down the neighbours' saucepans to make up the weight.
          hook: Begs the heroes to follow a crate from start to finish, and see where it turns to stones.
          traits: [busy]
        judge:
          role: envoy of the crown
          age: aged
          dress: Wears undyed wool, so as to offend nobody.
          want: To make one peace that holds, after a lifetime of truces.
          secret: Has told the queen that it is done, and sent the soldiers home.
          hook: Asks the heroes, as the only people who are neither Red nor Blue, to count the swords again.
          traits: [gentle, gullible]
        witness:
          role: knife-grinder
          dress: Wears a purple cap to be safe, and has both thumbs bandaged.
          want: To spend a sudden fortune somewhere else.
          secret: Has sharpened four thousand swords since the day they were all given up.
          hook: Urges the heroes to miss the ceremony, and asks for an escort to the gate.
          traits: [timid, rich]
      phrases:
        way-in-success: "{underdog} tells the heroes which streets are Red and which are Blue, and lends them foundry hammers, the only weapons left in town."
        way-in-failure: A hero asks whether {underdog} was born a Red or a Blue. The yard falls silent, and nobody there will lend the heroes so much as a poker.
        approach-success: "{boss} shows the heroes the guest list. They notice that the Blues are ticked off one by one, down to the babies."
        approach-failure: "{boss} weighs the heroes' packs, finds an eating knife, and has the town crier denounce them as enemies of the peace."
        briefing-success: "{judge} gives the heroes undyed sashes that give safe passage among both guilds, and warns that the foundry's fuel may be seized to pay for the missing swords."
        briefing-failure: A hero doubts that the peace will last. {judge} makes them all swear to carry nothing sharper than a spoon.
      ties:
        - {between: [underdog, second], label: partners, text: "{underdog} was born a Blue and {second} a Red, and the town points to them as proof that it can work."}
        - {between: [boss, judge], label: example, text: "{boss} lost three children to the feud, and moved {judge} to tears by being first to forgive."}
      clues:
        - title: The Crates
          at: the foundry store
          job: reach
          lead: The crates of stones have been locked up as evidence, but nobody has asked where the stones came from.
          text: The heroes must get past {crew} into the store, and open crates of both colours.
          find: The red crates hold cobbles from the weigh-house yard. Their seals are unbroken, so the cobbles were already inside when {boss} sealed them.
          hint: The blue crates hold furnace slag. Their seals were lifted with a hot wire, and recast by someone as skilled as {underdog}.
          won: The crates are shut again unnoticed. The heroes keep one seal of each colour, which will get a cart past any weighman.
        - title: The Grinder
          at: the grinder's shed
          job: persuade
          who: witness
          lead: In a town without a blade, {witness} has worn out three grindstones.
          text: "{witness} has been threatened by two sets of customers, and will talk only if offered a safe way out of town."
          find: "\"Mondays I do the Reds' swords, for {boss}. They have to be ready for the pour, and short enough to go under a seat.\""
          hint: "\"Thursdays I do the Blues'. {underdog} brings them in the ash cart, and says it's only in case. Neither side knows that the other is armed.\""
          won: "{witness} gets safely away, after admitting to having ground the last batch of swords so thin that they will snap at the first blow."
        - title: The Grandstand
          at: the timber yard
          job: stop
          lead: The benches for the Red side of the ceremony take six people each to lift.
          text: "{crew} are carting the benches to {stage}. The heroes must stop a wagon, and prise up a seat."
          find: Each bench is packed with blades. On top is {proof} that {boss} handed in before the whole town. A plan of where each Blue will sit is wrapped round its hilt.
          hint: A bench for the Blue side is on the wagon by mistake, and it rattles too. It has a foundry hinge, stamped by {underdog}.
          won: The seat is nailed down again and the wagon rolls on. The heroes have chalked every loaded bench, for the crane drivers to see.
      steps:
        - title: The Charcoal
          at: the charcoal wharf
          threat: "{crew} are about to seize the foundry's charcoal, to pay for the missing swords."
          done: "The furnace will be slow to melt anything, so the two guilds must be kept apart for twice as long."
          stopped: The charcoal is barged round to the foundry. The furnace will be white hot, and will melt a cartload of swords in seconds.
        - title: The Pillory
          at: the market cross
          threat: "{crew} are dragging the furnace hands to the pillory, for both colours to pelt."
          done: "Half of {folk} are too badly hurt to work the ladles."
          stopped: The pillory stands empty and the crowd takes its turnips home. Every crane and ladle will have a full team.
        - title: The Gates
          at: "{stage}"
          threat: "{crew} are fitting bars to the outside of every gate at {stage}."
          done: "Once the crowd is in, nobody can run."
          stopped: The bars are carried off as scrap for the bell. Anyone who would sooner run than fight will find the gates open.
      finale: Reds and Blues face each other across {stage}, each side sitting on benches full of swords. {boss} rises to signal the attack. The heroes must show {proof} to {judge}, then use cranes and streams of molten metal to keep the sides apart until the benches are in the furnace.
      dilemma: "{underdog} can tip the Blues' swords into the furnace first, leaving kin unarmed among their enemies, or wait for the heroes to disarm the Reds."
      ends:
        win: "{folk} cast the bell at full weight, and keep {prize}"
        lose: the feud begins again beside a cold furnace, and {folk} are blamed by both sides
        deal: each guild keeps a hundred swords under the other's lock, and {folk} cast a smaller bell
      endings:
        revolution: If {folk} surround both guilds with molten metal and dictate terms, the foundry governs Twyford. {underdog} holds the town seal, and {boss} shovels charcoal.
        revelation: If the plot is exposed but the swords stay in the benches, {boss} is arrested. Reds and Blues carry their swords home, each side now sure that the other meant murder.
        rejection: If the heroes reclaim their own swords and leave, both sides draw at once. The survivors send for their cousins, and the feud spreads to five towns.
        reversion: If {underdog} disarms the Blues and nobody stops the Reds, the massacre goes just as {boss} planned. {folk} are chained to their furnace, casting weapons for the war that follows.
        revocation: If both sides find out and nobody dares move, the pour is put off. Everyone takes a bench home, and the feud resumes at one stabbing a month.
        reconciliation: If the guilds admit to being equally afraid, each locks away a hundred blades and gives the other the key. The rest make a smaller bell.
        resolution: If {underdog} confesses and tips the Blues' swords in, the shamed Reds add theirs. The bell is first rung for {boss}'s three children, killed in the feud, and the treasurer hears it from prison.
      tags: [bereavement, murder, harm-to-children]
  KD:
    top-of-the-bill:
      title: Top of the Bill
      opening: Every wall in Belcanto bears a poster for a troupe of tumblers who were unknown a month ago. The inns are full, and people sleep in the streets. From the rooftops you can see a new star, which is a little larger every night.
      nouns:
        crew: the stagehands
        folk: the tumblers
        prize: the season's contract
        proof: the starry mantle
        den: the Mirror Villa
        home: the wagon yard
        stage: the open-air theatre
        deadline: the gala night
      props:
        local: [the troupe's old clown, the troupe's wardrobe keeper, the retired sword-swallower]
        outsider: [the theatre critic, the rival theatre's scout]
        aide: the theatre's messenger
        beast: the stagehands' monkey
        gear: the pulley blocks
        garb: black canvas smocks
        token: the troupe's lucky hoop
        fare: sugared almonds
        pay: silver florins
        game: cards
        chore: sewing on spangles
        alarm: the thunder sheet
        nook: [the puppet-maker's attic, the empty bear pit, the old ticket booth]
        store: the scenery dock
        office: the Revels Office
      premise: "{boss} has left the stage in order to make {folk} famous, and has bound them to perform on {deadline}. Their costumes have begun to scorch. {underdog} wants {judge} to cancel {prize}, and is thought to be merely jealous."
      lie: the new star in the sky is a lucky omen, sent to bless the tumblers' fame
      truth: "{boss} is a star that ran away from the sky, and is tricking heaven into taking {folk} instead"
      bind: "{underdog} wished on a star to be rid of {boss}, and so told heaven where to look"
      terms: "{judge} will hold {folk} to {prize}, unless shown a danger to the audience. Danger to performers is what the tickets are for."
      people:
        boss:
          role: celebrated singer
          dress: Wears thick paint, gloves and a wide black hat, and never goes out under a clear night sky.
          want: To stay where people clap, and never go back to the cold sky.
          hook: Offers to make the heroes famous too, if they will just stand on stage at the gala.
          traits: [vain, striking, deceitful, rich]
        underdog:
          role: rope-dancer
          dress: Wears the spangles of twenty years ago, and keeps glancing upward.
          want: To get {folk} off that stage, without admitting to the wish that called the new star down.
          hook: Begs the heroes to ruin the show, by any means that breaks no bones.
          traits: [strong, bold]
        second:
          role: anchor of the human pyramid
          dress: Wears a suit of little mirrors, and has a sunburn that came up overnight.
          want: To hear the troupe's name roared once, and then find out what is wrong.
          secret: Has started to float a little after each round of applause, and loves it.
          hook: Asks the heroes to find out why the props are too hot to hold.
          traits: [strong]
        judge:
          role: master of the revels
          dress: Wears a coat of old playbills, and carries a gilded hook.
          want: To put on a night that will be talked of for a century.
          secret: Has sold every seat twice, and cannot afford a refund.
          hook: Gives the heroes backstage passes, and asks them to keep {underdog} from making a scene.
          traits: [loud, crooked]
        witness:
          role: astronomer
          age: aged
          dress: Wears a nightshirt under a gown, and a patch over a lately dazzled eye.
          want: To go on having one perfect seat at every recital.
          secret: Saw a star go missing on the night of {boss}'s debut, and has been paid in tickets since.
          hook: Asks the heroes to help move a library to a very deep cellar.
          traits: [lettered]
      phrases:
        way-in-success: "{underdog} shows the heroes every trapdoor and rope in the theatre, and which one brings the curtain down."
        way-in-failure: A hero mentions jealousy. {underdog} climbs a pole and stays there, and the troupe makes the heroes pay for their own supper.
        approach-success: "{boss} sings the heroes one verse, and asks them to call again. They notice that the room has no candles, and is lit by the singer's skin."
        approach-failure: The heroes forget to clap. {boss} never forgives it, and by evening a comic song about them is all over town.
        briefing-success: "{judge} shows the heroes the safety clause in the contract, and chuckles that the troupe's wagon wheels are going off to be gilded."
        briefing-failure: "{judge} takes the heroes for a rival theatre's wreckers, and has a doorman with a hook keep them out of rehearsals."
      ties:
        - {between: [underdog, second], label: trained, text: "{underdog} taught {second} to tumble, and is hurt to be thought envious, chiefly because it is true."}
        - {between: [boss, witness], label: adored, text: "{witness} has gazed at {boss} for sixty years, first by telescope and now from the stalls."}
      clues:
        - title: Last Season
          at: the old pleasure garden
          job: reach
          lead: The last performer whom {boss} made famous left suddenly, nine years ago, and the garden where he played is still locked.
          text: The heroes must get over the wall and cross a lawn of cracked, razor-edged glass.
          find: The outline of a fiddler, rising into the air, is burnt on the bandstand wall. Below it lie little mirrors like those on the tumblers' costumes, and a good-luck card from {boss} that says, "Shine for me."
          hint: Someone has lately made a wish at the garden's well, and the offering has melted into the stone. It is a rope-dancer's medal, engraved to {underdog}.
          won: The heroes cross without a cut, and bring away panes of smoked glass. Through these they can look straight at the star.
        - title: The Gap in the Sky
          at: the observatory
          job: persuade
          who: witness
          lead: "{witness} has refused to name the new star, and has had the dome shut."
          text: "{witness} adores {boss}, and will give nothing away. The heroes must get the astronomer to work out how much of the city the new star will burn when it lands."
          find: "\"A star went missing from the sky on the night that {boss} first sang here. The new star is heaven's bailiff, come to fetch the runaway. It is short-sighted, and takes whatever shines most.\""
          hint: "\"The bailiff had lost the trail for years. Then somebody wished on a star, and gave the runaway's name and address. {underdog} came next day, to ask if a wish can be unsaid.\""
          won: "{witness} checks the sum twice, and signs a warning that the first twenty rows will burn. {judge} will have to read it."
        - title: The Wardrobe
          at: the costume shop
          job: stop
          lead: "{crew} are taking a lead-lined trunk from {den} to the costume shop, and light is leaking from the hinges."
          text: The heroes must seize the shining cloth inside the trunk, with tongs, before it is cut into twelve capes for {folk} to wear.
          find: The trunk holds {proof}, white hot, which strains towards {den} like a dog on a lead. {boss}'s outline is scorched into the lining.
          hint: "Held near the ear, the mantle carries the talk of the stars. The stars keep repeating, in {underdog}'s voice, \"I wish you would take {boss} away.\""
          won: The cloth is saved in one piece, and the heroes keep the trunk and tongs. Shut in lead, the mantle can be carried anywhere unseen.
      steps:
        - title: The Wheels
          at: "{home}"
          threat: "{crew} are about to take the wheels off the troupe's wagons, to be gilded."
          done: "{folk} cannot leave town."
          stopped: The wheels stay on. {folk} keep the wagons packed and pointed at the city gate.
        - title: The Parade
          at: the grand avenue
          threat: "{crew} are lighting a thousand torches, to parade {folk} under the open sky."
          done: "The star has seen {folk}, and the smallest of them keeps floating off the ground."
          stopped: The torches are doused, and {folk} go home under awnings. The star wavers, unsure whom it has come for.
        - title: The Lamps
          at: the lamplighters' hall
          threat: "{crew} are paying the lamplighters to leave the whole city dark for the gala."
          done: "Nothing for miles will shine but the stage, so the star will make straight for it."
          stopped: The lamplighters light every lamp that they own. With the whole city glittering, the star will be slow to find the stage.
      finale: "{folk} build their pyramid at {stage}, the crowd roars, and the star comes down like a white-hot cathedral. The top tumblers begin to rise. The heroes must haul them back, smash the footlights, and throw {proof} over {boss}, so that the star sees the real runaway. {crew} are guarding the singer in the prompter's box."
      dilemma: "{underdog} can walk the high rope and take back the wish, admitting to spite before a full house, or stay silent and let the star come on."
      ends:
        win: the star goes home without {folk}, who are never so famous again
        lose: there is a new constellation called the Tumblers, and twelve empty bunks at {home}
        deal: "{boss} agrees to shine in the sky each winter, and is let down to sing each summer"
      endings:
        revolution: If {folk} keep the mantle as a threat, they take the villa and the top of the bill. {boss} sings in their intervals, for whatever they care to pay.
        revelation: If {boss} is shown to be a star but dodges the mantle, the audience flees. Heaven's bailiff hangs over Belcanto, still searching, and the roofs begin to smoke.
        rejection: If the heroes skip the gala, the star takes the tumblers and finds out its mistake. It returns with six others, to search the country town by town.
        reversion: If {underdog} is dragged off the rope, the pyramid rises into the sky. {boss} moves to the capital, and starts making a whole opera company famous.
        revocation: If every light is put out, the star blunders past and loses the trail. {folk} go back to village fairs, and {boss} announces a return to the stage.
        reconciliation: If someone will haggle with the star, it settles for half the year. {boss} spends winters in the sky, and comes down every summer for the season.
        resolution: If {underdog} unsays the wish before the whole house and the mantle falls on {boss}, the star takes the runaway home. The tumblers land safely, and forgive {underdog}.
      tags: [fire]
