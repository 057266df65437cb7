genre: horror

power:
  AD:
    when-clock-strikes:
      name: When the Clock Strikes
      text: Swings a watch before a sitter, who falls asleep and cannot be woken until a chosen hour strikes.
      root: Awe
      channel: Dominion
      umbrals: [Craft, Gossamer]
      nimbeds: [Quiet, Enigma, Awe, Wyrd]
      traits: [dosing]
  2D:
    sit-answer:
      name: Sit Up and Answer
      text: Warms a corpse with hot bricks and brandy until it can manage five minutes' conversation.
      root: Sin
      channel: Phoenix
      umbrals: [Awe, Burden]
      nimbeds: [Awe, Orthodox, Key, Heresy]
      tags: [undead]
      traits: [asking-the-dead]
  3D:
    priest-hole:
      name: The Priest Hole
      text: Adds a secret room to any house overnight, so cunningly that no measuring will reveal it.
      root: Craft
      channel: Enigma
      umbrals: [Craft, Burden]
      nimbeds: [Enigma, Burden, Rook, Craft]
      traits: [hiding]
  4D:
    hands-desks:
      name: Calling the Register
      text: Calls the register in an empty room, and whatever is hiding there has to answer "Present".
      root: Orthodox
      channel: Dominion
      umbrals: [Gossamer, Rook]
      nimbeds: [Dominion, Orthodox, Awe, Zeal]
      traits: [finding-the-hidden]
  5D:
    wood-closes:
      name: The Wood Closes
      text: Cuts a mark in one tree, and every path bends round to bring pursuers back to it.
      root: Quiet
      channel: Enigma
      umbrals: [Key, Burden]
      nimbeds: [Gossamer, Dominion, Enigma, Yonder]
      traits: [losing-pursuers, roaming]
  6D:
    cuttings-album:
      name: The Cuttings Album
      text: Finds an impostor's face in years of newspaper cuttings, under another name and not a day younger.
      root: Zeal
      channel: Key
      umbrals: [Quiet, Burden]
      nimbeds: [Key, Craft, Orthodox, Yonder]
      traits: [unmasking]
  7D:
    home-before-dark:
      name: Home Before Dark
      text: Drives so hard that the sun stays on the horizon until the passengers are indoors.
      root: Zeal
      channel: Inertia
      umbrals: [Burden, Phoenix]
      nimbeds: [Zeal, Rook, Yonder, Inertia]
      traits: [time-bending, roaming]
  8D:
    bedroom-shrine:
      name: The Bedroom Shrine
      text: Tends a wall of one person's photographs, which change to show what that person is doing now.
      root: Zeal
      channel: Yonder
      umbrals: [Burden, Enigma]
      nimbeds: [Yonder, Enigma, Awe, Quiet]
      traits: [spying]
  9D:
    take-me-instead:
      name: Take Me Instead
      text: Draws a curse or haunting off its victim, and carries it away in person.
      root: Zeal
      channel: Virtue
      umbrals: [Nature, Awe]
      nimbeds: [Awe, Rook, Virtue, Burden]
      traits: [dispelling]
  10D:
    cold-house:
      name: The Cold House
      text: Grudges heat and light so fiercely that every fire, lamp and engine nearby dwindles and dies.
      root: Quiet
      channel: Burden
      umbrals: [Miasma, Inertia]
      nimbeds: [Gossamer, Dominion, Sin, Burden]
      traits: [sabotage]
  JD:
    no-such-thing:
      name: No Such Thing
      text: Explains why an apparition is impossible, so crushingly that it cannot appear until the lecture ends.
      root: Orthodox
      channel: Jeer
      umbrals: [Gossamer, Quiet]
      nimbeds: [Rook, Orthodox, Awe, Dominion]
      traits: [dispelling, sceptical]
  QD:
    galvanic-engine:
      name: The Galvanic Engine
      text: Throws a great switch, and the corpse on the bench gets up and takes orders until the storm passes.
      root: Craft
      channel: Phoenix
      umbrals: [Orthodox, Burden]
      nimbeds: [Craft, Key, Zeal, Liberty]
      tags: [undead]
      traits: [summoning-help]
  KD:
    down-from-screen:
      name: Down from the Screen
      text: Appears on posters everywhere, and can look out of any of them and talk to passers-by.
      root: Awe
      channel: Yonder
      umbrals: [Dominion, Heresy]
      nimbeds: [Yonder, Dominion, Awe, Heresy]
      traits: [signalling, striking]
  AH:
    last-waltz:
      name: The Last Waltz
      text: Dances once with someone, who will afterwards rise from any bed, or grave, when the tune is played.
      root: Liberty
      channel: Awe
      umbrals: [Orthodox, Awe]
      nimbeds: [Awe, Yonder, Quiet, Burden]
      age: adult+
      tags: [romance, undead]
      traits: [summoning-help]
  2H:
    seen-worse:
      name: Seen Worse
      text: Meets an unspeakable sight with such weary scorn that nobody present can be frightened by it.
      root: Jeer
      channel: Inertia
      umbrals: [Miasma, Gossamer]
      nimbeds: [Rook, Dominion, Jeer, Orthodox]
      traits: [heartening]
  3H:
    other-chair:
      name: The Other Chair
      text: Puts questions to an empty chair until the suspect sees who is sitting in it, and confesses.
      root: Enigma
      channel: Awe
      umbrals: [Craft, Awe]
      nimbeds: [Awe, Key, Sin, Wyrd]
      traits: [forcing-confession]
  4H:
    its-still-there:
      name: And It's Still There
      text: Makes up a ghost story about a house, and by nightfall every word of it is so.
      root: Heresy
      channel: Awe
      umbrals: [Gossamer, Heresy]
      nimbeds: [Gossamer, Burden, Awe, Yonder]
      traits: [intimidation]
  5H:
    way-do-it:
      name: The Way to Do It
      text: Acts out a beating with glove puppets, and someone across town feels each whack.
      root: Heresy
      channel: Jeer
      umbrals: [Jeer, Burden]
      nimbeds: [Yonder, Heresy, Jeer, Fury]
      traits: [cursing, cruel, neighbourly]
  6H:
    truthful-portrait:
      name: The Portrait in the Attic
      text: Paints a sitter from life, and the canvas suffers every wound and illness in the sitter's place.
      root: Awe
      channel: Rook
      umbrals: [Craft, Awe]
      nimbeds: [Awe, Key, Craft, Burden]
      traits: [warding]
  7H:
    asked:
      name: Asked In
      text: Is invited over any threshold, however well warded, by someone who had sworn never to open the door.
      root: Liberty
      channel: Awe
      umbrals: [Gossamer, Wyrd]
      nimbeds: [Awe, Enigma, Liberty, Zeal]
      traits: [gatecrashing, roaming]
  8H:
    electric-ward:
      name: The Electric Ward
      text: Rigs a ring of valves and copper wire that nothing unnatural can cross while the batteries last.
      root: Liberty
      channel: Rook
      umbrals: [Phoenix, Craft]
      nimbeds: [Rook, Craft, Virtue, Dominion]
      traits: [warding]
  9H:
    rest-country:
      name: A Rest in the Country
      text: Has a word with two doctors over tea, and an enemy is taken away in a closed car.
      root: Liberty
      channel: Dominion
      umbrals: [Craft, Enigma]
      nimbeds: [Heresy, Enigma, Burden, Yonder]
      tags: [confinement]
      traits: [restraint, cruel]
  10H:
    laughter-walls:
      name: Laughter in the Walls
      text: Starts a laugh that goes on in the victim's ears, in every quiet room, for a month.
      root: Enigma
      channel: Jeer
      umbrals: [Jeer, Gossamer]
      nimbeds: [Jeer, Sin, Burden, Enigma]
      tags: [madness]
      traits: [cursing, cruel]
  JH:
    family-album:
      name: In the Family Album
      text: Joins a household and appears in its old photographs, until everyone recalls having always had such a cousin.
      root: Heresy
      channel: Enigma
      umbrals: [Inertia, Key]
      nimbeds: [Dominion, Enigma, Burden, Gossamer]
      traits: [infiltration, deceitful, roaming]
  QH:
    hand-glory:
      name: Hand of Glory
      text: Lights a hanged man's hand like a candle, and no sleeper in the house can wake until it is doused.
      root: Heresy
      channel: Quiet
      umbrals: [Burden, Phoenix]
      nimbeds: [Dominion, Enigma, Quiet, Sin]
      tags: [gore]
      traits: [dosing]
  KH:
    not-tonight:
      name: Not Tonight
      text: Sits between a patient and the door, and Death waits on the landing for as long as the vigil lasts.
      root: Phoenix
      channel: Rook
      umbrals: [Awe, Virtue]
      nimbeds: [Rook, Wyrd, Awe, Virtue]
      traits: [healing]
  RJ:
    what-hill-is:
      name: What Lies Under
      text: Raps on the floor until something far below turns over, cracking church towers for ten miles round.
      root: Burden
      channel: Fury
      umbrals: [Inertia, Key]
      nimbeds: [Yonder, Dominion, Gossamer, Burden]
      traits: [demolition]
  BJ:
    home-by-morning:
      name: Home by Morning
      text: However burned, sunk or buried, is back in the usual chair next day, a little damp.
      root: Quiet
      channel: Inertia
      umbrals: [Enigma, Key]
      nimbeds: [Wyrd, Rook, Burden, Awe]
      tags: [undead]
      traits: [cheating-death]
  AC:
    midnight-inquest:
      name: The Midnight Inquest
      text: Swears in twelve jurors at midnight, and any ghost called by name must appear and give evidence.
      root: Wyrd
      channel: Dominion
      umbrals: [Wyrd, Orthodox]
      nimbeds: [Awe, Dominion, Burden, Wyrd]
      tags: [undead]
      traits: [asking-the-dead]
  2C:
    thing-sticks:
      name: A Thing of Sticks
      text: Leaves a bundle of twigs in someone's bed, and for a week the household mistakes it for that person.
      root: Sin
      channel: Heresy
      umbrals: [Craft, Enigma]
      nimbeds: [Enigma, Dominion, Heresy, Gossamer]
      traits: [impersonation]
  3C:
    devoted-companion:
      name: The Devoted Companion
      text: Nurses someone tenderly, and takes a little of that person's strength with every cup of beef tea.
      root: Sin
      channel: Miasma
      umbrals: [Inertia, Enigma]
      nimbeds: [Sin, Enigma, Phoenix, Miasma]
      tags: [disease]
      traits: [cursing, cruel]
  4C:
    cupboard-stairs:
      name: The Cupboard Under the Stairs
      text: Slams any door on a victim, who becomes a six-year-old in the dark until let out.
      root: Fury
      channel: Awe
      umbrals: [Awe, Trial]
      nimbeds: [Awe, Fury, Gossamer, Sin]
      tags: [confinement]
      traits: [restraint, cruel]
  5C:
    come-this-minute:
      name: Come In This Minute
      text: Calls a name from the back step, and whatever has taken that person must let go.
      root: Rook
      channel: Gossamer
      umbrals: [Gossamer, Virtue]
      nimbeds: [Yonder, Rook, Awe, Wyrd]
      traits: [rescue]
  6C:
    more-windows:
      name: At the Window
      text: Shuffles after one victim, and is at the window by nightfall however far that victim has fled.
      root: Inertia
      channel: Yonder
      umbrals: [Inertia, Key]
      nimbeds: [Dominion, Wyrd, Yonder, Miasma]
      tags: [undead]
      traits: [tracking, roaming]
  7C:
    shadow-snatcher:
      name: Shadow Snatcher
      text: Peels someone's shadow off a lamplit wall, and that person goes unseen and unheard until it is returned.
      root: Burden
      channel: Enigma
      umbrals: [Enigma, Orthodox]
      nimbeds: [Enigma, Sin, Awe, Nature]
      traits: [cursing]
  8C:
    last-sheaf:
      name: The Last Sheaf
      text: Swings a scythe once, and fells everything standing in the field, visible or invisible.
      root: Fury
      channel: Nature
      umbrals: [Burden, Orthodox]
      nimbeds: [Dominion, Fury, Trial, Gossamer]
      traits: [felling-many, roaming]
  9C:
    old-arrangement:
      name: The Old Arrangement
      text: Walks into the wood alone, and comes out with terms that the thing in it will keep for a generation.
      root: Wyrd
      channel: Quiet
      umbrals: [Wyrd, Awe]
      nimbeds: [Burden, Rook, Dominion, Awe]
      traits: [trading, roaming]
  10C:
    alls-well:
      name: All's Well
      text: Carries a lantern round a building, trying each door, and nothing can enter until the flame goes out.
      root: Rook
      channel: Wyrd
      umbrals: [Phoenix, Craft]
      nimbeds: [Rook, Virtue, Gossamer, Burden]
      traits: [warding, roaming]
  JC:
    loose-black-dogs:
      name: Loose the Black Dogs
      text: Blows the family horn, and hounds a century dead run down whoever has come uninvited.
      root: Dominion
      channel: Fury
      umbrals: [Burden, Awe]
      nimbeds: [Yonder, Trial, Fury, Awe]
      tags: [undead]
      traits: [summoning-help]
  QC:
    one-forget:
      name: One to Forget
      text: Pours a drink that takes away last night entirely, and keeps the memory corked in the bottle.
      root: Miasma
      channel: Quiet
      umbrals: [Phoenix, Wyrd]
      nimbeds: [Awe, Burden, Enigma, Miasma]
      traits: [memory-tampering]
  KC:
    village-closes-ranks:
      name: The Village Closes Ranks
      text: Nods once, and the road is blocked, the wires are dead and no local has ever seen the visitors.
      root: Dominion
      channel: Rook
      umbrals: [Orthodox, Trial]
      nimbeds: [Dominion, Gossamer, Enigma, Yonder]
      traits: [barring-the-way, neighbourly]
  AS:
    down-cellar-steps:
      name: Down the Cellar Steps
      text: Goes into the dark with one match, which lights every corner and burns for as long as it is needed.
      root: Gossamer
      channel: Virtue
      umbrals: [Virtue, Awe]
      nimbeds: [Virtue, Rook, Wyrd, Dominion]
      traits: [fire-and-light, bold]
  2S:
    pins-bottle:
      name: Pins and a Bottle
      text: Lifts a curse overnight by boiling a lock of the sufferer's hair in a bottle full of pins.
      root: Miasma
      channel: Wyrd
      umbrals: [Craft, Burden]
      nimbeds: [Yonder, Heresy, Phoenix, Fury]
      traits: [dispelling]
  3S:
    wax-cylinder:
      name: The Wax Cylinder
      text: Records a denial on a phonograph, which plays back what the speaker was really thinking.
      root: Key
      channel: Craft
      umbrals: [Burden, Trial]
      nimbeds: [Key, Burden, Awe, Quiet]
      traits: [lie-spotting]
  4S:
    endless-weekend:
      name: The Endless Weekend
      text: Makes a house party's Saturday evening go on and on, while weeks pass outside.
      root: Inertia
      channel: Liberty
      umbrals: [Phoenix, Dominion]
      nimbeds: [Dominion, Gossamer, Enigma, Sin]
      traits: [time-bending]
  5S:
    whistle-drowned:
      name: Whistle Up the Drowned
      text: Whistles over the side, and lost shipmates climb aboard to work the vessel through any sea.
      root: Yonder
      channel: Fury
      umbrals: [Fury, Awe]
      nimbeds: [Dominion, Wyrd, Gossamer, Inertia]
      tags: [undead, drowning]
      traits: [summoning-help, afloat]
  6S:
    room-remembers:
      name: The Room Remembers
      text: Reads an old account aloud where it happened, and the scene plays out again with the lies corrected.
      root: Key
      channel: Inertia
      umbrals: [Gossamer, Craft]
      nimbeds: [Gossamer, Key, Awe, Orthodox]
      traits: [seeing-the-past, lettered]
  7S:
    cold-steel:
      name: Cold Steel
      text: Draws a grandfather's sabre, which wounds things that bullets pass straight through.
      root: Gossamer
      channel: Trial
      umbrals: [Burden, Quiet]
      nimbeds: [Trial, Awe, Fury, Virtue]
      traits: [fighting]
  8S:
    cards-caller:
      name: Cards with the Caller
      text: Deals the cards when something comes to collect a soul, and the visitor must sit down and play fair for it.
      root: Trial
      channel: Wyrd
      umbrals: [Wyrd, Liberty]
      nimbeds: [Awe, Liberty, Craft, Wyrd]
      traits: [contests, bold]
  9S:
    wound-tight:
      name: Wound Up Tight
      text: Follows a written order through walls, fire and deep water, until the paper is taken away.
      root: Enigma
      channel: Inertia
      umbrals: [Zeal, Craft]
      nimbeds: [Inertia, Wyrd, Burden, Trial]
      traits: [taking-blows]
  10S:
    stand:
      name: Stand To
      text: Blows a trench whistle, and the fog fills with a lost battalion that holds the line until dawn.
      root: Trial
      channel: Rook
      umbrals: [Awe, Burden]
      nimbeds: [Dominion, Trial, Rook, Awe]
      tags: [undead]
      traits: [summoning-help]
  JS:
    blank-chart:
      name: The Blank on the Chart
      text: Rubs a place off the map, after which no outsider can find the road to it.
      root: Yonder
      channel: Dominion
      umbrals: [Craft, Liberty]
      nimbeds: [Yonder, Dominion, Rook, Key]
      traits: [hiding]
  QS:
    every-mirror:
      name: Behind Every Mirror
      text: Looks into one mirror and out of any other in the parish that has been left uncovered.
      root: Yonder
      channel: Key
      umbrals: [Enigma, Burden]
      nimbeds: [Yonder, Enigma, Quiet, Gossamer]
      traits: [spying, neighbourly]
  KS:
    spare-parts:
      name: Spare Parts
      text: Stitches on a limb or organ from another body, and it works, though it keeps some old habits.
      root: Miasma
      channel: Craft
      umbrals: [Nature, Phoenix]
      nimbeds: [Craft, Burden, Miasma, Phoenix]
      tags: [body-horror, gore]
      traits: [healing]

talent:
  Awe:
    dead-draw-near:
      name: The Dead Draw Near
      text: Makes candles burn blue by humming, and whatever haunts the room comes close to listen.
      channel: Gossamer
      umbrals: [Awe]
      nimbeds: [Awe, Gossamer]
      tags: [undead]
      traits: [asking-the-dead]
  Burden:
    last-owner:
      name: Last Owner
      text: Holds an object and feels how its last owner died.
      channel: Key
      umbrals: [Awe]
      nimbeds: [Awe, Key]
      traits: [seeing-the-past]
  Craft:
    spirit-photography:
      name: Spirit Photography
      text: Takes photographs that show everyone who was present, living or not.
      channel: Key
      umbrals: [Craft]
      nimbeds: [Awe, Burden]
      tags: [undead]
      traits: [unmasking]
  Dominion:
    join-hands:
      name: Join Hands
      text: Links a circle of hands, so that one fright is shared out in bearable portions.
      channel: Gossamer
      umbrals: [Zeal]
      nimbeds: [Dominion, Rook]
      traits: [heartening]
  Enigma:
    one-fog:
      name: One with the Fog
      text: Takes three steps into fog and cannot be found until it lifts.
      channel: Gossamer
      umbrals: [Orthodox]
      nimbeds: [Enigma, Gossamer]
      traits: [hiding, roaming]
  Fury:
    flying-ornaments:
      name: Flying Ornaments
      text: Loses all patience, and small objects hurl themselves about the room.
      channel: Gossamer
      umbrals: [Heresy]
      nimbeds: [Gossamer, Fury]
      traits: [felling-many]
  Gossamer:
    ectoplasm:
      name: Ectoplasm
      text: Breathes out a pale, clammy thread that can lift a latch across the room.
      channel: Miasma
      umbrals: [Nature]
      nimbeds: [Yonder, Awe]
      tags: [body-horror]
      traits: [breaking-in]
  Heresy:
    fetch:
      name: The Fetch
      text: Is seen by honest witnesses in one street while really in another.
      channel: Yonder
      umbrals: [Heresy]
      nimbeds: [Yonder, Enigma]
      traits: [covering-tracks, neighbourly, roaming]
  Inertia:
    stop-clocks:
      name: Stop the Clocks
      text: Stills a pendulum, and nothing in that room bleeds, burns or worsens for an hour.
      channel: Rook
      umbrals: [Burden]
      nimbeds: [Rook, Gossamer]
      traits: [time-bending]
  Jeer:
    dummy-knows:
      name: The Dummy Knows
      text: Lets a doll do the talking, and it taunts people with secrets that its owner could not have known.
      channel: Key
      umbrals: [Burden]
      nimbeds: [Jeer, Heresy]
      traits: [people-reading]
  Key:
    hazel-twig:
      name: Hazel Twig
      text: Walks with a forked stick that dips over cellars, tunnels and unrecorded graves.
      channel: Nature
      umbrals: [Burden]
      nimbeds: [Gossamer, Key]
      traits: [finding-the-hidden, roaming]
  Liberty:
    sleepwalker:
      name: Sleepwalker
      text: Goes to bed with a question, and wakes up standing near the answer.
      channel: Yonder
      umbrals: [Liberty]
      nimbeds: [Liberty, Key]
      traits: [finding-the-hidden, living, roaming]
  Miasma:
    creeping-damp:
      name: Creeping Damp
      text: Lays a palm on a wall, and mould spreads in the shape of whatever is behind it.
      channel: Key
      umbrals: [Key]
      nimbeds: [Miasma, Gossamer]
      traits: [finding-the-hidden]
  Nature:
    tell-bees:
      name: Tell the Bees
      text: Tells the bees the parish news, and hears the neighbours' secrets in return.
      channel: Quiet
      umbrals: [Gossamer]
      nimbeds: [Yonder, Dominion]
      tags: [insects]
      traits: [contacts, neighbourly]
  Orthodox:
    bell-book:
      name: Bell and Book
      text: Reads the proper service so firmly that nothing unholy can stay in the room.
      channel: Awe
      umbrals: [Gossamer]
      nimbeds: [Awe, Rook]
      traits: [dispelling, believing]
  Phoenix:
    blood-charmer:
      name: Blood Charmer
      text: Mutters a handed-down verse that stops any bleeding, even over the telephone.
      channel: Gossamer
      umbrals: [Gossamer]
      nimbeds: [Yonder, Zeal]
      traits: [healing]
  Quiet:
    automatic-writing:
      name: Automatic Writing
      text: Looks away while one hand writes down what somebody nearby dares not say.
      channel: Enigma
      umbrals: [Heresy]
      nimbeds: [Quiet, Awe]
      traits: [people-reading]
  Rook:
    line-salt:
      name: Line of Salt
      text: Pours salt across a doorway, and the uninvited must count every grain before crossing.
      channel: Wyrd
      umbrals: [Phoenix]
      nimbeds: [Rook, Quiet]
      traits: [warding]
  Sin:
    sin-eater:
      name: Sin Eater
      text: Eats bread from a coffin lid, and knows every wrong the dead person did.
      channel: Burden
      umbrals: [Awe]
      nimbeds: [Awe, Sin]
      traits: [asking-the-dead, living]
  Trial:
    silver-sixpence:
      name: The Silver Sixpence
      text: Loads a gun with a cut-up coin, and the shot finds the one place that will hurt.
      channel: Key
      umbrals: [Phoenix]
      nimbeds: [Trial, Fury]
      traits: [sharp-shooting]
  Virtue:
    night-light:
      name: Night Light
      text: Carries a candle that no draught, damp or ill will can put out.
      channel: Phoenix
      umbrals: [Virtue]
      nimbeds: [Virtue, Rook]
      traits: [fire-and-light]
  Wyrd:
    church-porch-vigil:
      name: Church Porch Vigil
      text: Watches the church door at midnight, and sees who is to be buried this year.
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Awe, Wyrd]
      traits: [foresight, believing, neighbourly, roaming]
  Yonder:
    trunk-call:
      name: Trunk Call
      text: Lifts any telephone and is put through to a missing person, wherever that may be.
      channel: Craft
      umbrals: [Burden]
      nimbeds: [Yonder, Awe]
      traits: [signalling]
  Zeal:
    dont-look-back:
      name: Don't Look Back
      text: Outruns any pursuer at all, but only by never once looking back.
      channel: Rook
      umbrals: [Wyrd]
      nimbeds: [Zeal, Inertia]
      traits: [losing-pursuers, roaming]

skill:
  Awe:
    lower-gas:
      name: Lower the Gas
      text: Arranges lamps and shadows until hardened sceptics are holding hands.
      channel: Enigma
      traits: [intimidation]
  Burden:
    probate-eye:
      name: Probate Eye
      text: Walks once through a house and knows what has lately been sold or taken.
      channel: Key
      traits: [deduction, shrewd, roaming]
  Craft:
    darkroom-patience:
      name: Darkroom Patience
      text: Coaxes a face or a number plate out of a ruined negative.
      channel: Key
      traits: [deduction]
  Dominion:
    lanterns-dogs:
      name: Lanterns and Dogs
      text: Turns a frightened taproom into an orderly search party.
      channel: Zeal
      traits: [taking-charge, bold, neighbourly]
  Enigma:
    back-stairs:
      name: The Back Stairs
      text: Crosses any large house by the servants' passages without meeting a soul.
      channel: Yonder
      traits: [hiding, roaming]
  Fury:
    nearest-poker:
      name: The Nearest Poker
      text: Grabs a poker at the first fright, and hits whatever caused it.
      channel: Trial
      traits: [fighting, bold]
  Gossamer:
    ivy:
      name: Up the Ivy
      text: Reaches any bedroom window by way of the creeper.
      channel: Nature
      traits: [climbing, strong, roaming]
  Heresy:
    muslin-wire:
      name: Muslin and Wire
      text: Fakes a thoroughly convincing ghost with the contents of a linen cupboard.
      channel: Craft
      traits: [intimidation, deceitful]
  Inertia:
    night-room:
      name: A Night in the Room
      text: Sits calmly in a haunted room until dawn, whatever comes out of the wardrobe.
      channel: Rook
      traits: [stonewalling, bold]
  Jeer:
    only-plumbing:
      name: Only the Plumbing
      text: Gives a dreadful noise such a silly explanation that everyone can move again.
      channel: Heresy
      traits: [heartening, sceptical]
  Key:
    one-window-too:
      name: One Window Too Many
      text: Compares a house's outside with its inside, and finds the bricked-up room.
      channel: Orthodox
      traits: [finding-the-hidden, roaming]
  Liberty:
    out-after-lock:
      name: Out After Lock-Up
      text: Gets in and out of any college, ward or boarding house after hours.
      channel: Enigma
      traits: [breaking-in, roaming]
  Miasma:
    flypaper-chemistry:
      name: Flypaper Chemistry
      text: Brews poison from ordinary groceries, and can spot a poisoner by the shopping list.
      channel: Craft
      traits: [dosing]
  Nature:
    watch-cat:
      name: Watch the Cat
      text: Watches which way an animal's ears turn, and knows just where in the room the danger is.
      channel: Quiet
      traits: [danger-sense]
  Orthodox:
    parish-registers:
      name: Parish Registers
      text: Follows a family back through its baptisms to the entry that was scratched out.
      channel: Key
      traits: [lore, lettered]
  Phoenix:
    smelling-salts:
      name: Smelling Salts
      text: Brings round the fainted and the entranced, fit to answer questions.
      channel: Fury
      traits: [healing]
  Quiet:
    house-night:
      name: The House at Night
      text: Sorts a building's ordinary creaks from the one that is a footstep.
      channel: Key
      traits: [keeping-watch]
  Rook:
    chair-handle:
      name: Chair Under the Handle
      text: Makes a strange bedroom fit to stand a siege, using only its furniture.
      channel: Craft
      traits: [barring-the-way, roaming]
  Sin:
    poison-pen:
      name: Poison Pen
      text: Pastes up an anonymous letter that has a whole village drawing its curtains.
      channel: Heresy
      traits: [rumour, cruel, neighbourly]
  Trial:
    service-revolver:
      name: Service Revolver
      text: Shoots straight by bad light, and always knows how many rounds are left.
      channel: Key
      traits: [sharp-shooting]
  Virtue:
    strong-sweet-tea:
      name: Strong Sweet Tea
      text: Gets a sensible account from someone who has seen something dreadful.
      channel: Phoenix
      traits: [loosening-tongues, gentle]
  Wyrd:
    old-observances:
      name: Old Observances
      text: Knows what must be covered, opened or left unsaid to keep ill luck out of a house.
      channel: Orthodox
      traits: [warding, believing]
  Yonder:
    milk-train:
      name: The Milk Train
      text: Reaches the remotest village by morning, using two slow trains and a carrier's cart.
      channel: Orthodox
      traits: [getting-there, roaming]
  Zeal:
    hell-for-leather:
      name: Hell for Leather
      text: Takes a motor car down unlit lanes at sixty, and arrives with most of it.
      channel: Liberty
      traits: [driving, roaming, bold]
