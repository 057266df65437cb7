genre: horror
scheme:
  10C:
    night-watch:
      title: Let Them Sleep
      opening: Thirty soldiers have lain asleep at the Harbour Hospital since the sleepy sickness of 1919. Their beds stand in a ring, facing outwards, round a curtained cot. At dusk you see every right hand close, as if on a rifle.
      nouns:
        crew: the attendants
        folk: the sleepers
        prize: the round ward
        proof: the dose book
        den: the night office
        home: the visitors' room
        stage: the sun lounge
        deadline: the transfer
      props:
        local: the sergeant's devoted sister
        outsider: the visiting nerve specialist
        aide: the commissioner's secretary
        beast: the hospital cat
        gear: the shaded night lamps
        garb: grey tunics and felt slippers
        token: the regimental photograph
        fare: bread and butter
        pay: cigarettes
        game: patience
        chore: rolling bandages
        alarm: the hospital fire bell
        nook: the sea wall shelter
        store: the blanket room
        office: the governors' room
      premise: Thirty patients have slept for six years, and {boss} is about to move them to an island where no visitors go. {underdog} believes that {folk} could be woken. {judge} has come to sign the papers.
      lie: the sleepers are incurable, and would die of shock if woken
      truth: "{boss} drugs thirty cured soldiers to stand guard in a child's dream, where something is getting in"
      bind: "{underdog} woke one in secret, and what came through the gap took the night porter"
      terms: "{judge} will approve {deadline}, unless someone shows that the patients can wake, and safely."
      people:
        boss:
          role: superintendent of the night ward
          dress: Wears felt soles, and has not been seen to sit down in six years.
          want: To keep the ring unbroken, and one small patient alive.
          hook: Offers the heroes good wages as night staff, if they can keep very quiet.
        underdog:
          role: junior house doctor
          dress: Carries smelling salts, and has a streak of white hair that is a week old.
          want: To give {folk} their lives back, and do it properly this time.
          hook: Asks the heroes to get a sample of the sleepers' nightly injection.
        second:
          role: speaker for the families
          dress: Carries six years of knitting, all for the same person.
          want: To hear one sleeper say one word.
          secret: "Has felt a message squeezed in Morse: \"When is our relief?\""
          hook: Asks the heroes to take a nap in the empty bed, and report.
        judge:
          role: commissioner in lunacy
          age: aged
          dress: Wears a fur-lined coat, and yawns more with each hour in the building.
          want: To settle the case and catch the evening train.
          secret: Dreamed last night of a nursery door, with a long arm feeling round it.
          hook: Asks the heroes why one bed is empty, and where the porter has gone.
        witness:
          role: harbour night watchman
          dress: Wears a greatcoat over hospital blue, and chews coffee beans.
          want: Never to sleep again.
          secret: Is the missing patient, and left a post that the others are still holding.
          hook: Asks the heroes what year it is, and then for a cigarette.
      phrases:
        way-in-success: "{underdog} lends the heroes white coats, and a phial of smelling salts strong enough to end any dream."
        way-in-failure: A hero suggests simply shaking a sleeper awake. {underdog} shouts "No!" so loudly that {crew} come and take the heroes' names.
        approach-success: "{boss} finds the heroes quiet enough to be allowed on the ward, and shows them a small girl asleep behind the curtain."
        approach-failure: A hero's voice rises, and thirty sleepers groan. {boss} has their boots taken away, and will not let them near the cot.
        briefing-success: "{judge} signs the heroes a visiting order, and mentions between yawns that the families are to be shut out before the move."
        briefing-failure: "{judge} nods off while the heroes are talking, wakes with a scream, and refuses to see them again after dark."
      ties:
        - {between: [underdog, second], label: hope, text: "{underdog} promised {second} that one sleeper would wake by Christmas, and now changes the subject."}
        - {between: [judge, boss], label: respect, text: "{judge} thinks {boss} the most devoted nurse in the service, and is right."}
        - {between: [boss, witness], label: deserter, text: "{boss} leaves a lamp in the window for {witness}, and the bed turned down."}
      clues:
        - title: The Empty Bed
          at: the thirtieth bed
          job: reach
          lead: One bed in the ring has been empty for a week, and the frost on it never melts.
          text: The heroes must lie there and doze. They find a nursery a mile wide, where worn-out soldiers hold a door.
          find: "A corporal says: \"{boss} posted us here to guard the kid. It only wants someone who's afraid of it. She could shut that door herself, if anyone walked her over.\""
          hint: Under the real bed are a porter's keys, still gripped by a glove, and a stimulant needle marked with {underdog}'s name.
          won: The heroes take a turn at the door, and give five soldiers their first rest. The corporal promises to follow their lead.
        - title: The Deserter
          at: the coal wharf
          job: persuade
          who: witness
          lead: The new watchman at the coal wharf has hospital slippers, and never shuts both eyes.
          text: "{witness} expects to be shot for desertion, and must be properly stood down."
          find: "\"We were all cured in a month. Then {boss} came round with a needle, and asked if we'd mind a child for one night.\""
          hint: "\"{underdog} woke me, and the arm came out through my pillow. It folded the porter up small. The doctor mopped the floor after.\""
          won: "{witness} salutes and sits down, then teaches the heroes the drill by which the soldiers hold the door."
        - title: The Doses
          at: the dispensary
          job: reach
          lead: The ward draws enough sleeping draught for a town, and none of it is on the charts.
          text: The heroes must open the poisons cupboard and take {proof}.
          find: "{boss} has entered thirty doses nightly, beside \"Recovered 1919\". The first page says: \"It took eight children through their dreams. It shall not have the ninth.\""
          hint: "Last week's entry reads: \"One woken by {underdog}. Porter lost. It has a shoulder through now.\""
          won: The heroes relock the cupboard unseen. Inside the cover of {proof} is the child's pet name, which she will answer to.
      steps:
        - title: The Visitors
          at: the front lodge
          threat: "{crew} are about to turn the families out, and chain the gate."
          done: "With no hands to hold, {folk} are weakening."
          stopped: The families stay at the bedsides, and each sleeper whose hand is held gets a little colour back.
        - title: The Recruit
          at: the seamen's mission
          threat: "{crew} are choosing a friendless sailor, to fill the empty bed."
          done: "A terrified stranger is in the ring, and the thing is feeding on the fear."
          stopped: The sailor ships out on the evening tide, and the soldiers close ranks across the gap.
        - title: The Deep Dose
          at: the sluice room
          threat: "{crew} are mixing a triple dose for the journey."
          done: "{folk} can be woken only one at a time, from inside the dream."
          stopped: The triple dose goes down the sluice, and {folk} sleep so lightly that one shout could rouse them all.
      finale: The beds are wheeled to {stage} for loading, and the ring breaks. Everyone present drops asleep, and the nursery door swings wide. The heroes must hold back what stoops through it, and walk a child across the floor to shut it, while {boss} drags her the other way.
      dilemma: "{underdog} can admit to the porter's death and take the empty place in the line, nearest the door, or stay awake and safe."
      ends:
        win: the door shuts, and {folk} wake and ask for breakfast
        lose: "{folk} die at their posts one by one, and children along the coast begin to oversleep"
        deal: the families take the watch in turns, a week each, with {boss} keeping the rota
      endings:
        revolution: If the soldiers wake and relieve {boss} of command, {underdog} is given the ward. The superintendent is put to sleep, to hold the door alone.
        revelation: If {proof} gets {boss} dismissed but the door is left open, the doctors see no choice. Somebody else goes round with the needle.
        rejection: If the heroes keep awake and leave, the ward sails for the island. The door gapes wider every year, and {boss} writes to the barracks for more men.
        reversion: If {underdog} is struck off over the porter, nobody is left to speak for {folk}. They fail within the month, and the arm reaches out of pillows all over town.
        revocation: If the beds are pushed back into their ring, the soldiers force the door almost shut. {judge} puts off the transfer, and a seventh year begins.
        reconciliation: If the families offer to stand guard themselves, {boss} lets the soldiers wake. Thirty relatives lie down every Sunday, and are relieved on the next.
        resolution: If the child closes the door with her own hand, she wakes, and there is nothing left to guard. {underdog} goes to tell the porter's widow the truth.
      tags: [confinement, harm-to-children, madness]
  JC:
    last-raider:
      title: Put That Light Out
      opening: The barometer has been falling for three days, and a black cloud stands off Garmouth against the wind. The war has been over for five years. From inside the cloud comes the drone of airship engines.
      nouns:
        crew: the specials
        folk: the shipwrights
        prize: the Rows
        proof: the signal lamp
        den: Garmouth Hall
        home: the co-op bakery
        stage: the great crane
        deadline: the storm
      props:
        local: the co-op's delivery woman
        outsider: the Air Ministry weatherman
        aide: the mayor's mace bearer
        beast: the specials' Airedale
        gear: the stirrup pumps
        garb: armbands and tin hats
        token: the yard's launching mallet
        fare: stottie cakes
        pay: co-op tokens
        game: dominoes
        chore: sewing blackout curtains
        alarm: the shipyard buzzer
        nook: the old ferry landing
        store: the drill shed
        office: the mayor's parlour
      premise: A dead airship is coming back on a storm, to finish its raid of 1917. {boss} has ordered {folk} to stay home behind their blinds. {underdog} wants them marched to the hills, but {judge} has always done as the Hall says.
      lie: the raider bombed the workers' streets by chance, and will miss them if they lie dark
      truth: "{boss} lured the raider from the family shipyard onto the workers' streets, and means to again"
      bind: "{underdog} found its crew alive on the sea that night, and sailed away"
      terms: "{judge} will enforce the curfew in {prize}, unless someone shows what draws the airship."
      people:
        boss:
          role: owner of the shipyard
          age: aged
          dress: Wears a black tie for the raid's dead, and carries a key to every roof in town.
          want: To keep the yard standing, since the town is nothing without it.
          hook: Offers the heroes armbands and dinner, if they will help to keep people indoors.
        underdog:
          role: trawler skipper
          dress: Wears a sou'wester tied down over the ears, even in bed.
          want: To get {folk} away from the bombs, and never hear the drowning airmen again.
          hook: Asks the heroes to find out why every bomb fell on the same four streets.
        second:
          role: forge shop steward
          dress: Wears a riveter's cap, and a child's shoe on a watch chain.
          want: To see that no family is ever dug out of {prize} again.
          secret: Has forty rifles under the bakery floor, and is tired of bowing to the Hall.
          hook: Asks the heroes to look over the chapel roof, where someone has been seen with a ladder.
        judge:
          role: mayor of Garmouth
          dress: Wears a chain of office that was a present from the Hall.
          want: To prevent a panic, and be told what to do.
          secret: Was advised to dine out of town on the night of the raid.
          hook: Asks the heroes for anything that would justify disobeying.
        witness:
          role: chauffeur at the Hall
          dress: Wears grey livery, and has a shiny burn across one palm.
          want: To be ill on the night of the storm.
          secret: Carried a lamp onto the chapel roof for {boss} in 1917, with a mother living below.
          hook: Asks the heroes to steal the Hall's motor car, and leaves the key in it.
      phrases:
        way-in-success: "{underdog} gives the heroes a street plan with every bomb marked, and works out from the barometer when the cloud will come ashore."
        way-in-failure: A hero asks where the trawler was on the night of the raid. {underdog} goes back to the boat, and takes the only good binoculars.
        approach-success: "{boss} gives the heroes passes for the curfew. They notice that the Hall has no blackout curtains at all."
        approach-failure: "{boss} asks who the heroes' people are, and is not impressed. By evening, anyone who lodges them has been threatened with the sack."
        briefing-success: "{judge} slips the heroes a blank sheet of mayoral paper, ready signed, and whispers that the Hall wants the hill road closed."
        briefing-failure: "{judge} telephones the Hall to ask what to think, and repeats every word that the heroes have said."
      ties:
        - {between: [underdog, second], label: rescue, text: "{underdog} helped {second} to dig on the morning after the raid, and has never said where the trawler had been."}
        - {between: [boss, judge], label: creature, text: "{boss} made {judge} mayor, and still corrects the speeches."}
        - {between: [boss, witness], label: service, text: "{boss} paid for the funeral of {witness}'s mother, and sent grapes."}
      clues:
        - title: The Roof
          at: the chapel
          job: reach
          lead: The bombs of 1917 fell in a neat ring round the chapel.
          text: The heroes must climb to the roof in a rising wind. A little car on a cable hangs out of the cloud nearby, and its observer has no face.
          find: A scorched lamp bracket has been fitted with a new cable. It runs to a switch at the great crane, in a box with {boss}'s crest.
          hint: "The observer drops a weighted streamer. It says: \"We seek the trawler Patience.\" That is {underdog}'s boat."
          won: The heroes get down safely, and the observer salutes them. They have seen how the airship swings towards any flashing light.
        - title: The Chauffeur
          at: the motor house
          job: persuade
          who: witness
          lead: "{witness} has been told to have the car and a long ladder ready for the storm."
          text: The heroes must get {witness} away from the other servants, and speak of the mother.
          find: "\"It was right over the yard. {boss} had me flash the enemy's own bombing signal from the chapel, and counted the bangs with a watch.\""
          hint: "\"I saw it come down at sea afterwards. A trawler lay alongside for ten minutes, with all those men calling. Then she put her lights out.\""
          won: "{witness} takes off the livery cap, and promises the heroes the car and the ladder on the night."
        - title: The Lamp
          at: the Hall gates
          job: stop
          lead: A crate has been brought up from the Hall's wine cellar, and is going to the chapel tonight.
          text: "{crew} have it on a handcart. The heroes must take {proof} from them."
          find: The lamp has a captured code card tied to it. {boss} has underlined "Bomb here" twice, and dated it once for 1917 and once for this week.
          hint: "Another signal is \"Rescue at hand, descend\". Beside it is pencilled: \"{underdog} sent this and then sailed off. Useful if troublesome.\""
          won: "{crew} run off and leave the handcart. The lamp is unbroken, with a battery that will work it anywhere."
      steps:
        - title: The Road
          at: the hill road bridge
          threat: "{crew} are stretching wire across the hill road."
          done: "Nobody can leave {prize} with a cart or a pram."
          stopped: The wire is rolled into the ditch, and the oldest and youngest of {prize} are wheeled up to the hill farms.
        - title: The Cellars
          at: the brewery vaults
          threat: "{crew} are clearing families from the brewery vaults, to store the Hall's pictures."
          done: "{folk} have no shelter but their stairs."
          stopped: The Hall's pictures go back on their van, and two hundred people bed down under brick arches.
        - title: The Spare
          at: the school belfry
          threat: "{crew} are wiring a motor headlamp to the school belfry."
          done: There is a second light to put out on the night.
          stopped: The headlamp is dropped from the belfry, and {boss} must start again on a makeshift as the wind rises.
      finale: The storm breaks, and six hundred feet of burnt ribs slide over the roofs. {boss} is at the switch, high up at {stage}, with {folk} in revolt below. The heroes must climb up, and use {proof} to turn the raider out to sea.
      dilemma: "{underdog} can take the trawler out and pick up the nineteen dead airmen, with the whole town watching, or leave them circling."
      ends:
        win: the raider settles on the sea, and Garmouth never touches its cap to the Hall again
        lose: "{prize} burn a second time, and {boss} gives a handsome memorial"
        deal: the bombs fall on the empty Hall, and {boss} keeps the yard and the secret
      endings:
        revolution: If {folk} take the crane and the Hall in one night, the yard becomes a co-operative. {underdog} is made mayor, and {boss} rents two rooms in {prize}.
        revelation: If {boss} is exposed but the raider is only left in the dark, it drifts off with its bombs still aboard. Every falling barometer empties the town.
        rejection: If the heroes drive inland, they see the glow behind them. The raider has found that it can return, and brings its squadron on the next storm.
        reversion: If {underdog} is jailed for breaking curfew, {crew} hold every door shut while the bombs fall. The survivors dig up forty rifles, and the army is sent for.
        revocation: If every light is put out and the wind changes, the cloud goes back to its place offshore. On Monday {folk} clock on as usual.
        reconciliation: If {boss} is promised silence and the shipyard, the owner sends the servants out and sets a light on the Hall's own roof. The raider goes home empty.
        resolution: If {proof} calls the raider down to the water and {underdog} takes all nineteen aboard, the engines stop for ever. The skipper tells the town why they were waiting.
      tags: [fire, undead, drowning]
  QC:
    free-beds:
      title: No Charge for the Room
      opening: The Terminus Hotel gives a free bed to anyone down on their luck, and you have never slept so well. You wake at noon with sore feet and the taste of cigars. A stranger in the lobby winks, and calls you Gerald.
      nouns:
        crew: the bellhops
        folk: the lodgers
        prize: the free beds
        proof: the night register
        den: the manager's suite
        home: the top landing
        stage: the ballroom
        deadline: New Year's Eve
      props:
        local: the old pavement artist
        outsider: the charity inspector
        aide: the commissioner's clerk
        beast: the lobby parrot
        gear: the luggage straps
        garb: plum jackets with brass buttons
        token: the landing's paper Christmas tree
        fare: leftover vol-au-vents
        pay: tips
        game: ha'penny nap
        chore: bandaging blistered feet
        alarm: the hotel fire gong
        nook: the fire escape
        store: the porters' lodge
        office: the chambers in Station Road
      premise: The hotel's charity guests sleep longer each day, and wake with bruises and other people's habits. {boss} invites {folk} to sign on for life, as of {deadline}. {underdog} urges them to go back to the streets, and {judge} is to witness the papers.
      lie: the lodgers are secret drunkards, who forget their own sprees
      truth: "{boss} lets the sleeping lodgers' bodies to the dead by the night, and now means to sell them outright"
      bind: "{underdog} hires {second}'s body every Sunday, to have supper with a dead mother"
      terms: "{judge} will witness the papers, unless someone shows what {folk} are really signing away."
      people:
        boss:
          role: manager of the Terminus Hotel
          dress: Wears a tailcoat slightly too small, and a face that seems to be on loan.
          want: To give the hotel's oldest patrons somewhere permanent to live.
          hook: Offers each hero an hour with anyone they have lost, with the compliments of the house.
        underdog:
          role: hotel lift operator
          dress: Wears a pillbox cap, and keeps a pair of old reading glasses in the tunic.
          want: To get {folk} out before the ball, after one last Sunday supper with Mother.
          hook: Asks the heroes to pour away their cocoa tonight, and come down at two.
        second:
          role: out-of-work miner
          dress: Wears a pit muffler, and has lately been finding flour under the nails.
          want: To keep a roof over {folk} until the thaw.
          secret: Has begun to remember a childhood in a town never visited.
          hook: Asks to be followed tonight, and told the truth in the morning.
        judge:
          role: commissioner for oaths
          age: aged
          dress: Wears pince-nez, and carries a seal in a wash-leather bag.
          want: To see a fine charity put on a legal footing.
          secret: Has a bad heart, and has been shown a very fit young lodger without being told why.
          hook: Asks the heroes to make sure that every signer is of sound mind.
        witness:
          role: ballroom pianist
          dress: Wears dark glasses, and plays facing the wall.
          want: To get through the season without learning any more names.
          secret: Knows the dead by their requests, whichever bodies they come in.
          hook: Gives each hero a password, and asks for it at every meeting.
      phrases:
        way-in-success: "{underdog} shows the heroes how to work the service lift, and how to tip cocoa into a fern unseen."
        way-in-failure: A hero has already sipped the cocoa, and wakes at noon with a black eye and a stranger's cufflinks. {underdog} has waited up for nothing.
        approach-success: "{boss} makes the heroes guests of the house, free of every public room, and signs the card in two different handwritings."
        approach-failure: "{boss} asks the heroes' collar sizes. All evening, passing lodgers look at them with the manager's smile."
        briefing-success: "{judge} lets the heroes copy the papers, which speak of \"vacant possession\", and says that all the lodgers' boots are to be taken for cleaning."
        briefing-failure: A hero is greeted as Gerald in front of {judge}, who puts them all down as drunkards and unfit to give evidence.
      ties:
        - {between: [underdog, second], label: fondness, text: "{underdog} saves {second} the best of the leftovers, and fusses about draughts like a child with a parent."}
        - {between: [boss, judge], label: client, text: "{boss} gives {judge} lunch every week, and asks tenderly after the heart."}
        - {between: [boss, witness], label: contract, text: "{boss} has promised that {witness}'s body will never be hired out, so long as the music is good."}
      clues:
        - title: The Cloakroom
          at: the cloakroom
          job: reach
          lead: At two each morning {folk} walk down to the cloakroom, with their eyes shut.
          text: The heroes must join the queue and pass for sleepers, while cold fingers try them for size.
          find: Evening clothes hang in rows, smelling of earth. Each has a ticket in {boss}'s writing, pairing a name from the cemetery with a room on the top landing.
          hint: "Among the silks hangs a floury apron. Its ticket says: \"Sundays, in {second}. Charge to {underdog}'s wages.\""
          won: The cold fingers pass on. The heroes come away with tailcoats and tickets that will let them mix with the dead unnoticed.
        - title: The Pianist
          at: the palm court
          job: persuade
          who: witness
          lead: "{witness} plays all night for a ballroom that the hotel says is locked at dusk."
          text: The heroes must talk between numbers, without the dancers noticing that they are awake.
          find: "\"They eat until the bodies are sick, and burn them with cigars just to feel it. {boss} says that after New Year they needn't give them back.\""
          hint: "\"There's one old dear who never dances. She sits in the pantry with {underdog}, and keeps asking if the miner minds.\""
          won: "{witness} tells the heroes the favourite tune of each dead dancer, and will play any of them on a nod."
        - title: The Register
          at: the night desk
          job: reach
          lead: The dancers all sign a black book, which lives under the night desk.
          text: The heroes must draw off the night clerk and take {proof}. Their own names are in it.
          find: "{boss} has marked forty lodgers Sold, from midnight on the thirty-first. The house rules say that any guest must leave when called by name and handed the bill."
          hint: "{underdog} has thirty Sundays on account, and has been offered {second} outright. The space for an answer is still blank."
          won: The heroes get away with {proof} and a pad of blank hotel bills, and the night clerk is afraid to report the loss.
      steps:
        - title: The Boots
          at: the boot room
          threat: "{crew} are collecting the lodgers' boots and coats, for cleaning."
          done: Nobody can leave without going barefoot into the snow.
          stopped: The boots are hidden in the lift shaft, and any lodger who chooses can walk out warmly shod.
        - title: The Matinee
          at: the tea lounge
          threat: "{crew} are serving the cocoa at lunch, so that patrons can have a trial by day."
          done: "A dozen of {folk} are someone else, and are urging the rest to sign."
          stopped: The cocoa urn is upset, and {folk} have a whole clear-headed afternoon in which to compare bruises.
        - title: The Overflow
          at: the station arches
          threat: "{crew} are handing out room keys at the station arches."
          done: "Twenty more are sleeping upstairs, and there is a waiting list in the cemetery."
          stopped: The keys go down a drain, and the people under the arches are led to a church hall instead.
      finale: At ten to midnight {folk} are waltzing at {stage}, with tears running from their shut eyes. The heroes must cut in, match each dancer to a name in {proof}, and present the bill. {boss} slips from body to body to stop them.
      dilemma: "{underdog} can ask a dead mother to leave first, which will shame the other dead into going, or say nothing and keep her for good."
      ends:
        win: the dead check out, and {folk} see in the year footsore and themselves
        lose: forty well-spoken people leave by the morning train, and the top landing is to let again
        deal: the dead get one night a year, from lodgers who are asked first and well paid
      endings:
        revolution: If {folk} wake and hand {boss} the first bill, the hotel is theirs. {underdog} takes the manager's suite, and the dead must apply at the back door.
        revelation: If {judge} sees {proof} and refuses the papers, but no bills are presented, the sale is off. The dead stay on as nightly guests, under a new manager.
        rejection: If the heroes check out early, the sale goes through. By spring there is a free hotel beside every big station, and the heroes still answer to odd names.
        reversion: If {underdog} is sacked and {folk} sign, the lift operator is given a free bed too. The new owners of those bodies send for all their relations.
        revocation: If midnight passes with the papers mislaid, the old nightly terms carry on. {folk} wake at noon, and {underdog} lays the table for Sunday.
        reconciliation: If {boss} will settle for an annual ball, the bills of sale are torn up. Each New Year's Eve, willing lodgers lend themselves for a quarter's rent.
        resolution: If every dancer is named and billed, and {boss} last of all, only the living are left. {underdog} says goodbye to Mother, and tells {second} about the Sundays.
      tags: [undead, addiction, body-horror]
  KC:
    lady-fog:
      title: Her Ladyship Is At Home
      opening: The fog has lain on Gasworks Lane for nineteen days, and the streets no longer lead where they did. Each night a lady as tall as the lamp posts leaves a card at one house. In the morning the child's bed holds a doll made of soot.
      nouns:
        crew: the stokers
        folk: the mothers
        prize: the taken children
        proof: the pressure chart
        den: the governor house
        home: the mission hall
        stage: the great gasholder
        deadline: the Illumination
      props:
        local: the mission's Bible woman
        outsider: the school attendance officer
        aide: the alderman's link boy
        beast: the sooty yard terrier
        gear: the coke rakes
        garb: sacking hoods and clogs
        token: the mission's rocking horse
        fare: bread and treacle
        pay: meter pennies
        game: snakes and ladders
        chore: stringing guide ropes between doors
        alarm: the works hooter
        nook: the railway arch
        store: the coke shed
        office: the vestry hall
      premise: A lady in the fog has taken nineteen children, and {boss} proposes to burn her off with every gas lamp at triple pressure. {folk} will stand in the glare and call their children home. {underdog} says that the Lady must not be crossed, but {judge} is ready to give the word.
      lie: the Lady steals children at random, because she is mad and hungry
      truth: "{boss} is hiding a cracked gasholder, and the Lady takes only children whom the blast would kill"
      bind: "{underdog} invited the Lady in, and leaves a lamp dark outside each house"
      terms: "{judge} will order {deadline}, unless someone finds the sense in what the Lady does."
      people:
        boss:
          role: engineer of the gasworks
          dress: Wears rubber-soled boots, and has lately given up smoking.
          want: To burn off the gas in one night, and mend the crack before anyone knows of it.
          hook: Offers the heroes ten pounds to gather {folk} at the works gate, where the light will be best.
        underdog:
          role: lamplighter
          dress: Carries a brass-tipped pole, and bows slightly to patches of fog.
          want: To keep the children safe, even if their parents never see them again.
          hook: Asks the heroes to call on the Lady, and teaches them to walk backwards to her door.
        second:
          role: midwife of the Lane
          dress: Pushes a pram with a soot doll in it, tucked up warmly.
          want: To have {prize} home, at any risk.
          secret: Has noticed that the doll is growing, and that it is burnt down one side.
          hook: Asks the heroes to follow the Lady, with a ball of wool tied to the bedpost.
        judge:
          role: alderman for the ward
          age: aged
          dress: Carries a link torch, and wears a chain furred with soot.
          want: To be seen to do something.
          secret: Has had a card from the Lady, reading "So sorry to hear about Thursday."
          hook: Asks the heroes to mark the visited houses on a map that keeps changing.
        witness:
          role: gasworks valve tender
          dress: Carries a canary in a cage, the fourth this month.
          want: To get a family moved across the river without being asked why.
          secret: Reported the crack to {boss}, and was told to paint over it.
          hook: Begs the heroes to put out their cigarettes, and then asks how to get a child taken by the Lady.
      phrases:
        way-in-success: "{underdog} drills the heroes in the Lady's manners, and gives them a calling card with a black edge to leave on her tray."
        way-in-failure: A hero calls the Lady a monster, and the fog presses against the windows. All day, every street leads the heroes astray.
        approach-success: "{boss} gives the heroes a pass to the works yard, but first takes away their matches and checks their boots for nails."
        approach-failure: A hero strikes a match, and {boss} dives under the desk. Afterwards {crew} are told to turn a hose on the heroes at sight.
        briefing-success: "{judge} gives the heroes a list of the visited houses, and says that the works has offered to dispose of the soot dolls."
        briefing-failure: "{judge} wants action and not questions, and tells the newspaper that the heroes are on the Lady's side."
      ties:
        - {between: [second, underdog], label: comfort, text: "{second} gives {underdog} tea each dusk, and asks for the lamp outside to be turned up high."}
        - {between: [judge, boss], label: expert, text: "{judge} understands nothing about gas, and repeats what {boss} says."}
        - {between: [boss, witness], label: threat, text: "{boss} has arranged the records so that any accident will be {witness}'s fault."}
      clues:
        - title: The Tea Party
          at: the backwards house
          job: reach
          lead: Anyone who walks backwards down the Lane comes to a house that is not there by day.
          text: The heroes must take tea with the Lady, and not ask a direct question. The children sit along the wall, slowly turning grey.
          find: She lays nineteen sugar lumps in a ring round a cracked teapot, which she addresses as {boss}. Then she strikes a match, and the lumps turn black.
          hint: "An invitation stands on the mantelpiece, written on a lamp wick wrapper: \"Take them somewhere safe. I will show you which. {underdog}.\""
          won: The Lady finds the heroes charming. She gives them a sugar lump, which will make one street lead wherever they wish.
        - title: The Canary
          at: the bird market
          job: persuade
          who: witness
          lead: "{witness} buys a new canary every week."
          text: "{witness} will talk only far from the works, and to someone who can find a family a room."
          find: "\"The crack's as long as a tram, and {boss} knows. Triple pressure will open it. Every child she's had slept within two hundred yards.\""
          hint: "\"I told one person, and that was {underdog}. Next night there was a lamp out in the Lane, and the first bed was empty.\""
          won: "{witness} gets the family across the river, then draws the heroes the way to the main valve and lends them its key."
        - title: The Chart
          at: the retort house
          job: stop
          lead: "{boss} has sent this month's records to the retort house, to be burned."
          text: The heroes must get {proof} from {crew}, while the fog pours in and moves the doors about.
          find: The pressure sinks day by day. {boss} has written "Crack, say nothing" and drawn a circle on the back, which takes in every visited house.
          hint: A complaint is pinned to it, listing nineteen lamps left unlit on nineteen nights. All are on {underdog}'s round.
          won: The heroes save {proof} from the fire. Two of {crew} find their own homes inside the circle, and change sides.
      steps:
        - title: The Dolls
          at: the cinder yard
          threat: "{crew} are collecting the soot dolls, to shovel into the furnace."
          done: "The Lady is offended, and the children are forgetting their names."
          stopped: The dolls are tucked back into bed. The Lady sends a card of thanks, signed by all the children.
        - title: The Barrier
          at: the canal bridge
          threat: "{crew} are closing the canal bridge, to stop families from leaving."
          done: Everyone in the Lane will be at home on the night.
          stopped: The bridge stays open, and a line of prams and handcarts crosses it all night.
        - title: The Trial Flare
          at: the works gate
          threat: "{crew} are lighting a trial flare at the works gate."
          done: "The crack has doubled, and the Lady has started taking babies."
          stopped: The flare is never lit, and the crack grows no longer. That night the Lady leaves no card.
      finale: "{folk} stand calling beneath {stage}, and its plates begin to tick. The Lady arrives with the children on silver leads, and time runs as it does in dreams. The heroes must reach the valve before {boss} opens it, and then ask her nicely for every child."
      dilemma: "{underdog} can withdraw the invitation aloud before {folk}, which obliges the Lady to give the children back, or let the heroes bargain for them."
      ends:
        win: the gas is let off safely, and the children wake in their beds smelling of rain
        lose: the Lane is a crater, and on foggy nights nineteen grey children come looking for it
        deal: the Lane is emptied in time, and the Lady keeps the children every November
      endings:
        revolution: If {folk} seize the valve and then the works, the Lane runs its own gas, with {underdog} in charge. {boss} is sent out to light lamps in the fog.
        revelation: If {boss} is arrested but the holder is only painted over again, the danger remains. The Lady keeps the children, and goes on calling for more.
        rejection: If the heroes find a street that leads out, the Illumination goes ahead without them. The Lady concludes that no town is safe for children, and starts on the next.
        reversion: If {folk} learn who darkened the lamps and turn on {underdog}, the valve is opened unwatched. After the blast, the Lady takes every orphan in the city.
        revocation: If the Illumination is cancelled and the crack is quietly patched, the Lady returns the children and withdraws. {boss} keeps the post, and the patch is only tin.
        reconciliation: If {boss} agrees to clear the streets first and the Lady is offered a yearly visit, nobody burns. The children come home, but spend each November in the fog.
        resolution: If the holder is emptied and {underdog} publicly takes back the invitation, the Lady curtsies and unclips nineteen leads. The fog lifts, and some of {folk} forgive the lamplighter.
      tags: [harm-to-children, fire, madness]
  BJ:
    dead-cable:
      title: Go Ahead, Please
      opening: The Atlantic cable broke a month ago, two miles down, and messages are still arriving from the broken end. In Porthennis, people drum their fingers as they talk to you. They are all drumming the same thing.
      nouns:
        crew: the riggers
        folk: the operators
        prize: the dead cable
        proof: the paper tape
        den: the instrument room
        home: the staff mess
        stage: the wireless mast
        deadline: the first broadcast
      props:
        local: the mess cook
        outsider: the wireless magazine's reporter
        aide: the telegram boy
        beast: the riggers' jackdaw
        gear: the climbing irons
        garb: tarred canvas smocks
        token: the station cricket bat
        fare: pasties
        pay: postage stamps
        game: euchre
        chore: padding the tabletops with felt
        alarm: the coastguard's foghorn
        nook: the old pilchard cellar
        store: the rigging loft
        office: the Porthennis Hotel
      premise: Something is sending on a broken cable, and {folk} cannot stop tapping what they have heard. {boss} says that the cure is to send the whole message out by wireless. {underdog} wants the cable cut, and {judge} holds the licence.
      lie: the signal is a call for help, and the tapping is only telegraphist's cramp
      truth: "{boss} has been dead a month, and is worked from the cable's far end like a puppet"
      bind: "{underdog} answered the first call, and told it to go ahead"
      terms: "{judge} will allow {deadline}, unless someone shows what the message does to those who hear it all."
      people:
        boss:
          role: superintendent of the cable station
          dress: Wears a long coat that trails a flex, and blinks in longs and shorts.
          want: To be heard in a million homes, and arrive in all of them.
          hook: Offers the heroes a guinea each to put on the headphones for a minute.
        underdog:
          role: junior night operator
          dress: Wears mittens with the fingers sewn together.
          want: To cut {prize}, before anyone reads the start of the log.
          hook: Asks the heroes to hold a mirror near the superintendent's mouth.
        second:
          role: senior telegraphist
          dress: Wears sleeve garters, and has tied both thumbs down with tape.
          want: To get {folk} away inland while they still answer to their names.
          secret: Has a pulse that now beats in Morse, and has started to write down what it says.
          hook: Asks the heroes to make a noise, any noise, whenever the mess falls into rhythm.
        judge:
          role: Post Office inspector
          age: aged
          dress: Carries an ear trumpet, and hears very little even so.
          want: To open the new transmitter on the advertised day.
          secret: Is too deaf to catch the signal, and has hidden that from the Post Office for years.
          hook: Asks the heroes to write down what everyone is so upset about.
        witness:
          role: village doctor
          dress: Wears a stethoscope with the earpieces stopped with wax.
          want: To be wrong about one examination.
          secret: Certified {boss} dead a month ago, and was thanked by the body.
          hook: Asks the heroes to listen to a chest, and give a second opinion.
      phrases:
        way-in-success: "{underdog} gives the heroes wax for their ears, and teaches them a music-hall song that breaks the rhythm."
        way-in-failure: A hero taps out a few letters to ask what they mean. The whole mess joins in, and that hero's finger twitches until morning.
        approach-success: The heroes leave with a station pass and their wits. They notice that {boss} takes a breath only in order to speak.
        approach-failure: "{boss} stops in mid-word, blinks for a full minute, and says, \"We have noted you.\" Every telephone that the heroes pass now rings."
        briefing-success: "{judge} gives the heroes a wiring plan of the station, and shouts that {crew} have been lent to the village telephone exchange."
        briefing-failure: "{judge} mishears the heroes, thanks them for their support, and puts them down to sit beside the loudspeaker on the night."
      ties:
        - {between: [second, underdog], label: cover, text: "{second} left {underdog} alone on the night of the break, and has covered for them both."}
        - {between: [judge, boss], label: colleagues, text: "{judge} trained with {boss}, and finds an old friend much improved in manner."}
        - {between: [boss, witness], label: patient, text: "{boss} calls on {witness} every evening, and stands outside the door, ticking."}
      clues:
        - title: The Shore End
          at: the cable hut
          job: reach
          lead: The sand round the cable hut has arranged itself in dots and dashes.
          text: The heroes must get in with their ears stopped. The room is far longer inside than out, and slopes down.
          find: A new flex is spliced to the cable, and leads up to the station. Beside it, in a neat pile, is everything that used to be inside {boss}.
          hint: "The hut's log for the night of the break has one line in {underdog}'s writing: \"Faint call. Replied.\" The rest is torn off."
          won: The heroes climb back up the slope without hearing a dot, and have marked the one place where the cable's armour has rusted thin.
        - title: The Certificate
          at: the surgery
          job: persuade
          who: witness
          lead: "{witness} was called to the station a month ago, and has kept the surgery shuttered since."
          text: The heroes must keep their fingers perfectly still for a whole minute before {witness} will unlock.
          find: "\"{boss} heard it through to the end, and died. I'd signed the form when it sat up. There's nothing in that chest but a long, empty tunnel.\""
          hint: "\"It was very polite. It said that it never goes where it isn't asked, and to thank the young person on nights.\""
          won: "{witness} opens the shutters, and hands over the death certificate, dated and signed, for {judge} to read."
        - title: The Tape
          at: the battery room
          job: reach
          lead: Every signal is printed on {proof}, and the first night's reel is hidden at the battery room.
          text: The heroes must find the reel and read it in turns, since nobody can safely read it all.
          find: "\"WE HAVE NO PLACES HERE. EACH WHO HEARS IS A PLACE. {boss} IS A PLACE. WE WILL STOP IF THE ONE WHO ASKED US SIGNS OFF.\""
          hint: "The reel begins: \"IS ANYONE THERE. MAY WE COME.\" The reply has {underdog}'s call sign: \"Lonely here too. Go ahead, please.\""
          won: The heroes finish the reel with steady hands, and have learned the signal that comes just before the deadly last line.
      steps:
        - title: The Telephones
          at: the village exchange
          threat: "{crew} are joining the cable to the village exchange."
          done: "Every telephone has rung, and three people stayed on to the end."
          stopped: The exchange's fuses are pulled, and the village sleeps through a night with no bells.
        - title: The Axes
          at: the tool store
          threat: "{crew} are about to throw every axe and saw off the pier."
          done: There is nothing in the station that will cut armoured cable.
          stopped: Two axes and a hacksaw are saved, and hidden under the billiard table at {home}.
        - title: The Rehearsal
          at: "{home}"
          threat: "{crew} are screwing a loudspeaker to the wall at {home}."
          done: "Half of {folk} stand facing the sea, and blink together."
          stopped: The loudspeaker is stuffed with a pillow and cut off. {folk} sleep, and wake knowing their own names.
      finale: The valves warm up, and the stars above {stage} begin to wink in time. {boss} climbs to the aerial with the flex, bending in the wrong places. The message takes nine minutes, and the heroes must break the circuit or bring down the mast before it ends.
      dilemma: "{underdog} can put on the headphones and sign off, hearing nearly all the deadly message to do so, or trust to the heroes and an axe."
      ends:
        win: the line goes quiet, {boss} folds up like a coat, and {folk} find their hands lying still
        lose: a million households listen to the end, and then get up together
        deal: the mast stays silent, and {boss} is left in the hut as its one place in the world
      endings:
        revolution: If {folk} seize the keys and send all together, they drown out the signal and work {boss} themselves. {underdog} runs the station, and the far end takes dictation.
        revelation: If {boss} is shown to be hollow but the cable is left whole, the broadcast is cancelled. The Post Office sends a new superintendent, who tries on the headphones.
        rejection: If the heroes go inland and avoid wireless sets, the message goes out. Within a week their landlady is drumming her fingers.
        reversion: If {underdog} is held down and made to listen, {folk} give in one by one. They take their seats, and relay the message along every cable in the world.
        revocation: If a blown valve ends the broadcast, the opening is put off until spring. {folk} go back on shift, and the broken end goes on calling.
        reconciliation: If the sender will be content with one body, the transmitter is dismantled. {boss} sits on in the cable hut, and an operator calls daily to chat.
        resolution: If {underdog} admits to answering and sends the sign-off, the far end says goodbye and keeps its word. The cable is cut, and {boss} is buried at last.
      tags: [body-horror, madness, undead]
