hold:
  Burden:
    bought-debt:
      form: trait
      text: "{owner} collects debts, and has bought a small one that {local} cannot pay. The interest is an unwilling nightly report on all that the heroes do."
      turn: The heroes could go to {den}, and haggle until {owner} sells the debt for a profit, or for a day's work.
      at: "{den}"
      job: persuade
      won: "{local} owes nothing now, and gladly makes one last report, full of whatever the heroes want {crew} to believe."
      lost: "{local} miserably goes on reporting, and {crew} come to {stage} knowing the heroes' plan."
      lure: "{owner} likes being owed, and thinks a pair of eyes a fine return on so small a sum."
      pressure: "{owner} cannot spare any of {crew} to watch the heroes, and is afraid to leave them unwatched."
      hidden: "{host} found {local} in tears over the debt, and will explain once the heroes promise not to be angry."
    padded-strongbox:
      form: thing
      text: "{owner} has shown {crew} a strongbox full of {pay}, theirs if all goes well at {stage}. They are working double shifts, unaware that it is mostly packed with rags."
      turn: The strongbox is kept at {den}. The heroes could get to it, and tip it out in front of {crew}.
      at: "{den}"
      job: reach
      won: "{crew} have seen the rags, and will do no more at {stage} than they must."
      lost: "{crew} come to {stage} with their shares already spent, and will take any risk to earn them."
      lure: "{owner} loves a bargain, and is getting twice the work for the price of some rags."
      pressure: "{crew} were beginning to flag, and {owner} had nothing like enough to hand for a real reward."
      hidden: "{host} was asked for a sack of rags, and saw where they went. Any hero who mentions the reward gets a telling laugh."
    long-stocktaking:
      form: place
      text: "{owner} has had every spare rope, light and tool gathered in at {store}, for a stocktaking that is meant to last past {deadline}. The heroes can borrow nothing."
      turn: The heap at {store} has not been counted yet. The heroes could slip in and take what they need before it is.
      at: "{store}"
      job: reach
      won: Each hero comes to {stage} with one useful tool, of that player's choosing.
      lost: The heroes come to {stage} with only what they brought, while {crew} have spares of everything.
      lure: "{owner} likes to see goods heaped up and counted, and likes it better when a nuisance goes without."
      pressure: "{owner} cannot guess what the heroes are planning, and dares not leave them so much as a rope."
      hidden: "{host} heard {crew} being told to count slowly, and will say so to any hero who asks to borrow a rope."
    three-lenders:
      form: group
      text: "{owner} has borrowed {pay} from three people whom {judge} trusts, and can repay them only by winning. All three now advise against {underdog}, and none has mentioned the loan."
      turn: A list of the three loans is kept at {den}. The heroes could fetch it, and show it to {judge}.
      at: "{den}"
      job: reach
      won: "{judge} sends the three lenders away, and comes to {stage} wondering what else has been paid for."
      lost: "{judge} comes to {stage} having heard the same bad opinion of {underdog} from three trusted people."
      lure: "{owner} saw that a lender would make a loyal supporter, and chose all three with care."
      pressure: "{owner} was caught short by a sudden expense, and had to promise the lenders whatever they asked."
      hidden: One of the lenders has been fretting aloud to {host}, who will name all three if the heroes swear to keep the source quiet.
    bill-for-damage:
      form: event
      text: "{owner} is drawing up a huge bill for damage to {gear}, and blaming the heroes. Until it is paid, {crew} are to hold all their baggage."
      turn: "{crew} have come to {home} for the baggage. The heroes could stand in their way, and demand to be shown the damage."
      at: "{home}"
      job: stop
      won: "{crew} can show only one old scratch. They leave the baggage, and are shy of touching the heroes at {stage}."
      lost: The baggage is taken, and each hero comes to {stage} without one favourite possession.
      lure: "{owner} has taken a fancy to the heroes' belongings, and sees a way to get them for nothing."
      pressure: "{gear} have been neglected, and {owner} urgently needs another person to blame."
      hidden: "{host} heard {crew} inventing the items on the bill, and will repeat them to a hero who offers a small favour in return."
    everyone-has-a-price:
      form: mood
      text: "{owner} has half convinced {judge} that everyone has a price, and that the heroes will say whatever they are paid to say. Their every kindness now looks like business."
      turn: The heroes could go to {office}, and talk {judge} into holding their dearest possession as a pledge that they speak the truth.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} hands back the pledge at {stage}, and takes the heroes at their word."
      lost: Whatever the heroes say at {stage}, {judge} first asks what they are getting for it.
      lure: "{owner} truly believes that nobody helps strangers for nothing, and enjoys making converts."
      pressure: "{owner} can find nothing else against the heroes, and must blacken them somehow before {deadline}."
      hidden: "{judge} has asked {host} what the heroes cost. {host} is embarrassed, but will repeat the conversation after seeing them refuse a reward."
  Enigma:
    spy-by-hints:
      form: trait
      text: "{owner} can mislead without telling a lie, and has hinted that one of the heroes is a spy. {underdog} now tells them only half of each plan."
      turn: The heroes could ask {underdog} at {home} to repeat {owner}'s exact words, and show that they accuse nobody of anything.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} shares the whole plan, and agrees a private signal with the heroes for use at {stage}."
      lost: "{underdog} acts at {stage} without warning the heroes, and spoils their first move."
      lure: "{owner} delights in watching a listener build a whole false story out of three true words."
      pressure: "{owner} fears what {underdog} and the heroes could do together, and cannot part them openly."
      hidden: "{underdog} has asked {host} which hero seems least honest. {host} will admit it to one who first shares a secret."
    false-bottom:
      form: thing
      text: "{owner} has given {judge} a locked box for private messages. It has a false bottom, through which {henchman} removes any that come from {underdog} or the heroes."
      turn: The box stands at {office}. The heroes could get a few minutes alone with it, and work out how the bottom opens.
      at: "{office}"
      job: reach
      won: "{judge} is shown the trick, has the messages given back, and reads every one before going to {stage}."
      lost: "{judge} comes to {stage} believing that the heroes had nothing worth reporting."
      lure: "{owner} loves a clever mechanism, and loves reading other people's messages even more."
      pressure: One of {underdog}'s messages came close to swaying {judge}, and {owner} dares not let another through.
      hidden: "{host} once owned a box of the same pattern, and will draw the trick catch for any hero who describes the gift."
    listening-hole:
      form: place
      text: "{owner} has found a cramped hiding place at {home}, from which every word can be heard. One of {crew} lies in it whenever {underdog} talks to the heroes."
      turn: "{crew} are about to change the listener at {home}. The heroes could catch one climbing out and the other climbing in."
      at: "{home}"
      job: stop
      won: The hiding place is stopped up, and {crew} come to {stage} with no idea what to expect.
      lost: "{crew} hear the last plans being made, and are waiting in just the right spot at {stage}."
      lure: "{owner} relishes knowing what people say in private, and has every word repeated at bedtime."
      pressure: "{owner} has been taken by surprise once by {underdog}, and cannot afford a second time."
      hidden: "{host} has heard a sneeze from an empty corner at {home}, and will point out the spot if the heroes promise not to laugh."
    masked-watcher:
      form: group
      text: "{owner} has three of {crew} take turns as one masked watcher, who appears only when {underdog} is alone. Each time {underdog} reports it, {judge} believes a little less."
      turn: The three are meeting at {nook} to hand over the mask. The heroes could surprise them, and seize it.
      at: "{nook}"
      job: stop
      won: "{judge} is shown the mask, and begins to wonder what else {underdog} was right about."
      lost: "{judge} decides that {underdog} imagines things, and wants a second witness to every word at {stage}."
      lure: "{owner} enjoys making a mystery, and is proud that no two descriptions of the watcher agree."
      pressure: "{underdog} was starting to be believed, and {owner} could find no honest way to prevent it."
      hidden: "{host} has glimpsed the watcher twice, at two different heights, and will say so to anyone who takes the sightings seriously."
    trail-of-riddles:
      form: event
      text: "{owner} means to lure {outsider} away on the day, with a trail of riddling notes that leads nowhere. Nobody else is so likely to ask awkward questions at {stage}."
      turn: "{crew} are planting the first of the notes at {nook}. The heroes could catch them at it, and take the whole bundle."
      at: "{nook}"
      job: stop
      won: "{outsider} hears of the trick, and comes to {stage} with twice as many questions for {owner}."
      lost: "{outsider} spends the day solving riddles, and the heroes have no impartial onlooker at {stage}."
      lure: "{owner} has a weakness for making up riddles, and at last has a use for them."
      pressure: "{outsider} has already asked one question that {owner} could not answer, and has promised more."
      hidden: "{host} was asked for a rhyme for one of the riddles, and will recite the rest to a hero who can solve it."
    four-stories:
      form: mood
      text: "{owner} has had {crew} whisper four tales about the heroes: that they are spies, thieves, runaways and frauds. {judge} has heard all four, and suspects that one must be true."
      turn: A list of who is to tell which tale is kept at {store}. The heroes could fetch it for {judge}.
      at: "{store}"
      job: reach
      won: "{judge} sees that all four tales have one author, and asks the heroes for their own account."
      lost: "{judge} spends precious minutes at {stage} questioning the heroes about themselves."
      lure: "{owner} thinks a single lie clumsy, and prefers a muddle in which nothing can be checked."
      pressure: "{owner} cannot find out why the heroes came, and is afraid that the real reason would impress {judge}."
      hidden: One of {crew} told {host} two of the tales by mistake, and begged for silence. A direct question will get the story.
  Inertia:
    always-tomorrow:
      form: trait
      text: "{owner} can make any business take a week. {judge} has asked for a list of where {crew} will be posted at {stage}, and is always promised it tomorrow."
      turn: The list is ready. The heroes could settle in at {den}, and politely refuse to leave until {owner} hands it over.
      at: "{den}"
      job: persuade
      won: The heroes see the list on its way to {judge}, and know where each of {crew} will stand at {stage}.
      lost: "{judge} forgets having asked, and {crew} take up whatever positions they like at {stage}."
      lure: "{owner} has noticed that people forget what they asked for, and finds waiting far pleasanter than refusing."
      pressure: The list would raise questions, and {owner} can neither refuse it nor think how to answer them.
      hidden: "{host} heard {owner} say that the list can wait until after {deadline}, and gets round to this if allowed to ramble."
    antique-timepiece:
      form: thing
      text: "{owner} has lent {judge} an antique timepiece, and will have it put forward on the day. Arriving early at {stage}, {judge} will have an hour with only {crew} to talk to."
      turn: The timepiece is at {office}, and cannot be reset without its little key. The heroes could get in, and pocket the key.
      at: "{office}"
      job: reach
      won: "{judge} reaches {stage} at the proper time, and finds the heroes there first."
      lost: "{judge} has heard an hour of the other side at {stage}, and is cross with the heroes for being late."
      lure: "{owner} likes a trick that takes no effort, and that can be blamed on an old mechanism."
      pressure: "{owner} needs one more hour to work on {judge}, and has asked for it in vain."
      hidden: "{host} heard {henchman} being taught to reset the timepiece, and will recall it if a hero asks the time."
    half-an-inscription:
      form: place
      text: "{owner} has shown {judge} an old inscription at {nook}, \"Let things take their course\", and the advice has sunk in. The first words, \"Do not\", have been plastered over."
      turn: The plaster is still soft. The heroes could get to the inscription at {nook}, scrape it clean, and send for {judge}.
      at: "{nook}"
      job: reach
      won: "{judge} reads the whole inscription, and comes to {stage} ready to step in early."
      lost: "{judge} hangs back at {stage}, and lets {crew} make the first move unhindered."
      lure: "{owner} likes to have the past on the right side, even if it needs a little trimming."
      pressure: "{judge} was on the point of interfering, and {owner} had one night to find a reason for delay."
      hidden: "{host} remembers the inscription as it used to be, and will correct any hero who quotes the short version."
    patient-followers:
      form: group
      text: "{owner} has set the three most patient of {crew} to follow the heroes. They never hurry, never tire, and report every person whom the heroes visit."
      turn: The three are closing in at {home}. The heroes could corner them, have {local} rope them into {chore}, and slip away.
      at: "{home}"
      job: stop
      won: The three lose the trail, dare not admit it, and send in invented reports until {deadline}.
      lost: The three plod after the heroes to {stage}, and point them out whenever they try to pass unnoticed.
      lure: "{owner} dislikes a fuss, and would much sooner wear people down than confront them."
      pressure: "{owner} lost track of the heroes for one afternoon, and has been uneasy ever since."
      hidden: The same three faces have passed {host} just after every visit from the heroes. Asked who else has been by, {host} describes them.
    slow-search:
      form: event
      text: "{owner} means to have {crew} inspect all that the heroes bring to {stage}, one stitch at a time. The search is meant to last until everything is over."
      turn: The heroes could take their bags to {office}, and talk {judge} into inspecting and sealing them beforehand.
      at: "{office}"
      job: persuade
      who: judge
      won: "{crew} dare not break {judge}'s seal, and the heroes walk straight in at {stage} with all their kit."
      lost: The heroes must abandon their bags at {stage}, or miss the first minutes.
      lure: "{owner} likes a method that breaks no rule, and that can be called thoroughness afterwards."
      pressure: "{owner} cannot keep the heroes away without offending {judge}, and can only hope to make them late."
      hidden: "{host} has seen {crew} competing to search one boot the slowest, and will tell any hero who asks what they are practising."
    wasted-years:
      form: mood
      text: "{owner} has sent {underdog} a list of people who took up hopeless causes, with the years that each one wasted. {underdog} keeps rereading it, and gets less done every day."
      turn: The heroes could sit down with {underdog} at {home}, and argue from their own lives that a long struggle can be worth it.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} throws the list away, and makes up two days' work in a night."
      lost: "{underdog} comes to {stage} half prepared, and falls silent at the first setback."
      lure: "{owner} likes to win without effort, and has seen gloom do the job before."
      pressure: "{owner} has no time to spare for a struggle, and badly needs {underdog} to give up without one."
      hidden: "{host} has seen {underdog} poring over the list in secret, and will say so if the heroes ask what is wrong."
  Jeer:
    borrowed-voice:
      form: trait
      text: "{owner} can mimic {underdog}'s voice exactly, and has used it to insult {judge} from just out of sight. {underdog} cannot understand the sudden coldness."
      turn: "{owner} is proud of the knack. The heroes could coax out a performance at {den}, with {aide} there to hear it."
      at: "{den}"
      job: persuade
      won: "{aide} reports the performance, and {judge} comes to {stage} anxious to make amends to {underdog}."
      lost: Still smarting, {judge} cuts {underdog} short at {stage}.
      lure: "{owner} has worked hard on the impression, and could not resist trying it on a real listener."
      pressure: "{judge} had begun listening to {underdog}, and {owner} could think of no quicker way to spoil it."
      hidden: "{host} heard {underdog}'s voice coming from {owner}'s mouth, and will say so once a hero swears to believe an odd story."
    rude-portrait:
      form: thing
      text: "{owner} has got hold of a rude portrait of {judge}, which {underdog} doodled during a game of {game}. It will be produced at {stage}, at the worst possible moment."
      turn: The portrait is tucked away at {den}. The heroes could get in, and swap it for a flattering one.
      at: "{den}"
      job: reach
      won: "{owner} produces the portrait at {stage} without looking, and {judge} is rather touched by it."
      lost: "{judge} is handed the portrait at {stage}, and is too offended to look at {underdog} again."
      lure: "{owner} thinks the likeness very funny, and longs to see {judge}'s face on meeting it."
      pressure: "{owner} has no answer to {underdog}'s best argument, and needs a way to change the subject."
      hidden: "{host} laughed at the portrait and passed it round, and will confess who kept it if the heroes promise not to tell {underdog}."
    nightly-skit:
      form: place
      text: "{owner} lets {crew} put on a nightly skit at {store}, about the heroes' blunders. {aide} never misses it, and repeats the best jokes to {judge}."
      turn: "{crew} are starting tonight's skit at {store}. The heroes could interrupt, take over their own parts, and turn the jokes round."
      at: "{store}"
      job: stop
      won: The skit closes, and the only joke to reach {judge} is the heroes' one about {owner}.
      lost: The heroes' first serious words at {stage} happen to be a line from the skit, and {judge} laughs.
      lure: "{owner} makes up most of the jokes, and stands at the back to hear them land."
      pressure: "{crew} had begun to be afraid of the heroes, and {owner} needed to make them look small."
      hidden: "{host} has heard {crew} rehearsing, and cannot meet the heroes without smirking. Asked why, {host} does the voices."
    rude-doubles:
      form: group
      text: "{owner} has some of {crew} dress up as the heroes, and shout abuse from a distance at anyone who might help them. {outsider} has been insulted twice."
      turn: The doubles are changing their clothes at {nook}. The heroes could catch them half dressed, and march them to {outsider}.
      at: "{nook}"
      job: stop
      won: "{outsider} sees both sets of heroes side by side, and tells {judge} all about the trick."
      lost: "{outsider} complains to {judge}, and the heroes must begin at {stage} by apologising."
      lure: "{owner} finds the heroes absurd, and enjoys coaching the doubles in their walks."
      pressure: The heroes were making friends too fast, and {owner} had to lose them a few.
      hidden: "{host} noticed that one rude hero had the wrong boots, and will mention it on seeing the right ones up close."
    din-on-cue:
      form: event
      text: "{owner} is having {beast} taught to start a din whenever it hears {underdog}'s voice. Let loose at {stage}, it will turn every serious word into a farce."
      turn: "{beast} is kept at {store} between lessons. The heroes could get in, and coax it out of the habit."
      at: "{store}"
      job: reach
      won: "{beast} is let loose at {stage}, and settles quietly at {underdog}'s feet."
      lost: "{underdog} cannot finish a sentence at {stage} until a hero has chased down {beast}."
      lure: "{owner} would sooner see an opponent laughed at than beaten, and never misses a lesson."
      pressure: "{owner} dreads what {underdog} may say, and cannot be seen to forbid it."
      hidden: "{host} has heard {crew} imitating {underdog} to {beast}, over and over, and will show any curious hero what it does in reply."
    the-sightseers:
      form: mood
      text: Behind the heroes' backs, {owner} calls them "the Sightseers", and the name has stuck. Even {judge} has used it, and now finds them hard to take seriously.
      turn: The heroes could cheerfully announce themselves by that name at {office}, and talk {judge} into testing how much they have noticed.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} is startled by how much the heroes have seen, and will not let the nickname be used at {stage}."
      lost: "{judge} treats the heroes as onlookers at {stage}, and tells them to stand at the back."
      lure: "{owner} has a gift for nicknames, and is vain of how well this one fits."
      pressure: The heroes worry {owner} badly, and a joke is the only way to hide it from {crew}.
      hidden: "{host} was there when the name was coined, and is too polite to repeat it unless the heroes insist."
  Miasma:
    one-small-bribe:
      form: trait
      text: "{owner} has a knack for tainting honest people. {aide} once accepted {pay} for a harmless favour, and now dares not refuse to pass on {judge}'s private notes."
      turn: "{aide} longs to confess. The heroes could go to {office}, and talk {judge} into promising a pardon first."
      at: "{office}"
      job: persuade
      who: judge
      won: "{aide} confesses, is forgiven, and tells {judge} exactly who has been reading the notes."
      lost: "{owner} comes to {stage} knowing each of {judge}'s doubts, with an answer ready."
      lure: "{owner} is irritated by spotless people, and likes to find out how little it takes."
      pressure: "{owner} cannot tell which way {judge} is leaning, and is sick with not knowing."
      hidden: "{aide} has asked {host} how a friend might give back a bribe. {host} will pass this on to heroes who seem merciful."
    stinking-flask:
      form: thing
      text: "{owner} has a flask of rancid oil so foul that one drop makes the eyes stream. {henchman} is to spill it over {underdog} at {stage}, as if by accident."
      turn: The flask is kept at {store}, inside three bags. The heroes could sniff it out, and swap it for one of water.
      at: "{store}"
      job: reach
      won: "{underdog} is merely splashed at {stage}, and {judge} sees that it was no accident."
      lost: "{underdog} reeks so badly at {stage} that {judge} will not come within ten paces."
      lure: "{owner} wants {underdog} to be remembered with a wrinkled nose, whatever else happens."
      pressure: "{owner} must keep {underdog} away from {judge} for ten minutes, and cannot be seen to do it."
      hidden: "{henchman} passed {host} smelling faintly of the oil, and could not help boasting. Any remark about smells brings the story out."
    planted-stench:
      form: place
      text: "{owner} has {crew} hide rotting scraps at {home} before each visit from {aide}, who gags, leaves early, and carries only half of {underdog}'s message back to {judge}."
      turn: "{crew} are slipping into {home} with another bucket. The heroes could stop them before it is emptied."
      at: "{home}"
      job: stop
      won: "{aide} stays a full hour, and takes {judge} the whole of {underdog}'s case."
      lost: "{judge} comes to {stage} with a garbled half of {underdog}'s case, and thinks it feeble."
      lure: "{owner} has learned that {aide} has a delicate stomach, and thinks it a pity to waste the knowledge."
      pressure: Forbidding the visits would make {judge} suspicious, and {owner} is desperate to cut them short.
      hidden: "{host} has noticed {crew} saving their leftovers in a lidded bucket, and will say where it goes if the heroes mention the smell."
    kit-spoilers:
      form: group
      text: "{owner} has two of {crew} dabbing acid on the heroes' straps, laces and seams, a little each night. Everything should give way at about the time they reach {stage}."
      turn: The pair will be back at {home} tonight. The heroes could leave their kit out as bait, and lie in wait.
      at: "{home}"
      job: stop
      won: The heroes mend their kit in time, and keep the bottle of acid, which will eat through one lock.
      lost: At {stage}, each hero has a strap or a lace snap at the first hard effort.
      lure: "{owner} likes damage that works slowly, and that looks like the victim's own neglect."
      pressure: "{owner} doubts that {crew} could stop the heroes fairly, and is afraid to find out."
      hidden: "{host} has seen burnt fingertips on two of {crew}, and will name them to any hero who complains of a frayed strap."
    doctored-gift:
      form: event
      text: "{owner} means to have a gift of {fare} left for {underdog} just before {deadline}, as if from a well-wisher. It will be dosed to cause a day's sickness."
      turn: "{crew} are trying out the dose at {den}. The heroes could burst in, and take the bottle from them."
      at: "{den}"
      job: stop
      won: "{underdog} comes to {stage} in good health, and the heroes have the bottle to show {judge}."
      lost: "{underdog} comes to {stage} grey and shaking, and needs a hero's arm to stand."
      lure: "{owner} likes the neatness of it: no scene, no struggle, and only a bad meal to blame."
      pressure: "{owner} dreads facing {underdog} at full strength, and time is running out."
      hidden: "{host} overheard {crew} arguing over the dose, and is afraid to be involved. A promise of secrecy will get the story."
    creeping-mould:
      form: mood
      text: "{owner} has a false mould painted on {underdog}'s belongings, a little nearer to the pillow each night. {underdog} thinks it real, has begun to feel ill, and dreads going to sleep."
      turn: The mould is only soot and grease. The heroes could find the pot and brush, hidden at {nook}, and show them to {underdog}.
      at: "{nook}"
      job: reach
      won: "{underdog} feels better at once, sleeps ten hours, and comes to {stage} clear-headed and angry."
      lost: "{underdog} comes to {stage} sleepless and coughing, and loses the thread of every argument."
      lure: "{owner} is curious to see how ill a healthy person can be made by suggestion alone."
      pressure: "{owner} needs {underdog} to break down before {deadline}, in a way that no examination could explain."
      hidden: "{host} has noticed brush marks in the mould, but fears to sound foolish, and speaks only if asked for an honest opinion."
  Nature:
    soothing-meals:
      form: trait
      text: "{owner} is good at soothing people, and calls on {judge} with {fare} whenever the heroes have raised a doubt. By the last mouthful, nothing seems urgent."
      turn: The heroes could catch {judge} hungry at {office}, and argue for taking the next meal with them instead.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} eats with the heroes, asks questions throughout, and comes to {stage} with every doubt still fresh."
      lost: "{judge} comes to {stage} well fed and easy in mind, and is slow to believe bad news."
      lure: "{owner} hates a strained atmosphere, and is never happier than when watching a guest eat."
      pressure: "{owner} cannot answer the heroes' doubts, and can only keep smoothing them over."
      hidden: "{host} has noticed that a covered dish goes to {office} after each of the heroes' visits, and will say so over a shared meal."
    headache-herb:
      form: thing
      text: "{owner} grows the only herb that eases {judge}'s headaches, and brings round one leaf a day. Each leaf buys a grateful half hour alone together."
      turn: The herb grows in a pot at {den}, and roots easily. The heroes could get in, and take a cutting for {judge}.
      at: "{den}"
      job: reach
      won: "{judge} has a plant now, and gives the daily half hour to the heroes instead."
      lost: "{judge} comes to {stage} feeling that it would be ungrateful to doubt {owner}."
      lure: "{owner} loves to be needed, and could have handed over the whole plant days ago."
      pressure: "{owner} feels {judge}'s goodwill slipping, and has no other excuse for calling so often."
      hidden: "{host} has the same headaches and was refused a leaf, and will grumble about who gets them to any sympathetic hero."
    pollen-tubs:
      form: place
      text: "{owner} keeps tubs of a flowering weed at {nook}, having learned that its pollen takes away {underdog}'s voice. {crew} are each to wear a sprig at {stage}."
      turn: "{crew} are picking the flowers at {nook}. The heroes could stop them, and give the whole crop a soaking."
      at: "{nook}"
      job: stop
      won: The pollen is washed out, and {underdog} is in full voice at {stage}.
      lost: "{underdog} can only whisper at {stage}, and a hero must stay close to repeat each word."
      lure: "{owner} enjoys growing things, and is charmed to find that a flower can win an argument."
      pressure: "{owner} has heard how well {underdog} can speak, and is afraid to let it happen again."
      hidden: "{host} let slip which flower makes {underdog} hoarse, and will admit who was asking once the heroes notice a croak."
    flea-keepers:
      form: group
      text: "{owner} has two of {crew} breeding fleas in a jar, for the heroes' bedding. The bites will be passed off as a catching rash, to keep them away from {judge}."
      turn: The jar is kept warm at {store}. The heroes could get in, and empty it over the spare {garb}.
      at: "{store}"
      job: reach
      won: The heroes sleep soundly, and it is {crew} who cannot stand still at {stage}.
      lost: The heroes come to {stage} covered in red spots, and must shout to {judge} from a distance.
      lure: "{owner} admires small, hardy creatures, and likes to let them do the work."
      pressure: "{owner} needs a reason to keep the heroes at a distance, and their conduct has not supplied one."
      hidden: "{host} has seen two of {crew} feeding the jar from their own arms, and will describe it, shuddering, to any hero who scratches."
      tags: [insects]
    sleepless-night:
      form: event
      text: "{owner} has planned a drill for the night before everyone meets at {stage}, with {alarm} sounding every hour. {crew} will have earplugs, and the heroes and {underdog} will not."
      turn: The heroes could go to {den}, and convince {owner} that a sleepless {judge} will know exactly whom to blame.
      at: "{den}"
      job: persuade
      won: The drill is called off, and the heroes come to {stage} fresh from a full night's sleep.
      lost: The heroes and {underdog} come to {stage} yawning, and are slow to notice trouble.
      lure: "{owner} needs very little sleep, and enjoys seeing what the lack of it does to other people."
      pressure: "{owner} has been lying awake for a week, and cannot face opponents who are rested."
      hidden: "{host} saw earplugs being handed out to {crew}, and was given a pair to keep quiet. A better present will undo that."
    missing-meals:
      form: mood
      text: "{owner} has told {crew} to see that the heroes' meals go astray. Every conversation is now held on an empty stomach, and tempers at {home} are wearing thin."
      turn: "{crew} are making off with the heroes' share of {fare} at {home}. The heroes could head them off, and take it back."
      at: "{home}"
      job: stop
      won: The heroes eat properly at last, and {crew} are too embarrassed to try it again.
      lost: The heroes come to {stage} light-headed with hunger, and tire quickly in any struggle.
      lure: "{owner} believes that people are ruled by their stomachs, and expects the heroes to leave of their own accord."
      pressure: "{owner} wants the heroes gone before {deadline}, and cannot be seen to drive them out."
      hidden: "{host} has seen {crew} eating second dinners, and will say whose they were when a hero's stomach rumbles."
  Orthodox:
    three-corrections:
      form: trait
      text: "{owner} is a stickler for dates and figures, and has privately shown {judge} three small errors in {underdog}'s account. Now all the rest is doubted too."
      turn: One of the three corrections is itself wrong. The heroes could prove it at {den}, and press {owner} to admit as much to {judge}.
      at: "{den}"
      job: persuade
      won: "{owner} stiffly admits the slip, and {judge} starts checking the facts on both sides."
      lost: "{judge} takes {owner}'s word on every disputed detail at {stage}."
      lure: "{owner} cannot hear a wrong date without correcting it, and enjoys being thanked."
      pressure: "{owner} cannot fault the main part of {underdog}'s account, and so has to pick at the edges."
      hidden: "{host} was asked to confirm the three errors, and will list them for any hero who asks why {judge} has turned doubtful."
    missing-chapter:
      form: thing
      text: "{owner} has lent {judge} a learned history of an old dispute, in which meddling visitors seem to be the villains. The last chapter, which proves them right, has been removed."
      turn: The missing chapter is at {den}. The heroes could find it, and deliver it to {judge} with a note of where it was.
      at: "{den}"
      job: reach
      won: "{judge} reads how the old dispute really ended, and lets the heroes speak first at {stage}."
      lost: "{judge} is determined not to repeat history, and leaves the heroes until last at {stage}."
      lure: "{owner} has always thought the last chapter unsound, and considers the history improved."
      pressure: "{judge} asked whether visitors had ever been of use, and {owner} could not afford the true answer."
      hidden: "{host} knows how the history ends, and will notice the gap if a hero mentions what {judge} has been reading."
    visitor-records:
      form: place
      text: "{owner} keeps records on visitors at {den}, and has dug up one embarrassing fact about each hero. {judge} is to hear them all at {stage}."
      turn: The heroes could get at the records at {den}, read their own entries, and own up to {judge} first.
      at: "{den}"
      job: reach
      won: "{judge} has heard it all already, and asks at {stage} why {owner} keeps such records."
      lost: Each player must name a past disgrace, which {judge} hears at {stage} just as that hero begins to speak.
      lure: "{owner} loves research, and feels that nobody is properly known until the worst has been looked up."
      pressure: "{owner} is frightened of people who are not on record, and could not rest until the heroes were."
      hidden: "{host} was questioned for an hour about the heroes, and will repeat the questions if forgiven for answering them."
    petty-inspector:
      form: group
      text: "{owner} has made {henchman} an inspector, with two assistants and a list of forgotten regulations. They mean to confiscate the heroes' belongings, one rule at a time."
      turn: The inspection is starting at {home}. The heroes could halt it by getting a look at the list, and finding rules that {crew} are breaking.
      at: "{home}"
      job: stop
      won: "{henchman} is caught breaking four of the regulations, and gives up inspecting for good."
      lost: The heroes' most useful piece of equipment is confiscated, and {henchman} brings it to {stage}.
      lure: "{owner} cannot bear to see a good rule go unused, and has found sixty."
      pressure: "{owner} must be able to say afterwards that everything done to the heroes was by the rules."
      hidden: "{host} has had to listen to {henchman} learning the regulations aloud, and will quote them to any hero who offers sympathy."
    surprise-test:
      form: event
      text: "{owner} has suggested that {judge} spring a test on the heroes before {deadline}, on local names and customs. It is meant to show how little these visitors understand."
      turn: "{local} once made a list of such things for a newcomer, and mislaid it at {home}. The heroes could hunt it out."
      at: "{home}"
      job: reach
      won: The heroes get every answer right, and {judge} stops thinking of them as visitors.
      lost: The heroes fail the test, and {judge} assumes at {stage} that they have misunderstood everything else too.
      lure: "{owner} loves setting questions, and has taken real pleasure in making these hard."
      pressure: "{judge} has begun quoting the heroes, and {owner} urgently needs them to look ignorant."
      hidden: The questions were tried out on {host}, who thinks the test unfair, and will warn any hero who shows an interest in local ways.
    sober-briefings:
      form: mood
      text: "{owner} gives {outsider} a calm daily briefing, full of dates and figures, with every awkward fact left out. It all reaches {judge}, who takes it for an independent view."
      turn: The heroes could go to {office}, and talk {judge} into asking where each of the figures came from.
      at: "{office}"
      job: persuade
      who: judge
      won: Every figure leads back to {owner}. {judge} sets them aside, and {outsider} angrily starts checking.
      lost: Beside so many calm figures, the heroes' story sounds wild to {judge} at {stage}.
      lure: "{owner} loves explaining things, and has never had so attentive a pupil as {outsider}."
      pressure: "{owner} fears what {outsider} might dig up if left with nothing to study."
      hidden: "{host} has heard {owner} and {outsider} use the same long sentence, word for word, and will quote it if asked about either."
  Quiet:
    good-listener:
      form: trait
      text: "{owner} is a wonderful listener, and often finds time for {local}, who chatters happily about all that {underdog} is planning and has no idea of the harm."
      turn: "{underdog} hates to deceive a well-wisher. The heroes could argue at {home} for giving {local} a false plan to chatter about."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} believes the false plan, and has {crew} ready for quite the wrong move at {stage}."
      lost: "{owner} has heard {underdog}'s whole plan in advance, and has {crew} ready for it at {stage}."
      lure: "{owner} finds the chatter restful, and likes getting secrets without asking a single question."
      pressure: "{owner} has no other way of learning what is said at {home}, and dreads being caught unprepared."
      hidden: "{local} has told {host} what a good listener {owner} is. {host} sees the danger only when asked who else knows the plans."
    felt-overshoes:
      form: thing
      text: "{owner} has had felt overshoes made for {crew}, in which they make no sound at all. At {stage}, they are to creep up behind the heroes and seize them."
      turn: The overshoes are lined up at {store}. The heroes could get in, and push a tack into every heel.
      at: "{store}"
      job: reach
      won: "{crew} can be heard clicking and wincing at {stage}, and take nobody by surprise."
      lost: The first that the heroes know of {crew} at {stage} is a hand on each shoulder.
      lure: "{owner} detests noise, and wants the heroes removed without so much as a scuffle."
      pressure: Any commotion at {stage} would make {judge} ask questions, and {owner} cannot afford one.
      hidden: "{host} was badly startled by one of {crew} trying the overshoes, and will explain if asked why so jumpy."
    silent-hour:
      form: place
      text: "{owner} shares a peaceful hour with {judge} at {nook} each day, while {crew} keep everyone else away. One quiet remark at the end does more than all {underdog}'s arguments."
      turn: "{crew} are closing off {nook} for today's hour. The heroes could make them give way, without once raising their voices."
      at: "{nook}"
      job: stop
      won: The heroes sit out the hour beside {judge}, and get to make the closing remark themselves.
      lost: "{judge} comes to {stage} repeating {owner}'s remarks, and taking them for private thoughts."
      lure: "{owner} truly loves the quiet, and has found that it makes people easy to lead."
      pressure: "{owner} cannot risk an open argument, and has to win where nobody can answer back."
      hidden: "{host} was turned away from {nook} and saw who was there, but will talk only to a hero who comes alone."
    pillow-notes:
      form: group
      text: "{owner} has two of {crew} who can move without a sound. Anyone who helps the heroes wakes to find a note on the pillow, reading \"Hush\"."
      turn: The pair are bringing a note for {local} tonight, at {home}. The heroes could keep perfectly still, and catch them at the bedside.
      at: "{home}"
      job: stop
      won: The notes stop, and {local} is cross enough to tell {judge} all about them.
      lost: "{local} gets a note, and is too frightened to back the heroes up at {stage}."
      lure: "{owner} prefers one soft word to any amount of shouting, and is pleased with how well this one works."
      pressure: Too many people have begun talking to the heroes, and {owner} cannot silence them openly.
      hidden: "{host} woke in time to see who left the note, and will whisper both names if a hero promises to sit up on guard."
    first-to-shout:
      form: event
      text: "{owner} has got {judge} to agree that whoever shouts first at {stage} will be heard no further. {henchman} is preparing taunts to whisper to {underdog}."
      turn: Taunts work best as a shock. The heroes could talk {underdog} into practising at {home}, by sitting silently through their worst insults.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} hears every taunt at {stage} in silence, and it is {henchman} who ends up shouting."
      lost: "{underdog} shouts at the third taunt, and the heroes must do all the talking at {stage}."
      lure: "{owner} takes pride in a level voice, and wants {judge} to see the contrast."
      pressure: "{owner} cannot risk letting {underdog} speak to the end, and dares not be the one to interrupt."
      hidden: "{henchman} has been asking {host} what would hurt {underdog} most. {host} is ashamed of answering, and will confess if asked gently."
    promised-news:
      form: mood
      text: "{owner} has promised {judge} some grave news about the heroes, and keeps putting off telling it. While the wait goes on, they are trusted with nothing."
      turn: There is no such news. The heroes could bring {aide} to {den}, and press {owner} to speak out or take it back.
      at: "{den}"
      job: persuade
      won: "{aide} reports that there was nothing to tell, and {judge} grants the heroes one favour by way of apology."
      lost: "{judge} is still expecting the worst at {stage}, and will not be left alone with the heroes."
      lure: "{owner} has found that a silence frightens people more than any story, and cannot be disproved."
      pressure: "{owner} promised the news in a rash moment, has found nothing, and dares not admit it."
      hidden: "{judge} has asked {host} what the news could be. {host} will mention it if the heroes leave a long enough pause."
  Rook:
    every-way-watched:
      form: trait
      text: "{owner} expects attack from every side, and has worked out each way that the heroes could approach {stage}. On the day, {crew} will be watching them all."
      turn: "{owner} cannot ignore a warning. The heroes could call at {den}, with a convincing tale that {store} will be raided on the day."
      at: "{den}"
      job: persuade
      won: Half of {crew} are left guarding {store}, and one way to {stage} goes unwatched.
      lost: The heroes are seen on their way to {stage}, and arrive with {crew} at their elbows.
      lure: "{owner} enjoys planning a defence, and has seldom had real opponents to try one on."
      pressure: "{owner} once left a single gap unguarded, paid dearly for it, and has never got over it."
      hidden: "{host} has seen {owner}'s plan of the watching posts, and will sketch it for heroes who can promise protection."
    folding-barriers:
      form: thing
      text: "{owner} has a set of folding barriers that lock together in seconds. {crew} are to pen the heroes behind them at {stage}, in the name of safety."
      turn: The barriers are stacked at {store}, and each hinge is held by one pin. The heroes could get in, and pull the pins.
      at: "{store}"
      job: reach
      won: The barriers fall flat at {stage}, and {crew} waste the first minutes trying to stand them up.
      lost: The heroes are penned in at {stage}, and must climb out before they can do anything else.
      lure: "{owner} likes everyone to have a place and stay in it, and designed the barriers personally."
      pressure: "{owner} has nightmares of the heroes rushing forward, and does not trust {crew} to hold them."
      hidden: "{host} has overheard {crew} being timed at putting up the barriers, and will tell any hero who asks about the clattering."
    safe-keeping:
      form: place
      text: "{owner} has fitted out a lock-up at {den}, with a blanket for each hero. They are to be held there on the day, \"for their own protection\"."
      turn: The lock-up at {den} is still empty, and has two keys. The heroes could get in beforehand, and take one.
      at: "{den}"
      job: reach
      won: The heroes let themselves out in a minute, and reach {stage} while {crew} think them safely shut away.
      lost: The heroes have to break out on the day, and reach {stage} late and bruised.
      lure: "{owner} is happiest when every risk is under lock and key, and likes to be thanked for it."
      pressure: "{owner} cannot guard against everything that the heroes might try, and finds it simpler to guard the heroes."
      hidden: "{host} was asked how many heroes there are, and then for that many blankets. Any question about {den} brings this out."
      tags: [confinement]
    needless-bodyguard:
      form: group
      text: "{owner} has sent {judge} an unsigned threat, and then offered four of {crew} as a bodyguard. They will let no hero within ten paces at {stage}."
      turn: Three rough drafts of the threat were thrown away at {store}. The heroes could dig them out, and show them to {judge}.
      at: "{store}"
      job: reach
      won: "{judge} dismisses the bodyguard, and keeps the heroes close at {stage} instead."
      lost: Whatever the heroes want to show {judge} at {stage} must first pass through the hands of {crew}.
      lure: "{owner} likes to be thought a protector, even when the danger has to be supplied."
      pressure: "{owner} is terrified of what a hero might put into {judge}'s hand at the last moment."
      hidden: "{host} heard {crew} being picked for the bodyguard before the threat arrived, and will realise it if asked about the order of events."
    shielding-apology:
      form: event
      text: "{owner} means to make {underdog} a handsome apology for one sharp remark, in front of {judge} at {stage}. Any accusation made afterwards will look like spite."
      turn: The heroes could talk {underdog} at {home} into swallowing some pride, and letting {judge} know today that the remark is forgiven.
      at: "{home}"
      job: persuade
      who: underdog
      won: "{judge} knows that the remark is already forgiven, and wonders at {stage} why {owner} makes so much of it."
      lost: "{judge} is moved by the apology, and frowns at the first hard word that the heroes say about {owner}."
      lure: "{owner} has found that people stop looking for large faults in anyone who admits a small one."
      pressure: "{owner} knows that an accusation is coming, and has no better defence ready."
      hidden: "{host} has overheard {owner} rehearsing the apology, pauses and all, and will repeat it for heroes who ask how the other side is preparing."
    expecting-a-raid:
      form: mood
      text: "{owner} has warned {crew} that the heroes mean to attack them. They now sleep in shifts, go about in pairs, and treat every friendly question as a trap."
      turn: "{crew} are barricading {store} against the attack. The heroes could halt the work by walking up unarmed, with enough {fare} for everyone."
      at: "{store}"
      job: stop
      won: "{crew} take down the barricade, and will listen before they lay hands on anyone at {stage}."
      lost: "{crew} are so jumpy at {stage} that a hero's first sudden move starts a fight."
      lure: "{owner} likes how closely {crew} pull together when they feel threatened."
      pressure: One of {crew} was seen chatting to the heroes, and {owner} is afraid of what the next may let slip.
      hidden: One of {crew} has begged {host} to say when the attack is coming. {host} will pass this on once sure that there is none.
  Virtue:
    small-scruples:
      form: trait
      text: "{owner} is scrupulous in small things, and lately took great trouble to return a cheap ring that {aide} had dropped. {judge} is slow to believe ill of so honest a person."
      turn: "{owner} never breaks a small promise. The heroes could ask at {den} for just one: that they will be heard out at {stage}."
      at: "{den}"
      job: persuade
      won: "{owner} keeps the promise, and personally asks {judge} to let the heroes finish."
      lost: "{judge} stops the heroes at their first word against {owner}, and tells the story of the ring."
      lure: "{owner} takes real comfort in small good deeds, and does not mind their being noticed."
      pressure: "{owner} will need {judge}'s trust at {stage}, and dares not miss the smallest chance to earn it."
      hidden: "{host} has heard {judge} tell the story twice, and will explain its effect if asked why complaints get nowhere."
    white-armbands:
      form: thing
      text: "{owner} has got {judge} to approve white armbands for keepers of the peace at {stage}. Only {crew} will be given them, and to resist a wearer will be a disgrace."
      turn: The armbands have been washed, and are drying at {nook}. The heroes could get there, and take one each.
      at: "{nook}"
      job: reach
      won: The heroes wear white armbands at {stage}, and have as good a right to give orders as {crew}.
      lost: The heroes must obey {crew} at {stage}, or lose {judge}'s good opinion.
      lure: "{owner} loves to see {crew} looking blameless, and half believes that the armbands make them so."
      pressure: "{crew} may have to be rough at {stage}, and {owner} needs it forgiven beforehand."
      hidden: "{host} helped to hem the armbands, thinking that they were for both sides, and will say how many there are if asked."
    oath-at-the-shrine:
      form: place
      text: "{owner} has made a little shrine at {nook}, where {crew} are to swear to obey without question until {deadline}. Those with doubts are just the sort to keep an oath."
      turn: "{crew} are gathering at {nook} to swear. The heroes could interrupt, and ask aloud what order could need such an oath."
      at: "{nook}"
      job: stop
      won: The oath is never taken, and two of {crew} will refuse any cruel order at {stage}.
      lost: "{crew} are sworn, and even the kindest of them is deaf to the heroes' appeals at {stage}."
      lure: "{owner} is deeply moved by loyalty, and longs to hear it spoken aloud."
      pressure: Two of {crew} have started asking whether the work is right, and {owner} has no answer for them.
      hidden: One of {crew} has asked {host} whether a bad oath must be kept. {host} will tell heroes who promise to leave the doubter unnamed.
    lonely-giant:
      form: group
      text: "{owner} sends the biggest of {crew} to loom over anyone who talks to the heroes. Few guess that the giant is gentle, lonely and sick of being feared."
      turn: The giant hides away at {nook} between jobs. The heroes could search the place, and offer a game of {game}.
      at: "{nook}"
      job: reach
      won: The giant has friends at last, and will let nobody lay a hand on them at {stage}.
      lost: The giant stands unhappily in the heroes' way at {stage}, and is very hard to get round.
      lure: "{owner} likes getting results without a word said, and has never asked how the giant feels."
      pressure: "{owner} must stop people talking, and cannot risk a threat that could be repeated to {judge}."
      hidden: The giant came back afterwards to apologise to {host}, who will tell any hero who promises to be kind.
    feigned-collapse:
      form: event
      text: "{owner} means to have one of {crew} collapse in the heroes' path on the day, and beg not to be left. Decent people will stop, and be late at {stage}."
      turn: "{crew} are rehearsing the collapse at {store}. The heroes could break up the rehearsal, and get a good look at the patient."
      at: "{store}"
      job: stop
      won: Too ashamed to go through with it, the patient shows the heroes the quickest way to {stage}.
      lost: One hero must stay with the patient and miss the start, or {judge} hears how they all walked past.
      lure: "{owner} rather admires the heroes' kindness, and is pleased to have found a use for it."
      pressure: "{owner} has found no vice in the heroes to work on, and has only their decency left to try."
      hidden: "{host} rushed to help during a rehearsal and was laughed at, and will tell the story to any hero who does not laugh."
    tender-concern:
      form: mood
      text: In private, {owner} speaks of {underdog} with tender concern, as a good soul cracking under the strain. {judge} now puts whatever {underdog} says down to nerves.
      turn: The heroes could go to {office}, and convince {judge} that the kindest course is to check just one of {underdog}'s claims.
      at: "{office}"
      job: persuade
      who: judge
      won: One small claim proves exactly right, and {judge} comes to {stage} ready to listen to the rest.
      lost: "{judge} gently has {underdog} led aside at {stage}, to sit down and be quiet."
      lure: "{owner} enjoys forgiving people, and finds pity much pleasanter than argument."
      pressure: "{owner} cannot attack {underdog} without looking cruel, and has to do it kindly."
      hidden: "{judge} has asked {host} whether {underdog} seems quite well. {host} will say who started the worry, if the heroes ask kindly."
  Wyrd:
    list-of-faults:
      form: trait
      text: "{owner} passes judgement on everyone, and has given {judge} a shrewd list of the faults of each person who might speak for {underdog}. None of them now carries any weight."
      turn: "{owner} claims to be even-handed. The heroes could go to {den}, and demand that {judge} be sent as frank a list about {crew}."
      at: "{den}"
      job: persuade
      won: The second list is worse than the first, and {judge} resolves to take people as they come at {stage}.
      lost: Whoever speaks for {underdog} at {stage}, {judge} thinks of the list and hardly listens.
      lure: "{owner} loves summing a person up in one line, and is seldom far wrong."
      pressure: "{owner} cannot tell who will speak up at {stage}, and so has to discredit them all."
      hidden: "{host} is on the list and has been shown the entry, and will admit it to a hero who first confesses a fault."
    banning-order:
      form: thing
      text: "{owner} has dug up an old order that can bar visitors from {stage} for a day. It binds the heroes once it has been read out to them in full."
      turn: "{crew} have come to {home} with the only copy. The heroes could get it away from them before the last line is read."
      at: "{home}"
      job: stop
      won: The order is never finished, and the heroes have as much right to be at {stage} as anyone.
      lost: The heroes are trespassers at {stage}, and {crew} have every right to throw them out.
      lure: "{owner} delights in a forgotten rule, and has been longing for a chance to use this one."
      pressure: "{owner} must keep the heroes away, and {judge} would forgive no method but a lawful one."
      hidden: "{host} remembers the order being used once before, and has heard {crew} practising it. Any question about old rules brings a warning."
    petty-summons:
      form: place
      text: "{owner} has complained at {office} that the heroes have been mistreating {beast}. They will be summoned there to make statements, just when they are needed at {stage}."
      turn: The heroes could go to {office} now, and talk {judge} into settling the complaint on the spot.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} dismisses the complaint in two minutes, and is annoyed with {owner} for bringing it."
      lost: The heroes must leave one of their number at {office} on the day, or come to {stage} as runaways.
      lure: "{owner} enjoys a formal grievance, and is especially proud of the timing of this one."
      pressure: "{owner} has searched for a serious charge against the heroes, and this is all that there is."
      hidden: "{host} was asked to back the complaint and refused, and will warn any hero who is seen being good to {beast}."
    told-fortunes:
      form: group
      text: "{owner} has learned that {aide} is secretly superstitious, and has two of {crew} telling fortunes. Every reading warns against carrying messages for {underdog}."
      turn: The fortune-tellers collect a note of what to foresee from {nook}. The heroes could get there first, and leave a different note.
      at: "{nook}"
      job: reach
      won: "{aide} is promised great luck for helping {underdog}, and runs to {judge} with every message."
      lost: "{aide} dares not carry {underdog}'s last warning, and {judge} comes to {stage} without it."
      lure: "{owner} enjoys playing fate, and composes each day's prophecy with care."
      pressure: "{aide} would not take a bribe, and {owner} had to find some other way to stop the messages."
      hidden: "{host} overheard tomorrow's reading being rehearsed, and will say so if asked why {aide} keeps away."
    rigged-lots:
      form: event
      text: "{owner} has proposed drawing lots for the last private word with {judge} before {deadline}. {henchman} will hold the bag, and none of the lots in it will be {underdog}'s."
      turn: "{crew} are marking the lots at {store}. The heroes could catch them at it, and seize the bag."
      at: "{store}"
      job: stop
      won: "{judge} looks in the bag, and gives the last word to {underdog} without any draw."
      lost: "{owner} wins the draw, and {judge} comes to {stage} with that side's arguments freshest in mind."
      lure: "{owner} likes to seem favoured by fate, and sees no harm in making sure of it."
      pressure: "{owner} cannot risk {underdog} speaking last, and dares leave nothing to chance."
      hidden: "{host} saw one name going on every lot, and will tell the heroes if they swear to see a fair draw."
    three-signs:
      form: mood
      text: "{owner} has warned {underdog} that three signs will come before ruin: a cracked cup, a dead moth and red water. {crew} have arranged two, and even a sceptic would be shaken."
      turn: "{crew} are creeping into {home} with red dye for {underdog}'s washing water. The heroes could catch them with it."
      at: "{home}"
      job: stop
      won: "{underdog} sees the dye, and no threat or omen at {stage} has any effect."
      lost: The water runs red, and {underdog} comes to {stage} expecting to lose, and ready to take poor terms.
      lure: "{owner} loves to be proved right, and finds prophecy the surest way when it is given a little help."
      pressure: "{owner} made the prophecy in a temper, and will look a fool unless it comes true."
      hidden: "{host} overheard {crew} being sent to find a moth, and will see why once the heroes mention {underdog}'s low spirits."
  Yonder:
    far-signals:
      form: trait
      text: "{owner} can give orders from a hundred paces, by small signs of the hand. At {stage}, {crew} will act together without a word being heard."
      turn: "{henchman} keeps forgetting the signs, and has hidden a list of them at {store}. The heroes could find it, and learn them."
      at: "{store}"
      job: reach
      won: The heroes can read every order given at {stage}, and can give {crew} one false order of their own.
      lost: "{crew} are always a step ahead at {stage}, while {owner} seems to have nothing to do with it."
      lure: "{owner} likes to keep at a distance, and enjoys moving people about with one finger."
      pressure: "{owner} may have to give orders at {stage} that {judge} must not hear."
      hidden: "{host} has noticed that {crew} move whenever {owner} tugs an ear, and will show any hero who asks how they get their orders."
    intercepted-message:
      form: thing
      text: "{owner} has intercepted a long-delayed message for {judge}. In it, an old friend from far away tells of once meeting the heroes, and says that they can be trusted."
      turn: The message is still at {den}. The heroes could get in, and carry it the last of the way to {office}.
      at: "{den}"
      job: reach
      won: "{judge} reads the message twice, and greets the heroes at {stage} as friends of a friend."
      lost: The heroes are still strangers to {judge} at {stage}, and must prove every word.
      lure: "{owner} likes all news from outside to pass through one pair of hands."
      pressure: "{owner} opened the message by mistake, and now dares neither deliver it nor destroy it."
      hidden: "{host} saw the message arrive and who took it, and assumes that it was delivered. Asking {host} for outside news brings it up."
    private-short-cut:
      form: place
      text: "{owner} has found a short cut from {store} to {stage}, and shown it only to {crew}. On the day, they can fetch help or carry off evidence in minutes."
      turn: "{beast} often wanders along the short cut. The heroes could pick up its trail at {store}, and follow it through."
      at: "{store}"
      job: reach
      won: The heroes know the short cut, and can use it or block it on the day.
      lost: More of {crew} keep turning up at {stage}, from a direction that nobody was watching.
      lure: "{owner} loves knowing a way that other people do not, and paced this one out alone."
      pressure: "{owner} cannot spare guards for both places, and needs the same few to cover each in turn."
      hidden: "{host} has seen {beast} turn up at {stage} impossibly soon, and will point out where if the heroes ask how it gets about."
    foreign-trackers:
      form: group
      text: "{owner} has lent {crew} two trackers from far away, who can follow anyone anywhere. The pair speak little of the language, and have been told that the heroes are thieves."
      turn: The trackers sleep out of sight at {nook}. The heroes could find them, and explain themselves in drawings and mime.
      at: "{nook}"
      job: reach
      won: The trackers change sides, and point out where each of {crew} is waiting at {stage}.
      lost: The trackers lead {crew} straight to the heroes on the day, however well they hide.
      lure: "{owner} admires foreign skills, and likes helpers who cannot gossip."
      pressure: "{crew} keep losing the heroes, and {owner} no longer trusts anyone local with the job."
      hidden: "{host} knows a little of the trackers' language, and will translate what they have been saying if the heroes ask who they are."
    slow-escort:
      form: event
      text: "{owner} has offered to escort {judge} to {stage} on the day, and has planned a dozen stops. That makes an hour of talk, with nobody there to answer it."
      turn: The heroes could trace the route for {judge} at {office}, and argue for going straight there, or for taking them along.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} arrives at {stage} beside the heroes, having heard their side on the way."
      lost: "{judge} arrives at {stage} beside {owner}, with an answer ready for each of the heroes' points."
      lure: "{owner} talks best on the move, and likes a listener who cannot leave."
      pressure: "{owner} still has a great deal to say to {judge}, and this is the last chance to say it."
      hidden: "{host} saw {owner} timing the route, and then adding stops. Any hero who asks the way to {stage} hears about it."
    only-passing-through:
      form: mood
      text: "{owner} keeps reminding {judge} that the heroes are only passing through, and will be far away when the consequences come. Their advice counts for less each day."
      turn: The heroes could go to {office}, and convince {judge} that they will come back in a year to answer for their advice.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} accepts the promise, and treats the heroes at {stage} as people with a stake in the result."
      lost: "{judge} thanks the heroes for their interest at {stage}, and turns to those who will be staying."
      lure: "{owner} envies people who can simply move on, and enjoys making them pay for it."
      pressure: "{owner} has too much staked on the result to bear seeing it settled by visitors."
      hidden: "{judge} has twice asked {host} when the heroes are leaving. {host} will explain why to any hero who talks of staying on."
