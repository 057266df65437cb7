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
