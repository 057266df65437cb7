genre: fantasy
role:
  AS:
    wyrm-slayer:
      text: slayer of the Harrow Wyrm
      age: adult+
      tags: [animal-harm]
      dress: Wears a cloak of green scales, with bald patches where admirers have pulled off souvenirs.
      quote: The wyrm has three heads in the song. One was plenty. Now, who's screaming, and where?
      secret: Learned too late that the wyrm had been eating the goblins that breed in the Harrow caves. Has gone up alone every night since to keep their numbers down.
      hook: Has sprained a wrist signing ballads. Asks the heroes to take over the night's work until {deadline}, and to bring plenty of torches.
      tasks: [Finding the gap in a monster's scales, Dodging between gouts of flame, Posing for a statue]
      traits: [bold, strong, striking]
    mine-rescuer:
      text: first down the rope when mines cave in
      age: adult
      tags: [confinement]
      dress: Goes everywhere in a climbing harness, with a candle stub stuck to a dented helmet.
      quote: Hush. Did you hear tapping? Hold this end, and don't tie it to anything you're fond of.
      secret: Declared the Old Deep empty nine years ago and had it sealed. Someone down there still taps the miners' call for water.
      hook: Heard the tapping spell out the name of {official} last night. Has broken the seal and needs the heroes on the rope.
      tasks: [Holding up a sagging roof beam, Hearing breath through rock, Knotting a sling one-handed]
      traits: [bold, strong]
    spare-chosen:
      text: chosen one of a cancelled prophecy
      age: adult+
      dress: Wears white ceremonial armour, never scratched, with the straps let out twice.
      quote: I trained twenty years for the Dark Lord, and a fishbone got there first. Anything need lifting?
      secret: Still gets the warning dreams, and had the Dark Lord's tomb opened on the quiet. The coffin holds turnips.
      hook: Has found the Dark Lord alive, selling {food} in {town} and seeming happy. Asks the heroes along to help decide what to do.
      tasks: [Parrying sorcery with a blade, Drawing swords out of things, Waiting in readiness]
      traits: [strong, bold]
    flood-carrier:
      text: pedlar who once carried a village to safety
      age: adult+
      tags: [drowning]
      dress: Clanks with pots and ribbons for sale, and uses a gold medal to pin the pack shut.
      quote: Climb on. No, both of you. And the goat.
      secret: Made forty trips through the great flood and was too tired for one more. Left {person} on a roof, and was never forgiven.
      hook: Begs the heroes to carry an apology to {person}, who has been buying crowbars and taking long walks by the dam.
      tasks: [Wading a torrent with two passengers, Calming a stranded cow, Selling ribbon]
      traits: [strong, roaming]
    knight-errant:
      text: knight sworn to answer every cry for help
      age: adult+
      dress: Wears a surcoat sewn all over with grateful people's handkerchiefs, and has clearly slept in it.
      quote: I'm on my way to save a kingdom. Have been for six years. People keep needing things.
      secret: Stops for every lost lamb to put off reaching {town}, whose plea for rescue is years old. The letter is {hidden}.
      hook: Has had a second letter, in the same hand, saying only "We are still holding." Asks the heroes to come along and allow no detours.
      tasks: [Charging a giant head-on, Arming in the dark, Getting cats off roofs]
      traits: [roaming, gentle]
    volunteer:
      text: farmhand who volunteered to face the ogre
      age: young-adult
      dress: Wears the whole village's armour, one piece from each house, with the owners' names chalked on.
      quote: Everyone else was looking at the floor, so I put my hand up. Is it far?
      secret: Has already met the ogre, who had toothache and cried. Pulled the tooth and passed it off as proof of a kill.
      hook: Begs the heroes to head off the ogre, who is coming to say thank you on the very day that {official} hands over the reward.
      tasks: [Standing firm when others run, Throwing a pitchfork, Pulling a cart from a ditch]
      traits: [bold, gentle, lowly]
    small-champion:
      text: champion of all the smaller children
      age: kid
      dress: Wears a flour-sack cape and carries a barrel lid with a fierce chicken painted on it.
      quote: Get behind me. I've fought a swan.
      secret: Dared a friend to go through the little door in the oak. What came back looks the same but has beautiful manners.
      hook: Is going through the door tonight to fetch the real friend home. The heroes may come if they can keep up.
      tasks: [Facing down a much bigger bully, Climbing to the thin branches, Yelling a battle cry]
      tags: [harm-to-children]
      traits: [bold]
  2S:
    stilt-house:
      text: fen witch, banished but frequently consulted
      age: adult+
      dress: Wears eelskin waders and a shawl with live moss growing on it.
      quote: Threw turnips at me in the spring, and here you all are with a rash.
      secret: Has crept back every month since being banished, to pour an antidote down the town's well. One missed dose would leave the water poisonous.
      hook: Has had one insult too many, and will be gone by {deadline}. Will teach the heroes the recipe if they extract an apology from {official}.
      tasks: [Brewing an antidote from the poison, Striding about on stilts, Insulting a whole family]
      traits: [shunned, solitary]
    royal-herbalist:
      text: royal herbalist, dismissed for an honest diagnosis
      age: adult+
      dress: Wears court velvet gone green at the seams, with dried roots hanging where the chain of office did.
      quote: I told a duke it was gluttony. Put your tongue out and prepare to be offended.
      secret: Knows that the duke's favourite tonic is slow poison, and has said nothing out of spite. A sample is {hidden}.
      hook: Has brewed a cure, but is barred from court and needs the heroes to deliver it. The duke has begun sharing the tonic with the whole household.
      tasks: [Growing an antidote in a window box, Diagnosing from across the room, Drying foxgloves]
      traits: [bold, shrewd]
    curse-seller:
      text: seller of small curses behind the tannery
      age: adult+
      dress: Wears a coat lined with little corked bottles, each of them muttering.
      quote: Damp socks for a year, twopence. For a penny more they'll know it was you.
      secret: Sold a curse of mild hiccups to sixty different people, all for use on {official}. Curses add up.
      hook: Hands the heroes the customer list and a bag of refunds. Unless the sixty curses are bought back before {deadline}, the first hiccup will flatten a street.
      tasks: [Fitting a curse to a budget, Souring milk at forty paces, Haggling rudely]
      traits: [cruel]
    troll-midwife:
      text: midwife to trolls and other unwelcome neighbours
      age: adult+
      dress: Wears a bitten leather apron and gauntlets that reach the shoulder.
      quote: I don't do humans any more. You whine, and you never offer me a chair.
      secret: Swapped a frail troll baby into a warm human cradle, forty years ago. It thrived, and is now {official}.
      hook: Asks the heroes to arrange a discreet reunion. The troll mother is dying, and is threatening to walk into town for one look at her child.
      tasks: [Delivering a baby with horns, Swearing in Trollish, Boiling water in the rain]
      traits: [bold, shunned]
    weather-witch:
      text: wandering rainmaker, run out of nine parishes
      age: adult+
      dress: Drips steadily from a wide hat, even indoors. Bits of tar and feather cling to the brim.
      quote: You asked for rain. Nobody said a word about stopping.
      secret: Cannot make rain, only steal it. Every shower sold here was taken from {town}, which has had three years of dust.
      hook: Has the last of the stolen rain corked in a jug and wants to give it back. Needs the heroes for protection from the angry people of {town}.
      tasks: [Whistling a cloud off course, Putting off a frost until Friday, Getting the washing in first]
      traits: [roaming, shunned, crooked]
    inherited-hut:
      text: apprentice left in charge of a walking hut
      age: young-adult
      dress: Wears someone else's pointed hat, padded with straw, and a key ring made of chicken bones.
      quote: The witch is out. I can do warts. Putting on, I mean. We haven't covered taking off.
      secret: Turned the old witch into a toad during a quarrel, then lost track of which toad. Keeps thirty in the bath.
      hook: Offers the heroes anything from the shelves for help interviewing toads. The coven will be here by {deadline} to inspect.
      tasks: [Steering a hut through a forest, Telling mushrooms apart, Slamming doors]
      traits: [careless]
    mud-potions:
      text: ditch child who buys warts
      age: kid
      dress: Wears a necklace of snail shells, some occupied, and carries a pot of grey mud.
      quote: I'll give you a button for that wart. No, you can't ask what it's for.
      secret: Keeps the warts alive in a pot of mud, and plants them on people who throw stones. Has just given forty to {official}.
      hook: Crossly admits to needing some grown-ups, to hold {official} still while the warts come off. A witchfinder has already been sent for.
      tags: [harm-to-children]
      tasks: [Charming off a wart, Catching newts, Glaring through a hedge]
      traits: [shunned, solitary]
  3S:
    tea-questioner:
      text: crown questioner who uses only tea and cake
      age: adult+
      dress: Wears a soft grey robe with crumbs down it, and a prison key on a knitted cord.
      quote: No, don't tell me yet. Have the corner piece. How is your mother, still at Cooper's Lane?
      secret: Is so easy to talk to that {person} confessed to a robbery just to be agreeable. Has since found the real thief's glove.
      hook: Is forbidden to reopen the case. Leaves the glove under the heroes' cake plate, with a note that they have until {deadline} to find its owner.
      tasks: [Making a prisoner feel understood, Noticing what a story skips, Baking seed cake]
      traits: [gentle, shrewd]
    miracle-examiner:
      text: temple assessor of damage done by miracles
      age: adult+
      dress: Wears black vestments with a tool roll of probes and lenses, and a lightning rod in the hat.
      quote: A rain of frogs, you say. And had you done anything that morning to provoke it?
      secret: Has refused every claim for ten years by proving that the victim sinned. Was struck by lightning last week, and cannot think what for.
      hook: Is being followed about by a growing thundercloud. Hires the heroes to question old friends and neighbours, and find the sin by {deadline}.
      tasks: [Breaking a rehearsed testimony, Telling holy fire from arson, Quoting temple law]
      traits: [believing, lettered]
    corpse-questioner:
      text: cross-examiner of ghosts who refuse to leave
      age: adult+
      tags: [undead, bereavement]
      dress: Wears a barrister's gown over three woollen vests, against the cold spots.
      quote: You say that you walk these halls in torment. Yet on Tuesday you were heard humming.
      secret: Clears houses by proving to ghosts that they have nothing to stay for. Keeps a friend's ghost at home by losing that argument on purpose every night.
      hook: Asks the heroes to find the friend's ghost some unfinished business, quickly. A brilliant junior means to clear the house as a birthday surprise.
      tasks: [Catching a ghost in a contradiction, Judging the hour of death, Writing by corpse-light]
      traits: [shrewd, lettered]
    changeling-finder:
      text: travelling finder of changelings
      age: adult+
      dress: Carries a case of iron pins and rowan twigs, and never takes off a pair of thick gloves.
      quote: What did your childhood kitchen smell of? Quickly, now. Real people don't have to think.
      secret: Has never found a real changeling. Names whichever child is worst treated at home, and takes it to a farm near {town}, where twenty are thriving.
      hook: Needs the heroes to pose as fairies and say no. One cruel family is demanding its true child back from Faerie, with {official} as witness.
      tags: [harm-to-children]
      tasks: [Spotting a borrowed face, Asking the same question six ways, Reading a cradle for signs]
      traits: [roaming, gentle, deceitful]
    false-cellmate:
      text: gaolbird who has shared everybody's cell
      age: adult+
      tags: [confinement]
      figure: Cellar-pale and stubble-headed, with a voice pitched too low for the guards to hear.
      dress: Wears prison rags over surprisingly warm underwear, and a shackle polished by long use.
      quote: Have my blanket, friend. Terrible, the things they accuse people of. What are they saying you did?
      secret: Is paid by the gaol to befriend prisoners and report on them. Learned from a dying one where {valuable} lies buried, and for once kept quiet.
      hook: Is only pretending to serve a life sentence, but the one gaoler who knew the truth has retired to {town}. Offers the heroes the treasure for fetching that gaoler back.
      tasks: [Becoming a best friend by morning, Remembering talk word for word, Sleeping on stone]
      traits: [deceitful, shut-in, lowly]
    rack-apprentice:
      text: dungeon apprentice who takes down the confessions
      age: young-adult
      tags: [torture]
      dress: Wears a black hood pushed up like a nightcap, with a quill stuck through it.
      quote: Could you go back to "I never"? And slower, please. I'm only on joined-up writing.
      secret: Has taken down the same confession to poisoning the royal swans, word for word, from five prisoners who never met. Each ended by naming the next to be arrested.
      hook: Comes to warn the heroes that the fifth prisoner named one of them, and brings a copy of what that hero is going to confess.
      tasks: [Guessing what someone is ashamed of, Writing in the dark, Oiling hinges]
      traits: [lettered, lowly]
    why-child:
      text: toll-keeper's child who questions every traveller
      age: kid
      dress: Wears a grown-up's toll satchel, which drags along the ground, and a whistle on a bootlace.
      quote: Where are you going? What for? Does your mother know? What's in that?
      secret: Has noticed that the same traveller comes through daily under a different beard, always asking about the pay wagon. Pinched one beard, and keeps it {hidden}.
      hook: Was given a penny not to tell who is after tomorrow's pay wagon, but offers to nod if the heroes guess right.
      tasks: [Seeing through a disguise, Asking why until something gives, Swinging on a gate]
      traits: [shrewd, loud]
  4S:
    bed-heir:
      text: heir to nine castles, bored of them all
      age: adult+
      dress: Wears a cloth-of-gold dressing gown at all hours, with last night's wine down one sleeve.
      quote: Is it a long story? Tell it to my footman, and he'll pass on the good bits.
      secret: Lost all nine castles at dice to a polite stranger who cast no shadow. The tenants were included.
      hook: Has until {deadline} to win the castles back on one last throw. Asks the heroes to go and make it, since the stranger only plays before breakfast.
      tasks: [Getting credit on a name alone, Telling a vintage by its smell, Being dressed by others]
      traits: [idle, rich, careless, mighty]
    sinecure:
      text: hereditary Warden of a sea that dried up
      age: adult+
      dress: Wears an admiral's hat and a pearl-crusted sash, neither of which has ever been wet.
      quote: My family has not lost a ship in three hundred years. I think that speaks for itself.
      secret: Lives on the money that an ancestor raised by pawning the sea to a wizard. The pawn ticket is {hidden}.
      hook: Wonders if the heroes could pop round and renew the ticket before {deadline}. Otherwise the wizard will put the sea back, on top of four villages.
      tasks: [Defending an indefensible salary, Taking a salute, Napping through ceremonies]
      traits: [idle, rich]
    hostage:
      text: royal hostage in no hurry to be ransomed
      age: adult+
      figure: Sleek and well rested, with the extra chin of a long, comfortable captivity.
      dress: Wears foreign silks and one thin gold fetter, attached to nothing.
      quote: Please don't be a rescue. They're doing quail tonight.
      secret: Has intercepted the ransom three times and spent it on parties. Each kingdom thinks that the other is cheating.
      hook: Asks the heroes to play the bandits who stole the money, and promises them a good head start. Both armies will be on the march by {deadline}.
      tasks: [Charming both sides of a war, Ordering a nine-course supper, Looking wronged]
      traits: [idle, deceitful, sociable]
    tower-patron:
      text: builder of the realm's tallest and emptiest tower
      age: adult+
      dress: Wears furs against the altitude, and slippers that have never touched a street.
      quote: I've seen your village from above. It looked very peaceful, even the part that was sinking.
      secret: Bribed the masons' guild to pass the tower as sound. A marble now rolls across the top floor faster every morning.
      hook: Will pay the heroes {sum} to keep everyone away from {place}, without mentioning that the tower leans that way.
      tasks: [Buying an inspector gracefully, Picking out landmarks from a height, Ringing for things]
      traits: [rich, shut-in, crooked, mighty]
    hangover-proxy:
      text: noble who has never had a hangover
      age: adult+
      tags: [addiction]
      dress: Wears fresh white satin and a silver bracelet engraved with somebody else's name.
      quote: Another bottle! Don't worry about me, I never feel a thing.
      secret: Owns a charm that passes every hangover to a paid stand-in. After twelve years in the job, {person} can barely get out of bed.
      hook: Hires the heroes to find a cure or, failing that, a new stand-in. If {person} dies in the job, twelve years of hangovers come back at once.
      tasks: [Outlasting every guest at a revel, Getting into any private club, Choosing gloves]
      traits: [rich, sociable]
    grand-tour:
      text: young noble on a fully catered quest
      age: young-adult
      dress: Wears gilded half-armour, the heavier half being carried by a servant.
      quote: Father's booked a griffin for Tuesday. Apparently they hold it still.
      secret: Bought every trophy so far from {person}, who is now charging for silence. The receipts are {hidden}.
      hook: Has been sent a desperate village's savings to kill a basilisk, on the strength of the trophies. Is unexpectedly ashamed, and asks the heroes how it is done.
      tasks: [Being forgiven by people in authority, Sitting a horse beautifully, Tipping]
      traits: [rich, deceitful, roaming]
    small-duke:
      text: richest child in the realm
      age: kid
      dress: Wears ermine sticky with jam, and a seal ring tied on with ribbon.
      quote: I've already got a pony. I've got a pony for the pony. What else do you do?
      secret: Seals whatever {official} brings, at one sugared plum a page. Kept back the latest page to draw a horse on, not knowing that it signs away the whole fortune.
      hook: Commands the heroes to explain the long words on the back of the horse drawing. Guards are searching the nursery for it.
      tasks: [Making a grown courtier grovel, Waving from a balcony, Finding the hidden sweets]
      traits: [rich, gullible, unlettered, mighty]
  5S:
    edge-bosun:
      text: bosun who has sailed off the world's edge
      age: adult+
      dress: Wears a salt-stiff jersey and a necklace of teeth from a fish that no scholar recognises.
      quote: It's not so much a drop as a long bend. We came up on a Thursday, with everyone left-handed.
      secret: Came home in the only lifeboat, swearing to return with rope. The ship is still snagged under the world's rim, crew and all.
      hook: Has spent twenty years' wages on four miles of cable. Lacks only a few people to hold the other end, and is eyeing the heroes.
      tasks: [Rigging a mast in a hurricane, Splicing any two ropes, Describing a storm with tankards]
      traits: [afloat, roaming]
    no-landfall:
      text: deckhand cursed never to touch dry land
      age: adult+
      dress: Wears two buckets of seawater strapped on as boots, and slops a little at every step.
      quote: Lovely town, from what I've waded of it. Could I trouble you for a top-up?
      secret: Was cursed for stealing a sea hag's comb, and need only give it back. Lost the comb at cards to {person}.
      hook: Needs the heroes to bid for the comb at an auction forty miles inland, and would like to be wheeled along in a bathtub.
      tasks: [Reading a current by its taste, Sleeping in the rigging, Walking without spilling]
      traits: [afloat, cut-off, lowly]
    cloud-rigger:
      text: rigger on the cloud barges
      age: adult
      dress: Wears a quilted sky-coat with frost in the folds, and clips a safety line to the nearest furniture.
      quote: I don't trust ground. Nothing that big should keep so still.
      secret: Drops a sack overboard above {place} on every run, under an oath to {group}. The last sack said "ouch".
      hook: Cannot break the oath, but can aim for a haystack. Tells the heroes where to be standing when the next sack comes down.
      tasks: [Walking a spar a mile up, Feeling the wind about to turn, Patching canvas]
      traits: [roaming, strong]
    whale-lodger:
      text: ship's cook, three years inside a whale
      age: adult+
      dress: Wears clothes bleached perfectly white and slightly digested at the cuffs.
      quote: You get used to it. Fish delivered twice a day, and no landlord.
      secret: Left a thriving village inside the whale, all debtors and runaways, and swore never to tell. Still posts them onions.
      hook: "Asks the heroes to join the crew of a whaler fitted out by {official}, and to steer it wrong. The ship will be at sea by {deadline}."
      tasks: [Feeding forty from an empty barrel, Calling whales, Keeping a fire lit in the wet]
      traits: [afloat, roaming]
    ghost-crew:
      text: only living hand on a ghost ship
      age: adult+
      tags: [undead]
      dress: Wears oilskins two centuries out of fashion, which glow faintly green after dark.
      quote: Somebody has to go ashore for the lamp oil. They're a good crew. Never touch my rations.
      secret: Has charted the channel that would bring the dead crew home to rest, but hides the chart, dreading life without them.
      hook: Gives the heroes the chart and asks them to pretend they found it. The ship is growing too faint to keep the water out.
      tasks: [Steering blind through fog, Working a ship single-handed, Singing forgotten shanties]
      traits: [afloat, roaming, cut-off]
    pressed-hand:
      text: shepherd pressed into the navy by mistake
      age: young-adult
      dress: Wears a sailor's jacket with a sheepskin on top, and uses a crook as a boathook.
      quote: I only came to town to sell a ewe. Since then I've been round the world twice.
      secret: Has found out that {official} bribed the press gang to take a shepherd and spare a nephew. Is still on the ship's books under the nephew's name.
      hook: Has earned a fortune in prize money under the nephew's name. Offers the heroes a share if they can stop the nephew from collecting it.
      tags: [slavery]
      tasks: [Racing to the masthead in a gale, Herding drunk sailors aboard, Counting heads]
      traits: [afloat, roaming, lowly]
    wind-minder:
      text: cabin child who minds the bag of winds
      age: kid
      dress: Wears a cut-down sea coat with lead in the hem, and hugs a squirming leather sack.
      quote: That's North, he bites. You can stroke South if your hands are clean.
      secret: Let the West Wind out to play, and it has not come back. Has been filling its place in the bag by blowing.
      hook: Asks the heroes to help catch the West Wind by {deadline}, when the fleet sails. The runaway was last seen stealing washing at {place}.
      tasks: [Coaxing a breeze into a sack, Tying twenty different knots, Spitting to leeward]
      traits: [afloat, lowly]
  6S:
    royal-chronicler:
      text: royal chronicler, twice imprisoned for accuracy
      age: adult+
      dress: Wears an inky court gown, and carries a small bag ready packed for gaol.
      quote: It wasn't a glorious charge. The horse bolted. I have that from the groom and two of the enemy.
      secret: Has worked out from laundry lists that the wrong twin was crowned. The finished chapter is {hidden}.
      hook: Is to read the chapter aloud at court in three days. Hires the heroes to ask the royal nurse which twin had the birthmark, and then to guard the door.
      tasks: [Proving a charter forged, Dating a page by its ink, Correcting people at dinner]
      traits: [lettered, truthful, bold, careful]
    battlefield-guide:
      text: battlefield guide who interviews the ghosts
      age: adult+
      tags: [undead]
      dress: Wears muddy gaiters and a different army's badge on each lapel, for fairness.
      quote: You're standing in the Duke of Orme. No, he doesn't mind, but he'll want to tell you about it.
      secret: Has learned from the fallen that the peace was signed a day before the battle. The courier who dawdled with the news is now {official}.
      hook: Has let the name slip to both dead armies. Needs the heroes to get a confession from {official} by {deadline}, or the ghosts will march on the town.
      tasks: [Reconstructing a battle from the ground, Identifying a rusty buckle, Being heard over the wind]
      traits: [believing]
    pedigree-maker:
      text: compiler of pedigrees for the newly rich
      age: adult+
      dress: Wears a moth-eaten herald's tabard, with scrolls stuck through the belt like daggers.
      quote: Pig thieves, back to the Flood. For ten crowns I can call them cavalry.
      secret: Set out to invent a royal descent for {person}, and found a real one. The claim is better than the monarch's.
      hook: Pays the heroes to prevent an accidental treason. The client has had the family tree painted on a cart, and is driving it to the capital.
      tasks: [Tracing a bloodline through six parishes, Reading worn tombstones, Spotting a family nose]
      traits: [lettered]
    tapestry-keeper:
      text: stitcher of the city's never-ending tapestry
      age: adult+
      dress: Wears a bandolier of coloured wools and a thimble on every finger.
      quote: That's you there, the brown knot. Do something worth a second colour and we'll see.
      secret: Ran out of news one slow winter and stitched ahead. Everything has come true so far, and the last panel is a siege.
      hook: Needs an enchanted moth from {town} to eat the siege, now three panels off, and has already stitched the heroes setting out.
      tasks: [Reading lost history in old embroidery, Catching a likeness in wool, Matching a dye]
      traits: [busy]
    dragon-memoirs:
      text: editor of a dragon's memoirs
      age: adult+
      dress: Wears a scorched leather smock, and keeps all notes in an iron box.
      quote: Nine hundred years of eyewitness history, and all it remembers is what people tasted like.
      secret: Cut a chapter showing that the kingdom's founder only rented the land from the dragon. The lease is {hidden}.
      hook: Sends the heroes to negotiate an extension. The lease runs only until {deadline}, and the dragon has been asking the date.
      tasks: [Contradicting a dragon and living, Reading extinct alphabets, Cutting a long speech]
      traits: [lettered]
    expelled-scholar:
      text: student expelled for a footnote
      age: young-adult
      dress: Wears a college gown turned inside out, the pockets stuffed with pamphlets.
      quote: I only wrote "see above, where the Master is wrong". And he is. Do you want to see?
      secret: Has found that a whole year is missing from every record in the land. The only trace is a baker's bill, kept {hidden}.
      hook: Shows the heroes the baker's bill at dusk, and gives them one night to find the baker. Everyone else who sees the bill forgets it by morning.
      tasks: [Finding the misfiled page, Getting into locked libraries, Arguing until dawn]
      traits: [lettered, bold]
    rhyme-collector:
      text: collector of skipping rhymes and who they're about
      age: kid
      dress: Wears a skipping rope as a belt, and carries a home-made book sewn with fishing line.
      quote: You're singing it wrong. It's "down the well", and it's about the miller's aunt.
      secret: Has put the verses of a counting rhyme in order. They are directions to where {group} hid {valuable}.
      hook: Lacks the last verse, which is sung only in {town}. Wants the heroes as an escort there, and will teach them the clapping.
      tasks: [Getting old people to remember things, Reciting every monarch in order, Skipping backwards]
      traits: [lettered]
  7S:
    one-stroke:
      text: sword teacher who knows only one stroke
      age: adult+
      dress: Wears a plain canvas jacket, worn through at the right shoulder and like new everywhere else.
      quote: I'll tell you now, it comes from the upper left. Everyone gets told. It's never helped.
      secret: Told a favourite pupil the one counter to the famous stroke, which is to kneel. The pupil has just sold it to {group}.
      hook: Has until {deadline} to prepare for a suspiciously cheerful challenger. Swallows a lifetime's pride and asks the heroes for lessons in a second stroke.
      tasks: [Ending a duel in one blow, Judging a fighter by the walk, Slicing a loaf very thin]
      traits: [strong]
    court-champion:
      text: hired champion in trials by combat
      age: adult
      dress: Wears a lawyer's white bands over chain mail, with a scale of fees painted on the shield.
      quote: Did you do it? No, don't bother, it's the same price. How big is the prosecution?
      secret: Threw one fight for {sum}, and {person} lost house and land by it. Everyone took the result for the gods' verdict.
      hook: Wants to fight the appeal for free, but the law demands fresh evidence. Tells the heroes which strongbox holds the receipt for the bribe.
      tasks: [Disarming an opponent before a jury, Goading someone into swinging first, Bowing to the bench]
      traits: [strong, bold]
    berserker:
      text: berserker barred from every inn on the coast
      age: adult
      dress: Wears a bearskin, and carries a shield with tooth marks all round the rim.
      quote: I am NOT shouting. You'll know when I'm shouting. Who put this table here?
      secret: Has not felt the holy rage in two years, and fakes the foam with soap. Is terrified in every fight.
      hook: Has been picked by the clan to face a frost giant. Pays the heroes to find, by {deadline}, one thing that is still worth being angry about.
      tasks: [Breaking a shield wall alone, Throwing an axe through a door, Paying for damages]
      traits: [loud, strong, deceitful]
    talking-sword:
      text: current bearer of a very opinionated sword
      age: adult+
      dress: Wears shabby travelling clothes and a magnificent sword, with a sock tied over the hilt.
      quote: That wasn't me who called you a coward. I agree, but it wasn't me.
      secret: Has been doing the sword's voice since it fell silent a year ago. Has won every fight since then unaided, and puts that down to luck.
      hook: Has heard the sword's real voice coming from a ladle at {place}, calling for help. Asks the heroes to investigate discreetly.
      tasks: [Parrying three blades with eyes shut, Talking without moving the lips, Polishing steel]
      traits: [roaming, strong]
    flail-monk:
      text: threshing champion of a fighting monastery
      age: adult+
      dress: Wears a hitched-up habit full of chaff, with an iron-shod flail across the back.
      quote: I took a vow never to strike first. Go on. Look, I'll shut my eyes.
      secret: Once struck first, against the monastery's rule, and left {person} with a broken arm. Let a novice be expelled for it.
      hook: Asks the heroes to carry an apology to the expelled novice, who now leads forty bandits and will be at the monastery gate by {deadline}.
      tasks: [Knocking arrows out of the air, Fighting on a barn roof, Threshing barley]
      traits: [strong]
    winning-squire:
      text: squire who keeps beating the knights
      tags: [undead]
      age: young-adult
      dress: Wears a split practice jacket, with a row of other people's spurs hung on the belt.
      quote: You drop your elbow. I'm only saying. You can be cross or you can be better.
      secret: Is the unknown Green Knight who unhorsed {official} at the spring tourney. The armour was borrowed from a tomb.
      hook: Needs the heroes to help smuggle the armour back by {deadline}, or its dead owner, who rises once a year, will have nothing to wear.
      tasks: [Unhorsing a heavier rider, Copying a move seen once, Scouring rust]
      traits: [strong, bold]
    sling-child:
      text: goatherd with a deadly sling
      age: kid
      dress: Wears a sling as a headband, and a smock that sags with carefully chosen pebbles.
      quote: See that weathercock? See how it's got no head? Say "little" again.
      secret: Shot down a big black bird that turned, on landing, into {official}. Ran away, but kept a feather.
      hook: Is followed everywhere by crows, and offers the heroes five good pebbles for protection. {official} has a bandaged head and is asking questions.
      tasks: [Hitting a coin in mid-air, Picking the perfect pebble, Making rude faces]
      tags: [harm-to-children]
      traits: [bold]
  8S:
    second-archer:
      text: second-best archer in the kingdom
      age: adult+
      dress: Wears fourteen silver arrows pinned in a row, with a gap left for a gold one.
      quote: Split my arrow, they say. Has anyone examined that arrow? I have. Woodworm.
      secret: Has paid the ailing champion's doctor for years, since beating anyone else would mean nothing.
      hook: Offers the heroes fourteen silver arrows to find the champion, who has vanished a week before the royal shoot. Everyone suspects the runner-up.
      tasks: [Hitting an apple at two hundred paces, Fletching arrows, Lodging an objection]
      traits: [vain]
    marrow-grower:
      text: grower of prize marrows, at any cost
      age: adult+
      dress: Wears a straw hat shingled with rosettes, and a measuring tape like a chain of office.
      quote: Call that a marrow? I've grown bigger peas. Who sent you to look at my beds?
      secret: Is growing this year's entry in soil from a giant's grave. The marrow has developed a pulse.
      hook: Hires the heroes to guard the marrow until {deadline}, when it will be judged. Mentions, on leaving, that the fence is there to keep the marrow in.
      tasks: [Guessing any weight to the ounce, Detecting sabotage, Ambushing slugs]
      traits: [vain]
    griffin-jockey:
      text: griffin jockey chasing a tenth title
      age: adult
      dress: Wears racing silks slashed by talons, and smoked goggles pushed up on a leather cap.
      quote: Race you to the door. That didn't count, I wasn't ready. Best of three.
      secret: Has become terrified of heights, and rode the last two races with eyes shut. The griffin knows the course.
      hook: "Needs one of the heroes to ride behind, disguised as a handicap weight, and whisper directions. {group} have had the course changed."
      tasks: [Cornering round a steeple, Spotting a doped mount, Spraying a crowd with wine]
      traits: [vain, striking]
    riddle-champion:
      text: undefeated champion of the riddle halls
      age: adult+
      dress: Wears a robe embroidered with the names of beaten opponents, in small and insulting stitches.
      quote: It's "an egg". You hadn't finished? It's always an egg.
      secret: Was stumped two years ago when {person} asked "What is broken by being named?" Has paid for silence ever since, without guessing that silence is the answer.
      hook: Offers the heroes {sum} to coax the answer out of {person} without saying who wants it. Tomorrow's challenger has learned the riddle.
      tasks: [Solving a riddle from half of it, Finding a loophole in the rules, Gloating in rhyme]
      traits: [vain]
    god-wrestler:
      text: fairground wrestler who has challenged a god
      age: adult
      figure: Built like a haystack, with crumpled ears and no neck to take hold of.
      dress: Wears a prize belt as wide as a saddle, and smells of goose grease.
      quote: I don't believe in anything I haven't had in a headlock.
      secret: Issued the challenge to sell tickets, being sure that gods do not exist. An acceptance has appeared, burned into the bedroom ceiling.
      hook: The bout is tomorrow, at {place}. Wants the heroes to find out who is behind the trick, and failing that, to stand in the corner with a towel.
      tasks: [Throwing someone twice the size, Working up a crowd, Bending horseshoes]
      traits: [strong, sceptical, bold, vain]
    second-wizard:
      text: student wizard, second in every examination
      age: young-adult
      dress: Wears a starched college gown, with spells inked on both cuffs for revision.
      quote: What did you get? In anything. I just like to know.
      secret: Hexed the student who always comes first, meaning to spoil one examination. The rival has been an owl since Tuesday, and still came first.
      hook: Has until {deadline} to lift the hex, or it sets for good. Needs the heroes to catch the owl, the only student clever enough to know how.
      tasks: [Casting a spell from one reading, Staying awake for three days, Disputing a mark]
      traits: [lettered, busy]
    conker-champion:
      text: conker champion of three parishes
      age: kid
      dress: Wears knuckle pads cut from an old boot, and one gleaming conker on a red string.
      quote: This is Widowmaker. She's a two-hundred-and-sixer. You can look, but don't breathe on her.
      secret: Took the unbeaten conker from a witch's garden. It whispers what to hit next, and lately has been suggesting people.
      hook: Has thrown the conker down the well twice, and woken to find it back on its string. Asks the heroes to find an opponent that can smash it.
      tasks: [Shattering a conker in one swing, Spotting a cheat, Calling best of five]
      traits: [vain]
  9S:
    brass-butler:
      text: clockwork steward of a long-empty house
      age: adult+
      figure: Tall, narrow and made of brass, with a soft tick between words.
      dress: Wears livery brushed so often that it has no colour left, with a hole at the back for a key.
      quote: The family is not at home. The family has not been at home for ninety years. Will you wait?
      secret: Was told "let nobody in" on the night the family fled, and kept the door shut when they ran back with soldiers at their heels. Still hears the knocking.
      hook: Asks the heroes to bring the family's last descendant from {town} to the front door, so that it can be opened this time.
      tags: [bereavement]
      tasks: [Running a mansion without help, Recalling every caller's name, Ironing the master's letters]
      traits: [solitary, shut-in, careful, grave, unliving, lowly]
    clay-porter:
      text: clay porter on loan from the potters' guild
      age: adult+
      figure: Seven feet of red earthenware, with thumb holes for eyes.
      dress: Wears a carrier's yoke and a canvas kilt stamped "Return to Kiln Street".
      quote: You said to put it down. You did not say gently. Do you wish to say gently next time?
      secret: Is meant to run on written orders, but has carried a blank page since a downpour years ago. Works by choice, and is frightened of being found out.
      hook: Asks the heroes to forge new orders by {deadline}, for the guild's inspection, and wonders if one afternoon off could be included.
      tasks: [Carrying a millstone up a ladder, Repeating an order word for word, Standing in a queue]
      tags: [slavery]
      traits: [strong, busy, striking, unliving, lowly]
    bell-striker:
      text: bronze bell-striker, down from the clock tower
      age: adult+
      figure: Solid bronze gone green, with one fixed expression and a voice that hums on afterwards.
      dress: Wears a borrowed overcoat streaked by pigeons, and carries a long-handled hammer.
      quote: I can spare you nineteen minutes. Then I must go and strike four o'clock.
      secret: Struck thirteen one midnight, and was the only one awake to see {person} use the extra hour to rob {official}.
      hook: Has received a properly sealed order to strike thirteen again tomorrow night, and must obey. Offers to keep the heroes awake for it.
      tasks: [Knowing the time to a heartbeat, Hitting the same spot every time, Ignoring pigeons]
      traits: [striking, careful, strong, unliving]
    will-pawner:
      text: clerk who agrees to everything
      age: adult+
      dress: Wears whatever the last person suggested, with a pawn ticket pinned to the collar.
      quote: I have no preference. I used to. I believe I was fond of plums.
      secret: Pawned all free will to buy a friend's medicine. Is hired out at night by the broker, and commits burglaries on the orders of {person}.
      hook: Expects to hang for the burglaries, and mentions this to the heroes without concern. The pawn ticket can be redeemed for {sum} until {deadline}.
      tags: [slavery]
      tasks: [Copying a book without one error, Adding columns at a glance, Sitting until sent for]
      traits: [timid, poor, lettered, lowly]
    scarecrow:
      text: enchanted scarecrow hired out for odd jobs
      age: adult+
      figure: Has a carved turnip for a head, broomstick limbs and a rustle for a voice.
      dress: Wears a dead farmer's best coat, tied at the wrists with twine and leaking straw.
      quote: I am told that I am frightening. Please say if you would like more or less.
      secret: Stands guard over a warlord buried in the top field, and has frightened the corpse back into its grave every night for thirty years.
      hook: Asks the heroes to take over the watch tonight, having been ordered elsewhere by {person}, the field's new owner.
      tags: [undead]
      tasks: [Keeping watch for a month unblinking, Emptying a field with one look, Sewing on a sleeve]
      traits: [striking, unliving, lowly]
    replacement-heir:
      text: wooden copy of an heir who ran away
      age: young-adult
      figure: Carved from limewood, with peg joints and the grain showing through a painted blush.
      dress: Wears a noble teenager's clothes, ten years out of date, and smells of beeswax polish.
      quote: I enjoy riding and dislike my tutor. That is all I was given. What do other people have?
      secret: Dreads being thrown out, and so intercepts the real heir's pleas to come home. The letters are {hidden}.
      hook: Gives the heroes money to free the heir from a debtors' gaol in {town}, and asks whether unwanted copies get burned.
      tasks: [Imitating a voice perfectly, Dancing every court dance, Pretending to eat]
      traits: [timid, unliving]
    wind-up-child:
      text: toymaker's wind-up child, out on an errand
      age: kid
      tags: [bereavement]
      figure: Three feet of enamelled tin, with eyelids that click and a musical-box voice.
      dress: Wears a neat sailor collar and a label that reads "If stopped, please turn key".
      quote: I am to buy a loaf and come straight home. I am not to talk to strangers. Are you strange?
      secret: Found the toymaker sitting quite still last winter, and has told nobody. Has searched everywhere for the toymaker's key, and goes on buying the bread.
      hook: Asks the heroes if they know how to wind a person. At the shop, {group} have begun carrying out the furniture.
      tasks: [Mending the tiniest clockwork, Walking a perfectly straight line, Counting change]
      traits: [gullible, unliving]
  10S:
    last-of-company:
      text: pike sergeant of the Ninth Company
      age: adult+
      tags: [bereavement]
      dress: Wears a well-oiled breastplate, and a pack hung with sixty tin mugs, each with a name scratched on.
      quote: The Ninth will take the left flank. The others will be along shortly.
      secret: Is the company's only survivor, and has never reported it. Draws pay for all sixty and sends it to the families, with cheerful letters.
      hook: "Has until {deadline} to parade the Ninth for {official}. Needs the heroes to find fifty-nine people who can stand in a line."
      tasks: [Stopping a cavalry charge, Imitating sixty kinds of handwriting, Marching asleep]
      traits: [deceitful, gentle, lettered]
    lion-guard:
      text: standard-bearer of the royal Lion Guard
      age: adult
      dress: Wears a lion's pelt over gilded plate, and has to duck the plume under every doorway.
      quote: This flag has never touched the ground. You're welcome to try. Bring friends.
      secret: Dropped the sacred standard at the ford to drag a friend clear. The one on parade was run up from curtains.
      hook: Offers the heroes {sum} to swap the curtains for the real standard, which the enemy means to display at the peace talks in {town}.
      tasks: [Holding a line by sheer example, Fighting with one hand full, Burnishing armour]
      traits: [bold, strong]
    armour-debt:
      text: mercenary still paying off the armour
      age: adult
      dress: Wears superb plate armour with a moneylender's seal dangling from every piece.
      quote: Hit me on the left if you must. That side's paid for.
      secret: Has signed with both sides of the coming war to keep up the payments. The two contracts are {hidden}.
      hook: Must report to both armies by {deadline}, or hang as a deserter. Asks the heroes to supply a convincing double or, better, stop the war.
      tasks: [Fighting all day in full plate, Working out interest on the march, Dodging bailiffs]
      traits: [poor, strong]
    sapper:
      text: sapper from a siege that lasted twenty years
      age: adult+
      dress: Wears knee pads and a clay-caked helmet, with a short spade sharpened on three sides.
      quote: Nice wall. Four days. Three if it rains.
      secret: Met the enemy's sappers underground in the second year, and agreed a private truce. Both sides still meet in the tunnel for cards, though it is treason.
      hook: Needs the heroes to help dig under {place}. An enemy sapper has left a note on the card table, warning that the ground there is packed with gunpowder.
      tasks: [Bringing down a tower from below, Hearing a pick through earth, Boiling a kettle anywhere]
      traits: [sociable]
    recruiter:
      text: recruiting sergeant who remembers every name
      age: adult+
      dress: Wears a scarlet coat and a beribboned hat, and carries a bag of bright new shillings.
      quote: Good boots, two meals, see the world. How old are you? No. Go home.
      secret: Fills the quota with an enchanted shilling that sends whoever takes it marching off to war. Spent it by mistake, and it is going round the market.
      hook: "Needs the heroes to trace the shilling without touching it. Already {person} and a dozen others have marched out of town, protesting."
      tasks: [Turning ploughhands into a shield wall, Being heard across a battle, Arm-wrestling all comers]
      traits: [loud, strong]
    stand-in-recruit:
      text: remarkably fresh-faced veteran of three wars
      age: young-adult
      figure: Narrow-shouldered and smooth-cheeked, with a gruff voice that keeps slipping.
      dress: Wears a veteran's uniform with the cuffs turned back twice, and medals from long-ago wars.
      quote: I'm fifty-three and I've got a bad knee. It's all in the rolls. I get the bottom bunk.
      secret: Is a teenager, standing in for a parent who deserted, so that the army will not notice. The parent is hiding near {place}.
      hook: Has been ordered to guide a raid through a pass that only the parent knows. Asks the heroes to fetch directions, without being followed.
      tasks: [Carrying two packs on a forced march, Loading a crossbow at a run, Grumbling like a veteran]
      traits: [deceitful]
    drummer:
      text: regimental drummer, born in the baggage train
      age: kid
      tags: [harm-to-children]
      dress: Wears a tiny, perfect uniform, and a drum patched with a piece of enemy tent.
      quote: I've done nine years in this regiment, which is all of them. Stand up straight.
      secret: Beat the retreat without orders at the last battle, and saved four hundred lives. An officer is in the cells for it.
      hook: Has tried to confess and been patted on the head. Needs the heroes to make someone listen by {deadline}, when the officer will be sentenced.
      tasks: [Keeping the beat under arrow fire, Scrounging a chicken, Knowing every bugle call]
      traits: [bold, lowly]
  JS:
    royal-expedition:
      text: commander of the crown's fourth expedition north
      age: adult+
      dress: Wears a sealskin coat with gold epaulettes, and carries a bundle of small flags for claiming things.
      quote: You call it home, I dare say, but has it been discovered? Sergeant, a flag.
      secret: Also led the third expedition, and left half of it wintering on the ice. The report, which says they died, was a guess.
      hook: Has had word by goose that the survivors have built a town and are still furious. Must face them, and wants the heroes as bodyguards.
      tasks: [Leading starving people over a glacier, Making boots into a passable soup, Naming mountains after patrons]
      traits: [roaming, bold, vain]
    border-ranger:
      text: ranger captain on the border of Faerie
      age: adult+
      dress: Wears a cloak faded to the colour of bracken, with a mallet and boundary stakes at the belt.
      quote: Stay this side of the stakes. If the bluebells start to look inviting, tell me at once.
      secret: Has reported for years that the border holds. In truth Faerie gains a field each month, and took the captain's own village first.
      hook: Expects to lose {place} to Faerie by {deadline}. Swears the heroes in as envoys to the fairy court, and warns them not to eat anything.
      tasks: [Finding the way out of Faerie, Posting sentries, Writing a soothing dispatch]
      traits: [roaming, deceitful]
    caravan-captain:
      text: caravan captain opening a road through the desert
      age: adult+
      dress: Wears a dust-coloured veil and a knotted cord, with one knot for every well between here and the sea.
      quote: You may argue with me at any well. Between wells, I am the weather.
      secret: Found a kind and defenceless city in the sands, and marked it on the company's map as a poisoned well.
      hook: "Came back with fresh apricots, and has made {group} curious enough to send a surveyor. Hires the heroes to guide the surveyor in a large circle."
      tasks: [Finding water under sand, Ending a mutiny with a look, Loading a camel]
      traits: [roaming, bold]
    dungeon-surveyor:
      text: captain of the Royal Survey of Dungeons
      age: adult+
      dress: Wears a helmet with a lamp bracket, and carries a ten-foot pole that is now about six.
      quote: Single file, tread where I tread, and if you see a treasure chest, keep walking.
      secret: Has laid all the surveys side by side. Every dungeon in the land joins up, and the stair to the deepest level starts beneath {place}.
      hook: Sent a lieutenant down that stair a year ago, and has just had a map back, drawn on a dragon's shed skin. Is recruiting a relief party.
      tasks: [Mapping a maze from memory, Spotting a loose flagstone, Requisitioning rope]
      traits: [roaming, careful, lettered]
    river-captain:
      text: barge captain ordered to find the river's source
      age: adult+
      dress: Wears a mildewed dress uniform, mended with the cloth of a dozen countries.
      quote: Sixteen years upstream, and it's getting wider. I have put that in my report.
      secret: Found the source long ago. It is a weeping giant, and three kingdoms would go dry if anyone cheered the giant up.
      hook: Is sick at heart, but asks the heroes to turn back a famously comforting saint, who has just set off upriver.
      tasks: [Taking a barge up rapids, Bargaining without a common language, Keeping a log]
      traits: [afloat, roaming, bold]
    ensign:
      text: ensign in command since everyone senior was eaten
      age: young-adult
      dress: Wears a captain's hat with a bite out of it, and three other people's whistles.
      quote: Right. We go left. Does that sound like an order? I can do a deeper voice.
      secret: Fell asleep on watch on the night the officers vanished, and made up the part about seeing them eaten.
      hook: Has heard the captain's whistle, far off in the woods, blowing the call for help. Asks the heroes to come along, and to say nothing to the ranks.
      tasks: [Getting the survivors home, Sketching a coastline, Sounding sure]
      traits: [timid, deceitful]
    raft-captain:
      text: captain of a raft and four cousins
      age: kid
      dress: Wears a folded paper hat, waxed against the spray, and a spyglass made from a leek.
      quote: We've been past the second bend. You wouldn't like it. There's a cow.
      secret: Discovered an island that is only there on washdays, and left the smallest cousin behind to guard the flag.
      hook: Has covered for the missing cousin at six suppers running. Tomorrow is washday, the raft has sunk, and the heroes look as if they could row.
      tasks: [Getting bigger children to obey, Poling through reeds, Drawing maps with monsters on]
      tags: [harm-to-children]
      traits: [afloat, bold, roaming]
  QS:
    laundry-spy:
      text: mender of the palace linen
      age: adult+
      dress: Wears a grey apron that matches the palace walls, with threaded needles along the hem.
      quote: Oh, I wouldn't know, I only do the linen. That's marsh clay on your cuff, by the way.
      secret: Sells the palace's secrets, as read from its washing. Has had the same shirt from {official} three times, always with a fresh dagger hole over the heart.
      hook: Timidly asks the heroes to find out why {official} keeps being stabbed and never dies, since the shirt will not stand another darn.
      tags: [murder]
      tasks: [Signalling with a line of washing, Passing guards with a basket, Shifting wine stains]
      traits: [timid, forgettable, shrewd, lowly]
    forgotten-agent:
      text: cheesemonger of thirty years' standing
      age: adult+
      dress: Wears a striped apron, and a fresh carnation every day of the year.
      quote: The herons fly early this year. No? Never mind. Half a pound, was it?
      secret: Is a spy for a kingdom that fell long ago, and still leaves a report {hidden} every week. Lately someone has been collecting the reports.
      hook: Has had the last report back with the spelling corrected and a request for more about the heroes. Asks them to help watch the hiding place.
      tasks: [Living under a false name for decades, Writing in cipher, Judging a ripe cheese]
      traits: [deceitful, lettered]
    mirror-watcher:
      text: night polisher of the palace mirrors
      age: adult+
      dress: Wears felt slippers and a green eyeshade, and keeps every shiny button covered in cloth.
      quote: We haven't met, no. I'm glad your cough's better.
      secret: Spies for the crown through other people's mirrors. Was set to watch {person}, grew fond of the suspect, and files dull false reports. The suspect really is arming rebels.
      hook: Slips the heroes a hammer, and asks them to break every mirror in the suspect's house by {deadline}, when a keener watcher takes over.
      tasks: [Reading lips in reverse, Watching twelve rooms at once, Polishing glass]
      traits: [deceitful, lettered, lowly]
    cat-keeper:
      text: feeder of the town's stray cats
      age: adult+
      dress: Wears a shapeless shawl thick with cat hair, and smells of fish heads.
      quote: I don't like to pry. One hears things, though, mostly at ankle height.
      secret: Runs the strays as a spy ring. They report that {official} has given off no scent since midwinter, and is cold to sit on.
      hook: Would hate to be a bother, but has drawn the heroes a plan of the house where {official} lives. Three cats went in to learn more, and have not come home.
      tags: [undead, animal-harm]
      tasks: [Debriefing a cat, Following someone by the rooftops, Being taken for harmless]
      traits: [humble, shrewd]
    borrowed-faces:
      text: maker of masks for the court balls
      age: adult+
      dress: Wears a plaster-spotted smock, and carries a flat case with a face for every mood.
      quote: Hold still and breathe through the straw. You can tell me all about yourself afterwards.
      secret: Sells ballroom gossip to {official}. Every hired mask remembers what its wearer said, and repeats it in the workshop at night.
      hook: Asks the heroes to find who wore the fox mask at last night's ball. It has come back, and does nothing but call for help.
      tasks: [Copying a face from one glance, Knowing a guest through any disguise, Gluing feathers]
      traits: [deceitful, shrewd]
    link-bearer:
      text: lantern-bearer who lights people home
      age: young-adult
      dress: Wears a sooty hood and soft shoes, and carries a lantern with a very quiet shutter.
      quote: Light you home for a penny. Same way as last night, is it?
      secret: Told {group} which way a customer walks home, for a few coins. The customer has vanished, leaving only {keepsake} in the gutter.
      hook: Has now been paid by the same people to learn the heroes' way home. Shows the heroes the money, and offers to send the ambush wherever they like.
      tasks: [Tailing someone from in front, Knowing every back door, Keeping a torch lit in rain]
      traits: [poor, roaming, lowly]
    under-table:
      text: kitchen child who is always underfoot
      age: kid
      dress: Wears a smock cut from an old tablecloth, and a sock over each shoe.
      quote: I wasn't listening. What's "depose"?
      secret: Naps under the council table, and saw two councillors pass a bottle of poison. Knows them only by their shoes, and has drawn both pairs.
      hook: Tugs a hero's sleeve and asks to be taken somewhere with a lot of important feet. The poison is to reach {official} by {deadline}.
      tags: [murder]
      tasks: [Keeping still for a whole meeting, Repeating talk without understanding it, Stealing crusts]
      traits: [quiet, forgettable, lowly]
  KS:
    monster-butcher:
      text: butcher of whatever adventurers drag home
      age: adult+
      tags: [gore, body-horror]
      dress: Wears a chain-mail apron pitted by acid, with a cleaver as long as an oar.
      quote: Manticore? The front half's a roast and the back half's deadly poison. Put it on the slab.
      secret: Found a signet ring inside the last beast, grown into the paw. The beast was the missing heir, under a curse.
      hook: Pays the heroes {sum} to get ahead of the hunters and save a second beast, which was seen trying to write in the mud.
      tasks: [Removing a venom sac unburst, Finding the joint in anything, Tying a roast]
      traits: [strong]
    sawbones:
      text: army sawbones, famous for speed
      age: adult+
      tags: [gore, body-horror]
      dress: Wears a coat stiff enough to stand by itself, with a bone saw in the breast pocket.
      quote: Mm. That'll have to come off. Oh, is it your friend who's the patient?
      secret: Took the wrong hand off {official} after a battle, and sewed on a spare before anyone woke. The spare was a pickpocket's.
      hook: Mumbles a request for the heroes' help in taking the spare hand off again. It has begun stealing state papers and posting them to the pickpocket.
      tasks: [Taking off a leg in nine seconds, Stitching by firelight, Wiping things on a sleeve]
      traits: [careless]
    pie-executioner:
      text: town executioner, with a pie stall on weekdays
      age: adult+
      dress: Wears two aprons, a black and a white, and is scrupulous about which is on top.
      quote: I use different knives for the pies. Everyone asks.
      secret: Has spared the last six condemned, with a trick block and a wax head. All six are in the cellar, making pastry.
      hook: Needs the heroes to hunt a murderer who is officially dead. One of the six was guilty after all, and has left through the coal hatch with the best knife.
      tasks: [Splitting a hair with an axe, Steadying the terrified, Crimping a crust]
      tags: [murder]
      traits: [gentle, deceitful]
    temple-slaughterer:
      text: temple slaughterer who reads the entrails
      age: adult+
      tags: [gore, animal-harm]
      dress: Wears red linen, for practical reasons, and a flint knife in a gold sheath.
      quote: The liver says a journey. The kidneys are less sure. Are you going to want these after?
      secret: Has read in every beast since midsummer that the god has left. Goes on announcing good harvests.
      hook: Opened this morning's goose, and the entrails gave an address in {town}. Asks the heroes to go there and learn what it would take to bring the god home.
      tasks: [Reading a war in a liver, Getting a bull up the temple steps, Carving for five hundred]
      traits: [believing, deceitful]
    winter-provider:
      text: village smokehouse keeper who never runs short
      age: adult+
      tags: [murder]
      dress: Wears spotless oversleeves and a ring of small, very sharp knives. Smells pleasantly of applewood.
      quote: Nobody in this village has gone hungry in twelve winters. Travelling alone, are you?
      secret: Feeds the village by trading with an antlered giant in the forest, who gives a winter's venison for one traveller. The loft is full of boots.
      hook: Must pay the giant by {deadline}, and has seen no travellers but the heroes. Gives them a fine ham, and recommends a short cut through the forest.
      tasks: [Killing without a sound, Curing meat to last ten years, Scrubbing a floor]
      traits: [deceitful, cruel]
    knacker-apprentice:
      text: knacker's apprentice with a gift for anatomy
      age: young-adult
      tags: [gore, body-horror]
      dress: Wears clogs and a sacking apron, with a sketchbook wrapped in oilcloth against splashes.
      quote: Sorry, I was looking at your shoulder. It's really well put together.
      secret: Dissects dead paupers by night, and has found the same small brass gear in five different hearts.
      hook: Whispers to the heroes that all five had been treated free by a much-loved physician, then mentions having had the same treatment.
      tasks: [Telling what something died of, Wiring a skeleton together, Boiling glue]
      traits: [quiet, lowly]
    sausage-runner:
      text: butcher's child, followed by every dog in town
      age: kid
      dress: Wears a striped apron folded double, and a string of sausages like a scarf.
      quote: That one was called Buttercup. She's nice with mustard.
      secret: Delivers a whole raw sheep every week to {person}, who lives alone. Peeped through the shutters last time, and saw it swallowed in one piece.
      hook: This week's order says never mind the sheep, just send the child. Asks the heroes, in a very small voice, to come along on the round.
      tags: [harm-to-children, body-horror]
      tasks: [Outrunning every dog in town, Naming every cut of meat, Linking sausages]
