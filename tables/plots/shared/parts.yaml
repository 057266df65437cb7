part:
  dominant:
    right-hand:
      role: second-in-command
      text: To be so useful before {deadline} that {boss} will never again manage alone.
      secret: Hides {boss}'s small belongings, so as to be the one who finds them a day later.
      hook: Will owe the heroes a favour if they ask {boss}, casually, who has been the greatest help.
      to: boss
      label: understudy
      tie: "{owner} has picked up {boss}'s walk and turns of phrase, and is the only one not to have noticed."
    ten-reasons:
      role: speaker for {crew}
      text: To hear {underdog} admit that {boss} was right all along.
      secret: Began a list of ten reasons for trusting {boss}, got stuck at three, and has slept badly since.
      hook: Asks the heroes for their worst suspicion of {boss}, and promises to disprove it within a day.
      to: underdog
      label: lecturer
      tie: "{owner} keeps sending {underdog} long, polite messages in praise of {boss}, with the points numbered."
    clean-hands:
      role: paymaster to {crew}
      text: To come out of this affair unblamed, whatever {judge} decides.
      secret: Has two messages ready for {judge}. One praises {boss}, and the other claims to have had doubts from the start.
      hook: Offers to let the heroes in at {den} while {boss} is out, in return for a good word to {judge}.
      to: judge
      label: flatterer
      tie: "{owner} has sent {judge} three small presents this week, and {aide} has brought each one back."
    no-informer:
      role: doorkeeper at {den}
      text: To be the one who tells {boss} what {underdog} will do next.
      secret: Boasts to {boss} of having an informer at {home}, but has none, and makes up every report.
      hook: Offers {pay} for any gossip at all from {home}, however dull, so long as it is true.
      to: second
      label: snooper
      tie: "{owner} keeps plying {second} with friendly questions, and has so far learned only a cure for hiccups."
    called-a-toady:
      role: private secretary at {den}
      text: To make {underdog} apologise for an insult, whoever wins.
      secret: Complains of being called a toady by {underdog}. Has since learned that it was never said, but has made too much fuss to back down.
      hook: Offers the heroes ten minutes alone at {store}, if they bring back an apology from {underdog}.
      to: underdog
      label: grudge
      tie: "{owner} will speak to {underdog} only through a third person, even when they are face to face."
    rash-bet:
      role: supplier to {crew}
      text: To see {boss} prevail at {stage}, and so win a rash bet.
      secret: Has bet a valuable ring on {boss}'s success. The ring belongs to a sister, who has not missed it yet.
      hook: Asks the heroes how their enquiries are going, and at the first sign of progress tries to buy them off with {pay}.
      to: boss
      label: backer
      tie: "{owner} asks after {boss}'s health and spirits several times a day, and {boss} has begun to wonder why."
    kind-face:
      role: go-between for {crew}
      text: To coax {underdog} out of crossing {boss}, with no hard feelings.
      secret: Has been making generous promises in {boss}'s name, without permission and with no way to keep them.
      hook: Treats the heroes to {fare}, and asks what {underdog} would most like to be given.
      to: underdog
      label: tempter
      tie: "{owner} has called on {underdog} three times, each time with a slightly better gift and a kind word about {boss}."
    stolen-credit:
      role: adviser to {crew}
      text: To keep {boss}'s good opinion, at almost any price.
      secret: Won {boss}'s trust by returning a lost keepsake, and claimed to have searched all night. It was {witness} who found it.
      hook: Offers to praise the heroes to {boss}, if they will report anything that {witness} says about a keepsake.
      to: witness
      label: avoider
      tie: "{owner} changes the subject whenever {witness} is mentioned, and has twice hidden to avoid a meeting."
    drill-master:
      role: trainer of {crew}
      text: To have {crew} working faultlessly by {deadline}, though nobody has asked for this.
      secret: Sounded {alarm} last week to see how fast {crew} would move, and has not dared own up.
      hook: Dares the heroes to get to {store} and back unseen, as a test of {crew}, and will pay for an account of how they did it.
      to: boss
      label: faultfinder
      tie: "{owner} hands {boss} a daily list of faults among {crew}. {boss} has yet to finish reading the first."
    not-listening:
      role: messenger at {den}
      text: To carry out one small errand for {boss} at {stage}, without a slip.
      secret: Was daydreaming while {boss} explained an errand, and has left it far too late to ask again. The errand was only to bring a spare coat.
      hook: Asks the heroes to find out what {boss} wants done at {stage}, and calls it a test of their wits.
      to: boss
      label: trusted
      tie: "{boss} takes {owner}'s silent nods for deep understanding, and never explains anything twice."
    friend-across:
      role: storekeeper to {crew}
      text: To help {boss} win, without losing {second} as a friend.
      secret: Repeats to {boss} whatever {second} lets slip, and feels sick afterwards.
      hook: Asks the heroes to keep {second} away from {stage} on the day, and swears that it is kindly meant.
      to: second
      label: friend
      tie: "{owner} and {second} share a fondness for {game}, and have agreed not to let {boss} come between them."
    life-story:
      role: secretary at {den}
      text: To write {boss}'s life story, with a triumph at {stage} for the last chapter.
      secret: Is writing {boss}'s life story, but has been told so little that the first three chapters are pure invention.
      hook: Will tell the heroes the one hour of the day when {boss} is always alone, in return for one true story from {boss}'s past.
      to: witness
      label: interviewer
      tie: "{owner} has twice asked {witness} for a few warm words about {boss}, and both times {witness} changed the subject."
  pressed:
    pilfered-suppers:
      role: helper with the meals at {home}
      text: To keep {underdog} fed and rested until {deadline}.
      secret: Pilfers {fare} from {crew} to feed {underdog}, and fears that {henchman} has noticed.
      hook: Asks the heroes to keep {henchman} talking for ten minutes, and not to look round.
      to: underdog
      label: feeder
      tie: "{owner} brings {underdog} a plate of food every evening, and stands there until it is empty."
    rooted-to-the-spot:
      role: odd-job hand at {home}
      text: To do one brave deed for {underdog} before {deadline}.
      secret: Is admired for refusing to step aside for {henchman}, but was simply too startled to move.
      hook: Has promised to go to {den} and ask {boss} some blunt questions, and begs the heroes to come along.
      to: second
      label: admired
      tie: "{second} holds {owner} up as an example of courage, and {owner} feels ill each time."
    dozen-names:
      role: well-wisher of {folk}
      text: To win {judge} over to {underdog}'s view by sheer persistence.
      secret: Has sent {judge} a dozen appeals under a dozen names, all with the same spelling mistake.
      hook: Asks the heroes to hand in three messages at {office}, and to say that they came from three different people.
      to: judge
      label: petitioner
      tie: "{owner} waits at {office} so often that {judge} has started to check before going in."
    late-convert:
      role: newcomer at {home}
      text: To be trusted by {underdog}, after a spell of running errands for {boss}.
      secret: Claims to have walked out on {boss} in disgust, but was really sent away for oversleeping.
      hook: Offers to sketch the heroes a plan of {den}, if they will put in a good word with {underdog}.
      to: boss
      label: former
      tie: "{owner} used to run errands for {boss}, and still stands up straighter whenever {boss} speaks."
    night-watch:
      role: volunteer watch at {home}
      text: To see that no harm comes to {underdog} before {deadline}.
      secret: Sits up every night on guard at {home}, unasked, and last night was tired enough to attack a hanging coat.
      hook: Asks the heroes to keep watch at {home} for one night, and not to tell {underdog}.
      to: second
      label: misjudged
      tie: "{second} keeps finding {owner} asleep in the daytime, and has put it down to laziness."
    stayed-in-bed:
      role: old friend of {folk}
      text: To stand by {underdog} to the very end.
      secret: Once promised to speak up for a friend, lost all nerve on the day, and stayed in bed.
      hook: Asks to be fetched when the heroes set out for {stage}, and makes them swear to accept no excuse.
      to: underdog
      label: sworn
      tie: "{owner} has sworn three times to be there for {underdog} at {stage}. {underdog} asked only once."
    rude-rhymes:
      role: resident wit at {home}
      text: To make {boss} look ridiculous before {deadline}.
      secret: Leaves rude rhymes about {boss} lying around at {den}, and has heard that {local} is getting the blame.
      hook: Wants the heroes to plant a rude rhyme at {den} while {local} is plainly elsewhere, to clear an innocent name.
      to: boss
      label: mocker
      tie: "{boss} thinks {owner} delightfully polite, and has never seen the face that {owner} pulls afterwards."
    cousin-in-the-crew:
      role: regular caller at {home}
      text: To see {underdog} win, and none of {crew} suffer for it.
      secret: Has a favourite cousin among {crew}, and has twice let slip what {underdog} meant to do next.
      hook: Asks the heroes to go gently with one of {crew}, who has a chipped front tooth, and will not say why.
      to: second
      label: suspected
      tie: "{second} has seen {owner} whispering with one of {crew}, and has not yet decided whether to mention it."
    green-diary:
      role: diarist at {home}
      text: To keep a true record of this affair, in case {underdog} loses.
      secret: Has put many unkind thoughts about {underdog} and {second} into a diary, and has lost it.
      hook: Asks the heroes to look for a green diary at {nook}, and to promise not to read it.
      to: underdog
      label: chronicler
      tie: "{owner} takes down whatever {underdog} says, and improves the best remarks afterwards."
    amateur-spy:
      role: hanger-on at {home}
      text: To find out what goes on at {den}, and surprise {underdog} with the news.
      secret: Made friends with {beast} so as to sneak in at {den}, and is now given away every time by a noisy welcome.
      hook: Asks the heroes to keep {beast} amused for an hour tonight, well away from {den}.
      to: witness
      label: pesterer
      tie: "{owner} has dropped such heavy hints about secrets that {witness} is now wary of all questions."
    spare-hand:
      role: casual help to {crew}
      text: To learn what {crew} say among themselves, and pass it on to {underdog}.
      secret: Once offered {crew} a hand in order to eavesdrop, carried {gear} all day, and learned nothing. Is expected back tomorrow.
      hook: Offers to get one hero in at {store}, as a volunteer to fetch and carry for {crew}.
      to: boss
      label: familiar
      tie: "{boss} once thanked {owner} warmly for helping {crew}, and {owner} is still ashamed of having been pleased."
    cannot-refuse:
      role: errand-runner at {home}
      text: To take every small worry off {underdog}'s hands until {deadline}.
      secret: Has said yes to eleven errands, has finished two, and goes to {nook} to panic.
      hook: Begs the heroes to take over {chore} for one afternoon, and rashly promises to run three errands for them in return.
      to: second
      label: mainstay
      tie: "{second} has one more errand for {owner} at every meeting, and has never yet been refused."
  crew:
    word-of-praise:
      text: To hear one word of praise from {boss} before {deadline}.
      secret: Rehearses a modest reply to {boss}'s thanks, aloud, when alone at {store}.
      hook: Offers to go easy on the heroes once, if they will tell {boss} which of {crew} is the hardest to get past.
      to: boss
      label: eager
      tie: "{boss} once got {owner}'s name wrong, and {owner} still lies awake over it."
    lost-key:
      text: To reach {deadline} without anyone taking stock at {store}.
      secret: Has lost the key to a box of supplies at {store}, and keeps the lid shut with a wedge.
      hook: Will owe the heroes a favour if they find a small key on a red cord, dropped somewhere near {home}.
      to: second
      label: helped
      tie: "{second} once came upon {owner} hunting for a key on hands and knees, and joined in without asking questions."
    pet-name:
      text: To be the one whom {beast} likes best.
      secret: Has a private nickname for {beast}, and tells it the day's troubles when nobody is near.
      hook: Offers the heroes a small reward for finding out where {beast} wanders off to in the evenings. The answer is {nook}.
      to: underdog
      label: jealous
      tie: "{beast} once went straight past {owner} to greet {underdog}, and {owner} took it very hard."
    tall-tale:
      text: To be admired for an adventurous past.
      secret: Got an impressive scar by tripping over a bucket, and has told three different stories about it.
      hook: Has told the rest of {crew} about once saving the life of one of the heroes, and will pay not to be contradicted.
      to: witness
      label: seen
      tie: "{witness} once saw {owner} turn faint over a splinter, and {owner} lives in dread of hearing it mentioned."
    stolen-naps:
      text: To get one unbroken night's sleep before {deadline}.
      secret: Takes naps at {nook} while supposedly on errands for {boss}.
      hook: Offers to leave the heroes alone for an hour, if they promise to do nothing that would have to be reported.
      to: judge
      label: embarrassed
      tie: "{owner} once yawned hugely while {judge} was speaking, and has been trying to look alert ever since."
    wrong-shoes:
      text: To get through the days until {deadline} with as little walking as possible.
      secret: Took another person's shoes from {store} by mistake, and has put up with a week of blisters rather than own up.
      hook: Will tell the heroes where {crew} are working tomorrow, in return for a good cure for blisters.
      to: underdog
      label: sore
      tie: "{underdog} once trod on {owner}'s sore foot, and {owner} is not convinced that it was an accident."
    proud-aunt:
      text: To make a favourite aunt proud.
      secret: Has boasted to an aunt of being {boss}'s closest adviser, and the aunt now wants to be introduced.
      hook: Asks the heroes to help word a message to an aunt, making a week of errands for {boss} sound important.
      to: boss
      label: hanger-on
      tie: "{owner} stands as close to {boss} as possible whenever anyone is looking, and {boss} has begun to notice."
    small-debt:
      text: To be out of debt by {deadline}.
      secret: Lost a bet to {outsider}, and is paying it off in scraps of harmless gossip about the rest of {crew}.
      hook: Offers the heroes a good folding knife at half its worth, if they can pay today.
      to: second
      label: debtor
      tie: "{second} once lent {owner} a trifling amount in {pay}, and neither has found a good moment to mention it."
    shifted-blame:
      text: To be thought the most careful of {crew}.
      secret: Left {gear} at {nook} for a whole night last week, and let the youngest of {crew} take the blame.
      hook: Asks the heroes to slip the youngest of {crew} a present of {fare}, and not to name the giver.
      to: witness
      label: noticed
      tie: "{witness} once saw {owner} sneaking {gear} back before anyone else was up, and was begged to forget it."
    secret-verses:
      text: To finish a long poem, begun three years ago.
      secret: Writes fond verses about the rest of {crew}, and could never face them again if they knew.
      hook: Asks the heroes for an honest opinion of a few verses, supposedly by a friend, and will remember a kind answer.
      to: judge
      label: corrected
      tie: "{judge} once came across a verse of {owner}'s, and returned it with one word improved."
    hums-in-the-dark:
      text: To be given fewer errands that have to be done alone.
      secret: Is afraid of the dark, and gets through it by humming a nursery song.
      hook: Has to fetch a coat from {nook} late tonight, and insists on taking the heroes along, supposedly to keep them out of mischief.
      to: underdog
      label: startled
      tie: "{owner} once walked into {underdog} in the dark, and shrieked. {underdog} has never mentioned it."
    lucky-bead:
      text: To get past {deadline} without any more bad luck.
      secret: Lost a lucky blue bead on the day that the heroes arrived, and half believes that they have it.
      hook: Asks whether any of the heroes carries a lucky charm, and will pay far too much to borrow it.
      to: boss
      label: superstitious
      tie: "{owner} mutters a charm against bad luck whenever {boss} mentions {deadline}, and has been asked to stop."
    birthday:
      text: To have a birthday remembered, for once.
      secret: Has a birthday this week, and has already chosen and wrapped a present, in case nobody else does.
      hook: Offers to overlook one small trespass, if the heroes will let the rest of {crew} know whose birthday is coming.
      to: second
      label: confiding
      tie: "{second} once asked in passing how {owner} was, and got an answer that lasted twenty minutes."
    soothing-work:
      text: To have one quiet day, with no orders to give or take.
      secret: Finds {chore} wonderfully soothing, and once slipped off to {home} to do an hour of it unseen.
      hook: Will answer one question about {crew} truthfully, in return for being let in at {home} to help with {chore}.
      to: underdog
      label: awkward
      tie: "{underdog} once caught {owner} tidying up at {home}, and neither of them knew what to say."
    quieter-job:
      text: To move on one day to a quieter job, with a good reference.
      secret: Envies {aide}, and practises announcing {judge}'s visitors when nobody is about.
      hook: Asks the heroes to find out, naming no names, whether {judge} could use another helper.
      to: judge
      label: hopeful
      tie: "{owner} is always the first to make way for {judge}, and treasures the one nod that this has earned."
    packed-bag:
      text: To go travelling some day, as the heroes do.
      secret: Has packed the same travelling bag a dozen times, only to hide it away again at {store}.
      hook: Will answer one question about {crew} for each good story of the heroes' travels.
      to: boss
      label: put-upon
      tie: "{owner} has three times begun to ask {boss} for some time off, and each time has come away with another errand."
  internal:
    take-terms:
      role: old hand at {home}
      text: To get {underdog} to give way to {boss} before {deadline}.
      secret: Has already promised {boss} that {underdog} will give way, and has been thanked in {pay}.
      hook: Asks the heroes to tell {underdog} that their enquiries are hopeless, whatever they have found.
      to: underdog
      label: waverer
      tie: "{owner} was among the first to take {underdog}'s side, and feels entitled to be the first to give up."
      move: "{owner} is at {home}, about to send {judge} false word that {underdog} has given up. The heroes must persuade {owner} to hold the message back."
      at: "{home}"
      job: persuade
    fire-setter:
      role: firebrand at {home}
      text: To strike at {boss} now, without waiting for {judge}.
      secret: Once had the chance to challenge {boss}, could not get a word out, and has been talking fiercely ever since.
      hook: Asks the heroes when there is nobody at {store}, and whether anyone ever sleeps there.
      to: second
      label: hothead
      tie: "{owner} used to agree with {second} about everything, and now calls {second} a coward."
      move: "{owner} has hidden a smouldering rag among the supplies at {store}, and {underdog} would be blamed for a fire. The heroes must get there and find the rag."
      at: "{store}"
      job: reach
      tags: [fire]
    passed-over:
      role: self-appointed champion of {folk}
      text: To be the one who stands up to {boss}, in place of {underdog}.
      secret: Has started a whisper that {underdog} is too ill to go on, on the strength of one sneeze.
      hook: Offers to run the heroes' errands, in return for hearing all their news before {underdog} does.
      to: underdog
      label: rival
      tie: "{owner} claims to have had doubts about {boss} long before {underdog} did, and brings it up daily."
      move: "{owner} is waiting at {office} to tell {judge} that {underdog} is not fit to be listened to. The heroes must talk {owner} into leaving before {judge} is free."
      at: "{office}"
      job: persuade
    bad-dream:
      role: anxious friend of {folk}
      text: To get {second} safely out of this affair, even if {underdog} is left alone.
      secret: Has had the same dream three nights running, in which {second} goes to {stage} and does not come back.
      hook: Asks the heroes to keep {second} out of every risky plan, and to say nothing of being asked.
      to: second
      label: protector
      tie: "{owner} has begged {second} four times to drop the whole business, and is working up to a fifth."
      move: "{owner} hopes to make {second} give up, and has left a cruel note at {home} in {underdog}'s name. The heroes must find it before {second} does."
      at: "{home}"
      job: reach
    own-fault:
      role: peacemaker at {home}
      text: To get {underdog} to apologise to {boss}, so that the trouble will stop.
      secret: Once cursed everyone at {home} in a fit of temper, and now feels to blame for this whole affair.
      hook: Asks the heroes to help word an apology to {boss} on behalf of {underdog}, who has not been consulted.
      to: judge
      label: penitent
      tie: "{owner} keeps confessing tiny misdeeds to {judge}, who has run out of ways to say that they do not matter."
      move: "{owner} has forged a grovelling note in which {underdog} drops every objection. The note is waiting at {office}, and the heroes must get there before {judge} reads it."
      at: "{office}"
      job: reach
    spotless-means:
      role: moral adviser to {folk}
      text: To see {underdog} win by spotless means, or not at all.
      secret: Once got a friend punished by telling a small lie, and has never owned up to it.
      hook: Offers to vouch for the heroes to {judge}, if they swear to tell no lies and force no locks before {deadline}.
      to: underdog
      label: conscience
      tie: "{owner} corrects {underdog}'s smallest exaggerations, on the spot and in front of anyone."
      move: "{owner} is at {nook}, waiting to give {outsider} a list of every rule that the heroes have bent. They must persuade {owner} to keep it back until after {deadline}."
      at: "{nook}"
      job: persuade
  below:
    unasked:
      role: cleaner at {stage}
      text: To be asked for an opinion, just once, by either {boss} or {underdog}.
      secret: Hangs about at {den}, ignored by {crew}, and remembers every word that they say.
      hook: Offers to reveal what {crew} plan to do next, if the heroes will first listen to ten minutes of advice.
      to: underdog
      label: overlooked
      tie: "{owner} once began telling {underdog} an idea, was interrupted, and is still waiting to be asked for the rest."
      move: "Ignored once too often, {owner} is at {nook}, planning to sound {alarm} just when the heroes most need quiet. They must talk {owner} out of it."
      at: "{nook}"
      job: persuade
    hideaway:
      role: loafer at {nook}
      text: To be left in peace at {nook}, whatever {judge} decides.
      secret: Has been sleeping at {nook} since a row with a relative, and is too proud to make it up.
      hook: Will keep watch for the heroes at {nook}, if they swear not to mention the bedding there.
      to: judge
      label: grateful
      tie: "{judge} once found {owner} asleep in a corner, and left a coat for a blanket. {owner} still has it."
      move: "{owner} has strung tripwires at {nook} to keep visitors off, and {local} is on the way there. The heroes must arrive first, and clear the wires."
      at: "{nook}"
      job: reach
    message-runner:
      role: carrier of messages
      text: To earn all the tips that can be had before {deadline}, with the least possible effort.
      secret: Agrees to carry messages for both {boss} and {underdog}, and dumps any that would mean going out of the way.
      hook: Offers to take any message to {den} or {home}, for a small tip in {pay}, paid in advance.
      to: second
      label: errands
      tie: "{second} trusts {owner} with messages, and has never thought to check that they arrive."
      move: "{owner} has dumped a bag of undelivered messages at {store}, among them a private one from {underdog}. The heroes must get to the bag before {crew} open it."
      at: "{store}"
      job: reach
    unthanked:
      role: drudge at {home}
      text: To be thanked, just once, for helping out at {home}.
      secret: Gets up early to make a start on {chore}, and hates {local} for getting the credit.
      hook: Will show the heroes every hiding place at {home}, if they will praise a certain unsung helper to {underdog}.
      to: underdog
      label: forgotten
      tie: "{underdog} once thanked several people by name for a piece of work, and left out {owner}, who had done most of it."
      move: "Tired of going unthanked, {owner} is at {store}, waiting to tell {crew} about every hiding place at {home}. The heroes must talk {owner} into coming away."
      at: "{store}"
      job: persuade
    gleaner:
      role: collector of odds and ends
      text: To make a little profit from whatever {boss} and {underdog} leave lying about.
      secret: Began by selling what people dropped, and has lately moved on to picking pockets.
      hook: Offers to sell the heroes a comb, which one of them dropped at {home} and has not yet missed.
      to: witness
      label: kindness
      tie: "{witness} once spoke kindly to {owner} on a bad day, and {owner} would do a great deal in return."
      move: "{owner} has picked up {second}'s list of everyone who has helped the heroes, and is at {den} to sell the list to {henchman}. The heroes must talk {owner} out of the sale."
      at: "{den}"
      job: persuade
    turned-down:
      role: would-be recruit to {crew}
      text: To be taken on as one of {crew}.
      secret: Has been turned down by {crew} three times, and sneaks in at {store} at night, just to handle {gear}.
      hook: Knows the daily routine of {crew} by heart, and will recite it to any hero who calls that impressive.
      to: boss
      label: admirer
      tie: "{owner} greets {boss} smartly at every chance, and has once been nodded to."
      move: "Hoping to impress {crew}, {owner} has stolen one hero's bag, and left it at {store} for them to search. The heroes must get to it first."
      at: "{store}"
      job: reach
  external:
    deal-seeker:
      role: agent for distant traders
      text: To get on good terms with whoever wins at {stage}, on behalf of distant employers.
      secret: Was dismissed a month ago, but is still making promises in the old employers' name.
      hook: Offers the heroes a fee in {pay} if they will say, a day in advance, whether {boss} or {underdog} is going to win.
      to: boss
      label: caller
      tie: "{owner} has twice offered {boss} a trading partnership, and takes \"not now\" for encouragement."
      move: "Hoping to please {boss}, {owner} is at {home}, bullying {local} into spying on the heroes. They must convince {owner} that {boss} may well lose."
      at: "{home}"
      job: persuade
    story-hunter:
      role: visiting gossip writer
      text: To take home a better story of this affair than {outsider} does.
      secret: Wrote an account of this affair before arriving, and needs {underdog} to lose for the ending to work.
      hook: Will pay well for the saddest story that the heroes have heard at {home}.
      to: underdog
      label: listener
      tie: "{owner} listens to {underdog} with the deepest sympathy, and then hurries off to make notes."
      move: "{owner} has made up a lurid account of {underdog}'s private life, and left it at {office} for comment. The heroes must get to it before {judge} does."
      at: "{office}"
      job: reach
    lost-instructions:
      role: envoy from far away
      text: To assure some distant friends of {judge}'s that all is well, and go home.
      secret: Was sent to advise {judge}, but lost the instructions on the way, and has no idea what there is to decide.
      hook: Asks the heroes to explain the whole affair from the beginning, and promises to repeat their version to {judge}.
      to: judge
      label: observer
      tie: "{owner} watches {judge} with a wise and silent frown, which {judge} finds very unsettling."
      move: "After a pleasant hour with {boss}, {owner} is at {den}, composing a warning to {judge} that the heroes are troublemakers. They must persuade {owner} not to send it."
      at: "{den}"
      job: persuade
    cause-chaser:
      role: travelling agitator
      text: To push {underdog} into a glorious fight with {boss}, whether {underdog} wants one or not.
      secret: Has taken up three other people's causes, and slipped away from each on the night before it came to blows.
      hook: Asks the heroes to help carry a long, heavy box past {crew}, and says that it holds a musical instrument.
      to: second
      label: agitator
      tie: "{owner} keeps telling {second} how boldly people act elsewhere, and {second} has begun to listen."
      move: "{owner} has left a box of weapons at {nook} as a surprise for {underdog}, whose name is on the lid. The heroes must get the box away before {crew} find it."
      at: "{nook}"
      job: reach
    old-portrait:
      role: bounty hunter
      text: To find a runaway swindler, last heard of near {home}, and collect the reward.
      secret: Is hunting a swindler with only a twenty-year-old portrait to go on, and has already spent the reward.
      hook: Shows the heroes an old portrait, and offers them a share of a reward if they can put a name to the face.
      to: witness
      label: mistaken
      tie: "{owner} once took {witness} for a wanted swindler, and apologises all over again at every meeting."
      move: "{owner} has mistaken {local} for a runaway swindler, and has talked {crew} into helping with the capture. The heroes must stop them at {home}."
      at: "{home}"
      job: stop
    come-home:
      role: visiting relative of one of {crew}
      text: To get a young cousin to leave {crew} before {deadline}.
      secret: Was the one who urged a young cousin to join {crew}, and has let the family blame {boss}.
      hook: Asks the heroes to tell a freckled cousin among {crew}, "Come home, we all miss you." Three such messages have been ignored.
      to: boss
      label: complainer
      tie: "{owner} has come a long way to complain to {boss} about a cousin's long hours, and has so far been given two minutes."
      move: "{owner} is lying in wait at {nook} with a rope, to carry off a cousin who is one of {crew}. The heroes would get the blame, and must talk {owner} out of it."
      at: "{nook}"
      job: persuade
  shadows:
    timely-help:
      role: obliging acquaintance of {folk}
      text: To have both {boss} and {underdog} owing favours by {deadline}.
      secret: Causes small mishaps at {den} and {home}, so as to turn up with just what is needed.
      hook: Appears with a spare strap just as one hero's bag gives way, and wants nothing for it but a favour, some day.
      to: second
      label: rescuer
      tie: "{owner} has happened along twice just when {second} needed help, and {second} thinks it wonderful luck."
      move: "{owner} has hidden the heroes' baggage at {store}, meaning to \"find\" the bags later and be owed a favour. The heroes must get there first."
      at: "{store}"
      job: reach
    well-wisher:
      role: dealer in small comforts
      text: To see {boss} and {underdog} ruin each other, because each once refused a small loan.
      secret: Sends {boss} and {underdog} made-up warnings about each other, signed "A Friend".
      hook: Brings the heroes a warning against {second}, signed "A Friend", and claims to have found it lying about.
      to: underdog
      label: smiling
      tie: "{underdog} once refused {owner} a small loan, and is touched that there seem to be no hard feelings."
      move: "{owner} has planted a death threat at {den}, in {underdog}'s name. The heroes must remove the note before {boss} finds it."
      at: "{den}"
      job: reach
    gatekeeper:
      role: confidant at {office}
      text: To lead {judge} into such a blunder at {stage} that {judge} will never again act without advice.
      secret: Calls at {office} whenever {judge} is out, and reads every message that is waiting there.
      hook: Offers to pass the heroes' findings to {judge} privately, to save them the trouble.
      to: judge
      label: adviser
      tie: "{judge} has taken to talking things over with {owner}, and comes away repeating {owner}'s opinions without noticing."
      move: "{owner} is at {office}, about to give {aide} false word that the heroes have left for good. They must convince {owner} that the trick is sure to be found out."
      at: "{office}"
      job: persuade
    blackmailer:
      role: visitor with time to spare
      text: To learn what {boss} is hiding before the heroes do, and be paid to keep quiet.
      secret: Knows nothing against {boss} yet, but has sent an unsigned note saying "I know", to see what happens.
      hook: Offers to cover the heroes' expenses, in return for the first look at whatever they find.
      to: witness
      label: creditor
      tie: "{owner} has done {witness} three unasked favours, and has not yet said what they will cost."
      move: "{owner} is waiting at {nook} to sell {henchman} a list of the places that the heroes mean to search. The heroes must make a better offer, or a convincing threat."
      at: "{nook}"
      job: persuade
    recruiter:
      role: secretary of a private club
      text: To see {underdog} fail, and so become an easy recruit for a secret society.
      secret: Recruits for a secret society that likes its members friendless, and has sent away two people who came to help {underdog}.
      hook: Gives each hero a grey button, and says to leave it at {nook} if they ever run out of friends.
      to: boss
      label: rebuffed
      tie: "{owner} once invited {boss} to join a private club, and still remembers the exact words of the refusal."
      move: "{owner} is at {home}, pressing {local} to join a secret society and swear to shun the heroes. They must persuade {owner} to look for members elsewhere."
      at: "{home}"
      job: persuade

link:
  patron:
    owed-a-favour: "{owner} has come to {stage} to remind {boss} of a favour owed, and wants it repaid in the affair of {larger}."
    dress-rehearsal: "{owner} expects trouble from the heroes in the affair of {larger}, and has come to {stage} to study how {boss} deals with them."
    borrowed-crew: "{owner} hopes to borrow a few of {crew} for the affair of {larger}, and has come to {stage} to see them at work."
    list-of-habits: "{owner} has sent {boss} a list of the heroes' weak points, and comes to {stage} hoping to see the party too badly beaten to meddle in the affair of {larger}."
    seen-helping: "{owner} would like {judge} for a friend in the affair of {larger}, and has turned up at {stage} with a small gift and many compliments."
    said-too-much: "{owner} once let slip to {boss} the truth behind the affair of {larger}, and has come to {stage} to make sure that the heroes are not told."
  ally:
    old-kindness: "{owner} has had a message from an old acquaintance, {local}, saying only \"Send help\". Being tied up in the affair of {larger}, {owner} asks the heroes to look in at {home}."
    no-reply: "{owner} has twice asked {second} for advice on the affair of {larger}, and sends the heroes to {home} to learn why there has been no reply."
    being-courted: "{owner} has heard that the other side in the affair of {larger} is seeking help from {boss}, and asks the heroes to make enquiries, starting at {home}."
    judges-word: "{owner} wants {judge}'s opinion on the affair of {larger}, has been told to wait until after {deadline}, and sends the heroes to {home} to learn why."
    fair-exchange: "{owner} needs {outsider} to look into the affair of {larger}, and has promised in exchange that the heroes will find out what is wrong at {home}."
    lie-low: "{owner} fears that the heroes have drawn too much notice in the affair of {larger}, and sends them to {home} to lie low for a few days."
