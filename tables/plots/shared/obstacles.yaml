obstacle:
  AC:
    served-with-a-complaint: As the heroes set out for {stage}, {aide} brings a complaint from {crew}, which by the rules must be answered at once. They can give a quick, convincing reply, or ignore it and annoy {judge}.
  2C:
    unsteady: After days of strain, one hero turns dizzy on standing up to leave for {stage}. The others can wait a few minutes for the giddiness to pass, or take an arm each and go slowly.
  3C:
    sorest-subject: Just as the heroes leave for {stage}, one gets a message from {henchman} with a taunt that touches a very sore spot. The player says what the taunt is. The others must calm that hero before anger spoils their plan.
  4C:
    soaked-kit: About to leave for {stage}, the heroes find that a flask has leaked all through their kit. They have time to dry and save only half of it, and the players must choose which half.
  5C:
    well-prepared: As they set out for {stage}, the heroes learn that {crew} are ready for the very plan that they have chosen. They have five minutes to think of another, or must go ahead regardless.
  6C:
    everyone-at-once: As the heroes set out for {stage}, {local} and {outsider} both shout advice at once. One tip in the babble is useful. The heroes can stop to pick it out, or push on without it.
  7C:
    broken-glass: As the heroes pack to leave for {stage}, a small bottle shatters among their things, and leaves splinters in everything. They can lose minutes picking them out, or risk a cut hand at the worst moment.
  8C:
    tangled-straps: When it is time to leave for {stage}, the straps of the heroes' bags are in one tight knot. They can lose minutes unpicking it, or take only what their hands will hold.
  9C:
    strict-orders: As the heroes set out, {aide} tells them to stay away from {stage}, having misunderstood an order from {judge}. Bluster is useless, but asking for the exact words would show up the mistake.
  10C:
    for-their-own-good: Afraid that the heroes will come to harm at {stage}, {local} takes hold of one of them as they set out, and will not let go. They must give real reassurance, or pull free by force.
  JC:
    violent-chill: As the party sets out for {stage}, one hero is seized by a chill, and shivers too hard to hold anything. The others can spend minutes warming their friend, or take on that hero's part.
  QC:
    five-more-minutes: The heroes sit down for a moment before leaving for {stage}, and days of tiredness catch up with them. At least one must fight off sleep and rouse the rest, or all will be late.
  KC:
    bad-dream: On the point of leaving for {stage}, one hero recalls a bad dream in which it all went wrong. The player describes it. The others must talk their friend round, or that hero will falter.
  AD:
    favour-called-in: As the heroes set out for {stage}, {outsider} offers a warning about what {crew} mean to do there. The price is the whole story so far. They can spare the minutes, or go unwarned.
  2D:
    cold-dread: On the point of leaving for {stage}, one hero thinks of all that could go wrong, and the dread spreads. Each player names a fear, and another hero must answer it before they can go.
  3D:
    bottom-of-the-heap: About to leave for {stage}, the heroes find their kit buried under a heap of other people's things. They can dig it out in minutes if all work together, or go without.
  4D:
    faulty-tool: In a last check before leaving for {stage}, one hero finds a fault in a favourite tool. An expert could fix it in a minute. Otherwise it must be left behind, or trusted not to break.
  5D:
    deep-splinter: In the rush to leave for {stage}, one hero gets a splinter deep under a fingernail. A steady friend could draw it in a few minutes. Left in, it will make that hand clumsy.
  6D:
    dazzled: As the heroes test a light before leaving for {stage}, it flares in one hero's face. That hero can see nothing for some minutes. The others can wait, or lead their friend along.
  7D:
    left-it-late: The heroes are still getting ready when they learn that things at {stage} are moving faster than expected. They can rush off now, each leaving one useful thing behind, or arrive prepared and a little late.
  8D:
    slow-company: As the heroes set out for {stage}, {local} asks to come too, and is far too slow. They can refuse kindly, or spare one hero as an escort, who will arrive after the rest.
  9D:
    cry-for-help: Just as the heroes set out for {stage}, {local} has a bad fall, and calls to them for help. Stopping will make them all a little late, unless one hero stays behind and catches up.
  10D:
    last-appeal: As the heroes set out, the youngest of {crew} comes alone to beg them to keep away from {stage}. If brushed aside, their visitor will go and warn {boss}. A kind word might prevent that.
  JD:
    show-your-work: As the heroes set out for {stage}, {aide} asks what they have found out, so as to prepare {judge}. They have time for three sentences, and a muddled answer will count against them.
  QD:
    smouldering-bag:
      text: As the heroes gather their things to leave for {stage}, they find that one bag was left too near the heat, and is smouldering. They can lose minutes smothering it, or scorch their hands snatching out what matters.
      tags: [fire]
  KD:
    lights-out: Just as the heroes are packing to leave for {stage}, their light fails. They can lose minutes finding another, or pack by touch, and learn too late what each has left behind.
  AH:
    charming-delay: As the party sets out for {stage}, {outsider} draws one hero aside, full of admiration, and begs for a few minutes together. The hero can get away without giving offence only by promising to meet afterwards.
  2H:
    burnt-out: When it is time to leave for {stage}, the hero who has worked hardest has nothing left to give. The others must share out that hero's tasks, or find words to rally their friend.
  3H:
    one-straight-question: As the heroes set out for {stage}, {outsider} asks what they will do if {underdog} turns out to be wrong. An honest answer will win them a helper, but any dodging will be reported to {judge}.
  4H:
    for-luck: "{local} thinks it unlucky for the heroes to leave for {stage} without a proper send-off. They can stand through five minutes of farewells, or cut them short and hurt a friend."
  5H:
    false-message: As the heroes set out for {stage}, a message calls them urgently to {nook} instead. It claims to be from {judge}, but {henchman} sent it. A close look at the wording would expose the trick.
  6H:
    too-good-to-be-true: Just as the heroes leave for {stage}, a rumour reaches them that all is settled, and they need not go. A few minutes spent asking who said so will show it to be wishful thinking.
  7H:
    do-not-startle: "{beast} strays up to the heroes just as they set out for {stage}. If startled, it will make a din that warns {crew} of their coming. The heroes can edge away slowly, or try to soothe it."
  8H:
    one-is-wanted: As the party sets out for {stage}, {aide} needs one hero's help with a last errand. That hero can spare a few minutes and catch up, or refuse and lose some of {judge}'s goodwill.
  9H:
    wrong-bags: In the rush to leave for {stage}, the heroes snatch up each other's bags. They can lose a few minutes sorting them out, or each make do with a companion's kit.
  10H:
    laughed-at: As the heroes set out for {stage}, {outsider} tells them frankly why they are bound to fail, and some of it stings. Unless they find one good answer, they will hesitate over their first move.
  JH:
    false-friend: As the heroes set out for {stage}, one of {crew} claims to have changed sides, and asks about their plan. Sharp questions would expose the lie, and they could then send back a false plan.
  QH:
    mislaid: When it is time to leave for {stage}, the heroes' most useful piece of kit is missing. The players say which. They can go without, or lose minutes working out who had it last, and where.
  KH:
    feverish: As the party sets out for {stage}, one hero turns grey and feverish, but claims to be fine. A few minutes' care would help. Otherwise that hero will flag when it matters most.
  AS:
    no-going-back: There will be no backing out once the heroes leave for {stage}, and one of them hesitates. The players choose who. Each of the others must give that hero one reason to see it through.
  2S:
    turned-stomach: Just as the party should leave for {stage}, one hero is violently sick, from nerves or a bad meal. The others can allow a few minutes to recover, or bring their friend along weak and pale.
  3S:
    snapped-key: The heroes have locked their best kit in a box for safety. When it is time to leave for {stage}, the key snaps. They can pick the lock, smash the box or go without.
  4S:
    plan-topples: Going over their plan as they leave for {stage}, the heroes see that it all rests on one person doing as expected. The players say who. They have five minutes to think of a fallback.
  5S:
    choking-fumes: As the heroes pack to leave for {stage}, a bottle of cleaning spirit spills over one hero's clothes, and the fumes are choking. That hero can lose minutes changing, or go with streaming eyes.
  6S:
    in-what-order: As they leave for {stage}, the heroes realise that they have agreed no signals, and may be unable to confer there. They can spend a few minutes inventing three signals, or trust to guesswork.
  7S:
    last-messages: As they set out for {stage}, the heroes realise how dearly this could cost them. Each may stop to leave a message for a loved one. Those who do are steadier, but a little late.
  8S:
    personal-grudge: "{henchman} has come to see one hero as a rival, and sends a challenge just as the party leaves for {stage}. That hero can spare a few minutes to settle it, or be singled out later."
  9S:
    everyday-chore: Just as the heroes should leave for {stage}, {local} asks them to spend an hour {chore}, not knowing how urgent their errand is. They must explain in a few words, or find a stand-in.
  10S:
    swallow-their-pride: As the heroes set out for {stage}, {local} has a warning for them, but is hurt at having been ignored, and will not give it. Demands are useless. A humble apology would take a minute.
  JS:
    muddled-plan: As they set out for {stage}, each hero has a different idea of the plan. Each player notes it down, without conferring. They can lose minutes agreeing on one, or act on what they noted.
  QS:
    spotter: As they get ready to leave for {stage}, the heroes learn that {crew} are looking out for a group dressed like them. They can lose a few minutes changing clothes, or be spotted at once.
  KS:
    bleeding-messenger:
      text: As the heroes set out for {stage}, {outsider} rushes up to warn them about {henchman}, but is bleeding from a fall and too shaken to make sense. They can spare a few minutes for bandaging, or go unwarned.
      tags: [gore]
  RJ:
    one-loud-crack: As the heroes set out for {stage}, their biggest bag gives one loud rip, and everything drops out. Each player has a second to name one thing to catch. The rest takes minutes to gather up.
  BJ:
    out-of-nowhere: Just as the heroes leave for {stage}, {outsider} bursts in with a wild new theory, and means to take it to {judge}. They can stop to disprove it with one solid fact, or let it spread.
