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
      premise: Floods have cut off a spa hotel, where a photograph shows how everyone will die. {boss} is taking every precaution, and wants {folk} locked in one safe place. {underdog} says that each precaution makes the picture truer, and {judge} must choose.
      lie: there is no such room in the hotel, and the precautions are working
      truth: "{boss} is the one survivor in the picture, and is making the rest of it come true"
      bind: "{underdog} was among the dead in the picture too, and scraped that face off the plate"
      terms: "{judge} will order everyone into the shelter on {deadline}, unless shown that it is the room in the picture."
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
        - title: White Paint
          at: the paint store
          job: persuade
          who: witness
          lead: "{witness} smells of fresh paint, and nothing upstairs is wet."
          text: The heroes must find {witness} in the photograph, and break the news gently.
          find: "\"The green in the plunge room is just paper, over my white. {boss} had me putty the vents and lead in a gas pipe. It must all be just so, or it might be a different ending.\""
          hint: "\"{underdog} borrowed my razor on Monday, and took it into the darkroom, crying.\""
        - title: The Edge
          at: the hotel safe
          job: reach
          lead: The print is an inch narrower than its mount.
          text: The heroes must open the safe while {crew} patrol. Every slip and noise drives them towards the cellar stairs.
          find: "{proof} shows a door with a glass port. {boss} looks in from outside, alive, in a striped muffler. The face is partly hidden, and might be anyone who wore it."
          hint: The plate is here too, with one face scraped away. That body has its eyes open, and may only be posing.
      steps:
        - {title: The Boat, at: the boathouse, threat: "{crew} are about to stave in the punt at the boathouse, in case anyone should drown.", done: There is no way off but swimming.}
        - {title: The Dressing Gowns, at: "{home}", threat: "{crew} are taking the guests' clothes from {home}, to be fumigated, and handing out others.", done: Everyone is dressed as in the picture.}
        - {title: The Bromide, at: the dining room, threat: "{crew} are putting bromide in the soup at the dining room, for the nerves.", done: "{folk} are drowsy, and will go where they are led."}
      finale: The rising flood and {crew} drive everyone downstairs, and the green paper slides off the walls. The picture will come true, but it shows only people lying still. The heroes must stop the gas, pose forty terrified guests and take the photograph themselves.
      dilemma: "{underdog} can lie down in the scraped place and complete the picture, or run, and leave a real corpse to fill the gap."
      ends:
        win: the flash goes off, and {folk} get up from the floor
        lose: the picture is accurate, and {boss} gives it to the newspapers
        deal: "{boss} shuts off the gas and poses at the door, and nobody speaks of it again"
      tags: [murder, confinement]
  6C:
    parish-moving:
      title: The Parish Is Moving
      opening: Old Mardle lies under the new reservoir, and its people have been given model farms up the hill. A strip of ground forty yards wide is heaving slowly out of the water towards them. It has crossed two fields since Sunday, and if you kneel you can hear it talking.
      nouns:
        crew: the navvies
        folk: the smallholders
        prize: the new farms
        proof: the hearthstone
        den: the Water Board hut
        home: New Mardle
        stage: the new churchyard
        deadline: All Souls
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
        - title: Ninepence Each
          at: the mason's yard
          job: persuade
          who: witness
          lead: The new graves have only numbered pegs, yet {witness} has been busy all year.
          text: The heroes must get {witness} down off the roof of the shed.
          find: "\"{boss} said it was good slate going to waste. Every floor in the village. They only want to lie under their own stones, and they'll pull down whatever is on top.\""
          hint: "\"I filled the coffins from my sand heap. {underdog} was promised the corner farm, and held the sacks.\""
        - title: The Early One
          at: the end cottage
          job: reach
          lead: The family at the end cottage has not been seen since Tuesday, and {crew} guard the gate.
          text: The heroes must get in and lever up {proof}. The chairs are sunk to their seats, and four people's hair shows between the flags.
          find: The underside reads "Ann Garth, 1840", with a Water Board lot number initialled by {boss}. Ann is holding on to it. Wherever it is carried, she follows quietly.
          hint: "Tucked in her shroud is a ticket: \"Removed and reburied. Witnessed, {underdog}.\""
      steps:
        - {title: The First Charge, at: the turnip field, threat: "{crew} are about to fire a trial charge at the turnip field.", done: "The dead are in pieces, and the pieces are faster."}
        - {title: The Carts, at: the common barn, threat: "{crew} are taking every cart and crowbar from the common barn.", done: Any stone must be lifted and carried by hand.}
        - {title: The Curfew, at: "{home}", threat: "{crew} are nailing {folk} into their houses at {home}, for safety.", done: "Every family is shut in, with the dead burrowing towards the kitchen floor."}
      finale: The ground breaks like a wave at the edge of the village. The heroes must lead {folk} in tearing up their floors and running the stones to {stage}, with hands rising at their heels. The way lies over the charges, and {boss} has the plunger.
      dilemma: "{underdog} can stand in the furrow and call the register, admitting each false entry, which halts the dead for a while, or stay silent and run."
      ends:
        win: six hundred lie down under their own names, and {folk} make do with earth floors
        lose: the farms sink to the eaves, and the parish is together again
        deal: the dead keep the village, and the Board builds {folk} another on rock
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
          find: It is a trial piece, with a ground-glass door that cannot be reopened. The old nurse sits inside, quite fresh, with her knuckles broken. {boss} has noted, "Fifty minutes. Must find a way to keep them smiling."
          hint: The wages book shows the works in profit. It is in {underdog}'s writing, and stops on the day of a payment of five hundred pounds.
        - title: Thirteen Pairs
          at: the taxidermist's shop
          job: persuade
          who: witness
          lead: "{witness} has been sketching the old friends in church."
          text: The heroes must convince {witness} that the sketches are meant for a real tomb, and that the sitters do not know.
          find: "\"I was told they would be waxworks. Then {boss} asked how long a group would keep with the air pumped out, and whether hands could be made to hold.\""
          hint: "\"{underdog} brought the deposit, in gold, a week after the crash. I said, I thought the money was gone. I was told to hush.\""
        - title: The Place Cards
          at: the sickroom
          job: reach
          lead: "{boss} works on a drawing every night, and sleeps on it."
          text: The heroes must ease {proof} from under the pillow. The sleeper catches a wrist, and murmurs, "You won't go, will you?"
          find: It shows thirteen at table, with a pump under the floor that starts when the key turns. It is titled "For Ever". A cross marks a flaw in the north pane.
          hint: "One name is struck off. \"{underdog}: took the money. Not a true friend. May live.\""
      steps:
        - {title: The Rehearsal, at: "{home}", threat: "{crew} are coming to {home}, to carry the frailest friend up to the Hall early.", done: "One of {folk} is already seated, and does not wave back."}
        - {title: The Hammers, at: the smithy, threat: "{crew} are buying up every sledgehammer at the smithy.", done: There is nothing in the village heavy enough for plate glass.}
        - {title: The Grandchildren, at: the Sunday school, threat: "{crew} are taking invitations to the Sunday school, for the friends' grandchildren.", done: A children's table is laid in the tomb as well.}
      finale: "{folk} go in early, so as not to keep a friend waiting, and the door sighs shut. The candles begin to shrink, and nothing can be heard from inside. The heroes must get past {crew}, stop the pump and find the flaw, while {boss} beams round the table."
      dilemma: "{underdog} can admit the bribe, so that {crew} believe there is a pump and lend their glass cutters, or keep the money and stay silent."
      ends:
        win: the glass comes down, and {folk} live to inherit a real fortune
        lose: thirteen sit at supper on the lawn, and are much admired
        deal: "{boss} dies in bed within the week, and is never once left alone"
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
        - title: Flypapers
          at: the village shop
          job: persuade
          who: witness
          lead: There is not one flypaper hanging in the bakehouse, although the baker buys hundreds.
          text: "{witness} will talk only to someone who promises a home in another parish."
          find: "\"You leave an empty plate on the bakehouse step, with your name under it. {boss} does the rest. They all know what it is, when it comes. Mostly they say thank you.\""
          hint: "\"{underdog} bought the funeral ham on a Friday, and the old man was well until Sunday.\""
        - title: The Plates
          at: the bakehouse loft
          job: reach
          lead: "{boss} keeps one tin apart from the others."
          text: The heroes must get into the loft while the dough is being knocked back below. {crew} are sitting in the yard, with a new coffin.
          find: "{proof} holds grey sugar, and thirty years of slips in every family's writing. Nine are new, marked by {boss} for harvest home. One says \"the visitors\"."
          hint: A slip from January reads, "For my father, please. I am so tired. {underdog}."
      steps:
        - {title: The Pace, at: the long acre, threat: "{crew} are putting the youngest mowers at the head of the line at the long acre.", done: "Four more of {folk} have fallen behind."}
        - {title: The Fitting, at: "{home}", threat: "{crew} are calling at {home} with a tape measure, and a basket.", done: "One of {folk} has died in the night, with crumbs on the quilt."}
        - {title: The Bicycle, at: the turnpike, threat: "{crew} are felling an elm across the turnpike, and cutting the telegraph wire.", done: "No help can come, and nobody can leave by road."}
      finale: The last sheaf is cut, and nine old people are seated round it with nine plates. The village stands round, singing, scythes in hand. The heroes must get {proof} to {judge} and {folk} out through the ring, as {boss} cuts the coroner a slice.
      dilemma: "{underdog} can testify to having a father poisoned, and stand trial for it, or sing with the rest."
      ends:
        win: the churchyard is opened, and {folk} sit down in the sun at last
        lose: nine are buried at a good age, and the village winters well
        deal: the tin goes down the well, and every house pays a penny a week for the old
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
        - title: One Word
          at: the Turkish bath
          job: persuade
          who: witness
          lead: "{witness} has sat in the steam room since Tuesday, and cannot get warm."
          text: The heroes must draw {witness} out, while something listens at the drain.
          find: "\"The treaty says that they shall occupy the valley. The real word was inhabitants. The dead think the war will be a short one. {boss} told me not to translate the rest.\""
          hint: "\"They were asleep, you know. They keep asking for {underdog}, who blew reveille and can blow lights out.\""
        - title: The Red Box
          at: the cipher room
          job: reach
          lead: A courier leaves tonight with a page that the other powers have not seen.
          text: The heroes must take {proof} from the dispatch box before it reaches the train. Both rival legations have sent burglars too.
          find: "{boss} grants four thousand living bodies, to serve \"for the duration, and all future wars\". Those last words are missing from the copy given to the dead."
          hint: A note is attached. "If {underdog} makes trouble, tell the valley who woke them."
      steps:
        - {title: The Pact, at: the card room, threat: "{crew} are at the card room, offering a rival power a regiment of its own.", done: "Two votes are bought, and a second valley is on the table."}
        - {title: The Advance Party, at: "{home}", threat: "{crew} are coming to {home}, to pick ten strong petitioners as a token of good faith.", done: "Ten of {folk} stand to attention, and do not know their wives."}
        - {title: The Pass, at: the frontier post, threat: "{crew} are closing the frontier post, with the valley's carts in sight.", done: Nobody can leave the valley before the ink is dry.}
      finale: The mirrors fill with soldiers, rank behind rank, each standing behind one of {folk}. The heroes must get {proof} past {crew} and read it to the dead before {judge} signs. Then they must get the living out of the way of a mutiny.
      dilemma: "{underdog} can take up the bugle and sound lights out, showing the valley who woke the dead, or leave the dead to go when they choose."
      ends:
        win: the dead march away with {boss} in the middle, and {folk} keep their valley
        lose: four thousand people fall in by the road, and the next war starts in spring
        deal: the dead get the high pasture, and a vote on every future war
      tags: [undead, bereavement]
