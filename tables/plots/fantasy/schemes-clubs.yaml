genre: fantasy
scheme:
  2C:
    year-and-a-day:
      title: The Dancers in the Hay
      opening: Every field in Sallow Ford is mown but one. As the sun sets you hear piping there, and a bride as clear as glass whirls past with twenty guests behind her. An old woman at the gate says that they all drowned last summer.
      nouns:
        crew: the ploughmen
        folk: the mourners
        prize: the water meadow
        proof: the bridal ribbon
        den: the chantry house
        home: the wedding barn
        stage: the meadow gate
        deadline: Midsummer Eve
      props:
        local: [the bridegroom's uncle, the bride's godmother, the village bell-ringer]
        outsider: [the travelling ballad-seller, the visiting ghost-hunter]
        aide: the warden's farmhand
        beast: the ploughmen's lurcher
        gear: the mattocks
        garb: chantry smocks
        token: the corn dolly
        fare: curd tarts
        pay: silver pennies
        game: nine men's morris
        chore: turning cheeses
        alarm: the cow horn
        nook: [the hollow willow, the old sheep dip, the old cider house]
        store: the harness shed
        office: the warden's cottage
      premise: "A wedding party vanished by the river last year, and its ghosts dance in {prize} every dusk. {boss} wants to banish them with salt and an iron plough at {deadline}. {underdog} leads the families who cannot let go, and {judge} will decide."
      lie: the wedding party drowned at the ford, and their families' grief keeps them from rest
      truth: "{boss}, jilted by the bride, led the wedding party into a fairy ring, where all are still alive"
      bind: "{underdog} is a changeling, and will be claimed by the fairies if the ring is opened"
      terms: "{judge} will have {prize} ploughed at {deadline}, unless someone shows that there is a kinder thing to do for the dancers."
      people:
        boss:
          role: keeper of the chantry
          dress: Wears grey wool, with a pouch of salt and a pressed cornflower at the belt.
          want: To have the fairy ring ploughed up before anyone learns that the dancers can be pulled out alive.
          hook: Offers the heroes ten crowns to sit with {folk} at dusk, and gently keep them indoors.
          traits: [deceitful, grave, cruel]
        underdog:
          role: village fiddler
          dress: Wears wooden buttons and pegged shoes, and eats with a horn spoon brought from home.
          want: To save the dancers from the plough, without being carried off by the fairies.
          hook: Asks the heroes to take a close look at the ghosts, but refuses to set foot in the meadow.
          traits: [gentle, loved]
        second:
          role: dairy farmer
          dress: Still wears a wedding buttonhole, long since dried to a twig.
          want: To go on seeing a daughter in her wedding dress, if only for a minute each evening.
          secret: Stayed away from the procession after a quarrel over the dowry, and goes every dusk to apologise.
          hook: Begs the heroes to get one message to the bride, by any means that they know.
          traits: [grave]
        judge:
          role: warden of the parish fields
          age: aged
          dress: Wears a straw hat, and a coat turned inside out against the fairies.
          want: To see {folk} eat, sleep and go back to work.
          secret: Dragged the river for a month without finding so much as a hat, and lied that there were bones.
          hook: Asks the heroes whether, in all their travels, they have ever known a ghost to be out of breath.
          traits: [gentle, believing]
        witness:
          role: goose keeper
          dress: Wears one clog and one very fine dancing shoe.
          want: To stay on the far side of running water for life.
          secret: Walked last in the procession, got one foot inside the ring, and has not been able to keep it still since.
          hook: Asks the heroes for a cure for a foot that taps all night.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} hums the tune that the ghosts dance to, and shows the heroes where the hay is tall enough to hide them."
        way-in-failure: A hero calls the dancers "the dead" within earshot of a bridesmaid's mother. {underdog} spends the evening calming her, and the heroes go without supper.
        approach-success: "{boss} gives each hero a twist of blessed salt, and lets slip that the ploughing cannot be put off by even a day."
        approach-failure: "{boss} prays aloud for the heroes by name at evensong, as strangers who feed on grief. From then on, {crew} know them by sight."
        briefing-success: "{judge} tells the heroes to wear their coats inside out near the meadow, against enchantment, and warns that a bonfire is planned for the dancers' belongings."
        briefing-failure: "{judge} has seen false hope do enough harm, and will fine the heroes a shilling for every mourner whom they upset."
      ties:
        - {between: [underdog, second], label: neighbours, text: "{second} has laid a place for {underdog} every Sunday for years, and often says that the fiddler belongs here as much as anyone."}
        - {between: [boss, witness], label: threat, text: "{boss} has told {witness} that a bewitched foot is usually cut off."}
        - {between: [boss, judge], label: comfort, text: "{boss} read the funeral service so movingly that {judge} has deferred to the chantry ever since."}
      clues:
        - title: The Ghosts
          at: the long grass
          job: reach
          lead: The dancers show for one minute at dusk, and nobody has been allowed near them since the funeral.
          text: The heroes must crawl past {crew} to a ring of toadstools, and lie at its very edge as the dance goes by.
          find: The dancers are sweating, and their breath is warm. The bride laughs, "One more turn, and then we must thank {boss} for the short cut!"
          hint: A fairy piper stands in the middle, and looks enough like {underdog} to be a brother. Next to him is an empty stool, with a fiddle laid ready.
          won: The heroes crawl away unseen with the steps of the dance by heart, and can keep their feet when the piper plays.
        - title: The Tapping Foot
          at: the goose island
          job: persuade
          who: witness
          lead: "{witness} set out with the wedding party, came home alone with a bewitched foot that never stops tapping, and moved to an island that same night."
          text: "{witness} has pulled up the plank bridge and set the geese loose, for fear that the foot will be cut off. The heroes must get across, and promise to let nobody touch it."
          find: "\"We never went near the ford. The bride had turned {boss} down, yet {boss} came smiling to lead us all through the hay, holding on to her ribbon.\""
          hint: "\"The fairy piper called after me. He said that {underdog} is one of theirs, only lent to us, and will be fetched home when the ring next opens.\""
          won: "{witness} calls off the geese, and shows the heroes how to brace against the pull of the music, with one heel dug in."
        - title: The Loose End
          at: the chantry loft
          job: reach
          lead: A thin red line runs out of the meadow, along a leafy ditch, and up to the window of the chantry loft.
          text: The red line is {proof}, which no blade or fire will part, and the bride still holds the other end. The heroes must climb up and untie it.
          find: The ribbon tugs in time to the dance. Beside it lies a book of fairy lore, where {boss} has underlined, "Living dancers may be hauled out after a year and a day." The year and a day will be up on {deadline}.
          hint: The next page lists the marks of a changeling, such as a gift for music and a dread of iron. Each is ticked, and "{underdog}" is written in the margin.
          won: The heroes climb down with the ribbon wound on a stick. When they give it two tugs, the bride tugs twice in reply.
      steps:
        - title: The Keepsakes
          at: the village green
          threat: "{crew} are piling the dancers' clothes and keepsakes on the village green, to burn them for the families' good."
          done: "{folk} have nothing left to remember the dancers by, and some agree to the ploughing."
          stopped: "{folk} carry the shawls and Sunday boots home again, and start airing them."
        - title: The Horseshoes
          at: "{home}"
          threat: "{crew} are coming to nail iron horseshoes over every opening at {home}, against the ghosts."
          done: "The iron makes {underdog} ill. The fiddler will not say why, and goes off to sleep in a ditch."
          stopped: The horseshoes go back to the smith. {underdog} sleeps soundly at {home}, and wakes fit to play all night.
        - title: The First Furrow
          at: the meadow's edge
          threat: "{crew} are yoking the oxen at the meadow's edge, to plough and salt a first strip ahead of time."
          done: "The dancers have grown fainter, and will be twice as hard to pull out."
          stopped: The oxen are turned out to graze. That dusk the dancers look almost solid, and one of them drops a real glove.
      finale: At dusk {boss} starts the plough from {stage}, circling in towards the ring. The heroes must halt the oxen and get {folk} hauling on {proof}. The dancers come out one by one, while the fairy piper plays faster to drag the haulers in.
      dilemma: "{underdog} can step into the ring and fiddle the dance to a stop, but will never come out again. The safe course is to run, and leave the rescue to the haulers."
      ends:
        win: "{folk} sit down to a wedding supper one year late, with every guest alive"
        lose: the music stops under the plough, and nothing ever grows in {prize} again
        deal: the dancers come home and {boss} takes their place in the ring for seven years
      endings:
        revolution: If {folk} seize the plough and turn on {boss}, they take over the chantry and its lands. {second} holds the keys, and fences the ring against all iron.
        revelation: If {boss} is denounced but nobody hauls in time, the village has a culprit to curse. The wedding party dances on, for ever out of reach.
        rejection: If the heroes are gone by dusk, {folk} run into the ring ahead of the plough. The piper gains so many dancers that his ring spreads into the next parish.
        reversion: If the piper outplays the haulers, half of {folk} are dragged in. {boss} blames the fiddler's music, and {underdog} is hunted across the county with iron.
        revocation: If the plough is broken but the ribbon is dropped, {judge} leaves the meadow unmown. The families go back to watching at the gate each dusk.
        reconciliation: If the piper is offered an exchange, {boss} walks into the ring to dance for seven years. The wedding party walks out, asking what time it is.
        resolution: If the last guest is hauled clear and {folk} then refuse to let go of {underdog}, the piper leaves alone. The changeling stays, and {boss} stands trial.
      tags: [bereavement, romance, undead, drowning]
  3C:
    royal-dragon:
      title: Old Scorch Is Displeased
      opening: Little Ambry has no walls and no army, only signs that say BEWARE OF THE DRAGON. The mountain roars at noon, and people set their dinners by it. Today it roars twice, and every face turns towards one small village on the slope.
      nouns:
        crew: the dragon-grooms
        folk: the shepherds
        prize: Fleece End
        proof: the roaring horn
        den: the Dragon Office
        home: the shearing shed
        stage: the royal grandstand
        deadline: the imperial inspection
      props:
        local: [the village wool-carder, the lame sheep-shearer, the village cheesemaker]
        outsider: [the foreign naturalist, the travelling souvenir-seller]
        aide: the royal page
        beast: the grooms' nanny goat
        gear: the long-handled shovels
        garb: sooty leather hoods
        token: the champion ram's bell
        fare: ewe's cheese
        pay: dragon pennies
        game: knucklebones
        chore: rolling fleeces
        alarm: the watchtower gong
        nook: [the lambing hut, the dry waterfall, the old peat store]
        store: the royal coach house
        office: the palace parlour
      premise: "Only fear of Little Ambry's dragon keeps the Empire from invading. {boss} says that {folk} stole its egg, and that it must be allowed to burn their village, {prize}, during {deadline}. {underdog} pleads for them, but {judge} dares not cross the beast."
      lie: the shepherds have stolen the dragon's egg, and only their burning roofs will calm it
      truth: "{boss} invented the dragon, and must burn a real village to keep the Empire believing"
      bind: "{underdog} started the fatal fire that gave rise to the dragon story, and is honoured for surviving it"
      terms: "{judge} will give {prize} to the flames, unless the egg comes back or someone finds another way to send the imperial envoy home frightened."
      people:
        boss:
          role: keeper of the royal dragon
          dress: Wears a leather coat with beautifully even scorch marks, and carries a thick notebook of things to remember.
          want: To fool the Empire's envoy once more, now that the Empire is asking why the dragon has burned nothing for twenty years.
          hook: Offers the heroes a purse and a medal to see that every soul is out of {prize} in good time.
          traits: [deceitful, careful, lettered]
        underdog:
          role: champion of the hill villages
          dress: Wears the Order of the Singed Cloak, and will not carry a lantern.
          want: To save {prize}, without admitting how the first fire really began.
          hook: Swears that there is no egg in the village, and asks the heroes to find out what really becomes of the sheep that are sent up to feed the dragon.
          traits: [loved, striking, deceitful]
        second:
          role: head shepherd
          dress: Wears a fleece jerkin, and has lashed a long new blade to a crook.
          want: To kill the dragon, and hang the consequences.
          secret: Lost both parents in the first fire, and has been brewing poison for the beast for twenty years.
          hook: Asks the heroes, as people of experience, where a dragon's soft spot is.
          traits: [bold]
        judge:
          role: sovereign of Little Ambry
          dress: Wears a small crown, and a dragon's tooth that looks a good deal like a cow's horn.
          want: To keep the kingdom free without a single funeral.
          secret: Has written to the dragon every week since childhood, and treasures its replies.
          hook: Asks the heroes to take the dragon a personal letter, begging it to think again.
          traits: [rich, gullible, gentle]
        witness:
          role: retired pageant maker
          age: aged
          dress: Wears a smock stiff with green paint, and has wool stuffed in both ears.
          want: To have a life's masterpiece admired by somebody, just once.
          secret: Built the dragon's roar, footprints and shadow for {boss}, and resigned on being asked for real fire.
          hook: Asks the heroes what they thought of the roar, and whether it seemed a little flat.
          traits: [vain]
      phrases:
        way-in-success: "{underdog} takes the heroes through every loft and hen house to show that there is no egg, then lends them a sheepdog."
        way-in-failure: A hero asks for the famous tale of how {underdog} survived the dragon. The champion walks out, and {folk} charge the heroes for their beds.
        approach-success: "{boss} stamps the heroes a permit for the lower slopes, and has to check a notebook before telling them what colour the dragon is."
        approach-failure: "{boss} announces that the dragon has taken a dislike to the heroes. Nobody in town will now stand near them in the open."
        briefing-success: "{judge} names the heroes Royal Egg-Finders, and mentions that {crew} seem oddly sure of finding eggshell at {home} tomorrow."
        briefing-failure: "{judge} is hurt to hear the dragon called a brute, and will see the heroes again only after they write it an apology."
      ties:
        - {between: [underdog, second], label: hero, text: "{second} was carried out of the first fire by {underdog}, and has worshipped the champion ever since."}
        - {between: [boss, judge], label: letters, text: "{boss} writes the dragon's replies to {judge}, and has put more honest love in them than in anything else."}
        - {between: [boss, witness], label: partners, text: "{boss} and {witness} worked together happily for twenty years, and now cross the street to avoid each other."}
      clues:
        - title: The Footprints
          at: the high pasture
          job: stop
          lead: The dragon is said to have come down to the high pasture last night, hunting for its egg, and there are tracks to show for it.
          text: "{crew} are about to drive a flock over the prints, to wipe them out. The heroes must turn the sheep, then follow the tracks to the first farm that the dragon ever burned."
          find: Every print is of the same left foot. Where they end, jars of lamp oil are stacked ready, each with {boss}'s seal.
          hint: The old farm burned from the hayloft outwards. Under the fallen loft lies a melted lantern, with {underdog}'s name on the handle.
          won: The flock bolts downhill with {crew} in pursuit. The heroes have time to take a clay cast of a footprint.
        - title: The Artist
          at: the pageant shed
          job: persuade
          who: witness
          lead: "{witness} draws a large pension from {den}, though the kingdom has not held a pageant in twenty years."
          text: "{witness} is sworn to secrecy, and cannot be bullied or bribed. The heroes must praise the dragon, or find fault with it, until {witness} is too proud to keep quiet."
          find: "\"I made that dragon! {boss} told one fib to an imperial scout, and then the fib needed a roar, and then a lair. Now the Empire wants to see it burn something.\""
          hint: "\"We got the idea from {underdog}, who ran out of a burning farm twenty years ago, sobbing, 'It wasn't me, it came from the sky.' There was nothing in the sky.\""
          won: "{witness} sweeps the dust sheets off a spare dragon's head, and offers to work its jaws whenever the heroes can find an audience."
        - title: The Lair
          at: the dragon's cave
          job: reach
          lead: Six sheep go up to the dragon's cave every week, and the smoke that comes out smells of mint sauce.
          text: The heroes must pass the warning signs and a pair of canvas wings, and unbolt {proof} from its bellows while {crew} are at dinner.
          find: "Pasted to the horn is a timetable in {boss}'s writing: \"Roar at noon. Remember the egg. Light the village when the envoy is seated, or we are invaded by autumn.\""
          hint: "Below is a list of those who could ruin everything. It ends, \"{underdog} will never talk, having dropped the lantern that started the first fire.\""
          won: The heroes leave without disturbing dinner, and bring away the small bellows too. They can now roar wherever they please.
      steps:
        - title: The Shell
          at: "{home}"
          threat: "{crew} are on their way to hide pieces of a huge plaster eggshell at {home}."
          done: "The shell has been found, and the whole kingdom curses {folk}."
          stopped: The plaster shell ends up in a ditch. A search of {home} turns up only wool, and some townsfolk begin to doubt the theft.
        - title: The Pond
          at: the village pond
          threat: "{crew} are about to drain the village pond, in case the egg is at the bottom."
          done: "There is no water in {prize} to fight a fire."
          stopped: The pond stays full, and {folk} stand a row of buckets beside it.
        - title: The Thatch
          at: the village street
          threat: "{crew} are going down the village street with buckets, painting the thatch with what they call fireproofing."
          done: "Every roof is soaked in oil, and one spark will do."
          stopped: The buckets prove to hold lamp oil. {folk} pour it away, and spread wet fleeces over their thatch.
      finale: The envoy sits yawning at {stage} as night falls, and {crew} creep towards the village with torches. The heroes must stop them, and show {judge} the truth without the envoy noticing. Then they have {proof}, a hillside of sheep and ten minutes to stage a dragon that will frighten an empire.
      dilemma: "{second}, whose parents died in the first fire, is about to attack the sham dragon in full view of the envoy. {underdog} can prevent it by confessing to that fire, or leave the heroes to step in."
      ends:
        win: "{folk} keep {prize}, while the envoy gallops home to report two dragons"
        lose: "{folk} watch {prize} burn, and the Empire asks to see it done again next year"
        deal: one empty barn is burned for the envoy, and {folk} join the secret on full pay
      endings:
        revolution: If {folk} capture {proof} and scare off the envoy themselves, {judge} gives them {den}. {underdog} keeps the dragon now, and {boss} mucks out sheep.
        revelation: If {boss} is unmasked where the envoy can hear, the torches are put out. The Empire learns that Little Ambry has no defence at all, and starts planning the invasion.
        rejection: If the heroes slip over the border, the village burns so prettily that the Emperor decides to own the dragon. He sends five thousand men to catch it.
        reversion: If {second} is caught charging the dragon, {folk} are outlawed as traitors. They take to the crags, and {boss} marks a second village for burning.
        revocation: If rain spoils the show, the envoy puts off the inspection for a year. The egg is declared found, and the mountain goes back to roaring at noon.
        reconciliation: If {boss} is persuaded that an empty barn will do, the envoy gets a blaze. {folk} are sworn in and salaried as the dragon's feet and wings.
        resolution: If the heroes' dragon routs the envoy, the Empire signs a lasting peace and nothing need burn. {underdog} owns up to the first fire, and gives up the title of champion.
      tags: [fire]
  4C:
    salt-mere:
      title: The Town That Never Cried
      opening: You meet a funeral on the way into Blithewater, and everyone in it is chatting pleasantly. Above the rooftops stands an old dam, with a lake trembling at its brim. It has not rained for two months, and the spray tastes of salt.
      nouns:
        crew: the bath attendants
        folk: the eel-catchers
        prize: the reed marsh
        proof: the silver dipper
        den: the Pump Room
        home: the stilt houses
        stage: the great sluice
        deadline: the full moon
      props:
        local: [the old trap-weaver, the young reed-cutter, the smokehouse keeper]
        outsider: [the guidebook writer, the visiting salt merchant]
        aide: the warden's gauge-reader
        beast: the bathhouse otter
        gear: the long mops
        garb: white towelling robes
        token: the carved heron
        fare: smoked eels
        pay: copper bits
        game: dominoes
        chore: weaving eel traps
        alarm: the flood horn
        nook: [the duck blind, the beached houseboat, the old heronry]
        store: the linen house
        office: the warden's turret
      premise: "The lake above Blithewater has turned salt, and will top its dam by {deadline}. {boss} wants it emptied over {prize}, where {folk} live. {underdog} speaks for them, rather feebly, and {judge} holds the sluice key."
      lie: the eel-catchers dug a channel too deep, and have let the sea in under the lake
      truth: "{boss} drains people's grief into the lake, and the water will fall only if they drink their grief back"
      bind: "{underdog} had all memory of a dead daughter poured into the lake, and would sooner lose the marsh than remember"
      terms: "{judge} will open the sluice on {prize} at {deadline}, unless someone can lower the lake by a yard in some other way."
      people:
        boss:
          role: physician of the baths
          dress: Wears soft white linen, hung all over with little gifts from grateful patients.
          want: To empty the lake so that the cures can go on, and to stay the best-loved person in town.
          hook: Offers each of the heroes a free bath and a quiet talk, if they will help {folk} to pack.
          traits: [loved, gentle, lettered]
        underdog:
          role: elder of the marsh boats
          dress: Wears an eelskin cape, and carries a very small paddle as a walking stick.
          want: To save {prize} in any way that leaves the water in the lake.
          hook: Asks the heroes to prove that no channel was dug, and warns them sharply not to taste the lake.
          traits: [afloat]
        second:
          role: boatbuilder
          dress: Wears a tarred smock with a wet handkerchief in each pocket.
          want: To see somebody else in this place get upset.
          secret: Built the boat in which {underdog}'s daughter drowned, and has tended her grave alone for three years.
          hook: Offers the heroes a boat and a diving stone, if they will find out where the salt comes from.
          traits: [grave]
        judge:
          role: warden of the dam
          age: aged
          dress: Wears cheerful yellow, with a sluice key as long as an arm and two wedding rings.
          want: To keep the lake off the town, and everyone in good spirits.
          secret: Was cured of grief on being widowed, and now cannot think whose the second wedding ring is.
          hook: Asks the heroes to take soundings of the lake, and in passing whether they can identify a portrait.
          traits: [merry]
        witness:
          role: night water-carrier
          dress: Wears a yoke, oilskins to the chin and a cloth tied over the mouth.
          want: To stop missing people who were perfect strangers.
          secret: Carries the pails from {den} to the lake every night, and has swallowed a good many splashes.
          hook: Stops the heroes to ask, in tears, whether they ever knew a man called Tobin.
          traits: [grave, busy]
      phrases:
        way-in-success: "{underdog} poles the heroes along every channel in the marsh, and the water is fresh in all of them. The heroes may keep the punt."
        way-in-failure: A hero asks why {underdog} carries a child's paddle. The elder cannot remember, turns curt, and leaves the heroes to wade back to dry land.
        approach-success: "{boss} takes the heroes for future patients, and gives them the run of the outer baths, where {crew} gossip freely."
        approach-failure: "{boss} finds the heroes dangerously unhappy. From now on an attendant trails after them, offering an appointment."
        briefing-success: "{judge} lends the heroes a sounding line, and remarks brightly that the noisiest of {folk} are to be fetched for free treatment."
        briefing-failure: "{judge} finds the heroes depressing, and will not admit them again unless they come smiling and bring only good news."
      ties:
        - {between: [underdog, second], label: estranged, text: "{second} longs to be forgiven or struck, and {underdog} only nods politely and talks about eels."}
        - {between: [boss, judge], label: patient, text: "{boss} got {judge} out of bed after a year of mourning, and is trusted completely."}
        - {between: [boss, witness], label: promised, text: "{boss} keeps promising {witness} a turn in the baths, after just a few more pails."}
      clues:
        - title: The Pails
          at: the dam stairs
          job: persuade
          who: witness
          lead: Every night {witness} carries full pails up to a lake that is already overflowing.
          text: "{witness} sits halfway up the dam stairs, too wretched to speak. To be trusted, one hero must sip from a pail, and feel a stranger's sorrow for an hour."
          find: "\"It's tears. {boss} ladles them out of people, memory and all, and I tip them in. They never dry, and a sluice will only move them.\""
          hint: "\"The worst was for a girl of six, who drowned in a little boat. That took thirty pails. {underdog} came in clutching the child's paddle, and went home whistling.\""
          won: "{witness} sleeps for the first time in weeks. The hero who sipped now knows one townsperson's lost love, and how to speak of it."
        - title: The Bottom of the Lake
          at: the sunken chapel
          job: reach
          lead: The sea is supposed to be coming in at the deepest part of the lake, by the sunken chapel.
          text: The heroes must row out and dive, with their mouths shut, through a crowd of figures made of water. These are the dead whom the town has forgotten.
          find: The lake bed is sound rock. The figures all reach towards the town, and each wears a numbered bath token stamped with {boss}'s name.
          hint: One small figure is tied to the chapel rail, to keep her from drifting home. The cord is eelskin, and the knots are {underdog}'s.
          won: The heroes surface without swallowing a drop, and with a fistful of bath tokens. Each number will match one townsperson to one sorrow.
        - title: The Cure
          at: the inner bath
          job: reach
          lead: Mourners go into the inner bath and come out humming. They remember only that {boss} held {proof} under their eyes.
          text: One hero must pose as a patient while the rest take the dipper from its stand. If they are slow, the patient loses a dear memory.
          find: "The dipper is engraved, \"Whatever grief I draw, its owner must drink again.\" Someone has tried to scratch out the words, and {boss}'s lancet lies beside the stand."
          hint: "A note is tied to the stand: \"I know that I left someone with you. Do as you like with the marsh, but never give her back. {underdog}.\""
          won: The false patient gets out with every memory whole, and {crew} do not miss the dipper until morning.
      steps:
        - title: The Free Cure
          at: "{home}"
          threat: "{crew} are coming to {home} with a litter, to carry the loudest protesters off to the baths."
          done: "A dozen of {folk} no longer mind about anything, and the lake is a foot higher."
          stopped: The litter goes back empty. {folk} stay properly angry, and paint a banner.
        - title: The Punts
          at: the landing stage
          threat: "{crew} are about to tow every punt away from the landing stage, to be sunk as ballast for the dam."
          done: "{folk} have no way to ride out a flood."
          stopped: The punts are moored under the houses, each packed with food and blankets against a flood.
        - title: The Trial Run
          at: the side hatch
          threat: "{crew} are knocking the pins out of the dam's side hatch, to let a first rush of salt water into the marsh as a trial."
          done: "The eel beds are poisoned, and half of {folk} lie weeping for people they never met."
          stopped: The pins are hammered home again. The eels run as usual, and {folk} have clear heads for the full moon.
      finale: The town brings picnics to {stage}, as the dam begins to crack and faces rise in the water. The heroes must keep {crew} from the sluice wheel, and pass {proof} along the crowd. Whoever drinks lake water from it gets a lost grief back, and the lake drops an inch. Nobody wants to go first.
      dilemma: "{underdog} can drink first, and remember a lost daughter in front of everyone, or pass the dipper on and hope."
      ends:
        win: "{folk} keep {prize}, while Blithewater weeps for a week, remembering everyone it loved"
        lose: the lake drowns {prize} and rolls out to sea with all of Blithewater's dead
        deal: everyone drinks back a spoonful a day, and {boss} sits with each of them through it
      endings:
        revolution: If {folk} storm the sluice and take its key, {underdog} becomes warden. The baths are shut, and the town must come to the marsh to ask for its memories.
        revelation: If {boss} is exposed but nobody will drink, the cures stop. The lake still stands at the brim, and Blithewater cheerfully builds the dam a yard higher.
        rejection: If the heroes leave the town to argue, the dam bursts. Everyone gets somebody else's grief, and so does every village downstream.
        reversion: If {crew} win the sluice wheel, {folk} crawl out of the flood with a whole town's sorrow. {boss} cures them all, and opens baths in three more cities.
        revocation: If just enough people drink to lower the lake a yard, {judge} pockets the key. Within the month they are all back at {den} to forget again.
        reconciliation: If {boss} is coaxed into prescribing the lake, every patient takes a daily spoonful, with the physician at the bedside. The water falls slowly, and the sluice stays shut.
        resolution: If {underdog} drinks first and the town follows, the lake runs fresh by dawn. The elder goes with {second} to a small grave, and can at last say the name on it.
      tags: [bereavement, drowning, harm-to-children]
  6C:
    walking-orchards:
      title: The Orchards Are Leaving
      opening: The road through Pippin Vale is blocked by apple trees, six hundred of them, walking north. It is only April, and every one is bowed down with fruit. Families trudge alongside with their bedding, each calling to one tree by name.
      nouns:
        crew: the sappers
        folk: the orchard folk
        prize: the walking trees
        proof: the last dispatch
        den: the command wagon
        home: the roadside camp
        stage: Northgate Bridge
        deadline: Sunday dawn
      props:
        local: [the old tree-pruner, the cider-press carpenter, the Vale's schoolteacher]
        outsider: [the almanac writer, the travelling botanist]
        aide: the town crier
        beast: the regimental goat
        gear: the picks and shovels
        garb: canvas army aprons
        token: the three-handled cider mug
        fare: apple dumplings
        pay: army shillings
        game: shove-ha'penny
        chore: patching tents
        alarm: the camp bugle
        nook: [the ruined lime kiln, the empty hop barn, the roadside shrine]
        store: the baggage train
        office: the mayor's parlour
      premise: "The apple trees of Pippin Vale are marching north through everything in their way. {boss} wants them burned when they reach {stage} at {deadline}. {underdog} is trying to save them, and {judge} must let them through the town or light the fires."
      lie: the trees are bewitched by the enemy, and are coming to flatten the town
      truth: "{boss} abandoned the Vale's soldiers under siege, and the trees planted at their births are marching to bring them food"
      bind: "{underdog} was sent from the siege to fetch help, but lost heart and went home instead"
      terms: "{judge} will let {prize} be burned, unless someone shows where they are going and can steer them through the town."
      people:
        boss:
          role: marshal of the northern war
          dress: Wears a fresh victor's wreath, and boots worn through by hard riding.
          want: To keep everyone from going north until no soldier is left alive there to deny the marshal's story of a victory.
          hook: Offers the heroes officers' pay to lead {folk} safely away from the trees.
          traits: [deceitful, vain, cruel]
        underdog:
          role: army runner on leave
          dress: Wears a uniform taken in twice, and keeps crusts in every pocket.
          want: To save the trees, and never go north again.
          hook: Begs the heroes to keep the axes off the trees, and claims to have no idea what has got into them.
          traits: [timid, deceitful]
        second:
          role: cider maker
          age: aged
          dress: Carries a ladder and a pruning knife, and has tied a woollen scarf round one young tree.
          want: To have the orchard back in its rows before three grandsons come home from the war.
          secret: Has seen one grandson's tree stop and drop its leaves, and refuses to think why.
          hook: Asks the heroes to help prop a limping tree, and tells them all about the boy it was planted for.
          traits: [gentle, roaming]
        judge:
          role: mayor of Northgate
          dress: Wears a chain of office over a nightshirt, and carries a tape for measuring streets.
          want: To have a town still standing on Monday.
          secret: Paid for the victory parade, and noticed that only officers marched in it.
          hook: Asks the heroes to get in among the trees, and find out whether they can be steered.
          traits: [careful]
        witness:
          role: army postal carrier
          dress: Wears a post horn stuffed with a rag, and drags a very full sack.
          want: To be rid of the sack without having to face the people who filled it.
          secret: Has been unable to deliver a letter to the fort since midwinter, and was ordered to keep on collecting them.
          hook: Pays the heroes a shilling to tell any of {folk} who ask that there is no post today.
          traits: [timid, roaming]
      phrases:
        way-in-success: "{underdog} shows the heroes how to run between the roots in step with the trees, and presses a crust on each of them."
        way-in-failure: A hero asks for news of the war, and {underdog} bolts. The hero gives chase in the dark, and is trodden on by a tree.
        approach-success: "{boss} writes the heroes a pass for the line of march. They notice that every map in the wagon has its northern half folded under."
        approach-failure: "{boss} wonders aloud why such fit people are not in uniform. A recruiting sergeant starts turning up wherever they go."
        briefing-success: "{judge} gives the heroes a plan of the town with every street's width, and warns that the army wants the slowest trees for its cookfires."
        briefing-failure: "{judge} will hear no doubts about the marshal's advice, and shuts the town gates to the heroes until they have something to show."
      ties:
        - {between: [underdog, second], label: news, text: "{second} asks every evening how the grandsons were looking, and {underdog} says every evening that they looked well."}
        - {between: [boss, judge], label: feted, text: "{judge} has ordered a statue of {boss}, and would hate to have been a fool."}
        - {between: [boss, witness], label: orders, text: "{boss} has promised {witness} a spy's death for any talk about the northern post."}
      clues:
        - title: Among the Roots
          at: the head of the march
          job: reach
          lead: Each tree in the Vale was planted at a birth and bears a name. Only some of the trees are walking.
          text: The heroes must dodge through the stamping roots to the head of the march, climb the leading tree and read the names on its neighbours.
          find: Every name is that of a soldier at Fort Rime, where {boss} claims to have left the army safe and well fed. The trees are heading straight there, and forcing out fruit until their bark splits.
          hint: The tree named for {underdog} set out with the rest, then turned back. It now follows the runner about, nudging northwards.
          won: The leading tree gets used to the heroes. It will lower a branch for them from now on, and carry them above any roadblock.
        - title: The Sack
          at: the posting inn
          job: persuade
          who: witness
          lead: "{folk} have sent letters and cakes north all winter, and {witness} has never brought back a reply."
          text: "{witness} is at the posting inn, feeding letters to the stove. The heroes must shame the carrier by reading a few aloud, or offer shelter from {boss}."
          find: "\"There was no victory. {boss} rode off in the night with the officers, and the enemy has ringed Fort Rime ever since.\""
          hint: "\"Only {underdog} got out, down the wall on a rope. The others each gave up a day's bread, so that their runner would be strong enough to fetch help.\""
          won: "{witness} shuts the stove and hands over the mailbag. The families of the Vale will do anything for the heroes who saved their letters."
        - title: The Satchel
          at: the tollhouse well
          job: stop
          lead: Each tree dips a branch as it passes the tollhouse well, where a child has seen an army satchel on a ledge.
          text: "{crew} have been sent to fill the well with rubble. The heroes must hold them off while someone climbs down for the satchel, which holds {proof} from the fort."
          find: "The dispatch reads: \"{boss} has run and left us. We can last until the end of April. Every night we sing the orchard song, and pretend that our trees will hear it and come.\""
          hint: "The dispatch ends: \"We send this by {underdog}, whom we all trust.\" It was thrown down the well with its seal unbroken."
          won: The climber is out before the first barrowload drops. {crew} report the well filled, and {boss} believes the dispatch buried.
      steps:
        - title: The Stragglers
          at: the rear of the march
          threat: "{crew} are closing on the rear of the march, to fell the slowest trees for firewood."
          done: "Fifty trees are down, and the families who followed them have lost heart."
          stopped: The lame trees catch up by nightfall, leaning on their families' ladders.
        - title: The Pickers
          at: the sunken lane
          threat: "{crew} are waiting above the sunken lane with poles, to beat down the fruit as poisonous."
          done: "Half of the apples lie trampled in the road."
          stopped: The trees pass through the lane with their whole crop, enough to feed an army for a month.
        - title: The Cordon
          at: the crossroads
          threat: "{crew} are building a pen at the crossroads, to hold {folk} back from their trees."
          done: "Most of {folk} are penned, and few voices are left to call the trees."
          stopped: The pen is left with three sides. {folk} walk on beside their trees, and are all in good voice.
      finale: The trees come out of the mist at {stage}, which {crew} have heaped with pitch barrels. The heroes must show {proof} to {judge}, and roll the barrels into the river. The trees will follow anyone who sings the orchard song, and must then be led up a high street four yards wide.
      dilemma: "{underdog} alone knows the hidden path to the fort, but to reveal it is to confess to desertion. Otherwise the trees must take the road that the enemy guards."
      ends:
        win: "{prize} break the siege, and {folk} bring their soldiers home under the branches"
        lose: "{prize} burn at the bridge, and nobody ever comes home from the north"
        deal: "{boss} leads the trees north as a planned relief, and keeps the wreath"
      endings:
        revolution: If {crew} hear the dispatch read and mutiny, {folk} take command of the army. {underdog} rides in {den}, and {boss} walks north behind it in irons.
        revelation: If {boss} is arrested but the trees cannot be steered, they jam fast in the high street. Everyone now knows that the fort is starving, and no help reaches it.
        rejection: If the heroes stand aside, the trees walk through the flames and set Northgate alight. Every other birth-tree in the kingdom pulls up its roots.
        reversion: If {underdog} is seized as a deserter and the dispatch called a forgery, {boss} has the whole Vale felled. By summer the enemy is marching south, unopposed.
        revocation: If the trees are turned back with a song and led home, they take root in their old rows. The tale of victory stands, and {folk} go on writing to the fort.
        reconciliation: If {boss} is allowed to claim that the trees were the plan all along, the pitch is cleared away. The marshal rides north at their head, to loud cheers.
        resolution: If the trees are sung through town and up the hidden path, the fort is fed and freed. {boss} is cashiered, and the soldiers forgive {underdog} for coming late.
      tags: [fire]
  8C:
    deaths-harvest:
      title: The Extra Hand
      opening: At Longacre, Death helps with the harvest, takes one person as wages and is gone by supper. People think it a fair arrangement. But this year it took a lad of nineteen, and three days later it is still sitting on the gate, frowning at a list.
      nouns:
        crew: the overseers
        folk: the reapers
        prize: the harvest
        proof: the green coat
        den: the manor farm
        home: the tithe barn
        stage: the Long Field
        deadline: Lammas dawn
      props:
        local: [the old thatcher, the scythe-sharpener, the harvest cook]
        outsider: [the corn factor's clerk, the travelling epitaph-writer]
        aide: the parish sexton
        beast: the manor terrier
        gear: the measuring rods
        garb: tall straw hats
        token: the harvest-home jug
        fare: bread and onions
        pay: shillings
        game: cribbage
        chore: twisting straw bands
        alarm: the dinner horn
        nook: [the old rickyard, the dry duck pond, the ruined dovecote]
        store: the wagon lodge
        office: the parsonage
      premise: "Death has taken a young reaper and will not leave, so {folk} refuse to mow. {boss} wants them back at work by {deadline}, and offers each a new waistcoat. {underdog} called the strike, which {judge} has the power to break."
      lie: the reapers insulted Death by idling, and it will go once they work beside it again
      truth: "{boss} has cheated Death for twelve harvests, by giving away green coats, so that it mistakes the wearers for the squire"
      bind: "{underdog} was given this year's coat, guessed what it meant, and lent it to the lad who died"
      terms: "{judge} will order {folk} into the field at {deadline}, on pain of losing their cottages, unless someone learns what Death is waiting for."
      people:
        boss:
          role: squire of Longacre
          age: aged
          dress: Wears borrowed brown homespun all through harvest, and green for the rest of the year.
          want: To gain fifty more years, by having Death take fifty reapers in waistcoats cut from the squire's own clothes.
          hook: Offers the heroes triple wages and a good waistcoat each, to mow for a morning and set an example.
          traits: [rich, deceitful, cruel]
        underdog:
          role: leader of the mowing line
          age: aged
          dress: Goes about in shirtsleeves, however cold the dawn.
          want: To keep {folk} from wearing the waistcoats or entering the field, without having to explain the danger.
          hook: Asks the heroes to walk up to Death and enquire, politely, whether there has been a mistake.
          traits: [poor, grave]
        second:
          role: binder of sheaves
          dress: Wears straw cuffs, and still carries two dinners to the field.
          want: To be told why Death took a son of nineteen, when it has always taken the old.
          secret: Sent the dead lad out without a jacket that morning, as a punishment for oversleeping.
          hook: Offers the heroes a year's savings to ask Death whether it will take an exchange.
          traits: [poor, grave]
        judge:
          role: parson and magistrate
          dress: Wears a cassock kilted up for field work, and carries a weather-glass.
          want: To get the corn in before the rain, since a lost harvest would starve the whole parish.
          secret: Has noticed that nobody dies at harvest but those on the manor's charity, and has called it a mercy.
          hook: Gives the heroes the key of the churchyard, and leave to disturb whatever they must.
          traits: [believing, lettered]
        witness:
          role: village tailor
          dress: Wears a collar full of pins, and burns every green thread that clings to it.
          want: To be too ill to finish the squire's fifty waistcoats.
          secret: Has altered one of the squire's coats each summer, and has at last matched the fittings to the funerals.
          hook: Asks the heroes to break into the tailor's shop and steal the shears, so that no work can be done.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} teaches the heroes the long, slow stroke that lets a mower keep going all day, and packs them a lunch to share with Death."
        way-in-failure: A hero sees {underdog} shiver, and offers a coat. {underdog} flings it in the horse trough, and will say no more.
        approach-success: The heroes get away without trying on a waistcoat. They notice that {boss} sits well back from the one window that faces the field.
        approach-failure: "{boss} has the heroes measured by eye as they leave. Next morning a parcel of cast-off clothing arrives for each, with the squire's compliments."
        briefing-success: "{judge} promises to evict nobody early, and warns that the manor means to take its rent from the strikers' washing lines."
        briefing-failure: "{judge} frets about the coming rain, and preaches next morning against idle strangers. The village shop will not serve the heroes afterwards."
      ties:
        - {between: [underdog, second], label: grateful, text: "{second} keeps thanking {underdog} for being kind to the lad on his last morning."}
        - {between: [boss, judge], label: patron, text: "{judge} preaches every year on the generosity of {boss}, who sits at the back."}
        - {between: [boss, witness], label: gift, text: "{boss} has hinted that {witness} looks cold, and could do with a coat."}
      clues:
        - title: A Word with Death
          at: the field gate
          job: reach
          lead: Nobody has actually asked Death what is wrong, since {crew} keep everyone back from the field gate.
          text: The heroes must slip through the corn and share their lunch with Death, who is courteous, very short-sighted, and knows people by their clothes.
          find: "\"I come for {boss}, who wears green. I have taken that person twelve times, and the name will not cross off. This last one seemed very young.\""
          hint: "\"The green coat was at the head of the mowing line when I set off towards it. Its wearer saw me coming. When I got there, somebody else had it on.\""
          won: Death enjoys the lunch, and shows the heroes its scythe. They see that it is slow on the turn, at the end of each row.
        - title: The Order
          at: the tailor's shop
          job: persuade
          who: witness
          lead: "{witness} has been told to make fifty waistcoats out of the squire's old clothes, and has shut up shop instead."
          text: "{witness} lies under the counter at the tailor's shop, pretending to have a fever. The heroes must expose the sham, and promise that nobody will blame the tailor."
          find: "\"Each harvest {boss} gives some old soul a green coat. I alter it to fit, and a week later I sew the shroud. Now I'm to cut up the whole wardrobe.\""
          hint: "\"This year's coat was for {underdog}. I said at the fitting that it was the twelfth, and named the eleven who had the others. We both went very quiet.\""
          won: "{witness} gets up, and agrees to sew the buttonholes of every waistcoat so badly that one tug will have it off."
        - title: What He Was Buried In
          at: the churchyard
          job: stop
          lead: The lad was buried in {proof}, and {crew} have gone to the churchyard with spades and a can of oil.
          text: The coffin has been dug up already. The heroes must save the coat from being burned, and had better not put it on.
          find: "Stitched inside the collar is a charm: \"I am {boss}, and whoever wears me is too.\" A second line says that the charm will break if the coat is buttoned on its true owner."
          hint: The coat is far too short for the lad. In its pocket is a whetstone, carved with {underdog}'s name.
          won: "{crew} drop the oil and run. The heroes rebury the lad decently, and {second}, whose son he was, promises that twenty reapers will come whenever they call."
      steps:
        - title: The Washing
          at: the drying green
          threat: "{crew} are about to seize the reapers' clothes from the drying green, in place of rent."
          done: "{folk} are cold, and the waistcoats begin to look tempting."
          stopped: "{folk} take in their own shirts, warm from the sun, and send the first bundle of waistcoats back unopened."
        - title: The Oven
          at: the bakehouse
          threat: "{crew} are bricking up the only oven at the bakehouse, to starve the strikers back to work."
          done: "Twenty of {folk} have given in, and put on the green waistcoats."
          stopped: The bricks are pulled out and the oven is lit. There is bread enough to keep the strike going until Lammas.
        - title: The Gleaners
          at: the schoolroom
          threat: "{crew} are carrying a basket of little green caps to the schoolroom, as a treat from the manor."
          done: "The children are all in green, and will be bringing breakfast to the field."
          stopped: The caps go into the millpond, and the teacher promises to keep the children indoors on Lammas morning.
      finale: Death gets off the gate and starts across {stage}, as {crew} force reapers into green and push them forward. Death cannot resist a mowing match, and will take nobody while a hero keeps level with it. The other heroes must catch {boss} in the standing corn, and button the squire into {proof}.
      dilemma: "{underdog} can confess to lending the coat and mow against Death, though the effort will be fatal, or stay silent and hand the scythe to a hero."
      ends:
        win: Death mows beside {folk} for twelve years without taking anyone
        lose: "{folk} go into the field in green, and {boss} lives to bury every one"
        deal: "{boss} has one last winter to put things right, and wills the farm to {folk}"
      endings:
        revolution: If {folk} turn their scythes on the manor, {boss} flees in a scarecrow's rags with Death plodding after. {underdog} runs Longacre, and the overseers do the mowing.
        revelation: If the trick is shown but {boss} escapes through the corn, nobody will wear green again. Death stays on the gate with its list, and the crop stands uncut.
        rejection: If the heroes move on, Death loses patience with its list. It starts down the county road, taking everyone who has a scrap of green about them.
        reversion: If {underdog} is denounced for lending the coat, the strike collapses and the reapers are taken. {boss} begins sending charity parcels to every poorhouse in the kingdom.
        revocation: If the coat is buttoned on some willing old soul, Death takes its wages and goes. The corn is cut, and next summer {boss} sends for the tailor.
        reconciliation: If Death is talked into waiting until spring, {boss} signs the farm over to {folk}, and spends the winter begging pardon of the twelve bereaved families.
        resolution: If the coat is buttoned on {boss}, Death crosses off the name and admits that it has been paid twelve years in advance. {underdog} tells {second} everything, and tends the lad's grave.
      tags: [murder, bereavement, harm-to-children]
  9C:
    heavy-crown:
      title: The Weight of the Crown
      opening: The crown of Averne grows a stone heavier for every promise that its wearer has broken. The late king could not nod without two footmen. You reach the river capital in the week when his successor is chosen, and find nobody willing to say so much as "See you tomorrow."
      nouns:
        crew: the household knights
        folk: the river guards
        prize: the river forts
        proof: the secret treaty
        den: the Regent's Lodging
        home: the boathouse
        stage: the Water Gate
        deadline: coronation noon
      props:
        local: [the guards' old sailmaker, the guards' cook, the veteran river pilot]
        outsider: [the foreign ambassador's secretary, the coronation portrait painter]
        aide: the steward's footman
        beast: the knights' boarhound
        gear: the signal flags
        garb: black surcoats
        token: the regatta cup
        fare: pike pasties
        pay: river marks
        game: backgammon
        chore: caulking boats
        alarm: the great war drum
        nook: [the swan-keeper's hut, the old bathing steps, the disused customs hut]
        store: the knights' tack room
        office: the Jewel House
      premise: "The crown of Averne weighs as much as its wearer's broken promises. {boss} bears it like a feather, and means to turn {folk} out of {prize} at {deadline}. They back {underdog}, who cannot stand up under the crown, and {judge} must choose between the two."
      lie: a claimant who has never broken a promise must be safe to trust with the kingdom
      truth: "{boss} keeps every promise, and has promised to open the river to the enemy's fleet"
      bind: "{underdog} has secretly promised marriage to three different allies, to win their troops"
      terms: "{judge} will crown whichever claimant is standing upright under the crown when the noon bell ends, and will hear no speeches."
      people:
        boss:
          role: regent of Averne
          dress: Wears plain black, and carries a small book in which every undertaking is written down and ticked.
          want: To keep an oath sworn as a prisoner of the Sea King, whatever it costs everyone else.
          hook: Offers the heroes a hundred crowns to help {folk} hand in their arms, and pays in advance.
          traits: [truthful, careful, grave, rich]
        underdog:
          role: admiral of the river
          dress: Wears a patched boat cloak, a bandage on one wrist, and gloves even at dinner.
          want: To hold {prize}, and keep three allies from ever sitting at the same table.
          hook: Asks the heroes to learn why the sea has gone so quiet, and to deliver three love letters without mixing them up.
          traits: [bold, afloat, deceitful]
        second:
          role: keeper of the harbour chain
          age: aged
          dress: Wears a rust-stained coat, with a windlass handle through the belt.
          want: To see the chain stay across the river, as it has for sixty years.
          secret: Believes that the crown must be faulty, and has bought a file to prove it.
          hook: Offers the heroes a fast boat, to go and see why no fishermen have come upriver this week.
          traits: [bold]
        judge:
          role: high steward of the crown
          age: aged
          dress: Wears a porter's leather back brace over cloth of gold.
          want: To serve one honest ruler before dying.
          secret: Has begun to wonder whether the crown cares what was promised, so long as it is done.
          hook: Lets each of the heroes try the crown on, and then asks for their help in guarding it.
          traits: [lawful]
        witness:
          role: court interpreter
          dress: Wears a foreign sealskin cap, and travelling clothes under a court robe.
          want: To be a long way inland by {deadline}.
          secret: Shared a cell with {boss} in the Sea King's hold, and translated the price of their release.
          hook: Offers the heroes a fine riverside house for the price of one horse.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes the river password and a set of muffled oars, taking great care to promise them nothing more."
        way-in-failure: A hero drops the three letters in the bilge. {underdog} snatches them up, spends the night rewriting them, and forgets to find the heroes beds.
        approach-success: "{boss} promises that the heroes will not be arrested before {deadline}, and writes the promise down in a small book."
        approach-failure: "{boss} promises to have the heroes watched every hour until {deadline}. A knight is outside their door by nightfall."
        briefing-success: "{judge} gives the heroes places beside the crown for the ceremony, and frets that the coronation bonfire is to be built from the beacon's wood."
        briefing-failure: "{judge} makes the heroes promise to speak no ill of either claimant, and will test them with the crown at their next meeting."
      ties:
        - {between: [underdog, second], label: faith, text: "{second} taught {underdog} to row, and will fight anyone who says that the admiral ever broke a promise."}
        - {between: [boss, witness], label: spared, text: "{boss} once promised never to harm {witness}, and so can only have the interpreter followed."}
        - {between: [boss, judge], label: admired, text: "{judge} wept for joy on seeing how lightly {boss} wore the crown."}
      clues:
        - title: The Channel
          at: the river mouth
          job: reach
          lead: No boat has come up from the river mouth for a week, though lights move there at night.
          text: The heroes must row down through the fog, look behind the islands and get away unseen.
          find: Eighty longships lie hidden, with no rams or ladders aboard, as if they expect to be let in. The channel to the capital has been marked for them with new buoys, each branded with {boss}'s crest.
          hint: Three barons' camps watch the shore, well apart. Each is sewing a wedding banner, and all three banners bear {underdog}'s coat of arms.
          won: The heroes get home unseen, having towed the last buoy on to a mudbank. The leading ship will follow it, and run aground.
        - title: The Price of a Ransom
          at: the horse fair
          job: persuade
          who: witness
          lead: "{boss} was once the Sea King's prisoner, and came home with no ransom paid. {witness}, who shared the cell, is now selling everything in order to leave town."
          text: "At the horse fair, a knight is outbidding {witness} for every horse. The interpreter will talk in return for a mount and a head start."
          find: "\"{boss} swore to the Sea King that the harbour chain would be down before the coronation bell stopped. Break a promise that big, and the crown would weigh as much as a church.\""
          hint: "\"I put a proposal of marriage into hill speech for {underdog}. Then into marsh speech. Then I was asked to do a third, for an islander.\""
          won: "{witness} gallops clear, after teaching the heroes the Sea King's order for \"Back oars!\""
        - title: The Regent's Copy
          at: the chapel of oaths
          job: reach
          lead: Every promise that {boss} makes is filed at the chapel of oaths, where a drawer under the altar has lately been given a lock.
          text: "{crew} keep vigil in the chapel all night. The heroes must get among the kneeling knights, pick the lock and take {proof}."
          find: The treaty says that the harbour chain will be lowered for the Sea King's fleet. {boss} has signed it, and added, "I wish that I had died instead, but I have said it."
          hint: "Filed with it are copies of three betrothals, all signed by {underdog} in one week. {boss} has added a note: \"I promised not to publish these. But I may seat the three allies together at dinner.\""
          won: The vigil goes on undisturbed. One young knight saw the treaty over a hero's shoulder, and whispers an offer of help on the day.
      steps:
        - title: The Beacons
          at: the beacon tower
          threat: "{crew} are about to carry off the firewood from the beacon tower, for the coronation bonfire."
          done: "Nothing can warn the city of a fleet."
          stopped: The beacon stays stacked and dry, with two of {folk} beside it. The city will have an hour's warning of any fleet.
        - title: The Bowstrings
          at: the armoury
          threat: "{crew} are collecting every bowstring from the armoury, as a gesture of peace."
          done: "{folk} have only boathooks to fight with."
          stopped: "{folk} take their bowstrings home under their hats, and can line both banks with archers."
        - title: The Seating Plan
          at: the banquet hall
          threat: "{crew} are changing the place cards at the banquet hall, to seat the admiral's three allies together."
          done: "The allies have compared notes. One has marched home with a third of the troops, and the other two are suspicious."
          stopped: The three allies dine in three corners of the hall. Each toasts {underdog} warmly, and keeps troops by the river.
      finale: "{boss} stands crowned on top of {stage} as the bell begins and sails appear. {crew} start to lower the harbour chain, though some will stop if shown {proof}. If the heroes can keep the chain up until the bell has struck twelve, the regent's promise is broken, and the crown becomes heavy enough to smash through the floor."
      dilemma: "{underdog} can confess to all three allies and ask to be released, which will lighten the crown but may cost their troops, or keep quiet and try to bear its full weight."
      ends:
        win: "{folk} hold {prize} for {underdog}, who reigns with a slight stoop"
        lose: the longships row past {prize} and {boss} reigns, very upright, over ashes
        deal: "{boss} lowers the chain for one second, as promised, and goes into exile"
      endings:
        revolution: If {folk} storm {stage} and throw the crown in the river, {underdog} rules bareheaded. {boss} is put to rowing a ferry, and is never late.
        revelation: If {proof} is read out but the chain drops anyway, {boss} is known for a traitor. The Sea King anchors in the harbour, and declines to leave.
        rejection: If the heroes ride inland before noon, the city splits between two claimants with a fleet in its midst. The war follows them up the road.
        reversion: If {underdog} collapses under the crown and the betrothals come out, the three allies turn on one another. {boss} promises the Sea King their lands too.
        revocation: If the coronation is called off before the bell can finish, the oath never falls due. The fleet goes home for the winter, and {boss} remains regent.
        reconciliation: If someone points out that the oath never said for how long, {boss} dips the chain and raises it again. The regent then leaves Averne, with every promise kept.
        resolution: If the chain stays up until the last stroke of noon, the crown fells {boss} and the fleet turns back. {underdog} confesses to three allies, is released by all, and can just stand up under the crown.
      tags: [romance]
  10C:
    bridge-troll:
      title: Get Off My Bridge
      opening: The new bridge at Withy is hung with flags, and you are told to take the ferry. As you cross, something huge bellows in the dark under the middle arch. The ferryman says that Old Mossback minded this town's children for three hundred years, and has turned nasty.
      nouns:
        crew: the masons
        folk: the archdwellers
        prize: the troll's life
        proof: the hollow keystone
        den: the masons' lodge
        home: Underbridge
        stage: the bridge gate
        deadline: the grand opening
      props:
        local: [the old mudlark, the one-eyed rat-catcher, the riverside net-mender]
        outsider: [the touring sketch artist, the visiting toll inspector]
        aide: the mayor's mace-bearer
        beast: the masons' bulldog
        gear: the chisels
        garb: square paper caps
        token: the children's wooden duck
        fare: fried gudgeon
        pay: copper pennies
        game: fivestones
        chore: sorting driftwood
        alarm: the ferry bell
        nook: [the old eel hut, the willow island, the ruined watermill]
        store: the lime shed
        office: the toll house
      premise: "Withy's old troll has begun roaring at anyone who sets foot on the new bridge. {boss} wants mirrored sunlight to turn it to stone at {deadline}. {underdog} defends it on behalf of {folk}, who live beneath the bridge, but {judge} has a town to keep safe."
      lie: the old troll has gone savage, and the archdwellers are hiding it from justice
      truth: "{boss} botched the bridge, and wants the troll that holds it up turned into a pillar"
      bind: "{underdog} was trusted with the troll's true name, and has used it to force the troll to bear the bridge"
      terms: "{judge} will turn sunlight on the troll at {deadline}, unless it comes out quietly or someone can explain why it will not."
      people:
        boss:
          role: royal architect
          dress: Wears a gold-buttoned apron, and carries a plumb line that is never taken out of its case.
          want: To be remembered for the widest arch in the world, and never for anything else.
          hook: Offers the heroes thirty crowns to guard a wagon of mirrors, and asks them to keep well back from the beast.
          traits: [vain, deceitful, lettered]
        underdog:
          role: night watch of the riverside
          dress: Wears a watch cape soaked to the waist, and carries a bucket of broth and a long spoon.
          want: To get the troll through this alive, without the homes beneath the bridge being condemned.
          hook: Asks the heroes to find twenty oak beams by any means, and not to ask what for.
          traits: [poor, grave]
        second:
          role: washer and child-minder
          dress: Wears a peg bag, and a necklace of river pebbles drilled by a very large thumbnail.
          want: To stand between the troll and whoever comes.
          secret: Has a bruised arm from a stone that the troll spat, and is hiding it from {judge}.
          hook: Begs the heroes to find out whether trolls can get toothache.
          traits: [bold, gentle, poor]
        judge:
          role: mayor of Withy
          age: aged
          dress: Wears a new robe bought for the opening, and carries ceremonial scissors.
          want: To lead the whole town safely over the bridge.
          secret: Was fished out of the weir by the troll at five years old, and cannot face going down to see it.
          hook: Gives the heroes a bag of the troll's favourite onions, and asks them not to say who sent it.
          traits: [gentle]
        witness:
          role: quarry overseer
          dress: Wears a dusty hood, and walks two miles round by the ford every day.
          want: To keep a large family off the bridge without saying why.
          secret: Hollowed out the great stones on the orders of {boss}, when the arch proved too heavy for its piers.
          hook: Asks the heroes to buy up six seats in the opening procession, and leave them empty.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} lends the heroes a skiff, and teaches them the nursery song that the troll used to sing. Singing it may calm the creature."
        way-in-failure: A hero calls the troll a monster in front of the children. {underdog} turns away, and someone tips the heroes' boots into the river.
        approach-success: "{boss} shows off a model of the bridge, and the plan for the six mirrors. The heroes memorise where each will stand."
        approach-failure: A hero leans on the model of the bridge, and it sags. {boss} goes white, and bars them all from the works.
        briefing-success: "{judge} gives the heroes leave to be on the river after dark, and admits that the stairs used for feeding the troll will be blocked."
        briefing-failure: "{judge} snaps that sentiment will get a child killed, and sets a constable to turn the heroes back from the bridge."
      ties:
        - {between: [underdog, second], label: trusted, text: "{second} has always been a little jealous that the troll loves {underdog} best."}
        - {between: [boss, witness], label: signature, text: "{boss} saw to it that only {witness} signed for the stone."}
        - {between: [boss, judge], label: dazzled, text: "{judge} mortgaged the town to hire {boss}, and cannot afford a doubt."}
      clues:
        - title: Under the Arch
          at: the middle pier
          job: reach
          lead: For all its roaring, the troll has not moved a step in ten days. {crew} have screened it off with sailcloth.
          text: The heroes must swim or row to the middle pier by night, while the troll spits stones to drive them clear.
          find: The troll stands with both arms over its head, and the cracked arch resting on its hands. A chalk outline round its feet is marked "new pillar" in {boss}'s writing.
          hint: The troll's fingers are broken, yet it cannot let go or speak. When it hears {underdog} mentioned it flinches, like one under a spell.
          won: The troll stops spitting, and lets the heroes wipe its face. It will know their voices, and trust them, on the day.
        - title: The Long Way Round
          at: the quarry
          job: persuade
          who: witness
          lead: "{witness} cut every stone of the bridge, and will not even walk in its shadow."
          text: "{witness} is at the quarry, and expects to hang if the truth comes out. The heroes must offer protection, or mention that schoolchildren will lead the opening procession over the bridge."
          find: "\"The sums were wrong, so {boss} had us hollow the stones to save weight. The arch broke ten nights ago. Twenty beams would prop it, but props would show.\""
          hint: "\"The troll caught the arch, and cried that it hurt. Then {underdog} called it by a long name that sounded like gravel, and ordered it to hold on and tell nobody.\""
          won: "{witness} draws the arch in the dust, and marks the four places where a prop would do most good."
        - title: The Piece That Fell
          at: the weir pool
          job: stop
          lead: Something fell from the bridge on the night that the roaring began, and {crew} have been dragging the weir pool ever since.
          text: "{crew} have just hauled {proof} on to a raft, and are fetching sledgehammers to smash it. The heroes must get the stone away first, and will find it light enough for one person to carry."
          find: The keystone is a shell two inches thick, split across. {boss}'s own mark is carved on its face, over the words "Solid for ever".
          hint: "A slate from {underdog}'s pocket has come up in the same net. The troll has written on it, \"MY TRUE NAME, FOR YOU TO KEEP. NEVER USE IT.\" The name has been freshly rubbed out."
          won: The heroes pole off with the raft, leaving {crew} on the bank. One old mason has seen inside the stone, and quits.
      steps:
        - title: The Broth
          at: the river stairs
          threat: "{crew} are walling off the river stairs, so that nobody can feed the troll."
          done: "The troll is weakening, and grit sifts down on {home} all night."
          stopped: The stairs stay open, and broth goes down by the bucket. The troll's arms stop trembling.
        - title: The Timber
          at: the timber yard
          threat: "{crew} are about to saw every long beam at the timber yard into benches for the opening."
          done: "Nothing is left to prop the arch with, unless the heroes can borrow masts and roof beams."
          stopped: Twenty long beams are floated downriver and moored at {home}. The guests at the opening will have to stand.
        - title: The Trial Mirror
          at: the church tower
          threat: "{crew} are hauling a mirror up the church tower, to test their aim."
          done: "One of the troll's legs is stone, and it will have to be dragged clear."
          stopped: The mirror lies in splinters in the churchyard. The troll keeps both legs, and {crew} must guess their aim on the day.
      finale: "The procession starts across from {stage}, as {crew} pull down the sailcloth below and swing six mirrors towards the sun. The heroes must block the light, and show {proof} to make the crowd turn back. Then they must prop the arch, or empty {home} before it falls."
      dilemma: "{underdog} can free the troll by shouting its true name, but everyone who hears will have power over it. Otherwise it stays bound in place as the mirrors turn."
      ends:
        win: the troll lowers its arms at last, and {folk} take turns keeping watch while it sleeps
        lose: the bridge stands for ever on a troll-shaped pillar that the children will not look at
        deal: "{boss} rebuilds the arch unpaid and unexposed, and the troll gets the tolls"
      endings:
        revolution: If {folk} seize the mirrors and the town takes their side, {underdog} is made bridge-master. {boss} is lodged under the arch, and must sleep there until it is safe.
        revelation: If {proof} disgraces {boss} but no props go in, the mirrors are carted away. The troll is still holding up the bridge, and winter is coming.
        rejection: If the heroes take the ferry and go, the troll is petrified in mid-roar. Its kin come down from the hills, and start on every bridge in the county.
        reversion: If {underdog} is arrested and the mirrors do their work, {folk} are evicted. {boss} wins six more commissions, and sends out hunters for six more trolls.
        revocation: If clouds spoil the mirrors and the arch is quietly patched, the troll goes back to minding children. {boss} keeps the credit, and the stones are still hollow.
        reconciliation: If {boss} is promised silence, props go in overnight and the architect pays for a solid arch. The troll retires on the bridge tolls.
        resolution: If the crowd is turned back and the arch propped, {boss} is tried and the bridge rebuilt. {underdog} whispers the true name to free the troll, and asks its pardon.
      tags: [torture, rats]
  JC:
    tethered-castle:
      title: Let Go the Ropes
      opening: A castle floats half a mile above the wheat of Underlode, tied down by four great cables. Baskets of bread and wine creak up to it all day. In the west stands a black cloud as tall as a mountain, and the hares are leaving.
      nouns:
        crew: the liveried guards
        folk: the rope tenants
        prize: the storm cellars
        proof: the farewell letter
        den: the Basket House
        home: the ropewalk
        stage: the great capstan
        deadline: the great storm
      props:
        local: [the old hemp-comber, the basket-mender, the tenants' tar-boiler]
        outsider: [the wandering weather-scholar, the travelling kite-seller]
        aide: the warden's grease-carrier
        beast: the guards' peacock
        gear: the spyglasses
        garb: sky-blue tabards
        token: the tug-of-war trophy
        fare: barley bannocks
        pay: wheat tokens
        game: draughts
        chore: combing hemp
        alarm: the hauling bell
        nook: [the ruined windmill, the old sundial, the hay loft]
        store: the livery store
        office: the warden's roundhouse
      premise: "The worst storm in a century is nearing the floating castle of the Sky Lords. {boss} brings down their order that {folk} must not shelter in {prize}, but stay out and hold the cables. {underdog} calls that murder, but {judge} has never disobeyed."
      lie: the Sky Lords watch over the land, and nothing would grow without them
      truth: "{boss} has been making up the Sky Lords' orders ever since they left, thirty years ago"
      bind: "{underdog} secretly sawed at a cable to free the tenants, and it snapped and killed four friends"
      terms: "{judge} will send everyone to the ropes at {deadline}, unless the Sky Lords themselves say otherwise."
      people:
        boss:
          role: chamberlain to the Sky Lords
          age: aged
          dress: Wears sky-blue livery in a very old cut, darned with great skill.
          want: To keep the castle ready and in its place, since the Sky Lords will surely come back.
          hook: Offers the heroes silver spoons and the thanks of the Sky Lords, to take a turn on the ropes.
          traits: [deceitful, careful, solitary]
        underdog:
          role: master ropemaker
          dress: Wears a tarred apron with four black knots on the string, and one empty tool loop.
          want: To get {folk} into shelter, and to see that their children never have to hold a cable.
          hook: Asks the heroes to get up to the castle, and put the tenants' case to the lords in person.
          traits: [bold, grave]
        second:
          role: leader of the north cable gang
          dress: Wears hauling gloves, and a whistle that belonged to somebody else.
          want: To make the Sky Lords answer for the rotten cable that killed four of the gang.
          secret: Has hidden a knife in tomorrow's bread basket, and means to ride up after it.
          hook: Offers to teach the heroes to climb a cable, if they will bring down one lord by the collar.
          traits: [bold, strong]
        judge:
          role: hereditary capstan warden
          age: aged
          dress: Wears a brimless hat, so as never to hide from the view of those above.
          want: To obey the Sky Lords faithfully, as eight wardens did before.
          secret: Was once waved to from a high window, and has built a whole life on it.
          hook: Asks the heroes to count the tenants fit to haul, and hopes aloud that there will be too few.
          traits: [lawful, believing, gullible]
        witness:
          role: pig farmer
          dress: Wears a dented pot as a helmet, and a fine damask napkin round the neck.
          want: To go on feeding sixty pigs for nothing.
          secret: Fattens pigs on the untouched banquets that fall from the castle every night.
          hook: Offers the heroes a remarkable ham to help move the pigs before the storm.
          traits: [shrewd]
      phrases:
        way-in-success: "{underdog} fits each hero with a climbing sling and tarred gloves, and shows them how to rest on a cable without falling."
        way-in-failure: A hero asks about the four mourning knots on {underdog}'s apron. The ropemaker goes silent, and gives them only old, stiff rope to climb with.
        approach-success: "{boss} is charmed to have callers, and talks for an hour about the castle's rooms. The heroes could now draw a plan of it."
        approach-failure: "{boss} rides up in the basket, and returns to say that the Sky Lords dislike the heroes. Tenants start crossing the road to avoid them."
        briefing-success: "{judge} shows the heroes the one great pin that holds all four cables to the capstan, and says unhappily that a crate of padlocks has been ordered for {prize}."
        briefing-failure: A hero points at the castle, which is thought very rude. {judge} sentences them all to a morning's hauling.
      ties:
        - {between: [underdog, second], label: cause, text: "{second} joined {underdog} on the day that the north cable broke, and tells the story at every meeting."}
        - {between: [boss, judge], label: praise, text: "{boss} brings {judge} a kind word from the lords every birthday, and takes great trouble over it."}
        - {between: [boss, witness], label: unspoken, text: "{boss} has never asked {witness} for rent, and {witness} has never asked why."}
      clues:
        - title: What Falls at Night
          at: the pig wood
          job: persuade
          who: witness
          lead: "{witness} buys no feed, and has the fattest pigs in the country, in a wood right under the castle kitchens."
          text: "{witness} fears that talking will put a stop to the free pig food. The heroes must offer storm shelter for sixty pigs, or wait until midnight, when a roast goose falls from the sky and needs explaining."
          find: "\"Every dinner comes down again, carved and sauced, and never a bite out of it. Thirty years. I hear {boss} up there, asking if anyone would like more.\""
          hint: "\"I'm out nights, so I see things. I saw {underdog} at the north cable, the night before it snapped, and I heard sawing.\""
          won: "{witness} shares the night's roast goose, and tells the heroes at what hours {boss} rides up and down."
        - title: The Cable
          at: the north anchor
          job: reach
          lead: Only {boss} may ride the basket up to the castle. The one other way up starts at the north anchor, where the cable was spliced after it snapped last year.
          text: The heroes must get past {crew}, and climb half a mile of rope in a rising wind.
          find: The lords who wave from the windows are stuffed gowns, worked by strings. The only footprints in the dust were made by {boss}'s slippers.
          hint: The old end of the cable hangs beside the splice. It was not rotten, but sawn half through. Stuck in it is a rope saw with {underdog}'s mark.
          won: The heroes reach the top with breath to spare, and leave a knotted line behind them. Anyone can now follow in half the time.
        - title: The High Table
          at: the castle hall
          job: reach
          lead: Candles are lit every evening in the castle hall, where {boss} is heard reading out the day's business.
          text: The heroes must climb up to the hall, whose floor tilts with each gust. They must dodge the sliding furniture, take {proof} from the throne, and ride the basket down.
          find: "The letter is thirty years old: \"We are bored, and going to the moon. {boss} is to untie the castle and tell the tenants that the land is theirs.\""
          hint: "Under it is an unsigned petition in {underdog}'s writing: \"My lords, punish me. I thought that the cable would part at night, when nobody was near.\""
          won: The basket lands softly, and {crew} bow to it without looking in. The heroes also have the Sky Lords' seal, which {judge} will know.
      steps:
        - title: The Padlocks
          at: the cellar doors
          threat: "{crew} are on their way to padlock the cellar doors, so that nobody will be tempted to shelter."
          done: "The cellars are locked, and must be broken open in the gale."
          stopped: The padlocks go down a well. {folk} stock {prize} with straw, water and candles.
        - title: The Ballast
          at: the granary
          threat: "{crew} are about to haul the seed corn up from the granary, to weigh the castle down."
          done: "Next year's crop is in the sky, and {folk} dare not let the castle blow away with it."
          stopped: The seed corn stays in its bins. {folk} have nothing aloft that they would miss.
        - title: The Harness
          at: the smithy
          threat: "{crew} are at the smithy, riveting the first tenants into harnesses that chain to the cables."
          done: "Thirty of {folk} will go wherever the castle goes, unless they are cut free."
          stopped: The smith lets the forge go out. Anyone who takes a rope in the storm will be free to drop it.
      finale: The storm hits, and the castle plunges like a kite, dragging whole gangs off their feet at {stage}. The heroes must get {proof} to {judge} through the gale, then fight past {crew} and knock out the pin that holds the cables. {boss} is climbing into the basket, meaning to go wherever the castle goes.
      dilemma: "The north cable's splice is about to part. {underdog} can warn its gang off, which means confessing to the sawing, or stay silent and hope that the heroes free the castle first."
      ends:
        win: the castle sails away, and {folk} climb out of {prize} into their own fields
        lose: the castle is held, at the cost of sixty lives, and dinner goes up as usual
        deal: "{folk} shelter in {prize} while {boss} rides the castle off to look for the family"
      endings:
        revolution: If {folk} winch the castle down before the worst of the wind, they move in. {underdog} sits at the high table, and {boss} waits on ropemakers.
        revelation: If the letter is read but the pin will not shift, nobody obeys {boss} again. The empty castle still hangs over their roofs, and must be held in every gale.
        rejection: If the heroes take shelter and leave the rest to chance, three cables part. The castle swings on the fourth, and flattens a new village with each change of wind.
        reversion: If {underdog} is named as the one who sawed the cable, the shamed tenants haul until they drop. {boss} orders four more cables, and conscripts the next valley.
        revocation: If the storm veers off before {judge} has read the letter, the gangs coil their ropes. Next morning the bread goes up, and the lords wave.
        reconciliation: If {boss} is persuaded that the Sky Lords are waiting to be fetched, one last order sends {folk} underground. The chamberlain casts off, and steers for the moon.
        resolution: If the pin is knocked out with nobody on the ropes, {judge} shares out the land as the letter directs. {underdog} confesses to the sawing, and goes to work for the four bereaved families.
      tags: [bereavement]
  QC:
    hung-shadows:
      title: Leave Your Cares at the Door
      opening: The Easy Pillow is the best inn on the river. Its rooms glow softly from every side, and as the porter takes your coat, everything that you were ever ashamed of seems to go with it. Across the water, the town is putting bars on its windows.
      nouns:
        crew: the potboys
        folk: the bargees
        prize: the river licence
        proof: the cloakroom book
        den: the Easy Pillow
        home: the barge moorings
        stage: the sail loft
        deadline: the lantern trial
      props:
        local: [the lock-keeper's widow, the barge painter, the young deckhand]
        outsider: [the underwriters' agent, the travelling locksmith]
        aide: the justice's tipstaff
        beast: the inn's black cat
        gear: the beer jugs
        garb: striped aprons
        token: the painted water can
        fare: pease pudding
        pay: river shillings
        game: dominoes
        chore: splicing towlines
        alarm: the wharf rattle
        nook: [the dry lock, the beached coal barge, the towpath stable]
        store: the inn's brewhouse
        office: the justice's chambers
      premise: "Thirty locked houses have been robbed, and each time a bargee's shadow was seen on the blind. {boss} will give {folk} no alibi, and wants them stripped of {prize} and shipped overseas. {underdog} has until {deadline} to change the mind of {judge}."
      lie: the bargees slip out of the inn at night to rob the town
      truth: "{boss} takes off the guests' shadows with their coats, and sends the shadows out to steal"
      bind: "{underdog} has left a guilty shadow at the inn, and pays for its keep by bringing in new guests"
      terms: "{judge} will stand {folk} behind a lit sail at {deadline}, and transport them all if the householders recognise their shadows."
      people:
        boss:
          role: innkeeper
          dress: Wears a snowy apron and felt slippers, with a tiny pair of scissors on a ribbon.
          want: To have {folk} shipped overseas, and keep their shadows as trained thieves.
          hook: Offers the heroes free beds and the best of the cellar, just for keeping {folk} cheerful.
          traits: [deceitful, crooked, sociable]
        underdog:
          role: senior barge skipper
          dress: Wears a broad hat and a trailing black cloak, and keeps to the shady side of the deck.
          want: To clear {folk}, without having to take back a guilty shadow.
          hook: Asks the heroes to catch the real thief in the act, and to leave the inn out of it.
          traits: [afloat, deceitful]
        second:
          role: towpath horse driver
          dress: Wears a temperance ribbon, rather stained, and carries a nosebag.
          want: To get everyone upriver and away from that inn.
          secret: Went in just once, had the happiest night in years, and thinks of nothing else.
          hook: Gives the heroes a purse, with orders not to hand it back after dark whatever is said.
          traits: [roaming]
        judge:
          role: justice of the wharves
          dress: Wears a severe collar, and has a cloakroom ticket for a bookmark.
          want: To end the robberies, without being exposed as a regular at the inn.
          secret: Spends every Thursday at the inn, and wakes on Fridays with aching legs and a strange knowledge of locks.
          hook: Asks the heroes to sit up in the one rich house that has not yet been robbed.
          traits: [grave, lettered]
        witness:
          role: cutter of paper portraits
          dress: Wears black paper snippets like confetti, and carries three lit lanterns.
          want: To be somewhere very well lit.
          secret: Taught {boss} how to cut round a heel, thinking that it was for a party trick.
          hook: Offers to cut the heroes' likenesses for nothing, and checks their feet while doing it.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} lends the heroes a shuttered lamp, and a map of the town with the thirty robbed houses marked."
        way-in-failure: A hero raises a lantern, and {underdog} knocks it into the river to hide the lack of a shadow. The heroes must buy a new light, and are not asked aboard.
        approach-success: The heroes keep their coats on and their heads clear. {boss} takes them for shy customers, and says to come back at any hour.
        approach-failure: "{boss} drops a napkin, kneels for it, and takes a long look at the heroes' shadows. {crew} are told to snip them off at the first chance."
        briefing-success: "{judge} signs a pass for the streets after curfew, and says that the barges will be searched just after the inn delivers their beer."
        briefing-failure: A hero notices that {judge}'s bookmark is a cloakroom ticket from the inn, and says so. The book snaps shut, and the heroes are fined five crowns each for contempt.
      ties:
        - {between: [underdog, second], label: worried, text: "{second} nursed {underdog} through a year of nightmares after a wreck, and mistrusts the sudden cure."}
        - {between: [boss, judge], label: discreet, text: "{boss} never greets {judge} in the street, and {judge} is grateful."}
        - {between: [boss, witness], label: hostage, text: "{boss} keeps the shadow of {witness} in a drawer, and sometimes shuts the drawer on it."}
      clues:
        - title: The Burglar
          at: the goldsmith's house
          job: reach
          lead: The goldsmith's is the only rich house that has not been robbed, and its owner lets no strangers in.
          text: The heroes must get in and lie in wait with a shuttered lamp. The thief slides in flat under the door, and can be pinned to the floor with a fork.
          find: The thief is a bargee's shadow with no bargee, neatly snipped at the heels. Tied to its ankle is a cloakroom ticket in {boss}'s writing.
          hint: A second shadow keeps watch, dripping wet and wringing its hands. It wears {underdog}'s broad hat, and has a ticket yellow with age.
          won: The goldsmith wakes to find every spoon safe, and gives the heroes a dozen silver forks, any of which will pin a shadow.
        - title: The Likeness
          at: the chandler's shop
          job: persuade
          who: witness
          lead: "{witness} used to cut paper portraits of the guests at the inn, and now hides among the candles at the chandler's shop."
          text: "{boss} holds {witness}'s shadow hostage, and pinches it as a warning. {witness} will talk only if the heroes swear to steal it back."
          find: "\"Shame lives in the shadow, so it's bliss to be without one. {boss} snips the shadows off at the door, works them all night, and tacks them on by breakfast.\""
          hint: "\"{underdog} cut a towline once, and let a family go over the weir. The guilt is all in the skipper's shadow. The inn keeps it, so long as {underdog} brings in a new guest every week.\""
          won: "{witness} sews each hero's shadow on with black thread. It will stretch far enough to fight, and cannot be snipped without their noticing."
        - title: The Cloakroom
          at: the inn cloakroom
          job: reach
          lead: No guest has ever seen inside the inn cloakroom, which is bigger than the taproom.
          text: The heroes must go in as guests, get behind the counter and steal {proof}. Their shadows are taken at the door with their coats, and after that they will find it hard to care about anything.
          find: "{boss} has listed each shadow by number, with the house that it robbed. A note on the cover warns, \"They must obey whoever reads out their numbers.\""
          hint: Shadow number one was handed in two years ago, and is marked "Never to be returned". Beside each bargee's name is written, "Introduced by {underdog}."
          won: The heroes care just enough to leave, with their own shadows back on. They also bring out the shadow of {witness}, who weeps with relief.
      steps:
        - title: The Spoons
          at: "{home}"
          threat: "{crew} are rowing to {home} with a gift of beer, and stolen silver in the barrels."
          done: "Loot has been found aboard, and the barges are chained up."
          stopped: The barrels are left on the inn's own jetty. The constables search every barge, find nothing, and apologise.
        - title: The Free Round
          at: the towpath
          threat: "{crew} are coming along the towpath with fiddles, to coax the last sober bargees to the inn."
          done: "Half of {folk} now spend every night at the inn, and do not care what becomes of them."
          stopped: The fiddlers go home muddy. A dozen of {folk} stay sober and worried, and take turns watching the inn.
        - title: The Lamp Oil
          at: the oil store
          threat: "{crew} are about to buy all the lamp oil at the oil store, and pour it away."
          done: "The town has only rushlights, and shadows can go where they please."
          stopped: The oil is shared out from door to door. Every street is lit, and a loose shadow shows from fifty yards.
      finale: At {stage}, one shadow after another is recognised on the lit sail. The heroes must read out the numbers in {proof}, for each shadow obeys whoever calls its number. {boss} whistles the shadows loose to strangle the reader, and only the heroes' own shadows can fight them.
      dilemma: "The attack is led by {underdog}'s own dripping shadow. The skipper can take it back, and feel two years of guilt at once, or leave the heroes to fight it."
      ends:
        win: "{folk} keep {prize} and go upriver with their shadows, sadder but whole"
        lose: "{folk} are shipped overseas without a care, and their shadows work on for {boss}"
        deal: the silver comes home by night, and guests may hang up their shadows only knowingly
      endings:
        revolution: If {underdog} gets hold of the book and turns the shadows on {boss}, {folk} take over the inn. The innkeeper is put to walking the towpath, pulling a barge.
        revelation: If {boss} is exposed but the numbers go unread, the innkeeper is jailed. Dozens of shadows stay loose in the town, and stealing is all that they know.
        rejection: If the heroes catch the next boat, they find a new Easy Pillow at every landing. All down the river, people are buying bars for their windows.
        reversion: If the shadows silence the reader, {folk} are convicted and {underdog} with them. {boss} is asked to cater for the royal court, and sharpens the scissors.
        revocation: If the lantern goes out and nobody can be recognised, the case is dropped. {boss} rests the shadows for a season, and {folk} drift back to the inn.
        reconciliation: If {boss} is promised that the inn may stay open, the shadows put back all that they stole. A sign over the cloakroom now says just what guests are leaving there.
        resolution: If every number is read, each shadow goes home and {boss} is transported. {underdog} takes back the dripping shadow, and confesses to {judge} about the cut towline.
      tags: [addiction, drowning, murder]
  KC:
    always-tuesday:
      title: Tuesday Again
      opening: You walk into Thornhallow on a Tuesday, and the road out brings you back in. It has been Tuesday here for nineteen days. The bunting for the little king's visit tomorrow has faded, and a pig goes by in a paper crown.
      nouns:
        crew: the woodcutters
        folk: the beekeepers
        prize: the fairy thorn
        proof: the iron bolt
        den: the hunting lodge
        home: the bee garden
        stage: the village green
        deadline: the third sunset
      props:
        local: [the old hive-maker, the village candle-dipper, the swarm-catcher]
        outsider: [the king's travelling inspector, the stranded pedlar]
        aide: the parish constable
        beast: the woodcutters' ferret
        gear: the splitting wedges
        garb: green forest hoods
        token: the painted straw hive
        fare: honey cakes
        pay: groats
        game: fox and geese
        chore: dipping candles
        alarm: the church bell
        nook: [the lychgate, the apple loft, the old well house]
        store: the sawpit shed
        office: the mayor's kitchen
      premise: "A fairy, the Thistle Queen, has stopped Wednesday from coming, and answers all complaints with nonsense. {boss} wants to end her spell by felling {prize}, which feeds the hives of {folk}. {underdog} guards the tree, but {judge} will allow only three more Tuesdays."
      lie: the Thistle Queen has gone mad, and will keep the village in one day for ever
      truth: "{boss} means to kill the child king on Wednesday, so the Queen, his godmother, is withholding the day"
      bind: "{underdog} has read the fairy's warnings and hidden them, to save a sick father who will die on Wednesday"
      terms: "{judge} will have {prize} felled at {deadline}, unless someone learns what the Thistle Queen wants and gives it to her."
      people:
        boss:
          role: ranger of the royal forest
          dress: Wears a loyal rosette, in which a fresh thistle sprouts as often as it is pulled.
          want: To reach Wednesday, and avenge a family that the little king's father hanged.
          hook: Offers the heroes a place near the king tomorrow, if they will help to make tomorrow come.
          traits: [deceitful, bold, careful]
        underdog:
          role: reader of fairy signs
          dress: Wears a bee veil pushed back, and an apron with a medicine spoon in the pocket.
          want: To keep {prize} standing, and win a dying father a few more Tuesdays.
          hook: Asks the heroes to keep the axes from the tree, and tells them that there is really no hurry.
          traits: [gentle, believing, deceitful]
        second:
          role: mead brewer
          dress: Wears best clothes for the royal visit, now nineteen days unwashed.
          want: To save the tree and get to Friday, when a first grandchild is due.
          secret: Has sharpened an axe too, and is not sure which side to bring it to.
          hook: Begs the heroes to learn why the pigs are wearing crowns, since {underdog} seems to have lost the knack.
          traits: [sociable]
        judge:
          role: mayor of Thornhallow
          age: aged
          dress: Wears a sash of welcome, and a string with nineteen knots in it.
          want: To deliver a speech to the king, and then go to bed for a week.
          secret: Dreams every night of giving the speech to a small empty chair.
          hook: Appoints the heroes ambassadors to the Thistle Queen, the last ones having come back as geese.
          traits: [lettered]
        witness:
          role: village blacksmith
          dress: Wears a leather apron, and a clothes peg to keep from speaking.
          want: To talk plainly again, and be forgiven.
          secret: Forged a bolt for {boss} that no fairy can turn aside, and has spoken only in opposites since.
          hook: Tells the heroes to go away at once, while holding on to their sleeves.
          traits: [strong]
      phrases:
        way-in-success: "{underdog} teaches the heroes never to thank or contradict a fairy, and gives them a honeycomb to offer as a gift."
        way-in-failure: A hero speaks loudly of tomorrow, and wakes {underdog}'s sick father. The cottage door slams, and the bees see the heroes off.
        approach-success: "{boss} shows the heroes the programme for the king's visit, timed to the minute, and lets them keep a copy."
        approach-failure: Thistles spring up round {boss}'s chair, and a hero laughs. The ranger sets the best tracker in the forest to follow them.
        briefing-success: "{judge} lends the heroes a rowan twig that wards off fairy spells, and warns that the bees have been denounced as fairy spies."
        briefing-failure: "{judge} falls asleep while the heroes are talking, wakes cross, and will hear them again only after they have sat through the whole welcome speech."
      ties:
        - {between: [underdog, second], label: friends, text: "{second} brings honey every day for the sickbed at {underdog}'s cottage, and remarks on how well the old man is lasting."}
        - {between: [boss, judge], label: helpful, text: "{boss} kindly planned the whole royal visit for {judge}, down to where the chair should stand."}
        - {between: [boss, witness], label: customer, text: "{boss} told {witness} that the bolt was for a boar, and enjoys hearing the smith try to say otherwise."}
      clues:
        - title: Tea with the Queen
          at: the hollow hill
          job: reach
          lead: The Thistle Queen will receive anyone who enters the hollow hill backwards, carrying their shoes.
          text: No fairy may tell the future outright, so the Queen has it acted by pigs. The heroes must get down a staircase that keeps turning upside down, agree with all that she says, and sit through the play.
          find: A crowned piglet sits on a little chair. A pig dressed as {boss} climbs a dovecote with a toy bow, and the piglet falls dead. The Queen weeps, and turns back the clock.
          hint: One seat is worn with use, and {underdog}'s bee veil hangs on it. The Queen says, "That one understood on the first night, and only asked how long I could make Tuesday last."
          won: The Queen likes the heroes' applause, and gives them a thistle head. Blowing on it will make the last minute happen again, once.
        - title: Contrariwise
          at: the forge
          job: persuade
          who: witness
          lead: "Since Monday, {witness} has been under a fairy curse, and can say only the opposite of what is meant."
          text: "Nobody has understood, so {witness} has given up and bolted the forge door. The heroes must show that they understand, by holding the whole conversation in opposites."
          find: "\"I did not make {boss} a bolt of cold iron. It is not for a child, and it is certainly not in the dovecote.\""
          hint: "\"{underdog} did not understand me at once. And the doctor never said that {underdog}'s father would be dead by Wednesday noon.\""
          won: "{witness} sobs, \"I hate you all,\" and hands over a pair of tongs that can draw a bolt from a cocked bow."
        - title: The Dovecote
          at: the dovecote
          job: reach
          lead: Every weathercock, cow and sunflower in the parish points at the dovecote, where {crew} allow nobody.
          text: The Queen's stray magic has turned the ladder into eels. The heroes must find another way up, and draw {proof} from a cocked crossbow without setting it off.
          find: The crossbow is {boss}'s, and is clamped to aim at the king's chair. The bolt is scratched with the words "Your father hanged mine."
          hint: Nineteen thistle leaves are hidden in a nest box, each pricked with a warning from the Queen. They are tied up in {underdog}'s apron string.
          won: The crossbow is left looking loaded, and the doves never stir. {boss} will not learn of the loss until the last moment.
      steps:
        - title: The Hives
          at: "{home}"
          threat: "{crew} are carrying sulphur to {home}, to smother the bees as fairy spies."
          done: "The hives are silent, and the Queen's temper makes it snow indoors."
          stopped: The sulphur is dumped in the brook. The bees are grateful, and swarm round any axe that is lifted near them.
        - title: The Pigs
          at: the pound
          threat: "{crew} are herding the crowned pigs to the pound, to be made into tomorrow's feast."
          done: "The Queen has lost her actors, and nobody else can be shown the play."
          stopped: The pigs trot back to the hill with their crowns on, and will act their play for anyone whom the heroes bring.
        - title: The First Bough
          at: the thorn tree
          threat: "{crew} are about to saw one bough from the thorn tree, to see what happens."
          done: "Wednesday leaks in, and the royal trumpets can be heard down the road."
          stopped: The saw is taken away with the bark barely scratched. Tuesday holds, and the king is still safely a day off.
      finale: "{crew} start on {prize} at {stage}, and each stroke jerks the sun across the sky. The king's coach flickers nearer, and {boss} strolls towards it with an iron knife. The heroes must save the tree and catch the ranger, then lay {proof} among the roots to show the Queen that Wednesday is safe."
      dilemma: "Wednesday is coming, and with it the death of {underdog}'s father. {underdog} can stay to name the assassin, or run home in time to say goodbye."
      ends:
        win: Wednesday dawns on {prize} in flower, and the little king is bored by a speech
        lose: the tree falls, the little king dies on Wednesday, and the kingdom is at war by Friday
        deal: "{boss} goes into the hill for a hundred years, and everyone gets one more Tuesday"
      endings:
        revolution: If {folk} and their bees rout {crew}, the little king makes {underdog} ranger of the forest. {boss} is left to the Queen, who wants a new pig.
        revelation: If {boss} is named but gets away into the forest, the village knows why it is waiting. The Queen will not risk Wednesday, and {judge} goes on counting Tuesdays.
        rejection: If the heroes bargain their own way out and leave, the Queen widens her spell to be safe. Soon it is Tuesday throughout the kingdom.
        reversion: If {underdog} is dragged from the tree, it falls and the knife finds the king. {folk} are blamed, and the Queen brings all Faerie to avenge her godson.
        revocation: If the king's visit is called off, the Queen shrugs and lets the week go on. Nobody is accused, and {boss} starts planning for next year's royal hunt.
        reconciliation: If {boss} will give up the knife and spend a century in the hollow hill, the Queen is content. She throws in one last Tuesday, for saying goodbyes.
        resolution: If the ranger is caught and the bolt laid among the roots, the Queen lets time run. {underdog} admits to hiding the Queen's warnings, and gets home in time to say goodbye.
      tags: [harm-to-children, bereavement, murder]
  RJ:
    last-door:
      title: Every Door in the World
      opening: For three hundred years the Key People have crossed the world, trying one key in every lock, in search of the door to their homeland. You meet their thousand wagons at Land's Edge, where the road stops. They have just tried the last door, and it was a goat shed.
      nouns:
        crew: the outriders
        folk: the footsore
        prize: the winter camp
        proof: the true key
        den: the lead wagon
        home: the rear wagons
        stage: the goat shed
        deadline: the autumn sailing
      props:
        local: [the old cobbler, the wheelwright, the caravan's midwife]
        outsider: [the coastguard's clerk, the visiting lock collector]
        aide: the eldest's attendant
        beast: the outriders' greyhound
        gear: the tethering stakes
        garb: yellow dust scarves
        token: the travelling doormat
        fare: griddle bread
        pay: foreign coppers
        game: mancala
        chore: resoling boots
        alarm: the moving-off horn
        nook: [the sea cave, the ruined beacon, the driftwood hut]
        store: the saddlers' wagon
        office: the eldest's tent
      premise: "The Key People have tried their key in every door on land. {boss} wants to break up {prize} and lead them over an uncharted ocean at {deadline}. {underdog} speaks for {folk}, who are too frail to survive the voyage, and {judge} will have the last word."
      lie: the door to the golden homeland must lie across the ocean
      truth: "{boss} secretly opened the last door, found only a plain valley, and swapped the key to spare everyone the disappointment"
      bind: "{underdog} invented the homeland's golden towers, in a verse sung to get children through a famine"
      terms: "{judge} will order everyone aboard at {deadline}, unless the key turns in some door on this shore."
      people:
        boss:
          role: bearer of the key
          dress: Wears the coat of twelve key-bearers, with a patch from every country crossed.
          want: To keep the people hoping, and never let them learn that twelve generations walked for one plain valley.
          hook: Offers the heroes a map of half the world, if they will help carry {folk} aboard.
          traits: [grave, deceitful, roaming]
        underdog:
          role: keeper of the road song
          age: aged
          dress: Wears shoes soled with the leather of six kingdoms, and carries a harp with a wagon-spoke neck.
          want: To let {folk} stop walking, and never again be asked to sing about the golden towers.
          hook: Asks the heroes to take another look at the goat shed, where a blackbird has been heard singing the people's own road song.
          traits: [gentle, roaming, loved]
        second:
          role: driver of the sick wagon
          dress: Wears a gilt paper tower as a badge, and carries a spade worn short.
          want: To dig no more graves beside roads.
          secret: Has promised a golden room to every person who died in the wagon, and keeps a list of who gets which.
          hook: Asks the heroes to look over the ships, and say honestly whether they will float.
          traits: [gentle, roaming, believing]
        judge:
          role: eldest of the wagons
          age: aged
          dress: Wears a cord with a bead for each border crossed, wound five times round the neck.
          want: To keep the people together, even if they all drown together.
          secret: Has planted a row of beans behind the wagon, for the first time ever, and wants to see them come up.
          hook: Asks the heroes, as people who have had homes, how one knows.
          traits: [roaming, loved]
        witness:
          role: goatherd
          dress: Wears a sack for a hood, and has pockets full of pears, though no tree grows on this coast.
          want: To get back a goat.
          secret: Saw {boss} open the shed on the night before the key was tried, and lost the best nanny goat through it.
          hook: Asks the heroes to find a goat, which can be heard bleating inside an empty shed.
          traits: [solitary]
      phrases:
        way-in-success: "{underdog} teaches the heroes the first verse of the road song. Anyone who can sing it is kin, and is fed at any wagon."
        way-in-failure: A hero asks to hear about the golden towers. {underdog} flinches so hard that a harp string snaps, and expects the heroes to find a new one.
        approach-success: "{boss} lets the heroes hold the famous key, which nobody has been allowed to do before, and seems not to care if they drop it."
        approach-failure: A hero suggests trying the shed once more. {boss} declares it unlucky ground, and posts two riders to see who goes there.
        briefing-success: "{judge} gives each hero a bead of safe conduct, which {crew} must respect, and sighs that the oxen are to be sold to pay for sails."
        briefing-failure: "{judge} says that house-dwellers cannot understand, and makes the heroes camp outside the ring of wagons, in the wind."
      ties:
        - {between: [underdog, second], label: saved, text: "{second} was a starving child when {underdog} first sang of the towers, and has lived on them ever since."}
        - {between: [boss, judge], label: reared, text: "{judge} hung the key on {boss} at ten years old, and has noticed that the bearer no longer touches it."}
        - {between: [boss, witness], label: paid, text: "{boss} has paid {witness} ten times the worth of a goat, and was crying at the time."}
      clues:
        - title: The Missing Goat
          at: the cliff pasture
          job: persuade
          who: witness
          lead: "{witness} owns {stage}, and lost a goat from it on the night before the key was tried there."
          text: "{witness} has been paid to keep quiet, and cares only for the herd. The heroes can earn an answer by fetching a young goat off a ledge."
          find: "\"{boss} came alone, and the key turned, and there was daylight in my shed. Just grass, a well and some pear trees. My goat ran through, and {boss} said, 'Is that all?'\""
          hint: "\"{underdog} came by next day, and I offered a pear that had rolled through the door. The old soul went white, and asked if I had seen a well too.\""
          won: "{witness} gives the heroes a pear from beyond the door, and shows them a goat track up the headland that no horse can follow."
        - title: The First Wagon
          at: the shipyard
          job: stop
          lead: The founders' own wagon is a shrine that only {underdog} may enter, and it has been sent to the shipyard to be broken up for planks.
          text: "{crew} are already prising the wagon apart. The heroes must halt the work long enough to read what is carved inside."
          find: The founders cut their key's outline in a beam, and it has five teeth. The key that {boss} tried in the goat shed has four, and is very shiny.
          hint: The road song is carved there too, and ends, "A well, a pear tree, and room for all." The verse about golden towers has been pasted over that ending, in {underdog}'s writing.
          won: "{crew} read the founders' carvings too, and put down their crowbars. Their sergeant will be slow to obey the next order."
        - title: The Cairn
          at: the sea stack
          job: reach
          lead: "{boss} rowed out to the sea stack after the key failed, and was seen piling up stones on the top."
          text: The heroes must cross the surf and climb among the gannets, to find {proof} under a new cairn.
          find: "The key is warm, and swings to point at the goat shed. Its wrapping says, \"Forgive me, all who bore this key before me. There are no towers, and I cannot tell the people. {boss}.\""
          hint: "With the key is a note from {underdog}, in a shaking hand: \"You ask who made the verse about the towers. Never ask me that again.\""
          won: The heroes land dry and unseen, having rebuilt the cairn. From the shore, {boss} sees it standing and suspects nothing.
      steps:
        - title: The Oxen
          at: the ox pens
          threat: "{crew} are about to sell every ox at the ox pens, to pay for sailcloth."
          done: "The wagons cannot move, and the lame must be carried anywhere they go."
          stopped: The cattle dealer goes home with nothing. The oxen stay, and can haul the lame up the headland at an hour's notice.
        - title: The First Ship
          at: the jetty
          threat: "{crew} are putting the sick aboard a ship at the jetty, to wait at anchor until the rest are ready."
          done: "Two hundred of {folk} are offshore, and must be fetched back through the surf."
          stopped: The sick are carried back to their own beds, and the first ship rides at anchor empty.
        - title: The Stones
          at: "{stage}"
          threat: "{crew} are carting boulders to {stage}, to bury it under a monument to the journey."
          done: "The door is behind a ton of stone, and must be dug out."
          stopped: The boulders are tipped over the cliff. The shed door stands clear, with a goat bleating behind it.
      finale: The people are filing down to the ships when {crew} ride off with torches to burn {stage}. The heroes must get {proof} there first, and turn it in the lock. Then three thousand people look through the door at a plain field, and must be persuaded to go in.
      dilemma: "{underdog} can sing the true last verse, which describes this very valley, and admit to inventing the towers, or leave the heroes to argue that this is home."
      ends:
        win: "{folk} are carried through first, and the Key People take the wheels off their wagons"
        lose: the ships sail west with everyone aboard, and a goat has the homeland to itself
        deal: "{folk} go home, and {boss} sails on with whoever still wants towers"
      endings:
        revolution: If {folk} sit down across the jetty and the rest join them, {judge} makes {second} the bearer of the key. The slowest now set the pace, and {boss} walks last.
        revelation: If the swapped key is exposed but the door burns first, {boss} is cast out. The people have the right key at last, and no lock to put it in.
        rejection: If the heroes ride away, the people quarrel on the beach and split three ways. Each band forges its own key, and calls the others heretics.
        reversion: If the crowd sees the field and calls it a trick, {underdog} is marooned as a liar. {boss} takes the fleet west, seizing more ships and crews at every island.
        revocation: If the sailing is called off but the shed stays shut, {judge} rules that they must have missed a door. The wagons turn round to try them all again.
        reconciliation: If {judge} is persuaded to let the people divide, the weary settle in the valley. {boss} takes the dreamers to sea, and the door is left ajar for them.
        resolution: If the key turns and {underdog} sings the true last verse, the people recognise the well and the pear trees. They forgive the lie about the towers, and {boss} hangs up the key.
  BJ:
    new-pupil:
      title: The New Pupil
      opening: Sixty strangers woke up in Marl last week, in other people's beds, claiming to have always lived there. That is not all that is wrong. You remark on the blue sky, and the innkeeper asks you what "blue" means.
      nouns:
        crew: the lens-grinders
        folk: the strangers
        prize: the family homes
        proof: the black slate
        den: the observatory
        home: the sheep pens
        stage: the market square
        deadline: the eclipse
      props:
        local: [the forgotten midwife, the forgotten schoolteacher, the forgotten carter]
        outsider: [the king's census-taker, the visiting dictionary-maker]
        aide: the bailiff's runner
        beast: the observatory jackdaw
        gear: the brass callipers
        garb: green eyeshades
        token: the shared patchwork blanket
        fare: turnip cakes
        pay: copper marks
        game: noughts and crosses
        chore: stuffing straw mattresses
        alarm: the curfew bell
        nook: [the old ice house, the disused bandstand, the tanner's loft]
        store: the grinding shop
        office: the bailiff's house
      premise: "The town of Marl is forgetting things, and blames sixty strangers who claim to have always lived there. {boss} offers to shut them in {den} for study at {deadline}. {underdog} wants them let back into {prize}, and {judge} must decide what they are."
      lie: the strangers are things from outside, come to steal the town's homes and wits
      truth: "{boss} is giving lessons to a creature from beyond the world, and whatever it learns, the town forgets"
      bind: "{underdog} was the town's hated informer, and asked to be the first one forgotten"
      terms: "{judge} will send {folk} to {den} at {deadline}, unless one person in Marl can truly remember one of them."
      people:
        boss:
          role: town astronomer
          dress: Wears a chalky gown that hangs slightly sideways, as though down were somewhere else.
          want: To keep an unearthly pupil happy, by giving it sixty people to study and then an atlas of the whole kingdom.
          hook: Offers the heroes a crown an hour to come and talk about their homes, slowly and clearly.
          traits: [lettered, careless]
        underdog:
          role: speaker for the strangers
          dress: Wears a good coat with old egg stains down the back, and has given away the hat and gloves.
          want: To get {folk} home, without being remembered as the informer.
          hook: Asks the heroes to prove that the other fifty-nine strangers belong here, and not to trouble about the sixtieth.
          traits: [deceitful, gentle]
        second:
          role: baker without a bakery
          dress: Wears the nightshirt of that first morning, under a borrowed sack.
          want: To be known by three children who now scream and run.
          secret: Creeps home each night to set the dough, and has sworn to kill the informer who sent a brother to the galleys.
          hook: Tells the heroes what is under a certain floorboard, and begs them to go and look.
          traits: [poor]
        judge:
          role: bailiff of Marl
          dress: Wears a hand-knitted scarf, and cannot think who made it.
          want: To protect the town, while there is some of it left to remember.
          secret: Keeps laying two places at table, and dares not look closely at the people in the pens.
          hook: Asks the heroes, as outsiders, to list everything that a town ought to know and this one does not.
          traits: [lawful]
        witness:
          role: sweeper at the observatory
          age: aged
          dress: Wears a blindfold pushed up ready, and has labels tied to every button and tool.
          want: To avoid being noticed by the thing upstairs.
          secret: Sweeps the star room, and writes down each lesson beforehand so as to know what has gone.
          hook: Shows the heroes a label that says "whistling", and asks whether it was important.
          traits: [timid, careful, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes a list of fifty-nine names, each with an address and one thing that only that family could know."
        way-in-failure: A hero presses {underdog} about the past. The speaker hurries off to hand out blankets, and the heroes get no names or addresses to work from.
        approach-success: The heroes give away nothing that matters about their homes. {boss} chatters happily, and mentions a gifted pupil upstairs.
        approach-failure: "{boss} finds the heroes evasive, and has {crew} follow them about with notebooks, taking down whatever they say."
        briefing-success: "{judge} writes the heroes' names on a cuff, for fear of forgetting them, and says that family portraits are about to be rounded up as fakes."
        briefing-failure: "{judge} suspects that the heroes are more of the same strangers, and orders them to sleep at {home} and report every morning."
      ties:
        - {between: [underdog, second], label: friends, text: "{second} shares a blanket with {underdog}, and says what a pity it is that they never met before."}
        - {between: [boss, judge], label: expert, text: "{judge} was taught to read by {boss}, and still stands up to answer."}
        - {between: [boss, witness], label: threat, text: "{boss} has written the first half of {witness}'s name on the slate, and left it there."}
      clues:
        - title: The Gaps
          at: the record room
          job: stop
          lead: If {folk} were born here, it will be written in the record room, which {crew} have been sent to tidy.
          text: "{crew} are stuffing the records in the stove as forgeries. The heroes must save the tax roll and the court book."
          find: All sixty strangers are in the tax roll. Fifty-nine are listed on one page, which {boss} borrowed on the night before the town forgot them.
          hint: The sixtieth is {underdog}. The court book shows that {underdog} informed on thirty neighbours, at a crown a head, and all were sent to the galleys.
          won: Both books come out barely singed. The heroes can now tell each household in Marl the name of the person it is missing.
        - title: The Labels
          at: the broom cupboard
          job: persuade
          who: witness
          lead: "{witness} tied a label saying \"blue\" to a jug, on the day before everyone lost the word."
          text: "{witness} hides in the broom cupboard at {den}, and has forgotten what trust is. The heroes must explain the idea, and then prove it by sharing a secret of their own."
          find: "\"A creature came down the telescope. {boss} writes a thing on a slate, and then the creature knows it and we don't. It isn't wicked. It thinks these are presents.\""
          hint: "\"My notes say that {underdog} came begging to go on the slate, a week before the rest. They also say that I used to spit at that name.\""
          won: "{witness} writes \"Friends\" on a label for each hero, and lends them a blindfold. The creature cannot notice whoever wears it."
        - title: The Fifth Corner
          at: the star room
          job: reach
          lead: The star room at the top of {den} has four corners from outside, and five from within.
          text: In the fifth corner waits {boss}'s pupil, a blue, whistling gap in the air. The heroes must take {proof} from in front of it, and any word that they say aloud there is lost to them.
          find: "The slate lists all that Marl has forgotten, in {boss}'s writing. A rule on the frame says, \"Wipe from the top down while the pupil watches, and it will give everything back.\""
          hint: The top line is in a different hand. It reads, "{underdog}, and everything I did. Please."
          won: The heroes get out without a word spoken, and have worked out a set of hand signs that the pupil cannot take from them.
      steps:
        - title: The Portraits
          at: the high street
          threat: "{crew} are going down the high street, seizing every portrait that shows one of {folk} and calling it a fake."
          done: "No house holds any sign that {folk} lived there."
          stopped: The portraits go back on their nails. People stand in front of them, and then walk down to look into the pens.
        - title: The Specimen
          at: "{home}"
          threat: "{crew} are coming to {home}, to borrow one stranger for a lesson."
          done: "The borrowed stranger has come back with left and right swapped. The pupil has learned about bodies, and has grown hands."
          stopped: "{crew} count sixty linked arms, and go away. The pupil still has no idea how to pick anything up."
        - title: The Signposts
          at: the crossroads
          threat: "{crew} are digging up the signpost at the crossroads, so that the pupil can learn the names on it."
          done: "Nobody in Marl can remember that there is anywhere else to run to."
          stopped: The signpost is stamped back into its hole. Marl remembers the next town, and some families pack a cart in case.
      finale: "{boss} proudly leads the pupil out into {stage}, and opens an atlas to teach it the whole kingdom. The heroes must shut that book, and keep the creature watching while they wipe {proof}. The pupil shrinks as each line is wiped, but steals any word that they shout to one another."
      dilemma: "The slate must be wiped from the top, and the top line is {underdog}'s own. {underdog} can wipe it, and be remembered by all as the informer, or snatch the slate and run."
      ends:
        win: "{folk} are known again at their own doors, under a blue sky"
        lose: "{folk} go into {den}, and soon nobody anywhere can remember Marl"
        deal: the pupil gives back the people, keeps blue, and takes {boss} home with it
      endings:
        revolution: If {underdog} writes {boss} on the slate, the town forgets its astronomer, who is sent to the sheep pens. {folk} take over {den}, and decide what the town may remember.
        revelation: If {boss} is shown up but the slate is not wiped, the lessons end. Marl takes its sixty strangers on trust, and the pupil waits upstairs, getting bored.
        rejection: If the heroes hurry out of Marl, the pupil finishes the atlas and learns to read by itself. A week later they cannot name the country that they are in.
        reversion: If {underdog} runs with the slate and is caught, {judge} takes it as guilt. The sixty are studied until nothing is left, and the pupil asks for a city.
        revocation: If the pupil is frightened back up the telescope, it lets go of all that it took, and nobody recalls the week. {underdog} is hated again, and {boss} notices an interesting star.
        reconciliation: If the pupil is made to understand that people are not presents, it returns all sixty. It goes home with the colour blue as a keepsake, and {boss} goes along as its tutor.
        resolution: If the slate is wiped from the top down, the pupil dwindles away and every family is whole. {underdog}, known again as the informer, sets out to ransom thirty neighbours.
      tags: [madness, body-horror]
