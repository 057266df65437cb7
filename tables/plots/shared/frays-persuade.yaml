fray-persuade:
  AC:
    waste-of-time: One hero mutters, "This is a waste of time." {target} hears, and demands a reason not to end the talk at once. The mutterer can plead guilty and apologise, or call on the others as character witnesses.
  2C:
    all-the-same: In a low moment, {target} says, "It will all end the same way, whatever I do," and stops listening. Promises are no answer. The heroes must point to one thing that they have already changed since they arrived.
  3C:
    taken-for-swindlers: "{outsider} has taken the heroes for swindlers, and will arrive in ten minutes to tell {target} so. They can get their answer before then, or send their best talker off to waylay the visitor."
  4C:
    out-of-depth: To break the ice, one hero falsely claims to be a champion at {game}. {target} asks where, when and against whom. That hero can own up now, or bluff on and risk being doubted about everything.
  5C:
    boiling-over: The week's strain boils over, and {target} rages at the heroes for two full minutes, calling them meddlers and vultures. If none of them backs away or answers back, they will get an apology and a fair hearing.
  6C:
    pass-the-glove: The heroes all start talking at once, louder and louder, until {target} refuses to hear any more. They can mend matters by passing round a glove, and letting only its holder speak. One interruption will spoil it.
  7C:
    a-year-from-today: "{target} asks, \"Where shall I be a year from today, if I listen to you?\" A rosy forecast will not be believed. The heroes must describe that day honestly, including one way in which it is worse."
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
    one-plain-sentence: "{target} is too tired to follow a long explanation, and asks the heroes to say what they want, and why, in one plain sentence. The players get three tries, of twenty words at most."
  4D:
    see-it-yourself: "{target} has heard too many guesses this week, and stops the heroes at every claim to ask, \"Did you see that yourself?\" They must give two facts that they have checked, and say where and when."
  5D:
    sleeping-draught: "{target} has just swallowed a sleeping draught, mistaking it for cough mixture, and will be asleep in ten minutes. The heroes can drop every courtesy and race to the point, or buy time with splashes of cold water."
  6D:
    one-voice: "{target} will hear only one speaker, and points at the hero who has said least. The others may help with nods and coughs."
  7D:
    gabbling: Nerves set the heroes' best talker gabbling, faster and faster, until {target} cannot follow a word. A friend can tread on the gabbler's foot and take over, or repeat each point slowly, like an interpreter.
  8D:
    taken-as-a-threat: One hero says, "It would be a pity if anything happened to you," and means it kindly. {target} takes it for a threat. The heroes must step back, and say exactly what they fear and why they care.
  9D:
    cross-purposes: "{target} mishears the heroes' first sentence, believes that they want to borrow money, and keeps asking \"How much?\" A hero who spots the muddle must go back, and explain one small step at a time."
  10D:
    all-against-one: "{target} counts the heroes aloud, says, \"And only one of me,\" and stops listening. One hero could even the odds by changing sides, and arguing against the rest in earnest until fairly beaten."
  JD:
    word-for-word: Afraid of being misquoted, {target} makes the heroes repeat back every answer, word for word, before they may go on. The players can share out the sentences between them. A third slip will end the talk.
  QD:
    lost-voice: "{target} has been growing hoarse all day, and now cannot manage even a whisper. The heroes can mix a gargle from their own salt and honey, or scratch out an alphabet for {target} to point at."
  KD:
    dearest-wish: As a test, {target} asks what the youngest hero wants most in life, and whether that hero would drop this affair to get it. A glib "no" will not be believed, but an honest struggle will.
  AH:
    keepsake-as-a-pledge: "{target} wants proof that the heroes are in earnest, and asks to keep one hero's dearest possession until {deadline}. That hero can hand it over, or tell the whole story of why it cannot be spared."
  2H:
    round-and-round: "{target} keeps saying \"Yes, but\", until the talk has gone round three times and the heroes' speaker is worn out. Another hero must take over, and get a plain \"yes\" to each point before moving on."
  3H:
    my-question-first: "{target} has a question first, and asks what the heroes stand to gain from all this. Each must answer in turn. \"Nothing\" will not be believed, but a small, selfish reason will."
  4H:
    wolves-cannot-whistle: "{target} tells an old tale of smiling visitors who were really wolves, and were found out because they could not whistle. Then, only half joking, {target} refuses to talk until every hero has whistled a tune."
  5H:
    swap-places: "{target} says, \"You be me, and I'll be you,\" and repeats the heroes' request back to them. One hero must answer as {target} would. A fair likeness will win a hearing, but a caricature will end it."
  6H:
    stop-pushing: "{target} has had a trying day, and says \"No\" before the heroes can finish a sentence. Pressing is hopeless. If they chat among themselves about {fare} for five minutes, {target} will ask what they came for."
  7H:
    clicking:
      text: A loud clicking comes from one hero's coat, and {target} will not go on until it is explained. A beetle has got into the lining. The heroes can hunt it from seam to seam, or abandon the coat.
      tags: [insects]
  8H:
    answer-for-answer: "{target} offers to trade an answer for an answer, starting with \"Whom do you suspect?\" The heroes get only half-answers in return. They can hold back just as much, or shame {target} with one full reply."
  9H:
    toss-of-a-coin: Unsure whether to hear the heroes out, {target} leaves it to the toss of a coin, and they lose. They can plead for the best of three, or ask which result {target} was secretly hoping for.
  10H:
    barbed-compliments: One hero's manner grates on {target}, who starts paying barbed compliments, such as "How brave of you to wear that." Open rudeness will end the talk. To be taken seriously, the hero must smile and pay back three just as barbed.
  JH:
    asking-for-a-friend: "{target} will discuss the matter only as an imaginary case, about \"a friend\". The heroes must keep up the pretence until {target} drops it, and each \"you\" or real name sends them back to the start."
  QH:
    probably-lying: "{target} notices one hero taking notes, and asks to hear them. The third line says, \"Probably lying.\" That hero can read it out and explain, or invent a kinder line without stumbling."
  KH:
    numb-tongue: The heroes' best talker sucks a throat lozenge, and it numbs the whole tongue. {target} takes the slurring for drunkenness. Another hero can take over the talking, or get {target} to try a lozenge too.
  AS:
    far-enough: A hero asks politely about {target}'s childhood, and is told, "That's far enough." The talk can go no further until that hero answers the same question, painful parts and all.
  2S:
    anything-at-all: One hero blurts out, "We'll do anything you like." {target} asks the party to run errands for a day, then a week, and then a month. The heroes must say kindly where they draw the line.
  3S:
    could-not-say: "{target} clams up at the first direct question, and answers everything with \"I couldn't say.\" A hero who confidently supplies a wrong answer will be corrected, and that will get the talk moving."
  4S:
    funeral-tune:
      text: One hero absently hums a tune that {target} last heard at an old friend's funeral. It lands like a blow. The heroes must apologise, and ask about the friend before they return to business.
      tags: [bereavement]
  5S:
    long-gone: "{target} says that visitors can always leave when things go wrong, and asks where the heroes will be next month. They can swear to come back, and name the day, or admit frankly that they will be gone."
  6S:
    missed-cue: The heroes have rehearsed who will say what, but one says "There's no need to shout" before {target} has even spoken. They can start again from the top, or admit to having a script and drop it.
  7S:
    old-war: One hero draws a comparison with an ancient war, and {target} says that the wrong side won. The pair start refighting the war, battle by battle. A friend must negotiate a peace, or that hero must surrender handsomely.
  8S:
    rival-appeals: One hero says, "It's your duty," just as another says, "It's for your own good." {target} asks which they really mean. The party must settle on one reason, and both speakers must then argue for it convincingly.
  9S:
    mind-elsewhere: Rather than think of worse things, {target} keeps fretting aloud about a torn cuff and a cousin's forgotten birthday. A hero who offers to mend the cuff, or composes a greeting for the cousin, will get full attention.
  10S:
    quibbles: To put off the real subject, {target} asks what exactly they mean by "help", then by "soon", and then by "we". They can cheerfully accept any meaning, or ask what {target} is dreading.
  JS:
    roundabout-story: "{target} tells a long story about a guide who claimed to know the way, and got everyone lost. It is a way of asking, \"Do you know what you are doing?\" The heroes must hear it out, and answer the real question."
  QS:
    watch-for-the-tell: "{target} listens without a word, so the heroes cannot tell what is working. The only sign is a quick double blink when a remark strikes home. One hero must stop talking and watch, to nudge the others."
  KS:
    who-put-you-up: "{target} is sure that the heroes have been put up to this, and keeps asking by whom, however often they change the subject. They can give a name, or refuse outright and promise {target} the same discretion."
  RJ:
    swarm-of-worries: "{target} pours out worries about being blamed, being laughed at, being cheated and being wrong. Each one that is answered breeds two more. The heroes had better stop answering, and ask which matters most."
  BJ:
    nervous-giggles: A fit of nervous giggles seizes one hero at the most serious moment, and {target} is deeply offended. That hero can pass it off as sobbing, or apologise and withdraw until it is over.
