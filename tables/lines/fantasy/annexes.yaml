genre: fantasy
# Folk magic and small wonders that anybody might be born with, keyed by Root Facet.

talent:
  Awe:
    sees-the-departed:
      name: Sees the Departed
      text: Sees the local ghosts, who will answer questions by nodding or shaking their heads.
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Yonder, Heresy]
      age: kid+
      tags: [undead]
      traits: [asking-the-dead]
  Burden:
    homing-penny:
      name: Bad Penny
      text: Gives someone a penny that can't be lost or spent, and can then sense where that person is.
      channel: Yonder
      umbrals: [Trial]
      nimbeds: [Enigma, Wyrd]
      age: kid+
      traits: [tracking]
  Craft:
    shards-remember:
      name: Shards Remember
      text: Hums over a broken thing until its pieces creep back together.
      channel: Phoenix
      umbrals: [Gossamer]
      nimbeds: [Burden, Zeal]
      age: kid+
      traits: [repair]
  Dominion:
    hobs-favourite:
      name: Hob's Favourite
      text: Gets the household gossip from the spirit behind any hearth.
      channel: Quiet
      umbrals: [Phoenix]
      nimbeds: [Heresy, Enigma]
      age: kid+
      traits: [contacts]
  Enigma:
    loose-shadow:
      name: Loose Shadow
      text: Sends a shadow under doors to look about and mime its findings.
      channel: Yonder
      umbrals: [Liberty]
      nimbeds: [Heresy, Gossamer]
      age: kid+
      traits: [spying]
  Fury:
    kettle-temper:
      name: Kettle Temper
      text: Boils any nearby water by scowling at it.
      channel: Phoenix
      umbrals: [Heresy]
      nimbeds: [Gossamer, Nature]
      age: kid+
      traits: [fire-and-light]
  Gossamer:
    thistledown:
      name: Thistledown
      text: Falls from any height as slowly as a seed.
      channel: Liberty
      umbrals: [Orthodox]
      nimbeds: [Rook, Nature]
      age: kid+
      traits: [climbing]
  Heresy:
    fairy-gold:
      name: Fairy Gold
      text: Makes dead leaves pass for coins until the next cockcrow.
      channel: Burden
      umbrals: [Enigma]
      nimbeds: [Craft, Dominion]
      age: kid+
      traits: [forgery, crooked]
  Inertia:
    yesterdays-puddle:
      name: Yesterday's Puddle
      text: Sees in still water whatever it reflected the day before.
      channel: Key
      umbrals: [Fury]
      nimbeds: [Gossamer, Enigma]
      age: kid+
      traits: [seeing-the-past]
  Jeer:
    cold-raspberry:
      name: Cold Raspberry
      text: Blows a raspberry that sheets the floor with ice.
      channel: Inertia
      umbrals: [Heresy]
      nimbeds: [Gossamer, Dominion]
      age: kid+
      traits: [trap-setting]
  Key:
    hazel-twitch:
      name: Hazel Twitch
      text: Follows a forked twig to water, metal or anything lost.
      channel: Nature
      umbrals: [Burden]
      nimbeds: [Yonder, Gossamer]
      age: kid+
      traits: [finding-the-hidden, roaming]
  Liberty:
    dream-caller:
      name: Dream Caller
      text: Visits a sleeping acquaintance's dream, and leaves a message there.
      channel: Yonder
      umbrals: [Heresy]
      nimbeds: [Awe, Enigma]
      age: kid+
      traits: [signalling]
  Miasma:
    curdling-glance:
      name: Toadstool Tracks
      text: Breathes on the ground, and toadstools sprout in every footprint left there since dawn.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Gossamer, Yonder]
      age: kid+
      traits: [tracking]
  Nature:
    barnyard-tongue:
      name: Barnyard Tongue
      text: Talks with animals, who mostly want to discuss food.
      channel: Gossamer
      umbrals: [Orthodox]
      nimbeds: [Heresy, Jeer]
      age: kid+
      traits: [animal-handling]
  Orthodox:
    pillow-learning:
      name: Pillow Learning
      text: Sleeps on a book, and knows it by heart until the next sleep.
      channel: Quiet
      umbrals: [Burden]
      nimbeds: [Zeal, Enigma]
      age: kid+
      traits: [lore, living]
  Phoenix:
    thumb-candle:
      name: Thumb Candle
      text: Lights a fingertip with a flame that leans towards anyone hurt.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Virtue, Miasma]
      age: kid+
      traits: [fire-and-light]
  Quiet:
    tree-gossip:
      name: Tree Gossip
      text: Asks an old tree who has passed beneath it, and gets an answer.
      channel: Orthodox
      umbrals: [Inertia]
      nimbeds: [Yonder, Heresy]
      age: kid+
      traits: [seeing-the-past]
  Rook:
    line-of-salt:
      name: Line of Salt
      text: Pours a line of salt that no ill-wisher can cross uninvited.
      channel: Wyrd
      umbrals: [Phoenix]
      nimbeds: [Quiet, Dominion]
      age: kid+
      traits: [warding]
  Sin:
    magpies-call:
      name: Magpie's Call
      text: Beckons, and small shiny things hop out of other people's purses.
      channel: Burden
      umbrals: [Enigma]
      nimbeds: [Yonder, Dominion]
      age: kid+
      traits: [pocket-picking, crooked]
  Trial:
    iron-sings:
      name: Iron Sings
      text: Hears any weapon hum just before it is drawn in anger.
      channel: Rook
      umbrals: [Orthodox]
      nimbeds: [Nature, Quiet]
      age: kid+
      traits: [danger-sense]
  Virtue:
    heel-of-loaf:
      name: Heel of the Loaf
      text: Always has one more slice of bread, so long as it's for somebody else.
      channel: Burden
      umbrals: [Phoenix]
      nimbeds: [Dominion, Orthodox]
      age: kid+
      traits: [provisioning, gentle]
  Wyrd:
    red-threads:
      name: Oath Sight
      text: Sees a thread running between any two people bound by oath.
      channel: Gossamer
      umbrals: [Orthodox]
      nimbeds: [Awe, Enigma]
      age: kid+
      traits: [people-reading]
  Yonder:
    word-on-wind:
      name: Word on the Wind
      text: Whispers a sentence that reaches one named ear, however distant.
      channel: Gossamer
      umbrals: [Heresy]
      nimbeds: [Enigma, Zeal]
      age: kid+
      traits: [signalling]
  Zeal:
    too-quick-sink:
      name: Too Quick to Sink
      text: Runs across water, and sinks only on stopping to think.
      channel: Fury
      umbrals: [Quiet]
      nimbeds: [Inertia, Nature]
      age: kid+

      traits: [speed, afloat, roaming]
power:
  Awe:
    unveiled:
      name: Unveiled
      text: Shines for a moment so terribly that everyone present kneels.
      channel: Dominion
      umbrals: [Orthodox, Liberty]
      nimbeds: [Sin, Virtue, Yonder, Zeal]
      age: kid+
      traits: [intimidation]
    lodger-from-beyond:
      name: Lodger from Beyond
      text: Plays host to a homeless ghost until a candle burns down, and borrows its skills as rent.
      channel: Craft
      umbrals: [Phoenix, Liberty]
      nimbeds: [Heresy, Key, Yonder, Orthodox]
      tags: [undead]
      traits: [borrowed-skill]
  Burden:
    heavy-as-guilt:
      name: Heavy as Guilt
      text: Makes a stolen thing stick to the thief's hands and grow as heavy as an anvil.
      channel: Wyrd
      umbrals: [Gossamer, Trial]
      nimbeds: [Phoenix, Sin, Yonder, Enigma]
      age: kid+
      traits: [cursing]
    ask-the-hill:
      name: Ask the Hill
      text: Knocks on bare rock, which opens to shelter everyone until dawn.
      channel: Rook
      umbrals: [Orthodox, Wyrd]
      nimbeds: [Gossamer, Dominion, Awe, Enigma]
      traits: [hiding]
  Craft:
    peg-dolls:
      name: Peg Dolls
      text: Whittles a peg into someone's likeness, and it acts out whatever that person is doing now.
      channel: Yonder
      umbrals: [Burden, Trial]
      nimbeds: [Enigma, Key, Heresy, Jeer]
      age: kid+
      traits: [spying]
    unmaking-word:
      name: Unmaking Word
      text: Says a word that undoes every nail, rivet and buckle within earshot.
      channel: Miasma
      umbrals: [Gossamer, Heresy]
      nimbeds: [Dominion, Yonder, Burden, Zeal]
      traits: [demolition]
  Dominion:
    crowned-by-crows:
      name: Crowned by Crows
      text: Holds up a feather, and commands every bird in the parish until it is lowered.
      channel: Nature
      umbrals: [Burden, Wyrd]
      nimbeds: [Yonder, Heresy, Gossamer, Zeal]
      age: kid+
      traits: [animal-handling]
    beating-the-bounds:
      name: Beating the Bounds
      text: Walks round a village, and no enemy can find it until moonset.
      channel: Rook
      umbrals: [Craft, Wyrd]
      nimbeds: [Enigma, Gossamer, Burden, Yonder]
      traits: [hiding, neighbourly, roaming]
  Enigma:
    fern-seed:
      name: Fern Seed
      text: Takes a deep breath, and stays invisible until forced to let it out.
      channel: Quiet
      umbrals: [Burden, Awe]
      nimbeds: [Nature, Rook, Gossamer, Orthodox]
      age: kid+
      traits: [hiding, living]
    pocket-the-hour:
      name: Pocket the Hour
      text: Takes the last hour from someone's memory, and keeps it in a nutshell.
      channel: Sin
      umbrals: [Trial, Orthodox]
      nimbeds: [Burden, Zeal, Awe, Phoenix]
      traits: [memory-tampering]
  Fury:
    thunders-godchild:
      name: Thunder's Godchild
      text: Catches a thunderclap in a hat, to let out when a gate or a giant needs flattening.
      channel: Awe
      umbrals: [Heresy, Burden]
      nimbeds: [Quiet, Dominion, Yonder, Trial]
      age: kid+
      traits: [demolition]
    river-rise:
      name: High Tide
      text: Fills a room to the rafters with seawater, for as long as one scream lasts.
      channel: Burden
      umbrals: [Gossamer, Heresy]
      nimbeds: [Dominion, Inertia, Zeal, Trial]
      tags: [drowning]
      traits: [storm-raising]
  Gossamer:
    three-knots-wind:
      name: Handkerchief Sail
      text: Spreads a handkerchief to the wind, and it lifts a boat or a cart over the treetops.
      channel: Zeal
      umbrals: [Burden, Heresy]
      nimbeds: [Yonder, Dominion, Liberty, Inertia]
      age: kid+
      traits: [getting-there]
    one-hair-holds:
      name: One Hair Holds
      text: Binds anything, even a giant, with a single plucked hair until sunrise.
      channel: Wyrd
      umbrals: [Orthodox, Awe]
      nimbeds: [Burden, Rook, Trial, Zeal]
      traits: [restraint]
  Heresy:
    straw-double:
      name: Straw Double
      text: Dresses a bundle of straw as anyone, and it takes that person's place for a day.
      channel: Craft
      umbrals: [Burden, Phoenix]
      nimbeds: [Enigma, Yonder, Jeer, Orthodox]
      age: kid+
      traits: [impersonation]
    thrice-told-lie:
      name: Bridge of Moonshine
      text: Conjures a bridge or a stair that bears anyone who doesn't know it's false.
      channel: Gossamer
      umbrals: [Trial, Orthodox]
      nimbeds: [Awe, Enigma, Dominion, Yonder]
      traits: [illusion]
  Inertia:
    between-two-heartbeats:
      name: Yesterday Again
      text: Makes one household live yesterday over again, while visitors come and go as they please.
      channel: Wyrd
      umbrals: [Heresy, Orthodox]
      nimbeds: [Dominion, Enigma, Gossamer, Quiet]
      age: kid+
      traits: [time-bending]
    briar-sleep:
      name: A Hundred Winters
      text: Lays a palm on a gate or a chain, and it ages a century in a breath.
      channel: Miasma
      umbrals: [Key, Awe]
      nimbeds: [Zeal, Burden, Fury, Gossamer]
      traits: [demolition]
  Jeer:
    asss-ears:
      name: Midsummer Snowball
      text: Throws a snowball in any season, and whoever it hits stays frozen in that pose for an hour.
      channel: Yonder
      umbrals: [Heresy, Rook]
      nimbeds: [Burden, Zeal, Trial, Key]
      age: kid+
      traits: [restraint]
    dance-till-i:
      name: Dance Till I Say
      text: Whistles a jig that no listener's feet can refuse.
      channel: Dominion
      umbrals: [Trial, Quiet]
      nimbeds: [Sin, Yonder, Burden, Inertia]
      traits: [mind-bending]
  Key:
    ask-lock-nicely:
      name: Ask the Lock Nicely
      text: Whispers to one lock, and every lock in the building opens.
      channel: Gossamer
      umbrals: [Orthodox, Heresy]
      nimbeds: [Dominion, Yonder, Zeal, Enigma]
      age: kid+
      traits: [breaking-in]
    through-holed-stone:
      name: Through a Holed Stone
      text: Holds up a holed stone, showing everyone the true shape of whatever is disguised or enchanted.
      channel: Awe
      umbrals: [Burden, Trial]
      nimbeds: [Virtue, Dominion, Yonder, Zeal]
      traits: [unmasking]
  Liberty:
    dandelion-wish:
      name: Dandelion Wish
      text: "Blows on a dandelion, and a small wish comes almost true: ask for a boat, get a goat."
      channel: Wyrd
      umbrals: [Burden, Heresy]
      nimbeds: [Key, Yonder, Jeer, Zeal]
      age: kid+
      traits: [luck]
    wine-from-well:
      name: Wine from the Well
      text: Turns a town's water to wine for one ungovernable night.
      channel: Miasma
      umbrals: [Heresy, Orthodox]
      nimbeds: [Dominion, Jeer, Burden, Yonder]
      age: adult+
      tags: [addiction]
      traits: [temptation, neighbourly]
  Miasma:
    rust-breath:
      name: Rust Breath
      text: Breathes out, and every blade nearby crumbles to red flakes.
      channel: Trial
      umbrals: [Heresy, Key]
      nimbeds: [Dominion, Burden, Zeal, Yonder]
      age: kid+
      traits: [disarming]
    into-the-turnip:
      name: Something in the Turnips
      text: Tastes a sick village's crops or water, and sees the face of whoever brought the plague there.
      channel: Key
      umbrals: [Awe, Orthodox]
      nimbeds: [Yonder, Zeal, Nature, Gossamer]
      tags: [disease]
      traits: [seeing-the-past, neighbourly, roaming]
  Nature:
    hare-by-moonlight:
      name: Hare by Moonlight
      text: Turns into a hare that no hound or arrow can catch.
      channel: Zeal
      umbrals: [Orthodox, Liberty]
      nimbeds: [Rook, Inertia, Gossamer, Wyrd]
      age: kid+
      traits: [transforming, roaming]
    seven-summers:
      name: Seven Summers
      text: Spits a pip, and up springs a thicket dense enough to stop an army.
      channel: Rook
      umbrals: [Phoenix, Key]
      nimbeds: [Gossamer, Dominion, Burden, Zeal]
      traits: [barring-the-way]
  Orthodox:
    grandmothers-rhyme:
      name: Grandmother's Rhyme
      text: Recites an old verse that drives every unnatural thing out of earshot.
      channel: Rook
      umbrals: [Gossamer, Quiet]
      nimbeds: [Dominion, Awe, Yonder, Burden]
      age: kid+
      traits: [dispelling]
    true-name:
      name: Bell, Book and Candle
      text: Reads out a solemn ban, after which no roof keeps the offender dry and no fire gives warmth.
      channel: Wyrd
      umbrals: [Gossamer, Burden]
      nimbeds: [Awe, Yonder, Dominion, Sin]
      traits: [cursing, believing]
  Phoenix:
    hearth-to-hearth:
      name: Hearth to Hearth
      text: Steps into one fire, and out of any familiar hearth.
      channel: Yonder
      umbrals: [Orthodox, Burden]
      nimbeds: [Zeal, Gossamer, Enigma, Nature]
      age: kid+
      traits: [getting-there, roaming]
    borrowed-year:
      name: Borrowed Year
      text: Gives up a year of life to close another's mortal wound.
      channel: Virtue
      umbrals: [Trial, Nature]
      nimbeds: [Awe, Miasma, Burden, Wyrd]
      traits: [healing, gentle, living]
  Quiet:
    snowfall-hush:
      name: Snowfall Hush
      text: Lifts a finger, and snow falls in any season, filling every track and muffling every alarm.
      channel: Enigma
      umbrals: [Orthodox, Liberty]
      nimbeds: [Dominion, Gossamer, Yonder, Rook]
      age: kid+
      traits: [covering-tracks]
    stand-as-birches:
      name: Stand as Birches
      text: Turns willing companions into trees until the danger has gone by.
      channel: Nature
      umbrals: [Trial, Wyrd]
      nimbeds: [Enigma, Gossamer, Rook, Dominion]
      traits: [hiding]
  Rook:
    born-in-caul:
      name: Born in a Caul
      text: Can't be drowned or burned, and shares the gift by holding hands.
      channel: Liberty
      umbrals: [Orthodox, Wyrd]
      nimbeds: [Dominion, Burden, Nature, Awe]
      age: kid+
      traits: [stamina]
    heart-in-egg:
      name: Heart in an Egg
      text: Survives any wound so long as one duck egg, hidden up a chimney, stays whole.
      channel: Enigma
      umbrals: [Craft, Liberty]
      nimbeds: [Burden, Wyrd, Yonder, Awe]
      traits: [cheating-death]
  Sin:
    toads-for-words:
      name: Toads for Words
      text: Curses a wrongdoer to spit out a toad with every word. Only a confession stops it.
      channel: Jeer
      umbrals: [Gossamer, Trial]
      nimbeds: [Burden, Phoenix, Awe, Yonder]
      age: kid+
      traits: [cursing]
    crossroads-acquaintance:
      name: Crossroads Acquaintance
      text: Calls up a devil who will do one favour, and name the price later.
      channel: Wyrd
      umbrals: [Gossamer, Liberty]
      nimbeds: [Awe, Heresy, Key, Yonder]
      traits: [summoning-help]
  Trial:
    stick-lay-on:
      name: Stick, Lay On
      text: Sets a cudgel fighting by itself until called off.
      channel: Fury
      umbrals: [Burden, Gossamer]
      nimbeds: [Heresy, Dominion, Quiet, Nature]
      age: kid+
      traits: [fighting]
    dice-with-death:
      name: Dragon's Teeth
      text: Sows a handful of teeth, and armed warriors come up quarrelling and ready for one battle.
      channel: Nature
      umbrals: [Phoenix, Heresy]
      nimbeds: [Dominion, Zeal, Fury, Gossamer]
      traits: [summoning-help]
  Virtue:
    pocketful-of-dawn:
      name: Pocketful of Dawn
      text: Opens both hands on real sunlight, even at midnight underground.
      channel: Phoenix
      umbrals: [Orthodox, Awe]
      nimbeds: [Dominion, Yonder, Rook, Zeal]
      age: kid+
      traits: [fire-and-light]
    tears-that-undo:
      name: Tears That Undo
      text: Breaks a curse by honestly weeping for its victim.
      channel: Wyrd
      umbrals: [Trial, Orthodox]
      nimbeds: [Awe, Burden, Miasma, Zeal]
      traits: [dispelling, gentle]
  Wyrd:
    third-time-pays:
      name: Third Time Pays
      text: Always succeeds at the third try, after two honest failures that day.
      channel: Trial
      umbrals: [Orthodox, Inertia]
      nimbeds: [Liberty, Key, Virtue, Burden]
      age: kid+
      traits: [luck]
    lay-a-geas:
      name: Lay a Geas
      text: Forbids someone one deed, such as crossing a bridge, and ruin follows if it's done.
      channel: Dominion
      umbrals: [Gossamer, Trial]
      nimbeds: [Burden, Awe, Quiet, Yonder]
      traits: [oath-binding]
  Yonder:
    seven-league-step:
      name: Seven-League Step
      text: Takes one stride to anywhere in sight, leaving a shoe behind.
      channel: Zeal
      umbrals: [Key, Heresy]
      nimbeds: [Inertia, Nature, Gossamer, Orthodox]
      age: kid+
      traits: [getting-there, roaming]
    door-to-elsewhere:
      name: Door to Elsewhere
      text: Opens any door onto a room in a far-off town.
      channel: Key
      umbrals: [Orthodox, Heresy]
      nimbeds: [Zeal, Gossamer, Dominion, Enigma]
      traits: [getting-there]
  Zeal:
    hobby-horse:
      name: Hobby Horse
      text: Rides a broom, gate or bench faster than any hawk.
      channel: Liberty
      umbrals: [Burden, Heresy]
      nimbeds: [Inertia, Yonder, Nature, Jeer]
      age: kid+
      traits: [speed, roaming]
    saint-at-shoulder:
      name: Saint at the Shoulder
      text: Calls on a patron saint, who turns up armed and in person.
      channel: Trial
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Awe, Rook, Wyrd, Virtue]
      traits: [summoning-help, believing]
