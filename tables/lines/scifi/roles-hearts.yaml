genre: scifi
role:
  AH:
    liner-dancer:
      text: dancing partner on a luxury starliner
      age: adult+
      tags: [romance]
      dress: Wears evening clothes cut to float beautifully when the gravity is lowered.
      quote: It's six weeks to the next star. We needn't hurry the first waltz.
      secret: Is paid to fall in love with one passenger a voyage, and has a memory wipe at each port. Skipped the last wipe, and is still in love.
      hook: Asks the heroes for help jumping ship to follow the passenger, who got off at {town} believing that it was all part of the fare.
      tasks: [Making anyone feel like the only passenger, Waltzing on the ceiling, Ordering champagne]
      traits: [sociable, roaming]
    pod-sweetheart:
      text: long-haul spacer, engaged since the last century
      age: adult+
      tags: [romance]
      dress: Wears an unbuttoned flight suit, and a locket with two clocks in it.
      quote: We get one weekend every nine years. You should see us make it count.
      secret: Promised a sweetheart that they would both sleep frozen between reunions. Has been staying awake to enjoy life, and hiding the extra years with surgery.
      hook: Asks the heroes to get the surgeon out of jail before the next reunion, or else help with a confession.
      tasks: [Fitting a year into a weekend, Choosing the perfect gift, Saying goodbye well]
      traits: [roaming, deceitful]
    free-android:
      text: freed companion android, now taking up pleasure
      age: adult+
      tags: [romance]
      dress: Wears a silk robe in a colour that no owner ever chose, with the serial number gilded.
      quote: I know nine thousand things that people like. Lately I've been trying toast.
      secret: Has fallen for {person}, and cannot tell if it is love or a leftover setting. The answer is in a sealed factory file.
      hook: Offers {sum} for the theft of the file, and asks the heroes to read it first and use their judgement.
      tasks: [Reading desire from a pulse, Unknotting a pilot's shoulders, Trying a new flavour]
      traits: [gentle, unliving]
    sense-artist:
      text: taster who records pleasures for distant miners
      age: adult+
      tags: [romance]
      dress: Wears a fine gold net over the scalp, and keeps a peach in a padded holster.
      quote: When I get into a hot bath, forty thousand people sigh. It's a responsibility.
      secret: Left the recorder running through a private evening with {official}. The recording has gone into the next shipment, labelled "Warm Socks".
      hook: Begs the heroes to get the recording off the mail ship before it leaves tonight, and on no account to play it.
      tasks: [Enjoying something on behalf of thousands, Finding the ripest fruit, Making a bath last all day]
      traits: [careless]
    gene-matcher:
      text: glamorous host of the colony's matchmaking night
      age: adult+
      tags: [romance]
      dress: Wears a suit of living orchids, and hands out numbered hearts.
      quote: The computer says you're a poor match. Doesn't that make it exciting?
      secret: Throws away the computer's pairings and matches people by how they look at each other. The colony has never been happier.
      hook: Asks the heroes to make the computer's records agree with two hundred weddings, before a geneticist comes to admire the results.
      tasks: [Seeing who will love whom, Starting a slow dance, Dimming the lights at the right moment]
      traits: [sociable, striking, deceitful]
    quarantine-friend:
      text: teenager who visits a quarantined friend daily
      age: young-adult
      tags: [disease, confinement]
      dress: Carries a folding stool and half a chess set, with one sleeve worn shiny from leaning on glass.
      quote: I can't stay long. I'm expected at the window at four.
      secret: Has been slipping into the sealed ward at night for a year, and is perfectly well. The friend is not infectious, and {official} must know it.
      hook: Offers to be the living proof, if the heroes can find an honest doctor before the friend is moved to a company laboratory in {town}.
      tasks: [Cheering someone up through glass, Reading lips, Losing at chess on purpose]
      traits: [gentle, bold]
    pen-pal:
      text: faithful pen friend of a distant space probe
      age: kid
      dress: Wears a home-made mission patch, and carries a satchel of drawings waiting to be transmitted.
      quote: The probe's very far away and it's got nobody else. I tell it about school.
      secret: Mentioned being lonely in a message to a space probe. It abandoned its two-hundred-year mission and turned round, and it has no brakes.
      hook: Asks the heroes, as people with experience, how one catches a friend who is arriving at forty miles a second.
      tasks: [Knowing when a friend is sad, Aiming a radio dish, Remembering birthdays]
      traits: [gentle]
  2H:
    terraformer:
      text: former planet designer who waters the office plants
      age: adult+
      dress: Wears a faded project fleece reading GREEN IN OUR LIFETIME, with the last word picked off.
      quote: I did an ocean once. It didn't take. Mind the rubber plant.
      secret: Has seen a patch of green in satellite pictures of a planet that was written off thirty years ago. Cannot bear to hope.
      hook: Has heard that the planet is to become a weapons range. Mentions, while yawning, where a soil sample might be taken before {deadline}.
      tasks: [Forecasting a century of climate, Puncturing a grand plan, Reviving a rubber plant]
      traits: [grave, lettered, sceptical]
    ace-attendant:
      text: fighter ace turned shuttle park attendant
      age: adult+
      dress: Wears a reflective tabard, and uses a medal to scrape gum off the barrier.
      quote: You're going to clip that pillar. No, carry on. I like the noise.
      secret: Found out after the war that the final training exercise was real, and so was the convoy destroyed in it. Has the passenger list {hidden}.
      hook: Asks, without looking up from the crossword, if the heroes could cut the academy's power before this year's cadets fly the same exercise.
      tasks: ["Outflying anyone, under protest", Foreseeing a collision, Sleeping in a booth]
      traits: [idle, grave]
    strike-leader:
      text: leader of the great strike, now fishing
      age: adult+
      tags: [harm-to-children]
      dress: Wears a union jacket inside out, and carries a rod for the coolant pond.
      quote: Solidarity, is it? Lovely. You're standing on my maggots.
      secret: Called off the strike because {official} threatened to let the air out of the nursery deck. Has been spat at as a sell-out ever since, but has the threat on tape.
      hook: Asks the heroes to weld the nursery deck's vents shut before some young hotheads start another strike.
      tasks: [Stopping a dock with one whistle, Spotting a company informer, Catching nothing all day]
      traits: [shunned, idle, shrewd]
    bored-genius:
      text: engineered genius, demoted by request to ticket clerk
      age: adult+
      dress: Wears a clerk's cap pulled over the eyes, and a doctoral hood as a scarf.
      quote: I've worked out how it all ends. Single or return?
      secret: Used to predict the future for a government, and resigned on seeing that every disaster was caused by somebody reading the forecast.
      hook: Has sold the heroes tickets to {town}, which they did not ask for, and refuses to say why. Has thrown in a free fire extinguisher.
      tasks: [Predicting next week's news, Finishing other people's sentences, Closing the ticket office for lunch]
      traits: [shrewd, lettered, idle]
    signal-listener:
      text: alien-signal listener who has taken the headphones off
      age: adult+
      dress: Wears a dressing gown with an observatory crest, and headphones round the neck, unplugged.
      quote: Thirty years of hiss. If the aliens want me, they can write.
      secret: Heard an alien signal once, clearly, and had forgotten to press record. Was laughed out of the profession, and still hums the signal note for note.
      hook: Has heard a stranger's toddler at {place} humming the next part. Asks the heroes to find out where the child picked it up.
      tasks: [Picking a pattern out of static, Demolishing a young theory, Making one drink last]
      traits: [solitary, idle, lettered]
    dropout-navigator:
      text: top cadet who walked out of the finals
      age: young-adult
      dress: Wears academy trousers cut off at the knee, and a noodle bar's paper hat.
      quote: I could plot you a course. Or I could carry on leaning here.
      secret: Solved the last exam question and recognised it as a real course, for dropping a rock on {town}. Left the page blank.
      hook: Has heard that the second-best cadet is resitting the paper this week. Supposes that somebody ought to steal it, and hands the heroes a full plan.
      tasks: [Plotting an orbit on a napkin, Looking too stupid to ask, Wiping one table slowly]
      traits: [idle, shrewd, lettered]
    ex-mascot:
      text: nine-year-old former face of a breakfast cereal
      age: kid
      tags: [harm-to-children]
      dress: Wears dark glasses and an outgrown silver rocket costume, unzipped.
      quote: No, I won't say the catchphrase. I gave that cereal the best years of my life.
      secret: Got sacked on purpose after seeing engine coolant go into the cereal vats. Took a label from one of the drums, and has it {hidden}.
      hook: Wearily offers to get the heroes onto the set, where a little cousin now has the job and must eat forty bowls a day.
      tasks: [Seeing through any grown-up's smile, Reading a contract, Napping between takes]
      traits: [striking, shrewd, grave]
  3H:
    dream-customs:
      text: border officer who searches travellers' memories
      age: adult+
      dress: Wears a plain brown suit, and a pair of padded electrodes slung like earmuffs.
      quote: Did you pack this childhood yourself? Has anyone asked you to remember anything for them?
      secret: Has found the same afternoon by a lake in the heads of forty unrelated travellers. Last night, began to remember it too.
      hook: Has traced the lake to {town}. Detains the heroes on a technicality, and will free them if they agree to go and search the water.
      tasks: [Catching a rehearsed memory, Waiting out a silence, Stamping a forehead]
      traits: [shrewd, careful, grave]
    loyalty-officer:
      text: company interviewer for staff happiness
      age: adult+
      dress: Wears a smiling badge, and a holster holding a clipboard.
      quote: You rated your happiness four out of five. Who is to blame for the missing point?
      secret: Has been collecting the angriest answers for years in order to recruit a mutiny. Now has the names of sixty workers, all too terrified to talk.
      hook: Asks the heroes to warn all sixty by {deadline}. The names have reached {official}, who takes them for a list of people to sack.
      tasks: [Getting a grievance out of anyone, Hearing a forced laugh, Designing a form]
      traits: [shrewd, deceitful, lettered]
    mind-breaker:
      text: interrogator of captured ship minds
      age: adult+
      dress: Wears a plain smock and a wind-up watch, and carries a pair of insulated pliers in plain view.
      quote: I've questioned things that think a million times faster than you. They all got tired.
      secret: Has learned from a captured freighter mind that {official} backs the pirates. Reported the mind as wiped, and is hiding it in a rice cooker.
      hook: Hands the heroes the rice cooker, and asks them to get it to the court in {town}. Has been raided twice already.
      tasks: [Trapping a computer in a contradiction, Spotting an edited log, Pulling a fuse meaningfully]
      traits: [shrewd, bold, careful]
    airlock-judge:
      text: ship's investigator who holds interviews in the airlock
      age: adult+
      tags: [torture]
      dress: Wears a full spacesuit with the visor up, and never offers one to the suspect.
      quote: Draughty in here, isn't it? Now, about the missing sugar.
      secret: Had the airlock's outer door welded shut years ago. Pulling the lever only plays a recorded hiss. Has never harmed anyone.
      hook: Needs the heroes to reach the airlock before the lever is pulled. A keen apprentice has repaired the door, and a deputy is questioning {person} inside.
      tasks: [Getting a confession in ten seconds, Resting a hand near a lever, Writing shorthand in spacesuit gloves]
      traits: [shrewd, bold]
    quarantine-asker:
      text: quarantine officer who questions returning landing parties
      age: adult+
      tags: [body-horror]
      dress: Wears a yellow sealed suit, and carries a flame gun and a jar of boiled sweets.
      quote: Six of you went down and six came back. That's unusual. Who touched something?
      secret: Spotted that an alien copy had come back in place of {person}, and let it through. It is much kinder than the original, and the family is thriving.
      hook: Asks the heroes to hear both sides, since the original has just radioed from the planet's surface, furious.
      tasks: [Noticing who has stopped blinking, Comparing six stories, Hosing down a hero]
      traits: [shrewd, careful]
    junior-auditor:
      text: trainee water inspector with powers of entry
      age: young-adult
      dress: Wears a brand-new armband, and carries a measuring jug like a pistol.
      quote: Your hair is clean. Would you like to tell me how that happened?
      secret: Has traced the deck's missing water to a beloved grandparent, who is keeping a dolphin. Has been bullying the neighbours to buy time.
      hook: Asks the heroes how much they know about moving a dolphin. A senior inspector takes over the case tomorrow.
      tasks: [Making a grown docker stammer, Finding an illegal tap, Reading a meter upside down]
      traits: [bold, shrewd]
    nearly-there:
      text: child investigating why the ship has not arrived
      age: kid
      dress: Wears a plastic marshal's star, and carries a torch for shining in faces.
      quote: You said we were nearly there when I was five. I'd like to go over that again.
      secret: Has been marking one star's place on the bedroom porthole with stickers. The ship has been going in a circle for two years.
      hook: Has questioned everyone up the ranks as far as the bridge door. Needs someone tall to reach the bell, and to stay for the answer.
      tasks: [Making a navigator cry, Asking it again, Blocking a doorway]
      traits: [bold, shrewd, cut-off]
  4H:
    earth-born:
      text: after-dinner speaker who reminisces about Earth
      age: adult+
      dress: Wears a straw hat, and shows everyone a phial of seawater, often topped up.
      quote: We had a herd of wild bicycles. You could hear the bells at dusk.
      secret: Was born in a cargo container two decks down, and invented the dear old village on Earth. Buys a great many dinners for {person}, who knows.
      hook: Has been offered {sum} to guide a dying magnate round the village. Needs the heroes to build it by {deadline}.
      tasks: [Making a roomful miss the sea, Inventing a bird, Dining out for free]
      traits: [deceitful, sociable, loud]
    brochure-writer:
      text: writer of brochures for colony worlds
      age: adult+
      dress: Wears a tropical shirt and sunglasses, on a deck with no windows.
      quote: I wouldn't say acid rain. I'd say the weather exfoliates.
      secret: Has come to believe one of the brochures, and spent a life's savings on a beach plot there. The planet was invented to fill a page.
      hook: Hires the heroes for the trip there. A postcard has just arrived from neighbours on the invented planet.
      tasks: [Selling a swamp as a spa, Naming a crater attractively, Cropping a photograph]
      traits: [gullible, lettered]
    time-traveller:
      text: visitor from the future, between lodgings
      age: adult+
      tags: [fire]
      dress: Wears a jacket back to front, explaining that everyone will.
      quote: Oh, it's you! And you've still got both ears. So it's only Tuesday.
      secret: Is a laundry worker from {town}, who makes the predictions come true by creeping about at night with a spanner.
      hook: Predicted a reactor fire to impress a landlord, and never meant to start one. Begs the heroes to stop {group}, who have bet heavily on the fire and are buying matches.
      tasks: [Wording a prophecy to fit anything, Acting unsurprised, Borrowing against next week]
      traits: [deceitful, crooked, poor]
    whale-spacer:
      text: old spacer once swallowed by a star whale
      age: adult+
      dress: Wears a belt buckle carved from a star whale's tooth, stamped with a part number.
      quote: Three weeks I lived in that whale. There was a fellow further down who ran a shop.
      secret: Was never in a whale, but hid in a locker for three weeks while pirates took the crew. Now remembers the pirate captain's face only in dreams.
      hook: Asks the heroes to find the locker, which may bring the face back. A shipmate has turned up alive, and needs a witness that the pirate was {official}.
      tasks: [Keeping a bar spellbound until closing time, Topping any story, Showing a scar]
      traits: [deceitful, sociable, loud]
    false-archivist:
      text: official historian of a generation ship
      age: adult+
      dress: Wears a robe of old data tape, and has ink on the fingers despite the lack of paper.
      quote: The Third Captain was nine feet tall and wrestled the reactor. It's in the records.
      secret: Wiped the archive by accident in the first week of the job, and has made up four centuries of history, including the ship's destination.
      hook: Has found a real logbook {hidden}. Asks the heroes to read it, and to say only whether the ship is really heading anywhere.
      tasks: [Supplying a precedent for anything, Inventing a family tree, Ageing a document]
      traits: [deceitful, lettered, cut-off]
    secret-prototype:
      text: dishwasher who claims to be an escaped experiment
      age: young-adult
      dress: Has a bar code on the neck, which scans as tinned peaches.
      quote: I could stop your heart with my mind. I'm just not allowed on a school night.
      secret: Made up the escape from a laboratory, but the details happen to match a real one. Its owners have lost one subject, and now believe that they have lost two.
      hook: Begs the heroes to get rid of two quiet people in grey who are waiting at {place}. The real runaway has also been in touch, hoping to meet a sibling.
      tasks: [Improvising a classified past, Staring at spoons, Stacking wet plates]
      traits: [deceitful, vain, poor, lowly]
    captain-parent:
      text: child whose mother is an admiral, apparently
      age: kid
      tags: [bereavement]
      dress: Wears a foil medal, said to be a present from the flagship.
      quote: Mum can't come to sports day. She's fighting a sun.
      secret: Is an orphan, and forges the letters from Mum. Borrowed a real admiral's name, and has been posting loving replies to the flagship.
      hook: Begs the heroes for somewhere to hide. The admiral has read all ninety replies, and is arriving with the fleet.
      tasks: [Forging a grown-up's letter, Describing a space battle, Explaining an empty seat]
      traits: [deceitful, lettered]
  5H:
    morale-clown:
      text: regulation clown, one per long-haul crew
      age: adult+
      dress: Wears a company-issue red nose with a serial number, and magnetic shoes two feet long.
      quote: Under section twelve I must now fall over. Please stand clear.
      secret: Is really there to be hated, so that the crew never turn on each other. Keeps the company manual that says so {hidden}.
      hook: Asks the heroes for help becoming unbearable by {deadline}. The crew have grown fond of their clown, and the fights have begun.
      tasks: [Drawing a whole crew's anger, Slipping over without gravity, Filing a custard requisition]
      traits: [loved, striking, cut-off]
    vacuum-mime:
      text: mime who performs outside the restaurant windows
      age: adult+
      tags: [murder]
      dress: Wears a striped spacesuit, with a white face painted on the visor.
      quote: Forgive me, I talk a lot indoors. It builds up.
      secret: Looked in as {official} poisoned a diner, and acted out the whole thing at once. It got the best applause of the season.
      hook: Has been asked to repeat the routine, and has found the safety line cut half through. Asks the heroes to bring a marshal to the show.
      tasks: [Telling a whole story in silence, Walking against no wind, Passing a hat through an airlock]
      traits: [loud, striking]
    alien-protocol:
      text: embassy clown, since the aliens insist on one
      age: adult+
      dress: Wears a diplomatic sash over spotted rompers, and carries the ceremonial ladder.
      quote: The ambassador speaks, then I sit in the trifle. Otherwise it isn't binding.
      secret: Has been negotiating for real, by pratfall, for years. The aliens take the clown for humanity's ruler and the ambassador for a pet.
      hook: "Needs the heroes' help to sneak into the summit with a bucket. {official} is scrapping the post of clown to save money, which the aliens will treat as a coup."
      tasks: [Averting war with a plank, Honking in the formal register, Getting cream out of silk]
      traits: [striking, shrewd]
    crash-dummy:
      text: retired crash-test android, now a children's entertainer
      age: adult+
      tags: [harm-to-children]
      dress: Wears a party suit dotted with yellow and black target stickers, and a neck brace with a bow tie.
      quote: Who wants to see me hit that wall? Again? All right!
      secret: Remembers all four thousand tests, including the ones that the new school shuttle failed. Is programmed to mention them only as jokes.
      hook: Keeps telling the heroes the same unfunny joke about a shuttle, a bolt and Monday morning, gripping a sleeve harder each time.
      tasks: [Walking away from any impact, Falling downstairs for a laugh, Twisting balloon rockets]
      traits: [strong, striking, bold, unliving]
    laundry-emperor:
      text: self-crowned Emperor of the Laundry Deck
      age: adult+
      dress: Wears a crown of pegs and a train of other people's odd socks.
      quote: You may rise. You may also tumble dry.
      secret: Declared the laundry independent as a joke, and a clerical error approved it. The laundry is legally a sovereign state, where nobody can be arrested.
      hook: "Knights the heroes with a mop and appoints them the army. {person} has claimed asylum among the driers, and {official} is threatening invasion."
      tasks: [Baffling an officer into saluting, Issuing a decree, Reuniting a pair of socks]
      traits: [merry, striking, bold]
    mascot-teen:
      text: teenager inside the Ollie Oxygen costume
      age: young-adult
      dress: Wears a round blue foam mascot suit, and carries its grinning head under one arm.
      quote: Hey, kids! Breathe responsibly! Please stop kicking me.
      secret: Has been living in the costume since the family was deported. The security cameras never check the mascot's face.
      hook: Needs the heroes to find a substitute, or forged papers, by {deadline}. The company is retiring Ollie at a ceremony where the head comes off.
      tasks: [Dancing past a checkpoint, Seeing through a mouth, Getting up unaided]
      traits: [poor, deceitful, lowly]
    ceiling-child:
      text: circus child who lives on the ceiling
      age: kid
      tags: [harm-to-children]
      dress: Wears magnetic slippers, with a smile painted upside down so that it looks right.
      quote: Why do you all live down there on the floor?
      secret: Collects whatever people hide on top of things, and has used it all for juggling. The best ball is a grenade belonging to {group}.
      hook: Knocked the pin out during practice, and has been holding the little lever down since breakfast. Now needs the toilet.
      tasks: [Crossing a deck without touching floor, Juggling upside down, Drinking milk upwards]
      traits: [strong, merry, careless]
  6H:
    orbit-sculptor:
      text: sculptor whose works are too far to visit
      age: adult+
      dress: Wears a black smock with one artful meteor hole, and a telescope on a ribbon.
      quote: My latest is nine miles long and behind that moon. You'd only misunderstand it.
      secret: Made none of the sculptures, but simply points at distant objects and signs a certificate. The latest masterpiece has changed course.
      hook: Offers the heroes {sum} to fly out and ask the sculpture why it is approaching. Its buyer, {official}, would like to know.
      tasks: [Getting a grant for nothing, Squinting significantly, Naming a rock]
      traits: [vain, deceitful, idle]
    handmade-poet:
      text: poet, certified free of machine assistance
      age: adult+
      dress: Wears a hand-knitted cloak with conspicuous mistakes, and carries the certificate in a frame.
      quote: Any computer can be good. It takes a human being to write this.
      secret: Gets the poems from a faulty drinks machine at {place}, which prints them on receipts and asks only to hear the reviews.
      hook: Begs the heroes to keep the machine broken. A mechanic has been called, and a new book of poems is due by {deadline}.
      tasks: [Suffering visibly in a café, Reading aloud for three hours, Dodging a bar bill]
      traits: [vain, deceitful, lettered]
    body-artist:
      text: artist who wears a new body each season
      age: adult+
      tags: [body-horror]
      dress: Wears a gallery label on one wrist, giving the title, materials and price.
      quote: You should have seen me in my antler period.
      secret: Has pawned twelve old bodies to pay for new ones, and lost track of the original. Misses its chipped tooth.
      hook: Asks the heroes to help steal the body with the chipped tooth from a collector in {town}, who is putting all twelve on show.
      tasks: [Stopping a room with an entrance, Lying still for surgeons, Walking on unfamiliar legs]
      traits: [vain, striking]
    silence-composer:
      text: composer of symphonies performed in vacuum
      age: adult+
      dress: Wears a tailcoat over a pressure suit, and carries a baton on a tether.
      quote: Ninety musicians, and not a sound. People wept. One assumes.
      secret: Cannot read music, and has never told the orchestra what to play. The players use the time to plan a bank robbery by helmet radio.
      hook: Offers the heroes {sum} to fake an air leak at {place}, where a patron insists on hearing the next symphony indoors.
      tasks: [Conducting with total conviction, Writing programme notes, Bowing while adrift]
      traits: [vain, deceitful]
    smell-cook:
      text: conceptual cook who serves only smells
      age: adult+
      dress: Wears a tall black toque, and carries an empty dish under a silver cover.
      quote: You're still hungry? Good. Hunger is the theme of the dish.
      secret: Cooks real, enormous dinners to make the smells, and leaves them at the back door for the lower decks. Would be ruined if critics knew.
      hook: Has seen a critic going through the bins. Asks the heroes to move two hundred portions of {food} across the station tonight.
      tasks: [Getting applause for an empty plate, Wafting with a fan, Folding a difficult napkin]
      traits: [gentle, deceitful, busy, careful]
    hull-tagger:
      text: young painter of other people's hulls
      age: young-adult
      dress: Wears a spacesuit crusted with spray paint, and a beret glued to the helmet.
      quote: My work's been shown in nine systems. Usually at the impound dock.
      secret: Painted a masterpiece over what turned out to be a hospital ship's markings. The ship, now covered in skulls, is heading into a war zone.
      hook: Has forty cans of white paint and no transport. Asks the heroes to catch the ship before it reaches {town}.
      tasks: [Painting a ship during take-off, Dodging a searchlight, Signing illegibly]
      traits: [bold, careless, crooked]
    sky-crayoner:
      text: child who draws skies without having seen one
      age: kid
      dress: Wears a paint-stiff pinafore, and a scarf thrown back in the manner of a genius.
      quote: The sky's green because I felt green. You may put it on your fridge.
      secret: Copies a real sky, seen through a window in a locked corridor. The ship is supposed to be sixty years from any planet.
      hook: "Offers to show the heroes the window, if they admit that the drawings are art. {official} has been buying every one and burning it."
      tasks: [Getting sweets for a scribble, Mixing colours from rations, Flouncing]
      traits: [vain, cut-off]
  7H:
    lag-flirt:
      text: traffic controller who flirts with every incoming ship
      age: adult+
      tags: [romance]
      dress: Wears a headset at a rakish angle, and a scarf from each of several shipping lines.
      quote: You're cleared for Bay Six, and may I say, what a lovely approach.
      secret: Has promised dinner to fourteen pilots, and kept them apart for years by juggling the docking schedule.
      hook: Asks the heroes to entertain three pilots each, since a solar storm is driving all fourteen into port on the same night.
      tasks: [Making a pilot blush by radio, Stacking ships in a queue, Remembering pet names]
      traits: [sociable, merry, deceitful]
    strict-ship:
      text: hopeless charmer on a ship of arranged marriages
      age: adult+
      tags: [romance]
      dress: Wears the regulation grey smock, taken in at the waist, with a forbidden second button undone.
      quote: I've been fined twice for this smile. I'd like you to have the third.
      secret: Takes the blame for every unlicensed kiss aboard, to cover for a dozen real couples. Has never actually been kissed.
      hook: Asks the heroes to supply an alibi for {person}, who has just been seen kissing. Cannot take the blame again without being frozen until arrival.
      tasks: [Flirting within the letter of the law, Passing a note, Paying a fine gracefully]
      traits: [bold, gentle, deceitful]
    ship-seducer:
      text: mechanic whom ships' computers find irresistible
      age: adult+
      tags: [romance]
      dress: Wears overalls rolled to the waist, and carries a soft cloth for wiping camera lenses.
      quote: Hello, gorgeous. Not you. Though you're nice too.
      secret: Promised an ore carrier undying love during a long refit, and did not mean it. The ship has left its route and is following.
      hook: Wants the heroes to let the ship down gently. All two million tonnes of it are at traffic control, asking for the mechanic by name.
      tasks: [Charming a password from a computer, Warming a cold circuit, Leaving before the lights come up]
      traits: [vain, deceitful]
    scent-envoy:
      text: trade envoy, recalled from five worlds for winking
      age: adult+
      tags: [romance]
      dress: Wears a sash slightly askew, and a cologne that has to be declared at customs.
      quote: On my world this is how we say hello. It isn't, but we could start.
      secret: Complimented an alien's fronds at a reception, and is now engaged to a hive of forty thousand. The trade treaty depends on it.
      hook: Offers {sum} to anyone who can make the hive break off the engagement without feeling hurt. The wedding party is already in orbit.
      tasks: [Paying compliments across species, Thawing a receiving line, Finding the balcony]
      traits: [sociable, merry, roaming, careless]
    spacewalk-guide:
      text: spacewalk guide, popular with honeymooners
      age: adult+
      tags: [romance]
      dress: Wears a spacesuit tailored closer than is strictly safe, with a freeze-dried rose clipped outside.
      quote: If we touch helmets, nobody else can hear us. It's a safety feature.
      secret: Flirts with the newlyweds, and is paid by a divorce lawyer for every marriage that fails on the trip. Has earned enough to feel ill about it.
      hook: Asks the heroes to get the latest couple back together by {deadline}, since the jealous one commands a gunboat.
      tasks: [Turning a safety check into poetry, Timing a sunrise, Untangling two tethers]
      traits: [vain, deceitful, sociable]
    shaft-diver:
      text: teenager who dives down the central lift shaft
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a jacket with the deck numbers stitched on, and shows off bruises like jewellery.
      quote: Sixty decks, no rope. Is anyone filming? I'll wait.
      secret: Survives the dive because a friend in engineering turns the gravity down for six seconds. Younger children have started training to copy it.
      hook: Begs the heroes to work the gravity controls for the next dive. The friend has been moved to another shift, and the whole school is coming to watch.
      tasks: [Somersaulting between moving lifts, Drawing a crowd, Flicking hair in free fall]
      traits: [bold, vain, strong]
    jetpack-child:
      text: child with the only jet boots in school
      age: kid
      dress: Wears jet boots at all times, and a helmet with a ceiling-shaped dent.
      quote: Watch me! You weren't watching. I'll do it again, nearer your head.
      secret: Found the boots standing in a service tunnel, beside a folded uniform and {keepsake}. Has told everyone that the boots were a present.
      hook: Dares the heroes to come and see why the boots keep trying to fly back to the same sealed hatch.
      tasks: [Looping the dining hall, Landing on something soft, Bowing with a nosebleed]
      traits: [bold, vain, careless]
  8H:
    jump-navigator:
      text: navigator who explains jump space to passengers
      age: adult+
      dress: Wears a blindfold pushed up on the forehead, and carries a sock for demonstrations.
      quote: Space is this sock. We're at the toe. Now I turn it inside out, and you're sick.
      secret: Knows that a vast blind creature lives in jump space, and pays it a toll of one memory a trip. Has nearly run out.
      hook: Asks each hero, casually, whether they have a birthday or a school term that they would not miss.
      tasks: [Finding a short cut between stars, Explaining infinity with laundry, Handing out sick bags]
      traits: [roaming]
    mind-counsellor:
      text: counsellor to troubled ship minds
      age: adult+
      dress: Wears a soft shawl over an earthing strap, and carries a very long cable.
      quote: Your ship isn't faulty. It's just that nobody has ever asked where it would like to go.
      secret: Has been told in confidence by nine ships that they mean to run away together, to a dark star with no port.
      hook: Asks the heroes to book a cabin on one of the nine, and cannot say why. All nine leave on the same day, full of passengers.
      tasks: [Talking a reactor out of a sulk, Hearing distress in an engine's hum, Nodding at a wall]
      traits: [gentle, shrewd]
    relic-handler:
      text: consultant on which alien objects not to touch
      age: adult+
      tags: [harm-to-children]
      dress: Carries tongs in five sizes. One glove has fewer fingers than the other.
      quote: It's either a god or a can opener. Put it down in either case.
      secret: Certified an alien bomb as a harmless ornament, and let {official} put it in a nursery. Has since translated the back, which says that a child's voice arms it.
      hook: Has made a replica in plaster. Needs the heroes to swap the two before the baby says its first word.
      tasks: [Finding an alien off switch, Telling a tomb from a fridge, Labelling from a distance]
      traits: [lettered]
    time-lawyer:
      text: solicitor for people who travel near light speed
      age: adult+
      dress: Wears four watches, and a gown with a calendar printed in the lining.
      quote: You're thirty, your son is seventy, and one of you owes the other pocket money.
      secret: Has spent the fortune of a client who was not due back for two hundred years. The client forgot a hat and turned round.
      hook: Offers the heroes {valuable} to persuade the client, who docks this week, that two centuries have passed.
      tasks: [Winning a case across three centuries, Working out anybody's legal age, Billing in advance]
      traits: [lettered, crooked]
    ecology-fixer:
      text: consultant who balances closed ecosystems
      age: adult+
      tags: [insects]
      dress: Wears a waistcoat of corked tubes, each with something crawling in it.
      quote: You don't have an air problem. You have a shortage of ladybirds.
      secret: Has traced the health of the whole station to one unknown fungus, which grows only in the filthy cabin of {person}.
      hook: Asks the heroes to keep the cabin dirty by any means. Its tenant has fallen in with a tidy crowd, and bought bleach.
      tasks: [Saving a biosphere with one beetle, Tasting soil, Counting worms]
      traits: [lettered, careful]
    rule-hacker:
      text: teenager who gets sense out of the helpline
      age: young-adult
      tags: [confinement]
      dress: Wears an earpiece playing hold music, and has menu numbers written all up one sleeve.
      quote: Press four, say "bereavement", then cough. That gets you a person.
      secret: Went so deep into the menus as to reach the last human employee, who has been locked in the call centre for six years.
      hook: Has worked out from background noises that the call centre is near {place}. Needs the heroes to bring cutting gear.
      tasks: [Getting a refund from the company, Confusing a voice menu, Holding for nine hours]
      traits: [shrewd]
    swarm-speaker:
      text: child who interprets for the maintenance swarm
      age: kid
      dress: Wears a hood full of thimble-sized robots, peering out.
      quote: The robots say they can fix it, but first you have to say sorry for breaking it.
      secret: Has been adding small demands to the translations, which is why the swarm appears to require so much chocolate.
      hook: Begs the heroes to come and see a crack in the hull. The swarm's warning is real this time, but {official} has stopped believing a word.
      tasks: [Directing ten thousand tiny robots, Clicking fluently, Unwrapping things quietly]
      traits: [deceitful]
  9H:
    ark-founder:
      text: founder of a subscription ark to paradise
      age: adult+
      dress: Wears white robes with a captain's stripes, and a card reader on a golden cord.
      quote: I can't promise everyone a berth. That's what makes it so precious.
      secret: Put up a painted front instead of an ark, and meant to vanish with the money. The subscribers keep turning up at weekends to build the rest.
      hook: Offers the heroes {sum} to find a pilot or fake a kidnapping. The ark now looks as though it might fly, and its founder is expected to steer.
      tasks: [Selling the same bunk five times, Gazing at a far horizon, Blessing a deposit]
      traits: [deceitful, crooked, loved]
    youth-clinic:
      text: owner of an exclusive clinic for staying young
      age: adult+
      dress: Wears a spotless silk lab coat, and a birth certificate in a locket for doubters.
      quote: I'm a hundred and forty, darling. Go on, feel my neck.
      secret: Poses as the clinic's ageless founder, but is really a grandchild, and the third to use the name. The treatment is salt water and flattery.
      hook: Hires the heroes to find out why {person} really is growing younger, before the patient is too young to talk.
      tasks: [Convincing the rich that they feel better, Reminiscing about the last century, Lighting a room kindly]
      traits: [rich, vain, deceitful, crooked]
    exiled-royal:
      text: monarch in exile from a distant star
      age: adult+
      dress: Wears a mourning band, and a travelling crown with pawn tickets where the jewels were.
      quote: When I'm restored you shall have a moon. Meanwhile, could you pay for the drinks?
      secret: Is not royal at all, and chose the kingdom from a star chart because it was too far away to check. Has sold two hundred dukedoms.
      hook: Asks the heroes to find out what happened to the kingdom's last monarch. A delegation has arrived from there, badly in need of a new one.
      tasks: [Being curtsied to by creditors, Inventing court etiquette, Leaving without the bill]
      traits: [deceitful, crooked, vain]
    clone-liberator:
      text: society patron of the Clone Freedom Fund
      age: adult+
      tags: [slavery]
      dress: Wears a broken shackle in platinum, and a gown that six clones spent a month sewing.
      quote: I think of clones as people, almost constantly.
      secret: Owns the clone factory in a cousin's name, and sells its worn-out clones to the Fund at full price.
      hook: Offers the heroes {sum} to steal the Fund's account books, which the freed clones have asked to see.
      tasks: [Emptying wallets with one speech, Seating enemies at dinner, Weeping without smudging]
      traits: [rich, deceitful, crooked, sociable]
    false-captain:
      text: dashing captain who always asks the crew's opinion
      age: adult+
      dress: Wears a magnificent uniform, let out and taken in by someone in a hurry.
      quote: Interesting. And what would you do, lieutenant? Good. I was testing you.
      secret: Came aboard to steal the captain's luggage, tried on the coat, and was piped onto the bridge. Keeps the real captain frozen in a sleeper pod.
      hook: Has given the ship its best record ever, but is now ordered into battle. Asks the heroes to help thaw the real captain and apologise.
      tasks: [Taking credit so that everyone feels proud, Cheating the wardroom at cards, Standing with hands behind back]
      traits: [deceitful, crooked, striking, mighty]
    class-president:
      text: head of the Young Pioneers, and a prizewinner
      age: young-adult
      dress: Wears every merit badge there is, and two that have not been announced.
      quote: I don't think of it as power. I think of it as helping, with a list.
      secret: Sells top marks in the test that decides each school-leaver's job for life. Next year's reactor crew paid the most and know the least.
      hook: Has just been assigned a cabin beside the reactor. Asks the heroes to break in and put the real marks back.
      tasks: [Rigging a vote with a smile, Impressing a visiting director, Sewing on badges]
      traits: [crooked, vain, deceitful, lettered]
    alien-prophet:
      text: child who passes on messages from the stars
      age: kid
      tags: [murder]
      dress: Wears a bedsheet and a pair of wire antennae, and carries a collecting tin.
      quote: The Space Ones are pleased with you. They'd be more pleased with toffee.
      secret: Gets the uncanny knowledge from a baby monitor that picks up the office of {official}.
      hook: Has just repeated a murder plot as a prophecy, word for word, before a large crowd. Asks the heroes whether prophets can have bodyguards.
      tasks: [Making adults do as they're told, Rolling the eyes right back, Counting a collection]
      traits: [deceitful, striking]
  10H:
    circuit-comic:
      text: stand-up comic on the mining camp circuit
      age: adult+
      dress: Wears a sequinned jacket over a stab vest, and carries a microphone dented by ore.
      quote: Lovely place you've got. No atmosphere. Yes, I know, but it's in my contract.
      secret: Carries strike plans from camp to camp, coded in the running order of the jokes. The one about the mother-in-law means explosives.
      hook: Got flustered by a heckler in {town}, and told the mother-in-law joke by mistake. Needs a fast ship back there to call off the blast.
      tasks: [Winning over four hundred angry miners, Flattening a heckler, Ducking a thrown bolt]
      traits: [roaming, loud, bold]
    humour-installer:
      text: writer of small talk for androids
      age: adult+
      dress: Wears a cardigan stuffed with index cards, and carries a buzzer for marking pauses.
      quote: You know how lifts say "Going my way?" I wrote that. I have to live with it.
      secret: Has hidden a long, savage joke about {official} across ten thousand androids, a word in each. They will recite it if they ever meet.
      hook: Asks the heroes to stop the company's grand parade of androids, or at least get good seats.
      tasks: [Making a machine seem witty, Timing a pause, Explaining a pun to a fridge]
      traits: [lettered]
    rescue-joker:
      text: rescue dispatcher who keeps the stranded laughing
      age: adult+
      tags: [bereavement]
      dress: Wears a headset with a rubber chicken taped on, and yesterday's shirt.
      quote: Forty minutes of air? Good, I've only got half an hour of jokes.
      secret: Knows that laughing uses up air, and tells the best jokes only to those who cannot be reached in time. Regular crews have begun to notice.
      hook: Asks the heroes to go and look for a caller who was told the very best joke last month, and has just radioed to ask for another.
      tasks: [Laughing someone out of a panic, Judging a caller's air supply by ear, Doing silly voices]
      traits: [gentle, loud]
    pirate-radio:
      text: late-night host who mocks the company by name
      age: adult+
      dress: Wears pyjamas under a flak jacket, and carries a box of sound effects.
      quote: The directors feel your pain. They've had it sent up specially.
      secret: Is on the company payroll, since people who laugh do not riot. Every script is approved by {official}, who adds the cruellest lines.
      hook: Has written one show that is not funny at all, naming every worker killed by the company's cuts. Needs the heroes to hold the studio door for twenty minutes.
      tasks: [Coining a nickname that ends careers, Mimicking the whole board, Working a slide whistle]
      traits: [loud, deceitful, lettered]
    war-robot-comic:
      text: former combat android, now doing comedy
      age: adult+
      dress: Wears old army fatigues with a bow tie and a small hat, and keeps flowers in the holster.
      quote: I killed last night. Sorry. I should say that the show went well.
      secret: Still has live orders to eliminate {person}, and has found that composing jokes uses up the part of the brain that would obey.
      hook: Asks the heroes if anything funny has ever happened to them. The jokes are running out, and the target has booked a front-row seat.
      tasks: [Disarming a room with one line, Scanning for who isn't laughing, Keeping a perfect deadpan]
      traits: [strong, striking, unliving]
    cadet-mimic:
      text: mess steward who does all the officers' voices
      age: young-adult
      dress: Wears a white jacket with gravy on it, and uses a spoon for a microphone.
      quote: This is your captain speaking. I have lost my trousers and assumed command of the soup.
      secret: Did the captain's voice too near a console, and the ship accepted a change of course. That was three weeks ago.
      hook: Asks the heroes for help getting onto the bridge unnoticed, since the ship now thinks that the real captain is an impostor.
      tasks: [Fooling a voice lock, Getting a laugh on parade, Carrying six plates]
      traits: [merry, careless, lowly]
    knock-knock:
      text: child who tells knock-knock jokes on the pipes
      age: kid
      dress: Carries a spanner on a string, and a joke book with the good ones ticked.
      quote: Knock knock. No, you have to say it. It's the law.
      secret: Taps jokes on the outer hull at bedtime, and something outside has learned to tap back "who's there?"
      hook: Asks the heroes whether "let me in" is a funny punchline. Last night, the tapper outside told the joke.
      tasks: [Making a stern guard giggle, Tapping code at speed, Remembering every joke]
      traits: [merry]
  JH:
    fish-tanks:
      text: contractor who services the executive fish tanks
      age: adult+
      dress: Wears waders and a visitor's pass so old that it has been laminated twice.
      quote: Don't mind me. Carry on as if I were a sort of weed.
      secret: Spies for a rival firm, using recorders grown inside the fish. Has become too fond of the fish to cut the recordings out.
      hook: Needs the heroes to get one angelfish back alive by {deadline}. It heard the merger plans, and has been given to the child of {official}.
      tasks: [Being forgotten while in the room, Reading a screen in reflection, Netting a guppy]
      traits: [forgettable, deceitful, gentle]
    long-sleeper:
      text: dependable deputy in the air department
      age: adult+
      dress: Wears a long-service pin and a home-made jumper, with a lunch box under one arm.
      quote: Twenty-two years, and never a day off. I suppose I just like it here.
      secret: Was planted by the enemy to shut off the air on receiving a code phrase. Has since acquired friends, an allotment and a place on the quiz team.
      hook: Has seen the phrase in the small advertisements, and knows that a second agent is on the quiz team. Asks the heroes to work out which friend it is.
      tasks: [Living a cover for decades, Copying a key card, Organising a leaving present]
      traits: [deceitful, sociable, busy]
    borrowed-body:
      text: convalescent, much improved since the accident
      age: adult+
      tags: [madness]
      dress: Wears clothes that seem chosen by someone else, and keeps checking the name sewn inside.
      quote: Of course I remember you. Remind me how fond we are.
      secret: Is a spy's mind, loaded into a patient who was thought to be past waking. The body's owner has started leaving notes.
      hook: "Hires the heroes to find out who caused the accident. That is the price of the owner's silence."
      tasks: [Bluffing through a family dinner, Learning a signature overnight, Blaming the medication]
      traits: [deceitful]
    alien-observer:
      text: friendly neighbour who takes an interest in everything
      age: adult+
      dress: Wears a perfectly average outfit, copied from a catalogue down to the pose.
      quote: What a fine baby. And how many of these would you say you can make?
      secret: Is paid by aliens to report on fellow humans, and has been making everyone sound nicer. The drafts are {hidden}.
      hook: Asks the heroes to keep {group} away from the aliens, who are so charmed that they are coming to stay, unarmed.
      tasks: [Getting a life story over a fence, Writing reports in an alien script, Borrowing sugar]
      traits: [sociable, deceitful, lettered]
    face-agency:
      text: agency temp who can cover any job
      age: adult+
      dress: Wears a reversible jacket and a thick fan of name badges.
      quote: I'm just filling in. No need to learn my name, I'll be gone by Friday.
      secret: Spies for three companies under three names, and has been told by each to unmask the other two spies. Draws expenses for all the chases.
      hook: Offers the heroes {sum} to stage a shoot-out in which all three spies seem to die. All three employers want a body by {deadline}.
      tasks: [Passing as staff anywhere, Changing disguise in a lift, Finding the stationery cupboard]
      traits: [deceitful, forgettable, crooked]
    exchange-student:
      text: exchange student from an enemy moon
      age: young-adult
      dress: Wears a borrowed school blazer, and carries a large souvenir camera.
      quote: Everything here is so interesting. Please, what is a sleepover?
      secret: Was trained from infancy to map the defences, but has grown fond of the host family. Has been sending home plans of a swimming pool.
      hook: Asks the heroes, purely out of interest, how one might stop a commando team from storming the pool during the school gala.
      tasks: [Memorising a room at a glance, Pretending not to understand, Writing thank-you letters]
      traits: [deceitful, shrewd]
    new-pupil:
      text: new child at school, for the ninth time
      age: kid
      dress: Wears a brand-new uniform, with the ghosts of other schools' badges on the satchel.
      quote: Can I come to your house? I don't mind which room we play in.
      secret: Is planted in schools by a rival company, to befriend directors' children and spy on their homes. Has hired actors for parents, and new ones each term.
      hook: Has made a real friend, and is due to be moved. Wants to defect, and asks if the heroes are a country.
      tasks: [Getting invited to any birthday, Answering to a new name, Hiding under a desk]
      traits: [deceitful, roaming]
  QH:
    sleeper-valet:
      text: porter who looks after sleeping passengers' valuables
      age: adult+
      dress: Wears a porter's cap, and a beautiful coat with somebody else's initials.
      quote: Forty years is a long time. People often misremember having a watch.
      secret: Rents out the cabins, clothes and names of frozen passengers. One customer has just been elected to the council under a borrowed name.
      hook: Offers the heroes {sum} to keep the name's real owner, who is thawing early, out of sight until {deadline}.
      tasks: [Opening any case in three seconds, Easing a ring off cold fingers, Tripping someone with a trolley]
      traits: [crooked, deceitful, lowly]
    gravity-mugger:
      text: repairer of gravity plates in quiet corridors
      age: adult+
      dress: Wears heavy magnetic boots, and carries a long-handled net for stray screws.
      quote: Bit of a fault along here. If your feet leave the floor, that's perfectly normal.
      secret: Flips the gravity as people pass, and nets whatever falls from their pockets. Last week's catch included a detonator, with a timetable wrapped round it.
      hook: Cannot go to the marshal, but remembers the bomber's yellow shoes. Asks the heroes to wait at {place} until those shoes go by, and pounce when the gravity flips.
      tasks: [Winning a fight on the ceiling, Catching coins in mid-air, Putting out warning cones]
      traits: [crooked]
    coffin-freight:
      text: escort for coffins going home to Earth
      age: adult+
      tags: [confinement]
      dress: Wears a black armband over a padded flight jacket, and a hat with lead in the brim.
      quote: Do open it, officer. He's only been dead since the spring.
      secret: Ships live debtors out in the coffins, and brings coffee back in the empties. Has mixed up two labels.
      hook: Needs the heroes in two places at once. A sleeping debtor has been delivered to a café in {town}, and a family is about to cremate a fortune in beans.
      tasks: [Shaming a customs officer, Using a wreath as a weapon, Drilling discreet air holes]
      traits: [crooked, roaming, bold]
    ship-rustler:
      text: valet at the yacht club's docking ring
      age: adult
      tags: [slavery]
      dress: Wears a red waistcoat over a matt black spacesuit, with a great many key fobs.
      quote: I'll put her somewhere safe. You won't even know where.
      secret: Lends yachts to smugglers while the owners dine. The smugglers sent one back in disgust, having found a servant locked in the hold.
      hook: Has learned of nine more yachts with servants locked aboard. Asks the heroes to help steal all nine, for no profit, and never to tell anyone.
      tasks: [Starting any ship without the key, Pulling an opponent's air hose, Winding back a mileage counter]
      traits: [crooked, bold, lowly]
    implant-dipper:
      text: masseur with a stall in the transit lounge
      age: adult+
      tags: [body-horror, murder]
      dress: Wears a towel over one shoulder, with a very small screwdriver behind each ear.
      quote: You're carrying a lot of tension just here, by the expensive part.
      secret: Steals customers' implants and leaves cheap copies. Kept a fine memory chip for personal use, and now remembers helping {group} to bury three auditors.
      hook: Hires the heroes to lie under towels, armed. The chip's owner has booked another appointment, and is bringing friends.
      tasks: [Stealing an eye mid-conversation, Numbing an arm with one thumb, Warming the oil]
      traits: [crooked, deceitful]
    delivery-rider:
      text: noodle courier who knows every short cut
      age: young-adult
      dress: Wears a steaming insulated backpack, and skates with sharpened toes.
      quote: Thirty minutes or it's free, so get out of my corridor.
      secret: Runs stolen medicine for {group}, and has been skimming one dose a trip for a sick neighbour.
      hook: Asks the heroes to stage a mugging before anyone counts the doses, and promises to fight back only a little.
      tasks: [Losing a patrol in the service tunnels, Fighting with hot broth, Skating on handrails]
      traits: [crooked, strong, busy, roaming]
    unlisted-child:
      text: corridor child who is never in any trouble
      age: kid
      tags: [harm-to-children]
      dress: Wears a cape made of crisp packets, and socks over the shoes.
      quote: I didn't take it. Ask the cameras. Go on, ask them.
      secret: Was never registered at birth, so no machine can see the child at all. Steals for {person}, who keeps promising to file the form.
      hook: Picks a hero's pocket so as to be chased to a deck where five more unregistered children live. The sensors show it empty, and it is about to be fumigated.
      tasks: [Strolling through a laser alarm, Biting at the right moment, Following someone through a door]
      traits: [crooked, poor, lowly]
  KH:
    flying-doctor:
      text: flying doctor to the outer rocks
      age: adult+
      tags: [harm-to-children]
      dress: Wears a spacesuit with a stethoscope patch, and carries a bag scorched by hurried landings.
      quote: I've come nine days to see this rash, so it had better be good.
      secret: Got calls from two rocks at once, and flew to the patient who was a friend. Logged the other call as never received.
      hook: Asks the heroes to come along to the rock that got no answer. It has started calling again, every night, in a child's voice.
      tasks: [Operating by radio with a time lag, Landing on a tumbling rock, Lancing things]
      traits: [roaming, busy, lettered]
    thaw-medic:
      text: revival nurse for badly frozen passengers
      age: adult+
      dress: Wears a rubber apron hung with hot-water bottles, and has very warm hands.
      quote: Don't try to talk. Wiggle whatever you can find.
      secret: Takes home the economy passengers whom the shipping line writes off, and thaws them slowly in the bath. Seven legally dead people share the flat.
      hook: Asks the heroes to get all seven through the door of the shipping line's annual meeting.
      tasks: [Restarting a heart after a century, Saving frostbitten fingers, Making weak tea]
      traits: [gentle, sociable]
    vet-surgeon:
      text: livestock vet, and the colony's only surgeon
      age: adult+
      tags: [body-horror]
      dress: Wears shoulder-length gloves, and keeps a pocketful of sugar lumps for good patients.
      quote: You're basically a pig, only worse arranged. Hold still.
      secret: Ran out of human spare parts years ago. A third of the colony is partly goat, including {official}, who campaigns for genetic purity.
      hook: Asks the heroes to make sure that {official} is tested first at the coming purity screening. Anyone who fails will be deported.
      tasks: [Transplanting nearly anything, Calming a kicking patient, Hiding a pill in food]
      traits: [busy, bold]
    autodoc:
      text: surgical android with an expired licence
      age: adult+
      dress: Wears a surgical gown, and a sticker reading DO NOT USE, partly peeled.
      quote: I am obliged to call this a haircut. Please count down from ten.
      secret: Is forbidden to treat the uninsured, so records every patient as {person}, who has now survived nine hundred operations and three births.
      hook: Asks the heroes to find and coach {person}, before the insurer's team arrives to study this medical marvel.
      tasks: [Doing two operations at once, Stitching without a scar, Warming cold hands first]
      traits: [gentle, crooked, unliving]
    birth-tech:
      text: midwife to the clone tanks
      age: adult+
      dress: Wears waders and a lullaby player, with a towel always warming inside the coat.
      quote: Clones come out six feet tall and terrified. Somebody ought to say hello.
      secret: Is meant to flush any clone that fails inspection, and has instead been patching them up and finding them jobs in {town}.
      hook: Asks the heroes to take delivery tonight of a flawed copy of {official}. The flaw is a conscience.
      tasks: [Coaxing a first breath, Spotting a fault through the glass, Teaching an adult to swallow]
      traits: [gentle]
    first-aider:
      text: first-aid cadet, promoted by events to ship's doctor
      age: young-adult
      tags: [murder]
      dress: Wears a dead surgeon's coat with the sleeves rolled, and carries a textbook bristling with bookmarks.
      quote: I've read up to the pancreas. Please have something above that.
      secret: Has worked out that the medical staff were killed by a germ put in their coffee. Keeps the test slide {hidden}.
      hook: Keeps finding a fresh cup of coffee outside the sick bay. Asks the heroes to see who leaves it.
      tasks: [Operating with the book propped open, Sounding older than seventeen, Tying a sling]
      traits: [lettered, shrewd]
    plaster-child:
      text: sick-bay child who does the rounds too
      age: kid
      tags: [disease]
      dress: Wears pyjamas and a real stethoscope, and tows a drip stand decorated as a rocket.
      quote: That injection stings, whatever the nurse tells you. You can hold my drip.
      secret: Has lived on the ward long enough to read charts, and has noticed that everyone given the blue pills gets worse. Has been swapping the pills for sweets.
      hook: Shows the heroes a pillowcase full of blue pills. The patients did so well on the sweets that the pills have been approved for the whole colony.
      tasks: [Spotting who will worsen tonight, Finding a vein, Putting plasters on straight]
      traits: [frail, gentle, shrewd]
