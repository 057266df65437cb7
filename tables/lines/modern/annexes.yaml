genre: modern
power:
  AC:
    emergency-injunction:
      name: Emergency Injunction
      text: Gets a judge out of bed, and stops a demolition, a broadcast or a flight within the hour.
      root: Wyrd
      channel: Dominion
      umbrals: [Craft, Gossamer]
      nimbeds: [Zeal, Burden, Yonder, Rook]
      traits: [red-tape]
  2C:
    back-retreat:
      name: Back from the Retreat
      text: Talks so serenely that a listener gives up work, sells the house and hands over the proceeds.
      root: Sin
      channel: Awe
      umbrals: [Gossamer, Craft]
      nimbeds: [Burden, Enigma, Miasma, Dominion]
      traits: [mind-bending]
  3C:
    power-attorney:
      name: Power of Attorney
      text: Becomes so indispensable that a victim signs over everything, and defends the arrangement to the police.
      root: Sin
      channel: Heresy
      umbrals: [Inertia, Craft]
      nimbeds: [Burden, Enigma, Phoenix, Quiet]
      traits: [swindling, deceitful]
  4C:
    nobody-saw:
      name: Nobody Saw Anything
      text: Walks once down a street, and every witness on it forgets the whole affair.
      root: Fury
      channel: Dominion
      umbrals: [Miasma, Key]
      nimbeds: [Burden, Awe, Gossamer, Enigma]
      traits: [memory-tampering, neighbourly, roaming]
  5C:
    lift-car:
      name: Ring Round the Parents
      text: Makes three calls, and learns where anybody in town has got to, and in whose company.
      root: Rook
      channel: Yonder
      umbrals: [Gossamer, Burden]
      nimbeds: [Wyrd, Zeal, Awe, Trial]
      traits: [tracking, neighbourly]
  6C:
    endless-scroll:
      name: Endless Scroll
      text: Shares one link, and a whole office stares at its phones until evening.
      root: Sin
      channel: Inertia
      umbrals: [Burden, Rook]
      nimbeds: [Dominion, Miasma, Yonder, Phoenix]
      traits: [distraction]
  7C:
    removal-van:
      name: Removal Van
      text: Empties a building in daylight, with the staff holding the doors.
      root: Burden
      channel: Heresy
      umbrals: [Craft, Phoenix]
      nimbeds: [Enigma, Dominion, Jeer, Zeal]
      traits: [thieving, crooked, roaming]
  8C:
    artist-digger:
      name: Artist with a Digger
      text: Uses a mechanical digger to undo a padlock, divert a river or open a vault.
      root: Burden
      channel: Craft
      umbrals: [Key, Phoenix]
      nimbeds: [Gossamer, Fury, Inertia, Trial]
      traits: [driving, roaming]
  9C:
    siege-negotiator:
      name: Siege Negotiator
      text: Talks by phone until any kidnapper, gang or government lets its prisoners walk out.
      root: Wyrd
      channel: Quiet
      umbrals: [Gossamer, Inertia]
      nimbeds: [Yonder, Awe, Dominion, Craft]
      traits: [rescue]
  10C:
    list:
      name: Not on the List
      text: Holds one doorway against celebrities, police and a stag party, without raising a hand.
      root: Rook
      channel: Wyrd
      umbrals: [Orthodox, Gossamer]
      nimbeds: [Dominion, Virtue, Burden, Trial]
      traits: [barring-the-way, bold]
  JC:
    ring-family:
      name: Ring the Family Office
      text: Makes one sulky call, and somebody's job, lease or licence is gone by morning.
      root: Dominion
      channel: Fury
      umbrals: [Gossamer, Miasma]
      nimbeds: [Yonder, Heresy, Burden, Zeal]
      traits: [blacklisting]
  QC:
    regulars:
      name: The Back Room
      text: Hides a fugitive among the stock, and forty regulars swear that they have seen nobody all day.
      root: Quiet
      channel: Enigma
      umbrals: [Orthodox, Wyrd]
      nimbeds: [Heresy, Liberty, Craft, Quiet]
      traits: [hiding, neighbourly]
  KC:
    everybody-downs:
      name: The City Stops
      text: Makes one call, and buses and bin lorries block every road out of the city.
      root: Dominion
      channel: Inertia
      umbrals: [Craft, Wyrd]
      nimbeds: [Yonder, Burden, Heresy, Quiet]
      traits: [barring-the-way, neighbourly]
  AD:
    stage-hypnosis:
      name: Stage Hypnosis
      text: Puts a volunteer under in seconds, and wipes out all memory of a name, a face or an evening.
      root: Awe
      channel: Liberty
      umbrals: [Gossamer, Trial]
      nimbeds: [Quiet, Jeer, Enigma, Burden]
      traits: [memory-tampering]
  2D:
    post-mortem:
      name: Post-Mortem
      text: Spends an hour with a body, and recounts its last day down to lunch.
      root: Sin
      channel: Key
      umbrals: [Burden, Awe]
      nimbeds: [Craft, Virtue, Miasma, Quiet]
      tags: [gore]
      traits: [deduction]
  3D:
    key-mains:
      name: Key to the Mains
      text: Turns the water, gas or power of any street on or off from one unmarked manhole.
      root: Craft
      channel: Inertia
      umbrals: [Burden, Key]
      nimbeds: [Gossamer, Dominion, Yonder, Zeal]
      traits: [sabotage, neighbourly, roaming]
  4D:
    taught-half:
      name: Taught Half the Town
      text: Finds a former pupil in any organisation, who stands up straight and does as asked.
      age: adult+
      root: Orthodox
      channel: Dominion
      umbrals: [Gossamer, Virtue]
      nimbeds: [Heresy, Awe, Liberty, Zeal]
      traits: [contacts]
  5D:
    grid:
      name: Off the Grid
      text: Feeds a party for months on what lives and grows within earshot of a motorway.
      root: Quiet
      channel: Nature
      umbrals: [Enigma, Craft]
      nimbeds: [Gossamer, Dominion, Rook, Virtue]
      traits: [provisioning, roaming]
  6D:
    photo:
      name: From One Photo
      text: Names the spot and the hour of any picture from a pylon and a shadow.
      root: Zeal
      channel: Key
      umbrals: [Burden, Inertia]
      nimbeds: [Yonder, Craft, Enigma, Virtue]
      traits: [deduction]
  7D:
    green-way:
      name: Who Needs Keys
      text: Drives off in any car, bus or crane within ten seconds, locked or not.
      root: Zeal
      channel: Sin
      umbrals: [Burden, Liberty]
      nimbeds: [Inertia, Gossamer, Craft, Nature]
      traits: [thieving, roaming]
  8D:
    unleash-fandom:
      name: Unleash the Fandom
      text: Points fifty thousand devoted strangers at one blurred photo, and has a name and address by midnight.
      root: Zeal
      channel: Dominion
      umbrals: [Heresy, Burden]
      nimbeds: [Yonder, Fury, Miasma, Key]
      traits: [tracking]
  9D:
    chained-gates:
      name: I Acted Alone
      text: Takes the whole blame so convincingly that the police let everyone else go.
      root: Virtue
      channel: Wyrd
      umbrals: [Gossamer, Wyrd]
      nimbeds: [Wyrd, Awe, Dominion, Burden]
      traits: [winning-pardon]
  10D:
    cash-buyer:
      name: Cash Buyer
      text: Produces the price of a house from carrier bags, and closes any deal that afternoon.
      root: Quiet
      channel: Burden
      umbrals: [Phoenix, Miasma]
      nimbeds: [Zeal, Enigma, Wyrd, Virtue]
      traits: [raising-money, rich]
  JD:
    expert-witness:
      name: Expert Witness
      text: Gives an opinion so crushing that no court or committee dares hold another.
      root: Orthodox
      channel: Wyrd
      umbrals: [Gossamer, Trial]
      nimbeds: [Burden, Dominion, Craft, Virtue]
      traits: [rumour, lettered]
  QD:
    shed-built:
      name: Shed-Built Wonder
      text: Switches on a home-made box that stops every phone, camera and car for three streets around.
      root: Craft
      channel: Liberty
      umbrals: [Burden, Heresy]
      nimbeds: [Key, Jeer, Gossamer, Zeal]
      traits: [sabotage]
  KD:
    stop-traffic:
      name: Stop the Traffic
      text: Takes off the sunglasses, and within minutes the street is a solid, adoring crowd.
      root: Awe
      channel: Dominion
      umbrals: [Key, Liberty]
      nimbeds: [Zeal, Rook, Yonder, Orthodox]
      traits: [crowd-raising, striking, neighbourly]
  AH:
    airport-dash:
      name: Airport Dash
      text: Gets through any traffic, barrier or security check to reach someone dear, with strangers cheering.
      root: Liberty
      channel: Zeal
      umbrals: [Virtue, Orthodox]
      nimbeds: [Inertia, Wyrd, Awe, Gossamer]
      traits: [gatecrashing, roaming]
  2H:
    night:
      name: Where Are They Now
      text: Rings round old friends from the glory days, and finds one well placed in any organisation.
      root: Inertia
      channel: Dominion
      umbrals: [Miasma, Awe]
      nimbeds: [Key, Wyrd, Craft, Zeal]
      traits: [contacts]
  3H:
    tape:
      name: For the Tape
      text: Lays out dull facts one at a time until a suspect corrects one, and so admits to everything.
      root: Enigma
      channel: Key
      umbrals: [Craft, Gossamer]
      nimbeds: [Wyrd, Sin, Quiet, Burden]
      traits: [forcing-confession, shrewd]
  4H:
    trending-teatime:
      name: Based on a True Story
      text: Sells an invented life story to three publishers in a day, and collects all three advances.
      root: Heresy
      channel: Burden
      umbrals: [Dominion, Key]
      nimbeds: [Zeal, Miasma, Yonder, Burden]
      traits: [swindling, deceitful]
  5H:
    mascot:
      name: Inside the Mascot
      text: Goes anywhere and does anything in a foam animal suit, and everyone assumes that it was arranged.
      root: Heresy
      channel: Jeer
      umbrals: [Burden, Key]
      nimbeds: [Dominion, Rook, Liberty, Enigma]
      traits: [gatecrashing, roaming]
  6H:
    overnight-mural:
      name: Overnight Mural
      text: Paints one wall by night, and makes the building too famous to knock down.
      root: Liberty
      channel: Craft
      umbrals: [Enigma, Phoenix]
      nimbeds: [Awe, Burden, Dominion, Gossamer]
      traits: [rumour, roaming]
  7H:
    access-areas:
      name: Access All Areas
      text: Charms every doorman between the pavement and the VIP room, and brings friends along.
      root: Liberty
      channel: Awe
      umbrals: [Dominion, Key]
      nimbeds: [Orthodox, Zeal, Heresy, Gossamer]
      traits: [gatecrashing, roaming]
  8H:
    cut-right:
      name: Cut the Right Wire
      text: Takes over a ticking bomb, a failing dam or a crashing bank, and calmly makes it safe.
      root: Liberty
      channel: Key
      umbrals: [Burden, Awe]
      nimbeds: [Craft, Wyrd, Zeal, Nature]
      traits: [repair]
  9H:
    wellness-empire:
      name: Wellness Empire
      text: Sells a cure for modern life, and gains an army of customers who will hear no criticism.
      root: Liberty
      channel: Heresy
      umbrals: [Dominion, Sin]
      nimbeds: [Awe, Burden, Miasma, Phoenix]
      traits: [crowd-raising]
  10H:
    career-ending:
      name: Prank Call
      text: Mimics a public figure over the phone so perfectly that the real one's staff take orders.
      root: Jeer
      channel: Heresy
      umbrals: [Trial, Quiet]
      nimbeds: [Burden, Dominion, Yonder, Key]
      traits: [impersonation]
  JH:
    always-worked:
      name: Always Worked Here
      text: Joins any organisation on Monday, and by Friday has the passwords and a birthday card.
      root: Heresy
      channel: Dominion
      umbrals: [Inertia, Craft]
      nimbeds: [Enigma, Orthodox, Quiet, Gossamer]
      traits: [infiltration, deceitful, roaming]
  QH:
    wrong-container:
      name: Wrong Container
      text: Gets anything through any port, by way of one digit altered on a form.
      root: Heresy
      channel: Yonder
      umbrals: [Enigma, Craft]
      nimbeds: [Liberty, Orthodox, Burden, Quiet]
      traits: [smuggling, crooked]
  KH:
    roadside-miracle:
      name: Roadside Miracle
      text: Keeps the dying alive with a drinking straw, cling film and a stream of abuse.
      root: Phoenix
      channel: Craft
      umbrals: [Trial, Burden]
      nimbeds: [Wyrd, Zeal, Gossamer, Nature]
      tags: [gore]
      traits: [healing]
  RJ:
    owns-freehold:
      name: Owns the Freehold
      text: Turns out to own the ground under any scene, and can have it cleared by noon.
      root: Burden
      channel: Wyrd
      umbrals: [Key, Gossamer]
      nimbeds: [Yonder, Dominion, Sin, Phoenix]
      traits: [red-tape, rich]
  BJ:
    legally-dead:
      name: Legally Dead
      text: Arranges to be dead on every computer by lunchtime, and so cannot be charged, sued or traced.
      root: Quiet
      channel: Rook
      umbrals: [Enigma, Liberty]
      nimbeds: [Burden, Wyrd, Virtue, Orthodox]
      traits: [loopholes]
  AS:
    go-hero:
      name: Have-a-Go Hero
      text: Rushes an armed attacker with whatever is to hand, and ends the fight before the sirens arrive.
      root: Gossamer
      channel: Zeal
      umbrals: [Nature, Virtue]
      nimbeds: [Wyrd, Inertia, Rook, Liberty]
      traits: [disarming, bold]
  2S:
    allotment-pharmacy:
      name: Allotment Pharmacy
      text: Grows a leaf behind the beans that, brewed as tea, makes anyone answer truthfully for ten minutes.
      root: Miasma
      channel: Nature
      umbrals: [Phoenix, Craft]
      nimbeds: [Enigma, Heresy, Quiet, Key]
      traits: [forcing-confession]
  3S:
    follow-money:
      name: Follow the Money
      text: Turns one receipt into a chart of everything a person has hidden, and lays it on the table.
      root: Key
      channel: Burden
      umbrals: [Craft, Inertia]
      nimbeds: [Yonder, Sin, Virtue, Wyrd]
      traits: [deduction, lettered]
  4S:
    charges-quietly:
      name: On the Account
      text: Signs for a jet, a hotel floor or a racehorse, and some distant accountant pays without asking.
      root: Burden
      channel: Liberty
      umbrals: [Miasma, Zeal]
      nimbeds: [Rook, Heresy, Orthodox, Enigma]
      traits: [raising-money, rich]
  5S:
    knows-boat:
      name: Knows a Boat
      text: Gets a party to any coast in the world, slowly, with no passports shown.
      root: Yonder
      channel: Inertia
      umbrals: [Fury, Orthodox]
      nimbeds: [Enigma, Dominion, Virtue, Liberty]
      traits: [getting-there, afloat]
  6S:
    box-archive:
      name: Box in the Archive
      text: Unearths the one old letter that a public figure would do any favour to keep buried.
      root: Key
      channel: Orthodox
      umbrals: [Craft, Inertia]
      nimbeds: [Burden, Virtue, Wyrd, Awe]
      traits: [intimidation, lettered]
  7S:
    car-park:
      name: Car Park Manners
      text: Puts four attackers on the ground without dropping a bag of chips.
      root: Gossamer
      channel: Trial
      umbrals: [Quiet, Key]
      nimbeds: [Zeal, Dominion, Nature, Craft]
      traits: [felling-many, strong]
  8S:
    injury-time:
      name: Injury Time
      text: Puts on a burst in the last seconds of any race or fight, and draws level.
      root: Trial
      channel: Zeal
      umbrals: [Orthodox, Nature]
      nimbeds: [Wyrd, Key, Inertia, Liberty]
      traits: [stamina]
  9S:
    work-rule:
      name: Same Every Time
      text: Watches a job done once, be it welding or safecracking, and repeats it exactly.
      root: Orthodox
      channel: Craft
      umbrals: [Wyrd, Zeal]
      nimbeds: [Dominion, Rook, Burden, Enigma]
      traits: [borrowed-skill]
  10S:
    call-old:
      name: Call the Old Unit
      text: Sends one text, and six quiet people arrive with a van and a plan.
      root: Trial
      channel: Dominion
      umbrals: [Wyrd, Craft]
      nimbeds: [Yonder, Heresy, Zeal, Quiet]
      traits: [summoning-help]
  JS:
    gold-command:
      name: Gold Command
      text: Takes over a disaster from a car bonnet, and has every service working as one.
      root: Yonder
      channel: Dominion
      umbrals: [Gossamer, Orthodox]
      nimbeds: [Zeal, Virtue, Craft, Wyrd]
      traits: [taking-charge, bold, roaming]
  QS:
    doorbell-camera:
      name: Every Doorbell Camera
      text: Follows anybody across town through the neighbours' cameras and group chats.
      root: Yonder
      channel: Key
      umbrals: [Burden, Enigma]
      nimbeds: [Heresy, Gossamer, Dominion, Zeal]
      traits: [spying, neighbourly]
  KS:
    body-case:
      name: No Body, No Case
      text: Leaves a room so clean overnight that the forensic team apologises for calling.
      root: Miasma
      channel: Enigma
      umbrals: [Phoenix, Trial]
      nimbeds: [Burden, Craft, Zeal, Virtue]
      tags: [gore, murder]
      traits: [covering-tracks, crooked]
talent:
  Awe:
    camera-loves:
      name: Camera Loves It
      text: Looks so honest and splendid on screen that viewers are won over at once.
      channel: Yonder
      umbrals: [Burden]
      nimbeds: [Dominion, Virtue]
      traits: [winning-friends, striking]
  Burden:
    car-boot:
      name: Car Boot Eye
      text: Picks the one priceless thing out of a field of junk.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Liberty, Nature]
      traits: [trading, roaming]
  Craft:
    percussive-maintenance:
      name: Percussive Maintenance
      text: Revives any appliance with one slap in the right place.
      channel: Fury
      umbrals: [Heresy]
      nimbeds: [Zeal, Jeer]
      traits: [repair]
  Dominion:
    group-chat:
      name: Group Chat General
      text: Has thirty neighbours out with torches and sandwiches in ten minutes.
      channel: Zeal
      umbrals: [Burden]
      nimbeds: [Heresy, Yonder]
      traits: [summoning-help, sociable, neighbourly]
  Enigma:
    bad-camera:
      name: Bad on Camera
      text: Turns up on security footage only as a shoulder or a blur.
      channel: Rook
      umbrals: [Quiet]
      nimbeds: [Orthodox, Liberty]
      traits: [covering-tracks, forgettable]
  Fury:
    get-manager:
      name: Get Me the Manager
      text: Complains with such force that refunds, upgrades and resignations follow.
      channel: Dominion
      umbrals: [Gossamer]
      nimbeds: [Wyrd, Phoenix]
      traits: [coaxing, bold, loud]
  Gossamer:
    rooftop-shortcut:
      name: Rooftop Shortcut
      text: Crosses a housing estate by walls, railings and garage roofs.
      channel: Zeal
      umbrals: [Quiet]
      nimbeds: [Inertia, Nature]
      traits: [climbing, strong, roaming, neighbourly]
  Heresy:
    telephone-voice:
      name: Telephone Voice
      text: Can sound like a bank, a doctor or anybody's mother over the phone.
      channel: Jeer
      umbrals: [Gossamer]
      nimbeds: [Yonder, Enigma]
      traits: [impersonation, deceitful]
  Inertia:
    stays-hold:
      name: Stays on Hold
      text: Outlasts any queue or call centre, and reaches the person who can say yes.
      channel: Quiet
      umbrals: [Burden]
      nimbeds: [Wyrd, Orthodox]
      traits: [red-tape]
  Jeer:
    terrace-chant:
      name: Terrace Chant
      text: Makes up a rude song that a whole crowd knows by the second line.
      channel: Dominion
      umbrals: [Gossamer]
      nimbeds: [Yonder, Burden]
      traits: [ridicule]
  Key:
    super-recogniser:
      name: Super-Recogniser
      text: Picks out a face seen once, years ago, from a station crowd.
      channel: Orthodox
      umbrals: [Trial]
      nimbeds: [Nature, Virtue]
      traits: [lore]
  Liberty:
    always-parking:
      name: Always a Parking Space
      text: Finds a space, a cab or a last ticket just when one is needed.
      channel: Yonder
      umbrals: [Orthodox]
      nimbeds: [Zeal, Gossamer]
      traits: [luck, roaming]
  Miasma:
    nose-damp:
      name: Nose for Damp
      text: Smells gas, mould or a cannabis farm from the pavement.
      channel: Key
      umbrals: [Rook]
      nimbeds: [Nature, Enigma]
      traits: [danger-sense, roaming]
  Nature:
    foxes-know:
      name: Foxes Know Me
      text: Is trusted by guard dogs, urban foxes and police horses.
      channel: Quiet
      umbrals: [Virtue]
      nimbeds: [Rook, Awe]
      traits: [animal-handling]
  Orthodox:
    pub-quiz:
      name: Pub Quiz Memory
      text: Comes out with the one stray fact that matters.
      channel: Liberty
      umbrals: [Zeal]
      nimbeds: [Key, Nature]
      traits: [lore]
  Phoenix:
    nice-cup:
      name: Nice Cup of Tea
      text: Brings someone back from shock or despair in the time a mug takes to cool.
      channel: Quiet
      umbrals: [Burden]
      nimbeds: [Awe, Virtue]
      traits: [heartening, gentle]
  Quiet:
    stranger-train:
      name: Stranger on a Train
      text: Sits quietly beside a stranger, who soon pours out a whole life story.
      channel: Awe
      umbrals: [Inertia]
      nimbeds: [Enigma, Orthodox]
      traits: [loosening-tongues, roaming]
  Rook:
    eyes-exits:
      name: Eyes on the Exits
      text: Senses a room turning nasty, and has everyone outside a minute early.
      channel: Key
      umbrals: [Awe]
      nimbeds: [Nature, Dominion]
      traits: [danger-sense]
  Sin:
    screenshot-everything:
      name: Screenshot of Everything
      text: Can produce anybody's most embarrassing message, long after it was deleted.
      channel: Quiet
      umbrals: [Key]
      nimbeds: [Burden, Heresy]
      traits: [intimidation]
  Trial:
    pub-games:
      name: Pub Games Shark
      text: Wins at pool, darts or arm wrestling by just as much as is useful.
      channel: Heresy
      umbrals: [Quiet]
      nimbeds: [Enigma, Craft]
      traits: [contests]
  Virtue:
    sponsored-anything:
      name: Sponsored Anything
      text: Raises a startling sum for a good cause in one weekend.
      channel: Dominion
      umbrals: [Craft]
      nimbeds: [Awe, Zeal]
      traits: [raising-money]
  Wyrd:
    technicality:
      name: Off on a Technicality
      text: Finds the wrong date or missing signature that cancels any penalty.
      channel: Key
      umbrals: [Orthodox]
      nimbeds: [Rook, Burden]
      traits: [loopholes]
  Yonder:
    human-street:
      name: Human Street Map
      text: Knows every road, alley and cut-through in the city, with today's roadworks.
      channel: Orthodox
      umbrals: [Quiet]
      nimbeds: [Zeal, Virtue]
      traits: [wayfinding, neighbourly, roaming]
  Zeal:
    four-hours:
      name: Four Hours' Sleep
      text: Works flat out for a week on coffee and conviction.
      channel: Inertia
      umbrals: [Nature]
      nimbeds: [Wyrd, Virtue]
      traits: [stamina, busy, living]
skill:
  Awe:
    best-mans:
      name: Best Man's Speech
      text: Takes a microphone and has a room laughing, then in tears.
      channel: Jeer
      traits: [winning-friends]
  Burden:
    spreadsheet:
      name: Spreadsheet
      text: Shows where the money went and when it will run out.
      channel: Orthodox
      traits: [deduction, lettered]
  Craft:
    flat-pack:
      name: Flat-Pack Master
      text: Assembles anything without the instructions, and with no screws over.
      channel: Key
      traits: [repair, careful]
  Dominion:
    chair-meeting:
      name: Chair the Meeting
      text: Steers a committee to the decision already typed in the minutes.
      channel: Wyrd
      traits: [red-tape]
  Enigma:
    burner-phones:
      name: Burner Phones
      text: Keeps a group in touch without leaving a trail.
      channel: Yonder
      traits: [signalling]
  Fury:
    lean-horn:
      name: Lean on the Horn
      text: Bullies a vehicle through traffic that had no room for it.
      channel: Zeal
      traits: [driving, bold, roaming]
  Gossamer:
    work-room:
      name: Work the Room
      text: Leaves any party with six useful phone numbers and an invitation to lunch.
      channel: Dominion
      traits: [contacts, sociable, roaming]
  Heresy:
    touch-photo:
      name: Touch Up the Photo
      text: Adds a person to a picture, or takes one out.
      channel: Craft
      traits: [forgery]
  Inertia:
    stakeout:
      name: Stakeout
      text: Sits in a parked car all night and misses nothing.
      channel: Key
      traits: [keeping-watch, roaming]
  Jeer:
    heckle:
      name: Heckle
      text: Derails a speech with four words from the cheap seats.
      channel: Fury
      traits: [ridicule]
  Key:
    quick-search:
      name: Quick Search
      text: Finds a stranger's job, address and weak spot before the kettle boils.
      channel: Yonder
      traits: [lore]
  Liberty:
    blag-upgrade:
      name: Blag an Upgrade
      text: Gets the better seat or room by asking cheerfully.
      channel: Awe
      traits: [coaxing]
  Miasma:
    skip-diving:
      name: Skip Diving
      text: Finds dinner, a disguise or the missing spare part in the nearest skip.
      channel: Burden
      traits: [provisioning, roaming, lowly]
  Nature:
    dog-walkers:
      name: Dog Walker's Round
      text: Knows every dog and owner in the park, and notices when anyone's routine changes.
      channel: Yonder
      traits: [contacts, roaming, neighbourly]
  Orthodox:
    freedom-information:
      name: Freedom of Information
      text: Words a request so that an office has to hand over the file.
      channel: Key
      traits: [red-tape, lettered]
  Phoenix:
    first-aid:
      name: First Aid Certificate
      text: Keeps someone breathing until the ambulance comes.
      channel: Nature
      traits: [healing]
  Quiet:
    stiff-email:
      name: Stiff Note
      text: Writes three polite lines that ruin a manager's weekend.
      channel: Wyrd
      traits: [intimidation, lettered]
  Rook:
    safe-restraint:
      name: Safe Restraint
      text: Holds a flailing person still with no harm to either side.
      channel: Gossamer
      traits: [restraint]
  Sin:
    pad-expenses:
      name: Pad the Expenses
      text: Gets an employer to pay for nearly anything.
      channel: Heresy
      traits: [swindling, crooked, lowly]
  Trial:
    boxing-club:
      name: Boxing Club Basics
      text: Keeps the chin down and lands one good straight punch.
      channel: Zeal
      traits: [fighting]
  Virtue:
    start-petition:
      name: Start a Petition
      text: Turns a private wrong into a thousand signatures.
      channel: Dominion
      traits: [crowd-raising]
  Wyrd:
    know-rights:
      name: Know Your Rights
      text: Says the words that make a police officer or bailiff stop at the door.
      channel: Rook
      traits: [loopholes]
  Yonder:
    last-train:
      name: Last Train Home
      text: Strings together buses, trains and lifts to reach anywhere tonight.
      channel: Orthodox
      traits: [getting-there, roaming]
  Zeal:
    doorstep-pitch:
      name: Doorstep Pitch
      text: Gets a stranger from hello to a signature in two minutes.
      channel: Awe
      traits: [coaxing, roaming]
