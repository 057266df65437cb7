genre: horror
role:
  AD:
    stage-hypnotist:
      text: hypnotist at the end of the pier
      age: adult+
      dress: Wears a tailcoat greened by sea air, and a watch with no hands on a very long chain.
      quote: Do sit. There, you see? And you'd quite made up your mind to stand.
      secret: Put forty people into a trance last August, and was interrupted by a fire bell before waking them. They have been remarkably obliging ever since.
      hook: Offers {sum} to have all forty back in the same seats by {deadline}. Someone has begun sending them out burgling at night.
      tasks: [Putting a heckler to sleep, Choosing a volunteer, Projecting over a gale]
      traits: [bold]
    paid-companion:
      text: paid companion to a rich invalid
      age: adult+
      dress: Dresses in meek dove grey, with one very good ring that is a little too large.
      quote: I never advise. I only wonder aloud, and people are so kind as to agree.
      secret: Reads a novel aloud to the invalid every night, slipping in hypnotic orders to alter the will. The marked-up pages are {hidden}.
      hook: Asks the heroes to sit up and learn who else is reading to the invalid, who has begun obeying orders that are not in those pages.
      tasks: [Getting a will altered, Making relatives feel unwelcome, Winding wool]
      traits: [deceitful, crooked, lettered, lowly]
    sleep-cure:
      text: proprietor of a fashionable sleep cure
      age: adult+
      tags: [confinement]
      dress: Wears felt overshoes and a velvet jacket with every button wrapped in flannel.
      quote: How tired you look. When did anybody last let you put it all down?
      secret: Walks about in the patients' dreams for pleasure, and has found the same green door in every one. Opened it last week.
      hook: Offers the heroes {sum} and the best beds, to go through the green door and fetch six patients who have not woken since.
      tasks: [Talking an insomniac to sleep, Soothing a suspicious family, Closing a door silently]
      traits: [quiet]
    perfumer:
      text: perfumer, by private appointment only
      age: adult+
      dress: Wears unbleached linen and smells of nothing whatever. Paper test strips fan from one cuff.
      quote: Your wrist, please. Now, who was it used to peel oranges for you?
      secret: Can bottle the smell of people's childhood homes, so that they trust whoever wears it. Has sold a stranger the scent that works on {official}.
      hook: Gives the heroes a vile spray that will smother the scent at close range. The stranger has moved in with {official}, and now signs all the letters.
      tasks: [Naming where someone has been by scent, Reviving a lost memory, Decanting by the drop]
      traits: [shrewd]
    wireless-voice:
      text: late-night announcer on the wireless
      age: adult+
      dress: Wears full evening dress for the microphone, and a silk muffler at all other times.
      quote: We haven't met, but I expect I've often been the last thing you heard.
      secret: Stays on after closedown, murmuring suggestions to whoever has dozed off by the set. It began as a joke about buying marmalade.
      hook: Asks the heroes to find an impostor with the same voice, whose broadcast sent three hundred sleepers walking to {place} last night.
      tasks: [Calming a whole county, Pronouncing any name on sight, Filling a minute to the second]
      traits: [lettered]
    head-prefect:
      text: head prefect of a very quiet school
      age: young-adult
      dress: Wears a braided blazer, with a row of other pupils' medals pinned inside.
      quote: Nobody is ever punished here. I just have a little talk with them in the boot room.
      secret: Found a wax model of the school in the attic, with a peg for every pupil and teacher. Sends people anywhere by moving their pegs.
      hook: Thinks it only sporting to warn the heroes that new pegs have appeared in the model, dressed like them and laid flat in the cellar.
      tasks: [Silencing a dining hall with a look, Managing a head teacher, Reading the lesson]
      traits: [bold, cruel]
    nursery-tyrant:
      text: child who makes up all the games
      age: kid
      tags: [harm-to-children]
      dress: Wears a spotless sailor suit and a paper crown from last Christmas.
      quote: You be the visitor and I'll be the house. You have to. We've started.
      secret: Told a governess to stand still in a game of statues, in March. She is behind the laurels, in good health, and still playing.
      hook: Has forgotten the word that ends the game, and wrote it down only on a cracker motto. Orders the heroes to get the motto back from {person}.
      tasks: [Making grown-ups join in, Changing the rules unnoticed, Counting out for tag]
      traits: [bold]
  2D:
    mourning-photographer:
      text: photographer of the lately departed
      age: adult+
      tags: [bereavement, undead]
      dress: Wears a black focusing cloth as a shawl, with a pot of rouge in the pocket.
      quote: I prefer the dead to the living. They never ask if it's their good side.
      secret: Has found that the dead wake for as long as the camera's shutter is open. Takes very long exposures, and asks them where they hid their money.
      hook: Offers {sum} for the return of a camera, stolen with its shutter open. The dead sitter has got up and gone for a walk.
      tasks: [Making a corpse look rested, Retouching a glass plate, Posing a grieving family]
      traits: [crooked, believing]
    night-exchange:
      text: night operator at the telephone exchange
      age: adult+
      tags: [undead]
      dress: Wears a headset over a knitted cap, and a black armband gone shiny with use.
      quote: Hold the line, caller. They're a long way off, and they have to find the stairs.
      secret: Connects the bereaved to their dead through an unnumbered socket, three minutes a time, against all Post Office regulations.
      hook: Has a dead caller on the line, asking for one of the heroes by a nursery name. The dead have never been the ones to ring before.
      tasks: [Tracing a call that has ended, Listening in without a click, Brewing cocoa one-handed]
      traits: [believing, gentle]
    body-finder:
      text: finder of the drowned for the harbour board
      age: adult+
      tags: [drowning, undead]
      dress: Wears thigh boots, and carries a stale loaf with a candle stuck in it.
      quote: Give me a coat they were fond of, and keep the family off the slipway.
      secret: Calls the drowned by name, and they walk ashore. Last week mistakenly called {person}, who was alive and well. A perfect double came ashore.
      hook: Asks the heroes to find out which of the two is real. The one from the sea is in the net loft, drying out and learning to talk.
      tasks: [Knowing where the tide will leave a body, Working a drag hook, Breaking bad news on a doorstep]
      traits: [believing, afloat]
    anatomy-porter:
      text: porter of the university dissecting room
      age: adult+
      tags: [gore]
      dress: Wears a rubber apron over a Sunday suit, with luggage labels in the breast pocket.
      quote: Hats off, please. These ladies and gentlemen are members of the university.
      secret: Steals back every piece that the students cut off, so as to bury each body whole, with prayers. For three terms there have been pieces left over.
      hook: Asks the heroes to find a name for one more grave. The spare pieces now make up most of a person, and one finger wears a ring presented by {group}.
      tasks: [Matching a bone to its owner, Catching a fainting student, Mixing preservative]
      traits: [believing, gentle]
    ghost-agent:
      text: house agent specialising in unlucky properties
      age: adult+
      tags: [undead]
      dress: Wears a jaunty buttonhole of funeral lilies, and jingles with keys tied in black tape.
      quote: South-facing, main drainage, and you'd hardly use that bedroom anyway.
      secret: Carries an aunt's ghost from house to house in a tea caddy, to bring the price down before buying.
      hook: Offers {sum} to have the aunt back in the caddy before {official} moves into the latest house. The old lady has taken a liking to the place.
      tasks: [Finding the cold spot in a house, Wording an advertisement, Papering over a stain]
      traits: [crooked, deceitful, believing]
    posthumous-pupil:
      text: piano student who takes dictation from dead composers
      age: young-adult
      tags: [undead]
      dress: Wears ink-stained cuffs, and a pencil tied to the left wrist with ribbon.
      quote: Beethoven says you're breathing in the wrong key. I'm sorry, he was like that alive.
      secret: Only pretends to hear the famous composers. The one real visitor is a village organist, hanged in 1840, who has dictated a tune that wakes the dead.
      hook: Begs the heroes to collect every copy of the tune by {deadline}. It has been published, and a brass band is rehearsing it at {place}.
      tasks: [Writing music while asleep, Playing in a dead master's style, Turning pages]
      traits: [deceitful, believing]
    funeral-mute:
      text: undertaker's child who walks before the coffin
      age: kid
      tags: [undead]
      dress: Wears a small top hat, stuffed with newspaper and trailing a yard of crape.
      quote: I get sixpence for looking sad. For ninepence I can do one tear.
      secret: Knocks goodnight on every coffin, and takes a message if it knocks back. Is three messages behind, not being allowed across the main road.
      hook: 'Asks the heroes to carry one message to {person}. It runs: "I know what was in the custard, and I shall be round on Sunday."'
      tasks: [Remembering last words, Keeping solemn in a high wind, Brushing black plumes]
      traits: [believing, grave]
  3D:
    bell-hanger:
      text: fitter of servants' bells in country houses
      age: adult+
      dress: Wears a baize apron, with coils of copper wire up both arms.
      quote: Thirty bells on the board and twenty-nine rooms. I get that a lot.
      secret: Wired a bell to a bricked-up room, as the plans required, and asked no questions. The bell has rung every teatime since.
      hook: Has the plans and a sledgehammer, and would like the heroes' company. Two maids have gone to answer the bell and not come back.
      tasks: [Following a wire through a wall, Knowing a house by its draughts, Lifting floorboards neatly]
      tags: [confinement]
    eye-maker:
      text: maker of glass eyes
      age: adult+
      tags: [body-horror, undead]
      dress: Wears a scorched leather bib, and carries a sample case that clicks softly.
      quote: Hazel, with a bit of disappointment round the rim. I could match that by Friday.
      secret: Sees, on going to bed, whatever the customers' glass eyes are seeing. One has shown the inside of a coffin lid for a year.
      hook: Offers {sum} to anyone who will head off the buried customer. Last night the eye showed stars, then a road, then a signpost for this town.
      tasks: [Matching a colour from memory, Blowing glass paper-thin, Holding a stare]
      traits: [careful]
    asylum-upholsterer:
      text: upholsterer to the county asylum
      age: adult+
      tags: [confinement]
      dress: Wears a canvas smock tufted with horsehair, and speaks round a mouthful of tacks.
      quote: Best kapok, double stitched. I've had a nap in every cell I ever did.
      secret: Finds letters pushed into the padding, and has kept quiet, not liking to make trouble. Sixty of them accuse one doctor of locking up the sane for a fee.
      hook: Has been told by that doctor to pad a new cell for one of the heroes. Thinks they had better read the letters.
      tasks: [Making a room soundproof, Finding what a cushion hides, Sewing with a curved needle]
      traits: [timid]
    well-sinker:
      text: sinker of wells and cellars
      age: adult
      tags: [confinement]
      dress: Wears moleskins stiff with blue clay, and a candle stub gummed to the hat brim.
      quote: A pound a yard, and I stop when I say. That's in the contract.
      secret: Broke through a slate roof at the bottom of a ninety-foot well, and saw a table laid for supper. Took a spoon, and keeps it {hidden}.
      hook: Wants help returning the spoon before its owner climbs up. Someone is building a staircase in the well, and it is a yard higher each morning.
      tasks: [Hearing hollow ground, Shoring up a shaft, Climbing a wet rope]
      traits: [strong]
    jobbing-plasterer:
      text: jobbing plasterer who does not mind night work
      age: adult+
      tags: [murder]
      dress: Is white with lime from cap to boots, apart from a clean patch where the sandwiches go.
      quote: Give it a week to dry, and you'd never know there'd been a door.
      secret: Walled up an alcove for {official} at triple rates, and saw a foot inside. Pressed a sixpence into the plaster to mark the spot.
      hook: Offers to take the heroes into the house as labourers and show them the sixpence. The other three who worked there have had fatal accidents.
      tasks: [Spotting new work on an old wall, Casting a face in plaster, Balancing on a scaffold plank]
      traits: [busy]
    letter-cutter:
      text: apprentice letter-cutter at the monumental mason's
      age: young-adult
      dress: Wears a folded paper cap, and a rag round the thumb that the mallet keeps finding.
      quote: Beloved is seven letters. Most people settle for Dear when they hear the price.
      secret: Practises on offcuts with made-up names and dates. Three strangers with those names have since come to town, and died on the dates carved.
      hook: Asks how one hero's surname is spelt, turns pale, and admits to having carved it with next week's date. Must recut the slab, which {person} now uses as a doorstep.
      tasks: [Dating a worn inscription, Cutting a perfect O, Laying gold leaf]
      traits: [lettered, lowly]
    doll-mender:
      text: child who threads limbs at the dolls' hospital
      age: kid
      dress: Wears a pinafore with a red cross on it, and has a pocketful of little china arms.
      quote: She'll have to stop in overnight. You can visit, but don't excite her.
      secret: Takes the pins out of a doll that is brought in every month. It looks just like {person}, whose chest pains always stop the same day.
      hook: Asks the heroes to trace the doll's owner, and can describe only a pair of yellow spats. This month the doll has not come in, and {person} is dying.
      tasks: [Restringing a doll blindfold, Resetting sleepy eyes, Curling a tiny wig]
      traits: [gentle]
  4D:
    last-governess:
      text: private tutor at a house on the marsh
      age: adult+
      tags: [undead, harm-to-children, murder]
      dress: Wears darned grey serge, with a schoolroom key on a tape and chalk in every crease.
      quote: We do not look out of that window during lessons. Page forty, please.
      secret: Still gives lessons to two pupils who died last winter, supposedly of fever. The exercises keep being handed in, and the French is improving.
      hook: Has been handed a composition titled "What Uncle Put in Our Milk". Asks the heroes to check the facts before it is given a mark.
      tasks: [Holding a wandering attention, Knowing a pupil's handwriting, Drawing maps freehand]
      traits: [lettered, grave]
    village-teacher:
      text: teacher at the last school before the forest
      age: adult+
      dress: Wears a rusty black gown over gumboots, and carries the handbell by its clapper.
      quote: Sums, scripture, and what to say if something calls you from the trees. They're good at the last.
      secret: Has always had one more child in the room than on the register. Can never tell which, and has taught it to read.
      hook: Asks the heroes to find the extra child, and to be kind about it, before the county inspector comes to count heads.
      tasks: [Teaching a rule so that it sticks for life, Counting children at a glance, Lighting a damp stove]
      traits: [lettered, gentle, believing]
    elocutionist:
      text: teacher of elocution and deportment
      age: adult+
      dress: Wears a high boned collar, and carries a cork for pupils to speak round.
      quote: Again, please. One may be terrified and still sound the final consonant.
      secret: Spent a year teaching a pickpocket to pass as the missing heir of {official}. The real heir's letters, used for practice, are {hidden}.
      hook: Invites the heroes to a very awkward tea with the pickpocket and the real heir, who has come for lessons after ten years lost at sea.
      tasks: [Placing an accent to the street, Passing off a nobody as gentry, Balancing books on the head]
      traits: [deceitful, lettered]
    postal-tutor:
      text: principal of a correspondence college
      age: adult+
      dress: Wears sleeve protectors and a mortarboard, with a strip of stamps stuck to one elbow.
      quote: I've never done any of it myself. That's what keeps the instructions so clear.
      secret: Padded out a course on Personal Magnetism with twelve lessons copied from a charred old book. One subscriber is getting results.
      hook: Offers {sum} to stop this morning's post reaching that subscriber in {town}. Has sent out lesson twelve by mistake, and it summons a demon.
      tasks: [Explaining anything in twelve parts, Judging character from an envelope, Marking essays on a tram]
      traits: [lettered, careless]
    sunday-school:
      text: Sunday school teacher of forty years' standing
      age: adult+
      dress: Wears chapel black, and carries a bag of peppermints and a roll of gummed stars.
      quote: I taught your sort the catechism, and I can tell when it's worn off.
      secret: Teaches one extra verse of the evening hymn, as every teacher here has. It is in no known language, and keeps the reservoir from rising.
      hook: Needs the heroes word-perfect and singing on the dam by {deadline}. The new minister has banned the verse, and the water is over the road.
      tasks: [Shaming a grown ruffian, Quoting scripture for any occasion, Pumping a harmonium]
      traits: [believing, bold]
    ward-teacher:
      text: pupil-teacher on the children's fever ward
      age: young-adult
      tags: [disease, harm-to-children]
      dress: Wears a gauze mask with a smile crayoned on it, and carries a slate smelling of carbolic.
      quote: We're doing the future tense. Matron thinks it's tactless, but I insist.
      secret: Taught the ward Morse code for fun, and has learned from tapping in the pipes that there is another ward underneath. It appears on no plan.
      hook: Asks the heroes to find the stairs to the lower ward. The tapping has spelled PLEASE SEND MORE BOOKS, and then a missing child's name.
      tasks: [Teaching through a glass partition, Reading Morse by ear, Baking books to disinfect them]
      traits: [gentle, lettered]
    cupboard-school:
      text: child who plays school on the back stairs
      age: kid
      tags: [harm-to-children]
      dress: Wears a black petticoat for a gown, and spectacles with no glass in them.
      quote: You're late. Sit next to the bear, and don't copy, he's very backward.
      secret: Has been giving talking lessons to the thing in the boot cupboard. It can now do Mother's voice nearly perfectly.
      hook: Would like the heroes to come and help expel the thing. It has asked how doors work, and when Mother is alone.
      tasks: [Getting the shyest thing to speak, Mimicking a teacher, Ruling straight lines]
  5D:
    tree-marker:
      text: timber marker for an absent landlord
      age: adult+
      dress: Wears a leather jerkin splashed with red paint, and carries the pot on a hook.
      quote: Red cross means fell it. White ring means walk on, and don't say anything personal.
      secret: Counts the oaks each spring, and finds a new one for every death in the parish. Knows which tree is Father, and will never mark it for felling.
      hook: Asks the heroes to make a timber merchant spend a night among the oaks. He has bought them all for pit props, and will fell them by {deadline}.
      tasks: [Noticing a tree out of place, Felling an oak onto a chosen spot, Pricing a tree by eye]
      traits: [believing]
    mole-catcher:
      text: mole-catcher to five parishes
      age: adult+
      tags: [animal-harm]
      dress: Wears a waistcoat of eighty small skins, and kneels on two squares of old carpet.
      quote: Moles have all left the bottom meadow. I'd like to take the credit.
      secret: Has spent three years tracking a white mole, as big as a pony, that tunnels from grave to grave. It eats the dead and leaves their rings, which the mole-catcher sells.
      hook: Has had a very large trap forged, and needs help setting it. The tunnel has left the churchyard and is making for the cottage hospital.
      tasks: [Feeling movement through the soil, Setting a trap without scent, Curing small pelts]
      traits: [crooked, roaming]
    peat-cutter:
      text: peat cutter on the black moss
      age: adult+
      tags: [murder]
      dress: Is stained tea-brown to the thighs, and carries a long winged spade over one shoulder.
      quote: Tread where I tread. The moss keeps everything, and it isn't particular.
      secret: Killed a rent collector in 1902, and sank him in the bog. Has just sold him to the museum for {sum}, as an Iron Age chieftain.
      hook: Offers to guide the heroes anywhere if they will steal the exhibit. The professors mean to open its stomach, and will find {food} and a collar stud.
      tasks: [Crossing a bog in fog, Telling how long something lay buried, Stacking turf]
      traits: [crooked, deceitful]
    deer-stalker:
      text: keeper of the deer on a shuttered Highland estate
      age: adult
      tags: [body-horror, animal-harm]
      dress: Wears tweed the colour of wet hillside, with a brass spyglass bound in sacking.
      quote: Lie flat and say nothing. If a stag stands up on two legs, say less.
      secret: Shot a stag in the mist last autumn, and found the laird lying dead where it fell. Buried him, and tells callers that he is abroad.
      hook: Has noticed antlers budding on the laird's daughter, who now roams the hill at dusk. Asks the heroes to keep Saturday's shooting party away.
      tasks: [Crawling within yards of a herd, Reading the wind on a cheek, Loading a hill pony]
      traits: [deceitful, strong, quiet, cut-off]
    hurdle-maker:
      text: hurdle-maker who lives in the hazel coppice
      age: adult+
      tags: [confinement]
      dress: Wears a sack for a hood and one thick hedging glove, with a billhook through the belt.
      quote: I'll weave any shape you pay for. It's mostly sheep pens.
      secret: Every seventh year, weaves the wicker cage in which {group} shut up a sacrifice. Has secretly given this year's cage a weak side.
      hook: Looks the heroes over, asks the tallest one's height, and mutters that if they are ever shut in anything, they should kick to the left.
      tasks: [Weaving a bull-proof fence, Living unseen in a wood, Splitting hazel rods]
      traits: [solitary]
    mushroom-picker:
      text: mushroom gatherer who supplies the big hotels
      age: young-adult
      tags: [body-horror]
      dress: Carries two baskets on a yoke, and wears a jacket inside out for luck.
      quote: That one's breakfast and that one's a funeral. No, I've mixed them up. Give them here.
      secret: Picks the best mushrooms off a man who lies in the beech wood, still breathing. The money keeps five younger children in boots.
      hook: Asks the heroes to help head off the hotel guests who ate those mushrooms on Friday. They have all started walking towards the beeches.
      tasks: [Knowing a deadly toadstool by its gills, Finding a path before dawn, Haggling with a chef]
      traits: [poor, busy]
    stick-gatherer:
      text: child who gathers kindling for a grandmother
      age: kid
      tags: [harm-to-children]
      dress: Wears a man's coat with the sleeves tied back, and carries a bundle of sticks as wide as a gate.
      quote: I know a short way and a safe way. Which do you want?
      secret: Has been buying dry sticks from a very tall man in the wood, paying first in hairs and then in teeth. Has run out of loose teeth.
      hook: Asks whether the heroes are any good at getting out of swaps. The tall man wants a finger by {deadline}.
      tasks: [Getting home without a path, Lighting a fire in rain, Imitating owls]
      traits: [poor]
  6D:
    timetable-scholar:
      text: authority on railway timetables
      age: adult+
      tags: [undead]
      dress: Wears two watches and an overcoat dragged out of shape by railway guides.
      quote: You could go by the junction, of course, if you've no feeling for the thing at all.
      secret: Has found, in the timetable's small print, a night train that calls only at closed stations. Persuaded {person} to board it alone.
      hook: Has had a postcard from {person} at the terminus, asking for a warm coat and rescue. Has worked out the connections and bought the heroes return tickets.
      tasks: [Breaking an alibi by the timetable, Naming an engine by ear, Getting a corner seat]
      traits: [lettered, careful]
    moth-collector:
      text: collector of night-flying moths
      age: adult+
      tags: [insects]
      dress: Wears a lamp on the forehead, and smells strongly of treacle and rum.
      quote: Don't move. There's something on your collar I've wanted since 1904.
      secret: Has discovered a moth that settles only on people with a week to live, and follows the doomed about with a net, warning none of them.
      hook: Has seen two hundred of the moths settle on people buying tickets for Saturday's pleasure steamer. Has a conscience after all, and asks the heroes to stop the boat sailing.
      tasks: [Naming a moth in flight, Standing still all night, Pinning a specimen]
      traits: [careful]
    brass-rubber:
      text: tireless rubber of church brasses
      age: adult+
      tags: [undead]
      dress: Has black wax on both cuffs, a roll of paper underarm and a kneeler tied behind.
      quote: You're standing on a very important knight. No, stay there, I'll tell you about him.
      secret: Has rubbed the same brass knight every Easter for twenty years. Flicked through in order, the sheets show him drawing his sword.
      hook: Found the slab blank this Easter. Wants the heroes to guard {person}, the last descendant of the man who killed the knight.
      tasks: [Dating a tomb by its shoes, Borrowing a church key, Reading Latin upside down]
      traits: [lettered, roaming]
    trial-goer:
      text: amateur student of celebrated poisonings
      age: adult+
      tags: [murder]
      dress: Carries a cushion for the public gallery, and a flask that nobody else may touch.
      quote: Arsenic is so unfairly looked down on. Are you going to finish that soup?
      secret: Wrote a pamphlet on six mistakes that poisoners make, and printed only ten copies. A local poisoner has clearly read it, and now makes none.
      hook: Has been sent {keepsake} by the poisoner, with a note of thanks for the advice. Gives the heroes a list of the pamphlet's ten buyers.
      tasks: [Naming a poison from the symptoms, Quoting any murder trial, Putting guests off their dinner]
      traits: [lettered]
    rain-recorder:
      text: volunteer keeper of the parish rain gauge
      age: adult+
      dress: Wears a sou'wester in all company, with a measuring glass in a knitted cosy.
      quote: You call this heavy? This is nought point three. Let me tell you about 1897.
      secret: Leaves one shower out of the records, to keep the graph tidy. It comes on the ninth of each month, salt and blood-warm, and falls inside one house.
      hook: Asks the heroes to call at that house with some buckets. The ninth is near, and a young family has just moved in.
      tasks: [Timing a storm to the minute, Recalling any day's weather, Drying boots overnight]
      traits: [careful, lettered]
    crystal-set:
      text: builder of wireless sets in the garden shed
      age: young-adult
      tags: [drowning, undead]
      dress: Wears headphones round the neck, and a pullover full of solder burns.
      quote: That's ninety feet of aerial, and Mother thinks it's for the runner beans.
      secret: Chats nightly with the wireless operator of a liner that sank in 1914. Has not had the heart to mention the sinking, and recently gave him directions to port.
      hook: Asks the heroes how one turns a ship away. The liner expects to dock by {deadline}, with nine hundred drowned passengers aboard.
      tasks: [Pulling a signal out of static, Building a receiver from scrap, Climbing roofs with wire]
      traits: [gentle]
    little-egyptologist:
      text: nine-year-old who knows all about mummies
      age: kid
      tags: [murder, harm-to-children]
      dress: Wears a pith helmet down to the eyebrows, and carries a thoroughly bandaged toy rabbit.
      quote: They got the brain out through the nose. With a hook. I can show you on your egg.
      secret: Has counted the toes on the museum's new mummy, and seen a corn plaster. It is the kind worn by the attendant who left suddenly.
      hook: Asks the heroes along on a private tour after closing. The curator offered it, very nicely, on being told about the corn plaster.
      tasks: [Reading simple hieroglyphs, Correcting a museum label, Bandaging a cat]
      traits: [lettered, loud]
  7D:
    estate-chauffeur:
      text: chauffeur to a family that never goes out
      age: adult+
      dress: Wears plum livery and gauntlets, with a chamois leather always in one hand.
      quote: Feet on the mat, please. The motor's just been cleaned, and she remembers people.
      secret: Knows that the motor car goes out alone at night and comes home dented. Beats out the dents before breakfast, and has never told the family.
      hook: Found a hat belonging to {person} in the radiator this morning. Asks the heroes to hide in the back seat and see where the car goes.
      tasks: [Reversing down a cliff road, Hiding a dent, Waiting for hours]
      traits: [careful, lowly]
    causeway-carrier:
      text: carrier who crosses the sands at low tide
      age: adult+
      tags: [drowning, undead]
      dress: Wears a salt-stiff coat, having put the good oilskin on the horse.
      quote: If the mare stops, we stop. She's been right for nineteen years and I've been right twice.
      secret: Was caught by the tide one night and rode the mare for shore, leaving three passengers to drown in the cart. Swore that it had been empty.
      hook: Asks the heroes to help bring the drowned passengers the rest of the way. All three now wait at the halfway post, and the mare will not pass them.
      tasks: [Outrunning a flood tide, Spotting quicksand, Doctoring a hoof]
      traits: [deceitful, roaming]
    steeplechaser:
      text: steeplechase jockey who once won the National
      age: adult
      tags: [animal-harm]
      dress: Wears faded primrose silks under an overcoat, with sugar lumps in every pocket.
      quote: I've broken everything but my word, and that's been strapped up a few times.
      secret: Was paid {sum} to shoot a savage racehorse that had killed two grooms. Keeps it in a barn instead, and feeds it on raw beef bought in another town.
      hook: Has found the barn door in splinters, the day before the village fete. Wants the heroes to bring the horse back unharmed, and swears it is only nervous.
      tasks: [Staying on a bolting horse, Falling without harm, Sweating off four pounds]
      traits: [bold, deceitful]
    last-tram:
      text: driver of the last tram to the cemetery
      age: adult+
      dress: Wears a corporation greatcoat, and carries the brass control handle home in a sock.
      quote: Number Nine doesn't care for the hill in the wet. Talk among yourselves while I coax her.
      secret: Follows a branch line that is only there in fog, to save the tram a steep climb. Usually comes out with one passenger fewer.
      hook: Asks the heroes to ride along in tonight's fog and see where the lost passengers go. The depot is full of umbrellas, and {official} is asking questions.
      tasks: [Stopping dead on greasy rails, Driving through fog by feel, Ringing the gong expressively]
    joyride-pilot:
      text: pilot offering five-shilling flights from a field
      age: adult
      dress: Wears a leather coat reeking of castor oil, and pats the aeroplane when passing.
      quote: The old kite's mostly linen and glue, but so is a good book. Hop in.
      secret: Once landed above the clouds, on the back of a vast sleeping beast. Left a mechanic there, and has told everyone he went to Canada.
      hook: Has fuel for one rescue flight, and needs the heroes as crew. The mechanic's spanner fell through a greenhouse yesterday, with a note saying IT IS WAKING.
      tasks: [Landing with a dead engine, Navigating by railway lines, Patching a wing]
      traits: [bold, deceitful, roaming]
    telegram-rider:
      text: telegram messenger with a red motorcycle
      age: young-adult
      tags: [undead]
      dress: Wears a pillbox cap with goggles over it, and has a stripe of mud up the back.
      quote: Six minutes from the post office, and that's with the ford. Any reply?
      secret: Cannot bear delivering news of a death, and has hidden nine such telegrams. All nine dead people have since come home, rather quiet.
      hook: Asks the heroes to come along while the nine telegrams are delivered at last. The dead have begun standing outside the motorcycle shed.
      tasks: [Cornering on wet cobbles, Finding an unnamed cottage, Cleaning a spark plug]
      traits: [roaming, gentle]
    pit-pony:
      text: child who leads the pit ponies
      age: kid
      tags: [confinement, harm-to-children]
      dress: Wears clogs and a cap lamp, with a carrot tucked behind the belt.
      quote: My pony can't see, so I tell him what's there. I leave some of it out.
      secret: Has been taking the ponies' feed to a collapsed tunnel, where the manager swears that nobody was trapped. A hand reaches for it through a crack.
      hook: Can smuggle the heroes down to the tunnel, if they promise to bring the ponies out too. The whole level is to be flooded by {deadline}.
      tasks: [Steering through total darkness, Hearing a roof about to fall, Plaiting a mane]
      traits: [gentle, poor, busy, lowly]
  8D:
    picture-goer:
      text: devotee of a star of the silent pictures
      age: adult+
      dress: Wears a cheap copy of a film star's coat, with ticket stubs sewn into the lining.
      quote: I've seen that picture two hundred and six times. You miss so much in the first hundred.
      secret: Can lip-read, and knows that in one film the star has stopped following the captions. For a month the words have been "Help me, it's so flat in here."
      hook: Needs the heroes to steal all six reels, and help get the star out of them. The film will be melted down by {deadline}.
      tasks: [Lip-reading across a room, Reciting a whole picture, Slipping past an usher]
    poet-society:
      text: secretary of a dead poet's memorial society
      age: adult+
      dress: Wears the poet's style of floppy hat, and a locket containing some of the poet's pillow.
      quote: The poet sat in that very chair. We don't sit in it, as a rule.
      secret: Found the poet alive, old and cheerful, selling insurance in {town}. Has told nobody, and feels it spoils the poems.
      hook: Reluctantly asks the heroes to rescue the poet. The committee has found out too, and voted that the poet ought to be dead.
      tasks: [Authenticating a manuscript, Quoting a verse for any occasion, Taking minutes]
      traits: [lettered]
    medium-follower:
      text: most faithful sitter of a celebrated medium
      age: adult+
      tags: [harm-to-children, confinement]
      dress: Wears a glass brooch holding a scrap of genuine ectoplasm, neatly hemmed.
      quote: Madame has been exposed as a fraud four times, and come through it stronger on each occasion.
      secret: Burgles the other sitters' houses for family letters, and leaves them where the medium will find them, so that the spirits never run short of details.
      hook: While searching the house of {person}, found a child's room with the bolt on the outside. Cannot tell the police, so tells the heroes.
      tasks: [Explaining away any proof of fraud, Recruiting at a funeral, Holding hands in the dark]
      traits: [believing, crooked, gullible]
    football-loyal:
      text: loudest supporter of the colliery football club
      age: adult+
      tags: [undead]
      dress: Wears a twelve-foot scarf in the club colours, and carries a wooden rattle.
      quote: Never missed a match. I had my appendix out at half-time.
      secret: Still turns out on foggy Saturdays to cheer a team who all fell in one morning of the war. Their ghosts feel obliged to play.
      hook: Needs the heroes to get up a side and beat the ghosts. The dead captain has explained that his team can rest once it is knocked out of the cup.
      tasks: [Starting a crowd singing, Recalling every score, Being heard across a valley]
      traits: [loud]
    end-watcher:
      text: tea-maker to a sect awaiting the end
      age: adult+
      dress: Wears a white ascension robe, let out twice, under a sensible cardigan.
      quote: The end of the world's been put back to the ninth, so there's time for a bun.
      secret: Alters the prophet's arithmetic every year to postpone the end, so that the sect's picnics can go on. The true sums, which have foretold two earthquakes, are {hidden}.
      hook: Asks the heroes to get sixty believers onto a private golf course. The true sums say that a flood will come before {deadline}, and there is no other high ground.
      tasks: [Cheering up disappointed believers, Catering on a hilltop, Pressing tracts on strangers]
      traits: [believing, sociable, deceitful]
    serial-reader:
      text: founder of a fictional detective's fan club
      age: young-adult
      dress: Wears a home-made club badge and a checked cape run up from a travelling rug.
      quote: This is just like The Clue of the Wet Glove, except that you'd be dead by now.
      secret: Has been staging small, clever crimes to tempt the detective out of hiding. Yesterday someone left a calling card with the detective's name on it.
      hook: Confesses to the crimes, and asks the heroes for protection. The card promises that the culprit will hang before {deadline}, just as in the stories.
      tasks: [Predicting the next twist, Lifting a fingerprint with cocoa, Running a postal club]
      traits: [crooked, lettered]
    punch-fan:
      text: child who never misses the Punch and Judy
      age: kid
      tags: [harm-to-children]
      dress: Has sand in both socks, and a string of cloth sausages worn as a necklace.
      quote: You have to shout when the crocodile's behind Mr Punch. You'd want somebody to shout for you.
      secret: Has looked under the booth during a show, and there was nobody in it. Mr Punch looked down and said not to tell.
      hook: Offers {keepsake} if the heroes will snatch a new puppet before the hanging scene. It is dressed like a friend who has not been at school.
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
      hook: Means to break a window on Friday, be sent back to prison and free that prisoner. Asks the heroes to be under the north wall with a ladder.
      tasks: [Outlasting a prison governor, Speaking from a moving cart, Breaking a window in passing]
      traits: [bold, frail, loud]
    serum-volunteer:
      text: volunteer subject at the Institute of Tropical Medicine
      age: adult+
      tags: [disease]
      figure: Bright-eyed and blooming, with needle marks up both arms.
      dress: Wears a dressing gown out of doors, with a temperature chart pinned to the lapel.
      quote: This is my ninth fever. They're naming a rash after me.
      secret: Was injected with a serum from a jar found in a tomb. Has felt wonderful ever since, by unwittingly draining the life from the nurses.
      hook: Has realised why the nurses are ill, and begs the heroes for a boat to some bare rock. The Institute has posted guards, and booked a lecture tour.
      tasks: [Describing a symptom precisely, Bearing pain chattily, Finding a vein]
      traits: [bold]
    wall-anchorite:
      text: hermit who lodges in the church tower
      age: adult+
      tags: [confinement]
      figure: Starved to a rail, with matted hair and a tightly clenched jaw.
      dress: Wears a hassock cover for a hood, and a bell rope for a belt.
      quote: I've a plank, a jug and a view of the gasworks. Please don't tempt me with cushions.
      secret: Saved a possessed child twelve years ago, by becoming the demon's host instead. Fasts to keep it too weak to take control.
      hook: Is to be taken to a nursing home and fattened, on the bishop's orders. Begs the heroes to stop the ambulance, or else to bring chains.
      tasks: [Refusing a temptation, Praying the night through, Sleeping on stone]
      traits: [believing, solitary, frail, shut-in]
    dial-painter:
      text: strike leader at the luminous dial works
      age: adult+
      tags: [disease]
      figure: Frail and careful on stairs, with a swollen jaw and a steady stare.
      dress: Wears a placard and a thin coat, whose cuffs shine faintly green after dusk.
      quote: They say the paint's harmless. Put the light out and tell me that again.
      secret: Is dying of the luminous paint, and has arranged a post-mortem in {town} to prove it. The company has bribed the undertaker to lose the body.
      hook: Has about a month to live. Asks the heroes, over a cheerful tea, whether they have ever stolen a corpse, and offers to help rehearse.
      tasks: [Holding a picket together, Shaming a company doctor, Painting tiny numerals]
      traits: [bold, frail, poor, lowly]
    dock-missioner:
      text: keeper of a midnight mission on the docks
      age: adult+
      tags: [drowning]
      dress: Wears a threadbare mission tunic and no boots, having given them away again.
      quote: Hit me if it helps, friend, and then we'll see about some soup.
      secret: Has learned that the harbour, which takes one life each winter, wants {person}. Has offered to go instead, and the water has accepted in writing.
      hook: Finds wet footprints outside the mission every night. Asks the heroes only to take over the soup, but leaves the water's letter where they will see it.
      tasks: [Walking into a knife fight, Stretching soup for ninety, Playing the cornet]
      traits: [gentle, bold, poor, believing]
    objector:
      text: young pacifist, turned out of the family home
      age: young-adult
      dress: Wears a buttonhole of all the white feathers that people have handed over.
      quote: I shan't hit back, so do take your time and get it right.
      secret: Is taking the blame for a wrecked war memorial. Saw it smashed by {official}, who was weeping, and who knows that one man named on it is alive.
      hook: Is to be tarred and feathered at {place} tonight. Refuses to run, but would not object to the heroes finding out who really did it.
      tasks: [Staring down a mob, Carrying a stretcher, Arguing with a tribunal]
      traits: [gentle, bold, shunned]
    night-sitter:
      text: orphan who takes the bed by the door
      age: kid
      tags: [harm-to-children]
      dress: Wears an institution nightshirt under a day jacket, and shivers, having lent out the blanket.
      quote: I don't mind. Somebody has to be nearest the door, and the others are only little.
      secret: Shields the dormitory from a grey nurse, who comes each night and takes one happy memory from the sleeper nearest the door. Is down to the last two memories.
      hook: Asks the heroes for some happy memories of their own, to feed to the grey nurse. Has not thought of asking them to stop her.
      tasks: [Staying awake on purpose, Quieting a frightened infant, Sharing one bun among six]
      traits: [gentle, poor, bold, lowly]
  10D:
    pawnbroker:
      text: pawnbroker who lives behind the unredeemed pledges
      age: adult+
      dress: Wears other people's clothes, each with the ticket still on.
      quote: Sentimental value, is it? Then you'll be sure to come back. Ninepence.
      secret: Lets customers pawn years of their lives, and has three hundred unredeemed years in jam jars. Is too mean to use one.
      hook: Offers the heroes four shillings to recover a stolen crate of the jars. The burglar opened too many, and is now a baby.
      tasks: [Pricing anything at arm's length, Resisting a hard-luck story, Testing gold with acid]
      traits: [shrewd, lettered]
    tontine:
      text: heir who gets everything by outliving one last rival
      age: adult+
      tags: [murder, undead]
      dress: Wears three mufflers and galoshes indoors, and carries a thermometer to check rooms.
      quote: Don't breathe this way. I have a great deal of money riding on the winter.
      secret: Has been posting damp sheets and doubtful shellfish to the only other heir for years. Has just learned that the rival was buried in 1911, yet still signs for the parcels.
      hook: Must meet the rival at the solicitor's by {deadline}, or forfeit the legacy. Offers the heroes half of one per cent to come along.
      tasks: [Working out compound interest, Detecting a draught, Reusing tea leaves]
      traits: [careful, cruel, timid]
    slum-landlord:
      text: owner of nine streets, who collects in person
      age: adult+
      dress: Wears a dead tenant's coat, with a rent bag chained to the wrist.
      quote: Damp is water, and I don't charge you for it. Yet.
      secret: Lets the cellars to tenants who came up through the floor and pay in Roman gold. Has been leaving the connecting doors unlocked, as the lease requires.
      hook: Wants the heroes to search the lease for a way to raise the rent, now that the cellar tenants have applied for the ground floors.
      tasks: [Knowing who is hiding indoors, Finding a chargeable breakage, Climbing stairs silently]
      traits: [rich, cruel, mighty]
    coffin-ships:
      text: shipowner who has never seen the sea
      age: adult+
      tags: [drowning, murder]
      dress: Wears a frock coat inked black along the seams, and a pencil stub on a string.
      quote: Lifeboats only put ideas into a crew's head.
      secret: Sent a rotten steamer out to sink for the insurance, with nineteen men aboard. Keeps the surveyor's damning report on the desk, since the blank side is still good for notes.
      hook: Wants the heroes to stop the steamer docking, or the insurers will ask for their money back. It has been sighted three days out, streaming weed.
      tasks: [Finding the loophole in a policy, Beating down a chandler, Steaming off stamps]
      traits: [crooked, cruel, rich, landbound, mighty]
    burial-club:
      text: treasurer of the penny burial club
      age: adult+
      tags: [undead]
      dress: Wears black gloves that were handed out free at a funeral, and has a pocketful of ham from the wake.
      quote: An elm coffin is vanity. Nobody has ever come back to complain about pine.
      secret: Has buried two hundred members using one coffin with a hinged floor, and pocketed the price of all the other coffins.
      hook: Asks the heroes to meet a deputation at {place} and buy it off as cheaply as possible. The buried members have come back to complain.
      tasks: [Extracting a penny from anyone, Guessing a lifespan, Dining free at wakes]
      traits: [crooked, deceitful, lettered]
    candle-heir:
      text: orphaned heir who has dismissed all the servants
      age: young-adult
      dress: Wears an outgrown school suit, and carries the only lit candle in the house.
      quote: You may stay the night. Stairs are extra.
      secret: Is saving to buy back both parents from a hoofed gentleman who took them away one evening. The price goes up by {sum} every year.
      hook: Will have saved enough at last by {deadline}. Asks the heroes to carry the money to the gentleman at the crossroads, and get a receipt.
      tasks: [Auditing a trustee, Moving about without a light, Making one egg do twice]
      traits: [solitary, careful, mighty]
    guy-collector:
      text: child with the best-paid Guy Fawkes dummy in town
      age: kid
      dress: Wears boots slung round the neck to save the soles, and rattles a padlocked cocoa tin.
      quote: Penny for the guy. It's twopence if you want to know why he's warm.
      secret: Found the guy sitting in a lane, ready made. It has grown heavier each day, and people who see it hand over everything in their pockets.
      hook: Will pay the heroes one whole penny for financial advice. Bonfire Night is near, and the guy has whispered an offer of gold if someone else is burnt instead.
      tasks: [Counting coins by the rattle, Defending a street corner, Looking underfed]
      traits: [shrewd]
  JD:
    ether-professor:
      text: professor of physics, faithful to the ether
      age: adult+
      dress: Wears a gown scorched in 1881, and carries a pointer even at meals.
      quote: There is no such thing as empty space. I have said so for years, and lately it has agreed.
      secret: Built an apparatus to detect the ether, and found that it is alive. The ether has been pressing on the laboratory windows ever since.
      hook: Means to repeat the demonstration before two hundred sceptics. Hires the heroes to carry the apparatus, and warns them to ignore any tapping from inside it.
      tasks: [Demolishing a young theory, Filling six blackboards, Polishing a lens]
      traits: [lettered, bold]
    skull-reader:
      text: last professor of phrenology in the country
      age: adult+
      tags: [murder]
      dress: Carries brass callipers in a holster, and a china head under one arm.
      quote: Remove your hat. Ah. Has anyone ever left you alone with money?
      secret: Swore in court that a clerk had the bumps of a murderer, and got him hanged. Has since measured the skull properly and found it innocent. The figures are {hidden}.
      hook: Asks the heroes to catch the real murderer quietly, now that the killings have started again. Supplies a list of hat sizes and a bloodstained tram ticket.
      tasks: [Knowing a skull by touch, Overawing a jury, Guessing a hat size]
      traits: [lettered]
    folklore-don:
      text: reader in folklore who believes none of it
      age: adult+
      dress: Wears knickerbockers and bicycle clips, with index cards in the hatband.
      quote: It is merely a degraded harvest custom. The screaming is a Victorian addition.
      secret: Corrected a village's yearly rite to agree with a textbook, and struck out one line as an error. It was the line that sends the summoned god home again.
      hook: Needs help finding the index card with that line on it. The villagers write that the god has been at table since September, and they are running out of sheep.
      tasks: [Tracing a rhyme to its source, Interrupting an old countryman, Mending a puncture]
      traits: [sceptical, lettered]
    emeritus:
      text: emeritus professor who still gives the Tuesday lecture
      age: adult+
      tags: [undead]
      dress: Wears a gown gone green, and carries notes as soft as cloth.
      quote: As I was saying in 1889, and I'll thank you not to interrupt again.
      secret: Lectures to a hall that looks empty, but is full of students killed in the war. Has been spinning out the course, afraid of where they will go afterwards.
      hook: Asks the heroes to sit in on the last lecture, and see the class safely out. The hall is to be pulled down before {deadline}.
      tasks: [Remembering every student's name, Speaking for one hour precisely, Construing Greek]
      traits: [lettered, gentle]
    lantern-lecturer:
      text: touring lecturer on a long-ago polar expedition
      age: adult+
      tags: [murder]
      dress: Wears a sealskin waistcoat in all seasons, and snaps a tin clicker for the next slide.
      quote: Questions at the end, please, and none about the second winter.
      secret: Ate five companions on the ice, and has said for thirty years that they fell down a crevasse. Slide nineteen, never shown, is of the cooking pot.
      hook: Offers the heroes {sum} to catch whoever keeps slipping slide nineteen into the box. It is nearer the front each night, and the next lecture is at {place}.
      tasks: [Surviving a blizzard, Dodging a question about the rations, Working a magic lantern]
      traits: [deceitful, roaming]
    young-fogey:
      text: undergraduate with the opinions of a ninety-year-old
      age: young-adult
      tags: [undead]
      dress: Wears a grandfather's frock coat and stock, and takes snuff badly.
      quote: I remember when all this was thought unsound. That is, I have read that it was.
      secret: Won a scholarship by agreeing to be possessed for the examination by the college's dead founder. He never quite left, and now has the body four days a week.
      hook: Wakes with earth on both shoes and a receipt for lamp oil. Asks the heroes to shadow the founder on Thursday, and report what he does with the body.
      tasks: [Citing a forgotten statute, Disputing in Latin, Passing the port]
      traits: [lettered, crooked]
    encyclopaedia-child:
      text: child reading the encyclopaedia, now up to M
      age: kid
      tags: [fire]
      dress: Wears an Eton collar, and tows one volume about on a wheeled horse.
      quote: I can tell you about ghosts and haemorrhage. For vampires you'll have to wait.
      secret: Has found an entry on the family's own house, in an edition of 1875. It says that the house burns down this year, and adds "See Survivors."
      hook: Asks the heroes to get the S volume back from {person} and look up who survives. The fire is due by {deadline}.
      tasks: [Reciting an entry word for word, Lecturing a visitor, Alphabetising a larder]
      traits: [lettered]
  QD:
    galvanist:
      text: inventor of the electric health bath
      age: adult+
      tags: [undead]
      dress: Wears rubber boots and a copper belt that ticks. Small objects cling to the sleeves.
      quote: A slight smell of toast is perfectly normal.
      secret: Electrocuted a client in June, and restarted the body with more current. The client comes back weekly for charging, and has not been told why.
      hook: Needs the heroes to pedal a dynamo, because the power station is on strike. The client is {official}, and is already running down.
      tasks: [Rigging a current from anything, Taking a shock politely, Writing testimonials]
      traits: [deceitful]
    automaton-maker:
      text: builder of penny-in-the-slot tableaux
      age: adult+
      dress: Wears a jeweller's glass on a wire, and an apron that twitches with loose springs.
      quote: This one's The Miser's Deathbed. Put in a penny, the little priest is very lifelike.
      secret: Builds clockwork murder scenes while half asleep, and each one comes true. Has tried leaving out the tiny axe, but it is always there in the morning.
      hook: Has built a new scene, set at {place}, whose victims look very like the heroes. Has jammed it just before the axe falls, and begs them to find the killer.
      tasks: [Making clockwork breathe, Opening any cash box, Carving a likeness in miniature]
      traits: [careful]
    safety-coffin:
      text: patentee of an improved safety coffin
      age: adult+
      tags: [confinement, undead]
      dress: Wears a small bell on one finger, and a suit with soil in the turn-ups.
      quote: This coffin has an air tube, a flag and a biscuit tin. I've spent whole weekends in mine.
      secret: Has sold thirty coffins with alarm bells, and every bell has rung. Dug up the first coffin, found its occupant long dead, and has since tied up all the clappers.
      hook: Offers {sum} for help in silencing the bells for good, and strongly advises against digging. The string on the clappers is rotting.
      tasks: [Escaping from a nailed box, Lasting all night on very little air, Demonstrating at trade fairs]
      traits: [careful]
    food-chemist:
      text: chemist perfecting a substitute for meat
      age: adult+
      tags: [body-horror]
      dress: Wears a laboratory coat with a napkin tucked in, and offers a fork to everyone.
      quote: Go on, taste it and guess what it's made of. I'd really like to know.
      secret: Stopped adding ingredients to the vat in February, and it goes on filling. Yesterday's batch had an eyelash.
      hook: Asks the heroes to reach the workhouse before dinner is served. Four hundred tins from the vat have gone there, and the rest are rolling slowly after them.
      tasks: [Analysing a stain, Disguising any flavour, Soldering a tin]
      traits: [lettered]
    fog-engine:
      text: engineer with a machine for dispersing fog
      age: adult+
      dress: Wears goggles and a vulcanised cape, with a length of hose over one shoulder.
      quote: One more grant and this town will see the other side of the street.
      secret: Ran the machine once, for four minutes, and saw the faceless giants who stand about in the fog. Took a spanner to the works, and claims to be awaiting parts.
      hook: Asks the heroes to help wreck the machine again. It has been repaired by order of {official}, for a public trial with a band.
      tasks: [Improvising a pump, Coaxing money out of a council, Finding a leak by ear]
      traits: [deceitful, lettered]
    dye-apprentice:
      text: dyeworks apprentice with a laboratory in the wash-house
      age: young-adult
      tags: [fire]
      dress: Has a different colour on each sleeve, and a fringe of burnt holes down the apron.
      quote: It's meant to do that. It isn't meant to do it so near the curtains.
      secret: Has dyed a cloth so deep a black that things dropped on it do not land. The foreman fell in, and the cloth is now rolled up {hidden}.
      hook: Can hear the foreman calling, and has bought two hundred feet of rope. Needs somebody to hold it, or better still to go down.
      tasks: [Mixing an unheard-of colour, Putting out small fires, Getting any stain out]
      traits: [careless, lowly]
    trap-builder:
      text: child inventor of burglar traps
      age: kid
      dress: Wears a colander helmet, and trails string from every pocket.
      quote: Don't tread there. Or there. Actually, could you go out and come in by the window?
      secret: Floured the landing to catch Father Christmas, and got a clear set of bare footprints. They lead from the attic to the larder, and are fresh every night.
      hook: Has built a bigger trap, and needs the heroes to hoist a mangle above it. The parents say that nobody lives in the attic, and say it very quickly.
      tasks: [Rigging a tripwire, Taking a clock to bits, Borrowing without asking]
      traits: [bold]
  KD:
    escapologist:
      text: escape artist, billed above the title
      age: adult
      tags: [drowning, confinement]
      dress: Wears a fur-collared coat over a bathing costume, and handcuffs as a bracelet.
      quote: Do lock it. I think so much better when somebody has.
      secret: Drowned in the tank in 1921, and escaped from the afterlife too. Is galled that the greatest escape of all can never go on a poster.
      hook: Hires the heroes to keep two grey ushers off the stage until {deadline}. The pair come from the afterlife, and bring a coffin to every show.
      tasks: [Slipping any shackle, Staying under water for four minutes, Milking an ovation]
      traits: [bold, vain, striking, strong, loved]
    crime-novelist:
      text: best-selling writer of detective stories
      age: adult+
      tags: [murder]
      dress: Wears tweeds of famous shabbiness, with a fountain pen uncapped for autographs.
      quote: I've killed ninety people, and never once had to leave the summerhouse.
      secret: Gets every plot by post from an admirer in {town}, and has lately realised that they are confessions. The letters are {hidden}.
      hook: Invites the heroes to a house party. The newest letter describes the murder of a novelist at just such a party, and its last page is missing.
      tasks: [Spotting the least likely suspect, Charming a lecture hall, Signing two hundred books]
      traits: [lettered, striking, deceitful, rich]
    soprano:
      text: opera singer on a fifth farewell tour
      age: adult+
      dress: Travels in sables, behind a bank of flowers, with a throat spray carried by somebody else.
      quote: You may tell your grandchildren that I was rude to you.
      secret: Bought the famous voice from a dying chorus singer, and keeps it overnight in a jar. It has started singing by itself, and calling for its first owner.
      hook: Cannot speak, and scribbles an offer of {sum} to have the jar back before opening night. It has been sent to {town} with the wrong luggage.
      tasks: [Shattering a glass, Making an entrance, Spinning out a death scene]
      traits: [vain, rich, striking, roaming]
    tomb-finder:
      text: world-famous discoverer of a royal tomb
      age: adult+
      tags: [murder]
      dress: Wears a white drill suit in any weather, and strikes a pose at the sight of a camera.
      quote: Curse? My dear, the only curse is the dinners.
      secret: Faked the tomb, king and all, with plaster and a donkey's bones. Has noticed that the six who have died of its curse were all in on the fraud.
      hook: Offers the heroes {sum} to stay close, and test some chocolates for poison. The box came from the expedition's backer, the only other person alive who knows.
      tasks: [Handling the press, Ageing a pot overnight, Riding a camel for photographs]
      traits: [vain, deceitful, striking, crooked]
    ghost-breaker:
      text: celebrated exposer of false hauntings
      age: adult+
      tags: [undead]
      dress: Wears a much-photographed ulster, with a tape measure and a bag of flour in the pockets.
      quote: Three hundred haunted houses, and when it wasn't the plumbing, it was the niece.
      secret: Lives in hotels, because home is full of ghosts. Every "false" haunting was real, and stopped only because the ghost left with the investigator.
      hook: Has agreed to be photographed at home for a magazine. Offers the heroes {sum} to go in first and ask the ghosts to keep upstairs.
      tasks: [Finding a hidden wire, Giving a quotable verdict, Sleeping in an armchair]
      traits: [deceitful, striking, roaming, sceptical]
    channel-swimmer:
      text: youngest person ever to swim the Channel
      age: young-adult
      tags: [drowning, undead]
      dress: Wears a sponsor's blazer and a medal, and still smells slightly of goose grease.
      quote: Swimming the Channel is only one stroke, really. You just keep on doing it.
      secret: Sank, exhausted, at the ninth mile. Was carried the rest of the way by drowned sailors, and promised to come back and visit them.
      hook: Has been booked by a newspaper for a second crossing, and begs the heroes to ride in the escort boat. The bath taps have begun running salt.
      tasks: [Swimming all night, Ignoring the cold, Endorsing cocoa]
      traits: [strong, striking, afloat]
    soap-child:
      text: child from the famous soap advertisement
      age: kid
      tags: [harm-to-children]
      dress: Wears velvet and a lace collar, and is forbidden to sit on anything.
      quote: Yes, it's me. No, I can't do the face, the face is under contract.
      secret: Is the fourth child to be given the name and the curls. Has found three sets of initials scratched inside the wardrobe, all beside the same height mark.
      hook: Is half an inch short of the height at which the others were replaced, and is measured every Friday. Asks the heroes to find out where the others went.
      tasks: [Melting a stern heart, Holding a pose for hours, Staying clean]
      traits: [striking]
  RJ:
    private-museum:
      text: owner of a museum that never opens
      age: adult+
      tags: [confinement]
      dress: Wears a brocade dressing gown hung with cabinet keys, which drag behind like a tail.
      quote: I have one of everything. I don't believe I have one of you.
      secret: Keeps the last speaker of a language, the last of a royal line and nine other living rarities very comfortably locked in the top gallery.
      hook: Believes that one of the heroes is the last descendant of Cleopatra, and sends an invitation to dinner. A note under the soup plate says not to stay.
      tasks: [Noticing one item gone among thousands, Outbidding a nation, Writing small labels]
      traits: [rich, cruel, mighty]
    coal-owner:
      text: coal owner on whom the whole valley depends
      age: adult+
      tags: [fire]
      figure: Huge and long-jawed, with dry, seamed skin and eyes like a banked fire.
      dress: Wears a black astrakhan coat, and trails cigar smoke with no cigar in sight.
      quote: Everything under your feet is mine. You're welcome to the grass.
      secret: Is the dragon of the local ballad, and has a clutch of eggs in the deepest seam. Bought the mine to keep anyone from digging there.
      hook: Offers {sum} to anyone who can start a strike by {deadline}. A keen new manager is driving a shaft towards the eggs.
      tasks: [Smelling ore through rock, Buying a Member of Parliament, Warming a cold room]
      traits: [rich, striking, strong, bold, mighty]
    left-luggage:
      text: keeper of left luggage at the great terminus
      age: adult+
      dress: Wears a railway waistcoat sagging with brass tags, and sits on a heap of trunks.
      quote: It may well be yours. But it's been happy here.
      secret: Has not given back an item in thirty years, and has tunnelled out nine cellars to hold it all. One trunk has to be fed.
      hook: Asks the heroes to find out why a veiled widow wants that trunk. She has arrived with the ticket and a magistrate's order.
      tasks: [Guessing what a case contains, Faulting a valid ticket, Stacking trunks to the roof]
      traits: [shut-in]
    island-laird:
      text: hereditary owner of an island and its wrecks
      age: adult+
      tags: [drowning]
      dress: Wears a drowned admiral's boat cloak, with rings from several nations on each hand.
      quote: What the sea leaves here is mine by charter. And how did you arrive?
      secret: Knows that the island is alive, and has inherited the duty of keeping it asleep. The wrecks are what happens when it stretches.
      hook: Offers the heroes the pick of four centuries' salvage to drive off a quarry company, which has landed with dynamite and a lease signed by a cousin.
      tasks: [Valuing a cargo from the clifftop, Quoting the law of wreck, Standing upright in a gale]
      traits: [rich, bold, mighty]
    bedridden-head:
      text: head of a vast family, ruling from bed
      age: adult+
      figure: Shrunk to a doll's size among the pillows, with a voice that reaches the attics.
      dress: Wears six shawls and all the family diamonds, with deed boxes under the quilt.
      quote: Come closer. I've altered my will for less interesting faces than yours.
      secret: Is a hundred and sixty, and takes a year of life from each relative who comes hoping to inherit. The true record of baptism is {hidden}.
      hook: Announces that the heroes are to be the new heirs, and need only call every Sunday. The relatives have stopped visiting.
      tasks: [Setting heirs at odds, Hearing a whisper two floors down, Feigning a last breath]
      traits: [rich, shut-in, frail, cruel, mighty]
    returned-heir:
      text: heir to a fortune, raised aboard a yacht
      age: young-adult
      dress: Wears yachting whites and a rope of uncut emeralds, and walks as if the pavement rolled.
      quote: What a dear little country. Who does one see about it?
      secret: Was raised afloat because the sea comes after any heir of the family who sleeps ashore. Has spent three nights on land, and the tide is a mile further in.
      hook: Offers the heroes an emerald apiece for help getting back aboard before the town floods. The yacht has been seized by {official} over harbour dues.
      tasks: [Buying whatever is in the way, Steering by the stars, Ordering in nine languages]
      traits: [rich, afloat]
    mudlark:
      text: mudlark with the best patch on the river
      age: kid
      dress: Is caked in river mud to the waist, and wears a bishop's ring on one big toe.
      quote: Finders keepers. That's the law, and I've bit people over it.
      secret: Sleeps in a culvert on a heap of gold cups and crowns. The river brings a present every tide, and has begun saying "my child".
      hook: Is to be sent to an orphanage far inland. Warns the heroes that the river will come up the streets looking for its child.
      tasks: [Spotting gold in mud, Knowing every outfall, Holding on to things]
      traits: [bold, afloat]
