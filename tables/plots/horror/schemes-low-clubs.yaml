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
        local: [the almshouse laundress, the almshouse gardener, the retired mole catcher]
        outsider: [the county paper's reporter, the travelling spiritualist]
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
        nook: [the lych gate, the almshouse apple loft, the mill pond]
        store: the police house
        office: the coroner's lodgings
      premise: "A dead matron's eyes follow {underdog} round the room, and the village calls it proof of murder. {boss} will soon open the body, and wants the almshouse's old people moved to the infirmary. {judge} must then name a killer."
      lie: the dead woman is staring at her murderer
      truth: "{boss} drugs people into seeming dead and dissects them awake, and the matron, who found out, is next"
      bind: "{underdog} pushed the matron downstairs in a quarrel, and believes that the fall killed her"
      terms: "{judge} will commit {underdog} for trial and close {prize}, unless someone explains why the matron's eyes move."
      people:
        boss:
          role: police surgeon
          dress: Wears a fresh carnation, and chats softly to corpses.
          want: To watch a heart at work once more, and silence the matron by dissecting her.
          hook: Offers the heroes five guineas to keep visitors away from the body.
          traits: [cruel, deceitful, lettered]
        underdog:
          role: almshouse porter
          dress: Wears a baize apron, and a hat brim pulled down against being looked at.
          want: "To see {folk} safe, and then answer for the matron's death."
          hook: Asks the heroes to find out why so many of the old people have died on Thursdays.
          traits: [gentle, grave, shunned, strong]
        second:
          role: oldest resident
          age: aged
          dress: Wears the charity's blue cloak, with a note pinned on asking to be pricked before burial.
          want: "To die at {prize}, and be sure of it."
          secret: Saw a tear run down a dead friend's face in June, and let the cart take him.
          hook: Asks the heroes why a dead woman's pillow should be wet.
          traits: [frail, poor]
        judge:
          role: county coroner
          age: aged
          dress: Wears a black stock, and sucks cloves.
          want: To reach a verdict that owes nothing to witchcraft.
          secret: "Has signed seven certificates for {boss} without seeing a body."
          hook: Swears the heroes in as jurors, with a right to ask questions.
          traits: [sceptical, lettered]
        witness:
          role: mortuary attendant
          dress: Wears a rubber apron, and apologises to furniture.
          want: To be told that corpses often groan on the table.
          secret: "Holds the lamp for {boss}, and has seen the pupils shrink from it."
          hook: Asks the heroes, as educated people, whether the dead ought to bleed so much.
          traits: [timid, humble]
      phrases:
        way-in-success: "{underdog} lends the heroes the porter's gate book. It shows seven deaths, each on the day after the surgeon called."
        way-in-failure: The heroes stare a moment too long. {underdog} shouts that there has been enough staring, and the old people are too upset to talk.
        approach-success: "{boss} chats pleasantly over sherry, and lets slip the times at which the body is left alone each day."
        approach-failure: "{boss} takes a hero's pulse unasked, admires the strong heart, and tells {crew} that these visitors look unwell and should be watched."
        briefing-success: "{judge} gives the heroes a note allowing them to question anyone, and says that the surgeon wants the matron's eyelids sewn shut."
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
          text: The heroes must get an hour alone with the matron, and let her eyes pick out letters. She is cold, with no pulse to be felt, and so weak that carrying her off would kill her.
          find: "There are fresh needle marks under her hair. Very slowly, the eyes spell: \"I am alive. {boss} drugged me. Seven others were cut open alive.\""
          hint: "Then they spell: \"{underdog} pushed me, but I forgive it. I only stare to ask for help.\""
          won: "The heroes leave unseen, having agreed a code with the matron: eyes left for yes, and right for no."
        - title: The Attendant
          at: the mortuary
          job: persuade
          who: witness
          lead: "{witness} has been asking the chemist for something to put corpses to sleep."
          text: "{witness} helps at every post-mortem, and dares not believe that the bodies are alive. The heroes must gently make the attendant face it."
          find: "\"{boss} straps them down, and tells them what is coming next. It lasts about three hours. There is a brown bottle that wakes them, but it has only been used on dogs.\""
          hint: "\"The matron had only a broken wrist when {boss} got there. {underdog} was on the landing, saying, 'I never meant it.'\""
          won: "{witness} weeps, steadies, and promises to leave the matron's straps unbuckled on the day."
        - title: The Bottle
          at: the dispensary
          job: reach
          lead: The surgeon keeps the antidote at the dispensary, among shelves of animals that seem to be stuffed.
          text: "The heroes must get in and find {proof}, while the eyes of every animal follow them."
          find: "The label is in {boss}'s writing: \"Reviver. Fatal unless given just as the drug fades.\" A chart shows that the matron's dose will fade at noon on the day of the post-mortem."
          hint: "The matron's diary is here too. It ends: \"Tonight I tell {underdog} that I am sending the old ones away for safety. I dread the quarrel.\""
          won: The heroes try one drop on a dog whose dose is fading, and it gets up and licks them. There is plenty left for the matron.
      steps:
        - title: The Stitches
          at: the undertaker's
          threat: "{crew} are at the undertaker's, ordering the matron's eyelids to be sewn shut."
          done: The matron can no longer signal.
          stopped: The undertaker puts away the needle, and the matron's eyes can still answer questions.
        - title: The Ambulance
          at: "{home}"
          threat: "{crew} are coming to {home}, to take the two frailest residents to the infirmary."
          done: "The two seem to have died peacefully, and will be dissected straight after the matron."
          stopped: The ambulance leaves empty, and the two frailest are put to bed in the kitchen, where they can be watched.
        - title: The Mob
          at: the village green
          threat: "{crew} are standing drinks to a crowd that talks of hanging {underdog}."
          done: "{underdog} has been beaten, and can barely speak."
          stopped: The crowd drinks itself to sleep and loses the rope. {underdog} will come to the post-mortem fit to speak.
      finale: "The doors are locked at {stage}, and {boss} picks up the knife at five to noon, before forty students. The heroes must get to the table, and guard the matron until they can use {proof} at noon. {boss} has a syringe of the drug, and anyone scratched will drop as if dead."
      dilemma: "{underdog} can stop the knife by confessing, which ends the need for a post-mortem, or trust the heroes to be quick."
      ends:
        win: "the matron sits up and gives evidence, and {folk} keep {prize}"
        lose: "the matron dies under the knife, and {folk} follow her, one every Thursday"
        deal: "the matron makes a miraculous recovery, and {boss} takes a post abroad"
      endings:
        revolution: If {boss} is scratched with the syringe, the surgeon is pronounced dead and laid out, staring. {folk} govern {prize} themselves, and {underdog} keeps the reviver.
        revelation: If {boss} is denounced but noon passes without the reviver, the matron lies on, alive and still. Forty students have copied down the name of the drug.
        rejection: If the heroes leave Thornley, the matron's eyes follow them to the door. {boss} publishes a brilliant paper, and is given a whole hospital.
        reversion: If {underdog} is led off for murder and the post-mortem goes ahead, {prize} is closed. {boss} becomes visiting surgeon to every poorhouse in the county.
        revocation: If the matron wakes too hazy to accuse anyone, it is put down to a trance. She returns to work, and {boss} goes on visiting the old people.
        reconciliation: If {boss} is promised a head start, the surgeon revives the matron, and leaves the country that night.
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
        local: [the head housemaid, the elderly footman, the Hall's pastry cook]
        outsider: [the society columnist, the wedding photographer]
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
        nook: [the summer house, the disused ice house, the yew maze]
        store: the coach house
        office: the library
      premise: "Small things keep vanishing before a wedding at the Hall, and {boss} blames {folk}. They are to be dismissed on {deadline}, when the house will be sealed and gassed for beetle. {underdog} begs for a delay, which only {judge} can grant."
      lie: the servants are pilfering, and the noises are deathwatch beetle
      truth: "{boss} walled up the true heir as a baby, and it has grown long and thin between the walls"
      bind: "{underdog} feeds the heir and could have freed it, but told it that the world outside had burned"
      terms: "{judge} will let the dismissals and the gassing go ahead, unless someone produces the thief."
      people:
        boss:
          role: owner of the Hall
          dress: Wears faultless tweeds, and always sits in the middle of a room.
          want: To have the heir gassed before the wedding, and keep the Hall.
          hook: Offers the heroes ten pounds to search the servants' trunks, and to make sure that the spoons turn up there.
          traits: [rich, cruel, deceitful]
        underdog:
          role: old family nurse
          age: aged
          dress: Wears an apron full of crusts, and trails one hand along the panelling.
          want: To stop the gas, and go on being needed by the heir.
          hook: Asks the heroes to sabotage the fumigators' van, and on no account to tap on the walls.
          traits: [gentle, deceitful]
        second:
          role: under-butler
          dress: Wears livery, with the pockets sewn up to prove a point.
          want: "To clear {folk}, and leave with a reference."
          secret: Struck at an arm that came out of the speaking tube, and heard it say sorry.
          hook: Asks the heroes to sit up in the pantry with a bag of flour and a dark lantern.
          traits: [truthful, lawful]
        judge:
          role: family solicitor
          age: aged
          dress: Wears half-moon glasses, and carries the marriage settlement in a locked case.
          want: To get the wedding over without a scandal.
          secret: Witnessed the late heir's marriage to a housemaid, and was told that the baby died.
          hook: Asks the heroes to solve the thefts quietly, as in a novel.
          traits: [lettered, careful]
        witness:
          role: estate carpenter
          dress: Wears a folding rule, and will not go into cupboards.
          want: To be forgiven for one afternoon's work.
          secret: "Panelled over the nursery for {boss} nineteen years ago, and heard a baby wake inside."
          hook: Asks the heroes to measure two rooms, and then the corridor outside them.
          traits: [grave, timid]
      phrases:
        way-in-success: "{underdog} gives the heroes a back-stairs key and a crust each, to be left by the skirting at bedtime. That night nothing touches them."
        way-in-failure: A hero raps on the panelling, and something rushes away overhead. {underdog} is furious, and by morning the heroes' bootlaces are gone.
        approach-success: "{boss} gives the heroes leave to search any room. They notice that the office is lined with sheet iron."
        approach-failure: A hero leans against the wall, and {boss} screams at them to come away. They are moved to a bedroom over the stables.
        briefing-success: "{judge} lends the heroes an old plan of the Hall, and says that {boss} is oddly keen to have the servants' trunks searched."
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
          text: The heroes must sprinkle flour there overnight, and follow the tracks behind the dresser, into a gap nine inches wide.
          find: "The handprints are a foot long and very narrow. They lead to the missing spoons, dressed in paper clothes as dolls. One is dressed as {boss}, and holds a hammer."
          hint: "A picture book lies beside the dolls, with every outdoor scene painted black. It is inscribed: \"Safe inside, from {underdog}.\""
          won: The heroes back out without upsetting a spoon. Next morning one is left on a hero's pillow, as a present.
        - title: The Carpenter
          at: the timber yard
          job: persuade
          who: witness
          lead: "The Hall has one more window outside than in, and {witness} did the alterations."
          text: "{witness} will talk only in the open air, to someone who promises to free whatever is in the walls."
          find: "\"{boss} had me panel over the nursery nineteen years ago, and swore the cot was empty. The child crawled into the walls. I saw it go past a knot-hole last year, and it took a long time.\""
          hint: "\"I cut a door when the child was five, and gave {underdog} the key. It has never once been opened.\""
          won: "{witness} gives the heroes a crowbar, and marks which panel in the long gallery is only pinned."
        - title: The Nursery
          at: the lost nursery
          job: reach
          lead: The Hall's extra window belongs to the walled-up nursery, which can be reached only down a chimney.
          text: "The heroes must climb in and find {proof}. Something breathes above the ceiling, and lets down a long hand to feel their faces."
          find: "The certificate shows that the baby was lawful heir to the Hall. It is pinned to the cot with an order from {boss}: \"Nobody to enter until the crying stops.\""
          hint: "A whisper asks: \"Did you come through the fire? {underdog} says that everyone outside is burnt, and the people in the rooms are ghosts.\""
          won: The heroes keep still until the hand has finished. It pats them, and will know them for friends in the dark.
      steps:
        - title: The Trunks
          at: "{home}"
          threat: "{crew} are at {home}, about to plant silver spoons in the servants' trunks."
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
      finale: "{crew} start the gas early, and the heir, twelve feet long, goes screaming through the walls. The heroes must go in with wet cloths and axes, and open the panelling at {stage}. The heir is afraid to come out, and has reached through and caught {boss} by the hair."
      dilemma: "{underdog} can tell the heir that the world never burned, and be hated for the lie, or leave the heroes to drag it out fighting."
      ends:
        win: "the heir unfolds on the lawn and sees the sky, and {folk} keep {prize}"
        lose: the wedding is lovely, and a long stain spreads down the gallery wall
        deal: "the heir keeps the walls and {boss} the rooms, and neither sleeps much"
      endings:
        revolution: If the heir is proclaimed before the wedding guests, {underdog} is made guardian and {folk} run the Hall. {boss} is allowed one small, panelled room.
        revelation: If {boss} is arrested but nobody coaxes the heir out, the Hall is shut up. Something goes on setting out spoons in the empty house.
        rejection: If the heroes take the morning train, the gas drives the heir into the drains. Soon the village cottages are losing spoons, and then cats.
        reversion: If {underdog} is dismissed with the rest, the heir survives the gas with nobody to bring crusts. It starts taking wedding guests from their beds.
        revocation: If the gas is shut off and the spoons are put back, {judge} drops the matter. The heir stays in the walls, and {underdog} goes on reading to it at bedtime.
        reconciliation: If {boss} agrees to send {crew} away, the heir lets go. {boss} keeps the rooms, and the heir has the walls. Meals are left by the skirting, and nobody is dismissed.
        resolution: If the panelling comes down and {judge} reads {proof}, the heir inherits and {boss} is tried. {underdog} admits that nothing burned, and is in time allowed to visit.
      tags: [confinement, body-horror, harm-to-children]
  3C:
    peeling-jenny:
      title: Peeling Jenny
      opening: The Folklore Society has come to Ullock to study Peeling Jenny, who takes off her skin and wants yours. The villagers used to tell the tale with a wink. This morning the postman's skin was found on a gate, neatly folded, and there is no sign of the postman.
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
        local: [the village blacksmith, the village dressmaker, the fell shepherd]
        outsider: [the guidebook writer, the rambling butterfly collector]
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
        nook: [the old sheepfold, the waterfall pool, the ruined peel tower]
        store: the hired barn
        office: the shooting lodge
      premise: "Three of {folk} have vanished, leaving only their skins, and a bogey called Peeling Jenny is blamed. {boss} wants the rest kept under guard in a heated tent, from {deadline} onwards. {underdog} begs them to stay at home, and will not tell {judge} why."
      lie: Peeling Jenny is real, and has eaten three people out of their skins
      truth: "{folk} shed their skins like snakes, and {boss} has caged three, to sell the skins to surgeons"
      bind: "{underdog} sold {boss} the village's secret for sixty pounds"
      terms: "{judge} will order the whole village into the tent, unless someone shows that Jenny did not take the missing three."
      people:
        boss:
          role: professor of folklore
          dress: Wears a cape and a frank smile, and has remarkably young hands.
          want: To have all of {folk} under lock and key when their skins come loose.
          hook: Offers the heroes five shillings for the name of anyone seen scratching.
          traits: [deceitful, cruel, lettered]
        underdog:
          role: innkeeper
          dress: Wears gloves, a tight scarf, and sticking plaster behind both ears.
          want: To get the three captives home before anybody asks how the secret got out.
          hook: Swears that the postman is alive, and asks the heroes to find him and bring him home in a soft blanket.
          traits: [sociable, deceitful]
        second:
          role: village constable
          dress: Wears bicycle clips at wrist and ankle, and moves very carefully.
          want: To bring the three back without Ullock becoming a sideshow.
          secret: Sheds every seventh year like the whole village, which invented Jenny to explain the cast skins.
          hook: Asks the heroes to help carry the postman's skin home, and not to crease it.
          traits: [careful, lawful]
        judge:
          role: chief magistrate
          age: aged
          dress: Wears amber beads, and carries a much-thumbed book of county legends.
          want: To get through the week without a fourth skin on a gate.
          secret: Had an old burn mended in London last month, and the new patch has the postman's tattoo.
          hook: Asks the heroes to find out why none of the three families is in mourning.
          traits: [believing, gullible, rich]
        witness:
          role: typist
          dress: Wears carbon-stained cuffs, and has taken the ribbon out of the machine.
          want: Never to address another parcel.
          secret: "Posts flat, damp parcels to Harley Street for {boss}, and has looked inside one."
          hook: Asks the heroes whether it is a crime if one only did the labels.
          traits: [timid, lettered]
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
        - title: The Linen Cupboard
          at: the church crypt
          job: reach
          lead: "The three skins were taken to the church crypt, which {crew} have roped off."
          text: The heroes must get down with a lamp, and open the linen cupboard behind the coffins. Four centuries of shed skins slide out.
          find: "Each villager has several skins here, dated seven years apart. The three newest show no wound or blood, and have been priced in chalk, in {boss}'s writing."
          hint: "The shelf marked with {underdog}'s name is one skin short. A scrap of brown paper and a London label lie in the gap."
          won: The heroes fold every skin back on its shelf. {folk} hear of this courtesy, and stop lying to them.
        - title: The Typist
          at: the station waiting room
          job: persuade
          who: witness
          lead: "{witness}, who works for {boss}, takes a flat parcel to the London train every morning, and is sick afterwards."
          text: "{witness} is sitting on today's parcel, and will talk if the heroes promise not to open it."
          find: "\"They're skins, for the surgeons. Heat brings the shedding on early, so {boss} gets one a week from each prisoner. The last ones were thin enough to read through.\""
          hint: "\"We would never have heard of Ullock, but somebody posted us a sample. I typed the cheque to {underdog}.\""
          won: "{witness} misses the train on purpose, and gives the heroes carbon copies of every address label."
        - title: The Hothouse
          at: the old hothouse
          job: reach
          lead: "{crew} cart fuel to a ruined hothouse every night, although nothing grows there."
          text: "The heroes must cross the glass roof, and fish {proof} up through a skylight. The three missing villagers watch from cages below, pink, shining and too tender to be moved yet."
          find: "{boss} has entered every skin against a surgeon's name, at ninety guineas. The page for Friday says: \"Eighty villagers in the tent. Light all stoves.\""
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
          done: "The baker's skin is found on a gate, and there is a fourth prisoner in the cages."
          stopped: The baker sheds in the inn cellar, and is back at the ovens next day, rather pink.
      finale: "The stoves are roaring at {stage}, and the heat makes {folk} begin to shed in their seats. {boss} cries that they are all monsters like Jenny, and must be caged. The heroes must douse the stoves, hold off {crew} and get {proof} to {judge}."
      dilemma: "{underdog} can shed a skin on the platform to show that it is harmless, and admit to selling the secret, or slip away and leave the village to be caged."
      ends:
        win: "the cages are opened, and {folk} shed in peace behind their own curtains"
        lose: "Ullock becomes a locked farm, and London society has never looked so young"
        deal: "the caged go home, and {folk} sell {boss} their cast skins once in seven years"
      endings:
        revolution: If {folk} step out of their skins and rush the platform, {crew} flee. {underdog} takes over the London trade, and {boss} is kept on to wrap parcels.
        revelation: If {boss} is arrested and {proof} is read in open court, the cages are emptied. But now every surgeon in London knows the way to Ullock.
        rejection: If the heroes leave before the lecture, eighty skins go south by Monday. {boss} starts looking into the legends of other villages.
        reversion: If {judge} believes that {folk} are all monsters, they are caged by law, {underdog} first. Their cousins are hunted down across three counties.
        revocation: If the three captives are smuggled home and {crew} are scared off by a sham Jenny, the village is left in peace. {boss} makes a note to return in seven years.
        reconciliation: If {boss} will settle for what comes off naturally, the three are carried home. Ullock signs a contract at ninety guineas a skin, payable every seventh year.
        resolution: If the stoves are doused and {judge} reads {proof} in private, {boss} is jailed for kidnapping and the secret holds. {underdog} confesses, and shares the sixty pounds among the three captives.
      tags: [body-horror, gore, confinement, snakes]
  4C:
    inland-tide:
      title: High Water at Dry Hill
      opening: Dry Hill is sixty miles from the sea, but its wells have turned salt, and they rise and fall twice a day. A child shows you a crab from the pump. At night, from somewhere deep under the street, you hear a ship's bell coming closer.
      nouns:
        crew: the mine foremen
        folk: the pump hands
        prize: the lead mine
        proof: the hatch key
        den: the hilltop house
        home: the pump house
        stage: the flooded quarry
        deadline: the spring tide
      props:
        local: [the boilerman's wife, the lamp room keeper, the pit pony driver]
        outsider: [the government geologist, the travelling water diviner]
        aide: the water bailiff's clerk
        beast: the foremen's whippet
        gear: the rock drills
        garb: leather capes and hard hats
        token: the miners' silver cornet
        fare: oatcakes and cheese
        pay: company tokens
        game: dominoes
        chore: picking seaweed from the strainers
        alarm: the mine hooter
        nook: [the old lime kiln, the chapel graveyard, the top of the spoil heap]
        store: the drill shed
        office: the weights and measures office
      premise: "The sea is rising inside the mine at Dry Hill, and people are drowning in dry beds. {boss} wants {folk} kept working below through {deadline}. {underdog} wants them brought up and the mine left to flood, and {judge} must choose."
      lie: the miners have broken into a buried sea, and pumping will hold it
      truth: "{boss} was captain of a sinking ship and locked the passengers below, and the ship has followed underground ever since"
      bind: "{underdog} rowed the ship's only boat away, and beat off the swimmers with an oar"
      terms: "{judge} will keep {folk} below, unless someone shows what is coming up through the mine, and what it wants."
      people:
        boss:
          role: mine proprietor
          dress: Wears a cork waistcoat under a frock coat, and will not touch water.
          want: To hold the water down for one more tide, and move further inland.
          hook: "Offers the heroes double wages to keep {folk} at their posts."
          traits: [rich, landbound, deceitful]
        underdog:
          role: pump engineer
          dress: Wears long sleeves over a tattoo, and ties remarkably good knots.
          want: "To get {folk} above ground before the ship comes in."
          hook: Asks the heroes to go down the mine, and read the name on the iron thing that is sticking out of the rock.
          traits: [grave, strong]
        second:
          role: shift leader
          dress: Wears oilskins to bed, and sleeps sitting up.
          want: "To save {prize}, and the forty who work there."
          secret: Dreams of a warm hand in the water, and has started reaching for it.
          hook: Asks the heroes to watch the sleepers at high tide, and turn over any who start to bubble.
          traits: [strong, busy]
        judge:
          role: county water bailiff
          age: aged
          dress: Wears a sounding line as a belt, and carries a tide table with some embarrassment.
          want: To keep the sea out of the county.
          secret: Had a sister who emigrated on the Merriam, and has just heard her cough in the well.
          hook: Asks the heroes to take soundings in the church crypt.
          traits: [careful, lawful]
        witness:
          role: housekeeper
          dress: Wears pattens indoors, and carries a mop at all times.
          want: To stop moving house.
          secret: "Has fled inland with {boss} five times, and seen each town behind them drown."
          hook: Asks the heroes to carry out a bucket, and not to look at what is in it.
          traits: [busy, careful]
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
          lead: Something made of iron has come through the wall of the mine's bottom level, and is further in each day.
          text: The heroes must wade down at low tide and reach it before the water turns.
          find: "It is the bow of the Merriam, lost twenty years ago. Drowned faces crowd each porthole. One holds up a slate: \"Captain {boss} has the key. Please let us out.\""
          hint: "Hands cling along the rail, all with broken fingers. They all point up towards the pump house, where {underdog} works."
          won: The heroes tap a promise of rescue on the hull, and the tide waits until they are out. The drowned will know them for friends.
        - title: The Housekeeper
          at: the laundry
          job: persuade
          who: witness
          lead: "{witness} keeps house for {boss}, and has ordered a removal van for the morning after {deadline}."
          text: "{witness} will talk if the heroes help to wring out the best sheets, which are full of sand."
          find: "\"There was only one boat, so {boss} locked three hundred below. The ship has followed us to five towns. They only want letting out. A town only floods when somebody tries to hold them back.\""
          hint: "\"{underdog} rowed that boat, and turns up in every town we go to, still carrying the oar. There are teeth stuck in it.\""
          won: "{witness} cancels the van, and shows the heroes a garden door at {den} that is never watched."
        - title: The Key
          at: the hilltop cistern
          job: reach
          lead: "{boss} throws a key into the cistern every night, and finds it on the pillow every morning."
          text: "The heroes must dive for {proof}. The tank is six feet deep, but tonight it has no bottom."
          find: "The brass tag reads: \"Merriam, passenger hatch. Not to leave the keeping of {boss}, captain.\""
          hint: "A newspaper cutting is wired to the key. It says that the ship's boat could hold sixty and landed two, with {underdog} at the oars."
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
          at: the drainage tunnel
          threat: "{crew} are walling up the drainage tunnel, the last way out for the water."
          done: "The whole hill is groaning, and will burst when the ship comes."
          stopped: The tunnel stays open, and the sea runs out through it into the quarry. The hill stops creaking.
      finale: "The pumps choke, and the Merriam rises at {stage} with all her lamps lit. The heroes must get {folk} out of the mine, row to the ship through drowned swimmers, and free the passengers with {proof}. {crew} follow with dynamite, and the ship is already sinking again."
      dilemma: "{underdog} can take the oars and this time pick up every swimmer, at the risk of swamping the boat, or stay ashore and leave the heroes to row."
      ends:
        win: three hundred drowned passengers walk ashore and fade away, and the wells run sweet
        lose: Dry Hill becomes a salt lake, and {boss}'s removal van is seen heading inland
        deal: "the ship sinks with her captain aboard, and takes {prize} with her"
      endings:
        revolution: If {folk} stop the pumps and march on {den}, {underdog} is put in charge of the mine. {boss} is sent to the bottom level, to bail.
        revelation: If {boss} is jailed but the hatch stays locked, the ship goes down again. She turns towards the county jail, and the wells there turn salt.
        rejection: If the heroes leave before the tide, {boss} is on the same train. Within a year there are crabs in the fountains of Birmingham.
        reversion: If {underdog} is locked up for deserting the pumps, forty drown at their posts. They join the swimmers, and the sea spreads under the whole county.
        revocation: If the pumps just hold and the tide turns, the Merriam slides back into the rock. The shifts go on, with another spring tide due in a fortnight.
        reconciliation: If {boss} is persuaded to go down with the ship this time, the passengers ask nothing more. The Merriam sinks for good, leaving the town dry and the mine flooded.
        resolution: If the hatch is unlocked, the Merriam's voyage is over and the sea drains away. {underdog} ferries every swimmer to land, and is forgiven.
      tags: [drowning, undead, confinement]
