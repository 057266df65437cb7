genre: horror
scheme:
  AD:
    founders-cap:
      title: The Founder's Scholar
      opening: You reach St Orrin's College as the porters lift a young man into a closed van. Last week he was the cleverest person in England. His lips are moving, and when the van jolts, his head knocks on the side with a hollow sound.
      nouns:
        crew: the porters
        folk: the scholars
        prize: the scholarship
        proof: the Founder's cap
        den: the Master's Lodge
        home: the garrets
        stage: the college chapel
        deadline: Founder's Day
      props:
        local: [the college bedmaker, the buttery cook, the oldest scholar]
        outsider: [the student magazine editor, the visiting examiner]
        aide: the trust's junior clerk
        beast: the college bulldog
        gear: the bullseye lanterns
        garb: bowler hats and black coats
        token: the shared toasting fork
        fare: toast and dripping
        pay: half-crowns
        game: chess
        chore: carrying coal upstairs
        alarm: the dinner bell
        nook: [the walled herb garden, the punt house, the college bell tower]
        store: the trunk room
        office: the bursary
      premise: "Each year one poor student wins {prize}, becomes a genius, and collapses. {boss} wants to give the same award to all twelve of {folk} on {deadline}. {underdog} once held it and begs them to refuse, but {judge} sees only envy."
      lie: poor students have weak constitutions, and crack under the work
      truth: "{boss} puts the dead Founder's cap on each winner, and the Founder thinks with that head until it is hollow"
      bind: "{underdog} misses being brilliant, and creeps back at night to wear the cap again"
      terms: "{judge} will sign all twelve awards, unless someone shows that the harm lies in {prize} and not in the students."
      people:
        boss:
          role: master of the college
          dress: Wears a scarlet gown, and has a tailor's tape in one pocket.
          want: To see the Founder finish his great theorem, for which he needs twelve heads at once.
          hook: "Offers the heroes ten pounds to see that none of {folk} runs home before the ceremony."
          traits: [lettered, deceitful, cruel]
        underdog:
          role: library shelver
          dress: Wears a prize medal under a brown overall, and a hat pulled very low.
          want: "To save {folk}, and have one more hour of understanding everything."
          hook: "Held {prize} for one term before being dropped, and asks the heroes to visit those who lasted longer."
          traits: [poor, frail]
        second:
          role: senior student
          dress: Wears pit boots polished for chapel, and a gown bought by a whole village.
          want: To get a degree without losing another friend.
          secret: Tried the cap on for a dare, and has not since been able to recall Mother's face.
          hook: Asks the heroes why a dead man's Latin is turning up in the margins of twelve exercise books.
          traits: [poor, lettered]
        judge:
          role: trustee of the bequest
          age: aged
          dress: Wears a fur collar, and carries twelve unsigned certificates.
          want: To give poor children the chance of schooling, having started work in a mill at ten.
          secret: Has a drawer of letters from the winners' parents, all unopened.
          hook: Invites the heroes to inspect the college, and to be blunt.
          traits: [rich, gentle]
        witness:
          role: college barber
          dress: Wears a white jacket, and thimbles on all ten fingers.
          want: Never to touch another scalp.
          secret: "Shaves the winners for {boss}, and once put a thumb straight through."
          hook: Offers the heroes a free shave, and spends it tapping their skulls and listening.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} lends the heroes a library pass, and names the nine past winners. Not one of them has ever gone home."
        way-in-failure: "{underdog} loses the thread in mid-sentence, and weeps with frustration. {folk} blame the heroes, and leave them the garret that leaks."
        approach-success: "{boss} gives the heroes dining rights for the week, and lets slip that all twelve students have been measured for hats."
        approach-failure: "{boss} runs a tape round the cleverest hero's head, and writes down the figure. {crew} begin noting when that hero goes to bed."
        briefing-success: "{judge} signs the heroes in as inspectors, and wonders why {crew} have been holding back the students' post."
        briefing-failure: "{judge} decides that the heroes think learning is wasted on the poor, and will hear from them only in writing."
      ties:
        - {between: [underdog, second], label: tutor, text: "{underdog} coached {second} for the entrance paper, and now wishes that it had gone badly."}
        - {between: [boss, judge], label: flatterer, text: "{boss} has promised to name a quadrangle after {judge}."}
        - {between: [boss, witness], label: pension, text: "{boss} pays {witness} double, and has started admiring the shape of the barber's head."}
      clues:
        - title: The Old Winners
          at: the college infirmary
          job: reach
          lead: The van that took away this year's winner goes only as far as the college infirmary.
          text: Nine past winners sit speechless in a locked ward, all facing the same way. The heroes must get in and give them chalk to write with.
          find: "All nine write in the Founder's antique hand: \"This head is used up. Tell {boss} to bring me another.\""
          hint: "One adds: \"My little library shelver came again on Sunday. There is still some brain left at the back.\""
          won: The heroes lock the ward behind them, and carry off a slate of the old-fashioned writing to show {judge}.
        - title: The Barber
          at: the barber's shop
          job: persuade
          who: witness
          lead: "{witness} has been ordered to shave twelve heads, and has put up the shutters."
          text: "{witness} will talk only after feeling each hero's skull, and being promised a train ticket."
          find: "\"{boss} puts the Founder's cap on the winner every night. It comes off with a noise like a calf leaving the teat.\""
          hint: "\"The cap leaves little holes in the scalp. {underdog} lost the award three years ago, but I found fresh holes in that head last week.\""
          won: "{witness} puts off catching the train until {deadline}, and gives the heroes a razor for getting the cap off a head."
        - title: The Tomb
          at: the college crypt
          job: reach
          lead: Between wearings, the cap goes back on the Founder's own head.
          text: "The heroes must open the tomb and pull {proof} off a corpse that is plump and pink from the eyebrows up."
          find: "The cap is lined with living white roots, which run into the Founder's skull. Eleven new caps are growing from cuttings in jars, labelled by {boss}."
          hint: "Fresh hair is caught in the roots, and {underdog}'s shelving gloves lie folded on the tomb."
          won: The heroes shut the cap in a biscuit tin before it touches anyone's hair. It scratches whenever {boss} is near.
      steps:
        - title: The Letters
          at: the post room
          threat: "{crew} are about to burn the students' letters from home."
          done: "{folk} think that their families have forgotten them, and give up all thought of going home."
          stopped: "{folk} read a whole term's letters in one evening, and two of them look up the trains home."
        - title: The Fitting
          at: "{home}"
          threat: "{crew} are climbing to {home}, to fetch the youngest student and try the Founder's cap on him."
          done: "The youngest student speaks in the Founder's voice, and tells {boss} all that the others say."
          stopped: The youngest student is hidden in a laundry hamper, and {folk} take turns to guard the stairs.
        - title: The Gates
          at: the college gates
          threat: "{crew} are chaining the college gates, so that no student can leave before {deadline}."
          done: Nobody can leave the college except by climbing the spiked wall.
          stopped: The chain is at the bottom of the river, and tradesmen come and go through the gates all week.
      finale: "Twelve shaved students kneel at {stage}, while {crew} bring in new caps grown from the old one. The floor over the Founder's tomb begins to lift. The new caps will all die if the heroes burn {proof}, but it breaks loose and crawls towards the nearest head."
      dilemma: "{underdog} can put on the cap to keep it from the students, and lose what mind is left, or hang back while the heroes chase it along the pews."
      ends:
        win: "the Founder starves in his tomb, and {folk} take ordinary degrees"
        lose: the theorem is finished, and twelve more hollow students are carried to the infirmary
        deal: "{folk} go free, and the dons take turns under the cap for an hour each"
      endings:
        revolution: If {folk} force the cap on to {boss}, the infirmary gains a tenth patient. {judge} lets the students run the college, with {second} in the chair.
        revelation: If {boss} is disgraced but the cap survives, it goes to the college museum. Its next curator soon starts publishing brilliant papers.
        rejection: If the heroes leave before {deadline}, other colleges ask {boss} for cuttings. Scholarships for the poor become very fashionable.
        reversion: If {underdog} snatches the cap and will not give it up, the ceremony goes ahead. The Founder sets a harder problem, which needs a hundred heads.
        revocation: If only the cuttings are destroyed, {judge} makes a single award, as usual. Next summer the van calls for {second}.
        reconciliation: If the dons are tempted with a share of the Founder's genius, they agree to wear the cap an hour apiece. {folk} are released, and lectures grow vague.
        resolution: If the cap is burned to the last root, the nine old winners begin to recall their names. {underdog} admits the night visits, and relearns long division from {second}.
      tags: [madness, undead, body-horror]
  2D:
    night-shift:
      title: The Night Shift
      opening: In Blackhope, the beds stand on piles of mattresses and nobody has slept for a month. At ten o'clock you learn why. Under the kitchen floor, not far down, someone begins to knock.
      nouns:
        crew: the foremen
        folk: the bereaved
        prize: Pit Row
        proof: the signal book
        den: the colliery office
        home: the wash house
        stage: the old shaft
        deadline: Sunday midnight
      props:
        local: [the chapel caretaker, the eldest widow, the retired pony driver]
        outsider: [the county reporter, the travelling medium]
        aide: the inspector's clerk
        beast: the ratting terrier
        gear: the crowbars
        garb: leather caps and kneepads
        token: the colliery band's cornet
        fare: pease pudding
        pay: shillings
        game: dominoes
        chore: turning the mangle
        alarm: the pit hooter
        nook: [the pigeon loft, the chapel porch, the allotment shed]
        store: the timber shed
        office: the Station Hotel
      premise: "Thirty miners were lost six years ago, and now {folk} hear knocking under their floors. {boss} wants their street, {prize}, emptied and the ground blasted. {underdog} will not hear of it, so {judge} must decide by {deadline}."
      lie: the dead hate their families for living, and are coming to drag them down
      truth: "{boss} keeps the dead cutting coal, by signalling that rescue is just a few yards further"
      bind: "{underdog} heard the trapped miners knocking six years ago, and was too frightened to dig on"
      terms: "{judge} will allow the blasting, unless someone learns what the knocking means and how it can be ended."
      people:
        boss:
          role: colliery manager
          dress: Wears a spotless bowler, and a small brass hammer on the watch chain.
          want: To bury the dead miners, who have stopped obeying, before they reach daylight.
          hook: "Offers the heroes five pounds a head to move {folk} into clean new lodgings."
          traits: [deceitful, cruel, careful]
        underdog:
          role: captain of the rescue brigade
          dress: Wears a gallantry medal face inwards, and cotton wool in both ears.
          want: To bring the thirty dead miners up, without having to face them.
          hook: Asks the heroes how a pit with so few hands can send out so much coal.
          traits: [timid, grave]
        second:
          role: lamp-room keeper
          dress: Wears thirty unclaimed miners' tags on a bootlace.
          want: To sleep one night through, and not wake hating the dead.
          secret: Knocked back once, and something below tapped out a pet name.
          hook: Asks the heroes to sit up in the kitchen, where a flagstone has begun to rock.
          traits: [grave]
        judge:
          role: inspector of mines
          age: aged
          dress: Wears a leather skullcap, and carries a canary everywhere.
          want: To close the Blackhope file for good.
          secret: Signed the order to seal the pit without going down.
          hook: Lends the heroes safety lamps, and warns them to come up if the flames lean.
          traits: [lettered, careless]
        witness:
          role: night winder
          dress: Wears a muffler soaked in camphor, pulled up to the eyes.
          want: To be moved to the day shift.
          secret: "Winds up forty tubs a night for {boss}, from a level where nobody is sent down."
          hook: Begs the heroes for company in the engine house, and talks loudly all night.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes the rescue brigade's own plan of the pit, with every ladder marked."
        way-in-failure: A hero raps on the table to make a point. At the sound of knocking, {underdog} bolts outside. The heroes must find their own way about Blackhope.
        approach-success: "{boss} gives the heroes leave to walk the colliery yard, then hurries them out on seeing that it is nearly ten at night."
        approach-failure: "{boss} taps the desk with a little brass hammer until the heroes stop talking. The company shop is told not to serve them."
        briefing-success: "{judge} swears the heroes in as assistants, and mentions that {boss} has ordered enough cement to cover every kitchen floor in {prize}."
        briefing-failure: "{judge} takes the heroes for spiritualists preying on widows, and forbids them to question any of {folk} alone."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} lost a father below, and still thanks {underdog} for trying."}
        - {between: [boss, judge], label: praise, text: "{judge} has held up {boss}'s output as a model to the whole county."}
        - {between: [boss, witness], label: silence, text: "{boss} owns the cottage where {witness}'s parents live, and often asks after them."}
      clues:
        - title: The Tubs
          at: the coal sidings
          job: reach
          lead: Full coal tubs stand in the sidings every dawn, although nobody works a night shift.
          text: "The heroes must get past {crew} and tip out a tub before it is washed."
          find: "The coal was dug by hand, and has finger bones in it. Chalk on the tub says: \"Did ten more yards as {boss} said. How far now?\""
          hint: "Older chalk says: \"Tell {underdog} we heard the shovels. Why did they stop?\""
          won: The heroes get away with the chalked board from the tub. One of {folk} knows the writing, and will swear to it.
        - title: The Winder
          at: the engine house
          job: persuade
          who: witness
          lead: "{witness} winds the pit cage, and is the only person on the night payroll."
          text: "{witness} will talk only after a hero has wound the cage up once, and seen the dead miner who clings underneath."
          find: "\"{boss} taps a message down the signal pipe every night: nearly through, keep digging. Last month the dead stopped believing it, and began digging towards their homes.\""
          hint: "\"{underdog} came up from that rescue screaming that the men were alive, and next day swore to having heard nothing.\""
          won: "{witness} shows the heroes how to work the winding engine, and promises to answer their bell at any hour."
        - title: The Pipe
          at: the sealed level
          job: reach
          lead: The signal pipe runs down to a desk, beside the wall that sealed the thirty miners in.
          text: "The heroes must climb down and take {proof}. Dead arms are groping through a hatch in the wall, and a voice asks what day it is."
          find: "Six years of messages are logged in {boss}'s hand, beside the tonnage. The last reply reads: \"You lie. We will rest when our own families knock three times, and three again.\""
          hint: "The first page reads: \"Day four. Thirty knocking. Roof creaked and {underdog} ran, one yard short.\""
          won: The heroes answer the voice kindly, and the arms draw back. The thirty will know those heroes by their voices, and let them pass.
      steps:
        - title: The Floors
          at: "{prize}"
          threat: "{crew} are about to pour concrete over the kitchen floors at {prize}, to smother the knocking."
          done: The knocking has moved into the walls, and is louder than ever.
          stopped: The concrete sets in its barrows. {folk} lie with their ears to the flagstones, and begin to tell one knocker from another.
        - title: The Rope
          at: "{stage}"
          threat: "{crew} are about to cut the winding rope at {stage}."
          done: The pit cage is useless, and anyone who goes down the shaft must be hauled up by hand.
          stopped: The cage still runs, and {second} sleeps beside the rope with a pick handle.
        - title: The Charges
          at: the chapel cellar
          threat: "{crew} are carrying dynamite down to the chapel cellar, for a trial blast above the dead miners."
          done: "The blast has broken some of the dead miners apart, and the pieces are angry."
          stopped: The first load of dynamite is sunk in the colliery pond, and the thirty dig on unharmed.
      finale: "{crew} light the fuses at {stage}, while the ground heaves all along {prize}. The heroes must put out the fuses, and get {folk} to knock as {proof} says: three times, and three again. Then the thirty climb out, their arms worn to the elbows, and ask who left them to die."
      dilemma: "{underdog} can step forward and admit to abandoning the rescue one yard short, or stay silent while the dead search the crowd face by face."
      ends:
        win: "the thirty see the sky and lie down, and {folk} sleep at last"
        lose: "{prize} falls into the pit, and the knocking follows {folk} to their new lodgings"
        deal: "the thirty are told the truth and left below, and their wages are paid to {folk}"
      endings:
        revolution: If the thirty are told who kept them working, they carry {boss} below to take a turn. {folk} claim the colliery for six years' back pay.
        revelation: If {judge} reads {proof} but nobody taps the signal, {boss} goes to prison. The thirty dig on in the dark, with nobody to answer them.
        rejection: If the heroes take the morning train, {boss} turns the dead aside with fresh promises. Other pit owners come to study the method, and start sealing their own levels.
        reversion: If {underdog} runs a second time, the fuses burn down. The blast opens older workings, where two centuries of dead miners pick up their tools.
        revocation: If {boss} gets to the signal pipe and is believed once more, the thirty go back to the coal. The kitchens fall quiet, and full tubs appear each dawn.
        reconciliation: If {boss} signals that no rescue is coming, and agrees to pay {folk} for every shift, the thirty choose to stay down and provide for their families.
        resolution: If every family knocks the signal, the thirty come up to be washed and buried. {underdog} owns to running, hands back a gallantry medal, and helps carry each coffin.
      tags: [undead, confinement, bereavement, slavery, gore]
  3D:
    corpse-road:
      title: Pick-a-Back
      opening: Everyone in High Scar walks bent double, even the children. A thin girl steps on the wool scales to show you, and the needle goes round to nineteen stone. On the back of her collar is a patch of damp, as if from breath.
      nouns:
        crew: the carters
        folk: the shepherds
        prize: the high farms
        proof: the coffin plates
        den: the carrier's yard
        home: the shearing shed
        stage: the corpse road gate
        deadline: the first snow
      props:
        local: [the old wool sorter, the village cheesemaker, the retired drover]
        outsider: [the folklore collector, the map surveyor]
        aide: the doctor's dispenser
        beast: the yard lurcher
        gear: the wheel jacks
        garb: oilskin driving capes
        token: the prize ram's horn
        fare: oatcakes
        pay: shillings
        game: nine men's morris
        chore: rolling fleeces
        alarm: the fog bell
        nook: [the peat cutters' hut, the ruined sheepfold, the old lime kiln]
        store: the harness room
        office: the Drovers' Arms
      premise: "{folk} stoop under an unseen weight that grows every week. {boss} offers to cart them all to the asylum before {deadline}. {underdog} still stands straight and wants them to stay, but {judge} fears a winter of deaths."
      lie: the stoop is a madness that runs in hill families
      truth: "{boss} tips the village's coffins down a shaft, and the dead ride the living until they are carried to church"
      bind: "{underdog} should be carrying a dead father, but has tricked {second} into taking the load"
      terms: "{judge} will certify the whole village insane, unless someone finds what the weight is and takes it off one back."
      people:
        boss:
          role: carrier and undertaker
          dress: Wears a crape hatband, and never stands with anyone behind.
          want: "To have {folk} locked away before one of them asks to visit a grave."
          hook: Offers the heroes a pound a day to help lift {folk} into the asylum carts.
          traits: [crooked, deceitful]
        underdog:
          role: head shepherd
          dress: Wears a coat with both shoulders worn through, and carries everybody's buckets.
          want: "To keep {folk} at {prize}, and never have to carry Father again."
          hook: Asks the heroes to walk the corpse road, the nine miles by which coffins go to church, and find where the cart ruts leave it.
          traits: [strong, busy, deceitful]
        second:
          role: drystone waller
          dress: Walks on two sticks, with a mirror tied on to see ahead.
          want: To finish one more yard of wall each day.
          secret: Carries two of the dead, and can hear them whispering together.
          hook: Asks the heroes to look, just once, at what is in the mirror.
          traits: [frail, busy]
        judge:
          role: county medical officer
          age: aged
          dress: Wears a motoring coat, and carries a spring balance.
          want: To find a cause that can be put in a report.
          secret: Has gained four stone since arriving, and no waistcoat is any tighter.
          hook: Asks the heroes to be weighed each morning, for comparison.
          traits: [lettered, sceptical]
        witness:
          role: valley sexton
          dress: Wears clean boots, and carries a spade with the price still on it.
          want: To keep the easiest post in the county.
          secret: "Puts up markers over unbroken turf, for a shilling from {boss}."
          hook: Offers the heroes a drink, to keep them out of the churchyard.
          traits: [idle, crooked]
      phrases:
        way-in-success: "{underdog} lends the heroes crooks and a map of the corpse road, and warns them sharply never to give anyone a pick-a-back."
        way-in-failure: A hero asks why {underdog} alone stands straight. The head shepherd walks out, and the heroes are left to carry the village's water.
        approach-success: "{boss} offers the heroes free rides anywhere in the dale, and shows them out sideways, keeping close to the wall."
        approach-failure: A hero steps behind {boss}, who screams and spins round. From then on, a cart follows the heroes at walking pace.
        briefing-success: "{judge} lends the heroes the village's weight charts, and regrets having told {crew} that lunatics should not be allowed sticks."
        briefing-failure: "{judge} notes that one hero is starting to slouch, and adds that name to the list for the asylum."
      ties:
        - {between: [underdog, second], label: debtor, text: "{underdog} does all of {second}'s chores, and cannot bear to be thanked."}
        - {between: [boss, witness], label: shares, text: "{boss} drops off a shilling for {witness} after every death on the hill."}
        - {between: [boss, judge], label: driver, text: "{boss} drives {judge} everywhere, and chooses the route."}
      clues:
        - title: The Photograph
          at: the doctor's darkroom
          job: reach
          lead: "{judge} photographed the patients, but {crew} have locked up the film undeveloped."
          text: The heroes must get in and develop the film by one red lamp, while the floor creaks behind them.
          find: "A corpse rides on every back, legs broken as if by a long fall. Each points down the road to church, and wears a shroud sold by {boss}."
          hint: "{second} carries two corpses. The upper one has {underdog}'s nose, and has turned its head to stare at {underdog}."
          won: The heroes leave with a clear print. {folk} can name every corpse in it, and the weight eases a little when they do.
        - title: The Sexton
          at: the valley churchyard
          job: persuade
          who: witness
          lead: Forty of High Scar's dead have markers in the valley churchyard, but the turf has never been cut.
          text: "{witness} will talk once the heroes have dug into one grave, found it empty, and promised not to tell the vicar."
          find: "\"The hill folk used to carry their dead here, all nine miles. Then {boss} offered to bring them by cart. That cart has never once arrived.\""
          hint: "\"You can pass your corpse on, if a friend gives you a pick-a-back. I told {underdog} that. Next day, {underdog} claimed a sprained ankle and was carried home.\""
          won: "{witness} picks up a spade and starts digging, so that forty real graves will be ready."
        - title: The Shaft
          at: the lead shaft
          job: reach
          lead: The ruts of the funeral cart leave the corpse road at the third mile, by an old lead shaft.
          text: "The heroes must go down a rope, and gather the name plates from the coffins below. Whoever does so is twice as heavy coming up."
          find: "Forty burst coffins lie in a heap, each with {boss}'s label: \"Carriage paid to church.\""
          hint: "One lid has been set straight, with fresh heather and a note: \"Father, forgive me. {second} is stronger.\""
          won: The heroes haul up all forty plates. One of the dead rides up with them, and tugs a collar whenever {crew} are near.
      steps:
        - title: The Sticks
          at: "{home}"
          threat: "{crew} are collecting every crutch and stick at {home}, saying that lunatics cannot be trusted with them."
          done: "Half of {folk} can only crawl."
          stopped: "{folk} keep their sticks, and practise walking a little further each day."
        - title: The Bridge
          at: the beck bridge
          threat: "{crew} are pulling the planks off the beck bridge."
          done: Anyone who carries the dead to church must wade a stream, waist deep.
          stopped: The planks are nailed back, with a handrail added at the height of a bent back.
        - title: The First Load
          at: the school
          threat: "{crew} are lifting the children into a cart at the school, to take them to the asylum early."
          done: "Carried further from the church, the dead tighten their arms, and the children can hardly breathe."
          stopped: The children are lifted down and turned to face the church. The dead on their backs loosen their grip at once.
      finale: "{folk} set out from {stage} in the snow, to carry their dead to church. Each holds one of {proof}. The corpses grow heavier and easier to see with every mile, and {crew} block the way with carts. The heroes must clear the road, and take up the load of anyone who falls."
      dilemma: "{second} collapses a mile short, under two corpses. {underdog} can confess and take back the dead father, or keep quiet and let a hero carry him."
      ends:
        win: "the dead climb down at the churchyard gate, and {folk} stand up"
        lose: "{folk} lie pinned to asylum beds, and the floors begin to sag"
        deal: "{boss} must carry the dead to church one by one, while {folk} wait their turns"
      endings:
        revolution: If {folk} seize the carts, they drive their dead to church and keep the business. {boss} is left to herd sheep on the hill, bent double.
        revelation: If {judge} is shown the shaft but nobody makes the walk, {boss} is gaoled for fraud. {folk} are declared sane, and go on getting heavier.
        rejection: If the heroes go down ahead of the snow, {boss} takes on the funerals of three more villages. By spring the whole dale is stooping.
        reversion: If the march is turned back, {folk} are certified. At the asylum the dead learn to change backs, and ride home on the nurses.
        revocation: If the march is put off and {judge} delays signing, {folk} winter at {prize} on their sticks. {boss} calls for the next coffin as usual.
        reconciliation: If {boss} is promised no prosecution, the carrier agrees to take each corpse to church pick-a-back. It takes all winter, and {folk} straighten one at a time.
        resolution: If all forty are borne the full nine miles, they get proper graves. {underdog} carries Father the last mile, confesses to {second}, and makes amends with a year of building walls.
      tags: [undead, bereavement, harm-to-children, madness]
  4D:
    burial-register:
      title: Entered in Error
      opening: The woman who serves your tea in Nether Coombe leaves no breath on the window. A fly walks across her open eye. She says that she was buried on the ninth, according to the book, and asks whether you take sugar.
      nouns:
        crew: the pallbearers
        folk: the departed
        prize: the open air
        proof: the burial register
        den: the rectory
        home: the tithe barn
        stage: the lime pit
        deadline: Saturday's funeral
      props:
        local: [the village carrier, the cold-handed dairyman, the tea-shop keeper]
        outsider: [the life insurance agent, the medical student]
        aide: the coroner's officer
        beast: the churchyard goose
        gear: the spades
        garb: black sashes and gloves
        token: the harvest corn dolly
        fare: funeral ham
        pay: florins
        game: cribbage
        chore: hanging fly papers
        alarm: the passing bell
        nook: [the apple loft, the mill pond, the old dovecote]
        store: the bier house
        office: the Coombe Arms
      premise: "Eight villagers, known as {folk}, are listed in {proof} and have gone cold, yet still walk and talk. {boss} wants them decently put under at {deadline}. {underdog} insists that they are alive, but {judge} can find no pulse."
      lie: the eight died in their sleep, and are too stubborn to admit it
      truth: "{boss} keeps a dying daughter alive by scraping her name from the register each week, and writing in a neighbour's"
      bind: "{underdog} cheated death the same way thirty years ago, and the victim is still awake underground"
      terms: "{judge} will sign the burial orders, unless someone shows that the register is wrong and how it came to be."
      people:
        boss:
          role: rector of the parish
          dress: Wears a cassock smelling of the sickroom, and carries a very sharp penknife.
          want: To keep a daughter alive, and bury the eight neighbours who are paying for it.
          hook: "Asks the heroes, very gently, to help {folk} accept what has happened."
          traits: [believing, deceitful, grave]
        underdog:
          role: retired parish clerk
          dress: Wears inky cuffs, and takes a long way round to avoid the yew tree.
          want: "To keep {folk} above ground without saying why it matters so much."
          hook: Swears that {folk} will stay awake in their graves, and begs the heroes to look at {proof}.
          traits: [lettered, grave]
        second:
          role: village postmaster
          dress: Wears a great deal of lavender water, and a bandage to keep the jaw up.
          want: To be spoken to in the present tense.
          secret: Has begun to long for the soil, and lies in the potato trench at night.
          hook: Asks the heroes to hold a mirror up to test for breath, and be honest.
          traits: [grave]
        judge:
          role: district coroner
          age: aged
          dress: Wears a wing collar, and carries a stethoscope that has been twice replaced.
          want: To make the facts and the paperwork agree.
          secret: Heard of a case like this here thirty years ago, and settled it by post.
          hook: Asks the heroes to take statements from the deceased.
          traits: [lettered, careful]
        witness:
          role: night nurse
          dress: Wears a starched cap, and has unpicked the name tape from everything.
          want: To leave before anyone learns the nurse's full name.
          secret: "Has seen {boss}'s daughter die eight times, and wake after the vestry door bangs."
          hook: Asks the heroes to deliver an unsigned letter of resignation.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} draws the heroes a plan of the church from memory, and marks the vestry window that never latches."
        way-in-failure: A hero speaks of the eight in the past tense, in their hearing. {folk} lie down in the straw, and answer no questions that day.
        approach-success: "{boss} gives the heroes leave to visit {folk} at any hour, then runs upstairs at the sound of a child's cough."
        approach-failure: "{boss} takes down each hero's full name, and checks the spelling twice. That night, all of them have cold hands."
        briefing-success: "{judge} makes the heroes officers of the inquest, and remarks that {crew} think it a waste to keep {folk} on ice."
        briefing-failure: "{judge} has a hero feel all eight wrists, and sign a statement that there is no pulse. It goes in the file."
      ties:
        - {between: [boss, second], label: friends, text: "{boss} still calls on {second} every day, and weeps all the way home."}
        - {between: [underdog, judge], label: letter, text: "{underdog} once wrote to {judge} about a burial, and dreads being remembered."}
        - {between: [boss, witness], label: needed, text: "{boss} has twice asked for {witness}'s full name, for the wages book."}
      clues:
        - title: The Yew Tree
          at: the churchyard
          job: reach
          lead: The old people say that this happened once before, to a pedlar who lies under the yew.
          text: "The heroes must get past {crew}, push a pipe down into the pedlar's grave, and listen."
          find: "A small dry voice says: \"{boss} came in the spring to ask how it was done. I explained, and was promised that I would be dug up.\""
          hint: "\"I only stopped here to sell ribbons. {underdog} was dying of fever, and asked me how I spelt my name. Next morning I was cold.\""
          won: The heroes hide the pipe under a jam jar of flowers. The pedlar hears every footstep in the churchyard, and will report them.
        - title: The Nurse
          at: the rectory laundry
          job: persuade
          who: witness
          lead: The rector's daughter was given a week to live, two months ago.
          text: "{witness} is afraid of being written in the register, and will talk only to heroes who swear never to repeat the nurse's name."
          find: "\"The girl dies every Friday. {boss} runs to the register with a penknife, and she sits up screaming. She has begged me to hide that knife.\""
          hint: "\"{underdog} came to beg the rector to stop, and said that you go on hearing them under the ground all your life. How would a parish clerk know that?\""
          won: "{witness} lends the heroes the rectory's back-door key, and promises to leave the sickroom unlocked on the day of the funeral."
        - title: The Book
          at: the vestry
          job: reach
          lead: The register writes down each true death by itself, and can be heard scratching at night in the vestry.
          text: "The heroes must open an iron chest, take {proof}, and hold its pages up to a lamp."
          find: "Eight names are in {boss}'s writing, on paper scraped thin. Under each, the daughter's name shows faintly. One hero's name is pencilled in for next Friday."
          hint: "Thirty years back, a pedlar is entered in the clerk's own hand. The name scraped out beneath is {underdog}'s."
          won: The heroes rub out the pencilled name, and leave a hymn book in the chest. The theft goes unnoticed until morning.
      steps:
        - title: The Ice
          at: "{home}"
          threat: "{crew} are about to take away the ice that keeps {folk} fresh."
          done: "{folk} have begun to spoil, and their families will not look at them."
          stopped: "{folk} stay cool and presentable, and their families come to sit with them in the evenings."
        - title: The Wills
          at: the market cross
          threat: "{crew} are about to auction the belongings of {folk} at the market cross, and pay the money to their heirs."
          done: "The heirs have spent the money, and want the funeral to go ahead."
          stopped: The auction is called off, and {folk} carry their own clocks and chairs home.
        - title: The Lids
          at: the joiner's shop
          threat: "{crew} are dragging three of {folk} to the joiner's shop, to be nailed into their coffins early."
          done: "Three of {folk} are nailed in their coffins, and are calling politely to be let out."
          stopped: The three walk back to {home}, and the joiner refuses to nail down anyone who objects.
      finale: "{crew} lower eight knocking coffins at {stage}, while {boss} reads the service over the noise. The heroes must hold off the shovels and strike each false name out of {proof}. The daughter has walked here in her nightgown, and begs the heroes to let her die."
      dilemma: "{underdog} can strike out the buried pedlar's name too, and die of the fever dodged thirty years ago, or live and leave him buried awake."
      ends:
        win: "{folk} grow warm again, and a tired girl is allowed to die"
        lose: eight voices murmur under the lime, and {boss} writes in a new name every Friday
        deal: "{folk} are struck out, and {boss} takes their place to buy the girl one week"
      endings:
        revolution: If {folk} climb out and write {boss} into the book eight times over, they revive. The rector goes cold, and must beg them each week to put off the burial.
        revelation: If the scraped pages are shown but nothing is struck out, {boss} is unfrocked. {folk} stay cold, and every parent of a sick child now knows the trick.
        rejection: If the heroes stay away from the funeral, {boss} uses up the whole village in a few years, and asks the bishop for a larger parish.
        reversion: If {underdog} is dragged off for brawling at a graveside, the lime goes in. The old clerk's name is entered next, and then the heroes'.
        revocation: If {judge} merely adjourns the inquest, the coffins are opened and {folk} go back to their ice. The book returns to its chest, and Friday is coming.
        reconciliation: If {boss} is offered one last week of life for the girl, the rector frees all eight, signs the book in their stead, and sits by her bed, cooling.
        resolution: If every false entry is cancelled, eight hearts start and the girl slips away in peace. {underdog} frees the pedlar too, and dies that night of the old fever.
      tags: [undead, body-horror, bereavement, harm-to-children, confinement]
  5D:
    came-home:
      title: The Ones Who Came Home
      opening: Every window in Harrowden that faces the wood has been boarded over. At dusk, ragged figures come to the edge of the trees and call to be let in. The woman beside you goes on knitting, though one of them is calling in her voice.
      nouns:
        crew: the beaters
        folk: the callers
        prize: their own homes
        proof: the red cord
        den: the keeper's lodge
        home: the charcoal camp
        stage: the Long Ride
        deadline: the day of the shoot
      props:
        local: [the old hurdle maker, the woodcutter's widow, the village thatcher]
        outsider: [the visiting botanist, the travelling photographer]
        aide: the squire's groom
        beast: the tame jackdaw
        gear: the wooden rattles
        garb: white smocks
        token: the blackened kettle
        fare: rabbit stew
        pay: florins
        game: fox and geese
        chore: stacking cordwood
        alarm: the hunting horn
        nook: [the old sawpit, the ruined dovecote, the woodland spring]
        store: the game larder
        office: Harrowden Hall
      premise: "Twelve villagers were lost in the wood, and {boss} brought them home. Now twelve figures with the same faces, known as {folk}, stand among the trees. {judge} has ordered them shot, but {underdog}, who was one of the rescued, begs that they be spared."
      lie: the things in the trees have stolen the faces of the rescued
      truth: "{boss} could not find the lost, and knowingly led home twelve copies that a tree had grown"
      bind: "{underdog} is one of the copies, and has come to love the real baker's children"
      terms: "{judge} will give the word to fire on {deadline}, unless someone proves which twelve are the real villagers."
      people:
        boss:
          role: head gamekeeper
          dress: Wears a presentation watch, engraved with the thanks of twelve families.
          want: To go on being honoured as the one who brought all twelve home.
          hook: Offers the heroes a gun each and a good lunch, to join the shoot.
          traits: [deceitful, vain, loved]
        underdog:
          role: village baker
          dress: Wears a shirt buttoned to the chin, and keeps well back from the oven.
          want: "To save {folk}, and still be there to put the children to bed."
          hook: Asks the heroes to take bread into the wood, since the things out there look so thin.
          traits: [gentle, deceitful]
        second:
          role: charcoal burner
          dress: Wears a coat inside out, against being led astray.
          want: "To keep {folk} alive until somebody is sure."
          secret: Has a brother at home and one in the wood, and prefers the one at home.
          hook: Offers to guide the heroes into the wood, if they will agree to get properly lost.
          traits: [believing, gentle]
        judge:
          role: squire and magistrate
          age: aged
          dress: Wears old tweeds, and wax earplugs after dusk.
          want: To make the calling stop.
          secret: Has a rescued grandson, and has seen him standing all night in the flower bed.
          hook: Asks the heroes for any test that a jury would accept.
          traits: [rich, grave]
        witness:
          role: kennel hand
          dress: Wears a dog whistle, and a dozen empty collars on one arm.
          want: To forget the clearing.
          secret: "Was with {boss} when the twelve were found, and helped to cut the stalks."
          hook: Asks the heroes why every dog in the village had to be sent away.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} gives the heroes a basket of loaves, and teaches them a whistle that tells {folk} a friend is coming."
        way-in-failure: The heroes finger their weapons while {underdog} talks. {folk} see it from the trees, and will not come near them that day.
        approach-success: "{boss} shows the heroes on a map where every gun will stand, but changes the subject when asked where the twelve were found."
        approach-failure: "{boss} takes the heroes' questions as a slur on the rescue, and tells {crew} that any stranger in the wood may be a copy."
        briefing-success: "{judge} writes the heroes a permit for the wood, and tells them to tread carefully, as the old man-traps are being oiled."
        briefing-failure: "{judge} puts in a pair of wax earplugs, and orders the heroes to be indoors by dusk like everyone else."
      ties:
        - {between: [underdog, second], label: bread, text: "{underdog} leaves twelve loaves with {second} every night, and never stays to see them eaten."}
        - {between: [boss, judge], label: gratitude, text: "{judge} thanks {boss} for a grandson's life, and will refuse the keeper nothing."}
        - {between: [boss, witness], label: watched, text: "{boss} has put {witness} at the very front of the line of beaters."}
      clues:
        - title: The Hollow
          at: the hidden hollow
          job: reach
          lead: "{folk} hide by day somewhere past the last path, in a place that only the lost can find."
          text: The heroes must throw away map and compass, and walk on until they stop passing the same three trees.
          find: "The callers have chilblains, and they bleed. One says: \"We reached the gate on the tenth day. {boss} looked at us, and raised the gun.\""
          hint: "One caller has {underdog}'s face, and says: \"My copy comes to the fence, and asks me what songs my children like.\""
          won: "{folk} lead the heroes out by a deer path, and agree to lie flat at their signal when the shooting starts."
        - title: The Kennel Hand
          at: the empty kennels
          job: persuade
          who: witness
          lead: "{witness} went on the search for the lost twelve, and has not touched fruit since."
          text: "{witness} is hiding in a locked dog run, and will talk only to people who first cut a thumb and show blood."
          find: "\"The ones that we brought home were hanging from a beech by their navels, not quite finished. {boss} said that nobody would thank us for coming back alone.\""
          hint: "\"The one that you call {underdog} ripened first. It opened its eyes, and asked me who it was meant to be.\""
          won: "{witness} comes out of the dog run, and tells the heroes that the things from the beech shrink from a flame."
        - title: The Beech
          at: the mother beech
          job: reach
          lead: The search party unrolled a red cord as they went, and one end is still tied to the village gate.
          text: "The heroes must follow {proof} to a giant beech, and bring away the far end. New copies hang overhead like fruit, and have the heroes' faces."
          find: "The cord is knotted round twelve cut stalks, with {boss}'s knife stuck beside them. The stalks end in navels, and still twitch towards the village."
          hint: "One stalk has been bandaged with a baker's cloth. A note says: \"Please make no more of us.\""
          won: The heroes cut down their own likenesses before the eyes open, and blaze a trail by which woodcutters could find the tree.
      steps:
        - title: The Traps
          at: the wood's edge
          threat: "{crew} are setting man-traps at the wood's edge, where bread is left for {folk}."
          done: "Two of {folk} are lamed, and cannot run."
          stopped: The traps are sprung with sticks and hung on a gate. {folk} eat well, and all twelve can still run.
        - title: The Huts
          at: "{home}"
          threat: "{crew} are coming to pull down the shelters at {home}, where {folk} creep in on frosty nights."
          done: "{folk} are too hoarse with cold to say their own names."
          stopped: The shelters stand, and {folk} sit out the frost by the charcoal kiln. Their voices carry clear to the village.
        - title: The Outing
          at: the Sunday school
          threat: "{crew} are gathering the children at the Sunday school, for a woodland picnic that the copies have arranged behind {underdog}'s back."
          done: "The children have been replaced by copies, who are very well behaved."
          stopped: The children eat their picnic in the Sunday school, and come home as noisy as ever.
      finale: "{crew} drive {folk} on to {stage}, towards the guns. The heroes must stop the volley and hold up {proof}, for the stalks tied to it reach towards whoever grew on them. Once found out, every copy but {underdog} seizes a hostage from its own family."
      dilemma: "{underdog} can lead the copies back into the trees, and never see the children again, or stand still and hope to be taken for the real one."
      ends:
        win: "{folk} sleep in their own beds again, and the beech is felled"
        lose: "{folk} are shot, and by spring everyone in the village is a copy"
        deal: both twelves live in Harrowden, and nobody asks which one is at table
      endings:
        revolution: If the guns are turned on the copies, {folk} take back the village and bar its doors. At dusk {boss} stands among the trees, calling to be let in.
        revelation: If {boss} confesses but the beech is left standing, the keeper goes to gaol. The wood goes on copying anyone who strays into it.
        rejection: If the heroes will not say which twelve are real, each family settles it privately. The copies take to inviting neighbouring villages on woodland walks.
        reversion: If {underdog} keeps still and the volley is fired, the copies have no more need to pretend. They set out for the county town with pockets full of beechnuts.
        revocation: If the shoot is spoiled and nothing is proved, {folk} slip back among the trees. The windows stay boarded, and {underdog} goes on baking twelve extra loaves.
        reconciliation: If the copies free their hostages and the families cannot choose, {judge} rules that all twenty-four may stay. Each house lays one more place, and asks no questions.
        resolution: If the stalks pick out the copies and axes are taken to the beech, the real villagers go home at last. {underdog} tells the children the truth before withering.
      tags: [body-horror, madness, bereavement, harm-to-children]
  6D:
    sun-cure:
      title: The Sun Cure
      opening: The sanatorium above Dimsdale shines all night like a summer noon, and you can hear the patients laughing. In the village below, people feel their way along ropes. As you pass, all their blind faces turn together to follow something behind you.
      nouns:
        crew: the orderlies
        folk: the quarriers
        prize: their eyesight
        proof: the sealed glasses
        den: the sanatorium
        home: the quarry canteen
        stage: the lamp room
        deadline: midwinter noon
      props:
        local: [the quarry blacksmith, the canteen cook, the slate splitter]
        outsider: [the medical reporter, the spectacle salesman]
        aide: the board's secretary
        beast: the sanatorium peacock
        gear: the folding stretchers
        garb: white tunics and tinted goggles
        token: the chapel concertina
        fare: mutton stew
        pay: ten-shilling notes
        game: dominoes
        chore: cutting sandwiches
        alarm: the blasting horn
        nook: [the disused powder house, the flooded slate pit, the chapel porch]
        store: the ambulance shed
        office: the Quarry Hotel
      premise: "A wonderful lamp is curing consumptives, while {folk} below go blind and see a tall thing coming. {boss} means to light a far larger lamp at {deadline}. {underdog} wants it delayed, but {judge} has three hundred dying people on the waiting list."
      lie: slate dust is blinding the village, and the tall thing is only fancy
      truth: "{boss} fuels the lamp with all the daylight that {folk} would ever have seen"
      bind: "{underdog} draws off the villagers' light in sham eye tests, to pay for a sick son's treatment"
      terms: "{judge} will switch on the great lamp, unless someone shows that the cure and the blindness are connected."
      people:
        boss:
          role: sanatorium director
          dress: Wears white linen and smoked spectacles, and is deeply tanned in December.
          want: To end consumption for ever, at the price of one village.
          hook: Offers the heroes ten pounds to bring in the hill farmers for a free eye test.
          traits: [lettered, deceitful, bold]
        underdog:
          role: district nurse
          dress: Wears a cape with a child's drawing of the sun pinned inside.
          want: To stop the blinding, but not until a sick son has been cured.
          hook: Asks the heroes to sit with the blind, and write down how near the tall thing has come.
          traits: [deceitful, loved, roaming]
        second:
          role: quarry overseer
          dress: Wears a bandage over the eyes, and swings a pick handle at empty corners.
          want: "To keep {folk} together, with their backs to a wall."
          secret: Felt the tall thing touch one eyelid last night, and has told the others that it is still far off.
          hook: Tells the heroes that something tall lives in the dark, and asks them to stand where it is.
          traits: [bold, strong]
        judge:
          role: chair of the hospital board
          age: aged
          dress: Wears a rug round the shoulders, and folds each handkerchief small.
          want: To empty the waiting list.
          secret: Is coughing blood, and is ninth on the list.
          hook: Gives the heroes a visitor's pass, and asks them to find nothing wrong.
          traits: [frail, grave]
        witness:
          role: lamp trimmer
          dress: Wears a welder's hood, and has a peeling nose.
          want: To stop seeing other people's lives.
          secret: "Empties little glasses into the lamp for {boss}, and sees in each a villager's days to come."
          hook: "Congratulates one of {folk} on a wedding that has not happened, and begs the heroes to forget it."
          traits: [timid]
      phrases:
        way-in-success: "{underdog} introduces the heroes to the blind by voice, and lends them a timetable of the sanatorium's rounds."
        way-in-failure: A hero says that there is nothing there. Every blind face turns to a spot beside that hero, and nobody will sit near them afterwards.
        approach-success: "{boss} takes the heroes to meet a dozen cured patients, and boasts that the lamp has never used a pennyworth of electricity."
        approach-failure: "{boss} tilts each hero's face to the window, and admires their eyes. {crew} are told to bring them in for a test, willing or not."
        briefing-success: "{judge} lets the heroes see the board's minutes. The last entry says that the village's guide ropes must be cleared away before important visitors come."
        briefing-failure: "{judge} reads the heroes the waiting list, name by name, and bars them from troubling any patient."
      ties:
        - {between: [underdog, second], label: carer, text: "{underdog} dresses {second}'s eyes each morning, and is called an angel for it."}
        - {between: [boss, judge], label: hope, text: "{boss} has heard {judge} cough, and has kindly said nothing."}
        - {between: [boss, witness], label: skill, text: "{boss} has mentioned what fine, clear eyes {witness} has."}
      clues:
        - title: The Sun Ward
          at: the sun ward
          job: reach
          lead: The patients say that they have lovely dreams under the lamp, all set in Dimsdale.
          text: The heroes must get into a bed and lie under the lamp for a minute, with their eyes shut.
          find: "The light holds scenes of next summer in the village, as one quarrier would have seen them. A chart signed by {boss} reads: \"Burning today: {second}, thirty years of daylight.\""
          hint: "The boy in the end bed has {underdog}'s surname. Under Fees, his chart says: \"Two villagers a week.\""
          won: The heroes slip out unseen with the chart. Once it has been read to {second}, {folk} will submit to no more eye tests.
        - title: The Trimmer
          at: the boiler house
          job: persuade
          who: witness
          lead: "No wire runs to the lamp, and {witness} has never been seen to order oil."
          text: "{witness} is sick of the light, and will talk only in total darkness, where the tall thing can be heard breathing."
          find: "\"{boss} has each villager's daylight drawn off into a little glass. That leaves a hole in the dark, and the tall thing is climbing up it. Break a glass, and the light goes back to its owner.\""
          hint: "\"The full glasses come up the hill on Fridays, in the district nurse's bicycle basket.\""
          won: "{witness} gives the heroes a welder's hood, in which one of them can walk right up to the great lamp."
        - title: The Crates
          at: the cable railway
          job: stop
          lead: A winter's supply for the great lamp is going up by the cable railway tonight.
          text: "{crew} are loading a crate that leaks sunshine. The heroes must halt the car and take off {proof}."
          find: "Sixty little glasses are sealed with wax, and blaze with daylight. Each is labelled by {boss} with a villager's name and years remaining."
          hint: "Every label is initialled by {underdog}. Some have been blotted by tears."
          won: One glass cracks as the crate comes off, and a quarrier in the village shouts that the stars are back. Breaking a glass does restore its owner's sight.
      steps:
        - title: The Ropes
          at: "the village street"
          threat: "{crew} are taking down the ropes that guide the blind along the village street, calling them unsightly."
          done: "The blind are scattered. The tall thing has caught one, and left him with no face."
          stopped: The ropes stay up, hung with tin cans. {folk} keep together, and hear at once if anything brushes past.
        - title: The School
          at: the village school
          threat: "{crew} are on their way to the village school, to draw off the children's light in a sham eye test."
          done: "The children are blind, and say that the tall thing has knelt down to look at them."
          stopped: The children spend the day hidden in the quarry, and come back able to lead their parents about.
        - title: The Trial
          at: the hilltop
          threat: "{crew} are about to test the great lamp's mirror on the hilltop."
          done: Even sighted people now glimpse the tall thing whenever they blink.
          stopped: The mirror lies cracked on the hilltop. The tall thing comes no nearer that night, and {folk} get some sleep.
      finale: "At {stage}, {boss} pours stolen daylight into the great lamp. The windows go black and the tall thing stoops in. Only {folk} can see it, and they must shout directions while the heroes fight past {crew}. Every glass that is smashed gives someone their sight, and makes the thing smaller."
      dilemma: "{underdog} can smash the last glass, which would have finished the sick son's cure, or pocket it and leave one neighbour blind, and alone with the tall thing."
      ends:
        win: "{folk} see the sun rise, and the patients must take their chances"
        lose: three hundred patients are cured, and the tall thing takes everyone in the village
        deal: the lamp burns on single days, freely given, and the tall thing waits
      endings:
        revolution: If {folk} take the sanatorium, {second} decides whose light is burned. {boss} is first, and is left in the village to describe the tall thing.
        revelation: If {judge} learns what the lamp burns but cannot bear to put it out, {boss} is dismissed. A new director quietly uses up the stock.
        rejection: If the heroes leave while they can still see, the cure becomes famous. Lamps are built above six more poor villages, and something tall comes to each.
        reversion: If {crew} hold the heroes off until the switch is thrown, the tall thing climbs all the way out. It finishes with Dimsdale, and starts down the valley.
        revocation: If only the great lamp is wrecked, {boss} goes back to the small one. Two villagers a week go blind, and the doctors blame slate dust.
        reconciliation: If {boss} agrees to ask instead of taking, volunteers each give the lamp one day's light. Cures come slowly, and the tall thing stands no nearer and no further.
        resolution: If every glass is broken, the tall thing dwindles to nothing and the village can see. {underdog} confesses, brings the boy home, and nurses him by ordinary daylight.
      tags: [disease, harm-to-children]
  7D:
    red-lamp:
      title: The Runner on the Line
      opening: Your train picked up the survivors of a timber town three nights ago, and has five days of forest still to cross. From the rear window you can see a red lamp, far back along the rails. Someone is carrying it at a run, and has been for two hundred miles.
      nouns:
        crew: the attendants
        folk: the loggers
        prize: the rear carriages
        proof: the station log
        den: the private saloon
        home: the baggage car
        stage: the front carriage
        deadline: the last junction
      props:
        local: [the saw sharpener, the camp blacksmith, the oldest log driver]
        outsider: [the newspaper correspondent, the travelling salesman]
        aide: the under-guard
        beast: the galley cat
        gear: the berth ladders
        garb: maroon jackets and pillbox caps
        token: the camp fiddle
        fare: beans and salt pork
        pay: dollar bills
        game: pinochle
        chore: splitting stove wood
        alarm: the train whistle
        nook: [the empty mail van, the observation platform, the spare sleeping berth]
        store: the linen compartment
        office: the guard's cabin
      premise: "Something ate a timber town, leaving only clothes. Now a runner is gaining on the train that rescued {folk}. {boss} wants their carriages cut loose before {deadline}. {underdog} refuses to abandon them, but {judge} commands the train."
      lie: the runner ate the town, and wants only those who got away
      truth: "{boss} is the thing that ate the town, and the runner is trying to warn the train"
      bind: "{underdog} ran down the town's stationmaster, who is now the runner with the red lamp"
      terms: "{judge} will have {prize} uncoupled, unless someone shows what the runner wants."
      people:
        boss:
          role: timber company director
          dress: Wears a vast fur coat, and has let out every seam since yesterday.
          want: To reach a city of two million and feed there, with nobody left alive who knew the real director.
          hook: Offers the heroes first-class berths, and asks them to supper one at a time.
          traits: [cruel, deceitful, rich]
        underdog:
          role: engine driver
          dress: Wears goggles, and has turned the cab mirror to the wall.
          want: To bring every passenger in safely, and never let the runner catch up.
          hook: Asks the heroes to count the passengers, because there are fewer every morning, yet the train is no lighter.
          traits: [bold, busy]
        second:
          role: camp cook
          dress: Wears a blanket, and a cleaver on a string.
          want: To get forty people to somewhere with street lamps.
          secret: Barred the cookhouse door on a friend, and listened to the whole thing.
          hook: Asks the heroes to watch the corridor tonight, where empty clothes keep turning up.
          traits: [bold, grave]
        judge:
          role: chief guard
          age: aged
          dress: Wears a frogged coat, and winds a watch every few minutes.
          want: To deliver as many passengers as possible.
          secret: Has already loosened the coupling to the rear carriages.
          hook: Lends the heroes a carriage key, and asks them to cause no alarm.
          traits: [careful, roaming]
        witness:
          role: dining-car waiter
          dress: Wears a white jacket, and carries a tray like a shield.
          want: Never to answer the saloon bell again.
          secret: "Saw {boss} with the coat off, through the ventilator."
          hook: Offers the heroes a week's tips to take in one pot of coffee.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes the passenger list and a railway code book, and shows them the handholds along the carriage roofs."
        way-in-failure: A hero asks about the red lamp, and {underdog} goes back to the engine and opens the throttle. Every corridor now lurches badly.
        approach-success: The heroes stay together, and leave with first-class passes. They notice that {boss}'s supper table was laid for only one.
        approach-failure: "{boss} takes a long sniff at one hero's hair. That night, {crew} move the hero's luggage to the berth beside {den}."
        briefing-success: "{judge} promises the heroes an hour's notice of any uncoupling, and says that {crew} want {home} kept dark tonight."
        briefing-failure: "{judge} finds that the heroes have been frightening the passengers, and moves their berths to {prize}."
      ties:
        - {between: [underdog, judge], label: colleagues, text: "{judge} has run with {underdog} for twenty years, and did not ask about the bump."}
        - {between: [boss, second], label: stranger, text: "{second} cooked for {boss} for six years, and is now greeted as a stranger."}
        - {between: [boss, witness], label: saved, text: "{boss} pinches {witness}'s arm at every meal, and murmurs, 'Not yet.'"}
      clues:
        - title: The Lamp
          at: the rear platform
          job: reach
          lead: The runner's red lamp is winking in railway code.
          text: "The heroes must get past {crew} to the rear platform, and let the runner come close enough for the message to be read."
          find: "The runner wears a stationmaster's cap, and is cut nearly in half. The lamp says: \"IT IS ABOARD. IT WEARS A FUR COAT. LET ME ON.\" Only {boss} has a fur coat."
          hint: "The lamp adds: \"YOUR DRIVER SAW ME ON THE LINE, AND DID NOT BRAKE.\""
          won: The heroes flash back an answer, and the runner lifts its cap. It will now signal whenever {boss} leaves {den}.
        - title: The Waiter
          at: the pantry
          job: persuade
          who: witness
          lead: "No meal sent to the saloon is ever touched, and {witness} now refuses to go in for the trays."
          text: "{witness} is hiding in the pantry, and will talk only to people who undo their collars and show ordinary skin."
          find: "\"{boss} took off the fur coat. Underneath it was all faces, and they were awake. That thing pulls down the blind whenever the red lamp shows.\""
          hint: "\"After we left the timber town, {underdog} had me bring hot water, to wash something off the front of the engine.\""
          won: "{witness} hands over a waiter's jacket and the key to the serving hatch, which looks into {den}."
        - title: The Satchel
          at: the front buffers
          job: reach
          lead: A leather satchel has been flapping under the front of the engine since the timber town.
          text: "The heroes must crawl along the boiler at sixty miles an hour, and pull {proof} out of the ironwork."
          find: "The last entry reads: \"The thing has got into {boss}. My red lamp burns it. Will stand on the line and warn the express not to let the thing aboard.\""
          hint: "A severed hand grips the strap. Someone has tried to cut it loose with {underdog}'s pocket knife, which is still stuck there."
          won: The heroes crawl back with the log whole. The severed hand comes too, and points towards {boss} wherever it is put down.
      steps:
        - title: The Lights
          at: "{home}"
          threat: "{crew} are taking the lamps out of {home}, where {folk} sleep, saying that light attracts the runner."
          done: Six more of {folk} are eaten in the dark, and only their clothes are found.
          stopped: The lamps burn all night at {home}, and in the morning every one of {folk} answers the roll.
        - title: The Rifle
          at: the roof ladder
          threat: "{crew} are climbing the roof ladder with a rifle, to shoot at the runner's legs."
          done: "The runner is coming on its hands, and must be lifted aboard."
          stopped: The rifle goes over the side. The runner keeps its legs, and by dawn is almost near enough to jump aboard.
        - title: The Brakes
          at: the brake van
          threat: "{crew} are about to cut the brake pipe, so that nobody can stop the train in a panic."
          done: "The train can be slowed only by hand, carriage by carriage."
          stopped: The brake pipe holds, and {second} sits by it with a cleaver. One pull on the cord will slow the whole train.
      finale: "The city's glow is ahead when {boss} strides into {stage}, making for the engine. The fur coat hangs open on a mass of screaming faces. The heroes must hold the thing off, slow the train so that the runner can board, and bring the red lamp forward to burn it."
      dilemma: "{underdog} can slow the train and pull the dead stationmaster aboard, which means facing the man who went under the wheels, or drive on and make the heroes fight for the brake."
      ends:
        win: "the thing burns up in red light, and {folk} step down at the terminus"
        lose: "{prize} are left behind in the forest, and {boss} steps down in the city, still hungry"
        deal: the saloon is cut loose near a small town, and the rest steam on
      endings:
        revolution: If {folk} storm forward with the red lamp, they take the train. {boss} is penned in the last carriage under its glare, begging not to be uncoupled.
        revelation: If the coat comes off but the lamp never arrives, everyone sees what {boss} is. The thing drops from the train, a night's walk from the city.
        rejection: If the heroes jump off at {deadline}, the train arrives on time with nobody aboard but {boss}. Six other lines leave from that station.
        reversion: If {underdog} outruns the lamp and {judge} pulls the coupling pin, nobody is left to give warning. By spring, whole streets hold nothing but clothes.
        revocation: If {boss} is merely knocked off the engine, the thing crawls back to the forest. The company builds a new timber town on the same spot.
        reconciliation: If {boss} is offered an easier meal, the thing lets {den} be uncoupled beside a small town. The passengers live, and avoid the newspapers.
        resolution: If the lamp is thrust inside the fur coat, the faces sigh and go out. {underdog} admits running the stationmaster down, and carries him home for burial.
      tags: [undead, murder, body-horror, gore]
  8D:
    little-amity:
      title: Nobody Dies in Amity
      opening: There is no stone in Amity churchyard less than forty years old. An old man at the gate introduces his mother, who looks about twenty-five. She smiles and shakes your hand, and presses into it a scrap of paper with nothing written on it.
      nouns:
        crew: the neighbours
        folk: the hop-pickers
        prize: their own names
        proof: the parts book
        den: the Friendly Hall
        home: the hop huts
        stage: the supper barn
        deadline: Saturday night
      props:
        local: [the oldest hop-picker, the pickers' cook, the retired docker]
        outsider: [the census taker, the touring cyclist]
        aide: the inspector's constable
        beast: the village spaniel
        gear: the storm lanterns
        garb: matching knitted cardigans
        token: the pickers' melodeon
        fare: bread and kippers
        pay: shillings
        game: shove-halfpenny
        chore: stuffing straw mattresses
        alarm: the fire bell
        nook: [the willow pond, the old windmill, the walled orchard]
        store: the cider house
        office: the Welcome Home inn
      premise: "Three of {folk} have vanished from a village where nobody ever dies. {boss} has invited the rest to stay for a supper on {deadline}. {underdog} wants them gone before it, but {judge} has found no crime."
      lie: the missing pickers stole the wages and ran off to London
      truth: "{boss} replaces every dead villager with a stranger, who is shut in a dark cellar to learn the part"
      bind: "{underdog} had a dead child replaced, and loves the new one better"
      terms: "{judge} will close the case and leave on {deadline}, unless one missing person is found and answers to the right name."
      people:
        boss:
          role: secretary of the Friendly Society
          dress: Wears a hand-knitted cardigan, and looks people up and down as if for size.
          want: To replace nine villagers who died of influenza, so that nobody need grieve.
          hook: Offers the heroes a cottage rent free, and says that one of them is so like dear Edwin, who has been away since the influenza.
          traits: [sociable, deceitful, loved]
        underdog:
          role: village schoolteacher
          dress: Wears a locket, with one child's picture pasted over another's.
          want: "To get {folk} away without drawing attention to a beloved daughter."
          hook: Begs the heroes to get {folk} on a train, and to drink nothing that the villagers bring.
          traits: [lettered, deceitful]
        second:
          role: pickers' tally clerk
          dress: Wears a sacking apron, with a sister's photograph pinned to it.
          want: To find a sister, and go home.
          secret: Has been offered a place here, and is so tired that it sounds pleasant.
          hook: Asks the heroes to look at the miller's wife, who has that sister's chipped tooth.
          traits: [poor, lettered]
        judge:
          role: county police inspector
          age: aged
          dress: Wears a wet mackintosh, and a scarf that somebody here has knitted.
          want: To finish one last case tidily.
          secret: Has twice been called by a dead villager's name in the street, and turned round the second time.
          hook: Asks the heroes why the village has no undertaker.
          traits: [gullible, lawful]
        witness:
          role: village blacksmith
          dress: Wears a leather apron made for someone much taller, and has a pianist's hands.
          want: To remember an old name that began with L.
          secret: "Came on a walking tour in 1911, and spent ninety days under the hall with {boss}."
          hook: Hums four bars to the heroes, and asks urgently whether they know how it goes on.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes a railway timetable, and makes them ink their own names on the insides of their wrists."
        way-in-failure: A hero asks after the teacher's family, and {underdog} walks out. That night the party forgets the warning, accepts some cocoa, and sleeps until noon.
        approach-success: The heroes are given the run of the village, and a list of its households. Nine names on it are marked "resting".
        approach-failure: "{boss} calls one hero Edwin, and will not be corrected. By evening the whole village is doing it."
        briefing-success: "{judge} lends the heroes descriptions of the missing three, and has heard that somebody means to cancel the pickers' train home."
        briefing-failure: "{judge} has never met kinder people than in Amity, and repeats the heroes' suspicions to {boss} over breakfast."
      ties:
        - {between: [underdog, second], label: warning, text: "{underdog} has put three unsigned warnings under {second}'s door."}
        - {between: [boss, judge], label: host, text: "{boss} gives {judge} the best bedroom, and a milky drink each night."}
        - {between: [boss, witness], label: pupil, text: "{boss} tests {witness} every Sunday on the blacksmith's childhood."}
      clues:
        - title: The Albums
          at: the reading room
          job: reach
          lead: The village is photographed each harvest, but the albums are kept locked up.
          text: "The heroes must get into the reading room and lay the years side by side, while {crew} tap on the windows."
          find: "The captions never change, but the faces do. The miller's wife has been four women. Each newcomer is thin and blinking, with {boss}'s hand on one shoulder."
          hint: "{underdog}'s daughter changes from dark to fair in 1919. Only after that does {underdog} smile."
          won: The heroes get out by the coal hatch with this year's photograph. {folk} recognise all three of their missing friends in it.
        - title: The Blacksmith
          at: the forge
          job: persuade
          who: witness
          lead: "The parish records say that {witness} has been the blacksmith for seventy years, yet the smith cannot shoe a horse."
          text: "{witness} keeps humming a tune from a forgotten life. The heroes must name the tune, or guess something else about that life, before the smith calls for help."
          find: "\"It is quite dark under the hall, and {boss} asks your name. When you give the dead person's name, there is soup. If someone said my real one, I think I should wake.\""
          hint: "\"{underdog} picked a little girl off the carrier's cart, and went down to the cellar every night to teach her a dead daughter's ways.\""
          won: The rest of the tune comes back to {witness}, who cuts the heroes a key to the hall cellar.
        - title: The Nursery
          at: the hall cellar
          job: reach
          lead: Nine bowls of soup have been ordered for the hall cellar, starting on Sunday.
          text: "The heroes must search a row of cells for {proof}, which lists who is playing whom. Each cell is furnished as a dead villager's bedroom, and the last holds the bodies, kept as models."
          find: "{boss} lists each villager's habits, and who has played the part, with real names and keepsakes. Nine pickers are pencilled in, and one hero."
          hint: "The page for the teacher's daughter reads: \"Requested by {underdog}. Took 140 days. Still asks for her real mother when feverish.\""
          won: The heroes bring out a pocketful of keepsakes too. Any of {crew} who is shown the right one stops dead, and stares.
      steps:
        - title: The Tickets
          at: the railway halt
          threat: "{crew} are at the railway halt, cancelling the special train that should take {folk} home."
          done: There is no way out but twelve miles of lanes.
          stopped: The special train is still booked, and will wait at the halt until midnight on Saturday.
        - title: The Cocoa
          at: "{home}"
          threat: "{crew} are carrying jugs of drugged cocoa to {home}."
          done: "{folk} are drowsy, and slow to answer to their names."
          stopped: The cocoa goes into the ditch. {folk} stay sharp, and begin calling a roll every hour.
        - title: The Bonfire
          at: the hop garden
          threat: "{crew} are about to burn the pickers' bundles and papers, for fear of lice."
          done: "{folk} have nothing to show who they are."
          stopped: "{folk} sew their papers and family snapshots into their clothes, where nobody can get at them."
      finale: "Nine place cards at {stage} bear the names of dead villagers. The doors are locked, the lamps go out, and {crew} come along the benches with blankets, to carry off nine pickers. The heroes must keep a light burning, and read out the real names in {proof}. Most of the attackers were once stolen too, and will wake on hearing their own."
      dilemma: "{underdog} can read out the real name of the stolen girl, and lose a daughter for the second time, or tear out that one page."
      ends:
        win: "sixty people remember {prize}, and Amity holds forty years of funerals"
        lose: nine pickers vanish, and nine dead villagers are soon up and about again
        deal: "{folk} go home, and those already taken are left as they are"
      endings:
        revolution: If those who wake turn on {boss}, they and {folk} take over Amity. The secretary goes down to the cellar, with a new part to learn.
        revelation: If {boss} is arrested but the real names are never read, the village is heartbroken. Within three months it has trained a stranger to be {boss}.
        rejection: If the heroes slip away before supper, Amity fills its nine places. Bereaved people in the next parish begin asking how it is done.
        reversion: If the last light is put out, {folk} are carried below, and {underdog} with them. Amity now has spares, and starts replacing the merely disagreeable.
        revocation: If {folk} bolt for London and nothing is proved, {judge} closes the case. Amity goes back to taking a hiker here and a pedlar there.
        reconciliation: If {boss} is promised that nobody will be woken, the doors are unlocked and {folk} catch their train. The missing three wave them off, as strangers.
        resolution: If every page is read aloud, the stolen wake and the dead are mourned at last. {underdog} takes the girl back to her mother, then reports to {judge}.
      tags: [madness, confinement, bereavement, torture, harm-to-children]
  9D:
    fen-christening:
      title: Suffer Them to Come
      opening: The church at Sallow Fen stands with its feet in the water, and the aisle is wet every morning. Each cottage has a small muddy handprint on the latch. When a mother calls her son in to tea, something out in the reeds answers first.
      nouns:
        crew: the wardens
        folk: the fen families
        prize: their children
        proof: the night register
        den: the mission house
        home: the schoolroom
        stage: the fen church
        deadline: All Souls' Night
      props:
        local: [the old reed cutter, the ferry keeper, the village midwife]
        outsider: [the drainage surveyor, the visiting birdwatcher]
        aide: the dean's curate
        beast: the decoy dog
        gear: the punt poles
        garb: tarred capes with mission badges
        token: the toy Noah's ark
        fare: smoked eels
        pay: sixpences
        game: draughts
        chore: mending eel traps
        alarm: the flood bell
        nook: [the ruined windpump, the duck hide, the old ferry landing]
        store: the tarred net shed
        office: the Ferry Inn
      premise: "Things from the marsh are answering to the names of the village children, who are fading. {boss} promises {folk} that one great service on {deadline} will bring peace. {underdog} has refused to assist, and {judge} has come to learn why."
      lie: the marsh is full of devils, and the service will drive them off
      truth: "{boss} pities the marsh's unchristened dead, and is baptising them with the names of living children"
      bind: "{underdog} is a sham priest, so the children were never truly christened, and their names can be taken"
      terms: "{judge} will let the service go ahead, unless someone shows what it is really for."
      people:
        boss:
          role: diocesan missioner
          dress: Wears a cassock wet to the waist, with tiny bites along the cuffs.
          want: To bring every lost infant in the marsh to God, whatever it costs the living.
          hook: Asks the heroes to stand as godparents at a small private ceremony.
          traits: [believing, gentle, bold]
        underdog:
          role: parish priest
          dress: Wears a collar a size too large, with someone else's initials inked inside.
          want: To save the children, and go on being their priest.
          hook: Asks the heroes to find who is using the church at night, and why only the under-tens are ill.
          traits: [deceitful, gentle, loved]
        second:
          role: eel catcher
          dress: Wears waders, and a child's name written all over both arms.
          want: To keep hold of a daughter who no longer turns round when called.
          secret: Tucked in a marsh child by mistake last night, and it was so grateful.
          hook: Asks the heroes to guard the cot tonight, and not to look in it if the breathing changes.
          traits: [afloat, poor]
        judge:
          role: rural dean
          age: aged
          dress: Wears gaiters, and carries a flask of brandy in a hollow prayer book.
          want: To avoid anything that the bishop would have to hear of.
          secret: Once refused a stillborn child a grave here, and knows where the father took it.
          hook: Gives the heroes the church keys, and asks for a natural explanation.
          traits: [timid, believing]
        witness:
          role: church organist
          dress: Wears mittens, and a clothes peg on a ribbon for the smell.
          want: To play for nothing but weddings.
          secret: "Plays at midnight for {boss}, and has looked in the organ mirror."
          hook: Asks the heroes to act as escort home, and to walk on the marsh side.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} lends the heroes a punt, and lists the seven sick children in the order that they fell ill."
        way-in-failure: A hero calls a child by name near the window, and the reeds answer. {folk} make the heroes sleep in the porch.
        approach-success: "{boss} blesses the heroes and gives them dry socks. They notice a basket of newly sewn baby clothes, in a house with no baby."
        approach-failure: A hero calls the marsh things vermin, and {boss} turns white. From then on, small wet footprints follow the heroes everywhere.
        briefing-success: "{judge} writes the heroes a letter of authority, and frets that {boss} has been preaching against bolted doors."
        briefing-failure: "{judge} begs the heroes not to say \"devils\" aloud, and forbids them to speak to the children or to write to the bishop."
      ties:
        - {between: [underdog, second], label: shepherd, text: "{underdog} christened {second}'s daughter, and sat up with her through the croup."}
        - {between: [boss, judge], label: saint, text: "{judge} thinks {boss} the only real saint in the diocese, and is a little afraid."}
        - {between: [boss, witness], label: duty, text: "{boss} has told {witness} that it would be a sin to stop playing."}
      clues:
        - title: The Nest
          at: the reed beds
          job: reach
          lead: Small tracks lead from the church door into the reeds, where babies who died unchristened were always laid.
          text: The heroes must punt out at low water, among hundreds of little peat-stained faces that open their eyes.
          find: "Seven of the dead babies wear new christening gowns from {boss}'s mission box, and are turning pink. Each gown is stitched with a sick child's name."
          hint: "One lisps: \"These names were going spare. {underdog} never christened those children, but only wetted them.\""
          won: The heroes ease one gown off its wearer, and pole away. In the village, a sick child sits up and asks for breakfast.
        - title: The Organist
          at: the organ loft
          job: persuade
          who: witness
          lead: A cradle hymn is heard from the church at midnight.
          text: "{witness} will talk if the heroes hide in the organ loft through one midnight service, and make no sound when dead babies fill the pews."
          find: "\"{boss} baptises them, and kisses every one. They can take the name of any child who was never properly christened. On {deadline}, they are to have all the rest.\""
          hint: "\"Ten years ago a new priest set out across the marsh with a servant. Only {underdog} arrived, wearing a collar that did not fit.\""
          won: "{witness} shows the heroes a back stair to the nave, and will strike up the cradle hymn on their signal, to still the marsh things."
        - title: The Register
          at: the mission boat
          job: stop
          lead: "{crew} are rowing the mission's books to a safer place."
          text: "The heroes must stop the boat and take {proof}, where the midnight baptisms are recorded. Small hands rock the boat from below."
          find: "{boss} has entered seven baptisms and listed thirty more, with a note: \"The living have had some years, and these had none. A true christening would put a name beyond my reach.\""
          hint: "A bishop's letter says that {underdog} was never ordained. {boss} has added: \"A layman's christening would hold, if honestly done. These were done under a lie.\""
          won: The heroes land with the pages dry. They now know the order in which {boss} will read the names, and which children to carry first.
      steps:
        - title: The Latches
          at: the cottages
          threat: "{crew} are taking the bolts off every door, as a sign of faith."
          done: "Every cot holds a child, and a marsh thing that answers to the same name."
          stopped: The bolts stay on. The latches rattle all night, but each cot holds only one child in the morning.
        - title: The Sluice
          at: the great sluice
          threat: "{crew} are opening the sluice, to bring the marsh up to the church."
          done: "The church is knee deep in water, and the marsh things can swim right up to the font."
          stopped: The sluice is chained shut, and the marsh things must cross fifty yards of dry ground to reach the church.
        - title: The Roll
          at: "{home}"
          threat: "{crew} are coming to {home} for a list of the children's pet names, so that those can be given away too."
          done: The children no longer know when they are being called.
          stopped: The pet names stay secret. Even the faintest child still turns round at a mother's whisper.
      finale: "The doors of {stage} open and dead babies crawl up the aisle in hundreds, while {boss} begins giving them the children's names. The heroes must get each living child past {crew} to the font, to be truly christened first. The dead will leave only if {folk} give them new names of their own."
      dilemma: "{underdog} can confess to being no priest, and so christen the children honestly, or keep the secret and leave all thirty to {judge}, who is old and slow."
      ends:
        win: "{folk} keep {prize}, and the dead babies sleep under names of their own"
        lose: thirty marsh things sit down to tea, and thirty nameless children cry in the reeds
        deal: each name is shared, and every child sleeps one night a week in the marsh
      endings:
        revolution: If {folk} seize the font, they hold their own service and make {underdog} their minister. {boss} is put in a punt, and sent to live in the marsh.
        revelation: If {judge} halts the service but the dead get no names, {boss} is sent away. The marsh things have learned the words, and begin christening one another.
        rejection: If the heroes cross the marsh before {deadline}, {boss} finishes the list. Hundreds are still unnamed, so the mission moves on to a town with an orphanage.
        reversion: If {folk} turn on {underdog} as a fraud, nobody reaches the font in time. The dead of every other fen hear of it, and come looking for names.
        revocation: If the church is barred until dawn, the marsh things drop their stolen names and crawl back. Nothing is done for them, and they still try the latches.
        reconciliation: If {folk} can be moved to pity, each child shares a name with one of the dead. Once a week the two change beds, and {boss} rows them across.
        resolution: If the living are christened first and the dead are lovingly named, the reeds fall silent. {underdog} confesses to being no priest, and {judge} offers to arrange an ordination.
      tags: [harm-to-children, drowning, undead]
  10D:
    sole-survivor:
      title: Alone to the Pole
      opening: All Aldminster University is hung with flags for the polar expedition. Five of its members never came back, but their widows are not in mourning. They tell you that they spoke to their husbands on Thursday, and that the men complained of the heat.
      nouns:
        crew: the stewards
        folk: the volunteers
        prize: the relief voyage
        proof: the sledge diary
        den: the Polar Institute
        home: the boathouse
        stage: the cold store
        deadline: sailing day
      props:
        local: [the college boatman, the student photographer, the ship's young cook]
        outsider: [the Morning Post reporter, the insurance assessor]
        aide: the university messenger
        beast: the ship's cat
        gear: the packing-case trolleys
        garb: blue expedition jerseys
        token: the stuffed penguin mascot
        fare: buttered crumpets
        pay: guineas
        game: backgammon
        chore: waxing skis
        alarm: the ship's foghorn
        nook: [the fern house, the college observatory, the old fives court]
        store: the quayside warehouse
        office: the Senate House
      premise: "{boss} came back from the Pole alone, and speaks in trances with the voices of five lost companions. Now twelve students, known as {folk}, have signed on to find the five. {underdog} deserted that expedition and says that nobody must sail, but {judge} will not listen."
      lie: the five are alive in a warm valley, and calling for rescue
      truth: "{boss} ate the five for their talents, keeps them awake inside, and is hungry for more"
      bind: "{underdog} ate one mouthful before running, and hides a dead friend's voice under a muffler"
      terms: "{judge} will pay for {prize}, unless someone shows where the five really are."
      people:
        boss:
          role: professor of geography
          dress: Wears a polar medal and a broad tight sash, and is never seen to dine.
          want: To get twelve clever students out on the ice, eat them, and never be lonely again.
          hook: Offers the heroes berths on the voyage, and asks what each is especially good at.
          traits: [striking, deceitful, cruel, lettered]
        underdog:
          role: expedition dog handler
          dress: Wears a muffler strapped hard across the collarbone, and sleeps in sheds.
          want: To stop the ship from sailing, and then slip away unquestioned.
          hook: Asks the heroes to attend a trance, and notice that the professor's lips do not move.
          traits: [solitary, shunned, poor]
        second:
          role: student boat captain
          dress: Wears a new sledging jersey, with a father's compass round the neck.
          want: "To bring a lost father home, and all of {folk} too."
          secret: Heard Father whisper run at the last trance, and has told nobody.
          hook: Asks the heroes why the voyage has ordered food for only the journey out.
          traits: [strong, afloat, bold]
        judge:
          role: vice-chancellor
          age: aged
          dress: Wears a gown over two cardigans, with five white ribbons on it.
          want: To leave nobody on the ice who might be saved.
          secret: Chose the five, and goes privately to hear them say that it is all right.
          hook: Asks the heroes to test the trances by any fair means.
          traits: [lettered, gullible]
        witness:
          role: radiographer
          dress: Wears a lead apron, even in the street.
          want: To have made a mistake with the plates.
          secret: "X-rayed {boss} for the insurers, and saw five more jaws."
          hook: Asks the heroes how many teeth a person ought to have.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} gives the heroes tickets for the next trance, and a question for each of the five that no impostor could answer."
        way-in-failure: A hero reaches out to loosen the dog handler's muffler. {underdog} knocks the hand away and flees, and must be hunted out of a shed.
        approach-success: The heroes make themselves sound thoroughly dull, and {boss} loses interest. They are free to wander about {den}.
        approach-failure: "{boss} discovers one hero's finest talent, and has to wipe away a dribble. An invitation to supper arrives every day thereafter."
        briefing-success: "{judge} gives the heroes a pass to every university building, and mentions that the best linguist among {folk} is to sup alone with {boss}."
        briefing-failure: "{judge} asks whether the heroes would leave five men on the ice, and has them seated at the very back of every trance."
      ties:
        - {between: [underdog, second], label: guardian, text: "{underdog} follows {second} about at a distance, and sometimes calls out a nursery name."}
        - {between: [boss, judge], label: comfort, text: "{boss} gives {judge} a private sitting every Sunday."}
        - {between: [boss, witness], label: invited, text: "{boss} has put {witness} down for the voyage, without asking."}
      clues:
        - title: The Trance
          at: the lecture theatre
          job: reach
          lead: Each trance is recorded on a wax cylinder, which runs on after the audience has left.
          text: "The heroes must get at the phonograph and play the end of a cylinder, where {boss} is snoring."
          find: "Five voices whisper under the snores. \"Is it asleep? There is no valley. We are in {boss}. In a hard frost, we can move the arms.\""
          hint: "One says: \"I am not all here. Some of me went off with {underdog}.\""
          won: The heroes get away with the cylinder. It ends with a tapping code, by which the five will answer them while {boss} dozes.
        - title: The Plates
          at: the X-ray room
          job: persuade
          who: witness
          lead: "{witness} X-rayed the professor for the insurers, and claims to have broken all the plates."
          text: "In fact {witness} kept one, and is terrified, having now been put on the list for the voyage. The heroes can have the plate if they promise to get {witness} off the list."
          find: "\"Those are {boss}'s ribs. Those are five faces, pressed against them. I asked for a deep breath, and one of them looked at the camera.\""
          hint: "\"{underdog} asked for an X-ray too. There is just one little mouth, under the collarbone. It belongs to {second}'s father.\""
          won: "{witness} hands over the plate, and has marked on it which of the five lies nearest to each arm."
        - title: The Sledge
          at: the college museum
          job: reach
          lead: The sledge is on show in the museum, and its cooking box has been soldered shut.
          text: "The heroes must open the box by night, among the stuffed dogs, and take out {proof}."
          find: "The diary is in {boss}'s hand. \"Day 60. Ate the navigator, and can now navigate. Day 71. Plenty of biscuit left, but the doctor knows Greek, and I have always wanted to.\""
          hint: "\"Day 58. Told {underdog} that the meat was seal. One bite, and it said hello. {underdog} ran off without boots.\""
          won: The heroes close the box so neatly that nobody knows. The diary also says how cold it must be before the five can move the professor's arms.
      steps:
        - title: The Farewell
          at: "{home}"
          threat: "{crew} are fetching the best linguist among {folk} to a private supper."
          done: "The linguist has vanished, and {boss} now speaks with six voices."
          stopped: The linguist misses supper, and hears {boss} begging through the door in five voices. Several of {folk} start to have doubts.
        - title: The Dogs
          at: the college kennels
          threat: "{crew} are about to sell the sledge dogs, who howl at the professor."
          done: "Nothing now gives warning when {boss} is near."
          stopped: The dogs are smuggled to {home}, and howl whenever {boss} comes within a hundred yards.
        - title: The Ice Plant
          at: the engine shed
          threat: "{crew} are at the engine shed, putting out the fires of the engine that chills {stage}."
          done: "The cold store is thawing, and the engine must be cranked by hand."
          stopped: The freezing engine thumps on, and frost stands an inch thick at {stage}.
      finale: "{boss} is too hungry to wait for the voyage, and has {crew} shut {folk} in at {stage}. The professor comes in after them with a carving knife. The heroes must keep the students alive among the hanging carcases, and make the room so cold that the five can take control of the professor's arms."
      dilemma: "{underdog} can unwind the muffler, so that the voice of {second}'s father rallies the five, or keep that voice smothered, so that {second} never learns who ate that mouthful."
      ends:
        win: "the five walk {boss} into the freezer for good, and {folk} stay home"
        lose: "{folk} are eaten, and {boss} is suddenly good at everything"
        deal: "{boss} goes back to the ice alone, after the five have said their goodbyes"
      endings:
        revolution: If the five get control of the whole body, they keep it, and run {den} with {underdog}. {boss} is allowed to speak on Thursdays.
        revelation: If the diary is published but {boss} is taken alive, the professor goes to a warm prison. The other prisoners grow fewer, and the voices more numerous.
        rejection: If the heroes keep out of {stage}, {boss} explains the loss of twelve students in twelve voices. An appeal opens for a much larger expedition.
        reversion: If {underdog} is caught and eaten, the last accuser now speaks up for {boss}. {judge} is asked to supper, and the professor takes over the university.
        revocation: If the students are got out but nothing is proved, {prize} is put off for a year. The trances go on, and the widows keep coming.
        reconciliation: If {boss} is promised silence, the five get one evening to take leave of their families. Then the ship lands the professor on the ice, with no companions.
        resolution: If the cold is driven low enough, the five hold {boss} still until all six are at rest. {underdog} tells {second} about the mouthful, and the last voice says goodnight.
      tags: [gore, body-horror, bereavement, murder]
  JD:
    the-inspector:
      title: Sit Still for the Inspector
      opening: Through the school window at Coldharbour you see twenty children sitting perfectly still. A wasp is walking on one boy's lip. Outside the door a gramophone plays his mother's voice, screaming for help, and he does not turn his head.
      nouns:
        crew: the old prefects
        folk: the parents
        prize: the children's lessons
        proof: the old class list
        den: the manor house
        home: the teacher's cottage
        stage: the schoolroom
        deadline: Inspection Day
      props:
        local: [the school dinner cook, the eldest boy's father, the village cobbler]
        outsider: [the child welfare visitor, the schoolbook salesman]
        aide: the attendance officer
        beast: the manor pug
        gear: the stepladders
        garb: old school ties and badges
        token: the class's toy rabbit
        fare: bread and jam
        pay: shillings
        game: spillikins
        chore: sewing felt slippers
        alarm: the church bell
        nook: [the old cattle pound, the bicycle shed, the old well house]
        store: the cricket pavilion
        office: the Coldharbour Arms
      premise: "Every thirty years the Inspector comes out of the wood, and takes any pupil who fidgets. {underdog} is drilling the children cruelly to keep still. {boss} wants the drills stopped before {deadline}, and {judge} has come to dismiss somebody."
      lie: the Inspector is a nursery tale, and the teacher is mad
      truth: "{boss} and {crew} passed last time, but will be taken unless a child fails now"
      bind: "{underdog} survived the last inspection by pinching a best friend, who cried out and was taken"
      terms: "{judge} will stop the drills and take the class in person, unless someone shows that the Inspector is real."
      people:
        boss:
          role: chair of the school managers
          dress: Wears a buttonhole, carries a bag of sweets, and never sits on a wooden chair.
          want: To see one child fidget and be taken, so that the grown-ups are spared.
          hook: Offers the heroes ten pounds to give those poor children a noisy party on {deadline}.
          traits: [rich, deceitful, cruel]
        underdog:
          role: village schoolteacher
          dress: Wears felt slippers, and keeps the right thumb and finger bound in tape.
          want: To get all twenty children through the inspection, even if they hate their teacher for life.
          hook: Asks the heroes to try to make the class flinch, and to be thorough.
          traits: [grave, lettered, shunned]
        second:
          role: school caretaker
          dress: Wears an oilcan at the belt, and has silenced every hinge.
          want: To get a small niece through the day.
          secret: Knows that the niece has a cough, and has been pricing laudanum.
          hook: Asks the heroes to help raise the schoolroom ceiling, where something once scraped it.
          traits: [careful, quiet]
        judge:
          role: county education officer
          age: aged
          dress: Wears pince-nez, and squeaking boots.
          want: To see children laugh in school.
          secret: Has found a report on this school for every thirtieth year, written on birch bark.
          hook: Asks the heroes to collect evidence of cruelty, or of anything else.
          traits: [gentle, sceptical]
        witness:
          role: sweetshop keeper
          dress: Wears a school cap, at forty, and raises a hand before speaking.
          want: To be marked absent.
          secret: "Sat in the last class, and has joined the old pupils' pact with {boss}."
          hook: Asks the heroes to hide a grown adult in their luggage until next week.
          traits: [timid]
      phrases:
        way-in-success: The heroes do their worst, and only one child blinks. {underdog} thanks them, and teaches them how to breathe without seeming to.
        way-in-failure: A hero makes the smallest boy giggle, and {underdog} keeps the whole class in until dark. The children will not speak to the heroes.
        approach-success: "{boss} gives the heroes a key to the school. The hand that offers it shakes whenever {deadline} is mentioned."
        approach-failure: A hero happens to say "Sit still", and {boss} freezes for a full minute. Afterwards {crew} are told to report everything that the heroes do.
        briefing-success: "{judge} appoints the heroes classroom monitors, and is delighted to hear that somebody is getting the children a surprise puppy."
        briefing-failure: "{judge} decides that the heroes enjoy frightening children, and forbids them to enter the school during lessons."
      ties:
        - {between: [underdog, second], label: helper, text: "{second} works the gramophone for {underdog}, and is sick afterwards."}
        - {between: [boss, witness], label: classmates, text: "{boss} shared a desk with {witness}, and still gives the orders."}
        - {between: [boss, judge], label: complaint, text: "{boss} wrote the moving letter that brought {judge} here."}
      clues:
        - title: The Other School
          at: the woodland clearing
          job: reach
          lead: A handbell rings in the wood each morning, where there is no building.
          text: The heroes must follow the ringing to a row of mossy desks, and hold still while the Inspector, tall as a tree, goes by.
          find: "Six children sit at the desks, one from each inspection, with roots growing through them. A slate reads: \"If all pass this year, I shall re-examine my old pupils. I have told {boss} so.\""
          hint: "The newest child is still warm. On her arm is the bruise of a pinch, and she breathes: \"Is {underdog} sorry?\""
          won: The Inspector passes, and chalks a tick on each hero's sleeve. They have learned that it cannot see what is behind it.
        - title: The Sweets
          at: the sweetshop
          job: persuade
          who: witness
          lead: "{witness} has been giving the children free sweets, and crying."
          text: "{witness} sat in the class of thirty years ago, and has never got over it. To get the story, the heroes must speak as firmly as a teacher, and promise a hiding place."
          find: "\"{boss} had me put pepper in the sweets. It only takes one sneeze. We are grown-ups now, and we could never keep still enough.\""
          hint: "\"{underdog} was trembling, and the Inspector stopped to look. Then the girl alongside squealed, and it took her instead.\""
          won: "{witness} hands over the peppered sweets, and a tin of lozenges that will hold off a cough for a few minutes."
        - title: The List
          at: the church tower
          job: stop
          lead: "{crew}, who survived the last inspection, are meeting in the church tower to burn something."
          text: "The heroes must get {proof} away from them. The Inspector wrote it on bark, and it screams if it is scorched."
          find: "Nineteen names are marked \"Deferred\" in sap. On the back is a pact to spoil this year's class, signed first by {boss}."
          hint: "Beside {underdog}'s name the Inspector has written: \"Pinched a neighbour to escape notice. See me.\""
          won: The heroes bring the bark down unscorched. Two of {crew} follow, ashamed, and promise to stay at home on the day.
      steps:
        - title: The Puppy
          at: the school yard
          threat: "{crew} are bringing a puppy to the school yard, to be hidden in a desk on the day."
          done: "The puppy is in a desk, and will whimper at the worst moment."
          stopped: The puppy is boarded at a farm three miles off, and the desks hold nothing but books.
        - title: The Boards
          at: "{stage}"
          threat: "{crew} are about to loosen the legs of the infants' bench."
          done: The bench will collapse during the inspection, unless someone holds it up throughout.
          stopped: "{second} bolts the infants' bench to the floor, and pads the seat with felt."
        - title: The Mothers
          at: the village green
          threat: "{crew} are gathering the mothers at the village green, and urging them to call their children out of school on {deadline}."
          done: "The mothers will be calling at the door during the inspection, and the children will long to answer."
          stopped: The mothers agree to wait on the green until it is over, biting on their aprons so as not to call out.
      finale: "The Inspector folds itself into {stage}, and goes along the desks calling the register. It takes whoever moves while it is looking. Behind its back, {crew} try to make a child flinch, and the heroes must foil them in silence. If every child passes, it will ask for {proof}."
      dilemma: "{second}'s little niece is about to cough. {underdog} can stand up first, confess to the pinch and be taken in her place, or sit still once more."
      ends:
        win: all twenty children pass, and the Inspector leads its old pupils away for good
        lose: "a seventh child is taken to the wood, and {boss} sends a wreath"
        deal: the inspection is put off for a year, and both classes start practising
      endings:
        revolution: If {crew} are tricked into sitting at the desks, the children are made monitors and point out each fidget. {underdog} is given the manor, as the school's new manager.
        revelation: If {boss}'s pact is read out but the school stays open, the village never forgives the old class. The Inspector books its next visit, thirty years on.
        rejection: If the heroes leave {judge} to take the class, the children are urged to laugh and stretch. The Inspector fails them all, and asks about other schools.
        reversion: If {underdog} is locked out and one child sneezes, {boss} is safe. The Inspector finds standards slipping, and will now call every year.
        revocation: If {underdog} stands up and is taken in a child's place, the Inspector goes away content. The class grows up, and one of them becomes a teacher.
        reconciliation: If {judge} is persuaded to apply for a postponement, the Inspector grants one year. {boss} and {crew} squeeze in beside the children, to learn to sit still.
        resolution: If nobody stirs and {proof} is handed in, the inspections end for ever. {underdog} owns up to the pinch, and goes into the wood to say sorry.
      tags: [harm-to-children, bereavement]
  QD:
    living-metal:
      title: A Perfect Fit
      opening: The maimed miners of Wheal Mercy have the world's finest artificial limbs, and paid nothing for them. One shows you a silver hand that can feel a hair. That night, you hear him filing back the metal that has crept up his arm.
      nouns:
        crew: the fitters
        folk: the pensioners
        prize: their own flesh
        proof: the first casting
        den: the limb works
        home: the miners' institute
        stage: the furnace hall
        deadline: signing day
      props:
        local: [the union's librarian, the soup kitchen cook, the retired cage man]
        outsider: [the factory inspector, the metal buyer]
        aide: the ministry driver
        beast: the works whippet
        gear: the callipers
        garb: rubber aprons and gauntlets
        token: the lodge banner
        fare: turnip pasties
        pay: pound notes
        game: euchre
        chore: ladling out strike soup
        alarm: the works whistle
        nook: [the ruined engine house, the chapel schoolroom, the old counting house]
        store: the crate shed
        office: the Mount Hotel
      premise: "{boss} gives limbs of a marvellous new metal to injured miners, known as {folk}. Now they are stiffening, and are wanted at the works for a rest cure. {underdog} has called a strike to keep them at home, but {judge} will order forty thousand limbs on {deadline}."
      lie: the metal is mined in the deep level, and the stiffness is only rheumatism
      truth: "{boss} lets the metal spread through its wearers, and melts them down when they are solid"
      bind: "{underdog} pays for the strike by selling metal clipped from a bedridden mother"
      terms: "{judge} will order limbs for every wounded soldier in the country, unless someone shows that they do harm."
      people:
        boss:
          role: ironmaster
          dress: Wears rubber gloves, and shakes hands as if judging weight.
          want: "To harvest {folk}, and have enough metal for an army."
          hook: Offers the heroes twenty pounds to end the strike, and a free repair of any old injury.
          traits: [rich, cruel, deceitful]
        underdog:
          role: union blacksmith
          dress: Wears a red neckerchief, and has tin snips in a back pocket.
          want: "To keep {folk} out of the works, and the strike fed for one more week."
          hook: Asks the heroes to find nine miners who went for the rest cure, and have not been heard from since.
          traits: [bold, strong, poor]
        second:
          role: pensioned shot-firer
          dress: Wears a high collar, and clinks when swallowing.
          want: To hold a grandchild once more with something warm.
          secret: Can hear the nine, very faintly, in the new teaspoons.
          hook: Asks the heroes to mark with ink where the silver stops, and look again at breakfast.
          traits: [frail, poor]
        judge:
          role: ministry commissioner
          age: aged
          dress: Wears a pinned-up sleeve, and a row of ribbons.
          want: To make forty thousand soldiers whole.
          secret: Was fitted with one trial stud in the stump, and it is already a whole finger.
          hook: Asks the heroes for an honest report, and hopes that it is good.
          traits: [gentle, grave]
        witness:
          role: works assayer
          dress: Wears a loupe, and will eat only with a wooden spoon.
          want: To get away without touching anything.
          secret: "Found a tooth in a sample, and was told by {boss} to call it slag."
          hook: Asks the heroes to give a small ingot a Christian burial.
          traits: [careful, timid]
      phrases:
        way-in-success: "{underdog} gives the heroes the names of the nine, and union cards that will get them through the picket line."
        way-in-failure: A hero asks where the strike pay comes from, and {underdog} shouts them down. The pickets take the heroes for company spies.
        approach-success: "{boss} gives the heroes a tour and a visitor's ticket. In the whole works they see no ore, and no rest-cure ward."
        approach-failure: "{boss} guesses each hero's weight to the pound. {crew} begin leaving sharp scraps of silver where the heroes will tread."
        briefing-success: "{judge} gives the heroes a ministry warrant, and says that {boss} wants the miners' files and hacksaws confiscated, for their own safety."
        briefing-failure: "{judge} shows the heroes photographs of a ward of limbless soldiers, and will not see them again without a doctor's evidence."
      ties:
        - {between: [underdog, second], label: comrades, text: "{underdog} files {second} down every evening, and will not say where the filings go."}
        - {between: [boss, judge], label: promise, text: "{boss} has promised {judge} a whole arm by spring."}
        - {between: [boss, witness], label: scratch, text: "{boss} has noticed a cut on {witness}'s thumb, and keeps offering to mend it."}
      clues:
        - title: The Deep Level
          at: the deep level
          job: reach
          lead: The ore is said to come from the deep level, but the cage only ever takes down soup.
          text: The heroes must climb down and search a warm gallery lined with beds.
          find: "There is no ore. Three of the missing miners lie here, turned to silver, with wet, living eyes. {boss}'s charts give each a weight and a date for the furnace."
          hint: "An empty bed is labelled for {underdog}'s mother: \"Kept at home. Gaining no weight. Somebody is clipping her.\""
          won: The three blink once for yes and twice for no. By that means the heroes learn of a passage from the mine into {stage}.
        - title: The Assayer
          at: the assay office
          job: persuade
          who: witness
          lead: "{witness} has tested every batch of the metal, and has just ordered coffins for six ingots."
          text: "{witness} will talk once the heroes have put an ingot to one ear, heard it moan, and agreed to bury it."
          find: "\"Each limb is a seed. {boss} gets twelve stone of metal from each wearer, and melting does not kill them. But put the first casting in acid, and all the metal will die.\""
          hint: "\"{underdog} sells me silver fingers on Fridays. They are an old woman's, and always the same ones, so they must grow back.\""
          won: "{witness} gives the heroes rubber gloves and a flask of acid, from which any silver limb will flinch."
        - title: The First Casting
          at: the pattern loft
          job: reach
          lead: Something under a sheet in the pattern loft is given a spoonful of broth each day.
          text: "The thing is {proof}, a living silver head. The heroes must carry it off without getting a scratch, for the metal takes root in any cut."
          find: "The head was {boss}'s business partner. Its lips shape: \"All the metal grew from me. I told {boss} to stop. Acid, please.\""
          hint: "The head adds: \"I feel every snip, and so does {underdog}'s mother. The old woman only pretends to be asleep.\""
          won: The heroes get the head out in a hatbox, without a scratch. It can feel every silver limb, and warns them when one is near.
      steps:
        - title: The Files
          at: "{home}"
          threat: "{crew} are coming to {home}, to seize the steel files that {folk} use to trim back the spreading metal."
          done: "{folk} are stiffening fast, and must be wheeled."
          stopped: "{folk} keep their files, and trim one another each evening. All of them can still walk."
        - title: The Accident
          at: the picket line
          threat: "{crew} are about to let a wagon run into the picket line."
          done: "Six strikers are maimed, and {boss} has fitted them with silver limbs, free of charge."
          stopped: The wagon jumps the rails and buries itself in a slag heap. The pickets saw who took off the brake, and their numbers double.
        - title: The Samples
          at: the goods station
          threat: "{crew} are loading a crate of samples for a London hospital."
          done: Patients in London have been fitted with the metal, and it is beginning to spread.
          stopped: The crate is locked in the union's safe, where it can be heard scratching. No metal has left Wheal Mercy.
      finale: "A band plays at {stage}, while a conveyor carries the silver miners towards the furnace, hidden under sheets. The heroes must get past {crew}, stop the conveyor, and drop {proof} in the acid bath. Every silver limb in the hall fights them, whatever its wearer wants."
      dilemma: "When the metal dies, so will anyone who is more metal than flesh. {underdog} can let a bedridden mother die, or snatch the silver head back from the acid to save her."
      ends:
        win: "the silver drops away, and {folk} keep what is left of {prize}"
        lose: "{folk} are melted down, and forty thousand soldiers are sent a limb each"
        deal: "the order is cancelled, and {folk} live on by being pruned and paid by the ounce"
      endings:
        revolution: If {folk} master their limbs and seize the works, the union runs it. {boss} is cut in the struggle, and given the first bed in the deep level.
        revelation: If the sheets are pulled off but the head escapes the acid, {boss} is tried for murder. The silver creeps on, and the ministry takes an interest.
        rejection: If the heroes let {judge} sign, every town in the country gets its silver soldiers. Two years later, {boss} opens a chain of rest homes.
        reversion: If {underdog} snatches the head back and {crew} recover it, the strike collapses. {folk} go into the melt, and {boss} begins offering the public free silver fillings for their teeth.
        revocation: If the furnace is merely put out, {judge} postpones the order. {boss} goes back to fitting one miner at a time, and {folk} go back to filing.
        reconciliation: If {boss} can be shown that clipping pays better than melting, the army contract is dropped. {folk} are trimmed weekly, at union rates.
        resolution: If the head goes into the acid, every limb falls dead and the stumps heal. {underdog} confesses to the clipping, and is forgiven before Mother dies.
      tags: [body-horror, gore, confinement, murder]
  KD:
    picture-people:
      title: Gone to America
      opening: A film company has come to Ashby Wood, and everyone is wearing greasepaint. Three villagers acted so well that they have been sent to America. In the barn they are showing the dairymaid's drowning scene again, and her mother says proudly that you would swear it was real.
      nouns:
        crew: the stagehands
        folk: the extras
        prize: their big scene
        proof: the uncut reel
        den: the cutting room
        home: the costume tent
        stage: the wooden church
        deadline: Friday's shoot
      props:
        local: [the village postmistress, the village baker, the old bell-ringer]
        outsider: [the film columnist, the autograph hunter]
        aide: the assessor's typist
        beast: the trained monkey
        gear: the tin reflectors
        garb: dungarees and studio armbands
        token: the choir's silver cup
        fare: fish-paste sandwiches
        pay: half-crowns
        game: rummy
        chore: hemming peasant smocks
        alarm: the studio klaxon
        nook: [the watercress beds, the cider barn, the disused mill]
        store: the lighting shed
        office: the Ashby Arms
      premise: "{boss} is making a masterpiece, and has hired sixty villagers as extras, to be filmed in a burning church. {underdog} keeps trying to wreck the scene, and is thought to be jealous. {judge} must pass the scene as safe before {deadline}."
      lie: the three villagers who played death scenes are now famous in America
      truth: "{boss} films real deaths, and means to burn the church with the doors nailed shut"
      bind: "{underdog} forges the dead villagers' postcards from America, in return for one last leading part"
      terms: "{judge} will license the fire, unless someone shows that one of the cast has come to harm."
      people:
        boss:
          role: film director
          dress: Wears riding breeches and a blue viewing glass, and watches people's throats.
          want: To film sixty faces at the moment when they understand that the fire is real.
          hook: Tells one hero that the camera would love that face, and offers a short scene on a ladder.
          traits: [cruel, deceitful, bold]
        underdog:
          role: leading player
          dress: Wears a moulting fur, and paint thick enough to hide ten years.
          want: "To get {folk} out of the scene, and still have the picture released."
          hook: Offers to pay the heroes to give the whole village mild food poisoning, so that nobody can be filmed on Friday.
          traits: [vain, striking, deceitful]
        second:
          role: church choir leader
          dress: Wears a peasant costume, and carries a postcard worn soft.
          want: To follow a daughter to America.
          secret: Saw the girl mouth a real prayer on the screen, and goes every night to be sure.
          hook: Asks the heroes why a girl who could never spell now writes so nicely.
          traits: [believing, sociable]
        judge:
          role: insurance assessor
          age: aged
          dress: Wears galoshes, and tests every plank with an umbrella.
          want: To find nothing that will cost the firm money.
          secret: Has been promised a close-up, and has been practising.
          hook: Asks the heroes to check the exits, being too stiff to climb.
          traits: [careful, frail]
        witness:
          role: camera operator
          dress: Wears a cap backwards, and the right hand never stops cranking.
          want: To stop seeing three deaths at sixteen frames a second.
          secret: "Kept turning through all three deaths, because {boss} never said cut."
          hook: Asks the heroes to break the camera, and make it look like an accident.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gets the heroes taken on as extras, and slips them a shooting script. It gives the villagers no scenes after the fire."
        way-in-failure: The heroes cannot name one of the star's pictures. {underdog} sweeps out, and they must queue all morning for passes to the set.
        approach-success: "{boss} gives the heroes the freedom of the set, and complains that trained actors never know how to look frightened."
        approach-failure: "{boss} studies one hero through a blue viewing glass, and writes a new scene. {crew} start sawing at a ladder."
        briefing-success: "{judge} makes the heroes fire marshals, and asks them to find out why the wardrobe has ordered twenty gallons of paraffin."
        briefing-failure: "{judge} has been told that the heroes are from a rival studio, and will let them near the church only with an escort."
      ties:
        - {between: [underdog, second], label: idol, text: "{second} has every picture of {underdog}, and brings each postcard to be admired."}
        - {between: [boss, judge], label: charm, text: "{boss} consults {judge} about art, which nobody has done before."}
        - {between: [boss, witness], label: accomplice, text: "{boss} reminds {witness} whose hand was on the crank."}
      clues:
        - title: The Dummies
          at: the property store
          job: reach
          lead: The company has three wonderful dummies, which are kept on ice.
          text: The heroes must get into the property store, and find those three among the forty ordinary dummies that hang there.
          find: "The three are corpses. The dairymaid hangs from a hook, with the weight that drowned her still on her ankle. {boss}'s label says: \"Keep for crowd scenes.\""
          hint: "A receipt in her apron, signed by {underdog}, reads: \"Borrowed her autograph book, to copy the handwriting.\""
          won: The heroes hide among the dummies until {crew} have gone. They leave with the dairymaid's ankle weight, which bears the studio's stamp.
        - title: The Operator
          at: the darkroom van
          job: persuade
          who: witness
          lead: "{witness} has started sleeping under the darkroom van, and screaming."
          text: "{witness} cannot stop cranking an empty camera, and will talk only from behind it. The heroes must ask their questions as if playing a scene."
          find: "\"{boss} gives the actors a signal to make if they are in real trouble. Then we film them making it. The villagers think that the church has a trapdoor, and it has none.\""
          hint: "\"{underdog} gets a close-up for every postcard home. The American stamps come from the property store.\""
          won: A hero says "Cut", and the cranking hand stops at last. {witness} promises to have a projector ready outside the church.
        - title: The Reel
          at: the projection hut
          job: reach
          lead: "Each night {boss} watches the drowning scene alone, in a longer version than the village is shown."
          text: "The heroes must take {proof} from the projector while {boss} dozes beside it. The film burns at the least spark."
          find: "The drowning runs nine minutes. The dairymaid signals for help again and again, and {boss} wades in to move the hair off her face."
          hint: "At the edge of the picture, {underdog} starts forward to save her, notices the camera, and stops to pose."
          won: "{boss} sleeps on, in front of a comedy that the heroes have put on instead. They also pocket the director's whistle, which {crew} obey."
      steps:
        - title: The Costumes
          at: "{home}"
          threat: "{crew} are soaking the costumes in paraffin, to make them hang well."
          done: "One spark will set any of {folk} alight."
          stopped: The paraffin is poured away, and {folk} are dressed in damp wool that will hardly smoulder.
        - title: The Engine
          at: the fire station
          threat: "{crew} are about to borrow the village fire engine and take off its wheels."
          done: There is nothing to fight a fire with but buckets.
          stopped: The fire engine is hidden in a rickyard near the church, with its wheels on and its tank full.
        - title: The Screen Test
          at: the quarry
          threat: "{crew} are leading the postboy to the quarry, to be filmed falling from the top."
          done: "The postboy is dead, and is said to have gone to America."
          stopped: The postboy sees that there is no mattress at the foot of the quarry. He cycles off to tell anyone who will listen.
      finale: "{boss} has the fire lit early. {folk} are singing inside {stage}, behind nailed doors, and have been told that any rescuers are only actors. The heroes must get past {crew}, break in, and convince sixty happy people to run, perhaps by projecting {proof} onto the smoke."
      dilemma: "{underdog} can get {folk} running by owning up to the forged postcards, or stay in character and finish the last great part."
      ends:
        win: "{folk} get out with singed hair, and the three murdered villagers are buried properly"
        lose: the picture is called the greatest ever made, and Ashby Wood stands empty
        deal: "the church burns empty, and {boss} leaves for another village with the negative"
      endings:
        revolution: If {folk} break out and seize the camera, {second} takes over the picture. {boss} is given a drowning scene, and told that there is a signal.
        revelation: If {boss} is arrested but the film is not destroyed, the trial makes it famous. Collectors pay fortunes for copies, and another director sees a market.
        rejection: If the heroes leave before Friday, sixty postcards arrive from America. {boss} announces a sea picture, with a real liner.
        reversion: If {underdog} stays in character and {folk} sing on, the doors hold. The studio is so pleased that it gives {boss} a battle, and two thousand extras.
        revocation: If {judge} merely refuses the licence and the fire is doused, the company goes back to small scenes. Every few weeks, somebody else is said to have gone to America.
        reconciliation: If {boss} is allowed to keep the film and go free, the nails are drawn and the church is filmed burning empty. Another village is soon trying on costumes.
        resolution: If the reel is shown and the doors are broken, everyone lives and {boss} stands trial. {underdog} admits to the postcards in court, without make-up, and never acts again.
      tags: [murder, fire, drowning, harm-to-children]
  RJ:
    long-lullaby:
      title: The Long Lullaby
      opening: "Day and night for three hundred years, somebody in Pendrear has sat at the mine shaft and sung down it. Emigrants took the custom to six pits across the world, and six telegrams are pinned up in the post office. The latest says: \"WE STOPPED SINGING. THE DEAD ARE GETTING UP.\""
      nouns:
        crew: the surveyors
        folk: the singers
        prize: the old song
        proof: the seven-pit map
        den: the listening hut
        home: the singing house
        stage: the shaft head
        deadline: the hour of silence
      props:
        local: [the tea maker, the oldest bass singer, the rota keeper]
        outsider: [the folk-song collector, the telegraph inspector]
        aide: the mine's pay clerk
        beast: the fox terrier
        gear: the theodolites
        garb: felt overboots and khaki coats
        token: the first singer's shawl
        fare: saffron buns
        pay: sovereigns
        game: euchre
        chore: brewing honey and lemon
        alarm: the lifeboat bell
        nook: [the cliff-top lookout, the net loft, the ruined chapel]
        store: the old ore shed
        office: the count house
      premise: "One lullaby has always been sung down seven mines, and six have fallen silent. {boss} wants an hour of silence at the seventh, to record sounds in the rock. {underdog} says that {folk} must never stop, but {judge} has had enough of superstition."
      lie: the song shakes the ground, and the news that the dead are rising abroad is a joke
      truth: "{boss} knows that the song keeps all the world's dead asleep, and wants to wake a son killed in the War"
      bind: "{underdog} once stopped singing for a minute to hear a dead spouse's voice, and the dead took four miners"
      terms: "{judge} will enforce {deadline}, unless someone shows what happened at the other six pits."
      people:
        boss:
          role: professor of geology
          dress: Wears a coat bleached by five continents, and carries a boy's school scarf.
          want: To end the last song and have a son back, whoever else comes too.
          hook: "Offers the heroes fifty pounds to take {folk} to the seaside for a day."
          traits: [lettered, grave, roaming, deceitful]
        underdog:
          role: keeper of the song
          dress: Wears a flannel round the throat, and hums between words.
          want: To keep the song going, and never again be tempted to stop.
          hook: Asks the heroes to learn the tune and take a turn tonight, and to sing on even if a loved voice calls from below.
          traits: [believing, grave]
        second:
          role: returned emigrant
          dress: Wears a bush hat and three crucifixes, and sleeps on the roof.
          want: To keep one pit singing.
          secret: Left a family in Australia, holding a door shut against their own grandparents.
          hook: Asks the heroes to meet the last train, in case any other cousins got out.
          traits: [believing, roaming]
        judge:
          role: mine owner
          age: aged
          dress: Wears deep mourning of a cut thirty years old.
          want: To leave the mine modern, and safe from further falls.
          secret: Has begun laying a second place at dinner, without quite knowing why.
          hook: Gives the heroes the run of the pit, and asks what killed four miners last spring.
          traits: [rich, sceptical, grave]
        witness:
          role: recording engineer
          dress: Wears earphones with the wires cut.
          want: To be on a boat over very deep water.
          secret: "Ran the machine for {boss} at all six pits, and was in the car that drove away."
          hook: Asks the heroes which is the nearest place where nobody was ever buried.
          traits: [timid, roaming]
      phrases:
        way-in-success: The heroes have the tune by midnight. {underdog} gives each a twist of throat lozenges, and a place on the rota.
        way-in-failure: A hero stumbles over a verse, and something far below sighs. {folk} will not let the heroes sing again without a minder.
        approach-success: "{boss} lends the heroes a pair of earphones, and asks a little too eagerly whether they can hear anyone young."
        approach-failure: A hero picks up a boy's school scarf, and {boss} snatches it back. {crew} hide a microphone wherever the heroes sleep.
        briefing-success: "{judge} lets the heroes copy the six telegrams, and mentions having given {crew} leave to fumigate {home}."
        briefing-failure: "{judge} catches a hero humming the lullaby, and docks a day's pay from {folk} for spreading it."
      ties:
        - {between: [underdog, second], label: cousins, text: "{underdog} and {second} are cousins, whose families have swapped verses by post for ninety years."}
        - {between: [boss, judge], label: mourners, text: "{boss} and {judge} met at a war grave, and understand each other."}
        - {between: [boss, witness], label: traveller, text: "{boss} holds {witness}'s passport, with six stamps in it."}
      clues:
        - title: The Churchyard
          at: the old churchyard
          job: reach
          lead: "Since the sixth pit stopped, the graves have been rising like loaves, and {crew} have screened them off."
          text: The heroes must get behind the screens and open a grave, singing all the while.
          find: "The corpse has turned over and drawn up its knees, and it stirs whenever the singing pauses. Beside it is a note by {boss}: \"They sleep more lightly every day. Soon, Robin, my son.\""
          hint: "The grave of {underdog}'s spouse is empty, with a tunnel clawed towards the mine. Nobody has brought flowers since last spring."
          won: The heroes sing the corpse back to sleep, and replace the turf unseen. They now know which line of the song works quickest.
        - title: The Engineer
          at: the harbour steps
          job: persuade
          who: witness
          lead: "{witness} recorded the silence at the other six pits, and is now trying to buy a rowing boat with a gold watch."
          text: "{witness} will play the recording from the Mexican pit, but only for people who promise to help launch the boat."
          find: "\"That noise is nine thousand years of dead people, waking in the dark. They are not glad. {boss} walked among them with a photograph, asking if they had seen the boy.\""
          hint: "\"We recorded a gap in the song here last spring, one minute long. You hear {underdog} call a name, and then miners screaming.\""
          won: "{witness} leaves the heroes a portable gramophone before rowing out, and will come back if they wave a lamp."
        - title: The Trunk
          at: the goods yard
          job: stop
          lead: "{crew} are sending the professor's trunk ahead to France."
          text: "The heroes must stop the lorry and take out {proof}, with the wax records that are wrapped in it."
          find: "The map shows the land that each pit keeps asleep. Six circles are inked black. Pendrear's takes in the Somme, where {boss} has written: \"Robin.\" Each record holds a verse that only one of the six pits knew."
          hint: "A note on the map reads: \"{underdog} has stopped singing once, and will again if that dead spouse asks.\""
          won: All six records come off the lorry uncracked, and {folk} begin learning the lost verses by heart.
      steps:
        - title: The Throats
          at: "{home}"
          threat: "{crew} are about to burn sulphur at {home}, as a disinfectant."
          done: "Only five of {folk} have any voice left."
          stopped: The sulphur is tipped into the harbour. {folk} keep their voices, and can sing in full shifts.
        - title: The Wire
          at: the post office
          threat: "{crew} are at the post office, cutting the telephone cable by which survivors from the other pits still join in the song."
          done: "Pendrear must sing alone, and the dead in its churchyard have sat up."
          stopped: The cable holds, and faint voices from six countries join in each night. The graves sink by an inch.
        - title: The Lid
          at: "{stage}"
          threat: "{crew} are bolting an iron lid over the shaft."
          done: "{folk} must squeeze under the lid one at a time, and sing from a ladder in the shaft."
          stopped: The lid is rolled off the cliff, and {folk} sing on from their bench beside the open shaft.
      finale: "{crew} gag {folk} at {stage}, and the song stops. The ground heaves, and the dead start up the ladders, with the heroes' own dead among them. The heroes must free the singers, hold the ladders, and play the six verses from the professor's wax records down the shaft."
      dilemma: "The first to reach the top is {underdog}'s spouse. {underdog} can sing the dead back to sleep, or break off the song to have one more minute together."
      ends:
        win: all seven verses are sung together, and the dead sleep for good
        lose: everyone who ever died wakes up, and there is no room left for the living
        deal: "the song resumes with {boss} below, and six far countries are left off the maps"
      endings:
        revolution: If {folk} throw off the gags and take the pit, {judge} signs it over to them. {boss} is put on the night rota, to sing Robin to sleep.
        revelation: If the map is shown but the lost verses are not played, {boss} is arrested. The song resumes, and the dead of six countries start walking towards it.
        rejection: If the heroes take to a boat, they hear the quiet begin from a mile out. Within a week, no port answers their signals.
        reversion: If {underdog} stops singing to embrace a dead spouse, the ladders are lost. {boss} sails for France, where a million soldiers are climbing out of the fields.
        revocation: If the gags come off quickly and {judge} cancels the experiment, the dead lie down again. Pendrear goes back to its rota, always one sore throat from disaster.
        reconciliation: If {boss} is allowed down the shaft to look for Robin, {crew} release the singers. Pendrear is saved, but no ship calls at the other six countries again.
        resolution: If all seven verses go down the shaft together, every grave settles for good. {underdog} tells the four miners' families about that minute, and at last has nothing to sing.
      tags: [undead, bereavement]
