fray-reach:
  AC:
    account-for-themselves: Before the heroes can start, {aide} comes to ask what they mean to do next, for {judge} wants to know. They must give a convincing answer, or lose an hour explaining themselves in person.
  2C:
    one-thing-ruined: The quick way to do the job at {place} is bound to ruin one piece of the heroes' kit. The players must agree whose it will be, or take twice as long.
  3C:
    a-better-story: Before they start, the heroes learn that {outsider} has guessed their plan, and means to ask {boss} about it. They must head the visitor off, and promise a better story in return for silence.
  4C:
    longer-than-allowed: The job at {place} takes far longer than the heroes allowed, and they are tiring. They can rush the rest and risk a blunder, or keep their pace and finish exhausted.
  5C:
    keep-them-busy: Just before they start, the heroes hear that {crew} are looking for them, with questions. One hero could go and keep the questioners busy, which would leave the rest free but short-handed.
  6C:
    false-alarm: Just before the heroes start, {alarm} sounds by mistake, and {local} comes running to them in a panic. They can lose time in giving comfort, or leave one hero behind to do it.
  7C:
    scout-ahead: The heroes' plan rests on a guess that nobody is watching at {place}. One of them could go first and check, at the risk of meeting trouble alone. Otherwise they must all chance it.
  8C:
    check-every-piece: Before starting, the heroes find that their kit has been badly knocked about. Checking and mending it all is an hour's dull work. If they skip that, one piece will fail when it is needed.
  9C:
    sit-and-eat: Before the heroes start, {local} offers useful advice about {place}, but only to friends. They must first sit down, share {fare} and talk about themselves, while time runs on.
  10C:
    dizzy-spell: At the hardest point of the job, one hero turns dizzy and starts to black out. Another must be quick to catch their friend, and then do the work of two.
  JC:
    plan-comes-apart: The heroes' plan comes apart at {place}, because each thought that someone else was seeing to one vital task. The players say what it was. They must make up a new plan as they go.
  QC:
    glass-for-glass: Before the heroes start, {outsider} offers a tip about {place} to anyone who will stay and share a strong drink. Whichever hero accepts will get the tip, but must do the job light-headed.
  KC:
    shaking-hands: At {place}, the hero best suited to the job gets a fit of shaking, for no reason that anyone can find. The others can wait for it to pass, or be talked through the work.
  AD:
    left-at-the-nook: Before starting, the heroes find that they have left their most useful piece of kit at {nook}. The players say which piece. They can lose time fetching it, or improvise.
  2D:
    small-blister: One hero feels a blister starting, just when there is no time to spare. Seeing to it means a short delay. Left alone, it will make that hero flinch at the worst moment.
  3D:
    harder-than-it-looks: At {place}, the handiest hero twice fumbles a simple buckle on the party's kit, and holds everyone up. A third hasty try will go no better. That hero must slow right down, or swallow some pride and take help.
  4D:
    three-accounts: Before they start, the heroes gather three accounts of what to expect at {place}, and no two agree. Asking how each teller knows would show which to trust. Guessing wrong will cost an hour.
  5D:
    punishing-pace: The heroes have misjudged the time, and have half as long for this job as they thought. They must keep up a punishing pace, or leave their slowest member out of it.
  6D:
    one-does-it-alone: One hero must do the trickiest part of the job at {place} alone, for helpers would only get in the way. The players must choose who does it, and what single piece of advice the others give.
  7D:
    no-time-to-plan: The heroes' best chance comes sooner than expected, and will be gone in a minute. Each player must say at once what their hero does, without conferring. If they stop to plan, the job is harder.
  8D:
    well-meant-worry: Before the heroes start, {local} overhears their plan, fears for them, and threatens to tell {judge} for their own good. Only an honest account of their reasons will prevent it.
  9D:
    eager-helper: While the heroes are still getting ready, {local} begs to help, and would only come to harm. A flat refusal will hurt. They need to invent a safe task that sounds important.
  10D:
    spread-thin: There is more to do at {place} than the heroes can manage in one group. They can split up, so that each faces any trouble alone, or stay together and take three times as long.
  JD:
    learn-it-by-heart: Before the heroes start, they gather a dozen tips about {place}, too many for one head. They can spend an hour learning them all, or divide them up and depend on each other's memories.
  QD:
    make-a-tool: The job at {place} would be far easier with a tool that the heroes do not have. The players say what it is, and which two of their belongings they break up to make one.
  KD:
    long-lost-friend: Just before the heroes start, one of them learns that {outsider} has news of a long-lost friend, but can talk only now. That hero must let the chance go, or leave the others short-handed.
  AH:
    leave-a-pledge: The heroes doubt their plan at {place}, until one bets a treasured possession that it will work. The player names the stake. If the job fails, the stake goes to whichever hero doubted most.
  2H:
    running-on-empty: The heroes have gone too long without rest, and it catches up with them at {place}. They can stop and lose precious time, or press on with heavy limbs and wandering minds.
  3H:
    matching-stories: Before the heroes can start, {henchman} sends for them, and asks each one separately what they are planning. The players get half a minute to agree a story, and the answers must match.
  4H:
    tall-tale: Before they start, {outsider} tells the heroes how another visitor lost an eye on just such an errand. A few questions would show it to be a tall tale. Otherwise they begin badly rattled.
  5H:
    cover-story: Before they start, the heroes hear that {boss} is asking how they spend their time. They must first be seen at some harmless pursuit, such as a game of {game}, and then slip away unnoticed.
  6H:
    try-it-backwards: The heroes' first way of tackling the job at {place} gets them nowhere, and more effort only tires them. The players must think of a quite different approach, and any sensible one deserves a chance.
  7H:
    false-trail: Before they start, the heroes hear that {henchman} is trying to find out their next move. They must first lay a false trail, or {boss} will know all about this job within the hour.
  8H:
    two-experts: Two heroes each know just how to do the job at {place}, and their methods do not mix. Each player makes a case, and the rest choose. Trying both at once will spoil both.
  9H:
    draw-lots: The job at {place} calls for one hero to bear another's whole weight, and ache for a day afterwards. Unless a hero volunteers, the players must settle it by drawing lots.
  10H:
    frayed-tempers: Tempers fray at {place}, and two heroes start finding fault with each other. Each player gives one complaint. The pair cannot work together until one of them apologises, or a third makes both laugh.
  JH:
    brave-face: One hero has pulled a muscle, and is hiding it so as not to be left out. Unless another notices and quietly swaps tasks, the muscle will give way in the middle of the job.
  QH:
    hide-the-plan: The heroes are still sketching out their plan when {outsider} drops in, and starts poking through their things. They must keep the sketch hidden, and be rid of their visitor before they can start.
  KH:
    two-patients: Two heroes get stomach cramps at {place}, and there is medicine for only one. The players choose who gets it. The other must be helped through every part of the job.
  AS:
    warned-off: Before the heroes start, {aide} warns them that {judge} will not protect visitors who pry too far. They can agree to take all blame themselves, or spend an hour pleading for some backing.
  2S:
    price-goes-up: Before the heroes start, one of {crew} gets wind of their plan, and asks for a small bribe to keep quiet. Each payment brings a new demand, until the heroes threaten to tell {boss} about the bribes.
  3S:
    jammed-clasp: At {place}, the case that holds the heroes' most useful tool jams shut. A patient hero could work it open in a few minutes. Forcing it takes a moment, but may break what is inside.
  4S:
    gashed-hand:
      text: A hero's own tool slips during the job, and leaves a gash in one hand that will scar. The others can stop to bind it, or let their friend carry on one-handed.
      tags: [gore]
  5S:
    old-fear: The job at {place} brings back an old fear in one hero, and the player says what it is. That hero can hang back, or go through with it if another stays close the whole time.
  6S:
    on-the-count: The job at {place} will go smoothly only if the heroes keep exactly in time with each other. They must agree an order and a signal. One missed cue means starting again.
  7S:
    spoiling-for-a-fight: Before they start, the heroes hear that {henchman} is angry at their prying, and wants to have it out. They can face the quarrel now, and risk blows, or lose an hour lying low.
  8S:
    outdo-each-other: Two heroes start trying to outdo each other at {place}, and both are getting careless. They can race, and finish sooner at twice the risk, or let a third hero set the pace.
  9S:
    small-demands: Just before the heroes start, {local} asks them to spend a while {chore}, and {aide} wants their names and business. Refusing would raise questions, but they could split up and deal with both at once.
  10S:
    save-their-strength: The heroes are already tiring, and the hard part of the job is still to come. They could keep one hero fresh for it, if the others do double the work until then.
  JS:
    lost-track: Partway through the job at {place}, the heroes lose track of what they have already tried. One must stand back and keep a record, or they will waste an hour repeating themselves.
  QS:
    keep-watch: The job at {place} takes such close attention that anyone could creep up on the heroes. They can spare one of their number to keep watch, or finish sooner and risk being caught unready.
  KS:
    splitting-headache: A headache has dogged one hero all day, and at {place} it grows worse by the minute. That hero is good for one more real effort, and the players must choose when to use it.
  RJ:
    everyone-wants-them: Before the heroes can start, word comes that {henchman}, {aide} and several others all want to see them. Answering everyone would take half a day. The heroes had best slip off separately, and meet again at {place}.
  BJ:
    wanders-up: While the heroes are still getting ready, {beast} wanders up and settles on their kit. One sudden move will start a din that brings {crew}, but a calm hero could coax it away.
