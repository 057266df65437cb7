# Ties between two NPCs. `text` is told from one end, and `back` from the other.

rivalry:
  Awe:
    impression:
      label: mimicry
      text: Was mimicked by {other} at a party, laugh and all, and is wounded that the copy got more applause than the original.
      back: Mimicked {other} at a party, laugh and all, and meant it as the sincerest of compliments.
    funeral-speech:
      label: heckling
      text: Was giving the funeral speech of a lifetime when {other} got the giggles. Will never forgive it.
      back: Got the giggles during a funeral speech by {other}, and feels sure the deceased would have joined in.
    nickname:
      label: nickname
      text: Was nicknamed the Peacock by {other}, and complains loudly, but secretly enjoys being talked about.
      back: Gave {other} the nickname "Peacock", and is annoyed that the victim seems to enjoy it.
    front-row:
      label: audience
      text: Once recited a poem brilliantly, just to spite {other}, who was smirking in the front row.
      back: Smirked in the front row while {other} recited a poem, and is vexed that it improved the performance.
  Craft:
    wonky-gift:
      label: workmanship
      text: Took apart a lopsided stool that {other} had made, and rebuilt it properly. Expected thanks.
      back: Made a lopsided stool, which {other} rebuilt unasked. Said thank you, and liked it better before.
    tree:
      label: tree
      text: Wants a pear tree felled for its timber, and cannot see why {other} makes such a fuss.
      back: Will not let {other} have a pear tree felled for timber, because half the local pets are buried under it.
    good-enough:
      label: standards
      text: Told a beginner that his birdcage was rubbish, and blames {other} for undoing the lesson with praise and cake.
      back: Took cake to a beginner whose home-made birdcage {other} had called rubbish, and is still cross with {other}.
    thanked:
      label: credit
      text: Made two hundred lanterns for a festival, and heard {other} thanked for them.
      back: Was thanked for two hundred festival lanterns that {other} had made, and keeps trying to hand the credit back.
  Dominion:
    walked-out:
      label: walkout
      text: Was halfway through a birthday speech when {other} strolled out, and has to know why.
      back: Left during a birthday speech by {other}, merely wanting some air, and has been treated as an enemy ever since.
    short-cut:
      label: route
      text: Once led a picnic party along the proper path, and arrived to find that {other} had taken a short cut and started eating.
      back: Took a short cut on a walk led by {other}, and is still blamed because half the party followed.
    empty-place:
      label: recruiting
      text: Has three times invited {other} to join a supper club, and takes each refusal harder.
      back: Has three times refused to join a supper club with {other}, and feels more hunted at every invitation.
    gave-directions:
      label: deserter
      text: Has not forgiven {other} for talking a loyal friend into moving to {town}, and calls it theft.
      back: Talked a close friend of {other} into moving to {town}, and is tired of being called a thief for it.
  Fury:
    through-wall:
      label: noise
      text: Once sang all night while {other} tried to sleep next door, and mistook the banging on the wall for applause.
      back: Banged on a wall all night while {other} sang next door, and still knows all the words.
    warm-corner:
      label: territory
      text: Dozed off at a party in a chair that {other} had been saving, and cannot see why {other} still minds.
      back: Saved the one quiet chair at a party, came back to find {other} snoring in it, and has not forgotten.
    wont-shout:
      label: quarrel
      text: Wants a proper row with {other} about a broken teapot, and cannot get one started.
      back: Broke a teapot belonging to {other}, and goes silent whenever {other} tries to have a row about it.
    surprise-party:
      label: intrusion
      text: Once sprang a surprise party on {other}, with drummers, and thinks it went well.
      back: Hid in a cupboard throughout a surprise party thrown by {other}, and now dreads birthdays.
  Gossamer:
    dropped-bag:
      label: salvage
      text: Once saved {other} from a bad fall by cutting loose a heavy bag, and was sent a bill for the contents.
      back: Lost a bag when {other} cut it loose to save them both from falling, and has sent an itemised bill.
    half-shares:
      label: spoils
      text: Once fetched a silver cup up from a shaft, and resents {other} claiming half for merely lending the rope.
      back: Lent {other} the rope to fetch a silver cup from a shaft, and claims half the cup, plus wear on the rope.
    trophy:
      label: trophy
      text: Lost a treasured racing trophy to {other} in a bet, and keeps asking whether it is being polished.
      back: Won a racing trophy off {other} in a bet, keeps buttons in it, and will not give it back.
    borrowed-kit:
      label: breakages
      text: Borrowed a coat from {other} without asking, returned it scorched, and feels that it has gained character.
      back: Keeps a coat that {other} borrowed and brought back scorched, and shows the holes to anyone who will look.
  Heresy:
    one-error:
      label: correction
      text: Once proved to {other}, in public, that whales are not fish, and brings it up to settle every other argument.
      back: Once called a whale a fish, was publicly corrected by {other}, and lies awake composing the reply.
    best-pupil:
      label: apostate
      text: Was once taught formal table manners by {other}, and now eats peas off a knife whenever {other} is watching.
      back: Once taught {other} formal table manners, and grieves to see so gifted a pupil eat peas off a knife.
    margins:
      label: marginalia
      text: Borrowed a book of etiquette from {other}, and returned it with rude notes in every margin.
      back: Lent {other} a book of etiquette, got it back full of rude notes, and is grimly answering each one.
    wrong-way:
      label: custom
      text: Celebrates New Year a week late, on principle, and always sends {other} a greeting.
      back: Gets a deliberately late New Year greeting from {other} every year, and always replies with a note of the correct date.
  Key:
    birthplace:
      label: prying
      text: Has been told three different birthplaces by {other}, and means to find out where {other} really comes from.
      back: Claims a different birthplace each time {other} asks, and has never had such flattering attention.
    locked-box:
      label: puzzle
      text: Was given a puzzle box by {other}, and has lost a month of sleep to it.
      back: Gave {other} a puzzle box that is really a solid block, and is now afraid to say so.
    spoiled-riddle:
      label: spoiler
      text: Solved a riddle before {other} had finished asking it, and cannot see why that gave offence.
      back: Was only halfway through a favourite riddle when {other} solved it, and is preparing a crueller one.
    knew-already:
      label: withholding
      text: Spent weeks hunting for a stolen key, and is furious that {other} knew all along which child had it.
      back: Knew which child had the key that {other} spent weeks hunting for, and kept quiet so as not to spoil the fun.
  Liberty:
    drawing-lots:
      label: meddling
      text: Settled two neighbours' quarrel over a fence by drawing lots, and thinks {other} a poor sport for demanding evidence.
      back: Spent weeks weighing two neighbours' quarrel over a fence, which {other} settled by drawing lots. Hates that the peace has held.
    house-rules:
      label: rules
      text: Keeps finding loopholes in a card game, so that {other} has had to add nine new rules. Is aiming for ten.
      back: Has added nine rules to a card game just to stop {other} winning, and really believes that no loopholes remain.
    bad-end:
      label: prediction
      text: Was once told by {other} to expect a bad end, and now gloatingly reports every stroke of luck.
      back: Once predicted a bad end for {other}, and is surprised to be dreading it.
    let-out:
      label: mercy
      text: Once freed a pickpocket whom {other} had shut in a pantry, and thought it a lark.
      back: Once shut a pickpocket in a pantry, and has not forgiven {other} for opening the door.
  Phoenix:
    pieces:
      label: aftermath
      text: Sat up all night comforting a poet whose verses {other} had called drivel, and wants an apology.
      back: Told a poet that his verses were drivel, and blames {other} for comforting him before the lesson sank in.
    told-patient:
      label: candour
      text: Kept a friend from learning that her illness was incurable, until {other} blurted it out. Is still furious.
      back: Told a friend that her illness was incurable, after {other} had hidden the truth for months, and refuses to apologise.
      tags: [disease]
    dying-club:
      label: mending
      text: Is trying to save a choir with three singers left, and takes it personally that {other} wants it disbanded.
      back: Says that a choir with three singers left should disband, chiefly because saving it is wearing {other} out.
    broke-truce:
      label: truce
      text: Spent a year reconciling two brothers, until {other} asked them at dinner which was their mother's favourite.
      back: Asked two brothers which was their mother's favourite, just after {other} had reconciled them. Says that the peace would never have lasted anyway.
  Sin:
    forgiven:
      label: forgiveness
      text: Ate a birthday cake meant for {other}, and was forgiven on the spot, which still rankles.
      back: Forgave {other} for eating a whole birthday cake, and brings up the forgiveness at every meeting.
    price:
      label: temptation
      text: Has bet that {other} cannot give up sugar for a year, and keeps sending toffee.
      back: Is giving up sugar to win a bet with {other}, who keeps sending toffee. Returns each box a little more slowly.
    collection:
      label: charity
      text: Once ate six buns that {other} had set out for orphans, and felt perfectly eligible.
      back: Saw {other} eat six buns meant for orphans, replaced them in silence, and is still waiting for a confession.
    project:
      label: reform
      text: Sits through lectures on greed from {other}, because there is generally cake.
      back: Gives {other} cake and a lecture on greed whenever they meet, and sees real progress.
  Trial:
    never-past:
      label: stalemate
      text: Has lost eleven games of draughts in a row to {other}, and thinks about it daily.
      back: Keeps beating {other} at draughts, without much effort, and had not realised that anyone was counting.
    stopped-match:
      label: forfeit
      text: Was winning a pepper-eating contest, and turning purple, when {other} stopped it. Refuses to be grateful.
      back: Stopped a pepper-eating contest because {other} had turned purple, and has been blamed for the lost prize ever since.
    protege:
      label: protege
      text: Teaches a neighbour's boy to wrestle on the sly, because {other} thinks the sport too rough.
      back: Knows that {other} is secretly teaching a neighbour's boy to wrestle, and will step in at the first bruise.
    no-rematch:
      label: rematch
      text: Lost to {other} at darts once, and asks for a rematch at every meeting, funerals included.
      back: Beat {other} at darts by a fluke, and guards that one victory by refusing all rematches.
  Zeal:
    dawn-knock:
      label: rousing
      text: Once woke {other} at dawn to preach the joys of cold baths, and is sure that a convert is near.
      back: Was once woken at dawn by {other} for a lecture on cold baths, and now takes hot ones out of spite.
    undelivered:
      label: letdown
      text: Trusted {other} to hand out five hundred leaflets against spitting, and has learned that none went out.
      back: Took five hundred leaflets against spitting from {other}, handed out none, and observes that the world has not ended.
    natural:
      label: talent
      text: Practised the flute for a year, and then heard {other} play it better at the first try.
      back: Tried the flute once, played it better than {other} could after a year's practice, and never touched it again.
    bench:
      label: progress
      text: Is campaigning to have a rotten hammock taken down, and regards its defender, {other}, as the last obstacle to progress.
      back: Once had a perfect nap in a rotten hammock, and will not hear of {other} having it taken down.

shame:
  Awe:
    both-ran:
      label: panic
      text: Once fled with {other} from a ghost that proved to be hanging laundry, and wants it never mentioned.
      back: Fled with {other} from a ghost that proved to be a sheet, and still has doubts about that sheet.
    ritual:
      label: ritual
      text: Has a pact with {other} to turn round three times for luck whenever they meet, and would love to stop.
      back: Turns round three times for luck on meeting {other}, and believes that it is keeping them both alive.
    missed-funeral:
      label: dread
      text: Stayed away from a friend's funeral with {other} because a cracked mirror seemed an omen, and is sick with guilt.
      back: Talked {other} into missing a friend's funeral because a mirror had cracked, and feels that both had a narrow escape.
  Burden:
    same-queue:
      label: charity
      text: Was once stranded overnight without a purse, met {other} in the queue for free soup, and hates to be reminded.
      back: Once queued for free soup beside {other} when both were stranded, and had hoped it might start a friendship.
    one-coat:
      label: makeshift
      text: Once had to beg barefoot with {other} after thieves took their shoes, and dreads anyone hearing of it.
      back: Once had to beg for shoes with {other} after both were robbed, and thinks it a wonderful story.
    already-eaten:
      label: pretence
      text: Was once stranded with {other}, ate their only biscuit while {other} slept, and blushes to remember it.
      back: Was once stranded with {other}, and pretended to be asleep so that {other} could eat their only biscuit.
  Craft:
    platform:
      label: botch
      text: Helped {other} put up a platform that collapsed under {official}, and still hears the crack.
      back: Helped {other} build a platform that collapsed under {official} in mid-speech, and privately blames the length of the speech.
    swapped-jobs:
      label: bungling
      text: Once swapped chores with {other} to get out of cooking, and was outraged when {other} burned the soup.
      back: Once swapped chores with {other} and burned the soup. Was much comforted when {other} shrank the laundry.
    heirloom:
      label: breakage
      text: Helped {other} glue a friend's china horse back together, got the head on backwards, and wants to confess.
      back: Helped {other} mend a friend's china horse, got the head on backwards, and thinks it looks better.
  Dominion:
    uninvited:
      label: snubbed
      text: Was turned away from a wedding along with {other}, and is insulted to be classed with such a person.
      back: Was turned away from a wedding along with {other}, and keeps suggesting a party for two.
    joined-in:
      label: scapegoat
      text: Joined a crowd in booing {other} off a stage, for fear of being next, and cannot forget it.
      back: Was once booed off a stage, saw {other} nervously booing with the rest, and bears no grudge.
    far-table:
      label: outcasts
      text: Was once seated with {other} at a banquet's worst table, behind the door, and spent the meal looking elsewhere.
      back: Once shared a banquet's worst table with {other}, behind the door, and has been saving up conversation for next time.
  Enigma:
    left-behind:
      label: overlooked
      text: Was once left behind with {other} after a picnic, and is still hurt that nobody came back.
      back: Was once left behind with {other} after a picnic, and remembers it as a lovely quiet evening.
    mixed-up:
      label: mistaken
      text: Was mistaken for {other} all through one dinner, and never managed to object.
      back: Was once mixed up with {other} on a guest list, got the better seat, and has never owned up.
    unheard-warning:
      label: unheard
      text: Once saw a painter's ladder slipping and, like {other}, only mumbled a warning. Wishes it had been a shout.
      back: Joined {other} in mumbling a warning as a painter's ladder slipped, and blames the painter for not listening.
  Fury:
    wrecked-party:
      label: outburst
      text: Helped {other} smash forty plates when both lost their tempers at a party, and is still apologising to the host.
      back: Helped {other} smash forty plates when both lost their tempers at a party, and slept wonderfully afterwards.
    said-things:
      label: unsayable
      text: Once called {other} a bloated tick in a screaming match, and is ashamed of how good it felt.
      back: Was called a bloated tick by {other} in a screaming match, and has since thought of eleven replies.
    storeroom:
      label: collapse
      text: Once hid shaking in a storeroom during a riot, found {other} already there, and dreads the story getting out.
      back: Hid shaking in a storeroom with {other} during a riot, and is still grateful for the company.
  Gossamer:
    same-paper:
      label: bound
      text: Was talked into signing for ten years of monthly pickle deliveries, as was {other}, and is hunting for a way out.
      back: Signed for ten years of monthly pickle deliveries, as did {other}, and dreads {other} finding a way out alone.
    lost-nerve:
      label: escape
      text: Agreed to start afresh in {town} with {other}, failed to turn up, and is still ashamed.
      back: Backed out of moving to {town} with {other}, yet has the nerve to feel let down that {other} backed out too.
    deathbed:
      label: promise
      text: Joined {other} in promising a dying friend to give up bad language, and keeps the vow with gritted teeth.
      back: Joined {other} in promising a dying friend to give up bad language, and is waiting for {other} to crack first.
      tags: [bereavement]
  Heresy:
    mouthing:
      label: unbelief
      text: Only mouthed the prayers at a funeral, was spotted by {other}, and fears exposure.
      back: Only mouthed the prayers at a funeral, saw {other} doing the same, and has taken to winking.
    true-alarm:
      label: scoffing
      text: Joined {other} in laughing at a neighbour who feared that his roof would fall. It fell, and apologising has not helped.
      back: Joined {other} in laughing at a neighbour who feared that his roof would fall. Insists that its collapse was a coincidence.
    local-hero:
      label: doubters
      text: Learned with {other} that the town's heroic founder slept through the great siege, and longs to believe the legend again.
      back: Learned with {other} that the town's heroic founder slept through the great siege, and is itching to say so out loud.
  Inertia:
    same-grave:
      label: mourning
      text: Once found {other} weeping at the memorial of a beloved teacher, and resents having to share the grief.
      back: Mourns the same beloved teacher as {other}, and keeps raising the subject, in the hope of a good cry together.
      tags: [bereavement]
    too-late:
      label: lateness
      text: Stopped to chat with {other} on the way to a friend's deathbed, arrived too late, and cannot forget it.
      back: Dawdled with {other} on the way to a friend's deathbed, and was secretly relieved to arrive too late.
      tags: [bereavement]
    old-place:
      label: nostalgia
      text: Cannot meet {other} without lamenting a dance hall that was pulled down, and always comes away feeling worse.
      back: Once wept all evening with {other} over a demolished dance hall, and claims to have been playing dominoes.
  Jeer:
    the-pair:
      label: oddities
      text: Is mocked alongside {other} in a children's rhyme about their odd sneezes, and thinks that only {other} deserves it.
      back: Is mocked alongside {other} in a children's rhyme about their odd sneezes, and is a little proud of having the longer verse.
    normal-lessons:
      label: rehearsal
      text: Once spent an evening rehearsing small talk with {other}, from a list, and would hate anyone to know.
      back: Rehearsed small talk with {other}, and is still proud of their best opening, "Do you own many spoons?"
    entertainment:
      label: laughingstock
      text: Was once invited to dinner with {other}, learned that they were there to be laughed at, and still burns at the memory.
      back: Once went with {other} to a dinner where both had been invited as a joke, and would go again for the pudding.
  Key:
    open-door:
      label: threshold
      text: Once packed to leave for {town} with {other}, turned back at the door, and often wonders what might have been.
      back: Once nearly left for {town} with {other}, and is sure that turning back saved both their lives.
    faked-trip:
      label: pretence
      text: Once pretended to have visited {town}, and is tired of the fib, but {other} keeps adding details.
      back: Helps {other} keep up a fib about visiting {town}, and has begun to have fond memories of the trip.
    tapping:
      label: inmates
      text: Was once arrested by mistake and put in the cell next to {other}. Pretends that it never happened.
      back: Once tapped messages to {other} through a cell wall after both were wrongly arrested, and still taps on tables, hoping for an answer.
      tags: [confinement]
  Liberty:
    both-lapsed:
      label: lapse
      text: Broke a solemn fast with {other}, over a plate of {food}, and has not touched the dish since.
      back: Once broke a solemn fast with {other}, over a plate of {food}, and is horrified at how good it was.
    hounded:
      label: prudery
      text: Helped {other} hound out a neighbour who had danced at a funeral, and has begun to miss her.
      back: Joined {other} in hounding out a neighbour who danced at a funeral, and needs to go on believing it was right.
    kept-silent:
      label: unmentionable
      text: Noticed, as did {other}, that a speaker's trousers had split, and feels wretched at having been too proper to tell him.
      back: Noticed, as did {other}, that a speaker's trousers had split, and is proud that neither has ever mentioned it.
  Miasma:
    who-first:
      label: taint
      text: Came out in the same green rash as {other} after a party, and is certain that {other} started it.
      back: Caught a green rash from {other} at a party, and claims to have had it first, rather than lose a friend.
      tags: [disease]
    hush-money:
      label: bribe
      text: Once split a bribe with {other} for rigging a flower show, and still cannot look at a dahlia.
      back: Once split a bribe with {other} for rigging a flower show, and keeps asking when the next show is.
    ruined-innocent:
      label: spoiling
      text: Helped {other} teach a friend to play dice, and feels responsible now that the friend has gambled away a house.
      back: Helped {other} teach a friend to play dice, and denies all blame now that the friend has gambled away a house.
      tags: [addiction]
  Nature:
    same-accident:
      label: scars
      text: Got a scar sledging downstairs on a tray with {other}, and tells people that it came from rescuing a child.
      back: Got a scar sledging downstairs on a tray with {other}, and is sick of pretending that they were rescuing a child.
    lesser-wound:
      label: wounds
      text: Only sprained a wrist when a balcony collapsed, while {other} broke three ribs, and feels a fraud for hurting at all.
      back: Broke three ribs when a balcony collapsed, and wishes that {other} would stop apologising for escaping with a sprain.
    bad-days:
      label: aches
      text: Hurt a shoulder on the same slippery stairs as {other}, and hates being asked about it so tenderly.
      back: Hurt a shoulder on the same slippery stairs as {other}, and likes to compare twinges whenever they meet.
  Orthodox:
    wrong-culprit:
      label: misjudgement
      text: Joined {other} in wrongly accusing {person} of stealing a ring, and is still working up to an apology.
      back: Joined {other} in accusing {person} of stealing a ring that later turned up, and still thinks there was something in it.
    nice-swindler:
      label: duped
      text: Joined {other} in vouching for a well-spoken stranger, who then sold their friends fake pearls. Cringes at the memory.
      back: Joined {other} in vouching for a well-spoken seller of fake pearls, and still expects him to come back and explain.
    burned-proof:
      label: denial
      text: Helped {other} burn a letter that cleared a hated neighbour of theft, and wishes that it had gone unread.
      back: Helped {other} burn, unread, a letter said to clear a loathed neighbour of theft, and sleeps soundly.
  Phoenix:
    same-supplier:
      label: craving
      text: Once bumped into {other} while both were secretly buying sleeping drops, and was mortified.
      back: Once met {other} while both were secretly buying sleeping drops, and stays friendly in the hope of borrowing some.
      tags: [addiction]
    gave-up:
      label: relapse
      text: Swore off sugar with {other}, and despairs that neither lasted the week.
      back: Swore off sugar with {other}, lapsed within days, and is cheerfully proposing another try.
      tags: [addiction]
    last-share:
      label: shortage
      text: Once drank the last of the tea, told {other} that a visitor had done it, and is still ashamed.
      back: Knows that {other} once drank the last of the tea and blamed a visitor. Says nothing, having blamed the same visitor for the biscuits.
  Quiet:
    said-nothing:
      label: silence
      text: Sat silent beside {other} while a friend was wrongly blamed for a broken window, and has rehearsed the defence ever since.
      back: Let a friend be wrongly blamed for a broken window, and claims to have been waiting for {other} to speak up.
    both-threw:
      label: modesty
      text: Tried to lose a singing contest to avoid the fuss, and has not forgiven {other} for losing first.
      back: Deliberately lost a singing contest to {other}, who was also trying to lose, and feels a cheat.
    stolen-credit:
      label: uncredited
      text: Painted a mural with {other}, let a loudmouth sign it, and seethes in private.
      back: Let a loudmouth take the credit for a mural painted with {other}, and was thankful to be spared the speech.
  Rook:
    ambush:
      label: suspicion
      text: Once lay in wait all night for a prowler, and pounced on {other}, who was also keeping watch. Feels a fool.
      back: Was once pounced on by {other} while both were watching for a prowler, and is not convinced that it was a mistake.
    barred-door:
      label: unanswered
      text: Helped {other} keep a door barred all night against a stranger begging for shelter, and still hears the knocking.
      back: Helped {other} keep a door barred against a stranger begging for shelter, and insists that the stranger was a robber.
    gift:
      label: overreaction
      text: Helped {other} destroy a suspicious parcel, which held a birthday cake, and longs to apologise to the sender.
      back: Helped {other} destroy a suspicious parcel that held only cake, and still says that the cake might have been poisoned.
  Sin:
    same-drawer:
      label: coveting
      text: Crept off at a party to pocket the host's sugared plums, found {other} already at the jar, and is still mortified.
      back: Was once raiding a host's sugared plums when {other} crept in to do the same. Keeps suggesting a partnership.
    sickbed:
      label: vultures
      text: Once competed with {other} at flattering a rich invalid, in hope of inheriting a painting, and feels dirty about it.
      back: Once vied with {other} for a place in a rich invalid's will, and regrets only that everything went to a cat.
    sold-friend:
      label: betrayal
      text: Joined {other} in giving a friend's diary to a gossip, for two seats at a banquet, and could not eat a bite.
      back: Helped {other} trade a friend's diary for two seats at a banquet, and regrets only that {other} got the better seat.
  Trial:
    barred:
      label: barred
      text: Was thrown out of a party with {other} for calling the host's baby a potato, and sends apologies that make it worse.
      back: Was thrown out of a party with {other} for calling the host's baby a potato, and stands by it.
    last-friend:
      label: unbearable
      text: Once offended a whole dinner table by joking about the host's wig, and hates that only {other} laughed.
      back: Was the only guest to laugh when {other} joked about their host's wig, and thinks that it made them friends for life.
    made-cry:
      label: cruelty
      text: Helped {other} reduce a neighbour to tears by mocking his singing, and would like to take it all back.
      back: Helped {other} reduce a neighbour to tears by mocking his singing, and says that some people can't take a joke.
  Virtue:
    orders:
      label: obedience
      text: Helped {other} turn a shivering widow out of a waiting room at closing time, and wishes they had broken the rule.
      back: Helped {other} turn a shivering widow out of a waiting room at closing time, and keeps repeating that rules are rules.
    stayed-on:
      label: absence
      text: Missed a friend's wedding to finish counting charity blankets with {other}, and the friend has never forgiven either.
      back: Missed a friend's wedding to count charity blankets with {other}, and is ashamed of having been glad of the excuse.
    one-day-off:
      label: truancy
      text: Slipped away from a memorial service with {other} to eat pancakes, and has been atoning ever since.
      back: Once slipped away from a memorial service with {other} to eat pancakes, and secretly treasures the memory.
  Wyrd:
    same-sentence:
      label: doomed
      text: Is fated, like {other}, to be flattened by a falling bell, and is ashamed of hoping that {other} goes first.
      back: Is fated, like {other}, to be flattened by a falling bell, and nobly hopes to go first, as a warning.
    passed-on:
      label: cheating
      text: Helped {other} slip an unlucky coin into a stranger's pocket, and anxiously wonders what became of the stranger.
      back: Helped {other} slip an unlucky coin into a stranger's pocket. Has found the coin again, and suggests another stranger.
    farewell:
      label: anticlimax
      text: Joined {other} in announcing the end of the world, and is embarrassed that it carried on.
      back: Joined {other} in announcing the end of the world, and assumes a small error in the date.
  Yonder:
    bluffing:
      label: covering
      text: Joined {other} in nodding through a speech that neither could hear, and was mortified to learn they had volunteered to sing.
      back: Once copied {other} in nodding through an inaudible speech, learned that they had both volunteered to sing, and blames {other}.
    missed-alarm:
      label: oblivious
      text: Was once minding a friend's luggage with {other}, and neither noticed a thief take it. Has never volunteered since.
      back: Was once minding a friend's luggage with {other} when a thief took it, and blames the friend for choosing such a pair.
    quack:
      label: quackery
      text: Paid a quack for a tonic to sharpen the senses, as did {other}, and is embarrassed to have hoped.
      back: Paid a quack for a tonic to sharpen the senses, as did {other}, and still takes it in secret.
  Zeal:
    same-idol:
      label: worship
      text: Waited all night with {other} to glimpse a famous singer who never came, and now denies being there.
      back: Once waited all night with {other} for a famous singer who never came, and has kept the blanket as a relic.
    gave-savings:
      label: donation
      text: Helped {other} spend a club's soup fund on a statue of their favourite poet, and is quietly paying it back.
      back: Helped {other} spend a club's soup fund on a statue of their favourite poet, and expects to be thanked one day.
    lied-for:
      label: perjury
      text: Helped {other} throw eggs at a critic of their adored teacher, and has begun to think that the critic was right.
      back: Helped {other} throw eggs at a critic of their adored teacher, and fears that {other} is about to apologise.

fellowship:
  Awe:
    double-act:
      label: duet
      text: Sings duets with {other} whenever they meet, and thinks of it as having an accompanist.
      back: Sings duets with {other} whenever they meet, and is glad to give a lesser talent the chance.
    sky:
      label: wonder
      text: Once watched a green comet with {other}, and tells everyone, making it bigger each time.
      back: Once watched a green comet with {other}, and wishes that they had kept it to themselves.
    first-clap:
      label: applause
      text: Has a pact with {other} to laugh at each other's jokes, and has come to mean it.
      back: Has a pact with {other} to laugh at each other's jokes, and times the laughs for fairness.
  Burden:
    joint-hoard:
      label: hoard
      text: Went halves with {other} on a crate of nine hundred doorknobs, and loves to think of them.
      back: Went halves with {other} on a crate of nine hundred doorknobs, and has initialled exactly four hundred and fifty.
    haggle:
      label: haggling
      text: Has been buying and selling one stool with {other} for a year, back and forth, purely for the haggling.
      back: Keeps selling the same stool to {other} and buying it back, and is proud to be slightly ahead.
    pickings:
      label: scavenging
      text: Helped {other} drag a fine carpet off a rubbish heap, and hopes that nobody saw.
      back: Once dragged a fine carpet off a rubbish heap with {other}, and tells everyone, giving {other} full credit.
  Craft:
    unfinished:
      label: project
      text: Is building a model fortress with {other}, a few pieces at each meeting, and longs to see it finished.
      back: Is building a model fortress with {other}, and secretly undoes bits to make it last.
    one-tool:
      label: tools
      text: Has lent {other} a treasured penknife, and considers this a declaration of friendship.
      back: Has been lent a treasured penknife by {other}, and is too nervous to cut anything with it.
    night-mending:
      label: mending
      text: Once crept out with {other} to rehang a neighbour's crooked door, and would have liked to sign the work.
      back: Helped {other} secretly rehang a neighbour's crooked door, and thinks that being found out would spoil it.
  Dominion:
    two-chairs:
      label: committee
      text: Once organised a street party with {other}, and has graciously let {other} think that they were equals.
      back: Once organised a street party with {other}, and quietly reversed every order that {other} gave.
    took-charge:
      label: command
      text: Helped {other} steer a panicking crowd out of a theatre, and has longed for another emergency ever since.
      back: Helped {other} steer a panicking crowd out of a theatre, and thinks only of how nearly it went wrong.
    off-duty:
      label: confidants
      text: Once led a search for a lost dog, admitted only to {other} that there was no plan, and felt better.
      back: Helped {other} lead a search for a lost dog, and has never let on that neither had a plan.
  Enigma:
    code:
      label: cipher
      text: Exchanges coded notes with {other} about nothing much, and treasures every one.
      back: Swaps coded notes with {other}, forgot the code months ago, and has been bluffing.
    no-questions:
      label: discretion
      text: Has agreed with {other} that neither will ever ask a personal question, and calls that perfect friendship.
      back: Has promised never to ask {other} a personal question, and is bursting to know how old {other} is.
    hidden-room:
      label: hideaway
      text: Helped {other} discover a forgotten room behind a wardrobe, and enjoys hinting at it in company.
      back: Helped {other} discover a forgotten room behind a wardrobe, and has never mentioned spotting a second door inside.
  Fury:
    weekly-row:
      label: rows
      text: Has a roaring argument with {other} about how to boil an egg whenever they meet, and leaves refreshed.
      back: Bellows at {other} about how to boil an egg whenever they meet, and really does want to settle the point.
    whole-feast:
      label: gluttony
      text: Once ate a feast for twelve with {other}, before the guests came, and boasts of it.
      back: Helped {other} eat a dinner meant for twelve, and claims to have had mostly garnish.
    howling:
      label: howling
      text: Joined {other} in screaming down an empty tunnel for an hour, and thinks of it as sport.
      back: Joined {other} in screaming down an empty tunnel for an hour, and could not have got through that year without it.
  Gossamer:
    rope:
      label: climbing
      text: Once dangled for an hour from a rope held by {other}, and would trust that grip anywhere.
      back: Held {other} on a rope over a long drop, and has never said how nearly the rope slipped.
    dares:
      label: dares
      text: Trades dares with {other}, has just eaten a candle, and has never felt so alive.
      back: Trades dares with {other}, must eat a candle next, and prays that someone will forbid it.
    stitches:
      label: bravado
      text: Once fell through a roof with {other}, and admires how neither winced while being stitched up.
      back: Once fell through a roof with {other}, smiled through the stitches, and waited until alone to howl.
  Heresy:
    invented-friend:
      label: hoax
      text: Helped {other} invent a neighbour called Old Tobias, and is delighted that people now claim to have met him.
      back: Helped {other} invent a neighbour called Old Tobias, and is uneasy now that messages have started coming for him.
    banned-reading:
      label: contraband
      text: Lent {other} a banned book on abolishing money, and believes that a movement is beginning.
      back: Was lent a banned book by {other}, all about abolishing money, and has only looked at the pictures.
    two-against:
      label: dissent
      text: Stood with {other} against a whole meeting that wanted to ban whistling, and has never been prouder.
      back: Was the only one to side with {other} against a ban on whistling, and cannot even whistle.
  Inertia:
    same-seat:
      label: habit
      text: Once shared a bench with {other} for a whole silent afternoon, and considers it a deep friendship.
      back: Shared a bench with {other} for a whole afternoon, and is still meaning to start the conversation.
    long-game:
      label: game
      text: Plays chess with {other} at one move a month, and finds the pace about right.
      back: Plays chess with {other} at one move a month, and feels rather hurried.
    someday:
      label: someday
      text: Likes planning a trip to {town} with {other}, safe in the knowledge that it will never happen.
      back: Has long talked of visiting {town} with {other}, and has got as far as choosing a bag.
  Jeer:
    no-eye-contact:
      label: giggles
      text: Was once set giggling at a prize-giving by one look from {other}, and now avoids that eye on solemn occasions.
      back: Once set {other} giggling at a prize-giving just by raising an eyebrow, and is waiting for another solemn occasion.
    insults:
      label: banter
      text: Greets {other} with a fresh insult at every meeting, gets one back, and means it all fondly.
      back: Trades friendly insults with {other}, but is still smarting from being called a damp sock.
    lampoon:
      label: lampoon
      text: Helped {other} draw an unsigned caricature of {official}, and longs to take the credit.
      back: Helped {other} draw an unsigned caricature of {official}, and goes cold whenever a copy turns up.
  Key:
    cold-case:
      label: case
      text: Swaps theories with {other} about a juggler who vanished fifty years ago, and is desperate for the answer.
      back: Swaps theories with {other} about a long-vanished juggler. Found the man months ago, but would hate the game to end.
    strangers:
      label: deduction
      text: Once spent a day guessing strangers' trades with {other}, and thinks it was harmless fun.
      back: Spent a day guessing strangers' trades with {other}, and has since checked every answer.
    locks:
      label: locks
      text: Swaps puzzle locks with {other}, and is glad to have found an equal.
      back: Swaps puzzle locks with {other}, and has been handing over the easy ones out of kindness.
  Liberty:
    lost-week:
      label: spree
      text: Once set off with {other} to buy a loaf, and came back nine days later. Would go again tomorrow.
      back: Once set off with {other} to buy a loaf, came back nine days later, and is still apologising to people.
    dice-days:
      label: chance
      text: Once spent a day with {other} letting dice make every decision, and marvels at how well it went.
      back: Once spent a day with {other} letting dice make every decision, but had secretly loaded them to be on the safe side.
    gatecrash:
      label: gatecrashing
      text: Once gatecrashed a wedding with {other}, gave a speech, and is keen to do it again.
      back: Gatecrashed a wedding with {other}, and still gets greetings from the bride's mother.
  Miasma:
    toppled:
      label: sabotage
      text: Helped {other} get a bullying doorkeeper sacked, and is looking round for the next tyrant.
      back: Helped {other} get a bullying doorkeeper sacked, and has since sent the wretch groceries.
    crock:
      label: ferment
      text: Is fermenting a crock of turnips with {other}, and believes that they will be delicious.
      back: Is fermenting a crock of turnips with {other}, and is mainly interested in how fast the brine dissolves spoons.
    rumour-race:
      label: stirring
      text: Helped {other} start a rumour of a soap shortage, to time how fast it spread, and regards that as science.
      back: Helped {other} start a rumour of a soap shortage, and was delighted when it caused one.
  Nature:
    stray:
      label: stray
      text: Has been feeding the same stray cat as {other}, and is happy for it to have two friends.
      back: Has been feeding the same stray cat as {other}, and slips it better scraps in hope of being the favourite.
    plot:
      label: garden
      text: Swaps bean seedlings with {other}, cares nothing for beans, and does it for the company.
      back: Swaps bean seedlings with {other}, and wishes that they came with less talk and fewer weeds.
    go-betweens:
      label: peacemakers
      text: Helps {other} carry messages between two feuding sisters, leaving out the insults, and finds it rewarding.
      back: Helps {other} to soften the messages between two feuding sisters, and dreads the day that the sisters compare notes.
  Orthodox:
    errata:
      label: pedantry
      text: Swaps spelling mistakes from public notices with {other}, and treasures every one.
      back: Collects other people's spelling mistakes with {other}, and is saving up one that {other} made.
    last-two:
      label: tradition
      text: Still lights a candle on Founder's Eve, a custom that only {other} also keeps, and expects a revival.
      back: Is one of the last two, with {other}, to light a candle on Founder's Eve, and refuses to be first to stop.
    same-teacher:
      label: schooling
      text: Once took lessons from the same fearsome singing teacher as {other}, and quotes the old terror with reverence.
      back: Once had the same fearsome singing teacher as {other}, and still stands up straight when {other} quotes her.
  Phoenix:
    fever-ward:
      label: nursing
      text: Helped {other} nurse a houseful of strangers through a fever, and remembers the ones who lived.
      back: Helped {other} nurse a houseful of strangers through a fever, and remembers the ones who died.
      tags: [disease]
    go-to-bed:
      label: fussing
      text: Tells {other} to get more sleep whenever they meet, gets the same order back, and finds it comforting.
      back: Is maddened at being told to get more sleep by {other}, who is plainly the more tired.
    rebuilt:
      label: rebuilding
      text: Helped {other} rebuild a neighbour's burnt-out kitchen, and is quietly proud of the shelves.
      back: Helped {other} rebuild a neighbour's burnt-out kitchen, and still drops in to sniff for smoke.
      tags: [fire]
  Quiet:
    forty-words:
      label: silence
      text: Has exchanged perhaps forty words with {other}, and counts it a close friendship.
      back: Once said "Nice day" to {other} during a companionable silence, and worries about having talked too much.
    book-drop:
      label: books
      text: Swaps books with {other}, and hopes never to have to discuss one.
      back: Swaps books with {other}, and underlines passages instead of talking.
    rescue-signal:
      label: excuses
      text: Has a pact with {other} to be rescued from bores at the tug of an ear, and uses it shamelessly.
      back: Rescues {other} from bores by inventing emergencies, and is owed about thirty rescues in return.
  Rook:
    turn-about:
      label: watch
      text: Once took turns with {other} at sitting up with a sick friend, and slept soundly, knowing who was on watch.
      back: Once took turns with {other} at sitting up with a sick friend, and listened at the door between turns.
    spare-keys:
      label: keys
      text: Has trusted {other} with the only spare key to a box of keepsakes, and sleeps better for it.
      back: Has been trusted by {other} with the spare key to a box of keepsakes, and lies awake under the responsibility.
    held-door:
      label: siege
      text: Helped {other} hold a door against a mob, and likes to mark the anniversary.
      back: Helped {other} hold a door against a mob, and has never admitted to knowing some of the voices outside.
  Sin:
    alibis:
      label: alibi
      text: Dodges dull invitations by claiming that {other} is ill and needs nursing, and gladly returns the favour.
      back: Pretends to be ill whenever {other} needs an excuse to miss a dinner, and keeps a note of the dates.
    unpaid-dinners:
      label: bilking
      text: Once ran from a dinner bill with {other}, and thinks that the running improved the meal.
      back: Once ran from a dinner bill with {other}, and takes comfort in having been the faster.
    no-masks:
      label: shameless
      text: Once confessed to {other} a habit of eating the middles out of loaves, and found it restful not to be judged.
      back: Trades confessions of petty greed with {other}, and has had to invent some to keep up.
  Trial:
    sparring:
      label: sparring
      text: Plays slap-hands with {other} at every meeting, and counts the stinging knuckles as conversation.
      back: Plays slap-hands with {other} at every meeting, and has noticed with sorrow that {other} is slowing.
    dead-heat:
      label: draw
      text: Once finished level with {other} in a sack race, and is proud to share the ribbon.
      back: Finished level with {other} in a sack race, and has since measured the course twice.
    losing-side:
      label: teammates
      text: Partners {other} at cards, has never won a game, and believes that this is their year.
      back: Keeps losing at cards as partner to {other}, and carries on only because {other} would be heartbroken otherwise.
  Virtue:
    doorstep:
      label: almsgiving
      text: Helped {other} leave groceries on poor families' doorsteps by night, and wants no thanks.
      back: Helped {other} leave groceries on poor families' doorsteps by night, and is ashamed of having hoped to be caught.
    handed-in:
      label: honesty
      text: Helped {other} hand in a lost bag holding {sum}, and has no regrets.
      back: Helped {other} hand in a lost bag holding {sum}, and still wonders aloud about a reward.
    faults:
      label: conscience
      text: Has a pact with {other} to point out each other's faults, and finds it bracing.
      back: Asked {other} for some frank criticism, and is still recovering from "You chew loudly".
  Wyrd:
    two-umpires:
      label: verdict
      text: Once judged a pie contest with {other}, and stands by the verdict despite the threats.
      back: Judged a pie contest with {other}, and now believes that an innocent pie was wronged.
    keep-meeting:
      label: coincidence
      text: Has twice been standing beside {other} when a ceiling fell in, and believes that fate has plans for them.
      back: Has twice been standing beside {other} when a ceiling fell in, and now looks up whenever they meet.
    contract:
      label: terms
      text: Has a written agreement of friendship with {other}, and thinks all friends should.
      back: Signed a contract of friendship with {other}, and has quietly been kinder than the terms require.
  Yonder:
    waymarks:
      label: waymarks
      text: Swaps riddles with {other} by leaving notes in odd places, and likes that better than meeting.
      back: Swaps riddles with {other} by leaving notes in odd places, and keeps hoping to catch {other} in the act.
    lost-together:
      label: lost
      text: Was once lost with {other} for six days, and calls it the trip of a lifetime.
      back: Once spent six days lost with {other}, who was holding the map upside down, and brings it up often.
    no-goodbyes:
      label: partings
      text: Has agreed with {other} never to say goodbye, and finds it a great relief.
      back: Agreed with {other} never to say goodbye, and always whispers it anyway.
  Zeal:
    two-causes:
      label: enthusiasts
      text: Lectures {other} on kites, sits through lectures on cheese in return, and believes that a convert is near.
      back: Lectures {other} on cheese, gets lectures on kites in return, and has never listened to a word.
    banner:
      label: campaign
      text: Once marched with {other} under a banner reading "Cheaper Bread", and would do it again tomorrow.
      back: Once marched with {other} under a banner reading "Cheaper Bread", and has begun to find the wording too moderate.
    night-dash:
      label: errand
      text: Once raced through the night with {other} to warn {town} of an attack, and thrills at the memory.
      back: Once raced through the night with {other} to warn {town} of an attack, and thinks they could have been faster.

leverage:
  Awe:
    lucky-presence:
      label: mascot
      text: Has convinced {other} that a handshake between them brings a week's good luck, and enjoys being begged for one.
      back: Believes that shaking hands with {other} brings a week's good luck, and will do almost any favour for a handshake.
    party-piece:
      label: fright
      text: Knows that {other} shrieks at the sight of a glove puppet, and keeps one handy to liven up dull company.
      back: Shrieked when {other} produced a glove puppet, and now flatters {other} to keep the thing in its box.
  Burden:
    on-loan:
      label: supplier
      text: Has lent {other} an irreplaceable cooking pot, and mentions wanting it back whenever a favour is needed.
      back: Has grown to love a cooking pot borrowed from {other}, and turns very obliging whenever its return is mentioned.
    bought-debts:
      label: creditor
      text: Has bought up five old betting debts that {other} had forgotten, and likes having the complete set.
      back: Owes five forgotten betting debts to {other}, who bought them up and, worryingly, will not accept payment.
  Craft:
    redoes:
      label: cover
      text: Secretly remade a wedding cake that {other} had botched, and now wants a favour.
      back: Took the praise for a wedding cake that {other} secretly remade, and now can refuse {other} nothing.
    kept-botch:
      label: evidence
      text: Keeps the pieces of a chair that collapsed under {official}, and knows that {other} had mended it.
      back: Mended the chair that collapsed under {official}, and feels threatened because {other} has kept the pieces.
  Dominion:
    one-word:
      label: protection
      text: Once stopped a roomful of people from jeering at {other}, and expects loud agreement for ever in return.
      back: Was once saved from a jeering crowd by one word from {other}, and has agreed loudly with {other} ever since.
    probation:
      label: membership
      text: Keeps hinting that {other} may be invited to an exclusive supper club, and finds that hope makes people useful.
      back: Does favours for {other}, who keeps hinting at an invitation to an exclusive supper club.
  Enigma:
    interpreter:
      label: interpreter
      text: Likes to tell people what {other} really meant, and sometimes improves on it.
      back: Once mumbled at a meeting, let {other} interpret, and has apparently promised to organise a concert.
    unnoticed:
      label: eavesdropper
      text: Got {other} to eavesdrop on {official}, and now and then hints at telling.
      back: Once eavesdropped on {official} as a favour to {other}, and dreads {other} letting it slip.
  Fury:
    steadying:
      label: anchor
      text: Once calmed {other} out of a screaming panic with a bear hug, and expects regular dinners for keeping quiet about it.
      back: Once had a screaming panic in front of {other}, and has been buying silence with dinners ever since.
    slammed-door:
      label: rattling
      text: Once roared at {other} over dinner, was meekly handed the last sausage, and means to try it again.
      back: Surrendered the last sausage when {other} roared for it, and has been planning terrible revenges ever since.
  Gossamer:
    way-out:
      label: rescuer
      text: Knows how {other} can wriggle out of a vow never to dance, and is waiting for a dramatic moment to say.
      back: Rashly vowed never to dance again, and humours {other}, who claims to know a loophole.
    sworn-second:
      label: oath
      text: Got {other} to swear to come cliff-diving one day, and assumes that both are looking forward to it.
      back: Rashly swore to go cliff-diving whenever {other} names the day, and has made a will.
  Heresy:
    confided-doubt:
      label: confidant
      text: Has heard {other} admit that the town's most treasured relic is probably a fake, and keeps urging a public announcement.
      back: Once told {other} that the town's most treasured relic is probably a fake, and dreads being quoted.
    next-page:
      label: dripfeed
      text: Claims that the authorities have cut a week from the calendar, and feeds {other} the evidence slowly, to keep a listener.
      back: Has heard from {other} that the authorities secretly cut a week from the calendar, and keeps coming back to ask why.
  Inertia:
    remembers:
      label: memories
      text: Has endless stories about a friend whom {other} still mourns, and will tell one for each cake brought.
      back: Brings {other} cakes in exchange for stories about a dead friend, and suspects that some are invented.
      tags: [bereavement]
    uncleared:
      label: relics
      text: Is storing a dead friend's trunk for {other}, and talks of throwing it out whenever a favour is needed.
      back: Does favours for {other}, who is storing a dead friend's trunk and keeps threatening to throw it out.
      tags: [bereavement]
  Jeer:
    unperformed:
      label: impression
      text: Has perfected an impression of {other} eating soup, and has so far performed it only for {other}.
      back: Has been mimicked eating soup by {other}, so far in private, and is being very obliging to keep it that way.
    licensed:
      label: teasing
      text: Teases {other} about once bowing to a hatstand, lets nobody else mention it, and calls that protection.
      back: Once bowed to a hatstand, and puts up with being teased by {other}, who at least has told nobody else.
  Key:
    found-gap:
      label: loophole
      text: Once saw {other} slip out of a window at midnight, and will keep quiet if told why.
      back: Once slipped out of a window at midnight to go dancing, was seen by {other}, and expects daily to be exposed.
    window:
      label: news
      text: Passes {other} the gossip from {town}, in return for notes on who visits {person}.
      back: Tells {other} who visits {person}, and is paid in longed-for gossip from {town}.
  Liberty:
    tricked:
      label: transgression
      text: Once tricked {other} into eating a pancake during a solemn fast, and brings it up as a happy memory.
      back: Was once tricked by {other} into eating a pancake during a solemn fast, and would do much to keep it quiet.
    does-it-for:
      label: proxy
      text: Once steamed open a neighbour's letter for {other}, who was too scrupulous to do it, and cheerfully collects favours in return.
      back: Once asked {other} to steam open a neighbour's letter, and despises {other} for having agreed.
  Miasma:
    traced:
      label: source
      text: Knows that {other} made the trifle that sickened sixty wedding guests, and is deciding when the news would cause most uproar.
      back: Made the trifle that sickened sixty wedding guests, knows that {other} has found out, and almost wishes to be exposed.
    carrier:
      label: weapon
      text: Once talked {other} into giving a smug family a streaming cold, and has another family in mind.
      back: Once gave a smug family a cold on purpose, egged on by {other}, and is terrified that {other} will let it slip.
  Nature:
    dressing:
      label: carer
      text: Gives {other} home-made liniment for a stiff shoulder, and happens to run short whenever they disagree.
      back: Gets liniment for a stiff shoulder from {other}, and dares not win an argument in case the supply stops.
    true-story:
      label: confidence
      text: Knows that {other} got a scar by falling out of bed, and feels that this makes the two practically family.
      back: Admitted to {other} that a supposed battle scar came from falling out of bed, and has been very obliging since.
  Orthodox:
    footnotes:
      label: oracle
      text: Supplies {other} with proofs that people who hum are dishonest, and enjoys having one uncritical listener.
      back: Believes that people who hum are dishonest, and hangs on every word from {other}, who keeps finding proof.
    disproof:
      label: refutation
      text: Can prove that {other} is not descended from a famous general after all, and keeps quiet in return for backing in every dispute.
      back: Claims descent from a famous general, and backs {other} in every dispute, since {other} has seen the real family tree.
  Phoenix:
    measured:
      label: rationing
      text: Keeps a tin of snuff locked away at the request of {other}, and hates being begged for it.
      back: Asked {other} to lock away a tin of snuff, and has since tried charm, tears and a crowbar.
      tags: [addiction]
    worst-night:
      label: witness
      text: Nursed {other} through a first night without sleeping drops, heard a great deal of babbling, and would never repeat it.
      back: Babbled all night to {other} while giving up sleeping drops, remembers none of it, and sends presents just in case.
      tags: [addiction]
  Quiet:
    real-author:
      label: discovery
      text: Knows that {other} wrote a much-loved anonymous lullaby, and will tell everyone unless left in peace.
      back: Wrote a much-loved anonymous lullaby, and shields {other} from bores in return for not being unmasked.
    go-between:
      label: errands
      text: Leaves {other} to make the excuses whenever an invitation comes, and has never asked whether {other} minds.
      back: Makes the excuses whenever {other} dodges an invitation, and has been on the point of objecting for a year.
  Rook:
    all-clear:
      label: reassurance
      text: Warned {other} of a loose stair just in time, and now invents dangers for the pleasure of being thanked.
      back: Was once saved from a loose stair by {other}, and now obeys every warning that {other} gives, however odd.
    weak-spot:
      label: defences
      text: Gave {other} a lockable box for private letters, and kept the second key, in case of emergencies.
      back: Keeps private letters in a box given by {other}, and has just learned that it came with two keys.
  Sin:
    dangles:
      label: bait
      text: Has the one painted thimble that {other} needs to complete a set, and allows it to be held now and then.
      back: Has done {other} three favours on the promise of a rare painted thimble, and will do a fourth.
    procurer:
      label: procurer
      text: Once got {other} a jar of smuggled truffles, no questions asked, and has kept the receipt.
      back: Once had a jar of smuggled truffles from {other}, and is being very friendly in the hope of another.
  Trial:
    stands-in:
      label: champion
      text: Took a punch meant for {other}, who had insulted a wrestler, and has been claiming favours ever since.
      back: Once insulted a wrestler, let {other} take the punch, and resents having to be grateful.
    unleashed:
      label: goading
      text: Likes to bring {other} to card games, purely because {other} is sure to upset the opposition.
      back: Gets invited to card games by {other}, comments freely on the other players' faces, and feels valued for the conversation.
  Virtue:
    disappointed:
      label: conscience
      text: Once got {other} to scrub an orphanage floor just by saying "duty", and is saving the word for another good cause.
      back: Once scrubbed an orphanage floor because {other} said "duty", and dreads hearing the word again.
    release:
      label: absolution
      text: Could release {other} from a vow to do a hundred good deeds, but believes that it builds character.
      back: Promised {other} a hundred good deeds in amends for a smashed vase, has done twelve, and is too proud to beg off.
  Wyrd:
    stay:
      label: reprieve
      text: Knows a charm against the drowning that a fortune-teller predicted for {other}, and is still judging whether {other} deserves it.
      back: Was told by a fortune-teller to expect drowning, and behaves beautifully around {other}, who claims to know a charm against it.
      tags: [drowning]
    knows-date:
      label: countdown
      text: Overheard a fortune-teller name the day on which {other} will die, and thinks it kinder not to say.
      back: Asked a fortune-teller "When will I die?", but only {other} heard the answer. Now studies every kindness from {other} for clues.
  Yonder:
    guide:
      label: guide
      text: Stopped {other} from stepping through an open hatch, and is alarmed at being asked for advice on everything since.
      back: Was once stopped by {other} from stepping through an open hatch, and now wants advice from {other} on everything.
    far-cure:
      label: remedy
      text: Has promised to introduce {other} to a healer in {town} who restores dulled senses, but keeps putting it off.
      back: Keeps doing favours for {other}, who knows a healer in {town} said to restore dulled senses.
  Zeal:
    speaks-for:
      label: mouthpiece
      text: Has persuaded {other} that the truly devout take cold baths, and is thinking of adding nettles.
      back: Takes cold baths because {other} says that the truly devout do, and is grateful for every shiver.
    relic:
      label: relic
      text: Owns a glove once worn by a singer whom {other} worships, and trades glimpses of it for signatures on petitions.
      back: Signs any petition that {other} brings, in return for a look at a glove once worn by an adored singer.

tie:
  any:
    small-loan:
      label: debt
      text: Has owed {other} the price of a pie for a year, and is now too embarrassed to pay.
      back: Once lent {other} the price of a pie, would gladly forget it, and wishes that {other} would stop looking so guilty.
    large-loan:
      label: debt
      text: Borrowed a gold ring from {other} for one evening, and has come to think of it as a present.
      back: Lent {other} a gold ring for one evening, a year ago, and stares pointedly at it whenever they meet.
    guarantor:
      label: surety
      text: Was talked into guaranteeing a loan for {other}, and now worries whenever {other} coughs.
      back: Talked {other} into guaranteeing a loan, and is touched that {other} has since begun sending scarves and cough mixture.
    paid-fine:
      label: fine
      text: Once paid a fine for {other}, who had paddled in a fountain, and is embarrassed by the gratitude.
      back: Was once fined for paddling in a fountain, and has not stopped thanking {other}, who paid on the spot.
    instalments:
      label: repayment
      text: Broke a mirror belonging to {other}, and is paying for it one small coin at a time, as agreed.
      back: Is being repaid by {other} for a broken mirror, one coin at a time, and enjoys the chats too much to hurry.
    old-bet:
      label: wager
      text: Won a bet on a snail race, so may order {other} about for one day, and is saving it up.
      back: Must obey {other} for a day after losing a bet on a snail race, and is nervously awaiting the first order.
    pledge:
      label: pledge
      text: Holds a music box that {other} handed over as security for a bet, and has grown attached to it.
      back: Left a grandmother's music box with {other} as security for a bet, and suspects that it is being played.
    second-cousin:
      label: cousins
      text: Is a second cousin of {other}, and mentions it at every opportunity.
      back: Is a second cousin of {other}, and always stresses the word "second".
    new-cousin:
      label: cousins
      text: Learned at a funeral that {other} is a distant cousin, and is thrilled to have more family.
      back: Learned at a funeral that {other} is a distant cousin, and expects to be asked for money any day.
    aunts-will:
      label: inheritance
      text: Inherited an old friend's silver spoons, while {other} got the parrot, and feels that the parrot was the real compliment.
      back: Inherited a parrot from the friend who left {other} the silver spoons, and is teaching it to insult {other}.
    half-a-ruin:
      label: heirs
      text: Inherited half of a derelict tower, and wants to sell, but {other} has the other half and refuses.
      back: Inherited half of a derelict tower, and will not let {other}, who has the other half, sell it.
    family-feud:
      label: feud
      text: Has been cold to {other} ever since a borrowed kettle came back dented, and keeps the kettle on show.
      back: Once dented a kettle borrowed from {other}, and thinks that the sulking has gone on long enough.
    in-laws:
      label: in-laws
      text: Is related to {other} through a cousin's wedding that ended in a food fight, and blames the other family entirely.
      back: Became related to {other} at a cousin's wedding that ended in a food fight, and had a marvellous time.
    same-fosterer:
      label: fostered
      text: Was once nursed through a chill by the same kind widow as {other}, and so treats {other} as family.
      back: Was once nursed through a chill by a kind widow, who kept saying that {other} had made far less fuss.
    shared-uncle:
      label: uncle
      text: Takes turns with {other} at answering a distant uncle's complaints, and is sure that {other} has skipped a turn.
      back: Is meant to take turns with {other} at answering a distant uncle's complaints, and has been pretending to be ill.
    recipe:
      label: recipe
      text: Inherited a friend's secret dumpling recipe, which {other} badly wanted, and feels guilty at never cooking it.
      back: Hoped to inherit a friend's secret dumpling recipe, but {other} got it. Has had forty tries at guessing the filling.
    wrong-side:
      label: kin
      text: Was once mourned as dead by a distant cousin, {other}, and enjoys bringing up the mistake.
      back: Once gave a moving speech in memory of a distant cousin, {other}, who turned out to be alive.
    ladder:
      label: borrowing
      text: Borrowed a ladder from {other} so long ago that returning it would be embarrassing.
      back: Lent {other} a ladder a year ago, wants it back, and keeps dropping hints about high shelves.
    overheard:
      label: slight
      text: Called {other} dull, was overheard, and has been laying on the compliments ever since.
      back: Was once called dull by {other}, and has been hinting at a wild side ever since.
    dead-plant:
      label: neglect
      text: Let a treasured fern die while minding it for {other}, confessed, and considers the matter closed.
      back: Left a treasured fern with {other}, got back a dead stalk, and still waters it.
    testified:
      label: testimony
      text: Gave truthful evidence that got a friend of {other} jailed for forgery, and is tired of apologising for it.
      back: Saw a friend jailed for forgery on evidence from {other}, and is all the angrier because every word was true.
    knocked-down:
      label: brawl
      text: Once mistook {other} for a burglar, swung a frying pan, and cannot apologise enough.
      back: Was once mistaken for a burglar by {other}, and hit with a frying pan. Rubs the old bump before asking any favour.
    not-speaking:
      label: sulk
      text: Has not spoken to {other} since they quarrelled over a seat at a wedding, and finds the silence hard to keep up.
      back: Quarrelled with {other} over a seat at a wedding, has had the silent treatment ever since, and is enjoying the peace.
    sold-dud:
      label: swindle
      text: Once sold {other} a folding chair that fell apart in a day, and honestly thought it was a good one.
      back: Once bought a folding chair from {other} that fell apart in a day, and keeps one leg to show people.
    read-diary:
      label: diary
      text: Once peeked into a diary kept by {other}, owned up, and is hurt not to have been mentioned in it.
      back: Keeps a diary that {other} once peeked into, and now writes every entry for that one reader.
    same-story:
      label: anecdote
      text: Boasts of being locked overnight in a bakery, which really happened to {other}, and feels that the story has improved.
      back: Was once locked overnight in a bakery, and is annoyed that {other} has stolen the story and tells it better.
    reference:
      label: favour
      text: Got {other} invited to a party by claiming that {other} can juggle, and is nervous as the day nears.
      back: Is desperately learning to juggle before a party, because {other} told the host to expect an expert.
    took-blame:
      label: blame
      text: Spent a month painting a picture, saw {other} spill ink all over it, and has never uttered a word of blame.
      back: Spilled ink over a picture that {other} had spent a month painting, and wishes that {other} would at least complain.
    keep-parcel:
      label: parcel
      text: Is keeping a sealed parcel for {other}, and does not like the way it has started to smell.
      back: Left an aunt's dreadful cheese with {other} in a sealed parcel, and has no plans to collect it.
    night-door:
      label: shelter
      text: Lent a blanket to {other}, who had turned up at midnight painted blue, and has never liked to ask why.
      back: Once turned up at midnight painted blue, after a lost bet, and is grateful that {other} lent a blanket without asking why.
    ghost-letters:
      label: letters
      text: Once composed an apology for {other} to send to an aunt, and is proud that it made the aunt weep.
      back: Once sent an aunt an apology written by {other}, and is hurt that no other letter has ever pleased her so much.
    music-lessons:
      label: lessons
      text: Once tried to teach {other} the fiddle, and has seldom suffered so.
      back: Had one fiddle lesson from {other}, and is thinking of going on to give concerts.
    blank-favour:
      label: favour
      text: Once fished a ring out of a drain for {other}, was promised any favour at all, and means to collect.
      back: Promised {other} any favour at all for fishing a ring from a drain, and meant it as a figure of speech.
    choking:
      label: lifesaver
      text: Saved {other} from choking on a dumpling, and has felt entitled to give advice ever since.
      back: Was once saved by {other} from choking on a dumpling, and is still reminded to chew whenever they meet.
    found-pet:
      label: pet
      text: Found a lost cat belonging to {other}, returned it after a week, and still misses it.
      back: Once got a lost cat back from {other}, and is hurt that it clearly preferred {other}.
    trapped:
      label: trapped
      text: Was once trapped in a cellar with {other} for two days, and regrets admitting to a fear of the dark.
      back: Was once trapped in a cellar with {other} for two days, and has assumed ever since that they are best friends.
      tags: [confinement]
    quarantine:
      label: quarantine
      text: Cannot stand humming, after forty days in quarantine with {other}, who never stopped.
      back: Once shared a quarantine with {other}, and is proud of having kept up morale by humming.
      tags: [disease]
    wreck:
      label: survivors
      text: Survived a bridge collapse with {other} when nobody else did, and needs to talk about it.
      back: Survived a bridge collapse with {other} when nobody else did, and changes the subject whenever it comes up.
      tags: [bereavement]
    found-body:
      label: discovery
      text: Once helped {other} open a laundry basket that had a dead man in it, and tells the story at mealtimes.
      back: Once helped {other} open a laundry basket that had a dead man in it, and has not lifted a lid calmly since.
    hostages:
      label: hostages
      text: Was once held hostage with {other} during a robbery, and is ashamed of having wept.
      back: Was once held hostage with {other} during a robbery, and tells everyone how brave {other} was.
    carried:
      label: rescue
      text: Once went into a burning house after a cat, came out dragging {other}, and cannot stand being thanked.
      back: Was once dragged from a burning house by {other}, who had gone in for the cat, and is grateful anyway.
      tags: [fire]
    hungry-season:
      label: hunger
      text: Once split a last loaf with {other} while stranded, and is haunted by having taken the bigger half.
      back: Once split a last loaf with {other} while stranded, and is proud of having arranged to get the smaller half.
    suspects:
      label: suspects
      text: Was once questioned with {other} about a missing silver ladle, and, being innocent, is sure that {other} took it.
      back: Was once suspected with {other} of stealing a silver ladle, and privately blames {other}, but is too noble to say so.
    stranger-baby:
      label: delivery
      text: Helped {other} deliver a stranger's baby in a doorway, and follows the child's progress keenly.
      back: Once delivered a stranger's baby with {other}, fainted afterwards, and would like that part left out.
    only-mourners:
      label: mourners
      text: Was the only mourner besides {other} at a moneylender's funeral, and longs to ask why {other} came.
      back: Was the only mourner besides {other} at a moneylender's funeral, and went just to be sure that the wretch was dead.
    swapped-bags:
      label: mix-up
      text: Opened a bag belonging to {other} by mistake, found nine false beards, and has been wary ever since.
      back: Once packed a bag with nine false beards for a play, and enjoys not explaining them to {other}, who opened it by mistake.
    wrong-name:
      label: misnamed
      text: Called {other} "Pudding" for a year, believing it to be a surname, and has only just found out that it isn't.
      back: Was called "Pudding" by {other} for a year, through a misunderstanding, and rather misses it.
    old-room:
      label: lodgings
      text: Once slept in a guest room just after {other}, and has questions about the boot marks on the ceiling.
      back: Once marked a guest-room ceiling by throwing boots at a moth, and dreads questions from {other}, who was the next to stay there.
    gift-war:
      label: gifts
      text: Gave {other} a jar of jam, got two back, and is trapped in an exchange that has now reached sixteen jars.
      back: Trades ever larger presents of jam with {other}, and has never felt so valued.
    missing-friend:
      label: searchers
      text: Is still searching for a friend who vanished on the way to {town}, and resents {other} for giving up.
      back: Has stopped searching for a friend who vanished on the way to {town}, and is tired of {other} calling that heartless.
      tags: [bereavement]
    secret-den:
      label: den
      text: Once found {other} hiding under a table to eat cake in peace, and feels honoured to keep the secret.
      back: Once hid under a table to eat cake, was caught by {other}, and is looking for a better hiding place.
      age: kid+
    window:
      label: window
      text: Once broke a window with a ball, ran, and left {other} to take the blame. Feels bad about it.
      back: Took the blame when {other} broke a window and ran, and enjoys being the noble one.
      age: kid+
    bad-swap:
      label: swap
      text: Gave {other} a lucky stone in exchange for a bun, and wants it back.
      back: Got a lucky stone from {other} for one bun, and will not hear of swapping back.
      age: kid+
    whistle:
      label: whistling
      text: Taught {other} to whistle through two fingers, and is sorry.
      back: Learned a piercing whistle from {other}, and demonstrates it gratefully at every meeting.
      age: kid+
    tag:
      label: tag
      text: Has kept one game of tag going with {other} for a year, and is currently winning.
      back: Is losing a year-long game of tag to {other}, and is planning an ambush from a laundry basket.
      age: kid+
    burial:
      label: funeral
      text: Helped {other} hold a funeral for a goldfish, and had trouble keeping a straight face.
      back: Is still touched that {other} sobbed at a goldfish's funeral. The sobs were stifled giggles.
      age: kid+
      tags: [animal-harm]
    told-on:
      label: tattling
      text: Once told on {other} for climbing a rotten roof, and would do it again.
      back: Was once reported by {other} for climbing on a roof, and has started a list of enemies with one name on it.
      age: kid+
    cousin-example:
      label: cousins
      text: Was once held up to cousin {other} as a model of table manners, and has been trying to live it down.
      back: Was once told to eat nicely, like cousin {other}, and now slurps whenever {other} is near.
      age: kid+
    half-lunch:
      label: lunch
      text: Pretended to hate buns so that {other} would take the last one, and now must refuse them whenever {other} is watching.
      back: Once ate the last bun as a favour to {other}, who claimed to hate buns. Is still waiting to be thanked.
      age: kid+
    tall-tale:
      label: fib
      text: Told {other} that a giant toad lives in the drains, and never expected to be believed.
      back: Heard from {other} that a giant toad lives in the drains, and leaves it crusts, just in case.
      age: kid+
    lost-crowd:
      label: found
      text: Once found {other} lost and tearful in a festival crowd, and tells the story fondly.
      back: Once got lost at a festival, was found in tears by {other}, and still claims that it was hay fever.
      age: kid+
    spit-oath:
      label: oath
      text: Once swore lifelong friendship with {other}, sealed it with spit, and meant every word.
      back: Once swore lifelong friendship with {other}, sealed it with spit, and has the same arrangement with five other people.
      age: kid+
    cheats:
      label: cheating
      text: Once beat {other} at marbles with a sly nudge of the foot, and still feels clever.
      back: Once let {other} cheat at marbles, and liked seeing somebody so happy.
      age: kid+
    pageant:
      label: pageant
      text: Once played the front half of a pageant horse, with {other} behind, and still takes all the credit for the applause.
      back: Once played the back half of a pageant horse, behind {other}, and demands the front half next time.
      age: kid+
    window-wave:
      label: waving
      text: Waved at someone standing behind {other}, got a delighted wave back, and has had to keep it up ever since.
      back: Got a cheery wave from {other} on a miserable day, and has waved back hard ever since.
      age: kid+
    saw-it:
      label: witnesses
      text: Saw a grey face at the window of an empty house, as did {other}, and wants to go back for another look.
      back: Saw a grey face at the window of an empty house, as did {other}, and now says that it was a curtain.
      age: kid+
    cousins:
      label: cousins
      text: Is a distant cousin of {other}, and chatters happily about the family tree whenever they meet.
      back: Is a distant cousin of {other}, and tends to fall asleep while {other} explains the connection.
      age: new-born+
    same-midwife:
      label: birth
      text: Was delivered by the same midwife as {other}, and is remembered as the easy birth.
      back: Was delivered by the same midwife as {other}, and is remembered as the difficult birth.
      age: new-born+
    namesake:
      label: namesakes
      text: Shares the middle name Marigold with {other}, and smiles to hear it.
      back: Shares the middle name Marigold with {other}, and scowls whenever it is used.
      age: new-born+
    same-cradle:
      label: cradle
      text: Had the same hand-me-down cradle as {other}, and boasts of having slept beautifully in it.
      back: Had the same hand-me-down cradle as {other}, and is tired of being remembered as the one who screamed.
      age: new-born+
    joint-heirs:
      label: heirs
      text: Inherited a stuffed owl that {other} had longed for, and uses it as a doorstop.
      back: Expected to inherit a stuffed owl, but got only its perch. Glares at {other}, who got the owl.
      age: new-born+
    feuding-kin:
      label: feud
      text: Is meant to hate {other} because of a family feud over a goose, and always beams instead.
      back: Has inherited a feud over a goose with the family of {other}, and glares accordingly.
      age: new-born+
    same-mark:
      label: birthmark
      text: Has a pear-shaped birthmark on one wrist, just as {other} does, and is always asking to compare the two.
      back: Has a pear-shaped birthmark on one wrist, just as {other} does, and squirms when anyone points out the match.
      age: new-born+
    carried-out:
      label: rescued
      text: Was once rescued from the same fire as {other}, and is calmer when {other} is near.
      back: Was once rescued from the same fire as {other}, and slept through the whole thing.
      age: new-born+
