hold:
  Burden:
    small-debt:
      form: trait
      text: "{owner} never forgets what is owed, and once paid a small fine for {local}. The unhappy debtor must now return the favour by reporting on the heroes."
      turn: The heroes could go to {den}, and bargain until {owner} accepts a day's work from them in settlement.
      at: "{den}"
      job: persuade
      won: "{local} owes nothing now, and gladly makes one last report, full of whatever the heroes want {crew} to believe."
      lost: "{local} miserably goes on reporting, and {crew} come to {stage} knowing the heroes' plan."
      lure: "{owner} feels that a favour should be returned, and thinks a little news a fair price."
      pressure: "{owner} cannot spare any of {crew} to watch the heroes, and is afraid to leave them unwatched."
      hidden: "{host} found {local} in tears over the reports, and will explain once the heroes promise not to be angry."
    padded-strongbox:
      form: thing
      text: "{owner} has shown {crew} a strongbox, and promised them the contents if all goes well at {stage}. Under a thin layer of {pay}, the box is packed with rags."
      turn: The heroes could open the box at {den}, and show one of {crew} what is really inside.
      at: "{den}"
      job: reach
      won: "{crew} have heard about the rags, and will do no more at {stage} than they must."
      lost: "{crew} come to {stage} with their shares already spent, and will take any risk to earn them."
      lure: "{owner} hates to part with anything, and is getting twice the work for the price of some rags."
      pressure: "{crew} were beginning to flag, and {owner} could not raise a real reward in time."
      hidden: "{host} was asked for a sack of rags, and saw where they went. Any hero who mentions the reward will get a laugh, and then the story."
    long-stocktaking:
      form: place
      text: "{owner} has had every spare rope, light and tool locked away at {store}, for a stocktaking that will drag on until after {deadline}. The heroes can borrow nothing."
      turn: The count has not begun, so the heroes could slip in and take what they need.
      at: "{store}"
      job: reach
      won: Each hero comes to {stage} with one useful tool, of that player's choosing.
      lost: The heroes come to {stage} with only what they brought, while {crew} have spares of everything.
      lure: "{owner} likes to have everything counted, and is not sorry if the heroes go without."
      pressure: "{owner} cannot guess what the heroes are planning, and dares not leave them so much as a rope."
      hidden: "{host} heard {crew} being told to count slowly, and will say so to any hero who asks to borrow a rope."
    three-lenders:
      form: group
      text: "{owner} has borrowed money from three people whom {judge} trusts, and can repay them only by coming out on top. All three now speak against {underdog}, and none has mentioned the loan."
      turn: A list of the three loans is kept at {den}. The heroes could fetch it, and show it to {judge}.
      at: "{den}"
      job: reach
      won: "{judge} sends the three lenders away, and comes to {stage} wondering whose advice can still be trusted."
      lost: "{judge} comes to {stage} having heard the same bad opinion of {underdog} from three trusted people."
      lure: "{owner} saw that a lender would make a loyal supporter, and chose all three with care."
      pressure: "{owner} was caught short by a sudden expense, and had to promise the lenders whatever they asked."
      hidden: One of the lenders has been fretting aloud to {host}, who will name all three if the heroes swear to keep the source quiet.
    bill-for-damage:
      form: event
      text: "{owner} means to blame the heroes for dents in {gear}. The heroes' baggage is to be held until they pay up."
      turn: "{crew} have come to {home} to collect the bags. The heroes could stand in their way, and demand to be shown the dents."
      at: "{home}"
      job: stop
      won: "The dents turn out to be months old. Embarrassed, {crew} leave the baggage alone, and think twice before hindering the heroes at {stage}."
      lost: The baggage is taken, and each hero comes to {stage} without one favourite possession.
      lure: "{owner} feels that the heroes have caused a lot of expense, and means to get some of the money back."
      pressure: The dents have to be paid for, and {owner} urgently needs a scapegoat.
      hidden: "{host} saw the dents before the heroes ever came, and will say so to anyone who offers a small favour in return."
    paid-to-say-so:
      form: mood
      text: "{owner} has suggested to {judge} that the heroes must be in it for money. Now, whenever they offer help, {judge} waits to hear the price."
      turn: The heroes could go to {office}, and offer their dearest possession to {judge} as a pledge of good faith.
      at: "{office}"
      job: persuade
      who: judge
      won: "Touched, {judge} hands the pledge straight back, and takes the heroes at their word at {stage}."
      lost: When the heroes call for help at {stage}, {judge} stops to wonder who is paying them.
      lure: "{owner} cannot imagine why else strangers would take so much trouble."
      pressure: "{owner} can find nothing else against the heroes, and must blacken them somehow before {deadline}."
      hidden: "{judge} has asked {host} what the heroes charge. {host} is embarrassed, but will repeat the conversation after seeing them refuse a reward."
  Enigma:
    spy-by-hints:
      form: trait
      text: "{owner} has slyly remarked, \"How nice that one of your visitors keeps in touch.\" Fearing a spy, {underdog} now tells the heroes only half of each plan."
      turn: The heroes could go over the exact words with {underdog} at {home}, and show that no hero was actually accused of anything.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} trusts the heroes again, and will wait for their signal before acting at {stage}."
      lost: "{underdog} acts at {stage} without warning the heroes, and ruins any chance of surprise."
      lure: "{owner} enjoys watching one small hint do the work of a dozen lies."
      pressure: "{owner} fears what {underdog} and the heroes could do together, and cannot part them openly."
      hidden: "{underdog} has asked {host} which hero seems least honest. {host} will admit this to any hero who first shares a secret."
    false-bottom:
      form: thing
      text: "{owner} has given {judge} a locked box for private messages. It has a false bottom, through which {henchman} removes any that come from {underdog} or the heroes."
      turn: The box is at {office}. The heroes could get a few minutes alone with it, and work out how the bottom opens.
      at: "{office}"
      job: reach
      won: "{judge} is shown the trick, gets the messages back, and comes to {stage} forewarned."
      lost: "{judge} comes to {stage} believing that the heroes had nothing worth reporting."
      lure: "{owner} admires a clever mechanism, and likes to see the news before {judge} does."
      pressure: One well-put message might sway {judge}, and {owner} dares not let it through.
      hidden: "{host} once owned a box of the same pattern, and will explain the trick to any hero who describes the gift."
    secret-cache:
      form: place
      text: "{owner} has a hiding place at {nook}, stocked with food, a light and a change of clothes. If things go badly at {stage}, {owner} can simply disappear."
      turn: The heroes could search until they find the hiding place, and strip it bare.
      at: "{nook}"
      job: reach
      won: "{owner} has nowhere to run, and the heroes gain a light and a disguise."
      lost: With a way out ready, {owner} cannot be frightened into backing down at {stage}.
      lure: "{owner} feels calmer for having one thing that nobody else knows about."
      pressure: "{owner} has begun to imagine failing, and could not sleep until the cache was packed."
      hidden: "{host} saw {owner} go off with a full bag and come back without it, and will tell a hero who asks in private."
    unknown-helpers:
      form: group
      text: "{owner} has told three of {crew} to come to {stage} in ordinary clothes, and keep apart from the rest. Nobody will recognise the three until they act."
      turn: The three are collecting their disguises at {store}. The heroes could surprise them, and get a good look at each face.
      at: "{store}"
      job: stop
      won: The heroes know the three on sight, and can avoid or expose them at {stage}.
      lost: One hero is seized from behind at {stage}, by a harmless-looking bystander.
      lure: "{owner} likes to keep something in reserve that nobody has seen."
      pressure: The heroes will be watching {crew}, and {owner} needs a few hands that go unwatched.
      hidden: One of the three borrowed a coat from {host}, and would not say why. {host} will describe the coat to any hero who asks.
    false-lead:
      form: event
      text: "{owner} means to lure {outsider} away just before {deadline}, with unsigned notes that promise a smuggler's confession. That would leave no sharp-eyed witness at {stage}."
      turn: "{crew} are leaving the first of the notes at {nook}. The heroes could catch them at it, and take the whole bundle."
      at: "{nook}"
      job: stop
      won: "{outsider} hears of the trick, sticks close to {owner} at {stage}, and shouts out at the first sign of foul play."
      lost: "{outsider} is off chasing the smuggler, and the heroes have no impartial onlooker at {stage}."
      lure: "{owner} knows the pull of a mystery, and thinks it the gentlest way to move a person."
      pressure: "{outsider} has already asked one question that {owner} could not answer, and has more to ask."
      hidden: "{host} saw {owner} composing the notes, and will say so to a hero who shares a secret in return."
    need-to-know:
      form: mood
      text: "{owner} has told each of {crew} only one small part of the plan. None of them can give much away, and none sees enough to be troubled by it."
      turn: The heroes could argue at {den} that people kept in the dark make mistakes, and urge {owner} to explain more.
      at: "{den}"
      job: persuade
      won: "{owner} admits to {crew} that people may get hurt. Two of the listeners are appalled, and hold back at {stage}."
      lost: Each of {crew} drifts to a different spot at {stage}, and the heroes realise too late that they are surrounded.
      lure: "{owner} likes to be the only one who sees the whole picture."
      pressure: "{owner} suspects that one of {crew} is talking, and cannot tell which."
      hidden: Two of {crew} have separately asked {host} what the plan is. {host} will mention it to any hero who seems equally puzzled.
  Inertia:
    never-ready:
      form: trait
      text: "{owner} knows how to let a thing drag on. {judge} has asked {owner} to lend the heroes some ropes and lights, but somehow these are never ready."
      turn: The heroes could settle in at {den}, and politely refuse to leave until {owner} hands the things over.
      at: "{den}"
      job: persuade
      won: The heroes come to {stage} with a good rope and a light each.
      lost: The ropes and lights never come, and the heroes must manage without at {stage}.
      lure: "{owner} has noticed that people forget what they asked for, and finds waiting far pleasanter than refusing."
      pressure: "{owner} dares not refuse {judge}, and dares not equip the heroes either."
      hidden: "{host} has seen the ropes and lights lying ready, and will say so to any hero who sits through a long, rambling chat."
    antique-timepiece:
      form: thing
      text: "{owner} has lent {judge} an antique timepiece, without mentioning that it runs slow. It will have lost a quarter of an hour by {deadline}."
      turn: The timepiece is at {office}. The heroes could get a few minutes alone there, and correct the time.
      at: "{office}"
      job: reach
      won: "{judge} is ready in good time at {stage}, and has a moment to hear the heroes' plan."
      lost: "{judge} is caught unready at {stage}, and the heroes must manage the first minutes alone."
      lure: "{owner} likes a trick that takes no effort, and that can be blamed on an old mechanism."
      pressure: "{owner} needs a few minutes without {judge} watching, and can hardly ask for them."
      hidden: "{host} once borrowed the same timepiece, and was late for everything. A hero who asks the time will hear about it."
    old-mistake:
      form: place
      text: "{owner} has walked {judge} round {nook}, and told how an official once started a brawl there by stepping into a quarrel. {judge} has resolved to let things take their course."
      turn: The heroes could argue at {office} that waiting is a decision too, and can end just as badly.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} comes to {stage} ready to step in early."
      lost: "{judge} hangs back at {stage}, and lets {crew} make the first move unhindered."
      lure: "{owner} likes to have history as an ally, even if the story needs a little trimming."
      pressure: "{judge} was on the point of interfering, and {owner} had one night to find a reason for delay."
      hidden: "{host} overheard the story, and knows that the official really stepped in too late, not too soon. Any patient listener will be told."
    patient-followers:
      form: group
      text: "{owner} has set the three most patient of {crew} to follow the heroes everywhere, without ever hurrying or interfering."
      turn: The followers meet at {nook} to compare notes. The heroes could corner them there, and scare them off.
      at: "{nook}"
      job: stop
      won: The three dare neither carry on nor own up, so they send {owner} invented reports until {deadline}.
      lost: The three follow the heroes to {stage}, and spoil every attempt to pass unnoticed.
      lure: "{owner} dislikes a fuss, and would much sooner wear people down than confront them."
      pressure: "{owner} lost track of the heroes for one afternoon, and has been uneasy ever since."
      hidden: The same three faces have passed {host} just after every visit from the heroes. Asked who else has been by, {host} describes them.
    slow-search:
      form: event
      text: "{owner} means to have {crew} search all of {underdog}'s belongings, as slowly as possible. This so-called precaution will drag on until after {deadline}."
      turn: The searchers are starting on the first bag at {home}. The heroes could step in, and send them away.
      at: "{home}"
      job: stop
      won: The searchers give up, and {underdog} has a whole day in which to help the heroes prepare.
      lost: "{underdog} is made to account for every item, and reaches {stage} late and empty-handed."
      lure: "{owner} likes a method that breaks no rule, and that can be called thoroughness afterwards."
      pressure: "{owner} has no grounds for stopping {underdog}, and can only play for time."
      hidden: "{host} heard {crew} being told that there is no hurry at all, and will tell any hero who asks about the search."
    wasted-years:
      form: mood
      text: "{owner} has sent {underdog} the life story of a clerk who wasted thirty years contesting one fine. {underdog} keeps dwelling on the story, and gets less done every day."
      turn: The heroes could sit down with {underdog} at {home}, and argue from their own lives that a long struggle can be worth it.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} puts the story aside, and will keep going through any setback at {stage}."
      lost: "{underdog} comes to {stage} half prepared, and gives up at the first setback."
      lure: "{owner} likes to win without effort, and has seen gloom do the job before."
      pressure: "{owner} has no time to spare for a struggle, and badly needs {underdog} to give up without one."
      hidden: "{host} has heard {underdog} brooding aloud over the story, and will say so if the heroes ask what is wrong."
  Jeer:
    borrowed-voice:
      form: trait
      text: "{owner} is a good mimic, and has been practising {underdog}'s voice. One shout in that voice could send the heroes the wrong way at {stage}."
      turn: The heroes could do comic voices at {den}, until {owner} is tempted to join in and show off.
      at: "{den}"
      job: persuade
      won: The heroes notice that the imitation has a slight lisp, and are not fooled by it at {stage}.
      lost: One hero runs to a cry for help at {stage}, and finds nobody there.
      lure: "{owner} hit on the imitation by accident, and it is too good a likeness to waste."
      pressure: "{owner} may need to split the heroes up, and has nobody to spare for the job."
      hidden: "{host} heard {underdog}'s voice coming from {owner}'s mouth, and will say so once a hero swears to believe an odd story."
    rude-portrait:
      form: thing
      text: "{owner} has got hold of a portrait of {judge} as a toad, idly drawn by one of {underdog}'s friends. The drawing will be sent to {judge}, and passed off as {underdog}'s work."
      turn: The portrait is in a wrapper at {den}, ready to send. The heroes could get in, and swap it for a flattering one.
      at: "{den}"
      job: reach
      won: "{owner} sends the portrait without looking. {judge} is touched, and greets {underdog} as a friend at {stage}."
      lost: "{judge} is hurt by the portrait, and keeps well away from {underdog} at {stage}."
      lure: "{owner} knows that people forgive an injury sooner than a joke."
      pressure: "{owner} has no answer to {underdog}'s best argument, and needs a way to change the subject."
      hidden: "{host} laughed at the portrait, and showed it to {owner}, but will confess if the heroes promise not to be angry."
    off-duty-jokes:
      form: place
      text: "{owner} lets {crew} gather at {nook} after work to act out skits of {underdog} fleeing a moth. The more they laugh, the less they are troubled by anything that {underdog} says."
      turn: Another skit is planned for tonight, with {henchman} doing all the voices. The heroes could walk in, and stop the show.
      at: "{nook}"
      job: stop
      won: The joke goes sour, and two of {crew} will heed a warning from {underdog} at {stage}.
      lost: "{underdog} shouts a warning at {stage}, and {crew} only grin."
      lure: "{owner} likes to hear {crew} in good spirits, and does not care who is the butt of the joke."
      pressure: "{crew} had begun to take {underdog} seriously, and {owner} needed that to stop."
      hidden: "{host} has overheard the jokes, and is ashamed of having laughed. A hero who insists will be told the mildest one."
    two-doubles:
      form: group
      text: "Two of {crew} have the same build as {owner}, who is having them dressed as doubles. At {stage}, the heroes may well go after the wrong person."
      turn: The pair are trying on {owner}'s spare clothes at {store}. The heroes could walk in on them, and take the clothes.
      at: "{store}"
      job: stop
      won: There are no doubles at {stage}, and one hero can pass for {owner} at a distance.
      lost: The heroes waste their first rush at {stage} on a double.
      lure: "{owner} noticed the likeness when one of them did an impression, and saw a use for it."
      pressure: "{owner} expects to be rushed, and needs a few seconds' start."
      hidden: "{host} lately called out to {owner}, and one of the doubles turned round. Any talk of likenesses will bring out the story."
    din-on-cue:
      form: event
      text: "{owner} has dressed a dummy to look like one of the heroes, and means to train {beast} to raise a din at the sight. That hero will have no chance of hiding at {stage}."
      turn: The dummy is at {store}, ready for the first lesson. The heroes could get in, and dress the figure as {henchman} instead.
      at: "{store}"
      job: reach
      won: "{beast} ignores the heroes at {stage}, and gives away every move that {henchman} makes."
      lost: One hero cannot go anywhere at {stage} without {beast} raising a din.
      lure: "{owner} would sooner see an opponent embarrassed than hurt."
      pressure: "{owner} cannot watch every hero at once, and needs warning of the most dangerous."
      hidden: "{host} saw the dummy carried past, and knew at once who it was meant to be. That hero need only ask why {host} is smirking."
    the-sightseers:
      form: mood
      text: "{owner} has taken to calling the heroes \"the Sightseers\", and the name has stuck. Even {judge} has used it, and now finds the heroes hard to take seriously."
      turn: The heroes could cheerfully announce themselves by that name at {office}, and talk {judge} into testing how much they have noticed.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} is startled by how much the heroes have seen, and follows their lead at {stage}."
      lost: "{judge} treats the heroes as onlookers at {stage}, and tells them to keep out of the way."
      lure: "{owner} hit on the name by chance, and is delighted by the harm that it does."
      pressure: The heroes worry {owner} badly, and a joke is the only way to hide the fear from {crew}.
      hidden: "{host} was there when the name was coined, and is too polite to repeat it unless the heroes insist."
  Miasma:
    one-small-bribe:
      form: trait
      text: "{owner} once slipped {aide} a small bribe, and now threatens to reveal it. So {aide} now \"forgets\" any order from {judge} that {owner} dislikes."
      turn: The heroes could go to {office}, and talk {judge} into promising a pardon to anyone who owns up today.
      at: "{office}"
      job: persuade
      who: judge
      won: "{aide} confesses and is forgiven. Every order that {judge} gives at {stage} gets through."
      lost: The first order that {judge} gives at {stage} never arrives.
      lure: "{owner} has found that a small gift binds a person more tightly than a large threat."
      pressure: One order from {judge} could ruin everything, and {owner} must be able to stop it.
      hidden: "{aide} has asked {host} how \"a friend\" might give back a bribe. {host} will pass this on to heroes who seem merciful."
    choking-canister:
      form: thing
      text: "{owner} has a canister of choking fumes, meant for clearing out vermin. {henchman} is to let the fumes out at {stage} if the heroes get too close."
      turn: The canister is hidden at {store}, but leaks a little. The heroes could follow their noses, and carry it off.
      at: "{store}"
      job: reach
      won: The heroes have the canister, and can use it to drive everyone back from one spot at {stage}.
      lost: The first heroes to close in at {stage} are left coughing and half blind.
      lure: "{owner} likes a weapon that can be called an accident afterwards."
      pressure: "{owner} must keep the heroes off for a few minutes, and has nothing better to hand."
      hidden: "{henchman} asked {host} how to get a foul smell out of a sleeve, and blamed the canister. Any remark about smells brings the story out."
    foul-air:
      form: place
      text: "{owner} has told {crew} to stack their rubbish beside {home}, for the time being. The smell is sickening, and {underdog} can neither eat nor sleep."
      turn: "{crew} are bringing another load now. The heroes could stop them, and make them clear the whole heap away."
      at: "{home}"
      job: stop
      won: The air clears, and {underdog} and the heroes come to {stage} fed and rested.
      lost: "{underdog} comes to {stage} weak and queasy, and tires at the first effort."
      lure: The rubbish has to go somewhere, and {owner} sees no reason to spare an opponent.
      pressure: "{owner} needs {underdog} worn down before {deadline}, in a way that looks like mere carelessness."
      hidden: "{host} heard {owner} turn down a handier spot for the rubbish, and will tell any hero who mentions the smell."
    sour-friends:
      form: group
      text: "{owner} has had a sympathetic word with two of {underdog}'s helpers, about how little thanks they get. The pair have turned sour, and the mood is spreading."
      turn: Both have gone off to grumble at {nook}. The heroes could find them there, and ask what would put things right.
      at: "{nook}"
      job: reach
      won: The pair wanted only to be consulted, and will gladly keep watch for the heroes at {stage}.
      lost: The helpers drift away one by one, and {underdog} comes to {stage} short of hands.
      lure: "{owner} likes damage that works slowly, and that seems to be nobody's doing."
      pressure: "{underdog} has more help than expected, and {owner} cannot drive it off openly."
      hidden: One of the pair has been quoting {owner} to {host}, who will repeat the remarks to any hero who asks about the sulking.
    spoiled-rations:
      form: event
      text: "{owner} has learned that a batch of {fare} has gone bad, and has had it set aside for the heroes. One meal will mean a day's sickness."
      turn: The bad batch is at {store}, beside a good one meant for {crew}. The heroes could slip in, and swap the labels.
      at: "{store}"
      job: reach
      won: The heroes eat well, and three of {crew} are too ill to come to {stage}.
      lost: The heroes come to {stage} grey and shaking, and tire quickly in any struggle.
      lure: "{owner} did not spoil the food, and feels that saying nothing is hardly a crime."
      pressure: "{owner} dreads facing the heroes at full strength, and time is running out."
      hidden: "{host} reported the bad batch, and was told to forget it. A promise of secrecy will get the story."
    creeping-dread:
      form: mood
      text: "{owner} has let it be known that {underdog} will be blamed for whatever goes wrong at {stage}. The thought festers, and each day {underdog} grows a little more timid."
      turn: The heroes could talk things over with {underdog} at {home}, and offer to take their share of any blame.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} shakes off the dread, and will stand up to {owner} openly at {stage}."
      lost: "{underdog} freezes at {stage}, for fear of making things worse."
      lure: "{owner} knows that one seed of doubt will grow without any tending."
      pressure: "{owner} expects something to go wrong, and needs the blame to fall elsewhere."
      hidden: "{underdog} has asked {host} whether it would be better to do nothing. {host} will tell a hero who asks for an honest opinion."
  Nature:
    soothing-visits:
      form: trait
      text: "{owner} is good at soothing people, and drops in to share a meal whenever {judge} is worried. By the last mouthful, nothing seems urgent."
      turn: The heroes could call at {office} just before the next meal, and persuade {judge} to eat with them instead.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} eats with the heroes, asks questions throughout, and comes to {stage} with every doubt still fresh."
      lost: "{judge} comes to {stage} well fed and easy in mind, and is slow to believe bad news."
      lure: "{owner} hates a strained atmosphere, and believes that most worries are really hunger."
      pressure: "{owner} cannot answer {judge}'s doubts, and can only keep smoothing them over."
      hidden: "{host} has noticed who calls at {office} whenever {judge} looks troubled, and will say so over a shared meal."
    wakeful-leaves:
      form: thing
      text: "{owner} grows a bitter herb that keeps a person alert all night. Every leaf is being saved for {crew}, who will be wide awake at {stage} when everyone else is flagging."
      turn: The herb grows in a pot at {den}. The heroes could get in, and strip the plant.
      at: "{den}"
      job: reach
      won: The heroes have the leaves, and each can shrug off tiredness once at {stage}.
      lost: "{crew} never seem to tire at {stage}, and win any long struggle."
      lure: "{owner} raised the plant from a cutting, and is proud to see it put to use."
      pressure: "{crew} are close to exhaustion, and {owner} cannot let them rest before {deadline}."
      hidden: "{host} asked for one leaf and was refused, and will grumble to any sympathetic hero that {crew} are getting the lot."
    resting-place:
      form: place
      text: "{owner} is having bedding laid out at {nook}, so that {crew} can eat and sleep in peace before {deadline}. Nobody else will come to {stage} so well rested."
      turn: "{crew} are carrying in the last of the bedding now. The heroes could turn them back, and claim the spot for themselves."
      at: "{nook}"
      job: stop
      won: The heroes get a sound night's sleep, while {crew} come to {stage} yawning and slow.
      lost: "{crew} come to {stage} fresh, and outrun the heroes in any chase."
      lure: "{owner} believes that rested people do the best work, and looks after {crew} accordingly."
      pressure: Two of {crew} have fallen asleep on their feet, and {owner} cannot afford a third.
      hidden: "{host} was asked for spare blankets, and told where to bring them. Any hero who yawns will hear about it."
    close-knit:
      form: group
      text: "{owner} relies on three of {crew}, cousins who grew up together. They guard each other by instinct, and nobody gets past all three."
      turn: The youngest is tired of being looked after, and goes off alone to {nook}. The heroes could find the runaway there, and make friends.
      at: "{nook}"
      job: reach
      won: The youngest cousin leaves a gap at {stage}, and lets one hero through.
      lost: Any hero who tackles one cousin at {stage} has all three to deal with.
      lure: "{owner} trusts blood more than training, and likes to see a family stay together."
      pressure: "{owner} doubts that the rest of {crew} will stand firm, and needs a few who will."
      hidden: "{host} has heard the youngest cousin complaining, and will tell a hero who promises not to set the family quarrelling."
    sleepless-night:
      form: event
      text: "{owner} has planned an all-night safety drill, to be held shortly before {deadline}, with {alarm} sounding every hour. Only {crew} will have earplugs."
      turn: Nobody has warned {judge}, who will be kept awake too. The heroes could point this out at {den}, and talk {owner} into cancelling.
      at: "{den}"
      job: persuade
      won: The drill is called off, and the heroes come to {stage} fresh from a full night's sleep.
      lost: The heroes and {underdog} come to {stage} yawning, and are slow to notice trouble.
      lure: "{owner} needs very little sleep, and knows that the heroes need more."
      pressure: "{owner} has been lying awake for days, and cannot face opponents who are rested."
      hidden: "{host} saw earplugs being handed out to {crew}, and was bribed with a pair to say nothing. Any better present will buy the story."
    short-rations:
      form: mood
      text: "{owner} has ruled that visitors must not be a drain on supplies, and has put the heroes on half rations until {deadline}. Hunger will soon tell on their tempers."
      turn: "{crew} are at {home}, packing up the other half of the food. The heroes could stop them from carrying it off."
      at: "{home}"
      job: stop
      won: The heroes eat properly at last, and have enough left over to win a friend among {crew}.
      lost: The heroes come to {stage} light-headed with hunger, and tire quickly in any struggle.
      lure: "{owner} believes that people are ruled by their stomachs, and expects the heroes to leave of their own accord."
      pressure: "{owner} wants the heroes gone before {deadline}, and cannot be seen to drive them out."
      hidden: "{host} knows that there is food to spare, and will say so on hearing a hero's stomach rumble."
  Orthodox:
    three-corrections:
      form: trait
      text: "{owner} is careful about dates and figures, and has rightly corrected {judge} three times. {judge} has now stopped checking anything that {owner} says."
      turn: "{owner}'s latest tally for {judge} counts twelve blankets twice. The heroes could point this out at {den}, and press {owner} to admit the slip."
      at: "{den}"
      job: persuade
      won: "{owner} stiffly admits the slip, and {judge} starts checking the facts on both sides."
      lost: When {owner} says that all is in order at {stage}, {judge} believes it.
      lure: "{owner} cannot hear a wrong date without correcting it, and likes to be relied on."
      pressure: "{owner} will soon need {judge} to swallow one big lie, and is building up trust beforehand."
      hidden: "{host} has heard {judge} say that {owner} is never wrong, and will quote it to any hero who asks whom {judge} trusts."
    only-handbook:
      form: thing
      text: "{owner} has the only handbook on what to do in an emergency at {stage}, and has drilled {crew} from it. Nobody else has been allowed a look."
      turn: The handbook is at {den}. The heroes could get in, and study it for an hour.
      at: "{den}"
      job: reach
      won: The heroes know every way out and every place of shelter at {stage}, and each can escape one injury there.
      lost: When things go wrong at {stage}, only {crew} know what to do, and everyone obeys them.
      lure: "{owner} believes that knowledge is safest with those who are trained to use it."
      pressure: The handbook would show the heroes just where to interfere, and {owner} knows it.
      hidden: "{host} once asked to borrow the handbook, and was sharply refused. Any question about safety brings this up."
    visitor-records:
      form: place
      text: "{owner} keeps notes at {den}, listing one unpaid bill or broken promise for each hero. {judge} is to hear the whole list just before {deadline}."
      turn: The heroes could get at the notes, read their own entries, and own up to {judge} first.
      at: "{den}"
      job: reach
      won: "{judge} respects the heroes' frankness, and wonders why {owner} keeps such notes."
      lost: Each player names that bill or promise. {judge} hears them all, and is slow to trust the heroes at {stage}.
      lure: "{owner} loves research, and feels that nobody is properly known until the worst has been looked up."
      pressure: "{owner} is uneasy about strangers, and cannot rest until the heroes are all on record."
      hidden: "{host} was questioned for an hour about the heroes, and will repeat the questions if forgiven for answering them."
    petty-inspector:
      form: group
      text: "{owner} has given {henchman} two assistants, and the job of enforcing every safety rule on the heroes. Anything sharp, heavy or useful is to be confiscated."
      turn: The inspection is starting at {home}. The heroes could put a stop to the search, perhaps by pointing out that {henchman} carries an unsheathed knife.
      at: "{home}"
      job: stop
      won: "{henchman} is caught breaking the rule on knives, and avoids the heroes at {stage}."
      lost: The heroes' most useful piece of equipment is confiscated, and {henchman} brings it to {stage}.
      lure: "{owner} believes that rules are for everyone, and for visitors most of all."
      pressure: "{owner} must be able to say afterwards that everything done to the heroes was within the rules."
      hidden: "{host} has had to listen to {henchman} learning the rules aloud, and will quote them to any hero who offers sympathy."
    surprise-test:
      form: event
      text: "{owner} has suggested that {judge} give the heroes a surprise test on the names of {folk} before {deadline}. The aim is to show how little these visitors understand."
      turn: "{local} knows all the answers, but has wandered off towards {nook}. The heroes could follow, and ask for a lesson."
      at: "{nook}"
      job: reach
      won: The heroes pass with full marks, and {judge} stops treating them as outsiders.
      lost: The heroes fail the test, and {judge} assumes at {stage} that they have misunderstood everything else too.
      lure: "{owner} honestly believes that nobody should meddle in a place without studying it first."
      pressure: "{judge} seems ready to listen to the heroes, and {owner} urgently needs them to look ignorant."
      hidden: The questions were tried out on {host}, who thinks the test unfair, and will warn any hero who shows an interest in names.
    sober-briefings:
      form: mood
      text: "{owner} gives {outsider} a calm daily briefing, with figures showing that {crew} never have accidents. The visitor repeats it all to {judge}, who takes it for an independent opinion."
      turn: The heroes could go to {office}, and talk {judge} into asking where each of the figures came from.
      at: "{office}"
      job: persuade
      who: judge
      won: The figures all lead back to {owner}. {judge} disregards them, and {outsider} angrily starts checking each one.
      lost: Beside so many calm figures, the heroes' warnings at {stage} sound wild to {judge}.
      lure: "{owner} loves explaining things, and has never had so attentive a pupil as {outsider}."
      pressure: "{owner} fears what {outsider} might dig up if left with nothing to study."
      hidden: "{host} has heard {owner} and {outsider} use the same long sentence, word for word, and will quote it if asked about either."
  Quiet:
    good-listener:
      form: trait
      text: "{owner} says little and listens well. In one short chat, {local} unwittingly gave away just when and how {underdog} means to arrive at {stage}."
      turn: The heroes could persuade {underdog}, at {home}, to go early by another way, and tell nobody else.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{crew} wait in the wrong place at {stage}, while {underdog} and the heroes slip in behind them."
      lost: "{crew} are waiting when {underdog} reaches {stage}, and the heroes must force a way through."
      lure: "{owner} likes getting answers without having to ask a single question."
      pressure: "{owner} has no other way of learning what is said at {home}, and dreads being caught unprepared."
      hidden: "{host} has heard about the chat from {local}, and will mention it if a hero asks who else knows {underdog}'s plans."
    muffled-alarm:
      form: thing
      text: "{owner} has found a way to silence {alarm}, and has the tools for it packed in a bag. When trouble starts at {stage}, nobody will be able to summon help."
      turn: The bag is waiting at {store}. The heroes could get in, and take it away.
      at: "{store}"
      job: reach
      won: The heroes can have {alarm} sounded once, to bring help or cause a distraction at {stage}.
      lost: "{alarm} stays silent, and no help comes to {stage}."
      lure: "{owner} wants the whole thing over quietly, before anyone has time to panic."
      pressure: A general alarm would bring too many eyes to {stage}, and {owner} cannot afford them.
      hidden: "{owner} asked {host} just how {alarm} is sounded. {host} has wondered why ever since, and will tell a hero who asks quietly."
    silent-hour:
      form: place
      text: "{owner} shares a silent hour with {judge} at {nook} each day, and ends it with one quiet remark: \"{underdog} only wants attention.\" The words sink in deeper than any argument."
      turn: "{crew} are on their way to guard today's meeting. The heroes could turn them back, and join {judge} themselves."
      at: "{nook}"
      job: stop
      won: The heroes sit out the hour beside {judge}, and end it with one remark of their own, which {judge} will act on at {stage}.
      lost: "{judge} comes to {stage} repeating {owner}'s remark, and is deaf to the heroes' first warning."
      lure: "{owner} truly loves the quiet, and has found that it makes people easy to lead."
      pressure: "{owner} cannot risk an open argument, and has to win where nobody can answer back."
      hidden: "{host} glimpsed {owner} and {judge} at {nook} before being turned away, but will tell only a hero who comes alone."
    soft-footed:
      form: group
      text: "{owner} has picked the two quietest of {crew} to creep up behind the heroes at {stage}, and steal whatever they guard most closely."
      turn: The pair are practising on each other at {nook}. The heroes could sneak up on them first, and give them a fright.
      at: "{nook}"
      job: stop
      won: The pair lose their nerve, and one hero picks up their trick of moving without a sound.
      lost: The pair make off with the heroes' most prized possession at {stage}, and one hero must give chase.
      lure: "{owner} detests a commotion, and would like to win without anyone noticing."
      pressure: "{owner} fears that the heroes will bring damning evidence, and cannot be seen to have them searched."
      hidden: "{host} has been jumpy ever since one of the pair appeared without a sound, and will tell any hero who asks what is wrong."
    no-interruptions:
      form: event
      text: "{owner} has talked {judge} into a day of undisturbed thought before {deadline}, with no callers and no messages. Nothing that the heroes discover that day will reach {judge}."
      turn: "The heroes could argue at {office} for one exception: a single short note, which {judge} promises to read."
      at: "{office}"
      job: persuade
      who: judge
      won: The heroes may send one note of twenty words, and {judge} comes to {stage} ready to act on it.
      lost: "{judge} comes to {stage} a day behind events, and everything has to be explained from the start."
      lure: "{owner} believes that good decisions are made in silence, and this silence is well timed."
      pressure: "{owner} expects the heroes to find something at the last minute, and must keep it from {judge}."
      hidden: "{host} has been told to bring {judge} no messages that day, and will say whose idea it was if asked gently."
    unspoken-warning:
      form: mood
      text: "{owner} has vowed to punish any of {crew} who talk to the heroes, but will not say how. Every conversation now dies as soon as a hero comes near."
      turn: The heroes could argue at {den} that so much silence looks guilty, and press {owner} to lift the ban.
      at: "{den}"
      job: persuade
      won: "The ban is lifted. At {stage}, {crew} will stop to answer any hero who speaks to them, and can be kept talking."
      lost: "{crew} will not say a word at {stage}, and cannot be bluffed or reasoned with."
      lure: "{owner} has found that a vague threat works better than any real punishment."
      pressure: One careless word could undo everything, and {owner} cannot watch all of {crew} at once.
      hidden: One of {crew} whispered the reason for the silence to {host}, who will pass it on if the heroes leave a long enough pause.
  Rook:
    every-way-watched:
      form: trait
      text: "{owner} expects attack from every side, and has given each of {crew} one direction to watch at {stage}. Nobody will come near unseen."
      turn: The heroes could call at {den}, and convince {owner} that the real danger is a raid on {store}.
      at: "{den}"
      job: persuade
      won: Half of {crew} are left guarding against the raid, and the heroes can approach unseen at {stage}.
      lost: The heroes are spotted at once at {stage}, and lose any chance of surprise.
      lure: "{owner} enjoys planning a defence, and has seldom had real opponents to try one on."
      pressure: "{owner} once left a single gap unguarded, paid dearly for it, and has never got over it."
      hidden: "{host} heard the watchers being given their places, and will tell heroes who can promise protection."
    padded-vests:
      form: thing
      text: "{owner} has had padded vests made for {crew}, to wear under their clothes at {stage}. Blows and tumbles will hardly slow them."
      turn: The vests are stacked at {store}. The heroes could get in, and carry off one each.
      at: "{store}"
      job: reach
      won: Each hero has a vest, which will take the worst of one blow or fall at {stage}.
      lost: Each of {crew} shrugs off the first blow or fall at {stage}.
      lure: "{owner} feels responsible for {crew}, and wants every one of them to come back unhurt."
      pressure: One of {crew} was hurt lately, and the rest will not go on without protection.
      hidden: "{host} helped to stitch the vests, and will say who they are for if a hero shows an interest in sewing."
    safe-keeping:
      form: place
      text: "{owner} has fitted out a lock-up at {den}, with a blanket for each hero. The heroes are to be shut in just before {deadline}, \"for their own protection\"."
      turn: The lock-up is still empty, and has two keys. The heroes could get in beforehand, and take one.
      at: "{den}"
      job: reach
      won: The heroes let themselves out in a minute, and reach {stage} while {crew} think them safely shut away.
      lost: The heroes have to break out, and reach {stage} late and bruised.
      lure: "{owner} is happiest when every risk is under lock and key."
      pressure: "{owner} cannot guard against everything that the heroes might try, and finds it simpler to guard the heroes."
      hidden: "{host} was asked how many heroes there are, and then for that many blankets. Any question about {den} brings this out."
      tags: [confinement]
    needless-bodyguard:
      form: group
      text: "{owner} has warned {judge} of a possible attack, and arranged for four of {crew} to act as a bodyguard. The four will let no hero near {judge} at {stage}."
      turn: The heroes could go to {office}, point out that nobody can name the attacker, and offer to guard {judge} themselves.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} dismisses the bodyguard, and keeps the heroes close at {stage} instead."
      lost: Whatever the heroes want to show {judge} at {stage} must first pass through the hands of {crew}.
      lure: "{owner} likes to be thought a protector, even when the danger has to be exaggerated."
      pressure: "{owner} is terrified of what a hero might put into {judge}'s hand at the last moment."
      hidden: "{host} heard the four being told to watch the heroes above all, and will say so if asked who the attacker might be."
    closing-ranks:
      form: event
      text: "{owner} is drilling {crew} to close ranks at a word, and shield one person from all comers. At {stage}, that person will be {owner}."
      turn: The one full practice is about to begin at {nook}. The heroes could scatter {crew} before they get the knack.
      at: "{nook}"
      job: stop
      won: "{crew} close ranks raggedly at {stage}, and leave a gap that a hero can get through."
      lost: "{crew} form a ring round {owner} at {stage}, and must be drawn off before anyone can get near."
      lure: "{owner} feels safe only with loyal people on every side."
      pressure: "{owner} will need a few undisturbed minutes at {stage}, and can see no other way to get them."
      hidden: "{host} stood in for {owner} at an early drill, and will describe the manoeuvre to any hero who asks."
    expecting-a-raid:
      form: mood
      text: "Warned by {owner} that the heroes mean to attack, {crew} now sleep in shifts, go about in pairs, and treat every friendly question as a trap."
      turn: Weapons and supplies are being piled up at {store}, ready for a siege. The heroes could halt the work, and show that they mean no harm.
      at: "{store}"
      job: stop
      won: "{crew} calm down, and will listen before they lay hands on anyone at {stage}."
      lost: "{crew} are so jumpy at {stage} that a hero's first sudden move starts a fight."
      lure: "{owner} likes how closely {crew} pull together when they feel threatened."
      pressure: One of {crew} was seen chatting to the heroes, and {owner} fears that another chat will give something away.
      hidden: One of {crew} has begged {host} to say when the attack is coming. {host} will tell the heroes, if they swear that they plan no such thing.
  Virtue:
    small-scruples:
      form: trait
      text: "{owner} is scrupulous in small things, and lately owned up to breaking a cup that nobody would have missed. {judge} is slow to believe ill of so honest a person."
      turn: The heroes could argue at {den} that anyone with nothing to hide should welcome being watched, and get {owner} to agree.
      at: "{den}"
      job: persuade
      won: One hero may stay at {owner}'s elbow at {stage}, with {judge}'s blessing.
      lost: "{judge} gives {owner} the benefit of the doubt at {stage}, for a minute too long."
      lure: "{owner} takes real comfort in small good deeds, and does not mind their being noticed."
      pressure: "{owner} will need {judge}'s trust at {stage}, and dares not miss the smallest chance to earn it."
      hidden: "{host} has twice heard {judge} praise {owner} for owning up, and will say so to any hero who asks why {owner} is so trusted."
    white-armbands:
      form: thing
      text: "{owner} has persuaded {judge} that official helpers should wear white armbands at {stage}. Only {crew} will be given any, and everyone else must stand back."
      turn: The armbands have been washed, and are drying at {nook}. The heroes could slip in, and take one each.
      at: "{nook}"
      job: reach
      won: The heroes wear white armbands at {stage}, and are trusted as readily as {crew}.
      lost: The heroes look like troublemakers at {stage}, and well-meaning people get in their way.
      lure: "{owner} loves to see {crew} looking blameless, and half believes that the armbands make them so."
      pressure: "{crew} may have to be rough at {stage}, and {owner} needs them to look above suspicion."
      hidden: "{host} helped to hem the armbands, and has since learned that they are all for {crew}. Any hero who asks for one will be told."
    solemn-promise:
      form: place
      text: "{owner} has asked {crew} to meet at {nook}, and take a solemn oath to obey every order until {deadline}. They are the sort to keep their word."
      turn: The meeting is about to begin. The heroes could interrupt, and ask aloud what sort of order needs such a promise.
      at: "{nook}"
      job: stop
      won: The oath is never taken, and two of {crew} will refuse any cruel order at {stage}.
      lost: "{crew} have given their word, and even the kindest is deaf to the heroes' appeals at {stage}."
      lure: "{owner} is deeply moved by loyalty, and longs to hear it spoken aloud."
      pressure: Two of {crew} have started asking whether the work is right, and {owner} has no answer for them.
      hidden: One of {crew} has asked {host} whether a bad promise must be kept. {host} will tell heroes who agree to leave the doubter unnamed.
    lonely-giant:
      form: group
      text: "{owner} sends the biggest of {crew} to loom over anyone who talks to the heroes. Few guess that this bruiser is gentle, lonely and sick of being feared."
      turn: The bruiser hides away at {nook} between jobs. The heroes could search the place, and offer a game of {game}.
      at: "{nook}"
      job: reach
      won: The bruiser has friends at last, and will let nobody lay a hand on the heroes at {stage}.
      lost: The bruiser stands unhappily in the heroes' way at {stage}, and is very hard to get round.
      lure: "{owner} likes getting results without a word said, and has never asked how the bruiser feels."
      pressure: "{owner} must stop people talking, and cannot risk a threat that could be repeated to {judge}."
      hidden: The bruiser once frightened {host}, and came back later to apologise. {host} will tell any hero who promises to be kind.
    call-for-help:
      form: event
      text: "{owner} means to have one of {crew} feign an injury at {stage}, and beg the heroes for help. Decent people will stop, and lose a vital minute."
      turn: The sham patient is being bandaged at {store}. The heroes could walk in, and put an end to the plan.
      at: "{store}"
      job: stop
      won: Too ashamed to go through with it, the patient helps the heroes at {stage} instead.
      lost: One hero stops to help at {stage}, and is out of the action when most needed.
      lure: "{owner} takes the heroes for kind people, and would sooner use that than hurt them."
      pressure: "{owner} has found no vice in the heroes to work on, and has only their decency left to try."
      hidden: The one chosen for the part asked {host} how a broken ankle looks, and blushed. {host} will tell any hero who promises to be forgiving.
    tender-concern:
      form: mood
      text: In private, {owner} speaks of {underdog} with tender concern, as a good soul cracking under the strain. {judge} now puts whatever {underdog} says down to nerves.
      turn: The heroes could go to {office}, and convince {judge} that a frightened person may still have good reason to be frightened.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} stops treating {underdog} as an invalid, and will take the next warning seriously."
      lost: "{judge} has {underdog} gently led aside at {stage}, just when the heroes need help."
      lure: "{owner} would sooner forgive an opponent than answer one, and half believes it all."
      pressure: "{owner} cannot attack {underdog} without looking cruel, so pity will have to serve instead."
      hidden: "{judge} has asked {host} whether {underdog} seems quite well. {host} will say who planted the idea, if the heroes ask kindly."
  Wyrd:
    quick-verdict:
      form: trait
      text: "{owner} sums people up at a glance, and has told {judge} the worst fault of each hero. The guesses are shrewd, and hard to forget."
      turn: The heroes could go to {den}, and demand that {owner}, in fairness, tell {judge} their best points too.
      at: "{den}"
      job: persuade
      won: Each player names their hero's best quality. {judge} hears the list, and gives each hero a job to match at {stage}.
      lost: Each player names their hero's worst fault. {judge} watches for those faults at {stage}, and stops trusting any hero who shows one.
      lure: "{owner} loves summing a person up in one line, and is seldom far wrong."
      pressure: "{owner} cannot tell which hero will win {judge} over, and so has to discredit them all."
      hidden: "{host} overheard the summing-up, and will repeat it to a hero who first confesses a fault."
    written-order:
      form: thing
      text: "{owner} has talked {judge} into signing an order that visitors must keep out of the way at {stage}. {judge} was thinking only of their safety, but {crew} will enforce the order strictly."
      turn: The order is at {den}, and has not been announced yet. The heroes could fetch it, and ask {judge} to think again.
      at: "{den}"
      job: reach
      won: "{judge} adds a line that exempts the heroes, and {crew} have no grounds to hinder them."
      lost: "{crew} have every right to seize the heroes at {stage}, and {judge} will not object."
      lure: "{owner} likes to have things settled beforehand, with a signature to point to."
      pressure: "{owner} must keep the heroes from interfering, and {judge} would forgive no method but a lawful one."
      hidden: "{host} saw the order signed, and did not like the wording. Any question about rules for visitors brings a warning."
    petty-summons:
      form: place
      text: "{owner} means to complain that the heroes have been snooping at {store}. One hero will have to answer the charge at {office}, just when every hand is needed at {stage}."
      turn: The heroes could go to {office} now, and talk {judge} into hearing the complaint early.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} dismisses the complaint in two minutes, and is annoyed with {owner} for bringing it."
      lost: The heroes must leave one of their number behind, or lose {judge}'s goodwill at {stage}.
      lure: "{owner} likes to do things by the proper procedure, especially when the timing is so useful."
      pressure: "{owner} has searched for a serious charge against the heroes, and this is all that there is."
      hidden: "{host} was asked to back the complaint and refused, and will warn any hero who stops to talk."
    three-advisers:
      form: group
      text: "{owner} has got {judge} to name three people to settle any sudden dispute at {stage}. Two of them are privately in {owner}'s debt."
      turn: The third knows this, and has gone off to {nook} in disgust. The heroes could track the objector down, and go to {judge} together.
      at: "{nook}"
      job: reach
      won: "{judge} dismisses the two debtors, and will settle any dispute at {stage} in person."
      lost: "{judge} stops to consult the three at {stage}, and they side with {owner}."
      lure: "{owner} likes a decision to look fair, but prefers to know the result in advance."
      pressure: "{judge} is unpredictable when hurried, and {owner} cannot afford to leave anything to chance."
      hidden: "{host} heard the three quarrelling about those debts, and will tell any hero who asks whether the panel can be trusted."
    rigged-lots:
      form: event
      text: "{owner} has proposed drawing lots to decide who stays beside {judge} at {stage}. Every lot in the bag will bear {henchman}'s name."
      turn: "{crew} are marking the lots at {nook}. The heroes could catch them at it, and seize the bag."
      at: "{nook}"
      job: stop
      won: "{judge} looks in the bag, calls off the draw, and keeps a hero close at {stage}."
      lost: "{henchman} wins the draw, and is always between the heroes and {judge} at {stage}."
      lure: "{owner} likes to seem favoured by fate, and sees no harm in making sure of it."
      pressure: "{owner} cannot risk a hero having {judge}'s ear at the last moment."
      hidden: "{host} overheard {henchman} boasting that the result is certain, and will tell the heroes if they swear to see fair play."
    foregone-conclusion:
      form: mood
      text: "{owner} speaks of the outcome as already settled, and plans aloud for the day after. {judge} has caught the habit, and has begun to feel that nothing can be changed."
      turn: The heroes could go to {office}, and convince {judge} that one firm word could still change everything.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} sees that nothing is settled, and is ready to call a halt at {stage}."
      lost: "{judge} watches events at {stage} as if they were fated, and has to be shaken into acting."
      lure: "{owner} truly feels that it was all meant to be, and finds the feeling restful."
      pressure: "{owner} has gone too far to turn back, and cannot bear to hear that there was a choice."
      hidden: "{judge} has told {host} that it is all too late now. If a hero asks, {host} will recall hearing the very same words from {owner}."
  Yonder:
    far-signals:
      form: trait
      text: "{owner} can give orders from a hundred paces, with small hand signals. At {stage}, {crew} will act together without a word being spoken."
      turn: "{henchman} keeps forgetting the signals, and practises them alone at {nook}. The heroes could creep close, and learn them too."
      at: "{nook}"
      job: reach
      won: The heroes can read every order given at {stage}, and can give {crew} one false order of their own.
      lost: "{crew} are always a step ahead at {stage}, while {owner} seems to be merely looking on."
      lure: "{owner} likes to keep at a distance, and dislikes having to shout."
      pressure: "{owner} may have to give orders at {stage} that {judge} must not hear."
      hidden: "{host} has noticed that {crew} move whenever {owner} tugs an ear, and will say so to any hero who asks how orders are passed."
    intercepted-message:
      form: thing
      text: "{owner} has kept back a message that was meant for {judge}. In it, a distant friend warns that {owner} once ran off without paying a bill."
      turn: The message is still at {den}. The heroes could get in, and take the warning to {judge}.
      at: "{den}"
      job: reach
      won: "{judge} reads the message twice, and keeps a close eye on {owner} at {stage}."
      lost: "{judge} never gets the warning, and is taken by surprise at {stage}."
      lure: "{owner} thinks the warning unjust, and sees no duty to pass on a slander."
      pressure: "{owner} opened the message by mistake, and now dares neither deliver it nor destroy it."
      hidden: "{host} saw {owner} take the message, and assumes that it was delivered, but will mention it if asked about {judge}'s friends."
    private-short-cut:
      form: place
      text: "{owner} has worked out a quicker way to {stage}, and shown it only to {crew}. Their reinforcements will arrive long before anyone expects them."
      turn: "{beast} has learned the way too. The heroes could pick up its trail at {store}, and follow it."
      at: "{store}"
      job: reach
      won: The heroes can use the short cut to reach {stage} first, or block it against the reinforcements.
      lost: More of {crew} keep turning up at {stage}, from a direction that nobody was watching.
      lure: "{owner} likes knowing a way that other people do not, and worked this one out alone."
      pressure: "{owner} has too few people to be everywhere, and needs them to move fast."
      hidden: "{host} has seen {beast} turn up at {stage} impossibly soon, and will say so if the heroes ask how {crew} get about."
    far-travelled:
      form: group
      text: "{owner} relies on two of {crew} who once guarded a distant salt mine. They know every intruder's trick, from false names to fake faints."
      turn: The pair are homesick, and keep to themselves at {nook}. The heroes could find them there, and ask about the mine.
      at: "{nook}"
      job: reach
      won: The pair warm to the heroes, and will let one trick at {stage} pass without a word.
      lost: The pair see through the heroes' first trick at {stage}, and call out a warning.
      lure: "{owner} values well-travelled advisers, especially ones with no local ties."
      pressure: "{owner} has never faced anything like this, and is lost without the pair."
      hidden: "{host} has heard the pair advising {owner}, and will tell any hero who shares a story of far places."
    fools-errand:
      form: event
      text: "{owner} means to lure {underdog} well away from {stage}, with the promise of a secret meeting. Nobody will come, and {underdog} will be left waiting at the crucial hour."
      turn: "{crew} are bringing the false invitation to {home}. The heroes could head them off, and make them admit who sent it."
      at: "{home}"
      job: stop
      won: "{underdog} stays with the heroes, and takes {owner} by surprise at {stage}."
      lost: "{underdog} reaches {stage} late and breathless, and the heroes must begin alone."
      lure: "{owner} would sooner have an opponent elsewhere than have a fight."
      pressure: "{owner} dreads facing {underdog} at {stage}, but has no right to keep anyone away."
      hidden: "{owner} asked {host} which meeting place is furthest from {stage}. {host} will mention it to any hero who asks for directions."
    not-from-here:
      form: mood
      text: "{owner} keeps reminding {judge} that the heroes come from elsewhere, and cannot even pronounce the local names. Their advice counts for less each day."
      turn: The heroes could go to {office}, and convince {judge} that a newcomer sees what everyone else has stopped noticing.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} comes to value a fresh eye, and looks to the heroes first at {stage}."
      lost: When trouble starts at {stage}, {judge} turns to familiar faces, and {owner} is the nearest.
      lure: "{owner} honestly believes that a place should be left to those who know it."
      pressure: "{owner} has too much staked on the result to bear seeing it settled by visitors."
      hidden: "{host} has heard {judge} repeat {owner}'s words about outsiders, and will tell any hero who asks about local customs."
