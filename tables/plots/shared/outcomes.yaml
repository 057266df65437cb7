snag:
  AC:
    whose-fault: "{second} hears of the mess at {place}, and has a blazing row with the heroes over whose fault it was. They get no help from {second} until somebody apologises."
  2C:
    worst-habits: The strain at {place} brings out the worst in everyone. Each player names a bad habit of their hero's, which gets in the way once in the next scene.
  3C:
    old-enemy: An old enemy of one hero, now friendly with {crew}, hears of the business at {place}. By evening {boss} knows that hero's weak point.
  4C:
    leaked: The heroes are overheard on their way back from {place}. {boss} learns what they know, and has an answer ready at {stage}.
  5C:
    doubled-guard: "{boss} gets wind of the heroes' visit to {place}, and doubles every guard. Their next attempt to get past {crew} is harder."
  6C:
    twice-as-many: "{boss} hears that the heroes were at {place}, and calls in more hands. From now on, wherever they meet {crew}, there are twice as many."
  7C:
    cracked: A hero's best piece of kit cracks in the trouble at {place}. It will work once more, and then break for good.
  8C:
    better-armed: Alarmed by events at {place}, {crew} start going about better armed. Every fight with them is harder from now on.
  9C:
    bill-for-damage: The heroes damage a bystander's property on their way from {place}. They must pay now, or hand over a weapon or tool as a pledge.
  10C:
    bought-minder: While the heroes are delayed at {place}, {crew} go through their baggage and keep the most useful thing.
  JC:
    alarm: Someone raises the alarm as the heroes leave {place}. They get away with what they learned, but each drops something in the rush.
  QC:
    broke-the-rules: On the way back from {place}, one hero is seen breaking a local rule. That hero must now keep out of sight, or pay a heavy fine.
  KC:
    new-rules: "{crew} use the trouble at {place} as an excuse to patrol all night. From now on the heroes must sneak or bribe to go anywhere after supper."
  AD:
    got-there-first: While the heroes are held up at {place}, {boss} gets to {judge} with an account of their doings. {judge} is cold to them at their next meeting, and grants no favours.
  2D:
    cannot-shake-it: Something at {place} reminds one hero of an old failure, which the player should describe. That hero cannot sleep, and gains nothing from the next rest.
  3D:
    drudgery: The business at {place} frays everyone's nerves. The heroes are stale and snappish, and none can help another with the next task.
  4D:
    lost-notes: The heroes drop a page of their notes near {place}, and {crew} find it. The page names a helper among {folk}, who is now too frightened to help again.
  5D:
    in-the-gloom: Leaving {place} by an unlit way, one hero steps on something sharp. That hero limps, and loses any chase, until properly treated.
  6D:
    terms-shift: "{judge} hears a slanted account of how the heroes behaved at {place}. They must apologise to {crew} before {judge} will listen to them again."
  7D:
    collision: Hurrying from {place}, the heroes crash into one of {folk} who is carrying a heavy load. One hero is hurt, and the goods must be paid for.
  8D:
    snatched: "{crew} seize one of {folk} for showing the heroes the way to {place}. The price of release is a stiff sum, or the best thing that a hero is carrying."
  9D:
    rations-cut: "{crew} answer the trouble at {place} by stopping food from reaching {home}. The heroes must give up their own supplies, or watch {folk} go hungry."
  10D:
    costly-win: On their way back from {place}, the heroes ruin something that one of {folk} spent years making. The story spreads, and their free meals stop.
  JD:
    eager-helper: A chatty bystander sees the heroes leave {place}, and threatens to report them unless allowed to come along. The chatter spoils their next attempt at stealth or tact.
  QD:
    used-up: Getting away from {place} uses up the last of something vital. The players choose whether it is their light, their money or their medicine.
  KD:
    new-firebrand: After the bungle at {place}, a young hothead tells {folk} that the heroes are useless, and gains a following. Half of {folk} will no longer do anything that the heroes ask.
  AH:
    jealous: The heroes went to {place} without a word to {second}, who takes it badly. {second} withdraws whatever help was last promised.
  2H:
    tidied-away: "{crew} put it about that the heroes never went near {place}. The heroes keep what they learned, but will have to prove that they were there."
  3H:
    puzzle-lock: Leaving {place}, one hero is grabbed by {crew}, and breaks away with a locked cuff on one wrist. It draws stares and questions until somebody gets it off.
  4H:
    false-pass: A stranger sees the heroes leave {place}, and claims to have the ear of {boss}. They must buy silence with half of their money, or be reported.
  5H:
    prank: On the way back from {place}, one of {crew} splashes the heroes with marking dye. It will not wash out before {deadline}, and no disguise will work.
  6H:
    led-them-there: "{crew} let the heroes leave {place}, and follow them. The heroes unwittingly lead them to the hidden savings of {folk}, which are gone by morning."
  7H:
    tempting-offer: "{boss} hears who struggled most at {place}, and sends that hero a handsome present and a job offer. It is delivered in front of {folk}, who stop confiding in that hero."
  8H:
    too-clever: "{second} covers for the heroes' visit to {place} by saying that one of them was ill and lost. That hero must now play the invalid whenever {crew} are about."
  9H:
    stupid-accident: Just as the job at {place} is done, a hero trips and sprains a wrist. Anything needing two hands is harder until it has been strapped and rested.
  10H:
    wrong-side: A garbled account of events at {place} convinces {folk} that the heroes work for {boss}. The heroes find their bags packed at {home}, and must argue to be allowed to stay.
  JH:
    planted: As the heroes come away from {place}, one of {crew} plants a stolen trinket on one of them and raises a cry. That hero is known as a thief from now on.
  QH:
    no-witnesses: Something valuable goes missing near {place}, and nobody can swear that the heroes did not take it. They must pay for it, or be called thieves at {stage}.
  KH:
    one-dose: A hero and one of {folk} are both hurt on the way back from {place}, with dressings enough for one. Either the hero stays injured, or everyone hears who was left bleeding.
  AS:
    day-gone: It is very late before the heroes get back from {place}. They miss a meal and their sleep, and their next task is harder for it.
  2S:
    only-one: In the trouble at {place}, the heroes break something borrowed from {folk}, the only one of its kind. Nobody will lend them anything again.
  3S:
    in-person: "{boss} stops the heroes on their way back from {place}, and is seen to be displeased. From now on, anyone who fears {boss} charges them double."
  4S:
    pinned-down: As the heroes leave {place}, {crew} corner them in force. They hold out until {second} brings help, but every hero is bruised and one is properly hurt.
  5S:
    driven-off: "{crew} close the direct way back from {place}. The detour is so rough that the heroes must abandon their heaviest piece of gear."
  6S:
    time-lost: The way back from {place} takes hours longer than it should. The heroes' next rest is cut in half, and they start the task after it tired.
  7S:
    friendly-blow: One of {folk}, coming to meet the heroes near {place}, takes one of them for an enemy and strikes first. That hero is dazed for the whole of the next scene.
  8S:
    rival-tells: An onlooker sees the heroes leave {place}, and sells {boss} an account of their methods. What they tried here will not work on {crew} again.
  9S:
    automatic-fine: The heroes run into a routine check on their way back from {place}. Their largest weapon or tool is impounded until {deadline}, under a rule that nobody can waive.
  10S:
    measured: A few of {crew} jump the heroes as they leave {place}, trade blows and run. They now know who the best fighter is, and will gang up on that hero first.
  JS:
    separated: The heroes scatter on leaving {place}, and one gets thoroughly lost. That hero turns up at {home} hours late, worn out and missing a boot.
  QS:
    seen: One of {crew} gets a good look at the heroes as they leave {place}. From now on a watcher trails them, and must be shaken off before anything secret.
  KS:
    personal-word: "{boss} meets the heroes on their way back from {place}, with too many of {crew} to fight. They are courteously relieved of their tools and bags, which can be collected at {den}."
  RJ:
    second-crisis:
      text: While the heroes are tangled up at {place}, a fire breaks out at {home} with too few hands to fight it. Their bedding and spare gear are burnt.
      tags: [fire]
  BJ:
    everything-at-once: A hero is hurt at {place}, the noise brings {crew}, and the party's money is lost in the escape. The players may cancel one of the three by saying how.
sweeping:
  AC:
    just-deserts: The worst bully among {crew} comes swaggering past {home}, and falls flat in something filthy. {folk} tell the heroes about it three times.
  2C:
    it-clicks: Helping with the chores at {home}, one hero suddenly masters a knack that has been out of reach for years. Ask the player what it is.
  3C:
    fresh-start: Two of {folk} who have not spoken for years make it up at {home}, over a job that needs four hands. The heroes are asked to supper by both.
  4C:
    salvage: "{folk} spend a quiet hour at {home} sorting through broken things. Each hero who helps turns up one small, useful item, and may keep it."
  5C:
    under-cover: "{crew} are out looking for the heroes, who are snug behind a stack of boxes at {home}. Someone passes in hot food."
  6C:
    defiant-party: "{folk} sing together at {home}, quietly at first, with nothing much to drink. By the end, every hero has a nickname."
  7C:
    laid-out: Over a quiet meal at {home}, {second} lays out the whole quarrel with spoons and crusts. The players may ask about anything that has confused them so far.
  8C:
    last-push: The heroes help {folk} to finish a big job at {home}, an hour before anyone thought possible. Everyone eats together afterwards, and sleeps well.
  9C:
    whip-round: "{folk} have taken up a collection at {home}, and solemnly present it to the heroes. It comes to very little, and has been counted twice."
  10C:
    safe-corner: "{second} shows the heroes a hiding place at {home} that {crew} have never found. It has blankets and bandages, and is theirs whenever they need it."
  JC:
    false-dawn: A rumour reaches {home} that {boss} has given up, and for an hour people smile. It is untrue, but everyone is better for the hour.
  QC:
    any-excuse: It is somebody's birthday at {home}, and {folk} decide to mark it in spite of everything. The heroes are given the biggest pieces of a very small cake.
  KC:
    old-teacher: The oldest of {folk} has the heroes to tea at {home}, and has all the time in the world. She will answer any three questions about local people and their habits.
  AD:
    small-win: "{folk} have made {crew} give back one confiscated kettle. It is put straight to use at {home}, and the heroes get the first cup."
  2D:
    false-fright: A dreadful scraping in the night brings everyone at {home} to their feet. It is only somebody cleaning a pot, and afterwards they all sleep soundly.
  3D:
    pay-day: "{folk} are sharing out their supplies at {home}, thin as they are. The heroes find their own names on the list, with a little extra for bruises."
  4D:
    time-to-read: There is a quiet hour at {home}, and someone lends the heroes a battered book of local rules. Whoever reads it may later quote one handy regulation at {crew}.
  5D:
    secret-garden: One of {folk} shows the heroes a corner at {home} where a few green things are growing in old pots. For an hour the quarrel seems a long way off.
  6D:
    praised: At {home}, the heroes overhear their latest doings being told to those who missed them. They come out of it very well, and nobody lets them wash up.
  7D:
    carried-home: Some of {folk} come out to meet the heroes, and carry their gear the rest of the way to {home}. The same help is promised whenever they need it.
  8D:
    adored: The youngest of {folk} has started copying the way that one hero walks, and trails them all round {home}. That player may say what the imitation gets right.
  9D:
    sacred-trust: At {home}, {folk} unwrap a dented cup that they keep for great occasions. Each hero is invited to drink from it, as no outsider has before.
  10D:
    own-corner: "{folk} have cleared a corner at {home} for the heroes, with a curtain, a kettle and their names misspelled on a board. Nobody comes in without asking."
  JD:
    quiet-lesson: A retired brawler at {home} has watched the heroes, and thinks that they fight badly. An hour's practice teaches one of them a trick that will work once on {crew}.
  QD:
    mended-kit: The best mender among {folk} borrows a hero's favourite piece of kit, tutting. It is handed back at {home} better than new.
  KD:
    suspect-hamper: A splendid hamper arrives at {home}, with the compliments of {boss}. The food is excellent and quite harmless, and {folk} watch to see whether the heroes eat it.
  AH:
    thinking-of-home: A family at {home} makes room for the heroes at its table, and asks who is waiting for them elsewhere. There is time to answer, and to send a message.
  2H:
    sweeping-up: There is a mess to clear at {home}, and {underdog} hands the heroes a broom each. The work is slow and peaceful, and someone starts humming.
  3H:
    late-question: Sitting up late at {home}, {second} wonders aloud why the heroes care what becomes of strangers. Each may answer, and nobody hurries them.
  4H:
    tall-tale: An old man at {home} confides that his famous stand against ten of {crew} was really against one, who slipped. He feels much better for telling, and shares his bottle.
  5H:
    impressions: One of {folk} does impressions at {home}, first of {boss} and then of each hero. Even {underdog} has to smile.
  6H:
    vivid-dreams: The heroes get a whole night's sleep at {home}, and all dream of {stage}. Each player says what went right in the dream, or horribly wrong.
  7H:
    drawn-off: The fastest runner among {folk} steals a hat from one of {crew}, and leads them all a dance for hours. The heroes put their feet up at {home}, and hear reports.
  8H:
    small-marvel: One of {folk} ties a homemade charm on a hero's wrist at {home}. The charm is good for one second try at any failed task.
  9H:
    lucky-find: "{crew} have been sent to the wrong place for the afternoon, and their lunch has been delivered to {home}. There is plenty for everyone."
  10H:
    aimless-tour: An amiable idler takes the heroes on a stroll round {home}, pointing out where nothing much happened. They end up rested, and knowing every back way.
  JH:
    one-of-many: "{folk} lend the heroes old clothes and a place at supper at {home}. {crew} come by, look straight at them and go away."
  QH:
    overheard: Dozing under a heap of blankets at {home}, the heroes hear two of {crew} stop nearby to grumble. They pick up today's password.
  KH:
    ordered-to-bed: A fierce old nurse at {home} inspects the heroes, dresses every scrape and confiscates their boots. They get them back after soup and six hours' sleep.
  AS:
    checking-straps: Before the heroes set out again from {home}, {underdog} goes round checking their straps and buckles. It is a good moment for anything that needs saying.
  2S:
    hot-water: "{folk} have heated enough water at {home} for a bath each, and stand guard with their backs turned. Each hero may name one regret to leave in the tub."
  3S:
    barred-in: "{folk} barricade themselves in at {home}, and declare the quarrel closed until morning. There are cards, and somebody's awful pickles."
  4S:
    nothing-happens: For a whole afternoon at {home}, nothing goes wrong. Clothes are mended, and somebody falls asleep against the fiercest hero.
  5S:
    right-track: Word reaches {home} that {boss} has been snapping at {crew}, so the heroes must be getting somewhere. The bearer also leaves them a useful coil of rope.
  6S:
    clean-beds: The heroes sit down for a moment at {home}, and wake hours later in clean beds. Their cuts are dressed, and {second} is asleep in a chair, on guard.
  7S:
    grandmothers: The eldest of {folk} go off to give {crew} a piece of their minds, and are expected to take some hours. The heroes can rest at {home} undisturbed.
  8S:
    spiteful-help: A cook whom {boss} once dismissed turns up at {home}, and makes the heroes a fine meal from scraps, out of pure spite. Each mouthful comes with a grievance.
  9S:
    proper-channels: A crate that {folk} asked for long ago turns up at {home}, full of blankets and medicine. The heroes may restock.
  10S:
    day-of-rest: Both sides are worn out, and by unspoken agreement leave off for a few hours. At {home}, people sleep wherever they happen to be sitting.
  JS:
    homemade-map: Over supper at {home}, {folk} draw the heroes a map, arguing about every line. It shows one quiet way round {crew}, good for a single use.
  QS:
    two-chances: At {home}, one of {folk} lays out the whole quarrel with cups and spoons. Tell the players frankly how hard each of the next two jobs would be.
  KS:
    feast: "{folk} make the best meal that they can at {home}, from things that they were saving. Beside each hero's place is a small homemade present."
  RJ:
    another-life: One hero is lent working clothes at {home}, and spends a few hours living as one of {folk}. Ask the player what that hero would have been, in a quieter life.
  BJ:
    meanwhile: While the heroes rest at {home}, a messenger tells them what everyone else is doing. {boss} has been asking about them, and {judge} has left another meal uneaten.
gain:
  AC:
    public-honour: "{judge} thanks the heroes before everyone, and gives each a token of honour. It gets them a hearing from any official in these parts."
  2C:
    family-gift: The oldest of {folk} once knew a relation of one hero, and hands over a notebook that was left behind. It teaches a skill for which the family used to be known.
  3C:
    unwelcome-knowledge: "{judge} thanks the heroes with a secret. Someone they admire once let a friend go to prison for a theft, and would do any favour to keep it quiet."
  4C:
    small-craft: "{folk} club together to get the heroes a small old vessel, patched and freshly named. It is waiting at a berth a few days' journey away."
  5C:
    padded-coats: "{folk} make each hero a coat, with protective plates stitched into the lining and everybody's initials inside. Each coat will stop one blow that would have killed its wearer."
  6C:
    one-of-us: "{second} swears the heroes in as honorary members of {folk}, with a silly ceremony and a serious oath. They can claim a bed and backing from any of their new fellows."
  7C:
    rare-thing: "{folk} give the heroes an ugly ornament that has been used for years to crack nuts. It is one of only three ever made, and any collector will know it."
  8C:
    made-to-measure: The best craftworker among {folk} measures one hero's hands, and works for a week. The result is a tool of that hero's trade which suits nobody else half so well.
  9C:
    trophy: "{folk} present the heroes with an enormous cup, made from scrap and engraved with the whole story. Showing it is good for a free dinner wherever the tale has spread."
  10C:
    armoured-friend: The steadiest of {crew} quits, and asks the heroes for more decent work. She will guard them on their next venture, and brings her own gear.
  JC:
    founders-relic: "{folk} put up the heroes' names at {home}, and give them a hammer that has been handed down for generations. Few locks or hinges will stand up to it."
  QC:
    odd-property: "{judge} signs over to the heroes an empty property that nobody has claimed. It is roomy and rent free, and the last tenant left in a hurry."
  KC:
    mighty-patron: "{judge} praises the heroes to an old friend high in the government, who sends back a private token. They can trade the token for one seemingly impossible favour."
  AD:
    legendary-piece: "{judge} unlocks a case and gives the heroes a famous weapon, confiscated years ago and never claimed. Most opponents will recognise it, and think again."
  2D:
    single-coin: "{folk} have nothing left to pay with but one worn token. Any friend of theirs who is shown it will help the heroes get away from anywhere, once."
  3D:
    retainer: "{judge} pays the heroes the proper rate for every day of their trouble, and puts them on a small retainer. It arrives each month, wherever they are."
  4D:
    trade-secret: "{second} teaches the heroes the private signs that {folk} use for danger, shelter and a safe way out. Other friends, in other places, will know them too."
  5D:
    quiet-retreat: "{second} shows the heroes a hideaway that only {folk} know of, and gives them the run of it. No enemy will find them there while they mend."
  6D:
    glittering: "{folk} bring out the few keepsakes that they had hidden against the worst, and make each hero choose one. To refuse would be an insult, and one proves very valuable."
  7D:
    own-transport: "{judge} awards the heroes whatever {crew} had been riding in, as payment for their trouble. It is fast and sound, though it still bears {boss}'s mark."
  8D:
    admirers: The younger ones among {folk} start a club in the heroes' honour. Its members will run errands, keep watch and turn up at awkward moments.
  9D:
    guardians: "{judge} names the heroes protectors of {folk}, with a small stipend and a seat at every meeting. They will be fed for life, and sent for whenever there is trouble."
  10D:
    share-of-it: "{folk} vote the heroes a small share in all that they earn from now on. It is little enough this year, but it will grow."
  JD:
    taken-on: "{judge} offers to teach one hero how to tell when someone is lying. The lessons take a week, and the advice by letter never stops."
  QD:
    workshop: "{judge} finds the heroes a workshop near {home}. {folk} will make or mend anything there for the cost of the materials."
  KD:
    famous: One of {folk} makes a song about the heroes that spreads everywhere. They get the best table wherever they go, but never eat in peace.
  AH:
    devoted-brute: The huge guard animal kept by {crew} has taken a liking to one hero, and howls whenever that hero is out of sight. Everyone agrees that it had better go with them.
  2H:
    useful-address: "{judge} writes down a name and a way to get in touch, and tells the heroes to memorise both. This person can find anyone, and owes {judge} a favour."
  3H:
    straight-answer: "{judge} offers the heroes a truthful answer to any one question, however awkward. If {judge} does not know it, someone will be sent to find out."
  4H:
    in-the-story: The best storyteller among {folk} recites their oldest tale to the heroes, with a new ending that has them in it. The tale includes directions to a treasure that was never found.
  5H:
    boon-companions: "{second} introduces the heroes to the three most cheerful layabouts among {folk}, who at once become friends for life. They will come along on anything, and know someone everywhere."
  6H:
    old-dream: "{second} has remembered something that one hero let slip about an old dream. {folk} have all chipped in, and present whatever is needed to make a start on it."
  7H:
    following: A few of {folk} want to see more of life, and ask to follow the heroes. They bring their own tools, and expect to be led.
  8H:
    curious-device: "{folk} give the heroes a small device that a traveller once left at {home}. Its needle always points to a matching pin, which can be slipped into anyone's pocket."
  9H:
    send-off: "{judge} supplies a purse, {folk} supply a vehicle, and {second} supplies a talkative cousin to drive it. All three are waiting when the heroes come to leave."
  10H:
    unlikely-friend: Whichever of {crew} gave the heroes most trouble seeks them out, and gruffly hands over a whistle. One blast on it will bring that old foe to fight for them, once.
  JH:
    new-names: "{judge} gives each hero a set of papers in another name, all perfectly genuine. {folk} will swear to having known these people from birth."
  QH:
    secret-friend: Someone who used to carry messages for {boss} offers the heroes inside news of the powerful. They must never be seen to know each other.
  KH:
    savant: "{second} introduces the heroes to the quietest of {folk}, who can solve any cipher or sum at a glance. She will do it for them whenever they ask, for the fun of it."
  AS:
    one-life: "{folk} give the heroes a sealed dose of a medicine that nobody can make any more. It will bring one person back from the very edge of death."
  2S:
    dangerous-gift: "{judge} hands the heroes a sealed canister confiscated from {crew}, and asks them to take it far away. The stuff inside will eat through anything, and is worth a great deal."
  3S:
    master-key: "{judge} gives the heroes a key that has lain unclaimed for years, with a label in faded writing. It fits a lock that has defeated them before, or the next one that does."
  4S:
    place-of-own: "{folk} fit out a place for the heroes at {home}, and {second} shows them round it. The beds will be kept ready, however long they are away."
  5S:
    lasting-lesson: "{second} spends the days after the quarrel drilling each hero in whatever they did worst. Each comes away lastingly better at one thing."
  6S:
    more-time: "{judge} writes to whoever is pressing the heroes hardest, over a debt, a charge or a promise. The reply grants them a year's grace."
  7S:
    lighter-load: One of {folk} has beaten the same trouble that dogs one hero, and sits up all night explaining how. From now on that hero finds it easier to bear.
  8S:
    rival-reconciled: "{judge} sends an account of the affair to an old rival of the heroes. The rival writes back, grudgingly impressed, to offer peace and a favour."
  9S:
    mighty-servant: "{judge} assigns the heroes a huge, silent assistant for a year. The assistant can lift almost anything, and takes every order literally."
  10S:
    great-beast: "{folk} give the heroes a young animal that they have been raising in secret, and a list of what it eats. It is already fiercely loyal, and will be enormous."
  JS:
    lost-place: "{second} gives the heroes a chart that has been handed down among {folk}. It shows the way to a place that is missing from every other map."
  QS:
    might-have-been: "{second} introduces one hero to an elder who took the path in life that the hero turned down. After a long talk and the gift of some old tools, the hero has one skill of that calling."
  KS:
    greater-standing: "{judge} gives the heroes a letter of the highest recommendation. People who command hundreds will now receive them as equals."
  RJ:
    second-life: "{folk} give one hero a local name, a trade and a place at table, as if the hero had always lived among them. That other life can be stepped into at any time."
  BJ:
    a-double: "{judge} has turned up a stranger who is the exact double of one hero, and makes the introduction. The double is delighted, and willing to be seen elsewhere whenever an alibi is needed."
