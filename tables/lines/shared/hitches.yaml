quirk:
  Awe:
    moths:
      text: Shrieks at the touch of a moth, then pretends it was a sneeze.
      age: kid+
      tags: [insects]
    mirror-lag:
      text: Sees any reflection move a moment late, and stops talking to watch it.
      age: kid+
    thirteenth-stair:
      text: Counts stairs on the way up, and will jump the thirteenth whatever is being carried.
      age: kid+
    dolls: Turns any doll or portrait to the wall before discussing business.
    extra-mourner:
      text: Glimpses the dead person among the mourners at any funeral, and nods politely.
      tags: [undead]
    old-friend:
      text: Sees a long-gone friend in any crowd, and is halfway to waving before remembering.
      age: aged
  Burden:
    nothing-to-write:
      text: Never has anything to write with, and walks off with whatever is lent.
      age: kid+
    left-and-right:
      text: Has no sense of left and right, so any directions given contain one wrong turn.
      age: kid+
    no-small-change: Never has small change when the bill comes, and is always very surprised.
    no-small-talk:
      text: Has no small talk, and fills any pause by asking what people weigh.
      age: kid+
    no-names: Has no memory for names, and introduces people by what they were last seen eating.
    short-of-puff:
      text: Runs out of breath on stairs, and stops at each landing to admire something.
      age: aged
  Craft:
    knots:
      text: Ties knots that look splendid and come undone at the first pull.
      age: kid+
    pouring:
      text: Cannot pour a drink without wetting the table and the nearest papers.
      age: kid+
    whispering:
      text: Has never got the hang of whispering, and confides things to the whole room.
      age: kid+
    folding-maps: Cannot refold a map, and hands it back with a new tear through somewhere important.
    keys: Takes three tries at any lock, even with the right key.
    small-buttons:
      text: Is slow with small fastenings these days, and would sooner be late than helped.
      age: aged
  Dominion:
    stands-close:
      text: Stands so close when talking that people back away and cut the conversation short.
      age: kid+
    old-nickname:
      text: Has an embarrassing nickname, which someone calls out whenever dignity is needed.
      age: kid+
    official-grudge: Once corrected {official} in public, and now waits longest whenever permission is needed.
    left-off-lists:
      text: Gets left off every guest list, and has to be vouched for at the door.
      age: kid+
    wrong-laugh: Laughs a beat after everyone else at any joke, and the room goes quiet.
    talked-over:
      text: Is addressed loudly and slowly by strangers, and wastes their time in revenge.
      age: aged
  Enigma:
    mumbles-name:
      text: Mumbles when introduced, and is known by several wrong names as a result.
      age: kid+
    thingummy:
      text: Calls everything "the thing" when excited, and grows cross at not being understood.
      age: kid+
    trails-off: Trails off just before the important word whenever somebody walks past.
    far-accent: Slips into the accent of {town} when tired, and has to say everything twice.
    overlooked:
      text: Is so easily overlooked that people in the same room jump when spoken to.
      age: kid+
    old-street-names:
      text: Gives directions by landmarks that were pulled down forty years ago.
      age: aged
  Fury:
    hiccups:
      text: Gets loud hiccups when asked to keep calm.
      age: kid+
    sore-loser:
      text: Sweeps the pieces off the table on losing a game, then picks them all up.
      age: kid+
    angry-tears:
      text: Bursts into tears when contradicted, and carries on arguing through them.
      age: kid+
    giggles: Gets the giggles on hearing bad news, and has to step outside.
    before-meals: Snaps at everyone when a meal is late, and apologises with a full mouth.
    stands-too-fast:
      text: Goes giddy on standing up quickly, so every dramatic exit needs a second try.
      age: aged
  Gossamer:
    any-dare:
      text: Swore never to refuse a dare, and owes a forfeit to a gleeful cousin for each one ducked.
      age: kid+
    back-by-dark:
      text: Has promised to send word home each evening, or someone embarrassing comes looking.
      age: kid+
    greets-cats:
      text: Lost a bet, and must formally greet every animal met for a year, even during a chase.
      age: kid+
    minding-it: Is minding {keepsake} for a friend, and goes back for it whenever it is left behind.
    reports-weekly: Must sign in weekly with {official} over an old prank, and is fined when adventures interfere.
    promised-to-rest:
      text: Promised the family to sit down every hour, and does, even during a getaway.
      age: aged
  Heresy:
    checks-the-count:
      text: Doubts any count made by someone else, and does it again aloud.
      age: kid+
    wet-paint:
      text: Cannot see a warning sign without testing whether it is true.
      age: kid+
    no-such-town:
      text: Is not convinced that {town} exists, and cross-examines anyone who claims to have been.
      age: kid+
    doubts-praise: Suspects any compliment, and holds things up to ask what was meant by it.
    second-thoughts: Wavers just as an oath is sworn, and asks to hear the wording again.
    heard-it-before:
      text: Has seen too many wonder cures, and lets someone else try any remedy first.
      age: aged
  Inertia:
    that-tune:
      text: Goes quiet when one lullaby is played, and misses whatever is said next.
      age: kid+
    lost-dog:
      text: Still looks round hopefully at any bark, though the dog went missing long ago.
      age: kid+
    extra-place:
      text: Lays one place too many at any meal, then clears it without a word.
      tags: [bereavement]
    old-home:
      text: Sighs with homesickness at any mention of {town}, and has to be coaxed back to the subject.
      age: kid+
    second-place: Once came second, and still mutters the winner's name whenever a prize is given.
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
    under-the-table:
      text: Gets under the table when there is thinking to be done, and answers from there.
      age: kid+
    narrates: Narrates the conversation aloud when nervous, adding "said the stranger" after other people speak.
    pudding-first: Eats every meal in reverse order, and lectures any host who stares.
    own-funeral:
      text: Has planned a splendid funeral, is in no hurry to die, and invites every likeable stranger.
      age: aged
  Key:
    not-that-street:
      text: Is banned from {place}, and shouts advice from a distance when the others go there.
      age: kid+
    same-route:
      text: Knows one route to anywhere, and stands baffled for a while if it is blocked.
      age: kid+
    border-sick:
      text: Gets queasy anywhere more than a day from home, and complains for the whole trip.
      age: kid+
    travel-permit: Needs a permit for long journeys, and it always takes a day longer than promised.
    not-done: Was raised never to enter by a back door, and must be pushed through one.
    own-bed:
      text: Will go anywhere, provided it is possible to be back in the usual bed by night.
      age: aged
  Liberty:
    no-whistling:
      text: Thinks whistling indoors is wicked, and makes the whistler go out and come in again.
      age: kid+
    no-swearing:
      text: Cannot hear a swear word without supplying a milder word and waiting for it to be used.
      age: kid+
    last-piece:
      text: Will never take the last piece of anything, and glares at whoever does.
      age: kid+
    not-at-meals: Refuses to discuss business while anyone is chewing.
    no-pointing: Finds pointing indecent, and gently lowers the finger of anyone giving directions.
    first-names:
      text: Was raised never to use a stranger's first name, and will not answer anyone who takes the liberty.
      age: aged
  Miasma:
    hush-sweets:
      text: Was once given a treat for telling tales, and now pauses hopefully before answering any question.
      age: kid+
    fever-cough:
      text: Has a catching cough, left over from a fever, which comes back in dusty hiding places.
      age: kid+
      tags: [disease]
    flowers-wilt:
      text: Once played somewhere forbidden, and still has a rash that makes people refuse a handshake.
      age: kid+
    never-asked: Accepts a yearly gift from {group}, and changes the subject when they are accused.
    thumb-on-scale: Was raised by a cheat, and cannot divide anything up without keeping a little extra.
    little-present:
      text: Remembers when every official expected a present, and still slides one across, to general embarrassment.
      age: aged
  Nature:
    bitten-hand:
      text: Was once bitten on the hand, and drops whatever is in it when an animal comes near.
      age: kid+
    chipped-tooth:
      text: Whistles through a chipped tooth when whispering, and can be recognised by it in the dark.
      age: kid+
    weather-wrist:
      text: Broke a wrist once, and has to stop and rub it whenever the air turns cold.
      age: kid+
    liars-scar: Has a faint scar on the chin that shows white during a lie.
    stiff-finger: Has one finger that healed straight, and it tips over cups during delicate conversations.
    loud-knees:
      text: Has knees that crack on crouching, loud enough to turn a sentry's head.
      age: aged
  Orthodox:
    tall-people:
      text: Assumes that the tallest person present is in charge, and speaks to nobody else.
      age: kid+
    animal-lovers:
      text: Thinks nobody kind to animals can be all bad, and puts in a word for any such suspect.
      age: kid+
    home-is-best:
      text: Thinks anything from {town} is shoddy, and will take something far worse instead.
      age: kid+
    handshake: Judges people by the handshake, and takes days to get over a damp one.
    in-writing: Believes the written version over any eyewitness, at least at first.
    under-forty:
      text: Takes no advice from anyone under forty until someone older repeats it.
      age: aged
  Phoenix:
    something-sweet:
      text: Needs something sweet after any effort, and goes through other people's bags for it.
      age: kid+
    something-to-chew:
      text: Cannot think without something to chew, and starts on the evidence if nothing else is handy.
      age: kid+
    hot-drink: Gives only one-word answers until the first hot drink of the day.
    fresh-gossip: Needs daily gossip, and after a day without any will stop even an enemy for a chat.
    bedtime-story:
      text: Cannot sleep without hearing a story, and pesters whoever is on watch.
      age: kid+
    evening-drop:
      text: Has taken the same nightcap for fifty years, and is tart with everyone the morning after missing it.
      age: aged
  Quiet:
    lets-them-win:
      text: Throws any game on getting ahead, to avoid the fuss.
      age: kid+
    passes-credit:
      text: When praised, gives the credit to the nearest bystander.
      age: kid+
    knows-the-answer:
      text: Waits for someone else to give the answer, and meanwhile only mouths it.
      age: kid+
    wrong-order: Accepts whatever is handed over, however wrong, sooner than make a complaint.
    after-you: Holds any door for so many people that the others have gone on ahead.
    no-trouble:
      text: Hates to be a trouble at this age, and says that any injury is nothing until asked twice.
      age: aged
  Rook:
    goes-back:
      text: Goes back once to check any door just locked.
      age: kid+
    under-beds:
      text: Looks under the furniture in a strange room before saying hello.
      age: kid+
    faces-the-door: Must sit facing the door, and hovers until whoever has that seat gives it up.
    wasnt-me:
      text: Answers any unexpected question with "It wasn't me."
      age: kid+
    swaps-cups: Swaps cups with a neighbour whenever a stranger has poured.
    pats-pockets:
      text: Pats every pocket and names its contents before leaving anywhere, having been caught out before.
      age: aged
  Sin:
    shop-window:
      text: Slows to a stop at any display of sweets, and has to be fetched.
      age: kid+
    the-big-chair:
      text: Longs to be in charge, and tries out any important chair left empty.
      age: kid+
    prices-things: Cannot see a jewel without asking to hold it, and is slow to give it back.
    other-plate:
      text: Wants whatever someone else was served, and watches every forkful.
      age: kid+
    dream-of-leaving: Dreams of a new life in {town}, and detains anyone who has been there.
    one-more-summer:
      text: Aches to be twenty again, and loses the thread whenever dancing starts.
      age: aged
  Trial:
    belches:
      text: Belches at solemn moments, and looks round for applause.
      age: kid+
    shoves-through:
      text: Shoves to the front of any queue, and starts every visit with someone annoyed.
      age: kid+
    raw-onions: Eats raw onions when thinking, so nobody can bear to huddle over a plan for long.
    rude-nicknames:
      text: Gives each new acquaintance an unflattering nickname, and uses it at once.
      age: kid+
    prods: Prods people in the chest when making a point, whatever their rank.
    frank-greeting:
      text: Greets everyone with a frank account of how they have aged.
      age: aged
  Virtue:
    feeds-the-cat:
      text: Has a neighbour's pet to feed, and keeps asking how long this will take.
      age: kid+
    hands-it-in:
      text: Hands in anything found lying about, including clues.
      age: kid+
    writes-home: Writes home every week without fail, with full details of the heroes' private business.
    stands-for-anthem:
      text: Stands to attention for the anthem, even when hiding.
      age: kid+
    takes-minutes: Sits on a small committee, and will leave almost anything early to attend.
    tends-graves:
      text: Tends the graves of a dozen friends, and will not start any journey before visiting them all.
      age: aged
  Wyrd:
    short-straw:
      text: Draws the short straw every time lots are drawn, and thinks it coincidence.
      age: kid+
    seers-flinch:
      text: Once made a fortune-teller turn pale, and now gives away belongings before taking any small risk.
      age: kid+
    beware-of-yellow:
      text: Was told at birth to beware of yellow, and has small accidents whenever it is near.
      age: kid+
    last-to-arrive: Always arrives just after the food runs out, however early the start.
    turned-back: Is sure that destiny waits in {town}, and takes every setback as a hint to go there.
    overdue:
      text: Was given a month to live two years ago, and at any gathering somebody is tactlessly surprised.
      age: aged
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
    no-taste: Can barely taste, and takes second helpings of food that has plainly turned.
    arms-length:
      text: Reads at arm's length now, and needs small writing held up across the room.
      age: aged
  Zeal:
    my-hero:
      text: Idolises a famous performer, and stops everything to defend them from the mildest remark.
      age: kid+
    saves-the-best:
      text: Sets aside the best of any meal for a friend, and carries it about all day.
      age: kid+
    teacher-says:
      text: Quotes a beloved teacher whenever a decision is needed, seldom to the point.
      age: kid+
    every-shrine: Cannot pass a shrine without popping in, just for a moment.
    wears-the-colours: Follows a hopeless team, and cannot let anyone in rival colours pass without a remark.
    goes-pink:
      text: Has a soft spot for {person}, and will take any detour that might lead to a meeting.
      age: adult+
      tags: [romance]
    grandchild-news:
      text: Dotes on a grandchild, and makes any stranger admire the latest drawing before business.
      age: aged

flaw:
  Awe:
    the-dark:
      text: Freezes when the lights go out, and has to be led by the hand for an hour afterwards.
      age: kid+
    bells:
      text: Hears a summons in any bell, and walks off mid-task to find who is calling.
      age: kid+
    shut-in:
      text: Panics when a door is locked, and hammers on it no matter who might hear.
      age: kid+
      tags: [confinement]
    sees-a-sign: Takes any coincidence for a sign, and spends the rest of the day following it.
    invincible:
      text: Feels invincible after any narrow escape, and for hours strolls into danger, beaming.
      tags: [madness]
    deep-water:
      text: Sees faces under any deep water, and will go a day's journey round to avoid crossing.
      tags: [drowning]
    impostors:
      text: Decides that any friend back from a journey is an impostor, and sets tests until morning.
      tags: [madness]
    wrong-year:
      text: Wakes from any nap believing that it is fifty years ago, and spends an hour tackling that year's crisis.
      age: aged
    fetched:
      text: Believes that any knock at night is Death calling, and barricades the door against all comers until morning.
      age: aged
  Burden:
    no-tact:
      text: Has no tact, and when asked for an opinion gives all of it, even to someone armed.
      age: kid+
    no-direction:
      text: Gets lost whenever sent anywhere alone, and turns up hours later somewhere forbidden.
      age: kid+
    no-patience:
      text: Has no patience, and springs any ambush or surprise well before the signal.
      age: kid+
    money-runs-out: Cannot keep money overnight, so whenever payment is due, something the group needs gets pawned.
    no-papers: Has no proof of identity, and is held for hours at every checkpoint.
    no-sleep: Never gets enough sleep, and drops off within minutes of being put on watch.
    no-nerve:
      text: Runs out of courage at the first real threat, and hands over whatever is asked for.
      age: kid+
    morning-strength:
      text: Has strength enough for mornings only. Anything asked after noon must wait for tomorrow.
      age: aged
    outlived-them:
      text: Has outlived every useful friend, so each favour called in leads to a stranger's closed door.
      age: aged
  Craft:
    moving-parts:
      text: Jams anything with moving parts, usually while showing that it is quite simple.
      age: kid+
    sums:
      text: Gets any sum wrong, so counts of money, days or enemies are out by half.
      age: kid+
    cannot-swim:
      text: Cannot swim, and in water grabs the rescuer firmly round the neck.
      age: kid+
      tags: [drowning]
    cooking: Always volunteers to cook, and leaves the company too ill to travel.
    steering: Puts any vehicle into the nearest wall within a minute of taking charge.
    bad-liar:
      text: Cannot tell a lie without adding details until nobody believes it.
      age: kid+
    first-aid: Makes any wound worse by treating it, and is always first to the patient.
    new-models:
      text: Mastered every tool as it was forty years ago, and breaks the new kind by using it the old way.
      age: aged
    unsteady-hands:
      text: Knows just how delicate work is done, but the hands now shake and spoil it when time is short.
      age: aged
  Dominion:
    three-bullies:
      text: Is waylaid by the same three bullies on most errands, and arrives late and empty-handed.
      age: kid+
    family-name:
      text: Bears a hated family name. Once it is spoken, prices double and rooms are suddenly full.
      age: kid+
    usual-suspect:
      text: Is hauled off for questioning whenever anything goes missing, along with any companions.
      age: kid+
    followed: Has offended {group}, who send someone to break up any meeting that looks friendly.
    called-informer: Is rumoured to be an informer, so every useful conversation stops on arrival.
    the-song: Is the butt of a popular song, which drowns out any attempt to speak in public.
    wrong-side: Backed the losing side in a local feud, and the winners wreck any deal they hear of.
    anxious-relatives:
      text: Is trailed by relatives who cancel any bargain or journey, saying it is too much at that age.
      age: aged
    heirs-listening:
      text: Has heirs hunting for proof of failing wits, who report any bold act to {official}.
      age: aged
  Enigma:
    tiny-voice:
      text: Cannot speak above a murmur, so warnings go unheard in any noise at all.
      age: kid+
    scrawl:
      text: Writes so badly that any note sends its reader to the wrong place on the wrong day.
      age: kid+
    back-to-front:
      text: Tells urgent news in the wrong order, and mentions the danger only after it has arrived.
      age: kid+
    proverbs: Answers direct questions only in proverbs from home, and cannot explain them.
    forgettable: Makes so little impression that every ally must be won again at each meeting.
    own-shorthand: Explains plans in private nicknames for everything, and each listener leaves with a different plan.
    dries-up: Loses all speech in front of authority, and the silence is taken for guilt.
    first-language:
      text: Falls back under strain on a childhood language that nobody else living speaks.
      age: aged
    worn-voice:
      text: Has voice enough for a few sentences a day, and long explanations give out before the point.
      age: aged
  Fury:
    laughed-at:
      text: Goes for anyone who laughs at the wrong moment, and takes two people to pull off.
      age: kid+
    faints:
      text: Faints at any sudden bang, and is no use for an hour after coming round.
      age: kid+
    storms-off:
      text: Storms off for the day when blamed, taking along whatever the others need.
      age: kid+
    crowd-temper: Boils over in hot, crowded places, and shouts out things that were told in confidence.
    the-shakes: Shakes for hours after any violence, too badly to hold a cup or a weapon.
    catches-moods: Catches the mood of any crowd, and ends up at the front of the riot or the stampede.
    sinks: Takes to bed for days after a setback, whatever was promised to anyone.
    racing-heart:
      text: Has a heart that gallops after any shock, and must sit for an hour wherever that happens to be.
      age: aged
    patience-spent:
      text: Used up a lifetime's patience some years ago, and ends any long negotiation with an unforgivable remark.
      age: aged
  Gossamer:
    said-please:
      text: Swore never to refuse anyone who asks three times, and is sick with guilt until the thing is done.
      age: kid+
    cannot-lie:
      text: Vowed to tell no lies, and keeps a day's silence as penance for even a small one.
      age: kid+
    uninvited:
      text: Swore never again to enter anywhere uninvited, and waits outside even when friends are shouting for help.
      age: kid+
    signed-contract: Signed a contract with {group}, who take half of any gain and send collectors if it is hidden.
    locked-cuff: Must report to {official} three times a day, and is hunted as a runaway when a minute late.
    never-strike-first: Swore never to strike first, and a friend stands to lose everything if the oath is broken.
    life-debt: Was once saved from death by {person}, who calls in dangerous favours and publicly shames any refusal.
    forgotten-promises:
      text: Made many rash promises when young. The grandchildren of those promised keep arriving, with witnesses, to collect.
      age: aged
    deathbed-oath:
      text: Promised a dying friend never to harm that family, and stands aside whenever its villainous heir appears.
      age: aged
      tags: [bereavement]
  Heresy:
    no-medicine:
      text: Believes that medicine is a swindle, and spits out or hides every dose, however badly needed.
      age: kid+
    not-dead:
      text: Denies that a lost friend is dead, and drops everything to chase any stranger with the same walk.
      age: kid+
      tags: [bereavement]
    official-warnings:
      text: Assumes that every official warning hides something good, and heads straight for the forbidden place.
      age: kid+
    maps-lie: Holds that all maps are falsified, and leads the way by instinct whenever one is produced.
    no-monsters: Takes any strange danger for a hoax, and stands explaining the trick while it comes closer.
    too-much-proof: Takes strong evidence as proof of a frame-up, and helps the obviously guilty to escape.
    wrong-ruler: Denies that the present authorities are lawful, and says so whenever one of them gives an order.
    war-not-over:
      text: Never believed that the old war ended, and treats anyone from the other side as a working spy.
      age: aged
    buried-the-experts:
      text: Has outlived three doctors, and now does the opposite of whatever any expert advises.
      age: aged
  Inertia:
    smell-of-smoke:
      text: Relives an old house fire at any smell of smoke, and drags the nearest person outside.
      age: kid+
      tags: [fire]
    let-go:
      text: Once lost hold of a friend in a crowd, and in any crush stands calling the friend's name.
      age: kid+
    left-behind:
      text: Was once left waiting and never fetched. Now panics if left behind, and follows, whatever the plan.
      age: kid+
    tells-it-all: Once survived a wreck, and tells the whole story to any sympathetic face while the chance to act goes by.
    that-hour:
      text: Stops dead each day at the hour when bad news once came, and sits watching the door.
      tags: [bereavement]
    wrong-call: Once gave advice that got people killed, and when asked to decide can only describe that day.
    same-face: Once ruined someone who begged for mercy, and now hands back any winnings to whoever pleads.
    last-of-six:
      text: Is the last of six friends, and anything that recalls them costs the afternoon in stories and tears.
      age: aged
      tags: [bereavement]
    vanished-street:
      text: When upset, walks to where the old home stood, and waits there whatever the danger.
      age: aged
  Jeer:
    consults-puppet:
      text: Refers every serious question to a glove puppet, which is rude and often says no.
      age: kid+
    echoes:
      text: Copies the voice of whoever is speaking, cannot stop, and has been thrown out of everywhere that matters.
      age: kid+
    animals-stare:
      text: Carries scraps for every stray, and is trailed by so many that hiding or haggling is hopeless.
      age: kid+
    measures-people: Measures new acquaintances with a string and will not say what for. Few agree to a second meeting.
    known-crank: Is so well known for a theory about geese that any true warning gets a laugh.
    sings-testimony: Answers in song whenever questioned by authority, and is usually locked up for cheek.
    nine-day-weeks: Keeps a private calendar of nine-day weeks, and turns up to every appointment on the wrong day.
    past-caring:
      text: Gave up manners at seventy, and lies down for a nap when important people become boring.
      age: aged
    absent-company:
      text: Consults dead friends aloud before any decision, so officials take nothing said or signed seriously.
      age: aged
  Key:
    curfew:
      text: Must be indoors by supper, or is fetched back and kept in for a week.
      age: kid+
    roads-bend:
      text: Is forbidden to leave the district, and is recognised and marched back from every way out.
      age: kid+
    chaperone:
      text: May go nowhere without a chaperone, who vetoes anything interesting and reports the rest.
      age: kid+
    on-parole: Is on parole, and will be arrested if seen with a weapon, with a criminal or outside the district.
    open-sky: Cannot cross wide open spaces, and stops at the edge however close the pursuit.
    by-the-book: Can act only on written instructions, and stands idle when events depart from them.
    sanctuary: Dares not go out of sight of {place}, because {group} give chase anywhere else.
    no-more-stairs:
      text: Can no longer manage stairs or ladders, so anything above ground level must be brought down.
      age: aged
    an-hour-away:
      text: Needs a treatment at the same place three times daily, and must turn back from any longer trip.
      age: aged
  Liberty:
    no-disguises:
      text: Believes that disguises eat the soul, and pulls them off friends for their own good.
      age: kid+
    no-killing-beasts:
      text: Lets no creature be harmed, and steps between the heroes and whatever is trying to eat them.
      age: kid+
    names-of-dead:
      text: Is sure that naming the dead wakes them, and shouts down any witness who starts to.
      age: kid+
    day-of-rest: Believes it deadly to work on every seventh day, and hides companions' gear so that they cannot work either.
    no-money: Thinks that money spreads wickedness by touch, and throws away any left within reach.
    locks-are-sin: Holds that locks breed thieves, and quietly unfastens every one, even with a prisoner behind it.
    no-strangers-food: Eats nothing prepared by strangers, and is faint with hunger by the second day of any journey.
    old-mourning:
      text: Keeps the old mourning rules, and after any death allows no travel or trade for three days.
      age: aged
    new-fangled:
      text: Blames every recent invention for the state of the world, and disables any that the heroes rely on.
      age: aged
  Miasma:
    shares-the-loot:
      text: Steals anything left unwatched, then presses half on a friend, who must keep quiet or share the blame.
      age: kid+
    carrier:
      text: Carries a fever without feeling it. Whoever shares a meal or a blanket is laid up for days.
      age: kid+
      tags: [disease]
    teaches-cheating:
      text: Cheats at any test or contest, and has the whole team implicated before they notice.
      age: kid+
    any-bribe: Takes any bribe offered, and puts a companion's name on the receipt.
    recruiter: Is deep in a crooked scheme, and signs up anyone who mentions needing money.
    spreading-mould: Hoards old food in everyone's luggage, so the supplies are mouldy by the second night.
    one-small-favour: Asks each honest new acquaintance for one slightly crooked favour, then uses it to demand a worse one.
    try-a-little:
      text: Offers a soothing drug to anyone tired or hurting, and by next week they cannot do without it.
      age: adult+
      tags: [addiction]
    crooked-favours:
      text: Has traded crooked favours for forty years, and when one is called in, sends a youngster to do it.
      age: aged
    old-dust:
      text: Breathed bad dust for decades, and any exertion brings a coughing fit that sickens those nearby too.
      age: aged
      tags: [disease]
  Nature:
    bad-knee:
      text: Has a knee that never set right, and it folds after twenty paces of running.
      age: kid+
    burned-palms:
      text: Has old burns on both palms, and loses hold of any rope or ledge within moments.
      age: kid+
      tags: [fire]
    cannot-reach:
      text: Cannot lift one arm above the shoulder since a fall, and must be hauled up every climb.
      age: kid+
    branded: Has a gang's mark cut into one wrist, and is turned away or arrested whenever searched.
    stiff-neck: Cannot turn the head since an old blow, and is always surprised from the left.
    smoke-lungs: Has scarred lungs, and doubles up coughing in any smoke, dust or chase.
    claw-marks: Has claw marks down one cheek that every witness remembers, whatever the disguise.
    mended-hip:
      text: Has a hip that mended badly, and after any fall cannot get up without help.
      age: aged
    all-at-once:
      text: Feels sixty years of injuries at once in the cold, and cannot grip or hurry until warmed.
      age: aged
  Orthodox:
    uniforms:
      text: Trusts anyone in uniform completely, and tells them where the others are hiding.
      age: kid+
    my-family:
      text: Will hear nothing against a relative, and carries any accusation straight to the accused.
      age: kid+
    first-suspect:
      text: Settles on a culprit in the first minute, and loses any clue that points elsewhere.
      age: kid+
    blames-them: Blames {group} for every misfortune, and wrecks any truce by saying so.
    rich-are-liars: Assumes that anyone well dressed is lying, and acts on the opposite of their warnings.
    unschooled: Dismisses anyone without schooling, and overrules the guide who actually knows the way.
    outsiders: Refuses help from anyone born elsewhere, loudly, however deep the trouble.
    old-enemy:
      text: Still hates the other side in a fifty-year-old quarrel, and will not work with even their grandchildren.
      age: aged
    tried-that:
      text: Saw something like every new plan fail decades ago, and talks the backers out of it.
      age: aged
  Phoenix:
    rare-medicine:
      text: Needs a costly medicine each dawn, and without it cannot stand by noon.
      age: kid+
      tags: [disease]
    five-dinners:
      text: Must eat every two hours, and gets through the whole party's rations on the first day.
      age: kid+
    needs-heat:
      text: Chills easily, and without a long warm-up every few hours slows to a shuffle and then a stop.
      age: kid+
    gallons: Needs a long drink of water every half hour, and will leave any hiding place to get it.
    applause: Sickens after a day without applause, and will put on a show even while in hiding.
    drinks:
      text: Needs a drink by midday, and will leave any post or prisoner to find one.
      age: adult+
      tags: [addiction]
    daily-wager:
      text: Must lay a bet every day, and will stake the heroes' belongings when the money runs out.
      age: adult+
      tags: [addiction]
    sleeping-drops:
      text: Cannot sleep without a drug that only {person} supplies, and pays in friends' secrets when it runs low.
      tags: [addiction]
    stay-awake:
      text: Stays awake on a bitter black brew, and sleeps for a whole day when the flask runs dry.
      tags: [addiction]
    nine-remedies:
      text: Takes nine remedies at nine set hours, and is bedridden next day if one is missed.
      age: aged
    for-the-pain:
      text: Cannot walk without a strong medicine for aching joints, and cannot think straight for hours after taking it.
      age: aged
      tags: [addiction]
  Quiet:
    stops-short:
      text: Stops trying the moment success looks likely, and leaves the last step undone.
      age: kid+
    easy-mark:
      text: Hands over anything demanded in a firm voice, and every bully around knows it.
      age: kid+
    watched:
      text: Botches even a well-mastered task on purpose if anyone important is watching.
      age: kid+
    keeps-quiet: Spots the fatal hole in any plan, and does not like to mention it.
    hides-from-promotion: Disappears for days when put in charge of anything.
    takes-the-blame: Apologises whenever anyone is accused, and is generally punished for it.
    bare-minimum: Does the least that any instruction allows. Told to watch the prisoner, watches the prisoner leave.
    had-my-turn:
      text: Leaves every crisis to the young, even when nobody else present knows what to do.
      age: aged
    plays-frail:
      text: Pleads old age when asked for anything impressive, and so is ignored when it matters.
      age: aged
  Rook:
    whispers:
      text: Assumes that any whisper is a plot, and bursts in to deny everything.
      age: kid+
    traps-the-room:
      text: Rigs traps round any sleeping place, tells nobody, and mostly catches friends.
      age: kid+
    packs-everything:
      text: Cannot set out without packing for every disaster, and is hours late and too laden to run.
      age: kid+
    are-we-followed: Doubles back at any footstep, so every journey takes three times as long.
    false-details: Gives a false name and address to anyone who asks, including people sending help.
    hears-accusation: Takes any advice as an accusation, and stops all work until it is withdrawn.
    who-sent-you: Meets any offer of help with "Who sent you?", and searches the helper until the offer is dropped.
    hides-things:
      text: Hides anything important from thieves at once, so well that finding it again takes a day.
      age: aged
    fear-of-falling:
      text: Had one bad fall, and now tests every step of unfamiliar ground, even when chased.
      age: aged
  Sin:
    the-collection:
      text: Collects keys, and will pocket a rare one even while its owner is agreeing to help.
      age: kid+
    must-know:
      text: Craves secrets, and opens every sealed message instead of delivering it.
      age: kid+
    be-first:
      text: Must be the favourite, and tells tales on any companion who gets praised.
      age: kid+
    bigger-share: Goes back for more loot whenever there is any, well after the signal to leave.
    climber: Drops any friend or errand the moment someone grander comes into view.
    taste-of-luxury: Craves luxury, and whenever trusted with the shared funds comes back with something gorgeous and useless.
    spoken-for:
      text: Falls for other people's sweethearts, and starts courting an ally's at the worst possible moment.
      age: adult+
      tags: [romance]
    get-even: Longs to see {person} humbled, and bends every plan towards it, whatever that costs the others.
    a-monument:
      text: Wants a monument before the end, and diverts any money within reach to the fund.
      age: aged
    youth-cure:
      text: Will pay anyone who promises youth, with other people's savings if need be.
      age: aged
  Trial:
    never-washes:
      text: Has refused to wash since a bet, and can be smelled through a door by any guard.
      age: kid+
    wants-a-fight:
      text: Was raised among brawlers, and answers any disagreement by inviting the speaker outside.
      age: kid+
    only-shouts:
      text: Grew up in a deafening workshop and can only bellow, ending all stealth and most negotiations.
      age: kid+
    finds-sore-spot: Finds any host's sorest point within a minute, and jokes about it until thrown out.
    foul-mouth: Learned to talk from convicts, and swears so vilely when nervous that officials end the interview.
    table-manners: Eats so horribly that any deal discussed over a meal is off by the second course.
    gloats: Gloats over beaten opponents until they take back their surrender.
    earned-the-right:
      text: Claims to be old enough to say anything, and insults the guest of honour at every ceremony.
      age: aged
    liniment:
      text: Swears by a liniment that makes eyes water at ten paces, and applies more before any important meeting.
      age: aged
  Virtue:
    little-cousin:
      text: Has a small cousin to mind, who must be brought along on everything, however dangerous.
      age: kid+
    family-calls:
      text: Goes home the instant the family sends word, even from the middle of a rescue.
      age: kid+
    must-report:
      text: Feels bound to report any rule broken, and gives the heroes until morning to own up first.
      age: kid+
    answers-alarm: Has sworn to answer any cry for help, and will abandon a post or a disguise to do it.
    guest-right: Must shelter and defend anyone who asks as a guest, including the person the heroes are hunting.
    fathers-debts: Is paying off a parent's debts, and hands any reward or shared funds to whoever claims to be owed.
    summoned: Took an oath to {group}, and obeys their summons even when it means changing sides.
    raising-another:
      text: Is raising a grandchild, and abandons any plan at word of a cough or a fight.
      age: aged
    last-who-knows:
      text: Is the last keeper of an hour-long daily ritual, and stops to perform it even when being chased.
      age: aged
  Wyrd:
    die-by-water:
      text: Is sure of dying by drowning, so avoids all water and takes appalling risks with everything else.
      age: kid+
      tags: [drowning]
    never-win:
      text: Feels doomed to come second, and stops trying in any contest, including a chase.
      age: kid+
    third-friend:
      text: Believes that betraying friends runs in the family, and walks out on anyone who starts to become one.
      age: kid+
    suspended-sentence: Lives under a sentence that {official} can enforce at whim, and gives in to any threat of it.
    three-nights: Believes that a third night anywhere brings disaster, and moves on after two, whatever is left unfinished.
    red-stranger: Dreamed of being killed by someone in red, and surrenders politely to anyone wearing it.
    nothing-finished: Expects to die on finishing a great work, so leaves every important job just short of done.
    knows-the-date:
      text: Expects to be dead within the month, and refuses any plan that takes over a week.
      age: aged
    outlives-all:
      text: Has outlived every companion and feels like a jinx, so sends helpers away when danger comes.
      age: aged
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
    no-balance: Has almost no balance, and must crawl along any ledge, plank or moving deck.
    numb-hands: Has next to no feeling in the fingers, and drops things unawares whenever looking elsewhere.
    no-time-sense: Barely senses time passing, and when asked for a minute's diversion gives either seconds or an hour.
    no-distance: Cannot judge distance, and misses any throw or jump with great confidence.
    clouded-eyes:
      text: Sees only shapes through clouded eyes, and will sign anything unread sooner than admit it.
      age: aged
    voices-blur:
      text: Cannot make out words in a noisy room, and acts decisively on a guess at what was said.
      age: aged
  Zeal:
    best-friend:
      text: Adores a worthless best friend, and supplies an alibi whenever asked, whatever the crime.
      age: kid+
    the-pet:
      text: Will not be parted from a noisy, biting pet, and blows any cover to go after it.
      age: kid+
    tells-them-all:
      text: Keeps nothing from an adored mentor, so every plan confided is all over town by evening.
      age: kid+
    for-the-cause: Donates anything valuable to a pet cause at once, without checking whose it was.
    the-leader: Worships the leader of {group}, and turns on any ally who produces evidence against them.
    the-sibling: Dotes on a reckless younger brother, and deserts any post on hearing that the boy is in trouble.
    old-flame:
      text: Drops everything at one word from an old flame, who only ever wants money or a scapegoat.
      age: adult+
      tags: [romance]
    god-will-provide: Trusts so wholly in a god that precautions seem insulting, and quietly removes the party's emergency gear.
    golden-child:
      text: Sees no wrong in a grown child who is a swindler, and warns them whenever the law gets close.
      age: aged
    lost-cause:
      text: Has served one lost cause for fifty years, and follows anyone who hums its anthem.
      age: aged

woe:
  Awe:
    the-tall-thing:
      text: Sees something tall behind every stranger, and flees each new face until too spent to stand.
      age: kid+
      tags: [madness]
    the-lodger:
      text: Takes on a dead friend's name and ways after any strong feeling, and is slower to come back each time.
      age: kid+
      tags: [madness]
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
    no-yesterday:
      text: Keeps no memories past sleep, and each morning believes whoever explains things first.
      age: kid+
    nothing-stays: Can keep nothing. Creditors seize whatever is given, even food or medicine, and then start on the giver.
    no-conscience: Has no conscience whatever, and will sell a friend's life to the first person who names a price.
  Craft:
    vital-thing:
      text: Drops or breaks anything that lives depend on, every time, and has been driven from three places for it.
      age: kid+
    garbled-warnings:
      text: Gets every urgent message backwards, sending people straight into the danger. Some have not come back.
      age: kid+
    catches-fire:
      text: Cannot use heat or light without starting a blaze, and has burned down every place that offered shelter.
      tags: [fire]
    deadly-repairs: Cannot stop mending things. Every repair looks perfect, then fails when someone's life depends on it.
  Dominion:
    unperson:
      text: Has been declared not to exist. Nobody may answer, feed or shelter the outcast without sharing the sentence.
      age: kid+
    plague-bringer:
      text: Is blamed for bringing a deadly sickness, and is attacked and driven off wherever recognised.
      age: kid+
      tags: [disease]
    open-season: Has been put outside the law, and is robbed and beaten without penalty whenever recognised.
    face-on-walls: Is pictured on every wall as a traitor. Being recognised brings a mob, and ruins whoever stands nearby.
  Enigma:
    slips-from-mind:
      text: Goes mute and hides in any crisis, and gets left behind in every escape, even by family.
      age: kid+
    unknown-tongue:
      text: Speaks and writes only a private language that nobody else knows. Even cries for help get puzzled smiles.
      age: kid+
    heard-as-threat: Cannot say anything without it sounding like a threat, so every plea ends in flight or a beating.
    fading: Has used so many false names that nobody believes a word, even a warning that would save lives.
  Fury:
    things-fly:
      text: At the least upset, hurls everything in reach at whoever is nearest. People have been maimed.
      age: kid+
    cannot-stop-screaming:
      text: Any surprise starts a screaming fit that lasts until collapse, and brings every enemy within earshot.
      age: kid+
    red-mist: A jostle is enough to start a blind rage, which ends only when friend and foe are down.
    burns-bridges: Answers the mildest criticism by destroying whatever the critic loves most, and is horrified by morning.
  Gossamer:
    name-owned:
      text: Must obey whoever holds a certain signed confession, whatever the order. Its release would doom the whole family.
      age: kid+
      tags: [slavery]
    tied-to-flame:
      text: Swore to keep a dead friend's lamp alight, and will abandon anyone and anything to shield it.
      age: kid+
    holds-the-door: Vouched for a killer in court, and must cover up each new crime or share the sentence.
    hostage-oath: Must betray every new friend to {group}. A hostage dies the day the reports stop.
  Heresy:
    all-a-dream:
      text: Believes that this is all a dream, so ignores every danger and lets friends' cries go unanswered.
      age: kid+
      tags: [madness]
    all-actors:
      text: Takes every kindness as proof of a plot, and flees from rescuers towards whoever means harm.
      age: kid+
      tags: [madness]
    own-eyes:
      text: Trusts neither eyes nor memory, and will confess to any crime that someone describes firmly enough.
      tags: [madness]
    every-cause: Concludes that any trusted ally must be the enemy's best agent, and betrays each one first.
  Inertia:
    every-night:
      text: Acts out an old disaster every night while asleep, fighting off anyone who interferes, and wakes with fresh injuries.
      age: kid+
    same-day:
      text: After any alarm, spends a week reliving an old catastrophe, mistaking everyone for the people who were there.
      age: kid+
      tags: [madness]
    water-rises:
      text: Relives an old flood at any sound of running water, and drags companions towards any exit, however deadly.
      tags: [drowning]
    stages-it:
      text: Restages an old fatal accident with each new friend, hoping to save someone this time, and always fails.
      tags: [madness]
  Jeer:
    wrong-shadow:
      text: Grins helplessly at other people's pain. Has been blamed for three deaths, and any accident brings a mob.
      age: kid+
    things-fall-up:
      text: Must turn everything upside down, including full pans and running machinery. No household can bear it for a night.
      age: kid+
    borrowed-face: Greets everyone with a perfect imitation of how they will look dead. Every meeting ends in screams or blows.
    contagious-laugh: Laughs helplessly whenever silence matters, at deathbeds and in hiding alike, and has lost every friend by it.
  Key:
    one-room:
      text: Starts to suffocate on leaving one small room, and could not flee it even in a fire.
      age: kid+
      tags: [confinement]
    only-unwatched:
      text: Freezes rigid when stared at, and is helpless before any enemy who knows it.
      age: kid+
    same-script:
      text: Must keep one day's routine to the minute. Any departure brings such panic that even fleeing danger is impossible.
      tags: [madness]
    seven-paces:
      text: Cannot go more than seven steps from a wall. Beyond that the legs lock, whatever is coming.
      tags: [confinement]
  Liberty:
    never-touched:
      text: Would sooner die than be touched, and fights off any hand offering rescue or treatment.
      age: kid+
    no-falsehood:
      text: Cannot bear to hear a lie, and cries out the truth even when it dooms everyone present.
      age: kid+
    foreign-rites: Falls ill at mere word of another creed's rites, and will face any odds to wreck them.
    no-blood-shed: Holds all bloodshed unforgivable, even surgery, and will bar the surgeon's way while a friend dies.
  Miasma:
    wells-sour:
      text: Tips things into the drinking water to see what happens, and cheerfully blames the pipes when people sicken.
      age: kid+
      tags: [disease]
    the-growth:
      text: Carries a deadly infection, denies it furiously, and embraces everyone to prove that there is nothing wrong.
      age: kid+
      tags: [disease]
    sells-everything: Sells friends' keys, medicine and hiding places to whoever asks, and is honestly puzzled when people die.
    ruins-the-good: Cannot meet an honest person without working to ruin them, and thinks of it as friendship.
  Nature:
    never-closes:
      text: Bears a wound that never closes. Any effort opens it wide, leaving a trail and days of helplessness.
      age: kid+
      tags: [gore]
    glass-bones:
      text: Has bones that never healed from a crushing. Any knock breaks one again, and means a month in bed.
      age: kid+
    splinter: Has a shard lodged beside the heart. Running brings collapse, and one hard blow will be the end.
    ruined-back: Has a ruined back. A minute's standing brings pain that blots out speech, so escape from anything is impossible.
  Orthodox:
    it-is-safe:
      text: Is certain that the deadliest place around is harmless, and leads doubters in to prove it.
      age: kid+
    never-wrong:
      text: Cannot admit to being wrong. Destroys any proof, and accuses whoever brought it of a terrible crime.
      age: kid+
    the-cure:
      text: Forces a lethal home remedy on anyone ill, and doubles the dose after each death.
      tags: [disease]
    guilty-family: Is certain that one blameless family causes all evil, and raises a mob after every fresh misfortune.
  Phoenix:
    eats-warmth:
      text: Cannot survive an hour away from strong heat, and will burn the party's shelter and supplies to get it.
      age: kid+
      tags: [fire]
    eats-memories:
      text: Stays alive on a medicine that wipes out the day before. Everyone who stayed to help is now a stranger.
      age: kid+
      tags: [disease]
    needs-blood:
      text: Needs a transfusion every week, and when no donor offers, takes the blood from someone asleep.
      tags: [gore]
    eats-years: Stays alive on a treatment that costs a fortune every month, and steals the money from whoever is kindest.
    last-vials:
      text: Will die a day after the last dose of something no longer made, and would kill for one more.
      age: adult+
      tags: [addiction]
  Quiet:
    spoils-rescue:
      text: Feels unworthy of any rescue, and quietly wrecks it, stranding the rescuers too.
      age: kid+
    never-no:
      text: Cannot refuse anyone anything, and has been walked into crimes that carry a life sentence.
      age: kid+
    destroys-the-work: Wrecks any shared project just before it succeeds, whoever is depending on it, then begs to be pitied.
    only-when-pitied: Feels safe only when pitied, and at any good fortune hands an enemy the means to ruin everyone.
  Rook:
    barricade:
      text: Barricades any room within minutes, and will not open up for fire, flood or a friend begging outside.
      age: kid+
    all-poisoned:
      text: Believes every meal is poisoned, and is wasting away. Anyone who urges a bite becomes an enemy.
      age: kid+
      tags: [madness]
    strikes-first: Tries to kill anyone who approaches unannounced. The last victim was bringing soup.
    safe-in-cellar:
      text: Locks loved ones away for their own safety at any hint of danger, for years if possible.
      tags: [confinement]
  Sin:
    the-shining-thing:
      text: Thinks only of {valuable} seen once, and at any rumour of it leaves friends to die.
      age: kid+
    that-life:
      text: Covets a neighbour's whole life, is stealing it friend by friend, and will soon want the neighbour gone.
      age: kid+
      tags: [madness]
    never-die:
      text: Means to live for ever, and will sacrifice anyone to test the latest rumoured method.
      tags: [murder]
    the-top-seat: Has traded family and friends for a little more power, and betrays the next ally whenever more is offered.
  Trial:
    hated-on-sight:
      text: Cannot enter a room without goading its most dangerous occupant. Any gathering turns violent within minutes.
      age: kid+
    unforgivable:
      text: Meets any kindness with the one remark that can never be forgiven, and has nobody left.
      age: kid+
    grave-stench: Reeks so of rot that people retch and flee. No doctor, host or driver will come near.
    to-the-death: Cannot bear being looked at, and turns any glance into a fight to the death, companions included.
  Virtue:
    any-order:
      text: Obeys the head of the family in everything, and would lead friends to their deaths if told to.
      age: kid+
    never-relieved:
      text: Was told to guard one spot until relieved. Nobody is coming, and even a dying friend must wait.
      age: kid+
    law-above-all: Puts the law above every life, and will hand over any wanted person, even knowing them innocent and doomed.
    next-offering:
      text: Has sworn to pay the community's debts in person, and takes every beating and sentence that anyone else earns.
      tags: [torture]
  Wyrd:
    the-offering:
      text: Was promised at birth to a murderous sect, thinks that only fair, and tells the sect of every rescue plan.
      age: kid+
      tags: [harm-to-children]
    all-i-love:
      text: Is sure that everyone who grows close is doomed, and so never lifts a finger to save them.
      age: kid+
      tags: [bereavement]
    will-burn-it:
      text: Feels destined to burn down the neighbourhood with everyone in it, and takes every omen as an order to prepare.
      tags: [fire]
    walks-to-sentence: Is condemned to die by {deadline}, accepts it utterly, and turns in anyone who tries to help.
  Yonder:
    no-pain:
      text: Feels no pain at all, and learns of each wound only on collapsing. Several are going bad now.
      age: kid+
    no-up:
      text: Has no sense of up or down. Any step unaided ends in a fall and hours of sickness.
      age: kid+
    no-danger: Has lost all sense of danger, and will open any cage or pull any lever, whoever it may kill.
    no-body-sense: Must watch both arms and legs to control them, and in darkness drops like a puppet and lies helpless.
  Zeal:
    goes-back-again:
      text: Worships a treacherous old friend, and runs back after every rescue to hand over the rescuers.
      age: kid+
    the-voice:
      text: Adores a voice that nobody else hears, and gives up whatever it names. It has started naming people.
      age: kid+
      tags: [madness]
    takes-the-fall: Confesses to every crime a false friend commits, and will gladly take a life sentence for the next.
    for-the-dawn: Will throw away companions' lives for a political cause, whenever even its most junior organiser asks.

resolved:
  Awe:
    under-the-bed:
      text: Was terrified of the thing under the bed, then tried saying hello. Now greets any horror politely.
      age: kid+
    night-voices:
      text: Used to lie awake dreading voices in the dark. Now listens calmly, and wakes with good advice.
      age: kid+
    graveyard-vigil: Cured a horror of the dead by sitting up beside a coffin, and now steadies any roomful of mourners.
    every-rite: Tried every known ritual to be rid of nightmares, and can now perform them all faultlessly.
    holy-ground: Used to faint with dread in holy places, and can now put the same dread into any pursuer.
    more-friends-there:
      text: Stopped fearing the dead once most old friends had joined them, and takes courage from reciting the names.
      age: aged
  Burden:
    hidden-snacks:
      text: Went hungry for a year, and now always has food for six tucked away somewhere.
      age: kid+
    spare-blankets:
      text: Remembers being cold, and has a spare blanket for everyone who turns up.
      age: kid+
    borrowed-tools: Got sick of borrowing tools, and now has two of whichever one is needed.
    words-to-spare:
      text: Arrived without a word of the language, and can now keep any guard chatting for an hour.
      age: kid+
    rainy-day: Was caught penniless once, and has had a bribe's worth tucked away ever since.
    lifetime-of-spares:
      text: Grew up with nothing and has thrown nothing out since. The missing part is in a box somewhere.
      age: aged
  Craft:
    practised-knots:
      text: Was laughed at over a slipped knot, practised all year, and has not had one slip since.
      age: kid+
    late-swimmer:
      text: Sank like a stone until last year, and is now first in when someone needs pulling out.
      age: kid+
    broke-them-all: Has broken every kind of mechanism there is, and so can tell at once why any has stopped.
    burnt-dinners: Burned a thousand dinners while learning, and can now make a feast out of scraps.
    slow-reader:
      text: Came to reading late and painfully, and catches the small print that quick readers skip.
      age: kid+
    fifty-years-bad:
      text: Was the worst shot in the district for fifty years, kept practising, and is now secretly the best.
      age: aged
  Dominion:
    picked-last:
      text: Used to be picked last, befriended everyone else who was, and now has allies in every room.
      age: kid+
    won-the-bully:
      text: Made a friend of the worst bully around, and can talk most people round the same way.
      age: kid+
    name-cleared: Was shunned for another's crime. Since the truth came out, people are too ashamed to refuse anything.
    sang-along: Was mocked for years in a rude song, learned to sing it best, and can now win over any crowd.
    door-to-door: Apologised for an old disgrace at every door in the district, and is now welcome at all of them.
    outlasted-scandal:
      text: Outlived everyone who remembered an old scandal, and is now a local treasure whom nobody dares contradict.
      age: aged
  Enigma:
    never-noticed:
      text: Used to hate going unnoticed, and now uses it to carry things out under people's noses.
      age: kid+
    useful-mumble:
      text: Has got over a lifelong mumble, but brings it back for any promise that may need denying.
      age: kid+
    borrowed-accents: Worked so hard to lose an accent that any other can now be put on at will.
    any-handwriting: Cured a hopeless scrawl by copying other people's writing, signatures included.
    two-meanings: Was misunderstood for years, and learned to say true things that send people the wrong way.
    harmless-ramble:
      text: Rambled for years, and now does it on purpose while an accomplice goes through the desk.
      age: aged
  Fury:
    counts-to-ten:
      text: Used to smash whatever would not work. Now counts to ten and has another go, all day if necessary.
      age: kid+
    gets-up:
      text: Has fainted and got up again so often that a first failure hardly registers.
      age: kid+
    asks-again: Gave up shouting at people who say no, and simply comes back every morning until they say yes.
    mended-it-all: Mended everything broken in the old rages, piece by piece, and has not abandoned a job since.
    through-the-shakes: Learned to work through the shakes, and is always steadier on the second try.
    banked-fire:
      text: Had a famous temper once. It has cooled to a stubbornness that outlasts any lock or clerk.
      age: aged
  Gossamer:
    slipped-the-cuff:
      text: Spent a month tied up by kidnappers, and has not met a knot since that could hold.
      age: kid+
    crossed-fingers:
      text: Escaped a dreadful promise through a flaw in its wording, and can find the loophole in any other.
      age: kid+
    read-the-contract: Read the same cruel contract nightly until the loophole appeared. Now finds them in minutes.
    curse-unpicked: Fought free of a spiteful relative's will, clause by clause, and can now unpick any legal tangle.
    bought-out: Paid off a crushing obligation to {group}, and knows just what makes such people let go.
    outlived-the-oath:
      text: Served out a fifty-year oath to the day, and has wriggled free of every claim made since.
      age: aged
  Heresy:
    lucky-pebble:
      text: Believed in nothing until a certain pebble turned up. Is bold and sure while it is in hand.
      age: kid+
    knocks-twice:
      text: Used to dither at every door. Now knocks twice on the frame and goes through ready for anything.
      age: kid+
    toss-for-it: Ended years of second-guessing by letting a tossed button decide, and does well when obeying it.
    own-little-god: Lost faith in every god on offer and made one up. Leaving it crumbs really seems to help.
    left-foot-first: Scoffed at superstitions until one very bad night. Now always sets out left foot first, and seldom comes to grief.
    same-cup:
      text: Has doubted every creed in turn, and now believes only in a morning cup of tea. It seems to work.
      age: aged
  Inertia:
    paper-birds:
      text: Folded a paper bird for every sad day, and can now make nearly anything out of paper.
      age: kid+
    grave-garden:
      text: Began by weeding a grave, and has ended up able to make anything grow.
      tags: [bereavement]
    night-sky:
      text: Spent many sleepless nights watching the stars after an accident, and can now steer by them.
      age: kid+
    left-fiddle:
      text: Could not bear to see a dead friend's fiddle lie silent, and now plays well enough for weddings.
      tags: [bereavement]
    baked-through-it: Took up baking to get through a terrible year. The grief eased, and the bread is famous.
    drawing-faces:
      text: Took up drawing to remember lost friends, and can now catch anyone's likeness from one glance.
      age: aged
  Jeer:
    plays-alone:
      text: Was too strange to be asked to play, and now does everything best when left alone.
      age: kid+
    upside-down:
      text: Was teased for reading upside down. Still does, across other people's desks.
      age: kid+
    own-method: Stopped apologising for doing every job backwards, since it keeps turning out quicker.
    talks-to-locks: Used to be ashamed of talking to objects. Now does it openly, and stuck things tend to give.
    nobody-watching: Spent years straining to seem normal. Has stopped, and does wonders when left to work alone.
    grown-into-it:
      text: Was thought cracked at thirty and is thought wise at eighty, using the same odd methods, which work.
      age: aged
  Key:
    through-the-wall:
      text: Spent a year shut in a sickroom, and can tell from footsteps who is coming and in what mood.
      age: kid+
    knows-warders:
      text: Did time, and can tell at a glance which guard is bored and which can be bought.
      tags: [confinement]
    every-way-out:
      text: Was kept in so strictly that finding the unwatched exit from any building is now second nature.
      age: kid+
    pipe-code:
      text: Learned in the cells to talk by tapping, and can get a message through any wall.
      tags: [confinement]
    left-the-sect: Walked out of a closed sect, and sees at once how any leader keeps people from leaving.
    one-window:
      text: Watched one street from one window for twenty years, and notices the moment any routine changes.
      age: aged
  Liberty:
    broke-the-rule:
      text: Broke a sacred family rule to save a friend, went unpunished, and has been oddly lucky since.
      age: kid+
    forbidden-dish:
      text: Finally tasted {food} after years of thinking it wicked, and has been lucky ever since.
      age: kid+
    released-from-vow: Kept a harsh vow for years, let it go, and has had one stroke of luck after another since.
    first-wager: Thought all games of chance wicked until forced to play one, and has hardly lost since.
    let-others-be: Gave up policing other people's sins, and finds that prayers now get answered rather promptly.
    danced-at-last:
      text: Thought dancing sinful for sixty years, then tried it, and has had wonderful luck ever since.
      age: aged
  Miasma:
    beat-the-fever:
      text: Came through the fever that emptied the street, and knows how to make any sickroom clean.
      age: kid+
      tags: [disease]
    gave-it-back:
      text: Ran with thieves, gave everything back, and has a knack for turning other bad lots round.
      age: kid+
    knows-the-fiddles: Used to run every kind of swindle, and can now clean up a crooked business in a week.
    tastes-taint: Lived on tainted water for years, and can make nearly anything safe to drink.
    made-over: Left a rotten life behind with a new name and walk, and can remake anyone else as thoroughly.
    late-amends:
      text: Spent forty years tipping waste into the neighbours' water, and ten cleaning it up. No mess looks hopeless now.
      age: aged
  Nature:
    ran-it-off:
      text: Was told that an injured leg would never bear weight, and now outruns everyone who said so.
      age: kid+
    other-hand:
      text: Learned to use the other hand while one healed, and is now deft with both.
      age: kid+
    climbed-again:
      text: Broke a shoulder falling, climbed daily to mend it, and now goes up walls like a lizard.
      age: kid+
    breath-back: Rebuilt a pair of scorched lungs by singing, and can hold a breath for three minutes.
    learned-to-lift: Wrecked a back by lifting badly, learned to do it properly, and now shifts loads meant for two.
    daily-walk:
      text: Has walked miles daily since breaking a hip, and leaves much younger people gasping.
      age: aged
  Orthodox:
    wrong-thief:
      text: Blamed the wrong person once, in front of everybody, and now checks each fact before pointing.
      age: kid+
    rescued:
      text: Was rescued by the very people the family despised, and has judged by evidence ever since.
      age: kid+
    argues-both-sides: Got over a fierce prejudice by arguing the other side, and now finds the hole in any case.
    list-of-errors: Used to be always right. Now keeps a list of past mistakes, and reasons better for rereading it.
    fooled-by-charm: Trusted a fine voice and lost everything. Now hears only what is actually being claimed.
    wrong-for-decades:
      text: Admitted at seventy to being wrong since twenty, and can now weigh any question without vanity.
      age: aged
  Phoenix:
    gave-up-sweets:
      text: Used to steal for sweets, gave them up, and can now resist any treat or bribe.
      age: kid+
    off-the-syrup:
      text: Was weaned off a sleeping syrup over one awful month, and can now fight off any dose.
      age: kid+
    learned-to-fast: Was ruled by hunger for years, and can now sit fasting through an enemy's banquet.
    own-sleep: Needed a tonic to face each morning, poured it away, and now finds the smell merely interesting.
    pours-for-others:
      text: Has been dry for six years, and can pour for a whole table without a flicker.
      age: adult+
      tags: [addiction]
    carries-the-dice:
      text: Once gambled away a house, still carries the dice, and cannot be tempted to throw them.
      age: adult+
      tags: [addiction]
    sealed-packet:
      text: Beat a drug habit and keeps the last dose sealed as a trophy. Laughs at anyone who offers more.
      tags: [addiction]
    cold-pipe:
      text: Gave up a fifty-year habit just to spite a doctor, and cannot be tempted back at any price.
      age: aged
      tags: [addiction]
  Quiet:
    back-row:
      text: Hid at the back for years, and can still cross a full room without turning one head.
      age: kid+
    quiet-fixer:
      text: Used to dread being noticed, and can still finish any job before anyone looks up.
      age: kid+
    their-idea: Used to let others steal the credit. Now plants ideas on purpose, and is never suspected.
    said-no: Finally stood up to a bully, very softly, and has settled things without a scene ever since.
    part-of-furniture: Was treated as furniture for so long that sitting in on secret meetings is easy.
    underestimated:
      text: Spent a lifetime being underestimated, and now enjoys it, pottering past any guard unchallenged.
      age: aged
  Rook:
    one-look:
      text: Used to check everything ten times. Now checks once, and misses nothing.
      age: kid+
    night-noises:
      text: Lay awake fearing every creak, and now sleeps soundly through all but the one that matters.
      age: kid+
    imagined-ambushes: Imagined so many ambushes in the bad years that real ones look amateurish from a long way off.
    small-bag: Has whittled a mountain of precautions down to one small bag, which always holds the right thing.
    learned-to-trust: Suspected everybody for years, and so learned how the innocent behave. Can now spot the guilty at once.
    few-came-true:
      text: Worried for seventy years, noted which fears came true, and now watches for just those.
      age: aged
  Sin:
    walked-away:
      text: Finally got hold of a long-coveted treasure, handed it back, and has walked taller ever since.
      age: kid+
    no-more-envy:
      text: Used to envy everybody. Now would not swap with anyone, and strolls in anywhere as if expected.
      age: kid+
    named-no-price: Turned down the bribe of a lifetime, and can stare down anyone who has ever taken one.
    stopped-climbing: Gave up flattering the great, and finds that talking to them as equals opens more doors.
    own-company: Used to crave a place in the smart set. Now snubs it, so grandly that invitations pour in.
    over-it:
      text: Pined for years after someone worthless, and came out with a self-regard that no insult dents.
      age: adult+
      tags: [romance]
    wanted-it-all:
      text: Chased everything, caught most of it, and now has the swagger of someone who cannot be impressed.
      age: aged
  Trial:
    picked-fights:
      text: Picked a fight every day for years. Has stopped, but remembers how all of them went.
      age: kid+
    sent-to-box:
      text: Was sent to boxing lessons to learn manners, and came back with manners and a left hook.
      age: kid+
    sees-it-coming: Has been swung at by so many offended people that any punch now seems to arrive slowly.
    saves-the-insult: Keeps a civil tongue these days, except for one remark in a fight that makes the opponent careless.
    thrown-out: Was thrown out of every place in town, and learned every wrestling hold by being put in it.
    retired-terror:
      text: Was once the terror of the district. Is all courtesy now, but can still floor a lout without getting up.
      age: aged
  Virtue:
    little-ones:
      text: Had five little ones to mind until lately, and can still get any rabble fed, hushed and moving.
      age: kid+
    carried-messages:
      text: Ran errands for {group} until let off, and still knows every short cut and side door.
      age: kid+
    off-the-rota: Stood night watch for the neighbourhood until released, and can still rouse a whole street in a minute.
    discharged:
      text: Served out a long enlistment, and can still set a watch or dress a wound half asleep.
      age: adult+
    nursed-to-end:
      text: Nursed a relative to the end, and is free now, with the surest hands at any bedside.
      tags: [bereavement]
    quit-the-committee: Resigned from every committee in one afternoon, but can still get any form approved.
    handed-over-keys:
      text: Retired after fifty years as a caretaker, and still knows how any big building really runs.
      age: aged
  Wyrd:
    day-after:
      text: Was given a year to live, and outlived it. Now dares anything, usually with success.
      age: kid+
    wrong-baby:
      text: Grew up under a grim diagnosis meant for a different baby. Now tries anything, and is startlingly good at it.
      age: kid+
    technically-dead: Always expected to die young, and did, for one minute. Considers the debt paid, and will attempt anything.
    pardoned: Was pardoned on the first day of a life sentence, and puts a whole heart into whatever comes next.
    did-the-opposite: Escaped the family's usual bad end by simply saying no, and can still make one thing go right by insisting.
    buried-the-prophet:
      text: Outlived the doctor who predicted an early grave, and now follows every whim, usually with success.
      age: aged
  Yonder:
    bandaged-year:
      text: Spent a year with bandaged eyes, and still hears a held breath across a room.
      age: kid+
    watches-mouths:
      text: Could hear nothing until a cure was found, and still catches every flicker of a face.
      age: kid+
    no-nose-needed: Gave up on a useless nose and learned to look. Spots smoke, rot or poison before anyone smells it.
    through-the-floor: Made up for a bad ear by attending to the floor, and feels footsteps two rooms away.
    by-their-walk: Never could tell faces apart, so learned walks instead, and no disguise works.
    hears-lies:
      text: Learned to listen as the eyes dimmed, and can now hear the catch in a liar's breath.
      age: aged
  Zeal:
    saw-the-hero:
      text: Met a lifelong idol, who was horrid, and has been able to walk away from any charmer since.
      age: kid+
    not-your-dog:
      text: Fetched and carried for a false friend for years, and now slips away at the first "be a dear".
      age: kid+
    left-the-faithful: Fled a once-beloved sect by a back window, and can still shake off anyone it sends.
    other-side-now: Adored a teacher who proved a fraud, and can now walk out on the most stirring speech.
    unopened-letters:
      text: Got over a ruinous love, and uses the pleading letters, unopened, to level a table.
      age: adult+
      tags: [romance]
    empty-shrine: Gave a god everything and heard nothing back. No sermon or summons has any pull now.
    changed-the-locks:
      text: Stopped rescuing a grown child after forty years, and can now close the door gently on any plea.
      age: aged
