fray-stop:
  AC:
    who-started-it: "{aide} comes to ask what the fuss is about, and {henchman} calmly accuses the heroes of starting it. Unless one hero makes a better case in three sentences, the party will be ordered to stand back."
  2C:
    tall-visitor: A fortune-teller once warned {henchman} to beware of a tall visitor, so {crew} have orders to pin the tallest hero down on sight. That hero can hang back, or play on the fear by foretelling worse.
  3C:
    the-waverer: One of {crew} starts to side with the heroes, until {henchman} murmurs, "Who sat up with your sick mother?" The heroes have a minute to win the waverer back, by arguing that one kindness cannot buy a conscience.
  4C:
    too-easy: "{crew} give up at the first challenge, but mean to creep back in ten minutes. A sharp-eyed hero will see {henchman} wink. The party can lie in wait, or escort the whole lot well away."
  5C:
    linked-arms: "{crew} link arms and walk steadily at the heroes, to sweep the party aside without a blow. The heroes can brace and hold their ground, or all give way at once and let the line topple."
  6C:
    cry-of-knife: One of {crew} sees a hero's buckle glint, and screams "Knife!" The rest charge in a blind panic. The heroes must keep their feet until one calm, carrying voice can get everyone to look again.
  7C:
    on-the-word: Two of {crew} huddle with {henchman}, and agree to rush the heroes from behind on the word "Thursday". A hero who risks getting close enough to read their lips can warn the party. Otherwise everyone is caught flat-footed.
  8C:
    dead-weight: "{crew} go limp when grabbed, but get up and carry on as soon as they are let go. The heroes must haul each dead weight well away, or buckle their captives together by the belts."
  9C:
    not-worth-knowing: "{crew} decide that the heroes are not worth knowing, and talk across them as if they were not there. A hero could get noticed by claiming to dine with {judge}, or by snubbing {henchman} even more grandly."
  10C:
    underfoot: "{outsider} steps between the two sides to ask questions, and is knocked down in the jostling. {crew} carry on regardless. One hero must drag the visitor clear before the others can safely make a move."
  JC:
    chalk-cloud: "{henchman} flings a bag of powdered chalk at the heroes, and {crew} press on behind the blinding cloud. The heroes can lose a minute rinsing their eyes, or grope towards the sound of coughing."
  QC:
    swig-for-swig: "{henchman} offers to talk terms over a flask of plum brandy, swig for swig, but only pretends to swallow. {crew} carry on meanwhile. The heroes' speaker must spot the trick, or be too drunk to stand."
  KC:
    rooted: "{henchman} stares at the boldest hero, and murmurs, \"Your feet are very heavy.\" Uncannily, that hero cannot take another step. The others can break the trance with a hard pinch, and must avoid the stare themselves."
  AD:
    lost-whistle: "{crew} are drilled to stop only when {henchman} blows a whistle, and the whistle has been dropped somewhere nearby. The fastest hero could find it in five minutes, or a good mimic could try whistling through two fingers."
  2D:
    list-of-visitors: "{henchman} promises the heroes a hearing, once they have signed a list of visitors. Its last line is a pledge not to interfere. A careful reader can strike that out. Heroes who sign it unread must break their word to act."
  3D:
    armlock: One of {crew} used to throw out drunks for a living, and gets an expert armlock on the first hero who objects. A skilled wrestler could slip it, or a friend could stamp on the holder's foot.
  4D:
    rule-thirty: "{henchman} hands over a list of rules, and points to the twelfth: visitors may not hinder {crew}. A hero who reads on, while the others stall, will find the thirtieth: everything stops while an objection is heard."
  5D:
    marched-off: Some of {crew} take the heroes firmly by the elbows, meaning to march them ten minutes' walk away. The heroes can dig in their heels and start a scuffle, or go meekly and then race their escorts back.
  6D:
    tacks: "{crew} empty a box of long tacks in front of the heroes. Sweeping a path will take five minutes. The hero with the thickest boots could cross at once, but would be alone on the far side."
  7D:
    flying-tackle: The fastest of {crew} sprints off to fetch the three strongest, who are resting nearby. A quick hero could give chase, and try a flying tackle. Otherwise the party has two minutes before the others arrive.
  8D:
    weak-heart: The oldest of {crew} stands squarely in the heroes' way, and mentions having a weak heart. It is true, and a shove could be fatal. Only a plain, polite account of the heroes' reasons will move the veteran.
  9D:
    newest-member: The newest of {crew} is terrified of being blamed, and clings to a hero's knees, begging the party to go. The heroes can prise the fingers loose, or promise to bring the newcomer safely to {underdog} afterwards.
  10D:
    ringed-in: Eight more of {crew}, just off duty, stroll up and form a tight ring round the heroes. If most of the party sit down and look beaten, one hero could crawl out between someone's legs and act alone.
  JD:
    back-slang: "{crew} run rings round the heroes by calling to each other in a private slang. It is only ordinary words said backwards. A hero who works that out could halt them all by shouting \"Pots!\" for \"Stop!\""
  QD:
    netted: "{crew} throw a weighted net over the heroes, and every struggle draws it tighter. The heroes can break a buckle to make a blade and saw through, or all stand up together and advance, net and all."
  KD:
    a-year-of-ease: "{henchman} offers the shabbiest hero a year's wages in {pay}, just for leading the party away. The offer is real. That hero can refuse it aloud, or pretend to accept and double back."
  AH:
    eager-to-impress: Desperate to impress {henchman}, the smallest of {crew} flies at the biggest hero, and will not stay down. That hero can take a dive and earn a grateful friend, or get {henchman} to say "Well done."
  2H:
    argue-in-relays: "{crew} come up one at a time, each asking to hear the heroes' objection from the beginning, while the rest carry on. The heroes can talk themselves hoarse, or see the trick and stop explaining."
  3H:
    clean-hands: "{henchman} asks the most honest-looking hero, \"Have you told a lie since you came here?\" Until that is answered, {crew} will hear nothing else. The hero can deny it without blinking, or confess and give reasons."
  4H:
    the-anvil: "{crew} push forward their champion, known as the Anvil, who has famously never been knocked down. In truth nobody has ever tried. One good shove would do it, and would take the heart out of the rest."
  5H:
    sham-injury: One of {crew} fakes a broken leg, and hangs howling round a hero's neck while the rest carry on. That hero can drag the faker along, or work an instant cure by calling for a saw.
  6H:
    if-in-doubt: "No plea or threat moves {henchman}, who just recites an order from {boss}: \"Carry on, but if in any doubt, stop and ask me.\" A hero could sow that doubt by asking whether {boss} meant today or tomorrow."
  7H:
    hidden-sling: One of {crew} slips out of sight with a sling, and pelts any hero who steps forward. The heroes can advance with their bags as shields, or have one draw the shots while another stalks the slinger.
  8H:
    crooked-truce: "{henchman} proposes a five-minute truce, with everyone standing still, but taps one foot as a signal for {crew} to carry on quietly. A hero who spots this can call it out, or use the truce to cheat too."
  9H:
    game-of-catch: Two of {crew} snatch a hero's lucky charm, and play catch with it, to keep the party busy while the rest carry on. One tall hero could intercept it, or its owner could spoil the game by yawning.
  10H:
    wet-hen: "{henchman} calls the heroes Turnip, Weasel and Wet Hen, hoping to be hit first so that {crew} may hit back. If the heroes answer cheerfully to these names, it is {henchman} who will snap, and be dragged away."
  JH:
    masked: "{crew} pull scarves over their faces, so that none can be named afterwards, and grow much rougher. A hero could mask up too and mingle, or frighten them all by recognising {henchman}'s voice and shouting the name."
  QH:
    long-sticks: Before the heroes are noticed, two of {crew} come looking for snoopers, poking long sticks into every corner. The heroes can hide and bear a hard jab in silence, or let one of the party be caught as a decoy.
  KH:
    shoulder-out: One of {crew} lunges at the heroes, misses, and dislocates a shoulder. The screams drown all argument, and the rest blame the party. Two steady heroes could put the joint back, and so earn a hearing.
  AS:
    over-the-line: "{henchman} lays a cord in front of the heroes, and promises a broken nose to the first who crosses it. That is no bluff. One hero can go first and duck, or all can step over at once."
  2S:
    returned-money: "{henchman} hands back some money that a hero had not yet missed, and asks the party to repay the favour by leaving. The heroes can refuse, and be shouted down as ungrateful, or ask who picked that pocket."
  3S:
    wax-in-their-ears: "{crew} plug their ears with wax as soon as they see the heroes, and cannot hear a word of protest. The heroes can make their case in mime, or get near enough to pluck out one plug."
  4S:
    split-lip:
      text: One of {crew} spins round in fright and elbows a hero in the mouth, hard enough to leave a scar. Hitting back will start a brawl, but standing there calmly, bleeding, could shame {henchman} into calling a halt.
      tags: [gore]
  5S:
    sent-elsewhere: "{henchman} says that any complaint must be taken to {boss} in person, and promises that {crew} will wait. They will not wait. The heroes must refuse to be sent away, or send just one of their number."
  6S:
    at-every-clap: "{crew} form two teams, which take turns to hold the heroes off, and change over whenever {henchman} claps. For two seconds after each clap, nobody is on guard. A hero could dash through then, or clap early."
  7S:
    count-of-ten: "{henchman} gives the heroes a count of ten to leave, and {crew} square up for a brawl that will break bones. The heroes can strike before the count is up, or put their hands behind their backs and keep talking."
  8S:
    arm-wrestling: "{henchman} steps out to meet the heroes, and offers to call off {crew} if beaten at arm-wrestling. The offer is honest, but {henchman} is much stronger than anyone would guess."
  9S:
    overdue-meal: "{crew} have missed two meals, and are too hungry and cross to hear a word. The heroes could tempt the whole lot away with their own supper of {fare}, and go hungry themselves."
  10S:
    sore-toe: One of {crew} accuses the heroes of treading on a sore toe, and challenges each to a boxing match, just to tire them out. One hero could spin out the first bout, and leave the others free to act.
  JS:
    who-is-in-charge: Asked who is in charge, each of {crew} points to another, and the heroes are sent round in circles. They can gather everyone and ask again, or notice that each one glances at {henchman} before answering.
  QS:
    look-behind-you: "{henchman} looks past the heroes, and respectfully greets {judge}, who is not there. Any hero who turns round will get a sack over the head. One who keeps watching {crew} could shout a warning in time."
  KS:
    dogged: "{henchman} picks out the heroes' leader, and follows one pace behind, treading on heels and shouting over every order. The leader could quietly hand over command, and draw {henchman} away while the others act."
  RJ:
    all-turn-on-them: "{henchman} yells, \"They called us vermin!\" and {crew} turn on the heroes all together, in a fury. Running is wisest. If the heroes can get themselves chased far enough, one could double back and find {henchman} alone."
  BJ:
    hulking-cousin: A hulking cousin of {henchman}'s wanders up by pure chance, decides that the heroes are bullies, and lifts one by the collar. Struggling is useless, but a polite explanation might bring the cousin over to their side.
