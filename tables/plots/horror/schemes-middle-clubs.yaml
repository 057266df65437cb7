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
        stage: the plunge room
        deadline: Saturday night
      props:
        local: the rheumatic governess
        outsider: the guidebook's hotel inspector
        aide: the colonel's old batman
        beast: the attendants' poodle
        gear: the long-handled brushes
        garb: green towelling tunics
        token: the croquet trophy
        fare: charcoal biscuits
        pay: guineas
        game: bridge
        chore: carrying luggage above the flood
        alarm: the luncheon gong
        nook: the roof terrace
        store: the towel room
        office: the billiard room
      premise: Floods have cut off a spa hotel, where a photograph shows how everyone will die. {boss} is taking every precaution, and wants {folk} locked in one safe place. {underdog} says that each precaution makes the picture truer, and {judge} must choose.
      lie: there is no such room in the hotel, and the precautions are working
      truth: "{boss} is the one survivor in the picture, and is making the rest of it come true"
      bind: "{underdog} was among the dead in the picture too, and scraped that face off the plate"
      terms: "{judge} will order everyone to shelter in {stage} on {deadline}, unless shown that it is the room in the picture."
      people:
        boss:
          role: proprietor of the Hydro
          dress: Carries a list of precautions, and has lately bought a striped muffler.
          want: To match the picture in every detail, and so be sure of living.
          hook: Offers the heroes their board free, to help get everyone safely downstairs.
        underdog:
          role: seaside photographer
          dress: Wears a velvet jacket, with one sleeve cut off at the elbow.
          want: To make one thing in the picture impossible.
          hook: Asks the heroes to pick any detail in the print, and try to destroy it.
        second:
          role: retired actuary
          dress: Wears borrowed clothes, having burned the ones in the picture.
          want: To keep {folk} from panic, and from each other.
          secret: Has found the burned suit back in the wardrobe, pressed.
          hook: Asks the heroes to list what has come true so far, and who suggested it.
        judge:
          role: colonel on half pay
          age: aged
          dress: Wears a service revolver over a bathrobe.
          want: To bring every soul through to Sunday.
          secret: Lies nearest the door in the picture, with broken fingernails.
          hook: Asks the heroes to inspect the defences, and speak freely.
        witness:
          role: hotel decorator
          dress: Wears overalls splashed with white, in a hotel that is all green.
          want: To be somewhere else on Saturday, even the roof.
          secret: Has been painting a room for {boss} by night, from a picture.
          hook: Offers the heroes a place on a raft, if they will help to build it.
      phrases:
        way-in-success: "{underdog} gives the heroes an enlargement ruled into squares, with every detail that has come true ringed in red."
        way-in-failure: The heroes smash a vase that is in the print. Its twin is on the table by teatime, and {folk} blame them for tempting fate.
        approach-success: "{boss} lets the heroes copy the list of precautions. It runs on to Saturday, and is oddly exact about where everyone is to stand."
        approach-failure: A hero reaches for {boss}'s striped muffler, and is slapped away. The heroes' luggage is searched, and some of their clothes are changed for others.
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
          lead: Whatever the guests destroy from the picture is back next day.
          text: The heroes must watch the lumber room by night, and get inside. The flood has been leaving things at its window.
          find: Spare suits, clocks and calendars stand ready, ticked off by {boss}. But some things came by themselves, still wet, and one is a coat that a hero lost years ago.
          hint: Under a magnifying glass, one body in the print has a blur for a head. It wears a velvet jacket with one sleeve.
          won: The heroes get out unseen with the stock list, and can tell {folk} what will turn up next before it does.
        - title: White Paint
          at: the paint store
          job: persuade
          who: witness
          lead: "{witness} smells of fresh paint, and nothing upstairs is wet."
          text: The heroes must find {witness} in the photograph, and break the news gently.
          find: "\"The green in the plunge room is just paper, over my white. {boss} had me putty the vents and lead in a gas pipe. It must all be just so, or it might be a different ending.\""
          hint: "\"{underdog} borrowed my razor on Monday, and took it into the darkroom, crying.\""
          won: "{witness} takes the news bravely, and goes back to scrape the putty out of one vent."
        - title: The Edge
          at: the hotel safe
          job: reach
          lead: The print is an inch narrower than its mount.
          text: The heroes must open the safe while {crew} patrol. Every way of escape seems to lead down to {stage}.
          find: "{proof} shows a door with a glass port. {boss} looks in from outside, alive, in a striped muffler. The face is partly hidden, and might be anyone who wore it."
          hint: The plate is here too, with one face scraped away. That body has its eyes open, and may only be posing.
          won: The heroes shut the safe on a blank card, and carry off {proof} with a fresh plate and a tin of flash powder.
      steps:
        - title: The Boat
          at: the boathouse
          threat: "{crew} are about to stave in the punt at the boathouse, in case anyone should drown."
          done: There is no way off but swimming.
          stopped: The punt is hidden in the reeds. It holds only three, but knowing of it keeps {folk} calm.
        - title: The Dressing Gowns
          at: "{home}"
          threat: "{crew} are taking the guests' clothes from {home}, to be fumigated, and handing out others."
          done: Everyone is dressed as in the picture.
          stopped: "{folk} keep their own clothes, and the heroes hold the hamper of those in the picture, to hand out when they choose."
        - title: The Bromide
          at: the dining room
          threat: "{crew} are putting bromide in the soup at the dining room, for the nerves."
          done: "{folk} are drowsy, and will go where they are led."
          stopped: The soup goes out of the window, and {folk} are wide awake and able to follow instructions.
      finale: The rising flood and {crew} drive everyone downstairs, and the green paper slides off the walls. The picture will come true, but it shows only people lying still. The heroes must stop the gas, pose forty terrified guests and take the photograph themselves.
      dilemma: "{underdog} can lie down in the scraped place and complete the picture, or run, and leave a real corpse to fill the gap."
      ends:
        win: the flash goes off, and {folk} get up from the floor
        lose: the picture is accurate, and {boss} gives it to the newspapers
        deal: "{boss} shuts off the gas and poses at the door, and nobody speaks of it again"
      endings:
        revolution: If {underdog} takes the muffler and the place at the door, {boss} must lie on the floor with the rest. Afterwards {folk} take over the hotel.
        revelation: If {boss} is exposed but the picture is never taken, everyone survives Saturday. The print stays the same, except that its calendar shows the Saturday after.
        rejection: If the heroes swim for it, others lie in their places. A month later they are in a new photograph, of a railway carriage full of bodies.
        reversion: If {folk} turn on {underdog} and smash the camera, nothing is left to pose for. {boss} lives, and takes to photographing each season's guests, to be safe.
        revocation: If the print and plate are burned and the flood drops, the guests go home laughing. {boss} papers the room green again, and leaves the pipe in.
        reconciliation: If {boss} is promised the survivor's place in a staged picture, the tap is never turned. The guests pay their bills on Sunday, and discuss the weather.
        resolution: If all forty hold the pose, the picture comes true and harms nobody. {underdog} admits scraping the plate and lies down too, and {boss} is handed to the police.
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
        home: New Mardle
        stage: the new churchyard
        deadline: All Souls
      props:
        local: the village schoolmistress
        outsider: the Ordnance surveyor
        aide: the dean's curate
        beast: the navvies' lurcher
        gear: the pickaxes
        garb: Water Board oilskins
        token: the old church's weathercock
        fare: curd tarts
        pay: pound notes
        game: skittles
        chore: carrying beds upstairs
        alarm: the school bell
        nook: the hilltop hay barn
        store: the dam workshop
        office: the new vicarage
      premise: Six hundred dead are burrowing uphill from a drowned village, straight for the homes of {folk}. {boss} means to meet them with dynamite. {underdog} wants to ask what they are after, and {judge} has until {deadline} to choose.
      lie: the dead were decently moved, and have risen out of hatred for the living
      truth: "{boss} left the dead behind and paved the new kitchens with their headstones, which they are following"
      bind: "{underdog} signed for six hundred reburials, and read the service over boxes of sand"
      terms: "{judge} will have the charges fired, unless someone can turn the dead aside."
      people:
        boss:
          role: engineer to the Water Board
          dress: Wears rubber boots, and sleeps in a hammock.
          want: To blow the dead to pieces before they reach a kitchen.
          hook: Offers the heroes two pounds a day to lay charges, and lends them ear plugs.
        underdog:
          role: parish clerk
          dress: Carries the burial register, swollen with damp.
          want: To get every one of the dead a proper place.
          hook: Asks the heroes to put an ear to the ground, and take down any names.
        second:
          role: dairy farmer
          dress: Wears clogs, and has stood the bed in four milk pails.
          want: To keep {folk} from losing a second home.
          secret: Has a first spouse among the burrowing dead, and a second in the house.
          hook: Asks the heroes to find out what is knocking under the kitchen, ahead of the rest.
        judge:
          role: rural dean
          age: aged
          dress: Wears gaiters, and treads very lightly.
          want: To protect the living without insulting the dead.
          secret: Has heard an old nurse down there, asking whether the child has grown.
          hook: Asks the heroes to find out whether the dead can be reasoned with.
        witness:
          role: monumental mason
          dress: Wears a paper hat, and will not step on a flagstone.
          want: To finish one honest inscription before the dead arrive.
          secret: Laid the headstones face down for {boss}, at ninepence each.
          hook: Asks the heroes which way the furrow is heading, and goes white.
      phrases:
        way-in-success: "{underdog} copies out a page of the burial register for the heroes. The dead will pause for anyone who greets them by name."
        way-in-failure: A hero offers to dig in the new churchyard. {underdog} slams the register shut, and sends them to listen alone in the rain.
        approach-success: "{boss} shows the heroes a map of where the charges will lie, and will not come indoors at any of the new farms."
        approach-failure: A hero asks why {boss} sleeps in a hammock. The engineer has their boots and spades impounded as Water Board property.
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
          lead: "{crew} dug a trench across the furrow, and will not go back for their tools."
          text: "The heroes must climb down and listen as the dead come through the wall. Each has a question: a miller, two feuding aunts, a child who has lost her place."
          find: All ask the same in the end. "Who has got my name? I can feel it up there, with a fire on it. {boss} took it off me with a crowbar."
          hint: "\"Nobody moved us. We heard {underdog} up top, ticking us off as done.\""
          won: The heroes answer every question politely. The miller agrees to pass a message back along the line whenever they ask.
        - title: Ninepence Each
          at: the mason's yard
          job: persuade
          who: witness
          lead: The new graves have only numbered pegs, yet {witness} has been busy all year.
          text: The heroes must get {witness} down off the roof of the shed.
          find: "\"{boss} said it was good slate going to waste. Every floor in the village. They only want to lie under their own stones, and they'll pull down whatever is on top.\""
          hint: "\"I filled the coffins from my sand heap. {underdog} was promised the corner farm, and held the sacks.\""
          won: "{witness} climbs down, and gives the heroes a list of which stone lies in which kitchen."
        - title: The Early One
          at: the end cottage
          job: reach
          lead: The family at the end cottage has not been seen since Tuesday, and {crew} guard the gate.
          text: The heroes must get in and lever up {proof}. The chairs are sunk to their seats, and four people's hair shows between the flags.
          find: The underside reads "Ann Garth, 1840", with a Water Board lot number initialled by {boss}. Ann is holding on to it. Wherever it is carried, she follows quietly.
          hint: "Tucked in her shroud is a ticket: \"Removed and reburied. Witnessed, {underdog}.\""
          won: Ann follows {proof} out into the garden, and the floor loosens. The heroes haul the family up by the hair, alive.
      steps:
        - title: The First Charge
          at: the turnip field
          threat: "{crew} are about to fire a trial charge at the turnip field."
          done: "The dead are in pieces, and the pieces are faster."
          stopped: The fuse is pulled, and the dead come on at a walk, whole and still willing to talk.
        - title: The Carts
          at: the common barn
          threat: "{crew} are taking every cart and crowbar from the common barn."
          done: Any stone must be lifted and carried by hand.
          stopped: Six carts and a dozen crowbars are hidden under the hay, enough to shift a kitchen floor in minutes.
        - title: The Curfew
          at: "{home}"
          threat: "{crew} are nailing {folk} into their houses at {home}, for safety."
          done: "Every family is shut in, with the dead burrowing towards the kitchen floor."
          stopped: The nails are thrown in the pond, and {folk} sit up in their gardens with the doors open.
      finale: The ground breaks like a wave at the edge of the village. The heroes must lead {folk} in tearing up their floors and running the stones to {stage}, with hands rising at their heels. The way lies over the charges, and {boss} has the plunger.
      dilemma: "{underdog} can stand in the furrow and call the register, admitting each false entry, which halts the dead for a while, or stay silent and run."
      ends:
        win: six hundred lie down under their own names, and {folk} make do with earth floors
        lose: the farms sink to the eaves, and the parish is together again
        deal: the dead keep the village, and the Board builds {folk} another on rock
      endings:
        revolution: If {folk} take the plunger and the Board's hut, the parish council takes over the reservoir. {underdog} chairs it, and {boss} carries every stone.
        revelation: If {boss} is dismissed but the floors are sealed as evidence, the dead keep coming. {folk} watch from the hill as the kitchens go under, one by one.
        rejection: If the heroes leave before All Souls, the farms are pulled down and their slate is sold. Six hundred furrows set off across England.
        reversion: If {underdog} takes all the blame, the charges are fired. The pieces cannot tell one stone from another, and burrow under every paved floor in the dale.
        revocation: If the stones are tipped into the reservoir, the dead turn round and follow. They lie as before, until the first dry summer brings someone looking for slate.
        reconciliation: If {boss} will pay for new houses to avoid an inquiry, the charges are lifted. {folk} move to the crag, and the dead settle under the empty kitchens.
        resolution: If every stone is stood upright at {stage}, the dead bed down beneath them. {underdog} gives up the corner farm, and reads the service again, honestly.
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
        local: the retired governess
        outsider: the creditors' valuer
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
        nook: the overgrown boathouse
        store: the packing shed
        office: the gate lodge
      premise: "{boss} is ruined and dying, and only twelve people have stayed loyal. They are to share what is left, if they come to one last supper in the family tomb. {underdog} begs them not to go, but {judge} thinks that is only envy at not being invited."
      lie: the fortune is gone, and the supper is a poor invalid's way of saying thank you
      truth: "{boss} faked the ruin to find twelve true friends, and means to be sealed in with them"
      bind: "{underdog} learned that the ruin was false, and took five hundred pounds to keep quiet"
      terms: "{judge} will turn the key on the supper for one hour, as instructed, unless shown that harm is meant."
      people:
        boss:
          role: owner of the glassworks
          age: aged
          dress: Wears a darned shawl over very good linen, and holds on to people's hands.
          want: Never to be left alone again.
          hook: Offers the heroes the last bottle in the cellar, and is so touched if they stay that two more chairs are ordered.
        underdog:
          role: former private secretary
          dress: Wears new boots, and tries to hide them.
          want: To keep {folk} from the supper, without admitting to a bribe.
          hook: Asks the heroes to find out why a bankrupt is still paying glaziers.
        second:
          role: retired glassblower
          age: aged
          dress: Wears a Sunday suit, and carries a can of broth.
          want: To see an old employer decently through to the end.
          secret: Has pawned everything to pay the invalid's doctor.
          hook: Asks the heroes to look for the old nurse, who called last month and has not written since.
        judge:
          role: family solicitor
          dress: Wears a black stock, and a glass key on a ribbon.
          want: To carry out a client's last wish to the letter.
          secret: Holds a sealed order to go abroad straight after locking the door.
          hook: Asks the heroes to witness the will, and to say if anything strikes them.
        witness:
          role: taxidermist
          dress: Wears a canvas apron, and glances at the colour of people's eyes.
          want: To cancel a large order.
          secret: Has been paid by {boss} for thirteen pairs of glass eyes, matched from photographs.
          hook: Shows the heroes thirteen photographs, and asks whether any of the sitters are ill.
      phrases:
        way-in-success: "{underdog} gives the heroes a secretary's old key to the works, and the names of all twelve guests."
        way-in-failure: A hero asks who paid for those new boots. {underdog} walks out, and {folk} decide that the heroes are after the bequest.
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
          at: the annealing shed
          job: reach
          lead: One furnace is still alight at the bankrupt works.
          text: The heroes must get past {crew} to a tall case under a tarpaulin.
          find: It is a trial piece, with a ground-glass door that cannot be reopened. The family's old nurse sits inside, quite fresh, with her knuckles broken. {boss} has noted, "Fifty minutes. Must find a way to keep them smiling."
          hint: The wages book shows the works in profit. It is in {underdog}'s writing, and stops on the day of a payment of five hundred pounds.
          won: The heroes replace the tarpaulin unseen, and take an offcut of the glass on which to practise breaking it.
        - title: Thirteen Pairs
          at: the taxidermist's shop
          job: persuade
          who: witness
          lead: "{witness} has been sketching the old friends in church."
          text: The heroes must convince {witness} that the sketches are meant for a real tomb, and that the sitters do not know.
          find: "\"I was told they would be waxworks. Then {boss} asked how long a group would keep with the air pumped out, and whether hands could be made to hold.\""
          hint: "\"{underdog} brought the deposit, in gold, a week after the crash. I said, I thought the money was gone. I was told to hush.\""
          won: "{witness} stops work on the order, and gives the heroes a pair of glass eyes labelled with {second}'s name."
        - title: The Place Cards
          at: the sickroom
          job: reach
          lead: "{boss} works on a drawing every night, and sleeps on it."
          text: The heroes must ease {proof} from under the pillow. The sleeper catches a wrist, and murmurs, "You won't go, will you?"
          find: It shows thirteen at table, with a pump under the floor that starts when the key turns. It is titled "For Ever". A cross marks a flaw in the north pane.
          hint: "One name is struck off. \"{underdog}: took the money. Not a true friend. May live.\""
          won: A hero murmurs "Never", and the hand lets go. {boss} sleeps on, and blames the maid for mislaying the drawing.
      steps:
        - title: The Rehearsal
          at: "{home}"
          threat: "{crew} are coming to {home}, to carry the frailest friend up to the Hall early."
          done: "One of {folk} is already seated, and does not wave back."
          stopped: The frailest friend is tucked up at home with a convenient cold, and {crew} carry back an empty chair.
        - title: The Hammers
          at: the smithy
          threat: "{crew} are buying up every sledgehammer at the smithy."
          done: There is nothing in the village heavy enough for plate glass.
          stopped: The smith keeps back one fourteen-pound hammer, and leaves it under a hedge by the lawn.
        - title: The Grandchildren
          at: the Sunday school
          threat: "{crew} are taking invitations to the Sunday school, for the friends' grandchildren."
          done: A children's table is laid in the tomb as well.
          stopped: The invitations are made into paper boats, and the children are taken to the seaside for the day.
      finale: "{folk} go in early, so as not to keep a friend waiting, and the door sighs shut. The candles begin to shrink, and nothing can be heard from inside. The heroes must get past {crew}, stop the pump and find the flaw, while {boss} beams round the table."
      dilemma: "{underdog} can admit the bribe, so that {crew} believe there is a pump and lend their glass cutters, or keep the money and stay silent."
      ends:
        win: the glass comes down, and {folk} live to inherit a real fortune
        lose: thirteen sit at supper on the lawn, and are much admired
        deal: "{boss} dies in bed within the week, and is never once left alone"
      endings:
        revolution: If {folk} break out and have {boss} declared insane, they become trustees of the fortune. {underdog} manages the works, and decides who may visit.
        revelation: If the false ruin is exposed but the pump is not, {folk} forgive everything. The supper is put off for a week, and they all accept again.
        rejection: If the heroes send their regrets, the door is locked on time. Other rich invalids come to see the result, and ask {crew} for estimates.
        reversion: If {underdog} is thrown out as a jealous liar, nobody inside even looks round. The will provides for a second tomb, for everyone who comes to mourn.
        revocation: If the pump fails unnoticed, the door is cut open after a stuffy hour. {folk} go on bringing soup, and {boss} sends for a better pump.
        reconciliation: If {folk} swear to sit by the bed in turns, {boss} stops the pump. The end comes six days later, with someone holding each hand.
        resolution: If the north pane is broken in time, all twelve climb out, and {judge} finds the hidden accounts. {underdog} hands back the bribe, and {second} shakes hands at last.
      tags: [murder, confinement]
  8C:
    a-good-age:
      title: A Good Age
      opening: It is a perfect harvest at Little Amity, where nobody has gone to the workhouse in thirty years. The very old are out mowing with the rest, grey-faced and terribly fast. One stops to get his breath, and his daughter looks at him, and he starts again.
      nouns:
        crew: the bearers
        folk: the old hands
        prize: the winter's keep
        proof: the cake tin
        den: the bakehouse
        home: the almshouse
        stage: the last field
        deadline: harvest home
      props:
        local: the young district nurse
        outsider: the folk song collector
        aide: the coroner's clerk
        beast: the sexton's collie
        gear: the coffin straps
        garb: black crape hatbands
        token: the corn dolly
        fare: bread and onions
        pay: harvest shillings
        game: ring the bull
        chore: whetting scythes
        alarm: the tenor bell
        nook: the willow pond
        store: the bier house
        office: the Wheatsheaf Inn
      premise: An old mower fell behind on Monday, and died in his sleep on Tuesday. {boss} says that it was a good age, as it always is. {underdog} has asked for an inquest, and {folk} are working as if their lives depended on it. {judge} sees nothing to look into.
      lie: the old people of the village just slip away when their work is done
      truth: "{boss} takes a poisoned seed cake to whoever falls behind, whenever the family asks"
      bind: "{underdog} asked for the cake last winter, for a bedridden father"
      terms: "{judge} will order the graves opened only if given the means of death, and one relative who will speak."
      people:
        boss:
          role: baker and layer-out
          dress: Wears a spotless apron, and has a way of asking how people are keeping.
          want: To see that no family goes hungry for the sake of someone past work.
          hook: Offers the heroes beds and harvest wages, and notices which of them tires first.
        underdog:
          role: carter
          dress: Wears a dead man's waistcoat, and cannot bear the smell of caraway.
          want: To get {folk} through the harvest alive.
          hook: Asks the heroes to mow by moonlight, so that the slowest strips look finished.
        second:
          role: oldest of the mowers
          age: aged
          dress: Wears boot blacking on white hair, and a hidden splint.
          want: To last one more year, and see a grandchild married.
          secret: Has been eating only raw turnips since the family began offering cake.
          hook: Asks the heroes to taste a gift of cake, or find a chemist who will test it.
        judge:
          role: district coroner
          dress: Wears cycling clips, and is always given a good tea.
          want: To retire to this delightful village.
          secret: Has signed forty certificates here without turning back a sheet.
          hook: Asks the heroes to set a troubled carter's mind at rest.
        witness:
          role: village shopkeeper
          dress: Wears sleeve guards, and runs up the stepladder to show that it can be done.
          want: To hide a failing hip.
          secret: Sells {boss} flypapers by the gross, and funeral ham to families in advance.
          hook: Asks the heroes to lift some sacks after dark, and tell nobody.
      phrases:
        way-in-success: By dawn three slow strips are mown. {underdog} lends the heroes a cart, and tells them to eat nothing that comes as a present.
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
          lead: The mower's family had let his room before he died.
          text: The heroes must search it during the funeral tea. Everyone downstairs goes quiet whenever a board creaks.
          find: There are caraway seeds in the bed, and a dead sparrow by the crumbs on the sill. The door has a bolt on the outside. The doily is one of those that {boss} crochets.
          hint: He had scratched a list of friends behind the bed, each with the relative who asked for the cake. The last is "Old Tom, by {underdog}".
          won: The heroes are downstairs before they are missed, with the crumbs and the sparrow wrapped up for a chemist.
        - title: Flypapers
          at: the village shop
          job: persuade
          who: witness
          lead: There is not one flypaper hanging in the bakehouse, although the baker buys hundreds.
          text: "{witness} will talk only to someone who promises a home in another parish."
          find: "\"You leave an empty plate on the bakehouse step, with your name under it. {boss} does the rest. They all know what it is, when it comes. Mostly they say thank you.\""
          hint: "\"{underdog} bought the funeral ham on a Friday, and the old man was well until Sunday.\""
          won: "{witness} sits down for the first time in months, and gives the heroes a bottle of emetic that works if taken quickly."
        - title: The Plates
          at: the bakehouse loft
          job: reach
          lead: "{boss} keeps one tin apart from the others."
          text: The heroes must get into the loft while the dough is being knocked back below. {crew} are sitting in the yard, with a new coffin.
          find: "{proof} holds grey sugar, and thirty years of slips in every family's writing. Nine are new, marked by {boss} for harvest home. One says \"the visitors\"."
          hint: A slip from January reads, "For my father, please. I am so tired. {underdog}."
          won: The heroes are down the ladder with {proof} before the dough has risen, and know which nine old people to guard.
      steps:
        - title: The Pace
          at: the long acre
          threat: "{crew} are putting the youngest mowers at the head of the line at the long acre."
          done: "Four more of {folk} have fallen behind."
          stopped: The heroes lead the line at a stroll, and every one of {folk} finishes level.
        - title: The Fitting
          at: "{home}"
          threat: "{crew} are calling at {home} with a tape measure, and a basket."
          done: "One of {folk} has died in the night, with crumbs on the quilt."
          stopped: The basket goes on the fire, and all of {folk} come down to breakfast.
        - title: The Bicycle
          at: the turnpike
          threat: "{crew} are felling an elm across the turnpike, and cutting the telegraph wire."
          done: "No help can come, and nobody can leave by road."
          stopped: The elm stays standing, and a wire goes to the county town for a doctor and a wagon.
      finale: The last sheaf is cut, and nine old people are seated round it with nine plates. The village stands round, singing, scythes in hand. The heroes must get {proof} to {judge} and {folk} out through the ring, as {boss} cuts the coroner a slice.
      dilemma: "{underdog} can testify to having a father poisoned, and stand trial for it, or sing with the rest."
      ends:
        win: the churchyard is opened, and {folk} sit down in the sun at last
        lose: nine are buried at a good age, and the village winters well
        deal: the tin goes down the well, and every house pays a penny a week for the old
      endings:
        revolution: If {folk} take up their scythes and call in the deeds to their farms, the old rule Little Amity. {boss} is sent to mow, and must keep up.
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
        home: the hotel garage
        stage: the mirror saloon
        deadline: the signing
      props:
        local: the valley schoolmaster
        outsider: the American correspondent
        aide: the president's private secretary
        beast: the legation dachshund
        gear: the portable typewriters
        garb: morning coats and rosettes
        token: the valley's painted cowbell
        fare: rye bread and sausage
        pay: Swiss francs
        game: tarock
        chore: copying out petitions
        alarm: the hotel fire bell
        nook: the shuttered bandstand
        store: the trunk room
        office: the president's villa
      premise: The dead of the last war have sent envoys to a peace conference, and want a country. {boss} proposes to give them {prize}, and promises that {folk} will not have to move. {underdog} speaks for the valley, and {judge} holds the casting vote.
      lie: the dead want only empty ground to lie in, and will be quiet neighbours
      truth: "{boss} has promised the dead the valley's warm bodies, in return for an army"
      bind: "{underdog} called the dead to the conference, hoping that they would frighten the powers into fairness"
      terms: "{judge} will sign, unless one of the powers is shown to have made a private bargain."
      people:
        boss:
          role: foreign minister
          dress: Wears the sash of three orders, and fur-lined gloves for shaking hands upstairs.
          want: To go home with an ally that cannot be killed.
          hook: Offers the heroes diplomatic passports, if they will take a census of the valley with heights and chest sizes.
        underdog:
          role: deputy for the valley
          dress: Wears a borrowed tailcoat, and a bugle cord with no bugle.
          want: To get {folk} a seat at the table, and the fourth delegation sent home.
          hook: Asks the heroes to carry a note to the top floor, from which no waiter has returned the same.
        second:
          role: village mayor
          dress: Wears a sheepskin, and carries a petition with four thousand marks.
          want: To keep the valley for the living.
          secret: Has seen a son among the envoys, who looked the family over like a tailor.
          hook: Asks the heroes why every door in the valley has been chalked with a stranger's name.
        judge:
          role: president of the conference
          age: aged
          dress: Wears a frock coat, and stoops as if under a full pack.
          want: To sign a peace that lasts, and be forgiven.
          secret: Ordered the attack in which most of the fourth delegation fell.
          hook: Asks the heroes to learn what the dead want, being unable to face them.
        witness:
          role: conference interpreter
          dress: Wears three mufflers, and has frostbite in one ear.
          want: To forget a language picked up last week.
          secret: Translated at midnight for {boss}, and softened one word in the public text.
          hook: Asks the heroes for brandy, and to sit on the side nearest the lift.
      phrases:
        way-in-success: "{underdog} lends the heroes an old army greatcoat, and teaches them the salute that the dead will return."
        way-in-failure: A hero wonders aloud who invited the dead. {underdog} takes back the note, and sends it up with a frightened waiter instead.
        approach-success: "{boss} gives the heroes cards for the delegates' lounge. On the desk they glimpse an order for four thousand pairs of boots."
        approach-failure: "{boss} smiles throughout, and afterwards has the heroes' visas queried. They must report to the hotel desk twice a day."
        briefing-success: "{judge} names the heroes conference messengers, and wonders why {boss} has booked the card room for a talk with a rival power."
        briefing-failure: Mud drips on the table, and {judge} loses the thread. The heroes are barred from the sessions as persons of no nation.
      ties:
        - {between: [boss, judge], label: allies, text: "{boss} has kept {judge} in office for years, and has lately been seen with the rivals."}
        - {between: [underdog, second], label: elected, text: "{second} sold a cow to send {underdog} to the conference."}
        - {between: [boss, witness], label: hostage, text: "{boss} holds the passport of {witness}, and has hinted at a posting upstairs."}
      clues:
        - title: The Top Floor
          at: the top-floor suites
          job: reach
          lead: Three waiters took up the coffee, and came down marching.
          text: The heroes must get past {crew} and cross a corridor knee-deep in mud. The dead stand in the bedrooms, two hundred to a room, and are very polite.
          find: They are practising on a waiter, getting in and out of him by turns. One says, "{boss} has promised us one each. We only have to fight once more."
          hint: On a pillow lies a bugle, with a card. "Come and tell them what it cost. {underdog}."
          won: The heroes bring the waiter down with them, himself again. A dead sergeant promises them a hearing, if they ever have something in writing.
        - title: One Word
          at: the Turkish bath
          job: persuade
          who: witness
          lead: "{witness} has sat in the steam room since Tuesday, and cannot get warm."
          text: The heroes must draw {witness} out, while something listens at the drain.
          find: "\"The treaty says that they shall occupy the valley. The real word was inhabitants. The dead think the war will be a short one. {boss} told me not to translate the rest.\""
          hint: "\"They were asleep, you know. They keep asking for {underdog}, who blew reveille and can blow lights out.\""
          won: "{witness} gets warm at last, and teaches the heroes to say \"You have been cheated\" in the language of the dead."
        - title: The Red Box
          at: the cipher room
          job: reach
          lead: A courier leaves tonight with a page that the other powers have not seen.
          text: The heroes must take {proof} from the dispatch box before it reaches the train. Both rival legations have sent burglars too.
          find: "{boss} grants four thousand living bodies, to serve \"for the duration, and all future wars\". Those last words are missing from the copy given to the dead."
          hint: A note is attached. "If {underdog} makes trouble, tell the valley who woke them."
          won: The rival burglars are caught instead, and the courier leaves with a dinner menu in the dispatch box.
      steps:
        - title: The Pact
          at: the card room
          threat: "{crew} are at the card room, offering a rival power a regiment of its own."
          done: "Two votes are bought, and a second valley is on the table."
          stopped: The rival envoy walks out of the card room, and lets it be known that one vote is still free.
        - title: The Advance Party
          at: "{home}"
          threat: "{crew} are coming to {home}, to pick ten strong petitioners as a token of good faith."
          done: "Ten of {folk} stand to attention, and do not know their wives."
          stopped: The ten hide in the inspection pit under a limousine, and {boss} has to apologise upstairs.
        - title: The Pass
          at: the frontier post
          threat: "{crew} are closing the frontier post, with the valley's carts in sight."
          done: Nobody can leave the valley before the ink is dry.
          stopped: The barrier stays up, and the valley's children are carted over the frontier by nightfall.
      finale: The mirrors fill with soldiers, rank behind rank, each standing behind one of {folk}. The heroes must get {proof} past {crew} and read it to the dead before {judge} signs. Then they must get the living out of the way of a mutiny.
      dilemma: "{underdog} can take up the bugle and sound lights out, showing the valley who woke the dead, or leave the dead to go when they choose."
      ends:
        win: the dead march away with {boss} in the middle, and {folk} keep their valley
        lose: four thousand people fall in by the road, and the next war starts in spring
        deal: the dead get the high pasture, and a vote on every future war
      endings:
        revolution: If the dead change sides, they stand guard while the valley declares itself a nation. {underdog} takes the minister's seat, and {boss} waits in the garage with a petition.
        revelation: If {proof} is read to the powers but not to the dead, {boss} resigns. The top floor stays occupied, and two other ministers go up to make offers.
        rejection: If the heroes take the night train, the treaty passes unread. Soon every power is digging up its battlefields, and looking for a valley to spare.
        reversion: If {folk} learn who woke the dead and disown {underdog}, nobody speaks for the valley. Four thousand bodies prove too few, and the dead ask for a province.
        revocation: If the conference breaks up unsigned, the dead go back to their trenches to wait. The frontier is still in dispute, and the hotel is booked for next year.
        reconciliation: If the dead are offered empty mountain ground and a say before any war is declared, they give up the bodies. {boss} signs, and goes home without an army.
        resolution: If the dead hear {proof} and {underdog} sounds lights out, they lie down for good. The deputy resigns before the valley can ask, and is elected again.
      tags: [undead, bereavement]
