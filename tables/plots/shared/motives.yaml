lure:
  Awe:
    all-eyes: "{owner} also likes to be noticed, and has never had so much attention as since the trouble with {folk} began."
    felt-presence: "{owner} once felt a deep peace at {stage}, and is glad of any further reason to go there."
  Burden:
    side-bet: "There is a little money in it too: a distant collector will pay {owner} well for a first-hand account of what happens at {stage}."
    leavings: "{owner} also has an eye for a bargain, and expects good things to be going cheap after {deadline}."
  Craft:
    the-commission: "{owner} also hopes to be given the job of rebuilding after {deadline}, and has drawn the plans already."
    new-method: "{owner} has a pet way of organising things, too, and the rush before {deadline} is a chance to try it."
  Dominion:
    top-table: "{owner} also hopes to be the one who tells important people what happened at {stage}."
    called-chief: "{owner} also likes to be consulted, and has been asked for an opinion daily since {judge} took up the matter."
  Enigma:
    old-riddle: "{owner} was once left a riddle that mentions {stage}, and hopes to solve it along the way."
    good-cover: It also suits {owner} that everyone is busy until {deadline}, since nobody will ask about a hole in the accounts.
  Fury:
    loves-a-row: Besides, {owner} has bottled up years of anger, and may at last get to let it out at {stage}.
    old-slight: Someone who once laughed at {owner} will be at {stage}, and there is that small score to settle as well.
  Gossamer:
    tale-to-tell: "{owner} also loves a good story, and expects to have one worth telling by {deadline}."
    first-with-news: "{owner} likes being first with the news, too, and friends far away are begging for word of {folk}."
  Heresy:
    writing-it: On the side, {owner} is turning the troubles of {folk} into a story, with all the names changed.
    new-self: "{owner} has also taken to swaggering and banging tables as {deadline} draws near, and enjoys it too much to stop."
  Inertia:
    quiet-life: "{owner} is also looking forward to a long rest, which cannot start before {deadline}."
    as-it-was: "{owner} once spent a perfect day at {stage}, and is glad of any excuse to go back."
  Jeer:
    best-material: "{owner} also enjoys anything absurd, and gets a private laugh out of {crew} every day."
    pompous-fall: Besides, somebody pompous is sure to look foolish at {stage}, and {owner} would like to see it.
  Key:
    loose-end: "{owner} also loves a puzzle, and cannot stop working out what each person will do at {stage}."
    look-inside: "{owner} is curious about people, too, and has learned more about {folk} this week than in years."
  Liberty:
    ticket-out: "{owner} has also been promised a month's holiday, and has only to hold out until {deadline}."
    lucky-streak: "{owner} has had small strokes of luck ever since the trouble with {folk} began, and half hopes to keep the run going."
  Miasma:
    stir-the-pot: "{owner} also feels that things have been stale for years, and that any outcome at {stage} will at least be a change."
    fresh-dirt: A quarrel also stirs up old scandals, and {owner} hopes to collect several more before {deadline}.
  Nature:
    place-at-table: Since the trouble with {folk} began, some kind neighbours have been calling on {owner} every evening. The company has become a reason in itself.
    patch-of-green: "{owner} is also promised a patch to grow things in once {deadline} is past, and carries the seeds everywhere."
  Orthodox:
    told-you-so: "{owner} also predicted, long ago, that {folk} would have trouble one day, and would like that remembered."
    the-footnote: Whatever happens at {stage} will be written down, and {owner} would not mind a kind mention.
  Phoenix:
    clean-start: "{owner} also made a mess of something years ago, and hopes to make up for it by {deadline}."
    being-needed: "{owner} also likes being needed, and has never been so much in demand as during this quarrel."
  Quiet:
    own-room: "{owner} is also promised a place to be quite alone in, once {deadline} is past."
    lost-diary: An old friend's diary is also waiting for {owner}, who has vowed to open it only when {deadline} is past.
  Rook:
    safe-corner: "{owner} is looking after someone frail as well, who will rest easier once the trouble with {folk} is over."
    owed-apology: Someone who owes {owner} an old apology will be at {stage}, which is one more reason to be there.
  Sin:
    coveted-trifle: "{owner} has also long coveted a ring that one of {crew} wears, and means to pocket it in the confusion."
    on-expenses: "{owner} is also sent a good dinner every night by a well-wisher, and knows that the dinners will end when the quarrel does."
  Trial:
    old-rival: "{owner} also has a lifelong rival, who never handled anything half so big and is sure to hear of the day at {stage}."
    real-match: Easy wins bore {owner}, who secretly hopes that someone will put up a fight at {stage}.
  Virtue:
    good-opinion: Someone whom {owner} admires will hear what happens at {stage}, and that good opinion would be a reward in itself.
    promised-gift: A benefactor has also promised a gift to {owner}'s favourite charity once the trouble with {folk} is over, however it ends.
  Wyrd:
    foretold: "{owner} was once promised one great day by a fortune teller, and feels sure that it will come by {deadline}."
    useful-ruling: Whatever is settled at {stage} will also end a small, ancient dispute of {owner}'s, and either answer would be a relief.
  Yonder:
    far-posting: "{owner} also longs to see distant places, and hopes to be free to travel after {deadline}."
    make-the-news: News of {folk} will travel, too. {owner} hopes that a long-lost friend will hear a familiar name in it, and write.
  Zeal:
    a-cause: Whatever else is at stake, {owner} has not felt so wide awake in years, and means to enjoy every hour until {deadline}.
    ready-crowd: "{owner} also campaigns for cold baths, and hopes to win a few converts among the crowd at {stage}."
pressure:
  Awe:
    bedside-figure: "{owner} also dreams each night of arriving too late at {stage}, and wakes in a sweat."
    fading-name: "{owner} also dreads being forgotten, and nobody who stays away from {stage} will be remembered."
  Burden:
    note-due: On top of everything else, a small debt of {owner}'s falls due soon after {deadline}, and the lender is watching for signs of weakness.
    many-mouths: Several relations also depend on {owner}, and ask every day what will become of them after {deadline}.
  Craft:
    botched-job: "{owner} once left an important job half done, and has an added horror of doing so again at {stage}."
    pawned-tools: "{owner} also has a tray of prize seedlings, which will die of neglect if the quarrel drags on past {deadline}."
  Dominion:
    family-orders: "{owner}'s family also feels that its good name is at stake at {stage}, and sends frequent reminders."
    loud-promise: "{owner} has also told friends that it will all be over by {deadline}, and they are counting the days."
  Enigma:
    unsigned-notes: To make things worse, unsigned notes keep warning {owner} not to walk away before {deadline}.
    lost-evening: "{owner} also cannot account for one evening long ago. A stranger has offered to explain it, but only at {stage} on the day."
  Fury:
    said-in-anger: "{owner} also swore in a temper to see things through to {deadline}, and is too proud to take it back."
    smashed-heirloom: "{owner} once did real damage in a rage, too, and fears doing so again if the strain lasts beyond {deadline}."
  Gossamer:
    deathbed-promise:
      text: "{owner} also promised a dying friend never to leave a thing unfinished, and will wear a thread round one wrist until {deadline}."
      tags: [bereavement]
    called-coward: There is also a rumour that {owner} once ran from a fight. Being absent at {stage} would seem to prove it.
  Heresy:
    padded-past: "{owner} once boasted of having come through far worse than this, and so cannot be seen to falter at {stage}."
    banned-meetings: "{owner} also once wrote a letter calling the locals fools. A former friend has it, and will read it out if anything goes wrong before {deadline}."
  Inertia:
    handed-down: Besides, nobody in {owner}'s family has ever backed out of anything, and {owner} means to last until {deadline}.
    stood-by-once: "{owner} once kept out of another quarrel, and still lies awake over how it ended. That is one more reason to be at {stage}."
  Jeer:
    the-nickname: "{owner} also has a dreadful old nickname, which any loss of nerve at {stage} would bring back for good."
    joke-taken: "{owner} once joked that all this would be easy, and will be reminded of the joke daily until {deadline}."
  Key:
    being-watched: Someone is also looking into an old, unrelated affair of {owner}'s, and any slip before {deadline} will go in the report.
    lost-key: "{owner} has also lost a borrowed key somewhere at {stage}, and needs excuses to keep going back."
  Liberty:
    lost-wager: "{owner} also has a wager with a friend, and will forfeit something precious by dropping out before {deadline}."
    waiting-post: Relations also have a dull new life planned for {owner}, and this quarrel is an excuse to put them off until {deadline}.
  Miasma:
    old-stain: "{owner} was once caught forging a reference, and fears that any slip at {stage} will bring it all up again."
    spreading-rot: To add to the strain, mould is spreading where {owner} sleeps, and nobody will see to it before {deadline}.
  Nature:
    old-animal: "{owner} also has an old, ailing pet, and cannot give it proper care until {deadline} is past."
    last-winter: An old injury is getting worse as well, and {owner} doubts that it will hold out much past {deadline}.
  Orthodox:
    in-print: "{owner} has also written a stern essay on seeing things through, and would be a laughing stock if absent from {stage}."
    old-teacher: A stern old teacher has also asked for an account of {owner}'s conduct at {stage}, and {owner} still dreads that frown.
  Phoenix:
    daily-dose: On top of that, {owner} needs a daily medicine, and the quarrel has held up fresh supplies until {deadline}.
    life-owed:
      text: "{owner} was once carried out of a fire, and still feels bound to deserve the rescue. The day at {stage} is another chance."
      tags: [fire]
  Quiet:
    never-said-no: A shy friend is also counting on {owner} to be at {stage}, and {owner} has never been able to refuse that look.
    unread-page: "{owner} also signed a contract without reading it, and must pay a penalty unless the quarrel is over by {deadline}."
  Rook:
    ward-at-risk: "{owner} also has someone to protect, who will be in harm's way if the quarrel outlasts {deadline}."
    slept-on-watch: "{owner} once slept on watch, and a friend paid for it. That is another reason for not resting before {deadline}."
  Sin:
    that-night: "{owner} also once let a friend down out of sheer laziness, and has not dared to ease off since. There will be no rest before {deadline}."
    dipped-in: "{owner} has also borrowed from a friend without asking, and cannot put the money back until the trouble with {folk} is over."
  Trial:
    called-out: An old enemy has also said that {owner} will not dare to appear at {stage}, and will never let it drop.
    three-losses: "{owner} has had three setbacks running in other matters, and an old backer will be watching at {stage} for a fourth."
  Virtue:
    looked-up-to: A younger relation also believes that {owner} can do no wrong, and will want to hear what happened at {stage}.
    took-the-blame: Someone once took a punishment that was meant for {owner}, who also hopes to show at {stage} that the sacrifice was not wasted.
  Wyrd:
    suspended-sentence: An old penalty also hangs over {owner}, and a distant official will revive it if the quarrel gets out of hand before {deadline}.
    two-have-come: "{owner} half believes that misfortunes come in threes, and has lately had two. The third is surely due by {deadline}."
  Yonder:
    stranded: "{owner} is also needed far away, and cannot set out until the trouble with {folk} is over."
    nowhere-left: Besides, {owner} has few friends anywhere else, and will have to live with whatever happens at {stage}.
  Zeal:
    mentor-says: "{owner} also has a distant mentor, whose latest message said only to hold on until {deadline}."
    runaway-cause: Friends have also bet their savings on {owner}, who dares not slow down before {deadline}.
sequel:
  Awe:
    second-shadow: A preacher with a large following has declared that what happens at {stage} is a sign, and is bringing the faithful to see.
    small-shrine: Someone at {home} has built a small shrine to the heroes, and is collecting money in their name.
  Burden:
    quiet-buyer: A distant lender has been buying up the debts of both {crew} and {folk}, and now has nearly all of them.
    next-on-list: In a far-off office there is a list of forty people who might be worth ruining, with a small tick beside {judge}.
  Craft:
    odd-parts: Several of {folk} have been paid to make one odd part each for an unnamed customer. Put together, the parts would be a weapon.
    scale-model: A stranger has built a perfect model of {stage}, with a figure for each hero, and is using it to plan a crime.
  Dominion:
    both-patrons: A secret society has members among both {crew} and {folk}, and has used this quarrel to see who is worth recruiting.
    judges-seat: Somebody wants {judge}'s place, and has been gathering the names of all who will be angry at the decision.
  Enigma:
    one-extra: Every count of {folk} comes out one too high, yet nobody can find a face that does not belong.
    unmapped-room: There is a hiding place near {den} that nobody there knows about, and the bedding in it is warm.
  Fury:
    nursed-grudge: One of {crew} was shamed in this affair, and has gone off alone to grow stronger and angrier.
    rising-damp: Floodwater is building up behind a cracked wall near {home}, and whoever should be checking it is paid to stay away.
  Gossamer:
    growing-tale: A garbled tale of the trouble with {folk} is travelling ahead of the heroes. In it, they left with a fortune.
    fine-threads: Everything said at {stage} has been passed along a chain of listeners, none of whom knows who is at the far end.
  Heresy:
    true-believers: A few people will always believe that {lie}. They have begun to meet at night, and have chosen a prophet.
    other-heroes: A troupe of impostors has studied the heroes at {stage}, and will soon be using their names elsewhere.
  Inertia:
    every-sixty: Old records tell of two earlier quarrels very like the one at {stage}. Each time, the same distant family arrived soon after and took everything.
    old-claimant: Someone with a far older grievance against {folk} set out long ago, and has nearly arrived.
  Jeer:
    comic-song: A comic song about {boss} is spreading, and one verse mocks someone far more powerful. The heroes are named as its authors.
    for-a-bet: Two rich idlers have been betting on the fate of {folk}. The loser will want a rematch, and will stir up fresh trouble to get one.
  Key:
    thick-file: A quiet visitor has taken notes on everything that the heroes did at {home}, and has added them to a file that was already thick.
    copied-keys: In the confusion, someone has copied every key at {den}. One of them fits a lock that is a long way from here.
  Liberty:
    slipped-out: While everyone was busy with {folk}, a swindler strolled out of the nearest jail. The swindler blames the heroes for the arrest, and is on the way.
    shared-dream: Several of {folk} have had the same offer of a free passage to a better life. Nobody who took it before has written home.
  Miasma:
    buried-barrels: Long before this quarrel, somebody hid a row of sealed barrels near {home}. The first has just begun to leak.
    carried-cough:
      text: One person at {stage} has a slight cough, and everyone who was there will carry it away with them.
      tags: [disease]
  Nature:
    pale-shoots: A pale weed is coming up near {stage}, from seed that somebody scattered on purpose. It chokes whatever grows beside it.
    vermin-leaving: Every small creature at {home} has been moving out this week, all in the same direction. People have been too busy to wonder why.
  Orthodox:
    the-precedent: A scholar far away has seen that whatever {judge} decides can be stretched to cover a hundred other cases, and has a buyer for the idea.
    wrong-record: An official account of the trouble with {folk} has already been filed. It blames the heroes, and an inspector is reading it.
  Phoenix:
    one-ember:
      text: Someone has been setting small fires near {den}, and putting them out again, as practice for a large one.
      tags: [fire]
    healed-too-well: A passing healer saved one of {folk} from a mortal hurt, and said that the fee could wait. The healer is on the way back.
  Quiet:
    unopened-letter: A letter has lain unopened among {judge}'s papers all through this quarrel. It is a warning, and it gives a date.
    no-word: The nearest neighbours of {folk} have sent no word since the quarrel began. Nor have the people beyond them.
  Rook:
    empty-post: To find hands for this quarrel, {crew} left one old guard post empty. None of them was ever told what it guards.
    keeping-in: A locked chest was left at {den} for safe keeping long ago. Its owners have heard of the trouble, and are coming for it in force.
  Sin:
    the-supplier: A smiling stranger has done a small favour for nearly everyone at {stage}, and will shortly begin to call them in.
    apt-pupil: The youngest of {crew} has watched this whole affair closely, and has seen how it could be done without getting caught.
  Trial:
    scouting-trip: A foreign officer has been watching how {crew} and {folk} fight, and has reported that neither would last a morning.
    worthy-foe: A champion who has run out of opponents will hear what the heroes did at {stage}, and set out to challenge them.
  Virtue:
    sheltered-guest: Some of {folk} have been hiding a gentle fugitive all this while, and the fuss has shown the hunters where to look.
    the-purifier: A stern reformer has heard about the trouble with {folk}, and is coming with fifty followers to pour away the drink and shame both sides in public.
  Wyrd:
    sixth-sign: A sect is waiting for seven signs before it acts, and has decided that the trouble with {folk} is the sixth.
    forgotten-clause: By a forgotten clause, whoever settles a dispute at {stage} becomes answerable for the next one. The summons has been drawn up.
  Yonder:
    new-way: Smugglers have opened a new route that passes close by {home}, and have begun to think of the people there as witnesses to be silenced.
    answered-call: Early in the quarrel, one of {folk} sent a call for help in every direction. Someone very distant has replied, and is bringing an army.
  Zeal:
    on-the-march: Some of {folk} have found that they love having a cause, and are looking round for the next.
    engine-running: A tireless organiser has been signing up the discontented among {crew}, for a venture that starts the day after {deadline}.
