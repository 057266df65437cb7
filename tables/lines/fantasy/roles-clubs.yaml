genre: fantasy
role:
  AC:
    circuit-judge:
      text: circuit judge of the hill villages
      age: adult+
      dress: Wears scarlet robes cut short for riding, and carries a folding stool that counts in law as a courtroom.
      quote: When I sit down, this is a court. Is there anything you'd like to say while I'm standing?
      secret: Took {sum} from {official} to find a shepherd guilty, and wrote out the verdict a week early. The dated draft is {hidden}.
      hook: The shepherd will hang before {deadline}. Is too ashamed to confess, so hires the heroes to find a certain paper and make it public.
      tasks: [Clearing a year's cases by supper, Quoting forgotten statutes, Sleeping on a mule]
    market-weigher:
      text: sworn weigher of the corn market
      age: adult+
      dress: Wears a bandolier of brass weights, from the barleycorn up to the pound, and lists slightly to the left.
      quote: You say a pound. Your friend says twelve ounces. Let's ask the scales, which have no opinions.
      secret: Pawned the town's true pound weight and has used a painted lead copy ever since. Every sale for three years has been short.
      hook: The royal assayer will test the weights before {deadline}. Begs the heroes to fetch an unremarkable lump of brass from a pawnshop in {town}.
      tasks: [Weighing a purse by eye, Spotting a false-bottomed bushel, Parting angry stallholders]
    thieves-judge:
      text: cellar-keeper who settles the back streets' quarrels
      age: adult+
      dress: Wears a second-hand judge's gown, with the pockets sewn shut before every sitting.
      quote: Nobody disputes who ended up with the spoons. The question is whose turn it was.
      secret: Is judge of the thieves' court, which must next try whoever emptied its widows' fund. Is also the culprit, and lost it all on a horse.
      hook: Offers the heroes {sum} to confess to a theft before a private court, and promises a very light sentence.
      tasks: [Getting the truth from professional liars, Dividing loot fairly, Swearing in a witness on a crowbar]
    boundary-walker:
      text: boundary-walker who settles quarrels over land
      age: adult+
      dress: Wears boots caked in seven colours of mud, and a knotted measuring rope for a belt.
      quote: The apples are yours, the shade is your neighbour's, and the wasps you can share.
      secret: Once moved a boundary stone ten paces to save a poor family's well. The stone was holding something down.
      hook: Hires the heroes to drag the stone back by night, and tells them to ignore any knocking from below.
      tasks: [Tracing a border lost for centuries, Dating a hedge, Calming a farmer's dogs]
    beast-court:
      text: magistrate for the trial of animals
      age: adult+
      dress: Wears a black gown nibbled along the hem, with one pocket for the seal and one for carrots.
      quote: The weevils were properly summoned and have chosen not to appear. That will count against them.
      secret: The pig awaiting trial has spoken, in private. It claims to be {official}, and says that a witch has swapped the two of them.
      hook: Appoints the heroes counsel for a pig, to be tried before {deadline}. Urges them to interview the client alone.
      tasks: [Cross-examining a goose, Matching a bite to its owner, Serving writs on bees]
    new-justice:
      text: hereditary justice, three weeks in the post
      age: young-adult
      dress: Wears a grandparent's chain of office, looped twice and held at the back with string.
      quote: I find you guilty. Sorry. Is that all right? I can look it up again.
      secret: Decides every case by tossing a coin under the bench, and is already famous for wisdom. Yesterday the coin said to hang {person}.
      hook: Cannot overturn a verdict without new evidence. Begs the heroes to find out by {deadline} whether the prisoner actually did it.
      tasks: [Finding the page in a law book, Looking grave, Adjourning for lunch]
    lot-drawer:
      text: temple child who draws the lots of judgement
      age: kid
      dress: Wears a white smock with jam on it, and a ceremonial blindfold pushed up like a headband.
      quote: I don't pick who's guilty. The jar does. I only get the blame.
      secret: Can tell the black pebble from the white by a chip in it, and has been letting off everyone who seems nice.
      hook: One of the nice ones has just robbed {person}. Asks the heroes to catch the thief before the priests examine the pebbles.
      tasks: [Telling things apart by touch, Peeping under a blindfold, Standing still through long prayers]
  2C:
    hill-fiddler:
      text: fiddler returned from under the fairy hill
      age: adult+
      dress: Wears dancing clothes a century out of fashion, with a sprig of hawthorn that is still in flower.
      quote: I only stayed for the one dance. Who moved the river?
      secret: Bought a way out of the hill by promising to send down a better musician, and has already taught {person} the tune that opens it.
      hook: Invites the heroes to escort a gifted pupil to a recital on a bare hilltop, at midnight.
      tasks: [Playing so that nobody can sit down, Remembering the town as it was, Restringing a fiddle mid-reel]
    changeling-heir:
      text: changeling who inherited the manor
      age: adult+
      figure: Slight and sharp-chinned, with eyes as green as a hedge in May.
      dress: Wears fine wool turned inside out, and thick gloves for touching door latches.
      quote: Mother always said I wasn't hers. We were very close, considering.
      secret: The stolen human heir has come home, still seven years old, and is being kept quiet in the old nursery with endless cake.
      hook: Wants a child taken to a good family in {town}, by a road with no mushroom rings along it.
      tags: [harm-to-children]
      tasks: [Misleading without telling a lie, Smelling iron through a wall, Imitating grief]
    fairy-midwife:
      text: midwife to the fair folk
      age: adult+
      dress: Wears a patch over a perfectly good eye, and an apron full of fairy gold, now turned to leaves.
      quote: Don't sit there, dear. That chair only looks empty.
      secret: Stole a dab of fairy ointment, and now sees through every glamour with one eye. Three of the town council are bundles of sticks.
      hook: Offers the heroes one smear of ointment each, if they will attend a feast at {place} and count who is really there.
      tasks: [Seeing through a glamour, Delivering a baby with antlers, Refusing food politely]
    luck-pedlar:
      text: pedlar of bottled luck
      age: adult+
      dress: Wears a coat hung with tiny stoppered bottles, each labelled with a name and a date.
      quote: This one's a narrow escape. Never used. The owner was saving it.
      secret: Siphons the luck out of sleepers at inns. Took the last drop from {person}, who has since been struck by lightning twice.
      hook: Drains one hero's luck overnight, then turns up at breakfast offering to sell it back for {sum}.
      tasks: [Bottling a lucky streak, Entering a bedroom unheard, Haggling in rhyme]
    swan-sleeve:
      text: marsh guide who was once a swan
      age: adult+
      figure: Long-necked and black-eyed, with a voice that drops to a hiss when crossed.
      dress: Wears a shirt of woven nettles with one sleeve unfinished, and never takes it off.
      quote: I had to give up flying, and in return I got stairs.
      secret: Is kept human by a nettle shirt that a loving aunt spent seven years weaving. Never wanted the curse broken, and unpicks a row every night.
      hook: The swans fly south before {deadline}. Asks the heroes to find the witch who laid a certain curse, and beg her to lay it again.
      tasks: [Finding firm ground in fog, Foretelling the first frost, Hissing at dogs]
    shadow-seller:
      text: dairy hand who traded away a shadow
      age: young-adult
      dress: Wears a long black cloak dragged along the ground, in the hope that people will take it for a shadow.
      quote: I got a lovely singing voice for my shadow. It's not as if I was using the thing.
      secret: The shadow's buyer has been sending it under doors to steal. Witnesses have begun to recognise the outline.
      hook: Is accused of taking {valuable} from a locked room. Asks the heroes to bring lanterns and help corner the real thief.
      tasks: [Singing the cows home from miles away, Keeping to the shady side, Turning cheeses]
    toadstool-foundling:
      text: foundling from the toadstool ring
      age: kid
      dress: Wears a charity smock, with a horseshoe sewn to the back by somebody nervous.
      quote: What's your whole name? No, all of it. I only want to hold it.
      secret: Won the name of {official} in a game of knucklebones, and keeps it in a snail shell {hidden}.
      hook: The name's owner has begun fading from everyone's memory. Offers to tell the heroes why, if they can win at knucklebones.
      tasks: [Winning any game of chance, Talking to hedgehogs, Curdling milk with a look]
  3C:
    funeral-lender:
      text: moneylender who attends every funeral
      age: adult+
      dress: Wears beautiful mourning, with clean handkerchiefs up one sleeve and blank contracts up the other.
      quote: This is no time to be reading small print. Just make your mark and go and lie down.
      secret: Forges debts in the names of the newly dead. The pages of practice signatures are {hidden}, and include two people still living.
      hook: Presents the heroes with a large bill signed by someone they saw die, and offers to waive it for one small errand.
      tags: [bereavement]
      tasks: [Forging a signature, Valuing furniture through tears, Choosing a wreath]
    royal-favourite:
      text: courtier, and everybody's dearest friend
      age: adult+
      dress: Wears a cloak of shot silk, which is a different colour from every side.
      quote: I defended you, of course. Oh. Has nobody told you what was said?
      secret: Is confidant to three feuding dukes. Invented every insult in their ten-year quarrel, and draws a pension from each for reporting it.
      hook: The dukes plan to meet in person at {place}. Hires the heroes to waylay one of them before they can compare stories.
      tasks: [Turning friends against each other, Lifting a seal unbroken, Remembering who was told what]
    antidote-seller:
      text: travelling seller of antidotes
      age: adult+
      dress: Wears green snakeskin boots, and a physician's hood that was made for someone else.
      quote: A little dry in the mouth? A little tired by evening? Oh dear. And so young.
      secret: Visits each village twice, first by night to dose the well. The last dose was too strong for the cure to work.
      hook: Has drunk the poisoned water by mistake, and offers {sum} and a full confession for a herb that grows only in {town}.
      tags: [disease]
      tasks: [Talking the healthy into symptoms, Measuring poison by the drop, Leaving town at speed]
    pilgrim-guide:
      text: guide to pilgrims on the mountain road
      age: adult
      dress: Wears a hat heavy with shrine badges, and a very bright yellow scarf.
      quote: There's a shorter way through the gorge. I only show it to people I like.
      secret: Sells pilgrims to bandits at so much a head. Has just learned that the last party included a much-loved childhood nurse.
      hook: Offers to lead the heroes straight to the bandits' camp, free of charge, and cannot understand why nobody believes it.
      tags: [slavery]
      tasks: [Picking out who carries the money, Signalling with a mirror, Leading a hymn]
    serpent-tutor:
      text: tutor to the best families, a year each
      age: adult+
      dress: Wears a scholar's gown buttoned to the chin, and keeps a hot brick in each pocket.
      quote: Forbidden is such a strong word. That book is only on a high shelf.
      secret: Is an ancient serpent, and sheds a whole human skin each spring, along with that year's name and debts. The last skin went out with the washing.
      hook: Asks the heroes to buy back a parcel of laundry from {person} by {deadline}, and on no account to unfold it.
      tags: [snakes, body-horror]
      tasks: [Making a bad idea seem obvious, Tasting fear on the air, Teaching dead languages]
    poison-page:
      text: page who is always just outside the door
      age: young-adult
      dress: Wears spotless livery, felt-soled slippers and a ring far too good for a page.
      quote: I hardly notice anything, me. Did you sleep well? In the end?
      secret: Dabbles in blackmail, and sent "I know what you did" to twelve people at random. One of them really has buried somebody.
      hook: Has found a small shovel laid on the pillow. Pays the heroes to learn which of twelve respectable people left it.
      tags: [murder, harm-to-children]
      tasks: [Listening through oak, Disguising handwriting, Carrying a tray very slowly]
    orphanage-pet:
      text: matron's favourite at the orphanage
      age: kid
      dress: Wears the only clean collar in the orphanage, and a tin medal for truthfulness.
      quote: If I cry, everyone will think you did something. I can start whenever I like.
      secret: Stole the matron's keys and let a best friend be sent away for it. Has saved that friend half of every bun since.
      hook: Hands the heroes a forged pardon and a sack of stale buns, both to be delivered to a workhouse in {town}.
      tags: [harm-to-children]
      tasks: [Crying at will, Planting things in pockets, Reciting the virtues]
  4C:
    press-ganger:
      text: boss of the harbour press gang
      age: adult
      dress: Wears a captain's hat with no ship to go with it, and a cork waistcoat hidden under the coat.
      quote: Congratulations. You've always wanted to go to sea.
      secret: Is terrified of deep water, and will be sent aboard in person if the quota ever falls short.
      hook: Is four sailors short, with the fleet leaving before {deadline}. Tells the heroes to find four recruits or be dragged aboard themselves.
      tags: [slavery]
      tasks: [Emptying a tavern in a minute, Spotting a sailor by the walk, Tying people up]
    sluice-reeve:
      text: sluice-reeve who decides whose fields get water
      age: adult+
      dress: Wears otter-skin waders, and slaps an iron sluice key against one of them while waiting for an answer.
      quote: Lovely beans. Thirsty things, beans. Now, what was it you called me?
      secret: Hears a voice in the millpond demanding gifts. Everything squeezed from the farmers is thrown in at night, and it is never enough.
      hook: The pond has asked for {person} by name. Orders the heroes, with a trembling chin, to go down there and say no.
      tags: [drowning]
      tasks: [Flooding one field and sparing the next, Shouting over a weir, Catching eels]
    drill-sergeant:
      text: drill sergeant of the town levy
      age: adult+
      dress: Wears a breastplate polished by recruits as a punishment. It has been worn nearly through.
      quote: I have seen soup stand up straighter than you.
      secret: Spent the famous battle hiding inside a hollow tree, and was decorated for being the only one left.
      hook: The levy marches before {deadline}, against real enemies. Bellows at the heroes to step inside, shuts the door, and begs for help.
      tasks: [Making forty people jump at once, Finding dirt on a clean pike, Inventing nicknames]
    kitchen-tyrant:
      text: tyrant of the castle kitchens
      age: adult+
      dress: Wears a scorched apron, and carries a ladle dented by the heads of several scullions.
      quote: Who let you in? Never mind. Peel those.
      secret: Lost all sense of taste two winters ago, and judges each dish by the face of the most frightened scullion.
      hook: The scullion has run off to join {group}, with a royal banquet due. Demands that the heroes bring the wretch back, and will even say please.
      tasks: [Feeding three hundred on time, Throwing a pan round a corner, Boning a swan]
    bridge-troll:
      text: half-troll who has taken over the footbridge
      age: adult+
      figure: Eight feet tall and boulder-grey, with an underbite full of tusks.
      dress: Wears five travellers' cloaks stitched into one, and a different stolen hat each day.
      quote: Toll's one boot. I don't want it. I just like to watch you walk off.
      secret: Is mortally afraid of goats, and abandons the bridge at the sound of a small bell.
      hook: A goat fair is coming to town by way of the bridge. Offers every boot ever taken if the heroes can get it sent round by the ford.
      tasks: [Dangling two people at once, Filling a narrow path, Tickling trout]
    senior-prentice:
      text: eldest apprentice at the dye works
      age: young-adult
      dress: Wears sleeves stained blue to the shoulder from ducking people, and a smaller apprentice's good cap.
      quote: Everyone goes in the vat. I went in the vat. Pick a colour.
      secret: Is afraid of the dark, and makes the juniors sleep across the doorway. Lately there has been one more sleeper than there are juniors.
      hook: Dares the heroes to spend a night in the dye loft, and raises the stake to a year's wages when they hesitate.
      tags: [undead]
      tasks: [Holding a headlock, Getting others to do the chores, Matching a shade of blue]
    pump-despot:
      text: terror of the village pump
      age: kid
      dress: Wears a bucket for a helmet, and pockets stuffed with other children's marbles.
      quote: It's my pump. You can have a drink if you eat this worm.
      secret: Saw a face looking up from the old well, and picks fights to keep the smaller children from going near it.
      hook: Is being kept indoors until {deadline}. Shouts from a window that somebody has to guard the well, and throws down a bag of marbles as pay.
      tags: [harm-to-children]
      tasks: [Hitting a hat with a mud ball, Giving dead arms, Spitting for distance]
  5C:
    chosen-parent:
      text: village baker and fiercely protective parent
      age: adult+
      dress: Wears a floury apron, and carries a child's knitted scarf in case the weather turns.
      quote: Whatever it is has waited this long, and it can wait until after supper.
      secret: Is raising the hero of prophecy. Pastes over the child's star-shaped birthmark every morning, and has sent three wizards off to the wrong village.
      hook: The wizards have taken a neighbour's child by mistake. Begs the heroes to catch up with them before the quest gets dangerous.
      tags: [harm-to-children]
      tasks: [Facing down a wizard, Knowing when a bed is empty, Hiding vegetables in a bun]
    barge-parent:
      text: barge skipper with nine children aboard
      age: adult
      dress: Wears a belt with nine ropes tied to it, each leading off to a different noise.
      quote: No dice, no swearing and no swords at the table. Seven, eight... where's Nine?
      secret: Has only eight children. The ninth is a royal heir, handed down from a bridge on the night of the coup.
      hook: Soldiers are checking children against the birth rolls at {place}. Asks the heroes to walk one round by the woods and meet the barge downstream.
      tags: [harm-to-children]
      tasks: [Hooking a toddler out of a canal, Steering with one knee, Stretching a stew]
    wyvern-foster:
      text: shepherd raising an orphaned wyvern
      age: adult+
      dress: Wears a sheepskin full of scorch holes, with a gnawed anvil horn on a string for teething.
      quote: It's only playing. If you'd stop screaming it would put you down.
      secret: The wyvern has eaten forty of the neighbours' sheep. Has been blaming wolves, and leaving false paw prints with a carved stick.
      hook: "{official} has sent for a famous monster hunter. Asks the heroes to teach a wyvern to fly by {deadline}."
      tags: [animal-harm]
      tasks: [Scolding something with fangs, Dressing burns, Faking wolf tracks]
    company-cook:
      text: baggage-master who has adopted the whole regiment
      age: adult+
      dress: Wears a pot lid strapped on as armour, and a string of spare socks in every size.
      quote: You are not storming anything with wet hair.
      secret: Laces the porridge before each battle, so that the youngest soldiers are too ill to march. Has sworn never to bury another recruit.
      hook: The general suspects an enemy poisoner and means to hang a prisoner for it. Begs the heroes to get the prisoner out of camp.
      tasks: [Dragging the wounded off a field, Spotting an under-age recruit, Darning by firelight]
    dowager-regent:
      text: regent for a monarch now aged forty
      age: adult+
      dress: Wears black velvet and the keys to every palace gate, with a tasting spoon on a gold chain.
      quote: The crown is very heavy and the child has a weak neck. Perhaps next year.
      secret: The monarch climbed out of a window a month ago. A bolster in a nightcap has been granting audiences from behind a curtain.
      hook: Offers {sum} for the quiet return of a middle-aged runaway who has never handled money or crossed a road.
      tasks: [Outshouting a privy council, Detecting poison in a custard, Feeling a forehead]
    eldest-orphan:
      text: miller's eldest, with five little ones in tow
      age: young-adult
      dress: Wears a parent's coat with the cuffs rolled, and somebody's porridge down the back.
      quote: Father's resting. You can say it to me. Wipe your feet.
      secret: Both parents left for {town} a year ago and never came back. Moves a scarecrow past the window daily, so that nobody splits up the family.
      hook: "{official} insists on meeting the miller in person. Asks whether any of the heroes could be somebody's parent for an afternoon."
      tasks: [Running a house on nothing, Forging a parent's mark, Combing out tangles]
    gosling-guard:
      text: goose-herd whom twelve goslings take for a parent
      age: kid
      dress: Wears a straw hat with a gosling in it, and carries a barrel lid as a shield.
      quote: We don't say the word "roast" in front of them.
      secret: Tells the farmer that a fox is taking the geese, and smuggles them one by one to an island in the millpond.
      hook: The pond is freezing, and a real fox has noticed. Offers {keepsake} for help marching thirty geese somewhere safer tonight.
      tasks: [Commanding geese, Staring down a farm dog, Hatching an egg in an armpit]
  6C:
    raised-porter:
      text: dead porter, still working off a debt
      age: adult+
      figure: Grey, slack-jawed and broad in the back, and breathes only in order to speak.
      dress: Wears a burial shirt and a carrying yoke, with the sum outstanding chalked on the back.
      quote: They said I could rest when I was dead. I should have got it in writing.
      secret: The debt was cleared nine years ago. Has put off saying so, because going back to the grave would mean no more {food}.
      hook: "{person} has bought the debt and means to send the porter down a flooded mine. Asks the heroes to dig up a coffin with the receipt in it."
      tags: [undead, slavery]
      tasks: [Carrying a load for a week nonstop, Sewing a finger back on, Queueing]
    endless-guest:
      text: noble who never leaves the feast
      age: adult+
      figure: Vast and drowsy, with glazed eyes and a jaw that never quite stops.
      dress: Wears cloth of gold under a napkin, with a fine layer of dust on both shoulders.
      quote: Is there a war? How nice. Is there any more of the brown pudding?
      secret: Was told by a seer, "You will die after dinner", and has sold two villages to keep the courses coming.
      hook: The larder will be bare by {deadline}. Offers the last of the family silver for anything edible, so long as the table is never empty.
      tasks: [Eating while asleep, Naming a wine's hillside, Signing things unread]
    lotus-sweeper:
      text: sweeper at the lotus den, paid in petals
      age: adult+
      dress: Wears the rags of an archmage's robe, with purple stains down the front.
      quote: I used to be somebody. It's all right. It's wearing off.
      secret: Eats lotus to keep from remembering a spell that emptied a city. The first half came back this morning.
      hook: "{group} have bought up all the lotus and are waiting outside with pen and paper. Mumbles to the heroes for help getting away."
      tags: [addiction]
      tasks: [Muttering counterspells by habit, Stepping over sleepers, Sweeping one corner]
    hired-mob:
      text: paid member of every mob in town
      age: adult+
      dress: Wears rosettes for both sides of everything, and carries an unlit torch in case of work.
      quote: Down with the mayor! Sorry, which side are we on today?
      secret: Has not chosen where to walk since spring. The legs go by themselves to wherever the riot will be, an hour early.
      hook: Has been walked to the heroes' lodgings, torch in hand, and apologetically warns that they have an hour to pack.
      tasks: [Starting a chant, Staying upright in a stampede, Looting pies]
    last-of-legion:
      text: straggler from a necromancer's disbanded army
      age: adult+
      figure: Dried to gristle and bone, with a jaw that has to be held on.
      dress: Wears a rusted helmet with a wren nesting in it, and a tag numbered 4,012.
      quote: Nobody's told me to do anything for six years. You couldn't spare an order, could you?
      secret: Has started hearing the old master's orders again, very faintly, and has been dawdling as much as possible.
      hook: Walks a mile nearer to {town} every night without meaning to. Asks the heroes to run ahead and see who is calling.
      tags: [undead]
      tasks: [Marching along a riverbed, Ignoring arrows, Groaning in unison]
    mirror-gazer:
      text: apprentice lost in a pocket scrying glass
      age: young-adult
      dress: Wears a robe buttoned up wrong, and is lit from below by a small blue mirror.
      quote: Mm. Yes. Dragon. In a minute.
      secret: The glass takes a memory for every hour of watching. Has already lost the way home and the names of both parents.
      hook: Looks up for the first time in weeks to say that the glass shows the heroes at {place}, coming to a bad end.
      tags: [addiction]
      tasks: [Finding anything in a scrying glass, Walking without looking, Eating one-handed]
    piper-child:
      text: child the piper sent back
      age: kid
      figure: Hollow-cheeked and faraway, with one ear always turned to the hills.
      dress: Wears a nightshirt and shoes danced through at the toes, and is always holding something half eaten.
      quote: We were all going somewhere nice. Are you going to finish that?
      secret: Is still joined to the ninety children inside the mountain, and eats for all of them. They go hungry when a meal is missed.
      hook: Is caught emptying the heroes' packs of food, and points at the mountain. Could lead the way there, if someone hummed the tune.
      tags: [harm-to-children]
      tasks: [Sleepwalking over rooftops, Finding the larder, Keeping in step]
  7C:
    roof-burglar:
      text: slater of the cathedral quarter's rooftops
      age: adult
      dress: Wears slate-grey wool and rope-soled slippers, with pigeon droppings on both shoulders.
      quote: You'd be amazed how few people latch an upstairs window. I do tell them.
      secret: Burgles by night, and prised the ruby eyes from a gargoyle. It has been feeling its way across the roofs ever since, a little closer each dawn.
      hook: Has already sold the rubies to {official}. Needs the heroes' help to steal them back by {deadline}.
      tasks: [Crossing the city without touching ground, Cutting glass silently, Passing for a chimney]
    crown-poacher:
      text: stick-gatherer on the edge of the royal park
      age: adult+
      dress: Wears a long, baggy coat the colour of dead leaves, with a feather caught in the cuff.
      quote: That pheasant and I just happen to be going the same way.
      secret: Poaches the royal deer, and has snared a unicorn by accident. Is nursing it in a charcoal burner's hut while the forest withers.
      hook: Asks whether the heroes know a horse doctor who can keep quiet, and whether any of them is pure of heart.
      tags: [animal-harm]
      tasks: [Walking past a gamekeeper unseen, Calling a hare, Setting a wire]
    barrow-robber:
      text: dealer in antiquities, like all the family
      age: adult+
      dress: Wears a good coat with earth on the hem, and a brooch a thousand years out of fashion.
      quote: The last owner? Very quiet sort. Raised no objection at all.
      secret: Robs barrows for stock, and cannot get a dead queen's arm ring off. It tightens whenever anything from her tomb is sold.
      hook: Has sold five treasures to five collectors, starting with {person}. Hires the heroes to get every one back into the ground.
      tasks: [Finding a tomb door under turf, Springing ancient traps, Apologising in a dead language]
    light-fingered-count:
      text: courtier who never misses a banquet
      age: adult+
      dress: Wears magnificent hanging sleeves, which clink faintly at every bow.
      quote: What a pretty bracelet. Do show me how the clasp works.
      secret: Picks pockets for the thrill. Lifted a snuffbox at a ball, found inside it a plan to poison {official}, and cannot recall whose it was.
      hook: Gets the heroes invited to the next ball, to watch who turns pale when a certain snuffbox is passed round.
      tags: [murder]
      tasks: [Unclasping a necklace mid-dance, Telling gems from paste, Looking offended]
    relic-snatcher:
      text: pilgrim who has visited every abbey twice
      age: adult+
      dress: Wears a pilgrim's cloak with deep, padded pockets, and smells of other people's incense.
      quote: I always think a saint must like a change of air as much as anybody.
      secret: Steals relics for two rival abbeys, and has carried one saint's jawbone back and forth so often that it has begun to chat. It is {hidden}.
      hook: Both abbeys have hired hunters. Asks the heroes to help smuggle the jawbone to the seaside, which the saint has always wanted to see.
      tasks: [Opening a shrine during prayers, Hiding a shinbone up a sleeve, Singing plainchant]
    bathhouse-thief:
      text: towel-carrier at the public baths
      age: young-adult
      dress: Wears fine hose, a soldier's boots and a scholar's cap, all slightly damp.
      quote: Everyone's equal in the water. It's the clothes that cause the trouble.
      secret: Steals the bathers' clothes. Wore one cloak to {place}, was mistaken for its owner, and was handed {sum} to kill somebody.
      hook: Has spent the fee, and is hunted by both client and assassin. Offers the heroes the cloak in return for protection.
      tags: [murder, harm-to-children]
      tasks: [Passing for the owner of any coat, Running on wet tiles, Unpicking initials]
    mudlark:
      text: mudlark who finds things before they are lost
      age: kid
      dress: Wears a sack with armholes, river mud for stockings, and one enormous earring.
      quote: It was on the ground. Well, you were on the ground, and it was on you.
      secret: Has been using the realm's missing great seal to crack nuts. It is {hidden}, with the nuts.
      hook: Grown-ups in dark cloaks are searching the riverbank. Offers the heroes a loan of the gold nutcracker to make them go away.
      tags: [harm-to-children]
      tasks: [Vanishing down a drain, Feeling for coins with bare toes, Knowing the tides]
  8C:
    lead-mower:
      text: first scythe of the harvest gang
      age: adult
      dress: Wears sacking tied below the knee, and a whetstone in a cow's horn at the belt.
      quote: Saving the world, is it? Indoor work, I expect.
      secret: Beat Death in a mowing match, and won a year in which nobody in the parish would die. The year is nearly up.
      hook: Has a ruined shoulder and a rematch due by {deadline}. Needs the heroes to find a healer, a substitute or a way to cheat.
      tasks: [Mowing an acre before breakfast, Putting an edge on anything, Setting the pace with a song]
    battlefield-plough:
      text: plough hand on an old battlefield
      age: adult+
      dress: Wears a patched smock and a general's helmet, which turned up among the turnips.
      quote: Heroes, eh? There's plenty under this field. Very good for the barley.
      secret: Ploughed up a sack of dragon's teeth and, hating waste, sowed them. An army is coming up in rows, helmets first.
      hook: Wants extra hands for a harvest by {deadline}. Pays in {food}, and says to bring armour.
      tasks: [Turning a furrow through buried armour, Reasoning with oxen, Sorting bones from flints]
    mandrake-puller:
      text: mandrake puller on a wizard's farm
      age: adult+
      dress: Wears a padded hood, with two plugs of beeswax dangling from it on strings.
      quote: Speak up. And if I put my fingers in my ears, don't stop to ask why.
      secret: Could not bring one mandrake to the chopping block, and has let it grow for six years. It is now the size of a calf.
      hook: The wizard has ordered that field dug over. Needs the heroes to move something to {town}, in its soil, without waking it.
      tasks: [Lifting a root without a scream, Moulding a snug earplug, Spreading muck evenly]
    peat-cutter:
      text: peat cutter on the black moss
      age: adult+
      dress: Wears clothes dyed one brown by the bog, and carries a spade wrapped in the only good blanket.
      quote: Give me a dry bed and a hot dinner, and you can keep your kingdoms.
      secret: Dug up a leathery ancient king, who woke and turned out to be good company. The king now stacks the turf for half the wages.
      hook: The king wants to see how the old kingdom is getting on. Asks the heroes to come along and help break the news that it is gone.
      tags: [undead]
      tasks: [Cutting turf as square as bricks, Crossing a bog by night, Keeping a fire in for a year]
    ruined-lord:
      text: deposed noble, now happy digging ditches
      age: adult+
      dress: Wears an ermine collar gone yellow with sweat, and a signet ring used for scraping the shovel.
      quote: Twenty years I ruled this valley, and nothing I did drained half so well as this.
      secret: Paid for the rebellion personally, in order to get out of the job. The rebel leader's receipt is {hidden}.
      hook: "{group} are plotting a glorious restoration. Offers the heroes a year's turnips to make sure that it fails."
      tasks: [Making water run where it should, Laying a hedge, Reading a coat of arms]
    hiring-fair:
      text: thresher, just hired at the autumn fair
      age: young-adult
      dress: Wears a wisp of straw in the hatband, and carries a flail with a pet name burnt into it.
      quote: I can hit a wasp with this and leave the jam. What's the food like, your way?
      secret: Broke the last overseer's jaw for docking everyone's supper, and is working under a name read off a gravestone.
      hook: The overseer has just been taken on at the same farm. Asks the heroes to get either one of them another job by morning.
      tasks: [Hitting a thrown pea with a flail, Eating four dinners, Sleeping in a hayrick]
    crow-scarer:
      text: crow-scarer in the ten-acre field
      age: kid
      dress: Wears a coat borrowed from the scarecrow, and a wooden rattle on a cord.
      quote: I've been up since four. What have you done today?
      secret: Has made peace with the crows. They rob the next farm instead, and pay a tribute of shiny things.
      hook: This morning the crows brought a ring belonging to {official}, with a note rolled in it saying HELP. Needs someone who can read.
      tasks: [Hitting a fence post at eighty paces, Telling crows apart, Making a crust last]
  9C:
    dragon-envoy:
      text: ambassador to the dragon, the ninth so far
      age: adult+
      dress: Wears a sash of office kept permanently damp, and no jewellery whatever.
      quote: We had a frank exchange of views, and most of the east wing can be rebuilt.
      secret: The dragon died two years ago. Goes on reporting its demands, since fear of it is all that keeps three kingdoms allied.
      hook: A royal delegation will visit the cave before {deadline}. Needs the heroes to impersonate the dragon, and supplies a large pair of bellows.
      tasks: [Flattering something enormous, Drafting a treaty without loopholes, Backing out of a room]
    ransom-broker:
      text: broker of knights' ransoms
      age: adult+
      dress: Wears plain grey, with a white flag that unscrews into three pieces for travelling.
      quote: Please don't take it personally, but I could get about six cows for you.
      secret: One family paid double to have their knight left in the dungeon. Has been forging loving letters from home to the prisoner for five years.
      hook: The knight has escaped and is hurrying home, overjoyed. Hires the heroes to get there first.
      tags: [confinement]
      tasks: [Halving a demand by saying nothing, Pricing a captive by the spurs, Crossing a battlefield at a stroll]
    river-envoy:
      text: town's envoy to the river folk
      age: adult+
      dress: Wears court dress of oiled silk, with lead in the hem and a snail on the collar.
      quote: They regret the flood. They would like to hear you regret the tannery.
      secret: Has drunk the water-breathing draught for so long that air no longer works without it. Three doses remain, {hidden}.
      hook: "{official} has locked up the only brewer of the draught, to wreck the peace talks. Asks the heroes, wheezing, to arrange a release."
      tags: [drowning]
      tasks: [Making a speech under water, Choosing the right gift, Eating raw pike graciously]
    gang-peacemaker:
      text: tea seller on the border between two gangs
      age: adult+
      dress: Wears one red sleeve and one green, and a tray with a chalk line down the middle.
      quote: Knives in the bucket, please. Nobody ever started a war holding a full cup.
      secret: Has kept the truce for six years by changing every threat into a compliment while carrying it across the street.
      hook: The two bosses now admire each other so much that they want to dine together. Needs the heroes at the table, interrupting.
      tasks: [Rewording a death threat, Seating enemies, Remembering how everyone takes tea]
    lost-embassy:
      text: ambassador of a kingdom that sank
      age: adult+
      dress: Wears the full regalia of a vanished court, with the medals recut from tin as each was sold.
      quote: My government has no comment at present. It has had none for some time.
      secret: After thirty years of silence, new instructions have arrived, dripping wet. They are a declaration of war, which lies {hidden}, undelivered.
      hook: Asks the heroes to come down to the sunken kingdom and help talk its ruler out of the war.
      tasks: [Winning a point of precedence, Living on reception food, Singing a forgotten anthem]
    treaty-hostage:
      text: royal hostage who guarantees the peace
      age: young-adult
      dress: Wears the fashions of the host court, with one homespun sock from home.
      quote: Do let's all keep calm. I'm the one who gets beheaded.
      secret: Knows from a coded letter that the family means to invade anyway, dooming the hostage. Wrote back that it is quite all right.
      hook: Has decided to live after all. Asks the heroes to carry peace terms, drafted without anyone's permission, to {town} before {deadline}.
      tags: [harm-to-children]
      tasks: [Soothing an angry monarch, Hiding news in a birthday letter, Losing gracefully at chess]
    goblin-speaker:
      text: only child in town who speaks Goblin
      age: kid
      dress: Wears a herald's tabard that reaches the ground, and a friendship bracelet made of teeth.
      quote: The chief says hello. There was more, but I'm not allowed those words.
      secret: Has slipped a weekly cartload of honey cakes into the treaty. Each side believes that the other insisted.
      hook: The baker has stopped delivering, and both sides are calling it an act of war. Whispers the truth to the heroes and asks if they can bake.
      tasks: [Swearing in three goblin dialects, Getting enemies to play a game, Swapping things]
  10C:
    tomb-sentry:
      text: sentry at the sleeping king's tomb
      age: adult+
      dress: Wears full armour with felt between the plates, and sheepskin over the boots.
      quote: Halt. Quietly. Halt more quietly than that.
      secret: Lost patience one night and shouted. The king woke three centuries early, asked the way to {town} and left.
      hook: The yearly viewing is due by {deadline}. Needs one hero to lie on a slab in a false beard while the rest fetch the king.
      tasks: [Fighting without a sound, Stifling another person's sneeze, Dusting a sword]
    tax-bodyguard:
      text: bodyguard to a much-hated tax farmer
      age: adult
      dress: Wears a quilted coat with fourteen neat patches, each embroidered with the date.
      quote: I agree with every word. Take one more step and I'll break your arm.
      secret: Is paid a bonus for every attack foiled, and has been hiring bad assassins to earn it. The latest has turned out to be good.
      hook: Offers the heroes {sum} to find a hired killer at {place} and cancel the order.
      tags: [murder]
      tasks: [Catching a crossbow bolt on a tray, Spotting the one who isn't cheering, Entering rooms first]
    plague-gate:
      text: warden of the plague gate
      age: adult+
      dress: Wears a waxed coat that reeks of vinegar, and takes all payments with tongs.
      quote: Forty days. Yes, I'm sure you feel fine. They all felt fine.
      secret: The sealed quarter has been healthy for years. Its people are happier without rent or taxes, and pay to have the gate kept shut.
      hook: "{official} has declared the quarter dead and ordered it burned by {deadline}. Unlocks the gate and asks the heroes to take a warning in."
      tags: [disease, fire]
      tasks: [Holding a gate against a crowd, Spotting a fever at ten paces, Fumigating letters]
    library-guard:
      text: night guard of the chained library
      age: adult+
      dress: Wears falconer's gauntlets covered in paper cuts, and carries a net.
      quote: The chains aren't there to stop you taking the books.
      secret: Kicked an insolent grimoire in a temper, and it snapped its chain and flew off. A cookery book is sitting in its place.
      hook: Something with pages is roosting near {place}, and casting spells at passers-by. Hands the heroes a net and tells them to approach from the spine.
      tasks: [Wrestling a folio shut, Hearing a page turn three floors up, Shushing]
    pass-beacon:
      text: last watcher at the mountain beacon
      age: adult+
      dress: Wears a uniform mended so often with goatskin that only the buttons are army issue.
      quote: Nineteen years, nothing to report. You'll be going in the book.
      secret: Burned the beacon wood to survive last winter, and has stacked painted stones in its place.
      hook: Has just seen an army's campfires beyond the pass. Needs the heroes to find something very large to burn by dawn.
      tasks: [Counting riders at ten miles, Starting a rockslide, Playing draughts alone]
    watch-recruit:
      text: newest recruit of the night watch
      age: young-adult
      dress: Wears a helmet padded out with a sock, and a badge polished twice daily.
      quote: Stop in the name of the law! I mean it! Don't you dare laugh!
      secret: Flattened a masked prowler on the first night, and found the watch captain under the mask. The captain is now locked in the coal cellar.
      hook: The whole watch is out searching for its captain. Asks the heroes to prove the captain a burglar before anyone needs coal.
      tags: [confinement]
      tasks: [Running down a thief, Quoting the regulations, Ringing a handbell]
    orchard-guard:
      text: guard of the abbey's one golden pear tree
      age: kid
      dress: Wears a colander tied under the chin, and shoulders a hoe like a halberd.
      quote: What's the password? No. No. It's a kind of animal.
      secret: Threw a tantrum and then a stone, and knocked down the only pear. It is tied back on with thread, and going brown.
      hook: The pear is to be picked by {deadline} to cure {official}. Has heard of a second tree in {town}, and begs the heroes to fetch another.
      tasks: [Raising the whole abbey with one scream, Biting ankles, Marching up and down]
  JC:
    marcher-heir:
      text: new ruler of a storm-beaten border castle
      age: adult
      dress: Wears a famous parent's armour, padded to fit, with the old motto filed off the breastplate.
      quote: The next person to tell me what my father would have done can tell it to the moat.
      secret: Ordered a village burned in a rage, and sent a rider to cancel the order an hour later. Neither rider nor soldiers have returned.
      hook: Commands the heroes to learn whether the village still stands, and to break the news gently, in private.
      tags: [fire]
      tasks: [Leading a charge in the rain, Silencing a hall, Breaking furniture]
    exiled-pretender:
      text: exiled claimant holding court above a fishmonger's
      age: adult+
      dress: Wears a brushed and rebrushed velvet coat, and a coronet with a pawn ticket still attached.
      quote: You may kneel. Not there, that's where it drips.
      secret: Has found a nurse's letter proving the claim false, and cannot bear to tell the six old servants who gave up everything for it.
      hook: The servants have saved {sum} and hired an army to invade. Appoints the heroes generals, with private orders to get nobody killed.
      tasks: [Inspiring hopeless loyalty, Reciting the line of succession, Facing down a landlord]
    wreck-lord:
      text: self-crowned ruler of the wreckers' coast
      age: adult
      dress: Wears three drowned captains' coats, and a crown bent out of a ship's lantern.
      quote: Whatever the sea puts on this beach is mine. You look a bit wet to me.
      secret: Took power while the adored old chief was away at sea, and has learned which ship is bringing the chief home.
      hook: Has had false lights set to wreck that ship tonight. Paces, swears, and at last pays the heroes to put them out and take the blame.
      tags: [drowning, murder]
      tasks: [Steering through a reef in a gale, Cowing a mutiny, Sharing out cargo]
    spare-heir:
      text: royal spare, given a small island to govern
      age: adult+
      dress: Wears an admiral's uniform of personal design, with a medal for designing it.
      quote: I have outlawed sighing. I know perfectly well what it means.
      secret: Every harsh decree is meant to provoke a visit from the adored old queen, who has not written in years. The latest doubles the bread tax.
      hook: The islanders will rise before {deadline}. Orders the heroes to carry the news to court, and to note carefully whether anyone looks worried.
      tasks: [Commanding a two-boat navy, Dictating proclamations, Watching for the post]
    thunder-child:
      text: thunder god's unacknowledged child, ruling one valley
      age: adult+
      figure: Huge and black-browed, with crackling hair and a voice that rattles the shutters.
      dress: Wears a copper circlet, with a chain trailing from it to the ground for safety.
      quote: I am perfectly calm. That is ordinary hail.
      secret: Has no say over the storms at all, and throws a tantrum whenever the clouds gather so as to seem responsible.
      hook: The farmers demand rain by {deadline}. Sends the heroes to the thunder god with a letter that begins "You won't remember me".
      tasks: [Surviving lightning, Reading clouds on the sly, Making an entrance]
    first-campaign:
      text: crown heir on a first campaign
      age: young-adult
      dress: Wears gilded armour with one dent, made privately with a hammer.
      quote: I didn't ask for advice. But if I had, what would it have been?
      secret: Read the map upside down and is besieging an ally's castle. Realised on the third day.
      hook: Offers knighthoods to the heroes if they can get inside and persuade the defenders to surrender for just one afternoon.
      tasks: [Rallying frightened soldiers, Jumping a horse over anything, Glaring at maps]
    child-duke:
      text: small and furious ruler of a duchy
      age: kid
      dress: Wears a coronet with a chinstrap, and drags a stuffed rabbit that holds the rank of marshal.
      quote: Off with their heads! What do you mean, it doesn't go back on?
      secret: Banished a beloved nurse for insisting on a bath, and has not slept properly since. Believes that rulers cannot take things back.
      hook: Orders the heroes to capture the nurse in {town}, unharmed, along with the bedtime book about the bear.
      tasks: [Screaming until obeyed, Stamping things with the seal, Riding a fat pony]
  QC:
    crossroads-host:
      text: keeper of the last inn before the wastes
      age: adult+
      dress: Wears a leather apron, and a necklace of keys to rooms whose guests said they would be back.
      quote: Heading north? Lovely. It's payment in advance for north.
      secret: Cannot step past the inn sign until somebody else willingly takes the keys. Got them the same way, thirty years ago.
      hook: Asks one hero to mind the bar and hold the keys for five minutes. Has a bag packed behind the door.
      tags: [confinement]
      tasks: [Guessing who will come back alive, Keeping travellers one more night, Airing beds]
    rebel-tapster:
      text: tapster at the town's most argumentative tavern
      age: adult+
      dress: Wears a drying cloth over one shoulder, and an apron stuffed with pamphlets that customers have left behind.
      quote: Terrible, the price of bread. Somebody ought to do something. Same again?
      secret: Has started three uprisings just by choosing who shares a table, and watched each from the window. The seating plan for a fourth is {hidden}.
      hook: Says that the house is full, and seats the heroes with a sacked gaoler, a gunpowder maker and {person}.
      tasks: [Introducing the wrong people, Spotting informers by what they drink, Rolling barrels]
    sorrow-brewer:
      text: brewer who takes payment in sorrows
      age: adult+
      dress: Wears a sticky smock, and a tiny funnel on a chain for collecting tears.
      quote: Tell it into the jug, love. You'll not miss it in the morning.
      secret: The town's griefs have been fermenting in the cellar for twenty years, and the hoops on the great cask are starting to go.
      hook: Needs a sobbing barrel carted out to sea by {deadline}, over smooth roads, by people with nothing much on their minds.
      tasks: [Brewing forgetfulness, Listening until dawn, Mending a cask]
    royal-cupbearer:
      text: royal cupbearer who hears everything
      age: adult+
      dress: Wears wine-coloured silk, for practical reasons, and a silver tasting cup on a ribbon.
      quote: A bold red, with plum, oak and just a little hemlock. I'd have the white.
      secret: Has sipped so many poisons that none works any more, and so passed a deadly cup as safe. The monarch is dying, and blames a cold.
      hook: Is forbidden to leave the palace. Slips the heroes the dregs and a royal ring, and begs them to find the antidote by {deadline}.
      tags: [murder]
      tasks: [Naming a poison from one sip, Planting an idea, Pouring from a height]
    monster-bar:
      text: publican of a cellar bar for monsters
      age: adult+
      dress: Wears a chain-mail apron, with a row of corkscrews and one wooden stake.
      quote: Nobody gets slain in here and nobody gets eaten. That goes for both of you.
      secret: The beast that the town is hunting for murder spent that whole night in the snug, crying. The real killer is human, and also a regular.
      hook: Has sworn never to repeat what customers say. Offers the heroes a job collecting glasses, starting with the corner table.
      tags: [murder]
      tasks: [Refusing an ogre another drink, Mixing drinks that smoke, Mopping up slime]
    pot-carrier:
      text: innkeeper's heir who has never left the yard
      age: young-adult
      dress: Wears a pot-washer's apron over brand-new walking boots.
      quote: Tell me the bit about the sea again. Does it really go all the way along?
      secret: Has pieced together the route to a lost city from ten years of travellers' mumbling, and drawn it under table six.
      hook: "{person} has just bought the old tables for firewood. Offers the heroes a share in the lost city to get table six back."
      tasks: [Following four conversations at once, Collecting empties through a brawl, Ducking a thrown stool]
    cordial-stall:
      text: seller of nettle cordial outside the courthouse
      age: kid
      dress: Wears a dishcloth over one shoulder like a real innkeeper, and wipes a plank with it constantly.
      quote: Long day? You look like you need the big cup.
      secret: Heard {official} confess to framing a prisoner, over four cups of cordial. Grown-ups think that children don't count as listening.
      hook: Is not allowed to cross the road. Offers free cordial for life if the heroes will take a message to the gaol opposite.
      tasks: [Getting grown-ups to talk, Nodding wisely, Picking nettles unstung]
  KC:
    land-bound:
      text: old monarch whose health is the land's
      age: adult+
      figure: Bent as a hawthorn, with a face furrowed like ploughland.
      dress: Wears a crown of living wheat, and a great many shawls pressed on by anxious farmers.
      quote: Shut that door. The last time I caught a chill, it snowed until June.
      secret: Has hidden an unhealed wound since the battle that killed the heir. A matching crack is opening in the ground towards {town}.
      hook: Sends the heroes down a new chasm to find whatever is lodged at the bottom, and pull it out gently.
      tags: [bereavement]
      tasks: [Feeling an army cross the border, Settling a succession, Blessing lambs]
    beggar-monarch:
      text: crowned head of the city's beggars
      age: adult+
      dress: Wears a robe of a thousand patches, one from each subject, and a crown cut from a pie dish.
      quote: Nobody in my kingdom eats until everybody does. Ask your king if he can say that.
      secret: Was once the real monarch, and walked out after nine subjects froze at the palace gate. The true signet is {hidden}.
      hook: The streets are to be cleared of beggars by {deadline}. Asks the heroes to get one shabby petitioner into the throne room.
      tasks: [Raising a thousand watchers by noon, Dividing one loaf among twenty, Finding a warm wall]
    thorn-sovereign:
      text: faery sovereign of one shrinking wood
      age: adult+
      figure: Tall and twig-thin, with birch-bark skin and eyes the yellow of late leaves.
      dress: Wears a mantle of moths, which rise when the news is bad and slowly settle again.
      quote: I ruled from sea to sea. Now it is from that stile to the pig farm. You will still bow.
      secret: Sold the forest an acre at a time to buy more years for one mortal friend, who died anyway. The deeds are held by {person}.
      hook: The last oak is marked for felling. Offers each hero a wish, somewhat small, to find a new home for four hundred tiny subjects.
      tags: [bereavement]
      tasks: [Making a night last a year, Commanding foxes, Taking offence]
    year-monarch:
      text: cobbler made monarch for a year by lot
      age: adult+
      dress: Wears the royal purple over a cobbler's apron, and looks at everybody's feet.
      quote: I can't do much about the war, but I can do something about that heel.
      secret: Has learned that each year's monarch is fed to the thing under the barley. Stays on because it would take the village instead.
      hook: The reign will be over by {deadline}. Offers the heroes the entire treasury to be waiting in the barley, armed.
      tags: [murder]
      tasks: [Giving plain and sensible orders, Judging character by shoes, Keeping a big crown on]
    wagon-chief:
      text: monarch of a people with no land left
      age: adult+
      dress: Wears a dusty riding coat, with the key to a burned city and a bag of its soil.
      quote: I have four thousand people and eight days of flour. Be brief or be useful.
      secret: Invented the promised valley to get everyone through the first winter, and drew the ancient map personally.
      hook: The wagons will reach the spot on the map by {deadline}. Begs the heroes to ride ahead and find any valley at all.
      tasks: [Keeping a nation walking, Knowing every subject by name, Changing a wheel]
    reluctant-crown:
      text: swineherd crowned for drawing the sword of destiny
      age: young-adult
      dress: Wears coronation robes tucked into farm boots, and uses the sword of destiny as a walking stick.
      quote: Barons are easy. You just make sure the big ones don't get to the trough first.
      secret: Is not the true monarch. Saw an old pedlar draw the sword first, look at it sadly and push it back in.
      hook: War is coming, and the people deserve their rightful ruler. Sends the heroes after the pedlar, last seen in {town}.
      tasks: [Herding nobles, Spotting who is going hungry, Calling pigs]
    cat-monarch:
      text: child whom the town's cats have crowned
      age: kid
      dress: Wears a blanket for a robe, thick with fur of every colour, and a fishbone circlet.
      quote: They don't do what I say. Being in charge is mostly opening doors.
      secret: Has signed away every bit of cream in town to end a war with the rats, and has been stealing it nightly to keep the peace.
      hook: "{person} has put a lock on the dairy, and the rats are massing. Summons the heroes by sending forty cats to stare at them."
      tags: [rats]
      tasks: [Summoning every cat in earshot, Walking along walls, Accepting dead birds graciously]
  BJ:
    barrow-warden:
      text: barrow wight who would like some peace
      age: adult+
      figure: Long, brown and withered, with two tired blue lights for eyes.
      dress: Wears green bronze armour with roots growing through it, and a shroud wrapped like a dressing gown.
      quote: You are the third lot of adventurers this month. Did nobody read the sign?
      secret: The famous treasure was all stolen centuries ago. What remains to guard is a small daughter's grave, and {keepsake}.
      hook: Someone is selling maps to the barrow at {place}. Offers the whereabouts of a rival's tomb if the heroes put a stop to it.
      tags: [undead, bereavement]
      tasks: [Putting out every torch at once, Fighting in the ancient style, Lying still]
    vampire-recluse:
      text: vampire who keeps the lighthouse
      age: adult+
      figure: Gaunt and white as a gull, and speaks carefully round two long teeth.
      dress: Wears a silk-lined cloak over a fisherman's jersey, and smoked spectacles for tending the lamp.
      quote: It's night work and nobody visits. Until now it was perfect.
      secret: Lives on a thimble of blood from each villager, freely given in return for the light. Has been refusing it since nearly losing control.
      hook: Asks the heroes to chain the door from outside and tend the lamp until {deadline}, whatever they hear promised.
      tags: [undead, confinement]
      tasks: [Seeing a sail in pitch darkness, Climbing down a wall head first, Dressing without a mirror]
    drowned-pilot:
      text: drowned pilot who still meets every ship
      age: adult+
      figure: Swollen and sea-green, with barnacles along the jaw and a gurgle in every word.
      dress: Wears oilskins that never stop dripping, with a small crab in the breast pocket.
      quote: I know where every rock is. Especially the one I'm buried under.
      secret: Was pushed overboard by {person}, and flies into such rages at the memory that two innocent ships have been lost in the squalls.
      hook: Cannot go above the high-water mark. Asks the heroes to bring the murderer down to the beach, just to talk.
      tags: [undead, drowning, murder]
      tasks: [Threading a reef blind, Walking the harbour floor, Finding lost anchors]
    dead-anchorite:
      text: hermit who is never seen to eat
      age: adult+
      figure: Very thin and very still, with a voice like a page being turned.
      dress: Wears a deep hood and mittens, and a remarkable quantity of lavender.
      quote: No, thank you. I'm fasting.
      secret: Died at prayer six winters ago and met something hungry on the other side. Fled back, and has been holding a door shut against it ever since.
      hook: Is getting too brittle for the work. Asks the heroes to lean on a plain wooden door for one night, and to ignore the knocking.
      tags: [undead]
      tasks: [Keeping an endless vigil, Hearing the dead approach, Remembering to blink]
    bone-steward:
      text: skeleton steward of the city catacombs
      age: adult+
      figure: A well-dusted skeleton, whose jaw clicks politely on the consonants.
      dress: Wears immaculate livery, taken in a very long way.
      quote: We are rather full, but I could put you in with a bishop. How soon were you thinking?
      secret: Lets the empty tombs to living families with nowhere else to go. The dead have written to {official} about the cooking smells.
      hook: The catacombs will be inspected before {deadline}. Asks the heroes to help forty lodgers, some of them toddlers, pass for dead for an hour.
      tags: [undead]
      tasks: [Appearing silently at an elbow, Ejecting tomb robbers, Dusting skulls]
    risen-squire:
      text: fallen squire with one message left to deliver
      age: young-adult
      figure: Gangling and bloodless, with a young face and a voice worn to a whisper.
      dress: Wears the colours of a forgotten army, and a dispatch satchel with an arrow through it.
      quote: I'm fine. It only went through a bit of me. Is this the way to the front?
      secret: The message says to retreat, and is eighty years late. Keeps taking wrong turnings rather than face the company that stood and died waiting.
      hook: The company's ghosts still hold the road to {town} against all comers. Asks the heroes to help deliver the message at last.
      tags: [undead, harm-to-children]
      tasks: [Running all night without breathing, Slipping through enemy lines, Buckling armour]
    hiding-ghost:
      text: ghost still winning a game of hide-and-seek
      age: kid
      figure: Small, gap-toothed and faint enough to show the wallpaper behind.
      dress: Wears party clothes from a hundred years ago, and smells of cedar and mothballs.
      quote: Shh. You haven't seen me. They're going to give up any minute.
      secret: Knows really that the game is over. The seeker is still alive, aged a hundred and six, and has never stopped opening cupboards.
      hook: Is ready to be found, but hid in a chest that has since been sold to {person}. Asks the heroes to bring one very old friend to it.
      tags: [undead, harm-to-children, confinement, bereavement]
      tasks: [Hiding inside walls, Slamming every door at once, Counting to a hundred]
