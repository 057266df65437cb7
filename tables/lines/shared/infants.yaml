role:
  any:
    doorstep: {text: foundling left in a laundry basket, age: new-born}
    awaited-heir: {text: long-awaited heir to a disputed fortune, age: new-born}
    storm-born: {text: baby born at the height of the storm, age: new-born}
    seventh: {text: seventh child of a seventh child, age: new-born}
    surprise-twin: {text: twin whom nobody was expecting, age: new-born}
    first-born-here: {text: first baby born here in twenty years, age: new-born}
    mid-voyage: {text: extra passenger who arrived in mid-voyage, age: new-born}
    truce: {text: only grandchild of two feuding families, age: new-born}
    foretold: {text: subject of a rather vague prophecy, age: new-born}
    early: {text: early arrival who interrupted a trial, age: new-born}
    unnamed: {text: guest of honour at tomorrow's naming feast, age: new-born}
    minded: {text: baby a stranger handed over for a moment, age: new-born}
    midwifes-own: {text: midwife's own first baby, age: new-born}
    mascot: {text: mascot of the night shift, age: infant}
    tiny-landlord: {text: legal owner of the whole street, age: infant}
    stowaway: {text: stowaway found asleep among the luggage, age: infant}
    witness: {text: only witness to the robbery, age: infant}
    market-terror: {text: small terror of the market, age: infant}
    envoys-child: {text: ambassador's youngest and loudest child, age: infant}
    shared-ward: {text: ward of six quarrelling aunts, age: infant}
    follower: {text: stray toddler who has adopted the heroes, age: infant}
    dog-raised: {text: toddler mostly brought up by the dog, age: infant}
    holy-child: {text: supposed reincarnation of a great teacher, age: infant}
    stage-baby: {text: youngest member of a travelling show, age: infant}
    kitchen-child: {text: cook's child who lives under the table, age: infant}
    escaper: {text: nursery's most persistent escaper, age: infant}

figure:
  any:
    old-man: {text: "Red and crumpled, like a tiny grandparent woken from a nap.", age: new-born}
    black-shock: {text: "Golden-skinned, with an astonishing shock of upright black hair.", age: new-born}
    loaf: {text: "About the size, colour and warmth of a fresh brown loaf.", age: new-born}
    bald-egg: {text: "Pale and perfectly bald, with one blue vein at the temple.", age: new-born}
    long-feet: {text: "Long and skinny, with enormous wrinkled feet.", age: new-born}
    wet-curls: {text: "Deep brown, with soft curls lying flat as if painted on.", age: new-born}
    whopper: {text: "Huge for a new baby, with cheeks resting on both shoulders.", age: new-born}
    scrap: {text: "A tiny pink scrap, with fingernails like grains of rice.", age: new-born}
    folded-ear: {text: "Olive-skinned and downy, with one ear still folded over.", age: new-born}
    slate-eyes: {text: "Dark and solemn, with wide eyes the colour of slate.", age: new-born}
    leaf-mark: {text: "Plump and tawny, with a leaf-shaped birthmark on the forehead.", age: new-born}
    ginger-fuzz: {text: "Blotchy and round, with a faint glow of ginger fuzz.", age: new-born}
    born-tooth: {text: "Small and copper-skinned, and already has one tooth.", age: new-born}
    bracelets: {text: "Brown and sturdy, with deep creases at wrist and knee.", age: infant}
    four-teeth: {text: "Round and rosy, with four teeth, all on show.", age: infant}
    fountain: {text: "Tiny and golden, with hair tied up in one small fountain.", age: infant}
    belly-first: {text: "Bow-legged and dark, with a belly that leads the way.", age: infant}
    big-head: {text: "Pale and slight, with a big, wise, top-heavy head.", age: infant}
    curl-mop: {text: "Olive-skinned, and about one third curls.", age: infant}
    still-bald: {text: "Stout, pink and still bald, like a very short banker.", age: infant}
    long-lashes: {text: "Deep brown and delicate, with lashes that strangers stop to admire.", age: infant}
    table-bump: {text: "Wiry and freckled, with a bump at the height of the table.", age: infant}
    teething: {text: "Chubby and tan, with one cheek scarlet from teething.", age: infant}
    gruff: {text: "Doll-sized and fair, with a surprisingly gruff voice.", age: infant}
    nest: {text: "Copper-skinned, with hair sleek in front and a bird's nest behind.", age: infant}
    square-feet: {text: "Solid as a sack of potatoes, on perfectly square feet.", age: infant}

dress:
  any:
    parcel: {text: "Swaddled so tightly that only a face is left.", age: new-born}
    work-shirt: {text: "Wrapped in a grown-up's shirt, with the sleeves tied in a bow.", age: new-born}
    long-gown: {text: "Wears an heirloom gown three times longer than its occupant.", age: new-born}
    sock-hat: {text: "Wears a clean sock as a hat.", age: new-born}
    one-bootee: {text: "Wears one knitted bootee. The search for the other continues.", age: new-born}
    red-thread: {text: "Wears a plain wrap, and a red thread round one wrist for luck.", age: new-born}
    drawer: {text: "Lies tucked into a drawer, padded with the best towels.", age: new-born}
    unpicked: {text: "Wrapped in a fine shawl with the initials unpicked from the corner.", age: new-born}
    rival-knits: {text: "Wears two knitted jackets, so as to offend neither grandmother.", age: new-born}
    mitts: {text: "Wears tiny mittens, tied on like a boxer's.", age: new-born}
    flag: {text: "Bundled in a flag, which was the nearest thing to hand.", age: new-born}
    patchwork: {text: "Lies under a quilt with a square from every neighbour.", age: new-born}
    milk-stain: {text: "Wears the third clean outfit of the morning, for now.", age: new-born}
    only-boots: {text: "Wears a nightshirt and somebody else's enormous boots.", age: infant}
    bib: {text: "Wears a bib bearing a full record of breakfast.", age: infant}
    ear-hood: {text: "Wears a hood with bear's ears, one of them sucked flat.", age: infant}
    trailing-blanket: {text: "Drags a grey rag that was once a blanket and must never be washed.", age: infant}
    starfish: {text: "Is bundled in so many layers that both arms stick straight out.", age: infant}
    ankle-bell: {text: "Wears a bell on one ankle, so as to be findable.", age: infant}
    label: {text: "Wears a smock with a label sewn on: IF FOUND, DO NOT FEED AGAIN.", age: infant}
    reins: {text: "Wears walking reins, with nobody on the other end.", age: infant}
    backwards: {text: "Wears everything back to front, having insisted on no help.", age: infant}
    colander: {text: "Wears a colander, with dignity.", age: infant}
    small-formal: {text: "Wears a perfect miniature of formal dress, with jam on it.", age: infant}
    toy-rabbit: {text: "Wears a patched smock, and holds a cloth rabbit by its remaining ear.", age: infant}
    all-beads: {text: "Wears a vest and every necklace in the house.", age: infant}

quote:
  any:
    eh-eh: {text: "Eh. Eh. Eh-eh-eh. WAAAAH.", age: new-born}
    sneeze: {text: "Tsoo! ... Tsoo!", age: new-born}
    snuffle: {text: "Snrf. Snrf. Hnnnn.", age: new-born}
    dove: {text: "Ooo. Ah-ooo.", age: new-born}
    bleat: {text: "Meh-eh-eh-eh!", age: new-born}
    burp: {text: "Mm. Mm. BRAAP.", age: new-born}
    smack: {text: "Mup. Mup. Mup.", age: new-born}
    strain: {text: "Nnnngh. Nnnnnngh. Ahh.", age: new-born}
    yawn: {text: "Yaaaow. Tk.", age: new-born}
    bubbles: {text: "Pbbbbbt.", age: new-born}
    creak: {text: "Eeeeee-ip?", age: new-born}
    gurgle: {text: "Grrgl. Gah.", age: new-born}
    winding-down: {text: "Waah. Wah. Wuh. Zzzz.", age: new-born}
    mine: {text: "Mine. That mine too.", age: infant}
    up: {text: "Up. Up! UP! ... Down.", age: infant}
    why: {text: "Why? ... Why? ... But why?", age: infant}
    doggy: {text: "Doggy! You doggy.", age: infant}
    uh-oh: {text: "Uh-oh. All gone.", age: infant}
    myself: {text: "No! I do it!", age: infant}
    man-in-wall: {text: "Man in the wall says night-night.", age: infant}
    not-tired: {text: "Not tired. Eyes just shut.", age: infant}
    present: {text: "For you. Is wet.", age: infant}
    hiding: {text: "I hiding. You can't see me.", age: infant}
    ouch: {text: "You got a ouch? I blow on it.", age: infant}
    again: {text: "You fall down! Again! Again!", age: infant}
    not-telling: {text: "Mama say we not here.", age: infant}

manner:
  any:
    finger-grip: {text: "Takes hold of the nearest finger and does not give it back.", age: new-born}
    startle: {text: "Flings both arms wide at any noise, then slowly lowers them.", age: new-born}
    over-shoulder: {text: "Stares fixedly at something just behind whoever is speaking.", age: new-born}
    yawns: {text: "Yawns enormously at the most important part of any speech.", age: new-born}
    no-sitting: {text: "Sleeps while the holder walks, and wakes the instant anyone sits.", age: new-born}
    frown: {text: "Studies each new face with a deep and disappointed frown.", age: new-born}
    rooting: {text: "Tries hopefully to feed from any passing nose or knuckle.", age: new-born}
    hiccups: {text: "Hiccups with the whole body, and looks shocked every time.", age: new-born}
    conductor: {text: "Conducts slow, invisible music while asleep.", age: new-born}
    lip: {text: "Pushes out a trembling lower lip, giving five seconds' warning.", age: new-born}
    one-eye: {text: "Opens one eye, considers the company, and shuts it again.", age: new-born}
    pedals: {text: "Pedals both legs furiously on hearing a familiar voice.", age: new-born}
    own-hand: {text: "Keeps being surprised by a passing hand, and goes cross-eyed following it.", age: new-born}
    hands-things: {text: "Solemnly hands over small objects, then wants them all back.", age: infant}
    echo: {text: "Repeats the last word anyone says, louder if it was rude.", age: infant}
    behind-leg: {text: "Conducts all business from behind the nearest adult's leg.", age: infant}
    points: {text: "Points at things and waits sternly to be told their names.", age: infant}
    boneless: {text: "Goes completely limp when asked to go anywhere.", age: infant}
    checks-audience: {text: "Falls over, then looks round for an audience before crying.", age: infant}
    face-holder: {text: "Takes a listener's face in both hands before speaking.", age: infant}
    tastes: {text: "Licks anything new, then gives a thoughtful nod.", age: infant}
    loud-whisper: {text: "Whispers wetly into people's ears, at full volume.", age: infant}
    hands-behind: {text: "Paces with hands clasped behind the back, copied from a grandparent.", age: infant}
    bye-bye: {text: "Waves bye-bye at anyone who has talked for too long.", age: infant}
    no-yes: {text: "Says no to every offer while reaching out for it.", age: infant}
    lap: {text: "Reverses into the nearest lap without checking whose it is.", age: infant}

want:
  any:
    milk: {text: "To be fed, now, whoever may be trying to hide.", age: new-born}
    heartbeat: {text: "To lie on a warm chest and listen to the thumping.", age: new-born}
    that-voice: {text: "To hear {person} hum that one tune again.", age: new-born}
    wind: {text: "To be rid of one enormous burp.", age: new-born}
    thumb: {text: "To find the thumb that was here a moment ago.", age: new-born}
    scariest: {text: "To be held by the most frightening of the heroes, and nobody else.", age: new-born}
    lamp: {text: "To go on looking at that lamp for ever.", age: new-born}
    dry: {text: "To be dry, by any means necessary.", age: new-born}
    arm-out: {text: "To get one arm out of the blanket.", age: new-born}
    shawl: {text: "To have back the shawl that smells right, which was left at {place}.", age: new-born}
    no-visitors: {text: "To sleep through the visit of {official}.", age: new-born}
    moving: {text: "To be kept moving, all the way to {town} if need be.", age: new-born}
    night-company: {text: "To have company at three in the morning.", age: new-born}
    hat: {text: "To wear the hat that belongs to {official}.", age: infant}
    lost-treasure: {text: "To get back {keepsake}, without which there will be no bedtime.", age: infant}
    only-food: {text: "To eat {food} and nothing else, ever again.", age: infant}
    stairs: {text: "To reach the top of the forbidden stairs.", age: infant}
    cat: {text: "To hug the cat, which has other plans.", age: infant}
    shoulders: {text: "To ride on the tallest hero's shoulders and steer by the ears.", age: infant}
    same-story: {text: "To hear {person} tell the same story again, with no changes.", age: infant}
    puddle: {text: "To sit down in the big puddle at {place}.", age: infant}
    return-baby: {text: "To have the new baby sent back.", age: infant}
    help: {text: "To help, especially with anything sharp.", age: infant}
    window: {text: "To stay at the window until someone comes home from {town}.", age: infant}
    moon: {text: "To be handed the brightest thing in the sky.", age: infant}
    stay-up: {text: "To find out what everyone does after bedtime.", age: infant}

secret:
  any:
    mixed-up:
      text: Was muddled with another baby on the night of the birth. Only {person} knows, and has kept the two name tags {hidden}.
      hook: "{person} asks the heroes to get two families to the same party, and both cradles into the same room."
      age: new-born
    officials-grandchild:
      text: Is the grandchild of {official}, who has not been told. The family birthmark is kept under a bonnet.
      hook: "{official} is to inspect and admire the year's babies by {deadline}. The mother begs the heroes for a distraction."
      age: new-born
    after-midnight:
      text: Was born ten minutes too late to inherit {sum}. The midwife wrote down an earlier time.
      hook: A cousin's lawyer is questioning everyone who was awake that night. The family asks the heroes to reach {person} first.
      age: new-born
    twin-away:
      text: Has a twin, sent to {town} because there was money to raise only one. Each cries when the other is hungry.
      hook: The baby has cried for two days though fed and well. The parents beg the heroes to hurry to {town} and look in on someone.
      age: new-born
    cradle-cargo:
      text: Sleeps on top of {valuable}, sewn into the bedding by an aunt who knew that no one searches a sleeping baby.
      hook: An aunt hires the heroes to take the baby past a checkpoint, and insists that the bedding must not be changed.
      age: new-born
    promised:
      text: Was promised as an apprentice to {group} years ago, by parents who never expected a child. The agreement is {hidden}.
      hook: Polite strangers have sent a gift and a very small uniform. The parents ask the heroes to find a way out of a contract.
      age: new-born
    own-foundling:
      text: Was supposedly found at {place}. The finder is really the mother, who rehearsed the discovery for weeks.
      hook: A rich couple from {town} have come to claim the baby as theirs. The finder swears that they are lying, and cannot say why.
      age: new-born
    lights:
      text: Makes every lamp in the house brighten on waking. The family keeps the shutters closed and complains about the lamps.
      hook: "{group} are going from door to door, asking about odd lights. The family needs the baby taken out for a very long walk."
      age: new-born
    three-names:
      text: Has been named after three different rich relatives, each of whom has paid {sum} for the honour.
      hook: All three relatives are coming to the naming. The father will pay the heroes to keep them in separate rooms.
      age: new-born
    borrowed:
      text: Is on loan from {person}, to convince a visiting grandparent that years of allowance have gone on a family.
      hook: A delighted grandparent has carried the baby off to {town} for a holiday. Two separate households beg the heroes to give chase.
      age: new-born
    night-visitor:
      text: Is rocked every night by a great-grandmother who died last spring. The exhausted parents have decided not to mention it.
      hook: The landlord has sent for someone to clear the house of ghosts. The parents ask the heroes to put that person off.
      age: new-born
      tags: [undead]
    across-border:
      text: Was born just across the border, and so belongs by law to the other side. {person} moved the marker for the night.
      hook: Two surveyors are coming by {deadline}. The family asks the heroes to put a heavy post back where it was, unseen.
      age: new-born
    wanted-father:
      text: Is visited at dawn by a father whom {official} believes dead. He left {keepsake} in the cradle, and it has been noticed.
      hook: The house is being watched. The mother asks the heroes to carry the baby to {place} for an hour, and face the other way.
      age: new-born
    swallowed-key:
      text: Has hidden the only key to the strongroom of {official}. The nurse is pretending that the lock is merely stiff.
      hook: A frantic nurse gives the heroes until {deadline} to play hiding games with a toddler and note all the favourite places.
      age: infant
    lullaby-code:
      text: Sings a nonsense song that is really the way into the vault of {group}. An uncle used it as a lullaby.
      hook: Strangers keep offering sweets for a song. The family hires the heroes as nursemaids until the uncle can be found.
      age: infant
    not-growing:
      text: Has been two years old for nine years. The family moves on whenever the neighbours begin to remark on it.
      hook: Someone from {town} has recognised the child. The parents need the heroes' help to move house tonight.
      age: infant
    other-language:
      text: Talks while asleep in a language that nobody here has taught. The grandmother writes it down and keeps the pages {hidden}.
      hook: The grandmother asks the heroes to get one page translated without saying where it came from. It is a set of directions.
      age: infant
    calls-papa:
      text: Greets {official} as family, because the two have supper together in secret every week. The household calls it a phase.
      hook: A rival of {official} has started bringing the child toys and asking questions. The mother wants the heroes to learn who is paying.
      age: infant
    real-painter:
      text: Made the celebrated paintings that a parent has been selling to {group}. The little handprints are under the frames.
      hook: A new masterpiece is to be painted in public by {deadline}. The parent needs the heroes to smuggle a toddler behind the screen.
      age: infant
    came-back:
      text: Wandered off for three days last winter and came home warm, fed and carrying {valuable}. The family told nobody.
      hook: Huge footprints have appeared under the nursery window, beside a neatly wrapped present. The parents ask the heroes to sit up and say thank you.
      age: infant
      tags: [harm-to-children]
    hidden-heir:
      text: Is the last of a deposed ruling house, being raised as the child of {person}. The proof is {hidden}.
      hook: An old stranger knelt to the child in the street. {person} asks the heroes to catch the fool before anyone else does it.
      age: infant
    pulled-lever:
      text: Caused the famous disaster at {place} by pulling one interesting handle. A grandfather took the blame.
      hook: The grandfather faces a fine of {sum} and will offer no defence. The family asks the heroes to prove the handle was faulty.
      age: infant
    drawings:
      text: Scribbles things the day before they happen. The parents keep the drawings {hidden}, and have won a few small bets.
      hook: The parents show the heroes a scribble of the whole party lying down at {place}, and urge them to stay away.
      age: infant
    letters:
      text: Gets loving letters from a mother away in {town}. They are written by {person}, who has heard nothing from her for months.
      hook: "{person} has saved up the fare to {town}, and asks the heroes to go and find out why a friend stopped writing."
      age: infant
    two-homes:
      text: Lives with two households, by way of a gap in the fence. Each believes it took in a stray, and hides the fact from {official}.
      hook: Two neighbours separately hire the heroes to find out where their toddler goes all afternoon.
      age: infant
    imaginary-friend:
      text: Has an imaginary friend in the attic, who is really a fugitive from {group}. The parents encourage the word "imaginary".
      hook: The child tows a hero upstairs by the finger to meet someone, just as {group} knock at the door.
      age: infant

hobby:
  any:
    ceiling: {text: Studying the ceiling, age: new-born}
    fist: {text: Sucking a fist, age: new-born}
    bubbles: {text: Blowing milk bubbles, age: new-born}
    socks: {text: Shedding socks, age: new-born}
    dawn: {text: Greeting the dawn early, age: new-born}
    shadows: {text: Watching shadows move, age: new-born}
    hair: {text: Pulling hair, age: new-born}
    bath: {text: Kicking in the bath, age: new-born}
    faces: {text: Trying out faces, age: new-born}
    naps: {text: Napping on visitors, age: new-born}
    stretch: {text: Stretching luxuriously, age: new-born}
    stripes: {text: Staring at stripes, age: new-born}
    dream-feeding: {text: Dreaming of milk, age: new-born}
    pans: {text: Drumming on pans, age: infant}
    posting: {text: Posting things through cracks, age: infant}
    towers: {text: Knocking down towers, age: infant}
    pebbles: {text: Collecting identical pebbles, age: infant}
    spoon: {text: Dropping spoons for others to fetch, age: infant}
    spinning: {text: Spinning until dizzy, age: infant}
    boxes: {text: Sitting in boxes, age: infant}
    murals: {text: Drawing on walls, age: infant}
    emptying: {text: Emptying other people's bags, age: infant}
    noises: {text: Doing animal noises, age: infant}
    tucking-in: {text: Putting shoes to bed, age: infant}
    mud: {text: Serving mud dinners, age: infant}
    doors: {text: Opening and shutting one door, age: infant}

blunder:
  any:
    head: {text: Holding up a head, age: new-born}
    night-day: {text: Telling night from day, age: new-born}
    keep-down: {text: Keeping dinner down, age: new-born}
    waiting: {text: Waiting a moment, age: new-born}
    rolling: {text: Rolling over, age: new-born}
    ceremony: {text: Staying quiet through a ceremony, age: new-born}
    aim: {text: Getting thumb to mouth first try, age: new-born}
    letting-go: {text: Letting go of things, age: new-born}
    finish-meal: {text: Staying awake for a whole meal, age: new-born}
    both-eyes: {text: Pointing both eyes the same way, age: new-born}
    explain: {text: Explaining what the matter is, age: new-born}
    put-down: {text: Being put down, age: new-born}
    relatives: {text: Smiling for important relatives, age: new-born}
    sharing: {text: Sharing, age: infant}
    stopping: {text: Stopping once running, age: infant}
    hiding: {text: Hiding more than the head, age: infant}
    cup: {text: Carrying a full cup, age: infant}
    counting: {text: Counting past two, age: infant}
    sleeves: {text: Finding the second sleeve, age: infant}
    secrets: {text: Keeping a surprise quiet, age: infant}
    down-stairs: {text: Getting back down the stairs, age: infant}
    gentle: {text: Stroking the cat gently, age: infant}
    soup: {text: Eating soup, age: infant}
    jump: {text: Leaving the ground when jumping, age: infant}
    denial: {text: Denying things while covered in jam, age: infant}
    wrong-cup: {text: Accepting the wrong cup, age: infant}

skill:
  any:
    iron-grip: {name: Iron Grip, text: "Closes a fist on a finger, key or collar, and goes wherever it goes.", root: Gossamer, channel: Inertia, age: [new-born, infant]}
    sleep-through: {name: Sleep Through Anything, text: "Naps through a chase or a brawl without giving anyone away.", root: Quiet, channel: Inertia, age: [new-born, infant]}
    wriggle: {name: Wriggle Free, text: "Works loose from any blanket, strap or unfamiliar pair of arms.", root: Liberty, channel: Gossamer, age: [new-born, infant]}
    summon: {name: Summon a Grown-Up, text: "Gives one particular cry that brings the nearest adult at a run.", root: Yonder, channel: Dominion, age: [new-born, infant]}
    good-aim: {name: Return Dinner, text: "Brings up a little milk on the most expensive garment present.", root: Miasma, channel: Yonder, age: [new-born, infant]}
    copy-face: {name: Copy That Face, text: "Mirrors an expression, including one that its owner was trying to hide.", root: Jeer, channel: Key, age: [new-born, infant]}
    know-step: {name: Know the Footstep, text: "Recognises family through a wall or a disguise, and kicks with delight.", root: Key, channel: Quiet, age: [new-born, infant]}
    second-supper: {name: Second Supper, text: "Convinces each carer in turn that nobody has done the feeding.", root: Heresy, channel: Nature, age: [new-born, infant]}
    dead-weight: {name: Pinned by a Nap, text: "Falls asleep on someone, who then cannot bring themselves to move.", root: Burden, channel: Rook, age: [new-born, infant]}
    clockwork: {name: Regular as Sunrise, text: "Wakes so punctually through the night that sentries can change shift by it.", root: Orthodox, channel: Wyrd, age: [new-born, infant]}
    sealed-lips: {name: Sealed Lips, text: "Clamps shut against any spoon or bottle that smells the least bit wrong.", root: Rook, channel: Miasma, age: [new-born, infant]}
    stare-down: {name: The Long Stare, text: "Gazes without blinking until the other person loses the thread.", root: Trial, channel: Awe, age: [new-born, infant]}
    swipe: {name: Small Swipe, text: "Comes away from a cuddle holding an earring, a button or a badge.", root: Sin, channel: Gossamer, age: [new-born, infant]}

talent:
  any:
    judge: {name: Judge of Character, text: "Howls when held by anyone who means the family harm.", root: Virtue, channel: Key, umbrals: [Orthodox], nimbeds: [Nature, Rook], age: [new-born, infant]}
    melt: {name: Melt the Hardest, text: "Reduces one grim stranger to silly noises in front of their own followers.", root: Awe, channel: Jeer, umbrals: [Trial], nimbeds: [Orthodox, Dominion], age: [new-born, infant]}
    clear-room: {name: Needs Changing, text: "Produces a smell that ends any meeting and discourages any search.", root: Miasma, channel: Dominion, umbrals: [Orthodox], nimbeds: [Yonder, Nature], age: [new-born, infant]}
    beasts: {name: Honorary Cub, text: "Is gently guarded by any animal, however fierce it was a moment ago.", root: Nature, channel: Rook, umbrals: [Heresy], nimbeds: [Awe, Orthodox], age: [new-born, infant]}
    waved-through: {name: Waved Through, text: "Fusses so alarmingly in a queue that officials hurry the whole party past.", root: Fury, channel: Liberty, umbrals: [Orthodox], nimbeds: [Dominion, Jeer], age: [new-born, infant]}
    early-warning: {name: Early Warning, text: "Wakes and grizzles a full minute before trouble arrives.", root: Wyrd, channel: Yonder, umbrals: [Heresy], nimbeds: [Nature, Rook], age: [new-born, infant]}
    confessor: {name: Tiny Confessor, text: "Listens so gravely that whoever is left holding the baby tells everything, aloud.", root: Quiet, channel: Virtue, umbrals: [Trial], nimbeds: [Awe, Orthodox], age: [new-born, infant]}
    resemblance: {name: Family Resemblance, text: "Looks just like a relative of whoever is peering in.", root: Heresy, channel: Awe, umbrals: [Trial], nimbeds: [Orthodox, Jeer], age: [new-born, infant]}
    gifts: {name: Showered with Gifts, text: "Draws food, blankets and small change from passers-by, enough for the whole party.", root: Burden, channel: Awe, umbrals: [Orthodox], nimbeds: [Dominion, Liberty], age: [new-born, infant]}
    look-there: {name: What's Baby Looking At, text: "Stares straight at the hidden door or the person behind the curtain.", root: Key, channel: Enigma, umbrals: [Heresy], nimbeds: [Nature, Orthodox], age: [new-born, infant]}
    weak-point: {name: Find the Loose Bit, text: "Tugs at the one part that makes a whole contraption fall to pieces.", root: Craft, channel: Fury, umbrals: [Rook], nimbeds: [Liberty, Jeer], age: [new-born, infant]}
    outlast: {name: Outlast Them All, text: "Stays awake until every adult in the building is too tired to think.", root: Inertia, channel: Trial, umbrals: [Rook], nimbeds: [Dominion, Wyrd], age: [new-born, infant]}
    giggle: {name: Catching Gurgle, text: "Makes one happy noise that sets both sides of a quarrel laughing.", root: Jeer, channel: Phoenix, umbrals: [Trial], nimbeds: [Dominion, Awe], age: [new-born, infant]}

power:
  any:
    scream: {name: The Scream, text: "Hits a note that cracks glass and makes everyone drop what they are holding.", root: Fury, channel: Awe, umbrals: [Rook, Heresy], nimbeds: [Dominion, Yonder, Nature, Zeal], age: [new-born, infant]}
    yawn: {name: Nap Time, text: "Yawns, and everyone in sight sinks down asleep where they stand.", root: Liberty, channel: Quiet, umbrals: [Trial, Heresy], nimbeds: [Dominion, Yonder, Orthodox, Rook], age: [new-born, infant]}
    truce: {name: Not Near the Baby, text: "Makes it impossible for anyone in the room to strike a blow or raise a voice.", root: Virtue, channel: Rook, umbrals: [Orthodox, Trial], nimbeds: [Dominion, Awe, Nature, Zeal], age: [new-born, infant]}
    charmed: {name: Charmed Life, text: "Comes through any disaster untouched, along with whoever is doing the carrying.", root: Wyrd, channel: Rook, umbrals: [Orthodox, Heresy], nimbeds: [Liberty, Nature, Dominion, Awe], age: [new-born, infant]}
    peekaboo: {name: Peekaboo, text: "Shuts both eyes and really cannot be seen until they open.", root: Enigma, channel: Jeer, umbrals: [Orthodox, Heresy], nimbeds: [Nature, Zeal, Rook, Liberty], age: [new-born, infant]}
    want-that: {name: Want That, text: "Reaches for something across the room, and it comes.", root: Gossamer, channel: Yonder, umbrals: [Heresy, Orthodox], nimbeds: [Nature, Zeal, Jeer, Liberty], age: [new-born, infant]}
    all-better: {name: All Better, text: "Pats a wound with one damp hand, and it closes.", root: Phoenix, channel: Virtue, umbrals: [Trial, Orthodox], nimbeds: [Awe, Zeal, Burden, Nature], age: [new-born, infant]}
    village: {name: It Takes a Village, text: "Whimpers once, and every parent within a mile sets out to help.", root: Dominion, channel: Zeal, umbrals: [Orthodox, Trial], nimbeds: [Yonder, Heresy, Rook, Nature], age: [new-born, infant]}
    not-in-cot: {name: Not in the Cot, text: "Turns up on the far side of a locked door whenever nobody is looking.", root: Yonder, channel: Liberty, umbrals: [Enigma, Heresy], nimbeds: [Jeer, Orthodox, Zeal, Nature], age: [new-born, infant]}
    shared-dream: {name: Shared Dream, text: "Shows nearby sleepers everything seen today, huge and from below.", root: Awe, channel: Enigma, umbrals: [Orthodox, Heresy], nimbeds: [Dominion, Yonder, Jeer, Liberty], age: [new-born, infant]}
    wont-budge: {name: Won't Be Moved, text: "Grows too heavy for anyone to lift, except a person who is loved.", root: Burden, channel: Inertia, umbrals: [Orthodox, Rook], nimbeds: [Nature, Jeer, Wyrd, Zeal], age: [new-born, infant]}
    again: {name: Again!, text: "Squeals with delight, and the last few moments happen over again.", root: Inertia, channel: Wyrd, umbrals: [Jeer, Heresy], nimbeds: [Liberty, Nature, Orthodox, Zeal], age: [new-born, infant]}
    sneeze: {name: Fateful Sneeze, text: "Sneezes, and every lock, knot and buckle nearby comes undone.", root: Liberty, channel: Key, umbrals: [Heresy, Orthodox], nimbeds: [Dominion, Yonder, Jeer, Nature], age: [new-born, infant]}
