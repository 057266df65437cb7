genre: horror
scheme:
  AH:
    with-my-body:
      title: With My Body
      opening: The church at Averley is dressed for a wedding. The captain is home, six years after the War, and sits in the motor car with a rug on his knees. When he turns to greet you, the bridesmaid beside him stops breathing until he has finished.
      nouns:
        crew: the footmen
        folk: the bridesmaids
        prize: the captain's marriage
        proof: the identity disc
        den: Lisle Court
        home: the glebe cottage
        stage: the parish church
        deadline: the wedding day
      props:
        local: [the bridesmaids' aunt, the chief bridesmaid's father, the village florist]
        outsider: [the society columnist, the war graves official]
        aide: the telegram messenger
        beast: the old gun dog
        gear: the carriage lamps
        garb: striped waistcoats and wedding favours
        token: the lucky silver horseshoe
        fare: seed cake
        pay: ten-shilling notes
        game: whist
        chore: wiring orange blossom
        alarm: the stable bell
        nook: [the lavender walk, the walled rose garden, the old boathouse]
        store: the boot room
        office: the post office
      premise: "{boss} has brought a lost son, the captain, home from France. {judge} promised to wait and marry him, but has since fallen in love with {underdog}. Meanwhile {folk}, who take turns to nurse the captain, are fading one after another."
      lie: the captain is only shell-shocked, and his nurses are only tired
      truth: "{boss} dug the captain up, and he lives on the breath of whoever has promised him anything"
      bind: "{underdog}, a stretcher-bearer in the War, found {judge}'s photograph in the wounded captain's pocket, and left him to die"
      terms: "{judge} will keep the promise and marry the captain, unless shown that he is already dead."
      people:
        boss:
          role: owner of Lisle Court
          dress: Has left off mourning, and carries a scent spray to use on the captain's collar.
          want: To have {judge} vow the captain a whole lifetime of breath, since {folk} are nearly used up.
          hook: Offers the heroes ten pounds each to sit with the captain, and asks only that they promise him another visit.
          traits: [rich, deceitful]
        underdog:
          role: village schoolteacher
          dress: Wears a stretcher-bearer's greatcoat, with small tears all down one sleeve.
          want: To stop the wedding without admitting to having left the captain to die.
          hook: Begs the heroes to look closely at the bridegroom, since a rival's word counts for nothing.
          traits: [lettered, grave]
        second:
          role: dressmaker
          dress: Wears a wrist pincushion, and has taken in the same six frocks three times.
          want: To get {folk} out of the sickroom for good.
          secret: Promised to finish the captain's waistcoat, and has woken gasping every night since.
          hook: Asks the heroes to carry the frocks to {den}, and count how often the captain blinks.
          traits: [busy, gentle]
        judge:
          role: keeper of the post office
          dress: Wears an old engagement ring, and a newer one hidden on a string.
          want: To do right by a man who suffered so much.
          secret: Kissed the captain once since his return, and tasted clay for a week.
          hook: Asks the heroes to learn whether the captain truly wants this.
          traits: [gentle, truthful]
        witness:
          role: family chauffeur
          dress: Wears driving gauntlets at all times, and smells of carbolic.
          want: To be dismissed, and never drive that car again.
          secret: Dug for {boss} in France, and saw the body sit up on the back seat.
          hook: Offers the heroes a lift anywhere, so as not to be alone with the driving mirror.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} sketches the back stairs of {den} for the heroes, and notes the hour at which the captain's sitters change."
        way-in-failure: A hero asks whether the teacher knew the captain in France. {underdog} drops a cup, and has no more to say that day.
        approach-success: The heroes get through tea without promising anything, and are invited to call again. They notice how much scent is used in that house.
        approach-failure: "{boss} asks sharply why the heroes are so careful with their words, and coaxes one into promising a visit. That hero wakes short of breath."
        briefing-success: "{judge} gives the heroes wedding invitations, and is uneasy that the youngest bridesmaid is wanted for an extra night's nursing."
        briefing-failure: "{judge} supposes that {underdog} has put the heroes up to this, and hands them the teacher's letters to take back unopened."
      ties:
        - {between: [underdog, judge], label: lovers, text: "{underdog} and {judge} were to have named their own day this spring."}
        - {between: [boss, witness], label: hired, text: "{boss} doubled the wages of {witness} after the trip to France."}
        - {between: [second, underdog], label: ally, text: "{second} lets {underdog} watch the sleeping girls from the stairs, and wake any who go quiet."}
      clues:
        - title: The Sickroom
          at: the east bedroom
          job: reach
          lead: The captain is left alone for one hour, while his sitters change.
          text: The heroes must slip past {crew} and examine the captain. He lies quite still unless a hero promises him something, even just to be quick. Then he stirs, and that hero cannot breathe.
          find: The captain has no pulse, and his wounds are packed with lavender and sewn shut. A rota in {boss}'s writing lists each girl's promise, and how long she lasted.
          hint: The captain whispers in his sleep, "Stretcher-bearer, come back. You can keep the photograph, only come back."
          won: The heroes get out with their breath. They have seen from the rota that a promise stops feeding the captain once it has been kept.
        - title: The Drive Home
          at: the coach house
          job: persuade
          who: witness
          lead: "{witness} scrubs the back seat of the motor every morning."
          text: "{witness} will talk only at the wheel, and only while the heroes keep swearing that the captain is not sitting behind them."
          find: "\"We dug him out of his grave in France. {boss} promised to take him home, and at once turned blue for want of breath. Then the captain sat up.\""
          hint: "\"He talked all the way to Calais, about a stretcher-bearer who found a photograph in his pocket and walked off. A teacher, he said.\""
          won: "{witness} gives the heroes the box room key, and offers to stall the wedding car for ten minutes."
        - title: The Trunk
          at: the box room
          job: reach
          lead: One trunk came back from France, and has never been unpacked.
          text: The heroes must search the box room in the dark. Below them a bath chair creaks along the passage, with nobody pushing it.
          find: In a muddy groundsheet lies {proof} from the captain's grave. It is wired to an exhumation permit, signed by {boss}.
          hint: The burial party's note says that the captain lay two days on the barbed wire before he died. {underdog}'s armband was in his fist.
          won: The bath chair creaks on past the door. The heroes also bring away the wooden cross from the captain's grave, with the date on it.
      steps:
        - title: The Night Nurse
          at: "{home}"
          threat: "{crew} are coming to {home}, to fetch the youngest bridesmaid for an extra night."
          done: "The youngest bridesmaid cannot be woken, and the captain has enough of her breath to walk."
          stopped: The youngest bridesmaid sleeps at home, and wakes with some colour. The captain stays in his bath chair.
        - title: The Toast
          at: the village inn
          threat: "{crew} are standing drinks at the village inn, to all who will promise the captain their friendship."
          done: "Half the village is short of breath, and the captain is as strong as three men."
          stopped: The village drinks to the King instead, and keeps its breath. The captain grows no stronger.
        - title: The White Feather
          at: the schoolhouse
          threat: "{crew} are going to the schoolhouse with a horsewhip, to drive {underdog} out of the village."
          done: "{underdog} is lamed, and must be smuggled into the church."
          stopped: "{crew} go home without their horsewhip, and the village is indignant. {underdog} is offered a seat in the front pew."
      finale: The captain makes his vows in a fine voice, while {folk} slide down in their pew. The heroes must get {proof} past {crew} and into {judge}'s hand before {judge} can say "I will". If the captain is refused, he sucks the breath from everyone who has ever promised him anything.
      dilemma: "{underdog} can admit to having left the captain to die, and so be allowed to carry him to a grave, or keep silent while the heroes fight him."
      ends:
        win: the captain is buried at home and {folk} draw a full breath
        lose: "{judge} makes the vow, and never again has breath for more than a whisper"
        deal: "{boss} takes the captain abroad, and the two share one breath for as long as it lasts"
      endings:
        revolution: If {boss} is tricked into making the lifelong vow, everyone else is released. {judge} and {underdog} are made trustees of {den}, and of its two invalids.
        revelation: If the disc is shown but the captain is not laid to rest, {boss} is shunned and the wedding is off. He goes on collecting small promises from visitors.
        rejection: If the heroes send their regrets, the marriage lasts a year. Other mourning families ask {boss} for the name of the cemetery, and book passages to France.
        reversion: If {underdog} is thrown out as a jealous rival, the captain leaves church on his own feet. He stands for Parliament, and thousands pledge their support.
        revocation: If the service is only interrupted, {judge} asks for more time and remains engaged. The captain is wheeled home, and {boss} advertises for nurses.
        reconciliation: If {boss} is offered a way to keep the captain, every other promise is released. {boss} and the captain go abroad, and take turns to breathe.
        resolution: If {judge} reads the disc and refuses the vow, the captain can be laid to rest. {underdog} confesses, bears him to the grave, and waits to learn whether {judge} can forgive.
      tags: [undead, romance, bereavement]
  2H:
    keep-your-seats:
      title: Keep Your Seats
      opening: The Alhambra has been shut for twenty years, and tonight its lamps are lit. You step in out of the rain to find a rehearsal going on before an empty house. Every one of the tip-up seats is down.
      nouns:
        crew: the ushers
        folk: the mill hands
        prize: the gala tickets
        proof: the prompt book
        den: the star dressing room
        home: the mill canteen
        stage: the Alhambra
        deadline: the gala night
      props:
        local: [the mill's tea lady, the oldest weaver, the mill's boilerman]
        outsider: [the drama critic, the fire insurance agent]
        aide: the magistrate's clerk
        beast: the theatre cat
        gear: the electric torches
        garb: plum jackets with gold braid
        token: the mill's memorial wreath
        fare: potato pie
        pay: shillings
        game: draughts
        chore: drying teacups
        alarm: the mill hooter
        nook: [the canal footbridge, the memorial garden, the empty dye house]
        store: the scenery dock
        office: the police court
      premise: "{boss} is returning to the stage, to finish the play that a fire cut short. Three hundred died that night, and {folk} have free tickets for the same seats. {underdog} wants the house kept shut, but {judge} sees no fault in it."
      lie: finishing the play will let the dead rest
      truth: "{boss} told the audience to stay seated in the fire, and now means to give their ghosts living bodies"
      bind: "{underdog} chained the exits that night, to stop boys creeping in without paying"
      terms: "{judge} will let the curtain rise unless shown a danger to the public that can be put in writing."
      people:
        boss:
          role: tragedian
          dress: Wears a moulting fur, and greasepaint laid thickly over one ear.
          want: To be applauded again by the dead audience, who need living hands to clap with.
          hook: Offers the heroes five pounds and the best stalls, if they will hand out the last free tickets.
          traits: [vain, striking, loud]
        underdog:
          role: stage doorkeeper
          dress: Wears a singed commissionaire's coat, and props open every door in passing.
          want: To keep living people out of the seats where the dead still sit.
          hook: Asks the heroes to sit in row F for one minute, and then say whether the place should open.
          traits: [grave, careful]
        second:
          role: steward of the mill union
          dress: Wears a best hat, with a scorched ticket stub in the band.
          want: To give {folk} one good night, and a decent goodbye.
          secret: Lost a mother in seat G9, and has been sneaking in to sit on her lap.
          hook: Asks the heroes why the cleaners who rested in the stalls no longer know their own children.
          traits: [sociable, poor]
        judge:
          role: licensing magistrate
          age: aged
          dress: Carries a folding rule, and measures every gangway twice.
          want: To see the town get over the fire at last.
          secret: Had a ticket that night, and gave it to a servant.
          hook: Gives the heroes a pass to inspect the building from roof to cellar.
          traits: [careful, sceptical, lawful]
        witness:
          role: retired prompter
          age: aged
          dress: Wears a green eyeshade, and mouths other people's words just before they say them.
          want: To go one night without hearing the next line.
          secret: Heard what {boss} said to the house, and left it out at the inquest.
          hook: Asks the heroes to return a free ticket, which keeps coming back.
          traits: [quiet, poor]
      phrases:
        way-in-success: "{underdog} gives the heroes a stage-door key, and an old seating plan with three hundred names pencilled on it."
        way-in-failure: A hero asks why so few got out of the fire. {underdog} turns grey, and goes off without leaving them a key.
        approach-success: The heroes praise the triumphs of twenty years ago, and {boss} invites them to any rehearsal. The old star bows to the empty seats on the way out.
        approach-failure: A hero gets up while {boss} is still speaking, and is screamed at to sit down. {crew} are given the heroes' descriptions.
        briefing-success: "{judge} promises to come at once if the heroes send word, and has just approved a school outing to the next rehearsal."
        briefing-failure: "{judge} measures a gangway to show the heroes how safe it is, and threatens a fine for any talk of ghosts."
      ties:
        - {between: [boss, witness], label: pension, text: "{boss} pays the rent of {witness}, and calls weekly to run lines."}
        - {between: [underdog, second], label: guilt, text: "{underdog} has left coal at the door of {second} every winter since the fire."}
        - {between: [judge, boss], label: admirer, text: "At nineteen {judge} saw {boss} act, and has never got over it."}
      clues:
        - title: Row F
          at: the stalls
          job: reach
          lead: Two cleaners sat down in the stalls last week, and have not stopped clapping since.
          text: The heroes must get past {crew} and drag the cleaners out. Every seat is hot, and unseen people draw in their knees to let the heroes by.
          find: One cleaner speaks in an old man's voice. "{boss} said not to move. We were promised hands if we were good. May we go now?"
          hint: The other cleaner has a boy's voice. "I did try the door. It had a chain on, and the doorkeeper's padlock."
          won: Out in the rain, the cleaners stop clapping and slowly remember their own names. Both will warn {folk} against the seats.
        - title: The Prompter
          at: the almshouse
          job: persuade
          who: witness
          lead: "{witness} was nearest to the stage on the night of the fire, and will not come to rehearsals."
          text: "{witness} has spoken only on cue ever since. To hear what happened, the heroes must act out the play's last scene, up to the moment when the smoke was seen."
          find: "\"The audience smelled smoke, and were all getting up. {boss} had the big speech coming, and told them to keep their seats, for it was all part of the play. They sat down again.\""
          hint: "\"A few ran for the side door, and it was chained. I saw {underdog} through the glass, fumbling the keys and dropping them.\""
          won: "{witness} takes a bow, and teaches the heroes every cue in the last act. They will know to the minute how long they have."
        - title: The New Ending
          at: the prompt corner
          job: reach
          lead: "{boss} has rewritten the last page, and lets nobody see it."
          text: The heroes must crawl under the stage to the prompt corner, and take {proof}. Three hundred voices say hush at every sound.
          find: "{boss} has struck out the last line, \"Go home, good people.\" The new one is \"Rise, and keep whoever is sitting in your seat.\""
          hint: "Pinned inside is that night's door sheet: \"All exits chained, 8.15.\" It is initialled by {underdog}."
          won: The heroes crawl out unheard, and find a trapdoor on the way that comes up right behind the footlights.
      steps:
        - title: The Matinee
          at: the infants' school
          threat: "{crew} are fetching a class from the infants' school, to watch a rehearsal."
          done: "Ghosts have got into twenty children, who sit very straight and ask after people long dead."
          stopped: The infants are taken to the park instead. Their teacher looks in at the theatre alone, and comes away a firm ally.
        - title: The Draughts
          at: the side exits
          threat: "{crew} are about to screw the theatre's side exits shut, saying that there is a draught."
          done: The only way out is through the foyer.
          stopped: The screws go down a drain. The living, at least, can still get out by the side exits.
        - title: The Holiday
          at: the mill gates
          threat: "{crew} are posting a notice at the mill gates, docking a day's pay from anyone who misses the play."
          done: "Not one of {folk} dares to stay at home."
          stopped: The notice is torn down, and dozens of {folk} decide to spend the evening at home.
      finale: "{folk} sit down, and cannot get up. Smoke curls from their collars as the last act begins. The heroes must fight through {crew} to the footlights, and speak the play's true last line from {proof}, which sends the dead home. {boss}'s new line would let them keep the bodies."
      dilemma: The dead can use the exits only if the person who chained them opens them. {underdog} can do so, confessing before the whole town, or leave the heroes to break through a wall.
      ends:
        win: the seats tip up one by one, and {folk} walk home as themselves
        lose: three hundred ghosts walk home in the bodies of {folk}, smelling of smoke
        deal: the living are let out, and {boss} plays to the dead every night behind locked doors
      endings:
        revolution: If the dead are turned against {boss}, they hiss the star into a seat. The mill union takes over {stage}, and {underdog} is made manager.
        revelation: If {boss} is denounced but the play is left unfinished, the star is hounded from town. The dead stay seated, and wait for somebody to sit down.
        rejection: If the heroes give away their tickets, the gala is a triumph. {boss} plans a tour of every theatre that has ever burned.
        reversion: If {underdog} drops the keys again, the new last line is spoken. The dead enjoy their hands, and send for tickets for all their friends in the cemetery.
        revocation: If the curtain is brought down early, {folk} stumble out and {judge} withdraws the licence. The theatre is boarded up again, with every seat still taken.
        reconciliation: If {boss} is persuaded that a faithful house matters more than a loud one, {folk} are let go. The doors are locked, and the play runs nightly for ever.
        resolution: If the old last line is spoken and the exits are opened, the dead file out. {underdog} holds the door, and tells each of them who chained it.
      tags: [undead, fire, harm-to-children, bereavement]
  3H:
    anybody-there:
      title: Is Anybody There?
      opening: "You are lent a chair at a seance in Marine Crescent, where the sitters have come with questions for the dead. Before anyone can ask, a small, hoarse voice comes out of the table: \"Please, what day is it?\""
      nouns:
        crew: the stewards
        folk: the sitters
        prize: the Society's blessing
        proof: the feeding chart
        den: the Institute
        home: the tea rooms
        stage: the seance room
        deadline: the final seance
      props:
        local: [the tea-room waitress, the widowed colonel, the retired governess]
        outsider: [the debunking conjuror, the seaside reporter]
        aide: the examiner's secretary
        beast: the grey parrot
        gear: the red-shaded lamps
        garb: grey gowns and felt overshoes
        token: the circle's remembrance album
        fare: toasted teacakes
        pay: guineas
        game: bezique
        chore: addressing black-edged cards
        alarm: the dinner gong
        nook: [the promenade shelter, the empty bandstand, the winter garden]
        store: the porter's cupboard
        office: the Esplanade Hotel
      premise: A spirit called Pilgrim gives true news of the dead, but cannot recall its own life. {boss} offers to send {folk} to visit the dead in a drugged sleep, once {judge} has passed the voice as genuine. {underdog} thinks that Pilgrim sounds familiar.
      lie: Pilgrim died long ago, and speaks from a happy place
      truth: "{boss} keeps a living maid, Minnie, near death in a tank under the seance table, and she is Pilgrim"
      bind: "{underdog} sold the maid to the Institute for twelve pounds, and said that she had emigrated"
      terms: "{judge} will approve the visits to the dead, unless someone can answer one question: who is Pilgrim?"
      people:
        boss:
          role: director of the Institute
          dress: Wears felt overshoes, and cuffs that are always a little damp.
          want: To learn what comes after death, by putting twenty of {folk} in tanks when Pilgrim wears out.
          hook: Offers the heroes one free question each for the dead, if they will sign a statement that the seances are honest.
          traits: [lettered, cruel, deceitful]
        underdog:
          role: owner of a servants' registry
          dress: Wears a good new coat, and cannot seem to get warm in it.
          want: To be told that Pilgrim's voice is a stranger's, and not Minnie's.
          hook: Asks the heroes to find out where Pilgrim learned the tune that it hums.
          traits: [deceitful, grave]
        second:
          role: secretary of the mourners' circle
          dress: Wears three lockets, and carries the list of volunteers.
          want: To be sure that {folk} will come back from their visit.
          secret: Was told by Pilgrim that the dead are crowding closer, and left it out of the minutes.
          hook: Asks the heroes to find out how the volunteers are to be brought back.
          traits: [believing, grave]
        judge:
          role: examiner for the Psychical Society
          age: aged
          dress: Carries sealing wax, a torch and a bag of flour.
          want: To meet one true marvel after forty years of exposing fakes.
          secret: Has had a message that nobody living could know, and has stopped looking for wires.
          hook: Lends the heroes a plan of the house, on which the cellar is strangely small.
          traits: [lettered, careful]
        witness:
          role: dispensing chemist
          dress: Wears a white coat, and bites both thumbnails to the quick.
          want: To stop filling one weekly order.
          secret: Sends {boss} enough chloral to keep one small adult nearly dead.
          hook: Asks the heroes to deliver a parcel, and to notice who it is for.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} hums the tune for the heroes, with one verse more than Pilgrim has ever sung, and gets them seats at every sitting."
        way-in-failure: A hero asks what {underdog}'s fine new coat cost, and {underdog} leaves in tears. {folk} take the heroes for scoffers, and leave them the bill for tea.
        approach-success: "{boss} gives the heroes readers' tickets for {den}, and apologises for a handshake that is wet to the cuff."
        approach-failure: "{boss} takes a hero's pulse, and calls it promisingly slow. {crew} are told to seat the heroes well away from the table."
        briefing-success: "{judge} lends the heroes a kit for catching frauds, and has heard that one volunteer is to be given a trial dose beforehand."
        briefing-failure: "{judge} lists forty years of exposed fakes, and needs no help from amateurs. The heroes are to be searched before every sitting."
      ties:
        - {between: [boss, judge], label: pupil, text: "{boss} was once the favourite pupil of {judge}, and knows every test by heart."}
        - {between: [underdog, second], label: friends, text: "{second} brought {underdog} to the sittings for company, and cannot understand the tears."}
        - {between: [boss, witness], label: hold, text: "{boss} holds a wrongly filled prescription that would ruin {witness}."}
      clues:
        - title: The Minutes
          at: the Institute library
          job: reach
          lead: Every word of Pilgrim's is taken down, but only half is printed.
          text: The heroes must get the shorthand books away from {crew}, and read the parts that are struck out.
          find: "One struck-out passage reads: \"It is wet here. When you move your chairs, dust falls on my face. The dead are all round me, and they want to use my mouth.\""
          hint: "Another reads: \"Is my month's trial up? {underdog} said that it was light housework, and that I need not bring my box.\""
          won: The heroes put the books back before they are missed, having copied out a page of Pilgrim's homely sayings that no other spirit uses.
        - title: The Weekly Order
          at: the chemist's shop
          job: persuade
          who: witness
          lead: A hamper goes from {witness} to the Institute before every sitting.
          text: "{witness} is afraid of being charged over what is in the hamper. The heroes must show that keeping silent is now the greater crime."
          find: "\"I send chloral to keep somebody asleep, and beef tea, and rubber tubing. Lately, ointment for bedsores. {boss} asked me how slowly a heart can beat.\""
          hint: "\"{underdog} brought a maid here last March, for {boss} to weigh. Twelve pounds changed hands over my counter.\""
          won: "{witness} makes up a bottle that will wake anyone from chloral, and shows the heroes how much to give."
        - title: The Speaking Tube
          at: the coal cellar
          job: reach
          lead: There is new brickwork in the Institute's cellar, and something behind it is humming.
          text: The heroes must squeeze down the coal chute and take {proof}, which hangs on the new wall. The bricks are too thick to break, and several voices behind them greet the heroes by name.
          find: "{boss} has charted 212 days for \"Minnie Tapp, in tank, reached by trapdoor under table.\" A note says, \"The dead now speak through her. If she is woken, one of them may wake in her place.\""
          hint: Clipped to the chart is {underdog}'s receipt for twelve pounds, with a dozen forged postcards from Minnie in Canada.
          won: The heroes whisper through the bricks that help is coming. One small voice says that it will hum when they call.
      steps:
        - title: The Rehearsal
          at: "{home}"
          threat: "{crew} are bringing a sleeping draught to {home}, to try on the keenest volunteer."
          done: "One of {folk} has been drugged, and lies in a second tank beside Pilgrim."
          stopped: The draught is tipped into an aspidistra. The plant is dead by morning, and the volunteer starts asking awkward questions.
        - title: The Box
          at: the left luggage office
          threat: "{crew} are going to the left luggage office, to claim and burn the tin box that holds the maid's belongings."
          done: Nothing is left that could remind Pilgrim who she is.
          stopped: The heroes have the tin box, with a hymn book and a pair of darned gloves that its owner would know anywhere.
        - title: The Delivery
          at: the goods yard
          threat: "{crew} are collecting twenty zinc tanks from the goods yard."
          done: "The tanks stand filled, and {folk} have put their affairs in order."
          stopped: The tanks are sent on to Aberdeen. {folk} have seen them, and want to know what they were for.
      finale: The lights go out and {folk} lift their sleeping draughts. The heroes must overturn the table, hold off {crew} and haul the girl up through the trap. A dozen voices come from her mouth, each swearing to be Minnie, and whichever the heroes answer will keep the body.
      dilemma: "Only {underdog} knows Minnie well enough to pick out her voice. {underdog} can do so, which means admitting to having sold her, or let the heroes guess."
      ends:
        win: Minnie Tapp wakes alone in her own head, and is told what day it is
        lose: "{folk} go into the tanks, and {boss} has twenty more voices to question"
        deal: the girl is lifted out, and {boss} takes her place with a notebook
      endings:
        revolution: If {folk} turn on {crew} and take over {den}, {second} chairs the sittings. {boss} is kept below, and made to answer the questions.
        revelation: If the tank is found but the wrong voice is chosen, {boss} goes to prison. Something else walks out as Minnie, and takes a place as a nursemaid.
        rejection: If the heroes sign as witnesses and go, {judge} publishes a glowing report. Every seaside town soon has an Institute, and a shortage of maids.
        reversion: If {underdog} keeps silent and the draughts are drunk, the dead have twenty mouths to use. They begin dictating instructions for more tanks.
        revocation: If the sitting merely breaks up in confusion, {judge} withholds approval. {folk} go home, and next week a hoarse voice asks what day it is.
        reconciliation: If {boss} is offered the chance to see the other side in person, Minnie is given up. The director climbs into the tank, and asks for a pencil.
        resolution: If {underdog} admits the sale and picks out the right voice, the dead are shut out. Minnie gets the twelve pounds, and her say in court.
      tags: [confinement, madness, slavery]
  4H:
    long-nan:
      title: Long Nan
      opening: It is hop-picking time at Longacre Farm, but nobody sings. At dusk the pickers run for their huts and stuff the keyholes. Far down the field, one of the sixteen-foot poles bends over to look at something.
      nouns:
        crew: the farmhands
        folk: the hop-pickers
        prize: the pickers' wages
        proof: the exercise book
        den: the oast house
        home: the pickers' huts
        stage: the old hop garden
        deadline: the last picking
      props:
        local: [the pickers' first-aider, the oldest picker, the London costermonger]
        outsider: [the folklore collector, the brewery's hop buyer]
        aide: the farm's pony driver
        beast: the farmyard gander
        gear: the hop hooks
        garb: corduroys and red neckerchiefs
        token: the pickers' mouth organ
        fare: bread and bloaters
        pay: shillings
        game: cribbage
        chore: bundling firewood
        alarm: the measurer's horn
        nook: [the cherry orchard, the horse pond, the old chalk pit]
        store: the wagon lodge
        office: the farmhouse
      premise: Something tall has taken three of {folk}, and {boss} says that it is Long Nan, an old local terror. Any who flee before {deadline} lose their pay. {underdog} insists that there is no such legend, but {judge} is ready to sacrifice one picker to Nan.
      lie: Long Nan is as old as the fields, and will settle for one more
      truth: "{boss} made Long Nan up in June, and whatever is believed of her comes true"
      bind: "{underdog} was paid to play Long Nan on stilts, until the real one walked alongside"
      terms: "{judge} will leave one picker, chosen by lot, out all night for Nan, unless shown another way to stop her."
      people:
        boss:
          role: farm manager
          dress: Wears clean gaiters, and tells a story beautifully.
          want: To scare {folk} off unpaid, and see how much more Nan can be made to do.
          hook: Offers the heroes a guinea a night to keep watch, and tell everyone just what they saw.
          traits: [deceitful, cruel, lettered]
        underdog:
          role: hop stringer
          dress: Wears leather knee straps, but no longer works on stilts.
          want: To stop people talking about Nan, without admitting to having played her.
          hook: Begs the heroes to find one person who had heard of Long Nan last year.
          traits: [poor, strong]
        second:
          role: cook for the huts
          dress: Wears a sack apron, and a whistle for calling in children.
          want: To take everybody home to London, paid.
          secret: Told the children that Nan can reach down chimneys, on the night before she did.
          hook: Asks the heroes to sit up in the end hut, where something has twice tried to lift the roof.
          traits: [poor, sociable]
        judge:
          role: owner of the farm
          age: aged
          dress: Wears a quilted dressing gown out of doors, and never looks up.
          want: To lose as few people as possible.
          secret: Has begun to remember Nan from childhood, and did not last week.
          hook: Asks the heroes to search the parish for how she was stopped before.
          traits: [gullible, rich, timid]
        witness:
          role: jobbing printer
          dress: Wears a paper cap, and a string of rowan berries.
          want: To get back every copy of one pamphlet.
          secret: Printed the ancient legend for {boss}, and browned it in the oven.
          hook: Offers a shilling for each pamphlet that the heroes can collect.
          traits: [timid, believing, lettered]
      phrases:
        way-in-success: "{underdog} takes the heroes to the oldest picker, who has come for fifty summers and first heard of Nan this year."
        way-in-failure: A hero wonders aloud whether Nan can see in the dark, and {underdog} groans. That night the heroes dare not leave their hut.
        approach-success: "{boss} gives the heroes a lantern and the run of the farm. The manager tells the legend twice, and it is better the second time."
        approach-failure: "{boss} tells {crew} that Nan has a special liking for strangers. By night, something is breathing over the heroes' roof."
        briefing-success: "{judge} promises to put off the draw until the last hour, and has overheard {crew} rehearsing a new tale about Nan and latches."
        briefing-failure: "{judge} is hurt to have the legend doubted, and rules that the heroes' names will go in the hat with the rest."
      ties:
        - {between: [boss, judge], label: trusted, text: "{boss} reads to {judge} every evening, always on the same subject."}
        - {between: [underdog, second], label: lodger, text: "{second} feeds {underdog}, and has noticed white face paint on the blankets."}
        - {between: [boss, witness], label: customer, text: "{boss} has ordered a second edition from {witness}, with additions."}
      clues:
        - title: The Tracks
          at: the far headland
          job: reach
          lead: The first sighting was at the far headland, which {crew} have roped off.
          text: The heroes must follow the old tracks in among the tall hops. Whatever they guess aloud about Nan, they soon hear her doing.
          find: "The first prints are round, like the ends of stilts, but the later ones have toes. Nan's first shawl hangs on a wire: a tablecloth with {boss}'s laundry mark."
          hint: For ten yards the round prints and the toed ones go side by side. A pair of stilts lies in the ditch, cut with {underdog}'s initials.
          won: The heroes loudly agree that Nan is slow on turns, and she blunders past. For one night, at least, it is true.
        - title: The Pamphlet
          at: the print shop
          job: persuade
          who: witness
          lead: The only book that mentions Nan is dated 1790, but its ink is fresh, and came from {witness}'s shop.
          text: "{witness} is hiding under the press, for fear that Nan will look in. The heroes must cover every window before they get a word."
          find: "\"{boss} brought me the story in June. It said that she was ten feet tall, and I printed sixteen by mistake. Now she is sixteen feet tall.\""
          hint: "\"I mixed white paint for Nan's face, too. {underdog} collected it, laughing, and tried some on.\""
          won: "{witness} crawls out, and offers to print anything that the heroes like about Nan, and to make it look two hundred years old."
        - title: The First Draft
          at: the drying loft
          job: reach
          lead: A lamp burns all night at the top of the oast, where {boss} is writing.
          text: The heroes must cross the hot slatted floor and take {proof} in which Nan was invented. Her long fingers are feeling in through the roof vent.
          find: "{boss} has tried out names: Tall Meg, Lanky Sue, Long Nan. Each new power is dated, with a death ticked off next day. A note says, \"Anything comes true if forty believe it. NEVER give her a weakness.\""
          hint: The first page says, "{underdog}, seven nights on stilts, seven shillings."
          won: The fingers close on a sack of hops, and the heroes get clear. The book has blank pages, and {boss}'s writing is easily copied.
      steps:
        - title: The Doors
          at: "{home}"
          threat: "{crew} are going round {home}, saying that Nan can lift a latch."
          done: The pickers believe it, and now no door keeps Nan out.
          stopped: "{folk} laugh at the idea of Nan managing a latch. That night she fumbles at every door, and goes away."
        - title: The Voices
          at: the water pump
          threat: "{crew} are gathering a crowd at the water pump, to say that Nan can mimic any voice."
          done: The pickers believe it, and Nan now lures them with the voices of the missing.
          stopped: The crowd at the pump is persuaded that Nan cannot speak. Any voice that calls from the hops is a real one.
        - title: The Daylight
          at: the mission tent
          threat: "{crew} are at the mission tent with a new pamphlet, which says that Nan walks by day."
          done: "Nan can be seen at noon, standing at the end of any row."
          stopped: The new pamphlets go under the tea urn as kindling. {folk} can still work, meet and plan in safety until dusk.
      finale: "{folk} gather to draw lots, and Nan comes stooping over the hop poles. The heroes must invent a weakness for her, make forty people believe in it, and then use it. A forged entry in {proof} would help to convince the crowd. Meanwhile {boss} shouts new horrors, and {crew} take them up."
      dilemma: "{underdog} can climb on the stilts to show the crowd how Nan began, and be within her reach, or stay safe and say nothing."
      ends:
        win: Nan comes down in a clatter of poles, and {folk} go home paid
        lose: "{folk} flee to London unpaid, and Nan follows wherever they tell the story"
        deal: "{folk} are paid to forget her, and Nan keeps one field that nobody picks"
      endings:
        revolution: If {folk} come to believe that Nan takes only farm managers, she does. The pickers keep her on, and set their own wages every summer.
        revelation: If {boss} is shown to have invented Nan but she is given no weakness, the manager is sacked. Nan walks on, for too many people have seen her.
        rejection: If the heroes leave before the lots are drawn, one picker stays out and the rest run. {boss} hires Nan out to other farmers who would rather not pay their pickers.
        reversion: If {boss} shouts {underdog} down, forty people believe that nothing can stop Nan. She steps over the farm hedge, and starts towards the lights of town.
        revocation: If {folk} are only convinced that Nan sleeps after harvest, she lies down among the stacked poles. Next September, somebody is sure to mention her.
        reconciliation: If {boss} is frightened enough to bargain, {folk} get double wages never to speak of Nan. She is left one field, where the hops grow wild.
        resolution: If the crowd believes in a weakness and sees it work, Nan is only sticks and a tablecloth. {underdog} owns up, burns the stilts, and faces three bereaved families.
      tags: [murder, madness, bereavement]
  5H:
    number-six:
      title: The Gentleman in Number Six
      opening: The Hotel Splendide is expecting an inspector from the Red Guide, and nobody has time for your bags. Two waiters hurry past with a gentleman in a bath chair, tilting his hat to the ladies. He has a luggage label on his toe.
      nouns:
        crew: the porters
        folk: the waiters
        prize: the hotel's star
        proof: the railway label
        den: the manager's office
        home: the servants' hall
        stage: the ballroom
        deadline: the gala dinner
      props:
        local: [the lift attendant, the wine waiter, the oldest chambermaid]
        outsider: [the gossip columnist, the retired detective]
        aide: the owner's paid companion
        beast: the lobby Pekinese
        gear: the luggage trolleys
        garb: green tailcoats with brass buttons
        token: the staff tip jar
        fare: leftover vol-au-vents
        pay: half-crowns
        game: pontoon
        chore: folding napkins into swans
        alarm: the dinner gong
        nook: [the palm court, the roof terrace, the billiard room]
        store: the luggage room
        office: the tower suite
      premise: A silent guest, taken for the hotel inspector, is dead, and {folk} blame their soup. Led by {underdog}, they have passed him off as alive for three days. {boss} insists on seating him beside {judge} at {deadline}. Last night the corpse rang for a blanket.
      lie: the guest is the inspector, and was alive when he arrived
      truth: "{boss} signed for a stray corpse, and is passing it off as the inspector to win the hotel a star"
      bind: "{underdog} sent the coffin here by swapping labels for a joke, and has locked the real inspector in the laundry"
      terms: "{judge} will close the hotel unless the inspector gives it a star, and will throw the gentleman out only on proof that he is somebody else."
      people:
        boss:
          role: hotel manager
          dress: Wears a fresh carnation every hour, and sniffs it hard.
          want: To have a glowing report signed before {deadline}, and let {folk} take the blame for the body.
          hook: Offers the heroes free rooms, if they will make up a four at bridge with a very quiet guest.
          traits: [deceitful, crooked]
        underdog:
          role: head waiter
          dress: Wears a tailcoat, with fishing line running from each cuff.
          want: To get the dead gentleman out of the hotel, before he enjoys himself enough to stay.
          hook: Asks the heroes to take one end of a rolled carpet, and explains on the stairs that there is a dead gentleman in it.
          traits: [merry, deceitful]
        second:
          role: chef
          dress: Wears a wilted hat, and tastes everything twice.
          want: To be cleared of killing a man with consommé.
          secret: Has been sending up trays for show, and they come down empty.
          hook: Asks the heroes to find out what the gentleman really died of.
          traits: [careful]
        judge:
          role: owner of the hotel
          age: aged
          dress: Carries an ear trumpet, and wears the wrong spectacles.
          want: To see the Splendide famous once more.
          secret: Finds the gentleman the best listener in years, and means to offer him a suite for life.
          hook: Asks the heroes to learn what the inspector likes.
          traits: [rich, gullible, frail]
        witness:
          role: undertaker's assistant
          dress: Wears a crape hat, and looks behind sofas.
          want: To find the late Mr Pobjoy before his widow learns that he is lost.
          secret: Found golf clubs in Mr Pobjoy's coffin, and buried them.
          hook: Asks whether the heroes have seen anyone lying about.
          traits: [careless]
      phrases:
        way-in-success: The carpet gets downstairs unremarked. {underdog} gives the heroes a pass key, and a lesson in working the gentleman's hat by fishing line.
        way-in-failure: The heroes drop their end, and the gentleman rolls out into the lobby. They are now known to the guests as his nephews and nieces.
        approach-success: "{boss} gives the heroes the freedom of the hotel, and lets slip what the inspector's report will say, word for word."
        approach-failure: A hero sniffs the air. {boss} hastily opens a window, and has the heroes moved to a room beside the porters' desk.
        briefing-success: "{judge} invites the heroes to the top table, and shouts that the dear inspector is to be photographed on the beach."
        briefing-failure: "{judge} mishears everything, and concludes that the heroes have come about the drains. They must use the tradesmen's entrance."
      ties:
        - {between: [underdog, second], label: accomplice, text: "{second} keeps the gentleman in the cold larder overnight, as a favour to {underdog}."}
        - {between: [boss, judge], label: notice, text: "{judge} has given {boss} until the gala to make the hotel pay."}
        - {between: [boss, witness], label: barred, text: "{boss} has had {witness} thrown out three times, for lowering the tone."}
      clues:
        - title: Room Service
          at: Number Six
          job: reach
          lead: The bell of Number Six rings all night, although its dead guest is put away in the larder every evening.
          text: The heroes must search the room while {crew} keep showing people in. The gentleman has found his way back, and moves to a more comfortable chair whenever nobody is looking.
          find: The gentleman was embalmed before he came. His entry in the register is in {boss}'s writing, and so is the inspector's half-finished report.
          hint: A note has come up the laundry lift. "I am from the Red Guide. Your head waiter has locked me in. The towels are adequate."
          won: The heroes tuck a rug round the gentleman, and he takes to them. He will now go quietly wherever they wheel him, until the gala.
        - title: The Wrong Funeral
          at: the cemetery lodge
          job: persuade
          who: witness
          lead: "{witness} has lost a corpse, and keeps trying to get into the hotel with a tape measure."
          text: The heroes must promise to hand over the body by {deadline}, while distracting its widow, who has called to see it.
          find: "\"That's Mr Pobjoy. He died a week ago, and never had a holiday in his life. {boss} signed for the box and swears it never came. If he once gets a toast drunk to him, he'll never lie down.\""
          hint: "\"My coffin and the inspector's trunk stood side by side at the station. {underdog} was next to them with a paste pot, giggling.\""
          won: The widow goes off content. {witness} will have a hearse at the kitchen door on the night, with the engine running.
        - title: The Long Box
          at: the boiler room
          job: reach
          lead: "{crew} have been told to burn a packing case with brass handles."
          text: The heroes must get {proof} off the lid before it goes in the furnace. The gentleman has come down to watch, in a bathing costume.
          find: The label says "Human Remains, With Care". It is signed for by {boss}, who has pencilled, "Inspector not come. This will do."
          hint: A label for the hotel has been pasted over the cemetery's address. It bears a funny face, just like those that {underdog} draws on the menus.
          won: The label comes off whole, with its string. The heroes save the box as well, and hide it behind the bandstand.
      steps:
        - title: The Sea Bathe
          at: the beach
          threat: "{crew} are wheeling the gentleman to the beach, to be photographed enjoying himself."
          done: "The dead gentleman has enjoyed himself so much that he can now walk."
          stopped: The gentleman spends a dull afternoon facing a wall, and is noticeably stiffer by teatime.
        - title: The Confession
          at: "{home}"
          threat: "{crew} are taking a confession round {home}, for {folk} to sign. It says that their soup killed the guest."
          done: "The police have the signed confession, and will make their arrests at {deadline}."
          stopped: The confession goes into the stockpot unsigned, and {folk} begin to wonder whether it was the soup at all.
        - title: The Postcards
          at: the pillar box
          threat: "{crew} are off to the pillar box, with postcards in which the dead gentleman invites his friends from the cemetery."
          done: "Thirty corpses have booked rooms, and are shuffling up the drive."
          stopped: The postcards are fished out of the box, and nobody at the cemetery hears what a lovely time the gentleman is having.
      finale: The dead gentleman sits beaming at the top table, as {boss} rises to propose his health. If the toast is drunk, he will never lie down. The heroes must stop the toast, tie {proof} on him and get him into a hearse. He escapes to the dance floor, and {crew} block every attempt to follow.
      dilemma: "{underdog} can let the real inspector out to expose the fraud, and be sacked on the spot, or keep him shut in the laundry and hope."
      ends:
        win: the gentleman is buried with a stick of seaside rock, and {folk} keep their jobs
        lose: "{folk} are arrested, and the hotel fills with guests who never check out"
        deal: the dead have the hotel every February, and prove to be excellent tippers
      endings:
        revolution: If {boss} is caught dancing with a corpse, {judge} hands the hotel to {folk}. {underdog} takes the manager's office, and {boss} washes up.
        revelation: If the fraud is exposed after the toast is drunk, {boss} is dismissed. The gentleman stays on in Number Six, and complains about the pillows.
        rejection: If the heroes check out early, the Splendide gets its star and its gentleman. Word goes round the cemeteries, and the whole resort is booked solid.
        reversion: If {underdog} is caught keeping the inspector prisoner, {folk} get the blame for everything. {boss} replaces them with the gentleman's friends, who need no wages.
        revocation: If the toast is spilt but the hearse leaves empty, the verdict on the hotel is put off. The gentleman returns to the larder, and {folk} go on pretending that he is alive.
        reconciliation: If the gentleman is offered a proper holiday every year, he goes quietly. {boss} reserves February for him and his friends, and {folk} do very well in tips.
        resolution: If the gentleman is labelled and driven off, his widow gets her funeral. {underdog} frees the inspector and apologises, and the hotel wins a star for its laundry.
      tags: [undead]
  6H:
    fortieth-window:
      title: The Fortieth Window
      opening: From the drive, Marchbanks has forty windows, and from indoors it has thirty-nine. The odd one is lit. As you watch, somebody you have missed for years crosses behind the blind.
      nouns:
        crew: the carpenters
        folk: the seekers
        prize: the lit room
        proof: the true plan
        den: the gate lodge
        home: the stables
        stage: the long gallery
        deadline: the longest night
      props:
        local: [the seekers' camp cook, the widowed clergyman, the retired nanny]
        outsider: [the house agent, the ghost-story writer]
        aide: the solicitor's clerk
        beast: the wire-haired terrier
        gear: the saws and mallets
        garb: canvas aprons and paper caps
        token: the seekers' portable gramophone
        fare: baked potatoes
        pay: pound notes
        game: rummy
        chore: trimming candle ends
        alarm: the stable clock bell
        nook: [the ice house, the sunken garden, the old dovecote]
        store: the estate workshop
        office: the summer house
      premise: Everyone sees a lost love at one window of an empty house, but nobody can find the room. {boss} has invited mourners, known as {folk}, to search, and five have not come back. {underdog} wants them all sent home, but {judge} means to open the last wall.
      lie: the missing five have found the room, and are too happy to leave
      truth: "{boss} feeds seekers to a living house, which dangles the lit window as bait"
      bind: "{underdog} cut the safety rope of a partner who was still calling from inside the wall"
      terms: "{judge} will have the wall at {stage} opened on {deadline}, and let everyone through, unless shown what really lies behind it."
      people:
        boss:
          role: caretaker of Marchbanks
          age: aged
          dress: Wears carpet slippers, and pats the banisters in passing.
          want: To see the old house properly fed before winter.
          hook: Offers the heroes a candle each and first place in the search, and asks kindly whom they have lost.
          traits: [deceitful, cruel]
        underdog:
          role: surveyor
          dress: Carries a steel tape, and a short end of rope.
          want: To prove that the house has no space for a hidden room.
          hook: Asks the heroes to help measure the house by holding one end of a tape, and on no account to let go.
          traits: [careful, sceptical, lettered]
        second:
          role: leader of the search
          dress: Wears plaster dust, and a child's mitten pinned to one lapel.
          want: To reach the room, and bring everybody else there safely.
          secret: Has noticed that the child at the window has the wrong number of fingers.
          hook: Asks the heroes to find the missing five, and bring back word of what it is like.
          traits: [believing, grave, bold]
        judge:
          role: heir to the house
          dress: Wears a tropical suit, and always sits facing away from the house.
          want: To give these poor people what they came for, and sell up.
          secret: Has never lost anyone, and sees only a pale lump on a stalk.
          hook: Asks the heroes to describe the window, leaving nothing out.
          traits: [gentle, roaming]
        witness:
          role: chimney sweep
          dress: Wears a sooty muffler, and will not lean on a wall.
          want: To be paid off and go.
          secret: Has been behind the window, and was paid by {boss} to say that it was lovely.
          hook: Offers to lend the heroes rods and a lamp, if they stay out of the flues.
          traits: [timid, poor]
      phrases:
        way-in-success: The heroes hold on, though something tugs. {underdog} gives them a set of measurements, which show that the house is wider at night.
        way-in-failure: A hero glances up at the lit window, and lets go. The tape is whipped away into the house, and {underdog} has no spare.
        approach-success: The heroes give away nothing about their dead. {boss} lends them the house keys, and remarks that the place always looks better after visitors.
        approach-failure: "{boss} coaxes one hero into naming a lost love, and goes to murmur the name to the house. That night, the figure at the window beckons."
        briefing-success: "{judge} gives the heroes leave to open any door, and asks who can have advertised the house to war widows. A trainload is due."
        briefing-failure: "{judge} thinks it cruel to take away people's hope, and forbids the heroes to speak against the search."
      ties:
        - {between: [boss, judge], label: nurse, text: "{boss} sent {judge} abroad as a child, and never said why."}
        - {between: [underdog, second], label: partners, text: "{second} hired {underdog} and a partner to find the room, and envies the one who never came out."}
        - {between: [boss, witness], label: paid, text: "{boss} pays {witness} to clear the grates each morning, and say nothing of what is in them."}
      clues:
        - title: Behind the Panels
          at: the linen room
          job: reach
          lead: The last seeker to vanish went in by a gap in the panels of the linen room.
          text: The heroes must crawl in sideways. The passage is warm, and the laths all slope one way, so that going on is much easier than going back.
          find: The passage narrows to nine inches. The missing five are there, one behind another, thin as coats and still inching forward. Arrows point deeper in, drawn in {boss}'s blue chalk.
          hint: The last of the five wears a rope, cleanly cut. He whispers, "Tell {underdog} I was nearly out."
          won: The heroes back out, leaving only buttons behind. They have found that the walls flinch from a candle flame.
        - title: The Sweep
          at: the wash house
          job: persuade
          who: witness
          lead: "{witness} is the only one who has seen the room and come back."
          text: "{witness} dares not speak where the house can hear. The heroes must coax the sweep out under open sky, far from any wall."
          find: "\"It isn't a room at all. It's bait, a glowing lump on a stalk. People's buttons come down in the grates afterwards. {boss} calls the house a good eater.\""
          hint: "\"I heard the surveyor's partner screaming to be pulled out. Then the house pulled the other way, and I heard {underdog} open a knife.\""
          won: "{witness} breathes easily at last, and gives the heroes a hooked soot knife on twenty feet of rods."
        - title: The Builder's Drawing
          at: the deed room
          job: reach
          lead: "{boss} has locked away one drawing of the house."
          text: The heroes must find {proof} among the deed boxes. The room is smaller each time that they look up.
          find: The plan shows the passages as a gut, with the mouth behind the long gallery and the stalk of the glowing bait running up a chimney. {boss} has added forty years of feeding dates.
          hint: The latest entry says, "One surveyor. Would have had both, but the other cut loose."
          won: The heroes dive out as the door narrows, with the drawing untorn. It shows a hatch from which the stalk can be reached.
      steps:
        - title: The Advertisement
          at: the station
          threat: "{crew} are at the station, meeting a trainload of war widows who have been promised a sight of their husbands."
          done: "Sixty widows have joined {folk}, and none will listen to a warning."
          stopped: The widows are given tea at the station, and go home on the next train without ever seeing the window.
        - title: The Ropes
          at: "{home}"
          threat: "{crew} are collecting every rope at {home}, saying that ropes show a lack of faith."
          done: Nobody who goes into the walls can be hauled out again.
          stopped: The ropes are hidden under the straw, and {folk} agree that nobody goes in without one.
        - title: The Guest Beds
          at: the west wing
          threat: "{crew} are moving the seekers' beds into the west wing, hard against the walls."
          done: "Three sleepers have been swallowed, and the house has grown another window."
          stopped: The beds are carried back to {home}. The house goes hungry, and its window burns a little dimmer.
      finale: The wall comes down on a warm passage, with lamplight and dear voices at the end. It is the house's throat, and {folk} queue to go in. The heroes must hold them back, get past {crew}, and kill the house by cutting the stalk shown on {proof}.
      dilemma: "{underdog} can go into the wall to rescue the lost partner, who will tell everyone who cut the rope, or let the wall close on him."
      ends:
        win: the window goes dark, and {folk} go home to grieve
        lose: "{folk} file in, and by spring the house has a new wing"
        deal: the gates are locked, with {boss} inside as the only thing left to eat
      endings:
        revolution: If {folk} are shown the bait, they drive out {crew} and take charge. {underdog} becomes caretaker, and {boss} stands on the drive, gazing at the window.
        revelation: If {boss}'s feeding dates are read out but the stalk is not cut, the caretaker is arrested. The window still shines, and people still climb the gates.
        rejection: If the heroes walk away without looking back, {judge} sells to a builder. Bricks from Marchbanks go into a new estate, where each house has one window too many.
        reversion: If {folk} trample {underdog} in their hurry, the house has the best meal of its life. Its window can now be seen from three counties.
        revocation: If the wall is bricked up again, {folk} drift away and the house dozes. {boss} keeps it going on a tramp or two each winter.
        reconciliation: If {boss} is promised that the house will not be harmed, everyone else may leave. The caretaker is locked in with it, and pats the banisters one last time.
        resolution: If the stalk is cut, the house slackens and gives up the five, barely alive. {underdog} drags the partner out, and admits before everyone to cutting the rope.
      tags: [confinement, bereavement, body-horror]
  7H:
    lambing-time:
      title: Lambing Time
      opening: Snow shuts the road behind you at Fell Head, where five farms have five new babies. Not one of them cries. After dark something on the fell begins to call, like a ewe but much larger, and every cradle starts to rock.
      nouns:
        crew: the farmhands
        folk: the mothers
        prize: the five babies
        proof: the lambskin jacket
        den: the nurse's cottage
        home: Scar Farm
        stage: the great fold
        deadline: the christening
      props:
        local: [the Scar Farm dairymaid, the eldest grandmother, the dale's wool spinner]
        outsider: [the snowbound registrar, the stranded naturalist]
        aide: the under-keeper
        beast: the pet gander
        gear: the snow shovels
        garb: grey plaids
        token: the carved horn spoon
        fare: mutton hotpot
        pay: shillings
        game: fox and geese
        chore: churning butter
        alarm: the chapel bell
        nook: [the peat house, the hay barn, the ruined chapel]
        store: the dipping shed
        office: the shooting lodge
      premise: A creature comes down from the fell each night, and tries the nursery windows. {boss} wants it shot at {stage}, with five new babies christened there as bait. {underdog} says that it must not be harmed, but {judge} has the only rifle.
      lie: the thing on the fell is a beast that steals children
      truth: "{boss} stole the creature's five young, and sewed them into charmed jackets to take the place of five babies who died of fever"
      bind: "{underdog} led the midwife to the litter, so that a sister's cradle would not be empty"
      terms: "{judge} will shoot the creature at {deadline}, unless someone shows what it wants, and how to send it away."
      people:
        boss:
          role: district midwife
          dress: Wears a blue cape, and has small deep bites on both wrists.
          want: To keep {folk} from learning that their babies died, until the christening makes the disguise permanent.
          hook: Offers the heroes bed and board to guard the nurseries, and asks them never to undress a baby.
          traits: [deceitful, loved, bold]
        underdog:
          role: hill shepherd
          dress: Wears a sack for a hood, and leaves food on the fell wall.
          want: To send the creature away alive, without breaking a sister's heart.
          hook: Asks the heroes to come up the fell, and count the creature's calls.
          traits: [gentle, strong]
        second:
          role: farmer at Scar
          dress: Carries a hay knife, and a baby that watches without blinking.
          want: To keep this child, whatever comes to the window.
          secret: Has found a seam down the baby's back, and oils it every night.
          hook: Asks the heroes to help board up the nursery, and not to mind the baby's teeth.
          traits: [bold]
        judge:
          role: fell gamekeeper
          age: aged
          dress: Wears a fox-fur cap, and carries five cartridges.
          want: To kill cleanly, and only what needs it.
          secret: Had the creature in the sights once, and saw that it was weeping.
          hook: Asks the heroes to track it, and learn why it has come down this year.
          traits: [careful, shrewd]
        witness:
          role: sexton
          dress: Wears clay to the knees, and crosses the lane to avoid a pram.
          want: To be let off the christening.
          secret: Dug five small graves by night for {boss}.
          hook: Asks the heroes to lay some snowdrops behind the church, at no particular spot.
          traits: [grave, quiet]
      phrases:
        way-in-success: The heroes count five calls and a pause, over and over. {underdog} lends them snowshoes, and shows them how to keep downwind.
        way-in-failure: A hero answers the call, and it comes much closer. {underdog} hurries them down, and they lose a lantern in the drifts.
        approach-success: "{boss} gives the heroes a note that admits them to all five nurseries. They see that the midwife's feeding bottles are chewed through."
        approach-failure: A hero asks about the bites on the midwife's wrists. {boss} tells {folk} that the strangers carry fever, and must not touch a baby.
        briefing-success: "{judge} lends the heroes a spyglass, and grumbles that {crew} have got out the old man-traps, which is no way to kill anything."
        briefing-failure: "{judge} thinks that the heroes will scare the quarry, and warns that anything moving on the fell after dark may be shot."
      ties:
        - {between: [boss, second], label: debt, text: "{boss} nursed {second} through the fever, and brought the baby in on the ninth day."}
        - {between: [underdog, judge], label: pupil, text: "{judge} taught {underdog} to track, and knows when a trail has been swept."}
        - {between: [boss, witness], label: oath, text: "{boss} made {witness} swear on the burial service to say nothing."}
      clues:
        - title: The Nest
          at: the old lead mine
          job: reach
          lead: The tracks lead up to the old lead mine, and go on two legs for part of the way.
          text: The heroes must search the mine while the creature sleeps across the entrance. It is as long as a cart, and has hands.
          find: A nest of wool has five empty hollows, and is sour with wasted milk. A midwife's scissors lie in it, engraved to {boss}.
          hint: The way to the nest has been marked for somebody with dabs of blue sheep dye, which only {underdog} uses.
          won: The creature sleeps on, and the heroes leave smelling of its nest. It will let them come close from now on.
        - title: Five Small Graves
          at: the churchyard
          job: persuade
          who: witness
          lead: "{witness} was seen digging in the fever week, though nobody is said to have died."
          text: "{witness} has sworn to say nothing. The heroes must argue that the oath does not bind, or guess so much that there is no secret left to keep."
          find: "\"All five babies died in one night, while the mothers lay raving. {boss} said that a ewe will take any lamb, so long as it wears her dead one's skin.\""
          hint: "\"{underdog} came down from the fell at dawn with a sack that moved, and carried it straight to that poor sister's farm.\""
          won: "{witness} shows the heroes the five graves, and promises to keep the parson talking on the day."
        - title: The Spare
          at: the cottage dairy
          job: reach
          lead: "{boss} buys more thread than any nurse could use."
          text: The heroes must get past {crew} into the midwife's dairy, and take a spare baby's jacket that is soaking in brine.
          find: The jacket is lambskin, with a dead baby's curl sewn in. {boss} has noted, "The mother sees her own child until the stitch at the nape is cut. Once christened, the child can never shed the jacket."
          hint: A note from {underdog} lies beside the jacket. "I should never have shown you the nest. Their mother calls all night. Put them back."
          won: The heroes get out unseen, and practise on the spare until they can find the stitch and cut it in one snip.
      steps:
        - title: The Traps
          at: the fell gate
          threat: "{crew} are setting man-traps at the fell gate."
          done: "The creature is maimed, and has begun to kill."
          stopped: The traps are sprung and sunk in the tarn. The creature comes and goes unhurt, and has still harmed nobody.
        - title: The Smoke
          at: the old lead mine
          threat: "{crew} are carrying paraffin up to the old lead mine, to burn out the lair."
          done: "The creature has lost its lair, and now hides by day in a farm hayloft."
          stopped: The paraffin soaks away into the snow. The creature keeps its lair, and goes back there each dawn.
        - title: The Gathering
          at: "{home}"
          threat: "{crew} are coming to {home}, to shut all five babies in one room."
          done: "The five babies have learned to hunt as a pack, and have eaten the farm dog."
          stopped: The babies stay on their five separate farms, and each is still small and sleepy enough to be handled.
      finale: Five cradles stand in the snow, ready for the parson. The creature climbs the wall, and the babies answer it. The heroes must cut the stitch on each baby's jacket before the christening or the shot. {folk} fight them tooth and nail, unless the heroes can convince them with {proof} from the dairy.
      dilemma: "{underdog} can strip the jacket from a sister's baby, which will convince {folk} but never be forgiven, or stand by while the heroes struggle with them."
      ends:
        win: the creature leads her young up the fell, and five graves are given names
        lose: the creature is shot, and five children grow up strong and very hungry
        deal: the young go back to the fell, but come to the wall each spring to be looked at
      endings:
        revolution: If {folk} learn the truth and keep the young anyway, they take in the creature too. With her behind them they rule the dale, and {boss} flees over the fell.
        revelation: If {boss} is exposed but the stitches are not cut, the midwife is struck off. No mother will give up her baby, and the calling goes on every night.
        rejection: If the heroes dig their way out before {deadline}, {boss} is thought a marvel who never loses a child. The midwife is given a larger district, and finds more nests.
        reversion: If {underdog} is held down while {judge} fires, the christening goes ahead. Next winter a far larger voice calls from the fell, and five toddlers unbar the doors.
        revocation: If the shot goes wide and snow stops the service, the cradles are carried home. {boss} tightens the stitches, and the creature goes back to trying windows.
        reconciliation: If {folk} are promised that they will see their nurslings again, they undo the jackets themselves. Each lambing time, the creature brings all five to the fell wall.
        resolution: If all five stitches are cut in time, the creature has her litter and {folk} can mourn. {underdog} confesses to showing the way, and carves a headstone for the sister's baby.
      tags: [harm-to-children, bereavement, animal-harm, disease]
  8H:
    waking-cure:
      title: The Waking Cure
      opening: Nobody at the Belvedere Sanatorium has slept since May, and they all look wonderfully well. At ten past three in the morning you find them sitting in the bright lounge, with their eyes on the floor. One whispers, "Do go to bed. They don't mind you if you're asleep."
      nouns:
        crew: the orderlies
        folk: the wakers
        prize: the city's sleep
        proof: the night plate
        den: the laboratory
        home: the sun lounge
        stage: the pump house
        deadline: the Minister's visit
      props:
        local: [the ward maid, the sleepless bank clerk, the retired sea captain]
        outsider: [the efficiency expert, the science reporter]
        aide: the health office messenger
        beast: the laboratory beagle
        gear: the linen trolleys
        garb: white jackets and eyeshades
        token: the patients' wireless set
        fare: ham sandwiches
        pay: pound notes
        game: halma
        chore: sorting jigsaw pieces
        alarm: the fire gong
        nook: [the croquet shed, the winter garden, the old chapel]
        store: the sluice room
        office: the county health office
      premise: "{boss} has abolished sleep, and will put the cure in the city's water during {deadline}. Of the cured, known as {folk}, four have been found dead and folded up small. {underdog} is blamed, and {judge} is ready to pass the cure as safe."
      lie: the cure is harmless, and the deaths are the work of a night nurse
      truth: "{boss} knows that night visitors stand over every sleeper, and kill anyone who shows any sign of seeing them"
      bind: "{underdog} screamed and pointed at a night visitor, which made the four patients look"
      terms: "{judge} will open the valve that lets the cure into the water, unless shown evidence of harm that an ordinary sleeper can see."
      people:
        boss:
          role: professor of physiology
          dress: Wears smoked spectacles after midnight, and walks round things that are not there.
          want: To make a million people see the night visitors at once, in the belief that so many cannot all be killed.
          hook: Offers each hero a small glass of the cure, and with it eight more waking hours a day.
          traits: [lettered, bold, deceitful]
        underdog:
          role: night nurse
          dress: Wears a cap pulled low, and knits without ever looking up.
          want: To get {folk} sleeping again, and keep the cure out of the city's water.
          hook: Begs the heroes to sit up one night, and to go on chatting, no matter what comes in.
          traits: [shunned, gentle]
        second:
          role: senior patient
          dress: Wears pyjamas and a regimental tie, and holds a newspaper upside down.
          want: To keep {folk} calm and looking at the floor.
          secret: Met the eye of a night visitor last week, and it has stood a little nearer every night.
          hook: Asks the heroes to smuggle in chloroform, enough for thirty.
          traits: [bold, careful]
        judge:
          role: medical officer of health
          dress: Carries two dispatch boxes, and yawns behind both.
          want: To give working people eight more hours a day.
          secret: Wakes each morning with hair neatly parted, and lives alone.
          hook: Asks the heroes for an independent report, and gives them a pass key.
          traits: [busy, solitary, lettered]
        witness:
          role: medical photographer
          dress: Wears a black cloth round the neck, ready to pull over both eyes.
          want: To forget one exposure.
          secret: Photographed a sleeping ward for {boss}, and counted more figures than beds.
          hook: Offers the heroes a camera for nothing, provided that they never show what it takes.
          traits: [timid]
      phrases:
        way-in-success: The heroes keep talking about cricket while the room turns cold. {folk} trust them after that, and teach them where it is safe to look.
        way-in-failure: A hero glances at the opening door, and {underdog} upsets a teapot over them just in time. The scald takes days to heal.
        approach-success: The heroes leave with a sample of the cure, undrunk. On the way out, {boss} steers them round an empty patch of carpet.
        approach-failure: A hero asks what the professor keeps walking round. {boss} goes quite still, and afterwards has {crew} bring the heroes a great many drinks.
        briefing-success: "{judge} lends the heroes the reports on the four deaths, and mentions that the staff are to get the cure in their tea."
        briefing-failure: "{judge} yawns through the heroes' story, and puts it down to lack of sleep. They are ordered to be in bed by ten."
      ties:
        - {between: [boss, judge], label: friends, text: "{boss} and {judge} were students together, and swore to change the world."}
        - {between: [underdog, second], label: watch, text: "{second} and {underdog} play draughts through the worst hour, to have something to look at."}
        - {between: [boss, witness], label: silence, text: "{boss} has promised {witness} a dose of the cure, should anything be said."}
      clues:
        - title: Ten Past Three
          at: the closed ward
          job: reach
          lead: The ward where the four died is kept locked, although one uncured old man still sleeps there.
          text: The heroes must get in and pretend to sleep. At ten past three the door opens by itself, and something unseen leans on the old man's mattress. The heroes must not react.
          find: Something unseen lifts the old man's eyelids, checks, and moves on. A card by the door, initialled by {boss}, says, "Staff must not appear to see the visitors."
          hint: "{underdog} wrote the report on the four deaths. One line has been inked over, but can still be read: \"I am afraid that I screamed and pointed.\""
          won: The heroes lie still while their own eyelids are lifted, and are passed over. They know now that they can keep a straight face.
        - title: The Exposure
          at: the darkroom
          job: persuade
          who: witness
          lead: "{witness} photographed a sleeping ward by night, and has slept in a cupboard ever since."
          text: The heroes must coax {witness} out. Whenever the darkroom lamp flickers, a night visitor is listening, and they must talk only of the weather.
          find: "\"There's a visitor at every bed, and always has been. Sleep is how we keep from seeing them. {boss} looked at my picture, and said that we would just have to outnumber them.\""
          hint: "\"The patients were managing, by pretending not to see. Then {underdog} screamed at them to look at the thing's hands, and four of them did.\""
          won: "{witness} comes out of the cupboard, and gives the heroes black cloths through which they can see the floor and nothing higher."
        - title: The Safe
          at: the plate store
          job: reach
          lead: "{boss} has locked away one photographic plate, taken on the night of the deaths."
          text: The heroes must get {proof} from under the noses of {crew}, and carry it out face down.
          find: Tall, stooping shapes bend over the beds, and one has turned to the lens. {boss} has written, "Expect to lose half the city. The rest will be free."
          hint: At the edge of the picture stands {underdog}, screaming and pointing. Four patients are turning their heads to look.
          won: The heroes get the plate out without meeting the eyes in the picture. Its envelope holds a plan of {stage}, with the valve marked.
      steps:
        - title: The Tea Urn
          at: the staff canteen
          threat: "{crew} are about to put the cure in the tea urn at the staff canteen, where the heroes also drink."
          done: "One of the heroes can no longer sleep, and begins to see the night visitors."
          stopped: The urn is emptied down the sink, and the staff start bringing flasks from home. The heroes can still sleep.
        - title: The Dispensary
          at: the dispensary
          threat: "{crew} are pouring away every sleeping draught at the dispensary."
          done: There is no way to knock out anyone who starts to stare at a night visitor.
          stopped: The heroes save a crate of sleeping draughts, enough to put out anyone who starts to stare.
        - title: The Trial
          at: the lodge cottages
          threat: "{crew} are taking milk laced with the cure to the lodge cottages."
          done: "A whole family is found folded into one drawer, and the visitors have begun to come early."
          stopped: The milk goes into a ditch, and the family at the lodge sleeps through. The visitors keep to their usual hour.
      finale: The speeches for the Minister run on past dark, and a mist of the cure drifts from the tanks. Everyone can now see the night visitors, who file in among the guests. The heroes must get past {crew} and drain the tanks, with their eyes down, while {boss} shouts at everybody to look.
      dilemma: "{underdog} can stare the night visitors in the face and run, drawing them away from the guests at the risk of being killed, or keep both eyes shut."
      ends:
        win: the cure goes down the drain and {folk} sleep, knowing what bends over them
        lose: the city lies awake, and at ten past three the screaming starts
        deal: "{boss} keeps the cure for a few volunteers, who will watch and never let on"
      endings:
        revolution: If {folk} seize the sanatorium and dose themselves to sleep, {underdog} is put in charge. {boss} is kept awake as the only patient, and dares not look up.
        revelation: If {judge} sees the plate but the formula gets out, {boss} is struck off. Students and night drivers buy the cure under the counter, and are found folded.
        rejection: If the heroes go to bed and leave it to {judge}, the valve is opened. The Minister hears only of higher output, and orders the cure for every city.
        reversion: If {underdog} is arrested and the guests look up, the visitors know that they are discovered. They stop waiting for people to notice, and stop leaving at dawn.
        revocation: If the valve is only jammed, the Minister puts off the scheme. {folk} go back to {home}, and to looking at the floor.
        reconciliation: If {boss} is persuaded that spies are more use than an army, the water is left alone. A handful of volunteers stay awake, take notes, and never look up.
        resolution: If the tanks are drained with every eye lowered, the visitors file out and {folk} doze off. {underdog} tells the inquest about the scream, and is cleared of murder.
      tags: [madness, body-horror]
  9H:
    behind-your-chair:
      title: The Lady Behind Your Chair
      opening: Red has come up nineteen times at the Hotel Miramar, and even the boot boy has a gold watch. Everyone is drinking to the winner. In the mirror over the tables a woman in grey stands behind the lucky chair, hiding a yawn.
      nouns:
        crew: the hangers-on
        folk: the hotel staff
        prize: the shared winnings
        proof: the grey glove
        den: the royal suite
        home: the staff attics
        stage: the gaming room
        deadline: the season's end
      props:
        local: [the night porter, the pastry cook, the lift attendant]
        outsider: [the casino detective, the society reporter]
        aide: the notary's copyist
        beast: the pet marmoset
        gear: the cocktail shakers
        garb: white scarves and flying badges
        token: the staff's plaster saint
        fare: lobster patties
        pay: francs
        game: belote
        chore: polishing guests' shoes
        alarm: the lobby gong
        nook: [the orange terrace, the bathing pavilion, the roof garden]
        store: the motor garage
        office: the notary's chambers
      premise: "{boss} is Lady Luck's favourite, has survived nine crashes, and is showering gifts on {folk}. Two have since died of falls while lying in bed. {underdog} wants every gift returned, but {judge} is drafting a deed that will give the survivors a fortune."
      lie: the winner is simply generous, and the deaths are bad luck
      truth: "{boss} is losing Lady Luck's favour, and each gift passes on one of the crashes that she held back"
      bind: "{underdog} was the Lady's last favourite, and escaped by giving a friend a fatal cigarette case"
      terms: "{judge} will witness the deed of gift at {deadline}, unless shown that the gifts do harm."
      people:
        boss:
          role: racing aviator
          dress: Wears a white silk scarf, and has not one scar.
          want: To pass on all nine crashes to other people, before Lady Luck leaves and they fall due.
          hook: Offers each hero a thousand-franc chip, with no strings, and presses it into their hands.
          traits: [rich, striking, deceitful]
        underdog:
          role: croupier
          dress: Wears a jacket with the pockets sewn up, and refuses all tips.
          want: To get every gift back to {boss} by {deadline}.
          hook: Begs the heroes to accept nothing from anybody, and to look at the bed in which a chambermaid died.
          traits: [careful, believing]
        second:
          role: housekeeper
          dress: Wears a ring of keys, and a diamond clip that smells faintly of petrol.
          want: To see {folk} safe, and if possible rich.
          secret: Has already spent one gift, and has started to cough up sea water.
          hook: Asks the heroes how a chambermaid could fall two thousand feet in an attic.
          traits: [careful, busy]
        judge:
          role: notary to the casino
          age: aged
          dress: Wears pince-nez, and reads the back of everything.
          want: To draw up one document that makes people happy.
          secret: Has been left a tenth share, and has chosen a villa.
          hook: Asks the heroes to find the catch, and hopes that there is none.
          traits: [lettered, careful]
        witness:
          role: aeroplane mechanic
          dress: Wears oily overalls, and checks each pay packet for a penny too much.
          want: To get away without a leaving present.
          secret: Has pulled {boss} whole out of nine wrecks, and keeps a list of what should have happened.
          hook: Asks the heroes to send back a parcel without touching the string.
          traits: [careful, shrewd]
      phrases:
        way-in-success: "{underdog} sews up the heroes' pockets, and gives them a list of who has had which present, in order."
        way-in-failure: A hero offers the croupier a cigarette, and {underdog} backs out of the room. The heroes must learn from gossip who has had presents.
        approach-success: The heroes manage to leave the chips behind, and {boss} laughs it off. The heroes catch the aviator glancing anxiously at the mirror.
        approach-failure: "{boss} tosses a coin to learn whether the heroes mean trouble, and it says that they do. Small presents start turning up in their shoes."
        briefing-success: "{judge} lets the heroes read the deed, and remarks that {crew} have drawn a bag of gold coins to hand round the kitchens."
        briefing-failure: "{judge} suspects the heroes of angling for a share, and will see them only by appointment, at a fee."
      ties:
        - {between: [boss, witness], label: crew, text: "{boss} keeps trying to give {witness} a wristwatch."}
        - {between: [underdog, second], label: friends, text: "{second} found {underdog} a place here, and has never asked about the years before."}
        - {between: [boss, judge], label: client, text: "{boss} dines with {judge} nightly, and always pays."}
      clues:
        - title: The Bed
          at: the end attic
          job: reach
          lead: The room where a chambermaid died has been locked by {crew}.
          text: The heroes must get in over the roof and search the room. A wind is still blowing there, straight up.
          find: "The bed is driven through the floorboards, and full of Alpine snow. The maid's new brooch has a card from {boss}: \"With this goes all my luck from the day I hit the Matterhorn.\""
          hint: Under the door is an unopened note from {underdog}. "Give the brooch back by hand. I know how this is done, God forgive me."
          won: The heroes lift the brooch with tongs, and the wind drops. Shown a hatful of the snow, several of {folk} stop wearing their presents.
        - title: Nine Wrecks
          at: the hangar
          job: persuade
          who: witness
          lead: "Without being told, {witness} knew exactly how the second victim had died."
          text: The heroes must win {witness} round without offering anything that could be called a gift.
          find: "\"The deaths follow our crashes, in order: the mountain, the cliff, next the sea. The ninth was a fireball on a crowded grandstand. {boss} began giving presents on the day that Lady Luck first looked bored.\""
          hint: "\"{underdog} used to be the Lady's favourite. The week that she moved on, {underdog}'s best friend was hit by a train, in a drawing room.\""
          won: "{witness} sells the heroes the list of crashes for a penny, so that it is no gift. They can tell who is in danger next."
        - title: Her Favour
          at: the hotel strongroom
          job: reach
          lead: "Lady Luck gives her favourite a grey glove, and {boss} locks it in the hotel strongroom every night."
          text: The heroes must steal {proof}. Every chance goes against them, so only a plan that leaves nothing to luck will work.
          find: The glove is cold, and squeezes back. A list by {boss} pairs each crash with a gift, and the ninth with the deed. It ends, "Whoever is wearing this glove when she leaves suffers every crash that remains."
          hint: The Lady's past favourites are named in the lining, each with a date of death. Only {underdog} has no date, just a friend's name and the word "instead".
          won: The plan holds, though a bootlace snaps and two lamps fail. While the heroes carry the glove, their luck is no worse than anyone's.
      steps:
        - title: The Tips
          at: the kitchens
          threat: "{crew} are handing round gold coins at the kitchens, as tips from {boss}."
          done: A kitchen hand has drowned on a dry floor, having been passed {boss}'s crash at sea.
          stopped: The coins go back to {den} on a tray, untouched. The cooks now refuse even a kind word from {crew}.
        - title: The Spree
          at: the shopping arcade
          threat: "{crew} are taking {folk} to the shopping arcade, to spend their presents."
          done: "Half the gifts are gone, and cannot be handed back."
          stopped: "{folk} come away from the shops with nothing bought. {second} locks their presents in a linen press, ready to be handed back."
        - title: The Invitations
          at: the fishermen's quarter
          threat: "{crew} are going round the fishermen's quarter, inviting the families of {folk} to come and sign the deed too."
          done: Whole families will be packed in at {stage} when the worst crash is passed on.
          stopped: The fishing families put to sea instead, so {stage} will be half empty, with a clear way to the doors.
      finale: "{folk} line up to sign the deed, and the room begins to reek of petrol from the ninth crash. In the mirror, Lady Luck is putting on her wrap to leave. The heroes must clear the room and get {proof} onto {boss}'s hand, although every chance favours the aviator until she has gone."
      dilemma: "{underdog} can buy the heroes time by flirting with Lady Luck, and so become her doomed favourite again, or look away and stay free."
      ends:
        win: "the remaining crashes all fall on {boss}, and {folk} are poor but alive"
        lose: "{folk} burn to death at {stage}, and {boss} takes the morning train"
        deal: the luck is split among a thousand willing people, who each break a finger
      endings:
        revolution: If the Lady is coaxed into favouring {second}, {folk} break the bank and buy the hotel. {boss} is taken on as a boot cleaner, and is afraid of stairs.
        revelation: If {judge} tears up the deed but the glove is not worn, {boss} is barred from the casino. The presents already given go on killing, in order.
        rejection: If the heroes cash in and leave, {boss} learns that any crash can be given away. The aviator takes up stunt flying, and founds a charity for orphans.
        reversion: If {underdog} is thrown out and the deed is signed, the Lady is so amused that she stays. {boss} starts an airline, and gives away the tickets.
        revocation: If the Lady is charmed into staying another season, the deed is shelved and the deaths stop. Red keeps coming up, and {boss} keeps watching her yawn.
        reconciliation: If {boss} confesses and asks for help, a thousand townspeople each accept one coin and a tiny share of the crashes. There is a long queue for splints, and no funeral.
        resolution: If {boss} is wearing the glove when the Lady leaves, every remaining crash lands on the aviator. {underdog} tells a dead friend's family about the cigarette case.
      tags: [gore, addiction, fire, drowning, romance]
  10H:
    way-to-do-it:
      title: That's the Way to Do It
      opening: A striped booth stands on the sands at Merrow Bay, and the whole town has come to laugh. This year Mr Punch wears a gold chain, and struts like somebody important. The show has not stopped for six days and nights, and the gulls are gathering on the canvas.
      nouns:
        crew: the beach wardens
        folk: the pierrots
        prize: the beach pitches
        proof: the swazzle
        den: the mayor's parlour
        home: the bathing huts
        stage: the Punch booth
        deadline: Regatta Day
      props:
        local: [the whelk seller, the troupe's pianist, the comic singer]
        outsider: [the holidaying reporter, the seaside photographer]
        aide: the station sergeant
        beast: the bull terrier
        gear: the litter spikes
        garb: peaked caps and corporation blazers
        token: the troupe's lucky banjo
        fare: fish and chips
        pay: shillings
        game: dominoes
        chore: whitening canvas shoes
        alarm: the lifeboat bell
        nook: [the old breakwater, the empty bandstand, the boating lake]
        store: the deckchair shed
        office: the police station
      premise: A puppet show is mocking the town's worthies, and whoever Punch hits wakes up bruised. {boss} wants the booth burned unopened, and all the beach entertainers, {folk}, run out of town. {underdog} will not say who is inside, so {judge} must decide.
      lie: the showman is alive in there, and is doing it out of spite
      truth: "{boss} killed a foster child, then murdered the showman for putting that in the play, and the showman's corpse now works the puppets"
      bind: "{underdog} sewed the showman's body into the booth, and tells it whom Punch should hit next"
      terms: "{judge} will have the booth burned on {deadline}, unless the play's charge of murder is shown to be true."
      people:
        boss:
          role: mayor of Merrow Bay
          dress: Wears the chain of office, and powder on a nose that grows redder daily.
          want: To burn the booth before the play reaches its last scene, in which the guilty are hanged.
          hook: Offers the heroes twenty pounds to buy the puppets, for the town museum.
          traits: [cruel, deceitful, vain, rich]
        underdog:
          role: showman's assistant
          dress: Carries a drum and a collecting bottle, and wears camphor in a scarf.
          want: To keep the play going until Punch has hit everyone who ignored the child's death.
          hook: Asks the heroes to guard the booth for one night, and never to lift the flap.
          traits: [poor, grave]
        second:
          role: leader of the pierrots
          dress: Wears a ruff and pompoms, with a face grey under the white.
          want: To keep {folk} in work until September.
          secret: Saw the showman's boots under the canvas, and they were not touching the sand.
          hook: Asks the heroes to get the show stopped before somebody is killed.
          traits: [poor, sociable]
        judge:
          role: chief constable
          age: aged
          dress: Wears a yachting cap, and has two black eyes.
          want: To end the laughter without having to ask what it is about.
          secret: Wrote down a child's death as an accident, over the mayor's port.
          hook: Asks the heroes to watch the play through, and explain the joke.
          traits: [deceitful]
        witness:
          role: donkey driver
          dress: Wears the remains of the mayor's livery, and a cap pulled well down.
          want: To hear somebody else accuse the mayor aloud.
          secret: Saw {boss} drop a crying foster child from a window, and told only the showman.
          hook: Gives the heroes a penny, and asks them to watch the part with the baby.
          traits: [poor, timid]
      phrases:
        way-in-success: "{underdog} gives the heroes the collecting bottle to carry, which lets them go anywhere on the beach, and promises that Punch will spare them."
        way-in-failure: A hero asks once too often who is inside the booth. Next morning Punch has a new puppet to hit, and that hero wakes bruised.
        approach-success: "{boss} gives the heroes a corporation pass, and signs it awkwardly. The mayor's right hand is bandaged, and the chain of office has been mended with wire."
        approach-failure: A hero smiles at how much the mayor walks like Punch. {boss} reaches for a stick, then settles for having {crew} move the heroes on wherever they stop.
        briefing-success: "{judge} swears the heroes in as special constables, and admits that a warrant is out for the pierrots' costumes and piano."
        briefing-failure: "{judge}, who has two black eyes from Punch, thinks that the heroes are smirking, and orders them off the sands by sunset."
      ties:
        - {between: [boss, judge], label: cronies, text: "{boss} and {judge} have dined together every Friday since a certain inquest."}
        - {between: [underdog, second], label: troupe, text: "{second} has shared a pitch with {underdog} for years, and is now afraid to."}
        - {between: [boss, witness], label: dismissed, text: "{boss} dismissed {witness} without a reference."}
      clues:
        - title: The Night Show
          at: the sands
          job: reach
          lead: After midnight the play has an extra scene, and {crew} keep everyone away.
          text: The heroes must creep close enough to watch. The puppets stop, turn, and wait for them to sit down.
          find: Punch, in the mayor's chain, throws a baby out of a window. A puppet showman accuses him, so Punch rams something down that puppet's throat. The hands that work the puppets are rotting.
          hint: The booth's flap is sewn shut from outside, with cord from {underdog}'s drum. Slips of paper have been pushed under it, each with the name of someone who has since been bruised.
          won: The heroes clap, and Punch bows to them. From now on, the puppets shout a warning whenever {crew} creep up behind a hero.
        - title: The Baby
          at: the donkey stables
          job: persuade
          who: witness
          lead: "{witness}, once the mayor's servant, fainted when Punch first threw the baby out."
          text: The heroes must get {witness} to explain why, while Punch's voice, just outside, mockingly repeats every word.
          find: "\"The foster child wouldn't stop crying, and {boss} dropped it from a window. I told the showman. The night that he put it in the play, I saw {boss} go into the booth, and come out sucking a bitten hand.\""
          hint: "\"{underdog} found the showman, and never called a doctor. Just stood him up, put the dolls on his hands, and told him to get them all.\""
          won: "{witness} says it all again, louder than the squeaky voice, and agrees to repeat it to {judge} on {deadline}."
        - title: Inside
          at: the back of the booth
          job: reach
          lead: Punch's voice has a rattle in it, as if something were stuck.
          text: One hero must unpick the canvas, stand chest to chest with the showman, and reach down his throat. The show goes on overhead.
          find: Rammed deep in the showman's throat is {proof}, the reed that makes Punch's voice. Wedged in it is a gold link from the chain that {boss} wears.
          hint: His pocket holds tomorrow's list, in {underdog}'s writing. It has sixty names, and some are people who only failed to laugh.
          won: The showman's jaw opens to help, and Punch squeaks on without the reed. The heroes sew up the canvas before anyone sees.
      steps:
        - title: The Costumes
          at: "{home}"
          threat: "{crew} are coming to {home}, to seize the costumes and the piano."
          done: "{folk} cannot earn, and are sleeping under the pier."
          stopped: "{folk} keep their costumes and piano, and can draw a crowd away from the booth whenever the heroes ask."
        - title: The Dog
          at: the pound
          threat: "{crew} are dragging the showman's dog to the pound."
          done: Punch is so angry that he has changed his stick for a razor, and his victims wake up cut.
          stopped: The dog is back on the ledge of the booth, in its ruff. Punch pats it, and hits more gently all day.
        - title: The Tar
          at: the boatyard
          threat: "{crew} are rolling tar barrels from the boatyard, to stack round the booth."
          done: "One match will set the booth and the crowd alight."
          stopped: The barrels roll down the slipway, and go out with the tide. {crew} will have only torches and damp canvas to work with.
      finale: Punch brings out the gallows, and the sixty people on {underdog}'s list rise on tiptoe, choking. {crew} run in with torches. The heroes must hold them off and produce {proof}, the reed from the showman's throat. The play will end only when his killer is arrested.
      dilemma: "{underdog} can take the list of victims back from Punch, which means admitting to having written it, or let all sixty hang with the mayor."
      ends:
        win: "{boss} is arrested, and the dead showman lowers his arms at last"
        lose: the booth burns and {folk} are driven out, but Punch's voice is now heard in every nursery
        deal: "{boss} resigns and leaves the country, followed by a small striped tent"
      endings:
        revolution: If the crowd turns on {boss} and leaves the booth standing, {second} is elected mayor. {underdog} keeps the list, and the council votes as it is told.
        revelation: If {boss} is shown up but {judge} makes no arrest, the whole town knows the truth. The play cannot end, and starts again from the beginning.
        rejection: If the heroes catch the excursion train home, the hanging is played right through. {underdog} wheels the booth to the next resort, and starts a new list.
        reversion: If {underdog} is seized and the torches get through, {boss} bans every show on the coast. Punch, with no list to follow, hits whoever he likes.
        revocation: If the tide is let in to stop the show, the sixty drop back on their heels. {boss} remains mayor, and next summer the booth is there again.
        reconciliation: If {boss} is allowed to resign and catch the boat, Punch takes down the gallows. A small striped tent is seen on the quay at every port thereafter.
        resolution: If {judge} is shown the gold link and handcuffs {boss}, the curtain falls. {underdog} tears up the list, owns to every bruise, and pays for the showman's funeral.
      tags: [undead, murder, harm-to-children, fire, gore]
  JH:
    dear-departed:
      title: At Home on Thursdays
      opening: At the house where you are asked to tea, the daughter pours beautifully. Her photograph is on the piano, with black crape round it. As she hands you a cup, a tear runs out from under the edge of her face.
      nouns:
        crew: the dressers
        folk: the actors
        prize: the actors' contracts
        proof: the first mask
        den: the Consolation Agency
        home: the theatrical lodgings
        stage: the waxworks
        deadline: contract day
      props:
        local: [the old ventriloquist, the retired chorus girl, the character comedian]
        outsider: [the theatre reporter, the private inquiry agent]
        aide: the Fund's almoner
        beast: the mynah bird
        gear: the wig stands
        garb: dove-grey overalls
        token: the lucky rabbit's foot
        fare: kippers
        pay: guineas
        game: gin rummy
        chore: darning tights
        alarm: the call bell
        nook: [the old rehearsal room, the cemetery garden, the disused box office]
        store: the wig room
        office: the Actors' Fund rooms
      premise: "{boss} hires out {folk} to bereaved families for an afternoon a week, in wax masks of the dead. Now the families want them to live in. {underdog} says that a stage partner took the work and vanished, but {judge} thinks the contracts handsome."
      lie: it is only acting, and the masks come off
      truth: "{boss} is a dead person's mask, and is wearing the body of {underdog}'s missing partner"
      bind: "{underdog} spends half of each week masked as Robin, {judge}'s dead child, and has begun to prefer it"
      terms: "{judge} will approve the live-in contracts, unless shown one actor who has come to harm."
      people:
        boss:
          role: head of the Consolation Agency
          dress: Has a smooth, kind face, and sits well back from the fire.
          want: To give each of the Agency's masks a living body to keep.
          hook: Offers the heroes three guineas an afternoon to wear a mask, and remarks that one of them has just the right cheekbones.
          traits: [deceitful, shrewd]
        underdog:
          role: half of a music-hall act
          dress: Wears half of a pair of matching suits, and has a red line under the jaw.
          want: To find the missing stage partner, without giving up being Robin.
          hook: Asks the heroes to trace a missing stage partner, but is never free to meet them on Thursdays.
          traits: [poor, deceitful]
        second:
          role: theatrical landlord
          dress: Wears a kimono, and calls a roll at breakfast.
          want: To have every lodger answer to the right name.
          secret: Has locked one lodger in the box room, who screams to be taken home to Mother.
          hook: Asks the heroes to follow the actors to work, and see that they all come back.
          traits: [sociable, careful]
        judge:
          role: trustee of the Actors' Fund
          age: aged
          dress: Wears deep mourning, with a flower on Thursdays.
          want: To see hard-up actors in steady work.
          secret: Is a client, and has never asked who is under the face.
          hook: Asks the heroes to look into the Agency, gently.
          traits: [gentle, grave, gullible]
        witness:
          role: wax modeller
          dress: Wears a smock, and never looks anyone in the face.
          want: To stop making masks from the dead.
          secret: Took the death mask of {boss} nine years ago, and has fitted it to four people since.
          hook: Offers to take the heroes' likenesses, so that friends can check them later.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes a playbill with the partner's picture, and taps out the dance step that opened their act."
        way-in-failure: A hero asks what happens on Thursdays. {underdog} answers in a stranger's voice, and hurries off without describing the missing partner.
        approach-success: "{boss} lends the heroes the Agency's catalogue. All through the interview, one of the proprietor's feet has been tapping as if to get their attention."
        approach-failure: A hero pokes up the fire, and {boss} leaves the room with one hand to a cheek. {crew} are told to take that hero's measurements.
        briefing-success: "{judge} gives the heroes a letter from the Fund, and mentions that the Agency thinks old photographs bad for actors, and means to collect them."
        briefing-failure: "{judge} asks whether the heroes have ever lost a child, and forbids them to call on any client of the Agency."
      ties:
        - {between: [boss, witness], label: maker, text: "{witness} calls on {boss} each morning with a small warm spatula."}
        - {between: [underdog, second], label: lodger, text: "{second} has heard {underdog} through the wall, practising somebody else's laugh."}
        - {between: [boss, judge], label: comfort, text: "{boss} called on {judge} the day after the funeral, with a catalogue."}
      clues:
        - title: The Fitting Room
          at: the Agency cloakroom
          job: reach
          lead: The actors' own clothes are kept at the Agency, and some are never called for.
          text: The heroes must get past {crew} and search the pegs. Rows of masks whisper, asking to be tried on.
          find: The missing partner's suit hangs in {boss}'s private wardrobe. All the other clothes there have been altered to the same size, and the shoes have taps.
          hint: A rota shows that {underdog} plays "Robin, aged 24, for {judge}". The booking began as Thursdays only, and is now four days a week, unpaid.
          won: The heroes leave without trying anything on, and take the cloakroom tickets. These tell them which actor is under which face.
        - title: The Modeller
          at: the casting shed
          job: persuade
          who: witness
          lead: "{witness} makes the masks, from wax that is bought from a gravedigger."
          text: The heroes must let {witness} feel behind their ears for the edge of a mask, and then promise to help break the moulds.
          find: "\"There's a bit of the dead in each mask, and it takes root if it's worn for a week. {boss} died nine years ago, and wears out a body every two years. Heat will lift a mask, if someone dear calls the wearer by name.\""
          hint: "\"{underdog} came here to spy and took a part, and now begs me to leave the mask on overnight.\""
          won: "{witness} breaks the first mould personally, and gives the heroes a spatula that will lift a mask without tearing the skin."
        - title: The Night Stand
          at: the Agency flat
          job: reach
          lead: "{boss} cannot bear a warm room, and sleeps beside an open window."
          text: The heroes must creep in and take {proof}, a plaster cast, from the bedside. The sleeper's face is calm, but one hand is tapping out the missing partner's dance step.
          find: The cast matches the face on the pillow, and is inscribed "{boss}, taken after death". Four wearers are listed inside, the last being the missing partner.
          hint: The hand has scratched on the wall, "{underdog}, you passed me on the stairs in Robin's face, and you were smiling."
          won: The heroes squeeze the tapping hand, and it squeezes back. It will drop or fumble whatever {boss} next tries to use against them.
      steps:
        - title: The Trunks
          at: "{home}"
          threat: "{crew} are calling at {home}, to burn the actors' photographs and press cuttings."
          done: "{folk} have nothing to remind them who they are."
          stopped: "{folk} pin their cuttings round their mirrors, and read their own notices aloud every morning."
        - title: The Weekend
          at: the cab rank
          threat: "{crew} are at the cab rank, sending six masked actors off to spend a whole week with the families."
          done: "Six masks have taken root, and the actors under them believe that they are the dead."
          stopped: The cabs leave empty. The six are steamed over basins at {home}, and come out sore and furious with the Agency.
        - title: The Boiler
          at: the waxworks cellar
          threat: "{crew} are about to wreck the boiler in the waxworks cellar."
          done: "The waxworks cannot be heated, and each mask will have to be melted off with a candle."
          stopped: The boiler is stoked and guarded, and {stage} can be made as hot as a laundry in ten minutes.
      finale: The families gather at {stage}, to take their masked dead home for good. The heroes must expose {boss} with {proof}, heat the room until the wax runs, and call each actor by name. {crew} bar the way, and the parents cling to their melting children.
      dilemma: "{underdog} can take off Robin's face in front of {judge} and call the partner back, or go home with {judge} and be loved."
      ends:
        win: the wax runs, and {folk} look out with their own sore faces
        lose: forty families have their dead back, and {folk} are never seen again
        deal: the masks are worn one day a year, and {boss} goes back in the cupboard with the rest
      endings:
        revolution: If {folk} peel off {boss} and keep the masks, they run the Agency themselves. Their old employer is hired out by the hour, for pantomime.
        revelation: If {boss} is unmasked but the other faces survive, the Agency closes. The families hide their masks at home, and start trying them on the servants.
        rejection: If the heroes stay away, the contracts are signed. {boss} runs short of actors, and opens branches beside the labour exchanges.
        reversion: If {underdog} goes home as Robin, nobody is left to call the partner back. The dead settle into their new bodies, and order masks of their own lost parents.
        revocation: If {judge} merely refuses the live-in terms, {folk} go back to one afternoon a week. {boss} begins looking about for a fifth body.
        reconciliation: If the families are promised one visit a year, they let {folk} go. {boss} gives the partner back, and waits on a shelf with the other masks for that one outing.
        resolution: If the room is heated and every actor is called by name, the dead are let go. {underdog} gives Robin's face to {judge} to bury, and the double act reopens.
      tags: [madness, body-horror, bereavement, undead]
  QH:
    dust-sheets:
      title: Dust Sheets
      opening: Thorn Abbas has been shut up for years, and everything in it is under a sheet. You are told that you may shelter for the night if you touch nothing. In the drawing room, one of the armchairs is trying not to cough.
      nouns:
        crew: the clerks
        folk: the lodgers
        prize: the shut house
        proof: the inventory
        den: the estate office
        home: the drawing room
        stage: the great hall
        deadline: quarter day
      props:
        local: [the baker's roundsman, the sprightliest lodger, the old gardener]
        outsider: [the antique dealer, the county historian]
        aide: the heir's chauffeur
        beast: the old dachshund
        gear: the folding rules
        garb: brown warehouse coats
        token: the muffled music box
        fare: bread and milk
        pay: shillings
        game: piquet
        chore: folding clean sheets
        alarm: the dressing gong
        nook: [the orangery, the apple loft, the boathouse]
        store: the coach house
        office: the dower house
      premise: "{underdog} hides thirty dying lodgers under dust sheets, disguised as furniture, so that death, known here as the Caller, cannot find them. {boss} has come to list the contents, and each lodger who is uncovered dies that night. {judge} has ordered the house aired."
      lie: the valuer is a harmless pedant, who does not know what the sheets are for
      truth: "{boss} should be dead too, and gains a month for each lodger handed to the Caller"
      bind: "{underdog} has twice put a drugged maid in a lodger's place, for the Caller to take instead"
      terms: "{judge} will have every sheet off on {deadline}, unless shown that the valuation is not an honest one."
      people:
        boss:
          role: probate valuer
          dress: Wears a white dust coat, buttoned to the chin, with the hood up after dark.
          want: To list all thirty of {folk}, and live two more years.
          hook: Offers the heroes a pound a day to lift sheets, and call out what is underneath.
          traits: [deceitful, careful, lettered]
        underdog:
          role: housekeeper
          dress: Wears felt slippers, and carries a folded sheet over one arm.
          want: To lose no more of {folk}, by any means.
          hook: Asks the heroes to carry a sheeted sofa to the attic tonight, and to be gentle, since it is really an old man.
          traits: [careful, busy, deceitful]
        second:
          role: retired doctor
          dress: Wears a sheet like a shawl, ready to pull up.
          want: To find out who is giving away the hiding places.
          secret: Should have died in 1911, and has had no pulse to speak of since.
          hook: Teaches the heroes to sit like a chair, and asks them to watch who comes in the night.
          traits: [frail, shut-in, lettered]
        judge:
          role: heir to Thorn Abbas
          dress: Wears motoring clothes, and throws open windows.
          want: To let some light into the place.
          secret: Was carried here with diphtheria as a child, and hidden for a week.
          hook: Asks the heroes why an empty house orders so much bread.
          traits: [rich, bold]
        witness:
          role: laundry carrier
          dress: Wears a wicker back-basket, and chalks small signs on gateposts.
          want: To stay out of it, after what happened at the other houses.
          secret: Has seen {boss} empty three refuges, having begun as a lodger in the first.
          hook: Asks the heroes to take in the clean linen, and not to say who brought it.
          traits: [timid, roaming]
      phrases:
        way-in-success: The old man reaches the attic, and whispers his thanks. {underdog} gives each hero a sheet, and a plan showing which furniture is alive.
        way-in-failure: A hero sits on an ottoman, which cries out. {underdog} must find it a new hiding place, and trusts the heroes with no others.
        approach-success: "{boss} gives the heroes a list of the rooms to be valued, in order. They notice that the valuer never asks what anything is worth."
        approach-failure: "{boss} asks whether the heroes have been well lately, and pencils the answers on a cuff. {crew} follow them from room to room."
        briefing-success: "{judge} agrees to leave the attics until last, and mentions that the spare sheets are going to the rag merchant."
        briefing-failure: The heroes flinch as {judge} whisks the cover off a chair. It is only a chair, and they are told to stop wasting time.
      ties:
        - {between: [underdog, second], label: keeper, text: "{underdog} has hidden {second} longest of all, and will not discuss stopping."}
        - {between: [boss, judge], label: hired, text: "{boss} wrote to {judge} offering to value the house for nothing."}
        - {between: [boss, witness], label: known, text: "{witness} once washed the sheet of {boss}, and dreads being recognised."}
      clues:
        - title: The Caller
          at: the music room
          job: reach
          lead: A lodger in the music room was listed today.
          text: The heroes must get there by midnight and lie under sheets. The Caller comes in, wipes its feet, and goes round feeling every shape. It takes a long time over the heroes.
          find: The Caller goes straight to the lodger who is posing as a piano stool, guided by a page in {boss}'s writing. As payment it leaves a calendar leaf, worth one month of life, which {boss} collects at dawn.
          hint: The Caller sniffs at an old cot, where a kitchen maid's cap lies beside a cocoa cup. The dregs smell of the housekeeper's laudanum.
          won: The Caller takes the heroes for furniture, and moves on. They have learned that it always spends a full minute wiping its feet.
        - title: The Other Houses
          at: the drying ground
          job: persuade
          who: witness
          lead: "{witness} used to bring sheets to four houses that hid the dying, and now only this one is left."
          text: "{witness} hides among the wet sheets, and the heroes must prove that the valuer did not send them."
          find: "\"{boss} was a lodger at the first of those houses, with a month to live. One night {boss} stood up, and offered to show the Caller all the others in return for being spared.\""
          hint: "\"The Caller won't go without somebody, once it's upstairs. Two maids have left here suddenly, and {underdog} sent me their aprons.\""
          won: "{witness} gives the heroes a basket of clean sheets, and says that the valuer's white coat is cut from one. Without it, the Caller could see {boss}."
        - title: The List
          at: the strong room
          job: reach
          lead: "{boss} locks up {proof} every evening."
          text: The heroes must get past {crew} and take the book. Any name that is written in it brings footsteps to the door.
          find: No furniture is listed, only people, with a month credited to {boss} for each. The first line has been pasted over. It names {boss}, whose death is eight years overdue.
          hint: Two entries are marked, "Wrong person supplied by housekeeper. Aged 17 and 19. Accepted."
          won: The heroes get the book away with no new name in it. The footsteps stop outside, wait, and go back downstairs.
      steps:
        - title: The Wash
          at: the laundry
          threat: "{crew} are carting the spare sheets from the laundry, to be sold as rags."
          done: "{folk} must hide two to a sheet, with their feet showing."
          stopped: The spare sheets are hidden under the stairs, and every lodger stays covered to the toes.
        - title: The Pepper
          at: "{home}"
          threat: "{crew} are taking bellows and pepper to {home}, to see which furniture sneezes."
          done: "Five lodgers are found and listed, and the Caller takes them that night."
          stopped: The pepper blows back over {crew}, who sneeze too hard to hear anyone else. Nobody is listed that day.
        - title: The Cards
          at: the front door
          threat: "{crew} are unscrewing the bolts from the front door, so that the Caller need not wait for night."
          done: "The Caller comes when it likes, and by daylight."
          stopped: The bolts stay on the door. The Caller must still wait for night, so {folk} can stretch their legs by day.
      finale: The sheets come off, and {folk} stand blinking as the Caller wipes its feet on the mat. {crew} begin reading out names. The heroes must cover whom they can, point out {boss}'s own name in {proof}, and drag off the white coat that hides the valuer from the Caller.
      dilemma: "The Caller is still owed the two lodgers whose places the maids took. {underdog} can confess and go with it instead, or let it take those two."
      ends:
        win: the Caller leaves with {boss}, and each of {folk} may choose when to die
        lose: the Caller takes every lodger, and {boss} asks the way to the next shut house
        deal: "{boss} is given a sheet in the attic, and the book is burned"
      endings:
        revolution: If {folk} get hold of the book and the white coat, {judge} gives them the house. {boss} must beg them nightly for the corner of a sheet.
        revelation: If {judge} dismisses {boss} but the Caller is given nobody, it now knows the house. It comes every night, and feels the shapes more carefully.
        rejection: If the heroes touch nothing and leave, {boss} gains thirty months. The valuer takes on partners, and every shut house in England gets a letter.
        reversion: If {underdog} is dismissed and the sheets are burned, the Caller takes all thirty. It has learned to look under things, and starts on healthy sleepers in the village.
        revocation: If {judge} is persuaded to shut the house again, the sheets go back on. {boss} moves along, and {underdog} advertises for another kitchen maid.
        reconciliation: If {boss} is offered a safe hiding place, the valuer puts {proof} on the fire. There is one more sheeted shape in the attic, and nobody speaks to it.
        resolution: If the first line is uncovered and the coat pulled off, the Caller collects {boss} and agrees to wait for the rest. {underdog} confesses, and follows to find the maids.
      tags: [undead, confinement, murder, disease, addiction]
  KH:
    deep-breath:
      title: Take a Deep Breath
      opening: The patients of Highfell Sanatorium came here to die, and now they are playing tennis. One stops to tell you how well she feels. When she has finished speaking, her chest goes on murmuring for a moment by itself.
      nouns:
        crew: the attendants
        folk: the patients
        prize: the patients' discharge
        proof: the chest X-ray
        den: the director's villa
        home: the open-air ward
        stage: the mountain halt
        deadline: the first thaw
      props:
        local: [the tennis coach, the convalescent schoolmistress, the patients' librarian]
        outsider: [the medical reporter, the butterfly collector]
        aide: the inspector's driver
        beast: the mountain terrier
        gear: the snow shovels
        garb: grey felt capes
        token: the patients' tennis cup
        fare: boiled eggs
        pay: pound notes
        game: mah-jong
        chore: shaking out blankets
        alarm: the avalanche bell
        nook: [the pine walk, the skating pond, the summer house]
        store: the sledge shed
        office: the Highfell Arms
      premise: "{boss} has cured sixty consumptives with the air of a cave, and will send them home at {deadline}. {underdog} says that they must not leave, but is distrusted, having lost three patients. {judge} must decide whether the sixty may go."
      lie: the cure is complete, and a jealous doctor is spoiling it
      truth: "{boss} lets cave moths breed in the patients' lungs, and they will hatch in the warm"
      bind: "{underdog} has been giving patients their consumption back, since it kills the grubs, and three have died"
      terms: "{judge} will send everyone home on the first train, unless shown something in a chest that should not be there."
      people:
        boss:
          role: medical director
          dress: Wears no overcoat in the snow, and leans a little towards lamps.
          want: To get {folk} down to the warm cities, on the orders of the moths that fill the director's own chest.
          hook: Offers the heroes a free examination, and a restful afternoon in the cave.
          traits: [lettered, deceitful, loved]
        underdog:
          role: assistant physician
          dress: Wears a gauze mask, and a stethoscope with tooth marks on the tube.
          want: To keep {folk} in the cold until there is a safer remedy.
          hook: Hands the heroes a stethoscope, and asks them to listen to the chest of any cured patient.
          traits: [lettered, shunned, grave]
        second:
          role: head of the patients' committee
          dress: Wears tennis whites, and has a trunk already packed.
          want: To go home to three children, if it is safe.
          secret: Has started eating wool, and has finished one blanket.
          hook: Asks the heroes to find out which doctor is lying.
          traits: [sociable]
        judge:
          role: county health inspector
          age: aged
          dress: Wears a fur collar, and carries sixty forms.
          want: To announce the end of consumption.
          secret: Has a grandchild due to enter the cave next week.
          hook: Asks the heroes for a lay opinion, and lends them the keys.
          traits: [lettered, gullible]
        witness:
          role: radiographer
          dress: Wears a lead apron to meals, and tape over the mouth in bed.
          want: To leave on foot, ahead of the train.
          secret: Took one true picture, and was told by {boss} to use old ones instead.
          hook: Offers to photograph the heroes' chests, and is very relieved afterwards.
          traits: [timid, careful]
      phrases:
        way-in-success: The heroes hear a soft rustling in every chest. {underdog} lets them keep the stethoscope, and ties a gauze mask on each.
        way-in-failure: A hero asks about the three who relapsed, and {underdog} takes the stethoscope back. {folk} have seen them together, and decide that the heroes side with the jealous doctor.
        approach-success: The heroes get away unexamined, with permission to visit the wards. They notice that every woollen thing in the villa is full of holes.
        approach-failure: "{boss} stares past the heroes at the lamp, then repeats what they whispered outside. A small grey moth follows them everywhere afterwards."
        briefing-success: "{judge} promises to sign nothing until the last morning, and is touched that {boss} has ordered stoves for {home}."
        briefing-failure: "{judge} will not have sixty happy people frightened, and forbids the heroes to put a stethoscope to any of them."
      ties:
        - {between: [boss, judge], label: hope, text: "{boss} has promised {judge} the next free chair in the cave."}
        - {between: [underdog, second], label: doctor, text: "{underdog} sat up with {second} through the worst winter, and is still half trusted."}
        - {between: [boss, witness], label: orders, text: "{boss} stands behind {witness} at every exposure, rustling."}
      clues:
        - title: The Cave
          at: the cave
          job: reach
          lead: Patients are left in the cave in the dark, and staff never stay.
          text: The heroes must get past {crew} and strike a light. The roof looks like grey velvet, until it shifts.
          find: The velvet is moths, which come down to each couch, where a clamp holds the patient's mouth open. A log by {boss} reads, "Grubs dormant in frost. Hatch within the hour in a warm room."
          hint: Three couches are chalked "Spoiled, brood dead". Each of those patients had a night visit from {underdog}.
          won: The heroes throw their light down the gallery, and walk out while the swarm follows it. They have one moth in a jar.
        - title: The Pictures
          at: the X-ray room
          job: persuade
          who: witness
          lead: The X-rays of all sixty patients show the same healed rib, so they must be copies of one picture.
          text: "{witness} faked the pictures, and will talk only after holding a candle to each hero's open mouth, to see whether anything flies out."
          find: "\"The grubs patch the lungs with silk, and that's your cure. {boss} was the first, and the moths do the talking now. Cold air and camphor smoke will make a patient cough them up, and most would live.\""
          hint: "\"{underdog} takes consumption germs from my ice box, and a syringe. Each time, a cured patient falls ill again and dies.\""
          won: "{witness} writes out the dose of camphor, and lends the heroes a fumigating bellows big enough for a railway carriage."
        - title: The Warm Room
          at: the hothouse
          job: reach
          lead: One patient was discharged early, but only as far as the director's hothouse.
          text: The heroes must get in and take {proof} from that patient's lap. He sits in a cane chair, dead and hollow, and every pane is furred with moths.
          find: The X-ray shows both lungs packed with cocoons. {boss} has written, "Four thousand moths from one patient. Book seats for London, Leeds and Glasgow."
          hint: Under the X-ray is a letter from {underdog} to {boss}. "I have killed three patients trying to stop you, and I will risk all sixty if I must."
          won: The heroes break a pane as they leave, and the frost drops the whole swarm. The X-ray comes away without a scratch.
      steps:
        - title: The Stoves
          at: "{home}"
          threat: "{crew} are carrying stoves to {home}, as a treat."
          done: "Moths have burst out of one patient, and are stirring in all the rest."
          stopped: The stoves are tipped into a snowdrift. {folk} grumble under their blankets, and the murmuring in their chests dies down.
        - title: The Camphor
          at: the linen store
          threat: "{crew} are clearing out the linen store, to destroy the camphor that could drive the moths from a patient's lungs."
          done: The only camphor left is in the patients' packed trunks, a few mothballs in each.
          stopped: Six tins of camphor are saved, and buried in the snow at {stage}.
        - title: Visiting Day
          at: the cave mouth
          threat: "{crew} are leading the patients' families to the cave mouth, for a tour."
          done: Twenty healthy visitors have breathed in the moths' eggs, and have a tickle in the throat.
          stopped: The families are given tea on the terrace instead, and go home with clear lungs.
      finale: "{folk} board a train with the steam heating on. The heroes must show {proof} to {judge}, stop the engine, let in the cold and fill the carriages with camphor smoke. {crew} fight them along the corridor, while moths begin to crawl from {boss}'s mouth."
      dilemma: "{underdog} can reinfect all sixty, which is sure to kill every moth but also half the patients, or confess to the three deaths and trust to the camphor."
      ends:
        win: "{folk} cough up the brood in the snow, and most live to see summer"
        lose: the train goes down, and by spring every city is swarming with grey moths
        deal: "{folk} stay above the snowline for life, well and never warm"
      endings:
        revolution: If {folk} turn on {crew} and take the sanatorium, {underdog} becomes director. {boss} is kept in the ice house, as the only patient.
        revelation: If {boss} hatches in front of {judge} but the cave is left open, the cure is banned. The dying still climb up by night, and let themselves in.
        rejection: If the heroes go down on foot and say nothing, {judge} announces the cure. Ten thousand consumptives apply, and {boss} lays on special trains.
        reversion: If {underdog} is arrested on the platform, nobody turns off the heating. Sixty empty passengers reach the cities, and whole streets begin to feel wonderfully well.
        revocation: If the line is blocked and a late frost sets in, {folk} unpack and go back to tennis. {boss} waits for the next mild day.
        reconciliation: If the moths are persuaded that living hosts are worth more than one great hatching, {boss} cancels the train. {folk} keep their health, so long as they never leave the snow.
        resolution: If the carriages are chilled and smoked, the grubs come up and the cave is sealed. {underdog} nurses the survivors through the spring, then answers for three deaths.
      tags: [disease, body-horror, insects, murder]
