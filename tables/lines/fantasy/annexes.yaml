genre: fantasy
# Folk magic and small wonders that anybody might be born with, keyed by Root Facet.

talent:
  Awe:
    sees-the-departed:
      name: Sees the Departed
      text: Sees the local ghosts, who will answer questions with a nod or shake.
      channel: Quiet
      age: kid+
      tags: [undead]
  Burden:
    homing-penny:
      name: Homing Penny
      text: Spends one coin that always comes back, and knows where it has been.
      channel: Yonder
      age: kid+
  Craft:
    shards-remember:
      name: Shards Remember
      text: Hums over a broken thing until its pieces creep back together.
      channel: Phoenix
      age: kid+
  Dominion:
    hobs-favourite:
      name: Hob's Favourite
      text: Gets the household gossip from the spirit behind any hearth.
      channel: Quiet
      age: kid+
  Enigma:
    loose-shadow:
      name: Loose Shadow
      text: Sends a shadow under doors to look about and mime its findings.
      channel: Yonder
      age: kid+
  Fury:
    kettle-temper:
      name: Kettle Temper
      text: Boils any nearby water by scowling at it.
      channel: Phoenix
      age: kid+
  Gossamer:
    thistledown:
      name: Thistledown
      text: Falls from any height as slowly as a seed.
      channel: Liberty
      age: kid+
  Heresy:
    fairy-gold:
      name: Fairy Gold
      text: Makes dead leaves pass for coins until the next cockcrow.
      channel: Burden
      age: kid+
  Inertia:
    yesterdays-puddle:
      name: Yesterday's Puddle
      text: Sees in still water whatever it reflected the day before.
      channel: Key
      age: kid+
  Jeer:
    cold-raspberry:
      name: Cold Raspberry
      text: Blows a raspberry that sheets the floor with ice.
      channel: Inertia
      age: kid+
  Key:
    hazel-twitch:
      name: Hazel Twitch
      text: Follows a forked twig to water, metal or anything lost.
      channel: Nature
      age: kid+
  Liberty:
    dream-caller:
      name: Dream Caller
      text: Visits a sleeping acquaintance's dream, and leaves a message there.
      channel: Yonder
      age: kid+
  Miasma:
    curdling-glance:
      name: Curdling Glance
      text: Sours milk, ale or a potion from across the room.
      channel: Sin
      age: kid+
  Nature:
    barnyard-tongue:
      name: Barnyard Tongue
      text: Talks with animals, who mostly want to discuss food.
      channel: Gossamer
      age: kid+
  Orthodox:
    pillow-learning:
      name: Pillow Learning
      text: Sleeps on a book, and knows it by heart until the next sleep.
      channel: Quiet
      age: kid+
  Phoenix:
    thumb-candle:
      name: Thumb Candle
      text: Lights a fingertip with a flame that leans towards anyone hurt.
      channel: Key
      age: kid+
  Quiet:
    tree-gossip:
      name: Tree Gossip
      text: Hears from any old tree who has passed beneath it.
      channel: Orthodox
      age: kid+
  Rook:
    line-of-salt:
      name: Line of Salt
      text: Pours a line that nothing meaning harm can step across unasked.
      channel: Wyrd
      age: kid+
  Sin:
    magpies-call:
      name: Magpie's Call
      text: Beckons, and small shiny things hop out of other people's purses.
      channel: Burden
      age: kid+
  Trial:
    iron-sings:
      name: Iron Sings
      text: Hears any weapon hum just before it is drawn in anger.
      channel: Rook
      age: kid+
  Virtue:
    heel-of-loaf:
      name: Heel of the Loaf
      text: Always has one more slice, so long as it's for somebody else.
      channel: Burden
      age: kid+
  Wyrd:
    red-threads:
      name: Red Threads
      text: Sees a thread running between any two people bound by oath.
      channel: Gossamer
      age: kid+
  Yonder:
    word-on-wind:
      name: Word on the Wind
      text: Whispers a sentence that reaches one named ear, however distant.
      channel: Gossamer
      age: kid+
  Zeal:
    too-quick-sink:
      name: Too Quick to Sink
      text: Runs across water, and sinks only on stopping to think.
      channel: Fury
      age: kid+

power:
  Awe:
    unveiled:
      name: Unveiled
      text: Shines for a moment so terribly that everyone present kneels.
      channel: Dominion
      age: kid+
    lodger-from-beyond:
      name: Lodger from Beyond
      text: Speaks with a dead person's voice and memories until a candle burns down.
      channel: Gossamer
      tags: [undead]
  Burden:
    heavy-as-guilt:
      name: Heavy as Guilt
      text: Makes a stolen thing too heavy for the thief to lift or drop.
      channel: Wyrd
      age: kid+
    ask-the-hill:
      name: Ask the Hill
      text: Knocks on bare rock, which opens to shelter everyone until dawn.
      channel: Rook
  Craft:
    peg-dolls:
      name: Peg Dolls
      text: Whittles little helpers that do twenty people's work overnight, unless watched.
      channel: Dominion
      age: kid+
    unmaking-word:
      name: Unmaking Word
      text: Says a word that draws every nail, rivet and buckle within earshot.
      channel: Miasma
  Dominion:
    crowned-by-crows:
      name: Crowned by Crows
      text: Commands every bird in the parish for as long as a feather is held.
      channel: Nature
      age: kid+
    beating-the-bounds:
      name: Beating the Bounds
      text: Walks round a village, and no enemy can find it until moonset.
      channel: Rook
  Enigma:
    fern-seed:
      name: Fern Seed
      text: Stays invisible for as long as one breath can be held.
      channel: Quiet
      age: kid+
    pocket-the-hour:
      name: Pocket the Hour
      text: Takes the last hour from someone's memory, and keeps it in a nutshell.
      channel: Sin
  Fury:
    thunders-godchild:
      name: Thunder's Godchild
      text: Screams, and a storm breaks overhead out of a clear sky.
      channel: Awe
      age: kid+
    river-rise:
      name: River, Rise
      text: Insults a river until it comes over its banks at the enemy.
      channel: Burden
      tags: [drowning]
  Gossamer:
    three-knots-wind:
      name: Three Knots of Wind
      text: Unties a knotted string to let out a breeze, a gale or worse.
      channel: Zeal
      age: kid+
    one-hair-holds:
      name: One Hair Holds
      text: Binds anything, even a giant, with a single plucked hair until sunrise.
      channel: Wyrd
  Heresy:
    straw-double:
      name: Straw Double
      text: Dresses a bundle of straw, which lives anyone's life for a day.
      channel: Craft
      age: kid+
    thrice-told-lie:
      name: Thrice-Told Lie
      text: Tells a small lie to three strangers, and it's true until sundown.
      channel: Wyrd
  Inertia:
    between-two-heartbeats:
      name: Between Two Heartbeats
      text: Stops the world for as long as it takes to walk ten steps.
      channel: Zeal
      age: kid+
    briar-sleep:
      name: Briar Sleep
      text: Yawns, and a whole household sleeps until somebody from outside knocks.
      channel: Miasma
  Jeer:
    asss-ears:
      name: Ass's Ears
      text: Gives the pompous a donkey's head until they laugh at themselves.
      channel: Sin
      age: kid+
    dance-till-i:
      name: Dance Till I Say
      text: Whistles a jig that no listener's feet can refuse.
      channel: Dominion
  Key:
    ask-lock-nicely:
      name: Ask the Lock Nicely
      text: Whispers to one lock, and every lock in the building opens.
      channel: Gossamer
      age: kid+
    through-holed-stone:
      name: Through a Holed Stone
      text: Shows everyone the true shape of whatever is disguised or enchanted.
      channel: Awe
  Liberty:
    dandelion-wish:
      name: Dandelion Wish
      text: Blows a seed head and gets a small wish, slightly wrong.
      channel: Wyrd
      age: kid+
    wine-from-well:
      name: Wine from the Well
      text: Turns a town's water to wine for one ungovernable night.
      channel: Miasma
      age: adult+
      tags: [addiction]
  Miasma:
    rust-breath:
      name: Rust Breath
      text: Breathes out, and every blade nearby crumbles to red flakes.
      channel: Trial
      age: kid+
    into-the-turnip:
      name: Into the Turnip
      text: Draws a deadly sickness into a vegetable, which must never be eaten.
      channel: Phoenix
      tags: [disease]
  Nature:
    hare-by-moonlight:
      name: Hare by Moonlight
      text: Turns into a hare that no hound or arrow can catch.
      channel: Zeal
      age: kid+
    seven-summers:
      name: Seven Summers
      text: Spits a pip, and a thicket springs up too dense for an army.
      channel: Rook
  Orthodox:
    grandmothers-rhyme:
      name: Grandmother's Rhyme
      text: Recites an old verse that drives every unnatural thing out of earshot.
      channel: Rook
      age: kid+
    true-name:
      name: True Name
      text: Works out a creature's true name, and may give it one order.
      channel: Dominion
  Phoenix:
    hearth-to-hearth:
      name: Hearth to Hearth
      text: Steps into one fire, and out of any other once sat beside.
      channel: Yonder
      age: kid+
    borrowed-year:
      name: Borrowed Year
      text: Gives a year of life to close another's mortal wound.
      channel: Virtue
  Quiet:
    snowfall-hush:
      name: Snowfall Hush
      text: Lifts a finger, and no bell, shout or spell sounds nearby.
      channel: Enigma
      age: kid+
    stand-as-birches:
      name: Stand as Birches
      text: Turns willing companions into trees until the danger has gone by.
      channel: Nature
  Rook:
    born-in-caul:
      name: Born in a Caul
      text: Can't be drowned or burned, and nor can anyone holding hands.
      channel: Liberty
      age: kid+
    heart-in-egg:
      name: Heart in an Egg
      text: Survives any wound while a certain hidden egg stays whole.
      channel: Enigma
  Sin:
    toads-for-words:
      name: Toads for Words
      text: Curses someone to drop a toad with every word until a wrong is admitted.
      channel: Jeer
      age: kid+
    crossroads-acquaintance:
      name: Crossroads Acquaintance
      text: Calls up a devil who will do one favour, and name the price later.
      channel: Wyrd
  Trial:
    stick-lay-on:
      name: Stick, Lay On
      text: Sets a cudgel fighting by itself until called off.
      channel: Fury
      age: kid+
    dice-with-death:
      name: Dice with Death
      text: Makes Death sit down and play for a life, and often wins.
      channel: Liberty
  Virtue:
    pocketful-of-dawn:
      name: Pocketful of Dawn
      text: Opens both hands on real sunlight, even at midnight underground.
      channel: Phoenix
      age: kid+
    tears-that-undo:
      name: Tears That Undo
      text: Breaks a curse by honestly weeping for its victim.
      channel: Wyrd
  Wyrd:
    third-time-pays:
      name: Third Time Pays
      text: Can't fail at something already failed twice that day.
      channel: Trial
      age: kid+
    lay-a-geas:
      name: Lay a Geas
      text: Forbids someone one deed, and ruin follows if it's done.
      channel: Dominion
  Yonder:
    seven-league-step:
      name: Seven-League Step
      text: Takes one stride to anywhere in sight, leaving a shoe behind.
      channel: Zeal
      age: kid+
    door-to-elsewhere:
      name: Door to Elsewhere
      text: Opens any door onto a room in a far-off town.
      channel: Key
  Zeal:
    hobby-horse:
      name: Hobby Horse
      text: Rides a broom, gate or bench faster than any hawk.
      channel: Liberty
      age: kid+
    saint-at-shoulder:
      name: Saint at the Shoulder
      text: Calls on a patron saint, who turns up armed and in person.
      channel: Trial
