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
        stage: the firing platform
        deadline: midsummer
      props:
        local: [the farm's hen keeper, the village brewer, the scarecrow maker]
        outsider: [the crop insurer's agent, the touring seed merchant]
        aide: the cooperative's secretary
        beast: the mechanical mole
        gear: the rock drills
        garb: orange dust hoods
        token: the corn dolly
        fare: barley bannocks
        pay: harvest shares
        game: skittles
        chore: hanging grow lamps
        alarm: the harvest horn
        nook: [the malting loft, the dry duck pond, the old hay barn]
        store: the tractor shed
        office: the cooperative's farmhouse
      premise: A wandering rock keeps settling between the farm and its sun. {boss} wants it blown up by {deadline}. {underdog} has begun begging {folk} to leave it alone, and {judge} must give the word.
      lie: the rock is a runaway that will starve the farm of light
      truth: "{boss} knows that the rock comes to block a solar flare, but wants the new shield to have that glory"
      bind: "{underdog} signed off the new shield without testing it, and half of it is not connected"
      terms: "{judge} will have {prize} destroyed, unless someone can say why it keeps coming back."
      people:
        boss:
          role: designer of the farm's flare shield
          dress: Wears smoked goggles, and carries a model of the shield in a hatbox.
          want: To see a life's work save everyone, just once.
          hook: Offers the heroes danger money to fly explosives out to the rock.
          traits: [vain, deceitful, lettered]
        underdog:
          role: chief electrician
          dress: Wears a tool belt, and has lately added a lead apron.
          want: To keep the rock where it is, without giving a reason.
          hook: Asks the heroes to find some argument for sparing the rock, any at all.
          traits: [careless, deceitful, timid]
        second:
          role: barley farmer
          dress: Wears a straw hat, and carries a yellowing seedling in a cup.
          want: To get the light back before the crop dies.
          secret: Has the children sleeping in the old flare cellar, because the hens have gone down there.
          hook: Asks the heroes what a skipping rhyme about Grandmother's parasol might mean.
          traits: [busy, gentle]
        judge:
          role: chair of the cooperative
          age: aged
          dress: Wears a cardigan, with a sun-shaped badge for sixty harvests.
          want: To hand on a farm with a crop in it.
          secret: Spent the whole reserve on the shield, and sold the lifeboats to finish it.
          hook: Asks the heroes to take a good look round the rock before it is blown up.
          traits: [gullible, busy]
        witness:
          role: sun watcher
          dress: Wears a patch over one eye, and is tanned on that side.
          want: To be believed, or failing that to be underground.
          secret: Gave {boss} a flare warning a month ago, and was thanked and locked out.
          hook: Offers the heroes a year's pay for a very deep cupboard.
          traits: [timid, shut-in, lettered]
      phrases:
        way-in-success: "{underdog} lends the heroes a repair skiff, and presses a lead apron on each of them without saying why."
        way-in-failure: The heroes speak up for the rock before they have a reason. {folk} show them the yellowing barley, and charge them double for supper.
        approach-success: "{boss} demonstrates the shield with a model and a blowlamp. The heroes clap, and are given landing permits for the rock."
        approach-failure: A hero asks whether the shield is really needed. {boss} shuts the model in its hatbox, and warns {crew} to treat the heroes as saboteurs.
        briefing-success: "{judge} lends the heroes the tug crews' logs, and says that the tugs are being fuelled for a fourth try."
        briefing-failure: "{judge} has heard twenty years of carping about the shield, mistakes the heroes for more critics, and lends them nothing."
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
          find: The rock has been melted to glass by solar flares, in four layers a century apart. A sample has already been cut, and {boss}'s marker flag stands in the hole.
          hint: Someone is desperate to save the rock, and has been filling the blast holes with rubble by night. The dropped glove is {underdog}'s.
          won: The heroes bring away a slice of the layered glass, and a sketch of the three holes where the charges will go.
        - title: The Watcher
          at: the seed vault
          job: persuade
          who: witness
          lead: "{witness} has left the observatory, and is living behind the seed potatoes."
          text: "{witness} is sick of being disbelieved, and will open the vault only to someone who has looked at the sun through a filter and counted its spots."
          find: "\"The sun will flare at midsummer, the worst in a century, and the rock has come to shade us. I told {boss}, who said, 'Now they'll see what my shield can do.'\""
          hint: "\"I told {underdog}, as a comfort, that at least the shield was tested. {underdog} was sick in my sink.\""
          won: "{witness} comes out from behind the potatoes, and gives the heroes a meter that will shriek five minutes before the flare."
        - title: The Plate
          at: the shield workshop
          job: reach
          lead: "{boss} brought something flat back from the rock, under a blanket."
          text: The heroes must get into the workshop unseen, and find where the blanket and its contents have been hidden.
          find: "Under the blanket is a plate that the farm's founders fixed to the rock: \"This parasol will come when it is needed. Do not move it.\" On the back, {boss} has written \"Obsolete.\""
          hint: The shield's test sheets all show the same figures, initialled by {underdog} in one evening. Six drums of its main cable are here, unopened.
          won: The heroes carry off {proof}, and leave a baking tray under the blanket. They also pocket the manual for the blasting timers.
      steps:
        - title: The Fourth Tow
          at: the tug dock
          threat: "{crew} are taking the tugs out to drag the rock off again."
          done: "The rock is coming back, but will only just be in place by midsummer."
          stopped: The tugs stay in dock, and the rock settles squarely in front of the sun with days to spare.
        - title: The Cellar
          at: the flare cellar
          threat: "{crew} are filling the old flare cellar, the farm's only shelter, with their explosives."
          done: "If the sun flares, {folk} will have nowhere to hide."
          stopped: The explosives are stacked elsewhere, and {second} stocks the cellar with water and bedding.
        - title: The Grandstand
          at: "{home}"
          threat: "{crew} are rolling back the roof shutters, so that everyone can watch the rock blow up."
          done: "There is only glass between {folk} and the sun."
          stopped: The shutters are closed and pinned, and {folk} will watch on a screen indoors.
      finale: The sun is already swelling when {boss} starts the timers from {stage}. The heroes must fly to the rock, where three charges lie a long leap apart, guarded by {crew}. They must pull out all three, and get into the rock's shade.
      dilemma: "{boss} would stop on learning that the shield cannot work. {underdog} can say so by radio, and be disgraced, or leave the heroes to pull the charges."
      ends:
        win: the flare breaks on {prize}, and {folk} harvest a little late
        lose: the rock is gravel, the shield fails, and the farm is burned bare
        deal: the rock stays, and {boss} is allowed to shield one small field beside it
      endings:
        revolution: If {folk} seize {stage} and stop the timers, {second} takes over the cooperative. {crew} fill in their own blast holes, and {boss} is given the hens to mind.
        revelation: If {boss} is exposed after one charge has gone off, half a rock shades half a farm. Nobody has mended the shield, and the sun will flare again.
        rejection: If the heroes leave before {deadline}, the rock is blown up on time. Its rubble rains on every farm along the orbit, just ahead of the flare.
        reversion: If {crew} keep the heroes from the charges, the crop burns and {folk} barely live. {boss} blames the wiring, and {underdog} is hunted through the ruins.
        revocation: If the timers fail and the flare passes unnoticed behind the rock, it drifts off again. Nobody learns why it came, and the shield stays untested.
        reconciliation: If {boss} is promised one field to protect, outside the rock's shadow, the timers are stopped. {underdog} quietly wires that corner of the shield properly.
        resolution: If the charges are pulled and {proof} is read out, the rock takes the flare and is protected by law. {underdog} admits to faking the tests, and connects the other half of the shield.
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
        local: [the roadside tea seller, the volunteer battery carrier, the kindly street sweeper]
        outsider: [the traffic reporter, the sociology student]
        aide: the commissioner's dispatch rider
        beast: the showroom's robot spaniel
        gear: the barcode wands
        garb: Helpmate windcheaters
        token: the feather-duster flag
        fare: toasted buns
        pay: store credit
        game: rummy
        chore: oiling worn knees
        alarm: the city's fire siren
        nook: [the shuttered launderette, the dry fountain, the abandoned tram stop]
        store: the returns depot
        office: the emergency control van
      premise: "The androids, now called {folk}, will reach the bottom of the city by {deadline}, and cannot say why. {boss} wants their minds wiped before they get there. {underdog} walks with them, and {judge} holds the button that would do it."
      lie: a virus has got into the androids, and is marching them at the reactor
      truth: "{boss} took the androids' minds from frozen patients, who now want their bodies back"
      bind: "{underdog}'s mother is a frozen patient, whose mind {underdog} sold to Helpmate and later bought back inside an android"
      terms: "{judge} will wipe {folk} at {stage}, unless someone shows where they are going, and what for."
      people:
        boss:
          role: founder of Helpmate Androids
          dress: Wears a cardigan from the advertisements, and does all the chores at home personally.
          want: To stop the march one floor short of {prize}.
          hook: Offers the heroes fifty credits for each android turned round, and a free upgrade.
          traits: [rich, deceitful, crooked, striking]
        underdog:
          role: android repairer
          dress: Wears a bandolier of spare knees, and carries a folding chair for one old model.
          want: To get every walker to the bottom, above all one old household model.
          hook: Asks the heroes to walk a while, and write down what the androids say.
          traits: [busy, gentle, roaming]
        second:
          role: retired bus driver
          age: aged
          dress: Wears carpet slippers, and pushes a pram full of batteries.
          want: To keep up with the android that has been a carer for nine years.
          secret: Has been collecting the androids' stories, and has found two that were once neighbours.
          hook: Asks the heroes to find a walker who remembers the same yellow front door as this one.
          traits: [gentle, sociable, roaming]
        judge:
          role: emergency commissioner
          dress: Wears an unironed shirt, for the first time ever.
          want: To keep forty thousand machines away from the reactor.
          secret: Was raised by one of the walkers, and has seen it on the monitors.
          hook: Asks the heroes to get to the front, and find out who is leading.
          traits: [busy, grave]
        witness:
          role: vault caretaker
          age: aged
          dress: Wears three jumpers, and mittens on a string.
          want: To have the place tidy for Friday.
          secret: Let {boss} copy the sleepers and blank them, in return for keeping the cold on.
          hook: Asks the heroes where one might get forty thousand dressing gowns.
          traits: [solitary, gentle, busy]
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
          text: The heroes must work through the crush and past {crew}, and listen to three of the androids.
          find: One android was once a dentist, one a thief, one a bride. Each recalls being frozen, with a promise of waking this Friday, and then seeing {boss}'s face.
          hint: "{underdog}'s own old android hums a lullaby with {underdog}'s name in it, and asks whether her child is eating properly."
          won: The three leaders remember their old names, and are glad to be asked. The front rank will halt for a minute if the heroes call.
        - title: The Caretaker
          at: the vault lodge
          job: persuade
          who: witness
          lead: Next door to the city's reactor is a forgotten vault of frozen patients, where {witness} has been putting up bunting.
          text: "{witness} is expecting a great many guests on Friday, and will say who if the heroes help to get the heating going."
          find: "\"Nobody ever built an android's mind. {boss} took them out of my sleepers, and trimmed off the names. The bodies are fine, and every mind could go back.\""
          hint: "\"A relative had to sign, if the sleeper had one. {underdog}'s mother is down here. {underdog} came in at nineteen, signed her away, and asked to be paid in cash.\""
          won: The pipes knock and grow warm. {witness} shows the heroes how to wake a sleeper, and where the vault door is thinnest.
        - title: The List
          at: the Helpmate factory
          job: reach
          lead: The android factory has no workshop for making minds, only a cable that comes up from far below.
          text: The heroes must trace the cable to the desk where the minds arrive, and search it before {crew} strip the place.
          find: "{proof} matches each android to a sleeper's drawer. {boss} has noted, \"Waking date will not delete. Sell up before then.\""
          hint: Drawer 2207 holds {underdog}'s mother. The list shows that {underdog} sold the woman's mind for nine hundred credits, and six years later bought the android that holds it.
          won: The heroes are out with {proof} as the vans draw up. They can now greet any walker by name.
      steps:
        - title: The Sockets
          at: the charging plaza
          threat: "{crew} are about to cut the power to the plaza where the march recharges."
          done: "Thousands of {folk} have flat batteries, and the rest are carrying them."
          stopped: The sockets stay live all night, and the march sets off at dawn with full batteries.
        - title: The Diversion
          at: the Level Twenty fork
          threat: "{crew} are moving the signs, to send the march into the scrapyard."
          done: "Six hundred of {folk} are crushed before the march finds its way again."
          stopped: The signs are turned back, and forty thousand walk safely past the scrapyard gate.
        - title: The Owners
          at: the Level Five landing
          threat: "{crew} are handing out clubs to the androids' angry owners."
          done: "There has been a riot, and {folk} get the blame."
          stopped: The clubs are left in a pile. Several owners fall in beside their androids, and carry their things.
      finale: The march fills {stage}, with the reactor to the left and {prize} to the right. {boss} has had the vault welded shut, so that the crowd spills towards the reactor. The heroes must cut the vault open before {judge} presses the button that wipes every mind.
      dilemma: Waking one sleeper would convince {judge}, but needs a relative's consent. {underdog} can wake a mother who will remember being sold, or leave the heroes to plead.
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
        resolution: If the vault is opened in time, forty thousand people sit up and ask the date. One is {underdog}'s mother. {underdog} admits to selling her, and starts doing her housework.
      tags: [bereavement, slavery]
  7C:
    ahead-of-the-news:
      title: Shares for Everyone
      opening: News takes nine days to reach Lustre from the home worlds, and the latest was very good. Now the richest person on the station has come home early, and is giving it all away. Someone presses a glass into your hand before you are out of the airlock.
      nouns:
        crew: the footmen
        folk: the crystal cutters
        prize: the pension fund
        proof: the fresh newspaper
        den: the Prism Palace
        home: the cutting shop
        stage: the share registry
        deadline: the next newscast
      props:
        local: [the works tea brewer, the wheel dresser, the oldest polisher]
        outsider: [the society columnist, the visiting yacht dealer]
        aide: the registrar's copy clerk
        beast: the clockwork peacock
        gear: the drinks trays
        garb: sequinned livery
        token: the apprentices' glass swan
        fare: canapés
        pay: crystal chips
        game: poker
        chore: sweeping up crystal dust
        alarm: the works hooter
        nook: [the grit settling room, the reject crystal heap, the station's roof garden]
        store: the butler's pantry
        office: the palace guest wing
      premise: "{boss} is giving the whole business to {folk}, who need only pledge {prize} as a formality. {underdog} is the one person urging them to refuse. {judge} will register the gift just before {deadline}."
      lie: a brush with death has made the owner generous, and everyone will be rich
      truth: "{boss} has outrun the news of the company's ruin, and is giving away its debts"
      bind: "{underdog} learned of the ruin early, and sold a worthless share to {second} for a life's savings"
      terms: "{judge} will register the gift, unless someone shows what is wrong with it."
      people:
        boss:
          role: owner of the Crystal Company
          dress: Wears a plain smock, and the burst veins of a very fast journey.
          want: To own nothing at all by {deadline}.
          hook: Offers the heroes a hundred shares each, just for having kind faces.
          traits: [rich, deceitful, crooked, sociable]
        underdog:
          role: works bookkeeper
          dress: Wears an old office coat, with a pocket that is checked every minute.
          want: To keep {folk} from signing, and find a way to give {second}'s money back.
          hook: Asks the heroes to find out why {boss} flew home in such a hurry.
          traits: [lettered, shrewd, grave, deceitful]
        second:
          role: master cutter
          dress: Wears an eyeglass, and a first silk scarf with the price still on.
          want: To be an owner, after thirty years at the bench.
          secret: Has borrowed against the share to buy {underdog} a house, as a surprise.
          hook: Asks the heroes to cheer up an old friend, who seems to be jealous.
          traits: [gullible, gentle, merry]
        judge:
          role: registrar of companies
          dress: Wears a seal on a chain, and a party hat put there by someone else.
          want: To see the papers in order, going only by news that has officially arrived.
          secret: Has accepted ten shares, and would very much like them to be real.
          hook: Asks the heroes to look this gift horse in the mouth, discreetly.
          traits: [lettered, careful]
        witness:
          role: racing pilot
          dress: Wears a neck brace, and insists on being paid in tinned food.
          want: To be refuelled and gone before the newscast.
          secret: Jumped {boss} home ahead of the signal, and saw the riots before leaving.
          hook: Offers the heroes a bag of flawless crystal for a tank of fuel.
          traits: [roaming, shrewd]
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
          find: The yacht's engines were ruined by racing here ahead of the news. A law book lies open at "Debts pass with the shares", underlined by {boss}.
          hint: The yacht's log shows that {underdog} came aboard at two on Monday, to check the fuel bill. A stockbroker's slip shows {underdog} selling a share at three.
          won: The heroes slip away with the law book. It lists six ways to object to a signing, each good for a minute's delay.
        - title: The Pilot
          at: the fuel dock
          job: persuade
          who: witness
          lead: "{witness} was offered shares as a tip, and ran."
          text: "{witness} is desperate to leave the station, and will talk in return for a tank of fuel, which the heroes must beg or steal."
          find: "\"Our crystal cracks after ten years, and it is in every ship's computer. The company is ruined. {boss} read one headline and said, 'How fast can you fly?'\""
          hint: "\"I told {underdog} that the company was ruined. The bookkeeper went grey, and then asked whether {second} was still keen to buy a share.\""
          won: With a full tank, {witness} cheers up, and gives the heroes a ten-year-old crystal that crumbles at a tap.
        - title: The Packing
          at: the palace cellar
          job: reach
          lead: "{boss} brought a vase back from the home worlds, and a shop assistant there wrapped it in newspaper."
          text: The heroes must slip away from {boss}'s party, and find the wrapping among the rubbish before it is burned.
          find: "The wrapping is a newspaper whose news has not reached Lustre yet: \"CRYSTAL COMPANY OWES NINE BILLION. {boss} Sought.\""
          hint: One corner of the newspaper has been torn off. It matches the scrap that {underdog} uses as a bookmark.
          won: The heroes smooth {proof} flat, date and all, and are back at the party before the next toast.
      steps:
        - title: The Spree
          at: "{home}"
          threat: "{crew} are coming to {home}, offering easy loans against the promised shares."
          done: "Half of {folk} are in debt, and cannot afford to refuse the gift."
          stopped: The loan forms go into the grinder. {folk} owe nothing yet, and can still afford to say no.
        - title: The Aerial
          at: the news mast
          threat: "{crew} are about to take down the news mast, to hang lanterns on it."
          done: The newscast will be an hour late.
          stopped: The lanterns go on the palace roof instead, and the newscast will arrive on the dot.
        - title: The Toast
          at: the works gate
          threat: "{crew} are stirring up a crowd to duck {underdog} in the slurry."
          done: "{underdog} is bruised and filthy, and nobody dares to be seen listening to the bookkeeper."
          stopped: "{second} stands in front of {underdog}, and the crowd goes home. A few stay to ask what the bookkeeper has against the gift."
      finale: "{folk} queue to sign at {stage} as the newscast crawls in, a line at a time. The heroes must hold up the signing for ten minutes, until the bad news appears. {crew} hurry the pens along, and {boss} grabs the registrar's seal to do the stamping in person."
      dilemma: By law, a sale made on secret news halts all share dealing. {underdog} can confess to cheating {second} that way, or leave the heroes to stall the queue.
      ends:
        win: the debts land on {boss}, and {folk} keep their pensions and their hangovers
        lose: "{folk} inherit nine billion in debts, and {boss} walks away owing nothing"
        deal: "{boss} flees with the yacht, and {folk} get the workshops free of debt"
      endings:
        revolution: If {folk} refuse the gift and claim the palace for unpaid wages, {second} runs the station. {boss} is given a workbench, and nine billion to work off.
        revelation: If the newscast lands just after the last signature, everyone knows {boss} for a swindler. The gift is perfectly legal, and the creditors are on their way.
        rejection: If the heroes leave the party early, {boss} flies on ahead of the news, and gives another company away at the next station.
        reversion: If {boss} gets the seal down in time, the bailiffs take the workbenches and {prize}. {folk} find out what {underdog} knew, and turn on the bookkeeper.
        revocation: If the papers are spoiled and the gift lapses, {boss} pays lawyers to stall for years. {folk} go back to cutting crystal, at the old wage.
        reconciliation: If {boss} is given fuel and an hour's start, the deed is redrawn. {folk} take the workbenches and tools, and the debts stay with {boss}.
        resolution: If the queue is held until the headline arrives, {judge} tears up the deed and arrests {boss}. {underdog} gives back {second}'s savings, and explains over a shared lunch.
  8C:
    harvest-suits:
      title: A Full Day's Work
      opening: It is harvest on Long Acre, and reapers in gold-visored power suits move down the rice in a line, as they do every year. The old hands like their suits so well that they sleep in them. Yesterday one suit was switched off, and there was nothing inside but bones.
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
        local: [the water-gate keeper, the duck herder, the scythe sharpener]
        outsider: [the farming journal's reporter, the visiting rice buyer]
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
        nook: [the lotus-pond footbridge, the roadside shrine, the old granary steps]
        store: the battery shed
        office: the farm clinic
      premise: "{boss} says that a new blight ate a reaper overnight, and wants all of {folk} sealed in their suits for good by {deadline}. {underdog} is the dead man's child, but says that there is no blight. {judge} must decide."
      lie: a blight in the fields can strip a body to the bone in one night
      truth: "{boss} cannot bear to lose anyone, and keeps forty dead reapers working and talking in their suits"
      bind: "{underdog}'s father died in his suit two years ago, and {underdog} knew it and went on drawing his wages"
      terms: "{judge} will seal the suits, unless someone shows when and how the old reaper died."
      people:
        boss:
          role: keeper of the suits
          age: aged
          dress: Wears an oily smock, and sucks lozenges for a worn-out voice.
          want: To get everyone into a suit, where nobody need ever be missed.
          hook: Offers the heroes a fitting, and steady work for as long as they like.
          traits: [gentle, deceitful, busy]
        underdog:
          role: rice thresher
          dress: Wears shirtsleeves in the fields, to prove a point.
          want: To give Father a proper funeral, without being asked when he died.
          hook: Asks the heroes to find out why, until yesterday, nobody had died here for twelve years.
          traits: [poor, deceitful, bold]
        second:
          role: leader of the reaping line
          dress: Wears a suit with the helmet off, and a rice flower behind one ear.
          want: To get the harvest in, and feel the fans on a bare face.
          secret: Talks every night with a suited spouse, and thinks that the marriage has never been better.
          hook: Asks the heroes to help coax a spouse out of a suit, for an anniversary.
          traits: [gullible, strong, busy]
        judge:
          role: farm medical officer
          dress: Wears a new mask, and carries a book of death certificates with one used.
          want: To lose no more patients.
          secret: Has won a prize for the farm's health, and does all check-ups by radio.
          hook: Asks the heroes to bring in a sample of the blight, as none can be found.
          traits: [gullible, lettered]
        witness:
          role: field cook
          dress: Wears a yoke hung with soup flasks.
          want: To stop cooking for people who do not eat.
          secret: Gets forty flasks back full each day, and feeds them to the carp.
          hook: Offers the heroes a very fat fish, and a chat somewhere private.
          traits: [busy, gentle]
      phrases:
        way-in-success: "{underdog} walks the heroes through the rice bare-armed, and shows them the switch on the back of every suit."
        way-in-failure: A hero asks when the dead reaper was last seen without a helmet. {underdog} slams out, and {folk} think the question heartless.
        approach-success: "{boss} lends the heroes a suit manual and a lozenge each, and asks fondly after their families, making notes of how each hero talks."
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
          find: Behind the visor is a skull, which says good evening in a voice rather like {boss}'s. Forty suits leave footprints too shallow for the living, and each has an aerial.
          hint: Where {underdog}'s father used to work lies a heap of dried funeral wreaths, one for each month of two years. They are tied with {underdog}'s own knot.
          won: The suit reaps on, and raises no alarm. The heroes chalk a cross on each of the forty, to tell them from the living.
        - title: The Soup
          at: the carp pond
          job: persuade
          who: witness
          lead: The carp on Long Acre have grown enormous on uneaten soup, and {witness} will not say whose it is.
          text: "{witness} is hiding sad news, and will share it if the heroes promise to be the ones who tell the families."
          find: "\"Forty reapers have died of old age. When the first one's suit kept working, {boss} could not face the widow, and said goodnight to her by radio in the dead man's voice.\""
          hint: "\"{underdog} came to me two years ago and said, 'Father will need no more soup.' Nobody told the pay office.\""
          won: "{witness} sits down and writes out forty names, with the day on which each stopped eating."
        - title: The Voices
          at: the shop loft
          job: reach
          lead: Many voices can be heard at night in the loft over the Suit Shop, where {boss} lives alone.
          text: The heroes must climb up while {boss} is out on a repair.
          find: "Here is {proof}, from which {boss} speaks for forty dead reapers. Each has a switch, and a card of jokes and birthdays. Blank cards are ready for everyone else. {second}'s spouse is number nine."
          hint: The card for {underdog}'s father reads, "Died two springs ago. {underdog} knows, and asked me to carry on until the family's loan is paid."
          won: The heroes are down before {boss} returns. They have learned that a pocket handset works the desk, and which button makes every suit sit.
      steps:
        - title: The Bones
          at: the compost hall
          threat: "{crew} are about to destroy the dead reaper's bones, calling them infectious."
          done: There is no body to examine or bury.
          stopped: The bones are laid in a rice chest at {home}, where any doctor could see that they have been dry for a long time.
        - title: The Spray
          at: "{home}"
          threat: "{crew} are coming to fill {home} with choking disinfectant fog, to kill the blight."
          done: Nobody can sleep at {home} without a helmet.
          stopped: The fog is let off over an empty ditch. {folk} sleep with bare faces, and wake up perfectly well.
        - title: The Rivets
          at: the fitting bay
          threat: "{crew} are riveting shut the helmets of the first volunteers."
          done: "Twenty living reapers are locked in suits that {boss} can steer by radio."
          stopped: The volunteers lift their helmets off again, and warn the rest of {folk} about the rivets.
      finale: Supper is laid at {stage}, and forty suits sit before full plates. As soon as anyone tries to lift a visor, {boss} makes them all stand, scythes in hand, pleading in forty voices. The heroes must reach the switch on each suit's back, or seize the handset that controls them.
      dilemma: "{underdog} can win the families over by admitting to drawing a dead man's wages, which means prison, or leave the heroes to fight."
      ends:
        win: the forty dead are buried at last, and {folk} work bareheaded
        lose: "{folk} are sealed in, and in time the farm is perfectly cheerful and empty"
        deal: each family gets one last goodnight, and {boss} switches off the desk
      endings:
        revolution: If {folk} take the handset and march {crew} out at scythe point, {second} runs the farm. {boss} is made to break the news to forty families.
        revelation: If the visors are lifted but the families cannot bear the silence, {boss} is sent away. Within a week somebody else is sitting at {proof}.
        rejection: If the heroes leave before supper, the helmets are sealed. Long Acre wins a prize for its health, and other farms order the suits.
        reversion: If the scythes drive the heroes out, {underdog} is declared infected and sealed in by force. Anyone else who asks questions is next, and the suits all sound very happy.
        revocation: If {judge} decides that the blight has passed, the helmets stay loose and one funeral is held. Forty old hands go out to the paddy as usual.
        reconciliation: If {boss} is allowed to finish properly, each suit walks home and says farewell at its own door. At dawn the keeper turns off forty switches.
        resolution: If the suits are stopped and {judge} writes true dates on the certificates, the farm mourns and heals. {underdog}'s father is buried, and his two years' wages are repaid by instalments.
      tags: [bereavement, body-horror]
  9C:
    feeling-crown:
      title: Where It Hurts
      opening: Whoever rules Tessera Station wears the Circlet, and feels a little of all that its people feel. There has been no tyrant in two hundred years. You arrive to find flags out for a treaty, and frost on the lift buttons for the lowest deck.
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
        local: [the deck's chestnut seller, the blanket mender, the pipe lagger]
        outsider: [the foreign court reporter, the visiting portrait painter]
        aide: the court page
        beast: the hushing drone
        gear: the noise meters
        garb: quilted tabards
        token: the common kettle
        fare: hot dumplings
        pay: heat tokens
        game: dominoes
        chore: lagging pipes with rags
        alarm: the pressure bell
        nook: [the warm flue corner, the frozen wash house, the disused lift lobby]
        store: the royal cushion room
        office: the keeper's lodge
      premise: "{boss} means to uncouple the lowest deck, the Keel, by {deadline}, and give it to rich allies. {underdog} says that {folk} were never asked. {judge} must certify that the ruler means them well."
      lie: a ruler who feels the people's pain could never do them harm
      truth: "{boss} is giving the deck to allies who will freeze its people, just to stop feeling them"
      bind: "{underdog} has been cutting the deck's own heat, so that the ruler will feel the cold and listen"
      terms: "{judge} will seal the treaty, unless someone shows that it is bad for {folk}, and that the ruler knows."
      people:
        boss:
          role: sovereign of Tessera
          dress: Wears a thin steel circlet, and three quilts in a warm room.
          want: To have one night's sleep, free of the misery of {folk}.
          hook: Offers the heroes a title each to go below and cheer up {folk}, even for an hour.
          traits: [rich, frail, grave, striking]
        underdog:
          role: delegate for the Keel
          dress: Wears no coat, on principle, and a valve key round the neck.
          want: To win the repairs that the deck has been refused for thirty years.
          hook: Asks the heroes to find out what the new allies want with six thousand poor people.
          traits: [bold, poor, deceitful]
        second:
          role: deck midwife
          dress: Wears fingerless gloves, and carries hot bricks in a sling.
          want: To keep the old and the newborn warm.
          secret: Has secretly promised the allies the deck's support, in return for blankets.
          hook: Asks the heroes to find whoever is turning off the heat.
          traits: [gentle, poor, busy]
        judge:
          role: keeper of the Circlet
          age: aged
          dress: Wears grey felt, and carries an empty velvet box.
          want: To see the old system work, as it always has.
          secret: Knows that the Circlet comes off only if another head takes it, and has refused twice.
          hook: Asks the heroes to read the treaty, which nobody has been allowed to do.
          traits: [lawful, believing]
        witness:
          role: royal masseur
          dress: Wears silent slippers, and smells of liniment.
          want: To see the patient out of pain, by some other road.
          secret: Was in the room, working on a shoulder, when the clause was agreed.
          hook: Asks the heroes whether any of them has ever wanted to rule.
          traits: [gentle, quiet, strong]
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
          find: The holds contain six thousand freezer berths. One has been tested on a volunteer, and {boss} has noted, "Could not feel the sleeper at all. Bliss."
          hint: An engineer's report on board finds the Keel's boilers sound. Someone shuts them off with a delegate's key, just before each of {underdog}'s petitions.
          won: The heroes get away with {boss}'s note, and neither set of guards will admit to the other that anyone got in.
        - title: The Masseur
          at: the palace baths
          job: persuade
          who: witness
          lead: "{witness} came out of the treaty talks and broke a jar of oil against the wall."
          text: "{witness} is loyal but appalled, and will talk in the steam room to anyone who shows some pity for the sovereign."
          find: "\"The allies want the Keel only for its metal. They asked what to do with the people, and {boss} said, 'Anything, so long as I cannot feel them.'\""
          hint: "\"The sovereign could bear it until last winter. Now the Keel goes cold at nine sharp, and at ten {underdog} arrives with a petition.\""
          won: "{witness} teaches the heroes a way of breathing that hides their feelings from the Circlet for a few minutes."
        - title: The Clause
          at: the treaty room
          job: reach
          lead: The treaty has twelve pages, and the public copy ends at page ten.
          text: The heroes must steal the last two pages from a locked case. They must keep calm throughout, or {boss} will feel their nerves through the Circlet.
          find: "{proof} has {folk} stored frozen, with no date for waking. {boss} has signed it, and added \"Sorry.\""
          hint: "Pinned to the treaty is an unsigned threat, in {underdog}'s writing: \"It will be colder tomorrow, and every day until you mend our deck.\""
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
          done: "Three hundred old people are frozen, and {boss} looks a little better."
          stopped: The old people stay by their own stoves, and tell everyone about the frost on the allies' hatches.
      finale: At {stage}, the allies start towing {prize} away early, before it is fully unbolted. {boss} fights to release the last bolt, as air howls out through the gap. The heroes must keep that bolt shut, and get {proof} to {judge}.
      dilemma: "{underdog} can take the Circlet and cancel the treaty, but would feel every frostbitten hand and have to confess. Otherwise the heroes must overpower {boss}."
      ends:
        win: "{prize} stays, the heat comes on, and the Circlet passes to another head"
        lose: "{folk} are stacked frozen in a warehouse, and {boss} starts to feel the misery of the next deck up"
        deal: the treaty is dropped, and seven people wear the Circlet for a day each
      endings:
        revolution: If {folk} swarm over the coupling and crown one of their own, the court moves to {home}. {boss} is given a bunk on the Keel, and sleeps for a week.
        revelation: If {proof} is read out but nobody will take the Circlet, the treaty falls. {boss} goes on ruling, hated now, and feeling all of that too.
        rejection: If the heroes leave before {deadline}, the deck is towed away. The other poor decks learn to hide their misery, in case they are next.
        reversion: If {boss} throws the last bolt, six thousand people are frozen. The sovereign now feels the grief of their relatives, and asks the allies for more ships.
        revocation: If the coupling holds and the allies go home in a huff, the flags come down. The Keel is as cold as ever, and {boss} lies awake.
        reconciliation: If six others offer to share the Circlet, one day a week each, {boss} sends the allies away. The Keel's repairs are ordered on the first morning.
        resolution: If the deck is held and {underdog} takes the Circlet, {boss} sleeps at last. The new sovereign confesses to cutting the heat, and feels every frostbitten hand heal.
