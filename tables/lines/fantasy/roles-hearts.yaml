genre: fantasy
role:
  AH:
    royal-favourite:
      text: court favourite under three monarchs running
      age: adult+
      tags: [romance]
      dress: Wears a quilted bed-gown to all occasions, fastened with the Order of the Swan.
      quote: They all think it's something I do in bed. Mostly I ask how the day went.
      secret: Was told the way into the treasury by a sleepless monarch, and has the directions embroidered round the hem of a pillowcase.
      hook: A new maid has sent the pillowcase to the public wash-house. Offers {sum} to have it back before anyone there reads the hem.
      tasks: [Coaxing a monarch out of a war, Remembering what everyone likes, Breakfasting in bed tidily]
    letter-writer:
      text: writer of other people's love letters
      age: adult+
      tags: [romance]
      dress: Carries a folding desk on a neck strap, and smells of six kinds of scented wax.
      quote: Longing is a penny a page. If you want it to rhyme, I'll need to see the person.
      secret: Writes both sides of the courtship between {official} and {person}, neither of whom can spell. The drafts are {hidden}.
      hook: The couple are to meet at last, at {place}. Needs two heroes behind the curtains to whisper them their lines.
      tasks: [Mending an engagement in one page, Writing in a lovesick scrawl, Faking a tearstain]
    hill-returner:
      text: cast-off sweetheart of the Elf Queen
      age: adult+
      tags: [romance]
      dress: Wears a threadbare cloak of woven moonlight, patched with ordinary wool.
      quote: You're all very nice-looking, I'm sure. It's only that I've seen better, by starlight, for seven years.
      secret: Left the fairy hill with the Elf Queen's heart, the real one, in a walnut shell. She has been growing crueller ever since.
      hook: Frost is spreading from the hill in high summer. Begs the heroes for an escort there, to return the heart and apologise.
      tasks: [Declining a fairy gift politely, Dancing until sunrise, Telling glamour from good looks]
    bath-keeper:
      text: host of the Rosewater Baths
      age: adult+
      tags: [romance]
      dress: Goes about in a damp linen wrap and high wooden clogs, oil flasks clinking at the belt.
      quote: Armour on the hook, grudges in the basket. Oh, you poor lovely thing, look at those shoulders.
      secret: Lends the back pool to the commanders of two warring armies, who are in love. The truce lasts as long as the arrangement does.
      hook: "{group} have booked the whole bathhouse for the lovers' usual night. Asks the heroes to keep them out of the back pool, by any polite means."
      tasks: [Kneading a confession out of someone, Blending a scent for one person, Crossing wet marble]
    elopement-coach:
      text: driver of the midnight elopement coach
      age: adult+
      tags: [romance]
      dress: Wears a caped greatcoat, stuck with a ribbon from every wedding and mended at two arrow holes.
      quote: One bag each, and no crying until we're over the bridge. Then we'll all have a good cry.
      secret: Fell for a passenger last spring and took the wrong road on purpose. The passenger's betrothed is still waiting at a chapel in {town}.
      hook: Offers free passage to anyone who will ride along and deliver an apology. The jilted party has hired a dozen crossbowmen.
      tasks: [Outrunning a furious family, Setting a ladder silently, Witnessing a wedding]
    shield-friend:
      text: stablehand sworn to a disgraced squire
      age: young-adult
      dress: Wears a livery that everyone else has burned, with half a cut penny on a string.
      quote: We spat and shook on it. I don't see what the evidence has to do with anything.
      secret: Is hiding the squire, who is accused of stealing {valuable}, up in the hayloft. Has gone short for a month to feed two.
      hook: The hayloft will be emptied by {deadline}. Offers a year's unpaid grooming if the heroes find the real thief first.
      tasks: [Talking a friend out of despair, Calming a warhorse, Carrying dinner up a sleeve]
    troll-friend:
      text: best friend of the bridge troll
      age: kid
      dress: Wears a huge knitted mitten as a coat, with holes cut for the arms.
      quote: He's not roaring at you. That's just how he says his name.
      secret: Feeds the troll on turnips stolen from {person}, so that he won't have to eat travellers. The field is nearly bare.
      hook: "{official} has put {sum} on the troll's head. Offers the heroes {keepsake} to come and meet him first."
      tasks: [Soothing a troll's temper, Making friends with anything, Climbing under bridges]
  2H:
    dragon-slayer:
      text: one-time dragonslayer, now minding geese
      age: adult+
      dress: Wears a priceless dragonhide coat, tied shut with twine and streaked with goose dirt.
      quote: Oh, a quest. How lovely. Shut the gate on your way to being killed.
      secret: Killed the dragon before noticing its egg. Has kept the egg warm under the geese ever since, checking it every hour of the night.
      hook: Something in the goose shed has started tapping. Asks, very offhandedly, whether the heroes are going anywhere near the mountains with a cart.
      tasks: [Finding the gap in any armour, Puncturing a brave speech, Napping against a gate]
    spent-mage:
      text: former archmage who lights the street lamps
      age: adult+
      dress: Wears a star-spangled robe cut down to a work smock, and carries a great staff with a wick on it.
      quote: I once moved the moon. People complained about the tides.
      secret: Claims to have no magic left, but spends every drop holding up the cliff above the town, and has not slept deeply in years.
      hook: Has caught a cold, and each sneeze brings down boulders. Tells the heroes they have until {deadline} to get the upper streets cleared.
      tasks: [Faulting a spell at a glance, Reducing an apprentice to tears, Trimming wicks]
    old-rebel:
      text: leader of the rebellion before last
      age: adult+
      dress: Uses a famous banner as a scarf, with only the OR of LIBERTY OR DEATH still showing.
      quote: We won, you know. Look around. This is what it looks like.
      secret: Still oils two hundred pikes every week in a cellar near {place}, for an old comrade who promised to send word.
      hook: Word has come at last, in the right cipher and the wrong handwriting. Can't be bothered to go, but will pay the heroes to see who sent it.
      tasks: [Picking out the informer, Heckling a public speaker, Making one drink last]
    tired-oracle:
      text: oracle who has stopped bothering
      age: adult+
      dress: Wears the sacred veil pushed up like a nightcap, and slippers trodden flat at the heel.
      quote: No, you won't. Yes, it will. Mind the step. Well, I did say.
      secret: Misses the god badly. It fell silent in mid-sentence six years ago, and every prophecy since has been a gloomy guess.
      hook: A pedlar from {town} has brought a jar that repeats the rest of the god's sentence. Wants the heroes to find where it was filled.
      tasks: [Guessing how a plan will fail, Answering before being asked, Lounging on a tripod]
    tourney-wreck:
      text: unhorsed champion who rakes the tiltyard
      age: adult+
      dress: Wears a padded jack with the patrons' badges unpicked, and keeps lunch in a silver prize cup.
      quote: Lovely lance work. Ride like that tomorrow and you'll have no teeth left.
      secret: Threw the last joust because {official} threatened the horse, and still spends every wage on the old beast's oats.
      hook: The same threat has been made to this year's young favourite. Grudgingly offers to train any hero who will ride in the favourite's armour.
      tags: [animal-harm]
      tasks: [Calling a joust before the charge, Knocking a dent out of a helmet, Looking busy with a rake]
    former-chosen:
      text: Chosen One until the priests checked again
      age: young-adult
      dress: Wears outgrown cloth of gold, dyed black at home with patchy results.
      quote: Turns out it was a different birthmark. No, it's fine. I've got loads of free time now.
      secret: Can still draw the holy sword from its anvil, and does so most nights. The priests were paid {sum} to prefer someone richer.
      hook: The new Chosen One, a sweet-natured duffer, rides against the dark before {deadline}. Follows the heroes about, muttering that somebody ought to save the poor fool.
      tasks: [Reciting the dark lord's weaknesses, Ruining a ceremony with one sigh, Sleeping past noon]
    retired-prodigy:
      text: harp prodigy, retired
      age: kid
      dress: Wears a velvet concert suit with the knees out, and mittens in all weathers.
      quote: I played for the emperor when I was five. He had egg on his chin.
      secret: Is faking the stiff fingers that ended the tours, and creeps out at night to play for a sick carthorse.
      hook: A famous surgeon is coming from {town} to cure the fingers, with knives. Asks the heroes to explain things to the family.
      tags: [harm-to-children]
      tasks: [Sight-reading a masterpiece while yawning, Wincing at flat notes, Getting out of things]
  3H:
    temple-examiner:
      text: examiner of miracles for the High Temple
      age: adult+
      dress: Wears grey vestments with a measuring cord for a belt, and carries a spoon for tasting statues' tears.
      quote: So you were dead, and then you felt better. Let's go back to what you had for lunch.
      secret: Has exposed two hundred false miracles and hushed up one real one, because it was worked by the wrong god.
      hook: The same miracle has happened again at {place}, before a crowd. Wants the heroes to prove it a trick, or else break the news to the Temple.
      tasks: [Breaking a well-rehearsed witness, Finding the hidden pipe, Sitting through hymns]
    corpse-coroner:
      text: coroner licensed to question the dead
      age: adult+
      tags: [undead, murder]
      dress: Wears a waxed black apron, with a small bellows on a chain for giving corpses breath.
      quote: The dead lie as much as anybody. They just blink less. Sit down.
      secret: Asked a murdered clerk who did it, heard the name of {official}, and wrote down "inaudible". The corpse has one answer left in it.
      hook: The clerk is to be cremated before {deadline}. Needs the body carried into open court, and the doors held for one question.
      tasks: [Cornering a corpse in three questions, Dating a bruise, Eating lunch anywhere]
    gate-questioner:
      text: asker of questions at the Pilgrim Gate
      age: adult+
      dress: Wears a brass sphinx on a chain of office, and chalk-dusty gloves for marking those who pass.
      quote: Name? Business? And what were you hoping I wouldn't ask?
      secret: Has admitted {person} to the city three times this month, and has no record of that person ever leaving.
      hook: Holds the heroes' papers, and will stamp them once they have visited that person's house and counted the copies sitting down to supper.
      tasks: [Catching a shapeshifter in small talk, Placing an accent, Keeping a queue nervous]
    dungeon-questioner:
      text: crown torturer who has never needed the tools
      age: adult+
      tags: [torture]
      dress: Wears a spotless leather apron, with knitting in the pocket meant for pincers.
      quote: I'll just lay these out while we chat. No, I don't know what that one does either.
      secret: Faints at the sight of blood. The famous screams are supplied by {person}, who sits in the next cell and is paid by the hour.
      hook: "{official} means to watch the next session in person. Begs the heroes to find out what the prisoner knows by {deadline}, so that nobody need be hurt."
      tasks: [Getting a confession by waiting, Unrolling a toolbag slowly, Turning a sock heel]
    witch-finder:
      text: witchfinder with a name for fairness
      age: adult+
      dress: Wears a tall hat gone soft with rain, and a bandolier of silver pins.
      quote: Your cow died, and you dislike your neighbour. Take me slowly from the one to the other.
      secret: Tried all the official tests in private, and came out a witch every time. Has since been writing to the convicted, asking what to expect.
      hook: A keen young colleague arrives before {deadline} to test the whole village. Asks the heroes to help rig the scales so that everyone passes.
      tasks: [Tracing an accusation to its grudge, Silencing a mob with a question, Weighing people]
    dormitory-prefect:
      text: novice in charge of the dormitory inspections
      age: young-adult
      dress: Wears a sharply pressed habit, a home-made badge and felt soles for arriving quietly.
      quote: Your friend has already told me everything. I only want to hear whether you tell it the same way.
      secret: Confiscated a forbidden book, read it to prepare the charges, and cannot find the mistake in it. It is {hidden}.
      hook: The book's author is living at {place} under guard. Has a list of forty questions, and needs the heroes to arrange an hour alone.
      tasks: [Finding out who started it, Searching a mattress, Quoting the Rule]
    why-child:
      text: judge's page who keeps asking why
      age: kid
      dress: Trails a cut-down court gown, with a slate hung from the belt for answers.
      quote: But why? But before you said Tuesday. But why did you say Tuesday?
      secret: Asked why the judge wears the hanged highwayman's boots, and was given a whole cake. Has begun to suspect that the cake was a bribe.
      hook: Is suddenly being sent away to school in {town}. Asks the heroes why, and why the coachman has packed a spade.
      tags: [harm-to-children, murder]
      tasks: [Wearing down a grown liar, Remembering who said what, Listening under tables]
  4H:
    relic-seller:
      text: seller of saints' bones, life stories included
      age: adult+
      dress: Rattles in a coat lined with tiny labelled pockets, and smells faintly of boiled mutton.
      quote: That's the saint's skull as a child. The grown-up one costs more, naturally.
      secret: Invented Saint Ombry to shift a crate of sheep knuckles. The knuckles have started curing people.
      hook: A barefoot stranger answering to Ombry is walking here from {town}, asking for the bones back. Wants the heroes to go and meet the saint halfway.
      tasks: [Inventing a martyrdom on the spot, Ageing a bone in tea, Weeping reverently]
    armchair-mapper:
      text: mapmaker and author of famous travels
      age: adult+
      dress: Wears a salt-stained sea cloak, and a necklace of kraken teeth that look a good deal like cow horn.
      quote: The dog-headed people? Charming hosts. One mustn't throw sticks, of course.
      secret: Has never left the parish. Copied every voyage from a diary that washed up in a cask, and keeps the last page {hidden}.
      hook: That page is a castaway's plea for rescue, with directions, and is ten years old. Can no longer sleep, and offers the heroes {sum} to go.
      tasks: [Describing a country from its name, Drawing sea monsters, Dodging dates and distances]
    pedigree-herald:
      text: herald who announces the guests at court
      age: adult+
      dress: Wears a tabard so stiff with gold thread that it could do the job alone.
      quote: Is that the whole name? I can't shout that. Have you ever killed anything, or been near a mountain?
      secret: Makes up titles for guests who seem shy. Announced {person} as the Scourge of the North, and the North has heard about it.
      hook: Forty northern warriors have come to fight their Scourge. Begs the heroes to pose as that person's dreaded bodyguard until {deadline}.
      tasks: [Inventing nine generations on the spot, Being heard over trumpets, Banging a staff]
    false-veteran:
      text: sole survivor of every famous battle
      age: adult+
      dress: Clanks with medals from both sides, one of them the lid of a mustard pot.
      quote: The general died in these arms. Twice, poor man. Is anyone finishing that?
      secret: Really was at one battle, as a cook, and saw {official} open the gate to the enemy. Has never dared to tell that one true story.
      hook: Let it slip last night, and has since been shot at. Asks the heroes for protection, with so many embellishments that it sounds like another tall tale.
      tasks: [Dining free for a month, Having a scar for every battle, Limping on either leg]
    monster-warden:
      text: warden of the lake monster
      age: adult+
      dress: Wears thigh boots and an oilskin with a huge bite out of it.
      quote: You've just missed her. She had the calves with her, too.
      secret: Fakes the monster with barrels and a rope, and has grown rich on pilgrims. Last week it surfaced while the rope was at home being mended.
      hook: Offers {sum} to anyone who will row out and fetch the barrels. A real monster has been courting them with presents of fish.
      tasks: [Making a crowd see something, Carving giant footprints, Pointing at ripples]
    lost-heir:
      text: scullion and self-declared lost heir
      age: young-adult
      dress: Wears a sacking apron like a robe of state, with a curtain ring for a signet.
      quote: I was left here by an eagle. Mum gets upset if you bring it up.
      secret: Paints on the royal birthmark each morning with beetroot, and has borrowed {sum} against the coronation.
      hook: Two grave knights have come from {town}, knelt, and said the ship leaves tomorrow. Asks the heroes along, having noticed that the cabin bolts from outside.
      tasks: [Keeping six life stories straight, Promising dukedoms, Scouring pots regally]
    wolf-crier:
      text: shepherd child who has cried wolf nine times
      age: kid
      dress: Wears a fleece waistcoat, and a warning horn that someone has plugged with wax.
      quote: It was as big as a barn and it had a hat on. All right, a shed.
      secret: Cries wolf because it is lonely on the hill, and whoever comes running usually brings {food}.
      hook: Has seen an army camped in the high pasture, and been sent to bed for saying so. Drops an enemy helmet out of the window at the heroes' feet.
      tasks: [Emptying a village with one shout, Adding convincing details, Counting sheep]
  5H:
    funeral-clown:
      text: funeral clown, hired to imitate the deceased
      age: adult+
      tags: [bereavement, murder]
      dress: Wears black motley with the bells muffled, and a dead stranger's favourite hat.
      quote: Could you walk up and down for me? I like to learn a walk well before the funeral.
      secret: Has been paid in advance to study {official}, who is in excellent health. The order, with the funeral date, is {hidden}.
      hook: The date is nearly here. Never saw the client's face but can copy the walk, and asks the heroes to find who walks that way.
      tasks: [Making a widow laugh, Copying a walk, Falling into graves safely]
    bull-clown:
      text: barrel clown at the minotaur fights
      age: adult+
      dress: Wears a much-gored barrel on braces, painted with a target.
      quote: I'm not brave. I just keep dropping my pie in front of the minotaur.
      secret: Rehearses every bout with the minotaur, who is a gentle soul and does the choreography. The two split the takings.
      hook: The owners have bought a wild minotaur for the next show and sold the old one to {group}. Wants the heroes' help swapping them back.
      tasks: [Drawing off a charging beast, Rolling uphill in a barrel, Losing trousers on cue]
    backwards-monk:
      text: holy fool of the Backwards Order
      age: adult+
      dress: Wears a habit back to front, with sandals on the hands in wet weather.
      quote: Goodbye! What a horrible surprise. Do stay outside and have nothing to eat.
      secret: Is vowed to say the opposite of the truth, and so has sworn in court that {person} is guilty. The visiting judge wrote it down as spoken.
      hook: Runs up to the heroes in tears, insisting that all is well, that nobody will hang by {deadline}, and that there is no hurry.
      tasks: [Shaming a bishop with a turnip, Running backwards downstairs, Praying upside down]
    horse-half:
      text: back half of a famous stage horse
      age: adult+
      dress: Wears dappled canvas legs held up by braces, and carries the tail over one arm.
      quote: I've played every palace on the continent. I'm told they're lovely, if you can see out.
      secret: Has not seen the front half out of costume since a show in {town}. Whoever is in there now never eats, and is very good.
      hook: The act is booked to perform within a lance's length of {official}. Has found a crossbow hidden in the costume, and asks the heroes to stop the show.
      tags: [murder]
      tasks: [Dancing blind and bent double, Knowing people by their shoes, Kicking on cue]
    misrule-mayor:
      text: Mayor of Misrule, never formally deposed
      age: adult+
      dress: Wears a colander crown and a chain of office made of sausages, renewed weekly.
      quote: Stairs are illegal until noon. I don't make the rules. Well, I do.
      secret: Holds real power, because a clerk left the end date off the feast-day charter. The charter is {hidden}, and {official} knows.
      hook: Can pardon an innocent prisoner with one signature, if it is done at the town hall and astride a pig. Needs a bodyguard and a pig.
      tasks: [Starting a procession from nothing, Knighting poultry, Keeping a solemn face]
    tumbler-prentice:
      text: clown's apprentice who takes the pies
      age: young-adult
      dress: Wears an enormous ruff, stiff with old custard, and shoes as long as oars.
      quote: Three more years and they let me throw a pie.
      secret: Is heir to a grim and ancient barony, and ran off the night before the oath. Stays in greasepaint because the reward posters are such a good likeness.
      hook: The troupe is booked to play the family castle. Offers {valuable} to any hero who will wear the ruff that night.
      tasks: [Falling down a whole staircase, Taking a pie with dignity, Making custard]
    clown-foundling:
      text: foundling raised by a troupe of clowns
      age: kid
      dress: Wears a red wooden nose on a string, and thinks it rude to take it off in company.
      quote: Why didn't your chair collapse when you sat down? Is it broken?
      secret: Sleeps in the trick trunk, and has found that it goes back much further than it should. Has been fetching things out, lately {valuable}.
      hook: Three of the clowns went into the trunk during last night's show and have not come out. Offers to show the heroes the way.
      tasks: [Folding into a hatbox, Honking at the right moment, Tripping over nothing]
  6H:
    unicorn-painter:
      text: painter of unicorns, from life, allegedly
      age: adult+
      dress: Wears a silk smock on which every paint stain has been carefully placed.
      quote: My masterpiece isn't for sale. It isn't, in the vulgar sense, started.
      secret: Really is visited by a unicorn, which poses patiently every dawn. Cannot do legs, and has forty ruined canvases under the bed.
      hook: "{group} have seen a sketch and recognised the glade. Begs the heroes to lead the unicorn hunters astray until the portrait is done."
      tasks: [Selling the idea of a picture, Grinding a perfect white, Gazing out of windows]
    garret-poet:
      text: poet starving in a carefully chosen garret
      age: adult+
      dress: Wears a trailing black scarf and a coat with tailor-made holes.
      quote: I've been working on a comma since the spring. Please, don't ask me to talk about it.
      secret: Lives very well by writing the rude ballad of the Miller's Goat under another name, and would rather be hanged than have it known.
      hook: The newest verse happens to describe a real crime by {official}. The printer has been arrested, and the poet wants the manuscript stolen back.
      tasks: [Rhyming anything against all inclination, Coughing beautifully, Being seen in taverns]
    gorgon-sculptor:
      text: sculptor famed for startled-looking statues
      age: adult+
      tags: [snakes]
      dress: Wears a marble-dusted velvet cap and smoked spectacles, and carries a chisel with no wear on it.
      quote: I simply look at the stone and ask who is trapped inside.
      secret: Cannot carve. Buys the statues from a gorgon in the hills, and has been careful never to ask where she gets them.
      hook: The latest delivery is plainly {person}, who went for a walk last week. Needs a cure found before the unveiling at {place}.
      tasks: [Charming a commission from a miser, Lighting a statue, Moving things on rollers]
    dream-weaver:
      text: composer of dreams for wealthy sleepers
      age: adult+
      dress: Wears a moth-grey nightshirt in the street, with little stoppered bottles plaited into the sash.
      quote: Anyone can do flying. My last piece was nine hours of looking for a shoe.
      secret: Left the ending out of a dream for {official}, who now cannot wake. The household is telling callers that it's a cold.
      hook: Has enough of the mixture left to send the heroes in after the sleeper. Asks them to supply an ending, any ending.
      tasks: [Bottling a childhood afternoon, Explaining what it all meant, Tiptoeing]
    weather-artist:
      text: arranger of sunsets, between patrons
      age: adult+
      dress: Wears a cloak dyed in nine shades of apricot, and carries a very long brush.
      quote: Tuesday's sunset was mine. The critics weren't ready for that much green.
      secret: Scraped a patch of sky too thin while correcting a cloud. There is a small hole over {place}, and something has put its eye to it.
      hook: Needs the heroes to fly up on a griffin and paint over the hole. Cannot pay, but will sign the result.
      tasks: [Holding the dusk ten minutes longer, Naming colours, Taking credit for rainbows]
    manifesto-youth:
      text: founder and only member of an art movement
      age: young-adult
      dress: Wears one yellow stocking on principle, and a satchel bursting with manifestos.
      quote: Tapestry is dead. I'm sorry if you're hearing it from me first.
      secret: Chalks meaningless signs on walls as art. One turned out to be a word in a very old language, and a wall near {place} now opens.
      hook: "{group} have gone through the wall with lanterns and not come back. Wants the heroes to fetch them out, and to ask whether they liked the chalk work."
      tasks: [Scandalising an entire guild, Chalking at a run, Resigning from things]
    mud-artist:
      text: maker of mud palaces, by appointment
      age: kid
      dress: Wears a borrowed velvet cap, and river mud to the armpits.
      quote: It's not a castle. It's how a castle feels. You're standing on the best bit.
      secret: Builds for the river sprites, who move in every night and pay in old coins. Has earned {sum} so far, and uses the coins for doors.
      hook: "{official} means to dredge the mudbank before {deadline}. Asks the heroes to pass on a message from the sprites, who will wreck the bridge if that happens."
      tasks: [Modelling any building from memory, Finding the good clay, Refusing to come in]
  7H:
    hunt-master:
      text: leader of the hunt and the hunt ball
      age: adult+
      tags: [romance, animal-harm]
      dress: Wears scarlet riding clothes cut very close, with several people's favours tucked into one cuff.
      quote: I always give a head start. You look as though you might not want one.
      secret: Winked at a masked rider on midwinter night, and is now being courted by the leader of the Wild Hunt. Finds a dead stag on the doorstep every morning.
      hook: The suitor is coming for an answer before {deadline}, with hounds. Needs the heroes to find a gracious way of refusing, or some very fast horses.
      tasks: [Jumping a hedge while paying compliments, Reading a trail, Leading off a dance]
    temple-bellringer:
      text: incorrigible bellringer to a celibate order
      age: adult+
      tags: [romance]
      dress: Wears the regulation sackcloth, taken in at the waist and short of both sleeves.
      quote: I'm not allowed to say you have wonderful eyes. That's another week of turnips, and worth it.
      secret: Rings compliments to half the town in a private code. Enemy scouts have cracked it, and believe they are reading troop movements.
      hook: Rang an invitation to a picnic at {place}, and now an army is marching there. Asks the heroes what message might turn it round.
      tasks: [Making an abbot blush, Climbing in after curfew, Ringing a triple peal]
    satyr-vintner:
      text: wine carrier with a touch of satyr
      age: adult+
      tags: [romance]
      figure: Curly and ruddy, with two bumps at the hairline and a springy, tiptoe walk.
      dress: Wears vine leaves, a shirt with no surviving laces, and boots stuffed to fit.
      quote: This one's bold, a bit rough and better lying down. The wine's good too.
      secret: Has promised the first dance of the harvest to seven people, among them {official} and a river. The list is {hidden}.
      hook: The harvest dance is tomorrow. Has six copies of the same costume and mask, and begs the heroes to go as doubles.
      tasks: [Turning a wake into a party, Naming a vineyard by smell, Leaving by the window]
    fencing-tutor:
      text: fencing tutor with a duel every morning
      age: adult
      tags: [romance]
      dress: Wears a billowing shirt darned in nine places, and a rose that is clearly from someone's garden.
      quote: Closer. Bend the knee. No, your stance was fine, I just wanted you closer.
      secret: Flirts only with people whose spouses bully them, in order to fight the bully. The names are supplied by {person}, a day ahead.
      hook: Tomorrow's opponent has hired a champion who has never been touched. Needs a second, and someone to get the spouse to {town} during the fight.
      tasks: [Disarming someone mid-compliment, Provoking a challenge, Catching a thrown glove]
    harbour-pilot:
      text: harbour pilot, beloved in every port
      age: adult+
      tags: [romance]
      dress: Wears five hand-knitted jerseys in rotation, depending on who might be on the quay.
      quote: Rocks to the left, sandbar to the right, and you in the middle. How's a person to steer?
      secret: Gets ships safely past the sirens by flirting back. Has now run out of material, and they are starting to feel neglected.
      hook: The grain fleet is due by {deadline}. Will pay {sum} for someone with fresh compliments and a willingness to be tied to a mast.
      tasks: [Flustering a siren, Docking a galleon one-handed, Never mixing up names]
    bull-leaper:
      text: champion of the midsummer bull-leaping
      age: young-adult
      dress: Wears last summer's victory garland, quite dead, and a jerkin with every win stitched on the back.
      quote: See that roof? See that other roof? Hold my pie.
      secret: Raised the festival bull from a calf, and it ducks on a whistle. Has never leapt any other.
      hook: "{official} has bet {sum} on a leap over a black brute from {town}. Asks the heroes for help disguising the tame bull as the brute."
      tasks: [Somersaulting over a cart, Gathering an audience, Walking on both hands]
    dare-taker:
      text: undefeated taker of dares
      age: kid
      dress: Wears a pair of twig antlers and a shirt torn on every notable wall in town.
      quote: Watch me. Are you watching? You looked away, so now I have to do it again.
      secret: Is famous for spending a night in the barrow, but really hid in a ditch, and saw {person} go in with a lamp and come out without a shadow.
      hook: Has been dared to do it again, with witnesses. Loudly offers to let the heroes come too, in case they are scared.
      tasks: [Walking the mill-wheel while it turns, Eating anything for a button, Whistling through fingers]
  8H:
    ward-smith:
      text: jobbing wizard who repairs other wizards' wards
      age: adult+
      dress: Wears a scorched canvas robe with kneepads, and a wand behind each ear.
      quote: I can do you demon-proof or I can do you cheap. People only ever ask for cheap once.
      secret: Keeps the city's great ward going with a temporary fix that burns a pinch of phoenix ash a day. The jar is nearly empty.
      hook: Offers {sum} for a cupful of phoenix ash by {deadline}, and advises the heroes to move any relatives out of town meanwhile.
      tasks: [Unpicking a live curse, Finding the leak in a pentacle, Sucking teeth at an estimate]
    dragon-interpreter:
      text: sworn interpreter of Draconic
      age: adult+
      dress: Wears a gown of wet felt, steaming slightly, and carries a tin of throat lozenges.
      quote: She says you are welcome at her table. It's the same word as "on", but I'm hopeful.
      secret: Has kept the peace for years by mistranslating both sides. The dragon believes that it owns the kingdom and the monarch is its gardener.
      hook: The dragon has announced a tour of its estate. Needs the heroes to ride ahead and get every village on the route to play along.
      tasks: [Softening a dragon's ultimatum, Reading claw script, Ducking a fiery reply]
    demon-lawyer:
      text: reader of the small print in demonic pacts
      age: adult+
      dress: Wears three lenses on a ribbon and fireproof cuffs, and smells a little of struck flint.
      quote: You signed in blood, yes, but whose? A nosebleed? Oh, we can have some fun with that.
      secret: Has sold the same soul, the lawyer's own, to five demons, who are too busy suing each other to collect. Must file a fresh objection every month.
      hook: The demons are about to settle out of court. Asks the heroes to sell the soul to a sixth demon, who lives under {place}.
      tasks: [Voiding a pact on a comma, Pronouncing unspeakable names, Billing by the candle]
    fairy-surveyor:
      text: surveyor of fairy paths for house builders
      age: adult+
      dress: Wears a coat inside out, for professional reasons, and carries a bundle of rowan pegs.
      quote: You can put the privy there, certainly. You'll come out of it in about ninety years.
      secret: Craves fairy honey, and took a jar of it as a bribe to pass the new orphanage. The building stands square on the fairies' road.
      hook: The fairy court will ride that road before {deadline}. Has calculated that the building need only move nine feet, and asks if the heroes are strong.
      tags: [addiction, harm-to-children]
      tasks: [Mapping an invisible road, Haggling with a thorn tree, Pacing out a field]
    golem-doctor:
      text: the realm's last authority on golems
      age: adult+
      dress: Wears a clay-caked academic gown and iron-capped shoes, both dented.
      quote: It isn't rampaging. It is doing what you told it. Now, word for word, what did you tell it?
      secret: Is a golem. The real authority died years ago, leaving orders to carry on, and the magic word under the tongue needs fresh red ink every week.
      hook: The only maker of a certain red ink has vanished from {town}. Hires the heroes to find out why, speaking a little more slowly each day.
      tasks: [Stopping a golem with one letter, Wording an order safely, Telling clays by taste]
    star-prentice:
      text: apprentice who does the astrologer's sums
      age: young-adult
      dress: Wears a blanket over a nightshirt, with workings inked up both cuffs.
      quote: The stars are never wrong. It's people who forget to carry the one.
      secret: Has found an error in the master's tables. The lucky day chosen for launching the fleet is really the worst in a century.
      hook: The master will not hear of it, and the fleet sails before {deadline}. Begs the heroes to delay forty ships by one day.
      tasks: [Timing an eclipse to the breath, Mending an astrolabe, Staying awake on cold roofs]
    monster-buff:
      text: consultant on monsters under the bed
      age: kid
      dress: Wears a nightshirt with a tool belt, from which hang a candle end and a long stick.
      quote: Does it breathe or does it scratch? Scratchers are extra. Have you been dangling your feet?
      secret: Never kills the monsters, and rehouses them all under one bed, where {official} sleeps. There are now thirty, and they are getting cramped.
      hook: The bed has walked off in the night with its owner aboard. Offers the heroes a biscuit each to help follow the tracks.
      tasks: [Naming a monster by its breathing, Coaxing things out of wardrobes, Staying up late]
  9H:
    luck-priest:
      text: high priest of Luck, chosen by raffle
      age: adult+
      dress: Wears vestments of green gaming cloth, with a string of dice for prayer beads.
      quote: The goddess loves you, child. Shall we say double or quits?
      secret: Bought every ticket in the raffle with the temple's own roof fund. The stubs are {hidden}, and the rains are coming.
      hook: Plans to win the money back at a private game run by {group}. Needs the heroes to attend as strangers and bet as signalled.
      tasks: [Preaching a purse open, Throwing sixes devoutly, Blessing racehorses]
    won-castle:
      text: noble who won the title at cards
      age: adult+
      dress: Wears ancestral furs made for someone a different size, and a coronet at an angle.
      quote: My family has held these lands since a week last Thursday.
      secret: Was allowed to win. The title carries a debt to something under the castle, which collects the current holder every seventh winter.
      hook: Invites the heroes to a friendly game, plays astonishingly badly, and eagerly stakes the castle and title.
      tasks: [Losing a hand on purpose, Bluffing through court etiquette, Waving from a carriage]
    spa-healer:
      text: fashionable healer who has never lost a patient
      age: adult+
      dress: Wears saintly white linen, and carries a little notebook of names and dates.
      quote: I never promise a cure. But I could offer you odds of five to two.
      secret: Takes only patients who would recover anyway, and bets on the dates through {person}. Has staked {sum} on one who is now getting worse.
      hook: Suspects that a rival gambler is poisoning the patient. Hires the heroes as night nurses until {deadline}.
      tags: [disease]
      tasks: [Telling who will recover anyway, Looking saintly by candlelight, Picking a winner]
    lottery-patron:
      text: beloved patron of the Widows' Lottery
      age: adult+
      dress: Wears modest grey wool, lined with the most expensive silk in the city.
      quote: I take nothing for myself. Things simply fall near me.
      secret: Has invented every winner for six years, and played most of them in a veil. The false tickets are {hidden}.
      hook: By a fluke, {person} holds the winning ticket, and there is no prize to pay. Asks the heroes to recover {sum} from a former accomplice by {deadline}.
      tasks: [Palming the winning ball, Selling a miser ten tickets, Dabbing away a tear]
    coin-captain:
      text: mercenary captain who plans by tossing a coin
      age: adult+
      dress: Wears gilded parade armour hung with hares' feet, and never a helmet.
      quote: The enemy can't guess my plan if I haven't got one. Heads, we swim.
      secret: Has never lost, thanks to a coin borrowed from Luck herself for a hundred tosses. Has scratched ninety-nine marks inside the breastplate.
      hook: With three battles booked before {deadline}, quietly offers the heroes {sum} to explain what tactics are.
      tasks: [Rallying unpaid troops, Changing sides gracefully, Catching a coin at a gallop]
    novice-bookie:
      text: model novice with a head for figures
      age: young-adult
      dress: Wears a spotless white hood, and carries a psalter with tiny numbers pricked in the margins.
      quote: I'll pray for you. For a penny more I'll pray against the other fellow.
      secret: Runs the abbey's betting. Staged a holy vision to fix the election of an abbot, and is now being considered for sainthood.
      hook: Pilgrims are gathering at {place} for a second vision. Needs the heroes to work the pulley, or else to get a small saint over the wall.
      tasks: [Reckoning odds during plainsong, Fainting radiantly, Hiding dice in a hymn book]
    lucky-mascot:
      text: seventh child, rented out for luck
      age: kid
      tags: [harm-to-children]
      dress: Wears a coat of sewn-on clover leaves, rubbed bald at the shoulder by gamblers.
      quote: It's a penny to pat my head. It wears off, so you'd better do two.
      secret: Is only a sixth child, and makes the luck happen by reading other players' cards and scratching an ear. Is paid in sugared plums.
      hook: "{group} have hired the lucky child for a voyage through the worst sea on the map. Asks the heroes how one cheats at weather."
      tasks: [Signalling a whole hand unseen, Looking blessed, Winning at knucklebones]
  10H:
    court-fool:
      text: royal fool, and the only honest councillor
      age: adult+
      dress: Wears sober, well-cut motley, and carries a stick topped with a carving of the chancellor.
      quote: What's the difference between you and the last heroes? About six feet of earth.
      secret: Has been governing through the after-dinner jokes since the monarch's wits failed. The next month's laws are {hidden}, disguised as riddles.
      hook: "{official} has had fools banned from the palace until after the war council. Needs a hero to get in and tell one joke, word for word."
      tags: [madness]
      tasks: [Sinking a tax with a pun, Judging a tyrant's mood, Dodging thrown goblets]
    army-flyter:
      text: champion insulter, sent out before battles
      age: adult+
      dress: Wears armour on the back only, and carries a dented speaking trumpet.
      quote: No, I shan't insult you. Nature has clearly got there first.
      secret: Ended a siege by shouting out something that the enemy general, an old friend, had told in confidence. The general has not left a darkened tent since.
      hook: Wants an escort through the enemy lines to apologise. Every soldier on the way has been personally insulted, and remembers.
      tasks: [Goading cavalry into a bog, Spotting a sore point, Shouting across rivers]
    puppet-satirist:
      text: puppeteer banned in nine towns
      age: adult+
      dress: Wears a collapsible striped booth as a backpack, with a small wooden bishop peering out.
      quote: I have the greatest respect for the authorities. It's the crocodile who has concerns.
      secret: Gets the scandals in the show from unsigned notes left in the hat. They are written by {official}, who is clearing away rivals one by one.
      hook: The latest note accuses someone kind. Asks the heroes to find out if it is true before the evening performance.
      tasks: [Ruining a reputation in falsetto, Carving a likeness overnight, Packing up at a run]
    gallows-warmup:
      text: warm-up act at the public hangings
      age: adult+
      dress: Wears a jaunty black hood pushed back, and a neckcloth tied in a hangman's knot.
      quote: Anyone here from out of town? Not you, sir, we know about you.
      secret: Drags out the act whenever the prisoner seems innocent, and once did nine hours until a pardon came. The crowd has now heard everything twice.
      hook: Believes {person} was framed. Promises to keep the crowd laughing and the hangman waiting for as long as the heroes need to prove it.
      tasks: [Holding a mob for hours, Flattening a heckler, Getting a smile from the condemned]
    sphinx-writer:
      text: writer of new material for a sphinx
      age: adult+
      dress: Wears a dusty travelling robe covered in long tawny hairs, with a wax tablet at the hip.
      quote: What has eight legs, no plan and is standing in my light?
      secret: Ran out of time and sold the sphinx a riddle with no answer. She has eaten twelve travellers over it, and has begun asking what the answer is.
      hook: Offers {sum} to whoever can think of an answer that fits, and will come along to say it to her.
      tasks: [Making a monster laugh, Punning in dead languages, Blaming the delivery]
    pot-wit:
      text: tavern pot-washer with a dangerous mouth
      age: young-adult
      dress: Wears a wet apron and a saucepan lid down the back of the shirt, from experience.
      quote: Is that a magic sword? Only it seems to have made your wits disappear.
      secret: Coined the nickname by which the whole realm now knows {official}. There is a reward of {sum}, and the cook has guessed.
      hook: A harmless old regular has been arrested for the nickname. Wants the heroes to help prove the prisoner has never been funny.
      tasks: [Coining a nickname that sticks, Answering back, Ducking with a full tray]
    fools-child:
      text: jester's child, already funnier
      age: kid
      dress: Wears a hand-me-down cap and bells that slips over one eye.
      quote: I was going to make a joke, but then you walked in and saved me the trouble.
      secret: Has been making up all the jokes since the jester came back from the dungeon too frightened to think of any.
      hook: The monarch wants a joke about {official}, who runs the dungeon, by {deadline}. Asks the heroes to get the family far away by then.
      tags: [harm-to-children, torture]
      tasks: [Making a guard snort on duty, Doing the chancellor's voice, Walking in enormous shoes]
  JH:
    sleeper-baker:
      text: baker, and pillar of the neighbourhood
      age: adult+
      dress: Wears a floury smock and every local good-luck charm, all in the correct order.
      quote: Born and bred here, me. Ask me anything about our beloved regional cheese.
      secret: Is a foreign agent, planted here to open the gates at a signal, and has grown fond of everybody. The gate key is baked into the display loaf.
      hook: The signal has come to open the gates by {deadline}. Asks the heroes to help convince the invaders that the town has plague.
      tasks: [Counting a garrison by its bread, Hiding messages in a crust, Grumbling like a native]
    face-borrower:
      text: royal messenger with a forgettable face
      age: adult+
      figure: Of middling height, with features as smooth and vague as a worn coin's.
      dress: Wears plain clothes with drawstrings at every seam, and gloves in all weathers.
      quote: We've met, actually. No, don't apologise. Nobody ever remembers.
      secret: Is a shapeshifter who spies for the Crown. The spymaster holds the messenger's true face as a deposit, and has not shown it for years.
      hook: Has just seen that face go by at {place}, on a stranger. Hires the heroes to find out who is wearing it.
      tasks: [Fooling someone's own mother, Learning a life overnight, Signing other people's names]
    laundry-spy:
      text: launderer at the embassy
      age: adult+
      dress: Wears a starched cap, and a row of coloured pegs clipped along the apron.
      quote: Don't mind me, dear. I haven't a word of the language.
      secret: Spies for three governments, signalling by the order of the washing on the line. Last week the wind took a stocking and changed the message to "invade".
      hook: To call off the invasion, needs the heroes to fly a red nightshirt from the citadel by {deadline}.
      tasks: [Reading someone's doings from a shirt, Being overlooked, Lifting bloodstains]
    cult-plant:
      text: leader of the Cult of the Devourer
      age: adult+
      dress: Wears a horned ceremonial robe over stout, well-polished boots.
      quote: All hail the Devourer, and could everyone please spell their surname for the list.
      secret: Is a watch informer who rose too far, and has postponed the world's end four times on points of procedure. The only officer who knew has died.
      hook: The faithful finally have all they need to end the world. Slips the heroes a note, begging to be raided.
      tasks: [Improvising a forbidden rite, Memorising a room of faces, Yawning inside a hood]
    beggar-master:
      text: almoner who hands out the palace leftovers
      age: adult+
      dress: Wears a gravy-stained gown, and carries a basket of crusts, each wrapped in its own scrap of paper.
      quote: Have a roll. No, not that one. That one's for somebody in particular.
      secret: Is the realm's spymaster, and every beggar in the city is an agent. Five have vanished this month, all from the street where {official} lives.
      hook: Offers the heroes {sum}, a set of rags each, and a pitch in that street, to see who comes for them.
      tasks: [Turning an enemy agent, Passing notes inside a loaf, Carving a cold goose]
    hostage-page:
      text: foreign page who writes home very often
      age: young-adult
      dress: Wears the host's livery with a meek air, and always has a lemon in one pocket.
      quote: I'm just sketching the lovely view for Mother. She's very fond of gatehouses.
      secret: Was sent to map the castle's defences, and has been treated kindly for the first time ever. Has been sending home plans of a much stronger castle.
      hook: The plans show nine towers, the castle has two, and an uncle is coming to look. Asks the heroes what can be done with canvas by {deadline}.
      tasks: [Pacing out a fortress unnoticed, Writing in lemon juice, Seeming homesick]
    two-gangs:
      text: one of the Gutter Lane twins
      age: kid
      dress: Wears a red cap with a blue lining, pulled well down.
      quote: That wasn't me, that was my twin. We get that a lot.
      secret: Has no twin. Keeps lookout for two rival gangs, as a different child in each, and gets two suppers by it.
      hook: The gangs have agreed to settle their war by single combat, twin against twin, at {place}. Begs the heroes for a way out.
      tags: [harm-to-children]
      tasks: [Being two people in one street, Remembering which password is whose, Crying to order]
  QH:
    cloakroom-thief:
      text: keeper of the palace cloakroom
      age: adult+
      dress: Wears a different magnificent cloak every evening, between the hours of eight and midnight.
      quote: Leave anything heavy with me. You'll feel so much lighter going home.
      secret: Takes wax copies of the guests' keys and sells them to {group}. Keeps the moulds in a cloak of invisibility, and has forgotten where it is hanging.
      hook: The buyers want their keys by {deadline}. Hires the heroes to feel along nine hundred pegs during a ball, without attracting attention.
      tasks: [Copying a key in a handshake, Pricing a stranger by the lining, Losing things tactfully]
    marsh-smuggler:
      text: eel-catcher who crosses the marsh at all hours
      age: adult+
      dress: Wears a reed cape and mud-boards, with something in the lining that mutters.
      quote: Tread where I tread. If a light calls your name, say it has the wrong marsh.
      secret: Smuggles untaxed spells, and dropped a crate of them while dodging the excise boat. The six officers are still out there, and are now herons.
      hook: Needs six particular herons caught unharmed before {official} goes hawking, and would rather not say why.
      tasks: [Sinking a cargo and finding it again, Building a false keel, Calling like a bittern]
    highway-noble:
      text: landowner much troubled by a highway robber
      age: adult+
      dress: Wears a superb black riding cloak, and boots that are muddy surprisingly early in the day.
      quote: Shocking, the state of these roads. Which one will you be taking, and at about what time?
      secret: Is the robber. Holds up the coach taking the estate's rents to the moneylender, and returns them to the tenants. The same coins have gone round nine times.
      hook: The moneylender insists on guards for the next coach. Hires the heroes for the job, having been assured that they are useless.
      tasks: [Stopping a coach single-handed, Changing clothes on horseback, Sounding outraged]
    alley-tutor:
      text: teacher of dirty fighting to the respectable
      age: adult+
      dress: Wears a shawl weighted at the corners with lead, and a pepper pot on a cord.
      quote: First we bow. There, you took your eyes off me. That's lesson one, and here's your purse.
      secret: Gets new pupils by mugging them first, in a mask. Their purses are all labelled and kept, and go back to them at graduation.
      hook: One of the pupils has copied the mask, and is mugging people with a knife. Asks the heroes to enrol and find out which.
      tasks: [Felling a knight with a hat, Throwing pepper accurately, Feigning a bad hip]
    shadow-fence:
      text: dealer in second-hand shadows
      age: adult+
      dress: Wears a long coat hung inside with folded darkness, and casts a bishop's shadow today.
      quote: One careful owner, hardly been out in the sun. Don't ask it to do stairs.
      secret: Bought a stolen shadow, no questions asked. It belongs to {official}, and when unfolded it has horns and a tail.
      hook: The owner wants it back quietly. Offers the heroes {sum} to tack it on again at {place}, in front of as many people as possible.
      tasks: [Snipping a shadow off unfelt, Vanishing at dusk, Invisible mending]
    roof-runner:
      text: chimney sweep to the best houses
      age: young-adult
      dress: Wears soot from cap to heel, and a brush that unscrews into a surprising number of tools.
      quote: Lovely wide flue you've got. Going away at all this summer?
      secret: Comes back after dark to rob the customers. While taking {valuable} from {official}, heard someone knocking inside a bricked-up room, and knocked back.
      hook: Has been lowering bread down that chimney for a week. Will hand over the loot if the heroes bring a sledgehammer.
      tags: [confinement]
      tasks: [Descending a chimney in silence, Running on wet slates, Biting when grabbed]
    table-filcher:
      text: errand-runner who is always bumping into people
      age: kid
      dress: Wears a grown-up's hooded cloak, folded double and pinned, which clinks.
      quote: Sorry, my fault. Wasn't looking. That's a nice heavy coat.
      secret: Picked a pocket for the Thieves' Guild examination, and got a bottle with a tiny, furious duke in it. Keeps him {hidden}.
      hook: Is caught putting something into a hero's pocket. Says that a wizard is coming, and that it's their duke now.
      tasks: [Lifting a purse while being scolded, Fitting through a cat door, Kicking shins]
  KH:
    army-surgeon:
      text: army surgeon who has served both sides
      age: adult+
      tags: [gore, undead]
      dress: Wears a stiff brown apron that began white, with threaded needles stuck in the collar.
      quote: I sewed that up beautifully, and you took it straight back to the people with the axes.
      secret: Has signed three hundred healthy conscripts off as dead. They are farming a valley near {town}, and the list is {hidden}.
      hook: "{official} wants to raise the fallen as a skeleton regiment, and has asked where they are buried. Needs three hundred skeletons or a change of policy."
      tasks: [Drawing an arrow from a lung, Shouting down a general, Threading a needle in a wagon]
    plague-doctor:
      text: plague doctor with no plague at present
      age: adult+
      tags: [disease, fire]
      dress: Wears a waxed gown, and a beaked mask pushed up on the forehead with lunch in it.
      quote: Wash your hands. No, it isn't a spell. Why does everyone want it to be a spell?
      secret: Burned down the tanneries to stop the last outbreak, after the council refused to listen. It worked, and {person} is in gaol for it.
      hook: Has found the same swellings on a servant from the palace. Gives the heroes until {deadline} to get the cisterns drained lawfully, and buys some lamp oil.
      tasks: [Tracing a fever to its well, Lancing a boil, Clearing a room]
    monster-vet:
      text: bonesetter to monsters
      age: adult+
      dress: Wears one chainmail sleeve to the shoulder, and carries tooth pliers as long as a spade.
      quote: Of course he ate the village. You'd eat a village, with an abscess like that.
      secret: Follows adventurers at a distance and patches up whatever they leave for dead. The same ogre has now earned four separate bounties.
      hook: Marches up in a fury with a bill for the heroes' last fight. Will tear up the bill if they hold a manticore's tail during a difficult birth.
      tasks: [Splinting a griffin's wing, Dosing by the bucket, Getting out of a mouth]
    hedge-midwife:
      text: parish midwife who will not be argued with
      age: adult+
      tags: [harm-to-children]
      dress: Wears sleeves pinned to the shoulder, iron scissors on a cord, and boots laced for running.
      quote: Boil some water. I don't need it, I need you in another room.
      secret: Lost all patience at a bad birth and hit Death with a warming pan. Nobody in the parish has died since, including some who are longing to.
      hook: Death is said to be sulking at {place}. Is going there to apologise, and asks the heroes to come and prevent another fight.
      tasks: [Turning a breech by candlelight, Spotting a changeling, Ordering nobles about]
    leech-reformer:
      text: apothecary at war with the temple healers
      age: adult+
      dress: Wears a green-stained gown hung with little pots of mould, each with a pet name.
      quote: You can pay the priest to pray over that wound, or you can eat this nasty bread and live.
      secret: Has proved that the temple's healing only moves a wound to someone in the poor quarter. The list of matching cases is {hidden}.
      hook: Asks a hero to take a small, oddly shaped cut to the temple, while the others wait in the slums to see who gets it.
      tasks: [Brewing a cure from mould, Proving a famous remedy useless, Slamming down a pestle]
    barber-prentice:
      text: barber-surgeon's quiet apprentice
      age: young-adult
      dress: Wears a striped apron, with practice stitches running all over the cuffs.
      quote: The master will see you now. Most people keep their eyes shut. I do recommend it.
      secret: Has done every operation since the barber's hands began to shake, and learned anatomy from bodies borrowed at night and always put back.
      hook: "{official} is coming for an operation, with the whole guild watching. Needs the heroes to arrange ten minutes of darkness or distraction."
      tags: [gore]
      tasks: [Tying off an artery, Pulling a tooth mid-sentence, Shaving a soaped bladder]
    hedgehog-nurse:
      text: keeper of a hospital for small animals
      age: kid
      tags: [animal-harm]
      dress: Wears a pillowcase apron with a bandaged hedgehog looking out of the pocket.
      quote: Hold still. The toad was much braver than you, and he'd been under a cart.
      secret: Took a silver arrowhead out of a hurt dog in the woodshed. In the morning the dog was {person}, who asked for a blanket and a promise.
      hook: Hunters are following the blood from door to door. Stamps a foot and orders the heroes to help move a patient before moonrise.
      tasks: [Splinting a sparrow's leg, Feeding things through a straw, Picking off fleas]
