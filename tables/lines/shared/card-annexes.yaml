# Annexes for every genre, keyed by card.

skill:
  AC:
    tell-it-backwards: {name: Who Gains, text: "Works out who profited from a misdeed, and then how it was done.", root: Wyrd, channel: Key, age: kid+, traits: [deduction, shrewd]}
  2C:
    step-sideways: {name: Never Quite a Lie, text: "Leaves a questioner with wholly the wrong idea, using nothing but true statements.", root: Wyrd, channel: Heresy, age: kid+, traits: [bluffing]}
  3C:
    drop-of-doubt: {name: A Drop of Doubt, text: "Asks one innocent question that leaves two allies watching each other.", root: Sin, channel: Heresy, age: kid+, traits: [sowing-discord]}
  4C:
    first-to-flinch: {name: First to Flinch, text: "Picks out the most easily frightened member of a group, and makes that one do the answering.", root: Fury, channel: Awe, age: kid+, traits: [forcing-confession, cruel]}
  5C:
    eyes-behind: {name: Don't Touch That, text: "Goes through a strange room first, and finds everything sharp, hot or loose before anybody else can.", root: Rook, channel: Key, age: kid+, traits: [danger-sense, careful]}
  6C:
    with-the-herd: {name: With the Herd, text: "Shuffles past any checkpoint unquestioned, so long as other people are going the same way.", root: Dominion, channel: Enigma, age: kid+, traits: [gatecrashing, roaming]}
  7C:
    find-the-flaw: {name: Find the Crack, text: "Strolls once round a building and knows which window does not quite shut.", root: Burden, channel: Key, age: kid+, traits: [breaking-in, roaming]}
  8C:
    one-tool: {name: The One Good Tool, text: "Makes a single worn implement do the work of a lever, a key or a weapon.", root: Burden, channel: Craft, age: kid+, traits: [invention]}
  9C:
    real-price: {name: The Real Grievance, text: "Listens to a list of demands and picks out the small one that really matters.", root: Quiet, channel: Key, age: kid+, traits: [people-reading, shrewd]}
  10C:
    something-off: {name: Something's Moved, text: "Notices at a glance what has changed in a place since the last time round.", root: Rook, channel: Key, age: kid+, traits: [keeping-watch]}
  JC:
    now: {name: I Said Now, text: "Barks an order so sharply that it is half done before anyone asks who gave it.", root: Dominion, channel: Zeal, age: kid+, traits: [taking-charge, bold]}
  QC:
    go-on: {name: Go On, text: "Waits in friendly silence until the other person says too much.", root: Quiet, channel: Sin, age: kid+, traits: [loosening-tongues]}
  KC:
    every-name: {name: Every Name, text: "Recalls any local's name, family and troubles, and gets willing help by asking after them.", root: Dominion, channel: Nature, age: kid+, traits: [contacts, sociable, neighbourly]}
  BJ:
    dead-still: {name: Dead Still, text: "Lies so limp and breathes so shallowly that searchers step over the body and move on.", root: Quiet, channel: Inertia, age: kid+, traits: [bluffing, living]}
  AD:
    small-yeses: {name: Three Small Yeses, text: "Gets a listener to say yes to three trifles, and then to the real request.", root: Awe, channel: Gossamer, age: kid+, traits: [coaxing]}
  2D:
    graveside-manner: {name: Graveside Manner, text: "Washes and lays out a body so tenderly that the mourners start telling what really happened.", root: Phoenix, channel: Awe, traits: [loosening-tongues, gentle], tags: [bereavement]}
  3D:
    hold-for-now: {name: That'll Hold, text: "Patches anything broken well enough to last the day, and says when it will fail.", root: Craft, channel: Rook, age: kid+, traits: [repair]}
  4D:
    crash-course: {name: Who Threw That, text: "Hears a whole row of denials, and knows at once which one is the fib.", root: Orthodox, channel: Key, age: kid+, traits: [lie-spotting, shrewd]}
  5D:
    living-off: {name: Cold Camp, text: "Breaks camp so carefully that a tracker would swear nobody had slept there.", root: Nature, channel: Enigma, age: kid+, traits: [covering-tracks, careful, roaming]}
  6D:
    funny-you-ask: {name: Funny You Should Ask, text: "Links the problem at hand to beetles, drains or old coins, and turns up one useful fact among twenty.", root: Zeal, channel: Orthodox, age: kid+, traits: [lore]}
  7D:
    come-on:
      name: Come On, Beauty
      text: Sweet-talks one more burst of speed out of whatever is carrying the party.
      root: Zeal
      channel: Virtue
      age: kid+
      traits: [speed, roaming]
  8D:
    fellow-fans: {name: One of Us, text: "Finds a fellow enthusiast in any settlement, good for a bed and the local gossip.", root: Zeal, channel: Dominion, age: kid+, traits: [contacts, neighbourly, roaming]}
  9D:
    go-limp: {name: Sitting Protest, text: "Sits down in the way, and it takes four guards an embarrassingly long time to clear the path.", root: Inertia, channel: Zeal, age: kid+, traits: [distraction]}
  10D:
    best-price: {name: The Pained Silence, text: "Stares sadly at the goods until the seller drops the price to end the suffering.", root: Quiet, channel: Burden, age: kid+, traits: [trading]}
  JD:
    precedent: {name: Ample Precedent, text: "Buries a simple question under so many citations that officials give way rather than admit ignorance.", root: Orthodox, channel: Wyrd, age: kid+, traits: [red-tape, lettered]}
  QD:
    kitchen-chemistry: {name: Cupboard Concoction, text: "Mixes ordinary supplies into smoke, glue or an appalling smell, usually the one intended.", root: Miasma, channel: Craft, age: kid+, traits: [smoke-and-dazzle]}
  KD:
    face-as-pass: {name: You Know the Face, text: "Strolls past a queue or a doorkeeper, with guests, on the strength of being recognised.", root: Awe, channel: Key, age: kid+, traits: [gatecrashing, striking, roaming]}
  RJ:
    provenance: {name: Collector's Nose, text: "Follows every sale and auction, and can say what a rarity would fetch and who would bid highest.", root: Burden, channel: Key, age: kid+, traits: [trading]}
  AH:
    favourite-things: {name: Favourite Things, text: "Learns in one chat what would most delight a person, and where to get it.", root: Liberty, channel: Key, age: kid+, traits: [people-reading]}
  2H:
    tried-that: {name: Tried That, text: "Recalls how a similar plan once failed, in such bitter detail that nobody repeats the mistake.", root: Inertia, channel: Jeer, age: kid+, traits: [flaw-finding]}
  3H:
    from-beginning: {name: From the Beginning, text: "Takes a witness through the story again until the rehearsed part stands out.", root: Enigma, channel: Key, age: kid+, traits: [lie-spotting, shrewd]}
  4H:
    telling-detail: {name: The Telling Detail, text: "Props up anyone's lie with a detail so odd that it could hardly be invented.", root: Heresy, channel: Craft, age: kid+, traits: [bluffing, deceitful]}
  5H:
    useful-accident: {name: Useful Accident, text: "Trips, flails and lands on the loose board or hidden catch that everyone was looking for.", root: Jeer, channel: Gossamer, age: kid+, traits: [finding-the-hidden]}
  6H:
    with-the-artist: {name: It's a Performance, text: "Passes off trespass, wreckage or a suspicious costume as art, and makes objectors feel provincial.", root: Liberty, channel: Heresy, age: kid+, traits: [bluffing]}
  7H:
    eyes-on-me: {name: Hold My Coat, text: "Does handstands and backflips, and collects enough from the onlookers for everyone's supper.", root: Awe, channel: Nature, age: kid+, traits: [raising-money, strong]}
  8H:
    talk-through: {name: Rough Reckoning, text: "Works out how long the air, the rope or the roof will last, from three rough measurements.", root: Key, channel: Craft, age: kid+, traits: [foresight]}
  9H:
    care-to-bet: {name: Care to Bet, text: "Talks anyone who says no into settling the matter with a game, and has one ready.", root: Liberty, channel: Trial, age: kid+, traits: [contests]}
  10H:
    needle: {name: The Needle, text: "Teases a pompous person into blurting out a closely guarded secret.", root: Jeer, channel: Enigma, age: kid+, traits: [loosening-tongues]}
  JH:
    carry-something: {name: Carrying a Box, text: "Walks into any guarded building by looking like someone sent there on a dull errand.", root: Heresy, channel: Quiet, age: kid+, traits: [gatecrashing, roaming]}
  QH:
    low-blow: {name: Hanging by a Thread, text: "Nicks a strap or a belt in passing, so that it gives way a few minutes later.", root: Sin, channel: Craft, age: kid+, traits: [sabotage]}
  KH:
    press-here: {name: Hold This, text: "Barks the nearest bystanders into being useful, with a job for every pair of hands.", root: Phoenix, channel: Dominion, age: kid+, traits: [taking-charge, bold]}
  AS:
    over-here:
      name: Pick On Me
      text: Draws an attacker away from a weaker target with a shout and something thrown.
      root: Gossamer
      channel: Rook
      age: kid+
      traits: [ridicule, bold]
  2S:
    nasty-spoonful:
      name: Nasty Spoonful
      text: Brews a dose from kitchen leftovers that brings up whatever was swallowed, be it poison or a stolen ring.
      root: Miasma
      channel: Phoenix
      age: kid+
      traits: [healing]
  3S:
    one-more-thing:
      name: Your Friend Says Otherwise
      text: Questions two accomplices apart, and lets each believe that the other has talked.
      root: Key
      channel: Heresy
      age: kid+
      traits: [sowing-discord, deceitful]
  4S:
    drop-a-name:
      name: Drop a Name
      text: Works out whom a petty official most fears, and mentions having had lunch with that person.
      root: Dominion
      channel: Gossamer
      age: kid+
      traits: [intimidation]
  5S:
    jury-rig:
      name: Block and Tackle
      text: Rigs ropes and pulleys so that one person can hoist what six could not lift.
      root: Gossamer
      channel: Craft
      traits: [heavy-lifting]
  6S:
    last-time:
      name: How the Feud Began
      text: Traces a local quarrel to its forgotten cause, and knows which side owes the apology.
      root: Orthodox
      channel: Inertia
      age: kid+
      traits: [stopping-fights, neighbourly]
  7S:
    size-up:
      name: Size Up
      text: Watches someone cross a room, and knows the favoured hand, the old injury and where the weapon is.
      root: Trial
      channel: Key
      age: kid+
      traits: [flaw-finding]
  8S:
    bet-you-cant:
      name: Just a Tip
      text: Puts a rival off at the vital moment with one friendly piece of advice.
      root: Trial
      channel: Jeer
      age: kid+
      traits: [ridicule]
  9S:
    to-the-letter:
      name: To the Letter
      text: Follows an order so precisely that it defeats the purpose, and cannot be faulted for it.
      root: Inertia
      channel: Orthodox
      age: kid+
      traits: [loopholes, lowly]
  10S:
    dig-in:
      name: Dig In
      text: Turns any room into a strongpoint in ten minutes, and gives everyone a place to stand.
      root: Trial
      channel: Rook
      traits: [barring-the-way]
  JS:
    lie-of-land:
      name: Lie of the Land
      text: Takes one look from high up, then sketches the ways in, the way out and where to camp.
      root: Yonder
      channel: Key
      age: kid+
      traits: [spying, roaming]
  QS:
    furniture:
      name: Part of the Furniture
      text: Looks so busy with some dull chore that private talk carries on within earshot.
      root: Quiet
      channel: Key
      age: kid+
      traits: [eavesdropping]
  KS:
    read-the-cut:
      name: Read the Cut
      text: Tells from a wound what made it, and whether the attacker had done such work before.
      root: Miasma
      channel: Key
      tags: [gore]
      traits: [deduction]
talent:
  AC:
    order: {name: Order, text: "Raps on a table, and a brawl becomes a hearing in which everyone waits to speak.", root: Dominion, channel: Wyrd, umbrals: [Burden], nimbeds: [Awe, Rook], age: kid+, traits: [stopping-fights]}
  2C:
    echo-first:
      name: Echo Comes First
      text: Guesses what people are about to say, and unnerves them by answering it first.
      root: Wyrd
      channel: Inertia
      umbrals: [Heresy]
      nimbeds: [Quiet, Enigma]
      age: kid+
      traits: [people-reading]
  3C:
    new-leaf: {name: A New Leaf, text: "Repents so beautifully when caught that the victim offers one more chance.", root: Heresy, channel: Virtue, umbrals: [Gossamer], nimbeds: [Awe, Orthodox], age: kid+, traits: [winning-pardon]}
  4C:
    pass-it-down: {name: Pass It Down, text: "Shakes off any terror by bawling out an underling, who feels it instead.", root: Fury, channel: Awe, umbrals: [Gossamer], nimbeds: [Phoenix, Sin], age: kid+, traits: [stonewalling, loud]}
  5C:
    in-between: {name: Over My Body, text: "Crosses a room in time to take a blow meant for someone smaller.", root: Rook, channel: Zeal, umbrals: [Awe], nimbeds: [Nature, Trial], traits: [bodyguarding]}
  6C:
    not-noticed: {name: Hasn't Noticed Yet, text: "Plods on through pain, fear and clever argument, and feels none of them until the scene is over.", root: Inertia, channel: Rook, umbrals: [Miasma], nimbeds: [Wyrd, Trial], age: kid+, traits: [taking-blows]}
  7C:
    already-got: {name: You Mean This, text: "Produces the key or letter that someone present had safely pocketed a moment ago.", root: Sin, channel: Burden, umbrals: [Enigma], nimbeds: [Jeer, Zeal], age: kid+, traits: [pocket-picking]}
  8C:
    done-by-dawn: {name: Done by Dawn, text: "Finishes a week's heavy labour overnight, if given a hot meal and left alone.", root: Burden, channel: Inertia, umbrals: [Phoenix], nimbeds: [Craft, Zeal], traits: [getting-work-done, busy, living]}
  9C:
    safe-conduct: {name: Only the Messenger, text: "Walks unharmed into any hostile camp, and is taken to whoever really decides things.", root: Dominion, channel: Yonder, umbrals: [Virtue], nimbeds: [Rook, Heresy], age: kid+, traits: [gatecrashing, roaming]}
  10C:
    doorway: {name: Who Goes There, text: "Challenges a stranger so sternly that a false name or errand falls apart on the spot.", root: Rook, channel: Key, umbrals: [Orthodox], nimbeds: [Gossamer, Dominion], traits: [lie-spotting, shrewd]}
  JC:
    follow-me: {name: After Me, text: "Charges so recklessly that everyone nearby follows, if only to prevent a death.", root: Fury, channel: Dominion, umbrals: [Liberty], nimbeds: [Inertia, Trial], age: kid+, traits: [heartening, bold, roaming]}
  QC:
    know-someone: {name: I Know Someone, text: "Names a person who can supply any forbidden thing, and who happens to be due in shortly.", root: Sin, channel: Dominion, umbrals: [Wyrd], nimbeds: [Heresy, Liberty], traits: [contacts, neighbourly]}
  KC:
    my-protection: {name: Under My Protection, text: "Lays a hand on someone's shoulder, after which no local will harm or betray that person.", root: Dominion, channel: Rook, umbrals: [Gossamer], nimbeds: [Burden, Heresy], age: kid+, traits: [bodyguarding, neighbourly]}
  BJ:
    last-moments:
      name: Last Moments
      text: Sits quietly beside the dead for a while, and works out what happened in their last minutes.
      root: Quiet
      channel: Yonder
      umbrals: [Orthodox]
      nimbeds: [Awe, Enigma]
      age: kid+
      traits: [deduction]
  AD:
    lost-minutes: {name: Lost Minutes, text: "Talks so enthrallingly that one listener notices nothing else going on nearby.", root: Awe, channel: Enigma, umbrals: [Gossamer], nimbeds: [Sin, Orthodox], age: kid+, traits: [distraction]}
  2D:
    borrowed-voice: {name: Voice of the Departed, text: "Holds something that a dead person owned, and speaks in the owner's voice well enough to fool the family.", root: Awe, channel: Jeer, umbrals: [Burden], nimbeds: [Heresy, Key], age: kid+, traits: [impersonation]}
  3D:
    knock-here: {name: Where to Hit It, text: "Finds the one spot where a light knock will start a machine or bring down a wall.", root: Craft, channel: Key, umbrals: [Burden], nimbeds: [Fury, Zeal], age: kid+, traits: [flaw-finding]}
  4D:
    classroom-voice: {name: The Classroom Voice, text: "Says \"I'm waiting\", and armed adults stop fighting and look at their feet.", root: Orthodox, channel: Dominion, umbrals: [Gossamer], nimbeds: [Nature, Trial], traits: [stopping-fights]}
  5D:
    part-of-scenery: {name: Part of the Scenery, text: "Stops moving and cannot be found, even by searchers near enough to touch.", root: Quiet, channel: Enigma, umbrals: [Orthodox], nimbeds: [Gossamer, Rook], age: kid+, traits: [hiding]}
  6D:
    known-defect: {name: The Known Defect, text: "Recognises the precise kind of creature or device, and gleefully names its one weakness.", root: Key, channel: Zeal, umbrals: [Gossamer], nimbeds: [Trial, Craft], age: kid+, traits: [flaw-finding]}
  7D:
    breathe-in: {name: Everybody Breathe In, text: "Steers at full speed through a gap that no pursuer will attempt.", root: Zeal, channel: Rook, umbrals: [Dominion], nimbeds: [Inertia, Key], traits: [losing-pursuers, bold, roaming]}
  8D:
    what-would-they: {name: Just Like My Hero, text: "Copies an idol's famous leap, shot or speech perfectly, once, after years of practising in front of a mirror.", root: Jeer, channel: Zeal, umbrals: [Orthodox], nimbeds: [Key, Wyrd], age: kid+, traits: [borrowed-skill]}
  9D:
    me-first: {name: Start with Me, text: "Steps forward so calmly that attackers cannot bring themselves to strike anyone else.", root: Virtue, channel: Rook, umbrals: [Gossamer], nimbeds: [Dominion, Awe], traits: [bodyguarding, bold]}
  10D:
    kept-one: {name: Never Thrown Away, text: "Digs the very hinge, bottle or bootlace needed out of a hoard of oddments, and charges for the loan.", root: Burden, channel: Craft, umbrals: [Wyrd], nimbeds: [Liberty, Orthodox], age: kid+, traits: [provisioning]}
  JD:
    further-point: {name: And Furthermore, text: "Pins a roomful of people with a lecture that offers no polite moment to leave.", root: Orthodox, channel: Inertia, umbrals: [Gossamer], nimbeds: [Dominion, Sin], age: kid+, traits: [distraction, loud]}
  QD:
    mark-two: {name: New and Improved, text: "Rebuilds a piece of equipment to do twice as much, though it now smokes and screams.", root: Craft, channel: Liberty, umbrals: [Heresy], nimbeds: [Key, Fury], age: kid+, traits: [repair]}
  KD:
    steal-scene: {name: Steal the Scene, text: "Draws every eye in the place, sentries included, for as long as the performance lasts.", root: Awe, channel: Jeer, umbrals: [Quiet], nimbeds: [Dominion, Yonder], age: kid+, traits: [distraction, striking]}
  RJ:
    slow-look: {name: The Slow Look, text: "Gazes at a thief like a lion at its lunch, until whatever was taken is put back.", root: Awe, channel: Burden, umbrals: [Trial], nimbeds: [Sin, Nature], age: kid+, traits: [intimidation]}
  AH:
    beside-you: {name: Right Beside You, text: "Keeps one chosen companion free of fear and despair for as long as the two stay side by side.", root: Phoenix, channel: Rook, umbrals: [Trial], nimbeds: [Awe, Wyrd], age: kid+, traits: [heartening]}
  2H:
    outlast: {name: Nothing Left to Burn, text: "Sits unmoved through threats, bribes and stirring speeches until the other side is exhausted.", root: Inertia, channel: Rook, umbrals: [Miasma], nimbeds: [Sin, Dominion], age: kid+, traits: [stonewalling]}
  3H:
    flinch: {name: Getting Warmer, text: "Finds a hidden thing by naming places aloud until its owner flinches.", root: Key, channel: Nature, umbrals: [Gossamer], nimbeds: [Enigma, Craft], age: kid+, traits: [finding-the-hidden, shrewd]}
  4H:
    remember-it: {name: You Were There, text: "Tells a story so warmly that a listener remembers being present, and adds to it.", root: Heresy, channel: Awe, umbrals: [Gossamer], nimbeds: [Burden, Enigma], age: kid+, traits: [memory-tampering]}
  5H:
    harmless: {name: Too Silly to Hit, text: "Wanders through a brawl or a standoff untouched, since attacking would look ridiculous.", root: Jeer, channel: Rook, umbrals: [Dominion], nimbeds: [Liberty, Orthodox], age: kid+, traits: [dodging]}
  6H:
    true-portrait: {name: Unflattering Likeness, text: "Makes a portrait that shows, quite by accident, what the sitter is hiding.", root: Craft, channel: Enigma, umbrals: [Burden], nimbeds: [Key, Awe], age: kid+, traits: [people-reading]}
  7H:
    audience: {name: Better with an Audience, text: "Runs faster and leaps further for every person watching, well past what looks possible.", root: Nature, channel: Awe, umbrals: [Dominion], nimbeds: [Inertia, Key], age: kid+, traits: [speed, strong, roaming]}
  8H:
    first-principles: {name: From First Principles, text: "Works out how to use a wholly unfamiliar device after a minute of happy muttering.", root: Key, channel: Craft, umbrals: [Gossamer], nimbeds: [Zeal, Orthodox], age: kid+, traits: [machine-sense]}
  9H:
    small-world: {name: Small World, text: "Bumps into an old gambling partner wherever help is needed, and calls in a debt.", root: Liberty, channel: Dominion, umbrals: [Orthodox], nimbeds: [Heresy, Yonder], traits: [contacts]}
  10H:
    licence: {name: Fool's Licence, text: "Says the unsayable to the most dangerous person present, and is asked to stay for dinner.", root: Jeer, channel: Liberty, umbrals: [Gossamer], nimbeds: [Rook, Key], age: kid+, traits: [winning-friends, bold]}
  JH:
    no-description: {name: Medium Everything, text: "Is remembered differently by every witness, and they are all quite sure.", root: Enigma, channel: Heresy, umbrals: [Inertia], nimbeds: [Dominion, Burden], age: kid+, traits: [covering-tracks, forgettable]}
  QH:
    already-left: {name: Already Gone, text: "Slips away in mid-conversation, and is not missed until someone finds a pocket empty.", root: Enigma, channel: Zeal, umbrals: [Liberty], nimbeds: [Nature, Gossamer], age: kid+, traits: [escaping, crooked]}
  KH:
    across-room: {name: Across the Room, text: "Reads old wounds, present ailments and last night's poison from the way someone walks in.", root: Miasma, channel: Key, umbrals: [Trial], nimbeds: [Nature, Craft], age: kid+, traits: [deduction]}
  AS:
    up-again:
      name: Up Again
      text: Gets up from a blow that should have ended things, and everyone watching finds fresh courage.
      root: Gossamer
      channel: Phoenix
      umbrals: [Nature]
      nimbeds: [Awe, Dominion]
      age: kid+
      traits: [heartening]
  2S:
    evil-eye:
      name: The Sour Eye
      text: Jinxes someone with a stare, so that every job goes wrong until the victim comes back to apologise.
      root: Miasma
      channel: Awe
      umbrals: [Sin]
      nimbeds: [Yonder, Phoenix]
      age: kid+
      traits: [cursing]
  3S:
    sore-spot:
      name: The Sore Spot
      text: Finds, within three harmless questions, the one subject that a person is praying to avoid.
      root: Key
      channel: Miasma
      umbrals: [Gossamer]
      nimbeds: [Enigma, Sin]
      age: kid+
      traits: [people-reading, shrewd]
  4S:
    never-sticks:
      name: Nothing Sticks
      text: Strolls away from any scandal while the blame settles on the nearest person who works for a living.
      root: Inertia
      channel: Liberty
      umbrals: [Miasma]
      nimbeds: [Phoenix, Enigma]
      age: kid+
      traits: [covering-tracks]
  5S:
    every-port:
      name: Sea Legs
      text: Keeps perfect footing on anything that pitches, sways or is collapsing, and can fight there.
      root: Yonder
      channel: Inertia
      umbrals: [Orthodox]
      nimbeds: [Nature, Trial]
      traits: [climbing]
  6S:
    layers:
      name: Under the Paint
      text: Sees what a building used to be, and walks straight to the door that was walled up.
      root: Key
      channel: Inertia
      umbrals: [Heresy]
      nimbeds: [Gossamer, Craft]
      age: kid+
      traits: [finding-the-hidden]
  7S:
    the-move:
      name: That One Move
      text: Floors and disarms any opponent with a secret trick that never works on the same person twice.
      root: Trial
      channel: Gossamer
      umbrals: [Dominion]
      nimbeds: [Key, Nature]
      age: kid+
      traits: [disarming]
  8S:
    neck-and-neck:
      name: Neck and Neck
      text: Keeps level with anyone at anything, however unfamiliar, for as long as there is an audience.
      root: Trial
      channel: Zeal
      umbrals: [Orthodox]
      nimbeds: [Wyrd, Nature]
      age: kid+
      traits: [borrowed-skill]
  9S:
    long-shift:
      name: The Long Shift
      text: Works for days without food or sleep, and the last hour's work is as good as the first.
      root: Inertia
      channel: Craft
      umbrals: [Orthodox]
      nimbeds: [Wyrd, Burden]
      traits: [stamina, busy]
  10S:
    packed-one:
      name: Boots Off Last
      text: Sees that battered companions are fed, dried and put to bed, and has them fit to fight again by morning.
      root: Trial
      channel: Phoenix
      umbrals: [Burden]
      nimbeds: [Dominion, Wyrd]
      age: kid+
      traits: [stamina]
  JS:
    follow-me:
      name: Stay Close
      text: Leads a frightened group through smoke, dark or storm, and arrives with the same number that set out.
      root: Dominion
      channel: Yonder
      umbrals: [Burden]
      nimbeds: [Rook, Gossamer]
      age: kid+
      traits: [wayfinding, roaming]
  QS:
    one-glance:
      name: One Glance
      text: Glimpses a room or a page for a second, and can search it from memory afterwards.
      root: Key
      channel: Quiet
      umbrals: [Orthodox]
      nimbeds: [Craft, Zeal]
      age: kid+
      traits: [lore]
  KS:
    gentle-hand:
      name: The Gentling Hand
      text: Calms any creature with a touch and a murmur, even one that has every reason to run.
      root: Quiet
      channel: Miasma
      umbrals: [Trial]
      nimbeds: [Awe, Nature]
      age: kid+
      traits: [animal-handling]
power:
  AC:
    so-ruled: {name: So Ruled, text: "Pronounces a sentence after a fair hearing, and events conspire to carry it out.", root: Wyrd, channel: Dominion, umbrals: [Gossamer, Virtue], nimbeds: [Burden, Awe, Yonder, Heresy], age: kid+, traits: [cursing]}
  2C:
    other-way:
      name: The Other Way Round
      text: Denies what just happened so calmly that even the witnesses change their story.
      root: Wyrd
      channel: Liberty
      umbrals: [Awe, Heresy]
      nimbeds: [Dominion, Burden, Zeal, Yonder]
      age: kid+
      traits: [memory-tampering, deceitful]
  3C:
    always-mine: {name: Mine All Along, text: "Gives a nod, and someone the enemy trusts changes sides, having been bribed long ago.", root: Sin, channel: Dominion, umbrals: [Craft, Phoenix], nimbeds: [Heresy, Quiet, Enigma, Key], traits: [turning-coats, deceitful]}
  4C:
    dam-bursts: {name: The Dam Bursts, text: "Lets out a lifetime's fear in one bellow, and everyone in earshot runs or weeps.", root: Fury, channel: Awe, umbrals: [Miasma, Heresy], nimbeds: [Dominion, Sin, Yonder, Nature], age: kid+, traits: [intimidation, loud]}
  5C:
    not-mine: {name: Not This One, text: "Lifts, breaks or walks through whatever stands between a loved one and safety.", root: Rook, channel: Fury, umbrals: [Orthodox, Key], nimbeds: [Inertia, Wyrd, Nature, Trial], age: kid+, traits: [heavy-lifting]}
  6C:
    more-coming: {name: And All the Rest, text: "Starts plodding towards a barrier, and gathers a crowd big enough to flatten it.", root: Dominion, channel: Inertia, umbrals: [Heresy, Key], nimbeds: [Wyrd, Burden, Gossamer, Trial], age: kid+, traits: [crowd-raising, neighbourly, roaming]}
  7C:
    swapped-it: {name: Swapped It Yesterday, text: "Reveals that the prize everyone is fighting over is a copy, and the real one is elsewhere.", root: Burden, channel: Heresy, umbrals: [Craft, Enigma], nimbeds: [Quiet, Key, Liberty, Jeer], age: kid+, traits: [forgery]}
  8C:
    one-stroke: {name: One Good Stroke, text: "Studies a wall, bridge or engine, spits on both hands and brings it down with a single blow.", root: Burden, channel: Miasma, umbrals: [Orthodox, Key], nimbeds: [Fury, Gossamer, Craft, Zeal], traits: [demolition, strong]}
  9C:
    hour-of-truce: {name: An Hour's Truce, text: "Steps into the middle of a battle and gets both sides sitting down until the hour is up.", root: Quiet, channel: Dominion, umbrals: [Gossamer, Wyrd], nimbeds: [Rook, Awe, Trial, Virtue], age: kid+, traits: [stopping-fights, bold]}
  10C:
    until-morning: {name: Safe Until Morning, text: "Stands guard over one person from dusk, and no blade, poison or accident gets past before daybreak.", root: Rook, channel: Inertia, umbrals: [Orthodox, Craft], nimbeds: [Dominion, Gossamer, Burden, Wyrd], age: kid+, traits: [bodyguarding]}
  JC:
    tear-it-down: {name: Tear It All Down, text: "Turns a private rage into a riot that wrecks the place, along with the plans of friend and foe alike.", root: Fury, channel: Miasma, umbrals: [Heresy, Key], nimbeds: [Dominion, Yonder, Inertia, Trial], age: kid+, traits: [crowd-raising, neighbourly]}
  QC:
    those-nights: {name: One of Those Nights, text: "Starts a party that draws in guards and enemies alike, and leaves every post empty until morning.", root: Miasma, channel: Liberty, umbrals: [Phoenix, Heresy], nimbeds: [Dominion, Jeer, Enigma, Sin], traits: [temptation, sociable]}
  KC:
    they-all-come: {name: They All Come, text: "Asks for help just once, and everyone who owes a kindness comes running, armed with whatever was to hand.", root: Dominion, channel: Virtue, umbrals: [Gossamer, Orthodox], nimbeds: [Heresy, Yonder, Wyrd, Rook], age: kid+, traits: [summoning-help, loved]}
  BJ:
    not-done:
      name: How It Ends
      text: Describes an enemy's death so calmly, down to the weather, that the whole gang backs away.
      root: Wyrd
      channel: Awe
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Wyrd, Rook, Burden, Awe]
      traits: [intimidation]
  AD:
    whisper: {name: A Word for Later, text: "Murmurs an instruction that the hearer forgets, then carries out at the chosen signal.", root: Awe, channel: Wyrd, umbrals: [Gossamer, Trial], nimbeds: [Quiet, Enigma, Burden, Heresy], traits: [mind-bending]}
  2D:
    not-yet:
      name: Unfinished Business
      text: Arranges such convincing signs of a victim's return that the killer runs to check on the body.
      root: Phoenix
      channel: Sin
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Wyrd, Yonder, Heresy]
      tags: [undead]
      traits: [forcing-confession]
  3D:
    all-nighter: {name: Built to Last, text: "Turns out to have reinforced one corner of this very place, which stands when everything else falls.", root: Craft, channel: Rook, umbrals: [Orthodox, Virtue], nimbeds: [Quiet, Burden, Gossamer, Wyrd], traits: [warding]}
  4D:
    always-knew: {name: You Know This One, text: "Asks one quiet question, and a despairing ally finds the nerve to try again, and succeeds.", root: Orthodox, channel: Virtue, umbrals: [Gossamer, Trial], nimbeds: [Awe, Wyrd, Key, Heresy], age: kid+, traits: [heartening]}
  5D:
    home-ground: {name: Every Step a Snare, text: "Reveals that the enemy has been led into a place prepared days ago, where every step springs a trap.", root: Quiet, channel: Wyrd, umbrals: [Craft, Burden], nimbeds: [Gossamer, Dominion, Trial, Key], age: kid+, traits: [trap-setting]}
  6D:
    all-connects: {name: It All Fits, text: "Joins years of trivial notes into a true account of what the enemy will do next, and where.", root: Key, channel: Orthodox, umbrals: [Burden, Inertia], nimbeds: [Craft, Yonder, Quiet, Enigma], age: kid+, traits: [foresight]}
  7D:
    in-time: {name: With a Minute Spare, text: "Delivers everyone aboard in time, however hopeless the distance, though the vehicle may never move again.", root: Zeal, channel: Yonder, umbrals: [Key, Burden], nimbeds: [Inertia, Wyrd, Dominion, Gossamer], traits: [getting-there, roaming]}
  8D:
    they-all-came: {name: The Faithful Turn Out, text: "Lets slip that somebody famous is in the building, and within the hour hundreds of devotees block every way in or out.", root: Zeal, channel: Dominion, umbrals: [Gossamer, Liberty], nimbeds: [Heresy, Yonder, Rook, Burden], age: kid+, traits: [crowd-raising, neighbourly]}
  9D:
    the-spark: {name: The Last Straw, text: "Takes a blow in public without flinching, and the watching crowd turns on whoever ordered it.", root: Zeal, channel: Miasma, umbrals: [Nature, Orthodox], nimbeds: [Dominion, Awe, Phoenix, Heresy], traits: [crowd-raising, neighbourly]}
  10D:
    call-it-in: {name: Payable on Demand, text: "Calls in every debt at once, and the enemy's hirelings, lodgings and transport all change sides.", root: Burden, channel: Wyrd, umbrals: [Gossamer, Craft], nimbeds: [Dominion, Heresy, Phoenix, Yonder], traits: [turning-coats, rich]}
  JD:
    demolition: {name: See Me Afterwards, text: "Takes an opponent's grand plan apart, point by point, until even its author loses faith.", root: Orthodox, channel: Key, umbrals: [Gossamer, Trial], nimbeds: [Sin, Burden, Craft, Dominion], age: kid+, traits: [ridicule]}
  QD:
    the-prototype: {name: The Untested Prototype, text: "Whips the sheet off a contraption that flies, digs or swims as needed, and falls apart on arrival.", root: Craft, channel: Miasma, umbrals: [Burden, Heresy], nimbeds: [Key, Wyrd, Liberty, Jeer], age: kid+, traits: [invention]}
  KD:
    public-word: {name: My Dear Public, text: "Praises or denounces someone before an audience, and by morning everybody everywhere agrees.", root: Awe, channel: Dominion, umbrals: [Gossamer, Orthodox], nimbeds: [Heresy, Yonder, Burden, Key], age: kid+, traits: [rumour, striking]}
  RJ:
    open-hoard: {name: Open the Hoard, text: "Brings out a treasure so staggering that enemies forget their orders and fall on each other.", root: Burden, channel: Sin, umbrals: [Phoenix, Heresy], nimbeds: [Dominion, Awe, Key, Trial], age: kid+, traits: [sowing-discord, rich]}
  AH:
    someone-waiting: {name: Someone at Home, text: "Reminds everyone in a fight of their loved ones, and most of them go home.", root: Phoenix, channel: Awe, umbrals: [Gossamer, Trial], nimbeds: [Dominion, Rook, Burden, Zeal], age: kid+, traits: [stopping-fights]}
  2H:
    old-form: {name: For Old Times' Sake, text: "Fights, sings or steers better than anyone living, just once more, and is then useless for days.", root: Phoenix, channel: Zeal, umbrals: [Orthodox, Awe], nimbeds: [Key, Wyrd, Craft, Nature], traits: [borrowed-skill]}
  3H:
    the-question: {name: The Unasked Question, text: "Asks the one thing that makes a loyal follower doubt the whole cause, aloud and in company.", root: Enigma, channel: Heresy, umbrals: [Gossamer, Trial], nimbeds: [Awe, Burden, Sin, Dominion], age: kid+, traits: [turning-coats]}
  4H:
    by-morning: {name: Common Knowledge by Morning, text: "Tells one story at supper, and wakes to find the authorities acting on it.", root: Heresy, channel: Dominion, umbrals: [Gossamer, Liberty], nimbeds: [Yonder, Burden, Enigma, Key], age: kid+, traits: [rumour]}
  5H:
    farce: {name: One Thing After Another, text: "Drops one small object, starting a chain of mishaps that wrecks the enemy's whole arrangement.", root: Jeer, channel: Wyrd, umbrals: [Heresy, Key], nimbeds: [Gossamer, Dominion, Inertia, Liberty], age: kid+, traits: [sabotage]}
  6H:
    real-thing: {name: The Real Thing, text: "Sings, dances or draws something so beautiful that onlookers forget their orders.", root: Awe, channel: Liberty, umbrals: [Orthodox, Craft], nimbeds: [Dominion, Virtue, Key, Burden], age: kid+, traits: [distraction]}
  7H:
    stampede: {name: Last One There, text: "Turns an escape into so gleeful a race that the slowest companions clear walls and ditches without noticing.", root: Nature, channel: Zeal, umbrals: [Dominion, Key], nimbeds: [Inertia, Jeer, Gossamer, Yonder], age: kid+, traits: [losing-pursuers, merry, roaming]}
  8H:
    in-theory: {name: Possible in Theory, text: "Builds an engine that every authority calls impossible, given an hour, silence and somebody's belt.", root: Craft, channel: Liberty, umbrals: [Burden, Inertia], nimbeds: [Key, Wyrd, Jeer, Gossamer], age: kid+, traits: [invention]}
  9H:
    long-odds: {name: All or Nothing, text: "Stakes everything on an absurd chance, which comes off, while the bad luck lands on someone nearby.", root: Liberty, channel: Wyrd, umbrals: [Heresy, Orthodox], nimbeds: [Phoenix, Key, Yonder, Jeer], age: kid+, traits: [luck, bold]}
  10H:
    laughing-stock: {name: Laughed Out of Office, text: "Lands one joke so true that its target's own guards cannot take orders with a straight face.", root: Jeer, channel: Dominion, umbrals: [Gossamer, Orthodox], nimbeds: [Burden, Sin, Key, Heresy], age: kid+, traits: [ridicule]}
  JH:
    all-along: {name: No Such Person, text: "Drops a whole identity in an instant, leaving pursuers with an empty room and a made-up name.", root: Heresy, channel: Enigma, umbrals: [Craft, Liberty], nimbeds: [Quiet, Enigma, Key, Burden], traits: [losing-pursuers, deceitful]}
  QH:
    swapped-earlier: {name: Sold It Twice, text: "Sells the same prize to two enemies, and strolls off with it while they fight over delivery.", root: Enigma, channel: Sin, umbrals: [Craft, Liberty], nimbeds: [Quiet, Jeer, Key, Dominion], age: kid+, traits: [swindling, crooked, deceitful]}
  KH:
    not-finished: {name: Doctor's Orders, text: "Declares someone too ill to be disturbed, and no guard, judge or army dares lay a hand on the patient.", root: Phoenix, channel: Rook, umbrals: [Gossamer, Trial], nimbeds: [Wyrd, Zeal, Dominion, Key], traits: [bodyguarding]}
  AS:
    through:
      name: Everybody Hang On
      text: Hauls every trapped person to safety in one trip, using back, belt and teeth.
      root: Gossamer
      channel: Yonder
      umbrals: [Trial, Virtue]
      nimbeds: [Inertia, Rook, Dominion, Wyrd]
      traits: [rescue, strong]
  2S:
    pass-it-on:
      name: Bottle the Sickness
      text: Keeps last winter's fever in a jar, and can lay a whole household low with one spoonful.
      root: Miasma
      channel: Phoenix
      umbrals: [Burden, Phoenix]
      nimbeds: [Quiet, Craft, Zeal, Wyrd]
      age: kid+
      tags: [disease]
      traits: [dosing]
  3S:
    floodgates:
      name: The Floodgates
      text: Asks one soft question, and everyone present with a guilty conscience starts confessing at once.
      root: Key
      channel: Dominion
      umbrals: [Gossamer, Trial]
      nimbeds: [Awe, Sin, Zeal, Phoenix]
      age: kid+
      traits: [forcing-confession]
  4S:
    own-this:
      name: I Believe It's Mine
      text: Turns out to own the building, and all the staff promptly change sides.
      root: Burden
      channel: Dominion
      umbrals: [Craft, Gossamer]
      nimbeds: [Heresy, Trial, Liberty, Phoenix]
      age: kid+
      traits: [turning-coats, rich]
  5S:
    ride-it-out:
      name: Ride It Out
      text: Rides a storm, stampede or explosion like a wave, and lands safely miles away with every companion.
      root: Gossamer
      channel: Yonder
      umbrals: [Orthodox, Heresy]
      nimbeds: [Inertia, Dominion, Rook, Nature]
      traits: [escaping, roaming]
  6S:
    old-claim:
      name: Never Repealed
      text: Stops a trial, an eviction or a war by citing a forgotten treaty or statute that is still in force.
      root: Orthodox
      channel: Wyrd
      umbrals: [Gossamer, Virtue]
      nimbeds: [Burden, Rook, Dominion, Key]
      age: kid+
      traits: [loopholes, lettered]
  7S:
    clear-the-room:
      name: Not One Step
      text: Turns aside every blow and missile for as long as both feet stay on one spot.
      root: Trial
      channel: Rook
      umbrals: [Burden, Quiet]
      nimbeds: [Dominion, Nature, Inertia, Fury]
      traits: [dodging]
  8S:
    winner-takes:
      name: Just You and Me
      text: Singles out the enemy's best fighter, and wins by a hair, however great the mismatch.
      root: Trial
      channel: Dominion
      umbrals: [Gossamer, Wyrd]
      nimbeds: [Burden, Rook, Craft, Key]
      age: kid+
      traits: [fighting, bold]
  9S:
    fall-into-step:
      name: Fall Into Step
      text: Starts a rhythm that catches every worker and machine nearby, and none can break off until the task is done.
      root: Inertia
      channel: Dominion
      umbrals: [Gossamer, Wyrd]
      nimbeds: [Burden, Craft, Yonder, Zeal]
      age: kid+
      traits: [getting-work-done]
  10S:
    form-up:
      name: Form a Line
      text: Turns a panicking crowd into a fighting company that will hold for as long as its leader stands.
      root: Trial
      channel: Dominion
      umbrals: [Gossamer, Inertia]
      nimbeds: [Rook, Wyrd, Burden, Key]
      traits: [taking-charge, bold]
  JS:
    off-the-map:
      name: Off the Map
      text: Takes a turning that nobody had noticed, and brings the whole party out behind the enemy, days early.
      root: Yonder
      channel: Enigma
      umbrals: [Heresy, Orthodox]
      nimbeds: [Gossamer, Dominion, Zeal, Liberty]
      age: kid+
      traits: [getting-there, roaming]
  QS:
    one-of-mine:
      name: Orders from Above
      text: Slips one false order in among the enemy's own, and sends everyone off to the wrong place.
      root: Heresy
      channel: Yonder
      umbrals: [Craft, Enigma]
      nimbeds: [Quiet, Dominion, Key, Burden]
      traits: [forgery, deceitful]
  KS:
    the-joint:
      name: Where It's Joined
      text: Finds the one seam holding a beast, a machine or an alliance together, and parts it with a stroke.
      root: Miasma
      channel: Key
      umbrals: [Burden, Orthodox]
      nimbeds: [Fury, Craft, Zeal, Trial]
      traits: [flaw-finding]
