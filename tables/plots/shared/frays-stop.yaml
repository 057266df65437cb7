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
