fray-persuade:
  AC:
    waste-of-time: One hero mutters, "This is a waste of time." {target} hears, and demands a reason not to end the talk at once. The mutterer can plead guilty and apologise, or call on the others as character witnesses.
  2C:
    all-the-same: "One hero sighs, \"I suppose it will all end the same way, whatever we do.\" {target} asks why they came, then. The others must point to one thing that they have already changed since they arrived."
  3C:
    taken-for-swindlers: "{outsider} has taken the heroes for swindlers, and will arrive in ten minutes to tell {target} so. They can get their answer before then, or send their best talker off to clear up the mistake."
  4C:
    out-of-depth: To break the ice, one hero falsely claims to be a champion at {game}. {target} asks where, when and against whom. That hero can own up now, or bluff on and risk being doubted about everything.
  5C:
    boiling-over: "The week's strain boils over, and one hero snaps \"Oh, be quiet!\" at a whispering friend, just as {target} starts to speak. The hero must explain who was meant, and apologise to both."
  6C:
    pass-the-glove: The heroes all start talking at once, louder and louder, until {target} refuses to hear any more. They can mend matters by passing round a glove, and letting only its holder speak. One interruption will spoil it.
  7C:
    a-year-from-today: "One hero says airily, \"We know how all this ends.\" {target} takes it literally, and waits to be told. The hero can admit to showing off, or make an honest forecast, bad parts included."
  8C:
    from-the-beginning: "{target} asks to hear all that the heroes have done since they arrived, in order, and sends them back to the start whenever they skip a step. The players must tell it between them, a sentence each."
  9C:
    wrong-wave: One hero greets {target} with a friendly flick of the hand, which hereabouts means "You stink". The talk turns icy. That hero must ask what went wrong, and humbly learn the proper greeting.
  10C:
    scalded: Just as the talk is getting somewhere, a hero fumbles a hot drink, and scalds {target}'s hand. One hero must cool and bind it at once, and another must judge when it is decent to go on.
  JC:
    between-the-bursts: Just as the heroes come to the point, {alarm} is tested, over and over, with five seconds of quiet in between. They can bellow at {target}, which sounds like bullying, or fit each sentence into a gap.
  QC:
    sour-cordial: To ease the talk, a hero offers a drink from an old flask, not knowing that it has gone sour. {target} smells it, and suspects poison. The heroes can each take a long, smiling swig, or lose all trust.
  KC:
    same-words: "{target} and one hero say \"It's later than you think\" at the same instant, and neither knows why. Unnerved, {target} will not go on. The heroes can invent a sober explanation, or claim it as a good omen."
  AD:
    lost-ring: "{target} has lost a family ring, and can attend to nothing else. The heroes saw {local} find just such a ring today. The fastest hero can run and fetch it, or all can swear to bring it tomorrow."
  2D:
    long-pause: Early on, {target} quietly asks the heroes not to interrupt, and later stops in mid-sentence for a full minute. If they wait it out, the talk goes well. If a hero finishes the sentence, {target} starts again from the beginning.
  3D:
    one-plain-sentence: "The heroes' opening speech rambles so badly that {target} cannot tell why they have come. They must try again, in one plain sentence. The players get three tries, of twenty words at most."
  4D:
    see-it-yourself: "One hero opens with \"As everyone knows\", and then gets {target}'s name wrong. Nothing else they say will be trusted until they give two facts that they have checked, and say where and when."
  5D:
    sleeping-draught: "The heroes' best talker has mistaken a sleeping draught for cough mixture, and will be snoring in front of {target} within ten minutes. They can race to the point, or have a friend ready to take over."
  6D:
    one-voice: "{target} will hear only one speaker, and points at the hero who has said least. The others may help with nods and coughs."
  7D:
    gabbling: Nerves set the heroes' best talker gabbling, faster and faster, until {target} cannot follow a word. A friend can tread on the gabbler's foot and take over, or repeat each point slowly, like an interpreter.
  8D:
    taken-as-a-threat: One hero says, "It would be a pity if anything happened to you," and means it kindly. {target} takes it for a threat. The heroes must step back, and say exactly what they fear and why they care.
  9D:
    cross-purposes: "{target} mishears the heroes' first sentence, believes that they want to borrow money, and keeps asking \"How much?\" A hero who spots the muddle must go back, and explain one small step at a time."
  10D:
    all-against-one: "Without meaning to, the heroes have lined up in front of {target} with folded arms, like a gang come to collect a debt. The talk will go nowhere until one of them notices, and crosses to {target}'s side."
  JD:
    word-for-word: "One hero repeats a remark of {target}'s, but leaves out the word \"not\". To show that they are listening, the heroes must now repeat back each answer exactly. The players can share out the sentences between them."
  QD:
    lost-voice: "{target} has been growing hoarse all day, and now cannot manage even a whisper. The heroes can mix a gargle from their own salt and honey, or scratch out an alphabet for {target} to point at."
  KD:
    dearest-wish: "The youngest hero lets slip, \"I'd give anything to be somewhere else,\" and {target} takes it personally. A glib excuse will make it worse. That hero must say honestly where, and with whom."
  AH:
    same-keepsake: "One hero fiddles with a dear keepsake, and {target}, who lost one just like it, takes it for stolen. That hero can hand it over to be examined, or tell the whole story of who gave it."
  2H:
    round-and-round: "The heroes' speaker is so tired as to ask {target} the same question three times, without hearing the answer. Another hero must take over, and prove that one of them was listening by repeating it."
  3H:
    my-question-first: "One hero mentions \"our reward\", meaning supper, and {target} concludes that they are being paid for this talk. Each must say what they really stand to gain. \"Nothing\" will not be believed, but a small, selfish reason will."
  4H:
    wrong-legend: "Meaning it as praise, one hero likens {target} to the Ferryman of legend. In the version told here, the Ferryman drowns his passengers. The hero must quickly tell the other version, and tell it well."
  5H:
    caught-mimicking: "One hero has a trick of catching other people's voices, and slips into {target}'s without noticing. It sounds like mockery. The hero can apologise and keep quiet, or prove it a habit by doing each friend in turn."
  6H:
    stop-pushing: "One hero cannot bear a silence, and jumps in with \"What I mean is\" whenever {target} draws breath. Hushing only makes it worse. A friend could send the chatterer off to fetch {fare}, and gain five quiet minutes."
  7H:
    clicking:
      text: A loud clicking comes from one hero's coat, and {target} will not go on until it is explained. A beetle has got into the lining. The heroes can hunt it from seam to seam, or abandon the coat.
      tags: [insects]
  8H:
    caught-winking: "One hero gets an eyelash in one eye, and {target} takes the winking for a secret signal to the others. The talk stops dead. A friend must fish out the lash and show it."
  9H:
    toss-of-a-coin: "The heroes toss a coin for who will speak first, and {target} overhears \"Bad luck, you lost.\" The loser can admit to nerves, or explain why this talk matters too much to get wrong."
  10H:
    barbed-compliment: "One hero tells {target}, \"You're much cleverer than people say,\" and means it as praise. {target} asks which people. The hero can admit to making them up, or friends can repeat worse things said of themselves."
  JH:
    asking-for-a-friend: "Trying to be tactful, one hero talks about \"a certain person\", meaning {target}, who takes it to mean that hero. Every answer is now about the wrong person. The heroes must spot the muddle, and say \"you\"."
  QH:
    probably-lying: "{target} notices one hero taking notes, and asks to hear them. The third line says, \"Probably lying.\" That hero can read it out and explain, or invent a kinder line without stumbling."
  KH:
    numb-tongue: The heroes' best talker sucks a throat lozenge, and it numbs the whole tongue. {target} takes the slurring for drunkenness. Another hero can take over the talking, or get {target} to try a lozenge too.
  AS:
    far-enough: A hero asks politely about {target}'s childhood, and is told, "That's far enough." The talk can go no further until that hero answers the same question, painful parts and all.
  2S:
    anything-at-all: "One hero opens with \"We won't ask you for anything,\" and {target} takes that as a promise. Before they can come to the point, the hero must take it back, and admit why they are here."
  3S:
    sworn-to-silence: "One hero begins, \"Not a word about this to anyone,\" and {target} takes that to include the heroes. Every question now gets a shake of the head, until they work out why and say what was meant."
  4S:
    funeral-tune:
      text: One hero absently hums a tune that {target} last heard at an old friend's funeral. It lands like a blow. The heroes must apologise, and ask about the friend before they return to business.
      tags: [bereavement]
  5S:
    long-gone: "One hero remarks, \"We're only passing through,\" and {target} takes it to mean that they do not care what happens here. Each hero must name one person met here whom they would hate to see hurt."
  6S:
    missed-cue: The heroes have rehearsed who will say what, but one says "There's no need to shout" before {target} has even spoken. They can start again from the top, or admit to having a script and drop it.
  7S:
    old-war: One hero draws a comparison with an ancient war, and {target} says that the wrong side won. The pair start refighting the war, battle by battle. A friend must negotiate a peace, or that hero must surrender handsomely.
  8S:
    rival-openings: "One hero says, \"This won't take a moment,\" just as another says, \"This is very serious.\" Each then tries to talk the other down. {target} can follow neither until one gives way, or a friend picks the winner."
  9S:
    torn-cuff: "One hero shakes hands too warmly, and tears {target}'s cuff half off. It flaps at every move, and nobody can attend to anything else. A hero who pins or stitches it neatly can talk while working."
  10S:
    quibbles: "One hero says \"we\" so grandly that {target} thinks they speak for some large organisation, and asks which. They can admit that the party is all there is, or invent a name and keep their story straight."
  JS:
    roundabout-story: "To put {target} at ease, one hero starts a story about a guide who got everyone lost, and cannot remember how it ends. Time is slipping away. A friend must invent an ending that leads back to business."
  QS:
    watch-for-the-tell: "Told to watch {target}'s face, one hero stares so hard that the talk dries up. The starer can claim to have noticed a smudge, or own up and spend the rest of the talk looking elsewhere."
  KS:
    who-put-you-up: "One hero says, \"We were told you'd say that,\" just to sound well informed. {target} keeps asking who told them, and will not be diverted. The hero can admit the bluff, or name someone and risk being checked."
  RJ:
    swarm-of-worries: "One hero says, \"Don't worry, nobody is going to arrest you,\" then adds \"or rob you\", and then \"or poison you\". {target} had thought of none of these. A friend must stop the flow, and begin again."
  BJ:
    nervous-giggles: A fit of nervous giggles seizes one hero at the most serious moment, and {target} is deeply offended. That hero can pass it off as sobbing, or apologise and withdraw until it is over.
