genre: modern
role:
  AD:
    stop-smoking:
      text: hypnotherapist above the vape shop
      age: adult+
      dress: Wears a soft grey cardigan and felt slippers, and a watch that ticks a little slowly.
      quote: You don't have to sit down. You might just notice how heavy your coat is getting.
      secret: Cured {official} of smoking, and in the third session heard the patient confess to a hit-and-run. The recording is {hidden}.
      hook: Asks the heroes to sit in the waiting room tonight. The patient has begun to remember confessing, and has booked the last appointment.
      tasks: [Helping a witness recall a number plate, Slowing someone's breathing, Ending a session on the hour]
      traits: [shrewd]
    timeshare:
      text: holiday-home seller who never takes no for an answer
      age: adult+
      dress: Wears a cream linen suit in February, and holds out an uncapped pen.
      quote: Don't buy anything. I mean it. Just tell me who you'd have on the balcony with you.
      secret: Has sold the same seaside flat to fourteen families, and so far has kept their holidays from overlapping.
      hook: Has just heard that all fourteen families want the same week. Offers the heroes {sum} to put thirteen of them off going.
      tasks: [Getting a signature before the coffee cools, Spotting who decides in a couple, Reading upside down]
      traits: [crooked, deceitful, sociable]
    retreat:
      text: founder of a barefoot retreat for executives
      age: adult+
      tags: [confinement]
      dress: Wears undyed wool and no shoes, and carries a basket for other people's phones.
      quote: The gate is always open. I'm only curious why you feel the need to look at it.
      secret: Made up the teachings to fill a damp farmhouse for one summer. Now thirty guests have sold their homes, and will not let their teacher leave.
      hook: Slips the heroes a note during silent breakfast, offering {sum} to be convincingly kidnapped.
      tasks: [Making a banker weep with gratitude, Holding eye contact, Charging for lentils]
      traits: [deceitful]
    negotiator:
      text: police negotiator with a late-night radio voice
      age: adult+
      dress: Wears a headset and a stab vest over a pyjama top, with a flask in each pocket.
      quote: That sounds like a horrible day. Shall we get some chips sent in, and you start from breakfast?
      secret: Ended a siege by promising to look after the gunman's mother and hide his stolen money. Has done both for nine years.
      hook: Has spent all the money on the mother's care, and now the gunman is out of prison. Asks the heroes to come to {place} and help break the news.
      tasks: [Talking someone into putting down a gun, Hearing a second person on the line, Ordering food for forty]
      traits: [gentle, shrewd, bold]
    spin:
      text: adviser behind three unlikely election wins
      age: adult+
      dress: Carries three phones and a spare tie, and keeps rosettes of every colour in one pocket.
      quote: By Thursday you'll think this was your idea. I shan't mind. I never do.
      secret: Got {official} into public life for a bet, with a career history made up over lunch. The napkin it was drafted on is {hidden}.
      hook: Offers the heroes {sum} to help bring down the puppet, who has stopped taking calls and started having policies.
      tasks: [Turning a scandal into sympathy, Planting a phrase, Leaving a photograph just in time]
      traits: [deceitful, shrewd]
    mentalist:
      text: sixth-former who reads minds in the shopping centre
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a charity-shop waistcoat, with a marker pen behind one ear and sealed envelopes up both sleeves.
      quote: Think of someone you haven't rung lately. Oh, that's sad. You should, you know.
      secret: Guessed a stranger's safe combination in front of a crowd, as a trick. Someone in that crowd used it the same night.
      hook: Begs the heroes to scare off the burglar, who wants another combination by {deadline} and has sent a photograph of the school gates.
      tasks: [Guessing a PIN from a face, Gathering a crowd, Forcing a card]
      traits: [shrewd, sociable]
    raffle:
      text: record-breaking seller of school raffle tickets
      age: kid
      dress: Wears a blazer one size too big, on purpose, and carries a card reader.
      quote: It's all right. Nobody else wanted one either. I'll just stand here until it stops raining.
      secret: Told the whole street that first prize is a car, and took {sum}. First prize is a hamper.
      hook: Turns enormous eyes on the heroes and asks if they have a car. The draw is on Saturday, and the neighbours are clearing their garages.
      tasks: [Getting a tenner from a bailiff, Wobbling the lower lip, Having no change]
      traits: [deceitful, shrewd]
  2D:
    pathologist:
      text: night pathologist who chats to the patients
      age: adult+
      tags: [murder]
      dress: Wears green scrubs and white rubber clogs, with a dab of menthol under the nose.
      quote: Do speak up, Mr Harris likes to be included. He's been telling me all about his last supper.
      secret: Signed off a poisoning as heart failure, under threat from {official}, but kept a sample in the staff freezer, labelled as soup.
      hook: Has found signs of the same poison in a second body. Needs the heroes to get the frozen sample to a laboratory in {town}.
      tasks: [Timing a death to the hour, Telling a person's job from the hands, Stitching neatly]
      traits: [lettered]
    podcaster:
      text: true-crime podcaster on a fifth series
      age: adult+
      tags: [murder]
      dress: Carries a furry microphone, and wears a hoodie printed with a dead stranger's school photograph.
      quote: Could you say that again, but slower, and sort of trail off at the end?
      secret: Found the podcast's murder victim alive and well in {town}, during series two. Has made three more series about who did it.
      hook: Asks the heroes to fetch the victim, who does not want to be found. Listeners have decided that {person} is the killer, and a mob is gathering.
      tasks: [Finding the witness the police missed, Pausing ominously, Advertising mattresses]
      traits: [deceitful, loud]
    griefbot:
      text: start-up founder whose app sends texts from the dead
      age: adult+
      tags: [bereavement]
      dress: Wears a black polo neck, and carries a tablet that lights up with other people's grandmothers.
      quote: Give me ten years of her messages and she'll be nagging you again by teatime. First month's free.
      secret: Has never got the software to work. Sits up all night typing as two hundred dead people, and has grown fond of their families.
      hook: Has been told, while typing as a dead husband, that his widow means to poison {person}. Asks the heroes to stop her without saying how they knew.
      tasks: [Writing in anyone's voice, Getting into a dead person's phone, Pitching to investors]
      traits: [deceitful, lettered, busy]
    heir-hunter:
      text: heir hunter, first to every lonely funeral
      age: adult+
      tags: [bereavement]
      dress: Wears a reversible coat, black side out, with a family tree rolled under one arm.
      quote: I have some sad news about a man you've never heard of. Do sit down. It's six figures.
      secret: Invented a nephew for a recluse who died without kin, and has been drawing the nephew's inheritance for six years.
      hook: Must produce the nephew for a solicitor by {deadline}. Asks one of the heroes, who has the family chin, to play the part.
      tasks: [Tracing a cousin across three continents, Reading a worn headstone, Breaking news on doorsteps]
      traits: [crooked, deceitful, lettered]
    cryonics:
      text: caretaker of nine frozen millionaires
      age: adult+
      tags: [body-horror]
      dress: Wears a parka and elbow-length insulated gloves, with a thermometer on a lanyard.
      quote: We don't say dead here. We say waiting. Please don't lean on Sir Malcolm.
      secret: Let the client in tank four thaw during a bank holiday power cut, and quietly buried the body. The tank now holds supermarket turkeys.
      hook: Offers the heroes {sum} to dig the body up by night, since the client's family want a DNA sample to settle a will.
      tasks: [Keeping anything cold through a blackout, Reassuring impatient heirs, Reading a frosted dial]
      traits: [deceitful]
    taxidermy:
      text: teenage taxidermist with an online shop
      age: young-adult
      tags: [animal-harm]
      dress: Wears black lace and a head torch, and carries a cool box that is not for lunch.
      quote: It was already dead. They're always already dead. Now it's dead and it plays the banjo.
      secret: "Restuffed an old badger from a house clearance, and has kept what was inside: a ruby ring, still on the finger bone."
      hook: Asks the heroes to be there when a buyer calls about the badger. The same buyer has tracked down and slit open every other animal from that house.
      tasks: [Naming a species from one bone, Setting glass eyes straight, Posting awkward parcels]
      traits: [careful]
    pet-funerals:
      text: undertaker to the neighbourhood's hamsters
      age: kid
      tags: [animal-harm, murder]
      dress: Wears a black school jumper inside out, and carries a trowel and a choice of shoeboxes.
      quote: It's fifty pence with a hymn. For a pound I'll say he never bit anybody.
      secret: Dug a grave for a guinea pig behind {place} and found a hand with a ring on. Moved the guinea pig along a bit.
      hook: Thinks everyone should have a proper funeral. Shows the heroes the ring, and asks what name to write on the lolly-stick cross.
      tasks: [Comforting a sobbing grown-up, Sizing a box by eye, Playing hymns on the recorder]
      traits: [gentle, grave]
  3D:
    plumber:
      text: emergency plumber, booked until March
      age: adult+
      dress: Wears kneepads over everything, with a pencil behind each ear and a phone that never stops buzzing.
      quote: Who did this? No, don't tell me, I know his work. I was at his sentencing.
      secret: Found {sum} behind a customer's bath, spent it, and tiled the panel back beautifully. The customer was in prison at the time.
      hook: Needs the heroes to help raise the money and get it back behind the panel. The customer is home, and has rung about the bath.
      tasks: [Tracing a leak through three flats, Working by touch alone, Wincing before naming a price]
      traits: [busy, crooked]
    legacy-coder:
      text: last programmer who understands the council payroll
      age: adult+
      dress: Wears a fleece from a firm that folded decades ago, and two pairs of glasses.
      quote: Don't touch line nine hundred. It doesn't do anything, but without it the bin men don't get paid.
      secret: Keeps twelve laid-off colleagues on the payroll, filed as lamp posts. The list is {hidden}.
      hook: Asks the heroes to put up twelve lamp posts by {deadline}, before consultants come to count them.
      tasks: [Reviving a forty-year-old computer, Finding one wrong comma, Outlasting a reorganisation]
      traits: [lettered, crooked, gentle]
    locksmith:
      text: locksmith who does the evictions
      age: adult+
      dress: Wears a brown warehouse coat, dragged down on one side by blank keys.
      quote: I don't take sides, I just change the lock. You might want to go and fetch the baby's things.
      secret: Posts every evicted family a key to the new lock. Half the city's empty flats have people tiptoeing about in them.
      hook: Asks the heroes to get forty of those people out of one block, unseen, by {deadline}. It is listed as empty, and is about to be demolished.
      tasks: [Cutting a key from a photograph, Opening a door without a mark, Avoiding eye contact]
      traits: [gentle, deceitful]
    crane:
      text: tower crane operator with the city's best view
      age: adult
      tags: [murder]
      dress: Wears a harness over a thermal vest, with binoculars and a sandwich tin clipped to it.
      quote: It takes me twenty minutes to climb up there, so whatever it is, ask me now.
      secret: Saw {official} push a man off a penthouse terrace at midnight. Cannot report it without admitting to living in the crane's cab.
      hook: Has found a rung of the crane's ladder loosened, very high up. Asks the heroes to watch the site overnight.
      tasks: [Landing a girder on a teacup, Judging the wind, Recognising any house by its roof]
      traits: [solitary]
    alterations:
      text: tailor who does repairs behind a dry-cleaner's
      age: adult+
      dress: Wears a pincushion on the wrist and a tape measure round a perfectly fitting overall.
      quote: Stand up straight. No, how you really stand. I'm a tailor, I'm not your mother.
      secret: Mended two bullet holes in a dinner jacket for {official}, and kept the bloodied lining. It is {hidden}.
      hook: Has been burgled twice by someone who took only scraps of lining. Offers the heroes a suit each to be there the third time.
      tasks: [Making a knife slash vanish, Spotting a holster under a jacket, Talking through pins]
      traits: [careful]
    apprentice-spark:
      text: first-year apprentice electrician
      age: young-adult
      dress: Wears stiff new work trousers with every pocket filled, and loft insulation on both shoulders.
      quote: I'm not allowed to touch that. But if I was, it'd be the brown one, and quickly.
      secret: Has done every job alone since the boss left for {town} in May, and forges the safety certificates. The work is faultless.
      hook: Has a big rewiring job near {place} tomorrow, with an inspector watching. Needs a hero to stand about being the boss.
      tasks: [Finding a fault by smell, Wriggling under floorboards, Remembering six tea orders]
      traits: [busy, careful, deceitful, lowly]
    bike-fixer:
      text: mender of bikes outside the garages
      age: kid
      dress: Wears a grown-up's tool belt wound round twice, and chain oil up to the eyebrows.
      quote: Ooh, that's not good. I could maybe fit you in after my tea.
      secret: Paints bikes a new colour for some big boys, at a pound each, and has just recognised one that was stolen from a best friend.
      hook: Remembers the old colour of every bike. Asks the heroes to help empty the big boys' lock-up and return all thirty to their owners.
      tasks: [Building one bike from three, Finding a puncture by ear, Quoting for a job]
      traits: [busy]
  4D:
    driving:
      text: driving instructor who takes the hopeless cases
      age: adult+
      dress: Wears string-backed gloves, and has one shoe worn thin from stamping on the brake.
      quote: Lovely. And next time we'll try that on the road, shall we, and leave the gentleman's hedge out of it.
      secret: Gave a shy pupil twenty lessons on one route, from the bank to the ferry, and learned from the news that it was getaway practice.
      hook: Invites the heroes to ride in the back for the next lesson. The same pupil now wants to practise the route from the jeweller's to {place}.
      tasks: [Steering from the passenger seat, Staying calm in a skid, Knowing every quiet street]
      traits: [roaming]
    prison-reading:
      text: reading tutor at the prison
      age: adult+
      tags: [confinement]
      dress: Carries picture books in a see-through bag, and wears a key chain with no keys on it.
      quote: I've taught armed robbers the silent E. Sit down and take your time.
      secret: Taught a lifer to read well enough to go through the confession he signed. It is nothing like what he said, and he names {official} as its author.
      hook: Has been barred from the wing. Asks the heroes to visit the lifer before he is moved, and collect the exercise book in which he has written his own account.
      tasks: [Teaching anyone to read, Quieting a room of hard men, Counting the pencils back]
      traits: [lettered, gentle]
    supply:
      text: supply teacher of whatever is needed today
      age: adult+
      dress: Wears five schools' visitor lanyards and a jacket with a whiteboard marker leaking in the pocket.
      quote: I don't know any German either. But one of us is going to by quarter past.
      secret: Came to deliver a photocopier eight years ago, was shown into a classroom, and has not found the moment to explain.
      hook: Has been named Teacher of the Year, and has no degree. Needs the heroes to pose as fond university friends for a reporter.
      tasks: [Teaching a subject from its index, Learning thirty names by break, Finding the staffroom]
      traits: [deceitful]
    swimming:
      text: swimming teacher to three generations
      age: adult+
      tags: [drowning]
      dress: Wears a whistle and a chlorine-bleached tracksuit, and carries a long hooked pole.
      quote: I had your mother in armbands and she cried too. Face in, and blow.
      secret: Cannot swim, and has never been in past the waist. Once stood by while one child saved another from drowning, and accepted the medal for it.
      hook: Has been challenged by the real rescuer, now grown up, to a swim across the reservoir. Begs the heroes for midnight lessons or a hidden boat.
      tasks: [Coaxing the terrified into anything, Being heard across a pool, Spotting a verruca]
      traits: [deceitful, loud, landbound]
    citizenship:
      text: evening-class tutor in English for newcomers
      age: adult+
      tags: [slavery, confinement]
      dress: Wears a raincoat with flashcards in the pockets, and carries a plastic bag of demonstration vegetables.
      quote: When they say it's no trouble, it is trouble. When they say you must come round, you must not.
      secret: Learned from homework titled My Day that six pupils are locked in at night by their employer. The essays are {hidden}.
      hook: Has not seen the six for a week. Has worked out their address from a lesson on giving directions, and asks the heroes to come along.
      tasks: [Being understood without a shared word, Filling in any government form, Miming the past tense]
      traits: [lettered, gentle]
    grandad-tech:
      text: teenage volunteer who teaches pensioners the internet
      age: young-adult
      dress: Wears a library badge saying Ask Me, and has pockets full of unwanted toffees.
      quote: You haven't broken it. Nobody's cross. Now, what did the little box say before you pressed yes?
      secret: Showed the Tuesday class how online fraud works, as a warning. The class has since taken {sum} off a gang of scammers.
      hook: Asks the heroes to sit in on Tuesday's class. The gang has traced the money there, and the pensioners refuse to back down.
      tasks: [Explaining anything a ninth time, Guessing a forgotten password, Enlarging the text]
      traits: [gentle, lettered]
    teddy-school:
      text: head of a strict school for soft toys
      age: kid
      dress: Wears lensless glasses and a homemade lanyard, and carries a register and a roll of gold stars.
      quote: It's your own time you're wasting. Is that gum? Go and sit next to Rabbit.
      secret: Is secretly teaching {person} to read, in the back row among the bears, and has sworn never to tell.
      hook: Asks the heroes what repossession means. The grown-up pupil signed a loan last year, and can now read enough of it to be frightened.
      tasks: [Making adults put their hands up, Explaining long words, Taking the register]
      traits: [lettered, bold]
  5D:
    deer-stalker:
      text: deer manager for a forest nobody visits
      age: adult+
      tags: [animal-harm]
      dress: Wears a green fleece that never rustles, carries a rifle sling, and smells of nothing but moss.
      quote: You parked by the gate at ten past six, and one of you had a wee behind my larch.
      secret: Shoots twice the quota and leaves the meat on doorsteps in a village with no work. A trail camera filmed it all, and has been stolen.
      hook: Is being blackmailed, and asks the heroes to follow whoever collects the money tonight. The camera also caught {official} burying a suitcase.
      tasks: [Tracking over dry pine needles, Standing still for an hour, Butchering by torchlight]
      traits: [solitary, shrewd, crooked]
    tree-surgeon:
      text: tree surgeon to the leafy suburbs
      age: adult
      dress: Wears chainsaw trousers and a helmet with the visor up, and sheds sawdust when laughing.
      quote: That beech was here before the street. It's your conservatory that's too close.
      secret: Poisoned a protected oak for a developer, to pay a parent's care fees. The developer's written instructions are {hidden}.
      hook: Has now been told to poison a whole wood by {deadline}. Wants to be caught in the act, along with the developer, and asks the heroes to bring a camera.
      tasks: [Dropping a tree between two greenhouses, Swinging from roof to branch, Counting rings]
      traits: [strong]
    ring-road:
      text: hermit of the woods inside the motorway junction
      age: adult+
      figure: Stringy and smoke-cured, with self-cut hair and a voice pitched above traffic.
      dress: Wears a road worker's coat dyed brown with walnut husks, and sandals cut from a tyre.
      quote: Ninety thousand people a day go past my front door. You're the first that's knocked.
      secret: Is legally dead, and stays so because the life insurance is putting two nieces through college. Watches their bus go by every morning.
      hook: Asks the heroes to find, or fake, a protected newt by {deadline}, or the wood will be cleared for a new slip road.
      tasks: [Living unseen beside a crowd, Crossing six lanes on foot, Cooking without smoke]
      traits: [solitary, poor, deceitful]
    forager:
      text: forager for the city's dearest restaurants
      age: adult+
      dress: Carries a covered basket and a curved knife, and wears waxed trousers green at the knees.
      quote: That one's forty pounds a plate. The one beside it is a liver transplant. Go on, you pick.
      secret: Sold a restaurant one wrong mushroom in a hurry, and a critic died. Has said nothing, and the chef is awaiting trial for it.
      hook: Offers the heroes {sum} to get the chef acquitted, and is oddly firm that they need not ask the suppliers.
      tasks: [Telling supper from poison by smell, Losing a follower in bracken, Haggling at kitchen doors]
      traits: [deceitful, roaming]
    fox-catcher:
      text: urban fox catcher, working nights
      age: adult+
      dress: Wears bite-proof gauntlets and a red head torch, and smells strongly of cold fried chicken.
      quote: There's a whole other map of this town. It goes under your shed and along the railway.
      secret: Is paid to kill the foxes, but lets every one go in the woods behind the home of {official}. There are now two hundred.
      hook: Has heard that a shoot is planned there for the weekend. Needs the heroes to get the foxes out first, with vans and a great deal of chicken.
      tasks: [Crossing town by back gardens, Calling a fox to hand, Reading a ripped bin bag]
      traits: [gentle, deceitful, roaming]
    lamping:
      text: farm teenager who sells rabbits at school
      age: young-adult
      tags: [animal-harm]
      dress: Wears a camouflage jacket over school uniform, with a ferret moving about somewhere inside.
      quote: I've been up since four, so if I nod off it's nothing personal. Do you want it skinned?
      secret: Lost a ferret down a burrow and dug through into a buried shipping container full of cannabis plants. Left a school tie behind.
      hook: Asks the heroes for a lift home. Two men in a clean pickup are waiting at the school gate, holding the tie.
      tasks: [Moving over fields without a light, Setting a purse net, Sleeping through maths]
      traits: [busy, roaming]
    den:
      text: builder of dens on the railway embankment
      age: kid
      tags: [harm-to-children]
      dress: Wears wellingtons and a cagoule stuck with burrs, with a spoon on a string for digging.
      quote: You can't see it, can you? You're standing on the roof.
      secret: Has stocked the best den with tins and blankets, ready to take two little cousins there the next time their father starts shouting.
      hook: Has heard that the embankment will be bulldozed by {deadline}. Asks the heroes, very casually, whether they have a shed.
      tasks: [Hiding a camp in plain sight, Getting through brambles, Finding the ripe blackberries]
      traits: [careful, gentle]
  6D:
    plane-spotter:
      text: plane spotter at the end of runway two
      age: adult+
      dress: Wears ear defenders round the neck, and carries a stepladder with a cushion taped on top.
      quote: Shush. Hear that? Left engine's been replaced. Sorry, you were saying about your kidnapping.
      secret: Has noticed that two different private jets carry the same registration, and innocently wrote to the owner about it.
      hook: Is thrilled to have been offered a free flight by the owner, one way, to {town}. Asks if the heroes want to come.
      tasks: [Naming an aircraft by ear, Tracing any flight, Seeing over fences]
      traits: [gullible]
    quizzer:
      text: pub quiz champion, barred from six pubs
      age: adult+
      dress: Wears a team polo shirt with a pun on it, and carries a lucky pencil in a case.
      quote: Actually, that's a common mistake. Don't feel bad. Well, feel a bit bad.
      secret: Won a television jackpot by having {person} whisper the answers through an earpiece, and is tormented by having known them all anyway.
      hook: Asks the heroes to steal the earpiece from the accomplice, who has kept it as proof and wants {sum} to stay quiet.
      tasks: [Recalling any date or capital, Disputing an official answer, Whispering furiously]
      traits: [vain, lettered, deceitful]
    numbers-radio:
      text: radio amateur with aerials on every gutter
      age: adult+
      dress: Wears headphones mended with tape, and a cap embroidered with a call sign.
      quote: I spoke to Antarctica this morning. I've not met next door, no. Are they on the air?
      secret: Cracked the code of a spy station that reads out numbers, and for fun broadcast an order to steal {valuable}. Somebody obeyed it.
      hook: Asks the heroes what to say to the spy, who has delivered the loot and is sitting in a car outside, awaiting further orders.
      tasks: [Locating a hidden transmitter, Building a radio from scrap, Tapping Morse on a mug]
      traits: [solitary, lettered]
    fonts:
      text: typeface enthusiast who complains to shops
      age: adult+
      dress: Wears a badge showing one perfect ampersand, and carries a printer's magnifying glass.
      quote: I'm sure it's a very frightening ransom note. But look what they've done to the spacing.
      secret: Knows that the deed which made {official} rich is set in a typeface designed ten years after its date. Has been taking hush money in rare books.
      hook: Has left the latest parcel of books in the bath, because it is ticking. Would now like the heroes' help in exposing the forged deed.
      tasks: [Dating a document by its typeface, Telling which machine printed a page, Finding six faults in a menu's lettering]
      traits: [lettered, careful, crooked]
    model-town:
      text: modeller of the whole town in an attic
      age: adult+
      dress: Wears a magnifying visor, and has tiny green shrubs glued to both cuffs.
      quote: Here's your street, and here's you. I've had to guess the shoes.
      secret: Gets the interiors right by climbing in while people are out. Has faithfully modelled the room full of stolen paintings that {official} keeps behind a bookcase.
      hook: Asks the heroes to guard the model on its way to an exhibition. The roofs lift off, and somebody has already tried to crush it.
      tasks: [Recalling any building's layout, Painting a face on a pinhead, Making hedges from sponge]
      traits: [careful, crooked]
    speedrunner:
      text: world record holder at one forgotten video game
      age: young-adult
      dress: Wears wrist supports and fingerless gloves, with a yellowed controller hanging from the belt.
      quote: Every wall's got a bit you can get through. People just give up after the first few thousand goes.
      secret: Found a room hidden in the game, where its vanished programmer confesses to a bullion robbery and gives a map reference near {town}.
      hook: Showed the room on a live stream by accident, to nine viewers. Needs the heroes to drive to the spot before any of the nine get there.
      tasks: [Finding the flaw in any system, Timing a move to the instant, Going without blinking]
      traits: [careful]
    buses:
      text: child who knows every bus timetable
      age: kid
      dress: Wears a real driver's cap, padded with newspaper, and carries a bus pass in a plastic wallet.
      quote: You want the 42, but not the 42A. People think they're the same and then they're at the crematorium.
      secret: Stays awake to log a number 19 bus that passes at three every morning with its blinds down. The route was scrapped years ago.
      hook: Means to sneak out tonight and catch it. Has saved an extra fare, and asks which hero will be the accompanying adult.
      tasks: [Crossing the city in three changes, Knowing every driver's name, Getting the front seat]
      traits: [lettered, roaming]
  7D:
    jump-jockey:
      text: jump jockey, mostly held together with pins
      age: adult
      tags: [animal-harm]
      figure: Whip-thin and bow-legged, with collarbones that have set at different angles.
      dress: Wears mud-spattered silks under a padded coat, and sucks a single mint for lunch.
      quote: He's not a bad horse. He just likes to see a fence properly before he commits, sometimes from underneath.
      secret: Was told to have a lame old steeplechaser shot for the insurance, and only pretended to. It is living behind the allotments, dyed black.
      hook: Asks the heroes to get the horse to {town} without a horsebox. The dye is growing out, and the insurer's investigator has rented an allotment.
      tasks: [Staying on over anything, Falling at thirty miles an hour, Guessing weights]
      traits: [bold, gentle, deceitful]
    blood-bike:
      text: motorcycle courier for the hospitals
      age: adult
      dress: Wears fluorescent leathers, and never lets go of an insulated box.
      quote: There's a kidney in here with somewhere to be. You can talk until I reach the bike.
      secret: Stopped for six minutes on an urgent run to help a crashed motorist, and faked the log. The patient waiting for the delivery, a cousin of {official}, died.
      hook: Must explain the missing minutes to an inquiry. Asks the heroes to trace the motorist, who gave a false name and had a boot full of banknotes.
      tasks: [Crossing gridlock in minutes, Riding on black ice, Getting a signature at a run]
      traits: [roaming, busy, bold]
    chauffeur:
      text: chauffeur of the mayor's elderly limousine
      age: adult+
      dress: Wears a peaked cap and grey gloves, with a chamois leather folded like a pocket handkerchief.
      quote: I've had seven mayors and the one car. Wipe your feet, she's not used to your sort.
      secret: Can hear every word through the glass partition, and has thirty years of back-seat bribes written up in the car's service book.
      hook: Gives the heroes {sum} and begs them to bid for the car, which has been sent to auction with the book still in the glovebox.
      tasks: [Shaking off reporters at a stately pace, Reversing without spilling a drink, Appearing deaf]
      traits: [careful, roaming, lowly]
    long-haul:
      text: long-distance lorry driver with a curtained cab
      age: adult+
      dress: Wears a quilted waistcoat and driving slippers, and is tanned on one arm.
      quote: Boots off if you're getting in. That's my kitchen you're putting your knee on.
      secret: Heard knocking from the trailer outside Dover, and let a family out in a lay-by. The smugglers who loaded them were expecting delivery.
      hook: Asks the heroes to help steal the lorry back from the smugglers, who are keeping it until they are told where the family went.
      tasks: [Reversing a trailer down an alley, Knowing every border guard's shift, Cooking a fry-up in the cab]
      traits: [roaming, gentle]
    bangers:
      text: banger racing champion of the county
      age: adult+
      tags: [harm-to-children]
      dress: Wears scorched overalls sponsored by a kebab van, and a neck brace covered in signatures.
      quote: I name every car, and I sit with them afterwards. This is Brenda the Ninth.
      secret: Gets free cars from {person}, on condition that each is wrecked by Sunday. Found a child's shoe and a bloodstain in the latest.
      hook: Must wreck that car tonight, with the supplier watching. Needs the heroes to swap it for a twin and get the bloodstain examined.
      tasks: [Spinning another car off the road, Driving on three wheels, Getting into a car by the window]
      traits: [bold]
    moped:
      text: takeaway rider with a five-star rating
      age: young-adult
      tags: [confinement]
      dress: Wears a cube-shaped backpack and a helmet with cat ears, and has learner plates tucked in the belt.
      quote: Nobody stops you if you're carrying a pizza. I once walked into the middle of a Crown Court trial.
      secret: Delivers {food} every night to a boarded-up house, and has started finding the word HELP written on the banknotes.
      hook: Is worried that tonight's order has been cancelled, for the first time. Hands the heroes spare delivery jackets, and means to call at the house anyway.
      tasks: [Getting buzzed into any building, Cornering without spilling soup, Finding Flat 3b]
      traits: [roaming, busy, lowly]
    karting:
      text: under-tens go-kart champion
      age: kid
      dress: Wears a tiny fireproof suit and a helmet with a dinosaur on it, and carries a booster cushion.
      quote: You braked. I saw you. What did you go and do that for?
      secret: Has been losing on purpose since overhearing that one more win means being sent away to a racing academy in {town}.
      hook: Asks the heroes to get a bet called off before the final. Dad has staked the house on a win.
      tasks: [Overtaking on the outside, Hearing a loose chain, Spraying lemonade from a podium]
      traits: [bold]
  8D:
    away-fan:
      text: supporter who has never missed an away match
      age: adult+
      dress: Wears a scarf heavy with enamel badges, over a replica shirt from the one good season.
      quote: We're rubbish. We've always been rubbish. Say it yourself and I'll have to ask you outside.
      secret: Has put the ashes of nineteen fellow supporters under the penalty spot, by night, and promised each family they would stay there.
      hook: Needs the heroes to help steal the penalty spot, and the earth beneath, by {deadline}. The ground has been sold for flats.
      tasks: [Starting a chant in a hostile crowd, Reaching any town by kick-off, Reciting old line-ups]
      traits: [roaming, sociable]
    boy-band:
      text: fan club president for a long-defunct boy band
      age: adult+
      dress: Wears a tour jacket that has never been washed, because of who once touched the sleeve.
      quote: They haven't split up. They're on a break. It said so in the statement, twenty-six years ago.
      secret: Has the band's missing drummer living in the spare room, broke and happy, and has told the other fans nothing.
      hook: Asks the heroes to lay a false trail to {town}. A reunion worth millions needs the drummer, and the band's manager has hired detectives.
      tasks: [Mobilising ten thousand fans by lunch, Finding which hotel someone is in, Queuing overnight]
      traits: [sociable, deceitful]
    soap:
      text: tour guide to a soap opera's locations
      age: adult+
      dress: Wears the leopard-print coat from the Christmas murder episode, with its certificate pinned inside.
      quote: And this is the very bin where they found him. Take a moment if you need one. People often do.
      secret: Gets next month's scripts from the studio rubbish, and has noticed that each fictional crime then really happens to a neighbour of the head writer.
      hook: Has found a gas explosion in the latest script. Asks the heroes to get the writer's street evacuated on the strength of episode nine thousand.
      tasks: [Bluffing onto a closed set, Recalling who was related to whom, "Walking backwards, talking"]
      traits: [sociable, roaming]
    trial-goer:
      text: regular in the Crown Court public gallery
      age: adult+
      dress: Carries a cushion and a packet of unwrapped sweets, and wears a good hat for verdicts.
      quote: Court Three's only fraud, but it's Mrs Adeyemi cross-examining. I'd watch her read a gas bill.
      secret: Has seen the same juror serve in four trials under four names, and has said nothing, because a favourite barrister won all four.
      hook: Has just seen the juror a fifth time, and been waved at. Shows the heroes sketches from all five trials, and asks to be walked to the bus.
      tasks: [Calling a verdict from the jury's shoes, Sketching a face from memory, Saving seats]
      traits: [shrewd]
    founder-fan:
      text: first in line for every new gadget
      age: adult+
      dress: Wears smart glasses, two smart rings and the same grey T-shirt as a favourite billionaire.
      quote: It's meant to get hot. That's how you know it's thinking. They explained it all at the launch.
      secret: Pocketed a prototype phone left in a bar, and has learned that it records everyone, always. Is trying hard to see this as visionary.
      hook: Asks the heroes to hide the prototype. The maker's security team has called twice, and has now cut the power to the flat.
      tasks: [Unlocking a hidden menu, Sleeping on a pavement, Peeling off protective film]
      traits: [gullible]
    fan-fiction:
      text: author of a million words of fan fiction
      age: young-adult
      dress: Wears a homemade cloak from a cancelled television series, and carries a laptop thick with stickers.
      quote: The last season didn't happen. I've fixed it. How long have you got?
      secret: Wrote every word of a famous author's latest bestseller, which was lifted from a fan site. The dated drafts are {hidden}.
      hook: Wants no money, only a say in the sequel. Needs the heroes' help to get past the lawyers and reach the author at a book signing.
      tasks: [Spotting a hole in any story, Sewing a costume overnight, Typing under a desk]
      traits: [lettered]
    bin-lorry:
      text: devoted follower of the Thursday bin crew
      age: kid
      dress: Wears a hi-vis vest down to the ankles, and pulls a very small wheelie bin.
      quote: That's Big Tony. He can do two at once. He let me press the button on my birthday.
      secret: Saw a favourite binman take a parcel from the same blue bin every week, and helpfully collected it when he was off sick.
      hook: Has heard that the binman is being threatened over the missing parcel. Wheels it up to the heroes in a toy bin and asks them to take it to him.
      tasks: [Knowing what every house throws out, Hearing a lorry three streets off, Sorting the recycling]
      traits: [gullible]
  9D:
    tunneller:
      text: protester living under the route of the bypass
      age: adult
      tags: [confinement]
      dress: Wears clay-stiff overalls, with a bicycle lock round the neck and a lawyer's number inked on one arm.
      quote: Every day I'm down there costs them ninety thousand pounds. I've never earned so well.
      secret: Knows that the protesters' main tunnel is close to collapse, and has told nobody, because the camp would be abandoned and the road would go through.
      hook: Comes running to the heroes for spades. Three students have gone down the tunnel without asking, and it has begun to rain.
      tasks: [Holding up a bulldozer for weeks, Shoring a roof with pallets, Going limp when arrested]
      traits: [bold]
    whistleblower:
      text: engineer who exposed the firetrap flats
      age: adult+
      tags: [fire]
      dress: Wears the suit from the tribunal, shiny at the elbows, and tows a shopping trolley of ring binders.
      quote: It cost me the house and the pension, and I'd do it again. Have you got ten minutes? Page four.
      secret: Signed the flats' first false fire certificate, years before speaking out. The only copy is held by {official}.
      hook: Has been told to drop the campaign by {deadline} or be exposed. Wants to confess first, and asks the heroes to steal the certificate as proof.
      tasks: [Spotting a building that will burn, Quoting regulations by number, Being escorted from meetings]
      traits: [bold, poor, lettered]
    sanctuary:
      text: vicar who refuses to lock the church
      age: adult+
      dress: Wears a clerical collar and a donated anorak, having given away a better one this morning.
      quote: They've had the lead, the candlesticks and my bicycle. I keep hoping they'll stay for a chat.
      secret: Is hiding the witness to a gang shooting in the bell tower, and has taken two beatings sooner than say so. Blames the bruises on the vestry steps.
      hook: Is due in hospital overnight. Gives the heroes a dish of {food} and asks them to carry it up ninety stairs without being followed.
      tasks: [Standing between a mob and a door, Infuriating enemies by forgiving them, Stretching soup]
      traits: [gentle, believing, bold, poor]
    last-picket:
      text: last picket of a strike lost years ago
      age: adult+
      dress: Wears a donkey jacket with a faded armband, and smells of brazier smoke.
      quote: I know it's a trampoline park now. Nobody's told me the dispute is settled.
      secret: Was the one who gave management the strike plans, and has stood at the gate ever since as a penance.
      hook: Asks the heroes to gather the surviving strikers at {place}, to hear a confession before the old company's files go public.
      tasks: [Shaming a driver into turning back, Lighting a brazier in sleet, Remembering who crossed the picket line]
      traits: [deceitful, grave]
    donor:
      text: altruist who donates every spare body part
      age: adult+
      dress: Wears one set of very plain clothes, a row of blood donor badges and a fresh plaster.
      quote: You only need the one kidney. It's surprising how much of a person is just storage.
      secret: Has been turned away by every honest hospital, and now gives blood and marrow under false names at a private clinic, which claims that it all goes to poor children.
      hook: Has seen the clinic's price list, and {official} among the buyers. Offers to go under once more, wearing a wire, if the heroes will burst in before the first cut.
      tasks: [Bearing pain cheerfully, Living on four pounds a day, Offering the better vein]
      traits: [gentle, gullible, poor]
    school-strike:
      text: pupil excluded for protesting, and still protesting
      age: young-adult
      dress: Wears a blazer with the crest unpicked, and has traces of superglue on both palms.
      quote: They keep saying I'm throwing away my future. That's sort of my whole point.
      secret: Confessed to wrecking a digger so that a friend with a scholarship would not be charged. The friend has stopped answering messages.
      hook: Now faces prison, because a watchman was hurt in the wrecking. Will not name the friend to the police, but asks the heroes to deliver {keepsake} as a reminder.
      tasks: [Out-arguing a head teacher on air, Gluing on in two seconds, Painting a bedsheet]
      traits: [bold]
    library-sit:
      text: child staging a sit-in at the closed library
      age: kid
      dress: Wears a sleeping bag with armholes, and holds a cardboard sign with one word corrected.
      quote: I'm not having any pudding until it opens. It's been forty days. It was trifle on Sunday.
      secret: Has a key to the back door and goes in to water the plants. Has seen {official} there, selling the oldest books to a dealer.
      hook: Has filled in library cards so that the heroes can lawfully borrow six hundred books tonight, before the dealer's van comes for them.
      tasks: [Making a councillor squirm, Refusing cake, Reading in the rain]
      traits: [bold, lettered]
  10D:
    coupon:
      text: first in the queue for the reduced shelf
      age: adult+
      dress: Wears a coat from lost property, and carries a purse of coupons sorted by expiry date.
      quote: Are you finishing that? Are you finishing the napkin?
      secret: Won nine million on the lottery and has not spent a penny, for fear that people would start visiting. The bank letters are {hidden}.
      hook: Offers the heroes a very small fee to find out why a charming stranger has started calling, and plainly hopes that it is friendship.
      tasks: [Feeding a household for a pound, Getting a refund without a receipt, Reusing a teabag]
      traits: [solitary, careful]
    car-parks:
      text: owner of nine car parks and one jumper
      age: adult+
      dress: Wears a jumper that is mostly darning, with a coin dispenser on the belt.
      quote: You've been talking for six minutes. That counts as the hour.
      secret: Has never trusted a bank, and keeps forty years of coins in a walled-off level of the multi-storey. The floor has begun to sag.
      hook: Needs sixty tonnes of change moved by {deadline}, without anyone noticing. Offers minimum wage.
      tasks: [Counting coins by the sound, Spotting an expired ticket at fifty paces, Unjamming a barrier]
      traits: [rich, careful, mighty]
    lost-password:
      text: digital currency millionaire living in a caravan
      age: adult+
      dress: Wears free T-shirts from conferences, three deep, and charges a phone wherever there is a socket.
      quote: On paper I could buy this town. So it's a bit petty, you asking me for the bus fare.
      secret: Has a fortune locked behind a long password. Gave half the password to a friend for safe keeping, then lost the friend over a restaurant bill.
      hook: Has one guess left before the money locks for ever. Promises the heroes {sum} to get the friend's half by any means short of an apology.
      tasks: [Moving money without a trace, Finding free wi-fi, Vanishing when the bill comes]
      traits: [poor, solitary]
    care-home:
      text: care home owner who counts the biscuits
      age: adult+
      dress: Wears an overcoat indoors, with the key to the thermostat on a chain.
      quote: Sixteen degrees is very bracing for them. They lived through worse, and they never stop saying so.
      secret: "Has not reported the last three deaths, all natural, and is still collecting the fees. The residents know, and have named their price: heating."
      hook: Offers the heroes {sum}, wincing, to sit under blankets and be ninety while an inspector counts heads.
      tasks: [Shaving a budget to the bone, Hearing a radiator come on, Slicing ham thin enough to read through]
      traits: [cruel, crooked, deceitful, mighty]
    pawnbroker:
      text: pawnbroker who lives behind the grille
      age: adult+
      dress: Wears slippers that a customer never came back for, and an eyeglass on a shoelace.
      quote: I'm sure she did love it. I can only lend on the metal.
      secret: Paid {person} twelve pounds for {valuable}, knowing its worth, and so cheated the only customer who ever brought a Christmas card.
      hook: Has not slept since. Wants the heroes to return the treasure as if by a lucky accident, and to recover the twelve pounds.
      tasks: [Valuing anything in five seconds, Telling gold by the weight, Sitting through a sad story]
      traits: [shrewd, solitary, shut-in]
    reseller:
      text: teenage dealer in trainers that are never worn
      age: young-adult
      dress: Wears split supermarket plimsolls, and carries a spotless shoebox in both hands.
      quote: Don't breathe on them. Wear them? On the ground?
      secret: Has made {sum} from a bedroom, and watches the family struggle with the rent without saying a word.
      hook: Asks the heroes to hide two hundred shoeboxes before the bailiffs come about the rent, or else to say what a decent person would do.
      tasks: [Spotting a fake by its stitching, Buying in the first second, Charging friends for postage]
      traits: [careful, shrewd]
    easter-eggs:
      text: child who still has every Easter egg
      age: kid
      dress: Wears a zipped money belt over pyjama bottoms, and a padlock key on a hair elastic.
      quote: You can look at it for ten pence. Smelling's extra.
      secret: Has saved every coin since the age of four to buy back the family dog, which was sold to {person}.
      hook: Has finally saved enough, and been laughed at by the new owner. Puts a sock full of coins on the table and asks what the heroes charge to fetch a dog.
      tasks: [Saving a sweet for a year, Finding coins in sofas, Counting it all again]
      traits: [careful, poor]
  JD:
    emeritus:
      text: professor who will not give back the office
      age: adult+
      dress: Wears a corduroy jacket with chalk in the seams, and carries a box of overhead transparencies.
      quote: I haven't read it, it's too recent. But I can tell you why it's wrong. Sit.
      secret: Built a career on a thesis taken from a student who dropped out. That student now cleans the corridor, and says good morning every day.
      hook: Offers the heroes {sum} for the student's typescript, which has turned up in a library sale. Cannot decide whether to burn it or hand it back.
      tasks: [Demolishing a theory in one question, Finding a paper in the heap, Overrunning by an hour]
      traits: [lettered, vain, deceitful]
    expert-witness:
      text: forensic authority, author of the old textbook
      age: adult+
      tags: [confinement]
      dress: Wears half-moon glasses and a court suit, and carries a plaster cast of some teeth.
      quote: I have given evidence in four hundred trials, and I did not need a computer to be certain.
      secret: Made a career of matching bite marks, then tested the method in private and found it no better than guessing. Thirty people are in prison because of it.
      hook: Hands the heroes a list of thirty names and asks them to look into the first, purely to confirm that the conviction was sound.
      tasks: [Overawing a jury, Reciting a case from decades back, Spelling Latin for the clerk]
      traits: [lettered, vain]
    economist:
      text: television economist, forecasting the same crash since college
      age: adult+
      dress: Wears a bow tie and yesterday's studio make-up, and unfolds a graph at any excuse.
      quote: Imagine this biscuit is the money supply. No, put it down, you've just caused inflation.
      secret: Is quietly paid by {group}, who have grown rich by doing the opposite of every forecast. Believes that the money is a research grant.
      hook: Has been right for once, and so has bankrupted the sponsors. Asks the heroes to find out why the same van is always close behind.
      tasks: [Explaining where the money went, Talking over a presenter, Drawing on napkins]
      traits: [lettered, gullible, loud]
    traffic-planner:
      text: retired planner who gave the city its flyovers
      age: adult+
      dress: Wears a wide brown tie and a car coat, and points at things with a scale ruler.
      quote: The scheme is perfect. People will keep walking about in it, that's the trouble.
      secret: Left a whole underground road off the maps when the money ran out. It runs beneath the bank, and the only plan is {hidden}.
      hook: Invites the heroes on a field trip with some delightful mature students, who keep asking about the underground road and have brought a drill.
      tasks: [Recalling every duct under the city, Causing a traffic jam with one cone, Arguing that concrete is beautiful]
      traits: [lettered, gullible]
    blue-badge:
      text: city guide whose tour takes five hours
      age: adult+
      dress: Holds a furled umbrella aloft, even indoors, and wears a small loudspeaker at the waist.
      quote: We will come to the toilets in the eighteenth century. Do keep up.
      secret: Has learned that the town's great poet never lived in the famous birthplace. The real house belongs to {person}, and has manuscripts in the loft.
      hook: Needs the heroes to rescue the manuscripts, without letting on whose they are. The loft will be emptied into a skip by {deadline}.
      tasks: [Dating a street by its bricks, Being heard over traffic, Noticing who has slipped away]
      traits: [loud, lettered, roaming]
    young-fogey:
      text: debating captain, seventeen going on seventy
      age: young-adult
      dress: Wears a tweed jacket and a watch chain to school, and carries a briefcase.
      quote: I have three points, the second of which is in four parts. You may wish to lean on something.
      secret: Writes speeches by email for {official}, who believes the author to be a retired judge.
      hook: Has been invited to lunch, as the judge, to discuss chairing a public inquiry. Needs a hero to go instead, wearing an earpiece.
      tasks: [Arguing either side at no notice, Raising a point of order, Filling a fountain pen]
      traits: [lettered, vain, deceitful]
    encyclopedia:
      text: child who has read a very old encyclopedia
      age: kid
      dress: Wears a knitted tank top, and pulls volume M to P along on a skateboard.
      quote: Actually there are nine planets. And one day, Man may even walk on the Moon.
      secret: Found letters pressed in the last volume, which show that {official} has another family in {town}. Has looked up the hard words.
      hook: Plans to present the letters at Show and Tell, with a map. Asks the heroes to listen to a rehearsal.
      tasks: [Reciting anything from A to P, Correcting a teacher, Using an index]
      traits: [lettered]
  QD:
    shed-inventor:
      text: shed inventor with sixty patents and no sales
      age: adult+
      dress: Wears a self-drying raincoat, which hums, and spectacles with little wipers.
      quote: It's meant to do that. Stand behind the freezer and I'll show you again.
      secret: Built a better cat flap, which by accident opens every keyless car within fifty metres. Has sold just one, to {person}.
      hook: Proudly asks the heroes to help deliver two hundred more of the flaps to that customer, who has no cat.
      tasks: [Turning a toaster into a burglar alarm, Bypassing a safety catch, Regrowing eyebrows]
      traits: [gullible, careless]
    flavourist:
      text: inventor of crisp flavours
      age: adult+
      dress: Wears a lab coat stained orange at the cuffs, with a bandolier of tiny bottles.
      quote: Lick this. Now, is that more Christmas, or more the day after?
      secret: Made a seasoning that the tasting panel could not stop eating, even when the fire alarm went. The formula is {hidden}.
      hook: Asks the heroes to help spoil nine tonnes of the seasoning. The factory has copied a sample, and starts putting it on crisps at dawn.
      tasks: [Copying any taste or smell, Naming an ingredient from a crumb, Cleansing the palate]
      traits: [lettered]
    biohacker:
      text: self-improver with a laboratory in the garage
      age: adult+
      tags: [body-horror]
      dress: Wears a sensor on each arm and orange goggles, and picks up paper clips with a magnet implanted in one fingertip.
      quote: Biologically I'm nineteen. The shaking is just the youth going in.
      secret: Sells a longevity tonic to {official} and forty other clients, and has not mentioned that the test hamsters have gone bald and begun to fight.
      hook: Has heard that one client has bitten a waiter. Has an antidote, probably, and needs the heroes to get it into every client's morning smoothie.
      tasks: [Running a blood test on a worktop, Staying awake for three days, Swallowing twelve pills at once]
      traits: [careless, vain]
    chip-fat:
      text: farmer who runs everything on chip fat
      age: adult+
      tags: [fire]
      dress: Wears a glossy boiler suit and carries a funnel, and is followed everywhere by hopeful gulls.
      quote: The oil companies are terrified of me. That's why they've never been in touch.
      secret: Has supplied the county's ambulances with home-made diesel for a year, through a friend in the depot. It sets solid at the first frost.
      hook: Frost is forecast tonight. Needs the heroes to get a jug of additive into thirty fuel tanks, unobserved.
      tasks: [Making fuel out of leftovers, Starting a dead engine, Siphoning without swallowing]
      traits: [careless]
    effects:
      text: special effects veteran who distrusts computers
      age: adult+
      tags: [fire]
      dress: Wears a singed fishing waistcoat full of fuses, and has a rubber ear in the top pocket.
      quote: Anyone can draw an explosion. Mine, you can smell on your sandwiches for a week.
      secret: Faked a fatal car crash so that {person} could escape from loan sharks to {town}, and considers it the best work of a long career.
      hook: Could not resist putting the crash in a showreel, and the loan sharks have seen it. Asks the heroes to reach the runaway first with a warning.
      tasks: [Faking a death convincingly, Blowing off only the door, Mixing blood from syrup]
      traits: [vain, bold]
    robot-club:
      text: builder of fighting robots, on a final warning
      age: young-adult
      dress: Wears welding goggles and a school tie burned off at the third button.
      quote: It's completely safe as long as it can't see anything ankle-shaped.
      secret: Built the new robot round a part found on the moor after an army exercise. It has started choosing its own routes.
      hook: Needs the heroes to help catch the robot, which has left the garage and is heading steadily for {place}. Has a duvet and a plan.
      tasks: [Rewiring a motor in a minute, Driving by remote control, Salvaging from skips]
      traits: [careless]
    slime:
      text: manufacturer of the playground's best slime
      age: kid
      tags: [harm-to-children, addiction]
      dress: Wears swimming goggles and a shower cap, and has a spoon permanently stuck to one sleeve.
      quote: This is number thirty-one. Don't touch thirty. Thirty's why we haven't got a bath.
      secret: Made the latest batch with a bag of white powder found in the lodger's wardrobe, and has sold it all round Year Four.
      hook: Asks the heroes to help buy back twenty pots before anyone tastes one. The lodger is turning the house over and crying.
      tasks: [Gluing anything to anything, Getting stains out in time, Measuring by the blob]
      traits: [careless]
  KD:
    striker:
      text: footballer famous for one goal
      age: adult+
      dress: Wears a tight club blazer, and carries a marker pen with the cap already off.
      quote: Go on, tell me where you were when I scored it. Everybody does.
      secret: Was paid {sum} by a match fixer to miss the famous goal, and tried to. The ball went in off a knee.
      hook: Is about to unveil a statue of the goal, and asks the heroes to stand close. The fixer is out of prison and has bought a ticket.
      tasks: [Getting a free table anywhere, Hitting a crossbar to order, Signing while walking]
      traits: [striking, loved, deceitful, vain]
    tv-chef:
      text: television chef with a signature range of saucepans
      age: adult+
      dress: Wears spotless whites with an embroidered signature, and a tea towel placed by a stylist.
      quote: It's just honest, simple food, like my nan made. Is that camera off? Then get this out of my sight.
      secret: Lost all sense of taste four years ago. Every dish since has been the work of a kitchen porter, who has just been sacked by mistake.
      hook: Must cook live for {official} within days. Offers {sum} to whoever finds the porter and grovels.
      tasks: [Charming a studio audience, Chopping without looking, Reducing a waiter to tears]
      traits: [striking, vain, deceitful, rich]
    newsreader:
      text: regional newsreader, trusted above the police
      age: adult+
      dress: Is immaculately dressed from the waist up, and wears gardening trousers below.
      quote: Good evening. Sorry, habit. People do tend to go quiet when I say it.
      secret: Once named an innocent man on air as a wanted criminal, and the station buried the correction. Has sent the ruined man money ever since.
      hook: Means to apologise on air during a final bulletin. Needs the heroes to hold the control room for ninety seconds.
      tasks: [Calming a whole county, Talking while being shouted at, Shuffling blank paper]
      traits: [striking, loved, lettered]
    national-treasure:
      text: beloved actor, television's favourite detective
      age: adult+
      tags: [murder, drowning]
      dress: Wears dark glasses and a long scarf, and lowers the glasses if not recognised promptly.
      quote: I've solved two hundred murders, darling. It's always whoever you've heard of.
      secret: Answered a desperate fan's letter, poked about in character, and has really proved that {person} drowned the fan's brother.
      hook: Wants the heroes as sidekicks for an unmasking at {place}. The police only asked for selfies, but the killer is taking it seriously.
      tasks: [Holding a room with a pause, Crying from either eye, Finding the spotlight]
      traits: [striking, loved, vain]
    mountaineer:
      text: celebrated climber on the lecture circuit
      age: adult+
      tags: [bereavement]
      dress: Wears a down jacket covered in sponsors, and gloves with two fingers sewn shut.
      quote: People ask what I felt at the top. It's in chapter nine, and we do take cards.
      secret: Turned back an hour below the summit. The famous photograph at the top shows a climbing partner in an identical red suit, who never came down.
      hook: Has heard that the partner's body has been found, with a diary. Offers the heroes {sum} to intercept the diary before it reaches the family.
      tasks: [Climbing a building in dress shoes, Inspiring a sales conference, Ignoring the cold]
      traits: [striking, deceitful, strong, roaming]
    influencer:
      text: teenager with six million followers
      age: young-adult
      dress: Wears a gifted outfit with the tags tucked in, and carries a ring light like a handbag.
      quote: Hi, guys! So I'm here with some actual members of the public. Can you be a bit more surprised?
      secret: Has never seen a penny of the earnings. A manager holds them all, and owns the name, the bedroom furniture and the dog.
      hook: Wants to give the manager the slip for one week and sit some exams. Asks the heroes how to hide a face that everybody knows.
      tasks: [Filling a street with one post, Finding a flattering angle, Smiling through a migraine]
      traits: [striking, poor]
    advert-child:
      text: child from the famous Christmas advert
      age: kid
      dress: Wears the red bobble hat from the advert, in all weathers, under contract.
      quote: I'll say the line once, and then can we talk about something else? I like eels.
      secret: Is hiding a wobbly front tooth, because the advertising contract ends when it falls out. The whole family lives on that contract.
      hook: Has eaten only soup for weeks, but the tooth came out this morning. Shows it to the heroes and asks if they have any glue.
      tasks: [Melting a hard heart on cue, Getting it in one take, Pretending to like sprouts]
      traits: [striking, loved]
  RJ:
    landlord:
      text: landlord of four hundred front doors
      age: adult+
      dress: Wears a vast camel coat, and carries a ring of keys that can be heard from the next street.
      quote: What a nice home you've made of it. I had no idea it was worth so much.
      secret: Sleeps in a different vacant flat each night, on a camp bed, and has never found one that feels like the house lost in childhood.
      hook: Wants the heroes to pose as a nice young family and buy that house from {person}, who refuses to sell to a landlord.
      tasks: [Buying a street before breakfast, Pricing a room at a glance, Painting over mould]
      traits: [rich, solitary, mighty]
    freeport:
      text: keeper of the tax-free vaults at the airport
      age: adult+
      dress: Wears white cotton gloves and a charcoal suit, with a humidity meter clipped to the lapel.
      quote: There are more masterpieces behind me than in Paris. None has been looked at for years. They're very rested.
      secret: Uncrates the clients' paintings at night and has hung the best thirty round a bed in vault nine.
      hook: Cannot bear to part with a favourite painting, which its owner has sent for. Offers the heroes {valuable} if they can get a forgery into the crate by {deadline}.
      tasks: [Knowing who really owns anything, Sensing one item out of place, Packing a statue]
      traits: [careful, solitary]
    scrap-king:
      text: scrapyard owner enthroned on nine acres of cars
      age: adult+
      tags: [fire]
      dress: Wears a sovereign ring on every finger and a welder's apron, and breathes cigar smoke through the nose.
      quote: Everything comes to me in the end. That's a nice watch. I can wait.
      secret: Has been paid to crush every gangland car for thirty years, and has kept them all, fingerprints included, at the heart of the heap.
      hook: Has had two small fires, and fears that a gangster has guessed. Offers the heroes any one car, and its story, to guard the yard.
      tasks: [Finding one bolt in nine acres, Staring down a gangster, Working the big magnet]
      traits: [bold, shrewd, crooked, mighty]
    data-broker:
      text: owner of a windowless data centre
      age: adult+
      dress: Wears a coat of silvery scales that turn out to be old access cards.
      quote: We've not met, but I've had you since you were twelve. How's the knee? You searched for it on Tuesday.
      secret: Has never deleted anything, including the love letters that {official} paid {sum} to have wiped. Reads them in the evenings, for company.
      hook: Has been robbed of the drive that holds the letters, and cannot bear it. Offers to erase a hero's whole past in return for getting it back.
      tasks: [Knowing a stranger's worst search, Hearing a disk about to fail, Writing terms and conditions]
      traits: [solitary, deceitful, shrewd, mighty]
    shipping:
      text: shipping magnate who never comes ashore
      age: adult+
      dress: Wears a captain's jersey and a watch on each wrist, set to different oceans.
      quote: Everything you're wearing spent six weeks on one of my ships. I'm always sorry to see it go.
      secret: Owes tax in every country with a coast, and will be arrested on setting foot in any of them. Has not stood on grass for nineteen years.
      hook: Offers the heroes a small ship if they can arrange one secret afternoon in {town}, where the family's old nanny is dying and asking for a visit.
      tasks: [Diverting a fleet with one call, Finding one container at sea, Choosing a flag of convenience]
      traits: [rich, afloat, crooked, cut-off, mighty]
    young-duke:
      text: teenage heir to half the county
      age: young-adult
      dress: Wears a holed rugby shirt and a signet ring, wound with tape to make it fit.
      quote: Is this your village? How funny, I think it's mine as well.
      secret: Has found out that the estate's trustees are forging the heir's signature to sell cottages from under the tenants. The forged deeds are {hidden}.
      hook: Has no money at all until turning twenty-one. Offers the heroes a hill, payable later, to get the trustees arrested.
      tasks: [Being obeyed without asking, Walking all day without trespassing, Naming the portraits]
      traits: [bold, mighty]
    lost-balls:
      text: child who keeps every ball that comes over
      age: kid
      dress: Wears a dressing gown with a spiky green tail, and sits on a bulging sack.
      quote: It landed in my garden, so it's mine. You can visit it.
      secret: Keeps the balls because their owners have to knock and ask, and nobody else ever calls. Last night {valuable} came over the wall.
      hook: Has said "finders keepers" to two large men who knocked to ask for their treasure back, and now wonders if the heroes could stay for tea.
      tasks: [Refusing a furious adult, Remembering whose everything was, Roaring through a letterbox]
      traits: [solitary, bold]
