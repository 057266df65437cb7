genre: modern
scheme:
  AS:
    foot-passenger:
      title: Foot Passenger
      opening: The night ferry has docked at Skelby nine times this week, and one woman has never got off. She sits by the gangway with a suitcase on her knees. This morning there is a bullet hole in the window beside her.
      nouns:
        crew: the watchers
        folk: the stewards
        prize: the passenger's asylum
        proof: the unsent report
        den: the spies' office
        home: the ferry canteen
        stage: the car deck
        deadline: Friday's sailing
      props:
        local: [the ship's baker, the duty-free cashier, the cabin cleaner]
        outsider: [the shipping correspondent, the stranded lorry driver]
        aide: the junior passport clerk
        beast: the customs spaniel
        gear: the long lenses
        garb: grey windcheaters
        token: the ship's plaster mermaid
        fare: cheese toasties
        pay: used twenties
        game: cribbage
        chore: rolling cutlery in napkins
        alarm: the ferry's horn
        nook: [the old pilots' shelter, the lifeboat deck, the harbour lighthouse]
        store: the bonded warehouse
        office: the immigration hall
      premise: A foreign dentist has fled here by ferry, and {boss} wants her shipped home as an assassin. {underdog} refuses to give her up, and the ferry's stewards face prison for sheltering her. On Friday {judge} must let her land or send her back.
      lie: the passenger was sent here to kill the country's best foreign agent
      truth: "{boss} gave an invented spy the dentist's name, and now the dentist's own government is hunting her"
      bind: "{underdog} sells berths to stowaways, and took the passenger's life savings"
      terms: "{judge} will let the passenger land only if someone shows who is shooting at a dentist, and why."
      people:
        boss:
          role: liaison to the secret service
          age: aged
          dress: Wears a medal ribbon on a cardigan, and has an ink-stained cuff.
          want: To have the passenger back at sea before anyone asks her one question.
          hook: Offers the heroes five thousand pounds to coax the passenger onto Friday's boat home.
          traits: [deceitful, vain, lettered]
        underdog:
          role: purser of the night ferry
          dress: Wears a stab vest from lost property under a braided jacket.
          want: To get the passenger ashore without saying how she came aboard.
          hook: Asks the heroes to find out why two governments are frightened of a dentist.
          traits: [crooked, afloat]
        second:
          role: chief steward
          dress: Carries a steel tea tray, dented by a ricochet.
          want: To keep {folk} out of prison and away from the windows.
          secret: Told a friendly stranger which seat the passenger likes.
          hook: Lends the heroes uniforms, if they will take a turn on guard.
          traits: [afloat, busy]
        judge:
          role: chief immigration officer
          dress: Wears a sodden anorak and three lanyards.
          want: To make one decision that was not telephoned from the capital.
          secret: Sent a man back last spring, and has since read his obituary.
          hook: Signs the heroes a port pass, and asks to hear everything first.
          traits: [lawful, grave]
        witness:
          role: freelance translator
          dress: Wears dark glasses, and carries a packed rucksack everywhere.
          want: To be out of the country by {deadline}.
          secret: Spent ten years translating a foreign spy's reports out of English, never into it.
          hook: Asks the heroes whether a grey van is still parked outside.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} introduces the passenger, who looks at one hero's teeth and correctly spots a cracked filling."
        way-in-failure: The heroes ask how the passenger got aboard, and {underdog} pulls down the canteen shutter. They must buy tickets like anyone else.
        approach-success: Over sherry, {boss} boasts of running a foreign agent called Kingfisher, and lets slip where {crew} are posted.
        approach-failure: "{boss} takes down the heroes' names with a fountain pen. By evening each has a security file, full of colourful inventions."
        briefing-success: "{judge} stamps the heroes through every barrier in the port, and warns that {crew} have been asking when {folk} come ashore with their passports."
        briefing-failure: "{judge} takes the heroes for meddlers from the ministry, and has their bags searched whenever they cross the gangway."
      ties:
        - {between: [witness, boss], label: hired, text: "{boss} pays {witness} in cash, and has just asked for a home address."}
        - {between: [second, underdog], label: shipmates, text: "{second} has sailed with {underdog} for years, and never asks about the locked cabin."}
      clues:
        - title: The Cabin
          at: the sealed cabin
          job: reach
          lead: Someone broke into the passenger's cabin, but took nothing. It has since been taped shut.
          text: The heroes must get past {crew} and search the cabin during the ferry's forty minutes in port.
          find: A foreign warrant says that the passenger is the spy Kingfisher, and met {boss} on twelve dates. Her diary shows that she was drilling teeth on all twelve.
          hint: Under the bunk are six life jackets, and a price list for secret crossings in {underdog}'s writing.
          won: The heroes are out before the ferry sails, with the tape stuck back and the passenger's diary in a pocket.
        - title: The Translator
          at: the coach station
          job: persuade
          who: witness
          lead: "{witness} heard the passenger's name on the news, and ran."
          text: "{witness} boards a coach in ten minutes, and will talk only if the heroes first get rid of a grey van that is watching."
          find: "\"There is no Kingfisher. {boss} wrote every report, and I translated them to look foreign. When the spy needed a real name, we took one off a dentist's website.\""
          hint: "\"I rang to warn the dentist. She said that {underdog} would hide her on the ferry, in return for all her savings.\""
          won: The grey van follows the wrong coach. {witness} stays in town, and will swear to everything before {judge}.
        - title: The Burn Bags
          at: the incinerator
          job: stop
          lead: A van has left {den} with ten years of secret files, bagged for burning.
          text: The heroes must stop {crew} at the weighbridge, before the bags go down the chute.
          find: Here is {proof}, in {boss}'s handwriting. It announces Kingfisher's murder aboard the ferry, and is dated next month.
          hint: A long-lens photograph shows {underdog} counting a wad of money, while the passenger climbs into a laundry hamper.
          won: The bags never reach the chute. The heroes also save ten years of expense claims, all made out for Kingfisher.
      steps:
        - title: The Passports
          at: the crew gate
          threat: "{crew} are waiting at the crew gate to seize the stewards' passports."
          done: "Half of {folk} are stranded ashore, leaving few to guard the passenger at night."
          stopped: "{folk} keep their passports, and stand guard over the passenger in pairs all night."
        - title: The Lights
          at: the berth
          threat: "{crew} are about to cut the cameras and floodlights at the berth."
          done: "A gunman slips aboard, and wounds a steward."
          stopped: The berth stays floodlit. A man with a long bag waits an hour by the fence, and is filmed leaving.
        - title: The Manifest
          at: the ticket office
          threat: "{crew} are adding four foreign gunmen to Friday's passenger list, as mechanics."
          done: "The gunmen have a van full of weapons parked on {stage}."
          stopped: A ticket clerk strikes off the four names. Any gunmen must board on foot, with only what fits under a coat.
      finale: The ferry starts to cast off early, with {judge} still aboard. Foreign gunmen hunt the passenger between the lorries, while {crew} lock the stairs. The heroes must get {proof} to {judge}, and the passenger ashore over the rising ramp.
      dilemma: "{underdog} can lead the passenger out by the stowaways' hatch, betraying the whole trade to {judge}, or leave her to run for the ramp."
      ends:
        win: the dentist steps ashore, and {boss} is asked to produce Kingfisher
        lose: only the dentist's suitcase reaches the far shore, and {folk} are charged
        deal: Kingfisher is declared dead, {boss} retires, and a dentist gets a new name
      endings:
        revolution: If {underdog} proves that Kingfisher never existed, the secret service hires the purser in {boss}'s place. {boss} flees by night ferry, and no port will grant a landing.
        revelation: If Kingfisher is exposed as a fiction only at home, {boss} is disgraced. The foreign government calls that a cover story, and keeps sending gunmen.
        rejection: If the heroes walk off down the gangway, the shooting follows the ferry to sea. Two governments expel diplomats, and the route is closed.
        reversion: If {underdog} is arrested first, the passenger is shipped home. {boss} invents three more agents, using three more strangers' names.
        revocation: If {judge} puts off deciding, the passenger goes back to her seat by the gangway. The window is reglazed, and she begins yet another crossing.
        reconciliation: If {boss} is allowed a pension, Kingfisher gets an obituary and an empty coffin. The passenger opens a surgery inland, under another name.
        resolution: If {judge} publishes {proof}, both governments call off the hunt and the passenger is granted asylum. {underdog} returns the dentist's savings, and sells no more berths.
      tags: [murder, drowning]
  2S:
    bed-and-board:
      title: Bed and Board
      opening: Sedge Fen prison is sinking into the marsh, yet its director has a new car. At the visitors' door, a woman is shouting that the prisoner they brought her is not her husband. Behind the wall, someone starts banging a pipe.
      nouns:
        crew: the warders
        folk: the inmates
        prize: D Wing
        proof: the secret register
        den: the director's lodge
        home: the visiting hall
        stage: the D Wing gate
        deadline: Monday's inspection
      props:
        local: [the tea-bar volunteer, the prison barber, the library orderly]
        outsider: [the drainage surveyor, the visiting art teacher]
        aide: the ministry typist
        beast: the drugs spaniel
        gear: the search mirrors
        garb: black ribbed jumpers
        token: the matchstick cathedral
        fare: jam sandwiches
        pay: tobacco
        game: dominoes
        chore: mopping up marsh water
        alarm: the escape siren
        nook: [the prison greenhouse, the disused boiler house, the chapel vestry]
        store: the gatehouse lockers
        office: the ministry's cabin
      premise: "{boss} says that D Wing is about to riot, and wants it sealed before Monday's fingerprint inspection. {underdog} says that {folk} are too sick to riot. Only {judge} can order the gate opened or shut."
      lie: the millionaire fraudsters of D Wing are planning to burn their way out
      truth: "{boss} lets rich convicts pay rough sleepers to serve their time, and means to burn the substitutes"
      bind: "{underdog} recruited the stand-ins, because prison was the only place that would treat them"
      terms: "{judge} will seal D Wing on Sunday night, unless someone shows that {folk} are not the real danger."
      people:
        boss:
          role: director of the prison
          dress: Wears a gold watch, and handmade shoes stained with marsh water.
          want: To leave nobody on D Wing with a fingerprint to take.
          hook: Offers the heroes a consultant's fee to report on the ugly mood in D Wing.
          traits: [rich, crooked, cruel, deceitful]
        underdog:
          role: prison nurse
          dress: Wears a night shelter's old fleece over clean scrubs.
          want: To get {folk} out alive without naming any of them.
          hook: Asks the heroes to learn why the wing's sprinklers have been drained.
          traits: [gentle, busy]
        second:
          role: prison chaplain
          dress: Wears wellingtons and a nicotine patch.
          want: To be on the inside of the gate when it shuts.
          secret: Buried a jailed banker last month, and saw that the body had a rough sleeper's frostbite.
          hook: Offers to sign the heroes in as a visiting choir.
          traits: [believing, gentle, bold]
        judge:
          role: ministry controller
          dress: Carries an inhaler and a red emergency key.
          want: To get through one posting without a riot.
          secret: Has signed a year of head counts without leaving the office.
          hook: Asks the heroes to walk the wing, and say what they honestly see.
          traits: [timid, careless]
        witness:
          role: yacht broker
          dress: Has a deep tan, and a beard that is still new.
          want: To stay out of sight until the inspection is over.
          secret: Is officially in cell nine, serving twelve years.
          hook: Offers the heroes a car, if they will forget this meeting.
          traits: [rich, crooked, deceitful]
      phrases:
        way-in-success: "{underdog} lists the heroes as medical students, and shows them the sick list. Half of D Wing could not climb a flight of stairs."
        way-in-failure: The heroes ask for a prisoner by name, and {underdog} abruptly goes back to work. They lose the afternoon in the visitors' queue.
        approach-success: "{boss} shows off a model of the prison, and the heroes memorise every way into D Wing."
        approach-failure: "{boss} has the heroes fingerprinted and strip-searched on the way out, and bills them for the gloves."
        briefing-success: "{judge} lends the heroes a ministry pass, and wonders aloud why {crew} have ordered packing crates for the pharmacy."
        briefing-failure: Shouting breaks out beyond the gate, and {judge} blames the heroes for stirring it up. They are restricted to visiting hours.
      ties:
        - {between: [boss, witness], label: client, text: "{boss} takes ten thousand a month from {witness}, and has just asked for a final payment."}
        - {between: [second, underdog], label: friends, text: "{second} got {underdog} the job, and wonders why the prisoners greet the nurse like family."}
      clues:
        - title: The Boxes
          at: the property store
          job: reach
          lead: The woman at the visitors' door says that the man shown to her as her husband had a rough sleeper's hands.
          text: The heroes must wade a flooded corridor to the property store, and see what the men of D Wing arrived with.
          find: Each millionaire's box holds only a sleeping bag and a ragged coat, signed in by {boss}. Behind the boxes stand twenty new cans of petrol.
          hint: In each coat is a night shelter card, marked "Warm bed, free treatment, ask for {underdog}".
          won: The heroes wade back unseen, with photographs of every box and the key to a back stair into D Wing.
        - title: The Man Outside
          at: the marina
          job: persuade
          who: witness
          lead: "{witness} has been seen at the marina, and looks just like a fraudster who should be in cell nine."
          text: "{witness} is casting off in a yacht. The heroes must get aboard, and argue that {boss} will silence the clients next."
          find: "\"I pay a homeless man to do my time. {boss} says that after Sunday's fire I'll be legally dead, like the other clients.\""
          hint: "\"The nurse picked my stand-in. {underdog} said that he wouldn't last another winter outside.\""
          won: "{witness} turns the yacht round, and agrees to walk up to {judge} and ask to be fingerprinted."
        - title: The Register
          at: the marsh sluice
          job: stop
          lead: "{boss}'s private safe has been loaded onto an airboat."
          text: The heroes must catch {crew} before they tip the safe into the sluice pool.
          find: In the safe is {proof}, pairing forty convicts with forty stand-ins. {boss} has totalled the fees, and written "all accounts closed" against Sunday.
          hint: The stand-ins' medical notes, signed by {underdog}, begin months before any of them was locked up.
          won: The safe lands on the bank and bursts. The heroes also find the present address of every missing convict.
      steps:
        - title: The Medicine
          at: the pharmacy
          threat: "{crew} are clearing the pharmacy shelves, to provoke a real riot."
          done: "{folk} are feverish, and ten cannot walk."
          stopped: The medicine stays on the shelves, and {underdog} has the sickest men on their feet within two days.
        - title: The Mattresses
          at: the loading bay
          threat: "{crew} are swapping the fireproof mattresses for cheap foam."
          done: "Any fire will fill the wing with black smoke in minutes."
          stopped: The lorry leaves with the foam still aboard. The old mattresses will only smoulder, which buys time in a fire.
        - title: The Causeway
          at: the causeway
          threat: "{crew} are digging up the causeway, the only road in, and calling it repairs."
          done: "No fire engine can come within a mile."
          stopped: The digger is left sunk in a ditch, and the fire brigade can still reach the gate in eight minutes.
      finale: The alarm sounds, and smoke rolls down the landing. {crew} lock shields at {stage} while {boss} shouts that it is a breakout. The heroes must get {proof} to {judge}, who holds the only key, and then go in after {folk}.
      dilemma: "{underdog} can call the terrified men out by their real names, and so admit to recruiting them, or leave the heroes to search every cell."
      ends:
        win: "{folk} walk out under their own names, and forty millionaires are rearrested"
        lose: the wing burns, and forty rich men read their own obituaries
        deal: the convicts slip back by Monday, and {boss} pays to house every stand-in
      endings:
        revolution: If {folk} take the keys and put out the fire themselves, the ministry asks {underdog} to run the wing as a hospital. {boss} gets cell nine.
        revelation: If the swap is exposed but the stand-ins are simply turned out, {boss} goes to trial. Forty sick men are back in doorways for the winter.
        rejection: If the heroes drive away over the marsh, the fire is reported as a riot. The other wings know better, and start a real one.
        reversion: If {underdog} is blamed for the swap, the gate stays shut on the fire. {boss} is given three more prisons, and opens a waiting list.
        revocation: If the inspection is cancelled, {boss} puts away the petrol. The stand-ins keep their bunks, the convicts keep their yachts, and the prison sinks another inch.
        reconciliation: If {boss} is blackmailed with {proof}, the forty real convicts are back in their cells for the inspection. Their fees buy every stand-in a flat.
        resolution: If every cell is emptied and every finger printed, {boss} joins the real convicts inside. {underdog} admits to the recruiting, and serves the sentence at a free clinic.
      tags: [confinement, fire]
  3S:
    warmer:
      title: Getting Warmer
      opening: Half of Carrick is out in the rain with torches, hunting for clues. A million pounds is on offer for solving nine riddles, each of which leads to an address. Seven are solved. As you watch, the seventh address goes up in flames.
      nouns:
        crew: the marshals
        folk: the puzzlers
        prize: the million pounds
        proof: the nine postcards
        den: the games studio
        home: the Crossed Keys
        stage: the old lido
        deadline: the ninth riddle
      props:
        local: [the retired crossword setter, the maths teacher, the pub's potman]
        outsider: [the true-crime podcaster, the guidebook writer]
        aide: the desk sergeant
        beast: the hunt's mascot beagle
        gear: the loudhailers
        garb: yellow bibs
        token: the quiz league shield
        fare: scotch eggs
        pay: cash
        game: Scrabble
        chore: cutting up newspapers for anagrams
        alarm: the town hall bell
        nook: [the disused bandstand, the canal lock hut, the library reading room]
        store: the scenery lock-up
        office: Carrick police station
      premise: "{boss} is running a treasure hunt, and {folk} have thrown up their jobs to chase {prize}. {underdog} says that it will get someone killed. On Saturday {judge} must allow the last riddle or call it off."
      lie: a sore loser is wrecking each place that the riddles lead to
      truth: "{boss}'s riddles are postcards from a witness in hiding, whom the puzzlers are unwittingly tracking for a gang"
      bind: "{underdog} is the hunted witness, and broke cover by writing home"
      terms: "{judge} will not disappoint ten thousand puzzlers without proof that the hunt itself is the danger."
      people:
        boss:
          role: designer of the hunt
          dress: Wears a yellow top hat, and two fingers in a splint.
          want: To find an informer for a gang, and be let off a debt.
          hook: Offers the heroes an early look at the eighth riddle, if they will wear cameras while they hunt.
          traits: [deceitful, poor, striking]
        underdog:
          role: pub quizmaster
          dress: Has dyed hair, and always sits facing the door.
          want: To stop the hunt without saying where it leads.
          hook: Begs the heroes to get ahead of {folk}, and find out where the riddles come from.
          traits: [deceitful, lettered, careful]
        second:
          role: captain of the leading team
          dress: Wears a head torch and a map in a freezer bag.
          want: To win, and pay off the whole team's debts.
          secret: Has noticed that every answer is near someone's old bus route.
          hook: Offers the heroes a share, if they will do the climbing.
          traits: [bold, poor, sociable]
        judge:
          role: police superintendent
          dress: Wears a dress cap, and carries two ringing phones.
          want: To get through Saturday without a stampede.
          secret: Cut the witness protection budget, and has lost track of three people.
          hook: Asks the heroes to find what the wrecked addresses have in common.
          traits: [busy, lawful]
        witness:
          role: care home assistant
          dress: Wears a tabard and very expensive new trainers.
          want: To give the money back.
          secret: Sold {boss} an old woman's postcards.
          hook: Asks the heroes whether it is theft if the owner never notices.
          traits: [timid, poor]
      phrases:
        way-in-success: "{underdog} gives the heroes a street map with all seven answers marked, and the short cuts between them."
        way-in-failure: A hero asks whether the quizmaster grew up here, and {underdog} leaves by the back door. The heroes must buy a list of the riddles from a tout.
        approach-success: "{boss} enrols the heroes as celebrity contestants, whom {crew} must let pass. Asked to explain one of the riddles, the designer changes the subject."
        approach-failure: "{boss} announces on air that spotting the heroes is worth a bonus prize. Strangers begin photographing them."
        briefing-success: "{judge} shares the fire reports, and adds that the crowd is drifting towards the allotments, with {crew} close behind."
        briefing-failure: "{judge} takes the heroes for yet more puzzlers fishing for hints, and bars them from the police station."
      ties:
        - {between: [second, underdog], label: regular, text: "{second} brings each riddle to {underdog}, and cannot see why the quizmaster turns grey."}
        - {between: [witness, boss], label: paid, text: "{boss} paid {witness} well, and has {crew} drive past daily."}
      clues:
        - title: The Seventh Answer
          at: the burnt house
          job: reach
          lead: The door of the seventh house was forced before the fire began.
          text: The heroes must climb to the attic flat before the floor gives way.
          find: "A marshal's dropped bib holds a note from {boss}: \"If the informer has moved on, burn the place. We'll try the next postcard.\""
          hint: A former lodger has left a box of quiz questions in {underdog}'s writing. The rent book gives that lodger a different name.
          won: The heroes are down before the floor falls, with the note and the rent book unburnt. {crew} think that the fire got everything.
        - title: The Mother
          at: Larkfield care home
          job: persuade
          who: witness
          lead: An old woman in a care home recited the eighth riddle a week before it was published.
          text: "{witness} looks after her, and will talk if the heroes first move her somewhere safe."
          find: "\"Her child testified against a gang, and sends her a riddle from each hiding place. I sold the cards to {boss}, who needed a crowd to solve them.\""
          hint: "\"The old lady saw {underdog} on the local news, and kissed the screen.\""
          won: The old woman is settled in a spare room across town. {witness} hands over the money from {boss}, still in its studio envelope.
        - title: The Last Card
          at: the print works
          job: stop
          lead: The last riddle is being printed under guard, and the originals of all nine are in a folder at the printer's.
          text: The heroes must stop the van that {crew} are loading, and take the folder from its cab.
          find: Here are {proof}, each one a riddle. {boss} has added, "Last one is the lido, Saturday. The winner will point out the target. Shoot during the fireworks."
          hint: The last postcard ends, "I teach the little ones to swim now, Mum, and I run a pub quiz."
          won: The van never leaves the yard, and the heroes know the last answer before any puzzler does. The cab also holds two spare bibs.
      steps:
        - title: The Eighth
          at: the allotments
          threat: "{crew} are taking crowbars to the allotments, where the eighth riddle points to an old man's shed."
          done: "The old man is beaten for a description of his former lodger."
          stopped: The old man is led out by the back gate. {crew} wreck an empty shed, and learn nothing.
        - title: The Cameras
          at: "{home}"
          threat: "{crew} are handing out live cameras at {home}, for {folk} to wear."
          done: "Every one of {folk} is now a pair of eyes for the gang."
          stopped: The cameras end up in the pub's lost property box, broadcasting a fine view of an umbrella.
        - title: The Turnstiles
          at: the lido gates
          threat: "{crew} are chaining all but one of the exits."
          done: "Any panic will become a crush."
          stopped: The chains go into the deep end, and the lido can be emptied by six gates in two minutes.
      finale: The last riddle is read out, and thousands pour into {stage}, where {underdog} is giving a swimming lesson. Two gunmen in marshals' bibs wait for the winner to point out their target. The heroes must reach {judge} with {proof}, and take the guns before the fireworks start.
      dilemma: "{underdog} can climb the high board and draw the guns away from the crowd, or slip off and start another life."
      ends:
        win: the gunmen are taken, and {folk} share the reward for catching them
        lose: the winner points, the guns fire, and there never was a million pounds
        deal: "{boss} announces a false answer and testifies, while {underdog} moves on again"
      endings:
        revolution: If {underdog} takes the microphone and sets a new riddle, ten thousand puzzlers hunt down the gang instead. Now it is {boss} who needs a new name.
        revelation: If {boss} is unmasked but the gunmen slip away, the hunt is over. The gang knows the right town, and starts knocking on doors.
        rejection: If the heroes drop out, the puzzlers follow each new rumour to another house, and each house burns. Nobody in Carrick will take a lodger.
        reversion: If the winner points at {underdog}, the fireworks cover the shots. Other gangs hire {boss}, and treasure hunts open in five more cities.
        revocation: If the last riddle is rained off, {folk} ask for their jobs back. {underdog} goes on setting the quiz, and always sits facing the door.
        reconciliation: If {boss} is promised protection, the ninth answer is given as an empty quarry. The designer testifies against the gang, and {underdog} leaves for another town.
        resolution: If the gunmen are arrested and {proof} lead to their employers, the whole gang is jailed. {underdog} drops the false name, and at last pays a visit to the care home.
      tags: [murder]
  4S:
    nine-minutes:
      title: Nine Minutes
      opening: The Stack is thirty floors of computers without a window, and the Brindle estate lives in its shadow. As you arrive, every light goes out. People count aloud in the dark, because each week's blackout lasts twice as long as the last.
      nouns:
        crew: the guards
        folk: the tenants
        prize: the estate's power
        proof: the timing sheet
        den: the control room
        home: the launderette
        stage: the switch hall
        deadline: Thursday night
      props:
        local: [the lollipop lady, the ice cream seller, the retired bus conductor]
        outsider: [the energy watchdog's inspector, the student film maker]
        aide: the apprentice electrician
        beast: the patrol Alsatian
        gear: the thermal cameras
        garb: black bomber jackets
        token: the estate's carnival lantern
        fare: vegetable samosas
        pay: meter tokens
        game: dominoes
        chore: folding the neighbours' washing
        alarm: the Stack's klaxon
        nook: [the rooftop pigeon loft, the disused pram sheds, the community garden]
        store: the security lodge
        office: the grid depot
      premise: Weekly blackouts are hitting the Stack, a data centre, and the estate beside it. {boss} blames {folk}, and wants them cut off for good. {underdog} has six neighbours on breathing machines, and must win over {judge} by Thursday.
      lie: the estate's rotten wiring is tripping the grid, and getting worse
      truth: "{boss} causes the blackouts to weaken the locks on the Stack's vault, and needs one more to rob it"
      bind: "{underdog} heats the whole estate from a cable spliced into the data centre"
      terms: "{judge} will disconnect the estate after one more blackout, unless someone shows where the fault begins."
      people:
        boss:
          role: security chief at the Stack
          dress: Wears a black polo neck and an old athletics stopwatch.
          want: To get a blackout long enough to open the vault, and someone to blame for it.
          hook: Offers the heroes a day rate to find out who is meddling with the estate's wiring.
          traits: [crooked, careful, cruel, deceitful]
        underdog:
          role: estate caretaker
          dress: Wears rubber boots in all weathers, and has no eyebrows.
          want: To keep the power on without anyone opening the boiler room.
          hook: Asks the heroes why a random fault should always start at two minutes past the hour.
          traits: [gentle, crooked, busy]
        second:
          role: district nurse
          dress: Carries a hand pump and a list of flat numbers.
          want: To keep six people breathing.
          secret: Knows that the spare batteries last only nine minutes, and has told the patients twenty.
          hook: Asks each hero to learn the hand pump, and one patient's name.
          traits: [gentle, busy]
        judge:
          role: grid controller
          dress: Wears flameproof overalls over office clothes.
          want: To stop the next failure from taking down the city.
          secret: Has a parent on the estate, under another surname.
          hook: Lends the heroes a meter, and asks them to trace the fault.
          traits: [careful, lawful]
        witness:
          role: battery technician
          dress: Wears an acid-spotted fleece with the logo cut off.
          want: To be abroad by Thursday.
          secret: Fitted worn-out batteries to the vault locks for {boss}.
          hook: Fears a car bomb, and asks the heroes to look under the bonnet.
          traits: [timid, solitary]
      phrases:
        way-in-success: "{underdog} hands over a caretaker's keys to every door on the estate except the boiler room, and a diary of the blackouts."
        way-in-failure: The heroes ask to see the wiring, and {underdog} takes them for inspectors. {folk} stop talking whenever they come in.
        approach-success: The heroes get visitors' badges, and a long look at the camera screens. They know which corners of the Stack nobody watches.
        approach-failure: "{boss} clicks a stopwatch, and has the heroes thrown out in forty seconds. Every camera on the Stack now knows their faces."
        briefing-success: "{judge} prints out a plan of the cable tunnels, and mentions that {crew} have reported the estate's generator as a fire risk."
        briefing-failure: A hero leans on a switch cabinet. {judge} orders everyone behind the yellow line, and will take further evidence only in writing.
      ties:
        - {between: [boss, witness], label: sacked, text: "{boss} sacked {witness} with a large bonus and a small threat."}
        - {between: [second, underdog], label: grateful, text: "{second} has lost nobody to the cold for two winters, and thinks {underdog} a genius with boilers."}
      clues:
        - title: The Fault
          at: the cable tunnel
          job: reach
          lead: Before each blackout, a bang is heard under the Stack.
          text: The heroes must crawl the tunnel between live cables, and reach the main breaker.
          find: A timer on the breaker has cut the power for one minute, then two, four and eight. Thursday's setting is sixteen. Only {boss}'s pass has opened the hatch.
          hint: A home-made cable runs off towards the estate, bound in the same green tape as {underdog}'s tools.
          won: The heroes crawl out unburnt, with photographs of the timer. They have learned which cables are safe to touch in the dark.
        - title: The Batteries
          at: the scrapyard
          job: persuade
          who: witness
          lead: "{witness} was sacked on the day after the first blackout, and now sleeps in a scrapyard."
          text: "A stranger has been seen crawling under {witness}'s car. The technician is hiding up in the crane cab, and will come down once the heroes have checked the car for a bomb."
          find: "\"The vault on floor thirty holds a billion in digital coin. {boss} is wearing down the lock's batteries. After sixteen minutes without power, the door opens.\""
          hint: "\"We found {underdog}'s cable stealing our power a year ago. I was told to leave it, as we'd need a culprit.\""
          won: The car is clean. {witness} climbs down, sketches the stairs to floor thirty, and agrees to speak to {judge}.
        - title: The Rehearsal
          at: the empty warehouse
          job: stop
          lead: Off duty, {crew} have been rehearsing something in a dark warehouse.
          text: "Now they are burning a plywood copy of the vault. The heroes must stop the fire before it reaches a desk full of plans."
          find: Here is {proof} for a robbery, in {boss}'s writing. One line says, "Minute nine, breathing machines fail. Ambulances block the road. Useful."
          hint: A statement is ready for the police, with two years of readings from {underdog}'s stolen cable.
          won: The fire is beaten out, and chalk marks on the floor show where each guard will stand. One has left a pair of night goggles.
      steps:
        - title: The Generator
          at: "{home}"
          threat: "{crew} are about to seize the estate's only generator, as a fire risk."
          done: "The breathing machines have only their batteries, which last nine minutes."
          stopped: The generator is wheeled behind the tumble dryers. It can run two of the six breathing machines at a time.
        - title: The Lifts
          at: the tower blocks
          threat: "{crew} are taking the fuses out of the estate's lifts."
          done: "No patient can be moved before Thursday."
          stopped: The lifts keep running, and {second} moves the two frailest patients down to the ground floor.
        - title: The Shutters
          at: the service yard
          threat: "{crew} are welding shut the back door to {stage}."
          done: "The only way into {stage} is a tunnel full of live cables."
          stopped: The welder is unplugged, and the door stays on the latch. The heroes can walk straight into {stage}.
      finale: The lights die, and the breathing machines will last nine minutes. The heroes must cross {stage}, past {crew} in night goggles, and switch the power back on. {judge} will cut it again unless shown {proof}, and {boss} is already climbing to the vault.
      dilemma: "{underdog} can use the stolen cable to feed the estate from the Stack's emergency supply, with {judge} watching, or hide the theft and leave the estate dark."
      ends:
        win: the lights come back, and {boss} is caught outside a vault that is still locked
        lose: "{boss} escapes by helicopter with a billion, and six breathing machines have stopped"
        deal: "{boss} gets a head start for restoring the power, and the stolen cable stays unreported"
      endings:
        revolution: If {folk} seize {stage} and will not leave, the Stack's owners sign it over to them. {underdog} now sells power to the Stack, and {boss} is locked out.
        revelation: If the robbery is exposed but the stolen cable is found too, {boss} is arrested and the estate is cut off anyway. The winter is a hard one.
        rejection: If the heroes stay clear on Thursday, the failure spreads through the grid. Half the city goes dark, and the estate is blamed for that too.
        reversion: If {underdog} is arrested for the blackouts, {boss} robs the vault at leisure. The estate is condemned, and a second Stack goes up in its place.
        revocation: If the timer is quietly removed, {boss} shelves the robbery and nobody is charged. The flats stay suspiciously warm, and {folk} keep candles handy.
        reconciliation: If {boss} and {underdog} trade silences, the security chief restores the power and has an hour to vanish. Nobody mentions the cable.
        resolution: If the power is back inside nine minutes and {boss} is caught, the Stack's grateful owners ask what they owe. {underdog} confesses to the cable, and has it made legal.
      tags: [confinement]
  5S:
    windage:
      title: Twelve Decks of Sail
      opening: A cargo ship as tall as a cliff is drifting off Port Ennor, full of cars, with no engine and no lights. Each gale shoves her nearer. On the quay, forty boatmen take notes as a shoebox is blown across a puddle with a hairdryer.
      nouns:
        crew: the salvors
        folk: the boatmen
        prize: the drifting ship
        proof: the radio log
        den: the salvage tug
        home: the ferry shed
        stage: the harbour mouth
        deadline: Sunday's gale
      props:
        local: [the old net mender, the ferry ticket seller, the lobster potter]
        outsider: [the marine insurance assessor, the seabird rescuer]
        aide: the coastguard cadet
        beast: the tug's cat
        gear: the grappling hooks
        garb: orange survival suits
        token: the regatta cup
        fare: crab sandwiches
        pay: cash
        game: euchre
        chore: patching fenders
        alarm: the harbour foghorn
        nook: [the pilchard lookout, the lifeboat slip, the seamen's chapel]
        store: the salvage barge
        office: the old customs house
      premise: "{boss} wants to sink an abandoned ship before she strikes the town, though her oil will ruin {folk}. {underdog} claims that their little ferries can steer her into harbour, using her tall hull as a sail. {judge} must choose by Sunday."
      lie: everyone was lifted off the ship, and nothing can steer her
      truth: "{boss} shut a flood door on five living engineers, and is sinking the ship to hide them"
      bind: "{underdog} is going blind, and has steered by memory for a year"
      terms: "{judge} will have the ship sunk before {deadline}, unless there is something aboard worth risking forty boatmen for."
      people:
        boss:
          role: salvage master
          dress: Wears a survival suit, and flinches when a pipe knocks.
          want: To put the ship under a mile of water, unopened.
          hook: Offers the heroes good wages to keep amateurs away from the wreck.
          traits: [deceitful, afloat]
        underdog:
          role: harbour ferry skipper
          age: aged
          dress: Wears a cap pulled low, and touches every rail in passing.
          want: To bring in one great ship before having to retire.
          hook: Asks the heroes to get aboard the drifting ship, and see whether her rudder will move.
          traits: [afloat, bold, deceitful]
        second:
          role: lifeboat coxswain
          dress: Wears yellow boots and a strapped shoulder.
          want: To bring every small boat home.
          secret: Heard tapping from the hull, and put it down to loose cars.
          hook: Will run the heroes out to the ship, if they can jump.
          traits: [afloat, bold]
        judge:
          role: government wreck officer
          dress: Wears a borrowed oilskin over a funeral suit.
          want: To be blamed for the smaller disaster.
          secret: Has never been to sea, and cannot swim.
          hook: Asks the heroes for one fact that does not come from the salvage firm.
          traits: [landbound, timid]
        witness:
          role: ship's cook
          dress: Wears donated clothes, and carries five other people's phones.
          want: To stop five missing shipmates' families from ringing.
          secret: Signed a false head count, in return for a visa.
          hook: Asks the heroes how long a person can live on bottled water.
          traits: [afloat, grave]
      phrases:
        way-in-success: "{underdog} lends the heroes a deck plan, and explains from memory how to come alongside a big ship in a swell."
        way-in-failure: A hero holds out a chart and asks to be shown the route. {underdog} snaps at them, and they must hire their own oilskins.
        approach-success: "{boss} talks freely about sinking ships, and the heroes learn when {crew} change watch, and which side of the wreck has a ladder."
        approach-failure: A hero idly taps on a pipe, and {boss} goes white and orders them off. From now on the tug's searchlight follows any boat that they take.
        briefing-success: "{judge} writes the heroes a permit to approach the wreck, and asks why one tug should need all the diesel in the port."
        briefing-failure: "{judge} has been seasick on the pier, and is in no mood for amateurs. Any boat that carries the heroes risks a fine."
      ties:
        - {between: [boss, witness], label: visa, text: "{boss} holds {witness}'s passport, and pays for the hotel."}
        - {between: [second, underdog], label: pupil, text: "{second} learned the harbour from {underdog}, and will follow that boat anywhere."}
      clues:
        - title: Aboard
          at: the engine deck
          job: reach
          lead: At night, wisps of warm air rise from one vent on the dead ship.
          text: The heroes must jump from a boat to her ladder, and climb down through twelve decks of sliding cars.
          find: Someone taps back from behind a flood door, which only dockyard gear can cut. A crowbar marked with {boss}'s name is stuck fast in its wheel.
          hint: The deck plan that {underdog} claims to have studied is for another ship. The wrong name is printed on it, in letters an inch high.
          won: The heroes tap out a promise to return, and chalk the way back to the ladder. The rudder, they find, will turn by hand.
        - title: The Head Count
          at: the seamen's hotel
          job: persuade
          who: witness
          lead: Nineteen people were rescued from the ship, but {witness} always cooked for twenty-four.
          text: "{crew} keep {witness} at the hotel, and have locked the cook's passport in the safe. The heroes must get the passport back before {witness} will talk."
          find: "\"The water came, and {boss} panicked and shut the flood door. Five engineers were still behind it. They have air, and my food stores.\""
          hint: "\"I held a note up at the window, begging {underdog} for help. The skipper looked straight at it, smiled, and wished me good morning.\""
          won: "{witness} pockets the passport, leaves by the hotel kitchen, and offers to give {judge} the five names."
        - title: The Charges
          at: the explosives jetty
          job: stop
          lead: The recorder that holds the tug's radio log has been packed with the explosives, to go down with the ship.
          text: The heroes must stop {crew} from casting off, without anyone dropping a crate.
          find: In {proof}, five voices call daily from inside the ship. Each time {boss} answers, "Stay quiet, help is coming."
          hint: Packed with the recorder is a stolen hospital letter. It says that {underdog} can no longer read, or see past ten feet.
          won: The crates are set down gently, and the recorder comes ashore. A packing list shows where each charge is to be fixed.
      steps:
        - title: The Diesel
          at: the fuel berth
          threat: "{crew} are buying up every drop of diesel in the port."
          done: "The ferries have fuel for only one attempt at the rescue."
          stopped: The fuel berth serves its old customers first. Every ferry has a full tank, and can afford a second try.
        - title: The Hawsers
          at: "{home}"
          threat: "{crew} are about to cut up the long tow ropes."
          done: "With only short ropes, {folk} must tow from right under the ship's leaning side."
          stopped: The long ropes are safely stowed, and {folk} can tow from well clear of the ship's side.
        - title: The Buoys
          at: the channel entrance
          threat: "{crew} are lifting out the lit buoys that mark the safe water."
          done: "There is nothing left to steer by but the bell on the reef."
          stopped: The buoys stay lit, and a hero in the bows could call out the channel from one to the next.
      finale: The gale swings west, and drives the ship towards the town. Once {judge} hears {proof}, {folk} may tow the ship through {stage}. The heroes must throw the explosives overboard and wind the rudder by hand, while {boss} brings the tug in to ram.
      dilemma: "{underdog} can admit to blindness and let a hero call the course, which means never skippering again, or steer the leading ferry by memory."
      ends:
        win: twenty small boats bring the great ship into harbour, and five men climb out
        lose: the ship goes down, and oil comes in on every tide
        deal: "{boss} lends the tug, and is allowed the credit for finding the trapped men"
      endings:
        revolution: If {folk} get their ropes aboard first, the ship is theirs by salvage law. {underdog} buys the tug with the award, and {boss} is left rowing passengers.
        revelation: If {proof} is broadcast but nobody takes the ship in tow, {boss} is arrested. The ship drifts on towards the town, with five men still tapping.
        rejection: If the heroes stay ashore, the ferries and the tug fight over the ship until she strikes the reef. Her oil closes fifty miles of coast.
        reversion: If {underdog} runs the leading ferry aground, the rest turn back and the ship is sunk. {boss} wins the clean-up contract, and buys up the idle ferries.
        revocation: If the wind turns and carries the ship out to sea, nothing is decided. The ferries resume their timetable, and {boss} follows the wreck over the horizon.
        reconciliation: If {boss} is offered the part of rescuer, the tug pulls alongside the ferries. Five engineers are cut free, and the newspapers hear nothing about the crowbar.
        resolution: If the ship is docked and the flood door cut, five engineers testify against {boss}. {underdog} admits to the blindness, and comes ashore to teach pilots.
      tags: [drowning, confinement]
  6S:
    window:
      title: Before the Window Shuts
      opening: Every screen in Harlby shows the same clock, counting down to the end of football's transfer window. The town's one star player must be sold by then, or the club dies. His car has been found on the swing bridge, with the door open.
      nouns:
        crew: the minders
        folk: the supporters
        prize: the transfer fee
        proof: the three contracts
        den: the hotel suite
        home: the supporters' club
        stage: the players' tunnel
        deadline: Friday midnight
      props:
        local: [the programme seller, the head groundsman, the turnstile operator]
        outsider: [the transfer gossip columnist, the foreign talent scout]
        aide: the trainee accountant
        beast: the minders' bull terrier
        gear: the walkie-talkies
        garb: long padded coats
        token: the signed cup final ball
        fare: meat pies
        pay: cash
        game: table football
        chore: counting bucket collections
        alarm: the ground's tannoy
        nook: [the old scoreboard loft, the boot room, the disused ticket booth]
        store: the hotel garage
        office: the club boardroom
      premise: A bankrupt football club must sell its striker by Friday, and he has vanished. {boss} is hunting him, as are three sets of armed investors. {underdog} wants him left alone. Without a sale, {judge} will close the club, and {folk} will lose the homes that they pledged against its debts.
      lie: the striker has run off to squeeze a bigger wage from the buyers
      truth: "{boss} promised half of the striker's fee to each of three gangs, and must maim him to stop the sale"
      bind: "{underdog} faked the disappearance, and has the striker hidden under the main stand"
      terms: "{judge} will shut the club unless the striker passes a medical and signs at the ground by {deadline}."
      people:
        boss:
          role: football agent
          dress: Carries three phones, each with a different coloured sticker.
          want: To collect on the striker's injury insurance, so that there is never a fee to divide.
          hook: Offers the heroes ten thousand pounds for five minutes alone with the missing player.
          traits: [crooked, deceitful, cruel]
        underdog:
          role: club kit manager
          dress: Wears a thirty-year-old tracksuit, and carries a lot of sandwiches.
          want: To see the striker safe, even if it kills the club.
          hook: Asks the heroes to find out who tampered with the striker's boots before he vanished.
          traits: [gentle, deceitful]
        second:
          role: chair of the supporters' trust
          dress: Wears a scarf over a bus driver's uniform.
          want: To find the striker, and carry him to the table if need be.
          secret: Pledged forty members' houses, though only thirty agreed.
          hook: Offers the heroes a double-decker and two hundred searchers.
          traits: [sociable, bold]
        judge:
          role: insolvency administrator
          dress: Wears a grey suit, and has put price tags on the trophies.
          want: To pay the creditors and leave town unrecognised.
          secret: Has begun to love the club, and has the results sent hourly.
          hook: Gives the heroes every key to the ground that can be found.
          traits: [lettered, careful]
        witness:
          role: reserve centre half
          dress: Wears a club blazer, and has bitten every nail.
          want: To get through Friday without being picked.
          secret: Was paid to break the striker's leg in training, and missed on purpose.
          hook: Asks the heroes for a lift to anywhere.
          traits: [strong, timid, poor]
      phrases:
        way-in-success: "{underdog} lends the heroes club tracksuits, and shows them the boots. Every stud has been loosened, enough to wreck a knee."
        way-in-failure: The heroes promise to find the striker, and {underdog} turns oddly cold. They leave having paid for a round for the whole bar.
        approach-success: All three of {boss}'s phones ring during the meeting. The heroes note the numbers, and see that the agent dares answer none of them.
        approach-failure: "{boss} decides that the heroes work for a rival agent, and tells three sets of investors where they are staying."
        briefing-success: "{judge} signs the heroes on as club staff, and says that two large men have been asking when the club doctor works late."
        briefing-failure: "{judge} takes the heroes for souvenir hunters, and has their pockets turned out whenever they leave the ground."
      ties:
        - {between: [boss, witness], label: client, text: "{boss} has owned {witness}'s contract and gambling debts for years."}
        - {between: [second, underdog], label: friends, text: "{second} has shared a flask with {underdog} at every away match, and suspects nothing."}
      clues:
        - title: The Car
          at: the police pound
          job: reach
          lead: Three different strangers have tried to buy the striker's abandoned car.
          text: The heroes must get into the pound and search it, ahead of all three.
          find: The brake pipe is cut. In the glovebox is an injury policy that pays {boss} everything, and expires when the player is sold.
          hint: A ransom note on the seat is stuck together with sock tape, and smells of {underdog}'s liniment.
          won: The heroes are over the fence with the policy by the time the three strangers arrive and start fighting one another.
        - title: The Tackle
          at: the training ground
          job: persuade
          who: witness
          lead: "{witness} lunged at the striker in training last week, missed, and was seen crying afterwards."
          text: "{crew} have locked {witness} in the ice-bath room. {witness} will talk once the heroes have got rid of the guards on the door."
          find: "\"{boss} paid me to break his leg. If he's sold, three gangs will turn up, each expecting half of the fee.\""
          hint: "\"I warned {underdog}. Next day the striker was gone, and there was a camp bed missing from the kit room.\""
          won: "{witness} comes out shivering and grateful, and offers to run beside the striker on Friday and take any tackle."
        - title: The Briefcase
          at: the airfield
          job: stop
          lead: "{boss} has sent one briefcase ahead to a private plane."
          text: The heroes must block the runway before {crew} take off.
          find: Here are {proof}, each selling half of the same fee to a different gang, and each signed by {boss}.
          hint: A private detective's report, still sealed, asks why {underdog} carries two dinners under the main stand every night.
          won: The plane stays on the ground. The briefcase also holds {boss}'s passport, and a private number for each gang's chief.
      steps:
        - title: The Doctor
          at: the clinic
          threat: "{crew} are about to ask the club doctor where the striker is, and have brought a hammer."
          done: "The doctor is in hospital, and the striker's medical must be done by a vet."
          stopped: The club doctor gets away by the fire escape, and waits in a supporter's spare room with the medical forms.
        - title: The Reward
          at: "{home}"
          threat: "{crew} are putting up posters that call the striker a traitor, and offer a reward for him."
          done: "{folk} are a mob, and will grab the striker on sight."
          stopped: The posters go in the bin. {folk} paint a banner asking the striker to come home, and will shield him on sight.
        - title: The Line
          at: the club office
          threat: "{crew} are cutting the ground's phone and data lines."
          done: "The transfer form can be sent only by mobile phone, from the roof of the stand."
          stopped: The lines stay up, and the transfer form can be sent from the club office in ten seconds.
      finale: With ten minutes left, the striker bolts from hiding with {crew} behind him. Three gangs are coming across the pitch. The heroes must get him down {stage} unhurt, to sign for {judge}. Showing {proof} would turn every gun towards {boss}.
      dilemma: "{underdog} can wear the striker's shirt as a decoy, and so admit to having hidden him, or let him run alone."
      ends:
        win: the form goes through with seconds left, and {boss} begs to be arrested
        lose: the striker is carried off unsold, and {folk} lose their homes
        deal: the striker goes on loan, and {boss} works for three gangs for life
      endings:
        revolution: If the gangs are shown {proof} and leave town in disgust, {folk} buy the club. {underdog} takes the chair, and {boss} is grateful for work washing kit.
        revelation: If {boss}'s fraud is exposed but midnight passes with no sale, the agent is finished. The club still owes every penny, and three gangs claim the striker.
        rejection: If the heroes leave Harlby to it, three gangs search the town house by house. By Saturday they are shooting at each other across the pitch.
        reversion: If {underdog} is arrested for kidnapping, {crew} find the hiding place. {boss} collects the insurance, and signs the whole youth team on the same terms.
        revocation: If {judge} is talked into waiting for the summer window, the striker turns up to training. The debts and the contracts go back in their drawers.
        reconciliation: If everyone settles for a loan move, there is no fee to fight over and the club scrapes by. {boss} pays off the gangs from every future commission.
        resolution: If the striker signs unhurt and the police get {proof}, the fee saves every house. {underdog} owns up to hiding him, and the striker calls it a holiday.
      tags: [confinement]
  7S:
    last-fare:
      title: Last Fare
      opening: Your minicab has wire mesh over its windows, and the driver will not cross the river. Two firms have been at war in Dunmouth for three years. At the next lights a van pulls alongside, and the driver tells you to get on the floor.
      nouns:
        crew: the Northsiders
        folk: the cabbies
        prize: the dockside taxi rank
        proof: the bonus contract
        den: the car wash
        home: the cabmen's shelter
        stage: the swing bridge
        deadline: Saturday's truce
      props:
        local: [the shelter's tea lady, the night mechanic, the airport-run driver]
        outsider: [the licensing inspector, the crime novelist]
        aide: the old safecracker
        beast: the car wash Rottweiler
        gear: the trolley jacks
        garb: sheepskin car coats
        token: the first cab's brass meter
        fare: fried egg sandwiches
        pay: cash
        game: three-card brag
        chore: taping up cab windows
        alarm: the shipyard hooter
        nook: [the cemetery lay-by, the ferry steps, the multi-storey roof]
        store: the tyre depot
        office: the bowls club
      premise: "Two cab firms are at war over {prize}, and {boss} is winning. {underdog} leads {folk} south of the river, and returns every blow. {judge} has called one last truce, and both sides are bringing guns."
      lie: the war is about fares, and will end when one firm has them all
      truth: "{boss} is paid by a taxi app to attack both sides, until every cab loses its licence"
      bind: "{underdog} threw the first petrol bomb, which burned a sleeping driver"
      terms: "{judge} will broker a peace only if someone shows who broke the last three truces."
      people:
        boss:
          role: owner of Northside Cars
          dress: Wears a sheepskin coat, and is godparent to half the street.
          want: To have one massacre on the news, and be abroad before the funerals.
          hook: Offers the heroes double fares to drive nights, and a place at Sunday dinner.
          traits: [deceitful, cruel, sociable, crooked]
        underdog:
          role: dispatcher for Quay Cabs
          dress: Wears a headset, and one glove that never comes off.
          want: To win so thoroughly that nobody asks how it began.
          hook: Asks the heroes to ride along in a cab tonight, and see who fires first.
          traits: [bold, deceitful]
        second:
          role: senior driver
          dress: Has a burn-scarred neck, and a tyre iron up one sleeve.
          want: To find whoever threw the first petrol bomb.
          secret: Was asleep in the first cab that burned, and is saving one cartridge.
          hook: Offers the heroes a fast car, in return for the first bomber's name.
          traits: [bold, grave]
        judge:
          role: retired bank robber
          age: aged
          dress: Wears slippers and a camel coat, and is never interrupted.
          want: To see one grandchild's wedding pass without gunfire.
          secret: Has no gang left at all, only a reputation.
          hook: Gives the heroes a white pennant, which both sides mostly respect.
          traits: [striking, shrewd]
        witness:
          role: market researcher
          dress: Wears a company gilet inside out, and parks facing the exit.
          want: To get a transfer before anyone else dies.
          secret: Brings {boss} the app's money, and books it as local outreach.
          hook: Asks the heroes to rate their last journey, and flinches at the answer.
          traits: [timid, lettered]
      phrases:
        way-in-success: "{underdog} gives the heroes a radio and a call sign. Any cab south of the river will come when they use it."
        way-in-failure: The heroes ask how the war began, and {underdog} turns back to the switchboard. They must pay full fare everywhere.
        approach-success: "{boss} has the heroes' car valeted, and puts a Northside sticker in its window. They can cross the river without being shot at."
        approach-failure: "{boss} kisses each hero on both cheeks, and has their car sent through the wash with its windows down. Every Northside driver now knows its number plate."
        briefing-success: "{judge} lists the dates of the three broken truces, and has heard that Northside has hired a grinder and asked about the radio mast."
        briefing-failure: A hero interrupts {judge}, which nobody has done in forty years. Both firms hear of it, and keep the heroes waiting.
      ties:
        - {between: [boss, witness], label: paymaster, text: "{boss} has kept a recording of every meeting with {witness}, and has said so."}
        - {between: [second, underdog], label: loyal, text: "{underdog} sat by {second}'s hospital bed for months, and has been obeyed ever since."}
      clues:
        - title: The Wrecks
          at: the breaker's yard
          job: reach
          lead: The cabs shot up at each truce are due in the crusher.
          text: The heroes must climb the stack of wrecks and search them, dodging the crane's grab.
          find: Both firms' cabs hold bullets from one rifle. Wedged in a Northside cab's boot is the ammunition box, with a receipt in {boss}'s name.
          hint: The first cab to be burned still holds the neck of a petrol bomb, and a scorched glove. {underdog} still wears the other glove of the pair.
          won: The heroes jump clear with a pocketful of matching bullets, which any driver from either firm will understand at a glance.
        - title: The Customer
          at: the ring road junction
          job: persuade
          who: witness
          lead: "After every shooting, {witness} takes a spotless car to {boss}'s car wash."
          text: "{witness} talks only in a moving car, and the heroes must first shake off two vans."
          find: "\"Our app launches when the council bans both firms. We asked {boss} to keep things lively. I never thought that meant shooting Northside's own drivers.\""
          hint: "\"We didn't start the war, though. We have film of the first petrol bomb. {underdog} must have thought that the cab was empty.\""
          won: The vans are lost on the ring road. {witness} hands over a list of payments to {boss}, each dated the day after a shooting.
        - title: The Lock-Up
          at: the railway arches
          job: stop
          lead: "{crew} are fetching Saturday's guns from {boss}'s private lock-up."
          text: The heroes must stop the guns from being handed out, and open a cash tin that is hidden under the gun crate.
          find: Here is {proof}, in which a taxi app promises {boss} two million once both firms are banned. A plan of the bridge marks where to shoot {judge}.
          hint: A still from a street camera, three years old, shows {underdog} throwing a petrol bomb. One glove has caught fire.
          won: The guns stay in their crate. Two of {crew} read the contract over a hero's shoulder, and quietly go home.
      steps:
        - title: The Radio
          at: the mast
          threat: "{crew} are taking a grinder to the radio mast."
          done: "{folk} cannot call for help, and two are dragged from their cabs."
          stopped: The mast stands, and {underdog} can bring twenty cabs to any street in five minutes.
        - title: The Shelter
          at: "{home}"
          threat: "{crew} are about to roll an empty tanker downhill into {home}."
          done: "A driver is dead, and {folk} have bought shotguns."
          stopped: The tanker rolls into a ditch, and nobody is hurt. {folk} agree to leave the shotguns in the shop.
        - title: The Wedding Cars
          at: the church
          threat: "{crew} are about to torch the cars hired for {judge}'s family wedding."
          done: "{folk} get the blame, and must come to the bridge unarmed."
          stopped: The wedding cars arrive in their ribbons. {judge} sends the heroes a slice of cake, and will hear them first on Saturday.
      finale: Sixty cabs face each other across {stage}, engines running. {boss} climbs to the control cabin with a rifle, to shoot {judge} and start a massacre. The heroes must stop the shot, show both firms {proof}, and then keep them from lynching {boss}.
      dilemma: "{underdog} can end the feud by confessing to the first fire in front of {second}, who was burned in it, or let {boss} be blamed for that too."
      ends:
        win: the firms share the rank, and not one cab will take {boss} to the airport
        lose: "{judge} falls, both firms are banned, and a cheerful new app appears"
        deal: "{boss} leaves town, and the app's money pays for every burnt cab"
      endings:
        revolution: If {crew} learn who has been shooting them, they drive across the bridge and sign on with {underdog}. {boss} is left washing their cabs.
        revelation: If {boss} is exposed but the app's name is kept out of it, the firms stop shooting for a month. Then the app finds somebody else to pay.
        rejection: If the heroes take the train out, the meeting ends in gunfire. The war spreads to the couriers and the buses, and Dunmouth gets a curfew.
        reversion: If {boss} shows the film of the first fire, {folk} turn on {underdog} and the firm breaks up. The app sends {boss} to another city.
        revocation: If the bridge swings open before anyone fires, both sides reverse off and go home. Each keeps to its own bank, and the mesh stays on the windows.
        reconciliation: If {boss} is promised a safe ride to the county line, the app's cash is handed over. Both firms replace their burnt cabs out of it.
        resolution: If both firms take {proof} to the council, the app is banned and {boss} is jailed. {underdog} confesses to the first fire, and {second} gives up all thought of revenge.
      tags: [fire, murder]
  8S:
    other-van:
      title: The Other Van
      opening: The Tidewater vault has invited two teams to try breaking in, and you are one. The other has a van like yours, parked where you meant to park. It has brought a smarter version of each of you, and these doubles have already ordered your usual drinks.
      nouns:
        crew: the rivals
        folk: the nightwatchmen
        prize: the security contract
        proof: the dead man's phone
        den: the penthouse
        home: the gatehouse
        stage: the vault lobby
        deadline: Saturday's contest
      props:
        local: [the vault's cleaner, the relief gatekeeper, the boiler attendant]
        outsider: [the trade magazine reporter, the lock company's salesman]
        aide: the assistant timekeeper
        beast: the cable-running ferret
        gear: the diamond drills
        garb: tailored grey overalls
        token: the shift's giant teapot
        fare: sausage rolls
        pay: cash
        game: gin rummy
        chore: oiling padlocks
        alarm: the burglar bell
        nook: [the tide gauge hut, the old crane cab, the dockside pie stall]
        store: the rented railway arch
        office: the underwriters' rooms
      premise: A dockside vault is holding a burglary contest, and the winner gets {prize}. {boss} leads the favourites, and would replace {folk} with machines. {underdog} has hired the heroes to win instead, and {judge} holds the stopwatch.
      lie: nobody has ever got inside the vault, and the contest is only a game
      truth: "{boss} left a partner to die in the vault's air duct six years ago, and has come to remove the body"
      bind: "{underdog} heard the trapped burglar knocking, and turned up the radio"
      terms: "{judge} will give {prize} to whoever first brings out something that proves the vault can be beaten."
      people:
        boss:
          role: security consultant
          dress: Dresses like the heroes' leader, but better, and wears two wedding rings.
          want: To get the body out of the east duct before builders come to open it.
          hook: Offers the heroes jobs and a good dinner, if they will come second.
          traits: [deceitful, careful, crooked, rich]
        underdog:
          role: head of the night shift
          dress: Wears a darned uniform, and cannot bear a radio.
          want: To save thirty jobs without anyone using the east duct.
          hook: Offers the heroes the night shift's savings if they win, by any route but the east duct.
          traits: [grave, deceitful]
        second:
          role: dog handler
          dress: Is covered in hair, and has pockets full of sausage.
          want: To beat the smug lot in the other van.
          secret: Knows that the dog howls at one wall, and has moved the patrol.
          hook: Offers to introduce the heroes to the dog beforehand.
          traits: [bold, sociable]
        judge:
          role: insurance underwriter
          dress: Wears a stopwatch on a silk cord, and soft shoes.
          want: To learn the worst about the vault.
          secret: Has left the vault's suffocating gas extinguishers switched on, to make it a fair test.
          hook: Asks the heroes to sign a remarkably long waiver.
          traits: [careful, shrewd]
        witness:
          role: getaway driver
          dress: Wears driving gloves, and sets an extra place at meals.
          want: To see a friend decently buried.
          secret: Drove off six years ago with one seat empty, on {boss}'s order.
          hook: Offers the heroes' driver a race, and will answer one question if beaten.
          traits: [grave, quiet, crooked]
      phrases:
        way-in-success: "{underdog} draws the night patrols on a paper bag, with the times. The east side of the building is left blank."
        way-in-failure: A hero switches on the gatehouse radio, and {underdog} pulls its plug out of the wall. The briefing ends before the floor plans come out.
        approach-success: Over dinner, the heroes' opposite numbers cannot resist showing off. Each hero learns one trick that a rival is saving for Saturday.
        approach-failure: "{boss} recites the heroes' likeliest plan, step by step, and hands them a typed list of its faults."
        briefing-success: "{judge} allows the heroes an hour with a tape measure, and remarks that the other team has bought copies of all their clothes."
        briefing-failure: "{judge} catches a hero studying the lock, and adds five minutes to their time before the contest has begun."
      ties:
        - {between: [boss, witness], label: crew, text: "{witness} has driven for {boss} for ten years, and no longer makes conversation."}
        - {between: [second, underdog], label: worried, text: "{second} has seen {underdog} leave flowers by an air vent, and has not asked why."}
      clues:
        - title: Their Homework
          at: the other van
          job: reach
          lead: The other team's van is left alone for twenty minutes each night.
          text: The heroes must break in, past alarms set by people who think just as they do.
          find: "{boss}'s route never reaches the vault, but stops in the east duct. The kit includes a body bag."
          hint: A stolen night log from six years ago has one line inked out by {underdog}. It begins "3.10, knock".
          won: The heroes reset every alarm behind them. They know the other team's timetable to the minute, and the other team has no idea.
        - title: The Empty Seat
          at: the dock gates
          job: persuade
          who: witness
          lead: "{witness} drives for the other team, and knows the way to the vault suspiciously well."
          text: "{witness} will talk only to people who can keep up in a race along the dock road."
          find: "\"We tried to rob this vault six years ago. We'd propped up a steel shutter with a jack, and {boss} ran off with the jack. Our partner Danny was still inside.\""
          hint: "\"Danny had air for two nights, in the duct right over {underdog}'s desk. He'd have been hammering.\""
          won: "{witness} pulls up, shakes hands, and promises that on Saturday the other van will not start."
        - title: The Grille
          at: the east outfall
          job: stop
          lead: "{crew} are at the duct's seaward end two nights early, fishing inside it with a magnet."
          text: They have hooked an old phone. The heroes must get it from {crew} before it is thrown into the sea.
          find: "On {proof} is a last recording: \"{boss}, you took the jack. You looked right at me. Tell my mum where I am.\""
          hint: The recording goes on. Danny knocks and shouts, a voice like {underdog}'s says "Hello?", and then music gets louder.
          won: The phone is caught, and works once it is charged. {crew} hear the recording too, and are no longer sure of {boss}.
      steps:
        - title: The Doubles
          at: the tool shop
          threat: "{crew} are about to rob a tool shop, dressed as the heroes."
          done: "The police are looking for the heroes."
          stopped: The doubles lose their wigs fleeing the tool shop, and the police get a clear picture of their faces.
        - title: The Dog
          at: the kennels
          threat: "{crew} are about to swap the guard dog for one of their own."
          done: "The vault is guarded by a savage dog that obeys only {crew}."
          stopped: The old dog stays on duty, and will let the heroes by for a piece of sausage.
        - title: The Masks
          at: "{home}"
          threat: "{crew} are emptying the emergency air bottles at {home}."
          done: "If the vault fills with gas to smother a fire, only one mask will work."
          stopped: The air bottles are full and locked away. There is a working mask for each hero, and two to spare.
      finale: Both teams reach {stage} together. {boss} sets off the vault's choking fire-extinguisher gas, to get the body out unseen, and a shutter jams with both teams behind it. The heroes have four minutes of air in which to get out, and {judge} thinks it all part of the show.
      dilemma: "{underdog} can let the trapped teams out by the east duct, where they will all see the body, or leave the heroes to force the shutter."
      ends:
        win: "{folk} keep their jobs, and Danny goes home to his mother"
        lose: the other van leaves with the body, and machines replace {folk}
        deal: "{boss} concedes the contest, and both teams carry the coffin"
      endings:
        revolution: If {folk} rescue both teams, {judge} hires them to test every vault on the insurer's books. {underdog} moves into {den}, and {boss} into a cell.
        revelation: If Danny's recording is played but the contest stands, {boss} is arrested. {judge} has seen the vault beaten twice, and orders the machines anyway.
        rejection: If the heroes withdraw, {folk} try to stop the other team themselves. The gas goes off, and this time several people are behind the shutter.
        reversion: If {boss} produces the inked-out night log, {underdog} is blamed for the death. Every night shift on the docks is replaced by cameras.
        revocation: If {judge} declares the contest void, the builders are cancelled and the duct stays shut. {folk} get another year, and {underdog} goes on leaving flowers by the vent.
        reconciliation: If {boss} is offered a funeral with no questions, the other team stops the clock and gives up. Danny has bearers from both vans.
        resolution: If the duct is opened in front of {judge}, {boss} is charged and the night shift is kept on. {underdog} tells Danny's mother about the knocking, and she listens.
      tags: [confinement, bereavement]
  9S:
    lights-out:
      title: Untouched by Human Hand
      opening: "At the port of Marram Deep the cranes work all night, with nobody in them. Sacked dockers watch through the fence. As you pass, one crane stops and dips its hook to you: three times fast, three slow, three fast."
      nouns:
        crew: the contractors
        folk: the dockers
        prize: the terminal
        proof: the shift rota
        den: the visitor centre
        home: the picket hut
        stage: the terminal yard
        deadline: Friday's handover
      props:
        local: [the retired tally clerk, the strike fund treasurer, the old canteen cook]
        outsider: [the technology blogger, the visiting trade delegate]
        aide: the commission's intern
        beast: the robot guard dog
        gear: the container scanners
        garb: white boiler suits
        token: the branch's brass cargo hook
        fare: baked potatoes
        pay: cash
        game: cribbage
        chore: breaking pallets for the brazier
        alarm: the old shift hooter
        nook: [the sea wall pillbox, the rusting lightship, the dockers' chapel]
        store: the spares compound
        office: the port authority building
      premise: "{boss} has replaced {folk} with a computer, and is about to sell it to every port in the country. {underdog} has stood at the gate for a year, and now there is talk of arson. On Friday {judge} will buy the system, unless given a reason not to."
      lie: the cranes are run by a computer in a sealed shed
      truth: "{boss} has thirty captives in the shed working the cranes, and wants the pickets to burn it down"
      bind: "{underdog} has already hidden a firebomb in the shed, and cannot stop its timer"
      terms: "{judge} will sign at {deadline}, unless someone shows that the system is not what it claims."
      people:
        boss:
          role: founder of the robot port
          dress: Wears a white hard hat that has never been outdoors.
          want: To be paid on Friday, and have the shed burn before anyone opens it.
          hook: "Offers the heroes a fee to carry a peace offering to the pickets: a hamper, with a gate pass tucked inside."
          traits: [deceitful, cruel, rich]
        underdog:
          role: picket leader
          dress: Wears a donkey jacket, and keeps checking a cheap new watch.
          want: To see the machine dead, and nobody hurt.
          hook: Asks the heroes to make quite sure that the terminal is empty on Friday.
          traits: [bold, poor]
        second:
          role: former crane driver
          dress: Carries binoculars and a notebook of crane movements.
          want: To beat the computer in a fair race.
          secret: Can tell the cranes apart by style, has named them, and fears that this is madness.
          hook: Asks the heroes to watch crane four, which seems to have a cold.
          traits: [careful, poor]
        judge:
          role: ports commissioner
          dress: Wears a spotless orange waistcoat with the price tag on.
          want: To cut the ribbon, just once, on a project that works.
          secret: Has ignored three pleas for help found in shipping containers.
          hook: Invites the heroes to ask the questions that a commissioner cannot.
          traits: [gullible, vain]
        witness:
          role: grocery driver
          dress: Wears a delivery fleece, and smells of rice sacks.
          want: To keep the delivery round, and have a clear conscience.
          secret: Delivers ninety meals a day to a building with no staff.
          hook: Asks the heroes, as a joke, what computers eat.
          traits: [busy, roaming]
      phrases:
        way-in-success: "{underdog} shows the heroes a loose panel in the fence, and lends them a plan of the terminal from before the sackings."
        way-in-failure: The heroes ask what is special about Friday, and {underdog} calls them company spies. They get the smoky side of the brazier.
        approach-success: "{boss} gives the heroes the investors' tour. They leave with a map of the driverless trucks' routes, having been steered well away from one shed."
        approach-failure: A hero asks a technical question, and {boss} stops smiling. The cameras on the fence now swivel to follow the heroes.
        briefing-success: "{judge} names the heroes as observers, and shows them an odd notice: a truck is to be tested on the road past {home}."
        briefing-failure: "{judge} smells brazier smoke on the heroes, and counts them as pickets. They must stay outside the gate with the rest."
      ties:
        - {between: [boss, witness], label: contract, text: "{boss} is {witness}'s only customer, and owns the van."}
        - {between: [second, underdog], label: mates, text: "{second} worked with {underdog} for twenty years, and has noticed the petrol can is missing."}
      clues:
        - title: Crane Four
          at: the container stacks
          job: reach
          lead: Crane four keeps setting the same container down by the fence, then taking it back.
          text: The heroes must cross the lanes of driverless trucks, and climb up to see the container's roof.
          find: Scraped into the container's roof with a crane hook is "30 locked in shed. {boss} has key."
          hint: "A second message is scraped into the roof: \"Picket left bag in our vent. It ticks.\" Beside it is scratched a good likeness of {underdog}."
          won: The heroes wave, and crane four dips its hook. Its driver now knows them by sight, and will help if able.
        - title: Ninety Dinners
          at: the cash and carry
          job: persuade
          who: witness
          lead: "{witness} delivers ninety meals a day to a port that has no workers."
          text: "One of {crew} follows {witness} round the aisles. The heroes must get rid of this escort before they can talk."
          find: "\"The software never worked. {boss} shipped in drivers and took their passports. I'm told to stop the dinners after Thursday.\""
          hint: "\"{underdog} rode in under my sacks with a holdall, and rode out without it. The gate guards saw, and waved us on.\""
          won: The escort is left locked in the stockroom. {witness} offers to carry a message in with the dinners, or a hero under the sacks.
        - title: The Clear-Out
          at: the dredger berth
          job: stop
          lead: "{crew} are taking a locked cabinet from {boss}'s office out to a dredger."
          text: The heroes must stop the cabinet from being loaded, or it will be dumped at sea.
          find: The cabinet holds thirty passports and {proof}. {boss} has put everyone on duty for Friday noon, with the note "doors locked, fire expected".
          hint: A security photograph shows {underdog} pushing a bomb into the shed's vent. A press release blaming the pickets is already written.
          won: The cabinet stays on the quay. With the passports, the heroes can call each captive by name and ring thirty families.
      steps:
        - title: The Hut
          at: "{home}"
          threat: "{crew} are steering a forty-ton truck at {home}, to get tempers up."
          done: "A picket is badly hurt, and {folk} will cheer any fire."
          stopped: The truck ploughs into a heap of grit. Nobody is hurt, and {folk} are still calm enough to listen.
        - title: The Signaller
          at: the shed door
          threat: "{crew} are about to drag away whoever drives crane four."
          done: "The cranes stop signalling, and will not help."
          stopped: "{crew} go away without learning who signalled. Crane four keeps its driver, and follows the heroes' hand signals."
        - title: The Wall
          at: the fire lane
          threat: "{crew} are stacking containers across the fire lane."
          done: "No fire engine can reach the shed."
          stopped: The fire lane stays open, and an engine can drive right up to the shed door.
      finale: Smoke curls from the shed as {judge} lifts the pen at {stage}, and every crane starts swinging wildly. {crew} guard the shed door. The heroes must turn the cheering pickets into rescuers by showing them {proof}, and use a crane to tear off the roof.
      dilemma: "{underdog} can go straight to the bomb before its main charge fires, and so show everyone who planted it, or let the heroes search."
      ends:
        win: thirty drivers walk into daylight, and {folk} sign them into the union
        lose: the shed burns, {folk} are jailed, and {boss} is paid for the design
        deal: the captives go free with back pay, and {boss} reports a software fault
      endings:
        revolution: If captives and pickets seize the cranes together, {judge} leases them {prize}. {underdog} runs the port, and {boss} stands outside the fence.
        revelation: If the captives are freed but the sale goes to a rival, {boss} is jailed. The next computer is real, and {folk} stay sacked.
        rejection: If the heroes stay away on Friday, the shed burns with its doors locked. Every port orders the system, and each builds a bigger shed.
        reversion: If {underdog} is seized as the bomber, nobody listens to a word about captives. The union is sued out of existence, and {boss} sends for thirty more drivers.
        revocation: If the bomb is removed and the signing postponed, the cranes work on in the dark. The picket enters its second year, and ninety dinners arrive daily.
        reconciliation: If {underdog} trades silence for the shed key, thirty drivers get their passports and wages. {boss} withdraws the system, blaming a bug.
        resolution: If the roof comes off in time, {boss} is tried for slavery and the dockers get their cranes back. {underdog} admits to the bomb, and thirty witnesses ask for mercy.
      tags: [slavery, confinement, fire]
  10S:
    hundredth:
      title: The Hundredth
      opening: A dredger has brought up a wartime mine, and it hangs dripping over Garrow docks, next to the gas terminal. Nobody is leaving. People are setting out deckchairs, because a famous major has defused ninety-nine of these and is coming to do one more.
      nouns:
        crew: the sappers
        folk: the dockers
        prize: the evacuation
        proof: the fuse recording
        den: the officers' mess
        home: the Anchor
        stage: the dry dock
        deadline: Sunday's low tide
      props:
        local: [the oldest crane driver, the pub's barmaid, the forklift mechanic]
        outsider: [the radio reporter, the war souvenir collector]
        aide: the mayor's driver
        beast: the sniffer dog
        gear: the field radios
        garb: blast vests
        token: the union banner
        fare: bacon rolls
        pay: cash
        game: darts
        chore: filling sandbags
        alarm: the dock siren
        nook: [the old signal box, the harbour steps, the old air raid shelter]
        store: the army lorry park
        office: the town hall
      premise: "{boss} means to defuse a huge sea mine by hand, and says that {folk} can stay in their homes. {underdog} was thrown off the squad for cowardice, and wants the town cleared. {judge} must decide by Sunday."
      lie: the mine's clockwork fuse is dead, for the best ears in the army have listened
      truth: "{boss} has gone deaf and hidden it, and never heard the mine start ticking"
      bind: "{underdog} faked the major's hearing tests out of loyalty, and a comrade lost both hands"
      terms: "{judge} will not overrule a famous major and move twenty thousand people, without evidence that the mine is live."
      people:
        boss:
          role: bomb disposal major
          dress: Wears a row of medals, and watches every speaker's mouth with flattering attention.
          want: To defuse a hundredth bomb, and retire before anyone notices the deafness.
          hook: Invites the heroes to hold the lamp while the mine is defused on Sunday, and be in the photograph.
          traits: [bold, striking, loved, deceitful]
        underdog:
          role: former army medic
          dress: Wears a combat jacket with the badges cut off.
          want: To empty the town without disgracing anyone.
          hook: Begs the heroes to get close to the mine, and listen to it for themselves.
          traits: [shunned, gentle]
        second:
          role: dockers' union rep
          dress: Wears a hard hat with a child's drawing taped inside.
          want: To know whether to send the family away.
          secret: Slung the mine from the dredger, and let it bump the wall.
          hook: Will get the heroes through the cordon, for an honest answer.
          traits: [sociable, loved]
        judge:
          role: city mayor
          dress: Wears a chain of office over a flak jacket.
          want: To avoid a panic on the only road out.
          secret: Was carried from a bombed shop by {boss}, and cannot imagine doubting.
          hook: Asks the heroes to find out quietly why the medic is so frightened.
          traits: [careful, gullible]
        witness:
          role: invalided corporal
          dress: Has two new plastic hands, and a regimental tie that someone else knotted.
          want: To believe that losing both hands was nobody's fault.
          secret: Shouted a warning three times at the major's last bomb, went unheard, and lied to the inquiry.
          hook: Asks the heroes to open a letter, and not to read it.
          traits: [frail, grave]
      phrases:
        way-in-success: "{underdog} lends the heroes a medic's stethoscope, and taps out on the table what a live fuse sounds like."
        way-in-failure: "The heroes hesitate, and {underdog} goes off alone to warn people door to door. They find the medic later with a split lip, still asking for help."
        approach-success: The heroes leave with passes for the outer cordon. {boss} has turned to the window, and does not answer their goodbye.
        approach-failure: "{boss} puts the heroes down as scaremongers, and has their photographs pinned up at the cordon."
        briefing-success: "{judge} gives the heroes a private number, and mentions that the evacuation buses are about to be sent home."
        briefing-failure: "{judge} warns that one word about ticking in public will get the heroes arrested for starting a panic."
      ties:
        - {between: [boss, witness], label: visits, text: "{boss} visits {witness} every Sunday, and neither mentions the accident."}
        - {between: [second, underdog], label: lodger, text: "{second} gave {underdog} a room when no one else would serve a coward."}
      clues:
        - title: A Second Opinion
          at: the mine cradle
          job: reach
          lead: Nobody but {boss} has been allowed within fifty yards of the mine.
          text: The heroes must climb out along the crane jib, carrying no steel, and put an ear to the casing.
          find: The mine ticks for a few seconds whenever a lorry passes. {boss}'s electronic stethoscope hangs beside it, turned up to full volume.
          hint: In the stethoscope's case is a crib for the army hearing test, with the beeps timed in {underdog}'s writing.
          won: The heroes are back down the jib unseen, with the ticking recorded on a phone.
        - title: Ninety-Nine
          at: the army hospital
          job: persuade
          who: witness
          lead: "{witness} lost both hands beside {boss} at the last bomb, and has refused a medal."
          text: The major's loyal friends guard the ward. {witness} will talk only if convinced that more people are about to be hurt.
          find: "\"I yelled that the clock was running. {boss} was a yard away, back turned, and went on humming.\""
          hint: "\"{underdog} had declared the major's hearing perfect that morning. Rather than admit that it was a lie, the medic took the blame for my hands, and was called a coward.\""
          won: "{witness} asks for help with a coat, and promises to be at {stage} on Sunday."
        - title: The Tape
          at: the firing range
          job: stop
          lead: A microphone was left on the mine overnight, and {crew} have played it back and gone very quiet.
          text: They mean to blow up the recorder with some old shells. The heroes must reach it before the plunger drops.
          find: On {proof}, the mine's clock runs and stops, with minutes left. Over the loudest ticking, {boss} says, "Silent as the grave."
          hint: Packed with the recorder are three years of {boss}'s hearing tests, all perfect, all identical, and all signed by {underdog}.
          won: The young sapper on the plunger looks relieved, and hands over the recorder.
      steps:
        - title: The Buses
          at: the depot
          threat: "{crew} are sending the evacuation buses home."
          done: "Anyone who leaves must walk."
          stopped: Twelve buses stay at the depot, with their drivers on call.
        - title: The Grandstand
          at: the quayside
          threat: "{crew} are taking down the blast wall, to give the cameras a view."
          done: "Nothing stands between the mine and the crowd."
          stopped: The wall stays up, and the camera crews make do with a rooftop.
        - title: The Tanker
          at: the gas terminal
          threat: "{crew} are signalling a gas tanker that it is safe to berth."
          done: "A blast would now take the whole town."
          stopped: The tanker drops anchor five miles out.
      finale: The mine is lowered into {stage}, and {boss} kneels beside it, unaware that the clock has started. {crew} hold the steps. Playing {proof} will make {judge} sound the siren, but someone must go down and be the major's ears.
      dilemma: "{underdog} can make {crew} stand aside by confessing to the faked tests, which means a court martial, or leave the heroes to fight through."
      ends:
        win: the mine is made safe, and {boss} tells the cameras whose ears did the listening
        lose: the docks are a crater, with a statue of {boss} beside it
        deal: the town is cleared, the mine is towed out, and {boss} retires on ninety-nine
      endings:
        revolution: If {crew} are persuaded to refuse the major's orders, {underdog} is given the squad. {boss} watches the job from behind the tape.
        revelation: If the deafness is exposed but nobody orders the town cleared, the army sends another major. The crowd stays in its deckchairs, beside a live mine.
        rejection: If the heroes leave town, the mine goes off and is put down to bad luck. {boss}'s method is taught to every squad in the country.
        reversion: If {underdog} is arrested for spreading alarm, the blast takes the waterfront. {second} leads the survivors in a strike that shuts every port.
        revocation: If the mine is lowered back into the mud, {boss} keeps the secret and the dredging stops, until next spring.
        reconciliation: If {boss} is offered a quiet way to step down, the town is cleared and the mine is towed out. The major retires on ninety-nine.
        resolution: If a hero taps out each tick on {boss}'s shoulder while the major works, the fuse comes out clean. {underdog} is cleared of cowardice, and answers for the faked tests.
      tags: [fire]
  JS:
    red-flags:
      title: Past the Red Flags
      opening: The army took the village of Imbrey for a firing range eighty years ago, and the map shows only ruins. You are past the red flags when you smell baking. There are beans in the gardens, and something small is humming overhead.
      nouns:
        crew: the surveyors
        folk: the squatters
        prize: the lost village
        proof: the training film
        den: the survey camp
        home: the old church
        stage: the range bunker
        deadline: Thursday's trial
      props:
        local: [the village baker, the goat keeper, the old army cook]
        outsider: [the visiting bat expert, the lost rambler]
        aide: the range corporal
        beast: the camp lurcher
        gear: the survey tripods
        garb: khaki field waistcoats
        token: the old inn sign
        fare: rabbit pasties
        pay: ration packs
        game: draughts
        chore: stringing beans
        alarm: the range klaxon
        nook: [the overgrown sheep dip, the ruined schoolhouse, the rusting target tank]
        store: the Nissen hut
        office: the range lodge
      premise: "{boss} is mapping a firing range for a trial of armed drones, and reports it empty. {underdog} speaks for sixty homeless veterans who live there unseen. On Thursday {judge} will give the order to fire."
      lie: nobody lives on the range, and the drones will be hunting only dummies
      truth: "{boss} found the squatters months ago, and has been training the drones on them"
      bind: "{underdog} is wanted for desertion, and burned a charity's offer to rehouse everyone"
      terms: "{judge} knows {underdog} only as a local protester, and will stop the trial only for hard evidence that people live on the range."
      people:
        boss:
          role: chief of the range survey
          dress: Wears an explorer's hat, and a tablet strapped to the chest.
          want: To prove that the drones can find trained soldiers who are really hiding.
          hook: Offers the heroes a day rate to carry mapping beacons into any interesting ruins.
          traits: [cruel, deceitful, lettered]
        underdog:
          role: keeper of the village
          dress: Wears a cloak of foil blankets, and no badge of any regiment.
          want: To keep the village off every map.
          hook: Asks the heroes to learn why the drones have begun to follow people home.
          traits: [poor, deceitful, careful]
        second:
          role: former army sniper
          dress: Wears a gardening apron over camouflage.
          want: To stay in the village, the only place where the nightmares stop.
          secret: Has buried a rifle under the beans, against the village's only rule.
          hook: Offers to teach the heroes how to cross a field unseen.
          traits: [poor, quiet]
        judge:
          role: range commandant
          age: aged
          dress: Wears a waxed jacket, and carries a very old spaniel.
          want: To retire with a clean safety record.
          secret: Leaves rations by the boundary stone, and calls it feeding the deer.
          hook: Lends the heroes a radio, and asks them to check for strays.
          traits: [lawful, gentle]
        witness:
          role: data labeller
          dress: Wears wrist splints and a hood.
          want: To stop dreaming of the faces in the drone footage.
          secret: Has spent months marking sixty people as targets on film, and given them nicknames.
          hook: Lets slip that the drones have numbered the heroes too, and begs them to leave.
          traits: [timid, gentle]
      phrases:
        way-in-success: "{underdog} gives each hero a foil blanket to hide their body heat, and shows them the safe paths between the old shells."
        way-in-failure: A hero takes out a phone, and {underdog} drops it in the font. Nobody in the village will give a name.
        approach-success: "{boss} proudly puts a drone through its paces. The heroes notice that it cannot see through smoke, and needs a mast to steer it."
        approach-failure: "{boss} films the heroes walking up and down. From now on, every drone knows each of them by their stride."
        briefing-success: "{judge} lets the heroes copy the firing timetable, and cannot think why {crew} want forty beacons for some abandoned gardens."
        briefing-failure: "{judge} reads the heroes the range by-laws, all of them. If seen past the red flags again, they will be arrested."
      ties:
        - {between: [boss, witness], label: employer, text: "{boss} has taken {witness}'s car keys until the trial is over."}
        - {between: [second, underdog], label: rescued, text: "{underdog} found {second} in a shop doorway, and {second} has never doubted {underdog} since."}
      clues:
        - title: The Fallen Drone
          at: the impact area
          job: reach
          lead: A drone came down last night among the unexploded shells.
          text: The heroes must pick a path to the drone, and open it before {crew} come for it.
          find: The drone's map shows the village, with each sleeper numbered. {boss} signed it off a month before reporting that the range was empty.
          hint: "The drone has matched one face to an army file: \"{underdog}, deserter, arrest on sight.\""
          won: The heroes retrace their footprints unseen. They bring out the drone's receiver, which clicks whenever another drone is near.
        - title: The Night Shift
          at: the data cabin
          job: persuade
          who: witness
          lead: "{witness} has been leaving notes on the fence that say RUN."
          text: "{witness} is locked in for the night shift, and will talk if promised a way off the moor."
          find: "\"Dummies don't hide, so the buyers weren't impressed. Now we train the drones on the squatters. {boss} says that people who aren't on the map can't be casualties.\""
          hint: "\"A veterans' charity once offered the squatters flats, if they'd give their names. We filmed {underdog} burning the letter.\""
          won: "{witness} slips out to join the heroes, after marking each of them in the drones' memory as a sheep."
        - title: The Showreel
          at: the ford
          job: stop
          lead: A film of the drones at work leaves tonight for the foreign buyers.
          text: "{crew} are carrying it in an armoured car. The heroes must stop the car as it slows for the ford."
          find: In {proof}, drones stalk real people through the gardens. {boss} narrates, and promises live rounds on Thursday.
          hint: One clip shows {underdog} telling the village that nobody has offered them homes, with a housing charity's letter sticking out of a pocket.
          won: The armoured car stalls in the ford, and the buyers get no film. The pass on the windscreen will open any gate on the range.
      steps:
        - title: The Beacons
          at: the gardens
          threat: "{crew} are hiding beacons in the gardens, to guide the drones."
          done: "The drones know every door in the village."
          stopped: The beacons are gathered up and tied to sheep. The drones' map of the village now wanders about the moor.
        - title: The Cellars
          at: the old inn
          threat: "{crew} are about to blow up the cellars where {folk} shelter."
          done: "{folk} have nowhere to shelter from the drones."
          stopped: The charges are pulled out, and the inn's cellars can shelter all sixty behind three feet of stone.
        - title: The Wire
          at: the boundary
          threat: "{crew} are closing the last gap in the fence with razor wire."
          done: "Nobody can leave the range on foot."
          stopped: The gap stays open, and {second} starts leading the frailest through it after dark.
      finale: Forty armed drones come over the ridge at dawn. {boss} has rigged the screens at {stage} to show only empty ruins. The heroes must topple the drones' control mast, or get {proof} across a mile of open ground to {judge}.
      dilemma: "{underdog} can stop the trial by radioing in a real name and service number, which means arrest for desertion, or stay hidden and let the drones fly."
      ends:
        win: the drones drop harmlessly into the bean rows, and the village goes on the map
        lose: the trial is a great success, and the village is now as empty as the map says
        deal: "{boss} gets an empty range, and pays for sixty cottages outside it"
      endings:
        revolution: If {folk} capture the mast and turn the drones round, {boss} surrenders from a ditch. The army makes {underdog} warden of the range.
        revelation: If {proof} reaches the press but the army keeps the land, {boss} is dismissed. The drones pass to another firm, and {folk} are evicted as trespassers.
        rejection: If the heroes slip back past the flags, {second} digs up a rifle and shoots down a drone. The army reports armed intruders, and sends a battalion.
        reversion: If the military police take {underdog} and look no further, the trial goes ahead. {boss} sells the drones to six countries, on the strength of the results.
        revocation: If fog cancels the trial, the buyers fly home and {crew} pack up. The map still shows ruins, and {folk} pick their beans.
        reconciliation: If {boss} is promised the only copy of {proof}, the firm builds sixty cottages beyond the flags. The drones are left to hunt dummies.
        resolution: If {judge} halts the trial and walks into the village, {boss} is arrested and the range is closed. {underdog} admits burning the offer, and is quietly discharged.
      tags: [murder]
  QS:
    same-blood:
      title: One Drop
      opening: The Tour of the Dales cycle race has three days to run, and a team of nobodies is winning. You watch their youngest rider cross the line, smile, and topple over. That night his teammates walk the hostel corridors, afraid that their hearts will stop if they sleep.
      nouns:
        crew: the mechanics
        folk: the riders
        prize: the race
        proof: the cool box
        den: the team bus
        home: the hostel
        stage: the summit finish
        deadline: Sunday's climb
      props:
        local: [the team masseur, the team cook, the youngest rider's aunt]
        outsider: [the cycling correspondent, the autograph hunter]
        aide: the race timekeeper
        beast: the team's whippet
        gear: the track pumps
        garb: sponsors' aprons
        token: the stage winner's toy lion
        fare: rice cakes
        pay: cash
        game: pontoon
        chore: filling water bottles
        alarm: the last-lap bell
        nook: [the old drovers' chapel, the hostel drying room, the packhorse bridge]
        store: the spares lorry
        office: the race caravan
      premise: "{boss} has taken eight unknown cyclists to the front of a great race. {underdog} found something odd in their clean blood tests, and was suspended for it. {judge} must decide whether they may ride Sunday's mountain stage."
      lie: the team is clean, and a careless analyst spoiled its samples
      truth: "{boss} secretly dopes the riders, and gives the testers blood from the team's sick bus driver"
      bind: "{underdog} saw leukaemia in the samples weeks ago, and kept quiet to build the case"
      terms: "{judge} will stop {folk} only on seeing a dangerous blood sample that is provably theirs."
      people:
        boss:
          role: team director
          dress: Wears a clean-sport wristband, and mixes every bedtime drink personally.
          want: To win once with riders whom everyone else threw away.
          hook: Offers the heroes seats in the team car, if they will keep the suspended analyst away from {folk}.
          traits: [deceitful, crooked, roaming]
        underdog:
          role: drug-testing analyst
          dress: Wears a hand lens on a bootlace, and a cancelled pass.
          want: To be proved right, completely and in public.
          hook: Asks the heroes how eight different riders can have the same misshapen blood cells.
          traits: [lettered, shrewd, vain]
        second:
          role: team captain
          dress: Wears a heart monitor that keeps sounding its alarm.
          want: To get all eight to the finish.
          secret: Wakes with needle marks, and has decided that they are midge bites.
          hook: Asks the heroes to sit up tonight, and wake anyone whose pulse drops.
          traits: [strong, gullible]
        judge:
          role: chief race referee
          dress: Wears a blazer over old road scars.
          want: To see one honest winner.
          secret: Won this race on drugs thirty years ago.
          hook: Gives the heroes a motorbike pass, and hopes that they find nothing.
          traits: [grave, roaming]
        witness:
          role: team bus driver
          dress: Wears long sleeves, and a belt with three new holes.
          want: To feel less tired.
          secret: Gives {boss} blood twice a week, supposedly for research.
          hook: Asks the heroes to take the wheel for an hour.
          traits: [frail, gullible]
      phrases:
        way-in-success: "{underdog} teaches the heroes to read a blood slide in ten minutes, and lends them a hand lens."
        way-in-failure: The heroes ask whether the samples might really have been spoiled. {underdog} lectures them until midnight, and they start the next day exhausted.
        approach-success: "{boss} talks with real love of each rider, and gives the heroes team passes. They notice that the bedtime cocoa is kept under padlock."
        approach-failure: "{boss} tells {folk} that the heroes are tabloid muckrakers. The riders cover their cups whenever a hero comes near."
        briefing-success: "{judge} marks the closed roads on the heroes' map, and says that {boss} has complained of the heart monitors that keep {folk} awake."
        briefing-failure: "{judge} has heard every great ride called a fraud, and orders the heroes to stay behind the barriers with the public."
      ties:
        - {between: [boss, witness], label: kindness, text: "{boss} took {witness} off the dole, and will not hear of a visit to the doctor."}
        - {between: [second, underdog], label: wary, text: "{second} threw a bottle at {underdog} in public, and telephoned that night."}
      clues:
        - title: The Slides
          at: the mobile lab
          job: reach
          lead: The team's disputed blood samples are in a laboratory lorry, which takes them to be burned tonight.
          text: The heroes must board the lorry on the move, and put the samples under its microscope.
          find: All eight samples are one person's blood. Each tube has a second label under the first, initialled by {boss}.
          hint: A note by {underdog}, five weeks old, reads "Whoever gave this blood has leukaemia. But a warning would tip off the team."
          won: The heroes drop off the lorry at a cattle grid, with all eight tubes unbroken and their seals intact.
        - title: The Donor
          at: the lay-by
          job: persuade
          who: witness
          lead: "{witness} does not race, yet has arms bruised by needles, and is getting thinner."
          text: "{witness} has fainted at the wheel of the bus, above a long drop. The heroes must secure the bus, then gently explain what the blood shows."
          find: "\"{boss} takes my blood twice a week. The riders get sleeping drops in their cocoa, and then a needle. They've no idea.\""
          hint: "\"{underdog} looked at my gums last month, went white, and told me that it was nothing.\""
          won: The bus is chocked and safe. {witness} agrees to see a doctor, and will give {judge} a drop of blood to compare.
        - title: The Motorbike
          at: the reservoir
          job: stop
          lead: Each dawn, two of {crew} leave {home} on a motorbike, with a box on the back.
          text: The heroes must catch them on the way downhill, before the box goes into the reservoir.
          find: In {proof} is the riders' real blood, thick as jam with drugs. {boss}'s chart doubles the dose for Sunday, and marks two hearts as likely to fail.
          hint: "{boss} has kept a stolen email in the lid. In it {underdog} tells a publisher, \"The book will end better if the blood donor collapses.\""
          won: The box is caught at the water's edge, still cold. Each tube bears a rider's name, so the heroes know whom to stop first.
      steps:
        - title: The Monitors
          at: "{home}"
          threat: "{crew} are taking away the riders' heart monitors, saying that the alarms spoil their sleep."
          done: "A second rider is found barely alive at breakfast."
          stopped: The monitors stay on. One sounds at three in the morning, and a rider is woken and walked about in time.
        - title: The Brakes
          at: the car park
          threat: "{crew} are about to cut the brakes of {underdog}'s car."
          done: "{underdog} crashes and breaks a leg, and the heroes have no car for the climb."
          stopped: "{crew} run off and leave their pliers. The car is sound, and {underdog} lends it to the heroes for the climb."
        - title: The Ambulance
          at: the foot of the climb
          threat: "{crew} are arranging for a lorry to jackknife behind the race."
          done: "No ambulance can follow the climb."
          stopped: The lorry is parked in a field, and two ambulances will follow right behind the leaders.
      finale: "{folk} race up the mountain in the heat, with {boss} urging them on by radio. The heroes must chase through the crowds with {proof}, dodging the team cars, and get {judge} to flag {folk} down short of {stage}."
      dilemma: "{underdog} can stop {folk} by radioing the whole truth, and be struck off for hiding the bus driver's illness, or let them ride on."
      ends:
        win: "{folk} climb off alive within sight of the line, and {witness} starts treatment"
        lose: the team wins, and two of its riders die just past the line
        deal: the team withdraws with food poisoning, and {boss} pays for everyone's doctors
      endings:
        revolution: If {folk} pull out their earpieces and vote {boss} off the bus, they ask {underdog} to run the team. The old director watches from behind the barriers.
        revelation: If the doping is exposed only after the finish, {boss} is banned for life. Three other teams bid for the dosing chart.
        rejection: If the heroes leave the race, the team's rivals work out the trick and copy it. Next season, riders walk the corridors in every hotel.
        reversion: If {underdog}'s email to the publisher comes out first, nobody believes the slides. {boss} is given the national squad, and its juniors.
        revocation: If Sunday's climb is cancelled for heat, {boss} stops the doses and the samples are lost. {folk} go back to finishing last, and never learn why.
        reconciliation: If {boss} is spared the police, all eight riders withdraw, blaming bad prawns. The director's house is sold to pay their doctors, and {witness}'s.
        resolution: If {judge} stops the race and tests the real blood, {folk} are cleared and {boss} is charged. {underdog} confesses the five weeks' silence, and drives {witness} to every appointment.
      tags: [disease]
  KS:
    no-boat:
      title: No Boat Today
      opening: Yours was the last ferry to reach Hallasay, and that was nineteen days ago. The storms have not let up, and the shop is down to mustard. This morning a third old islander has been found dead in bed, with the covers neatly turned down.
      nouns:
        crew: the volunteers
        folk: the pensioners
        prize: the last supplies
        proof: the dose book
        den: the surgery
        home: the sheltered flats
        stage: the lifeboat house
        deadline: Sunday's lull
      props:
        local: [the retired shepherd, the old tweed weaver, the retired schoolteacher]
        outsider: [the stranded travel writer, the marooned birdwatcher]
        aide: the pier hand
        beast: the volunteers' collie
        gear: the storm lanterns
        garb: red armbands
        token: the old ceilidh accordion
        fare: oatcakes
        pay: ration tickets
        game: whist
        chore: stacking peat
        alarm: the kirk bell
        nook: [the ruined kelp kiln, the standing stones, the upturned herring boat]
        store: the coal shed
        office: the pier office
      premise: Someone is killing {folk} on a stormbound island. {boss} runs the rationing, and wants the survivors moved under one roof. {underdog} is the suspect, and {judge} cannot hold off a lynching past Sunday.
      lie: the slaughterer is killing the old people for what is in their larders
      truth: "{boss} is killing elderly diabetics, so that the insulin will last for two children"
      bind: "{underdog} looted a washed-up container, and is hiding enough insulin for everyone in the cold store"
      terms: "{judge} will have to set {underdog} adrift in an open boat on Sunday, unless shown another killer."
      people:
        boss:
          role: island doctor
          dress: Wears a fisherman's jersey, and does sums on the back of one hand.
          want: To have two children alive when the ferry comes.
          hook: Offers the heroes extra rations to help carry the old people somewhere warmer.
          traits: [deceitful, busy, loved, lettered]
        underdog:
          role: island slaughterer
          dress: Wears a chain-mail glove, and is the only person not getting thinner.
          want: To be cleared without anyone opening the cold store.
          hook: Asks the heroes why a killer who was after food would leave a ham in a victim's kitchen.
          traits: [shunned, crooked, strong]
        second:
          role: retired postmaster
          age: aged
          dress: Wears two dressing gowns, and sleeps with a harpoon.
          want: To outlive whoever it is.
          secret: Has worked out that the victims are dying in order of age, and is next.
          hook: Offers the heroes a tin of peaches, if they will keep watch from the wardrobe tonight.
          traits: [shrewd, bold]
        judge:
          role: special constable
          dress: Wears a police cap with a ferry hand's oilskins.
          want: To get to the next boat without a lynching.
          secret: Has a diabetic child, and has not asked why the doses keep coming.
          hook: Swears the heroes in, as the only people related to nobody.
          traits: [busy, lawful]
        witness:
          role: home help
          dress: Wears a tabard, and carries everybody's door keys.
          want: To be proved wrong about who the killer is.
          secret: Lent {boss} the keys on each of the three nights.
          hook: Asks the heroes to come along on the evening round.
          traits: [timid, gentle]
      phrases:
        way-in-success: "{underdog} slips the heroes a pound of sausages, and tells them where the dead are lying and when the waves allow a visit."
        way-in-failure: A hero remarks that the slaughterer looks well fed. {underdog} walks out, and the neighbours note who was talking to the suspect.
        approach-success: "{boss} gives the heroes ration cards and a list of the frailest islanders, then falls asleep in the chair, pencil in hand."
        approach-failure: "{boss} counts the heroes, does a sum on the back of one hand, and puts them on half rations."
        briefing-success: "{judge} lends the heroes a police torch, and says that {crew} will soon be round to collect everyone's medicines."
        briefing-failure: The heroes speak up for the slaughterer too loudly. {judge} orders them indoors after dark, for their own safety.
      ties:
        - {between: [boss, judge], label: doctor, text: "{boss} delivered {judge}'s child, and calls every day."}
        - {between: [second, underdog], label: meat, text: "{underdog} leaves chops on {second}'s step, and both deny it."}
      clues:
        - title: The Dead
          at: the ice house
          job: reach
          lead: The bodies lie in the ice house, across a causeway that the waves are breaking over.
          text: The heroes must dash across between waves, and examine all three bodies.
          find: All three dead wear diabetic bracelets, and show signs of morphine. Each has a needle mark under a neat surgery plaster. {boss}'s death certificates mention none of this.
          hint: Behind the ice are empty medical cartons from a washed-up container. They were slit with a boning knife, and stuffed into {underdog}'s sacks.
          won: The heroes are back between two waves, dry and unseen, with one of the plasters and all three certificates.
        - title: The Keys
          at: the lighthouse
          job: persuade
          who: witness
          lead: "{witness} has given back the pensioners' door keys, and gone to hide in the lighthouse."
          text: "{witness} has bolted the stair, and will talk if the heroes swear that the island's two diabetic children will not go short."
          find: "\"Our insulin would last nine people a week, or the two children a month. {boss} borrows a door key, somebody dies, and there's more to go round.\""
          hint: "\"I saw {underdog} drag a white chest off the beach, the night that the container washed up. It had a green cross on it.\""
          won: "{witness} comes down, moves the likeliest next victim into a neighbour's flat, and promises to speak on Sunday."
        - title: The House Call
          at: the end cottage
          job: stop
          lead: "{boss} has sent {crew} ahead to a fourth pensioner, with the doctor's bag and a flask of drugged cocoa."
          text: "They believe that the visit is a kindness. The heroes must stop them, and open the bag."
          find: In {proof}, {boss} has listed nine diabetics by age, and struck out three. Four more are bracketed for Sunday, leaving the two children.
          hint: Among the unopened post in the bag is the lost container's cargo list. It includes two hundred insulin pens, in a white chest like {underdog}'s new one.
          won: The cocoa is poured away, and the fourth patient sleeps safely. One volunteer reads the book, and takes off the armband.
      steps:
        - title: The Fridges
          at: "{home}"
          threat: "{crew} are collecting all medicines from {home}, for fair sharing."
          done: "{folk} depend on the doctor for every dose."
          stopped: "{folk} keep their own medicines, and {second} organises them to sit up in pairs."
        - title: The Cold Store
          at: the slaughterhouse
          threat: "{crew} are about to cut the power to {underdog}'s cold store, to force a confession."
          done: "The hidden insulin will spoil by Sunday night."
          stopped: The cold store hums on, and its contents are safe. {crew} go home with their wire cutters, a little ashamed.
        - title: The Move
          at: the chapel gate
          threat: "{crew} are wheeling the frailest pensioners to {stage} in their beds."
          done: "Four patients lie at {stage}, too drowsy to run."
          stopped: The beds are wheeled back to the flats. If {boss} sends for the patients on Sunday, they will be wide awake and arguing.
      finale: The island gathers on the slipway to cast {underdog} adrift. Upstairs at {stage}, {boss} is locked in with four patients, filling a syringe. The heroes must show {judge} {proof}, and get in over a roof that the sea is breaking across.
      dilemma: "{underdog} can end the killing by opening the cold store, which shows the island that three died for nothing, or keep it locked."
      ends:
        win: everyone left lives to see the ferry, and {boss} leaves on it under arrest
        lose: the children live, four more pensioners die, and nobody ever asks how
        deal: "{boss} tends the island until the boat comes, and then confesses"
      endings:
        revolution: If {underdog} opens the cold store and feeds the island, the slaughterer is put in charge of the rationing. {boss} waits for the ferry under guard.
        revelation: If {boss} is exposed but the cold store stays locked, the killings stop. The insulin runs out on Tuesday, for the old and the children alike.
        rejection: If the heroes bar their door and wait for the ferry, the deaths go on. The island casts one suspect adrift, and starts choosing another.
        reversion: If {underdog} is set adrift, the key to the cold store goes too. The storms return, and {boss} starts working out who can be spared when the food runs short.
        revocation: If a helicopter gets through with supplies, the deaths stop and are put down to the cold. {boss} holds surgery on Monday, as usual.
        reconciliation: If {boss} is shown that there is enough for everyone, the morphine is handed over for {judge} to lock away. The doctor works on until the ferry docks, and then signs a confession.
        resolution: If {boss} is stopped and the insulin shared out, nobody else dies and the doctor stands trial. {underdog} admits the looting, and digs three graves unpaid.
      tags: [murder, disease, bereavement]
