genre: fantasy
power:
  AC:
    truth-circle:
      name: Circle of Oaths
      text: Scratches a ring on the ground, inside which every lie drops from the speaker's mouth as a toad.
      root: Wyrd
      channel: Orthodox
      umbrals: [Craft, Burden]
      nimbeds: [Dominion, Jeer, Awe, Yonder]
      traits: [lie-spotting]
    call-witness:
      name: Call Any Witness
      text: Summons a door, a knife or a river to testify aloud to what it saw.
      root: Dominion
      channel: Key
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Awe, Yonder, Zeal, Heresy]
      traits: [seeing-the-past]
  2C:
    hill-door:
      name: Door in the Hill
      text: Knocks on any grassy bank and leads the way through Faerie, arriving anywhere, give or take a week.
      root: Wyrd
      channel: Yonder
      umbrals: [Heresy, Orthodox]
      nimbeds: [Gossamer, Dominion, Zeal, Liberty]
      traits: [getting-there, roaming]
    leaf-gold:
      name: Just One Dance
      text: Leads someone once round a toadstool ring, and lets go of that person's hand a year later.
      root: Wyrd
      channel: Inertia
      umbrals: [Trial, Orthodox]
      nimbeds: [Burden, Awe, Sin, Enigma]
      traits: [time-bending]
  3C:
    shed-skin:
      name: Shed the Skin
      text: Slithers free with a new face, leaving wounds and curses behind in the old skin.
      root: Sin
      channel: Phoenix
      umbrals: [Key, Awe]
      nimbeds: [Nature, Rook, Miasma, Zeal]
      tags: [snakes, body-horror]
      traits: [transforming]
    ear-adder:
      name: Adder in the Ear
      text: Whispers a tiny snake into a sleeper's ear, where it gives bad advice in the voice of conscience.
      root: Sin
      channel: Heresy
      umbrals: [Orthodox, Gossamer]
      nimbeds: [Enigma, Awe, Burden, Quiet]
      tags: [snakes, body-horror]
      traits: [mind-bending]
  4C:
    river-heel:
      name: Bring the River
      text: Bawls at the nearest river or pond until it leaps out and knocks down a chosen foe.
      root: Fury
      channel: Dominion
      umbrals: [Gossamer, Heresy]
      nimbeds: [Inertia, Yonder, Trial, Burden]
      tags: [drowning]
      traits: [storm-raising, loud]
    cut-to-size:
      name: Cut Down to Size
      text: Shrinks a victim by a hand's breadth with every insult, until somebody dares to answer back.
      root: Dominion
      channel: Jeer
      umbrals: [Gossamer, Miasma]
      nimbeds: [Sin, Phoenix, Burden, Fury]
      traits: [transforming, cruel]
  5C:
    home-by-dark:
      name: Home This Instant
      text: Calls a loved one's full name from the doorstep, and fetches that person out of any dungeon or danger.
      root: Rook
      channel: Yonder
      umbrals: [Gossamer, Trial]
      nimbeds: [Zeal, Awe, Burden, Wyrd]
      traits: [rescue]
    knitted-mail:
      name: Wrap Up Warm
      text: Knits a scarf that turns blades and dragonfire for as long as its wearer keeps a promise to be careful.
      root: Rook
      channel: Craft
      umbrals: [Wyrd, Phoenix]
      nimbeds: [Burden, Trial, Awe, Quiet]
      traits: [warding]
  6C:
    join-shuffle:
      name: One of the Horde
      text: Groans one long note, and the walking dead take the whole party for their own kind.
      root: Dominion
      channel: Heresy
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Enigma, Rook, Yonder, Burden]
      tags: [undead]
      traits: [impersonation]
    bottomless:
      name: Bottomless Gullet
      text: Eats through anything at a steady pace, including portcullises and enchantments.
      root: Sin
      channel: Miasma
      umbrals: [Inertia, Key]
      nimbeds: [Burden, Fury, Wyrd, Orthodox]
      traits: [demolition]
  7C:
    steal-anything:
      name: Pick Any Pocket
      text: Lifts a voice, a memory or ten years of age from a passer-by, and keeps it as a small crystal.
      root: Burden
      channel: Sin
      umbrals: [Enigma, Trial]
      nimbeds: [Zeal, Awe, Nature, Craft]
      traits: [cursing]
    through-glass:
      name: Through the Pane
      text: Reaches into any mirror or window and takes the reflection of a thing, whereupon the original vanishes.
      root: Key
      channel: Burden
      umbrals: [Orthodox, Enigma]
      nimbeds: [Gossamer, Yonder, Zeal, Craft]
      traits: [thieving, crooked]
  8C:
    long-swathe:
      name: The Long Swathe
      text: Swings once, and everything standing in the field falls in neat rows, whether barley or pikemen.
      root: Burden
      channel: Trial
      umbrals: [Quiet, Key]
      nimbeds: [Dominion, Inertia, Yonder, Fury]
      traits: [felling-many]
    sow-anything:
      name: Sow and Reap
      text: Plants any object at dusk and harvests a hundred of it at dawn, a little earthy.
      root: Nature
      channel: Burden
      umbrals: [Inertia, Key]
      nimbeds: [Dominion, Gossamer, Orthodox, Liberty]
      traits: [provisioning]
  9C:
    peace-bond:
      name: Common Tongue
      text: Shares out one loaf, and all who eat understand each other's speech, be they folk, wolves or giants.
      root: Quiet
      channel: Gossamer
      umbrals: [Phoenix, Virtue]
      nimbeds: [Dominion, Awe, Yonder, Orthodox]
      traits: [languages]
    living-treaty:
      name: Ink That Binds
      text: Writes a treaty that crawls onto each signer's skin, and burns there at the first thought of betrayal.
      root: Wyrd
      channel: Phoenix
      umbrals: [Craft, Gossamer]
      nimbeds: [Burden, Quiet, Awe, Yonder]
      traits: [oath-binding, lettered]
  10C:
    become-wall:
      name: Stand as Stone
      text: Turns to granite and grows to fill a gateway, staying that way until someone gives the password.
      root: Rook
      channel: Burden
      umbrals: [Wyrd, Orthodox]
      nimbeds: [Gossamer, Trial, Dominion, Awe]
      traits: [barring-the-way]
    old-watch:
      name: Turn Out the Guard
      text: Blows a horn that brings back every sentry who ever held this post, armed and annoyed.
      root: Rook
      channel: Awe
      umbrals: [Burden, Orthodox]
      nimbeds: [Dominion, Trial, Yonder, Heresy]
      tags: [undead]
      traits: [summoning-help]
  JC:
    royal-temper:
      name: Temper of the Sky
      text: Flies into a rage that the weather joins, with lightning for whoever spoke last.
      root: Fury
      channel: Awe
      umbrals: [Miasma, Heresy]
      nimbeds: [Gossamer, Dominion, Yonder, Trial]
      traits: [storm-raising]
    banish:
      name: Out of My Sight
      text: Pronounces a banishment, and a whirlwind sets the offender down just beyond the border.
      root: Dominion
      channel: Gossamer
      umbrals: [Trial, Orthodox]
      nimbeds: [Yonder, Inertia, Burden, Zeal]
      traits: [getting-there]
  QC:
    lock-in:
      name: The Long Lock-In
      text: Bolts the door and stops the night outside, so that nothing happens anywhere until the last guest leaves.
      root: Quiet
      channel: Inertia
      umbrals: [Orthodox, Wyrd]
      nimbeds: [Dominion, Rook, Burden, Gossamer]
      traits: [time-bending]
    another-life:
      name: Cup of Might-Have-Been
      text: Pours a drink that shows the life the drinker turned down, and a second drink that makes that life real.
      root: Miasma
      channel: Wyrd
      umbrals: [Phoenix, Trial]
      nimbeds: [Awe, Burden, Key, Liberty]
      traits: [luck]
  KC:
    land-rises:
      name: The Land Obeys
      text: Strikes the ground, and fields ripen overnight for loyal folk while invaders find only thistles and dry wells.
      root: Dominion
      channel: Nature
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Yonder, Rook, Burden, Trial]
      traits: [provisioning]
    take-the-blow:
      name: The Crown Bears It
      text: Lifts a plague, famine or curse from a whole people, and suffers it alone instead.
      root: Virtue
      channel: Wyrd
      umbrals: [Nature, Trial]
      nimbeds: [Miasma, Dominion, Awe, Burden]
      tags: [disease]
      traits: [healing, gentle, neighbourly]
  BJ:
    back-by-moonrise:
      name: Back by Moonrise
      text: Leads companions down into a grave at dusk, to walk among the dead and look for one in particular.
      root: Inertia
      channel: Yonder
      umbrals: [Orthodox, Awe]
      nimbeds: [Dominion, Enigma, Rook, Quiet]
      tags: [undead]
      traits: [asking-the-dead, roaming]
    grave-hush:
      name: Hush of the Grave
      text: Breathes out a cold in which flames die, spells fail and the living can see the dead standing among them.
      root: Quiet
      channel: Awe
      umbrals: [Heresy, Orthodox]
      nimbeds: [Dominion, Sin, Yonder, Rook]
      tags: [undead]
      traits: [dispelling]
  AD:
    borrowed-heart:
      name: Dearest Friend
      text: Bewitches one listener into lifelong devotion, complete with fond memories, until the next cockcrow.
      root: Awe
      channel: Wyrd
      umbrals: [Gossamer, Trial]
      nimbeds: [Sin, Enigma, Burden, Zeal]
      traits: [winning-friends]
    palace-of-leaves:
      name: Palace of Leaves
      text: Turns a hovel into a lit and feasting palace for everyone inside, until somebody mentions iron.
      root: Liberty
      channel: Heresy
      umbrals: [Wyrd, Orthodox]
      nimbeds: [Dominion, Gossamer, Awe, Jeer]
      traits: [illusion]
  2D:
    churchyard-levy:
      name: Churchyard Levy
      text: Stamps three times, and everyone buried within earshot climbs out to ask what needs doing.
      root: Sin
      channel: Dominion
      umbrals: [Orthodox, Key]
      nimbeds: [Awe, Heresy, Yonder, Gossamer]
      tags: [undead]
      traits: [summoning-help]
    ferrymans-refund:
      name: The Ferryman's Refund
      text: Takes the coin from a corpse's mouth, and the corpse lives again for as long as the coin is held tight.
      root: Phoenix
      channel: Burden
      umbrals: [Orthodox, Trial]
      nimbeds: [Awe, Wyrd, Zeal, Heresy]
      tags: [undead]
      traits: [asking-the-dead]
  3D:
    tools-work-on:
      name: The Night Shift
      text: Sets the tools working by themselves at dusk, and by dawn there is a bridge, boat or wall.
      root: Craft
      channel: Inertia
      umbrals: [Burden, Orthodox]
      nimbeds: [Zeal, Heresy, Gossamer, Yonder]
      traits: [getting-work-done]
    makers-mark:
      name: Made to Measure
      text: Forges a key overnight to fit any lock that can be named, without ever seeing the lock.
      root: Craft
      channel: Key
      umbrals: [Orthodox, Wyrd]
      nimbeds: [Burden, Trial, Quiet, Awe]
      traits: [breaking-in]
  4D:
    hundred-lines:
      name: A Hundred Lines
      text: Chalks a rule on a wall, such as "I must not run", and nobody who reads it can disobey.
      root: Orthodox
      channel: Wyrd
      umbrals: [Burden, Key]
      nimbeds: [Dominion, Rook, Quiet, Yonder]
      traits: [oath-binding, lettered]
    teach-a-stone:
      name: No Hopeless Pupils
      text: Teaches a beast, tree or doorpost to speak within the hour, after which it can be questioned.
      root: Orthodox
      channel: Nature
      umbrals: [Gossamer, Inertia]
      nimbeds: [Heresy, Burden, Jeer, Craft]
      traits: [languages]
  5D:
    paths-close:
      name: The Wood Closes
      text: Knocks on a trunk, and the trees shuffle about until every path leads pursuers back where they began.
      root: Quiet
      channel: Enigma
      umbrals: [Orthodox, Heresy]
      nimbeds: [Gossamer, Dominion, Rook, Burden]
      traits: [losing-pursuers]
    hollow-oak:
      name: Hollow Oak Road
      text: Leads a party into one hollow tree and out of another, anywhere in the same forest.
      root: Nature
      channel: Yonder
      umbrals: [Orthodox, Heresy]
      nimbeds: [Gossamer, Dominion, Zeal, Enigma]
      traits: [getting-there, roaming]
  6D:
    correct-name:
      name: Its Proper Name
      text: Pronounces a monster's true name correctly, forcing it to stand still and be examined.
      root: Orthodox
      channel: Wyrd
      umbrals: [Gossamer, Heresy]
      nimbeds: [Burden, Awe, Sin, Key]
      traits: [restraint]
    living-plate:
      name: See Illustration
      text: Describes a favourite beast so fervently that it steps out of the notebook, life-size, until someone interrupts.
      root: Zeal
      channel: Awe
      umbrals: [Gossamer, Burden]
      nimbeds: [Heresy, Trial, Key, Jeer]
      traits: [summoning-help]
  7D:
    outride-sunset:
      name: Outride the Sunset
      text: Races west so fast that the sun stops setting, and holds off nightfall for as long as the pace lasts.
      root: Zeal
      channel: Inertia
      umbrals: [Burden, Phoenix]
      nimbeds: [Yonder, Wyrd, Gossamer, Liberty]
      traits: [time-bending, roaming]
    any-road:
      name: Hooves on Air
      text: Whispers to any mount, which then gallops over water, cloud or castle wall as if on a road.
      root: Gossamer
      channel: Zeal
      umbrals: [Orthodox, Burden]
      nimbeds: [Inertia, Yonder, Nature, Rook]
      traits: [climbing, roaming]
  8D:
    idols-mantle:
      name: Scrap of the Mantle
      text: Holds a scrap of anyone's clothing, and is tugged towards its owner across seas and through enchantments.
      root: Zeal
      channel: Yonder
      umbrals: [Burden, Trial]
      nimbeds: [Key, Inertia, Wyrd, Nature]
      traits: [tracking, roaming]
    roar-of-faithful:
      name: Get Up, Champion
      text: Chants a fallen fighter's name until the wounds close and the fighter rises, willing or not.
      root: Zeal
      channel: Phoenix
      umbrals: [Gossamer, Trial]
      nimbeds: [Wyrd, Awe, Miasma, Rook]
      traits: [healing]
  9D:
    take-the-wound:
      name: Mine to Bear
      text: Lays hands on the injured, and takes over their wounds, leaving them whole.
      root: Virtue
      channel: Rook
      umbrals: [Nature, Orthodox]
      nimbeds: [Dominion, Wyrd, Trial, Awe]
      traits: [healing, gentle]
    blood-roses:
      name: Where the Blood Falls
      text: Spills one drop of blood, and up springs a wall of flowering thorns that only the unarmed can pass.
      root: Zeal
      channel: Nature
      umbrals: [Awe, Key]
      nimbeds: [Rook, Dominion, Burden, Gossamer]
      traits: [warding, living]
  10D:
    homing-coin:
      name: Homing Gold
      text: Whistles, and every coin ever spent comes rolling home, bursting purses and strongboxes on the way.
      root: Burden
      channel: Yonder
      umbrals: [Heresy, Key]
      nimbeds: [Dominion, Inertia, Zeal, Jeer]
      traits: [raising-money]
    saved-daylight:
      name: Hours Put By
      text: Uncorks an hour saved years ago, and spends it while the rest of the world stands frozen.
      root: Inertia
      channel: Burden
      umbrals: [Craft, Phoenix]
      nimbeds: [Zeal, Quiet, Enigma, Trial]
      traits: [time-bending]
  JD:
    refutation:
      name: Formal Refutation
      text: Proves from the ancients that a spell or monster is impossible, and it vanishes until someone finds the flaw.
      root: Orthodox
      channel: Rook
      umbrals: [Gossamer, Craft]
      nimbeds: [Key, Awe, Trial, Burden]
      traits: [dispelling, lettered]
    long-lecture:
      name: See Footnote
      text: Banishes an interrupter into the margin of a book, to stay there until somebody reads that page.
      root: Orthodox
      channel: Enigma
      umbrals: [Burden, Trial]
      nimbeds: [Rook, Sin, Jeer, Quiet]
      traits: [restraint]
  QD:
    transmute:
      name: Tincture of Otherwise
      text: Turns a gate, chain or wall into another substance with one drop. Which substance is a surprise.
      root: Miasma
      channel: Liberty
      umbrals: [Phoenix, Heresy]
      nimbeds: [Burden, Zeal, Gossamer, Jeer]
      traits: [transforming]
    bottled-weather:
      name: Bottled Thunderstorm
      text: Smashes a flask and lets out a full-sized storm, indoors if need be.
      root: Craft
      channel: Fury
      umbrals: [Phoenix, Heresy]
      nimbeds: [Dominion, Gossamer, Yonder, Quiet]
      traits: [storm-raising]
  KD:
    legend-comes-true:
      name: As the Ballad Tells
      text: Performs any impossible feat from a ballad, provided that a crowd is there singing it.
      root: Awe
      channel: Heresy
      umbrals: [Zeal, Orthodox]
      nimbeds: [Key, Wyrd, Dominion, Liberty]
      traits: [borrowed-skill, neighbourly]
    star-descends:
      name: A Star Attends
      text: Calls a star down to follow overhead, lighting the road for friends and scorching whatever loves the dark.
      root: Awe
      channel: Virtue
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Dominion, Yonder, Rook, Trial]
      traits: [fire-and-light]
  RJ:
    true-size:
      name: Dragon Shape
      text: Swells into a dragon forty paces long, with wings, fire and no regard for the roof.
      root: Burden
      channel: Phoenix
      umbrals: [Key, Heresy]
      nimbeds: [Trial, Fury, Dominion, Inertia]
      traits: [transforming]
    hoard-sight:
      name: Bed of Gold
      text: Sleeps on a heap of treasure and wakes healed of anything, leaving the gold turned to lead.
      root: Burden
      channel: Miasma
      umbrals: [Phoenix, Key]
      nimbeds: [Wyrd, Rook, Virtue, Orthodox]
      traits: [healing, rich]
  AH:
    call-home:
      name: Keep a Light Burning
      text: Sets a candle in the window for someone far away, who cannot die while it stays lit.
      root: Phoenix
      channel: Virtue
      umbrals: [Burden, Trial]
      nimbeds: [Yonder, Awe, Wyrd, Rook]
      age: kid+
      traits: [cheating-death]
    red-thread:
      name: The Red Thread
      text: Ties two people at the wrist with unseen thread, so that each feels the other's joys and wounds.
      root: Gossamer
      channel: Phoenix
      umbrals: [Trial, Wyrd]
      nimbeds: [Awe, Burden, Yonder, Enigma]
      traits: [signalling]
  2H:
    last-ember:
      name: The Last Ember
      text: Breathes the last of a gift for swordplay or song into someone else, who has it in full for one day.
      root: Phoenix
      channel: Virtue
      umbrals: [Trial, Awe]
      nimbeds: [Burden, Zeal, Key, Wyrd]
      age: kid+
      traits: [coaching]
    seen-it:
      name: Seen It Before
      text: Yawns at a spell, which falters, loses heart and drifts to the floor as ash.
      root: Jeer
      channel: Heresy
      umbrals: [Dominion, Orthodox]
      nimbeds: [Rook, Nature, Trial, Sin]
      age: kid+
      traits: [dispelling]
  3H:
    third-asking:
      name: The Third Asking
      text: Puts a question three times, and at the third any person, ghost or locked door must answer truly.
      root: Enigma
      channel: Wyrd
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Burden, Key, Sin]
      age: kid+
      traits: [forcing-confession]
    moth-tongue:
      name: Moth to the Flame
      text: Breathes a question into a black moth, which flies off and settles on whoever knows the answer.
      root: Enigma
      channel: Nature
      umbrals: [Gossamer, Trial]
      nimbeds: [Yonder, Key, Quiet, Heresy]
      tags: [insects]
      traits: [tracking]
  4H:
    true-till-dawn:
      name: True Until Cockcrow
      text: Turns a tall tale real for one night, provided that somebody listening believes it.
      root: Heresy
      channel: Wyrd
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Dominion, Key, Burden, Jeer]
      age: kid+
      traits: [illusion]
    old-friend:
      name: My Friend the Giant
      text: Boasts of knowing a figure from legend, who strides in, puzzled, with a feeling of owing a favour.
      root: Heresy
      channel: Awe
      umbrals: [Gossamer, Liberty]
      nimbeds: [Trial, Yonder, Jeer, Key]
      age: kid+
      traits: [summoning-help]
  5H:
    only-flattened:
      name: Only Flattened
      text: Springs up whole from any fall, blast or giant's boot, so long as somebody laughed.
      root: Jeer
      channel: Phoenix
      umbrals: [Orthodox, Key]
      nimbeds: [Rook, Wyrd, Nature, Liberty]
      age: kid+
      traits: [cheating-death]
    swords-to-fish:
      name: Swords into Herrings
      text: Turns every drawn weapon in sight into a fish of the same length until tempers cool.
      root: Jeer
      channel: Miasma
      umbrals: [Orthodox, Heresy]
      nimbeds: [Dominion, Trial, Rook, Zeal]
      age: kid+
      traits: [disarming]
  6H:
    painted-door:
      name: The Painted Door
      text: Sketches a door that opens on a dream country, where the perspective is slightly wrong.
      root: Craft
      channel: Yonder
      umbrals: [Burden, Heresy]
      nimbeds: [Awe, Gossamer, Enigma, Liberty]
      age: kid+
      traits: [getting-there]
    unicorn-muse:
      name: The Muse Arrives
      text: Calls a unicorn out of the nearest shadow, and every chain and poison fails where it treads.
      root: Liberty
      channel: Virtue
      umbrals: [Orthodox, Heresy]
      nimbeds: [Awe, Miasma, Rook, Dominion]
      age: kid+
      traits: [dispelling]
  7H:
    antler-crown:
      name: Crown of Antlers
      text: Sprouts shining antlers, and every wild beast for a mile falls in behind and runs.
      root: Nature
      channel: Dominion
      umbrals: [Orthodox, Heresy]
      nimbeds: [Yonder, Inertia, Awe, Gossamer]
      age: kid+
      traits: [animal-handling, roaming]
    may-morning:
      name: May Morning
      text: Brings on spring with a wink, so that spears blossom and whole garrisons wander off to dance.
      root: Phoenix
      channel: Liberty
      umbrals: [Heresy, Trial]
      nimbeds: [Dominion, Awe, Gossamer, Yonder]
      traits: [temptation]
  8H:
    loose-thread:
      name: The Loose End
      text: Finds the one flaw in any enchantment and winds the whole thing into a ball for later use.
      root: Key
      channel: Craft
      umbrals: [Inertia, Trial]
      nimbeds: [Burden, Quiet, Awe, Wyrd]
      age: kid+
      traits: [dispelling]
    true-name:
      name: Carry the One
      text: Chalks a correction on the nearest wall, and for a minute things fall sideways or fire burns cold.
      root: Orthodox
      channel: Liberty
      umbrals: [Burden, Heresy]
      nimbeds: [Gossamer, Key, Dominion, Craft]
      age: kid+
      traits: [transforming, lettered]
  9H:
    turn-wheel:
      name: Turn the Wheel
      text: Spins a coin, and the richest and poorest people present swap purses, clothes and houses until sunrise.
      root: Liberty
      channel: Wyrd
      umbrals: [Heresy, Trial]
      nimbeds: [Phoenix, Burden, Awe, Enigma]
      age: kid+
      traits: [raising-money]
    any-stake:
      name: Anything on the Table
      text: Plays dice for people's years, voices or memories, and the winnings really do change hands.
      root: Liberty
      channel: Burden
      umbrals: [Wyrd, Trial]
      nimbeds: [Awe, Sin, Phoenix, Key]
      traits: [oath-binding]
  10H:
    asses-ears:
      name: Ass's Ears
      text: Makes an insult come literally true, and stay true until its victim can laugh at it.
      root: Jeer
      channel: Nature
      umbrals: [Gossamer, Trial]
      nimbeds: [Burden, Phoenix, Sin, Key]
      age: kid+
      traits: [transforming]
    feast-of-fools:
      name: Feast of Fools
      text: Rings one small bell, and for an hour every servant commands and every master must obey.
      root: Jeer
      channel: Dominion
      umbrals: [Burden, Wyrd]
      nimbeds: [Yonder, Awe, Heresy, Zeal]
      age: kid+
      traits: [taking-charge]
  JH:
    pocket-faces:
      name: A Pocketful of Faces
      text: Lifts the reflection from someone's mirror and wears it, voice and all, while the owner sleeps.
      root: Heresy
      channel: Nature
      umbrals: [Burden, Orthodox]
      nimbeds: [Enigma, Craft, Awe, Key]
      age: kid+
      traits: [impersonation]
    always-here:
      name: Always Been Here
      text: Slips into a household's memories, and even appears in the family portrait.
      root: Heresy
      channel: Inertia
      umbrals: [Orthodox, Liberty]
      nimbeds: [Enigma, Dominion, Burden, Awe]
      age: kid+
      traits: [infiltration, deceitful]
  QH:
    hem-of-night:
      name: Hem of the Night
      text: Pulls down a corner of the night sky and hides a whole company beneath it, horses included.
      root: Enigma
      channel: Rook
      umbrals: [Orthodox, Burden]
      nimbeds: [Dominion, Gossamer, Yonder, Zeal]
      age: kid+
      traits: [hiding]
    steal-anything:
      name: Thief of Small Hours
      text: Steals a night's sleep from a whole garrison, and shares it out among friends.
      root: Sin
      channel: Enigma
      umbrals: [Trial, Liberty]
      nimbeds: [Dominion, Phoenix, Yonder, Craft]
      age: kid+
      traits: [stamina]
  KH:
    not-this-one:
      name: Come Back Next Year
      text: Sees where Death is standing, and bullies it into coming back another year.
      root: Phoenix
      channel: Fury
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Wyrd, Burden, Rook]
      age: kid+
      traits: [healing, bold]
    jar-sickness:
      name: Sewn Back On
      text: Stitches back anything that was cut off, be it a bell rope, a shadow or an inheritance.
      root: Phoenix
      channel: Craft
      umbrals: [Burden, Trial]
      nimbeds: [Miasma, Zeal, Key, Wyrd]
      traits: [repair]
  AS:
    against-the-sky:
      name: Hold Up the Sky
      text: Catches anything that is falling, be it a portcullis or a mountainside, and holds it until everyone is clear.
      root: Gossamer
      channel: Rook
      umbrals: [Orthodox, Awe]
      nimbeds: [Dominion, Wyrd, Nature, Burden]
      traits: [heavy-lifting, strong]
    nick-of-time:
      name: In the Nick
      text: Hears a cry for help from any distance, and bursts through the nearest door a heartbeat later.
      root: Gossamer
      channel: Yonder
      umbrals: [Orthodox, Heresy]
      nimbeds: [Zeal, Nature, Inertia, Rook]
      traits: [getting-there, roaming]
  2S:
    call-the-fen:
      name: Call the Fen
      text: Turns any floor to sucking bog, complete with reeds, mist and something moving underneath.
      root: Miasma
      channel: Nature
      umbrals: [Fury, Heresy]
      nimbeds: [Gossamer, Dominion, Burden, Trial]
      traits: [trap-setting]
    toad-lesson:
      name: A Lesson in Manners
      text: Turns one rude person into a toad, until the week is out or the apology is sincere.
      root: Miasma
      channel: Wyrd
      umbrals: [Gossamer, Trial]
      nimbeds: [Burden, Jeer, Phoenix, Awe]
      traits: [transforming]
  3S:
    lie-moths:
      name: Stuck in the Throat
      text: Feeds a witness a plum stone, which rises in the throat at any attempt to tell one chosen secret.
      root: Key
      channel: Miasma
      umbrals: [Trial, Gossamer]
      nimbeds: [Sin, Burden, Wyrd, Awe]
      traits: [oath-binding]
    shadow-witness:
      name: Call the Shadow
      text: Peels off a suspect's shadow and has it act out everything it did last night.
      root: Key
      channel: Enigma
      umbrals: [Orthodox, Trial]
      nimbeds: [Heresy, Awe, Jeer, Yonder]
      traits: [seeing-the-past]
  4S:
    ancient-privilege:
      name: Ancient Exemption
      text: Produces a charter excusing the bearer from one law of nature, such as falling, and nature honours it.
      root: Dominion
      channel: Wyrd
      umbrals: [Burden, Gossamer]
      nimbeds: [Rook, Jeer, Orthodox, Zeal]
      traits: [loopholes]
    great-yawn:
      name: The Hundred-Year Yawn
      text: Yawns, and the whole household sinks into sleep while briars climb the doors.
      root: Inertia
      channel: Quiet
      umbrals: [Heresy, Trial]
      nimbeds: [Dominion, Burden, Sin, Gossamer]
      traits: [dosing]
  5S:
    three-knots:
      name: Three Knots
      text: Unties a knotted cord to loose a breeze, then a gale, then a storm that will be given a name.
      root: Gossamer
      channel: Fury
      umbrals: [Burden, Heresy]
      nimbeds: [Yonder, Dominion, Quiet, Inertia]
      traits: [storm-raising]
    inland-tide:
      name: Inland Tide
      text: Sings a shanty that brings the sea up any street, deep enough to float a ship away.
      root: Yonder
      channel: Fury
      umbrals: [Gossamer, Heresy]
      nimbeds: [Dominion, Inertia, Burden, Zeal]
      traits: [getting-there, afloat]
  6S:
    read-it-back:
      name: Read It Back
      text: Reads a ruin's history aloud, and its walls and people stand again until the reading stops.
      root: Inertia
      channel: Key
      umbrals: [Gossamer, Burden]
      nimbeds: [Awe, Dominion, Yonder, Virtue]
      traits: [seeing-the-past, lettered]
    erratum:
      name: Erratum
      text: Strikes one sentence from a chronicle, and that small event never happened.
      root: Orthodox
      channel: Inertia
      umbrals: [Phoenix, Heresy]
      nimbeds: [Burden, Enigma, Yonder, Zeal]
      traits: [time-bending, lettered]
  7S:
    cut-anything:
      name: The Parting Stroke
      text: Cuts one thing that no blade should, such as a river, a spell or a blood oath.
      root: Trial
      channel: Liberty
      umbrals: [Orthodox, Quiet]
      nimbeds: [Key, Fury, Burden, Awe]
      traits: [dispelling]
    hazel-ring:
      name: Hazel Ring
      text: Scratches a circle round one foe, and no ally, arrow or spell can cross it until someone yields.
      root: Trial
      channel: Rook
      umbrals: [Craft, Wyrd]
      nimbeds: [Burden, Gossamer, Awe, Quiet]
      traits: [contests]
  8S:
    anything-you-can:
      name: And One Better
      text: Catches a rival's spell in mid-air, and sends it back very slightly improved.
      root: Trial
      channel: Jeer
      umbrals: [Zeal, Dominion]
      nimbeds: [Key, Wyrd, Nature, Orthodox]
      traits: [dispelling]
    binding-wager:
      name: Name the Stakes
      text: Challenges any being, even Death, to a game that it must play and a forfeit that it must pay.
      root: Trial
      channel: Wyrd
      umbrals: [Gossamer, Liberty]
      nimbeds: [Burden, Awe, Key, Phoenix]
      traits: [contests, bold]
  9S:
    until-told:
      name: Until Told to Stop
      text: Carries on one task through fire, flood and dismemberment, each severed piece working on by itself.
      root: Inertia
      channel: Craft
      umbrals: [Zeal, Key]
      nimbeds: [Wyrd, Burden, Rook, Orthodox]
      traits: [cheating-death]
    wake-the-tools:
      name: Wound Down
      text: Lays a hand on anything that moves, from a mill to an ogre, and it runs slowly to a stop.
      root: Inertia
      channel: Craft
      umbrals: [Trial, Rook]
      nimbeds: [Sin, Burden, Quiet, Orthodox]
      traits: [restraint]
  10S:
    roll-call:
      name: Last Roll Call
      text: Calls the names of fallen comrades, and each steps out of the mist to take one blow for the living.
      root: Trial
      channel: Awe
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Dominion, Rook, Wyrd, Heresy]
      tags: [undead]
      traits: [bodyguarding]
    lion-roar:
      name: The Lion's Shout
      text: Roars an order that halts charging horses, bursts bowstrings and turns fleeing friends around.
      root: Gossamer
      channel: Dominion
      umbrals: [Heresy, Key]
      nimbeds: [Yonder, Trial, Rook, Zeal]
      traits: [intimidation, loud, bold]
  JS:
    ink-road:
      name: Here Be Wells
      text: Inks a well, an orchard or an inn on a blank part of the map, and finds it there by morning.
      root: Yonder
      channel: Craft
      umbrals: [Phoenix, Inertia]
      nimbeds: [Gossamer, Burden, Dominion, Liberty]
      traits: [provisioning, roaming]
    plant-the-flag:
      name: Plant the Flag
      text: Claims the ground within sight of a banner, so that its beasts and weather take orders until sunset.
      root: Dominion
      channel: Nature
      umbrals: [Burden, Orthodox]
      nimbeds: [Gossamer, Yonder, Trial, Rook]
      traits: [animal-handling]
  QS:
    portrait-eyes:
      name: Eyes of the Portrait
      text: Looks out through any painted or carved face, including the monarch's on a coin in someone's hand.
      root: Key
      channel: Yonder
      umbrals: [Orthodox, Awe]
      nimbeds: [Enigma, Heresy, Gossamer, Quiet]
      traits: [spying]
    never-here:
      name: Never Here
      text: Blows out a candle, and everyone forgets whoever was in the room while it burned.
      root: Enigma
      channel: Quiet
      umbrals: [Phoenix, Orthodox]
      nimbeds: [Dominion, Burden, Sin, Zeal]
      traits: [memory-tampering]
  KS:
    painless-jointing:
      name: Clean at the Joint
      text: Takes a living creature apart without blood or pain, and can put it back together, in any order.
      root: Miasma
      channel: Craft
      umbrals: [Quiet, Trial]
      nimbeds: [Burden, Key, Jeer, Zeal]
      tags: [body-horror]
      traits: [transforming]
    eat-its-strength:
      name: The Champion's Cut
      text: Carves a slain monster so that anyone who eats a slice gains its fire, wings or venom for a night.
      root: Miasma
      channel: Nature
      umbrals: [Orthodox, Phoenix]
      nimbeds: [Burden, Craft, Awe, Trial]
      traits: [borrowed-skill]
