genre: horror
scheme:
  AC:
    turning-head:
      title: The Corpse Accuses
      opening: The matron of the Thornley almshouse has lain dead in the inn for two days. Each morning her eyes have moved, and they are always fixed on the same person. The landlord has tried pennies on the lids, and shows you where they fell.
      nouns:
        crew: the constables
        folk: the almsfolk
        prize: the almshouse
        proof: the brown bottle
        den: the surgery
        home: the almshouse kitchen
        stage: the anatomy theatre
        deadline: the post-mortem
      premise: "A dead matron's eyes follow {underdog} round the room, and the village calls it proof of murder. {boss} will soon open the body, and wants {folk} moved to the infirmary. {judge} must then name a killer."
      lie: the dead woman is staring at her murderer
      truth: "{boss} drugs people into seeming dead, to dissect them awake, and the matron found out"
      bind: "{underdog} did push her downstairs, and believes that it was murder"
      terms: "{judge} will commit {underdog} for trial and close {prize}, unless someone gives a better account of those eyes."
      people:
        boss:
          role: police surgeon
          dress: Wears a fresh carnation, and chats softly to corpses.
          want: To watch a heart at work once more, and silence the matron by dissecting her.
          hook: Offers the heroes five guineas to keep visitors away from the body.
        underdog:
          role: almshouse porter
          dress: Wears a baize apron, and a hat brim pulled down against being looked at.
          want: "To see {folk} safe, and then answer for the matron's death."
          hook: Asks the heroes to find out why so many of the old people have died on Thursdays.
        second:
          role: oldest resident
          dress: Wears the charity's blue cloak, with a note pinned on asking to be pricked before burial.
          want: "To die at {prize}, and be sure of it."
          secret: Saw a tear run down a dead friend's face in June, and let the cart take him.
          hook: Asks the heroes why a dead woman's pillow should be wet.
        judge:
          role: county coroner
          age: aged
          dress: Wears a black stock, and sucks cloves.
          want: To reach a verdict that owes nothing to witchcraft.
          secret: "Has signed seven certificates for {boss} without seeing a body."
          hook: Swears the heroes in as jurors, with a right to ask questions.
        witness:
          role: mortuary attendant
          dress: Wears a rubber apron, and apologises to furniture.
          want: To be told that corpses often groan on the table.
          secret: "Holds the lamp for {boss}, and has seen the pupils shrink from it."
          hook: Asks the heroes, as educated people, whether the dead ought to bleed so much.
      ties:
        - {between: [underdog, second], label: devoted, text: "{underdog} carries {second} up to bed every night, and now avoids the stairs where the matron fell."}
        - {between: [boss, judge], label: expert, text: "{judge} has relied on {boss}'s evidence for fifteen years."}
        - {between: [boss, witness], label: teacher, text: "{boss} has taught {witness} a Latin name for every twitch."}
      clues:
        - title: The Viewing
          at: the inn parlour
          job: reach
          lead: The body is locked in the inn parlour, where the surgeon calls twice a day.
          text: The heroes must get an hour alone with her, and let her eyes pick out letters. She is cold, with no pulse, and will stop breathing if she is moved.
          find: "There are fresh needle marks under her hair. Very slowly, the eyes spell: \"ALIVE. {boss}. ALL SEVEN WERE ALIVE.\""
          hint: "Then they spell: \"{underdog} PUSHED. FORGIVEN. I STARE FOR HELP.\""
        - title: The Attendant
          at: the mortuary
          job: persuade
          who: witness
          lead: "{witness} has been asking the chemist for something to put corpses to sleep."
          text: "The heroes must make {witness} face what has been happening, without causing a collapse."
          find: "\"{boss} straps them down, and tells them what is coming next. It lasts about three hours. There is a brown bottle that wakes them, but it has only been used on dogs.\""
          hint: "\"She had only a broken wrist when {boss} got there. {underdog} was on the landing, saying I never meant it.\""
        - title: The Bottle
          at: the dispensary
          job: reach
          lead: The surgeon keeps a locked cupboard, from which a dog's eyes follow visitors.
          text: "The heroes must find {proof} among shelves of still, watching animals."
          find: "The label is in {boss}'s hand: \"Reviver. Give only as the last dose fades, at noon on the day.\" Seven names follow, with how long each lasted."
          hint: "The matron's diary is here too: \"Must tell {underdog} that I am sending the old ones away. I dread the quarrel.\""
      steps:
        - {title: The Stitches, at: the undertaker's, threat: "{crew} are fetching the undertaker, to sew the eyelids shut.", done: The matron can no longer signal.}
        - {title: The Ambulance, at: "{home}", threat: "{crew} are coming to {home}, to take the two frailest to the infirmary.", done: "Two more have died peacefully, and are on the list for the same day."}
        - {title: The Mob, at: the village green, threat: "{crew} are standing drinks to a crowd with a rope.", done: "{underdog} has been beaten, and can barely speak."}
      finale: "The doors are locked at {stage}, and {boss} begins five minutes before noon, in front of forty students. The heroes must get over the rail and hold off {crew} until {proof} can be given. {boss} has a full syringe, and anyone scratched will be pronounced dead."
      dilemma: "{underdog} can stop the knife by confessing, which ends the need for a post-mortem, or trust the heroes to be quick."
      ends:
        win: "the matron sits up and gives evidence, and {folk} keep {prize}"
        lose: "the post-mortem takes three hours, and {folk} are booked in for Thursdays"
        deal: "the matron makes a miraculous recovery, and {boss} takes a post abroad"
      tags: [confinement, torture, murder]
  2C:
    between-the-walls:
      title: Who Took the Spoons?
      opening: "The trouble at Marl Hall sounds a pleasant little puzzle: spoons, candle ends and a slice of wedding cake, all gone from locked rooms. You are shown to a charming bedroom. In the morning, someone has plaited your hair, and the wallpaper by the pillow is warm."
      nouns:
        crew: the fumigators
        folk: the servants
        prize: their good names
        proof: the birth certificate
        den: the estate office
        home: the servants' hall
        stage: the long gallery
        deadline: the wedding eve
      premise: "Small things keep vanishing before a wedding at the Hall, and {boss} blames {folk}. They are to be dismissed on {deadline}, when the house will be sealed and gassed for beetle. {underdog} begs for a delay, which only {judge} can grant."
      lie: the servants are pilfering, and the noises are deathwatch beetle
      truth: "{boss} shut the true heir, a maid's baby, inside the walls, where it has grown to fit"
      bind: "{underdog} could have freed the child years ago, but told it that the outside had burned"
      terms: "{judge} will let the dismissals and the gassing go ahead, unless someone produces the thief."
      people:
        boss:
          role: owner of the Hall
          dress: Wears faultless tweeds, and always sits in the middle of a room.
          want: To have the walls quiet before the wedding, and the title safe.
          hook: Offers the heroes ten pounds to find the spoons in a servant's box.
        underdog:
          role: old family nurse
          dress: Wears an apron full of crusts, and trails one hand along the panelling.
          want: To stop the gas, and go on being needed.
          hook: Asks the heroes to sabotage the fumigators' van, and not to tap on anything.
        second:
          role: under-butler
          dress: Wears livery, with the pockets sewn up to prove a point.
          want: "To clear {folk}, and leave with a reference."
          secret: Struck at an arm that came out of the speaking tube, and heard it say sorry.
          hook: Asks the heroes to sit up in the pantry with a bag of flour and a dark lantern.
        judge:
          role: family solicitor
          age: aged
          dress: Wears half-moon glasses, and carries the marriage settlement in a locked case.
          want: To get the wedding over without a scandal.
          secret: Witnessed the late heir's marriage to a housemaid, and was told that the baby died.
          hook: Asks the heroes to solve the thefts quietly, as in a novel.
        witness:
          role: estate carpenter
          dress: Wears a folding rule, and will not go into cupboards.
          want: To be forgiven for one afternoon's work.
          secret: "Panelled over the nursery for {boss} nineteen years ago, and heard a baby wake inside."
          hook: Asks the heroes to measure two rooms, and then the corridor outside them.
      ties:
        - {between: [underdog, second], label: suspicion, text: "{second} has seen {underdog} reading aloud to a blank wall, and has told nobody."}
        - {between: [boss, judge], label: client, text: "{boss} is {judge}'s last great client, and knows it."}
        - {between: [boss, witness], label: cottage, text: "{boss} gave {witness} a cottage, with no panelling in it."}
      clues:
        - title: The Flour
          at: the pantry
          job: reach
          lead: The thief visits the pantry every night, although the door is sealed with wax.
          text: The heroes must follow the tracks behind the dresser, into a gap nine inches wide.
          find: "The handprints are a foot long and very narrow. They lead to a family of spoons in paper clothes. One is drawn as {boss}, holding a hammer."
          hint: "A picture book has had every outdoor scene painted black. It is inscribed: \"Safe inside, from {underdog}.\""
        - title: The Carpenter
          at: the timber yard
          job: persuade
          who: witness
          lead: "The Hall has one more window outside than in, and {witness} did the alterations."
          text: "{witness} will talk only in the open air, to someone who promises to free whatever is in the walls."
          find: "\"{boss} said the cot was empty, and to keep hammering. It got in between the laths. I saw it last year, going past a knot-hole, for a long time.\""
          hint: "\"I cut a door when it was five, and gave {underdog} the key. The paint has never been cracked.\""
        - title: The Nursery
          at: the lost nursery
          job: reach
          lead: The extra window belongs to a room that can be reached only down a chimney.
          text: "The heroes must climb in and find {proof}. Something breathes above the ceiling, and lets down a long hand to feel their faces."
          find: "The paper names a lawful heir to the Hall. It is pinned to the cot with a note from {boss}: \"Leave until quiet.\""
          hint: "A whisper asks: \"Did you come through the fire? {underdog} says that everyone outside is burnt, and the people in the rooms are ghosts.\""
      steps:
        - {title: The Boxes, at: "{home}", threat: "{crew} are about to plant spoons in the boxes at {home}.", done: "Half of {folk} are in the lock-up, and cannot help."}
        - {title: The Ferrets, at: the east wing, threat: "{crew} are putting ferrets into the walls of the east wing.", done: "The heir is bitten and terrified, and has broken a man's arm."}
        - {title: The Paper, at: the top landing, threat: "{crew} are pasting over every crack in the attics.", done: "The house is airtight, and the gas will work in half the time."}
      finale: "{crew} start the gas early, and something twelve feet long goes screaming through the walls. The heroes must go in with wet cloths and axes, and open the panelling at {stage}. The heir will not come out, and has got hold of {boss} by the hair."
      dilemma: "{underdog} can tell the child that there was never any fire, and be hated, or leave the heroes to drag it out fighting."
      ends:
        win: "the heir unfolds on the lawn and sees the sky, and {folk} keep {prize}"
        lose: the wedding is lovely, and a long stain spreads down the gallery wall
        deal: "the heir keeps the walls and {boss} the rooms, and neither sleeps much"
      tags: [confinement, body-horror, harm-to-children]
  3C:
    peeling-jenny:
      title: Peeling Jenny
      opening: The Folklore Society has come to Ullock to study Peeling Jenny, who takes off her skin and wants yours. The villagers used to wink when they told it. This morning the postman's skin was found on a gate, neatly folded, and there is no sign of the postman.
      nouns:
        crew: the students
        folk: the villagers
        prize: their skins
        proof: the order book
        den: the field office
        home: the Fleece Inn
        stage: the lecture tent
        deadline: Friday's lecture
      premise: "Three of {folk} have vanished, leaving only their skins, and a bogey called Peeling Jenny is blamed. {boss} wants the rest kept under guard in a heated tent, from {deadline} onwards. {underdog} begs them to stay at home, and will not tell {judge} why."
      lie: Peeling Jenny is real, and has eaten three people out of their skins
      truth: "{boss} has caged three of {folk}, who shed like adders, and sells their skins to surgeons"
      bind: "{underdog} sold the village's secret for sixty pounds, with an old skin as proof"
      terms: "{judge} will order the whole village into the tent, unless someone shows that Jenny did not take the three."
      people:
        boss:
          role: reader in folklore
          dress: Wears a cape and a frank smile, and has remarkably young hands.
          want: To have all of {folk} under lock and key when their skins come loose.
          hook: Offers the heroes five shillings for the name of anyone seen scratching.
        underdog:
          role: innkeeper
          dress: Wears gloves, a tight scarf, and sticking plaster behind both ears.
          want: To get the three home before anybody asks how the secret got out.
          hook: Asks the heroes to look for the postman alive, and to take a soft blanket.
        second:
          role: village constable
          dress: Wears bicycle clips at wrist and ankle, and moves very carefully.
          want: To bring the three back without Ullock becoming a sideshow.
          secret: Sheds every seventh year like the whole village, which invented Jenny to explain the cast skins.
          hook: Asks the heroes to help carry the postman's skin home, and not to crease it.
        judge:
          role: chief magistrate
          age: aged
          dress: Wears amber beads, and carries a much-thumbed book of county legends.
          want: To get through the week without a fourth skin on a gate.
          secret: Had an old burn mended in London last month, and the new patch has the postman's tattoo.
          hook: Asks the heroes to find out why none of the three families is in mourning.
        witness:
          role: typist
          dress: Wears carbon-stained cuffs, and has taken the ribbon out of the machine.
          want: Never to address another parcel.
          secret: "Posts flat, damp parcels to Harley Street for {boss}, and has looked inside one."
          hook: Asks the heroes whether it is a crime if one only did the labels.
      ties:
        - {between: [underdog, second], label: cronies, text: "{underdog} and {second} used to make up Jenny stories over the bar, for the visitors."}
        - {between: [boss, judge], label: obliged, text: "{boss} recommended a wonderful surgeon to {judge}, and would take no thanks."}
        - {between: [boss, witness], label: dictation, text: "{boss} has hinted to {witness} that Jenny might have a taste for typists."}
      clues:
        - title: The Linen Press
          at: the church crypt
          job: reach
          lead: "The three skins were taken to the church crypt, which {crew} have roped off."
          text: The heroes must get down with a lamp, and open the linen press behind the coffins. Four centuries of skins slide out.
          find: "Each villager has several skins here, dated seven years apart. The three newest have no wound or blood on them, only {boss}'s tailor's chalk."
          hint: "The shelf marked with {underdog}'s name is one skin short. A scrap of brown paper and a London label lie in the gap."
        - title: The Typist
          at: the station waiting room
          job: persuade
          who: witness
          lead: "{witness} takes a parcel to the London train every morning, and is sick afterwards."
          text: "{witness} is sitting on today's parcel, and will talk if the heroes promise not to open it."
          find: "\"Heat brings the shedding on early. {boss} gets a skin a week from each of them now, and the last ones were thin enough to read through.\""
          hint: "\"We would never have heard of Ullock, but somebody posted us a sample. I typed the cheque to {underdog}.\""
        - title: The Hothouse
          at: the old hothouse
          job: reach
          lead: "{crew} cart coke to a ruined hothouse every night, although nothing grows there."
          text: "The heroes must cross the glass roof and hook {proof} from its nail. Three pink, shining people watch from cages below, too tender to be moved without a stretcher."
          find: "{boss} has entered every skin against a surgeon's name, at ninety guineas. The page for Friday says: \"Eighty head. Light all stoves.\""
          hint: "The first entry reads: \"To {underdog}, for one sample and the date of the next shedding, sixty pounds.\""
      steps:
        - {title: The Goose Grease, at: the village shop, threat: "{crew} are seizing the goose grease with which {folk} keep their skins on.", done: "{folk} are splitting at the knuckles, and dare not run or fight."}
        - {title: The Roadblock, at: the packhorse bridge, threat: "{crew} are dragging a wagon across the only bridge, to keep Jenny in.", done: Nobody can leave Ullock except over the fell.}
        - {title: The Scratcher, at: "{home}", threat: "{crew} are coming to {home} for the baker, who has been seen scratching.", done: "There is a fourth skin on a gate, and a fourth cage in use."}
      finale: "The stoves are roaring at {stage}, and {folk} begin to split in their seats. {boss} cries that they are all Jennies, and must be caged. The heroes must douse the stoves, hold off {crew} and get {proof} to {judge}."
      dilemma: "{underdog} can peel on the platform, to show that it harms nobody, and admit selling the secret, or slip away and leave the village to be caged."
      ends:
        win: "the cages are opened, and {folk} shed in peace behind their own curtains"
        lose: "Ullock becomes a locked farm, and London society has never looked so young"
        deal: "the caged go home, and {folk} sell {boss} their cast skins once in seven years"
      tags: [body-horror, gore, confinement, snakes]
  4C:
    inland-tide:
      title: High Water at Dry Hill
      opening: Dry Hill is sixty miles from the sea, but its wells have turned salt, and they rise and fall twice a day. A child shows you a crab from the pump. At night, from somewhere deep under the street, you hear a ship's bell coming closer.
      nouns:
        crew: the sinkers
        folk: the pump hands
        prize: the lead mine
        proof: the hatch key
        den: the hilltop house
        home: the pump house
        stage: the flooded quarry
        deadline: the spring tide
      premise: "The sea is rising inside a hill, and people are drowning in dry beds. {boss} wants {folk} kept working below through {deadline}. {underdog} says that they must come up and let it flood, and {judge} must choose."
      lie: the miners have broken into a buried sea, and pumping will hold it
      truth: "{boss} locked the steerage hatch on a sinking ship, which has followed underground ever since"
      bind: "{underdog} rowed the only boat away, and used an oar on the swimmers"
      terms: "{judge} will keep the pumps going, unless someone shows what is coming up and how it may be met."
      people:
        boss:
          role: mine proprietor
          dress: Wears a cork waistcoat under a frock coat, and will not touch water.
          want: To hold the water down for one more tide, and move further inland.
          hook: "Offers the heroes double wages to keep {folk} at their posts."
        underdog:
          role: pump engineer
          dress: Wears long sleeves over a tattoo, and ties remarkably good knots.
          want: "To get {folk} above ground before the ship comes in."
          hook: Asks the heroes to go down and read the name on what is sticking out of the rock.
        second:
          role: shift leader
          dress: Wears oilskins to bed, and sleeps sitting up.
          want: "To save {prize}, and the forty who work there."
          secret: Dreams of a warm hand in the water, and has started reaching for it.
          hook: Asks the heroes to watch the sleepers at high tide, and turn over any who start to bubble.
        judge:
          role: county water bailiff
          age: aged
          dress: Wears a sounding line as a belt, and carries a tide table with some embarrassment.
          want: To keep the sea out of the county.
          secret: Had a sister who emigrated on the Corinna, and has just heard her cough in the well.
          hook: Asks the heroes to take soundings in the church crypt.
        witness:
          role: housekeeper
          dress: Wears pattens indoors, and carries a mop at all times.
          want: To stop moving house.
          secret: "Has fled inland with {boss} five times, and seen each town behind them drown."
          hook: Asks the heroes to carry out a bucket, and not to look at what is in it.
      ties:
        - {between: [underdog, second], label: rescuer, text: "{underdog} once pulled {second} out of a sump, but cannot bear to be grabbed by the wrist."}
        - {between: [boss, judge], label: benefactor, text: "{boss} paid for the county's pumps, and {judge} thought it pure public spirit."}
        - {between: [boss, witness], label: servant, text: "{boss} cannot sleep unless {witness} sits by with a hand on the floor, feeling for damp."}
      clues:
        - title: The Bow
          at: the bottom level
          job: reach
          lead: Something made of iron has come through the wall of the bottom level, and is further in each day.
          text: The heroes must wade down at low tide and reach it before the water turns.
          find: "It is the bow of the Corinna, lost twenty years ago. Faces crowd each porthole. One holds up a slate: \"{boss} has the key. Please ask the captain to let us up.\""
          hint: "Hands cling along the rail, all with broken fingers. They point together at the pump house, where {underdog} works."
        - title: The Housekeeper
          at: the laundry
          job: persuade
          who: witness
          lead: "{witness} has ordered a removal van for the morning after the tide."
          text: "{witness} will talk if the heroes help to wring out the best sheets, which are full of sand."
          find: "\"There was one boat, so {boss} locked three hundred below. They only want letting out. It is holding the water back that drowns the towns.\""
          hint: "\"{underdog} turns up in every town we go to. I have seen the old oar in that luggage. There are teeth stuck in it.\""
        - title: The Key
          at: the hilltop cistern
          job: reach
          lead: "{boss} throws something into the cistern every night, and finds it on the pillow every morning."
          text: "The heroes must dive for {proof}. The tank is six feet deep, but tonight it has no bottom."
          find: "The brass tag reads: \"Corinna, steerage hatch. Not to leave the keeping of {boss}, master.\""
          hint: "A boat list is wired to it. The boat could hold sixty and landed two, with {underdog} at the oars."
      steps:
        - {title: The Ladders, at: the main shaft, threat: "{crew} are drawing up the ladders, so that nobody can leave the pumps.", done: "{folk} can get out only by the rope, one at a time."}
        - {title: The Wells, at: the market place, threat: "{crew} are capping the town wells with cement.", done: "The sea comes up in basins and teacups, and two more sleepers drown."}
        - {title: The Dam, at: the quarry adit, threat: "{crew} are walling up the adit, the last way out for the water.", done: "The whole hill is groaning, and will burst when the ship comes."}
      finale: "The pumps choke, and the Corinna rises at {stage} with all her lamps lit. The heroes must get {folk} up, row out through the swimmers, and free the passengers with {proof}. {crew} follow with dynamite, and the ship is already starting down again."
      dilemma: "{underdog} can take the oars and this time stop for every hand, until the boat goes under, or leave the heroes to row."
      ends:
        win: three hundred walk ashore and are gone, and the wells run sweet
        lose: Dry Hill is a salt lake, and a removal van is seen heading inland
        deal: "the ship sinks with her captain aboard, and takes {prize} with her"
      tags: [drowning, undead, confinement]
