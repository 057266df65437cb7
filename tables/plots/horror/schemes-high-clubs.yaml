genre: horror
scheme:
  10C:
    night-watch:
      title: Let Them Sleep
      opening: Soldiers have lain asleep at the Harbour Hospital since the sleepy sickness of 1919. Their thirty beds stand in a ring, facing outwards, round a curtained cot. At dusk you see every right hand close, as if on a rifle.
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
        local: [the sergeant's devoted sister, the corporal's elderly father, the ward's volunteer barber]
        outsider: [the visiting nerve specialist, the pensions investigator]
        aide: the commissioner's secretary
        beast: the hospital cat
        gear: the shaded night lamps
        garb: grey tunics and felt slippers
        token: the regimental photograph
        fare: bread and butter
        pay: cigarettes
        game: draughts
        chore: rolling bandages
        alarm: the hospital fire bell
        nook: [the sea wall shelter, the hospital chapel, the kitchen garden]
        store: the blanket room
        office: the governors' room
      premise: Thirty soldiers have slept for six years, and {boss} is about to move them to an island where no visitors go. {underdog} believes that they could be woken. {judge} has come to sign the papers.
      lie: the sleepers are incurable, and would die of shock if woken
      truth: "{boss} keeps the soldiers drugged, to guard a little girl from a monster in her dream"
      bind: "{underdog} secretly woke one soldier, and the monster reached out of the dream and killed the night porter"
      terms: "{judge} will approve {deadline}, unless someone shows that the patients can wake, and safely."
      people:
        boss:
          role: superintendent of the night ward
          dress: Wears felt soles, and has not been seen to sit down in six years.
          want: To keep the soldiers on guard, and the little girl alive.
          hook: Offers the heroes good wages as night staff, if they can keep very quiet.
          traits: [busy, quiet, grave, careful]
        underdog:
          role: junior house doctor
          dress: Carries smelling salts, and has a streak of white hair that is a week old.
          want: To wake {folk}, and this time without anyone dying.
          hook: Asks the heroes to get a sample of the sleepers' nightly injection.
          traits: [lettered, gentle]
        second:
          role: speaker for the families
          dress: Carries six years of knitting, all for the same person.
          want: To hear one sleeper say one word.
          secret: "Has felt a message squeezed in Morse: \"When is our relief?\""
          hook: Asks the heroes to take a nap in the empty bed, and report.
          traits: [gentle, grave]
        judge:
          role: commissioner in lunacy
          age: aged
          dress: Wears a fur-lined coat, and yawns more with each hour in the building.
          want: To settle the case quickly, and take the first train home.
          secret: Dreamed last night of a nursery door, with a long arm feeling round it.
          hook: Asks the heroes why one bed is empty, and where the porter has gone.
          traits: [lettered, idle]
        witness:
          role: harbour night watchman
          dress: Wears a greatcoat over hospital blue, and chews coffee beans.
          want: Never to sleep again.
          secret: Is the missing patient, and left a post that the others are still holding.
          hook: Asks the heroes what year it is, and then for a cigarette.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} lends the heroes white coats, and a phial of smelling salts strong enough to end any dream."
        way-in-failure: A hero suggests simply shaking a sleeper awake. {underdog} shouts "No!" so loudly that {crew} come and take the heroes' names.
        approach-success: "{boss} finds the heroes quiet enough to be allowed on the ward, and shows them a small girl asleep behind the curtain."
        approach-failure: A hero's voice rises, and thirty sleepers groan. {boss} confiscates the heroes' boots, and will not let them near the cot.
        briefing-success: "{judge} signs the heroes a visiting order, and mentions between yawns that the families are to be shut out before the move."
        briefing-failure: "{judge} nods off while the heroes are talking, wakes with a scream, and refuses to see them again after dark."
      ties:
        - {between: [underdog, second], label: hope, text: "{underdog} promised {second} that one sleeper would wake by Christmas, and now changes the subject."}
        - {between: [judge, boss], label: respect, text: "{judge} thinks {boss} the most devoted nurse in the service, and is right."}
        - {between: [boss, witness], label: deserter, text: "{boss} leaves a lamp in the window for {witness}, and the bed turned down."}
      clues:
        - title: The Empty Bed
          at: the empty bed
          job: reach
          lead: One bed in the ring has been empty for a week, and the frost on it never melts.
          text: The heroes must lie there and doze. They dream of a nursery a mile wide, where worn-out soldiers hold a door shut against something huge.
          find: "A corporal says: \"{boss} posted us here to guard the kid. It's her dream, so only she can shut that door for good. She'd do it, if anyone walked her over.\""
          hint: The heroes wake to find the missing night porter's keys under the bed, still gripped by a glove. Beside them is a syringe of stimulant, marked with {underdog}'s name.
          won: The heroes take a turn at the door, and give five soldiers their first rest. The corporal promises to follow their lead.
        - title: The Deserter
          at: the coal wharf
          job: persuade
          who: witness
          lead: '{witness}, the new watchman at the coal wharf, wears hospital slippers and never shuts both eyes.'
          text: "{witness} is the soldier from the empty bed, and expects to be shot for desertion. The heroes must give a convincing order to stand down."
          find: "\"We were all cured in a month. Then {boss} came round with a needle, and asked if we'd guard a child's dream for one night. That was six years ago.\""
          hint: "\"{underdog} woke me, and the thing's arm came out through my pillow. It folded the porter up small. The doctor mopped the floor after.\""
          won: "{witness} salutes and sits down, then teaches the heroes the drill by which the soldiers hold the door."
        - title: The Doses
          at: the dispensary
          job: reach
          lead: The ward draws enough sleeping draught for a town, and none of it is on the charts.
          text: The heroes must open the poisons cupboard and take {proof}.
          find: "Every soldier is marked \"Recovered 1919\", and {boss} has drugged them nightly ever since. The first page says: \"The thing took eight children through their dreams. It shall not have the ninth.\""
          hint: "Last week's entry reads: \"One soldier woken by {underdog}. Porter killed. The thing has a shoulder through the door now.\""
          won: The heroes relock the cupboard unseen. Inside the cover of {proof} is the child's pet name, which she will answer to.
      steps:
        - title: The Visitors
          at: the front lodge
          threat: "{crew} are about to turn the sleepers' families out, and chain the gate."
          done: "With nobody to hold their hands, {folk} are weakening."
          stopped: The families stay at the bedsides, and each sleeper whose hand is held gets a little colour back.
        - title: The Recruit
          at: the seamen's mission
          threat: "{crew} are choosing a friendless sailor, to fill the empty bed."
          done: "A terrified stranger is on guard in the dream, and the monster grows stronger on his fear."
          stopped: The sailor ships out on the evening tide, and the soldiers close ranks across the gap.
        - title: The Deep Dose
          at: the sluice room
          threat: "{crew} are mixing a triple dose of sleeping draught for the journey to the island."
          done: "{folk} can be woken only one at a time, from inside the dream."
          stopped: The triple dose goes down the sluice, and {folk} sleep so lightly that one shout could rouse them all.
      finale: The beds are wheeled to {stage} for loading, and the ring breaks. Everyone present drops asleep and into the girl's dream, where the nursery door swings wide. The heroes must hold back the monster and walk the girl across to shut the door, while {boss} tries to drag her away.
      dilemma: "{underdog} can admit to causing the porter's death and take the missing soldier's place, nearest the door, or use smelling salts to wake up and be safe."
      ends:
        win: the door shuts, and {folk} wake and ask for breakfast
        lose: "{folk} die at their posts one by one, and children along the coast begin to oversleep"
        deal: the families take the watch in turns, a week each, with {boss} keeping the rota
      endings:
        revolution: If the soldiers wake and relieve {boss} of command, {underdog} is given the ward. The superintendent is put to sleep, to hold the door alone.
        revelation: If {proof} gets {boss} dismissed but the door in the dream is left open, the girl must still be guarded. Another doctor goes round with the needle.
        rejection: If the heroes keep awake and leave, the ward sails for the island. The door gapes wider every year, and {boss} writes to the barracks for more men.
        reversion: If {underdog} is struck off over the porter's death, nobody is left to speak for {folk}. They die within the month, and the monster reaches out of pillows all over town.
        revocation: If the beds are pushed back into their ring, the soldiers force the door almost shut. {judge} puts off the transfer, and a seventh year begins.
        reconciliation: If the families offer to stand guard themselves, {boss} lets the soldiers wake. Thirty relatives lie down in their place, and the guard is changed every Sunday.
        resolution: If the child closes the door with her own hand, she wakes, and there is nothing left to guard. {underdog} goes to tell the porter's widow the truth.
      tags: [confinement, harm-to-children, madness]
  JC:
    last-raider:
      title: Put That Light Out
      opening: The barometer has been falling for three days, and a black cloud stands off Garmouth against the wind. The war has been over for five years. From inside the cloud comes the drone of airship engines.
      nouns:
        crew: the special constables
        folk: the shipwrights
        prize: the Rows
        proof: the signal lamp
        den: Garmouth Hall
        home: the co-op bakery
        stage: the great crane
        deadline: the storm
      props:
        local: [the co-op's delivery woman, the retired riveter, the chapel caretaker]
        outsider: [the Air Ministry weatherman, the aviation magazine's reporter]
        aide: the mayor's mace bearer
        beast: the police Airedale
        gear: the stirrup pumps
        garb: armbands and tin hats
        token: the yard's launching mallet
        fare: bread and pease pudding
        pay: co-op tokens
        game: dominoes
        chore: sewing blackout curtains
        alarm: the shipyard buzzer
        nook: [the old ferry landing, the bombed-out wash-house, the allotment shed]
        store: the drill shed
        office: the mayor's parlour
      premise: The ghost of an enemy airship is coming to finish its raid of 1917. {boss} has ordered {folk} to stay in their streets, {prize}, with the blinds down. {underdog} wants them sent to the hills, but {judge} always does as the shipyard says.
      lie: the airship bombed {prize} by chance, and will miss them if they lie dark
      truth: "{boss} saved the shipyard in 1917 by luring the airship onto {prize}, and means to do it again"
      bind: "{underdog} found the airship's crew alive in the sea that night, and left them to drown"
      terms: "{judge} will enforce the curfew in {prize}, unless someone shows what draws the airship."
      people:
        boss:
          role: owner of the shipyard
          age: aged
          dress: Wears a black tie for the raid's dead, and carries a key to every roof in town.
          want: To keep the yard standing, since the town is nothing without it.
          hook: Offers the heroes armbands and dinner, if they will help to keep people indoors.
          traits: [rich, bold, cruel, deceitful]
        underdog:
          role: trawler skipper
          dress: Wears a sou'wester tied down over the ears, even in bed.
          want: To get {folk} away from the bombs, and never hear the drowning airmen again.
          hook: Asks the heroes to find out why every bomb fell on the same four streets.
          traits: [afloat, grave, bold]
        second:
          role: forge shop steward
          dress: Wears a riveter's cap, and a child's shoe on a watch chain.
          want: To see that no family is ever dug out of {prize} again.
          secret: Has forty rifles under the bakery floor, and is tired of bowing to the Hall.
          hook: Asks the heroes to look over the chapel roof, where someone has been seen with a ladder.
          traits: [bold, strong, grave]
        judge:
          role: mayor of Garmouth
          dress: Wears a chain of office that was a present from the Hall.
          want: To prevent a panic, and be told what to do.
          secret: Was advised to dine out of town on the night of the raid.
          hook: Asks the heroes for anything that would justify disobeying.
          traits: [timid]
        witness:
          role: chauffeur at the Hall
          dress: Wears grey livery, and has a shiny burn across one palm.
          want: To be ill on the night of the storm.
          secret: Carried a lamp onto the chapel roof for {boss} in 1917, with a mother living below.
          hook: Asks the heroes to steal the Hall's motor car, and leaves the key in it.
          traits: [timid, grave]
      phrases:
        way-in-success: "{underdog} gives the heroes a street plan with every bomb marked, and works out from the barometer when the cloud will come ashore."
        way-in-failure: A hero asks where the trawler was on the night of the raid. {underdog} goes back to the boat, and takes the only good binoculars.
        approach-success: "{boss} gives the heroes passes for the curfew. They notice that the Hall has no blackout curtains, as if its owner knew where the bombs would fall."
        approach-failure: "{boss} asks who the heroes' people are, and is not impressed. By evening, anyone who lodges them has been threatened with the sack."
        briefing-success: "{judge} slips the heroes a blank sheet of mayoral paper, ready signed, and whispers that {boss} wants the hill road closed."
        briefing-failure: "{judge} telephones {boss} to ask what to think, and repeats every word that the heroes have said."
      ties:
        - {between: [underdog, second], label: rescue, text: "{underdog} helped {second} to dig on the morning after the raid, and has never said where the trawler had been."}
        - {between: [boss, judge], label: creature, text: "{boss} made {judge} mayor, and still corrects the speeches."}
        - {between: [boss, witness], label: service, text: "{boss} paid for the funeral of {witness}'s mother, and sent grapes."}
      clues:
        - title: The Roof
          at: the chapel
          job: reach
          lead: The bombs of 1917 fell in a neat ring round the chapel.
          text: The heroes must climb to the roof in a rising wind. A lookout's basket hangs from the cloud nearby, on a cable, and the airman in it has no face.
          find: A scorched lamp bracket on the roof has been newly wired. The wire runs to a switch at the great crane, and an empty spool nearby is labelled with {boss}'s name.
          hint: "The airman drops a weighted message: \"We seek the trawler Kittiwake, which left us.\" That is {underdog}'s boat."
          won: The heroes get down safely, and the airman salutes them. They have seen how the airship swings towards any flashing light.
        - title: The Chauffeur
          at: the motor house
          job: persuade
          who: witness
          lead: "{boss} has told {witness} to have the car and a long ladder ready for the storm, just as in 1917."
          text: "{witness}'s own mother died in that raid. The heroes must get the chauffeur away from the other servants, and ask about her."
          find: "\"The airship was right over the shipyard. {boss} had me flash the enemy's own bombing signal from the chapel roof, and it turned and came for our streets.\""
          hint: "\"I saw it come down at sea afterwards. {underdog}'s trawler lay alongside for ten minutes, with all those men calling. Then she put her lights out and left.\""
          won: "{witness} takes off the livery cap, and promises the heroes the car and the ladder on the night."
        - title: The Lamp
          at: the Hall gates
          job: stop
          lead: "{proof} from 1917 has been brought out of the Hall's wine cellar, and is going to the chapel tonight."
          text: "{crew} have it on a handcart. The heroes must stop them and take it."
          find: The lamp has a captured code card tied to it. {boss} has underlined "Bomb here" twice, and dated it once for 1917 and once for this week.
          hint: "Another signal is \"Rescue at hand\". Beside it {boss} has pencilled: \"{underdog} flashed this to them and then sailed off. Useful for blackmail.\""
          won: "{crew} run off and leave the handcart. The lamp is unbroken, with a battery that will work it anywhere."
      steps:
        - title: The Road
          at: the hill road bridge
          threat: "{crew} are stretching barbed wire across the hill road bridge, the only way out of town."
          done: "Nobody can leave {prize} with a cart or a pram."
          stopped: The wire is rolled into the ditch, and the old people and babies of {prize} are wheeled up to the hill farms.
        - title: The Cellars
          at: the brewery vaults
          threat: "{crew} are clearing families from the brewery vaults, to store {boss}'s paintings there."
          done: "{folk} have no shelter but the cupboards under their stairs."
          stopped: The paintings go back on their van, and two hundred people bed down under brick arches.
        - title: The Spare
          at: the school belfry
          threat: "{crew} are wiring a motor headlamp to the school belfry, as a second lure for the airship."
          done: There is a second light to put out on the night.
          stopped: The headlamp is dropped from the belfry, and {boss} must rig a makeshift lure as the wind rises.
      finale: The storm breaks, and the burnt skeleton of the airship slides over the roofs. High up at {stage}, {boss} has the switch that will light a lure in {prize}, and {folk} are rioting below. The heroes must climb up, and use {proof} to call the airship out to sea.
      dilemma: "{underdog} can take the trawler out and pick up the dead airmen, showing the whole town who abandoned them, or leave them circling."
      ends:
        win: the airship settles on the sea, and Garmouth never takes orders from {boss} again
        lose: "{prize} burn a second time, and {boss} gives a handsome memorial"
        deal: the bombs fall on the empty Hall, and {boss} keeps the yard and the secret
      endings:
        revolution: If {folk} take the crane and the Hall in one night, the yard becomes a co-operative. {underdog} is made mayor, and {boss} rents two rooms in {prize}.
        revelation: If {boss} is exposed but nobody calls the airship down, it drifts off with its bombs still aboard. Every falling barometer empties the town.
        rejection: If the heroes drive inland, they see the glow behind them. The raider has found that it can return, and brings its squadron on the next storm.
        reversion: If {underdog} is jailed for breaking curfew, {crew} hold every door shut while the bombs fall. The survivors take up arms, and the army is sent for.
        revocation: If every light is put out and the wind changes, the cloud goes back to its place offshore. On Monday {folk} clock on as usual.
        reconciliation: If {boss} is promised that the secret will be kept, the lure is set on the Hall's own roof. The airship bombs the empty house, and goes home.
        resolution: If {proof} calls the airship down to the water and {underdog} takes its crew aboard, the engines stop for ever. The skipper confesses to having left them in 1917.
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
        home: the attic dormitory
        stage: the ballroom
        deadline: New Year's Eve
      props:
        local: [the old pavement artist, the former seamstress, the out-of-work docker]
        outsider: [the charity inspector, the hotel guide's reviewer]
        aide: the commissioner's clerk
        beast: the lobby Pekinese
        gear: the luggage straps
        garb: plum jackets with brass buttons
        token: the lodgers' paper Christmas tree
        fare: leftover pies
        pay: sixpences
        game: rummy
        chore: bandaging blistered feet
        alarm: the hotel fire gong
        nook: [the fire escape, the roof garden, the disused billiard room]
        store: the porters' lodge
        office: the chambers in Station Road
      premise: The hotel's charity guests sleep longer each day, and wake with bruises and other people's habits. {boss} invites {folk} to sign on for life, as of {deadline}. {underdog} urges them to go back to the streets, and {judge} is to witness the papers.
      lie: the lodgers are secret drunkards, who forget their own sprees
      truth: "{boss} rents the sleeping lodgers' bodies to the dead by the night, and now means to sell them outright"
      bind: "{underdog} hires {second}'s body every Sunday, to have supper with a dead mother"
      terms: "{judge} will witness the papers, unless someone shows what {folk} are really signing away."
      people:
        boss:
          role: manager of the Terminus Hotel
          dress: Wears a tailcoat slightly too small, and a face that seems to be on loan.
          want: To give the hotel's dead patrons bodies of their own for good.
          hook: Offers each hero an hour with someone who has died, if they will urge {folk} to sign.
          traits: [deceitful, sociable, shrewd]
        underdog:
          role: hotel lift operator
          dress: Wears a pillbox cap, and keeps a pair of old reading glasses in the tunic.
          want: To get {folk} out before the New Year ball, after one last Sunday supper with Mother.
          hook: Asks the heroes to pour away their drugged bedtime cocoa, and come downstairs at two in the morning.
          traits: [gentle, poor, deceitful]
        second:
          role: out-of-work miner
          dress: Wears a pit muffler, and has lately been finding flour under the nails.
          want: To keep a roof over {folk} until the thaw.
          secret: Has begun to remember a childhood in a town never visited.
          hook: Asks to be followed tonight, and told the truth in the morning.
          traits: [poor, strong]
        judge:
          role: commissioner for oaths
          age: aged
          dress: Wears pince-nez, and carries a seal in a wash-leather bag.
          want: To see a fine charity put on a legal footing.
          secret: Has a bad heart, and has been shown a very fit young lodger without being told why.
          hook: Asks the heroes to make sure that every signer is of sound mind.
          traits: [lawful, frail, lettered]
        witness:
          role: ballroom pianist
          dress: Wears dark glasses, and plays facing the wall.
          want: To get through the season without learning any more names.
          secret: Knows the dead by their requests, whichever bodies they come in.
          hook: Gives each hero a password, and asks for it at every meeting.
          traits: [timid, careful]
      phrases:
        way-in-success: "{underdog} shows the heroes how to work the service lift, and how to tip cocoa into a fern unseen."
        way-in-failure: A hero has already sipped the cocoa, and wakes at noon with a black eye and a stranger's cufflinks. {underdog} has waited up for nothing.
        approach-success: "{boss} gives the heroes a card that admits them to every public room, and signs it in two different handwritings."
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
          text: The heroes must join the queue and pass for sleepers, while the cold fingers of the dead try them for size.
          find: Evening clothes hang in rows, smelling of earth. Each suit has a ticket in {boss}'s writing, pairing a name from the cemetery with the name of a lodger.
          hint: "Among the silks hangs a floury apron. Its ticket says: \"{underdog}'s mother. Wears {second} on Sundays. Deduct from wages.\""
          won: The cold fingers pass on. The heroes come away with tailcoats and tickets that will let them mix with the dead unnoticed.
        - title: The Pianist
          at: the palm court
          job: persuade
          who: witness
          lead: "{witness} plays all night at the palm court, where the dead dance in the lodgers' bodies."
          text: The heroes must win the pianist's trust between tunes, without the dancers noticing that they are alive and awake.
          find: "\"The dead eat until the bodies are sick, and dance them till the feet bleed. {boss} says that after New Year they needn't give them back.\""
          hint: "\"There's one old dear who never dances. She sits in the pantry with {underdog}, wearing {second}'s body, and keeps asking if {second} minds.\""
          won: "{witness} tells the heroes the favourite tune of each dead dancer, and will play any of them on a nod."
        - title: The Register
          at: the night desk
          job: reach
          lead: The dead all sign {proof}, which is kept under the night desk.
          text: The heroes must draw off the clerk and take the book. Their own bodies are listed in it, for hire.
          find: "{boss} has marked forty lodgers \"Sold\", from midnight on New Year's Eve. The house rules say that a dead guest must leave when called by name and handed the bill."
          hint: "{underdog} has hired {second}'s body on thirty Sundays, and has been offered it outright. The space for an answer is still blank."
          won: The heroes get away with {proof} and a pad of blank hotel bills, and the night clerk is afraid to report the loss.
      steps:
        - title: The Boots
          at: the boot room
          threat: "{crew} are collecting the lodgers' boots and coats, for cleaning."
          done: Nobody can leave without going barefoot into the snow.
          stopped: The boots are hidden in the lift shaft, and any lodger who chooses can walk out warmly shod.
        - title: The Matinee
          at: the tea lounge
          threat: "{crew} are serving the drugged cocoa at lunch, so that the dead can try their bodies by daylight."
          done: "The dead are wearing a dozen of {folk} all day, and are urging the rest to sign."
          stopped: The cocoa urn is upset, and {folk} have a whole clear-headed afternoon in which to compare bruises.
        - title: The Overflow
          at: the station arches
          threat: "{crew} are handing out room keys to the homeless at the station arches."
          done: "Twenty more are sleeping upstairs, and there is a waiting list in the cemetery."
          stopped: The keys go down a drain, and the people under the arches are led to a church hall instead.
      finale: At ten to midnight the dead are waltzing at {stage} in the lodgers' bodies. The heroes must cut in, call each dancer by the right name from {proof}, and present a bill. {boss}, who is one of the dead too, slips from body to body to stop them.
      dilemma: "{underdog} can ask Mother to give up {second}'s body first, which will shame the other dead into going, or say nothing and keep her for good."
      ends:
        win: the dead check out, and {folk} see in the year footsore and themselves
        lose: the dead leave by the morning train in forty new bodies, and the free beds are advertised again
        deal: the dead get one night a year, from lodgers who are asked first and well paid
      endings:
        revolution: If {folk} wake and hand {boss} the first bill, the hotel is theirs. {underdog} takes the manager's suite, and the dead must apply at the back door.
        revelation: If {judge} sees {proof} and refuses the papers, but no bills are presented, the sale is off. The dead stay on as nightly guests, under a new manager.
        rejection: If the heroes check out early, the sale goes through. By spring there is a free hotel beside every big station, and the heroes still answer to odd names.
        reversion: If {underdog} is sacked and {folk} sign, the dead keep every body. They are so pleased that they send for all their relations.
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
        den: the gasworks office
        home: the mission hall
        stage: the great gasholder
        deadline: the Illumination
      props:
        local: [the mission's soup cook, the Lane's washerwoman, the rag-and-bone man]
        outsider: [the school attendance officer, the collector of fairy tales]
        aide: the alderman's messenger
        beast: the sooty yard terrier
        gear: the coke rakes
        garb: sacking hoods and clogs
        token: the mission's rocking horse
        fare: bread and treacle
        pay: pennies
        game: ludo
        chore: stringing guide ropes between doors
        alarm: the works hooter
        nook: [the railway arch, the empty school playground, the canal steps]
        store: the coke shed
        office: the vestry hall
      premise: A Lady in the fog has taken nineteen children. {boss} plans to burn her away at the Illumination, with every gas lamp at triple pressure, while {folk} call their children home. {underdog} says that she must not be crossed, but {judge} is ready to agree.
      lie: the Lady steals children at random, because she is mad and hungry
      truth: "{boss} is hiding a cracked gasholder, and the Lady takes only children who would die if it exploded"
      bind: "{underdog} invited the Lady to save the children, and marks each house for her with an unlit lamp"
      terms: "{judge} will order {deadline}, unless someone shows why the Lady takes the children that she does."
      people:
        boss:
          role: engineer of the gasworks
          dress: Wears rubber-soled boots, and has lately given up smoking.
          want: To use the Illumination to empty the gasholder, and mend the crack before anyone knows of it.
          hook: Offers the heroes ten pounds to gather {folk} beside the gasholder on the night, where the light will be best.
          traits: [deceitful, lettered]
        underdog:
          role: lamplighter
          dress: Carries a brass-tipped pole, and bows slightly to patches of fog.
          want: To keep the children safe, even if their parents never see them again.
          hook: Asks the heroes to call on the Lady, and teaches them to walk backwards to her door.
          traits: [believing, gentle, poor]
        second:
          role: midwife of the Lane
          dress: Pushes a pram with a soot doll in it, tucked up warmly.
          want: To have {prize} home, at any risk.
          secret: Has noticed that the doll is growing, and that it is burnt down one side.
          hook: Asks the heroes to follow the Lady, with a ball of wool tied to the bedpost.
          traits: [bold, grave]
        judge:
          role: alderman for the ward
          age: aged
          dress: Carries a link torch, and wears a chain furred with soot.
          want: To be seen to do something.
          secret: Has had a card from the Lady, reading "So sorry to hear about Thursday."
          hook: Asks the heroes to mark the visited houses on a map that keeps changing.
          traits: [vain, gullible]
        witness:
          role: gasworks valve tender
          dress: Carries a canary in a cage, the fourth this month.
          want: To get a family moved across the river without being asked why.
          secret: Reported the crack to {boss}, and was told to paint over it.
          hook: Begs the heroes to put out their cigarettes, and then asks how to get a child taken by the Lady.
          traits: [timid, poor]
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
          lead: Anyone who walks backwards down Gasworks Lane comes to the Lady's house, which is not there by day.
          text: The heroes must take tea with her, and learn what she wants without asking a direct question. The missing children sit along the wall, slowly turning grey.
          find: The Lady lays nineteen sugar lumps round a cracked teapot, which she calls "{boss}'s gasholder". She strikes a match, and whisks the lumps away just before the pot bursts.
          hint: "An invitation stands on the mantelpiece, written on a lamp wick wrapper: \"Take the children somewhere safe. I will show you which. {underdog}.\""
          won: The Lady finds the heroes charming. She gives them a sugar lump, which will make one street lead wherever they wish.
        - title: The Canary
          at: the bird market
          job: persuade
          who: witness
          lead: "{witness} works beside the great gasholder, and has to buy a new canary every week."
          text: "The valve tender has a family, and will talk only if the heroes find them a room across the river."
          find: "\"The gasholder has a crack as long as a tram, and {boss} knows. Triple pressure will blow it open. Every child the Lady has taken slept within two hundred yards.\""
          hint: "\"I told one person, and that was {underdog}. Next night there was a lamp out in the Lane, and the first bed was empty.\""
          won: "{witness} gets the family across the river, then draws the heroes the way to the main valve and lends them its key."
        - title: The Chart
          at: the furnace house
          job: stop
          lead: "{boss} has sent this month's records to the furnace house, to be burned."
          text: The heroes must get {proof} from {crew}, while the fog pours in and moves the doors about.
          find: The chart shows gas leaking day by day. {boss} has written "Crack, say nothing", and sketched the reach of a blast. It takes in every house that the Lady has visited.
          hint: A complaint is pinned to it, listing nineteen lamps left unlit on nineteen nights. All are on {underdog}'s round.
          won: The heroes save {proof} from the fire. Two of {crew} find their own homes inside the circle, and change sides.
      steps:
        - title: The Dolls
          at: the cinder yard
          threat: "{crew} are piling up the soot dolls that the Lady left in the children's beds, to burn them."
          done: "The Lady is offended, and the children in her keeping are forgetting their names."
          stopped: The dolls are tucked back into bed. The Lady sends a card of thanks, signed by all the children.
        - title: The Barrier
          at: the canal bridge
          threat: "{crew} are closing the canal bridge, to stop families from leaving."
          done: Every family will be at home on the night of the Illumination, within reach of the blast.
          stopped: The bridge stays open, and a line of prams and handcarts crosses it all night.
        - title: The Trial Flare
          at: the works gate
          threat: "{crew} are about to raise the gas pressure, to light a trial flare at the works gate."
          done: "The crack has doubled, and the Lady has started taking children from the next street too."
          stopped: The flare is never lit, and the crack grows no longer. That night the Lady leaves no card.
      finale: "{folk} stand calling beneath {stage}, and its iron plates begin to creak. The Lady watches from the fog, with the children on silver leads. The heroes must reach the valve before {boss} raises the pressure, and then ask the Lady politely for every child."
      dilemma: "{underdog} can withdraw the invitation aloud before {folk}, which obliges the Lady to give the children back, or let the heroes bargain for them."
      ends:
        win: the gas is let off safely, and the children wake in their beds smelling of rain
        lose: the Lane is a crater, and on foggy nights nineteen grey children come looking for it
        deal: the Lane is emptied in time, and the Lady keeps the children every November
      endings:
        revolution: If {folk} seize the valve and then the works, the Lane runs its own gas, with {underdog} in charge. {boss} is sent out to light lamps in the fog.
        revelation: If {boss} is arrested but the crack is only painted over, the danger remains. The Lady keeps the children, and goes on calling for more.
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
        den: the superintendent's house
        home: the staff mess
        stage: the wireless mast
        deadline: the first broadcast
      props:
        local: [the mess cook, the station's battery man, the operators' landlady]
        outsider: [the wireless magazine's reporter, the holidaying mathematics don]
        aide: the telegram boy
        beast: the riggers' jackdaw
        gear: the climbing irons
        garb: tarred canvas smocks
        token: the station cricket bat
        fare: pasties
        pay: shillings
        game: euchre
        chore: padding the tabletops with felt
        alarm: the coastguard's foghorn
        nook: [the old pilchard cellar, the cliff-top stone circle, the station tennis court]
        store: the rigging loft
        office: the Porthennis Hotel
      premise: Something is signalling on a broken undersea cable, and {folk} cannot stop tapping what they have heard. {boss} says that the cure is to broadcast the whole message. {underdog} wants the cable cut, but {judge} will decide.
      lie: the signal is a call for help, and the tapping is only telegraphist's cramp
      truth: "the sender takes over whoever hears the whole message, and has used {boss}'s corpse as a puppet for a month"
      bind: "{underdog} answered the sender's first call, and invited it to go ahead"
      terms: "{judge} will allow {deadline}, unless someone shows what the message does to those who hear it all."
      people:
        boss:
          role: superintendent of the cable station
          dress: Wears a long coat that trails a flex, and blinks in longs and shorts.
          want: To broadcast the message to a million homes, and take over everyone who listens.
          hook: Offers the heroes a guinea each to put on the headphones for a minute.
          traits: [deceitful, grave]
        underdog:
          role: junior night operator
          dress: Wears mittens with the fingers sewn together.
          want: To cut {prize}, before anyone learns who answered it.
          hook: Asks the heroes to hold a mirror near {boss}'s mouth, and see whether it mists.
          traits: [timid, solitary, lettered]
        second:
          role: senior telegraphist
          dress: Wears sleeve garters, and has tied both thumbs down with tape.
          want: To get {folk} away inland while they still answer to their names.
          secret: Has a pulse that now beats in Morse, and has started to write down what it says.
          hook: Asks the heroes to make a noise, any noise, whenever the mess falls into rhythm.
          traits: [careful, lettered]
        judge:
          role: Post Office inspector
          age: aged
          dress: Carries an ear trumpet, and hears very little even so.
          want: To open the new transmitter on the advertised day.
          secret: Is too deaf to catch the signal, and has hidden that from the Post Office for years.
          hook: Asks the heroes to write down what everyone is so upset about.
          traits: [gullible, lettered]
        witness:
          role: village doctor
          dress: Wears a stethoscope with the earpieces stopped with wax.
          want: To be wrong about one examination.
          secret: Certified {boss} dead a month ago, and was thanked by the body.
          hook: Asks the heroes to listen to a chest, and give a second opinion.
          traits: [timid, solitary, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes wax for their ears, and teaches them a music-hall song that drives the signal's rhythm out of the head."
        way-in-failure: A hero taps out a few letters to ask what they mean. The whole mess joins in, and that hero's finger twitches until morning.
        approach-success: The heroes get out of listening, and leave with a station pass. They notice that {boss} takes a breath only in order to speak.
        approach-failure: "{boss} stops in mid-word, blinks for a full minute, and says, \"We have noted you.\" Every telephone that the heroes pass now rings."
        briefing-success: "{judge} gives the heroes a wiring plan of the station, and mentions that {crew} have been lent to the village telephone exchange."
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
          text: The heroes must get in with their ears stopped against the signal, and follow the cable. The room is far longer inside than out, and slopes down.
          find: A new wire is spliced to the cable, just like the one that trails from {boss}'s coat. Beside it, in a neat pile, is everything that used to be inside the superintendent.
          hint: "The hut's log for the night of the break has one line in {underdog}'s writing: \"Faint call. Replied.\" The rest is torn off."
          won: The heroes climb back up the slope without hearing a dot, and have marked the one place where the cable's armour has rusted thin.
        - title: The Certificate
          at: the surgery
          job: persuade
          who: witness
          lead: "{witness} was called to the station a month ago, and has kept the surgery shuttered since."
          text: '{witness} will unlock only for people who have not caught the tapping. The heroes must keep their fingers perfectly still for a whole minute.'
          find: "\"{boss} heard the message through to the end, and died. I had just signed the certificate when the body sat up. There's nothing in that chest but a long, empty tunnel.\""
          hint: "\"The thing inside was very polite. It said that it never goes where it isn't asked, and that I was to thank {underdog}.\""
          won: "{witness} opens the shutters, and hands over the death certificate, dated and signed, for {judge} to read."
        - title: The Tape
          at: the battery room
          job: reach
          lead: Every signal is printed on {proof}, and the first night's reel is hidden at the battery room.
          text: The heroes must find the reel and read it in turns, since nobody can safely read it all.
          find: "The tape says: \"We have no bodies. Each who hears becomes ours. {boss} is ours. We will stop if the one who invited us signs off.\""
          hint: "The reel begins: \"IS ANYONE THERE. MAY WE COME.\" The reply has {underdog}'s call sign: \"Lonely here too. Go ahead, please.\""
          won: The heroes finish the reel with steady hands, and have learned the signal that comes just before the deadly last line.
      steps:
        - title: The Telephones
          at: the village telephone exchange
          threat: "{crew} are joining the cable to the village telephone exchange."
          done: "Every telephone has rung. Three villagers listened to the end, and are now puppets like {boss}."
          stopped: The exchange's fuses are pulled, and the village sleeps through a night with no bells.
        - title: The Axes
          at: the tool store
          threat: "{crew} are collecting every axe and saw, to throw them into the sea."
          done: There is nothing in the station that will cut armoured cable.
          stopped: Two axes and a hacksaw are saved, and hidden under the billiard table at {home}.
        - title: The Rehearsal
          at: "{home}"
          threat: "{crew} are fixing up a loudspeaker at {home}, to play part of the message to {folk}."
          done: "Half of {folk} stand facing the sea, and blink together."
          stopped: The loudspeaker is stuffed with a pillow and cut off. {folk} sleep, and wake knowing their own names.
      finale: The broadcast begins, and the stars above {stage} wink in time. {boss} climbs up to guard the aerial, with limbs that bend in the wrong places. The message takes nine minutes, and the heroes must cut the cable or bring down the mast before it ends.
      dilemma: "{underdog} can put on the headphones and send the sign-off, which means hearing nearly all of the deadly message, or trust to the heroes and an axe."
      ends:
        win: the line goes quiet, {boss} folds up like a coat, and {folk} find their hands lying still
        lose: a million households listen to the end, and stand up together as puppets
        deal: the mast stays silent, and the sender keeps {boss} as its one body in the world
      endings:
        revolution: If {folk} all send at once, they drown out the signal and can work {boss} like a puppet themselves. {underdog} runs the station, and the sender must take orders.
        revelation: If {boss} is shown to be hollow but the cable is left whole, the broadcast is cancelled. The Post Office sends a new superintendent, who tries on the headphones.
        rejection: If the heroes go inland and avoid wireless sets, the message goes out. Within a week their landlady is drumming her fingers.
        reversion: If {underdog} is held down and made to listen, {folk} give in one by one. They take their seats, and relay the message along every cable in the world.
        revocation: If a blown valve ends the broadcast, the opening is put off until spring. {folk} go back on shift, and the broken end goes on calling.
        reconciliation: If the sender will be content with one body, the transmitter is dismantled. {boss} sits on in the cable hut, and an operator calls daily to chat.
        resolution: If {underdog} admits to answering and sends the sign-off, the far end says goodbye and keeps its word. The cable is cut, and {boss} is buried at last.
      tags: [body-horror, madness, undead]
