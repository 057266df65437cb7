# What an NPC is after, by the Facet of the Persona.
want:
  Awe:
    packed-house:
      text: To draw a huge crowd to {place} for one performance, even if the audience has to be bribed.
      traits: [vain, roaming, neighbourly]
    name-in-song:
      text: To be put in a song, by name, with a chorus that strangers can join.
      traits: [vain]
    upstage:
      text: To arrive at the party for {official} so splendidly that everyone forgets who it is for.
      traits: [vain, roaming, neighbourly]
    play-villain:
      text: To take the villain's part in this year's pageant from {person}, and be booed to the rafters.
      traits: [bold, neighbourly, roaming]
    portrait:
      text: To have a flattering portrait put up at {place}, where nobody can miss it.
      traits: [vain, neighbourly]
    say-my-name:
      text: To make {official}, who has been introduced four times, finally get the name right.
      traits: [forgettable, neighbourly, lowly]
    full-table:
      text: To find a dozen birthday guests by {deadline}. Last year the chairs stayed empty.
      traits: [shunned, neighbourly, living]
    in-the-story:
      text: To be given a speaking part when the heroes tell this story afterwards.
      traits: [vain]
    win-heckler:
      text: To wring one round of applause from {person}, who has never been known to clap for anything.
      traits: [neighbourly]
    rival-away:
      text: To see a more gifted rival invited to {town}, and kept there for years.
      traits: [neighbourly]
    met-by-crowd:
      text: To be met by a cheering crowd on arriving in {town}. Someone must go ahead and arrange it.
      traits: [vain, roaming, neighbourly]
    public-feud:
      text: To start a public feud with {official}, and be talked about in the same breath.
      traits: [vain, neighbourly]
    lost-admirer:
      text: To trace the admirer whose unsigned letters came every week, and ask why the letters stopped.
      age: adult+
    give-eulogy:
      text: To give the eulogy at the year's biggest funeral, despite having met the deceased only twice.
      age: adult+
      tags: [bereavement]
      traits: [vain, neighbourly, roaming]
    dish-named:
      text: To be immortalised in the name of a pudding, as a rival already has been.
      age: adult+
      traits: [vain, neighbourly]
    own-funeral:
      text: To be given a funeral now, while still alive to hear the speeches.
      age: aged
      traits: [vain, living, neighbourly]
    debut:
      text: To make such an entrance at the coming-of-age dance that nobody says "little one" again.
      age: young-adult
      traits: [vain, living, neighbourly, roaming]
    not-a-tree:
      text: To get a part with words in the children's play, after two years as a tree.
      age: kid
      traits: [neighbourly, roaming]
    watch-me:
      text: To make every grown-up at {place} stop talking and watch one whole cartwheel.
      age: kid
      traits: [neighbourly, roaming]
    outshine-baby:
      text: To do a backflip so amazing that the family looks up from the new baby.
      age: kid
      traits: [living]
  Burden:
    last-of-set:
      text: To buy the last plate of a set of twelve from {person}, who feeds a cat off it.
      traits: [neighbourly]
    one-from-each: To get one button from every new acquaintance. The heroes have some very good ones.
    small-loan:
      text: To get back a very small loan from {official}, with interest.
      traits: [poor, neighbourly]
    first-pick:
      text: To have first pick when {group} clear out the old storerooms.
      traits: [neighbourly, lowly]
    outbid:
      text: To outbid {person} for {valuable}, preferably with somebody else's money.
      traits: [neighbourly]
    second-room:
      text: To get a free set of shelves for a hoard of oddments that has now taken over the bed.
      traits: [lowly]
    year-of-food:
      text: To buy up a year's supply of beans before anyone else hears of the shortage.
      traits: [careful, living]
    trade-up:
      text: To start with {keepsake} and trade up, swap by swap, to a house.
      traits: [neighbourly, lowly, poor]
    aunts-will:
      text: To get back into a rich relative's will before it is signed and sealed.
      traits: [living]
    corner-salt:
      text: To own all the salt in the district by {deadline}, and then wait for the price to rise.
      traits: [rich, neighbourly]
    heavy-legacy:
      text: To fetch an inherited statue home from {town} without paying for carriage.
      traits: [poor]
    refund:
      text: To get a full refund from {person} on a pair of boots, now worn out.
      traits: [poor, neighbourly]
    salvage:
      text: To stake a claim to an abandoned cargo of copper before {group} hear of it.
      traits: [neighbourly]
    niece-fund:
      text: To put by {sum} for a niece, so that she never has to ask anyone for anything.
      age: adult+
      traits: [gentle, living, poor]
    mothers-table:
      text: To buy back all the furniture from a childhood home. Only the kitchen table is still missing.
      age: adult+
      traits: [living]
    boundary:
      text: To sue {person} for a strip of ground one pace wide, whatever it costs.
      age: adult+
      traits: [rich, neighbourly]
    take-it-along:
      text: To be buried with everything, under guard, where the heirs cannot dig.
      age: aged
      traits: [rich, living]
    first-new:
      text: To own one coat that did not belong to three cousins first.
      age: young-adult
      traits: [poor, living]
    best-marble:
      text: To win back the big green marble, and then win everybody else's.
      age: kid
    jar-full:
      text: To fill a jar with savings right to the lid, by charging strangers for directions.
      age: kid
      traits: [neighbourly]
    save-hoard:
      text: To move a hoard of interesting rubbish somewhere safe before the bedroom is cleaned.
      age: kid
  Craft:
    right-blue: To finish a painting, which needs a shade of blue that is only sold in {town}.
    stopped-clock:
      text: To get the old clock near {place} going again, with or without permission.
      traits: [neighbourly, roaming]
    makers-mark: To trace the maker whose mark is on a perfect little hinge, and ask how it was done.
    save-mural:
      text: To move a beautiful old wall, piece by piece, before {official} has it knocked down.
      traits: [neighbourly, lowly]
    early-work:
      text: To get a lopsided jug, an embarrassing first try at pottery, away from {person}, who treasures it.
      traits: [neighbourly]
    offcuts:
      text: To be given the broken furniture that {group} throw out, and build a boat from it.
      traits: [neighbourly, lowly]
    test-rig:
      text: To find a volunteer to test a home-made climbing harness. The last fault has almost certainly been fixed.
      traits: [careless]
    new-leg:
      text: To build {person} a false leg good enough to dance on.
      traits: [gentle, neighbourly]
    take-apart:
      text: To borrow a rival's prize-winning mousetrap for one night, take it to bits, and see how it was made.
      traits: [neighbourly]
    perfect-model:
      text: To finish a scale model of the neighbourhood. One household will not let anyone in to measure.
      traits: [careful, neighbourly]
    perfect-dish:
      text: To cook {food} so well that {person} cannot think of one improvement.
      traits: [neighbourly]
    lent-chisel: To recover a favourite chisel from a borrower who has been opening jars with it.
    teachers-piece:
      text: To finish an old teacher's half-carved lion so well that nobody can tell who did which half.
      age: adult+
      traits: [careful]
    fair-credit:
      text: To get a plaque put up at {place} that names the workers first and their rich patron last.
      age: adult+
      traits: [neighbourly, lowly]
    cradle:
      text: To finish a cradle for a friend by {deadline}. The baby may not wait for the carving.
      age: adult+
      traits: [gentle, neighbourly]
    last-pupil:
      text: To teach one pupil a way of knotting that nobody else alive still knows.
      age: aged
    trial-piece:
      text: To have a home-made chair judged by {group}, with no allowance for its maker's age.
      age: young-adult
      traits: [neighbourly]
    fourth-wheel:
      text: To find a fourth wheel for a go-cart, roughly the size of the other three.
      age: kid
    den-roof:
      text: To put a proper roof on the den before the big children find it.
      age: kid
      traits: [neighbourly]
    real-tools:
      text: To be allowed the sharp tools for one afternoon, to make Grandmother a box.
      age: kid
      traits: [living]
  Dominion:
    three-votes:
      text: To find three more votes by {deadline} and take the chair of the festival committee.
      traits: [bold, sociable, neighbourly]
    sworn-in: To have the heroes swear loyalty, on one knee, in words that have been ready for years.
    top-table:
      text: To be seated above {person} at the next public dinner, if only by one chair.
      traits: [vain, neighbourly, roaming, lowly]
    own-crew:
      text: To recruit five people who will follow an order without discussing it. The heroes look promising.
      traits: [bold]
    unite:
      text: To get {group} to stop squabbling and unite behind one obvious leader.
      traits: [bold, neighbourly]
    come-to-me:
      text: To be asked a favour by {official}, in person, and take a good long time to answer.
      traits: [bold, vain, neighbourly]
    deserter:
      text: To win back a once loyal follower who now trails after {person}.
      traits: [neighbourly]
    head-procession:
      text: To walk at the very front of this year's procession, carrying the big banner.
      traits: [vain, roaming, neighbourly]
    lead-march:
      text: To lead two hundred neighbours to {place}, and be the one who reads out their demand for lower rents.
      traits: [bold, roaming, neighbourly, lowly]
    settle-followers:
      text: To find beds and work for nine followers who gave up everything in {town} after one rousing speech.
      traits: [bold, sociable, neighbourly]
    drill:
      text: To have the whole neighbourhood turn out for an emergency drill, on time and in rows.
      traits: [bold, careful, neighbourly]
    deputy:
      text: To find a deputy clever enough to be useful and too dull to take over.
      traits: [bold, mighty]
    undo-joke:
      text: To stop being called "Dumpling" before {official} hears the nickname.
      traits: [vain, neighbourly]
    family-head:
      text: To be acknowledged head of the family by the branch in {town}, in writing.
      age: adult+
      traits: [bold, living]
    protege:
      text: To talk {group} into employing a hopeless nephew, and never let him forget the favour.
      age: adult+
      traits: [living, neighbourly]
    club-back:
      text: To regain control of the supper club, after being voted out by its ungrateful members.
      age: adult+
      traits: [sociable, neighbourly]
    name-successor:
      text: To choose a successor, then carry on deciding everything from a chair in the corner.
      age: aged
      traits: [bold, mighty]
    youth-seat:
      text: To win the young people a voice at public meetings, and to be that voice.
      age: young-adult
      traits: [bold, neighbourly, lowly]
    gang-chief:
      text: To be chief of the gang, which means jumping off a higher wall than the present chief did.
      age: kid
      traits: [bold, neighbourly, roaming]
    hold-steps:
      text: To band the little children together and take back the best spot at {place} from the big ones.
      age: kid
      traits: [bold, neighbourly, roaming]
    order-adult:
      text: To give a real grown-up an order, just once, and see it carried out.
      age: kid
  Enigma:
    stump-official:
      text: To set a riddle that {official} cannot answer, before as many witnesses as possible.
      traits: [neighbourly]
    guess-name: To make the heroes guess a closely guarded middle name by {deadline}. Offers three clues, one of them false.
    treasure-hunt: To get someone to try a home-made treasure hunt. The first clue has lain unnoticed for a year.
    new-cipher:
      text: To have a home-made cipher attacked by the best mind in {town}, and see it hold.
      traits: [lettered]
    blank-census:
      text: To get through the coming census without giving one plain answer.
      traits: [neighbourly]
    spoiler:
      text: To stop {person} from publishing the dull explanation of the mysterious lights at {place}.
      traits: [neighbourly]
    masked-party:
      text: To throw a masked party at which no guest can work out who the host is.
      traits: [sociable, neighbourly]
    warn-sideways:
      text: To stop {person} from buying a fake ruby, using nothing but hints.
      traits: [neighbourly]
    old-prophecy:
      text: To make a rash prophecy come true by {deadline}. It calls for a white goat to interrupt a wedding.
      traits: [neighbourly]
    vanish:
      text: To vanish from a locked trunk at {place}, with the heroes as baffled witnesses.
      traits: [roaming, neighbourly]
    parcel:
      text: To have {keepsake} delivered to {official} with no explanation, and hear every detail of the reaction.
      traits: [neighbourly]
    answered-riddle:
      text: To meet whoever keeps chalking correct answers under the riddles at {place}.
      traits: [neighbourly, roaming]
    society:
      text: To found a society so mysterious that {group} beg to be let in.
      traits: [sociable, neighbourly]
    riddling-will:
      text: To get a will written wholly in riddles accepted as legal.
      age: adult+
      traits: [lettered, living]
    biographer:
      text: To send a persistent biographer away with three different accounts of the same childhood.
      age: adult+
      traits: [deceitful, living]
    hidden-room:
      text: To have a room built with no visible door, by builders who each see only part of the plan.
      age: adult+
      traits: [rich, neighbourly]
    last-words:
      text: To settle on last words that people will argue about for a century.
      age: aged
      traits: [living]
    keep-guessing:
      text: To keep the whole family guessing what is under a dust sheet until {deadline}. It is a chair.
      age: young-adult
      traits: [living]
    best-hiding:
      text: To stay unfound for an entire game of hide-and-seek, even with grown-ups helping.
      age: kid
      traits: [neighbourly]
    own-language:
      text: To teach a made-up language to one other person, so that it counts as real.
      age: kid
    guess-box:
      text: To get a hundred wrong guesses out of the heroes about what is in a small box. It is a tooth.
      age: kid
  Fury:
    proper-dinner:
      text: To get a second helping of {food} from the stall near {place}, where second helpings are forbidden.
      traits: [living, neighbourly, roaming, lowly]
    no-long-words: To have a forty-page letter from {town} boiled down to one sentence, and send back one rude word.
    smash-it: To find the music box that has been tinkling behind the wall for a month, and take a hammer to it.
    one-sleep:
      text: To sleep one whole night through, which means stopping {person} from hammering until dawn.
      traits: [living, neighbourly]
    no-forms:
      text: To collect a parcel held by {official} without queuing or signing anything.
      traits: [neighbourly, roaming, lowly]
    warm-spot:
      text: To take back the best napping spot at {place} from the newcomer who has settled in it.
      traits: [idle, living, neighbourly, roaming, lowly]
    hot-bath:
      text: To lie in a bath that is hot, deep and uninterrupted for an entire afternoon.
      traits: [living]
    fetch-cook:
      text: To fetch back from {town} the only cook who ever got {food} right.
      traits: [living]
    skip-ceremony:
      text: To get out of a six-hour ceremony and still be there for the meal.
      traits: [living, neighbourly]
    say-it:
      text: To call {official} a pompous windbag, at full volume, from close up.
      traits: [loud, bold, neighbourly]
    drip:
      text: To find where the drip over the bed is coming from, and make somebody pay.
      traits: [living]
    tear-contract:
      text: To get out of a year of washing dishes for {group}, having signed up while too hungry to read.
      traits: [careless, living, neighbourly, lowly]
    formal-dinner:
      text: To learn enough manners by {deadline} to get through one formal dinner, because the pudding is famous.
      traits: [living, neighbourly]
    old-blanket: To get back a smelly old blanket that some tidy person gave to charity.
    whole-roast:
      text: To see a feast laid on at {place} with no speeches, no seating plan and no forks.
      traits: [sociable, living, neighbourly]
    late-opening:
      text: To overturn the new rule that shuts the bar near {place} just when the singing starts.
      age: adult+
      traits: [loud, sociable, neighbourly, roaming, lowly]
    houseguest:
      text: To be rid of a genteel cousin who came for a week and has been correcting people for five months.
      age: adult+
      traits: [living, neighbourly]
    own-bed:
      text: To keep the same lumpy old bed, although the relatives have clubbed together for a new one.
      age: aged
      traits: [living, neighbourly]
    no-deportment:
      text: To get thrown out of etiquette lessons so thoroughly that nobody suggests more.
      age: young-adult
      traits: [neighbourly]
    whole-cake:
      text: To eat an entire cake, alone, starting from the middle.
      age: kid
      traits: [living]
    no-bath:
      text: To stay out of the bath until {deadline}, with help if necessary.
      age: kid
      traits: [living]
    dog-in-bed:
      text: To get the dog allowed on the bed, or else be allowed in the dog's basket.
      age: kid
      traits: [living]
  Gossamer:
    lift-it:
      text: To lift the great iron block at {place}. Hundreds have tried, and nobody living has shifted it.
      traits: [strong, neighbourly, roaming]
    real-opponent:
      text: To arm-wrestle the strongest of the heroes, and have the result put in writing.
      traits: [strong, bold]
    hold-the-door:
      text: To hold a door against hopeless odds while the heroes escape. The speech is ready.
      traits: [bold]
    face-bully:
      text: To make the bully who torments {person} back down, somewhere with a good crowd.
      traits: [bold, neighbourly, roaming]
    one-rescue:
      text: To rescue somebody. The last two people turned out not to need it.
      traits: [bold]
    climb-outside:
      text: To climb the outside of the tallest building in {town}, and leave a flag.
      traits: [strong, bold, roaming, neighbourly]
    repay-rescue:
      text: To rescue {person} from any danger at all. Was once hauled out of a hole by the same neighbour, and hates owing the favour.
      traits: [neighbourly, roaming]
    join-heroes:
      text: To go along on the heroes' next dangerous errand, and be first through the door.
      traits: [bold, roaming]
    escort:
      text: To see a frightened family safely to {town}, past the debt collectors who are lying in wait.
      traits: [bold, roaming, neighbourly]
    carry-invalid:
      text: To carry a bedridden neighbour to the festival and back, bed included.
      traits: [strong, roaming, gentle, neighbourly]
    search-party:
      text: To find a mapmaker who vanished on the way to {town}, now that the official search has been called off.
      traits: [bold, roaming, neighbourly]
    same-gap:
      text: To leap from one rooftop to the next near {place}, in front of everyone who saw the first attempt fail.
      traits: [strong, roaming, neighbourly]
    stand-in:
      text: To stand in for {person}, who has agreed to a fight and is certain to lose.
      traits: [strong, bold, neighbourly, roaming]
    medal:
      text: To be thanked by {official} for last year's rescue, which was credited to a dog.
      traits: [vain, neighbourly]
    break-racket:
      text: To stop {group} from bullying the stallholders, and to do it single-handed.
      traits: [bold, neighbourly, roaming]
    old-company:
      text: To get four old friends together to steal the flag from {place} one last time. All have sent excuses.
      age: adult+
      traits: [bold, neighbourly, roaming]
    live-up:
      text: To catch a robber single-handed, having told a small godchild that this happens most weeks.
      age: adult+
      traits: [vain, neighbourly, roaming]
    unaided-walk:
      text: To walk the whole length of the parade without a stick or anybody's arm.
      age: aged
      traits: [frail, living, neighbourly, roaming]
    first-scar:
      text: To come home with a scar worth explaining.
      age: young-adult
      traits: [bold, living, roaming]
    dark-cellar:
      text: To go all the way down the dark steps near {place} and touch the wall at the bottom.
      age: kid
      traits: [neighbourly, roaming]
    big-bully:
      text: To make the biggest child around give the little ones' things back.
      age: kid
      traits: [bold, neighbourly]
    cat-down:
      text: To get a stuck cat down before any grown-up arrives with a ladder.
      age: kid
      traits: [roaming]
  Heresy:
    hollow:
      text: To get permission to dig at {place} and prove that there is another world underneath.
      traits: [neighbourly, roaming, lowly]
    missing-number: To convince one of the heroes that there is a whole number between six and seven, and that it has been hushed up.
    eighth-day:
      text: To persuade one other household to adopt the eight-day week.
      traits: [neighbourly]
    talk-to-fish:
      text: To have a dictionary of the language of fish taken seriously by {official}.
      traits: [lettered, neighbourly]
    clear-villain:
      text: To put up a memorial to the most hated tax collector in local history, who was misunderstood.
      traits: [neighbourly]
    steady-job:
      text: To fail the interview for a dreary post as a clerk, without hurting the relatives who arranged it.
      traits: [living, neighbourly, lowly]
    other-believer:
      text: To visit {town}, home of the only other person who believes that the stars are listening.
      traits: [believing, roaming, neighbourly]
    meeting-room:
      text: To find a room for the Friends of the Rat, who have been asked to leave everywhere else.
      tags: [rats]
      traits: [sociable, neighbourly, lowly]
    hoax-beast:
      text: To get a wholly invented animal, the woolly eel, into a serious reference book.
      traits: [deceitful]
    no-sleep:
      text: To prove that sleep is only a habit, with the heroes as witnesses and prodders.
      traits: [living]
    banned-music:
      text: To defy the ban on bagpipes at {place}, right through to the end of the tune.
      traits: [bold, loud, neighbourly, roaming, lowly]
    declared-dead:
      text: To be declared legally dead, and enjoy the freedom.
      traits: [living]
    tiny-nation:
      text: To have one room recognised as an independent country, and to exchange ambassadors with {group}.
      traits: [neighbourly]
    end-of-world:
      text: To get {person} to safety before {deadline}, when the world is next due to end.
      traits: [believing, neighbourly]
    backwards:
      text: To travel to {town} facing backwards the whole way, as an obscure holy book requires.
      traits: [believing, roaming, neighbourly]
    missing-year:
      text: To hold a public debate on whether the year before last really happened.
      traits: [neighbourly, sceptical]
    wrong-dish:
      text: To serve {group} a scandalous new version of {food}, and hear one of them ask for more.
      traits: [neighbourly]
    ghost-rights:
      text: To get the dead a vote in local affairs, and be appointed to cast it for all of them.
      tags: [undead]
      traits: [neighbourly]
    pamphlet:
      text: To recover four hundred seized pamphlets on the dangers of the right angle.
      age: adult+
      traits: [lettered, lowly]
    commune:
      text: To find six people willing to live together without names, clocks or doors.
      age: adult+
      traits: [sociable, neighbourly]
    mother-visit:
      text: To have Mother attend one meeting of a tiny new sect, and stay for the sacred humming.
      age: adult+
      traits: [believing, living, neighbourly]
    apology-due:
      text: To hear {group} admit, after years of laughing at the idea, that cheese may be able to think.
      age: adult+
      traits: [neighbourly]
    odd-burial:
      text: To get a firm promise of being buried upright, with a bell and a packed lunch.
      age: aged
      traits: [living]
    new-name:
      text: To make the family use a new, self-chosen name, including the whistle in the middle.
      age: young-adult
      traits: [living]
    really-wolf:
      text: To be officially recognised as a wolf, and excused lessons accordingly.
      age: kid
      traits: [neighbourly]
    unseen-friend:
      text: To get a place laid at dinner for a friend whom nobody else can see.
      age: kid
      traits: [living]
    snail-funeral:
      text: To hold a full public funeral for a snail, with {official} attending.
      age: kid
      traits: [neighbourly]
  Inertia:
    dodge-promotion:
      text: To dodge the honour of organising the festival by getting it awarded to {person}.
      traits: [idle, neighbourly]
    keep-bench:
      text: To stop {official} from moving the bench at {place}, ideally without getting up from it.
      traits: [idle, neighbourly, roaming, lowly]
    errand:
      text: To get someone else to go to {town} with a parcel that has been sitting by the door for a year.
      traits: [idle]
    stand-in:
      text: To hire a lookalike to attend all weddings, meetings and funerals.
      traits: [idle, neighbourly]
    look-finished:
      text: To fake a nearly finished wall by {deadline}, having been paid to build one and not laid a brick.
      traits: [idle, deceitful, lowly, poor]
    sick-note:
      text: To be prescribed six months of complete rest by someone with credentials.
      traits: [idle, living]
    keen-newcomer:
      text: To teach an eager newcomer to sleep until noon, before all that energy catches on.
      traits: [idle, neighbourly]
    food-brought:
      text: To have {food} fetched from the stall near {place} every day, still warm, for ever.
      traits: [idle, living, neighbourly]
    postpone:
      text: To put off having a tooth pulled, for the ninth time. All the usual excuses have been used.
      traits: [timid, living]
    old-menu:
      text: To get the menu at a favourite eating house cut to one dish. Choosing is agony.
      traits: [living, neighbourly, roaming]
    short-cut:
      text: To have a locked gate opened, saving forty steps a day.
      traits: [idle, roaming, lowly]
    string-system:
      text: To finish a system of strings for working the door, light and larder from bed. Someone must fetch string.
      traits: [idle]
    call-off-trip:
      text: To have the family trip to {town} called off in a way that is nobody's fault.
      traits: [living, neighbourly]
    long-engagement:
      text: To put off answering a love letter for one more year. It came only twelve years ago.
      age: adult+
      tags: [romance]
      traits: [idle]
    keep-helper:
      text: To stop an obliging friend, who runs errands unasked, from moving to {town}.
      age: adult+
      traits: [idle, neighbourly]
    nothing-moved:
      text: To have the rebuilding at {place} put off just long enough to be safely dead when it starts.
      age: aged
      traits: [living, neighbourly]
    one-more-year:
      text: To get one more year of being thought too young to help.
      age: young-adult
      traits: [idle, living]
    chores:
      text: To get the heroes to do this week's chores, by making it sound like a quest.
      age: kid
      traits: [idle]
    carried:
      text: To be carried all the way home, preferably asleep.
      age: kid
      traits: [idle, living, roaming]
    not-moving:
      text: To stop the family moving to {town}, if necessary by sitting on the luggage.
      age: kid
      traits: [living]
  Jeer:
    study-official:
      text: To follow {official} closely for ten minutes, and perfect an impression of the famous waddle.
      traits: [merry, roaming, neighbourly]
    crack-stoneface:
      text: To make {person} laugh. There is a long-standing bet that it cannot be done.
      traits: [merry, neighbourly]
    puppet-show:
      text: To stage a puppet show about {group}, with the originals in the front row.
      traits: [merry, neighbourly]
    get-banned:
      text: To get a rude song about {official} banned, so that everyone will learn it.
      traits: [merry, neighbourly]
    joke-thief:
      text: To catch the performer in {town} who has been stealing jokes and, worse, improving them.
      traits: [merry, neighbourly]
    hat-on-statue:
      text: To get a ridiculous hat onto the founder's statue just before it is unveiled.
      traits: [merry, roaming, neighbourly]
    goat-candidate:
      text: To enter a potted plant for public office and see it finish ahead of {official}.
      traits: [merry, neighbourly]
    pass-as:
      text: To pass for {person} through an entire dinner, fooling even the relatives.
      traits: [deceitful, neighbourly, roaming]
    off-committee:
      text: To be thrown off the drains committee, which keeps mistaking sarcasm for ideas.
      traits: [neighbourly]
    too-far:
      text: To be forgiven for putting an eel in a friend's bed, without having to be serious.
      traits: [merry]
    nickname:
      text: To make the nickname "Soggy" stick to {official}, who is otherwise beyond reach.
      traits: [neighbourly, lowly]
    mock-awards:
      text: To hold a prize-giving for the year's worst decisions, and have the winners collect in person.
      traits: [merry, neighbourly]
    heroes-ballad:
      text: To gather enough of the heroes' blunders for a comic song by {deadline}.
      traits: [merry]
    sickbed-laugh:
      text: To get past the nurses and give a dying friend one more helpless fit of laughter.
      age: adult+
      tags: [bereavement]
      traits: [merry, neighbourly, roaming]
    double-act:
      text: To revive an old comic double act. The other half has become respectable and denies everything.
      age: adult+
      traits: [merry]
    rude-epitaph:
      text: To find an engraver willing to carve a very rude epitaph.
      age: aged
      traits: [living]
    school-speech:
      text: To swap the speech that {official} will read at a prize-giving for a much ruder one.
      age: young-adult
      traits: [merry, neighbourly, roaming]
    teacher-voice:
      text: To do the teacher's voice well enough to send the whole class home early.
      age: kid
      traits: [merry, neighbourly]
    rude-word:
      text: To learn a really bad word from the heroes, and what it means.
      age: kid
    sign-on-back:
      text: To stick a sign on the back of {official} and have it stay there until supper.
      age: kid
      traits: [merry, neighbourly, roaming]
  Key:
    odd-key: To find the lock that fits a key left on the doorstep a year ago.
    extra-window:
      text: To learn why a building near {place} has one more window outside than inside.
      traits: [neighbourly]
    last-page:
      text: To track down the missing last page of a mystery story. The only other copy is in {town}.
      traits: [lettered]
    daily-flower:
      text: To discover who leaves {keepsake} at {place} on the same day every year.
      traits: [neighbourly]
    clear-name:
      text: To prove {person} innocent of stealing {valuable}, in spite of a full confession.
      traits: [shrewd, neighbourly]
    beat-lock:
      text: To be allowed one hour alone with the lock that {group} call unpickable.
      traits: [neighbourly]
    night-hum: To trace the low hum that starts every night just after everyone is in bed.
    secret-recipe:
      text: To identify the secret ingredient in the {food} sold near {place}.
      traits: [living, neighbourly]
    how-trick:
      text: To work out how a travelling conjuror does the trick with the egg, before the show moves on.
      traits: [neighbourly]
    left-shoes:
      text: To catch whoever is stealing left shoes, and above all to ask why.
      traits: [neighbourly]
    lost-property:
      text: To return {valuable} to its owner, working only from a scratch and a smell of cloves.
      traits: [shrewd]
    follow-official:
      text: To find out where {official} goes for two hours every week with an empty basket.
      traits: [roaming, neighbourly]
    old-case:
      text: To question the last witness to a jewel robbery that everyone else gave up on fifteen years ago.
      age: adult+
      traits: [shrewd, neighbourly]
    friend-left:
      text: To learn why a best friend walked out in the middle of a meal and never came back.
      age: adult+
    tiny-error:
      text: To find the tiny error that has put the public accounts out by the same amount for years.
      age: adult+
      traits: [lettered, careful, neighbourly]
    face-in-picture:
      text: To put a name to the stranger in the family portrait, while there is still someone left to ask.
      age: aged
      traits: [living]
    gather-suspects:
      text: To solve one real crime, and explain it to all the suspects in one room.
      age: young-adult
      traits: [shrewd, neighbourly]
    after-bedtime:
      text: To find out what the grown-ups do after bedtime.
      age: kid
      traits: [living]
    where-cat-goes:
      text: To follow the cat for a whole day and see who else is feeding it.
      age: kid
      traits: [roaming]
    forbidden-door:
      text: To see what is behind a locked door near {place}, which children are told is just a cupboard.
      age: kid
      traits: [neighbourly, roaming]
  Liberty:
    every-dish:
      text: To hold a twelve-course feast at {place}, and stay awake for all of it.
      traits: [merry, sociable, rich, living, neighbourly, roaming]
    no-bad-news: To avoid hearing any bad news until {deadline}. The heroes look as if they have some.
    new-game:
      text: To be taught a game that the heroes played as children, and play it until something gets broken.
      traits: [merry]
    gatecrash:
      text: To get into the private party that {group} hold every year, and be the last to leave.
      traits: [merry, sociable, roaming, neighbourly]
    matchmake:
      text: To get {person} happily paired off by {deadline}, mainly as an excuse to ignore a pile of bills.
      age: adult+
      tags: [romance]
      traits: [sociable, neighbourly]
    unopened-letter:
      text: To find someone who will open a worrying letter from {official}, deal with it, and never mention it again.
      traits: [timid, neighbourly, lowly]
    official-day-off:
      text: To give {official} one whole day of fun, by kidnapping if necessary.
      traits: [merry, neighbourly, roaming]
    great-slide:
      text: To ride a tea tray down the longest staircase in {town}.
      traits: [merry, roaming, neighbourly]
    dice-day:
      text: To live by the roll of a die until {deadline}, with a companion to prevent cheating.
      traits: [careless]
    new-dance:
      text: To learn the dance that has just been banned in {town}, from somebody who was arrested for it.
      traits: [merry, neighbourly]
    spend-it:
      text: To spend {sum} in a single night and have nothing to show for it.
      traits: [rich, careless, neighbourly]
    rare-fruit:
      text: To taste a fruit that ripens once in seven years and keeps for an hour.
      traits: [living]
    long-party:
      text: To keep a party going until {deadline}, and so avoid a relative who has come for a serious talk.
      traits: [merry, sociable, living, neighbourly]
    friends-debt:
      text: To win enough in one evening's play to clear a friend's debts.
      traits: [neighbourly]
    giant-game:
      text: To get the whole district playing one enormous game of tag.
      traits: [merry, sociable, neighbourly]
    dream-place:
      text: To find a garden seen in a dream, and have lunch there.
      traits: [roaming, living]
    lucky-charm:
      text: To win back {keepsake} from {person}. Nothing has been any fun since it was lost.
      traits: [neighbourly]
    swap-lives:
      text: To swap lives with one of the heroes for a week, troubles included.
      traits: [roaming]
    indoor-beach:
      text: To build a beach at {place}, with real sand and warm water, and send out invitations.
      traits: [merry, sociable, neighbourly]
    last-bottle:
      text: To be in the room, holding a glass, when {official} opens a famous hundred-year-old bottle.
      age: adult+
      traits: [living, neighbourly, roaming]
    dodge-doctor:
      text: To be on the way to {town} before the doctor calls with bad news.
      age: adult+
      tags: [disease]
      traits: [roaming, living, neighbourly]
    free-friend:
      text: To talk an old friend out of a miserable job as a tax clerk, and into a long holiday.
      age: adult+
      traits: [neighbourly]
    nothing-left:
      text: To spend the last of a lifetime's savings before the heirs can get any.
      age: aged
      traits: [rich, living]
    all-night:
      text: To stay out all night for the first time, and be chased at least once.
      age: young-adult
      traits: [merry, roaming, neighbourly]
    before-results:
      text: To cram in one perfect day before the examination results come out.
      age: young-adult
      traits: [neighbourly]
    every-ride:
      text: To have a go on everything at the fair, including the things for taller people.
      age: kid
      traits: [merry, roaming, neighbourly]
    second-birthday:
      text: To have a second birthday this year, since the first went so well.
      age: kid
      traits: [living]
    not-home-yet:
      text: To keep the game going, so as not to go home and explain the broken window.
      age: kid
      traits: [neighbourly, roaming]
  Miasma:
    unseat:
      text: To see {official} out of office by {deadline}. Who comes next is a question for later.
      traits: [bold, neighbourly]
    rotten-eggs: To have a box of rotten eggs delivered to the grandest house in {town}, during a speech.
    burn-rulebook: To see the only copy of an old rule book destroyed, a page at a time, by someone who used to enforce it.
    heroes-mutiny: To talk the heroes into ignoring a Keep Out sign, as a first step towards mutiny.
    all-stop:
      text: To get everyone who cleans, carries or cooks to stop for one day, all together.
      traits: [bold, neighbourly, lowly]
    gate-down:
      text: To take the gate of a members-only club off its hinges, and hide it near {place}.
      traits: [crooked, neighbourly, roaming]
    split-group:
      text: To start a feud among {group}, and see what is left standing.
      traits: [cruel, neighbourly]
    read-wages:
      text: To have everybody's wages read out in public.
      traits: [neighbourly, lowly]
    deliver-stink:
      text: To serve {official} a jug of the foul water that the poorest households have to drink.
      traits: [bold, neighbourly, lowly]
    first-punch:
      text: To goad {official} into losing all self-control in front of witnesses.
      traits: [bold, neighbourly]
    no-apology:
      text: To get out of apologising for calling {person} a toad, or else turn the apology into a second insult.
      traits: [bold, neighbourly]
    end-tradition:
      text: To make this year's Founders' Dinner the last one ever held.
      traits: [neighbourly]
    meek-rebel:
      text: To get {person}, who has never complained about anything, to say no just once.
      traits: [neighbourly]
    debts-pulped:
      text: To see every record of debt in the district reduced to pulp.
      traits: [neighbourly, lowly]
    by-lottery:
      text: To have every public post filled by lottery, and watch the faces of the officials who lose their jobs.
      traits: [neighbourly, lowly]
    let-rot:
      text: To stop the repairs at {place}, so that the site goes to ruin and the weeds get their turn.
      traits: [neighbourly]
    old-comrade:
      text: To shame an old comrade, now rich and respectable, into throwing one more egg at {official}.
      age: adult+
      traits: [neighbourly, lowly]
    family-firm:
      text: To talk a rich uncle into giving away his fortune, and watch the cousins look for work.
      age: adult+
      traits: [cruel, living]
    outlive-rule:
      text: To live to see the law against whistling repealed, after fifty years of breaking it.
      age: aged
      traits: [crooked, living, neighbourly, lowly]
    walkout:
      text: To lead every pupil and apprentice out of the door in the middle of an inspection.
      age: young-adult
      traits: [bold, neighbourly, roaming, lowly]
    end-bedtime:
      text: To get bedtime abolished, for everyone, by means of a general refusal.
      age: kid
      traits: [living]
    stink-jar:
      text: To open a jar of three-month-old fish heads in the middle of prize day.
      age: kid
      traits: [neighbourly, roaming]
    never-sorry:
      text: To be allowed out again without ever saying sorry for biting {person}.
      age: kid
      traits: [neighbourly]
  Nature:
    one-of-us:
      text: To be called "one of us" by {group}, after years of helping to stack the chairs.
      traits: [sociable, neighbourly, roaming, lowly]
    old-crew-picture: To get the only picture of the old crowd back from a friend in {town}, without seeming to ask.
    last-seedling:
      text: To have one seedling from the old home planted in {town}, by someone who will remember to water it.
      traits: [gentle]
    asked-back: To be such good company that the heroes come back a second time without needing anything.
    same-table:
      text: To get two feuding halves of the family through one meal together.
      traits: [sociable, living, neighbourly]
    home-soil:
      text: To get a cutting of Grandmother's rose all the way from {town} before it wilts.
      traits: [living]
    win-over:
      text: To find out why {person} has stopped saying good morning, and put it right without a scene.
      traits: [neighbourly]
    patron-gift:
      text: To find a birthday present for {official}, who was once kind and has probably forgotten.
      traits: [gentle, neighbourly, lowly]
    both-sides:
      text: To get out of the vote on banning dogs from the neighbourhood, having promised support to both sides.
      traits: [timid, neighbourly]
    old-custom:
      text: To gather enough people from home to do the old festival dance properly. It takes eight.
      traits: [sociable, neighbourly]
    cousin-home:
      text: To coax a runaway cousin back from {town}, with no questions asked.
      traits: [gentle, living]
    stop-borrowing:
      text: To have someone else tell {person} to stop borrowing things.
      traits: [timid, neighbourly]
    shared-garden:
      text: To save the shared garden behind {place} without upsetting the people who want to build there.
      traits: [gentle, neighbourly, lowly]
    family-recipe:
      text: To be trusted with the family way of making {food}, which is only told to favourites.
      traits: [living]
    newcomers:
      text: To get one neighbour to call on the new family that everyone is ignoring.
      traits: [gentle, neighbourly]
    old-patron:
      text: To be back on the list of people whom {official} asks to dinner, on any terms.
      traits: [timid, neighbourly, roaming, lowly]
    godparent:
      text: To be asked to stand as godparent to a friend's baby, without having to hint.
      age: adult+
      traits: [sociable, neighbourly]
    reunion:
      text: To gather a dozen scattered childhood playmates at {place} for one evening.
      age: adult+
      traits: [sociable, living, neighbourly, roaming]
    old-tongue:
      text: To have one more conversation in Grandmother's dialect. Someone in {town} is said to speak it still.
      age: aged
      traits: [living]
    the-crowd:
      text: To be invited along, just once, by the crowd who sit together at {place}.
      age: young-adult
      traits: [timid, neighbourly, roaming]
    keep-stray:
      text: To be allowed to keep a stray cat, which has already been named Captain.
      age: kid
      traits: [gentle]
    best-friends:
      text: To get two best friends speaking again, so as not to have to pick.
      age: kid
      traits: [sociable, neighbourly]
    heroes-mascot:
      text: To be made an official member of the heroes, with a job and a nickname.
      age: kid
  Orthodox:
    fix-plaque:
      text: To have the date on the plaque at {place} corrected, and the correction acknowledged.
      traits: [lettered, neighbourly]
    rare-volume:
      text: To spend one day with a rare atlas that {official} owns and has never opened.
      traits: [lettered, neighbourly, lowly]
    give-lecture:
      text: To give {group} a three-hour lecture on the comma, with the doors shut.
      traits: [lettered, neighbourly]
    rival-wrong:
      text: To find one mistake in a rival's nine-volume history of {town}. A small one would do.
      traits: [lettered]
    footnote:
      text: To be cited in a footnote by somebody who is not a relative.
      traits: [lettered]
    cram: To learn a language by {deadline}, when a visitor who speaks it will expect conversation.
    quiz-champion:
      text: To win the general knowledge contest at {place}, and have last year's final question ruled unfair.
      traits: [lettered, neighbourly, roaming]
    see-one:
      text: To see a live emperor moth, just once, after years of reading about them in every spare hour.
      traits: [lettered]
    silence-quack:
      text: To debate a popular seller of miracle cures in public, and leave no claim standing.
      traits: [shrewd, sceptical, neighbourly]
    pronounce:
      text: To get the locals to pronounce the name of the district correctly.
      traits: [neighbourly]
    heroes-account:
      text: To take down the heroes' travels for the record, and correct the parts that disagree with the books.
      traits: [lettered]
    save-archive:
      text: To rescue forty boxes of old records from a leaky store near {place} before they rot.
      traits: [lettered, neighbourly]
    expert-witness:
      text: To be called as an expert by {official}, on any subject.
      traits: [vain, neighbourly]
    letter-z:
      text: To finish writing an encyclopaedia, which has been stuck at M for want of one fact about moles.
      age: adult+
      traits: [lettered]
    recall-edition:
      text: To buy up every copy of an embarrassing youthful essay on the soul before the critics in {town} find one.
      age: adult+
      traits: [lettered, living]
    library-heir:
      text: To leave a lifetime's notes on moss to someone who will actually read them.
      age: aged
      traits: [lettered, living]
    entrance-exam:
      text: To come first in the entrance examination in {town}, and point out the error in question six.
      age: young-adult
      traits: [lettered, vain, neighbourly, roaming]
    teacher-wrong:
      text: To prove the teacher wrong about sea monsters, with a signed statement from a traveller.
      age: kid
    top-shelf:
      text: To be allowed the books on the high shelf, having finished all the low ones.
      age: kid
      traits: [lettered]
    long-word:
      text: To spell the longest word there is, aloud, to {official}.
      age: kid
      traits: [lettered, neighbourly]
  Phoenix:
    medicine:
      text: To get medicine from {town} to a sick neighbour by {deadline}.
      tags: [disease]
      traits: [gentle, neighbourly]
    send-remedy:
      text: To have a remedy for fever, ten years in the making, carried to someone in {town} who can test it.
      tags: [disease]
    see-that-wound:
      text: To get a proper look at the injury that one of the heroes keeps calling a scratch.
      traits: [gentle]
    see-doctor:
      text: To make {person} see a doctor about a worsening cough.
      traits: [gentle, neighbourly]
    break-news:
      text: To find somebody who is willing to tell a hopeful family that the search for their son has been called off.
      tags: [bereavement]
      traits: [gentle, neighbourly]
    two-doses:
      text: To find a second dose of a rare medicine, rather than choose between two sick friends.
      tags: [disease]
      traits: [gentle, neighbourly]
    open-kitchen:
      text: To serve hot {food} at {place} every night to anyone who turns up.
      traits: [gentle, busy, neighbourly, roaming]
    visit-cells:
      text: To be let into the cells with soap and bandages, over the objections of {official}.
      tags: [confinement]
      traits: [gentle, roaming, neighbourly, lowly]
    night-off:
      text: To find someone else to sit up with a bedridden neighbour, and sleep for one whole night.
      traits: [gentle, busy, living, neighbourly]
    out-of-room:
      text: To coax a grieving friend outdoors for the first time since the funeral.
      tags: [bereavement]
      traits: [gentle, neighbourly, roaming]
    rebuild-home:
      text: To get a family whose home burned down back under a roof by {deadline}.
      tags: [fire]
      traits: [gentle, neighbourly]
    lame-beast:
      text: To buy a worn-out guard dog from {person} and let it do nothing for the rest of its life.
      tags: [animal-harm]
      traits: [gentle, neighbourly]
    stop-fight:
      text: To get a grudge fight called off before somebody has to be stitched up.
      traits: [gentle, neighbourly]
    safety-rail:
      text: To make {group} pay for a rail on the steps near {place}, where people keep falling.
      traits: [neighbourly]
    spare-beds:
      text: To turn an empty building near {place} into a ward with six clean beds.
      traits: [gentle, neighbourly]
    dry-out:
      text: To get an old friend through thirty days without a drink. This is day four.
      age: adult+
      tags: [addiction]
      traits: [gentle, neighbourly]
    one-that-lived:
      text: To see what became of a small girl, twenty years after nursing her through a fever.
      age: adult+
      tags: [disease]
      traits: [gentle]
    hand-over-round:
      text: To find someone to take over the daily round of visits to the lonely. The stairs are getting harder.
      age: aged
      traits: [gentle, roaming, frail, living, neighbourly]
    learn-healing:
      text: To be taken on as a pupil by the best doctor in {town}, despite fainting at the interview.
      age: young-adult
      traits: [living, neighbourly, roaming]
    mend-bird:
      text: To get a bird with a bad wing flying again before the cat finds the box.
      age: kid
      traits: [gentle]
    cheer-father:
      text: To make Father laugh the way he used to.
      age: kid
      traits: [living]
    sick-friend:
      text: To smuggle {food} to a friend who is ill and allowed no visitors.
      age: kid
      traits: [gentle, neighbourly, roaming]
  Quiet:
    empty-room:
      text: To get the key to a disused room near {place}, and have the only copy.
      traits: [solitary, neighbourly, roaming, lowly]
    stop-bell:
      text: To have the bell at {place} silenced for one day a week.
      traits: [quiet, neighbourly, lowly]
    friend-for-friend:
      text: To find a new friend for {person}, who means well and can talk for three hours at a stretch.
      traits: [solitary, neighbourly]
    silent-month:
      text: To take a year's vow of silence, and to find someone by {deadline} who will do all the talking.
      traits: [quiet]
    cancel-party:
      text: To get a surprise party cancelled without having to discuss it.
      traits: [solitary, quiet, neighbourly]
    off-the-map: To have a favourite quiet spot left off the new map.
    remote-post:
      text: To be picked for a year alone minding a remote beacon. Annoyingly, there is another applicant.
      traits: [solitary, neighbourly, roaming, lowly]
    finish-book:
      text: To read the last forty pages of a book without anyone asking what it is about.
      traits: [lettered]
    not-a-sage:
      text: To be rid of the advice-seekers who have called daily since {person} mistook a long silence for wisdom.
      traits: [solitary, quiet, neighbourly, living]
    shopping:
      text: To have all errands run by somebody else until the festival crowds have gone.
      traits: [solitary, neighbourly]
    old-tree:
      text: To keep {group} from felling the one tree that is good to sit under.
      traits: [neighbourly, roaming, lowly]
    never-meet:
      text: To stop a dear pen friend in {town} from spoiling everything by visiting.
      traits: [solitary, lettered]
    night-vigil:
      text: To have {place} left deserted for one whole night, and sit there listening to the silence.
      traits: [solitary, neighbourly, roaming]
    lodger:
      text: To see a talkative cousin settled happily in {town}, or anywhere else out of earshot.
      age: adult+
      traits: [living, neighbourly]
    return-token:
      text: To send {keepsake} back to an old flame, without a note, and hear no more about it.
      age: adult+
      tags: [romance]
    last-retreat:
      text: To give away everything and slip off to a retreat before anyone can organise a farewell.
      age: aged
      traits: [solitary, humble, neighbourly, roaming]
    own-door:
      text: To have a bedroom with a door, and not have to share it.
      age: young-adult
      traits: [living, lowly]
    secret-nook:
      text: To keep a reading place under the stairs from being turned back into a cupboard.
      age: kid
      traits: [lettered]
    miss-party:
      text: To get out of a cousin's birthday party, where there will be games.
      age: kid
      traits: [solitary, living, neighbourly]
    no-recital:
      text: To be excused from reciting a poem in front of {official} and everybody.
      age: kid
      traits: [humble, timid, neighbourly]
  Rook:
    two-promises:
      text: To keep two promises that fall on the same day, one at {place} and the other in {town}.
      traits: [roaming, neighbourly]
    walk-home:
      text: To find someone to walk {person} home each night until {group} stop making threats.
      traits: [gentle, neighbourly]
    minded-box:
      text: To hand back a box, minded for a stranger "for five minutes" two years ago.
      traits: [truthful]
    new-locks:
      text: To get a stronger door for a friend who lives near {place}, before somebody kicks in the old one.
      traits: [gentle, neighbourly]
    escape-route:
      text: To have an escape route ready for every neighbouring household by {deadline}.
      traits: [careful, neighbourly]
    witness:
      text: To stop a nervous witness from bolting or being killed before {deadline}, when {group} go on trial.
      traits: [neighbourly]
    stood-surety:
      text: To fetch a friend back from {town} in time for a hearing, having rashly stood bail.
      traits: [roaming, neighbourly]
    keep-plant:
      text: To keep a neighbour's prize plant alive until the neighbour gets back. It has one leaf left.
      traits: [neighbourly]
    reckless-cousin:
      text: To stop {group} from lowering a reckless cousin down a shaft. The cousin volunteered.
      traits: [living, neighbourly]
    relief:
      text: To get one night off from guarding {valuable}, which means finding a stand-in who will stay awake.
      traits: [lowly]
    stop-eviction:
      text: To keep an old couple from being turned out of the only home either remembers.
      traits: [gentle, neighbourly, lowly]
    promised-cakes:
      text: To produce {food} for two hundred by {deadline}, having said that it would be no trouble.
      traits: [neighbourly]
    nest:
      text: To keep everyone away from a nest at {place} until the eggs hatch.
      traits: [gentle, neighbourly, roaming]
    ward-grown:
      text: To see a late friend's reckless child safely to adulthood. There is one month to go.
      age: adult+
      tags: [bereavement]
      traits: [gentle]
    old-teacher:
      text: To keep a forgetful old teacher's savings out of the hands of her grasping nephew.
      age: adult+
      traits: [gentle, neighbourly]
    after-me:
      text: To find someone young enough to go on looking after {person} for another twenty years.
      age: aged
      traits: [gentle, living, neighbourly]
    keep-together:
      text: To keep the younger children of the family under one roof, whatever {official} thinks best.
      age: young-adult
      traits: [gentle, sociable, living, neighbourly, lowly]
    little-brother:
      text: To get a little brother past the fierce dog every morning without anyone crying.
      age: kid
      traits: [gentle, living, neighbourly, roaming]
    guard-spot:
      text: To guard this spot until a big cousin comes back, as promised. It has been hours.
      age: kid
      traits: [truthful]
    under-bed:
      text: To have the heroes deal with the long-armed monster under the baby's cot.
      age: kid
  Sin:
    officials-bath:
      text: To take a long bath in the private tub of {official}, and leave it filthy.
      traits: [crooked, living, neighbourly, roaming]
    corrupt-saint:
      text: To find the bribe that will tempt {person}, who is said to be incorruptible.
      traits: [crooked, neighbourly]
    wear-it:
      text: To swindle someone out of {valuable}, and then show it off in front of the victim.
      traits: [crooked, vain, neighbourly]
    run-tab:
      text: To run up a record bill at the finest lodgings in {town}, and stroll out without paying.
      traits: [crooked, deceitful, roaming, neighbourly]
    every-bylaw:
      text: To break every rule on the notice at {place} in a single afternoon.
      traits: [crooked, neighbourly, roaming]
    blank-pardon:
      text: To get a pardon signed by {official}, with the offence left blank.
      traits: [crooked, neighbourly, lowly]
    last-fruit:
      text: To eat the only fruit of a rare tree that {official} has been nursing for nine years.
      traits: [crooked, living, neighbourly, roaming]
    break-fast:
      text: To lure {group} into breaking a solemn fast, using only the smell of {food}.
      traits: [neighbourly]
    back-in:
      text: To stroll openly about {place} again, despite a lifetime ban.
      traits: [roaming, neighbourly, lowly]
    make-good-boast:
      text: To get to know {official} quickly, having boasted that the two of them are old friends.
      traits: [deceitful, vain, neighbourly, lowly]
    scapegoat:
      text: To have a scapegoat lined up by {deadline}, and then think of a crime worth committing.
      traits: [crooked, cruel]
    better-view:
      text: To get {person} evicted, and move in for the sake of the view.
      traits: [cruel, neighbourly, roaming, lowly]
    rigged-raffle:
      text: To win all six prizes in the charity raffle.
      traits: [crooked, neighbourly]
    tempt-heroes:
      text: To talk the most upright of the heroes into one small, enjoyable crime.
      traits: [crooked]
    accuser-pays:
      text: To keep a ladder stolen from {person}, and get a public apology for being called a thief.
      traits: [crooked, cruel, neighbourly]
    sacred-seat:
      text: To eat lunch at {place}, in the one seat where nobody is ever allowed to sit.
      traits: [bold, living, neighbourly, roaming]
    biggest-reward:
      text: To outdo an outlaw cousin in {town} by being wanted for a bigger reward.
      traits: [crooked, vain, living]
    inherit-early:
      text: To start spending an inheritance now, although the rich cousin who is leaving it feels perfectly well.
      age: adult+
      traits: [living]
    back-room:
      text: To open a gaming room directly beneath the offices of {official}.
      age: adult+
      tags: [addiction]
      traits: [crooked, neighbourly]
    memoirs:
      text: To publish shameless memoirs, and be paid by everyone who would like to be left out.
      age: adult+
      traits: [crooked]
    steal-suitor:
      text: To lure away the sweetheart of {person}, mainly to see whether it can be done.
      age: adult+
      tags: [romance]
      traits: [cruel, neighbourly]
    last-vice:
      text: To try blackmail, the one vice still left on the list, while health permits.
      age: aged
      traits: [crooked, living]
    joyride:
      text: To borrow a magnificent coat from {official} for one night, unasked, and bring it back nearly undamaged.
      age: young-adult
      traits: [crooked, neighbourly, roaming]
    sweet-jar:
      text: To get at the sweets kept for visitors, and have the good child blamed.
      age: kid
      traits: [crooked, deceitful, living]
    do-not-touch:
      text: To pull the lever at {place} that says DO NOT TOUCH.
      age: kid
      traits: [neighbourly, roaming]
    good-child:
      text: To get the best-behaved child in the class into trouble, just once.
      age: kid
      traits: [cruel, neighbourly]
  Trial:
    rematch:
      text: To get a rematch at darts with {person}, who won once and promptly retired.
      traits: [neighbourly]
    house-of-cards: To build a house of cards twelve storeys high before witnesses, and beat a record set in {town}.
    make-up-team:
      text: To find four more people for a tug-of-war team by {deadline}. Talent is optional.
      traits: [sociable, neighbourly, roaming]
    finish-race:
      text: To finish the yearly twenty-mile race at last, even if everyone has gone home.
      traits: [roaming, neighbourly]
    beat-hero:
      text: To find one game, any game, at which the strongest of the heroes can be beaten.
      traits: [bold]
    lift-ban:
      text: To have the annual brawl between two neighbourhoods made legal again.
      traits: [bold, neighbourly, lowly]
    real-game:
      text: To make {person} stop losing at cards on purpose, and play properly.
      traits: [neighbourly]
    eating-record:
      text: To eat more {food} at one sitting than {person}, who holds the record.
      traits: [living, neighbourly, roaming]
    postal-game: To get the next move out of a chess opponent in {town}, who has been thinking for two years.
    trophy-home:
      text: To win back a very ugly trophy from {group}.
      traits: [neighbourly]
    race-there:
      text: To beat the heroes to their next stop, and be found there looking rested.
      traits: [roaming]
    last-standing:
      text: To outlast {person} in a contest at {place}, where the first to sit down loses. The record is three days.
      traits: [strong, neighbourly, roaming]
    rival-bail:
      text: To get a great rival out of custody in time for their deciding game of dominoes.
      traits: [neighbourly, lowly]
    argue-out:
      text: To win an argument about whether fish sleep. Last time, {official} escaped by going to bed.
      traits: [bold, neighbourly]
    train-champion:
      text: To coach a clumsy youngster all the way to the boxing championship in {town}.
      age: adult+
      traits: [roaming, neighbourly]
    marrow:
      text: To beat {person} to the prize for the biggest marrow, after coming second nineteen times.
      age: adult+
      traits: [neighbourly]
    age-limit:
      text: To get the upper age limit for the wrestling tournament abolished, and then enter.
      age: aged
      traits: [strong, living, neighbourly, roaming]
    open-class:
      text: To be let into the adults' chess tournament and lose to somebody really good.
      age: young-adult
      traits: [neighbourly]
    picked-first:
      text: To be picked for a team without being left until last.
      age: kid
      traits: [neighbourly]
    staring:
      text: To beat {official} in a staring contest. It has already begun.
      age: kid
      traits: [bold, neighbourly]
    best-of-three:
      text: To beat the heroes at any game, even if it takes best of three, then best of five.
      age: kid
  Virtue:
    return-purse:
      text: To return {sum} to an owner who keeps denying that it was ever lost.
      traits: [lawful, truthful, neighbourly]
    name-the-fault:
      text: To be told one personal fault by each of the heroes, frankly, and cure them all by {deadline}.
      traits: [humble]
    send-it-back:
      text: To have {keepsake}, borrowed years ago and never returned, carried to its owner in {town} with an apology.
      traits: [lawful]
    reform-thief:
      text: To find honest work for a thief who has now been given five last chances.
      traits: [gentle, neighbourly]
    true-and-kind:
      text: To get {person} let off for stealing a ham, while answering every question at the hearing truthfully.
      traits: [truthful, neighbourly]
    close-den:
      text: To have the gambling den near {place} shut down, and find everyone there a better job.
      traits: [lawful, neighbourly]
    decent-burial:
      text: To get a decent funeral, with mourners, for a rent collector whom everybody loathed.
      tags: [bereavement]
      traits: [gentle, neighbourly]
    pilgrimage:
      text: To carry {keepsake} to {town} for a sick neighbour, accepting no comforts on the way.
      traits: [gentle, roaming, believing, neighbourly]
    dirty-gift:
      text: To feed forty hungry people without touching the tainted money that {group} have offered.
      traits: [lawful, gentle, neighbourly]
    forgive:
      text: To find the swindler who once took Grandfather's savings, and deliver forgiveness, wanted or not.
      traits: [gentle, living]
    no-lies-day:
      text: To get the whole neighbourhood through one day without a lie.
      traits: [truthful, neighbourly]
    own-fine:
      text: To be properly fined for dropping an apple core, an offence that {official} keeps waving away.
      traits: [lawful, neighbourly]
    hero-pledge:
      text: To get the heroes to swear off violence until {deadline}.
      traits: [gentle]
    honest-weights:
      text: To see every trader near {place} giving full measure, without anyone being punished.
      traits: [lawful, neighbourly]
    unsung:
      text: To get {person} publicly thanked for thirty years of quietly sweeping the neighbours' steps.
      traits: [gentle, neighbourly]
    cast-out:
      text: To warn a disowned brother that {group} are after him, without breaking a vow never to speak to him.
      age: adult+
      traits: [living, neighbourly]
    parents-debt:
      text: To repay everyone whom a grandfather cheated. The last name on the list is in {town}.
      age: adult+
      traits: [lawful, living]
    make-amends:
      text: To apologise in person to everyone wronged in a long life. Three are left, and one is armed.
      age: aged
      traits: [roaming, living]
    take-vows:
      text: To be accepted into a strict religious order in {town}, without breaking Mother's heart.
      age: young-adult
      traits: [believing, living, roaming]
    good-all-week:
      text: To be good for an entire week, in the face of severe provocation.
      age: kid
    free-dinner:
      text: To save a goose that is being fattened for a feast, without actually stealing it.
      age: kid
      traits: [lawful, gentle]
    invite-outcast:
      text: To find one more guest for the birthday party of a child whom nobody likes.
      age: kid
      traits: [gentle, neighbourly]
  Wyrd:
    other-side:
      text: To hear both sides of a quarrel over a collapsed wedding cake. The baker has fled to {town}.
      traits: [neighbourly]
    fair-pie:
      text: To give an honest verdict in the contest for the best {food}. The bribes have already started arriving.
      traits: [lawful, living, neighbourly]
    retrial:
      text: To win a proper hearing for {person}, who probably did rob the charity box but was never asked.
      traits: [lawful, neighbourly, lowly]
    divide-estate:
      text: To divide {valuable} fairly among three heirs, none of whom will sell.
      traits: [neighbourly]
    hold-mob:
      text: To find out who really smashed a row of windows, before {group} punish the wrong person.
      traits: [lawful, careful, neighbourly]
    same-rule:
      text: To see {official} pay the same fine for spitting that anyone else would.
      traits: [lawful, neighbourly]
    write-rules:
      text: To get the rules of the local ball game written down and agreed before anyone else is hurt.
      traits: [lawful, neighbourly]
    whose-dog:
      text: To decide which of two households owns a dog that loves both.
      traits: [neighbourly]
    strangers-jury:
      text: To have a dispute over a shared drain settled by people with no local cousins. The heroes would do.
      traits: [neighbourly]
    return-present:
      text: To give back a present from {person} without causing offence, before it can look like a bribe.
      traits: [lawful, neighbourly]
    one-table:
      text: To get {group} and {official} into one room, with equal chairs.
      traits: [neighbourly]
    old-wager: To settle a long-running bet on the number of steps in the longest staircase in {town}. Somebody must go and count.
    judge-heroes:
      text: To reach a considered verdict by {deadline} on whether the heroes are a good thing.
      traits: [careful]
    wrong-call:
      text: To make amends to a porter for wrongly calling him a thief, years ago. He was last seen in {town}.
      age: adult+
    best-friend-case:
      text: To find someone else to judge a dispute over a broken fiddle, since a dear friend is plainly in the wrong.
      age: adult+
      traits: [lawful, neighbourly]
    fair-will:
      text: To make a will that is fair to everybody, after interviewing everybody.
      age: aged
      traits: [careful, living]
    youth-jury:
      text: To be allowed to speak for a friend at a hearing, despite being officially too young.
      age: young-adult
      traits: [neighbourly, lowly]
    equal-slices:
      text: To have it officially admitted that a cousin got the bigger slice of cake.
      age: kid
      traits: [living]
    try-the-cat:
      text: To give the cat a fair trial before it is blamed for the broken vase.
      age: kid
    swing-turns:
      text: To get turns on the swing properly timed by a neutral grown-up.
      age: kid
      traits: [neighbourly]
  Yonder:
    passage:
      text: To get aboard anything at all that leaves for {town} before {deadline}.
      traits: [roaming, neighbourly, lowly]
    far-signal: To find out who flashes a light, very far off, at the same hour every night, and to signal back.
    fill-the-map: To fill the last blank corner of a home-made map, which so far says only "Probably fine".
    far-pebble: To be brought a pebble from the farthest place that the heroes ever reach, and told what the view was like.
    blank-on-map:
      text: To get inside the fenced-off patch that every local map leaves blank.
      traits: [roaming, neighbourly]
    new-route:
      text: To find a way to {town} that nobody has used, and give it a name.
      traits: [roaming, bold, neighbourly]
    no-goodbye:
      text: To leave for {town} without a send-off. Unfortunately, {person} is already baking a farewell cake.
      traits: [roaming, neighbourly]
    give-away-house:
      text: To get rid of an inherited house before it starts to feel like home.
      traits: [roaming]
    birthplace:
      text: To stand on the spot in {town} where the family began, and see whether it feels like anything.
      traits: [roaming, living]
    travel-papers:
      text: To get {official} to sign a travel permit with the destination left open.
      traits: [roaming, neighbourly, lowly]
    follow-diary:
      text: To follow a stranger's travel diary to the place where the entries stop.
      traits: [roaming]
    rehome-dog:
      text: To find a good home for a dog that has been tagging along ever since a trip to {town}.
      traits: [roaming, neighbourly]
    end-of-passage:
      text: To learn where the old tunnel behind {place} comes out.
      traits: [roaming, neighbourly]
    last-favour:
      text: To pay off one last favour by painting a door for {person}, and then leave for good.
      traits: [neighbourly, roaming]
    be-lost:
      text: To be left somewhere utterly unfamiliar, without a map, and find the way back unaided.
      traits: [roaming, bold]
    expedition:
      text: To join an expedition led by {group}. It is full, so somebody will have to drop out.
      traits: [roaming, bold, neighbourly]
    gentle-no:
      text: To be far away before a dear friend gets round to proposing.
      age: adult+
      tags: [romance]
      traits: [roaming, neighbourly]
    left-bag:
      text: To get a bag back from old friends in {town}, without going in person and being begged to stay.
      age: adult+
      traits: [roaming]
    one-way:
      text: To make one last long journey, with companions who will not fuss about the return.
      age: aged
      traits: [roaming, living]
    first-leaving:
      text: To get farther from home than anyone in the family has ever been. It is not far.
      age: young-adult
      traits: [living, roaming]
    past-corner:
      text: To go past the corner where children have to turn back, and see the next one.
      age: kid
      traits: [neighbourly, roaming]
    message-bottle:
      text: To have the heroes carry {keepsake} as far away as possible, and send word of where it got to.
      age: kid
    run-away:
      text: To run away to {town} and be back in time for supper.
      age: kid
      traits: [living, neighbourly, roaming]
  Zeal:
    one-convert:
      text: To convert somebody to sleeping on a bare plank by {deadline}. After three years of trying, anyone will do.
      traits: [living]
    whole-epic: To recite all nine thousand lines of a favourite poem to a listener who stays to the end.
    relic:
      text: "To travel to {town} and touch the only relic of a favourite saint: {keepsake}."
      traits: [believing, roaming, neighbourly]
    away-match:
      text: To get to {town} for the wrestling finals, having never yet missed a year.
      traits: [roaming, neighbourly]
    rival-club:
      text: To win back a meeting room near {place} from the folk dancers, for the serious business of model-making.
      traits: [neighbourly, roaming, lowly]
    last-beetle:
      text: To spot every kind of local beetle. Only one is left on the list.
      tags: [insects]
      traits: [roaming]
    meet-author:
      text: To reach the author of an unfinished saga and explain how it has to end.
      traits: [roaming]
    holiday:
      text: To have a public holiday declared in honour of {food}.
      traits: [neighbourly, lowly]
    schism:
      text: To stamp out a breakaway faction in the choir, which sings the second verse first.
      traits: [neighbourly]
    compulsory:
      text: To persuade {official} to take up morning exercises, as an example to everyone else.
      traits: [busy, neighbourly, lowly]
    unbroken-chant:
      text: To keep a chant going without a break until {deadline}. The volunteers are losing their voices.
      traits: [believing, neighbourly]
    build-shrine:
      text: To raise {sum} for a shrine, and then begin on a larger one.
      traits: [believing]
    win-back:
      text: To rescue {person}, once a promising bell-ringer, from a new interest in pottery.
      traits: [neighbourly]
    full-peal:
      text: To ring every bell in the district at the same moment, which needs thirty more hands.
      traits: [neighbourly]
    re-enact:
      text: To restage a famous battle at {place}, with every costume correct to the last button.
      traits: [careful, neighbourly, roaming]
    spread-word:
      text: To get a crate of tracts against gambling into the hands of {group}, who returned the last crate.
      traits: [neighbourly]
    speed-record:
      text: To carry the banner of {group} to {town} in record time.
      traits: [roaming, strong, neighbourly]
    one-language:
      text: To hold a whole dinner party in an invented language that will one day unite everyone. It has two speakers so far.
      traits: [sociable, neighbourly]
    pigeon-line:
      text: To breed the perfect goldfish, which means borrowing one that {person} keeps as a mere pet.
      age: adult+
      traits: [neighbourly]
    raise-heir:
      text: To win a niece over to the campaign for simpler spelling, or at least stop her yawning at it.
      age: adult+
      traits: [lettered, living]
    give-up-work:
      text: To get out of every chore until {deadline}, and spend the time perfecting one song.
      age: adult+
      traits: [idle]
    see-comet:
      text: To be in the right spot when a comet returns, after sixty years of insisting that it will.
      age: aged
    keep-society:
      text: To sign up one member under seventy, so that a beloved skittles club outlives its founders.
      age: aged
      traits: [sociable, neighbourly]
    follow-troupe:
      text: To follow a band called the Wet Hens to {town}, and be recognised by the drummer.
      age: young-adult
      traits: [roaming, neighbourly]
    all-about-lizards:
      text: To find one grown-up who will listen to everything there is to know about lizards.
      age: kid
    meet-champion:
      text: To get a ball signed by the greatest player who ever lived, who is visiting {place}.
      age: kid
      traits: [neighbourly, roaming]
    club-members:
      text: To make everyone join the Digging Club, and nobody join the Skipping Club.
      age: kid
      traits: [sociable, neighbourly]
