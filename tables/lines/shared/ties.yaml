# Ties between two NPCs. `text` is told from one end, and `back` from the other.

rivalry:
  Awe:
    impression:
      label: mimicry
      text: Caught {other} doing an unflattering impression, and is wounded that it got more applause than the original.
      back: Does an impression of {other}, got caught at it, and thinks it the sincerest compliment available.
    funeral-speech:
      label: heckling
      text: Was giving the funeral speech of a lifetime when {other} got the giggles. Will never forgive it.
      back: Got the giggles during a funeral speech by {other}, and feels sure the deceased would have joined in.
    nickname:
      label: nickname
      text: Cannot shake off the nickname Peacock, invented by {other}, but would be sorrier to go unmentioned.
      back: Named {other} the Peacock, and is tired of being asked to repeat the only joke that ever caught on.
    front-row:
      label: audience
      text: Performs best with {other} smirking in the front row, and always reserves that seat.
      back: Is always given a front seat when {other} holds forth, and takes it for a challenge.
  Craft:
    wonky-gift:
      label: workmanship
      text: Took apart a present that {other} had made for a friend, and rebuilt it properly. Expected thanks.
      back: Made a friend a lopsided present, which {other} rebuilt. Said thank you, and went home and cried.
    tree:
      label: tree
      text: Wants a certain old tree for its timber, and cannot see why {other} makes such a fuss.
      back: Stands between {other} and an old tree, under which everybody's pets are buried.
    good-enough:
      label: standards
      text: Told a beginner the truth about some shoddy work, and blames {other} for going round afterwards with cake.
      back: Goes round with cake, comforting people whose work {other} has criticised.
    thanked:
      label: credit
      text: Built everything for the festival, and heard {other} thanked for bringing everyone together.
      back: Got the thanks for a festival where {other} did all the work, and keeps trying to hand the credit back.
  Dominion:
    walked-out:
      label: walkout
      text: Was halfway through a rallying speech when {other} strolled out, and has to know why.
      back: Left during a great speech by {other}, merely wanting some air, and has been treated as the opposition ever since.
    short-cut:
      label: route
      text: Led an outing the proper way, and arrived to find {other} already there with half the party.
      back: Took a short cut on an outing led by {other}, and is still blamed because half the party followed.
    empty-place:
      label: recruiting
      text: Keeps a place in the inner circle open for {other}, and is humiliated each time it is refused.
      back: Keeps being offered a place as deputy to {other}, and feels more trapped every time.
    gave-directions:
      label: deserter
      text: Lost a loyal follower who heard {other} talk of distant places, and calls it theft.
      back: Told a follower of {other} about the wonders of distant places, and is proud that the poor soul went to look.
  Fury:
    through-wall:
      label: noise
      text: Once lodged next to {other}, sang every night, and mistook the banging on the wall for applause.
      back: Spent a year of nights banging on a wall while {other} sang, and still knows all the words.
    warm-corner:
      label: territory
      text: Has found the warmest corner in the district for a nap, but {other} is always sitting in it.
      back: Had one perfect place to be alone, until {other} took to snoring there.
    wont-shout:
      label: quarrel
      text: Has been trying for a year to have a proper row with {other}, who just shuts the door.
      back: Shuts the door whenever {other} comes round to shout, and then shakes for an hour.
    surprise-party:
      label: intrusion
      text: Brought twenty friends and a feast to cheer up {other}, and thinks it went well.
      back: Hid in a cupboard throughout a surprise feast thrown by {other}, and has since changed the lock.
  Gossamer:
    dropped-bag:
      label: salvage
      text: Saved {other} from a bad fall by cutting loose the baggage, and is still waiting for a thank-you.
      back: Lost a full bag when {other} cut it loose in a rescue, and has sent an itemised bill.
    half-shares:
      label: spoils
      text: Took all the risks to fetch a prize, and resents giving half to {other} for lending the rope.
      back: Lent {other} the rope for a treasure hunt, took half the find, and still complains that the rope got frayed.
    trophy:
      label: trophy
      text: Had to sell a hard-won trophy to {other}, and finds excuses to visit it.
      back: Bought a trophy that {other} bled for, and cannot understand why owning it feels like nothing.
    borrowed-kit:
      label: breakages
      text: Borrows gear from {other} without asking, and feels that it comes back improved by experience.
      back: Keeps a shelf of things that {other} has borrowed and brought back scorched, bent or bitten.
  Heresy:
    one-error:
      label: correction
      text: Caught {other} in one mistake, in public, and has built a whole philosophy on it.
      back: Was proved wrong by {other} just once, and lies awake composing the reply.
    best-pupil:
      label: apostate
      text: Was taught all the respectable opinions by {other}, and now enjoys demolishing them one by one.
      back: Taught {other} the proper way of thinking, and grieves over the best pupil who ever went wrong.
    margins:
      label: marginalia
      text: Writes rude notes in everything that {other} recommends reading, and looks forward to the answers.
      back: Answers every rude note that {other} leaves in a margin, and considers it a grim public duty.
    wrong-way:
      label: custom
      text: Marks the great holiday on the wrong day, on principle, and always invites {other}.
      back: Is invited by {other} to keep the holiday on the wrong day, and attends in order to object.
  Key:
    birthplace:
      label: prying
      text: Has been told three different birthplaces by {other}, and is going to get to the bottom of it.
      back: Has given {other} three different birthplaces, and has never had such flattering attention.
    locked-box:
      label: puzzle
      text: Was given a puzzle box by {other}, and has lost a month of sleep to it.
      back: Gave {other} a puzzle box that is really a solid block, and is now afraid to say so.
    spoiled-riddle:
      label: spoiler
      text: Solved a riddle before {other} had finished asking it, and cannot see why that gave offence.
      back: Had a favourite riddle solved by {other} halfway through the asking, and is preparing a crueller one.
    knew-already:
      label: withholding
      text: Spent weeks tracing a thief, and was furious to learn that {other} had known all along.
      back: Knew the thief that {other} was hunting, and kept quiet so as not to spoil the fun.
  Liberty:
    drawing-lots:
      label: meddling
      text: Settled a neighbours' feud by drawing lots, and thinks {other} a poor sport about it.
      back: Spent months weighing a neighbours' feud, which {other} settled by drawing lots. Hates that the peace has held.
    house-rules:
      label: rules
      text: Is the reason for nine of the rules that {other} has drawn up, and is aiming for ten.
      back: Has drawn up nine rules because of {other}, and really believes that the gaps are now closed.
    bad-end:
      label: prediction
      text: Was told by {other} to expect a bad end, and now gloatingly reports every stroke of luck.
      back: Predicted a bad end for {other}, and is surprised to be dreading it.
    let-out:
      label: mercy
      text: Freed a culprit whom {other} had caught, and thought it a lark.
      back: Caught a culprit whom {other} then let go, and blames {other} for every crime since.
  Phoenix:
    pieces:
      label: aftermath
      text: Sits up with the people whom {other} has upset, and would like one night off.
      back: Tells people hard truths, and blames {other} for comforting them before the lesson sinks in.
    told-patient:
      label: candour
      text: Was keeping bad news from a sick friend, until {other} blurted it out. Is still too angry to discuss it.
      back: Gave a sick friend the bad news that {other} was hiding, and was thanked by the friend, at least.
    dying-club:
      label: mending
      text: Is worn out with keeping a dying club alive, and takes it personally that {other} wants it closed.
      back: Wants to close a dying club, chiefly because keeping it going is killing {other}.
    broke-truce:
      label: truce
      text: Spent a year reconciling two households, and watched {other} undo it with one question at dinner.
      back: Asked the question that wrecked a truce made by {other}, and thinks a peace so frail was worthless.
  Sin:
    forgiven:
      label: forgiveness
      text: Robbed {other} and was forgiven on the spot, which still rankles.
      back: Forgave {other} for a theft, and brings up the forgiveness at every meeting.
    price:
      label: temptation
      text: Keeps leaving temptations where {other} will find one, being certain that everybody has a price.
      back: Returns every bribe that {other} leaves lying about, but hesitated over the last one, and is frightened.
    collection:
      label: charity
      text: Dipped into a collection that {other} was taking for the needy, and felt perfectly eligible.
      back: Saw {other} dip into the charity collection, made up the loss, and went hungry to do it.
    project:
      label: reform
      text: Sits through a weekly moral lecture from {other}, because there is generally lunch.
      back: Gives {other} lunch and moral guidance once a week, and sees real progress.
  Trial:
    never-past:
      label: stalemate
      text: Has never once got past {other} in any game, and thinks about it daily.
      back: Always blocks {other} in games, without much effort, and had not realised there was a score.
    stopped-match:
      label: forfeit
      text: Was hurt but winning when {other} stopped the contest, and will not be grateful.
      back: Stopped a contest to save {other} from being maimed, and would do it again.
    protege:
      label: protege
      text: Is coaching a youngster at a rough sport in secret, because {other} would forbid it.
      back: Knows that {other} is secretly teaching a young relative a rough sport, and will stop it at the first broken bone.
    no-rematch:
      label: rematch
      text: Lost to {other} once, and asks for a rematch at every meeting, funerals included.
      back: Beat {other} by a fluke, and guards that one victory by refusing all rematches.
  Zeal:
    dawn-knock:
      label: rousing
      text: Knocks for {other} every dawn, recruiting for a good cause, and is sure that it is working.
      back: Hears {other} knocking every dawn about some good cause, and enjoys going back to sleep.
    undelivered:
      label: letdown
      text: Trusted {other} with five hundred urgent notices, and has learned that none went out.
      back: Never delivered five hundred notices for {other}, and observes that the world has not ended.
    natural:
      label: talent
      text: Has toiled for years at an instrument that {other} played better at the first try.
      back: Once tried the instrument that {other} has practised for years, played it brilliantly, and never bothered again.
    bench:
      label: progress
      text: Is campaigning to clear away an old bench, and regards {other} as the last obstacle to progress.
      back: Sits every day on an old bench that {other} is campaigning to have removed.

shame:
  Awe:
    both-ran:
      label: panic
      text: Fled with {other} from what proved to be hanging laundry, and wants it never mentioned.
      back: Ran screaming from some laundry alongside {other}, and is still not satisfied that it was laundry.
    ritual:
      label: ritual
      text: Performs a little ritual against disaster with {other} each morning, and would love to stop.
      back: Shares a morning ritual against disaster with {other}, and believes that it is all that keeps everyone alive.
    missed-funeral:
      label: dread
      text: Missed a friend's funeral because of an omen, as did {other}, and is sick with guilt.
      back: Skipped a friend's funeral because of an omen, as did {other}, and feels that both had a narrow escape.
  Burden:
    same-queue:
      label: charity
      text: Met {other} in the queue for a handout, and has crossed the street ever since.
      back: Met {other} in the queue for a handout, and had hoped it might be the start of a friendship.
    one-coat:
      label: makeshift
      text: Shares one presentable coat with {other}, and lives in fear of a joint invitation.
      back: Takes turns with {other} in one good coat, and thinks it the best joke in town.
    already-eaten:
      label: pretence
      text: Went hungry with {other}, each pretending to have already eaten, and blushes to remember it.
      back: Once swapped lies with {other} about not being hungry, and has felt tender ever since.
  Craft:
    platform:
      label: botch
      text: Helped {other} put up the platform that collapsed under a guest of honour, and has nightmares.
      back: Built a platform with {other} that dropped a guest of honour, and privately blames the guest's weight.
    swapped-jobs:
      label: bungling
      text: Swapped chores with {other} to hide being useless, and was outraged to find {other} just as bad.
      back: Swapped chores with {other}, who proved equally useless, and has seldom felt less alone.
    heirloom:
      label: breakage
      text: Broke a friend's heirloom with {other}, glued it together backwards, and wants to confess.
      back: Glued a friend's heirloom together backwards with {other}, and thinks it looks better.
  Dominion:
    uninvited:
      label: snubbed
      text: Was left off the same guest list as {other}, and is insulted to be classed with such a person.
      back: Was snubbed along with {other}, and keeps suggesting a party for two.
    joined-in:
      label: scapegoat
      text: Once joined in the jeering at {other}, for the relief of not being the target, and cannot forget it.
      back: Once saw {other} join a jeering crowd to avoid being its next target, and bears no grudge.
    far-table:
      label: outcasts
      text: Is always seated with {other} at the table by the door, and spends the meal looking elsewhere.
      back: Is always put with {other} at the worst table, and saves up things to say.
  Enigma:
    left-behind:
      label: overlooked
      text: Was left behind on an outing with {other}, and is still hurt that nobody noticed.
      back: Was forgotten on an outing along with {other}, and remembers it as a lovely quiet day.
    mixed-up:
      label: mistaken
      text: Is forever being mistaken for {other}, and has given up objecting.
      back: Gets mixed up with {other} by everyone, and has let one or two debts go astray that way.
    unheard-warning:
      label: unheard
      text: Saw an accident coming, as did {other}, and only mumbled a warning. Wishes it had been a shout.
      back: Gave the same unheard warning as {other} before an accident, and blames the people who never listen.
  Fury:
    wrecked-party:
      label: outburst
      text: Went to pieces at the same party as {other}, and has been paying for the windows.
      back: Wrecked a party with {other} when both lost control, and has never slept so well as that night.
    said-things:
      label: unsayable
      text: Traded unforgivable insults with {other}, and is ashamed of having said the worst of them.
      back: Had a screaming match with {other}, and can still recite every insult.
    storeroom:
      label: collapse
      text: Hid shaking in a storeroom during an emergency, found {other} already there, and dreads being given away.
      back: Shared a storeroom with {other} when both cracked in an emergency, and is grateful for the hand to hold.
  Gossamer:
    same-paper:
      label: bound
      text: Signed the same ruinous agreement as {other}, and is still hunting for a way out.
      back: Is bound by the same bad bargain as {other}, and is terrified of being left in it alone.
    lost-nerve:
      label: escape
      text: Planned to run away and start afresh with {other}, failed to turn up, and is still ashamed.
      back: Backed out of an escape planned with {other}, who also backed out, and has the nerve to feel let down.
    deathbed:
      label: promise
      text: Joined {other} in a rash promise to a dying friend, and keeps it with gritted teeth.
      back: Joined {other} in a promise to a dying friend, and would break it if {other} were not watching.
  Heresy:
    mouthing:
      label: unbelief
      text: Caught {other} only mouthing a solemn oath, while doing the same, and fears exposure.
      back: Only mouthed a solemn oath, saw {other} do the same, and has taken to winking.
    true-alarm:
      label: scoffing
      text: Joined {other} in laughing off a warning that proved true, and sends the victims what help is possible.
      back: Scoffed with {other} at a warning that came true, and maintains that it was coincidence.
    local-hero:
      label: doubters
      text: Doubts the story of the local hero, as {other} does, and would give anything to believe it again.
      back: Shares with {other} a disbelief in the local hero, and is itching to say so out loud.
  Inertia:
    same-grave:
      label: mourning
      text: Keeps meeting {other} at the same memorial, and resents having to share it.
      back: Mourns at the same memorial as {other}, and times each visit so as to have company.
      tags: [bereavement]
    too-late:
      label: lateness
      text: Dawdled with {other} on the way to a friend's deathbed, arrived too late, and relives it nightly.
      back: Reached a friend's deathbed too late, along with {other}, and is ashamed of having been relieved.
      tags: [bereavement]
    old-place:
      label: nostalgia
      text: Meets {other} to talk about how things used to be, and always comes away feeling worse.
      back: Meets {other} weekly to go over old sorrows, and tells everyone else that they play cards.
  Jeer:
    the-pair:
      label: oddities
      text: Is lumped with {other} in a local rhyme about oddities, and thinks that only one of them deserves it.
      back: Is mocked in the same local rhyme as {other}, and is a little proud of having the longer verse.
    normal-lessons:
      label: rehearsal
      text: Practises ordinary conversation with {other} in private, and would die if anyone knew.
      back: Rehearses being normal with {other}, and does not realise that each is making the other worse.
    entertainment:
      label: laughingstock
      text: Was invited to a dinner with {other}, only to be laughed at, and has not dined out since.
      back: Was invited to a dinner to be laughed at, as was {other}, and went again for the pudding.
  Key:
    open-door:
      label: threshold
      text: Once had the chance to leave for good with {other}, turned back, and thinks of it every day.
      back: Nearly left for good with {other}, and is sure that turning back saved both their lives.
    faked-trip:
      label: pretence
      text: Pretends to have travelled, with {other} backing up every detail, and is tired of the lie.
      back: Backs up {other} about a journey that neither dared to make, and has come to remember it fondly.
    tapping:
      label: inmates
      text: Was once locked up alongside {other}, and pretends in public that they have never met.
      back: Was once locked up next to {other}, and still taps their old signal on tables, hoping for an answer.
      tags: [confinement]
  Liberty:
    both-lapsed:
      label: lapse
      text: Broke a strict personal rule in the company of {other}, and has been twice as strict since.
      back: Broke a sacred rule along with {other}, and is horrified at how pleasant it was.
    hounded:
      label: prudery
      text: Helped {other} drive out a neighbour over something improper, and has begun to miss the neighbour.
      back: Joined {other} in shaming a neighbour into leaving, and needs to go on believing it was right.
    kept-silent:
      label: unmentionable
      text: Noticed with {other} that a speaker's trousers had split, and feels wretched at having been too proper to say.
      back: Noticed with {other} that a speaker's trousers had split, and is proud that neither has ever mentioned it.
  Miasma:
    who-first:
      label: taint
      text: Is shunned for the same bad habits as {other}, and is certain that {other} started it.
      back: Takes the blame for teaching {other} bad habits, rather than lose the only friend who still visits.
    hush-money:
      label: bribe
      text: Split a bribe with {other}, and has never been able to spend it.
      back: Split a bribe with {other}, spent it in a week, and keeps wondering about the other half.
    ruined-innocent:
      label: spoiling
      text: Led a decent friend astray with {other}, and feels responsible for all that has followed.
      back: Helped {other} to corrupt a decent friend, and says that the badness was there all along.
  Nature:
    same-accident:
      label: scars
      text: Was hurt in the same stupid prank as {other}, and tells people it was a rescue.
      back: Got scarred in the same prank as {other}, and is sick of pretending that it was a rescue.
    lesser-wound:
      label: wounds
      text: Came out of an accident less damaged than {other}, and feels a fraud for hurting at all.
      back: Was hurt worse than {other} in the same accident, and wishes that the apologising would stop.
    bad-days:
      label: aches
      text: Aches from an old injury on the same days as {other}, and hates the knowing looks.
      back: Can tell from an old injury when {other} is hurting too, and silently takes the heavier bag.
  Orthodox:
    wrong-culprit:
      label: misjudgement
      text: Accused the wrong person, along with {other}, and has been working up to an apology for a year.
      back: Joined {other} in accusing someone who was then cleared, and still thinks there was something in it.
    nice-swindler:
      label: duped
      text: Vouched with {other} for a swindler who seemed the right sort, and cringes at the memory.
      back: Was taken in with {other} by a well-spoken swindler, and still expects the money back.
    burned-proof:
      label: denial
      text: Helped {other} destroy the proof that both were wrong, but read it first.
      back: Destroyed some awkward evidence with {other}, unread, and sleeps soundly.
  Phoenix:
    same-supplier:
      label: craving
      text: Bumped into {other} while both were buying for the same secret habit, and was mortified.
      back: Has the same secret habit as {other}, and stays friendly in order to borrow when supplies run low.
      tags: [addiction]
    gave-up:
      label: relapse
      text: Swore off a habit with {other}, and despairs that neither lasted the week.
      back: Broke a pact of abstinence on the same night as {other}, and is cheerfully proposing another.
      tags: [addiction]
    last-share:
      label: shortage
      text: Once stole from {other} to pay for a habit, and is still ashamed.
      back: Knows that {other} once stole to pay for a habit, and has never asked for the money back.
  Quiet:
    said-nothing:
      label: silence
      text: Sat beside {other} while a friend was wrongly blamed, said nothing, and has rehearsed the speech ever since.
      back: Kept silent while a friend was wrongly blamed, and claims to have been waiting for {other} to speak first.
    both-threw:
      label: modesty
      text: Tried to lose a contest to avoid the attention, and has not forgiven {other} for losing first.
      back: Deliberately lost a contest to {other}, who also dreaded the attention, and feels a coward and a cheat.
    stolen-credit:
      label: uncredited
      text: Did fine work with {other}, let a loudmouth claim it, and seethes in private.
      back: Let a loudmouth take the credit for work done with {other}, and was thankful to be spared the speech.
  Rook:
    ambush:
      label: suspicion
      text: Lay in wait all night for a prowler, and pounced on {other}, who was also keeping watch. Feels a fool.
      back: Spent a night stalking a prowler who proved to be {other}, and is not convinced by the explanation.
    barred-door:
      label: unanswered
      text: Kept a door barred with {other} while someone begged outside, and still hears the knocking.
      back: Helped {other} keep a door shut against a cry for help, and insists that it was a trick.
    gift:
      label: overreaction
      text: Helped {other} destroy a suspicious parcel, which was a birthday cake, and longs to apologise to the sender.
      back: Helped {other} destroy a suspicious parcel that held only cake, and still says that it might have been poisoned.
  Sin:
    same-drawer:
      label: coveting
      text: Met {other} in the dark, with a hand in the same drawer, and has been trying to reform.
      back: Caught {other} robbing the same drawer, and sees the makings of a partnership.
    sickbed:
      label: vultures
      text: Fawned on a rich invalid in competition with {other}, and feels dirty about it.
      back: Competed with {other} for an invalid's legacy, and regrets only that it went to a cat.
    sold-friend:
      label: betrayal
      text: Joined {other} in selling out a friend for something both wanted, and no longer enjoys having it.
      back: Helped {other} to betray a friend, and thinks the proceeds were unfairly divided.
  Trial:
    barred:
      label: barred
      text: Was thrown out of a naming ceremony with {other}, and writes apologies that make it worse.
      back: Got thrown out of a naming ceremony with {other}, and stands by every word about the baby.
    last-friend:
      label: unbearable
      text: Has offended everyone except {other}, and finds it bitter to be reduced to such company.
      back: Eats with {other} because nobody else will have either, and calls it being select.
    made-cry:
      label: cruelty
      text: Joined {other} in mocking a harmless neighbour, who moved away, and would like to take it all back.
      back: Joined {other} in mocking a neighbour, who moved away, and says that some people can't take a joke.
  Virtue:
    orders:
      label: obedience
      text: Carried out a cruel instruction with {other}, because it was a duty, and no longer thinks that enough.
      back: Obeyed a cruel instruction alongside {other}, and dares not start asking whether it was right.
    stayed-on:
      label: absence
      text: Stayed at a task with {other} while needed at home, and has never been forgiven there.
      back: Stayed at work with {other} through a crisis at home, and is ashamed of having been glad of the excuse.
    one-day-off:
      label: truancy
      text: Shirked a duty with {other} for one afternoon, and has been atoning ever since.
      back: Once shirked a duty with {other} for a whole afternoon, and secretly treasures the memory.
  Wyrd:
    same-sentence:
      label: doomed
      text: Has been foretold the same bad end as {other}, and is ashamed of hoping that {other} goes first.
      back: Has been foretold the same bad end as {other}, and hopes to go first, as a warning.
    passed-on:
      label: cheating
      text: Tried with {other} to pass their bad luck on to a stranger, and is thankful that it failed.
      back: Tried with {other} to pass their bad luck on to a stranger. It failed, but there are other strangers.
    farewell:
      label: anticlimax
      text: Joined {other} in giving everything away, expecting to die that week, and is embarrassed to be alive.
      back: Expected to perish with {other} on a day now past, and assumes a small error in the date.
  Yonder:
    bluffing:
      label: covering
      text: Misses half of what goes on, relies on {other} to catch the other half, and hates needing the help.
      back: Trades secret signals with {other} to hide how much each fails to notice, and enjoys the teamwork.
    missed-alarm:
      label: oblivious
      text: Was keeping watch with {other} when a thief walked past them both, and has never volunteered since.
      back: Missed a plain danger while on watch with {other}, and is angry at whoever chose that pair.
    quack:
      label: quackery
      text: Paid for the same miracle cure as {other}, and is embarrassed to have hoped.
      back: Bought the same useless miracle cure as {other}, and still takes it in secret.
  Zeal:
    same-idol:
      label: worship
      text: Waited all night with {other} to glimpse an idol who never came, and now denies being there.
      back: Waited all night with {other} for an idol who never came, and has kept the blanket as a relic.
    gave-savings:
      label: donation
      text: Gave other people's money to a pet cause, as did {other}, and is quietly paying it back.
      back: Joined {other} in giving borrowed money to a pet cause, and expects the lenders to be grateful one day.
    lied-for:
      label: perjury
      text: Lied with {other} to shield someone both adored, and has begun to think that the accusers were right.
      back: Lied with {other} to shield someone both adored, and fears that {other} is about to confess.

fellowship:
  Awe:
    double-act:
      label: duet
      text: Sings with {other} at every gathering, and thinks of it as having an accompanist.
      back: Sings with {other} at every gathering, and is touched to be able to give a lesser talent the chance.
    sky:
      label: wonder
      text: Saw something vast and shining cross the sky with {other}, and tells everyone.
      back: Saw a marvel in the sky with {other}, and wishes that they had kept it to themselves.
    first-clap:
      label: applause
      text: Starts the applause for {other}, by arrangement, and has come to mean it.
      back: Has a pact with {other} to lead each other's applause, and times it for fairness.
  Burden:
    joint-hoard:
      label: hoard
      text: Shares a storeroom with {other}, and loves to sit there among the things.
      back: Shares a storeroom with {other}, and has painted a line down the middle.
    haggle:
      label: haggling
      text: Has been selling the same stool back and forth with {other} for a year, purely for the pleasure.
      back: Trades one stool back and forth with {other}, and is proud to be slightly ahead.
    pickings:
      label: scavenging
      text: Goes through other people's rubbish with {other} at dawn, and hopes not to be recognised.
      back: Scavenges with {other} at dawn, and shows off the finds to anyone, with credit.
  Craft:
    unfinished:
      label: project
      text: Is building a model of the whole district with {other}, and longs to see it finished.
      back: Is building a model of the district with {other}, and undoes bits at night to make it last.
    one-tool:
      label: tools
      text: Lends good tools to {other} and nobody else, and considers this a declaration of friendship.
      back: Is the only person allowed to borrow tools from {other}, and finds the honour nerve-racking.
    night-mending:
      label: mending
      text: Goes out at night with {other} to fix other people's bad repairs, and would like to sign the work.
      back: Secretly redoes bad repairs with {other}, and thinks that being found out would spoil it.
  Dominion:
    two-chairs:
      label: committee
      text: Chairs a society in alternate months, and dreads the months when {other} is in charge.
      back: Takes turns with {other} at chairing a society, and enjoys repealing things.
    took-charge:
      label: command
      text: Took charge of a panicking crowd with {other}, and has missed it ever since.
      back: Helped {other} steer a panicking crowd to safety, and thinks only of how nearly it went wrong.
    off-duty:
      label: confidants
      text: Admits only to {other} how often there is no plan, and feels better for it.
      back: Has heard {other} confess to having no plan, and is alarmed, having none either.
  Enigma:
    code:
      label: cipher
      text: Exchanges coded notes with {other} about nothing much, and treasures every one.
      back: Swaps coded notes with {other}, lost the key months ago, and has been bluffing.
    no-questions:
      label: discretion
      text: Has never asked {other} a personal question, or been asked one, and calls that perfect friendship.
      back: Has a no-questions friendship with {other}, and is bursting with one question.
    hidden-room:
      label: hideaway
      text: Shares a forgotten room with {other}, never at the same time, and likes finding the seat warm.
      back: Uses the same secret room as {other}, and is searching for one more secret still.
  Fury:
    weekly-row:
      label: rows
      text: Has a roaring argument with {other} over dinner each week, and leaves refreshed.
      back: Bellows at {other} over a weekly dinner, and really does want to settle the point.
    whole-feast:
      label: gluttony
      text: Once ate a feast for twelve with {other}, before the guests came, and boasts of it.
      back: Helped {other} eat a dinner meant for twelve, and claims to have had mostly garnish.
    howling:
      label: howling
      text: Goes somewhere empty with {other} to scream, and thinks of it as sport.
      back: Goes out screaming with {other} now and then, and could not have got through last year without it.
  Gossamer:
    rope:
      label: climbing
      text: Hung from a rope held by {other} for an hour, and would trust that grip anywhere.
      back: Held {other} on a rope for an hour, and has never said how near it came to slipping.
    dares:
      label: dares
      text: Trades dares with {other}, each worse than the last, and has never felt so alive.
      back: Is trading ever worse dares with {other}, and prays that someone will forbid it.
    stitches:
      label: bravado
      text: Patches up {other} after escapades, gets patched in return, and admires how neither ever winces.
      back: Swaps first aid with {other} after escapades, and waits until alone to howl.
  Heresy:
    invented-friend:
      label: hoax
      text: Invented an imaginary neighbour with {other}, and is delighted that people now claim to have met the fellow.
      back: Made up a neighbour with {other}, and is uneasy now that messages have started coming for the man.
    banned-reading:
      label: contraband
      text: Passes forbidden reading to {other}, and believes that a movement is beginning.
      back: Gets forbidden reading from {other}, and is mainly in it for the stories.
    two-against:
      label: dissent
      text: Stood with {other} against a whole meeting, and has never been prouder of anything.
      back: Was the only one to side with {other} at a meeting, and is still counting the cost.
  Inertia:
    same-seat:
      label: habit
      text: Sits with {other} at the same hour daily, doing nothing, and considers it a deep friendship.
      back: Sits beside {other} every day, and has long been meaning to start a conversation.
    long-game:
      label: game
      text: Has a board game going with {other} at one move a month, and finds the pace about right.
      back: Plays one move a month against {other}, and feels rather hurried.
    someday:
      label: someday
      text: Plans a great journey with {other} every evening, safe in the knowledge that it will never happen.
      back: Talks of a great journey with {other}, and has got as far as buying a bag.
  Jeer:
    no-eye-contact:
      label: giggles
      text: Cannot look at {other} on solemn occasions without laughing, and now sits behind a pillar.
      back: Can set {other} off laughing at any ceremony, and moves seats to get a clear view.
    insults:
      label: banter
      text: Greets {other} with a fresh insult daily, gets one back, and means it all as love.
      back: Trades daily insults with {other}, and is still smarting from one of last week's.
    lampoon:
      label: lampoon
      text: Wrote a rude song about the authorities with {other}, and aches to be known for it.
      back: Co-wrote a famous rude song with {other}, and goes cold whenever someone whistles it.
  Key:
    cold-case:
      label: case
      text: Picks over an old disappearance with {other} every week, and is desperate for the answer.
      back: Studies an old disappearance with {other}, solved it months ago, and would hate the evenings to end.
    strangers:
      label: deduction
      text: Plays at guessing strangers' business with {other}, and thinks it harmless fun.
      back: Guesses at strangers' lives with {other}, and afterwards follows each one home to check.
    locks:
      label: locks
      text: Swaps locks with {other} to practise on, and is glad to have found an equal.
      back: Trades practice locks with {other}, and has been handing over the easy ones out of kindness.
  Liberty:
    lost-week:
      label: spree
      text: Went out with {other} for a loaf and came back nine days later. Would go again tomorrow.
      back: Lost nine days on an errand with {other}, and is still meeting the consequences.
    dice-days:
      label: chance
      text: Spends one day a month with {other}, letting dice make every decision, and trusts the dice completely.
      back: Spends a day each month obeying dice with {other}, and has loaded the dice for safety.
    gatecrash:
      label: gatecrashing
      text: Attends strangers' celebrations with {other}, for the food and the risk.
      back: Gatecrashes parties with {other}, and has stayed friends with several of the hosts.
  Miasma:
    toppled:
      label: sabotage
      text: Brought down a petty tyrant with {other}, and is looking round for the next.
      back: Helped {other} to ruin a petty tyrant, and sometimes leaves groceries at the wretch's door.
    crock:
      label: ferment
      text: Tends a crock of something fermenting with {other}, and believes it will be delicious.
      back: Is fermenting something in a crock with {other}, and is mainly interested in how fast it dissolves spoons.
    rumour-race:
      label: stirring
      text: Starts rumours with {other} to see which travels faster, and regards it as science.
      back: Competes with {other} at spreading rumours, and has begun using the game to settle scores.
  Nature:
    stray:
      label: stray
      text: Feeds the same stray as {other}, and is happy for it to have two homes.
      back: Shares a stray with {other}, and slips it better scraps in hope of being the favourite.
    plot:
      label: garden
      text: Grows beans in a forgotten corner with {other}, for the sake of the company.
      back: Tends a hidden bean patch with {other}, and wishes there were less talk and more weeding.
    go-betweens:
      label: peacemakers
      text: Works with {other} to keep two touchy friends on speaking terms, and finds it rewarding.
      back: Helps {other} to soften the messages between two feuding friends, and dreads the day that the friends compare notes.
  Orthodox:
    errata:
      label: pedantry
      text: Collects mistakes in public notices with {other}, and has never been happier.
      back: Hunts for errors in notices with {other}, and is saving up one that {other} made.
    last-two:
      label: tradition
      text: Keeps up an old observance with {other}, though nobody else comes, and expects a revival.
      back: Is one of the last two, with {other}, to keep an old observance, and cannot be the first to stop.
    same-teacher:
      label: schooling
      text: Had the same fearsome teacher as {other}, at different times, and quotes the old terror with reverence.
      back: Had the same fearsome teacher as {other}, and flinches whenever {other} quotes the old terror.
  Phoenix:
    fever-ward:
      label: nursing
      text: Nursed a houseful of sick strangers with {other}, and remembers the ones who lived.
      back: Nursed a houseful of strangers with {other}, and remembers the ones who didn't live.
      tags: [disease]
    go-to-bed:
      label: fussing
      text: Orders {other} to rest, gets the same order back, and finds it comforting.
      back: Is told to rest by {other}, who is plainly the more exhausted, and finds it maddening.
    rebuilt:
      label: rebuilding
      text: Helped {other} rebuild a burnt-out neighbour's home, and feels that the job is done.
      back: Rebuilt a neighbour's home with {other} after a fire, and keeps going round to check for smoke.
      tags: [fire]
  Quiet:
    forty-words:
      label: silence
      text: Has exchanged perhaps forty words with {other}, and has no closer friend.
      back: Keeps silent company with {other}, and worries about having talked too much.
    book-drop:
      label: books
      text: Leaves books on a ledge for {other}, gets others back, and hopes never to have to discuss one.
      back: Swaps books with {other} by leaving them on a ledge, and underlines passages instead of talking.
    rescue-signal:
      label: excuses
      text: Has a pact with {other} to be called away from parties, and uses it shamelessly.
      back: Fetches {other} out of parties on invented emergencies, and is owed about thirty in return.
  Rook:
    turn-about:
      label: watch
      text: Takes turns with {other} to look in on a frail neighbour, and is glad of the rest.
      back: Shares the care of a frail neighbour with {other}, and goes round on the off days too.
    spare-keys:
      label: keys
      text: Has swapped spare keys with {other}, and sleeps better for it.
      back: Swapped spare keys with {other}, and lies awake under the responsibility.
    held-door:
      label: siege
      text: Held a door against a mob with {other}, and likes to mark the anniversary.
      back: Held a door with {other} against a mob, and knew some of the voices outside.
  Sin:
    alibis:
      label: alibi
      text: Can always count on {other} for a false alibi, and gladly returns the favour.
      back: Swaps alibis with {other}, and keeps a note of the real dates.
    unpaid-dinners:
      label: bilking
      text: Runs from unpaid dinners with {other}, and thinks that the running improves the meal.
      back: Skips out on dinner bills with {other}, and takes comfort in being the faster.
    no-masks:
      label: shameless
      text: Can tell {other} the very worst without a blush, and finds it restful.
      back: Trades confessions with {other}, and has had to invent some to keep up.
  Trial:
    sparring:
      label: sparring
      text: Spars with {other} every morning, and counts the bruises as a kind of conversation.
      back: Spars daily with {other}, and has noticed with sorrow that one of the two is slowing.
    dead-heat:
      label: draw
      text: Finished level with {other} in a great contest, and is proud to share the prize.
      back: Shares a prize with {other} after a dead heat, and has measured the course again twice.
    losing-side:
      label: teammates
      text: Plays beside {other} in a team that has never won, and believes this is the year.
      back: Stays in a hopeless team only because {other} would be heartbroken otherwise.
  Virtue:
    doorstep:
      label: almsgiving
      text: Leaves food on poor doorsteps with {other} by night, and wants no thanks.
      back: Makes secret gifts of food with {other}, and is ashamed of wishing to be caught just once.
    handed-in:
      label: honesty
      text: Found a fortune with {other}, handed it in, and has never given it another thought.
      back: Handed in a fortune found with {other}, and knows to the last item what it would have bought.
    faults:
      label: conscience
      text: Meets {other} weekly so that each can name the other's faults, and finds it bracing.
      back: Exchanges frank moral advice with {other} each week, and needs the next day to recover.
  Wyrd:
    two-umpires:
      label: verdict
      text: Judged a cookery contest with {other}, and stands by the verdict despite the threats.
      back: Judged a cookery contest with {other}, and now believes that an innocent pie was wronged.
    keep-meeting:
      label: coincidence
      text: Keeps meeting {other} at the scenes of accidents, and believes that it means something.
      back: Runs into {other} at every local calamity, and is starting to suspect {other} of causing them.
    contract:
      label: terms
      text: Has a written agreement of friendship with {other}, and thinks all friends should.
      back: Signed a contract of friendship with {other}, and has quietly been kinder than the terms require.
  Yonder:
    waymarks:
      label: waymarks
      text: Leaves marks for {other} in far-off places, finds answers, and likes that better than meeting.
      back: Trades scratched messages with {other} along the same routes, and keeps hoping to catch up.
    lost-together:
      label: lost
      text: Was lost with {other} for six days, and calls it the best trip ever taken.
      back: Spent six days lost with {other}, and now insists on holding the map.
    no-goodbyes:
      label: partings
      text: Has agreed with {other} never to say goodbye, and finds it a great relief.
      back: Agreed with {other} to part without goodbyes, and always watches from somewhere out of sight.
  Zeal:
    two-causes:
      label: enthusiasts
      text: Talks at {other} for hours about one passion, hears about another, and believes a convert is near.
      back: Takes turns with {other} at holding forth on pet subjects, and has never listened to a word.
    banner:
      label: campaign
      text: Carries one end of a banner with {other}, and would follow it anywhere.
      back: Carries a banner with {other}, and has begun to find the wording too moderate.
    night-dash:
      label: errand
      text: Raced through the night with {other} to deliver a warning, and thrills at the memory.
      back: Rushed a warning through the night with {other}, and still thinks it could have been done faster.

leverage:
  Awe:
    lucky-presence:
      label: mascot
      text: Has persuaded {other} that nothing bad can happen while the two are together, and enjoys the following.
      back: Feels safe only near {other}, and will run any errand to be allowed to stay close.
    party-piece:
      label: fright
      text: Knows how to set {other} panicking, and has done it once or twice to liven up a story.
      back: Was once sent into a panic by {other} for a joke, and now laughs first and loudest so as not to be picked again.
  Burden:
    on-loan:
      label: supplier
      text: Lends {other} a cooking pot, one day at a time, and considers that generous.
      back: Must ask {other} each morning for the loan of a cooking pot, and hates the pause before the yes.
    bought-debts:
      label: creditor
      text: Has bought up every small debt that {other} owes, and likes having the complete set.
      back: Now owes everything to {other} alone, and foolishly finds it simpler.
  Craft:
    redoes:
      label: cover
      text: Secretly redoes whatever {other} has botched, being unable to bear the sight, and now wants a favour.
      back: Has a good name only because {other} redoes everything, and can refuse no request.
    kept-botch:
      label: evidence
      text: Keeps a botched repair by {other} on a shelf, purely as a curiosity. It once caused an accident.
      back: Once caused an accident with a botched repair, and feels threatened because {other} has kept the pieces.
  Dominion:
    one-word:
      label: protection
      text: Keeps the bullies off {other}, and expects loud support at every meeting in return.
      back: Is safe from bullies only while {other} says so, and cheers loudly whenever {other} speaks.
    probation:
      label: membership
      text: Keeps hinting that {other} may soon join the inner circle, and finds that hope makes people useful.
      back: Does the dirty jobs for {other}, and expects to be let into the inner circle any day now.
  Enigma:
    interpreter:
      label: interpreter
      text: Explains to people what {other} is trying to say, and sometimes improves on it.
      back: Is understood only through {other}, and is puzzled by some of the things that get agreed.
    unnoticed:
      label: eavesdropper
      text: Sends {other}, whom nobody ever notices, to sit in on private conversations and report back.
      back: Eavesdrops for {other}, who is the only person ever to ask what happened today.
  Fury:
    steadying:
      label: anchor
      text: Can bring {other} out of a bad turn with a bear hug, and takes payment in dinners.
      back: Can be calmed down only by {other}, who expects an enormous dinner every time.
    slammed-door:
      label: rattling
      text: Has found that one good roar makes {other} agree to anything, and sees no harm in it.
      back: Goes to pieces when {other} roars, gives in, and afterwards plans terrible revenges.
  Gossamer:
    way-out:
      label: rescuer
      text: Knows how to free {other} from a binding promise, and is waiting for a suitably dramatic moment.
      back: Helps with every escapade that {other} dreams up, hoping to be shown the way out of a binding promise.
    sworn-second:
      label: oath
      text: Got {other} to swear to come along whenever called, and assumes it is fun for both.
      back: Swore to follow {other} on any venture, cannot break the oath, and has made a will.
  Heresy:
    confided-doubt:
      label: confidant
      text: Has heard {other} admit to doubting everything the neighbours believe, and keeps urging a public announcement.
      back: Confessed some shocking doubts to {other}, who is never discreet, and dreads being greeted in the street.
    next-page:
      label: dripfeed
      text: Tells {other} about a great conspiracy one scrap at a time, for fear of losing an only listener.
      back: Believes that only {other} knows the truth about a great conspiracy, and will do much to hear more.
  Inertia:
    remembers:
      label: memories
      text: Remembers the days that {other} pines for, and will talk about those times if brought something nice.
      back: Brings {other} treats in exchange for stories of the old days, and suspects that some are invented.
    uncleared:
      label: relics
      text: Has never got round to clearing out a room that {other} holds sacred, and sometimes mentions doing so.
      back: Does chores for {other}, who could at any time clear out a room full of precious memories.
  Jeer:
    unperformed:
      label: impression
      text: Has perfected an impression of {other}, and has so far performed it only for {other}.
      back: Is being very obliging to {other}, who has perfected a cruel impression and might perform it in public.
    licensed:
      label: teasing
      text: Makes all the jokes about {other}, lets nobody else, and calls that protection.
      back: Wearily puts up with being teased by {other}, who at least keeps crueller jokers away.
  Key:
    found-gap:
      label: loophole
      text: Has worked out how {other} sneaks away unseen, and will keep quiet if told where {other} goes.
      back: Has been caught by {other} sneaking away by a secret route, and expects daily to be reported.
    window:
      label: news
      text: Brings {other} news of distant places, in return for notes on who visits a neighbour.
      back: Spies on a neighbour for {other}, and is paid in longed-for news of distant places.
  Liberty:
    tricked:
      label: transgression
      text: Once tricked {other} into breaking a sacred rule, and brings it up as a happy memory.
      back: Was tricked by {other} into breaking a sacred rule, and would pay anything to keep it quiet.
    does-it-for:
      label: proxy
      text: Does whatever {other} is too scrupulous to do, and cheerfully collects favours for it.
      back: Depends on {other} to break the rules when it must be done, and despises {other} for being willing.
  Miasma:
    traced:
      label: source
      text: Has traced a local scandal back to {other}, and is deciding when the news would cause most uproar.
      back: Caused a local scandal, knows that {other} has found out, and almost wishes to be exposed.
    carrier:
      label: weapon
      text: Introduces {other}, a known bad influence, to smug households, and waits for the trouble to start.
      back: Knows that {other} only issues invitations in the hope of trouble, and accepts because nobody else asks.
  Nature:
    dressing:
      label: carer
      text: Eases an old injury for {other} as nobody else can, and hints at stopping whenever there is a disagreement.
      back: Relies on {other} to ease an old injury, and has not dared win an argument since.
    true-story:
      label: confidence
      text: Knows how {other} really got an old scar, and feels that this makes the two practically family.
      back: Told {other} the shameful truth about an old scar, and now dares not refuse any invitation.
  Orthodox:
    footnotes:
      label: oracle
      text: Supplies {other} with facts to fit a prejudice, and enjoys having one uncritical listener.
      back: Believes anything that {other} says, since it always confirms the worst, and repeats it everywhere.
    disproof:
      label: refutation
      text: Holds proof that the pet belief of {other} is false, and withholds it in return for support.
      back: Backs {other} in every dispute, for fear of being shown proof that a cherished belief is false.
  Phoenix:
    measured:
      label: rationing
      text: Keeps what {other} craves under lock and key, measures out a daily ration, and hates being begged.
      back: Asked {other} to lock away every temptation, and has since tried charm, tears and a crowbar.
      tags: [addiction]
    worst-night:
      label: witness
      text: Nursed {other} through the first night of giving up a habit, heard every secret, and would never tell.
      back: Babbled secrets to {other} while sweating out a habit, and keeps bringing presents, just in case.
  Quiet:
    real-author:
      label: discovery
      text: Knows how gifted {other} really is, and will tell everyone unless left in peace.
      back: Hides a great talent, and keeps callers away from {other} in return for silence about it.
    go-between:
      label: errands
      text: Sends {other} to deal with people, and assumes that an objection would have been mentioned.
      back: Runs all the errands for {other}, and has been on the point of objecting for a year.
  Rook:
    all-clear:
      label: reassurance
      text: Checks every room for {other}, and is so glad to be needed that the odd threat gets exaggerated.
      back: Enters no room until {other} has checked it, and is appalled at how much danger there is.
    weak-spot:
      label: defences
      text: Planned all the precautions that {other} relies on, and left one gap, in case of having to come to the rescue.
      back: Let {other} plan every precaution, and has just realised who therefore knows the way in.
  Sin:
    dangles:
      label: bait
      text: Owns a jewel that {other} longs for, and lets {other} hold it for a minute now and then.
      back: Has done three shabby things for {other}, on the promise of a coveted jewel, and will do a fourth.
    procurer:
      label: procurer
      text: Supplies {other} with guilty luxuries, no questions asked, and has kept all the receipts.
      back: Buys guilty luxuries from {other}, and mistakes good service for friendship.
  Trial:
    stands-in:
      label: champion
      text: Fights the quarrels that {other} starts, for the exercise, and could always stop turning up.
      back: Relies on {other} to face the people who take offence, and resents having to be polite to somebody.
    unleashed:
      label: goading
      text: Brings {other} to every contest, purely because {other} is sure to upset the opposition.
      back: Is invited to every contest by {other}, and believes it is for the conversation.
  Virtue:
    disappointed:
      label: conscience
      text: Can get anything from {other} by calling it a duty, and only does so for good causes.
      back: Cannot refuse {other} once the word duty is spoken, and has not had a free evening since.
    release:
      label: absolution
      text: Could release {other} from a heavy obligation with a word, but believes that it builds character.
      back: Is working off an old obligation to {other}, and is too proud to ask when it will end.
  Wyrd:
    stay:
      label: reprieve
      text: Knows how to delay the bad end foretold for {other}, and is still judging whether {other} deserves help.
      back: Has been foretold a bad end, and behaves beautifully around {other}, who may know how to delay it.
    knows-date:
      label: countdown
      text: Has worked out the day on which {other} is fated to die, and thinks it kinder not to say.
      back: Expects to die on a date that only {other} knows, and studies every small kindness for clues.
  Yonder:
    guide:
      label: guide
      text: Points out everything that {other} fails to notice, and is frightened by being so needed.
      back: Relies on {other} to point out dangers, and knows that {other} keeps a bag packed, ready to leave.
    far-cure:
      label: remedy
      text: Knows a far-off healer who could sharpen the failing senses of {other}, but hates going back anywhere.
      back: Keeps paying the travel costs of {other}, who once met someone who can restore lost senses.
  Zeal:
    speaks-for:
      label: mouthpiece
      text: Tells {other} what true devotion requires, and it always turns out to help a pet project.
      back: Takes instruction in devotion from {other}, and is grateful for so many chances to prove it.
    relic:
      label: relic
      text: Owns a relic that {other} reveres, and trades glimpses of it for help with a pet cause.
      back: Toils for a dull cause that {other} champions, in return for glimpses of a precious relic.

tie:
  any:
    small-loan:
      label: debt
      text: Owes {other} a small sum, and has avoided a whole street for a year because of it.
      back: Lent {other} a trifle, would gladly forget it, and misses the company.
    large-loan:
      label: debt
      text: Borrowed heavily from {other}, and has come to think of it as a present.
      back: Lent {other} more than could be spared, and has noticed every new purchase since.
    guarantor:
      label: surety
      text: Stood surety for {other}, and now takes an anxious interest in that person's health.
      back: Has {other} as guarantor, and is touched by all the reminders to wrap up warm.
    paid-fine:
      label: fine
      text: Paid a fine for {other} on a whim, and is embarrassed by the gratitude.
      back: Was kept out of a cell when {other} paid the fine, and has been sending presents ever since.
    instalments:
      label: repayment
      text: Repays {other} in tiny weekly amounts, in person, and finds it humiliating.
      back: Gets a tiny repayment from {other} each week, and dreads the debt ending, since nobody else visits.
    old-bet:
      label: wager
      text: Won a year's obedience from {other} in a silly bet, and is saving it.
      back: Lost a year's obedience to {other} in a bet, and is still nervously awaiting the first order.
    pledge:
      label: pledge
      text: Holds a family treasure that {other} pledged for a loan, and has grown attached to it.
      back: Pledged a family treasure to {other}, and has nearly saved enough to get it back.
    second-cousin:
      label: cousins
      text: Is a second cousin of {other}, and mentions it at every opportunity.
      back: Is a second cousin of {other}, and stresses the second.
    new-cousin:
      label: cousins
      text: Learned at a funeral that {other} is a cousin, and is thrilled to have more family.
      back: Turned out at a funeral to be a cousin of {other}, and is waiting to be asked for money.
    aunts-will:
      label: inheritance
      text: Was left an aunt's savings, while {other} got the parrot, and feels that the parrot was the real compliment.
      back: Inherited a parrot from the aunt who left {other} the money, and is teaching it to insult {other}.
    half-a-ruin:
      label: heirs
      text: Inherited half a derelict building with {other}, and wants to sell.
      back: Owns half a ruin with {other}, refuses to sell, and dreams of living there.
    family-feud:
      label: feud
      text: Belongs to a family that does not speak to the family of {other}, and keeps it up loyally.
      back: Has inherited a feud with {other}, and would love to be told what it is about.
    in-laws:
      label: in-laws
      text: Is related to {other} through a cousin's disastrous wedding, and blames that side entirely.
      back: Became kin to {other} at a cousin's disastrous wedding, and had a marvellous time.
    same-fosterer:
      label: fostered
      text: Was once taken in by the same kind stranger as {other}, and regards {other} as family.
      back: Was taken in by the same kind stranger as {other}, and got tired of being compared.
    shared-uncle:
      label: uncle
      text: Takes turns with {other} at housing an impossible uncle, and is sure that {other} has skipped a turn.
      back: Takes turns with {other} at housing an impossible uncle, and has been pretending to be away.
    recipe:
      label: recipe
      text: Got the family recipe that cousin {other} wanted, and feels guilty at never cooking it.
      back: Was passed over for the family recipe in favour of cousin {other}, and has had forty tries at guessing it.
    wrong-side:
      label: kin
      text: Comes from the branch of the family that {other} was told had died out, and enjoys turning up.
      back: Was told that a certain branch of the family had died out, and then met {other}.
    ladder:
      label: borrowing
      text: Borrowed a ladder from {other} so long ago that returning it would be an admission.
      back: Lent {other} a ladder, and steers every conversation towards heights.
    overheard:
      label: slight
      text: Was overheard calling {other} dull, and has been laying on the compliments ever since.
      back: Was once called dull by {other}, and has since taken up three alarming hobbies.
    dead-plant:
      label: neglect
      text: Let a treasured plant die while minding it for {other}, confessed, and considers the matter closed.
      back: Left a treasured plant with {other}, got back a stick, and still waters the stick.
    testified:
      label: testimony
      text: Gave truthful evidence against a friend of {other}, and is tired of feeling sorry.
      back: Lost a friend to the evidence of {other}, and hates it all the more for being true.
    knocked-down:
      label: brawl
      text: Once knocked {other} down by mistake for somebody else, and cannot apologise enough.
      back: Was once knocked down by {other} in error, and has been collecting favours on the strength of it.
    not-speaking:
      label: sulk
      text: Has not spoken to {other} since a quarrel about seating, and finds it hard work.
      back: Quarrelled with {other} over a seat, and has been enjoying the peace.
    sold-dud:
      label: swindle
      text: Sold {other} something that fell apart in a day, and honestly had no idea.
      back: Bought a dud from {other}, and carries one of the pieces about to show people.
    read-diary:
      label: diary
      text: Read a diary that {other} left out, owned up, and is hurt at not having been in it.
      back: Knows that {other} once read a private diary, and now writes every entry for that one reader.
    same-story:
      label: anecdote
      text: Tells a story that really happened to {other}, and feels it has been much improved.
      back: Had an adventure that {other} now claims, and is called a copycat for telling it.
    reference:
      label: favour
      text: Put in a good word for {other}, most of it invented, and is nervous.
      back: Was recommended by {other} with a string of flattering lies, and is straining to make every one come true.
    took-blame:
      label: blame
      text: Took the blame for something {other} did, and has never once alluded to it.
      back: Let {other} take the blame for a bad blunder, and cannot bear never being reproached.
    keep-parcel:
      label: parcel
      text: Is keeping a sealed parcel for {other}, and does not like the way it has started to smell.
      back: Left a sealed parcel with {other}, and feels wonderful now that it is elsewhere.
    night-door:
      label: shelter
      text: Took {other} in one night without asking questions, and has been wondering ever since.
      back: Was sheltered by {other} on the worst of nights, and cannot bear to be reminded.
    ghost-letters:
      label: letters
      text: Writes the difficult messages for {other}, and has grown fond of the people at the other end.
      back: Has {other} compose all awkward messages, and is jealous of the warm replies.
    music-lessons:
      label: lessons
      text: Is teaching {other} to read music, and has seldom suffered so.
      back: Takes music lessons from {other}, and is thinking of going on to give concerts.
    blank-favour:
      label: favour
      text: Is owed one favour by {other}, no questions asked, and has nearly decided on it.
      back: Promised {other} any favour at all, and assumes that it was taken as a figure of speech.
    choking:
      label: lifesaver
      text: Saved {other} from choking, and has expected a say in every decision since.
      back: Was saved from choking by {other}, and some days thinks the price too high.
    found-pet:
      label: pet
      text: Found and returned a pet belonging to {other}, and still misses it.
      back: Got a lost pet back from {other}, and has noticed that it pines to go back.
    trapped:
      label: trapped
      text: Was trapped in the dark with {other} for two days, told everything, and regrets it.
      back: Spent two days trapped with {other}, heard a whole life story, and has felt like a best friend since.
      tags: [confinement]
    quarantine:
      label: quarantine
      text: Spent forty days in quarantine with {other}, and can no longer stand the sound of humming.
      back: Shared a quarantine with {other}, and is proud of having kept up morale by humming.
      tags: [disease]
    wreck:
      label: survivors
      text: Walked away from a wreck with {other}, when nobody else did, and needs to talk about it.
      back: Survived a wreck with {other}, and leaves any room where it comes up.
      tags: [bereavement]
    found-body:
      label: discovery
      text: Found a body while out with {other}, and has dined out on it.
      back: Found a body with {other}, and still goes the long way round to avoid the spot.
    hostages:
      label: hostages
      text: Was held hostage with {other} during a robbery, and is ashamed of having wept.
      back: Was held hostage beside {other}, and remembers only that they held hands throughout.
    carried:
      label: rescue
      text: Went into a fire after someone else, came out carrying {other}, and cannot stand being thanked.
      back: Was carried from a fire by {other}, who had gone in for someone else, and is grateful anyway.
      tags: [fire]
    hungry-season:
      label: hunger
      text: Shared the last of the food with {other} in a bad time, and is haunted by having taken the bigger half.
      back: Split the last food with {other} in a bad time, and is proud of having arranged to get less.
    suspects:
      label: suspects
      text: Was questioned with {other} about a theft that was never solved, and is sure which of them did it.
      back: Was suspected of a theft along with {other}, and has nobly never said who must have done it.
    stranger-baby:
      label: delivery
      text: Helped {other} deliver a stranger's baby in a doorway, and follows the child's progress keenly.
      back: Delivered a stranger's baby with {other}, fainted afterwards, and would like that part left out.
    only-mourners:
      label: mourners
      text: Was the only mourner besides {other} at a funeral, and longs to ask what the connection was.
      back: Attended a funeral with only {other} for company, and went only to be sure that the wretch was dead.
    swapped-bags:
      label: mix-up
      text: Once swapped bags with {other} by mistake, looked inside, and has been respectful ever since.
      back: Lost a bag of incriminating things, got it back from {other} neatly repacked, and is waiting for the demand.
    wrong-name:
      label: misnamed
      text: Called {other} by the wrong name for a year, has just found out, and is mortified.
      back: Answered to the wrong name from {other} for a year, and rather misses being that person.
    old-room:
      label: lodgings
      text: Sleeps in a room that {other} once had, and has questions about the marks on the wall.
      back: Once had the room where {other} now sleeps, and keeps asking, casually, about noises in the night.
    gift-war:
      label: gifts
      text: Gave {other} a small present, got a larger one back, and is now being ruined by the exchange.
      back: Exchanges ever grander presents with {other}, and has never felt so valued.
    missing-friend:
      label: searchers
      text: Shares a vanished friend with {other}, and is still searching.
      back: Lost the same friend as {other}, has stopped looking, and is tired of being thought heartless.
      tags: [bereavement]
    secret-den:
      label: den
      text: Knows where {other} goes to hide, and feels honoured to keep the secret.
      back: Was found in a favourite hiding place by {other}, and is looking for a new one.
      age: kid+
    window:
      label: window
      text: Broke a window with {other}, ran, and feels bad about it.
      back: Took the blame when {other} broke a window and ran, and enjoys being the noble one.
      age: kid+
    bad-swap:
      label: swap
      text: Swapped a lucky stone to {other} for a bun, and has had no luck since.
      back: Got a lucky stone from {other} for one bun, and will not hear of swapping back.
      age: kid+
    whistle:
      label: whistling
      text: Taught {other} to whistle through two fingers, and is sorry.
      back: Learned a piercing whistle from {other}, and says thank you with it daily.
      age: kid+
    tag:
      label: tag
      text: Has been playing one game of tag with {other} for a year, and is currently winning.
      back: Is losing a year-long game of tag to {other}, and plans to hide in a laundry basket.
      age: kid+
    burial:
      label: funeral
      text: Helped {other} bury a pet, and had trouble keeping a straight face.
      back: Buried a pet with help from {other}, and mistook the stifled giggles for sobs.
      age: kid+
      tags: [animal-harm]
    told-on:
      label: tattling
      text: Told on {other} for going somewhere dangerous, and would do it again.
      back: Was told on by {other}, and keeps a list of enemies with one name on it.
      age: kid+
    cousin-example:
      label: cousins
      text: Is always being held up as an example to cousin {other}, and finds it lonely.
      back: Is forever being asked to be more like cousin {other}, and studies how not to.
      age: kid+
    half-lunch:
      label: lunch
      text: Gives {other} half a lunch most days, pretending not to like it, and goes hungry gladly.
      back: Eats half of {other}'s lunch most days, and thinks of it as doing a favour.
      age: kid+
    tall-tale:
      label: fib
      text: Told {other} that something lives in the drains, and never expected to be believed.
      back: Heard from {other} about the thing in the drains, and has been leaving it crusts.
      age: kid+
    lost-crowd:
      label: found
      text: Found {other} lost and tearful in a crowd, and tells the story fondly.
      back: Was once found in tears by {other}, and maintains that it was dust.
      age: kid+
    spit-oath:
      label: oath
      text: Swore lifelong friendship with {other}, with spit, and meant every word.
      back: Swore a spit oath with {other}, and has the same arrangement with five other people.
      age: kid+
    cheats:
      label: cheating
      text: Cheats at every game with {other}, and feels clever.
      back: Lets {other} cheat at games, and likes seeing somebody so happy.
      age: kid+
    pageant:
      label: pageant
      text: Was the front half of a beast in a pageant with {other}, and hopes to do it again.
      back: Was the back half of a pageant beast behind {other}, and demands the front half next time.
      age: kid+
    window-wave:
      label: waving
      text: Waves to {other} at the same spot every day, and hardly thinks about it.
      back: Gets a wave from {other} every day, and often it is the day's only kindness.
      age: kid+
    saw-it:
      label: witnesses
      text: Saw something at a high window with {other}, and wants to go back for a better look.
      back: Saw the same face at a window as {other}, and now says there was nothing there.
      age: kid+
    cousins:
      label: cousins
      text: Is a cousin of {other}, and lights up whenever the two are in one room.
      back: Is a cousin of {other}, and tends to fall asleep during the visits.
      age: new-born+
    same-midwife:
      label: birth
      text: Had the same midwife as {other}, and is always held up as the easy birth.
      back: Had the same midwife as {other}, and is always held up as the difficult birth.
      age: new-born+
    namesake:
      label: namesakes
      text: Has a middle name from the same benefactor as {other}, and smiles to hear it.
      back: Was given the same middle name as {other}, to flatter a benefactor, and scowls whenever it is used.
      age: new-born+
    same-cradle:
      label: cradle
      text: Had the use of the same cradle as {other}, and slept beautifully in it.
      back: Was once put to bed in the same cradle as {other}, and screamed the whole time.
      age: new-born+
    joint-heirs:
      label: heirs
      text: Is named in the same will as {other}, and could not care less.
      back: Is named in the same will as {other}, and is down for the smaller share.
      age: new-born+
    feuding-kin:
      label: feud
      text: Is meant to hate {other} because of a family feud, and always waves cheerfully.
      back: Was born into a feud with the family of {other}, and glares accordingly.
      age: new-born+
    same-mark:
      label: birthmark
      text: Has the same small birthmark as {other}, and stares at the other one, fascinated.
      back: Shares a birthmark with {other}, and squirms when people compare the two.
      age: new-born+
    carried-out:
      label: rescued
      text: Was carried out of the same disaster as {other}, and frets when {other} is out of sight.
      back: Was rescued from the same disaster as {other}, and slept through it.
      age: new-born+
