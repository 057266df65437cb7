fray-stop:
  AC:
    who-started-it: "{aide} comes to ask what the fuss is about, and {henchman} calmly accuses the heroes of starting it. Unless one hero makes a better case in three sentences, the party will be ordered to stand back."
  2C:
    tall-stranger: "A fortune-teller once warned {henchman} to beware of a tall stranger, so {crew} will hear nothing while the tallest hero is near. That hero can stand well back, or stoop and be measured against a friend."
  3C:
    the-waverer: One of {crew} starts to side with the heroes, until {henchman} murmurs, "Who sat up with your sick mother?" The heroes have a minute to win the waverer back, by arguing that one kindness cannot buy a conscience.
  4C:
    too-easy: "{crew} give up at the first challenge, but mean to creep back in ten minutes. A sharp-eyed hero will see {henchman} wink. The party can lie in wait, or escort the whole lot well away."
  5C:
    linked-arms: "{crew} link arms and walk steadily at the heroes, to sweep the party aside without a blow. The heroes can brace and hold their ground, or all give way at once and let the line topple."
  6C:
    pile-up: "The hindmost hero trips, and sends the whole party sprawling into {crew}, who take it for an attack and close ranks. The heroes must untangle themselves, show empty hands, and let the culprit apologise."
  7C:
    on-the-word: "{henchman} whispers to two of {crew}, who are to pin the heroes' arms at the word \"Thursday\". A hero who risks edging close enough to read lips can warn the party to step clear."
  8C:
    dead-weight: "{crew} go limp when grabbed, but get up and carry on as soon as they are let go. The heroes must haul each dead weight well away, or buckle their captives together by the belts."
  9C:
    not-worth-knowing: "{crew} decide that the heroes are not worth knowing, and talk across them as if they were not there. A hero could get noticed by claiming to dine with {judge}, or by snubbing {henchman} even more grandly."
  10C:
    underfoot: "{outsider} steps between the two sides to ask questions, trips over a hero's bag, and lies there winded. {crew} carry on regardless. One hero must help {outsider} clear before the others can get past."
  JC:
    burst-pepper: "A packet of pepper bursts in one hero's pocket, and the whole party arrives weeping and sneezing. {crew} cannot make out a word. The heroes can lose a minute rinsing their faces, or protest between sneezes."
  QC:
    swig-for-swig: "{henchman} offers to talk terms over a flask of plum brandy, swig for swig, but only pretends to swallow. {crew} carry on meanwhile. The heroes' speaker must spot the trick, or be too drunk to stand."
  KC:
    rooted: "{henchman} stares at the boldest hero, and murmurs, \"Your feet are very heavy.\" Uncannily, that hero cannot take another step. The others can break the trance by calling their friend's full name, and must avoid the stare themselves."
  AD:
    lost-whistle: "{crew} are drilled to stop only when {henchman} blows a whistle, and the whistle has been dropped somewhere nearby. The fastest hero could find it in five minutes, or a good mimic could try whistling through two fingers."
  2D:
    list-of-visitors: "{henchman} promises the heroes a hearing, once they have signed a list of visitors. Its last line is a pledge not to interfere. A careful reader can strike that out. Heroes who sign it unread must break their word to act."
  3D:
    armlock: "One hero points too sharply at {henchman}, and is put in a neat, painless armlock by one of {crew}. A skilled wrestler could slip it, or a friend could show that the hand is empty."
  4D:
    rule-thirty: "{henchman} hands over a list of rules, and points to the twelfth: visitors may not hinder {crew}. A hero who reads on, while the others stall, will find the thirtieth: everything stops while an objection is heard."
  5D:
    marched-off: "One hero says, \"We're lost for words.\" {crew} hear only \"We're lost\", and two of them start marching the party back the way it came. The heroes can explain on the move, or break away and race back."
  6D:
    forgotten-bag: "The heroes have put down their bag on the way, and all but one go back for it. That hero must face {crew} alone for five minutes, and could spin them out by asking everyone's name."
  7D:
    head-off-the-runner: "The fastest of {crew} sprints off to ask {boss} for more hands. A quick hero could overtake the runner, and beg to be heard first. Otherwise the party has ten minutes before it is badly outnumbered."
  8D:
    weak-heart: The oldest of {crew} stands squarely in the heroes' way, and mentions having a weak heart. It is true, and a shove could be fatal. Only a plain, polite account of the heroes' reasons will move the veteran.
  9D:
    newest-member: The newest of {crew} is terrified of being blamed, and clings to a hero's knees, begging the party to go. The heroes can prise the fingers loose, or promise to bring the newcomer safely to {underdog} afterwards.
  10D:
    ringed-in: "One hero asks, \"Who else is in on this?\" and {henchman} obligingly calls over eight more of {crew}, who hem the party in, introducing themselves. One hero must shake every hand while the rest squeeze through."
  JD:
    back-slang: "{crew} run rings round the heroes by calling to each other in a private slang. It is only ordinary words said backwards. A hero who works that out could halt them all by shouting \"Pots!\" for \"Stop!\""
  QD:
    snagged: "One hero's cuff snags on {henchman}'s sleeve, and every tug ties the pair tighter. {crew} carry on meanwhile. A friend can bend a pin into a hook and unpick the knot, or the hero can sacrifice the cuff."
  KD:
    a-year-of-ease: "{henchman} offers the shabbiest hero a year's wages, just for leading the party away. The offer is real. That hero can refuse it aloud, or pretend to accept and double back."
  AH:
    eager-to-impress: "Eager to impress {henchman}, the smallest of {crew} plants both feet in front of the biggest hero, and will not budge. That hero can act daunted and earn a grateful friend, or get {henchman} to say \"Well done.\""
  2H:
    argue-in-relays: "{crew} come up one at a time, each asking to hear the heroes' objection from the beginning, while the rest carry on. The heroes can talk themselves hoarse, or see the trick and stop explaining."
  3H:
    clean-hands: "{henchman} asks the most honest-looking hero, \"Have you told a lie since you came here?\" Until that is answered, {crew} will hear nothing else. The hero can deny it without blinking, or confess and give reasons."
  4H:
    the-anvil: "{crew} send forward a colleague known as the Anvil, who has famously never lost an argument. In truth nobody has ever dared to start one. A single firm \"Why?\" would leave the Anvil speechless, and the rest listening."
  5H:
    sham-injury: "One of {crew} fakes a sprained ankle, and leans heavily on a hero while the rest carry on. That hero can haul the faker along, or point out that the limp has changed legs."
  6H:
    if-in-doubt: "No plea or threat moves {henchman}, who just recites an order from {boss}: \"Carry on, but if in any doubt, stop and ask me.\" A hero could sow that doubt by asking whether {boss} meant today or tomorrow."
  7H:
    wrong-quarry: "The fastest hero mistakes an off-duty member of {crew} for the leader, and sets off in pursuit. The others can track their friend down and lose five minutes, or step in short-handed."
  8H:
    crooked-truce: "{henchman} proposes a five-minute truce, with everyone standing still, but taps one foot as a signal for {crew} to carry on quietly. A hero who spots this can call it out, or use the truce to cheat too."
  9H:
    game-of-catch: "A hero drops a lucky charm, and two of {crew} coolly toss it about, to keep the party busy while the rest carry on. A tall hero could intercept it, or its owner could ignore the game."
  10H:
    wet-hen: "{henchman} overhears one hero's private nickname for {boss}, \"the Wet Hen\", and will discuss nothing else while {crew} carry on. That hero can take it back handsomely, or answer to \"Turnip\" for the day to even the score."
  JH:
    taken-for-the-relief: "One hero says, \"We'll take it from here,\" and {crew} mistake the party for extra hands, and start giving out tasks. The heroes can own up at once, or accept the tasks and do them very slowly."
  QH:
    hidden-list: "One hero drops a list headed \"Suspects\", with {henchman} at the top, and one of {crew} picks it up. The heroes must talk it back before it is read, or explain that entry before anyone will listen."
  KH:
    shoulder-out: "Flinging up an arm to call \"Stop!\", the leading hero dislocates a shoulder. {crew} wince, but carry on. Two steady friends could put the joint back in three minutes, or the sufferer can argue on through gritted teeth."
  AS:
    over-the-line: "{henchman} holds out an arm, and warns that the first hero to pass it will be reported to {judge} by name. That is no bluff. One hero can take the blame, or all can go past at once."
  2S:
    returned-money: "{henchman} hands back some money that a hero had not yet missed, and asks the party to repay the favour by leaving. The heroes can refuse, and be shouted down as ungrateful, or ask who picked that pocket."
  3S:
    wax-in-their-ears: "{crew} plug their ears with wax as soon as they see the heroes, and cannot hear a word of protest. The heroes can make their case in mime, or get near enough to pluck out one plug."
  4S:
    split-lip:
      text: "One hero steps up too close behind {henchman}, who turns, and their heads crack together. The hero's split lip will leave a scar. Friends can stop to staunch it, or use {henchman}'s apology to ask for a halt."
      tags: [gore]
  5S:
    sent-elsewhere: "{henchman} says that any complaint must be taken to {boss} in person, and promises that {crew} will wait. They will not wait. The heroes must refuse to be sent away, or send just one of their number."
  6S:
    at-every-clap: "{crew} form two teams, which take turns to hold the heroes off, and change over whenever {henchman} claps. A hero who claps first will set both teams changing places, and can walk straight up between them."
  7S:
    count-of-ten: "One hero blurts out, \"You have until I count ten!\" with no idea what comes next. {crew} carry on, and {henchman} helpfully counts along. The others have until ten to supply a threat, or a better argument."
  8S:
    arm-wrestling: "{henchman} steps out to meet the heroes, and offers to call off {crew} if beaten at arm-wrestling. The offer is honest, but {henchman} is much stronger than anyone would guess."
  9S:
    overdue-meal: "{crew} have missed two meals, and are too hungry and cross to hear a word. The heroes could tempt the whole lot away with their own supper of {fare}, and go hungry themselves."
  10S:
    sore-toe: "One hero treads on {henchman}'s toe, and gets a long, level lecture on looking where one is going, while {crew} carry on. That hero can stand and take it, and leave the others free to act."
  JS:
    who-is-in-charge: Asked who is in charge, each of {crew} points to another, and the heroes are sent round in circles. They can gather everyone and ask again, or notice that each one glances at {henchman} before answering.
  QS:
    look-behind-you: "{henchman} looks past the heroes, and respectfully greets {judge}, who is not there. If they all turn round, {crew} will gain a precious minute. One hero who keeps watching could call the bluff in time."
  KS:
    dogged: "{henchman} picks out the heroes' leader, and follows one pace behind, treading on heels and shouting over every order. The leader could quietly hand over command, and draw {henchman} away while the others act."
  RJ:
    all-turn-on-them: "One hero mutters \"Vermin!\" at a flea bite, and {crew} think that they are meant. Every one of them turns a cold shoulder. The hero can show the bite, or retreat in disgrace and let the others apologise."
  BJ:
    hulking-cousin: A hulking cousin of {henchman}'s wanders up by pure chance, decides that the heroes are bullies, and lifts one by the collar. Struggling is useless, but a polite explanation might bring the cousin over to their side.
