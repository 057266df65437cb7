genre: modern
scheme:
  BJ:
    the-bloom:
      title: What Came Up
      opening: Something is wrong with the plastic in Sallow Dock. Traffic cones slump, and your shoe soles leave threads on the quay. A violet fur is climbing the harbour wall, and when you speak, it leans towards you.
      nouns:
        crew: the cleaners
        folk: the houseboaters
        prize: the quarantined dock
        proof: the core sample
        den: the research ship
        home: the chandlery
        stage: the sea lock
        deadline: Monday's flush
      premise: A growth that eats plastic is loose in the docks. {boss} says that the cure is to burn the houseboats and flush the basin out to sea. {underdog} is fighting for the homes of {folk}, and {judge} holds the lock keys.
      lie: the growth bred in the houseboats' filth, and salt water will kill it
      truth: "{boss} drilled the growth from beneath the seabed, and wants it released to eat the oceans' plastic"
      bind: "{underdog} has the growth on a plastic heart valve, and has been slipping through the cordon"
      terms: "{judge} will open the lock at {deadline}, unless someone shows what the sea would really do to the growth."
      people:
        boss:
          role: marine biologist
          dress: Wears only wool, leather and glass, and has done since before the outbreak.
          want: To leave the oceans clean, whatever else goes with the rubbish.
          hook: Offers the heroes protective suits and good pay to carry samples to the waterside.
        underdog:
          role: dock diver
          dress: Wears a high collar, and hums one low note without noticing.
          want: To save the boats without being examined.
          hook: Asks the heroes why the growth is thickest on the seaward side.
        second:
          role: boatyard welder
          dress: Wears leathers, and spectacles mended with wire.
          want: To keep forty families afloat.
          secret: Has found that the growth shrinks from fresh water, and fears that this is a fluke.
          hook: Offers the heroes a wooden dinghy, the last safe boat in the dock.
        judge:
          role: public health director
          dress: Wears a paper suit, which is going at the seams.
          want: To keep the growth out of the hospital.
          secret: Has copied every conclusion from {boss}, for lack of sleep.
          hook: Gives the heroes a cordon pass, and asks for a second opinion.
        witness:
          role: submersible pilot
          dress: Wears a blanket, and has thrown away every plastic possession.
          want: To get a long way inland.
          secret: Saw the growth come out of the drill hole and copy the submersible's shape.
          hook: Offers the heroes a month's pay for a lift to the hills.
      ties:
        - {between: [boss, witness], label: shipmate, text: "{boss} has had {witness} signed off as mad."}
        - {between: [second, underdog], label: neighbour, text: "{second} moors beside {underdog}, and hears a wetsuit dripping at four each morning."}
      clues:
        - title: The Root
          at: the flooded culvert
          job: reach
          lead: All the threads run back to a culvert under the research berth.
          text: The heroes must dive to it and return before their air hoses are eaten.
          find: The growth pours from a row of feeding trays, labelled by {boss} before the outbreak. Where the sea leaks in, it is as thick as a tree.
          hint: A trail of violet handprints leads under the cordon. Beside it lies {underdog}'s heart clinic bracelet, half digested.
        - title: The Pilot
          at: the isolation ward
          job: persuade
          who: witness
          lead: "{witness} came back from the last dive screaming, and has been locked up since."
          text: The ward's drips are beginning to sag. {witness} will talk once the heroes get everyone out.
          find: "\"It's not related to anything. {boss} watched it eat our rubbish, and wept for joy. It ate the seabed cables next.\""
          hint: "\"It's here because {underdog} visits the heart clinic at night. Listen to that chest. It hums the same note.\""
        - title: The Core
          at: the fish quay
          job: stop
          lead: In case the lock stays shut, {crew} are loading a steel flask onto a fast boat.
          text: The heroes must stop them without letting the flask touch the water.
          find: Here is {proof}, from four miles down. {boss}'s label reads "Doubles hourly in brine. Dies in fresh water. Every ocean by spring."
          hint: A chest scan marked "{underdog}, first human host" shows a plastic valve in full flower. A note says that the colony follows it.
      steps:
        - {title: The Torches, at: "{home}", threat: "{crew} are bringing flame guns to the first row of boats.", done: "Ten homes are ash, and spores are falling on the town."}
        - {title: The Brine, at: the quayside, threat: "{crew} are about to hose the streets with seawater, as a precaution.", done: "The growth is in the cables, and no phone or engine works near the dock."}
        - {title: The Sluice, at: the river gate, threat: "{crew} are chaining shut the sluice that lets the river in.", done: "Fresh water can be had only by cutting the chain, under the growth."}
      finale: The whole violet mass heaves against {stage}, in the shapes of things that it has eaten. {boss} starts winding the gates by hand. The heroes must hold them shut against {crew}, and show {proof} so that {judge} lets in the river.
      dilemma: "{underdog} can swim upstream and draw the growth into fresh water, revealing the infection and risking heart failure, or stay on the bank."
      ends:
        win: the river runs violet and then clear, and {folk} scrape their hulls
        lose: the seas are clean by spring, and the world's cables go quiet
        deal: the dock is rinsed, and {boss} keeps one sealed jar under guard
      tags: [body-horror, fire]
  10C:
    upstairs-guest:
      title: The Guest Upstairs
      opening: The Drovers is the only pub on the moor, and it has bulletproof curtains. Everyone knows that an exiled writer lives upstairs, and nobody will tell you so. Her typewriter is going as you order. The man beside you has an earpiece and an untouched pint.
      nouns:
        crew: the bodyguards
        folk: the regulars
        prize: the safe house
        proof: the death certificate
        den: the mobile home
        home: the public bar
        stage: the pub yard
        deadline: Saturday's party
      premise: "{boss} has guarded a hunted writer in a village pub for six years, and now plans a public birthday party for her. {underdog} fears that {folk} will be caught in the crossfire. Only {judge} can cancel it."
      lie: the threat has passed, and the writer can safely come downstairs
      truth: "{boss} lost the writer to poison last winter, and is using the party to lure her killer"
      bind: "{underdog} carried up the poisoned parcel unchecked, for a fifty-pound tip"
      terms: "{judge} trusts the service's best bodyguard, and will cancel only on proof that an attack is expected."
      people:
        boss:
          role: head of the protection team
          dress: Wears body armour under a cardigan knitted by the writer.
          want: To have the killer in range for one second, whoever else gets shot.
          hook: Offers the heroes good money to put up posters, as widely as possible.
        underdog:
          role: pub licensee
          dress: Wears a bar apron, and signs for no parcels.
          want: To keep the village out of the line of fire.
          hook: Asks the heroes why the guards have ordered blood plasma for a birthday.
        second:
          role: darts captain
          dress: Wears a team shirt, and notes every strange number plate.
          want: To keep the village's famous secret safe.
          secret: Has written the writer a love letter every week, and lately gets typed replies.
          hook: Offers the heroes a seat at the bar, if they will watch the north road.
        judge:
          role: security service auditor
          dress: Wears town shoes, and carries a signed first edition.
          want: To close the file and meet the author.
          secret: Has approved a year's expenses without once going upstairs.
          hook: Asks the heroes to get a book signed, and say how she seems.
        witness:
          role: village undertaker
          dress: Wears a black tie, even for gardening.
          want: To put a name on a grave.
          secret: Buried a woman by torchlight for {boss} last February.
          hook: Asks the heroes how to spell a foreign surname.
      ties:
        - {between: [boss, witness], label: oath, text: "{boss} made {witness} sign a secrets form on a coffin lid."}
        - {between: [second, underdog], label: regular, text: "{second} has noticed that {underdog} no longer takes up the supper tray."}
      clues:
        - title: Upstairs
          at: the writer's room
          job: reach
          lead: The typewriter makes the same mistake every six minutes.
          text: The heroes must cross the roof, avoid the pressure pads, and get in by the skylight.
          find: A speaker plays typing to a dummy in a shawl. On the wall, {boss} has mapped fields of fire across the party tables.
          hint: An evidence bag holds a tea tin and its wrapper, marked "By hand, care of {underdog}". It has no security stamp.
        - title: The Extra Grave
          at: the chapel of rest
          job: persuade
          who: witness
          lead: "{witness} puts flowers on a patch of bare grass."
          text: A stranger is already there asking questions, with a knife. {witness} will talk once safe.
          find: "\"She died in February. {boss} said that if the killer thought he'd failed, he would have to come back.\""
          hint: "\"{underdog} came to the burial uninvited, and dropped a fifty-pound note into the grave.\""
        - title: The Road Block
          at: the cattle grid
          job: stop
          lead: "{crew} are taking down the only checkpoint, and burning its files."
          text: The heroes must get to the brazier before the last box goes in.
          find: "Here is {proof}, never filed. Pinned to it is {boss}'s note: \"He lands Friday with three others. Let them reach the yard.\""
          hint: A gate camera still shows {underdog} taking a parcel and a banknote from a smiling hiker.
      steps:
        - {title: The Invitation, at: the post office, threat: "{crew} are sending the party's time and place to an exiles' newspaper.", done: "The killer is bringing a bigger team."}
        - {title: The Constable, at: the police house, threat: "{crew} are having the local police sent away on a course.", done: "The nearest help is an hour off."}
        - {title: The Shawl, at: "{home}", threat: "{crew} are choosing one of {folk} to wear the writer's shawl, as a party game.", done: "The retired dinner lady will be standing in the sights."}
      finale: The band strikes up in {stage}, and four caterers reach under their trolley. {crew} have orders to hold fire until the leader shows himself. The heroes must get {folk} into the cellar and hold it, and {proof} will make {judge} overrule that order.
      dilemma: "{underdog} can point out the smiling hiker before he draws, which means saying where they met, or leave the heroes to guess."
      ends:
        win: "{folk} come up from the cellar unhurt, and the writer gets her headstone"
        lose: "{boss} gets the killer, and the village buries nine"
        deal: armed officers stand in for the guests, and {boss} resigns the morning after
      tags: [murder, bereavement]
  JC:
    high-water:
      title: The Family Wall
      opening: The gulls have all gone inland. The worst surge in a century will reach Aldhaven in three days, and the shops are boarding up. Everyone tells you not to worry, because the Family built the sea wall, and the Family has never let the town down.
      nouns:
        crew: the cousins
        folk: the caravanners
        prize: the caravan park
        proof: the tunnel plan
        den: the Harbour Club
        home: the bingo hall
        stage: the north bank
        deadline: the surge
      premise: A great flood is coming to a port that one family has ruled for generations. {boss} has ordered {folk} to stay behind the north bank. {underdog} wants them moved, but {judge} has buses only for those in real danger.
      lie: the town wall will stand anything, and the caravan park is safest of all
      truth: "{boss} hollowed the town wall for smuggling, and will blow the north bank to spare it"
      bind: "{underdog} dug the smugglers' tunnel, and took out the steel to sell"
      terms: "{judge} will move nobody without evidence of where the water will come in."
      people:
        boss:
          role: head of the harbour family
          age: aged
          dress: Wears a grandfather's overcoat, and is stopped in the street to be thanked.
          want: To save the town and the family's name, at the price of six hundred outsiders.
          hook: Offers the heroes a dry suite and a wage, to keep the caravan park calm.
        underdog:
          role: site handyman
          dress: Wears a miner's knee pads, and sleeps in a life jacket.
          want: To get everyone uphill without explaining how a handyman knows so much.
          hook: Asks the heroes why a drilling rig is parked on a sound earth bank.
        second:
          role: bingo caller
          dress: Wears a sequinned jacket over waders.
          want: To count six hundred people onto high ground.
          secret: Collects the family's rents, and reports who grumbles.
          hook: Offers the heroes a loudhailer and the only boat on the site.
        judge:
          role: army flood commander
          dress: Wears mud to the thigh, and has not sat down since Monday.
          want: To put twelve buses in the right place.
          secret: Is billeted with the family, and has been shown only what they choose.
          hook: Asks the heroes to walk the defences without a guide.
        witness:
          role: quarry shot-firer
          dress: Wears ear defenders round the neck, and has a new tremor.
          want: To make someone else fire the charges.
          secret: Has drilled the north bank for {boss}, and was told that the park would be empty.
          hook: Asks the heroes when the caravans are being cleared.
      ties:
        - {between: [boss, witness], label: debt, text: "{boss} paid for {witness}'s house, and has never mentioned it until now."}
        - {between: [second, underdog], label: shelter, text: "{second} let {underdog} have a caravan under a false booking, after some trouble with the family."}
      clues:
        - title: Inside the Wall
          at: the pump house
          job: reach
          lead: At high tide, the great sea wall whistles.
          text: The heroes must find the hatch at the pump house, and get out again before the tide fills it.
          find: The wall is a shell, stacked with cigarettes. On a crack, {boss} has chalked "Fails at five metres. North bank must go at four."
          hint: Every steel rod has been sawn out. The cuts are tallied beside scrap prices, over {underdog}'s initials.
        - title: The Shot-Firer
          at: the quarry
          job: persuade
          who: witness
          lead: The quarry is short of half a ton of explosive, and {witness} has not reported it.
          text: "{witness} is sitting in the explosives store with the door shut, and must be shown that the caravans are still full of people."
          find: "\"{boss} says that the sea has to go somewhere. Twelve charges, and it goes over the caravans. It'll look natural.\""
          hint: "\"The tunnel alone would have held. Then {underdog} sold the steel, and was thrown out by the family for it.\""
        - title: The Archive
          at: the harbour office
          job: stop
          lead: "{crew} are moving the harbour's records to a cellar that is sure to flood."
          text: The heroes must stop the last trolley, in a wind that is taking off the roof.
          find: Here is {proof}, signed by {boss}. A new overlay shows the breach, the park under ten feet of water, and empty marsh just beyond.
          hint: The margin names the contractor as {underdog}, and shows one gallery where timber props could still save the wall.
      steps:
        - {title: The Keys, at: the park gate, threat: "{crew} are towing away every car, for safe keeping.", done: "{folk} can leave only on foot."}
        - {title: The Footbridge, at: the creek, threat: "{crew} are unbolting the footbridge to the hill.", done: "The only dry way out runs along the mined bank."}
        - {title: The Siren, at: "{home}", threat: "{crew} are taking down the flood siren, and handing out free drink.", done: "{folk} will be asleep when the water comes."}
      finale: The sea comes over in the dark, and {boss} walks out along {stage} with the firing box. The heroes must get through {crew} and the waves to cut the wire. With {proof}, {judge} can breach the empty marsh instead, if the town wall holds ten minutes more.
      dilemma: "{underdog} can lead soldiers into the tunnel to prop the wall, showing them who gutted it, or stay with the buses."
      ends:
        win: the marsh takes the sea, and the town wakes owing the family nothing
        lose: the park is swept away, and {boss} is thanked for the wall
        deal: "{boss} sends the family's lorries for {folk}, and floods only empty caravans"
      tags: [drowning]
  QC:
    on-the-slate:
      title: On the Slate
      opening: The Jolly Turnkey stands across the road from Blackmoor prison, and has the best fire in the county. Nobody here ever seems to pay. Your first round arrives before you order it, with word that you can settle up some other time.
      nouns:
        crew: the bar staff
        folk: the warders
        prize: the officers' slates
        proof: the favour book
        den: the snug
        home: the staff hostel
        stage: the prison laundry
        deadline: Friday's night shift
      premise: "{boss} has let half a prison's staff run up debts, and will wipe each for one tiny favour. {underdog} thinks that {folk} are being bought for an escape. {judge} will not change Friday's rota on a hunch."
      lie: the favours are harmless, for not one of them could let a prisoner out
      truth: "{boss} has arranged twenty small favours to leave one prisoner alone with a killer"
      bind: "{underdog} has already paid a gambling slate by lending out the master key"
      terms: "{judge} will lock the prison down only if someone shows what the warders' favours add up to."
      people:
        boss:
          role: pub landlord
          dress: Wears a soft cardigan, and remembers everybody's troubles.
          want: To see a daughter's killer dead before his release on Saturday.
          hook: Offers the heroes free rooms all week, if they will just post a letter.
        underdog:
          role: senior prison officer
          dress: Drinks tap water, and keeps touching a key chain.
          want: To get through Friday with nobody dead and nobody searched.
          hook: Asks the heroes to drink with {folk}, and list what each has been asked.
        second:
          role: probationary officer
          dress: Wears a uniform still creased from the packet.
          want: To be liked, and to owe nothing.
          secret: Has agreed to be four minutes late on Friday.
          hook: Asks the heroes whether a very small thing can be a bribe.
        judge:
          role: prison governor
          dress: Wears a good suit, and eats sandwiches alone in the car.
          want: To believe in the staff.
          secret: Has a slate too, and has agreed to switch off a phone for one evening.
          hook: Gives the heroes visitors' passes, and asks them to be tactful.
        witness:
          role: pub cellarhand
          dress: Wears a leather apron over prison tattoos.
          want: To stay out of prison, and keep a job.
          secret: Carried {boss}'s offer to a lifer who has nothing to lose.
          hook: Advises the heroes to pay cash.
      ties:
        - {between: [boss, witness], label: shelter, text: "{boss} gave {witness} a bed on the day of release, and has asked only one thing."}
        - {between: [second, underdog], label: mentor, text: "{underdog} trained {second}, and once made the mistake of recommending the pub."}
      clues:
        - title: The Lock-In
          at: the pub attic
          job: reach
          lead: After closing, {boss} goes up to the attic and can be heard moving small objects.
          text: The heroes must stay sober through a lock-in, and slip upstairs.
          find: A matchbox model of the prison has every gate shut but those to the laundry. Two figures stand inside, beside a photograph of {boss}'s daughter.
          hint: A new master key lies on a cancelled betting slate for nineteen thousand pounds, in {underdog}'s name.
        - title: The Message
          at: the beer cellar
          job: persuade
          who: witness
          lead: "{witness} has visited the most dangerous man in Blackmoor three times this month."
          text: "{witness} will talk among the barrels, if the heroes can promise a bed somewhere else."
          find: "\"Nobody's getting out. The lad who ran over the landlord's daughter goes free on Saturday. {boss} has bought four minutes, and the warders will take the blame.\""
          hint: "\"I pressed the key in soap myself. {underdog} left it on the bar, and went to look at the dartboard.\""
        - title: The Dray
          at: the brewery yard
          job: stop
          lead: A barrel that does not slosh is leaving on the brewery lorry.
          text: The heroes must stop {crew} from rolling it into the crusher.
          find: "In {proof}, {boss} has timed twenty favours: a camera nudged, a radio flat, a mop left out. The last line is \"9.04, steam press.\""
          hint: The first entry, a year old, is "{underdog}, the key. The rest will be easy now."
      steps:
        - {title: The Stag Night, at: "{home}", threat: "{crew} are bringing free whisky to the last five officers who owe nothing.", done: "Everyone on Friday's shift has a slate."}
        - {title: The Parcel, at: the prison kitchen, threat: "{crew} are delivering a pie with a blade baked into it.", done: "The lifer is armed."}
        - {title: The Sceptic, at: the towpath, threat: "{crew} are waiting on the towpath for the one officer who has threatened to talk.", done: "She is in hospital, and {folk} are too frightened to back out."}
      finale: At nine, twenty people each do one small thing, and a young prisoner wheels his trolley into {stage}. The heroes have four minutes and five gates. At each stands a warder who will open only on seeing, in {proof}, what the favour was for.
      dilemma: "{underdog} can hand over the copied key and say where it came from, or let the heroes argue at every gate."
      ends:
        win: the prisoner lives to be sorry, and {folk} start paying for their drinks
        lose: a man dies by accident, and twenty warders are in the landlord's power for life
        deal: "{boss} calls off the killing, in return for one hour across a table from the prisoner"
      tags: [murder, addiction, confinement]
  KC:
    same-again:
      title: The Same Night Twice
      opening: Your ticket came with a costume, and a note of where to stand. The old ferry has been rebuilt down to the cigarette burns, and every newspaper aboard is thirty years old. At ten past nine a waiter drops a tray, just as he did yesterday.
      nouns:
        crew: the actors
        folk: the passengers
        prize: the promised fortune
        proof: the last script
        den: the owner's suite
        home: the ferry lounge
        stage: the stern deck
        deadline: Saturday's crossing
      premise: "{boss} is paying a ferry's old passengers a fortune to repeat one evening, night after night, in dock. On Saturday the ship will really sail. {underdog} wants {folk} ashore first, but {judge} sees no harm in a whim."
      lie: a mad billionaire only wants to relive a happy night
      truth: "{boss} is restaging a son's disappearance to find his killer, and will sink everyone if none confesses"
      bind: "{underdog} helped the son fake his drowning, and swore never to tell"
      terms: "{judge} will sail on Saturday, unless shown that the owner means harm to the ship."
      people:
        boss:
          role: shipping billionaire
          age: aged
          dress: Wears thirty-year-old evening dress, with bare feet and a stopped watch.
          want: To see who strays from the script at midnight, and force a confession.
          hook: Offers each hero any one wish that money can grant, to play a missing passenger.
        underdog:
          role: former deckhand
          dress: Wears a teenager's uniform, remade to fit, and keeps missing one cue.
          want: To end the game before it reaches the stern deck.
          hook: Asks the heroes to find out how the script ends.
        second:
          role: lounge singer
          dress: Wears the same sequins as before, and has begun answering to the old stage name.
          want: To be paid, and remember what year it is.
          secret: Heard a splash that night, and went on singing.
          hook: Offers the heroes a copy of the script, as far as it goes.
        judge:
          role: ferry captain
          dress: Wears a vintage cap, and hides a modern phone in it.
          want: To finish one last command with dignity.
          secret: Did not turn the ship that night, so as to keep to time.
          hook: Asks the heroes to look below, where the captain is not allowed.
        witness:
          role: set builder
          dress: Wears a tool belt, and a life jacket under a period anorak.
          want: To be safely ashore when the ferry sails.
          secret: Built the lifeboats out of plaster, on {boss}'s orders.
          hook: Asks the heroes, casually, how well they swim.
      ties:
        - {between: [boss, witness], label: patron, text: "{boss} granted {witness}'s dearest wish, and can take it back."}
        - {between: [second, underdog], label: alibi, text: "{second} saw {underdog} carrying dry clothes that night, and has never said so."}
      clues:
        - title: Cabin Twelve
          at: the locked cabin
          job: reach
          lead: Dinner is carried each night to a cabin with nobody in it.
          text: The heroes must reach it by the outside rail, during the ninety seconds when the lights always fail.
          find: A young man's things lie as he left them. {boss} has charted every passenger's steps each night, under the words "One of them pushed him."
          hint: The chart shows {underdog} always avoiding one lifeboat. An old police photograph shows its cover unlaced, and a sandwich box inside.
        - title: The Props
          at: the scenery dock
          job: persuade
          who: witness
          lead: "{witness} has been seen practising with a life raft."
          text: "{crew} never leave {witness} alone, so the heroes must hold the conversation in character."
          find: "\"The boats are plaster, and there are new sea valves in the hold. {boss} says that someone will confess, or they'll all drown like the son.\""
          hint: "\"{underdog} gets a foreign postcard every year on the date. It's never signed, and it says 'Still dry.'\""
        - title: The Final Pages
          at: the gangway
          job: stop
          lead: Saturday's pages are coming aboard in a sealed case.
          text: The heroes must take the case from {crew}, who are dressed as the heroes were yesterday.
          find: In {proof}, the ship stops where the son vanished. {boss} has written, "I ask once. If nobody answers, the water comes in."
          hint: "The props list includes what divers found there: the son's coat, tied round a shackle from {underdog}'s locker, with no bones in it."
      steps:
        - {title: The Phones, at: "{home}", threat: "{crew} are collecting every phone, as being out of period.", done: "Nobody aboard can call the shore."}
        - {title: The Cocktails, at: the bar, threat: "{crew} are lacing the welcome drinks, to help people remember.", done: "Half of {folk} believe that it really is that night."}
        - {title: The Jackets, at: the muster station, threat: "{crew} are swapping the life jackets for replicas.", done: "Nothing aboard will float but the furniture."}
      finale: The engines stop in fog, the band plays on, and {boss} asks the question on {stage}. Then the deck begins to tilt. The heroes must fight down to the sea valves, and get {proof} to {judge}, who can still run for the sandbank.
      dilemma: "{underdog} can ring the living son, and hand him back to the parent he fled, or confess to a murder that never happened."
      ends:
        win: the ferry grounds at dawn, and {folk} wade ashore into the present
        lose: the ship goes down on cue, with the band still playing
        deal: "{boss} shuts the valves in return for a minute's call with the son, and asks for no address"
      tags: [drowning, bereavement]
