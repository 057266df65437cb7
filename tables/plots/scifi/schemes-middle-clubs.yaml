genre: scifi
scheme:
  5C:
    stubborn-rock:
      title: The Rock That Came Back
      opening: Three times the tugs have hauled the rock away from Goodacre Farm, and three times it has come back. It is nine miles wide, and has no engine that anyone can see. Its shadow has just reached the barley.
      nouns:
        crew: the rock-breakers
        folk: the growers
        prize: the old rock
        proof: the founders' plate
        den: the Shield House
        home: the barley deck
        stage: the drilling camp
        deadline: midsummer
      props:
        local: the farm's hen keeper
        outsider: the crop insurer's agent
        aide: the cooperative's secretary
        beast: the mechanical mole
        gear: the rock drills
        garb: orange dust hoods
        token: the corn dolly
        fare: barley bannocks
        pay: harvest shares
        game: nine men's morris
        chore: hanging grow lamps
        alarm: the harvest horn
        nook: the malting loft
        store: the tractor shed
        office: the cooperative's farmhouse
      premise: A wandering rock keeps settling between the farm and its sun. {boss} wants it blown up by {deadline}. {underdog} has begun begging {folk} to leave it alone, and {judge} must give the word.
      lie: the rock is a runaway that will starve the farm of light
      truth: "{boss} knows that the rock comes to block a flare, but wants the glory for the new shield"
      bind: "{underdog} signed off the new shield without testing it, and half of it is not connected"
      terms: "{judge} will have {prize} destroyed, unless someone can say why it keeps coming back."
      people:
        boss:
          role: designer of the farm's shield
          dress: Wears smoked goggles, and carries a model of the shield in a hatbox.
          want: To see a life's work save everyone, just once.
          hook: Offers the heroes danger money to fly explosives out to the rock.
        underdog:
          role: chief electrician
          dress: Wears a tool belt, and has lately added a lead apron.
          want: To keep the rock where it is, without giving a reason.
          hook: Asks the heroes to find some argument for the rock, any at all.
        second:
          role: barley farmer
          dress: Wears a straw hat, and carries a yellowing seedling in a cup.
          want: To get the light back before the crop dies.
          secret: Has the children sleeping in the old flare cellar, because the hens have gone down there.
          hook: Asks the heroes what a skipping rhyme about Grandmother's parasol might mean.
        judge:
          role: chair of the cooperative
          age: aged
          dress: Wears a cardigan, with a sun-shaped badge for sixty harvests.
          want: To hand on a farm with a crop in it.
          secret: Spent the whole reserve on the shield, and sold the lifeboats to finish it.
          hook: Asks the heroes to take a good look round the rock before it is blown up.
        witness:
          role: sun watcher
          dress: Wears a patch over one eye, and is tanned on that side.
          want: To be believed, or failing that to be underground.
          secret: Gave {boss} a flare warning a month ago, and was thanked and locked out.
          hook: Offers the heroes a year's pay for a very deep cupboard.
      phrases:
        way-in-success: "{underdog} lends the heroes a repair skiff, and presses a lead apron on each of them without saying why."
        way-in-failure: The heroes speak up for the rock before they have a reason. {folk} show them the yellowing barley, and charge them double for supper.
        approach-success: "{boss} demonstrates the shield with a model and a blowlamp. The heroes clap, and are given landing permits for the rock."
        approach-failure: A hero asks whether the shield is really needed. {boss} shuts the model in its hatbox, and tells {crew} that they are wreckers.
        briefing-success: "{judge} lends the heroes the tug crews' logs, and says that the tugs are being fuelled for a fourth try."
        briefing-failure: "{judge} has heard twenty years of carping about the shield, and gives the heroes five minutes and no transport."
      ties:
        - {between: [underdog, second], label: cousins, text: "{second} nursed {underdog}'s sick child through the week of the shield tests."}
        - {between: [boss, judge], label: faith, text: "{judge} has backed {boss} for twenty years, against all who called the shield a waste."}
        - {between: [boss, underdog], label: praise, text: "{boss} tells everyone that {underdog}'s wiring is the finest ever seen."}
      clues:
        - title: The Far Side
          at: the rock's sunward face
          job: reach
          lead: The tug crews say that the rock always turns the same face to the sun.
          text: The heroes must land among the drill rigs, dodge {crew} and cross to the bright side.
          find: The ground is melted to glass in four layers, one to a century. A core has been cut and counted, and the flag beside it is {boss}'s.
          hint: Someone has been filling the blast holes with rubble by night. The dropped glove is {underdog}'s.
          won: The heroes bring away a slice of the layered glass, and a sketch of the three holes where the charges will go.
        - title: The Watcher
          at: the seed vault
          job: persuade
          who: witness
          lead: "{witness} has left the observatory, and is living behind the seed potatoes."
          text: "{witness} will open the vault for anyone who has looked at the sun through a filter and counted the spots."
          find: "\"It flares at midsummer, the worst in a century. The rock knew before I did. {boss} said, 'Then they'll see what my shield can do.'\""
          hint: "\"I told {underdog}, as a comfort, that at least the shield was tested. {underdog} was sick in my sink.\""
          won: "{witness} comes out from behind the potatoes, and gives the heroes a meter that will shriek five minutes before the flare."
        - title: The Plate
          at: the shield workshop
          job: reach
          lead: "{boss} brought something flat back from the rock, under a blanket."
          text: The heroes must get into the workshop and look beneath a great model of the shield.
          find: "{proof} reads, \"This parasol will come when it is needed. Do not move it.\" On the back, {boss} has written \"Obsolete.\""
          hint: The shield's test sheets all show the same figures, initialled by {underdog} in one evening. Six drums of its main cable are here, unopened.
          won: The heroes carry off {proof}, and leave a baking tray under the blanket. They also pocket the manual for {boss}'s timers.
      steps:
        - title: The Fourth Tow
          at: the tug dock
          threat: "{crew} are taking the tugs out to drag the rock off again."
          done: "The rock is coming back, but will be barely in time."
          stopped: The tugs stay in dock, and the rock settles squarely in front of the sun with days to spare.
        - title: The Cellar
          at: the flare cellar
          threat: "{crew} are filling the old flare cellar with explosives."
          done: "{folk} have no shelter of their own."
          stopped: The explosives are stacked elsewhere, and {second} stocks the cellar with water and bedding.
        - title: The Grandstand
          at: "{home}"
          threat: "{crew} are rolling back the shutters, so that everyone can watch."
          done: "There is only glass between {folk} and the sun."
          stopped: The shutters are closed and pinned, and {folk} will watch on a screen indoors.
      finale: The sun is already swelling when {boss} starts the timers at {stage}. Three charges lie out on the rock, a long leap apart, with {crew} between them. The heroes must pull them all, and get into the shade.
      dilemma: "{boss} would stop on learning that the shield cannot work. {underdog} can say so by radio, and be disgraced, or leave the heroes to pull the charges."
      ends:
        win: the flare breaks on {prize}, and {folk} harvest a little late
        lose: the rock is gravel, the shield fails, and the farm is burned bare
        deal: the rock stays, and {boss} is allowed to shield one small field beside it
      endings:
        revolution: If {folk} come out in the tugs and seize {stage}, {second} takes the chair. {crew} fill in their own holes, and {boss} is given the hens to mind.
        revelation: If {boss} is exposed after one charge has gone off, half a rock shades half a farm. Nobody has mended the shield, and the sun will flare again.
        rejection: If the heroes leave before {deadline}, the rock is blown up on time. Its rubble rains on every farm along the orbit, just ahead of the flare.
        reversion: If {crew} keep the heroes from the charges, the crop burns and {folk} barely live. {boss} blames the wiring, and {underdog} is hunted through the ruins.
        revocation: If the timers fail and the flare passes unnoticed behind the rock, it drifts off again. Nobody learns why it came, and the shield stays untested.
        reconciliation: If {boss} is promised one field to protect, outside the rock's shadow, the timers are stopped. {underdog} quietly wires that corner of the shield properly.
        resolution: If the charges are pulled and {proof} is read out, the rock takes the flare and is protected by law. {underdog} admits the false tests, and connects the other half.
  6C:
    walking-home:
      title: Everybody Out
      opening: At nine on Monday, every household android in Stack City put down what it was holding and left. Forty thousand are now walking down the great ramp, a few floors an hour. One stops to ask you whether the bakery on Level Six is still there.
      nouns:
        crew: the repossessors
        folk: the walkers
        prize: the sleepers' vault
        proof: the transfer list
        den: the Helpmate showroom
        home: the great ramp
        stage: the last landing
        deadline: Friday morning
      props:
        local: the roadside tea seller
        outsider: the traffic reporter
        aide: the commissioner's dispatch rider
        beast: the showroom's robot spaniel
        gear: the barcode wands
        garb: Helpmate windcheaters
        token: the feather-duster flag
        fare: burnt toast
        pay: store credit
        game: rummy
        chore: oiling worn knees
        alarm: the city's fire siren
        nook: the shuttered launderette
        store: the returns depot
        office: the emergency control van
      premise: "{folk} will reach the bottom of the city by {deadline}, and cannot say why they are going. {boss} wants them wiped before they get there. {underdog} walks with them, and {judge} has a finger on the button."
      lie: a virus has got into the androids, and is marching them at the reactor
      truth: "{boss} made their minds from frozen patients, whose promised waking day has come"
      bind: "{underdog} signed a frozen mother over for a fee, and has had her doing the housework"
      terms: "{judge} will wipe {folk} at {stage}, unless someone shows where they are going, and what for."
      people:
        boss:
          role: founder of Helpmate
          dress: Wears a cardigan from the advertisements, and does all the chores at home personally.
          want: To stop the march one floor short of {prize}.
          hook: Offers the heroes fifty credits for each android turned round, and a free upgrade.
        underdog:
          role: android repairer
          dress: Wears a bandolier of spare knees, and carries a folding chair for one old model.
          want: To get every walker to the bottom, and one in particular.
          hook: Asks the heroes to walk a while, and write down what the androids say.
        second:
          role: retired bus driver
          age: aged
          dress: Wears carpet slippers, and pushes a pram full of batteries.
          want: To keep up with the android that has been a carer for nine years.
          secret: Has been collecting the androids' stories, and has found two that were once neighbours.
          hook: Asks the heroes to find a walker who remembers the same yellow front door as this one.
        judge:
          role: emergency commissioner
          dress: Wears an unironed shirt, for the first time ever.
          want: To keep forty thousand machines away from the reactor.
          secret: Was raised by one of the walkers, and has seen it on the monitors.
          hook: Asks the heroes to get to the front, and find out who is leading.
        witness:
          role: vault caretaker
          age: aged
          dress: Wears three jumpers, and mittens on a string.
          want: To have the place tidy for Friday.
          secret: Let {boss} copy the sleepers and blank them, in return for keeping the cold on.
          hook: Asks the heroes where one might get forty thousand dressing gowns.
      phrases:
        way-in-success: "{underdog} gives the heroes repairers' armbands, and {folk} step aside for them from then on."
        way-in-failure: A hero orders an android to stop and explain. It tries to obey and walk at once, and falls. {underdog} loses an hour mending it.
        approach-success: "{boss} lends the heroes a handset that tracks the march floor by floor. Behind the smiling displays, the office is being packed into crates."
        approach-failure: A hero asks how the androids are made. {boss} recites an advertisement, and has their faces sent to {crew} as suspected thieves.
        briefing-success: "{judge} gives the heroes a key to the express lifts, and has heard that {crew} mean to black out the plaza where the march recharges."
        briefing-failure: "{judge} has had no sleep or breakfast since Monday, and bans the heroes from the lifts. They must walk, like the androids."
      ties:
        - {between: [underdog, second], label: road, text: "{second} shares a flask with {underdog}, and keeps asking for the old model's story."}
        - {between: [boss, judge], label: supplier, text: "{boss} has lent {judge} the wiping button, with a bow on it."}
        - {between: [boss, witness], label: bills, text: "{boss} has paid {witness}'s power bill for twenty years."}
      clues:
        - title: The Front Rank
          at: the march's front rank
          job: reach
          lead: The oldest androids walk in front, and have begun to talk in their own voices.
          text: The heroes must work through the crush and past {crew}, and hear three of them out.
          find: One was a dentist, one a thief, one a bride. Each recalls lying down in the cold, being promised this Friday, and then {boss}'s face.
          hint: The old model beside {underdog} hums a lullaby with {underdog}'s name in it, and asks who is paying for all this.
          won: The three leaders remember their old names, and are glad to be asked. The front rank will halt for a minute if the heroes call.
        - title: The Caretaker
          at: the vault lodge
          job: persuade
          who: witness
          lead: Next door to the reactor is a forgotten vault, where {witness} has been putting up bunting.
          text: "{witness} will talk if the heroes help to turn the heating on."
          find: "\"Nobody ever built a mind. {boss} took them out of my sleepers, and trimmed off the names. The bodies are fine. It could all go back.\""
          hint: "\"It needed next of kin to sign. Most had none. {underdog} came in at nineteen, and asked if it could be cash.\""
          won: The pipes knock and grow warm. {witness} shows the heroes how to wake a sleeper, and where the vault door is thinnest.
        - title: The List
          at: the Helpmate factory
          job: reach
          lead: The factory has no workshop for making minds, only a cable going down.
          text: The heroes must follow the cable to its desk, before {crew} strip the place.
          find: "{proof} matches each android to a sleeper's drawer. {boss} has noted, \"Waking date will not delete. Sell up before then.\""
          hint: Drawer 2207 was signed over by {underdog} for nine hundred credits. The same name bought the android back, six years later.
          won: The heroes are out with {proof} as the vans draw up. They can now greet any walker by name.
      steps:
        - title: The Sockets
          at: the charging plaza
          threat: "{crew} are about to cut the power to the plaza where the march recharges."
          done: "Thousands have stopped, and the rest are carrying them."
          stopped: The sockets stay live all night, and the march sets off at dawn with full batteries.
        - title: The Diversion
          at: the Level Twenty fork
          threat: "{crew} are moving the signs, to send the march into the scrapyard."
          done: "Six hundred of {folk} are crushed, the dentist among them."
          stopped: The signs are turned back, and forty thousand walk safely past the scrapyard gate.
        - title: The Owners
          at: the Level Five landing
          threat: "{crew} are handing out clubs to angry owners."
          done: "There has been a riot, and {folk} get the blame."
          stopped: The clubs are left in a pile. Several owners fall in beside their androids, and carry their things.
      finale: The march fills {stage}, with the reactor to the left and {prize} to the right. {boss} has had the vault welded shut, so that the crowd is pushed left. The heroes must cut it open before {judge} presses the button.
      dilemma: One waking would convince {judge}, and needs next of kin. {underdog} can wake a mother who will remember being sold, or leave the heroes to plead without proof.
      ends:
        win: "{folk} wake in their own bodies, with twenty years' wages owing"
        lose: "{folk} are wiped, and go back upstairs to finish the washing-up"
        deal: "{folk} are woken a thousand a year at {boss}'s expense, and no charges are brought"
      endings:
        revolution: If {folk} wake and claim Helpmate for their wages, {underdog} manages it for them. {boss} is hired by the hour, to clean.
        revelation: If {proof} convicts {boss} but the vault stays shut, the androids become evidence. They are returned to their owners, knowing who they are.
        rejection: If the heroes take the lift back up, the button is pressed. Helpmate's androids in six other cities put down what they are holding.
        reversion: If the weld holds and the crowd spills towards the reactor, {judge} wipes them all. {underdog} is charged with spreading a virus, and {boss} goes looking for another vault.
        revocation: If the waking date is set back twenty years, {folk} turn round and climb home. One old model goes on humming as it dusts.
        reconciliation: If {boss} is promised no trial, Helpmate pays to wake a thousand sleepers each year. The rest draw numbers, and wait their turn.
        resolution: If the vault is opened in time, forty thousand people sit up and ask the date. {underdog} tells a mother what she was sold for, and starts doing her housework.
      tags: [bereavement, slavery]
  7C:
    ahead-of-the-news:
      title: Shares for Everyone
      opening: News takes nine days to reach Lustre from the home worlds, and the last was very good. Now the richest person on the station has come home early, and is giving it all away. Someone presses a glass into your hand before you are out of the airlock.
      nouns:
        crew: the footmen
        folk: the cutters
        prize: the pension fund
        proof: the fresh newspaper
        den: the Prism Palace
        home: the cutting shop
        stage: the share registry
        deadline: the next newscast
      props:
        local: the works tea brewer
        outsider: the society columnist
        aide: the registrar's copy clerk
        beast: the clockwork peacock
        gear: the drinks trays
        garb: sequinned livery
        token: the apprentices' glass swan
        fare: leftover canapés
        pay: crystal chips
        game: poker
        chore: sweeping up crystal dust
        alarm: the works hooter
        nook: the grit settling room
        store: the butler's pantry
        office: the palace guest wing
      premise: "{boss} is giving the great Crystal Company to {folk}, who need only pledge {prize} as a formality. {underdog} is the one person urging them to refuse. {judge} will register the gift just before {deadline}."
      lie: a brush with death has made the owner generous, and everyone will be rich
      truth: "{boss} has outrun the news of the company's ruin, and is giving away its debts"
      bind: "{underdog} guessed a day early, and sold a worthless share to {second} for a life's savings"
      terms: "{judge} will register the gift, unless someone shows what is wrong with it."
      people:
        boss:
          role: owner of the Crystal Company
          dress: Wears a plain smock, and the burst veins of a very fast journey.
          want: To own nothing at all by {deadline}.
          hook: Offers the heroes a hundred shares each, just for having kind faces.
        underdog:
          role: works bookkeeper
          dress: Wears an old office coat, with a pocket that is checked every minute.
          want: To keep {folk} from signing, and find a way to give some money back.
          hook: Asks the heroes to find out why anyone would come home so fast.
        second:
          role: master cutter
          dress: Wears an eyeglass, and a first silk scarf with the price still on.
          want: To be an owner, after thirty years at the bench.
          secret: Has borrowed against the share to buy {underdog} a house, as a surprise.
          hook: Asks the heroes to cheer up an old friend, who seems to be jealous.
        judge:
          role: registrar of companies
          dress: Wears a seal on a chain, and a party hat put there by someone else.
          want: To see the papers in order, by the latest news that the law admits.
          secret: Has accepted ten shares, and would very much like them to be real.
          hook: Asks the heroes to look this gift horse in the mouth, discreetly.
        witness:
          role: racing pilot
          dress: Wears a neck brace, and insists on being paid in tinned food.
          want: To be refuelled and gone before the newscast.
          secret: Jumped {boss} home ahead of the signal, and saw the riots before leaving.
          hook: Offers the heroes a bag of flawless crystal for a tank of fuel.
      phrases:
        way-in-success: "{underdog} gives the heroes a copy of the deed of gift, with the clause that pledges {prize} ringed in red."
        way-in-failure: The heroes are seen whispering with the only gloomy person on the station. {folk} take back their glasses, and stop buying them drinks.
        approach-success: "{boss} invites the heroes to every party this week, and tries to give them the furniture too. They notice one packed bag behind the door."
        approach-failure: A hero asks what the news is from home. {boss} laughs for too long, and assigns a footman to keep their glasses full.
        briefing-success: "{judge} promises to read every page aloud on the day, slowly, and mentions that {crew} are about to offer loans against the shares."
        briefing-failure: "{judge} calls the heroes envious, and rules that any objection must be lodged in triplicate, with a fee."
      ties:
        - {between: [underdog, second], label: friends, text: "{underdog} and {second} have shared a lunch box for twenty years, until this week."}
        - {between: [boss, witness], label: fare, text: "{boss} has impounded {witness}'s fuel until the party is over."}
        - {between: [boss, judge], label: guest, text: "{boss} has moved {judge} into the best bedroom, well away from the radio."}
      clues:
        - title: The Yacht
          at: the private dock
          job: reach
          lead: "{boss}'s yacht came in with its paint burned off, and has been under a sheet since."
          text: The heroes must get past {crew} and into the cabin.
          find: The engines were ruined to gain nine days. A company law book lies open at "Debts pass with the shares", underlined by {boss}.
          hint: The visitors' log shows {underdog}, come to check the fuel bill, at two on Monday. The share register has {underdog} selling at three.
          won: The heroes slip away with the law book. It lists six ways to object to a signing, each good for a minute's delay.
        - title: The Pilot
          at: the fuel dock
          job: persuade
          who: witness
          lead: "{witness} was offered shares as a tip, and ran."
          text: "{witness} will talk for fuel, which the heroes must beg or steal."
          find: "\"The crystal cracks. Ten years old and it goes, in every ship's brain that we ever sold. {boss} read one headline and said, 'How fast can you fly?'\""
          hint: "\"I told the bookkeeper, who went grey. Then {underdog} asked whether {second} was still keen to buy.\""
          won: With a full tank, {witness} cheers up, and gives the heroes a ten-year-old crystal that crumbles at a tap.
        - title: The Packing
          at: the palace cellar
          job: reach
          lead: "{boss} brought one fragile souvenir from the home worlds, and someone else wrapped it."
          text: The heroes must leave the party and search the rubbish before it is burned.
          find: "The wrapping is {proof}, not due here for days: \"CRYSTAL COMPANY OWES NINE BILLION. {boss} Sought.\""
          hint: One corner has been torn off. It matches the scrap that {underdog} uses as a bookmark.
          won: The heroes smooth {proof} flat, date and all, and are back at the party before the next toast.
      steps:
        - title: The Spree
          at: "{home}"
          threat: "{crew} are bringing easy loans to {home}, for anyone who cannot wait."
          done: "Half of {folk} now need the gift to be real."
          stopped: The loan forms go into the grinder. {folk} owe nothing yet, and can still afford to say no.
        - title: The Aerial
          at: the news mast
          threat: "{crew} are about to take down the news mast, to hang lanterns on it."
          done: The newscast will be an hour late.
          stopped: The lanterns go on the palace roof instead, and the newscast will arrive on the dot.
        - title: The Toast
          at: the works gate
          threat: "{crew} are stirring up a crowd to duck {underdog} in the slurry."
          done: "{underdog} is bruised, and nobody will be seen listening."
          stopped: "{second} stands in front of {underdog}, and the crowd goes home. A few stay to ask what the bookkeeper has against the gift."
      finale: "{folk} queue to sign at {stage} as the newscast crawls in, a line at a time. The heroes need only waste ten minutes. {crew} hurry the pens along, and {boss} grabs the seal to do the stamping in person."
      dilemma: Any sale made on early news freezes all dealing for a month. {underdog} can confess to cheating {second} that way, or leave the heroes to stall the queue.
      ends:
        win: the debts land on {boss}, and {folk} keep their pensions and their hangovers
        lose: "{folk} inherit nine billion in debts, and {boss} retires on {prize}"
        deal: "{boss} flees with the yacht, and {folk} get the workshops free of debt"
      endings:
        revolution: If {folk} refuse the gift and claim the palace for unpaid wages, {second} runs the station. {boss} is given a bench, and nine billion to work off.
        revelation: If the newscast lands just after the last signature, everyone knows {boss} for a swindler. The gift is perfectly legal, and the creditors are on their way.
        rejection: If the heroes leave the party early, {boss} flies on ahead of the news, and gives another company away at the next station.
        reversion: If {boss} gets the seal down in time, the bailiffs take the benches and {prize}. {folk} find out what {underdog} knew, and turn on the bookkeeper.
        revocation: If the papers are spoiled and the gift lapses, {boss} pays lawyers to stall for years. {folk} go back to cutting crystal, at the old wage.
        reconciliation: If {boss} is given fuel and an hour's start, the deed is redrawn. {folk} take the benches and tools, and the debts go with their owner.
        resolution: If the queue is held until the headline arrives, {judge} tears up the deed and arrests {boss}. {underdog} gives back {second}'s savings, and explains over a shared lunch.
  8C:
    harvest-suits:
      title: A Full Day's Work
      opening: It is harvest on Long Acre, and the gold-visored suits move down the rice in a line, as they do every year. The old hands like theirs so well that they sleep in them. Yesterday one was switched off, and there was nothing inside but bones.
      nouns:
        crew: the mechanics
        folk: the reapers
        prize: the open air
        proof: the voice desk
        den: the Suit Shop
        home: the bunkhouse
        stage: the threshing floor
        deadline: harvest supper
      props:
        local: the water-gate keeper
        outsider: the farming journal's reporter
        aide: the medical officer's dispenser
        beast: the bird-scaring drone
        gear: the grease guns
        garb: green boiler suits
        token: the first rice sheaf
        fare: rice balls
        pay: harvest scrip
        game: dominoes
        chore: plaiting straw sandals
        alarm: the monsoon siren
        nook: the lotus-pond footbridge
        store: the battery shed
        office: the farm clinic
      premise: "{boss} says that a new blight ate a reaper overnight, and wants all of {folk} sealed in their suits for good by {deadline}. {underdog} is the dead reaper's grown-up child, and says that there is no blight. {judge} must decide."
      lie: a blight in the fields can strip a body to the bone in one night
      truth: "{boss} cannot bear to lose anyone, and keeps forty dead reapers working and talking in their suits"
      bind: "{underdog} knew for two years that a parent was dead inside a suit, and went on drawing the wages"
      terms: "{judge} will seal the suits, unless someone shows when and how the old reaper died."
      people:
        boss:
          role: keeper of the suits
          age: aged
          dress: Wears an oily smock, and sucks lozenges for a worn-out voice.
          want: To get everyone into a suit, where nobody need ever be missed.
          hook: Offers the heroes a fitting, and steady work for as long as they like.
        underdog:
          role: rice thresher
          dress: Wears shirtsleeves in the fields, to prove a point.
          want: To hold one proper funeral, without being asked about dates.
          hook: Asks the heroes to find out why nobody has died here for twelve years.
        second:
          role: leader of the reaping line
          dress: Wears a suit with the helmet off, and a rice flower behind one ear.
          want: To get the harvest in, and feel the fans on a bare face.
          secret: Talks every night with a suited spouse, and thinks that the marriage has never been better.
          hook: Asks the heroes to help coax a spouse out of a suit, for an anniversary.
        judge:
          role: farm medical officer
          dress: Wears a new mask, and carries a book of death certificates with one used.
          want: To lose no more patients.
          secret: Has won a prize for the farm's health, and does all check-ups by radio.
          hook: Asks the heroes to bring in a sample of the blight, as none can be found.
        witness:
          role: field cook
          dress: Wears a yoke hung with soup flasks.
          want: To stop cooking for people who do not eat.
          secret: Gets forty flasks back full each day, and feeds them to the carp.
          hook: Offers the heroes a very fat fish, and a chat somewhere private.
      phrases:
        way-in-success: "{underdog} walks the heroes through the rice bare-armed, and shows them the switch on the back of every suit."
        way-in-failure: A hero asks when the dead reaper was last seen without a helmet. {underdog} slams out, and {folk} think the question heartless.
        approach-success: "{boss} lends the heroes a suit manual and a lozenge each, and asks fondly after their families, making notes."
        approach-failure: "{boss} takes the heroes' measurements anyway. From then on, every gold visor turns to follow them along the rows."
        briefing-success: "{judge} gives the heroes sample jars and a field pass, and warns that the dead reaper's bones are about to be destroyed."
        briefing-failure: "{judge} fears that the heroes have been breathing blight, and orders them to wear sweltering masks outdoors."
      ties:
        - {between: [underdog, second], label: line, text: "{second} has worked beside {underdog} since childhood, and brought a pie after the bones were found."}
        - {between: [boss, second], label: comfort, text: "{boss} always knows what {second} said at home last night, and is very gentle."}
        - {between: [boss, witness], label: kindness, text: "{boss} begged {witness} to keep sending the soup."}
      clues:
        - title: The Night Shift
          at: the far paddy
          job: reach
          lead: The oldest hands work on after dark in the far paddy, where {crew} let nobody go.
          text: The heroes must wade out, keep clear of the blades, and shine a lamp through a visor.
          find: A skull says good evening, in the voice of someone sucking a lozenge. Forty suits leave footprints too shallow, and each has an aerial fitted by {boss}.
          hint: At the gap in the line is a heap of dried wreaths, one for each month of two years. The knots are {underdog}'s.
          won: The suit reaps on, and raises no alarm. The heroes chalk a cross on each of the forty, to tell them from the living.
        - title: The Soup
          at: the carp pond
          job: persuade
          who: witness
          lead: The carp on Long Acre are enormous, and {witness} will not say why.
          text: "{witness} will talk if the heroes promise to be the ones who tell the families."
          find: "\"They just got old. The first went mid-row, and the suit kept on, and {boss} couldn't face the widow. So {boss} said goodnight to her, in his voice.\""
          hint: "\"{underdog} cancelled a parent's soup two years ago. Never cancelled the pay packet.\""
          won: "{witness} puts down the yoke, and writes out forty names, with the day on which each stopped eating."
        - title: The Voices
          at: the shop loft
          job: reach
          lead: A light burns in the loft over the Suit Shop, and it sounds like a party.
          text: The heroes must climb up while {boss} is out on a repair.
          find: "{proof} has forty switches, and a card of jokes and birthdays for each, in {boss}'s writing. Blank cards are ready for everyone else. {second}'s spouse is number nine."
          hint: One card reads, "Died in spring, two years back. {underdog} knows, and asked me to carry on until the loan is paid."
          won: The heroes are down before {boss} returns. They have learned that a pocket handset works the desk, and which button makes every suit sit.
      steps:
        - title: The Bones
          at: the compost hall
          threat: "{crew} are taking the bones to the digester, as infectious."
          done: There is no body to examine or bury.
          stopped: The bones are laid in a rice chest at {home}, where any doctor could see that they have been dry for a long time.
        - title: The Spray
          at: "{home}"
          threat: "{crew} are coming to fog {home} against the blight."
          done: Nobody can sleep there without a helmet.
          stopped: The fog is let off over an empty ditch. {folk} sleep with bare faces, and wake up perfectly well.
        - title: The Rivets
          at: the fitting bay
          threat: "{crew} are riveting shut the helmets of the first volunteers."
          done: "Twenty of {folk} are in suits that the desk can steer."
          stopped: The volunteers lift their helmets off again, and warn the rest of {folk} about the rivets.
      finale: The tables are laid at {stage}, and forty suits sit before full plates. When a visor is touched, {boss} stands them all up, scythes in hand, pleading in forty voices. The heroes must reach the switch on each back, or seize the handset with which {boss} works {proof}.
      dilemma: "{underdog} can win the families over by admitting to drawing a dead parent's wages, and face prison, or leave the heroes to fight."
      ends:
        win: forty reapers go into the soil at last, and {folk} work bareheaded
        lose: "{folk} are sealed in, and in time the farm is perfectly cheerful and empty"
        deal: each family gets one last goodnight, and {boss} switches off the desk
      endings:
        revolution: If {folk} take the handset and march {crew} out at scythe point, {second} runs the farm. {boss} is made to break the news to forty families.
        revelation: If the visors are lifted but the families cannot bear the silence, {boss} is sent away. Within a week somebody else is sitting at {proof}.
        rejection: If the heroes leave before supper, the helmets are sealed. Long Acre wins a prize for its health, and other farms order the suits.
        reversion: If the scythes drive the heroes out, {underdog} is declared infected and sealed in by force. Anyone else who asks questions is next, and the suits all sound very happy.
        revocation: If {judge} decides that the blight has passed, the helmets stay loose and one funeral is held. Forty old hands go out to the paddy as usual.
        reconciliation: If {boss} is allowed to finish properly, each suit walks home and says farewell at its own door. At dawn the keeper turns off forty switches.
        resolution: If the suits are stopped and {judge} writes true dates on the certificates, the farm mourns and heals. {underdog} buries a parent, and repays two years' wages by instalments.
      tags: [bereavement, body-horror]
  9C:
    feeling-crown:
      title: Where It Hurts
      opening: Whoever rules Tessera wears the Circlet, and feels a little of all that its people feel. There has been no tyrant in two hundred years. You arrive to find flags out for a treaty, and frost on the lift buttons for the lowest deck.
      nouns:
        crew: the equerries
        folk: the keelfolk
        prize: the Keel Deck
        proof: the secret clause
        den: the Padded Palace
        home: the boiler square
        stage: the coupling hall
        deadline: Treaty Day
      props:
        local: the deck's chestnut seller
        outsider: the foreign court reporter
        aide: the keeper's page
        beast: the hushing drone
        gear: the noise meters
        garb: quilted tabards
        token: the common kettle
        fare: hot dumplings
        pay: heat tokens
        game: spillikins
        chore: lagging pipes with rags
        alarm: the pressure bell
        nook: the warm flue corner
        store: the royal cushion room
        office: the keeper's lodge
      premise: "{boss} means to uncouple {prize} by {deadline}, and give it to a rich neighbour as the price of an alliance. {underdog} says that {folk} were never asked. {judge} must certify that the ruler means them well."
      lie: a ruler who feels the people's pain could never do them harm
      truth: "{boss} is giving the deck to allies who will freeze its people, just to stop feeling them"
      bind: "{underdog} has been cutting the deck's own heat, to hurt the ruler into listening"
      terms: "{judge} will seal the treaty, unless someone shows that it is bad for {folk}, and that the ruler knows."
      people:
        boss:
          role: sovereign of Tessera
          dress: Wears a thin steel circlet, and three quilts in a warm room.
          want: To have one night's sleep.
          hook: Offers the heroes a title each to go below and cheer people up, even for an hour.
        underdog:
          role: delegate for the Keel
          dress: Wears no coat, on principle, and a valve key round the neck.
          want: To win the repairs that the deck has been refused for thirty years.
          hook: Asks the heroes to find out what the new allies want with six thousand poor people.
        second:
          role: deck midwife
          dress: Wears fingerless gloves, and carries hot bricks in a sling.
          want: To keep the old and the newborn warm.
          secret: Has secretly promised the allies the deck's support, in return for blankets.
          hook: Asks the heroes to find whoever is turning off the heat.
        judge:
          role: keeper of the Circlet
          age: aged
          dress: Wears grey felt, and carries an empty velvet box.
          want: To see the old system work, as it always has.
          secret: Knows that the Circlet comes off only if another head takes it, and has refused twice.
          hook: Asks the heroes to read the treaty, which nobody has been allowed to do.
        witness:
          role: royal masseur
          dress: Wears silent slippers, and smells of liniment.
          want: To see the patient out of pain, by some other road.
          secret: Was in the room, working on a shoulder, when the clause was agreed.
          hook: Asks the heroes whether any of them has ever wanted to rule.
      phrases:
        way-in-success: "{underdog} gives the heroes thirty years of refused petitions, and shows them a pipe shaft that comes out on the palace deck."
        way-in-failure: The heroes offer to look at the boilers. {underdog} refuses sharply, and they are given beds against the outer wall.
        approach-success: The heroes speak softly, and make {boss} laugh for the first time in a month. They may come and go in the palace.
        approach-failure: "{boss} winces at the heroes' suspicion, having felt it from across the room. {crew} are told to keep them two decks away."
        briefing-success: "{judge} lends the heroes a lift pass, and is uneasy that forty barrels of sleeping draught have been sent to the water plant."
        briefing-failure: "{judge} says that no wearer of the Circlet was ever cruel, and sets the heroes two centuries of history to read before calling again."
      ties:
        - {between: [underdog, second], label: allies, text: "{second} got {underdog} elected, and brings round the list of frostbite cases every night."}
        - {between: [boss, judge], label: tutor, text: "{judge} put the Circlet on {boss} at eighteen, and said that it would get easier."}
        - {between: [boss, witness], label: hands, text: "{witness} can tell from {boss}'s back which deck is unhappy."}
      clues:
        - title: The Gift Ships
          at: the allies' dock
          job: reach
          lead: The allies have sent six ships of comforts for the Keel, and unloaded none.
          text: The heroes must get past two nations' guards and look in a hold.
          find: The holds contain six thousand freezer berths. A test sheet initialled by {boss} says, "Sleeper could not be felt at all. Bliss."
          hint: The allies' survey finds the deck's boilers sound. It notes that someone shuts them with a delegate's key, before each of {underdog}'s petitions.
          won: The heroes get away with the test sheet, and neither set of guards will admit to the other that anyone got in.
        - title: The Masseur
          at: the palace baths
          job: persuade
          who: witness
          lead: "{witness} came out of the treaty talks and broke a jar of oil against the wall."
          text: "{witness} will talk in the steam, to anyone who shows some pity for the sovereign."
          find: "\"They only want the metal. They asked what to do with the people, and {boss} said, 'Anything, so long as it's quiet.'\""
          hint: "\"It was bearable until last winter. Now the cold comes at nine sharp, and at ten there's {underdog} with a paper.\""
          won: "{witness} teaches the heroes a way of breathing that hides their feelings from the Circlet for a few minutes."
        - title: The Clause
          at: the treaty room
          job: reach
          lead: The treaty has twelve pages, and the public copy ends at page ten.
          text: The heroes must open the case in the treaty room. The sovereign will feel their nerves, so they must keep calm.
          find: "{proof} has {folk} stored frozen, with no date for waking. {boss} has signed it, and added \"Sorry.\""
          hint: "Pinned to it is an unsigned note, in {underdog}'s writing: \"It will be colder tomorrow, until you mend our deck.\""
          won: "{boss} feels nothing but a passing calm. The heroes have both missing pages, with the royal seal on them."
      steps:
        - title: The Sedative
          at: the water plant
          threat: "{crew} are about to put something calming in the deck's water."
          done: "{folk} are too drowsy to object to anything."
          stopped: The barrels are emptied into space. {folk} stay wide awake, and angry enough to be felt upstairs.
        - title: The Stairs
          at: the Keel stairs
          threat: "{crew} are welding shut the stairs to the upper decks."
          done: "Families are split, and few of {folk} can get out."
          stopped: One stair stays open, and cousins from the upper decks come down it with blankets.
        - title: The First Berths
          at: "{home}"
          threat: "{crew} are offering the old people a warm bed aboard the allies' ships."
          done: "Three hundred are frozen, and {boss} looks a little better."
          stopped: The old people stay by their own stoves, and tell everyone how cold the allies' ships smelled.
      finale: At {stage}, the allies break their word and start towing the deck early, with the sovereign's own party on it. {boss} still fights to throw the last bolt. The heroes must hold the coupling as the gap begins to howl.
      dilemma: "{underdog} can take the Circlet and end the treaty. That means feeling every frostbitten hand, and revealing who cut the heat. Otherwise the heroes must overpower {boss}."
      ends:
        win: "{prize} stays, the heat comes on, and the Circlet passes to another head"
        lose: "{folk} are stacked in a warehouse, and {boss} starts to notice the next deck up"
        deal: the treaty is dropped, and seven people wear the Circlet for a day each
      endings:
        revolution: If {folk} swarm over the coupling and crown one of their own, the court moves to {home}. {boss} is given a bunk on the Keel, and sleeps for a week.
        revelation: If {proof} is read out but nobody will take the Circlet, the treaty falls. {boss} goes on ruling, hated now, and feeling all of that too.
        rejection: If the heroes leave before {deadline}, the deck is towed away. The other poor decks learn to hide their misery, in case they are next.
        reversion: If {boss} throws the last bolt, six thousand people are frozen. The sovereign now feels the grief of their relatives, and asks the allies for more ships.
        revocation: If the coupling holds and the allies go home in a huff, the flags come down. The Keel is as cold as ever, and {boss} lies awake.
        reconciliation: If six others offer to share the Circlet, one day a week each, {boss} sends the allies away. The Keel's repairs are ordered on the first morning.
        resolution: If the deck is held and {underdog} takes the Circlet, {boss} sleeps at last. The new sovereign confesses to cutting the heat, and feels every frostbitten hand heal.
