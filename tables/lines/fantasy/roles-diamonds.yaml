genre: fantasy
role:
  AD:
    love-charms:
      text: seller of love charms on the cathedral steps
      age: adult+
      tags: [romance]
      dress: Wears a shawl knotted with red threads, a different person's hair wound into each.
      quote: Adoration is sixpence. Being understood costs a great deal more.
      secret: Sold {official} the charm behind a famously happy love match. It was made to last twenty years, and has days left to run.
      hook: Needs a lock of hair from {official} by {deadline}, to renew the charm. Will pay {sum} if it is taken unnoticed.
      tasks: [Turning a glance into a courtship, Steering two people under one awning, Haggling sweetly]
      traits: [shrewd, sociable]
    dream-weaver:
      text: weaver of blankets that bring sweet dreams
      age: adult+
      dress: Goes about at noon in a quilted wrap and felt slippers, trailing wool that smells of poppies.
      quote: No need to decide now. Take it home and sleep on it. Under it, I should say.
      secret: Unpicks the sweet dreams from paupers' bedding, and throws the nightmares in the wool store. Nobody in the poor quarter has dreamed for a year.
      hook: Offers the heroes {valuable} to go into the wool store with shears. The nightmares have knitted themselves together and are trying the door.
      tasks: [Lulling a whole room to sleep, Spinning a memory into yarn, Mixing a nightcap]
      traits: [crooked]
    fairy-changeling:
      text: charming house guest whom nobody remembers inviting
      age: adult+
      figure: Light-boned and ageless, with a face that everybody half remembers from a wedding.
      dress: Wears somebody else's best dressing gown, with a foxglove in the buttonhole.
      quote: I really must be going. Unless you insist? Oh, you are too kind.
      secret: Is a banished fairy, and will fade unless made welcome somewhere. Has enchanted {person} into nine years of ruinous hospitality.
      hook: Has eaten the host out of house and home. Asks the heroes, very winningly, for an introduction to somebody rich who deserves a guest.
      tasks: [Hiding a loophole in a bargain, Passing acorns off as gold, Wearing out dancing shoes]
      traits: [sociable, idle, deceitful]
    fair-mesmerist:
      text: fairground mesmerist barred from three counties
      age: adult+
      dress: Sports a moth-eaten cloak painted with eyes, and swings a polished spoon on a string.
      quote: You, friend, have a will of iron. Anyone can see it. Do sit down. There, you sat.
      secret: Put {person} in a trance at last year's fair and forgot the waking word. The victim has obeyed every order from anyone ever since.
      hook: Once wrote the waking word inside a waistcoat, and begs the heroes to win the garment back from {group} at cards.
      tasks: [Entrancing a hostile magistrate, Picking the willing from a crowd, Leaving town before breakfast]
      traits: [roaming, careless]
    sword-singer:
      text: spell-singer who coaxes magic into swords
      age: adult+
      dress: Has a tuning fork behind each ear and a flannel scarf wound high to guard the throat.
      quote: Your blade is sulking. When did you last say anything nice to it?
      secret: Sang too well to a sword made for {official}, and is now the love of its life. It threatens anyone else who comes close.
      hook: Finds the sword lying on the doorstep every morning. Offers {sum} to have it taken to {town} and made to stay.
      tags: [romance]
      tasks: [Singing courage into cold steel, Hearing a curse in a blade, Holding one note for minutes]
      traits: [gentle]
    glamour-page:
      text: young noble of a family nobody can place
      age: young-adult
      dress: Wears cloth of gold that rustles oddly like sacking, and takes great care never to sneeze.
      quote: You'll have heard of my family. Think a moment. There, I knew you had.
      secret: Is an enchanter's apprentice, and has used a memory charm to pass as heir to {official}. It will have faded by {deadline}, and the real heir is coming home.
      hook: Hires the heroes to meet the real heir on the road from {town}, and to arrange a week of pleasant delays.
      tasks: [Making strangers recall an old friendship, Copying a courtly accent, Keeping clear of mirrors]
      traits: [deceitful, crooked]
    wished-on:
      text: fairy's godchild whom nobody can refuse
      age: kid
      dress: Wears a bishop's ring on a thumb and a constable's hat, both handed over on request.
      quote: I'm not going to say please yet. I want to see if you'll do it anyway.
      secret: Told {person}, in a temper, to please go away and never come back. A fairy blessing made it stick, and the poor soul is still walking.
      hook: Asks the heroes, carefully not saying please, for a lift towards {town} to catch up with {person} and apologise.
      tasks: [Getting a yes from anyone, Staying up past midnight, Looking angelic]
      traits: [loved]
  2D:
    probate-raiser:
      text: raiser of the dead for disputed wills
      age: adult+
      tags: [undead, murder]
      dress: Wears a lawyer's black gown over digging boots, with an ear trumpet for the mumblers.
      quote: Your aunt will see you now. Do try not to stare at the jaw.
      secret: Finds real raisings too much bother, and works the corpses by ventriloquism. Last week one interrupted to name {person} as a poisoner.
      hook: Wants the heroes as witnesses at a second sitting before {deadline}, and asks them to stand between the coffin and the family.
      tasks: [Cross-examining a corpse, Finding the flaw in a will, Opening a coffin tidily]
      traits: [deceitful, lettered]
    bone-farmer:
      text: hill farmer whose ancestors still work the fields
      age: adult+
      tags: [undead]
      dress: Wears a smock with wire and spare finger bones poking from the pocket.
      quote: Grandfather always said he'd rest when he was dead. Well, he said a lot of things.
      secret: Ran short of relatives at harvest and borrowed six bodies from the family vault of {official}. One has wandered off, wearing a crested ring.
      hook: Asks the heroes to round up a stray farmhand last seen at {place}. It is very thin and will not answer.
      tasks: [Driving a dozen skeletons in step, Wiring a knee back on, Judging when barley is ripe]
      traits: [crooked]
    plague-doctor:
      text: society physician who never gives up a case
      age: adult+
      tags: [undead, disease]
      dress: Wears a spotless collar, a bunch of lavender, and a sailmaker's needle ready threaded in the cuff.
      quote: Death is a symptom. A stubborn one, I grant you.
      secret: Lost {official} to a fever in spring and has kept the body going with weekly visits. The patient has not been told.
      hook: Dreads the warm weather. Offers {sum} for a cartload of mountain ice, delivered to the patient's back door by {deadline}.
      tasks: [Calling back a soul just gone, Stitching where it won't show, Reassuring the relatives]
      traits: [lettered, deceitful, rich]
    battle-gleaner:
      text: recruiting sergeant who follows battles with a spade
      age: adult+
      tags: [undead, slavery]
      dress: Wears pieces of five armies' uniforms, each with one neat hole, and carries a muffled drum.
      quote: Fine shoulders. Sign here. You needn't report for duty until you're dead.
      secret: Promised three hundred dead soldiers a march home to {town}, then sold the whole company to {group} as mine labour.
      hook: Offers the heroes {valuable} to go underground and negotiate with the cheated dead, who tunnel a little nearer each night.
      tasks: [Mustering a battlefield by drumbeat, Telling old graves from new, Bawling out a parade]
      traits: [roaming, deceitful, loud, cruel]
    crypt-heir:
      text: last heir of a house of tomb-sorcerers
      age: adult+
      tags: [undead]
      dress: Dresses in inherited mourning velvet, with a relative's knucklebone for every button.
      quote: I don't dislike the living. I just find you all so unfinished.
      secret: Corked the family ghosts in a scent bottle to get some peace, and spent their fortune. The bottle is {hidden}, and has cracked.
      hook: Needs the heroes to fetch a new bottle from a glassblower in {town} by {deadline}, before the ghosts get out.
      tasks: [Binding a ghost by its pedigree, Reading worn epitaphs, Hosting a very quiet dinner]
      traits: [solitary, grave]
    anatomy-student:
      text: expelled student of the forbidden ninth lecture
      age: young-adult
      tags: [undead]
      dress: Wears a college gown with the crest cut out, and a satchel that occasionally scratches itself.
      quote: The theory is sound. It's the screaming that gives people the wrong idea.
      secret: Raised the college's founder from the dead to get help with an essay. The founder now lectures daily at {place} and is planning reforms.
      hook: Begs the heroes to lure the founder back into the crypt before {deadline}, when the governors open it for the anniversary.
      tasks: [Improvising a raising from stolen notes, Naming every bone, Climbing graveyard walls]
      traits: [lettered, careless]
    pet-raiser:
      text: sexton's child who brings back dead pets
      age: kid
      tags: [undead, animal-harm]
      dress: Wears a cut-down funeral coat, with a sparrow's skeleton preening on one shoulder.
      quote: He's the same cat. He just doesn't need feeding now, and you mustn't pull his tail.
      secret: Found a big bone in the quarry and woke it, hoping for a dog. The rest of the dragon is digging itself out.
      hook: Asks the heroes whether anybody they know could give a good home to a pet about as long as the church.
      tasks: [Whistling small bones back together, Calming a crying friend, Conducting a beetle's funeral]
      traits: [gentle]
  3D:
    cathedral-mason:
      text: fourth-generation mason on an unfinished cathedral
      age: adult+
      dress: Wears a leather apron stiff with lime, and carries a mallet worn to the shape of one hand.
      quote: It'll be done in ninety years, if people stop asking.
      secret: Has found that a revered great-grandparent built the north tower on sand. Shores it up alone each night, but it is still sinking.
      hook: Offers a life's savings to have the great bell stolen or sunk by {deadline}, when it is to be hung in that tower.
      tasks: [Hearing a crack inside a pillar, Carving a gargoyle from life, Eating lunch at great heights]
      traits: [busy, careful]
    dungeon-plumber:
      text: jobbing mender of dungeon traps
      age: adult+
      dress: Wears a dented steel cap and an oil can on a chain. Both sleeves are full of dart holes.
      quote: Who put this pit in for you? Oh dear. Oh dear, oh dear.
      secret: Leaves a safe way past every trap, marked with a tiny chiselled duck. A burglar has noticed, and has emptied four customers' vaults.
      hook: Is sure that the vault of {official} is next. Hires the heroes to break in first and chisel off all nine ducks.
      tasks: [Resetting a rolling boulder alone, Spotting a pressure plate, Padding an estimate]
      traits: [roaming]
    giants-cobbler:
      text: cobbler to the mountain giants
      age: adult+
      dress: Carries an awl as long as a spear, and wears a coat cut from one leftover bootstrap.
      quote: You learn a lot about people from the inside of a shoe. I generally take a lamp.
      secret: Has just delivered forty pairs of marching boots up the mountain, and only afterwards wondered where the giants mean to march.
      hook: Wants the heroes along to carry tools to a final fitting, and to listen hard from inside the toecaps.
      tasks: [Stitching dragon hide, Reading a footprint, Making small talk at a shout]
      traits: [busy]
    thatcher:
      text: thatcher who has roofed the whole valley
      age: adult+
      dress: Has leather pads strapped to both knees, and straw down the collar in every season.
      quote: I can do it by Tuesday, or I can do it so you never see me again.
      secret: Found {valuable} and a bloodied glove while mending a roof for {person}, and thatched them over again. Has been followed home every night since.
      hook: Nearly climbed a sawn-through ladder this morning. Offers the heroes a day's wage to stand guard at the foot of the new one.
      tasks: [Laying a roof to outlast storms, Overhearing things down chimneys, Smelling rain]
      traits: [busy, careful]
    chain-maker:
      text: guild chainsmith, nineteen years into one order
      age: adult+
      dress: Wears a scorched canvas apron and a knotted measuring cord, wound many times round the waist.
      quote: You make a link, then another link. People expect there to be more to it.
      secret: Forges the chain that tethers a giant wolf at the bottom of a shaft near {place}. Made one bad link last winter and never owned up.
      hook: Has felt the chain go slack. Asks the heroes to climb down the shaft and fit a new link, quietly, before the wolf notices.
      tasks: [Forging a fetter for a monster, Testing iron by its ring, Working through any noise]
      traits: [busy, strong]
    coopers-apprentice:
      text: cooper's apprentice in the last year of seven
      age: young-adult
      dress: Wears an outgrown apprentice's smock, a hoop over one shoulder and rags round three fingers.
      quote: It's meant to leak a bit at first. Who told you about it? What did they say?
      secret: Took {sum} from {group} to build six barrels with air holes and a seat inside. They went into the castle cellars yesterday, occupied.
      hook: Has just realised that the lids open only from outside. Begs the heroes to get into the castle and let the customers out.
      tags: [confinement]
      tasks: [Raising a watertight cask by eye, Hiding someone in a barrel, Sweeping round people]
      traits: [careless, lowly]
    pin-maker:
      text: pin-sharpener with a stall and regular customers
      age: kid
      dress: Wears a felt cap bristling with samples, and a thimble on each thumb.
      quote: I've been in this trade since I was five, and I've never known it so slow.
      secret: Sells a hundred pins a week to {person}, and has seen them stuck in a wax doll that looks just like {official}.
      hook: Asks the heroes, as one professional to another, whether it would be wrong to sell that customer one very long pin.
      tasks: [Finding a pin in straw, Counting by the gross, Chasing a late payment]
      traits: [busy]
  4D:
    hedge-school:
      text: keeper of a school under a hedge
      age: adult+
      dress: Wears a rain-bleached gown with the alphabet stitched round the hem, for pointing at.
      quote: Hands up if you've a question. The one with the axe, put it down first.
      secret: Taught the serfs to read from the only document to hand, the manor charter. The top class has reached the clause that frees them.
      hook: Asks the heroes to get thirty pupils and the charter to a judge, past the bailiffs sent by {official}.
      tasks: [Teaching anyone to read by harvest, Silencing a rabble with a look, Hiding a classroom]
      traits: [lettered, poor, bold]
    fencing-theorist:
      text: fencing tutor who has trained six champions
      age: adult+
      dress: Wears an immaculate padded jacket, and carries a book of diagrams under one arm.
      quote: You won, yes. But you won incorrectly.
      secret: Has never fought a real bout, and teaches entirely out of one old manual. Its last chapter has always been missing.
      hook: Hires the heroes to steal that chapter from a stranger, who has used it to beat all six champions and now wants to fight their teacher.
      tasks: [Spotting the flaw in a champion, Quoting the duelling code, Chalking footwork on floors]
      traits: [lettered, vain, deceitful]
    novice-master:
      text: instructor of novices at the mountain abbey
      age: adult+
      dress: Wears a habit mended badly in many colours, and carries a long feather for waking sleepers.
      quote: That is a very deep question, and the answer is on page four.
      secret: Miscopied one word of a prayer thirty years ago and has taught it that way ever since. A demon has been answering in place of the saint.
      hook: Sends the heroes to {town} for an exorcist, before two hundred former novices gather to chant the prayer together.
      tasks: [Talking a doubter through the night, Reciting the abbey's rules backwards, Detecting smuggled cake]
      traits: [lettered, believing]
    royal-tutor:
      text: tutor to a dreadful royal child
      age: adult+
      dress: Wears sober court grey, with a fresh ink splash between the shoulder blades.
      quote: We do not say "off with his head". We say "off with his head, please".
      secret: Is teaching statecraft to the scullion who takes the heir's punishments, and means to swap them. The two children look remarkably alike.
      hook: Asks the heroes to escort two pupils on an educational trip to {town}, and not to fuss over which wears the coronet home.
      tags: [harm-to-children]
      tasks: [Slipping mercy into a history lesson, Setting sums about taxes, Ducking an inkwell]
      traits: [lettered, deceitful, shrewd]
    troll-manners:
      text: teacher of human customs to trolls
      age: adult+
      dress: Wears a neat felt hat over a helmet, and carries a primer with a bite out of it.
      quote: And what do we do with a guest? No. Good try. What do we do before that?
      secret: Gave a diploma to a favourite troll who was not ready. The troll now answers the door for {official}, and two callers have not come home.
      hook: Asks the heroes to pose as rude visitors at {place}, so that the troll can resit the final examination.
      tasks: [Correcting a troll and living, Speaking three monster tongues, Laying a table]
      traits: [lettered, bold]
    pupil-teacher:
      text: pupil-teacher, one chapter ahead of the class
      age: young-adult
      dress: Wears a borrowed gown pinned up at the back, and spectacles with no glass in them.
      quote: An excellent question. We'll be covering that tomorrow. Late tomorrow.
      secret: Read aloud from the schoolmaster's private spellbook. The schoolmaster vanished, and is now a figure in the woodcut on page ninety.
      hook: Begs the heroes to buy back the spellbook by {deadline}, and keep it dry. It has just been sold to a dealer from {town}.
      tasks: [Learning a subject overnight, Bluffing an inspector, Breaking up a schoolyard fight]
      traits: [lettered]
    charity-scholar:
      text: charity scholar who resells lessons after school
      age: kid
      dress: Wears a blue charity coat with a good-conduct medal, and a cracked slate on a string.
      quote: Letters are a bun each. You can have Q for free, it's hardly any use.
      secret: Is teaching {official} to read, behind the woodshed. The pupil has always signed whatever a smiling secretary brings.
      hook: Shows the heroes the word "forfeiture" copied on a slate, and asks what it means. It heads a paper that the pupil must sign by {deadline}.
      tasks: [Explaining things so adults understand, Spelling long words, Reciting all the kings]
      traits: [lettered, poor, lowly]
  5D:
    charcoal-burner:
      text: charcoal burner, three days from any road
      age: adult+
      dress: Wears sacking cured black by smoke, and carries a one-legged stool that topples if its sitter nods off.
      quote: You're the first voices I've heard since spring. Could you all talk a bit less?
      secret: Has been burning the sacred grove, a tree a year, because smiths pay triple. Every blade forged with that charcoal has begun to sprout.
      hook: Offers the heroes {sum} to guard one last burn. Angry smiths are coming from one side and walking trees from the other.
      tasks: [Reading a fire by its smoke, Staying awake five nights, Building a turf hut]
      traits: [solitary, busy, quiet, cut-off]
    royal-forester:
      text: royal forester, years on one poacher's trail
      age: adult+
      tags: [animal-harm]
      dress: Wears the crown's green livery, with a plain brown lining.
      quote: Whoever this poacher is, it's marvellous shooting. I doubt we'll ever make an arrest.
      secret: Is the poacher, and fed a whole hamlet through winter on the crown's deer, the white hart included. Its antlers are up the chimney.
      hook: Needs the heroes to fake a white hart by {deadline}, when the royal hunt arrives. Has a large goat and some whitewash.
      tasks: [Dropping a stag by starlight, Laying a false trail, Jointing venison]
      traits: [deceitful, crooked, gentle]
    wolf-catcher:
      text: wolf-catcher who winters beyond the last fence
      age: adult+
      tags: [body-horror]
      dress: Wears a grey pelt and a spiked collar, with a string of dried meat always within reach.
      quote: Walk where I walk. If you hear your mother calling, it isn't her.
      secret: Was bitten by a werewolf at midwinter. Keeps tracking huge paw prints, and always ends up back home.
      hook: Hires the heroes to sit up outside the cabin at the full moon and net whatever comes out.
      tasks: [Guessing where a pack will cross, Howling well enough for an answer, Sleeping warm in snow]
      traits: [solitary, strong, bold, cut-off]
    tree-asker:
      text: woodcutter who asks each tree first
      age: adult+
      dress: Carries an axe with a knitted cover, so as not to cause alarm.
      quote: The ash says yes. The birch says take her sister.
      secret: Needed money for a doctor, and felled an oak that had said no. It is now the roof beam of the guildhall, and is biding its time.
      hook: Asks the heroes to help replace the beam by {deadline}, because it means to fall on the next guild feast.
      tasks: [Getting gossip from an oak, Felling a tree onto a chosen spot, Carrying a huge load]
      traits: [gentle, strong]
    honey-hunter:
      text: wild-honey hunter of the high pines
      age: adult
      tags: [insects]
      dress: Wears climbing irons and a horsehair veil, and is sticky to the shoulder.
      quote: The bear and I have an arrangement. You are not part of it.
      secret: Lives on honey from a hive in a dead wizard's tower. Every spoonful wipes out a memory, and leaves one of the wizard's in its place.
      hook: Has a family waiting at home, but has forgotten the way there. Offers the heroes the password to the wizard's vault if they can find the right cottage.
      tasks: [Following one bee for miles, Climbing a branchless trunk, Ignoring stings]
      traits: [strong, roaming, cut-off]
    breadwinner:
      text: young trapper who keeps the family in meat
      age: young-adult
      tags: [animal-harm]
      dress: Wears a cap of mismatched rabbit skins, and snare wire round both wrists.
      quote: I've eaten already. Give mine here, though, I'll take it for the dog.
      secret: Let a fox out of a snare when it begged, in words. The grateful beast has left a hen on the step every night since, each stolen from {person}.
      hook: Has been hired to kill the hen thief, and has until {deadline}. Asks the heroes for help faking the fox's death.
      tasks: [Finding supper in a bare wood, Moving without snapping a twig, Pretending to have eaten already]
      traits: [poor, gentle, busy]
    left-in-woods:
      text: foundling who stayed on in the forest
      age: kid
      tags: [harm-to-children]
      dress: Wears a badger-chewed blanket, with both pockets full of white pebbles.
      quote: I'm not lost. You're lost. I've been watching you do it since breakfast.
      secret: Has been eating the back wall of a gingerbread cottage all year. Broke through yesterday, and saw a witch scrubbing out an empty cage.
      hook: Tugs a hero's sleeve and offers a short cut to the cottage. The miller's twins are already on their way there.
      tasks: [Vanishing into bracken, Knowing which mushrooms are safe, Mimicking owls]
      traits: [solitary, poor, cut-off]
  6D:
    dragon-spotter:
      text: dragon-spotter with forty notebooks
      age: adult+
      dress: Wears a hat disguised as a bush, singed on top, and carries a spyglass in a sock.
      quote: Two legs, so it's a wyvern that's eating your horse. It's a very common mistake.
      secret: Has found a rare Copperback dragon nesting in the granary thatch, and told nobody, because people would only disturb it.
      hook: Expects its eggs to hatch by {deadline}. Hires the heroes to keep the thatchers away, and to carry a great many buckets of water.
      tags: [fire]
      tasks: [Naming a dragon by its scorch, Lying still in wet heather, Sketching at a run]
      traits: [lettered, roaming]
    heraldry-bore:
      text: amateur herald who writes in with corrections
      age: adult+
      dress: Wears a home-sewn tabard of sixty-four quarterings, with footnotes down the back.
      quote: That lion on your shield is facing the wrong way. Technically you've declared war on the bishop.
      secret: Has noticed that the lion on every royal seal since spring has one claw too many, and has written to the palace to point out the forgery.
      hook: Is delighted that the palace is sending twelve armed horsemen to discuss the letter, and invites the heroes to come and meet them.
      tasks: [Unmasking a false knight, Reciting any family's feuds, Painting very small lions]
      traits: [lettered, gullible, careful]
    comet-watcher:
      text: rooftop astronomer awaiting one particular comet
      age: adult+
      dress: Wears three dressing gowns and fingerless mittens, with a star chart pinned to one sleeve.
      quote: Have you got a minute? Good. Hold this turnip. You're the sun.
      secret: Predicted an eclipse for the wrong day. Trusting the prediction, {official} has warned an invading army to turn back or see the sun put out.
      hook: Asks the heroes, purely in theory, how one might darken a whole valley for four minutes, and whether it could be arranged by {deadline}.
      tasks: [Fixing a position by one star, Grinding a lens, Doing sums on a cuff]
      traits: [lettered]
    toy-general:
      text: minor noble who refights battles with toy soldiers
      age: adult+
      dress: Wears fine lace ruined by enamel paint, and carries a regiment in a padded case.
      quote: I'm sure you were there, but I think you'll find the cavalry were on the left.
      secret: Plays war games by letter with a charming foreigner, using real maps. Has noticed that the enemy's actual army copies every clever move.
      hook: Asks the heroes to carry a disastrous move to the foreigner in {town} by {deadline}, and make it sound brilliant.
      tasks: [Foreseeing a general's next blunder, Dating armour by its rivets, Disputing a rule]
      traits: [rich, lettered]
    drain-scholar:
      text: self-taught authority on ancient drains
      age: adult+
      dress: Wears thigh boots and a candle-stub hat, and is given plenty of room in queues.
      quote: Everyone looks at the temple. Nobody asks where it all went afterwards.
      secret: Has published a loving guide to the city's culverts, including one under the treasury. All nine copies were bought by {group}.
      hook: Has been asked to lead a midnight tour for some keen new readers with crowbars, and offers the heroes the spare places.
      tasks: [Finding a way under any wall, Dating a brick by taste, Breathing through the mouth]
      traits: [lettered, gullible]
    spell-collector:
      text: memoriser of spells who cannot cast any
      age: young-adult
      dress: Wears a home-made pointed hat, and a belt of labelled pouches in alphabetical order.
      quote: Was that the second-edition fireball? With the thumb? Oh, do it again.
      secret: Knows by heart a spell that cancels any oath, and keeps nearly mentioning it. {group} burned a library to destroy the only copy.
      hook: Has reached the final of a spell-reciting contest at {place}, and needs the heroes as supporters. This year's judges were sent by {group}.
      tasks: [Naming a spell from one syllable, Spotting a forged scroll, Indexing]
      traits: [lettered, loud, gullible]
    monster-expert:
      text: leading local expert on monsters, aged eight
      age: kid
      dress: Wears a hood with felt horns, and lugs a bestiary in a little cart.
      quote: What's your favourite basilisk? Wrong.
      secret: Can tell that the griffin tracks round the raided farms are faked, and saw the wooden feet in a shed belonging to {person}.
      hook: Offers the heroes a real manticore tooth to listen for one minute. Hunters mean to kill the valley's last griffin before {deadline}.
      tasks: [Knowing any monster's weak spot, Identifying droppings, Doing all the roars]
      traits: [lettered, shrewd]
  7D:
    night-mail:
      text: driver of the night mail over the moor
      age: adult+
      dress: Wears a greatcoat with five capes and a post horn, all plastered with mud on the front only.
      quote: We stop for nothing. Least of all for anybody waving.
      secret: Has never been late, thanks to a short cut through the land of the dead. Last trip, the coach came out one passenger heavier.
      hook: Offers the heroes free seats to {town} if they will work out which of the other passengers has to go back.
      tags: [undead]
      tasks: [Taking a bend on two wheels, Changing horses in a minute, Sounding the horn]
      traits: [roaming, bold]
    griffin-courier:
      text: griffin rider in the royal dispatch service
      age: adult
      dress: Wears fleece-lined leathers and horn goggles, with one shoulder affectionately shredded.
      quote: My griffin can tell when you're nervous. Keep your hands flat and compliment her.
      secret: Has told nobody that the griffin is going blind, and steers it by whispers. The service destroys any mount that fails inspection.
      hook: Offers to fly the heroes anywhere if they will first fetch an eye salve from a witch beyond {town}. The inspector will be here by {deadline}.
      tags: [animal-harm]
      tasks: [Landing on a spire in fog, Snatching a satchel in flight, Preening feathers]
      traits: [roaming, bold, gentle]
    chariot-racer:
      text: charioteer for the Greens, unbeaten this season
      age: adult
      dress: Wears green silks and a boiled-leather cap, with a hooked knife for cutting free of the reins.
      quote: There's always a gap. Sometimes it isn't there until you arrive.
      secret: Has sworn at the shrine always to race to win. Has also promised a dying parent to obey {person}, who now wants the big race lost.
      hook: Asks to be kidnapped by the heroes before the race. Is bound by honour to put up a real struggle, so they should bring friends.
      tasks: [Overtaking on the inside of a bend, Rolling clear of a wreck, Plaiting a mane]
      traits: [bold, strong, striking, truthful]
    snail-carter:
      text: carter with a team of giant snails
      age: adult+
      dress: Wears racing colours, a streamlined hat and boots glazed silver to the knee.
      quote: Hold on to something. She goes like a mad thing once she's smelled lettuce.
      secret: Is still carrying an urgent pardon collected two years ago, and has sworn to deliver it in person. The prisoner is finally about to hang.
      hook: Must reach the prison by {deadline} and will not leave the snails. Needs the heroes as escort on the only short cut, straight up a cliff.
      tasks: [Driving a wagon up a wall, Delivering eggs unbroken, Polishing a shell]
      traits: [roaming, truthful]
    dead-cart:
      text: hearse driver and former steeplechase champion
      age: adult+
      dress: Wears a tall hat with black plumes, tied firmly under the chin, and spurs.
      quote: Too fast? I've never had a complaint from the passenger.
      secret: Races the hearse against {person} for money on the cemetery road. Lost a coffin in the river last week, and buried an empty one instead.
      hook: Begs the heroes to search downriver for the real coffin. The family wants the grave opened by {deadline} to retrieve {valuable}.
      tags: [bereavement]
      tasks: [Jumping a hedge with a carriage, Judging a horse at sight, Looking solemn at speed]
      traits: [bold, careless, roaming, crooked]
    kelpie-groom:
      text: stable hand who rides the unrideable horse
      age: young-adult
      tags: [drowning]
      dress: Wears cast-off breeches that are always wet, with pondweed caught in the buckles.
      quote: That horse is a lamb, really. Just never take him near the river. Or a trough.
      secret: Knows that the stable's champion is a kelpie, tame only while it wears one particular bridle. The cheek strap is nearly worn through.
      hook: Begs the heroes to help steal the kelpie from {official}, who has just bought it and ordered a new bridle for a lakeside parade.
      tasks: [Staying on anything that bucks, Holding a breath for minutes, Mucking out]
      traits: [bold, strong, lowly]
    goat-cart:
      text: driver of the town's fastest goat cart
      age: kid
      dress: Wears a pudding basin for a helmet and a scarf with the end eaten off.
      quote: Penny to the bottom of the hill. Tuppence if you want to stop there.
      secret: Carries parcels for {person}, and promised never to look inside. The goat has eaten one, and now glows and tells fortunes.
      hook: Offers the heroes free rides for life to hide the goat until {deadline}. Men with a butcher's knife have been asking after it.
      tags: [animal-harm]
      tasks: [Steering down a flight of steps, Knowing every alley, Reasoning with a goat]
      traits: [bold, roaming]
  8D:
    tourney-follower:
      text: faithful supporter of a hopeless tourney knight
      age: adult+
      dress: Wears a long scarf in the knight's colours, and a splinter of lance in a locket.
      quote: Sixty-one defeats, and you could see an improvement in nearly all of them.
      secret: Has been loosening opponents' saddle girths to give the knight one win. The last rider has not woken up, and the knight is suspected.
      hook: Offers the heroes {sum} to stand in for the knight, who now faces trial by combat and is bound to lose.
      tasks: [Getting into any pavilion, Painting a banner overnight, Reciting old tourney results]
      traits: [roaming, crooked]
    relic-chaser:
      text: collector of a living saint's cast-offs
      age: adult+
      dress: Clinks with tiny labelled bottles, and wears one holy sock on a cord round the neck.
      quote: The saint spoke to me once. She said, "You again."
      secret: Stole the saint's pillow, and found inside it her plan to flee the convent. Cannot decide whether to help or to tell {group}, who would lock her in.
      hook: Asks the heroes to learn whether the saint still wants to escape, and supplies a laundry basket big enough to hide in.
      tasks: [Telling true relics from false, Queuing for three days, Picking through rubbish]
      traits: [believing, crooked]
    hero-society:
      text: founder of a society for admiring adventurers
      age: adult+
      dress: Wears a careful copy of one hero's outfit, with the armour done in painted felt.
      quote: It's you! You're shorter than in my tapestry.
      secret: Sells the heroes' movements in a monthly newsletter. The keenest subscriber pays in old grave coins and has begun asking where they sleep.
      hook: Invites the heroes to be guests of honour at {place}. That keen subscriber is paying for everything, and asks only that they come unarmed.
      tasks: [Tracing an adventurer across three kingdoms, Sewing a convincing disguise, Taking minutes]
      traits: [gullible, lettered, sociable]
    dark-lord-fan:
      text: secretary of the Friends of the Dark Lord
      age: adult+
      dress: Wears a black hood with a name badge, and a spiked gauntlet adapted for pouring tea.
      quote: People only ever talk about the last few years. The early conquests were so fresh.
      secret: Bought the fallen tyrant's real helmet for the annual pageant. Whoever wears it at rehearsal forgets the script and gives orders in the tyrant's voice.
      hook: Asks the heroes to get the helmet back from {person}, who has marched off in it towards the tyrant's fortress with sixty extras.
      tasks: [Recalling a ruined fortress's floor plan, Chanting ominously, Organising an outing]
      traits: [sociable, lettered]
    stage-door:
      text: hired applauder who has come to mean it
      age: adult+
      dress: Wears padded gloves split at the palms, and carries a bouquet on a string for reuse.
      quote: I've seen it four hundred times. Don't talk, this is where she drops the spoon.
      secret: Can tell from one changed gesture that the company's leading player has been replaced by a shape-shifter. Hates that the impostor acts better.
      hook: Gives the heroes tickets for tonight, and asks them to search the costume trunks for the real player during the third act.
      tasks: [Winning over a hostile audience, Mouthing an entire play, Throwing a rose accurately]
      traits: [loud, shrewd]
    ballad-follower:
      text: runaway trailing a minstrel from town to town
      age: young-adult
      dress: Wears a sleeve inked with song lyrics, and a bracelet plaited from snapped lute strings.
      quote: You've heard the songs, but you haven't heard them. Sit down. I'll do all the verses.
      secret: Has noticed that each new ballad describes a burglary a week before it happens, and has been proudly explaining this to everyone.
      hook: Has been summoned to {place} by the minstrel, to explain the burglary theory without witnesses. Is thrilled, and invites the heroes along.
      tags: [harm-to-children]
      tasks: [Finding hidden meanings in a verse, Cadging lifts, Worming to the front]
      traits: [roaming, gullible, loud]
    watch-mascot:
      text: self-appointed mascot of the city watch
      age: kid
      tags: [harm-to-children]
      dress: Wears a tin-lid badge on a shirt signed by the whole watch, and carries a toy truncheon.
      quote: That's Sergeant Mudd. Two hundred arrests. I've got one of his teeth.
      secret: Followed the adored watch captain one night and saw a bribe handed over by {group}. Has decided that the captain must be laying a very clever trap.
      hook: Plans to help by arresting {group} at {place} tonight, and offers to swear the heroes in as deputies.
      tasks: [Tailing a grown-up unnoticed, Knowing every patrol's route, Whistling for help]
      traits: [gullible, lawful, bold]
  9D:
    sin-eater:
      text: sin-eater whom nobody ever thanks
      age: adult+
      dress: Wears a grey blanket with crumbs in the folds, and carries a bowl that others refuse to touch.
      quote: Pass it here. One more sin won't make any difference where I'm going.
      secret: Learned from the taste of the funeral bread that a much-loved judge was a murderer. Is sworn never to tell, though {person} is to hang for the killing.
      tags: [murder]
      hook: Presses a saved crust of that bread on the heroes, and begs them to taste it before {deadline}, when the gallows will be ready.
      tasks: [Lifting a curse by swallowing it, Sitting with the dying, Ignoring thrown stones]
      traits: [shunned, poor, believing, truthful, lowly]
    gate-protester:
      text: holy protester chained to the palace gate
      age: adult+
      figure: Scrawny and weathered on one side, with a voice shouted down to a croak.
      dress: Wears a hair shirt, a large padlock and the remains of several thrown vegetables.
      quote: Kick me if it helps. Only wait for those people, they'll want to see.
      secret: Is protesting against a salt tax that was repealed two years ago. Could not bear to stop, so keeps the only notice of repeal {hidden}. The tax is still collected.
      hook: Asks the heroes to pretend to stumble on the notice before {deadline}, when followers mean to storm the gate and die for the cause.
      tasks: [Shaming a soldier into standing down, Preaching through a hailstorm, Sleeping upright]
      traits: [shut-in, believing, loud, deceitful]
    dragon-tithe:
      text: this year's volunteer for the dragon
      age: adult+
      dress: Wears ceremonial white, a wilting garland and a sensible shawl for the wait.
      quote: Please don't rescue me. The last lot did, and we lost the whole east side of the village.
      secret: Volunteered in order to get close enough to kill the dragon, and has a thin, poisoned spike woven into a garland.
      hook: Hires the heroes to keep a well-meaning knight away from the lair until {deadline}, since a rescue would spoil everything.
      tasks: [Facing a monster without blinking, Slipping a knot unseen, Comforting the neighbours]
      traits: [bold]
      tags: [murder]
    plague-nurse:
      text: disinherited noble nursing in the pesthouse
      age: adult+
      tags: [disease]
      dress: Wears what is left of a coronation robe after most of it went for bandages.
      quote: They call it a waste of a good education. Hold this basin.
      secret: Cures patients by soaking up their sickness, and now carries ninety fevers. Will let them all loose at the moment of death.
      hook: Has been sentenced to hang for insulting {official}. Asks the heroes only to get the hanging moved a long way out to sea.
      tasks: [Drawing out a fever by touch, Begging from rich cousins, Boiling linen]
      traits: [gentle, poor, busy, bold]
    scripture-smuggler:
      text: preacher of scripture in the common tongue
      age: adult+
      tags: [fire, murder]
      dress: Wears a plain quilted coat that rustles like paper, and is scorched along the hem.
      quote: They've tried to burn me twice. It rained. I find that encouraging.
      secret: Smuggles banned books, and has asked to be betrayed by {person}, since a public trial would win thousands of converts. The faithful have sworn to kill any traitor.
      hook: Expects the arrest before {deadline}. Gives the heroes {sum} to get {person} safely to {town} that same night.
      tasks: [Converting a jailer, Hiding a book from searchers, Setting type in the dark]
      traits: [believing, bold, lettered]
    oath-squire:
      text: last squire of an outlawed holy order
      age: young-adult
      dress: Wears the forbidden white surcoat openly, and scrubs the mud off it every night.
      quote: I'll hold them off. No, I know there's nobody coming yet. I'm only saying I will.
      secret: Was sent out for milk on the morning the order made its last stand. Has just learned that the commander knew the attack was coming, and had plenty of milk.
      hook: Has challenged {group} to combat, all at once. Hands the heroes a sealed letter from the commander. It says "Whoever you are, keep this child alive."
      tags: [bereavement, harm-to-children]
      tasks: [Getting up one more time, Keeping an all-night vigil, Polishing armour]
      traits: [bold, believing, truthful]
    blame-taker:
      text: orphanage child who owns up to everything
      age: kid
      dress: Wears a placard reading LIAR, decorated round the edge with carefully drawn saints.
      quote: It was me. What was it?
      secret: Confessed to taking {valuable} from the chapel, to shield a friend. The friend is innocent too, for the matron took it.
      hook: Is to be sent away to {town} before {deadline}, and is being noble about it. Twelve smaller orphans will pay the heroes in puddings to catch the real thief.
      tags: [harm-to-children]
      tasks: [Keeping silent under questioning, Going without supper, Naming all the martyrs]
      traits: [gentle, poor, believing, lowly]
  10D:
    candle-lender:
      text: moneylender who does business in the dark
      age: adult+
      dress: Wears a coat taken in pawn forty years ago, with the ticket still on.
      quote: We don't need a candle to talk. And sit lightly, that chair has to last.
      secret: Keeps one debt running by fiddling the interest, because {person} calls each week to pay it and nobody else ever visits.
      hook: Offers the heroes far more than the whole debt to find out why {person} has missed a week for the first time.
      tasks: [Weighing gold by its sound, Working compound interest aloud, Reusing tea leaves]
      traits: [rich, solitary, lettered]
    ruined-baron:
      text: landowner living in one cupboard of a castle
      age: adult+
      dress: Wears ninety keys and a dust sheet with a neck hole, to save the good clothes.
      quote: I would offer you a drink, but then I should have one fewer.
      secret: Fitted the treasury with excellent traps, and has not dared go in for twelve years. Posts the rents through a slot.
      hook: Offers the heroes one coin in a thousand to go in and evict a goblin, who has started posting the bad pennies back.
      tasks: [Designing a thief-proof door, Noticing one missing spoon, Outwaiting a guest]
      traits: [rich, solitary, careful, mighty]
    rich-beggar:
      text: beggar with the best corner in the street
      age: adult+
      dress: Wears layer on layer of rags, each one neatly darned.
      quote: Spare a penny? Not that one, it's been clipped.
      secret: Is landlord to the whole street through a lawyer, and raises the rent of anyone who gives alms, since they can evidently afford it.
      hook: Rattles a begging bowl and offers the heroes {sum} to catch the lawyer, who has bolted to {town} with the deeds.
      tasks: [Guessing a purse's contents, Looking near to death, Finding dropped coins]
      traits: [rich, deceitful, shrewd, mighty]
    hoarded-years:
      text: wizard too thrifty to cast a spell
      age: adult+
      dress: Wears a robe with the stars unpicked and sold, and carries a wand still in its wrapping.
      quote: Yes, I could save us. But suppose something worse comes along?
      secret: Has saved a bottled wish for twenty years, through a famine and a friend's last illness. It is {hidden}, and starting to ferment.
      hook: Hires the heroes, after long haggling, to move the leaking bottle without shaking it. One passer-by has already wished for wings, and got a hen's.
      tasks: [Getting two spells from one scroll, Valuing an enchantment, Saving string]
      traits: [careful, lettered]
    grain-factor:
      text: corn merchant waiting for the price to rise
      age: adult+
      dress: Wears a suit made of old flour sacks, and picks stray grains from the cuffs into a pouch.
      quote: I don't make people hungry. I merely arrange to be nearby.
      secret: Pays a weather-witch to keep the rain off the valley. Beat the fee down once too often, and now the witch will not stop.
      hook: Has woken to a dry well at home. Sends the heroes up the mountain to the witch, with an apology and nearly all the money owed.
      tasks: [Cornering a market, Judging a harvest from one stalk, Giving short measure]
      traits: [rich, cruel, crooked]
    young-heir:
      text: young heir who charges the family rent
      age: young-adult
      tags: [murder, harm-to-children]
      dress: Wears outgrown mourning clothes, and a purse with a lock and a small bell on it.
      quote: Everyone's been so friendly since the will was read. I've kept a list.
      secret: Is to be murdered by two greedy guardians as soon as they find the money. Overheard the plan, and has sunk the whole fortune in the moat.
      hook: Has learned that the moat will be drained before {deadline}. Wants bodyguards who can swim, and asks whether the heroes do a reduced rate.
      tasks: [Catching a steward's false sums, Detecting flattery, Going without a fire]
      traits: [rich, shrewd, careful, mighty]
    tooth-banker:
      text: schoolyard lender with a hoard of milk teeth
      age: kid
      dress: Wears a smock with every pocket sewn shut, and rattles slightly.
      quote: You can have a lick of my apple now, for two licks on Friday.
      secret: Has bought up every milk tooth in town and is holding out for a better price. The fairies who collect them have stopped being polite.
      hook: Has found tiny siege engines on the windowsill. Offers the heroes a whole shilling, between them, to attend the negotiations.
      tasks: [Winning every swap, Remembering who owes what, Making one sweet last a week]
      traits: [shrewd]
  JD:
    armchair-geographer:
      text: professor of geography who has never left college
      age: adult+
      dress: Wears a gown gone green with age, and carries a globe with a quarter left blank.
      quote: You cannot have been there. I disproved it in my second book.
      secret: Invented an island to fill a gap in the standard atlas. Three ships have been lost looking for it, and now it has sent an ambassador.
      hook: Must interpret for the ambassador before {deadline}. Pays the heroes to find out first who the visitor really is.
      tasks: [Disproving an island in a footnote, Drawing any coastline from memory, Passing the port]
      traits: [shut-in, lettered, vain]
    leech-lecturer:
      text: lecturer in physic, loyal to the ancients
      age: adult+
      tags: [disease]
      dress: Wears a scarlet doctor's hood that has proudly never been washed, and a leech jar on a ribbon.
      quote: The patient has recovered, but for the wrong reasons, and I cannot allow it.
      secret: Proved privately that the town's fever comes from the college well. Publishing would overturn a life's work, so the notes lie {hidden}.
      hook: Asks the heroes to bring back a student who found the same answer, was expelled for it, and has vanished with the water samples.
      tasks: [Finding a long name for anything, Quoting physicians long dead, Choosing a leech]
      traits: [lettered, vain, deceitful]
    wizard-examiner:
      text: chief examiner at the college of wizards
      age: adult+
      dress: Wears a fireproof mortarboard, and carries a red quill that flies off to correct shop signs.
      quote: An adequate miracle. Now show your working.
      secret: Sells pass marks. One paying dunce is now in charge of the spells that keep the floods out of {town}.
      hook: Sends the heroes to deliver a beginner's textbook to that dunce before the rains, and to make sure it gets read.
      tasks: [Unpicking a spell in mid-air, Smelling a crib sheet, Pacing ominously]
      traits: [lettered, crooked, grave]
    elf-historian:
      text: elven historian who remembers it differently
      age: adult+
      figure: Tall and leaf-eared, with an unlined face and very old eyes.
      dress: Wears the academic robes of a university that is now a lake.
      quote: I don't follow current affairs. Has that business with the glaciers settled down?
      secret: Slept through the Battle of the Two Fords, and made up the eyewitness account on which two kingdoms base their border.
      hook: Needs the heroes to bury rusty helmets on the supposed battlefield by {deadline}, when {official} is having it dug up.
      tasks: [Reading a language nobody else remembers, Remembering a ruin when it was new, Digressing for hours]
      traits: [lettered, deceitful]
    tavern-doctor:
      text: dismissed philosopher who lectures for drinks
      age: adult+
      tags: [addiction]
      dress: Wears a fur-trimmed academic hood, used chiefly for carrying bottles.
      quote: Define "your" beer.
      secret: Once proved, for a bet, that the crown has no right to exist. A listener took notes, and {group} are now arming.
      hook: Has finally spotted the error in step four of the proof. Needs the heroes' help to reach the rebels' camp and issue a correction before {deadline}.
      tasks: [Arguing a bailiff out of existence, Spotting a fallacy, Drinking on credit]
      traits: [lettered, poor, sociable]
    infant-doctor:
      text: youngest doctor of law in the realm
      age: young-adult
      dress: Trails a doctor's gown a foot too long, bought to allow for growth.
      quote: I don't hold with these modern ideas. Things were done properly before I was born.
      secret: Won the doctorate with a thesis copied from a mouldy book found at {place}. Its author, two centuries dead, has written to request a meeting.
      hook: Asks the heroes to come to supper in the author's tomb, posing as clerks, and to bring silver weapons.
      tags: [undead]
      tasks: [Out-arguing a bench of judges, Untangling a contract, Patronising the elderly]
      traits: [lettered, vain, deceitful]
    library-child:
      text: child raised by the university librarians
      age: kid
      dress: Wears a tiny gown made from a curtain, with a shelf mark inked inside the collar.
      quote: I shall take questions at the end, after my nap.
      secret: Learned to read from the chained grimoires in the cellar, which are kind and do all the voices. Has promised one of them the key to its chain.
      hook: Asks the heroes to lift that key down from a high hook, for a friend, and supplies three scholarly reasons.
      tasks: [Finding any book in the dark, Correcting a bishop's grammar, Riding the library ladder]
      traits: [lettered, gullible]
  QD:
    gold-maker:
      text: court alchemist, always a week from gold
      age: adult+
      dress: Wears a sumptuous robe eaten into lace by acid, and a skullcap that is still smouldering.
      quote: It's yellow, and it's heavy. I feel we're arguing over details.
      secret: Has brewed an elixir that works backwards. One spilled drop is slowly turning the treasury's gold to lead, from the bottom of the heap upwards.
      hook: Offers the heroes a plan of the treasury, and begs them to steal the lead before it spreads. The army must be paid by {deadline}.
      tasks: [Turning one metal into another, Naming a powder by its flame, Explaining a delay]
      traits: [lettered, careless]
    wing-builder:
      text: inventor of eight nearly successful flying machines
      age: adult+
      dress: Wears a harness of cane and goose feathers, with a cushion strapped on fore and aft.
      quote: The flying part is solved. What you saw was a problem with the ground.
      secret: Built a ninth machine, which worked. It took off from {place} with {person} aboard, and has no means of coming down.
      hook: Needs the heroes to fly machine number ten to the rescue. Notes asking for bread and cheese keep dropping out of the sky.
      tasks: [Building a glider from a bedstead, Reading the wind, Falling safely]
      traits: [bold, careless]
    potion-pedlar:
      text: travelling brewer of improved potions
      age: adult+
      dress: Wears a bandolier of fizzing bottles, and a hat that is invisible in patches.
      quote: It mends any wound, and the antlers drop off by themselves.
      secret: Tipped a failed batch into the millstream at {town}. The cattle there can now talk, and have hired a lawyer.
      hook: Has received a summons signed with a hoof. Offers the heroes a crate of potions to come along as character witnesses.
      tasks: [Brewing an antidote from hedgerow weeds, Guessing the dose, Packing glassware in a hurry]
      traits: [roaming, careless]
    homunculus-maker:
      text: grower of small servants in jars
      age: adult+
      dress: Wears a quilted coat with warm jars in the pockets. A tiny hand waves from one of them.
      quote: Mind where you tread. Some of the staff are on their break.
      secret: Grew a full-sized double to attend dull dinners. Everyone much prefers it, and it has changed the locks.
      hook: Asks the heroes to help prove who is who before {deadline}, when the guild gives the double a medal.
      tasks: [Quickening life in a flask, Keeping a furnace at blood heat, Sewing tiny trousers]
      traits: [lettered]
    firework-maker:
      text: firework maker, required to live outside the walls
      age: adult+
      tags: [fire]
      dress: Wears a wet leather apron and felt overshoes, and crackles faintly when patted.
      quote: WHAT? NO, IT'S PERFECTLY SAFE. JUST OPEN YOUR MOUTH AND LIE DOWN.
      secret: Sold twenty barrels of a new blasting powder to {group}, who said it was for a birthday. The delivery address was the cellar under the courthouse.
      hook: Has begun to doubt the birthday story. Asks the heroes to get the barrels back before {deadline}.
      tasks: [Painting a dragon on the sky, Cutting a fuse to the second, Drawing on new eyebrows]
      traits: [loud, gullible]
    bottle-washer:
      text: alchemist's bottle-washer with theories
      age: young-adult
      dress: Wears cracked goggles, and gloves dyed a different colour on every finger.
      quote: I've made a few improvements to your lantern. You'll want to hold it further away.
      secret: Made the universal solvent by mixing the slops. It went through the sink on Monday, and warm air is now coming up the hole.
      hook: Needs the heroes to climb down and plug the hole before the alchemist returns from {town}. Imps have started coming up it.
      tasks: [Repeating a lucky accident, Catching a flask before it lands, Scraping out a crucible]
      traits: [careless, lowly]
    mud-potions:
      text: mixer of mud potions that sometimes work
      age: kid
      dress: Wears a grown-up's shirt backwards, with a ladle through the belt and petals stuck everywhere.
      quote: It's puddle, mostly. Drink it and tell me if you go invisible.
      secret: Gave {official} a cup of pond water and cave moss at the fair. The customer is now a frog, and is being kept comfortable in a bucket.
      hook: Thinks that the same potion stirred backwards might cure the frog. Needs the heroes to fetch more moss from the cave, now that the bear is home.
      tasks: [Stirring up accidental magic, Getting at high shelves, Inventing names for things]
      traits: [careless]
  KD:
    great-tragedian:
      text: greatest tragic actor of the age
      age: adult+
      dress: Wears a sweeping white cloak, and a small mask for going conspicuously unrecognised.
      quote: Yes, it is I. Take a moment. People often need to sit.
      secret: Has not learned a line in years, and is prompted by the ghost of a rival. The ghost now wants its name on the posters.
      tags: [undead]
      hook: Asks the heroes to spend a night in the theatre and talk terms with the ghost, which has stopped prompting. Royalty attends tomorrow.
      tasks: [Making a hangman weep, Dying beautifully, Finding the best light]
      traits: [vain, striking, loud]
    giant-slayer:
      text: celebrated giant-slayer, available for banquets
      age: adult+
      dress: Wears gilded armour cut for sitting down in, and carries a stack of signed woodcuts.
      quote: Stop me if you've heard this one. Nobody ever has stopped me.
      secret: Never killed the giant. Split the reward with it instead, and it has been lying very still ever since, as a hill outside {town}.
      hook: Offers the heroes {sum} to keep the quarrymen off that hill, and will not say why. They have until {deadline}, when the digging starts.
      tasks: [Getting a banquet out of any town, Adding a yard to the giant, Signing axe handles]
      traits: [vain, striking, deceitful, sociable]
    voice-of-realm:
      text: singer whose voice once stopped a war
      age: adult+
      dress: Is wrapped in swansdown to the ears, with a medal from each side pinned on top.
      quote: I am resting my voice. This is a different one that I use for tradespeople.
      secret: Rented the famous voice from a mermaid for twenty years, and the lease has run out. Keeps well away from water, where she is waiting to collect.
      hook: Is commanded to sing on the royal barge tomorrow night. Wants the heroes in a rowing boat alongside, with nets.
      tasks: [Singing an army to a standstill, Reaching the back row in a whisper, Sweeping out of rooms]
      traits: [vain, striking, landbound, rich]
    royal-cook:
      text: cook for whom kings have gone to war
      age: adult+
      dress: Wears whites of the finest damask, a golden spoon of office and one ancient, filthy oven cloth.
      quote: You may tell your grandchildren that I once looked at your dinner.
      secret: Can stomach nothing but {food} from a stall at {place}, and stole every famous recipe from the stallholder, who has just died.
      hook: Must produce a new dish for a peace banquet by {deadline}. Sends the heroes to trace the stallholder's heir, who has the last greasy recipe book.
      tasks: [Ending a feud with one dinner, Tasting poison in a sauce, Sulking in the pantry]
      traits: [vain, striking, deceitful]
    chosen-one:
      text: chosen one of prophecy, still awaiting instructions
      age: adult+
      dress: Wears a tunic with a window cut in it, edged in gold, to display the birthmark.
      quote: No, it hasn't happened yet. But do bring the baby, I'll touch it anyway.
      secret: Paints on the birthmark weekly, in walnut juice. The true chosen one is {person}, who wants a quiet life and helps with the brushwork.
      hook: Asks the heroes to join the quest, now that the foretold demon king has actually risen. Insists on bringing {person} to carry the bags.
      tasks: [Making a crowd feel saved, Getting anything on credit, Opening a fête]
      traits: [striking, deceitful, vain]
    rope-dancer:
      text: rope-dancer whose face is on every mug
      age: young-adult
      tags: [murder, harm-to-children]
      dress: Wears spangles and soft slippers, and a cloak snipped ragged by souvenir hunters.
      quote: It's lovely up there. It's the only place where nobody can ask me for anything.
      secret: Has found betting slips showing that the troupe's manager will win {sum} if the next crossing ends in a fall.
      hook: Is to cross between the two highest towers in town tomorrow. Hires the heroes to guard both ends of the rope.
      tasks: [Somersaulting on a rope in a gale, Smiling through terror, Signing things while walking]
      traits: [striking, strong, loved]
    child-oracle:
      text: famous child oracle with a two-year waiting list
      age: kid
      dress: Wears a towering jewelled headdress, and has a skipping rope hidden up one sleeve.
      quote: I'm on a coin, you know. Is it true other children get to play outside?
      secret: Makes all the prophecies up, and the priests quietly make them come true. Yesterday, in a sulk, foretold that {town} would fall down.
      hook: Slips the heroes {valuable} to catch up with the priests and say it was only pretend. The priests left at dawn with a wagonload of pickaxes.
      tasks: [Hushing a temple with one word, Sitting still for hours, Waving graciously]
      traits: [striking, deceitful, rich]
  RJ:
    dragon-banker:
      text: banker who has never lost a deposit
      age: adult+
      figure: Long-jawed and heavy-lidded, with a rumbling voice that makes the inkwells shiver.
      dress: Wears a banker's black, warm as a stove, with the odd coin caught in the folds.
      quote: Your money will be perfectly safe. I practically sleep on it.
      secret: Is a dragon in human shape, and cannot part with a deposit. Pays all withdrawals by robbing a distant kingdom at night, and has left a trail of coins.
      hook: Hires the heroes as well-armed clerks until {deadline}, because the robbed kingdom has sent a noted dragon-slayer to open an account.
      tasks: [Smelling where a coin has been, Melting a lock with a sigh, Refusing a loan]
      traits: [rich, crooked, deceitful, lettered, mighty]
    exiled-wyrm:
      text: pedlar who hates to make a sale
      age: adult+
      figure: Lean and leathery, with amber eyes that follow every coin.
      dress: Is hung all over with shiny pans and spoons, and counts them whenever anyone comes near.
      quote: People in this town used to look up to me. Now I'm told to use the side door.
      secret: Is an ancient dragon under a curse, and must give away one possession or stay human for ever. Has been trying to let go of {keepsake} for ninety years.
      hook: Asks the heroes for urgent lessons in generosity, because a younger dragon means to burn the valley before {deadline}.
      tags: [fire]
      tasks: [Outstaring any living thing, Recalling the land from above, Lighting a pipe without a match]
      traits: [roaming, vain]
    map-hoarder:
      text: retired explorer who hoards the only maps
      age: adult+
      dress: Wears a garment from each of seven countries, and a map case chained to the wrist.
      quote: I've been to the edge of the world. There's a man there selling pies.
      secret: Took a small green stone from a shrine on the far side of the world. That country has been moving closer ever since.
      hook: Wants the heroes to visit a new coastline, now only a day's sail out, and ask whether it would accept money instead of the stone.
      tasks: [Finding a route to anywhere, Bargaining in thirty languages, Packing a trunk]
      traits: [lettered, rich]
    village-keeper:
      text: devoted reeve of a very contented village
      age: adult+
      figure: Broad and slow-smiling, with long arms and a purr beneath the voice.
      dress: Wears a homely brown coat that smells of smoke, and carries a list of everybody's birthdays.
      quote: Three hundred and six people, all in lovely condition. Are you thinking of settling?
      secret: Is a dragon whose hoard is the villagers. Counts them every night, and has bent the roads so that they all lead home.
      hook: Is fighting the urge to fly to {town} and snatch back {person}, who has got away. Wants the heroes to fetch the stray more gently.
      tags: [confinement]
      tasks: [Knowing where everyone is, Frightening off an army, Judging the marrow contest]
      traits: [loved, sociable, careful, deceitful, mighty]
    deposed-ruler:
      text: deposed ruler of half the known world
      age: adult+
      dress: Wears all the crown jewels at once, under a travelling cloak, and stoops under the weight.
      quote: Where are you from? Ah, yes. I owned that country for a while.
      secret: Fled with the crowns of nine conquered nations. Each needs its crown back before it can have a lawful ruler, and all nine are in civil war.
      hook: Has been warned in a dream to expect death before {deadline}. Hires the heroes to return one crown, the smallest, just to see how it feels.
      tasks: [Commanding strangers and being obeyed, Pricing a province, Ignoring assassins]
      traits: [rich, vain, bold, striking]
    first-hoard:
      text: young traveller, new to absolutely everything
      age: young-adult
      figure: Gawky and golden-eyed, and walks as though two legs were rather few.
      dress: Wears five hats and a tablecloth, with complete confidence.
      quote: Greetings. I come from an ordinary place. What a lot of gold teeth you have.
      secret: Is a young dragon in disguise, and has written home boasting of a vast hoard and a terrorised city. Actually has nine spoons and a job at {place}.
      hook: Expects a visit from Mother before {deadline}. Begs the heroes to borrow a treasury for one afternoon and get the town to cower.
      tasks: [Sprouting wings in an emergency, Sniffing out silver, Eating a whole sheep]
      traits: [striking, poor, deceitful]
    hatchling:
      text: adopted child who is always rather warm
      age: kid
      figure: Round-bellied and copper-eyed, with a great many small, sharp teeth.
      dress: Wears a much-singed nightshirt and oven gloves, and drags a sock full of buttons everywhere.
      quote: That's mine. That's mine too. You can be mine if you like.
      secret: Is a dragon, hatched from an egg that {person} stole and had not the heart to sell. Has begun hearing a huge voice calling in dreams.
      hook: Offers the heroes a very good button to help both families make friends. The dragon mother is coming, one burnt hilltop nearer each night.
      tags: [fire]
      tasks: [Hiccuping fire on purpose, Finding anything shiny, Sitting on things]
      traits: [striking]
