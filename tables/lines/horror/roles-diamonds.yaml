genre: horror
role:
  AD:
    stage-hypnotist:
      text: hypnotist at the end of the pier
      age: adult+
      dress: Wears a tailcoat greened by sea air, and a watch with no hands on a very long chain.
      quote: Do sit. There, you see? And you'd quite made up your mind to stand.
      secret: Put forty people under last August and was interrupted by a fire bell before waking them. They have been remarkably obliging ever since.
      hook: Someone has noticed, and is sending the forty on errands at night. Offers {sum} to have them all back in the same seats by {deadline}.
      tasks: [Putting a heckler to sleep, Choosing a volunteer, Projecting over a gale]
    paid-companion:
      text: paid companion to a rich invalid
      age: adult+
      dress: Dresses in meek dove grey, with one very good ring that is a little too large.
      quote: I never advise. I only wonder aloud, and people are so kind as to agree.
      secret: Reads aloud to an employer every night, slipping instructions in among the sentences. The marked-up novel is {hidden}.
      hook: The employer has begun obeying instructions that are not in the novel. Asks the heroes to sit up and learn who else is reading.
      tasks: [Getting a will altered, Making relatives feel unwelcome, Winding wool]
    sleep-cure:
      text: proprietor of a fashionable sleep cure
      age: adult+
      tags: [confinement]
      dress: Wears felt overshoes and a velvet jacket with every button wrapped in flannel.
      quote: How tired you look. When did anybody last let you put it all down?
      secret: Walks about in the patients' dreams for pleasure, and has found the same green door in every one. Last week, tried the handle.
      hook: Since then, six patients have failed to wake. Offers the heroes {sum} and the best beds, to go in and fetch them.
      tasks: [Talking an insomniac to sleep, Soothing a suspicious family, Closing a door silently]
    perfumer:
      text: perfumer, by private appointment only
      age: adult+
      dress: Wears unbleached linen and smells of nothing whatever. Paper test strips fan from one cuff.
      quote: Your wrist, please. Now, who was it used to peel oranges for you?
      secret: Can bottle the smell of anyone's childhood home, and whoever wears it is trusted absolutely. Has sold a stranger the scent that works on {official}.
      hook: The stranger has moved in with {official} and is signing the letters. Gives the heroes a vile spray that will smother the scent, if used at close range.
      tasks: [Naming where someone has been by scent, Reviving a lost memory, Decanting by the drop]
    wireless-voice:
      text: late-night announcer on the wireless
      age: adult+
      dress: Wears full evening dress for the microphone, and a silk muffler at all other times.
      quote: We haven't met, but I expect I've often been the last thing you heard.
      secret: Stays on after closedown, murmuring suggestions to whoever has dozed off by the set. It began as a joke about buying marmalade.
      hook: Three hundred sleepers walked to {place} last night, on a broadcast in the same voice. Was off sick, and asks the heroes to find the impostor.
      tasks: [Calming a whole county, Pronouncing any name on sight, Filling a minute to the second]
    head-prefect:
      text: head prefect of a very quiet school
      age: young-adult
      dress: Wears a braided blazer, with a row of other pupils' medals pinned inside.
      quote: Nobody is ever punished here. I just have a little talk with them in the boot room.
      secret: Found a wax model of the school in the attic, with a peg for every pupil and teacher. Each goes wherever the prefect puts the peg.
      hook: New pegs have appeared in the model, dressed like the heroes and laid flat in the cellar. Thinks it only sporting to warn them.
      tasks: [Silencing a dining hall with a look, Managing a head teacher, Reading the lesson]
    nursery-tyrant:
      text: child who makes up all the games
      age: kid
      tags: [harm-to-children]
      dress: Wears a spotless sailor suit and a paper crown from last Christmas.
      quote: You be the visitor and I'll be the house. You have to. We've started.
      secret: Told a governess to stand still in a game of statues, in March. She is behind the laurels, in good health, and still playing.
      hook: Has forgotten the word that ends the game, and the frosts are coming. It was written on a cracker motto, since given to {person}.
      tasks: [Making grown-ups join in, Changing the rules unnoticed, Counting out for tag]
  2D:
    mourning-photographer:
      text: photographer of the lately departed
      age: adult+
      tags: [bereavement, undead]
      dress: Wears a black focusing cloth as a shawl, with a pot of rouge in the pocket.
      quote: I prefer the dead to the living. They never ask if it's their good side.
      secret: Has found that the dead wake for as long as the shutter is open. Takes very long exposures, and asks where the money is.
      hook: A camera has been stolen from the studio with its shutter open, and the sitter has got up. Offers {sum} for the return of the camera or the corpse.
      tasks: [Making a corpse look rested, Retouching a glass plate, Posing a grieving family]
    night-exchange:
      text: night operator at the telephone exchange
      age: adult+
      tags: [undead]
      dress: Wears a headset over a knitted cap, and a black armband gone shiny with use.
      quote: Hold the line, caller. They're a long way off, and they have to find the stairs.
      secret: Connects the bereaved to their dead through an unnumbered socket, three minutes a time, against all Post Office regulations.
      hook: The socket has started placing calls of its own. Has a party waiting who asks for one of the heroes by a nursery name.
      tasks: [Tracing a call that has ended, Listening in without a click, Brewing cocoa one-handed]
    body-finder:
      text: finder of the drowned for the harbour board
      age: adult+
      tags: [drowning, undead]
      dress: Wears thigh boots, and carries a stale loaf with a candle stuck in it.
      quote: Give me a coat they were fond of, and keep the family off the slipway.
      secret: Calls the drowned by name, and they walk ashore. Last week mistakenly called {person}, who was alive and well. A perfect double came ashore.
      hook: The double is in the net loft, drying out and learning to talk. Asks the heroes to find out which of the two is the real one.
      tasks: [Reading where a tide leaves things, Working a drag hook, Breaking news bareheaded]
    anatomy-porter:
      text: porter of the university dissecting room
      age: adult+
      tags: [gore]
      dress: Wears a rubber apron over a Sunday suit, with luggage labels in the breast pocket.
      quote: Hats off, please. These ladies and gentlemen are members of the university.
      secret: Steals back every piece the students cut and buries each body whole, with prayers. For three terms there have been pieces left over.
      hook: The spare pieces now make up most of one person, wearing a ring that links the body to {group}. Asks the heroes to supply a name for the grave.
      tasks: [Matching a bone to its owner, Catching a fainting student, Mixing preservative]
    ghost-agent:
      text: house agent specialising in unlucky properties
      age: adult+
      tags: [undead]
      dress: Wears a jaunty buttonhole of funeral lilies, and jingles with keys tied in black tape.
      quote: South-facing, main drainage, and you'd hardly use that bedroom anyway.
      secret: Carries an aunt's ghost from house to house in a tea caddy, to bring the price down before buying.
      hook: The aunt has taken to the latest house and will not get back in the caddy. Offers {sum} to have her out before {official} moves in.
      tasks: [Finding the cold spot in a house, Wording an advertisement, Papering over a stain]
    posthumous-pupil:
      text: piano student who takes dictation from dead composers
      age: young-adult
      tags: [undead]
      dress: Wears ink-stained cuffs, and a pencil tied to the left wrist with ribbon.
      quote: He says you're breathing in the wrong key. I'm sorry, he was like that alive.
      secret: Only pretends to hear the famous composers. The one real visitor is a village organist, hanged in 1840, whose tune makes the churchyard stir.
      hook: A publisher has the tune, and a brass band is rehearsing it at {place}. Begs the heroes to collect every copy by {deadline}.
      tasks: [Writing music while asleep, Playing in a dead master's style, Turning pages]
    funeral-mute:
      text: undertaker's child who walks before the coffin
      age: kid
      tags: [undead]
      dress: Wears a small top hat, stuffed with newspaper and trailing a yard of crape.
      quote: I get sixpence for looking sad. For ninepence I can do one tear.
      secret: Knocks goodnight on every coffin, and takes a message if it knocks back. Is three messages behind, not being allowed across the main road.
      hook: "Asks the heroes to carry one to {person}. It runs: I know what was in the custard, and I shall be round on Sunday."
      tasks: [Remembering last words, Keeping solemn in a high wind, Brushing black plumes]
  3D:
    bell-hanger:
      text: fitter of servants' bells in country houses
      age: adult+
      dress: Wears a baize apron, with coils of copper wire up both arms.
      quote: Thirty bells on the board and twenty-nine rooms. I get that a lot.
      secret: Wired a bell to a bricked-up room, as the plans required, and asked no questions. It has rung every teatime since.
      hook: Two maids have gone to answer the bell and not come down. Has the plans and a sledgehammer, and would like some company.
      tasks: [Following a wire through a wall, Knowing a house by its draughts, Lifting floorboards neatly]
    eye-maker:
      text: maker of glass eyes
      age: adult+
      tags: [body-horror]
      dress: Wears a scorched leather bib, and carries a sample case that clicks softly.
      quote: Hazel, with a bit of disappointment round the rim. I could match that by Friday.
      secret: Sees, on going to bed, whatever the customers' glass eyes are seeing. One has shown the lid of a coffin for a year.
      hook: Last night that eye saw stars, then a road, then a signpost for this town. Offers {sum} to anyone who will meet it halfway.
      tasks: [Matching a colour from memory, Blowing glass paper-thin, Holding a stare]
    asylum-upholsterer:
      text: upholsterer to the county asylum
      age: adult+
      tags: [confinement]
      dress: Wears a canvas smock tufted with horsehair, and speaks round a mouthful of tacks.
      quote: Best kapok, double stitched. I've had a nap in every cell I ever did.
      secret: Finds letters pushed into the padding, and has kept them all, not liking to make trouble. Sixty are from one patient, who is plainly sane.
      hook: Has been told to pad a new cell for one of the heroes, by the doctor named in those letters. Thinks they had better read them.
      tasks: [Making a room soundproof, Finding what a cushion hides, Sewing with a curved needle]
    well-sinker:
      text: sinker of wells and cellars
      age: adult
      tags: [confinement]
      dress: Wears moleskins stiff with blue clay, and a candle stub gummed to the hat brim.
      quote: A pound a yard, and I stop when I say. That's in the contract.
      secret: Broke through a slate roof ninety feet under the village green, and saw a table laid for supper. Took a spoon, now {hidden}.
      hook: Each morning the well is a yard shallower, and a staircase is being built in it. Wants help returning the spoon before its owner climbs up.
      tasks: [Hearing hollow ground, Shoring up a shaft, Climbing a wet rope]
    jobbing-plasterer:
      text: jobbing plasterer who does not mind night work
      age: adult+
      tags: [murder]
      dress: Is white with lime from cap to boots, apart from a clean patch where the sandwiches go.
      quote: Give it a week to dry, and you'd never know there'd been a door.
      secret: Walled up an alcove for {official} at triple rates, and saw a foot inside. Pressed a sixpence into the plaster to mark the spot.
      hook: The other three who worked on that house have had accidents. Offers to take the heroes in as labourers and show them the sixpence.
      tasks: [Spotting new work on an old wall, Casting a face in plaster, Working from a plank]
    letter-cutter:
      text: apprentice letter-cutter at the monumental mason's
      age: young-adult
      dress: Wears a folded paper cap, and a rag round the thumb that the mallet keeps finding.
      quote: Beloved is seven letters. Most people settle for Dear when they hear the price.
      secret: Practises on offcuts with made-up names and dates. Three strangers with those names have since come to town, and died on the dates carved.
      hook: Asks a hero to spell a surname, turns pale, and admits to having carved it. The slab is in somebody's garden path, and must be found and recut.
      tasks: [Dating a worn inscription, Cutting a perfect O, Laying gold leaf]
    doll-mender:
      text: child who threads limbs at the dolls' hospital
      age: kid
      dress: Wears a pinafore with a red cross on it, and a pocketful of small arms.
      quote: She'll have to stop in overnight. You can visit, but don't excite her.
      secret: A doll that looks like {person} comes in every month with pins in its chest. Always takes them out, and the victim always recovers.
      hook: This month the doll has not been brought in, and {person} is sinking. Has only ever seen the customer's shoes, and asks the heroes to help trace them.
      tasks: [Restringing a doll blindfold, Resetting sleepy eyes, Curling a tiny wig]
  4D:
    last-governess:
      text: private tutor at a house on the marsh
      age: adult+
      tags: [undead, harm-to-children, murder]
      dress: Wears darned grey serge, with a schoolroom key on a tape and chalk in every crease.
      quote: We do not look out of that window during lessons. Page forty, please.
      secret: Both pupils died of fever two winters ago. Still gives the lessons, since the exercises are still handed in, and the French is improving.
      hook: The latest composition is titled What Uncle Put in Our Milk. Asks the heroes to check the facts before it is given a mark.
      tasks: [Holding a wandering attention, Knowing a pupil's handwriting, Drawing maps freehand]
    village-teacher:
      text: teacher at the last school before the forest
      age: adult+
      dress: Wears a rusty black gown over gumboots, and carries the handbell by its clapper.
      quote: Sums, scripture, and what to say if something calls you from the trees. They're good at the last.
      secret: Has always had one more child in the room than on the register. Can never tell which, and has taught it to read.
      hook: The county is sending an inspector to count heads. Asks the heroes to find the odd one first, and kindly.
      tasks: [Drilling a rule in for life, Counting children at a glance, Lighting a damp stove]
    elocutionist:
      text: teacher of elocution and deportment
      age: adult+
      dress: Wears a high boned collar, and carries a cork for pupils to speak round.
      quote: Again, please. One may be terrified and still sound the final consonant.
      secret: Spent a year teaching a pickpocket to pass as the missing heir of {official}. The real heir's letters, used for practice, are {hidden}.
      hook: The real heir has come for lessons too, after ten years locked up somewhere. Asks the heroes to attend a very awkward tea.
      tasks: [Placing an accent to the street, Passing off a nobody as gentry, Balancing books on the head]
    postal-tutor:
      text: principal of a correspondence college
      age: adult+
      dress: Wears sleeve protectors and a mortarboard, with a strip of stamps stuck to one elbow.
      quote: I've never done any of it myself. That's what keeps the instructions so clear.
      secret: Padded out a course on Personal Magnetism with twelve lessons copied from a charred old book. One subscriber is getting results.
      hook: Lesson twelve, which summons something, went out by mistake in this morning's post. Offers {sum} to stop it reaching {town}.
      tasks: [Explaining anything in twelve parts, Judging character from an envelope, Marking on a tram]
    sunday-school:
      text: Sunday school teacher of forty years' standing
      age: adult+
      dress: Wears chapel black, with a bag of peppermints and a roll of gummed stars.
      quote: I taught your sort the catechism, and I can tell when it's worn off.
      secret: Teaches one extra verse of the evening hymn, as every teacher here has. It is in no known language, and keeps the reservoir from rising.
      hook: The new minister has banned the verse, and the water is over the road. Needs the heroes word-perfect and on the dam by {deadline}.
      tasks: [Shaming a grown ruffian, Capping any text of scripture, Pumping a harmonium]
    ward-teacher:
      text: pupil-teacher on the children's fever ward
      age: young-adult
      tags: [disease, harm-to-children]
      dress: Wears a gauze mask with a smile crayoned on it, and carries a slate smelling of carbolic.
      quote: We're doing the future tense. Matron thinks it's tactless, but I insist.
      secret: Taught the ward Morse code for fun, and so has learned from the pipes that there is another ward underneath, on no plan.
      hook: The tapping below has spelled PLEASE SEND MORE BOOKS, and then a missing child's name. Asks the heroes to find the stairs.
      tasks: [Teaching through a glass partition, Reading Morse by ear, Baking books to disinfect them]
    cupboard-school:
      text: child who plays school on the back stairs
      age: kid
      tags: [harm-to-children]
      dress: Wears a black petticoat for a gown, and spectacles with no glass in them.
      quote: You're late. Sit next to the bear, and don't copy, he's very backward.
      secret: Has been giving talking lessons to the thing in the boot cupboard. It can now do Mother's voice nearly perfectly.
      hook: It has asked to learn how doors work, and when Mother is alone. Would like the heroes to come and help expel it.
      tasks: [Getting the shyest thing to speak, Mimicking a teacher, Ruling straight lines]
  5D:
    tree-marker:
      text: timber marker for an absent landlord
      age: adult+
      dress: Wears a leather jerkin splashed with red paint, and carries the pot on a hook.
      quote: Red cross means fell it. White ring means walk on, and don't say anything personal.
      secret: Counts the oaks each spring, and finds one more for everyone the parish has lost. Knows which tree is Father, and will never mark it for felling.
      hook: The whole wood has been sold for pit props, and is to be felled by {deadline}. Asks the heroes to make the buyer spend a night there.
      tasks: [Noticing a tree out of place, Dropping an oak on a peg, Guessing timber by eye]
    mole-catcher:
      text: mole-catcher to five parishes
      age: adult+
      tags: [animal-harm]
      dress: Wears a waistcoat of eighty small skins, and kneels on two squares of old carpet.
      quote: Moles have all left the bottom meadow. I'd like to take the credit.
      secret: Has spent three years tracking something that tunnels from grave to grave. It eats the dead and leaves their rings, which the mole-catcher sells.
      hook: The tunnel has left the churchyard and is making for the cottage hospital. Has had a very large trap forged, and needs help setting it.
      tasks: [Feeling movement through the soil, Setting a trap without scent, Curing small pelts]
    peat-cutter:
      text: peat cutter on the black moss
      age: adult+
      tags: [murder]
      dress: Stained tea-brown to the thighs, with a long winged spade over one shoulder.
      quote: Tread where I tread. The moss keeps everything, and it isn't particular.
      secret: Sold the museum an Iron Age body for {sum}. It is a rent collector, who has been in the moss since 1902.
      hook: The professors mean to open the stomach, and will find {food} and a collar stud. Offers to guide the heroes anywhere if they will steal the exhibit.
      tasks: [Crossing a bog in fog, Telling how long something lay buried, Stacking turf]
    deer-stalker:
      text: deerstalker on a shuttered Highland estate
      age: adult
      tags: [body-horror, animal-harm]
      dress: Wears tweed the colour of wet hillside, with a brass spyglass bound in sacking.
      quote: Lie flat and say nothing. If a stag stands up on two legs, say less.
      secret: Shot a stag in the mist last autumn and found the laird lying there. Buried him, and tells callers that he is abroad.
      hook: Has noticed antlers budding on the laird's daughter, who now roams the hill at dusk. Asks the heroes to keep Saturday's shooting party away.
      tasks: [Crawling within yards of a herd, Reading the wind on a cheek, Loading a hill pony]
    hurdle-maker:
      text: hurdle-maker who lives in the hazel coppice
      age: adult+
      tags: [confinement]
      dress: Wears a sack for a hood and one thick hedging glove, with a billhook behind.
      quote: I'll weave any shape you pay for. It's mostly sheep pens.
      secret: Every seventh year, weaves the wicker cage in which {group} shut up a sacrifice. Has secretly given this year's cage a weak side.
      hook: Looks the heroes over, asks the tallest one's height, and mutters that if they are ever shut in anything, they should kick to the left.
      tasks: [Weaving a bull-proof fence, Living unseen in a wood, Splitting hazel rods]
    mushroom-picker:
      text: mushroom gatherer who supplies the big hotels
      age: young-adult
      tags: [body-horror]
      dress: Carries two baskets on a yoke, and wears a jacket inside out for luck.
      quote: That one's breakfast and that one's a funeral. No, I've mixed them up. Give them here.
      secret: Picks the best crop from a sleeping man in the beech wood, who is still breathing. The money keeps five younger children in boots.
      hook: Everyone who dined at the hotel on Friday has started walking towards the beeches. Asks the heroes to help head them off.
      tasks: [Knowing a poison by its gills, Finding a path before dawn, Haggling with a chef]
    stick-gatherer:
      text: child who gathers kindling for a grandmother
      age: kid
      tags: [harm-to-children]
      dress: Wears a man's coat with the sleeves tied back, under a bundle twice as wide.
      quote: I know a short way and a safe way. Which do you want?
      secret: "Has been trading with a tall person in the wood: a day's dry sticks for a hair, then a tooth. Has run out of loose teeth."
      hook: The tall person has suggested a finger, by {deadline}. Asks whether the heroes are any good at getting out of swaps.
      tasks: [Getting home without a path, Lighting a fire in rain, Imitating owls]
  6D:
    timetable-scholar:
      text: authority on railway timetables
      age: adult+
      tags: [undead]
      dress: Wears two watches and an overcoat dragged out of shape by railway guides.
      quote: You could go by the junction, of course, if you've no feeling for the thing at all.
      secret: Has found a night train in the timetable's small print that calls only at closed stations. Persuaded {person} to try it, and stayed on the platform.
      hook: A postcard has come from the terminus, asking for a warm coat and rescue. Has worked out the connections and bought the heroes return tickets.
      tasks: [Breaking an alibi by the timetable, Naming an engine by ear, Getting a corner seat]
    moth-collector:
      text: collector of night-flying moths
      age: adult+
      tags: [insects]
      dress: Wears a lamp on the forehead, and smells strongly of treacle and rum.
      quote: Don't move. There's something on your collar I've wanted since 1904.
      secret: Has discovered a moth that settles only on people with a week to live, and follows the doomed about with a net, warning none of them.
      hook: Has counted two hundred of the moths on the queue for Saturday's pleasure steamer. Feels that this time somebody ought to be told.
      tasks: [Naming a moth in flight, Standing still all night, Pinning a specimen]
    brass-rubber:
      text: tireless rubber of church brasses
      age: adult+
      tags: [undead]
      dress: Has black wax on both cuffs, a roll of paper underarm and a kneeler tied behind.
      quote: You're standing on a very important knight. No, stay there, I'll tell you about him.
      secret: Has rubbed the same brass every Easter for twenty years. Flicked through in order, the sheets show the figure drawing its sword.
      hook: This Easter the slab was blank. Wants help tracing the family who killed the knight, whose last descendant seems to be {person}.
      tasks: [Dating a tomb by its shoes, Borrowing a church key, Reading Latin upside down]
    trial-goer:
      text: amateur student of celebrated poisonings
      age: adult+
      tags: [murder]
      dress: Carries a cushion for the public gallery, and a flask that nobody else may touch.
      quote: Arsenic is so unfairly looked down on. Are you going to finish that soup?
      secret: Wrote a pamphlet on six mistakes that poisoners make, and printed only ten copies. A local poisoner has clearly read it, and now makes none.
      hook: A parcel has come with {keepsake} and a note of thanks for the advice. Gives the heroes the list of ten subscribers.
      tasks: [Naming a poison from the symptoms, Quoting any murder trial, Putting guests off their dinner]
    rain-recorder:
      text: volunteer keeper of the parish rain gauge
      age: adult+
      dress: Wears a sou'wester in all company, with a measuring glass in a knitted cosy.
      quote: You call this heavy? This is nought point three. Let me tell you about 1897.
      secret: Has been falsifying the returns to keep the graph tidy. On the ninth of each month the rain is salt, and blood-warm, and falls inside one house.
      hook: The ninth is near, and the house has been let to a young family. Asks the heroes to call on them with some buckets.
      tasks: [Timing a storm to the minute, Recalling any day's weather, Drying boots overnight]
    crystal-set:
      text: builder of wireless sets in the garden shed
      age: young-adult
      tags: [drowning]
      dress: Wears headphones round the neck, and a pullover full of solder burns.
      quote: That's ninety feet of aerial, and Mother thinks it's for the runner beans.
      secret: Chats nightly with the operator of a liner that sank in 1914. Has not had the heart to mention it, and recently gave directions.
      hook: The liner expects to dock by {deadline}, with nine hundred aboard. Asks the heroes how one turns a ship away.
      tasks: [Pulling a signal out of static, Building a receiver from scrap, Climbing roofs with wire]
    little-egyptologist:
      text: nine-year-old who knows all about mummies
      age: kid
      tags: [murder, harm-to-children]
      dress: Wears a pith helmet down to the eyebrows, and carries a thoroughly bandaged toy rabbit.
      quote: They got the brain out through the nose. With a hook. I can show you on your egg.
      secret: Has counted the toes on the museum's new mummy, and seen a corn plaster. It is the kind worn by the attendant who left suddenly.
      hook: Has told the curator, who was very nice and offered a private tour after closing. Asks if the heroes would like to come too.
      tasks: [Reading simple hieroglyphs, Correcting a museum label, Bandaging a cat]
  7D:
    estate-chauffeur:
      text: chauffeur to a family that never goes out
      age: adult+
      dress: Wears plum livery and gauntlets, with a chamois leather always in one hand.
      quote: Feet on the mat, please. The motor's just been cleaned, and she remembers people.
      secret: The motor goes out alone at night and comes home with dents. Beats them out before breakfast, and has never said a word against it.
      hook: This morning there was a hat in the radiator, belonging to {person}. Asks the heroes to hide in the back seat and see where it goes.
      tasks: [Reversing down a cliff road, Hiding a dent, Waiting for hours]
    causeway-carrier:
      text: carrier who crosses the sands at low tide
      age: adult+
      tags: [drowning, undead]
      dress: Wears a salt-stiff coat, having put the good oilskin on the horse.
      quote: If the mare stops, we stop. She's been right for nineteen years and I've been right twice.
      secret: Caught by the tide one night, cut the horse free and rode for shore, leaving three passengers in the cart. Said it had been empty.
      hook: Three figures now wait at the halfway post, and the mare will not pass them. Asks the heroes to help bring them the rest of the way.
      tasks: [Outrunning a flood tide, Spotting quicksand, Doctoring a hoof]
    steeplechaser:
      text: steeplechase jockey with one famous ride
      age: adult
      tags: [animal-harm]
      dress: Wears faded primrose silks under an overcoat, with sugar lumps in every pocket.
      quote: I've broken everything but my word, and that's been strapped up a few times.
      secret: Was paid {sum} to shoot a savage racehorse that had killed two grooms. Keeps it in a barn instead, and buys its meat in another town.
      hook: The barn door is in splinters and the village fete is tomorrow. Wants the horse back unharmed, and swears it is only nervous.
      tasks: [Staying on a bolting horse, Falling without harm, Sweating off four pounds]
    last-tram:
      text: driver of the last tram to the cemetery
      age: adult+
      dress: Wears a corporation greatcoat, and carries the brass control handle home in a sock.
      quote: Number Nine doesn't care for the hill in the wet. Talk among yourselves while I coax her.
      secret: Follows a branch line that is only there in fog, to save the tram a steep climb. Usually comes out with one passenger fewer.
      hook: The missing passengers' umbrellas have filled the depot, and {official} is asking questions. Fog is forecast, and there are seats for the heroes.
      tasks: [Stopping dead on greasy rails, Driving blind by the bends, Ringing the gong expressively]
    joyride-pilot:
      text: pilot offering five-shilling flights from a field
      age: adult
      dress: Wears a leather coat reeking of castor oil, and pats the aeroplane when passing.
      quote: The old kite's mostly linen and glue, but so is a good book. Hop in.
      secret: Once climbed above the clouds and landed on something. Left a mechanic there, holding the wing, and has told everyone he went to Canada.
      hook: The mechanic's spanner fell through a greenhouse yesterday with a note tied on. Has fuel for one trip, and needs people to hold the ropes.
      tasks: [Landing with a dead engine, Navigating by railway lines, Patching a wing]
    telegram-rider:
      text: telegram messenger with a red motorcycle
      age: young-adult
      tags: [undead]
      dress: Wears a pillbox cap with goggles over it, and mud in a stripe up the back.
      quote: Six minutes from the post office, and that's with the ford. Any reply?
      secret: Cannot bear delivering news of a death, and has hidden nine such telegrams. All nine dead people have since come home, rather quiet.
      hook: The nine have begun standing outside the shed where the motorcycle is kept. Asks the heroes to come along while the telegrams are delivered.
      tasks: [Cornering on wet cobbles, Finding an unnamed cottage, Cleaning a spark plug]
    pit-pony:
      text: child who leads the pit ponies
      age: kid
      tags: [confinement, harm-to-children]
      dress: Wears clogs and a cap lamp, with a carrot tucked behind the belt.
      quote: My pony can't see, so I tell him what's there. I leave some of it out.
      secret: Has been taking the ponies' feed to a collapsed tunnel, where the manager swears that nobody was trapped. Someone takes it in through a crack.
      hook: The tunnel is to be flooded by {deadline}. Can get the heroes down the air shaft, if they promise to bring the pony out too.
      tasks: [Steering through total darkness, Hearing a roof about to fall, Plaiting a mane]
  8D:
    picture-goer:
      text: devotee of a star of the silent pictures
      age: adult+
      dress: Copies a film star's coat in cheaper cloth, with ticket stubs sewn into the lining.
      quote: I've seen that picture two hundred and six times. You miss so much in the first hundred.
      secret: "Can lip-read, and knows that the star no longer says what the captions say. For a month it has been: help me, it's so flat in here."
      hook: The last print will be melted down by {deadline}. Needs the heroes to steal all six reels, and help get the star out of them.
      tasks: [Lip-reading across a room, Reciting a whole picture, Slipping past an usher]
    poet-society:
      text: secretary of a dead poet's memorial society
      age: adult+
      dress: Wears the poet's style of floppy hat, and a locket containing some of the poet's pillow.
      quote: The poet sat in that very chair. We don't sit in it, as a rule.
      secret: Found the poet alive, old and cheerful, selling insurance in {town}. Has told nobody, and feels it spoils the poems.
      hook: The committee has found out too, and voted that the poet ought to be dead. Asks the heroes, reluctantly, to get there first.
      tasks: [Authenticating a manuscript, Quoting a verse for any occasion, Taking minutes]
    medium-follower:
      text: most faithful sitter of a celebrated medium
      age: adult+
      tags: [harm-to-children, confinement]
      dress: Wears a glass brooch holding a scrap of genuine ectoplasm, neatly hemmed.
      quote: Madame has been exposed as a fraud four times, and come through it stronger on each occasion.
      secret: Breaks into the other sitters' houses for details and leaves them where the medium will find them, unasked, so that the gift shall never seem to fail.
      hook: While searching the house of {person}, found a child's room with the bolt outside. Cannot tell the police, so tells the heroes.
      tasks: [Explaining away any exposure, Recruiting at a funeral, Holding hands in the dark]
    football-loyal:
      text: loudest supporter of the colliery football club
      age: adult+
      tags: [undead]
      dress: Wears a twelve-foot scarf in the club colours, and carries a wooden rattle.
      quote: Never missed a match. I had my appendix out at half-time.
      secret: The whole first team fell in one morning of the war. Still comes to cheer on foggy Saturdays, so their ghosts feel obliged to play.
      hook: The captain has come to the touchline and explained that they can rest once they are knocked out of the cup. Needs the heroes to get up a side.
      tasks: [Starting a crowd singing, Recalling every score, Being heard across a valley]
    end-watcher:
      text: tea-maker to a sect awaiting the end
      age: adult+
      dress: Wears a white ascension robe, let out twice, under a sensible cardigan.
      quote: The end of the world's been put back to the ninth, so there's time for a bun.
      secret: Loves the outings so much as to alter the prophet's arithmetic every year. The untouched sums, which have foretold two earthquakes, are {hidden}.
      hook: The true sums promise a flood by {deadline}, and the only safe hill is now a golf course. Asks the heroes to get sixty people onto it.
      tasks: [Cheering up disappointed believers, Catering on a hilltop, Pressing tracts on strangers]
    serial-reader:
      text: founder of a fictional detective's fan club
      age: young-adult
      dress: Wears a home-made club badge and a checked cape run up from a travelling rug.
      quote: This is just like The Clue of the Wet Glove, except that you'd be dead by now.
      secret: Has been staging small, clever crimes to tempt the detective out of hiding. Yesterday someone left a calling card with the detective's name on it.
      hook: The card promises that the culprit will hang by {deadline}, as they all do in the stories. Confesses everything, and asks for protection.
      tasks: [Predicting the next twist, Lifting a fingerprint with cocoa, Running a postal club]
    punch-fan:
      text: child who never misses the Punch and Judy
      age: kid
      tags: [harm-to-children]
      dress: Has sand in both socks, and a string of cloth sausages worn as a necklace.
      quote: You have to shout when the crocodile's behind Mr Punch. You'd want somebody to shout for you.
      secret: Has looked under the booth during a show, and there was nobody in it. Mr Punch looked down and said not to tell.
      hook: There is a new puppet, dressed like a friend who has not been at school. Offers {keepsake} if the heroes will snatch it during the hanging scene.
      tasks: [Noticing what is behind someone, Doing the squeaky voice, Wriggling to the front]
  9D:
    hunger-striker:
      text: suffrage campaigner, just out of prison again
      age: adult+
      tags: [confinement]
      figure: All cheekbones and wrists, with a raw voice that still fills a hall.
      dress: Wears a sash over a coat grown too big, with a toffee hammer in the pocket.
      quote: They let me out to get my strength up. I find I can do that on the way to things.
      secret: Shared a cell wall with a prisoner who tapped encouragement every night. Has learned that the cell is officially empty, and that {official} keeps the key.
      hook: Means to break a window on Friday and be sent back in. Asks the heroes to be under the north wall with a ladder.
      tasks: [Outlasting a prison governor, Speaking from a moving cart, Breaking a window in passing]
    serum-volunteer:
      text: volunteer subject at the Institute of Tropical Medicine
      age: adult+
      tags: [disease]
      figure: Bright-eyed and blooming, with needle marks up both arms.
      dress: Wears a dressing gown out of doors, with a temperature chart pinned to the lapel.
      quote: This is my ninth fever. They're naming a rash after me.
      secret: The last injection came from a jar found in a tomb. Has felt wonderful ever since, while the nurses sicken one by one.
      hook: Has realised why the nurses are ill, and begs to be rowed to a bare rock and left. The Institute has posted guards, and booked a lecture tour.
      tasks: [Describing a symptom precisely, Bearing pain chattily, Finding a vein]
    wall-anchorite:
      text: hermit who lodges in the church tower
      age: adult+
      tags: [confinement]
      figure: Starved to a rail, with matted hair and a tightly clenched jaw.
      dress: Wears a hassock cover for a hood, and a bell rope for a belt.
      quote: I've a plank, a jug and a view of the gasworks. Please don't tempt me with cushions.
      secret: Saved a possessed child twelve years ago, by becoming the demon's host instead. Fasts to keep it too weak to take control.
      hook: The bishop has ordered the hermit to be taken to a nursing home and fattened. Begs the heroes to stop the ambulance, or else to bring chains.
      tasks: [Refusing a temptation, Praying the night through, Sleeping on stone]
    dial-painter:
      text: strike leader at the luminous dial works
      age: adult+
      tags: [disease]
      figure: Frail and careful on stairs, with a swollen jaw and a steady stare.
      dress: Wears a placard and a thin coat, whose cuffs shine faintly green after dusk.
      quote: They say the paint's harmless. Put the light out and tell me that again.
      secret: Is dying of the luminous paint, and has willed the body to a chemist in {town} as evidence. The company has bribed the undertaker to lose it.
      hook: Has about a month to live. Asks the heroes, over a cheerful tea, whether they have ever stolen a corpse, and offers to help rehearse.
      tasks: [Holding a picket together, Shaming a company doctor, Painting tiny numerals]
    dock-missioner:
      text: keeper of a midnight mission on the docks
      age: adult+
      tags: [drowning]
      dress: Wears a threadbare mission tunic and no boots, having given them away again.
      quote: Hit me if it helps, friend, and then we'll see about some soup.
      secret: The harbour takes one life each winter. Has offered to be this year's in place of {person}, and the water has accepted in writing.
      hook: Wet footprints now stop outside the mission every night. Asks the heroes only to take over the soup, but leaves the letter where they will see it.
      tasks: [Walking into a knife fight, Stretching soup for ninety, Playing the cornet]
    objector:
      text: young pacifist, turned out of the family home
      age: young-adult
      dress: Wears a buttonhole of all the white feathers that people have handed over.
      quote: I shan't hit back, so do take your time and get it right.
      secret: Is taking the blame for a wrecked war memorial. Saw it smashed by {official}, who was weeping, and who knows that one man named on it is alive.
      hook: The town means to settle the matter at {place} tonight, with tar. Refuses to run, but would not object to the heroes asking questions.
      tasks: [Staring down a mob, Carrying a stretcher, Arguing with a tribunal]
    night-sitter:
      text: orphan who takes the bed by the door
      age: kid
      tags: [harm-to-children]
      dress: Wears an institution nightshirt under a day jacket, and shivers, having lent out the blanket.
      quote: I don't mind. Somebody has to be nearest the door, and the others are only little.
      secret: Something comes into the dormitory each night and takes one happy memory from the nearest sleeper. Has only two happy memories left.
      hook: Asks the heroes for some happy memories of their own, to feed to the thing. Has not thought of asking them to stop it.
      tasks: [Staying awake on purpose, Quieting a frightened infant, Sharing one bun among six]
  10D:
    pawnbroker:
      text: pawnbroker who lives behind the unredeemed pledges
      age: adult+
      dress: Wears other people's clothes, each with the ticket still on.
      quote: Sentimental value, is it? Then you'll be sure to come back. Ninepence.
      secret: Takes years of life in pawn, and has three hundred of them unredeemed, in jam jars. Is too mean to use one.
      hook: A burglar took a crate of the jars, opened too many, and is now a baby. Offers the heroes four shillings to find the rest.
      tasks: [Pricing anything at arm's length, Resisting a hard-luck story, Testing gold with acid]
    tontine:
      text: one of two survivors in a winner-takes-all legacy
      age: adult+
      tags: [murder]
      dress: Wears three mufflers and galoshes indoors, and carries a thermometer to check rooms.
      quote: Don't breathe this way. I have a great deal of money riding on the winter.
      secret: Has been posting the other survivor damp sheets and doubtful shellfish for years. Has just learned that the rival was buried in 1911, and still signs for them.
      hook: Both must appear at the solicitor's by {deadline}, or forfeit. Offers the heroes half of one per cent to come along.
      tasks: [Working out compound interest, Detecting a draught, Reusing tea leaves]
    slum-landlord:
      text: owner of nine streets, who collects in person
      age: adult+
      dress: Wears a coat turned twice, with a rent bag chained to the wrist.
      quote: Damp is water, and I don't charge you for it. Yet.
      secret: Lets the cellars to tenants who came up through the floor and pay in Roman gold. Has been leaving the connecting doors unlocked, as the lease requires.
      hook: The cellar tenants have applied for the ground floors. Wants the heroes to read the lease for a way to raise the rent.
      tasks: [Knowing who is hiding indoors, Finding a chargeable breakage, Climbing stairs silently]
    coffin-ships:
      text: shipowner who has never seen the sea
      age: adult+
      tags: [drowning, murder]
      dress: Wears a frock coat inked black along the seams, and a pencil stub on a string.
      quote: Lifeboats only put ideas into a crew's head.
      secret: Sent a rotten steamer out for the insurance, with nineteen hands. The surveyor's true report is {hidden}, since the back is still good for notes.
      hook: The steamer has been sighted, under way, three days out and very low in the water. Wants it stopped before the insurers ask for their money back.
      tasks: [Finding the loophole in a policy, Beating down a chandler, Steaming off stamps]
    burial-club:
      text: treasurer of the penny burial club
      age: adult+
      tags: [undead]
      dress: Wears black gloves that were handed out free at a funeral, and has a pocket full of ham.
      quote: An elm coffin is vanity. Nobody has ever come back to complain about pine.
      secret: Has buried two hundred members using one coffin with a hinged floor, and banked the price of the rest.
      hook: The members have started coming back to complain. Asks the heroes to meet the deputation at {place} and settle for as little as possible.
      tasks: [Extracting a penny from anyone, Guessing a lifespan, Dining free at wakes]
    candle-heir:
      text: orphaned heir who has dismissed all the servants
      age: young-adult
      dress: Wears an outgrown school suit, and carries the only lit candle in the house.
      quote: You may stay the night. Stairs are extra.
      secret: Is saving to buy back both parents from the gentleman who called one evening. The price goes up by {sum} every year.
      hook: Will have enough, for once, by {deadline}. Asks the heroes to carry the bag to the crossroads, and get a receipt.
      tasks: [Auditing a trustee, Moving about without a light, Making one egg do twice]
    guy-collector:
      text: child with the most profitable guy in town
      age: kid
      dress: Wears boots slung round the neck to save the soles, and a padlocked cocoa tin.
      quote: Penny for the guy. It's twopence if you want to know why he's warm.
      secret: Found the guy sitting in a lane, ready made. It has grown heavier each day, and people who see it hand over everything in their pockets.
      hook: Bonfire Night is near, and the guy has whispered an offer of gold to burn someone else instead. Will pay the heroes one whole penny for financial advice.
      tasks: [Counting coins by the rattle, Defending a street corner, Looking underfed]
  JD:
    ether-professor:
      text: professor of physics, faithful to the ether
      age: adult+
      dress: Wears a gown scorched in 1881, and carries a pointer even at meals.
      quote: There is no such thing as empty space. I have said so for years, and lately it has agreed.
      secret: Built an apparatus to prove that something fills the gaps between things. It does, and it has been pressing on the laboratory windows ever since.
      hook: Means to repeat the demonstration before two hundred sceptics. Hires the heroes to carry the apparatus, and on no account to tap the glass.
      tasks: [Demolishing a young theory, Filling six blackboards, Polishing a lens]
    skull-reader:
      text: last professor of phrenology in the country
      age: adult+
      tags: [murder]
      dress: Carries brass callipers in a holster, and a china head under one arm.
      quote: Remove your hat. Ah. Has anyone ever left you alone with money?
      secret: Swore in court that a clerk had the bumps of a murderer, and got him hanged. Has since measured the skull properly, found it innocent, and put it {hidden}.
      hook: The killings have started again. Asks the heroes to catch the culprit quietly, and supplies a list of useless hat sizes and one real clue.
      tasks: [Knowing a skull by touch, Overawing a jury, Guessing a hat size]
    folklore-don:
      text: reader in folklore who believes none of it
      age: adult+
      dress: Wears knickerbockers and bicycle clips, with index cards in the hatband.
      quote: It is merely a degraded harvest custom. The screaming is a Victorian addition.
      secret: Corrected a village's yearly rite to agree with a textbook, removing one line as corrupt. That line sent the summoned god home again.
      hook: The village writes that the god has been at table since September, and they are running out of sheep. Needs help finding the discarded index card.
      tasks: [Tracing a rhyme to its source, Interrupting an old countryman, Mending a puncture]
    emeritus:
      text: emeritus professor who still gives the Tuesday lecture
      age: adult+
      tags: [undead]
      dress: Wears a gown gone green, and carries notes as soft as cloth.
      quote: As I was saying in 1889, and I'll thank you not to interrupt again.
      secret: The hall looks empty, but is filled by former students killed in the war. Has been spinning out the course, afraid of where they will go afterwards.
      hook: The hall is to be pulled down by {deadline}. Asks the heroes to sit in on the last lecture and hold the door.
      tasks: [Remembering every student's name, Speaking for one hour precisely, Construing Greek]
    lantern-lecturer:
      text: touring lecturer on a long-ago polar expedition
      age: adult+
      tags: [murder]
      dress: Wears a sealskin waistcoat in all seasons, and clicks a tin cricket for the next slide.
      quote: Questions at the end, please, and none about the second winter.
      secret: "Has given the same account for thirty years: that the other five fell down a crevasse. Slide nineteen, never shown, is of the cooking pot."
      hook: Someone has been slipping slide nineteen into the box, a place earlier each night. Offers {sum} to learn who, before the lecture at {place}.
      tasks: [Surviving a blizzard, Talking over a question, Trimming a magic lantern]
    young-fogey:
      text: undergraduate with the opinions of a ninety-year-old
      age: young-adult
      tags: [undead]
      dress: Wears a grandfather's frock coat and stock, and takes snuff badly.
      quote: I remember when all this was thought unsound. That is, I have read that it was.
      secret: Won the scholarship by letting the college's dead founder sit the paper. The founder never gave the body back, and now has it four days a week.
      hook: Wakes with earth on both shoes and a receipt for lamp oil. Asks the heroes to follow on Thursday and report what the founder is up to.
      tasks: [Citing a forgotten statute, Disputing in Latin, Passing the port]
    encyclopaedia-child:
      text: child reading the encyclopaedia, now up to M
      age: kid
      tags: [fire]
      dress: Wears an Eton collar, and tows one volume about on a wheeled horse.
      quote: I can tell you about ghosts and haemorrhage. For vampires you'll have to wait.
      secret: "Has found an entry on the family's own house, in an edition of 1875. It gives the date of the fire, and says: see Survivors."
      hook: The fire is due by {deadline}, and the S volume was lent to {person}. Asks the heroes to get it back and look.
      tasks: [Reciting an entry word for word, Lecturing a visitor, Alphabetising a larder]
  QD:
    galvanist:
      text: inventor of the electric health bath
      age: adult+
      tags: [undead]
      dress: Wears rubber boots and a copper belt that ticks. Small objects cling to the sleeves.
      quote: A slight smell of toast is perfectly normal.
      secret: Electrocuted a client in June, and restarted the body with more current. The client comes back weekly for charging, and has not been told why.
      hook: The power station goes on strike tomorrow, and the client is {official}. Needs the heroes to pedal a dynamo until the strike ends.
      tasks: [Rigging a current from anything, Taking a shock politely, Writing testimonials]
    automaton-maker:
      text: builder of penny-in-the-slot tableaux
      age: adult+
      dress: Wears a jeweller's glass on a wire, and an apron that twitches with loose springs.
      quote: This one's The Miser's Deathbed. Put in a penny, the little priest is very lifelike.
      secret: Builds clockwork murder scenes while half asleep, and each one comes true. Has tried leaving out the tiny axe, but it is always there in the morning.
      hook: The newest machine shows {place}, with figures very like the heroes. Has jammed it just before the axe falls, and begs them to find the killer.
      tasks: [Making clockwork breathe, Opening any cash box, Carving a likeness in miniature]
    safety-coffin:
      text: patentee of an improved safety coffin
      age: adult+
      tags: [confinement, undead]
      dress: Wears a small bell on one finger, and a suit with soil in the turn-ups.
      quote: This coffin has an air tube, a flag and a biscuit tin. I've spent whole weekends in mine.
      secret: Has sold thirty coffins with alarm bells, and every bell has rung. Dug up the first, found the ringer long dead, and has tied up all the clappers.
      hook: The string is rotting, and the whole churchyard will soon be ringing. Offers {sum} for help in silencing the bells, and strongly advises against digging.
      tasks: [Escaping from a nailed box, Making air last, Demonstrating at trade fairs]
    food-chemist:
      text: chemist perfecting a substitute for meat
      age: adult+
      tags: [body-horror]
      dress: Wears a laboratory coat with a napkin tucked in, and offers a fork to everyone.
      quote: Go on, taste it and guess what it's made of. I'd really like to know.
      secret: Stopped adding ingredients to the vat in February, and it goes on filling. Yesterday's batch had an eyelash.
      hook: Four hundred tins have gone to the workhouse, and the rest are rolling slowly after them. Asks the heroes to get there first.
      tasks: [Analysing a stain, Disguising any flavour, Soldering a tin]
    fog-engine:
      text: engineer with a machine for dispersing fog
      age: adult+
      dress: Wears goggles and a vulcanised cape, with a length of hose over one shoulder.
      quote: One more grant and this town will see the other side of the street.
      secret: The machine worked once, for four minutes, and showed what stands about in the fog. Broke it with a spanner, and claims to be awaiting parts.
      hook: "{official} has had the machine repaired, for a public trial with a band. Asks the heroes to help wreck it again."
      tasks: [Improvising a pump, Talking money from a council, Finding a leak by ear]
    dye-apprentice:
      text: dyeworks apprentice with a laboratory in the wash-house
      age: young-adult
      tags: [fire]
      dress: Has a different colour on each sleeve, and a fringe of burnt holes down the apron.
      quote: It's meant to do that. It isn't meant to do it so near the curtains.
      secret: Has made a black so deep that things dropped on it do not land. The foreman fell into a sample, now rolled up {hidden}.
      hook: Can hear the foreman calling, and has bought two hundred feet of rope. Needs somebody to hold it, or better still to go down.
      tasks: [Mixing an unheard-of colour, Putting out small fires, Getting any stain out]
    trap-builder:
      text: child inventor of burglar traps
      age: kid
      dress: Wears a colander helmet, and trails string from every pocket.
      quote: Don't tread there. Or there. Actually, could you go out and come in by the window?
      secret: Set a trap of flour and cotton for Father Christmas, and got a clear set of bare footprints. They lead from the attic to the larder, every night.
      hook: The parents say that nobody lives in the attic, and say it very quickly. Has built a bigger trap, and needs adults to lift the mangle.
      tasks: [Rigging a tripwire, Taking a clock to bits, Borrowing without asking]
  KD:
    escapologist:
      text: escape artist, billed above the title
      age: adult
      tags: [drowning, confinement]
      dress: Wears a fur-collared coat over a bathing costume, and handcuffs as a bracelet.
      quote: Do lock it. I think so much better when somebody has.
      secret: Drowned in the tank in 1921, and escaped from the afterlife too. Regards it as a career's best work, and can never put it on a poster.
      hook: Two grey ushers from the afterlife now attend every show, carrying a coffin. Hires the heroes to keep them off the stage until {deadline}.
      tasks: [Slipping any shackle, Holding a breath four minutes, Milking an ovation]
    crime-novelist:
      text: best-selling writer of detective stories
      age: adult+
      tags: [murder]
      dress: Wears tweeds of famous shabbiness, with a fountain pen uncapped for autographs.
      quote: I've killed ninety people, and never once had to leave the summerhouse.
      secret: Gets every plot by post from an admirer in {town}, and has lately realised that they are confessions. The letters are {hidden}.
      hook: The newest concerns the death of a novelist at a house party. Invites the heroes for the weekend, as the last page was missing.
      tasks: [Spotting the least likely suspect, Charming a lecture hall, Signing two hundred books]
    soprano:
      text: opera singer on a fifth farewell tour
      age: adult+
      dress: Travels in sables, behind a bank of flowers, with a throat spray carried by somebody else.
      quote: You may tell your grandchildren that I was rude to you.
      secret: Bought the voice from a dying chorus singer, and keeps it overnight in a jar. It has started singing by itself, and naming its price.
      hook: The jar has been sent on with the wrong luggage to {town}. Cannot speak without it, and scribbles an offer of {sum} to have it back before curtain-up.
      tasks: [Shattering a glass, Making an entrance, Spinning out a death scene]
    tomb-finder:
      text: world-famous discoverer of a royal tomb
      age: adult+
      tags: [murder]
      dress: Wears a white drill suit in any weather, and turns the good profile to windows.
      quote: Curse? My dear, the only curse is the dinners.
      secret: Faked the tomb, king and all, with plaster and a donkey's bones. The six who have died of its curse are the six who knew.
      hook: The expedition's backer, the only other person who knows, has sent some chocolates. Offers the heroes {sum} to test them for poison, and to stay close.
      tasks: [Handling the press, Ageing a pot overnight, Riding a camel for photographs]
    ghost-breaker:
      text: celebrated exposer of false hauntings
      age: adult+
      tags: [undead]
      dress: Wears a much-photographed ulster, with a tape measure and a bag of flour in the pockets.
      quote: Three hundred haunted houses, and it was the plumbing in all but the ones where it was the niece.
      secret: Every one of the hauntings was real, and stopped because the ghost followed the famous visitor home. Now lives in hotels.
      hook: A magazine is coming to photograph the celebrity at home. Offers the heroes {sum} to go in first and ask the ghosts to keep upstairs.
      tasks: [Finding a hidden wire, Giving a quotable verdict, Sleeping in an armchair]
    channel-swimmer:
      text: youngest person ever to swim the Channel
      age: young-adult
      tags: [drowning]
      dress: Wears a sponsor's blazer and a medal, and still smells slightly of goose grease.
      quote: Swimming the Channel is only one stroke, really. You just keep on doing it.
      secret: Gave up and sank at the ninth mile. Was carried the rest of the way by drowned hands, and promised to come back and visit.
      hook: The bath taps have begun running salt. A newspaper has booked the return swim, and there is room for the heroes in the escort boat.
      tasks: [Swimming all night, Ignoring the cold, Endorsing cocoa]
    soap-child:
      text: child from the famous soap advertisement
      age: kid
      tags: [harm-to-children]
      dress: Wears velvet and a lace collar, and is forbidden to sit on anything.
      quote: Yes, it's me. No, I can't do the face, the face is under contract.
      secret: Is the fourth child to be given the name and the curls. Has found three sets of initials scratched inside the wardrobe, each with a height.
      hook: Is half an inch short of the height at which the others were replaced, and is measured every Friday. Asks the heroes to find out where the others went.
      tasks: [Melting a stern heart, Holding a pose for hours, Staying clean]
  RJ:
    private-museum:
      text: owner of a museum that never opens
      age: adult+
      tags: [confinement]
      dress: Wears a brocade dressing gown hung with cabinet keys, which drag behind like a tail.
      quote: I have one of everything. I don't believe I have one of you.
      secret: The top gallery holds the last speaker of a language, the last of a royal line and nine other living rarities, all very comfortably locked in.
      hook: Has learned what is unique about one of the heroes, and sends an invitation to dinner. A note under the soup plate says not to stay.
      tasks: [Missing one item among thousands, Outbidding a nation, Writing small labels]
    coal-owner:
      text: coal owner on whom the whole valley depends
      age: adult+
      tags: [fire]
      figure: Huge and long-jawed, with dry, seamed skin and eyes like a banked fire.
      dress: Wears a black astrakhan coat, and trails cigar smoke with no cigar in sight.
      quote: Everything under your feet is mine. You're welcome to the grass.
      secret: Is the dragon of the local ballad, and has a clutch of eggs in the deepest seam. Bought the mine to keep anyone from digging there.
      hook: A keen new manager has opened a shaft towards the eggs. Offers {sum} to anyone who can start a strike by {deadline}.
      tasks: [Smelling ore through rock, Buying a Member of Parliament, Warming a cold room]
    left-luggage:
      text: keeper of left luggage at the great terminus
      age: adult+
      dress: Wears a railway waistcoat sagging with brass tags, and sits on a heap of trunks.
      quote: It may well be yours. But it's been happy here.
      secret: Has not given back an item in thirty years, and has tunnelled out nine cellars to hold it all. One trunk has to be fed.
      hook: Someone has arrived with the ticket for that trunk and a magistrate's order. Asks the heroes to find out what the claimant wants it for.
      tasks: [Guessing what a case contains, Faulting a valid ticket, Stacking trunks to the roof]
    island-laird:
      text: hereditary owner of an island and its wrecks
      age: adult+
      tags: [drowning]
      dress: Wears a drowned admiral's boat cloak, with rings from several nations on each hand.
      quote: What the sea leaves here is mine by charter. And how did you arrive?
      secret: The island is alive, and the family's duty is to keep it asleep. The wrecks are what happens when it stretches.
      hook: A quarry company has landed with dynamite and a lease signed by a cousin. Offers the pick of four centuries' salvage to be rid of them.
      tasks: [Valuing a cargo from the clifftop, Quoting the law of wreck, Standing upright in a gale]
    bedridden-head:
      text: head of a vast family, ruling from bed
      age: adult+
      figure: Shrunk to a doll's size among the pillows, with a voice that reaches the attics.
      dress: Wears six shawls and all the family diamonds, with deed boxes under the quilt.
      quote: Come closer. I've altered my will for less interesting faces than yours.
      secret: Is a hundred and sixty, and takes a year from each relative who comes hoping to inherit. The family Bible, with the true dates, is {hidden}.
      hook: The relatives have stopped visiting. Announces that the heroes are to be the new heirs, and need only call every Sunday.
      tasks: [Setting heirs at odds, Hearing a whisper two floors down, Feigning a last breath]
    returned-heir:
      text: heir to a fortune, raised aboard a yacht
      age: young-adult
      dress: Wears yachting whites and a rope of uncut emeralds, and walks as if the pavement rolled.
      quote: What a dear little country. Who does one see about it?
      secret: Was kept at sea because of a family rule that no heir may sleep ashore. Has now done so for three nights, and the sea is a mile nearer.
      hook: The yacht has been seized for harbour dues by {official}. Offers an emerald apiece to be put back aboard before the town floods.
      tasks: [Buying whatever is in the way, Steering by the stars, Ordering in nine languages]
    mudlark:
      text: mudlark with the best patch on the river
      age: kid
      dress: Caked in river mud to the waist, with a bishop's ring on one big toe.
      quote: Finders keepers. That's the law, and I've bit people over it.
      secret: Sleeps in a culvert on a heap of gold cups and crowns. The river brings a present every tide, and has begun saying "my child".
      hook: The parish means to send the mudlark to a home far inland. Warns the heroes that the river will come up the streets looking for its child.
      tasks: [Spotting gold in mud, Knowing every outfall, Holding on to things]
