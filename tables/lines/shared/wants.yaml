# What an NPC is after, by the Facet of the Persona.
want:
  Awe:
    packed-house: To draw a huge crowd to {place} for one performance, even if the audience has to be bribed.
    name-in-song: To be put in a song, by name, with a chorus that strangers can join.
    upstage: To arrive at the party for {official} so splendidly that everyone forgets who it is for.
    play-villain: To take the villain's part in this year's pageant from {person}, and be booed to the rafters.
    portrait: To have a flattering portrait put up at {place}, where nobody can miss it.
    say-my-name: To make {official}, who has been introduced four times, finally get the name right.
    full-table: To find a dozen birthday guests by {deadline}. Last year the chairs stayed empty.
    in-the-story: To be given a speaking part when the heroes tell this story afterwards.
    win-heckler: To wring one round of applause from {person}, who always sits in front with folded arms.
    rival-away: To see a more gifted rival invited to {town}, and kept there for years.
    met-by-crowd: To be met by a cheering crowd on arriving in {town}. Someone must go ahead and arrange it.
    public-feud: To start a feud with somebody famous, and be talked about in the same breath.
    lost-admirer:
      text: To trace the admirer whose unsigned letters came every week, and ask why the letters stopped.
      age: adult+
    give-eulogy:
      text: To give the eulogy at the year's biggest funeral, despite having met the deceased only twice.
      age: adult+
      tags: [bereavement]
    dish-named:
      text: To become the sort of celebrity that cooks name dishes after.
      age: adult+
    own-funeral:
      text: To hold the funeral early, while still able to hear the speeches.
      age: aged
    debut:
      text: To make such an entrance at the coming-of-age dance that nobody says "little one" again.
      age: young-adult
    not-a-tree:
      text: To get a part with words in the children's play, after two years as a tree.
      age: kid
    watch-me:
      text: To make every grown-up at {place} stop talking and watch one whole cartwheel.
      age: kid
    outshine-baby:
      text: To do something so amazing that the family looks up from the new baby.
      age: kid
  Burden:
    last-of-set: To buy the last plate of a set of twelve from {person}, who feeds a cat off it.
    small-loan: To get back a very small loan from {official}, with interest.
    first-pick: To have first pick when {group} clear out the old storerooms.
    outbid: To outbid {person} for {valuable}, preferably with somebody else's money.
    second-room: To find a dry, lockable room for a hoard of oddments that has now taken over the bed.
    year-of-food: To lay in a year's food for the whole family before prices rise again.
    trade-up: To trade {keepsake} up, swap by swap, into a house.
    aunts-will: To get back into a great-aunt's will before it is signed and sealed.
    corner-salt: To own all the salt in the district by {deadline}, and then wait for the price to rise.
    heavy-legacy: To fetch an inherited statue home from {town} without paying for carriage.
    refund: To get a full refund from {person} on a pair of boots, now worn out.
    salvage: To stake a claim to an abandoned cargo before {group} hear of it.
    niece-fund:
      text: To put by {sum} for a niece, so that she never has to ask anyone for anything.
      age: adult+
    mothers-table:
      text: To buy back the furniture that was sold off in childhood. Only the kitchen table is still missing.
      age: adult+
    boundary:
      text: To win a strip of ground one pace wide from the neighbour, whatever the case costs.
      age: adult+
    take-it-along:
      text: To be buried with everything, under guard, where the heirs cannot dig.
      age: aged
    first-new:
      text: To own one thing that did not belong to three cousins first.
      age: young-adult
    best-marble:
      text: To win back the big green marble, and all the others while at it.
      age: kid
    jar-full:
      text: To fill a jar with savings right to the lid, by charging strangers for directions.
      age: kid
    save-hoard:
      text: To move a hoard of interesting rubbish somewhere safe before the bedroom is cleaned.
      age: kid
  Craft:
    right-blue: To find the one shade of blue needed to finish a painting. It was last seen in {town}.
    stopped-clock: To get the old clock near {place} going again, with or without permission.
    makers-mark: To trace the maker whose mark is on a perfect little hinge, and ask how it was done.
    save-mural: To move a beautiful old wall, piece by piece, before {official} has it knocked down.
    early-work: To get an embarrassing piece of early handiwork away from {person}, who treasures it.
    offcuts: To be given the scraps that {group} throw out, and build something better from the waste.
    test-rig: To find a volunteer to test a home-made climbing harness. The last fault has almost certainly been fixed.
    new-leg: To make {person} a false leg good enough to dance on.
    take-apart: To borrow a rival's masterpiece for one night, take it to bits, and see how it was made.
    perfect-model: To finish a scale model of the neighbourhood. One household will not let anyone in to measure.
    perfect-dish: To cook {food} so well that {person} cannot think of one improvement.
    lent-chisel: To recover a favourite chisel from a borrower who has been opening jars with it.
    teachers-piece:
      text: To complete a carving that an old teacher left half done, so that nobody can tell who did what.
      age: adult+
    fair-credit:
      text: To get the builders' names put up at {place}, above the name of whoever paid.
      age: adult+
    cradle:
      text: To finish a cradle for a friend by {deadline}. The baby may not wait for the carving.
      age: adult+
    last-pupil:
      text: To teach one pupil a way of knotting that nobody else alive still knows.
      age: aged
    trial-piece:
      text: To have a first piece of handiwork judged by {group}, without any allowance made for age.
      age: young-adult
    fourth-wheel:
      text: To find a fourth wheel for a go-cart, roughly the size of the other three.
      age: kid
    den-roof:
      text: To put a proper roof on the den before the big children find it.
      age: kid
    real-tools:
      text: To be allowed the sharp tools for one afternoon, to make Grandmother a box.
      age: kid
  Dominion:
    three-votes: To find three more votes by {deadline} and take the chair of the festival committee.
    top-table: To be seated above {person} at the next public dinner, if only by one chair.
    own-crew: To recruit five people who will follow an order without discussing it. The heroes look promising.
    unite: To get {group} to stop squabbling and unite behind one obvious leader.
    come-to-me: To make {official} come in person to ask a favour, and wait a little.
    deserter: To win back a once loyal follower who now trails after {person}.
    head-procession: To walk at the very front of this year's procession, carrying the big banner.
    lead-march: To lead two hundred neighbours to {place} and be the one who reads out the demands.
    settle-followers: To find beds and work for nine followers who gave up everything in {town} after one rousing speech.
    drill: To have the whole neighbourhood turn out for an emergency drill, on time and in rows.
    deputy: To find a deputy clever enough to be useful and too dull to take over.
    undo-joke: To stamp out an embarrassing nickname before {official} hears it.
    family-head:
      text: To be acknowledged head of the family by the branch in {town}, in writing.
      age: adult+
    protege:
      text: To get a hopeless protégé into a post with {group}, and be owed for it.
      age: adult+
    club-back:
      text: To regain control of the supper club, after being voted out by its ungrateful members.
      age: adult+
    name-successor:
      text: To choose a successor, then carry on deciding everything from a chair in the corner.
      age: aged
    youth-seat:
      text: To win the young people a voice at public meetings, and to be that voice.
      age: young-adult
    gang-chief:
      text: To be chief of the gang, which means doing something braver than the present chief.
      age: kid
    hold-steps:
      text: To raise an army and take back the best spot at {place} from the older children.
      age: kid
    order-adult:
      text: To give a real grown-up an order, just once, and see it carried out.
      age: kid
  Enigma:
    stump-official: To set a riddle that {official} cannot answer, before as many witnesses as possible.
    treasure-hunt: To get someone started on a treasure hunt that has been laid out, unnoticed, for a year.
    new-cipher: To have a home-made cipher attacked by the best mind in {town}, and see it hold.
    blank-census: To get through the coming census without giving one plain answer.
    spoiler: To stop {person} from publishing the dull explanation of a well-loved local mystery.
    masked-party: To throw a masked party at which no guest can work out who the host is.
    warn-sideways: To steer {person} away from a bad bargain, using nothing but hints.
    old-prophecy: To make a rash prophecy come true by {deadline}, which means arranging one stuck door and one wedding.
    vanish: To vanish from a locked trunk at {place}, with the heroes as baffled witnesses.
    parcel: To have {keepsake} delivered to {official} with no explanation, and hear every detail of the reaction.
    answered-riddle: To meet whoever keeps chalking correct answers under the riddles at {place}.
    society: To found a society so mysterious that {group} beg to be let in.
    riddling-will:
      text: To get a will written wholly in riddles accepted as legal.
      age: adult+
    biographer:
      text: To send a persistent biographer home with three different childhoods.
      age: adult+
    hidden-room:
      text: To have a room built with no visible door, by builders who each see only part of the plan.
      age: adult+
    last-words:
      text: To settle on last words that people will argue about for a century.
      age: aged
    keep-guessing:
      text: To keep the whole family guessing about a choice of career until {deadline}.
      age: young-adult
    best-hiding:
      text: To stay unfound for an entire game of hide-and-seek, even with grown-ups helping.
      age: kid
    own-language:
      text: To teach a made-up language to one other person, so that it counts as real.
      age: kid
    guess-box:
      text: To make the heroes guess what is in the box, wrongly, a hundred times.
      age: kid
  Fury:
    proper-dinner: To get a second helping of {food} from the stall near {place}, where second helpings are forbidden.
    one-sleep: To sleep one whole night through, which means stopping whatever {person} is hammering.
    no-forms: To collect a parcel held by {official} without queuing or signing anything.
    warm-spot: To take back the best napping spot at {place} from the newcomer who has settled in it.
    hot-bath: To lie in a bath that is hot, deep and uninterrupted for an entire afternoon.
    fetch-cook: To bring home the only cook who ever got {food} right, now working in {town}.
    skip-ceremony: To get out of a six-hour ceremony and still be there for the meal.
    say-it: To tell {official} what everyone really thinks, at full volume, from close up.
    drip: To find where the drip over the bed is coming from, and make somebody pay.
    tear-contract: To be let out of an agreement with {group}, signed unread while hungry.
    formal-dinner: To learn enough manners by {deadline} to get through one formal dinner, because the pudding is famous.
    old-blanket: To get back a smelly old blanket that some tidy person gave to charity.
    whole-roast: To see a feast laid on at {place} with no speeches, no seating plan and no forks.
    late-opening:
      text: To overturn the new rule that shuts the bar near {place} just when the singing starts.
      age: adult+
    houseguest:
      text: To be rid of a well-mannered houseguest who has been correcting people for five months.
      age: adult+
    own-bed:
      text: To stay put in the same lumpy bed, whatever the relatives have arranged.
      age: aged
    no-deportment:
      text: To get thrown out of etiquette lessons so thoroughly that nobody suggests more.
      age: young-adult
    whole-cake:
      text: To eat an entire cake, alone, starting from the middle.
      age: kid
    no-bath:
      text: To stay out of the bath until {deadline}, with help if necessary.
      age: kid
    dog-in-bed:
      text: To get the dog allowed on the bed, or else be allowed in the dog's basket.
      age: kid
  Gossamer:
    lift-it: To lift the iron block that strong people test themselves on at {place}. Nobody living has shifted it.
    face-bully: To make the bully who torments {person} back down, somewhere with a good crowd.
    one-rescue: To rescue somebody. The last two people turned out not to need it.
    climb-outside: To climb the tallest thing in {town} by the outside, and leave a flag.
    repay-rescue: To save the life of {person}, and so cancel the shame of having once been saved.
    join-heroes: To go along on the heroes' next dangerous errand, and be first through the door.
    escort: To see a frightened family safely to {town}, past the enemies who are lying in wait.
    carry-invalid: To carry a bedridden neighbour to the festival and back, bed included.
    search-party: To bring back the traveller whom the official search gave up on.
    same-gap: To leap a wide gap near {place}, in front of everyone who saw the first attempt fail.
    stand-in: To stand in for {person}, who has agreed to a fight and is certain to lose.
    medal: To be thanked by {official} for last year's rescue, which was credited to a dog.
    break-racket: To stop {group} from squeezing the stallholders, single-handed if possible.
    old-company:
      text: To get the old companions together for one more exploit. All have sent excuses.
      age: adult+
    live-up:
      text: To really do one of the heroic deeds that a small godchild has been told about.
      age: adult+
    unaided-walk:
      text: To walk the whole length of the parade without a stick or anybody's arm.
      age: aged
    first-scar:
      text: To come home with a scar worth explaining.
      age: young-adult
    dark-cellar:
      text: To go all the way down the dark steps near {place} and touch the wall at the bottom.
      age: kid
    big-bully:
      text: To make the biggest child around give the little ones' things back.
      age: kid
    cat-down:
      text: To get a stuck cat down before any grown-up arrives with a ladder.
      age: kid
  Heresy:
    hollow: To get permission to dig at {place} and prove that there is another world underneath.
    eighth-day: To persuade one other household to adopt the eight-day week.
    talk-to-fish: To have a dictionary of the language of fish taken seriously by {official}.
    clear-villain: To put up a memorial to the most hated figure in local history, who was misunderstood.
    steady-job: To wriggle out of a safe, respectable position that well-meaning relatives have gone and arranged.
    other-believer: To reach the only other person who believes that the stars are listening, and who lives in {town}.
    meeting-room:
      text: To find a room for the Friends of the Rat, who have been asked to leave everywhere else.
      tags: [rats]
    hoax-beast: To have a wholly invented animal accepted into a serious reference book.
    no-sleep: To prove that sleep is only a habit, with the heroes as witnesses and prodders.
    banned-music: To play a banned instrument at {place}, right through to the end of the piece.
    declared-dead: To be declared legally dead, and enjoy the freedom.
    tiny-nation: To have one room recognised as an independent country, and to exchange ambassadors with {group}.
    end-of-world: To get {person} to safety before {deadline}, when the world is next due to end.
    backwards: To travel to {town} facing backwards the whole way, as an obscure holy book requires.
    missing-year: To hold a public debate on whether the year before last really happened.
    wrong-dish: To serve {group} a scandalous new version of {food}, and hear one of them ask for more.
    ghost-rights:
      text: To get the dead a vote in local affairs, and be appointed to cast it for all of them.
      tags: [undead]
    pamphlet:
      text: To recover four hundred seized pamphlets on the dangers of the right angle.
      age: adult+
    commune:
      text: To find six people willing to live together without names, clocks or doors.
      age: adult+
    mother-visit:
      text: To have Mother attend one meeting of a tiny new sect, and stay for the sacred humming.
      age: adult+
    apology-due:
      text: To hear {group} admit that a theory laughed at twenty years ago has not actually been disproved.
      age: adult+
    odd-burial:
      text: To get a firm promise of being buried upright, with a bell and a packed lunch.
      age: aged
    new-name:
      text: To make the family use a new, self-chosen name, including the whistle in the middle.
      age: young-adult
    really-wolf:
      text: To be officially recognised as a wolf, and excused lessons accordingly.
      age: kid
    unseen-friend:
      text: To get a place laid at dinner for a friend whom nobody else can see.
      age: kid
    snail-funeral:
      text: To hold a full public funeral for a snail, with {official} attending.
      age: kid
  Inertia:
    dodge-promotion: To make sure that an unwelcome honour, with duties attached, goes to {person} instead.
    keep-bench: To stop {official} from moving the bench at {place}, ideally without getting up from it.
    errand: To get someone else to take a parcel to {town}. It has been by the door for a year.
    stand-in: To hire a lookalike to attend all weddings, meetings and funerals.
    look-finished: To make a job that was never started look nearly finished by {deadline}.
    sick-note: To be prescribed six months of complete rest by someone with credentials.
    keen-newcomer: To slow down an eager newcomer who is making everybody else look idle.
    food-brought: To have {food} fetched from the stall near {place} every day, still warm, for ever.
    postpone: To get a decision put off for the ninth time. All the usual excuses have been used.
    old-menu: To have the old menu brought back at the eating house near {place}, and so be spared choosing.
    short-cut: To have a locked gate opened, saving forty steps a day.
    string-system: To finish a system of strings for working the door, light and larder from bed. Someone must fetch string.
    call-off-trip: To have the family trip to {town} called off in a way that is nobody's fault.
    long-engagement:
      text: To stretch a comfortable twelve-year courtship to thirteen without naming a day.
      age: adult+
      tags: [romance]
    keep-helper:
      text: To stop the friend who does all the cooking and errands from moving to {town}.
      age: adult+
    nothing-moved:
      text: To have the rebuilding at {place} put off for a few more years, and never live to see it.
      age: aged
    one-more-year:
      text: To get one more year of being thought too young to help.
      age: young-adult
    chores:
      text: To get the heroes to do this week's chores, by making it sound like a quest.
      age: kid
    carried:
      text: To be carried all the way home, preferably asleep.
      age: kid
    not-moving:
      text: To stop the family moving to {town}, if necessary by sitting on the luggage.
      age: kid
  Jeer:
    study-official: To watch {official} closely for ten minutes, and perfect an impression of that walk.
    crack-stoneface: To make {person} laugh. There is a long-standing bet that it cannot be done.
    puppet-show: To stage a puppet show about {group}, with the originals in the front row.
    get-banned: To have a satirical song banned, so that everyone will learn it.
    joke-thief: To catch the performer in {town} who has been stealing jokes and, worse, improving them.
    hat-on-statue: To get a ridiculous hat onto the founder's statue just before it is unveiled.
    goat-candidate: To enter a potted plant for public office and see it finish ahead of {official}.
    pass-as: To pass for {person} through an entire dinner, with the family present.
    off-committee: To be thrown off a very dull committee that keeps mistaking sarcasm for ideas.
    too-far: To make it up with a friend after a joke went too far, without having to be serious.
    nickname: To make a nickname stick to a bully who is otherwise beyond reach.
    mock-awards: To hold a prize-giving for the year's worst decisions, and have the winners collect in person.
    heroes-ballad: To gather enough of the heroes' blunders for a comic song by {deadline}.
    sickbed-laugh:
      text: To get past the nurses and give a dying friend one more helpless fit of laughter.
      age: adult+
      tags: [bereavement]
    double-act:
      text: To reunite the old double act. The other half has become respectable and denies everything.
      age: adult+
    rude-epitaph:
      text: To find an engraver willing to carve a very rude epitaph.
      age: aged
    school-speech:
      text: To swap the speech that {official} will read at a prize-giving for a much ruder one.
      age: young-adult
    teacher-voice:
      text: To do the teacher's voice well enough to send the whole class home early.
      age: kid
    rude-word:
      text: To learn a really bad word from the heroes, and what it means.
      age: kid
    sign-on-back:
      text: To stick a sign on the back of {official} and have it stay there until supper.
      age: kid
  Key:
    odd-key: To find the lock that fits a key left on the doorstep a year ago.
    extra-window: To learn why a building near {place} has one more window outside than inside.
    last-page: To track down the missing last page of a mystery story. The only other copy is in {town}.
    daily-flower: To discover who leaves {keepsake} at {place} on the same day every year.
    clear-name: To prove {person} innocent of a theft, in spite of a full confession.
    beat-lock: To be allowed one hour alone with the lock that {group} call unpickable.
    night-hum: To trace the low hum that starts every night just after everyone is in bed.
    secret-recipe: To identify the secret ingredient in the {food} sold near {place}.
    how-trick: To work out how a travelling conjuror does the trick with the egg, before the show moves on.
    left-shoes: To catch whoever is stealing left shoes, and above all to ask why.
    lost-property: To return {valuable} to its owner, working only from a scratch and a smell of cloves.
    follow-official: To find out where {official} goes for two hours every week with an empty basket.
    old-case:
      text: To question the last witness in a case that everyone else closed fifteen years ago.
      age: adult+
    friend-left:
      text: To learn why a best friend walked out in the middle of a meal and never came back.
      age: adult+
    tiny-error:
      text: To find the tiny error that has put the public accounts out by the same amount for years.
      age: adult+
    face-in-picture:
      text: To put a name to the stranger in the family portrait, while anyone is left to ask.
      age: aged
    gather-suspects:
      text: To solve one real crime, and explain it to all the suspects in one room.
      age: young-adult
    after-bedtime:
      text: To find out what the grown-ups do after bedtime.
      age: kid
    where-cat-goes:
      text: To follow the cat for a whole day and see who else is feeding it.
      age: kid
    forbidden-door:
      text: To see what is behind a locked door near {place}, which children are told is just a cupboard.
      age: kid
  Liberty:
    every-dish: To hold a twelve-course feast at {place}, and stay awake for all of it.
    gatecrash: To get into the private party that {group} hold every year, and be the last to leave.
    matchmake:
      text: To get {person} happily paired off by {deadline}, as a distraction from troubles at home.
      age: adult+
      tags: [romance]
    unopened-letter: To find someone who will read a worrying letter, deal with it, and never say what it said.
    official-day-off: To give {official} one whole day of fun, by kidnapping if necessary.
    great-slide: To ride a tea tray down the longest staircase in {town}.
    dice-day: To live by the roll of a die until {deadline}, with a companion to prevent cheating.
    new-dance: To learn the dance that has just been banned in {town}, from somebody who was arrested for it.
    spend-it: To spend {sum} in a single night and have nothing to show for it.
    rare-fruit: To taste a fruit that ripens once in seven years and keeps for an hour.
    long-party: To keep a party going until {deadline}, and so avoid a relative who is waiting at home.
    friends-debt: To win enough in one evening's play to clear a friend's debts.
    giant-game: To get the whole district playing one enormous game of tag.
    dream-place: To find a garden seen in a dream, and have lunch there.
    lucky-charm: To win back {keepsake} from {person}. Nothing has been any fun since it was lost.
    swap-lives: To swap lives with one of the heroes for a week, troubles included.
    indoor-beach: To build a beach at {place}, with real sand and warm water, and send out invitations.
    last-bottle:
      text: To be in the room, holding a glass, when {official} opens a famous hundred-year-old bottle.
      age: adult+
    dodge-doctor:
      text: To be on the way to {town} before the doctor calls with bad news.
      age: adult+
      tags: [disease]
    free-friend:
      text: To talk an old friend out of a miserable job and into a long holiday.
      age: adult+
    nothing-left:
      text: To spend the last of a lifetime's savings before the heirs can get any.
      age: aged
    all-night:
      text: To stay out all night for the first time, and have something happen.
      age: young-adult
    before-results:
      text: To cram in one perfect day before the examination results come out.
      age: young-adult
    every-ride:
      text: To have a go on everything at the fair, including the things for taller people.
      age: kid
    second-birthday:
      text: To have a second birthday this year, since the first went so well.
      age: kid
    not-home-yet:
      text: To keep the game going, so as not to go home and explain the broken window.
      age: kid
  Miasma:
    unseat: To see {official} out of office by {deadline}. Who comes next is a question for later.
    all-stop: To get everyone who cleans, carries or cooks to stop for one day, all together.
    gate-down: To take the gate of a members-only club off its hinges, and hide it near {place}.
    split-group: To set the young members of {group} against the old, and see what is left standing.
    read-wages: To have what everybody earns read aloud in public.
    deliver-stink: To serve {official} a jug of the foul water that the poorest households have to drink.
    first-punch: To goad {official} into losing all self-control in front of witnesses.
    no-apology: To get out of a public apology to {person}, or turn it into a second insult.
    end-tradition: To make this year's Founders' Dinner the last one ever held.
    meek-rebel: To get {person}, who has never complained about anything, to say no just once.
    debts-pulped: To see every record of debt in the district reduced to pulp.
    by-lottery: To have all local offices filled by lottery, and watch the faces of those turned out.
    let-rot: To stop the repairs at {place}, so that the site goes to ruin and something better can replace it.
    old-comrade:
      text: To shame an old comrade, now comfortable among {group}, into one more act of rebellion.
      age: adult+
    family-firm:
      text: To break up the family trust and watch the cousins find work.
      age: adult+
    outlive-rule:
      text: To live to see one stupid law repealed, after fifty years of breaking it.
      age: aged
    walkout:
      text: To lead every pupil and apprentice out of the door in the middle of an inspection.
      age: young-adult
    end-bedtime:
      text: To get bedtime abolished, for everyone, by means of a general refusal.
      age: kid
    stink-jar:
      text: To open a jar that has been ripening for months, in the middle of prize day.
      age: kid
    never-sorry:
      text: To be allowed out again without ever saying sorry to {person}.
      age: kid
  Nature:
    one-of-us: To be called "one of us" by {group}, after years of helping to stack the chairs.
    same-table: To get two feuding halves of the family through one meal together.
    home-soil: To have a plant from the old home brought alive from {town}.
    win-over: To find out why {person} has turned so cold, and put it right without a scene.
    patron-gift: To find a birthday present for {official}, who was once kind and has probably forgotten.
    both-sides: To avoid taking sides in the neighbourhood vote, having been counted on by both.
    old-custom: To gather enough people from home to do the old festival dance properly. It takes eight.
    cousin-home: To coax a runaway cousin back from {town}, with no questions asked.
    stop-borrowing: To have someone else tell {person} to stop borrowing things.
    shared-garden: To save the shared garden behind {place} without upsetting the people who want to build there.
    family-recipe: To be trusted with the family way of making {food}, which is only told to favourites.
    newcomers: To get one neighbour to call on the new family that everyone is ignoring.
    old-patron: To be taken back into the circle of {official}, on any terms.
    godparent:
      text: To be asked to stand as godparent to a friend's baby, without having to hint.
      age: adult+
    reunion:
      text: To get everyone who grew up on the same street to {place} for one evening.
      age: adult+
    old-tongue:
      text: To have one more conversation in the dialect of childhood. A speaker is rumoured in {town}.
      age: aged
    the-crowd:
      text: To be invited along, just once, by the crowd who sit together at {place}.
      age: young-adult
    keep-stray:
      text: To be allowed to keep a stray, which has already been named.
      age: kid
    best-friends:
      text: To get two best friends speaking again, so as not to have to pick.
      age: kid
    heroes-mascot:
      text: To be made an official member of the heroes, with a job and a nickname.
      age: kid
  Orthodox:
    fix-plaque: To have the date on the plaque at {place} corrected, and the correction acknowledged.
    rare-volume: To spend one day with a book that {official} owns and has never opened.
    give-lecture: To deliver a three-hour lecture to {group}, with the doors shut.
    rival-wrong: To find one mistake in the great work of a rival in {town}. A small one would do.
    footnote: To be cited in a footnote by somebody who is not a relative.
    cram: To learn a language by {deadline}, when a visitor who speaks it will expect conversation.
    quiz-champion: To win the general knowledge contest at {place}, and have last year's final question ruled unfair.
    see-one: To see a certain rare moth alive, just once, after years of reading about it in every spare hour.
    silence-quack: To debate a popular fraud in public and leave nothing standing.
    pronounce: To get the locals to pronounce the name of the district correctly.
    heroes-account: To take down the heroes' travels for the record, and correct the parts that disagree with the books.
    save-archive: To rescue forty boxes of old records from a leaky store near {place} before they rot.
    expert-witness: To be called as an expert by {official}, on any subject.
    letter-z:
      text: To finish a private encyclopaedia, which has been stuck at M for want of one fact.
      age: adult+
    recall-edition:
      text: To buy up every copy of a youthful essay before the critics in {town} find one.
      age: adult+
    library-heir:
      text: To find a home for a lifetime's notes, with someone who will actually read the things.
      age: aged
    entrance-exam:
      text: To come first in the entrance examination in {town}, and point out the error in question six.
      age: young-adult
    teacher-wrong:
      text: To prove the teacher wrong about sea monsters, with a signed statement from a traveller.
      age: kid
    top-shelf:
      text: To be allowed the books on the high shelf, having finished all the low ones.
      age: kid
    long-word:
      text: To spell the longest word there is, aloud, to {official}.
      age: kid
  Phoenix:
    medicine:
      text: To get medicine from {town} to a sick neighbour by {deadline}.
      tags: [disease]
    see-doctor: To make {person} see a doctor about a worsening cough.
    break-news:
      text: To find someone else to tell a hopeful family that the search for their son has been called off.
      tags: [bereavement]
    two-doses:
      text: To find a second dose of a rare medicine, rather than choose between two sick friends.
      tags: [disease]
    open-kitchen: To serve hot {food} at {place} every night to anyone who turns up.
    visit-cells:
      text: To be let into the cells with soap and bandages, over the objections of {official}.
      tags: [confinement]
    night-off: To find a trustworthy sitter for an invalid, and sleep for one whole night.
    out-of-room:
      text: To coax a grieving friend outdoors for the first time since the funeral.
      tags: [bereavement]
    rebuild-home:
      text: To get a burnt-out family back under a roof by {deadline}.
      tags: [fire]
    lame-beast:
      text: To buy a worn-out animal from {person} and let it do nothing for the rest of its life.
      tags: [animal-harm]
    stop-fight: To get a grudge fight called off before somebody has to be stitched up.
    safety-rail: To make {group} put a rail where people keep falling.
    spare-beds: To turn an empty building near {place} into a ward with six clean beds.
    dry-out:
      text: To get an old friend through thirty days without a drink. This is day four.
      age: adult+
      tags: [addiction]
    one-that-lived:
      text: To find a child once pulled through a fever, and see how the life turned out.
      age: adult+
      tags: [disease]
    hand-over-round:
      text: To find someone to take over the daily round of visits to the lonely. The stairs are getting harder.
      age: aged
    learn-healing:
      text: To be taken on as a pupil by the best doctor in {town}, despite fainting at the interview.
      age: young-adult
    mend-bird:
      text: To get a bird with a bad wing flying again before the cat finds the box.
      age: kid
    cheer-father:
      text: To make Father laugh the way he used to.
      age: kid
    sick-friend:
      text: To smuggle {food} to a friend who is ill and allowed no visitors.
      age: kid
  Quiet:
    empty-room: To get the key to a disused room near {place}, and have the only copy.
    stop-bell: To have the bell at {place} silenced for one day a week.
    friend-for-friend: To find {person} another friend, one who enjoys being dropped in on.
    silent-month: To keep a vow of silence until {deadline}, with someone to do the necessary talking.
    cancel-party: To get a surprise party cancelled without having to discuss it.
    off-the-map: To have a favourite quiet spot left off the new map.
    remote-post: To be picked for a year alone minding a remote beacon. Annoyingly, there is another applicant.
    finish-book: To read the last forty pages of a book without anyone asking what it is about.
    not-a-sage: To be rid of the advice-seekers who have called daily since {person} mistook a long silence for wisdom.
    shopping: To have all errands run by somebody else until the festival crowds have gone.
    old-tree: To keep {group} from felling the one tree that is good to sit under.
    never-meet: To stop a dear pen friend in {town} from spoiling everything by visiting.
    night-vigil: To have {place} left deserted for one whole night, and sit there thinking something through.
    lodger:
      text: To see a talkative cousin settled happily in {town}, or anywhere.
      age: adult+
    return-token:
      text: To have {keepsake} returned to an old flame, with no message and no reply.
      age: adult+
      tags: [romance]
    last-retreat:
      text: To give away everything and slip off to a retreat before anyone can organise a farewell.
      age: aged
    own-door:
      text: To have a place to sleep with a door, and nobody else behind it.
      age: young-adult
    secret-nook:
      text: To keep a reading place under the stairs from being turned back into a cupboard.
      age: kid
    miss-party:
      text: To get out of a cousin's birthday party, where there will be games.
      age: kid
    no-recital:
      text: To be excused from reciting a poem in front of {official} and everybody.
      age: kid
  Rook:
    two-promises: To be at {place} and in {town} on the same day, having promised both.
    walk-home: To find someone to walk {person} home each night until the threats stop.
    minded-box: To hand back a box, minded for a stranger "for five minutes" two years ago.
    new-locks: To get a stronger door for a friend who lives near {place}, before somebody kicks in the old one.
    escape-route: To have an escape route ready for every neighbouring household by {deadline}.
    witness: To keep a nervous witness alive and willing until {deadline}.
    stood-surety: To fetch a friend back from {town} in time for a hearing, having rashly stood bail.
    keep-plant: To keep a neighbour's prize plant alive until the neighbour gets back. It has one leaf left.
    reckless-cousin: To get a reckless cousin turned down by {group}, who are recruiting for something dangerous.
    relief: To be relieved for one night from watching over {valuable}, by someone who will stay awake.
    stop-eviction: To keep an old couple from being turned out of the only home either remembers.
    promised-cakes: To produce {food} for two hundred by {deadline}, having said that it would be no trouble.
    nest: To keep everyone away from a nest at {place} until the eggs hatch.
    ward-grown:
      text: To see a late friend's reckless child safely to adulthood. There is one month to go.
      age: adult+
      tags: [bereavement]
    old-teacher:
      text: To get a grasping nephew away from a forgetful old teacher's savings.
      age: adult+
    after-me:
      text: To find someone young enough to go on looking after {person} for another twenty years.
      age: aged
    keep-together:
      text: To keep the younger children of the family under one roof, whatever {official} thinks best.
      age: young-adult
    little-brother:
      text: To get a little brother past the fierce dog every morning without anyone crying.
      age: kid
    guard-spot:
      text: To guard this spot until a big cousin comes back, as promised. It has been hours.
      age: kid
    under-bed:
      text: To have the heroes deal with the thing under the baby's cot.
      age: kid
  Sin:
    officials-bath: To take a long bath in the private tub of {official}, and leave it filthy.
    corrupt-saint: To find the bribe that will tempt {person}, who is said to be incorruptible.
    wear-it: To get hold of {valuable} and show it off in front of its previous owner.
    run-tab: To run up a record bill at the finest lodgings near {place}, and stroll out without paying.
    every-bylaw: To break every rule on the notice at {place} in a single afternoon.
    blank-pardon: To get a pardon signed by {official}, with the offence left blank.
    last-fruit: To eat the only fruit of a rare tree that {official} has been nursing for nine years.
    break-fast: To lure {group} into breaking a solemn fast, using only the smell of {food}.
    back-in: To stroll openly about {place} again, despite a lifetime ban.
    make-good-boast: To make good a boast about knowing {official}, before anyone can arrange an introduction.
    scapegoat: To have a scapegoat lined up by {deadline}, and then think of a crime worth committing.
    better-view: To get {person} moved out of a home that happens to have the better view.
    rigged-raffle: To win the charity raffle, all six prizes.
    tempt-heroes: To talk the most upright of the heroes into one small, enjoyable crime.
    accuser-pays: To make {person} apologise in public for a perfectly fair complaint.
    sacred-seat: To sit in the seat at {place} where nobody is ever allowed to sit, and have lunch.
    biggest-reward: To be worth a bigger reward than a cousin who is wanted in {town}.
    inherit-early:
      text: To start spending an inheritance now, while the rich uncle is still alive.
      age: adult+
    back-room:
      text: To open a gaming room directly beneath the offices of {official}.
      age: adult+
      tags: [addiction]
    memoirs:
      text: To publish shameless memoirs, and be paid by everyone who would like to be left out.
      age: adult+
    steal-suitor:
      text: To lure away the sweetheart of {person}, mainly to see whether it can be done.
      age: adult+
      tags: [romance]
    last-vice:
      text: To try the one vice still left on the list, while health permits.
      age: aged
    joyride:
      text: To borrow the prized transport of {official} for one night, unasked, and bring it back nearly undamaged.
      age: young-adult
    sweet-jar:
      text: To get at the sweets kept for visitors, and have the good child blamed.
      age: kid
    do-not-touch:
      text: To touch the thing at {place} that says DO NOT TOUCH.
      age: kid
    good-child:
      text: To get the best-behaved child in the class into trouble, just once.
      age: kid
  Trial:
    rematch: To get a rematch with {person}, who won once and promptly retired.
    make-up-team: To find four more players by {deadline}. Talent is optional.
    finish-race: To finish the long race this year, even if everyone has gone home.
    beat-hero: To find one thing, anything, at which the strongest of the heroes can be beaten.
    lift-ban: To have the annual brawl between two neighbourhoods made legal again.
    real-game: To make {person} stop losing on purpose and play properly.
    eating-record: To break the record at {place} for eating {food}.
    postal-game: To get the next move out of an opponent in {town}, who has been thinking for two years.
    trophy-home: To win back a very ugly trophy from {group}.
    race-there: To beat the heroes to their next stop, and be found there looking rested.
    last-standing: To stay standing at {place} for longer than {person}. The record is three days.
    rival-bail: To get a great rival out of custody in time for their deciding match.
    argue-out: To finish an argument with {official}, who unfairly ended it by going home to bed.
    train-champion:
      text: To coach a clumsy youngster all the way to the championship in {town}.
      age: adult+
    marrow:
      text: To grow a bigger marrow than the neighbour, after nineteen second places.
      age: adult+
    age-limit:
      text: To get the upper age limit for the tournament struck out, and then enter.
      age: aged
    open-class:
      text: To be let into the adults' contest and lose to somebody really good.
      age: young-adult
    picked-first:
      text: To be picked for a team without being left until last.
      age: kid
    staring:
      text: To beat {official} in a staring contest. It has already begun.
      age: kid
    best-of-three:
      text: To beat the heroes at any game, even if it takes best of three, then best of five.
      age: kid
  Virtue:
    return-purse: To return {sum} to an owner who keeps denying that it was ever lost.
    reform-thief: To find honest work for a thief who has now been given five last chances.
    true-and-kind: To get {person} let off, while answering every question at the hearing truthfully.
    close-den: To have the gambling den near {place} shut down, and find everyone there a better job.
    decent-burial:
      text: To get a decent funeral, with mourners, for someone whom everybody loathed.
      tags: [bereavement]
    pilgrimage: To carry {keepsake} to {town} for a sick neighbour, accepting no comforts on the way.
    dirty-gift: To feed forty hungry people without touching the money that {group} have offered.
    forgive: To find the stranger who once did the family a great wrong, and deliver forgiveness, wanted or not.
    no-lies-day: To get the whole neighbourhood through one day without a lie.
    own-fine: To be properly fined for a small offence that {official} keeps waving away.
    hero-pledge: To get the heroes to swear off violence until {deadline}.
    honest-weights: To see every trader near {place} giving full measure, without anyone being punished.
    unsung: To get {person} publicly thanked for thirty years of unnoticed kindness.
    cast-out:
      text: To help a disowned brother without breaking a vow never to speak to him again.
      age: adult+
    parents-debt:
      text: To repay everyone whom a grandfather cheated. The last name on the list is in {town}.
      age: adult+
    make-amends:
      text: To apologise in person to everyone wronged in a long life. Three are left, and one is armed.
      age: aged
    take-vows:
      text: To be accepted into a strict order in {town}, without breaking Mother's heart.
      age: young-adult
    good-all-week:
      text: To be good for an entire week, in the face of severe provocation.
      age: kid
    free-dinner:
      text: To save an animal that is being fattened for a feast, without actually stealing it.
      age: kid
    invite-outcast:
      text: To get somebody to come to the party of the child nobody likes.
      age: kid
  Wyrd:
    other-side: To hear the other side of an old quarrel from the one party who left for {town}.
    fair-pie: To judge the contest for the best {food} honestly. The bribes have already started arriving.
    retrial: To win a proper hearing for {person}, who is probably guilty but was never asked.
    divide-estate: To divide {valuable} fairly among three heirs, none of whom will sell.
    hold-mob: To keep {group} from punishing anyone until all the facts are in.
    same-rule: To see {official} pay the same fine that anyone else would.
    write-rules: To get the rules of a local game written down and agreed before anyone else is hurt.
    whose-dog: To decide which of two households owns a dog that loves both.
    strangers-jury: To find some people with no local cousins to settle a dispute. The heroes would do.
    return-present: To give back a present from {person} without causing offence, before it can look like a bribe.
    one-table: To get {group} and {official} into one room, with equal chairs.
    old-wager: To settle a ten-year-old bet about the longest staircase in {town}. Somebody must go and count the steps.
    judge-heroes: To reach a considered verdict by {deadline} on whether the heroes are a good thing.
    wrong-call:
      text: To put right a hasty judgement made years ago, and find the person who suffered for it.
      age: adult+
    best-friend-case:
      text: To find someone else to decide a dispute in which a dear friend is plainly wrong.
      age: adult+
    fair-will:
      text: To make a will that is fair to everybody, after interviewing everybody.
      age: aged
    youth-jury:
      text: To be allowed to speak for a friend at a hearing, against the rule about age.
      age: young-adult
    equal-slices:
      text: To have it officially admitted that a cousin got the bigger slice of cake.
      age: kid
    try-the-cat:
      text: To give the cat a fair trial before it is blamed for the broken vase.
      age: kid
    swing-turns:
      text: To get turns on the swing properly timed by a neutral grown-up.
      age: kid
  Yonder:
    passage: To get a place on anything leaving for {town} by {deadline}.
    blank-on-map: To get inside the fenced-off patch that every local map leaves blank.
    new-route: To find a way to {town} that nobody has used, and give it a name.
    no-goodbye: To leave without a send-off. Unfortunately, {person} has started baking.
    give-away-house: To get rid of an inherited house before it starts to feel like home.
    birthplace: To stand on the spot in {town} where the family began, and see whether it feels like anything.
    travel-papers: To get {official} to sign a travel permit with the destination left open.
    follow-diary: To follow a stranger's travel diary to the place where the entries stop.
    rehome-dog: To find a good home for a dog that has been following along since three stops ago.
    end-of-passage: To learn where the old tunnel behind {place} comes out.
    last-favour: To repay one last favour to {person}, and then be free to leave for good.
    be-lost: To be left somewhere utterly unfamiliar, without a map, and find the way back unaided.
    expedition: To replace whoever drops out of the expedition that {group} are mounting.
    gentle-no:
      text: To be far away before a dear friend gets round to proposing.
      age: adult+
      tags: [romance]
    left-bag:
      text: To have someone else collect a bag from old friends in {town}, who would only plead for a longer stay.
      age: adult+
    one-way:
      text: To make one last long journey, with companions who will not fuss about the return.
      age: aged
    first-leaving:
      text: To get farther from home than anyone in the family has ever been. It is not far.
      age: young-adult
    past-corner:
      text: To go past the corner where children have to turn back, and see the next one.
      age: kid
    message-bottle:
      text: To have the heroes carry {keepsake} as far away as possible, and send word of where it got to.
      age: kid
    run-away:
      text: To run away to {town} and be back in time for supper.
      age: kid
  Zeal:
    one-convert: To make one convert by {deadline}. After three years of trying, anyone will do.
    relic: To touch {keepsake} once owned by the founder of the faith, now locked away in {town}.
    away-match: To get to {town} for the yearly games, having never yet missed them.
    rival-club: To win back a meeting room near {place} from the folk dancers, for the serious business of model-making.
    last-beetle:
      text: To see the one local beetle still not ticked off the list.
      tags: [insects]
    meet-author: To reach the author of an unfinished saga and explain how it has to end.
    holiday: To have a public holiday declared in honour of {food}.
    schism: To stamp out a breakaway faction that sings the second verse first.
    compulsory: To persuade {official} to make morning exercises compulsory for all.
    unbroken-chant: To keep a chant going without a break until {deadline}. The volunteers are losing their voices.
    build-shrine: To raise {sum} for a shrine, and then begin on a larger one.
    win-back: To rescue {person}, a once promising disciple, from a new interest in pottery.
    full-peal: To ring every bell in the district at the same moment, which needs thirty more hands.
    re-enact: To restage a famous battle at {place}, with every costume correct to the last button.
    spread-word: To get a crate of tracts into the hands of {group}, who returned the last crate.
    speed-record: To carry the banner of {group} to {town} faster than it has ever been done.
    one-language: To hold a whole dinner party in the perfect universal language. It has two speakers so far.
    pigeon-line:
      text: To breed the perfect goldfish. The ideal mate belongs to {person}, who keeps it as a mere pet.
      age: adult+
    raise-heir:
      text: To get a niece to love the family's lifelong cause, or at least to stop yawning.
      age: adult+
    give-up-work:
      text: To hand every other duty to someone else by {deadline}, and live only for singing.
      age: adult+
    see-comet:
      text: To be in the right spot when a comet returns, after sixty years of insisting that it will.
      age: aged
    keep-society:
      text: To sign up one member under seventy, so that a beloved club outlives its founders.
      age: aged
    follow-troupe:
      text: To follow a certain band of musicians to {town}, and be recognised by the drummer.
      age: young-adult
    all-about-lizards:
      text: To find one grown-up who will listen to everything there is to know about lizards.
      age: kid
    meet-champion:
      text: To get a ball signed by the greatest player who ever lived, who is visiting {place}.
      age: kid
    club-members:
      text: To make everyone join the Digging Club, and nobody join the Skipping Club.
      age: kid
