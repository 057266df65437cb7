quote:
  AS:
    somebody-should:
      text: I heard myself say "somebody ought to do something", and then I looked round.
      traits: [bold]
    plan-on-stairs:
      text: We'll think of a plan on the stairs.
      traits: [bold, careless, roaming]
    fall-on-me:
      text: If it comes down, it comes down on me first. That's why I'm standing here.
      traits: [bold]
    eighth-time:
      text: There's a mountain that has beaten me seven times. It must be getting tired.
      traits: [bold]
    tell-it-right:
      text: If I don't come back, say I said something good.
      traits: [bold]
    the-other-one:
      text: People thank me for the twelve I got out. There were thirteen.
      age: adult+
      traits: [grave]
    scared-too:
      text: I am scared. I'm just going to be scared over there, where the noise is.
      age: kid
      traits: [bold]
  2S:
    back-door:
      text: Everyone who won't greet me in the street knows the way to my back door.
      traits: [shunned, neighbourly]
    worse-first: It'll get worse, then it'll turn green, then you'll thank me. Well, you won't.
    leave-the-mould: Don't scrape that off. The mould is the part that works.
    not-cursed: I didn't threaten anybody. I said what would happen, and I smiled.
    ask-nicely: Yes, I can help. I'm just enjoying the bit before I say so.
    outlived-them:
      text: Nine people signed the letter to have me thrown out. I send flowers as each one goes.
      age: adult+
      traits: [shunned, neighbourly]
    not-invited:
      text: I didn't want to go to the stupid party. I've put a curse on the cake.
      age: kid
      traits: [shunned, neighbourly]
  3S:
    backwards:
      text: Lovely. Now tell it again, backwards, starting from when you washed your hands.
      traits: [shrewd]
    who-said-night:
      text: That's odd. I hadn't mentioned that it happened at night.
      traits: [shrewd]
    friend-next-door:
      text: Take your time. Your friend has been so helpful that I hardly need you.
      traits: [shrewd]
    comfortable:
      text: Are you comfortable? I'd like you to remember that we started out comfortable.
      traits: [cruel]
    bursting: Everybody's dying to tell someone. I just make sure I'm there when they do.
    own-birthday:
      text: Nobody has ever managed to throw me a surprise party. The youngest guest always cracks under questioning.
      age: adult+
      traits: [shrewd]
    look-at-me:
      text: Swear it. Now swear it with your hands where I can see your fingers.
      age: kid
      traits: [shrewd]
  4S:
    usually-someone:
      text: I drop things, and then they get picked up. I've never looked into how.
      traits: [rich, idle]
    tried-mornings:
      text: I tried mornings. I didn't care for the people.
      traits: [idle]
    rules-lovely: Oh, I think rules are a marvellous idea. Who are they for?
    done-that:
      text: An emergency? I've been to one. Is this any different?
      traits: [idle]
    know-someone:
      text: Don't queue, it only encourages them. I'll have a word with somebody's uncle.
      traits: [rich]
    want-something:
      text: You really want it, don't you? What's that like? I've had everything twice.
      age: adult+
      traits: [rich]
    carry-me:
      text: I don't do walking after lunch. Which of you is carrying me?
      age: kid
      traits: [idle, living]
  5S:
    call-this-rough:
      text: Call this rough? I was once sick on a ceiling.
      traits: [afloat, living]
    port-where:
      text: I know a place where they'd make you mayor for whistling like that. Then they'd eat you.
      traits: [roaming]
    go-round: You can't fight a thing that size. Find out where it's going and get a lift.
    said-i-would:
      text: I said I'd get you there, and I will. I never said which year.
      traits: [roaming]
    true-part:
      text: The part with the singing eel is true. I only made up the survivors.
      traits: [deceitful]
    never-unpacked:
      text: Twelve years I've had this bag. Any day now I'll unpack.
      age: adult+
      traits: [roaming]
    born-between:
      text: I was born halfway between two places, so I get both lots of holidays.
      age: kid
      traits: [living]
  6S:
    third-time:
      text: This has happened three times before. Would you like to know where people like you were found?
      traits: [lettered]
    who-told-you:
      text: '"Everyone knows" is not a source. Who told you, and were they sober?'
      traits: [sceptical]
    not-ancient:
      text: Most ancient traditions were made up by a man with a lot of candles to sell.
      traits: [sceptical]
    spell-your-name:
      text: Before you go in there, how do you spell your name? I like to get the victims right.
      traits: [lettered]
    forgiven: Of course I've forgiven you. I hardly remember it. It was the ninth of the month, and you were wearing brown.
    i-was-there:
      text: I was there, and I've since proved that I remember it wrong.
      age: adult+
    you-said:
      text: That's not what you said before. I wrote it down. I did a picture of you saying it.
      age: kid
      traits: [lettered]
  7S:
    outside:
      text: We can settle it here, but I like this furniture.
      traits: [bold]
    nothing-personal:
      text: I've worked out how I'd beat each of you. Don't be hurt, I do it at funerals.
      traits: [bold]
    one-trick:
      text: I know one trick. You're going to see it once.
      traits: [bold]
    good-hit:
      text: Oh, well hit! Who taught you that? Do it again, I want to watch.
      traits: [bold]
    still-talking:
      text: People who mean to hit me don't usually explain it for this long.
      traits: [bold]
    knees-know:
      text: I've won every fight I was ever in, and I can feel each one when it's cold.
      age: adult+
      traits: [bold, living]
    started-it:
      text: I didn't start it. I just did my turn first.
      age: kid
      traits: [bold]
  8S:
    not-a-race:
      text: It's not a race. But if it were, you'll have noticed who got here first.
      traits: [vain]
    slept-worse:
      text: You slept badly? That's nothing. I haven't slept since spring.
      traits: [vain, living]
    let-me-win:
      text: Did you let me win? Sit down. We're doing it again until you lose properly.
      traits: [bold]
    who-measured:
      text: A record, is it? Who measured? With what?
      traits: [sceptical]
    dont-you-die: Don't you dare die. Not while you're one win ahead of me.
    nursery:
      text: I never let children win. It's the only reason they respect me.
      age: adult+
    bagsy:
      text: First one to the wall wins, go! I said "go" quietly, but it counts.
      age: kid
      traits: [roaming]
  9S:
    not-on-list:
      text: That is not on my list. If you can get it put on my list, I will be delighted.
      traits: [lowly]
    fine-thank-you:
      text: I am very well, thank you. I was told that is the answer.
      traits: [grave]
    nobody-said-stop:
      text: I was asked to dig. The subject of stopping did not come up.
      traits: [busy, lowly]
    ask-differently:
      text: I may not tell you what is in the cellar. Nobody has forbidden me to say what isn't.
      traits: [lowly]
    usual-time:
      text: I have my feelings at a quarter past four. Could you come back then?
      traits: [grave]
    two-cups:
      text: I have made two cups every day since the funeral. Later I pour one away.
      age: adult+
      tags: [bereavement]
      traits: [grave]
    no-trouble:
      text: I'm no trouble. Everybody says so. Please tell me where to stand.
      age: kid
      traits: [timid, humble, lowly]
  10S:
    eat-now: Eat when there's food, sit when there's a chair. It'll all go wrong soon enough.
    stupid-order:
      text: It's a stupid order, and I'm going to carry it out beautifully.
      traits: [lawful, lowly]
    count-out:
      text: Five of us going in, so I'll be counting five coming out. Don't make me do sums.
      traits: [bold, roaming]
    two-of-everything:
      text: Of course my pack's heavy. It's got everything you're going to ask to borrow.
      traits: [careful, roaming]
    whose-side:
      text: I don't have to like you. You're on my left, so you're getting home.
      traits: [bold]
    after-the-war:
      text: They told us the fighting was over, and I'm sure they're right. I'll take the seat facing the door.
      age: adult+
      traits: [careful]
    holding-place:
      text: I was told to guard this spot, and I've needed the toilet since breakfast.
      age: kid
      traits: [living, lowly]
  JS:
    not-lost:
      text: We aren't lost. We are the first people to be here on purpose.
      traits: [roaming, bold]
    whats-behind:
      text: And what's past that? No, what's past the bit where everyone says there's nothing?
      traits: [roaming]
    my-fault:
      text: I'll hear everyone's plan, then we'll follow mine, and it'll be my fault.
      traits: [bold]
    named-it:
      text: I've named it after you. It's a sort of hole, but it's a big one.
      traits: [roaming]
    report-says:
      text: My orders say to look and come back. They don't say how long a look.
      traits: [roaming, lowly]
    home-strange:
      text: I went home once. Interesting people. I couldn't get the hang of the customs.
      age: adult+
      traits: [roaming]
    expedition:
      text: You can be in my expedition, but all the good jobs have gone. You're the mule.
      age: kid
      traits: [bold, roaming]
  QS:
    couldnt-help: I couldn't help overhearing. It took a glass and a stepladder.
    dont-look:
      text: Laugh as if I've said something funny. Good. The one in the hat has followed you since yesterday.
      traits: [shrewd]
    people-forget:
      text: No, we have met. Four times. Please don't apologise, I work hard at being forgotten.
      traits: [forgettable]
    your-curtains:
      text: You want to get thicker curtains. I say that as an admirer.
      traits: [neighbourly]
    just-curious: Me? Oh, there's nothing to tell. But you were saying about the side entrance.
    which-name:
      text: I've been so many people. One of them could play the fiddle, and I do miss that.
      age: adult+
      traits: [deceitful]
    asleep:
      text: If you breathe slowly they think you're asleep, and then they say all the good stuff.
      age: kid
  KS:
    comes-apart: Everything comes apart nicely if you know where it's joined.
    you-ate-it: You all enjoyed the results. It's a bit late to ask how it's done.
    somebody-has-to: Look away if you like. Everyone wants the job done, and nobody wants to watch.
    quick-is-kind: Quick is kind. It's the soft-hearted who make a mess of it.
    no-waste: I can find a use for every part of an animal. Do sit down, and mind the bucket.
    never-name:
      text: I gave a pig a name once. That was thirty years ago, and I still can't face bacon.
      age: adult+
      traits: [living]
    inside-it:
      text: It was already dead when I found it. Do you want to see what it had for dinner?
      age: kid
secret:
  AS:
    wrong-rescuer:
      text: Was given a medal for dragging a watchman from under a fallen wall, but the real rescuer was a passing thief. Takes wilder and wilder risks to deserve the honour.
      hook: Means to break the thief out of a cell in {town} and hand over the medal. Asks the heroes along, although the thief has only a week left to serve.
      traits: [bold, roaming]
    masked:
      text: Goes out masked at night to steal back the furniture that {group} seize from debtors. The mask is {hidden}, and badly needs a wash.
      hook: Asks a hero to be seen in the mask at {place} tonight, to clear {person}, who has been arrested as the masked thief.
      traits: [bold, crooked, roaming, neighbourly]
    shut-the-door:
      text: Once barred a cellar door against a flood, saving thirty people and leaving a friend on the wrong side. The door has never been opened since.
      hook: Has found a fresh note pushed under that door, in the friend's handwriting. Means to unbar the door by {deadline}, and wants the heroes there.
      tags: [bereavement, drowning]
    one-more:
      text: Has a weak heart, and a doctor's letter saying that one more great effort will be the last. The letter is {hidden}.
      hook: Has promised to go down a collapsed shaft after {person}. Asks the heroes along "just to hold the rope", and gives one of them a treasured penknife on the way.
      tags: [disease]
      traits: [bold, living, roaming]
    real-rescue:
      text: Pulled {official} out of a pit at {place}, and was made to swear never to mention the bear cub chained at the bottom.
      hook: Is going back down tonight, because the cub looked sad. Has brought enough string for the heroes too.
      age: kid
      tags: [animal-harm]
      traits: [bold, gentle, roaming]
  2S:
    night-patient:
      text: Keeps {official} alive with a forbidden foxglove brew, delivered after dark. By day the same patient calls for such remedies to be stamped out.
      hook: Has lost the only batch in a raid that the patient ordered. Says that the fool will be dead by {deadline}, unless the heroes care to steal it back.
      traits: [roaming]
    ill-wish:
      text: Publicly wished {person} a dead garden, a broken leg and a house fire, in that order. Has not lifted a finger since, but the first two have happened.
      hook: Suspects that someone who overheard is working through the list. Grudgingly asks the heroes to watch the house, with buckets.
      tags: [fire]
      traits: [neighbourly]
    bad-water:
      text: Has traced the local fever to waste that {group} dump at {place}. Was seen taking water samples by night, and is now rumoured to be a poisoner.
      hook: Expects a mob before {deadline}. Asks the heroes to catch the dumpers in the act first, and not to drink anything.
      tags: [disease]
      traits: [shunned, neighbourly, roaming]
    under-floor:
      text: Brews a draught that blurs bad memories, and makes each customer describe the memory first. Writes them all down, and keeps the book {hidden}.
      hook: Has had six customers this week ask to forget burying a pedlar at {place}. Thinks that the heroes should dig, since the sixth heard knocking.
      tags: [confinement]
      traits: [lettered, neighbourly]
    jar-of-spite:
      text: Buried a jar of toenails and nettles to make {person} go away. The victim vanished that very night, and has not come back.
      hook: Has dug up the jar and said sorry to it, with no result. Brings it to the heroes, and mentions seeing {group} carry a long sack from the victim's house.
      age: kid
      traits: [believing]
  3S:
    taught-the-story:
      text: Once got {person} to confess to strangling a landlord, and realised too late that the questions had supplied every detail.
      hook: Has heard that a second landlord has been strangled, with {person} still locked up. Asks the heroes to question the only witness, and to keep it simple.
      tags: [murder]
    false-friend:
      text: Befriended {person} on the orders of {official}, to learn where a deserter is hiding. Found out a year ago, and has not reported it because the suppers would stop.
      hook: Has learned that a rougher questioner will be sent before {deadline}. Asks the heroes to get both friend and deserter away, without saying who warned them.
      traits: [deceitful, living, lowly]
    locked-room:
      text: Was robbed of {valuable}, and keeps the chief suspect locked in a storeroom near {place}. Asks "Where is it?" every evening, and gets nothing but denials.
      hook: Has started to suspect {person} instead. Gives the heroes the key and an hour, and asks them to say honestly whether the prisoner is lying.
      tags: [confinement]
      traits: [cruel]
    one-question:
      text: Has never dared ask a beloved aunt how she got rich in the year that six of her friends were arrested. Has put her receipts {hidden}.
      hook: Has until {deadline} to tell {group} who informed on those six friends. Pays the heroes to prove that it was anyone but the aunt.
    secret-toll:
      text: Charges other children one family secret each to join a club. Three of the secrets, put together, show that {official} is selling off the orphanage's food.
      hook: Has sworn on spit never to repeat them. Offers instead to let the heroes join the club and attend the next meeting, for the usual fee.
      age: kid
      traits: [sociable, neighbourly]
  4S:
    never-worked:
      text: Is admired for a book of witty sayings, all written by {person} for a tenth of the money. Has not got round to reading it.
      hook: Owes a second volume by {deadline}, and has let the real author escape to {town}. Sends the heroes in pursuit, from a comfortable chair.
      traits: [idle, deceitful]
    someone-else-paid:
      text: Let a bull loose at {place} on a bored night out, and three people were trampled. The family lawyer arranged for {person} to go to prison for it.
      hook: Has had a letter from the scapegoat, who will be free by {deadline} and wants to meet. Asks the heroes to go instead and find out how much it will cost.
      traits: [rich, careless, roaming]
    the-bet:
      text: Belongs to a club of idlers who bet on strangers' lives, and nudge the results. Won last month by having {person} evicted.
      hook: Has {sum} on the heroes staying out of prison until {deadline}. Feels it only sporting to mention the stolen candlesticks planted in their luggage.
      traits: [rich, idle, cruel, neighbourly]
    allowance:
      text: Gets a handsome sum every month for signing one paper unread. Is, as a result, the legal owner of a glue works in {town} that locks its workers in.
      hook: Has been followed for three days by a silent stranger who smells of glue. Asks the heroes to go to {town} and find out what is going on at the works.
      tags: [slavery]
      traits: [rich, idle, careless]
    bought-friends:
      text: Pays other children to be friends, out of a bag of money that {official} left behind after dinner. The weekly rate keeps going up.
      hook: Has learned that the money was a bribe for {group}, who have come asking. Offers the heroes the last of it to be friends until this blows over.
      age: kid
      traits: [shunned, neighbourly]
  5S:
    one-true-tale:
      text: Tells a hundred tall tales to bury the true one, about a wreck with {valuable} still aboard. Keeps the bearings {hidden}.
      hook: Is being followed by a quiet listener who asks only for that story. Wants to reach the wreck first, leaving tonight, with the heroes as crew.
      traits: [afloat, roaming, loud]
    jumped-ship:
      text: Once slipped ashore in {town} for a plate of {food}, during a turn on watch. The ship sailed with no lookout, and was never seen again.
      hook: Has just seen the lost ship come in under a new name, crewed by strangers in old shipmates' clothes. Asks the heroes to go aboard first.
      traits: [afloat, roaming, living]
    parcel:
      text: Promised a dying shipmate to deliver a parcel, but never caught who it was for. It holds a ruby and one baby's shoe, and is {hidden}.
      hook: Has been offered {sum} for the parcel by {group}, and then threatened. Still means to deliver it, if the heroes can trace the other shoe.
      traits: [afloat, roaming]
    never-been:
      text: Boasts of having run the smugglers' route to {town}, and has never been near it. The story belongs to a bedridden old pilot.
      hook: Has been ordered by {official} to guide a party along that route. Asks the heroes to help bring the old pilot along in the luggage.
      traits: [deceitful, vain, roaming, lowly]
    stowaway:
      text: Has stowed away to {town} and back five times, for fun. Last time a girl's voice whispered for help from the next crate.
      hook: Promised to come back with a crowbar. Knows that the crate ships out again before {deadline}, and has a hiding place that might just fit the heroes.
      age: kid
      tags: [confinement, harm-to-children]
      traits: [bold, roaming]
  6S:
    invented-founder:
      text: Made up a local heroine, Brave Matilda, to fill a gap in a short history. There is now a statue, and a holiday.
      hook: Needs the heroes to expose a stranger who claims half the district as Matilda's heir, without letting out that she never existed.
      traits: [deceitful, lettered, neighbourly]
    every-forty:
      text: Has found that a fire breaks out at {place} every forty years, and that the family of {person} always goes on holiday the day before.
      hook: Knows that this is the fortieth year, and has seen {person} packing. Asks the heroes to keep the family at home on the day, and see who panics.
      tags: [fire]
      traits: [lettered]
    wrong-side:
      text: Has proof that the grandfather of {official}, honoured for defying an invasion, sold the invaders the keys. The receipt is {hidden}.
      hook: Needs the heroes to reach the last living witness, in {town}, ahead of a poisoned gift basket.
      tags: [murder]
      traits: [lettered]
    own-diary:
      text: Keeps a faultless diary, and has found one page replaced by a forgery. It describes seeing {person} push a bailiff down the stairs.
      hook: Must hand the diary to {official} as evidence by {deadline}. Asks the heroes to find the forger, who spells "bailiff" with one f.
      traits: [careful, lettered]
    time-box:
      text: Dug up a box that was meant to stay buried for a hundred years. Inside was a letter from {official}, saying sorry for causing the great flood at {place}.
      hook: Points out to the heroes that there has been no flood yet, and that the date given for it is next Tuesday.
      age: kid
      traits: [lettered]
  7S:
    friendly-bout:
      text: Killed a friend in a practice bout, and let it be blamed on {group}. The broken practice weapon is {hidden}.
      hook: Has been offered {sum} by the friend's family to take revenge. Begs the heroes to take the job instead, and to investigate honestly.
      tags: [bereavement]
      traits: [deceitful]
    stolen-move:
      text: Learned an unbeatable blow called the Heron's Elbow by spying on a school in {town}, which allows no outsider to know it.
      hook: Has beaten six of the school's pupils, sent one at a time in rising order of skill. Asks the heroes to negotiate before the teacher comes.
      traits: [strong, roaming]
    night-bouts:
      text: Fights for money in a cellar near {place}, masked and billed as the Angry Turnip, and has never been so happy.
      hook: Has been paid by {group} to lose the next bout, but has decided to win it anyway. Hires the heroes to keep the way out clear.
      traits: [bold, strong, neighbourly, roaming]
    failing-hand:
      text: Shut a hand in a cupboard door last month, and can no longer make a fist. Only fear of that fist keeps {group} from robbing the neighbours.
      hook: Has been challenged by a young fool who wants to make a name. Asks the heroes to spread stories so dreadful that the challenger stays in bed.
      traits: [bold, neighbourly]
    taught-by:
      text: Gets fighting lessons from an old woman hiding at {place}, and pays in {food}. Her face is on the wanted notices, for mutiny.
      hook: Saw bounty hunters drag the teacher off this morning. Challenges the heroes one by one, to see who is fit to join the rescue.
      age: kid
      traits: [bold, roaming]
  8S:
    moved-marker:
      text: Won a charity footrace by moving a course marker in the night. The rightful winner, {person}, has been a gracious friend ever since.
      hook: Cannot bear the guilt any longer, and wants an honest rematch. First needs the heroes to find the friend, who owes {sum} to {group} and has gone into hiding.
      traits: [crooked, neighbourly, roaming]
    unaware-rival:
      text: Races {official} to {place} every morning, and keeps a chart of the score {hidden}. The rival has no idea that it is a race.
      hook: Has noticed a stranger with a knife timing the same route. Refuses to win by default, and asks the heroes to step in.
      traits: [roaming, neighbourly]
    paid-losers:
      text: Has found an account book showing that a doting uncle once paid nine rivals to lose on purpose. Now doubts having any talent at all.
      hook: Has entered a contest in {town} under a false name. Hires the heroes to keep the uncle and his purse away until it is over.
      traits: [roaming]
    staked-it:
      text: Has staked a house on a tug of war against {person} and friends. The house belongs to an aunt, who is away until {deadline}.
      hook: Has just seen the other team, who shift anvils for a living, and has signed the heroes up to pull against them.
      traits: [bold, careless, neighbourly]
    hide-and-seek:
      text: Won hide-and-seek by finding a secret room at {place}. It has a bed, a row of wigs and a chart of the daily movements of {official}.
      hook: Has been accused of cheating, and insists that the heroes come and certify the hiding place, at an hour when its owner is probably out.
      age: kid
      traits: [roaming]
  9S:
    the-phrase:
      text: Cannot help obeying any order that begins "Be a dear". Unsigned notes have started to arrive, each beginning with those words.
      hook: "Hands the heroes a neat table of the errands so far: buy rope, copy a key, learn when {official} sleeps. Asks to be followed tonight and, if convenient, stopped."
      tags: [madness]
      traits: [careful, roaming]
    dead-employer:
      text: Still runs errands for a former employer who died three years ago. A fresh note in the same handwriting appears {hidden} every morning.
      hook: Shows the heroes today's note, since nothing in it forbids that. It reads "Buy a spade, befriend these people, and bring them to my grave."
      traits: [roaming, lowly]
    one-refusal:
      text: Disobeyed an order once, by unlocking a door so that {person} could escape from {group}. Thinks about it every night, with a feeling that may be pride.
      hook: Has been ordered to fetch the runaway back from {town}. Tells the heroes the time and the route, and mentions being easy to lock in a cupboard.
      traits: [roaming, lowly]
    spare-copy:
      text: Has found a manual for turning out the perfect servant, and already has every habit and saying in it. The cover says "Number Four".
      hook: Has heard of someone in {town} with the same walk and sayings, who answers to Five. Does not like to ask, but would be glad of the heroes' company there.
      traits: [roaming, lowly]
    good-child:
      text: Was told by {official} to hide a dead miser's will and say nothing until asked. The will leaves everything to {person}, and is {hidden}.
      hook: Follows the heroes about, hinting hard that somebody might ask about a will. The fortune goes to {official} if none is found by {deadline}.
      age: kid
  10S:
    signed-order:
      text: Once obeyed an order to charge a crowd of strikers in {town}, and nine of them died. Still has the paper, signed by {official}.
      hook: Has noticed the rest of that squad dying in accidents, in order of rank. Asks the heroes to guard the old comrade who is next, and expects to be the one after.
      age: adult+
      tags: [murder]
    last-two:
      text: Is one of eight comrades who buried {valuable} and swore that the last alive should have it. Quietly pays the rent of the only other survivor.
      hook: Has learned that the other survivor's children have hired a killer to settle the matter. Asks the heroes to help dig up the treasure and give it away.
      age: adult+
      tags: [murder]
      traits: [gentle]
    stockpile:
      text: Has hidden arms and rations for fifty at {place}, in case the Red Sash raiders return. Everyone else says that they are gone for good.
      hook: Has found the store emptied, and a red sash tied to the door. Looks happier than in months, and asks the heroes to help raise a militia by {deadline}.
      traits: [careful]
    called-up:
      text: Swore to do one job for {group}, no questions asked, if they forgave a comrade's debt. The signal will be {keepsake}, left on the pillow.
      hook: Has had the signal. The job is to throw six families out of their homes. Will obey, but gives the heroes a day's notice and advice on barricades.
      traits: [neighbourly, lowly]
    asleep-on-watch:
      text: Dozed off on watch the night that robbers killed two porters at {place}, and was commended for surviving. Has hardly slept since.
      hook: Has spotted the robbers' chalk mark on the door of {person}. Means to stand guard until {deadline}, and needs the heroes to take a shift.
      tags: [murder]
      traits: [living]
    kit-bag:
      text: "Looks after a missing soldier's kitbag, and has found a warning sewn into the lining: the barracks in {town} will be blown up before {deadline}."
      hook: Reports to the heroes with the bag packed and sandwiches cut, and requests an escort to deliver the warning.
      age: kid
      traits: [bold, roaming]
  JS:
    turned-back:
      text: Claims to have found a valley of hot springs and wild peaches, but turned back a day short and made it all up.
      hook: Has heard that forty settlers will leave for the valley by {deadline}. Needs the heroes' help to get ahead of them and see what is really there.
      traits: [deceitful, roaming, neighbourly]
    left-a-deputy:
      text: Once left a companion at a far-off camp, saying "Wait here until I send word", and then forgot.
      hook: Has just received the companion's thirtieth weekly report, which says that the boots have all been eaten. Asks the heroes to join a very apologetic rescue.
      traits: [careless, roaming]
    scouting-for:
      text: Is paid by a syndicate in {town} to judge whether this district is worth buying and clearing. Has come to love it, and keeps reporting rot and bad drains.
      hook: Expects the syndicate's inspector before {deadline}. Puts the heroes in charge of making everything look dreadful.
      traits: [deceitful, neighbourly, lowly]
    way-through:
      text: Has found a forgotten tunnel that runs under every guard post and comes out at {place}. Brings fugitives through it for a fee.
      hook: Led five hooded people in last week, and counted six out. Wants the heroes to find the extra one, who asked where {official} sleeps.
      traits: [crooked, roaming]
    under-the-street:
      text: Has been mapping the drains and crawlways at {place}, which is strictly forbidden. One tunnel is new, and gets longer every night.
      hook: Offers the heroes the rank of lieutenant and a look at the map. The new tunnel is two nights from the room where {official} keeps {valuable}.
      age: kid
      traits: [bold, roaming]
  QS:
    both-sides:
      text: Reports on {group} to {official}, and the other way round, having been too polite to refuse either.
      hook: Has been ordered by each side to unmask the other's informant by {deadline}. Asks the heroes to help invent a third person to blame.
      traits: [deceitful, lowly]
    invented-agents:
      text: Sells {official} the reports of six informants, all imaginary, and pockets their pay.
      hook: Has heard that one of the six has been found dead at {place}, with the right name and papers. Begs the heroes to find out whose body it is.
      tags: [murder]
      traits: [crooked, deceitful, lowly]
    window:
      text: Watches the neighbours every night and takes notes. Saw {person} carry out a rolled carpet with feet in it, and kept quiet rather than have to explain the notes.
      hook: Has just been sent the same carpet, with a card saying "Seen enough?" Dares not unroll it without the heroes.
      tags: [murder]
      traits: [timid, neighbourly]
    file-on-heroes:
      text: Is paid by {official} to watch the heroes, and has grown fond of them. Last week, quietly swapped their poisoned pie for a sound one.
      hook: 'Has now been asked which room they sleep in. Bumps into a hero and leaves a note in one pocket: "Change beds tonight."'
      traits: [roaming, lowly]
      tags: [murder]
    sweets-for-news:
      text: Is paid in sweets by {group} to note when {official} leaves home each day. Got bored and started making the times up.
      hook: Falls into step with the heroes and says, "Pretend you know me." Close behind are three kidnappers who have waited all night for nothing.
      age: kid
      tags: [harm-to-children]
      traits: [deceitful, living, roaming]
  KS:
    hungry-winter:
      text: Got the neighbourhood through a food shortage with a supply of "rabbit". It was the neighbours' own missing dogs, and the name tags are {hidden}.
      hook: Is being pestered for more rabbit, now that supplies have failed again. Begs the heroes to bring food from {town} by {deadline}.
      age: adult+
      tags: [animal-harm, gore]
      traits: [deceitful, neighbourly]
    tidy-up:
      text: Disposes of bodies for {group}, neatly and without questions. Keeps one button from each, so that somebody remembers.
      hook: Was paid last night to dispose of a dead bookkeeper, who sat up and asked for water. Needs the heroes to smuggle the survivor to {town}.
      tags: [murder]
      traits: [crooked, lowly]
    back-room-surgery:
      text: Took out a gallstone for {person} on a kitchen table, as a favour, and left a pair of monogrammed tweezers inside.
      hook: Has heard that the patient, who now clinks, will see a doctor by {deadline}. Needs the heroes to arrange ten quiet minutes for getting the tweezers back.
      tags: [gore]
      traits: [careless]
    one-a-year:
      text: Kills one person a year, always whoever has done the neighbourhood most harm. Listens very carefully to gossip.
      hook: Killed a grocer last year for poisoning customers, and has now learned that {person} made the story up to get the shop. Asks the heroes to check the facts before this year's killing.
      age: adult+
      tags: [murder]
      traits: [cruel, neighbourly]
    knows-the-cut:
      text: Has recognised an old teacher's knife work in three killings at {place}. The teacher is supposed to be dead, but the coffin was closed at the funeral.
      hook: Has been sent the teacher's favourite knife, with an invitation to supper. Asks the heroes to come too, and to eat nothing.
      tags: [murder]
    spared-dinner:
      text: Was trusted to fatten a pig for the big feast, and has hidden it at {place}. The shape hanging in the larder is mostly pillows.
      hook: Knows that {official} expects to be carving by {deadline}. Mumbles an offer of {keepsake} if the heroes can find dinner for sixty.
      age: kid
      traits: [gentle, lowly]
task:
  AS:
    carry-out:
      text: Carrying two people out of danger
      traits: [strong]
    shoulder-door:
      text: Breaking down a door first try
      traits: [strong]
    go-first: {text: Going first into the dark, age: kid+, traits: [bold]}
  2S:
    weed-remedy: Breaking a fever with kitchen remedies
    smell-sickness: {text: Smelling an illness before it shows, age: kid+}
    unnerve: {text: Scaring off callers with a stare, age: kid+}
  3S:
    hear-lie: {text: Telling when a story has been rehearsed, age: kid+, traits: [shrewd]}
    long-silence: Leaving a silence until someone cracks
    split-pair: Offering a deal to whoever talks first
  4S:
    no-invitation: Getting admitted without an invitation
    delegate: {text: Getting someone else to do the work, age: kid+, traits: [idle]}
    spot-imitation: Telling real luxury from imitation
  5S:
    lash-down:
      text: Lashing down a load in a storm
      traits: [afloat]
    free-passage:
      text: Wangling free passage on anything
      traits: [roaming]
    tall-tale: {text: Holding a room with a tall tale, age: kid+, traits: [loud]}
  6S:
    date-object: Dating an object at a glance
    old-record:
      text: Finding the record somebody buried
      traits: [lettered]
    who-started: {text: Remembering who really started it, age: kid+}
  7S:
    first-blow:
      text: Landing the first blow
      traits: [bold]
    see-punch: {text: Seeing a punch before it's thrown, age: kid+}
    any-weapon: Making a weapon of the furniture
  8S:
    last-stretch: {text: Winning from behind, age: kid+}
    rattle: {text: Putting an opponent off with one remark, age: kid+}
    rule-book: Overturning a result on a technicality
  9S:
    thousandth:
      text: Repeating a job flawlessly a thousand times
      traits: [careful]
    verbatim: {text: Repeating a conversation without a slip, age: kid+}
    no-flinch: Working calmly through an uproar
  10S:
    orderly-retreat:
      text: Keeping a retreat from becoming a rout
      traits: [bold]
    long-march:
      text: Marching all night under a load
      traits: [strong, roaming]
    kit-ready: {text: Being packed and ready in a minute, age: kid+, traits: [careful]}
  JS:
    no-map:
      text: Crossing unknown country without a map
      traits: [roaming]
    one-more-mile: {text: Getting another mile from tired followers, age: kid+, traits: [bold, roaming]}
    first-contact: Greeting strangers without starting a war
  QS:
    upside-down: {text: Spotting a watcher across the street, age: kid+, traits: [shrewd, neighbourly]}
    tail: {text: Following someone all day unnoticed, age: kid+, traits: [forgettable, roaming]}
    search-room:
      text: Searching a room and leaving no sign
      traits: [careful]
  KS:
    one-cut: Finishing the job with one cut
    no-stain:
      text: Leaving no trace of a mess
      traits: [careful]
    strong-stomach: {text: Eating lunch beside a rotting carcass, age: kid+, traits: [living]}
