genre: modern
role:
  AH:
    dance-host:
      text: dance partner on the winter cruises
      age: adult+
      tags: [romance]
      dress: Wears evening dress at all hours, with suede-soled shoes and a seasickness patch behind one ear.
      quote: You haven't got two left feet. You've just been dancing with people who weren't listening.
      secret: Has been left a house by a passenger who called one cruise the only happy month in fifty years. Keeps the love letters {hidden}.
      hook: Is accused of fraud by the passenger's children. Would sooner lose the house than have the letters read in court, and asks the heroes to find other proof that the love was real.
      tasks: [Making anyone feel adored, Waltzing in a gale, Remembering cabin numbers]
      traits: [gentle, sociable, afloat]
    romance-writer:
      text: author of ninety hospital romances
      age: adult+
      tags: [romance]
      dress: Wears a silk kimono and reading glasses on a string of pearls, with a dictaphone in the sleeve.
      quote: Say that again, but look out of the window first. Oh, yes. You'll be the surgeon in my next book.
      secret: Takes every plot from a real affair, fully researched. The new book describes {official}, down to the birthmark.
      hook: Has had a change of heart, and asks the heroes to waylay the lorry that takes ten thousand copies to the shops on Monday.
      tasks: [Telling who is in love with whom, Writing a chapter in the bath, Finding another word for smoulder]
      traits: [lettered]
    chocolatier:
      text: chocolatier who prescribes a flavour for every sorrow
      age: adult+
      tags: [romance]
      dress: Wears a cocoa-dusted apron over backless silk, and holds out silver tongs.
      quote: Close your eyes. No, don't chew. Whoever it was, they weren't worth it, and this is salted caramel.
      secret: Makes up a box every Friday for each of three customers, who all send them to {person}. One has asked whether almond would hide a bitter taste.
      hook: Asks the heroes to outrun the courier, having realised too late that one of this week's three boxes was opened and resealed.
      tasks: [Guessing a stranger's weakness, Tempering chocolate without a thermometer, Tying a bow one-handed]
      traits: [shrewd]
    life-model:
      text: life model, adored by every evening class
      age: adult+
      tags: [romance]
      dress: Wears a loosely tied robe and flip-flops, and carries a personal fan heater.
      quote: Do look, everyone does. It's only a body. I've had such a lot of fun out of it.
      secret: Is the unnamed figure in a dead painter's masterpieces, and was given twelve unknown canvases as love tokens. They line the airing cupboard.
      hook: Asks the heroes to find the retired framer who saw the twelve canvases given, as the painter's heirs have reported them stolen.
      tasks: [Putting the bashful at ease, Holding a pose for an hour, Changing behind a very small screen]
      traits: [bold, loved]
    reality-winner:
      text: winner of a television dating show
      age: adult+
      tags: [romance]
      dress: Wears white linen, open a long way, and still touches the spot where the microphone went.
      quote: I'm just really, really good at being in love. It's the only thing I ever got a prize for.
      secret: Is under contract to adore the show's other winner for another year, but has fallen for the sound engineer, who heard every off-camera tantrum and stayed kind.
      hook: Wants one unphotographed weekend in {town}. Offers the heroes {sum} to lead the press somewhere else.
      tasks: [Winning over a hostile room, Spotting a hidden photographer, Getting out of a pool gracefully]
      traits: [striking, vain]
    hospital-friend:
      text: schoolfriend who visits the ward every day
      age: young-adult
      tags: [disease]
      dress: Wears a beanie that matches a sick friend's, and carries two sets of homework.
      quote: I'm not being brave, I'm just on the bus route. Anyway, we're halfway through a series.
      secret: Has promised to get a very ill best friend to the sea, and has been collecting a porter's uniform one piece at a time.
      hook: Has the wheelchair, the tablets and the tide table. Lacks only somebody who can drive, and looks at the heroes.
      tasks: [Getting a laugh on the worst day, Staying past visiting hours, Thumping a vending machine]
      traits: [gentle]
    buddy-bench:
      text: self-appointed keeper of the friendship bench
      age: kid
      dress: Wears friendship bracelets up to both elbows, with spares in a sandwich bag.
      quote: You look like you haven't got anyone to play with. It's all right. You can be the dog.
      secret: Gives half of every packed lunch to a new classmate, and has found out that the classmate's whole family sleeps in a car behind {place}.
      hook: Ties a bracelet on each hero and explains that friends have to help. The car has been towed away with everything the family owns.
      tasks: [Noticing who is left out, Ending a feud by lunchtime, Halving a biscuit fairly]
      traits: [gentle, sociable]
  2H:
    ex-detective:
      text: former murder detective, now in lost property
      age: adult+
      tags: [murder]
      dress: Wears a cardigan over an old holster, which holds a banana.
      quote: It's the brother-in-law. No, I don't want to hear the rest. Was it a black umbrella?
      secret: Still works on one unsolved murder every night in the back room. Last week the victim's missing handbag was handed in, with a fresh bus ticket inside.
      hook: Pushes the handbag across the counter, yawning, and says the heroes might ask who left it on the 42 bus, if they have nothing better to do.
      tasks: [Solving a case without standing up, Profiling an owner from a coat, Making a tea break last]
      traits: [shrewd]
    one-hit:
      text: one-hit wonder who works in a carpet shop
      age: adult+
      dress: Wears a name badge upside down, and leather trousers under the company fleece.
      quote: Yes, it was me. No, I won't sing it. Do you want underlay or not?
      secret: Finished a wonderful second album years ago, but is too frightened to let anyone hear it. Keeps the only tape {hidden}.
      hook: Asks the heroes to mind the tape and not play it. The old record label has a claim on it until next month, and has sent someone to search.
      tasks: [Writing a chorus in a minute, Spotting a bad contract, Leaving when the song comes on]
      traits: [humble]
    social-worker:
      text: social worker with nine weeks until the pension
      age: adult+
      tags: [harm-to-children]
      dress: Wears a lanyard gone grey, and carries a mug reading World's Best Aunt, taken from an eviction.
      quote: I used to care, but there was a consultation. Put it on the pile.
      secret: Closes hopeless files by day and visits the families by night, unpaid and against orders. A boy from one of those homes has disappeared.
      hook: Cannot report the boy missing without admitting the visits. Leaves his file on the heroes' table and goes for a very long lunch.
      tasks: [Reading a household from its fridge, Getting a foot in the door, Sleeping through training days]
      traits: [gentle, lettered]
    ex-trader:
      text: former city trader who hires out deckchairs
      age: adult+
      dress: Wears the trousers of a very expensive suit, cut off at the knee.
      quote: I once lost a billion before lunch. So no, I'm not going to run after your hat.
      secret: Can see from the newspapers alone that the town's pension fund will collapse within a month. Designed the investment that will sink it.
      hook: Has written a rescue plan on a deckchair ticket. Pretends not to care, but asks the heroes to take it to {official}.
      tasks: [Smelling a fraud in the accounts, Doing percentages instantly, Unfolding a deckchair first time]
      traits: [shrewd, lettered]
    war-reporter:
      text: war correspondent, demoted to the gardening page
      age: adult+
      dress: Wears a sun-bleached flak jacket with seed packets in the pouches.
      quote: I've been shelled by experts. I refuse to get excited about a marrow.
      secret: Recognised a judge at the flower show as the commander of a massacre, living under a new name. The photographs that prove it are {hidden}.
      hook: Claims to be past all that, but has been invited to see the man's roses, alone. Asks the heroes to come along too.
      tasks: [Talking a way past a checkpoint, Telling how far off a shot was, Padding out six hundred words]
      traits: [bold, lettered]
    dropout:
      text: former top pupil, now mostly horizontal
      age: young-adult
      dress: Wears a duvet as a coat, with a prefect's badge holding it shut.
      quote: I had a five-year plan. I finished it early and there was nothing there.
      secret: Gave up studying after finding that the head teacher alters exam papers, and that a treasured top grade was never earned.
      hook: Mentions, without opening either eye, that a classmate has been blamed for the tampering, and that the heroes might look in the head's stationery cupboard.
      tasks: [Doing anyone's homework in minutes, Seeing through a pep talk, Reaching things with a foot]
      traits: [idle, lettered]
    ex-gymnast:
      text: retired gymnast, aged nine
      age: kid
      tags: [harm-to-children]
      dress: Wears a squad tracksuit with the badge picked off, and holds a large bag of crisps.
      quote: I gave that sport the best years of my life. Four to eight.
      secret: Faked a bad ankle to get away from a coach who locks children in the mat cupboard. A little neighbour has just joined the squad.
      hook: Offers, with a sigh, to make a comeback for one evening, if the heroes will be at the window with a camera.
      tasks: [Backflipping when nobody is looking, Limping convincingly, Giving marks out of ten]
      traits: [strong]
  3H:
    insurance:
      text: insurance investigator who has never paid out
      age: adult+
      tags: [fire]
      dress: Wears a grey mackintosh and shoe covers, and carries a damp meter like a weapon.
      quote: What a terrible fire. And how lucky that the dog and the photograph albums were out for the day.
      secret: Bullied {person} into withdrawing an honest fire claim, and has since found the faulty wire that started the blaze. Carries it about in an envelope.
      hook: Asks the heroes to break into head office for the list of two hundred other homes with the same wiring, before the firm shreds it.
      tasks: [Finding where a fire began, Catching a limp changing legs, Declining a cup of tea]
      traits: [shrewd, sceptical, careful]
    border:
      text: passport officer on the overnight desk
      age: adult+
      dress: Wears a navy jumper with epaulettes, and holds a rubber stamp just above the page.
      quote: And the purpose of your visit? Mm. And the other purpose?
      secret: Waves through one traveller a month on a signal from {official}. Last month's traveller is now on the news, wanted by the police.
      hook: Offers to hold up the queue for ten minutes when this month's traveller lands at dawn, if the heroes will follow whoever it is.
      tasks: [Spotting a borrowed passport, Letting a silence do the work, Noticing who has started to sweat]
      traits: [shrewd, crooked]
    radio-host:
      text: breakfast interviewer whom ministers dread
      age: adult+
      dress: Wears headphones round the neck and a stopwatch, and has been dressed since three in the morning.
      quote: That's a lovely answer. I'll ask the question again, and we'll see if they match.
      secret: Gets the deadliest interview questions from a stranger who plainly listens to private voicemail. Has never asked who it is.
      hook: Asks the heroes to trace the stranger, who now threatens to leak the presenter's own voicemail unless {official} gets an easy interview.
      tasks: [Forcing a resignation before eight, Interrupting on the in-breath, Ending an interview dead on time]
      traits: [bold, shrewd, busy]
    hr:
      text: head of workplace investigations
      age: adult+
      dress: Wears a pastel jacket, and carries tissues and an empty box, just big enough for the contents of a desk.
      quote: This is only an informal chat. Gillian's here to write it down informally.
      secret: Has been ordered to find who is leaking to the press, and has reduced ninety staff to tears with questions. Is the leak.
      hook: Must give the board a name by {deadline}. Offers the heroes {sum} to invent an employee, complete with desk, who can be sacked.
      tasks: [Turning colleagues against each other, Recovering a deleted email, Putting on a sympathetic face]
      traits: [deceitful, cruel]
    watch:
      text: chair of the Neighbourhood Watch
      age: adult+
      dress: Wears a home-made patrol tabard, with a torch as long as a forearm.
      quote: Visiting number twelve, are we? Then you'll know the name of the cat.
      secret: Blamed a harmless lodger for the street's burglaries, and hounded him out of town. Has since found the loot in a godchild's wardrobe.
      hook: Asks the heroes to return eighteen stolen items to eighteen houses by night, past the best patrol in the county.
      tasks: [Breaking an alibi in a doorstep chat, Knowing every car in the road, Twitching a curtain]
      traits: [bold, careful]
    school-paper:
      text: editor of a much-feared school newspaper
      age: young-adult
      dress: Wears a press card made on the library laminator, and points a phone, already recording.
      quote: I've got the dinner ladies on the record, so think carefully. Where did the minibus money go?
      secret: Got a scoop on the missing minibus fund by threatening to expose a caretaker's prison record. The caretaker talked, and has not been seen since.
      hook: Has received the caretaker's keys in the post, with the boiler room key marked in red. Wants the heroes there to try it, after dark.
      tasks: [Trapping a governor in a lie, Getting records from the council, Fitting a headline]
      traits: [bold, shrewd, lettered]
    father-christmas:
      text: child conducting an inquiry into Father Christmas
      age: kid
      dress: Carries a clipboard and a bicycle lamp for shining in faces.
      quote: You say he came at midnight. Yet we have a gas fire. Would you like to change your story?
      secret: Set a hidden camera for the reindeer, and filmed {person} carrying a rolled carpet across the gardens at four in the morning.
      hook: Is sure that the figure on the film is Father Christmas, and is going round to get a confession. Invites the heroes to play good cop.
      tasks: [Getting two parents to contradict, Comparing handwriting on labels, Pretending to be asleep]
      traits: [bold, sceptical]
  4H:
    ex-forces:
      text: pub regular, formerly of the special forces
      age: adult+
      dress: Wears a regimental tie and a different regiment's blazer, and always takes the seat facing the door.
      quote: I can't talk about it. It was a Tuesday, there were forty of them, and I had a spoon.
      secret: Was never in the special forces, only an army laundry. One invented tale, of a raid on an embassy, happens to match a real mission that is still secret.
      hook: Begs the heroes to prove it was all lies. Two polite people from the ministry want to know who talked, and a foreign colonel wants revenge.
      tasks: [Getting drinks bought all night, Bluffing with military jargon, Folding a shirt perfectly]
      traits: [deceitful, vain, sociable]
    ghost-walk:
      text: ghost walk guide on a new housing estate
      age: adult+
      tags: [murder]
      dress: Wears a top hat and a cape with reflective strips, and carries a battery lantern.
      quote: On this very spot, as long ago as the spring before last, a scream was heard.
      secret: Made up a story about a body under the show home's patio. There is one, and whoever put it there has joined the tour three nights running.
      hook: Has been booked for a private walk by that same silent customer, and dares not go alone. Offers the heroes free tickets, then money.
      tasks: [Inventing a legend for any doorway, Making a coach party jump, Passing the hat]
      traits: [deceitful]
    memoirist:
      text: bestselling author of a misery memoir
      age: adult+
      dress: Wears a cashmere shawl and a brave smile, with a crust kept in one pocket from old habit.
      quote: We ate the wallpaper, you know. I still can't pass a decorator's without feeling peckish.
      secret: Grew up happily in a bungalow. Both parents are alive and proud, and have agreed to stay indoors.
      hook: Offers {sum} to keep the parents' photograph out of the local paper. They have won a cruise.
      tasks: [Making a festival tent sob, Borrowing someone else's memory, Signing with a tremor]
      traits: [deceitful, rich, lettered]
    estate-agent:
      text: estate agent with a gift for description
      age: adult+
      dress: Wears a shiny suit and pointed shoes, and carries a very wide-angle lens.
      quote: That's not a motorway, it's a ribbon of lights. And the cellar has its own water feature.
      secret: Invented a fashionable district, with a name and a history, to shift six flats. It is now on maps, and has been awarded a grant.
      hook: Needs the heroes to play the district's artists, its fishmonger and its oldest resident when a minister comes to tour it.
      tasks: [Selling a cupboard as a studio, Standing in front of the damp, Parking on pavements]
      traits: [deceitful]
    beast:
      text: leading witness to the Beast of the Bypass
      age: adult+
      dress: Wears a bush hat and a jacket with three claw marks, neatly hemmed.
      quote: Big as a sofa, it was, and it looked at me like it knew my mother.
      secret: Has faked every one of the Beast's paw prints for twenty years, with a carved potato masher. Did not make the ones that appeared on Sunday.
      hook: Is expected to lead the hunt, and begs the heroes to go in front, having learned that {official} has lost a pet panther.
      tasks: [Getting on the evening news, Laying a false track, Taking a blurred photograph]
      traits: [deceitful]
    famous-dad:
      text: new pupil, supposedly a rock star's child
      age: young-adult
      dress: Wears a backstage pass on a school tie, and sunglasses said to be a present from the drummer.
      quote: We've got a jet, but it's being cleaned. I actually prefer the bus.
      secret: Lives in a hostel, and picked a famous father out of a magazine. Has now half forgotten that the story is untrue.
      hook: Is being followed by a vanload of amateur kidnappers who believed every word, and must own up to get the heroes' help.
      tasks: [Keeping forty lies straight, Faking a photograph, Being dropped off round the corner]
      traits: [deceitful, poor, vain]
    excuses:
      text: child with a new excuse every morning
      age: kid
      dress: Wears one shoe and one wellington, and has an explanation.
      quote: There was a swan on the bus. It had a ticket, so the driver couldn't do anything.
      secret: Is late for school each day because a parent has to be got up, washed and fed. Invents excuses so that nobody will be sent round.
      hook: Asks a hero to play an aunt or uncle when the school's welfare officer calls, and has prepared a remarkable life story for the part.
      tasks: [Improvising under questioning, Forging a sick note, Making toast for two]
      traits: [deceitful, busy]
  5H:
    party-clown:
      text: children's party clown, between bookings
      age: adult+
      dress: Wears enormous shoes and half a face of make-up, with a parking ticket stuck to the wig.
      quote: Hold this. And this. No, the fish is for later. Now, who's died?
      secret: Performed at a party for a gangster's grandchild, and came home with the wrong suitcase. It holds {sum} and a pistol.
      hook: Has a very small car, and asks the heroes to help swap the cases back before the gangster opens one full of balloons at an important meeting.
      tasks: [Distracting a room of forty, Falling over a chair, Twisting a balloon giraffe]
      traits: [merry, careless]
    mascot:
      text: football mascot, seldom seen out of costume
      age: adult+
      figure: Known only by a muffled, breathless voice from somewhere about chest height.
      dress: Is dressed as a seven-foot badger in shorts, with a drinking straw poking from the neck.
      quote: People tell a badger things. I've had two confessions and a tax question since half-time.
      secret: Took over the costume without telling the club, when the real mascot ran from a loan shark. Has since overheard the chairman fixing the final.
      hook: Has five spare costumes, and asks the heroes to put them on, because the chairman wants a word with whoever is in the badger.
      tasks: [Steering a crowd without a word, Taking a punch through foam, Using a turnstile sideways]
      traits: [striking]
    joke-candidate:
      text: perennial election candidate dressed as a wardrobe
      age: adult+
      dress: Wears a plywood wardrobe with a rosette on it, and opens the door to speak.
      quote: I'm the only one standing who'll show you the skeleton. Here he is. He's my agent.
      secret: Has seen a private poll, and is going to win. Property developers have already delivered {sum} and a list of instructions.
      hook: Is terrified, and asks the heroes for help losing by {deadline}. Every scandal so far has increased the lead.
      tasks: [Upstaging a cabinet minister, Quoting electoral law, Getting through revolving doors]
      traits: [merry, striking]
    ward-clown:
      text: clown doctor on the children's ward
      age: adult+
      tags: [disease]
      dress: Wears a white coat with a tutu, and a stethoscope that ends in a sink plunger.
      quote: I'm afraid it's knees. You've got two. We'll have to keep an eye on them.
      secret: Goes everywhere in the hospital unnoticed, and has seen a consultant watering down the medicine. Reported it in costume, and got a big laugh.
      hook: Needs people with straight faces to take a sample of the medicine to the police. Hands it to the heroes inside a rubber chicken.
      tasks: [Making a frightened child laugh, Knowing when to leave quietly, Disinfecting a kazoo]
      traits: [merry, gentle]
    statue:
      text: living statue outside the shopping centre
      age: adult+
      tags: [murder]
      dress: Is painted silver from hat to boots, apart from a clean ring round the mouth.
      quote: I can't chat, I'm at work. If a pigeon comes, let it happen.
      secret: Was mistaken for a real statue, and stood a yard away while {official} arranged a killing. Then bowed, from habit, when a child dropped a coin.
      hook: Asks to be carried to safety by the heroes, as freight. Men in leather jackets are prodding statues all over town.
      tasks: [Staying motionless through anything, Watching without moving the eyes, Suppressing a sneeze]
      traits: [quiet]
    prankster:
      text: school prankster with a documentary crew of one
      age: young-adult
      dress: Wears a hard hat and carries a clipboard, with a traffic cone under one arm.
      quote: We're from the council. We've come to measure the echo. Could you shout something personal?
      secret: Put up a fake diversion sign for a video, and sent a security van down a lane where it was robbed.
      hook: Has been sent a share of the money by the grateful robbers. Asks the heroes how to hand it in without being arrested as one of the gang.
      tasks: [Keeping a straight face with police, Getting a sofa onto a roof, Running while filming]
      traits: [merry, bold]
    horse-child:
      text: child who is being a horse this year
      age: kid
      dress: Wears a dressing-gown cord for a tail, and yoghurt pots on both hands.
      quote: I can't answer that, I'm a horse. You could try asking with an apple.
      secret: Saw {person} bundled into a van at {place}, and has been a horse ever since, because horses cannot be made to tell.
      hook: Lets it be known that a horse could lead people to that van, if they held its tail and did not ask questions.
      tasks: [Staying in character at the dentist, Jumping low walls, Counting by stamping]
  6H:
    conceptual:
      text: conceptual artist who exhibits empty rooms
      age: adult+
      dress: Wears a white boiler suit with a gallery label on the pocket, giving the dimensions.
      quote: If you can see it, I've failed. You're standing in one of the early works.
      secret: Reported an invisible sculpture stolen, as an artistic statement. The insurer has paid {sum}, and {person} has been arrested for the theft.
      hook: Needs the sculpture to turn up, to clear the suspect. Asks the heroes to carry it back into the gallery, carefully, past witnesses.
      tasks: [Explaining a blank wall for an hour, Getting an arts grant, Living on gallery wine]
      traits: [vain]
    street-artist:
      text: muralist who insists on the credit
      age: adult
      dress: Wears a respirator as a necklace, and a coat spattered with paint in carefully chosen places.
      quote: The city is my canvas. I do get permission, but I ask in a very subversive way.
      secret: Is also a world-famous anonymous stencil artist, and loathes that work, which was meant as a parody. The stencils are {hidden}.
      hook: Asks the heroes to help dodge two guards and deface one stencilled wall, now so valuable that the family living behind it is being evicted.
      tasks: [Painting a gable end overnight, Hanging from a gutter, Shaking a can quietly]
      traits: [vain, deceitful]
    cafe-novelist:
      text: novelist, twelve years into the first chapter
      age: adult+
      dress: Wears a long black coat and a wounded expression, and carries a portable typewriter into cafés.
      quote: Published? God, no. I'd hate to think of just anyone reading it.
      secret: Only pretends to write, and types whatever is said at the next table. Has taken down, word for word, how {group} mean to rig an election.
      hook: Asks the heroes to get the pages back before any lawyer checks the names. An admirer has sent them to a publisher, who loves the realism.
      tasks: [Recalling a conversation verbatim, Making one coffee last all day, Looking tormented]
      traits: [vain, lettered]
    noise:
      text: composer for fridges and car alarms
      age: adult+
      tags: [confinement]
      dress: Wears a poncho and one huge headphone, and holds a microphone against passing objects.
      quote: Four people came and three walked out. I do worry that I'm getting commercial.
      secret: Recorded a night of drain noises under {place}, and caught a voice calling for help. Used the voice in a composition, and never thought to report it.
      hook: Has learned from a listener that the voice is a missing person's. Asks the heroes to come down the drain, and to tread in rhythm if possible.
      tasks: [Naming the street where a sound was recorded, Cleaning up a bad recording, Emptying a venue]
      traits: [careless]
    narrowboat:
      text: potter on a slowly sinking narrowboat
      age: adult+
      dress: Wears a clay-caked smock, many scarves and wet socks.
      quote: It isn't meant to hold tea. It's about holding tea.
      secret: Lives on a family fortune in mass-produced mugs, and has never sold a pot. Boasts of eager collectors, while the unsold stock slowly sinks the boat.
      hook: Offers the heroes {sum} to play the collectors, with a choice of accents, for a real critic who wants to meet them.
      tasks: [Copying an antique vase, Working a canal lock alone, Bailing out a boat while chatting]
      traits: [rich, afloat, deceitful]
    film-student:
      text: teenage film director who refuses to use colour
      age: young-adult
      dress: Wears a beret and a viewfinder on a cord, and frames things with both hands.
      quote: Could you do that again, but as if you'd never known your father?
      secret: Filmed nine hours of a puddle outside {place}. A robbery is reflected in it, with faces.
      hook: Refuses to cut a frame, and asks the heroes to be ushers at the school premiere. Three hard-looking strangers have bought tickets.
      tasks: [Getting strangers to act for free, Noticing the background, Pushing a camera in a trolley]
      traits: [vain, bold]
    fridge-period:
      text: painter, aged seven, going through a purple period
      age: kid
      dress: Wears a parent's shirt backwards and a scarf, and carries a juice box like a wine glass.
      quote: It's not a cat. It's how I felt about a cat. No, it can't go on the fridge.
      secret: Has recognised six of last term's purple paintings in a gallery window, priced at {sum} each and signed by the childminder.
      hook: Does not care about the money, but is furious that one has been hung upside down. Demands that the heroes act as escort to the private view.
      tasks: [Drawing what someone is really like, Mixing every colour at once, Refusing to tidy up]
      traits: [vain, bold]
  7H:
    cabin-crew:
      text: flight attendant with an admirer at every airport
      age: adult+
      tags: [romance]
      dress: Wears the uniform a size sharper than issued, with a neckerchief at an unauthorised angle.
      quote: Your nearest exit is behind you, but I do hope you won't be needing it.
      secret: Carries little presents between two admirers in different cities, and has just realised that the pair are smugglers and the presents are stuffed with cash.
      hook: Asks the heroes to open the next present somewhere quiet, before the new sniffer dog meets it. It is a very heavy teddy bear.
      tasks: [Charming a way into first class, Calming a drunk at altitude, Pouring through turbulence]
      traits: [roaming, sociable]
    tennis:
      text: tennis coach at a very respectable club
      age: adult
      tags: [romance, murder]
      dress: Wears dazzling whites and a jumper knotted at the shoulders, knitted by a member.
      quote: Your grip's all wrong. May I? There. Now neither of us is thinking about tennis.
      secret: Has never done more than flirt, but lets six club members use made-up lessons as alibis. All six are in the diary for the evening of a murder.
      hook: Asks the heroes to find out where each of the six really was. The police want the diary, and all six are making threats.
      tasks: [Making a duffer feel gifted, Losing a set believably, Vaulting a net]
      traits: [strong, sociable, deceitful]
    fruit-stall:
      text: greengrocer who calls everybody gorgeous
      age: adult+
      tags: [romance]
      dress: Wears a money apron and fingerless gloves, with a pair of cherries hung over one ear.
      quote: Two for a pound, or three if you keep looking at me like that.
      secret: Flirts with the whole market but is tongue-tied with love for {person}, who is only ever told the price, and feels snubbed.
      hook: Needs time to rehearse a declaration of love, and asks the heroes to delay the van that is moving {person} to {town}.
      tasks: [Collecting gossip while counting out change, Weighing out a pound without scales, Spinning a paper bag shut]
      traits: [loud, merry, sociable]
    backbencher:
      text: member of parliament, apologising again
      age: adult+
      tags: [romance]
      dress: Wears a well-cut suit with the buttons done up wrong, and somebody else's scarf.
      quote: I have let down my constituents and I am taking time to reflect. What extraordinary eyes you have.
      secret: Left a folder of defence papers in a bedroom last week, and cannot be sure which of four lovers has it.
      hook: Gives the heroes four addresses and four bunches of flowers. The folder must be back by {deadline}.
      tasks: [Surviving a scandal, Remembering every voter's name, Escaping reporters by the back garden]
      traits: [careless, sociable, deceitful]
    sheltered:
      text: heartbreaker of the bowls club
      age: adult+
      tags: [romance]
      dress: Wears a silk scarf with club whites, and a fresh carnation from a different garden each day.
      quote: I'd ask you to dinner, but I'm having it twice already.
      secret: Courts the lonely members on purpose, to keep them out of the hands of a swindler who has already ruined two.
      hook: Asks the heroes to dig up the swindler's earlier marriages, in time to save {person} from being the next.
      tasks: [Stealing a dance from a rival, Judging a bowl to the inch, Eating two Sunday lunches]
      traits: [sociable, gentle]
    parkour:
      text: teenager who takes the rooftops to school
      age: young-adult
      tags: [harm-to-children]
      dress: Wears baggy joggers and shredded trainers, and never a coat, which might snag.
      quote: Were you watching? You weren't watching. Hang on, I'll go back up.
      secret: Faked a famous video of a leap between two tower blocks, by joining two clips. Younger children have started measuring the gap.
      hook: Asks the heroes to help reach the roof ahead of a twelve-year-old who means to try the stunt tonight, and then to film a confession.
      tasks: [Crossing a street without touching it, Rolling out of a fall, Checking who saw]
      traits: [strong, bold, vain, roaming]
    wheelie:
      text: child who can wheelie the whole high street
      age: kid
      dress: Wears a cape, mirrored sunglasses and a plaster on every joint.
      quote: That was with one hand. Do you want to see no hands? Do you want to see no hands again?
      secret: Rode into a parked car belonging to {official}, while waving, and saw dozens of passports when the boot sprang open.
      hook: Offers the heroes a stunt show if they get back the bike's name plate, which fell into that boot. The car has been crawling round the estate ever since.
      tasks: [Jumping five friends on a bike, Getting everyone to look, Saying it didn't hurt]
      traits: [bold, vain, roaming]
  8H:
    it-support:
      text: IT technician summoned from the basement
      age: adult+
      dress: Wears a necklace of spare cables and a T-shirt from a long-dead software firm.
      quote: It isn't angry with you. It's just been asked something it can't forgive. Leave us alone for a minute.
      secret: Found a hacker in the office network, and has been chatting nightly instead of reporting it. The hacker only ever mended things, and has now gone silent.
      hook: Seldom goes outdoors, so asks the heroes to visit an address in {town}. The hacker's last message was that address and the word "sorry".
      tasks: [Raising files from a dead drive, Guessing what someone really clicked, Turning it off and on]
      traits: [solitary, lettered, shut-in]
    benefits:
      text: advice centre volunteer who understands the forms
      age: adult+
      dress: Wears reading glasses on a chain and a rubber thimble, with coloured tabs stuck along one sleeve.
      quote: Never tick that box. It looks friendly, but nobody who ticks it is heard from again.
      secret: Has found a forgotten clause that entitles everyone in one postcode to {sum}, and has been putting the claims through quietly, two a week.
      hook: Needs the heroes to get four hundred claims signed by {deadline}, by people who never answer the door. After that the clause is repealed.
      tasks: [Overturning an official refusal, Reaching a human on a helpline, Humming the hold music]
      traits: [lettered, gentle, careful]
    bomb:
      text: bomb disposal officer, called out to gardens
      age: adult+
      dress: Wears a padded collar and no watch, and carries a child's paintbrush in the top pocket.
      quote: This bomb is eighty years old and she's been woken by a spade. Let's all use our indoor voices.
      secret: Recognised the wiring in a recent bomb as the work of a favourite former pupil, and pocketed the circuit board that proves it.
      hook: Has been asked for by name, in a note taped to a second bomb. Wants the heroes to find the pupil before the marksmen do.
      tasks: [Defusing by feel, Judging a safe distance, Carrying a full cup upstairs]
      traits: [careful, bold]
    interpreter:
      text: court interpreter in seven languages
      age: adult+
      dress: Wears unmemorable grey, and stands half a step behind whoever is speaking.
      quote: He says he's delighted to help. There was also something about your mother, but it's a figure of speech.
      secret: Translated a frightened witness's "I saw him" as "I may have seen him", out of pity, and an armed robber went free.
      hook: Has had flowers from the robber, and a booking for a private meeting at {place}. Asks the heroes to attend as trainees.
      tasks: [Placing an accent to the village, Listening and speaking at once, Translating a joke]
      traits: [lettered, forgettable]
    dog-behaviour:
      text: dog behaviourist who mostly retrains the owners
      age: adult+
      tags: [murder, animal-harm]
      dress: Wears a chewed waxed jacket, with liver treats in every pocket and a clicker on one thumb.
      quote: There's nothing wrong with him. Now, you. Sit. Good. When did you start feeling anxious?
      secret: Knows who murdered a client, because the client's spaniel now hides from just one member of the family.
      hook: Asks the heroes to steal the spaniel by {deadline}. The killer has inherited the only witness, and is having it put down.
      tasks: [Walking past any guard dog, Judging an owner by the dog, Whistling through two fingers]
      traits: [shrewd]
    slang:
      text: teenage consultant on what teenagers mean
      age: young-adult
      dress: Wears a corporate visitor's badge on a fishing waistcoat, which will be fashionable in eight months.
      quote: That one means he's laughing. That one means he's laughing at you. That one, you should ring the police.
      secret: Ran out of real slang, and padded a police glossary with made-up meanings. It has been used to charge {person} with conspiracy.
      hook: Is listed as an expert witness, and dreads defining anything under oath. Asks the heroes to get the case dropped.
      tasks: [Decoding a group chat, Finding anyone's other account, Invoicing without a bank account]
      traits: [deceitful]
    family-translator:
      text: child who handles the family's paperwork
      age: kid
      dress: Carries a document wallet in a cartoon rucksack, and wears a pen on a string.
      quote: My grandmother says good morning, and that your quote is too high. The second part was me.
      secret: Has been translating the landlord's rent demands as friendly greetings for three months, to spare the family worry.
      hook: Has just opened an eviction notice, printed in red. Asks the heroes for an appointment, any day after quarter past three.
      tasks: [Arguing with the gas company, Explaining a doctor to a grandparent, Sounding forty on the phone]
      traits: [lettered, deceitful]
  9H:
    charity:
      text: glamorous head of a children's charity
      age: adult+
      dress: Wears a ballgown with a ribbon pinned on, and carries a photograph of a grateful child.
      quote: I never think about the money. I find that if one is good, it simply turns up.
      secret: Stakes each year's donations at a casino in {town}, and until now has always won. A pair of eights paid for the hospice.
      hook: Has lost the lot, and the audit is close. Offers the heroes seats at one last game, with a few signals to learn.
      tasks: [Shaming a donor into doubling a pledge, Counting cards through small talk, Kissing the air]
      traits: [crooked, deceitful, sociable]
    wellness:
      text: wellness guru who beat a terrible illness
      age: adult+
      tags: [disease]
      dress: Wears flowing white and a crystal, and carries a flask of something green.
      quote: The doctors gave me six months. I gave myself celery. It's forty pounds a bottle.
      secret: Invented the illness and the cure. Has now really fallen sick, and visits the hospital in disguise while followers throw away their tablets.
      hook: Asks the heroes to get hold of a photograph taken on the ward by a fellow patient, whose price for it is a public confession.
      tasks: [Selling hope by subscription, Glowing under studio lights, Hiding a bacon sandwich]
      traits: [deceitful, crooked, rich]
    club-saviour:
      text: new owner come to save the football club
      age: adult+
      dress: Wears a brand-new club scarf over a borrowed overcoat, and arrives in other people's helicopters.
      quote: I've supported this club all my life, ever since I heard of it. The funds clear on Monday.
      secret: Bought the club for a pound and has no other money. Meant to sell the ground and run, but has started caring about the results.
      hook: Must hand the ground over to developers by {deadline}. Asks the heroes to help swindle them out of enough to pay the players.
      tasks: [Mortgaging other people's property, Rousing a dressing room, Forgetting a wallet]
      traits: [deceitful, crooked, poor]
    prosperity:
      text: pastor of a church in an old cinema
      age: adult+
      dress: Wears a white suit and a headset microphone, with a card reader in a velvet pouch.
      quote: Somebody here is worried about money. I can feel it. Friend, let me take that weight from you.
      secret: Has no faith at all, and gets each Sunday's revelations through an earpiece, from an assistant who reads the prayer cards.
      hook: Offers {sum} to learn whose voice broke in on the earpiece last Sunday, to say that the man in seat F12 is a blackmailer.
      tasks: [Bringing a thousand people to their feet, Pricing a congregation's shoes, Catching a fainter]
      traits: [deceitful, crooked, sceptical, rich]
    anti-casino:
      text: leader of the campaign against the new casino
      age: adult+
      tags: [addiction]
      dress: Wears a sensible coat and a sash, and carries a petition on a well-worn clipboard.
      quote: I have seen what gambling does to a family. Sign here, and press hard, there's a carbon.
      secret: Runs the town's illegal card room, behind {place}, and cannot afford the competition.
      hook: Needs the heroes to disguise the card room as a chapel by {deadline}. The campaigners have voted to storm it, with their leader in front.
      tasks: [Whipping up a public meeting, Dealing from the bottom, Looking shocked]
      traits: [deceitful, crooked]
    head-pupil:
      text: head of the school council, elected unopposed
      age: young-adult
      dress: Wears a blazer armoured with badges, and carries the staffroom key as a special privilege.
      quote: I'd hate for anyone to get in trouble. That's why I keep such careful notes.
      secret: Founded the anti-cheating committee in order to close down rival essay sellers, and now has the whole market.
      hook: Offers the heroes {sum} to stop a live television interview. One of the essays has won a national prize, and its buyer has not read it.
      tasks: [Being believed by any teacher, Fixing a show of hands, Giving a vote of thanks]
      traits: [deceitful, crooked, lettered]
    sponsored:
      text: tireless young fundraiser for poorly donkeys
      age: kid
      dress: Wears cardboard donkey ears and a sash, and rattles a sealed tin.
      quote: This is Clover. She's got no teeth and nobody loves her. But it's fine if you're busy.
      secret: Made up the donkeys, and has spent the money on enough sweets to rule the playground. The sponsor forms are {hidden}.
      hook: "Needs the heroes to find a sad donkey by {deadline}, because {official} is coming with a giant cheque and a photographer."
      tasks: [Getting sponsored for nothing much, Buying a bully's loyalty, Looking angelic in photographs]
      traits: [deceitful, crooked]
  10H:
    circuit:
      text: stand-up comic, thirty years on the motorways
      age: adult+
      tags: [murder]
      dress: Wears a stage jacket creased by the seat belt, with a set list inked on one hand.
      quote: What do you do for a living? No, don't, I can see. I'm so sorry. Give them a hand, everyone.
      secret: Picked on a man in the front row, and guessed for a laugh that he had buried his business partner under the patio. He had.
      hook: Offers the heroes petrol money to come on tour, as the man has booked a front-row seat for every remaining date.
      tasks: [Destroying a heckler, Reading a room from the wings, Ranking service stations]
      traits: [roaming, loud]
    cartoonist:
      text: cartoonist whom the council keeps suing
      age: adult+
      dress: Has inky cuffs and a hat pulled low, and looks at people's noses while they talk.
      quote: Keep still. I've nearly worked out which animal you are.
      secret: Disgraced {official} with a cartoon of a toad taking bribes, and has since learned that a jealous rival made the bribes up.
      hook: Has had a courteous invitation to tea from the victim. Asks the heroes to come too, and to help make amends by exposing the rival.
      tasks: [Ruining a reputation in six pen strokes, Catching a likeness at a glance, Staying just inside libel law]
      traits: [bold]
    bingo:
      text: bingo caller with a wicked tongue
      age: adult+
      dress: Wears a sequinned jacket, and carries a personal microphone in a sock.
      quote: All alone, number one. Like you, Maureen, since he saw the credit card bill.
      secret: Uses the bingo calls to warn whoever is next on the loan shark's list. Every regular knows the code.
      hook: Needs the heroes to get one family out of town tonight, on the call of "two little ducks". The loan shark's mother has taken up bingo, and is cracking the code.
      tasks: [Insulting someone into a good mood, Hushing three hundred pensioners, Spotting a false shout of "House!"]
      traits: [loud, merry, sociable]
    best-man:
      text: ghostwriter of wedding speeches
      age: adult+
      tags: [murder, romance]
      dress: Wears a morning coat with index cards in every pocket, and confetti in the turn-ups.
      quote: Tell me the worst thing he ever did. No, that's a crime. Tell me the second worst.
      secret: Has heard three clients tell the same funny story of a stag night on a ferry, and has worked out that one of them pushed a man overboard.
      hook: Has written a speech that will make the killer bolt. Wants the heroes at Saturday's wedding, one on each door.
      tasks: [Finding the joke that hurts, Getting anecdotes out of bores, Tapping a glass for silence]
      traits: [shrewd, lettered]
    announcer:
      text: station announcer with a cult following
      age: adult+
      dress: Wears a railway waistcoat with unofficial badges, and sucks throat sweets.
      quote: The train now standing at platform two has been doing so since Easter. We ask you to respect its decision.
      secret: Jokes about the delays to draw attention to a cracked bridge, having been forbidden to mention it. The engineer's report is {hidden}.
      hook: Is being replaced by a recording, just as a packed football special is due to cross the bridge. Asks the heroes to stop the train.
      tasks: [Calming a stranded crowd, Hiding a message in a joke, Pronouncing Welsh stations]
      traits: [merry, loved]
    impressionist:
      text: class wit who can mimic all the teachers
      age: young-adult
      dress: Wears a tie with a tiny knot, and carries a report card gone soft from handling.
      quote: Say something else. No, go on, I've nearly got you. It's mostly in the nose, isn't it?
      secret: Rang a bank in the voice of {official}, for a dare, and was asked whether to send {sum} offshore as usual. Said yes.
      hook: Could get the money back with a second call, but needs the heroes to find out the name of the account holder's first pet.
      tasks: [Passing as anyone on the phone, Joking a bully off course, Talking down a detention]
      traits: [merry]
    knock-knock:
      text: child with a joke for every emergency
      age: kid
      dress: Wears a revolving bow tie with a flat battery, and carries a joke book with no cover.
      quote: Knock knock. You have to say it. It's the law. Knock knock.
      secret: Tells jokes whenever the grown-ups start to argue, and lately needs about forty a night.
      hook: Has reached the last page of the joke book. Asks the heroes if they know any more, or else could come round at seven, when the arguing starts.
      tasks: [Stopping a row with a pun, Remembering five hundred jokes, Waiting for the laugh]
      traits: [merry]
  JH:
    van-owner:
      text: helpful volunteer who brings the van to every protest
      age: adult+
      dress: Wears a faded campaign T-shirt and a tool belt, and always has change for the parking.
      quote: I'm not one for speeches. You lot change the world, and I'll run everyone home after.
      secret: Is an undercover police officer, nine years in. The unit was closed down, and the only handler who knew has died.
      hook: Is about to be charged with conspiracy, along with the real protesters. Asks the heroes to find the personnel file in the dead handler's garage.
      tasks: [Becoming indispensable to any group, Memorising who said what at a meeting, Making vegan flapjack]
      traits: [deceitful, sociable]
    temp:
      text: office temp who has worked everywhere
      age: adult+
      dress: Wears a plain cardigan and a pass marked Temporary, with a thumb over the photograph.
      quote: Oh, don't mind me, I'm only here till Friday. Shall I pop those through the shredder?
      secret: Steals secrets for rival firms, and through a muddle at the agency has been hired by each of two companies to spy on the other.
      hook: Has learned that both companies have set a trap for the mole on the same afternoon. Offers {sum} if a hero will be seen running away from each office.
      tasks: [Copying a drive during a fire drill, Being forgotten by Monday, Clearing a paper jam]
      traits: [deceitful, crooked, forgettable, lowly]
    sleeper:
      text: treasurer of the allotment society
      age: adult+
      dress: Wears a quilted bodywarmer and a flat cap, with a receipt book tied up in garden twine.
      quote: People give up on asparagus too soon. You put it in, you leave it be, and you wait.
      secret: Is a foreign spy, planted thirty years ago and then apparently forgotten. The radio is under the rhubarb.
      hook: Has at last been ordered to wreck the power station, in the week of the produce show. Wants only to garden, and asks the heroes to help fake the sabotage.
      tasks: [Noticing a tail in a garden centre, Leaving a message in a marrow, Apologising when trodden on]
      traits: [deceitful, careful]
    nanny:
      text: nanny to the best-connected family in town
      age: adult+
      tags: [harm-to-children]
      dress: Wears a navy smock with a muslin on one shoulder, and a baby monitor at the hip.
      quote: We don't tell fibs in this house, do we? Now, who was that on the telephone?
      secret: Reports on the household to {group}, using a second baby monitor in the study. Has come to love the children.
      hook: Has been asked by those paymasters which school gate the children use. Tells the heroes everything, and begs them to be at that gate.
      tasks: [Eavesdropping over a child's tantrum, Searching a room while tidying, Folding a pushchair one-handed]
      traits: [deceitful, sociable, lowly]
    extra:
      text: film extra, somewhere behind everyone famous
      age: adult+
      dress: Wears beige, with no logos, and carries a folding stool and a change of hat.
      quote: You've seen me dozens of times. If you remembered, I'd be doing it wrong.
      secret: Is hired to sit in real meetings, funerals and waiting rooms and report what is said. Has never met the client.
      hook: Has been booked as a passer-by at {place}, and advised to stand well clear of the bins at noon. Asks the heroes what to do.
      tasks: [Belonging in any background, Miming a conversation, Eating the same sandwich all day]
      traits: [forgettable]
    test-purchase:
      text: polite teenager, always popping into shops
      age: young-adult
      dress: Wears a buttoned denim jacket and very clean trainers, and carries a reusable bag.
      quote: Just these, please. Oh, I think I've left my ID at home. Is that all right?
      secret: Makes test purchases for Trading Standards with a hidden camera, and has kept a clip of the supervising officer taking a bribe from {person}.
      hook: Asks the heroes to pose as customers at a lonely off-licence tonight. The officer arranged the job straight after finding out about the clip.
      tasks: [Looking any age from twelve to twenty, Aiming a buttonhole camera, Keeping the receipt]
      traits: [shrewd]
    two-houses:
      text: quiet child with a bedroom in two houses
      age: kid
      dress: Carries an overnight bag everywhere, and wears big headphones with a sticker on each ear.
      quote: I've got two toothbrushes and two bedtimes. The hamster has to commute.
      secret: Is paid in treats by each parent to report on the other, and has been improving the reports to get them back together.
      hook: Needs the heroes to produce a boat by {deadline}, having told Mum that Dad has bought one. She has hired a detective to find it.
      tasks: [Overhearing from the stairs, Keeping two stories going, Packing in five minutes]
      traits: [quiet, deceitful]
  QH:
    ice-cream:
      text: ice-cream seller who works all winter
      age: adult+
      dress: Wears a white coat over a sheepskin, and keeps one hand below the counter.
      quote: Anyone can sell a lolly in August. January's when you find out who your friends are.
      secret: Sells smuggled cigarettes and cut-price medicine from the freezer. Half the estate's pensioners depend on the round.
      hook: Hands the heroes a wheel brace each and asks them to hop in. A rival ice-cream van has hijacked this week's insulin.
      tasks: [Winning a fight through a serving hatch, Spotting an unmarked police car, Swirling a perfect cone]
      traits: [crooked, bold]
    removals:
      text: removals boss with very reasonable rates
      age: adult+
      dress: Wears a brown apron and a lifting belt, with a blanket over one shoulder.
      quote: You'd be amazed what people own. Half of it they'll never think of again. Lift with the knees.
      secret: Steals one box from every wealthy customer. The latest, from the house of {official}, holds photographs used to blackmail half the council.
      hook: Wants the box back in the attic before it is missed. Has overalls in the heroes' sizes, and a piano as an excuse.
      tasks: [Emptying a house in an hour, Dropping a wardrobe on a chosen foot, Turning a sofa on stairs]
      traits: [crooked, strong]
    baggage:
      text: baggage handler on the late flights
      age: adult
      dress: Wears ear defenders, kneepads and a surprisingly good watch.
      quote: Fragile's more of a request, really. What colour did you say it was, and who's asking?
      secret: Opens luggage with a ballpoint, and steals only from the rude. The last haul was {valuable}, packed with a marked map of {place}.
      hook: Asks the heroes to find out whose luggage it was. The owner has made no complaint, but two other handlers have since been run over.
      tasks: [Opening and resealing any luggage, Getting airside without a pass, Throwing twenty kilos accurately]
      traits: [crooked, strong]
    crabber:
      text: crab fisher who seldom lands a crab
      age: adult+
      tags: [drowning]
      dress: Wears yellow oilskins and Italian shoes, with a short wooden club for the fish.
      quote: Terrible season. Terrible. Mind the new conservatory on your way out.
      secret: Hauls up smugglers' packages in the crab pots. Cut one load loose when the coastguard came, and told the smugglers that it had been seized.
      hook: Needs the heroes to help drag the bay for the load by {deadline}. The smugglers have found out that nothing was seized.
      tasks: [Landing a boat without lights, Fighting on a wet deck, Lying to a harbourmaster]
      traits: [crooked, deceitful, afloat, rich]
    wedding-guest:
      text: distant cousin at all the best weddings
      age: adult+
      tags: [murder]
      dress: Wears a smart lilac outfit with a wilting buttonhole, and flat shoes suitable for gravel.
      quote: You won't remember me, but I held you as a baby. Come here and have a hug.
      secret: Knows none of the couples, and lives by robbing the gift table. One of last Saturday's envelopes held {sum} and a photograph of {person}, with a time and place on the back.
      hook: Seems to have accepted a contract killing. Asks the heroes to warn the target and find out who was meant to get the envelope.
      tasks: [Lifting a wallet during a hug, Bluffing a way onto the top table, Dodging the group photograph]
      traits: [crooked, deceitful, sociable]
    phone-finder:
      text: teenager who can get your phone back
      age: young-adult
      tags: [confinement]
      dress: Wears a black tracksuit and a snood, and sits on an electric bike with no markings.
      quote: I don't know who took it. But I could know by about four, for thirty quid.
      secret: Snatches phones, then claims the rewards for finding them. One has been buzzing all night with messages from someone locked in a cellar.
      hook: Cannot go to the police with a bag of stolen phones. Hands the buzzing one to the heroes and says it was found, honestly, just now.
      tasks: [Snatching a phone at twenty miles an hour, Vanishing down an alley, Looking helpful]
      traits: [crooked, deceitful, roaming]
    tuck:
      text: child who takes a cello case everywhere
      age: kid
      dress: Wears a long duffel coat, and shin pads on days with no football.
      quote: I'm Grade Two. No, I can't play you anything. Are you a teacher, or do you just look like that?
      secret: Smuggles sweets into a sugar-free school in a cello case. Dumped the borrowed cello, worth {sum}, behind {place}, and it has gone.
      hook: Needs the cello for the school concert, and has spotted it in a pawnshop. Has drawn the heroes a plan involving the skylight.
      tasks: [Getting contraband past a bag check, Kicking shins and running, Giving short change]
      traits: [crooked, deceitful]
  KH:
    paramedic:
      text: paramedic on permanent Saturday nights
      age: adult
      dress: Wears bottle-green overalls with shears at the thigh, and someone else's glitter.
      quote: What's your name, my love? What have you taken? No, I'm not the police, I'm much more tired.
      secret: Broke the jaw of a man who had put the same woman in the ambulance five times, and wrote it up as a fall.
      hook: Asks the heroes to reach the woman, who is hiding in {town}, before the man does. He is out of hospital, and blames her.
      tasks: [Restarting a heart in a nightclub, Carrying a stretcher downstairs, Dodging vomit]
      traits: [bold, busy]
    night-vet:
      text: vet with a late-night surgery by the docks
      age: adult+
      tags: [gore]
      dress: Wears a paw-print tunic, is covered in scratches, and carries a thermometer best not borrowed.
      quote: Hop up on the table. Sorry, habit. Who's a brave boy, then? Sorry.
      secret: Takes bullets out of people after hours, and records the patients as Great Danes. The fees keep the ward for strays open.
      hook: Asks the heroes to take a patient home, quickly. Two men from opposite sides of one gunfight are coming round in adjoining kennels.
      tasks: [Operating on any species, Guessing a dose by weight, Getting a pill into a cat]
      traits: [crooked, gentle]
    village-gp:
      text: last family doctor for thirty miles
      age: adult+
      tags: [disease]
      dress: Wears wellingtons with a suit, and carries a bag held shut by a tourniquet.
      quote: You've had this since lambing and you come to me now? Trousers off. I don't care whose christening it is.
      secret: Has mapped nine cases of one rare illness along a single stream, and broke into the dye works upstream for a sample of its waste. The jar is {hidden}.
      hook: Has been suspended after a complaint from the works, just as a tenth patient sickens. Asks the heroes to fetch a second sample, with witnesses.
      tasks: [Diagnosing from across a car park, Stitching on a kitchen table, Reading a colleague's handwriting]
      traits: [bold, busy, lettered]
    cutman:
      text: corner medic at the boxing gym
      age: adult+
      tags: [gore]
      dress: Wears a satin jacket and a wristband stuck with swabs, and has grease on the back of one hand.
      quote: I can fix anything for three minutes. After that you'll want a hospital.
      secret: Swapped a young fighter's alarming brain scan for a clean one, after being begged. The real scan is {hidden}.
      hook: Asks the heroes to stop the fighter's title bout by any means at all, because one good punch could kill.
      tasks: [Closing a cut in forty seconds, Seeing concussion in the eyes, Straightening a nose]
    hospital-porter:
      text: hospital porter who reads the charts
      age: adult+
      dress: Wears a porter's polo shirt, and has spotless nails, cut very short.
      quote: I only push the bed. But if I were you, I would ask the young doctor about your potassium.
      secret: Was a leading surgeon abroad, until a war burned the certificates. Finished an operation last month when the consultant was too drunk to stand.
      hook: Needs the heroes' help to change places with the consultant once the masks are on. That old soak took the credit, and must now repeat the operation on {official}.
      tasks: [Operating by the light of a phone, Spotting a wrong prescription, Steering a bed into a lift]
      traits: [lettered, shrewd, lowly]
    cadet:
      text: first aid cadet, longing for an emergency
      age: young-adult
      tags: [gore]
      dress: Wears a pressed cadet uniform and a bum bag packed for an air disaster.
      quote: Stand back, please, I've got a badge. Does anyone feel faint? Anyone? You look a bit faint.
      secret: Is nursing a stabbed stranger in the cricket pavilion, and has promised not to ring anyone. The wound has begun to smell.
      hook: Has reached the page of the manual that only says to seek help. Asks the heroes whether they count as help.
      tasks: [Stopping a bleed with a tie, Taking charge of panicking adults, Folding a sling]
      traits: [careful]
    plasters:
      text: playground medic with a tin of plasters
      age: kid
      tags: [harm-to-children]
      dress: Wears a toy stethoscope and a real fob watch, and carries a wet paper towel.
      quote: Is it bad enough for a dinosaur plaster? I've only got two dinosaurs left.
      secret: Has been treating the same classmate's bruises every Monday, and has drawn each one in a notebook, with the date.
      hook: Promised not to tell any teacher or parent. Asks the heroes if they are either, and then gets out the notebook.
      tasks: [Telling real crying from the other kind, Getting out a splinter, Pulling a plaster off quickly]
      traits: [gentle, careful]
