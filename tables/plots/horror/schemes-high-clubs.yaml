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
      ties:
        - {between: [underdog, second], label: hope, text: "{underdog} promised {second} that one sleeper would wake by Christmas, and now avoids the visitors' room."}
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
        - title: The Deserter
          at: the coal wharf
          job: persuade
          who: witness
          lead: The new watchman at the coal wharf has hospital slippers, and never shuts both eyes.
          text: "{witness} expects to be shot for desertion, and must be properly stood down."
          find: "\"We were all cured in a month. Then {boss} came round with a needle, and asked if we'd mind a child for one night.\""
          hint: "\"{underdog} woke me, and the arm came out through my pillow. It folded the porter up small. The doctor mopped the floor after.\""
        - title: The Doses
          at: the dispensary
          job: reach
          lead: The ward draws enough sleeping draught for a town, and none of it is on the charts.
          text: The heroes must open the poisons cupboard and take {proof}.
          find: "{boss} has entered thirty doses nightly, beside \"Recovered 1919\". The first page says: \"It took eight children through their dreams. It shall not have the ninth.\""
          hint: "Last week's entry reads: \"One woken by {underdog}. Porter lost. It has a shoulder through now.\""
      steps:
        - {title: The Visitors, at: the front lodge, threat: "{crew} are about to turn the families out, and chain the gate.", done: "With no hands to hold, {folk} are weakening."}
        - {title: The Recruit, at: the seamen's mission, threat: "{crew} are choosing a friendless sailor, to fill the empty bed.", done: "A terrified stranger is in the ring, and the thing is feeding on the fear."}
        - {title: The Deep Dose, at: the sluice room, threat: "{crew} are mixing a triple dose for the journey.", done: "{folk} can be woken only one at a time, from inside the dream."}
      finale: The beds are wheeled to {stage} for loading, and the ring breaks. Everyone present drops asleep, and the nursery door swings wide. The heroes must hold back what stoops through it, and walk a child across the floor to shut it, while {boss} drags her the other way.
      dilemma: "{underdog} can admit to the porter's death and take the empty place in the line, nearest the door, or stay awake and safe."
      ends:
        win: the door shuts, and {folk} wake and ask for breakfast
        lose: "{folk} die at their posts one by one, and children along the coast begin to oversleep"
        deal: the families take the watch in turns, a week each, with {boss} keeping the rota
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
        - title: The Chauffeur
          at: the motor house
          job: persuade
          who: witness
          lead: "{witness} has been told to have the car and a long ladder ready for the storm."
          text: The heroes must get {witness} away from the other servants, and speak of the mother.
          find: "\"It was right over the yard. {boss} had me flash the enemy's own bombing signal from the chapel, and counted the bangs with a watch.\""
          hint: "\"I saw it come down at sea afterwards. A trawler lay alongside for ten minutes, with all those men calling. Then she put her lights out.\""
        - title: The Lamp
          at: the Hall gates
          job: stop
          lead: A crate has been brought up from the Hall's wine cellar, and is going to the chapel tonight.
          text: "{crew} have it on a handcart. The heroes must take {proof} from them."
          find: The lamp has a captured code card tied to it. {boss} has underlined "Bomb here" twice, and dated it once for 1917 and once for this week.
          hint: "Another signal is \"Rescue at hand, descend\". Beside it is pencilled: \"{underdog} sent this and then sailed off. Useful if troublesome.\""
      steps:
        - {title: The Road, at: the hill road bridge, threat: "{crew} are stretching wire across the hill road.", done: "Nobody can leave {prize} with a cart or a pram."}
        - {title: The Cellars, at: the brewery vaults, threat: "{crew} are clearing families from the brewery vaults, to store the Hall's pictures.", done: "{folk} have no shelter but their stairs."}
        - {title: The Spare, at: the school belfry, threat: "{crew} are wiring a motor headlamp to the school belfry.", done: There is a second light to put out on the night.}
      finale: The storm breaks, and six hundred feet of burnt ribs slide over the roofs. {boss} is at the switch, high up at {stage}, with {folk} in revolt below. The heroes must climb up, and use {proof} to turn the raider out to sea.
      dilemma: "{underdog} can take the trawler out and pick up the nineteen dead airmen, with the whole town watching, or leave them circling."
      ends:
        win: the raider settles on the sea, and Garmouth never touches its cap to the Hall again
        lose: "{prize} burn a second time, and {boss} gives a handsome memorial"
        deal: the bombs fall on the empty Hall, and {boss} keeps the yard and the secret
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
        - title: The Pianist
          at: the palm court
          job: persuade
          who: witness
          lead: "{witness} plays all night for a ballroom that the hotel says is closed."
          text: The heroes must talk between numbers, without the dancers noticing that they are awake.
          find: "\"They eat until the bodies are sick, and burn them with cigars just to feel it. {boss} says that after New Year they needn't give them back.\""
          hint: "\"There's one old dear who never dances. She sits in the pantry with {underdog}, and keeps asking if the miner minds.\""
        - title: The Register
          at: the night desk
          job: reach
          lead: The dancers all sign a black book, which lives under the night desk.
          text: The heroes must draw off the night clerk and take {proof}. Their own names are in it.
          find: "{boss} has marked forty lodgers Sold, from midnight on the thirty-first. The house rules say that any guest must leave when called by name and handed the bill."
          hint: "{underdog} has thirty Sundays on account, and has been offered {second} outright. The space for an answer is still blank."
      steps:
        - {title: The Boots, at: the boot room, threat: "{crew} are collecting the lodgers' boots and coats, for cleaning.", done: Nobody can leave without going barefoot into the snow.}
        - {title: The Matinee, at: the tea lounge, threat: "{crew} are serving the cocoa at lunch, so that patrons can have a trial by day.", done: "A dozen of {folk} are someone else, and are urging the rest to sign."}
        - {title: The Overflow, at: the station arches, threat: "{crew} are handing out room keys at the station arches.", done: "Twenty more are sleeping upstairs, and there is a waiting list in the cemetery."}
      finale: At ten to midnight {folk} are waltzing at {stage}, with tears running from their shut eyes. The heroes must cut in, match each dancer to a name in {proof}, and present the bill. {boss} slips from body to body to stop them.
      dilemma: "{underdog} can ask a dead mother to leave first, which will shame the other dead into going, or say nothing and keep her for good."
      ends:
        win: the dead check out, and {folk} see in the year footsore and themselves
        lose: forty well-spoken people leave by the morning train, and the top landing is to let again
        deal: the dead get one night a year, from lodgers who are asked first and well paid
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
        - title: The Canary
          at: the bird market
          job: persuade
          who: witness
          lead: "{witness} buys a new canary every week."
          text: "{witness} will talk only far from the works, and to someone who can find a family a room."
          find: "\"The crack's as long as a tram, and {boss} knows. Triple pressure will open it. Every child she's had slept within two hundred yards.\""
          hint: "\"I told one person, and that was {underdog}. Next night there was a lamp out in the Lane, and the first bed was empty.\""
        - title: The Chart
          at: the retort house
          job: stop
          lead: "{boss} has sent this month's records to the retort house, to be burned."
          text: The heroes must get {proof} from {crew}, while the fog pours in and moves the doors about.
          find: The pressure sinks day by day. {boss} has written "Crack, say nothing" and drawn a circle on the back, which takes in every visited house.
          hint: A complaint is pinned to it, listing nineteen lamps left unlit on nineteen nights. All are on {underdog}'s round.
      steps:
        - {title: The Dolls, at: the cinder yard, threat: "{crew} are collecting the soot dolls, to shovel into the furnace.", done: "The Lady is offended, and the children are forgetting their names."}
        - {title: The Barrier, at: the canal bridge, threat: "{crew} are closing the canal bridge, to stop families from leaving.", done: Everyone in the Lane will be at home on the night.}
        - {title: The Trial Flare, at: the works gate, threat: "{crew} are lighting a trial flare at the works gate.", done: "The crack has doubled, and the Lady has started taking babies."}
      finale: "{folk} stand calling beneath {stage}, and its plates begin to tick. The Lady arrives with the children on silver leads, and time runs as it does in dreams. The heroes must reach the valve before {boss} opens it, and then ask her nicely for every child."
      dilemma: "{underdog} can withdraw the invitation aloud before {folk}, which obliges the Lady to give the children back, or let the heroes bargain for them."
      ends:
        win: the gas is let off safely, and the children wake in their beds smelling of rain
        lose: the Lane is a crater, and on foggy nights nineteen grey children come looking for it
        deal: the Lane is emptied in time, and the Lady keeps the children every November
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
        - title: The Certificate
          at: the surgery
          job: persuade
          who: witness
          lead: "{witness} was called to the station a month ago, and has kept the surgery shuttered since."
          text: The heroes must keep their fingers perfectly still for a whole minute before {witness} will unlock.
          find: "\"{boss} heard it through to the end, and died. I'd signed the form when it sat up. There's nothing in that chest but a long, empty tunnel.\""
          hint: "\"It was very polite. It said that it never goes where it isn't asked, and to thank the young person on nights.\""
        - title: The Tape
          at: the battery room
          job: reach
          lead: Every signal is printed on {proof}, and the first night's reel is hidden at the battery room.
          text: The heroes must find the reel and read it in turns, since nobody can safely read it all.
          find: "\"WE HAVE NO PLACES HERE. EACH WHO HEARS IS A PLACE. {boss} IS A PLACE. WE WILL STOP IF THE ONE WHO ASKED US SIGNS OFF.\""
          hint: "The reel begins: \"IS ANYONE THERE. MAY WE COME.\" The reply has {underdog}'s call sign: \"Lonely here too. Go ahead, please.\""
      steps:
        - {title: The Telephones, at: the village exchange, threat: "{crew} are joining the cable to the village exchange.", done: "Every telephone has rung, and three people stayed on to the end."}
        - {title: The Axes, at: the tool store, threat: "{crew} are about to throw every axe and saw off the pier.", done: There is nothing in the station that will cut armoured cable.}
        - {title: The Rehearsal, at: "{home}", threat: "{crew} are screwing a loudspeaker to the wall at {home}.", done: "Half of {folk} stand facing the sea, and blink together."}
      finale: The valves warm up, and the stars above {stage} begin to wink in time. {boss} climbs to the aerial with the flex, bending in the wrong places. The message takes nine minutes, and the heroes must break the circuit or bring down the mast before it ends.
      dilemma: "{underdog} can put on the headphones and sign off, hearing nearly all the deadly message to do so, or trust to the heroes and an axe."
      ends:
        win: the line goes quiet, {boss} folds up like a coat, and {folk} find their hands lying still
        lose: a million households listen to the end, and then get up together
        deal: the mast stays silent, and {boss} is left in the hut as its one place in the world
      tags: [body-horror, madness, undead]
