genre: modern
role:
  AC:
    parking-appeals:
      text: adjudicator of parking appeals
      age: adult+
      dress: Wears a grey suit with a tape measure in the pocket, for kerbs.
      quote: I accept that you were giving birth. The question is whether you were loading or unloading.
      secret: Has an appeal photograph showing {official} parked at the docks on the night of a warehouse robbery, despite a sworn alibi. The print is {hidden}.
      hook: The warden who took the photograph has stopped coming to work. Will cancel all the heroes' fines if they call round.
      tasks: [Demolishing an excuse in one question, Dating a photograph by its shadows, Interpreting road signs]
    sunday-referee:
      text: Sunday league referee
      age: adult
      tags: [murder]
      dress: Wears black shorts in all weathers, with car keys tucked in a sock for a quick departure.
      quote: I've been called that by better players. Name?
      secret: Abandoned a match for fog on a clear day, after seeing a human hand in the mud of the goalmouth. Has declared the pitch waterlogged ever since.
      hook: A league inspector is coming to test the turf. Asks the heroes to bring spades tonight, before anyone rings the police.
      tasks: [Staring down twenty-two hangovers, Spotting a dive, Running backwards]
    tv-judge:
      text: judge on a daytime television court
      age: adult+
      dress: Wears a robe from the costume department, with make-up tissues still tucked in the collar.
      quote: One of you is lying, and we'll find out which after the break.
      secret: Awarded a disputed sofa to the funnier party, and has since learned that {group} had sewn {sum} into it.
      hook: Both parties have vanished, and a stranger keeps sitting in the studio audience. Hires the heroes to trace the sofa.
      tasks: [Settling a feud in eight minutes, Making a liar blush, Finding the camera]
    family-mediator:
      text: divorce arbitrator who decides who gets what
      age: adult+
      tags: [romance]
      dress: Wears carefully neutral beige, and carries two rolls of coloured stickers.
      quote: You've spent nine thousand pounds on this fondue set. Would either of you like to talk about Portugal?
      secret: Has noticed that one couple has divorced four times under different names, each time passing a fortune through the settlement. Signed off the first three.
      hook: The couple are booked in again. Asks the heroes to follow them from the car park, where they always stop shouting.
      tasks: [Finding the undeclared holiday home, Splitting a record collection, Passing the tissues]
    parole-chair:
      text: chair of the parole board
      age: adult+
      tags: [murder]
      dress: Wears a soft cardigan and a prison visitor's pass, and carries belongings in a clear plastic bag.
      quote: That was a lovely apology. Now tell me one you haven't practised.
      secret: Keeps refusing parole to a harmless prisoner, having seen proof that {group} will kill him at the gate.
      hook: Cannot delay the release beyond {deadline}. Asks the heroes to be outside the prison with the engine running.
      tasks: [Telling remorse from rehearsal, Absorbing a thick file overnight, Waiting for doors to be unlocked]
    forum-moderator:
      text: moderator of the town's online noticeboard
      age: young-adult
      dress: Wears a dressing gown as a coat, and carries a phone that never stops buzzing.
      quote: I've banned the mayor twice. It's the same rules for everyone.
      secret: Can see from the logs that the forty angriest residents in town are all {official}, and has been too scared to say so.
      hook: The forty are whipping up a crowd against {person}. Asks the heroes to present the evidence at a public meeting, since it falls on a school night.
      tasks: [Unmasking a fake account, Cooling a row about bins, Pinning a notice about lost cats]
    swap-judge:
      text: playground authority on fair swaps
      age: kid
      dress: Wears a school tabard marked BUDDY, with disputed stickers held in the pocket as evidence.
      quote: Did you say no backsies? Then I'm sorry, there's nothing I can do.
      secret: Confiscated {valuable} that an infant had swapped for crisps, and is keeping it in a lunchbox until the ruling.
      hook: The infant's uncle has started waiting at the school gate with two large friends. Asks the heroes to attend the hearing.
      tasks: [Valuing a shiny sticker, Getting both sides to shake, Counting out with potatoes]
  2C:
    festival-stayer:
      text: festival-goer who never quite came home
      age: adult+
      dress: Wears a parachute-silk coat and one wellington, with sleigh bells sewn in somewhere.
      quote: I went to find the toilets, and then it was nine years later and I could play the harp.
      secret: Spent the missing years with a commune of rich dropouts who dare each other to ruin strangers. Has been dared to ruin {person}, and has made a start.
      hook: Has grown fond of the victim, but a failed dare passes to someone crueller. Asks the heroes to make the victim look ruined by {deadline}.
      tasks: [Playing any instrument left lying about, Getting past a wristband check, Sleeping through drums]
    former-child-star:
      text: former child star of a fairy-tale franchise
      age: adult+
      dress: Wears sunglasses, pyjama trousers and a beautiful coat walked off a film set.
      quote: I can cry from either eye. Which side are you sitting?
      secret: Takes cash to play long-lost relatives to lonely rich people, and sees no harm in it. Is currently three different grandchildren.
      hook: Two of the grandparents have become friends and are planning a family lunch. Hires the heroes to keep them in separate rooms.
      tasks: [Becoming whoever is wanted, Learning a page at one look, Signing things unread]
    lightning-painter:
      text: bus driver turned painter after a lightning strike
      age: adult+
      dress: Wears the old depot jacket, stiff with violet paint, and very thick rubber soles.
      quote: Hold still. You've gone a marvellous colour since you started lying.
      secret: Can copy any picture after one look, and has swapped six in the city gallery because the originals seemed bored. One is behind the fridge.
      hook: The gallery is lending all six abroad, where they will be examined. Asks the heroes to break in and put them back.
      tasks: [Painting a face seen once, Mixing a colour from memory, Reversing a double-decker]
    perfume-nose:
      text: perfumer raised by a family of billionaires
      age: adult+
      dress: Wears unbleached linen washed in plain water, and no shoes if it can be helped.
      quote: You've been in a hospital, a taxi and somebody else's coat. What a lovely morning.
      secret: Sniffed out that {official} and {person} are parent and child, which neither knows, and has been arranging meetings between them for fun.
      hook: Invites the heroes to a dinner where all will be revealed, and mentions in passing that one guest always smells of gun oil.
      tasks: [Naming where someone has been by smell, Bottling a childhood kitchen, Leaving a party unannounced]
    trial-volunteer:
      text: professional volunteer for drug trials
      age: adult
      tags: [madness]
      dress: Wears paper slippers outdoors, and a sleeve rolled up out of habit.
      quote: I haven't slept since the blue ones, and I've learned Hungarian. Do you want that sandwich?
      secret: Swapped pills with the next bed all through a trial, out of curiosity. The drug has now been approved on the strength of the results.
      hook: The first boxes will reach the chemists unless stopped by {deadline}. Asks the heroes whether anyone ought to be told about the swapping.
      tasks: [Staying sharp for four days straight, Identifying a pill by sight, Lying still in a scanner]
    scouted-model:
      text: teenage model, home after one strange season
      age: young-adult
      figure: Very tall and all elbows, with wide-set eyes and startling cheekbones.
      dress: Wears school uniform under a jacket made entirely of green feathers.
      quote: In Milan nobody eats or says goodbye. I keep forgetting that you do both.
      secret: Walked off a catwalk and onto a plane wearing a necklace worth more than the school, and has put it on the dog.
      hook: A beautifully dressed stranger has been asking the way to the house. Asks the heroes for help, as the dog has got out.
      tasks: [Walking in anywhere as if expected, Changing clothes in ten seconds, Looking through people]
    forest-pupil:
      text: new pupil, raised off-grid in the woods
      age: kid
      dress: Wears a brand-new uniform inside out, with a jay's feather through the jumper.
      quote: Why do you all move when the bell rings? What does it do if you don't?
      secret: Visits the neighbours' houses at night through the cat flaps and windows, and swaps things between them. Has moved a pistol and forgotten where to.
      hook: Asks the heroes what the heavy thing with the handle was for, since the man at number nine is so upset about it.
      tasks: [Getting a robin to land, Crossing gravel without a sound, Lighting a fire in the rain]
  3C:
    retirement-adviser:
      text: friendly adviser on retirement savings
      age: adult+
      dress: Wears a soft lambswool jumper, and carries a packet of the client's favourite biscuits.
      quote: I wouldn't tell you anything I wouldn't tell my own mum. Is this your only account?
      secret: Has emptied the pensions of thirty widows, and spends it all on a care home for a mother who believes it is honest money.
      hook: One victim is moving into the next room to the mother. Hires the heroes to find the old lady somewhere else by {deadline}.
      tasks: [Getting a signature over tea, Pricing a house from the hall, Remembering grandchildren's names]
    reality-producer:
      text: producer of a reality television show
      age: adult+
      dress: Wears a headset and a gilet, with tissues in one pocket and a release form in the other.
      quote: I'm on your side, darling. I only think you should know what the others said.
      secret: Edited a gentle contestant into the most hated person in the country. The uncut footage, which shows who the real bully was, is {hidden}.
      hook: The contestant has sent a polite note naming the date of the live final. Hires the heroes as extra security, without saying why.
      tasks: [Starting a feud with one whisper, Cutting a sentence to mean its opposite, Hiding a microphone]
    rogue-roofer:
      text: roofer who happened to be passing
      age: adult+
      dress: Wears a spotless fleece with a trade association's badge, and carries one broken tile.
      quote: I wouldn't let my own nan sleep under that. Is there anyone you need to ask first?
      secret: Breaks the roofs of people who live alone, and mends them until the savings are gone. Is terrified of heights, and sends a nephew up.
      hook: The nephew saw something through a skylight and has not come down or answered since. Offers the heroes {sum} to go up.
      tasks: [Turning one tile into a remortgage, Picking the loneliest house, Sucking air through teeth]
    work-agent:
      text: recruiter of seasonal workers from abroad
      age: adult+
      tags: [slavery]
      dress: Wears a spotless body warmer, and carries a clipboard and the keys to three minibuses.
      quote: They're like family to me. There's no need to speak to them, they're shy.
      secret: Holds sixty pickers' passports against debts that can never be paid off. Cannot read a spreadsheet, and relies on one of the sixty to keep the accounts.
      hook: The bookkeeper has run off with the laptop. Hires the heroes to find a dear, confused employee before the police do.
      tasks: [Making a debt sound like a gift, Lying in five languages, Packing a minibus]
    sports-agent:
      text: agent to promising young athletes
      age: adult+
      dress: Wears snakeskin loafers without socks, and has a pen already uncapped.
      quote: Don't think of it as forty per cent. Think of it as never being lonely.
      secret: Leaks every client's scandals to the press, then charges for making them go away. Sends the tips from an old phone kept {hidden}.
      hook: The biggest client has demanded a hunt for the leak. Hires the heroes to conduct it, and suggests starting with {person}.
      tasks: [Burying a clause on page forty, Charming a suspicious parent, Getting a table anywhere]
    anti-bullying:
      text: school's award-winning kindness ambassador
      age: young-adult
      dress: Wears a blazer with both lapels full of badges, and six friendship bracelets.
      quote: You can tell me anything. I think it's so brave that you wear that.
      secret: Runs the anonymous account that publishes pupils' confidences, all gathered in the listening room. Has never dared post about one quiet classmate, who knows.
      hook: Asks the heroes, in tears, to search that classmate's locker, where some evidence will have arrived by then.
      tasks: [Drawing out a confidence, Crying in front of governors, Taking screenshots unnoticed]
    secret-seller:
      text: everybody's best friend in Year Five
      age: kid
      dress: Wears halves of five different best-friend necklaces.
      quote: You can tell me. I only told last time because it was funny.
      secret: Collects what classmates let slip about home, and charges their parents in sweets and cash. Is frightened only of Grandma.
      hook: Tried to blackmail a father who works for {group}, and he has asked to meet the family. Offers the heroes a cut to pose as relatives.
      tasks: [Making two friends fall out by lunch, Crying first, Getting invited to tea]
  4C:
    enforcement-agent:
      text: bailiff with the firm's best collection rate
      age: adult
      dress: Wears a stab vest, a body camera and one boot scarred by other people's doors.
      quote: Nice telly. I'm going to count to one.
      secret: Is eight months behind on the mortgage, and steals the warrant for that house from the office in-tray every week.
      hook: The warrant has gone to a rival firm. Orders the heroes, then begs them, to hide a houseful of furniture by {deadline}.
      tasks: [Getting in without touching the door, Valuing a room at a glance, Clamping a van]
    sales-manager:
      text: floor manager of a call centre
      age: adult+
      dress: Wears a tight shirt and a stopwatch, and carries a golf club indoors.
      quote: Four minutes in the toilet. Were you thinking of moving in?
      secret: Has been too frightened to make a phone call since a customer whispered the names of the whole family. Takes the credit for juniors' sales.
      hook: The same customer has begun ringing the juniors, asking for the manager. Pays the heroes {sum} to trace the number.
      tasks: [Silencing a room of two hundred, Spotting who is about to resign, Ringing the sales bell]
    swim-coach:
      text: swimming coach whose squad wins everything
      age: adult+
      tags: [drowning]
      dress: Wears a bone-dry tracksuit, and a whistle with tooth marks in it.
      quote: Cry if you want. It's a pool, nobody can tell.
      secret: Cannot swim. Stood frozen on the side last month while a cleaner pulled a swimmer out, and has been paying for silence since.
      hook: The cleaner has sold the security video to {person}. Orders the heroes to get it back, and starts a stopwatch.
      tasks: [Shouting a second off a record, Seeing a flaw through the splash, Confiscating crisps]
    residents-chair:
      text: chair of the residents' association
      age: adult+
      dress: Wears a quilted jacket, with a camera round the neck and a ruler for measuring grass.
      quote: Your bin has been out since Tuesday. I'd hate for this to become a letter.
      secret: Lives in a house so full of hoarded rubbish that only the porch is usable, and attacks the neighbours so that none will ever call.
      hook: Gas engineers must get into every house by {deadline}. Hires the heroes to clear out the hoard, silently, between midnight and five.
      tasks: [Hounding a family into moving, Citing the deeds from memory, Measuring a hedge]
    tow-yard:
      text: owner of the towing yard
      age: adult+
      dress: Wears a sheepskin coat and a ring on every finger, with other people's car keys on a chain.
      quote: It was two hundred when you started talking. Do go on.
      secret: Crushed a car to teach its rude driver a lesson, then learned that {group} had left something in the boot. Has slept in the office since.
      hook: Offers the heroes their own vehicle back if they will deliver a cube of metal and an apology.
      tasks: [Lifting a car in ninety seconds, Inventing a fee, Setting the dogs barking]
    back-seat:
      text: ruler of the back seat of the bus
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a tie knotted two inches long, and somebody else's headphones.
      quote: Did I say you could look out of my window?
      secret: Robs other pupils to pay off a drug dealer each week. If a payment is missed, the dealer will recruit the bully's little brother.
      hook: Is short this week. Tries to mug the heroes at {place}, and bursts into tears halfway through.
      tasks: [Emptying a top deck with a look, Finding the nickname that sticks, Riding without a ticket]
    ball-pit:
      text: tyrant of the soft play centre
      age: kid
      tags: [harm-to-children]
      dress: Wears grippy socks and a paper crown from somebody else's party.
      quote: This is my slide. You can go down it when I'm dead.
      secret: Is left at the play centre from opening until closing every day, and picks fights with any child who asks which grown-up is coming.
      hook: Tonight nobody has come. Orders the heroes to pretend to be family before the manager rings the police.
      tasks: [Holding a tunnel against all comers, Throwing a plastic ball hard, Joining parties uninvited]
  5C:
    foster-carer:
      text: foster carer with forty children to date
      age: adult+
      dress: Wears a fleece with a dummy in one pocket and a solicitor's card in the other.
      quote: You can come in when you've got a warrant and taken your shoes off.
      secret: Has a former foster child, now thirty and wanted for armed robbery, living in the loft under the old house rules.
      hook: Believes the fugitive innocent, of this robbery at least. Feeds the heroes {food} until they agree to prove it.
      tasks: [Talking a teenager off a roof, Hearing a window open upstairs, Stretching dinner to nine]
    touchline-parent:
      text: tennis parent, chauffeur and unofficial coach
      age: adult
      dress: Wears a sun visor in January, and carries three rackets and a bag of bananas.
      quote: We're ranked ninth in the county. We'd be sixth if we listened.
      secret: Has knocked two years off the child's age on every entry form. The child does not know, and the real birth certificate is {hidden}.
      hook: A rival's parent has traced the midwife to {town}. Pays the heroes to get there first.
      tasks: [Getting a line call overturned, Driving all night to a qualifier, Regripping a racket]
    crossing-campaigner:
      text: parent campaigning for a safer road
      age: adult+
      tags: [harm-to-children]
      dress: Wears a home-printed slogan over a work shirt, and carries a speed gun bought second-hand.
      quote: Forty-four in a twenty. Would you like to see a photograph of my daughter?
      secret: Has found the driver who put the child in a wheelchair and drove on. It is {official}, who has just become patron of the campaign.
      hook: The dented car is still in the patron's locked garage. Asks the heroes to get in and photograph it before {deadline}.
      tasks: [Stopping a lorry with one hand, Memorising number plates, Painting a banner]
    drag-parent:
      text: cabaret veteran and parent to every stray
      age: adult+
      dress: Wears last night's sequins under a sensible raincoat, with a packed lunch for somebody in each pocket.
      quote: Nobody speaks to my children like that except me. Have you eaten?
      secret: Writes loving birthday cards to the young performers in the names of the families who threw them out.
      hook: One of them has taken a card to heart and caught the train home to {town}. Begs the heroes to get to that doorstep first.
      tasks: [Withering a stag party, Finding a bed at midnight, Mending a zip in the wings]
    takeaway-parent:
      text: takeaway owner putting three children through university
      age: adult+
      dress: Wears an apron over a university sweatshirt, and has three graduation dates written on one cuff.
      quote: My eldest is going to be a surgeon. My eldest doesn't know what my eldest wants.
      secret: Borrowed the fees from {group}, and pays the interest by sending small packets out with certain orders.
      hook: The youngest, home for the holidays, has just cycled off with the wrong bag. Shouts at the heroes to get after that bicycle.
      tasks: [Winning an argument while cooking six orders, Spotting an unsuitable friend, Folding foil lids]
    young-parent:
      text: young carer who runs the whole household
      age: young-adult
      dress: Wears school uniform with a pill organiser in the blazer, and carries the weekly shop.
      quote: Mum's resting. You can tell me, I do the forms.
      secret: Has been doing Mum's office job from her laptop since she fell ill, and has just been promoted.
      hook: The new boss wants to meet in person by {deadline}. Asks whether any of the heroes could pass for Mum.
      tasks: [Outlasting the benefits helpline, Feeding four on six pounds, Plaiting hair at a bus stop]
    hamster-parent:
      text: devoted parent of the class hamster
      age: kid
      dress: Wears a hoodie with a wriggling front pocket, and sawdust on both knees.
      quote: Wash your hands and lower your voice. He's had a very long week.
      secret: Lost the real hamster through a hole into next door, looked through, and saw people counting heaps of money. The present hamster is a replacement.
      hook: Means to go in after the real hamster. Asks the heroes to knock next door and keep everybody talking.
      tasks: [Scolding a grown-up into silence, Building a cardboard maze, Slicing a grape]
  6C:
    long-commuter:
      text: commuter with three hours each way
      age: adult
      dress: Wears a suit creased into a sitting position, and a neck pillow nobody has mentioned.
      quote: Sorry, is this today? I thought I'd done today.
      secret: Picked up the wrong briefcase months ago, and has been swapping it daily with the same stranger ever since, too tired to ask why.
      hook: Today the stranger was not on the train, and the case has started ringing. Hands it to the heroes.
      tasks: [Waking at the right station, Standing where the doors will open, Eating without noticing]
    parcel-addict:
      text: shopper who gets nine parcels a day
      age: adult+
      tags: [addiction]
      dress: Wears a new outfit with the size stickers still running down the leg.
      quote: I don't know what it is. But it was sixty per cent off.
      secret: Has opened nothing for two years. Smugglers have noticed, and have been using the spare room as a warehouse by post.
      hook: Two polite callers want one particular box back by {deadline}. Asks the heroes to help open about three thousand.
      tasks: [Finding a discount code for anything, Knowing each van by its engine, Flattening cardboard]
    slot-player:
      text: fixture at the third fruit machine
      age: adult+
      tags: [addiction]
      dress: Wears a coat that is never taken off, and one fingerless glove for the button.
      quote: Don't talk to me. It's about to pay.
      secret: Is given a bag of dirty notes each morning by {group} to feed through the machine, and hands back the clean receipts.
      hook: Has hit the jackpot by accident and been photographed for the paper. Asks the heroes, without looking round, what to do now.
      tasks: [Hearing when a machine is full, Sitting nine hours without a break, Making one coffee last]
    content-checker:
      text: night-shift checker of reported videos
      age: adult+
      tags: [madness]
      dress: Wears a hood up, tinted glasses and a lanyard with no company name on it.
      quote: Ignore. Ignore. Delete. Sorry, were you a person?
      secret: Has seen the same kitchen in a dozen violent videos, and pressed delete each time. Last week viewed a flat to rent, and walked into that kitchen.
      hook: Wants to know who has been filming in that kitchen. Has booked a second viewing, and asks the heroes to come along.
      tasks: [Watching anything without a flicker, Spotting a doctored clip, Clicking very fast]
    scare-actor:
      text: longest-serving zombie at a scare attraction
      age: adult+
      tags: [murder]
      dress: Wears a shredded wedding outfit and yesterday's grey greasepaint, with a bus pass tucked in the ribs.
      quote: I used to wash it off between shifts. Nobody treats me any different.
      secret: Noticed on Tuesday that the new dummy in the crypt is a real corpse, and has said nothing for fear of losing shifts.
      hook: The heating comes on next week. Gives the heroes free tickets and suggests a close look at the crypt.
      tasks: [Holding still until someone leans in, Dodging a startled punch, Groaning without getting hoarse]
    scroller:
      text: sixth-former who has not looked up since spring
      age: young-adult
      dress: Wears a blanket with sleeves, trailing a cable to a battery the size of a brick.
      quote: Mm. Yeah. Wait. What? No, I saw that already.
      secret: Is the last viewer of a livestream whose host has begun blinking in a pattern and glancing at someone off camera.
      hook: Has worked out from the background noise that the host is being held near {place}. Messages the heroes about it from three feet away.
      tasks: [Tracing a clip to its source, Crossing town without looking up, Finding a socket]
    advert-child:
      text: child who speaks mostly in adverts
      age: kid
      dress: Wears cartoon pyjamas under a cartoon coat, and headphones with ears.
      quote: I'm hungry. It's the taste the whole family loves. Terms and conditions apply.
      secret: Has spent {sum} on gems for a dragon game, with a card saved on a tablet found at {place}.
      hook: The tablet has begun getting messages that say WE CAN SEE WHERE YOU ARE. Complains to the heroes that the messages keep covering up the game.
      tasks: [Guessing a grown-up's passcode, Singing every jingle, Finding the hidden biscuits]
  7C:
    window-cleaner:
      text: window cleaner to the glass towers
      age: adult
      dress: Wears a climbing harness hung with squeegees, and very soft shoes.
      quote: People lock the front door three times and leave the thirtieth floor wide open.
      secret: Takes one small thing from every penthouse. Last week it was {keepsake}, and the owner has since had three staff beaten up over it.
      hook: Cannot see what makes it special. Asks the heroes to find out before the owner thinks of the windows.
      tasks: [Opening a window from outside, Reading a desk upside down, Leaving no streaks]
    cloakroom:
      text: cloakroom attendant at the opera house
      age: adult+
      dress: Wears a black waistcoat full of numbered discs, and a remarkably good scarf.
      quote: Tonight's is three hours, with two intervals. Your coat will be quite safe with me.
      secret: Borrows house keys from the coats and burgles the owners during the long operas. The latest house held six passports, all with the face of {official}.
      hook: The passport owner's coat has been handed in again, with a note in the pocket reading I KNOW. Asks the heroes to be there when it is collected.
      tasks: [Crossing town and back within one act, Pricing a coat by touch, Matching faces to tickets]
    house-clearer:
      text: clearer of dead people's houses
      age: adult+
      dress: Wears a brown warehouse coat with deep pockets, and a different wristwatch every day.
      quote: Nothing of value, I'm afraid. There never is. I'll take it off your hands for fifty.
      secret: Pocketed {valuable} from a flat whose owner turns out to have been only in hospital. The rest has already been sold.
      hook: The owner, a retired enforcer, is being discharged. Hires the heroes to buy back and refit a whole flat by {deadline}.
      tasks: [Finding where the cash was kept, Reading a hallmark by thumb, Getting a wardrobe downstairs]
    supermarket-regular:
      text: pensioners' favourite personal shopper
      age: adult+
      dress: Wears a roomy raincoat whatever the forecast, and pulls a tartan trolley.
      quote: Have you seen what they want for butter? Somebody ought to be arrested.
      secret: Shoplifts to order for a whole estate, and has not paid for anything in twenty years. Now believes that every customer is a store detective.
      hook: Someone really is following, and is no detective. Asks the heroes to walk twenty paces behind on Saturday and see who.
      tasks: [Walking out with a whole salmon, Knowing every camera's blind spot, Peeling off labels]
    rail-ganger:
      text: night worker on the railway tracks
      age: adult
      dress: Wears orange from neck to ankle, with green stains on the gloves.
      quote: I can get you across this city without once touching a street. Mind the third rail.
      secret: Strips copper from dead tunnels, and last month cut a live cable that is on no plan. It ran into the back of a bank.
      hook: Whoever laid the cable knows who cut it, and has left a note asking to meet. Wants the heroes waiting further down the tunnel.
      tasks: [Navigating disused tunnels, Feeling a train through the rail, Coiling cable]
    bike-fixer:
      text: teenager who does up old bicycles
      age: young-adult
      dress: Wears one trouser leg tucked in, and a long bag meant for a hockey stick.
      quote: Is that the lock you're using? No, it's nice. It's a nice colour.
      secret: Stole a bicycle from outside {place}, and found its frame packed with rolled banknotes and a blinking tracker.
      hook: Has been riding round for two days, afraid to stop. Pulls up beside the heroes and offers them a free bike.
      tasks: [Beating a lock in ten seconds, Riding down steps, Respraying a frame]
    lost-property:
      text: school's lost property monitor
      age: kid
      dress: Wears an excellent coat, and gloves from two different pairs.
      quote: It's not been handed in. But describe it, and say how much you liked it.
      secret: Takes things from pegs and pockets in order to be thanked for finding them. Took a key from the head teacher's jacket, and the head is frantic.
      hook: Has tried the key, and it opens a cellar full of the new computers that were reported stolen. Offers to show the heroes.
      tasks: [Emptying a pocket during assembly, Matching a jumper to its owner, Reading faded name tapes]
  8C:
    digger-driver:
      text: digger driver for the drainage board
      age: adult+
      dress: Wears overalls rolled to the waist, and leaves muddy boots outside every door like slippers.
      quote: I can butter toast with that bucket. It's people I'm clumsy with.
      secret: Was paid {sum} to weaken the flood bank on the village side, so that the new executive homes would stay dry.
      hook: Heavy rain is forecast. Asks the heroes to help borrow the digger from a locked compound and mend the bank tonight.
      tasks: [Picking up an egg with a digger, Judging a slope by eye, Backing onto a trailer]
    fruit-picker:
      text: fastest strawberry picker in the county
      age: adult
      dress: Wears a wet towel under a cap, with every fingertip taped and stained red.
      quote: You pay four pounds a box. Guess what I get. Lower.
      secret: Has been saving labels from the banned spray that is making the pickers ill. They are {hidden}, with a list of who has collapsed.
      hook: The supermarket's inspector will be shown only the nice field. Asks the heroes to make sure the car takes a wrong turning.
      tasks: [Stripping a row before sunrise, Telling ripeness by touch, Sleeping six to a caravan]
    hedge-layer:
      text: last hedge layer in the county
      age: adult+
      dress: Wears one huge leather mitten, and carries a billhook wrapped in a sock.
      quote: Cut it nearly through and lay it down gently. It'll forgive you by May.
      secret: Grubbed out a six-hundred-year-old hedge one night for cash, so that a field could be sold for houses, and has not slept well since.
      hook: The same client, {official}, now wants a whole wood gone. Asks the heroes to get there first, with chains and a reporter.
      tasks: [Splitting a stem to the last fibre, Weaving a bull-proof fence, Pulling out thorns]
    sheep-shearer:
      text: travelling sheep shearer
      age: adult
      dress: Wears a vest and felt moccasins, both shining with wool grease.
      quote: Anything stops struggling if you sit it down right. Want me to show you?
      secret: Has shorn the same two hundred ewes on three different farms this year, knows that they are stolen, and was paid extra to clip off the marks.
      hook: The old couple who first owned the flock are about to lose the farm. Asks the heroes if they can drive a lorry.
      tasks: [Shearing a ewe in forty seconds, Pinning anything that kicks, Rolling a fleece]
    groundskeeper:
      text: keeper of the cricket club's grass
      age: adult+
      dress: Wears ancient shorts and a jumper tied with twine, and walks round lawns, even other people's.
      quote: You're standing on forty years' work. Take your time, but get off.
      secret: Can prepare a pitch to give any result, and has done so all season for {group}, who promised to save the ground from builders.
      hook: Has learned that they are behind the builders. Means to fix the next match against them, and asks the heroes to place a very large bet.
      tasks: [Mowing a dead straight stripe, Smelling rain an hour off, Outwitting moles]
    tractor-teen:
      text: farm kid who drives a tractor to college
      age: young-adult
      dress: Wears a boiler suit with a college lanyard, and baler twine for bootlaces.
      quote: I'm not allowed a car till next year. This is only nine tonnes.
      secret: Pulled a van out of a ditch at three in the morning for fifty pounds, and saw a whole cash machine in the back.
      hook: The gang were impressed, and have booked the tractor for their next job. Asks the heroes how to say no.
      tasks: [Reversing two trailers through a gate, Ploughing by headlight, Ignoring a queue of traffic]
    spade-child:
      text: allotment helper with a very small spade
      age: kid
      dress: Wears dungarees with a worm in the bib pocket, being taken somewhere better.
      quote: I can do you a hole for twenty pence. Deep is extra.
      secret: Has been tunnelling under the next plot all summer, and has come up inside a locked shed full of lamps and tall, smelly plants.
      hook: Has entered one of the plants in the vegetable show. Asks the heroes to help carry it in.
      tasks: [Digging a hole that stays up, Telling seedlings from weeds, Collecting snails]
  9C:
    town-twinner:
      text: chair of the town twinning committee
      age: adult+
      dress: Wears a badge of two crossed flags, and carries a gift-wrapped local cheese.
      quote: They've sent us another statue. We must answer it, but proportionately.
      secret: Has hidden for years that the twin town broke off relations, by hiring actors to play its delegation. The twin town's angry letter is {hidden}.
      hook: A real delegation is coming to make peace, on the same day as the false one. Asks the heroes to take either party on a very long tour.
      tasks: [Turning an insult into a toast, Eating anything with a smile, Humming two anthems]
    union-rep:
      text: union negotiator for the refuse collectors
      age: adult+
      dress: Wears a donkey jacket to the town hall and a tie to the depot.
      quote: I've got four hundred people and nine days of hot weather. Take your time.
      secret: Settled the strike privately with {official} weeks ago. Both are dragging it out to look tough, and meet on Sundays to script the insults.
      hook: A young striker who believes every word is planning something with a lorry. Asks the heroes to stop the hothead without revealing the deal.
      tasks: [Outlasting management at the table, Storming out convincingly, Counting raised hands]
    honorary-consul:
      text: carpet seller and honorary consul
      age: adult+
      dress: Wears a shop cardigan with a ceremonial sash, and keeps a tiny flag in the pen pocket.
      quote: This side of the lino samples is England. Beyond them, I must ask for your passport.
      secret: Is sheltering a small country's deposed president in the stockroom, while assuring the new government of complete loyalty.
      hook: The new foreign minister wishes to tour the premises. Asks the heroes to deliver one heavy roll of carpet to {town}.
      tasks: [Getting a tourist out of a cell, Wording a stiff protest, Estimating a staircase]
    youth-worker:
      text: youth worker trusted on both estates
      age: adult+
      dress: Wears a tracksuit in a colour that neither side has claimed, and carries two phones.
      quote: Nobody has to shake hands. You just have to let him get the bus.
      secret: Built the truce by telling each gang leader that the other had apologised. Neither did.
      hook: The two leaders now want to meet and talk it over. Asks the heroes to sit in, and steer the talk away from who apologised.
      tasks: [Getting knives handed in, Hearing of a fight before it starts, Losing at table tennis on purpose]
    wedding-planner:
      text: wedding planner who specialises in difficult families
      age: adult+
      tags: [romance]
      dress: Wears unobtrusive navy and an earpiece, with a seating plan rolled up like a map of the front.
      quote: Your aunt has agreed to withdraw from table four, in return for the reading.
      secret: Is arranging the marriage that will end a war between two crime families, and knows that the couple eloped last week, with other people.
      hook: Needs three days to find the runaways. Asks which two of the heroes would fit the wedding clothes and stand in.
      tasks: [Seating sworn enemies happily, Cutting short a speech, Pinning a buttonhole]
    band-peacemaker:
      text: bass player who keeps the band together
      age: young-adult
      dress: Wears the band's only T-shirt, and carries everybody else's cables.
      quote: He didn't say he hated it. He said it was the kind of song he hates.
      secret: Wrote the band's one good song, but lets the singer and the guitarist each claim it, to keep the peace. The original demo is {hidden}.
      hook: An advertiser is offering {sum} to the song's writer. Begs the heroes to keep the two claimants apart until {deadline}.
      tasks: [Talking someone back into the van, Splitting forty pounds five ways, Borrowing an amplifier]
    two-homes:
      text: go-between for two divorced parents
      age: kid
      dress: Carries an overnight bag with two toothbrushes, and a notebook of messages.
      quote: Dad says that's fine. He didn't say it like that, but it's what we're going with.
      secret: Has told each parent that Wednesdays are spent with the other, and spends them in peace at {place}. Last Wednesday, saw a man bundled into a van.
      hook: Cannot tell the police without losing Wednesdays. Asks the heroes to say that they saw it, and supplies the number plate.
      tasks: [Negotiating a second Christmas, Reading a mood from the hall, Packing in two minutes]
  10C:
    door-supervisor:
      text: head bouncer at the city's hardest door
      age: adult
      figure: Fills the doorway from post to post, and has a small, bored voice.
      dress: Wears a long black coat and a clip-on tie, with a clicker in one leather glove.
      quote: Not tonight. I could give you a reason, but you'd only fix it.
      secret: Turned away a frightened young man for wearing trainers, and watched him walk back towards a waiting car. He has not been seen since.
      hook: The same car is parked across the road tonight. Cannot leave the door, and offers the heroes free entry for life.
      tasks: [Picking the troublemaker from a queue, Carrying two people out at once, Spotting a borrowed ID]
    gallery-attendant:
      text: attendant of one room in the city gallery
      age: adult+
      dress: Wears a maroon blazer, shiny at the back from one particular chair.
      quote: Behind the line, please. She's four hundred years old and she doesn't like breath.
      secret: Has looked at one portrait daily for nineteen years, and knows that it came back from cleaning as a copy. The director said to drop it.
      hook: Has spotted the real portrait in a magazine, on the wall behind {official}. Asks the heroes to steal it back.
      tasks: [Sensing a hand near a frame, Staying awake in a warm room, Pointing out the toilets]
    lollipop:
      text: school crossing patrol, never known to yield
      age: adult+
      dress: Wears a yellow coat to the ankles, and carries a sign with several dents in it.
      quote: I have stopped a cement mixer and a royal motorcade. You will wait.
      secret: Is a retired protection officer, privately paid to watch over one pupil whose family is in hiding.
      hook: The same hired car has crawled past that pupil three mornings running. Asks the heroes to be near the crossing at half past three.
      tasks: [Halting four lanes of traffic, Knowing who collects each child, Admiring a wet painting]
    star-minder:
      text: bodyguard to a pop star
      age: adult
      dress: Wears a dark suit and an earpiece, and is holding somebody else's tiny dog.
      quote: I'd take a bullet for that idiot. Most days I take the smoothie order.
      secret: Helped the exhausted star run away to a caravan near {town}, and has been guarding an empty hotel suite for nine days.
      hook: The star has stopped answering the phone. Cannot leave the corridor without giving the game away, and sends the heroes.
      tasks: [Parting a screaming crowd, Finding the kitchen exit, Blocking a lens with an umbrella]
    prison-officer:
      text: senior officer on the prison's night wing
      age: adult+
      tags: [confinement, bereavement]
      dress: Wears a black jumper with a key chain to the knee, and waits at every door for it to lock.
      quote: I've done twenty-six years in here. Most murderers get less.
      secret: Lets one prisoner out on Thursday nights to sit with a dying wife. He has always been back by five.
      hook: It is past five on Friday, and the prisoner is not back. Begs the heroes to find him before the morning count.
      tasks: [Hearing trouble in a quiet wing, Searching a cell in three minutes, Finding a key by feel]
    pool-lifeguard:
      text: Saturday lifeguard at the leisure centre
      age: young-adult
      dress: Wears a yellow T-shirt and red shorts, with flip-flops that can be heard two corridors away.
      quote: No running. I know we're in the street. It's still a good rule.
      secret: Has noticed that two early swimmers exchange locker keys in the deep end every week, and has looked in the locker. It held police files.
      hook: This week's file had one hero's photograph on top. Whistles that hero over to the side for a word.
      tasks: [Towing a grown man to the side, Counting heads through steam, Fishing out plasters]
    car-minder:
      text: minder of parked cars on match days
      age: kid
      dress: Wears a grown-up's hi-vis vest down to the shins, and a bumbag full of coins.
      quote: Two pounds and nothing happens to it. I've never lost a wing mirror.
      secret: Was paid fifty pounds to mind one car until the owner came back, and has done so after school for three weeks. A phone rings in the boot.
      hook: Has to go to a cousin's for half-term. Offers the heroes half the fee to take over.
      tasks: [Seeing off bigger children, Remembering who came in which car, Waving a driver into a gap]
  JC:
    haulage-heir:
      text: new boss of the family haulage firm
      age: adult
      dress: Wears the founder's sheepskin jacket, with the cuffs turned under where it won't show.
      quote: My father isn't here. The next person to say what he'd have done can go and join him.
      secret: Found a letter in which the late founder left the firm to {person}, calling the heir not up to it. It is {hidden}.
      hook: Has staked every lorry on one impossible delivery to {town} by {deadline}, and sacked the drivers who objected. Hires the heroes.
      tasks: [Sacking someone in five words, Undercutting a rival's quote, Slamming a cabin door]
    club-chair:
      text: owner's child, given a football club to run
      age: adult
      dress: Wears a club scarf still creased from the packet, over a very thin, very costly coat.
      quote: Four managers this season, and not one of them could take advice.
      secret: Posts on the fans' forum under a false name to learn what people think, and has somehow become leader of the campaign to oust the owners.
      hook: Is expected both to lead the protest and to answer it from the directors' box. Needs a hero to put on a mask and lead it.
      tasks: [Hijacking a transfer at midnight, Smiling through boos, Holding up a shirt]
    safe-seat:
      text: newly elected MP, third of the name
      age: adult
      dress: Wears a rosette a size too large, and new wellingtons for being photographed in.
      quote: I got here entirely on merit. Ask anyone who works for my mother.
      secret: Has every speech and decision dictated through an earpiece by the retired parent, and has begun to suspect that someone else is now doing the voice.
      hook: The voice has ordered a vote to demolish {place}, which the parent loved. Sends the heroes to the family house to see who is there.
      tasks: [Bullying a ministry into answering, Talking through an interruption, Cutting ribbons]
    crime-heir:
      text: stand-in head of a feared local family
      age: adult
      tags: [murder]
      dress: Wears a camel overcoat on the shoulders, and a signet ring padded with tape.
      quote: People keep asking when my uncle gets out. Do I look like a waiting room?
      secret: Was told to prove worthy by killing {person}, could not, and has the victim living in a static caravan on full board.
      hook: The victim is bored and has started going to quiz nights. Hires the heroes to arrange a quiet move to {town}.
      tasks: [Making a pub fall silent, Noticing a short envelope, Smashing a glass for emphasis]
    estate-heir:
      text: landowner who has just inherited an entire village
      age: adult+
      dress: Wears a new tweed cap and a waxed jacket, and carries a bundle of PRIVATE signs.
      quote: That footpath, that pub and the bench you're sitting on. Yes, since March.
      secret: Took an ancestry test for fun, and is no relation to the old lord. The closest match to the family is {person}, a tenant.
      hook: Has served that tenant notice and cannot sleep for it. Asks the heroes to find out how much the tenant knows.
      tasks: [Facing down a village meeting, Reading an old lease, Padlocking a gate]
    shift-leader:
      text: franchise owner's child, made shift manager at seventeen
      age: young-adult
      dress: Wears a burger chain's paper hat with a real tie, and a badge reading ACTING MANAGER.
      quote: I don't need you to like me. Why, has somebody said something?
      secret: Sacked the only cook who stood up for the staff, and has since learned that the cook was all that kept {group} from demanding protection money.
      hook: The first payment is due by {deadline}. Asks the heroes to find the cook and deliver an apology, which is written on a napkin.
      tasks: [Clearing a queue by shouting, Rewriting a rota in revenge, Unjamming the milkshake machine]
    late-heir:
      text: department store heir, in charge at seventy-four
      age: aged
      dress: Wears a fresh carnation, and a staff badge that still says JUNIOR DIRECTOR.
      quote: I have waited fifty years to move that hat counter. It goes today.
      secret: Took over by announcing that Mother, aged ninety-nine, had retired. Mother thinks the shop is shut for rewiring, and is being sent on one cruise after another.
      hook: The ship docks early, and the old sign is already in a skip. Hires the heroes to meet Mother and keep her out of town until {deadline}.
      tasks: [Overruling a whole boardroom, Spotting dust from the escalator, Changing the locks]
    golf-president:
      text: golf club president, after thirty years as deputy
      age: aged
      dress: Wears the late president's blazer, with the old name showing through the new embroidery.
      quote: That was how we did it last month. Last month is dead, and I sent a wreath.
      secret: Feared losing the club election on a recount, and sank the ballot box in the pond at the ninth hole.
      hook: A dry summer is lowering the pond by an inch a day. Hires the heroes to fish the box out by night.
      tasks: [Purging a committee, Ruling a rival out of order, Nudging a ball out of the rough]
    junior-mayor:
      text: junior mayor, elected by the primary schools
      age: kid
      dress: Wears a small gold chain over a school sweatshirt, and brings it to swimming lessons.
      quote: I got two hundred and six votes. How many did you get?
      secret: Was left under the table at a real council meeting, and heard {official} agree a price for the school playing field. Is afraid of not being believed.
      hook: Has one speech to make, live on local radio. Commands the heroes to find proof by {deadline}.
      tasks: [Asking the question adults avoid, Bossing a photographer, Switching on Christmas lights]
  QC:
    airport-bar:
      text: bartender in the departure lounge
      age: adult+
      dress: Wears a waistcoat with a security pass, and a watch set to no particular country.
      quote: It's six in the morning and nobody here will ever see you again. So what did you do?
      secret: Has been left dozens of farewell letters to post by people running away, and has read and kept them all. They are {hidden}.
      hook: One letter confesses to a crime for which {person} is about to be tried. Asks the heroes to deliver it, two years late.
      tasks: [Telling a holiday from an escape, Sobering someone up for boarding, Taking six currencies]
    dry-bar:
      text: host of the city's only alcohol-free pub
      age: adult+
      tags: [addiction]
      dress: Wears a bar towel on one shoulder, and a ten-year medallion on the key ring.
      quote: Same bad jokes, same sticky carpet, and you'll remember all of it. What'll it be?
      secret: Sponsors both a detective and the robber that the detective is hunting, and hears from each at three in the morning.
      hook: The two have decided to attend the same meeting. Asks the heroes to come too, and talk so long that neither gets a turn.
      tasks: [Catching a relapse a day early, Making ginger beer feel dangerous, Stacking chairs]
    tea-van:
      text: keeper of the all-night tea van
      age: adult+
      dress: Wears a tabard over two coats, with a teaspoon on a string.
      quote: Two sugars for shock, three for divorce. You look like a three.
      secret: Slips a sleeping tablet into the tea of any lorry driver who seems too tired to go on. Thieves have begun robbing the lorries while the drivers sleep.
      hook: A driver has been blamed for a stolen load. Asks the heroes to park a tempting lorry in the lay-by tonight, and stay awake.
      tasks: [Getting a life story in one mug, Knowing every lorry on the road, Frying one-handed]
    club-steward:
      text: steward of a fading social club
      age: adult+
      dress: Wears sleeve garters and a committee tie, and carries a book of raffle tickets.
      quote: You can't sit there, that's Dennis's. I know he's dead, but he's paid up till April.
      secret: Has kept ninety dead members on the books, because below a hundred the building goes to the brewery.
      hook: The brewery wants to see the membership in person by {deadline}. Offers the heroes free drinks to find ninety people who will answer to the dead members' names.
      tasks: [Pouring each regular's drink unasked, Hosting a wake at an hour's notice, Calling bingo]
    hotel-mixer:
      text: cocktail maker at the grand hotel
      age: adult+
      dress: Wears a white jacket without a mark on it, and a long spoon in the breast pocket.
      quote: Don't tell me what you like. Tell me what happened, and I'll choose the glass.
      secret: Sells what the guests confide to a subscriber known only as Room 12. Has just realised that three of those guests have since been ruined.
      hook: Room 12 has asked about the heroes. Tells them so, and offers to pass on whatever they would like believed.
      tasks: [Mixing the drink that loosens a tongue, Listening from the far end, Cutting lemon peel in one long curl]
    trainee-barista:
      text: weekend barista whom everybody confides in
      age: young-adult
      dress: Wears a brown apron with TRAINEE on it, and marker pen all over one hand.
      quote: I only asked if you wanted a large. But no, I don't think you should sell the house.
      secret: Gives advice taken straight from A-level set texts. A regular has followed it closely, and the text was a revenge tragedy.
      hook: Has now read the last act, in which everyone is poisoned. Asks the heroes to get to the regular's family dinner before the toast.
      tasks: [Spotting who is about to cry, Drawing a swan in foam, Misspelling names kindly]
    toy-teaset:
      text: host of a doorstep café with pretend tea
      age: kid
      tags: [murder]
      dress: Wears a tea towel as an apron, and a toy till on a strap.
      quote: It's only water, and it's from the paddling pool. Now, what's the matter with you?
      secret: Is told everything by the neighbours, who think that none of it goes in. Knows that {person} has insured a relative, and bought a spade and one plane ticket.
      hook: Pours the heroes a cup and asks what life insurance is, since it keeps coming up.
      tasks: [Repeating a conversation word for word, Getting grown-ups onto tiny chairs, Pouring from a height]
  KC:
    long-mayor:
      text: mayor of a seaside town for thirty years
      age: adult+
      dress: Wears the chain of office over an anorak, with a sandbag in the other hand.
      quote: I've been to half this town's weddings and fined the rest. They're mine, and you'll be civil to them.
      secret: Has a survey saying that the cliff will take four streets within the year, and has been quietly buying the houses with the family savings.
      hook: The money has run out with six households left. Asks the heroes to get them to move by any means that avoids a panic.
      tasks: [Shaming a minister into paying, Naming every resident's dog, Judging sandcastles]
    tower-elder:
      text: tenants' leader of a condemned tower block
      age: adult+
      dress: Wears slippers throughout all twenty floors, and carries spare keys to most of them.
      quote: The council owns it. I run it. Wipe your feet.
      secret: Was offered a bungalow by the sea to lead everybody out, signed in a weak moment, and has told nobody. The agreement is {hidden}.
      hook: The developer will publish the signature unless the block is empty by {deadline}. Asks the heroes to find something worse on the developer.
      tasks: [Mustering two hundred neighbours, Knowing who has not opened their curtains, Kicking the lift into life]
    fair-boss:
      text: head of a travelling funfair
      age: adult+
      dress: Wears a good hat and a money belt, with dodgem grease in the creases of both.
      quote: Sixty people eat when those lights go on. So tell me again about your permit.
      secret: Took the blame and the fine for a ride's collapse to protect a young hand, and has since found that the bolts were sawn through.
      hook: Whoever did it is travelling with the fair. Takes the heroes on as casual labour until {town}.
      tasks: [Moving a whole fair overnight, Ending a feud with a nod, Levelling a carousel]
    factory-owner:
      text: owner of the town's last factory
      age: adult+
      dress: Wears a white hygiene coat and hairnet over a suit bought for a better decade.
      quote: I could have sold up nine times. But I have to queue at the post office with these people.
      secret: Has had no real orders for a year. Pays the wages by selling family heirlooms, and hides the factory's unsold biscuits in a disused mine.
      hook: Cavers have found the biscuits. Asks the heroes to keep them quiet and find a buyer for nine hundred tonnes by {deadline}.
      tasks: [Talking a bank into another month, Hearing a fault on the line, Presenting carriage clocks]
    exiled-monarch:
      text: dry-cleaner and monarch of an abolished throne
      age: adult+
      dress: Wears a zip-up cardigan with one small, very old enamel star pinned to it.
      quote: We shall have it ready by Thursday. That is the royal we, there's only me.
      secret: Has sold the crown jewels one stone at a time to pay fellow exiles' rent and lawyers. What remains in the bank vault is glass.
      hook: The old country wants the crown for its museum, and is sending an expert. Asks the heroes to steal it first.
      tasks: ["Commanding instant obedience, softly", Settling an exile's visa, Pressing a pleat]
    skate-monarch:
      text: acknowledged ruler of the skate park
      age: young-adult
      dress: Wears a split helmet handed down by the last ruler, and shoes held together with tape.
      quote: Little ones get the ramp till six. That's the law, and I didn't ask to be it.
      secret: Keeps dealers out of the park by carrying a bag across town for them once a week, and lets everyone think it was done by courage.
      hook: The dealers now want a younger rider to carry the bag. Means to refuse, and asks the heroes to be at the park.
      tasks: [Clearing the park with one whistle, Landing the drop nobody else tries, Strapping a wrist]
    den-monarch:
      text: elected ruler of the den behind the garages
      age: kid
      dress: Wears a curtain for a cloak, with a bicycle reflector as the badge of state.
      quote: You may come in if you swear. Not that kind of swearing. Well, both.
      secret: Has granted asylum to a confused old man from the care home, who says that they hurt him there. The subjects bring him sandwiches.
      hook: Frost is forecast, and a ruler must think of the people. Asks the heroes for somewhere warm that is not the home.
      tasks: [Swearing twelve children to silence, Sharing out sweets without a war, Roofing with pallets]
  BJ:
    declared-dead:
      text: piano tuner, officially dead for six years
      age: adult+
      dress: Carries a death certificate in a plastic sleeve, soft from being shown to people.
      quote: I can't get a bank card or a dentist. On the other hand, try giving me a parking ticket.
      secret: Has stopped trying to be declared alive, having found that the dead are never suspects, and has been settling old scores by night.
      hook: Has learned that the death certificate was bought and paid for by {person}. Asks the heroes to find out who is in the grave.
      tasks: [Living without leaving a record, Outwaiting any receptionist, Paying in cash]
    coma-waker:
      text: patient who woke after nineteen years
      age: adult+
      figure: Thin-limbed and unsteady, with a soft voice and a face that has missed all weather.
      dress: Wears the height of fashion from two decades ago, kept all this time in a hospital locker.
      quote: Everyone's so old, and you all keep stroking those little tiles.
      secret: Could hear the whole time, including a visitor who came every year to apologise for causing the fall. Never saw the face.
      hook: Would know the voice anywhere. Asks the heroes to throw a welcome-back party and get every guest talking.
      tasks: [Recognising a voice years later, Lying perfectly still, Rewinding a cassette]
    canoe-returner:
      text: quiet lodger who only goes out after dark
      age: adult+
      tags: [drowning]
      dress: Wears a hat pulled low, plain-glass spectacles and clothes with the labels cut out.
      quote: No photographs, thanks. And could we talk a bit further from the window?
      secret: Faked a drowning for the insurance, and has crept back to live opposite the family. The partner who was to share the money has kept it.
      hook: The partner has found out, and has realised that nobody can be charged with killing the dead. Asks the heroes for protection.
      tasks: [Vanishing from a room unnoticed, Watching through net curtains, Paddling a kayak]
    dead-rocker:
      text: rock legend widely assumed to be dead
      age: adult+
      dress: Wears leather trousers older than the heroes, and dark glasses against the fridge light.
      quote: I've been dead three times, twice in Hamburg. It's very restful.
      secret: Has been paid by the record company to stay out of sight, because the tribute albums sell so well. Has now recorded twelve new songs.
      hook: The company would now prefer its star really dead. Hires the heroes as bodyguards for a comeback gig, to be played by {deadline}.
      tasks: [Surviving what would kill a horse, Holding one note for a minute, Sleeping until dusk]
    cemetery-keeper:
      text: resident caretaker of the old city cemetery
      age: adult+
      tags: [confinement]
      dress: Wears a black overcoat gone green at the shoulders, and smells of cold earth and mints.
      quote: We shut at dusk. That's for visitors. The rest of us please ourselves.
      secret: Was left for dead in an open grave thirty years ago by three business partners, and took the job in order to bury each of them.
      hook: Two have died of natural causes, but the third is emigrating. Asks the heroes to bring that one to the gates by {deadline}, just for a talk.
      tasks: [Appearing silently at an elbow, Finding any grave in the dark, Scrubbing lichen]
    river-survivor:
      text: teenager who was dead for forty minutes
      age: young-adult
      tags: [drowning]
      dress: Wears a medical bracelet and three jumpers, and is still cold to shake hands with.
      quote: No, there wasn't a tunnel. Everyone looks so disappointed.
      secret: Remembers nothing of being dead, but the family's bestselling book describes heaven in detail. Does remember who was on the riverbank and walked away.
      hook: That person has bought a front-row ticket for the book tour. Asks the heroes to take the seats on either side.
      tasks: [Staying calm when everyone screams, Taking a pulse, Signing books]
    sheet-ghost:
      text: child who has been a ghost since Halloween
      age: kid
      tags: [bereavement]
      figure: A small, solemn shape with a muffled voice and a sniff.
      dress: Wears a bedsheet with eyeholes, over school uniform, by arrangement with the head.
      quote: You can't see me. But if you could, I'd like a biscuit.
      secret: Is staying a ghost in order to meet Grandad. While haunting his empty house, watched an aunt take a paper from the clock and burn half of it.
      hook: Has the other half, which says WILL, and wants to know who Will is. Shows the heroes.
      tasks: [Being forgotten in a room, Moaning down a pipe, Eating under a sheet]
