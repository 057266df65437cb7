quirk:
  Awe:
    empty-corner:
      text: Stares at one empty corner of any new room, then waves.
      age: [new-born, infant]
  Burden:
    one-sock:
      text: Is always one sock short by the end of any journey.
      age: [new-born, infant]
  Craft:
    misses-mouth:
      text: Aims for the mouth with great care at mealtimes, and hits an ear.
      age: [new-born, infant]
  Dominion:
    wrong-person:
      text: Cries when held by important people, who always take it personally.
      age: [new-born, infant]
  Enigma:
    one-noise:
      text: Makes the same small noise for hunger, delight and approaching danger.
      age: [new-born, infant]
  Fury:
    sneeze-rage:
      text: Is outraged by every sneeze, and glares round for the culprit.
      age: [new-born, infant]
  Gossamer:
    red-thread:
      text: Wears a lucky thread round one wrist, and hiccups whenever it is taken off.
      age: [new-born, infant]
  Heresy:
    peekaboo:
      text: Does not believe in peekaboo, and regards anyone who tries it with cold suspicion.
      age: [new-born, infant]
      traits: [sceptical]
  Inertia:
    old-tune:
      text: Goes still and solemn on hearing a lullaby, and will not feed until it ends.
      age: [new-born, infant]
  Jeer:
    old-laugh:
      text: Laughs like an elderly man whenever someone falls over.
      age: [new-born, infant]
      traits: [merry]
  Key:
    facing-out:
      text: Will only be carried facing left, and grumbles until turned round.
      age: [new-born, infant]
  Liberty:
    no-shoes:
      text: Will not tolerate shoes or socks, and kicks them off within a minute.
      age: [new-born, infant]
  Miasma:
    the-sniffle:
      text: Has a permanent sniffle, and passes it to anyone who comes in for a cuddle.
      age: [new-born, infant]
  Nature:
    tiny-scar:
      text: Has a tiny scar behind one ear, and squawks if it is touched.
      age: [new-born, infant]
  Orthodox:
    likes-beards:
      text: Prefers anyone with a beard, and leans out of other people's arms to get to one.
      age: [new-born, infant]
  Phoenix:
    the-thumb:
      text: Needs a finger to suck when tired, and is not fussy whose.
      age: [new-born, infant]
  Quiet:
    not-while-watched:
      text: Stops doing any new trick the moment someone is called to watch.
      age: [new-born, infant]
  Rook:
    checks-youre-there:
      text: Opens one eye just after dropping off, to check that nobody has moved.
      age: [new-born, infant]
  Sin:
    wants-spectacles:
      text: Gazes longingly at anyone's spectacles, with one hand slowly opening and closing.
      age: [new-born, infant]
  Trial:
    raspberry:
      text: Blows a wet raspberry whenever anyone makes a solemn promise.
      age: [new-born, infant]
  Virtue:
    on-show:
      text: Must be shown to a great-aunt every week, and messengers come if the visit is late.
      age: [new-born, infant]
  Wyrd:
    seers-bow:
      text: Makes fortune-tellers drop things and bow, which holds up any trip through a market.
      age: [new-born, infant]
      traits: [striking]
  Yonder:
    one-good-ear:
      text: Hears less on one side, and turns the wrong way when called.
      age: [new-born, infant]
  Zeal:
    favourite-person:
      text: Has picked one of the heroes to adore, and grizzles whenever that one leaves the room.
      age: [new-born, infant]

flaw:
  Awe:
    hats:
      text: Is terrified of hats, and howls until every one in sight is taken off.
      age: [new-born, infant]
    the-moon:
      text: Becomes entranced by any round light, and is inconsolable for an hour when carried away from it.
      age: [new-born, infant]
  Burden:
    no-naps:
      text: Never has enough sleep, and goes to pieces in the middle of any important conversation.
      age: [new-born, infant]
    lost-blanket:
      text: Has lost a favourite blanket, and will not settle until carried about for an hour.
      age: [new-born, infant]
  Craft:
    cannot-drop-off:
      text: Has no idea how to fall asleep, and when tired roars until someone spends an hour helping.
      age: [new-born, infant]
      traits: [loud]
    cannot-let-go:
      text: Can grab but cannot let go, so any hair, key or alarm cord in reach comes along too.
      age: [new-born, infant]
  Dominion:
    neighbours-complain:
      text: Is blamed for every noise, so each night's lodging ends with neighbours hammering on the door.
      age: [new-born, infant]
      traits: [shunned]
    two-families:
      text: Is claimed by two sets of relatives, who turn up on every outing to argue over who does the carrying.
      age: [new-born, infant]
  Enigma:
    silent-crying:
      text: Cries without a sound, so any trouble goes unnoticed until somebody thinks to look.
      age: [new-born, infant]
      traits: [quiet]
    like-any-other:
      text: Looks so like every other small child that the wrong one gets taken home from any gathering.
      age: [new-born, infant]
      traits: [forgettable]
  Fury:
    put-down:
      text: Goes purple and rigid on being put down, and roars for an hour.
      age: [new-born, infant]
      traits: [loud]
    any-jolt:
      text: Is sick after any jolt, so a chase or a rough ride means stopping to change everybody.
      age: [new-born, infant]
  Gossamer:
    one-carrier:
      text: Is bound by a charm to one carer, and wails without stopping if carried ten paces away.
      age: [new-born, infant]
      traits: [loud]
    christening-terms:
      text: Was blessed on condition of hearing a lullaby every dusk, and runs a fever if it is missed.
      age: [new-born, infant]
  Heresy:
    not-that-spoon:
      text: Distrusts any food or medicine from a new hand, and stays clamped shut all day.
      age: [new-born, infant]
    gone-for-ever:
      text: Refuses to believe that people who leave the room still exist, and mourns each one at full volume.
      age: [new-born, infant]
      traits: [loud]
  Inertia:
    first-nurse:
      text: Misses a nurse who left, and cries for hours at any whiff of her lavender soap.
      age: [new-born, infant]
    rescue-hour:
      text: Was once snatched from a falling cot at midnight, and still wakes screaming at that hour, even in hiding.
      age: [new-born, infant]
      traits: [loud]
  Jeer:
    never-blinks:
      text: Stares at strangers without blinking until they lose their nerve and ask the whole party to leave.
      age: [new-born, infant]
    cats-attend:
      text: Is attended by every cat in the district, so no hiding place stays secret for long.
      age: [new-born, infant]
  Key:
    one-cot:
      text: Sleeps in one heavy cot and no other, so it must come along or everyone turns back by dusk.
      age: [new-born, infant]
    ward-of-court:
      text: Is a ward of {official}, and being carried past the end of the street sets off a search.
      age: [new-born, infant]
  Liberty:
    no-baths:
      text: Regards being washed as an atrocity, and screams just as hard when anyone else washes.
      age: [new-born, infant]
      traits: [loud]
    no-raised-voices:
      text: Permits no cross words, and drowns out any argument or threat until everybody smiles.
      age: [new-born, infant]
      traits: [loud]
  Miasma:
    takes-bribes:
      text: Has learned that screaming earns treats, tries it whenever silence matters, and sets off every other child.
      age: [new-born, infant]
      traits: [loud]
    milk-turns:
      text: Turns milk and spoils bread just by being near, so supplies never last a second day.
      age: [new-born, infant]
  Nature:
    sore-hip:
      text: Has a hip that set badly, and cries out if carried at more than a walk.
      age: [new-born, infant]
      traits: [frail]
    star-scar:
      text: Has a star-shaped scar on the brow that every passer-by remembers and describes to pursuers.
      age: [new-born, infant]
      traits: [striking]
  Orthodox:
    deep-voices:
      text: Has decided that deep voices are wicked, and screams through any meeting with an ally who has one.
      age: [new-born, infant]
      traits: [loud]
    shiny-means-good:
      text: Adores anyone wearing something shiny, and crows to passing guards from any hiding place.
      age: [new-born, infant]
  Phoenix:
    one-milk:
      text: Can keep down only one rare kind of milk, and needs it fresh every four hours.
      age: [new-born, infant]
    constant-rocking:
      text: Needs constant rocking, and howls the moment it stops.
      age: [new-born, infant]
      traits: [loud]
  Quiet:
    never-complains:
      text: Does not like to cry, so hunger or fever is well advanced before anyone knows.
      age: [new-born, infant]
      traits: [quiet]
    lets-it-go:
      text: Gives up anything to whoever reaches for it, and goes off with any stranger without a murmur.
      age: [new-born, infant]
      traits: [quiet]
  Rook:
    stranger-alarm:
      text: Screams whenever anyone new comes within ten paces, rescuers included.
      age: [new-born, infant]
      traits: [loud]
    limpet:
      text: Clamps round the carer's neck at any sudden noise, and cannot be prised off for an hour.
      age: [new-born, infant]
      traits: [timid]
  Sin:
    shiny-things:
      text: Grabs anything that glitters, and the loot drops out of the blanket whenever guards are watching.
      age: [new-born, infant]
    only-me:
      text: Must have all the attention, and wrecks any conversation or first aid that takes it away.
      age: [new-born, infant]
  Trial:
    biter:
      text: Clamps hard on any finger offered, and important people always offer one.
      age: [new-born, infant]
    timed-nappy:
      text: Fills a nappy at the height of any negotiation, so powerfully that the room is cleared.
      age: [new-born, infant]
  Virtue:
    the-heir:
      text: Is named heir to a rich godparent, and gets fetched away for ceremonies at the worst possible times.
      age: [new-born, infant]
      traits: [rich]
    joins-in:
      text: Feels bound to comfort anyone crying, and wails and struggles until carried over, even to an enemy.
      age: [new-born, infant]
      traits: [gentle]
  Wyrd:
    sharp-things:
      text: Is fated to be pricked by a pin, and pins turn up in every bed and must be hunted.
      age: [new-born, infant]
    foretold-to-rule:
      text: Is foretold to topple {official}, whose agents arrive wherever the child's name is spoken.
      age: [new-born, infant]
  Yonder:
    blurred-world:
      text: Sees only blurs, and holds out both arms to anyone of roughly the right shape.
      age: [new-born, infant]
    sleeps-through:
      text: Hears almost nothing, so cannot be hushed or soothed by voice when the lights are out.
      age: [new-born, infant]
  Zeal:
    the-rabbit:
      text: Loves one toy rabbit, drops it on every escape, and screams until somebody goes back.
      age: [new-born, infant]
      traits: [loud]
    loves-the-brute:
      text: Adores the most dangerous animal around, and squeals for it to come over whenever it passes.
      age: [new-born, infant]

woe:
  Awe:
    night-visitor:
      text: Sees a faceless visitor every nightfall and screams until dawn. Whoever gives comfort starts to see it too.
      age: [new-born, infant]
      traits: [loud]
  Burden:
    no-warmth:
      text: Has no body heat, and must be held day and night or grow dangerously cold.
      age: [new-born, infant]
      tags: [harm-to-children]
      traits: [frail]
  Craft:
    cannot-feed:
      text: Cannot get the knack of feeding. Every meal takes hours of skilled help, and any journey is a danger.
      age: [new-born, infant]
      tags: [harm-to-children]
      traits: [frail]
  Dominion:
    called-changeling:
      text: Is believed to be a changeling. Every door closes on whoever carries the child, and nobody will sell milk.
      age: [new-born, infant]
      tags: [harm-to-children]
      traits: [shunned]
  Enigma:
    slips-the-mind:
      text: Is forgotten the moment the carer looks away. Only notes pinned everywhere keep the child fed.
      age: [new-born, infant]
      tags: [harm-to-children]
      traits: [forgettable]
  Fury:
    storm-cries:
      text: Cries at the least upset, and the crying bursts pipes, shatters glass and brings down ceilings.
      age: [new-born, infant]
      traits: [loud]
  Gossamer:
    shared-breath:
      text: Shares one life with a distant prizefighter, and suffers every blow that the fighter takes.
      age: [new-born, infant]
      tags: [harm-to-children]
  Heresy:
    trusts-no-arms:
      text: Trusts no face, even the dearest, and fights every feed and cuddle until too weak to go on.
      age: [new-born, infant]
      tags: [harm-to-children]
  Inertia:
    last-life:
      text: Dreams nightly of dying in a former life, and everyone sleeping nearby suffers the same dream.
      age: [new-born, infant]
  Jeer:
    floats:
      text: Floats and glows at all times. Must be tethered, and draws worshippers and kidnappers wherever taken.
      age: [new-born, infant]
      traits: [striking]
  Key:
    chalk-ring:
      text: Breathes easily only inside one chalk ring, and cannot be carried out of it whatever is coming.
      age: [new-born, infant]
      tags: [confinement, harm-to-children]
  Liberty:
    no-iron:
      text: Cannot bear metal. Its touch raises welts, and the child refuses all food while any is in the room.
      age: [new-born, infant]
      tags: [harm-to-children]
  Miasma:
    rosy-carrier:
      text: Glows with health while everyone who gives a cuddle falls gravely ill, and holds out both arms to all.
      age: [new-born, infant]
      tags: [disease]
  Nature:
    mended-chest:
      text: Was hurt when a cot collapsed, and never fully mended. Any chill or jolt means a night fighting for breath.
      age: [new-born, infant]
      tags: [harm-to-children]
      traits: [frail]
  Orthodox:
    wrong-parent:
      text: Has decided that {person}, who loathes children, is the only true parent, and will take food from nobody else.
      age: [new-born, infant]
      tags: [harm-to-children]
  Phoenix:
    drinks-sleep:
      text: Feeds on other people's sleep and sickens without it. Each carer lasts about a week before collapsing.
      age: [new-born, infant]
  Quiet:
    shrinks-from-fuss:
      text: Stops feeding and growing whenever praised or fussed over, and is now dangerously small.
      age: [new-born, infant]
      tags: [harm-to-children]
      traits: [frail]
  Rook:
    shuts-all-doors:
      text: Takes fright at everything, and every door nearby then slams and stays sealed until the crying stops.
      age: [new-born, infant]
      traits: [timid]
  Sin:
    gets-it:
      text: Wants everything in sight, and it all comes flying over, whether knife, hot pan or chandelier.
      age: [new-born, infant]
      tags: [harm-to-children]
  Trial:
    the-shriek:
      text: Shrieks whenever awake, on a note that starts fights and stampedes. No shelter lasts a night.
      age: [new-born, infant]
      traits: [loud]
  Virtue:
    the-treaty:
      text: Is the pledge in a peace treaty, and must be handed between enemies weekly. One late arrival means war.
      age: [new-born, infant]
      tags: [harm-to-children]
  Wyrd:
    promised-away:
      text: Was promised to a stranger, who will collect by {deadline} and can follow the child's cry to any hiding place.
      age: [new-born, infant]
      tags: [harm-to-children]
  Yonder:
    feels-no-hurt:
      text: Feels no pain and never cries a warning, so a moment unwatched near anything hot or sharp is disaster.
      age: [new-born, infant]
      tags: [harm-to-children]
  Zeal:
    thing-outside:
      text: Loves a long-armed creature that waits outside, and calls to it nightly. Each call unlocks a door.
      age: [new-born, infant]

resolved:
  Awe:
    friendly-corner:
      text: Used to cry at a shadow by the cot. Now gurgles at it, and it fetches dropped toys and keys.
      age: [new-born, infant]
  Burden:
    everyone-knitted:
      text: Once had no blanket, so all the neighbours knitted one. There is now a spare for each of the heroes.
      age: [new-born, infant]
      traits: [loved]
  Craft:
    good-grip:
      text: Dropped everything at first, practised fiercely, and can now snatch a key from a passing belt.
      age: [new-born, infant]
  Dominion:
    passed-around:
      text: Used to be resented for crying. Is now the neighbours' darling, and can end their quarrels with one smile.
      age: [new-born, infant]
      traits: [loved]
  Enigma:
    hidden-in-blanket:
      text: Used to be overlooked at feeding time, and now looks so innocent that guards never search the blanket.
      age: [new-born, infant]
  Fury:
    tries-again:
      text: Used to scream at any toy out of reach. Now just stretches and wriggles until it is in hand.
      age: [new-born, infant]
  Gossamer:
    out-of-swaddling:
      text: Used to be swaddled too tight to move, and can now get out of any wrap, strap or cot.
      age: [new-born, infant]
  Heresy:
    the-rag:
      text: Distrusted every stranger until given a lucky grey rag, and will go calmly to anyone while holding it.
      age: [new-born, infant]
  Inertia:
    banging-things:
      text: Fretted for a lost home until given a rattle, and now keeps time well enough to draw a crowd.
      age: [new-born, infant]
  Jeer:
    own-way-round:
      text: Worried everyone by only ever wriggling backwards, and can now reverse through any gap that would fit a cat.
      age: [new-born, infant]
  Key:
    watched-the-latch:
      text: Spent weeks behind cot bars watching the latch, and now stares straight at any room's hidden exit.
      age: [new-born, infant]
  Liberty:
    first-bath:
      text: Fought every bath for weeks, then gave in. Now splashes happily, and lost rings turn up in the water.
      age: [new-born, infant]
  Miasma:
    after-the-fever:
      text: Came through a bad fever, and can now make stale water fresh by dabbling a hand in it.
      age: [new-born, infant]
      tags: [disease]
  Nature:
    strong-kick:
      text: Had one leg in a splint for weeks, and now has a kick that can overturn a stool.
      age: [new-born, infant]
      traits: [strong]
  Orthodox:
    long-look:
      text: Used to scream at all strangers. Now gives each a long, level look, and frowns only at liars.
      age: [new-born, infant]
      traits: [shrewd]
  Phoenix:
    spat-the-dummy:
      text: Gave up the dummy after a mighty struggle, and now spits out any sweet that a stranger offers.
      age: [new-born, infant]
  Quiet:
    good-as-gold:
      text: Was once worryingly quiet. Is thriving now, but can still be carried past any guard without a peep.
      age: [new-born, infant]
      traits: [quiet]
  Rook:
    early-warning:
      text: Used to wake at everything. Now sleeps soundly, and grizzles only when real trouble is a minute away.
      age: [new-born, infant]
  Sin:
    small-emperor:
      text: Used to grab at everything. Now holds out one hand with such majesty that guards put their keys in it.
      age: [new-born, infant]
  Trial:
    good-aim:
      text: Used to hit everybody. Now saves a startlingly accurate fist for the nose of anyone who threatens a friend.
      age: [new-born, infant]
  Virtue:
    retired-mascot:
      text: Used to be paraded daily as a team's mascot, and can still sit through any ceremony and wave on cue.
      age: [new-born, infant]
  Wyrd:
    slept-through-it:
      text: Was foretold to be crushed on a feast day, and slept safely through it. Falling objects now miss whoever holds the child.
      age: [new-born, infant]
  Yonder:
    feels-footsteps:
      text: Was slow to see clearly, learned everyone's tread instead, and turns to the door before any knock.
      age: [new-born, infant]
  Zeal:
    over-the-rabbit:
      text: Once screamed for days over a lost toy rabbit, and can now be left with a minder without a tear.
      age: [new-born, infant]
