genre: modern
role:
  AC:
    parking-appeals:
      text: adjudicator of parking appeals
      age: adult+
      dress: Wears a grey suit with a tape measure in the pocket, for kerbs.
      quote: I accept that you were giving birth. The question is whether you were loading or unloading.
      secret: Has an appeal photograph showing {official} parked at the docks on the night of a warehouse robbery, despite a sworn alibi. The print is {hidden}.
      hook: Offers to cancel all the heroes' fines if they will check on the warden who took the photograph. The warden has stopped coming to work.
      tasks: [Demolishing an excuse in one question, Dating a photograph by its shadows, Interpreting road signs]
      traits: [careful, lettered, shrewd]
    sunday-referee:
      text: Sunday league referee
      age: adult
      tags: [murder]
      dress: Wears black shorts in all weathers, with car keys tucked in a sock for a quick departure.
      quote: I've been called that by better players. Name?
      secret: Saw a human hand in the mud of the goalmouth, and abandoned the match for fog on a clear day. Has declared the pitch waterlogged ever since.
      hook: Asks the heroes to bring spades tonight and find out whose hand it is, before a league inspector comes to test the turf.
      tasks: [Staring down twenty-two hungover players, Spotting a dive, Running backwards]
      traits: [bold]
    tv-judge:
      text: judge on a daytime television court
      age: adult+
      dress: Wears a robe from the costume department, with make-up tissues still tucked in the collar.
      quote: One of you is lying, and we'll find out which after the break.
      secret: Awarded a disputed sofa to the funnier party, and has since learned that {group} had sewn {sum} into it.
      hook: Hires the heroes to trace the sofa. Both parties have vanished, and a large stranger now sits in the front row at every recording.
      tasks: [Settling a feud in eight minutes, Making a liar blush, Finding the camera]
      traits: [striking, bold]
    family-mediator:
      text: divorce arbitrator who decides who gets what
      age: adult+
      tags: [romance]
      dress: Wears carefully neutral beige, and carries two rolls of coloured stickers.
      quote: You've spent nine thousand pounds on this fondue set. Would either of you like to talk about Portugal?
      secret: Has noticed that one couple have divorced four times under different names, each time laundering a fortune through the settlement. Signed off all four.
      hook: Has the couple booked in for a fifth divorce. Asks the heroes to follow them from the car park, where they always stop shouting.
      tasks: [Finding the undeclared holiday home, Splitting a record collection, Passing the tissues]
      traits: [shrewd, lettered]
    parole-chair:
      text: chair of the parole board
      age: adult+
      tags: [murder]
      dress: Wears a soft cardigan and a prison visitor's pass, and carries belongings in a clear plastic bag.
      quote: That was a lovely apology. Now tell me one you haven't practised.
      secret: Keeps refusing parole to a harmless prisoner, having seen proof that his old gang will kill him at the gate.
      hook: Cannot delay the release beyond {deadline}. Asks the heroes to be outside the prison with the engine running.
      tasks: [Telling remorse from rehearsal, Absorbing a thick file overnight, Waiting for doors to be unlocked]
      traits: [shrewd, lettered]
    forum-moderator:
      text: moderator of the town's online noticeboard
      age: young-adult
      dress: Wears a dressing gown as a coat, and carries a phone that never stops buzzing.
      quote: I've banned the mayor twice. It's the same rules for everyone.
      secret: Can see from the logs that the noticeboard's forty angriest accounts all belong to {official}, and has been too scared to say so.
      hook: Is not allowed out on school nights, so asks the heroes to show the logs at a public meeting. The forty accounts are whipping up a mob against {person}.
      tasks: [Unmasking a fake account, Cooling a row about bins, Pinning a notice about lost cats]
      traits: [lettered]
    swap-judge:
      text: playground authority on fair swaps
      age: kid
      dress: Wears a school tabard marked BUDDY, with disputed stickers held in the pocket as evidence.
      quote: Did you say no backsies? Then I'm sorry, there's nothing I can do.
      secret: Confiscated a diamond watch that a five-year-old had swapped for crisps, and is keeping it in a lunchbox until the ruling.
      hook: Asks the heroes to attend the hearing. The watch belongs to the five-year-old's uncle, who has started waiting at the school gate with two large friends.
      tasks: [Valuing a shiny sticker, Getting both sides to shake, Counting out with potatoes]
      traits: [lawful]
  2C:
    festival-stayer:
      text: festival-goer who never quite came home
      age: adult+
      dress: Wears a parachute-silk coat and one wellington, with sleigh bells sewn in somewhere.
      quote: I went to find the toilets, and then it was nine years later and I could play the harp.
      secret: Spent nine missing years with a commune of rich dropouts who dare each other to bankrupt strangers. Has been dared to bankrupt {person}, and has made a start.
      hook: Has grown fond of the victim, but a failed dare passes to someone crueller. Asks the heroes to make the victim look penniless by {deadline}.
      tasks: [Playing any instrument left lying about, Getting past a wristband check, Sleeping through drums]
      traits: [roaming]
    former-child-star:
      text: former child star of a fairy-tale franchise
      age: adult+
      dress: Wears sunglasses, pyjama trousers and a beautiful coat never returned to a film set.
      quote: I can cry from either eye. Which side are you sitting?
      secret: Takes cash to play long-lost relatives to lonely rich people, and sees no harm in it. Is currently three different grandchildren.
      hook: Hires the heroes to keep two of the grandparents in separate rooms. The pair have become friends, and are bringing their grandchildren to the same lunch.
      tasks: [Becoming whoever is wanted, Learning a page at one look, Signing things unread]
      traits: [deceitful, crooked, striking]
    lightning-painter:
      text: bus driver turned painter after a lightning strike
      age: adult+
      dress: Wears the old depot jacket, stiff with violet paint, and very thick rubber soles.
      quote: Hold still. You've gone a marvellous colour since you started lying.
      secret: Can copy any picture after one look, and has swapped six in the city gallery for copies because the paintings seemed bored. The originals are behind the fridge.
      hook: Asks the heroes to break in and put the originals back, before the gallery lends all six copies to an expert abroad.
      tasks: [Painting a face seen once, Mixing a colour from memory, Reversing a double-decker]
      traits: [crooked]
    perfume-nose:
      text: perfumer raised by a family of billionaires
      age: adult+
      dress: Wears unbleached linen washed in plain water, and no shoes if it can be helped.
      quote: You've been in a hospital, a taxi and somebody else's coat. What a lovely morning.
      secret: Sniffed out that {official} and {person} are parent and child, which neither knows, and has been arranging meetings between them for fun.
      hook: Invites the heroes to a dinner at which the pair will be told, and mentions in passing that one of them always smells of gun oil.
      tasks: [Naming where someone has been by smell, Bottling the smell of a childhood kitchen, Leaving a party without saying goodbye]
      traits: [rich, shrewd]
    trial-volunteer:
      text: professional volunteer for drug trials
      age: adult
      tags: [madness]
      dress: Wears paper slippers outdoors, and a sleeve rolled up out of habit.
      quote: I haven't slept since the blue ones, and I've learned Hungarian. Do you want that sandwich?
      secret: Swapped pills with the patient in the next bed all through a trial, out of curiosity. A heart drug has now been approved on the strength of the results.
      hook: Asks the heroes whether anyone ought to be told about the swapping, since the drug will be in every chemist's by {deadline}.
      tasks: [Staying sharp for four days straight, Identifying a pill by sight, Lying still in a scanner]
      traits: [careless]
    scouted-model:
      text: teenage model, home after one strange season
      age: young-adult
      figure: Very tall and all elbows, with wide-set eyes and startling cheekbones.
      dress: Wears school uniform under a jacket made entirely of green feathers.
      quote: In Milan nobody eats or says goodbye. I keep forgetting that you do both.
      secret: Walked off a catwalk and onto a plane in a borrowed necklace worth more than the school, and has put it on the dog.
      hook: Asks the heroes to help catch the dog, which has got out. A beautifully dressed stranger is already asking the way to the house.
      tasks: [Walking in anywhere as if expected, Changing clothes in ten seconds, Looking through people]
      traits: [striking, roaming]
    forest-pupil:
      text: new pupil, raised off-grid in the woods
      age: kid
      dress: Wears a brand-new uniform inside out, with a jay's feather through the jumper.
      quote: Why do you all move when the bell rings? What does it do if you don't?
      secret: Climbs into the neighbours' houses at night, and moves their belongings from one to another. Took a pistol from number nine, and has forgotten who got it.
      hook: Asks the heroes what the heavy thing with the handle was for, since the man at number nine is so upset about it.
      tasks: [Getting a robin to land, Crossing gravel without a sound, Lighting a fire in the rain]
      traits: [roaming]
  3C:
    retirement-adviser:
      text: friendly adviser on retirement savings
      age: adult+
      dress: Wears a soft lambswool jumper, and carries a packet of the client's favourite biscuits.
      quote: I wouldn't tell you anything I wouldn't tell my own mum. Is this your only account?
      secret: Has emptied the pensions of thirty widows, and spends it all on care home fees for Mum, who believes it is honest money.
      hook: Has learned that one of the widows is moving into the room next to Mum's. Hires the heroes to find that widow another care home by {deadline}.
      tasks: [Getting a signature over tea, Pricing a house from the hall, Remembering grandchildren's names]
      traits: [deceitful, crooked, lettered]
    reality-producer:
      text: producer of a reality television show
      age: adult+
      dress: Wears a headset and a gilet, with tissues in one pocket and a release form in the other.
      quote: I'm on your side, darling. I only think you should know what the others said.
      secret: Edited a gentle contestant into the most hated person in the country. The uncut footage, which shows who the real bully was, is {hidden}.
      hook: Hires the heroes as extra security for the live final, without saying why. The contestant has sent a polite note promising to be there.
      tasks: [Starting a feud with one whisper, Editing a remark to mean its opposite, Hiding a microphone]
      traits: [deceitful, cruel]
    rogue-roofer:
      text: roofer who happened to be passing
      age: adult+
      dress: Wears a spotless fleece with a trade association's badge, and carries one broken tile.
      quote: I wouldn't let my own nan sleep under that. Is there anyone you need to ask first?
      secret: Breaks the roofs of people who live alone, and mends them until the savings are gone. Is terrified of heights, and sends a nephew up.
      hook: Offers the heroes {sum} to go up a ladder after the nephew, who screamed at a customer's skylight an hour ago and has not answered since.
      tasks: [Turning one tile into a remortgage, Picking the loneliest house, Sucking air through teeth]
      traits: [deceitful, crooked, cruel]
    work-agent:
      text: recruiter of seasonal workers from abroad
      age: adult+
      tags: [slavery]
      dress: Wears a spotless body warmer, and carries a clipboard and the keys to three minibuses.
      quote: They're like family to me. There's no need to speak to them, they're shy.
      secret: Holds the passports of sixty fruit pickers against debts that can never be paid off. Cannot read a spreadsheet, and relies on one of the sixty to keep the accounts.
      hook: Hires the heroes to find a "dear, confused employee" before the police do. It is the picker who keeps the accounts, and the laptop has gone too.
      tasks: [Making a debt sound like a gift, Lying in five languages, Packing a minibus]
      traits: [cruel, crooked, deceitful]
    sports-agent:
      text: agent to promising young athletes
      age: adult+
      dress: Wears snakeskin loafers without socks, and has a pen already uncapped.
      quote: Don't think of it as forty per cent. Think of it as never being lonely.
      secret: Leaks every client's scandals to the press, then charges for making them go away. Sends the tips from an old phone kept {hidden}.
      hook: Has had to promise the biggest client a hunt for the leak. Hires the heroes to conduct it, and suggests starting with {person}.
      tasks: [Burying a clause on page forty, Charming a suspicious parent, Getting a table anywhere]
      traits: [deceitful, crooked, rich]
    anti-bullying:
      text: school's award-winning kindness ambassador
      age: young-adult
      dress: Wears a blazer with both lapels full of badges, and six friendship bracelets.
      quote: You can tell me anything. I think it's so brave that you wear that.
      secret: Runs the anonymous account that publishes pupils' confidences, all gathered in the listening room. Lives in fear of one quiet classmate, who has guessed.
      hook: Plants the account's phone in that classmate's locker, then asks the heroes, in tears, to search it.
      tasks: [Drawing out a confidence, Crying in front of governors, Taking screenshots unnoticed]
      traits: [deceitful, cruel, sociable]
    secret-seller:
      text: everybody's best friend in Year Five
      age: kid
      dress: Wears halves of five different best-friend necklaces.
      quote: You can tell me. I only told last time because it was funny.
      secret: Collects what classmates let slip about home, and blackmails their parents for sweets and cash. Is frightened only of Grandma.
      hook: Offers the heroes a cut to pose as relatives. The latest father to be blackmailed collects debts for {group}, and has asked to meet the family.
      tasks: [Making two friends fall out by lunch, Crying first, Getting invited to tea]
      traits: [deceitful, crooked, sociable]
  4C:
    enforcement-agent:
      text: bailiff with the firm's best collection rate
      age: adult
      dress: Wears a stab vest, a body camera and one boot scarred by other people's doors.
      quote: Nice telly. I'm going to count to one.
      secret: Is eight months behind on the mortgage, and steals the repossession warrant from the office in-tray every week.
      hook: Has learned that the warrant has gone to a rival firm. Orders the heroes, then begs them, to hide a houseful of furniture by {deadline}.
      tasks: [Getting in without touching the door, Valuing a room at a glance, Clamping a van]
      traits: [bold, poor, crooked]
    sales-manager:
      text: floor manager of a call centre
      age: adult+
      dress: Wears a tight shirt and a stopwatch, and carries a golf club indoors.
      quote: Four minutes in the toilet. Were you thinking of moving in?
      secret: Has not dared make a phone call since a customer whispered "I know where you live" and gave the address. Takes the credit for juniors' sales.
      hook: Offers the heroes {sum} to trace that customer, who has begun ringing the juniors and asking to be put through to their manager.
      tasks: [Silencing a room of two hundred, Spotting who is about to resign, Ringing the sales bell]
      traits: [cruel, deceitful]
    swim-coach:
      text: swimming coach whose squad wins everything
      age: adult+
      tags: [drowning]
      dress: Wears a bone-dry tracksuit, and a whistle with tooth marks in it.
      quote: Cry if you want. It's a pool, nobody can tell.
      secret: Cannot swim. Stood frozen on the side last month while a cleaner saved a drowning swimmer, and has been paying the cleaner to hide the security video.
      hook: Has learned that the cleaner has sold the video to {person}. Orders the heroes to get it back, and starts a stopwatch.
      tasks: [Shouting a swimmer to a new record, Spotting a bad stroke through the splashes, Confiscating crisps]
      traits: [cruel, loud, deceitful, landbound]
    residents-chair:
      text: chair of the residents' association
      age: adult+
      dress: Wears a quilted jacket, with a camera round the neck and a ruler for measuring grass.
      quote: Your bin has been out since Tuesday. I'd hate for this to become a letter.
      secret: Lives in a house so full of hoarded rubbish that only the porch is usable, and bullies the neighbours so that none will ever call.
      hook: Must let a gas engineer in by {deadline}. Hires the heroes to clear out the hoard, silently, between midnight and five.
      tasks: [Hounding a family into moving, Citing the deeds from memory, Measuring a hedge]
      traits: [cruel, solitary]
    tow-yard:
      text: owner of the towing yard
      age: adult+
      dress: Wears a sheepskin coat and a ring on every finger, with other people's car keys on a chain.
      quote: It was two hundred when you started talking. Do go on.
      secret: Crushed a car to teach its rude driver a lesson, then learned that a gangster had left {valuable} in the boot. Has slept in the office since.
      hook: Has towed the heroes' vehicle, and offers it back if they will take the gangster a cube of metal and an apology.
      tasks: [Towing a car away in ninety seconds, Inventing a fee, Setting the dogs barking]
      traits: [cruel]
    back-seat:
      text: ruler of the back seat of the bus
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a tie knotted two inches long, and somebody else's headphones.
      quote: Did I say you could look out of my window?
      secret: Robs other pupils to make a weekly payment to a drug dealer, who will otherwise recruit the family's youngest as a runner.
      hook: Is twenty pounds short this week. Tries to mug the heroes at {place}, and bursts into tears halfway through.
      tasks: [Emptying a top deck with a look, Finding the nickname that sticks, Riding without a ticket]
      traits: [cruel, crooked, poor]
    ball-pit:
      text: tyrant of the soft play centre
      age: kid
      tags: [harm-to-children]
      dress: Wears grippy socks and a paper crown from somebody else's party.
      quote: This is my slide. You can go down it when I'm dead.
      secret: Is left at the play centre from opening until closing every day, and picks fights with any child who asks which grown-up is coming.
      hook: Has not been collected tonight. Orders the heroes to pretend to be family before the manager rings the police.
      tasks: [Holding a tunnel against all comers, Throwing a plastic ball hard, Joining parties uninvited]
      traits: [bold]
  5C:
    foster-carer:
      text: foster carer with forty children to date
      age: adult+
      dress: Wears a fleece with a baby's dummy in one pocket and a solicitor's card in the other.
      quote: You can come in when you've got a warrant and taken your shoes off.
      secret: Has a former foster child, now thirty and wanted for armed robbery, living in the loft under the old house rules.
      hook: Believes the fugitive innocent, of this robbery at least. Feeds the heroes {food} until they agree to prove it.
      tasks: [Talking a teenager off a roof, Hearing a window open upstairs, Stretching dinner to nine]
      traits: [gentle, sociable, bold]
    touchline-parent:
      text: tennis parent, chauffeur and unofficial coach
      age: adult
      dress: Wears a sun visor in January, and carries three rackets and a bag of bananas.
      quote: We're ranked ninth in the county. We'd be sixth if we listened.
      secret: Has knocked two years off the child's age on every entry form. The child does not know, and the real birth certificate is {hidden}.
      hook: Pays the heroes to reach the midwife in {town} before a rival's parent can ask her what year the child was born.
      tasks: [Getting a line call overturned, Driving all night to a qualifier, Regripping a racket]
      traits: [deceitful, roaming, busy]
    crossing-campaigner:
      text: parent campaigning for a safer road
      age: adult+
      tags: [harm-to-children]
      dress: Wears a home-printed slogan over a work shirt, and carries a speed gun bought second-hand.
      quote: Forty-four in a twenty. Would you like to see a photograph of my daughter?
      secret: Has traced the hit-and-run driver who put the family's only daughter in a wheelchair. It is {official}, who has just become patron of the campaign.
      hook: Asks the heroes to break into the patron's garage before {deadline}, and photograph the dented car.
      tasks: [Flagging down a speeding lorry, Memorising number plates, Painting a banner]
      traits: [bold, grave]
    drag-parent:
      text: cabaret veteran and parent to every stray
      age: adult+
      dress: Wears last night's sequins under a sensible raincoat, with a packed lunch for somebody in each pocket.
      quote: Nobody speaks to my children like that except me. Have you eaten?
      secret: Writes loving birthday cards to the young performers in the names of the families who threw them out.
      hook: Begs the heroes to catch a young performer who believed one of the cards, and is on the train home to {town}.
      tasks: [Withering a stag party, Finding a bed at midnight, Mending a zip in the wings]
      traits: [gentle, sociable, striking, bold]
    takeaway-parent:
      text: takeaway owner putting three children through university
      age: adult+
      dress: Wears an apron over a university sweatshirt, and has three graduation dates written on one cuff.
      quote: My eldest is going to be a surgeon. She says she isn't, but what does she know?
      secret: Borrowed the university fees from a drug dealer, and pays the interest by sending small packets out with the prawn crackers.
      hook: Shouts at the heroes to get after a bicycle. The youngest child, home for the holidays, is delivering one of the packets to the police station by mistake.
      tasks: [Winning an argument while cooking six orders, Spotting an unsuitable friend, Folding foil lids]
      traits: [busy, poor, crooked, sociable]
    young-parent:
      text: young carer who runs the whole household
      age: young-adult
      dress: Wears school uniform with a pill organiser in the blazer, and carries the weekly shop.
      quote: Mum's resting. You can tell me, I do the forms.
      secret: Has been doing Mum's office job from her laptop since she fell ill, and has just been promoted.
      hook: Asks whether any of the heroes could pass for Mum, whose new boss wants to meet her in person by {deadline}.
      tasks: [Outlasting the benefits helpline, Feeding four on six pounds, Plaiting hair at a bus stop]
      traits: [busy, poor, deceitful, lettered]
    hamster-parent:
      text: devoted parent of the class hamster
      age: kid
      dress: Wears a hoodie with a wriggling front pocket, and sawdust on both knees.
      quote: Wash your hands and lower your voice. He's had a very long week.
      secret: Lost the real hamster down a hole in the wall, peered after it, and saw the neighbours counting heaps of banknotes. The present hamster is a replacement.
      hook: Means to go in after the real hamster. Asks the heroes to knock next door and keep everybody talking.
      tasks: [Scolding a grown-up into silence, Building a cardboard maze, Slicing a grape]
      traits: [gentle, bold]
  6C:
    long-commuter:
      text: commuter with three hours each way
      age: adult
      dress: Wears a suit creased into a sitting position, and a forgotten neck pillow.
      quote: Sorry, is this today? I thought I'd done today.
      secret: Picked up a stranger's briefcase months ago, and has swapped cases with that stranger every day since, too tired to ask why.
      hook: Could not find the stranger on today's train, and hands the heroes the case, which has started ringing.
      tasks: [Waking at the right station, Standing where the doors will open, Eating without noticing]
      traits: [roaming, busy]
    parcel-addict:
      text: shopper who gets nine parcels a day
      age: adult+
      tags: [addiction]
      dress: Wears a new outfit with the size stickers still running down the leg.
      quote: I don't know what it is. But it was sixty per cent off.
      secret: Has opened hardly a parcel in two years. Smugglers have noticed, and post their diamonds to the spare room for safe keeping.
      hook: Asks the heroes to help open about three thousand boxes. Two polite smugglers want one of them back by {deadline}.
      tasks: [Finding a discount code for anything, Knowing each van by its engine, Flattening cardboard]
      traits: [careless]
    slot-player:
      text: fixture at the third fruit machine
      age: adult+
      tags: [addiction]
      dress: Wears a coat that is never taken off, and one fingerless glove for the button.
      quote: Don't talk to me. It's about to pay.
      secret: Launders a bag of stolen notes through the machine each morning for {group}, and hands back the clean winnings.
      hook: Has hit the jackpot by accident and been photographed for the paper. Asks the heroes, without looking round, what to do now.
      tasks: [Hearing when a machine is about to pay, Sitting nine hours without a break, Making one coffee last]
      traits: [crooked, solitary]
    content-checker:
      text: night-shift checker of reported videos
      age: adult+
      tags: [madness]
      dress: Wears a raised hood, tinted glasses and a lanyard with no company name on it.
      quote: Ignore. Ignore. Delete. Sorry, were you a person?
      secret: Has seen the same kitchen in a dozen violent videos, and pressed delete each time. Last week viewed a flat to rent, and walked into that kitchen.
      hook: Wants to know who has been filming in that kitchen. Has booked a second viewing, and asks the heroes to come along.
      tasks: [Watching anything without flinching, Spotting a doctored clip, Clicking very fast]
      traits: [grave, lowly]
    scare-actor:
      text: longest-serving zombie at a scare attraction
      age: adult+
      tags: [murder]
      dress: Wears a shredded wedding outfit and yesterday's grey greasepaint, with a bus pass tucked in the ribs.
      quote: I used to wash it off between shifts. Nobody treats me any different.
      secret: Noticed on Tuesday that the new dummy in the crypt is a real corpse, and has said nothing for fear of losing shifts.
      hook: Gives the heroes free tickets and suggests a close look at the crypt, before the heating comes on next week.
      tasks: [Holding still until someone leans in, Dodging a startled punch, Groaning without getting hoarse]
      traits: [poor, lowly]
    scroller:
      text: sixth-former who has not looked up from a phone since spring
      age: young-adult
      dress: Wears a blanket with sleeves, trailing a cable to a battery the size of a brick.
      quote: Mm. Yeah. Wait. What? No, I saw that already.
      secret: Is the last viewer of a livestream whose host has begun blinking SOS and glancing at someone off camera. Has told nobody, in case the stream stops.
      hook: Has worked out from the background noise that the host is being held near {place}. Messages the heroes about it from three feet away.
      tasks: [Tracing a clip to its source, Crossing town without looking up, Finding a socket]
      traits: [idle]
    advert-child:
      text: child who speaks mostly in adverts
      age: kid
      dress: Wears cartoon pyjamas under a cartoon coat, and headphones with ears.
      quote: I'm hungry. It's the taste the whole family loves. Terms and conditions apply.
      secret: Has spent {sum} on gems for a dragon game, with a card saved on a tablet found at {place}.
      hook: Complains to the heroes that messages keep covering up the game. They all say WE CAN SEE WHERE YOU ARE.
      tasks: [Guessing a grown-up's passcode, Singing every jingle, Finding the hidden biscuits]
      traits: [careless]
  7C:
    window-cleaner:
      text: window cleaner to the glass towers
      age: adult
      dress: Wears a climbing harness hung with squeegees, and very soft shoes.
      quote: People lock the front door three times and leave the thirtieth floor wide open.
      secret: Takes one small thing from every penthouse. Last week it was {keepsake}, and the owner has since had three staff beaten up over it.
      hook: Asks the heroes to find out what makes the trinket so special, before its owner thinks of the windows.
      tasks: [Opening a window from outside, Reading letters through a window, Leaving no streaks]
      traits: [crooked, strong]
    cloakroom:
      text: cloakroom attendant at the opera house
      age: adult+
      dress: Wears a black waistcoat full of numbered discs, and a remarkably good scarf.
      quote: Tonight's is three hours, with two intervals. Your coat will be quite safe with me.
      secret: Borrows house keys from the coats and burgles the owners during the long operas. Robbed {official} last week, and found six passports in six names.
      hook: Has been handed that victim's coat again, with a note in the pocket reading I KNOW. Asks the heroes to be there when it is collected.
      tasks: [Crossing town and back within one act, Pricing a coat by touch, Matching faces to tickets]
      traits: [crooked, deceitful, lowly]
    house-clearer:
      text: clearer of dead people's houses
      age: adult+
      dress: Wears a brown warehouse coat with deep pockets, and a different wristwatch every day.
      quote: Nothing of value, I'm afraid. There never is. I'll take it off your hands for fifty.
      secret: Cleared a flat, pocketed {valuable} and sold the rest. The owner turns out not to be dead, only in hospital.
      hook: Hires the heroes to buy back the furniture and refit the whole flat. The owner, a retired gangland enforcer, will be home by {deadline}.
      tasks: [Finding where the cash was kept, Reading a hallmark by thumb, Getting a wardrobe downstairs]
      traits: [crooked, deceitful]
    supermarket-regular:
      text: pensioners' favourite personal shopper
      age: adult+
      dress: Wears a roomy raincoat whatever the forecast, and pulls a tartan trolley.
      quote: Have you seen what they want for butter? Somebody ought to be arrested.
      secret: Shoplifts to order for a whole estate, and has not paid for anything in twenty years. Now believes that all the other shoppers are store detectives.
      hook: Really is being followed, and not by a detective. Asks the heroes to walk twenty paces behind on Saturday and see who it is.
      tasks: [Walking out with a whole salmon, Knowing every camera's blind spot, Peeling off labels]
      traits: [crooked, roaming]
    rail-ganger:
      text: night worker on the railway tracks
      age: adult
      dress: Wears orange from neck to ankle, with green stains on the gloves.
      quote: I can get you across this city without once touching a street. Mind the third rail.
      secret: Steals copper from disused tunnels, and last month cut a live cable that is on no plan. It ran into the back of a bank.
      hook: Has had a note from whoever laid the cable, asking to meet. Wants the heroes waiting further down the tunnel.
      tasks: [Navigating disused tunnels, Feeling a train through the rail, Coiling cable]
      traits: [crooked, strong]
    bike-fixer:
      text: teenager who does up old bicycles
      age: young-adult
      dress: Has one trouser leg tucked into a sock, and carries a hockey bag that clanks.
      quote: Is that the lock you're using? No, it's nice. It's a nice colour.
      secret: Stole a bicycle from outside {place}, and found its frame packed with rolled banknotes and a blinking tracker.
      hook: Has been riding round for two days, afraid to stop. Pulls up beside the heroes and offers them a free bike.
      tasks: [Beating a lock in ten seconds, Riding down steps, Respraying a frame]
      traits: [crooked, roaming]
    lost-property:
      text: school's lost property monitor
      age: kid
      dress: Wears an excellent coat, and gloves from two different pairs.
      quote: It's not been handed in. But describe it, and say how much you liked it.
      secret: Takes things from pegs and pockets in order to be thanked for finding them. Took a key from the jacket of the head teacher, who is frantic.
      hook: "Offers to show the heroes what the key opens: a cellar full of the new computers that the head reported stolen."
      tasks: [Emptying a pocket during assembly, Matching a jumper to its owner, Reading faded name tapes]
      traits: [crooked, deceitful]
  8C:
    digger-driver:
      text: digger driver for the drainage board
      age: adult+
      dress: Wears overalls rolled to the waist, and politely steps out of muddy boots at every door.
      quote: I can butter toast with that bucket. It's people I'm clumsy with.
      secret: Was paid {sum} to weaken the flood bank on the village side, so that the new executive homes would stay dry.
      hook: Has seen the forecast, and asks the heroes to help take the digger from a locked compound and mend the bank before tonight's storm.
      tasks: [Picking up an egg with a digger, Judging a slope by eye, Backing onto a trailer]
      traits: [crooked]
    fruit-picker:
      text: fastest strawberry picker in the county
      age: adult
      dress: Wears a wet towel under a cap, with every fingertip taped and stained red.
      quote: You pay four pounds a box. Guess what I get. Lower.
      secret: Has been saving labels from the banned spray that is making the pickers ill. They are {hidden}, with a list of who has collapsed.
      hook: Asks the heroes to make the supermarket's inspector take a wrong turning, away from the show field and into the sprayed one.
      tasks: [Stripping a row before sunrise, Telling ripeness by touch, Sleeping six to a caravan]
      traits: [busy, poor, strong, lowly]
    hedge-layer:
      text: last hedge layer in the county
      age: adult+
      dress: Wears one huge leather mitten, and carries a billhook wrapped in a sock.
      quote: Cut it nearly through and lay it down gently. It'll forgive you by May.
      secret: Grubbed out a six-hundred-year-old hedge one night so that {official} could sell a field for houses. Took cash, and has not slept well since.
      hook: Has now been told to fell a whole wood for the same client. Asks the heroes to chain themselves to the trees first, and to bring a reporter.
      tasks: [Splitting a stem to the last fibre, Weaving a bull-proof fence, Pulling out thorns]
      traits: [busy]
    sheep-shearer:
      text: travelling sheep shearer
      age: adult
      dress: Wears a vest and felt moccasins, both shining with wool grease.
      quote: Anything stops struggling if you sit it down right. Want me to show you?
      secret: Has shorn the same two hundred ewes on three different farms this year, knows that they are stolen, and was paid extra to clip off the marks.
      hook: Means to steal the flock back for the old couple who owned it, before they lose their farm. Asks the heroes if they can drive a lorry.
      tasks: [Shearing a ewe in forty seconds, Pinning anything that kicks, Rolling a fleece]
      traits: [strong, roaming, busy]
    groundskeeper:
      text: keeper of the cricket club's grass
      age: adult+
      dress: Wears ancient shorts and a jumper tied with twine, and stoops to pull weeds from other people's lawns.
      quote: You're standing on forty years' work. Take your time, but get off.
      secret: Has doctored the pitch all season to win bets for {group}, who promised to save the ground from builders.
      hook: Has learned that the same gamblers are backing the builders. Means to fix the next match against them, and asks the heroes to place a very large bet.
      tasks: [Mowing a dead straight stripe, Smelling rain an hour off, Outwitting moles]
      traits: [careful, crooked, busy]
    tractor-teen:
      text: farm kid who drives a tractor to college
      age: young-adult
      dress: Wears a boiler suit with a college lanyard, and baler twine for bootlaces.
      quote: I'm not allowed a car till next year. This is only nine tonnes.
      secret: Pulled a van out of a ditch at three in the morning for fifty pounds, and saw a whole cash machine in the back.
      hook: Asks the heroes how to say no to the van's owners, who were impressed and have booked the tractor for their next raid.
      tasks: [Reversing two trailers through a gate, Ploughing by headlight, Ignoring a queue of traffic]
      traits: [roaming]
    spade-child:
      text: allotment helper with a very small spade
      age: kid
      dress: Wears dungarees with a worm in the bib pocket, being taken somewhere better.
      quote: I can do you a hole for twenty pence. Deep is extra.
      secret: Has been tunnelling under the next plot all summer, and has come up inside a locked shed full of lamps and tall, smelly plants.
      hook: Has entered one of the plants in the vegetable show. Asks the heroes to help carry it in.
      tasks: [Digging a hole that stays up, Telling seedlings from weeds, Collecting snails]
      traits: [busy]
  9C:
    town-twinner:
      text: chair of the town twinning committee
      age: adult+
      dress: Wears a badge of two crossed flags, and carries a gift-wrapped local cheese.
      quote: They've sent us another statue. We must answer it, but proportionately.
      secret: Has hired actors for years to play the twin town's delegation, to hide the fact that relations have been broken off. The twin town's furious last letter is {hidden}.
      hook: Has a real delegation coming to make peace on the same day as the actors. Asks the heroes to take either party on a very long tour.
      tasks: [Turning an insult into a toast, Eating anything with a smile, Humming two anthems]
      traits: [deceitful, sociable]
    union-rep:
      text: union negotiator for the refuse collectors
      age: adult+
      dress: Wears a donkey jacket to the town hall and a tie to the depot.
      quote: I've got four hundred people on strike and a heatwave coming. Take your time.
      secret: Settled the strike privately with {official} weeks ago. Both are dragging it out to look tough, and meet on Sundays to script the insults.
      hook: Asks the heroes to stop a young striker without revealing the deal. The hothead believes every word, and means to drive a bin lorry into the town hall.
      tasks: [Outlasting management at the table, Storming out convincingly, Counting raised hands]
      traits: [deceitful, bold, sociable]
    honorary-consul:
      text: carpet seller and honorary consul
      age: adult+
      dress: Wears a shop cardigan with a ceremonial sash, and keeps a tiny flag in the pen pocket.
      quote: This side of the lino samples is England. Beyond them, I must ask for your passport.
      secret: Is sheltering a small country's deposed president in the stockroom, while assuring the new government of complete loyalty.
      hook: Asks the heroes to deliver one heavy roll of carpet to {town}, before the new foreign minister tours the premises.
      tasks: [Getting a tourist out of a cell, Wording a stiff protest, Pricing a stair carpet by eye]
      traits: [deceitful]
    youth-worker:
      text: youth worker trusted on two warring estates
      age: adult+
      dress: Wears a tracksuit in a colour that neither side has claimed, and carries two phones.
      quote: Nobody has to shake hands. You just have to let him get the bus.
      secret: Built a truce between two gangs by telling each leader that the other had apologised. Neither had.
      hook: Asks the heroes to sit in on the two leaders' first meeting, and steer the talk away from who apologised.
      tasks: [Getting knives handed in, Hearing of a fight before it starts, Losing at table tennis on purpose]
      traits: [loved, gentle, deceitful, sociable]
    wedding-planner:
      text: wedding planner who specialises in difficult families
      age: adult+
      tags: [romance]
      dress: Wears unobtrusive navy and an earpiece, with a seating plan rolled up like a map of the front.
      quote: Your aunt has agreed to withdraw from table four, in return for the reading.
      secret: Is arranging the marriage that will end a war between two crime families. Has not told them that the bride and groom have each run off with someone else.
      hook: Needs three days to find the runaways. Asks which two of the heroes would fit the wedding clothes and stand in.
      tasks: [Seating sworn enemies happily, Cutting short a speech, Pinning a buttonhole]
      traits: [careful, deceitful, sociable]
    band-peacemaker:
      text: bass player who keeps the band together
      age: young-adult
      dress: Wears the band's only T-shirt, and carries everybody else's cables.
      quote: He didn't say he hated it. He said it was the kind of song he hates.
      secret: Wrote the band's one good song, but lets the singer and the guitarist each claim it, to keep the peace. The original demo is {hidden}.
      hook: Begs the heroes to keep the two claimants apart until {deadline}. An advertiser is offering {sum} to whoever wrote the song.
      tasks: [Talking someone back into the van, Splitting forty pounds five ways, Borrowing an amplifier]
      traits: [humble, gentle, sociable]
    two-homes:
      text: go-between for two divorced parents
      age: kid
      dress: Carries an overnight bag with two toothbrushes, and a notebook of messages.
      quote: Dad says that's fine. He didn't say it like that, but it's what we're going with.
      secret: Has told each parent that Wednesdays are spent with the other, and spends them in peace at {place}. Last Wednesday, saw a man bundled into a van.
      hook: Cannot tell the police without losing Wednesdays. Asks the heroes to report the kidnapping as if they had seen it, and supplies the number plate.
      tasks: [Negotiating a second Christmas, Reading a mood from the hall, Packing in two minutes]
      traits: [deceitful, roaming]
  10C:
    door-supervisor:
      text: head bouncer at the city's hardest door
      age: adult
      figure: Fills the doorway from post to post, and has a small, bored voice.
      dress: Wears a long black coat and a clip-on tie, with a clicker in one leather glove.
      quote: Not tonight. I could give you a reason, but you'd only fix it.
      secret: Turned away a frightened young man for wearing trainers, and watched him walk back towards a waiting car. He has not been seen since.
      hook: Has spotted the same car across the road, and cannot leave the door. Offers the heroes free entry for life to follow it.
      tasks: [Picking the troublemaker from a queue, Carrying two people out at once, Spotting a borrowed ID]
      traits: [strong, bold, striking]
    gallery-attendant:
      text: attendant of one room in the city gallery
      age: adult+
      dress: Wears a maroon blazer, shiny at the back from one particular chair.
      quote: Behind the line, please. She's four hundred years old and she doesn't like breath.
      secret: Has looked at one portrait daily for nineteen years, and knows that it came back from cleaning as a copy. Has kept quiet on the director's orders.
      hook: Has spotted the real portrait in a magazine photograph, hanging on the wall behind {official}. Asks the heroes to steal it back.
      tasks: [Sensing a hand near a frame, Staying awake in a warm room, Pointing out the toilets]
      traits: [careful, shut-in]
    lollipop:
      text: school crossing patrol, never known to yield
      age: adult+
      dress: Wears a yellow coat to the ankles, and carries a sign with several dents in it.
      quote: I have stopped a cement mixer and a royal motorcade. You will wait.
      secret: Is a retired protection officer, privately paid to watch over one pupil whose family is in hiding.
      hook: Has seen the same hired car crawl past that pupil three mornings running. Asks the heroes to be near the crossing at half past three.
      tasks: [Halting four lanes of traffic, Knowing who collects each child, Admiring a child's wet painting]
      traits: [bold, careful]
    star-minder:
      text: bodyguard to a pop star
      age: adult
      dress: Wears a dark suit and an earpiece, and is holding somebody else's tiny dog.
      quote: I'd take a bullet for that idiot. Most days I take the smoothie order.
      secret: Helped the exhausted star run away to a caravan near {town}, and has been guarding an empty hotel suite for nine days.
      hook: Sends the heroes to the caravan, being unable to leave the suite without giving the game away. The star has stopped answering the phone.
      tasks: [Parting a screaming crowd, Finding the kitchen exit, Blocking a lens with an umbrella]
      traits: [strong, bold, deceitful]
    prison-officer:
      text: senior officer on the prison's night wing
      age: adult+
      tags: [confinement, bereavement]
      dress: Wears a black jumper with a key chain to the knee, and waits at every door for it to lock.
      quote: I've done twenty-six years in here. Most murderers get less.
      secret: Lets one prisoner out on Thursday nights to sit with his dying wife. He has always been back by five.
      hook: Begs the heroes to find the prisoner before the morning count. It is six on Friday, and he is not back.
      tasks: [Hearing trouble in a quiet wing, Searching a cell in three minutes, Finding a key by feel]
      traits: [gentle]
    pool-lifeguard:
      text: Saturday lifeguard at the leisure centre
      age: young-adult
      dress: Wears a yellow T-shirt and red shorts, with flip-flops that can be heard two corridors away.
      quote: No running. I know we're in the street. It's still a good rule.
      secret: Has noticed that two early swimmers exchange locker keys in the deep end every week, and has been peeking in the lockers. One always holds a police file.
      hook: Has seen one hero's photograph in this week's file, and whistles that hero over to the side for a word.
      tasks: [Towing a grown man to the side, Counting heads through steam, Fishing out plasters]
      traits: [strong]
    car-minder:
      text: minder of parked cars on match days
      age: kid
      dress: Wears a grown-up's hi-vis vest down to the shins, and a bumbag full of coins.
      quote: Two pounds and nothing happens to it. I've never lost a wing mirror.
      secret: Was paid fifty pounds to mind one car until the owner came back, and has done so after school for three weeks. A phone keeps ringing in the boot.
      hook: Has to go to a cousin's for half-term. Offers the heroes half the fee to take over.
      tasks: [Seeing off bigger children, Remembering who came in which car, Waving a driver into a gap]
      traits: [bold, poor]
  JC:
    haulage-heir:
      text: new boss of the family haulage firm
      age: adult
      dress: Wears the founder's sheepskin jacket, with the overlong sleeves tucked under.
      quote: My father isn't here. The next person to say what he'd have done can go and join him.
      secret: Found a will in which the late founder left the firm to {person}, and has told nobody. It is {hidden}.
      hook: Has bet every lorry on getting a load to {town} by {deadline}, to prove the will wrong, and sacked the drivers who objected. Hires the heroes to drive.
      tasks: [Sacking someone in five words, Undercutting a rival's quote, Slamming an office door]
      traits: [bold, deceitful, careless, mighty]
    club-chair:
      text: tycoon's heir, given a football club to run
      age: adult
      dress: Wears a club scarf still creased from the packet, over a very thin, very costly coat.
      quote: Four managers this season, and not one of them could take advice.
      secret: Posts on the fans' forum under a false name to learn what people think, and has somehow become leader of the campaign to oust the owners.
      hook: Is expected both to lead Saturday's protest and to face it from the directors' box. Needs a hero to put on a mask and lead it instead.
      tasks: [Hijacking a transfer at midnight, Smiling through boos, Holding up a shirt]
      traits: [rich, vain, deceitful, mighty]
    safe-seat:
      text: newly elected MP, the third in the family
      age: adult
      dress: Wears a rosette a size too large, and new wellingtons for being photographed in.
      quote: I got here entirely on merit. Ask anyone who works for my mother.
      secret: Has every speech and decision dictated through an earpiece by Mother, the last MP, and has begun to suspect that someone else is now doing her voice.
      hook: Has been told by the voice to vote for bulldozing the rose garden that Mother planted. Sends the heroes to her house to see who is there.
      tasks: [Bullying a ministry into answering, Talking through an interruption, Cutting ribbons]
      traits: [vain, deceitful]
    crime-heir:
      text: stand-in head of a feared local family
      age: adult
      tags: [murder]
      dress: Wears a camel overcoat on the shoulders, and a signet ring padded with tape.
      quote: People keep asking when my uncle gets out. Do I look like a waiting room?
      secret: Was ordered to kill {person} as a test, could not, and is hiding the supposed corpse in a static caravan, on full board.
      hook: Hires the heroes to arrange a quiet move to {town} for the supposed corpse, who is bored and has started going to quiz nights.
      tasks: [Making a pub fall silent, Noticing a short envelope, Smashing a glass for emphasis]
      traits: [crooked, deceitful, mighty]
    estate-heir:
      text: landowner who has just inherited an entire village
      age: adult+
      dress: Wears a new tweed cap and a waxed jacket, and carries a bundle of PRIVATE signs.
      quote: I own that footpath, that pub and the bench you're sitting on. Yes, since March.
      secret: Took an ancestry test for fun, and proved to be no relation of the late lord. The true heir is one of the tenants, {person}.
      hook: Has served that tenant an eviction notice, and cannot sleep for guilt. Asks the heroes to find out how much the tenant knows.
      tasks: [Facing down a village meeting, Reading an old lease, Padlocking a gate]
      traits: [rich, deceitful, mighty]
    shift-leader:
      text: franchise owner's child, made shift manager at seventeen
      age: young-adult
      dress: Wears a burger chain's paper hat with a real tie, and a badge reading ACTING MANAGER.
      quote: I don't need you to like me. Why, has somebody said something?
      secret: Sacked a cook for standing up for the staff, and has since learned that only fear of that cook kept the local gang from demanding protection money.
      hook: Must pay the gang by {deadline}. Asks the heroes to find the cook and deliver an apology, which is written on a napkin.
      tasks: [Clearing a queue by shouting, Rewriting a rota in revenge, Unjamming the milkshake machine]
      traits: [vain, careless]
    late-heir:
      text: department store heir, in charge at seventy-four
      age: aged
      dress: Wears a fresh carnation, and a staff badge that still says JUNIOR DIRECTOR.
      quote: I have waited fifty years to move that hat counter. It goes today.
      secret: Took over by announcing that Mother, aged ninety-nine, had retired. Mother thinks the shop is shut for rewiring, and is being sent on one cruise after another.
      hook: Hires the heroes to meet Mother's ship, which is docking early, and keep her out of town until {deadline}. Her portrait is already in a skip.
      tasks: [Overruling a whole boardroom, Spotting dust from the escalator, Changing the locks]
      traits: [rich, deceitful, bold, mighty]
    golf-president:
      text: golf club president, after thirty years as deputy
      age: aged
      dress: Wears the late president's blazer, with the old name showing through the new embroidery.
      quote: That was how we did it last month. Last month is dead, and I sent a wreath.
      secret: Feared losing the club election on a recount, and sank the ballot box in the pond at the ninth hole.
      hook: A dry summer is lowering the pond by an inch a day. Hires the heroes to fish the box out by night.
      tasks: [Purging a committee, Ruling a rival out of order, Nudging a ball out of the rough]
      traits: [crooked, deceitful, vain]
    junior-mayor:
      text: junior mayor, elected by the primary schools
      age: kid
      dress: Wears a small gold chain over a school sweatshirt, and brings it to swimming lessons.
      quote: I got two hundred and six votes. How many did you get?
      secret: Hid under the table after a real council meeting, and heard {official} agree a bribe to sell the school playing field. Is afraid of not being believed.
      hook: Means to expose the sale in a speech, live on local radio. Commands the heroes to find proof by {deadline}.
      tasks: [Asking the question adults avoid, Bossing a photographer, Switching on Christmas lights]
      traits: [bold, vain]
  QC:
    airport-bar:
      text: bartender in the departure lounge
      age: adult+
      dress: Wears a waistcoat with a security pass, and a watch set to no particular country.
      quote: It's six in the morning and nobody here will ever see you again. So what did you do?
      secret: Has promised to post dozens of farewell letters for people running away, and has read and kept them all. They are {hidden}.
      hook: Asks the heroes to take one letter to the police, two years late. It confesses to the arson for which {person} is about to be tried.
      tasks: [Telling a holiday from an escape, Sobering someone up for boarding, Giving change in six currencies]
      traits: [deceitful, sociable]
      tags: [fire]
    dry-bar:
      text: host of the city's only alcohol-free pub
      age: adult+
      tags: [addiction]
      dress: Wears a bar towel on one shoulder, and a ten-year medallion on the key ring.
      quote: Same bad jokes, same sticky carpet, and you'll remember all of it. What'll it be?
      secret: Is helping both a detective and a robber to stay sober, and has told neither about the other. The detective has been hunting that robber for years.
      hook: Has learned that both are coming to tonight's support group. Asks the heroes to come too, and talk so long that neither gets a turn.
      tasks: [Catching a relapse a day early, Making ginger beer feel dangerous, Stacking chairs]
      traits: [gentle, sociable]
    tea-van:
      text: keeper of the all-night tea van
      age: adult+
      dress: Wears a tabard over two coats, with a teaspoon on a string.
      quote: Two sugars for shock, three for divorce. You look like a three.
      secret: Slips a sleeping tablet into the tea of any lorry driver who seems too tired to go on. Thieves have begun robbing the lorries while the drivers sleep.
      hook: Wants to clear a driver who has been blamed for a stolen load. Asks the heroes to park a tempting lorry in the lay-by tonight, and stay awake.
      tasks: [Getting a life story over one mug of tea, Knowing every lorry on the road, Frying one-handed]
      traits: [gentle, sociable]
    club-steward:
      text: steward of a fading social club
      age: adult+
      dress: Wears sleeve garters and a committee tie, and carries a book of raffle tickets.
      quote: You can't sit there, that's Dennis's. I know he's dead, but he's paid up till April.
      secret: Has kept ninety dead members on the books, because the brewery gets the building if membership falls below a hundred.
      hook: Must show the brewery every member in person by {deadline}. Offers the heroes free drinks to find ninety people who will answer to the dead members' names.
      tasks: [Pouring each regular's drink unasked, Hosting a wake at an hour's notice, Calling bingo]
      traits: [deceitful, sociable]
    hotel-mixer:
      text: cocktail maker at the grand hotel
      age: adult+
      dress: Wears a white jacket without a mark on it, and a long spoon in the breast pocket.
      quote: Don't tell me what you like. Tell me what happened, and I'll choose the glass.
      secret: Sells what the guests confide to a buyer known only as Room 12. Has just realised that three of those guests have since been blackmailed.
      hook: Warns the heroes that Room 12 has asked about them, and offers to pass on any lie they like.
      tasks: [Mixing the drink that loosens a tongue, Overhearing from the far end of the bar, Cutting lemon peel in one long curl]
      traits: [deceitful, shrewd]
    trainee-barista:
      text: weekend barista whom everybody confides in
      age: young-adult
      dress: Wears a brown apron with TRAINEE on it, and marker pen all over one hand.
      quote: I only asked if you wanted a large. But no, I don't think you should sell the house.
      secret: Gives advice taken straight from half-read school set texts. One regular is following every word, and the text has turned out to be a revenge tragedy.
      hook: Has now read the last act, in which everyone is poisoned. Asks the heroes to get to the regular's family dinner before the toast.
      tasks: [Spotting who is about to cry, Drawing a swan in foam, Misspelling names kindly]
      traits: [loved, sociable, lettered]
    toy-teaset:
      text: host of a doorstep café with pretend tea
      age: kid
      tags: [murder]
      dress: Wears a tea towel as an apron, and a toy till on a strap.
      quote: It's only water, and it's from the paddling pool. Now, what's the matter with you?
      secret: Is told everything by the neighbours, who think that none of it goes in. Knows that {person} has insured a relative, and bought a spade and one plane ticket.
      hook: Pours the heroes a cup and asks what life insurance is, since it keeps coming up.
      tasks: [Repeating a conversation word for word, Getting grown-ups onto tiny chairs, Pouring from a height]
      traits: [sociable]
  KC:
    long-mayor:
      text: mayor of a seaside town for thirty years
      age: adult+
      dress: Wears the chain of office over an anorak, with a sandbag in the other hand.
      quote: I've been to half this town's weddings and fined the rest. They're mine, and you'll be civil to them.
      secret: Is hiding a survey which says that four streets will go over the cliff within the year, and has been quietly buying the houses with the family savings.
      hook: Has run out of money with six households left. Asks the heroes to get them to move by any means that avoids a panic.
      tasks: [Shaming a minister into paying, Naming every resident's dog, Judging sandcastles]
      traits: [bold, gentle, sociable, striking, mighty]
    tower-elder:
      text: tenants' leader of a condemned tower block
      age: adult+
      dress: Patrols all twenty floors in slippers, with spare keys to most of the flats.
      quote: The council owns it. I run it. Wipe your feet.
      secret: Was offered a bungalow by the sea to lead everybody out, signed in a weak moment, and has told nobody. The agreement is {hidden}.
      hook: Asks the heroes to dig up dirt on the developer, who will publish the agreement unless the block is empty by {deadline}.
      tasks: [Mustering two hundred neighbours, Knowing who has not opened their curtains, Kicking the lift into life]
      traits: [bold, sociable, deceitful]
    fair-boss:
      text: head of a travelling funfair
      age: adult+
      dress: Wears a good hat and a money belt, with dodgem grease in the creases of both.
      quote: Sixty people eat when those lights go on. So tell me again about your permit.
      secret: Took the blame and the fine for a ride's collapse to protect the lad who built it, and has since found that the bolts were sawn through.
      hook: Is sure that the saboteur is travelling with the fair. Takes the heroes on as casual labour, to find the culprit before the next stop, {town}.
      tasks: [Moving a whole fair overnight, Ending a feud with a nod, Levelling a carousel]
      traits: [bold, roaming, sociable, mighty]
    factory-owner:
      text: owner of the town's last factory
      age: adult+
      dress: Wears a white hygiene coat and hairnet over a suit bought in better times.
      quote: I could have sold up nine times. But I have to queue at the post office with these people.
      secret: Has had no real orders for a year. Pays the wages by selling family heirlooms, and hides the factory's unsold biscuits in a disused mine.
      hook: Asks the heroes to hush up the cavers who have found the biscuits, and to find a buyer for nine hundred tonnes by {deadline}.
      tasks: [Talking a bank into another month, Hearing a fault on the production line, Giving retirement speeches]
      traits: [gentle, deceitful, mighty]
    exiled-monarch:
      text: dry-cleaner and monarch in exile
      age: adult+
      dress: Wears a zip-up cardigan with one small, very old enamel star pinned to it.
      quote: We shall have it ready by Thursday. That is the royal we, there's only me.
      secret: Has sold the jewels from the crown, one at a time, to pay fellow exiles' rent and lawyers. The crown in the bank vault is now set with glass.
      hook: Asks the heroes to steal the crown before an expert comes to collect it for the old country's museum.
      tasks: ["Commanding instant obedience, softly", Settling an exile's visa, Pressing a pleat]
      traits: [gentle, poor]
    skate-monarch:
      text: acknowledged ruler of the skate park
      age: young-adult
      dress: Wears a split helmet handed down by the last ruler, and shoes held together with tape.
      quote: Little ones get the ramp till six. I didn't ask to be the law round here, but I am.
      secret: Keeps drug dealers out of the park by carrying a bag across town for them once a week, and lets everyone think that they were scared off.
      hook: Has been told to hand the bag job to a younger skater. Means to refuse, and asks the heroes to be at the park when the dealers come.
      tasks: [Clearing the park with one whistle, Landing the drop nobody else tries, Strapping a wrist]
      traits: [bold, loved, strong, deceitful]
    den-monarch:
      text: elected ruler of the den behind the garages
      age: kid
      dress: Wears a curtain for a cloak, with a bicycle reflector as the badge of state.
      quote: You may come in if you swear. Not that kind of swearing. Well, both.
      secret: Is hiding a confused old man in the den, because he says that the staff at his care home hurt him. Loyal subjects bring him sandwiches.
      hook: Has heard that frost is coming, and asks the heroes to find the old man somewhere warm that is not the care home.
      tasks: [Swearing twelve children to silence, Sharing out sweets without a war, Roofing with pallets]
      traits: [bold, gentle, sociable]
  BJ:
    declared-dead:
      text: piano tuner, officially dead for six years
      age: adult+
      dress: Carries a death certificate in a plastic sleeve, soft from being shown to people.
      quote: I can't get a bank card or a dentist. On the other hand, try giving me a parking ticket.
      secret: Has stopped trying to be declared alive, having found that the dead are never suspects, and has been burgling former customers by night.
      hook: Has learned that {person} bribed a doctor to sign the death certificate. Asks the heroes to find out who is in the grave.
      tasks: [Living without leaving a record, Outwaiting any receptionist, Paying in cash]
      traits: [crooked]
    coma-waker:
      text: patient who woke after nineteen years
      age: adult+
      figure: Thin-limbed and unsteady, with a soft voice and a curiously unlined face.
      dress: Wears the height of fashion from two decades ago, kept all this time in a hospital locker.
      quote: Everyone's so old, and you all keep stroking your phones.
      secret: Could hear all through the coma, and remembers a visitor who came every year to apologise for the push down the stairs. Never saw the face.
      hook: Would know the voice anywhere. Asks the heroes to throw a welcome-back party and get every guest talking.
      tasks: [Recognising a voice years later, Lying perfectly still, Rewinding a cassette]
      traits: [frail]
    canoe-returner:
      text: quiet lodger who only goes out after dark
      age: adult+
      tags: [drowning]
      dress: Wears a hat pulled low, plain-glass spectacles and clothes with the labels cut out.
      quote: No photographs, thanks. And could we talk a bit further from the window?
      secret: Pretended to drown for the insurance, and has crept back to live opposite the family. The partner who was to share the money has kept it.
      hook: Asks the heroes for protection. The partner has found the lodgings, and has realised that nobody can be charged with killing the dead.
      tasks: [Vanishing from a room unnoticed, Watching through net curtains, Paddling a kayak]
      traits: [deceitful, crooked, solitary, quiet]
    dead-rocker:
      text: rock legend widely assumed to be dead
      age: adult+
      dress: Wears leather trousers older than the heroes, and dark glasses against the fridge light.
      quote: I've been dead three times, twice in Hamburg. It's very restful.
      secret: Has been paid by the record company to stay out of sight, because the tribute albums sell so well. Has now recorded twelve new songs.
      hook: Suspects that the company would now prefer its star really dead. Has a comeback gig booked, and hires the heroes as bodyguards until {deadline}.
      tasks: [Surviving what would kill a horse, Holding one note for a minute, Sleeping until dusk]
      traits: [striking]
    cemetery-keeper:
      text: resident caretaker of the old city cemetery
      age: adult+
      tags: [confinement]
      dress: Wears a black overcoat gone green at the shoulders, and smells of cold earth and mints.
      quote: We shut at dusk. That's for visitors. The rest of us please ourselves.
      secret: Was left for dead in an open grave thirty years ago by three business partners, and took the job in order to bury each of them.
      hook: Has buried two of the partners, but the third is emigrating. Asks the heroes to bring that one to the gates by {deadline}, just for a talk.
      tasks: [Appearing silently at an elbow, Finding any grave in the dark, Scrubbing lichen]
      traits: [grave, solitary]
    river-survivor:
      text: teenager who was dead for forty minutes
      age: young-adult
      tags: [drowning]
      dress: Wears a medical bracelet and three jumpers, and still has an icy handshake.
      quote: No, there wasn't a tunnel. Everyone looks so disappointed.
      secret: Remembers nothing of being dead, though the family's bestselling book describes heaven in detail. Does remember {person} watching from the riverbank, and walking away.
      hook: Has learned that the watcher has a front-row ticket for the next book reading. Asks the heroes to take the seats on either side.
      tasks: [Staying calm when everyone screams, Taking a pulse, Signing books]
      traits: [deceitful]
    sheet-ghost:
      text: child who has been a ghost since Halloween
      age: kid
      tags: [bereavement, undead]
      figure: A small, solemn shape with a muffled voice and a sniff.
      dress: Wears a bedsheet with eyeholes, over school uniform, by arrangement with the head.
      quote: You can't see me. But if you could, I'd like a biscuit.
      secret: Is staying a ghost in order to meet Grandad, who died. While haunting his empty house, watched an aunt take a paper from the clock and burn half of it.
      hook: Shows the heroes the unburnt half, which says WILL, and wants to know who Will is.
      tasks: [Being forgotten in a room, Moaning down a pipe, Eating under a sheet]
      traits: [grave, believing]
