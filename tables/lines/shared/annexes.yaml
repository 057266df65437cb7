# Annexes for every genre, keyed by Root Facet (its nature). `channel` is the Facet it works through.

skill:
  Awe:
    saucer-eyes:
      name: Saucer Eyes
      text: Gazes so piteously that a firm no usually turns into a yes.
      channel: Virtue
      age: kid+
      traits: [coaxing]
    lights-out-story:
      name: Lights-Out Story
      text: Tells a tale that leaves listeners unwilling to go anywhere alone.
      channel: Heresy
      age: kid+
      traits: [intimidation]
    graveyard-shriek:
      name: Graveyard Shriek
      text: Screams so horribly that an attacker flinches in mid-swing.
      channel: Fury
      age: kid+
      traits: [intimidation, loud]
    gooseflesh:
      name: Gooseflesh
      text: Arranges the lights and the chairs so that a visitor is rattled before a word is said.
      channel: Enigma
      age: kid+
      traits: [intimidation]
    make-an-entrance:
      name: Make an Entrance
      text: Pauses in the doorway until every conversation stops.
      channel: Dominion
      traits: [distraction, striking]
    slow-smile:
      name: The Slow Smile
      text: Takes a blow and smiles, so that the attacker thinks twice about another.
      channel: Trial
      traits: [intimidation, bold]
    borrowed-splendour:
      name: Borrowed Splendour
      text: Turns a curtain and three pins into an outfit fit for any reception.
      channel: Craft
      traits: [impersonation]
    last-words:
      name: Last Words
      text: Speaks so well at a funeral that the mourners can eat and sleep again.
      channel: Phoenix
      traits: [heartening, gentle]
    undivided-attention:
      name: Stage Whisper
      text: Lets slip a false plan in a thrilling whisper that is meant to be overheard.
      channel: Heresy
      traits: [bluffing, deceitful]
  Burden:
    bottomless-pockets:
      name: Bottomless Pockets
      text: Carries so much rubbish that a searcher gives up before reaching the pocket that matters.
      channel: Inertia
      age: kid+
      traits: [smuggling]
    dead-weight:
      name: Bend the Knees
      text: Shifts a wardrobe or a boulder alone, by rocking it from corner to corner.
      channel: Inertia
      age: kid+
      traits: [heavy-lifting, strong]
    swapsies:
      name: Swapsies
      text: Makes a show of wanting one item, then "settles for" the one wanted all along.
      channel: Gossamer
      age: kid+
      traits: [trading, shrewd]
    loaded-bag:
      name: Loaded Bag
      text: Swings an innocent-looking bag with half a brick in the bottom.
      channel: Trial
      age: kid+
      traits: [fighting]
    heft:
      name: Heft
      text: Weighs a thing in one hand and knows if it's hollow or fake.
      channel: Key
      traits: [trading]
    walk-away-slowly:
      name: Going, Going, Gone
      text: Auctions any old rubbish, and gets two proud people bidding against each other.
      channel: Trial
      traits: [raising-money]
    room-one-more:
      name: Room for One More
      text: Packs twice the load into any trunk, hold or cupboard.
      channel: Craft
      traits: [smuggling]
    my-treat:
      name: My Treat
      text: Pays for a small meal, and leaves the guest feeling hugely obliged.
      channel: Dominion
      traits: [winning-friends]
    smell-of-money:
      name: Smell of Money
      text: Picks out the richest person present, however shabbily dressed, by the teeth and the shoes.
      channel: Key
      traits: [people-reading, shrewd]
  Craft:
    string-and-spit:
      name: String and Spit
      text: Rigs a weight and a slow drip to ring a bell or shut a door an hour later.
      channel: Inertia
      age: kid+
      traits: [trap-setting]
    ankle-height:
      name: Ankle Height
      text: Rigs a tripwire in the time it takes to round a corner.
      channel: Wyrd
      age: kid+
      traits: [trap-setting]
    pocket-catapult:
      name: Pocket Catapult
      text: Makes a sling from scraps, and can hit a foe's knuckles at twenty paces.
      channel: Yonder
      age: kid+
      traits: [sharp-shooting]
    in-pieces:
      name: In Pieces
      text: Takes any device apart to learn what it was for.
      channel: Key
      age: kid+
      traits: [machine-sense]
    percussive-repair:
      name: Gentle Persuasion
      text: Shifts any rusted bolt or swollen hatch with oil, a long lever and bad language.
      channel: Fury
      traits: [breaking-in]
    makers-mark:
      name: Maker's Mark
      text: Tells from the workmanship where a thing was made, and by whom.
      channel: Orthodox
      traits: [trading]
    false-bottom:
      name: False Bottom
      text: Adds a hidden compartment to any box, boot or bag overnight.
      channel: Enigma
      traits: [smuggling]
    splint-and-strap:
      name: Splint and Strap
      text: Breaks up furniture for splints, and gets the injured walking.
      channel: Phoenix
      traits: [healing]
    wedge:
      name: Wedge
      text: Jams a door with whatever is handy, so that shoving only tightens it.
      channel: Rook
      traits: [barring-the-way]
  Dominion:
    bags-im-captain:
      name: Bags I'm Captain
      text: Takes charge of any contest by picking the teams first.
      channel: Trial
      age: kid+
      traits: [taking-charge, bold]
    pile-on:
      name: Pile On
      text: Gives the word, and every friend jumps on the same foe.
      channel: Burden
      age: kid+
      traits: [taking-charge, bold]
    scatter:
      name: Scatter!
      text: Sends the group off in all directions, with a meeting place already agreed.
      channel: Liberty
      age: kid+
      traits: [losing-pursuers]
    pecking-order:
      name: Pecking Order
      text: Sees who is really in charge by watching who gets glanced at.
      channel: Key
      age: kid+
      traits: [people-reading, shrewd]
    names-and-faces:
      name: Round Robin
      text: Gets a whole street to sign a complaint, with the names in a circle to hide the ringleader.
      channel: Orthodox
      traits: [crowd-raising, neighbourly, roaming, lowly]
    you-fetch-water:
      name: You, Fetch Water
      text: Turns gawping bystanders into a rescue party by pointing.
      channel: Phoenix
      traits: [taking-charge, bold]
    seconded:
      name: Seconded
      text: Steers a meeting to a vote while the opposition is out of the room.
      channel: Wyrd
      traits: [red-tape]
    friend-of-friend:
      name: Friend of a Friend
      text: Finds a shared acquaintance with anyone in five questions.
      channel: Gossamer
      traits: [contacts, sociable]
    your-idea:
      name: Your Idea
      text: Plants a plan so deftly that a superior adopts it and claims to have thought of it.
      channel: Heresy
      traits: [coaxing, lowly]
  Enigma:
    ready-or-not:
      name: Ready or Not
      text: Finds a hiding place in any room before a count of ten.
      channel: Quiet
      age: kid+
      traits: [hiding]
    back-slang:
      name: Back Slang
      text: Chats with friends in a private lingo that baffles eavesdroppers.
      channel: Gossamer
      age: kid+
      traits: [signalling]
    double-back:
      name: Double Back
      text: Rounds a corner and lets the pursuit thunder past.
      channel: Zeal
      age: kid+
      traits: [losing-pursuers, roaming]
    up-the-sleeve:
      name: Up the Sleeve
      text: Keeps one small object hidden through any search.
      channel: Sin
      age: kid+
      traits: [smuggling]
    lights-out:
      name: Lights Out
      text: Memorises where the furniture is, then knocks out the room's only light with one throw.
      channel: Yonder
      traits: [smoke-and-dazzle]
    onion-ink:
      name: Onion Ink
      text: Writes messages in kitchen juices that show only when warmed.
      channel: Miasma
      traits: [signalling, lettered]
    answer-with-question:
      name: Answer with a Question
      text: Comes through an hour's questioning having given nothing away.
      channel: Rook
      traits: [stonewalling]
    ten-paces-behind:
      name: Ten Paces Behind
      text: Tails someone all day without once being looked at.
      channel: Nature
      traits: [tracking, roaming]
    knowing-nod:
      name: Knowing Nod
      text: Pretends to be in on a secret until someone spells it out.
      channel: Heresy
      traits: [loosening-tongues]
  Fury:
    foghorn:
      name: Foghorn
      text: Bellows a message that can be understood half a mile off.
      channel: Yonder
      age: kid+
      traits: [signalling, loud]
    head-down:
      name: Head Down
      text: Charges head first, and knocks the wind out of someone bigger.
      channel: Burden
      age: kid+
      traits: [fighting, strong]
    royal-tantrum:
      name: Royal Tantrum
      text: Makes such a scene that nobody watches anything else.
      channel: Jeer
      age: kid+
      traits: [distraction, loud]
    otters-lungs:
      name: Otter's Lungs
      text: Swims through rough water, and stays under for three minutes.
      channel: Inertia
      age: kid+
      traits: [stamina, strong, afloat, living, roaming]
    boot-the-door:
      name: Boot the Door
      text: Opens most doors with one kick beside the lock.
      channel: Key
      traits: [breaking-in, strong]
    say-that-again:
      name: Say That Again
      text: Needles a calm opponent into swinging first and badly.
      channel: Sin
      traits: [ridicule]
    rain-by-teatime:
      name: Rain by Teatime
      text: Reads the signs of a brewing storm or brawl, in time to get the breakables put away.
      channel: Nature
      traits: [danger-sense]
    fetch-your-superior:
      name: Fetch Your Superior
      text: Complains at rising volume until somebody with real authority appears.
      channel: Dominion
      traits: [coaxing, loud, bold, lowly]
    clear-the-air:
      name: Clear the Air
      text: Starts the row that everyone needed, and leaves both sides better friends.
      channel: Virtue
      traits: [stopping-fights, bold]
  Gossamer:
    up-the-drainpipe:
      name: Up and Away
      text: Climbs out of reach faster than most people take the stairs.
      channel: Liberty
      age: kid+
      traits: [climbing, strong, roaming]
    limpet:
      name: Limpet
      text: Clings to a foe's back and can't be shaken off.
      channel: Burden
      age: kid+
      traits: [restraint]
    knot-for-that:
      name: A Knot for That
      text: Ties a knot that will bear any load, yet falls open at a tug on the loose end.
      channel: Craft
      age: kid+
      traits: [restraint]
    chatterbox:
      name: Chatterbox
      text: Keeps someone talking on the doorstep for as long as friends need.
      channel: Inertia
      age: kid+
      traits: [distraction, loud]
    over-the-fence:
      name: Over the Fence
      text: Collects a neighbourhood's gossip in one morning of small errands.
      channel: Quiet
      traits: [contacts, sociable, roaming, neighbourly]
    come-along-quietly:
      name: Come Along Quietly
      text: Bends back one of a troublemaker's fingers, and steers its owner to the door.
      channel: Rook
      traits: [restraint]
    hook-and-line:
      name: Hook and Line
      text: Fishes keys or papers through a window on a thread.
      channel: Sin
      traits: [pocket-picking, crooked]
    follow-the-draught:
      name: Follow the Draught
      text: Holds up a wet finger, and follows the faintest draught to a way out.
      channel: Key
      traits: [wayfinding]
    smooth-it-over:
      name: Smooth It Over
      text: Rewords someone else's insult so gracefully that it passes for a compliment.
      channel: Virtue
      traits: [stopping-fights]
  Heresy:
    butter-wouldnt-melt:
      name: Butter Wouldn't Melt
      text: Looks so innocent that blame slides to the next person along.
      channel: Virtue
      age: kid+
      traits: [covering-tracks]
    playing-dead:
      name: Playing Dead
      text: Drops at the first blow, and gets up behind the winner.
      channel: Quiet
      age: kid+
      traits: [bluffing]
    they-went-that:
      name: They Went That Way
      text: Sends pursuers pelting off down the wrong street.
      channel: Yonder
      age: kid+
      traits: [losing-pursuers, deceitful]
    sick-note:
      name: Sick Note
      text: Produces a convincing fever, rash or faint on demand.
      channel: Miasma
      age: kid+
      traits: [bluffing, deceitful, living]
    anyones-handwriting:
      name: Anyone's Handwriting
      text: Forges a short note after studying one sample.
      channel: Craft
      traits: [forgery, lettered, crooked]
    carry-a-ladder:
      name: Out of Order
      text: Closes any door, stair or street with a length of rope and a convincing notice.
      channel: Dominion
      traits: [barring-the-way]
    takes-one:
      name: Takes One
      text: Spots a lie by noticing how it could have been told better.
      channel: Key
      traits: [lie-spotting, shrewd]
    wrong-hand:
      name: Wrong Hand
      text: Feints so sincerely that foes guard the wrong side.
      channel: Trial
      traits: [fighting]
    awkward-question:
      name: Awkward Question
      text: Asks the one thing that an expert's theory can't explain.
      channel: Orthodox
      traits: [flaw-finding, shrewd]
  Inertia:
    are-we-there:
      name: Are We There Yet
      text: Repeats one request until the other person gives in.
      channel: Gossamer
      age: kid+
      traits: [coaxing]
    banister-rider:
      name: Banister Rider
      text: Slides down rails, roofs and slopes well ahead of anyone on foot.
      channel: Zeal
      age: kid+
      traits: [speed, roaming]
    roll-with-it:
      name: Roll with It
      text: Tumbles away from a blow or a fall with only bruises.
      channel: Rook
      age: kid+
      traits: [dodging]
    sleep-anywhere:
      name: Sleep Anywhere
      text: Naps for ten minutes in any uproar, and wakes fresh.
      channel: Phoenix
      age: kid+
      traits: [stamina, living]
    inner-clock:
      name: Inner Clock
      text: Times a guard's round or any countdown exactly, by humming the same slow song.
      channel: Key
      traits: [keeping-watch]
    in-due-course:
      name: In Due Course
      text: Delays any proceeding for a week with perfectly proper queries.
      channel: Orthodox
      traits: [distraction]
    used-be-fields:
      name: Used to Be Fields
      text: Gets the oldest inhabitant reminiscing, and listens patiently until something useful comes out.
      channel: Quiet
      traits: [contacts, neighbourly]
    one-clean-stroke:
      name: One Clean Stroke
      text: Waits for an opening, then cuts a foe's belt or strap with one flick.
      channel: Trial
      traits: [disarming]
    long-vigil:
      name: Long Vigil
      text: Watches one door all night without once looking away.
      channel: Quiet
      traits: [keeping-watch]
  Jeer:
    nickname:
      name: Nickname
      text: Coins a name for someone that everybody is using by evening.
      channel: Dominion
      age: kid+
      traits: [ridicule, neighbourly]
    cant-catch-me:
      name: Can't Catch Me
      text: Taunts a foe into giving chase and leaving a post unguarded.
      channel: Fury
      age: kid+
      traits: [ridicule]
    pratfall:
      name: Granny Knot
      text: Ties a seated foe's laces together while pretending to look for something.
      channel: Gossamer
      age: kid+
      traits: [trap-setting]
    behind-your-ear:
      name: Behind Your Ear
      text: Palms a small object in mid-patter, and pretends to find it on somebody else.
      channel: Enigma
      age: kid+
      traits: [pocket-picking]
    gallows-humour:
      name: Gallows Humour
      text: Cracks the awful joke that gets shaken friends moving again.
      channel: Phoenix
      traits: [heartening]
    lay-thick:
      name: Lay It On Thick
      text: Flatters the vain so outrageously that favours follow.
      channel: Sin
      traits: [winning-friends]
    deadpan:
      name: Deadpan
      text: Tells the plain truth so drily that it's taken for a joke.
      channel: Heresy
      traits: [bluffing]
    from-back-row:
      name: From the Back Row
      text: Heckles until a speaker loses both the thread and the audience.
      channel: Yonder
      traits: [ridicule]
    frosty-reception:
      name: Frosty Reception
      text: Ends an unwelcome conversation with one raised eyebrow.
      channel: Awe
      traits: [stonewalling]
  Key:
    bent-pin:
      name: Bent Pin
      text: Opens an everyday lock while seeming to knock.
      channel: Craft
      age: kid+
      traits: [breaking-in]
    finders-keepers:
      name: Finders Keepers
      text: Spots whatever has been dropped, and has usually pocketed it already.
      channel: Burden
      age: kid+
      traits: [finding-the-hidden]
    funny-bone:
      name: Funny Bone
      text: Jabs the nerve that makes a hand drop what it holds.
      channel: Trial
      age: kid+
      traits: [disarming]
    other-way-out:
      name: Other Way Out
      text: Notes every exit on entering, and reaches the nearest first.
      channel: Liberty
      age: kid+
      traits: [escaping]
    upside-down-reader:
      name: Upside-Down Reader
      text: Reads the papers on a desk from the visitor's side.
      channel: Sin
      traits: [eavesdropping, lettered]
    one-more-thing:
      name: One More Thing
      text: Turns back at the door with the question that unravels an alibi.
      channel: Gossamer
      traits: [lie-spotting, shrewd]
    mud-on-boots:
      name: Mud on the Boots
      text: Tells where someone has been today from shoes and cuffs.
      channel: Yonder
      traits: [deduction, shrewd]
    doesnt-add-up:
      name: Doesn't Add Up
      text: Glances down a page of figures and points to the false one.
      channel: Orthodox
      traits: [deduction, lettered]
    kitchen-test:
      name: Kitchen Test
      text: Identifies a powder or stain with vinegar, heat and patience.
      channel: Miasma
      traits: [deduction]
  Liberty:
    out-of-coat:
      name: Out of the Coat
      text: Slips out of a grip, leaving the captor clutching an empty coat.
      channel: Gossamer
      age: kid+
      traits: [escaping]
    over-the-wall:
      name: Over the Wall
      text: Treats fences, stalls and other people's kitchens as a straight road.
      channel: Zeal
      age: kid+
      traits: [climbing, strong, roaming]
    make-it-game:
      name: Make It a Game
      text: Makes a dreary job look such fun that others compete for a turn.
      channel: Dominion
      age: kid+
      traits: [getting-work-done]
    bet-you-cant:
      name: Double Dare
      text: Dares sensible people into climbing, swallowing or touching what they shouldn't.
      channel: Sin
      age: kid+
      traits: [temptation]
    under-the-table:
      name: Under the Table
      text: Outdrinks anyone, and remembers everything that was said.
      channel: Miasma
      age: adult+
      tags: [addiction]
      traits: [loosening-tongues, sociable, living]
    gatecrasher:
      name: Gatecrasher
      text: Gets into any party uninvited, and is never asked to leave.
      channel: Heresy
      traits: [gatecrashing, sociable, neighbourly, roaming]
    sleep-on-it:
      name: Sleep on It
      text: Talks a hothead into putting off revenge until morning, and fills the evening with distractions.
      channel: Quiet
      traits: [stopping-fights]
    stagger-and-sway:
      name: Stagger and Sway
      text: Fights so loosely that trained opponents can't read the next move.
      channel: Trial
      traits: [fighting]
    cash-out:
      name: Cash Out
      text: Gets up from a game while well ahead, with an excuse that offends none of the losers.
      channel: Burden
      traits: [contests]
  Miasma:
    stink-bomb:
      name: Stink Bomb
      text: Lobs a home-made stench that clears a room.
      channel: Yonder
      age: kid+
      traits: [smoke-and-dazzle]
    pepper-in-eyes:
      name: Pepper in the Eyes
      text: Flings a pinch of pepper that leaves a foe blind and sneezing.
      channel: Trial
      age: kid+
      traits: [smoke-and-dazzle]
    cast-iron-stomach:
      name: Cast-Iron Stomach
      text: Eats what has gone off, and is none the worse.
      channel: Nature
      age: kid+
      traits: [stamina, living]
    midden-picker:
      name: Rubbish Reader
      text: Learns a household's secrets from what it throws away.
      channel: Key
      age: kid+
      traits: [deduction]
    sweet-dreams:
      name: Sweet Dreams
      text: Mixes a bedtime drink that keeps a watcher snoring until morning.
      channel: Quiet
      traits: [dosing]
    greased-palm:
      name: Greased Palm
      text: Passes a bribe so smoothly that both sides can deny it.
      channel: Burden
      traits: [turning-coats, crooked]
    out-spot:
      name: Out, Spot
      text: Lifts any stain, including ink from the middle of a contract.
      channel: Enigma
      traits: [covering-tracks]
    pickle-anything:
      name: Pickle Anything
      text: Preserves food, specimens or evidence for years in a jar.
      channel: Inertia
      traits: [provisioning]
    morning-after-cure:
      name: Morning-After Cure
      text: Stirs raw egg, mustard and vinegar into a dose that wakes the drugged in a minute.
      channel: Phoenix
      traits: [healing]
  Nature:
    good-dog:
      name: Good Dog
      text: Has any guard animal rolling over within a minute.
      channel: Virtue
      age: kid+
      traits: [animal-handling]
    tooth-and-nail:
      name: Tooth and Nail
      text: Bites and scratches until whoever took hold lets go.
      channel: Fury
      age: kid+
      traits: [escaping]
    hedgerow-supper:
      name: Hedgerow Supper
      text: Finds a meal for six where others see weeds.
      channel: Burden
      age: kid+
      traits: [provisioning, roaming]
    bent-grass:
      name: Hot on the Trail
      text: Reads a fleeing quarry's tracks at a full run.
      channel: Key
      age: kid+
      traits: [tracking, strong, roaming]
    bird-calls:
      name: Bird Calls
      text: Signals to distant friends in noises that sentries take for wildlife.
      channel: Yonder
      traits: [signalling]
    green-fingers:
      name: Green Fingers
      text: Nurses any dying plant or sickly creature back to strength.
      channel: Phoenix
      traits: [healing, gentle]
    snug-as-badger:
      name: Snug as a Bug
      text: Makes a warm, hidden shelter from whatever is lying about.
      channel: Craft
      traits: [hiding]
    by-the-scruff:
      name: By the Scruff
      text: Hauls a brawler or a beast off its victim one-handed.
      channel: Gossamer
      traits: [stopping-fights, strong]
    feed-you-up:
      name: Feed You Up
      text: Heaps plates until even hardened thugs mind their manners and do as asked.
      channel: Dominion
      traits: [winning-friends]
  Orthodox:
    by-heart:
      name: By Heart
      text: Reads a page or hears a speech once, and can repeat it word for word.
      channel: Jeer
      age: kid+
      traits: [lore]
    im-telling:
      name: I'm Telling
      text: Reports a wrongdoer to the one superior who will be angriest.
      channel: Dominion
      age: kid+
      traits: [blacklisting, lowly]
    textbook-guard:
      name: Textbook Guard
      text: Blocks a blow exactly as shown in the manual, which turns out to work.
      channel: Rook
      age: kid+
      traits: [dodging]
    walk-dont-run:
      name: Walk, Don't Run
      text: Leads a retreat so orderly that nobody trips or is left behind.
      channel: Zeal
      age: kid+
      traits: [wayfinding, roaming]
    look-it-up:
      name: Look It Up
      text: Finds the right page in any archive within the hour.
      channel: Key
      traits: [lore, lettered]
    proper-fork:
      name: The Proper Fork
      text: Knows the etiquette for any company, and is taken for well-born.
      channel: Awe
      traits: [impersonation, lowly]
    in-triplicate:
      name: In Triplicate
      text: Fills in an application so correctly that officials can find no excuse to refuse it.
      channel: Wyrd
      traits: [red-tape, lettered, careful]
    explain-it-slowly:
      name: Explain It Slowly
      text: Puts a contract or an expert's jargon into words that a child could follow.
      channel: Gossamer
      traits: [languages, lettered]
    dead-languages:
      name: Dead Languages
      text: Makes out old inscriptions, and corrects their grammar.
      channel: Inertia
      traits: [languages, lettered]
  Phoenix:
    one-spark:
      name: One Spark
      text: Lights a fire with whatever is to hand, however damp.
      channel: Nature
      age: kid+
      traits: [fire-and-light]
    rub-it-better:
      name: Rub It Better
      text: Fusses over a hurt friend, who gets up and rejoins the fight.
      channel: Virtue
      age: kid+
      traits: [healing, gentle]
    hot-potato:
      name: Hot Potato
      text: Snatches up embers or hot pans and flings them at an attacker, without getting burned.
      channel: Yonder
      age: kid+
      tags: [fire]
      traits: [sharp-shooting]
    spick-and-span:
      name: Spick and Span
      text: Cleans a room until no trace remains of what happened there.
      channel: Enigma
      age: kid+
      traits: [covering-tracks, careful]
    neat-stitches:
      name: Neat Stitches
      text: Closes a wound with sewing things, and leaves hardly a scar.
      channel: Craft
      traits: [healing]
    something-hot:
      name: Something Hot
      text: Cooks the dish that gets a silent guest talking.
      channel: Gossamer
      traits: [loosening-tongues]
    stick-your-tongue:
      name: Count to Three
      text: Promises to pull a tooth or splinter on three, and has it out painlessly on two.
      channel: Zeal
      traits: [healing]
    back-goes:
      name: Back in It Goes
      text: Tugs a dislocated shoulder back into place in the middle of a brawl.
      channel: Fury
      traits: [healing]
    read-the-ashes:
      name: Read the Ashes
      text: Tells how a fire began, and what was burned in it.
      channel: Orthodox
      tags: [fire]
      traits: [deduction]
  Quiet:
    stockinged-feet:
      name: Stockinged Feet
      text: Crosses a sleeping household without a sound.
      channel: Enigma
      age: kid+
      traits: [hiding]
    glass-to-wall:
      name: Glass to the Wall
      text: Hears every word spoken in the next room.
      channel: Key
      age: kid+
      traits: [eavesdropping]
    not-there:
      name: Not There
      text: Takes one calm step aside, and lets a charge hit the wall.
      channel: Rook
      age: kid+
      traits: [dodging]
    breathe-out:
      name: Breathe Out
      text: Takes unhurried aim in the thick of any uproar.
      channel: Yonder
      age: kid+
      traits: [sharp-shooting]
    finger-talk:
      name: Finger Talk
      text: Holds a whole conversation in signs, and teaches the basics in minutes.
      channel: Gossamer
      traits: [signalling]
    let-silence-work:
      name: Wait Till After Dinner
      text: Watches a difficult person's moods, and picks the one good moment to ask.
      channel: Inertia
      traits: [coaxing, shrewd]
    willow-bark:
      name: Granny's Cure
      text: Knows a home remedy for most aches and fevers.
      channel: Phoenix
      traits: [healing]
    well-put-letter:
      name: A Well-Put Letter
      text: Writes so reasonably that even enemies reply.
      channel: Virtue
      traits: [stopping-fights, lettered]
    dear-diary:
      name: Dear Diary
      text: Has a note of who said what on any day this year.
      channel: Orthodox
      traits: [lore, lettered, careful]
  Rook:
    pot-lid-shield:
      name: Pot-Lid Shield
      text: Blocks blows with whatever flat thing is nearest.
      channel: Craft
      age: kid+
      traits: [dodging]
    duck-and-weave:
      name: Duck and Weave
      text: Dodges through a forest of grabbing hands untouched.
      channel: Liberty
      age: kid+
      traits: [dodging]
    one-eye-open:
      name: One Eye Open
      text: Wakes at the first wrong sound, already standing.
      channel: Quiet
      age: kid+
      traits: [keeping-watch, living]
    lookouts-whistle:
      name: Lookout's Whistle
      text: Finds the perch with the best view, and warns friends in good time.
      channel: Yonder
      age: kid+
      traits: [keeping-watch]
    hair-on-latch:
      name: Hair on the Latch
      text: Leaves tiny telltales that show whether anyone has been in.
      channel: Key
      traits: [keeping-watch, careful]
    sit-on-them:
      name: Sit on Them
      text: Pins a troublemaker harmlessly for as long as necessary.
      channel: Burden
      traits: [restraint]
    no-comment:
      name: No Comment
      text: Gives the same polite non-answer until the questioner goes home.
      channel: Inertia
      traits: [stonewalling]
    brought-a-spare:
      name: Brought a Spare
      text: Carries decoy money and a set of useless keys, to hand over when robbed.
      channel: Heresy
      traits: [smuggling, careful]
    see-you-home:
      name: See You Home
      text: Escorts someone across town by a route that nobody is watching.
      channel: Enigma
      traits: [wayfinding, roaming, neighbourly]
  Sin:
    sticky-fingers:
      name: Sticky Fingers
      text: Empties a pocket while apologising for the bump.
      channel: Gossamer
      age: kid+
      traits: [pocket-picking, crooked]
    below-the-belt:
      name: Below the Belt
      text: Ends a fair fight early with a stamp on the instep and a well-placed knee.
      channel: Trial
      age: kid+
      traits: [fighting]
    pantry-window:
      name: Pantry Window
      text: Helps with the washing-up, and leaves a back way unlatched for later.
      channel: Enigma
      age: kid+
      traits: [breaking-in, crooked, roaming]
    stuck-out-foot:
      name: Stuck-Out Foot
      text: Trips a runner while gazing innocently the other way.
      channel: Inertia
      age: kid+
      traits: [trap-setting]
    fifth-ace:
      name: Fifth Ace
      text: Cheats at any game, and loses just often enough to look honest.
      channel: Heresy
      traits: [contests, crooked]
    blistering-tongue:
      name: Blistering Tongue
      text: Swears so inventively that opponents forget what they were doing.
      channel: Fury
      traits: [distraction, loud]
    no-questions-asked:
      name: No Questions Asked
      text: Finds a buyer for anything by midnight.
      channel: Burden
      traits: [trading, crooked, neighbourly]
    go-just-one:
      name: Just This Once
      text: Talks anybody out of a good resolution.
      channel: Liberty
      traits: [temptation]
    low-company:
      name: Low Company
      text: Finds the worst den in any town, and is welcome there.
      channel: Dominion
      traits: [contacts, roaming, neighbourly]
  Trial:
    playground-rules:
      name: Gutter Rules
      text: Scraps with knees and elbows, and beats bigger opponents.
      channel: Fury
      age: kid+
      traits: [fighting]
    skimming-stone:
      name: Skimming Stone
      text: Knocks a bottle off a far wall with the first throw.
      channel: Yonder
      age: kid+
      traits: [sharp-shooting]
    flying-tackle:
      name: Flying Tackle
      text: Brings down a runner from behind.
      channel: Zeal
      age: kid+
      traits: [restraint, strong, roaming]
    best-of-three:
      name: Best of Three
      text: Loses once to learn an opponent's tricks, then wins the rematch.
      channel: Gossamer
      age: kid+
      traits: [contests]
    stop-hitting-air:
      name: Stop Hitting Air
      text: Coaches a friend from the sidelines into fighting twice as well.
      channel: Orthodox
      traits: [coaching]
    sizing-up:
      name: Spot the Fix
      text: Tells from the sidelines which contestant has been paid to lose.
      channel: Key
      traits: [unmasking, shrewd]
    keen-edge:
      name: Keen Edge
      text: Sharpens any scrap of metal into a tool or a weapon.
      channel: Craft
      traits: [invention]
    elbow-on-table:
      name: Elbow on the Table
      text: Settles disputes by arm-wrestling, and beats far bigger opponents.
      channel: Burden
      traits: [contests, strong]
    good-loser:
      name: Good Loser
      text: Throws a match so skilfully that the winner feels generous all evening.
      channel: Heresy
      traits: [winning-friends]
  Virtue:
    please-thank-you:
      name: Please and Thank You
      text: Asks so nicely that people bend small rules.
      channel: Gossamer
      age: kid+
      traits: [coaxing]
    half-each:
      name: Half Each
      text: Divides a scanty meal or reward so fairly that everyone is content.
      channel: Burden
      age: kid+
      traits: [stopping-fights]
    break-it-up:
      name: Break It Up
      text: Steps between two fighters so firmly that both lower their fists.
      channel: Rook
      age: kid+
      traits: [stopping-fights, bold]
    up-you-come:
      name: Up You Come
      text: Scoops up a fallen friend without breaking stride.
      channel: Zeal
      age: kid+
      traits: [rescue, strong]
    shoulder-cry:
      name: Shoulder to Cry On
      text: Listens to a weeping stranger for five minutes, and has them calm enough to answer questions.
      channel: Quiet
      traits: [heartening, gentle]
    handsome-apology:
      name: Handsome Apology
      text: Says sorry on a friend's behalf so well that charges are dropped.
      channel: Dominion
      traits: [winning-pardon]
    pass-the-hat:
      name: Pass the Hat
      text: Raises money for a good cause from the meanest company.
      channel: Burden
      traits: [raising-money]
    up-with-lark:
      name: Up with the Lark
      text: Has the dull half of any job done before others wake.
      channel: Craft
      traits: [getting-work-done, busy]
    this-wont-hurt:
      name: This Won't Hurt Long
      text: Knocks a foe out cleanly, and leaves them comfortable on a folded coat.
      channel: Trial
      traits: [fighting]
  Wyrd:
    cross-your-heart:
      name: Cross Your Heart
      text: Extracts a promise so solemnly that people are afraid to break it.
      channel: Awe
      age: kid+
      traits: [oath-binding]
    you-never-said:
      name: You Never Said
      text: Finds the gap in any rule or order, and strolls through.
      channel: Liberty
      age: kid+
      traits: [loopholes]
    mind-the-step:
      name: Mind the Step
      text: Backs away so that a foe follows straight into the nearest hazard.
      channel: Inertia
      age: kid+
      traits: [trap-setting]
    eeny-meeny:
      name: Eeny Meeny
      text: Counts out any choosing rhyme so that it lands on the person intended.
      channel: Heresy
      age: kid+
      traits: [contests]
    tea-leaves:
      name: Tea Leaves
      text: Tells a fortune so persuasively that the listener goes and makes it come true.
      channel: Heresy
      traits: [mind-bending]
    small-print:
      name: Small Print
      text: Finds the clause in an agreement that will cause the grief.
      channel: Key
      traits: [loopholes, lettered]
    umpire:
      name: Umpire
      text: Settles a quarrel with a ruling that both sides grumble at and keep.
      channel: Dominion
      traits: [stopping-fights]
    stop-thief:
      name: Stop, Thief!
      text: Raises a cry that has every bystander grabbing at the runner.
      channel: Fury
      traits: [crowd-raising, loud, neighbourly]
    got-a-permit:
      name: Got a Permit
      text: Produces a genuine licence to juggle, dig or loiter, whichever has just been challenged.
      channel: Orthodox
      traits: [red-tape]
  Yonder:
    good-arm:
      name: Good Arm
      text: Lobs a weighted line over a beam or across a gap at the first try.
      channel: Gossamer
      age: kid+
      traits: [climbing]
    short-cut:
      name: Sore Feet
      text: Binds blisters and repacks loads so well that beginners last a full day's march.
      channel: Phoenix
      age: kid+
      traits: [stamina, roaming]
    point-and-mime:
      name: Point and Mime
      text: Gets the gist across in any language, with gestures.
      channel: Jeer
      age: kid+
      traits: [languages]
    homing-pigeon:
      name: Homing Pigeon
      text: Counts steps and turnings by habit, and can retrace a route first walked blindfolded.
      channel: Key
      age: kid+
      traits: [wayfinding]
    map-on-napkin:
      name: Chalk by the Door
      text: Reads and leaves the marks by which drifters warn each other of guards and mean households.
      channel: Enigma
      traits: [signalling, roaming]
    going-my-way:
      name: Going My Way
      text: Arranges a lift for the whole party within the hour.
      channel: Gossamer
      traits: [getting-there, roaming]
    place-that-accent:
      name: Place That Accent
      text: Tells from a few words where the speaker grew up, and everywhere that person has lived since.
      channel: Quiet
      traits: [people-reading]
    mirror-flash:
      name: Mirror Flash
      text: Uses anything shiny to flash a message as far as the eye can see.
      channel: Enigma
      traits: [signalling]
    arms-length:
      name: Arm's Length
      text: Keeps an attacker just out of reach with a pole or chair.
      channel: Rook
      traits: [dodging]
  Zeal:
    off-like-shot:
      name: Off Like a Shot
      text: Wins the first fifty paces of any chase.
      channel: Trial
      age: kid+
      traits: [speed, strong, roaming]
    mind-the-gap:
      name: Mind the Gap
      text: Jumps from one high ledge to the next without looking down.
      channel: Gossamer
      age: kid+
      traits: [climbing, strong, roaming]
    back-in-tick:
      name: Back in a Tick
      text: Runs a message across town before the meeting ends.
      channel: Yonder
      age: kid+
      traits: [speed, strong, roaming, neighbourly, lowly]
    crowd-of-one:
      name: Crowd of One
      text: Cheers so hard that a flagging friend rallies.
      channel: Fury
      age: kid+
      traits: [heartening, loud]
    hold-something:
      name: Hold On to Something
      text: Grabs the back of whatever is passing, and rides across town unseen by the driver.
      channel: Liberty
      traits: [getting-there, roaming, neighbourly, lowly]
    foot-in-door:
      name: Foot in the Door
      text: Keeps preaching a cause until people sign up to get some peace.
      channel: Inertia
      traits: [coaxing, loud]
    words-walk:
      name: Words to Walk By
      text: Recites a favourite motto over and over, and walks on when everyone else is too scared to move.
      channel: Rook
      traits: [stonewalling]
    all-nighter:
      name: All-Nighter
      text: Crams a subject between dusk and breakfast, and passes for an expert until about noon.
      channel: Orthodox
      traits: [borrowed-skill, lettered]
    fellow-believer:
      name: Fellow Believer
      text: Tells true conviction from lip service in one exchange.
      channel: Key

      traits: [lie-spotting, shrewd]
talent:
  Awe:
    voice-like-glass:
      name: Voice Like Glass
      text: Holds one pure note until a chosen pane, bottle or lens flies to pieces.
      channel: Fury
      umbrals: [Quiet]
      nimbeds: [Yonder, Key]
      age: kid+
      traits: [demolition]
    behind-you:
      name: Look of Horror
      text: Stares past a foe in such horror that even veterans turn round.
      channel: Enigma
      umbrals: [Dominion]
      nimbeds: [Nature, Trial]
      age: kid+
      traits: [distraction]
    neck-prickle:
      name: Neck Prickle
      text: Feels hostile eyes from behind, and ducks in time.
      channel: Rook
      umbrals: [Liberty]
      nimbeds: [Nature, Zeal]
      age: kid+
      traits: [danger-sense]
    count-back-ten:
      name: Count Back from Ten
      text: Talks a willing sitter into a trance, and brings back one forgotten face or number.
      channel: Key
      umbrals: [Gossamer]
      nimbeds: [Craft, Burden]
      traits: [lore]
    speaking-likeness:
      name: Speaking Likeness
      text: Sketches a stranger from a witness's stammered description, so well that the witness screams.
      channel: Key
      umbrals: [Burden]
      nimbeds: [Craft, Heresy]
      traits: [lore]
    terrible-reputation:
      name: Terrible Reputation
      text: Mentions that the last attackers are still limping, and hired toughs suddenly remember other appointments.
      channel: Gossamer
      umbrals: [Liberty]
      nimbeds: [Dominion, Heresy]
      traits: [intimidation]
    unforgettable:
      name: Unforgettable
      text: Gives one look across a crowd, and a stranger will cross town to find out what it meant.
      channel: Yonder
      umbrals: [Orthodox]
      nimbeds: [Burden, Enigma]
      traits: [winning-friends, striking, neighbourly]
  Burden:
    mine:
      name: Mine!
      text: Keeps hold of one object through any beating, shaking or fall.
      channel: Gossamer
      umbrals: [Liberty]
      nimbeds: [Rook, Wyrd]
      age: kid+
      traits: [taking-blows]
    hollow-legs:
      name: Hollow Legs
      text: Out-eats any challenger, then asks about pudding.
      channel: Trial
      umbrals: [Dominion]
      nimbeds: [Jeer, Wyrd]
      age: kid+
      traits: [contests, living]
    timber:
      name: Timber!
      text: Tips the heaviest furniture in the room squarely into a pursuer's path.
      channel: Fury
      umbrals: [Key]
      nimbeds: [Gossamer, Trial]
      age: kid+
      traits: [losing-pursuers, strong]
    good-for-it:
      name: Good for It
      text: Gets credit from total strangers on a handshake.
      channel: Virtue
      umbrals: [Wyrd]
      nimbeds: [Orthodox, Awe]
      traits: [raising-money]
    everyones-price:
      name: Everyone's Price
      text: Names, after one chat, the bribe that a person would take.
      channel: Sin
      umbrals: [Gossamer]
      nimbeds: [Key, Enigma]
      traits: [turning-coats, shrewd]
    rainy-day:
      name: Rainy Day
      text: Has food and money cached within an hour of anywhere familiar.
      channel: Enigma
      umbrals: [Craft]
      nimbeds: [Gossamer, Liberty]
      traits: [provisioning, careful]
    beast-of-burden:
      name: Beast of Burden
      text: Carries a wounded friend and both packs all day.
      channel: Yonder
      umbrals: [Inertia]
      nimbeds: [Wyrd, Rook]
      traits: [heavy-lifting, strong, roaming]
  Craft:
    tabletop-model:
      name: Tabletop Model
      text: Builds a tiny copy of a place, so everyone understands the plan.
      channel: Dominion
      umbrals: [Burden]
      nimbeds: [Key, Orthodox]
      age: kid+
      traits: [coaching]
    one-loose-screw:
      name: One Loose Screw
      text: Fiddles briefly with a vehicle, which fails a minute into the chase.
      channel: Miasma
      umbrals: [Burden]
      nimbeds: [Enigma, Quiet]
      age: kid+
      traits: [sabotage]
    ear-for-rattles:
      name: Ear for Rattles
      text: Hears which part of a machine will break next, and roughly when.
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Key, Nature]
      age: kid+
      traits: [machine-sense]
    spare-key:
      name: Spare Key
      text: Copies a key after one good look at it.
      channel: Sin
      umbrals: [Burden]
      nimbeds: [Key, Zeal]
      traits: [breaking-in]
    field-strip:
      name: Yours, I Think
      text: Snatches a foe's weapon and hands it back in pieces.
      channel: Zeal
      umbrals: [Dominion]
      nimbeds: [Trial, Jeer]
      traits: [disarming]
    invisible-mend:
      name: Invisible Mend
      text: Repairs a broken seal or smashed vase past all detection.
      channel: Heresy
      umbrals: [Burden]
      nimbeds: [Enigma, Key]
      traits: [repair]
    better-than-new:
      name: Better Than New
      text: Makes a limb, a brace or an eyeglass that serves its wearer better than the original did.
      channel: Phoenix
      umbrals: [Burden]
      nimbeds: [Key, Virtue]
      traits: [invention]
  Dominion:
    home-ground:
      name: Home Ground
      text: Has every neighbour misdirecting strangers, without needing to ask.
      channel: Heresy
      umbrals: [Orthodox]
      nimbeds: [Gossamer, Rook]
      age: kid+
      traits: [losing-pursuers, loved, neighbourly]
    small-spies:
      name: Small Spies
      text: Has the local children reporting every stranger's movements by supper.
      channel: Yonder
      umbrals: [Phoenix]
      nimbeds: [Heresy, Enigma]
      age: kid+
      traits: [contacts, neighbourly]
    stand-well-back:
      name: Stand Well Back
      text: Mixes ordinary kitchen supplies into an explosive that will take a door off.
      channel: Craft
      umbrals: [Phoenix]
      nimbeds: [Fury, Quiet]
      age: kid+
      tags: [fire]
      traits: [demolition]
    drop-it:
      name: Who's in Charge Here
      text: Asks an enemy gang who leads it, and starts an argument that lasts several minutes.
      channel: Fury
      umbrals: [Gossamer]
      nimbeds: [Jeer, Sin]
      traits: [sowing-discord]
    close-ranks:
      name: Human Chain
      text: Forms any crowd into a human chain that empties a building of its goods in minutes.
      channel: Burden
      umbrals: [Gossamer]
      nimbeds: [Zeal, Rook]
      traits: [getting-work-done]
    all-the-rage:
      name: All the Rage
      text: Wears a hat or praises a dish once, and the whole district takes it up.
      channel: Awe
      umbrals: [Orthodox]
      nimbeds: [Heresy, Burden]
      traits: [rumour, loved, neighbourly]
    cold-shoulder:
      name: Cold Shoulder
      text: Sees to it that nobody local will serve or greet a chosen victim.
      channel: Jeer
      umbrals: [Sin]
      nimbeds: [Heresy, Burden]
      traits: [blacklisting, neighbourly]
  Enigma:
    part-of-furniture:
      name: Same Time Tomorrow
      text: Arranges a secret meeting in front of witnesses, who hear only small talk.
      channel: Gossamer
      umbrals: [Craft]
      nimbeds: [Heresy, Quiet]
      age: kid+
      traits: [signalling]
    cats-eyes:
      name: Cat's Eyes
      text: Fights as well in near darkness as others do at noon.
      channel: Trial
      umbrals: [Orthodox]
      nimbeds: [Gossamer, Nature]
      age: kid+
      traits: [fighting]
    crack-the-code:
      name: Crack the Code
      text: Breaks a cipher overnight, and can then write replies in it.
      channel: Key
      umbrals: [Inertia]
      nimbeds: [Craft, Burden]
      age: kid+
      traits: [languages, lettered]
    suddenly-behind-you:
      name: Suddenly Behind You
      text: Turns up at a foe's shoulder without seeming to cross the floor.
      channel: Awe
      umbrals: [Dominion]
      nimbeds: [Nature, Trial]
      traits: [hiding]
    nobody-in-particular:
      name: Third Door Along
      text: Leads a visitor by such a winding way that the place can never be found again.
      channel: Yonder
      umbrals: [Trial]
      nimbeds: [Gossamer, Dominion]
      traits: [hiding, roaming]
    one-room-short:
      name: One Cup Too Many
      text: Tells from a household's shopping and washing that somebody is being hidden there.
      channel: Key
      umbrals: [Inertia]
      nimbeds: [Gossamer, Craft]
      traits: [deduction, shrewd, neighbourly]
    unsigned-note:
      name: Unsigned Note
      text: Writes anonymous letters that send important people hurrying to any chosen spot.
      channel: Dominion
      umbrals: [Key]
      nimbeds: [Heresy, Yonder]
      traits: [mind-bending, lettered]
  Fury:
    seeing-red:
      name: Seeing Red
      text: Feels no injury until the fight is over.
      channel: Rook
      umbrals: [Miasma]
      nimbeds: [Trial, Wyrd]
      age: kid+
      traits: [taking-blows, bold]
    crockery-storm:
      name: Crockery Storm
      text: Hurls everything within reach so fast that nobody can advance.
      channel: Yonder
      umbrals: [Heresy]
      nimbeds: [Gossamer, Dominion]
      age: kid+
      traits: [felling-many]
    pick-on-me:
      name: That's Not Fair
      text: Protests so hotly at an injustice that the wrongdoer's own friends back away.
      channel: Virtue
      umbrals: [Gossamer]
      nimbeds: [Awe, Dominion]
      age: kid+
      traits: [ridicule, bold]
    look-no-plan:
      name: Look, No Plan
      text: Leaps from any height without checking, and generally lands on an awning or a rubbish heap.
      channel: Liberty
      umbrals: [Heresy]
      nimbeds: [Gossamer, Nature]
      traits: [luck, careless, bold, roaming]
    too-cross-die:
      name: Too Cross to Die
      text: Throws off fever or poison by sheer bad temper.
      channel: Phoenix
      umbrals: [Miasma]
      nimbeds: [Wyrd, Rook]
      traits: [stamina, living]
    quiet-voice:
      name: The Quiet Voice
      text: Drops to a murmur so menacing that everyone starts telling the truth.
      channel: Awe
      umbrals: [Gossamer]
      nimbeds: [Dominion, Sin]
      traits: [forcing-confession, bold]
    into-the-teeth:
      name: Into the Teeth
      text: Steers safely through storms and floods that keep everybody else at home.
      channel: Zeal
      umbrals: [Liberty]
      nimbeds: [Wyrd, Craft]
      traits: [driving, bold, roaming]
  Gossamer:
    eel-in-sack:
      name: Eel in a Sack
      text: Wriggles out of any grip or rope, and leaves the knots still tied.
      channel: Liberty
      umbrals: [Key]
      nimbeds: [Nature, Wyrd]
      age: kid+
      traits: [escaping]
    washing-line-walker:
      name: Washing-Line Walker
      text: Runs along ropes and ledges as if they were pavement.
      channel: Zeal
      umbrals: [Quiet]
      nimbeds: [Inertia, Nature]
      age: kid+
      traits: [climbing, strong, roaming]
    light-as-leaf:
      name: Light as a Leaf
      text: Crosses creaking boards or thin ice without troubling either.
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Enigma, Nature]
      age: kid+
      traits: [hiding]
    lasso:
      name: Lasso
      text: Drops a loop over a running target at fifteen paces.
      channel: Yonder
      umbrals: [Burden]
      nimbeds: [Inertia, Key]
      traits: [restraint]
    trace-the-whisper:
      name: Trace the Whisper
      text: Follows a rumour back, mouth by mouth, to whoever began it.
      channel: Key
      umbrals: [Inertia]
      nimbeds: [Heresy, Yonder]
      traits: [contacts, neighbourly]
    got-you:
      name: Got You
      text: Catches a falling person by the wrist, and holds on for as long as it takes.
      channel: Virtue
      umbrals: [Awe]
      nimbeds: [Nature, Rook]
      traits: [rescue]
    all-sinew:
      name: All Sinew
      text: Bends bars and tears straps with no visible effort.
      channel: Fury
      umbrals: [Key]
      nimbeds: [Trial, Wyrd]
      traits: [heavy-lifting, strong]
  Heresy:
    long-lost-cousin:
      name: Long-Lost Cousin
      text: Passes as a relative in any family, and stays for dinner.
      channel: Gossamer
      umbrals: [Liberty]
      nimbeds: [Dominion, Jeer]
      age: kid+
      traits: [infiltration, deceitful, roaming]
    reinforcements:
      name: Reinforcements
      text: Fakes the voices and footsteps of six friends just round the corner.
      channel: Jeer
      umbrals: [Enigma]
      nimbeds: [Dominion, Gossamer]
      age: kid+
      traits: [bluffing]
    turncoat:
      name: Turncoat
      text: Changes clothes and gait while being chased, and falls in with the pursuers.
      channel: Zeal
      umbrals: [Burden]
      nimbeds: [Enigma, Inertia]
      age: kid+
      traits: [losing-pursuers, roaming]
    believe-it-myself:
      name: Believe It Myself
      text: Sticks to a false story so firmly that no test or threat shakes it.
      channel: Rook
      umbrals: [Miasma]
      nimbeds: [Burden, Enigma]
      traits: [stonewalling, deceitful]
    finger-in-pocket:
      name: Finger in the Pocket
      text: Holds armed foes at bay with a weapon that isn't there.
      channel: Awe
      umbrals: [Liberty]
      nimbeds: [Dominion, Jeer]
      traits: [bluffing]
    instant-heirloom:
      name: Instant Heirloom
      text: Ages a new trinket three centuries overnight, with a history to match.
      channel: Inertia
      umbrals: [Phoenix]
      nimbeds: [Craft, Enigma]
      traits: [forgery, crooked]
    seed-of-doubt:
      name: Two Masters
      text: Spies for two rival chiefs at once, leaving each sure that the other is being fooled.
      channel: Dominion
      umbrals: [Liberty]
      nimbeds: [Enigma, Burden]
      traits: [infiltration, deceitful]
  Inertia:
    up-again:
      name: Mind Your Backs
      text: Rides a runaway cart or barrel, and flattens whoever stays in the way.
      channel: Trial
      umbrals: [Heresy]
      nimbeds: [Gossamer, Fury]
      age: kid+
      traits: [felling-many, roaming]
    tortoise:
      name: The Tortoise
      text: Plods after a faster quarry until it drops from exhaustion.
      channel: Nature
      umbrals: [Phoenix]
      nimbeds: [Sin, Wyrd]
      age: kid+
      traits: [tracking, roaming]
    wait-for-it:
      name: Wait for It
      text: Whispers "Now" at the one moment when every guard is looking elsewhere.
      channel: Wyrd
      umbrals: [Orthodox]
      nimbeds: [Quiet, Key]
      age: kid+
      traits: [hiding]
    immovable:
      name: Immovable
      text: Plants both feet, and can't be shoved, dragged or swept away.
      channel: Burden
      umbrals: [Orthodox]
      nimbeds: [Rook, Trial]
      traits: [taking-blows, strong]
    as-it-was:
      name: As It Was
      text: Recalls any past day in full, down to who sat where.
      channel: Orthodox
      umbrals: [Awe]
      nimbeds: [Key, Craft]
      traits: [lore]
    drone-on:
      name: Still Warm
      text: Touches a seat, a cup or a footprint, and tells to the minute when it was left.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Craft, Nature]
      traits: [deduction]
    short-rations:
      name: Same as Always
      text: Takes the same stroll every day, and can skip it once and still have a dozen witnesses for an alibi.
      channel: Heresy
      umbrals: [Craft]
      nimbeds: [Enigma, Dominion]
      traits: [covering-tracks, neighbourly, roaming]
  Jeer:
    parrot:
      name: Parrot
      text: Does anybody's voice well enough to fool a friend through a door.
      channel: Heresy
      umbrals: [Enigma]
      nimbeds: [Craft, Key]
      age: kid+
      traits: [impersonation]
    mirror-match:
      name: Mirror Match
      text: Copies an opponent's fighting style, move for infuriating move.
      channel: Trial
      umbrals: [Zeal]
      nimbeds: [Craft, Wyrd]
      age: kid+
      traits: [borrowed-skill]
    thrown-voice:
      name: Thrown Voice
      text: Makes a shout come from the cupboard, the rafters or someone else.
      channel: Yonder
      umbrals: [Gossamer]
      nimbeds: [Enigma, Heresy]
      age: kid+
      traits: [distraction]
    fools-licence:
      name: Straight Face
      text: Makes one chosen person giggle at the most solemn moment, while looking blameless.
      channel: Enigma
      umbrals: [Orthodox]
      nimbeds: [Yonder, Heresy]
      traits: [ridicule]
    keep-them-up:
      name: Keep Them Up
      text: Catches whatever is thrown, juggles it, and sends it back.
      channel: Gossamer
      umbrals: [Quiet]
      nimbeds: [Nature, Craft]
      traits: [dodging]
    ice-in-veins:
      name: Ice in the Veins
      text: Meets any horror with a steady pulse and a dry remark.
      channel: Quiet
      umbrals: [Gossamer]
      nimbeds: [Rook, Nature]
      traits: [stonewalling, bold, living]
    walk-a-mile:
      name: Walk a Mile
      text: Imitates someone closely enough to guess that person's next move.
      channel: Key
      umbrals: [Zeal]
      nimbeds: [Craft, Trial]
      traits: [foresight]
  Key:
    spot-the-difference:
      name: What's Missing
      text: Looks over a ransacked room, and works out the one thing that was taken.
      channel: Burden
      umbrals: [Inertia]
      nimbeds: [Craft, Gossamer]
      age: kid+
      traits: [deduction]
    lip-reader:
      name: Lip Reader
      text: Follows a conversation from the far side of a crowded room.
      channel: Quiet
      umbrals: [Enigma]
      nimbeds: [Yonder, Craft]
      age: kid+
      traits: [eavesdropping]
    head-them-off:
      name: Head Them Off
      text: Works out where a runner is going, and is waiting there.
      channel: Zeal
      umbrals: [Heresy]
      nimbeds: [Gossamer, Liberty]
      age: kid+
      traits: [tracking, roaming]
    favours-the-left:
      name: Favours the Left
      text: Watches one exchange of blows, then tells everyone a foe's weakness.
      channel: Trial
      umbrals: [Gossamer]
      nimbeds: [Heresy, Dominion]
      traits: [flaw-finding]
    mothers-birthday:
      name: Mother's Birthday
      text: Guesses a password or combination from a look round its owner's room.
      channel: Enigma
      umbrals: [Heresy]
      nimbeds: [Craft, Liberty]
      traits: [breaking-in]
    walk-it-backwards:
      name: Walk It Backwards
      text: Acts out what happened in a room from the marks left behind.
      channel: Jeer
      umbrals: [Dominion]
      nimbeds: [Gossamer, Craft]
      traits: [deduction]
    before-the-symptoms:
      name: Odd One Out
      text: Picks the weighted die or the rigged box from a row of identical ones.
      channel: Craft
      umbrals: [Orthodox]
      nimbeds: [Rook, Nature]
      traits: [unmasking, shrewd]
  Liberty:
    bootlace-luck:
      name: Bootlace Luck
      text: Bends to tie a bootlace just as a blow whistles overhead.
      channel: Rook
      umbrals: [Orthodox]
      nimbeds: [Nature, Jeer]
      age: kid+
      traits: [dodging]
    lucky-bounce:
      name: Lucky Bounce
      text: Throws wildly, misses the foe, and hits the lamp, latch or lever that saves the day.
      channel: Yonder
      umbrals: [Heresy]
      nimbeds: [Gossamer, Jeer]
      age: kid+
      traits: [luck]
    happily-lost:
      name: Happily Lost
      text: Wanders off, and blunders into the place everyone was searching for.
      channel: Key
      umbrals: [Heresy]
      nimbeds: [Gossamer, Jeer]
      age: kid+
      traits: [finding-the-hidden, roaming]
    double-or-nothing:
      name: Double or Nothing
      text: Persuades a winner to stake it all on one more throw.
      channel: Wyrd
      umbrals: [Gossamer]
      nimbeds: [Sin, Key]
      traits: [contests]
    instant-party:
      name: Instant Party
      text: Finds a drink and a song in any wait, wake or siege, and has even the guards joining in.
      channel: Awe
      umbrals: [Phoenix]
      nimbeds: [Dominion, Jeer]
      traits: [heartening, merry, sociable]
    somewhere-else-entirely:
      name: Somewhere Else Entirely
      text: Retreats into a daydream where neither pain nor threats can follow.
      channel: Quiet
      umbrals: [Awe]
      nimbeds: [Rook, Enigma]
      traits: [stonewalling]
    just-walk-out:
      name: Just Walk Out
      text: Talks the dutiful into taking the day off, beginning now.
      channel: Virtue
      umbrals: [Gossamer]
      nimbeds: [Dominion, Jeer]
      traits: [temptation]
  Miasma:
    slick:
      name: Slick
      text: Spills oil on the run, and takes the legs from under every pursuer.
      channel: Inertia
      umbrals: [Phoenix]
      nimbeds: [Dominion, Gossamer]
      age: kid+
      traits: [losing-pursuers, roaming]
    bitter-almonds:
      name: Bitter Almonds
      text: Smells poison in a dish before anyone lifts a spoon.
      channel: Rook
      umbrals: [Orthodox]
      nimbeds: [Nature, Zeal]
      age: kid+
      traits: [danger-sense]
    rotten-plank:
      name: Rotten Plank
      text: Knows which boards will give, and lures a foe onto them.
      channel: Wyrd
      umbrals: [Craft]
      nimbeds: [Gossamer, Fury]
      age: kid+
      traits: [trap-setting]
    drop-by-drop:
      name: Drop by Drop
      text: Burns through a lock or a bar with a phial of fuming acid.
      channel: Key
      umbrals: [Phoenix]
      nimbeds: [Burden, Craft]
      traits: [breaking-in]
    little-every-day:
      name: A Little Every Day
      text: Shrugs off most poisons, thanks to years of small doses.
      channel: Inertia
      umbrals: [Phoenix]
      nimbeds: [Rook, Burden]
      traits: [stamina, living]
    time-of-death:
      name: Time of Death
      text: Tells from any corpse when and how it died.
      channel: Orthodox
      umbrals: [Awe]
      nimbeds: [Craft, Key]
      tags: [gore]
      traits: [deduction]
    bad-apple:
      name: Bad Apple
      text: Works beside an honest crew for a week, and has them all bending the rules.
      channel: Sin
      umbrals: [Inertia]
      nimbeds: [Dominion, Enigma]
      traits: [temptation, crooked, roaming]
  Nature:
    bloodhound:
      name: Bloodhound
      text: Recognises people by smell, and can tell who has lately been in a room.
      channel: Key
      umbrals: [Heresy]
      nimbeds: [Enigma, Orthodox]
      age: kid+
      traits: [tracking]
    hares-start:
      name: Hare's Start
      text: Bolts before the ambush is sprung, jinking all the way.
      channel: Zeal
      umbrals: [Awe]
      nimbeds: [Inertia, Gossamer]
      age: kid+
      traits: [danger-sense]
    birds-stopped:
      name: The Birds Stopped
      text: Watches the local animals, and can tell where intruders are and how many have come.
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Gossamer, Yonder]
      age: kid+
      traits: [keeping-watch]
    pounce:
      name: Pounce
      text: Drops from cover, and pins a foe too fast for a cry of alarm.
      channel: Enigma
      umbrals: [Craft]
      nimbeds: [Trial, Inertia]
      traits: [restraint, strong]
    top-of-pack:
      name: Top of the Pack
      text: Stares down a predator until it slinks away.
      channel: Awe
      umbrals: [Liberty]
      nimbeds: [Sin, Rook]
      traits: [animal-handling, bold]
    good-healer:
      name: Good Healer
      text: Sleeps off in two nights an injury that should take a month.
      channel: Phoenix
      umbrals: [Orthodox]
      nimbeds: [Zeal, Wyrd]
      traits: [taking-blows, living]
    off-the-map:
      name: Fat of the Land
      text: Leads a party across any wilderness, and brings everyone out fatter.
      channel: Yonder
      umbrals: [Inertia]
      nimbeds: [Gossamer, Dominion]
      traits: [provisioning, roaming]
  Orthodox:
    read-it-somewhere:
      name: Reading List
      text: Works out a person's plans from a look at the bedside reading.
      channel: Key
      umbrals: [Inertia]
      nimbeds: [Enigma, Heresy]
      age: kid+
      traits: [foresight, lettered]
    know-your-beast:
      name: According to the Manual
      text: Recites the official drill for any emergency, and panicking people find themselves following it.
      channel: Dominion
      umbrals: [Gossamer]
      nimbeds: [Rook, Craft]
      age: kid+
      traits: [taking-charge]
    fair-fight:
      name: Fair Fight
      text: Shames a gang into attacking one at a time.
      channel: Trial
      umbrals: [Virtue]
      nimbeds: [Dominion, Rook]
      age: kid+
      traits: [ridicule]
    full-name:
      name: Not in Here
      text: Scolds brawlers so primly that they pick up the chairs and take the fight outside.
      channel: Wyrd
      umbrals: [Gossamer]
      nimbeds: [Dominion, Rook]
      traits: [stopping-fights]
    family-tree:
      name: Family Tree
      text: Knows who is related to whom, and who stands to inherit.
      channel: Gossamer
      umbrals: [Heresy]
      nimbeds: [Key, Yonder]
      traits: [lore]
    wrong-sort-ink:
      name: Wrong Sort of Ink
      text: Spots a forgery or impostor by one small error of form.
      channel: Key
      umbrals: [Quiet]
      nimbeds: [Craft, Nature]
      traits: [unmasking, shrewd]
    old-school:
      name: Old School
      text: Walks into any office and finds an old classmate who still owes a favour for copied homework.
      channel: Yonder
      umbrals: [Wyrd]
      nimbeds: [Heresy, Liberty]
      traits: [contacts, living]
  Phoenix:
    second-wind:
      name: Second Wind
      text: Finds a fresh sprint just as everyone else is flagging.
      channel: Zeal
      umbrals: [Orthodox]
      nimbeds: [Inertia, Wyrd]
      age: kid+
      traits: [stamina, strong, roaming]
    flash-in-pan:
      name: Flash in the Pan
      text: Throws a pinch of powder that flares and dazzles every attacker.
      channel: Awe
      umbrals: [Burden]
      nimbeds: [Dominion, Trial]
      age: kid+
      traits: [smoke-and-dazzle]
    little-furnace:
      name: Little Furnace
      text: Stays warm in any cold, and keeps a huddle of others alive.
      channel: Rook
      umbrals: [Inertia]
      nimbeds: [Dominion, Orthodox]
      age: kid+
      traits: [stamina, living]
    through-the-flames:
      name: Through the Flames
      text: Walks into a burning building, and comes out carrying somebody.
      channel: Virtue
      umbrals: [Burden]
      nimbeds: [Inertia, Rook]
      tags: [fire]
      traits: [rescue, bold, roaming]
    rekindle:
      name: Rekindle
      text: Talks a despairing person into going back to an abandoned cause or career.
      channel: Zeal
      umbrals: [Gossamer]
      nimbeds: [Awe, Burden]
      traits: [heartening, gentle]
    sit-all-night:
      name: Sit Up All Night
      text: Keeps a dying patient alive by never leaving the bedside.
      channel: Inertia
      umbrals: [Trial]
      nimbeds: [Wyrd, Miasma]
      traits: [healing, gentle]
    knows-where-hurts:
      name: Knows Where It Hurts
      text: Spots an opponent's old injury, and presses on it.
      channel: Trial
      umbrals: [Sin]
      nimbeds: [Fury, Key]
      traits: [flaw-finding, cruel]
  Quiet:
    there-there:
      name: Say No More
      text: Understands what a person who cannot or dare not speak is trying to say.
      channel: Virtue
      umbrals: [Trial]
      nimbeds: [Awe, Enigma]
      age: kid+
      traits: [people-reading]
    count-the-footsteps:
      name: Count the Footsteps
      text: Tells by ear how many are coming, how fast and with what weapons.
      channel: Key
      umbrals: [Heresy]
      nimbeds: [Yonder, Enigma]
      age: kid+
      traits: [keeping-watch]
    treetop-road:
      name: The High Road
      text: Slips away along beams, pipes or branches while the hunt passes underneath.
      channel: Gossamer
      umbrals: [Orthodox]
      nimbeds: [Enigma, Inertia]
      age: kid+
      traits: [climbing, strong, roaming]
    bend-like-reed:
      name: Bend Like a Reed
      text: Sways aside from a charge, and sends the attacker sprawling.
      channel: Trial
      umbrals: [Zeal]
      nimbeds: [Inertia, Nature]
      traits: [fighting]
    barely-breathing:
      name: Barely Breathing
      text: Slows breath and pulse enough to last an hour under water or in bad air.
      channel: Inertia
      umbrals: [Craft]
      nimbeds: [Rook, Wyrd]
      traits: [stamina, living]
    water-on-stone:
      name: Water on Stone
      text: Wears through a rope, a wall or a jailer's resolve, given a few days.
      channel: Miasma
      umbrals: [Inertia]
      nimbeds: [Burden, Enigma]
      traits: [escaping]
    think-it-through:
      name: Think It Through
      text: Sits for an hour, then names the flaw in any plan.
      channel: Wyrd
      umbrals: [Inertia]
      nimbeds: [Key, Craft]
      traits: [flaw-finding, careful]
  Rook:
    get-behind-me:
      name: Get Behind Me
      text: Backs a huddle of people out through a brawl, without one of them being touched.
      channel: Virtue
      umbrals: [Trial]
      nimbeds: [Dominion, Gossamer]
      age: kid+
      traits: [bodyguarding, bold]
    thick-skull:
      name: Thick Skull
      text: Takes a knock on the head, and the attacker comes off worse.
      channel: Fury
      umbrals: [Nature]
      nimbeds: [Trial, Phoenix]
      age: kid+
      traits: [taking-blows]
    shant:
      name: Shan't
      text: Can't be coaxed, bullied or tricked out of a refusal.
      channel: Jeer
      umbrals: [Miasma]
      nimbeds: [Burden, Nature]
      age: kid+
      traits: [stonewalling, bold]
    caught-wrist:
      name: Caught Wrist
      text: Catches an attacker's wrist in mid-blow, and does not let go.
      channel: Gossamer
      umbrals: [Quiet]
      nimbeds: [Nature, Trial]
      traits: [restraint, strong]
    wrong-coat:
      name: Wrong Coat
      text: Picks out the one person in a crowd who means harm.
      channel: Key
      umbrals: [Heresy]
      nimbeds: [Nature, Enigma]
      traits: [danger-sense, shrewd]
    wet-blanket:
      name: Wet Blanket
      text: Lists the risks until a mob's enthusiasm drains away.
      channel: Orthodox
      umbrals: [Gossamer]
      nimbeds: [Dominion, Sin]
      traits: [stopping-fights]
    safe-keeping:
      name: Safe Keeping
      text: Stows a valuable so well that professional thieves give up.
      channel: Enigma
      umbrals: [Craft]
      nimbeds: [Gossamer, Burden]
      traits: [smuggling, careful]
  Sin:
    it-was-them:
      name: It Was Them
      text: Brushes past a bystander, and leaves the evidence in that person's pocket.
      channel: Heresy
      umbrals: [Burden]
      nimbeds: [Enigma, Zeal]
      age: kid+
      traits: [covering-tracks, deceitful]
    evil-eye:
      name: If I Can't Have It
      text: Secretly damages anything that must be handed over, so that it fails when first needed.
      channel: Miasma
      umbrals: [Enigma]
      nimbeds: [Quiet, Burden]
      age: kid+
      traits: [sabotage]
    looking-for-this:
      name: Finder's Fee
      text: Steals a ring or a key, joins the search, and is rewarded and trusted for finding it.
      channel: Heresy
      umbrals: [Enigma]
      nimbeds: [Burden, Jeer]
      age: kid+
      traits: [swindling, crooked, deceitful]
    guilty-look:
      name: Guilty Look
      text: Guesses what a person is most ashamed of.
      channel: Key
      umbrals: [Awe]
      nimbeds: [Enigma, Nature]
      traits: [people-reading, shrewd]
    human-shield:
      name: Human Shield
      text: Is always standing behind somebody else when the blow lands.
      channel: Rook
      umbrals: [Miasma]
      nimbeds: [Nature, Trial]
      traits: [dodging, deceitful]
    bad-idea-lovely:
      name: Bad Idea, Lovely Smile
      text: Lures an admirer away from any post or promise.
      channel: Awe
      umbrals: [Gossamer]
      nimbeds: [Heresy, Burden]
      age: adult+
      tags: [romance]
      traits: [temptation]
    what-i-would:
      name: What I Would Do
      text: Predicts a villain's next crime by planning it better.
      channel: Wyrd
      umbrals: [Miasma]
      nimbeds: [Key, Craft]
      traits: [foresight]
  Trial:
    anythings-a-weapon:
      name: Anything's a Weapon
      text: Fights as well with a mop or a fish as with a proper weapon.
      channel: Liberty
      umbrals: [Dominion]
      nimbeds: [Gossamer, Jeer]
      age: kid+
      traits: [fighting]
    board-game-prodigy:
      name: Board-Game Prodigy
      text: Beats anyone at a game of skill, and learns how that person thinks.
      channel: Quiet
      umbrals: [Burden]
      nimbeds: [Craft, Key]
      age: kid+
      traits: [contests, shrewd]
    race-you:
      name: Race You
      text: Turns any standoff into a contest that pride won't let foes refuse.
      channel: Jeer
      umbrals: [Gossamer]
      nimbeds: [Dominion, Heresy]
      age: kid+
      traits: [contests]
    first-to-move:
      name: First to Move
      text: Lands a blow while the other side is still finishing the threat.
      channel: Zeal
      umbrals: [Liberty]
      nimbeds: [Nature, Fury]
      traits: [fighting, bold]
    warning-shot:
      name: Warning Shot
      text: Shoots the button off a coat from across the street.
      channel: Awe
      umbrals: [Burden]
      nimbeds: [Yonder, Key]
      traits: [sharp-shooting]
    pick-the-ground:
      name: Pick the Ground
      text: Chooses a spot where the foe must attack uphill, tired and facing the light.
      channel: Wyrd
      umbrals: [Craft]
      nimbeds: [Gossamer, Dominion]
      traits: [trap-setting]
    no-hard-feelings:
      name: No Hard Feelings
      text: Makes a firm friend of anyone beaten fairly.
      channel: Virtue
      umbrals: [Orthodox]
      nimbeds: [Burden, Awe]
      traits: [winning-friends]
  Virtue:
    honest-face:
      name: Honest Face
      text: Is believed when telling the truth, however wild it sounds.
      channel: Awe
      umbrals: [Gossamer]
      nimbeds: [Dominion, Orthodox]
      age: kid+
      traits: [coaxing, truthful]
    you-wouldnt:
      name: Own Up
      text: Confesses a small fault so frankly that somebody present blurts out a far bigger one.
      channel: Gossamer
      umbrals: [Orthodox]
      nimbeds: [Awe, Dominion]
      age: kid+
      traits: [loosening-tongues]
    little-ray-sunshine:
      name: Little Ray of Sunshine
      text: Keeps a cold, lost, hungry party cheerful for one more day.
      channel: Phoenix
      umbrals: [Gossamer]
      nimbeds: [Dominion, Awe]
      age: kid+
      traits: [heartening, merry]
    not-angry-just:
      name: Not Angry, Just Disappointed
      text: Sighs at a wrongdoer, who lies awake all night and comes to make amends by breakfast.
      channel: Orthodox
      umbrals: [Inertia]
      nimbeds: [Awe, Burden]
      traits: [ridicule]
    strength-of-ten:
      name: Strength of Ten
      text: Lifts or holds back anything at all when a life depends on it.
      channel: Gossamer
      umbrals: [Orthodox]
      nimbeds: [Wyrd, Nature]
      traits: [heavy-lifting]
    some-good-you:
      name: Some Good in You
      text: Finds the one line that a villain still won't cross.
      channel: Key
      umbrals: [Gossamer]
      nimbeds: [Awe, Burden]
      traits: [people-reading]
    word-of-honour:
      name: Word of Honour
      text: Promises so earnestly not to escape that captors leave the door unlocked.
      channel: Wyrd
      umbrals: [Gossamer]
      nimbeds: [Burden, Rook]
      traits: [escaping, truthful]
  Wyrd:
    bad-feeling:
      name: Bad Feeling
      text: Stops dead one pace short of any trap.
      channel: Rook
      umbrals: [Awe]
      nimbeds: [Nature, Enigma]
      age: kid+
      traits: [danger-sense]
    not-my-day:
      name: Not My Day
      text: Runs through a hail of missiles in perfect confidence, and is never hit.
      channel: Zeal
      umbrals: [Liberty]
      nimbeds: [Inertia, Rook]
      age: kid+
      traits: [dodging, bold, roaming]
    told-you-so:
      name: Told You So
      text: Predicts aloud how a scheme will go wrong, and it does.
      channel: Jeer
      umbrals: [Gossamer]
      nimbeds: [Burden, Key]
      age: kid+
      traits: [foresight]
    fancy-meeting-you:
      name: Just in Time to Hear
      text: Walks in on every quarrel or plot at the very sentence that matters.
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Liberty, Enigma]
      traits: [eavesdropping, roaming]
    enough-rope:
      name: Enough Rope
      text: Asks mild questions until a liar is caught between two answers.
      channel: Gossamer
      umbrals: [Inertia]
      nimbeds: [Key, Enigma]
      traits: [lie-spotting, shrewd]
    comes-around:
      name: Comes Around
      text: Ducks so that one enemy's blow lands on another.
      channel: Trial
      umbrals: [Zeal]
      nimbeds: [Nature, Gossamer]
      traits: [dodging]
    wont-see-spring:
      name: Won't See Spring
      text: Knows on sight which people, ventures and friendships are not going to last.
      channel: Miasma
      umbrals: [Awe]
      nimbeds: [Nature, Key]
      traits: [foresight]
  Yonder:
    hawk-eye:
      name: Hawk Eye
      text: Recognises a face when others can barely see a figure.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Nature, Enigma]
      age: kid+
      traits: [keeping-watch]
    catch:
      name: Catch!
      text: Throws anything safely into a friend's hands, right across a brawl.
      channel: Gossamer
      umbrals: [Heresy]
      nimbeds: [Trial, Key]
      age: kid+
      traits: [sharp-shooting]
    pen-friends:
      name: Friends Afar
      text: Has an eager pen friend in any distant place that the heroes need to ask about.
      channel: Orthodox
      umbrals: [Inertia]
      nimbeds: [Heresy, Craft]
      age: kid+
      traits: [contacts, lettered]
    round-the-corner:
      name: Round the Corner
      text: Bounces a shot off two surfaces to hit someone in cover.
      channel: Craft
      umbrals: [Burden]
      nimbeds: [Gossamer, Key]
      traits: [sharp-shooting]
    local-in-week:
      name: Local in a Week
      text: Picks up a language and its manners well enough to pass as local.
      channel: Heresy
      umbrals: [Inertia]
      nimbeds: [Enigma, Craft]
      traits: [languages]
    there-and-back:
      name: There and Back
      text: Scouts the enemy's hideout, and returns before being missed.
      channel: Enigma
      umbrals: [Liberty]
      nimbeds: [Zeal, Gossamer]
      traits: [spying, roaming]
    guest-right:
      name: Guest Right
      text: Is given supper and a bed at any door, however far from home.
      channel: Virtue
      umbrals: [Wyrd]
      nimbeds: [Orthodox, Liberty]
      traits: [provisioning, roaming, living]
  Zeal:
    flurry:
      name: Flurry
      text: Lands three blows before a foe can throw one.
      channel: Trial
      umbrals: [Quiet]
      nimbeds: [Fury, Nature]
      age: kid+
      traits: [fighting, strong]
    before-it-lands:
      name: Before It Lands
      text: Snatches a thrown knife or a falling vase out of the air, without looking round.
      channel: Rook
      umbrals: [Awe]
      nimbeds: [Nature, Inertia]
      age: kid+
      traits: [dodging]
    coming-too:
      name: Coming Too
      text: Turns up wherever a friend is in trouble, despite strict orders to stay behind.
      channel: Nature
      umbrals: [Liberty]
      nimbeds: [Yonder, Wyrd]
      age: kid+
      traits: [tracking, roaming]
    flying-start:
      name: Flying Start
      text: Boards anything moving, and is steering it a moment later.
      channel: Gossamer
      umbrals: [Liberty]
      nimbeds: [Inertia, Nature]
      traits: [driving, strong, roaming]
    wont-be-turned:
      name: Won't Be Turned
      text: Can't be bribed, charmed or frightened into betraying a friend.
      channel: Virtue
      umbrals: [Miasma]
      nimbeds: [Rook, Burden]
      traits: [stonewalling, truthful]
    pick-up-pace:
      name: Pick Up the Pace
      text: Gets a tired group through two days' journey in one.
      channel: Dominion
      umbrals: [Phoenix]
      nimbeds: [Inertia, Yonder]
      traits: [getting-there, roaming]
    fast-talker:
      name: Fast Talker
      text: Rattles out reasons until a doorkeeper has agreed by accident.
      channel: Heresy
      umbrals: [Gossamer]
      nimbeds: [Jeer, Nature]
      traits: [gatecrashing, loud]

power:
  Awe:
    not-dry-eye:
      name: Not a Dry Eye
      text: Sings an old song that leaves both sides too tearful to fight.
      channel: Virtue
      umbrals: [Gossamer, Quiet]
      nimbeds: [Dominion, Yonder, Burden, Sin]
      age: kid+
      traits: [stopping-fights]
    haunting:
      name: The Haunting
      text: Empties a building overnight with thread, whispers and a little flour.
      channel: Craft
      umbrals: [Burden, Enigma]
      nimbeds: [Gossamer, Dominion, Yonder, Quiet]
      age: kid+
      traits: [intimidation]
    parting-the-crowd:
      name: Parting the Crowd
      text: Walks straight at an armed mob, and it opens to either side.
      channel: Dominion
      umbrals: [Liberty, Orthodox]
      nimbeds: [Rook, Inertia, Wyrd, Trial]
      traits: [intimidation, bold]
    follow-me:
      name: How Dare You
      text: Stands up among captors with such majesty that they start apologising, and blaming each other.
      channel: Heresy
      umbrals: [Gossamer, Liberty]
      nimbeds: [Dominion, Rook, Wyrd, Jeer]
      traits: [intimidation, bold]
  Burden:
    from-a-button:
      name: From a Button
      text: Trades up, swap by swap, from a button to almost anything by nightfall.
      channel: Zeal
      umbrals: [Gossamer, Inertia]
      nimbeds: [Craft, Heresy, Liberty, Wyrd]
      age: kid+
      traits: [trading, shrewd]
    bring-house-down:
      name: Corner the Market
      text: Quietly gathers up all the rope, fuel or soap in the district, just before the enemy needs it.
      channel: Key
      umbrals: [Craft, Phoenix]
      nimbeds: [Quiet, Enigma, Dominion, Sin]
      age: kid+
      traits: [blacklisting, neighbourly]
    double-your-wages:
      name: Double Your Wages
      text: Wins over the enemy's hired muscle in mid-fight, with a promise of double pay.
      channel: Sin
      umbrals: [Phoenix, Gossamer]
      nimbeds: [Dominion, Trial, Heresy, Zeal]
      traits: [turning-coats, rich]
    calling-it-in:
      name: Too Dear to Lose
      text: Borrows so much from powerful people that they all rush to keep their debtor alive.
      channel: Dominion
      umbrals: [Liberty, Orthodox]
      nimbeds: [Heresy, Yonder, Rook, Wyrd]
      traits: [bodyguarding, poor]
  Craft:
    house-of-traps:
      name: House of Traps
      text: Turns any building, given an hour, into a humiliating gauntlet for intruders.
      channel: Jeer
      umbrals: [Burden, Phoenix]
      nimbeds: [Gossamer, Quiet, Dominion, Trial]
      age: kid+
      traits: [trap-setting]
    it-might-fly:
      name: It Might Fly
      text: Builds a getaway contraption from rubbish, good for one alarming trip.
      channel: Liberty
      umbrals: [Phoenix, Heresy]
      nimbeds: [Inertia, Gossamer, Jeer, Wyrd]
      age: kid+
      traits: [invention, roaming]
    past-the-limit:
      name: Perfect Replica
      text: Builds a working copy of any device after one afternoon alone with the original.
      channel: Jeer
      umbrals: [Phoenix, Burden]
      nimbeds: [Enigma, Orthodox, Zeal, Key]
      traits: [invention, careful]
    one-more-turn:
      name: One More Turn
      text: Wakes a mechanism that has been dead for generations.
      channel: Phoenix
      umbrals: [Burden, Inertia]
      nimbeds: [Key, Awe, Wyrd, Liberty]
      traits: [repair]
  Dominion:
    everybody-out:
      name: Everybody Out
      text: Starts a strike that has the whole place idle by noon.
      channel: Inertia
      umbrals: [Gossamer, Craft]
      nimbeds: [Heresy, Burden, Yonder, Wyrd]
      age: kid+
      traits: [crowd-raising, neighbourly, lowly]
    me-whose-army:
      name: Home Rule
      text: Declares one street independent, and has even the authorities asking permission to enter.
      channel: Wyrd
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Rook, Jeer, Burden, Liberty]
      age: kid+
      traits: [taking-charge, bold, neighbourly, lowly]
    under-new-management:
      name: Under New Management
      text: Talks an enemy's underlings into mutiny while the enemy is still speaking.
      channel: Gossamer
      umbrals: [Orthodox, Liberty]
      nimbeds: [Heresy, Trial, Zeal, Key]
      traits: [turning-coats]
    both-your-houses:
      name: Both Your Houses
      text: Unites two sworn enemies by handing them a third whom both hate more.
      channel: Fury
      umbrals: [Gossamer, Heresy]
      nimbeds: [Burden, Enigma, Craft, Trial]
      traits: [stopping-fights]
  Enigma:
    one-by-one:
      name: One by One
      text: Picks off a search party from the back, without the front noticing.
      channel: Nature
      umbrals: [Orthodox, Sin]
      nimbeds: [Dominion, Gossamer, Trial, Fury]
      age: kid+
      traits: [felling-many]
    here-all-along:
      name: Here All Along
      text: Steps out of the luggage, having stowed away for the whole journey.
      channel: Liberty
      umbrals: [Craft, Orthodox]
      nimbeds: [Gossamer, Jeer, Quiet, Rook]
      age: kid+
      traits: [hiding, roaming]
    never-existed:
      name: Never Existed
      text: Removes a person from every record, and supplies a new life.
      channel: Orthodox
      umbrals: [Craft, Phoenix]
      nimbeds: [Burden, Heresy, Yonder, Key]
      traits: [covering-tracks]
    i-saw-you:
      name: I Saw You
      text: Whispers a place and a date, and the mightiest person present turns pale and backs down.
      channel: Sin
      umbrals: [Gossamer, Miasma]
      nimbeds: [Fury, Phoenix, Heresy, Key]
      traits: [intimidation]
  Fury:
    open-the-sluices:
      name: Open the Sluices
      text: Opens the one tank, pipe or sluice that will flood the whole place.
      channel: Craft
      umbrals: [Heresy, Key]
      nimbeds: [Gossamer, Dominion, Inertia, Burden]
      age: kid+
      tags: [drowning]
      traits: [storm-raising]
    wake-the-district:
      name: Wake the District
      text: Raises such a din that everybody within a mile comes running.
      channel: Dominion
      umbrals: [Gossamer, Heresy]
      nimbeds: [Yonder, Zeal, Nature, Jeer]
      age: kid+
      traits: [summoning-help, loud, neighbourly]
    last-one-standing:
      name: Last One Standing
      text: Takes on an entire room, and uses up the furniture doing it.
      channel: Trial
      umbrals: [Nature, Key]
      nimbeds: [Dominion, Gossamer, Inertia, Wyrd]
      traits: [felling-many, strong, bold]
    tinderbox-speech:
      name: Burn the Bridges
      text: Wrecks the only way back, after which every companion fights like a cornered bear.
      channel: Phoenix
      umbrals: [Key, Liberty]
      nimbeds: [Dominion, Trial, Burden, Wyrd]
      traits: [heartening, bold]
  Gossamer:
    cats-cradle:
      name: Cat's Cradle
      text: Dashes through a brawl with a rope, then pulls, and everyone falls.
      channel: Wyrd
      umbrals: [Burden, Quiet]
      nimbeds: [Dominion, Inertia, Trial, Jeer]
      age: kid+
      traits: [felling-many]
    common-knowledge:
      name: Door to Door
      text: Unpicks a slander one doorstep at a time, until the town is ashamed of having believed it.
      channel: Dominion
      umbrals: [Inertia, Virtue]
      nimbeds: [Burden, Heresy, Awe, Yonder]
      age: kid+
      traits: [rumour, roaming, neighbourly]
    bedsheet-descent:
      name: Bedsheet Descent
      text: Gets everyone down from any height with cord and a great deal of cloth.
      channel: Craft
      umbrals: [Phoenix, Burden]
      nimbeds: [Rook, Dominion, Yonder, Zeal]
      traits: [rescue]
    hold-up-roof:
      name: Pulling the Strings
      text: Strings a building with fine thread, then sits holding the ends and feels every footstep.
      channel: Quiet
      umbrals: [Craft, Burden]
      nimbeds: [Enigma, Yonder, Dominion, Key]
      tags: [spiders]
      traits: [keeping-watch]
  Heresy:
    made-order-miracle:
      name: Made-to-Order Miracle
      text: Stages a sign from above that convinces a whole congregation.
      channel: Awe
      umbrals: [Craft, Enigma]
      nimbeds: [Dominion, Gossamer, Quiet, Key]
      age: kid+
      traits: [illusion, deceitful, neighbourly]
    which-ones-traitor:
      name: Which One's the Traitor
      text: Thanks one enemy loudly for the tip-off, and sets the whole gang fighting.
      channel: Fury
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Dominion, Sin, Enigma, Key]
      age: kid+
      traits: [sowing-discord, deceitful]
    surprise-inspection:
      name: Surprise Inspection
      text: Poses as a high official, and is running the place by lunch.
      channel: Dominion
      umbrals: [Gossamer, Craft]
      nimbeds: [Jeer, Key, Orthodox, Zeal]
      traits: [impersonation, deceitful, bold, roaming]
    lovely-funeral:
      name: Lovely Funeral
      text: Fakes anyone's death well enough to fool the family.
      channel: Enigma
      umbrals: [Craft, Phoenix]
      nimbeds: [Burden, Dominion, Quiet, Key]
      traits: [bluffing, deceitful]
  Inertia:
    set-it-rolling:
      name: Set It Rolling
      text: Nudges one barrel downhill, and the wreckage that follows scatters the enemy.
      channel: Burden
      umbrals: [Heresy, Orthodox]
      nimbeds: [Gossamer, Dominion, Fury, Yonder]
      age: kid+
      traits: [felling-many]
    one-more-story:
      name: One More Story
      text: Spins out a tale until the deadline has passed unnoticed.
      channel: Heresy
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Enigma, Dominion, Jeer, Key]
      age: kid+
      traits: [distraction]
    until-morning:
      name: Outlast the Siege
      text: Bolts the door, and makes one cupboard of food last until whoever is outside gives up.
      channel: Rook
      umbrals: [Orthodox, Phoenix]
      nimbeds: [Craft, Burden, Dominion, Wyrd]
      traits: [barring-the-way]
    planted-years-ago:
      name: Planted Years Ago
      text: Prises up the floor, and lifts out a rope, key or weapon hidden years ago for this very emergency.
      channel: Wyrd
      umbrals: [Craft, Burden]
      nimbeds: [Quiet, Rook, Key, Enigma]
      traits: [provisioning, careful]
  Jeer:
    helpless-with-laughter:
      name: The Play's the Thing
      text: Puts on a comic sketch of the crime, so close to life that the culprit corrects it.
      channel: Key
      umbrals: [Craft, Gossamer]
      nimbeds: [Dominion, Heresy, Awe, Sin]
      age: kid+
      traits: [forcing-confession]
    that-wretched-song:
      name: That Wretched Song
      text: Makes up a tune so catchy that disguised enemies give themselves away, days later, by humming it.
      channel: Gossamer
      umbrals: [Inertia, Heresy]
      nimbeds: [Burden, Quiet, Yonder, Miasma]
      age: kid+
      traits: [unmasking]
    cut-to-quick:
      name: Cut to the Quick
      text: Calls out a champion's childhood nickname, and stops the charge dead.
      channel: Key
      umbrals: [Gossamer, Sin]
      nimbeds: [Nature, Phoenix, Trial, Fury]
      traits: [ridicule]
    real-one:
      name: The Real One
      text: Impersonates someone so well that the original is thrown out.
      channel: Heresy
      umbrals: [Quiet, Liberty]
      nimbeds: [Craft, Dominion, Enigma, Key]
      traits: [impersonation, deceitful]
  Key:
    only-a-door:
      name: Only a Door
      text: Finds the way into any vault, or out of any cell, overnight.
      channel: Liberty
      umbrals: [Burden, Inertia]
      nimbeds: [Craft, Enigma, Gossamer, Wyrd]
      age: kid+
      traits: [breaking-in]
    three-moves-ahead:
      name: Three Moves Ahead
      text: Calls out each enemy move before it comes, so that friends can't lose.
      channel: Dominion
      umbrals: [Gossamer, Quiet]
      nimbeds: [Trial, Nature, Craft, Rook]
      age: kid+
      traits: [foresight]
    gather-everyone:
      name: Gather Everyone
      text: Lays out the evidence so mercilessly that the culprit confesses or bolts.
      channel: Wyrd
      umbrals: [Gossamer, Craft]
      nimbeds: [Dominion, Sin, Burden, Zeal]
      traits: [forcing-confession, shrewd]
    open-book:
      name: Open Book
      text: Recites a stranger's history and present fears from one long look.
      channel: Awe
      umbrals: [Gossamer, Trial]
      nimbeds: [Nature, Craft, Sin, Orthodox]
      traits: [people-reading, shrewd]
  Liberty:
    chapter-of-accidents:
      name: Chapter of Accidents
      text: Flees through a crowded place, and every pursuer meets a separate mishap.
      channel: Fury
      umbrals: [Heresy, Key]
      nimbeds: [Gossamer, Dominion, Inertia, Jeer]
      age: kid+
      traits: [losing-pursuers, roaming]
    so-daft-works:
      name: So Daft It Works
      text: Proposes a plan involving a goose and a ladder, and the enemy has no defence against it.
      channel: Craft
      umbrals: [Gossamer, Heresy]
      nimbeds: [Jeer, Key, Wyrd, Dominion]
      age: kid+
      traits: [luck]
    every-door-open:
      name: Every Door Open
      text: Escapes from custody, and brings all the other prisoners along.
      channel: Key
      umbrals: [Craft, Burden]
      nimbeds: [Dominion, Gossamer, Enigma, Zeal]
      traits: [escaping]
    break-the-bank:
      name: Break the Bank
      text: Rides one winning streak until the losers run out of money and must pay in favours.
      channel: Burden
      umbrals: [Phoenix, Orthodox]
      nimbeds: [Key, Wyrd, Jeer, Sin]
      traits: [contests]
  Miasma:
    pea-souper:
      name: Pea-Souper
      text: Fills a whole street with choking smoke from one bucket.
      channel: Enigma
      umbrals: [Phoenix, Heresy]
      nimbeds: [Dominion, Gossamer, Yonder, Rook]
      age: kid+
      traits: [smoke-and-dazzle]
    plague-scare:
      name: Plague Scare
      text: Raises harmless spots on enough people to get the district sealed off.
      channel: Heresy
      umbrals: [Phoenix, Craft]
      nimbeds: [Dominion, Burden, Jeer, Yonder]
      age: kid+
      tags: [disease]
      traits: [barring-the-way, neighbourly]
    something-in-soup:
      name: Something in the Soup
      text: Puts every guard in the place on the lavatory for a day.
      channel: Dominion
      umbrals: [Phoenix, Craft]
      nimbeds: [Enigma, Jeer, Sin, Heresy]
      traits: [dosing]
    brown-bottle:
      name: Brown Bottle
      text: Mixes a dose that keeps a whole team tireless for three days, then in bed for three more.
      channel: Zeal
      umbrals: [Phoenix, Key]
      nimbeds: [Wyrd, Craft, Dominion, Trial]
      traits: [stamina]
  Nature:
    stampede:
      name: Uninvited Guests
      text: Lays a trail of scraps, and by morning the enemy's quarters belong to the local wildlife.
      channel: Burden
      umbrals: [Heresy, Phoenix]
      nimbeds: [Dominion, Enigma, Gossamer, Jeer]
      age: kid+
      traits: [animal-handling]
    old-friend:
      name: An Old Friend
      text: Whistles up a huge animal, reared by hand years ago, which scatters any attackers.
      channel: Rook
      umbrals: [Orthodox, Phoenix]
      nimbeds: [Trial, Yonder, Heresy, Quiet]
      age: kid+
      traits: [animal-handling]
    bear-with-cubs:
      name: Bear with Cubs
      text: Fights like five people when defending anyone small or hurt.
      channel: Trial
      umbrals: [Orthodox, Virtue]
      nimbeds: [Rook, Fury, Dominion, Wyrd]
      traits: [bodyguarding, bold]
    weakest-of-herd:
      name: Weakest of the Herd
      text: Harries a whole band of enemies across rough ground until they beg to surrender.
      channel: Inertia
      umbrals: [Phoenix, Liberty]
      nimbeds: [Dominion, Gossamer, Sin, Wyrd]
      traits: [felling-many, roaming, strong]
  Orthodox:
    ancient-custom:
      name: Top of the Class
      text: Passes any examination or initiation unprepared, and comes away with full rank and privileges.
      channel: Wyrd
      umbrals: [Virtue, Awe]
      nimbeds: [Craft, Burden, Zeal, Key]
      age: kid+
      traits: [infiltration, lettered]
    just-like-siege:
      name: Just Like the Siege
      text: Recognises any fight as a repeat of a famous battle, and remembers how the weaker side won.
      channel: Trial
      umbrals: [Gossamer, Heresy]
      nimbeds: [Dominion, Key, Craft, Wyrd]
      age: kid+
      traits: [lore]
    chapter-and-verse:
      name: Full Audit
      text: Goes through an institution's books in two days, and can say who has been stealing, and how much.
      channel: Key
      umbrals: [Burden, Inertia]
      nimbeds: [Craft, Zeal, Sin, Dominion]
      traits: [deduction, lettered]
    for-the-record:
      name: For the Record
      text: Writes the account of events that every court will accept as true.
      channel: Inertia
      umbrals: [Virtue, Burden]
      nimbeds: [Craft, Heresy, Yonder, Key]
      traits: [rumour, lettered]
  Phoenix:
    dont-you-dare:
      name: Don't You Dare
      text: Pounds on a chest and shouts until a stopped heart beats again.
      channel: Fury
      umbrals: [Trial, Awe]
      nimbeds: [Wyrd, Zeal, Nature, Key]
      age: kid+
      traits: [healing]
    wall-of-fire:
      name: Wall of Fire
      text: Lays a blaze across the enemy's path that burns only where intended.
      channel: Rook
      umbrals: [Craft, Key]
      nimbeds: [Gossamer, Dominion, Fury, Quiet]
      age: kid+
      tags: [fire]
      traits: [barring-the-way]
    kitchen-table-surgery:
      name: Kitchen-Table Surgery
      text: Performs an impossible operation with cutlery and a steady light.
      channel: Craft
      umbrals: [Burden, Awe]
      nimbeds: [Miasma, Key, Wyrd, Zeal]
      tags: [gore]
      traits: [healing]
    from-the-ashes:
      name: From the Ashes
      text: Has a ruined community fed, roofed and hopeful within days.
      channel: Dominion
      umbrals: [Inertia, Virtue]
      nimbeds: [Burden, Awe, Craft, Gossamer]
      traits: [provisioning]
  Quiet:
    pin-drop:
      name: Pin Drop
      text: Speaks so softly that a riot hushes in order to hear.
      channel: Awe
      umbrals: [Gossamer, Virtue]
      nimbeds: [Dominion, Yonder, Zeal, Rook]
      age: kid+
      traits: [stopping-fights, quiet]
    single-file:
      name: Single File
      text: Leads a whole crowd past the sentries without one cough.
      channel: Enigma
      umbrals: [Orthodox, Inertia]
      nimbeds: [Dominion, Gossamer, Rook, Craft]
      age: kid+
      traits: [hiding, roaming]
    put-it-down:
      name: Put It Down
      text: Walks up to an armed foe, and is gently handed the weapon.
      channel: Virtue
      umbrals: [Liberty, Gossamer]
      nimbeds: [Awe, Rook, Trial, Wyrd]
      traits: [disarming, bold]
    pamphlet:
      name: The Pamphlet
      text: Writes a few pages overnight that change a whole town's mind.
      channel: Dominion
      umbrals: [Phoenix, Inertia]
      nimbeds: [Heresy, Burden, Yonder, Awe]
      traits: [rumour, lettered, neighbourly]
  Rook:
    furniture-fortress:
      name: Nobody Home
      text: Makes a crowded refuge look so long abandoned that searchers do not trouble to go in.
      channel: Enigma
      umbrals: [Craft, Burden]
      nimbeds: [Gossamer, Dominion, Heresy, Zeal]
      age: kid+
      traits: [hiding]
    everybody-down:
      name: Everybody Down
      text: Sees disaster a second early, and gets every companion under cover.
      channel: Zeal
      umbrals: [Awe, Orthodox]
      nimbeds: [Nature, Dominion, Gossamer, Wyrd]
      age: kid+
      traits: [danger-sense]
    not-a-scratch:
      name: Not a Scratch
      text: Brings one chosen person through the worst fighting wholly unharmed.
      channel: Trial
      umbrals: [Orthodox, Awe]
      nimbeds: [Nature, Wyrd, Gossamer, Dominion]
      traits: [bodyguarding]
    thought-you-might:
      name: Thought You Might
      text: Has already cut the villain's fuse or watered the poison, just in case.
      channel: Wyrd
      umbrals: [Craft, Orthodox]
      nimbeds: [Quiet, Enigma, Key, Liberty]
      traits: [sabotage, careful]
  Sin:
    stole-it-yesterday:
      name: Down to the Doorknobs
      text: Strips a guarded house bare in one night, including the bed that the owner is asleep in.
      channel: Burden
      umbrals: [Craft, Enigma]
      nimbeds: [Zeal, Gossamer, Key, Jeer]
      age: kid+
      traits: [thieving, crooked, roaming]
    truce-truce:
      name: Lead Astray
      text: Treats the enemy's most dependable helper to one wild afternoon, after which the helper never works again.
      channel: Liberty
      umbrals: [Gossamer, Trial]
      nimbeds: [Miasma, Burden, Jeer, Heresy]
      age: kid+
      traits: [temptation]
    little-list:
      name: A Little List
      text: Holds enough dirt on the local worthies to blackmail them into any one decision.
      channel: Dominion
      umbrals: [Craft, Miasma]
      nimbeds: [Heresy, Phoenix, Burden, Quiet]
      traits: [intimidation, neighbourly]
    name-your-hearts:
      name: Name Your Heart's Desire
      text: Guesses what an enemy's most loyal friend longs for, and buys a betrayal with it.
      channel: Burden
      umbrals: [Gossamer, Miasma]
      nimbeds: [Awe, Heresy, Enigma, Key]
      traits: [turning-coats]
  Trial:
    giant-killer:
      name: Giant Killer
      text: Fells the biggest foe in any fight with one well-placed hit.
      channel: Key
      umbrals: [Burden, Orthodox]
      nimbeds: [Fury, Inertia, Wyrd, Nature]
      age: kid+
      traits: [fighting]
    team-of-misfits:
      name: Team of Misfits
      text: Drills a handful of no-hopers overnight into a side that wins.
      channel: Dominion
      umbrals: [Craft, Inertia]
      nimbeds: [Wyrd, Key, Burden, Liberty]
      age: kid+
      traits: [coaching]
    twelve-to-one:
      name: Twelve to One
      text: Fights a dozen at once by keeping them in each other's way.
      channel: Inertia
      umbrals: [Quiet, Awe]
      nimbeds: [Dominion, Gossamer, Craft, Nature]
      traits: [felling-many, strong]
    single-combat:
      name: Fighting Retreat
      text: Keeps backing away, until the pursuers are scattered, worn out and far from help.
      channel: Wyrd
      umbrals: [Inertia, Nature]
      nimbeds: [Key, Dominion, Gossamer, Craft]
      traits: [losing-pursuers, roaming]
  Virtue:
    kindness-repaid:
      name: Kindness Repaid
      text: Turns out to have once helped one of the enemy, who now returns the favour.
      channel: Liberty
      umbrals: [Orthodox, Wyrd]
      nimbeds: [Rook, Awe, Heresy, Burden]
      age: kid+
      traits: [contacts, gentle]
    truce-for-supper:
      name: Room at the Table
      text: Shames a whole town into opening its doors to people it had meant to drive away.
      channel: Dominion
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Rook, Burden, Wyrd]
      age: kid+
      traits: [ridicule, neighbourly]
    clean-slate:
      name: Clean Slate
      text: Forgives an enemy so completely that the enemy changes sides.
      channel: Phoenix
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Burden, Wyrd, Key]
      traits: [turning-coats, gentle]
    take-me-instead:
      name: On My Head
      text: Vouches for a condemned rogue, who is set free and, most unwillingly, lives up to it.
      channel: Awe
      umbrals: [Gossamer, Wyrd]
      nimbeds: [Dominion, Rook, Burden, Heresy]
      traits: [winning-pardon]
  Wyrd:
    harmless-little-bargain:
      name: Harmless Little Bargain
      text: Lends an enemy small change, on cunningly worded terms that later cost the borrower everything.
      channel: Heresy
      umbrals: [Gossamer, Sin]
      nimbeds: [Quiet, Enigma, Burden, Phoenix]
      age: kid+
      traits: [swindling, shrewd]
    x-marks-spot:
      name: X Marks the Spot
      text: Chalks a cross, then steers the villain onto it as the net drops.
      channel: Craft
      umbrals: [Orthodox, Burden]
      nimbeds: [Quiet, Gossamer, Trial, Key]
      age: kid+
      traits: [trap-setting]
    court-is-session:
      name: Poetic Justice
      text: Finds a rule that a villain made for others, and gets it enforced on the villain in public.
      channel: Orthodox
      umbrals: [Craft, Trial]
      nimbeds: [Burden, Jeer, Quiet, Key]
      traits: [loopholes]
    sealed-envelope:
      name: Under Seal
      text: Unseals a note, written last week, that describes today's events and says what will happen next.
      channel: Awe
      umbrals: [Craft, Orthodox]
      nimbeds: [Quiet, Key, Yonder, Enigma]
      traits: [foresight]
  Yonder:
    one-in-million:
      name: One in a Million
      text: Hits a rope, latch or lever at the very limit of sight.
      channel: Wyrd
      umbrals: [Burden, Quiet]
      nimbeds: [Key, Craft, Gossamer, Liberty]
      age: kid+
      traits: [sharp-shooting]
    word-gets-through:
      name: Word Gets Through
      text: Sends a call for help from any cell or wilderness, and rescuers come.
      channel: Dominion
      umbrals: [Orthodox, Phoenix]
      nimbeds: [Heresy, Wyrd, Zeal, Enigma]
      age: kid+
      traits: [summoning-help]
    old-road:
      name: Friends Abroad
      text: Gets anyone over any border, through a chain of friends made on the road.
      channel: Dominion
      umbrals: [Trial, Phoenix]
      nimbeds: [Gossamer, Enigma, Heresy, Liberty]
      traits: [getting-there, roaming]
    merry-dance:
      name: Merry Dance
      text: Leads an entire pursuing force far away, and leaves it lost.
      channel: Jeer
      umbrals: [Dominion, Phoenix]
      nimbeds: [Gossamer, Inertia, Wyrd, Craft]
      traits: [losing-pursuers, roaming]
  Zeal:
    through-the-night:
      name: Barefoot Pilgrim
      text: Walks over ice or sharp stones for the cause, until those who came to mock begin to believe.
      channel: Virtue
      umbrals: [Orthodox, Awe]
      nimbeds: [Wyrd, Inertia, Dominion, Rook]
      age: kid+
      traits: [crowd-raising, believing, roaming]
    whos-with-me:
      name: Who's with Me
      text: Climbs on a table, and gets down with an army of volunteers.
      channel: Awe
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Dominion, Yonder, Trial, Wyrd]
      age: kid+
      traits: [crowd-raising, bold]
    ramming-speed:
      name: Ramming Speed
      text: Drives any vehicle through gates, walls and barricades, with every passenger unhurt.
      channel: Burden
      umbrals: [Key, Liberty]
      nimbeds: [Inertia, Fury, Rook, Dominion]
      traits: [driving, bold, roaming]
    not-finished-yet:
      name: Not Finished Yet
      text: Ignores a mortal wound until a promise has been kept.
      channel: Phoenix
      umbrals: [Orthodox, Nature]
      nimbeds: [Wyrd, Rook, Trial, Awe]
      traits: [cheating-death, living]
