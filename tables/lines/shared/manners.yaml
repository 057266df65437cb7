# How to play an NPC at the table, by the Facet of the Core.
manner:
  Awe:
    hush:
      text: Drops to a whisper for the important part, so that everyone has to lean in.
      age: kid+
    long-pause: Takes a long, reverent pause before saying any name.
    promote:
      text: Introduces each hero to the others with a grander title than the last.
      age: kid+
    gasps:
      text: Gasps at the heroes' most ordinary news, and begs to hear it again.
      age: kid+
      traits: [gullible]
    past-shoulder: Gazes just above the heroes' heads, as though a splendid procession were passing behind them.
    goosebumps:
      text: Holds out a forearm to show the goosebumps whenever someone says a fine thing.
      age: kid+
      traits: [living]
    back-row:
      text: Speaks in a slow, rolling voice meant for the back of a much larger room.
      traits: [loud]
    improves: Repeats a hero's plan back in words so stirring that it sounds like a different plan.
    wells-up:
      text: Wells up easily and talks straight on through the tears.
      traits: [gentle, living]
    unblinking:
      text: Picks one hero and holds that gaze, unblinking, while answering the others.
      age: kid+
    frames: Frames a hero's face with both hands, and murmurs, "Yes. Stay like that."
    superlatives:
      text: "Speaks only in superlatives: it was the worst morning ever, and this is the finest chair."
      age: kid+
    feel-that:
      text: Breaks off, lifts one finger and asks, "Did you feel that?"
      age: kid+
    heart: Receives any promise with closed eyes and both hands pressed to the heart.
    echo-self: Says the last word of a sentence again, softly. Softly.
    conducts: Conducts whoever is speaking, coaxing the voice up with one hand and shushing interruptions with the other.
    greatness:
      text: Tells each hero, gravely and separately, "You are meant for great things. I can see it."
      age: adult+
  Burden:
    prices: Mentions what things cost, including things the heroes are wearing.
    hefts: Weighs each offer in an empty palm before replying.
    sigh: Begins every answer with the groan of someone setting down luggage.
    swap:
      text: Gives an answer only in exchange for an answer, and keeps track of whose turn it is.
      age: kid+
    pat-pockets:
      text: Pats the same three pockets in the same order whenever anyone comes close.
      age: kid+
    my:
      text: "Puts \"my\" in front of everything: my street, my morning, my heroes."
      age: kid+
    slow-release:
      text: Hands things over slowly and holds on a moment too long.
      age: kid+
    bricks: Speaks one heavy word at a time, laying a palm on the table with each.
    finished-with:
      text: Asks, "Are you keeping that?" about anything a hero puts down.
      age: kid+
      traits: [poor]
    owe-me: Rounds off the smallest courtesy with "That's one you owe me."
    sucks-teeth:
      text: Winces at any number as if it were a price, even the time of day.
      traits: [poor]
    lucky-thing:
      text: Keeps a lucky pebble shut in one fist, and squeezes it before every decision.
      age: kid+
      traits: [believing]
    haggles:
      text: Haggles over everything. Asked for five minutes, offers three.
      age: kid+
      traits: [poor]
    rubs-cloth: Rubs finger and thumb together while listening, faster as things get interesting.
    word-miser:
      text: Leaves out small words, as if charged for each. "Saw him. Tall fellow. Went left."
      traits: [quiet]
    slumps: Sinks a little lower in the seat with every request the heroes make.
    cheaper-then:
      text: Dates every event by what bread cost at the time.
      age: adult+
      traits: [neighbourly]
  Craft:
    air-diagram:
      text: Draws diagrams in the air, and goes back to rub out mistakes.
      age: kid+
    who-made: Interrupts to ask who made a hero's boots, and winces at the answer.
    steps:
      text: Explains everything in numbered steps, and starts from one again if interrupted.
      age: kid+
      traits: [careful]
    right-word: Tries three words for a thing, discarding each, before settling on the one that fits.
    busy-hands:
      text: Plaits and unplaits a bit of thread throughout, never looking down.
      age: kid+
    tongue-out:
      text: Thinks with the tip of the tongue sticking out.
      age: kid+
      traits: [living]
    itll-hold: "Has two grades of praise: \"It'll hold\" and, very rarely, \"Tidy.\""
    measures:
      text: Measures things in hand spans while talking, including the nearest hero.
      age: kid+
    raps:
      text: Raps on the nearest surface and listens to it before trusting it with an elbow.
      traits: [careful]
    people-parts: "Talks of people as machinery: one has a loose hinge, another just needs oiling."
    pins-mouth:
      text: Mumbles from one corner of the mouth, as though the other were full of pins.
      traits: [quiet]
    one-eye:
      text: Shuts one eye and sights along a thumb at whoever has just made a claim.
      age: kid+
    sound-effects:
      text: Imitates the noise of every tool and mechanism that comes up in conversation.
      age: kid+
    say-twice:
      text: Has every instruction said twice, and repeats it back once.
      traits: [careful]
    fix-collar:
      text: Keeps glancing at a hero's crooked strap, and finally begs to be allowed to fix it.
      age: kid+
      traits: [careful]
    dusts-hands: Dusts off both hands when a subject is finished, and will not reopen it.
    tuneless:
      text: Whistles tunelessly through the teeth while working out a problem. The whistle stops when it is solved.
      age: kid+
    yes-but-how: Greets every grand plan with a patient "And who's bringing the nails?"
    thingummy: Calls each hero "Thingummy", but has the precise term for every part of a hinge.
    blows-dust: Blows imaginary dust off anything handed over, then turns it upside down to see the underside.
    rough-draft:
      text: Says a thing badly, mutters "No, scrap that," and says it again properly.
      age: kid+
    reads-hands: Asks to see the heroes' hands, and talks mostly to whoever has the most calluses.
    old-teacher:
      text: Quotes an old teacher's "Measure twice, cut once", ducking slightly from a remembered slap.
      age: adult+
  Dominion:
    royal-we:
      text: Says "we" for things the heroes will be doing alone.
      age: kid+
      traits: [bold]
    points-turn:
      text: Points at people to give them permission to speak.
      age: kid+
      traits: [bold]
    no-questions:
      text: "Turns questions into orders: \"You'll be wanting to tell me your names.\""
      traits: [bold]
    find-leader:
      text: Asks which hero is in charge, and thereafter hears only that one.
      age: kid+
      traits: [bold]
    waits-silence:
      text: Waits, eyebrows raised, for complete silence before starting.
      traits: [bold]
    first-names: Learns each hero's name at once and uses it in every sentence, like a hand on the shoulder.
    adopts-idea:
      text: Dismisses a suggestion, then announces it a minute later as a fresh idea.
      age: kid+
      traits: [vain]
    two-claps:
      text: Claps twice to change the subject.
      age: kid+
      traits: [bold]
    never-raises:
      text: Shows anger by speaking more and more softly and pleasantly.
      traits: [bold, quiet]
    permits:
      text: Grants permission for things the heroes are already doing. "Yes, do sit."
      traits: [bold]
    show-hands:
      text: Calls for a show of hands, with one hand already up and a hard stare.
      age: kid+
      traits: [bold]
    hand-out:
      text: Holds out a palm for things without looking, sure that somebody will fill it.
      traits: [bold]
    renames:
      text: Gives the heroes shorter, more convenient names and sticks to those.
      age: kid+
      traits: [bold]
    sum-up:
      text: Cuts in with "So we're agreed," especially when nobody is.
      traits: [bold]
    favourite:
      text: Picks a favourite among the heroes, and changes it whenever the favourite argues.
      age: kid+
      traits: [bold]
    barks:
      text: Barks in bursts of three or four words, each followed by "Clear?"
      traits: [bold, loud]
    marks:
      text: Says "Good" after each thing a hero says, like an examiner ticking a list.
      traits: [bold]
  Enigma:
    question-back:
      text: Answers a question with a smaller, stranger question.
      age: kid+
    trails-off: Stops just short of the important word, and smiles.
    behind-hand:
      text: Talks from behind one hand, even about lunch.
      age: kid+
    no-names: Uses no names, only "a certain person" and "our friend from the other place".
    expected: Greets each piece of news with "Ah. So soon."
    checks-door:
      text: Glances over both shoulders before saying something perfectly harmless.
      age: kid+
    taps-nose:
      text: Taps the side of the nose at moments that seem to have no hidden meaning.
      age: kid+
    late-answer: Ignores each question and answers the one before it.
    warmer:
      text: Says only "Warmer" or "Colder" while the heroes guess.
      age: kid+
      traits: [quiet]
    suppose: "Puts all facts as suppositions: \"Suppose there were a door. Suppose it were left open.\""
    still-lips:
      text: Murmurs with hardly moving lips, looking the other way, as though the heroes were not there.
      traits: [quiet]
    turns-card: Mimes turning over a card before each decision, and winces or nods at it.
    odd-laugh:
      text: Gives one soft laugh at an ordinary word, and declines to explain.
      age: kid+
    spells-out:
      text: Traces the key word on a palm instead of saying it aloud.
      age: kid+
    not-this-one: Looks the heroes over and says, "Not in front of that one," choosing a different one each time.
    fable: Replies with a short fable about a heron, and leaves the heroes to apply it.
    never-said:
      text: Follows each useful remark with "But I never said that."
      age: kid+
  Fury:
    one-volume:
      text: Shouts everything, including reassurance.
      age: kid+
      traits: [loud, bold]
    boils-up:
      text: Starts each speech calmly and is bellowing by the end, quite unprovoked.
      traits: [loud]
    slaps-surface:
      text: Slaps the nearest surface on the important words.
      age: kid+
      traits: [bold]
    counts-ten:
      text: Counts to ten aloud when annoyed, and seldom gets past four.
      age: kid+
    angry-agree:
      text: Agrees so fiercely that it sounds like the start of a fight.
      traits: [loud, bold]
    snorts:
      text: Breathes loudly through the nose while others talk, faster at the long words.
      age: kid+
      traits: [living]
    squall:
      text: Flares up, roars for one sentence, then cheerfully asks, "Now, where were we?"
      traits: [loud]
    meaning-what:
      text: Meets every compliment with "And what's that supposed to mean?"
      age: kid+
    clenched: Speaks very politely through clenched teeth.
    strangles-air:
      text: Keeps bringing up {person}, and mimes wringing a neck each time.
      traits: [neighbourly]
    homemade-oaths:
      text: Swears constantly in harmless home-made oaths. "Oh, boiled buttons!"
      age: kid+
    likes-shouters:
      text: Starts by shouting, and warms at once to any hero who shouts back.
      traits: [loud, bold]
    on-your-behalf:
      text: Grows outraged on the heroes' behalf, far beyond what the heroes feel.
      age: kid+
    growls:
      text: Growls softly in place of "um".
      age: kid+
    hoarse:
      text: Is hoarse from an earlier argument about soup, and keeps thinking of more points to make.
      traits: [loud, living]
    another-thing:
      text: Lets a subject drop, then bursts out with "And another thing!" halfway through the next one.
      traits: [loud]
    thunder-laugh:
      text: Laughs in one sudden bark, and scowls at whoever jumped.
      traits: [loud]
  Gossamer:
    fists-hips:
      text: Plants both fists on hips and lifts the chin before any announcement.
      age: kid+
      traits: [vain, bold]
    catchphrase:
      text: Declares "Consider it done!" before hearing what it is.
      age: kid+
      traits: [bold, careless]
    third-person:
      text: "Narrates every move aloud, like a storyteller: \"And so, undaunted, our champion sat down.\""
      age: kid+
      traits: [vain]
    best-side:
      text: Keeps turning side-on, so that the heroes can admire a fine profile.
      traits: [vain]
    one-breath:
      text: Gets each speech out on a single enormous breath, running thin at the end.
      age: kid+
      traits: [living]
    stretches:
      text: Stretches and limbers up while listening, as if about to be asked to lift something.
      traits: [strong, busy]
    motto:
      text: "Keeps quoting the family motto, which is different each time: \"Never Downhill\", \"Teeth First\"."
      traits: [living]
    friend-of:
      text: "Claims a connection with everyone who is mentioned: \"Ah, my cousin's friend's neighbour.\""
      traits: [living, neighbourly]
    exit-line:
      text: Delivers a grand farewell, then stays, and has to deliver it again later.
      traits: [vain]
    own-wind:
      text: Poses with head thrown back, as though standing in a strong and flattering wind.
      traits: [vain]
    grip:
      text: Shakes hands as a test of strength, smiling throughout.
      traits: [bold, strong]
    comrades:
      text: Hails the heroes as "my brave companions" from the first minute.
      age: kid+
    tries-line:
      text: Mutters any good phrase over again, saving it for future use.
      age: kid+
    whoosh:
      text: Tells every story with swooping hands and whooshing noises.
      age: kid+
      traits: [merry]
    breezy:
      text: Waves away every danger with a flutter of the fingers and an airy "Pfff."
      traits: [bold, careless]
    salute:
      text: Seals each promise with a jaunty salute and a click of the tongue.
      age: kid+
      traits: [merry]
    as-i-say: Introduces brand-new opinions with "As I always say".
  Heresy:
    slipping-accent:
      text: Has a grand accent that slips when startled, revealing a quite different one.
      traits: [deceitful]
    new-past:
      text: Mentions a different birthplace every time the subject comes up.
      traits: [deceitful, living]
    so-they-say:
      text: Meets any plain fact with a pitying "That's what you're meant to think."
      age: kid+
      traits: [sceptical]
    nods-no:
      text: Says no with a nod, and yes with a shake of the head.
      age: kid+
    wrong-proverbs: Gets proverbs wrong with total confidence. "Never count a gift horse in midstream."
    honestly:
      text: Says "honestly" before lies and truths alike, with the same wide eyes.
      age: kid+
      traits: [deceitful]
    two-voices: Switches between a brisk voice and a dreamy one, and sometimes uses one to contradict the other.
    made-up-words:
      text: Slips invented words into conversation and watches who pretends to understand.
      age: kid+
    switches-sides:
      text: Argues a point until the heroes agree, then argues the opposite.
      age: kid+
    growing-number:
      text: "Makes the numbers bigger at each telling: two robbers, then five, then a dozen."
      age: kid+
      traits: [deceitful]
    wrong-names: Calls each hero by the wrong name, consistently and with great warmth.
    not-true:
      text: Finishes a moving story with "None of that happened," and carries on.
      traits: [deceitful]
    crossed-fingers:
      text: Crosses two fingers in plain view while making any promise.
      age: kid+
      traits: [deceitful]
    old-friends:
      text: Greets the heroes as old friends, and reminisces about adventures that never took place.
      traits: [deceitful]
    late-face: Pulls the proper face for good or bad news a second too late.
    so-called:
      text: "Puts \"so-called\" before ordinary things: the so-called floor, this so-called morning."
      traits: [sceptical]
    odd-greeting:
      text: Greets people with an elaborate bumping of elbows, and insists that everyone does it.
      age: kid+
    bluffs:
      text: Says "Oh, I know it well" of every place and person, including any the heroes make up.
      age: kid+
      traits: [deceitful]
    stress-wrong: Stresses the wrong word in every sentence, so that simple remarks sound like code.
    confess-small:
      text: Owns up to a tiny fib every few minutes, so that everything else will be believed.
      traits: [deceitful]
    wrong-wink:
      text: Winks after saying something perfectly true, so that it sounds like a lie.
      age: kid+
    breaks-role:
      text: Sighs, leans closer, says "All right, the truth," and tells a different lie.
      traits: [deceitful]
    former-career:
      text: Claims to have once done whatever job is mentioned, "briefly".
      age: adult+
      traits: [deceitful]
  Inertia:
    drawl:
      text: Speaks so slowly that the heroes finish the sentences, and seems glad of the help.
      traits: [idle]
    yawns:
      text: Yawns in the middle of words and carries on through the yawn.
      age: kid+
      traits: [idle, living]
    cannot-stop:
      text: Once started on a story, goes on to the end, through any interruption or emergency.
      age: kid+
      traits: [loud]
    chin-point:
      text: Never lifts a hand to point, using the chin for near things and the eyebrows for far ones.
      age: kid+
      traits: [idle]
    tomorrow:
      text: Meets every request with a sigh and "Today, I suppose?"
      age: kid+
      traits: [idle]
    props-head:
      text: Listens with chin in hand, sinking lower and lower.
      age: kid+
      traits: [idle]
    late-laugh:
      text: Gets jokes a full minute late, and laughs during something serious.
      age: kid+
    shut-eyes: Listens with closed eyes, and proves to have heard everything.
    one-thing: Holds up a palm and says, "One thing at a time," even if there was only one.
    and-so-on:
      text: Abandons sentences halfway with "and so on" and a limp roll of the wrist.
      traits: [idle]
    same-tone:
      text: Reports disasters and mealtimes in the same level, comfortable voice.
      traits: [quiet]
    thumbs:
      text: Twiddles both thumbs, reversing direction to show strong emotion.
      age: kid+
    about-to-rise:
      text: Slaps both knees as if about to get up, says "Well," and stays.
      traits: [idle]
    long-mm: Fills every gap with a long "Mmmm", so that nobody else can start.
    from-beginning:
      text: Begins every explanation with "Well, I got up this morning," and leaves nothing out.
      age: kid+
      traits: [living]
    rocks: Rocks gently to and fro, and speaks in time with the rocking.
    seen-before:
      text: Says "It'll blow over" of every crisis, and recalls a worse one that did.
      age: adult+
  Jeer:
    echoes:
      text: Repeats a hero's last few words in that hero's own voice.
      age: kid+
      traits: [merry]
    own-jokes:
      text: Laughs too hard to reach the end of a joke.
      age: kid+
      traits: [merry]
    deadpan:
      text: Says outrageous things with a funeral face, and waits.
      traits: [grave]
    slow-clap: Rewards the heroes' ideas with three slow claps.
    nicknames:
      text: Nicknames each hero on sight, with painful accuracy.
      age: kid+
      traits: [shrewd]
    mirror:
      text: Copies the posture of whoever is speaking, a little more each minute.
      age: kid+
    puns:
      text: Cannot resist a pun, and says "Sorry, go on" without being sorry.
      traits: [merry]
    hand-puppet:
      text: Makes one hand into a puppet that says the rude things, and scolds it.
      age: kid+
      traits: [merry]
    aside: Passes comments on the heroes to an imaginary audience off to one side.
    bad-news-giggle:
      text: Giggles when frightened, so the worst news comes out in hiccups.
      age: kid+
      traits: [merry, timid]
    does-voices:
      text: Does all the voices when reporting a conversation, and gives anyone in authority a duck's quack.
      age: kid+
      traits: [merry]
    mock-bow:
      text: Addresses the scruffiest hero as "Your Magnificence", with a little bow.
      traits: [merry]
    wheeze:
      text: Laughs without a sound, shoulders shaking, then ends on a long wheeze.
      traits: [merry]
    explains-joke:
      text: Follows each joke with a nudge of the elbow and a full explanation.
      traits: [merry]
    scores-insults:
      text: Marks insults out of ten, and is delighted to receive a nine.
      age: kid+
      traits: [merry]
    sarcastic-always: Sounds sarcastic even when sincere, and has to add, "No, I mean it."
    hunts-laugh:
      text: Aims every joke at the one hero who has not laughed yet.
      traits: [merry]
  Key:
    deduces: Tells the heroes where each has just been, from the boots. Is right about half the time.
    why:
      text: Asks "Why?" of each answer, three or four layers down.
      age: kid+
    sniffs:
      text: Sniffs the air when someone new speaks, and seems to learn something.
      age: kid+
    earlier-you-said:
      text: Quotes the heroes' earlier words back, perfectly, at awkward moments.
      age: kid+
      traits: [shrewd]
    finishes:
      text: Finishes other people's sentences, and looks put out when the guess is wrong.
      age: kid+
    one-more:
      text: Ends the conversation, then lifts a finger. "Just one small thing."
      traits: [shrewd]
    head-tilt:
      text: Tilts the head like a bird at any word that does not fit.
      age: kid+
      traits: [shrewd]
    clicks: Clicks the tongue softly while thinking, like a lock being tried.
    thinks-aloud: Reasons aloud in a rapid mutter, including the unflattering parts about present company.
    interesting: Says "Interesting" in place of sorry, thank you and goodbye.
    watches-listener:
      text: Watches the face of whichever hero is not speaking.
      traits: [shrewd]
    define:
      text: Stops the heroes to ask what is meant by "soon", "friend" or "safe".
      traits: [careful]
    hears-things:
      text: Announces small distant sounds in mid-sentence. "Someone's dropped a spoon. Go on."
      age: kid+
    aha:
      text: Snaps the fingers and cries "Of course!", then makes everyone wait for the reason.
      age: kid+
    three-options:
      text: Lists the possibilities on raised fingers, and folds each down as it is ruled out.
      traits: [shrewd, careful]
    peers:
      text: Leans in much too close to inspect a button or a scar, still chatting.
      age: kid+
    skips-ahead:
      text: Jumps straight to the conclusion, then sighs and goes back for everyone else.
      traits: [shrewd]
  Liberty:
    shrugs-off:
      text: Meets bad news with a shrug and "Still, could be fun."
      age: kid+
      traits: [merry]
    tangents:
      text: Wanders off the subject by way of "which reminds me", and has to be fetched back.
      age: kid+
    sings-bits:
      text: Sings the odd phrase instead of saying it.
      age: kid+
      traits: [merry]
    odd-or-even:
      text: Settles decisions by hiding a button in one fist and having a hero guess which.
      age: kid+
      traits: [careless]
    sprawls:
      text: Sprawls sideways in any seat, with one foot swinging.
      traits: [idle]
    dreamt-it:
      text: Reports things as fact, then wonders aloud whether that was a dream.
      age: kid+
      traits: [careless, living]
    would-you-rather:
      text: Interrupts serious business to ask whether the heroes would rather have wings or gills.
      age: kid+
      traits: [merry]
    bet-you:
      text: Opens remarks with "Bet you", and never collects or pays.
      age: kid+
      traits: [merry]
    pet-names: Calls everybody "my duck", including people who are making threats.
    happy-disasters:
      text: Recounts personal catastrophes as strokes of hilarious good luck. "And that's how I got the free night's lodging!"
      traits: [merry, roaming]
    drifts:
      text: Drifts off smiling in mid-sentence, and comes back with "Where was I? Oh, it was lovely."
      traits: [merry]
    why-not:
      text: Says "Why not?" to every proposal, including ones that contradict each other.
      traits: [careless]
    finger-walk:
      text: Sends two fingers strolling off on small adventures across the table while the heroes talk.
      age: kid+
      traits: [merry]
    brush-shoulder: Flicks each insult off one shoulder, and watches it float away.
    lilting:
      text: Talks in a light, skipping voice that makes every sentence sound like a question.
      traits: [merry]
    no-must: Flinches at the word "must", and gently offers "might" instead.
    kisses-luck:
      text: Winks gratefully at the ceiling whenever anything goes right.
      traits: [believing]
  Miasma:
    sore-spot:
      text: Keeps telling the heroes how tired and ill they look, with great sympathy.
      traits: [cruel, shrewd]
    symptoms:
      text: Answers "How are you?" in full, pointing to each place that hurts.
      traits: [frail, living]
    look-ill:
      text: Tells the heroes, with relish, how tired and ill each one looks.
      age: kid+
      traits: [cruel]
    wet-sniff:
      text: Punctuates sentences with a long, wet sniff.
      age: kid+
      traits: [living]
    no-offence:
      text: Says "No offence," and follows it with something carefully chosen to offend.
      age: kid+
      traits: [cruel]
    passes-blame: Hands every complaint straight to the nearest hero. "Well, you heard. What will you do about it?"
    wont-last: Says "That won't last" about anything the heroes admire, in a contented voice.
    picks:
      text: Picks at a scab or loose thread while listening, and inspects the results.
      age: kid+
      traits: [living]
    syrupy: Starts each remark as sweetly as syrup, and turns sour on the last word.
    catching-itch:
      text: Scratches absently, here and there, until the heroes start doing it too.
      age: kid+
    tells-tales:
      text: Mentions to one hero what another hero "probably didn't mean" just now.
      age: kid+
      traits: [cruel]
    lighter-after: Grumbles about the drains to the nearest hero, then brightens. "Well, it's your problem now."
    gurgle: Chuckles with a gurgle, like a drain clearing.
    smells-it: Sniffs the air on hearing an idea, and pronounces it fresh, stale or on the turn.
    grisly-details:
      text: Asks for the disgusting details of any story, and supplies some if there are none.
      age: kid+
    croak:
      text: Starts each speech as a croak, stops for a long cough, and goes on in the same croak.
      traits: [quiet]
    who-died:
      text: Opens with news of who has died lately, and of what.
      age: adult+
      tags: [bereavement]
      traits: [neighbourly]
  Nature:
    eaten:
      text: Asks when the heroes last ate, and will discuss nothing else until satisfied.
      traits: [gentle]
    soothing:
      text: Talks to armed strangers in the low, steady voice used for frightened animals.
      traits: [gentle]
    freezes:
      text: Freezes at any sudden noise, nose lifted, then carries on.
      age: kid+
      traits: [timid]
    sidelong:
      text: Approaches people sideways, eyes lowered, holding out a hand as if to a strange dog.
      age: kid+
      traits: [timid]
    as-animals:
      text: Decides aloud which animal each hero is, and never trusts whoever got "weasel".
      age: kid+
    grooms:
      text: Picks bits of fluff off the heroes while talking.
      age: kid+
    on-home-ground:
      text: Booms when talking of home, and shrinks to a mumble about anywhere else.
      age: kid+
    growing-words: "Speaks of people as plants: one needs repotting, another has gone to seed."
    chirrups:
      text: Chirrups for "yes" and grunts for "no".
      age: kid+
    chews: Chews slowly on nothing, like a cow at a gate, before replying.
    whose-are-you: Asks who the heroes' mothers are, and cannot place anyone until told.
    body-frank:
      text: "Announces every bodily event as it happens: hungry now, foot asleep, about to sneeze."
      age: kid+
      traits: [living]
    cat-stretch:
      text: Has a long stretch and a thorough scratch in the middle of other people's sentences.
      age: kid+
      traits: [living]
    counts-flock:
      text: Herds the heroes closer together with little shooing motions, and frets if one strays.
      traits: [gentle]
    greets-beasts:
      text: Greets any animal or plant first, and the people afterwards.
      age: kid+
    shows-teeth: Snarls silently at anyone who stands too close, apparently without knowing it.
    ripe-time:
      text: "Tells the time by sleep and meals, never the clock: \"about two naps ago\", \"when I'm next hungry\"."
      traits: [living]
    burr: Lingers over every vowel, as though it tasted good.
    trusts-gut:
      text: Looks down and asks, "What do you think, stomach?" before agreeing to anything.
      age: kid+
      traits: [living]
    purrs:
      text: Hums one low, contented note whenever the conversation is going well.
      age: kid+
    nests:
      text: Shuffles and turns about in a seat several times before settling, like a dog.
      age: kid+
    who-eats-whom: Explains all politics in terms of who eats whom, without any malice.
    grown:
      text: Exclaims at how the heroes have grown, even on first meeting them.
      age: adult+
  Orthodox:
    actually:
      text: Begins most replies with "Well, strictly speaking".
      age: kid+
    grammar:
      text: Mutters corrections to the heroes' grammar, even while being threatened.
      age: kid+
      traits: [lettered]
    cites:
      text: Gives a source for everything, down to who said that it was lunchtime.
      age: kid+
      traits: [lettered, careful]
    steeples: Addresses the ceiling over steepled fingers, as though it were taking notes.
    word-roots:
      text: Stops to explain where a word comes from, and forgets the rest of the sentence.
      traits: [lettered]
    quizzes:
      text: Leaves gaps for the heroes to fill. "And that is called a...? Anyone?"
      traits: [lettered]
    footnotes:
      text: Adds footnotes in a quicker, lower voice, with one finger raised.
      traits: [lettered]
    two-schools:
      text: Finds two schools of thought on any question, including "Which way did he go?"
      traits: [lettered]
    full-names:
      text: Uses everybody's full name and proper title, every time.
      age: kid+
      traits: [careful]
    recites:
      text: Recites facts in a sing-song, hands clasped, like a child in class.
      age: kid+
    knew-that:
      text: Says "As is well known" straight after learning something.
      age: kid+
      traits: [vain]
    crisp: Pronounces every letter of every word, including the k in "knife".
    thirdly:
      text: Announces three points, and reaches "seventhly".
      traits: [loud]
    what-is-real: Dodges awkward questions by wondering aloud whether anyone can truly know anything.
    no-spectacles: Lowers the chin and peers at the heroes, as if over a pair of spectacles.
    done-thing: Murmurs "One simply doesn't" with eyes shut, as if that settled the matter.
    did-you-know:
      text: Fills any silence with "Did you know", and a fact about eels.
      age: kid+
  Phoenix:
    where-hurt:
      text: Greets people with "Where does it hurt?" and generally gets an answer.
      age: kid+
      traits: [gentle]
    takes-pulse: Shakes hands, and holds on to take the other person's pulse.
    bedside-we: Uses a bright bedside voice. "And how are we feeling about the ambush?"
    rubs-warm:
      text: Rubs both hands together and blows on the fingers before starting anything.
      age: kid+
      traits: [living]
    flare-fade:
      text: Talks in excited bursts, sags, then perks up again at a new idea.
      age: kid+
    breathe:
      text: Makes an agitated hero stop and take three slow breaths, counting along.
      age: kid+
      traits: [gentle]
    start-again:
      text: Says "Let's start again" after any cross word, and repeats the introductions.
      age: kid+
      traits: [gentle]
    winces:
      text: Winces and clutches the matching spot when anyone mentions an injury.
      age: kid+
      traits: [gentle]
    prescribes: "Gives advice as a prescription: \"One apology, twice daily, after meals.\""
    how-long: Listens with a grave "Mm-hm", then asks, "And how long has this been going on?"
    fans:
      text: Flaps one hand like a fan and keeps asking, "Is nobody else hot?"
      traits: [living]
    well-done:
      text: Praises the heroes warmly for tiny things, such as sitting down.
      age: kid+
      traits: [gentle]
    may-sting: Warns "This may sting" before giving an opinion.
    crackle: Has a warm, crackly voice that sinks to a murmur for confidences.
    will-mend:
      text: Says "That'll mend" of broken cups and ruined lives alike, and means it.
      traits: [gentle]
    both-hands:
      text: Takes a hero's hand in both hands and forgets to give it back.
      traits: [gentle]
    bright-side:
      text: Hunts aloud for the good in terrible news, however long it takes.
      age: kid+
      traits: [gentle]
  Quiet:
    five-seconds:
      text: Lets five full seconds pass before every answer, perfectly at ease.
      age: kid+
      traits: [quiet]
    formal-hello:
      text: Greets each hero in turn, and asks after the family, before any business can begin.
      age: kid+
    soft-voice:
      text: Speaks very softly, and more softly still when asked to speak up.
      age: kid+
      traits: [quiet]
    one-word:
      text: Answers any question with one word, thinks it over, and adds a second.
      age: kid+
      traits: [quiet]
    motionless:
      text: Sits wholly still, hands open, moving only the eyes.
      traits: [quiet]
    writes-air:
      text: Takes notes while the heroes talk, using a fingertip for a pen and a palm for paper.
      age: kid+
    like-letter: Talks like a letter, opening with "Dear strangers" and closing with "Yours sincerely".
    nod-range:
      text: Conducts most of a conversation in nods, of which there are about six kinds.
      age: kid+
      traits: [quiet]
    thanks-for: Says "Thank you for telling me" to everything, insults included.
    finger-lips:
      text: Answers a raised voice with one lifted finger and a long, soft "Shh".
      traits: [quiet]
    rehearses:
      text: Mouths each sentence silently once before saying it.
      age: kid+
      traits: [timid]
    strangers-easier: Is charming to strangers, but gets shyer with the heroes at every meeting.
    says-back:
      text: Says back what a hero meant, in fewer and kinder words.
      traits: [gentle]
    sways: Sways very slightly while listening, like a reed in a breeze.
    slow-blink:
      text: Shows approval with one slow blink, like a cat.
      age: kid+
    welcome:
      text: Tells everyone "You are welcome here", even in their own homes.
      traits: [gentle]
    enjoy-silence:
      text: Remarks, after a long and awkward silence, "That was nice."
      traits: [quiet]
  Rook:
    folded-arms:
      text: Keeps both arms folded, and unfolds one only for someone who has earned it.
      age: kid+
      traits: [grave]
    who-asks:
      text: Answers every question with "Who's asking?", even after introductions.
      age: kid+
      traits: [shrewd]
    watches-door:
      text: Talks to the heroes while watching the way in.
      traits: [careful]
    no-first:
      text: Says "No" at once, then asks to hear the question.
      age: kid+
    mind-the:
      text: "Sprinkles talk with warnings: mind the step, mind that edge, mind how you go."
      age: kid+
      traits: [careful]
    bounces-off:
      text: Meets every argument with a slow nod and "Very likely."
      traits: [humble, timid]
    leans-away:
      text: Sways neatly back from any touch, without seeming to notice.
      age: kid+
    cannot-say: Will neither confirm nor deny anything, including the time.
    shields:
      text: Puts an arm out in front of the smallest hero at every loud noise.
      age: kid+
      traits: [gentle]
    fine:
      text: Says "I'm fine" in a flat voice before anybody has asked.
      age: kid+
    sidesteps:
      text: Turns any personal question round with "But enough about me," having said nothing.
      traits: [humble]
    hands-visible:
      text: Stops talking whenever a hero's hand goes out of sight, and waits pleasantly until it reappears.
      traits: [careful, shrewd]
    report:
      text: Speaks in clipped sentry's reports. "Two men. Went north. Nothing further."
      traits: [grave]
    password:
      text: Gives the heroes a password on meeting, and asks for it after every interruption.
      age: kid+
      traits: [careful]
    chin-down:
      text: Hunches, chin down, before bad news, like someone about to be hit by a wave.
      traits: [timid]
    and-if:
      text: Responds to each plan with "And if that fails?" until the heroes run out.
      traits: [careful]
    all-well:
      text: Breaks off at intervals to look all round and mutter, "All's well."
      traits: [careful]
  Sin:
    always-eating:
      text: Talks with a full mouth, and is always just finishing a bun.
      age: kid+
      traits: [living]
    go-on:
      text: Murmurs "Go on, who's to know?" whenever a hero hesitates.
      age: kid+
      traits: [crooked]
    licks-fingers:
      text: Licks each fingertip in turn after saying something unkind.
      traits: [cruel]
    helps-self:
      text: Borrows the heroes' soap, ink or lunch without asking, and hands back the remains.
      age: kid+
      traits: [crooked, living]
    purr: Speaks in a low, confiding purr that makes directions to the market sound illegal.
    worst-thing:
      text: Asks each hero, by way of small talk, "What's the worst thing you ever did?"
      age: kid+
    delicious:
      text: Describes other people's misfortunes as "delicious", and asks for more.
      traits: [cruel]
    we-two:
      text: Treats one hero as a fellow scoundrel, with private glances whenever the others mention principles.
      traits: [crooked]
    eyes-plate:
      text: Watches every bite that a hero takes, all the way from plate to mouth.
      age: kid+
    shouldnt:
      text: Says "I really shouldn't" while already reaching for whatever is on offer.
      age: kid+
    soft-words:
      text: "Has cosy words for wicked things: theft is \"tidying\", a beating is \"a chat\"."
      traits: [crooked, cruel]
    bored-by-good:
      text: Yawns openly at any mention of duty, and perks up at the word "locked".
      traits: [crooked, living]
    feet-up:
      text: Takes the best seat, and slowly spreads into the one beside it.
      traits: [idle]
    slow-smile:
      text: Lets a smile spread very slowly on being told that something is forbidden.
      age: kid+
      traits: [crooked]
    savours-names: Repeats a hero's name with a smack of the lips, as if deciding how to cook it.
    innocent:
      text: Puts on a round-eyed, saintly voice when accused, and cannot keep it up.
      age: kid+
    one-more:
      text: "Always wants one more: one more question, one more minute, one last little favour."
      age: kid+
    wonders-motive: Hears of any good deed and asks, with real interest, "What was the angle?"
    confesses-happily:
      text: Mentions having cheated an aunt and robbed a charity box, in the tone of someone listing errands.
      traits: [crooked, living, deceitful]
    envies: Sighs "Must be nice" at everything the heroes have, including the injuries.
    inhales:
      text: Breathes in deeply through the nose at a tempting offer, eyes half shut.
      traits: [living]
    dares:
      text: Turns every request into a dare. "Unless you're scared, of course."
      age: kid+
      traits: [bold]
    hangover:
      text: Is hungover, and speaks very gently, shading both eyes.
      age: adult+
      traits: [living, idle]
  Trial:
    tops-it:
      text: Tops every story with a bigger one.
      age: kid+
      traits: [vain]
    keeps-score:
      text: Keeps score of the conversation aloud. "Fair point. Two-one to you."
      age: kid+
    knuckles:
      text: Cracks the knuckles one at a time before answering a hard question.
      age: kid+
    jabs:
      text: Asks questions in quick jabs, the next landing before the last is answered.
      traits: [bold]
    sizes-up:
      text: Looks each hero up and down and announces who would win in a fight.
      age: kid+
      traits: [bold]
    stares-down:
      text: Turns any eye contact into a staring match, and quietly celebrates winning.
      age: kid+
      traits: [bold]
    last-word:
      text: Must have the last word, if only "Right," muttered after the heroes have turned away.
      age: kid+
    campaign: Describes errands as campaigns, with flanks, losses and an orderly retreat.
    chops: Drives home each point with the same short chop of the hand.
    wrong:
      text: Says "Wrong!" with real joy, and waits eagerly to be contradicted.
      age: kid+
      traits: [bold, loud]
    bobs: Bobs and weaves like a boxer, even during small talk.
    touche:
      text: Clutches an imaginary wound when a hero makes a good point.
      age: kid+
      traits: [merry]
    pep-talk:
      text: Coaches the heroes on how to argue. "No, you had me there. Press it!"
      traits: [bold]
    ring:
      text: Has a hard, ringing voice, and bites off the ends of words.
      traits: [loud]
    feints:
      text: Opens with a compliment, and strikes with the real question while the hero is still smiling.
      traits: [shrewd]
    shake-after: Insists on shaking hands after every disagreement, however small.
    post-match: Reviews the conversation as it ends, picking out the turning point and the best performer.
  Virtue:
    blesses:
      text: Blesses the heroes on arrival, on leaving, and whenever one of them swears.
      traits: [believing]
    moral:
      text: Ends every anecdote with its moral, in case it was missed.
      age: kid+
    corrects-self:
      text: Goes back to correct the tiniest untruth. "I said a minute. It was nearer two."
      age: kid+
      traits: [truthful]
    disappointed:
      text: Never scolds, only looks sorrowful and says, "I'm sure you had your reasons."
      traits: [gentle]
    sermon-swell:
      text: Slides from chat into a preacher's rise and fall, then coughs and apologises.
      traits: [believing]
    best-motive:
      text: Supplies a kind explanation for every villain mentioned. "Perhaps he was tired."
      age: kid+
      traits: [gentle, gullible]
    hand-raised:
      text: Raises one hand as if on oath when stating anything at all.
      age: kid+
      traits: [truthful]
    grandmother:
      text: Quotes a grandmother like scripture. "Wipe your feet. Granny, chapter two, verse one."
      traits: [living]
    forgives:
      text: Solemnly forgives the heroes, who have not apologised for anything.
      traits: [gentle]
    please-thanks:
      text: Waits, smiling, until the heroes say please.
      age: kid+
    no-gossip:
      text: Refuses to speak ill of anyone, and so says of some people only "Very punctual."
      traits: [gentle]
    glance-up:
      text: Glances upward after each decision, as though checking that heaven approves.
      traits: [believing]
    after-you:
      text: Insists that the heroes speak first, sit first and choose first, until nothing can get started.
      age: kid+
      traits: [humble]
    covers-ears:
      text: Covers both ears when a plan turns illegal, and asks to be told when it is over.
      age: kid+
      traits: [lawful]
    friend-earnest: Calls everyone "friend", clearly and earnestly, and waits for it to sink in.
    promise:
      text: Asks "Do you promise?" and believes the answer completely.
      age: kid+
      traits: [gullible]
    bite-tongue:
      text: Begins an unkind remark, stops, and apologises for what it was going to be.
      traits: [gentle]
  Wyrd:
    scales:
      text: Holds out both palms like a pair of scales, and tips slowly towards the better argument.
      age: kid+
    will-not-might: Speaks of the future as settled. "You will go there. You won't like it."
    loophole:
      text: Keeps to the letter of every question. Asked "Do you know the way?", says "Yes."
      age: kid+
    gavel:
      text: Knocks once with a knuckle on reaching a decision, after which there is no appeal.
      age: kid+
      traits: [bold]
    bound-to: Greets every surprise with a nod and "Bound to happen."
    terms:
      text: Restates any casual offer as a contract, with parties and conditions.
      traits: [careful]
    omens:
      text: Treats any sneeze or dropped object as an omen about whatever was just said.
      age: kid+
      traits: [believing]
    three-times:
      text: Asks important questions three times, and only counts the third answer.
      age: kid+
    objection: Says "Objection" when interrupted, and "I'll allow it" when amused.
    fair:
      text: Greets each piece of news with a loud "That's fair" or "That's not fair."
      age: kid+
      traits: [loud]
    technically:
      text: Meets every objection with a drawn-out "Technically" and a look of great peace.
      age: kid+
    sentence:
      text: Delivers small opinions in the slow, grave voice of someone passing sentence.
      traits: [grave]
    thread: Winds an invisible thread round one finger while a hero talks, and snips it before replying.
    witnesses:
      text: Turns to a bystander after each promise and says, "You heard that."
      traits: [careful]
    counting-out:
      text: Mutters a counting rhyme to pick which hero to answer.
      age: kid+
    past-tense: Slips into the past tense about the heroes. "You were such nice people."
    small-print:
      text: Tacks a fast, mumbled list of exceptions onto the end of every yes.
      traits: [careful]
  Yonder:
    far-gaze:
      text: Talks with eyes fixed on something a long way behind the heroes.
      age: kid+
    how-came:
      text: Asks which way the heroes came, and knows a better one.
      age: kid+
      traits: [roaming]
    elsewhere:
      text: Compares everything with how it is done in {town}, where it is done better.
      traits: [roaming]
    half-risen:
      text: Perches on the edge of the seat, angled towards the way out.
      age: kid+
    mixed-accent: Has an accent that moves to a new country every few sentences.
    whats-word: Gropes for a word, offers it in two other languages, and settles for a gesture.
    calls-across:
      text: Greets people an arm's length away with a huge wave, as if across a valley.
      age: kid+
      traits: [loud]
    distance:
      text: Stays three paces from the heroes, and steps back whenever one steps forward.
      age: kid+
    points-true:
      text: Points in the true direction of any place mentioned, through walls if need be.
      age: kid+
    early-goodbye: Starts saying goodbye soon after hello, and conducts all business as an afterthought.
    gaps: Leaves long gaps in the middle of sentences, then carries on from somewhere further along.
    palm-map: Uses one palm as a map, and points out on it wherever is being discussed.
    how-far: "Measures everything as a journey: a hard job is \"three days uphill\", an easy one \"just next door\"."
    you-people:
      text: Asks about the heroes' most ordinary habits like a visitor studying local customs.
      age: kid+
    delay: Replies after a short delay, as though the words had far to come.
    walking-feet:
      text: Keeps both feet walking on the spot, even when seated.
      age: kid+
    scenic-route:
      text: Starts every story with the journey there, and never gets as far as what happened.
      traits: [roaming]
  Zeal:
    gallop:
      text: Talks at a gallop, dropping the ends of words to get to the next.
      age: kid+
      traits: [loud]
    yes-yes:
      text: Says "Yes, yes, yes" all through the heroes' sentences, to hurry things along.
      age: kid+
      traits: [loud]
    knee:
      text: Jiggles one knee so hard that the voice shakes.
      age: kid+
    already-done:
      text: Announces having already ordered the heroes' lunch or promised their help, and hopes that was all right.
      traits: [careless]
    butts-in:
      text: Answers questions that were put to somebody else.
      age: kid+
      traits: [loud]
    what-you-should:
      text: Begins with "What you want to do is" before hearing the problem.
      traits: [careless]
    winding:
      text: Makes a hurry-up motion with one hand whenever anyone starts to explain.
      age: kid+
    pet-subject:
      text: Steers any subject round to the benefits of raw onions within three sentences.
      age: kid+
    grips-sleeve: Seizes the nearest sleeve and asks, eyes shining, "But do you see?"
    doubles:
      text: Says short words twice. "Good, good. Come, come. Now, now."
      age: kid+
    breathless:
      text: Always sounds fresh from a sprint, and delivers news between gulps of air.
      age: kid+
      traits: [living]
    countdown:
      text: Counts down from five when the heroes are making up their minds.
      age: kid+
      traits: [bold]
    plot-twist: Throws in "Unless!" just as everything is settled, and then has to think of something.
    overhears: Joins in the heroes' private asides, with suggestions.
    fist-palm:
      text: Smacks a fist into a palm and cries "Right!" several times a minute.
      traits: [loud, bold]
    nods-along: Nods hard while speaking until the heroes nod too, and takes that as a pledge.
    hand-up:
      text: Shoots a hand into the air while others talk, and quivers until noticed.
      age: kid+
