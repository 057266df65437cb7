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
      hook: Offers {sum} to have the pillowcase back before anyone reads the hem. A new maid has sent it to the public wash-house.
      tasks: [Coaxing a monarch out of a war, Remembering what everyone likes, Breakfasting in bed tidily]
      traits: [rich, sociable, shrewd]
    letter-writer:
      text: writer of other people's love letters
      age: adult+
      tags: [romance]
      dress: Carries a folding desk on a neck strap, and smells of six kinds of scented wax.
      quote: Longing is a penny a page. If you want it to rhyme, I'll need to see the person.
      secret: Writes both sides of the courtship between {official} and {person}, neither of whom can spell. The drafts are {hidden}.
      hook: Needs two heroes to hide at {place}, where the couple are to meet at last, and whisper them their lines.
      tasks: [Mending an engagement in one page, Writing in a lovesick scrawl, Faking a tearstain]
      traits: [lettered]
    hill-returner:
      text: cast-off sweetheart of the Elf Queen
      age: adult+
      tags: [romance]
      dress: Wears a threadbare cloak of woven moonlight, patched with ordinary wool.
      quote: You're all very nice-looking, I'm sure. It's only that I've seen better, by starlight, for seven years.
      secret: Left the fairy hill with the Elf Queen's heart, the real one, in a walnut shell. She has been growing crueller ever since.
      hook: Means to return the heart and apologise, and begs the heroes for an escort. Frost is spreading from the hill in high summer.
      tasks: [Declining a fairy gift politely, Dancing until sunrise, Telling glamour from good looks]
      traits: [roaming]
    bath-keeper:
      text: host of the Rosewater Baths
      age: adult+
      tags: [romance]
      dress: Goes about in a damp linen wrap and high wooden clogs, oil flasks clinking at the belt.
      quote: Armour on the hook, grudges in the basket. Oh, you poor lovely thing, look at those shoulders.
      secret: Lends the back pool to the commanders of two warring armies, who are in love. The truce lasts as long as the arrangement does.
      hook: "Has let {group} book the whole bathhouse on the lovers' usual night. Asks the heroes to keep the back pool private, by any polite means."
      tasks: [Kneading a confession out of someone, Blending a scent for one person, Crossing wet marble]
      traits: [sociable, gentle]
    elopement-coach:
      text: driver of the midnight elopement coach
      age: adult+
      tags: [romance]
      dress: Wears a caped greatcoat, stuck with a ribbon from every wedding and mended at two arrow holes.
      quote: One bag each, and no crying until we're over the bridge. Then we'll all have a good cry.
      secret: Fell for a passenger last spring and took the wrong road on purpose. The passenger's betrothed is still waiting at a chapel in {town}.
      hook: Offers free passage to anyone who will ride along and deliver an apology. The jilted party has hired a dozen crossbowmen.
      tasks: [Outrunning a furious family, Setting a ladder silently, Witnessing a wedding]
      traits: [roaming, bold]
    shield-friend:
      text: stablehand sworn to a disgraced squire
      age: young-adult
      dress: Wears a livery that everyone else has burned, with half a cut penny on a string.
      quote: We spat and shook on it. I don't see what the evidence has to do with anything.
      secret: Is hiding the squire in the hayloft, and has gone short for a month to feed two. The squire is accused of stealing {valuable}.
      hook: Has the hayloft only until {deadline}. Offers to groom the heroes' horses free for a year if they find the real thief in time.
      tasks: [Talking a friend out of despair, Calming a warhorse, Carrying dinner up a sleeve]
      traits: [poor, gentle, lowly]
    troll-friend:
      text: best friend of the bridge troll
      age: kid
      dress: Wears a huge knitted mitten as a coat, with holes cut for the arms.
      quote: He's not roaring at you. That's just how he says his name.
      secret: Keeps the troll from eating travellers by feeding him turnips stolen from {person}. The field is nearly bare.
      hook: "Offers the heroes {keepsake} to come and see how nice the troll is, now that {official} has promised {sum} for his head."
      tasks: [Soothing a troll's temper, Making friends with anything, Climbing under bridges]
      traits: [gentle, bold]
  2H:
    dragon-slayer:
      text: one-time dragonslayer, now minding geese
      age: adult+
      dress: Wears a priceless dragonhide coat, tied shut with twine and streaked with goose dirt.
      quote: Oh, a quest. How lovely. Shut the gate on your way to being killed.
      secret: Killed the dragon before noticing its egg. Has kept the egg warm under the geese ever since, checking it every hour of the night.
      hook: Has heard tapping inside the egg. Asks, very offhandedly, whether the heroes are going anywhere near the mountains with a cart.
      tasks: [Finding the gap in any armour, Puncturing a brave speech, Napping against a gate]
      traits: [gentle, idle]
    spent-mage:
      text: former archmage who lights the street lamps
      age: adult+
      dress: Wears a star-spangled robe cut down to a work smock, and carries a great staff with a wick on it.
      quote: I once moved the moon. People complained about the tides.
      secret: Claims to have no magic left, but spends every drop holding up the cliff above the town, and has not slept deeply in years.
      hook: Has caught a cold, and each sneeze brings down boulders. Tells the heroes they have until {deadline} to get the upper streets cleared.
      tasks: [Faulting a spell at a glance, Reducing an apprentice to tears, Trimming wicks]
      traits: [busy, lettered]
    old-rebel:
      text: leader of the rebellion before last
      age: adult+
      dress: Uses a famous banner as a scarf, with only the OR of LIBERTY OR DEATH still showing.
      quote: We won, you know. Look around. This is what it looks like.
      secret: Still oils two hundred pikes every week in a cellar near {place}, waiting for a comrade's signal to rise again.
      hook: Has had the signal at last, in the right cipher and the wrong handwriting. Can't be bothered to rise, but will pay the heroes to see who sent it.
      tasks: [Picking out the informer, Heckling a public speaker, Making one drink last]
      traits: [grave, shrewd]
    tired-oracle:
      text: oracle who has stopped bothering
      age: adult+
      dress: Wears the sacred veil pushed up like a nightcap, and slippers trodden flat at the heel.
      quote: No, you won't. Yes, it will. Mind the step. Well, I did say.
      secret: Has passed off gloomy guesses as prophecy since the day the god said "Whatever you do, don't" and fell silent. Misses the voice badly.
      hook: Has bought a jar from {town} that says "open the" in the god's voice. Wants the heroes to find the jar with the end of the sentence.
      tasks: [Guessing how a plan will fail, Answering before being asked, Lounging on a tripod]
      traits: [idle, grave, deceitful]
    tourney-wreck:
      text: unhorsed champion who rakes the tiltyard
      age: adult+
      dress: Wears a padded jack with the patrons' badges unpicked, and keeps lunch in a silver prize cup.
      quote: Lovely lance work. Ride like that tomorrow and you'll have no teeth left.
      secret: Threw the last joust because {official} threatened the horse, and still spends every wage on the old beast's oats.
      hook: Has overheard the same threat being made to this year's young favourite. Grudgingly offers to train any hero who will ride in the favourite's armour.
      tags: [animal-harm]
      tasks: [Calling a joust before the charge, Knocking a dent out of a helmet, Looking busy with a rake]
      traits: [poor, gentle, lowly]
    former-chosen:
      text: Chosen One until the priests checked again
      age: young-adult
      dress: Wears outgrown golden robes, dyed black at home with patchy results.
      quote: Turns out it was a different birthmark. No, it's fine. I've got loads of free time now.
      secret: Can still draw the holy sword from its anvil, and does so most nights. The priests were paid {sum} to prefer someone richer.
      hook: Follows the heroes about, muttering that somebody ought to save the new Chosen One, a sweet-natured duffer who faces the Dark Lord in three days.
      tasks: [Reciting the Dark Lord's weaknesses, Ruining a ceremony with one sigh, Sleeping past noon]
      traits: [grave, idle]
    retired-prodigy:
      text: harp prodigy, retired
      age: kid
      dress: Wears a velvet concert suit with the knees out, and mittens in all weathers.
      quote: I played for the emperor when I was five. He had egg on his chin.
      secret: Is faking the stiff fingers that ended the tours, and creeps out at night to play for a sick carthorse.
      hook: Asks the heroes to tell the family about the faking, before a famous surgeon arrives from {town} to cure the fingers with knives.
      tags: [harm-to-children]
      tasks: [Sight-reading a masterpiece while yawning, Wincing at flat notes, Getting out of things]
      traits: [deceitful, gentle]
  3H:
    temple-examiner:
      text: examiner of miracles for the High Temple
      age: adult+
      dress: Wears grey vestments with a measuring cord for a belt, and carries a spoon for tasting statues' tears.
      quote: So you were dead, and then you felt better. Let's go back to what you had for lunch.
      secret: Has exposed two hundred false miracles and hushed up a real one, a spring of milk, because it was worked by the wrong god.
      hook: Has heard that a second spring of milk is drawing crowds at {place}. Wants the heroes to prove it a trick, or else break the news to the Temple.
      tasks: [Breaking a well-rehearsed witness, Finding the pipe in a weeping statue, Sitting through hymns]
      traits: [shrewd, careful]
    corpse-coroner:
      text: coroner licensed to question the dead
      age: adult+
      tags: [undead, murder]
      dress: Wears a waxed black apron, with a small bellows on a chain for giving corpses breath.
      quote: The dead lie as much as anybody. They just blink less. Sit down.
      secret: Asked a murdered clerk to name the killer, heard the name of {official}, and wrote down "inaudible". The corpse has one answer left in it.
      hook: Can put off the clerk's cremation only until {deadline}. Needs the body carried into open court, and the doors held for one question.
      tasks: [Cornering a corpse in three questions, Telling the age of a bruise, Eating lunch anywhere]
      traits: [shrewd, lettered]
    gate-questioner:
      text: asker of questions at the Pilgrim Gate
      age: adult+
      dress: Wears a brass sphinx on a chain of office, and chalk-dusty gloves for marking those who pass.
      quote: Name? Business? And what were you hoping I wouldn't ask?
      secret: Has let {person} into the city three times this month, and never once out.
      hook: Holds the heroes' papers, and will stamp them once they have called on {person} and counted the copies sitting down to supper.
      tasks: [Catching a shapeshifter in small talk, Placing an accent, Keeping a queue nervous]
      traits: [shrewd, careful]
    dungeon-questioner:
      text: crown torturer who has never needed the tools
      age: adult+
      tags: [torture]
      dress: Wears a spotless leather apron, with knitting in the pocket meant for pincers.
      quote: I'll just lay these out while we chat. No, I don't know what that one does either.
      secret: Faints at the sight of blood. The famous screams are supplied by {person}, who sits in the next cell and is paid by the hour.
      hook: "Begs the heroes to learn by {deadline} where a captured thief hid {valuable}. Otherwise {official} will come to watch the tools being used."
      tasks: [Getting a confession by waiting, Unrolling a toolbag slowly, Turning a sock heel]
      traits: [gentle, deceitful]
    witch-finder:
      text: witchfinder with a name for fairness
      age: adult+
      dress: Wears a tall hat gone soft with rain, and a bandolier of silver pins.
      quote: Your cow died, and you dislike your neighbour. Take me slowly from the one to the other.
      secret: Tried all the official tests in private, and came out a witch every time. Has since been writing to the convicted, asking what to expect.
      hook: Asks the heroes to help rig the witch-weighing scales by {deadline}, so that everyone passes when a keen young colleague tests the whole village.
      tasks: [Tracing an accusation to its grudge, Silencing a mob with a question, Weighing suspected witches]
      traits: [shrewd, careful]
    dormitory-prefect:
      text: novice in charge of the dormitory inspections
      age: young-adult
      dress: Wears a sharply pressed habit, a home-made badge and felt soles for arriving quietly.
      quote: Your friend has already told me everything. I only want to hear whether you tell it the same way.
      secret: Confiscated a book arguing that the gods are asleep, read it to prepare the charges, and cannot find the mistake. The book is {hidden}.
      hook: Has a list of forty questions, and needs the heroes to arrange an interview with the book's author, who is under guard in {town}.
      tasks: [Finding out who started it, Searching a mattress, Quoting the Rule]
      traits: [careful, lettered, grave]
    why-child:
      text: judge's page who keeps asking why
      age: kid
      dress: Trails a cut-down court gown, with a slate hung from the belt for answers.
      quote: But why? But before you said Tuesday. But why did you say Tuesday?
      secret: Asked why the judge wears the hanged highwayman's boots, and was given a whole cake. Has begun to suspect that the cake was a bribe.
      hook: Is suddenly being sent away to school in {town}. Asks the heroes why, and why the coachman has packed a spade.
      tags: [harm-to-children, murder]
      tasks: [Wearing down a grown liar, Remembering who said what, Listening under tables]
      traits: [loud, lowly]
  4H:
    relic-seller:
      text: seller of saints' bones, life stories included
      age: adult+
      dress: Rattles in a coat lined with tiny labelled pockets, and smells faintly of boiled mutton.
      quote: That's the saint's skull as a child. The grown-up one costs more, naturally.
      secret: Invented Saint Ombry to shift a crate of sheep knuckles. The knuckles have started curing people.
      hook: Wants the heroes to head off a barefoot stranger, answering to Ombry, who is walking here from {town} to ask for the bones back.
      tasks: [Inventing a martyrdom on the spot, Ageing a bone in tea, Weeping reverently]
      traits: [crooked, deceitful]
    armchair-mapper:
      text: mapmaker and author of famous travels
      age: adult+
      dress: Wears a salt-stained sea cloak, and a necklace of kraken teeth that look a good deal like cow horn.
      quote: The dog-headed people? Charming hosts. One mustn't throw sticks, of course.
      secret: Has never left the parish. Copied every voyage from a diary that washed up in a cask, and keeps the last page {hidden}.
      hook: Cannot sleep for guilt, and offers the heroes {sum} to find the diary's author. The last page is a castaway's plea for rescue, with directions, and is ten years old.
      tasks: [Describing a country from its name, Drawing sea monsters, Dodging questions about distances]
      traits: [deceitful, lettered, shut-in, vain]
    pedigree-herald:
      text: herald who announces the guests at court
      age: adult+
      dress: Wears a tabard so stiff with gold thread that it could do the job alone.
      quote: Is that the whole name? I can't shout that. Have you ever killed anything, or been near a mountain?
      secret: Makes up titles for guests who seem shy. Announced {person} as the Scourge of the North, and the North has heard about it.
      hook: Begs the heroes to pose as the Scourge's dreaded bodyguard until {deadline}. Forty northern warriors have come for a fight.
      tasks: [Inventing nine generations on the spot, Being heard over trumpets, Banging a staff]
      traits: [loud, deceitful]
    false-veteran:
      text: sole survivor of every famous battle
      age: adult+
      dress: Clanks with medals from both sides, one of them the lid of a mustard pot.
      quote: The general died in these arms. Twice, poor man. Is anyone finishing that?
      secret: Really was at one battle, as a cook, and saw {official} open the gate to the enemy. Has never dared to tell that one true story.
      hook: Blurted out the true story last night, and has since been shot at. Asks the heroes for protection, with so many embellishments that it sounds like another tall tale.
      tasks: [Dining free for a month, Having a scar for every battle, Limping on either leg]
      traits: [deceitful, vain, loud]
    monster-warden:
      text: warden of the lake monster
      age: adult+
      dress: Wears thigh boots and an oilskin with a huge bite out of it.
      quote: You've just missed her. She had the calves with her, too.
      secret: Fakes the monster with barrels and a rope, and has grown rich on sightseers. Last week a real one surfaced while the rope was at home being mended.
      hook: Offers {sum} to anyone who will row out and fetch the barrels. The real monster has been courting them with presents of fish.
      tasks: [Making a crowd see something, Bellowing eerily through fog, Pointing at ripples]
      traits: [rich, deceitful, afloat, crooked]
    lost-heir:
      text: scullion and self-declared lost heir
      age: young-adult
      dress: Wears a sacking apron like a robe of state, with a curtain ring for a signet.
      quote: I was left here by an eagle. Mum gets upset if you bring it up.
      secret: Paints on the royal birthmark each morning with beetroot, and has borrowed {sum} against the coronation.
      hook: Is to sail tomorrow with two grave knights who came from {town} and knelt. Asks the heroes along, having noticed that the cabin bolts from outside.
      tasks: [Keeping six life stories straight, Promising dukedoms, Scouring pots regally]
      traits: [vain, deceitful, poor, lowly]
    wolf-crier:
      text: shepherd child who has cried wolf nine times
      age: kid
      dress: Wears a fleece waistcoat, and a warning horn that someone has plugged with wax.
      quote: It was as big as a barn and it had a hat on. All right, a shed.
      secret: Cries wolf because it is lonely on the hill, and whoever comes running usually brings {food}.
      hook: Has seen an army camped in the high pasture, and been sent to bed for saying so. Drops an enemy helmet out of the window at the heroes' feet.
      tasks: [Emptying a village with one shout, Adding convincing details, Counting sheep]
      traits: [deceitful, loud]
  5H:
    funeral-clown:
      text: funeral clown, hired to imitate the deceased
      age: adult+
      tags: [bereavement, murder]
      dress: Wears black motley with the bells muffled, and a dead stranger's favourite hat.
      quote: Could you walk up and down for me? I like to learn a walk well before the funeral.
      secret: Has been paid in advance to study {official}, who is in excellent health. The order, with the funeral date, is {hidden}.
      hook: Never saw the client's face, but can copy the walk. Asks the heroes to find out who walks that way before the funeral date arrives.
      tasks: [Making a widow laugh, Copying a walk, Falling into graves safely]
      traits: [shrewd]
    bull-clown:
      text: barrel clown at the minotaur fights
      age: adult+
      dress: Wears a much-gored barrel on braces, painted with a target.
      quote: I'm not brave. I just keep dropping my pie in front of the minotaur.
      secret: Rehearses every bout with the minotaur, who is a gentle soul and does the choreography. The two split the takings.
      hook: Wants the heroes' help in swapping two minotaurs. The owners have bought a wild one for the next show, and sold the gentle one to {group}.
      tasks: [Drawing off a charging beast, Rolling uphill in a barrel, Losing trousers on cue]
      traits: [merry, strong]
    backwards-monk:
      text: holy fool of the Backwards Order
      age: adult+
      dress: Wears a habit back to front, with sandals on the hands in wet weather.
      quote: Goodbye! What a horrible surprise. Do stay outside and have nothing to eat.
      secret: Is vowed to speak in opposites, and so has sworn in court that {person} is guilty of stealing a horse. The visiting judge wrote it down as spoken.
      hook: Runs up to the heroes in tears, insisting that all is well, that {person} will not hang tomorrow, and that there is no hurry.
      tasks: [Shaming a bishop with a turnip, Running backwards downstairs, Praying upside down]
      traits: [believing]
    horse-half:
      text: back half of a famous stage horse
      age: adult+
      dress: Wears dappled canvas legs held up by braces, and carries the tail over one arm.
      quote: I've played every palace on the continent. I'm told they're lovely, if you can see out.
      secret: Has not seen the front half out of costume since a show in {town}. Whoever is in there now never eats, and is very good.
      hook: Has found a crossbow hidden in the costume, and asks the heroes to stop tonight's show. {official} has a seat in the front row.
      tags: [murder]
      tasks: [Dancing blind and bent double, Knowing people by their shoes, Kicking on cue]
      traits: [roaming]
    misrule-mayor:
      text: Mayor of Misrule, never formally deposed
      age: adult+
      dress: Wears a colander crown and a chain of office made of sausages, renewed weekly.
      quote: Stairs are illegal until noon. I don't make the rules. Well, I do.
      secret: Holds real power, because a clerk left the end date off the feast-day charter. The charter is {hidden}, and {official} knows.
      hook: Can free {person} from gaol by signing a pardon, but only at the town hall and astride a pig. Needs a bodyguard and a pig.
      tasks: [Starting a procession from nothing, Knighting poultry, Keeping a solemn face]
      traits: [merry, striking]
    tumbler-prentice:
      text: clown's apprentice who takes the pies
      age: young-adult
      dress: Wears an enormous ruff, stiff with old custard, and shoes as long as oars.
      quote: Three more years and they let me throw a pie.
      secret: Is heir to a grim and ancient barony, and ran off the night before the oath. Stays in greasepaint because the reward posters are such a good likeness.
      hook: Offers {valuable} to any hero who will take the pies for one night. The troupe is booked to play the family castle.
      tasks: [Falling down a whole staircase, Taking a pie with dignity, Making custard]
      traits: [roaming, deceitful, lowly]
    clown-foundling:
      text: foundling raised by a troupe of clowns
      age: kid
      dress: Wears a red wooden nose on a string, and thinks it rude to take it off in company.
      quote: Why didn't your chair collapse when you sat down? Is it broken?
      secret: Sleeps in the trick trunk, and has found that it goes back much further than it should. Has been fetching things out, lately {valuable}.
      hook: Offers to lead the heroes into the trunk. Three of the clowns went in during last night's show and have not come out.
      tasks: [Folding into a hatbox, Honking at the right moment, Tripping over nothing]
      traits: [merry, sociable]
  6H:
    unicorn-painter:
      text: painter of unicorns, from life, allegedly
      age: adult+
      dress: Wears a silk smock on which every paint stain has been carefully placed.
      quote: My masterpiece isn't for sale. It isn't, in the vulgar sense, started.
      secret: Really is visited by a unicorn, which poses patiently every dawn. Cannot do legs, and has forty ruined canvases under the bed.
      hook: "Has carelessly shown {group} a sketch of the unicorn's glade. Now they are out hunting. Begs the heroes to lead them astray until the portrait is done."
      tasks: [Selling the idea of a picture, Grinding a perfect white, Gazing out of windows]
      traits: [vain]
    garret-poet:
      text: poet starving in a carefully chosen garret
      age: adult+
      dress: Wears a trailing black scarf and a coat with tailor-made holes.
      quote: I've been working on a comma since the spring. Please, don't ask me to talk about it.
      secret: Lives very well by adding verses to the rude ballad of the Miller's Goat under another name, and would rather be hanged than have it known.
      hook: Wants the manuscript stolen back from the arrested printer's shop. The newest verse has {official} robbing the poor box, which turns out to be true.
      tasks: [Rhyming anything against all inclination, Coughing beautifully, Being seen in taverns]
      traits: [vain, deceitful, lettered, rich]
    gorgon-sculptor:
      text: sculptor famed for startled-looking statues
      age: adult+
      tags: [snakes]
      dress: Wears a marble-dusted velvet cap and smoked spectacles, and carries a chisel with no wear on it.
      quote: I simply look at the stone and ask who is trapped inside.
      secret: Cannot carve. Buys the statues from a gorgon in the hills, and has been careful never to ask where she gets them.
      hook: Needs the heroes to find a cure before the unveiling at {place}. The latest statue is plainly {person}, who went for a walk last week.
      tasks: [Charming a commission from a miser, Lighting a statue, Moving things on rollers]
      traits: [deceitful, vain]
    dream-weaver:
      text: composer of dreams for wealthy sleepers
      age: adult+
      dress: Wears a moth-grey nightshirt in the street, with little stoppered bottles plaited into the sash.
      quote: Anyone can do flying. My last piece was nine hours of looking for a shoe.
      secret: Left the ending out of a bottled dream for {official}, who now cannot wake. The household is telling callers that it's a cold.
      hook: Has enough left in the bottle to send the heroes in after the sleeper. Asks them to supply an ending, any ending.
      tasks: [Bottling a childhood afternoon, Explaining what a dream meant, Tiptoeing]
      traits: [vain]
    weather-artist:
      text: arranger of sunsets, between patrons
      age: adult+
      dress: Wears a cloak dyed in nine shades of apricot, and carries a very long brush.
      quote: Tuesday's sunset was mine. The critics weren't ready for that much green.
      secret: Scraped a patch of sky too thin while correcting a cloud. There is a small hole over {place}, and a huge yellow eye is looking through it.
      hook: Needs the heroes to fly up on a griffin and paint over the hole. Cannot pay, but will sign the result.
      tasks: [Holding the dusk ten minutes longer, Naming colours, Taking credit for rainbows]
      traits: [vain, poor]
    manifesto-youth:
      text: founder and only member of an art movement
      age: young-adult
      dress: Wears one yellow stocking on principle, and a satchel bursting with manifestos.
      quote: Tapestry is dead. I'm sorry if you're hearing it from me first.
      secret: Chalks meaningless signs on walls as art. One turned out to mean "open" in a dead language, and a wall near {place} has obeyed.
      hook: "Wants the heroes to fetch back {group}, who went through the wall with lanterns days ago, and to ask whether they liked the chalk work."
      tasks: [Scandalising an entire guild, Chalking at a run, Resigning from things]
      traits: [vain, lettered, bold]
    mud-artist:
      text: maker of mud palaces, by appointment
      age: kid
      dress: Wears a borrowed velvet cap, and is caked in river mud to the armpits.
      quote: It's not a castle. It's how a castle feels. You're standing on the best bit.
      secret: Builds for the river sprites, who move in every night and pay in old coins. Has earned {sum} so far, and uses the coins for doors.
      hook: "Asks the heroes to take {official} a message from the sprites, who will wreck the bridge unless the dredging of their mudbank stops before {deadline}."
      tasks: [Modelling any building from memory, Finding the good clay, Refusing to come in]
      traits: [vain]
  7H:
    hunt-master:
      text: leader of the hunt and the hunt ball
      age: adult+
      tags: [romance, animal-harm]
      dress: Wears scarlet riding clothes cut very close, with several people's favours tucked into one cuff.
      quote: I always give a head start. You look as though you might not want one.
      secret: Winked at a masked rider on midwinter night, and is now being courted by the leader of the Wild Hunt. Finds a dead stag on the doorstep every morning.
      hook: Has until {deadline} to give an answer, and can already hear the hounds. Needs the heroes to find a gracious way of refusing, or some very fast horses.
      tasks: [Jumping a hedge while paying compliments, Reading a trail, Leading off a dance]
      traits: [bold, sociable, strong, rich]
    temple-bellringer:
      text: incorrigible bellringer to a celibate order
      age: adult+
      tags: [romance]
      dress: Wears the regulation sackcloth, taken in at the waist and with both sleeves cut off.
      quote: I'm not allowed to say you have wonderful eyes. That's another week of turnips, and worth it.
      secret: Rings compliments to half the town in a private code. Enemy scouts have cracked it, and believe they are reading troop movements.
      hook: Rang an invitation to a picnic at {place}, and has set an army marching there. Asks the heroes what message might turn it round.
      tasks: [Making an abbot blush, Climbing in after curfew, Ringing a triple peal]
      traits: [merry, sociable]
    satyr-vintner:
      text: wine carrier with a touch of satyr
      age: adult+
      tags: [romance]
      figure: Curly and ruddy, with two bumps at the hairline and a springy, tiptoe walk.
      dress: Wears vine leaves, a shirt with no surviving laces, and boots stuffed to fit.
      quote: This one's bold, a bit rough and better lying down. The wine's good too.
      secret: Has promised the first dance of the harvest to seven people, among them {official} and a river. The list of partners is {hidden}.
      hook: Has six copies of the same costume and mask, and begs the heroes to go to tomorrow's dance as doubles.
      tasks: [Turning a wake into a party, Naming a vineyard by smell, Leaving by the window]
      traits: [merry, sociable, roaming]
    fencing-tutor:
      text: fencing tutor with a duel every morning
      age: adult
      tags: [romance]
      dress: Wears a billowing shirt darned in nine places, and a rose that is clearly from someone's garden.
      quote: Closer. Bend the knee. No, your stance was fine, I just wanted you closer.
      secret: Flirts only with people whose spouses bully them, in order to fight the bully. The names are supplied by {person}, a day ahead.
      hook: Needs a second for tomorrow's duel, and someone to get a bullied spouse on the road to {town} during the fight. This bully has hired an unbeaten champion.
      tasks: [Disarming someone mid-compliment, Provoking a challenge, Catching a thrown glove]
      traits: [bold, strong]
    harbour-pilot:
      text: harbour pilot, beloved in every port
      age: adult+
      tags: [romance]
      dress: Wears five hand-knitted jerseys in rotation, depending on who might be on the quay.
      quote: Rocks to the left, sandbar to the right, and you in the middle. How's a person to steer?
      secret: Gets ships safely past the sirens by flirting back. Has now run out of material, and they are starting to feel neglected.
      hook: Must bring in the grain fleet by {deadline}. Will pay {sum} for someone with fresh compliments and a willingness to be tied to a mast.
      tasks: [Flustering a siren, Docking a galleon one-handed, Never mixing up names]
      traits: [afloat, loved, sociable]
    bull-leaper:
      text: champion of the midsummer bull-leaping
      age: young-adult
      dress: Wears last summer's victory garland, quite dead, and a jerkin with every win stitched on the back.
      quote: See that roof? See that other roof? Hold my pie.
      secret: Raised the festival bull from a calf, and taught it to duck at a whistle. Has never leapt any other.
      hook: "Asks the heroes for help disguising the tame bull as a black brute from {town}. {official} has bet {sum} on a leap over the brute."
      tasks: [Somersaulting over a cart, Gathering an audience, Walking on both hands]
      traits: [strong, vain, bold]
    dare-taker:
      text: undefeated taker of dares
      age: kid
      dress: Wears a pair of twig antlers and a shirt torn on every notable wall in town.
      quote: Watch me. Are you watching? You looked away, so now I have to do it again.
      secret: Is famous for spending a night in the barrow, but really hid in a ditch. Saw {person} enter the barrow with a lamp and come out without a shadow.
      hook: Has been dared to sleep in the barrow again, with witnesses. Loudly offers to let the heroes come too, if they aren't too scared.
      tasks: [Walking the mill-wheel while it turns, Eating anything for a button, Whistling through fingers]
      traits: [bold, vain, loud]
  8H:
    ward-smith:
      text: jobbing wizard who repairs other wizards' wards
      age: adult+
      dress: Wears a scorched canvas robe with kneepads, and a wand behind each ear.
      quote: I can do you demon-proof or I can do you cheap. People only ever ask for cheap once.
      secret: Keeps the city's great ward going with a temporary fix that burns a pinch of phoenix ash a day. The jar is nearly empty.
      hook: Offers {sum} for a cupful of phoenix ash by {deadline}, and advises the heroes to move any relatives out of town meanwhile.
      tasks: [Unpicking a live curse, Finding the leak in a pentacle, Sucking teeth at an estimate]
      traits: [busy]
    dragon-interpreter:
      text: sworn interpreter of Draconic
      age: adult+
      dress: Wears a gown of wet felt, steaming slightly, and carries a tin of throat lozenges.
      quote: She says you are welcome at her table. "At" and "on" are the same word, but I'm hopeful.
      secret: Has kept the peace for years by mistranslating both sides. The dragon believes that it owns the kingdom and the monarch is its gardener.
      hook: Needs the heroes to ride ahead of the dragon, which has announced a tour of its estate, and get every village on the route to play along.
      tasks: [Softening a dragon's ultimatum, Reading claw script, Ducking a fiery reply]
      traits: [lettered, deceitful]
    demon-lawyer:
      text: reader of the small print in demonic pacts
      age: adult+
      dress: Wears three lenses on a ribbon and fireproof cuffs, and smells a little of struck flint.
      quote: You signed in blood, yes, but whose? A nosebleed? Oh, we can have some fun with that.
      secret: Has only the one soul, and has sold it to five demons. Files a fresh objection every month, to keep them too busy suing each other to collect.
      hook: Has heard that the demons are about to settle out of court. Asks the heroes to sell the soul to a sixth, who lives under {place}.
      tasks: [Voiding a pact on a comma, Pronouncing unspeakable names, Charging by the clause]
      traits: [lettered, shrewd, careful]
    fairy-surveyor:
      text: surveyor of fairy paths for house builders
      age: adult+
      dress: Wears a coat inside out, for professional reasons, and carries a bundle of rowan pegs.
      quote: You can put the privy there, certainly. You'll come out of it in about ninety years.
      secret: Craves fairy honey, and took a jar of it as a bribe to approve the new orphanage. The building stands square on the fairies' road.
      hook: Asks if the heroes are strong, having calculated that the orphanage need only move nine feet by {deadline}, when the fairy court rides through.
      tags: [addiction, harm-to-children]
      tasks: [Mapping an invisible road, Haggling with a thorn tree, Pacing out a field]
      traits: [believing, crooked]
    golem-doctor:
      text: the realm's last authority on golems
      age: adult+
      dress: Wears a clay-caked academic gown and iron-capped shoes, both dented.
      quote: It isn't rampaging. It is doing what you told it. Now, word for word, what did you tell it?
      secret: Is a golem, left with orders to carry on when the real authority died. The magic word under the tongue needs fresh red ink every week.
      hook: Speaks a little more slowly each day, and hires the heroes to find the only maker of the red ink, who has vanished from {town}.
      tasks: [Stopping a golem with one letter, Wording an order safely, Telling clays by taste]
      traits: [lettered, careful, deceitful, unliving]
    star-prentice:
      text: apprentice who does the astrologer's sums
      age: young-adult
      dress: Wears a blanket over a nightshirt, with calculations inked on both cuffs.
      quote: The stars are never wrong. It's people who forget to carry the one.
      secret: Has found an error in the master's tables. The lucky day chosen for launching the fleet is really the worst in a century.
      hook: Begs the heroes to delay forty ships by one day. The fleet sails tomorrow, and the master will not hear of any error.
      tasks: [Timing an eclipse to the breath, Mending an astrolabe, Staying awake on cold roofs]
      traits: [lettered, careful, lowly]
    monster-buff:
      text: consultant on monsters under the bed
      age: kid
      dress: Wears a nightshirt with a tool belt, from which hang a candle end and a long stick.
      quote: Does it breathe or does it scratch? Scratchers are extra. Have you been dangling your feet?
      secret: Never kills the monsters, and rehouses them all under one bed, where {official} sleeps. There are now thirty, and they are getting cramped.
      hook: Offers the heroes a biscuit each to help track the bed, which has walked off in the night with its owner aboard.
      tasks: [Naming a monster by its breathing, Coaxing things out of wardrobes, Staying up late]
      traits: [bold]
  9H:
    luck-priest:
      text: high priest of Luck, chosen by raffle
      age: adult+
      dress: Wears vestments of green gaming cloth, with a string of dice for prayer beads.
      quote: The goddess loves you, child. Shall we say double or quits?
      secret: Bought every ticket in the raffle with the temple's own roof fund. The stubs are {hidden}, and the rains are coming.
      hook: Plans to win the money back at a private game run by {group}. Needs the heroes to attend as strangers and bet as signalled.
      tasks: [Preaching a purse open, Throwing sixes devoutly, Blessing racehorses]
      traits: [crooked, mighty]
    won-castle:
      text: noble who won the title at cards
      age: adult+
      dress: Wears ancestral furs made for someone a different size, and a coronet at an angle.
      quote: My family has held these lands since a week last Thursday.
      secret: Was allowed to win. Every seventh winter, a great worm under the castle eats whoever holds the title, and this year is the seventh.
      hook: Invites the heroes to a friendly game, plays astonishingly badly, and eagerly stakes the castle and title.
      tasks: [Losing at cards on purpose, Bluffing through court etiquette, Waving from a carriage]
      traits: [rich, deceitful, mighty]
    spa-healer:
      text: fashionable healer who has never lost a patient
      age: adult+
      dress: Wears saintly white linen, and carries a little notebook of names and dates.
      quote: I never promise a cure. But I could offer you odds of five to two.
      secret: Takes only patients who would recover anyway, and bets on how soon, with {person} as go-between. Has staked {sum} on a patient who is now getting worse.
      hook: Suspects that a rival gambler is poisoning the patient. Hires the heroes as night nurses until {deadline}.
      tags: [disease]
      tasks: [Telling who will recover anyway, Looking saintly by candlelight, Picking a winner]
      traits: [crooked, deceitful, rich, shrewd]
    lottery-patron:
      text: beloved patron of the Widows' Lottery
      age: adult+
      dress: Wears modest grey wool, lined with the most expensive silk in the city.
      quote: I take nothing for myself. Things simply fall near me.
      secret: Has invented every winner for six years, and played most of them in a veil. The false tickets are {hidden}.
      hook: Asks the heroes to recover {sum} from a former accomplice by {deadline}. By a fluke, {person} holds the winning ticket, and the prize chest is empty.
      tasks: [Palming the winning ball, Selling a miser ten tickets, Dabbing away a tear]
      traits: [loved, crooked, deceitful, rich]
    coin-captain:
      text: mercenary captain who plans by tossing a coin
      age: adult+
      dress: Wears gilded parade armour hung with hares' feet, and never a helmet.
      quote: The enemy can't guess my plan if I haven't got one. Heads, we swim.
      secret: Has never lost, thanks to a coin borrowed from Luck herself for a hundred tosses. The tally, scratched inside the breastplate, stands at ninety-nine.
      hook: Has three battles booked this week, and quietly offers the heroes {sum} to explain what tactics are.
      tasks: [Rallying unpaid troops, Changing sides gracefully, Catching a coin at a gallop]
      traits: [bold, careless, roaming]
    novice-bookie:
      text: model novice with a head for figures
      age: young-adult
      dress: Wears a spotless white hood, and carries a psalter with tiny numbers pricked in the margins.
      quote: I'll pray for you. For a penny more I'll pray against the other fellow.
      secret: Runs the abbey's betting. Staged a holy vision with a bedsheet and a pulley to fix the election of an abbot, and is now being considered for sainthood.
      hook: Needs the heroes to work the pulley for a second vision, or else to get a reluctant saint over the abbey wall. Pilgrims are already gathering at {place}.
      tasks: [Reckoning odds during plainsong, Fainting radiantly, Hiding dice in a hymn book]
      traits: [crooked, deceitful, lettered]
    lucky-mascot:
      text: seventh child, rented out for luck
      age: kid
      tags: [harm-to-children]
      dress: Wears a coat of sewn-on clover leaves, rubbed bald at the shoulder by gamblers.
      quote: It's a penny to pat my head. It wears off, so you'd better do two.
      secret: Is only a sixth child, and makes the luck happen by reading other players' cards and scratching an ear. Is paid in sugared plums.
      hook: "Has been hired by {group} to bring luck on a voyage through the worst sea on the map. Asks the heroes how one cheats at weather."
      tasks: [Signalling a whole hand unseen, Looking blessed, Winning at knucklebones]
      traits: [crooked, deceitful, lowly]
  10H:
    court-fool:
      text: royal fool, and the only honest councillor
      age: adult+
      dress: Wears sober, well-cut motley, and carries a stick topped with a carving of the chancellor.
      quote: What's the difference between you and the last heroes? About six feet of earth.
      secret: Has been governing through the after-dinner jokes since the monarch's wits failed. The next month's laws are {hidden}, disguised as riddles.
      hook: "Has been barred from the war council by {official}. Needs a hero to get in and prevent an invasion by telling the one about the goose, word for word."
      tags: [madness]
      tasks: [Sinking a tax with a pun, Judging a tyrant's mood, Dodging thrown goblets]
      traits: [shrewd, bold]
    army-flyter:
      text: champion insulter, sent out before battles
      age: adult+
      dress: Wears armour on the back only, and carries a dented speaking trumpet.
      quote: No, I shan't insult you. Nature has clearly got there first.
      secret: Ended a siege by shouting that the enemy general sleeps with a toy rabbit. Was told this in confidence, as a friend. The general has not left a darkened tent since.
      hook: Wants an escort through the enemy lines to apologise. Every soldier on the way has been personally insulted, and remembers.
      tasks: [Goading cavalry into a bog, Spotting a sore point, Shouting across rivers]
      traits: [loud, bold]
    puppet-satirist:
      text: puppeteer banned in nine towns
      age: adult+
      dress: Wears a collapsible striped booth as a backpack, with a small wooden bishop peering out.
      quote: I never said a word, constable. It's the crocodile who has concerns.
      secret: Gets the scandals in the show from unsigned notes left in the hat. They are written by {official}, who is clearing away rivals one by one.
      hook: Asks the heroes to find out, before the evening show, whether the latest note is true. It accuses {person} of robbing graves.
      tasks: [Ruining a reputation in falsetto, Carving a likeness overnight, Packing up at a run]
      traits: [roaming, bold]
    gallows-warmup:
      text: warm-up act at the public hangings
      age: adult+
      dress: Wears a jaunty black hood pushed back, and a neckcloth tied in a hangman's knot.
      quote: Anyone here from out of town? Not you, sir, we know about you.
      secret: Drags out the act whenever the prisoner seems innocent, and once did nine hours until a pardon came. The crowd has now heard everything twice.
      hook: Believes that {person} was framed for highway robbery. Promises to keep the crowd laughing and the hangman waiting for as long as the heroes need to prove it.
      tasks: [Holding a mob for hours, Flattening a heckler, Getting a smile from the condemned]
      traits: [loud, merry, gentle]
    sphinx-writer:
      text: writer of new material for a sphinx
      age: adult+
      dress: Wears a dusty travelling robe covered in long tawny hairs, with a wax tablet at the hip.
      quote: What has eight legs, no plan and is standing in my light?
      secret: Ran out of time and sold the sphinx a riddle with no answer. She has eaten twelve travellers over it, and has begun asking what the answer is.
      hook: Offers {sum} to whoever can think of an answer and say it to the sphinx's face. The riddle is "What is heavier when empty and louder when dead?"
      tasks: [Making a monster laugh, Punning in dead languages, Blaming the delivery]
      traits: [lettered]
    pot-wit:
      text: tavern pot-washer with a dangerous mouth
      age: young-adult
      dress: Wears a wet apron, and keeps a saucepan lid down the back of the breeches in case of kicks.
      quote: Is that a magic sword? Only it seems to have made your wits disappear.
      secret: Coined "Old Wet Socks", the name by which the whole realm now knows {official}. There is a reward of {sum} for the culprit, and the cook has guessed.
      hook: Wants the heroes to help clear a harmless old regular, arrested for coining the name, by proving that the prisoner has never been funny.
      tasks: [Coining a nickname that sticks, Answering back, Ducking with a full tray]
      traits: [loud, bold, lowly]
    fools-child:
      text: jester's child, already funnier
      age: kid
      dress: Wears a hand-me-down cap and bells that slips over one eye.
      quote: I was going to make a joke, but then you walked in and saved me the trouble.
      secret: Has been making up all the jokes since the jester came back from the dungeon too frightened to think of any.
      hook: Asks the heroes to get the family far away by {deadline}. The monarch wants a joke about {official}, who had the jester locked up for the last one.
      tags: [harm-to-children, torture]
      tasks: [Making a guard snort on duty, Doing the chancellor's voice, Walking in enormous shoes]
      traits: [merry]
  JH:
    sleeper-baker:
      text: baker, and pillar of the neighbourhood
      age: adult+
      dress: Wears a floury smock and every local good-luck charm, all in the correct order.
      quote: Born and bred here, me. Ask me anything about our beloved regional cheese.
      secret: Is a foreign agent, planted here to open the gates at a signal, and has grown fond of everybody. The gate key is baked into the display loaf.
      hook: Has had the signal, and must open the gates by {deadline}. Asks the heroes to help convince the invaders that the town has plague.
      tasks: [Counting a garrison by its bread, Hiding messages in a crust, Grumbling like a native]
      traits: [deceitful, loved, sociable]
    face-borrower:
      text: royal messenger with a forgettable face
      age: adult+
      figure: Of middling height, with features as smooth and vague as a worn coin's.
      dress: Wears plain clothes with drawstrings at every seam, and gloves in all weathers.
      quote: We've met, actually. No, don't apologise. Nobody ever remembers.
      secret: Is a shapeshifter who spies for the Crown. Was born with quite another face, which the spymaster holds as a deposit and has not shown for years.
      hook: Has just seen that face go by at {place}, on a stranger. Hires the heroes to find out who is wearing it.
      tasks: [Fooling someone's own mother, Learning a life overnight, Signing other people's names]
      traits: [forgettable, deceitful, roaming]
    laundry-spy:
      text: launderer at the embassy
      age: adult+
      dress: Wears a starched cap, and a row of coloured pegs clipped along the apron.
      quote: Don't mind me, dear. I haven't a word of the language.
      secret: Spies for three governments, signalling by the order of the washing on the line. Last week the wind took a stocking and changed the message to "invade".
      hook: To call off the invasion, needs the heroes to fly a red nightshirt from the citadel by {deadline}.
      tasks: [Reading someone's doings from a shirt, Being overlooked, Lifting bloodstains]
      traits: [deceitful, forgettable, lowly]
    cult-plant:
      text: leader of the Cult of the Devourer
      age: adult+
      dress: Wears a horned ceremonial robe over stout, well-polished boots.
      quote: All hail the Devourer, and could everyone please spell their surname for the list.
      secret: Joined as an informer for the city watch, rose too far, and has postponed the world's end four times on points of procedure. The only officer who knew has died.
      hook: Slips the heroes a note, begging to be raided. The faithful finally have the black goat, the eclipse and a quorum.
      tasks: [Improvising a forbidden rite, Memorising a room of faces, Yawning inside a hood]
      traits: [deceitful, careful]
    beggar-master:
      text: almoner who hands out the palace leftovers
      age: adult+
      dress: Wears a gravy-stained gown, and carries a basket of crusts, each wrapped in its own scrap of paper.
      quote: Have a roll. No, not that one. That one's for somebody in particular.
      secret: Is the realm's spymaster, and every beggar in the city is an agent. Five have vanished this month, all from the street where {official} lives.
      hook: Offers the heroes {sum}, a set of rags each, and a pitch in that street, to see who comes for them.
      tasks: [Turning an enemy agent, Passing notes inside a loaf, Carving a cold goose]
      traits: [shrewd, deceitful]
    hostage-page:
      text: foreign page who writes home very often
      age: young-adult
      dress: Wears the host's livery with a meek air, and always has a lemon in one pocket.
      quote: I'm just sketching the lovely view for Mother. She's very fond of gatehouses.
      secret: Was sent to map the castle's defences, and has been treated kindly for the first time ever. Has been sending home plans of a much stronger castle.
      hook: Asks the heroes what can be done with canvas by {deadline}. The plans show nine towers, the castle has two, and an uncle is coming to look.
      tasks: [Pacing out a fortress unnoticed, Writing in lemon juice, Seeming homesick]
      traits: [deceitful, lettered, lowly]
    two-gangs:
      text: one of the Gutter Lane twins
      age: kid
      dress: Wears a red cap with a blue lining, pulled well down.
      quote: That wasn't me, that was my twin. We get that a lot.
      secret: Has no twin. Keeps lookout for two rival gangs, as a different child in each, and gets two suppers by it.
      hook: Begs the heroes for a way out. The gangs have agreed to settle their war by single combat, twin against twin, at {place}.
      tags: [harm-to-children]
      tasks: [Being two people in one street, Remembering which password is whose, Crying to order]
      traits: [deceitful, poor]
  QH:
    cloakroom-thief:
      text: keeper of the palace cloakroom
      age: adult+
      dress: Wears a different magnificent cloak every evening, between the hours of eight and midnight.
      quote: Leave anything heavy with me. You'll feel so much lighter going home.
      secret: Takes wax copies of the guests' keys and sells them to {group}. Keeps the moulds in a cloak of invisibility, and has forgotten where it is hanging.
      hook: Owes the buyers their keys by {deadline}. Hires the heroes to feel along nine hundred pegs for the cloak during a ball, without attracting attention.
      tasks: [Copying a key in a handshake, Guessing a guest's income from a coat lining, Losing things tactfully]
      traits: [crooked, deceitful]
    marsh-smuggler:
      text: eel-catcher who crosses the marsh at all hours
      age: adult+
      dress: Wears mud-boards on both feet, and a reed cape with something muttering in the lining.
      quote: Tread where I tread. If a light calls your name, say it has the wrong marsh.
      secret: Smuggles untaxed spells, and dropped a crate of them while dodging the excise boat. The six officers are still out there, and are now herons.
      hook: Needs six particular herons caught unharmed before {official} goes hawking, and would rather not say why.
      tasks: [Sinking a cargo and finding it again, Building a false keel, Calling like a bittern]
      traits: [crooked, afloat]
    highway-noble:
      text: landowner much troubled by a highway robber
      age: adult+
      dress: Wears a superb black riding cloak, and boots that are muddy surprisingly early in the day.
      quote: Shocking, the state of these roads. Which one will you be taking, and at about what time?
      secret: Is the robber. Holds up the coach taking the estate's rents to the moneylender, and returns them to the tenants. The same coins have gone round nine times.
      hook: Has had to promise the moneylender guards for the next coach. Hires the heroes for the job, having been assured that they are useless.
      tasks: [Stopping a coach single-handed, Changing clothes on horseback, Sounding outraged]
      traits: [bold, deceitful, crooked, mighty]
    alley-tutor:
      text: teacher of dirty fighting to the respectable
      age: adult+
      dress: Wears a shawl weighted at the corners with lead, and a pepper pot on a cord.
      quote: First we bow. There, you took your eyes off me. That's lesson one, and here's your purse.
      secret: Gets new pupils by mugging them first, in a mask. Their purses are all labelled and kept, and go back to them at graduation.
      hook: Asks the heroes to enrol, and to find out which pupil has copied the mask and is mugging people with a knife.
      tasks: [Felling a knight with a hat, Throwing pepper accurately, Feigning a bad hip]
      traits: [crooked, shrewd, bold]
    shadow-fence:
      text: dealer in second-hand shadows
      age: adult+
      dress: Wears a long coat hung inside with folded darkness, and casts a bishop's shadow today.
      quote: One careful owner, hardly been out in the sun. Don't ask it to do stairs.
      secret: Bought a stolen shadow, no questions asked. It belongs to {official}, and when unfolded it has horns and a tail.
      hook: Offers the heroes {sum} to tack the shadow back on at {place}, in front of as many people as possible. The owner had asked for a quiet handover.
      tasks: [Snipping a shadow off unfelt, Vanishing at dusk, Invisible mending]
      traits: [crooked]
    roof-runner:
      text: chimney sweep to the best houses
      age: young-adult
      dress: Is sooty from cap to heel, and carries a brush that unscrews into a surprising number of tools.
      quote: Lovely wide flue you've got. Going away at all this summer?
      secret: Comes back after dark to rob the customers. While taking {valuable} from {official}, heard someone knocking inside a bricked-up room, and knocked back.
      hook: Has been lowering bread down the chimney of the bricked-up room for a week. Will hand over the loot if the heroes bring a sledgehammer.
      tags: [confinement]
      tasks: [Descending a chimney in silence, Running on wet slates, Biting when grabbed]
      traits: [crooked, strong, roaming]
    table-filcher:
      text: errand-runner who is always bumping into people
      age: kid
      dress: Wears a grown-up's hooded cloak, folded double and pinned, which clinks.
      quote: Sorry, my fault. Wasn't looking. That's a nice heavy coat.
      secret: Picked a pocket for the Thieves' Guild examination, and got a bottle with a tiny, furious duke in it. Keeps him {hidden}.
      hook: Is caught slipping the bottle into a hero's pocket. Says that a wizard is coming, and that the duke is the heroes' problem now.
      tasks: [Lifting a purse while being scolded, Fitting through a cat door, Kicking shins]
      traits: [crooked, lowly]
  KH:
    army-surgeon:
      text: army surgeon who has served both sides
      age: adult+
      tags: [gore, undead]
      dress: Wears a stiff brown apron that began white, with threaded needles stuck in the collar.
      quote: I sewed that up beautifully, and you took it straight back to the people with the axes.
      secret: Has signed three hundred healthy conscripts off as dead. They are farming a valley near {town}, and the list is {hidden}.
      hook: "Asks the heroes to find three hundred skeletons or dissuade {official}, who wants to raise the fallen as a regiment and has asked where they are buried."
      tasks: [Drawing an arrow from a lung, Shouting down a general, Threading a needle in a moving wagon]
      traits: [bold, gentle]
    plague-doctor:
      text: plague doctor with no plague at present
      age: adult+
      tags: [disease, fire]
      dress: Wears a waxed gown, and a beaked mask pushed up on the forehead with lunch in it.
      quote: Wash your hands. No, it isn't a spell. Why does everyone want it to be a spell?
      secret: Burned down the tanneries to stop the last outbreak, after the council refused to close them. It worked, and {person} is in gaol for the fire.
      hook: Has traced a new case of plague to the palace cisterns. Gives the heroes until {deadline} to get them drained lawfully, and buys some lamp oil.
      tasks: [Tracing a fever to its well, Lancing a boil, Clearing a room]
      traits: [bold, sceptical]
    monster-vet:
      text: bonesetter to monsters
      age: adult+
      dress: Wears one chainmail sleeve to the shoulder, and carries tooth pliers as long as a spade.
      quote: Of course he ate the village. You'd eat a village, with an abscess like that.
      secret: Follows adventurers at a distance and patches up whatever they leave for dead. The same ogre has now earned four separate bounties.
      hook: Marches up in a fury with a bill for the heroes' last fight. Will tear up the bill if they hold a manticore's tail during a difficult birth.
      tasks: [Splinting a griffin's wing, Dosing by the bucket, Getting out of a mouth]
      traits: [bold, roaming, gentle]
    hedge-midwife:
      text: parish midwife who will not be argued with
      age: adult+
      tags: [harm-to-children]
      dress: Wears sleeves pinned to the shoulder, iron scissors on a cord, and boots laced for running.
      quote: Boil some water. I don't need it, I need you in another room.
      secret: Lost all patience at a bad birth and hit Death with a warming pan. Nobody in the parish has died since, including some who are longing to.
      hook: Has heard that Death is sulking at {place}, and is going there to apologise. Asks the heroes to come and prevent another fight.
      tasks: [Turning a breech baby by candlelight, Spotting a changeling, Ordering nobles about]
      traits: [bold]
    leech-reformer:
      text: apothecary at war with the temple healers
      age: adult+
      dress: Wears a green-stained gown hung with little pots of mould, each with a pet name.
      quote: You can pay the priest to pray over that wound, or you can eat this nasty bread and live.
      secret: Has proved that the temple's healing only moves a wound to someone in the poor quarter. The list of matching cases is {hidden}.
      hook: Asks a hero to accept a small, star-shaped cut and have it healed at the temple, while the others wait in the slums to see who gets it.
      tasks: [Brewing a cure from mould, Proving a famous remedy useless, Slamming down a pestle]
      traits: [bold, lettered]
    barber-prentice:
      text: barber-surgeon's quiet apprentice
      age: young-adult
      dress: Wears a striped apron, with practice stitches running all over the cuffs.
      quote: The master will see you now. Most people keep their eyes shut. I do recommend it.
      secret: Has done every operation since the barber's hands began to shake, and learned anatomy from bodies borrowed at night and always put back.
      hook: "Needs the heroes to arrange ten minutes' distraction tomorrow, when the barber is to cut an arrowhead out of {official} with the whole guild watching."
      tags: [gore]
      tasks: [Tying off an artery, Pulling a tooth mid-sentence, Shaving a soaped bladder]
      traits: [quiet, humble, careful, lowly]
    hedgehog-nurse:
      text: keeper of a hospital for small animals
      age: kid
      tags: [animal-harm]
      dress: Wears a pillowcase apron with a bandaged hedgehog looking out of the pocket.
      quote: Hold still. The toad was much braver than you, and he'd been under a cart.
      secret: Took a silver arrowhead out of a hurt dog in the woodshed. In the morning the dog was {person}, who asked for a blanket and a promise not to tell.
      hook: Stamps a foot and orders the heroes to help move the patient before moonrise. Hunters are following the blood from door to door.
      tasks: [Splinting a sparrow's leg, Feeding things through a straw, Picking off fleas]
      traits: [gentle, bold]
