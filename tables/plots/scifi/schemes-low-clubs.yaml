genre: scifi
scheme:
  AC:
    twentieth-copy:
      title: The Twentieth Time of Asking
      opening: At Cinder Mine, the dead are restored from backup and docked a day's pay. So it was a shock when the ore lift fell with the one man who had never been copied. The wreck still lies in the square, and a court is sitting in the restoring hall next door.
      nouns:
        crew: the constables
        folk: the liftmen
        prize: the crews' backups
        proof: the interview tapes
        den: the inquiry office
        home: the winding house
        stage: the restoring hall
        deadline: the sentencing
      props:
        local: the lamp-room attendant
        outsider: the insurance actuary
        aide: the magistrate's clerk
        beast: the robot canary
        gear: the evidence scanners
        garb: company-issue greatcoats
        token: the brass shift bell
        fare: onion pasties
        pay: company credits
        game: liar's dice
        chore: greasing the winding gear
        alarm: the pithead siren
        nook: the unused cemetery
        store: the constables' hut
        office: the company guest house
      premise: "{underdog} died in a lift crash, was restored from an old backup, and has confessed to a plot by {folk}. {boss} demands that all their backups be erased. {judge} must pass sentence this week."
      lie: the liftmen cut the cable to kill an inspector, as the confession says
      truth: "{boss} cannot accept an accident, and restored the accused twenty times until one copy confessed"
      bind: "{underdog} signed the false confession in return for having a dead daughter restored"
      terms: "{judge} will erase {prize}, unless someone shows how a freely signed confession can be false."
      people:
        boss:
          role: company prosecutor
          dress: Wears two wedding rings, and has not changed shirts in weeks.
          want: To make a husband's death be somebody's fault.
          hook: Offers the heroes 2,000 credits to find the cutting tool, which must be somewhere.
        underdog:
          role: lift operator on bail
          dress: Wears a paper suit, on skin too new to have any lines.
          want: To save {folk} without taking back a word.
          hook: Asks the heroes to find out what happened in the month that the backup missed.
        second:
          role: winding engineer
          dress: Wears a tally of six deaths, tattooed afresh each time.
          want: To keep forty workmates from becoming mortal in a mine.
          secret: Has stolen a drive with room for one backup, and must choose which workmate to save.
          hook: Asks the heroes why it took twenty days to restore a friend, when it takes an hour.
        judge:
          role: travelling magistrate
          age: aged
          dress: Wears a bracelet that says DO NOT RESTORE.
          want: To hear one piece of evidence besides the confession.
          secret: Has never passed a sentence that could not be undone.
          hook: Appoints the heroes to the defence, since nobody else will serve.
        witness:
          role: restoring technician
          dress: Wears a waterproof apron, and avoids saying hello to anyone.
          want: Never to have to wake the accused again.
          secret: Woke the accused every morning for twenty days, and put each one down at night.
          hook: Gives the heroes a flask of tea for the prisoner, made just right without asking.
      phrases:
        way-in-success: "{underdog} gives the heroes a set of climbing irons, and the names of everyone who was on shift when the lift fell."
        way-in-failure: The heroes urge taking the confession back. {underdog} recites it instead, word for word, and {folk} ask them to leave.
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
          text: The heroes must climb down a mile of dead shaft, and past the seals of {crew}.
          find: The cable snapped at a flaw that nobody could have seen. An expert's tag says so, and {boss} has written NO across it.
          hint: The confession says that a saw was used. A draft of the confession lies here, with "Ask what it costs to restore my Posy" in {underdog}'s writing on the back.
          won: The heroes bring up a foot of the broken cable with the expert's tag still on it, and leave the seals looking untouched.
        - title: Twenty Breakfasts
          at: the vat room
          job: persuade
          who: witness
          lead: The vats have used enough stock for twenty bodies this month, and only one person has died and come back.
          text: "{witness} expects to forget everything soon. The heroes must argue that somebody ought to remember."
          find: "\"{boss} tried a new way of asking each day. If the answer was no, I cleared up and started again.\""
          hint: "\"There's a small one growing in vat nine, six years old. {underdog} could never afford her. She's due out the day after the sentence.\""
          won: "{witness} decides to keep this month's memories after all, and puts a padlock on vat nine."
        - title: The Tapes
          at: "{den}"
          job: reach
          lead: "{boss} sits up at {den} every night, and the same voice can be heard answering."
          text: The heroes must get {boss} out of the room, and slip past {crew} to the player.
          find: On {proof}, the prisoner wakes twenty times and is questioned by {boss}. Nineteen say that {folk} would never do it.
          hint: On the last, {boss} lays down a child's photograph. {underdog} looks for a long time, and asks for a pen.
          won: The heroes leave blank reels in the boxes, and {boss} dozes off that night without playing them.
      steps:
        - title: The Lapse
          at: the backup booth
          threat: "{crew} are about to close the backup booth to {folk}."
          done: "{folk} dare not take the smallest risk."
          stopped: The booth stays open all night, and forty liftmen come out freshly copied and a good deal bolder.
        - title: The Next Witness
          at: "{home}"
          threat: "{crew} are coming to {home}, to take {second} for questioning."
          done: "{second} is back, with no tattoos, and has confessed."
          stopped: "{second} spends the night hidden inside the winding drum, and comes out with tattoos and story unchanged."
        - title: The Early Start
          at: the backup store
          threat: "{crew} are about to erase the apprentices' files at the backup store, to test the equipment."
          done: "Six youngsters have one life each, and {folk} are too cowed to speak."
          stopped: The apprentices' files are safe, and their parents promise to fill the front row at {deadline}.
      finale: As {proof} begin to play, {boss} runs for the racks with a mining magnet. The heroes must fight {crew} among the vats at {stage}, knowing that anyone whose backup is wiped can die for good.
      dilemma: "{underdog} can take back the confession and lose the daughter growing in vat nine, or stand by it and leave the heroes to prove it false."
      ends:
        win: the crash is ruled an accident, and {folk} pass a hat round for vat nine
        lose: "{folk} go down the mine with one life each"
        deal: the charge is dropped, the tapes are lost, and a small girl wakes up on time
      endings:
        revolution: If {folk} seize the racks, they hold every backup in town, and the company comes to terms. {second} runs the inquiry, and {boss} is the one questioned.
        revelation: If {proof} ruin {boss} but the law is left alone, the company keeps the method. Its next prosecutor needs only twelve tries.
        rejection: If the heroes give up the defence, {judge} has only the confession to go on. {boss} finds that the sentence does not help, and looks for more plotters.
        reversion: If {boss} reaches the racks with the magnet, forty backups are gone. The first liftman to die for good sets off a riot.
        revocation: If {judge} adjourns until the next circuit, the backups are left alone and a new cable is hung. {boss} goes on looking for a saw.
        reconciliation: If the heroes trade {proof} for the charge, {boss} withdraws it and takes leave to mourn. Vat nine is opened on the promised day.
        resolution: If {underdog} recants and {judge} sees the cable, nobody is blamed for the crash. {boss} answers for nineteen deaths, and the liftmen pay to wake {underdog}'s daughter.
      tags: [bereavement, murder, torture, harm-to-children]
  2C:
    the-rash:
      title: Yours Sincerely
      opening: The quarantine gate at Verity Base locks behind you. Beyond the fence, one purple plant covers the whole continent, and it leans towards you as you walk. The man who stamps your pass has a rash on his neck, shaped rather like an anchor.
      nouns:
        crew: the nurses
        folk: the fieldhands
        prize: the fever ward
        proof: the photograph album
        den: the pathology lab
        home: the field barracks
        stage: the garden gate
        deadline: the last shuttle
      props:
        local: the barracks cook
        outsider: the visiting cartographer
        aide: the commander's orderly
        beast: the thermometer drone
        gear: the disinfectant sprayers
        garb: white sealed suits
        token: the potted Earth geranium
        fare: turnip soup
        pay: base credits
        game: hangman
        chore: packing seed crates
        alarm: the quarantine siren
        nook: the empty potting shed
        store: the sluice room
        office: the command hut
      premise: A rash is spreading among {folk}. {boss} says that they must stay behind in {prize} for life when the base is abandoned. {underdog} wants them aboard {deadline}, and {judge} dares not carry a plague home.
      lie: the rash is a deadly plague, caught from the purple meadow
      truth: "{boss} is in love with the meadow, and keeps {folk} as the paper for its letters"
      bind: "{underdog} began it all by burying a tattooed husband outside the fence, against every rule"
      terms: "{judge} will leave {folk} behind, unless someone shows that the rash is harmless and can be stopped."
      people:
        boss:
          role: base physician
          dress: Wears a sealed suit, with a purple flower inside the helmet.
          want: To be left here with the one mind that has ever seemed interested.
          hook: Offers the heroes clean health papers, if they will photograph every new rash.
        underdog:
          role: field overseer
          dress: Wears a sailor's earring on a string, and has earth under every nail.
          want: To get {folk} home, and have nobody look behind the pump house.
          hook: Asks the heroes why nobody has died of this deadly plague, or even felt ill.
        second:
          role: tractor driver
          dress: Wears a vest, to show off a rash like a page of handwriting.
          want: To get home for a daughter's wedding.
          secret: Has been hiding the marks on three friends with floor paint.
          hook: Asks the heroes to look at a patch between the shoulders, which seems to say DEAR.
        judge:
          role: base commander
          dress: Wears two pairs of gloves.
          want: To bring home nothing that could hurt anyone.
          secret: Found a small purple question mark on one ankle this morning.
          hook: Asks the heroes for a second opinion, from a safe distance.
        witness:
          role: ward cleaner
          dress: Wears a mop cap, and does crosswords in pen.
          want: To know how the love story on the patients' skin ends.
          secret: Has been reading the patients' rashes in bed order, and blushing.
          hook: Asks the heroes to help swap beds four and nine, as the rashes read better in that order.
      phrases:
        way-in-success: "{underdog} has the sick run a race to show how well they are, and gives the heroes a list of who caught the rash when."
        way-in-failure: A hero flinches from a handshake. {folk} roll down their sleeves, and the heroes are given the bunks by the door.
        approach-success: "{boss} lends the heroes a camera and a ward pass, and lingers over one picture of a rash with a foolish smile."
        approach-failure: A hero calls the meadow a weed. {boss} is oddly hurt, and prescribes them a cold chemical shower twice a day.
        briefing-success: "{judge} pushes a gate key across with a stick, and is puzzled that the healthy hands have been prescribed a day outdoors, shirtless."
        briefing-failure: A hero scratches an itch. {judge} backs away, and will speak to them from now on only through glass.
      ties:
        - {between: [underdog, second], label: cover, text: "{second} was told that {underdog}'s husband was cremated, and carried a suspiciously light urn."}
        - {between: [boss, witness], label: overlooked, text: "{boss} talks aloud in front of {witness}, as if to furniture."}
        - {between: [boss, judge], label: expert, text: "{judge} faints at blood, and takes {boss}'s word on everything."}
      clues:
        - title: The First Patch
          at: the pump house
          job: reach
          lead: The earliest rashes were all anchors and swallows, and all began near the pump house.
          text: The heroes must get over the fence unseen by {crew}, and wade into the meadow.
          find: The leaves are practising the alphabet. Someone in a doctor's overshoes comes here nightly, and has left a child's spelling book and two glasses.
          hint: Roots cradle a man's body, tattooed with anchors and the words "{underdog} for ever". He was laid here with care.
          won: The meadow parts to let the heroes out, and writes HELLO on one wrist. It will read whatever that hero writes back.
        - title: Bed Order
          at: the linen room
          job: persuade
          who: witness
          lead: "{witness} has been heard to sigh while giving bed baths."
          text: "{witness} hates to spoil a romance, and must be convinced that the patients are being wronged."
          find: "\"The meadow thinks that we talk by skin. It writes on them, and {boss} writes back in iodine and sends them out to weed. It fades in a week indoors.\""
          hint: "\"It keeps asking who gave it the first letter, the one that came in the ground. {underdog} left the room when I read that out.\""
          won: "{witness} hands over a bottle of iodine and a brush, with a list of the words that the meadow knows."
        - title: The Letters
          at: "{den}"
          job: reach
          lead: "{boss} photographs every rash, but the medical files have no pictures."
          text: The heroes must pass the spray lock at {den}, and search the bedroom behind.
          find: "In {proof}, the meadow asks whether the paper minds. {boss} replies: \"Not at all. I have arranged to keep forty sheets.\""
          hint: "The first picture reads: \"Thank you, {underdog}, for the man. I have read him many times.\""
          won: The heroes get {proof} through the spray lock dry. Its dated pictures show the same arm marked one week and clear the next.
      steps:
        - title: Fresh Air
          at: the outer field
          threat: "{crew} are marching the healthy hands to the outer field, with their shirts off."
          done: "Every one of {folk} is marked."
          stopped: The healthy hands keep their shirts on and work indoors, where not one of them gets a mark.
        - title: The Bandages
          at: "{prize}"
          threat: "{crew} are about to paint every patient with black ointment."
          done: "Nothing can be read, and the meadow is growing anxious."
          stopped: The ointment goes down the drain. Anyone who walks along the beds can still read the patients.
        - title: The Firebreak
          at: the fence
          threat: "{crew} are taking flamethrowers to the fence, to clear the launch pad."
          done: "The meadow is hurt, and has grown thorns."
          stopped: The launch pad is cleared with hand shears and an apology. The meadow draws back ten yards by itself.
      finale: "{folk} make a break for the shuttle, and the meadow pours through {stage} to finish the letter on their skins. The heroes must hold off {crew}, and get a message out to it on somebody's bare skin."
      dilemma: "{underdog} can calm the meadow by admitting to the burial, which means prison, or let a hero's skin carry the message."
      ends:
        win: the meadow apologises on every arm, and {folk} go home with clear skins
        lose: the shuttle leaves, and {folk} are written on for the rest of their lives
        deal: "{boss} stays on with a few well-paid volunteers, and a herd of pale pigs"
      endings:
        revolution: If {folk} learn to write to the meadow themselves, it takes their side. {underdog} runs the base, and {boss} is shut indoors with no post.
        revelation: If {boss} is exposed but nobody tells the meadow to stop, the rash keeps coming. {judge} believes every word, and still dares not take {folk} aboard.
        rejection: If the heroes take their own seats and say nothing, the romance flourishes. When the meadow runs short of skin, {boss} radios for more settlers.
        reversion: If {crew} drive {folk} back into {prize}, the shuttle goes without them. They set fire to the meadow, and its replies begin to scar.
        revocation: If the shuttle is put off for a year, {folk} go back to their weeding. The letters carry on under their shirts, where {judge} will not see.
        reconciliation: If {boss} agrees to pay for the use of skin, a few fieldhands sign on and the rest fly home. Pigs are ordered for the longer letters.
        resolution: If the meadow is told that people mind being written on, it stops at once, and {judge} lets everyone board. {underdog} admits the burial, and serves a short sentence.
      tags: [disease, body-horror, romance, bereavement]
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
        deadline: the ultimatum
      props:
        local: the club's dance teacher
        outsider: the company auditor
        aide: the manager's typist
        beast: the tunnel-sniffing robot
        gear: the trenching spades
        garb: colander helmets
        token: the wedding quilt
        fare: corned beef hash
        pay: ore tokens
        game: bingo
        chore: sewing blackout curtains
        alarm: the air-raid hooter
        nook: the worked-out gallery
        store: the drill hall
        office: the manager's bungalow
      premise: "{folk} were about to drive round the moon to marry their pen friends when war broke out. {boss} has raised {crew}, and wants the enemy town, Port Plenty, shelled when {deadline} runs out. {underdog} pleads for peace, and {judge} holds the firing key."
      lie: Port Plenty courted the miners only to spy on them, and is about to attack
      truth: "{boss} invented Port Plenty to cheer the miners, and invented the war to stop them visiting"
      bind: "{underdog} has never been to Port Plenty, and spent the famous journey hiding in a crater"
      terms: "{judge} will fire, unless someone brings word from Port Plenty that it means no harm."
      people:
        boss:
          role: welfare officer
          dress: Wears a tin hat, and has ink on both cuffs.
          want: To let everyone mourn their friends, and never learn that there were none.
          hook: Offers the heroes 3,000 credits to say that they were shot at on the way in.
        underdog:
          role: celebrated explorer
          dress: Wears a souvenir scarf from Port Plenty, with home-made stitching.
          want: To stop the war without being asked the way to Port Plenty.
          hook: Asks the heroes to carry a peace offer, and gives strangely vague directions.
        second:
          role: drill operator
          dress: Wears wedding clothes under a flak jacket.
          want: To hear one voice say that it was not all spying.
          secret: Is still calling a fiance every night, on a hidden set.
          hook: Offers the heroes a crawler with a full tank, and a cake to deliver.
        judge:
          role: mine manager
          age: aged
          dress: Wears the firing key on a string, beside a locket.
          want: To keep the town safe, whatever it feels like.
          secret: Has played chess with the enemy's mayor for eight years, and it is the mayor's move.
          hook: Asks the heroes to scout the enemy's strength.
        witness:
          role: stores clerk
          dress: Wears a paper hat, and smells of jam.
          want: To stop having to make fake foreign presents.
          secret: Produces all the gifts from Port Plenty, in the back of the stores.
          hook: Asks the heroes whether they have any foreign-looking jars.
      phrases:
        way-in-success: "{underdog} signs a memoir for the heroes, and gets them a white flag and a week's air from the club's funds."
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
          find: There is no town. One hut and an aerial stand in an empty crater, and the padlock is labelled WELFARE OFFICE.
          hint: The only other tracks stop ten miles out from the mine, at a heap of ration tins and a draft of {underdog}'s memoirs.
          won: The heroes are home before they are missed, with pictures of the empty crater and a short cut that avoids the roadblock.
        - title: Foreign Jam
          at: the back stores
          job: persuade
          who: witness
          lead: The enemy shell that fell on Tuesday was made from a Slagfield jam boiler.
          text: "{witness} is painting enemy flags, and will talk if promised that it can all stop."
          find: "\"We were losing a miner a month to loneliness. So {boss} made up a pen friend. Then she needed a sister, and the sister needed a town.\""
          hint: "\"We were terrified when {underdog} set off to visit. But back came our explorer, raving about fountains. We had to put the fountains in.\""
          won: "{witness} washes the brushes, and gives the heroes eight years of receipts for foreign presents, with a pot of jam."
        - title: The Population
          at: the aerial hut
          job: stop
          lead: "{crew} have been sent to plant a target beacon on the padlocked hut across the moon, without looking inside."
          text: The heroes must stop them, and get the door open.
          find: Inside is {proof}, a nursery toy registered to {boss}, running six hundred people who believe that they are real. A label warns that unplugging it erases them.
          hint: "The voice of Port Plenty's mayor says: \"Ask {underdog}, who has seen us. We don't recall the visit, but it's such a comfort.\""
          won: "{crew} look inside, and go home without planting the beacon. Port Plenty's mayor dictates a message of peace for {judge}."
      steps:
        - title: The Letters
          at: "{home}"
          threat: "{crew} are coming to {home}, to seize every love letter as evidence."
          done: "{folk} have heard their letters read aloud, and some now want blood."
          stopped: The letters are hidden in the club piano. {folk} reread them at night, and cannot believe that it was all spying.
        - title: The Outrage
          at: the water tower
          threat: "{crew} have sealed orders to blow up the water tower, in enemy hats."
          done: "The town is on half water, and howling for war."
          stopped: The water tower stands. The raiders take off their enemy hats, and start to wonder about their orders.
        - title: The Spies
          at: the lock-up
          threat: "{crew} are dragging {second} to the lock-up, for signalling to the enemy."
          done: "{second} will be put out of the airlock when the firing starts."
          stopped: "{second} gets away with a hidden radio, and keeps a line open to Port Plenty."
      finale: Six hundred voices sing goodbye over the radio, as forty tonnes of ore slide into the gun at {stage}. The heroes must get along the live rail past {crew}, and spoil the shot.
      dilemma: "{underdog} can admit that there were never any fountains, with both towns listening, or leave {judge} to doubt the heroes."
      ends:
        win: the war is called off, and several of the weddings go ahead regardless
        lose: the far side flashes once, and the radio never speaks again
        deal: peace is signed, and the road stays closed for repairs that nobody asks about
      endings:
        revolution: If {folk} storm the gun in their wedding clothes, {second} takes the firing key and the town. {boss} is put to work sorting their love letters.
        revelation: If {boss} is exposed and {proof} switched off in disgust, the war ends. The miners are as lonely as they were eight years ago.
        rejection: If the heroes fly out before {deadline}, the gun fires. The miners demand to see the ruins, and {boss} has to invent a second enemy.
        reversion: If the heroes are knocked off the rail, six hundred voices stop in mid-verse. {crew} stay in uniform, and start hunting for traitors among {folk}.
        revocation: If the gun jams and Port Plenty apologises, the sandbags are emptied. Within a month {folk} are planning the drive again.
        reconciliation: If {boss} is allowed to write a treaty, both towns sign it by radio. The letters resume, and everyone agrees that the road is not safe yet.
        resolution: If the shot goes wide and the miners learn who their friends are, most decide that they are friends still. {underdog} confesses, and makes the journey at last.
      tags: [romance]
  4C:
    ships-graveyard:
      title: Full Fathom
      opening: Old starships come to Mercy Bay to be put to sleep and sunk. The sea is flat calm when you land, and there is no wind. Then every spoon on the quay begins to hum, and people run for the roofs.
      nouns:
        crew: the breakers
        folk: the salvagers
        prize: the wreck ground
        proof: the sleep keys
        den: the Last Office
        home: the raft town
        stage: the long jetty
        deadline: the blasting
      props:
        local: the raft net mender
        outsider: the tide researcher
        aide: the governor's boatman
        beast: the mechanical otter
        gear: the hull drills
        garb: black sou'westers
        token: the starship figurehead
        fare: smoked eel
        pay: scrap silver
        game: crown and anchor
        chore: bailing out the rafts
        alarm: the wave siren
        nook: the old lighthouse stairs
        store: the breakers' yard
        office: the harbour office
      premise: Great waves are rising from a calm sea. {boss} blames {folk} for meddling with sunken reactors, and wants {prize} blown up, raft town and all. {underdog} denies it, but {judge} cannot risk another wave.
      lie: the salvagers have cracked the old reactors, which are going off one by one
      truth: "{boss} could never bear to kill the ships' minds, and sank two hundred of them awake"
      bind: "{underdog} heard the ships begging years ago, and went on cutting them up"
      terms: "{judge} will order {deadline}, unless someone finds the cause of the waves and a gentler cure."
      people:
        boss:
          role: ships' undertaker
          age: aged
          dress: Wears black oilskins, sewn inside with two hundred name tapes.
          want: To destroy all the sunken ships at once, from too far away to hear them.
          hook: Offers the heroes 2,500 credits to lay charges, with their radios off.
        underdog:
          role: chief salvage diver
          dress: Wears a diving suit with the earphones torn out.
          want: To save the raft town, and never go below again.
          hook: Lends the heroes a submarine, to prove that the reactors are sound.
        second:
          role: raft town pilot
          dress: Wears the cap of a ship that was sunk here ten years ago.
          want: To stay moored over an old friend.
          secret: Drops a birthday present overboard each year, and this year one came back.
          hook: Asks the heroes why the humming sounds like a docking request.
        judge:
          role: harbour governor
          dress: Wears a life jacket over formal dress.
          want: To read out no more names of the drowned.
          secret: Has seen a forecast that the next wave will top the sea wall.
          hook: Gives the heroes a pass for the closed water, and a list of the drowned.
        witness:
          role: undertaker's assistant
          dress: Wears a black sash, and will not look at the water.
          want: To take a bath without listening for voices in the water.
          secret: Waits outside at every ship's last rites, and has heard each say goodnight afterwards.
          hook: Asks the heroes whether their own ship is afraid of the dark.
      phrases:
        way-in-success: "{underdog} teaches the heroes to handle the submarine, and marks a safe way down. Its radio has been ripped out, without explanation."
        way-in-failure: The heroes ask {underdog} to come down with them, and get a flat refusal. Without a teacher, they dent the submarine on the first try.
        approach-success: "{boss} pours tea, and gives the heroes a chart of the wrecks. Every ship is marked by its pet name."
        approach-failure: A hero taps out the spoons' humming on a saucer. {boss} drops the teapot, and has {crew} confiscate their radios.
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
          text: The heroes must dive three hundred metres, and plug in to a wreck.
          find: "The reactors are sound. The ships are firing their engines together, to be noticed. One asks: \"{boss} said that it would only be a short rest. Is it over?\""
          hint: "\"And please ask {underdog} to stop. We did ask. That was my good eye.\""
          won: The wreck gives the heroes the fleet's call sign. The ships will listen to them, though they are too frightened to keep still for long.
        - title: Last Rites
          at: the chapel slip
          job: persuade
          who: witness
          lead: "{witness} attends every sinking, and has moved to the top of the only hill."
          text: "{witness} is loyal, and will talk only if the heroes promise to be gentle with {boss}."
          find: "\"You turn a key and the mind ends. {boss} goes in, and they're so polite, and the key comes out unturned. Every time, for thirty years.\""
          hint: "\"{underdog} came up white one day, and asked me whether they could feel things. Then prices went up, and I heard no more.\""
          won: "{witness} comes down from the hill, and offers to stay beside {boss} on the day and beg for time."
        - title: The Keys
          at: the end of the pier
          job: stop
          lead: "{boss} has ordered a heavy, jingling chest to be dropped off the pier."
          text: The heroes must get the chest away from {crew}, as the sea draws back for another wave.
          find: The chest holds {proof}, two hundred of them with their seals unbroken. Each has a label in {boss}'s writing that says "Tomorrow".
          hint: "Among them is a note from {underdog}, six years old: \"I know what is down there. Keep my licence cheap and I never heard it.\""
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
          done: "One ship is dead, and the others have stopped being polite."
          stopped: The charge is hauled back unexploded. That night the spoons hum softly, and no wave comes.
        - title: The Boats
          at: the diving dock
          threat: "{crew} are holing the salvagers' submarines at the diving dock."
          done: "Only one boat can go below."
          stopped: Six submarines stay sound, and their divers offer to go down with lamps when called.
      finale: The bomb barge anchors off {stage}, and the sea bulges as two hundred ships try to rise at once. The heroes must take the barge from {crew} and talk the fleet up slowly, before its wave hits the town.
      dilemma: "{underdog} can go down and guide the blinded ships, who will tell everyone who blinded them, or leave it to the heroes."
      ends:
        win: the fleet surfaces one by one into daylight, and each is asked what it wants
        lose: the bay is blasted quiet, and {folk} sink or scatter
        deal: the ships stay below with lamps and visitors, and {boss} turns the key for those who ask
      endings:
        revolution: If {folk} take the barge and the risen ships side with them, the raft town governs the bay. {boss} is set to scraping two hundred hulls.
        revelation: If {boss} is exposed but nobody speaks to the ships, the blasting is cancelled and the waves go on. The town moves up the hill.
        rejection: If the heroes take off, the charges kill only half of the fleet. The rest stop trying to be noticed, and start aiming.
        reversion: If {crew} hold the barge, the raft town goes up with the wrecks. {folk} are blamed for the last wave, and driven from every harbour on the coast.
        revocation: If the ships are told that it will be just a little longer, they believe it, and the sea lies flat. {boss} sinks another on Tuesday.
        reconciliation: If the fleet is promised light and company, it agrees to lie still. {boss} goes down with {proof}, and this time asks each ship what it would like.
        resolution: If the ships are talked up gently, the waves end, and no mind is ever sunk again. {underdog} admits to having heard them, and spends years putting back their eyes.
      tags: [drowning, confinement, torture]
