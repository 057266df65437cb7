genre: fantasy
scheme:
  6S:
    late-bell:
      title: Seven Black Ribbons
      opening: You reach Saltby at dusk, as the tide closes the causeway behind you. Black ribbons hang on seven doors. In the square, people are tying up bundles and not looking at the bell tower.
      nouns:
        crew: the bailiffs
        folk: the cockle-pickers
        prize: the cockle sands
        proof: the false weight
        den: the Customs House
        home: the net lofts
        stage: the moot hall
        deadline: the spring tide
      props:
        local: [the old net-mender, the donkey-cart driver, the seaweed gatherer]
        outsider: [the mainland coroner's clerk, the visiting fish buyer]
        aide: the reeve's niece
        beast: the bailiffs' water spaniel
        gear: the gauging rods
        garb: brass-buttoned sea coats
        token: the shell-covered model boat
        fare: cockles and laverbread
        pay: harbour pence
        game: dominoes
        chore: sieving cockles
        alarm: the fog horn
        nook: [the upturned hulk, the old smokehouse, the churchyard porch]
        store: the bonded warehouse
        office: the reeve's cottage
      premise: "{boss} wants {prize} for salt pans, and will have them if {folk} are barred from the shore at {deadline}. {underdog} is blamed for seven drownings there, and {judge} must rule whether the sands are safe to work."
      lie: the tides have turned treacherous and no bell can be trusted to time them
      truth: "{boss} had the tide clock slowed, so that the warning bell rang late"
      bind: "{underdog} left the bell tower unwatched on the fatal night, to play cards"
      terms: "{judge} will close {prize} for good unless someone shows why the bell failed, and that it will not fail again."
      people:
        boss:
          role: collector of the harbour dues
          dress: Wears a black armband for the drowned, on a coat of very new silk.
          want: To see {prize} closed by {deadline}, when the loan for the salt pans falls due.
          hook: Offers the heroes twenty crowns to escort {folk} inland, kindly and soon.
          traits: [deceitful, crooked, cruel]
        underdog:
          role: ringer of the tide bell
          dress: Wears a bell-ringer's leather mittens, and a coat that someone has spat on.
          want: To keep {folk} on {prize} without admitting to the card game.
          hook: Swears that the bell rang when the clock said, and begs the heroes to find out why the sea came early.
          traits: [shunned, careless]
        second:
          role: head of the cockle gangs
          dress: Wears thigh boots and a rake-scarred apron, with a child's scarf knotted at the wrist.
          want: To learn who is to blame for the drownings, and have five minutes alone with them.
          secret: Kept the gang out for one more basket that night, and thinks that this is what killed them.
          hook: Offers to guide the heroes over the sands, if they will share whatever they find.
          traits: [bold, grave, strong]
        judge:
          role: reeve of the shore
          age: aged
          dress: Carries a notched tide-staff, and wears the chain of office under a fisherman's jersey.
          want: To be certain that nobody else will drown, whatever that costs the town.
          secret: Has already signed the order closing {prize}, and lies awake hoping for a reason to burn it.
          hook: Gives the heroes leave to search anywhere in town, so long as they report what they find.
          traits: [careful, grave, lawful]
        witness:
          role: travelling clock-mender
          dress: Wears a waistcoat of tiny pockets, and an eyeglass on a greasy ribbon.
          want: To get off the island before anyone asks about that last repair.
          secret: Cast a heavier pendulum weight for {boss}, and was told that it was for a joke.
          hook: Will pay double for a place in any boat, and asks the heroes to do the hiring.
          traits: [timid, roaming]
      phrases:
        way-in-success: "{underdog} gives the heroes twenty years of tide tables, in which the sea was never once early, and the key to the tower's lower door."
        way-in-failure: A hero asks what the sea looked like from the bell tower on the night of the drownings. {underdog} stammers and leaves, and the heroes are spat at for keeping such company.
        approach-success: "{boss} takes the heroes for sensible people, and pours them brandy. They glimpse a plan of salt pans, drawn before the drownings."
        approach-failure: "{boss} dabs away a tear, and has the heroes' baggage held for customs inspection. It comes back a day later, thoroughly read."
        briefing-success: "{judge} teaches the heroes to read the tide from a notched staff, and warns that the pickers' tools are about to be confiscated."
        briefing-failure: "{judge} recites the seven names, and forbids the heroes to set foot on the sands or trouble the bereaved."
      ties:
        - {between: [underdog, second], label: blame, text: "{second} has not spoken to {underdog} since the funerals, but lets nobody else lay a hand on the ringer."}
        - {between: [boss, witness], label: hired, text: "{boss} paid {witness} in advance, and holds the mender's tools until the moot is over."}
        - {between: [judge, underdog], label: sponsor, text: "{judge} chose {underdog} for the bell against all advice, and feels every death."}
      clues:
        - title: The Tower
          at: the bell tower
          job: reach
          lead: Nobody has been let up the bell tower since the drownings, not even to oil the clock.
          text: The clock room is at the top of ninety steps, behind a door that {crew} have sealed. The heroes need a quarter of an hour inside.
          find: The pendulum rod is freshly scratched where its weight was changed, and changed back. The door seal has been lifted and pressed again with {boss}'s ring.
          hint: The ringer's candle for that night was never lit, and the supper beside it is untouched.
          won: The heroes leave the seal looking untouched. They have also timed the clock against the tide, and can swear that it now runs true.
        - title: The Mender
          at: the Eel and Lantern
          job: persuade
          who: witness
          lead: "{witness} was paid in new silver on the morning after the drownings, and has not left the inn since."
          text: "{witness} is barricaded in the best bedroom, sick with fright, and will talk only to someone who can promise a way off the island."
          find: "\"{boss} ordered a weight that would lose the clock an hour in a night. I hung it at ten and took it down at dawn.\""
          hint: "\"I was told the tower would be empty, and it was. I could hear {underdog} in the cellar here, calling for another hand of cards.\""
          won: "{witness} unpiles the furniture, and signs a statement for the heroes to read at the moot."
        - title: The Weight
          at: the Customs House cellar
          job: reach
          lead: A scullion saw {boss} carry something small and very heavy down to the Customs House cellar.
          text: Somewhere among the seized brandy is {proof} from the clock's pendulum. It is to be dumped at sea tomorrow with a load of ballast, so the heroes must find it tonight.
          find: The weight is wrapped in the mender's bill, made out to {boss} and dated the day before the drownings.
          hint: Under the weight lies a gambling note, signed by {underdog} at midnight on the night of the drownings.
          won: The heroes leave a cobblestone in the wrapping. {boss} watches it go out to sea, and comes to the moot unprepared.
      steps:
        - title: The Rakes
          at: the slipway
          threat: "{crew} are about to seize every rake and basket at the slipway, for the owners' own safety."
          done: "{folk} have lost their tools, and start to go hungry."
          stopped: The rakes and baskets are hidden under the nets. {folk} work the near sands by daylight, and eat.
        - title: The Bell
          at: the bell tower
          threat: "{crew} are rigging a hoist to take the bell down and sell it for scrap."
          done: "The bell is gone, and the sands really are unsafe."
          stopped: The hoist comes down without the bell. It rings the next tide to the minute, and {judge} hears it.
        - title: The Carts
          at: the causeway
          threat: "{crew} are loading the poorest families onto carts for the mainland."
          done: "Half of {folk} have gone, and cannot speak at the moot."
          stopped: The carts cross the causeway empty. The poorest families unpack, and mean to have their say at the moot.
      finale: The whole island packs {stage} as the water rises outside. {boss} moves to close the sands, weeping for the dead. Once {proof} is shown, {crew} bar the doors and try to get it out of a window and into the sea.
      dilemma: "{underdog} can swear that the tower stood empty, which proves that anyone could have slowed the clock but means being shunned for life, or keep silent and leave the case to the heroes."
      ends:
        win: "{folk} go back to {prize} under a bell that rings true"
        lose: "{prize} are walled for salt and {folk} scatter inland"
        deal: "{boss} gets the eastern marsh for salt and pays seven families a pension for life"
      endings:
        revolution: If {folk} overpower {crew} and take {den}, {second} becomes collector of the harbour dues. {boss} is handed a rake, and sent out on the sands.
        revelation: If the slowed clock is proved but nobody trusts the ringer, {boss} is arrested. {judge} still will not risk the sands, and the pickers stay idle.
        rejection: If the heroes leave the island before the moot, {folk} go picking by night with no bell. More of them drown, and then {den} is set alight.
        reversion: If the weight goes out of the window, {underdog} is tried for seven deaths. {boss} builds the pans, and starts enquiring about the clocks in other harbours.
        revocation: If {judge} reopens the sands but blames nobody, the drownings are put down to a freak tide. {boss} renews the loan, and waits.
        reconciliation: If {boss} is shown the weight in private, the salt pans are moved to the eastern marsh. Their profits support the seven bereaved families for life.
        resolution: If the weight is shown and {underdog} admits to the card game, {boss} is tried for seven murders. The ringer gives up the bell, and two watchers share it.
      tags: [drowning, bereavement, murder]
  5C:
    giants-ring:
      title: A Hundred Paces Nearer
      opening: The giants besieging Highgarth step aside to let you in, then close the ring behind you. For forty days they have let nobody out. Every dawn they call out the same few words, and sit down a hundred paces nearer the wall.
      nouns:
        crew: the pikemen
        folk: the crofters
        prize: the town's shelter
        proof: the golden armlet
        den: the Envoy's Tower
        home: the cattle market
        stage: the great gate
        deadline: the new moon
      props:
        local: [the old shepherdess, the hill cheesemaker, the one-armed drover]
        outsider: [the stranded chronicler, the trapped wool merchant]
        aide: the castellan's squire
        beast: the garrison's last goose
        gear: the scaling ladders
        garb: kettle helmets
        token: the crofters' bagpipe
        fare: nettle dumplings
        pay: bread tickets
        game: knucklebones
        chore: plaiting slings
        alarm: the wall horn
        nook: [the empty dovecote, the dry fountain, the deserted tannery]
        store: the barbican armoury
        office: the keep
      premise: "Giants are besieging the town, and {boss} says that they will leave only if {folk}, who are sheltering inside, are handed over by {deadline}. {underdog} refuses to unbar the gate, but {judge} is running out of bread and is ready to give in."
      lie: the giants have come to punish the crofters for grazing sheep on their mountain
      truth: "{boss} robbed the giant queen's grave, and twists every parley to put the blame on {folk}"
      bind: "{underdog} was raised by the giants and understands their cry of thief, but would hang for saying so"
      terms: "{judge} will put {folk} out at {deadline}, unless someone finds another way to make the giants go home."
      people:
        boss:
          role: envoy to the giants
          dress: Carries a brass speaking trumpet, and has lately taken to wearing travelling boots indoors.
          want: To drive a wagon of stolen gold out of the back gate while the giants are busy with {folk}.
          hook: Offers the heroes safe passage out, if they will coax {folk} into leaving without a fight.
          traits: [deceitful, crooked, rich]
        underdog:
          role: captain of the gate
          dress: Carries a barn door as a shield, and keeps a visor shut over a star-shaped birthmark.
          want: To keep {folk} inside the walls, without one person or one giant being killed.
          hook: Asks the heroes to look at the stones that the giants have thrown in, and will not say why.
          traits: [strong, bold, gentle]
        second:
          role: speaker for the hill farms
          dress: Wears three coats, and the key of a cottage that has since been trodden flat.
          want: To get every family through the siege, and home in time for lambing.
          secret: Did graze a flock on the giants' mountain last summer, and believes that all this is the punishment.
          hook: Has sixty crofters with slings and hayforks, and asks the heroes to teach them to hold a wall.
          traits: [loved, sociable]
        judge:
          role: castellan of Highgarth
          age: aged
          dress: Wears armour that fitted forty days ago, padded out with a folded tablecloth.
          want: To bring the town through alive, and be able to look at it afterwards.
          secret: Dreams every night of opening the gate, and has begun to think that it is fated.
          hook: Asks the heroes for one plan that has not been tried, and lends them a pass for the walls.
          traits: [grave]
        witness:
          role: wheelwright
          dress: Wears a tarry apron, with a glitter in the seams that will not brush out.
          want: To sit out the siege underground, and be asked nothing.
          secret: Fitted a great hoop of gold to a wagon wheel for {boss}, tarred it over, and kept the filings.
          hook: Offers the heroes a pinch of gold dust for a loaf, and begs them not to say who paid it.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} lends the heroes a crowbar, and tells them that a giant will never strike anyone who sits down with open hands."
        way-in-failure: A hero boasts of knowing how to kill giants. {underdog} ends the talk, and posts them to the coldest stretch of wall for the night.
        approach-success: "{boss} lets the heroes carry the speaking trumpet to a parley. They get a close look at the giants, who seem more grieved than angry."
        approach-failure: At the next parley, {boss} reports that the giants want the heroes too. Townsfolk begin to talk of handing them over.
        briefing-success: "{judge} puts the heroes on officers' rations, and confesses that the crofters' bread is to be stopped in the morning."
        briefing-failure: "{judge} has heard every one of the heroes' ideas already, and counts them as extra mouths. They go on half rations."
      ties:
        - {between: [underdog, second], label: rescuer, text: "{underdog} held the gate open against orders until {second} had brought the last family in."}
        - {between: [boss, judge], label: trusted, text: "{judge} has not a word of the giants' tongue, and thanks {boss} with tears after every parley."}
        - {between: [boss, witness], label: threat, text: "{boss} has promised that one careless word will put {witness} outside with the crofters."}
      clues:
        - title: The Stones
          at: the masons' yard
          job: reach
          lead: The giants throw in one stone a day, and each is carted to the masons' yard under a sheet.
          text: Forty boulders lie face down in the yard, where {crew} keep watch. The heroes must get in with a crowbar and turn one over.
          find: Each stone shows a crowned giant in an opened grave, and a tiny striped wagon driving away. The only striped wagon in town is {boss}'s.
          hint: Someone has chalked an answer under the carving, in neat giant runes. The chalk is the blue kind that {underdog} uses for the gate roster.
          won: The stone is lowered again without a sound. The heroes have a rubbing of the carving, which any giant would recognise from a distance.
        - title: The Wheelwright
          at: the gatehouse cellar
          job: persuade
          who: witness
          lead: "{witness} mended a striped wagon just before the siege, and now buys bread with gold dust."
          text: "{witness} is hiding in the gatehouse cellar as the stones thud down, and will talk only if promised protection from {boss}."
          find: "\"{boss} came off the mountain with a gold bracelet as tall as my chest, and grave clay on it. I made it the rim of a wheel.\""
          hint: "\"{underdog} sleeps just over my head, and talks all night in the giants' tongue. It sounds like a child asking for its mother.\""
          won: "{witness} comes up into the daylight, and gives the heroes the one spanner that fits the striped wagon's wheels."
        - title: The Fourth Wheel
          at: the back gate
          job: stop
          lead: The striped wagon has left its shed, and is being pushed towards the back gate with sacking round its wheels.
          text: "{crew} mean to lock the wagon in the gate tunnel, ready for a quick start. The heroes must halt it and get the heaviest wheel off."
          find: Under a coat of tar, the wheel's rim is {proof} of the giant queen. The hub bears {boss}'s crest.
          hint: The queen's children are engraved round the armlet. The last is a human child, with a star-shaped birthmark just like {underdog}'s.
          won: The heroes bowl the wheel away down an alley, and hide it near {stage}. The striped wagon cannot leave on three wheels.
      steps:
        - title: The Bread
          at: the granary
          threat: "{crew} are about to turn {folk} away from the granary, since bread is wasted on people who will be given to the giants."
          done: "{folk} are too weak with hunger to hold a wall or a gate."
          stopped: "{folk} draw the same crust as everybody else, and take their turn on the walls."
        - title: The Bolt
          at: the north tower
          threat: "{crew} are winding the great crossbow on the north tower, to shoot a sleeping giant and end all talk of peace."
          done: "A young giant is wounded, and the other giants start hurling boulders to kill."
          stopped: The great crossbow's string is cut. The young giant wakes unharmed, and that day's stone is set down gently.
        - title: The Pen
          at: "{home}"
          threat: "{crew} are coming to {home} with ropes, to tie the families together in tens."
          done: "{folk} are roped in lines, and cannot run when the gate gives."
          stopped: The ropes go down the market well. {folk} put their children in the middle, and can scatter at a word.
      finale: The giants reach {stage} and begin to lift it off its hinges, while {crew} herd {folk} into the arch. The heroes must hold the pikes back and roll {proof} out where the giants can see it. {boss} bellows to the giants that the crofters are the thieves.
      dilemma: "{underdog} can answer the giants in their own tongue, before a town that hangs giant-friends, or leave the heroes to explain by signs."
      ends:
        win: the giants carry their queen's gold home, while {folk} walk out to rebuild their farms
        lose: "{folk} are put out to the giants and a striped wagon slips away by the back gate"
        deal: the giants take the hill farms in payment, and {folk} stay on in Highgarth as lodgers
      endings:
        revolution: If {folk} seize the gate and push {boss} out with the gold, the town follows them. {underdog} becomes castellan, and {crew} sleep at {home}.
        revelation: If the town learns of the robbery but the armlet never reaches the giants, {boss} is jailed. At dawn the ring closes by another hundred paces.
        rejection: If the heroes escape over the wall, the giants pull Highgarth apart and find nothing. They follow the wagon ruts to the next city, and besiege that.
        reversion: If {underdog} is seized as a giant-friend, {folk} are driven out and {boss} escapes. The giants, still without their gold, call every clan down from the mountains.
        revocation: If the armlet is rolled out with no word of who took it, the giants simply leave. {boss} is thanked, and starts planning to rob another grave.
        reconciliation: If someone can bargain honestly with the giants, they take the hill farms as payment for the wrong done to their queen. Highgarth finds {folk} a room in every house.
        resolution: If {underdog} returns the armlet and explains in the giants' own tongue, they ask only for the thief. {judge} repeals the law against giant-friends, and names a new envoy.
      tags: [bereavement]
  KS:
    winter-guest:
      title: The Winter Guest
      opening: Snow shuts the pass an hour after you come down into Varn. Three houses have had their doors torn off, and the rest are barred by mid-afternoon. In the street, people sharpen spears and watch their neighbours.
      nouns:
        crew: the skinners
        folk: the herders
        prize: the reindeer herd
        proof: the bait pot
        den: the smokehouse
        home: the herders' tents
        stage: the offering stone
        deadline: midwinter night
      props:
        local: [the old bone-carver, the young sledge builder, the herders' storyteller]
        outsider: [the snowbound tax-gatherer, the wandering fur buyer]
        aide: the elder's grandson
        beast: the skinners' tame fox
        gear: the hide scrapers
        garb: sealskin aprons
        token: the painted drum
        fare: bark bread
        pay: squirrel pelts
        game: tafl
        chore: melting snow
        alarm: the birch-bark horn
        nook: [the cold bathhouse, the frozen boathouse, the birch thicket]
        store: the pelt shed
        office: the elder's longhouse
      premise: "Something has killed three villagers, and {folk} are blamed. {boss} wants {prize} slaughtered as the blood price on {deadline}. {underdog} has hunted the killer in vain, and {judge} cannot wait much longer."
      lie: one of the herders puts on a bear's shape at night
      truth: "{boss} let the winter meat rot, and lures a bear to the door of anyone who knows"
      bind: "{underdog} is going blind, and has been guessing at the trail while people died"
      terms: "{judge} will have {prize} slaughtered unless someone brings the killer to {stage}, and shows why it chose those three victims."
      people:
        boss:
          role: keeper of the winter store
          dress: Wears a spotless apron and one odd glove, and carries broth to the bereaved.
          want: To refill the store from {prize}, before the village starves or finds the store empty.
          hook: Offers the heroes bed and board until the thaw, if they will watch the herders' tents at night.
          traits: [deceitful, cruel, loved]
        underdog:
          role: chief tracker of the herders
          dress: Wears slitted bone snow-goggles even indoors, and keeps one hand on an old dog's back.
          want: To kill the beast, and be the best tracker in the north for one more winter.
          hook: Asks the heroes to join the next hunt and say aloud all that they see, claiming that this is a test of their skill.
          traits: [bold, deceitful]
        second:
          role: keeper of the herd
          dress: Wears a lasso across the chest, and has an orphan calf buttoned inside the coat.
          want: To bring enough does through the winter for there to be a herd next year.
          secret: Sleepwalks, has twice woken in the snow, and is terrified of being the beast.
          hook: Asks the heroes to sit up one night in the tents, and to bring a strong rope.
          traits: [gentle, busy]
        judge:
          role: elder of the village hearth
          age: aged
          dress: Wears a wolfskin gone bald at the shoulders, and carries the ladle that measures every share.
          want: To see as many people at the thaw as there are today.
          secret: Should have inspected the store in autumn, but took it on trust rather than climb down the ladder.
          hook: Lends the heroes snowshoes and three boar spears, and promises them the pelt.
          traits: [grave, gullible]
        witness:
          role: sledge driver
          dress: Wears borrowed clothes, and has hands scrubbed raw.
          want: To live until the pass opens, without sleeping twice behind the same door.
          secret: Hauled forty barrels of rotten meat to the ravine for {boss}, and is the last one alive who saw them.
          hook: Offers the heroes a sledge and six dogs, just for letting a stranger sleep in the middle of their room.
          traits: [timid, roaming]
      phrases:
        way-in-success: The heroes describe the snow so well that {underdog} teaches them to tell a track's age by touch, and lends them furs.
        way-in-failure: A hero holds out a hand, and laughs when {underdog} fails to notice it. The offended tracker sets off alone, and the heroes get frostbitten trying to follow.
        approach-success: "{boss} gives the heroes a bowl of broth each, and the run of the yard. The broth is oddly thin, if the store is as full as people say."
        approach-failure: A hero asks to see the winter store. {boss} smiles, and asks exactly which door they will be sleeping behind.
        briefing-success: "{judge} ladles the heroes a hunter's share, and warns that there is talk of driving off the herders' dogs."
        briefing-failure: "{judge} rules that strangers are suspects too. The heroes must be counted at dusk every day, with {folk}."
      ties:
        - {between: [underdog, second], label: teacher, text: "{underdog} taught {second} to read snow, and has lately refused to hunt in company with so sharp a pupil."}
        - {between: [boss, judge], label: provider, text: "{boss} fed the village through the last famine, and {judge} has asked no questions since."}
        - {between: [boss, witness], label: stalking, text: "{boss} keeps asking, very kindly, where {witness} is sleeping these days."}
      clues:
        - title: The Third Door
          at: the cooper's cottage
          job: stop
          lead: The salter died first, then the tally clerk, then the cooper. The killer's tracks are still sharp outside the cooper's cottage.
          text: "{crew} have come with shovels and torches to clear the ground and burn the broken door. The heroes must hold them off long enough to read the signs."
          find: A real bear passed nine houses to reach this door, which was painted with honey and lard. {boss}'s basting brush lies in the drift.
          hint: "The tracks of {underdog}'s snowshoes cross the bear's plain trail without a pause, and then blunder into a woodpile."
          won: "{crew} give up and go in to get warm. The heroes have time to see from the tracks that the bear is lame."
        - title: The Next in Line
          at: the old hunting hide
          job: persuade
          who: witness
          lead: "{witness} found grease on the doorpost two nights ago, and ran for the woods without a coat."
          text: "{witness} is thirty feet up a pine at the old hunting hide, with fresh claw marks below. The heroes will get no talk until they promise to stand guard all night."
          find: "\"{boss} skimped the salt, and all the winter meat went bad. Four of us saw it tipped in the ravine, and the bear has killed three.\""
          hint: "\"I stood ten paces from {underdog} at noon, waving both arms. The dog looked at me, and the tracker asked who was there.\""
          won: "{witness} climbs down, and puts the fastest sledge in Varn at the heroes' service. It can just outrun a bear."
        - title: The Lair
          at: the ravine
          job: reach
          lead: The bear's trail runs to the ravine, and beside it is the groove of something dragged on a chain.
          text: The bear dozes in a cave among forty burst barrels, with a paw on {proof}, which it dragged off on its last raid. The cave is too tight for spears, so the heroes must steal the pot.
          find: The pot holds honey and lard, and is stamped with the smokehouse mark. Frozen to its chain is one of {boss}'s gloves.
          hint: Five of {underdog}'s arrows stick in a stump near the cave, closely grouped. The stump is roughly the shape of a bear.
          won: The bear sleeps on. There is enough bait left in the pot to lay a trail wherever the heroes want it to go.
      steps:
        - title: The Dogs
          at: the dog lines
          threat: "{crew} are about to turn the herders' hunting pack loose on the mountain, saying that the dogs are in league with the killer."
          done: "The pack is gone, and nothing will give warning when the bear comes."
          stopped: The pack stays tethered in camp. The dogs will bark as soon as the bear is within a mile.
        - title: The Shackles
          at: "{home}"
          threat: "{crew} are bringing chains to {home}, to shackle every strong herder and see which one turns into a bear."
          done: "The best spears among {folk} are in chains, and cannot join the hunt."
          stopped: The chains are dropped through the ice. Eight of {folk} sharpen their spears, and will stand wherever the heroes put them.
        - title: The First Cut
          at: the corral
          threat: "{crew} are driving the best reindeer out of the corral, to slaughter them as a first payment."
          done: "A third of the herd is meat, and the village has a taste for the rest."
          stopped: The reindeer are whistled back to the corral. The herd stays calm, and can be moved quickly if danger comes.
      finale: The village waits in the dark at {stage}, with the herd penned and the knives laid out. {boss} has smeared bait on the herders' sledges, so that the bear will seem to be running home to them. The heroes can draw it off with {proof}, kill it, and show everyone how it was lured.
      dilemma: "{underdog} has the first shot, with people close behind the bear, and must either admit to being blind or shoot at the sound."
      ends:
        win: "{folk} keep {prize} and feed the village from a fishing lake that only they know"
        lose: Varn eats well all winter and {folk} walk south with nothing to herd
        deal: half the herd feeds Varn, and {folk} hold the smokehouse keys until it is paid for
      endings:
        revolution: If {folk} kill the bear and throw open the empty store, Varn must live on their terms. {second} shares out the food, and {boss} is served last.
        revelation: If the pot convicts {boss} but the bear gets away, the herders are cleared. Varn still has no meat, and the bear goes on breaking down doors.
        rejection: If the heroes bar their door and wait for spring, the herd is killed and the bear still comes. Neighbours start spearing one another as shape-changers.
        reversion: If the bear is seen running to the sledges, {folk} are driven into the snow as witches. The tale spreads, and every village in the north turns on its herders.
        revocation: If the bear is killed and no more is said, {judge} spares the herd. Varn goes hungry until the thaw, and {boss} keeps the keys.
        reconciliation: If {boss} admits that the store is empty and begs for help, {folk} lend the village half their herd. They take charge of {den} as security.
        resolution: If {underdog} admits to being blind and passes the bow, the bear falls and {boss} is outlawed. The herders share their fishing, and the tracker takes pupils.
      tags: [murder, animal-harm]
  7D:
    long-round:
      title: The Long Round
      opening: Two wagons thunder past you, with a whole fair rolling after them. This race, the Long Round, is run once in sixty years and lasts nine days, with everyone camping together each night. At the first bend, one driver stops to free a villager's goat, and is given a ribbon.
      nouns:
        crew: the outriders
        folk: the carriers
        prize: the road charter
        proof: the ninth plate
        den: the gilded coach
        home: the carriers' camp
        stage: the marshal's pavilion
        deadline: the ninth sunset
      props:
        local: [the red-faced cook, the young stable hand, the old harness maker]
        outsider: [the broadsheet writer, the travelling portrait painter]
        aide: the marshal's flag-bearer
        beast: the company's coach dog
        gear: the wheel jacks
        garb: yellow riding coats
        token: the lucky horse brass
        fare: cold bacon pies
        pay: copper pennies
        game: crown and anchor
        chore: greasing harness
        alarm: the post horn
        nook: [the fortune-teller's empty tent, the hay wagon, the empty puppet booth]
        store: the company's baggage van
        office: the marshal's caravan
      premise: "{boss} is racing {folk} round the mountain for {prize}, and means to put tolls on every mile. {underdog} falls further behind each day, and {judge} will name the winner at {deadline}."
      lie: the road goes to the fastest, and the carriers have grown too slow
      truth: "{boss} stole the race's ninth rule, by which the wagon with the most thank-you ribbons wins"
      bind: "{underdog} bet the carriers' savings on {boss}, and stops to help people only so as to lose"
      terms: "{judge} will award {prize} by the founder's rules, which are engraved on eight bronze plates. Unless another plate is found, the first wagon home by {deadline} wins."
      people:
        boss:
          role: owner of the Swift Coach Company
          dress: Wears white driving gloves, and a dust veil that is never lifted for a village.
          want: To cross the line first, and have the charter sealed before anyone starts counting ribbons.
          hook: Offers the heroes five crowns a day to ride ahead and clear villagers off the road.
          traits: [rich, crooked, vain, roaming]
        underdog:
          role: driver of the carriers' wagon
          dress: Wears a patched road cloak, with a strongbox key on a string and a whip that has never been unwound.
          want: To lose the race without anyone seeing why, and give {folk} the winnings from the bet.
          hook: Asks the heroes to ride along as wagon hands, and warns them that there will be a good many stops.
          traits: [loved, deceitful, roaming]
        second:
          role: farrier to the carriers
          dress: Wears a hatband of horseshoe nails, and goes barefoot to save weight.
          want: To win, if it means carrying the horses.
          secret: Cuts the villagers' ribbons off the wagon as a nuisance, and has a sackful under the seat.
          hook: Asks the heroes to find out how a sound wagon and four good horses can lose an hour a day.
          traits: [busy, strong, roaming]
        judge:
          role: marshal of the race
          age: aged
          dress: Wears a sash grey with dust, and carries an hourglass in a padded basket.
          want: To run the Round just as the founder meant it.
          secret: Remembers a crowd cheering the wagon that came in last, sixty years ago, and distrusts the memory.
          hook: Lends the heroes fresh horses, if they will ride the course and report any foul.
          traits: [lawful, careful, roaming]
        witness:
          role: scribe and taker of wagers
          dress: Wears a writing desk on a neck strap, with the odds chalked on the lid.
          want: To reach the finish with the stakes safe and both thumbs unbroken.
          secret: Read nine rule plates aloud to {boss} in spring, and was paid to make a fair copy of eight.
          hook: Is carrying a fortune in stakes on one mule, and asks the heroes for an escort over the pass.
          traits: [timid, lettered, roaming]
      phrases:
        way-in-success: "{underdog} lets each hero take the reins, and teaches them the horses' names. The team will now pull for any of them."
        way-in-failure: A hero offers tips on going faster. {underdog} thanks them, and gives them the job of walking behind with a shovel.
        approach-success: "{boss} boasts over the route map, and the heroes learn where {crew} will be on each day of the race."
        approach-failure: A hero comes in wearing a villager's ribbon. {boss} stares at it, pulls down the blind, and sets two riders to follow the heroes.
        briefing-success: "{judge} gives the heroes stewards' armbands, and advises them to taste the oats at the next staging post."
        briefing-failure: "{judge} decides that the heroes are partisans, and will add an hour to the carriers' time for any trouble that they cause."
      ties:
        - {between: [underdog, second], label: partners, text: "{second} has ridden beside {underdog} for twelve years, and never before had to shout for speed."}
        - {between: [boss, judge], label: host, text: "{boss} paid to have the rule plates polished for the race, and {judge} thought it a handsome gesture."}
        - {between: [underdog, witness], label: avoids, text: "{underdog} leaves the campfire whenever {witness} sits down at it."}
      clues:
        - title: The Winners' Wall
          at: the Goat Stair shrine
          job: reach
          lead: Every winner of the Round is carved at the Goat Stair shrine, just ahead. {crew} galloped up there last night with chisels.
          text: The shrine hangs above the road, up a path that has just been broken away. The heroes must climb to it and be down before the wagons are out of sight.
          find: Each carved winner is covered in ribbons, and some are shown finishing behind their rivals. The words beneath have just been hacked off, with a chisel from {boss}'s company.
          hint: At a bend far below, {underdog} secretly knocks a sound pin out of the wagon's axle, and then calls a halt for repairs.
          won: The heroes are down in good time. From the height they have spotted a drovers' track that cuts a mile off the last day.
        - title: The Fair Copy
          at: the Halfway Ferry
          job: persuade
          who: witness
          lead: "{witness} wrote out this year's rules, and turns pale at the sight of a ribbon."
          text: "{witness} is stranded at the Halfway Ferry with a mule that will not board. The heroes have one crossing in which to earn the scribe's trust."
          find: "\"There were nine plates, and the ninth was about ribbons. No village has ever given {boss} a ribbon, so that plate was smuggled out under a coat.\""
          hint: "\"{underdog} put four hundred crowns on {boss} to win. It was all in coppers, out of the carriers' own strongbox.\""
          won: The mule boards at last. {witness} promises to tell {judge} that there were nine plates, if a hero stands close by.
        - title: The Ninth Plate
          at: Dizzy Bridge
          job: stop
          lead: "{crew} have failed to melt down a bronze plate, and are riding with it for the gorge at Dizzy Bridge."
          text: The riders mean to drop {proof} where nobody will ever climb down. The heroes must run them down on the hairpins and get the saddlebag.
          find: "The plate is in {boss}'s own saddlebag, and bears the founder's seal. It reads: \"Speed settles only a tie. The road goes to the wagon with most ribbons, freely given.\""
          hint: "A spy's report is in the same bag: \"No need to bribe {underdog}, who holds the betting slip and is losing without our help.\""
          won: The heroes catch the saddlebag at the parapet, and gain a fast company horse with it. The rider is too ashamed to report the loss.
      steps:
        - title: The Oats
          at: the next staging post
          threat: "{crew} are about to soak the carriers' oats in brine at the next staging post."
          done: "The carriers' horses are spent, and may not finish by sunset without help."
          stopped: The brine goes into the ditch. The carriers' horses eat well, and will have a gallop left in them on the ninth day.
        - title: The Signpost
          at: the Three Ways
          threat: "{crew} are turning the signpost at the Three Ways, to send the carriers' wagon round by the empty moor."
          done: "The wagon misses four villages, whose people feel slighted and will not come to cheer."
          stopped: The wagon takes the valley road. Four villages tie ribbons on it, and set out to cheer at the finish.
        - title: The Brake
          at: the top of the Long Drop
          threat: "{crew} are sawing through the wagon's brake while it waits at the top of the Long Drop."
          done: "The wagon has crashed once, and is held together with rope."
          stopped: "{second} fits a new brake in ten minutes. The wagon comes down the Long Drop without a scratch."
      finale: "{boss} is already over the line at {stage}, calling for the charter to be sealed as the sun sinks. The heroes must bring the wagon down the last mile while {crew} ride alongside, tearing off its ribbons. Then {proof} must reach {judge} before the sealing wax is cold."
      dilemma: "{underdog} can drive flat out to win, which loses the carriers' savings and means confessing the bet, or drop the reins and leave the driving to the heroes."
      ends:
        win: "{folk} hold {prize} for sixty years more, and the villages make up the money lost on the bet"
        lose: toll bars go up all round the mountain and {folk} sell their horses
        deal: "{boss} runs the fast mail and pays for the bridges, while {folk} keep the village trade"
      endings:
        revolution: If the villages block the road and acclaim {folk}, the Swift Coach Company is forfeit to them. {second} rides in the gilded coach, and {boss} greases axles.
        revelation: If the plate is read after the wax is cold, {boss} is known for a cheat. The charter is sealed all the same, and good for sixty years.
        rejection: If the heroes drop out of the race, the villages refuse the tolls and pull down the bridges. By winter nothing crosses the mountain but bandits.
        reversion: If the wagon comes in stripped of ribbons, {underdog} collects on the bet and is found out. {folk} disband in fury, and {boss} bids for every road in the kingdom.
        revocation: If {judge} declares the race void, the old charter stands until the Round is run again. All stakes are returned, and {underdog} quietly refills the strongbox.
        reconciliation: If both drivers agree to a dead heat, the charter is split. The coaches carry the mail and keep up the bridges, and the wagons go on serving the villages.
        resolution: If the plate arrives in time and the ribbons are counted, {folk} win by hundreds. {underdog} confesses the bet, and drives unpaid until the savings are made good.
      tags: [animal-harm]
  7C:
    morning-star:
      title: Fair-Weather Friends
      opening: Your boat ties up in Lucerre beside the grandest guildhall on the canal, where a table is laid for three hundred. Nobody has come. A clerk is going round the chairs, tying a price to each.
      nouns:
        crew: the bank guards
        folk: the porters
        prize: the Porters' Wharf
        proof: the unbroken diamond
        den: the Glass Bank
        home: the porters' guildhall
        stage: the Exchange
        deadline: the auction
      props:
        local: [the guild's old cook, the one-eyed ferryman, the apprentice rope splicer]
        outsider: [the gossip-sheet writer, the foreign gem dealer]
        aide: the warden's junior clerk
        beast: the bank's watch-goose
        gear: the watch lanterns
        garb: mirrored breastplates
        token: the guild's first handbarrow
        fare: fried sardines
        pay: silver florins
        game: dice
        chore: coiling mooring ropes
        alarm: the canal gong
        nook: [the disused water stairs, the sunken chapel, the old crane loft]
        store: the bank's boathouse
        office: the warden's counting room
      premise: "{boss} hired {folk} to carry the Morning Star diamond, and it arrived in splinters. {judge} must sell {prize} at {deadline} to cover the loss. {underdog} dropped the box, and now plans to rob the bank."
      lie: the porters grew rich and careless, and smashed the finest diamond in the world
      truth: "{boss} staged the accident with a box of broken glass, and still has the diamond"
      bind: "{underdog} opened the box to steal the diamond, and so knows that it held only glass"
      terms: "{judge} must sell {prize} unless {folk} deliver the diamond whole, as their signed bond requires. The bond does not say how they must come by it."
      people:
        boss:
          role: governor of the Glass Bank
          dress: Wears plain grey, with one small key on a chain and a locket of glittering splinters.
          want: To take {prize} at {deadline}, then sell the diamond abroad as six smaller ones.
          hook: Offers the heroes a tenth of whatever valuables they can catch {folk} hiding from the auction.
          traits: [rich, deceitful, shrewd, careful]
        underdog:
          role: master of the porters' guild
          dress: Wears last month's cloth of gold with the buttons sold, and has pale bands where rings used to be.
          want: To get inside the bank's vault, without explaining how anyone could know that the diamond is there.
          hook: Spends a last crown on the heroes' dinner, then asks whether they have ever robbed a bank.
          traits: [poor, vain, crooked]
        second:
          role: oldest bargehand on the wharf
          age: aged
          dress: Wears the same tarred hat as before the guild was rich, and a shoulder pad worn shiny.
          want: To stand by {underdog}, now that all the grand friends have gone.
          secret: Has been offered a pension by {boss} to inform, and has pawned a bed rather than take it.
          hook: Offers the heroes a muffled boat, and fifty years' knowledge of what runs under which building.
          traits: [poor, truthful, afloat]
        judge:
          role: warden of the Exchange
          dress: Wears a jeweller's lens on a gold chain, and carries an ivory auction hammer.
          want: To have it said that a bond in Lucerre is always honoured, to the letter.
          secret: Never tested the splinters, because it seemed rude, and has every penny saved in the Glass Bank.
          hook: Hands the heroes an old guest list, and asks them to find one friend who will stand surety.
          traits: [lawful, lettered]
        witness:
          role: former locksmith to the bank
          dress: Wears a bank uniform with the badges cut off, and tucks a listening horn in the belt.
          want: To be paid nine years' wages, or else to see the bank made a fool of.
          secret: Saw the diamond in the vault two days after it was smashed, and was dismissed within the hour.
          hook: Asks the heroes to settle a small debt, and hints at knowing some very large locks.
          traits: [poor, shrewd]
      phrases:
        way-in-success: "{underdog} sketches the bank's doors on the tablecloth, and lends the heroes the last fine clothes in the guildhall, to pass as customers."
        way-in-failure: A hero asks why anyone would rob a bank for splinters. {underdog} changes the subject, and the heroes end up paying for the wine.
        approach-success: "{boss} opens a small account for each hero, which gives them a reason to be in the bank on any day."
        approach-failure: "{boss} sees a hero counting the guards, and politely supplies the right number. Tomorrow there will be four more."
        briefing-success: "{judge} lets the heroes copy the bond, and gives fair notice that the bank may chain up the porters' barges at any time."
        briefing-failure: "{judge} lists the heroes as associates of the debtor. Their best weapon is tagged as lot ninety, until they can prove it theirs."
      ties:
        - {between: [underdog, second], label: loyal, text: "{underdog} forgot to invite {second} to a single feast, and {second} is the only friend who has called since."}
        - {between: [boss, witness], label: ruined, text: "{boss} bought up the debts of {witness}, and had the locksmith jailed for them to be sure of silence."}
        - {between: [boss, judge], label: banker, text: "{judge} dines with {boss} every week, and is beginning to notice who always pays."}
      clues:
        - title: Casing the Bank
          at: the bank's front hall
          job: reach
          lead: The box and its splinters are on show in the bank's front hall, a few yards from the vault stairs.
          text: The heroes must pass as customers, count the guards, and get a minute alone with the showcase.
          find: The splinters are bottle glass, and one has part of a vintner's stamp. A tripwire has left grooves in the doorposts at ankle height, just where the box was dropped.
          hint: The box's lock has been picked and closed again. Snapped off inside is a gold pin from {underdog}'s coat.
          won: The heroes are bowed out as valued customers, with one splinter in a pocket and the guards' rounds by heart.
        - title: The Inside Hand
          at: the debtors' hulk
          job: persuade
          who: witness
          lead: "{witness} built the vault's locks, and was thrown into the debtors' hulk two days after the accident."
          text: Visitors get a quarter of an hour. {witness} will draw the way into the vault, but only for people who can offer freedom or a good revenge.
          find: "\"I saw {boss} weighing the Morning Star, two days after it broke. Go up the drain at low water, and turn the three dials to nine, two, nine.\""
          hint: "\"{underdog} came to me before the job, penniless from feasting, and paid me with a ring for lessons in picking the lock of that very box.\""
          won: "{witness} also gives the heroes a bent wire that opens any inner door of the bank, and hums them the tune that keeps the vault's basilisk asleep."
        - title: The Vault
          at: the bank vault
          job: reach
          lead: Low tide comes at midnight, just as the watch changes, and uncovers the drain below the vault.
          text: Past the drain are three dials, a floor hung with bells and a basilisk asleep in a hood. The heroes must be in and out before the tide returns.
          find: In the last drawer lies {proof}. With it is a cutter's plan for making six stones of it, signed by {boss} a week after the accident.
          hint: "A note in {underdog}'s writing lies with the diamond: \"I saw what was in the box before it fell.\" Across the note, {boss} has written: \"Then tell them why you looked.\""
          won: Not a bell stirs. The heroes leave a decanter stopper in the drawer, and {boss} will come to the auction suspecting nothing.
      steps:
        - title: The Barges
          at: the barge basin
          threat: "{crew} are about to chain up every barge in the basin, as security for the debt."
          done: "{folk} cannot earn, and any getaway must be made by swimming or on foot."
          stopped: The barges slip away up the side canals. {folk} go on earning, and a boat will be waiting wherever the heroes ask.
        - title: The Last Friends
          at: the fish market
          threat: "{crew} are going round the fish market, calling in the loan of every trader who still feeds the porters."
          done: "No trader dares to hide, feed or vouch for {folk}."
          stopped: The guards retreat under a hail of fish heads. The traders stand by {folk}, and will smuggle anything anywhere in a basket of eels.
        - title: The Likenesses
          at: the printer's shop
          threat: "{crew} are collecting five hundred portraits of the heroes from the printer's shop, to post on every bridge."
          done: "Every doorkeeper in Lucerre knows the heroes by sight."
          stopped: Five hundred portraits float down the canal. The heroes can still walk in at any door in Lucerre as strangers.
      finale: The porters' former friends crowd {stage} to bid, and {crew} search everyone at the doors. The heroes must smuggle {proof} in and get it on to the scales before the last lot. {boss} then swears that it is some other stone.
      dilemma: "{underdog} can swear that the box held only glass, which means admitting to the attempted theft, or leave the heroes to prove that this is the same diamond."
      ends:
        win: "{folk} keep {prize} and give a small dinner for those who stood by them"
        lose: "{prize} goes to the bank, and {folk} carry its goods for day wages"
        deal: the bond is torn up and the diamond goes quietly back, with no questions asked about either crime
      endings:
        revolution: If the fraud starts a run on the bank, {folk} buy it at their own auction. {underdog} has the governor's chair, and {boss} carries parcels.
        revelation: If the splinters are shown to be glass but the diamond is not delivered, {boss} is disgraced. The bond still stands, and {judge} has to sell the wharf.
        rejection: If the heroes keep the diamond and run, the wharf is sold. {folk} sink their barges across the canals, and the bank's hunters follow the heroes abroad.
        reversion: If {crew} find the stone at the door, {underdog} is jailed for burglary. {boss} takes the wharf, and hires the gondoliers' guild to carry a priceless vase.
        revocation: If the auction is halted on a point of law, {folk} get time to pay. The grand friends drift back, and {underdog} orders dinner for three hundred.
        reconciliation: If {boss} is shown the diamond in a side room, the governor trades the bond for it. Neither the fraud nor the burglary is ever mentioned.
        resolution: If the stone is weighed and {underdog} confesses to opening the box, the bond is met and {boss} is jailed. The guild's master resigns, and rows for {second} on common wages.
  AC:
    forty-oaths:
      title: Forty Oaths
      opening: The palace of Orle is hung with black, and you have to stable your own horses. The old duke was poisoned on Sunday. All forty of his servants give the same account of that evening, in the very same words.
      nouns:
        crew: the halberdiers
        folk: the servants
        prize: the duke's vineyards
        proof: the duke's note
        den: the state apartments
        home: the servants' hall
        stage: the palace chapel
        deadline: the duke's funeral
      props:
        local: [the under-gardener, the head laundress, the old coachman]
        outsider: [the neighbouring court's envoy, the visiting wine buyer]
        aide: the justice's clerk
        beast: the guardroom greyhound
        gear: the watch lanterns
        garb: slashed black doublets
        token: the servants' toasting fork
        fare: funeral biscuits
        pay: ducats
        game: piquet
        chore: dyeing linen black
        alarm: the stable bell
        nook: [the orangery, the ice house, the apple loft]
        store: the gatehouse armoury
        office: the palace library
      premise: "{prize} have been left to {folk}. {boss} inherits instead if {judge} finds that they plotted to poison the duke. {underdog} is accused of pouring the cup, and the whole household will swear to a false alibi at {deadline}."
      lie: the servants all plotted to poison the duke for their legacy
      truth: "{boss} is hiding the duke's dying words, which name one killer and clear the rest of the household"
      bind: "{underdog} really did poison the duke, alone, to keep him from exposing years of petty theft"
      terms: "{judge} gives {folk} until {deadline} to disprove the plot or flee the duchy. Otherwise they forfeit {prize}, and every false witness is branded."
      people:
        boss:
          role: heir to the duchy
          dress: Wears mourning that was ordered some years ago, and a signet ring wound with thread to make it fit.
          want: To have all forty servants swear falsely, so that they forfeit every share of {prize}.
          hook: Offers the heroes fifty crowns for any evidence that the servants rehearsed their story.
          traits: [rich, deceitful, cruel]
        underdog:
          role: cupbearer to the late duke
          dress: Wears a livery darned by many friendly hands, and has stopped eating.
          want: To save {folk} by any means short of confessing.
          hook: Denies the murder, and begs the heroes to show that some passing stranger could have done it.
          traits: [loved, deceitful, crooked]
        second:
          role: head cook
          dress: Wears a black ribbon on a floury cap, and carries a ladle like a mace.
          want: To see {underdog} cleared, being perfectly sure that the poor lamb could not hurt a fly.
          secret: Made up the story that {underdog} was in the kitchen all evening, and drilled everyone in it.
          hook: Offers the heroes the first cask of every vintage, if they will find the real killer.
          traits: [gentle, gullible, sociable]
        judge:
          role: justice of the crown circuit
          age: aged
          dress: Wears a scarlet robe over riding boots, and keeps a black cap folded in one sleeve.
          want: To punish everyone who did it, and nobody else.
          secret: Once let a charming prisoner go, who killed again, and has distrusted every likeable face since.
          hook: Gives the heroes a warrant to question anyone, on their oath to report what they find, whomever it hurts.
          traits: [lawful, shrewd, grave, lettered]
        witness:
          role: physician to the late duke
          dress: Wears a new fur collar, and keeps rubbing at an ink stain on one cuff.
          want: To keep the promised post at court, and to be able to sleep.
          secret: Found the duke dead with a pen in his hand, and saw {boss} read the page and turn it over.
          hook: Asks the heroes to carry a purse to the servants' hall, and not to say who sent it.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes a key to the servants' passages, which run behind every room in the palace."
        way-in-failure: A hero asks who poured the cup. Forty voices give the same answer, and the heroes' dinner arrives cold from then on.
        approach-success: "{boss} gives the heroes rooms on the family's floor, and seems far more interested in the other thirty-nine servants than in the accused cupbearer."
        approach-failure: "{boss} remarks that a plot of forty could easily have a few more in it, and has a halberdier note whom the heroes talk to."
        briefing-success: "{judge} promises to hear the heroes at any hour, and remarks that {crew} have been asking which servant is the youngest."
        briefing-failure: "{judge} finds the heroes far too likeable, and sends a clerk to check every word that they report."
      ties:
        - {between: [underdog, second], label: faith, text: "{second} has saved {underdog} the best of every dish for years, and has never once asked whether the charge is true."}
        - {between: [boss, witness], label: bought, text: "{boss} named {witness} court physician for life, within an hour of the death."}
        - {between: [boss, judge], label: impatient, text: "{boss} keeps reminding {judge} whose roof the court is sitting under, and {judge} keeps writing it down."}
      clues:
        - title: The Bedchamber
          at: the duke's bedchamber
          job: reach
          lead: The duke is said to have died in his sleep, yet the laundry was sent a bedsheet covered in ink.
          text: "{crew} guard the bedchamber door, but a serving hoist runs up from the pantry. The heroes need time to search the bed and the desk."
          find: The duke died writing, for the blotter shows four shaky lines, too smeared to read. Green wax has dripped on the ink, and only {boss} uses green candles.
          hint: Under the pillow is the duke's own list of missing spoons, going back nine years. It ends with a note to see {underdog} on Monday.
          won: The heroes ride the hoist down unheard, with the blotter. Its smears will match the page that the duke wrote, if that is ever found.
        - title: The Physician
          at: the stillroom
          job: persuade
          who: witness
          lead: "{witness} was first at the bedside, and was given a post for life before the body was cold."
          text: "{witness} is in the stillroom, preparing spices for the burial, and will talk if made to picture forty servants being branded."
          find: "\"The duke had written on the back of his will. {boss} read it and said that one guilty servant was no use, it had to be all forty.\""
          hint: "\"I gave out wolfsbane just once this year, for moles. {underdog} fetched it on Sunday, alone, and could not look at me.\""
          won: "{witness} resolves to give up the new post, and promises to swear to the duke's handwriting in front of {judge}."
        - title: The Other Side
          at: the bindery
          job: stop
          lead: "The duke wrote something on the back of his will. {boss} dares not burn a will, and is having it glued to a board to hide the writing."
          text: "{crew} have the glue hot and the press open. The heroes must get the sheet away from them before {proof} is stuck down."
          find: "The duke's scrawl reads: \"One hand did this. My other people knew nothing, and are to have their vines.\" Pinned to it is {boss}'s order to use plenty of glue."
          hint: "The last lines read: \"It was {underdog}, who watched me drink and then moved my bell out of reach. I was only going to ask for the spoons back.\""
          won: The sheet comes away clean, and a laundry list goes into the press. {boss} believes that the note is hidden for good.
      steps:
        - title: The Boot Boy
          at: the guardroom
          threat: "{crew} are marching the boot boy to the guardroom, to frighten him into signing a tale of midnight meetings."
          done: "{boss} has a signed statement that {folk} met to plan the murder."
          stopped: The boot boy is back at his brushes, having signed nothing. He can tell {judge} what he was asked to say.
        - title: The Bottles
          at: the servants' attics
          threat: "{crew} are on their way to the attics, to hide a poison bottle in every third mattress."
          done: "Poison has been found in a dozen beds, and the town is calling for hangings."
          stopped: The heroes have a basket of poison bottles, all new and all from one shop. The attics are searched, and yield only darning.
        - title: The Open Gate
          at: the garden gate
          threat: "{crew} are leaving the garden gate open and whispering that every servant will be branded, so that the youngest maids will run."
          done: "Six of {folk} have fled, and their flight is taken for a confession."
          stopped: "{second} locks the gate, and sits up with the maids over hot milk. All forty are present in the morning."
      finale: At {stage}, {folk} line up to lay a hand on the coffin and swear to the alibi, with {second} first. The heroes must stop the oaths and read out {proof}, though it condemns {underdog}. {crew} try to seize the page, and so do the servants.
      dilemma: "{underdog} can confess before any friend swears falsely, and be hanged, or leave the heroes to make the accusation."
      ends:
        win: "{folk} inherit {prize} in thirty-nine shares, and {underdog} answers for the murder alone"
        lose: "{boss} takes {prize} and {folk} are branded and turned out on the road"
        deal: "{folk} give up half of {prize} as a blood price, and {underdog} is banished for life"
      endings:
        revolution: If {boss} is convicted of hiding evidence and the household rises, the crown puts the palace in the servants' charge. {second} is steward, and the heir lives on an allowance.
        revelation: If {boss} is shown to have hidden the note, but the servants tear it up, the heir is shamed. The murder stays unsolved, and all forty remain under suspicion.
        rejection: If the heroes ride off before the funeral, forty people swear falsely and barricade the kitchens. Servants in other great houses down tools, and their masters hire tasters.
        reversion: If the oaths are sworn and then broken by one frightened maid, all forty are condemned. Heirs across the kingdom start finding plots among servants with legacies.
        revocation: If {judge} can prove nothing either way, the will is shelved and the death put down to bad oysters. The servants keep their places, and {underdog} becomes cupbearer to {boss}.
        reconciliation: If {second} will trade half of the vines for the cupbearer's life, {boss} drops the charge of plotting. {underdog} is walked to the border, never to return.
        resolution: If {underdog} confesses before the first oath and the note is read, nobody is perjured. The rest get their vines, and {second} carries a last supper to the cell.
      tags: [murder]
