lure:
  Awe:
    all-eyes: "{owner} has noticed how many people will be watching at {stage}, and has already chosen what to wear."
    felt-presence: "{owner} once felt something vast and holy pass close by at {home}, and hopes that all this will stir it again."
  Burden:
    side-bet: "{owner} stands to make a tidy sum if the quarrel over {prize} goes the right way, and has spent it several times in daydreams."
    leavings: Whoever loses at {stage} will have things to sell in a hurry, and {owner} means to be standing nearby.
  Craft:
    the-commission: There will be a great deal to rebuild after {deadline}, and {owner} has a drawer full of designs.
    new-method: "{owner} has invented a better way of managing {prize}, and longs for the chance to see it work."
  Dominion:
    top-table: "{owner} has been told that whoever shines at {stage} will be asked to dine with the people who matter."
    called-chief: Someone at {home} once called {owner} "chief" by mistake, and {owner} would like to hear it in earnest.
  Enigma:
    old-riddle: "{owner} was left a riddle in a will, and thinks that the answer has something to do with {prize}."
    good-cover: While everyone is busy at {stage}, {owner} can get on with a small private project unobserved.
  Fury:
    loves-a-row: "{owner} has not had a proper row in years, and is secretly looking forward to a good shout at {stage}."
    old-slight: Someone across this quarrel once laughed at {owner} in public, and {owner} wants a good view of that face at {stage}.
  Gossamer:
    tale-to-tell: "{owner} has told the same three adventures for years, and hopes that the fight over {prize} will make a fourth."
    first-with-news: "{owner} loves being first with the news, and there has never been so much of it as at {home} this week."
  Heresy:
    writing-it: "{owner} is secretly turning the quarrel over {prize} into a story, and wants to be there for the ending."
    new-self: "{owner} has been playing a bolder person ever since the trouble over {prize} began, and would like to keep the part."
  Inertia:
    quiet-life: "{owner} has a comfortable chair picked out, and means to sit in it for a year once the matter of {prize} is settled."
    as-it-was: "{owner} spent one perfect day at {home} long ago, and believes that the right ending could bring such days back."
  Jeer:
    best-material: "{owner} is privately working up an impression of everyone in the quarrel over {prize}, and needs only two more for the set."
    pompous-fall: "{owner} feels sure that somebody pompous will come a cropper at {stage}, and would not miss it for anything."
  Key:
    loose-end: One small thing at {den} has been moved and nobody will say why. {owner} is enjoying the puzzle too much to leave.
    look-inside: "{owner} has always wanted a look inside a certain locked cabinet at {stage}, and this affair is the best excuse yet."
  Liberty:
    ticket-out: "{owner} has been promised a month of doing whatever appeals, all expenses paid, once the matter of {prize} is settled."
    lucky-streak: "{owner} has won every game of chance since getting mixed up with {prize}, and is not going to stop now."
  Miasma:
    stir-the-pot: "{owner} thinks that things here have been stale for years, and hopes that whatever happens at {stage} cannot be tidied up."
    fresh-dirt: A quarrel brings all sorts of dirt to the surface, and {owner} is saving the best of it for after {deadline}.
  Nature:
    place-at-table: Since the trouble over {prize} began, one large and noisy family has been saving {owner} a seat at meals. That has never happened before.
    patch-of-green: "{owner} has been promised a patch to grow things in after {deadline}, and carries the seeds everywhere."
  Orthodox:
    told-you-so: "{owner} predicted trouble over {prize} years ago, in writing, and wants that read out at {stage}."
    the-footnote: Whatever is decided at {stage} will be studied for generations, and {owner} dearly wants to be in a footnote.
  Phoenix:
    clean-start: "{owner} made a mess of things somewhere else, and sees the matter of {prize} as a chance to begin again."
    being-needed: People are going to get hurt before {deadline}, and {owner} is never so happy as when handing out blankets.
  Quiet:
    own-room: "{owner} has been promised a room that nobody else may enter, as soon as the business of {prize} is over."
    lost-diary: A diary that {owner} has longed to read is under seal at {stage}, and will be released when this quarrel ends.
  Rook:
    safe-corner: "{owner} is looking after someone frail, and has been promised a safe home for that person after {deadline}."
    owed-apology: "{owner} has waited years for an apology, and thinks that it may at last be forced out of someone at {stage}."
  Sin:
    coveted-trifle: There is a small, lovely object at {stage} that {owner} has always wanted, and a crowd would make it easy.
    on-expenses: For as long as the quarrel over {prize} lasts, somebody else is paying for {owner}'s dinners. They are getting longer.
  Trial:
    old-rival: A lifelong rival has backed a different outcome at {stage}, and the score between that rival and {owner} stands level.
    real-match: "{owner} has been winning too easily for years, and the fight over {prize} looks like a real match at last."
  Virtue:
    good-opinion: Someone whom {owner} admires will be watching at {stage}, and {owner} wants to be seen at the very best.
    promised-gift: If things go well at {stage}, a benefactor will pay for a sickroom that {owner} has long been begging for.
  Wyrd:
    foretold: "{owner} was once told to expect the best day of a lifetime, and has worked out that it falls at {deadline}."
    useful-ruling: The right ruling on {prize} would also settle a small, ancient dispute of {owner}'s about a cupboard.
  Yonder:
    far-posting: "{owner} hopes that a good showing at {stage} will lead to an invitation from somewhere very far away."
    make-the-news: News of the fight over {prize} will travel. {owner} hopes that a long-lost friend will hear a familiar name in it, and write.
  Zeal:
    a-cause: "{owner} has been looking for something to be wholehearted about, and now leaps out of bed thinking of {prize}."
    ready-crowd: "{owner} has a pet cause that nobody will listen to, and at {stage} there will be a crowd that cannot leave."
pressure:
  Awe:
    bedside-figure: A silent figure stands by {owner}'s bed each night, whispering about {prize}. It is a little closer every time.
    fading-name: People have begun to forget {owner}'s name, and {owner} is terrified of being left out of the affair of {prize} too.
  Burden:
    note-due: "{owner} owes money to someone who has a stake in {prize}, and who has suggested a way to work it off."
    many-mouths: Nine relations live off {owner}, and the wrong decision at {stage} would halve what there is to go round.
  Craft:
    botched-job: "{owner} once botched a repair at {stage}, and must stay close to see that nobody leans on it."
    pawned-tools: A creditor has the tools that {owner} learned on, and will sell them unless the matter of {prize} goes the right way.
  Dominion:
    family-orders: "{owner}'s family has met, and decided that its good name hangs on what happens at {stage}. An aunt calls daily to check."
    loud-promise: "{owner} told a roomful of admirers that this would all be dealt with by {deadline}, and they are counting the days."
  Enigma:
    unsigned-notes: Unsigned notes keep telling {owner} not to walk away before {deadline}. The last was inside a boiled egg.
    lost-evening: "{owner} cannot account for one evening last year, and someone with an interest in {prize} has offered to."
  Fury:
    said-in-anger: "{owner} swore in a rage to see the business of {prize} through, and would sooner burst than take it back."
    smashed-heirloom: "{owner} smashed something priceless in a temper. The only person who saw has strong views about {prize}."
  Gossamer:
    deathbed-promise:
      text: "{owner} promised a dying friend to see the matter of {prize} through, and wears a thread round one wrist as a reminder."
      tags: [bereavement]
    called-coward: There is a rumour that {owner} once ran from a fight. Being absent at {stage} would make it a fact.
  Heresy:
    padded-past: "{owner} once claimed to have handled a dozen quarrels like the one over {prize}, and now everyone expects results."
    banned-meetings: "{owner} attends meetings that would shock the neighbours, and one of the other members will name names unless things go well at {stage}."
  Inertia:
    handed-down: "{owner}'s family has always had a hand in any dispute over {prize}, and the portraits seem to be watching."
    stood-by-once: "{owner} once kept out of a quarrel like this, and still lies awake over how it ended. This time {owner} will be there at {stage}."
  Jeer:
    the-nickname: "{owner} has a dreadful old nickname, and someone who remembers it expects help over {prize}."
    joke-taken: "{owner} joked about eating a hat if things went wrong at {stage}. Somebody has bought the hat."
  Key:
    being-watched: An investigator has been asking about {owner}'s old affairs, and keeps away only while {owner} is busy with {prize}.
    lost-key: "{owner} has lost a borrowed key somewhere at {stage}, and needs a reason to keep going back before the lender asks."
  Liberty:
    lost-wager: "{owner} lost a wager, and the forfeit is to stay in the quarrel over {prize} to the bitter end."
    waiting-post: A dull post for life is waiting for {owner} with a cousin. Only success at {stage} will be accepted as an excuse.
  Miasma:
    old-stain: "{owner} left another place in disgrace, and a traveller who knows it will keep quiet only for help over {prize}."
    spreading-rot: Rot is eating the place where {owner} sleeps, and nobody will see to it until the matter of {prize} is closed.
  Nature:
    old-animal: "{owner} has an old, ailing animal, and the only person who can treat it has firm opinions about {prize}."
    last-winter: An old injury is getting worse, and {owner} knows that the fight over {prize} is the last that the body will stand.
  Orthodox:
    in-print: "{owner} once gave a firm opinion on {prize} in writing, and will be a laughing stock if things turn out otherwise."
    old-teacher: "{owner}'s terrifying old teacher is following the affair of {prize}, and sends a mark out of ten each evening."
  Phoenix:
    daily-dose: "{owner} needs a medicine daily, and the supply has been held up until the quarrel over {prize} is settled."
    life-owed:
      text: "{owner} was once carried out of a fire. The rescuer has finally asked for something in return, and it concerns {prize}."
      tags: [fire]
  Quiet:
    never-said-no: "{owner} was too polite to say no when a shy neighbour asked for help over {prize}. The neighbour now waits nearby all day, saying nothing."
    unread-page: "{owner} signed something without reading it, and turns out to be liable if things go badly at {stage}."
  Rook:
    ward-at-risk: A stranger described the daily walk of someone whom {owner} protects, and then asked how the matter of {prize} was coming along.
    slept-on-watch: "{owner} once slept on watch, and a friend paid for it. {owner} dare not look away from anything before {deadline}."
  Sin:
    that-night: "{owner} behaved disgracefully at a party, and the host has begun to drop hints about it whenever the talk turns to {prize}."
    dipped-in: "{owner} has been borrowing from a burial club, and needs things to go well at {stage} before anyone dies."
  Trial:
    called-out: "{owner} has been publicly dared to show up at {stage}, by someone who will never let it drop."
    three-losses: "{owner} has lost three contests running, and an old backer will walk away if the fight over {prize} makes four."
  Virtue:
    looked-up-to: A young relation believes that {owner} never gives up on anything, and asks about {prize} at every meal.
    took-the-blame: Someone once took a punishment that was meant for {owner}, and has asked for nothing except help over {prize}.
  Wyrd:
    suspended-sentence: An old sentence hangs over {owner}, and a distant official will enforce it unless the matter of {prize} ends conveniently.
    two-have-come: "{owner} was foretold three misfortunes, and has had two. The third is to follow from leaving a quarrel before {deadline}."
  Yonder:
    stranded: "{owner} is needed far away, but no traveller's pass will be issued to anyone involved until the matter of {prize} is settled."
    nowhere-left: "{owner} has worn out a welcome everywhere else, and cannot afford to be on the wrong end of things at {stage}."
  Zeal:
    mentor-says: "{owner} is devoted to a distant mentor, whose latest message said only to see the matter of {prize} through."
    runaway-cause: "{owner} whipped up some friends about {prize}, and they are now so keen that slowing down would mean being trampled."
sequel:
  Awe:
    second-shadow: Something that slept at {stage} has been woken by so much feeling in one place. It would like more.
    small-shrine: Someone at {home} has built a small shrine to the heroes, and it has begun to answer requests.
  Burden:
    quiet-buyer: A distant lender has been buying up the debts of both sides in the quarrel over {prize}, and now has nearly all of them.
    next-on-list: In a far-off office there is a list of forty things to be acquired, with a small tick beside {prize}.
  Craft:
    odd-parts: Several of {folk} have been paid to make one odd part each for an unnamed customer. Put together, the parts would walk.
    scale-model: A stranger has been building a perfect model of the final scene at {stage}. The figures of the heroes were finished before they arrived.
  Dominion:
    both-patrons: One society has members among both {crew} and {folk}, and has used this quarrel to see who is worth recruiting.
    judges-seat: Somebody wants {judge}'s place, and has been gathering the names of all who will be angry at the decision.
  Enigma:
    one-extra: Every count of {folk} comes out one too high. Nobody has yet found a face that does not belong.
    unmapped-room: There is a hidden room at {den} that nobody there knows about, and the bed in it is warm.
  Fury:
    nursed-grudge: One of {crew} was shamed in this affair, and has gone off alone to grow stronger and angrier.
    rising-damp: Water has been gathering out of sight at {home}, and it rises a little whenever anyone shouts.
  Gossamer:
    growing-tale: A garbled tale of the fight over {prize} is travelling ahead of the heroes. In it, they left with a fortune.
    fine-threads: Hair-fine threads have been tied to things at {stage}. They lead away in one direction, and now and then one twitches.
  Heresy:
    true-believers: A few people will always believe that {lie}. They have begun to meet at night, and have chosen a prophet.
    other-heroes: A troupe of impostors has studied the heroes at {stage}, and will soon be using their names elsewhere.
  Inertia:
    every-sixty: The same quarrel over {prize} has broken out every sixty years. Something much worse has always followed within the twelvemonth.
    old-claimant: Someone with a far older claim to {prize} set out on foot long ago, and has nearly arrived.
  Jeer:
    comic-song: A comic song about {prize} is spreading, and one verse mocks a very powerful person. The heroes are named as its authors.
    for-a-bet: Two idle grandees have been betting on the quarrel over {prize}. The loser will want another game, with the same heroes.
  Key:
    thick-file: A quiet visitor has taken notes on everything that the heroes did at {home}, and has added them to a file that was already thick.
    copied-keys: In the confusion, someone has copied every key at {den}. One of them fits a lock that is a long way from here.
  Liberty:
    slipped-out: While {crew} were busy with {folk}, a prisoner whom everyone had forgotten strolled out of a cell.
    shared-dream: Several of {folk} have begun to have the same dream. The heroes are in it, and are asking to be let out.
  Miasma:
    buried-barrels: Long before this quarrel, somebody sealed up a row of barrels at {home}. The first has just rusted through.
    carried-cough:
      text: One onlooker at {stage} has a slight cough, and the crowd will carry it home in every direction.
      tags: [disease]
  Nature:
    pale-shoots: Pale shoots are coming up at {stage}, from no seed that anyone knows. They are twice as tall each time that they are cut.
    vermin-leaving: Every small creature at {home} has been moving out this week, all in the same direction. People have been too busy to wonder why.
  Orthodox:
    the-precedent: A scholar far away has seen that any ruling on {prize} can be stretched to cover a hundred other places, and has a buyer for the idea.
    wrong-record: The official account of the quarrel over {prize} has already been filed. It blames the heroes, and an inspector is reading it.
  Phoenix:
    one-ember:
      text: A fire that was put out at {den} years ago has never quite died, and somebody has been feeding it.
      tags: [fire]
    healed-too-well: One of {folk} was cured of a mortal hurt by a passing healer, and has not slept or felt cold since. The healer is coming back for the fee.
  Quiet:
    unopened-letter: A letter has lain unopened among {judge}'s papers all through this quarrel. It is a warning, and it gives a date.
    no-word: The nearest neighbours of {folk} have sent no word since the quarrel began. Nor have the people beyond them.
  Rook:
    empty-post: To find hands for this quarrel, {crew} left one old guard post empty. None of them was ever told what it guards.
    keeping-in: The oldest defences at {den} all face inward, and the recent comings and goings have loosened them.
  Sin:
    the-supplier: A smiling stranger has done a small favour for nearly everyone at {stage}, and will shortly begin to call them in.
    apt-pupil: The youngest of {crew} has watched this whole affair closely, and has seen how it could be done without getting caught.
  Trial:
    scouting-trip: A foreign officer has been watching how {crew} and {folk} fight, and has reported that neither would last a morning.
    worthy-foe: A champion who has run out of opponents will hear what the heroes did at {stage}, and start to pack.
  Virtue:
    sheltered-guest: Some of {folk} have been hiding a gentle fugitive all this while, and the fuss has shown the hunters where to look.
    the-purifier: A reformer of spotless life has heard about the quarrel over {prize}, and is coming with many followers to make everyone good.
  Wyrd:
    sixth-sign: An old prophecy lists seven signs of a calamity, and a quarrel over {prize} is the sixth.
    forgotten-clause: By a forgotten clause, whoever settles a dispute at {stage} becomes answerable for the next one. The summons has been drawn up.
  Yonder:
    new-way: A passage has opened at {home} that leads somewhere much too far away. The only footprints in it point this way.
    answered-call: Early in the quarrel, one of {folk} sent a call for help in every direction. Something very distant has replied that it is coming.
  Zeal:
    on-the-march: Some of {folk} have found that they love a cause more than they ever loved {prize}, and are looking round for the next.
    engine-running: An engine has been running out of sight at {den} for longer than anyone has been there. This week it began to speed up.
