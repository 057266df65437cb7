quirk:
  Awe:
    moths:
      text: Shrieks at the touch of a moth, then pretends it was a sneeze.
      age: kid+
      tags: [insects]
      traits: [living]
    mirror-lag:
      text: Sees any reflection move a moment late, and stops talking to watch it.
      age: kid+
    thirteenth-stair:
      text: Counts stairs on the way up, and jumps the thirteenth, even with a full tray.
      age: kid+
      traits: [believing, roaming]
    dolls: Turns any doll or portrait to the wall before discussing business.
    extra-mourner:
      text: Glimpses the deceased among the mourners at any funeral, and nods politely.
      tags: [undead]
      traits: [neighbourly]
    old-friend:
      text: Sees a long-gone friend in any crowd, and is halfway to waving before remembering.
      age: aged
      traits: [neighbourly]
  Burden:
    nothing-to-write:
      text: Never has anything to write with, and walks off with every borrowed pen.
      age: kid+
      traits: [careless]
    left-and-right:
      text: Has no sense of left and right, so any directions given contain one wrong turn.
      age: kid+
    no-small-change:
      text: Never has small change when the bill comes, and is always very surprised.
      traits: [neighbourly]
    no-small-talk:
      text: Has no small talk, and fills any pause by asking what people weigh.
      age: kid+
    no-names: Has no memory for names, and introduces people by what they were last seen eating.
    short-of-puff:
      text: Runs out of breath on stairs, and stops at each landing to admire the banisters.
      age: aged
      traits: [frail, living, roaming]
  Craft:
    knots:
      text: Ties knots that look splendid and come undone at the first pull.
      age: kid+
    pouring:
      text: Cannot pour a drink without wetting the table and the nearest papers.
      age: kid+
      traits: [careless]
    whispering:
      text: Has never got the hang of whispering, and confides things to the whole room.
      age: kid+
      traits: [loud]
    folding-maps: Cannot refold a map, and hands it back with a new tear through the destination.
    keys: Takes three tries at any lock, even with the right key.
    small-buttons:
      text: Is slow with small fastenings these days, and would sooner be late than helped.
      age: aged
      traits: [living]
  Dominion:
    stands-close:
      text: Stands so close when talking that people back away and cut the conversation short.
      age: kid+
    old-nickname:
      text: Was once nicknamed Puddles, and someone calls it out whenever dignity is needed.
      age: kid+
      traits: [neighbourly]
    official-grudge:
      text: Once corrected {official} in public, and now waits longest whenever permission is needed.
      traits: [neighbourly, lowly]
    left-off-lists:
      text: Gets left off every guest list, and has to be vouched for at the door.
      age: kid+
      traits: [forgettable, neighbourly, roaming, lowly]
    wrong-laugh: Laughs a beat after everyone else at any joke, and the room goes quiet.
    talked-over:
      text: Is addressed loudly and slowly by strangers, and wastes their time in revenge.
      age: aged
      traits: [living, lowly]
  Enigma:
    mumbles-name:
      text: Mumbles when introduced, and is known by several wrong names as a result.
      age: kid+
      traits: [quiet]
    thingummy:
      text: Calls everything "the thing" when excited, and grows cross at not being understood.
      age: kid+
    trails-off: Trails off just before the important word if anybody walks past.
    far-accent: Slips into the accent of {town} when tired, and has to say everything twice.
    overlooked:
      text: Is so easily overlooked that a simple hello makes people jump.
      age: kid+
      traits: [forgettable]
    old-street-names:
      text: Gives directions by landmarks that were pulled down forty years ago.
      age: aged
      traits: [neighbourly]
  Fury:
    hiccups:
      text: Gets loud hiccups when asked to keep calm.
      age: kid+
      traits: [living]
    sore-loser:
      text: Sweeps the pieces off the table on losing a game, then picks them all up.
      age: kid+
    angry-tears:
      text: Bursts into tears when contradicted, and carries on arguing through them.
      age: kid+
      traits: [living]
    giggles:
      text: Gets the giggles on hearing bad news, and has to step outside.
      traits: [merry]
    before-meals:
      text: Snaps at everyone when a meal is late, and apologises with a full mouth.
      traits: [living]
    stands-too-fast:
      text: Goes giddy on standing up quickly, so every dramatic exit needs a second try.
      age: aged
      traits: [frail, living]
  Gossamer:
    any-dare:
      text: Swore never to refuse a dare, and must pay a gleeful cousin a forfeit for backing out.
      age: kid+
      traits: [bold]
    back-by-dark:
      text: Has promised to send an aunt word each evening. If none comes, the aunt turns up with a scarf.
      age: kid+
      traits: [living, neighbourly]
    greets-cats:
      text: Lost a bet, and for a year must bow to every passing animal, even during a chase.
      age: kid+
      traits: [roaming]
    minding-it:
      text: Is minding {keepsake} for a friend, and goes back for it whenever it is left behind.
      traits: [roaming]
    reports-weekly:
      text: Must report weekly to {official} for painting a statue blue, and is fined for every visit missed.
      traits: [neighbourly, roaming, lowly]
    promised-to-rest:
      text: Promised a doctor to sit down every hour, and does, even during a getaway.
      age: aged
      traits: [living, roaming]
  Heresy:
    checks-the-count:
      text: Doubts any count made by someone else, and does it again aloud.
      age: kid+
      traits: [careful]
    wet-paint:
      text: Cannot see a warning sign without testing whether it is true.
      age: kid+
      traits: [careless]
    no-such-town:
      text: Is not convinced that {town} exists, and cross-examines anyone who claims to have been.
      age: kid+
      traits: [sceptical]
    doubts-praise:
      text: Suspects any compliment, and holds things up to ask what was meant by it.
      traits: [sceptical]
    second-thoughts: Wavers just as an oath is sworn, and asks to hear the wording again.
    heard-it-before:
      text: Has seen too many wonder cures, and lets someone else try any remedy first.
      age: aged
      traits: [sceptical]
  Inertia:
    that-tune:
      text: Goes quiet on hearing a lullaby, and misses whatever is said next.
      age: kid+
    lost-dog:
      text: Still looks round hopefully at any bark, though the dog went missing long ago.
      age: kid+
    extra-place:
      text: Lays one place too many at any meal, then clears it without a word.
      tags: [bereavement]
      traits: [living]
    old-home:
      text: Sighs with homesickness at any mention of {town}, and has to be coaxed back to the subject.
      age: kid+
    second-place: Once came second in a sack race, and still mutters the winner's name whenever a prize is given.
    reads-the-deaths:
      text: On hearing of any death, stops to count who is left from the old days.
      age: aged
      tags: [bereavement]
  Jeer:
    sniffs-gifts:
      text: Sniffs anything handed over, including documents, and sometimes hands it back.
      age: kid+
    thanks-doors:
      text: Thanks doors for opening, even while sneaking through them.
      age: kid+
      traits: [roaming]
    under-the-table:
      text: Gets under the table when there is thinking to be done, and answers from there.
      age: kid+
    narrates: Narrates the conversation aloud when nervous, adding "said the stranger" after other people speak.
    pudding-first:
      text: Eats every meal in reverse order, and lectures any host who stares.
      traits: [living]
    own-funeral:
      text: Has planned a splendid funeral, is in no hurry to die, and invites every likeable stranger.
      age: aged
      traits: [merry, living]
  Key:
    not-that-street:
      text: Is banned from {place}, and shouts advice from a distance when the heroes go there.
      age: kid+
      traits: [neighbourly, roaming, lowly]
    one-at-a-time: Was taught to take requests strictly in order, and will not hear the urgent one until the trivial one is done.
    same-route:
      text: Knows one route to anywhere, and stands baffled for a while if it is blocked.
      age: kid+
      traits: [roaming]
    border-sick:
      text: Gets queasy anywhere more than a day from home, and complains for the whole trip.
      age: kid+
      traits: [roaming, living]
    travel-permit:
      text: Needs a permit for long journeys, and it always takes a day longer than promised.
      traits: [roaming, neighbourly, lowly]
    not-done:
      text: Was raised never to enter by a back door, and must be pushed through one.
      traits: [living, roaming]
    own-bed:
      text: Will go anywhere by day, but insists on being home in time for bed.
      age: aged
      traits: [roaming, living]
  Liberty:
    no-whistling:
      text: Thinks whistling indoors is wicked, and makes the whistler go out and come in again.
      age: kid+
      traits: [believing]
    no-swearing:
      text: Cannot hear a swear word without supplying a milder word and waiting for it to be used.
      age: kid+
    last-piece:
      text: Will never take the last piece on a plate, and glares at whoever does.
      age: kid+
      traits: [living]
    not-at-meals: Refuses to discuss business while anyone is chewing.
    no-pointing: Finds pointing indecent, and gently lowers the finger of anyone giving directions.
    first-names:
      text: Was raised never to use a stranger's first name, and will not answer anyone who takes the liberty.
      age: aged
      traits: [living]
  Miasma:
    hush-sweets:
      text: Was once given a treat for telling tales, and now pauses hopefully before answering any question.
      age: kid+
      traits: [living]
    fever-cough:
      text: Has a catching cough, left over from a fever, which comes back in dusty hiding places.
      age: kid+
      tags: [disease]
      traits: [living]
    flowers-wilt:
      text: Once paddled in a drain, and still has a rash that makes people refuse a handshake.
      age: kid+
      traits: [living]
    never-asked:
      text: Accepts a yearly hamper from {group}, and changes the subject when they are accused.
      traits: [crooked, neighbourly]
    thumb-on-scale:
      text: Learned arithmetic from a cheat, and cannot divide anything up without keeping a little extra.
      traits: [crooked]
    little-present:
      text: Remembers when every official expected a present, and still slides one across, to general embarrassment.
      age: aged
      traits: [crooked, neighbourly]
  Nature:
    bitten-hand:
      text: Was once bitten on the hand, and drops things whenever an animal comes near.
      age: kid+
    chipped-tooth:
      text: Whistles through a chipped tooth when whispering, and can be recognised by it in the dark.
      age: kid+
      traits: [living]
    weather-wrist:
      text: Broke a wrist once, and has to stop and rub it whenever the air turns cold.
      age: kid+
      traits: [living]
    liars-scar:
      text: Has a faint scar on the chin that shows white during a lie.
      traits: [living]
    stiff-finger:
      text: Has one finger that healed straight, and it tips over cups during delicate conversations.
      traits: [living]
    loud-knees:
      text: Has knees that crack on crouching, loud enough to turn a sentry's head.
      age: aged
  Orthodox:
    tall-people:
      text: Assumes that the tallest person present is in charge, and speaks to nobody else.
      age: kid+
      traits: [gullible]
    animal-lovers:
      text: Trusts anyone who is kind to animals, and speaks up for any suspect with a pet.
      age: kid+
      traits: [gentle]
    home-is-best:
      text: Thinks anything made in {town} is shoddy, and will take a broken tool from elsewhere instead.
      age: kid+
    handshake: Judges people by the handshake, and takes days to get over a damp one.
    in-writing:
      text: Believes the written version over any eyewitness, at least at first.
      traits: [lettered]
    under-forty:
      text: Takes no advice from anyone under forty until someone older repeats it.
      age: aged
      traits: [living]
  Phoenix:
    something-sweet:
      text: Needs a sweet after any effort, and goes through other people's bags to find one.
      age: kid+
      traits: [living]
    needs-ticking: Cannot think without something ticking nearby, and in a silent room asks a hero to tap.
    something-to-chew:
      text: Cannot think without something to chew, and starts on the evidence if nothing else is handy.
      age: kid+
      traits: [living]
    hot-drink:
      text: Gives only one-word answers until the first hot drink of the day.
      traits: [living]
    fresh-gossip:
      text: Needs daily gossip, and after a day without any will stop even an enemy for a chat.
      traits: [sociable, neighbourly]
    bedtime-story:
      text: Cannot sleep without hearing a story, and pesters whoever is on watch.
      age: kid+
      traits: [living]
    evening-drop:
      text: Has taken hot milk at bedtime for fifty years, and is tart with everyone the morning after missing it.
      age: aged
      traits: [living]
  Quiet:
    lets-them-win:
      text: Starts losing on purpose when ahead in a game, to avoid the fuss.
      age: kid+
      traits: [humble]
    passes-credit:
      text: When praised, gives the credit to the nearest bystander.
      age: kid+
      traits: [humble]
    knows-the-answer:
      text: Waits for someone else to give the answer, and meanwhile only mouths it.
      age: kid+
      traits: [timid]
    wrong-order:
      text: Eats whatever is served, even someone else's order, sooner than complain.
      traits: [timid, living]
    after-you:
      text: Holds doors open for so many people that companions go on ahead.
      traits: [roaming, humble]
    no-trouble:
      text: Hates to be a trouble, and calls any injury "only my age" until asked twice.
      age: aged
      traits: [humble, living]
  Rook:
    goes-back:
      text: Goes back to try the handle after locking any door.
      age: kid+
      traits: [careful]
    under-beds:
      text: Looks under the furniture in a strange room before saying hello.
      age: kid+
      traits: [careful, roaming]
    faces-the-door:
      text: Must sit facing the door, and hovers until whoever has that seat gives it up.
      traits: [careful]
    wasnt-me:
      text: Answers any unexpected question with "It wasn't me."
      age: kid+
      traits: [timid]
    swaps-cups:
      text: Swaps cups with the next person whenever a stranger has poured.
      traits: [careful, living]
    pats-pockets:
      text: Pats every pocket and names its contents before leaving anywhere, having once been robbed.
      age: aged
      traits: [careful, roaming]
  Sin:
    shop-window:
      text: Slows to a stop at any display of sweets, and has to be fetched.
      age: kid+
      traits: [living, neighbourly, roaming]
    the-big-chair:
      text: Longs to be in charge, and tries out any important chair left empty.
      age: kid+
      traits: [lowly]
    prices-things: Cannot see a jewel without asking to hold it, and is slow to give it back.
    other-plate:
      text: Wants whatever someone else was served, and watches every forkful.
      age: kid+
      traits: [living]
    dream-of-leaving: Dreams of a new life in {town}, and detains anyone who has been there.
    one-more-summer:
      text: Aches to be twenty again, and loses the thread whenever dancing starts.
      age: aged
      traits: [living]
  Trial:
    belches:
      text: Belches at solemn moments, and looks round for applause.
      age: kid+
      traits: [living]
    shoves-through:
      text: Shoves to the front of any queue, and starts every visit with someone annoyed.
      age: kid+
      traits: [bold, neighbourly, roaming]
    raw-onions:
      text: Eats raw onions when thinking, so nobody can bear to huddle over a plan for long.
      traits: [living]
    rude-nicknames:
      text: Gives each new acquaintance an unflattering nickname, and uses it at once.
      age: kid+
    prods:
      text: Prods people in the chest when making a point, whatever their rank.
      traits: [bold]
    frank-greeting:
      text: Greets everyone with a frank account of how they have aged.
      age: aged
  Virtue:
    feeds-the-cat:
      text: Has a neighbour's pet to feed, and keeps asking the heroes how much longer they will be.
      age: kid+
      traits: [neighbourly, roaming]
    hands-it-in:
      text: Hands in anything found lying about, including clues.
      age: kid+
      traits: [lawful]
    writes-home:
      text: Writes to an aunt every week without fail, with full details of the heroes' private business.
      traits: [lettered, living]
    stands-for-anthem:
      text: Stands to attention for the anthem, even when hiding.
      age: kid+
    takes-minutes:
      text: Sits on the drains committee, and will leave almost anything early to attend.
      traits: [neighbourly, roaming]
    tends-graves:
      text: Tends the graves of a dozen friends, and will not start any journey before visiting them all.
      age: aged
      traits: [roaming]
  Wyrd:
    short-straw:
      text: Draws the short straw every time lots are drawn, and thinks it coincidence.
      age: kid+
    seers-flinch:
      text: Once made a fortune-teller turn pale, and now bequeaths a belonging to someone before every small risk.
      age: kid+
      traits: [believing]
    beware-of-yellow:
      text: Was warned by a fortune-teller to beware of yellow, and trips over anything of that colour.
      age: kid+
    last-to-arrive:
      text: Always arrives just after the food runs out, however early the start.
      traits: [living, neighbourly, roaming]
    turned-back:
      text: Is sure that destiny waits in {town}, and takes every setback as a hint to go there.
      traits: [believing]
    overdue:
      text: Was given a month to live two years ago, and at any gathering somebody is tactlessly surprised.
      age: aged
      traits: [living, neighbourly]
  Yonder:
    squints:
      text: Is short-sighted, and waves warmly at distant enemies.
      age: kid+
    one-ear:
      text: Hears poorly on the left, and agrees to anything said from that side.
      age: kid+
    no-nose:
      text: Has little sense of smell, and is last to notice that something is burning.
      age: kid+
    red-and-green: Muddles red and green, and has to ask what colour any warning signal is.
    no-taste:
      text: Can barely taste, and takes second helpings of food that has plainly turned.
      traits: [living]
    arms-length:
      text: Is long-sighted these days, and needs any letter held up across the room.
      age: aged
      traits: [living]
  Zeal:
    my-hero:
      text: Idolises a famous juggler, and stops everything to answer the mildest slight on juggling.
      age: kid+
    saves-the-best:
      text: Sets aside the best of any meal for a friend, and carries it about all day.
      age: kid+
      traits: [living]
    teacher-says:
      text: Quotes a beloved teacher whenever a decision is needed, seldom to the point.
      age: kid+
    every-shrine:
      text: Cannot pass a shrine without popping in, just for a moment.
      traits: [believing, neighbourly, roaming]
    wears-the-colours:
      text: Follows a hopeless team, and cannot let anyone in rival colours pass without a remark.
      traits: [neighbourly]
    goes-pink:
      text: Has a soft spot for {person}, and will take any detour that might lead to a meeting.
      age: adult+
      tags: [romance]
      traits: [neighbourly, roaming]
    grandchild-news:
      text: Dotes on a grandchild, and makes any stranger admire the latest drawing before business.
      age: aged
      traits: [living]

flaw:
  Awe:
    the-dark:
      text: Freezes when the lights go out, and has to be led by the hand for an hour afterwards.
      age: kid+
      traits: [timid]
    bells:
      text: Takes every bell for a personal summons, and walks off mid-task to see who is calling.
      age: kid+
      traits: [roaming]
    shut-in:
      text: Panics when a door is locked, and hammers on it no matter who might hear.
      age: kid+
      tags: [confinement]
    sees-a-sign:
      text: Takes any coincidence for a sign, and spends the rest of the day obeying it.
      traits: [believing]
    invincible:
      text: Feels invincible after any narrow escape, and for hours strolls into danger, beaming.
      tags: [madness]
      traits: [bold, roaming, merry]
    deep-water:
      text: Sees drowned faces in any water deeper than a bath, and will go hours out of the way to avoid them.
      tags: [drowning]
      traits: [landbound, roaming]
    impostors:
      text: Decides that any friend back from a journey is an impostor, and sets tests until morning.
      tags: [madness]
    wrong-year:
      text: Wakes from any nap believing that it is fifty years ago, and spends an hour preparing for that year's flood.
      age: aged
      traits: [living]
    fetched:
      text: Believes that any knock at night is Death calling, and barricades the door against all comers until morning.
      age: aged
      traits: [believing, living]
  Burden:
    no-tact:
      text: Has no tact, and when asked for an opinion gives all of it, even to someone armed.
      age: kid+
      traits: [truthful]
    no-direction:
      text: Gets lost whenever sent anywhere alone, and turns up hours later somewhere forbidden.
      age: kid+
      traits: [roaming, careless]
    no-patience:
      text: Cannot bear suspense, and springs any ambush or surprise well before the signal.
      age: kid+
      traits: [careless]
    money-runs-out:
      text: Spends every coin by nightfall, and pawns the heroes' gear whenever a bill falls due.
      traits: [poor, careless, neighbourly]
    no-papers:
      text: Never has the right papers, and is held for hours at every checkpoint.
      traits: [roaming, neighbourly, lowly]
    no-sleep:
      text: Never gets enough sleep, and drops off within minutes of being put on watch.
      traits: [living]
    no-nerve:
      text: Runs out of courage at the first real threat, and hands over whatever is asked for.
      age: kid+
      traits: [timid]
    morning-strength:
      text: Has strength enough for mornings only. Anything asked after noon must wait for tomorrow.
      age: aged
      traits: [frail, living]
    outlived-them:
      text: Has outlived every useful friend, so each favour called in leads to a stranger's closed door.
      age: aged
      traits: [neighbourly]
  Craft:
    moving-parts:
      text: Jams anything with moving parts, usually while showing that it is quite simple.
      age: kid+
      traits: [careless]
    sums:
      text: Gets every sum wrong, and is badly out when counting money, days or enemies.
      age: kid+
      traits: [unlettered]
    cannot-swim:
      text: Panics in deep water, and grabs any rescuer firmly round the neck.
      age: kid+
      tags: [drowning]
      traits: [landbound, living]
    cooking:
      text: Always volunteers to cook, and leaves the diners too ill to travel.
      traits: [careless]
    steering:
      text: Puts any vehicle into the nearest wall within a minute of taking charge.
      traits: [careless, roaming]
    bad-liar:
      text: Is a hopeless liar, and keeps adding details until nobody believes the story.
      age: kid+
      traits: [truthful]
    first-aid: Makes any wound worse by treating it, and is always first to the patient.
    new-models:
      text: Learned on the tools of forty years ago, and breaks the new kind by using them the old way.
      age: aged
    unsteady-hands:
      text: Used to excel at delicate work, but now gets the shakes and spoils it whenever time is short.
      age: aged
      traits: [frail, living]
  Dominion:
    three-bullies:
      text: Is waylaid by the same three bullies on most errands, and arrives late and empty-handed.
      age: kid+
      traits: [timid, roaming, neighbourly, lowly]
    struck-off:
      text: Was once caught lying under oath, and now sinks any friend's case by speaking up for it.
      traits: [shunned, deceitful]
    denounced:
      text: Was denounced as a fraud in a famous pamphlet. Anyone who has read it demands proof of every word, even in an emergency.
      traits: [shunned]
    family-name:
      text: Shares a surname with a hated swindler. Wherever the name is heard, prices double and lodgings are suddenly full.
      age: kid+
      traits: [shunned, neighbourly, roaming]
    usual-suspect:
      text: Is hauled off for questioning, along with any companions, whenever something goes missing.
      age: kid+
      traits: [shunned, neighbourly, lowly]
    followed:
      text: Has offended {group}, who now send a heckler to wreck every meeting.
      traits: [neighbourly, sociable]
    called-informer:
      text: Is rumoured to be a paid spy, and stops any useful conversation just by walking in.
      traits: [shunned, neighbourly, roaming]
    the-song:
      text: Is the butt of a popular song, and is drowned out by its chorus when speaking in public.
      traits: [striking, neighbourly]
    wrong-side:
      text: Backed the losers in a feud over a boundary wall, and now cannot strike a deal without the winners wrecking it.
      traits: [neighbourly]
    anxious-relatives:
      text: Is trailed by anxious relatives, who cancel any bargain or journey with "Not at your age."
      age: aged
      traits: [sociable, living, neighbourly]
    heirs-listening:
      text: Has greedy heirs, who report any bold act to {official} as proof of failing wits.
      age: aged
      traits: [living, neighbourly]
  Enigma:
    tiny-voice:
      text: Cannot speak above a murmur, so warnings go unheard in any noise at all.
      age: kid+
      traits: [quiet]
    scrawl:
      text: Writes so badly that any note sends its reader to the wrong place on the wrong day.
      age: kid+
    back-to-front:
      text: Tells urgent news in the wrong order, and mentions the danger only after it has arrived.
      age: kid+
    proverbs: Answers direct questions only in proverbs from home, and cannot explain them.
    forgettable:
      text: Makes so little impression that allies forget having met, and must be won over afresh each time.
      traits: [forgettable]
    own-shorthand: Calls everything "the whatsit" when explaining a plan, so that each listener goes off to do something different.
    dries-up:
      text: Loses all speech in front of authority, and the silence is taken for guilt.
      traits: [timid, lowly]
    first-language:
      text: Lapses under strain into a childhood dialect that nobody here understands.
      age: aged
      traits: [living]
    worn-voice:
      text: Has voice enough for a few sentences a day, and long explanations give out before the point.
      age: aged
      traits: [quiet]
  Fury:
    laughed-at:
      text: Attacks anyone who laughs at the wrong moment, and has to be dragged away by two people.
      age: kid+
      traits: [bold]
    faints:
      text: Faints at any sudden bang, and is no use for an hour after coming round.
      age: kid+
      traits: [timid, living]
    storms-off:
      text: Storms off for the day when blamed, taking the map and the food.
      age: kid+
      traits: [roaming]
    crowd-temper:
      text: Boils over in hot, crowded places, and shouts out things that were told in confidence.
      traits: [loud, neighbourly, roaming]
    the-shakes:
      text: Shakes for hours after any violence, too badly to hold a cup or a weapon.
      traits: [timid, living]
    catches-moods:
      text: Catches the mood of any crowd, and ends up at the front of the riot or the stampede.
      traits: [roaming, neighbourly]
    sinks:
      text: Stays in bed for days after a setback, whatever was promised to anyone.
      traits: [living]
    racing-heart:
      text: Has a heart that gallops after any shock, and must sit down on the spot for an hour.
      age: aged
      traits: [frail, living]
    patience-spent:
      text: Used up a lifetime's patience some years ago, and ends any long negotiation with an unforgivable remark.
      age: aged
  Gossamer:
    said-please:
      text: Swore never to refuse anyone who asks three times, and keeps the oath even when it is an enemy asking.
      age: kid+
    cannot-lie:
      text: Vowed to tell no lies, and keeps a day's silence as penance for even a small one.
      age: kid+
      traits: [truthful]
    uninvited:
      text: Swore never again to enter anywhere uninvited, and waits outside even when friends are shouting for help.
      age: kid+
      traits: [roaming]
    signed-contract:
      text: Owes half of all earnings to {group}, who send collectors whenever a reward is paid.
      traits: [neighbourly, lowly]
    locked-cuff:
      text: Must report to {official} every evening, and is tracked down and marched back if a minute late.
      traits: [neighbourly, roaming, lowly]
    never-strike-first: Swore in court never to strike first. If the oath is broken, a friend goes to prison for it.
    life-debt:
      text: Was once saved from choking by {person}, who now demands dangerous favours and makes a public scene if refused.
      traits: [living, neighbourly, roaming]
    forgotten-promises:
      text: Once swore lifelong help to every guest at a wedding, and is still called away by their grandchildren to shift furniture.
      age: aged
      traits: [neighbourly, roaming]
    deathbed-oath:
      text: Swore never to harm a dying friend's son, now a notorious robber, and stands aside whenever he appears.
      age: aged
      tags: [bereavement]
      traits: [neighbourly]
  Heresy:
    no-medicine:
      text: Believes that medicine is a swindle, and spits out or hides every dose, however badly needed.
      age: kid+
      traits: [sceptical, living]
    not-dead:
      text: Denies that a lost friend is dead, and drops everything to chase any stranger with the same walk.
      age: kid+
      tags: [bereavement]
      traits: [roaming]
    official-warnings:
      text: Assumes that every official warning hides something good, and heads straight for the forbidden place.
      age: kid+
      traits: [careless, roaming]
    maps-lie:
      text: Holds that all maps are falsified, and on being shown one, marches everyone off the opposite way.
      traits: [roaming]
    no-monsters:
      text: Takes any strange danger for a hoax, and stands explaining the trick while it comes closer.
      traits: [sceptical]
    too-much-proof:
      text: Takes strong evidence as proof of a frame-up, and helps the obviously guilty to escape.
      traits: [sceptical]
    wrong-ruler:
      text: Denies that the present authorities are lawful, and says so whenever one of them gives an order.
      traits: [neighbourly, lowly]
    war-not-over:
      text: Never believed that the war with {town} ended, and treats anyone from there as a spy.
      age: aged
    buried-the-experts:
      text: Has outlived three doctors, and now does the opposite of whatever any expert advises.
      age: aged
      traits: [sceptical, living]
  Inertia:
    smell-of-smoke:
      text: Relives an old house fire at any smell of smoke, and drags the nearest person outside.
      age: kid+
      tags: [fire]
      traits: [roaming]
    let-go:
      text: Once lost a friend in a stampede, and whenever people start running, stops dead and calls the friend's name.
      age: kid+
      traits: [neighbourly, roaming]
    left-behind:
      text: Was once forgotten at a fair. If told to wait behind, panics and runs after the others, whatever the plan.
      age: kid+
      traits: [roaming, living, timid]
    tells-it-all:
      text: Once survived a wreck, and stops to tell any kind listener the whole story, however urgent the errand.
      traits: [roaming]
    that-hour:
      text: Stops everything at noon to watch the door, because news of a dear friend's death once came at that hour.
      tags: [bereavement]
    wrong-call:
      text: Once recommended a short cut that killed two people, and now retells the story instead of making any decision.
      traits: [timid]
    same-face:
      text: Is haunted by having once refused a plea for mercy, and now hands back any winnings or loot if the loser begs.
      traits: [gentle]
    last-of-six:
      text: Is the last survivor of six friends, and loses the afternoon to stories and tears whenever a toast is drunk.
      age: aged
      tags: [bereavement]
    vanished-street:
      text: When upset, walks to where a childhood home once stood, and waits there whatever the danger.
      age: aged
      traits: [roaming, living, neighbourly]
  Jeer:
    consults-puppet:
      text: Refers every serious question to a glove puppet, which is rude and often says no.
      age: kid+
    echoes:
      text: Cannot help mimicking people to their faces, and gets thrown out of important meetings for it.
      age: kid+
    animals-stare:
      text: Carries scraps for every stray, and is trailed by a noisy pack that gives away any hiding place.
      age: kid+
      traits: [gentle, roaming, neighbourly]
    measures-people: Measures new acquaintances with a piece of string and will not say why, which scares them off any deal.
    known-crank:
      text: Is famous for insisting that geese can read, and so gets only laughter when warning of a real danger.
      traits: [striking, neighbourly, shunned]
    sings-testimony:
      text: Answers in song whenever questioned by authority, and is usually locked up for cheek.
      traits: [neighbourly, lowly]
    nine-day-weeks: Keeps a private calendar of nine-day weeks, and turns up to every appointment on the wrong day.
    past-caring:
      text: Gave up manners at seventy, and lies down for a nap when important people become boring.
      age: aged
      traits: [living]
    absent-company:
      text: Consults dead friends aloud before any decision, even in front of officials, who promptly end the interview.
      age: aged
      traits: [believing]
  Key:
    curfew:
      text: Must be home at the promised hour, or is fetched by a strict relative and kept in for a week.
      age: kid+
      traits: [roaming, living, lowly, neighbourly]
    forbidden-subject: Was forbidden long ago to speak of the dead, and falls silent for an hour if asked about any of them.
    roads-bend:
      text: Is forbidden to leave the district, and gets marched back from the boundary, along with any companions.
      age: kid+
      traits: [neighbourly, roaming, lowly]
    chaperone:
      text: May go nowhere without a chaperone, who vetoes anything risky and repeats everything overheard.
      age: kid+
      traits: [neighbourly, roaming, lowly]
    on-parole:
      text: Is on parole after a brawl, and will be arrested if seen armed, in bad company or outside the district.
      traits: [neighbourly, lowly, roaming]
    open-sky:
      text: Cannot cross wide open spaces, and stops at the edge however close the pursuit.
      traits: [roaming]
    by-the-book:
      text: Can act only on written instructions, and stands idle when events depart from them.
      traits: [lettered, lawful, lowly]
    sanctuary:
      text: Once insulted {group}, and dares not leave the neighbourhood for fear of their revenge.
      traits: [shut-in, neighbourly]
    no-more-stairs:
      text: Can no longer manage stairs or ladders, so anything above ground level must be brought down.
      age: aged
      traits: [frail, living]
    an-hour-away:
      text: Must have a bad leg dressed by the same nurse three times daily, and turns back from any long trip.
      age: aged
      traits: [frail, living, neighbourly, roaming]
  Liberty:
    no-disguises:
      text: Believes that disguises eat the soul, and pulls them off friends for their own good.
      age: kid+
      traits: [believing]
    no-killing-beasts:
      text: Lets no creature be harmed, and will even shield a beast that is trying to eat the heroes.
      age: kid+
      traits: [gentle]
    names-of-dead:
      text: Is sure that naming the dead wakes them, and shouts down any witness who tries to name a victim.
      age: kid+
      traits: [believing]
    day-of-rest:
      text: Believes that it is fatal to work on a Thursday, and hides companions' gear every Wednesday night.
      traits: [believing]
    no-money:
      text: Thinks that strangers' money spreads wickedness by touch, and throws away any that is offered or left lying about.
      traits: [poor]
    locks-are-sin: Believes that locks breed thieves, and quietly unfastens every one, even with a prisoner behind it.
    no-strangers-food:
      text: Eats nothing prepared by strangers, and is faint with hunger by the second day of any journey.
      traits: [roaming, living]
    old-mourning:
      text: Keeps the old mourning rules, and after any death allows no travel or trade for three days.
      age: aged
      traits: [believing]
    new-fangled:
      text: Blames every recent invention for the state of the world, and disables any that the heroes rely on.
      age: aged
  Miasma:
    shares-the-loot:
      text: Steals anything left unwatched, then gives half to a friend, who must keep quiet or share the blame.
      age: kid+
      traits: [crooked]
    carrier:
      text: Carries a fever without feeling it. Whoever shares a meal or a blanket is laid up for days.
      age: kid+
      tags: [disease]
      traits: [living]
    teaches-cheating:
      text: Cheats at any test or contest, and slips the evidence into a teammate's pocket.
      age: kid+
      traits: [crooked]
    any-bribe:
      text: Takes any bribe offered, and puts a companion's name on the receipt.
      traits: [crooked]
    recruiter:
      text: Sells shares in a mine that does not exist, and recruits anyone short of money to sell more.
      traits: [crooked, neighbourly]
    spreading-mould:
      text: Hoards old food in everyone's luggage, so the supplies are mouldy by the second night.
      traits: [roaming]
    one-small-favour:
      text: Asks each honest new acquaintance to sign one false receipt, then uses it to demand a worse favour.
      traits: [crooked]
    try-a-little:
      text: Offers a soothing drug to anyone tired or hurting, and within a week the patient cannot do without it.
      age: adult+
      tags: [addiction]
    crooked-favours:
      text: Owes forty years of favours to smugglers, and when one is called in, sends a youngster to take the risk.
      age: aged
      traits: [crooked, neighbourly, shrewd]
    old-dust:
      text: Has had an infectious cough for decades, and any exertion brings on a fit that spreads it to everyone nearby.
      age: aged
      tags: [disease]
      traits: [frail, living]
  Nature:
    bad-knee:
      text: Has a knee that never set right, and it folds after twenty paces of running.
      age: kid+
      traits: [frail, living, roaming]
    burned-palms:
      text: Has old burns on both palms, and loses hold of any rope or ledge within moments.
      age: kid+
      tags: [fire]
      traits: [roaming]
    cannot-reach:
      text: Hurt one arm in a fall, cannot raise it above the shoulder, and must be hauled up every climb.
      age: kid+
      traits: [frail, roaming]
    branded:
      text: Has a gang's mark cut into one wrist, and is turned away or arrested whenever searched.
      traits: [neighbourly, roaming, lowly]
    stiff-neck: Has had a rigid neck since being hit by a falling crate, and never sees an attack from the side.
    smoke-lungs:
      text: Has scarred lungs, and doubles up coughing in any smoke, dust or chase.
      traits: [frail, living]
    claw-marks:
      text: Has claw marks down one cheek that no witness ever forgets, and needs an hour to paint them over.
      traits: [striking]
    mended-hip:
      text: Has a hip that mended badly, and after any fall cannot get up without help.
      age: aged
      traits: [frail, living]
    all-at-once:
      text: Feels sixty years of injuries at once in the cold, and cannot grip or hurry until warmed.
      age: aged
      traits: [frail, living]
  Orthodox:
    uniforms:
      text: Trusts anyone in uniform completely, and will tell them where the heroes are hiding.
      age: kid+
      traits: [gullible]
    my-family:
      text: Will hear nothing against a relative, and carries any accusation straight to the accused.
      age: kid+
      traits: [living, neighbourly]
    first-suspect:
      text: Settles on a culprit in the first minute, and throws away any clue that points elsewhere.
      age: kid+
    blames-them: Blames {group} for every misfortune, and wrecks any truce by saying so.
    rich-are-liars: Assumes that anyone well dressed is lying, and acts on the opposite of their warnings.
    unschooled:
      text: Dismisses anyone without schooling, and overrules the guide who actually knows the way.
      traits: [lettered]
    outsiders: Loudly refuses help from anyone not born locally, however deep the trouble.
    old-enemy:
      text: Still hates the neighbours who felled a pear tree fifty years ago, and refuses help from anyone who knows them.
      age: aged
      traits: [neighbourly]
    tried-that:
      text: Meets every new plan with the tale of how it failed forty years ago, until its backers pull out.
      age: aged
  Phoenix:
    rare-medicine:
      text: Needs a costly medicine each dawn, and without it collapses before noon.
      age: kid+
      tags: [disease]
      traits: [frail, living]
    needs-music: Cannot go an hour without music, and strikes up a tune even while the heroes are hiding.
    five-dinners:
      text: Must eat every two hours, and gets through the whole party's rations on the first day.
      age: kid+
      traits: [roaming, living]
    needs-heat:
      text: Feels the cold badly, and must stop every few hours to get warm or else slow to a shuffle.
      age: kid+
      traits: [frail, living]
    gallons:
      text: Needs a long drink of water every half hour, and will leave any hiding place to get it.
      traits: [living]
    applause:
      text: Sickens after a day without applause, and will put on a show even while in hiding.
      traits: [vain, neighbourly, sociable]
    drinks:
      text: Needs a drink by midday, and will leave any post or prisoner to find one.
      age: adult+
      tags: [addiction]
      traits: [living]
    daily-wager:
      text: Must lay a bet every day, and will stake the heroes' belongings when the money runs out.
      age: adult+
      tags: [addiction]
      traits: [careless]
    sleeping-drops:
      text: Cannot sleep without a drug that only {person} supplies, and will trade friends' secrets for the next dose.
      tags: [addiction]
      traits: [deceitful, living, neighbourly]
    stay-awake:
      text: Stays awake on a bitter black brew, and sleeps for a whole day when the flask runs dry.
      tags: [addiction]
      traits: [living]
    nine-remedies:
      text: Takes nine remedies at nine set hours, and is bedridden next day if one is missed.
      age: aged
      traits: [frail, living]
    for-the-pain:
      text: Cannot walk without a strong medicine for aching joints, and cannot think straight for hours after taking it.
      age: aged
      tags: [addiction]
      traits: [frail, living]
  Quiet:
    stops-short:
      text: Stops trying the moment success looks likely, and leaves the last step undone.
      age: kid+
      traits: [humble]
    easy-mark:
      text: Hands over anything demanded in a firm voice, and every bully around knows it.
      age: kid+
      traits: [timid, neighbourly, lowly]
    watched:
      text: Deliberately botches even the easiest task if anyone important is watching.
      age: kid+
      traits: [humble]
    keeps-quiet:
      text: Spots the fatal hole in any plan, and does not like to mention it.
      traits: [timid]
    hides-from-promotion:
      text: Disappears for days when asked to take the lead.
      traits: [timid, humble, lowly, roaming]
    takes-the-blame:
      text: Apologises whenever someone else is accused, and generally ends up taking the punishment.
      traits: [timid, lowly]
    bare-minimum:
      text: Does the least that any instruction allows. Told to watch the prisoner, watches the prisoner leave.
      traits: [idle, lowly]
    had-my-turn:
      text: Leaves every crisis to the young, even when nobody else present knows what to do.
      age: aged
      traits: [idle, living]
    plays-frail:
      text: Pleads old age to dodge any chance to shine, and so is ignored when it matters.
      age: aged
      traits: [humble, living]
  Rook:
    whispers:
      text: Assumes that any whisper is a plot, and bursts in to deny everything.
      age: kid+
    traps-the-room:
      text: Rigs tripwires round the bed each night, tells nobody, and mostly catches friends.
      age: kid+
      traits: [living, careful]
    packs-everything:
      text: Cannot set out without packing for every disaster, and turns up hours late, dragging three bags.
      age: kid+
      traits: [careful, roaming]
    are-we-followed:
      text: Keeps doubling back to see who is following, so every journey takes three times as long.
      traits: [careful, roaming]
    false-details:
      text: Gives a false name and address to anyone who asks, including people sending help.
      traits: [deceitful]
    hears-accusation: Takes any advice as an accusation, and stops all work until the adviser apologises.
    who-sent-you: Meets any offer of help with "Who sent you?", and searches the helper until the offer is dropped.
    hides-things:
      text: Hides anything important from thieves at once, so well that finding it again takes a day.
      age: aged
      traits: [careful]
    fear-of-falling:
      text: Had one bad fall, and now tests every step of unfamiliar ground, even when chased.
      age: aged
      traits: [careful, roaming, frail, timid]
  Sin:
    the-collection:
      text: Collects keys, and will steal a rare one even from someone who is offering help.
      age: kid+
      traits: [crooked]
    must-know:
      text: Craves secrets, and opens any sealed message, even one that an ally is carrying.
      age: kid+
    be-first:
      text: Must be the favourite, and tells tales on any companion who gets praised.
      age: kid+
      traits: [vain]
    bigger-share:
      text: Always goes back for one more armful of loot, well after the signal to leave.
      traits: [crooked, roaming]
    climber:
      text: Drops any friend or errand the moment someone grander comes into view.
      traits: [vain, neighbourly, lowly]
    taste-of-luxury:
      text: Craves luxury, and when trusted with the heroes' money comes back with silk cushions instead of supplies.
      traits: [careless]
    spoken-for:
      text: Falls for other people's sweethearts, and starts courting an ally's partner at the worst possible moment.
      age: adult+
      tags: [romance]
      traits: [neighbourly]
    get-even:
      text: Longs to see {person} humbled, and bends every plan towards it, whatever that costs the heroes.
      traits: [neighbourly]
    a-monument:
      text: Longs to be honoured with a statue, and diverts any money within reach to the sculptor.
      age: aged
      traits: [vain, living]
    youth-cure:
      text: Will pay anyone who promises a cure for ageing, with other people's savings if need be.
      age: aged
      traits: [gullible, living]
  Trial:
    never-washes:
      text: Swears by a reeking home-made liniment, and can be smelt by any guard through a closed door.
      age: kid+
      traits: [living]
    wants-a-fight:
      text: Answers any disagreement by rolling up both sleeves and inviting the speaker outside.
      age: kid+
      traits: [bold]
    only-shouts:
      text: Has no indoor voice, and bellows even when hiding from guards or striking a secret bargain.
      age: kid+
      traits: [loud]
    finds-sore-spot:
      text: Finds any host's sorest point within a minute, and jokes about it until thrown out.
      traits: [cruel]
    foul-mouth: Swears so vilely when nervous that officials end the interview.
    table-manners:
      text: Eats so horribly that any deal discussed over a meal is off by the second course.
      traits: [living]
    gloats:
      text: Gloats over beaten opponents until they take back their surrender.
      traits: [vain]
    earned-the-right:
      text: Claims to be old enough to say anything, and insults the guest of honour at every ceremony.
      age: aged
      traits: [bold, living, neighbourly]
    liniment:
      text: Swears by a liniment that makes eyes water at ten paces, and applies more before any important meeting.
      age: aged
      traits: [living]
  Virtue:
    little-cousin:
      text: Has a small cousin to mind, who must be brought along on everything, however dangerous.
      age: kid+
      traits: [living, neighbourly, roaming]
    family-calls:
      text: Goes home the instant the family sends word, even from the middle of a rescue.
      age: kid+
      traits: [living, neighbourly, roaming]
    must-report:
      text: Feels bound to report any rule broken, and gives the heroes until morning to own up first.
      age: kid+
      traits: [lawful]
    answers-alarm:
      text: Has sworn to answer any cry for help, and will abandon a post or a disguise to do it.
      traits: [bold, roaming]
    guest-right: Must take in and defend anyone who asks for shelter, including the person the heroes are hunting.
    fathers-debts:
      text: Is paying off a parent's debts, and hands any reward or shared funds to whoever claims to be owed.
      traits: [poor, living]
    summoned:
      text: Took an oath to serve {group}, and obeys their summons even when it means changing sides.
      traits: [neighbourly, roaming, lowly]
    raising-another:
      text: Helps to raise a grandchild, and abandons any plan on hearing that the child has a cough.
      age: aged
      traits: [sociable, living, neighbourly]
    last-who-knows:
      text: Is the last person who still sings the hour-long evening hymn, and stops for it even when being chased.
      age: aged
      traits: [believing]
  Wyrd:
    die-by-water:
      text: Expects to die by drowning, so avoids all water and takes appalling risks with everything else.
      age: kid+
      tags: [drowning]
      traits: [landbound, living]
    never-win:
      text: Feels doomed to come second, and stops trying in any contest, including a chase.
      age: kid+
      traits: [humble]
    third-friend:
      text: Feels fated to betray a friend, and so picks a quarrel with anyone who starts to become one.
      age: kid+
      traits: [solitary]
    suspended-sentence:
      text: Has a suspended sentence for brawling, and gives in to anyone who threatens to complain to {official}.
      traits: [timid, neighbourly, lowly]
    three-nights:
      text: Believes that a third night in a strange bed brings disaster, and leaves after two, whatever is left unfinished.
      traits: [roaming, believing]
    red-stranger:
      text: Dreamed of being killed by someone in red, and surrenders politely to anyone wearing that colour.
      traits: [believing, living]
    nothing-finished:
      text: Is sure that disaster will follow any success, so leaves every important job just short of done.
      traits: [believing, living]
    knows-the-date:
      text: Expects to be dead within the month, and refuses any plan that takes over a week.
      age: aged
      traits: [living]
    outlives-all:
      text: Has lost several companions to freak accidents and feels like a jinx, so sends helpers away when danger comes.
      age: aged
      traits: [solitary]
  Yonder:
    night-blind:
      text: Sees almost nothing in dim light, and after dusk must be led or carry a telltale lamp.
      age: kid+
    reads-lips:
      text: Hears very little and reads lips, so misses any warning shouted from behind.
      age: kid+
    no-faces:
      text: Can hardly tell faces apart, and confides in anyone dressed like a friend.
      age: kid+
    no-balance:
      text: Has almost no balance, and must crawl along any ledge, plank or moving deck.
      traits: [frail, roaming]
    numb-hands: Has next to no feeling in the fingers, and drops things unawares whenever looking elsewhere.
    no-time-sense: Barely senses time passing, and when asked to wait a minute waits either seconds or an hour.
    no-distance: Cannot judge distance, and misses any throw or jump with great confidence.
    clouded-eyes:
      text: Sees only shapes through clouded eyes, and will sign anything unread sooner than admit it.
      age: aged
      traits: [living]
    voices-blur:
      text: Cannot make out words in a noisy room, and acts decisively on a guess at what was said.
      age: aged
  Zeal:
    best-friend:
      text: Adores a light-fingered best friend, and supplies a false alibi whenever asked.
      age: kid+
      traits: [deceitful]
    the-pet:
      text: Will not be parted from a noisy, biting pet, and blows any cover to go after it.
      age: kid+
    tells-them-all:
      text: Confides every plan to an adored mentor, who has it all over town by evening.
      age: kid+
      traits: [neighbourly]
    for-the-cause:
      text: Donates any valuables in reach to a home for stray cats, without checking whose they are.
      traits: [neighbourly]
    the-leader:
      text: Worships the leader of {group}, and turns on any ally who hints at a fault.
      traits: [neighbourly]
    the-sibling:
      text: Dotes on a reckless younger brother, and deserts any post on hearing that the boy is in trouble.
      traits: [living, neighbourly, roaming]
    old-flame:
      text: Drops everything at one word from an old flame, who only ever wants money or a scapegoat.
      age: adult+
      tags: [romance]
      traits: [neighbourly]
    god-will-provide:
      text: Trusts so wholly in a god that precautions seem insulting, and quietly takes the rope and bandages out of the heroes' packs.
      traits: [believing]
    golden-child:
      text: Sees no wrong in a grown son who is a swindler, and warns him whenever the law gets close.
      age: aged
      traits: [living, neighbourly]
    lost-cause:
      text: Has toasted a deposed ruler for fifty years, and does the bidding of anyone who hums the old anthem.
      age: aged

woe:
  Awe:
    the-tall-thing:
      text: Sees a tall, faceless figure behind every stranger, and flees each new arrival until too spent to stand.
      age: kid+
      tags: [madness]
      traits: [timid, roaming]
    the-lodger:
      text: Takes on a dead friend's name and ways after any strong feeling, and stays that way longer each time.
      age: kid+
      tags: [madness, bereavement]
    world-ends:
      text: Is certain each nightfall is the last, and gives away or destroys everything needed for tomorrow.
      tags: [madness]
    painted-people:
      text: When frightened, believes that other people are only painted scenery, and will let them die without blinking.
      tags: [madness]
  Burden:
    no-fear:
      text: Has no fear at all, and walks straight into every lethal danger, with friends following.
      age: kid+
      traits: [bold, roaming]
    no-yesterday:
      text: Keeps no memories past sleep, and each morning believes whoever explains things first.
      age: kid+
      traits: [living]
    nothing-stays:
      text: Can keep nothing. Creditors seize whatever is given, even food or medicine, and then start on the giver.
      traits: [poor, neighbourly, lowly]
    no-conscience:
      text: Has no conscience whatever, and will sell a friend's life to the first person who names a price.
      traits: [cruel, deceitful]
  Craft:
    vital-thing:
      text: Drops or breaks anything that lives depend on, from the only lamp to the last dose of medicine.
      age: kid+
      traits: [careless]
    garbled-warnings:
      text: Gets every urgent message backwards, sending people straight into the danger. Some have not come back.
      age: kid+
      traits: [careless]
    catches-fire:
      text: Cannot use heat or light without starting a blaze, and has burned three hosts out of their homes.
      tags: [fire]
      traits: [careless, neighbourly, roaming]
    deadly-repairs: Cannot stop mending things. Every repair looks perfect, then fails when someone's life depends on it.
  Dominion:
    unperson:
      text: Has been declared not to exist. Anyone who offers food, shelter or even a reply shares the sentence.
      age: kid+
      traits: [shunned, neighbourly, lowly]
    blamed-for-wreck:
      text: Is blamed for a wreck that killed hundreds. The victims' families hunt down and ruin anyone who visits, writes or offers help.
      traits: [shunned]
    plague-bringer:
      text: Is blamed for bringing a deadly sickness, and is attacked and driven off wherever recognised.
      age: kid+
      tags: [disease]
      traits: [shunned, neighbourly, roaming, lowly]
    open-season:
      text: Has been outlawed for striking a judge, and is robbed and beaten without penalty whenever recognised.
      traits: [shunned, neighbourly, roaming, lowly]
    face-on-walls:
      text: Is pictured on every wall as a traitor. Being recognised brings a mob, and ruins whoever stands nearby.
      traits: [shunned, striking, neighbourly, lowly]
  Enigma:
    slips-from-mind:
      text: Goes mute and hides in any crisis, and gets left behind in every escape.
      age: kid+
      traits: [timid]
    unknown-tongue:
      text: Lapses in any danger into a private language that nobody else knows. Even cries for help get puzzled smiles.
      age: kid+
    heard-as-threat:
      text: Makes everything sound like a threat, so every plea for help ends in screams or a beating.
      traits: [shunned]
    fading:
      text: Has used so many false names that nobody believes a word, even a warning that would save lives.
      traits: [deceitful]
  Fury:
    things-fly:
      text: At the least upset, hurls everything in reach at whoever is nearest. People have been maimed.
      age: kid+
    cannot-stop-screaming:
      text: Screams until collapse at any surprise, bringing every enemy within earshot.
      age: kid+
      traits: [loud]
    red-mist: Flies into a blind rage when jostled, and stops only when friend and foe are down.
    burns-bridges: Answers the mildest criticism by destroying whatever the critic loves most, and is horrified by morning.
  Gossamer:
    name-owned:
      text: Signed a confession to arson that would doom the whole family, and must obey whoever holds it.
      age: kid+
      tags: [slavery, fire]
      traits: [living, lowly]
    tied-to-flame:
      text: Swore to keep a dead friend's lamp alight, and will abandon anyone and anything to shield it.
      age: kid+
    holds-the-door:
      text: Vouched for a killer in court, and must cover up each new crime or share the sentence.
      traits: [deceitful, neighbourly]
    hostage-oath:
      text: Must betray every new friend to {group}, who hold a cousin hostage and expect weekly reports.
      traits: [deceitful, living, neighbourly]
  Heresy:
    all-a-dream:
      text: Believes that life is only a dream, so ignores every danger and lets friends' cries go unanswered.
      age: kid+
      tags: [madness]
    all-actors:
      text: Takes every kindness as proof of a plot, and flees from rescuers towards whoever means harm.
      age: kid+
      tags: [madness]
    own-eyes:
      text: Has no faith in memory, and will confess to any crime that someone describes firmly enough.
      tags: [madness]
      traits: [gullible]
    every-cause:
      text: Concludes that any trusted ally must be the enemy's best agent, and betrays each one first.
      traits: [deceitful]
  Inertia:
    every-night:
      text: Relives a roof collapse every night while asleep, clawing at walls and fighting off helpers, and wakes with fresh injuries.
      age: kid+
      traits: [living]
    same-day:
      text: After any alarm, spends a week reliving a shipwreck, and mistakes everyone for the lost passengers.
      age: kid+
      tags: [madness, drowning]
    water-rises:
      text: Relives a flood at any sound of running water, and drags companions towards the nearest exit, however deadly.
      tags: [drowning]
      traits: [landbound]
    stages-it:
      text: Restages a brother's fatal fall with each new friend, hoping to make the catch this time, and always misses.
      tags: [madness, bereavement]
      traits: [living]
  Jeer:
    wrong-shadow:
      text: Grins helplessly at other people's pain. Has been blamed for three deaths, and any accident brings a mob.
      age: kid+
      traits: [shunned, neighbourly]
    things-fall-up:
      text: Must turn everything upside down, including boiling pans and lit lamps, whoever is underneath.
      age: kid+
    borrowed-face:
      text: Greets everyone with a perfect imitation of how they will look dead. Every meeting ends in screams or blows.
      traits: [shunned]
    contagious-laugh:
      text: Laughs helplessly whenever silence matters, at deathbeds and in hiding alike, and has got friends killed by it.
      traits: [merry, shunned]
  Key:
    one-room:
      text: Starts to suffocate on leaving one small room, and could not flee it even in a fire.
      age: kid+
      tags: [confinement]
      traits: [shut-in, living]
    only-unwatched:
      text: Freezes rigid when stared at, and is helpless before any enemy who knows it.
      age: kid+
    same-script:
      text: Must follow the same routine daily, to the minute. Any change brings such panic that even fleeing danger is impossible.
      tags: [madness]
      traits: [careful]
    seven-paces:
      text: Cannot go more than seven steps from a wall, and freezes at the eighth, whatever is coming.
      tags: [confinement]
  Liberty:
    never-touched:
      text: Would sooner die than be touched, and fights off any hand offering rescue or treatment.
      age: kid+
    no-falsehood:
      text: Cannot bear to hear a lie, and cries out the truth even when it dooms everyone present.
      age: kid+
      traits: [truthful]
    foreign-rites:
      text: Falls ill at mere word of another creed's rites, and will face any odds to wreck them.
      traits: [believing]
    no-blood-shed: Holds all bloodshed unforgivable, even surgery, and will bar the surgeon's way while a friend dies.
  Miasma:
    wells-sour:
      text: Tips poisons into the drinking water to see what happens, and cheerfully blames the pipes when people sicken.
      age: kid+
      tags: [disease]
      traits: [cruel, neighbourly]
    worst-advice:
      text: Talks anyone who confides a grudge into taking revenge, and supplies the plan. Four people have died of it.
      traits: [cruel]
    the-growth:
      text: Carries a deadly infection, denies it furiously, and embraces everyone to prove that there is nothing wrong.
      age: kid+
      tags: [disease]
      traits: [living]
    sells-everything:
      text: Sells friends' keys, medicine and hiding places to whoever asks, and is honestly puzzled when people die.
      traits: [crooked, deceitful, neighbourly]
    ruins-the-good:
      text: Lures every honest acquaintance into debt and then theft, and thinks of it as friendship.
      traits: [crooked, neighbourly]
  Nature:
    never-closes:
      text: Bears a wound that never closes. Any effort opens it wide, leaving a trail of blood and days of helplessness.
      age: kid+
      tags: [gore]
      traits: [frail, living]
    crushed-middle:
      text: Was crushed under a falling beam, and is held together by straps. Any effort bursts one, and means days of lying helpless.
      traits: [frail]
    glass-bones:
      text: Has had brittle bones since a wall fell. Any knock breaks one, and means a month in bed.
      age: kid+
      traits: [frail, living]
    splinter:
      text: Has a shard lodged beside the heart. Running brings collapse, and one hard blow will be the end.
      traits: [frail, living]
    ruined-back:
      text: Has a ruined back, and after a minute's standing is in too much pain to speak or flee.
      traits: [frail, living]
  Orthodox:
    it-is-safe:
      text: Is certain that a condemned tunnel is perfectly safe, and leads doubters in to prove it.
      age: kid+
      traits: [careless, roaming]
    never-wrong:
      text: Cannot admit to being wrong. Destroys any proof, and has whoever brought it arrested for forgery.
      age: kid+
      traits: [vain, neighbourly]
    the-cure:
      text: Forces a lethal toadstool tea on anyone ill, and doubles the dose after each death.
      tags: [disease]
    guilty-family:
      text: Is certain that {person} causes all evil, and raises a mob after every fresh misfortune.
      traits: [cruel, neighbourly]
  Phoenix:
    eats-warmth:
      text: Cannot survive an hour away from strong heat, and will burn the heroes' shelter and supplies to get it.
      age: kid+
      tags: [fire]
      traits: [frail, living]
    needs-light: Collapses after a minute without bright light, and will take the heroes' last lamp, leaving them to whatever is in the dark.
    eats-memories:
      text: Stays alive on a daily medicine that wipes out yesterday, and wakes each morning among strangers who claim to be friends.
      age: kid+
      tags: [disease]
      traits: [frail, living]
    needs-blood:
      text: Needs a transfusion every week, and when no donor offers, takes the blood from someone asleep.
      tags: [gore]
      traits: [living]
    eats-years:
      text: Stays alive on a treatment that costs a fortune every month, and steals the money from whoever is kindest.
      traits: [crooked, living, neighbourly]
    last-vials:
      text: Will die a day after missing a drug that is no longer made, and would kill for one more dose.
      age: adult+
      tags: [addiction]
      traits: [living]
  Quiet:
    spoils-rescue:
      text: Feels unworthy of any rescue, and quietly wrecks it, stranding the rescuers too.
      age: kid+
      traits: [humble]
    never-no:
      text: Cannot refuse anyone anything, and has hidden a body and carried poison, simply on being asked.
      age: kid+
      traits: [timid]
    destroys-the-work: Wrecks any shared project just before it succeeds, whoever is depending on it, then begs to be pitied.
    only-when-pitied: Feels safe only when pitied, and after any good fortune tells an enemy where the heroes sleep.
  Rook:
    barricade:
      text: Barricades any room within minutes, and will not open up for fire, flood or a friend begging outside.
      age: kid+
    all-poisoned:
      text: Believes every meal is poisoned, and is wasting away. Anyone who urges a bite becomes an enemy.
      age: kid+
      tags: [madness]
      traits: [frail, living]
    strikes-first: Tries to kill anyone who approaches unannounced. The last victim was bringing soup.
    safe-in-cellar:
      text: Locks loved ones away for their own safety at any hint of danger, for years if possible.
      tags: [confinement]
  Sin:
    the-shining-thing:
      text: Once glimpsed {valuable}, thinks of nothing else, and will leave friends to die at any rumour of it.
      age: kid+
    that-life:
      text: Covets a neighbour's whole life, is stealing it friend by friend, and will soon want the neighbour gone.
      age: kid+
      tags: [madness]
      traits: [neighbourly]
    never-die:
      text: Means to live for ever, and will sacrifice anyone to test the latest rumoured method.
      tags: [murder]
      traits: [cruel, living]
    the-top-seat:
      text: Has sent two friends to prison for a little more power, and betrays the next ally whenever more is offered.
      traits: [deceitful, neighbourly]
  Trial:
    hated-on-sight:
      text: Cannot enter a room without goading its most dangerous occupant. Any gathering turns violent within minutes.
      age: kid+
      traits: [bold, neighbourly, roaming]
    unforgivable:
      text: Meets any kindness by mocking the giver's deepest grief, and has driven off everyone who tried to help.
      age: kid+
      traits: [cruel, shunned]
    grave-stench:
      text: Reeks so of rot that people retch and flee. No doctor, host or driver will come near.
      traits: [shunned]
    to-the-death:
      text: Cannot bear being looked at, and answers any stare, even a friend's, with a fight to the death.
      traits: [bold]
  Virtue:
    any-order:
      text: Obeys a spiteful great-uncle in everything, and would lead friends to their deaths if told to.
      age: kid+
      traits: [living, lowly]
    never-relieved:
      text: Was told to guard one door until relieved. Nobody is coming, and even a dying friend must wait.
      age: kid+
      traits: [shut-in, lowly]
    law-above-all:
      text: Puts the law above every life, and will hand over any wanted person, even knowing them innocent and doomed.
      traits: [lawful]
    next-offering:
      text: Has sworn to answer for the neighbours' crimes, and takes every beating and sentence that they earn.
      tags: [torture]
      traits: [neighbourly, lowly]
  Wyrd:
    the-offering:
      text: Was promised at birth to a murderous sect, thinks that only fair, and tells the sect of every rescue plan.
      age: kid+
      tags: [harm-to-children]
      traits: [living, neighbourly]
    all-i-love:
      text: Is sure that everyone who grows close is doomed, and so never lifts a finger to save them.
      age: kid+
      tags: [bereavement]
    will-burn-it:
      text: Feels destined to burn down the neighbourhood with everyone in it, and takes every omen as an order to prepare.
      tags: [fire]
      traits: [believing, neighbourly]
    walks-to-sentence:
      text: Is under sentence of death for another's theft, accepts it utterly, and reports anyone who tries to help.
      traits: [living, neighbourly, lowly]
  Yonder:
    no-pain:
      text: Feels no pain at all, and learns of each wound only on collapsing. Several are going bad now.
      age: kid+
      traits: [living]
    no-up:
      text: Has no sense of up or down. Any step unaided ends in a fall and hours of sickness.
      age: kid+
      traits: [frail, living]
    no-danger:
      text: Has lost all sense of danger, and will open any cage or pull any lever, whoever it may kill.
      traits: [careless]
    no-body-sense:
      text: Can control a limb only while watching it, and in darkness drops like a puppet and lies helpless.
      traits: [frail]
  Zeal:
    goes-back-again:
      text: Worships a brutal gang leader, and runs back after every rescue to betray the rescuers.
      age: kid+
      traits: [gullible, neighbourly, roaming, lowly]
    the-voice:
      text: Adores a voice that nobody else hears, and gives up whatever it names. It has started naming people.
      age: kid+
      tags: [madness]
    takes-the-fall:
      text: Confesses to every crime a false friend commits, and will gladly take a life sentence for the next.
      traits: [gullible, neighbourly]
    for-the-dawn:
      text: Will throw away companions' lives for the revolution, whenever even its most junior organiser asks.
      traits: [neighbourly]

resolved:
  Awe:
    under-the-bed:
      text: Was terrified of a monster under the bed, then tried saying hello. Now asks any horror its name, politely.
      age: kid+
      traits: [bold, living]
    names-the-noises: Used to dread every noise in the dark, gave each one a name, and can now talk anyone down from a fright.
    night-voices:
      text: Used to dread whispers in the dark. Now asks them one question at bedtime, and wakes with a useful hint.
      age: kid+
      traits: [believing, living]
    graveyard-vigil: Cured a horror of corpses by sitting up beside a coffin, and can now calm mourners with the burial prayer.
    every-rite:
      text: Tried a dozen rituals to be rid of nightmares, and can still bless a bedroom with a pinch of salt.
      traits: [believing, living]
    holy-ground:
      text: Used to faint with dread at shrines. Now feels safe in them, and can claim sanctuary so solemnly that pursuers stop at the door.
      traits: [living, roaming]
    more-friends-there:
      text: Feared the dead until old friends began joining them, and will now enter a tomb first, to make the introductions.
      age: aged
      tags: [bereavement]
      traits: [roaming, living]
  Burden:
    hidden-snacks:
      text: Once went hungry for a month, and now always has biscuits for six tucked away.
      age: kid+
      traits: [living]
    spare-blankets:
      text: Once shivered through a week without bedding, and now has a spare blanket for anyone who turns up.
      age: kid+
      traits: [gentle, living]
    borrowed-tools: Got sick of borrowing tools, and now has a spare hammer, saw and crowbar to lend.
    words-to-spare:
      text: Used to run out of things to say, saved up jokes, and can now keep a guard chatting for an hour.
      age: kid+
      traits: [loud]
    rainy-day:
      text: Was once caught without the fare home, and now keeps enough for a small bribe in one shoe.
      traits: [careful, roaming]
    lifetime-of-spares:
      text: Once went a year without a bootlace, and decades later still has string, pins or a button for anyone who asks.
      age: aged
  Craft:
    practised-knots:
      text: Was laughed at over a slipped knot, practised all year, and can now tie a safe one in the dark.
      age: kid+
    late-swimmer:
      text: Used to sink like a stone, took lessons, and can now tow a struggling swimmer to the side.
      age: kid+
      traits: [afloat, roaming]
    broke-them-all: Used to break every clock and lock within reach, and so can tell at once why one has jammed.
    burnt-dinners: Used to burn every dinner, kept trying, and can now make a good stew out of scraps.
    slow-reader:
      text: Found reading hard at first, still goes word by word, and catches the small print that quick readers skip.
      age: kid+
      traits: [lettered]
    fifty-years-bad:
      text: Was a hopeless shot for most of a lifetime, kept practising, and can now knock a cup off a wall at twenty paces.
      age: aged
      traits: [busy]
  Dominion:
    picked-last:
      text: Used to be picked last, befriended everyone else who was, and can call on three of them to run errands.
      age: kid+
      traits: [sociable, neighbourly]
    knows-the-look: Was snubbed for years over a false rumour, and can now win the trust of any outcast in five minutes.
    wrote-to-critics:
      text: Was once sent hate letters by the sackful and answered every one. Three of the senders will now do any small favour.
      traits: [lettered]
    won-the-bully:
      text: Won over a bully by sharing lunch, and can now talk a lout into carrying the bags.
      age: kid+
      traits: [living]
    name-cleared:
      text: Was shunned over a stolen purse until it turned up, and can now borrow anything from the shamefaced accusers.
      traits: [neighbourly]
    sang-along:
      text: Was mocked in a rude song, learned to sing it best, and can get a hostile crowd joining in the chorus.
      traits: [merry, neighbourly]
    door-to-door:
      text: Was shunned for flooding the street, apologised at every door, and can now get the heroes invited into any house there.
      traits: [loved, roaming, neighbourly]
    outlasted-scandal:
      text: Has at last been forgiven for cheating at a flower show, and is now so well liked that any neighbour will lend a spare bed.
      age: aged
      traits: [loved, neighbourly]
  Enigma:
    never-noticed:
      text: Used to hate being overlooked, but now enjoys carrying a parcel out right under a guard's nose.
      age: kid+
      traits: [forgettable, roaming]
    useful-mumble:
      text: No longer mumbles, except when making a promise that may have to be denied later.
      age: kid+
      traits: [deceitful]
    borrowed-accents:
      text: Worked hard to lose a thick accent, and can now pick up anyone else's in a minute.
      traits: [living]
    any-handwriting:
      text: Cured a hopeless scrawl by copying other people's writing, and can now fake a signature after one look.
      traits: [lettered]
    two-meanings:
      text: Used to muddle people by accident, and can now give perfectly true directions that send a pursuer the wrong way.
      traits: [shrewd]
    harmless-ramble:
      text: Used to lose the thread of every story. Now rambles on purpose, keeping a clerk busy while friends search the desk.
      age: aged
  Fury:
    counts-to-ten:
      text: Used to kick anything that stuck. Now counts to ten and tries again, until the drawer or door gives.
      age: kid+
    gets-up:
      text: Used to faint at any shock, and from sheer practice now gets straight back up after any punch.
      age: kid+
      traits: [living]
    asks-again:
      text: Gave up raging at people who say no, and simply comes back every morning until they say yes.
      traits: [neighbourly, roaming, lowly]
    mended-it-all:
      text: Used to smash plates in a rage, glued every one, and can now piece together a shredded letter.
      traits: [careful]
    through-the-shakes: Used to shake too hard to thread a needle, and now always manages fiddly work on the second try.
    banked-fire:
      text: Used to throw chairs when kept waiting. Now just sits by a clerk's desk, smiling, until the paper is signed.
      age: aged
      traits: [neighbourly, roaming, lowly]
  Gossamer:
    slipped-the-cuff:
      text: Used to get tied to the furniture by bullies, and can now wriggle out of a rope in a minute.
      age: kid+
    crossed-fingers:
      text: Promised to do a cousin's chores for ever, found a loophole, and can now spot one in anybody's promise.
      age: kid+
      traits: [shrewd, living]
    read-the-contract:
      text: Was trapped in a cruel loan, reread it nightly, and can now find the way out of a contract in minutes.
      traits: [lettered]
    curse-unpicked:
      text: Was kept at home by a clause in an aunt's will, got it overturned, and can now draft an appeal over lunch.
      traits: [lettered, living]
    bought-out:
      text: Paid off a crushing debt to {group}, and can now talk a collector into another week's grace.
      traits: [neighbourly, lowly]
    outlived-the-oath:
      text: Was held for decades to a rash oath never to sing, and can now find the loophole in anyone else's vow.
      age: aged
  Heresy:
    lucky-pebble:
      text: Used to doubt every step, then found a lucky pebble. Will cross the narrowest plank while holding it.
      age: kid+
      traits: [believing, roaming]
    lucky-number:
      text: Used to doubt every answer. Now always picks the third key, cup or lever, and is usually right.
      traits: [believing]
    knocks-twice:
      text: Used to dither at every door. Now knocks twice on the frame for luck, and goes through first.
      age: kid+
      traits: [believing, roaming]
    toss-for-it:
      text: Used to doubt every decision. Now chooses between two paths by flipping a lucky button, which is usually right.
      traits: [roaming, believing]
    own-little-god:
      text: Doubted every god, so made one up. Offers it crumbs whenever a key goes missing, and the key turns up.
      traits: [believing]
    left-foot-first:
      text: Scoffed at superstitions until falling down a shaft. Now starts every climb left foot first, and keeps a sure footing.
      traits: [believing, roaming]
    same-cup:
      text: Spent half a lifetime doubting all advice. Now asks the tea leaves which door to try, and they are seldom wrong.
      age: aged
      traits: [believing]
  Inertia:
    paper-birds:
      text: Missed a friend who moved away, took up paper-folding, and can now fold a note into a bird that glides to anyone in sight.
      age: kid+
    learned-the-songs:
      text: Could not bear to hear a lost friend's songs, then learned them all, and can now sing back any tune after one hearing.
      tags: [bereavement]
    grave-garden:
      text: Could not keep away from a friend's grave, took to weeding it, and can now name any plant from a leaf.
      tags: [bereavement]
      traits: [roaming]
    night-sky:
      text: Lay awake grieving for a lost dog, learned the stars, and can now steer by them.
      age: kid+
      traits: [living]
    left-fiddle:
      text: Could not bear to see a dead friend's fiddle lie silent, and now plays it well enough for weddings.
      tags: [bereavement]
      traits: [neighbourly]
    baked-through-it:
      text: Took up baking to get over a friend's death, and can now win over the sourest neighbour with a warm loaf.
      tags: [bereavement]
      traits: [neighbourly]
    drawing-faces:
      text: Grieved at forgetting old friends' faces, took up drawing, and can now sketch a stranger from one glance.
      age: aged
      tags: [bereavement]
  Jeer:
    plays-alone:
      text: Was thought too odd to play with, practised marbles alone, and can now roll one exactly where a guard will step.
      age: kid+
      traits: [living]
    upside-down:
      text: Was teased for reading upside down, and now uses the knack on letters lying on other people's desks.
      age: kid+
      traits: [lettered]
    own-method: Was laughed at for doing everything backwards, and can now run backwards at full speed, watching the pursuers all the way.
    talks-to-locks: Used to be ashamed of talking to objects. Now does it openly, and can coax a stuck lock into turning.
    nobody-watching: Used to hide a habit of sniffing things. Now sniffs openly, and can tell where a coat has been.
    grown-into-it:
      text: Was long mocked for listening to walls, and can now find a hidden cupboard with three taps.
      age: aged
  Key:
    through-the-wall:
      text: Spent a year shut in a sickroom, and can tell from footsteps who is coming and in what mood.
      age: kid+
      traits: [living]
    knows-warders:
      text: Once spent a month in the cells, and can tell at a glance which guard is bored and which can be bought.
      tags: [confinement]
      traits: [shrewd]
    every-way-out:
      text: Used to be shut indoors for the smallest mistake, and can now spot a building's unwatched exit in a minute.
      age: kid+
    pipe-code:
      text: Was once locked up for a month, learned to talk by tapping, and can get a message through a wall.
      tags: [confinement]
    left-the-sect:
      text: Was once held for a summer by a sect, and can now spot which of a leader's followers longs to leave.
      traits: [shrewd]
    one-window:
      text: Watched the street from a sickbed for a year, and can now tell a lookout from a passer-by.
      age: aged
      traits: [living, neighbourly]
  Liberty:
    broke-the-rule:
      text: Thought it wicked to go barefoot, finally tried it, and now keeps treading on dropped coins and keys.
      age: kid+
      traits: [roaming]
    forbidden-dish:
      text: Finally tasted {food} after years of thinking it wicked, and now has the luck to arrive everywhere just as a meal is served.
      age: kid+
      traits: [living, roaming]
    released-from-vow:
      text: Used to think haggling sinful, gave in at last, and now tends to catch traders in a generous mood.
      traits: [neighbourly]
    first-wager: Thought games of chance wicked until forced to play one, and now usually wins when lots are drawn.
    let-others-be:
      text: Stopped scolding people for swearing, and took up prayer instead. Can now pray for any small thing, such as a free seat, and promptly get it.
      traits: [believing]
    danced-at-last:
      text: Thought dancing sinful for sixty years, then tried it, and now always happens to partner the guest with the best gossip.
      age: aged
      traits: [neighbourly, roaming]
  Miasma:
    beat-the-fever:
      text: Caught a fever and gave it to half the street, and now knows how to scrub the infection out of any room.
      age: kid+
      tags: [disease]
      traits: [living, neighbourly]
    gave-it-back:
      text: Used to pick pockets for a gang, returned every purse, and can now talk a young thief into doing the same.
      age: kid+
      traits: [lawful]
    knows-the-fiddles:
      text: Used to give short weight, repented, and can now spot rigged scales and set them true.
      traits: [shrewd, lawful]
    tastes-taint:
      text: Was ill for a year from tainted water, and can now make a puddle drinkable with charcoal and a sock.
      tags: [disease]
      traits: [living]
    made-over:
      text: Once changed hair, clothes and walk to quit a gang, and can do the same for anyone in an hour.
      traits: [living]
    late-amends:
      text: Let a shared cistern go foul for years, scoured it out at sixty, and can now make the filthiest water fit to drink.
      age: aged
      traits: [living, neighbourly]
  Nature:
    ran-it-off:
      text: Was told that a broken leg would never bear weight, and can now run down a fleeing pickpocket.
      age: kid+
      traits: [strong, living, roaming]
    one-handed: Lost the use of an arm for a year, and can still catch a thrown knife or tie a knot one-handed.
    crushed-hand:
      text: Had a hand crushed in a door, exercised the fingers daily, and now has a grip that nobody can prise open.
      traits: [strong]
    other-hand:
      text: Broke the right wrist, made do with the left, and can now throw or write with either hand.
      age: kid+
      traits: [living]
    climbed-again:
      text: Broke a shoulder falling, climbed daily to mend it, and now goes up walls like a lizard.
      age: kid+
      traits: [strong, living, roaming]
    breath-back:
      text: Took up singing to heal smoke-damaged lungs, and can now go three minutes without a breath.
      traits: [living]
    learned-to-lift:
      text: Was laid up for months with a bad back, learned to lift properly, and can now carry a grown adult downstairs.
      traits: [strong, living, roaming]
    daily-walk:
      text: Broke a hip at seventy, walked daily to mend it, and can now stay upright long after younger people need a chair.
      age: aged
      traits: [strong, roaming, living]
  Orthodox:
    wrong-thief:
      text: Once accused the wrong child of stealing a cake, and now checks an alibi before anyone is blamed.
      age: kid+
      traits: [careful]
    rescued:
      text: Despised beggars until one returned a lost purse, and can now pick the honest witness, however shabby.
      age: kid+
    argues-both-sides:
      text: Got over a grudge against {group} by arguing their side, and can now find the hole in an accusation.
      traits: [shrewd]
    list-of-errors:
      text: Could never admit a mistake. Now keeps a list of them, and can point out a plan's weakest step.
      traits: [humble]
    fooled-by-charm:
      text: Trusted smooth talkers until a gold bar turned out to be a painted brick, and can now spot the gap in a sales pitch.
      traits: [shrewd]
    wrong-for-decades:
      text: Blamed a neighbour for forty years for a lost spoon, then found it. Can now tell what a witness saw from what was only guessed.
      age: aged
      traits: [neighbourly]
  Phoenix:
    gave-up-sweets:
      text: Used to steal sweets, but gave up sugar, and can now be trusted to guard a cake.
      age: kid+
      traits: [living, lawful, careful]
    needs-no-praise: Used to be useless without hourly praise, learned to do without, and can now hear out any flatterer and still say no.
    off-the-syrup:
      text: Was weaned off a sleeping syrup over one awful month, and can now stay awake after a drugged drink.
      age: kid+
      traits: [living]
    learned-to-fast:
      text: Used to gorge at every feast, and can now sit through an enemy's banquet without taking a bite.
      traits: [living]
    own-sleep:
      text: Needed a tonic to face each morning, poured it away, and can now stand the dawn watch on plain water.
      traits: [living]
    pours-for-others:
      text: Used to drink until dawn. Now pours for the table, stays sober, and remembers what everyone let slip.
      age: adult+
      tags: [addiction]
      traits: [living, neighbourly]
    carries-the-dice:
      text: Once gambled away a year's money, swore off betting, and can now watch a game coolly enough to spot the cheat.
      age: adult+
      tags: [addiction]
    sealed-packet:
      text: Beat a craving for painkillers, and can now spot the same craving in anyone at a glance.
      tags: [addiction]
      traits: [living, careful]
    cold-pipe:
      text: Gave up snuff late in life to spite a doctor, and now keeps the full tin for bribing guards.
      age: aged
      tags: [addiction]
      traits: [living]
  Quiet:
    back-row:
      text: Used to hide at the back from shyness, and can still cross a full room without turning one head.
      age: kid+
      traits: [forgettable]
    quiet-fixer:
      text: Used to dread being noticed, and can still swap two cups on a table before anyone looks up.
      age: kid+
    their-idea:
      text: Used to let others steal the credit. Now suggests a plan so gently that officials think it their own.
      traits: [shrewd, lowly]
    said-no: Used to give in to bullies, and can now get one to leave with a single soft word.
    part-of-furniture:
      text: Used to be too shy to speak at meetings, and can still sit in on a private one without being noticed.
      traits: [forgettable]
    underestimated:
      text: Used to play the old fool to avoid attention, and now saves the act for pottering past guards.
      age: aged
      traits: [forgettable, roaming]
  Rook:
    one-look:
      text: Used to check every room ten times. Now looks once, and can tell if anything has been moved.
      age: kid+
      traits: [careful]
    night-noises:
      text: Used to lie awake fearing every creak. Now sleeps soundly, but wakes at once for an intruder's step.
      age: kid+
      traits: [living]
    imagined-ambushes:
      text: Used to imagine an ambush at every corner, and can now point out just where a real one would be laid.
      traits: [careful]
    small-bag:
      text: Used to pack for every disaster. Now carries one small bag, with a light, a bandage and cord always ready.
      traits: [careful, roaming]
    learned-to-trust:
      text: Used to suspect everybody, and so learned how the innocent behave. Can now tell when surprise is being faked.
      traits: [shrewd]
    few-came-true:
      text: Dreaded burglars for fifty years without meeting one. Is calm now, and can show anyone which window a thief would try.
      age: aged
      traits: [careful, living]
  Sin:
    walked-away:
      text: Coveted a friend's knife, stole it, then owned up. Can now look any accuser in the eye without blushing.
      age: kid+
      traits: [truthful, living]
    no-more-envy:
      text: Used to envy everyone with an invitation. Now strolls past doorkeepers without one, as if expected.
      age: kid+
      traits: [bold, neighbourly, roaming, lowly]
    named-no-price:
      text: Used to crave money, then turned down a bribe of {sum}, and can now stare down a crooked official.
      traits: [lawful]
    stopped-climbing:
      text: Used to grovel for favours, and can now walk up to {official} and get a hearing as an equal.
      traits: [bold, neighbourly, roaming, lowly]
    own-company:
      text: Used to crave a place in the smart set. Now snubs a host so grandly that an invitation follows.
      traits: [vain, neighbourly]
    over-it:
      text: Once trailed after a first love who only sneered, and can now take a public insult with a bow.
      age: adult+
      tags: [romance]
    wanted-it-all:
      text: Coveted antiques for fifty years, tired of them, and can now look so unimpressed that a seller halves the price.
      age: aged
  Trial:
    picked-fights:
      text: Used to pick a fight every day. Has stopped, but can tell who in a room will swing first.
      age: kid+
    sent-to-box:
      text: Used to be rude to everyone, was sent to boxing lessons, and came back with manners and a left hook.
      age: kid+
      traits: [living]
    sees-it-coming: Used to offend people until they swung a punch, and can still duck one without spilling a drink.
    saves-the-insult: Used to insult everybody. Now saves the insults for fights, where one remark makes an opponent swing wildly.
    thrown-out:
      text: Used to get thrown out of parties for rudeness, and so learned an armlock that will march anyone to the door.
      traits: [roaming]
    retired-terror:
      text: Started brawls at weddings as a youngster. Keeps out of fights now, but can still trip a lout without getting up.
      age: aged
      traits: [living]
  Virtue:
    little-ones:
      text: Once had five small cousins to mind, and can still get any rabble fed, hushed and moving.
      age: kid+
      traits: [living]
    kept-the-log:
      text: Had to log every hour of a long, dull watch, and can still say to the minute when anything happened.
      traits: [careful]
    carried-messages:
      text: Used to have to run errands for {group}, and still knows the local short cuts and side doors.
      age: kid+
      traits: [neighbourly]
    off-the-rota:
      text: Gave up too many nights to the neighbourhood fire watch, and can still rouse a whole street in a minute.
      traits: [neighbourly, roaming]
    discharged:
      text: Was once called up to serve through a siege, and can still post sentries or dress a wound half asleep.
      age: adult+
    nursed-to-end:
      text: Gave up a year to nurse a dying uncle, and can still change a dressing without waking the patient.
      tags: [bereavement]
      traits: [gentle, living]
    quit-the-committee:
      text: Was worn out by six committees and resigned from them all, but can still get a permit approved by teatime.
      traits: [lettered, neighbourly]
    handed-over-keys:
      text: Had to lock up the meeting hall nightly for thirty years, and still finds the right key on any bunch.
      age: aged
  Wyrd:
    day-after:
      text: Was given a year to live, and outlived it. Now takes the jump that others balk at, and usually lands it.
      age: kid+
      traits: [bold, living, roaming]
    wrong-day: Was told the exact day that everything would end, and saw it pass. Now calmly pulls the lever that nobody else dares touch.
    wrong-baby:
      text: Sat out every game for years on a doctor's mistaken orders, and now has beginner's luck at all of them.
      age: kid+
      traits: [living]
    technically-dead:
      text: Always expected to die young, and did, for one minute. Considers the debt paid, and volunteers to test any doubtful bridge.
      traits: [bold, living, roaming]
    pardoned: Was once given a life sentence by mistake, and argued until it was overturned. Can now talk a guard out of an arrest.
    did-the-opposite:
      text: Scoffed at a prophecy of death by falling, and now always finds a handhold after a slip.
      traits: [roaming, sceptical]
    buried-the-prophet:
      text: Dreaded an early grave until it was too late for one. Now tastes suspect food for others, and never comes to harm.
      age: aged
      traits: [living, bold]
  Yonder:
    bandaged-year:
      text: Spent a year with bandaged eyes, and can still hear someone breathing behind a curtain.
      age: kid+
      traits: [living]
    watches-mouths:
      text: Could hear nothing for a year after a fever, and can still read lips across a room.
      age: kid+
      traits: [living]
    no-nose-needed: Lost all sense of smell and learned to look instead. Spots tainted food by its colour before anyone takes a bite.
    through-the-floor: Learned to make up for a bad ear, and now feels footsteps through the floor from two rooms away.
    by-their-walk: Never could tell faces apart, so learned to know people by their walk, even in disguise.
    hears-lies:
      text: Learned to listen when age made faces blurry, and can now hear the catch in a liar's breath.
      age: aged
      traits: [shrewd, living]
  Zeal:
    saw-the-hero:
      text: Idolised a singer who proved horrid in person, and can now walk away from any charmer in mid-sentence.
      age: kid+
      traits: [shrewd]
    not-your-dog:
      text: Fetched and carried for a false friend for years, and now slips away at the first "be a dear".
      age: kid+
      traits: [lowly]
    left-the-faithful:
      text: Once adored a preacher, fled the sect by a back window, and can now shake off a pursuer within two streets.
      traits: [neighbourly, roaming]
    other-side-now:
      text: Adored a teacher who proved a fraud, and can now break any speaker's spell by noisily walking out.
      traits: [shrewd]
    unopened-letters:
      text: Got over a sweetheart who only wanted money, and can now hand back a pleading letter unopened.
      age: adult+
      tags: [romance]
    empty-shrine:
      text: Once prayed all night, every night, and heard nothing back. Can now stop any preacher dead by asking for proof.
      traits: [sceptical, living]
    changed-the-locks:
      text: Paid an adored nephew's debts for thirty years, then stopped, and can now see off any sponger without giving offence.
      age: aged
      traits: [living]
