genre: horror
scheme:
  AH:
    with-my-body:
      title: With My Body
      opening: The church at Averley is dressed for a wedding. Captain Lisle is home, six years after the War, and sits in the motor car with a rug on his knees. When he turns to greet you, the bridesmaid beside him stops breathing until he has finished.
      nouns:
        crew: the footmen
        folk: the bridesmaids
        prize: the captain's marriage
        proof: the identity disc
        den: Lisle Court
        home: the glebe cottage
        stage: the parish church
        deadline: the wedding day
      premise: "{boss} has brought a lost son home from France, to marry at last. {judge} promised to wait for him, but has since fallen in love with {underdog}. The girls who sit with the captain are fading, one after another."
      lie: the captain is only shell-shocked, and his nurses are only tired
      truth: "{boss} dug the captain up, and he lives on the breath of whoever has promised him anything"
      bind: "{underdog} left the captain calling on the wire, having seen whose photograph he carried"
      terms: "{judge} will keep the promise and marry him, unless shown that death has already parted them."
      people:
        boss:
          role: head of the Lisle family
          dress: Has left off mourning, and carries a scent spray to use on the captain's collar.
          want: To hear one person vow the captain a whole lifetime, since {folk} are nearly used up.
          hook: Offers the heroes ten pounds each to sit with the captain, and asks only that they promise him another visit.
        underdog:
          role: village schoolteacher
          dress: Wears a stretcher-bearer's greatcoat, with small tears all down one sleeve.
          want: To stop the wedding without saying how the captain was last seen.
          hook: Begs the heroes to look closely at the bridegroom, since a rival's word counts for nothing.
        second:
          role: dressmaker
          dress: Wears a wrist pincushion, and has taken in the same six frocks three times.
          want: To get {folk} out of the sickroom for good.
          secret: Promised to finish the captain's waistcoat, and has woken gasping every night since.
          hook: Asks the heroes to carry the frocks to {den}, and count how often the captain blinks.
        judge:
          role: keeper of the post office
          dress: Wears an old engagement ring, and a newer one hidden on a string.
          want: To do right by a man who suffered so much.
          secret: Kissed the captain once since his return, and tasted clay for a week.
          hook: Asks the heroes to learn whether the captain truly wants this.
        witness:
          role: family chauffeur
          dress: Wears driving gauntlets at all times, and smells of carbolic.
          want: To be dismissed, and never drive that car again.
          secret: Dug for {boss} in France, and saw the body sit up on the back seat.
          hook: Offers the heroes a lift anywhere, so as not to be alone with the driving mirror.
      ties:
        - {between: [underdog, judge], label: lovers, text: "{underdog} and {judge} were to have named their own day this spring."}
        - {between: [boss, witness], label: hired, text: "{boss} doubled the wages of {witness} after the trip to France."}
        - {between: [second, underdog], label: ally, text: "{second} lets {underdog} watch the sleeping girls from the stairs, and wake any who go quiet."}
      clues:
        - title: The Sickroom
          at: the east bedroom
          job: reach
          lead: The captain is left alone for one hour, while his sitters change.
          text: The heroes must slip past {crew} and examine him. He does not move until one of them says that they will be quick, which is a promise.
          find: He has no pulse, and his wounds are packed with lavender and sewn shut. A rota in {boss}'s writing lists each girl's promise, and how long she lasted.
          hint: On borrowed breath he whispers, "Bearer. Bearer, come back. Keep the picture."
        - title: The Drive Home
          at: the coach house
          job: persuade
          who: witness
          lead: "{witness} scrubs the back seat of the motor every morning."
          text: The heroes must sit in the car with {witness}, and swear that the captain is not behind them.
          find: "\"We took him out of the ground at Loos. {boss} said, I promise to take you home, and turned blue, and he sat up.\""
          hint: "\"He talked all the way to Calais, about a bearer who went through his pockets and walked off. A teacher, he said.\""
        - title: The Trunk
          at: the box room
          job: reach
          lead: One trunk came back from France, and has never been unpacked.
          text: The heroes must search the box room in the dark. Below them a bath chair creaks along the passage, with nobody pushing it.
          find: In a muddy groundsheet lies {proof}, wired to an exhumation permit that is signed by {boss}.
          hint: The burial party's note says that he lived two days on the wire. {underdog}'s armband was in his fist.
      steps:
        - {title: The Night Nurse, at: "{home}", threat: "{crew} are coming to {home}, to fetch the youngest bridesmaid for an extra night.", done: "The girl cannot be woken, and the captain can walk."}
        - {title: The Toast, at: the village inn, threat: "{crew} are standing drinks at the village inn, to all who will pledge the captain's health.", done: "Half the village is short of breath, and he is very strong."}
        - {title: The White Feather, at: the schoolhouse, threat: "{crew} are going to the schoolhouse with a horsewhip, to see off the rival.", done: "{underdog} is lamed, and forbidden the church."}
      finale: The captain makes his vows in a fine voice, while {folk} slide down in their pew. The heroes must get {proof} past {crew} and into {judge}'s hand before the answer is given. If refused, he draws on every promise at once.
      dilemma: "{underdog} can admit to {judge} who left the captain dying, and carry him to a grave, or keep silent while the heroes fight him."
      ends:
        win: the captain is buried at home and {folk} draw a full breath
        lose: "{judge} says the words, and is never again heard above a whisper"
        deal: "{boss} takes the captain abroad, and the two share one breath for as long as it lasts"
      tags: [undead, romance, bereavement]
  2H:
    keep-your-seats:
      title: Keep Your Seats
      opening: The Alhambra has been shut for twenty years, and tonight its lamps are lit. You step in out of the rain to find a rehearsal going on before an empty house. Every one of the tip-up seats is down.
      nouns:
        crew: the ushers
        folk: the mill hands
        prize: the gala night
        proof: the prompt book
        den: the star dressing room
        home: the mill canteen
        stage: the Alhambra
        deadline: the anniversary
      premise: "{boss} is returning to the stage, to finish the play that a fire cut short. Three hundred died that night, and {folk} have free tickets for the same seats. {underdog} wants the house kept shut, but {judge} sees no fault in it."
      lie: finishing the play will let the dead rest
      truth: "{boss} told the burning house to stay seated, and now means to give that audience living hands"
      bind: "{underdog} chained the exits that night, to stop boys creeping in without paying"
      terms: "{judge} will let the curtain rise unless shown a danger to the public that can be put in writing."
      people:
        boss:
          role: tragedian
          dress: Wears a moulting fur, and greasepaint laid thickly over one ear.
          want: To hear real applause again, from the only house that never left.
          hook: Offers the heroes five pounds and the best stalls, if they will hand out the last free tickets.
        underdog:
          role: stage doorkeeper
          dress: Wears a singed commissionaire's coat, and props open every door in passing.
          want: To keep the living out of those seats.
          hook: Asks the heroes to sit in row F for one minute, and then say whether the place should open.
        second:
          role: steward of the mill union
          dress: Wears a best hat, with a scorched ticket stub in the band.
          want: To give {folk} one good night, and a decent goodbye.
          secret: Lost a mother in seat G9, and has been sneaking in to sit on her lap.
          hook: Asks the heroes why the cleaners who rested in the stalls no longer know their own children.
        judge:
          role: licensing magistrate
          age: aged
          dress: Carries a folding rule, and measures every gangway twice.
          want: To see the town get over the fire at last.
          secret: Had a ticket that night, and gave it to a servant.
          hook: Gives the heroes a pass to inspect the building from roof to cellar.
        witness:
          role: retired prompter
          age: aged
          dress: Wears a green eyeshade, and mouths other people's words just before they say them.
          want: To go one night without hearing the next line.
          secret: Heard what {boss} said to the house, and left it out at the inquest.
          hook: Asks the heroes to return a free ticket, which keeps coming back.
      ties:
        - {between: [boss, witness], label: pension, text: "{boss} pays the rent of {witness}, and calls weekly to run lines."}
        - {between: [underdog, second], label: guilt, text: "{underdog} has left coal at the door of {second} every winter since the fire."}
        - {between: [judge, boss], label: admirer, text: "At nineteen {judge} saw {boss} act, and has never got over it."}
      clues:
        - title: Row F
          at: the stalls
          job: reach
          lead: Two cleaners sat down in the stalls last week, and have not stopped clapping since.
          text: The heroes must get past {crew} and drag the cleaners out. Each seat is hot, and something in it draws in its knees to let them by.
          find: One cleaner speaks in an old man's voice. "{boss} said not to move. We were promised hands if we were good. May we go now?"
          hint: The other has a boy's voice. "I did try the door. It had a chain on, and the doorkeeper's padlock."
        - title: The Prompter
          at: the almshouse
          job: persuade
          who: witness
          lead: "{witness} was nearest to the stage that night, and will not come to rehearsals."
          text: "{witness} speaks only on cue. The heroes must act out the last scene, as far as the smoke."
          find: "\"They were all getting up. {boss} had the big speech coming, and said, keep your seats, it is part of the play. They sat down again.\""
          hint: "\"A few ran for the side door. I saw {underdog} through the glass, dropping the keys.\""
        - title: The New Ending
          at: the prompt corner
          job: reach
          lead: "{boss} has rewritten the last page, and lets nobody see it."
          text: The heroes must crawl under the stage to the prompt corner, and take {proof}. Three hundred voices say hush at every sound.
          find: "{boss} has struck out the last line, \"Go home, good people.\" The new one is \"Rise, and keep whoever is sitting in your seat.\""
          hint: "Pinned inside is that night's door sheet: \"All exits chained, 8.15.\" It is initialled by {underdog}."
      steps:
        - {title: The Matinee, at: the infants' school, threat: "{crew} are fetching a class from the infants' school, to watch a rehearsal.", done: "Twenty children sit very straight, and ask after people long dead."}
        - {title: The Draughts, at: the side exits, threat: "{crew} are about to screw the side exits shut, against the draught.", done: The only way out is through the foyer.}
        - {title: The Holiday, at: the mill gates, threat: "{crew} are posting a notice at the mill gates, docking a day's pay from anyone who stays away.", done: "Not one of {folk} dares to stay at home."}
      finale: "{folk} sit down, and cannot get up. Smoke curls from their collars as the last act begins. The heroes must fight through {crew} to the footlights, and speak the old last line from {proof} before {boss} reaches the new one."
      dilemma: Only whoever chained the doors can let the dead out by them. {underdog} can open them before the whole town, or leave the heroes to break a wall.
      ends:
        win: the seats tip up one by one, and {folk} walk home as themselves
        lose: three hundred people go home to the wrong houses, smelling of smoke
        deal: the living are let out, and {boss} plays to the dead every night behind locked doors
      tags: [undead, fire]
  3H:
    anybody-there:
      title: Is Anybody There?
      opening: "You are lent a chair at a seance in Marine Crescent, where the sitters have come with questions for the dead. The trumpet lifts off the table. A small, hoarse voice gets in first: \"Please, what day is it?\""
      nouns:
        crew: the stewards
        folk: the sitters
        prize: the Society's blessing
        proof: the feeding chart
        den: the Institute
        home: the tea rooms
        stage: the seance room
        deadline: the test sitting
      premise: A spirit called Pilgrim gives true news of the dead, but cannot say who it was. {boss} offers to send {folk} to visit the other side in person, once {judge} has passed the voice as genuine. {underdog} thinks that it sounds familiar.
      lie: Pilgrim died long ago, and speaks from a happy place
      truth: "{boss} keeps a living maid at the edge of death, in a tank under the seance table"
      bind: "{underdog} sold the maid to the Institute for twelve pounds, and said that she had emigrated"
      terms: "{judge} will approve the visits unless someone can answer one question: who is Pilgrim?"
      people:
        boss:
          role: director of the Institute
          dress: Wears felt overshoes, and cuffs that are always a little damp.
          want: To learn what comes after death, with twenty more observers when Pilgrim wears out.
          hook: Offers the heroes one free question each, if they will sign as impartial witnesses.
        underdog:
          role: owner of a servants' registry
          dress: Wears a good new coat, and cannot seem to get warm in it.
          want: To be told that the voice is a stranger's.
          hook: Asks the heroes to find out where Pilgrim learned the tune that it hums.
        second:
          role: secretary of the mourners' circle
          dress: Wears three lockets, and carries the list of volunteers.
          want: To be sure that {folk} will come back from their visit.
          secret: Was told by Pilgrim that the dead are crowding closer, and left it out of the minutes.
          hook: Asks the heroes to find out how the volunteers are to be brought back.
        judge:
          role: examiner for the Psychical Society
          age: aged
          dress: Carries sealing wax, a torch and a bag of flour.
          want: To meet one true marvel after forty years of exposing fakes.
          secret: Has had a message that nobody living could know, and has stopped looking for wires.
          hook: Lends the heroes a plan of the house, on which the cellar is strangely small.
        witness:
          role: dispensing chemist
          dress: Wears a white coat, and bites both thumbnails to the quick.
          want: To stop filling one weekly order.
          secret: Sends {boss} enough chloral to keep one small adult nearly dead.
          hook: Asks the heroes to deliver a parcel, and to notice who it is for.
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
          find: "\"It is wet here. My hair has grown. When you move your chairs, dust falls on my face. They are all round me, and they want to use my mouth.\""
          hint: "\"Is my month's trial up? {underdog} said it was light work, and I need not bring my box.\""
        - title: The Weekly Order
          at: the chemist's shop
          job: persuade
          who: witness
          lead: A hamper goes from {witness} to the Institute before every sitting.
          text: The heroes must convince {witness} that silence is now the greater crime.
          find: "\"Chloral, beef tea and rubber tubing. Lately, ointment for bedsores. {boss} asked me how slow a heart can go.\""
          hint: "\"{underdog} brought a girl in to be weighed, last March. Twelve pounds changed hands over my counter.\""
        - title: The Speaking Tube
          at: the coal cellar
          job: reach
          lead: There is new brickwork in the Institute's cellar, and something behind it is humming.
          text: The heroes must squeeze down the chute and find {proof}. The wall is too thick to break, but several voices behind it greet them by name.
          find: "{boss} has charted 212 days for \"Elsie Tapp, in tank, access by trap under table.\" A note says, \"Others now speak while she sleeps. Do not let them out with her.\""
          hint: A receipt from {underdog} is clipped to it, with a dozen postcards from Canada, written ahead.
      steps:
        - {title: The Rehearsal, at: "{home}", threat: "{crew} are bringing a sleeping draught to {home}, to try on the keenest volunteer.", done: "One of {folk} has gone under, and Pilgrim has company."}
        - {title: The Box, at: the left luggage office, threat: "{crew} are going to the left luggage office, to claim and burn a servant's tin box.", done: Nothing is left that could remind Pilgrim who she is.}
        - {title: The Delivery, at: the goods yard, threat: "{crew} are collecting twenty zinc tanks from the goods yard.", done: "The tanks stand filled, and {folk} have put their affairs in order."}
      finale: The lights go out and {folk} lift their sleeping draughts. The heroes must overturn the table, hold off {crew} and haul the girl up through the trap. A dozen of the dead answer from her mouth, each swearing to be Elsie.
      dilemma: "{underdog} alone knows the girl well enough to pick out her voice, and must admit the sale or let the heroes guess."
      ends:
        win: Elsie Tapp wakes alone in her own head, and is told what day it is
        lose: "{folk} go into the tanks, and the Institute has a choir"
        deal: the girl is lifted out, and {boss} takes her place with a notebook
      tags: [confinement, madness]
  4H:
    long-nan:
      title: Long Nan
      opening: It is hop-picking time at Coldharbour Farm, but nobody sings. At dusk the pickers run for their huts and stuff the keyholes. Far down the garden, one of the sixteen-foot poles bends over to look at something.
      nouns:
        crew: the pole-pullers
        folk: the hop-pickers
        prize: the pickers' wages
        proof: the exercise book
        den: the oast house
        home: the huts
        stage: the old hop garden
        deadline: the last picking
      premise: Something tall has taken three of {folk}, and {boss} says that Long Nan has always had her due. Any who flee before {deadline} lose their pay. {underdog} insists that there is no such legend, but {judge} is ready to leave one picker out for her.
      lie: Long Nan is as old as the fields, and will settle for one more
      truth: "{boss} made Long Nan up in June, and whatever is believed of her comes true"
      bind: "{underdog} played Long Nan on stilts for a week, until something walked alongside"
      terms: "{judge} will have lots drawn for one picker to stay out all night, unless shown another way to end it."
      people:
        boss:
          role: farm manager
          dress: Wears clean gaiters, and tells a story beautifully.
          want: To scare {folk} off unpaid, and see how much more Nan can be made to do.
          hook: Offers the heroes a guinea a night to keep watch, and tell everyone just what they saw.
        underdog:
          role: hop stringer
          dress: Wears leather knee straps, but no longer works on stilts.
          want: To stop people talking about Nan, without saying who she first was.
          hook: Begs the heroes to find one person who had heard of Long Nan last year.
        second:
          role: cook for the huts
          dress: Wears a sack apron, and a whistle for calling in children.
          want: To take everybody home to London, paid.
          secret: Told the children that Nan can reach down chimneys, on the night before she did.
          hook: Asks the heroes to sit up in the end hut, where something has twice tried to lift the roof.
        judge:
          role: owner of the farm
          age: aged
          dress: Wears a quilted dressing gown out of doors, and never looks up.
          want: To lose as few people as possible.
          secret: Has begun to remember Nan from childhood, and did not last week.
          hook: Asks the heroes to search the parish for how she was stopped before.
        witness:
          role: jobbing printer
          dress: Wears a paper cap, and a string of rowan berries.
          want: To get back every copy of one pamphlet.
          secret: Printed the ancient legend for {boss}, and browned it in the oven.
          hook: Offers a shilling for each pamphlet that the heroes can collect.
      ties:
        - {between: [boss, judge], label: trusted, text: "{boss} reads to {judge} every evening, always on the same subject."}
        - {between: [underdog, second], label: lodger, text: "{second} feeds {underdog}, and has noticed white face paint on the blankets."}
        - {between: [boss, witness], label: customer, text: "{boss} has ordered a second edition from {witness}, with additions."}
      clues:
        - title: The Tracks
          at: the far headland
          job: reach
          lead: The first sighting was at the far headland, which {crew} have roped off.
          text: The heroes must follow the old tracks in among the bines. Whatever they guess aloud about Nan, they soon hear her doing.
          find: "The first prints are round, like pole ends. Night by night they grow toes. Her first shawl hangs on a wire: a tablecloth with {boss}'s laundry mark."
          hint: For ten yards the round prints and the toed ones go side by side. A pair of stilts lies in the ditch, cut with {underdog}'s initials.
        - title: The Pamphlet
          at: the print shop
          job: persuade
          who: witness
          lead: The only book that mentions Nan is dated 1790, and the ink comes off.
          text: "{witness} is hiding under the press, away from the upstairs windows. The heroes must cover every pane before they get a word."
          find: "\"{boss} brought it in June. It said that she was ten feet tall, and I set sixteen by mistake. Go and look at her now.\""
          hint: "\"I mixed the paint for her face, too. {underdog} collected it, laughing.\""
        - title: The First Draft
          at: the drying loft
          job: reach
          lead: A lamp burns all night at the top of the oast, where {boss} is writing.
          text: The heroes must cross the hot slatted floor and take {proof}. Long fingers are feeling round the cowl overhead.
          find: "{boss} has tried out names: Tall Meg, Lanky Sue, Long Nan. Each new power is dated, with a death ticked off next day. A note says, \"Needs forty believers. NEVER give her a weakness.\""
          hint: The first page says, "{underdog}, seven nights on stilts, seven shillings."
      steps:
        - {title: The Doors, at: "{home}", threat: "{crew} are going round {home}, saying that Nan can lift a latch.", done: No door keeps Nan out.}
        - {title: The Voices, at: the water pump, threat: "{crew} are gathering a crowd at the water pump, to say that Nan does voices.", done: Nan calls from the bines in the voices of the missing.}
        - {title: The Daylight, at: the mission tent, threat: "{crew} are at the mission tent with a new pamphlet, which says that Nan walks by day.", done: "Nan can be seen at noon, standing at the end of any row."}
      finale: "{folk} gather to draw lots, and Nan comes stooping over the wires. The heroes must use {proof} to make forty people believe in a weakness, then use it on her. {boss} shouts new horrors, and {crew} take them up."
      dilemma: "{underdog} can climb on the stilts to show the crowd how Nan began, and be within her reach, or stay safe and say nothing."
      ends:
        win: Nan comes down in a clatter of poles, and {folk} go home paid
        lose: "{folk} flee to London, and take the story with them"
        deal: "{folk} are paid to forget her, and Nan keeps one field that nobody picks"
      tags: [murder, madness]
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
      premise: A silent guest has been taken for the hotel inspector, and {folk} think that their soup killed him. They have kept him moving for three days, led by {underdog}. {boss} insists on seating him at the gala, beside {judge}. Last night he rang for a second blanket.
      lie: the guest is the inspector, and was alive when he arrived
      truth: "{boss} signed for a stray corpse, and is passing it off to win a star"
      bind: "{underdog} swapped the labels at the station for a joke, and has the real inspector in the laundry"
      terms: "{judge} will keep the hotel open if it wins its star, and will sack everybody at any hint of scandal."
      people:
        boss:
          role: hotel manager
          dress: Wears a fresh carnation every hour, and sniffs it hard.
          want: To get one glowing report signed by {deadline}, and let {folk} take the blame for the body.
          hook: Offers the heroes free rooms, if they will make up a four at bridge with a very quiet guest.
        underdog:
          role: head waiter
          dress: Wears a tailcoat, with fishing line running from each cuff.
          want: To get the gentleman out of the hotel before he grows any fonder of it.
          hook: Asks the heroes to take one end of a rolled carpet, and explains on the stairs.
        second:
          role: chef
          dress: Wears a wilted hat, and tastes everything twice.
          want: To be cleared of killing a man with consommé.
          secret: Has been sending up trays for show, and they come down empty.
          hook: Asks the heroes to find out what the gentleman really died of.
        judge:
          role: owner of the hotel
          age: aged
          dress: Carries an ear trumpet, and wears the wrong spectacles.
          want: To see the Splendide famous once more.
          secret: Finds the gentleman the best listener in years, and means to offer him a suite for life.
          hook: Asks the heroes to learn what the inspector likes.
        witness:
          role: undertaker's assistant
          dress: Wears a crape hat, and looks behind sofas.
          want: To find the late Mr Pobjoy before his widow learns that he is lost.
          secret: Found golf clubs in Mr Pobjoy's coffin, and buried them.
          hook: Asks whether the heroes have seen anyone lying about.
      ties:
        - {between: [underdog, second], label: accomplice, text: "{second} keeps the gentleman in the cold larder overnight, as a favour to {underdog}."}
        - {between: [boss, judge], label: notice, text: "{judge} has given {boss} until the gala to make the hotel pay."}
        - {between: [boss, witness], label: barred, text: "{boss} has had {witness} thrown out three times, for lowering the tone."}
      clues:
        - title: Room Service
          at: Number Six
          job: reach
          lead: The bell of Number Six rings all night, though the gentleman is left in the larder.
          text: The heroes must search the room while {crew} keep showing people in. Whenever they look away, the gentleman is in a more comfortable chair.
          find: He is already embalmed. His entry in the register is in {boss}'s writing, and so is a half-finished report on the hotel.
          hint: A note has come up the laundry lift. "I am from the Red Guide. Your head waiter has locked me in. The towels are adequate."
        - title: The Wrong Funeral
          at: the cemetery lodge
          job: persuade
          who: witness
          lead: "{witness} keeps trying to get into the hotel with a tape measure."
          text: The heroes must promise {witness} a body by {deadline}, while keeping a suspicious widow talking.
          find: "\"He died a week ago, and never had a holiday in his life. {boss} signed for the box and swears it never came. If he once gets a toast drunk to him, he'll never lie down.\""
          hint: "\"Two long boxes stood on that platform, and {underdog} was beside them with a paste pot, giggling.\""
        - title: The Long Box
          at: the boiler room
          job: reach
          lead: "{crew} have been told to burn a packing case with brass handles."
          text: The heroes must get {proof} off the lid before it goes in the furnace. The gentleman has come down to watch, in a bathing costume.
          find: The label says "Human Remains, With Care". It is signed for by {boss}, who has pencilled, "Inspector not come. This will do."
          hint: Over it was pasted a luggage label for the hotel, with a funny face in the style of the menus that {underdog} draws.
      steps:
        - {title: The Sea Bathe, at: the beach, threat: "{crew} are wheeling the gentleman to the beach, to be photographed enjoying himself.", done: "He has enjoyed himself, and can now walk."}
        - {title: The Confession, at: "{home}", threat: "{crew} are taking a paper round {home}, in which {folk} own up to the soup.", done: "The police have the paper, and a table at the gala."}
        - {title: The Postcards, at: the pillar box, threat: "{crew} are off to the pillar box, with cards that the gentleman has written to the cemetery.", done: "Thirty of his friends have booked, and are on the drive."}
      finale: The gentleman sits at the top table, beaming, as {boss} rises to propose his long life. The heroes must spoil the toast, tie {proof} on him and get him into a hearse. He takes to the dance floor, and {crew} cut in.
      dilemma: "{underdog} can let the real inspector out to expose the fraud, and be sacked on the spot, or keep him shut in the laundry and hope."
      ends:
        win: Mr Pobjoy is buried with a stick of rock, and {folk} keep their places
        lose: "{folk} are arrested, and the hotel fills with guests who never check out"
        deal: the dead have the hotel every February, and prove to be excellent tippers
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
        home: the stable yard
        stage: the long gallery
        deadline: the longest night
      premise: Everyone sees a lost love at one window of an empty house, and nobody can find the room. {boss} has invited {folk} to search, and five have not come back. {underdog} wants them all sent home, but {judge} means to open the last wall.
      lie: the missing five have found the room, and are too happy to leave
      truth: "{boss} feeds seekers to a living house, which dangles the lit window as bait"
      bind: "{underdog} cut the rope on a partner who was still calling from inside the wall"
      terms: "{judge} will let everyone through the wall on {deadline}, unless shown where the passage really goes."
      people:
        boss:
          role: caretaker of Marchbanks
          age: aged
          dress: Wears carpet slippers, and pats the banisters in passing.
          want: To see the old house properly fed before winter.
          hook: Offers the heroes a candle each and first place in the search, and asks kindly whom they have lost.
        underdog:
          role: surveyor
          dress: Carries a steel tape, and a short end of rope.
          want: To prove that there is no space for any room.
          hook: Asks the heroes to hold the other end of a tape, and on no account to let go.
        second:
          role: leader of the search
          dress: Wears plaster dust, and a child's mitten pinned to one lapel.
          want: To reach the room, and bring everybody else there safely.
          secret: Has noticed that the child at the window has the wrong number of fingers.
          hook: Asks the heroes to find the missing five, and bring back word of what it is like.
        judge:
          role: heir to the house
          dress: Wears a tropical suit, and always sits facing away from the house.
          want: To give these poor people what they came for, and sell up.
          secret: Has never lost anyone, and sees only a pale lump on a stalk.
          hook: Asks the heroes to describe the window, leaving nothing out.
        witness:
          role: chimney sweep
          dress: Wears a sooty muffler, and will not lean on a wall.
          want: To be paid off and go.
          secret: Has been behind the window, and was paid by {boss} to say that it was lovely.
          hook: Offers to lend the heroes rods and a lamp, if they stay out of the flues.
      ties:
        - {between: [boss, judge], label: nurse, text: "{boss} sent {judge} abroad as a child, and never said why."}
        - {between: [underdog, second], label: partners, text: "{second} hired {underdog} and a partner to find the room, and envies the one who never came out."}
        - {between: [boss, witness], label: paid, text: "{boss} pays {witness} to clear the grates each morning, and say nothing of what is in them."}
      clues:
        - title: Behind the Panels
          at: the linen room
          job: reach
          lead: The last seeker went in by a gap in the linen room.
          text: The heroes must crawl in sideways. The passage is warm, and the laths all slope one way, so that going on is much easier than going back.
          find: It narrows to nine inches. The five are there, one behind another, thin as coats and still inching forward. Arrows point deeper in, drawn in {boss}'s blue chalk.
          hint: The last wears a rope, cleanly cut. He whispers, "Tell {underdog} I was nearly out."
        - title: The Sweep
          at: the wash house
          job: persuade
          who: witness
          lead: "{witness} is the only one who has seen the room and come back."
          text: The heroes must get {witness} out under open sky, far from any wall, and ask again.
          find: "\"There's no room. It's bait, a glowing lump on a stalk. People's buttons come down in the grates afterwards. {boss} calls the house a good eater.\""
          hint: "\"I heard that surveyor's mate screaming to be pulled. Then the wall pulled back, and I heard {underdog} open a knife.\""
        - title: The Builder's Drawing
          at: the muniment room
          job: reach
          lead: "{boss} has locked away one drawing of the house."
          text: The heroes must find {proof} among the deed boxes. The room is smaller each time that they look up.
          find: It shows the passages as a gut, with the mouth behind the long gallery and one stalk running up the chimney breast. {boss} has added forty years of feeding dates.
          hint: The latest entry says, "One surveyor. Would have had both, but the other cut loose."
      steps:
        - {title: The Advertisement, at: the station, threat: "{crew} are at the station, meeting a trainload of war widows who have answered an advertisement.", done: "There are sixty more seekers, and none will listen."}
        - {title: The Ropes, at: "{home}", threat: "{crew} are collecting every rope at {home}, saying that ropes show a lack of faith.", done: Whoever goes in cannot be hauled out.}
        - {title: The Guest Beds, at: the west wing, threat: "{crew} are moving the seekers' beds into the west wing, hard against the walls.", done: "Three beds are empty, and the house has forty-one windows."}
      finale: The wall comes down on a warm passage, with lamplight and dear voices at the end. {folk} form a queue. The heroes must hold them back, get past {crew} and cut the stalk shown on {proof}, as the gallery begins to swallow.
      dilemma: "{underdog} can go in after the partner, who will tell everyone who cut the rope, or let the wall close on him."
      ends:
        win: the window goes dark, and {folk} go home to grieve
        lose: "{folk} file in, and by spring the house has a new wing"
        deal: the gates are locked, with {boss} inside as the only thing left to eat
      tags: [confinement, bereavement, body-horror]
  7H:
    lambing-time:
      title: Lambing Time
      opening: Snow shuts the road behind you at High Scar, where five farms have five new babies. Not one of them cries. After dark something on the fell begins to call, like a ewe but much larger, and every cradle starts to rock.
      nouns:
        crew: the shepherds
        folk: the mothers
        prize: the five babies
        proof: the lambskin jacket
        den: the nurse's cottage
        home: Scar Farm
        stage: the great fold
        deadline: the christening
      premise: Something comes down from the fell each night, and tries the nursery windows. {boss} wants it lured to the fold and shot, with five new babies as bait. {underdog} says that it must not be harmed, and {judge} has the only rifle.
      lie: the thing on the fell is a beast that steals children
      truth: "{boss} took its five young, and dressed them as the babies who died of fever"
      bind: "{underdog} found the litter and showed the way, so that a sister's cradle would not be empty"
      terms: "{judge} will shoot the creature at {deadline}, unless shown what it wants and that it will then go."
      people:
        boss:
          role: district midwife
          dress: Wears a blue cape, and has small deep bites on both wrists.
          want: To spare {folk} the truth until the jackets have grown on for good.
          hook: Offers the heroes bed and board to guard the nurseries, and asks them never to undress a baby.
        underdog:
          role: hill shepherd
          dress: Wears a sack for a hood, and leaves food on the fell wall.
          want: To send the creature away alive, without breaking a sister's heart.
          hook: Asks the heroes to come up the fell, and listen to how it calls.
        second:
          role: farmer at Scar
          dress: Carries a hay knife, and a baby that watches without blinking.
          want: To keep this child, whatever comes to the window.
          secret: Has found a seam down the baby's back, and oils it every night.
          hook: Asks the heroes to help board up the nursery, and not to mind the baby's teeth.
        judge:
          role: fell gamekeeper
          age: aged
          dress: Wears a fox-fur cap, and carries five cartridges.
          want: To kill cleanly, and only what needs it.
          secret: Had the creature in the sights once, and saw that it was weeping.
          hook: Asks the heroes to track it, and learn why it has come down this year.
        witness:
          role: sexton
          dress: Wears clay to the knees, and crosses the lane to avoid a pram.
          want: To be let off the christening.
          secret: Dug five small graves by night for {boss}.
          hook: Asks the heroes to lay some snowdrops behind the church, at no particular spot.
      ties:
        - {between: [boss, second], label: debt, text: "{boss} nursed {second} through the fever, and brought the baby in on the ninth day."}
        - {between: [underdog, judge], label: pupil, text: "{judge} taught {underdog} to track, and knows when a trail has been swept."}
        - {between: [boss, witness], label: oath, text: "{boss} made {witness} swear on the burial service to say nothing."}
      clues:
        - title: The Nest
          at: the old lead mine
          job: reach
          lead: The tracks lead up to the old lead mine, and go on two legs for part of the way.
          text: The heroes must search the level while the creature sleeps across the entrance. It is as long as a cart, and has hands.
          find: A nest of wool has five hollows, and the straw is sour with wasted milk. A midwife's scissors lie in it, engraved to {boss}.
          hint: The way in is marked with dabs of blue raddle, which only {underdog} uses.
        - title: Five Small Graves
          at: the churchyard
          job: persuade
          who: witness
          lead: "{witness} was seen digging in the fever week, though nobody is said to have died."
          text: The heroes must release {witness} from an oath, or guess enough to make it useless.
          find: "\"All five went in a night, with the mothers out of their wits. {boss} said, you know what we do for a ewe with a dead lamb. We put its coat on another.\""
          hint: "\"{underdog} came down at dawn with a sack that moved, and asked that the sister have first pick.\""
        - title: The Spare
          at: the cottage dairy
          job: reach
          lead: "{boss} buys more thread than any nurse could use."
          text: The heroes must get past {crew} into the dairy, where something small lies in a dish of brine.
          find: It is {proof}, with a baby's face and one of its curls sewn in. {boss} has noted, "They see their own child until the stitch at the nape is cut. Holy water will knit it for good."
          hint: A scrap is pinned to it, signed by {underdog}. "I should never have shown you. She calls all night. Put them back."
      steps:
        - {title: The Traps, at: the fell gate, threat: "{crew} are setting man-traps at the fell gate.", done: "The creature is maimed, and has begun to kill."}
        - {title: The Smoke, at: the old lead mine, threat: "{crew} are carrying paraffin up to the old lead mine, to burn out the lair.", done: "It has no home now, and lies up in somebody's hayloft."}
        - {title: The Gathering, at: "{home}", threat: "{crew} are coming to {home}, to shut all five babies in one room.", done: "The litter has learned to hunt together, and the dog is gone."}
      finale: Five cradles stand in the snow, with the parson beside them. The creature climbs the wall, and the babies answer it. The heroes must show {proof} and unpick each baby's jacket before the christening or the shot, while {folk} fight them tooth and nail.
      dilemma: "{underdog} can show what a sister's baby really is, which will convince {folk} and never be forgiven, or stay silent while the heroes try."
      ends:
        win: the creature leads her young up the fell, and five graves are given names
        lose: the creature is shot, and five children grow up strong and very hungry
        deal: the young go back to the fell, but come to the wall each spring to be looked at
      tags: [harm-to-children, bereavement, animal-harm]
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
      premise: "{boss} has abolished sleep, and will put the cure in the city's water during {deadline}. Four of the first patients have been found folded up small. {underdog} is blamed for it, and {judge} is ready to sign."
      lie: the cure is harmless, and the deaths are the work of a night nurse
      truth: "{boss} knows that things visit sleepers every night, and kill whoever is seen to notice them"
      bind: "{underdog} screamed and pointed on the ward, which made four patients look"
      terms: "{judge} will open the valve unless given evidence of harm that can be seen by a person who sleeps."
      people:
        boss:
          role: professor of physiology
          dress: Wears smoked spectacles after midnight, and walks round things that are not there.
          want: To make a million people see the night visitors at once, believing that not all can be killed.
          hook: Offers the heroes a third more life, free, in one small glass.
        underdog:
          role: night nurse
          dress: Wears a cap pulled low, and knits without ever looking up.
          want: To get {folk} to sleep again, and keep the cure in its bottles.
          hook: Begs the heroes to sit up one night, and to go on chatting whatever comes in.
        second:
          role: senior patient
          dress: Wears pyjamas and a regimental tie, and holds a newspaper upside down.
          want: To keep {folk} calm and looking at the floor.
          secret: Met the eye of a night visitor last week, and it has stood a little nearer every night.
          hook: Asks the heroes to smuggle in chloroform, enough for thirty.
        judge:
          role: medical officer of health
          dress: Carries two dispatch boxes, and yawns behind both.
          want: To give working people eight more hours a day.
          secret: Wakes each morning with hair neatly parted, and lives alone.
          hook: Asks the heroes for an independent report, and gives them a pass key.
        witness:
          role: medical photographer
          dress: Wears a black cloth round the neck, ready to pull over both eyes.
          want: To forget one exposure.
          secret: Photographed a sleeping ward for {boss}, and counted more figures than beds.
          hook: Offers the heroes a camera for nothing, provided that they never show what it takes.
      ties:
        - {between: [boss, judge], label: friends, text: "{boss} and {judge} were students together, and swore to change the world."}
        - {between: [underdog, second], label: watch, text: "{second} and {underdog} play draughts through the worst hour, to have something to look at."}
        - {between: [boss, witness], label: silence, text: "{boss} has promised {witness} a dose of the cure, should anything be said."}
      clues:
        - title: Ten Past Three
          at: the closed ward
          job: reach
          lead: The ward where the four died is locked, though one old man still sleeps there.
          text: The heroes must get in and stay awake. The door opens by itself, and the mattress sinks on both sides of him. They must not react.
          find: Something unseen lifts his eyelids, checks, and moves on. A card by the door, initialled by {boss}, says, "Staff must not appear to see the visitors."
          hint: The night report for the deaths is in {underdog}'s writing. "I am afraid I called out" has been inked over.
        - title: The Exposure
          at: the darkroom
          job: persuade
          who: witness
          lead: "{witness} took one picture by night, and has slept in a cupboard ever since."
          text: The heroes must coax {witness} out, and talk only of the weather if the red lamp flickers.
          find: "\"There's one to each bed. There always has been. Sleep is how we keep from seeing. {boss} looked at the plate and said, then we must outnumber them.\""
          hint: "\"The wakers were managing, pretending. Then {underdog} shouted, look, look at its hands. And four of them did.\""
        - title: The Safe
          at: the plate store
          job: reach
          lead: "{boss} has taken one negative out of the series."
          text: The heroes must get {proof} from under the noses of {crew}, and carry it out face down.
          find: Tall, stooping shapes bend over the beds, and one has turned to the lens. {boss} has written, "Expect to lose half the city. The rest will be free."
          hint: At the edge stands {underdog}, mouth wide and arm out. Four patients are turning their heads.
      steps:
        - {title: The Tea Urn, at: the staff canteen, threat: "{crew} are about to dose the urn at the staff canteen, where the heroes also drink.", done: "One of the heroes can no longer sleep, and begins to see."}
        - {title: The Dispensary, at: the dispensary, threat: "{crew} are pouring away every sleeping draught at the dispensary.", done: Nobody can be put under in an emergency.}
        - {title: The Trial, at: the lodge cottages, threat: "{crew} are taking treated milk to the lodge cottages.", done: "A whole family is found folded into one drawer, and the visitors have begun to come early."}
      finale: The ceremony runs late, and the spray from the tanks lets everyone see. The visitors file in and stand among the guests. The heroes must reach the valve through {crew}, with their eyes down, while {boss} shouts at everybody to look.
      dilemma: "{underdog} can own up and stare the visitors in the face, drawing them all away, or keep both eyes shut."
      ends:
        win: the cure goes down the drain and {folk} sleep, knowing what bends over them
        lose: the city lies awake, and at ten past three the screaming starts
        deal: "{boss} keeps the cure for a few volunteers, who will watch and never let on"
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
      premise: "{boss} is the darling of Lady Luck, has survived nine crashes, and is giving a fortune to {folk}. Two have since died of falls while lying in bed. {underdog} wants every gift returned, but {judge} is about to make the share-out legal."
      lie: the winner is simply generous, and the deaths are bad luck
      truth: "{boss} is losing the Lady's favour, and each gift passes on one accident that she held back"
      bind: "{underdog} was her last favourite, and escaped by giving a friend a cigarette case"
      terms: "{judge} will witness the deed of gift at {deadline}, unless shown that it carries a debt."
      people:
        boss:
          role: racing aviator
          dress: Wears a white silk scarf, and has not one scar.
          want: To give away every accident before the Lady turns her back.
          hook: Offers each hero a hundred-pound chip, with no strings, and presses it into their hands.
        underdog:
          role: croupier
          dress: Wears a jacket with the pockets sewn up, and refuses all tips.
          want: To get every gift back to {boss} by {deadline}.
          hook: Begs the heroes to accept nothing from anybody, and to come and look at a bed.
        second:
          role: housekeeper
          dress: Wears a ring of keys, and a diamond clip that smells faintly of petrol.
          want: To see {folk} safe, and if possible rich.
          secret: Has already spent one gift, and has started to cough up sea water.
          hook: Asks the heroes how a chambermaid could fall two thousand feet in an attic.
        judge:
          role: notary to the casino
          age: aged
          dress: Wears pince-nez, and reads the back of everything.
          want: To draw up one document that makes people happy.
          secret: Has been left a tenth share, and has chosen a villa.
          hook: Asks the heroes to find the catch, and hopes that there is none.
        witness:
          role: aeroplane mechanic
          dress: Wears oily overalls, and checks each pay packet for a penny too much.
          want: To get away without a leaving present.
          secret: Has pulled {boss} whole out of nine wrecks, and keeps a list of what should have happened.
          hook: Asks the heroes to send back a parcel without touching the string.
      ties:
        - {between: [boss, witness], label: crew, text: "{boss} keeps trying to give {witness} a wristwatch."}
        - {between: [underdog, second], label: friends, text: "{second} found {underdog} a place here, and has never asked about the years before."}
        - {between: [boss, judge], label: client, text: "{boss} dines with {judge} nightly, and always pays."}
      clues:
        - title: The Bed
          at: the end attic
          job: reach
          lead: The room where the chambermaid died has been locked by {crew}.
          text: The heroes must get in over the roof and search the room. A wind is still blowing there, straight up.
          find: "The bed is driven through the floorboards, and full of Alpine snow. Her new brooch has a card from {boss}: \"All yours, with my Matterhorn luck.\""
          hint: Under the door is a note from {underdog}, unread. "Give it back by hand. I know how this is done, God forgive me."
        - title: Nine Wrecks
          at: the hangar
          job: persuade
          who: witness
          lead: "{witness} knew how the second victim had died before being told."
          text: The heroes must win {witness} round without offering anything that could be called a gift.
          find: "\"They're going in order. The mountain, the cliff, then the sea. The ninth was a full tank on a grandstand. {boss} began the presents the day the Lady first looked at her watch.\""
          hint: "\"The Lady left {underdog} for us at Deauville. That croupier's best friend was hit by a train, in a drawing room.\""
        - title: Her Favour
          at: the hotel strongroom
          job: reach
          lead: "{boss} deposits one small thing in the strongroom each night."
          text: The heroes must steal {proof}. Every chance goes against them, so only a plan that leaves nothing to luck will work.
          find: The glove is cold, and squeezes back. {boss}'s list pairs each crash with a gift, and the ninth with the deed. It ends, "Whoever wears this when she leaves pays for everything."
          hint: Past favourites are inked in the lining, each with a cross. Only {underdog} has none, and a friend's name has the cross instead.
      steps:
        - {title: The Tips, at: the kitchens, threat: "{crew} are handing round sovereigns at the kitchens.", done: A scullion has drowned on a dry floor.}
        - {title: The Spree, at: the arcade, threat: "{crew} are taking {folk} to the arcade, to spend their presents.", done: "Half the gifts are gone, and cannot be handed back."}
        - {title: The Invitations, at: the fishermen's quarter, threat: "{crew} are inviting the families of {folk} from the fishermen's quarter, to share in the deed.", done: The room will be packed to the doors.}
      finale: "{folk} line up to sign, and the room begins to reek of petrol. In the mirror the Lady is putting on her wrap. The heroes must get {proof} onto {boss}'s hand and clear the room, against a few last minutes of perfect luck."
      dilemma: "{underdog} can catch the Lady's eye and take her back, with every old debt, to buy the heroes time, or stay free."
      ends:
        win: "seven accidents go home to their owner, and {folk} are poor and alive"
        lose: the gaming room burns with no fire lit, and {boss} takes the morning train
        deal: the luck is split among a thousand willing people, who each break a finger
      tags: [gore, addiction]
  10H:
    way-to-do-it:
      title: That's the Way to Do It
      opening: A striped booth stands on the sands at Merrow Bay, and the whole town has come to laugh. Mr Punch has a gold chain this year, and a very familiar walk. The show has not stopped for six days and nights, and the gulls are gathering on the canvas.
      nouns:
        crew: the beach wardens
        folk: the pierrots
        prize: the beach pitches
        proof: the swazzle
        den: the mayor's parlour
        home: the bathing huts
        stage: the Punch booth
        deadline: Regatta Day
      premise: A puppet show is mocking the town's worthies, and whoever Punch hits wakes up bruised. {boss} wants the booth burned unopened, and {folk} run out of town. {underdog} collects the pennies and will not say who is inside, so {judge} must decide.
      lie: the showman is alive in there, and is doing it out of spite
      truth: "{boss} killed the showman for putting a true story into the play, and the hands carried on"
      bind: "{underdog} sewed the body into the booth, and gives it the name of each next victim"
      terms: "{judge} will have the booth burned on {deadline}, unless the slander is shown to be true."
      people:
        boss:
          role: mayor of Merrow Bay
          dress: Wears the chain of office, and powder on a nose that grows redder daily.
          want: To burn the booth before the play reaches the hanging.
          hook: Offers the heroes twenty pounds to buy the puppets, for the town museum.
        underdog:
          role: showman's assistant
          dress: Carries a drum and a collecting bottle, and wears camphor in a scarf.
          want: To keep the play going until everyone who looked away has been hit.
          hook: Asks the heroes to guard the booth for one night, and never to lift the flap.
        second:
          role: leader of the pierrots
          dress: Wears a ruff and pompoms, with a face grey under the white.
          want: To keep {folk} in work until September.
          secret: Saw the showman's boots under the canvas, and they were not touching the sand.
          hook: Asks the heroes to get the show stopped before somebody is killed.
        judge:
          role: chief constable
          age: aged
          dress: Wears a yachting cap, and has two black eyes.
          want: To end the laughter without having to ask what it is about.
          secret: Wrote down a child's death as an accident, over the mayor's port.
          hook: Asks the heroes to watch the play through, and explain the joke.
        witness:
          role: donkey driver
          dress: Wears the remains of the mayor's livery, and a cap pulled well down.
          want: To hear somebody else accuse the mayor aloud.
          secret: Saw {boss} drop a crying foster child from a window, and told only the showman.
          hook: Gives the heroes a penny, and asks them to watch the part with the baby.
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
          find: Punch, in the mayor's chain, throws the baby out. A little showman laughs at him, so Punch pushes something down his throat. The hands in the puppets are black and split.
          hint: The flap is sewn shut from outside with drum cord. Slips of paper have been pushed under it, each with one name.
        - title: The Baby
          at: the donkey stables
          job: persuade
          who: witness
          lead: "{witness} fainted at the first performance."
          text: The heroes must get {witness} to explain why, while a squeaky voice outside repeats every word.
          find: "\"The child wouldn't stop crying, and {boss} opened the window. I told the showman. The night he played it, I saw {boss} go into the booth, and come out sucking a bitten hand.\""
          hint: "\"{underdog} found him, and never called a doctor. Just stood him up, put the dolls on him and said, get them all.\""
        - title: Inside
          at: the sealed booth
          job: reach
          lead: Punch's voice has a rattle in it, as if something were stuck.
          text: One hero must unpick the canvas, stand chest to chest with the showman, and reach down his throat. The show goes on overhead.
          find: Rammed deep in his throat is {proof}, the reed that makes Punch's voice. Wedged in it is a gold link from the chain that {boss} wears.
          hint: His pocket holds tomorrow's list, in {underdog}'s writing. It has sixty names, and some are people who only failed to laugh.
      steps:
        - {title: The Costumes, at: "{home}", threat: "{crew} are coming to {home}, to seize the costumes and the piano.", done: "{folk} cannot earn, and are sleeping under the pier."}
        - {title: The Dog, at: the pound, threat: "{crew} are dragging the showman's dog to the pound.", done: Punch has changed his stick for a razor.}
        - {title: The Tar, at: the boatyard, threat: "{crew} are rolling tar barrels from the boatyard, to stack round the booth.", done: "One match will set the booth and the crowd alight."}
      finale: Punch brings out the gallows, and sixty people rise on tiptoe, clawing at their collars. {crew} run in with torches. The heroes must hold them off and put {proof} before {judge}, for the play ends only when the right person is arrested.
      dilemma: "{underdog} can take back the list and admit to writing it, or let all sixty hang with the mayor."
      ends:
        win: "the play ends in a real arrest, and the showman lowers his arms"
        lose: the booth burns and {folk} are driven out, but Punch is heard in the nurseries
        deal: "{boss} resigns and leaves the country, followed by a small striped tent"
      tags: [undead, murder, harm-to-children]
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
        deadline: the renewal day
      premise: "{boss} hires out {folk} to bereaved families, in wax masks of the dead, for one afternoon a week. Now the families want them to live in. {underdog} says that a partner went to work there and vanished, but {judge} thinks the terms handsome."
      lie: it is only acting, and the masks come off
      truth: "{boss} is a dead person's mask, and is wearing the body of {underdog}'s missing partner"
      bind: "{underdog} spends half of each week as {judge}'s dead child, and has begun to prefer it"
      terms: "{judge} will approve the live-in contracts, unless shown one actor who has come to harm."
      people:
        boss:
          role: head of the Consolation Agency
          dress: Has a smooth, kind face, and sits well back from the fire.
          want: To give every mask in the cupboard a body for life.
          hook: Offers the heroes three guineas an afternoon, and remarks that one of them has just the right bones.
        underdog:
          role: half of a music-hall act
          dress: Wears half of a pair of matching suits, and has a red line under the jaw.
          want: To find the other half of the act.
          hook: Asks the heroes to trace a missing partner, and cannot meet them on Thursdays.
        second:
          role: theatrical landlord
          dress: Wears a kimono, and calls a roll at breakfast.
          want: To have every lodger answer to the right name.
          secret: Has locked one lodger in the box room, who screams to be taken home to Mother.
          hook: Asks the heroes to follow the actors to work, and see that they all come back.
        judge:
          role: trustee of the Actors' Fund
          age: aged
          dress: Wears deep mourning, with a flower on Thursdays.
          want: To see poor players in steady work.
          secret: Is a client, and has never asked who is under the face.
          hook: Asks the heroes to look into the Agency, gently.
        witness:
          role: wax modeller
          dress: Wears a smock, and never looks anyone in the face.
          want: To stop making masks from the dead.
          secret: Took the death mask of {boss} nine years ago, and has fitted it to four people since.
          hook: Offers to take the heroes' likenesses, so that friends can check them later.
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
          hint: The rota for "Robin, aged 24, for {judge}" is signed by {underdog}. It began as Thursdays, and is now four days, unpaid.
        - title: The Modeller
          at: the casting shed
          job: persuade
          who: witness
          lead: "{witness} makes the masks, and buys the wax from a sexton."
          text: The heroes must let {witness} feel behind their ears, and then promise to break the moulds.
          find: "\"There's a bit of the dead in each. After a week unbroken, it roots. {boss} died nine years ago, and wears out a body every two years. Warm water lifts it, if the wearer is called by someone dear.\""
          hint: "\"{underdog} came to spy, took a part, and now asks me to leave it on overnight.\""
        - title: The Night Stand
          at: the Agency flat
          job: reach
          lead: "{boss} cannot bear a warm room, and sleeps beside an open window."
          text: The heroes must creep in and take {proof} from the bedside. The sleeper's face is calm, but one hand is tapping out a dance step, over and over.
          find: It is the plaster original of the face on the pillow, inscribed "{boss}, taken after death". Four wearers are listed inside, the last being the missing partner.
          hint: The hand has scratched on the wall, "{underdog}, you passed me on the stairs in Robin's face, and you were smiling."
      steps:
        - {title: The Trunks, at: "{home}", threat: "{crew} are calling at {home}, to burn the actors' photographs and press cuttings.", done: "{folk} have nothing to remind them who they are."}
        - {title: The Weekend, at: the cab rank, threat: "{crew} are putting six masked actors into cabs at the rank, for a long stay.", done: "Six masks have rooted, and will fight to stay on."}
        - {title: The Boiler, at: the waxworks cellar, threat: "{crew} are about to wreck the boiler in the waxworks cellar.", done: "There is no hot water, and the masks must be lifted with candles."}
      finale: The families gather among the figures, to take their dead home for good. The heroes must show {proof}, get the room hot and call each actor by name. {crew} bar the way, and the parents cling to their melting children.
      dilemma: "{underdog} can take off Robin's face before {judge} and call the partner back, or go home with {judge} and be loved."
      ends:
        win: the wax runs, and {folk} look out with their own sore faces
        lose: forty families are whole again, and the lodgings are to let
        deal: the masks are worn one day a year, and {boss} goes back in the cupboard with the rest
      tags: [madness, body-horror, bereavement]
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
      premise: "{underdog} hides the dying under dust sheets, where the thing that comes for them cannot find them. {boss} has arrived to list the furniture, and each lodger who is uncovered is dead by morning. {judge} owns the house, and has ordered it aired."
      lie: the valuer is a harmless pedant, who does not know what the sheets are for
      truth: "{boss} should be dead too, and gains a month for each lodger handed to the Caller, who collects the dying"
      bind: "{underdog} has twice left a servant in a lodger's bed, so that the Caller would not leave empty-handed"
      terms: "{judge} will have every sheet off on {deadline}, unless shown that the valuation is not an honest one."
      people:
        boss:
          role: probate valuer
          dress: Wears a white dust coat, buttoned to the chin, with the hood up after dark.
          want: To list all thirty of {folk}, and live two more years.
          hook: Offers the heroes a pound a day to lift sheets, and call out what is underneath.
        underdog:
          role: housekeeper
          dress: Wears felt slippers, and carries a folded sheet over one arm.
          want: To lose no more of {folk}, by any means.
          hook: Asks the heroes to move a sofa to the attic tonight, and to be gentle with its head.
        second:
          role: retired doctor
          dress: Wears a sheet like a shawl, ready to pull up.
          want: To find out who is giving away the hiding places.
          secret: Should have died in 1911, and has had no pulse to speak of since.
          hook: Teaches the heroes to sit like a chair, and asks them to watch who comes in the night.
        judge:
          role: heir to Thorn Abbas
          dress: Wears motoring clothes, and throws open windows.
          want: To let some light into the place.
          secret: Was carried here with diphtheria as a child, and hidden for a week.
          hook: Asks the heroes why an empty house orders so much bread.
        witness:
          role: laundry carrier
          dress: Wears a wicker back-basket, and chalks small signs on gateposts.
          want: To stay out of it, after what happened at the other houses.
          secret: Has seen {boss} empty three refuges, having begun as a lodger in the first.
          hook: Asks the heroes to take in the clean linen, and not to say who brought it.
      ties:
        - {between: [underdog, second], label: keeper, text: "{underdog} has hidden {second} longest of all, and will not discuss stopping."}
        - {between: [boss, judge], label: hired, text: "{boss} wrote to {judge} offering to value the house for nothing."}
        - {between: [boss, witness], label: known, text: "{witness} once washed the sheet of {boss}, and dreads being recognised."}
      clues:
        - title: The Caller
          at: the music room
          job: reach
          lead: A lodger in the music room was listed today.
          text: The heroes must get there by midnight and lie under sheets. Something comes in, wipes its feet, and goes round feeling the shapes. It takes a long time over theirs.
          find: It goes straight to the piano stool, reading from a page in {boss}'s writing. Afterwards it leaves a leaf from a calendar, which {boss} collects at dawn.
          hint: It sniffs at an old cot, where a kitchen maid's cap lies beside a cocoa cup. The dregs smell of the housekeeper's laudanum.
        - title: The Other Houses
          at: the drying ground
          job: persuade
          who: witness
          lead: "{witness} used to call at four shut houses, and now calls at one."
          text: The heroes must find {witness} among the wet sheets, and prove that they are not from the valuer.
          find: "\"{boss} was under a sheet at Holm Lacey, with a month to live. One night that sheet stood up and said, I can show you the others.\""
          hint: "\"It won't go without somebody, once it's upstairs. Two maids have left here suddenly, and {underdog} sent me their aprons.\""
        - title: The List
          at: the strong room
          job: reach
          lead: "{boss} locks up {proof} every evening."
          text: The heroes must get past {crew} and take the book. Any name that is written in it brings footsteps to the door.
          find: No furniture is listed, only people, with a month credited to {boss} for each. The first line, pasted over, is {boss}, eight years overdue.
          hint: Two entries are marked, "Wrong person supplied by housekeeper. Aged 17 and 19. Accepted."
      steps:
        - {title: The Wash, at: the laundry, threat: "{crew} are carting the spare sheets from the laundry, to be sold as rags.", done: "{folk} are two to a sheet, and their feet show."}
        - {title: The Pepper, at: "{home}", threat: "{crew} are taking bellows and pepper to {home}, to see what sneezes.", done: "Five lodgers are listed, and gone by morning."}
        - {title: The Cards, at: the front door, threat: "{crew} are unscrewing the bolts at the front door, and putting out a tray for visiting cards.", done: "The Caller comes when it likes, and by daylight."}
      finale: The sheets come off, and {folk} stand blinking as somebody wipes its feet on the mat. The heroes must cover whom they can, uncover the first line of {proof}, and drag the white coat off {boss}. {crew} go on calling out names.
      dilemma: "{underdog} can confess to cheating the Caller with two maids, and go with it, or let it take two lodgers."
      ends:
        win: the Caller leaves with {boss}, and {folk} may each choose their own night
        lose: the house is aired and empty, and {boss} asks the way to the next
        deal: "{boss} is given a sheet in the attic, and the book is burned"
      tags: [undead, confinement]
  KH:
    deep-breath:
      title: Take a Deep Breath
      opening: The patients of Highfell Sanatorium came here to die, and now they are playing tennis. One stops to tell you how well she feels. When she has finished speaking, her chest goes on murmuring for a moment by itself.
      nouns:
        crew: the attendants
        folk: the patients
        prize: the patients' discharge
        proof: the chest plate
        den: the director's villa
        home: the open-air ward
        stage: the mountain halt
        deadline: the first thaw
      premise: "{boss} has cured sixty consumptives with the air of a cave, and will send them home at {deadline}. {underdog} says that they must not leave, and three have relapsed in that doctor's care. {judge} must sign them out."
      lie: the cure is complete, and a jealous doctor is spoiling it
      truth: "{boss} lets cave moths breed in the patients' lungs, and they will hatch in the warm"
      bind: "{underdog} has been giving patients their consumption back, since it kills the brood, and three have died"
      terms: "{judge} will send everyone home on the first train, unless shown something in a chest that should not be there."
      people:
        boss:
          role: medical director
          dress: Wears no overcoat in the snow, and leans a little towards lamps.
          want: To get {folk} down to the warm cities, without knowing why.
          hook: Offers the heroes a free examination, and a restful afternoon in the cave.
        underdog:
          role: assistant physician
          dress: Wears a gauze mask, and a stethoscope with tooth marks on the tube.
          want: To keep {folk} in the cold until there is a safer remedy.
          hook: Hands the heroes a stethoscope, and asks them to listen to anyone at all.
        second:
          role: head of the patients' committee
          dress: Wears tennis whites, and has a trunk already packed.
          want: To go home to three children, if it is safe.
          secret: Has started eating wool, and has finished one blanket.
          hook: Asks the heroes to find out which doctor is lying.
        judge:
          role: county health inspector
          age: aged
          dress: Wears a fur collar, and carries sixty forms.
          want: To announce the end of consumption.
          secret: Has a grandchild due to enter the cave next week.
          hook: Asks the heroes for a lay opinion, and lends them the keys.
        witness:
          role: radiographer
          dress: Wears a lead apron to meals, and tape over the mouth in bed.
          want: To leave on foot, ahead of the train.
          secret: Took one true picture, and was told by {boss} to use old ones instead.
          hook: Offers to photograph the heroes' chests, and is very relieved afterwards.
      ties:
        - {between: [boss, judge], label: hope, text: "{boss} has promised {judge} the next free chair in the cave."}
        - {between: [underdog, second], label: doctor, text: "{underdog} sat up with {second} through the worst winter, and is still half trusted."}
        - {between: [boss, witness], label: orders, text: "{boss} stands behind {witness} at every exposure, rustling."}
      clues:
        - title: The Cave
          at: the inhalation gallery
          job: reach
          lead: Patients are left in the cave in the dark, and staff never stay.
          text: The heroes must get past {crew} and strike a light. The roof looks like grey velvet, until it shifts.
          find: Moths come down and walk to the head of each couch, where a jaw prop hangs. A thermometer log by {boss} reads, "Dormant in frost. Emerge within the hour at sixty degrees."
          hint: Three couches are chalked "Spoiled, brood dead". Each of those patients had a night visit from {underdog}.
        - title: The Pictures
          at: the X-ray room
          job: persuade
          who: witness
          lead: All sixty patients seem to have the same healed rib.
          text: "{witness} will talk only after holding a candle to each hero's open mouth."
          find: "\"The grubs spin the lungs whole, and that's your cure. {boss} went first, and the moths do the talking now. Cold and camphor smoke will bring them up half grown, and you might live.\""
          hint: "\"{underdog} takes the old sputum cultures from my ice box, and a syringe. Then somebody dies.\""
        - title: The Warm Room
          at: the hothouse
          job: reach
          lead: One patient was discharged early, but only as far as the director's hothouse.
          text: The heroes must get in and take {proof} from his lap. He sits in a cane chair, weighing no more than a hat, and the glass is furred with wings.
          find: The plate shows both lungs packed with cocoons, in rows. {boss} has written, "Four thousand from one. Book seats for London, Leeds and Glasgow."
          hint: A letter from {underdog} is under it. "I have killed three trying to stop you, and I will do all sixty if I must."
      steps:
        - {title: The Stoves, at: "{home}", threat: "{crew} are carrying stoves to {home}, as a treat.", done: "One patient has hatched, and the rest are stirring."}
        - {title: The Camphor, at: the linen store, threat: "{crew} are clearing all the camphor from the linen store.", done: The only camphor left is in the travellers' trunks.}
        - {title: Visiting Day, at: the cave mouth, threat: "{crew} are leading the patients' families to the cave mouth, for a tour.", done: Twenty healthy people have a tickle in the throat.}
      finale: "{folk} board a train with the steam heating on. The heroes must show {proof}, stop the engine and smoke the carriages with the windows smashed. {crew} fight them along the corridor, and {boss} begins to yawn, wider and wider."
      dilemma: "{underdog} can reinfect all sixty, killing every moth and half the patients, or confess and trust to the smoke."
      ends:
        win: "{folk} cough up the brood in the snow, and most live to see summer"
        lose: the train goes down, and that spring every street lamp wears a grey halo
        deal: "{folk} stay above the snowline for life, well and never warm"
      tags: [disease, body-horror, insects]
