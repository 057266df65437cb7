genre: modern
scheme:
  AC:
    own-counsel:
      title: For the Defence
      opening: "A minicab killed a night nurse at Viaduct Corner, and its driver is on trial. You have been called to the court as character witnesses, on the strength of one ride. The whole cab rank is in the gallery, and the defence has just said, \"No questions,\" for the ninth time."
      nouns:
        crew: the investigators
        folk: the cabbies
        prize: the verdict
        proof: the dashcam card
        den: Temple Chambers
        home: the cab office
        stage: Viaduct Corner
        deadline: the jury's visit
      props:
        local: [the rank's oldest driver, the cab firm's mechanic, the school-run driver]
        outsider: [the court sketch artist, the visiting law student]
        aide: the court usher
        beast: the investigators' bloodhound
        gear: the pocket recorders
        garb: fawn raincoats
        token: the cab office mascot
        fare: doner kebabs
        pay: cash
        game: backgammon
        chore: vacuuming back seats
        alarm: the courthouse fire bell
        nook: [the all-night café, the courthouse roof, the canal footbridge]
        store: the chambers basement
        office: the judges' lodgings
      premise: "{underdog} is on trial for a hit-and-run, and offers no alibi. {boss} is defending for free, and advises a guilty plea. {folk} have staked their homes on the bail, and {judge} will sum up once the jury has visited the scene."
      lie: the driver is plainly guilty, and lucky to have such a lawyer
      truth: "{boss} took the cab while drunk, killed a nurse, and is defending the case to lose it"
      bind: "{underdog} had left the engine running in order to burgle a house"
      terms: "{judge} will reopen the evidence only if someone can put another person at the wheel."
      people:
        boss:
          role: eminent defence barrister
          dress: Wears a silk gown, and has lately given up both wine and driving.
          want: To close the case for good, with a conviction or a dead defendant.
          hook: Offers the heroes a daily fee, to bring any new evidence to Temple Chambers first.
          traits: [rich, deceitful, lettered, striking]
        underdog:
          role: minicab driver
          dress: Wears a funeral suit, with a driver's badge in the pocket.
          want: To be cleared without explaining a twenty-minute stop that night.
          hook: Swears that the cab was stolen from Laurel Drive that night, and asks the heroes to find out who else was there.
          traits: [crooked, poor]
        second:
          role: cab dispatcher
          dress: Wears a headset, with the lead trailing loose.
          want: To see a fellow cabbie cleared and back at work.
          secret: Deleted a stop from that night's log, thinking it a love affair.
          hook: Asks the heroes to chase up the witnesses whom the defence has not called.
          traits: [gentle, sociable]
        judge:
          role: trial judge
          age: aged
          dress: Wears half-moon glasses, and keeps a very sharp pencil.
          want: To learn why the best advocate in the city has become the worst.
          secret: Gave a dinner in Laurel Drive that night, and has avoided wondering how one drunken guest got home.
          hook: Cannot discuss the case, and mentions to the heroes what time the exhibits store closes.
          traits: [lawful, shrewd, lettered]
        witness:
          role: catering waiter
          dress: Wears a clip-on bow tie, and a fading black eye.
          want: To be left off every witness list.
          secret: "Took away {boss}'s car keys that night, and saw what came next."
          hook: Asks the heroes whether a statement can be given twice, if the first got lost.
          traits: [timid, poor]
      phrases:
        way-in-success: "{underdog} hands over the spare key to the cab, and {folk} agree to drive the heroes anywhere with the meter off."
        way-in-failure: The heroes ask why the cab was standing empty, and {underdog} goes out to sit in the yard. They pay their own fares home.
        approach-success: Flattered, {boss} lets the heroes leaf through the defence papers. The list of witnesses to be called is a blank page.
        approach-failure: "{boss} cross-examines the heroes until they contradict each other, and keeps a signed note of it for use in court."
        briefing-success: "{judge} explains, purely in general, how new evidence is lodged, and wonders why {boss}'s investigators want the inspection records of every cab on the rank."
        briefing-failure: "{judge} reminds the heroes that approaching a judge is contempt of court. Next time it will mean a night in the cells."
      ties:
        - {between: [second, underdog], label: surety, text: "{second} signed over a house for {underdog}, without asking one question."}
        - {between: [judge, boss], label: pupil, text: "{judge} trained {boss}, and has recommended a seat on the bench."}
        - {between: [witness, boss], label: statement, text: "{witness} told everything to {boss}'s investigator, and was mugged that evening."}
      clues:
        - title: Exhibit One
          at: the police pound
          job: reach
          lead: The defence never had the cab examined, and it is to be crushed tomorrow.
          text: The heroes must find the cab in the crusher's queue, and search it before the crane gets to it.
          find: "The driver's seat has been moved to suit someone else. Jammed in its runner is a barrister's collar stud, engraved with {boss}'s initials."
          hint: Under the spare wheel are gloves, a glass cutter and {underdog}'s list of customers who are away on holiday. A house in Laurel Drive is ticked.
          won: The heroes get out as the grab comes down, with the stud bagged. The crane driver saw where they found it, and will say so.
        - title: The Waiter
          at: the hotel kitchens
          job: persuade
          who: witness
          lead: "{witness} served at a dinner in Laurel Drive that night, has rung the defence twice, and was never called to court."
          text: "{witness} has been beaten up once by {crew}, and comes to the door with a carving knife. The heroes must prove that {boss} did not send them."
          find: "\"{boss} was too drunk to drive, so I hid the car keys. There was an empty cab outside with its engine on. {boss} said, 'That will do.'\""
          hint: "\"I looked for the cabbie. There was a torch moving upstairs at number nine, and those people were in Spain.\""
          won: "{witness} puts down the knife, writes out a statement, and agrees to bring it to {stage} in person."
        - title: Unused Material
          at: "{den}"
          job: reach
          lead: The cab had a dashboard camera, and the tow-truck driver says that he gave its memory card to the defence.
          text: "The heroes must search {boss}'s rooms while {crew} patrol the stairs. {proof} is in {boss}'s wig tin."
          find: "The recording shows {boss} at the wheel, singing. After the bump, {boss} gets out, looks, and wipes the wheel with a silk handkerchief."
          hint: "Earlier in the recording, {underdog} pulls on gloves and breaks into a house. {second} had a key for feeding the cat, and got the blame for the theft."
          won: The heroes copy the card and leave a blank one in the wig tin. {boss} believes that the secret is still safe.
      steps:
        - title: The Plates
          at: the cab rank
          threat: "{crew} are reporting every cab on the rank as unroadworthy."
          done: "Every cab is off the road, and {folk} have no way to help the heroes."
          stopped: Every cab passes its inspection, and {folk} will light up {stage} with their headlamps for {deadline}.
        - title: The Brother
          at: the Railway Arms
          threat: "{crew} are getting the dead nurse's brother drunk, and telling him where {underdog} will stand during {deadline}."
          done: The nurse's brother will be waiting at {stage} with a wheel brace.
          stopped: The nurse's brother hears the heroes out, and goes home sober. He wants the right driver, and will wait to learn who that is.
        - title: The Ticket
          at: the left-luggage office
          threat: "{crew} are planting a passport and a ferry ticket in {underdog}'s name."
          done: "{underdog} seems to be planning an escape, and one false move will forfeit the bail."
          stopped: The passport and ticket are handed to the court, with a description of who left them. The bail is safe.
      finale: "The court visits {stage} at midnight, the hour of the crash. {boss} stands {underdog} in the road, and whispers that now is the time to run. Uphill, {crew} are letting off the brake of a lorry. The heroes must stop the lorry, and get {proof} to {judge}."
      dilemma: "{underdog} can have the whole recording played, burglary and all, in front of {folk}, or run and forfeit their homes."
      ends:
        win: "{folk} keep their homes, after seeing a barrister arrested in wig and gown"
        lose: "{underdog} is found guilty, living or dead, and {boss} is made a judge"
        deal: "{boss} wins the case with one brilliant speech, and the nurse's death stays unsolved"
      endings:
        revolution: If {underdog} sacks the defence and calls {boss} as a witness, the barrister ends up in the dock. {folk} win damages, and buy the lease of {den}.
        revelation: If the recording reaches the newspapers but not the jury, {boss} is ruined. {underdog} is convicted anyway, and the appeal will take three years.
        rejection: If the heroes give their character evidence and go home, the verdict is guilty. {folk} blockade the court, and the nurse's family comes out to fight them.
        reversion: If {underdog} runs, the bail is forfeit and twenty families are evicted. {boss} becomes a judge, and is famously hard on drivers.
        revocation: If the jury is discharged, everything waits for a retrial in the spring. The houses stay pledged, and {boss} kindly offers to act again.
        reconciliation: If {boss} is promised {proof} in return for an acquittal, the closing speech is the finest in years. The nurse's family never learns who drove.
        resolution: If the jury sees the whole recording, {boss} is convicted and the bail is returned. {underdog} gets a year for burglary, and {second}'s name is cleared.
      tags: [murder]
  2C:
    wedding-sting:
      title: Something Borrowed
      opening: The biggest fairground family in the county is holding a wedding, and you have been roped in to fold napkins. The florist knows nothing about flowers, and all the waiters have the same haircut. It is very funny until one of them bends over, and you see the holster.
      nouns:
        crew: the waiters
        folk: the showmen
        prize: the wedding
        proof: the operation order
        den: the catering truck
        home: the winter yard
        stage: All Saints
        deadline: the big day
      props:
        local: [the candyfloss seller, the big wheel operator, the coconut shy keeper]
        outsider: [the bridal magazine writer, the fairground historian]
        aide: the verger
        beast: the caterers' spaniel
        gear: the silver trays
        garb: white mess jackets
        token: the little carousel horse
        fare: toffee apples
        pay: pound coins
        game: hoopla
        chore: changing coloured light bulbs
        alarm: the fairground organ
        nook: [the laid-up ghost train, the hall of mirrors, the church lychgate]
        store: the linen van
        office: the vicarage
      premise: "{underdog} is marrying Jo on Saturday, after three years as the only outsider in Jo's fairground family. {boss} is running the day at a wonderful discount. {judge} is uneasy about the heavy crates arriving at the church."
      lie: the family is running guns, and the wedding is cover for a sale
      truth: "{boss} heads a police operation that has found nothing, and is planting rifles to justify it"
      bind: "{underdog} came as a police spy, fell in love, and is marrying under a false name"
      terms: "{judge} will hold {prize} and vouch for the family, if someone shows what is in the crates and who sent them."
      people:
        boss:
          role: wedding planner
          dress: Wears a pastel suit, an earpiece and unexpectedly heavy shoes.
          want: To end six years and nine million pounds of surveillance with an arms haul.
          hook: Offers the heroes work as ushers, if they will note where each of Jo's uncles sits.
          traits: [deceitful, bold, crooked]
        underdog:
          role: dodgem mechanic
          dress: Wears an engagement ring on a bootlace, and is slow to answer to a first name.
          want: To marry Jo on Saturday, and never be anyone else again.
          hook: Asks the heroes to pose as relatives, and to find out who the caterers really are.
          traits: [deceitful, gentle]
        second:
          role: head of the fairground family
          age: aged
          dress: Wears sovereign rings, and a hat bought for the occasion.
          want: To give Jo a day that no one can look down on.
          secret: Has a shotgun in the wedding car, having been raided at two funerals.
          hook: Asks the heroes to learn why the cake needs four men to lift it.
          traits: [bold, sociable, roaming]
        judge:
          role: vicar and police chaplain
          dress: Wears a cassock, with a walkie-talkie for the bell-ringers.
          want: To get through one wedding without a fight.
          secret: Has the chief constable's private number, and promised to use it only once.
          hook: Asks the heroes who has changed the lock on the vestry.
          traits: [believing, gentle]
        witness:
          role: florist
          dress: Wears a new apron, and a plaster on every finger.
          want: To get back to a desk before anyone is shot.
          secret: Is a police armourer, and signed twenty seized rifles out of the store.
          hook: Asks the heroes which flowers are peonies, and whether children will be coming.
          traits: [timid, gentle]
      phrases:
        way-in-success: "{underdog} introduces the heroes as cousins from up north. The family gives them a wagon to sleep in, and the run of the yard."
        way-in-failure: The heroes get their family story wrong in front of Jo's aunts. {underdog} covers for them, but an aunt now follows them about.
        approach-success: "{boss} issues the heroes with buttonholes and a timetable. It is in the twenty-four-hour clock, and stops dead after the vows."
        approach-failure: "{boss} photographs each hero from the front and side, for the place cards, and assigns them a waiter apiece."
        briefing-success: "{judge} lends the heroes the tower key, and is puzzled by a party game that the caterers are planning at the shooting gallery."
        briefing-failure: "{judge} suspects the heroes of planning a stag prank, and will let them into the church only for services."
      ties:
        - {between: [second, underdog], label: blessing, text: "{second} has given {underdog} a wagon, and the first trust ever shown to an outsider."}
        - {between: [witness, boss], label: rank, text: "{witness} stands to attention whenever {boss} asks about buttonholes."}
        - {between: [judge, underdog], label: banns, text: "{judge} can find no record of {underdog}'s baptism, and has let it pass."}
      clues:
        - title: Five Tiers
          at: the marquee
          job: reach
          lead: The wedding cake has arrived three days early, and has its own guard.
          text: The heroes must get into the chiller and cut a slice.
          find: "Under the icing are rifle parts, with scraps of police evidence labels still stuck to them. The delivery note is signed by {boss}."
          hint: "A seating plan in the chiller marks every guest with a red dot. {underdog} has a blue one, and the words \"Used to be one of ours\"."
          won: The heroes patch the icing, and the guard notices nothing. They keep one rifle bolt, with a serial number that can be traced.
        - title: The Florist
          at: the flower market
          job: persuade
          who: witness
          lead: The florist was heard to answer the phone with a rank and number.
          text: "{witness} is alone at the market at dawn, and knows no flower by name. The heroes must help with the order, and point out that children will be in the line of fire."
          find: "\"Six years we've watched them, and all we found was a rigged coconut shy. {boss} says that there will be guns on Saturday if we have to bring them.\""
          hint: "\"We had an officer inside, who stopped reporting a year ago. The last message said that they were good people, and that the dodgems needed work.\""
          won: The flowers are bought, and {witness} promises to stand up in church and identify every rifle.
        - title: The Order of Service
          at: "{den}"
          job: reach
          lead: The catering truck has five aerials and no oven.
          text: "The heroes must slip out of the wedding rehearsal, get aboard, and find the police's orders for Saturday."
          find: "{proof}, signed by {boss}, already lists twenty rifles as found on Saturday. Marksmen are to fire at the first bang after the vows."
          hint: "Clipped to the order is a police identity card, with {underdog}'s face and another name. Jo is listed below, as the spy's way into the family."
          won: The heroes are back in their pews before anyone looks round. They also have a spare earpiece, and can hear every order that {boss} gives.
      steps:
        - title: The Fingerprints
          at: the shooting gallery
          threat: "{crew} are asking Jo's uncles to try out some new rifles, for a party game."
          done: The family's prints are on the guns.
          stopped: The uncles keep their hands in their pockets. The only prints on the rifles belong to {crew}.
        - title: The Yard
          at: "{home}"
          threat: "{crew} are clamping the family's lorries, to make room for guests."
          done: "{folk} have nothing to shelter behind or leave in."
          stopped: The clamps come off, and {folk} park their lorries nose to tail along the church wall.
        - title: The Salute
          at: the churchyard
          threat: "{crew} are handing firecrackers to the page boys."
          done: A dozen children will set off firecrackers in front of the police marksmen.
          stopped: The page boys swap their firecrackers for free rides on the dodgems, and are given rice to throw.
      finale: "Two hundred guests fill {stage}, with rifles planted under the pews and police marksmen in the gallery. {boss} holds a balloon and a pin, for one bang will start the shooting. The heroes must prevent that bang, and get {proof} to {judge} before the vows end."
      dilemma: "{underdog} can call off the marksmen by giving a real name and police rank, in front of Jo, or keep the secret and say the vows."
      ends:
        win: "the waiters arrest their own chief, leaving {folk} to hold the party, wedding or no wedding"
        lose: "the church is shot to pieces, and {folk} get twenty years each"
        deal: "the rifles leave with the cake, and {boss} closes both files for good"
      endings:
        revolution: If {underdog} takes command of the marksmen, the inquiry that follows gives {boss}'s job to the former spy. Now {boss} is the one watched night and day.
        revelation: If the planted rifles are exposed but the family stays under suspicion, {boss} is suspended. By Easter, an ice cream van with five aerials is following the fair.
        rejection: If the heroes stay away from the wedding, {second} answers the raid with a shotgun. Every fair in the country drives in to join the siege.
        reversion: If {underdog} is unmasked first, the family throws out its only witness and the rifles are found. {boss} gets a medal, and a list of other fairground families.
        revocation: If {judge} postpones the wedding, the caterers pack up everything that they brought. The watching goes on, and {underdog} keeps the false name for another season.
        reconciliation: If {boss} is handed back {proof} in return for a quiet day, {crew} carry the rifles out again. The final report clears the family, and says that the missing spy cannot be traced.
        resolution: If {judge} reads {proof} to the chief constable, the operation ends and {boss} is charged. {underdog} tells Jo everything, and proposes again under a real name.
      tags: [romance, harm-to-children]
  3C:
    absent-professor:
      title: The Late Professor Voss
      opening: Professor Voss has won the world's richest science prize, and on the same night has vanished, leaving blood on his desk. Everyone at the university has a story about him. As you listen, you notice that in each one he has just left the room.
      nouns:
        crew: the proctors
        folk: the postgrads
        prize: the Voss Laboratory
        proof: the payroll file
        den: the Deanery
        home: the graduate attic
        stage: the Voss Building
        deadline: the memorial
      props:
        local: [the laboratory glassblower, the mature student, the fruit fly keeper]
        outsider: [the professor's would-be biographer, the prize committee's envoy]
        aide: the detective constable
        beast: the college bulldog
        gear: the patrol lanterns
        garb: bowler hats
        token: the attic's rubber plant
        fare: instant noodles
        pay: book tokens
        game: chess
        chore: marking first-year scripts
        alarm: the college bell
        nook: [the map library, the college boathouse, the old observatory]
        store: the porters' lodge
        office: the incident room
      premise: "{underdog} is suspected of murdering the reclusive Professor Voss, after claiming to be the last to see him. {boss} runs the professor's department, and will close its laboratory after Friday's memorial. {judge} has everything but a body."
      lie: the great man was killed by a student whose work he had criticised
      truth: "{boss} invented the professor to cover one expense claim, and faked the murder when Voss won a prize"
      bind: "{underdog} never met the professor, and forged his signature to get a doctorate"
      terms: "{judge} will charge {underdog} after {deadline}, unless someone produces the professor or a better explanation."
      people:
        boss:
          role: dean of science
          dress: Wears a black tie, and carries two phones with different ringtones.
          want: To burn the last evidence of Voss, and start afresh at another university.
          hook: Offers the heroes a fee to collect memories of the professor, the more vivid the better.
          traits: [deceitful, crooked, lettered]
        underdog:
          role: research fellow
          dress: Wears a lab coat with Doctor newly stitched on the pocket.
          want: To be cleared of murder without admitting to never having met Voss.
          hook: Asks the heroes to find one other person who saw the professor that week.
          traits: [deceitful, lettered]
        second:
          role: ninth-year research student
          dress: Wears a sleeping bag, unzipped at the feet for walking.
          want: To keep the experiments running, even if it means hiding in the building.
          secret: Wrote the prize-winning paper, and was proud when Voss put his name on it.
          hook: Asks the heroes to smuggle bedding into the laboratory.
          traits: [busy, poor, lettered]
        judge:
          role: detective inspector
          dress: Wears a raincoat, with an evening-class textbook in the pocket.
          want: To find one solid fact about the victim.
          secret: Has been told by the lab that the blood is a pig's, and assumes a mix-up.
          hook: Asks the heroes for a photograph of Voss that shows his face.
          traits: [lawful, careful]
        witness:
          role: resting actor
          age: aged
          dress: Wears a cravat, and traces of gum round the jaw.
          want: To be paid for the role of a lifetime, and survive it.
          secret: Has played Voss from behind at six conferences.
          hook: Asks the heroes to fetch a false beard from the dry cleaner, discreetly.
          traits: [vain, poor, timid]
      phrases:
        way-in-success: "{underdog} lends the heroes a pass card, and shows them the route across the roofs that {folk} use after hours."
        way-in-failure: The heroes ask what colour the professor's eyes were. {underdog} upsets a kettle over their notes, and ends the meeting.
        approach-success: "{boss} signs the heroes into the college as visiting scholars, and tells two fond stories in which the professor is two different heights."
        approach-failure: "{boss} suddenly remembers that the professor was afraid of some people very like the heroes, and telephones the police to say so."
        briefing-success: "{judge} shares a very thin file on the victim. An unsigned note in it suggests that someone should search {home}."
        briefing-failure: "{judge} has had forty theories from academics today, and makes the heroes sign in at the station every morning."
      ties:
        - {between: [second, underdog], label: envy, text: "{second} cannot forgive {underdog} for being the only student whose thesis Voss passed."}
        - {between: [boss, witness], label: casting, text: "{boss} has booked {witness} for one last appearance, in the building, alone."}
        - {between: [boss, judge], label: helpful, text: "{boss} brings {judge} a new lead every morning."}
      clues:
        - title: The Study
          at: the professor's rooms
          job: reach
          lead: Nobody but the dean has ever been past the professor's outer door.
          text: "The heroes must get in from the roof, as {crew} guard the stairs."
          find: "The professor's shoes have never been walked in. A timer works his lamp and a recorded cough, and his phone diverts to {boss}."
          hint: "In the professor's in-tray is a form passing {underdog}'s thesis. Dents in the paper show where someone practised Voss's signature forty times."
          won: The heroes leave by the roof, with the recorded cough in a pocket and the study window unlatched behind them.
        - title: The Understudy
          at: the Playhouse bar
          job: persuade
          who: witness
          lead: "{witness} has been doing Voss's famous cough for drinks at the Playhouse bar."
          text: "{witness} is vain and frightened. The heroes must praise the performance, and then ask who has been paying for it."
          find: "\"I play Voss at conferences. {boss} made him up to claim a lunch on expenses, and then someone gave Voss a grant. On Friday I am to sit in his study, in costume.\""
          hint: "\"I was astonished to read that Voss spent two hours with {underdog}. I was away in pantomime at the time.\""
          won: "{witness} takes a bow, and agrees to keep a phone inside the costume on Friday, with the heroes on the line."
        - title: The Salary
          at: the bursary
          job: stop
          lead: "{crew} are wheeling all of the professor's records into the building named after him. {boss} says that this is a tribute."
          text: "The heroes must stop the trolley, and pull out {proof}."
          find: "{proof} shows that Voss has no birth date, and shares {boss}'s bank account. Since his death he has bought forty litres of solvent and a timer."
          hint: "Voss has passed only one thesis, {underdog}'s. Beside his signature, {boss} has pencilled, \"I never signed this one. How useful.\""
          won: The trolley tips over, and {crew} chase loose paper across the lawn. A delivery slip shows which room the solvent went to.
      steps:
        - title: The Hammer
          at: "{home}"
          threat: "{crew} are about to plant a bloody hammer at {home}, and then find it."
          done: "{underdog} is wanted by the police, and must hide in the laboratory."
          stopped: The hammer goes to {judge} with its price tag still on, and {underdog} remains free to walk about.
        - title: The Evictions
          at: the registry
          threat: "{crew} are striking {folk} off the college's housing list."
          done: "{folk} have lost their rooms, and are all sleeping in the laboratory."
          stopped: "{folk} keep their rooms. Only a handful stay on in the laboratory, to tend the experiments."
        - title: The Shutters
          at: the loading bay
          threat: "{crew} are screwing steel shutters over the laboratory windows."
          done: If the laboratory burns, there is only one way out.
          stopped: The shutters stay on the lorry, and every ground-floor window of the laboratory opens onto a flower bed.
      finale: "{boss} is giving the eulogy outside {stage}, where a timer will start a fire during the minute's silence. {witness} is locked in the study, so that the ashes will hold a body, and some of {folk} are in the laboratory below. The heroes must stop the timer, and get {proof} to {judge}."
      dilemma: "{underdog} can convince {judge} that Voss never existed by admitting to the forgery, which means losing the doctorate, or stick to the story."
      ends:
        win: "everyone gets out, and Voss's prize goes to {folk}, who did the work"
        lose: "a body is found at last, and {boss} starts afresh with a glowing reference from Voss"
        deal: "Voss writes from a monastery to resign, leaving everything to {folk}"
      endings:
        revolution: If {folk} occupy {den} and publish {proof}, the university gives them the department. {underdog} chairs it, and {boss} must apply to them for a reference.
        revelation: If Voss is exposed as a fiction and nothing more, {boss} is sacked. Every paper bearing the name is withdrawn, and {folk} lose ten years' work.
        rejection: If the heroes skip the memorial, the building burns with people inside. Three rival theories of the murder become books, and each names a different student.
        reversion: If {underdog} sticks to the story and is convicted, the laboratory is cleared. At another university, {boss} appoints two more reclusive professors.
        revocation: If Voss is glimpsed alive, from behind, the case is dropped. His lamp comes on each evening, and {folk} go on writing his papers.
        reconciliation: If {boss} is allowed to write one last letter, Voss turns out to have become a monk. He signs over the laboratory and the prize money to {folk}.
        resolution: If the timer is stopped and {witness} takes off the false beard, {boss} is arrested and {second} gets the credit for Voss's work. {underdog} gives up the doctorate, and earns it properly.
      tags: [fire, murder]
  4C:
    full-reservoir:
      title: High Water
      opening: It has rained for nine days, and Marrow Reservoir is brim full above the town. Somewhere under it is a village, and people say that you can hear the church bell. In the street below the dam, water is coming up through the pavement, quite clear and very cold.
      nouns:
        crew: the wardens
        folk: the townspeople
        prize: the sluices
        proof: the chained padlock
        den: the valve tower
        home: the chapel hall
        stage: Marrow Dam
        deadline: Friday's storm
      props:
        local: [the chapel organist, the town butcher, the retired district nurse]
        outsider: [the television weather reporter, the visiting water diviner]
        aide: the trainee hydrologist
        beast: the wardens' Labrador
        gear: the sounding poles
        garb: green water board capes
        token: the old village sampler
        fare: buttered teacakes
        pay: cash
        game: whist
        chore: carrying hymn books upstairs
        alarm: the mill hooter
        nook: [the anglers' hut, the old quarry tramway, the hillside graveyard]
        store: the water board boathouse
        office: the Station Hotel
      premise: "{underdog} says that the dam is failing, and wants the lake drained before {deadline}. {boss} has kept the lake full ever since flooding the valley forty years ago. A protester named Nell was last seen that week, but still sends postcards. {judge} can order {prize} opened, but that would leave a city dry."
      lie: the dam is sound, and the old villagers only want their valley back
      truth: "{boss} flooded the valley with Nell still in the church, and keeps the lake full to hide her"
      bind: "{underdog} chained Nell there for her protest, and has faked her postcards ever since"
      terms: "{judge} will open {prize} only if someone shows that the dam's safety reports are false, and why."
      people:
        boss:
          role: chief engineer of the dam
          age: aged
          dress: Wears a yellow oilskin, and never stands facing the water.
          want: To keep the church tower under water for one more year, and retire with honour.
          hook: "Offers the heroes a dry cottage on high ground, and a fee for calming {folk}."
          traits: [deceitful, grave, lettered]
        underdog:
          role: retired ship's cook
          age: aged
          dress: Wears a reefer jacket, with a small key on a string.
          want: "To save {folk}, though draining the lake will uncover a forty-year-old lie."
          hook: Asks the heroes to prove the leak by pouring red dye into the lake, and watching the gutters in town.
          traits: [deceitful, grave]
        second:
          role: town flood marshal
          age: aged
          dress: Wears waders, with a bundle of postcards in the bib.
          want: To get everybody uphill, and then to write and tell Nell, a long-absent sister.
          secret: Has noticed that Nell's postcards never mention growing older, and has stopped rereading them.
          hook: Asks the heroes to help trace Nell, who ran away to sea on the day of the flooding.
          traits: [gentle, busy]
        judge:
          role: government reservoirs inspector
          dress: Wears a town suit, tucked into borrowed wellingtons.
          want: To make the decision on figures, and not on feelings.
          secret: Has signed ten annual reports without going inside the dam.
          hook: Lends the heroes a boat and diving gear, and asks for something measurable.
          traits: [sceptical, lettered]
        witness:
          role: former valve operator
          age: aged
          dress: Wears a water board cap, and cotton wool in both ears.
          want: To stop hearing the drowned church's bell.
          secret: Heard the church bell ringing as the valley filled, and obeyed the order to carry on.
          hook: Asks the heroes whether they can hear a bell under the lake.
          traits: [solitary, grave, landbound]
      phrases:
        way-in-success: "{underdog} gives the heroes a tin of dye and a map of the old valley, with every drowned lane and building drawn from memory."
        way-in-failure: The heroes ask about the day of the flooding, and {underdog} goes off to wash cups. They search for the leaks unguided, and get soaked.
        approach-success: "{boss} unrolls the original drawings with pride, and the heroes note where a tunnel runs inside the dam."
        approach-failure: A hero asks about the drowned church, and {boss} pulls down the blind. {crew} are told to keep the heroes off the water.
        briefing-success: "{judge} shows the heroes how to read a crack gauge, and has just had a request to switch off the town's flood siren."
        briefing-failure: The heroes mention the ghostly church bell, and {judge} shuts the notebook. From now on the inspector will listen only to measurements.
      ties:
        - {between: [underdog, second], label: comfort, text: "{underdog} has been to tea with {second} every week, and listens to each postcard read aloud."}
        - {between: [boss, witness], label: order, text: "{boss} has kept {witness} in a rent-free cottage, well away from visitors."}
        - {between: [judge, boss], label: reputation, text: "{judge} learned the trade from a textbook by {boss}."}
      clues:
        - title: The Gallery
          at: the inspection tunnel
          job: reach
          lead: The tunnel inside the dam has been padlocked since spring.
          text: The heroes must wade to the far end against the flow, and read the gauges.
          find: "The crack in the dam is wide enough to take an arm. {boss}'s private log records it daily, beside one other figure: the depth of water over the church tower."
          hint: "Someone else has been in to measure, and has dropped a wallet. It holds {underdog}'s bus pass, and unused stamps from twenty countries."
          won: The heroes wade out with the log dry inside a coat. Its figures show how many hours the dam has left.
        - title: The Bell
          at: the almshouses
          job: persuade
          who: witness
          lead: "{witness} closed the valves on the day that the valley was flooded, and has never been near the lake since."
          text: "{witness} still hears the drowned church's bell, and will talk only to people who sit up all night listening for it."
          find: "\"The bell rang for two days as the water rose. I said that someone was in there. {boss} said that it was the wind, and to carry on.\""
          hint: "\"Nell's sweetheart chained her in the belfry, and was to fetch the newspapers. That was {underdog}, who lay drunk in the pub until it was too late.\""
          won: At dawn {witness} looks ten years younger, and shows the heroes how {prize} can be worked without power.
        - title: The Church
          at: the drowned church
          job: reach
          lead: "{crew} keep a boat moored over one spot in the lake, day and night."
          text: "The heroes must slip past the boat, dive forty feet to the belfry, and see what is being guarded."
          find: "A skeleton in Nell's protest badges is padlocked to the bell frame. An earlier diver has covered her with an oilskin, marked with {boss}'s name."
          hint: "The padlock is scratched with a heart, Nell's initials and {underdog}'s. It would fit the small key that {underdog} wears on a string."
          won: The heroes surface unseen with the padlock and one of Nell's badges. She was {second}'s sister, and someone must now break the news.
      steps:
        - title: The Siren
          at: the fire station
          threat: "{crew} are disconnecting the flood siren, to prevent false alarms."
          done: Any warning must go from door to door.
          stopped: The siren stays wired, and {second} holds a drill. The lower streets can be emptied in twenty minutes.
        - title: The Boards
          at: the spillway
          threat: "{crew} are raising the spillway with planks, so that the lake cannot drop."
          done: "The lake is a foot higher, and the crack has begun to whistle."
          stopped: The planks go tumbling down the spillway, and the lake drops a few inches. The crack is no wider by morning.
        - title: The Bridge
          at: the town bridge
          threat: "{crew} are closing the only road to high ground, to stop a panic."
          done: "{folk} have no way out except on foot."
          stopped: The road stays open, and {folk} park their cars facing uphill.
      finale: "The storm breaks, and the road along {stage} starts to sag. {boss} has cut the power to {prize}, and sits locked in with the wheel that opens them by hand. The heroes must cross the dam through the waves, get in, and turn that wheel together."
      dilemma: "{underdog} can make {boss} open the door by confessing to a part in Nell's death, with her family listening, or let the heroes break it down."
      ends:
        win: the lake goes safely down to the sea, and Nell is buried on the hill
        lose: the dam goes at midnight, and the town is drowned like the village
        deal: "{boss} opens {prize}, and Nell is moved by night before one last postcard comes"
      endings:
        revolution: If {folk} take the valve tower and drain the lake themselves, the old villagers get their valley back. {underdog} chairs the water board, and evicts {boss}.
        revelation: If Nell is found but the figures are ignored, {boss} is arrested. The police want the lake left just as it is, and the crack keeps growing.
        rejection: If the heroes take to high ground, {folk} attack {prize} with crowbars. The city sends police to guard its water, and both sides are on the dam when it goes.
        reversion: If {underdog} is blamed for Nell and for the scare, the town stays in bed. {boss} calls the flood an act of God, and designs a higher dam.
        revocation: If the storm passes to the north, the crack is plastered over and the lake stays full. At Christmas, {second} gets another postcard from Nell.
        reconciliation: If {boss} and {underdog} agree to carry Nell out together after dark, the lake is lowered. {second} gets a final postcard, saying that Nell has settled down.
        resolution: If the wheel is turned in time, the church rises from the mud and {boss} answers for Nell's death. {underdog} tells {second} who wrote the postcards.
      tags: [drowning, bereavement, romance]
