genre: scifi
scheme:
  AH:
    two-restored:
      title: Will the Real One Stand
      opening: The whole of Linden Ring is hung with paper flowers, and the owner's wedding has been put off twice. The pilot whom the owner was to marry died in a shuttle crash. Two people have since walked out of two clinics, in new bodies, each claiming to be that pilot.
      nouns:
        crew: the ushers
        folk: the tenants
        prize: the station's deeds
        proof: the flight recorder
        den: the Bridal Suite
        home: the tenants' canteen
        stage: the glass chapel
        deadline: the wedding day
      props:
        local: [the corridor grandmother, the lower-deck barber, the retired lift mechanic]
        outsider: [the society columnist, the crash insurance assessor]
        aide: the wedding planner
        beast: the ring-bearer robot
        gear: the flower stands
        garb: lilac waistcoats
        token: the tenants' patchwork banner
        fare: lentil pie
        pay: credits
        game: whist
        chore: folding paper flowers
        alarm: the meteor bell
        nook: [the old observation blister, the drained ornamental pond, the old mail dock]
        store: the marquee store
        office: the owner's penthouse
      premise: "{boss} and {underdog} each claim to be the same dead pilot, restored from backup. {judge} was engaged to that pilot, and must choose between them by {deadline}. The winner shares {prize}, and only the poorer suitor has promised not to evict {folk}."
      lie: the suitor who remembers the whole courtship must be the one who loves truly
      truth: "{boss} really is the pilot, and crashed the shuttle on purpose, believing that {judge} was aboard"
      bind: "{underdog} comes from a backup made before the couple met, and remembers nothing of {judge}"
      terms: "{judge} will marry whichever suitor remembers the courtship, unless someone shows what really happened on the pilot's last flight."
      people:
        boss:
          role: suitor from the Meridian Clinic
          dress: Wears a wedding suit let out for a new body, and the old ring on a chain.
          want: To marry {judge}, arrange a second accident, and sell Linden Ring with nobody on it.
          hook: Offers the heroes two thousand credits to find the other claimant a good home, a long way off.
          traits: [deceitful, cruel, crooked]
        underdog:
          role: suitor from the charity ward
          dress: Wears a clinic gown under a borrowed jacket, with notes inked up both wrists.
          want: To keep {folk} housed, and to deserve someone who is turning out to be wonderful.
          hook: Has no memory of the flight, and asks the heroes to learn why the shuttle hit the only rock for miles.
          traits: [poor, gentle]
        second:
          role: chair of the tenants' union
          dress: Wears a rent-strike badge, with a paper flower stuck through it.
          want: To get the right suitor to the altar, by any amount of coaching.
          secret: Dug the pilot's backup out of a flight school's rubbish, and paid to have it woken.
          hook: Asks the heroes to find out the name of the couple's song.
          traits: [bold, shrewd]
        judge:
          role: owner of Linden Ring
          dress: Wears mourning grey, with the tacking threads of wedding clothes caught in the cuffs.
          want: To be loved as before, and be sure of it.
          secret: Missed the fatal flight by oversleeping, after sending a coat and bags aboard.
          hook: Invites the heroes to dine with both suitors, and report frankly.
          traits: [rich, grave]
        witness:
          role: backup technician
          dress: Wears a paper cap, and a lanyard chewed flat.
          want: To forget what was on one customer's scan.
          secret: Backed the pilot up an hour before the crash, and was paid to book a new body in advance.
          hook: Asks the heroes whether it is a crime to have guessed something.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} sketches the shuttle's course on a napkin, shows how hard that rock was to hit, and borrows spacesuits for the heroes."
        way-in-failure: A hero asks how the couple met. {underdog} checks some notes inked on one wrist, gets flustered, and leaves the heroes to pay for lunch.
        approach-success: "{boss} tells a charming story of the courtship, and adds the heroes to the guest list as old friends from flying days."
        approach-failure: A hero asks what the crash felt like. {boss} smiles, asks whether the heroes keep backups, and has {crew} note the answer.
        briefing-success: "{judge} gives the heroes a pass meant for family, and is embarrassed that the tenants' canteen is being taken for the reception."
        briefing-failure: "{judge} suspects the heroes of being paid by one suitor or the other, and will see them again only with a lawyer present."
      ties:
        - {between: [underdog, second], label: coach, text: "{second} drills {underdog} nightly from old gossip columns."}
        - {between: [boss, judge], label: betrothed, text: "{boss} finishes all of {judge}'s sentences, and {judge} has begun to mind."}
        - {between: [boss, witness], label: customer, text: "{boss} sends {witness} flowers every week, with a blank card."}
      clues:
        - title: The Wreck
          at: the salvage dock
          job: reach
          lead: The shuttle is still in a net at the salvage dock, and nobody has claimed the luggage.
          text: The wreck is open to vacuum and turning slowly. The heroes must suit up and search it.
          find: "{judge} missed the flight, but had sent a coat and bags aboard. They are in the passenger cabin, which the pilot locked from outside. Someone has since used the pilot's code to remove {proof}."
          hint: A photograph in the cockpit dates the couple's first meeting to three years ago. The salvage papers say that {underdog} was restored from a backup five years old.
          won: The heroes bring away the coat, which {judge} will know at once, and learn how that make of shuttle is opened from outside.
        - title: The Booking
          at: the Meridian Clinic
          job: persuade
          who: witness
          lead: "{witness} made the pilot's last backup, and has refused to come to the wedding."
          text: "{witness} hides among the body tanks, and will talk if the heroes promise to keep the clinic's name out of it."
          find: "\"{boss} is the pilot, no question. Came in an hour before the flight, took a backup, and ordered a new body for the next morning.\""
          hint: "\"I examined {underdog} too. That's the pilot as well, but from years earlier. Had to ask me which one was {judge}.\""
          won: "{witness} prints the order for the new body, with its time stamp, and decides to attend the wedding after all."
        - title: The Gift Table
          at: the gift room
          job: reach
          lead: "{boss} has hidden a parcel among the wedding gifts, and marked it to be burned with the wrappings."
          text: Six hundred parcels are guarded by {crew}. The heroes must find the one that gives a faint electronic ping, before the rubbish is collected.
          find: "The parcel holds {proof}, on which the pilot says: \"Sorry, love, I only wanted the deeds. I'll have a new body tomorrow, but you never would take a backup.\""
          hint: "Packed with it is a quiz on the courtship, set for {underdog} by the family lawyer. Every answer is blank but one: \"I wish I knew.\""
          won: The heroes rewrap the parcel round a toaster, and {crew} carry it off to be burned. {boss} believes that {proof} is gone.
      steps:
        - title: The Notices
          at: "{home}"
          threat: "{crew} are coming to clear {home} for the reception."
          done: "{folk} have nowhere to meet or eat."
          stopped: The reception is moved to the tennis courts. {folk} keep their canteen, and plan their part in the wedding over supper.
        - title: The Recall
          at: the charity ward
          threat: "{crew} are at the charity ward, about to report {underdog}'s new body as stolen goods."
          done: "{underdog} is fitted with a police tag, and cannot leave the lower decks until the wedding."
          stopped: The charity ward finds the receipt for the body. {underdog} can walk anywhere on the Ring, and calls on {judge} with flowers.
        - title: The Guest List
          at: the spoke lift
          threat: "{crew} are closing the spoke lift to anyone without a gilt invitation. It is the main way up to the chapel."
          done: "Hardly any of {folk} can reach the wedding."
          stopped: The spoke lift stays open, and {folk} will fill the back twenty pews in their best clothes.
      finale: The wedding begins at {stage}. Once accused, {boss} drags {judge} into the honeymoon shuttle and starts the engines, meaning to crash again. The heroes must rescue {judge}, who has no backup.
      dilemma: "{underdog} can open the shuttle, but {judge} will not jump before asking, \"Do you remember me?\" The truth risks the wedding, and a lie may be caught."
      ends:
        win: "{folk} keep their homes, and {judge} agrees to a first date"
        lose: "{judge} is dead within a month of the wedding, and {folk} are shipped out"
        deal: "{boss} leaves with the shuttle and an allowance, and the cake goes to {folk}"
      endings:
        revolution: If {folk} save {judge} from the shuttle, they are given {prize} in gratitude. {second} collects the rents, and charges {boss} for a cell.
        revelation: If {boss} is exposed and {judge} can no longer trust either suitor, the wedding is off. The Ring is put up for sale, tenants and all.
        rejection: If the heroes leave before the wedding, {judge} picks the suitor who remembers. By winter {boss} is in mourning, and courting the owner of a larger station.
        reversion: If {underdog} is shown up as a fraud, {boss} marries and the evictions begin. {folk} weld themselves into the lower decks, and cut off the water.
        revocation: If {judge} cannot choose, the wedding is put off a third time. Both suitors keep calling, and {folk} dust the paper flowers.
        reconciliation: If {boss} is offered an income and a head start, the claim is dropped and the shuttle leaves with one aboard. {folk} stay, and eat the wedding breakfast.
        resolution: If {judge} is rescued and {underdog} admits to remembering nothing, {boss} is arrested. The tenants get long leases, and the courtship starts again from hello.
      tags: [romance, murder, bereavement]
  2H:
    old-engines:
      title: We Have Not Arrived
      opening: Perseverance was a colony ship until it broke down here, ninety years ago, and turned into a town. There are window boxes on the gun ports and a market in the huge engine nozzles. This morning all the soup is leaning slightly to one side.
      nouns:
        crew: the midshipmen
        folk: the stallholders
        prize: the market stalls
        proof: the flight plan
        den: the old bridge
        home: the engine market
        stage: the engine room
        deadline: Founders' Day
      props:
        local: [the button seller, the knife grinder, the old eel seller]
        outsider: [the guidebook writer, the visiting antique dealer]
        aide: the town beadle
        beast: the ship's cat
        gear: the grease guns
        garb: antique sailor collars
        token: the market's brass scales
        fare: steamed buns
        pay: market tokens
        game: mah-jong
        chore: wedging stalls level
        alarm: the collision klaxon
        nook: [the gun-port garden, the rusted escape pod, the former cold-sleep ward]
        store: the quartermaster's hold
        office: the mayor's parlour
      premise: "{boss} says that a stranded ship's engines are leaking radiation, and wants {folk} who trade inside them gone by {deadline}. {underdog} says that there is no leak, and that the market has nowhere else to go. {judge} must sign the order."
      lie: the old engines are leaking, and will never run again
      truth: "{boss} has been refuelling the ship for thirty years, and means to finish the voyage"
      bind: "{underdog} sold the engines' coolant pumps for scrap, so starting the engines will blow up the town"
      terms: "{judge} will clear {home} by {deadline}, unless someone explains why the walls there are getting warm."
      people:
        boss:
          role: hereditary captain
          age: aged
          dress: Wears a great-grandparent's dress uniform, brushed daily, for opening fetes.
          want: To give one real order, and see the promised planet before dying.
          hook: Offers the heroes good wages to tie down everything loose in town, as a safety drill.
          traits: [bold, deceitful, believing]
        underdog:
          role: market superintendent
          dress: Wears a money belt over a boiler suit, and very good shoes.
          want: To keep {home} open, and everyone away from the pump room.
          hook: Asks the heroes to find out who is heating the market's walls, but not to bother with the pump room.
          traits: [crooked, deceitful]
        second:
          role: noodle seller
          dress: Wears a steam-limp headscarf, with a radiation badge that has stayed green.
          want: To hand the stall on to a fourth generation.
          secret: Has been cooking for free on a hot pipe since spring, and told nobody.
          hook: Offers the heroes dinner for life, if they will trace one pipe.
          traits: [busy]
        judge:
          role: mayor of Perseverance
          dress: Wears a chain of office made from the ship's spare keys.
          want: To get through the anniversary without a death or a speech from the captain.
          secret: Signs the captain's yearly sailing orders unread, as a kindness.
          hook: Lends the heroes a radiation counter, and asks for an honest reading.
          traits: [careless, sociable]
        witness:
          role: retired tanker pilot
          age: aged
          dress: Wears slippers, and a flight jacket with thirty service stripes.
          want: To be off the ship by the holiday, without saying why.
          secret: Delivered one unlisted tank of fuel each month, and thought it a harmless hobby.
          hook: Asks the heroes to help move a piano to any other vessel.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} gives the heroes porters' badges, and a plan of the market with the warmest walls shaded in red."
        way-in-failure: A hero asks to see the pump room. {underdog} claims to have lost the key, and suddenly recalls that visitors owe a market fee.
        approach-success: The heroes salute, and {boss} is deeply moved. They are entered in the ship's books as ensigns, whom {crew} must salute in turn.
        approach-failure: A hero calls the ship a town. {boss} logs the party as stowaways, and has {crew} blow a warning whistle wherever they go.
        briefing-success: "{judge} writes the heroes a warrant to look behind any panel, and remarks that the ferry dock is being taken off for painting."
        briefing-failure: "{judge} decides that the heroes will frighten the holiday trade, and forbids them to say \"radiation\" or \"engine\" in the street."
      ties:
        - {between: [boss, judge], label: humoured, text: "{judge} salutes {boss} every morning, and has never listened to the reply."}
        - {between: [underdog, second], label: neighbour, text: "{underdog} paid for {second}'s new lungs, and never said where the money came from."}
        - {between: [boss, witness], label: shipmate, text: "{boss} has promised {witness} the first step onto the new world."}
      clues:
        - title: The Warm Pipe
          at: the keel tunnel
          job: reach
          lead: The warmth comes from a pipe that runs down the keel tunnel, which is sealed for repairs.
          text: The heroes must crawl half a mile along the pipe, past {crew}, who are polishing its valves.
          find: The main fuel tanks are full, and the igniters are warming up. {boss} has signed the inspection tags every month for thirty years.
          hint: The six coolant pumps are painted cardboard, made from market boxes with {underdog}'s stamp inside.
          won: The heroes crawl out unseen, having traced the fuel line to its shut-off valve at {stage} and chalked the way there.
        - title: The Tanker
          at: the tanker berth
          job: persuade
          who: witness
          lead: "{witness} has lived aboard since birth, and is suddenly in a hurry to move out before {deadline}."
          text: "{witness} is loading furniture, and will talk to anyone who helps and does not laugh at the captain."
          find: "\"I brought the last tank of fuel in June. {boss} shook my hand, and said that the voyage would take only forty more years.\""
          hint: "\"My tanker never went back empty. Once it was six big pumps for the scrapyard, and {underdog} paid me to forget them.\""
          won: With the last chair loaded, {witness} hands over thirty years of fuel receipts, and agrees to stand by with the tanker on {deadline}.
        - title: The Chart Table
          at: the chart room
          job: reach
          lead: Lights burn all night in the chart room, which is meant to be a museum.
          text: The heroes must get past a school tour and {crew}, and switch on the navigation desk.
          find: The desk prints {proof}, under {boss}'s name. All engines light at noon on {deadline}, and the bridge is then locked for forty years.
          hint: The desk lists the coolant pumps as sound, because {underdog} says so every year. Without them, the engines would explode after four minutes.
          won: The heroes leave with the school tour, carrying {proof} rolled up as a souvenir poster. They know to the second when the engines will light.
      steps:
        - title: The Moorings
          at: the ferry dock
          threat: "{crew} are about to unbolt the ferry dock, for repainting."
          done: No ferry can dock, so the town cannot be evacuated.
          stopped: The ferry dock stays bolted on, and the ferry skippers agree to keep their boats alongside through the holiday.
        - title: The Shutters
          at: "{home}"
          threat: "{crew} are coming to weld up the stalls at {home}."
          done: "{folk} are locked out, and some have crept back inside the engines to guard their stock."
          stopped: The stalls stay open, so {folk} take their stock home at night as usual. Nobody is hiding inside the engines.
        - title: The Test Puff
          at: Nozzle Street
          threat: "{crew} are about to test a steering jet that points straight down Nozzle Street."
          done: "A street of stalls has burned, and the leak gets the blame."
          stopped: The steering jet stays cold, and Nozzle Street keeps its stalls. {folk} find fresh oil on the jet, and show the mayor.
      finale: The holiday band is playing when {boss} lights the engines, and the whole town tips on its side. The heroes have four minutes to climb what used to be the floor of {stage}, past {crew}, and shut off the fuel.
      dilemma: "{boss} would shut down at once on hearing that the pumps are gone. {underdog} can confess to selling them, with the whole market listening, or leave the heroes to climb."
      ends:
        win: the engines go cold, and {folk} reopen under a sign that says Arrived
        lose: the stern blows off, taking {home} with it, and the town is abandoned
        deal: "{boss} sails on in one lifeboat with twelve volunteers, and the fuel heats the town for a century"
      endings:
        revolution: If {folk} take the bridge, they elect {second} captain, on a promise never to go anywhere. {boss} is given a stall, selling old charts.
        revelation: If {proof} is shown to {judge}, {boss} is put to bed under guard. The tanks stay full, the pumps stay cardboard, and {crew} still know how to light the engines.
        rejection: If the heroes undock before the holiday, they see the flash from a day away. The survivors' boats crowd every port, each family blaming another.
        reversion: If {folk} are cleared out, the engines light and the stern bursts. The homeless traders move into the bow, and fight {crew} for the air that is left.
        revocation: If the igniters are quietly spoiled, {boss} gives the order and nothing happens. The band plays on, and the captain starts planning for next year.
        reconciliation: If {boss} is offered a smaller command, the town fits out a lifeboat and cheers it off. {folk} keep their market, and the fuel heats it.
        resolution: If the fuel is shut off and drained, the town votes that the voyage is over. {underdog} admits selling the pumps, and starts paying the money back.
      tags: [fire]
  3H:
    fourth-murder:
      title: Who Keeps Killing the Judge?
      opening: You dock at Assize Station to find that the judge who sent for you has been murdered. You are asked to take a seat, as the new body will be ready by four. It is the third time this month.
      nouns:
        crew: the bailiffs
        folk: the clones
        prize: legal personhood
        proof: the three verdicts
        den: the Clerk's Chambers
        home: the holding dormitory
        stage: the high court
        deadline: the last sitting
      props:
        local: [the clones' barber, the retired clone miner, the dormitory's letter writer]
        outsider: [the law reporter, the courtroom sketch artist]
        aide: the junior usher
        beast: the document-fetching robot
        gear: the sealing irons
        garb: black court sashes
        token: the book of chosen names
        fare: protein porridge
        pay: credits
        game: hangman
        chore: copying out petitions
        alarm: the court bell
        nook: [the empty jury room, the public gallery stairs, the old exhibits cellar]
        store: the robing room
        office: the Justices' Library
      premise: "{judge} must rule by {deadline} whether cloned workers are people, but keeps being murdered and restored from a month-old backup. {underdog} speaks for the clones, and is the chief suspect. {boss} wants the case thrown out for everyone's safety."
      lie: the clones keep killing the judge because they know that they will lose
      truth: "{boss} kills and restores {judge} after each draft verdict for the clones, hoping for one that goes against them"
      bind: "{underdog} watched the third murder and let it happen, because that verdict freed only the young"
      terms: "{judge} will dismiss the case for ever, unless someone can say who is behind the murders, and why."
      people:
        boss:
          role: clerk of the court
          dress: Wears starched bands, and carries the judge's tea things on a tray.
          want: To get one ruling against {folk}, before the family's forty clones can sue.
          hook: Offers the heroes a fee to guard the judge's front door, and only the front.
          traits: [deceitful, cruel, careful, lettered]
        underdog:
          role: advocate for the plaintiffs
          dress: Wears a second-hand gown, with the collar turned down to show a batch number.
          want: To win freedom for all of {folk}, the worn-out ones included.
          hook: Asks the heroes to solve the first two murders, and not to trouble with the third.
          traits: [lettered, bold, deceitful]
        second:
          role: eldest of the plaintiffs
          age: aged
          dress: Wears a miner's vest, with a disposal date printed on the back.
          want: To be a person for at least one afternoon.
          secret: Has written a false confession, in case it would save the others.
          hook: Asks the heroes what a real murderer would know, and takes notes.
          traits: [poor, gentle]
        judge:
          role: chief justice
          dress: Wears robes that still have the shop creases, over very new skin.
          want: To finish this case, which seems to have only just begun.
          secret: Keeps finding ink on the desk and pages gone from the pad, and fears madness.
          hook: Hires the heroes to solve three murders, and offers to answer questions as the victim.
          traits: [lawful, lettered]
        witness:
          role: mortuary attendant
          dress: Wears a rubber apron, with three identical name tags in the pocket.
          want: To stop laying out the same corpse.
          secret: Has had each new body ordered by {boss} some hours before the death.
          hook: Asks the heroes whether they would like to see something odd in a drawer.
          traits: [careful]
      phrases:
        way-in-success: "{underdog} signs the heroes on as defence investigators, and hands over two thick files on the murders and one very thin one."
        way-in-failure: The heroes start by asking about the third murder. {underdog} objects as if in court, and {folk} refuse to answer questions without their advocate.
        approach-success: "{boss} finds the heroes reassuringly slow, and gives them a copy of the judge's daily timetable."
        approach-failure: A hero refuses a cup of tea, and eyes the pot. {boss} notices, and from then on every form that the heroes need is out of stock.
        briefing-success: "{judge} gives the heroes a warrant to question anyone, and finds on the desk an order to bring in ten of {folk}."
        briefing-failure: "{judge} has no memory of sending for the heroes, dislikes their tone, and fines them for contempt."
      ties:
        - {between: [boss, judge], label: servant, text: "{boss} has made {judge}'s tea for twenty years, and is first at the tank each time."}
        - {between: [underdog, second], label: batchmate, text: "{underdog} has sworn not to accept any freedom that leaves {second} out."}
        - {between: [judge, witness], label: regular, text: "{judge} tips {witness} after each death, and asks whether it was dignified."}
      clues:
        - title: The Study
          at: the judge's study
          job: reach
          lead: All three deaths happened in a locked study, at bedtime, on a Friday.
          text: The heroes must get past the seals and {crew}, and search the room before it is cleaned again.
          find: The blotter shows that the judge had just written a verdict on each of the three nights. The only way into the locked room is the tea hatch from {boss}'s pantry.
          hint: Behind the air grille are knee marks, and a thread from {underdog}'s gown. Someone stayed there for hours, within reach of the alarm.
          won: The heroes put the seals back unbroken and keep the blotter. {judge} will know the handwriting.
        - title: The Drawers
          at: the mortuary
          job: persuade
          who: witness
          lead: "{witness} has kept all three bodies, against orders."
          text: "{witness} expects to be sacked for talking, and will show the bodies only to heroes who can promise another job."
          find: "\"All three had ink on the fingers and poison in the stomach, from the tea. And {boss} orders the new body at lunchtime, when the old one is still eating.\""
          hint: "\"The third one took an hour to die. {underdog} rang me to collect the body, ten minutes before anyone had opened the door.\""
          won: "{witness} resigns on the spot, and gives the heroes a test paper that turns black in the poisoned tea."
        - title: The Archive
          at: the sealed archive
          job: reach
          lead: Nothing written by a judge may be destroyed, but {boss} has hidden three papers in the archive by filing them under Drains.
          text: The archive is a weightless shaft of moving shelves. The heroes must ride it down to the letter D.
          find: Here are {proof}, each dated the night of a murder, each finding for {folk}. {boss} has stamped them "Try again."
          hint: "The third verdict frees only clones under thirty. A note is clipped to it: \"{underdog} read this at six, and left without a word.\""
          won: The heroes ride the shelves back up with {proof}, leaving three real papers about drains. Each verdict is signed, and would stand in court.
      steps:
        - title: The Round-Up
          at: "{home}"
          threat: "{crew} are coming to {home}, to take ten of {folk} for questioning."
          done: Ten of {folk} are in the cells, and one has been made to sign a confession.
          stopped: "{crew} leave with nobody. {folk} spend the evening rehearsing their evidence, and no confession is signed."
        - title: The Old Backup
          at: the backup vault
          threat: "{crew} are about to wipe all the recent copies of {judge} at the backup vault, leaving only one from the judge's hard-hearted youth."
          done: One more death will bring back a judge who has never met a clone.
          stopped: The recent backups are carried off in a laundry basket. Whatever happens, {judge} will come back as the same fair-minded person.
        - title: The Expiry
          at: the disposal bay
          threat: "{crew} are marching the oldest of {folk} to the disposal bay, to be frozen as worn-out property."
          done: The best witnesses are frozen.
          stopped: The oldest of {folk} are led back to {home}, and will sit in the front row, ready to testify.
      finale: "{judge} rises at {stage} to give a fourth verdict, and reaches for a cup of poisoned tea. If the judge is stopped from drinking, {boss} seals the court and lets out the air. The heroes must get a door open, for {folk} have no backups."
      dilemma: "{underdog} can swear to having watched the third murder, which convicts {boss} but ends the advocate's career, or keep silent and stay to argue for the oldest clones."
      ends:
        win: "{judge} lives to finish the verdict, and {folk} walk out as people"
        lose: the case is dismissed, and {folk} are returned to their owners
        deal: "{folk} are freed but may never sue, and {boss} retires with the tea things"
      endings:
        revolution: If {folk} seize the court and get their verdict, {underdog} is made clerk. The forty clones whom {boss} owned sue for back pay, and win the family house.
        revelation: If {boss} is unmasked before any verdict is given, a mistrial is declared. {folk} remain property, and join a nine-year queue for a new hearing.
        rejection: If the heroes give up the case, {boss} keeps poisoning the judge until the eleventh verdict goes against the clones. Clerks in other courts take up the method.
        reversion: If {underdog} is convicted of the murders, {folk} are sent back to work. In mines across the sector, owners begin to have accidents.
        revocation: If the tea is drunk, {judge} is back by four with no memory of the month. The sitting is adjourned, and somebody sends for investigators.
        reconciliation: If {folk} give up all claim to back pay, {boss} lets the verdict through and resigns. The three deaths go down as natural causes.
        resolution: If {judge} survives and {underdog} swears to seeing the poison poured, every clone is freed, whatever their age. The advocate is disbarred, and {second} buys the drinks.
      tags: [murder, slavery]
  4H:
    fairhaven:
      title: Wish You Were Here
      opening: Every kitchen on Cinder Station has a postcard from Fairhaven, with its blue lake and its apple trees. Three thousand people sailed there twenty years ago. Now their ship is coming back, and the guns are being uncovered.
      nouns:
        crew: the gunners
        folk: the families
        prize: the returning ship
        proof: the blocked message
        den: the Emigration Office
        home: the arrivals hall
        stage: the gun deck
        deadline: docking day
      props:
        local: [the retired baggage porter, the station's piano teacher, the widowed greengrocer]
        outsider: [the war correspondent, the travelling seed merchant]
        aide: the commander's signaller
        beast: the target drone
        gear: the rangefinders
        garb: flash hoods
        token: the big paper apple tree
        fare: mock apple pie
        pay: credits
        game: rummy
        chore: airing spare beds
        alarm: the action-stations gong
        nook: [the left-luggage room, the boarded-up ticket booth, the old farewell balcony]
        store: the shell magazine
        office: the command post
      premise: "{boss} says that the colony of Fairhaven has fallen to raiders, and that {prize} must be destroyed before {deadline}. {underdog} speaks for the settlers' families, who want to hear from the ship first. {judge} holds the firing key."
      lie: Fairhaven was always a paradise, until raiders took it and stole its ship
      truth: "{boss} invented Fairhaven and dumped the settlers on bare rock, where they have built the town from the brochure"
      bind: "{underdog} wrote all the settlers' postcards home, believing the senders dead"
      terms: "{judge} will fire before {deadline}, unless someone shows who is aboard and what they want."
      people:
        boss:
          role: emigration agent
          dress: Wears a lake-blue blazer, with an enamel apple on the lapel.
          want: To have {prize} destroyed before one passenger can describe the first winter.
          hook: Offers the heroes a fee to break the sad news to {folk}, door by door.
          traits: [deceitful, crooked, rich]
        underdog:
          role: station postmaster
          dress: Wears sleeve protectors, and has a writer's callus on both hands.
          want: To save the ship, though its passengers will know that they never wrote home.
          hook: Asks the heroes to find out why a ship so near has sent no word.
          traits: [deceitful, gentle, lettered]
        second:
          role: head of the relatives' club
          age: aged
          dress: Wears a locket of a grandchild, and carries twenty years of cards in a biscuit tin.
          want: To hold a daughter again, and meet the grandchild.
          secret: Noticed years ago that the daughter's spelling had improved, and chose not to wonder.
          hook: Asks the heroes to take a cake out to the ship, through the guns.
          traits: [sociable, gentle]
        judge:
          role: station commander
          dress: Wears a firing key on a bootlace, next to a Fairhaven souvenir whistle.
          want: To keep raiders off the station, and not be wrong.
          secret: Has paid for a retirement plot by the lake, in monthly instalments.
          hook: Gives the heroes a pass, and asks for one fact that did not come from the agent.
          traits: [careful, gullible]
        witness:
          role: former ferry navigator
          age: aged
          dress: Wears a ship's jersey with the name unpicked.
          want: To be asleep or elsewhere when that ship docks.
          secret: Landed the settlers on a frozen rock by night, and left in the only shuttle.
          hook: Asks the heroes how long a grudge can last.
          traits: [timid, grave]
      phrases:
        way-in-success: "{underdog} lends the heroes postal satchels, which get them through most doors, and points out the returning ship in a telescope."
        way-in-failure: A hero reads a postcard aloud and laughs at the style. {underdog} is oddly hurt, and {folk} put their albums away.
        approach-success: "{boss} takes the heroes for customers, and presses on them a brochure and the original passenger list."
        approach-failure: A hero asks whether {boss} has ever been to Fairhaven. The agent describes the lake beautifully, then tells {crew} that the heroes are spies for the raiders.
        briefing-success: "{judge} promises to warn the heroes before firing, and regrets that the welcome banners at {home} have been ordered down."
        briefing-failure: A hero casts doubt on Fairhaven, where {judge} has bought a plot to retire to. The party's ship is clamped until the emergency is over.
      ties:
        - {between: [underdog, second], label: comfort, text: "{underdog} brings {second} a card every month, and stays to hear it read."}
        - {between: [boss, judge], label: agent, text: "{boss} has picked out {judge}'s plot personally, and describes the view."}
        - {between: [boss, witness], label: pension, text: "{boss} pays {witness}'s bar bill, and reads it for signs of talk."}
      clues:
        - title: The Lake
          at: the old studio
          job: reach
          lead: A sealed studio behind the Emigration Office has been drawing power for twenty years.
          text: The heroes must get in before {crew} finish carrying out the scenery.
          find: The lake on the postcards is a tray of blue gel, two metres across. The apple trees are wire, and {boss} appears in a test photograph, arranging them.
          hint: Blank postcards are stacked beside samples of every settler's handwriting. The mug on the desk is {underdog}'s.
          won: The heroes walk out as scenery shifters, with a wire apple tree that matches the one on every postcard.
        - title: The Navigator
          at: the Last Call bar
          job: persuade
          who: witness
          lead: "{witness} is the only person who ever came back from Fairhaven, and has never praised it."
          text: "{witness} flew the settlers out, and dreads meeting them again. The heroes must sober the navigator up, and promise a place to hide."
          find: "\"It was ice and gravel. {boss} said to unload them anyway. They stood there holding the brochures, asking which way the lake was.\""
          hint: "\"We left them no transmitter. I told {underdog} that they'd be dead in a month, and the next week the cards began.\""
          won: "{witness} goes into hiding, but first writes out the ship's old call sign, which the passengers will answer."
        - title: The Signal
          at: the radio mast
          job: reach
          lead: The ship's signal lamp blinks as though it were sending, but nothing is heard. {boss} has lately had a box clamped to the station's radio mast.
          text: The heroes must go outside in suits, climb the mast and pull off the box.
          find: The box holds {proof}, which the settlers filmed beside a real lake. "It wasn't here, so we dug it. We have room for you all, and a warrant for {boss}."
          hint: "{second} has had years of postcards about a grandchild. At the end of the film, {second}'s daughter waves. \"Sorry that we could never write. No children, before you ask.\""
          won: With the box off the mast, the heroes can reach the ship by suit radio. Its pilot agrees to follow their directions.
      steps:
        - title: The Banners
          at: "{home}"
          threat: "{crew} are coming to tear down the welcome banners at {home}, calling them signals to the enemy."
          done: "{folk} are called traitors in the corridors."
          stopped: The banners stay up, and passers-by stop to help with the lettering. Some of {crew} add their own relatives' names.
        - title: The Atrocity
          at: the news booth
          threat: "At the news booth, {crew} are about to broadcast faked pictures of Fairhaven in flames."
          done: "Half of {folk} are in mourning, and want the guns used."
          stopped: The pictures of flames never go out, and the news booth shows the weather. {folk} stand together against firing.
        - title: The Mines
          at: the docking lane
          threat: "{crew} are loading mines to sow along the docking lane."
          done: The ship will hit a mine unless someone guides it in.
          stopped: The mines stay on their racks. The docking lane is clear, and {folk} hang lamps along it.
      finale: The ship comes in dead slow, with apple trees in its windows. If {judge} wavers, {boss} snatches the firing key and gets into the great turret at {stage}. The heroes must break in, or jam the turret before it can take aim.
      dilemma: "{judge} doubts the settlers' message, because it contradicts the postcards. {underdog} can admit to forging them, and tell {second} that a beloved grandchild never existed, or keep silent."
      ends:
        win: the ship docks, and {folk} taste their first apples
        lose: the ship burns with all aboard, and the postcards stop
        deal: "{boss} gives up every credit and slips away, and {folk} get free passage"
      endings:
        revolution: If {folk} take the gun deck, the settlers dock safely and help them to run the station. {boss} is sent to Fairhaven with a shovel, to widen the lake.
        revelation: If the fraud is proved but {proof} goes unheard, {boss} is arrested. {judge} now expects three thousand avengers, and keeps the guns trained.
        rejection: If the heroes leave, the guns fire. Fairhaven hears of it, and the people who dug a lake by hand begin building warships.
        reversion: If {folk} are cleared from the deck and the ship is shot, apples drift past the windows for days. The families turn on {crew}, corridor by corridor.
        revocation: If a warning shot turns the ship back, the raiders are said to have fled. A month later, {underdog} brings round the postcards as usual.
        reconciliation: If the settlers will take money instead of an arrest, {boss} signs over everything and leaves by the freight lock. The money buys {folk} tickets to Fairhaven.
        resolution: If the turret is stopped and the ship docks, {boss} is handed to the settlers. {underdog} confesses to the postcards, and {second} mourns a grandchild and hugs a daughter.
      tags: [bereavement]
  5H:
    lunch-order:
      title: No Onions
      opening: Nine hundred alien ships are slowing down towards Concord Station, and they are glowing with heat. Their only message is "We are coming, as you demanded. Have payment ready." The embassy has run out of sandbags.
      nouns:
        crew: the marines
        folk: the caterers
        prize: the catering deck
        proof: the sent message
        den: the Ambassador's Residence
        home: the embassy kitchens
        stage: the main airlock
        deadline: noon on Friday
      props:
        local: [the pastry chef, the elderly wine waiter, the apprentice sauce cook]
        outsider: [the war artist, the stranded restaurant critic]
        aide: the flag lieutenant
        beast: the regimental goat
        gear: the entrenching tools
        garb: parade helmets
        token: the golden ladle
        fare: leftover canapés
        pay: luncheon vouchers
        game: gin rummy
        chore: filling sandbags with flour
        alarm: the dinner gong
        nook: [the linen pantry, the herb garden, the disused cloakroom]
        store: the sandbag depot
        office: the admiral's wardroom
      premise: An alien fleet arrives at {deadline}. {boss} wants to pack the embassy's catering deck with explosives and launch it at the aliens. {underdog} objects, because {folk} live there. {judge} must give the order.
      lie: the aliens took offence at humanity's great speech of friendship, and are invading
      truth: "{boss} sent the aliens the embassy's lunch order instead of the speech, and the fleet is the delivery"
      bind: "{underdog} added six noughts to that order, to pad the kitchen's budget"
      terms: "{judge} will launch {prize} at the aliens, unless someone can say what they want."
      people:
        boss:
          role: ambassador for humanity
          dress: Wears a sash with a place left on it for the peace prize.
          want: To be remembered for a tragic war, rather than for a silly mistake.
          hook: Offers the heroes diplomatic rank if they will collect some waste paper from the kitchens, without reading it.
          traits: [vain, deceitful, careless]
        underdog:
          role: embassy head cook
          dress: Wears a saucepan as a helmet, with an order pad tucked in the strap.
          want: To save {prize} without anyone auditing the kitchen.
          hook: Asks the heroes to find out why the enemy's ships are all at the temperature of soup.
          traits: [crooked, busy]
        second:
          role: chief dishwasher
          dress: Wears rubber gloves, and a bandolier of forks.
          want: To lead {folk} in a glorious last stand.
          secret: Has already surrendered to the aliens by torch, and got the reply "Any drinks?"
          hook: Asks the heroes to inspect the barricade of trolleys.
          traits: [loud]
        judge:
          role: admiral of the home fleet
          age: aged
          dress: Wears full battle dress, never before out of its bag.
          want: To get through a first battle with the fleet's one working ship.
          secret: Slept through the great speech at rehearsal, and thinks that war is a fair response to it.
          hook: Asks the heroes for any reading of the message that does not end in death.
          traits: [timid]
        witness:
          role: junior translator
          dress: Wears two headsets, and a cardigan buttoned wrong.
          want: To be transferred to a species that does not talk.
          secret: Translated what {boss} handed over, and thought that it was poetry.
          hook: Asks the heroes whether "on the side" could be taken as a threat.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes waiters' jackets and a tray each. Nobody in the embassy has ever stopped a person with a tray."
        way-in-failure: A hero asks to see the kitchen's accounts. {underdog} drops them in the fryer, and sets the heroes to peeling potatoes.
        approach-success: "{boss} reads the heroes an hour of memoirs, and rewards their patience with attachés' cards for the embassy's upper floors."
        approach-failure: A hero mentions lunch. {boss} turns white, declares the word a state secret, and has {crew} search the party's pockets for paper.
        briefing-success: "{judge} shows the heroes the alien fleet's course, which ends at this very door, and mentions a plan to make shrapnel of the kitchen's crockery."
        briefing-failure: "{judge} mistakes the heroes' questions for cowardice, and conscripts them. They must report for sandbag drill every morning."
      ties:
        - {between: [boss, witness], label: blame, text: "{boss} has drafted {witness}'s confession, in case one should be needed."}
        - {between: [underdog, second], label: kitchen, text: "{second} has made {underdog} a general, and will not be talked out of it."}
        - {between: [boss, judge], label: dinner, text: "{judge} has been told by {boss} that this is a matter for experts."}
      clues:
        - title: The Spike
          at: the serving hatch
          job: reach
          lead: On the day that the great speech was sent to the aliens, the embassy's lunch never came.
          text: "{crew} have fortified the serving hatch. The heroes must get past them, and search the spike on which the lunch orders are kept."
          find: In place of that day's order is humanity's speech of friendship, signed by {boss}. A cook has written on it, "Not on the menu."
          hint: A carbon copy of the missing order reads "12 dumplings". Six noughts have been added in {underdog}'s green pencil, as on every order this year.
          won: "{crew} take the heroes for the sandwich round, and tell them the password for every strongpoint up to {stage}."
        - title: The Poem
          at: the language lab
          job: persuade
          who: witness
          lead: "{witness} translated the message to the aliens, and has since been locked in the language lab with no telephone."
          text: "{witness} is in tears, sure that one wrong verb has started the war. The heroes must calm the translator enough to hear what was sent."
          find: "\"{boss} had a paper in each hand, and gave me the left one. I thought it was a poem. It ended, 'Quick as you can, we are starving.'\""
          hint: "\"The paper had come from {underdog} for signing. I did think twelve million was a lot of anything.\""
          won: "{witness} stops crying, and teaches the heroes to say \"Thank you, just put it down there\" in the aliens' language."
        - title: The Outbox
          at: the signal tower
          job: reach
          lead: "{boss} has ordered the signal tower blown up, supposedly to keep it from the enemy."
          text: The tower keeps a copy of everything that it has sent. The heroes must climb past the demolition charges, and print the message to the aliens.
          find: "Here is {proof}: \"Dumplings, hot, to the main airlock by noon on Friday. No onions.\" {boss} has opened it sixty times since."
          hint: The aliens' bill is attached, for twelve million dumplings. It asks why the noughts are in green pencil, and would like a word with {underdog}.
          won: The heroes climb down with {proof} and the detonators. The tower survives, and can still send one short message to the fleet.
      steps:
        - title: The Plates
          at: "{home}"
          threat: "{crew} are coming to {home}, to smash all the crockery for shrapnel."
          done: There is nothing left on the station to serve from.
          stopped: Nine thousand plates are saved, and {folk} stack them in the warming ovens out of habit.
        - title: The Warning Shot
          at: the signal gun
          threat: "{crew} are about to fire a warning shot at the leading ship from the signal gun."
          done: The aliens take the shot for a complaint about slow service, and speed up.
          stopped: The gun is found to be stuffed with tea towels. The fleet keeps slowing, and sends a polite note that it is nearly there.
        - title: The Bolts
          at: the deck couplings
          threat: "{crew} are fitting explosive bolts to the deck couplings, while {folk} are still aboard and packing."
          done: "{prize} can be launched with one button."
          stopped: The explosives are locked in the cold store. Launching {prize} now means undoing forty bolts by hand, with time for everyone to get off.
      finale: An enormous alien rings the bell at {stage}, holding a bag. {boss} runs to launch {prize}, while {crew} take aim. The heroes must stop the launch, open the door and sign for twelve million dumplings.
      dilemma: The aliens will waive the bill if whoever added the noughts owns up. {underdog} can confess to padding the budget, or leave humanity in debt for a century.
      ends:
        win: "{folk} keep their deck, and serve dumplings at the peace talks for nine years"
        lose: "{prize} is thrown at the fleet, and no alien ever calls again"
        deal: "{boss} is hailed for a brilliant trade deal, and {folk} get the freezer contract"
      endings:
        revolution: If {folk} open the door and take the delivery, the aliens will deal with nobody else. {underdog} becomes ambassador, and {boss} washes up.
        revelation: If the mistake is exposed but nobody will sign for the order, {boss} is recalled. Nine hundred ships park outside, keeping the dumplings warm and adding to the bill.
        rejection: If the heroes flee, the door goes unanswered. The aliens leave a "Sorry we missed you" card, and come back next month with a debt collector.
        reversion: If {folk} are marched off and their deck is launched, the aliens leave in a huff. The homeless caterers strike, and every embassy in the sector goes hungry.
        revocation: If the order is cancelled in time, the fleet turns round. {boss} claims to have stared it down, and {underdog} goes on adding noughts.
        reconciliation: If everyone agrees that the order was deliberate, {boss} signs for it as the first trade between the species. {folk} keep their deck, and are paid to store dumplings.
        resolution: If somebody signs and {underdog} owns up to the noughts, the aliens tear up the bill. The cook loses the green pencil, and both species sit down to lunch.
  6H:
    the-last-bee:
      title: The Hum in the Wall
      opening: Nobody has seen a live bee for a hundred years, but something is humming in the walls of Clover Wheel. The reward stands at a million credits. Your shuttle is full of people with nets and crowbars.
      nouns:
        crew: the trappers
        folk: the orchard hands
        prize: the orchard ring
        proof: the arming tag
        den: the Hunt Office
        home: the brush sheds
        stage: the hub
        deadline: blossom day
      props:
        local: [the old brush maker, the head pruner, the scarecrow mender]
        outsider: [the nature film maker, the visiting insect professor]
        aide: the farm bookkeeper
        beast: the duct ferret
        gear: the listening trumpets
        garb: mesh veils
        token: the blossom queen's crown
        fare: dried pear slices
        pay: credits
        game: draughts
        chore: combing pollen brushes
        alarm: the frost bell
        nook: [the cider loft, the disused potting shed, the rain tank gantry]
        store: the hired cargo pod
        office: the estate office
      premise: "{boss} has offered a fortune for the last bee, and hunters are tearing an orbital farm apart. {underdog} wants them stopped before {folk} lose the crop. {judge} must decide by {deadline} whether to dismantle the orchard for the search."
      lie: the last bee alive is loose in the walls, and worth more than the farm
      truth: "{boss} planted a burrowing mine here in the war, and calls it a bee to get it found before it explodes"
      bind: "{underdog} keeps a real hive in Row Nine, for which quarantine law would have the whole farm gassed"
      terms: "{judge} will have {prize} torn up to its steel frame, unless someone brings in whatever is humming."
      people:
        boss:
          role: patron of natural history
          age: aged
          dress: Wears a beekeeper's veil, and stands like a soldier.
          want: To find the mine before it explodes on {deadline}, without being tried for planting it.
          hook: Offers the heroes a fee to join the hunt, hands them an armoured jar, and begs them not to shake the bee.
          traits: [rich, deceitful]
        underdog:
          role: orchard foreman
          dress: Wears a belt of pollen brushes, all oddly clean, and gloves over swollen fingers.
          want: To get the hunters out before they reach Row Nine.
          hook: Asks the heroes to prove that there is no bee, and to look anywhere but Row Nine of the orchard.
          traits: [deceitful, busy]
        second:
          role: ladder hand
          dress: Wears knee pads, and is yellow to the elbows.
          want: To save the trees that three generations have brushed by hand.
          secret: Has a net under the bed, and has already spent the million in daydreams.
          hook: Offers to show the heroes where the hum was loudest.
          traits: [poor, busy]
        judge:
          role: manager of Clover Wheel
          dress: Wears a suit with grass stains, and carries a clipboard of breakages.
          want: To have a farm left at the end of the week.
          secret: Signed the armistice here as a young officer, and still has the list of uncaught saboteurs.
          hook: Asks the heroes to find the creature first, and do it quietly.
          traits: [lawful, careful]
        witness:
          role: sound recordist
          dress: Wears huge earphones, and one bandaged hand.
          want: To leave on the next shuttle, or the one before.
          secret: Touched the supposed bee in a duct, felt metal, and was told by {boss} to say that it stung.
          hook: Offers the heroes a fine set of microphones for a seat out.
          traits: [timid]
      phrases:
        way-in-success: "{underdog} lends the heroes waders and a plan of the ducts, and tells {folk} that these visitors are not hunters."
        way-in-failure: A hero asks what is wrong with Row Nine. {underdog} says blight, and makes the whole party scrub their boots for an hour.
        approach-success: "{boss} approves of the heroes' steady hands, and gives them hunting licences and a list of the places where the hum has been heard."
        approach-failure: A hero drops the jar, and {boss} dives behind the desk. Getting up, the patron orders {crew} to keep these people away from the bee.
        briefing-success: "{judge} lends the heroes a key to the wall panels, and sighs that the floor of the south rows is next to come up."
        briefing-failure: "{judge} takes the heroes for more bounty hunters, and demands a deposit against breakages."
      ties:
        - {between: [underdog, second], label: friends, text: "{underdog} gives {second} something sweet for a cough, and will not say what."}
        - {between: [boss, judge], label: chess, text: "{boss} plays chess with {judge} nightly, and never mentions the war."}
        - {between: [boss, witness], label: hired, text: "{boss} brought {witness} here to listen, and now holds the return ticket."}
      clues:
        - title: The Burrow
          at: the root deck
          job: reach
          lead: The hum was last heard under the roots, where {crew} have roped off a hole.
          text: The heroes must wade through the feed tanks and follow the hole to its end.
          find: The hole is bored through solid steel, and heads for the hub. {boss} has been here first, chalking distances in the code that the enemy used in the war.
          hint: A drain from Row Nine has been plugged with real beeswax. The wax bears {underdog}'s thumbprint.
          won: The heroes copy the chalked distances, and work out within a few metres where the tunnel will break into {stage}.
        - title: The Recording
          at: the departure lounge
          job: persuade
          who: witness
          lead: "{witness} got near enough to record the bee, and has been waiting in the departure lounge ever since."
          text: "{witness} will play the recording for a promise of a seat on any ship."
          find: "\"Slow the hum down, and it's a countdown. {boss} knew that straight away. Just went white and said, 'I set it for thirty years.'\""
          hint: "\"There's a different hum in Row Nine. Living things, thousands of them. {underdog} asked me to wipe that recording.\""
          won: "{witness} gives the heroes the recording, and a microphone that can pick out the metal hum from across a crowded room."
        - title: The Specimen Case
          at: the patron's yacht
          job: reach
          lead: "{boss} has a private yacht, and aboard it a case for the bee that takes four people to lift."
          text: The heroes must board the yacht and open the case.
          find: The case is made to hold a bomb. Inside lies {proof} of a burrowing mine, signed out to {boss}. The tag warns that the mine will stop dead if it hears a hum like its own.
          hint: "On {boss}'s search map, one find is crossed out: \"Row Nine, {underdog}'s shed. Only bees.\""
          won: The heroes get off the yacht unseen with {proof}, and with a pair of padded tongs made for holding the mine.
      steps:
        - title: The Panels
          at: the south rows
          threat: "{crew} are about to rip up the floor of the south rows."
          done: Two hundred trees lie with their roots in the air.
          stopped: The floor stays down, and two hundred trees keep their buds. The hunters are made to leave their crowbars at the gate.
        - title: The Smoke
          at: "{home}"
          threat: "{crew} are coming to smoke out {home}, in case the bee is being hidden."
          done: "{folk} are coughing in the corridors, and their brushes are spoiled."
          stopped: The smoke pots are doused in a water butt. {folk} keep their beds and brushes, and post a lookout on a ladder.
        - title: The Chill
          at: the mirror controls
          threat: "{crew} are at the mirror controls, turning the sunlight away from the orchard so that cold will slow the bee."
          done: "The buds are frosted, and every hunter has crowded into the warm hub."
          stopped: The mirrors swing back, and the orchard stays warm. Most of the hunters doze under the trees, well away from {stage}.
      finale: The mine, thumb-sized and golden, bores out into {stage} and makes for the bearing on which the whole farm turns. A hundred weightless hunters dive after it with nets. The heroes must get there first, catch it gently and put it out of an airlock.
      dilemma: The hum of a swarm would halt the mine. {underdog} can release the illegal bees in front of {judge}, or leave the heroes to catch the mine in flight.
      ends:
        win: the mine bursts harmlessly outside, and {prize} comes into blossom
        lose: the mine blows the farm apart, and {folk} leave in lifeboats
        deal: "{boss} disarms the mine unnamed, and the million credits go to replanting"
      endings:
        revolution: If {folk} catch the mine, they claim the million and buy the farm. {boss} serves a sentence there, up a ladder with a brush.
        revelation: If {boss} is named as the saboteur but the mine slips back into the walls, the hunters flee. {folk} work on, listening to it count down.
        rejection: If the heroes leave, a hunter nets the mine and takes it aboard a crowded liner. Rumours of more bees bring crowbars to every farm in orbit.
        reversion: If {folk} are moved out and the orchard is torn up, the hive is found and gassed, but the mine is missed. The survivors of the blast call for a new war.
        revocation: If {boss} reaches the mine first and resets its timer for thirty years more, the reward is withdrawn. {folk} mend the floors, and the walls go on humming.
        reconciliation: If {judge} promises that nobody will be tried for wartime sabotage, {boss} makes the mine safe. The reward is spent on young trees and new floors.
        resolution: If {underdog}'s swarm halts the mine and it is put outside, {judge} refuses to gas the bees that saved the farm. The hive is licensed, and {boss} stands trial.
      tags: [insects]
  7H:
    small-batch:
      title: Some Assembly Required
      opening: On Tiller Station everyone steps out of a tank aged twenty-five, with a trade and a bill. You are asked to keep clear of Bay Six, where one batch came out tiny, six years ago. They are still only a metre tall, they ask why all day, and now their teeth are falling out.
      nouns:
        crew: the orderlies
        folk: the littles
        prize: the nursery bay
        proof: the growth manual
        den: the Decanting House
        home: Bay Six
        stage: the tank hall
        deadline: the recall date
      props:
        local: [the soft-hearted plumber, the canteen custard cook, the night laundry hand]
        outsider: [the medical journal's reporter, the visiting tank salesman]
        aide: the inspector's sample carrier
        beast: the duct-sweeping robot
        gear: the measuring rods
        garb: wipe-clean tunics
        token: the cardboard spaceship
        fare: nutrient custard
        pay: credits
        game: snap
        chore: sewing tiny overalls
        alarm: the decanting bell
        nook: [the disused loading lock, the warm pipe loft, the empty packing shed]
        store: the sterilising room
        office: the Quality Office
      premise: "{boss} says that some tiny clones, {folk}, are faulty. They must go back in the tanks by {deadline}, and come out as adults with no memories. {underdog} has been looking after them, and refuses. {judge} has never seen a child, and must decide."
      lie: the little ones are diseased, and will never get any better
      truth: "{boss} knows that {folk} are healthy children, who will grow up unaided and owe the clone house nothing"
      bind: "{underdog} opened the tanks early on purpose, out of loneliness, and three children did not survive it"
      terms: "{judge} will send {folk} back to the tanks, unless the station's own records show that their condition clears up."
      people:
        boss:
          role: director of the clone house
          dress: Wears a spotless smock, with a sticky handprint at hip height.
          want: To finish the batch before anyone learns that people can be had for nothing.
          hook: Offers the heroes a hundred credits a head for coaxing {folk} out of the air ducts.
          traits: [deceitful, cruel, rich]
        underdog:
          role: night tank attendant
          dress: Wears overalls with six crayoned name badges, and has not slept for years.
          want: To see what {folk} turn into.
          hook: Asks the heroes whether they were ever short, and how long it lasted.
          traits: [gentle, busy, deceitful]
        second:
          role: cargo loader
          dress: Wears a lifting harness, rigged as a swing.
          want: To stand between {folk} and anything at all.
          secret: Has been leaving a credit for each lost tooth, and hiding the teeth from the doctors.
          hook: Asks the heroes to teach a game that does not involve the forklift.
          traits: [strong, gentle]
        judge:
          role: quality inspector
          dress: Wears callipers in a holster, and a badge that says Passed.
          want: To spare {folk} any suffering, and get the form right.
          secret: Was given a drawing by one of them, and cannot find a reason to file it.
          hook: Asks the heroes to examine the batch, as offworlders' tales are not evidence.
          traits: [lawful, careful]
        witness:
          role: house archivist
          age: aged
          dress: Wears long sleeves, and never showers at the gym.
          want: To retire without anyone noticing the only navel on the station.
          secret: Was born of a mother, and was ordered by {boss} to lock away every book on childhood.
          hook: Asks the heroes to pass {folk} a ball, and not say who sent it.
          traits: [lettered, deceitful]
      phrases:
        way-in-success: "{underdog} writes down everything that the heroes recall about growing up, and gives them a night attendant's door card."
        way-in-failure: A hero says that it gets worse at about thirteen. {underdog} has to sit down, and {folk} hide the heroes' boots.
        approach-success: "{boss} takes the heroes for pest controllers, and issues them with a plan of the station's ducts."
        approach-failure: A hero uses the word "children". {boss} shuts the door, asks who else has heard it, and has the party labelled as possibly infectious.
        briefing-success: "{judge} gives the heroes a form that lets them ask for any record, and mentions an order for sugar and cage traps."
        briefing-failure: "{judge} measures the heroes, finds no two alike, and notes that they may be faulty themselves. Their word will count for little."
      ties:
        - {between: [underdog, second], label: parents, text: "{underdog} and {second} share the night shift, and bicker about bedtimes."}
        - {between: [boss, judge], label: maker, text: "{boss} decanted {judge}, who still has nine years of the bill to pay."}
        - {between: [boss, witness], label: hold, text: "{boss} knows where {witness} came from, and mentions it at each review."}
      clues:
        - title: The Doorpost
          at: the founders' quarters
          job: reach
          lead: The founders' quarters were sealed in the week that the batch came out.
          text: The heroes must get past {crew} and search a flat that nobody has lived in for two centuries.
          find: Pencil marks on a doorpost record a child's height, from "Ada, 3" to "Ada, 18". A fresh order to paint them over is signed by {boss}.
          hint: A baby's cot has been taken. The door log shows that {underdog} came for it a month before the power cut that supposedly opened the tanks.
          won: The heroes unscrew the doorpost, and carry it out as scrap. It is station property, so {judge} will have to look at it.
        - title: The Archivist
          at: the records office
          job: persuade
          who: witness
          lead: "{witness} was seen playing peekaboo with one of {folk}, though nobody here should know how."
          text: "{witness} was born and raised elsewhere, and hides it. The archivist will talk once each hero has shared an embarrassing memory of childhood."
          find: "\"They're six. It wears off. I told {boss}, who said that a worker who grows for nothing owes nothing, and had me lock up the manual.\""
          hint: "\"There was no power cut. Thirty tanks were opened early by hand, and {underdog} has only twenty-seven children in that bay.\""
          won: "{witness} laughs until it hurts, then writes down the combination of the director's safe."
        - title: The Manual
          at: the director's safe
          job: reach
          lead: "{boss} measures the batch monthly, and checks the figures against something in a safe."
          text: The only unguarded way to the safe is a duct too small for adults. The heroes must cut their way in, or talk a six-year-old through the job.
          find: The safe holds {proof} for human children. {boss} has plotted every one of {folk} on its chart, and written "All normal. This will ruin us."
          hint: An old tank log is tucked inside. It shows that {underdog}'s key opened thirty tanks, and that three of the babies died.
          won: The safe is shut again with a cookery book inside. {folk} think this the best game yet, and will now come when the heroes call.
      steps:
        - title: The Sweets
          at: the duct mouth
          threat: "{crew} are baiting cage traps with sugar at the duct mouth."
          done: "Eight of {folk} are caught, and the rest trust nobody."
          stopped: The traps are sprung with spoons, and the sugar is shared out. {folk} will follow the heroes anywhere, asking why.
        - title: The Quarantine
          at: "{home}"
          threat: "{crew} are coming to {home}, to burn the toys and bedding as infectious."
          done: "{folk} howl all night, which is noted as a symptom."
          stopped: The toys and blankets are saved. {folk} sleep through the night, and {judge} records an improvement.
        - title: The Sample
          at: the finishing room
          threat: "{crew} are carrying the boldest child to the finishing room, to be made an adult as a trial."
          done: The child comes out as a polite adult welder, who does not know {underdog}.
          stopped: The boldest child is carried back to {home}, still six, and tells the others to keep away from the tanks.
      finale: "{folk} are led to the open tanks at {stage}, but break loose and scatter up the gantries. {boss} starts the loading claws, which seize anything small. The heroes must get every child clear, and put {proof} in {judge}'s hands."
      dilemma: By law, a batch opened early on purpose is not faulty, and cannot be recalled. {underdog} can confess and answer for three deaths, or leave the heroes to convince {judge}.
      ends:
        win: "{folk} are left to grow, and the station builds a school"
        lose: "{folk} come out aged twenty-five, in debt and remembering nothing"
        deal: "{folk} leave with {underdog} on the next freighter, and the station forgets them"
      endings:
        revolution: If the station's workers learn what childhood is and tear up their bills, {underdog} is made director. {boss} is put on nights, wiping noses.
        revelation: If {proof} reaches {judge} but nobody questions the bills, {boss} is dismissed. {folk} may grow up, and are charged for every year that it takes.
        rejection: If the heroes ship out, the children are made into adults on schedule. {boss} pulps the manual, and sends other stations a warning about short workers.
        reversion: If {underdog} is dragged away and the tanks close, {second} drives a forklift into {den}. Half of the night shift follows.
        revocation: If {judge} merely orders more tests, the recall is put off for a year. {folk} stay shut in {home}, growing out of their overalls.
        reconciliation: If {boss} may write the batch off as lost stock, the children are put aboard a freighter in {underdog}'s care. Nobody on Tiller is told what they were.
        resolution: If every child is saved and {underdog} confesses, the recall is void. The attendant answers for three deaths, and {second} brings twenty-seven visitors every week after school.
      tags: [harm-to-children]
  8H:
    the-far-speaker:
      title: Nobody Calls from Sunday
      opening: The dish at Farspeak is forty miles wide, and on Saturday it will let the stars talk with no delay. Its inventor has never made a mistake. You are met at the dock by someone holding the drinks that you were about to order.
      nouns:
        crew: the graduates
        folk: the riggers
        prize: the great dish
        proof: the call log
        den: the Quiet Room
        home: the rim camp
        stage: the focus tower
        deadline: Saturday midnight
      props:
        local: [the camp's suit patcher, the work boat pilot, the veteran bolt tightener]
        outsider: [the science correspondent, the travelling bookmaker]
        aide: the commissioner's diary keeper
        beast: the cable-crawling robot
        gear: the signal meters
        garb: laboratory coats
        token: the topping-out flag
        fare: freeze-dried stew
        pay: site scrip
        game: poker
        chore: coiling safety lines
        alarm: the solar flare siren
        nook: [the first surveyors' hut, the abandoned supply pod, the rim viewing bubble]
        store: the instrument shed
        office: the site office
      premise: "{boss} will bring {prize} to full power at {deadline}, with {folk} aboard to hold it steady. {underdog} thinks it unsafe, and has called them out on strike. {judge} can order them back to work."
      lie: the inventor is a genius who has foreseen every danger
      truth: "{boss} only copies down calls that the dish sends back from the future, and none comes from after Saturday"
      bind: "{underdog} has heard Saturday's last call, and expects to cause a disaster by cutting a cable"
      terms: "{judge} will break the strike, unless someone shows one thing that the inventor does not know."
      people:
        boss:
          role: inventor of the far-speaker
          dress: Wears an earpiece, and holds out a hand for things just before they fall.
          want: To do just as the calls have said, having forgotten how to decide anything.
          hook: Offers the heroes exactly the fee that they were about to ask, to talk {folk} out of striking.
          traits: [striking, deceitful, timid]
        underdog:
          role: riggers' steward
          dress: Wears a patched vacuum suit, with an empty loop for cable cutters.
          want: To get {folk} off the dish without laying a finger on it.
          hook: Asks the heroes to find out whether the inventor has ever done a single calculation about the dish.
          traits: [careful, grave]
        second:
          role: cable splicer
          dress: Wears forty years of site badges, and magnetic clogs.
          want: To see the dish work, and talk to a twin six light years away.
          secret: Has kept working at night, in spite of the strike.
          hook: Asks the heroes to find a way that saves both {folk} and the dish.
          traits: [busy]
        judge:
          role: commissioner of works
          dress: Wears a hard hat with a ribbon, and carries ceremonial scissors.
          want: To open the wonder of the age on time.
          secret: Has grown rich on the inventor's tips, which have lately dried up.
          hook: Asks the heroes to find out why the inventor will not make any plans for Sunday.
          traits: [rich, gullible]
        witness:
          role: switchboard operator
          dress: Wears a headset with the wire cut, and odd socks.
          want: To be surprised by something again.
          secret: Connects the calls that {boss} gets from the future, and listened to the last one.
          hook: Asks the heroes to say anything at all, then shows them their words already written on a card.
          traits: [grave, busy]
      phrases:
        way-in-success: "{underdog} lends the heroes riggers' suits and tethers, and takes them along the picket line so that everyone knows their faces."
        way-in-failure: A hero offers to lend {underdog} some cable cutters. The steward backs away in horror, and {folk} take the heroes for strike-breakers.
        approach-success: "{boss} answers every question before it is asked, and hands over site passes, since the heroes are apparently going to have them."
        approach-failure: A hero asks about next week. {boss} listens to an earpiece, hears nothing, and in a fright orders {crew} to watch the party.
        briefing-success: "{judge} promises to ask the inventor any one question that the heroes choose, and lets slip that the work boats are to be padlocked."
        briefing-failure: "{judge} opens an envelope from {boss}, finds the heroes' objections already listed and answered, and declines to hear more."
      ties:
        - {between: [underdog, second], label: strike, text: "{second} taught {underdog} to splice, and hates to be on the other side of a picket."}
        - {between: [boss, judge], label: tips, text: "{boss} has been right so often that {judge} no longer reads the reports."}
        - {between: [underdog, witness], label: warning, text: "{witness} played {underdog} something last month, and they have not spoken since."}
      clues:
        - title: The Notebooks
          at: the drawing office
          job: reach
          lead: "{boss}'s famous notebooks are kept at the drawing office, and no scholar has been let in."
          text: The heroes must get in and read one, though {crew} have been told the exact minute at which to expect them.
          find: The notebooks hold no calculations, only dictation, with "spell that?" in the margins. Each page is headed with the future date that it came from, and none is after Saturday.
          hint: "A parcel has been left here for safe keeping. It holds {underdog}'s cable cutters, and a note: \"Do not give me these, whatever I say.\""
          won: The heroes arrive ten minutes later than foretold, and find that {crew} have gone. They copy a page listing Saturday's guard posts.
        - title: The Operator
          at: the switchboard
          job: persuade
          who: witness
          lead: The dish has never been switched on, yet {witness} is always busy at its switchboard.
          text: "{witness} thinks that nothing can be changed, and talks once the heroes spoil one small prediction."
          find: "\"The dish sends calls back in time. {boss} rings from the future and reads out the answers. I've tried Sunday a thousand times, and there's nobody there.\""
          hint: "\"The last call of all is {underdog} shouting 'I've cut the red cable', and then a roar. I played it to {underdog} last month.\""
          won: "{witness} is surprised for the first time in years, and offers to cut off {boss}'s calls whenever the heroes ask."
        - title: The Last Call
          at: the test dish
          job: reach
          lead: Every call is recorded at a little test dish, on the end of a mile-long girder.
          text: The heroes must cross the girder in spacesuits, and bring back {proof}.
          find: The last call is timed at Saturday midnight. Under the roar, {boss} is sobbing, "The dish is out of control, and nobody has told me what to do."
          hint: With the roar filtered out, {underdog} can be heard shouting, "I've cut the red cable. Now the blue, and we're safe!" The dish was failing before the cut.
          won: The heroes get back along the girder with {proof}. From out there they have seen the quickest climb to the red and blue cables.
      steps:
        - title: The Boats
          at: the boat park
          threat: "{crew} are about to padlock the work boats at the boat park, having been told that the strikers will flee in them."
          done: "{folk} have no quick way off the dish."
          stopped: The work boats stay unlocked and fuelled. {folk} could clear the dish in ten minutes, and {crew} are shaken to have failed.
        - title: The Arrests
          at: "{home}"
          threat: "{crew} are coming to {home}, to arrest six riggers for a riot that is foretold for tomorrow."
          done: The strike has lost its steadiest heads.
          stopped: The six riggers stay free, and spend the next day pointedly doing nothing. The strike holds.
        - title: The Warm-Up
          at: the power house
          threat: "{crew} are bringing the dish to half power early."
          done: Time slips, so that echoes come before voices, and none of {folk} can sleep.
          stopped: The dish stays cold until Saturday. {folk} get a full night's sleep, and their hands are steady.
      finale: At {stage}, {boss} throws the switch and then freezes, having no more instructions. The dish starts to collapse, and time slips so that blows land before they are struck. The heroes must climb past {crew} and cut two power cables, the red and the blue.
      dilemma: "{underdog} is nearest to the red cable, and can cut it just as in the dreaded last call, or refuse and leave the long climb to the heroes."
      ends:
        win: the dish goes dark, and {folk} wake up to an ordinary Sunday
        lose: "{prize} folds into nothing, with {folk} aboard"
        deal: "{boss} puts off the opening, and begins learning physics from the first page"
      endings:
        revolution: If {folk} cut both cables and occupy the tower, they rebuild the dish by their own sums. {boss} is taken on to hold the tape measure.
        revelation: If {boss} is shown to be only a copyist, the inventor is sacked. {judge} has spent too much to stop, and {crew} set a new date.
        rejection: If the heroes leave before Saturday, the dish vanishes at midnight. The plans have already been sold, and three larger dishes are begun.
        reversion: If the strike is broken, {folk} are on the dish when it folds. Riggers everywhere down tools, while the hole where Farspeak stood keeps widening.
        revocation: If a blown fuse spoils the opening, it is moved to another Saturday. The calls start again, and {boss} gratefully takes them down.
        reconciliation: If {boss} can be coaxed into making one decision, it is to postpone. {folk} go back to work on a cold dish, and the inventor enrols in evening classes.
        resolution: If {underdog} cuts the red cable and then the blue, the dish dies quietly. The steward learns that the dreaded call was a rescue, and Sunday comes.
  9H:
    lucky-streak:
      title: Six Times Lucky
      opening: The Shoals are a belt of wreckage where half of all ships are lost. One pilot has flown through six times, blindfolded, live on every screen. People touch the posters for luck. Now forty barges are lining up to follow, with washing strung between them.
      nouns:
        crew: the promoters
        folk: the bargees
        prize: the barge convoy
        proof: the numbered helmets
        den: the Winner's Lounge
        home: the barge moorings
        stage: the starting dock
        deadline: the seventh run
      props:
        local: [the barge midwife, the convoy's engine mender, the barge schoolteacher]
        outsider: [the bookmakers' odds setter, the fan club president]
        aide: the junior traffic clerk
        beast: the studio cat
        gear: the floodlights
        garb: gold satin jackets
        token: the painted convoy kettle
        fare: pickled eggs
        pay: credits
        game: pontoon
        chore: pegging out washing
        alarm: the mooring horn
        nook: [the derelict fuel lighter, the dockside chapel, the old beacon hut]
        store: the souvenir warehouse
        office: the control tower
      premise: "{boss} has promised to lead {folk} to a better world on {deadline}, trusting to luck to cross the deadly Shoals. {underdog} wants them to go the long way, which takes nine years. {judge} must decide whether to let the barges go."
      lie: the famous pilot was born lucky, and the luck covers all who follow
      truth: "{boss} began as sixty-four copies, half of whom died on each run, and is merely the one left"
      bind: "{underdog} lives by stripping the copies' wrecks, and once left a survivor to die"
      terms: "{judge} will let {prize} go, unless someone shows that the six safe runs were a trick."
      people:
        boss:
          role: star of a stunt-flying show
          dress: Wears a gold flying suit, and a blindfold pushed up like a crown.
          want: To make one run with company, and learn whether the last surviving copy is truly lucky.
          hook: Offers the heroes seats in the lead ship, and a share of the show's takings.
          traits: [striking, bold, believing, vain]
        underdog:
          role: salvage skipper
          dress: Wears a work suit mended with scraps of gold cloth.
          want: To keep {folk} out of the Shoals, without saying what is in there.
          hook: Asks the heroes to find out why a one-ship show buys so much fuel.
          traits: [roaming, deceitful, sceptical]
        second:
          role: convoy elder
          age: aged
          dress: Wears a shawl pinned with the star's souvenir badges.
          want: To see the far side, and has not got nine years.
          secret: Spent the convoy's food fund on the entry fee, so the long way means hunger.
          hook: Asks the heroes to look into the doubts, and please find nothing.
          traits: [believing, poor]
        judge:
          role: traffic controller
          dress: Wears a headset, and a lucky sock pinned inside the jacket.
          want: To lose no ships on this watch.
          secret: Takes a paid night off for every run, while the show borrows the radar.
          hook: Asks the heroes for a sober opinion, as nobody here has one.
          traits: [believing, careful]
        witness:
          role: wardrobe dresser
          dress: Wears a tape measure, and a black thread round each finger.
          want: To keep the last copy of the star alive.
          secret: Dressed all sixty-four copies of the star, and could tell them apart.
          hook: Asks the heroes to steal the star's boots, or do anything else that stops the show.
          traits: [gentle, grave]
      phrases:
        way-in-success: "{underdog} shows the heroes the show's fuel bills, and lends them a battered skiff with a good searchlight."
        way-in-failure: A hero notices that {underdog}'s suit is patched with the same gold cloth as the star's. The talk ends there, and {folk} decide that the heroes are unlucky.
        approach-success: "{boss} tosses a coin for the heroes' drinks, wins, and is happy enough to give them tickets for the studio tour."
        approach-failure: "{boss} cuts cards with a hero and loses. Badly shaken, the star has {crew} keep the party off the set as jinxes."
        briefing-success: "{judge} clears the heroes to fly anywhere short of the Shoals, and frets that the show wants the barges' armour taken off."
        briefing-failure: A hero says "crash" aloud. {judge} touches a lucky charm, and makes the party file a flight plan for every trip.
      ties:
        - {between: [underdog, second], label: debt, text: "{second} once took {underdog} aboard as a stray, and expects to be obeyed."}
        - {between: [boss, witness], label: dresser, text: "{witness} still lays out two breakfasts for {boss}, from the days before the sixth run."}
        - {between: [boss, judge], label: mascot, text: "{judge} shook {boss}'s hand once, and has had no accidents since."}
      clues:
        - title: The Hangar
          at: the studio hangar
          job: reach
          lead: The show has one little gold ship, yet rents the largest hangar on the station.
          text: The heroes must slip away from the studio tour and through the door marked No Cameras.
          find: There are sixty-four launch cradles, and one ship. A wall chart headed "Copies of {boss} remaining" runs 64, 32, 16, 8, 4, 2, 1.
          hint: The show has quietly bought back a bin of wrecked gold hull plates. Every receipt is made out to {underdog}.
          won: The heroes rejoin the tour with a photograph of the cradles, and with the code that opens the gold ship's hatch.
        - title: The Dresser
          at: the dressing room
          job: persuade
          who: witness
          lead: "{witness} lights candles for the dead after each of the star's triumphs, though nobody is supposed to have died."
          text: "{witness} will talk to anyone who seems to care about the pilot more than the show."
          find: "\"All the copies flew at once, and we broadcast one that got through. {boss} knows, and feels chosen by luck. So did all the others.\""
          hint: "\"Copy Forty lived for two days after crashing. Told us by radio that {underdog}'s tug had come, and then that it was leaving.\""
          won: "{witness} tells the heroes the nickname that only this copy answers to. Said over the radio, it will make {boss} listen."
        - title: The Graveyard
          at: the inner Shoals
          job: reach
          lead: A heap of gold wreckage glints just inside the Shoals, and {crew} are getting ready to blow it up.
          text: The heroes must fly in through the drifting debris, and search the heap before it is destroyed.
          find: The heap is sixty-three identical ships. Their dead pilots still wear {proof}, and the face in each is {boss}'s.
          hint: The engine of ship Forty was neatly unbolted while its pilot was still alive. Scratched on the glass is "{underdog}, come back."
          won: The heroes get clear with {proof} in a cargo net, and have learned how the first mile of wreckage drifts.
      steps:
        - title: The Ballast
          at: "{home}"
          threat: "{crew} are stripping the armour off every hull at {home}, because it looks ugly on screen."
          done: The smallest piece of wreckage could now hole a barge.
          stopped: The barges keep their armour, and {crew} settle for painting it gold. Small wreckage will now only dent a hull.
        - title: The Blindfolds
          at: the pilots' mess
          threat: "{crew} are at the pilots' mess, making the skippers hand in their radar sets as a show of faith."
          done: "{folk} can only follow the ship in front."
          stopped: Every barge keeps its radar, hidden under the washing. Each pilot can see the wreckage coming, and steer.
        - title: The Chain
          at: the starting line
          threat: "{crew} are about to cable the barges together, nose to tail."
          done: No barge can turn back alone.
          stopped: The cable is left on its drum. Any skipper who has second thoughts can put the helm over and go home.
      finale: "{boss} leaves {stage} early, blindfolded, and the barges begin to follow. The heroes must fly down the line turning them back, or board the gold ship, as the first wreckage comes in."
      dilemma: "{underdog} found a safe channel while stripping the wrecks, but will be believed only after confessing on air to the looting, and to abandoning Copy Forty. Otherwise the heroes must turn every barge."
      ends:
        win: "{folk} creep through by a charted channel, with their eyes open"
        lose: half of {prize} gets through, and the show calls it a triumph
        deal: "{boss} retires unbeaten, and the prize money feeds {folk} the long way round"
      endings:
        revolution: If {folk} take over the broadcast and follow {underdog}, the salvage skipper becomes the star. {boss} rides on the last barge, peeling potatoes.
        revelation: If {proof} are shown on air, the show is cancelled. {folk} have too little food for the long way, and start into the Shoals one by one.
        rejection: If the heroes watch from the bar, the convoy goes in blind. The ratings are so good that eighty barges are booked for next season.
        reversion: If {underdog} is booed off the dock, twenty barges are lost. The survivors come back for the studio, with their tugs fitted as rams.
        revocation: If {judge} withholds clearance, the seventh run is postponed. {folk} tie up again, and the studio orders sixty-four more copies.
        reconciliation: If {boss} is persuaded that the luckiest move is to stop, six runs' winnings go on provisions. {folk} set off on the nine-year route, well fed.
        resolution: If {underdog} confesses on air to leaving Copy Forty, {folk} trust the safe channel and all get through. {boss} takes off the blindfold, and helps bury sixty-three pilots.
  10H:
    lenses-off:
      title: The Board's New Clothes
      opening: Everyone in Belvedere Tower wears picture lenses, and through yours it is all marble and fountains. Last week the lenses blinked off for ten seconds during the annual address. The entire governing board was seen to be standing on crates, in its underwear.
      nouns:
        crew: the decorators
        folk: the clowns
        prize: the lens switch
        proof: the sales catalogue
        den: the Design Suite
        home: the basement theatre
        stage: the sky ballroom
        deadline: the Centenary Ball
      props:
        local: [the stage doorkeeper, the retired juggler, the troupe's wig maker]
        outsider: [the architecture critic, the visiting furniture dealer]
        aide: the board's footman
        beast: the projector drone
        gear: the drawing tablets
        garb: shimmering smocks
        token: the old rubber chicken
        fare: baked potatoes
        pay: tower credits
        game: cribbage
        chore: mending trick props
        alarm: the lobby fanfare
        nook: [the scenery dock, the dry fountain court, the empty roof aviary]
        store: the pattern library
        office: the boardroom
      premise: "{underdog} switched off the lenses that make a whole tower look splendid, and means to repeat the joke. {boss} wants the comic's troupe of clowns expelled, and {prize} welded on for good by {deadline}. {judge} was among those laughed at, and will decide."
      lie: the tower is as splendid as it looks, and the pranksters faked that shabby picture
      truth: "{boss} has sold the tower piece by piece, and put pictures in place of everything"
      bind: "{underdog} was paid to draw a false handrail, and a friend leaned on it and fell ninety floors"
      terms: "{judge} will expel {folk} and lock the lenses on, unless someone shows that the tower really is as bare as it looked."
      people:
        boss:
          role: director of appearances
          dress: Wears whatever the viewer most admires, over the only real fur coat in the tower.
          want: To keep the lenses on until the last cargo has left.
          hook: Offers the heroes a palatial suite, if they will find out where the next prank is planned.
          traits: [rich, crooked, deceitful]
        underdog:
          role: cabaret comic
          dress: Wears a real red nose, and taps the floor ahead with a cane.
          want: To make the whole tower look at itself for one full minute.
          hook: Asks the heroes to take out their lenses, and then to walk very carefully.
          traits: [bold, striking]
        second:
          role: acrobat
          dress: Wears a safety line at all times, even at dinner.
          want: To learn why a partner with perfect balance fell off a balcony.
          secret: Has put the lenses back in, as they can still show the partner at breakfast.
          hook: Asks the heroes to visit the ninetieth floor, being unable to face it.
          traits: [grave, careful]
        judge:
          role: chair of the board
          age: aged
          dress: Wears robes of woven light, and shivers.
          want: To be taken seriously again.
          secret: Has had a cold for three years, and suspects that the bedroom has no window in it.
          hook: Asks the heroes, in private, to say what they can see.
          traits: [vain, frail]
        witness:
          role: freight lift operator
          dress: Wears thick plain spectacles, and cannot use lenses.
          want: To keep the job while there is still a lift.
          secret: Has carried the whole tower downstairs for {boss}, and assumed that everyone knew.
          hook: Asks the heroes why people keep admiring the place where the fountain was.
          traits: [truthful, shunned]
      phrases:
        way-in-success: "{underdog} gives each hero a cane and a pocketful of dried peas, and shows them how to test a floor before trusting it."
        way-in-failure: A hero leaves one lens in, and sits on a chair that is not there. {folk} applaud, and take nothing that the heroes say seriously.
        approach-success: The heroes admire everything. {boss} gives them guest lenses and the run of the upper floors, and forgets about them.
        approach-failure: A hero reaches out to touch the marble. {boss} catches the wrist, and has the party shown in everyone's lenses with shifty eyes.
        briefing-success: "{judge} is shivering in pictured robes, accepts a real blanket, and confides that {crew} mean to make {folk} look like vermin."
        briefing-failure: A hero smirks at {judge}'s robes, which exist only in the lenses. The party is barred from the passenger lifts.
      ties:
        - {between: [underdog, second], label: troupe, text: "{underdog} has paid {second}'s rent since the fall, and cannot do the old double act."}
        - {between: [boss, judge], label: tailor, text: "{boss} designs all of {judge}'s clothes, and sold the real ones."}
        - {between: [boss, witness], label: tips, text: "{boss} tips {witness} for each load, in money that shows only through lenses."}
      clues:
        - title: The Balcony
          at: the ninetieth floor
          job: reach
          lead: "{second}'s stage partner fell from a balcony on the ninetieth floor last year, straight through a bronze handrail."
          text: The heroes must find their way to the balcony by touch, as a third of the floor is only a picture.
          find: "The rail is a picture too, for the real one was neatly unbolted. On one stump is a sticker: \"Sold. Enquiries to {boss}.\""
          hint: The pictured rail has a tiny red-nosed face worked into its pattern. The same doodle is on {underdog}'s posters.
          won: The heroes cross back safely with the sticker. They have learned to spot a pictured floor, as no dust settles on it.
        - title: The Lift
          at: the freight lift
          job: persuade
          who: witness
          lead: "{witness} cannot wear lenses, and was the only person who saw nothing unusual when they went off."
          text: "{witness} is tired of being called mad, and will talk to anyone who rides down in the freight lift without lenses."
          find: "\"I've carried it all out to be sold. Carpets first, then doors, then the fire pumps. {boss} signs for everything. Last month we started on girders.\""
          hint: "\"They sent an artist to copy each thing before it went. That was {underdog}, until the day that the acrobat fell.\""
          won: "{witness} is so glad to be believed that the freight lift is the heroes' for the asking. It holds eighty, and stops at {stage}."
        - title: The Showroom
          at: the loading dock
          job: reach
          lead: Buyers from other towers are met at the loading dock, behind what looks like a wall.
          text: The heroes must walk through the wall and pass as buyers.
          find: "{proof} lists the whole tower, with {boss} as seller. Lot 900, the beams under the ballroom, has just been collected."
          hint: Lot 412 is a handrail. "Picture drawn by {underdog}, for forty credits. Artist asked if it was safe, and took fifty to stop asking."
          won: The heroes are given {proof} with the firm's compliments. Its plan of the ballroom shows the one strip of floor that still has support.
      steps:
        - title: The Monsters
          at: the lens exchange
          threat: "{crew} are about to redraw {folk} as vermin, in everybody's lenses."
          done: "People scream and throw things at {folk}."
          stopped: The vermin drawings are wiped. {folk} look like themselves, and people who enjoyed the joke wink at them in the lifts.
        - title: The Blank
          at: "{home}"
          threat: "{crew} are coming to {home}, to hide its doors behind pictures and draw its stairs in the wrong place."
          done: Two of {folk} have broken their legs on the stairs, and no audience can find the way in.
          stopped: The doors and stairs stay where they appear to be. {folk} play to a full house, and some of the audience try going without lenses.
        - title: The Upgrade
          at: the lens clinic
          threat: "{crew} are handing out free lenses that do not come off."
          done: Half of the tower's people can no longer take out their lenses.
          stopped: The fixed lenses go down a rubbish chute. Anyone in the tower can still slip a lens out and look.
      finale: Two thousand guests arrive to dance at {stage}, on a floor with no beams, while {boss} leaves by the roof. The heroes must get past {crew}, who can look like anything, throw {prize} to show the guests the danger, and lead them out.
      dilemma: "{underdog} still has an artist's password that would mark every false thing in red, but using it shows {second} who drew the handrail. Otherwise the guests must guess which parts of the floor are real."
      ends:
        win: the tower sees itself, laughs until it cries, and hires {folk} to test the floors
        lose: the ballroom falls, {folk} are blamed, and it all still looks lovely
        deal: "{boss} buys back the girders and leaves, and the marble stays imaginary"
      endings:
        revolution: If {folk} seize the switch and lead the guests to safety, they are elected to the board. {boss} is made to give the annual address, on a crate.
        revelation: If {boss} is arrested but the tower cannot bear its own looks, the lenses go back on. The holes are still there, under the marble.
        rejection: If the heroes check out before the ball, {boss} leaves with the last cargo. Three more towers hire the same director of appearances.
        reversion: If {folk} are expelled and the switch welded, the ballroom collapses and the lenses hide the wreck. The clowns return to black out lenses all over the city, and are hunted for it.
        revocation: If the ball is moved downstairs and the joke forgiven, nobody falls and nobody looks. {boss} goes on selling, a little more slowly.
        reconciliation: If {boss} is allowed to go unprosecuted, the beams come back on the next barge. The tower keeps its pictured splendour, with something solid underneath.
        resolution: If {underdog} marks every false thing in red, the guests get off alive and rebuilding starts. {second} learns who drew the handrail, and the comic fits a real one.
      tags: [bereavement]
  JH:
    night-tenant:
      title: The Night Tenant
      opening: Bodies are scarce in Halfmoon Arcology, so poor minds rent them while the owners sleep. At ten each night the bankers and dentists get up again as other people, and go dancing. Tonight they are carrying placards.
      nouns:
        crew: the wardens
        folk: the nighters
        prize: the night leases
        proof: the old lease
        den: the League offices
        home: the all-night cafe
        stage: the switching hall
        deadline: the equinox
      props:
        local: [the midnight baker, the night tram driver, the ballroom dance teacher]
        outsider: [the opinion pollster, the out-of-town sleep researcher]
        aide: the registry's night clerk
        beast: the patrol drone
        gear: the loudhailers
        garb: sunburst tabards
        token: the paper moon
        fare: midnight pancakes
        pay: credits
        game: pinochle
        chore: painting placards
        alarm: the city siren
        nook: [the shut-up sun lounge, the moonlit bandstand, the closed morning market]
        store: the League's van depot
        office: the Registry of Persons
      premise: "{boss} wants the renting of bodies ended at {deadline}, and every tenant's mind wiped. {underdog} speaks for these tenants, {folk}, who have no bodies of their own. {judge} has the casting vote."
      lie: a night tenant tried to steal the League leader's body six years ago, and any of them might
      truth: "{boss} is really that tenant, and kept the body, whose true owner is now waking up inside it"
      bind: "{underdog} sold {boss} the drug that keeps an owner asleep, and has used it to steal some days too"
      terms: "{judge} will order the wipe, unless someone disproves the story that {boss} fought off a thieving tenant six years ago."
      people:
        boss:
          role: leader of the Daylight League
          dress: Wears a sunburst pin and dark glasses, and keeps the left hand in a pocket.
          want: To stay registered as the body's owner, so that the true owner is wiped instead.
          hook: Offers the heroes good pay to keep a bedside watch, and burn anything that gets written in the night.
          traits: [deceitful, striking, bold]
        underdog:
          role: night pharmacist
          dress: Wears somebody else's pyjamas under a white coat, and has a touch of sunburn.
          want: To save {folk}, without anyone testing for a certain drug.
          hook: Asks the heroes to keep watch by day, when none of {folk} is awake.
          traits: [deceitful, lettered]
        second:
          role: dance band leader
          dress: Wears a label saying Please Return By Six.
          want: To go on existing, eight hours at a time.
          secret: Swaps long letters with the body's owner, which the lease forbids.
          hook: Asks the heroes to deliver a note to the same face, at noon.
          traits: [sociable, merry]
        judge:
          role: registrar of persons
          dress: Wears a watch on each wrist, one for each register.
          want: To be sure that nobody goes to sleep and fails to come back.
          secret: Lets to a tenant too, and likes waking to find the washing-up done.
          hook: Asks the heroes to check the famous story, which nobody ever has.
          traits: [careful, lettered]
        witness:
          role: family housekeeper
          age: aged
          dress: Wears an apron, with a pocket full of torn paper.
          want: To hear one particular voice again.
          secret: Has known for six years that the wrong person came down to breakfast, and likes this one better.
          hook: Asks the heroes whether a person can stop being left-handed.
          traits: [shrewd, gentle]
      phrases:
        way-in-success: "{underdog} gives the heroes pills for staying awake, and a list of the daytime owners who are fond of their tenants."
        way-in-failure: A hero asks how a night tenant came to be sunburnt. {underdog} blames a lamp, and spends the rest of the night avoiding the party.
        approach-success: "{boss} gives each hero a signed memoir, and a League badge that {crew} will not question."
        approach-failure: "{boss}'s left hand, moving by itself, clutches a hero's sleeve. The leader prises it off, and has the party barred from the building."
        briefing-success: "{judge} stamps the heroes' papers for both day and night, and warns that {crew} have applied to shut {home}."
        briefing-failure: "{judge} asks the heroes how they would like to fall asleep and never come back, and limits their permit to office hours."
      ties:
        - {between: [underdog, second], label: comrades, text: "{second} holds {underdog} up as proof that a tenant can be trusted."}
        - {between: [boss, witness], label: household, text: "{boss} is far kinder to {witness} than in the old days, and both know why."}
        - {between: [boss, judge], label: example, text: "{judge} keeps {boss}'s book about the ordeal by the bed."}
      clues:
        - title: The Bedroom
          at: the leader's flat
          job: reach
          lead: "{boss} is afraid to fall asleep, and has just ordered a strap to tie the left wrist to the bed."
          text: The heroes must get into the bedroom while {boss} is at a rally.
          find: "The wall on the left of the bed has been scratched by a fingernail, again and again: \"THIS IS MY BODY. WHAT YEAR IS IT?\""
          hint: The bin is full of empty ampoules of Lie-In, a drug that keeps a body's owner asleep. They come from {underdog}'s pharmacy.
          won: The heroes photograph the wall, and scratch a reply. The true owner can move {boss}'s left hand, and from now on will use it to help them.
        - title: The Housekeeper
          at: the roof laundry
          job: persuade
          who: witness
          lead: "{witness} has kept house for {boss}'s family for forty years, and will not attend League meetings."
          text: "{witness} will talk only if promised that neither owner nor tenant will be wiped."
          find: "\"The one I raised was a left-handed brute. Then one morning {boss} came down right-handed, thanked me, and stood an hour looking at the sun.\""
          hint: "\"{underdog} brings the medicine. Came at noon once, when no tenant should be awake, and begged me not to tell.\""
          won: "{witness} hands over some notes that the left hand wrote in the night. {judge} could check them against the true owner's old signature."
        - title: The Lease
          at: the lease vault
          job: reach
          lead: "{boss} has asked for one drawer of the lease vault to be pulped early."
          text: The heroes must reach the drawer before {crew} do.
          find: "{proof} on {boss}'s body records the brain patterns of owner and tenant. The pattern on the leader's League card is the tenant's."
          hint: In the same drawer is a complaint from the owner of {underdog}'s body, who keeps losing whole Sundays.
          won: The heroes leave {crew} a drawer of parking permits to pulp. {proof} bears the registry's own seal, so {judge} cannot doubt it.
      steps:
        - title: The Curfew
          at: "{home}"
          threat: "{crew} are coming to close {home}, and send all of {folk} home to bed."
          done: "{folk} spend their hours lying in the dark."
          stopped: The cafe stays open, and the band plays until six. {folk} use the hours to write to their owners, asking for support.
        - title: The Short Night
          at: the clock office
          threat: "{crew} are about to move the official dawn from six o'clock to three, at the clock office."
          done: "{folk} have five hours a night in which to save themselves."
          stopped: Dawn stays at six. {folk} have their full eight hours, and spend them rehearsing what to say to {judge}.
        - title: The Volunteers
          at: the League clinic
          threat: "{crew} are leading fifty owners into the League clinic, to have their tenants wiped early."
          done: Fifty of {folk} are gone for good, among them half of {second}'s dance band.
          stopped: The fifty owners go home to sleep on it, and wake to find thank-you notes. Most of them leave the League.
      finale: The vote is held at {stage} at ten at night, just as every body in the crowd passes to its tenant. {boss} runs for the switch that wipes the tenants, helped by {crew} and hindered by a left hand that grabs every rail. The heroes must get there first.
      dilemma: "{underdog} has an antidote that would wake the true owner of {boss}'s body, but it would also prove that tenants can steal bodies. Otherwise the heroes must win the race."
      ends:
        win: "{folk} keep their nights, and are voted one sunrise a year"
        lose: "{folk} are wiped, and the city sleeps soundly"
        deal: "{boss} goes back to nights until a body can be grown, and the League disbands"
      endings:
        revolution: If {folk} take the switches at dusk, they give themselves the days. The owners get ten until six, and {boss} gets an hour on Sundays.
        revelation: If {boss} is exposed as a tenant, the League has its proof that bodies can be stolen. It picks a new leader, and demands another vote.
        rejection: If the heroes leave before {deadline}, the wipe goes through and {boss} keeps the body. Daylight Leagues spring up in a dozen other cities.
        reversion: If the vote goes against {folk}, hundreds take {underdog}'s drug before the switch is thrown. They run off in their owners' bodies, with {crew} hunting them.
        revocation: If the vote is put off, {prize} run for another year. {boss} doubles the dose, and the band plays on until six.
        reconciliation: If {boss} is promised a body from the vats, the owner gets the days back and the wipe is dropped. The League closes for want of a leader.
        resolution: If the switch is guarded and the true owner is heard, {judge} bans the drug and keeps the leases. {underdog} confesses, and gives up a night for every stolen Sunday.
      tags: [confinement, body-horror]
  QH:
    both-sides:
      title: The Opposite Number
      opening: Two embassies face each other across one corridor of Truce Station, and officially nothing is happening. Five people have died of it this year. At the dock, a cleaner slips you a note, and that evening the same cleaner asks who gave it to you.
      nouns:
        crew: the handlers
        folk: the cleaners
        prize: safe passage
        proof: the double roster
        den: the Debriefing Clinic
        home: the mop room
        stage: the treaty corridor
        deadline: the prisoner exchange
      props:
        local: [the old brass polisher, the carpet shampooer, the night bin collector]
        outsider: [the neutral truce observer, the visiting spy novelist]
        aide: the cipher clerk
        beast: the eavesdropping robot mouse
        gear: the bug detectors
        garb: belted raincoats
        token: the tea-break radio
        fare: cabbage rolls
        pay: unmarked credit chips
        game: dominoes
        chore: wringing out mops
        alarm: the lockdown buzzer
        nook: [the dead-end service stair, the disused visa booth, the potted palm alcove]
        store: the diplomatic bag room
        office: the soundproof office
      premise: "{folk} spy for one embassy, and an enemy ring is killing them. {underdog} wants them sent home safe before {deadline}. {boss} wants them armed for one last attack, and {judge} must choose."
      lie: a ring of enemy agents is always one step ahead, and must be wiped out
      truth: "{boss} runs both spy rings using the same cleaners, and swaps their memories between shifts"
      bind: "{underdog} is the enemy's assassin on the other shift, has killed five friends, and has begun to suspect it"
      terms: "{judge} will allow the attack, unless someone can put a name and a face to one enemy agent."
      people:
        boss:
          role: embassy medical officer
          dress: Wears a reversible white coat, and offers everyone a mint.
          want: To close both rings at once, before the two embassies compare their bills.
          hook: Offers the heroes a fee to carry sealed messages, and a free medical check-up afterwards.
          traits: [deceitful, cruel, crooked]
        underdog:
          role: cleaning supervisor
          dress: Wears a grey tabard, and a bicycle lock on one wrist, to stay put at night.
          want: To get {folk} away, and then be locked up somewhere.
          hook: Asks the heroes to follow a murder suspect tonight, and admits to being that suspect.
          traits: [grave, busy]
        second:
          role: window cleaner
          dress: Wears a black armband, and carries a squeegee with a camera in it.
          want: To kill the enemy agent who shot a partner.
          secret: Left a poisoned needle for an enemy last week, and woke up with a pricked thumb.
          hook: Asks the heroes to watch a dead drop that is always emptied on the other shift.
          traits: [bold, grave]
        judge:
          role: head of mission
          age: aged
          dress: Wears a plain grey suit, and speaks only with a tap running.
          want: To end the killing without a war.
          secret: Has tea with the enemy ambassador, who seems just as bereaved.
          hook: Asks the heroes, as strangers to both sides, to get one look at the enemy.
          traits: [careful, quiet]
        witness:
          role: canteen cook
          dress: Wears a hairnet, and two loyalty badges under a lapel.
          want: To go on noticing nothing.
          secret: Feeds both embassies' cleaners, and has only ever needed twelve plates.
          hook: Asks the heroes to tell the cleaners to get some sleep.
          traits: [shrewd]
      phrases:
        way-in-success: "{underdog} gives the heroes tabards and a bucket each, and shows them the minute when the corridor cameras look away."
        way-in-failure: A hero laughs, taking the request for a joke. {underdog} goes quiet, and {folk} search the party's bags for enemy equipment.
        approach-success: The heroes put off the check-up without giving offence. {boss} books them in for next week, and thinks no more about them.
        approach-failure: A hero notices the enemy's badge inside {boss}'s reversible coat. The doctor tells {crew} that the party needs treatment soon.
        briefing-success: "{judge} runs a tap to foil listeners, gives the heroes the embassy's password, and mentions some new vests for {folk} that nobody recalls ordering."
        briefing-failure: "{judge} decides that the heroes may be enemy plants, and from now on tells them only things that are meant to be leaked."
      ties:
        - {between: [underdog, second], label: vengeance, text: "{second} has made {underdog} promise to help kill the assassin."}
        - {between: [boss, judge], label: adviser, text: "{boss} brings {judge} the best intelligence that the service has ever had."}
        - {between: [boss, witness], label: appointment, text: "{boss} keeps booking {witness} for a check-up, and {witness} keeps missing it."}
      clues:
        - title: The Enemy's Den
          at: the far locker room
          job: reach
          lead: The enemy agents are said to change their clothes in a locker room across the corridor.
          text: The heroes must cross the treaty line unseen and open the lockers.
          find: The enemy's boots match those of {folk}, size for size. Five lockers are draped in black, and each of the rest holds a card for {boss}'s clinic.
          hint: The assassin's locker holds a pistol, and a cut bicycle lock. It is the kind that {underdog} uses as a handcuff, to stay in bed at night.
          won: The heroes recross the line behind a laundry trolley, with an enemy code book. It lists the words that order a ceasefire.
        - title: The Cook
          at: the shared canteen
          job: persuade
          who: witness
          lead: "{witness} serves both sides, and laughed out loud on being asked what the enemy looks like."
          text: "{witness} will talk in the cold store, once sure that the heroes have never had one of {boss}'s check-ups."
          find: "\"The cleaners go in to {boss} at six, and come out of the other door as the enemy. Different accents, same people. Same gravy on the cuff.\""
          hint: "\"{underdog} asked me last week, 'Was I in here on the night of the shooting?' I said yes, scrubbing your hands.\""
          won: "{witness} hands over a box of earplugs for {folk}, and explains that {boss} can make them change sides by playing a chime."
        - title: The Chair
          at: the clinic's back room
          job: reach
          lead: "{boss}'s clinic is four metres longer outside than in."
          text: The heroes must get through the false wall between shifts, and search a room built round a memory-swapping chair.
          find: "{proof} gives each cleaner two names and two sets of memories. {boss} bills both embassies, and has marked everyone to die at {deadline}."
          hint: Five killings are ticked against {underdog}'s night name. A note adds, "Day self suspects. Cries in the chair."
          won: The heroes close the false wall behind them, with {proof} and the spools of stored memories in a mop bucket. {boss} notices nothing.
      steps:
        - title: The Vests
          at: "{home}"
          threat: "{crew} are coming to {home} with armoured vests that lock when put on."
          done: Half of {folk} are locked into vests that have started ticking.
          stopped: The vests are put out of an airlock, where they later explode. {folk} stick to their tabards, and stop trusting presents.
        - title: The Next Name
          at: the window gantry
          threat: "{crew} are loosening the window gantry, so that a cleaner will fall and the enemy be blamed."
          done: "A sixth cleaner is dead, and the rest want blood."
          stopped: The gantry is bolted tight before the shift starts. Nobody falls, and {folk} begin to talk of going home.
        - title: The Check-Up
          at: the shared canteen
          threat: "{crew} are coming to the shared canteen, to take its staff away and wipe their memories."
          done: "The kitchen hands remember nothing, and {witness} is hiding in a freezer."
          stopped: The canteen staff miss their appointments and keep their memories. Any of them can point out who eats on both shifts.
      finale: "{folk} lie in ambush at {stage}, among bombs that they laid on the other shift and do not remember. {boss} plays a chime that turns half of them into the enemy. The heroes must stop the shooting, silence the loudspeaker and find the bombs."
      dilemma: Only the assassin knows where the bombs are. {underdog} can take the assassin's memories, five murders included, or leave the heroes to search.
      ends:
        win: "{folk} leave under both flags, and sleep for a week"
        lose: both rings die in one night, and each embassy gives {boss} a medal
        deal: "{boss} defects to a third power, and {folk} each choose which self to keep"
      endings:
        revolution: If {folk} get both sets of memories back, they know every secret of both embassies. They run the station, and {boss} mops the corridor.
        revelation: If {boss} is exposed but the embassies hush it up, the doctor disappears. Each side keeps a copy of the chair, and advertises for cleaners.
        rejection: If the heroes take the next ship, the bombs go off at the exchange. Each embassy blames the other, and the fleets are called up.
        reversion: If {underdog} is overruled and the attack goes ahead, {folk} gun one another down. Both embassies vow revenge, and send for forty more agents.
        revocation: If the exchange is postponed and the bombs quietly lifted, {folk} report for debriefing at six. Next morning they remember nothing about the heroes.
        reconciliation: If {boss} is given a ticket to a neutral world, the doctor hands over the stored memories. Each cleaner reviews both lives, and picks one.
        resolution: If {underdog} takes back the assassin's memories and finds every bomb, both embassies release {folk}. The supervisor tells {second} everything, and {boss} is tried for the five deaths.
      tags: [murder, rats]
  KH:
    feeling-fine:
      title: Never Felt Better
      opening: Nobody above Deck Ten of Halcyon has felt ill in years, thanks to a small implant behind the ear. Below, four hundred people are sweating with fever behind a plastic curtain. The officer who stamps your pass is smiling, and bleeding slightly from one eye.
      nouns:
        crew: the nurses
        folk: the unfitted
        prize: the fever ward
        proof: the true readings
        den: the Wellness Centre
        home: the Deck Ten laundry
        stage: the implant exchange
        deadline: Wellness Day
      props:
        local: [the laundry presser, the old sock sorter, the laundry's boiler stoker]
        outsider: [the lifestyle magazine writer, the stranded cruise passenger]
        aide: the governor's personal trainer
        beast: the therapy spaniel
        gear: the pulse meters
        garb: peach tunics
        token: the get-well quilt
        fare: barley broth
        pay: credits
        game: ludo
        chore: boiling sheets
        alarm: the exercise chime
        nook: [the drying room, the lost-linen cupboard, the disused bath house]
        store: the spa stockroom
        office: the governor's suite
      premise: A fever has struck {folk}, who cannot afford health implants. {boss} means to fit them all with implants by {deadline}, free of charge and by force. {underdog} is barricading {prize} to prevent it, and {judge} must rule.
      lie: only people without implants catch the fever
      truth: "{boss} knows that the whole station is infected, and that the implants block the fever which would cure it"
      bind: "{underdog} has been secretly switching off people's implants with a magnet, and one patient died as a result"
      terms: "{judge} will have everyone fitted, unless someone shows that the sick are better off as they are."
      people:
        boss:
          role: chief of wellness
          dress: Wears soft pastels, and a little more make-up every day.
          want: To keep everyone calm and comfortable, having decided that it is too late for the upper decks.
          hook: Offers the heroes free implants, and a fee to carry a crate of them down to the fever ward.
          traits: [deceitful, merry]
        underdog:
          role: doctor on the laundry deck
          dress: Wears a glass thermometer on a string, and a magnet for a ring.
          want: To let every fever run for five days.
          hook: Asks the heroes to bring back a blood sample from anyone who feels perfectly well.
          traits: [bold, busy, deceitful]
        second:
          role: volunteer ward hand
          dress: Wears a wet towel round the neck, and a dead partner's watch.
          want: To lose nobody else.
          secret: Means to take the implant, since a partner sickened and died in spite of having one.
          hook: Asks the heroes to find ice, by any means.
          traits: [busy, grave, gentle]
        judge:
          role: station governor
          dress: Wears running clothes, and has not noticed a badly swollen ankle.
          want: To share the blessings of good health with all.
          secret: Has found blood on the pillow, and feels wonderful about it.
          hook: Asks the heroes to learn why anyone would choose to be ill.
          traits: [merry, gullible]
        witness:
          role: removals driver
          dress: Wears a mask under a mask, and a fresh scar behind the ear.
          want: To stop finding dead people in armchairs.
          secret: Has collected sixty smiling dead from the upper decks, and listed them as on holiday.
          hook: Asks the heroes to feel a forehead, and is delighted if it is hot.
          traits: [shrewd]
      phrases:
        way-in-success: "{underdog} gives the heroes masks, sample needles and a real thermometer, and shows them the laundry lift to the upper decks."
        way-in-failure: A hero gives a patient something to bring the fever down. {underdog} is furious, and the heroes spend the night emptying buckets.
        approach-success: The heroes say that they feel splendid. {boss} beams, and gives them sunny stickers that pass them through any health check.
        approach-failure: A hero points out blood on {boss}'s collar. The chief covers it up, and tells {crew} that the visitors seem stressed and need help.
        briefing-success: "{judge} cheerfully gives the heroes a pass for the garden deck, and says that {home} is about to be made lovely and cool."
        briefing-failure: "{judge} finds the heroes very negative, and bars them from the public lifts until they have attended a smiling class."
      ties:
        - {between: [underdog, second], label: trust, text: "{second} works double shifts for {underdog}, who sat up with the partner to the end."}
        - {between: [boss, judge], label: doctor, text: "{boss} tells {judge} every morning that the numbers are perfect."}
        - {between: [boss, witness], label: orders, text: "{boss} sends {witness} addresses a day before anyone dies at them."}
      clues:
        - title: The Holiday Flats
          at: the garden deck
          job: reach
          lead: Sixty people on the garden deck are said to have gone on holiday, but no ship has left.
          text: The heroes must search one of the sealed flats before {crew} clean it out.
          find: The flat is full of bloody handkerchiefs. Its health monitor reads "Infected", but the word has been covered with a sunny sticker from {boss}'s office.
          hint: "A neighbour's note lies on the mat: \"I've had a fever, and now my bleeding has stopped. It began just after {underdog} touched my ear.\""
          won: The heroes reseal the flat, and carry off the health monitor. It still works, and gives a true reading for anyone who holds it.
        - title: The Driver
          at: the cold dock
          job: persuade
          who: witness
          lead: "{witness} used to clear out the flats of those who go \"on holiday\", but is now hiding in a van, with a bandage where the implant was."
          text: "{witness} is three days into the fever, and will talk if nursed and hidden."
          find: "\"Sixty dead upstairs, and not one had a fever. Only one dead downstairs. The germ can't stand heat, see? I told {boss}, who said that a panic would be unkind.\""
          hint: "\"The one who died downstairs was {second}'s partner. Weak heart, and somebody had switched off the implant. {underdog} asked me not to write it down.\""
          won: "{witness} sweats through the night and wakes cured, then hands over the van keys and a list of sixty addresses."
        - title: The Numbers
          at: the monitor room
          job: reach
          lead: Every implant reports to one room, and {boss} has sent its staff home.
          text: The screens show only what the public is told. The heroes must get in, and switch them over to what the implants really measure.
          find: "{proof} show nine thousand infected, with about a week to live. Everyone who ran a fever is cured. {boss} has left every implant set to block fever, and is among the infected."
          hint: Thirty implants were stopped by a magnet, all on {underdog}'s rounds. Twenty-nine owners are marked Recovered.
          won: The heroes print {proof} and switch the screens back. A chart on the wall shows the way to the master switch at {stage}.
      steps:
        - title: The Cooling
          at: "{home}"
          threat: "{crew} are coming to chill {home}, to bring the fevers down."
          done: "The patients feel better, and have stopped recovering."
          stopped: The laundry stays as hot as ever. By morning the first dozen patients are sitting up, asking for breakfast.
        - title: The Helpers
          at: the deck school
          threat: "{crew} are setting up a chair at the deck school, to fit implants in the fever ward's volunteers."
          done: Forty volunteers feel too marvellous to worry about the sick, and have gone home.
          stopped: The chair is folded up unused. Forty tired volunteers stay at their posts, and each trains another.
        - title: The Stores
          at: the dispensary
          threat: "{crew} are about to remove all the drips and salts, as no longer needed."
          done: There are too few supplies left to nurse many people through a fever.
          stopped: The drips and salts are hidden in laundry hampers. There are enough to see thousands through a fever.
      finale: "{folk} are queued for fitting at {stage}, beneath the master switch for every implant. The heroes must get past {crew}, who feel no pain and do not tire, and turn the implants off. Then nine thousand people will need nursing through a fever."
      dilemma: "{judge} will ask whether switching off is safe. {underdog} can admit that it killed {second}'s partner, or lie and risk being caught out."
      ends:
        win: the whole station sweats for five days, nursed by {folk}, and lives
        lose: everyone is fitted, and a month later everyone is dead
        deal: "{boss} lets the fever through deck by deck, and calls it a free sauna"
      endings:
        revolution: If {folk} throw the switch and take charge of the sick, the station is run from Deck Ten. {boss} lies in the laundry, doing as {underdog} says.
        revelation: If {proof} are published but the implants stay on, {boss} is dismissed. The upper decks read that they are dying, and cannot manage to feel worried.
        rejection: If the heroes leave, so do the holiday liners. Smiling passengers carry the germ to six more stations, where everybody has an implant.
        reversion: If the barricade falls, most of {folk} are given implants. The few who escape go about switching implants off with magnets, and {crew} hunt them through a dying station.
        revocation: If {judge} makes the implants optional, the curtain goes back up. Deck Ten sweats and recovers, while upstairs more people go "on holiday" every day.
        reconciliation: If {boss} can be shown a way without panic, the implants go off one deck at a time. {folk} do the nursing, and the posters call it a heat treatment.
        resolution: If the implants go off and {underdog} admits the one death, weak hearts are watched and the station recovers. {second} cannot yet forgive the doctor, but stays to nurse.
      tags: [disease]
