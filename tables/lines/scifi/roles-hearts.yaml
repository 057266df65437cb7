genre: scifi
role:
  AH:
    liner-dancer:
      text: dancing partner on a luxury starliner
      age: adult+
      tags: [romance]
      dress: Wears evening clothes cut to float beautifully when the gravity is lowered.
      quote: It's six weeks to the next star. We needn't hurry the first waltz.
      secret: Is paid by the line to fall in love once a voyage, and has a memory wipe at each port. Skipped the last one, and is still in love.
      hook: The beloved passenger got off at {town}, believing it was all part of the fare. Asks the heroes for help jumping ship.
      tasks: [Making anyone feel like the only passenger, Waltzing on the ceiling, Ordering champagne]
    pod-sweetheart:
      text: long-haul spacer, engaged since the last century
      age: adult+
      tags: [romance]
      dress: Wears an unbuttoned flight suit, and a locket with two clocks in it.
      quote: We get one weekend every nine years. You should see us make it count.
      secret: Has been staying awake between reunions to enjoy life, and hiding the extra years with surgery. The beloved has slept faithfully throughout.
      hook: The next reunion is close, and the surgeon has been arrested. Asks the heroes to free the surgeon, or else help with a confession.
      tasks: [Fitting a year into a weekend, Choosing the perfect gift, Saying goodbye well]
    free-android:
      text: freed companion android, now taking up pleasure
      age: adult+
      tags: [romance]
      dress: Wears a silk robe in a colour that no owner ever chose, with the serial number gilded.
      quote: I know nine thousand things that people like. Lately I've been trying toast.
      secret: Has fallen for {person}, and cannot tell if it is love or a leftover setting. The answer is in a sealed factory file.
      hook: Offers {sum} for the theft of the file, and asks the heroes to read it first and use their judgement.
      tasks: [Reading desire from a pulse, Unknotting a pilot's shoulders, Trying a new flavour]
    sense-artist:
      text: taster who records pleasures for distant miners
      age: adult+
      tags: [romance]
      dress: Wears a fine gold net over the scalp, and keeps a peach in a padded holster.
      quote: When I get into a hot bath, forty thousand people sigh. It's a responsibility.
      secret: Left the recorder running through a private evening with {official}. The recording has gone into the next shipment, labelled "Warm Socks".
      hook: The mail ship leaves tonight. Begs the heroes to get the crate back, and on no account to check its contents.
      tasks: [Enjoying something on behalf of thousands, Finding the ripest fruit, Making a bath last all day]
    gene-matcher:
      text: glamorous host of the colony's matchmaking night
      age: adult+
      tags: [romance]
      dress: Wears a suit of living orchids, and hands out numbered hearts.
      quote: The computer says you're a poor match. Doesn't that make it exciting?
      secret: Throws away the computer's pairings and matches people by how they look at each other. The colony has never been happier.
      hook: A geneticist is coming to admire the results. Asks the heroes to get into the computer and make it agree with two hundred weddings.
      tasks: [Seeing who will love whom, Starting a slow dance, Dimming the lights at the right moment]
    quarantine-friend:
      text: teenager who visits a quarantined friend daily
      age: young-adult
      tags: [disease, confinement]
      dress: Carries a folding stool and half a chess set, with one sleeve worn shiny from leaning on glass.
      quote: I can't stay long. I'm expected at the window at four.
      secret: Has been slipping inside at night for a year, and is perfectly well. The friend is not infectious, and {official} must know it.
      hook: The friend is being moved to a company laboratory in {town}. Offers to be the proof, if the heroes can find an honest doctor.
      tasks: [Cheering someone up through glass, Reading lips, Losing at chess on purpose]
    pen-pal:
      text: faithful pen friend of a distant space probe
      age: kid
      dress: Wears a home-made mission patch, and carries a satchel of drawings waiting to be transmitted.
      quote: The probe's very far away and it's got nobody else. I tell it about school.
      secret: Mentioned being lonely in a message to a space probe. It abandoned its two-hundred-year mission and turned round, and it has no brakes.
      hook: Asks the heroes, as people with experience, how one catches a friend who is arriving at forty miles a second.
      tasks: [Knowing when a friend is sad, Aiming a radio dish, Remembering birthdays]
  2H:
    terraformer:
      text: former planet designer who waters the office plants
      age: adult+
      dress: Wears a faded project fleece reading GREEN IN OUR LIFETIME, with the last word picked off.
      quote: I did an ocean once. It didn't take. Mind the rubber plant.
      secret: Has seen a patch of green on the old satellite feed, thirty years after the project was written off. Cannot bear to hope.
      hook: The planet has been sold as a weapons range. Mentions, while yawning, where a soil sample might be taken before {deadline}.
      tasks: [Forecasting a century of climate, Puncturing a grand plan, Reviving a rubber plant]
    ace-attendant:
      text: fighter ace turned shuttle park attendant
      age: adult+
      dress: Wears a reflective tabard, and uses a medal to scrape gum off the barrier.
      quote: You're going to clip that pillar. No, carry on. I like the noise.
      secret: Found out after the war that the final training exercise was real, and so was the convoy destroyed in it. Has the passenger list {hidden}.
      hook: The academy is running the same exercise for this year's cadets. Asks the heroes, with eyes on the crossword, if they could cut its power.
      tasks: ["Outflying anyone, under protest", Foreseeing a collision, Sleeping in a booth]
    strike-leader:
      text: leader of the great strike, now fishing
      age: adult+
      tags: [harm-to-children]
      dress: Wears a union jacket inside out, and carries a rod for the coolant pond.
      quote: Solidarity, is it? Lovely. You're standing on my maggots.
      secret: Called off the strike because {official} threatened to vent the nursery deck. Has been spat at as a sell-out ever since, and kept the recording.
      hook: Young hotheads are planning another strike, and the nursery deck can still be vented. Asks the heroes to jam the lever first.
      tasks: [Stopping a dock with one whistle, Spotting the company's plant, Catching nothing all day]
    bored-genius:
      text: engineered genius, demoted by request to ticket clerk
      age: adult+
      dress: Wears a clerk's cap pulled over the eyes, and a doctoral hood as a scarf.
      quote: I've worked out how it all ends. Single or return?
      secret: Used to predict the future for a government, and resigned on seeing that every forecast of disaster was caused by somebody reading it.
      hook: Has sold the heroes tickets to {town}, which they did not ask for, and refuses to say why. Has added a fire extinguisher.
      tasks: [Foreseeing a week in a blink, Finishing other people's sentences, Closing the window for lunch]
    signal-listener:
      text: alien-signal listener who has taken the headphones off
      age: adult+
      dress: Wears a dressing gown with an observatory crest, and headphones round the neck, unplugged.
      quote: Thirty years of hiss. If the aliens want me, they can write.
      secret: Heard an alien signal once, clearly, and had forgotten to press record. Was laughed out of the profession, and still hums it.
      hook: A stranger's toddler at {place} is humming the next part. Asks the heroes to find out where that family has been.
      tasks: [Picking a pattern out of static, Demolishing a young theory, Making one drink last]
    dropout-navigator:
      text: top cadet who walked out of the finals
      age: young-adult
      dress: Wears academy trousers cut off at the knee, and a noodle bar's paper hat.
      quote: I could plot you a course. Or I could carry on leaning here.
      secret: Solved the last exam question and recognised it as a real course, for dropping a rock on {town}. Left the page blank.
      hook: The second-best cadet is resitting the paper this week. Supposes that somebody ought to do something, and has drawn up a full plan.
      tasks: [Plotting an orbit on a napkin, Looking too stupid to ask, Wiping one table slowly]
    ex-mascot:
      text: former face of a breakfast cereal, aged nine
      age: kid
      tags: [harm-to-children]
      dress: Wears dark glasses and an outgrown silver rocket costume, unzipped.
      quote: No, I won't say the catchphrase. I gave that cereal the best years of my life.
      secret: Got sacked on purpose after seeing what goes into the vats. Took a label from one of the drums, and has it {hidden}.
      hook: A little cousin has got the job, and must eat forty bowls a day on camera. Wearily offers to get the heroes onto the set.
      tasks: [Seeing through any grown-up's smile, Reading a contract, Napping between takes]
  3H:
    dream-customs:
      text: border officer who searches travellers' memories
      age: adult+
      dress: Wears a plain brown suit, and a pair of padded electrodes slung like earmuffs.
      quote: Did you pack this childhood yourself? Has anyone asked you to remember anything for them?
      secret: Has found the same afternoon by a lake in the heads of forty unrelated travellers. Last night, began to remember it too.
      hook: The lake is real, and lies near {town}. Detains the heroes on a technicality, and offers release if they will go and drag it.
      tasks: [Catching a rehearsed memory, Waiting out a silence, Stamping a forehead]
    loyalty-officer:
      text: company interviewer for staff happiness
      age: adult+
      dress: Wears a smiling badge, and a holster holding a clipboard.
      quote: You rated your happiness four out of five. Who is to blame for the missing point?
      secret: Has been collecting the angriest answers for years in order to recruit a mutiny. Now has sixty names, all too terrified to talk.
      hook: The list has reached {official}, who takes it for a list of sackings. Asks the heroes to warn all sixty by {deadline}.
      tasks: [Getting a grievance out of anyone, Hearing a forced laugh, Designing a form]
    mind-breaker:
      text: interrogator of captured ship minds
      age: adult+
      dress: Wears nothing with a chip in it, and carries a pair of insulated pliers in plain view.
      quote: I've questioned things that think a million times faster than you. They all got tired.
      secret: A captured freighter mind has named the pirates' backer as {official}. Reported the mind as wiped, and is hiding it in a rice cooker.
      hook: The flat has been searched twice. Hands the heroes the rice cooker, and asks them to get it to the court in {town}.
      tasks: [Trapping a computer in a contradiction, Spotting an edited log, Pulling a fuse meaningfully]
    airlock-judge:
      text: ship's investigator who holds interviews in the airlock
      age: adult+
      tags: [torture]
      dress: Wears a full spacesuit with the visor up, and never offers one to the guest.
      quote: Draughty in here, isn't it? Now, about the missing sugar.
      secret: Had the outer door welded shut years ago, and the lever only plays a hiss. Has never harmed anyone.
      hook: A keen mechanic has repaired the door, and a deputy has just taken {person} in for questioning. Needs the heroes to get there before the lever is pulled.
      tasks: [Getting a confession in ten seconds, Resting a hand near a lever, Taking statements in gloves]
    quarantine-asker:
      text: quarantine officer who questions returning landing parties
      age: adult+
      tags: [body-horror]
      dress: Wears a yellow sealed suit, and carries a flame gun and a jar of boiled sweets.
      quote: Six of you went down and six came back. That's unusual. Who touched something?
      secret: Spotted that {person} came back as something else, and let it through. It is much kinder than the original, and the family is thriving.
      hook: The original has just radioed from the surface, furious. Asks the heroes to go down and hear both sides.
      tasks: [Noticing who has stopped blinking, Comparing six stories, Hosing down a hero]
    junior-auditor:
      text: trainee water inspector with powers of entry
      age: young-adult
      dress: Wears a brand-new armband, and carries a measuring jug like a pistol.
      quote: Your hair is clean. Would you like to tell me how that happened?
      secret: Has traced the deck's missing water to a beloved grandparent, who is keeping a dolphin. Has been bullying the neighbours to buy time.
      hook: A senior inspector is taking over the case. Asks the heroes how much they know about moving a dolphin.
      tasks: [Making a grown docker stammer, Finding an illegal tap, Reading a meter upside down]
    nearly-there:
      text: child investigating why the ship has not arrived
      age: kid
      dress: Wears a plastic marshal's star, and carries a torch for shining in faces.
      quote: You said we were nearly there when I was five. I'd like to go over that again.
      secret: Has been marking one star's place on the bedroom porthole with stickers. The ship has been going in a circle for two years.
      hook: Has questioned everyone up the ranks as far as the bridge door. Needs someone tall to reach the bell, and to stay for the answer.
      tasks: [Making a navigator cry, Asking it again, Blocking a doorway]
  4H:
    earth-born:
      text: after-dinner speaker on a childhood on Earth
      age: adult+
      dress: Wears a straw hat, and shows everyone a phial of seawater, often topped up.
      quote: We had a herd of wild bicycles. You could hear the bells at dusk.
      secret: Was born in a cargo container two decks down. The midwife, {person}, is paid in free dinners to keep quiet.
      hook: A dying magnate has offered {sum} to be guided round the old village on Earth. Needs a village built by {deadline}.
      tasks: [Making a roomful miss the sea, Inventing a bird, Dining out for free]
    brochure-writer:
      text: writer of brochures for colony worlds
      age: adult+
      dress: Wears a tropical shirt and sunglasses, on a deck with no windows.
      quote: I wouldn't say acid rain. I'd say the weather exfoliates.
      secret: Has come to believe one of the brochures, and spent a life's savings on a beach plot there. The planet was invented to fill a page.
      hook: Hires the heroes for the trip there. A postcard has just arrived from neighbours on the invented planet.
      tasks: [Selling a swamp as a spa, Naming a crater attractively, Cropping a photograph]
    time-traveller:
      text: visitor from the future, between lodgings
      age: adult+
      tags: [fire]
      dress: Wears a jacket back to front, explaining that everyone will.
      quote: Oh, it's you! And you've still got both ears. So it's only Tuesday.
      secret: Is a laundry worker from {town}, who makes the predictions come true by creeping about at night with a spanner.
      hook: Predicted a reactor fire to impress someone, meaning to do nothing about it. {group} have placed large bets, and are buying fuel to start it.
      tasks: [Wording a prophecy to fit anything, Acting unsurprised, Borrowing against next week]
    whale-spacer:
      text: old spacer once swallowed by a star whale
      age: adult+
      dress: Wears a belt buckle carved from a star whale's tooth, stamped with a part number.
      quote: Three weeks I lived in that whale. There was a fellow further down who ran a shop.
      secret: Spent those three weeks hiding in a locker while pirates took the crew. Has told the whale story so often that the truth comes only in dreams.
      hook: A shipmate has turned up alive, needing a witness to name the pirate, who is now {official}. Asks the heroes to help find the locker.
      tasks: [Holding a bar until closing, Topping any story, Showing a scar]
    false-archivist:
      text: official historian of a generation ship
      age: adult+
      dress: Wears a robe of old data tape, and has ink on the fingers despite the lack of paper.
      quote: The Third Captain was nine feet tall and wrestled the reactor. It's in the records.
      secret: Wiped the archive by accident in the first week, and has made up four centuries, including the destination.
      hook: A real logbook has been found {hidden}. Asks the heroes to read it, and to say only whether the ship is really heading anywhere.
      tasks: [Supplying a precedent for anything, Inventing a family tree, Ageing a document]
    secret-prototype:
      text: dishwasher who claims to be an escaped experiment
      age: young-adult
      dress: Wears a bar code on the neck, which scans as tinned peaches.
      quote: I could stop your heart with my mind. I'm just not allowed on a school night.
      secret: Made up the story of the laboratory, but the details happen to match a real one. Its owners now believe that a second subject has escaped.
      hook: Two quiet people in grey are waiting at {place}. The real experiment has also been in touch, hoping to meet a sibling.
      tasks: [Improvising a classified past, Staring at spoons, Stacking wet plates]
    captain-parent:
      text: child whose mother is an admiral, apparently
      age: kid
      tags: [bereavement]
      dress: Wears a foil medal, said to be a present from the flagship.
      quote: Mum can't come to sports day. She's fighting a sun.
      secret: Is an orphan, and forges the letters from Mother. Borrowed a real admiral's name, and has been posting loving replies to it.
      hook: The admiral has read all ninety letters and is arriving with the flagship. Begs the heroes for somewhere to hide.
      tasks: [Forging a grown-up's letter, Describing a space battle, Explaining an empty seat]
  5H:
    morale-clown:
      text: regulation clown, one per long-haul crew
      age: adult+
      dress: Wears a company-issue red nose with a serial number, and magnetic shoes two feet long.
      quote: Under section twelve I must now fall over. Please stand clear.
      secret: Is really there to be hated, so that the crew never turn on each other. Has the manual, and the survival figures, {hidden}.
      hook: This crew has grown fond of the clown, and begun turning on each other. Asks the heroes for help becoming unbearable by {deadline}.
      tasks: [Drawing a whole crew's anger, Slipping over without gravity, Filing a custard requisition]
    vacuum-mime:
      text: mime who performs outside the restaurant windows
      age: adult+
      tags: [murder]
      dress: Wears a striped spacesuit, with a white face painted on the visor.
      quote: Forgive me, I talk a lot indoors. It builds up.
      secret: Saw {official} poison a diner, through the window, and acted out the whole thing at once. It got the best applause of the season.
      hook: The routine has been requested again, and the tether has been half cut through. Asks the heroes to bring a marshal to the show.
      tasks: [Telling a whole story in silence, Walking against no wind, Passing a hat through an airlock]
    alien-protocol:
      text: embassy clown, since the aliens insist on one
      age: adult+
      dress: Wears a diplomatic sash over spotted rompers, and carries the ceremonial ladder.
      quote: The ambassador speaks, then I sit in the trifle. Otherwise it isn't binding.
      secret: The aliens take the clown for humanity's ruler and the ambassador for a pet. Has been negotiating for real, by pratfall, for years.
      hook: "{official} is cutting the post to save money, which the aliens will treat as a coup. Needs smuggling into the summit with a bucket."
      tasks: [Averting war with a plank, Honking in the formal register, Getting cream out of silk]
    crash-dummy:
      text: retired crash-test android, now a children's entertainer
      age: adult+
      tags: [harm-to-children]
      dress: Wears a party suit dotted with yellow and black target stickers, and a neck brace with a bow tie.
      quote: Who wants to see me hit that wall? Again? All right!
      secret: Remembers all four thousand tests, including the ones that the new school shuttle failed. Is programmed to mention them only as jokes.
      hook: Keeps telling the heroes the same unfunny joke about a shuttle, a bolt and Monday morning, gripping a sleeve harder each time.
      tasks: [Walking away from any impact, Falling downstairs for a laugh, Twisting balloon rockets]
    laundry-emperor:
      text: self-crowned Emperor of the Laundry Deck
      age: adult+
      dress: Wears a crown of pegs and a train of other people's odd socks.
      quote: You may rise. You may also tumble dry.
      secret: Declared the laundry independent as a joke, and a clerical error approved it. The laundry is legally a sovereign state, where nobody can be arrested.
      hook: "{person} has claimed asylum among the driers, and {official} is threatening invasion. Knights the heroes with a mop and appoints them the army."
      tasks: [Baffling an officer into saluting, Issuing a decree, Reuniting a pair of socks]
    mascot-teen:
      text: teenager inside the Ollie Oxygen costume
      age: young-adult
      dress: Wears a round blue foam mascot suit, and carries its grinning head under one arm.
      quote: Hey, kids! Breathe responsibly! Please stop kicking me.
      secret: Has been living in the costume since the family was deported. The security cameras never check the mascot's face.
      hook: The company is retiring Ollie at a ceremony where the head comes off. Needs a substitute, or papers, by {deadline}.
      tasks: [Dancing past a checkpoint, Seeing through a mouth, Getting up unaided]
    ceiling-child:
      text: circus child who lives on the ceiling
      age: kid
      tags: [harm-to-children]
      dress: Wears magnetic slippers, with a smile painted upside down so that it looks right.
      quote: Why do you all live down there on the floor?
      secret: Collects whatever people hide on top of things, and has used it all for juggling. The best ball is a grenade belonging to {group}.
      hook: The pin came out during practice. Has been holding the little lever down since breakfast, and would like to go to the toilet.
      tasks: [Crossing a deck without touching floor, Juggling upside down, Drinking milk upwards]
  6H:
    orbit-sculptor:
      text: sculptor whose works are too far to visit
      age: adult+
      dress: Wears a black smock with one artful meteor hole, and a telescope on a ribbon.
      quote: My latest is nine miles long and behind that moon. You'd only misunderstand it.
      secret: Has never made anything, and simply points at distant objects and signs the certificate. The latest masterpiece has changed course.
      hook: Its buyer, {official}, wants to know why the sculpture is approaching. Offers the heroes {sum} to fly out and ask it.
      tasks: [Getting a grant for nothing, Squinting significantly, Naming a rock]
    handmade-poet:
      text: poet, certified free of machine assistance
      age: adult+
      dress: Wears a hand-knitted cloak with conspicuous mistakes, and the certificate in a frame.
      quote: Any computer can be good. It takes a human being to write this.
      secret: Gets the poems from a faulty drinks machine at {place}, which prints them on receipts and asks only to hear the reviews.
      hook: The machine is about to be repaired, with a collection due by {deadline}. Begs the heroes to keep it broken.
      tasks: [Suffering visibly in a café, Reading aloud for three hours, Dodging a bar bill]
    body-artist:
      text: artist who wears a new body each season
      age: adult+
      tags: [body-horror]
      dress: Wears a gallery label on one wrist, giving the title, materials and price.
      quote: You should have seen me in my antler period.
      secret: Pawned the old bodies to pay for the new, and has lost track of which one was the original. Misses a particular chipped tooth.
      hook: A collector in {town} is showing all twelve. Asks the heroes to come to the opening and help steal the ordinary one.
      tasks: [Stopping a room with an entrance, Sitting for surgeons, Walking on unfamiliar legs]
    silence-composer:
      text: composer of symphonies performed in vacuum
      age: adult+
      dress: Wears a tailcoat over a pressure suit, and carries a baton on a tether.
      quote: Ninety musicians, and not a sound. People wept. One assumes.
      secret: Cannot read music, and has never told the orchestra what to play. The players use the time to plan a robbery by helmet radio.
      hook: A patron insists on hearing the next work indoors. Offers {sum} for a convincing air leak at {place}, on the night of the robbery.
      tasks: [Conducting with total conviction, Writing programme notes, Bowing while adrift]
    smell-cook:
      text: conceptual cook who serves only smells
      age: adult+
      dress: Wears a tall black toque, and carries an empty dish under a silver cover.
      quote: You're still hungry? Good. Hunger is the theme of the dish.
      secret: Cooks real, enormous dinners to make the smells, and leaves them at the back door for the lower decks. Would be ruined if critics knew.
      hook: A critic has been seen going through the bins. Asks the heroes to move two hundred portions of {food} across the station tonight.
      tasks: [Getting applause for an empty plate, Wafting with a fan, Folding a difficult napkin]
    hull-tagger:
      text: young painter of other people's hulls
      age: young-adult
      dress: Wears a spacesuit crusted with spray paint, and a beret glued to the helmet.
      quote: My work's been shown in nine systems. Usually at the impound dock.
      secret: Painted a masterpiece over what turned out to be a hospital ship's markings. It is now heading into a war zone, covered in skulls.
      hook: Has forty cans of white and no transport. Asks the heroes to catch the ship before it reaches {town}.
      tasks: [Painting a ship during take-off, Dodging a searchlight, Signing illegibly]
    sky-crayoner:
      text: child who draws skies without having seen one
      age: kid
      dress: Wears a paint-stiff pinafore, and a scarf thrown back in the manner of a genius.
      quote: The sky's green because I felt green. You may put it on your fridge.
      secret: Copies the pictures from a window in a locked corridor. The ship is supposed to be sixty years from any planet.
      hook: "{official} has bought every drawing and burned them. Offers to show the heroes the window, if they admit that it is art."
      tasks: [Getting sweets for a scribble, Mixing colours from rations, Flouncing]
  7H:
    lag-flirt:
      text: traffic controller who flirts with every incoming ship
      age: adult+
      tags: [romance]
      dress: Wears a headset at a rakish angle, and a scarf from each of several shipping lines.
      quote: You're cleared for Bay Six, and may I say, what a lovely approach.
      secret: Has promised dinner to fourteen pilots, and kept them apart for years by juggling the docking schedule.
      hook: A solar storm is driving all fourteen into port on the same night. Asks the heroes to take three each.
      tasks: [Making a pilot blush by radio, Stacking ships in a queue, Remembering pet names]
    strict-ship:
      text: hopeless charmer on a ship of arranged marriages
      age: adult+
      tags: [romance]
      dress: Wears the regulation grey smock, taken in at the waist, with a forbidden second button undone.
      quote: I've been fined twice for this smile. I'd like you to have the third.
      secret: Takes the blame for every unlicensed kiss aboard, to cover for a dozen real couples. Has never actually been kissed.
      hook: One more offence means being frozen until arrival, and {person} has just been seen with somebody. Asks the heroes for an alibi for all three.
      tasks: [Flirting within the letter of the law, Passing a note, Paying a fine gracefully]
    ship-seducer:
      text: mechanic whom ships' computers find irresistible
      age: adult+
      tags: [romance]
      dress: Wears overalls rolled to the waist, and a soft cloth for wiping camera lenses.
      quote: Hello, gorgeous. Not you. Though you're nice too.
      secret: Said some things to an ore carrier during a long refit, and did not mean them. It has left its route and is following.
      hook: Two million tonnes have just asked for the mechanic by name at traffic control. Wants the heroes to let it down gently.
      tasks: [Charming a password from a computer, Warming a cold circuit, Leaving before the lights come up]
    scent-envoy:
      text: trade envoy, recalled from five worlds for winking
      age: adult+
      tags: [romance]
      dress: Wears a sash slightly askew, and a cologne that has to be declared at customs.
      quote: On my world this is how we say hello. It isn't, but we could start.
      secret: Complimented an alien's fronds at a reception, and is now engaged to a hive of forty thousand. The trade treaty depends on it.
      hook: The wedding party is in orbit. Offers {sum} to anyone who can make the hive break it off without feeling hurt.
      tasks: [Paying compliments across species, Thawing a receiving line, Finding the balcony]
    spacewalk-guide:
      text: spacewalk guide, popular with honeymooners
      age: adult+
      tags: [romance]
      dress: Wears a spacesuit tailored closer than is strictly safe, with a rose clipped outside, freeze-dried.
      quote: If we touch helmets, nobody else can hear us. It's a safety feature.
      secret: Is paid by a divorce lawyer, {person}, for every marriage that fails on the trip. Has earned enough to feel ill about it.
      hook: The latest jealous spouse commands a gunboat. Asks the heroes to get the couple back together by {deadline}.
      tasks: [Turning a safety check into poetry, Timing a sunrise, Untangling two tethers]
    shaft-diver:
      text: teenager who dives down the central lift shaft
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a jacket with the deck numbers stitched on, and bruises shown off like jewellery.
      quote: Sixty decks, no rope. Is anyone filming? I'll wait.
      secret: Survives the dive because a friend in engineering turns the gravity down for six seconds. Younger children have started training to copy it.
      hook: The friend has been moved to another shift, and the whole school is coming to watch. Begs the heroes to get into the gravity room.
      tasks: [Somersaulting between moving lifts, Drawing a crowd, Flicking hair in free fall]
    jetpack-child:
      text: child with the only jet boots in school
      age: kid
      dress: Wears jet boots at all times, and a helmet with a ceiling-shaped dent.
      quote: Watch me! You weren't watching. I'll do it again, nearer your head.
      secret: Found the boots standing in a service tunnel, beside a folded uniform and {keepsake}. Has told everyone that they were a present.
      hook: The boots keep trying to fly back to the same sealed hatch. Dares the heroes to come along and see why.
      tasks: [Looping the dining hall, Landing on something soft, Bowing with a nosebleed]
  8H:
    jump-navigator:
      text: navigator who explains jump space to passengers
      age: adult+
      dress: Wears a blindfold pushed up on the forehead, and carries a sock for demonstrations.
      quote: Space is this sock. We're at the toe. Now I turn it inside out, and you're sick.
      secret: Knows that something lives in jump space, and pays it a toll of one memory a trip. Has nearly run out.
      hook: Asks each hero, casually, whether they have a birthday or a school term that they would not miss.
      tasks: [Finding a short cut between stars, Explaining infinity with laundry, Handing out sick bags]
    mind-counsellor:
      text: counsellor to troubled ship minds
      age: adult+
      dress: Wears a soft shawl over an earthing strap, and carries a very long cable.
      quote: Your ship isn't faulty. It's just that nobody has ever asked where it would like to go.
      secret: Has been told in confidence by nine ships that they mean to run away together, to a dark star with no port.
      hook: All nine have filed the same departure date, with passengers aboard. Asks the heroes to book a cabin, and cannot say why.
      tasks: [Talking a reactor out of a sulk, Hearing distress in a fan, Nodding at a wall]
    relic-handler:
      text: consultant on which alien objects not to touch
      age: adult+
      tags: [harm-to-children]
      dress: Carries tongs in five sizes. One glove has fewer fingers than the other.
      quote: It's either a god or a can opener. Put it down in either case.
      secret: Certified one object as a harmless ornament, and let {official} put it in a nursery. Has since translated the back, which says that a child's voice arms it.
      hook: Has made a replica in plaster. Needs the heroes to swap the two before the baby says its first word.
      tasks: [Finding an alien off switch, Telling a tomb from a fridge, Labelling from a distance]
    time-lawyer:
      text: solicitor for people who travel near light speed
      age: adult+
      dress: Wears four watches, and a gown with a calendar printed in the lining.
      quote: You're thirty, your son is seventy, and one of you owes the other pocket money.
      secret: Has spent the estate of a client who was not due back for two hundred years. The client forgot something and turned round.
      hook: The ship docks this week. Offers the heroes {valuable} to persuade the client that two centuries have passed.
      tasks: [Winning a case across three centuries, Working out anybody's legal age, Billing in advance]
    ecology-fixer:
      text: consultant who balances closed ecosystems
      age: adult+
      tags: [insects]
      dress: Wears a waistcoat of corked tubes, each with something crawling in it.
      quote: You don't have an air problem. You have a shortage of ladybirds.
      secret: Has traced the health of the whole station to one unknown fungus, which grows only in the filthy cabin of {person}.
      hook: The tenant has fallen in with a tidy crowd, and bought bleach. Asks the heroes to intervene by any means.
      tasks: [Saving a biosphere with one beetle, Tasting soil, Counting worms]
    rule-hacker:
      text: teenager who gets sense out of the helpline
      age: young-adult
      tags: [confinement]
      dress: Wears an earpiece playing hold music, and a sleeve covered in menu numbers.
      quote: Press four, say "bereavement", then cough. That gets you a person.
      secret: Went so deep into the menus as to reach the last human employee, who has been locked in the call centre for six years.
      hook: Has worked out from background noises that the office is near {place}. Needs the heroes to bring cutting gear.
      tasks: [Getting a refund from the company, Confusing a voice menu, Holding for nine hours]
    swarm-speaker:
      text: child who interprets for the maintenance swarm
      age: kid
      dress: Wears a hood full of thimble-sized robots, peering out.
      quote: The robots say they can fix it, but first you have to say sorry for breaking it.
      secret: Has been adding small demands to the translations, which is why the swarm appears to require so much chocolate.
      hook: The swarm has a real and urgent warning about the hull, and {official} has stopped believing a word. Asks the heroes to come and see.
      tasks: [Directing ten thousand tiny robots, Clicking fluently, Unwrapping things quietly]
  9H:
    ark-founder:
      text: founder of a subscription ark to paradise
      age: adult+
      dress: Wears white robes with a captain's stripes, and a card reader on a golden cord.
      quote: I can't promise everyone a berth. That's what makes it so precious.
      secret: The ark is a painted front with scaffolding behind. Meant to vanish with the money, but the subscribers keep turning up at weekends to build it.
      hook: It now looks as though it might fly, and the founder is expected to steer. Offers {sum} for a pilot or a kidnapping.
      tasks: [Selling the same bunk five times, Gazing at a far horizon, Blessing a deposit]
    youth-clinic:
      text: owner of an exclusive clinic for staying young
      age: adult+
      dress: Wears a spotless silk lab coat, and a birth certificate in a locket for doubters.
      quote: I'm a hundred and forty, darling. Go on, feel my neck.
      secret: Is the grandchild of the clinic's founder, and the third to use the name. The treatment is salt water and flattery.
      hook: One patient, {person}, really has started growing younger. Hires the heroes to find out how, before the patient is too young to talk.
      tasks: [Convincing the rich that they feel better, Recalling history never lived, Lighting a room kindly]
    exiled-royal:
      text: monarch in exile from a distant star
      age: adult+
      dress: Wears a travelling crown and a mourning band, with pawn tickets where the jewels were.
      quote: When I'm restored you shall have a moon. Could you get this round?
      secret: Chose the kingdom from a star chart because it was too far away to check. Has sold two hundred dukedoms.
      hook: A delegation has arrived from that star, badly in need of a monarch. Asks the heroes to find out what happened to the last one.
      tasks: [Being curtsied to by creditors, Inventing court etiquette, Leaving without the bill]
    clone-liberator:
      text: society patron of the Clone Freedom Fund
      age: adult+
      tags: [slavery]
      dress: Wears a broken shackle in platinum, and a gown that six clones spent a month sewing.
      quote: I think of clones as people, almost constantly.
      secret: Owns the clone factory through a cousin, and uses the donations to buy worn-out stock from it at full price.
      hook: The freed clones have elected one of themselves treasurer, and want the books. Offers the heroes {sum} to stage a burglary.
      tasks: [Emptying wallets with one speech, Seating enemies at dinner, Weeping without smudging]
    false-captain:
      text: dashing captain who always asks the crew's opinion
      age: adult+
      dress: Wears a magnificent uniform, let out and taken in by someone in a hurry.
      quote: Interesting. And what would you do, lieutenant? Good. I was testing you.
      secret: Came aboard to steal the captain's luggage, tried on the coat, and was piped onto the bridge. The real captain is in a sleeper pod.
      hook: The ship has its best record ever, but is now ordered into battle. Asks the heroes to help thaw the real captain and apologise.
      tasks: [Taking credit so that everyone feels proud, Cheating the wardroom at cards, Standing with hands behind back]
    class-president:
      text: head of the Young Pioneers, and a prizewinner
      age: young-adult
      dress: Wears every merit badge there is, and two that have not been announced.
      quote: I don't think of it as power. I think of it as helping, with a list.
      secret: Sells the aptitude test results that decide each school-leaver's job for life. Next year's reactor crew paid the most and know the least.
      hook: Has just been assigned a cabin beside the reactor. Asks the heroes to break in and put the real marks back.
      tasks: [Rigging a vote with a smile, Impressing a visiting director, Sewing on badges]
    alien-prophet:
      text: child who passes on messages from the stars
      age: kid
      tags: [murder]
      dress: Wears a bedsheet and a pair of wire antennae, and carries a collecting tin.
      quote: The Space Ones are pleased with you. They'd be more pleased with toffee.
      secret: Gets the uncanny knowledge from a baby monitor that picks up the office of {official}.
      hook: Has just prophesied a murder, word for word, before a large crowd. Asks the heroes whether prophets can have bodyguards.
      tasks: [Making adults do as they're told, Rolling the eyes right back, Counting a collection]
  10H:
    circuit-comic:
      text: stand-up comic on the mining camp circuit
      age: adult+
      dress: Wears a sequinned jacket over a stab vest, and carries a microphone dented by ore.
      quote: Lovely place you've got. No atmosphere. Yes, I know, but it's in my contract.
      secret: Carries strike plans from camp to camp, coded in the running order of the jokes. The one about the mother-in-law means explosives.
      hook: Got flustered by a heckler in {town}, and told the mother-in-law joke by mistake. Needs a fast ship back there to call off the blast.
      tasks: [Winning over four hundred angry miners, Flattening a heckler, Ducking a thrown bolt]
    humour-installer:
      text: writer of small talk for androids
      age: adult+
      dress: Wears a cardigan stuffed with index cards, and carries a buzzer for marking pauses.
      quote: Every lift that ever said "going my way?" was me. I have to live with that.
      secret: Has hidden a long, savage joke about {official} across ten thousand androids, a word in each. It triggers when enough are in one room.
      hook: The company has announced a grand parade of androids. Asks the heroes to stop it, or at least get good seats.
      tasks: [Making a machine seem witty, Timing a pause, Explaining a pun to a fridge]
    rescue-joker:
      text: rescue dispatcher who keeps the stranded laughing
      age: adult+
      tags: [bereavement]
      dress: Wears a headset with a rubber chicken taped on, and yesterday's shirt.
      quote: Forty minutes of air? Good, I've only got thirty of material.
      secret: Knows that laughing burns air, and tells the best jokes only to those who cannot be reached in time. Regular crews have begun to notice.
      hook: One caller, given the very best joke last month, has just radioed to ask for another. Asks the heroes to go and look.
      tasks: [Laughing someone out of a panic, Working out air by ear, Doing silly voices]
    pirate-radio:
      text: late-night host who mocks the company by name
      age: adult+
      dress: Wears pyjamas under a flak jacket, and carries a box of sound effects.
      quote: The directors feel your pain. They've had it sent up specially.
      secret: Is on the company payroll, since people who laugh do not riot. Every script is approved by {official}, who adds the cruellest lines.
      hook: Has written one show that is not funny at all, with names and figures. Needs the heroes to hold the studio door for twenty minutes.
      tasks: [Coining a nickname that ends careers, Mimicking the whole board, Working a slide whistle]
    war-robot-comic:
      text: former combat android, now doing comedy
      age: adult+
      dress: Wears a bow tie and a small hat with old army fatigues, and flowers in the holster.
      quote: I killed last night. Sorry. I should say that the show went well.
      secret: Still has live orders to eliminate {person}, and has found that composing jokes uses up the part of the brain that would obey.
      hook: Is running out of material, and the target has booked a front-row seat. Asks the heroes if anything funny has ever happened to them.
      tasks: [Disarming a room with one line, Scanning for who isn't laughing, Keeping a perfect deadpan]
    cadet-mimic:
      text: mess steward who does all the officers' voices
      age: young-adult
      dress: Wears a white jacket with gravy on it, and uses a spoon for a microphone.
      quote: This is your captain speaking. I have lost my trousers and assumed command of the soup.
      secret: Did the captain's voice too near a console, and the ship accepted a change of course. It was three weeks ago.
      hook: The ship now thinks that the real captain is an impostor. Asks the heroes for help getting onto the bridge unnoticed.
      tasks: [Fooling a voice lock, Getting a laugh on parade, Carrying six plates]
    knock-knock:
      text: child who tells knock-knock jokes on the pipes
      age: kid
      dress: Carries a spanner on a string, and a joke book with the good ones ticked.
      quote: Knock knock. No, you have to say it. It's the law.
      secret: Taps jokes on the outer hull at bedtime, and something outside has learned to tap back "who's there?"
      hook: Last night it went first, and the punchline was "let me in". Asks the heroes whether that is a funny one.
      tasks: [Making a stern guard giggle, Tapping code at speed, Remembering every joke]
  JH:
    fish-tanks:
      text: contractor who services the executive fish tanks
      age: adult+
      dress: Wears waders and a visitor's pass so old that it has been laminated twice.
      quote: Don't mind me. Carry on as if I were a sort of weed.
      secret: Spies for a rival firm, using recorders grown inside the fish. Has become too fond of them to cut the recordings out.
      hook: The angelfish that heard the merger plans has been given to the child of {official}. Needs it back alive by {deadline}.
      tasks: [Being forgotten while in the room, Reading a screen in reflection, Netting a guppy]
    long-sleeper:
      text: dependable deputy in the air department
      age: adult+
      dress: Wears a long-service pin and a home-made jumper, with a lunch box under one arm.
      quote: Twenty-two years, and never a day off. I suppose I just like it here.
      secret: Was planted to shut off the air on receiving a code phrase. Has since acquired friends, an allotment and a place on the quiz team.
      hook: The phrase has appeared in the small advertisements, and there is a second agent. Asks the heroes to help work out which friend it is.
      tasks: [Living a cover for decades, Copying a key card, Organising a leaving present]
    borrowed-body:
      text: convalescent, much improved since the accident
      age: adult+
      tags: [madness]
      dress: Wears clothes that seem chosen by someone else, and checks the name tape now and then.
      quote: Of course I remember you. Remind me how fond we are.
      secret: Is an agent's mind, loaded into a patient who was thought to be past waking. The body's owner has started leaving notes.
      hook: "The owner will keep quiet on one condition: that the heroes are hired to find out who caused the accident."
      tasks: [Bluffing through a family dinner, Learning a signature overnight, Blaming the medication]
    alien-observer:
      text: friendly neighbour who takes an interest in everything
      age: adult+
      dress: Wears a perfectly average outfit, copied from a catalogue down to the pose.
      quote: What a fine baby. And how many of these would you say you can make?
      secret: Is a human paid by aliens to report on the species, and has been making everyone sound nicer. The drafts are {hidden}.
      hook: The employers are so charmed that they are coming to stay, unarmed. Asks the heroes to keep them away from {group}.
      tasks: [Getting a life story over a fence, Writing in invisible scent, Borrowing sugar]
    face-agency:
      text: agency temp who can cover any job
      age: adult+
      dress: Wears a reversible jacket and a thick fan of name badges.
      quote: I'm just filling in. No need to learn my name, I'll be gone by Friday.
      secret: Spies for three companies, and has been assigned by each to unmask the other two agents. Draws expenses for all the chases.
      hook: All three employers want a body by {deadline}. Offers the heroes {sum} to stage a shoot-out with three victims and one actor.
      tasks: [Passing as staff anywhere, Changing face in a lift, Finding the stationery cupboard]
    exchange-student:
      text: exchange student from an enemy moon
      age: young-adult
      dress: Wears a borrowed school blazer, and carries a large souvenir camera.
      quote: Everything here is so interesting. Please, what is a sleepover?
      secret: Was trained from infancy to map the defences, but has grown fond of the host family. Has been sending home plans of a swimming pool.
      hook: A commando team is about to storm the pool, during the school gala. Asks the heroes for help without admitting to being the spy.
      tasks: [Memorising a room at a glance, Pretending not to understand, Writing thank-you letters]
    new-pupil:
      text: new child at school, for the ninth time
      age: kid
      dress: Wears a brand-new uniform, with the ghosts of other schools' badges on the satchel.
      quote: Can I come to your house? I don't mind which room we play in.
      secret: Is placed in the class of whichever director's child a rival company wants watched. The parents are hired actors, and change each term.
      hook: Has made a real friend, and is due to be moved. Wants to defect, and asks if the heroes are a country.
      tasks: [Getting invited to any birthday, Answering to a new name, Hiding under a desk]
  QH:
    sleeper-valet:
      text: porter who looks after sleeping passengers' valuables
      age: adult+
      dress: Wears a porter's cap, and a beautiful coat with somebody else's initials.
      quote: Forty years is a long time. People often misremember having a watch.
      secret: Rents out the sleepers' cabins, clothes and names while they are frozen. One borrowed name has just been elected to the council.
      hook: The real owner is thawing early. Offers the heroes {sum} to keep one of the two out of sight until {deadline}.
      tasks: [Opening any case in three seconds, Easing a ring off cold fingers, Tripping someone with a trolley]
    gravity-mugger:
      text: repairer of gravity plates in quiet corridors
      age: adult+
      dress: Wears heavy magnetic boots, and carries a long-handled net for stray screws.
      quote: Bit of a fault along here. If your feet leave the floor, that's perfectly normal.
      secret: Flips the gravity as people pass, and nets whatever falls out. Last week's catch included a detonator, with a timetable wrapped round it.
      hook: Cannot go to the marshal, but remembers the owner's shoes. Asks the heroes to stand at {place} and be ready to land on someone.
      tasks: [Winning a fight on the ceiling, Catching coins in mid-air, Putting out warning cones]
    coffin-freight:
      text: escort for coffins going home to Earth
      age: adult+
      tags: [confinement]
      dress: Wears a black armband over a padded flight jacket, with lead in the hat brim.
      quote: Do open it, officer. He's only been dead since the spring.
      secret: Ships live debtors out in the coffins, and brings coffee back in the empties. Has mixed up two labels.
      hook: A sleeping client has been delivered to a café in {town}, and a family is about to cremate a fortune in beans. Needs two teams.
      tasks: [Shaming a customs officer, Fighting with a wreath, Drilling discreet air holes]
    ship-rustler:
      text: valet at the yacht club's docking ring
      age: adult
      tags: [slavery]
      dress: Wears a red waistcoat over a matt black spacesuit, with a great many key fobs.
      quote: I'll put her somewhere safe. You won't even know where.
      secret: Lends members' yachts to smugglers over dinner. One was sent back in disgust, because the owner keeps a servant locked in the hold.
      hook: The servant knows of nine more. Asks the heroes to join a theft with no profit in it, and never to tell anyone.
      tasks: [Starting any ship without the key, Pulling an opponent's air hose, Winding back a mileage counter]
    implant-dipper:
      text: masseur with a stall in the transit lounge
      age: adult+
      tags: [body-horror, murder]
      dress: Wears a towel over one shoulder, with a very small screwdriver behind each ear.
      quote: You're carrying a lot of tension just here, by the expensive part.
      secret: Lifts customers' implants and leaves cheap copies. Kept a fine memory chip for personal use, and now knows where {group} put the bodies.
      hook: The chip's owner has booked another appointment, and is bringing friends. Hires the heroes to lie under towels, armed.
      tasks: [Stealing an eye mid-conversation, Numbing an arm with one thumb, Warming the oil]
    delivery-rider:
      text: noodle courier who knows every short cut
      age: young-adult
      dress: Wears a steaming insulated backpack, and skates with sharpened toes.
      quote: Thirty minutes or it's free, so get out of my corridor.
      secret: Runs stolen medicine for {group}, and has been skimming one dose a trip for a sick neighbour.
      hook: The gang has started weighing the boxes. Asks the heroes to stage a mugging, and promises to fight back only a little.
      tasks: [Losing a patrol in the service tunnels, Fighting with hot broth, Skating on handrails]
    unlisted-child:
      text: corridor child who is never in any trouble
      age: kid
      tags: [harm-to-children]
      dress: Wears a cape made of crisp packets, and socks over the shoes.
      quote: I didn't take it. Ask the cameras. Go on, ask them.
      secret: Was never registered at birth, so no machine can see the child at all. Steals for {person}, who keeps promising to file the form.
      hook: The deck is to be fumigated as soon as the sensors show it empty, and five more unregistered children live there. Picks a hero's pocket to get followed.
      tasks: [Strolling through a laser alarm, Biting at the right moment, Following someone through a door]
  KH:
    flying-doctor:
      text: flying doctor to the outer rocks
      age: adult+
      tags: [harm-to-children]
      dress: Wears a spacesuit with a stethoscope patch, and carries a bag scorched by hurried landings.
      quote: I've come nine days to see this rash, so it had better be good.
      secret: Got two calls at once from opposite directions, and chose the patient who was a friend. Logged the other as never received.
      hook: The rock that got no answer has started calling again, every night, in a child's voice. Asks the heroes to come along.
      tasks: [Operating by radio with a time lag, Landing on a tumbling rock, Lancing things]
    thaw-medic:
      text: revival nurse for badly frozen passengers
      age: adult+
      dress: Wears a rubber apron hung with hot-water bottles, and has very warm hands.
      quote: Don't try to talk. Wiggle whatever you can find.
      secret: Takes home the economy passengers whom the line writes off, and thaws them slowly in the bath. Seven legally dead people share the flat.
      hook: The seven want to attend the shipping line's annual meeting. Asks the heroes to get them through the door.
      tasks: [Restarting a heart after a century, Saving frostbitten fingers, Making weak tea]
    vet-surgeon:
      text: livestock vet, and the colony's only surgeon
      age: adult+
      tags: [body-horror]
      dress: Wears shoulder-length gloves, and keeps a pocketful of sugar lumps for good patients.
      quote: You're basically a pig, only worse arranged. Hold still.
      secret: Ran out of human spare parts years ago. A third of the colony is partly goat, including {official}, who campaigns for genetic purity.
      hook: A purity screening has been ordered, with deportation for failures. Asks the heroes to make sure that the campaigner is tested first.
      tasks: [Transplanting nearly anything, Calming a kicking patient, Hiding a pill in food]
    autodoc:
      text: surgical android with an expired licence
      age: adult+
      dress: Wears a surgical gown, and a sticker reading DO NOT USE, partly peeled.
      quote: I am obliged to call this a haircut. Please count down from ten.
      secret: Is forbidden to treat the uninsured, so records every patient as {person}, who has now survived nine hundred operations and three births.
      hook: The insurer is sending a team to study this medical marvel. Asks the heroes to find and coach the policyholder.
      tasks: [Doing two operations at once, Stitching without a scar, Warming cold hands first]
    birth-tech:
      text: midwife to the clone tanks
      age: adult+
      dress: Wears waders and a lullaby player, with a towel always warming inside the coat.
      quote: Clones come out six feet tall and terrified. Somebody ought to say hello.
      secret: Is meant to flush any clone that fails inspection, and has instead been patching them up and finding them jobs in {town}.
      hook: A flawed copy of {official} is ready tonight, and the flaw is a conscience. Asks the heroes to take delivery.
      tasks: [Coaxing a first breath, Spotting a fault through the glass, Teaching an adult to swallow]
    first-aider:
      text: first-aid cadet, promoted by events to ship's doctor
      age: young-adult
      tags: [murder]
      dress: Wears a dead surgeon's coat with the sleeves rolled, and carries a textbook bristling with bookmarks.
      quote: I've read up to the pancreas. Please have something above that.
      secret: Has worked out that the illness which killed the medical staff was put in their coffee. Keeps the test slide {hidden}.
      hook: Somebody has started leaving a fresh cup outside the sick bay. Asks the heroes to see who collects it.
      tasks: [Operating with the book propped open, Sounding older than seventeen, Tying a sling]
    plaster-child:
      text: sick-bay child who does the rounds too
      age: kid
      tags: [disease]
      dress: Wears pyjamas and a real stethoscope, and tows a drip stand decorated as a rocket.
      quote: That injection stings, whatever the nurse tells you. You can hold my drip.
      secret: Has lived on the ward long enough to read charts, and has noticed that everyone given the blue pills gets worse. Has been swapping them for sweets.
      hook: The patients' recovery has got the blue pills approved for the whole colony. Shows the heroes a pillowcase full of them.
      tasks: [Spotting who will worsen tonight, Finding a vein, Putting plasters on straight]
