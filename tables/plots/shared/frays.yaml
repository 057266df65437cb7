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
fray-persuade:
  AC:
    case-against: Still in two minds, {target} asks one hero to argue against the party's request, and another to defend it. If the first only pretends to try, {target} will notice, and trust neither.
  2C:
    all-the-same: In a low moment, {target} says that it will all end the same way, whatever anyone does. Promises are no answer. The heroes must point to one thing that they have already changed.
  3C:
    second-thoughts: "{target} is half won over, but asks for a day to think. By then the moment will have passed. The heroes must give one good reason why it has to be now, without seeming to bully."
  4C:
    out-of-depth: "{target} asks who will be blamed if this goes wrong, how they will be punished, and so on until the heroes are out of their depth. Admitting that they do not know will go down far better than bluffing."
  5C:
    stand-their-ground: Feeling cornered, {target} turns on the heroes, and says that their meddling can only do harm. They must hear it all out without backing down or hitting back. After that, {target} will listen.
  6C:
    sudden-fright: Midway, {target} suddenly sees how badly all this could end, and is too shaken to take in another word. Only a hero who stays visibly calm, and speaks slowly, can get the conversation back.
  7C:
    what-happens-next: On the brink of agreeing, {target} asks exactly what will happen afterwards, and pounces on anything vague. A rosy forecast will not be believed, so the heroes must leave the bad parts in.
  8C:
    from-the-beginning: Midway, {target} asks for the heroes' whole story from the beginning, and interrupts whenever they skip a step. The players must tell it between them, each taking up where the last left off.
  9C:
    not-their-business: "{target} asks why a few visitors should care about any of this. General talk of right and wrong will not do. The heroes must name one person here whom they have come to care about, and say why."
  10C:
    turns-faint: The strain tells on {target}, who turns faint just as the talk is getting somewhere. One hero must give help at once, and another must judge when it is decent to raise the subject again.
  JC:
    one-wrong-fact: The heroes' case starts to come apart when {target} catches them in one small mistake, and begins to doubt the rest. They must admit the slip at once, and fall back on their surest fact.
  QC:
    share-a-drink: The talk is stiff, and feels to {target} like an interrogation. Sharing a drink from the heroes' own supplies would ease it, so long as they ask no questions until the drink is finished.
  KC:
    nameless-dread: "{target} has a bad feeling about all this, and cannot say why. Reasoning does not shift it. The heroes must ask what would make {target} feel safer, and then do that, however small it seems."
  AD:
    who-will-vouch: "{target} asks why the heroes' word should be trusted. They must produce one thing that they have picked up during this affair, and tell truthfully how they came by it."
  2D:
    small-request: Early on, {target} quietly asks the heroes not to interrupt, and later leaves a long, tempting pause. If they wait it out, the talk goes well. If they jump in, they must start again.
  3D:
    one-plain-sentence: "{target} is too tired to follow a long explanation, and asks the heroes to say what they want, and why, in one plain sentence. The players get three tries, of twenty words at most."
  4D:
    chapter-and-verse: "{target} wants to be sure that the heroes are not just guessing. They must give two facts that they have checked for themselves, and say where and how."
  5D:
    long-haul: "{target} cannot be hurried today, and the talk runs on for hours. The heroes must take turns to keep it going, for the first sign of impatience will undo all their work."
  6D:
    one-voice: Feeling outnumbered, {target} asks to talk with just one of the heroes. The others may coach their speaker beforehand, but cannot help once it starts.
  7D:
    all-in-a-rush: Under the strain, {target} talks very fast, and leaps from one subject to the next. The heroes must keep up, catch the one remark that matters, and steer back to it.
  8D:
    taken-as-a-threat: "{target} mistakes one of the heroes' first remarks for a threat. They must show empty hands, step back, and find gentler words for the same point."
  9D:
    blank-nods: "{target} has lost the thread of the heroes' argument, and is nodding along rather than say so. A hero who notices must go back, and lead the way one step at a time."
  10D:
    all-against-one: With the heroes all pressing together, {target} feels ganged up on, and stops listening. One hero could change that by taking {target}'s side for a while, and arguing against the rest.
  JD:
    who-is-who: "{target} is not sure that the heroes have grasped the affair, and asks what they think each person in it wants. \"We don't know\" will be forgiven, but a bluff will not."
  QD:
    show-me: "{target} cannot see how the heroes' idea would work, and more words only make it worse. Acting it out, or laying it out with the contents of their pockets, would get it across."
  KD:
    dearest-wish: As a test, {target} asks what one hero wants most in life, and whether that hero would drop this affair to get it. A glib "no" will not be believed, but an honest struggle will.
  AH:
    just-passing-through: "{target} asks whether the heroes really care how this ends, or are just passing through. Offering a treasured possession, to be held until {deadline}, would answer that better than any speech."
  2H:
    round-and-round: "{target} keeps granting a point and then taking it back, until the heroes' speaker is hoarse. Another hero must take over, and get {target} to repeat each point aloud once it is agreed."
  3H:
    my-questions-first: "{target} has a question first, and asks what the heroes stand to gain from all this. Each must answer in turn. \"Nothing\" will not be believed, but a small, selfish reason will."
  4H:
    expects-wonders: "{target} seizes on a hopeful remark, and asks the heroes to swear that they can put everything right. They can make a rash promise, or admit their limits and earn trust more slowly."
  5H:
    swap-places: "{target} cannot find the words to begin. One hero could play {target}'s part, and guess at the answers aloud until {target} cannot resist correcting them."
  6H:
    stop-pushing: The harder the heroes press, the more firmly {target} digs in. If they drop the subject and talk of other things, {target} will soon bring it up again unasked.
  7H:
    hunt-the-worry: "{target} keeps steering away from one worry, and changes the subject whenever the heroes get near it. They must guess the worry from the questions that are dodged, and then raise it gently."
  8H:
    question-for-question: "{target} proposes to trade an answer for an answer, but is wary, and gives only half-answers. The heroes can hold back just as much, or set an example with one full reply."
  9H:
    yes-or-no: At first {target} can bring out no more than a yes or a no. The heroes must guess why {target} finds it so hard to talk. If they come close within ten questions, a proper conversation follows.
  10H:
    sharp-words: Stung by a clumsy remark, {target} snaps back with a home truth about one hero. The player says what it is. Neither grovelling nor anger will help, but a frank "That's fair" would clear the air.
  JH:
    asking-for-a-friend: "{target} finds it easier to treat the matter as an imaginary case, about \"a friend\". The heroes must keep up the pretence until {target} drops it, and each real name sets them back."
  QH:
    holding-back: "{target} senses that the heroes are keeping a secret of their own, and asks outright what it is. The players choose one to give up, or must deny it well enough to be believed."
  KH:
    lost-voice: The heroes' best talker is seized by a fit of coughing, and is left with no voice at all. The hero who has said least so far must take over, with only nods for help.
  AS:
    far-enough: One of the heroes' questions is more personal than they knew, and {target} says, "That's far enough." They can go further only if one of them first answers a question just as personal.
  2S:
    favour-for-favour: "{target} asks a small favour in return, and then, since that was so easy, a larger one. The heroes must say kindly where they draw the line, before they promise more than they can do."
  3S:
    polite-nothings: "{target} closes up at the first direct question, and gives only short, polite replies. A hero who gets a fact wrong on purpose would be corrected, and that could open the talk up again."
  4S:
    touched-a-grief:
      text: A hero's chance remark reminds {target} of an old loss, and it lands like a blow. The heroes must notice, say that they are sorry, and allow a silence before they return to business.
      tags: [bereavement]
  5S:
    in-their-boots: "{target} says that the heroes have no idea what they are asking. To be heard, one of them must spell out everything that {target} stands to lose by saying yes."
  6S:
    right-moment: "{target} wavers, almost agreeing one minute and drawing back the next. Asking at the wrong moment will get a flat no. The players should settle who reassures, who gives the facts and who finally asks."
  7S:
    pitched-argument: The talk flares into a real quarrel between {target} and one hero, and both are close to saying the unforgivable. Another hero must get between them, and find one point on which they agree.
  8S:
    rival-appeals: Two heroes make different appeals at once, one to duty and one to self-interest, and {target} asks which they really mean. The players must choose one, and the other hero must back it.
  9S:
    mind-elsewhere: "{target} has had a long day, and keeps fretting aloud about small tasks that are still undone. A hero who offers to take one of them on will get full attention."
  10S:
    dispute-a-trifle: To put off the real subject, {target} disputes a small detail of the heroes' story. They are right about it, but arguing will only wear them out. Giving way would move the talk on.
  JS:
    roundabout-story: "{target} answers with a rambling memory of a friend who once trusted the wrong people. It is a roundabout way of voicing a worry. The heroes must hear it out, and ask why it came to mind."
  QS:
    watch-for-the-tell: "{target} hears the heroes out in silence, but gives a tiny start whenever an argument strikes home. One hero must stay out of the talk and watch, to tell the others which point to press."
  KS:
    who-told-you: "{target} wants to know who else has been talking to the heroes, and returns to the question however they dodge. They must give a name, or refuse outright and promise {target} the same discretion."
  RJ:
    dozen-worries: Once started, {target} pours out a dozen worries at once, and each one that is answered breeds two more. The heroes had better stop answering, and ask which matters most.
  BJ:
    nervous-laugh: One hero lets out a nervous laugh at the most serious moment, and {target} is hurt. That hero must apologise properly, or keep out of the rest of the talk.
fray-stop:
  AC:
    by-what-right: "{henchman} demands to know by what right the heroes interfere. The rest of {crew} pause to hear the answer. Bluster will only harden them, but one good reason will shake them."
  2C:
    sent-back-again: "{crew} dare not give up, for {boss} would only send them back to try again. They might stop, if the heroes can supply an excuse that {boss} would accept."
  3C:
    the-doubter: One of {crew} has doubts about this job, and {henchman} is on the way over with some soothing answers. If the heroes can win the doubter over first, they will have a helper on the inside.
  4C:
    second-plan: "{crew} give up at the first challenge, but mean to creep back in ten minutes and try again. The heroes must notice that it was too easy, and lie in wait."
  5C:
    stand-firm: "{crew} try to get rid of the heroes with a polite request, then a warning, and then a shove. If every hero stands firm through all three, {henchman} will be at a loss."
  6C:
    panic-and-rush: As soon as the heroes object, {crew} take fright and rush the job. Shouting or grabbing will only make them faster, but one calm, carrying voice could bring them to a halt.
  7C:
    expected: "{henchman} has guessed that the heroes will interfere, and is ready for the obvious move. A hero who risks watching from close by could learn which move that is, and the party could then try another."
  8C:
    start-again: "{crew} waste no breath on the heroes, and simply start again each time that they are stopped. It comes down to who tires first, and the heroes will last longer if they take turns."
  9C:
    not-one-of-us: "{crew} take the heroes for ignorant amateurs, and talk over their heads. A hero who knows this kind of work, or can bluff, will get a hearing."
  10C:
    onlooker: "{outsider} is tagging along with {crew}, and would be the first to suffer in any clash. One hero must draw the onlooker away before the others make their move."
  JC:
    all-at-once: "In their hurry, {crew} have knocked over a heavy load, and one of them is pinned under it. The rest carry on. The heroes must divide their efforts between stopping the job and freeing the victim."
  QC:
    friendly-drink: "{henchman} offers the heroes a friendly drink and a chat, meaning to keep them busy while the job goes on. One hero could accept and keep the chat going, which would leave {crew} without a leader."
  KC:
    knows-every-move: "{henchman} has an unnerving knack of guessing the heroes' next move, by watching whichever hero the others glance at. If a different hero takes the lead, the party can spring a surprise."
  AD:
    fetch-the-snoop: "{crew} shrug off the heroes, but would hate to have to explain this job to {outsider}. One hero could run and fetch {outsider}, if the rest can play for time."
  2D:
    small-courtesy: "{crew} brush off every protest, but one of them has dropped a keepsake without noticing. A hero who hands it back, and asks nothing for it, will have one willing listener."
  3D:
    professional-pride: "{crew} are good at their work, and will be done in half the time that the heroes expected. They would stop to check, though, if a hero claimed to see a mistake."
  4D:
    wrong-date: "{crew} wave their instructions at the heroes, as if that settled the matter. A hero who reads every line, while the others stall, will find that the date is wrong, and can argue that the job must wait."
  5D:
    early-start: "{crew} are further along than the heroes thought, and there is no time to make a plan. The heroes must act at once, with only what they have in their hands and pockets."
  6D:
    empty-hands: "{crew} close ranks against any group that challenges them. One hero alone, with empty hands, could get close to {henchman}, but would have to talk or act with no help from the others."
  7D:
    sends-for-backing: As soon as the heroes interfere, one of {crew} hurries off to get {boss}'s backing. A quick hero could head the messenger off. Otherwise the rest will soon have firm orders to carry on.
  8D:
    heed-the-oldest: "{crew} take their lead from the longest-serving among them, who cannot be bribed or bullied. That veteran would listen, though, to a plain account of who will suffer by this job."
  9D:
    newest-member: The newest of {crew} will take all the blame if this job fails, and begs the heroes not to interfere. A believable promise of protection would win the newcomer over.
  10D:
    eyes-on-the-group: "{crew} are keeping a close eye on the heroes, and will counter whatever they try together. If most of the party make a show of giving up, one hero could act unnoticed."
  JD:
    learn-the-routine: "{crew} are doing this job by rote, and will be helpless if one step goes wrong. A hero who spends a few precious minutes studying them could pick out the step that is easiest to upset."
  QD:
    forged-recall: "{crew} will stop for nothing but a message from {boss}. The heroes could fake one, if they can make it look and sound right in a few minutes. They will get just one try."
  KD:
    name-your-wish: "{henchman} asks what one hero wants most, and swears that {boss} can arrange it if they all leave now. The player names the wish. Pretending to accept would put {crew} off their guard."
  AH:
    proof-of-devotion: The keenest of {crew} sees this job as a chance to prove devotion to {boss}. Threats are useless, but a hero could argue that going ahead will get {boss} into trouble.
  2H:
    argue-in-relays: "{crew} take turns to keep the heroes arguing, so that the job never quite stops. The heroes will be worn out first, unless they see the trick and refuse to say another word."
  3H:
    taken-aside: "{henchman} takes the heroes aside, and demands to know who sent them and who else knows. The job goes on meanwhile, but a hint of powerful friends could scare {henchman} into putting it off."
  4H:
    never-backed-down: "{henchman} is known for never backing down, and will not start now with {crew} watching. The heroes will do far better if they make stopping look like {henchman}'s own idea."
  5H:
    change-of-plan: "{crew} take no orders from visitors, but their plans have already been changed twice today. A hero with a straight face could claim to be passing on a third change, if the others act suitably surprised."
  6H:
    if-in-doubt: No plea or threat moves {henchman}, who just repeats the orders from {boss}. Those orders end, "If in any doubt, stop and ask me." The heroes need only raise one good doubt.
  7H:
    who-has-it: Only one of {crew} knows how to finish this job, and is keeping well clear of the heroes. They must spot who is hanging back, and corner that person.
  8H:
    one-against-one: "{henchman} proposes that both sides pause and talk, but has signalled to {crew} to carry on quietly. A hero who spots the signal could call it out, or use the pause to cheat in return."
  9H:
    which-fist: Sick of arguing, {henchman} offers to call off the job if a hero can guess which fist holds a button. If the guess is wrong, the heroes must give up. A sharp eye would improve their chances.
  10H:
    cannot-take-it: "{henchman} meets every protest with a sneer, hoping that a hero will lash out and get the blame. One cool, well-aimed retort would make {henchman} lose control first."
  JH:
    offer-to-help: "{crew} will not listen to protests, but would welcome another pair of hands. A hero who pretends to be won over could join in, and make sure that the job goes wrong."
  QH:
    off-their-guard: "{crew} suspect that the heroes mean to interfere, but will relax if they see no sign of it. The heroes could keep out of sight until the last moment, which leaves time for only one try."
  KH:
    casualty: One of {crew} is plainly ill, but is pressing on with the job. A hero who notices, and offers real help, could insist that the work stops while the patient is seen to.
  AS:
    this-far: "{henchman} warns that {boss} has put up with the heroes so far, but will not forgive this. They can stop the job openly and be marked as enemies, or make it seem to fail by accident."
  2S:
    owed-a-favour: "{crew} have little taste for this job, but feel that they owe it to {boss}. Insults will only stiffen them, but the heroes could argue that the debt was paid long ago."
  3S:
    closed-ears: "{crew} have been told not to exchange a word with the heroes, and are sticking to it. Arguments are wasted until a hero startles one of them into replying. After that, they will all talk."
  4S:
    sudden-blow:
      text: Startled by the heroes, one of {crew} lashes out, and leaves a hero with a cut lip that will scar. Everyone freezes. Hitting back will start a fight, but staying calm could shame {crew} into stopping.
      tags: [gore]
  5S:
    sent-elsewhere: "{crew} say that any complaint must be taken to {boss}, and promise to wait. They will not wait. The heroes must refuse to be sent away, or send just one of their number."
  6S:
    both-at-once: "{crew} have formed two teams, so that if one is stopped, the other can still finish the job. The heroes must split up, agree a signal, and tackle both at the same moment."
  7S:
    ready-to-fight: "{crew} have been told that the heroes are dangerous, and are braced for a fight. One sudden move will get people hurt. The heroes can strike first, or slowly show that they mean no violence."
  8S:
    rivals: Two of {crew} each want the credit for this job, and are racing each other to finish it. A hero who praises one in the other's hearing could set them quarrelling instead.
  9S:
    overdue-meal: To {crew}, this is one more task in a long day, and they are too tired to heed arguments. They have also missed a meal, and an offer of {fare} could tempt them to stop.
  10S:
    decoy-quarrel: One of {crew} picks a quarrel with the heroes, just to keep them busy while the job goes on. One hero could take up the quarrel, and leave the others free to act.
  JS:
    ask-them-why: "{crew} all give the same reason for this job, in the same words. A hero who questions them separately will find that each has a different idea of who is in charge, and could set them arguing."
  QS:
    nobody-looking: "{crew} stop when challenged, but start again as soon as nobody is looking. The heroes must stand watch until it is too late to do the job, even when {henchman} tries to call them away."
  KS:
    dogged: "{henchman} picks out the heroes' leader, and sticks to that hero like a shadow, thwarting every move. The leader could turn this to use, by drawing {henchman} away while the others act."
  RJ:
    all-turn-on-them: "{crew} drop everything and turn on the heroes together, in a fury. Running is wisest. If the heroes can get themselves chased far enough, the job will be left undone."
  BJ:
    underfoot: "{beast} has tagged along on this job, and starts a din whenever a hero moves or speaks. One hero must coax it away before the others can be heard, or do anything unnoticed."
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
