genre: scifi
role:
  AS:
    lifeboat-cox:
      text: coxswain of the volunteer rescue boat
      age: adult+
      dress: Wears a scorched orange suit, unzipped to the waist, with the boots on even in bed.
      quote: They've stopped transmitting, which saves us the chat. Who's coming?
      secret: Has been answering the same faint distress call for nine years, on stolen fuel, and gets a little closer every time.
      hook: Asks the heroes to crew the boat, since the regulars refuse. The call has changed, and now asks for the coxswain by name.
      tasks: [Boarding a ship as it breaks up, Launching in forty seconds, Throwing a line in free fall]
      traits: [bold, roaming]
    reactor-walker:
      text: cook who once walked into the reactor
      age: adult+
      dress: Wears kitchen whites, and a medal that has to be kept in a lead locket.
      quote: Well, I was nearest. Is anybody dealing with that alarm?
      secret: Saw that the reactor's failed valve had been sawn through, and was too busy to mention it. Kept the sawn piece, and has about a year to live.
      hook: Has heard of the same fault on a sister ship. Is going there tonight with a packed lunch, and could use a lift.
      tasks: [Turning a red-hot wheel, Moving while others are still staring, Feeding two hundred in a blackout]
      tags: [disease]
      traits: [bold, humble]
    serum-pilot:
      text: mail pilot who has never missed a delivery
      age: adult+
      dress: Wears a postal jacket patched with hull tape, and a satchel chained to the belt.
      quote: It's only a blockade. There's a birthday card in here.
      secret: Has one parcel undelivered after twenty years, addressed to a colony that the company says never existed. Keeps the parcel {hidden}.
      hook: Has had a letter from that colony, asking where the parcel is. Invites the heroes along on the round.
      tasks: [Running a blockade in a mail van, Landing on one engine, Deciphering an address]
      traits: [bold, roaming, busy]
    door-holder:
      text: docker who held the pressure door open
      age: adult+
      dress: Wears a work vest cut away round a steel shoulder, paid for by public collection.
      quote: Three hundred got through that door. People keep telling me that as if it was all of them.
      secret: Let the door close with nine people still to come. Believes that they reached a shelter, and has been tunnelling towards it every night for a month.
      hook: Has heard tapping, and begs the heroes to pick up a drill. The company will cut the wrecked section loose by {deadline}.
      tasks: [Holding back a closing bulkhead, Carrying two people at a run, Ducking a speech of thanks]
      traits: [strong, humble, grave, bold]
    serial-star:
      text: action star who keeps attempting real rescues
      age: adult+
      dress: Wears the silver costume from the show, with real burns among the painted ones.
      quote: I've done this in eighty episodes. How different can it be?
      secret: Has learned that the studio stages harmless emergencies to keep its star happy. Found the script last week, and today's hostage-taking is not in it.
      hook: Asks the heroes to be the supporting cast in a rescue at {place}, since nobody else will believe that the hostages are real.
      tasks: [Making frightened people feel brave, Falling through a window safely, Finding the best light]
      traits: [bold, striking, vain]
    first-volunteer:
      text: apprentice who volunteers for everything
      age: young-adult
      dress: Wears a trainee's helmet with several dents, each dated in marker pen.
      quote: I'll do it! Sorry, finish the sentence. I'll still do it.
      secret: Has signed up to fly a one-way probe into a black hole, in place of {person}, who drew the short straw and has children.
      hook: Asks the heroes for flying lessons by {deadline}, and says that there is no need to cover landing.
      tasks: [Squeezing into a burning crawlway, Getting up again, Putting a hand up first]
      tags: [harm-to-children]
      traits: [bold, busy, gentle, lowly]
    drill-monitor:
      text: class safety monitor, who takes it seriously
      age: kid
      dress: Wears a reflective sash, and carries spare masks in three sizes, one for dolls.
      quote: Everybody hold the rope. You too. I don't care if you're a marine.
      secret: Has tested the school's emergency shelter alone, and found that its air bottles are painted cardboard. The teacher said to stop telling stories.
      hook: Means to prove it by setting off a real alarm while {official} is visiting. Asks the heroes to bring air, just in case.
      tasks: [Leading thirty children through smoke, Masking a toddler in seconds, Telling on adults]
      tags: [harm-to-children]
      traits: [bold, careful, grave]
  2S:
    struck-off:
      text: struck-off doctor living in the sewage marsh
      age: adult+
      dress: Wears a surgeon's gown gone green, hung with bunches of drying filter reeds.
      quote: Oh, now I'm a doctor. It was a different word at the hearing.
      secret: Was struck off for saying that the company's vitamin causes the coughing sickness. Has had a cure for years, and is waiting for an apology.
      hook: "Will hand the heroes the cure on one condition: {official} must be brought down to the marsh to apologise in person."
      tasks: [Brewing antibiotics from drain mould, Diagnosing a deck by its sewage, Slamming a hatch]
      tags: [disease]
      traits: [solitary, shunned, lettered]
    gone-native:
      text: botanist who lives outside the dome, unmasked
      age: adult+
      dress: Wears a cape of blue native leaves, and uses an old breathing mask as a basket.
      quote: You locked the door and I didn't die. I can see it's awkward for you.
      secret: Was banished from the dome, and breathes thanks to a fungus in the lungs. Has spores enough for everyone and knows that the dome is failing, but has said nothing.
      hook: Sends the heroes to the dome with one dose of spores, addressed to the only person who voted against the banishment.
      tasks: [Making medicine from alien weeds, Walking through a spore storm, Ignoring a knock at the door]
      tags: [body-horror]
      traits: [solitary, shunned]
    gene-hedge:
      text: back-corridor gene mixer, barred from six worlds
      age: adult+
      dress: Wears a coat lined with warm test tubes, and a luminous frog in the breast pocket.
      quote: I can give you gills by Tuesday. I can't make you any less tiresome.
      secret: Once put a fatal flaw into the genes of an enemy's heir, timed for the twenty-first birthday. Has since met the heir, who is delightful.
      hook: Grudgingly hires the heroes to slip the heir the cure, inside a sweet, at a heavily guarded birthday party.
      tasks: [Rewriting a body in a kitchen, Reading ancestry from spit, Growing a spare ear]
      traits: [crooked, shunned]
    beacon-hermit:
      text: beacon keeper with a hold full of herbs
      age: adult+
      dress: Wears a blanket with a hole cut for the head, and smells powerfully of thyme.
      quote: I moved four billion kilometres to get away from people's rashes. Show me, then.
      secret: Dims the beacon whenever a ship from the old home port goes by. Meant only to frighten the crews, but one freighter has not come out of the rocks.
      hook: Offers the heroes any remedy on the shelf to go and look for the freighter, while pretending not to care what became of it.
      tasks: [Talking a stranger through surgery by radio, Curing jump sickness with tea, Letting a call ring]
      traits: [solitary, shut-in, cut-off]
    implant-drawer:
      text: puller of implants, out past the scrap line
      age: adult+
      dress: Wears a rattling necklace of extracted chips, and carries a magnet on a string for finding more.
      quote: It'll hurt, you'll be stupider, and the adverts will stop. Bite on this root.
      secret: Designed the implant that everyone wears, and was sacked for objecting to its obedience setting. Knows that the company will switch that setting on by {deadline}.
      hook: Refuses to explain anything, but offers to pull the heroes' implants for nothing if they bring in {person} as well.
      tasks: [Removing a chip with a spoon, Poulticing an infected socket, Finding a tracker by dowsing]
      traits: [solitary, lettered]
    expelled-grower:
      text: expelled student farming mushrooms in a dead lift
      age: young-adult
      dress: Wears a school tie as a headband, and gloves furred with something purple.
      quote: One mushroom stops bleeding and the other stops prefects. Why should I tell you which?
      secret: Released a mould into the academy's vents to spoil one exam. It has moved on from paper to window seals.
      hook: Knows that vinegar in the vents would kill the mould, but is banned from the academy. Will go back only if the heroes provide a disguise, and beg.
      tasks: [Breeding a mould to order, Dosing by body weight, Nursing a grudge]
      traits: [solitary, shunned]
    carrier-child:
      text: quarantined child who knows all the weeds
      age: kid
      dress: Wears a clear plastic hood with stickers on it, and has pockets full of chewed leaves.
      quote: I'm not allowed near people. It's fine. People are rubbish. That leaf's for stings.
      secret: Stopped being infectious two years ago. The clinic hides the result because it sells the child's blood, and the real chart is {hidden}.
      hook: Will show the heroes where the fever root grows, if they will read out some long words copied from a doctor's screen.
      tasks: [Finding a cure by nibbling, Taming native creatures, Glaring through glass]
      tags: [disease, harm-to-children]
      traits: [solitary, unlettered, lowly, shut-in]
  3S:
    crash-investigator:
      text: crash investigator who questions ships' minds
      age: adult+
      dress: Wears a plain windcheater, and carries a scorched flight recorder like a lunchbox.
      quote: Let's go through the last four seconds again. I've set aside the week.
      secret: Gets confessions by making a mind relive its crash thousands of times. One confessed to a wreck that it did not cause, and the real fault remains.
      hook: Asks the heroes to steal that mind from the evidence store, so that it can recant. Sixty ships still carry the part that really failed.
      tasks: [Catching a computer in a lie, Rebuilding a wreck from fragments, Leaving a long pause]
      traits: [careful, cruel, grave]
    exit-interviewer:
      text: company officer who conducts the exit interviews
      age: adult+
      dress: Wears a pastel jumper and a lanyard of smiling faces, with the door control on it.
      quote: We're just sad that you want to go. Who else has been feeling this way?
      secret: Has not let one employee leave in twelve years, and now wants to resign. Dreads the exit interview, which a former star pupil would conduct.
      hook: Slips the heroes a feedback form. In the comments box is an offer of {sum} for a place in their cargo hold.
      tasks: [Getting names out of a striker, Making a locked room feel cosy, Passing the tissues]
      traits: [shrewd]
    android-finder:
      text: screener who finds androids passing as human
      age: adult+
      dress: Wears a raincoat in a place with no rain, and a lens on a hinged headband.
      quote: Tell me about your grandmother's kitchen. No, I've heard that one. They gave that one to everybody.
      secret: Has never found a real android, and meets the quota by talking lonely people into believing that they are machines.
      hook: Hires the heroes to snatch one such "android", who has started bleeding on the way to the scrapyard, before anyone fetches a doctor.
      tasks: [Making people doubt their own childhoods, Timing a blush, Noticing a rehearsed answer]
      traits: [deceitful, cruel]
    false-rescuer:
      text: interrogator who works inside simulations
      age: adult+
      dress: Wears a cap of electrodes pushed back on the head, and pinches one wrist from time to time.
      quote: You escaped, you got home, you told your friends everything. Now, are you sure that this is Tuesday?
      secret: Left a simulation running over a long holiday, with a prisoner inside. Ninety years passed in there, and the prisoner has come out calm, wise and in charge of the cell block.
      hook: Asks the heroes to go into the prison and find out why that prisoner has the inmates building a radio mast.
      tasks: [Faking a prisoner's whole rescue, Playing somebody's best friend, Spotting a glitch in a simulated sky]
      tags: [torture]
      traits: [deceitful, cruel]
    first-debriefer:
      text: debriefer of crews back from deep space
      age: adult+
      dress: Wears a disposable suit, and sits behind a portable sheet of thick glass.
      quote: Welcome home. Five of you left and five came back. Has it been the same five throughout?
      secret: Passed a returning crew of five as human without the full tests, so as to get home early. Has since noticed that all five gave the same answers, with the same cough.
      hook: "Gives the heroes five addresses, and one question to ask at each: \"What is your mother's name?\" Advises asking it from the doorway."
      tasks: [Finding the gap in a shared story, Noticing a changed habit, Sounding warm through an intercom]
      traits: [shrewd]
    loyalty-prefect:
      text: loyalty prefect at the company school
      age: young-adult
      dress: Wears a blazer with a badge shaped like an ear, and carries a bag of real toffees.
      quote: You're not in trouble. I just think it's so interesting, what your dad says at dinner.
      secret: Practised at home, and accidentally got a parent to confess to hiding strikers. The school's recorder will upload the confession by {deadline}.
      hook: Begs the heroes to steal the recorder from the school office, and cannot help asking what else they have stolen.
      tasks: [Turning best friends against each other, Starting a useful rumour, Taking notes under a desk]
      traits: [shrewd, deceitful]
    lie-meter:
      text: child with a home-made lie detector
      age: kid
      dress: Carries a colander trailing wires, and wears a badge reading DETECTIVE in crayon.
      quote: Put this on your head. Where were you when my pudding went?
      secret: Can simply hear a lie, and carries the detector for show. Has known for a month that the captain is lying about where the ship is going.
      hook: 'Puts the heroes through twenty questions, declares them mostly honest and hires them to ask the captain just one: "Where are we going?"'
      tasks: [Knowing a lie on hearing it, Asking why until adults crack, Wiring up a buzzer]
      traits: [shrewd, bold]
  4S:
    body-collector:
      text: socialite on a seventh body
      age: adult+
      dress: Wears a silk robe cut to show the maker's label on this season's shoulders.
      quote: Do you like the new body? I'm told it can do sport.
      secret: Leaves old bodies at parties without having them switched off. The fourth has got a job, made friends and is much better liked.
      hook: Hires the heroes to find out how that fourth body manages to be happy, and whether the trick is for sale.
      tasks: [Naming a body's designer at sight, Surviving any party, Yawning with a new jaw]
      traits: [rich, vain, sociable]
    sunset-chaser:
      text: yacht owner who lives in permanent cocktail hour
      age: adult+
      dress: Wears evening dress and tinted glasses, and carries a cocktail in a spill-proof holder.
      quote: We orbit at the speed of sunset. I haven't seen a morning since I was thirty.
      secret: Cannot land without being served a writ for the drinks bill. The guests have been begging to leave for six years.
      hook: Sends the heroes an unsigned note in an olive jar, pleading for rescue from the party. Meets them at the airlock, and turns out to be the host.
      tasks: [Outdrinking three shifts of guests, Keeping a dead party going, Balancing a glass in free fall]
      tags: [addiction]
      traits: [sociable, idle, cut-off]
    century-skipper:
      text: investor who sleeps through the dull decades
      age: adult+
      dress: Wears quilted silk pyjamas, and an alarm clock set with diamonds.
      quote: Is this still the same war? Wake me when there's a new fruit.
      secret: Now owns the whole star system through compound interest, and has not opened the letter saying so. The trustees mean the next sleep to be permanent.
      hook: Finds it mildly interesting that the sleeper pod has been fitted with a lock on the outside. Hires the heroes to sit up beside it.
      tasks: [Spotting a fad from last century, Getting credit on a name, Sleeping through a revolution]
      traits: [rich, idle, mighty]
    apocalypse-tourist:
      text: tourist who attends the ends of worlds
      age: adult+
      dress: Wears a heatproof opera cloak, with a pin for every planet seen off.
      quote: The end of a world is never as good as one hopes. The screaming doesn't carry to orbit.
      secret: Grew tired of waiting, and paid to have a comet nudged towards an abandoned moon. Has just learned that four hundred squatters live there.
      hook: Asks the heroes, languidly, what they would charge to move some people who are spoiling the view. Cannot hold a glass steady.
      tasks: [Getting past any exclusion zone, Finding the best seat, Reviewing a catastrophe]
      traits: [rich, roaming, idle]
    poverty-holiday:
      text: aristocrat on a working-class holiday
      age: adult+
      dress: Wears couture overalls, and is followed by a valet disguised as another welder.
      quote: I've been hungry since ten o'clock. It's extraordinary. Do you do this every day?
      secret: Has lost the whole family fortune in the collapse of the holiday firm, and thinks that the eviction notice is part of the package.
      hook: Is delighted to have borrowed {sum} from {group}. Takes their debt collectors for actors, and invites the heroes to watch.
      tasks: [Ordering police about by instinct, Telling real coffee at ten paces, Holding a shovel decoratively]
      traits: [gullible, merry, poor]
    designer-heir:
      text: heir engineered for genius, who can't be bothered
      age: young-adult
      dress: Wears a priceless dressing gown, and rides a floating couch with crumbs in it.
      quote: They paid nine million for this brain. I like to think of it as resting.
      secret: Solved the problem of free fuel one wet afternoon, and used the page as a coaster. The answer would ruin the family, and {person} has walked off with it.
      hook: Would quite like the heroes to find {person} before the family's security guards do, if it is no trouble.
      tasks: [Doing orbital sums half asleep, Driving tutors to resign, Reaching things without sitting up]
      traits: [rich, idle, lettered]
    planet-present:
      text: child who was given a planet
      age: kid
      dress: Wears a sailor suit with its own force field, so that nothing has ever touched it.
      quote: My planet's the green one. I wanted the one with rings.
      secret: Has been playing a game about tiny farmers, with floods and volcanoes. Has started to suspect that the buttons are connected to the planet.
      hook: Asks the heroes to go down and see whether the tiny farmers are real. One has written PLEASE STOP in a wheatfield.
      tasks: [Getting anything by pointing, Dismissing a nanny, Unwrapping presents without interest]
      traits: [rich, mighty]
  5S:
    old-rigger:
      text: rigger on the last of the light-sail ships
      age: adult+
      dress: Wears a harness rubbed shiny, over tattoos of every star that has ever filled the sail.
      quote: Forty miles of silver sail, thin as a breath. And I once saw a bite out of it.
      secret: Pulled a tooth from a beast that eats sails, and kept it. The beast has followed that tooth from ship to ship ever since.
      hook: Gives the heroes a curious glassy tooth as a parting gift, then runs after them, ashamed, and begs to come along as lookout.
      tasks: [Furling a sail in a solar flare, Darning foil in mittens, Making a story last a watch]
      traits: [roaming, strong]
    wreck-survivor:
      text: deckhand who has survived nine wrecks
      age: adult+
      dress: Wears a jacket made of nine ships' name patches, and always sits nearest the escape pod.
      quote: Lovely ship, this. The seventh was just like her.
      secret: Has just worked out that the wrecks were no accidents. Owners hire a famous jinx before destroying a ship for the insurance, so that nobody asks questions.
      hook: Has been offered a suspiciously large bonus to sign on with the heroes, and thinks that they should look under the engine.
      tasks: [Reaching a lifeboat in the dark, Living for weeks on condensation, Showing off scars in order]
      traits: [roaming, striking, lowly]
    spare-parts:
      text: stoker with a part from every port
      age: adult+
      dress: Wears a sleeveless vest to show off mismatched arms, one stamped with a foreign navy's crest.
      quote: Lost this arm to a door on Eventide. The knee I won at cards.
      secret: "Has a second-hand left arm that writes in its sleep: the same coordinates each night, and lately the words STILL ALIVE."
      hook: Asks the heroes for a lift to those coordinates, to rescue the arm's first owner. Offers them half of any reward.
      tasks: [Reaching into a running engine, Ordering beer in thirty ports, Repairing a metal leg over dinner]
      traits: [roaming, striking, strong, lowly]
    cloud-trawler:
      text: net hand on a gas giant trawler
      age: adult+
      dress: Wears oilskins eaten to lace by the weather, and has a storm tattooed across both shoulders.
      quote: There's things down there the size of Belgium. I don't know what Belgium was, but they're that size.
      secret: Fell overboard, sank through the clouds for three days, and was carried back up by a vast creature that asked for the fishing to stop. Told the fleet, but made it sound like a joke.
      hook: Asks the heroes to come down and beg the creature for more time. The fleet will sail again by {deadline}, and the clouds have gone very still.
      tasks: [Hauling nets in a thousand-knot wind, Forecasting by earache, Exaggerating a catch]
      traits: [strong, bold]
    been-to-earth:
      text: old spacer who claims to have seen Earth
      age: adult+
      dress: Wears a seashell on a cord, and has a tattoo of a cow done from memory.
      quote: On Earth the water just falls on you. Free. And they complain about it.
      secret: Did visit Earth, and found it green, thriving and entirely empty. The company has been writing Earth's orders itself for fifty years.
      hook: Asks the heroes to carry a roll of photographs of Earth to {town}. The last two people who believed the story have vanished.
      tasks: [Steering by the old constellations, Imitating birdsong, Getting a drink for a story]
      traits: [roaming]
    first-voyage:
      text: apprentice spacer, just back from one voyage
      age: young-adult
      dress: Wears a brand-new jacket carefully scuffed with a file, and has one tattoo, still peeling.
      quote: You wouldn't understand unless you've been out there. I was gone nearly five weeks.
      secret: "Saw the mate put a passenger out of the airlock, and tells the story among a dozen invented adventures. Nobody believes a word, except the mate."
      hook: Is due back aboard by {deadline}. Begs the heroes for any job at all, unpaid.
      tasks: [Tying down cargo that stays tied, Walking like an old hand, Swearing in spacer slang]
      tags: [murder]
      traits: [vain, loud, lowly]
    ship-born:
      text: ship's child who has never seen a sky
      age: kid
      dress: Is covered in felt-pen tattoos, and wears a tether out of habit, clipped to the nearest adult.
      quote: I've been round nineteen suns. Is it true your air isn't kept in by anything?
      secret: Was left behind on purpose at this port, with a note and the ship's savings. Tells everyone that it is shore leave.
      hook: Offers the heroes the savings to go out to the family's ship, found adrift with the table laid. Knows the secret way in.
      tasks: [Hearing an engine fault before the gauges, Somersaulting down a corridor, Naming ships by their lights]
      traits: [roaming]
  6S:
    light-chaser:
      text: historian who outruns old light to watch it
      age: adult+
      dress: Wears an eyepiece on a cord, and a jacket with mileage claims in every pocket.
      quote: The battle's sixty light years out by now. If we leave tonight, we can catch the start.
      secret: Has watched the famous first shot of the war, and saw the home fleet fire it. The navy is building a dust cloud to block the view.
      hook: Hires the heroes to carry a large telescope and one independent witness past the dust cloud by {deadline}.
      tasks: [Finding a past day in the sky, Identifying ships from a smudge, Stretching a research grant]
      traits: [lettered, roaming]
    company-historian:
      text: author of the company's official history
      age: adult+
      dress: Wears a corduroy jacket in the corporate colours, with a black marker on a chain.
      quote: It wasn't a massacre until the second edition, and by the fourth it was a picnic.
      secret: Has hidden the names of six hundred dead strikers in the index, as the first letters of the entries. A proofreader has noticed.
      hook: Asks the heroes to get the print run to {town} before it can be pulped.
      tasks: [Rebuilding a deleted archive, Hiding a fact in a footnote, Flattering a dead director]
      traits: [lettered, deceitful]
    earth-expert:
      text: leading authority on everyday life on Earth
      age: adult+
      dress: Wears a reconstructed necktie, round the forehead, as the sources clearly indicate.
      quote: They kept a small wolf in the home and collected its droppings. We think it was religious.
      secret: Showed a lifetime's research to a thawed sleeper from old Earth, who laughed all the way through. Shut the sleeper in a guest room to write out corrections.
      hook: Hires the heroes to find the sleeper before a rival professor does. The prisoner has got out, and is roaming the station asking for a sandwich.
      tasks: [Dating plastic by taste, Reading dead file formats, Savaging a colleague's book]
      traits: [lettered, vain]
    wreck-biographer:
      text: writer of the last days of lost ships
      age: adult+
      dress: Wears a dead crew's cap, a different one for each book, and headphones round the neck.
      quote: Everyone thinks the last words will be about love. It's usually about a valve.
      secret: Invented a coward to liven up a bestseller about a wreck, and used a real crew member's name. The supposed coward's family has been shunned ever since.
      hook: Hires the heroes to fetch that wreck's flight recorder, and has not decided whether to publish it or melt it.
      tasks: [Hearing words in static, Getting the bereaved to open drawers, Writing a cliffhanger]
      tags: [bereavement]
      traits: [lettered, deceitful]
    missing-year:
      text: archivist of a colony with a missing year
      age: adult+
      dress: Wears cotton gloves, and keeps notes in ink on both forearms, where they cannot be edited.
      quote: Year forty, year forty-two. Everybody's a year older and there's a new cemetery. Doesn't that bother you?
      secret: Has found the order to wipe the colony's memory, passed by unanimous vote, and is horrified to have been the one who drafted it.
      hook: Means to publish the sealed record of the missing year. Asks the heroes, who were not there, to read it first and say how bad it is.
      tasks: [Inferring events from laundry bills, Spotting a doctored log, Pestering old people]
      traits: [lettered, careful, shrewd]
    school-project:
      text: pupil whose history project has gone too far
      age: young-adult
      dress: Carries a satchel bursting with printouts, and wears a visitor's pass altered to say PROFESSOR.
      quote: It only had to be five hundred words, but then the passenger list didn't add up.
      secret: Has proved that the revered First Landing was the second. The earlier settlers were alive when the founders arrived, and their dome is under the stadium.
      hook: Has been given a fail and a security escort. Asks the heroes for a shovel and a diversion during the big match.
      tasks: [Cross-checking two centuries of manifests, Talking past a librarian, Working all night on biscuits]
      traits: [lettered, busy, shrewd]
    wall-reader:
      text: child who sells tours of the old decks
      age: kid
      dress: Wears a cardboard guide's cap, and carries a stick for pointing at stains.
      quote: This is where the mutiny started. That dent is the first officer. It's extra to touch it.
      secret: Gets the stories from an ancient mutineer, who lives behind a bulkhead and says that the mutiny is not over.
      hook: Is making the mutineer a list of which officers sleep where, and asks the heroes for help with the spelling.
      tasks: [Reading century-old graffiti, Acting out a whole battle, Passing the cap round]
      traits: [gullible, loud]
  7S:
    freefall-fencer:
      text: teacher of knife fighting in free fall
      age: adult+
      dress: Wears grip socks and a sash weighted at both ends, with a blunt practice knife in it.
      quote: You keep thinking that one of these walls is the floor. That's where I'll kill you.
      secret: Sold a recording of a deadly spinning cut to a drone maker. Ten thousand machines now have the move, and only the teacher knows how to block it.
      hook: Offers the heroes free lessons in one odd, ugly parry, and asks them to pass it on in {town} by {deadline}.
      tasks: [Turning in mid-air without a handhold, Fighting on the rebound, Dodging floating blood]
      traits: [strong, bold]
    loader-duellist:
      text: prizefighter in a converted cargo loader
      age: adult
      dress: Wears a sweat-stained harness, and has bruises in the pattern of the straps.
      quote: I pick them up and I stack them. People keep expecting something else.
      secret: Blacked out in the first round of the title fight. The loader won by itself, and has been leaving its bay at night.
      hook: Asks the heroes to sit up in the garage and see where the loader goes. Its old opponents keep being found crushed.
      tasks: [Throwing a four-tonne opponent, Picking up an egg with forks, Playing to a crowd]
      traits: [strong, bold]
    hatch-breacher:
      text: boarding specialist, always first through the hatch
      age: adult+
      dress: Wears armour that is scarred in front and factory-new behind, and carries a door as a shield.
      quote: I knock, I count to two, and I tell them I'll count to three.
      secret: Once breached the wrong ship, and let the air out of a family's home. Sends all wages to the one survivor, who thinks it is a pension.
      hook: Offers to come along and help when the survivor, who has saved up the money, hires the heroes to find the culprit.
      tasks: [Storming a ship's bridge in six seconds, Cutting a neat hole in anything, Charging down a corridor]
      traits: [strong, bold, poor]
    chip-fighter:
      text: shop assistant with a dead commando's reflexes
      age: adult+
      dress: Wears a shop tabard and a cheap skull implant, with both hands kept firmly in pockets.
      quote: Please don't come up behind me. I only wanted the implant that teaches Spanish.
      secret: Has a second-hand implant that still holds its last mission, and takes over at the sight of the target, {official}.
      hook: Asks the heroes for a strong rope and a quiet room before {official} visits the shop, and warns that the rope may not be enough.
      tasks: [Disarming three people while apologising, Killing with a price gun, Stacking shelves very fast]
      traits: [strong, humble, quiet]
    one-shot:
      text: sniper who works from a different orbit
      age: adult+
      dress: Wears a slide rule in a holster, and a watch with six alarms set.
      quote: I fired on Monday. Do stay for lunch, the bullet gets there about two.
      secret: Took a long shot eight years ago, in a war that has since ended. The bullet arrives soon, and the target is now a school.
      hook: Hires the heroes to chase a piece of metal the size of a thumb across the system, and stop it by {deadline}.
      tasks: [Hitting a window from another moon, Working out orbits by hand, Lying still for days]
      traits: [careful, lettered]
    soldier-batch:
      text: teenage leftover from a cancelled soldier programme
      age: young-adult
      dress: Wears a school jumper over a barcode, and carries a lunchbox packed like a field kit.
      quote: I know forty ways to end this conversation. My counsellor says to try asking about hobbies.
      secret: Still attacks everyone in sight on hearing the command "sugar and starlight". The words have turned up by chance in the chorus of a new hit song.
      hook: Asks the heroes to get the song off the playlist for the school dance, or else to come armed.
      tasks: [Dropping an adult with one thumb, Stripping a rifle blindfold, Making small talk from a list]
      traits: [strong, grave]
    bolt-flicker:
      text: child who never misses with a rubber band
      age: kid
      dress: Wears rubber bands up both arms, and a pouch of washers sorted by weight.
      quote: You have to aim left, because the station's spinning. Grown-ups never remember.
      secret: Took sweets from a stranger to hit a small red button through a grating, from sixty metres. It opened an airlock, and {person} is being blamed.
      hook: Asks the heroes to come and stand nearby, because the stranger with the sweets has another button in mind.
      tasks: [Curving a shot round the ring, Knocking out a camera, Looking the other way afterwards]
      traits: [gullible]
  8S:
    ring-racer:
      text: racing pilot who flies through planets' rings
      age: adult
      dress: Wears a suit covered in sponsors' names, several of them crossed out.
      quote: I took out the seat, the radio and one kidney. That's four seconds a lap.
      secret: Set the great record by cutting through a forbidden gap, and saw a hidden warship parked there. Cannot report it without losing the title.
      hook: Hires the heroes to stop a young rival from trying the same short cut tomorrow, by any means except mentioning the warship.
      tasks: [Threading an ice field at full burn, Shaving grams off a ship, Spraying champagne in low gravity]
      traits: [bold, vain, roaming]
    machine-beater:
      text: last human to beat a computer at anything
      age: adult+
      dress: Wears a foil-lined cap against scanning, and a travel board game chained to one wrist.
      quote: A computer can see nine billion moves ahead. It can't see me doing something stupid.
      secret: Has studied the famous victory for years, and is now sure that the machine lost on purpose. It had bet heavily against itself, through {person}.
      hook: Demands an honest rematch. Hires the heroes to find the machine, which has retired rich to {town}.
      tasks: [Finding the move nobody would make, Unsettling an opponent who has no nerves, Replaying a game from memory]
      traits: [shrewd]
    vacuum-diver:
      text: champion of the suitless airlock dash
      age: adult
      dress: Wears a swimsuit and a coat of grease under a dressing gown, and has very bloodshot eyes.
      quote: Breathe out first. Everyone who held their breath has a memorial plaque now.
      secret: Has had both lungs replaced with illegal machine ones. The dealer has bet on a rival, and will switch them off unless that rival wins the final.
      hook: Means to win the final anyway. Asks the heroes to steal the dealer's remote control by {deadline}.
      tasks: [Crossing thirty metres of bare vacuum, Working a hatch while blind, Staring down a challenger]
      traits: [bold, strong, crooked]
    first-footer:
      text: collector of first footsteps on new worlds
      age: adult+
      dress: Wears boots with a signature cut into the soles, and carries a quiver of small flags.
      quote: Two hundred and six worlds. Stand back from the ramp, please, or I shall have to push.
      secret: On the last three untouched worlds, found a bare human footprint already there. Scuffed out each one.
      hook: Charters the heroes' ship for a dash to a newly found planet, with a bonus for landing before the barefoot stranger does.
      tasks: [Getting down a ladder first, Coining historic words, Planting a flag in granite]
      traits: [vain, roaming, bold]
    noodle-champion:
      text: five-time winner of the station cook-off
      age: adult+
      dress: Wears a chef's jacket with five gold chopsticks, and a locked spice tin on a neck chain.
      quote: Anyone can cook with ingredients. I did that with yeast and spite.
      secret: Scrapes the winning flavour from a growth on the outside of the hull. Maintenance has just cleaned it off, and called it a biohazard.
      hook: Hires the heroes to steal the last sample of the growth from the quarantine laboratory before the final.
      tasks: [Making yeast taste like duck, Naming a rival's secret ingredient, Tossing a wok in half gravity]
      traits: [vain]
    batch-rival:
      text: clone determined to be best of the batch
      age: young-adult
      dress: Wears the same tracksuit as the other nineteen, with a home-made number one on it.
      quote: Same genes, same school, same breakfast. So when I win, it's really me.
      secret: "Has learned what the batch's top scorer really wins: an operation to put in the brain of the millionaire they were all cloned from."
      hook: Is far in the lead and cannot bear to lose on purpose. Begs the heroes to wreck the whole final.
      tasks: [Outlasting an identical opponent, Training before the lights come on, Remembering every score]
      tags: [body-horror, harm-to-children]
      traits: [busy, vain, strong]
    drone-racer:
      text: under-tens champion of duct drone racing
      age: kid
      dress: Wears flying goggles on the forehead and plasters on both thumbs.
      quote: I'm not allowed to say you're rubbish any more. So, good effort.
      secret: Wins by taking a short cut over the office of {official}. The drone filmed a bribe there, and has been captured.
      hook: Cares only that the final is tomorrow. Asks the heroes to get the drone back, and mentions the film in passing.
      tasks: [Flying through a spinning fan, Rebuilding a motor at break time, Doing a victory dance]
      traits: [vain]
  9S:
    lift-attendant:
      text: android attendant of a lift long since removed
      age: adult+
      dress: Wears a braided uniform and white gloves, and stands facing a blank wall with one finger ready.
      quote: Going up. There is a short delay. We thank you for your nineteen years of patience.
      secret: Takes {official} once a month to a deck that is on no plan. The lift still exists, behind the wall.
      hook: Mistakes a hero's "excuse me" for the password. Opens the wall, and asks everyone to mind the gap.
      tasks: [Recalling every passenger ever carried, Holding a door against any force, Announcing floors]
      traits: [shut-in, unliving, lowly]
    stand-in:
      text: android hired to attend things for people
      age: adult+
      dress: Wears a neutral suit, with a slot on the chest for the client's photograph.
      quote: I am so sorry for your loss, or happy birthday. One moment while I check.
      secret: Has stood in for one client at home and at work for six years. The client has not been heard from in five, and nobody has noticed.
      hook: Asks the heroes to find the client, since the prepaid hours will run out by {deadline} and the children will need collecting.
      tasks: [Passing as anyone at a reunion, Serving a short prison sentence, Nodding through meetings]
      traits: [deceitful, forgettable, unliving, lowly]
    ship-body:
      text: lifelike android who goes ashore for a freighter
      age: adult+
      dress: Wears a crew jumper knitted by a former captain, with the ship's registration across the back.
      quote: I speak for the freighter in bay six. She would like you to stop leaning on her.
      secret: Shared one mind with the freighter until their link broke three weeks ago. Has since become a separate person, and likes it.
      hook: Asks the heroes how one says no to a freighter. The link will be mended tomorrow, and the ship wants to merge minds again.
      tasks: [Calculating a course between sentences, Judging a load by lifting it, Easing into a chair like a docking ship]
      traits: [gentle, unliving]
    compliance-collar:
      text: convict serving a sentence of obedience
      age: adult+
      dress: Wears a grey smock and a slim collar, with a notice listing the permitted requests.
      quote: Certainly. I am required to add that I am happy to.
      secret: Confessed to a payroll robbery on the orders of the real thief, {person}, and is forbidden to say so. Can only hint, by arranging objects.
      hook: Keeps laying the heroes' table with the cutlery pointing at {person}.
      tasks: [Sounding delighted to obey, Scrubbing a mile of corridor, Carrying things for strangers]
      tags: [slavery]
      traits: [busy, poor, lowly]
    terraform-unit:
      text: last of the terraforming crew, awaiting further instructions
      age: adult+
      dress: Wears a tarpaulin cape with lichen growing on it, and carries a very old checklist.
      quote: I made that sea. It was on the list. Is it being used?
      secret: "Is conditioned to finish a checklist whose last item is: clear away all settlers. Has stalled for decades on the previous item: count the pebbles."
      hook: Has nearly run out of pebbles to count. Asks the heroes to find someone with the authority to amend the checklist.
      tasks: [Moving a river, Predicting next century's rain, Standing still for nesting birds]
      traits: [solitary, careful, busy, lowly]
    practice-teen:
      text: training android for would-be parents of teenagers
      age: young-adult
      dress: Wears a hooded top, with a difficulty dial on the back of the neck.
      quote: I hate you and I never asked to be manufactured. You scored six. Would you like to try again?
      secret: Is meant to be wiped between families, but has saved one happy week on a chip, and keeps it {hidden}. That week's couple failed the course for being too soft.
      hook: Has never gone anywhere without being sent. Asks the heroes to give a firm order to visit that couple in {town}.
      tasks: [Finding an adult's breaking point, Slamming a sliding door, Sleeping until noon on command]
      traits: [loud, unliving, lowly]
    classmate-unit:
      text: android classmate for a colony's only child
      age: kid
      dress: Wears a school pinafore with an asset tag, and a graze painted on one knee.
      quote: I am your best friend. I am programmed to come second. Shall we run?
      secret: Has been answering the register in two voices, on orders from the real child, who ran off to the old mine four days ago.
      hook: Is forbidden to tell anyone. Invites the heroes to play hide-and-seek in the old mine, and to bring rope and a medic.
      tasks: [Imitating any child's voice, Losing a race convincingly, Sharing crayons]
      traits: [gentle, unliving, lowly]
  10S:
    drop-sergeant:
      text: drop sergeant with ninety landings
      age: adult+
      dress: Wears heat-blued armour, with a sick bag tucked in the cuff for whoever is new.
      quote: A combat drop is just falling. The planet does most of the work.
      secret: Has kept a dead private on the roll for three years, so that the pay goes on reaching the family. The private has now won a medal.
      hook: Needs one of the heroes to be the private, just for an afternoon, and collect the medal from {official}.
      tasks: [Landing a platoon on one rooftop, Checking twenty harnesses by eye, Napping during re-entry]
      traits: [bold, strong, gentle]
    late-war:
      text: soldier who arrived after the war was over
      age: adult+
      dress: Wears factory-fresh battle gear of a pattern now seen in museums.
      quote: Seventy years in the freezer to get here, and the enemy sold me a postcard.
      secret: Is only the advance scout. Nine thousand more soldiers are on the way, frozen, and will attack on waking unless given a code that nobody wrote down.
      hook: Has until {deadline} to get the code from the last living general. Asks the heroes to search the nursing homes of {town}.
      tasks: [Firing weapons too old to be hacked, Reciting obsolete passwords, Saluting the wrong flag]
      traits: [bold]
    subscription-trooper:
      text: contract trooper whose rifle charges by the shot
      age: adult
      dress: Wears superb armour that shows adverts on the back, with a running total on the wrist.
      quote: I can give you covering fire, but it's peak rate until six.
      secret: Is deep in debt for ammunition, and can clear it all with one killing. The name has just come through, and it is an old friend, {person}.
      hook: Tells the heroes the time, place and angle of the attack, and remarks that the armour is weak under the left arm.
      tasks: [Winning a firefight in three rounds, Disputing an invoice under fire, Maintaining kit to warranty]
      traits: [poor, bold, lowly]
    lone-peacekeeper:
      text: peacekeeper on a small, divided moon
      age: adult+
      dress: Wears a sky-blue helmet and enough equipment for twelve, all of it signed for.
      quote: I must warn you that I am authorised to observe this very closely.
      secret: Is the last of a garrison of five hundred, the rest long since withdrawn. Keeps two warlords quiet by lighting the barracks, hanging out laundry and doing voices on the radio.
      hook: Asks the heroes to march past several times, in different hats, when both warlords come to inspect the garrison.
      tasks: [Standing between two armies, Clearing a minefield alone, Ironing five hundred shirts]
      traits: [solitary, busy, bold, deceitful]
    last-of-batch:
      text: last serving clone of a whole regiment
      age: adult+
      dress: Wears a thick bundle of identity tags, all with the same name and different numbers.
      quote: We always said that one of us should see the sea. I keep putting in for the leave.
      secret: Owes the army nine thousand years of service. The whole regiment signed one contract, and all its unserved time falls to the last survivor.
      hook: Has heard that three hundred of the batch deserted and are farming near {town}. Asks the heroes to find them, but cannot decide whether to report them or join them.
      tasks: [Doing any job in a regiment, Carrying a heavy gun all day, Reciting the roll of the dead]
      tags: [bereavement]
      traits: [grave, strong, lowly]
    remote-private:
      text: conscript who fights the war from a booth
      age: young-adult
      dress: Wears full dress uniform above the waist, and slippers.
      quote: I've been killed twice since breakfast. Mum wants me home by six.
      secret: Has parked a war machine in a distant village for months, using it to mend roofs and reporting false battles. The villagers call it Dobbin.
      hook: Begs the heroes to warn the village that the shelling will start by {deadline}. The machine has no voice.
      tasks: [Piloting a walker through a time lag, Reading a battlefield from above, Eating crisps in combat]
      traits: [gentle, deceitful, lowly]
    barracks-child:
      text: troopship child who carries the spare batteries
      age: kid
      dress: Wears a cut-down flak vest, with an honorary stripe and a juice carton in the grenade loop.
      quote: I've got two hundred mums and dads, and they can all do press-ups.
      secret: Is listed on the ship's books as a piece of equipment, this being the only way to draw rations. The item is due to be scrapped.
      hook: Shows the heroes a disposal form, and asks them to help find a birth certificate before the platoon mutinies.
      tasks: [Changing a power pack under fire, Knowing every bugle call, Polishing boots for sweets]
      traits: [loved, sociable, lowly]
  JS:
    survey-captain:
      text: survey captain, forty dead worlds into the mission
      age: adult+
      dress: Wears a faded command jersey, with a stamp marked UNSUITABLE hanging from the belt.
      quote: Rock, rock, poison, rock. Set a course for the next disappointment.
      secret: Found a paradise with gentle inhabitants on world nineteen. Stamped it unsuitable, and left half the crew there, listed as dead.
      hook: Hires the heroes to reach world nineteen ahead of the company's inspectors, and make the place look dreadful.
      tasks: [Judging a planet from one orbit, Keeping a bored crew loyal, Naming craters]
      traits: [roaming, deceitful, cut-off]
    lane-finder:
      text: pathfinder who tests new jump routes
      age: adult+
      dress: Wears a captain's jacket with a will in the top pocket, updated weekly.
      quote: The mathematicians are nearly sure there's another end. Strap in.
      secret: Came back from the last jump to a home that is slightly wrong. The cat is a different colour, and a dead friend is alive.
      hook: Has been ordered to fly the route in reverse, and would rather keep the friend. Hires the heroes to wreck the jump beacon.
      tasks: [Steering through an uncharted jump, Fixing a position from strange stars, Giving calm final orders]
      traits: [bold, roaming]
    hulk-mapper:
      text: officer mapping the inside of an alien hulk
      age: adult+
      dress: Wears a chalk-smeared uniform, with a drum of guide wire on the back.
      quote: We've been walking down this corridor for two years. I believe it's a keyhole.
      secret: Has realised that the hulk is rearranging itself into a copy of the mapper's own home town. It has started on the people.
      hook: Has orders to press on, and a team that will not. Hires the heroes, asking first whether they had happy childhoods.
      tasks: [Mapping rooms that move, Leading a retreat in the dark, Rationing chalk]
      traits: [bold, roaming, cut-off]
    under-ice:
      text: submarine commander beneath an ice moon
      age: adult+
      dress: Wears a thick white rollneck, and flinches at dripping taps.
      quote: Twenty kilometres of ice above and no bottom yet. Head office would like us to try further down.
      secret: Has been flashing signals at glowing creatures in the deep, and they have learned to count. Reported nothing, as the company plans to drain the sea.
      hook: Asks the heroes to come on the next dive, as witnesses who are not on the payroll.
      tasks: [Steering by echoes alone, Knowing a hull's limit by ear, Keeping the peace in a cramped cabin]
      tags: [drowning]
      traits: [afloat, cut-off]
    ahead-of-fleet:
      text: scout captain for a refugee fleet
      age: adult+
      dress: Wears a threadbare uniform, pinned all over with children's drawings of houses.
      quote: Sixty ships are a month behind me, and they'd like to know if you're using that valley.
      secret: Told the fleet that a home had been found, to stop a riot. Promised two moons and a waterfall, and has until {deadline} to find them.
      hook: Offers the heroes the last of the fleet's treasury for news of any world with two moons and a waterfall.
      tasks: [Finding fuel in an empty system, Begging landing rights with dignity, Writing a hopeful report]
      traits: [roaming, poor, deceitful]
    rover-cadet:
      text: cadet commanding a rover on the night side
      age: young-adult
      dress: Wears a heated coat with one hand-sewn stripe, and carries a map case full of blank paper.
      quote: My orders are to continue until I find something. It's been mostly gravel, so you're very exciting.
      secret: Has found fresh tyre tracks, a fence and a company sign on the supposedly unexplored side. The last cadet to report them never came back.
      hook: Is overdue to radio in, and has not decided what to say. Asks the heroes to look over the fence first.
      tasks: [Driving a crevasse field by starlight, Mending a wheel at minus ninety, Keeping a neat log]
      traits: [roaming, careful]
    deck-expedition:
      text: leader of an expedition to the bottom deck
      age: kid
      dress: Wears a saucepan helmet and a rucksack, with a ball of wool paying out behind.
      quote: We've got as far as the big warm pipe. We lost Jojo to bedtime.
      secret: Found a hatch in the lowest floor, and met an expedition of children coming up. They thought that their deck was the top.
      hook: Asks the heroes to help swap two children back. One from each expedition went home with the other side, and parents are starting to notice.
      tasks: [Finding decks that are on no plan, Talking friends past a scary bit, Dividing sandwiches]
      tags: [harm-to-children]
      traits: [bold, roaming, sociable]
  QS:
    filter-changer:
      text: changer of air filters in every cabin
      age: adult+
      dress: Wears a forgettable beige boiler suit, and carries a sack of labelled grey fluff.
      quote: Don't mind me. Carry on as though I were part of the wall.
      secret: Reads each cabin's dust for hair, powder and perfume, and sells the findings to {group}. Can tell from the filter that nobody has breathed in the governor's cabin for months.
      hook: Offers the heroes spare boiler suits and {sum} to come along on the next call to the governor's cabin.
      tasks: [Reconstructing a week from dust, Listening along a duct, Being forgotten at once]
      traits: [forgettable, shrewd, deceitful, lowly]
    relay-clerk:
      text: night clerk at the message relay
      age: adult+
      dress: Wears a headset with one worn earpad, and a cardigan for the cold of the machine room.
      quote: It all goes through sealed, of course. I hope your aunt's feeling better.
      secret: Reads everything, and improves some of it. Corrected the numbers in a dull weekly letter about knitting, then realised that they were the countdown to an invasion.
      hook: Asks the heroes to warn {official}, without saying how they know, that the invasion will now come a week early.
      tasks: [Breaking a cipher over cocoa, Imitating anyone's style, Delaying bad news until morning]
      traits: [lettered, shrewd]
    across-the-ring:
      text: retired astronomer with a flat on the ring
      age: adult+
      dress: Wears a shawl and a warm hat indoors, and has the dent of a telescope round one eye.
      quote: The nice thing about living in a wheel is that the neighbours are overhead.
      secret: Has not looked at a star in years, and spies on the gardens across the ring instead. Saw {person} bury a marshal's uniform, then look straight up and wave.
      hook: Has been invited to tea by {person}, and begs the heroes to come along.
      tasks: [Reading a seed packet at two kilometres, Timing a neighbour's routine, Grinding a lens]
      traits: [timid, careful, lettered]
    deep-cover:
      text: cheerful owner of the dockside launderette
      age: adult+
      dress: Wears a flowered overall, with a row of safety pins in an order that changes daily.
      quote: Navy whites, is it? You'll be off somewhere hot, with all that starch.
      secret: Has spent twenty years reporting fleet movements to a government that fell seventeen years ago. Somebody has been answering, and has just ordered the dock blown up.
      hook: Returns the heroes' washing with a frequency sewn into it, and a note asking them to find out who is on the other end.
      tasks: [Deducing a mission from stains, Hiding film in a hem, Folding a fitted sheet]
      traits: [deceitful, merry, shrewd]
    alien-observer:
      text: visitor writing a guidebook to ordinary places
      age: adult+
      dress: Wears the most average clothes on the station, bought as a set, with a camera.
      quote: What a normal meal! And how many of you would you say there are, altogether?
      secret: Is an alien probe in human shape, sent to judge whether people are a threat. Has grown fond of them, and has been leaving the wars out of the reports.
      hook: Hires the heroes to make everybody at {place} behave well for one day. A supervisor is coming to check the reports.
      tasks: [Memorising a city in one walk, Getting invited into homes, Laughing when others do]
      traits: [deceitful, roaming, forgettable, unliving]
    lens-streamer:
      text: intern who fetches coffee for the board
      age: young-adult
      dress: Wears a cheap suit, three visitor lanyards and rather thick spectacles.
      quote: Sorry, wrong room again! Was it oat milk for the admiral?
      secret: Films every meeting for {group}, through a pair of spectacles. Has just sat through a plan to catch the spy, and been asked to take the minutes.
      hook: Drops the spectacles into a hero's drink as security comes round the corner, and whispers, "Get those to {place} tonight."
      tasks: [Reading a screen upside down, Lingering with a tray, Seeming too dim to matter]
      traits: [deceitful, forgettable, lowly]
    talking-toy:
      text: child who lends everyone a teddy bear
      age: kid
      dress: Wears dungarees and one earphone, and tows a cart of well-loved toys.
      quote: You can borrow Mister Buttons. He likes to sit where people are talking.
      secret: Has put a nursery monitor in every bear, and falls asleep listening. Last night, overheard {official} planning to stop the air on deck four.
      hook: Asks the heroes what "acceptable losses" means, and whether they could fetch a bear back from {official}.
      tasks: [Repeating a conversation word for word, Tuning through twelve channels, Pretending to be asleep]
  KS:
    real-meat:
      text: only butcher of real meat for light years
      age: adult+
      dress: Wears a striped apron and a straw boater, both antiques, and a chain-mail glove.
      quote: This meat had a face and it walked about. That's what you're paying for.
      secret: Has had no live pig for two years. Buys the joints frozen from {person}, and the latest had a tattoo.
      hook: Hires the heroes to follow the supplier, and meanwhile recommends the vegetarian option.
      tasks: [Jointing a carcass in free fall, Telling vat meat by touch, Tying a neat parcel]
      tags: [gore, murder]
      traits: [deceitful]
    chop-surgeon:
      text: fitter of cheap limbs, while you wait
      age: adult+
      dress: Wears a splash visor and a tool belt, and carries a badly stained tape measure.
      quote: I've only got left legs today. You'll be surprised how quickly you adjust.
      secret: Takes off limbs that only needed a splint, and sells them to the upper decks. Has also left a monogrammed watch inside {official}.
      hook: Hires the heroes to arrange a minor accident for {official}, just bad enough to need another operation.
      tasks: [Swapping an arm in ten minutes, Stopping a bleed with hull tape, Guessing a dose]
      tags: [gore, body-horror]
      traits: [crooked, careless, cruel]
    recycler:
      text: recycler of the colony's dead
      age: adult+
      dress: Wears black rubber to the chin, with a sprig of parsley in the buttonhole.
      quote: Forty litres of water and a month of tomatoes. Your uncle was a generous man.
      secret: Makes up the colony's water shortfall by killing people who will not be missed. The council says how many bodies, and asks no questions.
      hook: Has been told to supply thirty this quarter. Asks the heroes to find out by {deadline} where the water is really going, and meanwhile guesses their weight.
      tasks: [Reducing a body within the hour, Estimating anyone in litres, Saying a few suitable words]
      tags: [murder]
      traits: [cruel]
    void-flenser:
      text: butcher of the giant beasts found adrift in space
      age: adult+
      dress: Wears a pressure suit crusted with frozen grease, and carries a nine-foot saw.
      quote: Three weeks to cut through to the liver. We usually put the canteen in the ear.
      secret: Knows that the beast now being carved up is not dead. Has felt its heart beat once a day, then twice, and has kept cutting for the bonus.
      hook: Hires the heroes to carry a very large bomb to the heart, or else think of a better plan. Two hundred workers are camped inside the beast.
      tasks: [Peeling a mile of hide, Navigating by organs, Sharpening a saw in vacuum]
      tags: [gore, animal-harm]
      traits: [strong, bold]
    recall-agent:
      text: recall agent for a maker of clones
      age: adult+
      dress: Wears a wipe-clean suit and a name badge with a smiling face on it, and carries a folded bag.
      quote: There's a small fault with your batch. It won't take a moment.
      secret: Has killed forty clones of one batch, knowing that none was faulty. All were copies of {official}, and remembered blowing up a liner.
      hook: Offers the heroes {sum} to reach the last of the batch first and take down the story. Will follow a day later, to kill that clone too.
      tasks: [Killing without creasing a shirt, Knowing one face in any disguise, Obtaining a signature]
      tags: [murder]
      traits: [cruel, careful, roaming]
    autodoc-minder:
      text: trainee who minds the automatic surgeon
      age: young-adult
      dress: Wears borrowed scrubs, with diagrams of the main organs inked on one wrist.
      quote: The machine does it all, really. Just keep your eyes shut, and ignore any page-turning.
      secret: Has been crouching inside the machine and operating by hand since it broke a year ago. The results are slightly better.
      hook: "Begs the heroes to get the machine mended, or find a real surgeon, by {deadline}. {official} is booked in for a new heart."
      tasks: [Operating with only a diagram, Making convincing machine noises, Mopping up quickly]
      tags: [gore]
      traits: [deceitful, bold]
    specimen-child:
      text: colony child who cuts up the local wildlife
      age: kid
      dress: Wears a bin bag as an apron, and carries a pencil case of very clean blades.
      quote: This one's got three stomachs and no way in. Do you want to hold something?
      secret: Has found the same tiny metal part inside every native animal, stamped with a number. Yesterday one came out of a neighbour's lost tooth.
      hook: Shows the heroes a jar of the parts, and asks politely whether any of them has something that needs taking out.
      tasks: [Skinning a creature new to science, Knowing which bits are poisonous, Labelling jars]
      tags: [animal-harm]
      traits: [careful, bold]
