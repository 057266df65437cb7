genre: modern
role:
  AD:
    stop-smoking:
      text: hypnotherapist above the vape shop
      age: adult+
      dress: Wears a soft grey cardigan and felt slippers, and a watch that ticks a little slowly.
      quote: You don't have to sit down. You might just notice how heavy your coat is getting.
      secret: Cured {official} of smoking, and in the third session heard all about a hit-and-run. The recording is {hidden}.
      hook: The patient has begun to remember talking, and has booked a late appointment. Asks the heroes to sit in the waiting room.
      tasks: [Recovering a half-seen number plate, Slowing someone's breathing, Ending on the hour]
    timeshare:
      text: holiday-home seller who has never heard no
      age: adult+
      dress: Wears a cream linen suit in February, and holds out an uncapped pen.
      quote: Don't buy anything. I mean it. Just tell me who you'd have on the balcony with you.
      secret: Has sold the same seaside flat to fourteen families, and so far has kept their holidays from overlapping.
      hook: All fourteen want the same week. Offers {sum} to anyone who can put thirteen of them off going.
      tasks: [Getting a signature before the coffee cools, Spotting who decides in a couple, Reading upside down]
    retreat:
      text: founder of a barefoot retreat for executives
      age: adult+
      tags: [confinement]
      dress: Wears undyed wool and no shoes, and carries a basket for other people's phones.
      quote: The gate is always open. I'm only curious why you feel the need to look at it.
      secret: Wanted only to fill a damp farmhouse for one summer. Now thirty guests have sold their homes, and will not let their teacher leave.
      hook: Slips the heroes a note during silent breakfast, offering {sum} to be convincingly kidnapped.
      tasks: [Making a banker weep with gratitude, Holding eye contact, Charging for lentils]
    negotiator:
      text: police negotiator with a late-night radio voice
      age: adult+
      dress: Wears a headset and a stab vest over a pyjama top, with a flask in each pocket.
      quote: That sounds like a horrible day. Shall we get some chips sent in, and you start from breakfast?
      secret: Ended a siege by promising to look after the gunman's mother and the stolen money. Has kept both promises for nine years.
      hook: The gunman is out, and the mother's care has used up every penny. Asks the heroes to come to {place} and help break the news.
      tasks: [Talking a gun onto the floor, Hearing a second person on the line, Ordering food for forty]
    spin:
      text: adviser behind three unlikely election wins
      age: adult+
      dress: Carries three phones and a spare tie, and keeps rosettes of every colour in one pocket.
      quote: By Thursday you'll think this was your idea. I shan't mind. I never do.
      secret: Got {official} appointed for a bet, on a career made up over lunch. The napkin, signed by both gamblers, is {hidden}.
      hook: The appointee has stopped taking calls and started having policies. Offers {sum} for help arranging a downfall.
      tasks: [Turning a scandal into sympathy, Planting a phrase, Leaving a photograph just in time]
    mentalist:
      text: sixth-former who reads minds in the precinct
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a charity-shop waistcoat, with a marker pen behind one ear and sealed envelopes up both sleeves.
      quote: Think of someone you haven't rung lately. Oh, that's sad. You should, you know.
      secret: Guessed a stranger's safe combination in front of a crowd, as a trick. Someone in that crowd used it the same night.
      hook: The burglar wants another number by {deadline}, and has sent a photograph of the school gates. Begs the heroes for help.
      tasks: [Guessing a PIN from a face, Gathering a crowd, Forcing a card]
    raffle:
      text: record-breaking seller of school raffle tickets
      age: kid
      dress: Wears a blazer one size too big, on purpose, and carries a card reader.
      quote: It's all right. Nobody else wanted one either. I'll just stand here until it stops raining.
      secret: Told the whole street that first prize is a car, and took {sum}. First prize is a hamper.
      hook: The draw is on Saturday and the neighbours are clearing their garages. Turns enormous eyes on the heroes and asks if they have a car.
      tasks: [Getting a tenner from a bailiff, Wobbling the lower lip, Having no change]
  2D:
    pathologist:
      text: night pathologist who chats to the patients
      age: adult+
      tags: [murder]
      dress: Wears green scrubs and white rubber clogs, with a dab of menthol under the nose.
      quote: Do speak up, Mr Harris likes to be included. He's been telling me all about his last supper.
      secret: Signed off a poisoning as heart failure, on orders from {official}, but kept a sample in the staff freezer, labelled as soup.
      hook: A second body has come in with the same blue fingernails. Needs the heroes to get the frozen sample to a laboratory in {town}.
      tasks: [Timing a death to the hour, Reading a job from the hands, Stitching neatly]
    podcaster:
      text: true-crime podcaster on a fifth series
      age: adult+
      tags: [murder]
      dress: Carries a furry microphone, and wears a hoodie printed with a dead stranger's school photograph.
      quote: Could you say that again, but slower, and sort of trail off at the end?
      secret: Found the famous victim alive and well in {town}, during series two. Has made three more series about who did it.
      hook: Listeners have decided that {person} is the killer, and are gathering outside the house. Asks the heroes to fetch the living victim, who does not want to be found.
      tasks: [Finding the witness the police missed, Pausing ominously, Advertising mattresses]
    griefbot:
      text: start-up founder whose app texts as the dead
      age: adult+
      tags: [bereavement]
      dress: Wears a black polo neck, and carries a tablet that lights up with other people's grandmothers.
      quote: Give me ten years of her messages and she'll be nagging you again by teatime. First month's free.
      secret: The software has never worked. Sits up all night typing as two hundred dead people, and has grown fond of their families.
      hook: A customer has told her dead husband, through the app, that she means to harm {person}. Asks the heroes to stop it without saying how they knew.
      tasks: [Writing in anyone's voice, Getting into a dead person's phone, Pitching to investors]
    heir-hunter:
      text: heir hunter, first to every lonely funeral
      age: adult+
      tags: [bereavement]
      dress: Wears a reversible coat, black side out, with a family tree rolled under one arm.
      quote: I have some sad news about a man you've never heard of. Do sit down. It's six figures.
      secret: Invented a nephew for a recluse who died without kin, and has been drawing the nephew's inheritance for six years.
      hook: A solicitor insists on meeting the nephew by {deadline}. Asks one of the heroes, who has the family chin, to play the part.
      tasks: [Tracing a cousin across three continents, Reading a worn headstone, Breaking news on doorsteps]
    cryonics:
      text: caretaker of nine frozen millionaires
      age: adult+
      tags: [body-horror]
      dress: Wears a parka and elbow-length insulated gloves, with a thermometer on a lanyard.
      quote: We don't say dead here. We say waiting. Please don't lean on Sir Malcolm.
      secret: Lost the power for a whole bank holiday, and quietly buried the client in tank four. The tank now holds supermarket turkeys.
      hook: That client's family want a DNA sample to settle a will. Offers the heroes {sum} to dig the body up by night.
      tasks: [Keeping anything cold through a blackout, Reassuring impatient heirs, Reading a frosted dial]
    taxidermy:
      text: teenage taxidermist with an online shop
      age: young-adult
      tags: [animal-harm]
      dress: Wears black lace and a head torch, and carries a cool box that is not for lunch.
      quote: It was already dead. They're always already dead. Now it's dead and it plays the banjo.
      secret: Restuffed an old badger from a house clearance and found {valuable} inside, along with a stranger's finger bone.
      hook: Someone is buying up every animal from that clearance, and has traced the badger. Asks the heroes to be there when the buyer calls.
      tasks: [Naming a species from one bone, Setting glass eyes straight, Posting awkward parcels]
    pet-funerals:
      text: undertaker to the estate's hamsters
      age: kid
      tags: [animal-harm, murder]
      dress: Wears a black school jumper inside out, and carries a trowel and a choice of shoeboxes.
      quote: It's fifty pence with a hymn. For a pound I'll say he never bit anybody.
      secret: Dug a grave for a guinea pig behind {place} and found a hand with a ring on. Moved the guinea pig along a bit.
      hook: Thinks everyone should have a proper funeral. Shows the heroes the ring, and asks what name to write on the lolly-stick cross.
      tasks: [Comforting a sobbing grown-up, Sizing a box by eye, Playing hymns on the recorder]
  3D:
    plumber:
      text: emergency plumber, booked until March
      age: adult+
      dress: Wears kneepads over everything, with a pencil behind each ear and a phone that never stops buzzing.
      quote: Who did this? No, don't tell me, I know his work. I was at his sentencing.
      secret: Found {sum} behind a customer's bath, took it, and tiled the panel back beautifully. The customer was in prison at the time.
      hook: The customer is home and has rung about the bath. Needs the heroes to help raise the money and put it back behind the panel first.
      tasks: [Tracing a leak through three flats, Working by touch alone, Sucking air through the teeth]
    legacy-coder:
      text: last programmer who understands the council payroll
      age: adult+
      dress: Wears a fleece from a firm that folded decades ago, and two pairs of glasses.
      quote: Don't touch line nine hundred. It doesn't do anything, but without it the bin men don't get paid.
      secret: Keeps twelve laid-off colleagues on the payroll, filed as lamp posts. The list is {hidden}.
      hook: Consultants are coming to count the lamp posts. Asks the heroes to put up twelve by {deadline}.
      tasks: [Reviving a forty-year-old computer, Finding one wrong comma, Outlasting a reorganisation]
    locksmith:
      text: locksmith who does the evictions
      age: adult+
      dress: Wears a brown warehouse coat, dragged down on one side by blank keys.
      quote: I don't take sides, I just change the lock. You might want to go and fetch the baby's things.
      secret: Posts every evicted family a key to the new lock. Half the city's empty flats have people tiptoeing about in them.
      hook: One of those blocks is to be demolished as vacant. Asks the heroes to get forty people out unseen by {deadline}.
      tasks: [Cutting a key from a photograph, Opening a door without a mark, Avoiding eye contact]
    crane:
      text: tower crane operator with the city's best view
      age: adult
      tags: [murder]
      dress: Wears a harness over a thermal vest, with binoculars and a sandwich tin clipped to it.
      quote: It takes me twenty minutes to climb up there, so whatever it is, ask me now.
      secret: Saw {official} push someone off a penthouse terrace. Has been living in the cab, against every rule, and cannot admit to being there.
      hook: Someone has loosened a rung of the ladder, very high up. Asks the heroes to watch the site overnight.
      tasks: [Landing a girder on a teacup, Judging the wind, Knowing everybody's roof]
    alterations:
      text: invisible mender at the back of a dry-cleaner's
      age: adult+
      dress: Wears a pincushion on the wrist and a tape measure round a perfectly fitting overall.
      quote: Stand up straight. No, how you really stand. I'm a tailor, I'm not your mother.
      secret: Mended two bullet holes in a dinner jacket for {official}, and kept the bloodied lining. It is {hidden}.
      hook: The shop has been burgled twice, and only scraps were taken. Offers the heroes a suit each to be there the third time.
      tasks: [Making a knife slash vanish, Spotting a holster under a jacket, Talking through pins]
    apprentice-spark:
      text: first-year apprentice electrician
      age: young-adult
      dress: Wears stiff new work trousers with every pocket filled, and loft insulation on both shoulders.
      quote: I'm not allowed to touch that. But if I was, it'd be the brown one, and quickly.
      secret: Has done every job alone since the boss left for {town} in May, and forges the safety certificates. The work is faultless.
      hook: The next booking is a full rewire at {place}, with an inspector watching. Needs a hero to stand about being the boss.
      tasks: [Finding a fault by smell, Wriggling under floorboards, Remembering six tea orders]
    bike-fixer:
      text: mender of bikes outside the garages
      age: kid
      dress: Wears a grown-up's tool belt wound round twice, and chain oil up to the eyebrows.
      quote: Ooh, that's not good. I could maybe fit you in after my tea.
      secret: Paints bikes a new colour for some big boys, at a pound each, and has just recognised one as a best friend's.
      hook: Has remembered the old colour of every bike. Asks the heroes to help empty a lock-up and take thirty of them home.
      tasks: [Building one bike from three, Finding a puncture by ear, Quoting for a job]
  4D:
    driving:
      text: driving instructor who takes the hopeless cases
      age: adult+
      dress: Wears string-backed gloves and one badly worn shoe, from stamping on a brake.
      quote: Lovely. And next time we'll try that on the road, shall we, and leave the gentleman's hedge out of it.
      secret: Gave a shy pupil twenty lessons on one route, from the bank to the ferry, and learned from the news that it was getaway practice.
      hook: The pupil has booked again, and wants to practise round {place}. Invites the heroes to ride in the back.
      tasks: [Steering from the passenger seat, Staying calm in a skid, Knowing every quiet street]
    prison-reading:
      text: reading tutor at the prison
      age: adult+
      tags: [confinement]
      dress: Carries picture books in a see-through bag, and wears a key chain with no keys on it.
      quote: I've taught armed robbers the silent E. Sit down and take your time.
      secret: Taught a lifer to read well enough to go through the confession he signed. It is nothing like what he said, and {official} typed it.
      hook: Has been barred from the wing, and the pupil is being moved. Asks the heroes to go in on visiting day and collect his exercise book.
      tasks: [Teaching anyone to read, Quieting a room of hard men, Counting the pencils back]
    supply:
      text: supply teacher of whatever is needed today
      age: adult+
      dress: Wears five schools' visitor lanyards and a jacket with a whiteboard marker leaking in the pocket.
      quote: I don't know any German either. But one of us is going to by quarter past.
      secret: Came to deliver a photocopier eight years ago, was shown into a classroom, and has not found the moment to explain.
      hook: Has been named Teacher of the Year, and a reporter wants to visit the old university. Needs the heroes to be fond former classmates.
      tasks: [Teaching a subject from its index, Learning thirty names by break, Finding the staffroom]
    swimming:
      text: swimming teacher to three generations
      age: adult+
      tags: [drowning]
      dress: Wears a tracksuit bleached by chlorine and a whistle, and carries a long hooked pole.
      quote: I had your mother in armbands and she cried too. Face in, and blow.
      secret: Cannot swim, and has never been in past the waist. Once stood by while one child saved another from drowning, and accepted the medal for it.
      hook: The real rescuer has grown up, and proposes that they both swim across the reservoir. Begs the heroes for midnight lessons or a hidden boat.
      tasks: [Coaxing the terrified into anything, Being heard across a pool, Spotting a verruca]
    citizenship:
      text: evening-class tutor in English for newcomers
      age: adult+
      tags: [slavery, confinement]
      dress: Wears a raincoat with flashcards in the pockets, and carries a plastic bag of demonstration vegetables.
      quote: When they say it's no trouble, it is trouble. When they say you must come round, you must not.
      secret: Learned from homework titled My Day that six pupils are locked in at night by their employer. The essays are {hidden}.
      hook: All six have missed class. Has worked out their address from a lesson on giving directions, and asks the heroes to come along.
      tasks: [Being understood without a shared word, Filling in any government form, Miming the past tense]
    grandad-tech:
      text: teenage volunteer who teaches pensioners the internet
      age: young-adult
      dress: Wears a library badge saying Ask Me, and has pockets full of unwanted toffees.
      quote: You haven't broken it. Nobody's cross. Now, what did the little box say before you pressed yes?
      secret: Showed the Tuesday class how online fraud works, as a warning. The class has since taken {sum} off a gang of scammers.
      hook: The gang has traced the money to the library. Asks the heroes to attend on Tuesday, since the pensioners refuse to back down.
      tasks: [Explaining anything a ninth time, Guessing a forgotten password, Enlarging the text]
    teddy-school:
      text: head of a strict school for soft toys
      age: kid
      dress: Wears lensless glasses and a homemade lanyard, and carries a register and a roll of gold stars.
      quote: It's your own time you're wasting. Is that gum? Go and sit next to Rabbit.
      secret: Is secretly teaching {person} to read, in the back row among the bears, and has sworn never to tell.
      hook: The star pupil signed something last year and can now read enough of it to be frightened. Asks the heroes what repossession means.
      tasks: [Making adults put their hands up, Explaining long words, Taking the register]
  5D:
    deer-stalker:
      text: deer manager for a forest nobody visits
      age: adult+
      tags: [animal-harm]
      dress: Wears silent green fleece and a rifle sling, and has washed in nothing scented for years.
      quote: You parked by the gate at ten past six, and one of you had a wee behind my larch.
      secret: Shoots twice the quota and leaves the meat on doorsteps in a village with no work. A trail camera filmed it all, and has been stolen.
      hook: The footage also shows {official} burying something, and the thief is blackmailing them both. Asks the heroes to follow whoever collects the money.
      tasks: [Tracking over dry pine needles, Standing still for an hour, Butchering by torchlight]
    tree-surgeon:
      text: tree surgeon to the leafy suburbs
      age: adult
      dress: Wears chainsaw trousers and a helmet with the visor up, and sheds sawdust when laughing.
      quote: That beech was here before the street. It's your conservatory that's too close.
      secret: Poisoned a protected oak for a developer, to pay a parent's care fees. The drill and the receipt are {hidden}.
      hook: The developer now wants a whole wood dead by {deadline}. Asks the heroes to turn up and catch the pair of them in the act.
      tasks: [Dropping a tree between two greenhouses, Swinging from roof to branch, Counting rings]
    ring-road:
      text: hermit of the woods inside the motorway junction
      age: adult+
      figure: Stringy and smoke-cured, with self-cut hair and a voice pitched above traffic.
      dress: Wears a road worker's coat dyed brown with walnut husks, and sandals cut from a tyre.
      quote: Ninety thousand people a day go past my front door. You're the first that's knocked.
      secret: Is legally dead, and the insurance is putting two nieces through college. Watches their bus go by every morning.
      hook: Surveyors have pegged out the wood for a new slip road. Asks the heroes to find, or fake, a protected newt by {deadline}.
      tasks: [Living unseen beside a crowd, Crossing six lanes on foot, Cooking without smoke]
    forager:
      text: forager for the city's dearest restaurants
      age: adult+
      dress: Carries a covered basket and a curved knife, and wears waxed trousers green at the knees.
      quote: That one's forty pounds a plate. The one beside it is a liver transplant. Go on, you pick.
      secret: Sold one wrong mushroom in a hurry, and a critic died. The chef is awaiting trial for it.
      hook: Offers the heroes {sum} to get the chef acquitted, and is oddly firm that they need not ask the suppliers.
      tasks: [Telling supper from poison by smell, Losing a follower in bracken, Haggling at kitchen doors]
    fox-catcher:
      text: urban fox catcher, working nights
      age: adult+
      dress: Wears bite-proof gauntlets and a red head torch, and smells strongly of cold fried chicken.
      quote: There's a whole other map of this town. It goes under your shed and along the railway.
      secret: Is paid by the tail, but drives every fox out to the grounds of {official} and lets it go. There are now two hundred.
      hook: A shoot has been arranged there for the weekend. Needs the heroes to get the foxes out first, with vans and a great deal of chicken.
      tasks: [Crossing town by back gardens, Calling a fox to hand, Reading a ripped bin bag]
    lamping:
      text: farm teenager who sells rabbits at school
      age: young-adult
      tags: [animal-harm]
      dress: Wears a camouflage jacket over school uniform, with a ferret moving about somewhere inside.
      quote: I've been up since four, so if I nod off it's nothing personal. Do you want it skinned?
      secret: Lost a ferret down a burrow and dug through into a buried shipping container full of cannabis plants. Left a school tie behind.
      hook: Men in a clean pickup are waiting at the school gate, holding a tie. Asks the heroes for a lift home.
      tasks: [Moving over fields without a light, Setting a purse net, Sleeping through maths]
    den:
      text: builder of dens on the railway embankment
      age: kid
      tags: [harm-to-children]
      dress: Wears wellingtons and a cagoule stuck with burrs, with a spoon on a string for digging.
      quote: You can't see it, can you? You're standing on the roof.
      secret: Has stocked the best den with tins and blankets, ready to take two little cousins there next time the shouting starts.
      hook: The embankment is to be cleared by {deadline}. Asks the heroes, very casually, whether they have a shed.
      tasks: [Hiding a camp in plain sight, Getting through brambles, Finding the ripe blackberries]
  6D:
    plane-spotter:
      text: plane spotter at the end of runway two
      age: adult+
      dress: Wears ear defenders round the neck, and carries a stepladder with a cushion taped on top.
      quote: Shush. Hear that? Left engine's been replaced. Sorry, you were saying about your kidnapping.
      secret: Has noticed that two different private jets carry the same registration, and innocently wrote to the owner about it.
      hook: The owner has replied with the offer of a free flight, one way, to {town}. Is thrilled, and asks if the heroes want to come.
      tasks: [Naming an aircraft by ear, Tracing any flight, Seeing over fences]
    quizzer:
      text: pub quiz champion, barred from six pubs
      age: adult+
      dress: Wears a team polo shirt with a pun on it, and carries a lucky pencil in a case.
      quote: Actually, that's a common mistake. Don't feel bad. Well, feel a bit bad.
      secret: Won a television jackpot with answers bought from {person}, and is tormented by having known them all anyway.
      hook: The seller wants {sum} to keep quiet. Asks the heroes to steal back an earpiece during quiz night at {place}.
      tasks: [Recalling any date or capital, Disputing an official answer, Whispering furiously]
    numbers-radio:
      text: radio amateur with aerials on every gutter
      age: adult+
      dress: Wears headphones mended with tape, and a cap embroidered with a call sign.
      quote: I spoke to Antarctica this morning. I've not met next door, no. Are they on the air?
      secret: Cracked the code of a station that reads out numbers, and for fun broadcast a reply. Somebody obeyed it.
      hook: A stranger has delivered {valuable} and is sitting in a car outside, awaiting further orders. Asks the heroes what to say.
      tasks: [Locating a hidden transmitter, Building a radio from scrap, Tapping Morse on a mug]
    fonts:
      text: typeface enthusiast who complains to shops
      age: adult+
      dress: Wears a badge showing one perfect ampersand, and carries a printer's magnifying glass.
      quote: I'm sure it's a very frightening ransom note. But look what they've done to the spacing.
      secret: Knows that the deed which made {official} rich is set in a typeface designed ten years after its date. Has been taking hush money in rare books.
      hook: The latest parcel of books was ticking. Has left it in the bath, and would now like the heroes' help in going public.
      tasks: [Dating a document by its letters, Naming the printer that was used, Ruining a menu]
    model-town:
      text: modeller of the whole town in an attic
      age: adult+
      dress: Wears a magnifying visor, and has tiny green shrubs glued to both cuffs.
      quote: Here's your street, and here's you. I've had to guess the shoes.
      secret: Gets the interiors right by climbing in while people are out. Has faithfully modelled a room that {official} keeps behind a bookcase.
      hook: The model goes on show at {place}, and the roofs lift off. Somebody has already tried to crush it, so the heroes are asked to ride in the van.
      tasks: [Recalling any building's layout, Painting a face on a pinhead, Making hedges from sponge]
    speedrunner:
      text: world record holder at one forgotten video game
      age: young-adult
      dress: Wears wrist supports and fingerless gloves, with a yellowed controller hanging from the belt.
      quote: Every wall's got a bit you can get through. People just give up after the first few thousand goes.
      secret: Found a room hidden in the game where its vanished programmer left a confession and a map reference.
      hook: Showed the room on a live stream by accident, to nine viewers. Needs driving to {town} before any of the nine get there.
      tasks: [Finding the flaw in any system, Timing a move to the instant, Going without blinking]
    buses:
      text: child who knows every bus timetable
      age: kid
      dress: Wears a real driver's cap, padded with newspaper, and a pass in a plastic wallet.
      quote: You want the 42, but not the 42A. People think they're the same and then they're at the crematorium.
      secret: Has written down a number 19 that passes at three every morning with its blinds down. There has been no 19 for years.
      hook: Means to sneak out tonight and catch it. Has saved an extra fare, and asks which hero will be the accompanying adult.
      tasks: [Crossing the city in three changes, Knowing every driver's name, Getting the front seat]
  7D:
    jump-jockey:
      text: jump jockey, mostly held together with pins
      age: adult
      tags: [animal-harm]
      figure: Whip-thin and bow-legged, with collarbones that have set at different angles.
      dress: Wears mud-spattered silks under a padded coat, and sucks a single mint for lunch.
      quote: He's not a bad horse. He just likes to see a fence properly before he commits, sometimes from underneath.
      secret: Was told to have a lame old steeplechaser shot for the insurance. It is living behind the allotments, dyed black.
      hook: The dye is growing out, and the insurer's investigator has rented an allotment. Asks the heroes to get a horse to {town} without a horsebox.
      tasks: [Staying on over anything, Falling at thirty miles an hour, Guessing weights]
    blood-bike:
      text: motorcycle courier for the hospitals
      age: adult
      dress: Wears fluorescent leathers, and has an insulated box strapped on where a passenger would go.
      quote: There's a kidney in here with somewhere to be. You can talk until I reach the bike.
      secret: Stopped for six minutes on an urgent run to help a crashed motorist, and faked the log. The patient, who was family to {official}, died.
      hook: An inquiry has found the missing minutes. Asks the heroes to trace the motorist, who gave a false name and had a full boot.
      tasks: [Crossing gridlock in minutes, Riding on black ice, Getting a signature at a run]
    chauffeur:
      text: chauffeur of the mayor's elderly limousine
      age: adult+
      dress: Wears a peaked cap and grey gloves, with a chamois leather folded like a pocket handkerchief.
      quote: I've had seven mayors and the one car. Wipe your feet, she's not used to your sort.
      secret: The glass partition has never been soundproof. Has thirty years of back-seat deals written up in the service book.
      hook: The council has sent the car to auction with the book still in the glovebox. Gives the heroes {sum} and begs them to bid.
      tasks: [Shaking off reporters at a stately pace, Reversing without spilling a drink, Appearing deaf]
    long-haul:
      text: long-distance lorry driver with a curtained cab
      age: adult+
      dress: Wears a quilted waistcoat and driving slippers, and is tanned on one arm.
      quote: Boots off if you're getting in. That's my kitchen you're putting your knee on.
      secret: Heard knocking from the trailer outside Dover, and let a family out in a lay-by. The people who loaded them were expecting delivery.
      hook: The smugglers have taken the lorry, and will keep it until told where the family went. Asks the heroes to help steal it back.
      tasks: [Reversing a trailer down an alley, Knowing every border guard's shift, Frying on a dashboard]
    bangers:
      text: banger racing champion of the county
      age: adult+
      tags: [harm-to-children]
      dress: Wears scorched overalls sponsored by a kebab van, and a neck brace covered in signatures.
      quote: I name every one, and I sit with them afterwards. This is Brenda the Ninth.
      secret: Gets free cars from {person}, on condition that each is wrecked by Sunday. Found a child's shoe and a bloodstain in the latest.
      hook: The race is tonight and the supplier will be watching. Needs the heroes to swap the car for a twin and get the real one examined.
      tasks: [Spinning another car off the road, Driving on three wheels, Climbing in by the window]
    moped:
      text: takeaway rider with a five-star rating
      age: young-adult
      tags: [confinement]
      dress: Wears a cube-shaped backpack and a helmet with cat ears, and has learner plates tucked in the belt.
      quote: Nobody stops you if you're carrying a pizza. I once walked into the middle of a Crown Court trial.
      secret: Delivers {food} every night to a boarded-up house, and has started finding the word HELP written on the banknotes.
      hook: Tonight's order has been cancelled for the first time. Has spare delivery jackets, and asks the heroes to come along anyway.
      tasks: [Getting buzzed into any building, Cornering without spilling soup, Finding Flat 3b]
    karting:
      text: under-tens go-kart champion
      age: kid
      dress: Wears a tiny fireproof suit and a helmet with a dinosaur on it, and carries a booster cushion.
      quote: You braked. I saw you. What did you go and do that for?
      secret: Has been losing on purpose since overhearing that one more win means being sent away to a racing academy in {town}.
      hook: The family has now bet the house on the final. Asks the heroes to get the bet called off before the flag drops.
      tasks: [Overtaking on the outside, Hearing a loose chain, Spraying lemonade from a podium]
  8D:
    away-fan:
      text: supporter who has never missed an away match
      age: adult+
      dress: Wears a scarf heavy with enamel badges, over a replica shirt from the one good season.
      quote: We're rubbish. We've always been rubbish. Say it yourself and I'll have to ask you outside.
      secret: Has put the ashes of nineteen fellow supporters under the penalty spot, by night, and promised each family they would stay there.
      hook: The ground has been sold for flats. Needs the heroes to help steal two square metres of pitch by {deadline}.
      tasks: [Starting a chant in a hostile crowd, Reaching any town by kick-off, Reciting old line-ups]
    boy-band:
      text: fan club president for a long-split boy band
      age: adult+
      dress: Wears a tour jacket that has never been washed, because of who once touched the sleeve.
      quote: They haven't split up. They're on a break. It said so in the statement, twenty-six years ago.
      secret: Has the band's missing drummer living in the spare room, broke and happy, and has told the other fans nothing.
      hook: A reunion worth millions needs all five members, and the manager has hired detectives. Asks the heroes to lay a false trail to {town}.
      tasks: [Mobilising ten thousand fans by lunch, Finding which hotel someone is in, Queuing overnight]
    soap:
      text: tour guide to a soap opera's locations
      age: adult+
      dress: Wears the leopard-print coat from the Christmas murder episode, with its certificate pinned inside.
      quote: And this is the very bin where they found him. Take a moment if you need one. People often do.
      secret: Gets next month's scripts from the studio rubbish, and has noticed that each fictional crime then really happens to a neighbour of the head writer.
      hook: The latest script has a gas explosion in it. Asks the heroes to get a street evacuated on the strength of episode nine thousand.
      tasks: [Bluffing onto a closed set, Recalling who was related to whom, "Walking backwards, talking"]
    trial-goer:
      text: regular in the Crown Court public gallery
      age: adult+
      dress: Carries a cushion and a packet of unwrapped sweets, and wears a good hat for verdicts.
      quote: Court Three's only fraud, but it's Mrs Adeyemi cross-examining. I'd watch her read a gas bill.
      secret: Has seen the same juror serve in four trials under four names, and has said nothing, because a favourite barrister won all four.
      hook: The juror has appeared a fifth time, and waved. Shows the heroes a sketchbook and asks to be walked to the bus.
      tasks: [Calling a verdict from the jury's shoes, Sketching a face from memory, Saving seats]
    founder-fan:
      text: first in line for every new gadget
      age: adult+
      dress: Wears smart glasses, two smart rings and the same grey T-shirt as a certain billionaire.
      quote: It's meant to get hot. That's how you know it's thinking. He explained it all at the launch.
      secret: Picked up a prototype left in a bar, and has learned that it records everyone, always. Is trying hard to see this as visionary.
      hook: The company's security team has called twice, and has now cut the power to the flat. Asks the heroes to hide the prototype.
      tasks: [Unlocking a hidden menu, Sleeping on a pavement, Peeling off protective film]
    fan-fiction:
      text: author of a million words of fan fiction
      age: young-adult
      dress: Wears a homemade cloak from a cancelled television series, and carries a laptop thick with stickers.
      quote: The last season didn't happen. I've fixed it. How long have you got?
      secret: Wrote the whole of a famous author's latest bestseller, which was lifted from the fan site. The dated drafts are {hidden}.
      hook: Wants no money, only to be asked about the ending. Needs the heroes to get past the lawyers at a signing at {place}.
      tasks: [Spotting a hole in any story, Sewing a costume overnight, Typing under a desk]
    bin-lorry:
      text: devoted follower of the Thursday bin crew
      age: kid
      dress: Wears a hi-vis vest down to the ankles, and pulls a very small wheelie bin.
      quote: That's Big Tony. He can do two at once. He let me press the button on my birthday.
      secret: Saw a favourite binman take a parcel from the same blue bin every week, and helpfully collected it when he was off sick.
      hook: The binman is in terrible trouble over a missing parcel. Wheels the little bin up to the heroes and opens the lid.
      tasks: [Knowing what every house throws out, Hearing a lorry three streets off, Sorting the recycling]
  9D:
    tunneller:
      text: protester living under the route of the bypass
      age: adult
      tags: [confinement]
      dress: Wears clay-stiff overalls, with a bicycle lock round the neck and a lawyer's number inked on one arm.
      quote: Every day I'm down there costs them ninety thousand pounds. I've never earned so well.
      secret: Knows that the main tunnel is close to collapse, and has told nobody, because being buried in it would stop the road for good.
      hook: Three students have gone down there as a surprise, and it has begun to rain. Comes running to the heroes for spades.
      tasks: [Holding up a bulldozer for weeks, Shoring a roof with pallets, Going limp when arrested]
    whistleblower:
      text: engineer who told the truth about the flats
      age: adult+
      tags: [fire]
      dress: Wears the suit from the tribunal, shiny at the elbows, and tows a shopping trolley of ring binders.
      quote: It cost me the house and the pension, and I'd do it again. Have you got ten minutes? Page four.
      secret: Signed the first false fire certificate personally, years before speaking out. The only copy is held by {official}.
      hook: Has been told to withdraw by {deadline} or be exposed. Asks the heroes to get the certificate, so as to publish it first.
      tasks: [Spotting a building that will burn, Quoting regulations by number, Being escorted from meetings]
    sanctuary:
      text: vicar who refuses to lock the church
      age: adult+
      dress: Wears a clerical collar and a donated anorak, having given away a better one this morning.
      quote: They've had the lead, the candlesticks and my bicycle. I keep hoping they'll stay for a chat.
      secret: Is hiding a witness in the bell tower, and has taken two beatings sooner than say so. Blames the vestry steps.
      hook: Is due in hospital overnight. Gives the heroes a dish of {food} and asks them to carry it up ninety stairs without being followed.
      tasks: [Standing between a mob and a door, Forgiving someone to their fury, Stretching soup]
    last-picket:
      text: last picket of a strike lost years ago
      age: adult+
      dress: Wears a donkey jacket with a faded armband, and smells of brazier smoke.
      quote: I know it's a trampoline park now. Nobody's told me the dispute is settled.
      secret: Was the one who gave management the strike plans, and has stood at the gate ever since as a penance.
      hook: The old company's files go public soon. Asks the heroes to gather the surviving strikers at {place}, to hear a confession first.
      tasks: [Shaming a driver into turning back, Lighting a brazier in sleet, Remembering who crossed]
    donor:
      text: altruist who has donated everything spare
      age: adult+
      dress: Wears one set of very plain clothes, a row of blood donor badges and a fresh plaster.
      quote: You only need the one kidney. It's surprising how much of a person is just storage.
      secret: Has been turned away by every honest hospital, and now gives under false names at a private clinic, believing that it all goes to poor children.
      hook: Has seen the clinic's price list, and {official} among the buyers. Offers to go under once more, wearing a wire, if the heroes will come in time.
      tasks: [Bearing pain cheerfully, Living on four pounds a day, Offering the better vein]
    school-strike:
      text: pupil excluded for protesting, and still protesting
      age: young-adult
      dress: Wears a blazer with the crest unpicked, and has traces of superglue on both palms.
      quote: They keep saying I'm throwing away my future. That's sort of my whole point.
      secret: Confessed to wrecking a digger so that a friend with a scholarship would not be charged. The friend has stopped answering messages.
      hook: Now faces prison, because a watchman was hurt. Will not name anyone, but asks the heroes to take {keepsake} to the friend as a reminder.
      tasks: [Out-arguing a head teacher on air, Gluing on in two seconds, Painting a bedsheet]
    library-sit:
      text: child staging a sit-in at the closed library
      age: kid
      dress: Wears a sleeping bag with armholes and a cardboard sign with one word corrected.
      quote: I'm not having any pudding until it opens. It's been forty days. It was trifle on Sunday.
      secret: Has a key to the back door and goes in to water the plants. Has seen {official} there, selling the oldest books to a dealer.
      hook: The van is coming for the rest. Has filled in library cards so that the heroes can lawfully borrow six hundred books tonight.
      tasks: [Making a councillor squirm, Refusing cake, Reading in the rain]
  10D:
    coupon:
      text: first in the queue for the reduced shelf
      age: adult+
      dress: Wears a coat from lost property, and carries a purse of coupons sorted by expiry date.
      quote: Are you finishing that? Are you finishing the napkin?
      secret: Won nine million on the lottery and has not spent a penny, for fear that people would start visiting. The bank letters are {hidden}.
      hook: A charming stranger has started visiting. Offers the heroes a very small fee to find out why, and plainly hopes that it is friendship.
      tasks: [Feeding a household for a pound, Getting a refund without a receipt, Reusing a teabag]
    car-parks:
      text: owner of nine car parks and one jumper
      age: adult+
      dress: Wears a jumper that is mostly darning, with a coin dispenser on the belt.
      quote: You've been talking for six minutes. That counts as the hour.
      secret: Has never trusted a bank, and keeps forty years of coins in a walled-off level of the multi-storey. The floor has begun to sag.
      hook: Needs sixty tonnes of change moved by {deadline}, without anyone noticing. Offers minimum wage.
      tasks: [Counting coins by the sound, Spotting an expired ticket at distance, Unjamming a barrier]
    lost-password:
      text: digital currency millionaire living in a caravan
      age: adult+
      dress: Wears free T-shirts from conferences, three deep, and charges a phone wherever there is a socket.
      quote: On paper I could buy this town. So it's a bit petty, you asking me for the bus fare.
      secret: Keeps a fortune behind a password, trusted half of it to an only friend, then fell out with that friend over a restaurant bill.
      hook: Has one guess left before the money locks for ever. Will pay the heroes {sum} to get the other half by any means short of an apology.
      tasks: [Moving money without a trace, Finding free wi-fi, Vanishing when the bill comes]
    care-home:
      text: care home owner who counts the biscuits
      age: adult+
      dress: Wears an overcoat indoors, with the key to the thermostat on a chain.
      quote: Sixteen degrees is very bracing for them. They lived through worse, and they never stop saying so.
      secret: "Has not reported the last three deaths, all natural, and is still collecting the fees. The residents know, and have named their price: heating."
      hook: An inspector is coming to count heads. Offers the heroes {sum}, wincing, to sit under blankets and be ninety.
      tasks: [Shaving a budget to the bone, Hearing a radiator come on, Slicing ham transparently]
    pawnbroker:
      text: pawnbroker who lives behind the grille
      age: adult+
      dress: Wears an eyeglass on a shoelace and other people's unredeemed slippers.
      quote: I'm sure she did love it. I can only lend on the metal.
      secret: Paid {person} twelve pounds for {valuable}, knowing its worth. That customer was the only one who ever asked after the cough.
      hook: Has not slept since. Wants the heroes to return it so that it looks like luck, and to recover the twelve pounds.
      tasks: [Valuing anything in five seconds, Telling gold by the weight, Sitting through a sad story]
    reseller:
      text: teenage dealer in trainers that are never worn
      age: young-adult
      dress: Wears split supermarket plimsolls, and carries a spotless shoebox in both hands.
      quote: Don't breathe on them. Wear them? On the ground?
      secret: Has made {sum} from a bedroom, and watches the family struggle with the rent without saying a word.
      hook: The bailiffs are coming, and will find the stock. Asks the heroes to hide two hundred shoeboxes, or else to say what a decent person would do.
      tasks: [Spotting a fake by its stitching, Buying in the first second, Charging friends for postage]
    easter-eggs:
      text: child who still has every Easter egg
      age: kid
      dress: Wears a zipped money belt over pyjama bottoms, and a padlock key on a hair elastic.
      quote: You can look at it for ten pence. Smelling's extra.
      secret: Has saved every coin since the age of four to buy back the family dog, which was sold to {person}.
      hook: Has finally reached the price, and been laughed at. Puts a heavy sock on the table and asks what the heroes charge.
      tasks: [Saving a sweet for a year, Finding coins in sofas, Counting it all again]
  JD:
    emeritus:
      text: professor who will not give back the office
      age: adult+
      dress: Wears a corduroy jacket with chalk in the seams, and carries a box of overhead transparencies.
      quote: I haven't read it, it's too recent. But I can tell you why it's wrong. Sit.
      secret: Built a career on a thesis taken from a student who dropped out. That student now cleans the corridor, and says good morning every day.
      hook: The original typescript has turned up in a library sale. Offers {sum} for it, and cannot decide whether to burn it or hand it back.
      tasks: [Demolishing a theory in one question, Finding a paper in the heap, Overrunning by an hour]
    expert-witness:
      text: forensic authority, author of the old textbook
      age: adult+
      tags: [confinement]
      dress: Wears half-moon glasses and a court suit, and carries a plaster cast of some teeth.
      quote: I have given evidence in four hundred trials, and I did not need a computer to be certain.
      secret: Tested the famous bite-mark method at last, in private, and it did no better than guessing. Thirty people are in prison because of it.
      hook: Hands the heroes a list of thirty names and asks them to look into the first, purely to confirm that the conviction was sound.
      tasks: [Overawing a jury, Reciting a case from decades back, Spelling Latin for the clerk]
    economist:
      text: television economist, forecasting the same crash since college
      age: adult+
      dress: Wears a bow tie and yesterday's studio make-up, and unfolds a graph at any excuse.
      quote: Imagine this biscuit is the money supply. No, put it down, you've just caused inflation.
      secret: Is quietly paid by {group}, who have grown rich by doing the opposite of every forecast. Believes it is a research grant.
      hook: Has been right for once, and the sponsors have lost everything. Asks the heroes why a van keeps following.
      tasks: [Explaining where the money went, Talking over a presenter, Drawing on napkins]
    traffic-planner:
      text: retired planner who gave the city its flyovers
      age: adult+
      dress: Wears a wide brown tie and a car coat, and points at things with a scale ruler.
      quote: The scheme is perfect. People will keep walking about in it, that's the trouble.
      secret: Left a whole underground road off the maps when the money ran out. It runs beneath the bank, and the only plan is {hidden}.
      hook: Some delightful mature students have been asking about the tunnels, and one has a drill. Invites the heroes to join their field trip.
      tasks: [Recalling every duct under the city, Causing a jam with one cone, Defending concrete]
    blue-badge:
      text: city guide whose tour takes five hours
      age: adult+
      dress: Holds a furled umbrella aloft, even indoors, and wears a small loudspeaker at the waist.
      quote: We will come to the toilets in the eighteenth century. Do keep up.
      secret: Has learned that the town's great poet never lived in the famous birthplace. The real house belongs to {person}, and has manuscripts in the loft.
      hook: The real house is being cleared into a skip by {deadline}. Needs the heroes to rescue the papers without the truth getting out.
      tasks: [Dating a street by its bricks, Being heard over traffic, Noticing who has slipped away]
    young-fogey:
      text: debating captain, seventeen going on seventy
      age: young-adult
      dress: Wears a tweed jacket and a watch chain to a comprehensive, and carries a briefcase.
      quote: I have three points, the second of which is in four parts. You may wish to lean on something.
      secret: Writes the speeches of {official}, who has only ever dealt by email and believes the author to be a retired judge.
      hook: Has been invited to lunch and offered a seat on a public inquiry. Needs a hero to go instead, wearing an earpiece.
      tasks: [Arguing either side at no notice, Raising a point of order, Filling a fountain pen]
    encyclopedia:
      text: child who has read a very old encyclopedia
      age: kid
      dress: Wears a knitted tank top, and pulls volume M to P along on a skateboard.
      quote: Actually there are nine planets. And one day, Man may even walk on the Moon.
      secret: Found letters pressed in the last volume, which show that {official} has another family in {town}. Has looked up the hard words.
      hook: Plans to present the letters at Show and Tell, with a map. Asks the heroes to listen to a rehearsal.
      tasks: [Reciting anything from A to P, Correcting a teacher, Using an index]
  QD:
    shed-inventor:
      text: shed inventor with sixty patents and no sales
      age: adult+
      dress: Wears a self-drying raincoat, which hums, and spectacles with little wipers.
      quote: It's meant to do that. Stand behind the freezer and I'll show you again.
      secret: Built a better cat flap, which by accident opens every keyless car within fifty metres. Has sold just one, to {person}.
      hook: An order has come in for two hundred, from someone with no cat. Proudly asks the heroes to help with the delivery.
      tasks: [Building a gadget from a toaster, Bypassing a safety catch, Regrowing eyebrows]
    flavourist:
      text: inventor of crisp flavours
      age: adult+
      dress: Wears a lab coat stained orange at the cuffs, with a bandolier of tiny bottles.
      quote: Lick this. Now, is that more Christmas, or more the day after?
      secret: Made a seasoning that the tasting panel could not stop eating, even when the fire alarm went. The formula is {hidden}.
      hook: The factory has found a sample and starts production at dawn. Asks the heroes to help spoil nine tonnes of powder.
      tasks: [Copying any taste or smell, Naming an ingredient from a crumb, Cleansing the palate]
    biohacker:
      text: self-improver with a laboratory in the garage
      age: adult+
      tags: [body-horror]
      dress: Wears a sensor on each arm and orange goggles, and picks up paper clips with a fingertip.
      quote: Biologically I'm nineteen. The shaking is just the youth going in.
      secret: Sells a longevity tonic to {official} and forty other clients. All of the test hamsters have lately gone bald and begun to fight.
      hook: The first client has bitten a waiter. Has an antidote, probably, and needs the heroes to get it into forty morning smoothies.
      tasks: [Running a blood test on a worktop, Staying awake for three days, Swallowing twelve pills at once]
    chip-fat:
      text: farmer who runs everything on chip fat
      age: adult+
      tags: [fire]
      dress: Wears a glossy boiler suit and carries a funnel, and is followed everywhere by hopeful gulls.
      quote: The oil companies are terrified of me. That's why they've never been in touch.
      secret: Has supplied the county's ambulances with home-made diesel for a year, through a friend in the depot. It sets solid at the first frost.
      hook: Frost is forecast tonight. Needs the heroes to get a jug of additive into thirty fuel tanks, unobserved.
      tasks: [Making fuel out of leftovers, Starting a dead engine, Siphoning without swallowing]
    effects:
      text: special effects veteran who distrusts computers
      age: adult+
      tags: [fire]
      dress: Wears a singed fishing waistcoat full of fuses, and has a rubber ear in the top pocket.
      quote: Anyone can draw an explosion. Mine, you can smell on your sandwiches for a week.
      secret: Staged a fatal car crash for {person}, who had debts, and considers it the best work of a long career.
      hook: Could not resist putting the crash in a showreel, and the creditors have seen it. Asks the heroes to reach {town} first with a warning.
      tasks: [Faking a death convincingly, Blowing off only the door, Mixing blood from syrup]
    robot-club:
      text: builder of fighting robots, on a final warning
      age: young-adult
      dress: Wears welding goggles and a school tie burned off at the third button.
      quote: It's completely safe as long as it can't see anything ankle-shaped.
      secret: Built the new robot round a part found on the moor after an army exercise. It has started choosing its own routes.
      hook: The robot has left the garage and is heading steadily for {place}. Has a duvet and a plan, and needs more people.
      tasks: [Rewiring a motor in a minute, Driving by remote control, Salvaging from skips]
    slime:
      text: manufacturer of the playground's best slime
      age: kid
      tags: [harm-to-children, addiction]
      dress: Wears swimming goggles and a shower cap, and has a spoon permanently stuck to one sleeve.
      quote: This is number thirty-one. Don't touch thirty. Thirty's why we haven't got a bath.
      secret: Made the latest batch with a bag of white powder found in the lodger's wardrobe, and has sold it all round Year Four.
      hook: The lodger is turning the house over and crying. Asks the heroes to help buy back twenty pots before anyone tastes one.
      tasks: [Gluing anything to anything, Getting stains out in time, Measuring by the blob]
  KD:
    striker:
      text: footballer famous for one goal
      age: adult+
      dress: Wears a tight club blazer, and carries a marker pen with the cap already off.
      quote: Go on, tell me where you were. Everybody does. I was there, of course.
      secret: Was paid {sum} to miss that day, and tried to. The ball went in off a knee.
      hook: The fixer is out of prison and has bought a ticket to the statue's unveiling. Asks the heroes to stand close.
      tasks: [Getting a free table anywhere, Hitting a crossbar to order, Signing while walking]
    tv-chef:
      text: television chef with a name on every saucepan
      age: adult+
      dress: Wears spotless whites with an embroidered signature, and a tea towel placed by a stylist.
      quote: It's just honest, simple food, like my nan made. Is that camera on? Then get this out of my sight.
      secret: Lost all sense of taste four years ago. Every dish since has been the work of a kitchen porter, who has just been sacked by mistake.
      hook: Must cook live for {official} within days. Offers {sum} to whoever finds the porter and grovels.
      tasks: [Charming a studio audience, Chopping without looking, Reducing a waiter to tears]
    newsreader:
      text: regional newsreader, trusted above the police
      age: adult+
      dress: Is immaculately dressed from the waist up, and wears gardening trousers below.
      quote: Good evening. Sorry, habit. People do tend to go quiet when I say it.
      secret: Once named an innocent man on air as a wanted criminal, and the station buried the correction. Has sent the ruined man money ever since.
      hook: Means to apologise on air during a final bulletin. Needs the heroes to hold the control room for ninety seconds.
      tasks: [Calming a whole county, Talking while being shouted at, Shuffling blank paper]
    national-treasure:
      text: beloved actor, television's favourite detective
      age: adult+
      tags: [murder]
      dress: Wears dark glasses and a long scarf, and lowers the glasses if not recognised promptly.
      quote: I've solved two hundred murders, darling. It's always whoever you've heard of.
      secret: Answered a desperate fan's letter, poked about in character, and has really found out who committed a local murder.
      hook: The police only asked for selfies, but the killer has taken it seriously. Wants the heroes as sidekicks for a gathering at {place}.
      tasks: [Holding a room with a pause, Crying from either eye, Finding the light]
    mountaineer:
      text: celebrated climber on the lecture circuit
      age: adult+
      tags: [bereavement]
      dress: Wears a down jacket covered in sponsors, and gloves with two fingers sewn shut.
      quote: People ask what I felt at the top. It's in chapter nine, and we do take cards.
      secret: Turned back an hour below the famous summit. The photograph is of a partner, in the same red suit, who never came down.
      hook: The partner's body has been found, with a camera. Offers the heroes {sum} to intercept the camera before it reaches the partner's family.
      tasks: [Climbing a building in dress shoes, Inspiring a sales conference, Ignoring the cold]
    influencer:
      text: teenager with six million followers
      age: young-adult
      dress: Wears a gifted outfit with the tags tucked in, and carries a ring light like a handbag.
      quote: Hi, guys! So I'm here with some actual members of the public. Can you be a bit more surprised?
      secret: Has never seen any of the money. The manager holds it all, and owns the name, the bedroom set and the dog.
      hook: Wants to vanish for one week and sit some exams. Asks the heroes how to hide a face that everybody knows.
      tasks: [Filling a street with one post, Finding a flattering angle, Smiling through a migraine]
    advert-child:
      text: child from the famous Christmas advert
      age: kid
      dress: Wears the red bobble hat from the advert, in all weathers, under contract.
      quote: I'll say the line once, and then can we talk about something else? I like eels.
      secret: Has a wobbly front tooth, and the contract ends when it falls out. The whole family lives on that contract.
      hook: Has been living on soup, but the tooth came out this morning. Shows it to the heroes and asks if they have any glue.
      tasks: [Melting a hard heart on cue, Getting it in one take, Pretending to like sprouts]
  RJ:
    landlord:
      text: landlord of four hundred front doors
      age: adult+
      dress: Wears a vast camel coat, and a ring of keys that can be heard from the next street.
      quote: What a nice home you've made of it. I had no idea it was worth so much.
      secret: Sleeps in a different vacant flat each night, on a camp bed, and has never found one that feels like the house lost in childhood.
      hook: That house is for sale at last, but {person} refuses to sell it to a landlord. Wants the heroes to pose as a nice young family.
      tasks: [Buying a street before breakfast, Pricing a room at a glance, Painting over mould]
    freeport:
      text: keeper of the tax-free vaults at the airport
      age: adult+
      dress: Wears white cotton gloves and a charcoal suit, with a humidity meter for a buttonhole.
      quote: There are more masterpieces behind me than in Paris. None has been looked at for years. They're very rested.
      secret: Uncrates the clients' paintings at night and has hung the best thirty round a bed in vault nine.
      hook: An owner has sent for the favourite. Offers {valuable} if the heroes can have a copy made and crated by {deadline}.
      tasks: [Knowing who really owns anything, Sensing one item out of place, Packing a statue]
    scrap-king:
      text: scrapyard owner enthroned on nine acres of cars
      age: adult+
      tags: [fire]
      dress: Wears a sovereign ring on every finger and a welder's apron, and breathes cigar smoke through the nose.
      quote: Everything comes to me in the end. That's a nice watch. I can wait.
      secret: Has been paid to crush every gangland car for thirty years, and has kept them all, fingerprints included, at the heart of the heap.
      hook: Somebody has guessed, and there have been two small fires. Offers the heroes any one car, and its story, to guard the yard.
      tasks: [Finding one bolt in nine acres, Staring down a gangster, Working the big magnet]
    data-broker:
      text: owner of a windowless data centre
      age: adult+
      dress: Wears a coat of silvery scales that turn out to be old access cards.
      quote: We've not met, but I've had you since you were twelve. How's the knee? You searched for it on Tuesday.
      secret: Has never deleted anything, including what {official} paid {sum} to have wiped. Reads it in the evenings, for company.
      hook: One drive is missing from ninety thousand, and the loss is unbearable. Offers to erase a hero's whole past in return for it.
      tasks: [Knowing a stranger's worst search, Hearing a disk about to fail, Writing terms and conditions]
    shipping:
      text: shipping magnate who never comes ashore
      age: adult+
      dress: Wears a captain's jersey and a watch on each wrist, set to different oceans.
      quote: Everything you're wearing spent six weeks on one of my ships. I'm always sorry to see it go.
      secret: Owes tax in every country with a coast, and will be arrested on touching any of them. Has not stood on grass for nineteen years.
      hook: An old nanny is dying in {town} and asking for a visit. Offers a small ship to whoever can arrange one afternoon on land.
      tasks: [Diverting a fleet with one call, Finding one container at sea, Choosing a flag of convenience]
    young-duke:
      text: teenage heir to half the county
      age: young-adult
      dress: Wears a holed rugby shirt and a signet ring, wound with tape to make it fit.
      quote: Is this your village? How funny, I think it's mine as well.
      secret: Has found out that the trustees are selling off cottages with the tenants still in them, using a forged signature. The proof is {hidden}.
      hook: Has no money at all until turning twenty-one. Offers the heroes a hill, payable later, to get the trustees arrested.
      tasks: [Being obeyed without asking, Walking all day without trespassing, Naming the portraits]
    lost-balls:
      text: child who keeps every ball that comes over
      age: kid
      dress: Wears a dressing gown with a spiky green tail, and sits on a bulging sack.
      quote: It landed in my garden, so it's mine. You can visit it.
      secret: Keeps the balls because their owners have to knock and ask, and nobody else ever calls. Last night {valuable} came over the wall.
      hook: Two large men have knocked to ask for their property back. Has told them finders keepers, and now wonders if the heroes could stay for tea.
      tasks: [Refusing a furious adult, Remembering whose everything was, Roaring through a letterbox]
