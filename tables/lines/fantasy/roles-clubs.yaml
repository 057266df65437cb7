genre: fantasy
role:
  AC:
    circuit-judge:
      text: circuit judge of the hill villages
      age: adult+
      dress: Wears scarlet robes cut short for riding, and carries a folding stool that counts in law as a courtroom.
      quote: When I sit down, this is a court. Is there anything you'd like to say while I'm standing?
      secret: Took {sum} from {official} to convict a shepherd of horse theft, and wrote out the verdict a week early. The dated draft is {hidden}.
      hook: Is too ashamed to confess, so hires the heroes to find the draft and make it public by {deadline}, or the shepherd hangs.
      tasks: [Clearing a year's cases by supper, Quoting forgotten statutes, Sleeping on a mule]
      traits: [roaming, crooked, lettered]
    market-weigher:
      text: sworn weigher of the corn market
      age: adult+
      dress: Wears a bandolier of brass weights, from the barleycorn up to the pound, and lists slightly to the left.
      quote: You say a pound. Your friend says twelve ounces. Let's ask the scales, which have no opinions.
      secret: Pawned the town's true pound weight and has used a painted lead copy ever since. Every sale for three years has been short.
      hook: Begs the heroes to fetch the true weight from a pawnshop in {town} by {deadline}, when the royal assayer comes to test it.
      tasks: [Weighing a purse by eye, Spotting a false-bottomed bushel, Parting angry stallholders]
      traits: [crooked, deceitful]
    thieves-judge:
      text: cellar-keeper who settles the back streets' quarrels
      age: adult+
      dress: Wears a second-hand judge's gown, with the pockets sewn shut before every sitting.
      quote: Nobody disputes who ended up with the spoons. The question is whose turn it was.
      secret: Is judge of the thieves' court, and emptied its widows' fund to bet on a horse. The court now wants a culprit.
      hook: Offers the heroes {sum} to confess to the theft, and promises a very light sentence.
      tasks: [Getting the truth from professional liars, Dividing loot fairly, Swearing in a witness on a crowbar]
      traits: [crooked, deceitful, shrewd]
    boundary-walker:
      text: boundary-walker who settles quarrels over land
      age: adult+
      dress: Wears boots caked in seven colours of mud, and a knotted measuring rope for a belt.
      quote: The apples are yours, the shade is your neighbour's, and the wasps you can share.
      secret: Once moved a boundary stone ten paces to save a poor family's well. The stone had been pinning down a buried giant.
      hook: Hires the heroes to drag the stone back by night, and tells them to ignore any knocking from below.
      tasks: [Tracing a border lost for centuries, Telling the age of a hedge, Calming a farmer's dogs]
      traits: [roaming, gentle]
    beast-court:
      text: magistrate for the trial of animals
      age: adult+
      dress: Wears a black gown nibbled along the hem, with one pocket for the seal and one for carrots.
      quote: The weevils were properly summoned and have chosen not to appear. That will count against them.
      secret: Has had a private word with a pig awaiting trial. It claims to be {official}, swapped into the wrong body by a witch.
      hook: Gives the heroes until {deadline} to prepare the pig's defence, and urges them to interview their client alone.
      tasks: [Cross-examining a goose, Matching a bite to its owner, Serving writs on bees]
      traits: [lettered, grave]
    new-justice:
      text: hereditary justice, three weeks in the post
      age: young-adult
      dress: Wears a grandparent's chain of office, looped twice and held at the back with string.
      quote: I find you guilty. Sorry. Is that all right? I can look it up again.
      secret: Decides every case by tossing a coin under the bench, and is already famous for wisdom. Yesterday the coin said to hang {person} for sheep-stealing.
      hook: Needs new evidence to overturn the verdict. Begs the heroes to find out by {deadline} who really took the sheep.
      tasks: [Finding the page in a law book, Looking grave, Adjourning for lunch]
      traits: [timid, lettered]
    lot-drawer:
      text: temple child who draws the lots of judgement
      age: kid
      dress: Wears a white smock with jam on it, and a ceremonial blindfold pushed up like a headband.
      quote: I don't pick who's guilty. The jar does. I only get the blame.
      secret: Can feel a chip in the black pebble that means guilty, and has been drawing the white one for everyone who seems nice.
      hook: Asks the heroes to catch one of the nice ones, who has just robbed {person}, before the priests think to examine the pebbles.
      tasks: [Telling things apart by touch, Peeping under a blindfold, Standing still through long prayers]
      traits: [gentle]
  2C:
    hill-fiddler:
      text: fiddler returned from under the fairy hill
      age: adult+
      dress: Wears dancing clothes a century out of fashion, with a sprig of hawthorn that is still in flower.
      quote: I only stayed for the one dance. Who moved the river?
      secret: Bought a way out of the hill by promising to send down a better musician, and has already taught {person} the tune that opens the way in.
      hook: Invites the heroes to escort {person}, a gifted pupil, to a midnight recital on a bare hilltop.
      tasks: [Playing so that nobody can sit down, Remembering the town as it was, Restringing a fiddle mid-reel]
      traits: [deceitful]
    changeling-heir:
      text: changeling who inherited the manor
      age: adult+
      figure: Slight and sharp-chinned, with eyes as green as a hedge in May.
      dress: Wears fine wool turned inside out, and thick gloves for touching door latches.
      quote: Mother always said I wasn't hers. We were very close, considering.
      secret: Is keeping the true human heir quiet in the old nursery with endless cake. The child is just back from fairyland, still seven years old.
      hook: Wants the heroes to take the child to a good family in {town}, by a road with no mushroom rings along it.
      tags: [harm-to-children]
      tasks: [Passing for human at dinner, Smelling iron through a wall, Imitating grief]
      traits: [rich, mighty]
    fairy-midwife:
      text: midwife to the fair folk
      age: adult+
      dress: Wears a patch over a perfectly good eye, and an apron full of fairy gold, now turned to leaves.
      quote: Don't sit there, dear. That chair only looks empty.
      secret: Stole a dab of fairy ointment, and now sees through every glamour with one eye. Three town councillors are really bundles of sticks.
      hook: Offers the heroes one smear of ointment each, if they will attend a feast at {place} and count who is really there.
      tasks: [Seeing through a glamour, Delivering a baby with antlers, Refusing food politely]
      traits: [shrewd]
    luck-pedlar:
      text: pedlar of bottled luck
      age: adult+
      dress: Wears a coat hung with tiny stoppered bottles, each labelled with a name and a date.
      quote: This one's a narrow escape. Never used. The owner was saving it.
      secret: Siphons the luck out of sleepers at inns. Took the last drop from {person}, who has since been struck by lightning twice.
      hook: Drains one hero's luck overnight, then turns up at breakfast offering to sell it back for {sum}.
      tasks: [Bottling a lucky streak, Entering a bedroom unheard, Haggling in rhyme]
      traits: [roaming, crooked]
    swan-sleeve:
      text: marsh guide who was once a swan
      age: adult+
      figure: Long-necked and black-eyed, with a voice that drops to a hiss when crossed.
      dress: Wears a shirt of woven nettles with one sleeve unfinished, and never takes it off.
      quote: I had to give up flying, and in return I got stairs.
      secret: Is kept human by a nettle shirt that a loving aunt spent seven years weaving. Was happier under the swan curse, and unpicks a row every night.
      hook: Longs to fly south with the swans by {deadline}. Asks the heroes to find the witch who laid the curse, and beg her to lay it again.
      tasks: [Finding firm ground in fog, Foretelling the first frost, Hissing at dogs]
      traits: [roaming]
    shadow-seller:
      text: dairy hand who traded away a shadow
      age: young-adult
      dress: Wears a long black cloak dragged along the ground, in the hope that people will take it for a shadow.
      quote: I got a lovely singing voice for my shadow. It's not as if I was using the thing.
      secret: Traded the shadow to a burglar, who has been sending it under doors to steal. Witnesses have begun to recognise the outline.
      hook: Is accused of taking {valuable} from a locked room. Asks the heroes to bring lanterns and help corner the real thief.
      tasks: [Singing the cows home from miles away, Keeping to the shady side, Turning cheeses]
      traits: [gullible, lowly]
    toadstool-foundling:
      text: foundling from the toadstool ring
      age: kid
      dress: Wears a charity smock, with a horseshoe sewn to the back by somebody nervous.
      quote: What's your whole name? No, all of it. I only want to hold it.
      secret: Won the name of {official} in a game of knucklebones, and keeps it in a snail shell {hidden}.
      hook: Offers to tell the heroes why everyone has begun to forget {official}, if they can win a game of knucklebones.
      tasks: [Winning any game of chance, Talking to hedgehogs, Curdling milk with a look]
      traits: [shrewd]
  3C:
    funeral-lender:
      text: moneylender who attends every funeral
      age: adult+
      dress: Wears beautiful mourning clothes, with clean handkerchiefs up one sleeve and blank contracts up the other.
      quote: This is no time to be reading small print. Just make your mark and go and lie down.
      secret: Forges debts in the names of the newly dead. The practice signatures are {hidden}, and two are of people still living.
      hook: Presents the heroes with a large bill signed by a dead friend, and offers to waive it if they make three grieving families pay similar bills.
      tags: [bereavement]
      tasks: [Forging a signature, Valuing furniture through tears, Choosing a wreath]
      traits: [crooked, deceitful, cruel, lettered, rich]
    royal-favourite:
      text: courtier, and everybody's dearest friend
      age: adult+
      dress: Wears a cloak of shot silk, which is a different colour from every side.
      quote: I defended you, of course. Oh. Has nobody told you what was said?
      secret: Is confidant to three feuding dukes. Invented every insult in their ten-year quarrel, and draws a pension from each for reporting it.
      hook: Hires the heroes to waylay one of the dukes before all three can meet at {place} and compare stories.
      tasks: [Turning friends against each other, Lifting a seal unbroken, Remembering who was told what]
      traits: [deceitful, sociable, loved, rich]
    antidote-seller:
      text: travelling seller of antidotes
      age: adult+
      dress: Wears green snakeskin boots, and a physician's hood that was made for someone else.
      quote: A little dry in the mouth? A little tired by evening? Oh dear. And so young.
      secret: Poisons each village's well by night, then arrives by day to sell the cure. The last dose was too strong for the cure to work.
      hook: Has drunk the poisoned water by mistake, and offers {sum} and a full confession for a herb that grows only in {town}.
      tags: [disease]
      tasks: [Talking the healthy into symptoms, Measuring poison by the drop, Leaving town at speed]
      traits: [roaming, crooked, deceitful, cruel]
    pilgrim-guide:
      text: guide to pilgrims on the mountain road
      age: adult
      dress: Wears a hat heavy with shrine badges, and a very bright yellow scarf.
      quote: There's a shorter way through the gorge. I only show it to people I like.
      secret: Sells pilgrims to bandits at a crown a head. Has just learned that a dear childhood friend was in the last party.
      hook: Offers to lead the heroes straight to the bandits' camp to free the friend, and takes offence if they suspect a trap.
      tags: [slavery]
      tasks: [Picking out who carries the money, Signalling with a mirror, Leading a hymn]
      traits: [roaming, deceitful, crooked, careful]
    serpent-tutor:
      text: tutor to the best families, a year each
      age: adult+
      dress: Wears a scholar's gown buttoned to the chin, and keeps a hot brick in each pocket.
      quote: Forbidden is such a strong word. That book is only on a high shelf.
      secret: Is an ancient serpent, and sheds a whole human skin each spring, along with that year's name and debts. The last skin went out with the washing.
      hook: Asks the heroes to buy back that parcel of laundry from {person} by {deadline}, and on no account to unfold it.
      tags: [snakes, body-horror]
      tasks: [Making a bad idea seem obvious, Tasting fear on the air, Teaching dead languages]
      traits: [lettered, deceitful, shrewd]
    poison-page:
      text: page who is always just outside the door
      age: young-adult
      dress: Wears spotless livery, felt-soled slippers and a ring far too good for a page.
      quote: I hardly notice anything, me. Did you sleep well? In the end?
      secret: Dabbles in blackmail, and sent "I know what you did" to twelve people at random. One of them really has a lodger buried in the garden.
      hook: Has woken to find a small shovel on the pillow. Pays the heroes to learn which of the twelve left it.
      tags: [murder, harm-to-children]
      tasks: [Listening through oak, Disguising handwriting, Carrying a tray very slowly]
      traits: [crooked, deceitful, lettered, lowly]
    orphanage-pet:
      text: matron's favourite at the orphanage
      age: kid
      dress: Wears the only clean collar in the orphanage, and a tin medal for truthfulness.
      quote: If I cry, everyone will think you did something. I can start whenever I like.
      secret: Stole the matron's keys and let a best friend be sent away for it. Has put by half of every bun for the friend ever since.
      hook: Hands the heroes a forged pardon and a sack of stale buns, to be delivered to the friend at a workhouse in {town}.
      tags: [harm-to-children]
      tasks: [Crying at will, Planting things in pockets, Reciting the virtues]
      traits: [deceitful, crooked, lowly]
  4C:
    press-ganger:
      text: boss of the harbour press gang
      age: adult
      dress: Wears a captain's hat with no ship to go with it, and a cork waistcoat hidden under the coat.
      quote: Congratulations. You've always wanted to go to sea.
      secret: Is terrified of deep water, and will be sent aboard in person if the quota ever falls short.
      hook: Is four sailors short, and must fill the quota by {deadline}. Tells the heroes to find four recruits or be dragged aboard themselves.
      tags: [slavery]
      tasks: [Emptying a tavern in a minute, Spotting a sailor by the walk, Tying people up]
      traits: [cruel, strong, landbound]
    sluice-reeve:
      text: sluice-reeve who decides whose fields get water
      age: adult+
      dress: Wears otter-skin waders, and slaps an iron sluice key against one thigh while waiting for an answer.
      quote: Lovely beans. Thirsty things, beans. Now, what was it you called me?
      secret: Hears a voice in the millpond demanding gifts. Throws in every bribe squeezed from the farmers, and it is never enough.
      hook: Has heard the pond ask for {person} as its next gift. Turns pale, and orders the heroes to go down there and say no.
      tags: [drowning]
      tasks: [Flooding one field and sparing the next, Shouting over a weir, Catching eels]
      traits: [cruel, crooked, believing]
    drill-sergeant:
      text: drill sergeant of the town levy
      age: adult+
      dress: Wears a breastplate that recruits on punishment duty have polished as thin as a leaf.
      quote: I have seen soup stand up straighter than you.
      secret: Spent the Battle of Crow Ford hiding inside a hollow tree, and got a medal for being the only survivor.
      hook: Must lead the levy against real raiders before {deadline}. Bellows at the heroes to step inside, shuts the door, and begs for fighting lessons.
      tasks: [Making forty people jump at once, Finding dirt on a clean pike, Inventing nicknames]
      traits: [loud, deceitful]
    kitchen-tyrant:
      text: tyrant of the castle kitchens
      age: adult+
      dress: Wears a scorched apron, and carries a ladle dented by the heads of several scullions.
      quote: Who let you in? Never mind. Peel those.
      secret: Lost all sense of taste two winters ago, and judges each dish by the face of the most frightened scullion.
      hook: Has a royal banquet to cook, and will even say please if the heroes fetch back that scullion, who has run off to join {group}.
      tasks: [Feeding three hundred on time, Throwing a pan round a corner, Stuffing a swan]
      traits: [cruel, loud, busy, bold]
    bridge-troll:
      text: half-troll who has taken over the footbridge
      age: adult+
      figure: Eight feet tall and boulder-grey, with an underbite full of tusks.
      dress: Wears five travellers' cloaks stitched into one, and a different stolen hat each day.
      quote: Toll's one boot. I don't want it. I just like to watch you walk off.
      secret: Is mortally afraid of goats, and abandons the bridge at the sound of a small bell.
      hook: Has heard that a herd of goats is heading for the bridge. Offers every boot ever taken in toll if the heroes can send the herd round by the ford.
      tasks: [Dangling two people at once, Filling a narrow path, Tickling trout]
      traits: [strong, cruel, striking, afloat]
    senior-prentice:
      text: eldest apprentice at the dye works
      age: young-adult
      dress: Wears sleeves stained blue to the shoulder from ducking people, and a smaller apprentice's good cap.
      quote: Everyone goes in the vat. I went in the vat. Pick a colour.
      secret: Is afraid of the dark, and makes the juniors sleep across the doorway. Lately there has been one more sleeper than there are juniors.
      hook: Dares the heroes to spend a night in the dye loft, and raises the stake to a year's wages when they hesitate.
      tags: [undead]
      tasks: [Holding a headlock, Getting others to do the chores, Matching a shade of blue]
      traits: [cruel, strong, lowly]
    pump-despot:
      text: terror of the village pump
      age: kid
      dress: Wears a bucket for a helmet, and has pockets stuffed with other children's marbles.
      quote: It's my pump. You can have a drink if you eat this worm.
      secret: Saw a green-toothed hag smiling up from the old well, and picks fights to keep the smaller children away from it.
      hook: Is being kept indoors until {deadline}. Shouts from a window that somebody has to guard the well, and throws down a bag of marbles as pay.
      tags: [harm-to-children]
      tasks: [Hitting a hat with a mud ball, Twisting an ear, Spitting for distance]
      traits: [bold, strong]
  5C:
    chosen-parent:
      text: village baker and fiercely protective parent
      age: adult+
      dress: Wears a floury apron, and carries a child's knitted scarf in case the weather turns.
      quote: Whatever it is has waited this long, and it can wait until after supper.
      secret: Is raising the hero of prophecy. Dabs flour over the child's star-shaped birthmark every morning, and has sent three wizards off to the wrong village.
      hook: Begs the heroes to catch up with the wizards, who have taken a neighbour's child on the quest by mistake.
      tags: [harm-to-children]
      tasks: [Facing down a wizard, Knowing when a child is out of bed, Hiding vegetables in a bun]
      traits: [bold, gentle, sociable]
    barge-parent:
      text: barge skipper with nine children aboard
      age: adult
      dress: Wears a belt with nine ropes tied to it, each leading off to a different noise.
      quote: No dice, no swearing and no swords at the table. Seven, eight... where's Nine?
      secret: Has only eight children. The ninth is a royal heir, lowered from a bridge in a basket on the night the palace fell.
      hook: Asks the heroes to walk the heir round by the woods, because soldiers at {place} are checking children against the birth rolls.
      tags: [harm-to-children]
      tasks: [Hooking a toddler out of a canal, Steering with one knee, Stretching a stew]
      traits: [afloat, sociable, roaming, busy]
    wyvern-foster:
      text: shepherd raising an orphaned wyvern
      age: adult+
      dress: Wears a sheepskin full of scorch holes, and carries a gnawed horseshoe that serves as a teething ring.
      quote: It's only playing. If you'd stop screaming it would put you down.
      secret: Blames wolves for the forty sheep that the wyvern has eaten, and leaves false paw prints with a carved stick.
      hook: Asks the heroes to teach the wyvern to fly by {deadline}, because {official} has sent for a famous monster hunter.
      tags: [animal-harm]
      tasks: [Scolding something with fangs, Dressing burns, Faking wolf tracks]
      traits: [gentle, deceitful]
    company-cook:
      text: baggage-master who has adopted the whole regiment
      age: adult+
      dress: Wears a pot lid strapped on as armour, and a string of spare socks in every size.
      quote: You are not storming anything with wet hair.
      secret: Laces the porridge before each battle, so that the youngest soldiers are too ill to march. Has sworn never to bury another recruit.
      hook: Begs the heroes to smuggle a prisoner out of camp, because the general means to hang the poor wretch for poisoning the porridge.
      tasks: [Dragging the wounded off a field, Spotting an under-age recruit, Darning by firelight]
      traits: [gentle, roaming, sociable]
    dowager-regent:
      text: regent for a monarch now aged forty
      age: adult+
      dress: Wears black velvet and the keys to every palace gate, with a tasting spoon on a gold chain.
      quote: The crown is very heavy and the child has a weak neck. Perhaps next year.
      secret: Has told nobody that the monarch climbed out of a window a month ago. A bolster in a nightcap has been granting audiences from behind a curtain.
      hook: Offers {sum} for the quiet return of a middle-aged runaway who has never handled money or crossed a road.
      tasks: [Outshouting a privy council, Detecting poison in a custard, Finding reasons to put off a coronation]
      traits: [rich, bold, deceitful, mighty]
    eldest-orphan:
      text: miller's eldest, with five little ones in tow
      age: young-adult
      dress: Wears a parent's coat with the cuffs rolled, and somebody's porridge down the back.
      quote: Father's resting. You can say it to me. Wipe your feet.
      secret: Has not seen either parent since they left for {town} a year ago. Walks a scarecrow past the window daily in Father's hat, so that nobody splits up the family.
      hook: Asks whether one of the heroes could play the miller for an afternoon, because {official} insists on meeting a parent.
      tasks: [Running a house on nothing, Forging a parent's mark, Combing out tangles]
      traits: [poor, busy, sociable, deceitful]
    gosling-guard:
      text: goose-herd whom twelve goslings take for a parent
      age: kid
      dress: Wears a straw hat with a gosling in it, and carries a barrel lid as a shield.
      quote: We don't say the word "roast" in front of them.
      secret: Tells the farmer that a fox is taking the geese, and smuggles them one by one to an island in the millpond.
      hook: Offers {keepsake} for help marching thirty geese off the island tonight. The pond is freezing, and a real fox has noticed.
      tasks: [Commanding geese, Staring down a farm dog, Hatching an egg in an armpit]
      traits: [gentle, bold, lowly]
  6C:
    raised-porter:
      text: dead porter, still working off a debt
      age: adult+
      figure: Is grey, slack-jawed and broad-shouldered, and breathes only in order to speak.
      dress: Wears a burial shirt and a carrying yoke, with the amount of the debt chalked on the back.
      quote: They said I could rest when I was dead. I should have got it in writing.
      secret: Cleared the debt nine years ago, and buried the receipt in a coffin. Keeps quiet because going back to the grave would mean no more {food}.
      hook: Asks the heroes to dig up the receipt, because {person} has bought the debt and wants it worked off down a flooded mine.
      tags: [undead, slavery]
      tasks: [Carrying a load for a week nonstop, Sewing a finger back on, Queueing]
      traits: [poor, strong, busy, unliving, lowly]
    endless-guest:
      text: noble who never leaves the feast
      age: adult+
      figure: Vast and drowsy, with glazed eyes and a jaw that never quite stops.
      dress: Wears cloth of gold under a napkin, with a fine layer of dust on both shoulders.
      quote: Is there a war? How nice. Is there any more of the brown pudding?
      secret: Was told by a seer, "You will die after dinner", and has sold two villages to keep the courses coming.
      hook: Will have emptied the larder by {deadline}. Offers the last of the family silver for anything edible, so long as the table is never empty.
      tasks: [Eating while asleep, Naming a wine's hillside, Signing things unread]
      traits: [rich, shut-in, idle, believing, mighty]
    lotus-sweeper:
      text: sweeper at the lotus den, paid in petals
      age: adult+
      dress: Wears the rags of an archmage's robe, with purple stains down the front.
      quote: I used to be somebody. It's all right. It's wearing off.
      secret: Eats lotus to keep from remembering a spell that emptied a city. The first half came back this morning.
      hook: Asks the heroes, in a mumble, for help getting away from {group}, who have bought up all the lotus and are waiting outside with pen and paper.
      tags: [addiction]
      tasks: [Muttering counterspells by habit, Stepping over sleepers, Sweeping one corner]
      traits: [poor, quiet, lowly]
    hired-mob:
      text: paid member of every mob in town
      age: adult+
      dress: Wears rosettes for both sides of everything, and carries an unlit torch in case of work.
      quote: Down with the mayor! Sorry, which side are we on today?
      secret: Has had bewitched legs since spring. They walk by themselves to wherever the next riot will be, and arrive an hour early.
      hook: Turns up at the heroes' lodgings, torch in hand, and apologetically warns that they have an hour to pack.
      tasks: [Starting a chant, Staying upright in a stampede, Looting pies]
      traits: [loud, sociable, roaming]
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
      traits: [roaming, timid, unliving, lowly]
    mirror-gazer:
      text: apprentice who is always staring into a scrying glass
      age: young-adult
      dress: Wears a robe buttoned up wrong, and is lit from below by a small blue mirror.
      quote: Mm. Yes. Dragon. In a minute.
      secret: Loses a memory for every hour spent watching the glass. Has already forgotten the way home and the names of both parents.
      hook: Looks up for the first time in weeks to say that the glass shows the heroes being turned to stone at {place}.
      tags: [addiction]
      tasks: [Finding anything in a scrying glass, Walking without looking, Eating one-handed]
      traits: [careless, idle, lowly]
    piper-child:
      text: child whom the piper sent back
      age: kid
      figure: Hollow-cheeked and faraway, with one ear always turned to the hills.
      dress: Wears a nightshirt and shoes danced through at the toes, and is always holding something half eaten.
      quote: We were all going somewhere nice. Are you going to finish that?
      secret: Eats for the ninety children whom the piper still holds inside the mountain. They all go hungry when a meal is missed.
      hook: Is caught emptying the heroes' packs of food, and points at the mountain. Could lead the way in, if someone hummed the piper's tune.
      tags: [harm-to-children]
      tasks: [Sleepwalking over rooftops, Finding the larder, Keeping in step]
      traits: [quiet]
  7C:
    roof-burglar:
      text: slater of the cathedral quarter's rooftops
      age: adult
      dress: Wears slate-grey wool and rope-soled slippers, with pigeon droppings on both shoulders.
      quote: You'd be amazed how few people latch an upstairs window. I do tell them.
      secret: Burgles by night, and prised the ruby eyes from a gargoyle. It has been feeling its way across the roofs ever since, a little closer each dawn.
      hook: Has already sold the rubies to {official}. Needs the heroes' help to steal them back by {deadline}.
      tasks: [Crossing the city without touching ground, Cutting glass silently, Passing for a chimney]
      traits: [crooked, strong, bold]
    crown-poacher:
      text: stick-gatherer on the edge of the royal park
      age: adult+
      dress: Wears a long, baggy coat the colour of dead leaves, with a feather caught in the cuff.
      quote: That pheasant and I just happen to be going the same way.
      secret: Poaches the royal deer, and has snared a unicorn by accident. Is nursing it in a charcoal burner's hut while the forest withers.
      hook: Asks whether the heroes know a horse doctor who can keep quiet, and whether any of them is pure of heart.
      tags: [animal-harm]
      tasks: [Walking past a gamekeeper unseen, Calling a hare, Setting a snare]
      traits: [crooked, poor, lowly]
    barrow-robber:
      text: dealer in antiquities, like all the family
      age: adult+
      dress: Wears a good coat with earth on the hem, and a brooch a thousand years out of fashion.
      quote: The last owner? Very quiet sort. Raised no objection at all.
      secret: Robs barrows for stock, and cannot get a dead queen's arm ring off. It tightens whenever anything from her tomb is sold.
      hook: Has already sold five of her treasures, the first to {person}. Hires the heroes to get every one back into the ground.
      tasks: [Finding a tomb door under turf, Springing ancient traps, Apologising in a dead language]
      traits: [crooked]
    light-fingered-count:
      text: courtier who never misses a banquet
      age: adult+
      dress: Wears magnificent hanging sleeves, which clink faintly at every bow.
      quote: What a pretty bracelet. Do show me how the clasp works.
      secret: Picks pockets for the thrill. Stole a snuffbox at a ball, found inside it a plan to poison {official}, and cannot recall whose pocket it came from.
      hook: Gets the heroes invited to the next ball, to watch who turns pale when the snuffbox is passed round.
      tags: [murder]
      tasks: [Unclasping a necklace mid-dance, Telling gems from paste, Looking offended]
      traits: [crooked, rich, sociable]
    relic-snatcher:
      text: pilgrim who has visited every abbey twice
      age: adult+
      dress: Wears a pilgrim's cloak with deep, padded pockets, and smells of other people's incense.
      quote: I always think a saint must like a change of air as much as anybody.
      secret: Steals relics for two rival abbeys, and has carried one saint's jawbone back and forth so often that it has begun to chat. It is {hidden}.
      hook: Asks the heroes to smuggle the jawbone past both abbeys' hunters to the seaside, which the saint has always wanted to see.
      tasks: [Opening a shrine during prayers, Hiding a shinbone up a sleeve, Singing plainchant]
      traits: [crooked, roaming, deceitful]
    bathhouse-thief:
      text: towel-carrier at the public baths
      age: young-adult
      dress: Wears fine hose, a soldier's boots and a scholar's cap, all slightly damp.
      quote: Everyone's equal in the water. It's the clothes that cause the trouble.
      secret: Steals the bathers' clothes. Wore an assassin's cloak to {place}, was mistaken for its owner, and was handed {sum} to kill {official}.
      hook: Has spent the fee, and is hunted by both the client and the assassin. Offers the heroes the cloak in return for protection.
      tags: [murder, harm-to-children]
      tasks: [Passing for the owner of any coat, Running on wet tiles, Unpicking initials]
      traits: [crooked, careless, lowly]
    mudlark:
      text: mudlark who finds things before they are lost
      age: kid
      dress: Wears a sack with armholes, river mud for stockings, and one enormous earring.
      quote: It was on the ground. Well, you were on the ground, and it was on you.
      secret: Has been using the realm's missing great seal to crack nuts. It is {hidden}, with the nuts.
      hook: Offers the heroes a loan of the gold "nutcracker" if they will get rid of the grown-ups in dark cloaks who keep searching the riverbank.
      tags: [harm-to-children]
      tasks: [Vanishing down a drain, Feeling for coins with bare toes, Knowing the tides]
      traits: [poor, crooked, unlettered, lowly]
  8C:
    lead-mower:
      text: fastest mower in the harvest gang
      age: adult
      dress: Wears sacking tied below the knee, and a whetstone in a cow's horn at the belt.
      quote: Saving the world, is it? Indoor work, I expect.
      secret: Beat Death in a mowing match, and won a year in which nobody in the parish would die. The year is nearly up.
      hook: Has a bad shoulder, and owes Death a rematch by {deadline}. Needs the heroes to find a healer, a substitute or a way to cheat.
      tasks: [Mowing an acre before breakfast, Putting an edge on anything, Setting the pace with a song]
      traits: [strong, busy, bold, lowly]
    battlefield-plough:
      text: plough hand on an old battlefield
      age: adult+
      dress: Wears a patched smock and a general's helmet, which turned up among the turnips.
      quote: Heroes, eh? There's plenty under this field. Very good for the barley.
      secret: Ploughed up a sack of dragon's teeth and, hating waste, sowed them. An army is coming up in rows, helmets first.
      hook: Wants extra hands for a harvest by {deadline}. Pays in {food}, and says to bring armour.
      tasks: [Turning a furrow through buried armour, Reasoning with oxen, Sorting bones from flints]
      traits: [busy, poor, lowly]
    mandrake-puller:
      text: mandrake puller on a wizard's farm
      age: adult+
      dress: Wears a padded hood, with two plugs of beeswax dangling from it on strings.
      quote: Speak up. And if I put my fingers in my ears, don't stop to ask why.
      secret: Could not bear to chop up one baby mandrake, and has let it grow for six years. It is now the size of a calf.
      hook: Needs the heroes to move the mandrake to {town}, in its soil and still asleep, before the wizard has its field dug over.
      tasks: [Lifting a root without a scream, Moulding a snug earplug, Spreading muck evenly]
      traits: [gentle, careful, lowly]
    peat-cutter:
      text: peat cutter on the black moss
      age: adult+
      dress: Wears clothes stained brown by the bog, and carries a spade wrapped in a good blanket.
      quote: Give me a dry bed and a hot dinner, and you can keep your kingdoms.
      secret: Dug up a leathery ancient king, who woke and turned out to be good company. The king now stacks the turf for half the wages.
      hook: Has promised the king a tour of his old kingdom. Asks the heroes to come along and help break the news that it is gone.
      tags: [undead]
      tasks: [Cutting turf as square as bricks, Crossing a bog by night, Keeping one fire alight all year]
      traits: [poor, busy, humble, lowly]
    ruined-lord:
      text: deposed noble, now happy digging ditches
      age: adult+
      dress: Wears an ermine collar gone yellow with sweat, and a signet ring used for scraping the shovel.
      quote: Twenty years I ruled this valley, and nothing I did drained half so well as this.
      secret: Paid the rebels to rise, in order to be overthrown and get out of the job. Their leader's receipt is {hidden}.
      hook: Dreads being put back in power by {group}. Offers the heroes a year's turnips to make sure that the plot fails.
      tasks: [Making water run where it should, Laying a hedge, Reading a coat of arms]
      traits: [busy, humble, lowly]
    hiring-fair:
      text: thresher, just hired at the autumn fair
      age: young-adult
      dress: Wears a wisp of straw in the hatband, and carries a flail with a pet name burnt into it.
      quote: I can hit a wasp with this and leave the jam. What's the food like, your way?
      secret: Broke the last overseer's jaw for docking everyone's supper, and is working under a name read off a gravestone.
      hook: Is about to start work on the same farm as that overseer. Asks the heroes to find one or the other a new job by morning.
      tasks: [Hitting a thrown pea with a flail, Eating four dinners, Sleeping in a hayrick]
      traits: [strong, bold, poor, lowly]
    crow-scarer:
      text: crow-scarer in the ten-acre field
      age: kid
      dress: Wears a coat borrowed from the scarecrow, and a wooden rattle on a cord.
      quote: I've been up since four. What have you done today?
      secret: Has made peace with the crows. They rob the next farm instead, and pay a tribute of shiny things.
      hook: Asks the heroes to read out a note that the crows brought in a ring belonging to {official}. It says HELP, LOCKED IN BELL TOWER.
      tasks: [Hitting a fence post at eighty paces, Telling crows apart, Making a crust last]
      traits: [poor, busy, unlettered, lowly]
  9C:
    dragon-envoy:
      text: ambassador to the dragon, the ninth so far
      age: adult+
      dress: Wears a sash of office kept permanently damp, and no jewellery whatever.
      quote: We had a frank exchange of views, and most of the east wing can be rebuilt.
      secret: Has been inventing the dragon's demands since it died two years ago, because fear of it is all that keeps three kingdoms allied.
      hook: Expects a royal delegation at the cave by {deadline}. Needs the heroes to impersonate the dragon, and supplies a large pair of bellows.
      tasks: [Flattering something enormous, Drafting a treaty without loopholes, Backing out of a room]
      traits: [deceitful, lettered]
    ransom-broker:
      text: broker of knights' ransoms
      age: adult+
      dress: Wears plain grey, with a white flag that unscrews into three pieces for travelling.
      quote: Please don't take it personally, but I could get about six cows for you.
      secret: Took a double fee from one family to leave their knight in the dungeon. Has been forging loving letters from home to the prisoner for five years.
      hook: Hires the heroes to reach the family ahead of the knight, who has escaped and is hurrying home, overjoyed.
      tags: [confinement]
      tasks: [Halving a demand by saying nothing, Pricing a captive by the spurs, Crossing a battlefield at a stroll]
      traits: [deceitful, lettered, shrewd]
    river-envoy:
      text: town's envoy to the river folk
      age: adult+
      dress: Wears court dress of oiled silk, with lead in the hem and a snail on the collar.
      quote: They regret the flood. They would like to hear you regret the tannery.
      secret: Has used a water-breathing draught for years, and now needs it even to breathe air. The last three doses are {hidden}.
      hook: Wheezes a plea for the heroes to free the draught's only brewer, whom {official} has locked up to wreck the peace talks.
      tags: [drowning]
      tasks: [Making a speech under water, Choosing the right gift, Eating raw pike graciously]
      traits: [afloat]
    gang-peacemaker:
      text: tea seller on the border between two gangs
      age: adult+
      dress: Wears one red sleeve and one green, and carries a tray with a chalk line down the middle.
      quote: Knives in the bucket, please. Nobody ever started a war holding a full cup.
      secret: Has kept the truce for six years by changing every threat into a compliment while carrying it across the street.
      hook: Needs the heroes at the table, interrupting, because the two gang bosses now admire each other so much that they mean to dine together.
      tasks: [Rewording a death threat, Seating enemies, Remembering how everyone takes tea]
      traits: [sociable, shrewd, deceitful]
    lost-embassy:
      text: ambassador of a kingdom that sank
      age: adult+
      dress: Wears the full regalia of a vanished court, with tin copies of the medals that had to be sold.
      quote: My government has no comment at present. It has had none for some time.
      secret: Has been sent a dripping-wet declaration of war on the town, after thirty years of silence from home. Keeps it {hidden}, undelivered.
      hook: Asks the heroes to come down to the sunken kingdom and help talk its ruler out of the war.
      tasks: [Winning a point of precedence, Living on reception food, Singing a forgotten anthem]
      traits: [poor, lettered]
    treaty-hostage:
      text: royal hostage who guarantees the peace
      age: young-adult
      dress: Wears the fashions of the host court, with one much-darned sock from home.
      quote: Do let's all keep calm. I'm the one who gets beheaded.
      secret: Knows from a coded letter that the family means to invade anyway. Will be beheaded as a result, and wrote back that it is quite all right.
      hook: Has decided to live after all. Asks the heroes to carry peace terms, drafted without anyone's permission, to {town} before {deadline}.
      tags: [harm-to-children]
      tasks: [Soothing an angry monarch, Hiding news in a birthday letter, Losing gracefully at chess]
      traits: [lettered, gentle, lowly]
    goblin-speaker:
      text: only child in town who speaks Goblin
      age: kid
      dress: Wears a herald's tabard that reaches the ground, and a friendship bracelet made of teeth.
      quote: The chief says hello. There was more, but I'm not allowed those words.
      secret: Has slipped a weekly cartload of honey cakes into the town's treaty with the goblins. Each side believes that the other insisted.
      hook: Confesses in a whisper, and asks if the heroes can bake. The cakes have stopped coming, and both sides are calling it an act of war.
      tasks: [Swearing in three goblin dialects, Getting enemies to play a game, Swapping things]
      traits: [sociable, deceitful]
  10C:
    tomb-sentry:
      text: sentry at the sleeping king's tomb
      age: adult+
      dress: Wears full armour with felt between the plates, and sheepskin over the boots.
      quote: Halt. Quietly. Halt more quietly than that.
      secret: Lost patience one night and shouted. The king woke three centuries early, asked the way to {town} and left.
      hook: Must open the tomb for its yearly viewing by {deadline}. Needs one hero to lie on a slab in a false beard while the rest fetch the king.
      tasks: [Fighting without a sound, Stifling another person's sneeze, Dusting a sword]
      traits: [quiet]
    tax-bodyguard:
      text: bodyguard to a much-hated tax collector
      age: adult
      dress: Wears a quilted coat with fourteen neat patches, each embroidered with the date.
      quote: I agree with every word. Take one more step and I'll break your arm.
      secret: Is paid a bonus for every attack foiled, and has been hiring clumsy assassins to earn it. The latest has turned out to be an expert.
      hook: Offers the heroes {sum} to find that assassin at {place} and cancel the order.
      tags: [murder]
      tasks: [Catching a crossbow bolt on a tray, Spotting the one who isn't cheering, Ducking rotten eggs]
      traits: [strong, crooked, deceitful, bold]
    plague-gate:
      text: warden of the plague gate
      age: adult+
      dress: Wears a waxed coat that reeks of vinegar, and takes all payments with tongs.
      quote: Forty days. Yes, I'm sure you feel fine. They all felt fine.
      secret: Takes bribes from the sealed quarter to keep its gate shut. The people inside have been healthy for years, and are happier without rent or taxes.
      hook: Unlocks the gate and asks the heroes to take a warning in, because {official} has ordered the quarter burned before {deadline}.
      tags: [disease, fire]
      tasks: [Holding a gate against a crowd, Spotting a fever at ten paces, Fumigating letters]
      traits: [crooked, deceitful]
    library-guard:
      text: night guard of the chained library
      age: adult+
      dress: Wears falconer's gauntlets covered in paper cuts, and carries a net.
      quote: The chains aren't there to stop you taking the books.
      secret: Kicked an insolent grimoire in a temper, and it snapped its chain and flew off. A cookery book is sitting in its place.
      hook: Hands the heroes a net and tells them to approach from the spine. The grimoire is roosting near {place}, and casting spells at passers-by.
      tasks: [Wrestling a folio shut, Hearing a page turn three floors up, Shushing]
      traits: [bold, strong]
    pass-beacon:
      text: last watcher at the mountain beacon
      age: adult+
      dress: Wears a uniform mended so often with goatskin that only the buttons are army issue.
      quote: Nineteen years, nothing to report. You'll be going in the book.
      secret: Burned the beacon wood to survive last winter, and has stacked painted stones in its place.
      hook: Has just seen an army's campfires beyond the pass. Needs the heroes to haul an abandoned barn up to the beacon, plank by plank, before dawn.
      tasks: [Counting riders at ten miles, Starting a rockslide, Playing draughts alone]
      traits: [solitary, shut-in, cut-off]
    watch-recruit:
      text: newest recruit of the night watch
      age: young-adult
      dress: Wears a helmet padded out with a sock, and a badge polished twice daily.
      quote: Stop in the name of the law! I mean it! Don't you dare laugh!
      secret: Flattened a masked prowler while on patrol, and found the watch captain under the mask. Has locked the captain in the coal cellar.
      hook: Asks the heroes to prove the captain a burglar before anyone needs coal. The whole watch is already out searching.
      tags: [confinement]
      tasks: [Running down a thief, Quoting the regulations, Ringing a handbell]
      traits: [lawful, bold, strong, lowly, loud]
    orchard-guard:
      text: guard of the abbey's one golden pear tree
      age: kid
      dress: Wears a colander tied under the chin, and shoulders a hoe like a halberd.
      quote: What's the password? No. No. It's a kind of animal.
      secret: Threw a tantrum and then a stone, and knocked down the only pear. It is tied back on with thread, and going brown.
      hook: Begs the heroes to fetch another golden pear from {town} by {deadline}, when the abbot means to cure {official} with it.
      tasks: [Raising the whole abbey with one scream, Biting ankles, Marching up and down]
      traits: [loud, bold]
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
      traits: [bold, rich, loud, mighty]
    exiled-pretender:
      text: exiled claimant holding court above a fishmonger's
      age: adult+
      dress: Wears a brushed and rebrushed velvet coat, and a coronet with a pawn ticket still attached.
      quote: You may kneel. Not there, that's where it drips.
      secret: Has found a midwife's letter that disproves the claim to the throne, and cannot bear to tell the six old servants who share the exile.
      hook: Appoints the heroes generals, with private orders to get nobody killed. The servants have saved {sum} and hired an army to invade.
      tasks: [Inspiring hopeless loyalty, Reciting the line of succession, Facing down a landlord]
      traits: [poor, vain]
    wreck-lord:
      text: self-crowned ruler of the wreckers' coast
      age: adult
      dress: Wears three drowned captains' coats, and a crown bent out of a ship's lantern.
      quote: Whatever the sea puts on this beach is mine. You look a bit wet to me.
      secret: Took power while the adored old chief was away at sea, and has learned which ship is bringing the chief home.
      hook: Has had false lights set to wreck that ship tonight. Paces, swears, and at last pays the heroes to put them out and take the blame.
      tags: [drowning, murder]
      tasks: [Steering through a reef in a gale, Cowing a mutiny, Sharing out cargo]
      traits: [bold, crooked, cruel, mighty]
    spare-heir:
      text: royal spare, given a small island to govern
      age: adult+
      dress: Wears an admiral's uniform of personal design, with a medal for designing it.
      quote: I have outlawed sighing. I know perfectly well what it means.
      secret: Issues harsh decrees only to provoke a visit from Mother, the queen, who has not written in years. The latest doubles the bread tax.
      hook: Expects the islanders to revolt by {deadline}. Orders the heroes to carry the news to the queen, and to note carefully whether she looks worried.
      tasks: [Commanding a two-boat navy, Dictating proclamations, Watching for the post]
      traits: [vain, rich, mighty]
    thunder-child:
      text: thunder god's unacknowledged child, ruling one valley
      age: adult+
      figure: Huge and black-browed, with crackling hair and a voice that rattles the shutters.
      dress: Wears a copper circlet, with a chain trailing from it to the ground for safety.
      quote: I am perfectly calm. That is ordinary hail.
      secret: Has no say over the storms at all, and throws a tantrum whenever the clouds gather so as to seem responsible.
      hook: Has promised the farmers rain by {deadline}. Sends the heroes to the thunder god with a letter that begins "You won't remember me".
      tasks: [Surviving lightning, Reading clouds on the sly, Making an entrance]
      traits: [loud, striking, strong, deceitful, mighty]
    first-campaign:
      text: crown heir on a first campaign
      age: young-adult
      dress: Wears gilded armour with one dent, made privately with a hammer.
      quote: I didn't ask for advice. But if I had, what would it have been?
      secret: Read the map upside down and is besieging an ally's castle. Realised on the third day.
      hook: Offers knighthoods to the heroes if they can get inside and persuade the defenders to surrender for just one afternoon.
      tasks: [Rallying frightened soldiers, Jumping a horse over anything, Glaring at maps]
      traits: [vain, bold, rich, careless, mighty]
    child-duke:
      text: small and furious ruler of a duchy
      age: kid
      dress: Wears a coronet with a chinstrap, and drags a stuffed rabbit that holds the rank of marshal.
      quote: Off with their heads! What do you mean, it doesn't go back on?
      secret: Banished a beloved nurse for insisting on a bath, and has not slept properly since. Believes that rulers cannot take things back.
      hook: Orders the heroes to capture the nurse in {town}, unharmed, along with the bedtime book about the bear.
      tasks: [Screaming until obeyed, Stamping things with the seal, Riding a fat pony]
      traits: [rich, loud, bold, mighty]
  QC:
    crossroads-host:
      text: keeper of the last inn before the wastes
      age: adult+
      dress: Wears a leather apron, and a necklace of keys to rooms whose guests said they would be back.
      quote: Heading north? Lovely. It's payment in advance for north.
      secret: Cannot step past the inn sign until somebody else willingly takes the keys. Was tricked into taking them thirty years ago.
      hook: Asks one hero to mind the bar and hold the keys for five minutes. Has a bag packed behind the door.
      tags: [confinement]
      tasks: [Guessing who will come back alive, Keeping travellers one more night, Airing beds]
      traits: [shut-in, deceitful]
    rebel-tapster:
      text: tapster at the town's most argumentative tavern
      age: adult+
      dress: Wears a drying cloth over one shoulder, and an apron stuffed with pamphlets that customers have left behind.
      quote: Terrible, the price of bread. Somebody ought to do something. Same again?
      secret: Has started three uprisings just by choosing who shares a table, and watched each from the window. The seating plan for a fourth is {hidden}.
      hook: Says that the house is full, and seats the heroes with a sacked gaoler, a gunpowder maker and {person}.
      tasks: [Introducing the wrong people, Spotting informers by what they drink, Rolling barrels]
      traits: [shrewd, sociable]
    sorrow-brewer:
      text: brewer who takes payment in sorrows
      age: adult+
      dress: Wears a sticky smock, and a tiny funnel on a chain for collecting tears.
      quote: Tell it into the jug, love. You'll not miss it in the morning.
      secret: Has let the town's griefs ferment in one great cask for twenty years, and its hoops are starting to give.
      hook: Needs the sobbing cask carted to the sea by {deadline}, over smooth roads, by people with nothing much on their minds.
      tasks: [Brewing forgetfulness, Listening until dawn, Mending a cask]
      traits: [gentle, sociable]
    royal-cupbearer:
      text: royal cupbearer who hears everything
      age: adult+
      dress: Wears wine-coloured silk, for practical reasons, and a silver tasting cup on a ribbon.
      quote: A bold red, with plum, oak and just a little hemlock. I'd have the white.
      secret: Has grown immune to poison from years of tasting, and so declared a deadly cup safe. The monarch is dying, and blames a cold.
      hook: Dares not leave the royal bedside. Slips the heroes the dregs and a royal ring, and begs them to find the antidote by {deadline}.
      tags: [murder]
      tasks: [Naming a poison from one sip, Planting an idea, Pouring from a height]
      traits: [shut-in, lowly]
    monster-bar:
      text: publican of a cellar bar for monsters
      age: adult+
      dress: Wears a chain-mail apron, with a row of corkscrews and one wooden stake.
      quote: Nobody gets slain in here and nobody gets eaten. That goes for both of you.
      secret: Knows that an ogre wanted for murder spent the whole of that night in the bar, crying. The real killer is a human who drinks at the corner table.
      hook: Has sworn never to repeat what customers say. Offers the heroes a job collecting glasses, starting with the corner table.
      tags: [murder]
      tasks: [Refusing an ogre another drink, Mixing drinks that smoke, Mopping up slime]
      traits: [bold, sociable, truthful]
    pot-carrier:
      text: innkeeper's heir who has never left the yard
      age: young-adult
      dress: Wears a pot-washer's apron over brand-new walking boots.
      quote: Tell me the bit about the sea again. Does it really go all the way along?
      secret: Has pieced together the route to a lost city from ten years of travellers' mumbling, and drawn it on the underside of table six.
      hook: Offers the heroes a share in the lost city to get table six back from {person}, who has just bought it for firewood.
      tasks: [Following four conversations at once, Collecting empties through a brawl, Ducking a thrown stool]
      traits: [shut-in, busy]
    cordial-stall:
      text: seller of nettle cordial outside the courthouse
      age: kid
      dress: Wears a dishcloth over one shoulder like a real innkeeper, and wipes a plank with it constantly.
      quote: Long day? You look like you need the big cup.
      secret: Heard {official} confess to framing a prisoner for forgery, over four cups of cordial. Remembers every word.
      hook: Is not allowed to cross the road. Offers free cordial for life if the heroes will take the news to the prisoner, in the gaol opposite.
      tasks: [Getting grown-ups to talk, Nodding wisely, Picking nettles unstung]
      traits: [sociable, shrewd]
  KC:
    land-bound:
      text: old monarch whose health is the land's
      age: adult+
      figure: Bent as a hawthorn, with a face furrowed like ploughland.
      dress: Wears a crown of living wheat, and a great many shawls knitted by anxious farmers.
      quote: Shut that door. The last time I caught a chill, it snowed until June.
      secret: Has hidden an unhealed arrow wound since the battle that killed the heir. A matching crack is opening in the ground near {town}.
      hook: Sends the heroes down the crack to find the huge arrowhead lodged at the bottom, and pull it out gently.
      tags: [bereavement]
      tasks: [Feeling an army cross the border, Settling a succession, Blessing lambs]
      traits: [frail, striking, rich, mighty]
    beggar-monarch:
      text: crowned head of the city's beggars
      age: adult+
      dress: Wears a robe of a thousand patches, one from each subject, and a crown cut from a pie dish.
      quote: Nobody in my kingdom eats until everybody does. Ask your king if he can say that.
      secret: Was once the real monarch, and walked out after nine subjects froze at the palace gate. The true signet is {hidden}.
      hook: Asks the heroes for an escort into the throne room, signet in hand, to stop the streets being cleared of beggars.
      tasks: [Posting a lookout on every corner by noon, Dividing one loaf among twenty, Finding a warm wall]
      traits: [poor, gentle, loved, bold, mighty]
    thorn-sovereign:
      text: faery sovereign of one shrinking wood
      age: adult+
      figure: Tall and twig-thin, with birch-bark skin and eyes the yellow of late leaves.
      dress: Wears a mantle of moths, which rise when the news is bad and slowly settle again.
      quote: I ruled from sea to sea. Now it is from that stile to the pig farm. You will still bow.
      secret: Sold the forest an acre at a time to buy more years for one mortal friend, who died anyway. The deeds are held by {person}.
      hook: Asks the heroes to find a new home for four hundred tiny subjects, and will pay one rather small wish each. The last oak is marked for felling.
      tags: [bereavement]
      tasks: [Making a night last a year, Commanding foxes, Taking offence]
      traits: [vain, striking, grave, mighty, frail]
    year-monarch:
      text: cobbler made monarch for a year by lot
      age: adult+
      dress: Wears the royal purple over a cobbler's apron, and looks at everybody's feet.
      quote: I can't do much about the war, but I can do something about that heel.
      secret: Has learned that each year's monarch is fed to a great worm under the barley. Stays on, because otherwise it would eat the village.
      hook: Reigns only until {deadline}. Offers the heroes the entire treasury to be waiting in the barley, armed.
      tags: [murder]
      tasks: [Giving plain and sensible orders, Judging character by shoes, Keeping a big crown on]
      traits: [humble, bold, gentle, mighty]
    wagon-chief:
      text: monarch of a people with no land left
      age: adult+
      dress: Wears a dusty riding coat, and carries the key to a burned city and a bag of its soil.
      quote: I have four thousand people and eight days of flour. Be brief or be useful.
      secret: Invented a promised valley to get everyone through the first winter, and forged the ancient map that shows it.
      hook: Begs the heroes to ride ahead and find any valley at all. The wagons will reach the spot on the map by {deadline}.
      tasks: [Keeping a nation walking, Knowing every subject by name, Changing a wheel]
      traits: [roaming, bold, deceitful, sociable, mighty]
    reluctant-crown:
      text: swineherd crowned for drawing the sword of destiny
      age: young-adult
      dress: Wears coronation robes tucked into farm boots, and uses the sword of destiny as a walking stick.
      quote: Barons are easy. You just make sure the big ones don't get to the trough first.
      secret: Is not the true monarch. Saw an old pedlar draw the sword first, look at it sadly and push it back in.
      hook: Sees war coming, and wants the people to have their rightful ruler. Sends the heroes after the pedlar, last seen in {town}.
      tasks: [Herding nobles, Spotting who is going hungry, Calling pigs]
      traits: [humble, striking, mighty]
    cat-monarch:
      text: child whom the town's cats have crowned
      age: kid
      dress: Wears a blanket for a robe, thick with fur of every colour, and a fishbone circlet.
      quote: They don't do what I say. Being in charge is mostly opening doors.
      secret: Has signed away every bit of cream in town to end a war with the rats, and has been stealing it nightly to keep the peace.
      hook: Sends forty cats to stare at the heroes until they agree to pick a lock. {person} has padlocked the dairy, and the rats are massing.
      tags: [rats]
      tasks: [Summoning every cat in earshot, Walking along walls, Accepting dead birds graciously]
      traits: [crooked]
  BJ:
    barrow-warden:
      text: barrow wight who would like some peace
      age: adult+
      figure: Long, brown and withered, with two tired blue lights for eyes.
      dress: Wears green bronze armour with roots growing through it, and a shroud wrapped like a dressing gown.
      quote: You are the third lot of adventurers this month. Did nobody read the sign?
      secret: Lost the barrow's famous treasure to robbers centuries ago. Now guards only a small daughter's grave, and {keepsake}.
      hook: Offers directions to a rival's tomb if the heroes will stop a pedlar at {place} from selling maps of the barrow.
      tags: [undead, bereavement]
      tasks: [Putting out every torch at once, Fighting in the ancient style, Lying still]
      traits: [solitary, shut-in, grave, unliving, cut-off]
    vampire-recluse:
      text: vampire who keeps the lighthouse
      age: adult+
      figure: Gaunt and white as a gull, and speaks carefully round two long teeth.
      dress: Wears a silk-lined cloak over a fisherman's jersey, and smoked spectacles for tending the lamp.
      quote: It's night work and nobody visits. Until now it was perfect.
      secret: Lives on a thimble of blood from each villager, freely given in return for the light. Nearly bit one of them last month, and has fasted ever since.
      hook: Asks to be chained in the cellar until {deadline}. Needs the heroes to tend the lamp, and to ignore all pleading from below.
      tags: [undead, confinement]
      tasks: [Seeing a sail in pitch darkness, Climbing down a wall head first, Dressing without a mirror]
      traits: [solitary, shut-in, unliving, cut-off]
    drowned-pilot:
      text: drowned pilot who still meets every ship
      age: adult+
      figure: Swollen and sea-green, with barnacles along the jaw and a gurgle in every word.
      dress: Wears oilskins that never stop dripping, with a small crab in the breast pocket.
      quote: I know where every rock is. Especially the one I'm buried under.
      secret: Was pushed overboard by {person}. Raises a squall whenever the memory returns, and has sunk two innocent ships.
      hook: Cannot go above the high-water mark. Asks the heroes to bring the murderer down to the beach, just to talk.
      tags: [undead, drowning, murder]
      tasks: [Threading a reef blind, Walking the harbour floor, Finding lost anchors]
      traits: [afloat, striking, unliving]
    dead-anchorite:
      text: hermit who is never seen to eat
      age: adult+
      figure: Very thin and very still, with a voice like a page being turned.
      dress: Wears a deep hood and mittens, and smells overpoweringly of lavender.
      quote: No, thank you. I'm fasting.
      secret: Died at prayer six winters ago and met soul-eating hounds on the other side. Fled back, and has been holding a door shut against them ever since.
      hook: Is getting too brittle for the work. Asks the heroes to lean on the door for one night, and to ignore the scratching.
      tags: [undead]
      tasks: [Keeping an endless vigil, Hearing the dead approach, Remembering to blink]
      traits: [solitary, shut-in, frail, believing, unliving]
    bone-steward:
      text: skeleton steward of the city catacombs
      age: adult+
      figure: A well-dusted skeleton, whose jaw clicks politely on the consonants.
      dress: Wears immaculate livery, taken in a very long way.
      quote: We are rather full, but I could put you in with a bishop. How soon were you thinking?
      secret: Lets the empty tombs to living families with nowhere else to go. The dead have written to {official} about the cooking smells.
      hook: Expects an inspection before {deadline}. Asks the heroes to help forty lodgers, some of them toddlers, pass for dead for an hour.
      tags: [undead]
      tasks: [Appearing silently at an elbow, Ejecting tomb robbers, Dusting skulls]
      traits: [careful, gentle, striking, unliving]
    risen-squire:
      text: fallen squire with one message left to deliver
      age: young-adult
      figure: Gangling and bloodless, with a young face and a voice worn to a whisper.
      dress: Wears the colours of a forgotten army, and a dispatch satchel with an arrow through it.
      quote: I'm fine. It only went through a bit of me. Is this the way to the front?
      secret: Carries an order to retreat, now eighty years late. Keeps taking wrong turnings rather than face the company that died waiting for it.
      hook: Asks the heroes to help deliver the order at last. The company's ghosts still hold the road to {town} against all comers.
      tags: [undead, harm-to-children]
      tasks: [Running all night without breathing, Slipping through enemy lines, Buckling armour]
      traits: [roaming, quiet, unliving]
    hiding-ghost:
      text: ghost still winning a game of hide-and-seek
      age: kid
      figure: Small, gap-toothed and faint enough to show the wallpaper behind.
      dress: Wears party clothes from a hundred years ago, and smells of cedar and mothballs.
      quote: Shh. You haven't seen me. They're going to give up any minute.
      secret: Knows deep down that the game is over. The seeker is still alive, aged a hundred and six, and has never stopped opening cupboards.
      hook: Is ready to be found, but hid in a chest that has since been sold to {person}. Asks the heroes to bring the old seeker to it.
      tags: [undead, harm-to-children, confinement, bereavement]
      tasks: [Hiding inside walls, Slamming every door at once, Counting to a hundred]
      traits: [quiet, solitary, unliving, shut-in]
