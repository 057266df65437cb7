genre: horror
scheme:
  5C:
    group-photograph:
      title: The Group Photograph
      opening: The guests at Fenwater Hydro sat for a photograph on Monday. It came out showing them all dead on the floor of a white room, under a calendar for Saturday. As you sign the register, the clerk looks from you to the print, and finds you in it.
      nouns:
        crew: the bath attendants
        folk: the guests
        prize: the guests' safety
        proof: the torn strip
        den: the proprietor's office
        home: the winter garden
        stage: the steam room
        deadline: Saturday night
      props:
        local: [the rheumatic governess, the gouty archdeacon, the honeymooning dentist]
        outsider: [the guidebook's hotel inspector, the stranded flood surveyor]
        aide: the colonel's old valet
        beast: the attendants' poodle
        gear: the long-handled brushes
        garb: green towelling tunics
        token: the croquet trophy
        fare: tinned sardines and toast
        pay: guineas
        game: bridge
        chore: drying out flooded luggage
        alarm: the luncheon gong
        nook: [the roof terrace, the clock tower, the fern grotto]
        store: the towel room
        office: the billiard room
      premise: Floods have cut off a spa hotel, where a photograph shows everyone lying dead in a white room. {boss} is taking every precaution, and wants {folk} locked in one safe place. {underdog} says that each precaution makes the picture truer, and {judge} must choose.
      lie: the hotel has no white room, and the precautions are working
      truth: "a hidden strip of the picture shows {boss} surviving, so the proprietor will gas the rest to make it come true"
      bind: "{underdog} is one of the dead in the picture too, and scraped the negative to hide it"
      terms: "{judge} will order everyone to shelter in {stage}, a green-walled basement, on {deadline}, unless shown that it is the room in the picture."
      people:
        boss:
          role: proprietor of the Hydro
          dress: Carries a list of precautions, and has lately bought a striped muffler.
          want: To match the picture in every detail, and so be sure of living.
          hook: Offers the heroes free rooms, if they will help to get everyone into the basement on Saturday.
          traits: [careful, deceitful, busy]
        underdog:
          role: seaside photographer
          dress: Wears a velvet jacket, with one sleeve cut off at the elbow.
          want: To make one thing in the picture impossible.
          hook: Asks the heroes to pick any detail in the print, and try to destroy it.
          traits: [shunned, deceitful]
        second:
          role: retired actuary
          dress: Wears borrowed clothes, having burned the ones in the picture.
          want: To keep {folk} from panic, and from each other.
          secret: Has found the burned suit back in the wardrobe, pressed.
          hook: Asks the heroes to list what has come true so far, and who suggested it.
          traits: [careful, lettered]
        judge:
          role: colonel on half pay
          age: aged
          dress: Wears a service revolver over a bathrobe.
          want: To bring every soul through to Sunday.
          secret: Lies nearest the door in the picture, with broken fingernails.
          hook: Asks the heroes to inspect the defences, and speak freely.
          traits: [bold, gullible]
        witness:
          role: hotel decorator
          dress: Wears overalls splashed with white, in a hotel that is all green.
          want: To be somewhere else on Saturday, even the roof.
          secret: Has been painting a room for {boss} by night, from a picture.
          hook: Offers the heroes a place on a raft, if they will help to build it.
          traits: [busy, gullible]
      phrases:
        way-in-success: "{underdog} gives the heroes an enlargement ruled into squares, with every detail that has come true ringed in red."
        way-in-failure: The heroes smash a vase that is in the print. Its twin is on the table by teatime, and {folk} blame them for tempting fate.
        approach-success: "{boss} lets the heroes copy the list of precautions. It runs on to Saturday, and is oddly exact about where everyone is to stand."
        approach-failure: A hero touches {boss}'s new striped muffler, and is slapped away. That night the heroes' clothes are swapped for the ones that they wear in the picture.
        briefing-success: "{judge} makes the heroes night sentries, free to roam, and mentions a new precaution: the hotel's only punt is to be broken up."
        briefing-failure: "{judge} calls the heroes bad for morale, and makes them answer a roll call every two hours."
      ties:
        - {between: [boss, judge], label: adjutant, text: "{boss} brings {judge} a new precaution each morning, and lets it seem the colonel's idea."}
        - {between: [underdog, second], label: suspicion, text: "{second} defends {underdog}, whom the other guests hate for not being in the picture."}
        - {between: [boss, witness], label: promise, text: "{boss} has told {witness} that the corpse in overalls in the picture is somebody else."}
      clues:
        - title: The Wardrobe
          at: the lumber room
          job: reach
          lead: Whenever {folk} destroy something that is in the picture, another is fetched from the lumber room.
          text: The heroes must get inside by night, and search it by one candle, while the flood nudges more things against the window.
          find: Spares of everything in the picture stand ready, ticked off on a list by {boss}. Other things have floated in by themselves, and one is a coat that a hero lost years ago.
          hint: An enlargement of the picture hangs here. One body has had its face scraped away, and wears {underdog}'s velvet jacket.
          won: The heroes get out unseen with the stock list, and can tell {folk} what will turn up next before it does.
        - title: White Paint
          at: the paint store
          job: persuade
          who: witness
          lead: "{witness} smells of fresh white paint, although every wall in the hotel is green."
          text: "{witness} has been promised safety by {boss}. The heroes must point out the decorator's own body in the photograph, and break the news gently."
          find: "\"The green in the steam room is only paper, over my white paint. {boss} had me seal the vents and run in a gas pipe, and says it must match the picture exactly.\""
          hint: "\"{underdog} borrowed my razor on Monday, and took it into the darkroom with the negative, crying.\""
          won: "{witness} takes the news bravely, and goes back to scrape the putty out of one vent."
        - title: The Edge
          at: the hotel safe
          job: reach
          lead: A strip has been torn from the edge of the photograph, and {boss} keeps it in the hotel safe.
          text: The heroes must open the safe while {crew} patrol the corridor.
          find: "{proof} shows one living person, looking in through the door. The face is hidden by {boss}'s striped muffler, so the survivor might be anyone who wore it."
          hint: The negative is here too, with {underdog}'s face scraped away. Under a lens, that body has its fingers crossed, and may only be posing.
          won: The heroes leave a blank card in the safe, and carry off {proof}, a fresh plate and a tin of flash powder.
      steps:
        - title: The Boat
          at: the boathouse
          threat: "{crew} are about to smash the hotel's only punt at the boathouse, saying that someone might drown in it."
          done: Nobody can leave the hotel except by swimming.
          stopped: The punt is hidden in the reeds. It holds only three, but knowing of it keeps {folk} calm.
        - title: The Dressing Gowns
          at: "{home}"
          threat: "{crew} are taking the guests' clothes from {home}, to be fumigated, and handing out others."
          done: Everyone is dressed as in the picture.
          stopped: "{folk} keep their own clothes. The heroes seize the outfits shown in the picture, and can hand them out when they choose."
        - title: The Soup
          at: the dining room
          threat: "{crew} are putting a sedative in the soup at the dining room, to calm everyone's nerves."
          done: "{folk} are drowsy, and will go where they are led."
          stopped: The soup goes out of the window, and {folk} are wide awake and able to follow instructions.
      finale: '{crew} herd everyone into {stage}, and the green paper slides off its white walls. The picture must come true, but it shows only people lying still, who need not be dead. The heroes must stop the gas, pose forty terrified guests and take the photograph themselves.'
      dilemma: "{underdog} can own up to being the faceless body and lie down to complete the pose, or run, so that someone must really die to fill the gap."
      ends:
        win: the flash goes off, and {folk} get up from the floor
        lose: '{folk} die just as the picture showed, and {boss} gives it to the newspapers'
        deal: "{boss} shuts off the gas and poses at the door, and nobody speaks of it again"
      endings:
        revolution: If {underdog} takes the muffler and the place at the door, {boss} must lie on the floor with the rest. Afterwards {folk} take over the hotel.
        revelation: If {boss} is exposed but the picture is never taken, everyone survives Saturday. The print stays the same, except that its calendar shows the Saturday after.
        rejection: If the heroes swim for it, others die in their places. A month later the heroes appear in a new photograph, of a railway carriage full of bodies.
        reversion: If {folk} turn on {underdog} and smash the camera, the picture cannot be posed, and comes true by gas. {boss} lives, and takes to photographing each season's guests, to be safe.
        revocation: If the print and plate are burned and the flood drops, the guests go home laughing. {boss} papers the room green again, and leaves the pipe in.
        reconciliation: If {boss} is promised the survivor's place in a staged picture, the gas is never turned on. The guests pay their bills on Sunday, and discuss the weather.
        resolution: If all forty hold the pose, the picture comes true and harms nobody. {underdog} admits to scraping the negative and lies down too, and {boss} is handed to the police.
      tags: [murder, confinement]
  6C:
    parish-moving:
      title: The Parish Is Moving
      opening: Old Mardle lies under the new reservoir, and its people have been given model farms up the hill. A furrow forty yards wide is heaving slowly out of the water towards them. It has crossed two fields since Sunday, and if you kneel you can hear it talking.
      nouns:
        crew: the navvies
        folk: the smallholders
        prize: the new farms
        proof: the hearthstone
        den: the Water Board hut
        home: the village hall
        stage: the new churchyard
        deadline: All Souls
      props:
        local: [the village schoolmistress, the retired sexton, the village hedge layer]
        outsider: [the Ordnance surveyor, the visiting folklorist]
        aide: the dean's curate
        beast: the navvies' lurcher
        gear: the pickaxes
        garb: Water Board oilskins
        token: the old church's weathercock
        fare: curd tarts
        pay: pound notes
        game: skittles
        chore: filling sandbags
        alarm: the school bell
        nook: [the hilltop hay barn, the reservoir shore, the old milk stand]
        store: the dam workshop
        office: the new vicarage
      premise: Six hundred dead are burrowing uphill from a drowned village, straight for the homes of {folk}. {boss} means to meet them with dynamite. {underdog} wants to ask what they are after, and {judge} has until {deadline} to choose.
      lie: the old churchyard was decently moved, and the dead have risen out of hatred for the living
      truth: "{boss} left the dead under the reservoir and paved the new kitchens with their headstones, which they want back"
      bind: "{underdog} signed for six hundred reburials, and read the service over boxes of sand"
      terms: "{judge} will let {boss} dynamite the dead, unless someone can turn them aside."
      people:
        boss:
          role: engineer to the Water Board
          dress: Wears rubber boots, and sleeps in a hammock.
          want: To blow the dead to pieces before they reach a kitchen.
          hook: Offers the heroes two pounds a day to lay charges, and lends them ear plugs.
          traits: [crooked, deceitful, lettered]
        underdog:
          role: parish clerk
          dress: Carries the burial register, swollen with damp.
          want: To get every one of the dead a proper place.
          hook: Asks the heroes to put an ear to the ground, and take down any names.
          traits: [lettered, grave, deceitful]
        second:
          role: dairy farmer
          dress: Wears clogs, and has stood the bed in four milk pails.
          want: To keep {folk} from losing a second home.
          secret: Has a first spouse among the burrowing dead, and a second in the house.
          hook: Asks the heroes to find out what is knocking under the kitchen, ahead of the rest.
          traits: [busy, sociable]
        judge:
          role: rural dean
          age: aged
          dress: Wears gaiters, and treads very lightly.
          want: To protect the living without insulting the dead.
          secret: Has heard an old nurse down there, asking whether the child has grown.
          hook: Asks the heroes to find out whether the dead can be reasoned with.
          traits: [believing, gentle, lettered]
        witness:
          role: monumental mason
          dress: Wears a paper hat, and will not step on a flagstone.
          want: To finish one honest inscription before the dead arrive.
          secret: Laid the headstones face down for {boss}, at ninepence each.
          hook: Asks the heroes which way the furrow is heading, and goes white.
          traits: [timid, strong]
      phrases:
        way-in-success: "{underdog} copies out a page of the burial register for the heroes. The dead will pause for anyone who greets them by name."
        way-in-failure: A hero offers to dig in the new churchyard. {underdog} slams the register shut, and sends them to listen alone in the rain.
        approach-success: "{boss} shows the heroes a map of where the charges will lie, and admits to never setting foot in the new kitchens."
        approach-failure: A hero asks why {boss} is afraid to sleep near the ground. The engineer has the heroes' spades impounded as Water Board property.
        briefing-success: "{judge} lends the heroes a prayer book that the dead respect, and says that {boss} wants to try one charge among the turnips."
        briefing-failure: "{judge} finds the heroes flippant about the departed, and forbids them to put a spade in consecrated ground."
      ties:
        - {between: [boss, judge], label: assurance, text: "{boss} gave {judge} a handsome certificate that the churchyard was cleared."}
        - {between: [underdog, second], label: neighbours, text: "{underdog} helped {second} to plant roses on the new grave, and could not stay for tea."}
        - {between: [boss, witness], label: contract, text: "{boss} owes {witness} for the work, and will pay after the blasting."}
      clues:
        - title: The Trench
          at: the long pasture
          job: reach
          lead: "{crew} dug a trench across the path of the dead, and dare not go back for their tools."
          text: "The heroes must climb down and talk to the dead, who are pushing through the trench wall. First come a miller, two feuding aunts and a lost child, all asking the way."
          find: All of them say the same in the end. "Who has got my headstone? I can feel it up there, with a fire on it. {boss} took it off me with a crowbar."
          hint: "\"Nobody moved us. We heard {underdog} up top, ticking us off as done.\""
          won: The heroes answer every question politely. The miller agrees to pass a message back along the line whenever they ask.
        - title: Ninepence Each
          at: the mason's yard
          job: persuade
          who: witness
          lead: The new graves have numbered pegs and no headstones, yet {witness}, the mason, has been busy all year.
          text: '{witness} has climbed onto the shed roof for fear of the dead, and the heroes must talk the mason down.'
          find: "\"{boss} said the headstones were good slate going to waste, so I laid them in every kitchen. The dead only want to lie under their own stones, and they'll pull down whatever is on top.\""
          hint: "\"I filled the coffins from my sand heap. {underdog} held the sacks for me, and got the corner farm for keeping quiet.\""
          won: "{witness} climbs down, and gives the heroes a list of which stone lies in which kitchen."
        - title: The Early One
          at: the end cottage
          job: reach
          lead: The family at the end cottage has not been seen since Tuesday, and {crew} guard the gate.
          text: One of the dead has arrived early, and is pulling the kitchen into the ground, with the family in it. The heroes must get in and lever up {proof}.
          find: The underside of the stone reads "Ann Garth, 1840", with a Water Board lot number initialled by {boss}. Ann herself lies beneath, and quietly follows wherever it is carried.
          hint: "Tucked in her shroud is a ticket: \"Removed and reburied. Witnessed, {underdog}.\""
          won: Ann follows {proof} out into the garden, and the floor loosens. The heroes dig the family out alive.
      steps:
        - title: The First Charge
          at: the turnip field
          threat: "{crew} are about to fire a trial charge at the turnip field."
          done: "The dead are in pieces, and the pieces are faster."
          stopped: The fuse is pulled, and the dead come on slowly, whole and still willing to talk.
        - title: The Carts
          at: the common barn
          threat: "{crew} are taking every cart and crowbar from the common barn."
          done: The headstones can be moved only by hand, one at a time.
          stopped: Six carts and a dozen crowbars are hidden under the hay, enough to shift a kitchen floor in minutes.
        - title: The Curfew
          at: "the new farms"
          threat: "{crew} are nailing {folk} into their houses at the new farms, and say that it is for safety."
          done: "Every family is shut in, with the dead burrowing towards the kitchen floor."
          stopped: The nails are thrown in the pond, and {folk} sit up in their gardens with the doors open.
      finale: The dead reach the new farms in a wave of earth. The heroes must lead {folk} in tearing up the headstones and running them to {stage}, with hands rising at their heels. The way lies over the dynamite, and {boss} has the plunger.
      dilemma: "{underdog} can delay the dead by calling each name and confessing to the false burials, in front of the whole parish, or stay silent and run."
      ends:
        win: six hundred lie down under their own names, and {folk} make do with earth floors
        lose: the farms sink to the eaves, and the living join the dead underground
        deal: the dead keep the village, and the Board builds {folk} another on rock
      endings:
        revolution: If {folk} take the plunger and the Board's hut, the parish council takes over the reservoir. {underdog} chairs it, and {boss} carries every stone.
        revelation: If {boss} is dismissed but the floors are sealed as evidence, the dead keep coming. {folk} watch from the hill as the kitchens go under, one by one.
        rejection: If the heroes leave before All Souls, the farms are pulled down and their slate is sold. Six hundred furrows set off across England.
        reversion: If {underdog} takes all the blame, the dynamite is fired. The shattered dead cannot tell one stone from another, and burrow under every paved floor in the dale.
        revocation: If the stones are tipped into the reservoir, the dead turn round and follow. They lie as before, until the first dry summer brings someone looking for slate.
        reconciliation: If {boss} will pay for new houses to avoid an inquiry, the charges are lifted. {folk} move to the crag, and the dead settle under the empty kitchens.
        resolution: If all the stones are stood upright at {stage}, the dead bed down beneath them. {underdog} gives up the corner farm, and reads the service again, honestly.
      tags: [undead, bereavement]
  7C:
    true-friends:
      title: True Friends
      opening: The glassworks has failed, and the carriages have stopped calling at Lustre Hall. Only a few shabby people still walk up the drive, with soup. On the lawn stands a tomb made all of crystal, and somebody is carrying in chairs.
      nouns:
        crew: the glaziers
        folk: the old friends
        prize: the last bequest
        proof: the seating plan
        den: Lustre Hall
        home: the works cottages
        stage: the glass tomb
        deadline: the farewell supper
      props:
        local: [the retired governess, the old head gardener, the former coachman]
        outsider: [the creditors' valuer, the obituary writer]
        aide: the solicitor's office boy
        beast: the works greyhound
        gear: the putty knives
        garb: leather aprons and cuffs
        token: the blown-glass swan
        fare: barley dumplings
        pay: sovereigns
        game: bezique
        chore: making calf's-foot jelly
        alarm: the works bell
        nook: [the overgrown boathouse, the walled peach garden, the canal towpath]
        store: the packing shed
        office: the gate lodge
      premise: "{boss} is ruined and dying, and only twelve old friends have stayed loyal. They are to share what is left, if they come to a farewell supper in a glass tomb. {underdog} begs them not to go, but {judge} puts that down to envy."
      lie: the fortune is gone, and the supper is a poor invalid's way of saying thank you
      truth: "{boss} faked the ruin to find twelve true friends, and means to be sealed in the tomb with them for ever"
      bind: "{underdog} learned that the ruin was false, and took five hundred pounds to keep quiet"
      terms: "{judge} has instructions to lock the guests in the tomb for one hour, and will do so unless shown that harm is meant."
      people:
        boss:
          role: owner of the glassworks
          age: aged
          dress: Wears a darned shawl over very good linen, and holds on to people's hands.
          want: Never to be left alone again.
          hook: Begs the heroes to stay and share the last bottle in the cellar, and invites them to the farewell supper too.
          traits: [rich, frail, deceitful]
        underdog:
          role: former private secretary
          dress: Wears new boots, and tries to hide them.
          want: To keep {folk} from the supper, without admitting to a bribe.
          hook: Asks the heroes to find out why a bankrupt is still paying glaziers.
          traits: [lettered, deceitful, shunned]
        second:
          role: retired glassblower
          age: aged
          dress: Wears a Sunday suit, and carries a can of broth.
          want: To see an old employer decently through to the end.
          secret: Has pawned everything to pay the invalid's doctor.
          hook: Asks the heroes to look for the old nurse, who called last month and has not written since.
          traits: [poor, gentle, truthful]
        judge:
          role: family solicitor
          dress: Wears a black stock, and a glass key on a ribbon.
          want: To carry out a client's last wish to the letter.
          secret: Holds a sealed order to go abroad straight after locking the door.
          hook: Asks the heroes to witness the will, and to say if anything strikes them.
          traits: [lawful, lettered, careful]
        witness:
          role: taxidermist
          dress: Wears a canvas apron, and glances at the colour of people's eyes.
          want: To cancel a large order.
          secret: Has been paid by {boss} for thirteen pairs of glass eyes, matched from photographs.
          hook: Shows the heroes thirteen photographs, and asks whether any of the sitters are ill.
          traits: [careful, gullible]
      phrases:
        way-in-success: "{underdog} gives the heroes a secretary's old key to the works, and the names of all twelve guests."
        way-in-failure: A hero asks how {underdog} can afford new boots. The secretary walks out, and {folk} decide that the heroes are after the bequest.
        approach-success: "{boss} clings to each hero's hand, and tells the servants that these dear people may call at any hour."
        approach-failure: A hero glances at the clock. {boss} weeps that everybody leaves, and {folk} hear that the heroes made an invalid cry.
        briefing-success: "{judge} lets the heroes read the supper arrangements. The frailest guest is to be fetched days early, to try a chair."
        briefing-failure: "{judge} takes the heroes for legacy hunters, and will speak to them in future only by letter."
      ties:
        - {between: [boss, second], label: devotion, text: "{second} has known {boss} for fifty years, and is to sit on the right."}
        - {between: [underdog, second], label: shame, text: "{second} thinks that {underdog} ran at the first bad news, and says so."}
        - {between: [boss, judge], label: client, text: "{boss} has never given {judge} a reason for anything."}
      clues:
        - title: The Model
          at: the furnace shed
          job: reach
          lead: One furnace is still alight at the bankrupt works.
          text: The heroes must get past {crew} to a tall case under a tarpaulin.
          find: The case is a trial model of the tomb, with an airtight door. The family's old nurse sits dead inside, perfectly preserved. {boss} has noted, "Fifty minutes. Must find a way to keep them smiling."
          hint: An account book nearby shows the works in profit. It is in {underdog}'s writing, and the last entry is five hundred pounds, paid to {underdog}.
          won: The heroes replace the tarpaulin unseen, and take an offcut of the glass on which to practise breaking it.
        - title: Thirteen Pairs
          at: the taxidermist's shop
          job: persuade
          who: witness
          lead: "{witness}, who stuffs animals for a living, has been sketching {folk} in church."
          text: '{witness} believes that the sketches are for waxworks, ordered as a surprise by {boss}. The heroes must show that it is the sitters themselves who are to be preserved.'
          find: "\"{boss} ordered thirteen pairs of glass eyes. Then I was asked how long a group would keep with the air pumped out, and whether they could be made to hold hands.\""
          hint: "\"{underdog} brought the deposit, in gold, a week after the works failed. I said I thought the money was gone, and was told to hush.\""
          won: "{witness} stops work on the order, and gives the heroes a pair of glass eyes labelled with {second}'s name."
        - title: The Place Cards
          at: the sickroom
          job: reach
          lead: "{boss} works on {proof} every night, and sleeps with it under the pillow."
          text: The heroes must ease it out. The sleeper catches a wrist, and murmurs, "You won't go, will you?"
          find: The plan is titled "For Ever". It shows thirteen at table, and a pump that sucks out the air when the door is locked. A cross marks a flaw in the north pane.
          hint: "One name is struck off. \"{underdog}: took the money. Not a true friend. May live.\""
          won: A hero murmurs "Never", and the hand lets go. {boss} sleeps on, and blames the maid for mislaying the plan.
      steps:
        - title: The Rehearsal
          at: "{home}"
          threat: "{crew} are coming to {home}, to carry the frailest friend up to the Hall early."
          done: "The frailest friend already sits at the table in the tomb, dead and smiling. Callers are told that it is a waxwork."
          stopped: The frailest friend is tucked up at home with a convenient cold, and {crew} carry back an empty chair.
        - title: The Hammers
          at: the smithy
          threat: "{crew} are buying up every sledgehammer at the smithy."
          done: Nothing left in the village is heavy enough to break the tomb's glass.
          stopped: The smith keeps back one fourteen-pound hammer, and leaves it under a hedge by the lawn.
        - title: The Grandchildren
          at: the Sunday school
          threat: "{crew} are taking invitations to the Sunday school, for the friends' grandchildren."
          done: A children's table is laid in the tomb as well.
          stopped: The invitations are made into paper boats, and the children are taken to the seaside for the day.
      finale: "{folk} go into the tomb early, and the door sighs shut. The candles shrink as the air is pumped out, and no shout can be heard through the glass. The heroes must get past {crew}, and stop the pump or smash the flawed north pane, while {boss} beams round the table."
      dilemma: "{underdog} can win over {crew}, and their glass cutters, by confessing the bribe and exposing {boss}'s lies, or keep the money and stay silent."
      ends:
        win: the glass comes down, and {folk} live to inherit a real fortune
        lose: thirteen corpses sit at supper in the glass tomb, and are much admired
        deal: "{boss} dies in bed within the week, and is never once left alone"
      endings:
        revolution: If {folk} break out and have {boss} declared insane, they become trustees of the fortune. {underdog} manages the works, and decides who may visit.
        revelation: If the false ruin is exposed but the pump is not, {folk} forgive everything. The supper is put off for a week, and they all accept again.
        rejection: If the heroes send their regrets, the door is locked on time. Other rich invalids come to see the result, and ask {crew} for estimates.
        reversion: If {underdog} is thrown out as a jealous liar, the supper goes ahead and all thirteen die. The will provides for a second tomb, for everyone who comes to mourn.
        revocation: If the pump fails unnoticed, the door is cut open after a stuffy hour. {folk} go on bringing soup, and {boss} sends for a better pump.
        reconciliation: If {folk} swear to sit by the bed in turns, {boss} stops the pump. The end comes six days later, with someone holding each hand.
        resolution: If the north pane is broken in time, all twelve climb out, and {judge} finds the hidden fortune. {underdog} hands back the bribe, and is forgiven by {second}.
      tags: [murder, confinement]
  8C:
    a-good-age:
      title: A Good Age
      opening: It is a perfect harvest at Little Amity, where nobody has gone to the workhouse in thirty years. The very old are out mowing with the rest, grey-faced and terribly fast. One stops to get his breath, and his daughter looks at him, and he starts again.
      nouns:
        crew: the coffin bearers
        folk: the old mowers
        prize: the winter's keep
        proof: the cake tin
        den: the bakehouse
        home: the mowers' barn
        stage: the last field
        deadline: harvest home
      props:
        local: [the young district nurse, the old thatcher, the parish bell ringer]
        outsider: [the folk song collector, the touring landscape painter]
        aide: the coroner's clerk
        beast: the sexton's collie
        gear: the coffin straps
        garb: black crape hatbands
        token: the corn dolly
        fare: bread and onions
        pay: harvest shillings
        game: skittles
        chore: whetting scythes
        alarm: the tenor bell
        nook: [the willow pond, the hollow oak, the ruined windmill]
        store: the bier house
        office: the Wheatsheaf Inn
      premise: An old man fell behind at the mowing on Monday, and died in his sleep on Tuesday. {boss} calls it a good age to go. {underdog} has asked for an inquest, and the other old mowers are terrified, but {judge} sees nothing to look into.
      lie: the old people of the village just slip away when their work is done
      truth: "{boss} takes a poisoned seed cake to anyone too old to work, whenever the family asks"
      bind: "{underdog} asked for the cake last winter, for a bedridden father"
      terms: "{judge} will open the graves only if shown how the old people died, and if one relative will testify."
      people:
        boss:
          role: village baker
          dress: Wears a spotless apron, and has a way of asking how people are keeping.
          want: To see that no family goes hungry for the sake of someone past work.
          hook: Offers the heroes beds and harvest wages, and notices which of them tires first.
          traits: [loved, deceitful, busy]
        underdog:
          role: carter
          dress: Wears a dead man's waistcoat, and cannot bear the smell of caraway.
          want: To get {folk} through the harvest alive.
          hook: Asks the heroes to mow by moonlight, so that none of the old people seems to have fallen behind.
          traits: [grave, strong]
        second:
          role: oldest of the mowers
          age: aged
          dress: Wears boot blacking on white hair, and a hidden splint.
          want: To last one more year, and see a grandchild married.
          secret: Has been eating only raw turnips since the family began offering cake.
          hook: Asks the heroes to taste a gift of cake, or find a chemist who will test it.
          traits: [frail, busy, poor]
        judge:
          role: district coroner
          dress: Wears cycling clips, and is always given a good tea.
          want: To retire to this delightful village.
          secret: Has signed forty certificates here without turning back a sheet.
          hook: Asks the heroes to set a troubled carter's mind at rest.
          traits: [gullible, careless, lettered]
        witness:
          role: village shopkeeper
          dress: Wears sleeve guards, and runs up the stepladder to show that it can be done.
          want: To hide a failing hip.
          secret: Sells {boss} flypapers by the gross, and funeral ham to families in advance.
          hook: Asks the heroes to lift some sacks after dark, and tell nobody.
          traits: [frail, timid]
      phrases:
        way-in-success: By dawn the three slowest mowers' strips are finished. {underdog} lends the heroes a cart, and tells them to eat nothing that comes as a present.
        way-in-failure: The heroes mow so raggedly that an old woman is blamed for it. {underdog} has to do her strip again before sunrise.
        approach-success: "{boss} thinks the heroes good strong workers, and tells the village to make them welcome in any house."
        approach-failure: A hero yawns. {boss} asks kindly how long they have been so tired, and next morning there is a cake on their windowsill.
        briefing-success: "{judge} agrees to have any sample tested, and remarks how jolly it is that the young men are to set tomorrow's pace."
        briefing-failure: "{judge} repeats the heroes' suspicions over tea, as a good joke. By evening every family has heard them."
      ties:
        - {between: [boss, judge], label: hospitality, text: "{boss} always has a warm loaf ready for {judge} to take home."}
        - {between: [underdog, second], label: promise, text: "{second} was the best friend of {underdog}'s father, and has never said a word."}
        - {between: [boss, witness], label: customer, text: "{boss} has twice asked {witness} about that limp."}
      clues:
        - title: The Spare Room
          at: the dead man's cottage
          job: reach
          lead: The dead mower's family had found a lodger for his room even before he died.
          text: The heroes must search it during the funeral tea. Everyone downstairs goes quiet whenever a board creaks.
          find: There are cake crumbs in the bed, and more on the sill beside a dead sparrow. The plate has one of {boss}'s doilies on it.
          hint: The old man had scratched a list of dead friends behind the bed, each with the relative who asked for the cake. The last is "Old Tom, by {underdog}".
          won: The heroes are downstairs before they are missed, with the crumbs and the sparrow wrapped up for a chemist.
        - title: Flypapers
          at: the village shop
          job: persuade
          who: witness
          lead: '{witness} sells the baker hundreds of arsenic flypapers, yet not one hangs in the bakehouse.'
          text: "{witness} is hiding a bad hip, and fears being next. The heroes must promise a safe home in another parish."
          find: "\"You leave an empty plate on the bakehouse step, with a note under it. {boss} does the rest. The old folk all know what the cake is, when it comes. Mostly they say thank you.\""
          hint: "\"{underdog}'s father died on a Sunday. I'd sold {underdog} the funeral ham on the Friday before.\""
          won: "{witness} sits down for the first time in months, and gives the heroes a bottle of emetic that works if taken quickly."
        - title: The Plates
          at: the bakehouse loft
          job: reach
          lead: "{boss} keeps one cake tin apart from the others, in the bakehouse loft."
          text: The heroes must climb up while the baker is busy with the dough below. {crew} are sitting in the yard, with a new coffin.
          find: "{proof} holds arsenic, and thirty years of notes from families asking for the cake. {boss} has marked nine new ones for harvest home. A tenth says \"the visitors\"."
          hint: A note from January reads, "For my father, please. I am so tired. {underdog}."
          won: The heroes are down the ladder with {proof} before the dough has risen, and know which nine old people to guard.
      steps:
        - title: The Pace
          at: the long acre
          threat: "{crew} are putting the fastest young men at the head of the line at the long acre, to set a killing pace."
          done: "Four more of {folk} have fallen behind."
          stopped: The heroes lead the line at a stroll, and every one of {folk} finishes level.
        - title: The Fitting
          at: "{home}"
          threat: "{crew} are calling at {home} with a tape measure, and a basket of cake."
          done: "One of {folk} has died in the night, with crumbs on the quilt."
          stopped: The basket goes on the fire, and all of {folk} come down to breakfast.
        - title: The Road
          at: the turnpike
          threat: "{crew} are felling an elm across the turnpike, and cutting the telegraph wire."
          done: "No help can come, and nobody can leave by road."
          stopped: The elm stays standing, and a wire goes to the county town for a doctor and a wagon.
      finale: The last sheaf is cut, and nine old people are seated round it with nine slices of cake. The villagers make a ring, singing, scythes in hand. The heroes must lead the nine out and show {proof} to {judge}, for whom {boss} is cutting a slice too.
      dilemma: "{underdog} can confess to ordering the cake for Father, and stand trial for it, or sing with the rest."
      ends:
        win: the churchyard is opened, and {folk} sit down in the sun at last
        lose: nine are buried at a good age, and the village winters well
        deal: the tin goes down the well, and every house pays a penny a week for the old
      endings:
        revolution: If {folk} take up their scythes and take back their farms, old people run Little Amity from then on. {boss} is sent to mow, and must keep up.
        revelation: If {boss} is arrested but no family is named, the baker hangs alone. The winter is just as hard, and somebody else starts buying flypapers.
        rejection: If the heroes draw their wages and go, {judge} writes in praise of a village with no paupers. Other parishes send for the recipe.
        reversion: If {underdog} is shouted down and {judge} eats the slice, there is nobody left to tell. Next year the cake goes to the lame and the sickly too.
        revocation: If the nine plates are knocked over and called an accident, {folk} get one more winter. In June {boss} begins asking how they are keeping.
        reconciliation: If the village is promised that no grave will be opened, {boss} gives up the poison. A weekly collection from every door feeds those who cannot work.
        resolution: If {judge} gets {proof} and hears {underdog} testify, the whole village must answer. The carter goes to prison, and the county grants {folk} a pension.
      tags: [murder, bereavement]
  9C:
    fourth-delegation:
      title: The Fourth Delegation
      opening: Three nations have taken the Grand Hotel Orlitz, to settle a frontier. The top floor is reserved for a fourth, which came by night and has asked for no food or heating. Mud is dripping down the lift shaft.
      nouns:
        crew: the attachés
        folk: the valley folk
        prize: the Orlitz valley
        proof: the secret clause
        den: the legation suite
        home: the hotel stables
        stage: the mirror saloon
        deadline: the signing
      props:
        local: [the valley schoolmaster, the valley cheesemaker, the old mountain guide]
        outsider: [the American correspondent, the Red Cross observer]
        aide: the president's private secretary
        beast: the legation dachshund
        gear: the portable typewriters
        garb: morning coats and rosettes
        token: the valley's painted cowbell
        fare: rye bread and sausage
        pay: Swiss francs
        game: draughts
        chore: copying out petitions
        alarm: the hotel fire bell
        nook: [the shuttered bandstand, the frozen boating lake, the cable car station]
        store: the trunk room
        office: the president's villa
      premise: The dead of the last war have sent envoys to a peace conference, and want a country. {boss} proposes to give them {prize}, and promises that {folk} need not move. {underdog} leads the valley's protest, and {judge} holds the casting vote.
      lie: the dead want only empty ground to lie in, and will be quiet neighbours
      truth: "{boss} has secretly promised the dead the living bodies of {folk}, if they will serve as an army"
      bind: "{underdog} woke the dead with a bugle, hoping that they would frighten the conference into a fair peace"
      terms: "{judge} will sign the valley over to the dead, unless one of the nations is shown to have made a private bargain with them."
      people:
        boss:
          role: foreign minister
          dress: Wears the sash of three orders, and fur-lined gloves for shaking hands upstairs.
          want: To go home with an ally that cannot be killed.
          hook: Offers the heroes diplomatic passports, if they will take a census of the valley with heights and chest sizes.
          traits: [rich, deceitful, shrewd, bold]
        underdog:
          role: member of parliament
          dress: Wears a borrowed tailcoat, and a bugle cord with no bugle.
          want: To get {folk} a seat at the table, and the fourth delegation sent home.
          hook: Asks the heroes to carry a note to the dead on the top floor, begging them to go home.
          traits: [bold, lettered]
        second:
          role: village mayor
          dress: Wears a sheepskin, and carries a petition with four thousand marks.
          want: To keep the valley for the living.
          secret: Has seen a son among the envoys, who looked the family over like a tailor.
          hook: Asks the heroes why every door in the valley has been chalked with a stranger's name.
          traits: [poor, grave]
        judge:
          role: president of the conference
          age: aged
          dress: Wears a frock coat, and stoops as if under a full pack.
          want: To sign a peace that lasts, and be forgiven.
          secret: Ordered the attack in which most of the fourth delegation fell.
          hook: Asks the heroes to learn what the dead want, being unable to face them.
          traits: [grave, lettered]
        witness:
          role: conference interpreter
          dress: Wears three mufflers, and has frostbite in one ear.
          want: To forget a language picked up last week.
          secret: Translated at midnight for {boss}, and softened one word in the public text.
          hook: Asks the heroes for brandy, and to sit on the side nearest the lift.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} lends the heroes an old army greatcoat, and teaches them the salute that the dead will return."
        way-in-failure: A hero wonders aloud who invited the dead. {underdog} takes back the note, and sends it up with a frightened waiter instead.
        approach-success: "{boss} gives the heroes cards for the delegates' lounge. On the desk they glimpse an order for four thousand pairs of boots."
        approach-failure: "{boss} smiles throughout, and afterwards has the heroes' visas queried. They must report to the hotel desk twice a day."
        briefing-success: "{judge} names the heroes conference messengers, and wonders why {boss} has booked the card room for a talk with a rival power."
        briefing-failure: Mud drips on the table, and {judge} is too shaken to go on. The heroes are barred from the sessions, as they speak for no nation.
      ties:
        - {between: [boss, judge], label: allies, text: "{boss} has kept {judge} in office for years, and has lately been seen with the rivals."}
        - {between: [underdog, second], label: elected, text: "{second} sold a cow to send {underdog} to the conference."}
        - {between: [boss, witness], label: hostage, text: "{boss} holds the passport of {witness}, and has hinted at a posting upstairs."}
      clues:
        - title: The Top Floor
          at: the top-floor suites
          job: reach
          lead: Three waiters took coffee up to the dead, and came down marching like soldiers.
          text: The heroes must get past {crew} and cross a corridor knee-deep in mud. The dead stand in the bedrooms, two hundred to a room, and are very polite.
          find: The dead are practising on a waiter, getting in and out of his body by turns. One says, "{boss} has promised us a body each. We only have to fight one more war."
          hint: 'On a pillow lies the bugle that woke them, with a card: "Come and tell the conference what the war cost. {underdog}."'
          won: The heroes bring the waiter down with them, himself again. A dead sergeant promises to listen, if they ever have written proof that the bargain is a cheat.
        - title: One Word
          at: the Turkish bath
          job: persuade
          who: witness
          lead: "{witness} translated when {boss} met the dead, and has sat in the steam room ever since, unable to get warm."
          text: The heroes must coax the interpreter into talking, while one of the dead listens at the drain.
          find: "\"The treaty says the dead shall occupy the valley. What was really agreed was 'occupy the inhabitants'. The dead think they'll pay with one short war, and {boss} told me not to correct them.\""
          hint: "\"They were asleep, you know. They keep asking for {underdog}, who woke them with a bugle, and could send them back by sounding lights out.\""
          won: "{witness} gets warm at last, and teaches the heroes to say \"You have been cheated\" in the language of the dead."
        - title: The Red Box
          at: the cipher room
          job: reach
          lead: "{boss}'s courier leaves tonight with a page of the treaty that the other nations have not seen."
          text: The heroes must take {proof} from the dispatch box before it reaches the train. Both rival legations have sent burglars too.
          find: "{boss} grants the dead four thousand living bodies, and they must serve \"in the next war, and all future wars\". The last four words are missing from the copy given to the dead."
          hint: 'A note is attached: "If {underdog} makes trouble, tell the valley who woke the dead."'
          won: The rival burglars are caught instead, and the courier leaves with a dinner menu in the dispatch box.
      steps:
        - title: The Pact
          at: the card room
          threat: "{crew} are at the card room, offering a rival nation a regiment of the dead in return for its vote."
          done: "The vote is bought, and the dead are promised a second valley."
          stopped: The rival envoy walks out of the card room, and lets it be known that one vote is still free.
        - title: The Advance Party
          at: "{home}"
          threat: "{crew} are coming to {home}, to pick ten strong men from the valley as an advance payment to the dead."
          done: "The dead have taken over the ten, who stand to attention and do not know their wives."
          stopped: The ten hide in the hayloft, and {boss} has to apologise to the dead.
        - title: The Pass
          at: the frontier post
          threat: "{crew} are closing the frontier post, just as the first carts arrive with families fleeing the valley."
          done: Nobody can leave the valley before the ink is dry.
          stopped: The frontier post stays open, and the valley's children are carted to safety by nightfall.
      finale: At {stage}, every reflection shows dead soldiers, each standing behind one of {folk}. The heroes must get {proof} past {crew} before {judge} signs, and read it aloud to show the dead that they are being cheated. The dead will then mutiny, and the living must be got clear.
      dilemma: "{underdog} can take up the bugle and sound lights out, showing the valley who woke the dead, or leave the dead to go when they choose."
      ends:
        win: the dead march away with {boss} as their prisoner, and {folk} keep their valley
        lose: the dead march off in four thousand living bodies, and the next war starts in spring
        deal: the dead get the high pasture, and a vote on every future war
      endings:
        revolution: If the dead change sides, they stand guard while the valley declares itself a nation. {underdog} takes the minister's seat, and {boss} waits in the stables with a petition.
        revelation: If {proof} is read to the powers but not to the dead, {boss} resigns. The top floor stays occupied, and two other ministers go up to make offers.
        rejection: If the heroes take the night train, the treaty passes unread. Soon every power is digging up its battlefields, and looking for a valley to spare.
        reversion: If {folk} learn who woke the dead and disown {underdog}, nobody speaks for the valley. Four thousand bodies prove too few, and the dead ask for a province.
        revocation: If the conference breaks up unsigned, the dead go back to their trenches to wait. The frontier is still in dispute, and the hotel is booked for next year.
        reconciliation: If the dead are offered empty mountain ground and a say before any war is declared, they give up the bodies. {boss} signs, and goes home without an army.
        resolution: If the dead hear {proof} and {underdog} sounds lights out, they lie down for good. {underdog} confesses to waking them, resigns, and is elected again.
      tags: [undead, bereavement]
