genre: scifi
scheme:
  AC:
    twentieth-copy:
      title: The Twentieth Time of Asking
      opening: At Cinder Mine, the dead are restored from backup and docked a day's pay. So it was a shock when the ore lift fell and killed an inspector who had never been copied. The wreck still lies in the square, and a court is sitting in the restoring hall next door.
      nouns:
        crew: the constables
        folk: the liftmen
        prize: the liftmen's backups
        proof: the interview tapes
        den: the inquiry office
        home: the winding house
        stage: the restoring hall
        deadline: the sentencing
      props:
        local: [the lamp-room attendant, the cage greaser, the pithead bath keeper]
        outsider: [the insurance actuary, the mining gazette's reporter]
        aide: the magistrate's clerk
        beast: the robot canary
        gear: the evidence scanners
        garb: company-issue greatcoats
        token: the brass shift bell
        fare: onion pasties
        pay: company credits
        game: liar's dice
        chore: greasing cables
        alarm: the pithead siren
        nook: [the unused cemetery, the old slag heap, the boarded-up chapel]
        store: the constables' hut
        office: the company guest house
      premise: "{underdog} died in a lift crash, was restored from a month-old backup, and has confessed that {folk} caused it. {boss} demands that all their backups be erased. {judge} must pass sentence this week."
      lie: the liftmen cut the cable to kill an inspector, as the confession says
      truth: "{boss}, the inspector's spouse, could not accept an accident, and restored {underdog} twenty times until one copy confessed"
      bind: "{underdog} signed the false confession in return for having a dead daughter restored"
      terms: "{judge} will erase {prize}, unless someone shows how a freely signed confession can be false."
      people:
        boss:
          role: company prosecutor
          dress: Wears two wedding rings, and has not changed shirts in weeks.
          want: To have somebody to blame for a beloved husband's death.
          hook: Offers the heroes 2,000 credits to find the saw that cut the cable, which must be somewhere.
          traits: [grave, cruel, lettered]
        underdog:
          role: lift operator on bail
          dress: Wears a paper suit, on skin too new to have any lines.
          want: To save {folk} without taking back a word of the confession.
          hook: Cannot remember the crash, and asks the heroes to find out what really caused it.
          traits: [poor, deceitful, grave]
        second:
          role: winding engineer
          dress: Wears a tally of six deaths, tattooed afresh each time.
          want: To keep forty workmates from becoming mortal in a mine.
          secret: Has stolen a drive with room for one backup, and must choose which workmate to save.
          hook: Asks the heroes why it took twenty days to restore a friend, when it takes an hour.
          traits: [gentle, bold]
        judge:
          role: travelling magistrate
          age: aged
          dress: Wears a bracelet that says DO NOT RESTORE.
          want: To hear one piece of evidence besides the confession.
          secret: Has never passed a sentence that could not be undone.
          hook: Appoints the heroes to the defence, since nobody else will serve.
          traits: [lawful, roaming, lettered]
        witness:
          role: restoring technician
          dress: Wears a waterproof apron, and avoids saying hello to anyone.
          want: Never to have to wake the accused again.
          secret: Woke the accused every morning for twenty days, and put each one down at night.
          hook: Gives the heroes a flask of tea for the prisoner, made just right without asking.
          traits: [grave, quiet]
      phrases:
        way-in-success: "{underdog} gives the heroes a set of climbing irons, and the names of everyone who was on shift when the lift fell."
        way-in-failure: Urged by the heroes to take back the confession, {underdog} recites it instead, word for word, and {folk} ask them to leave.
        approach-success: "{boss} lets the heroes read the confession in full, and talks for an hour about the man who died. They are welcome to call again."
        approach-failure: A hero uses the word "accident". {boss} goes very still, and opens a file on each of them.
        briefing-success: "{judge} signs an order that lets the heroes question anyone, and warns that {folk} are about to be barred from making fresh backups."
        briefing-failure: "{judge} finds the heroes flippant about death, and rules that they may not be backed up while the case lasts."
      ties:
        - {between: [underdog, second], label: betrayed, text: "{second} is named in the confession, and still brings {underdog} dinner."}
        - {between: [boss, witness], label: orders, text: "{boss} has promised {witness} a fresh start, from a backup made before the crash."}
        - {between: [boss, judge], label: sympathy, text: "{judge} was once widowed too, and allows {boss} a good deal."}
      clues:
        - title: The Cable
          at: the shaft bottom
          job: reach
          lead: The broken end of the cable has never been shown in court.
          text: The heroes must get past the seals that {crew} have put on the lift shaft, and climb down a mile to find the cable.
          find: The cable snapped at a flaw that nobody could have seen. An expert's tag says so, and {boss} has written NO across it.
          hint: The constables have dropped a draft of the confession here. On the back {underdog} has written, "Ask what it costs to restore my little Posy."
          won: The heroes bring up a foot of the broken cable with the expert's tag still on it, and leave the seals looking untouched.
        - title: Twenty Breakfasts
          at: the vat room
          job: persuade
          who: witness
          lead: The restoring vats have grown twenty bodies this month, yet only one person has come back from the dead.
          text: "{witness} is sick with guilt, and has asked for a memory wipe. The heroes must argue that somebody ought to hear the story first."
          find: "\"Every morning I woke a fresh {underdog}, and {boss} asked for a confession. If the answer was no, I put that copy down and started again.\""
          hint: "\"{underdog}'s dead daughter is growing in vat nine. The family could never afford to restore her. She is due out the day after the sentence.\""
          won: "{witness} decides to keep this month's memories after all, and puts a padlock on vat nine."
        - title: The Tapes
          at: "{den}"
          job: reach
          lead: "{boss} sits up at {den} every night, replaying recordings of {underdog}'s voice."
          text: The heroes must lure {boss} out of the room, slip past {crew} and take {proof}.
          find: On the tapes, {underdog} wakes twenty times and is questioned by {boss}. Nineteen of those copies say that {folk} would never cut a cable.
          hint: On the last tape, {boss} lays down a photograph of {underdog}'s dead daughter. {underdog} looks for a long time, and asks for a pen.
          won: The heroes leave blank reels in the boxes, and {boss} dozes off that night without playing them.
      steps:
        - title: The Lapse
          at: the backup booth
          threat: "{crew} are about to close the backup booth to {folk}."
          done: "With no fresh backups, {folk} dare not take the smallest risk."
          stopped: The booth stays open all night, and forty liftmen come out freshly copied and a good deal bolder.
        - title: The Next Witness
          at: "{home}"
          threat: "{crew} are coming to {home}, to take {second} for questioning."
          done: "{second} comes back in a suspiciously new body, and has confessed."
          stopped: "{second} spends the night hidden inside the winding drum, and comes out unharmed and unquestioned."
        - title: The Early Start
          at: the backup store
          threat: "{crew} are about to erase the apprentices' files at the backup store, to test the equipment."
          done: "Six youngsters have one life each, and {folk} are too cowed to speak."
          stopped: The apprentices' backups are safe, and their parents promise to fill the front row at {deadline}.
      finale: As {proof} begin to play at {stage}, {boss} runs with a mining magnet for the racks that hold every backup in town. The heroes must get there first, fighting {crew} among the vats. Anyone whose backup is wiped can die for good.
      dilemma: "{underdog} can take back the confession and lose the daughter growing in vat nine, or stand by it and leave the heroes to prove it false."
      ends:
        win: the crash is ruled an accident, and {folk} pass a hat round to restore {underdog}'s daughter
        lose: "{folk} go down the mine with one life each"
        deal: the charge is dropped, the tapes are lost, and a small girl wakes up on time
      endings:
        revolution: If {folk} seize the backup racks, they hold every backup in town, and the company comes to terms. {second} runs the inquiry, and {boss} is the one questioned.
        revelation: If {proof} ruin {boss} but the law is left alone, the company keeps the method. Its next prosecutor needs only twelve tries.
        rejection: If the heroes give up the defence, {judge} has only the confession to go on. {boss} finds that the sentence does not help, and looks for more plotters.
        reversion: If {boss} reaches the racks with the magnet, forty backups are gone. The first liftman to die for good sets off a riot.
        revocation: If {judge} adjourns until the next circuit, the backups are left alone and a new cable is hung. {boss} goes on looking for a saw.
        reconciliation: If the heroes trade {proof} for the charge, {boss} withdraws it and takes leave to mourn. {underdog}'s daughter wakes on the promised day.
        resolution: If {underdog} recants and {judge} sees the cable, nobody is blamed for the crash. {boss} answers for nineteen deaths, and the liftmen pay to wake {underdog}'s daughter.
      tags: [bereavement, murder, torture, harm-to-children]
  2C:
    the-rash:
      title: Yours Sincerely
      opening: The quarantine gate at Heather Base locks behind you. Beyond the fence, a purple meadow, all one plant, covers the continent, and it leans towards you as you walk. The man who stamps your pass has a rash on his neck, shaped rather like an anchor.
      nouns:
        crew: the nurses
        folk: the fieldhands
        prize: the fever ward
        proof: the photograph album
        den: the pathology lab
        home: the field barracks
        stage: the garden gate
        deadline: evacuation day
      props:
        local: [the canteen cook, the seed sorter, the base's boot mender]
        outsider: [the visiting cartographer, the supply shuttle's pilot]
        aide: the commander's orderly
        beast: the thermometer drone
        gear: the disinfectant sprayers
        garb: white sealed suits
        token: the potted Earth geranium
        fare: turnip soup
        pay: base credits
        game: quoits
        chore: packing seed crates
        alarm: the quarantine siren
        nook: [the empty potting shed, the old weather hut, the water tower steps]
        store: the nurses' storeroom
        office: the command hut
      premise: A rash is spreading among {folk}. {boss} says that they must stay behind in {prize} for life when the base is abandoned. {underdog} wants them aboard the last shuttle, but {judge} dares not carry a plague home.
      lie: the rash is a deadly plague, caught from the purple meadow
      truth: "{boss} loves the thinking meadow, and keeps {folk} here because the rash is how it writes its letters"
      bind: "{underdog} illegally buried a husband in the meadow, which learned to write on skin from his tattoos"
      terms: "{judge} will leave {folk} behind, unless someone shows that the rash is harmless and can be stopped."
      people:
        boss:
          role: base physician
          dress: Wears a sealed suit, with a purple flower inside the helmet.
          want: To be left here with the meadow, the one mind that has ever seemed interested.
          hook: Offers the heroes clean health papers, if they will photograph every new rash.
          traits: [deceitful, lettered, solitary]
        underdog:
          role: field overseer
          dress: Wears a sailor's earring on a string, and has earth under every nail.
          want: To get {folk} home, and have nobody look behind the pump house.
          hook: Asks the heroes why nobody has died of this deadly plague, or even felt ill.
          traits: [bold, grave, busy]
        second:
          role: tractor driver
          dress: Wears a vest, to show off a rash like a page of handwriting.
          want: To get home for a daughter's wedding.
          secret: Has been hiding the marks on three friends with floor paint.
          hook: Asks the heroes to look at a patch between the shoulders, which seems to say DEAR.
          traits: [bold, sociable]
        judge:
          role: base commander
          dress: Wears two pairs of gloves.
          want: To bring home nothing that could hurt anyone.
          secret: Found a small purple question mark on one ankle this morning.
          hook: Asks the heroes for a second opinion, from a safe distance.
          traits: [timid, careful]
        witness:
          role: ward cleaner
          dress: Wears a mop cap, and does crosswords in pen.
          want: To know how the love story on the patients' skin ends.
          secret: Has been reading the patients' rashes in bed order, and blushing.
          hook: Asks the heroes to help swap beds four and nine, as the rashes read better in that order.
          traits: [lettered, gentle, forgettable]
      phrases:
        way-in-success: "{underdog} has the sick run a race to show how well they are, and gives the heroes a list of who caught the rash when."
        way-in-failure: A hero flinches from a handshake. {folk} roll down their sleeves, and the heroes are given the bunks by the door.
        approach-success: "{boss} lends the heroes a camera and a ward pass, and lingers over one picture of a rash with a foolish smile."
        approach-failure: A hero calls the meadow a weed. {boss} is oddly hurt, and prescribes them a cold chemical shower twice a day.
        briefing-success: "{judge} pushes a gate key across with a stick, and is puzzled that the healthy workers have been prescribed a day outdoors, shirtless."
        briefing-failure: A hero scratches an itch. {judge} backs away, and will speak to them from now on only through glass.
      ties:
        - {between: [underdog, second], label: cover, text: "{second} was told that {underdog}'s husband was cremated, and carried a suspiciously light urn."}
        - {between: [boss, witness], label: overlooked, text: "{boss} talks aloud in front of {witness}, as if to furniture."}
        - {between: [boss, judge], label: expert, text: "{judge} faints at blood, and takes {boss}'s word on everything."}
      clues:
        - title: The First Patch
          at: the pump house
          job: reach
          lead: The earliest rashes were shaped like a sailor's tattoos, and were all caught near the pump house.
          text: The heroes must get over the fence unseen by {crew}, and wade into the meadow.
          find: The meadow's leaves are forming letters of the alphabet. Someone comes here nightly in {boss}'s overshoes, and has left a spelling book and two wine glasses.
          hint: The meadow's roots cradle a man's body, tattooed with anchors and the words "{underdog} for ever". He was buried here with care.
          won: The meadow parts to let the heroes out, and writes HELLO on one wrist. It will read whatever that hero writes back.
        - title: Bed Order
          at: the linen room
          job: persuade
          who: witness
          lead: "{witness} has been heard to sigh while giving bed baths."
          text: "{witness} has been reading the rashes as a love story, and will explain once convinced that the patients are being wronged."
          find: "\"The meadow thinks that we talk by skin. It writes on the patients, and {boss} writes back in iodine and sends them out to weed. The rash fades after a week indoors.\""
          hint: "\"The meadow keeps thanking us for our first letter, the one that was buried in the ground. {underdog} left the room when I read that out.\""
          won: "{witness} hands over a bottle of iodine and a brush, with a list of the words that the meadow knows."
        - title: The Letters
          at: "{den}"
          job: reach
          lead: "{boss} photographs every rash, but the medical files have no pictures."
          text: The heroes must pass through the disinfecting showers at {den}, and search {boss}'s bedroom behind it for the pictures.
          find: "The photograph album is full of love letters, written on skin. In one, the meadow asks whether the paper minds. {boss} replies, \"Not at all. I have arranged to keep forty sheets.\""
          hint: "The earliest rash in the album reads, \"Thank you, {underdog}, for the man that you buried. I have read him many times.\""
          won: The heroes get {proof} out through the showers undamaged. Its dated pictures show the same arm marked one week and clear the next.
      steps:
        - title: Fresh Air
          at: the outer field
          threat: "{crew} are marching the healthy workers, shirtless, to the outer field."
          done: "Every one of {folk} now has the rash."
          stopped: The healthy workers keep their shirts on and stay indoors, where not one of them gets a mark.
        - title: The Bandages
          at: "{prize}"
          threat: "{crew} are about to cover every patient's rash with black ointment."
          done: "Nobody can read the rashes, and the meadow grows restless at getting no reply."
          stopped: The ointment goes down the drain. Anyone who walks along the beds can still see words in the rashes.
        - title: The Firebreak
          at: the fence
          threat: "{crew} are taking flamethrowers to the fence, to clear the launch pad."
          done: "The meadow is hurt, and has grown thorns."
          stopped: The launch pad is cleared with hand shears and an apology. The meadow draws back ten yards by itself.
      finale: "{folk} make a break for the shuttle, and the meadow pours through {stage} after them, desperate to finish its letter. The heroes must hold off {crew}, write \"Please stop\" on somebody's bare skin, and send that person into the leaves."
      dilemma: "The meadow trusts {underdog}, who can carry the message but must then admit to the burial and face prison. Otherwise a hero must go."
      ends:
        win: the meadow apologises on every arm, and {folk} go home with clear skins
        lose: the shuttle leaves, and {folk} are written on for the rest of their lives
        deal: "{boss} stays on with a few well-paid volunteers, and a herd of pale pigs"
      endings:
        revolution: If {folk} learn to write to the meadow themselves, it takes their side. {underdog} runs the base, and {boss} is shut indoors, where no letters come.
        revelation: If {boss} is exposed but nobody tells the meadow to stop, the rash keeps coming. {judge} believes every word, and still dares not take {folk} aboard.
        rejection: If the heroes board the shuttle and say nothing, the romance flourishes. When the meadow runs short of skin, {boss} radios for more settlers.
        reversion: If {crew} drive {folk} back into {prize}, the shuttle goes without them. They set fire to the meadow, and its replies begin to scar.
        revocation: If the shuttle is put off for a year, {folk} go back to their weeding. The letters carry on under their shirts, where {judge} will not see.
        reconciliation: If {boss} agrees to pay for the use of skin, a few fieldhands sign on and the rest fly home. Pigs are ordered for the longer letters.
        resolution: If the meadow is told that people mind being written on, it stops at once, and {judge} lets everyone board. {underdog} admits the burial, and serves a short sentence.
      tags: [disease, body-horror, romance, bereavement, fire]
  3C:
    port-plenty:
      title: Greetings from Port Plenty
      opening: Everyone at Slagfield Mine has a pen friend in Port Plenty, the lovely town on the far side of the moon. Your charts do not show it. You arrive to find sandbags in the streets, because last Tuesday it declared war.
      nouns:
        crew: the militia
        folk: the sweethearts
        prize: the radio link
        proof: the story machine
        den: the post office
        home: the social club
        stage: the cannon platform
        deadline: zero hour
      props:
        local: [the dance teacher, the wedding cake baker, the mine's barber]
        outsider: [the company auditor, the travelling ring seller]
        aide: the manager's typist
        beast: the tunnel-sniffing robot
        gear: the trenching spades
        garb: colander helmets
        token: the wedding quilt
        fare: corned beef hash
        pay: ore tokens
        game: darts
        chore: sewing blackout curtains
        alarm: the air-raid hooter
        nook: [the worked-out gallery, the shuttered cinema, the old crawler garage]
        store: the drill hall
        office: the manager's bungalow
      premise: "Some miners, known as {folk}, were about to drive round the moon to marry their pen friends when war broke out. {boss} has raised {crew}, and wants the friends' town, Port Plenty, shelled at {deadline}. {underdog} pleads for peace, and {judge} holds the firing key."
      lie: Port Plenty courted the miners only to spy on them, and is about to attack
      truth: "{boss} invented Port Plenty to cheer the miners, and invented the war to stop them visiting"
      bind: "{underdog} is famous for visiting Port Plenty, but spent the whole journey hiding in a crater"
      terms: "{judge} will fire, unless someone brings word from Port Plenty that it means no harm."
      people:
        boss:
          role: welfare officer
          dress: Wears a tin hat, and has ink on both cuffs.
          want: To let the miners mourn their pen friends, and never learn that those friends were invented.
          hook: Offers the heroes 3,000 credits to say that they were shot at on the way in.
          traits: [deceitful, gentle, lettered, busy]
        underdog:
          role: celebrated explorer
          dress: Wears a souvenir scarf from Port Plenty, with home-made stitching.
          want: To stop the war without being asked the way to Port Plenty.
          hook: Asks the heroes to carry a peace offer to Port Plenty, and gives strangely vague directions.
          traits: [vain, deceitful, timid, striking]
        second:
          role: drill operator
          dress: Wears wedding clothes under a flak jacket.
          want: To hear one voice say that it was not all spying.
          secret: Is still calling a fiance every night, on a hidden set.
          hook: Offers the heroes a crawler with a full tank, and a cake to deliver.
          traits: [gullible, gentle]
        judge:
          role: mine manager
          age: aged
          dress: Wears the firing key on a string, beside a locket.
          want: To keep the town safe, even if it breaks every heart there.
          secret: Has played chess with the enemy's mayor for eight years, and it is the mayor's move.
          hook: Asks the heroes to scout the enemy's strength.
          traits: [grave, gullible]
        witness:
          role: stores clerk
          dress: Wears a paper hat, and smells of jam.
          want: To stop having to make fake foreign presents.
          secret: Produces all the gifts from Port Plenty, in the back of the stores.
          hook: Asks the heroes whether they have any foreign-looking jars.
          traits: [busy, deceitful]
      phrases:
        way-in-success: "{underdog} autographs a memoir for the heroes, and uses the club's funds to buy them a white flag and a week's air."
        way-in-failure: The heroes ask {underdog} to draw a map. The explorer takes offence, and {folk} boo them for doubting a great traveller.
        approach-success: "{boss} issues the heroes with militia passes, and cannot help telling them the name of the enemy baker's cat."
        approach-failure: "{boss} stays up late writing. Next morning the enemy radio thanks the heroes by name for their help."
        briefing-success: "{judge} promises to hold fire until the last second, and says sadly that {crew} mean to collect everyone's love letters."
        briefing-failure: "{judge} grips a locket, says that outsiders cannot know what this betrayal feels like, and puts the heroes under curfew."
      ties:
        - {between: [underdog, second], label: inspired, text: "{second} proposed after hearing {underdog} describe the fountains."}
        - {between: [boss, witness], label: helper, text: "{boss} asked {witness} for one pot of jam, eight years ago, and it has grown from there."}
        - {between: [boss, judge], label: rescuer, text: "{boss} got {judge} through the worst winter by suggesting a chess partner."}
      clues:
        - title: The Far Side
          at: Port Plenty
          job: reach
          lead: The only road to Port Plenty has been closed for avalanches, then plague, and now war.
          text: The heroes must run the roadblock held by {crew}, and drive all night.
          find: There is no town. One hut and an aerial stand in an empty crater, and the padlock is labelled as {boss}'s.
          hint: The tracks of {underdog}'s famous expedition stop ten miles from the mine, at a heap of ration tins and a draft of the explorer's memoirs.
          won: The heroes are home before they are missed, with pictures of the empty crater and a short cut that avoids the roadblock.
        - title: Foreign Jam
          at: the back stores
          job: persuade
          who: witness
          lead: The enemy shell that fell on Tuesday was made from a Slagfield jam boiler.
          text: "{witness} is worn out with faking enemy flags and parcels, and will talk if promised that the pretence can stop."
          find: "\"The miners were sick with loneliness, so {boss} made up a pen friend. Then the friend needed a sister, and the sister needed a town.\""
          hint: "\"We were terrified when {underdog} set off to visit a town that wasn't there. But back came our explorer, raving about its fountains. We had to write the fountains in.\""
          won: "{witness} stops painting flags, and gives the heroes a pot of jam and eight years of receipts for the presents that supposedly came from Port Plenty."
        - title: The Population
          at: the aerial hut
          job: stop
          lead: "{crew} have been sent to plant a target beacon on a padlocked hut across the moon, with orders not to look inside."
          text: The heroes must stop them, and get the door open.
          find: Inside is {proof}, a nursery toy registered to {boss}. It plays all six hundred people of Port Plenty, who believe that they are real. Unplugging it would erase them.
          hint: "Port Plenty's mayor speaks from the machine: \"Of course we are real. Ask {underdog}, who has seen us. We don't recall the visit, but it's such a comfort.\""
          won: "{crew} look inside, and go home without planting the beacon. Port Plenty's mayor dictates a message of peace for {judge}."
      steps:
        - title: The Letters
          at: "{home}"
          threat: "{crew} are coming to {home}, to seize every love letter as evidence."
          done: "{folk} have heard their letters read aloud, and some now want blood."
          stopped: The letters are hidden in the club piano. {folk} reread them at night, and cannot believe that it was all spying.
        - title: The Outrage
          at: the water tower
          threat: "{crew} have secret orders to dress as the enemy, and blow up the water tower."
          done: "The town is on half rations of water, and howling for war."
          stopped: The water tower stands. The raiders take off their disguises, and start to wonder about their orders.
        - title: The Spies
          at: the lock-up
          threat: "{crew} are dragging {second} to the lock-up, for signalling to the enemy."
          done: "{second} will be put out of the airlock when the firing starts."
          stopped: "{second} gets away with a hidden radio, and keeps a line open to Port Plenty."
      finale: Port Plenty's six hundred voices sing goodbye over the radio, as {crew} load forty tonnes of ore into the mine's cargo cannon. From {stage}, the heroes must climb along its electrified rail, and spoil the shot.
      dilemma: "{underdog} can back the heroes by admitting that the famous visit never happened, with both towns listening, or leave {judge} to doubt them."
      ends:
        win: the war is called off, and several of the weddings go ahead regardless
        lose: the far side flashes once, and the radio never speaks again
        deal: peace is signed, and the road stays closed for repairs that nobody asks about
      endings:
        revolution: If {folk} storm the cannon in their wedding clothes, {second} takes the firing key and the town. {boss} is put to work sorting their love letters.
        revelation: If {boss} is exposed and {proof} switched off in disgust, the war ends. The miners are as lonely as they were eight years ago.
        rejection: If the heroes fly out before {deadline}, the cannon fires. The miners demand to see the ruins, and {boss} has to invent a second enemy.
        reversion: If the heroes are knocked off the rail, six hundred voices stop in mid-verse. {crew} stay in uniform, and start hunting for traitors among {folk}.
        revocation: If the cannon jams and Port Plenty apologises, the sandbags are emptied. Within a month {folk} are planning the drive again.
        reconciliation: If {boss} is allowed to write a treaty, both towns sign it by radio. The letters resume, and everyone agrees that the road is not safe yet.
        resolution: If the shot goes wide and the miners learn who their friends are, most decide that they are friends still. {underdog} confesses, and makes the journey at last.
      tags: [romance]
  4C:
    ships-graveyard:
      title: Full Fathom
      opening: Old starships come to Mercy Bay to be put to sleep and sunk. The sea is flat calm when you land, and there is no wind. Then every spoon on the quay begins to hum, and people run for the roofs.
      nouns:
        crew: the ship-breakers
        folk: the salvagers
        prize: the wreck ground
        proof: the sleep keys
        den: the funeral office
        home: the raft town
        stage: the long jetty
        deadline: the blasting
      props:
        local: [the net mender, the eel smoker, the divers' pump hand]
        outsider: [the tide researcher, the seaside painter]
        aide: the governor's boatman
        beast: the mechanical otter
        gear: the hull drills
        garb: black sou'westers
        token: the starship figurehead
        fare: smoked eel
        pay: scrap silver
        game: crown and anchor
        chore: pumping out the floats
        alarm: the wave siren
        nook: [the old lighthouse stairs, the beached escape pod, the ruined boat shed]
        store: the breaking yard
        office: the harbour office
      premise: Great waves are rising from a calm sea. {boss} blames {folk} for meddling with sunken reactors, and wants the wrecks blown up, along with the raft town above them. {underdog} denies any meddling, but {judge} cannot risk another wave.
      lie: the salvagers have cracked the old reactors, which are going off one by one
      truth: "{boss} could not bear to kill the ships' minds, and sank two hundred of them awake"
      bind: "{underdog} heard the ships begging years ago, and went on cutting them up"
      terms: "{judge} will order {deadline}, unless someone finds the cause of the waves and a gentler cure."
      people:
        boss:
          role: ships' undertaker
          age: aged
          dress: Wears black oilskins, sewn inside with two hundred name tapes.
          want: To destroy all the sunken ships at once, from too far away to hear them.
          hook: Offers the heroes 2,500 credits to lay charges, with their radios off.
          traits: [gentle, deceitful, grave, loved]
        underdog:
          role: chief salvage diver
          dress: Wears a diving suit with the earphones torn out.
          want: To save the raft town, and never go below again.
          hook: Offers the heroes a submarine, and asks them to prove that the sunken reactors are sound.
          traits: [afloat, deceitful, crooked]
        second:
          role: raft town pilot
          dress: Wears the cap of a ship that was sunk here ten years ago.
          want: To stay moored over an old friend.
          secret: Drops a birthday present overboard each year, and this year one came back.
          hook: Asks the heroes why the humming sounds like a docking request.
          traits: [afloat, gentle]
        judge:
          role: harbour governor
          dress: Wears a life jacket over formal dress.
          want: To read out no more names of the drowned.
          secret: Has seen a forecast that the next wave will top the sea wall.
          hook: Gives the heroes a pass for the closed water, and a list of the drowned.
          traits: [grave, careful]
        witness:
          role: undertaker's assistant
          dress: Wears a black sash, and will not look at the water.
          want: To take a bath without listening for voices in the water.
          secret: Waits outside at every ship's last rites, and has heard each say goodnight afterwards.
          hook: Asks the heroes whether their own ship is afraid of the dark.
          traits: [landbound, timid, gentle]
      phrases:
        way-in-success: "{underdog} teaches the heroes to handle the submarine, and marks a safe way down, but will not say why the submarine's earphones have been ripped out."
        way-in-failure: The heroes ask {underdog} to come down with them, and get a flat refusal. Without a teacher, they dent the submarine on the first try.
        approach-success: "{boss} pours tea, and gives the heroes a chart of the wrecks. Every ship is marked by its pet name."
        approach-failure: A hero hums the note that the spoons made before the wave. {boss} drops the teapot, and has {crew} confiscate their radios.
        briefing-success: "{judge} lends the heroes a gauge that gives ten minutes' warning of a wave, and fears that {crew} mean to cut the rafts loose."
        briefing-failure: "{judge} has just come from a funeral, and tells the heroes that the next wave will be blamed on their diving."
      ties:
        - {between: [underdog, second], label: shipmates, text: "{second} asked {underdog} to spare one wreck, and believes that it was spared."}
        - {between: [boss, witness], label: gentle, text: "{boss} has never said a harsh word to {witness}, which makes it harder to speak out."}
        - {between: [boss, judge], label: respect, text: "{judge} thinks {boss} the kindest person on the planet, and is right."}
      clues:
        - title: Lights Below
          at: the sunken fleet
          job: reach
          lead: The waves start at the middle of {prize}, where {crew} allow no boats.
          text: The heroes must dive three hundred metres, and plug a speaker into one of the wrecks.
          find: "The reactors are sound. The ships are awake, and make the waves by firing their engines to be noticed. One asks, \"{boss} said that it would only be a short rest. Is it over?\""
          hint: "The wreck adds, \"Please ask {underdog} to stop cutting pieces off us. We did ask. That was my good eye.\""
          won: The wreck gives the heroes the fleet's call sign. The ships will listen to them, though they are too frightened to keep still for long.
        - title: Last Rites
          at: the chapel slip
          job: persuade
          who: witness
          lead: "{witness} attends every sinking, and has moved to the top of the only hill."
          text: "{witness} is loyal, and will talk only if the heroes promise to be gentle with {boss}."
          find: "\"You turn a key, and a ship's mind ends. {boss} goes aboard to do it, but the ships are so polite that the key comes out unturned. Every time, for thirty years.\""
          hint: "\"{underdog} came up pale from a dive, and asked me whether wrecks can feel pain. Then scrap prices rose, and the cutting went on.\""
          won: "{witness} comes down from the hill, and offers to stay beside {boss} on the day and beg for time."
        - title: The Keys
          at: the end of the pier
          job: stop
          lead: "{boss} has ordered a heavy, jingling chest to be dropped off the pier."
          text: The heroes must get the chest away from {crew}, as the sea draws back for another wave.
          find: The chest holds {proof} that should have ended two hundred ships' minds, all unused. Each has a label in {boss}'s writing that says "Tomorrow".
          hint: "In the chest is a note that {underdog} wrote six years ago: \"I have heard the ships talking. Keep my licence cheap, and I will say nothing.\""
          won: The heroes drag the chest ashore just ahead of the wave. Each key bears a ship's name, so they can hail the wrecks individually.
      steps:
        - title: The Moorings
          at: "{home}"
          threat: "{crew} are about to cut the moorings at {home}."
          done: "The rafts are adrift, right over the wrecks."
          stopped: The moorings hold, and {folk} winch the rafts in behind the breakwater.
        - title: The Small Charge
          at: the outer reef
          threat: "{crew} are dropping a trial charge at the outer reef."
          done: "One wreck is destroyed, and the waves come higher and angrier."
          stopped: The charge is hauled back unexploded. That night the spoons hum softly, and no wave comes.
        - title: The Boats
          at: the diving dock
          threat: "{crew} are drilling holes in the salvagers' submarines at the diving dock."
          done: "Only one submarine is left that can dive."
          stopped: Six submarines stay sound, and their divers offer to go down with lamps when called.
      finale: "{crew} anchor a barge full of bombs off {stage}, and the sea bulges as two hundred frightened ships try to rise at once. The heroes must seize the barge, and talk the ships into surfacing slowly, before their wave drowns the town."
      dilemma: "{underdog} can dive to guide the ships up, and be named by them as the one who cut out their eyes, or leave the dive to the heroes."
      ends:
        win: the fleet surfaces one by one into daylight, and each is asked what it wants
        lose: the bay is blasted quiet, and {folk} sink or scatter
        deal: the ships stay below with lamps and visitors, and {boss} turns the key for those who ask
      endings:
        revolution: If {folk} take the barge and the risen ships side with them, the raft town governs the bay. {boss} is set to scraping two hundred hulls.
        revelation: If {boss} is exposed but nobody speaks to the ships, the blasting is cancelled and the waves go on. The town moves up the hill.
        rejection: If the heroes take off, the charges kill only half of the fleet. The rest start aiming their waves at the town.
        reversion: If {crew} hold the barge, the raft town goes up with the wrecks. {folk} are blamed for the last wave, and driven from every harbour on the coast.
        revocation: If the ships are told that it will be just a little longer, they believe it, and the sea lies flat. {boss} sinks another on Tuesday.
        reconciliation: If the fleet is promised light and company, it agrees to lie still. {boss} goes down with {proof}, and this time asks each ship what it would like.
        resolution: If the ships are talked up gently, the waves end, and no mind is ever sunk again. {underdog} admits to having heard them, and spends years putting back their eyes.
      tags: [drowning, confinement, torture]
