genre: modern
role:
  AS:
    lifeboat-cox:
      text: plumber and volunteer lifeboat coxswain
      age: adult
      tags: [drowning]
      dress: Wears work overalls with a pager on the collar, and boots that are never laced.
      quote: If this beeps, I'm gone, and you keep your thumb on that pipe.
      secret: Has been called out three times to the same empty patch of sea, and has realised that smugglers unload in the harbour whenever the lifeboat leaves.
      hook: Must answer the next call regardless. Asks the heroes to stay behind on the quay and watch.
      tasks: [Steering up to a wreck in a gale, Dressing at a run, Bleeding a radiator]
      traits: [bold, afloat]
    have-a-go:
      text: shelf stacker who famously tackled a gunman
      age: adult+
      dress: Wears a supermarket fleece with a bravery medal pinned where the name badge goes.
      quote: I didn't think. People keep saying that like it's a compliment.
      secret: Visits the gunman in prison every month, and has learned that the shop's manager staged the raid to silence a cashier who had noticed money missing.
      hook: Asks the heroes to be in the shop on Thursday night, when the manager has arranged for that cashier to work late, alone.
      tasks: [Flooring someone with a tin, Moving while others freeze, Filling a shelf in seconds]
      traits: [bold, humble, lowly]
    search-leader:
      text: postal worker who leads every search party
      age: adult+
      tags: [harm-to-children]
      dress: Wears shorts in all weathers, with a torch and a foil blanket in the mailbag.
      quote: They've called off the search till morning. I haven't. Have you got boots?
      secret: Found a missing girl on the moor last spring, learned that she was fleeing a violent stepfather, and has hidden her in a shut-up cottage ever since.
      hook: Offers to lead the searchers the wrong way tonight, if the heroes will move the girl to {town}. Her stepfather has hired a drone.
      tasks: [Finding someone after all hope is gone, Knowing every back gate, Folding a wet map]
      traits: [bold, gentle, roaming]
    air-ambulance:
      text: air ambulance pilot who never turns back
      age: adult+
      dress: Wears an orange flight suit, with a charity collecting tin clipped to the belt.
      quote: The forecast says no. But it's never met the patient.
      secret: Has flown three rescues in forbidden weather and logged them as engine tests. A mechanic has copied the true records.
      hook: Must buy the mechanic's silence by flying a fugitive across the Channel at night. Asks the heroes to come along, dressed as medics.
      tasks: [Landing on a roundabout in fog, Spotting power lines, Shaking a collecting tin]
      traits: [bold, roaming]
    ladder-veteran:
      text: firefighter who always goes back in
      age: adult
      tags: [fire]
      dress: Wears a station T-shirt that smells of smoke through any wash, and a watch with a melted strap.
      quote: They said that was everyone. I like to check.
      secret: Is going deaf and hiding it, and last month missed an order to leave a burning warehouse. The colleague who came to the rescue is still in hospital.
      hook: Saw petrol cans in the warehouse, but cannot testify without facing a hearing test. Asks the heroes to prove the arson another way.
      tasks: [Searching a room blind, Carrying an adult down a ladder, Cooking for twelve]
      traits: [bold, strong]
    platform-rescuer:
      text: teenager who pulled a stranger off the tracks
      age: young-adult
      dress: Wears a school coat with a scorched hem, and one trainer newer than the other.
      quote: Somebody had to, and I looked round and it was me.
      secret: Saw that the stranger on the tracks was pushed, and has ridden the same train every day since, looking for the attacker's green coat.
      hook: Has found the coat, and means to confront its owner tomorrow, alone if necessary. Tells the heroes which carriage.
      tasks: [Hauling a grown man to safety, Vaulting a ticket barrier, Dodging reporters]
      traits: [bold, humble]
    emergency-caller:
      text: child who once rang the ambulance in time
      age: kid
      dress: Wears a toy stethoscope and a real certificate, laminated, on a ribbon.
      quote: Stay calm and tell me your postcode. I've done this before.
      secret: Has rung for so many ambulances that the operators no longer listen. Really did see a surveyor fall down a shaft at the building site this morning.
      hook: Is setting off with a skipping rope and a torch. Tells the heroes that they can come if they keep up.
      tasks: [Rolling a grown-up into the recovery position, Giving clear directions, Applying too many plasters]
      traits: [bold]
  2S:
    struck-off:
      text: struck-off doctor living on a narrowboat
      age: adult+
      dress: Wears a once-good coat tied with mooring rope, and reading glasses mended with surgical thread.
      quote: I'm not allowed to tell you that's infected. So I'm just telling you to sit down and bite on this.
      secret: Was struck off for a fatal overdose given by a junior, who now runs the hospital. The original drug chart is {hidden}.
      hook: Asks the heroes to come aboard as witnesses. The former junior is ill, and has crept down the towpath to be treated in secret. The fee is a signed confession.
      tasks: [Diagnosing from across a canal, Stitching by torchlight, Steering through a tunnel in the dark]
      traits: [poor, afloat, lettered]
    herb-seller:
      text: herbalist banned from the farmers' market
      age: adult+
      tags: [murder]
      dress: Wears a mouldering poncho, with a curved knife on a string and a basket under a cloth.
      quote: You signed the petition against me. I remember the handwriting. What is it now, a rash?
      secret: Was blamed when foxglove in a tonic killed a customer, but knows that someone else added it. Has shown the foxglove patch to nobody but {person}.
      hook: Has found the patch freshly picked. Grudgingly asks the heroes to find out who is to be poisoned next.
      tasks: [Naming a poison from the symptoms, Finding healing herbs on a roundabout, Drying nettles]
      traits: [shunned, solitary]
    sacked-chemist:
      text: former drug company chemist, now keeping bees
      age: adult+
      dress: Wears a bee veil to answer the door, and a lab coat gone yellow with pollen.
      quote: Twenty years I gave to helping people. It's out of my system now. Mind the hives.
      secret: Uses the shed to brew a heart drug that the company shelved as unprofitable, and posts it in honey jars to nine families.
      hook: Has run out of a catalyst that is kept only in the company's laboratory. Hands the heroes an expired pass and a map, without saying please.
      tasks: [Making a medicine from garden supplies, Spotting the lies in a patent, Taking a swarm]
      traits: [solitary, lettered]
    last-resident:
      text: last resident of a demolished street
      age: adult+
      tags: [harm-to-children]
      dress: Wears a dressing gown and a hard hat, with sprigs of yarrow drying in the belt.
      quote: You all voted to flatten my street. Now you've got a rash, and suddenly you want my ointment.
      secret: Grows herbs in the rubble, and knows from their blackened roots that the ground is poisoned. Has let the developer build a nursery school on it, out of spite.
      hook: Has seen the children's coat pegs going up, and relented. Shoves a jar of soil at the heroes and tells them to get it tested by {deadline}.
      tasks: [Reading soil from its weeds, Mixing a poultice that works, Seeing off surveyors]
      traits: [solitary, bold]
    marsh-vet:
      text: wildlife rescuer who lives beyond the marsh
      age: adult+
      tags: [animal-harm]
      dress: Wears waders and a hooded jumper full of beak holes, with a duckling asleep in the hood.
      quote: If it's got feathers, bring it in. If it's got a surname, there's a hospital.
      secret: Dug a bullet out of a stranger last week, using swan anaesthetic, and is keeping the patient locked in the otter pen for being rude.
      hook: Tells the heroes to take the patient away by boat. Two cars have been waiting at the end of the causeway since dawn.
      tasks: [Dosing any creature by eye, Crossing mudflats at night, Holding a swan]
      traits: [solitary, bold]
    excluded-pupil:
      text: expelled pupil with a greenhouse and a grudge
      age: young-adult
      dress: Carries a potted tomato plant everywhere, tied to its cane with the old school tie.
      quote: Oh, now you want someone who's good at chemistry.
      secret: Was expelled for poisoning the whole staff room, but can prove that the cause was a leaking boiler, and that the head knew. The fume readings are {hidden}.
      hook: Knows that the boiler goes back on for the exams. Would like to be begged for help, but will settle for the heroes sneaking in with a gas detector.
      tasks: [Distilling things in a kettle, Reviving a dead houseplant, Ignoring the doorbell]
      traits: [shunned, solitary]
    potion-child:
      text: uninvited child who makes potions behind the bins
      age: kid
      dress: Wears a witch's hat from a pound shop, and carries a jam jar of brown sludge.
      quote: It's mostly puddle. You can't have any, because you weren't nice first.
      secret: Cursed a neighbour with a potion, over a burst football, and believes that this is why men in a van took the neighbour away that night.
      hook: Has made the antidote. Needs the heroes to find out where the van went, and has drawn its logo in crayon.
      tasks: [Knowing which berries are bad, Giving a really worrying stare, Stirring with a stick]
      traits: [shunned, believing]
  3S:
    tax-inspector:
      text: tax inspector who makes house calls
      age: adult+
      dress: Wears a sympathetic cardigan, and sets a small calculator on the table like a gift.
      quote: What a lovely boat. And all on nine thousand a year.
      secret: Lets off one struggling cheat every year. The lucky ones have found each other and formed a club.
      hook: Is being blackmailed by the club to let off a very rich new member by {deadline}. Asks the heroes to dig up some dirt on the club's president.
      tasks: [Deducing an income from a dustbin, Finding the second till, Admiring a conservatory]
      traits: [shrewd, lettered]
    cross-examiner:
      text: barrister famous for cross-examination
      age: adult+
      dress: Wears court bands under a cycling jacket, and carries a wig in a biscuit tin.
      quote: I'm sure it's me being slow. Would you take us through Tuesday just once more?
      secret: Destroyed a truthful witness so thoroughly that a violent client walked free. The client sends a hamper every Christmas.
      hook: Asks the heroes to find the witness before the client does. This year's hamper held a note asking for her address.
      tasks: [Leading a liar gently into a trap, Letting a silence run, Reading a brief at a red light]
      traits: [shrewd, bold, lettered]
    lie-tester:
      text: lie detector operator for hire
      age: adult+
      dress: Wears a short-sleeved shirt, and carries a steel case trailing rubber tubes.
      quote: Just relax. That's interesting, I haven't switched it on yet.
      secret: Has known for six years that the lie detector is broken. Gets confessions by frowning at it, and guesses the rest.
      hook: Guessed wrong about {person}, whom {group} now believe to be an informer. Begs the heroes to find the real one by {deadline}.
      tasks: [Getting a confession before the test, Seeing a pulse in the neck, Untangling wires]
      traits: [deceitful]
    vetting-officer:
      text: vetting officer for government jobs
      age: adult+
      dress: Wears a comfortable brown suit, and brings a packet of biscuits to every interview.
      quote: Nothing you say will shock me. Your mother has already told me most of it.
      secret: Cleared {official} despite a year missing from the file, because the interview was such a pleasure. Has since heard that the year was spent in prison.
      hook: Cannot reopen the file without being ruined. Sends the heroes to {town} with a photograph and six questions.
      tasks: [Finding the gap in a life story, Getting old friends to gossip, Writing without looking down]
      traits: [lettered]
    army-questioner:
      text: retired army interrogator who teaches interview skills
      age: adult+
      tags: [torture]
      dress: Wears a pressed shirt with no pattern, and always takes the chair with its back to the window.
      quote: Tell me your greatest weakness. No, that's the one you brought. I'll wait.
      secret: Ran a torture cellar overseas that officially never existed. A new student on the evening course was once a prisoner there, and has said nothing yet.
      hook: Has agreed to give that student a private lesson. Asks the heroes to wait outside, and to stay there whatever they hear.
      tasks: [Getting a confession without raising a hand, Noticing what someone nearly said, Improving a CV]
      traits: [shrewd, grave]
    elder-sibling:
      text: elder sibling who always gets the truth
      age: young-adult
      dress: Wears a hoodie with the strings pulled level, and holds somebody else's unlocked phone.
      quote: I'm not going to tell Mum. I just want to hear you say it.
      secret: Grilled a little brother for three hours until he confessed to stealing a charity tin, and has since found that he was covering for {person}.
      hook: Asks the heroes to look like police and sit in while the real thief is questioned. Otherwise the brother will be charged by {deadline}.
      tasks: [Bluffing about what is already known, Blocking a bedroom door, Finding a diary]
      traits: [bold, shrewd]
    why-child:
      text: child who will not stop asking why
      age: kid
      dress: Wears a detective's hat from a dressing-up box, and carries a torch for shining at people.
      quote: But why? But why? But you said before you were at the dentist.
      secret: Questioned the babysitter until she admitted copying house keys for her burglar boyfriend. Is being paid in late bedtimes to keep quiet.
      hook: Has just realised that home is next on the burglar's list. Asks the heroes whether burglars take rabbits.
      tasks: [Wearing down any adult, Remembering what was said last time, Finding presents before birthdays]
      traits: [loud, shrewd]
  4S:
    penthouse-heir:
      text: trust fund heir who rarely leaves the penthouse
      age: adult+
      figure: Soft-handed and indoor-pale, with heavy eyelids and a voice halfway to a yawn.
      dress: Wears a bathrobe from a grand hotel, and a watch worth a row of houses.
      quote: I had a job once. It was a Tuesday, I think.
      secret: Pays a firm to stage surprises, such as muggings and car chases, just to feel something. Cancelled the contract a month ago, but the attacks have not stopped.
      hook: Asks the heroes, with real interest, whether they are today's attack. If not, offers {sum} to find out who has taken over.
      tasks: [Getting anything delivered at any hour, Telling vintages apart, Lounging on any furniture]
      traits: [rich, idle, shut-in]
    sleeping-peer:
      text: hereditary peer who attends for the lunches
      age: adult+
      tags: [murder]
      dress: Wears a grandfather's suit, a great-uncle's shoes and a little of today's soup.
      quote: I'm told I made a speech in the nineties. I do hope I was against it.
      secret: Lends a parliamentary pass to a charming acquaintance who settles the bar bills. Has never asked what the pass is used for.
      hook: Has learned that the pass is in a dead man's pocket at {place}. Asks the heroes to get it back before the police search him.
      tasks: [Knowing everybody's godparent, Dozing with an attentive look, Passing the port]
      traits: [idle, careless]
    lottery-winner:
      text: lottery winner who has run out of ideas
      age: adult+
      dress: Wears a designer tracksuit, and carries keys to cars that have never been out in the rain.
      quote: I've got a cinema and a lake. Do you want to come round? Anyone?
      secret: Won with the works syndicate's numbers, and told the others that the ticket had not been bought that week. The dated slip is {hidden}.
      hook: Wants to give six old workmates a million each without their asking why. Hires the heroes to arrange six believable strokes of luck.
      tasks: [Buying a restaurant to get a table, Spotting a begging letter unopened, Driving a ride-on mower]
      traits: [rich, idle, deceitful]
    early-exit:
      text: app founder who retired at twenty-six
      age: adult
      tags: [addiction]
      dress: Wears a plain grey T-shirt that cost four hundred pounds, and a ring that measures sleep.
      quote: I've done space, more or less. It's a lot of waiting.
      secret: Staked the private messages of nine million users on a drunken hand of poker, and lost. Still has the password.
      hook: Must hand the messages to the winner by {deadline}. Asks the heroes to sit in on a rematch, and cheat.
      tasks: [Getting a billionaire to ring back, Ordering what is not on the menu, Abandoning a hobby]
      traits: [rich, idle, careless]
    party-fixture:
      text: society guest who has not paid since school
      age: adult+
      dress: Wears last night's evening clothes, with a cloakroom ticket in every pocket.
      quote: One doesn't live anywhere. One stays.
      secret: Woke under the wrong bed at a country house party, and heard {official} and the host agree to frame {person} for fraud.
      hook: Has had only one invitation since, from that same host, to go shooting. Asks the heroes to come along as staff.
      tasks: [Stretching a weekend to a month, Recalling who has fallen out, Opening champagne quietly]
      traits: [idle, sociable, poor]
    fifth-school:
      text: boarder already expelled from four expensive schools
      age: young-adult
      dress: Wears a tailcoat with a burn in it, and the ties of four previous schools as a belt.
      quote: Do tell someone. Daddy will only give them another library.
      secret: Crashed a teacher's car, and let a scholarship pupil be blamed. Is annoyed to find that the guilt will not wear off.
      hook: Hires the heroes to make a confession stick. The family lawyer has hushed up two already.
      tasks: [Talking down to a police officer, Getting out of a locked dormitory, Packing a trunk at short notice]
      traits: [rich, careless]
    hotel-child:
      text: child who lives in a five-star hotel
      age: kid
      tags: [harm-to-children]
      dress: Wears a tiny tailored coat, and carries a key card in place of a teddy.
      quote: I don't know how to do shoes. There's usually a person.
      secret: Has not seen either parent for four months, and the hotel bill is unpaid. The maids hide their guest from the manager, in a different room each night.
      hook: Offers the heroes {valuable} to go to {town} and remind the parents that they have a child.
      tasks: [Summoning staff with an eyebrow, Riding the service lifts, Ordering ice cream in French]
      traits: [rich]
  5S:
    container-hand:
      text: deckhand on the container ships
      age: adult+
      tags: [confinement]
      dress: Wears an orange boiler suit, with the names of ports tattooed down both forearms.
      quote: I've been round the world thirty times and I've seen the same car park.
      secret: Heard knocking from a container in mid-ocean, reported it, and was told to turn up the radio. Has had the container's number tattooed on one arm.
      hook: Has spotted the same container on the quay, booked out again. Asks the heroes to find out by {deadline} who is filling it.
      tasks: [Lashing cargo in a typhoon, Haggling in any port, Chipping rust]
      traits: [afloat, roaming, lowly]
    trawler-skipper:
      text: last trawler skipper in the harbour
      age: adult+
      dress: Wears a jumper darned with net twine, and a gold earring to pay for the funeral.
      quote: That's nothing. I once caught a submarine, and they had to ask for it back.
      secret: Netted a bale of cannabis belonging to {group}, and is keeping it under a lobster buoy while thinking about the boat's mortgage.
      hook: Needs a crew of strangers to help move the bale tonight, as its owners are hauling up every buoy along the coast.
      tasks: [Finding fish without sonar, Steering home in fog, Gutting fish while chatting]
      traits: [afloat, poor]
    cruise-singer:
      text: cruise ship entertainer, ashore between sailings
      age: adult+
      tags: [murder]
      dress: Wears a spangled jacket under a crew anorak, and stands braced for a swell.
      quote: I finished the second verse at forty degrees of tilt. The piano left during the first.
      secret: Has seen the same passenger sail five times, with five different elderly companions, and come home alone each time.
      hook: Offers to get the heroes aboard as a novelty act. The passenger has booked again, this time with {person}.
      tasks: [Keeping a lounge calm in a storm, Remembering six hundred names, Leading a conga]
      traits: [afloat, roaming]
    yacht-deliverer:
      text: skipper who delivers other people's yachts
      age: adult+
      dress: Wears salt-bleached shorts and a millionaire's cast-off jacket, with a swallow inked on each hand.
      quote: Nineteen days alone, and a whale followed me for twelve. We still think about each other.
      secret: Was paid to sink a yacht for the insurance and could not bear to. It is up a creek near {town}, repainted.
      hook: Has found bullet holes behind the cabin panelling, and doubts that the sinking was about insurance. Asks the heroes to come and look.
      tasks: [Crossing an ocean single-handed, Sleeping in twenty-minute bites, Splicing a mooring line]
      traits: [afloat, roaming]
    submariner:
      text: retired submariner who runs the boating lake
      age: adult+
      tags: [drowning]
      dress: Wears a white roll-neck, has a blurred dolphin tattoo, and ducks through every doorway.
      quote: I can't tell you where I've been. But did you know that pack ice creaks, when you're under it?
      secret: Smuggled home a page of the log, proving that the submarine dragged down a local fishing boat. The page is {hidden}.
      hook: Asks the heroes to get the page to the skipper's dying widow, past the two men whom the navy has posted at her bedside.
      tasks: [Naming an engine by its sound, Living for months in a cramped space, Calling in pedalos]
      traits: [afloat]
    sea-cadet:
      text: sea cadet with one voyage and many stories
      age: young-adult
      dress: Wears a cap at a forbidden angle, and has an anchor tattoo, redrawn daily in biro.
      quote: You wouldn't understand unless you'd been to the Isle of Man.
      secret: Left the night watch to be sick, and saw the training ship's mate passing crates of cigarettes down to a speedboat. Nobody believes the story.
      hook: Has been put on night watch for next week's voyage, alone with the mate. Begs the heroes to follow in anything that floats.
      tasks: [Climbing a mast in the dark, Tying a bowline behind the back, Polishing boots]
      traits: [afloat, vain]
    canal-child:
      text: child who has always lived on a boat
      age: kid
      dress: Wears a life jacket faded nearly white, and has transfer tattoos up both arms.
      quote: I've been to nine schools and through a mountain. Why doesn't your house go anywhere?
      secret: Goes magnet fishing off the stern, and has pulled up a cash box holding a pistol and {keepsake}. Keeps it under the bunk.
      hook: Offers the heroes a ride as far as the tunnel, to get a look at the man who has followed the boat ever since the box came up.
      tasks: [Steering through a tunnel, Lassoing a bollard, Telling ducks apart]
      traits: [afloat, roaming]
  6S:
    house-historian:
      text: researcher of the history of people's houses
      age: adult+
      dress: Wears a cardigan with archive dust on both elbows, and cotton gloves in the pocket.
      quote: Somebody's died in every house, dear. Yours is just unusually recent.
      secret: Has found that one ordinary semi has changed hands nine times between people who never existed. The notes are {hidden}.
      hook: Asks the heroes to pose as buyers and measure the cellar, which looks shorter than on the plans. The house is on the market again.
      tasks: [Tracing a deed through two centuries, Dating wallpaper, Threading microfilm]
      traits: [lettered, careful]
    tv-historian:
      text: television historian who walks towards the camera
      age: adult+
      dress: Wears a trademark scarf and a leather jacket, with a microphone pack still clipped on.
      quote: And it was here, on this very spot, or one like it, that everything changed.
      secret: Built a career on a wartime diary, and has since met the pensioner who forged it in 1988 for a bet.
      hook: Must vouch for a second volume by {deadline}, or be exposed. Asks the heroes to find out what else would buy the pensioner's silence.
      tasks: [Making a car park sound momentous, Reading old handwriting aloud, Pointing at ruins]
      traits: [lettered, vain, striking]
    inquiry-archivist:
      text: archivist to a very long public inquiry
      age: adult+
      dress: Wears a numbered pass, renewed fourteen times, and a rubber thimble.
      quote: I can tell you what everyone knew and when. Getting anyone to care is another department.
      secret: Has found a memo, buried by the inquiry's own chair, proving that ministers knew the dam would burst. Has hidden it in a box marked Catering.
      hook: Gives the heroes the box number and the name of the shredding firm. Every paper that the inquiry has not cited is to be pulped by {deadline}.
      tasks: [Rebuilding a day minute by minute, Reading words that have been blacked out, Lifting boxes safely]
      traits: [lettered, careful]
    gangland-author:
      text: author of paperbacks about old gangland
      age: adult+
      tags: [murder]
      dress: Wears a dead villain's overcoat, bought at auction, with a pen clipped in the bullet hole.
      quote: They were lovely to their mothers. It's chapter one in all my books.
      secret: Made up the site of a gangland grave to fill a chapter. The police dug there last week and found a body, two years dead.
      hook: Is now a suspect. Asks the heroes to work through the short list of people who bought the book.
      tasks: [Getting old villains talking, Naming everyone in a funeral photograph, Selling books from a car boot]
      traits: [lettered]
    obituarist:
      text: writer of obituaries for the city paper
      age: adult+
      tags: [murder]
      dress: Wears funeral black every day, to save time, and carries a box of index cards.
      quote: I've had you on file for years. Do try to do something for the last paragraph.
      secret: Has three times been sent anonymous notes on somebody's life, a week before that person died. Used them, because they were so well researched.
      hook: Has received a fourth set of notes, concerning {person}. Asks the heroes to keep the subject alive.
      tasks: [Summing up a life by teatime, Hearing what a family leaves out, Choosing a kind euphemism]
      traits: [lettered]
    coursework-sleuth:
      text: history student with runaway coursework
      age: young-adult
      dress: Carries a rucksack dragged down with library books, and has coloured tabs stuck to one sleeve.
      quote: It was meant to be two thousand words. Did you know this street used to have a number thirteen?
      secret: Has proved from parish records that the town's richest family never owned the land it has been selling. The register is {hidden}, and overdue.
      hook: Has been offered a surprise scholarship in {town}, on condition of changing topic. Asks the heroes whether that is normal.
      tasks: [Finding the source nobody checked, Interviewing great-grandparents, Formatting footnotes]
      traits: [lettered, busy]
    capsule-keeper:
      text: author of the street's history, in felt pen
      age: kid
      dress: Carries a stapled book with a price on it, and wears a pencil on a string.
      quote: That was in the olden days, when I was four. It's fifty pence if you want the rest.
      secret: Draws the street every day from a bedroom window, and sells copies. Page nineteen shows a neighbour up a ladder at number six, on the night it was burgled.
      hook: Offers the heroes a private look at the original drawings. The neighbour has bought every copy, and keeps asking who else has seen page nineteen.
      tasks: [Recalling what happened on any day, Drawing a recognisable van, Stapling straight]
      traits: [careful]
  7S:
    cage-fighter:
      text: cage fighter known for one choke
      age: adult
      figure: Compact and thick-necked, with cauliflower ears and forearms like mooring rope.
      dress: Wears sponsors' logos from neck to ankle, mostly a local tyre firm's.
      quote: It doesn't hurt. You just get to the end of the conversation early.
      secret: Has been warned by a doctor that one more blow to the head could kill, and has been winning in the first minute out of pure terror.
      hook: Asks the heroes to find out who has sold the next opponent a way out of the famous choke, and whether the doctor's report was sold too.
      tasks: [Putting anyone to sleep in six seconds, Making weight overnight, Taping hands]
      traits: [strong]
    self-defence:
      text: teacher of self-defence in a church hall
      age: adult+
      dress: Wears a pastel tracksuit, and carries an ordinary umbrella with a worn grip.
      quote: Grab my wrist. No, properly, dear. Now, do you see how you're on the floor?
      secret: Pays one quiet, painful visit to any husband who sends a pupil to class with bruises. The latest turned out to be a police sergeant.
      hook: Wants the heroes to find the sergeant's wife a hiding place in {town} tonight. The sergeant has started following her to class.
      tasks: [Using an umbrella to floor a mugger, Spotting a hidden injury, Putting away mats]
      traits: [strong, bold]
    stunt-double:
      text: stunt performer who specialises in stairs
      age: adult
      tags: [murder]
      dress: Wears hip pads under a copy of a film star's outfit.
      quote: You've seen me die nine times. I was the back of the head.
      secret: "Knows that a friend's fatal fall on set was no accident: somebody had cut the harness, expecting the star to wear it. Keeps the cut strap {hidden}."
      hook: Gets the heroes hired as extras, to watch who goes near the harness when the scene is shot again this week.
      tasks: [Falling down three flights unhurt, Throwing a punch that just misses, Copying a walk]
      traits: [strong, bold]
    reenactor:
      text: dental hygienist and champion of armoured combat
      age: adult+
      dress: Wears a clinic tunic over spectacular bruises, and carries a golf bag that clanks.
      quote: It's not re-enactment. In re-enactment they know who wins.
      secret: Put on full armour to rout three armed robbers at {place}, then slipped away. The papers are hunting the mystery knight, and so are the robbers.
      hook: Asks the heroes to carry a challenge to the robbers, who have traced the heraldry to the combat club and beaten up the wrong member.
      tasks: [Felling a giant with a shield edge, Running in armour, Knocking out dents]
      traits: [strong, bold]
    old-southpaw:
      text: former boxing champion with a famous left
      age: adult+
      dress: Wears a fine overcoat from the winning years, with the left hand kept in its pocket.
      quote: I only ever had the one punch. But I was never asked for it twice.
      secret: Has learned that the great title win was fixed, and that the opponent lay down for {sum}. Everyone in the corner knew.
      hook: Hires the heroes to find the old opponent in {town} and arrange three honest rounds behind locked doors.
      tasks: [Ending a fight with one hook, Seeing a swing coming, Skipping for an hour]
      traits: [strong]
    fencing-scholar:
      text: fencing prodigy from the wrong end of town
      age: young-adult
      dress: Wears a borrowed white jacket with another name on the back, and supermarket trainers.
      quote: They've all had lessons since they were five. I had three brothers and a car aerial.
      secret: Pays the club's fees by duelling rich students for bets, in a car park, with sharpened blades. Has a stitched cut under the jacket.
      hook: Asks the heroes to act as seconds at a return match, and to seize every phone. The last loser's friends mean to send a film of it to the national selectors.
      tasks: [Lunging before anyone blinks, Reading a feint, Rewiring a foil]
      traits: [strong, bold, poor]
    yellow-belt:
      text: judo yellow belt with one very good throw
      age: kid
      dress: Wears a judo suit to all occasions, with the belt ironed.
      quote: I'm only allowed to use it in emergencies. Could you do an emergency?
      secret: Threw a stranger who was climbing in at the kitchen window, and kept the wallet that fell out. Is afraid of being told off for fighting.
      hook: Asks the heroes to give the wallet back and say sorry. It holds a police identity card.
      tasks: [Toppling an adult by the sleeve, Bowing without giggling, Counting to ten in Japanese]
      traits: [strong]
  8S:
    quiz-captain:
      text: captain of an unbeaten pub quiz team
      age: adult+
      dress: Wears a team polo shirt with nine stars on it, and brings a private pencil.
      quote: It's only a bit of fun. Who told you to write Canberra down before I'd nodded?
      secret: Gets the questions in advance from the quizmaster's bin, and last week also found a floor plan of the building society, with times.
      hook: Cannot go to the police without explaining the bin. Recruits the heroes for the team, to keep an eye on the quizmaster.
      tasks: [Recalling any cup winner or capital, Lip-reading the next table, Disputing half a point]
      traits: [crooked, lettered, sociable]
    pigeon-racer:
      text: pigeon racer with one great rival
      age: adult+
      dress: Wears a brown loft coat with corn in the pockets, and keeps glancing at the sky.
      quote: Six hundred miles she flew, and then sat on the gutter for the four minutes that mattered.
      secret: Hatched the loft's only champion from an egg stolen from the rival, and has forged its pedigree.
      hook: Has been offered {sum} for the bird, subject to a DNA test. Asks the heroes to swap a feather at the laboratory.
      tasks: [Picking a winner in the nest, Reading wind across three counties, Catching a bird one-handed]
      traits: [crooked, deceitful]
    christmas-lights:
      text: owner of the county's brightest Christmas display
      age: adult+
      dress: Wears a flashing jumper and an electrician's tool belt, from September onwards.
      quote: Number forty has got a new reindeer. I'm pleased for them. Hold this ladder.
      secret: Steals power for the display from a supposedly empty house, and has found out that the house is a cannabis farm.
      hook: Asks the heroes to stand guard at the big switch-on. A test of the lights blacked out the house, and three angry men came out.
      tasks: [Wiring ninety thousand bulbs, Walking an icy roof, Untangling anything]
      traits: [crooked, vain]
    ultra-runner:
      text: runner of hundred-mile races
      age: adult
      figure: Pared down to sinew, with a wind-burnt face and knotted calves.
      dress: Wears a vest full of little bottles, and sandals, to air the remaining toenails.
      quote: I came second by four minutes. I lie awake going over each of those minutes.
      secret: Accepted a lift for six miles of a record-breaking run. The driver said nothing then, and has just got in touch.
      hook: Must buy the driver's silence by running a parcel of stolen passports over the hills, avoiding every road. Asks the heroes to shadow the handover.
      tasks: [Running through two nights, Navigating a moor in cloud, Lancing a blister]
      traits: [strong, roaming, deceitful]
    cake-rival:
      text: runner-up in a televised baking contest
      age: adult+
      dress: Wears the programme's apron, with the logo unpicked on legal advice.
      quote: I'm thrilled for her. I've read her book four times, and I've listed the errors.
      secret: Switched off a freezer during the final to spoil the winner's entry, but picked the wrong freezer. A sound engineer has the clip.
      hook: Brings the heroes a cake and a studio pass, and asks them to steal the clip. The engineer wants {sum} by {deadline}, or it airs at the reunion special.
      tasks: [Building a cathedral in gingerbread, Naming a recipe from one bite, Applauding through clenched teeth]
      traits: [deceitful, vain]
    esports-hope:
      text: video game champion, getting old at eighteen
      age: young-adult
      dress: Wears a team jersey, wrist supports and a heated glove between matches.
      quote: There's a thirteen-year-old in Malmö who's nine milliseconds faster. I've got his picture on my ceiling.
      secret: No longer knows which wins were real, having found that the team's manager secretly installs a cheat on the players' machines.
      hook: Wants to play the final without the cheat. Asks the heroes to swap a computer backstage by {deadline}.
      tasks: [Reacting faster than a blink, Predicting an opponent's habits, Sitting for fourteen hours]
    reading-challenge:
      text: three-time winner of the library's reading challenge
      age: kid
      dress: Wears three cardboard medals at once, and walks along reading.
      quote: How many have you read this summer? With chapters?
      secret: Borrowed a book nobody has taken out in years, to boost the total, and found messages pencilled inside. Has been answering them.
      hook: Has been told by the other writer to come to {place} and bring "the merchandise". Asks the heroes what that word means.
      tasks: [Finishing a novel over breakfast, Spelling anything aloud, Dodging lamp posts while reading]
      traits: [lettered, vain]
  9S:
    warehouse-picker:
      text: warehouse picker who obeys a headset
      age: adult
      tags: [harm-to-children]
      dress: Wears a scanner strapped to one wrist, counting down the seconds to the next item.
      quote: Aisle forty, shelf C. Confirmed. Sorry, that wasn't to you. Nothing is, usually.
      secret: Wears the headset home, and has lately been getting instructions there too. Has delivered rope, sleeping pills and false number plates without wondering why.
      hook: Has just been instructed to pick up a stranger's child from school. Stops, for the first time, and asks the heroes if that seems right.
      tasks: [Finding one item among a million, Walking twenty miles indoors, Taping a box in one pass]
      traits: [gullible, busy, lowly]
    personal-assistant:
      text: personal assistant to a very important person
      age: adult+
      dress: Wears whatever the employer approved that morning, and carries a spare of everything in the employer's size.
      quote: My employer is delighted to meet you. I'll find out whether I am.
      secret: Has agreed to take the blame for the employer's car crash, and to serve the sentence, for the usual salary. The dashboard recording is {hidden}.
      hook: Hires the heroes to water the plants for four years, and then, without meaning to, tells them exactly where the recording is.
      tasks: [Anticipating an order by an hour, Rearranging a week's appointments, Standing just out of shot]
      traits: [timid, careful, busy, lowly]
    announcement-voice:
      text: recorded voice of the trains and checkouts
      age: adult+
      dress: Wears soft clothes that never rustle, and a scarf wound twice round the throat.
      quote: I am sorry. For the delay. To your afternoon.
      secret: Signed away all rights to that famous voice, and a computer copy of it is now ringing pensioners and emptying their accounts.
      hook: Asks the heroes to find out who runs the copy. Has just been thanked by an elderly father for ringing him so often lately.
      tasks: [Making a crowd obey calmly, Repeating a phrase identically, Pronouncing every station]
    robot-suit:
      text: sales rep for a famous household robot
      age: adult+
      dress: Wears a spotless company polo neck, and a badge reading ASK ME ABOUT THE FUTURE.
      quote: It is happy to help. I am also happy to help. It is a very happy company.
      secret: Is the robot. Has been inside the shell at every demonstration, and investors have paid millions on the strength of it.
      hook: Begs the heroes to smuggle sandwiches into a locked mansion, where a buyer is about to give the robot a month's trial.
      tasks: [Moving with inhuman smoothness, Going all day without a sneeze, Folding a shirt]
      traits: [deceitful]
    party-loyalist:
      text: party spokesperson who has never left the script
      age: adult+
      dress: Wears a suit chosen by a focus group, with today's three phrases on a card in the cuff.
      quote: Let me be absolutely clear. What people really want to talk about is what I was going to say.
      secret: 'Was sent a confidential memo by mistake, and cannot forget it: the hospital is to close the day after the election.'
      hook: Is unable to say anything unscripted. Asks the heroes to break into party headquarters and add the closure to tomorrow's script.
      tasks: [Answering nothing for twenty minutes, Memorising a briefing in a lift, Nodding behind a leader]
      traits: [careful]
    scheduled-teen:
      text: star pupil timetabled to the quarter hour
      age: young-adult
      dress: Wears an immaculate uniform and a tracking watch, with a violin on the back and a kit bag in front.
      quote: I have free time at ten past four. I've been told that I enjoy it.
      secret: Was given a free hour by a timetable error, and got into a stranger's removal van to see what would happen. Has been helping with burglaries every Thursday since.
      hook: Has learned that the burglars' next address is the family home. Asks the heroes what to do, and gets out a pen.
      tasks: [Passing any examination, Sight-reading a concerto, Eating in a moving car]
      traits: [busy, lettered]
    channel-child:
      text: star of the family's video channel
      age: kid
      tags: [harm-to-children]
      dress: Wears a sponsored outfit with the label facing outwards, and smiles at anything held up like a camera.
      quote: Hi guys! I'm so excited! Was that all right, or shall I be excited again?
      secret: Has been rehearsed by both parents for a faked three-day disappearance, to boost the channel. The hiding place is ready, in a lock-up near {place}.
      hook: Recites the whole tearful homecoming to the heroes a week early, and asks if it gets dark in lock-ups.
      tasks: [Producing any feeling on cue, Unwrapping things slowly, Finding the best light]
      traits: [striking]
  10S:
    bridge-sapper:
      text: army engineer sent wherever it floods
      age: adult
      dress: Wears combat trousers wet to the thigh, and a pencil behind each ear.
      quote: I can give you a bridge by morning or a hole by lunchtime.
      secret: Logged a crate of explosives as used in training, to cover for an old teammate who stole it. Three cash machines have since been blown very professionally.
      hook: Asks the heroes to find the teammate before police marksmen do. There is enough left in the crate for a bank vault.
      tasks: [Bridging a river overnight, Toppling a chimney onto a chosen spot, Filling sandbags]
      traits: [bold, roaming]
    armed-officer:
      text: police firearms officer
      age: adult
      dress: Wears twenty kilos of black equipment, with a child's hair bobble round the radio.
      quote: Nine years I've carried this gun, and mostly I get asked the way to the station.
      secret: Refused an order to fire on a suspect who proved unarmed. The order came from the chief constable, and has vanished from the recording.
      hook: Asks the heroes to get the suspect to safety by Thursday. A more obedient team is being sent on Friday.
      tasks: [Clearing a house in a minute, Telling a phone from a pistol, Waiting in a van]
      traits: [bold, strong]
    contractor:
      text: private military contractor, home on leave
      age: adult
      tags: [murder]
      dress: Wears sand-coloured everything, and sits where both doors can be seen.
      quote: It's the same war I did before, but now there's dental.
      secret: Guarded a mine abroad on the day that twelve strikers were shot, and kept the helmet camera footage. The contract forbids ever mentioning it.
      hook: Is being posted abroad early, with no return flight booked. Gives the heroes the footage, to publish if they hear nothing by {deadline}.
      tasks: [Getting a convoy through an ambush, Bribing a checkpoint, Packing in the dark]
      traits: [bold, strong, roaming]
    quartermaster:
      text: quartermaster sergeant at the local barracks
      age: adult+
      dress: Wears a uniform with knife-edge creases, and the only really good boots in the battalion.
      quote: Stores are for storing. If they were for issuing, they'd be called issues.
      secret: Has found that the new body armour stops nothing, and has been losing it in the paperwork so that it cannot be sent out.
      hook: Asks the heroes to help hijack a lorryload of the old armour, which works, before the battalion flies out next week.
      tasks: [Obtaining anything by Tuesday, Counting a shelf at a glance, Sizing feet by eye]
      traits: [careful]
    reservist:
      text: primary teacher and army reservist
      age: adult
      dress: Wears camouflage trousers with glitter in the seams, and a whistle that serves for both jobs.
      quote: I'll wait. It's your own ambush you're wasting.
      secret: Promised to look after a dead comrade's brother, and has been paying off his debts to {group}. They now want weapons training instead of money.
      hook: Has been called up, and leaves in a week. Asks the heroes to keep the brother safe.
      tasks: [Leading a patrol through a town, Getting thirty people into a line, Cleaning a rifle]
      traits: [bold]
    standard-bearer:
      text: retired sergeant major who runs the veterans' club
      age: aged
      dress: Wears a regimental blazer, and carries a walking stick tucked level under one arm.
      quote: I am not shouting. When I shout, the car alarms will let you know.
      secret: Is hiding a young deserter in the club's skittle alley, after forty years of calling such people cowards. The deserter's kit is behind the beer barrels.
      hook: Orders the heroes to get the deserter to {town}, unseen, before the military police hold their annual dinner in the skittle alley.
      tasks: [Halting a brawl with one word, Drilling civilians into a squad, Putting a mirror shine on boots]
      traits: [bold, loud]
    battlefield-guide:
      text: old paratrooper who leads battlefield coach tours
      age: aged
      dress: Wears a faded maroon beret, and carries a furled umbrella for the party to follow.
      quote: Forty minutes here, including the gift shop. It took us three days.
      secret: Ran away in battle, and wears the medal earned by a friend who stayed and was called the coward. The true report is {hidden}.
      hook: Asks the heroes to fetch the one other survivor from {town}, before the friend's granddaughter joins the next tour with her questions.
      tasks: [Seeing where an ambush would be, Outwalking people half as old, Counting heads onto a coach]
      traits: [deceitful, roaming]
    army-recruit:
      text: junior soldier on a first weekend's leave
      age: young-adult
      tags: [harm-to-children]
      dress: Wears a new beret at a much-practised angle, and a civilian jacket that no longer fits.
      quote: They shout, but it's three meals and nobody sells your bed.
      secret: Has sworn with the whole platoon that a recruit's injuries came from a fall, but filmed the corporal giving the beating. The phone is {hidden}.
      hook: Is due back by {deadline}, and there is to be a kit search. Asks the heroes to decide what happens to the phone.
      tasks: [Marching all night with a load, Stripping a weapon blindfolded, Ironing a bed]
      traits: [strong, poor, lowly]
    forces-child:
      text: forces child, in charge until Mum gets back
      age: kid
      dress: Wears a cut-down combat jacket, and two watches, one set to desert time.
      quote: I was told to look after everybody. That includes you now. Stay behind me.
      secret: Patrols the married quarters at night, and has logged a van taking ammunition out through the back fence every Sunday. The driver is the nice welfare officer.
      hook: Has prepared an ambush with foam darts and marbles. Informs the heroes that they are the reinforcements.
      tasks: [Crawling unseen across a lawn, Using the phonetic alphabet, Crossing off a calendar]
      traits: [bold]
  JS:
    location-scout:
      text: chief location scout for a film studio
      age: adult+
      dress: Wears a many-pocketed waistcoat, with a compass for finding where the sun will be.
      quote: I need Moscow, the moon and a nice kitchen, all within an hour of the ring road.
      secret: Photographed a derelict hospital for a thriller, and found one ward clean, powered and occupied. The pictures are {hidden}.
      hook: Asks the heroes to come for a second look at the ward, before the delighted director arrives with eighty crew.
      tasks: [Persuading any owner to open up a building, Remembering every view in the county, Parking forty lorries]
      traits: [roaming]
    polar-leader:
      text: Antarctic base commander, home for the summer
      age: adult+
      dress: Wears shorts in all weathers, and has a goggle-shaped tan.
      quote: Sorry, I'm staring. You're the thirteenth person I've seen this year.
      secret: Was ordered to survey for oil under cover of counting penguins, found plenty, and reported none. The true readings are {hidden}.
      hook: Asks the heroes to get to {town} and stop a former teammate from selling a copy of the readings to an oil company.
      tasks: [Leading a party through a whiteout, Keeping the peace through a polar winter, Rationing chocolate]
      traits: [bold, roaming]
    sewer-surveyor:
      text: leader of the water company's sewer survey
      age: adult+
      tags: [confinement]
      dress: Wears thigh waders and a gas alarm, and is given plenty of room on buses.
      quote: There are nine rivers under this city, and I've been the first up three of them.
      secret: Lost a crew member for six hours in an unmapped branch. He came back with dry boots and {sum}, and will not say a word.
      hook: Wants to explore the branch before head office has it bricked up, and has spare waders in the heroes' sizes.
      tasks: [Naming the street overhead, Sensing a storm surge coming, Lifting a manhole cover]
      traits: [bold]
    airline-captain:
      text: airline captain who tries out new routes
      age: adult+
      dress: Wears four gold stripes and a cardigan, and tows a case covered in unfamiliar airport tags.
      quote: There's a goat on the runway and the fuel comes by canoe. I've recommended it for families.
      secret: Brought a mechanic's family home in the crew bunks from a country that was closing its borders, and left them off the manifest.
      hook: Asks the heroes to trace one of those passengers, who has turned out to be no relation of the mechanic, and has vanished into the city.
      tasks: [Landing without a control tower, Sounding bored in an emergency, Beating jet lag]
      traits: [bold, roaming]
    aid-scout:
      text: advance team leader for a disaster charity
      age: adult+
      dress: Wears a charity waistcoat bleached by the sun of three continents, and keeps a packed bag within reach.
      quote: I get there first and count things. Where's your water, and who do people really listen to?
      secret: Got an aid convoy through by promising a warlord's son a place at an English university, and had no power to offer one.
      hook: Asks the heroes to find or fake a university by {deadline}. The son has arrived, with luggage and two bodyguards.
      tasks: [Sizing up a ruined town by dusk, Finding a bridge that will hold, Working a satellite phone]
      traits: [bold, roaming]
    urban-explorer:
      text: leader of a crew who explore empty buildings
      age: young-adult
      tags: [fire]
      dress: Wears a head torch over a rolled-up balaclava, and trousers ripped by many fences.
      quote: We take nothing and break nothing. Step where I step. Only the carpet's holding that floor up.
      secret: Picks the crew's targets from a list sent by a generous online fan. Each building has burned down within a month of the crew filming it.
      hook: Has found people sleeping in the next building on the list. Asks the heroes to help set a trap for the fan.
      tasks: [Finding the one loose board, Judging a rotten staircase, Outrunning security]
      traits: [bold, roaming]
    bus-pass:
      text: young navigator with a free bus pass
      age: kid
      dress: Wears a cagoule with a route map in the pocket, coloured in as far as conquered.
      quote: I've been to the end of the 41. There's a horse.
      secret: Rides the bus routes for an elderly neighbour, looking for the green front door of the man who stole her savings. Has just found it.
      hook: Asks the heroes to catch the bus and reach the green door first. The neighbour wept at the news, then sent for a taxi and a hammer.
      tasks: [Finding a way home from anywhere, Befriending drivers, Getting the front seat upstairs]
      traits: [roaming]
  QS:
    meter-reader:
      text: meter reader who is let in everywhere
      age: adult+
      dress: Wears a company anorak and a torch on a cord, with cellar dust on one shoulder.
      quote: Under the stairs, is it? Don't tidy. I never notice anything.
      secret: Has spent years reporting on six households to an intelligence officer, and has just rung the agency and learned that no such officer exists.
      hook: Is due to meet the supposed officer tomorrow at {place}. Asks the heroes to follow whoever turns up.
      tasks: [Counting a house's occupants from its dials, Hearing through a cupboard wall, Getting past dogs]
      traits: [roaming, gullible]
    dog-walker:
      text: dog walker to the embassy district
      age: adult+
      dress: Wears six leads on a climbing belt, and a jingling ring of other people's door keys.
      quote: Nobody looks at the person. I could be anyone, couldn't I, Biscuit?
      secret: Fits the dogs' collars with microphones for a foreign government, and changes the batteries in the park.
      hook: Offers the heroes a startling reward to find a lost spaniel, whose collar holds a week's recordings of {official}.
      tasks: [Sizing up a household from its hallway, Remembering alarm codes, Controlling six dogs at a duck pond]
      traits: [deceitful, forgettable, roaming]
    mystery-shopper:
      text: market researcher with a forgettable face
      age: adult+
      figure: Of average height and average build, with a face like somebody's cousin's.
      dress: Wears a beige anorak that reverses to a different beige.
      quote: We have met, actually. Four times. No, please, it's a compliment.
      secret: Is a mystery shopper whose reports have closed thirty branches. Has noticed that one shop has no stock, no prices and a steady stream of customers.
      hook: Asked for "the usual" there, as a test, and was handed {sum} and a photograph of {person}. Begs the heroes to find out what the job is.
      tasks: [Being forgotten within a minute, Filming from a shopping bag, Timing a queue]
      traits: [forgettable]
    cctv-operator:
      text: night operator of the town's street cameras
      age: adult+
      dress: Wears a fleece with one elbow rubbed through, and keeps eye drops on a cord.
      quote: You're taller from the front. I usually get the top of your head.
      secret: Has watched over one stranger's walk home, by camera, every night for three years. On Tuesday the stranger went behind a bus and never came out.
      hook: Cannot report it without admitting the habit. Rings the phone box beside the heroes and starts giving directions.
      tasks: [Tracking one coat across a city, Reading lips from a rooftop, Eating noodles in the dark]
      traits: [solitary]
    phone-repairer:
      text: mender of phones at a market stall
      age: adult+
      dress: Wears a jeweller's eyeglass on a headband, with tiny screws stuck to a magnet on the cuff.
      quote: Come back in an hour. I'll just need your passcode, to test the speaker.
      secret: Copies every phone that comes in, and follows the owners' lives like serials. Has worked out from the messages that {person} is being lured to {place} to be robbed.
      hook: Slips the heroes the time and place of the ambush, with a free screen protector, and refuses to say more.
      tasks: [Recovering deleted messages, Reviving a drowned handset, Fitting a screen protector without bubbles]
      traits: [crooked]
    work-experience:
      text: work experience student, on a sixth placement
      age: young-adult
      dress: Wears a parent's suit and a visitor's badge, and is always holding somebody's photocopying.
      quote: Don't mind me, I'm only here till Friday. What does that cabinet do?
      secret: Is placed in firms by an aunt who trades shares, and reports on whatever is left in the printer. Thought that this was normal until last week.
      hook: Has been found out by the present firm, and invited to see its warehouse after hours. Asks the heroes to come along, posing as parents.
      tasks: [Sitting unnoticed in a board meeting, Reading while photocopying, Taking a tea order]
      traits: [forgettable, gullible, lowly]
    baby-monitor:
      text: owner of the street's best walkie-talkies
      age: kid
      dress: Wears mirror sunglasses that came free with a comic, and has an aerial sticking out of one sleeve.
      quote: I'm not behind this hedge. Over.
      secret: Has picked up a baby monitor on channel six, and heard no baby, only a hostage being told to read a ransom message again, more slowly.
      hook: Has narrowed it down to three houses by cycling about. Issues the heroes with code names and the spare handset.
      tasks: [Listening from the stairs, Writing in lemon juice, Hiding in a wheelie bin]
      traits: [bold]
  KS:
    family-butcher:
      text: high street butcher, fourth generation
      age: adult+
      tags: [gore, murder]
      dress: Wears a straw boater and a striped apron, with a chain-mail glove tucked in the string.
      quote: Everything comes apart nicely if you know where it's joined. Who's next?
      secret: Lends the back room and its bandsaw to {group} one night a year, under an arrangement made by a grandparent. Has always found it spotless afterwards.
      hook: Has found a man left alive in the cold store after this year's visit. Asks the heroes to smuggle him out as a meat delivery.
      tasks: [Boning a carcass in minutes, Cutting a pound by eye, Linking sausages]
      traits: [crooked]
    cosmetic-surgeon:
      text: cut-price cosmetic surgeon
      age: adult+
      tags: [gore]
      dress: Wears monogrammed scrubs and loafers, and carries a marker pen with the cap off.
      quote: I could do something about that chin. Oh, you came about the ears? I could do both.
      secret: Gave a fugitive a new face, copied from the nearest magazine without reading the caption. It is the face of {official}.
      hook: Asks the heroes to work out whether tomorrow's patient is the fugitive or the original, as one has begun impersonating the other.
      tasks: [Changing a face by teatime, Spotting other surgeons' work, Arranging payment by instalments]
      traits: [careless, crooked]
    cost-cutter:
      text: consultant brought in to trim the workforce
      age: adult+
      dress: Wears a dark suit with a red lining, and a visitor's pass after six months on the premises.
      quote: There's fat on everything. Stand up a moment, and tell me what you do.
      secret: Chooses whom to sack by throwing dice in a hotel room, and writes the analysis afterwards. The results are the best in the industry.
      hook: Hires the heroes as bodyguards, having found a die on the doorstep every day, counting down from six. This morning's showed a two.
      tasks: [Gutting a company in a week, Finding who really does the work, Leaving by the back stairs]
      traits: [cruel, deceitful, rich]
    abattoir-hand:
      text: slaughterer at the county abattoir
      age: adult+
      tags: [animal-harm, gore]
      dress: Wears white wellingtons and a rubber apron, and smells strongly of soap.
      quote: I talk to every one of them. It costs nothing, and I'm the last voice they get.
      secret: Has been made to slaughter stolen horses on unrecorded night shifts, but spared the last, a famous racehorse. It is now in the garage at home.
      hook: Asks the heroes to get the horse back to its stables unseen. The neighbours have begun to ask about the noise.
      tasks: [Calming a frightened bull, Putting an edge on anything, Hosing down]
      traits: [gentle, lowly]
    gentle-neighbour:
      text: retired anatomy technician who always carves the roast
      age: adult+
      tags: [murder]
      dress: Wears a bow tie and spotless cuffs, and brings a private knife in a felt roll.
      quote: Leg or breast? Do say. I like people to have had a choice.
      secret: Killed five people in the course of thirty years, stopped, and has been perfectly content. Now somebody is copying the method, badly.
      hook: Offers the heroes {sum} to catch the newcomer, along with some remarkably well-informed suggestions.
      tasks: [Carving a turkey for forty, Naming any bone by touch, Getting stains out of linen]
      traits: [careful, deceitful, cruel]
    kebab-carver:
      text: late-night carver at the family kebab shop
      age: young-adult
      tags: [gore]
      dress: Wears a paper hat and a chilli-stained apron, and holds a two-foot knife like a pencil.
      quote: What's in the meat? You don't want to know. I mean it, I asked once.
      secret: Stitches up street fighters in the back after closing, following online videos, as practice for medical school. One has turned a bad colour.
      hook: Asks the heroes to bring a real doctor by any means. The patient refuses hospital, and is lying on the chest freezer.
      tasks: [Shaving meat thin enough to read through, Handling a drunken queue, Wrapping chips]
      traits: [busy]
    toy-surgeon:
      text: surgeon to the street's dolls and teddies
      age: kid
      dress: Wears a shower cap and washing-up gloves, with stuffing stuck to both.
      quote: The good news is I found the squeak. Do you need the head back?
      secret: Opened up a friend's new bear from abroad, and removed six little bags of shiny stones. Has been using them as replacement eyes all down the street.
      hook: Asks the heroes to help recall the patients. The friend's uncle has found the bear empty, and is going door to door after his diamonds.
      tasks: [Taking anything apart with safety scissors, Sewing on the wrong limb firmly, Breaking bad news]
