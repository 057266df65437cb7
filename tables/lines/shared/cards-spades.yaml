quote:
  AS:
    somebody-should: I heard myself say "somebody ought to do something", and then I looked round.
    plan-on-stairs: We'll think of a plan on the stairs.
    fall-on-me: If it comes down, it comes down on me first. That's why I'm standing here.
    eighth-time: It's beaten me seven times, so it must be getting tired.
    tell-it-right: If I don't come back, say I said something good.
    the-other-one:
      text: People thank me for the twelve I got out. There were thirteen.
      age: adult+
    scared-too:
      text: I am scared. I'm just going to be scared over there, where the noise is.
      age: kid
  2S:
    back-door: Everyone who won't greet me in the street knows the way to my back door.
    worse-first: It'll get worse, then it'll turn green, then you'll thank me. Well, you won't.
    leave-the-mould: Don't scrape that off. The mould is the part that works.
    not-cursed: I didn't threaten anybody. I said what would happen, and I smiled.
    ask-nicely: Yes, I can help. I'm just enjoying the bit before I say so.
    outlived-them:
      text: Nine people signed the letter to have me thrown out. I send flowers as each one goes.
      age: adult+
    not-invited:
      text: I didn't want to go to the stupid party. I've put a curse on the cake.
      age: kid
  3S:
    backwards: Lovely. Now tell it again, backwards, starting from when you washed your hands.
    who-said-night: That's odd. I hadn't mentioned that it happened at night.
    friend-next-door: Take your time. Your friend has been so helpful that I hardly need you.
    comfortable: Are you comfortable? I'd like you to remember that we started out comfortable.
    bursting: Everybody's dying to tell someone. I just make sure I'm there when they do.
    own-birthday:
      text: My family have never kept a secret from me. I start with the youngest.
      age: adult+
    look-at-me:
      text: Swear it. Now swear it with your hands where I can see your fingers.
      age: kid
  4S:
    usually-someone: I drop things, and then they get picked up. I've never looked into how.
    tried-mornings: I tried mornings. I didn't care for the people.
    rules-lovely: Oh, I think rules are a marvellous idea. Who are they for?
    done-that: An emergency? I've been to one. Is this any different?
    know-someone: Don't queue, it only encourages them. I'll have a word with somebody's uncle.
    want-something:
      text: You really want it, don't you? What's that like? I've had everything twice.
      age: adult+
    carry-me:
      text: I don't do walking after lunch. Which of you is carrying me?
      age: kid
  5S:
    call-this-rough: Call this rough? I was once sick on a ceiling.
    port-where: I know a place where they'd make you mayor for whistling like that. Then they'd eat you.
    go-round: You can't fight a thing that size. Find out where it's going and get a lift.
    said-i-would: I said I'd see you there, and I will. I never said which year.
    true-part: The part with the singing eel is true. I only made up the survivors.
    never-unpacked:
      text: Twelve years I've been stopping here. Any day now I'll unpack.
      age: adult+
    born-between:
      text: I was born halfway between two places, so I get both lots of holidays.
      age: kid
  6S:
    third-time: This has happened three times before. Would you like to know where people like you were found?
    who-told-you: '"Everyone knows" is not a source. Who told you, and were they sober?'
    not-ancient: That ancient tradition was made up by a man with a lot of candles to sell.
    spell-your-name: Before you go in there, how do you spell your name? I like to get the victims right.
    forgiven: Of course I've forgiven you. It was the ninth of the month, and you were wearing brown.
    i-was-there:
      text: I was there, and I've since proved that I remember it wrong.
      age: adult+
    you-said:
      text: That's not what you said before. I wrote it down. I did a picture of you saying it.
      age: kid
  7S:
    outside: We can settle it here, but I like this furniture.
    nothing-personal: I've worked out how I'd beat each of you. Don't be hurt, I do it at funerals.
    one-trick: I know one trick. You're going to see it once.
    good-hit: Oh, well hit! Who taught you that? Do it again, I want to watch.
    still-talking: People who mean to hit me don't usually explain it for this long.
    knees-know:
      text: I've won every fight I was ever in, and I can feel each one when it's cold.
      age: adult+
    started-it:
      text: I didn't start it. I just did my turn first.
      age: kid
  8S:
    not-a-race: It's not a race. But if it were, you'll have noticed who got here first.
    slept-worse: You slept badly? I haven't slept since spring.
    let-me-win: Did you let me win? Sit down. We're doing it again until you lose properly.
    who-measured: A record, is it? Who measured? With what?
    dont-you-die: Don't you dare die. You're one ahead.
    nursery:
      text: I never let children win. It's the only reason they respect me.
      age: adult+
    bagsy:
      text: First one to the wall wins, go! I said "go" quietly, but it counts.
      age: kid
  9S:
    not-on-list: That is not on my list. If you can get it put on my list, I will be delighted.
    fine-thank-you: I am very well, thank you. I was told that is the answer.
    nobody-said-stop: I was asked to dig. The subject of stopping did not come up.
    ask-differently: I may not tell you what is in the cellar. Nobody has forbidden me to say what isn't.
    usual-time: I have my feelings at a quarter past four. Could you come back then?
    two-cups:
      text: I have made two cups every day since the funeral. Later I pour one away.
      age: adult+
      tags: [bereavement]
    no-trouble:
      text: I'm no trouble. Everybody says so. Please tell me where to stand.
      age: kid
  10S:
    eat-now: Eat when there's food, sit when there's a chair. It'll all go wrong soon enough.
    stupid-order: It's a stupid order, and I'm going to carry it out beautifully.
    count-out: Five of us going in, so I'll be counting five coming out. Don't make me do sums.
    two-of-everything: Of course my pack's heavy. It's got everything you're going to ask to borrow.
    whose-side: I don't have to like you. You're on my left, so you're getting home.
    after-the-war:
      text: They told us the fighting was over, and I'm sure they're right. I'll take the seat facing the door.
      age: adult+
    holding-place:
      text: I was told to guard this spot, and I've needed the toilet since breakfast.
      age: kid
  JS:
    not-lost: We aren't lost. We are the first people to be here on purpose.
    whats-behind: And what's past that? No, what's past the bit where everyone says there's nothing?
    my-fault: I'll hear everyone's opinion, then we'll do mine, and it'll be my fault. Agreed?
    named-it: I've named it after you. It's a sort of hole, but it's a big one.
    report-says: My orders say to look and come back. They don't say how long a look.
    home-strange:
      text: I went home once. Interesting people. I couldn't get the hang of the customs.
      age: adult+
    expedition:
      text: You can be in my expedition, but all the good jobs have gone. You're the mule.
      age: kid
  QS:
    couldnt-help: I couldn't help overhearing. It took a glass and a stepladder.
    dont-look: Laugh as if I've said something funny. Good. The one in the hat has followed you since yesterday.
    people-forget: No, we have met. Four times. Please don't apologise, I work hard at it.
    your-curtains: You want to get thicker curtains. I say that as an admirer.
    just-curious: Me? Oh, there's nothing to tell. But you were saying about the side entrance.
    which-name:
      text: I've been so many people. One of them could play the fiddle, and I do miss that.
      age: adult+
    asleep:
      text: If you breathe slowly they think you're asleep, and then they say all the good stuff.
      age: kid
  KS:
    comes-apart: Everything comes apart nicely if you know where it's joined.
    you-ate-it: You all enjoyed the results. It's a bit late to ask how it's done.
    somebody-has-to: Look away if you like. People always do, and then they hold out a plate.
    quick-is-kind: Quick is kind. It's the soft-hearted who make a mess of it.
    no-waste: I can find a use for every part of an animal. Do sit down, and mind the bucket.
    never-name:
      text: I gave a pig a name once. Thirty years, and I still can't face gravy.
      age: adult+
    inside-it:
      text: It was already dead when I found it. Do you want to see what it had for dinner?
      age: kid
secret:
  AS:
    wrong-rescuer:
      text: Is honoured for a rescue at {place} that a passing stranger really made. Has been taking wilder and wilder risks to deserve it.
      hook: Means to break the stranger out of a cell in {town}, with or without the heroes, although the stranger has asked for nothing.
    masked:
      text: Goes out masked at night to wreck the schemes of {group}. The mask is {hidden}, and badly needs a wash.
      hook: "Asks a hero to wear the mask somewhere public, to clear {person}, who has been arrested as the masked nuisance."
    shut-the-door:
      text: Once shut a door on a friend to save a roomful of others. Has gone back on that date every year, and never dared open it.
      hook: A note in the friend's handwriting has been pinned to that door. Will open it by {deadline}, and wants the heroes there.
    one-more:
      text: Has been told by a doctor that one more great effort will be the last. The letter is {hidden}.
      hook: Has promised {person} a rescue that nobody else will attempt. Asks the heroes along "just to carry things", and gives away a favourite possession on the way.
      tags: [disease]
    real-rescue:
      text: Pulled {official} out of a very embarrassing hole, and was made to promise never to tell what else was down there.
      hook: Is going back down tonight, because the other thing in the hole looked sad. Has brought enough string for the heroes too.
      age: kid
  2S:
    night-patient:
      text: Keeps {official} alive with a forbidden home brew, delivered after dark. By day the same patient calls for such remedies to be stamped out.
      hook: A raid ordered by the patient has carried off the only batch. Says that the fool will be dead by {deadline}, unless the heroes care to fetch it.
    ill-wish:
      text: Wished ruin on {person}, aloud and in detail, and it is all coming true in order. Has done nothing to cause it.
      hook: Someone who overheard is working through the list, and the last item is fatal. Grudgingly asks the heroes to remember who else was in the room.
    bad-water:
      text: Has traced the local sickness to what {group} pour away behind {place}. Was called a poisoner for saying so, and now keeps the samples hidden.
      hook: A crowd is coming before {deadline} to drive the poisoner out. Offers the heroes two cups of water and asks them to guess which is local.
      tags: [disease]
    under-floor:
      text: Brews a sleeping mixture that blurs bad memories, and makes each customer describe the memory first. Half the neighbourhood has been for a dose.
      hook: Six customers in a week have asked to forget the same night at {place}. Wrote down what each said, and thinks the heroes should read it.
    jar-of-spite:
      text: Buried a jar of nasty things to make {person} go away. The next morning that person was gone, and has not come back.
      hook: Has dug up the jar and said sorry to it, with no result. Brings it to the heroes, and mentions seeing {group} at the house that night.
      age: kid
  3S:
    taught-the-story:
      text: Once questioned {person} so cleverly that out came a full confession, every detail of it supplied by the questions.
      hook: The same crime has happened again, while the culprit was locked up. Asks the heroes to do the asking this time, and to keep it simple.
    false-friend:
      text: Befriended {person} on the orders of {official}, to get one answer. Got it a year ago, and has not reported it because the suppers would stop.
      hook: Someone rougher will be sent before {deadline}. Asks the heroes to get the friend away without revealing how they knew.
    locked-room:
      text: Keeps a suspected thief locked in a storeroom near {place}, and asks the same question every evening. The prisoner has begun asking better ones back.
      hook: Has started to doubt who really stole {valuable}. Gives the heroes the key and an hour, and asks them to say honestly whether the prisoner is lying.
      tags: [confinement]
    one-question:
      text: Can get the truth out of anyone, and so has never asked a beloved parent where the family's money came from. The papers are {hidden}.
      hook: Swore to {group} to name an old informer by {deadline}, and every trail leads home. Pays the heroes to find any other answer.
    secret-toll:
      text: Makes other children pay one family secret each to join the gang. Three of the secrets fit together, and they are about {official}.
      hook: Has sworn on spit never to repeat them. Offers instead to let the heroes join the gang and attend the next meeting, for the usual fee.
      age: kid
  4S:
    never-worked:
      text: Is admired for work that is secretly all done by {person}, who gets a tenth of the money and none of the thanks.
      hook: The one who does the work has vanished, and a public demonstration is due by {deadline}. Sends the heroes searching, from a comfortable chair.
    someone-else-paid:
      text: Did terrible damage at {place} on a bored night out. A well-placed relative arranged for {person} to take the blame.
      hook: The scapegoat will be free by {deadline}, and has written to ask for a meeting. Wants the heroes to go instead and find out how much it will cost.
    the-bet:
      text: Belongs to a club of idlers who bet on strangers' lives, and nudge the results. The list of wagers is {hidden}.
      hook: Has {sum} on the heroes surviving until {deadline}, at very long odds. Feels it is only sporting to mention what the other members have arranged.
    allowance:
      text: Gets a handsome sum every month for signing one paper unread. Is, as a result, the legal owner of the cruellest business in {town}.
      hook: Someone has walked all the way from there and is sitting on the doorstep, saying nothing. Asks the heroes to go and see what the business actually does.
    bought-friends:
      text: Pays other children to be friends, out of a stash belonging to {official}. The weekly rate keeps going up.
      hook: The stash, now nearly empty, was meant as a bribe for {group}. Offers the heroes the last of it to be friends until this blows over.
      age: kid
  5S:
    one-true-tale:
      text: Tells a hundred tall tales to bury the true one, about a wreck with {valuable} still aboard. The bearings are scratched inside {keepsake}.
      hook: A quiet listener has come every night for a week, and asks only for that story. Wants to leave tonight, with the heroes as crew.
    jumped-ship:
      text: Slipped away from a crew in {town} with two years still to serve. The vessel left without a lookout and was never seen again.
      hook: The lost vessel has just come in under a new name, with strangers in the old crew's clothes. Asks the heroes to go aboard first.
    parcel:
      text: Promised a dying travelling companion to deliver a parcel, and has carried it through nine ports, having never caught who it was for. It is {hidden}.
      hook: The parcel has started ticking, and {group} are offering {sum} for it. Still means to deliver it, if the heroes can work out to whom.
    never-been:
      text: Has never been anywhere. All the travel stories belong to {person}, a housebound neighbour who likes to hear how they went down.
      hook: Has been ordered by {official} to guide a party along the famous route. Asks the heroes to help smuggle the neighbour along in the luggage.
    stowaway:
      text: Has stowed away to {town} and back five times, always home before being missed. Last time the crate next door was whispering.
      hook: Promised the crate to come back with help. It ships out again before {deadline}, and there is a hiding place that might just fit the heroes.
      age: kid
      tags: [confinement]
  6S:
    invented-founder:
      text: Made up a local hero to fill a gap in a short history. There is now a statue, and a holiday.
      hook: Someone has arrived claiming to be the hero's heir, with excellent documents and a claim to {place}. Needs the heroes to prove it false without explaining how.
    every-forty:
      text: Has found that the same disaster strikes {place} every forty years, and that a member of one family always leaves the day before.
      hook: It is the fortieth year, and {person} is packing. Asks the heroes to cause a delay and see what gets confessed.
    wrong-side:
      text: Has proof that {group}, honoured for saving the district, were the ones who sold it. The original agreement is {hidden}.
      hook: The last living witness will talk, but lives in {town} and is failing fast. Needs the heroes to get there ahead of a poisoned gift basket.
    own-diary:
      text: Has kept a faultless diary for years. Someone has replaced one week with a perfect forgery, describing things that never happened.
      hook: "{official} wants the diary as evidence, and that week would convict {person}. Asks the heroes to find out what really went on."
    time-box:
      text: Dug up the box that was buried for people to open in a hundred years. Inside was a letter from {official}, saying sorry.
      hook: The thing the letter is sorry for has not happened yet. Shows it to the heroes, having first corrected the spelling.
      age: kid
  7S:
    friendly-bout:
      text: Killed a friend in a practice bout, and let it be blamed on {group}. The broken practice weapon is {hidden}.
      hook: The friend's family has saved up {sum} for revenge, and wants to hire the best. Begs the heroes to take the job and investigate honestly.
      tags: [bereavement]
    stolen-move:
      text: Learned one unbeatable move by spying on a school in {town}, which permits no outsider to know it.
      hook: The school is sending its pupils one at a time, in rising order of skill. Has beaten six, and asks the heroes to negotiate before the teacher comes.
    night-bouts:
      text: Fights for money under a false name in a cellar near {place}, and has never been so happy.
      hook: Has been told to lose a fight before {deadline}, but will be unable to resist winning. Hires the heroes to keep the way out clear.
    failing-hand:
      text: Can no longer close the fighting hand, and gets by on reputation and rudeness. That reputation is all that keeps {group} off the street.
      hook: Some young fool has finally issued a challenge. Asks the heroes to spread stories so dreadful that the challenger stays in bed.
    taught-by:
      text: Gets fighting lessons from a stranger hiding at {place}, and pays in {food}. The stranger's face is on the wanted notices.
      hook: The teacher missed today's lesson and left a good weapon behind. Challenges the heroes one by one, to see who is fit to join the rescue.
      age: kid
  8S:
    moved-marker:
      text: Won a famous race by moving a course marker in the night. {person}, who came second, has been a gracious friend ever since.
      hook: Cannot bear it any longer, and wants an honest rematch. The friend has sunk into debt to {group}, and the heroes must get that cleared first.
    unaware-rival:
      text: Has spent years in bitter rivalry with {official}, who has no idea. A chart of the score is {hidden}.
      hook: Watches the rival closely enough to have spotted someone else doing the same, with a weapon. Will not be cheated of the win, and alerts the heroes.
    paid-losers:
      text: Has discovered that a doting relative paid every opponent to lose. Now doubts having ever had any talent.
      hook: Has entered a contest in {town} under a false name, where losers get hurt. Hires the heroes to stop anybody from helping.
    staked-it:
      text: Could not resist a dare from {person}, and staked the deeds to {place}, which belong to someone else.
      hook: The contest must be held by {deadline}, and turns out to be for teams. Has already put down the heroes' names.
    hide-and-seek:
      text: Won hide-and-seek by finding a secret room under {place}. It has a bed, a map and a row of disguises.
      hook: Nobody believes the win was fair. Insists that the heroes come and certify the hiding place, at an hour when its owner is probably out.
      age: kid
  9S:
    the-phrase:
      text: Was trained from childhood to obey any order that follows a certain nursery rhyme. Notes have begun to appear {hidden}, each with the rhyme and an errand.
      hook: Hands the heroes a neat table of the errands so far, which are getting worse. Asks to be followed tonight and, if convenient, stopped.
      tags: [madness]
    dead-employer:
      text: Still carries out daily instructions for someone who died three years ago. A fresh note appears {hidden} every morning.
      hook: Today's note says to buy a spade and make friends with the heroes. Shows it to them, since it does not say not to.
    one-refusal:
      text: Disobeyed an order once, by letting {person} slip away from {group}. Thinks about it every night, with something like pride.
      hook: Has been ordered to catch the runaway after all. Tells the heroes the time and the route, and mentions being easy to lock in a cupboard.
    spare-copy:
      text: Has found the timetable by which every habit and favourite saying was taught in childhood. It is headed "Number Four".
      hook: Someone with the same walk and the same sayings has been seen in {town}. Has never asked for anything before, but would like the heroes to come.
    good-child:
      text: Was told by {official} to keep a package safe and say nothing until asked. That was a year ago, and the package is {hidden}.
      hook: Follows the heroes about every day, hinting hard that somebody might ask about a package. Searchers have reached the next street.
      age: kid
  10S:
    signed-order:
      text: Followed an order in {town} that should have been refused. Kept the paper, signed by {official}, through every move since.
      hook: The others who were there are dying in accidents, in order of seniority. Is next but one, and asks the heroes to guard the old comrade who is next.
      age: adult+
      tags: [murder]
    last-two:
      text: Is one of a band who buried {valuable} and swore that the last alive should have it. Quietly pays the rent of the only other survivor.
      hook: The other survivor's family has hired a killer to settle the matter. Asks the heroes to help dig up the treasure, so both can be rid of it.
      age: adult+
    stockpile:
      text: Has hidden enough arms and rations at {place} for fifty people, against an enemy that everyone else says is gone.
      hook: The whole store has been taken, and a correct receipt left in the enemy's language. Reports to the heroes, looking ten years happier.
    called-up:
      text: Swore to come whenever {group} called, in return for a family debt. The call will be {keepsake}, left on the doorstep.
      hook: The token has come, with orders to clear everyone out of {place}. Will obey, and gives the heroes a day's notice and a list of weak points.
    asleep-on-watch:
      text: Dozed off on watch the night {place} was raided, and was commended for surviving. Has hardly slept since.
      hook: Has spotted the raiders' chalk mark on another door. Means to stand guard until {deadline}, and needs the heroes to take a shift.
    kit-bag:
      text: Keeps an absent parent's kit polished and ready, and has found orders sewn in the lining. They were never carried out.
      hook: Reports to the heroes with the bag packed, to finish the mission. The orders say to warn {person}, and the date is nearly here.
      age: kid
  JS:
    turned-back:
      text: Is known for reaching a place that nobody else has, but turned back a day short and made up the view.
      hook: Forty settlers leave before {deadline} for the paradise in that account. Needs the heroes to help get there first and see what is really there.
    left-a-deputy:
      text: Once left a companion at a far-off camp, saying "wait here until I send word", and was then ordered elsewhere.
      hook: A report has arrived, numbered two hundred and six, saying that all is well but raiders are gathering. Asks the heroes to help fetch the companion home.
    scouting-for:
      text: Was sent ahead by {group} to judge whether this place is worth taking. Has come to love it, and keeps reporting rot and bad drains.
      hook: A superior is coming before {deadline} to see for certain. Puts the heroes in charge of making everything look dreadful.
    way-through:
      text: Has found a forgotten passage behind {place} that gets round every checkpoint on the way to {town}. The only chart is {hidden}.
      hook: Led five people through last week and counted six out. Wants the heroes to help work out which is the extra.
    under-the-street:
      text: Has mapped every drain and crawlway under {place}, with a crew of three. One tunnel is new, and gets longer every night.
      hook: Offers the heroes the rank of lieutenant and a look at the map. The new tunnel is two nights from where {official} keeps {valuable}.
      age: kid
  QS:
    both-sides:
      text: Reports on {group} to {official}, and the other way round, having been too polite to refuse either.
      hook: Each side has ordered its trusted informant to unmask the other's by {deadline}. Asks the heroes to help invent a third person.
    invented-agents:
      text: Draws pay for a ring of six informants, all imaginary, and makes up their reports from gossip.
      hook: One of the imaginary informants has been found dead at {place}, with the right name and papers. Begs the heroes to find out whose body it is.
      tags: [murder]
    window:
      text: Watches the neighbours every night and takes notes. Saw {person} carry out a rolled carpet, and said nothing for fear of explaining the notes.
      hook: The carpet has been delivered to the watcher's own door, with a card saying "Seen enough?" Dares not unroll it without the heroes.
    file-on-heroes:
      text: Has been paid to watch the heroes for months, and has twice quietly saved their lives. The reports are {hidden}.
      hook: The employer has stopped asking where they go and started asking where they sleep. Bumps into a hero and leaves a warning in the wrong pocket.
    sweets-for-news:
      text: Is paid in sweets by {group} to note when {official} leaves home each day. Got bored and started making the times up.
      hook: Some ambushers have waited all night in the wrong place, and want a word. Falls into step with the heroes and says, without looking round, "Pretend you know me."
      age: kid
      tags: [harm-to-children]
  KS:
    hungry-winter:
      text: Got the neighbourhood through a famine with meat that nobody asked about. What it was is written down and kept {hidden}.
      hook: Supplies have failed again, and the neighbours have started dropping hints. Begs the heroes to bring food from {town} by {deadline}.
      age: adult+
      tags: [gore]
    tidy-up:
      text: Disposes of bodies for {group}, neatly and without questions. Keeps one button from each, so that somebody remembers.
      hook: Last night's delivery sat up and asked for water. Has already been paid for the job, and needs the heroes to take the survivor somewhere safe.
      tags: [murder]
    back-room-surgery:
      text: Does back-room surgery with no training at all, and loses fewer patients than the real doctor. Left a pair of tweezers inside {person}.
      hook: The tweezers are engraved, and the patient will see a proper surgeon by {deadline}. Needs the heroes to arrange ten quiet minutes to get them back.
      tags: [gore]
    one-a-year:
      text: Kills one person a year, always whoever has done the neighbourhood most harm. Listens very carefully to gossip.
      hook: Has learned that last year's choice was innocent, and that {person} spread the stories on purpose. Asks the heroes to check the facts this time.
      age: adult+
      tags: [murder]
    knows-the-cut:
      text: Has recognised the knife work in the killings at {place}, having learned it from the same teacher. That teacher's funeral had a closed coffin.
      hook: A parcel has come, tied with a familiar knot, holding a favourite knife and an invitation to supper. Asks the heroes to come too, and to eat nothing.
      tags: [murder]
    spared-dinner:
      text: Was trusted to fatten an animal for the big feast, and has hidden it at {place}. What is in the cold store is mostly pillows.
      hook: "{official} expects to be carving by {deadline}. Mumbles an offer of {keepsake} if the heroes can find dinner for sixty."
      age: kid
task:
  AS:
    carry-out: Carrying two people out of danger
    shoulder-door: Breaking down a door first try
    go-first: {text: Going first into the dark, age: kid+}
  2S:
    weed-remedy: Breaking a fever with kitchen remedies
    smell-sickness: {text: Smelling an illness before it shows, age: kid+}
    unnerve: {text: Scaring off callers with a stare, age: kid+}
  3S:
    hear-lie: {text: Hearing where a story was rehearsed, age: kid+}
    long-silence: Leaving a silence until someone cracks
    split-pair: Offering a deal to whoever talks first
  4S:
    no-invitation: Getting admitted without an invitation
    delegate: {text: Getting someone else to do the work, age: kid+}
    spot-imitation: Telling real luxury from imitation
  5S:
    lash-down: Lashing down a load in a storm
    free-passage: Wangling free passage on anything
    tall-tale: {text: Holding a room with a tall tale, age: kid+}
  6S:
    date-object: Dating an object at a glance
    old-record: Finding the record somebody buried
    who-started: {text: Remembering who really started it, age: kid+}
  7S:
    first-blow: Landing the first blow
    see-punch: {text: Seeing a punch before it's thrown, age: kid+}
    any-weapon: Making a weapon of the furniture
  8S:
    last-stretch: {text: Winning from behind, age: kid+}
    rattle: {text: Putting an opponent off with one remark, age: kid+}
    rule-book: Overturning a result on a technicality
  9S:
    thousandth: Repeating a job flawlessly a thousand times
    verbatim: {text: Repeating a conversation without a slip, age: kid+}
    no-flinch: Working calmly through an uproar
  10S:
    orderly-retreat: Keeping a retreat from becoming a rout
    long-march: Marching all night under a load
    kit-ready: {text: Being packed and ready in a minute, age: kid+}
  JS:
    no-map: Crossing unknown country without a map
    one-more-mile: {text: Getting another mile from tired followers, age: kid+}
    first-contact: Greeting strangers without starting a war
  QS:
    upside-down: {text: Spotting a watcher across the street, age: kid+}
    tail: {text: Following someone all day unnoticed, age: kid+}
    search-room: Searching a room and leaving no sign
  KS:
    one-cut: Finishing the job with one cut
    no-stain: Leaving no trace of a mess
    strong-stomach: {text: Eating lunch beside a rotting carcass, age: kid+}
