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
      props:
        local: the almshouse laundress
        outsider: the county paper's reporter
        aide: the parish beadle
        beast: the constables' spaniel
        gear: the police lanterns
        garb: blue police capes
        token: the founder's portrait
        fare: suet dumplings
        pay: shillings
        game: cribbage
        chore: shelling peas
        alarm: the church bell
        nook: the lych gate
        store: the police house
        office: the coroner's lodgings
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
      phrases:
        way-in-success: "{underdog} lends the heroes the porter's gate book. It shows seven deaths, each on the day after the surgeon called."
        way-in-failure: The heroes stare a moment too long. {underdog} shouts that there has been enough staring, and the old people are too upset to talk.
        approach-success: "{boss} chats pleasantly over sherry, and lets slip the two hours at which the body is visited each day."
        approach-failure: "{boss} takes a hero's pulse unasked, admires the strong heart, and tells {crew} that these visitors look unwell and should be watched."
        briefing-success: "{judge} gives the heroes a note allowing them to question anyone, and says that the surgeon wants those eyes closed with a needle."
        briefing-failure: "{judge} takes the heroes for witch hunters, and will fine them a pound for each mention of the supernatural."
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
          won: "The heroes leave unseen, having agreed a code with the matron: eyes left for yes, and right for no."
        - title: The Attendant
          at: the mortuary
          job: persuade
          who: witness
          lead: "{witness} has been asking the chemist for something to put corpses to sleep."
          text: "The heroes must make {witness} face what has been happening, without causing a collapse."
          find: "\"{boss} straps them down, and tells them what is coming next. It lasts about three hours. There is a brown bottle that wakes them, but it has only been used on dogs.\""
          hint: "\"She had only a broken wrist when {boss} got there. {underdog} was on the landing, saying I never meant it.\""
          won: "{witness} weeps, steadies, and promises to leave the matron's straps unbuckled on the day."
        - title: The Bottle
          at: the dispensary
          job: reach
          lead: The surgeon keeps a locked cupboard, from which a dog's eyes follow visitors.
          text: "The heroes must find {proof} among shelves of still, watching animals."
          find: "The label is in {boss}'s hand: \"Reviver. Give only as the last dose fades, at noon on the day.\" Seven names follow, with how long each lasted."
          hint: "The matron's diary is here too: \"Must tell {underdog} that I am sending the old ones away. I dread the quarrel.\""
          won: The heroes try one drop on a motionless dog, which gets up and licks them. They know the dose, and have plenty left.
      steps:
        - title: The Stitches
          at: the undertaker's
          threat: "{crew} are fetching the undertaker, to sew the eyelids shut."
          done: The matron can no longer signal.
          stopped: The undertaker puts away the needle, and the matron's eyes can still answer questions.
        - title: The Ambulance
          at: "{home}"
          threat: "{crew} are coming to {home}, to take the two frailest to the infirmary."
          done: "Two more have died peacefully, and are on the list for the same day."
          stopped: The ambulance leaves empty, and the two frailest are put to bed in the kitchen, where they can be watched.
        - title: The Mob
          at: the village green
          threat: "{crew} are standing drinks to a crowd with a rope."
          done: "{underdog} has been beaten, and can barely speak."
          stopped: The crowd drinks itself to sleep and loses the rope. {underdog} will come to the post-mortem fit to speak.
      finale: "The doors are locked at {stage}, and {boss} begins five minutes before noon, in front of forty students. The heroes must get over the rail and hold off {crew} until {proof} can be given. {boss} has a full syringe, and anyone scratched will be pronounced dead."
      dilemma: "{underdog} can stop the knife by confessing, which ends the need for a post-mortem, or trust the heroes to be quick."
      ends:
        win: "the matron sits up and gives evidence, and {folk} keep {prize}"
        lose: "the post-mortem takes three hours, and {folk} are booked in for Thursdays"
        deal: "the matron makes a miraculous recovery, and {boss} takes a post abroad"
      endings:
        revolution: If {boss} is scratched with the syringe, the surgeon is pronounced dead and laid out, staring. {folk} govern {prize} themselves, and {underdog} keeps the reviver.
        revelation: If {boss} is denounced but noon passes without the reviver, the matron lies on, alive and still. Forty students have copied down the name of the drug.
        rejection: If the heroes leave Thornley, the matron's eyes follow them to the door. {boss} publishes a brilliant paper, and is given a whole hospital.
        reversion: If {underdog} is led off for murder and the knife goes on, {prize} is closed. {boss} becomes visiting surgeon to every poorhouse in the county.
        revocation: If the matron wakes too hazy to accuse anyone, it is put down to catalepsy. She returns to work, and {boss} still calls on Wednesdays.
        reconciliation: If {boss} is promised a head start, the surgeon gives the reviver and is praised for spotting a trance. The boat train leaves that night.
        resolution: If the reviver is given on the stroke of noon, the matron names {boss} from the table. She tells {judge} that she tripped, and {underdog} is free.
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
      props:
        local: the second housemaid
        outsider: the society columnist
        aide: the solicitor's articled clerk
        beast: the fumigators' fox terrier
        gear: the brass spray pumps
        garb: rubber overalls and goggles
        token: the cook's Jubilee teapot
        fare: cold mutton
        pay: half-crowns
        game: happy families
        chore: polishing the wedding silver
        alarm: the dinner gong
        nook: the summer house
        store: the coach house
        office: the library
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
      phrases:
        way-in-success: "{underdog} gives the heroes a back-stairs key and a crust each, to be left by the skirting at bedtime. That night nothing touches them."
        way-in-failure: A hero raps on the panelling, and something rushes away overhead. {underdog} is furious, and by morning the heroes' bootlaces are gone.
        approach-success: "{boss} gives the heroes leave to search any room. They notice that the office is lined with sheet iron."
        approach-failure: A hero leans against the wall, and {boss} screams at them to come away. They are moved to a bedroom over the stables.
        briefing-success: "{judge} lends the heroes an old plan of the Hall, and says that {boss} is oddly keen to have the servants' boxes searched."
        briefing-failure: "{judge} fears for the wedding, and forbids the heroes to speak to any guest or lift so much as a floorboard."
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
          won: The heroes back out without upsetting a spoon. Next morning one is left on a hero's pillow, as a present.
        - title: The Carpenter
          at: the timber yard
          job: persuade
          who: witness
          lead: "The Hall has one more window outside than in, and {witness} did the alterations."
          text: "{witness} will talk only in the open air, to someone who promises to free whatever is in the walls."
          find: "\"{boss} said the cot was empty, and to keep hammering. It got in between the laths. I saw it last year, going past a knot-hole, for a long time.\""
          hint: "\"I cut a door when it was five, and gave {underdog} the key. The paint has never been cracked.\""
          won: "{witness} gives the heroes a crowbar, and marks which panel in the long gallery is only pinned."
        - title: The Nursery
          at: the lost nursery
          job: reach
          lead: The extra window belongs to a room that can be reached only down a chimney.
          text: "The heroes must climb in and find {proof}. Something breathes above the ceiling, and lets down a long hand to feel their faces."
          find: "The paper names a lawful heir to the Hall. It is pinned to the cot with a note from {boss}: \"Leave until quiet.\""
          hint: "A whisper asks: \"Did you come through the fire? {underdog} says that everyone outside is burnt, and the people in the rooms are ghosts.\""
          won: The heroes keep still until the hand has finished. It pats them, and will know them for friends in the dark.
      steps:
        - title: The Boxes
          at: "{home}"
          threat: "{crew} are about to plant spoons in the boxes at {home}."
          done: "Half of {folk} are in the lock-up, and cannot help."
          stopped: The search turns up only stockings and love letters, and {folk} remain free to help.
        - title: The Ferrets
          at: the east wing
          threat: "{crew} are putting ferrets into the walls of the east wing."
          done: "The heir is bitten and terrified, and has broken a man's arm."
          stopped: The ferrets are back in their sack. That night there is contented humming behind the wall of the east wing.
        - title: The Paper
          at: the top landing
          threat: "{crew} are pasting over every crack in the attics."
          done: "The house is airtight, and the gas will work in half the time."
          stopped: The paste is spoiled, and the attics stay draughty enough to leave a pocket of good air.
      finale: "{crew} start the gas early, and something twelve feet long goes screaming through the walls. The heroes must go in with wet cloths and axes, and open the panelling at {stage}. The heir will not come out, and has got hold of {boss} by the hair."
      dilemma: "{underdog} can tell the child that there was never any fire, and be hated, or leave the heroes to drag it out fighting."
      ends:
        win: "the heir unfolds on the lawn and sees the sky, and {folk} keep {prize}"
        lose: the wedding is lovely, and a long stain spreads down the gallery wall
        deal: "the heir keeps the walls and {boss} the rooms, and neither sleeps much"
      endings:
        revolution: If the heir is proclaimed before the wedding guests, {underdog} is made guardian and {folk} run the Hall. {boss} is allowed one small, panelled room.
        revelation: If {boss} is arrested but nobody coaxes the heir out, the Hall is shut up. Something goes on setting out spoons in the empty house.
        rejection: If the heroes take the morning train, the gas drives the heir into the drains. Soon the village cottages are losing spoons, and then cats.
        reversion: If {underdog} is dismissed with the rest, the heir survives the gas with nobody to bring crusts. It starts taking wedding guests from their beds.
        revocation: If the gas is shut off and the spoons are put back, {judge} drops the matter. {underdog} goes on reading to the wall.
        reconciliation: If {boss} sends {crew} away in return for being let go, the house is divided at the plaster. Meals are left by the skirting, and nobody is dismissed.
        resolution: If the panelling comes down and {judge} reads {proof}, the heir inherits and {boss} is tried. {underdog} admits that nothing burned, and is in time allowed to visit.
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
      props:
        local: the village blacksmith
        outsider: the guidebook writer
        aide: the magistrate's groom
        beast: the college beagle
        gear: the measuring tapes
        garb: striped college scarves
        token: the carved Jenny mask
        fare: mutton hotpot
        pay: ten-shilling notes
        game: nine men's morris
        chore: hemming soft flannel shirts
        alarm: the shepherds' horn
        nook: the old sheepfold
        store: the hired barn
        office: the shooting lodge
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
      phrases:
        way-in-success: "{underdog} gives the heroes a room and a lamb's-wool blanket, and mentions that the postman's skin was still warm, as if from a stove."
        way-in-failure: A hero claps {underdog} on the back, and something tears. The innkeeper flees upstairs, and the bar stays shut all evening.
        approach-success: "{boss} enrols the heroes in the Folklore Society, and lends them notes that show no sighting of Jenny by any living person."
        approach-failure: "{boss} strokes a hero's wrist, and remarks on the quality. {crew} start a rumour that Jenny arrived wearing one of the heroes."
        briefing-success: "{judge} signs the heroes a pass for after dark, and mentions that {boss} wants the village's goose grease seized as a pagan charm."
        briefing-failure: "{judge} reads the heroes a whole chapter on Jenny, and orders them indoors by sunset for their own good."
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
          won: The heroes fold every skin back on its shelf. {folk} hear of this courtesy, and stop lying to them.
        - title: The Typist
          at: the station waiting room
          job: persuade
          who: witness
          lead: "{witness} takes a parcel to the London train every morning, and is sick afterwards."
          text: "{witness} is sitting on today's parcel, and will talk if the heroes promise not to open it."
          find: "\"Heat brings the shedding on early. {boss} gets a skin a week from each of them now, and the last ones were thin enough to read through.\""
          hint: "\"We would never have heard of Ullock, but somebody posted us a sample. I typed the cheque to {underdog}.\""
          won: "{witness} misses the train on purpose, and gives the heroes carbon copies of every address label."
        - title: The Hothouse
          at: the old hothouse
          job: reach
          lead: "{crew} cart coke to a ruined hothouse every night, although nothing grows there."
          text: "The heroes must cross the glass roof and hook {proof} from its nail. Three pink, shining people watch from cages below, too tender to be moved without a stretcher."
          find: "{boss} has entered every skin against a surgeon's name, at ninety guineas. The page for Friday says: \"Eighty head. Light all stoves.\""
          hint: "The first entry reads: \"To {underdog}, for one sample and the date of the next shedding, sixty pounds.\""
          won: Not a pane cracks. The heroes wedge a roof light open to cool the cages, and the postman whispers where the keys are kept.
      steps:
        - title: The Goose Grease
          at: the village shop
          threat: "{crew} are seizing the goose grease with which {folk} keep their skins on."
          done: "{folk} are splitting at the knuckles, and dare not run or fight."
          stopped: The jars are shared out from house to house, and {folk} are greased and supple enough to run.
        - title: The Roadblock
          at: the packhorse bridge
          threat: "{crew} are dragging a wagon across the only bridge, to keep Jenny in."
          done: Nobody can leave Ullock except over the fell.
          stopped: The wagon goes into the beck, and the village children are driven over the bridge to an aunt's.
        - title: The Scratcher
          at: "{home}"
          threat: "{crew} are coming to {home} for the baker, who has been seen scratching."
          done: "There is a fourth skin on a gate, and a fourth cage in use."
          stopped: The baker sheds in the inn cellar, and is back at the ovens next day, rather pink.
      finale: "The stoves are roaring at {stage}, and {folk} begin to split in their seats. {boss} cries that they are all Jennies, and must be caged. The heroes must douse the stoves, hold off {crew} and get {proof} to {judge}."
      dilemma: "{underdog} can peel on the platform, to show that it harms nobody, and admit selling the secret, or slip away and leave the village to be caged."
      ends:
        win: "the cages are opened, and {folk} shed in peace behind their own curtains"
        lose: "Ullock becomes a locked farm, and London society has never looked so young"
        deal: "the caged go home, and {folk} sell {boss} their cast skins once in seven years"
      endings:
        revolution: If {folk} step out of their skins and rush the platform, {crew} flee. {underdog} takes over the London trade, and {boss} is kept on to wrap parcels.
        revelation: If {boss} is arrested and {proof} is read in open court, the cages are emptied. But now every surgeon in London knows the way to Ullock.
        rejection: If the heroes leave before the lecture, eighty skins go south by Monday. {boss} starts looking into the legends of other villages.
        reversion: If {judge} believes that {folk} are all Jennies, they are caged by law, {underdog} first. Their cousins are hunted down across three counties.
        revocation: If the three are smuggled home and {crew} are scared off by a sham Jenny, the village winks again. {boss} makes a note to return in seven years.
        reconciliation: If {boss} will settle for what comes off naturally, the three are carried home. Ullock signs a contract at ninety guineas a skin, payable every seventh year.
        resolution: If the stoves are doused and {judge} reads {proof} in private, {boss} is jailed for kidnapping and the secret holds. {underdog} confesses, and gives the three the sixty pounds.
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
      props:
        local: the boilerman's wife
        outsider: the government geologist
        aide: the bailiff's chain boy
        beast: the sinkers' whippet
        gear: the rock drills
        garb: leather capes and hard hats
        token: the miners' silver cornet
        fare: oatcakes and cheese
        pay: company tokens
        game: dominoes
        chore: picking seaweed from the strainers
        alarm: the mine hooter
        nook: the old lime kiln
        store: the drill shed
        office: the weights and measures office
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
      phrases:
        way-in-success: "{underdog} ropes the heroes together with a sailor's knots, and chalks up the hours at which the water falls."
        way-in-failure: A hero catches {underdog} by the wrist, and is knocked flat. The engineer apologises, but will not look at them again that day.
        approach-success: "{boss} signs the heroes on with leave to go anywhere in the mine, and absently calls the stairs a companionway."
        approach-failure: A hero spills a glass of water. {boss} climbs onto a chair, and orders {crew} to keep the heroes off the hilltop.
        briefing-success: "{judge} lends the heroes cork belts, and says that {boss} has been asking how quickly the shaft ladders could be taken out."
        briefing-failure: "{judge} suspects a joke about tides in a hill, and will lend the heroes neither a boat nor a line."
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
          hint: "Hands cling along the rail, all with broken fingers. They all point up towards the pump house, where {underdog} works."
          won: The heroes tap a promise on the hull, and the tide waits until they are out. The faces will know them again.
        - title: The Housekeeper
          at: the laundry
          job: persuade
          who: witness
          lead: "{witness} has ordered a removal van for the morning after the tide."
          text: "{witness} will talk if the heroes help to wring out the best sheets, which are full of sand."
          find: "\"There was one boat, so {boss} locked three hundred below. They only want letting out. It is holding the water back that drowns the towns.\""
          hint: "\"{underdog} turns up in every town we go to. I have seen the old oar in that luggage. There are teeth stuck in it.\""
          won: "{witness} cancels the van, and shows the heroes a garden door at {den} that is never watched."
        - title: The Key
          at: the hilltop cistern
          job: reach
          lead: "{boss} throws something into the cistern every night, and finds it on the pillow every morning."
          text: "The heroes must dive for {proof}. The tank is six feet deep, but tonight it has no bottom."
          find: "The brass tag reads: \"Corinna, steerage hatch. Not to leave the keeping of {boss}, master.\""
          hint: "A boat list is wired to it. The boat could hold sixty and landed two, with {underdog} at the oars."
          won: The diver comes up gasping with {proof}. Whoever holds it can breathe under the salt water for a minute or two.
      steps:
        - title: The Ladders
          at: the main shaft
          threat: "{crew} are drawing up the ladders, so that nobody can leave the pumps."
          done: "{folk} can get out only by the rope, one at a time."
          stopped: The ladders are chained in place, and a whole shift can climb out in ten minutes.
        - title: The Wells
          at: the market place
          threat: "{crew} are capping the town wells with cement."
          done: "The sea comes up in basins and teacups, and two more sleepers drown."
          stopped: The wells spill harmlessly down the street at high tide, and everybody wakes up dry.
        - title: The Dam
          at: the quarry adit
          threat: "{crew} are walling up the adit, the last way out for the water."
          done: "The whole hill is groaning, and will burst when the ship comes."
          stopped: The adit stays open, and the sea runs out through it into the quarry. The hill stops creaking.
      finale: "The pumps choke, and the Corinna rises at {stage} with all her lamps lit. The heroes must get {folk} up, row out through the swimmers, and free the passengers with {proof}. {crew} follow with dynamite, and the ship is already starting down again."
      dilemma: "{underdog} can take the oars and this time stop for every hand, until the boat goes under, or leave the heroes to row."
      ends:
        win: three hundred walk ashore and are gone, and the wells run sweet
        lose: Dry Hill is a salt lake, and a removal van is seen heading inland
        deal: "the ship sinks with her captain aboard, and takes {prize} with her"
      endings:
        revolution: If {folk} stop the pumps and march on {den}, {underdog} is given {prize}. {boss} is sent to the bottom level, to bail.
        revelation: If {boss} is named as the captain but the hatch stays locked, the ship goes down again. She turns towards the county jail, and the wells there turn salt.
        rejection: If the heroes leave before the tide, {boss} is on the same train. Within a year there are crabs in the fountains of Birmingham.
        reversion: If {underdog} is locked up for deserting the pumps, forty drown at their posts. They join the swimmers, and the sea spreads under the whole county.
        revocation: If the pumps just hold and the tide turns, the Corinna slides back into the rock. The shifts go on, with another spring tide due in a fortnight.
        reconciliation: If {boss} is persuaded to go back on the bridge, the passengers ask nothing more. The Corinna goes down for good, leaving the town dry and the mine flooded.
        resolution: If the hatch is unlocked, the Corinna's voyage is over and the sea drains away. {underdog} ferries every swimmer to land, and the last one takes the old oar.
      tags: [drowning, undead, confinement]
