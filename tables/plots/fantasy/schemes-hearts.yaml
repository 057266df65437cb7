genre: fantasy
scheme:
  AH:
    wooing-fire:
      title: The Wooing Fire
      opening: In Ardry, whoever would marry the crown must twice walk through a rose-coloured fire. You arrive just after the first walk, to a smell of singed hair. The palace has ordered a wedding cake and a coffin, to be on the safe side.
      nouns:
        crew: the guardsmen
        folk: the hostages
        prize: the royal match
        proof: the honey jar
        den: the Marshal's Lodge
        home: the hostage wing
        stage: the fire court
        deadline: the wedding day
      props:
        local: [the old clan piper, the clan storyteller, the young hill falconer]
        outsider: [the foreign ambassador, the wedding portrait painter]
        aide: the royal page
        beast: the guardroom mastiff
        gear: the fire rakes
        garb: rose-red surcoats
        token: the heather wreath
        fare: oatcakes
        pay: silver marks
        game: knucklebones
        chore: carding wool
        alarm: the palace bell
        nook: [the dovecote, the old tiltyard, the rose arbour]
        store: the armoury
        office: the royal apartments
      premise: "Two suitors must walk through fire for {judge} on {deadline}. {boss} has crossed once unhurt, and as consort would send {folk} from the hill clans to the mines. {underdog} would set them free, but was badly burned and may not survive a second walk."
      lie: the fire spares a true lover, and the hill people sent a false one to steal the crown
      truth: "the fire burns only lovers, and it spared {boss} because the marshal's heart is hidden in a jar"
      bind: "{underdog} was burned for love of {second}, and courts the crown only to free {folk}"
      terms: "{judge} must marry whoever comes through unhurt, unless someone shows before the whole court that burns do not mean a false heart."
      people:
        boss:
          role: marshal of Ardry
          dress: Wears a high, tight collar and furs in all weathers. Used to be known for blushing.
          want: To win {prize}, after twenty years of longing, though without a heart it is hard to remember why.
          hook: Offers the heroes a litter and an escort, to take {underdog} home alive.
          traits: [bold, grave, cruel]
        underdog:
          role: heir to a hill chief
          dress: Wears borrowed wedding silk over bandages, and smells of goose grease.
          want: To marry {judge}, free {folk}, and hide all feeling for {second}.
          hook: Means to walk again whatever it costs, and asks the heroes to learn how {boss} crossed unhurt.
          traits: [bold, deceitful, frail]
        second:
          role: bonesetter to the hostages
          dress: Wears a clan plaid with strips torn from the hem, and carries a pot of salve.
          want: To keep {underdog} out of the fire, even if nobody ever goes home.
          secret: Writes all the love letters that {underdog} sends to {judge}, and finds it dreadfully easy.
          hook: Begs the heroes to find some salve or charm that is proof against fire.
          traits: [gentle, lettered]
        judge:
          role: sovereign of Ardry
          dress: Wears a half-finished wedding robe, still full of pins.
          want: To marry someone who would have proposed even if there were no crown.
          secret: Loved {boss} until last winter, and cannot think what has gone out of that familiar face.
          hook: Asks the heroes to find out what each suitor says when nobody royal is listening.
          traits: [rich, striking]
        witness:
          role: court embalmer
          age: aged
          dress: Wears black oversleeves, which are sticky and followed by bees.
          want: To undo the finest piece of work of a long career.
          secret: Took out the living heart of {boss} last winter, at the owner's request.
          hook: Asks the heroes to shake hands with {boss}, and report whether the fingers are still cold.
          traits: [careful]
      phrases:
        way-in-success: "{underdog} names the heroes as wedding attendants, which lets them walk the palace at any hour."
        way-in-failure: "{underdog} stands up to prove that the burns are nothing, and faints. {second} makes the heroes sit up all night with the patient."
        approach-success: "{boss} leaves the litter at the heroes' disposal, whatever their answer. They notice that the marshal sits against the stove and still looks cold."
        approach-failure: "{boss} remarks, without any anger, that the mines have room for a few more. A guardsman is posted outside the heroes' door."
        briefing-success: "{judge} promises the heroes a hearing, even in mid-ceremony, and wonders aloud why {crew} have asked for the key of the herb garden."
        briefing-failure: "{judge} has had enough advice on marrying, and will take no more from the heroes except in writing."
      ties:
        - {between: [underdog, second], label: nurse, text: "{second} dresses the burns every night, and {underdog} looks hard at the wall throughout."}
        - {between: [boss, judge], label: childhood, text: "{boss} taught {judge} to ride, and for years could not finish a sentence in the royal presence."}
        - {between: [boss, witness], label: patient, text: "{boss} has promised {witness} an early grave for one careless word."}
      clues:
        - title: Under the Soot
          at: the fire pit
          job: reach
          lead: Words are carved round the fire pit, and nobody living has seen them clean.
          text: The flames sink for a few minutes at dawn. The heroes must climb down, past {crew}, and scrub the stones before the fire rises.
          find: "The carving reads: \"I burn all who look on their beloved. Wed the one who bears my mark.\" It has been cleaned once already, and blacked over with {boss}'s boot polish."
          hint: "{underdog}'s footprints pass the throne unscorched. They begin to burn where they turn towards the bench on which {second} sat."
          won: The heroes climb out with a rubbing of the carving, and know which stones at the edge stay cool enough to stand on.
        - title: The Embalmer
          at: the royal crypt
          job: persuade
          lead: "{witness} ordered a gallon of embalming honey last winter, when nobody had died."
          text: "{witness} is at work among the tombs, and will say who the honey was for only if the heroes swear to do that person no harm."
          find: "\"The fire burns lovers, and {boss} would have gone up like straw. So I took the heart out and put it in a jar of honey. Open the jar near its owner, and the heart will fly home.\""
          hint: "\"{underdog} came in tears, asking to have a heart taken out too. Those burns were for love of {second}, and never of the sovereign.\""
          won: "{witness} lends the heroes a knife for cutting wax seals, and promises to be at {stage} with needle and thread."
        - title: The Jar
          at: the ice house
          job: stop
          lead: Something in the ice house thumps whenever {judge} rides past, and {boss} has ordered it removed.
          text: "{crew} are about to lower a crate down the ice house well. The heroes must get it from them without breaking what is inside."
          find: "A heart beats in {proof}. The label is in {boss}'s writing: \"Mine. The fire would kill me with it in. Put back after the wedding, if I still care to.\""
          hint: "In the crate is a stolen page of {underdog}'s diary: \"If I win, I shall see {second} go home over the hills without me.\""
          won: The jar comes away without a crack. {crew} drop the empty crate down the well, and tell {boss} that the job is done.
      steps:
        - title: The Salve
          at: the herb garden
          threat: "{crew} are digging up the herb garden, which has the only plants in Ardry that will heal a burn."
          done: "The burns have festered, and {underdog} can barely stand."
          stopped: "{second} gets a full basket of leaves, and {underdog} sleeps through the night for the first time since the fire."
        - title: The Collars
          at: the smithy
          threat: "{crew} are marching {folk} to the smithy, to be fitted for mine collars in good time."
          done: "{folk} are chained in pairs, and can be no help in a fight."
          stopped: The smith lets the forge go out, and {folk} walk back with their hands free and a few hammers under their cloaks.
        - title: The Long Walk
          at: the woodyard
          threat: "{crew} are carting rosewood from the woodyard, to make the fire twice as long."
          done: "The fire runs the length of the yard, and nobody could be reached in the middle of it."
          stopped: The rosewood stays in its stack. The fire is ten paces long, and a bold rescuer could reach the middle.
      finale: "{boss} strolls into the flames at {stage}, with {underdog} to follow. The heroes must get past {crew} and open {proof} at the fire's edge. When the heart flies home, {boss} catches fire, and will die unless someone goes in to help."
      dilemma: "{underdog} can let the burns pass for love of {judge}, and marry on a lie, or confess to loving {second} and give up the match."
      ends:
        win: "{folk} go home to the hills, and {judge} is free to marry for love"
        lose: "{judge} makes a cold marriage and {folk} go down the mines"
        deal: "{boss} gets the heart back and a year to court with it, while half of {folk} go home"
      endings:
        revolution: If {folk} overpower {crew} while {boss} burns, {judge} makes {underdog} marshal. {boss} is sent to the hills as Ardry's hostage.
        revelation: If {proof} is shown but the carving is never read out, {boss} is disgraced. The law stands, and the next honest suitor is burned too.
        rejection: If the heroes slip away before the wedding, {underdog} dies in the fire. The hill clans come down, armed, to fetch the body.
        reversion: If {crew} smash {proof}, {boss} becomes consort and never feels pity again. Every clan is ordered to send twice as many hostages.
        revocation: If the fire is doused before anyone crosses, the wedding is put off indefinitely. {boss} hides the jar again, and {folk} stay locked in their wing.
        reconciliation: If the jar is opened away from the flames, {boss} blushes and begs a year to woo {judge} honestly. Half of {folk} are released at once.
        resolution: If {boss} is dragged out alive and the carving is read aloud, {judge} knows who loves truly. {underdog} confesses to loving {second}, and the two lead {folk} home.
      tags: [romance, fire, body-horror, slavery]
  2H:
    old-marigold:
      title: Old Marigold
      opening: A wall of blue ice stands at the head of Emberdale, and it has eaten two barns since breakfast. Every fifty years, you are told, a dragon called Old Marigold melts it back. She is lying in the market place under a heap of quilts, with a cough.
      nouns:
        crew: the grooms
        folk: the dalesfolk
        prize: the valley
        proof: the iron flask
        den: the dragon stables
        home: the cider house
        stage: the ice wall
        deadline: the longest night
      props:
        local: [the old beekeeper, the village cooper, the young goatherd]
        outsider: [the almanac writer, the visiting landscape painter]
        aide: the bailie's sledge driver
        beast: the stable terrier
        gear: the long scrubbing brushes
        garb: singed leather aprons
        token: the carved wassail bowl
        fare: apple dumplings
        pay: silver pennies
        game: shove-ha'penny
        chore: turning the cider press
        alarm: the avalanche horn
        nook: [the frozen mill, the apple loft, the abandoned sheepfold]
        store: the tack room
        office: the moot hall
      premise: "A walking glacier will bury {prize} by {deadline}, and the old dragon who should melt it has lost her fire. {boss} wants {folk} to leave for good. {underdog} is famous for riding the dragon fifty years ago, and begs {judge} for one more flight."
      lie: the dragon's fire has died of old age, and there is nothing left to do but pack
      truth: "{boss} has been dousing the dragon's fire, for fear that another flight will kill her"
      bind: "{underdog} jumped off early in the famous flight, leaving the dragon to crash for want of a guide"
      terms: "{judge} will order {prize} abandoned at {deadline}, unless the dragon can light one candle and someone is fit to ride her."
      people:
        boss:
          role: keeper of the dragon
          dress: Wears a scorched leather smock with pockets full of coal, and has chilblains on one hand.
          want: To get the dragon away to a warm cave in the south, whatever becomes of {prize}.
          hook: Offers the heroes a shed dragon scale each, to help {folk} load their carts.
          traits: [gentle, deceitful, busy]
        underdog:
          role: hero of the last thaw
          age: aged
          dress: Wears a flying helmet that is polished daily, and takes the long way round the market place.
          want: To ride the dragon against the glacier, and this time stay on.
          hook: Asks the heroes to find what ails the dragon, and makes an excuse not to come along.
          traits: [striking, loved, deceitful]
        second:
          role: cider-maker
          dress: Wears a sacking hood, and a tin dragon badge kept since childhood.
          want: To see the dragon fly, and pick next year's apples.
          secret: Has hidden a cartload of lamp oil, and means to attack the ice alone if all else fails.
          hook: Offers the heroes a share in the orchard, if they will get {underdog} fit for the saddle.
          traits: [bold, gullible]
        judge:
          role: bailie of Emberdale
          dress: Wears snowshoes indoors, and carries the cord that measures the ice each morning.
          want: To give the order to leave neither a day too early nor an hour too late.
          secret: Knows that no town below will take {folk} in, having written to them all.
          hook: Hands the heroes a candle, and asks them to bring it back lit by the dragon.
          traits: [careful, grave]
        witness:
          role: herb-gatherer
          age: aged
          dress: Wears a goatskin cape, and carries a basket that is furred with frost.
          want: To be carried out of the valley in a chair, with a clear conscience.
          secret: Picks frostwort for {boss}, and has guessed where it goes.
          hook: Asks the heroes to carry a very cold basket to {den}, and not to peep.
          traits: [frail]
      phrases:
        way-in-success: "{underdog} tells the heroes where the dragon likes to be scratched, and how to hum so that she lies still."
        way-in-failure: "{underdog} retreats into the tale of the great flight, and tells all of it. The ice takes another barn while the heroes listen."
        approach-success: "{boss} warms to anyone who asks after the dragon, and gives the heroes thick stable gloves that neither fire nor frost can get through."
        approach-failure: "{boss} decides that the heroes are slayers in disguise, and moves a camp bed to the market place to guard the dragon."
        briefing-success: "{judge} lends the heroes snowshoes, and mentions that {crew} have been told to get rid of the dragon's coal."
        briefing-failure: "{judge} will not have false hopes raised, and forbids the heroes to speak of flying in front of {folk}."
      ties:
        - {between: [underdog, second], label: idol, text: "{second} knows the tale of the great flight by heart, and asks {underdog} to tell it every night."}
        - {between: [boss, judge], label: trusted, text: "{judge} has seen {boss} sit up night after night with the dragon, and will hear no ill of the keeper."}
        - {between: [underdog, witness], label: silence, text: "{underdog} has sent {witness} a ham every winter for fifty years, and neither has ever said why."}
      clues:
        - title: Under the Quilts
          at: the market place
          job: reach
          lead: Nobody but {boss} has been allowed to examine the dragon since the ice began to move.
          text: The heroes must slip past {crew}, crawl under the quilts and look the dragon over. She is ticklish, and weighs twelve tons.
          find: The dragon's belly is hot, but her throat is packed with freezing frostwort, in bundles tied with {boss}'s own knot. An old crack in her breastbone has been lovingly poulticed.
          hint: The dragon's old saddle is scorched evenly all over, even where a rider would have shielded it. The straps were cut with a knife, which is still stuck in them and bears {underdog}'s name.
          won: The dragon sniffs each hero, and tucks them under a wing until {crew} have gone by. She will know them again.
        - title: The Cold Basket
          at: the high pasture
          job: persuade
          lead: "{witness} climbs to the foot of the ice every day, and comes down by way of {den}."
          text: "{witness} is picking herbs under a creaking overhang, and will talk if convinced that the dragon herself wants to fly."
          find: "\"I pick frostwort, and it would put out a volcano. {boss} feeds the dragon a bundle a day, and weeps. One more crash would kill her, you see.\""
          hint: "\"The dragon is blind in her own flame, and needs a rider to call the turn. Last time, I was digging {underdog} out of my haystack before the poor beast hit the ice.\""
          won: "{witness} tips the day's basket down a crevasse, and shows the heroes where the ice is thinnest."
        - title: The Last Dose
          at: the smithy
          job: stop
          lead: "{boss} has been brewing something at the smithy for three days, and the forge has frozen over."
          text: "{crew} are setting out from the smithy with a funnel and {proof}, full of frostwort brew. The heroes must take the flask before the dragon's supper."
          find: "{boss} has labelled the flask: \"Last dose. Puts her fire out for good. Without it she will be alight in a day. Forgive me, old girl.\""
          hint: "The flask is wrapped in a keeper's notes from fifty years ago: \"Came home with her breast cracked and the saddle empty. {underdog} walked in later, covered in hay. Told nobody.\""
          won: The heroes get the flask with its stopper still in. That night the dragon sneezes, and sets fire to a quilt.
      steps:
        - title: The Coal
          at: the coal store
          threat: "{crew} are tipping the dragon's winter coal into the river, to save carting it."
          done: "The dragon is on half rations, and has fire for only one pass."
          stopped: "{folk} barrow the coal to the market place, and the dragon crunches through enough for three passes at the ice."
        - title: The Harness
          at: the saddler's shop
          threat: "{crew} are about to cut up the new flying harness for cart straps."
          done: "Whoever rides the dragon must hold on by hand."
          stopped: The saddler finishes the harness, and adds straps for every hero who means to fly.
        - title: The Roofs
          at: Orchard Row
          threat: "{crew} are pulling the thatch off Orchard Row, so that nobody will be tempted to stay."
          done: "Half of {folk} are on the road, and few are left to help the heroes."
          stopped: Smoke rises from the chimneys of Orchard Row, and its families unload their carts and offer to help.
      finale: The dragon has missed her dose, and drags herself to {stage} with smoke in her nostrils. {boss} stands in her way, while {crew} throw nets. The heroes must cut her loose and ride her through falling ice, calling each turn when her flame blinds her.
      dilemma: "{underdog} can confess to jumping, and beg the dragon's pardon so that she will heed a rider again, or stay famous and let her fly trusting nobody."
      ends:
        win: "{folk} keep {prize} for fifty more years, and the dragon sleeps warm among them"
        lose: the ice takes {prize}, and the dragon pines away in a cave in the south
        deal: the dragon melts what she can from the ground, and {folk} give up the upper farms
      endings:
        revolution: If {folk} tear off the nets and fly the dragon themselves, they take over {den}. {underdog} is made keeper, and {boss} shovels coal.
        revelation: If {proof} is shown but nobody dares to ride, {boss} is dismissed. The dragon has her fire back, but the glacier keeps coming.
        rejection: If the heroes leave with the first carts, {second} attacks the ice alone with lamp oil. The glacier crosses Emberdale, and starts on the next dale.
        reversion: If the nets hold, {judge} orders everyone out. No town will take {folk} in, and they winter on the road with the ice behind them.
        revocation: If an avalanche is brought down to block the glacier, it halts for a year. The dragon goes back under her quilts, and {boss} orders more frostwort.
        reconciliation: If the heroes promise that the dragon need not fly, {boss} walks her to the ice. Her fire saves the village, though not the upper farms.
        resolution: If {underdog} owns up to jumping and calls every turn, the dragon melts the glacier and lands unhurt. She forgives her rider, and so in time does Emberdale.
      tags: [fire, animal-harm]
  3H:
    who-is-missing:
      title: Who Is Missing?
      opening: Three words hang in the air over the wizards' college, in letters of lead ten feet high. They ask "Who is missing?" and they are sinking towards the roof. As you stable your horses, you notice that you have one more than you need.
      nouns:
        crew: the proctors
        folk: the prentices
        prize: the college
        proof: the grey blotter
        den: the Rector's Tower
        home: the dormitory
        stage: the college belfry
        deadline: Founder's Day
      props:
        local: [the buttery cook, the college lamplighter, the oldest prentice]
        outsider: [the visiting astrologer, the travelling bookseller]
        aide: the examiner's clerk
        beast: the proctors' owl
        gear: the dark lanterns
        garb: black gowns and white bands
        token: the stuffed crocodile
        fare: toasted muffins
        pay: silver groats
        game: draughts
        chore: sharpening quills
        alarm: the curfew bell
        nook: [the disused observatory, the herb cloister, the old punt house]
        store: the confiscation cupboard
        office: the guest lodgings
      premise: "A question in giant lead letters is sinking on to {prize}, and will crush it by {deadline}. {boss} calls it a prank, and wants {folk} stripped of their magic to end it. {underdog} has asked {judge} for time to find an answer."
      lie: nobody is missing, and the prentices conjured the question as a prank
      truth: "{boss} blots failed pupils out of all memory, and did the same to the heroes' own companion"
      bind: "{underdog} swapped examination papers with a best friend, who failed instead and was blotted out"
      terms: "{judge} will draw the magic out of {folk} on {deadline}, unless someone gives the question an answer that it accepts."
      people:
        boss:
          role: rector of the college
          age: aged
          dress: Wears a medal for thirty years without one failed pupil, and has a grey stain on one thumb.
          want: To retire with no failed pupil on record, and let {folk} take the blame for the question.
          hook: Offers the heroes a good price for their spare horse, and dinner before they go.
          traits: [vain, deceitful, lettered, cruel]
        underdog:
          role: head prentice
          dress: Wears the top scholar's gold tassel, and one half of a friendship ring.
          want: To have the question answered without the swapped papers coming to light.
          hook: Asks the heroes to count the beds, and compare the total with the college roll.
          traits: [lettered, deceitful, timid]
        second:
          role: keeper of the dormitory
          dress: Wears a chain of laundry keys, and is knitting a jersey that fits nobody.
          want: To learn why laying the pupils' table always brings on tears.
          secret: Keeps a trunk of name tapes, all carefully sewn and all blank.
          hook: Gives the heroes the run of the dormitory, and asks if they have not stayed here before.
          traits: [gentle, busy]
        judge:
          role: examiner from the High Circle
          dress: Wears a lead-lined hat, and carries the silver tongs that draw out magic.
          want: To get a correct answer, or failing that a safe roof.
          secret: Pays fees to {prize} every term, and cannot remember having a child.
          hook: Hires the heroes to look into the matter, and is puzzled to find their receipt already on file.
          traits: [lettered, careful]
        witness:
          role: vagrant at the college gate
          dress: Wears good travelling boots, and a cloak patched with cloth from one of the heroes' own.
          want: To be called by name, just once, by an old friend.
          secret: Rode with the heroes for years, until caught searching {den} last week. They have forgotten that whole visit.
          hook: Hands a hero a favourite snack without being asked, and begs for five minutes of their time.
          traits: [poor, forgettable, truthful]
      phrases:
        way-in-success: The heroes count twelve beds too many. {underdog} turns pale, and lends them the head prentice's pass to be out after dark.
        way-in-failure: The heroes get a different total each time, and wake the whole dormitory. {folk} are given lines for the noise, and resent it.
        approach-success: "{boss} gives the heroes dining rights for the week, and passes each of them their favourite dish without having to ask, as if they had dined here before."
        approach-failure: "{boss} asks the heroes to spell their names, writes them down with great care, and sits looking at the wet ink."
        briefing-success: "{judge} makes the heroes assistant examiners, and mentions that {crew} have asked leave to burn some spare furniture."
        briefing-failure: "{judge} marks the heroes' reasoning three out of ten, and will hear no further theory without written evidence."
      ties:
        - {between: [underdog, second], label: worry, text: "{second} has noticed that {underdog} will not sleep beside the empty bed, and brings hot milk."}
        - {between: [boss, judge], label: admired, text: "{judge} holds {boss} up to every other college as an example."}
        - {between: [boss, witness], label: barred, text: "{boss} has {witness} thrown out of the gate each morning, and never asks the vagrant's name."}
      clues:
        - title: The Roll
          at: the muniment room
          job: reach
          lead: The founder left a spell to count the pupils every ten years, and the question appeared on the night of the count.
          text: The heroes must get past a lock that sets riddles, and hold the college roll up to a candle.
          find: Twelve blank lines still show the dents of names, and each bears {boss}'s grey thumbprint. So does a blank line in the visitors' book, among the heroes' own signatures from a visit that they cannot remember.
          hint: The prize examination paper is signed by {underdog}, but is in someone else's writing. The failed paper filed under it has no name, and is in {underdog}'s writing.
          won: The lock has enjoyed the riddling, and promises to tell nobody. It gives the heroes the answer that opens most doors in the college.
        - title: An Old Friend
          at: the gate arch
          job: persuade
          lead: The heroes' spare horse keeps breaking loose, and going to stand beside {witness}.
          text: "{witness} claims to be an old friend of the heroes, and after five brush-offs has given up. They must ask something that only a friend could answer, and believe the reply."
          find: "\"We came here together last week. I saw {boss} blot out a failed pupil's name, and then mine was blotted too. Wet the blotter and read our names aloud, and everyone will remember us.\""
          hint: "\"Twelve forgotten pupils live as beggars in the quarry. One of them wrote the best paper of the year, and says that {underdog} knows why it failed.\""
          won: "{witness} climbs on to the spare horse and rejoins the heroes, knowing all their signals and the way up to the rector's study."
        - title: The Blotter
          at: the rector's study
          job: reach
          lead: "{boss} lets nobody near the blotter in the rector's study, and has just ordered a fire laid there."
          text: The study is up a stair that makes climbers forget their errand. The heroes must find a way to remind themselves, and take {proof} from the desk.
          find: Thirteen names show backwards on {proof}, and a drop of water makes all but one legible. {boss} has marked twelve as failed, and {witness} as inquisitive.
          hint: "Tucked into the blotter is a note from {underdog}: \"I changed the papers, so it should have been me. Why have you let me remember?\""
          won: The heroes come down with the blotter and their wits. They leave a clean sheet in its place, so {boss} can blot out nobody else.
      steps:
        - title: The Spare Beds
          at: the quadrangle
          threat: "{crew} are carrying twelve spare beds to a bonfire in the quadrangle."
          done: "There are no spare beds left to count, and {judge} doubts that anyone was ever missing."
          stopped: The twelve beds are stood in a row in the quadrangle, where {judge} counts them twice and makes a note.
        - title: The Quarry
          at: the old quarry
          threat: "{crew} are setting out with dogs, to drive some young beggars from the old quarry."
          done: "The beggars have scattered, and few will be near enough to hear a name called."
          stopped: The dogs know the young beggars, and lick their faces. The beggars move up to the college wall, well within earshot.
        - title: The Props
          at: the great hall
          threat: "{crew} are rubbing out the spells with which {folk} are propping up the great hall."
          done: "The rafters have cracked, and the roof will bear very little weight."
          stopped: "{folk} chalk their spells afresh, and the rafters will bear the letters and several climbers besides."
      finale: The letters are grinding through the slates at {stage}, where {judge} waits with the tongs that draw out magic. The heroes must climb the question itself, wet {proof} and shout the names, while {crew} hurl gusts of wind. Each name brings back a person and lifts a letter.
      dilemma: "{underdog} can supply the one smudged name, and be known as the cheat who doomed a friend, or keep silent and let the last letter crush the roof."
      ends:
        win: "{folk} keep their magic, and thirteen forgotten people are welcomed home"
        lose: "{folk} are sent away without their magic, and the question is never asked again"
        deal: the lost are remembered and entered as having passed, and {boss} retires with the medal
      endings:
        revolution: If {folk} snatch the tongs and use them on {boss}, the pupils run the college. {underdog} takes the chair, and the old rector must sit the entrance examination.
        revelation: If {boss} is exposed but {proof} is lost, everyone knows that people are missing and nobody knows who. The question settles through the roof.
        rejection: If the heroes sell the spare horse and ride on, they never remember {witness}. By spring the same question hangs over three more towns.
        reversion: If {crew} blow the heroes off the letters, {judge} uses the tongs. {boss} takes back the blotter, and blots out everyone who protested.
        revocation: If the founder's counting spell is set back ten years, the letters fade. The roll stays short, and some young beggars go on living in the quarry.
        reconciliation: If {boss} is promised an unblemished record, the rector reads out the names in person and retires. Every failed pupil is written down as a pass.
        resolution: If every name is shouted, the last by {underdog}, the letters float away. {underdog} hands the scholar's prize to the friend who earned it, and sits the year again.
      tags: [madness]
  4H:
    last-verse:
      title: The Last Verse
      opening: Everyone on the road to Fellside Fair is humming the same old ballad, and trying to stop. It tells of seven bad days, and this is the fourth. As promised in the song, the millpond has turned black and a crow is sitting on every gatepost.
      nouns:
        crew: the riders
        folk: the shepherds
        prize: the high fells
        proof: the first draft
        den: Castle Dolour
        home: the shearing sheds
        stage: the fairground
        deadline: the seventh night
      props:
        local: [the lambing woman, the sheepdog trainer, the old drystone waller]
        outsider: [the collector of folk songs, the visiting wool buyer]
        aide: the herald's trumpeter
        beast: the one-eyed lurcher
        gear: the horseshoeing tools
        garb: black riding cloaks
        token: the champion ram's bell
        fare: mutton pies
        pay: shillings
        game: nine men's morris
        chore: rolling fleeces
        alarm: the chapel bell
        nook: [the ruined lime kiln, the empty bothy, the hollow thorn tree]
        store: the horse lines
        office: the herald's pavilion
      premise: "An old ballad says that {boss} will claim {prize} and burn out {folk}, and it is coming true at a verse a day. {underdog} wants to resist, but {judge} is ready to confirm the claim by {deadline}."
      lie: the ballad is ancient prophecy, and not one word of it can be changed
      truth: "{boss} is a made-up tyrant, brought to life by belief, and must do whatever the crowd sings"
      bind: "{underdog} invented the ballad, and has lived for thirty years on the tribute left out for its villain"
      terms: "{judge} must uphold the margrave's claim, since it seems older than living memory, unless someone can show when and where it began."
      people:
        boss:
          role: margrave of the fells
          dress: Wears a cloak as black as any sloe and boots as red as blood. Neither has any seams.
          want: To reach the last verse before anyone learns that the words can change, and so become real for good.
          hook: Offers the heroes a purse of gold and a milk-white steed apiece, to ride on by.
          traits: [cruel, striking, bold]
        underdog:
          role: keeper of the tribute stone
          age: aged
          dress: Wears a surprisingly good coat, and winces at the rhyme in the third verse.
          want: To stop the song, without being asked how it started.
          hook: Asks the heroes to get inside {den}, and open a door that the ballad does not mention.
          traits: [deceitful, crooked, lettered, loved]
        second:
          role: head shearer
          dress: Wears a fleece jerkin, with shears ground down into two long knives.
          want: To go down fighting, like the nameless shearer in verse six.
          secret: Sold the family's last ewe to pay the tribute, in the winter when the baby was ill.
          hook: Asks the heroes to stand with {folk} at the end, and to see that the children get away.
          traits: [bold, poor, strong]
        judge:
          role: herald of the crown
          dress: Wears a stiff tabard, and leads a mule loaded with pedigrees.
          want: To find the margrave's family mentioned in any book at all.
          secret: Has begun to remember being taught about the margrave at school, and knows that this is new.
          hook: Offers the heroes a coat of arms for any paper about the margrave that is over thirty years old.
          traits: [lettered, careful, lawful]
        witness:
          role: fairground fiddler
          dress: Wears ribbons gone grey with dust, and carries a fiddle with the strings taken off.
          want: Never to play that tune again.
          secret: Once sang a line wrong, and saw {boss} change to match it.
          hook: Offers the heroes a fine fiddle for nothing, if they will take it out of the county.
          traits: [timid, roaming]
      phrases:
        way-in-success: "{underdog} writes out all seven verses for the heroes without pausing once, so that they know what each day will bring."
        way-in-failure: One hero starts humming the tune, and it goes round the sheds. {folk} put down their shears, and are good for nothing until morning.
        approach-success: "{boss} grants the heroes guest right at the castle for three days and three nights, and seems unable to take it back."
        approach-failure: "{boss} curses the heroes in rhyming couplets. A crow leaves its gatepost, and follows them everywhere."
        briefing-success: "{judge} gives the heroes a herald's safe conduct, and reminds them that the fifth verse is about stolen sheep."
        briefing-failure: "{judge} looks up the heroes' families, finds no noble blood, and rules that they may speak only after everyone of rank."
      ties:
        - {between: [underdog, second], label: grateful, text: "{second} thinks {underdog} the bravest soul alive, for carrying the tribute up the fell alone each year."}
        - {between: [boss, witness], label: silenced, text: "{boss} has forbidden {witness} to sing, and seems oddly afraid of the fiddler."}
        - {between: [boss, judge], label: evasive, text: "{judge} keeps asking about parents and birthplace, and {boss} keeps answering in rhyme."}
      clues:
        - title: Three Rooms
          at: the castle's back stairs
          job: reach
          lead: The ballad gives {den} only a gate, a hall and a dungeon, and nobody has seen any other room.
          text: The heroes must get into the castle and force a locked door on the back stairs. They would be wise to rope themselves together first.
          find: Behind the door is blank white nothing. The castle has only what the ballad mentions. On the door frame, {boss} has scratched, "What was my mother's name?"
          hint: None of the shepherds' tribute has ever reached the castle. The castle's gate is an enormous copy of the one in {underdog}'s garden, down to the broken latch.
          won: Nobody falls into the whiteness. The heroes keep a brick that is finished on one side only, to show to doubters.
        - title: A Wrong Word
          at: the beer tent
          job: persuade
          lead: "{witness} sang the ballad drunk on Monday, and {boss} has limped ever since."
          text: "{witness} is under a table, hiding from the ballad with both ears stopped, and will talk only if the heroes can get the whole tent singing something else."
          find: "\"I sang 'lame' for 'came', and the tent sang it back. {boss} fell off the horse outside. Whatever enough people sing, that creature has to do.\""
          hint: "\"Ancient, is it? I was a child when {underdog} paid my father a shilling to put a tune to that brand new ballad.\""
          won: "{witness} restrings the fiddle, and promises to play whatever words the heroes bring to {stage}."
        - title: The Draft
          at: the tribute stone
          job: stop
          lead: "{boss} has sent a party up the fell with picks, to burn whatever lies under the tribute stone."
          text: "{crew} have levered up the stone and found a tin box. The heroes must get it before it goes on their fire."
          find: The box holds {proof} of the ballad, in which four names for the villain are crossed out, and the fifth is {boss}. The draft is dated thirty years ago, and the last verse is marked "will do for now".
          hint: The draft is in {underdog}'s writing. On the back is a list of every year's tribute, and what it fetched at market.
          won: The heroes get the box unscorched. In it is a list of spare rhymes, which will help with any new verse.
      steps:
        - title: The Fifth Verse
          at: the sheepfolds
          threat: "{crew} are about to drive off every flock from the sheepfolds, as the fifth verse says."
          done: "The flocks are gone, and even the doubters believe in the song."
          stopped: The sheep are still in their folds at sunrise. For the first time a verse has been wrong, and people are talking about it.
        - title: The Fiddles
          at: the dancing green
          threat: "{crew} are collecting every fiddle and drum at the dancing green, to smash them."
          done: "Any new song must be carried by bare voices."
          stopped: The musicians hide their fiddles and drums under the bandstand, and will strike up when the heroes ask.
        - title: The Sixth Verse
          at: the packhorse bridge
          threat: "{crew} are lying in wait at the packhorse bridge, where the sixth verse has a shearer cut down."
          done: "{second} is wounded just as foretold, and belief grows so strong that no sword can hurt {boss}."
          stopped: "{second} crosses the bridge without a scratch. Belief in the ballad weakens, and {boss} can now be wounded."
      finale: "{boss}, now twelve feet tall, rides into {stage} with a torch as the crowd moans the last verse. The heroes must hold the bandstand against {crew}, show {proof} and get a new ending sung. Whatever the players make up comes true, if it rhymes."
      dilemma: "{underdog} can confess to writing the ballad, which breaks its spell but shows who has been pocketing the tribute, or let the heroes try to outsing it."
      ends:
        win: "{folk} keep {prize}, and the ballad has a new last verse"
        lose: the villages burn as the song says, and the ballad spreads to the next county
        deal: "{boss} is sung a childhood and a quiet old age, and leaves {folk} in peace"
      endings:
        revolution: If the crowd sings that the shepherds took the castle, it is so. {underdog} sits in the hall, and {boss} carries tribute up the fell each year.
        revelation: If {proof} is shown but no new ending catches on, {judge} throws out the claim. The crowd goes on singing, so {boss} still has a torch.
        rejection: If the heroes ride on by, they take the tune with them. Wherever they hum it, a millpond turns black.
        reversion: If {crew} take the bandstand, the last verse is sung as written and the thatch goes up. The survivors add seven worse verses.
        revocation: If the crowd is led back to the first verse, the castle fades and the millpond clears. {underdog} goes on collecting the tribute.
        reconciliation: If the heroes offer {boss} verses about a mother, a birthplace and a peaceful retirement, the margrave puts out the torch and gives up the claim.
        resolution: If {underdog} confesses and the fair sings a better ending, nobody fears the margrave again. {underdog} sells everything to give back the tribute, and repays {second} first.
      tags: [fire]
  5H:
    his-majesty:
      title: His Majesty Is Moulting
      opening: Three weeks ago the King of Pomfret went for a swim, and a goose was found sitting in his clothes. It has reigned ever since. You are advised to bow, avoid sudden movements and keep your fingers clear of the beak.
      nouns:
        crew: the footmen
        folk: the gooseherds
        prize: the goose green
        proof: the king's petition
        den: the Chancery
        home: the poultry yard
        stage: the throne room
        deadline: the royal birthday
      props:
        local: [the quill cutter, the feather plucker, the egg seller]
        outsider: [the foreign envoy, the visiting portrait painter]
        aide: the altar server
        beast: the palace pug
        gear: the mops and buckets
        garb: powdered wigs and shin pads
        token: the prize-day rosette
        fare: pease pudding
        pay: half-crowns
        game: skittles
        chore: stuffing pillows
        alarm: the dinner gong
        nook: [the hedge maze, the summer house, the old dovecote]
        store: the boot room
        office: the vestry
      premise: "The king seems to have become a goose, and {boss} governs by interpreting the honks. {folk} are blamed, and will be banished from {prize} unless he is a man again by {deadline}. {underdog} has begged {judge} for time, and looks ill with fright."
      lie: the gooseherds bewitched the king, and are too stubborn to turn him back
      truth: "{boss} has the real king shut in the workhouse, because the goose governs so much better"
      bind: "{underdog} let the royal goose be cooked by mistake, replaced it, and believes that the king was eaten"
      terms: "{judge} will try one last disenchantment on {deadline}. If no king appears, the goose is crowned for life and {folk} must go."
      people:
        boss:
          role: chancellor of Pomfret
          dress: Wears thick gloves and a well-pecked chain of office, and looks ten years younger.
          want: To pass the sensible laws that the king blocked, and be rid of the only people who can tell geese apart.
          hook: Offers the heroes a knighthood each, to escort {folk} to a pleasant spot abroad.
          traits: [shrewd, deceitful, lettered]
        underdog:
          role: groom of the royal pond
          dress: Wears court velvet over clogs, and turns green at the smell of sage.
          want: To save {folk}, without anyone looking closely at the goose.
          hook: Asks the heroes, purely out of interest, whether a spell can be undone if only some bones are left.
          traits: [timid, careless, deceitful]
        second:
          role: eldest of the gooseherds
          age: aged
          dress: Wears a shawl full of down, and carries a crook worn smooth by goose necks.
          want: To get home to {prize}, and away from these lunatics.
          secret: Confessed to the witchcraft as a piece of sarcasm, and it was written down.
          hook: Asks the heroes to find out whether anybody has tried looking for the king.
          traits: [bold, sceptical, shrewd]
        judge:
          role: high priest of Pomfret
          age: aged
          dress: Wears a tall mitre with a bite out of it, and a napkin left over from lunch.
          want: To work one miracle before retiring.
          secret: Has never lifted a spell, and has been reading aloud from a book on warts.
          hook: Asks the heroes to learn what really happened at the river, as it might help with the prayers.
          traits: [believing, gullible]
        witness:
          role: beadle of the workhouse
          dress: Wears a cocked hat and a new watch, and has begun to bow without meaning to.
          want: Not to be hanged for making a certain inmate scrub floors.
          secret: Arrested a naked man in the reeds, and has since compared his profile with a penny.
          hook: Asks the heroes whether it is treason to give someone gruel.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} is grateful not to be asked why, and teaches the heroes how to pick up a goose without losing an eye."
        way-in-failure: A hero mentions dinner, and {underdog} runs out to be sick. The heroes are left to feed the royal goose, and are bitten.
        approach-success: "{boss} enjoys talking to sensible people, and has a palace pass stamped for the heroes with a webbed foot."
        approach-failure: "{boss} consults the goose, and regrets to say that His Majesty finds the heroes suspicious. They must report to a footman twice a day."
        briefing-success: "{judge} appoints the heroes to carry the incense on the day, and lets slip that {crew} mean to duck a gooseherd in the millpond."
        briefing-failure: The heroes forget to bow to the goose. {judge} is shocked, and bars them from the royal presence until they apologise to it in writing.
      ties:
        - {between: [underdog, second], label: teacher, text: "{second} taught {underdog} all about geese, and cannot think why the pupil will not allow a visit to this one."}
        - {between: [boss, witness], label: paid, text: "{boss} sends {witness} a crown a day for the keep of one inmate, and extra for puddings."}
        - {between: [underdog, judge], label: dinner, text: "{judge} keeps praising the roast at the feast two Sundays ago, and {underdog} keeps having to leave the room."}
      clues:
        - title: The Scene of the Spell
          at: the royal bathing place
          job: reach
          lead: The spot where the king went swimming has been roped off as cursed, and nobody has looked at the far bank.
          text: The heroes must cross the river unseen by {crew}, through the territory of a very large swan.
          find: Bare footprints climb the far bank, where they meet the boot prints of the workhouse beadle. Someone has started to rake them out, and dropped {boss}'s spectacle case.
          hint: In the reeds is a tiny grave, with a wishbone and a paper crown in it. The marker reads "Sorry, Sire" in {underdog}'s writing.
          won: The heroes get back with the spectacle case, and the swan turns on {crew} instead. Nobody will finish raking out those footprints.
        - title: The Beadle
          at: the workhouse lodge
          job: persuade
          lead: Someone at the workhouse keeps demanding to have his egg cut up, and {witness} has stopped all visits.
          text: "{witness} is in the lodge with the shutters closed, and will talk if persuaded that helping now would earn a pardon."
          find: "\"I arrested a naked man by the river, who said that he was the king. Then {boss} came and looked, and asked me to keep him until the drains bill had passed.\""
          hint: "\"We get the palace leftovers. {underdog} ran in two Sundays ago, went through the goose bones sobbing, and asked where to buy a live one just like it.\""
          won: "{witness} signs a statement, begging for a pardon, and lends the heroes the key of the workhouse yard."
        - title: Number Nineteen
          at: the workhouse yard
          job: stop
          lead: "{boss} has booked one passage to a monastery overseas, for a pauper known as Number Nineteen."
          text: "{crew} are loading a stout man into a laundry basket. The heroes must rescue him, though he gives loud and useless orders throughout."
          find: "The man is the king, and clutches his own petition for release. {boss} has returned it, marked: \"Not yet, Sire. The goose has ended the war.\""
          hint: "Among the palace laundry in the basket is an unsent letter from {underdog}: \"I mixed up the crates, and His Majesty was served with apple sauce. The goose on the throne is called Doris.\""
          won: The king is rescued in one piece. He knows a back stair to the throne, and will show it in return for a boiled egg.
      steps:
        - title: The Ducking
          at: the millpond
          threat: "{crew} are carrying {second} to the millpond, to be tested for witchcraft."
          done: "{second} has floated, and the whole town takes that as proof of witchcraft."
          stopped: "{second} stays dry, and tells the crowd at the millpond just what sort of fools they are. Some of them agree."
        - title: The Nobility
          at: the goose pens
          threat: "{crew} are seizing every goose in the pens, in case any of them is a bewitched duke."
          done: "{folk} have no flocks, and the palace holds three hundred identical geese."
          stopped: "{folk} drive their flocks out of reach, so the palace has only one goose to keep track of."
        - title: The Egg
          at: the royal bedchamber
          threat: "{crew} are on their way to the royal bedchamber, to proclaim that an egg laid by the goose is heir to the throne."
          done: "The goose has an heir, and a party of nobles sworn to defend it."
          stopped: The egg goes quietly into an omelette, and the nobles are left with no heir to rally round.
      finale: "{judge} fills {stage} with holy smoke for one minute, and the goose gets loose. The heroes must catch it and put the king on the throne before the air clears, while {crew} hunt him with a laundry basket. The king is too proud to crouch or hide."
      dilemma: "{underdog} can end the goose's reign by admitting that it is a replacement, which means confessing that the first was roasted, or keep quiet and leave everything to the heroes."
      ends:
        win: the king is restored, and {folk} go back to {prize} with a royal apology
        lose: the goose is crowned for life and {folk} are driven over the border
        deal: the king returns and {folk} are pardoned, but the goose keeps a seat on the council
      endings:
        revolution: If {folk} carry the king in themselves, he makes {underdog} chancellor on the spot. {boss} is given a crook and sent to mind geese.
        revelation: If {proof} is read out but the king is not produced, {boss} is jailed. The goose reigns on, and every courtier claims to understand the honks.
        rejection: If the heroes bow and leave Pomfret, the goose's reign is a great success. Ministers in three other kingdoms suggest that their monarchs take up swimming.
        reversion: If {crew} get the basket over the king, he is shipped to a monastery. {folk} are banished, and so is anyone who says that a goose is a goose.
        revocation: If the king simply turns up and nobody asks questions, he repeals all the sensible laws. {boss} ages ten years, and {underdog} never eats goose again.
        reconciliation: If the king agrees to keep the goose as a councillor, {boss} hands back the throne and drops the charges. Difficult bills are referred to the goose.
        resolution: If the smoke clears on the king and {underdog} owns up, he rules that roasting a goose is no crime. {folk} are cleared, and the goose retires to the pond.
      tags: [confinement, animal-harm, drowning]
  6H:
    last-inn:
      title: The Inn Above the Snow
      opening: They say that an inn wanders the White Hills, and that everyone ever lost there is sitting by its fire. You catch up with the expedition at the last trees. Sixty people are staring at a far ridge, where someone thought that they saw a lit window.
      nouns:
        crew: the outriders
        folk: the porters
        prize: the last supplies
        proof: the marching plan
        den: the great tent
        home: the porters' camp
        stage: the high saddle
        deadline: the first blizzard
      props:
        local: [the camp cook, the boot mender, the youngest mule driver]
        outsider: [the travelling botanist, the guidebook writer]
        aide: the surveyor's chainman
        beast: the tame snow fox
        gear: the ice axes
        garb: white fur hoods
        token: the string of prayer flags
        fare: barley dumplings
        pay: silver bits
        game: knucklebones
        chore: melting snow
        alarm: the camp gong
        nook: [the hollow behind the icefall, the leaning boulder, the frozen tarn]
        store: the supply tent
        office: the survey tent
      premise: "{boss} is hunting a wandering inn, and has {folk} hauling loads up to {stage}, which must be crossed before {deadline}. {underdog} is known as the inn's only living guest, yet begs {judge} to turn the expedition back."
      lie: the inn is just over the next ridge, and there is food enough for the journey
      truth: "{boss} means to strand {folk} in the snow, because the inn appears only to the dying"
      bind: "{underdog} never saw the inn, and survived the last expedition by running off with its food"
      terms: "{judge} will order the retreat only on proof that the march cannot be survived, or that there is nothing to find."
      people:
        boss:
          role: leader of the expedition
          age: aged
          dress: Wears a wolfskin coat, and carries a second one in a smaller size.
          want: To reach the inn, and find a daughter who was lost on the last expedition.
          hook: Offers the heroes triple pay to march at the rear, and see that nobody falls behind.
          traits: [grave, deceitful, roaming, bold]
        underdog:
          role: mountain guide
          dress: Wears a glove with three fingers sewn shut, and always eats out of sight.
          want: To get everyone down alive, without admitting that the tale of the inn was a lie.
          hook: Asks the heroes to find any reason at all to turn back, and will not discuss the inn.
          traits: [deceitful, roaming, striking]
        second:
          role: head porter
          dress: Wears a brow strap and rag-bound boots, and carries two loads.
          want: To bring sixty porters home with their toes on.
          secret: Signed up the whole village, in the hope of seeing a lost father at that fire.
          hook: Asks the heroes why the loads are as heavy as ever, after nine days of eating.
          traits: [strong, busy, roaming]
        judge:
          role: surveyor for the crown
          dress: Wears smoked goggles, and carries a map with a neat blank space in the middle.
          want: To put the inn on the map, or strike it off for good.
          secret: Has smelled new bread on the wind twice, and left it out of the journal.
          hook: Asks the heroes to check the stores and the route, since the figures seem a little too good.
          traits: [lettered, careful, roaming]
        witness:
          role: hermit of the last shrine
          age: aged
          dress: Wears a blanket with a hole cut in it, and a belt of little bells for fog.
          want: To bury nobody else this year.
          secret: Told {boss} when the inn appears, meaning it as a comfort.
          hook: Asks the heroes for the name of every porter, so as to start on the prayers.
          traits: [solitary, believing, poor]
      phrases:
        way-in-success: "{underdog} draws the heroes a map of every crevasse and shelter on the mountain, and makes them learn the way down first."
        way-in-failure: The heroes press for one word about the inn, and {underdog} walks off. Left to pitch camp unaided, they lose a blanket to the wind.
        approach-success: "{boss} shows the heroes a portrait of a lost daughter and, glad of the listeners, gives them leave to walk anywhere in the column."
        approach-failure: "{boss} says softly that nobody will keep a parent from that inn, and has the heroes listed as porters and given loads."
        briefing-success: "{judge} lends the heroes a spyglass, and complains that {crew} have been eyeing the trail markers for firewood."
        briefing-failure: "{judge} enters the heroes in the journal as faint-hearted, and will look at nothing from them that cannot be weighed or measured."
      ties:
        - {between: [underdog, second], label: believer, text: "{second} keeps asking {underdog} whether there was a tall man by the fire, and was once told yes."}
        - {between: [boss, judge], label: patron, text: "{boss} sold a house to pay for the survey, and {judge} hates to seem ungrateful."}
        - {between: [boss, witness], label: pupil, text: "{boss} spent a whole winter at the shrine, asking {witness} one question in different ways."}
      clues:
        - title: The Cairn
          at: the old camp
          job: reach
          lead: Food for the way home is being stored under cairns, and one of them stands at the last expedition's old camp.
          text: The camp lies across a snow bridge, and {crew} let nobody stray. The heroes must cross, open the cairn, and dig out the old tents.
          find: The food sacks in the cairn are full of gravel. Each is closed with {boss}'s own seal, and was packed that way in town.
          hint: Seven of the last expedition lie dead in the tents, beside an empty food box. The sledge rope has been cut, and a frozen mitten beside it is stitched with {underdog}'s name.
          won: The snow bridge holds, and the heroes bring back one sealed sack of gravel and a sound coil of the last party's rope.
        - title: The Hermit
          at: the last shrine
          job: persuade
          lead: "{witness} counted the porters as they passed, and has been digging that many graves ever since."
          text: "{witness} has vowed never to repeat a confidence, and must be persuaded that sixty living people matter more than a vow."
          find: "\"I said that the inn opens only to the dying. {boss} asked whether someone warm and well could slip in behind them, and how many must be dying to make sure of it.\""
          hint: "\"{underdog} came down from the last expedition plump, with nine people's biscuit bags. I heard nothing of any inn until the families came asking.\""
          won: "{witness} puts down the spade, and gives the heroes a belt of bells for keeping people together in a blizzard."
        - title: The Plan
          at: the leader's sledge
          job: reach
          lead: "{boss} gives out each day's route at dawn, from a paper that nobody else has seen."
          text: The paper is in a locked box on the leader's sledge, among a dozen sleeping dogs. The heroes have until moonrise.
          find: "{boss} has written in {proof}, for the night at {stage}: \"Take the porters' tents. Cut the rope bridge. Watch from the rocks for the inn to appear.\""
          hint: "In the same box is the last note of {boss}'s daughter, who was lost on the earlier expedition: \"{underdog} went in the night with all the food. I am going out to look for the inn.\""
          won: Not a dog stirs. The heroes relock the box, and learn from a sketch where {crew} will stand at the rope bridge.
      steps:
        - title: The Markers
          at: the back trail
          threat: "{crew} are pulling up the marker poles along the back trail, for firewood."
          done: "Nothing shows the way down once the snow begins."
          stopped: The poles stay in, and the porters tie a red rag to each one. A child could follow them down.
        - title: The Window
          at: the far ridge
          threat: "{crew} are climbing to the far ridge with a lantern and a window frame, to fake a sighting of the inn."
          done: "{folk} think that they have seen the inn, and will not hear of turning back."
          stopped: The window frame is carried through the camp for all to see, and {folk} start asking what else has been faked.
        - title: The Coats
          at: the baggage lines
          threat: "{crew} are collecting the porters' spare coats, to save weight on the last climb."
          done: "{folk} are half frozen, and many will have to be carried."
          stopped: "{folk} put on every coat that they own, and will be able to walk through a night of snow."
      finale: The storm breaks at {stage}, and {folk} wake without tents. The heroes must hold the rope bridge against {crew}, show {proof} to {judge} and lead everyone back across. Behind them a yellow window shines in the snow, and {boss} starts towards it with a dozen porters following.
      dilemma: "{underdog} can shout the truth about the last expedition, which turns the porters back but enrages the kin of those who starved, or let them walk on."
      ends:
        win: "{folk} all come down alive, and never agree about whether they saw the inn"
        lose: "{folk} vanish in the snow, and travellers say that the inn has grown a new wing"
        deal: "{folk} go down with the tents and food, while {boss} stays to keep a real inn there"
      endings:
        revolution: If {folk} seize the sledges, {underdog} takes command and turns the column round. {boss} goes down the mountain carrying a load.
        revelation: If {proof} is read out but the inn is still believed in, {boss} is arrested. A dozen porters walk on towards the window anyway.
        rejection: If the heroes turn back alone, nobody follows them down. Next spring three villages send their young people up to look for the porters.
        reversion: If {crew} cut the rope bridge, {folk} freeze and no door opens for {boss}. The leader goes down to hire twice as many.
        revocation: If an early snowfall is made the excuse to retreat, everyone goes home none the wiser. {underdog} keeps up the lie, and {boss} starts saving for next year.
        reconciliation: If the heroes persuade {boss} to build a real inn for lost travellers, the leader stays on the mountain to do it. {folk} take the tents and food down.
        resolution: If {underdog} shouts the truth and the bridge holds, sixty porters get home. The guide leads the families to the old camp in summer, to bury their dead.
      tags: [bereavement, murder]
  7H:
    deer-summer:
      title: The Deer Summer
      opening: In Hindhope, children spend their sixteenth summer as deer, and turn back into people by putting on shirts left at the wood's edge. The leaves are falling as you arrive. Twenty young deer stand watching the village, and the hunting horns have begun.
      nouns:
        crew: the huntsmen
        folk: the villagers
        prize: the young herd
        proof: the twenty shirts
        den: the hunting lodge
        home: the weaving hall
        stage: the wood's edge
        deadline: the first frost
      props:
        local: [the village dyer, the old beekeeper, the young miller]
        outsider: [the king's game counter, the travelling pedlar]
        aide: the under-forester
        beast: the huntsmen's ferret
        gear: the beaters' poles
        garb: green hunting coats
        token: the harvest garland
        fare: chestnut cakes
        pay: silver pennies
        game: fox and geese
        chore: winding bobbins
        alarm: the church bell
        nook: [the charcoal burner's hut, the hollow oak, the ruined sheepfold]
        store: the game larder
        office: the forest court house
      premise: "Twenty children have spent the summer as deer, and after {deadline} they can never turn back. {boss} will then hunt {prize} as lawful game. {underdog} leads the parents, and has begged {judge} to call off the hounds."
      lie: the children have chosen to stay wild, and have hidden the shirts that would turn them back
      truth: "{boss} is a deer in a stolen shirt, and wants {folk} to watch their own young hunted"
      bind: "{underdog} keeps a daughter penned in a barn as a deer, to stop her leaving home"
      terms: "{judge} will forbid the hunt if even one deer chooses to become human again before {deadline}."
      people:
        boss:
          role: master of the hunt
          dress: Wears green velvet over a yellowed, outgrown shirt. Stands very still at sudden noises.
          want: To punish {folk} for the hungry winter when they killed a whole herd, fawns and all.
          hook: Offers the heroes good wages to keep the parents indoors on the day, as a kindness.
          traits: [deceitful, cruel, grave]
        underdog:
          role: warden of the shirts
          dress: Wears a homespun smock with hay on it, and has a hoof-shaped bruise on one arm.
          want: To bring the twenty children home, and keep everyone away from the barn.
          hook: Admits to leaving the shirts unwatched for one night, and begs the heroes to find them.
          traits: [deceitful, grave]
        second:
          role: village smith
          dress: Wears a burnt apron with the pocket full of apples for the deer.
          want: To tell a certain young stag that the quarrel in spring did not matter.
          secret: Shouted "Stay a beast, then" at a son on the last morning, and fears that he has obeyed.
          hook: Asks the heroes to get near the stag with the torn ear, and give him a message.
          traits: [strong, grave]
        judge:
          role: verderer of the royal forest
          dress: Wears a green hood, and the silver horn that opens and closes every hunt.
          want: To keep the forest law, which says that any deer is fair game after the first frost.
          secret: Ran as a deer once, and has never been so happy since.
          hook: Gives the heroes the freedom of the forest, if they will find out what the children want.
          traits: [lawful]
        witness:
          role: village shirt-maker
          age: aged
          dress: Wears a shawl stitched with blue wrens, and leaves dishes of salt on the windowsill.
          want: To go on having a visitor on Sundays.
          secret: Knows that {boss} wears the shirt of a son who never came back, and has grown fond of the creature.
          hook: Asks the heroes to take {boss} a mending kit, and say that the collar is going.
          traits: [gentle]
      phrases:
        way-in-success: "{underdog} teaches the heroes the call that brings the young deer near, and tells them each one's name."
        way-in-failure: The heroes ask to sleep in the warden's barn, and {underdog} snaps at them. They get the floor under a loom, and little rest.
        approach-success: "{boss} shares a lunch of raw leaves with the heroes, and tells {crew} to let them use the forest paths by day."
        approach-failure: "{boss} freezes, nostrils wide, and takes in the heroes' scent. From now on they cannot come near from upwind without being known."
        briefing-success: "{judge} gives the heroes a forester's badge, and mentions seeing {crew} carry snare wire towards the salt lick."
        briefing-failure: "{judge} reads the heroes the penalties for disturbing game, and has their bows unstrung and sealed with wax."
      ties:
        - {between: [underdog, second], label: comfort, text: "{second} sits with {underdog} every evening to share the grief, and is never asked into the barn."}
        - {between: [boss, witness], label: visitor, text: "{boss} visits {witness} each Sunday, eats the salad, and cannot explain the need to come."}
        - {between: [boss, judge], label: respect, text: "{judge} has never met anyone who knows deer as {boss} does, and wonders why the hounds growl at their own master."}
      clues:
        - title: The Empty Line
          at: the shirt trees
          job: reach
          lead: The young deer come to the shirt trees every dusk, and paw at the ground.
          text: The heroes must get past {crew} and the jealous young stags, and look for tracks where the missing shirts hung.
          find: The thief's prints show {boss}'s spurred boots. At the brook, where the thief undressed to swim, they turn into the hoofprints of an old deer.
          hint: One shirt was unpegged earlier than the rest. From that spot {underdog}'s clog prints lead towards the village, beside those of a young hind being dragged on a rope.
          won: One young stag lets a hero stroke his neck. The herd will not bolt from the heroes again.
        - title: Blue Wrens
          at: the end cottage
          job: persuade
          lead: "{boss} always wears an old yellow shirt, embroidered with the same blue wrens as {witness}'s shawl."
          text: "{witness} made that shirt for a son who never came home, and has grown fond of its wearer. The heroes will learn more only if they promise that nobody will be killed."
          find: "\"We ate the whole herd in the hungry winter, and my boy may have been among them. One deer got away, ran head first into his shirt and turned human. That is {boss}.\""
          hint: "\"{underdog}'s girl meant to go to sea as soon as she had hands again. Now something kicks in the family's barn all night.\""
          won: "{witness} shows the heroes how to get a shirt over antlers in one throw, and which seam of {boss}'s shirt is weakest."
        - title: The Kennels
          at: the kennels
          job: reach
          lead: The hounds are being taught a new scent, and none of {crew} has been told what it is.
          text: The scent comes from a sack hung over the middle of the kennels. The heroes must fetch it from above the whole hungry pack.
          find: The sack holds {proof}, still whole. It is tied with grey deer hair, and {boss} has labelled it, "Twenty of theirs for twenty of mine."
          hint: The list of this year's children is in the sack too, and has twenty-one names. The last is {underdog}'s daughter, and her shirt is not here.
          won: The heroes swing back with every shirt whole, and leave a huntsman's coat in the sack for the hounds to learn.
      steps:
        - title: The Salt
          at: the salt lick
          threat: "{crew} are laying snares round the salt lick, where the parents leave treats."
          done: "Three of the deer are lame, and all are afraid of people."
          stopped: The snares are pulled up, and the deer still come at dusk to take apples from their parents' hands.
        - title: The Looms
          at: the flax store
          threat: "{crew} are seizing the flax store for unpaid dues, before new shirts can be woven."
          done: "There will be no spare shirts, so one torn shirt will leave a child a deer for life."
          stopped: The looms run all night, and by morning there are spare shirts, in case any get torn.
        - title: The Nets
          at: the north ride
          threat: "{crew} are stringing nets across the north ride, to close the way to the hills."
          done: "The deer have nowhere to run but towards the bows."
          stopped: The nets go into the brook. Any deer that the heroes miss can at least outrun the hunt, and reach the hills.
      finale: Frost is creeping over the grass at {stage} when {boss} looses the hounds early. The heroes must ride among the stampeding deer and get a shirt over each head, while {crew} take aim. Without the old yellow shirt, {boss} would become a deer again, and the pack would turn on its master.
      dilemma: "{underdog} can bring out the penned hind and her shirt, which stops the hunt but frees a daughter to go to sea, or keep the barn shut."
      ends:
        win: the children come home taller, and {folk} swear never to hunt the wood again
        lose: the frost falls on {prize}, and {folk} shut their windows against the horns
        deal: the children come home, and {folk} feed the wild deer every winter with {boss} to oversee it
      endings:
        revolution: If {boss} is stripped of the old shirt, the master of the hunt flees on four legs. {judge} gives the hunt to {underdog}, and {crew} take their orders from the parents.
        revelation: If {boss} is unmasked but the shirts come too late, the hunt is called off. Twenty deer come to the village every dusk for the rest of their lives.
        rejection: If the heroes leave before the frost, the parents meet the hunt with scythes. The king sends soldiers to Hindhope to protect his game.
        reversion: If {crew} ride the heroes down, the hunt runs until dark. {boss} moves on to the next village where children spend a summer as deer.
        revocation: If the shirts are quietly hung back on the trees, the children come home and nobody asks who took them. {boss} waits for next year's twenty.
        reconciliation: If {folk} ask pardon for the herd that they ate, {boss} calls off the hounds. The children turn back, and the village puts out hay each winter.
        resolution: If {underdog} opens the barn and every shirt finds its owner, twenty-one children are human again. The daughter goes to sea in spring, and writes from every port.
      tags: [harm-to-children, animal-harm, confinement]
  8H:
    long-week:
      title: A Week's Wages
      opening: On Sunday there was a bare hill above Tarn, and on Monday a tower a mile high. A wizard is going to abolish death with it. You find the masons sitting round the foot with their arms folded, looking more tired than anyone you have ever seen.
      nouns:
        crew: the acolytes
        folk: the masons
        prize: the capstone
        proof: the great hourglass
        den: the wizard's workshop
        home: the masons' lodge
        stage: the tower top
        deadline: Saturday midnight
      props:
        local: [the lime burner, the gargoyle carver, the old scaffolder]
        outsider: [the guild inspector, the visiting astronomer]
        aide: the provost's mace-bearer
        beast: the workshop imp
        gear: the brass measuring rods
        garb: star-spangled robes
        token: the lodge banner
        fare: bread and dripping
        pay: silver florins
        game: dominoes
        chore: sharpening chisels
        alarm: the works bell
        nook: [the flooded quarry, the disused brick kiln, the sundial garden]
        store: the robing room
        office: the guildhall
      premise: "{boss} promises an end to death, if {prize} can be set on a new tower by {deadline}. {underdog} has called {folk} out on strike and will not say why. {judge} is ready to have them whipped back to work."
      lie: the tower rose overnight by magic, and the masons are too idle to lay one stone
      truth: "{boss} has repeated this week four hundred times, and means to end death by repeating it for ever"
      bind: "{underdog} remembers every repeated week, and has kept silent because a beloved husband will die on Sunday"
      terms: "{judge} will force {folk} up the tower by {deadline}, unless someone shows that the archmage's spell does harm."
      people:
        boss:
          role: archmage of Tarn
          dress: Wears a plain robe with sand in the cuffs, and catches things before they are dropped.
          want: To set {prize}, after which the week will repeat by itself and nobody will ever be lost again.
          hook: Has the heroes' favourite drinks already poured, and offers them any fee to end the strike.
          traits: [shrewd, lettered, striking]
        underdog:
          role: master mason
          dress: Wears a dusty apron, and a grain of gold sand in a locket. Mouths along when others speak.
          want: To keep the capstone off the tower, yet have the week repeat just once more.
          hook: Asks the heroes to help hold the picket, and to look closely at the stones.
          traits: [grave, deceitful, strong]
        second:
          role: hod-carrier
          dress: Wears a shoulder pad, and a wedding ribbon bought for Sunday.
          want: To be paid, and be married on Sunday morning.
          secret: Keeps dreaming of a fall from the ninetieth floor, in great detail.
          hook: Asks the heroes why a trowel bought last week should be worn down to the handle.
          traits: [strong, poor]
        judge:
          role: provost of Tarn
          age: aged
          dress: Wears a furred gown, and carries a rattle for a grandchild who is due next week.
          want: To be the provost in whose time death ended.
          secret: Is so afraid of dying as never to have asked how the spell works.
          hook: Asks the heroes to find out what the strikers want, since they have made no demands.
          traits: [timid, gullible]
        witness:
          role: sweeper of the tower stairs
          dress: Wears slippers worn through, and has gold sand under every fingernail.
          want: To hear one remark that is new.
          secret: Swallowed some of the sand while sweeping, and has remembered every week since.
          hook: Tells the heroes what is about to happen in the street, and begs them to do something different.
          traits: [forgettable, grave]
      phrases:
        way-in-success: "{underdog} gives the heroes a mason's pass for the hoist, and suddenly tells them to step left. A moment later, a dropped mallet lands where they stood."
        way-in-failure: "{underdog} finishes the heroes' sentences for them, sighs, and goes home early. {folk} put the newcomers on the cold night picket."
        approach-success: The heroes say something that {boss} did not expect. The archmage is delighted, and invites them to call again at any hour.
        approach-failure: "{boss} answers each objection before it is made, and tells {crew} which door the heroes will try first."
        briefing-success: "{judge} gives the heroes a warrant to question anyone, and warns that {crew} have designs on the strikers' soup."
        briefing-failure: "{judge} asks whether the heroes are in favour of death, and has the town crier announce that they are."
      ties:
        - {between: [underdog, second], label: guilt, text: "{underdog} has promised to dance at the wedding of {second}, and cannot bear to hear it mentioned."}
        - {between: [boss, judge], label: practised, text: "{boss} always knows just what to say to {judge}, as if from long practice."}
        - {between: [boss, witness], label: overlooked, text: "{boss} has said the same good morning to {witness} four hundred times, and never noticed the twitch."}
      clues:
        - title: Masons' Marks
          at: the ninetieth floor
          job: reach
          lead: The tower is said to have been built by magic alone, yet {crew} let nobody see the stonework.
          text: The heroes must ride the stone hoist or climb the scaffold, and scrape the whitewash from a wall.
          find: Every stone bears a Tarn mason's mark, and all are dated this week. {boss} has numbered the floors, from "first try" to "four hundredth".
          hint: "On every floor, the same tiny words are cut beside {underdog}'s mark: \"Six more days with him.\""
          won: The heroes bring down a marked stone to show {folk}, and have found a builders' stair that {crew} do not know about.
        - title: The Sweeper
          at: the broom cupboard
          job: persuade
          lead: "{witness} has been winning bets on which pigeon will land next, and looks miserable about it."
          text: "{witness} has heard everything before, and will talk only to someone who says or does a thing that is truly surprising."
          find: "\"{boss} turns a great hourglass each Saturday, and everything goes back to Monday but the tower, the tools and the backache. Once the capstone is on, the glass will turn itself for ever.\""
          hint: "\"{underdog} remembers every week too, and says nothing. There is a sick husband at home, and the doctor says that he will die on Sunday.\""
          won: "{witness} laughs until it hurts, and writes out where every acolyte will be standing at {deadline}."
        - title: The Glass
          at: the pendulum room
          job: reach
          lead: Gold sand trickles from under a door near the top of the tower, and then trickles back.
          text: Time runs backwards in patches across the room. The heroes must cross it and unhook {proof}, which is as big as a child and will break only if dropped from {stage}.
          find: "Next week is inside {proof}, tiny and waiting, with weddings and harvests in it. {boss} has engraved the rim: \"If Sunday never comes, nobody dies.\""
          hint: One scene in the sand is a funeral on Sunday, with {underdog} walking first. The glass there is smeared with a mason's dusty fingerprints.
          won: The heroes come out a minute before they went in, with the glass under a dust sheet. Nobody has seen them enter.
      steps:
        - title: The Soup
          at: the strike kitchen
          threat: "{crew} are about to turn the strikers' bread and soup to stone."
          done: "{folk} are hungry, and a third have gone back to work."
          stopped: The soup stays soup, and there is enough for second helpings. Not one mason crosses the picket.
        - title: The Mourners
          at: the picket line
          threat: "{crew} are leading the families of the sick to the picket line, to throw cobbles at the strikers who are holding up the end of death."
          done: "The town calls {folk} murderers, and the picket is broken."
          stopped: The families put down their cobbles, and sit down to hear the masons' side.
        - title: The Hoist
          at: the great crane
          threat: "{crew} are enchanting the great crane, to lift {prize} without masons."
          done: "The capstone hangs just above its place, and cutting one rope will drop it in."
          stopped: The crane is jammed with a wedge in its wheel. {crew} must haul the stone up by hand, and will be worn out.
      finale: "{prize} swings in the wind at {stage} as the clocks begin to strike. The heroes must keep it from being set, and throw {proof} off the edge. Three times, {boss} can turn back a few seconds to undo their success, so they will need four plans."
      dilemma: "{underdog} can swear that the week has been repeated four hundred times, which turns the town against the spell, or say nothing and keep a dying husband for ever."
      ends:
        win: Sunday comes, with a wedding and a funeral, and {folk} claim eight years' pay
        lose: the same week repeats for ever, and {folk} wake up more tired every Monday
        deal: "{boss} turns the glass one last time, and everyone is told and has a week for farewells"
      endings:
        revolution: If {folk} seize {proof}, their lodge decides when a week is worth repeating. {boss} is handed a hod, and eight years of work to make up.
        revelation: If the town learns the truth but the glass survives, {boss} is jailed. Someone with a dying child turns it on Saturday, and it is Monday again.
        rejection: If the heroes leave Tarn, they find themselves riding into it on Monday. The tower is taller, and the spell has reached the next town.
        reversion: If {folk} are whipped up the tower, the stone is set and the week repeats everywhere. {underdog} remembers every one, and the husband never gets better.
        revocation: If {prize} is not set but {boss} reaches the glass, the week starts over. {folk} fold their arms again, and {underdog} has six more days.
        reconciliation: If {boss} is offered one more week, on condition that all Tarn is told, the archmage accepts. The town spends it saying goodbye, and then lets Sunday come.
        resolution: If {underdog} swears to the lost years and the glass is thrown down, time moves on. The master mason is home by dawn, to hold a dying husband's hand.
      tags: [bereavement, disease]
  9H:
    lucks-darling:
      title: Luck's Darling
      opening: Luck comes to Hazard Fair in person, a lady in green whom you only ever see leaving. At the gate you find a gold piece in the mud. As you stoop for it, a tent pole falls where your head was, and flattens a juggler's foot.
      nouns:
        crew: the stewards
        folk: the tumblers
        prize: the big tent
        proof: the marked playbill
        den: the Golden Pavilion
        home: the wagon ring
        stage: the high wire
        deadline: closing night
      props:
        local: [the strongwoman, the sword swallower, the old clown]
        outsider: [the broadsheet seller, the rival fair's scout]
        aide: the priest's novice
        beast: the stewards' monkey
        gear: the tent mallets
        garb: gold-striped waistcoats
        token: the troupe's first drum
        fare: hot gingerbread
        pay: brass fair tokens
        game: crown and anchor
        chore: sewing on spangles
        alarm: the showman's gong
        nook: [the shuttered puppet booth, the broken roundabout, the empty bear wagon]
        store: the ticket wagon
        office: the wheel shrine
      premise: "{boss} rose from beggary on the favour of Luck herself, and says that {folk} are a jinx. After five accidents, they must walk the wire without a net on {deadline} or lose {prize}. {underdog} will lead them, and {judge} will give the verdict."
      lie: the tumblers have offended Luck, and bring disaster wherever they pitch
      truth: "{boss} has been jilted by Luck, and is staging accidents to find and kill her new favourite"
      bind: "{underdog} is Luck's new favourite, and knows that each narrow escape hurts a friend instead"
      terms: "{judge} will declare {folk} free of the jinx if they cross the wire unhurt, or if the accidents prove to be human work."
      people:
        boss:
          role: owner of Hazard Fair
          dress: Wears a coat sewn with winning tickets, and has lately begun to hold the handrail.
          want: To win Luck back by killing her new favourite.
          hook: Offers the heroes free play at every table, if they will note which of {folk} wins at anything.
          traits: [rich, cruel, crooked, believing]
        underdog:
          role: wire-walker
          dress: Wears spotless spangles among bandaged friends, and picks clover out of both shoes.
          want: To get through one more show without giving up Luck's protection.
          hook: Asks the heroes to check every rope in the fair, and to stand well back while talking.
          traits: [bold, strong, deceitful]
        second:
          role: catcher in the tumbling act
          dress: Wears a leopard skin, a sling and a fresh black eye.
          want: To stay within reach of {underdog}, whatever comes down next.
          secret: Blames the jinx on a mirror broken last spring, and is still carrying the pieces.
          hook: Offers the heroes a week's takings to find out how a jinx is lifted.
          traits: [strong, believing, truthful]
        judge:
          role: priest of Luck
          age: aged
          dress: Wears a green blindfold pushed up like a headband, and a rosary of dice.
          want: To read the Lady's will rightly, for once.
          secret: Has served Luck for fifty years, and never won so much as a coconut.
          hook: Asks the heroes to look into the accidents, which seem too well aimed for the Lady's work.
          traits: [believing]
        witness:
          role: dice-maker
          dress: Wears a leather thumbstall, and has lead filings in both cuffs.
          want: To go back to making honest dice.
          secret: Has been loading dice for {boss} since spring, and lent the file that cut the ropes.
          hook: Asks the heroes to get a borrowed file back from {crew}, and to wipe it.
          traits: [crooked, shrewd]
      phrases:
        way-in-success: "{underdog} gives the heroes a quick lesson on the practice wire, and riggers' badges that will take them behind any tent."
        way-in-failure: A hero stands too close, and is hit by a falling bucket. {underdog} cuts the talk short, and will not look at the bruise.
        approach-success: "{boss} sends the heroes off with a stack of free chips. Invited to toss a coin for double or quits, the owner hastily declines."
        approach-failure: A hero wins a small bet in front of {boss}, who goes white. A steward follows that hero everywhere, noting each stroke of luck.
        briefing-success: "{judge} rolls a die, and finds that the heroes are to be trusted. The priest adds that {crew} have been buying up black cats."
        briefing-failure: "{judge} rolls a die for the heroes, and gets a one. They are declared unlucky, and stallholders will not take their money."
      ties:
        - {between: [underdog, second], label: partners, text: "{second} has never once dropped {underdog}, and is hurt that the wire-walker now eats alone."}
        - {between: [boss, judge], label: envy, text: "{judge} thinks {boss} a living saint, and tries hard not to mind."}
        - {between: [boss, witness], label: supplier, text: "{boss} visits {witness} by night, and has threatened to name the dice-maker as a cheat."}
      clues:
        - title: The Wreckage
          at: the scrap wagon
          job: reach
          lead: Everything that broke in the five accidents was carted off by {crew} within the minute.
          text: The scrap wagon is parked inside the lions' enclosure. The heroes must get in and look at the broken ends.
          find: Every rope and pole was filed half through. Caught in one cut is a winning ticket, torn from the dozens that are sewn to {boss}'s coat.
          hint: The fallen pole is bent like a hairpin, round a gap the size of one person. Four-leaved clover has sprouted there, in the shape of {underdog}'s slippers.
          won: The lions sleep through it. The heroes take away a filed rope end, and will know that kind of cut at a glance.
        - title: Loaded Dice
          at: the dice booth
          job: persuade
          lead: "{boss} is supposed to be the luckiest person alive, yet has been buying loaded dice from {witness}."
          text: "{witness} knows every trick, and will talk only to someone who stakes something dear on an honest throw, win or lose."
          find: "\"{boss} has not won a fair throw since Luck went to see the tumblers in spring. The plan is to drop things on them all, and see whom she protects.\""
          hint: "\"{underdog} threw twenty sixes here, and at each one I heard a tumbler yelp outside. I said that it would stop if Luck were told to go. I got no answer.\""
          won: "{witness} gives the heroes a pair of the loaded dice, and agrees to saw them open in front of {judge}."
        - title: The Playbill
          at: the rigging loft
          job: stop
          lead: "{boss} has given {folk} a new wire for the last show, and sent {crew} to prepare it."
          text: "{crew} are in the loft with a bottle of acid and their written orders. The heroes must save the wire, and get the orders before they are burned."
          find: "The orders are written on a playbill, where {boss} has crossed off each tumbler who has been hurt. The margin says: \"Not this one. Not this one. What does Luck see in them?\""
          hint: "On the playbill, {underdog}'s name is ringed, with a note: \"Escaped five times, and always looks round to see who will be hit instead. This one knows.\""
          won: The heroes get the playbill, and the acid goes through the loft floor. The new wire is sound, and will take several axe blows.
      steps:
        - title: The Black Cats
          at: the midway
          threat: "{crew} have dressed a cartload of black cats in the tumblers' colours, and are about to loose them on the midway."
          done: "Nobody will sell to {folk}, or stand near enough to help them."
          stopped: The cats are given away as prizes, and stallholders drift back to {home} with food and offers of help.
        - title: The Cannon
          at: the practice ring
          threat: "{crew} are doubling the powder in the tumblers' cannon at the practice ring."
          done: "Two more of {folk} are in splints, and the act is short of hands."
          stopped: The extra powder is tipped into the horse trough, and the whole troupe is fit to go on.
        - title: The Benches
          at: the sawdust ring
          threat: "{crew} are moving the cheap benches into the sawdust ring, right under the wire."
          done: "Whatever falls on the night will fall on a crowd."
          stopped: The benches go back against the canvas, leaving room under the wire to drag in a hay cart.
      finale: "{folk} are halfway along {stage} in a pyramid when {boss} climbs the far mast with an axe. The heroes must go up through {crew} and hold the wire. Luck herself, a lady in green, watches from the front row, and helps whoever takes the maddest risk."
      dilemma: "{underdog} can tell Luck aloud to go, and cross on skill alone, or stay lucky and let {second} fall instead."
      ends:
        win: "{folk} keep {prize}, and have only the usual number of bruises"
        lose: "{folk} limp away branded as a jinx, and no fair will have them"
        deal: "{folk} keep {prize}, and {boss} is given one honest throw to win the Lady back"
      endings:
        revolution: If {boss} is goaded into staking the fair on one throw against {underdog}, {folk} own it by morning. {boss} goes back to begging.
        revelation: If {boss} is caught with the axe but Luck keeps her favourite, the sabotage ends. Everyone who stands near {underdog} goes on getting hurt.
        rejection: If the heroes cash in and leave, the wire is cut and only {underdog} lands safely. {boss} follows the survivor from town to town, dropping larger things.
        reversion: If the pyramid falls, {judge} reads it as Luck's verdict and {prize} is forfeit. Soon every fair is stoning performers who have had a bad season.
        revocation: If the last show is rained off, no verdict is given. The fair moves on with the same owner, the same troupe and the same accidents.
        reconciliation: If {judge} offers {boss} a single fair throw for Luck's favour, the owner drops the axe and takes the dice. {folk} are left their tent.
        resolution: If the wire holds and {underdog} sends Luck away, the troupe crosses on skill. The wire-walker trips on the way out, and {second} makes the catch.
      tags: [murder]
  10H:
    command-performance:
      title: General Turnip
      opening: All Carbury is quoting a farce called General Turnip, in which a famous soldier loses a battle and a pair of breeches. Children do the walk in the street. You have the last tickets in town, and a man is nailing a writ to the theatre door.
      nouns:
        crew: the dragoons
        folk: the actors
        prize: the theatre licence
        proof: the author's manuscript
        den: the Arsenal
        home: the green room
        stage: the playhouse
        deadline: the royal performance
      props:
        local: [the wardrobe mistress, the old prompter, the theatre's drummer]
        outsider: [the theatre critic, the visiting ballad seller]
        aide: the royal slipper-bearer
        beast: the regimental goat
        gear: the trenching spades
        garb: plumed brass helmets
        token: the founder's comic mask
        fare: orange cakes
        pay: crowns
        game: cribbage
        chore: painting scenery
        alarm: the fire bell
        nook: [the prompter's cubbyhole, the wig loft, the cellar under the stage]
        store: the cavalry stables
        office: the palace keep
      premise: "{boss} is the butt of a hit farce, and demands that {prize} be torn up and {folk} flogged. {underdog} refuses to cut a word. {judge} has shunned crowds for seven years, but must sit through the play to rule on it."
      lie: the general is a harmless booby who cannot take a joke
      truth: "{boss} wrote the farce, and is suing only to lure {judge} in front of a real cannon on stage"
      bind: "{underdog} has not written a line in years, and signs scripts that a stranger leaves in the night"
      terms: "{judge} will watch {deadline} from the royal box. If the play is fair to the general it may run, and otherwise {folk} are flogged."
      people:
        boss:
          role: general of the army
          dress: Wears too many medals and trips over a sabre, though only when someone is looking.
          want: To have the cannon kill {judge}, hang {folk} for it, and rule as regent.
          hook: Offers the heroes twenty crowns to see that the play is acted just as written, so that the insult is plain.
          traits: [deceitful, shrewd, lettered, striking]
        underdog:
          role: playwright and chief clown
          dress: Wears a turnip-shaped helmet, and ink stains that are dabbed on each morning.
          want: To save {prize}, and go on being called a genius.
          hook: Asks the heroes to watch the stage door at night, and see who leaves a parcel there.
          traits: [vain, deceitful, striking]
        second:
          role: stage manager
          dress: Wears black, with a whistle, a hammer and a mouthful of tacks.
          want: To get through one performance in which nothing goes wrong.
          secret: Has turned down every better job for twenty years, out of faith in the genius of {underdog}.
          hook: Offers the heroes walk-on parts, and the job of keeping {crew} out of the wings.
          traits: [busy, careful]
        judge:
          role: sovereign of Carbury
          dress: Wears mail under a dressing gown, and is followed by two food-tasters.
          want: To do justice quickly, and get back behind a locked door.
          secret: Trusts {boss} alone of all the court, since nobody so silly could be plotting.
          hook: Asks the heroes to go over the theatre for dangers, and gives them a list of ninety.
          traits: [timid, rich, careful]
        witness:
          role: maker of stage properties
          age: aged
          dress: Wears an apron stiff with glue, and has no eyebrows.
          want: To be far away by the third act.
          secret: Knows that the new prop cannon is real, and has a son in the ranks of {crew}.
          hook: Advises the heroes to sit on the left, and will not say why.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes the key of the stage door, and the run of the costume baskets."
        way-in-failure: A hero asks what the next play will be about. {underdog} has a fit of temperament, and the heroes must buy the whole cast supper.
        approach-success: "{boss} falls over a footstool, and signs the heroes a pass for the barracks. The general seems oddly keen to hear which jokes they liked."
        approach-failure: "{boss} stops blustering for a moment, and gives the heroes one cold, clever look. Two dragoons take the seats behind them wherever they go."
        briefing-success: "{judge} appoints the heroes to check the theatre for dangers, and confides that {crew} expect to find treason in the dressing rooms, though they have not yet looked."
        briefing-failure: A hero moves too suddenly, and {judge} dives behind the food-tasters. The heroes must be searched before every audience, and stand twenty paces off.
      ties:
        - {between: [underdog, second], label: faith, text: "{second} keeps every page that {underdog} throws away, and has noticed that they are all blank."}
        - {between: [boss, judge], label: pet, text: "{judge} lets {boss} go armed anywhere in the palace, for the fun of watching the sabre catch in doors."}
        - {between: [boss, witness], label: hostage, text: "{boss} often mentions to {witness} how well a certain young dragoon is doing, so far."}
      clues:
        - title: The Third Act
          at: the scene dock
          job: reach
          lead: The play has a new ending, in which a cannon fires turnips. The script gives the cannon's position to the inch.
          text: "{crew} have impounded the props as evidence until the night. The heroes must get in where the scenery is kept, and see where the cannon will point."
          find: Under the pasteboard is a real bronze cannon, signed out of {den} by {boss}. Set on its marks, the cannon points straight at the royal box.
          hint: The actors' parts are all in {underdog}'s writing. One speech includes the words "copy this out and burn it", as if copied without thinking from someone else's script.
          won: The heroes get out unseen, having greased the cannon's wheels. One good shove will now swing it round.
        - title: The Property Maker
          at: the coach office
          job: persuade
          lead: "{witness} has not missed a show since the playhouse was built, yet has booked a seat on the night coach."
          text: "{witness} is sitting on a trunk, and is afraid for an only son who serves under {boss}. The heroes will learn nothing until they offer a way to get him safely out of the army."
          find: "\"{boss} brought the cannon in person, and is no fool up close. It gets loaded in the interval. And the general was anxious to know whether I liked the breeches joke.\""
          hint: "\"I work late, and hear {underdog} crying over a blank page. Then a parcel comes to the stage door, and by morning we have a play.\""
          won: "{witness} tears up the coach ticket, and shows the heroes a trapdoor that comes up right beside the cannon."
        - title: The Author
          at: the general's map room
          job: reach
          lead: Sentries hear {boss} alone in the map room at night, doing voices and laughing.
          text: The heroes must get through a barracks to search the desk. The theatre can lend them uniforms, all slightly comic.
          find: "{boss} has written every page of {proof}, with many fond corrections. It has one scene that the actors have not been sent, in which the sovereign is shot and a grieving general takes charge."
          hint: "Pinned to the manuscript is a note from {underdog}: \"Whoever you are, I will sign anything and change nothing. Only please do not stop.\""
          won: The sentries salute the comic uniforms. The heroes have time to read the third act, and know the line on which the fuse is lit.
      steps:
        - title: The Pamphlets
          at: the dressing rooms
          threat: "{crew} are slipping into the dressing rooms, to hide pamphlets against the crown."
          done: "{folk} are on record as traitors, and no warning of theirs will be believed."
          stopped: The pamphlets go into the stove. {crew} search the dressing rooms with great ceremony, and find only sandwiches.
        - title: The Stagehands
          at: the Blue Boar tavern
          threat: "{crew} are about to raid the Blue Boar tavern, and force the stagehands drinking there into the army."
          done: "Every rope and trapdoor is worked by a dragoon."
          stopped: The stagehands get back to their ropes, and will drop a sandbag wherever the heroes point.
        - title: The Box
          at: the royal box
          threat: "{crew} are fitting the royal box with a door that locks from outside, for safety."
          done: "{judge} cannot be got out once the play begins."
          stopped: The new door is sent back, and the royal box keeps its curtain. One tug would have {judge} out in the corridor.
      finale: The third act begins at {stage}, with {crew} in the wings and the fuse lit on cue. The audience takes every warning for a joke. The heroes must go on, fight in character and swing the cannon towards {boss}, who knows that it is loaded, and will give the game away by diving under a seat.
      dilemma: "{underdog} can stop the show by naming its real author, and be a laughing stock for life, or play on and leave the cannon to the heroes."
      ends:
        win: "{folk} keep {prize}, and the farce runs for years with a harmless cannon"
        lose: "{prize} is torn up, {folk} are hunted as assassins and joking becomes a crime"
        deal: "{boss} gives up the army to write comedies under guard, and {folk} have first refusal"
      endings:
        revolution: If {folk} rout {crew} with wooden swords, {judge} puts {underdog} in command of the army. {boss} is sentenced to play General Turnip twice nightly.
        revelation: If {boss} is named only after the cannon has wrecked the box, the general is jailed. {judge} survives, more frightened than ever, and shuts every theatre.
        rejection: If the heroes give up their tickets, the cannon fires on cue. Half the army refuses to obey a regent called Turnip, and civil war follows.
        reversion: If {crew} drag the heroes off the stage, {boss} is regent by the curtain. {underdog} is hanged as the author, and every comedian in Carbury is arrested.
        revocation: If the powder is quietly soaked, the cannon coughs up a turnip and the suit is dropped. Next week another parcel arrives at the stage door.
        reconciliation: If the heroes tell {boss} how good the play is, the general pinches out the fuse and resigns. {folk} get a new comedy from the prison every year.
        resolution: If {underdog} names the true author as the cannon swings, {boss} is pulled from under a seat. {underdog} is laughed at, and writes a real play about it.
      tags: [murder]
  JH:
    the-magpie:
      title: The Magpie
      opening: You reach Vessary in carnival week, and a figure in a bird mask runs across the roof of your coach. It drops the keys of the jail in your lap, bows and is gone. The whole street cheers, and then looks round to see who heard.
      nouns:
        crew: the constables
        folk: the maskmakers
        prize: Vizard Lane
        proof: the magpie mask
        den: the Prefecture
        home: the carvers' yard
        stage: the opera house
        deadline: carnival night
      props:
        local: [the ribbon seller, the old varnisher, the feather dyer]
        outsider: [the foreign diarist, the visiting opera singer]
        aide: the doge's gondolier
        beast: the watch spaniel
        gear: the scaling ladders
        garb: black capes and tricorn hats
        token: the guild's painted signboard
        fare: carnival fritters
        pay: ducats
        game: piquet
        chore: pasting paper masks
        alarm: the great harbour bell
        nook: [the sunken cloister, the disused gondola shed, the walled lemon garden]
        store: the watch boathouse
        office: the Doge's Palace
      premise: "A masked outlaw called the Magpie undoes by night all that {boss} does by day. Unless the outlaw is handed over by {deadline}, the prefect will burn {prize}, where {folk} live. {underdog} speaks for them, and asks {judge} only for delay."
      lie: the Magpie is one of the maskmakers, and the rest are hiding the outlaw
      truth: "{boss} turns into the Magpie every night, and would burn a street to destroy the mask"
      bind: "{underdog} carved the mask to devour its wearer, and is stalling until nothing of {boss} is left"
      terms: "{judge} will spare {prize} if the Magpie is unmasked in public by {deadline}, and proves to be none of {folk}."
      people:
        boss:
          role: prefect of the watch
          dress: Wears a buttoned black uniform and heavy face powder, and is always stifling a yawn.
          want: To destroy the mask, which flies off to hide each dawn, before the Magpie takes over for good.
          hook: Offers the heroes a hundred crowns for the Magpie's mask, and nothing for the Magpie.
          traits: [cruel, grave, shunned]
        underdog:
          role: warden of the maskmakers' guild
          age: aged
          dress: Wears a smock full of shavings, and a cord with forty knots that is nearly all untied.
          want: To keep the Magpie free until {deadline}, when the mask will have devoured {boss} completely.
          hook: Asks the heroes to hinder the hunt for a few days, after which it will not matter.
          traits: [deceitful, grave, careful]
        second:
          role: gilder
          dress: Wears gold leaf on every knuckle, and a black and white feather next to the heart.
          want: To see the Magpie by daylight, and to see {boss} dead.
          secret: Meets the Magpie on the roofs each night, and has bought a crossbow for the prefect.
          hook: Asks the heroes to carry a love letter to a certain chimney.
          traits: [bold]
        judge:
          role: doge of Vessary
          dress: Wears a plain white half-mask of office, and lifts it to rub tired eyes.
          want: To have order in the city, and still be cheered.
          secret: Leaves a window open for the Magpie, and has had better advice there than from any minister.
          hook: Asks the heroes to learn who the Magpie is, and to tell nobody else first.
          traits: [rich, striking]
        witness:
          role: valet to the prefect
          dress: Wears a neat striped waistcoat, and carries a clothes brush clogged with feathers.
          want: To save a cold, unjust employer, after thirty years of faithful service.
          secret: Chains {boss} to the bed each night, and finds the locks picked by morning.
          hook: Asks the heroes where to buy a lock that nobody at all could open.
          traits: [careful, gentle]
      phrases:
        way-in-success: "{underdog} fits each hero with a carnival mask, and shows them which attics lead on to the roofs."
        way-in-failure: "{underdog} takes the heroes for bounty hunters, and says no more. Nobody in the yard will rent them a bed at less than triple price."
        approach-success: "{boss} signs the heroes a curfew pass between yawns, and hurries them out well before dusk."
        approach-failure: "{boss} fines the heroes for six offences, and has their door watched. That night the Magpie returns the money, but the watchers stay."
        briefing-success: "{judge} lends the heroes a ring that any boatman will honour, and regrets having signed a warrant for {crew} to enter the pattern store."
        briefing-failure: "{judge} suspects the heroes of spying for the prefect, and will see them again only with a secretary writing down every word."
      ties:
        - {between: [underdog, second], label: prentice, text: "{underdog} raised {second}, and has promised that the Magpie will soon be free to stay for breakfast."}
        - {between: [boss, second], label: hatred, text: "{boss} once had {second} flogged, and now blushes at the sight of the gilder without knowing why."}
        - {between: [boss, witness], label: loyal, text: "{witness} is the one person who would miss {boss}, and both of them know it."}
      clues:
        - title: Over the Roofs
          at: the gilders' roofs
          job: reach
          lead: The Magpie trod in a tray of gold paint last night, and the prints still shine.
          text: The heroes must follow the trail across the rooftops and two canals, before the rain comes or {crew} see it.
          find: The prints pause among the chimneys of {prize}, then end at {boss}'s bedroom window. They were made by an officer's boots, and the window was forced from inside.
          hint: On a ledge is a pot of mask wax with {underdog}'s stamp, left for the Magpie. A note says, "Wear it longer tonight, my dear. Nearly there."
          won: The rain wipes out the prints behind the heroes. They now know the Magpie's favourite route over the roofs, and two short cuts.
        - title: The Valet
          at: the ironmonger's shop
          job: persuade
          lead: "{witness} has bought nine padlocks in a month, and a great deal of face powder."
          text: "{witness} is choosing a tenth lock, for the prefect's bedroom, and will talk only to people who agree that even {boss} deserves saving."
          find: "\"{boss} tried the mask on once, for a ball. Now it flies in every dusk, and however I chain my employer up, the Magpie walks out. I have to powder what little face is left.\""
          hint: "\"The mask came as a gift from {underdog}, whose son died in our cells. The card said that it would be a perfect fit in forty nights.\""
          won: "{witness} gives the heroes a key to the prefect's bedroom, and tells them that the Magpie always dodges to the left."
        - title: The Nest
          at: the clock loft
          job: reach
          lead: Every magpie in the city has taken to roosting by day in the clock loft.
          text: The heroes must climb through the moving works and take {proof} from the birds. It talks, charmingly, and no box will hold it after dusk.
          find: The inside of {proof} has grown a second face, exactly like {boss}'s. It whispers, "Help me."
          hint: "{underdog} has signed the rim, and carved a charm: \"Forty nights worn, and the wearer is gone.\" The fortieth is {deadline}."
          won: The mask enjoys the heroes' company. Before it flies off at dusk, it promises them a sporting start in any chase.
      steps:
        - title: The Moulds
          at: the pattern store
          threat: "{crew} are about to smash three centuries of moulds at the pattern store."
          done: "{folk} cannot work, and have no masks to lend as disguises."
          stopped: The moulds are carried off to a dozen cellars, and {folk} offer the heroes a copy of any face in Vessary.
        - title: The Decoy
          at: the pillory
          threat: "{crew} are dragging a young carver to the pillory in a paper beak, to be named as the Magpie."
          done: "The city has seen a maskmaker confess, and {judge} is losing patience."
          stopped: The young carver slips away into the crowd, and the city laughs at {crew} for arresting a paper beak.
        - title: The Pitch
          at: the canal steps
          threat: "{crew} are unloading barrels of pitch at the canal steps, to stack along {prize}."
          done: "One spark will now take the whole street."
          stopped: The barrels are rolled into the canal. The lane is damp and will be slow to catch, and {folk} have buckets ready.
      finale: "The Magpie appears on the roof of {stage} just before midnight, while {crew} wait below with torches. The heroes must win a chase among the fireworks, and pull off {proof} where {judge} can see. That will save a prefect whom everyone hates, and be the end of an outlaw whom everyone loves."
      dilemma: "{underdog} can speak the word that loosens the mask, and admit to a slow murder, or let midnight strike and keep the Magpie for ever."
      ends:
        win: "{folk} keep {prize}, and {boss} remembers every good deed that the Magpie did"
        lose: "{prize} burns, and {folk} take their trade to other cities"
        deal: "{prize} is spared, and {boss} and the Magpie agree to take alternate days"
      endings:
        revolution: If midnight strikes with the mask on and {crew} disarmed, {boss} is gone. {judge} gives the watch to {underdog}, and {folk} police the city.
        revelation: If {boss} is unmasked but the mask flies off, the prefect is ruined and the lane is spared. Next dusk the mask taps at someone else's window.
        rejection: If the heroes go to the ball instead, {crew} light the lane. The Magpie leads the homeless against {den}, and carnival ends in riot.
        reversion: If the Magpie gets away and {underdog} is seized instead, the torches are thrown. {crew} go on to raid every street that ever cheered the outlaw.
        revocation: If the mask is pulled off unseen and burned, the Magpie is never heard of again. {boss} calls off the torches, sleeps well, and is as harsh as ever.
        reconciliation: If the heroes carry terms between the mask and its wearer, each takes every other day. {crew} go home, and the city saves its petitions for the Magpie's days.
        resolution: If {underdog} speaks the word before midnight, {boss} is freed and remembers every rescue. The prefect pardons {underdog}, and begs to be forgiven for letting the carver's son die in the cells.
      tags: [body-horror, madness, fire, romance]
  QH:
    grey-house:
      title: The House of Grey Cloaks
      opening: On an island in the border river stands a hospital for worn-out spies of both nations. Everyone there wears a grey cloak that makes the face impossible to recall. You have just been handed yours when soldiers close the bridge behind you.
      nouns:
        crew: the agents
        folk: the inmates
        prize: the sanctuary
        proof: the signed treaty
        den: the toll house
        home: the long ward
        stage: the border bridge
        deadline: the prisoner exchange
      props:
        local: [the hospital gardener, the retired code breaker, the ward barber]
        outsider: [the neutral observer, the foreign pamphleteer]
        aide: the embassy cipher clerk
        beast: the trained jackdaw
        gear: the listening trumpets
        garb: brown coats and low hats
        token: the ward's old clock
        fare: barley gruel
        pay: coin of either realm
        game: chess
        chore: rolling bandages
        alarm: the river fog bell
        nook: [the willow walk, the old boathouse, the herb garden]
        store: the customs shed
        office: the embassy barge
      premise: "Two nations have fought a war of spies for twenty years. {boss} is besieging the hospital that shelters spies of both sides, and wants {folk} uncloaked at {deadline}. {underdog} says that none would live a week, but {judge} may end {prize} regardless."
      lie: a traitor among the inmates is running the enemy's war from a hospital bed
      truth: "{boss} hid a signed peace six years ago, and is hunting the courier who can prove it"
      bind: "{underdog} has bought the hospital's safety by betraying one patient to {boss} every year"
      terms: "{judge} will have every cloak taken off at {deadline}, to find the traitor, unless someone shows what is really keeping the war alive."
      people:
        boss:
          role: head of the Quiet Office
          age: aged
          dress: Wears a shabby gown, with a black bead on a string for every agent lost.
          want: To keep the war going until it is won, since a draw would mean that every fallen agent died for nothing.
          hook: Offers the heroes a pass off the island, in return for a list of the patients who limp.
          traits: [deceitful, shrewd, grave, cruel]
        underdog:
          role: warden of the hospital
          dress: Goes uncloaked, in a boiled apron, and alone knows who lies in which bed.
          want: To save {folk}, all of them this time.
          hook: Asks the heroes to help hold the island, and never to tell anyone a patient's name.
          traits: [deceitful, busy, grave]
        second:
          role: night nurse
          dress: Wears a grey cloak and felt slippers, and carries a bedpan without a sound.
          want: To get through the siege without killing anyone, having once been the best assassin on either side.
          secret: Suspects that the hospital has a traitor, and has kept one knife for whoever betrayed the patients who were sent home cured.
          hook: Asks the heroes why nobody who is discharged ever writes.
          traits: [quiet, strong]
        judge:
          role: ambassador for the crown
          dress: Wears a sash of honours, and a mourning ring for a son who was said to be a clerk.
          want: To finish the exchange, and bring a few people home.
          secret: Drafted an offer of peace six years ago, and has hated the enemy ever since for not replying.
          hook: Gives the heroes a white flag to come and go under, if they will report on both sides.
          traits: [grave, lettered]
        witness:
          role: patient in the end bed
          dress: Wears a grey cloak pinned shut to the chin, and sleeps in riding boots.
          want: To finish one delivery.
          secret: Carried the enemy's answer home, reported to {boss}, and was shot in the leg on the way out.
          hook: Gives the heroes a password six years out of date, and asks whether the ambassador is still alive.
          traits: [forgettable, truthful]
      phrases:
        way-in-success: "{underdog} teaches the heroes the hospital's private knock, and shows them where the river can be crossed on foot."
        way-in-failure: A hero asks a patient's name, out of politeness. The whole ward falls silent, and by morning the heroes' bags have been expertly searched.
        approach-success: The heroes give nothing away, and {boss} respects it. They are allowed one visit a day to {den}, with no questions asked.
        approach-failure: "{boss} opens a file on each hero, and reads out a detail from home that nobody here should know."
        briefing-success: "{judge} promises to read any paper that the heroes bring, and lets fall that the hospital's medicine boat is not expected to arrive."
        briefing-failure: "{judge} hears the heroes speak kindly of the enemy, and turns cold. They may come to the bridge again only unarmed."
      ties:
        - {between: [underdog, second], label: redeemed, text: "{underdog} took {second} in when nobody else would, and is the nurse's whole reason for being good."}
        - {between: [boss, judge], label: briefing, text: "Everything that {judge} knows about the enemy has come through {boss}."}
        - {between: [underdog, witness], label: spared, text: "{underdog} keeps {witness} off every list of patients, and has never dared to ask what the message was."}
      clues:
        - title: The Pigeon Loft
          at: the mill loft
          job: reach
          lead: The besiegers shoot down every pigeon that comes from the enemy bank, and take the bodies to the mill.
          text: The heroes must cross the weir by night, and search the mill loft above the room where {crew} sleep.
          find: "Six years of enemy messages all ask the same thing: \"We signed. Why are you still killing us?\" {boss} has initialled each one."
          hint: Filed with the messages, five slips in {underdog}'s writing each give a patient's name and day of discharge. Each is stamped, "Received. Hospital spared for one more year."
          won: "{crew} snore on below. The heroes bring away a bundle of the messages, and one live pigeon that knows the way to the enemy's captain."
        - title: The End Bed
          at: the day room
          job: persuade
          lead: One patient has asked every day for six years whether there is any news of a peace.
          text: That patient is {witness}, who limps in a courier's riding boots. The heroes must pick out that footstep in a roomful of grey cloaks, and prove that they serve neither side.
          find: "\"I was the courier, and both crowns had signed. {boss} read the treaty, scribbled on it and had me shot. I crawled off with the treaty, and hid it in the tomb on the bridge.\""
          hint: "\"Once a year {underdog} tells someone that they are cured, and sends them out to where the agents are waiting. I'm the one that {boss} wants, but I am never chosen.\""
          won: "{witness} salutes the heroes, and explains which stone of the tomb is loose. The courier asks only to be there for the delivery."
        - title: The Unknown Spy
          at: the bridge chapel
          job: stop
          lead: "{boss} has searched everywhere else for the treaty, and has ordered a tomb in the bridge chapel broken open."
          text: "{crew} are at the tomb with hammers, and the enemy's archers shoot at whatever moves. The heroes must reach the courier's satchel first."
          find: In the satchel is {proof}, six years old and sealed by both crowns. Across the cover {boss} has written, "Not after what it has cost."
          hint: "One of the searchers has dropped a note from {underdog} to {boss}: \"You have had five patients from me, one a year. I will not choose a sixth.\""
          won: The satchel comes away with the seals unbroken. The enemy's archers saw the heroes fight {crew}, and will be slower to shoot at them.
      steps:
        - title: The Medicine
          at: the ferry stage
          threat: "{crew} are about to sink the medicine boat at the ferry stage."
          done: "The weakest of {folk} are failing, and cannot walk unaided."
          stopped: The boat ties up with its cargo dry. Within a day the weakest of {folk} are on their feet, and practising old tricks.
        - title: The Moths
          at: the drying green
          threat: "{crew} are creeping to the drying green with a hatbox of moths, to ruin the grey cloaks on the line."
          done: "Half the cloaks are in holes, and old enemies have begun to recognise each other."
          stopped: The hatbox is sent back to {den}, and opened there. On the island every cloak is whole, and old enemies go on sharing a table.
        - title: The Water Gate
          at: the water gate
          threat: "{crew} are forcing the water gate, dressed in stolen grey cloaks."
          done: "Three spies are loose among the patients, and nobody can tell which they are."
          stopped: The water gate is barred, and {second} counts one patient to each bed. Any grey figure can be trusted.
      finale: "{folk} file on to {stage} in their cloaks, with {judge} at the far end and archers on both banks. The heroes must pass {proof} from one grey figure to the next as {crew} tear off hoods. One drawn blade will start the shooting."
      dilemma: "{underdog} can damn {boss} by confessing to the yearly betrayals, or keep silent and trust to the treaty. {second} is listening, and has sworn to kill the traitor."
      ends:
        win: "{folk} take off their cloaks by choice, in a peace that is already six years old"
        lose: "{folk} are uncloaked and picked off one by one, and the war goes on"
        deal: the treaty is given today's date, and {boss} is given a bed and a grey cloak
      endings:
        revolution: If {folk} use their old skills to seize {den}, they run the Quiet Office from the ward. {boss} is handed over in the exchange.
        revelation: If {boss} is denounced but {proof} goes into the river, the spymaster is recalled. A deputy takes over, and the war enters its twenty-first year.
        rejection: If the heroes leave the island, someone draws a blade on the bridge. Both banks shoot, and the war of spies becomes a war of armies.
        reversion: If {crew} tear off the courier's hood, the treaty is burned and the hospital closed. {boss} starts hunting down everyone who ever helped the inmates.
        revocation: If the exchange is put off, the siege lifts and the cloaks stay on. Next year {boss} sends to {underdog} for one more name.
        reconciliation: If the heroes agree to redate the treaty, {boss} lets it through and nobody learns of the six wasted years. The spymaster retires to the ward, cloaked.
        resolution: If {proof} reaches {judge} and {underdog} confesses, the archers unstring their bows. {second} gives up all thought of revenge, and goes with the warden to tell the five families.
      tags: [murder, confinement]
  KH:
    green-fever:
      title: The Green Fever
      opening: Aldermere is the healthiest city in the world, and has a plaque to say so. It also has a great many new statues. At the gate you are searched for moss, which has begun to grow on the poor.
      nouns:
        crew: the fumigators
        folk: the patients
        prize: the fever hospital
        proof: the casebook
        den: the Physicians' Hall
        home: the green ward
        stage: the statue gardens
        deadline: the Health Jubilee
      props:
        local: [the hospital laundress, the mossy baker, the old lamplighter]
        outsider: [the guidebook writer, the visiting apothecary]
        aide: the town crier
        beast: the ratting terrier
        gear: the sulphur bellows
        garb: waxed coats and hoods
        token: the ward's canary cage
        fare: onion broth
        pay: silver pennies
        game: backgammon
        chore: airing mattresses
        alarm: the quarantine bell
        nook: [the old pump house, the overgrown bandstand, the disused bath house]
        store: the vinegar works
        office: the Mansion House
      premise: "A fever is covering people in moss, and {boss} wants {prize} burned and {folk} shipped to a rock by {deadline}. {underdog} will neither hand the patients over nor cure them. {judge} must sign the order."
      lie: the moss is a deadly plague, and everyone who has vanished lately has died of it
      truth: "{boss} is hiding a plague that turns people to stone, by displaying its victims as statues"
      bind: "{underdog} spread the moss on purpose to ward off the stone plague, and the cure has killed three people"
      terms: "{judge} will burn {prize} at {deadline}, unless someone shows that the city is safer with the moss than without it."
      people:
        boss:
          role: physician to the city
          dress: Wears a gold medal for ending the stone plague, and a glove that never bends.
          want: To be honoured at {deadline} for wiping out a disease, and find a real cure before anyone notices.
          hook: Offers the heroes clean bills of health and a fee, to help move {folk} gently to the boats.
          traits: [vain, deceitful, lettered, striking]
        underdog:
          role: doctor at the fever hospital
          dress: Wears a patched gown with moss at the wrists, and three black threads round one finger.
          want: To keep the moss alive until the city needs it, without saying where it came from.
          hook: Gives each hero a long and rather mossy handshake, and asks them to trace the sixty people who have vanished this year.
          traits: [bold, deceitful, lettered]
        second:
          role: hospital porter
          dress: Wears a stretcher strap, and a thick green pelt with a daisy growing in it.
          want: To hold the hospital door against all comers.
          secret: Lost a wife to the first week of moss, and has sworn to drown whoever brought it.
          hook: Asks the heroes to trace the moss to its source, and bring back a name.
          traits: [strong, bold]
        judge:
          role: mayor of Aldermere
          age: aged
          dress: Wears a beaked mask stuffed with lavender, and walks with a heavy tread.
          want: To keep the city clean, and find a niece who vanished last month.
          secret: Has had no feeling in either foot for a week, and they click on the floor.
          hook: Asks the heroes to search for a missing niece, and lends them her portrait.
          traits: [frail, grave]
        witness:
          role: sculptor to the city
          dress: Wears a spotless smock and a laurel wreath, and has lost all the calluses of the trade.
          want: To stop being praised.
          secret: Has not carved anything for a year, and signs the statues that {boss} delivers by night.
          hook: Begs the heroes to move a certain statue out of the rain, and put a coat on it.
          traits: [deceitful, striking]
      phrases:
        way-in-success: "{underdog} gives the heroes a list of the missing and their addresses. Not one of them lived in the poor streets where the moss grows."
        way-in-failure: The heroes wipe their hands after the handshake, and the whole ward sees. {folk} turn their backs, and {second} charges for the beds.
        approach-success: "{boss} examines the heroes without ever moving one stiff, gloved hand, and stamps them fit to enter any district of the city."
        approach-failure: "{boss} finds a speck of green on one hero's collar. The whole party is smoked with sulphur, and can be smelled a street away."
        briefing-success: "{judge} gives the heroes a letter that opens any public building, and mentions unhappily that the mossy children are to be scrubbed."
        briefing-failure: "{judge} backs away on strangely stiff legs, and orders the heroes to wear yellow quarantine sashes in the street."
      ties:
        - {between: [underdog, second], label: devoted, text: "{underdog} sat up five nights with the porter's dying wife, and {second} would do anything in return."}
        - {between: [boss, judge], label: doctor, text: "{boss} examines {judge} every morning, and says that it is a touch of gout."}
        - {between: [boss, witness], label: patron, text: "{boss} has made {witness} famous, and could as easily call the sculptor a kidnapper."}
      clues:
        - title: A Good Likeness
          at: the fountain walk
          job: reach
          lead: The newest statue in the fountain walk is very like the mayor's missing niece, and is roped off.
          text: The heroes must get past {crew} after dark, climb the plinth and put an ear to the stone.
          find: The statue's heart beats once a minute, and a tag on its ankle has {boss}'s case number. Where a tuft of moss has lodged, one finger is warm and moves.
          hint: The moss has come from a muslin bag of spores, tied under the spout where the poor draw water. The bag is closed with {underdog}'s surgical stitch.
          won: The warm finger curls round a hero's own. The statue can tap once for yes and twice for no, and wants to help.
        - title: The Sculptor
          at: the sculptor's studio
          job: persuade
          lead: "{witness} has unveiled sixty statues this year, and bought no marble."
          text: "{witness} is drinking among shrouded figures, and will talk if given any hope that they can be woken."
          find: "\"The statues come from {boss} at night, still warm. It is the stone plague, which was supposed to be beaten. Not one has ever come from a mossy street.\""
          hint: "\"{underdog} asked me last spring what breaks stone, and I said moss. I lent a bucket. A week later the first children turned green.\""
          won: "{witness} stops drinking, and marks a plan of {stage} with the real name of every statue."
        - title: The Casebook
          at: the private clinic
          job: reach
          lead: Well-off people with stiff joints are sent to a private clinic, where no food is ever delivered.
          text: The heroes must get in as patients or porters, and pry {proof} from the hands of a clerk who has turned to stone.
          find: "{boss} lists sixty cases in {proof}, each with its plinth, and expects thousands by winter. The last entry reads, \"Moss cures it. I cannot have been so wrong.\""
          hint: "Folded into the casebook is a letter from {underdog}: \"You ignored my warning, so I have put moss in the wells. Three people were too weak for it, and died.\""
          won: The book comes free, and the clerk keeps every finger. The heroes also get his keys, which open the back gate of {stage}.
      steps:
        - title: The Scrubbing
          at: the public baths
          threat: "{crew} are herding mossy children into the public baths, to be scoured with lye."
          done: "The children are clean, and the first of them has begun to turn to stone."
          stopped: The lye goes down the drain, and the children run home as green as ever. Their parents will turn out when the heroes ask.
        - title: The Hulk
          at: the harbour steps
          threat: "{crew} are carrying the bedridden down the harbour steps to a leaking hulk."
          done: "Half of {folk} are offshore, and their moss with them."
          stopped: The hulk sinks empty at its mooring, and the bedridden are carried back to lie within reach of the gardens.
        - title: The Gravel
          at: the stone yard
          threat: "{crew} are taking the most recognisable statues to the stone yard, to be broken for gravel."
          done: "Six statues have been smashed, and those six people can never be woken."
          stopped: The statues are hidden under sacking in a hay barn, where their families begin to visit them.
      finale: The city gathers at {stage} to honour {boss}, and {judge} turns to stone from the waist down in mid-speech. {crew} form a line with fire pots. The heroes must get {folk} past them, and through a panicking crowd. When a patient embraces a statue, it cracks and wakes.
      dilemma: "{underdog} can admit to spreading the moss as a cure, or keep silent and let the crowd run from the patients. {second}, whose wife died of the moss, is listening."
      ends:
        win: the statues walk home, and the whole city queues to shake hands with {folk}
        lose: "{prize} is burned, and by spring Aldermere is very clean and perfectly still"
        deal: "{folk} go free, and the moss is given out as a new discovery by {boss}"
      endings:
        revolution: If {folk} wake the statues and the statues accuse {boss}, {underdog} becomes physician to the city. {boss} queues at {home} with a stone hand.
        revelation: If {proof} is read out but the crowd still runs from the moss, {boss} is disgraced. The stone plague goes on, street by street.
        rejection: If the heroes leave the city, so do thousands with stiff joints. By winter there are statues along every road from Aldermere.
        reversion: If the line of fire pots holds, {folk} are shipped to the rock. Other cities copy Aldermere, and scrape away the only cure.
        revocation: If {judge} is cured in private and tears up the order, the hospital stays open and shunned. {boss} stays in office, and the gardens gain a statue a week.
        reconciliation: If {underdog} lets a rival have the credit, {boss} announces a marvellous green remedy. {folk} are released, and paid to supply it.
        resolution: If {underdog} tells the crowd everything and {folk} get through, the gardens wake. The doctor stands trial for three deaths, and {second} comes to listen instead of taking revenge.
      tags: [disease, body-horror, bereavement, harm-to-children, murder, fire]
