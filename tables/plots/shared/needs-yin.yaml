need:
  Burden:
    keeps-everything:
      form: trait
      text: "{owner} has packed for every mishap that could happen at {stage}, and can hardly lift the load. The light, knife and bandage are at the bottom."
      turn: The heroes could go through the load at {home}, and talk {owner} into leaving most of it behind.
      at: "{home}"
      job: persuade
      won: "{owner} keeps up with the heroes, and has the light, knife and bandage ready to hand."
      lost: "{owner} lags behind under the load, and can find nothing in it when asked."
      lure: Each thing added to the load makes {owner} feel a little safer.
      pressure: "{owner} once came to grief for want of a pin, and dares not leave anything out."
      hidden: Only {host} has seen the size of the load, and will groan about it to any hero who asks how {owner} is getting on.
    pledged-heirloom:
      form: thing
      text: "{owner} pawned a grandmother's silver thimble to {crew}, and is late repaying the small loan. They mean to hand the thimble to {boss}, who could demand any favour for its return."
      turn: The heroes could catch {crew} at {store}, and settle the debt in time.
      at: "{store}"
      job: stop
      won: "{owner} has the thimble back, and need not fear crossing {boss} at {stage}."
      lost: "{boss} holds the thimble, and {owner} hesitates at {stage} for fear of losing it."
      lure: "{owner} wanted to buy a friend a handsome present, and expected to repay the loan within a day."
      pressure: A cousin needed money at once, and {owner} had none to hand.
      hidden: "{host} chanced to see the loan made, and will tell any hero who wonders aloud what {owner} is fretting about."
    six-crates:
      form: place
      text: "{boss} is storing six crates of {owner}'s belongings, free of charge. One reminder of that favour is enough to shame {owner} into silence."
      turn: The heroes could get to the crates at {store}, and haul all six away.
      at: "{store}"
      job: reach
      won: "{owner} owes no favours, and lends the heroes a stout crowbar from one of the crates."
      lost: "{boss} mentions the crates, and {owner} stands awkwardly aside at {stage}."
      lure: The space is dry and costs nothing, and {owner} cannot resist a bargain.
      pressure: "{owner} had one day to find room for the crates, and nobody else offered any."
      hidden: Only {host} has noticed whose name is on the crates, and will say so if a hero asks what hold {boss} has over {owner}.
    missing-savings:
      form: group
      text: Three friends trusted {owner} with their savings, and the bag of money has gone missing. Until it is found, they will give no help against {boss}.
      turn: "{owner} remembers putting down the bag at {nook}. The heroes could search for it there."
      at: "{nook}"
      job: reach
      won: The three friends get their savings back, and sheepishly come to help at {stage}.
      lost: The three friends stay away from {stage}, and warn others not to rely on {owner}.
      lure: "{owner} was proud to be trusted, and carried the bag everywhere."
      pressure: The three begged {owner} to mind the money, having nowhere safe of their own.
      hidden: One of the three has grumbled to {host}, who will tell any hero who asks why {owner}'s friends are keeping away.
    costly-supplies:
      form: event
      text: "{owner} has ordered ropes, lights and bandages for the heroes, but cannot get at the money to pay in time. Only {judge} could lend such a sum."
      turn: The heroes could go to {office}, and persuade {judge} to make the loan, with one hero's dearest possession as security.
      at: "{office}"
      job: persuade
      who: judge
      won: The heroes come to {stage} well equipped, and {judge} is impressed that they would stake so much.
      lost: The supplies go back, and the heroes must manage at {stage} with what is in their pockets.
      lure: "{owner} wanted the heroes to have the best of everything, and never asked the cost."
      pressure: The price doubled overnight, and {owner}'s own money is out of reach until after {deadline}.
      hidden: "{host} has seen {owner} counting and recounting {pay}, and will tell any hero who offers to chip in."
    every-price:
      form: mood
      text: In a bitter mood, {owner} has decided that everyone has a price, and means to bribe {aide}. The offer will be refused, and reported to {judge}.
      turn: The heroes could persuade {owner}, at {home}, that a simple request would do better.
      at: "{home}"
      job: persuade
      won: "{owner} simply asks, and {aide} gladly agrees to stay near the heroes at {stage}."
      lost: "{judge} hears of the bribe, and tells {aide} to have nothing to do with the heroes."
      lure: One payment looks so much quicker than days of arguing, and {owner} likes to feel worldly.
      pressure: "{owner} is convinced that {boss} is bribing {aide} already, and dreads being outbid."
      hidden: "{host} has heard {owner} wondering what {aide} earns, and will tell any hero who promises to be discreet."
  Enigma:
    riddling-messages:
      form: trait
      text: "For fear of eavesdroppers, {owner} has taken to giving instructions in hints, like \"Feed the cat early\". {local} and two other helpers nod, but no two have understood the same thing."
      turn: "The heroes could persuade {owner}, at {home}, to risk saying it plainly: come early, and watch {henchman}."
      at: "{home}"
      job: persuade
      won: Every helper knows what to do at {stage}, and does it at a nod from the heroes.
      lost: The helpers wait in three different places, and none is near when the heroes need one.
      lure: "{owner} is pleased with the hints, and thinks them perfectly clear."
      pressure: "{owner} once spoke plainly in the wrong company, and a friend suffered for it."
      hidden: "{local} has asked {host} what \"Feed the cat early\" could mean. {host} will repeat the hint to any hero who likes riddles."
    trick-lock:
      form: thing
      text: "{owner} has a letter from a friend of {judge}'s, vouching for the heroes. The letter is shut in a box with a trick lock, and {owner} has forgotten the trick."
      turn: "{henchman} keeps a box of the same make at {store}. The heroes could borrow it, and puzzle out how the lock works."
      at: "{store}"
      job: reach
      won: "{owner}'s box opens at last. {judge} reads the letter, and treats the heroes as friends."
      lost: The box stays shut, and {judge} has only the heroes' own word for who they are.
      lure: "{owner} loves a clever hiding place, and had been longing for a reason to use this one."
      pressure: "{owner} heard footsteps, feared a thief, and snapped the box shut without noting how it worked."
      hidden: "{host} came upon {owner} shaking the box, and will explain to any hero who mentions being good at puzzles."
    secret-meetings:
      form: place
      text: "{owner} meets {outsider} in secret, to trade news. {crew} are about to search the meeting place for a lost key, just when the pair will be there."
      turn: The heroes could hold up the search at {nook}, until the pair have slipped away.
      at: "{nook}"
      job: stop
      won: The meeting stays secret, and {outsider} agrees to distract {henchman} for the heroes at {stage}.
      lost: The pair are caught together, and {outsider} is too embarrassed to bring any more news.
      lure: "{owner} finds the secrecy rather thrilling."
      pressure: "{outsider} will talk nowhere else, and {owner} has few other ways of getting news."
      hidden: "{host} has twice seen the pair leave the same spot a minute apart, and will tell any hero who has gossip to trade."
    night-visitor:
      form: group
      text: "{owner} keeps hearing a prowler at night, and has raised two false alarms, so {judge} has stopped listening. The prowler is only {beast}."
      turn: The heroes could find its hiding place at {home}, and coax it out in front of {aide}.
      at: "{home}"
      job: reach
      won: "{judge} learns that the noises were real, and looks again at {owner}'s other warnings."
      lost: "{judge} takes {owner}'s next warning for another fancy, and does nothing about it."
      lure: "{owner} would dearly like to catch a spy, and does not look for a duller explanation."
      pressure: "{owner} has been expecting trouble for so long that every rustle sounds like a footstep."
      hidden: Only {host} has seen {beast} slip off at night, and will point the way if asked where it roams.
    hidden-damage:
      form: event
      text: "{local} has accidentally damaged one of {gear} that belong to {crew}. {owner} is hiding it until it can be mended, for fear that they will suspect sabotage."
      turn: A search has begun at {home}. The heroes could stall the searchers for the hour that the repair will take.
      at: "{home}"
      job: stop
      won: "{crew} get their property back in good order, and are less watchful at {stage}."
      lost: "{crew} find the damage, and watch {owner} and the heroes closely at {stage}."
      lure: "{owner} is fond of {local}, and rather pleased with the hiding place."
      pressure: "{local} came to {owner} in tears, and there was no time to think."
      hidden: "{host} saw the accident and looked the other way, but will tell heroes who promise that {local} will not be punished."
    thinks-aloud:
      form: mood
      text: "{boss} keeps finding out {owner}'s plans, and even the heroes are under suspicion. There is no traitor: {owner} mutters aloud when worried, and {henchman} listens."
      turn: "The heroes could quote the latest mutter, \"Must get there before {boss}\", to {owner} at {home}, and so clear their names."
      at: "{home}"
      job: persuade
      won: "{owner} shares everything with the heroes, and mutters a false plan for {henchman} to overhear."
      lost: "{owner} and the heroes reach {stage} with different plans, and get in each other's way."
      lure: Hunting a traitor is absorbing, and {owner} has a fine theory about each suspect.
      pressure: Three plans in a row have leaked, and {owner} cannot afford to lose a fourth.
      hidden: "{host} has overheard the muttering too, and will quote it to any hero who asks how {boss} is so well informed."
  Inertia:
    put-off:
      form: trait
      text: "{judge} would lend {owner} an assistant at {stage}, but must be asked first. {owner} keeps putting off the request until tomorrow."
      turn: The heroes could corner {owner} at {home}, and offer to do the asking themselves, there and then.
      at: "{home}"
      job: persuade
      won: "{judge} grants the request, and lends the heroes {aide} for as long as they need."
      lost: The request comes too late, and {judge} has nobody left to spare.
      lure: There is always a more pleasant job to do first, and {owner} is sure that one more day can do no harm.
      pressure: "{owner} expects a refusal, and would rather go on hoping than hear one."
      hidden: Only {host} has noticed that no request has been made, and will say so to any hero who assumes that help is coming.
    old-rounds:
      form: thing
      text: "{owner}'s plan depends on an old timetable of the rounds that {crew} make. Those rounds have since changed, so all the timings are wrong."
      turn: A new timetable is kept at {den}. The heroes could get in and copy it.
      at: "{den}"
      job: reach
      won: The heroes find a gap of five minutes when none of {crew} will be watching at {stage}.
      lost: "{owner} picks the wrong moment, and leads the heroes straight into {crew}."
      lure: The old timetable has served so well that {owner} has never thought to check it.
      pressure: "{owner} took a great risk to get the timetable, and dares not try for another."
      hidden: Only {host} has noticed the change in the rounds, and will say so if a hero quotes the old times.
    old-parting:
      form: place
      text: "{owner} has lately learned of an old friend's death. The two last met at {stage}, and the sight of the place now leaves {owner} helpless with grief."
      turn: The heroes could go there with {owner} ahead of time, and coax out the whole story.
      at: "{stage}"
      job: persuade
      won: "{owner} has done the grieving beforehand, and is steady when the heroes need help."
      lost: "{owner} is lost in the past at {stage}, and misses the heroes' signal."
      lure: The sorrow is all that is left of the friend, and {owner} does not want it to fade.
      pressure: "{owner} always meant to get in touch again, and cannot stop thinking of the lost time."
      hidden: "{host} once found {owner} in tears, and will explain why to any hero who asks gently."
      tags: [bereavement]
    patient-pair:
      form: group
      text: Two of {crew} call on {owner} every day, with endless polite questions about some missing blankets. They never tire, and leave {owner} no time to plan.
      turn: The heroes could head the pair off at {home}, and keep them away for a day.
      at: "{home}"
      job: stop
      won: "{owner} gets a whole day in peace, and uses it to find the heroes an escape route from {stage}."
      lost: "{owner} comes to {stage} with no plan, and with the pair still in tow."
      lure: "{owner} never took the blankets, and is determined to make the pair admit as much."
      pressure: The pair say that any refusal to answer must be reported to {judge} as a confession.
      hidden: "{host} heard the pair joke that their orders are to waste {owner}'s time, and will say so if asked about the blankets."
    long-wait:
      form: event
      text: "{owner} asked {judge} for a talk, was told to wait, and is still waiting to be sent for. {judge} has forgotten all about it."
      turn: The heroes could go to {office}, and persuade {judge} to clear an hour today.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} is ashamed of the oversight, and makes up for it by hearing the heroes out at {stage}."
      lost: The talk never happens, and {judge} knows nothing of what the heroes are trying to do.
      lure: Waiting feels like doing one's duty, and it is the only rest that {owner} gets.
      pressure: "{owner} was once turned away for being pushy, and dares not risk it again."
      hidden: Only {host} has heard that {owner} is still waiting, and will tell any hero who asks why nothing is happening.
    hundred-years:
      form: mood
      text: One weary night, it struck {owner} that none of this will matter in a hundred years. The thought keeps coming back, and makes it harder each day to stand up to {boss}.
      turn: At {office} lies an undelivered message, thanking {owner} for sitting up with a sick stranger long ago. The heroes could dig the message out.
      at: "{office}"
      job: reach
      won: "{owner} sees that one kindness can last a lifetime, and comes to {stage} with fresh heart."
      lost: "{owner} only looks on at {stage}, and leaves everything to the heroes."
      lure: If nothing matters then nothing can be {owner}'s fault, and that is a great comfort.
      pressure: "{owner} has worked for days without seeing the smallest thing change."
      hidden: "{owner} has confessed the feeling only to {host}, who will tell any hero who seems worried rather than cross."
  Jeer:
    wicked-mimic:
      form: trait
      text: To cheer up a friend, {owner} once did an imitation of {judge}. {henchman} saw it, and means to tell {judge} that it was far crueller than it really was.
      turn: The heroes could persuade {owner}, at {home}, to go to {judge} first, and apologise.
      at: "{home}"
      job: persuade
      won: "{judge} forgives the joke, and pays no heed to {henchman}'s next tale."
      lost: "{judge} hears the cruel version, and is too stung to heed {owner} or the heroes."
      lure: The friend had not laughed for days, and {owner} could not resist going on.
      pressure: "{judge} makes {owner} so nervous that a little mockery was the only relief."
      hidden: "{host} saw {henchman} spying on the performance, and will warn any hero who mentions {owner}'s sense of humour."
    mocking-verse:
      form: thing
      text: One bad night, {owner} wrote a verse likening {crew} to sheep. {henchman} has found it, and means to read it out to them all.
      turn: The heroes could get in at {store}, and take the verse from its hiding place among {gear}.
      at: "{store}"
      job: reach
      won: "{crew} never hear the verse, and go easy on {owner} at {stage}."
      lost: "{crew} all hear the verse, and take their anger out on the heroes at {stage}."
      lure: The verse came out so well that {owner} could not bear to destroy it.
      pressure: "{owner} had been civil to {crew} all day, and needed some way to let off steam."
      hidden: "{host} saw {henchman} pick the verse up, and will say so if the heroes ask what {owner} has lost."
    mimics-corner:
      form: place
      text: Some of {crew} have taken to mimicking {owner} for laughs. Friends who had promised to help are now embarrassed to be seen with {owner}.
      turn: The mimics gather at {nook}. The heroes could break up the next performance, or shame the ringleader into stopping.
      at: "{nook}"
      job: stop
      won: The mockery stops, and one shamefaced mimic lets the heroes slip past at {stage}.
      lost: Two of {owner}'s friends stay away from {stage}, for fear of being laughed at.
      lure: "{owner} wants to be thought a good sport, and has even pretended to laugh."
      pressure: "{owner} fears that any complaint would be mimicked too."
      hidden: "{host} stumbled on a performance, and feels bad for laughing. Any hero who speaks kindly of {owner} will hear all about it."
    false-crew:
      form: group
      text: For a joke, two of {owner}'s friends borrowed {garb} and posed as {crew}. They got locked in while putting the outfits back, and will be taken for spies if found.
      turn: The heroes could get in at {store}, and bring the pair out unseen.
      at: "{store}"
      job: reach
      won: The jokers get clean away, and give the heroes two disguises that will pass at a distance.
      lost: The pair are found, and {crew} look twice at every face at {stage}.
      lure: "{owner} badly wanted a laugh, and egged the pair on."
      pressure: "{owner} is short of helpers, and dared not offend two of them by forbidding the joke."
      hidden: "{host} recognised both jokers in their disguise, and will name them to heroes who promise to get them out quietly."
    practical-joke:
      form: event
      text: "{crew} are planning a practical joke, to leave {owner} drenched and ridiculous in front of {judge}. They think it harmless fun."
      turn: The heroes could stop them at {office}, where they are setting it up.
      at: "{office}"
      job: stop
      won: "{judge} hears of the prank, and keeps {crew} on a tight rein at {stage}."
      lost: "{owner} is made a laughing stock, and {judge} finds it hard to take the heroes seriously either."
      lure: "{owner} has been trading friendly jokes with {crew}, and is enjoying the contest too much to call a truce."
      pressure: "{owner} once rebuked {crew} for larking about, and has been their favourite target since."
      hidden: "{host} heard {henchman} giggling over a bucket, and will tell any hero who can take a joke."
    nervous-jokes:
      form: mood
      text: Out of sheer fright, {owner} has started joking about the danger. {judge} is beginning to think that there is nothing to worry about.
      turn: The heroes could call at {office}, and persuade {judge} to ignore the next joke and watch {owner}'s hands instead.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} sees {owner}'s hands shaking, and takes every word seriously from then on."
      lost: "{owner} gives a real warning at {stage}, and {judge} takes it for another joke."
      lure: Each laugh makes the fear lift for a moment, and {owner} keeps going back for more.
      pressure: "{owner} is afraid of bursting into tears at the first serious word."
      hidden: Only {host} has seen {owner} trembling after a joke, and will tell any hero who calls {owner} flippant.
  Miasma:
    never-sorry:
      form: trait
      text: "In a bitter moment, {owner} called {aide} \"a doormat with legs\", and has not taken it back. {judge} overheard, and is waiting coldly for an apology."
      turn: The heroes could persuade {owner}, at {home}, to apologise to them both.
      at: "{home}"
      job: persuade
      won: The apology is accepted, and {judge} thinks the better of the heroes for bringing it about.
      lost: "{judge} stays cold, and will grant no favour to any friend of {owner}'s."
      lure: The remark was clever as well as cruel, and {owner} is still a little proud of it.
      pressure: "{owner} had been kept waiting for three hours, and {aide} was the first person to appear."
      hidden: "{host} can repeat the remark word for word, and will do so for any hero who asks why {owner} is out of favour."
    foul-tonic:
      form: thing
      text: For stomach cramps, {owner} takes a reeking home-made tonic, and can hardly talk straight after a dose. {judge} has noticed the slurring, and suspects drink.
      turn: The heroes could get a proper remedy from the medicine chest at {store}.
      at: "{store}"
      job: reach
      won: "{owner} pours the tonic away, and is clear-headed and sharp at {stage}."
      lost: "{owner} takes a double dose before going to {stage}, and is too fuddled to help."
      lure: The tonic brings a warm, untroubled feeling, and {owner} has grown to like it.
      pressure: The cramps get worse as {deadline} nears, and nothing else to hand will ease them.
      hidden: "{host} once tried a spoonful, and was tongue-tied for an hour. Any hero who asks whether {owner} drinks will hear the story."
    slop-tubs:
      form: place
      text: "{crew} leave tubs of waste close to where {owner} works, and are bringing more. The fumes are making {owner} a little sicker each day."
      turn: The heroes could stop the next load at {home}, and make {crew} take the old tubs away too.
      at: "{home}"
      job: stop
      won: After a day of clean air, {owner} is fit for anything that the heroes ask.
      lost: "{owner} is sick and giddy at {stage}, and has to be helped away."
      lure: "{crew} pass on a little gossip with every tub, and {owner} thinks the news worth the stink."
      pressure: If {owner} complains, the tubs will be left beside {folk} instead.
      hidden: Only {host} has linked the sickness with the tubs, and will say so to any hero who remarks on {owner}'s colour.
    biting-mites:
      form: group
      text: Biting mites have got into all of {owner}'s clothes. Rather than pass them on, {owner} is keeping every helper at a distance, and {local} feels snubbed.
      turn: "{boss} has the only powder that kills the mites. The heroes could go to {den}, and beg for a tin before everyone is itching."
      at: "{den}"
      job: persuade
      who: boss
      won: The mites are gone overnight, and all the helpers rally round {owner} at {stage}.
      lost: The helpers feel unwanted, and only one of them comes to {stage}.
      lure: The mites came with a splendid second-hand coat, which {owner} refuses to give up.
      pressure: "{owner} would rather be thought rude than dirty, and is too ashamed to ask for help."
      hidden: "{host} has noticed the bites on {owner}'s wrists, and will tell any hero who promises to be tactful."
      tags: [insects]
    tainted-rations:
      form: event
      text: "{owner} has ordered {fare} for six helpers, not knowing that the food is tainted. {crew} have obligingly offered to deliver the order, and are on their way."
      turn: The heroes could stop them at {home}, before anyone takes a bite.
      at: "{home}"
      job: stop
      won: The helpers stay well, and {crew} owe the heroes a favour for sparing them the blame.
      lost: Half of {owner}'s helpers are too ill to come to {stage}.
      lure: "{owner} loves to feed people, and took the biggest batch on offer."
      pressure: "{owner} had many mouths to feed, and no time to check the food."
      hidden: "{host} ate from the same batch, and feels dreadful. Any hero who asks what is wrong will get the story."
    smell-of-rot:
      form: mood
      text: "{owner} keeps catching a smell of rot, a little stronger each day. It feels like an omen, and {owner} is losing the courage to face {boss}."
      turn: The smell comes from a forgotten helping of {fare}, pushed far out of reach at {home}. The heroes could follow their noses, and fish it out.
      at: "{home}"
      job: reach
      won: "{owner} sees the mouldy food, laughs for the first time in days, and is steady at {stage}."
      lost: "{owner} imagines the same smell at {stage}, and begs the heroes to turn back."
      lure: An omen would be a good excuse for giving up, so {owner} has not looked hard for a cause.
      pressure: "{owner} noticed the same smell once before, on the eve of a disaster."
      hidden: "{owner} has privately asked {host} whether smells can be omens. {host} will repeat the question if the heroes mention {owner}'s nerves."
  Nature:
    peacemaker:
      form: trait
      text: To smooth over a quarrel about a spilt drink, {owner} has promised {henchman} to stay out of any trouble at {stage}. That rules out helping the heroes.
      turn: The heroes could persuade {owner}, at {home}, to take the promise back openly.
      at: "{home}"
      job: persuade
      won: "{owner} is free to help, and {henchman} respects such honesty enough to play fair at {stage}."
      lost: "{owner} keeps the promise, and stands miserably by at {stage}."
      lure: "{henchman} has been friendly ever since, and {owner} dearly likes to be liked."
      pressure: "{henchman} seemed close to tears, and {owner} would have said anything to end the scene."
      hidden: "{host} overheard the promise, and will tell any hero who asks why {owner} looks so uneasy."
    cracked-tooth:
      form: thing
      text: "{owner} has cracked a back tooth, and is hiding the pain. By {deadline}, the ache will blot out everything else."
      turn: "The heroes could persuade {owner}, at {home}, to swallow some pride and ask {henchman}, who knows how to patch a tooth."
      at: "{home}"
      job: persuade
      won: The patch holds, and {henchman} is too pleased with the work to be rough with the patient's friends.
      lost: "{owner} is dazed with pain at {stage}, and has to be told everything twice."
      lure: "{owner} is proud of never making a fuss, and means to keep up the record."
      pressure: The last work on {owner}'s teeth was horribly botched, and the memory is worse than the ache.
      hidden: Only {host} has seen {owner} wince over a meal, and will say so to any hero who asks about the untouched food.
    sickly-tree:
      form: place
      text: "{owner} is nursing a friend's sickly lemon tree, and loses hours every day going to and fro. That leaves no time to prepare for {deadline}."
      turn: The tree grows in a heavy tub at {nook}. The heroes could haul it to {home}, where {local} will look after it.
      at: "{nook}"
      job: reach
      won: "{owner} has time to spare, and draws the heroes a map of every hiding place at {stage}."
      lost: The tree recovers, but {owner} comes to {stage} with nothing prepared.
      lure: The tree has just put out one new leaf, and nothing else gives {owner} such pleasure.
      pressure: The friend loves that tree, and {owner} swore to keep it alive.
      hidden: "{host} has come across {owner} watering the tree, and will tell any hero who asks where {owner} goes every day."
    unwanted-follower:
      form: group
      text: "{beast} has taken a liking to {owner}, and tags along everywhere, making a din. {crew} now let it out on purpose, so as to hear where {owner} is."
      turn: The heroes could stop them at {store}, and see that the nuisance is kept shut in until after {deadline}.
      at: "{store}"
      job: stop
      won: "{owner} can move quietly again, and slips past {crew} at {stage}."
      lost: "{beast} follows {owner} to {stage}, and its din gives the heroes away."
      lure: "{owner} is flattered to be chosen, and makes a fuss of {beast} when nobody is looking."
      pressure: Whenever {owner} tries to shoo {beast} away, the noise gets twice as loud.
      hidden: "{host} has heard {crew} joke about their little spy, and will explain to any hero who asks about the noise."
    foundling:
      form: event
      text: "{owner} is secretly rearing an orphaned kitten, which must be fed every two hours. By {deadline}, {owner} will be worn out for lack of sleep."
      turn: "{aide} would love to take over the night feeds. The heroes could persuade {judge}, at {office}, to spare {aide} for the job."
      at: "{office}"
      job: persuade
      who: judge
      won: The kitten thrives, and {owner} comes to {stage} after a full night's sleep.
      lost: The kitten thrives, but {owner} is slow and clumsy with tiredness at {stage}.
      lure: The kitten purrs at the sound of {owner}'s voice, and is the one good thing to happen all week.
      pressure: The kitten would not have lived another night, and nobody else was there to take it.
      hidden: "{host} has heard mewing from {owner}'s pocket, and will tell any hero who asks about all the yawning."
    knotted-stomach:
      form: mood
      text: "{owner} has been too worried to eat for two days. Dizzy spells have begun, and will be worse by {deadline}."
      turn: The heroes could bring {fare} to {home}, and coax {owner} into eating with them.
      at: "{home}"
      job: persuade
      won: "{owner} eats well at last, and has strength to spare at {stage}."
      lost: "{owner} faints at {stage}, and one hero must stop to help."
      lure: Hunger makes everything seem sharp and clear, and {owner} mistakes that for strength.
      pressure: Every time that {owner} sits down to eat, another piece of bad news arrives.
      hidden: "{host} saw {owner} nearly faint and was asked to keep quiet, but will tell any hero who seems truly concerned."
  Orthodox:
    never-mistaken:
      form: trait
      text: "{owner} has told four helpers to meet at {stage} an hour too late, and is too confident to check. {local} has doubts, but does not like to argue."
      turn: The heroes could go over the arrangements with {owner} at {home}, and argue for sending round a correction.
      at: "{home}"
      job: persuade
      won: The helpers get the correction, and are all in place at {stage} with time to spare.
      lost: The helpers reach {stage} an hour late, when it is all over.
      lure: "{owner} takes great pride in a good memory, and enjoys never having to look things up."
      pressure: "{owner} fears that admitting one mistake would throw doubt on everything."
      hidden: "{host} has heard {owner} give out the wrong time, and will tell any hero who is checking the arrangements."
    borrowed-handbook:
      form: thing
      text: "{owner} borrowed the handbook that {crew} work by, but had read only half when they took it back. It is about to be destroyed, along with other old copies."
      turn: The heroes could hold up the clear-out at {den}, for long enough to rescue the handbook.
      at: "{den}"
      job: stop
      won: "{owner} finishes the handbook, and teaches the heroes the password, \"lantern\", that makes {crew} stand aside."
      lost: "{owner} has read only half of the handbook, and confidently gives the heroes the wrong advice."
      lure: "{owner} found the handbook too gripping to put down, and was seen reading it."
      pressure: "{owner} cannot ask for the handbook again without showing {boss} how useful it is."
      hidden: Only {host} has noticed the handbook among the rubbish, and will recall it if the heroes ask how {crew} are trained.
    namesake:
      form: place
      text: "{judge} has come across an old report of a swindler with the same name as {owner}. It is pure coincidence, but {judge} has grown suspicious."
      turn: The report came with a portrait of the swindler, since mislaid at {office}. The heroes could dig the picture out.
      at: "{office}"
      job: reach
      won: "{judge} sees that the portrait is of a stranger, and makes amends by taking {owner} and the heroes at their word."
      lost: "{judge} wants proof of everything that {owner} or the heroes say, even when there is no time."
      lure: "{owner} finds the mix-up too funny to put right."
      pressure: "{owner} knows of the mix-up, but fears that a denial would only spread the story."
      hidden: "{host} has heard {judge} asking about the swindler, and will tell any hero who brings up {owner}'s reputation."
    sticklers:
      form: group
      text: Three sticklers among {crew} have noted each time that {owner} has run, whistled or littered against the rules. They mean to report the lot, and {judge} must look into every charge.
      turn: The heroes could stop the three at {office}, perhaps by catching them breaking a few rules of their own.
      at: "{office}"
      job: stop
      won: The three drop the report, and are too afraid of breaking a rule to hinder the heroes at {stage}.
      lost: "{owner} is kept answering petty charges, and reaches {stage} late."
      lure: "{owner} thinks the rules foolish, and has rather enjoyed ignoring them."
      pressure: "{owner} has had to cut corners, with so little time left before {deadline}."
      hidden: "{host} has heard the three comparing notes, and will tell any hero who asks why they keep watching {owner}."
    goes-blank:
      form: event
      text: "{judge} means to test every name and date in {owner}'s story. {owner} knows them all, but has lately been going blank under questioning."
      turn: The heroes could persuade {judge}, at {office}, to slip the questions in during a friendly game of {game}.
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} answers everything without noticing, and {judge} comes to {stage} inclined to believe the story."
      lost: "{owner} cannot recall the simplest name, and {judge} suspects that the story is made up."
      lure: "{owner} asked for the test, wanting to be believed on the facts alone."
      pressure: So much hangs on the answers that {owner} can think only of getting one wrong.
      hidden: "{host} tried a few practice questions on {owner}, and will describe the result to any hero who offers to help."
    past-defeats:
      form: mood
      text: "{owner} has been reading up on past cases like this one, all of which ended badly. {local} and two other helpers have heard the details, and are losing heart."
      turn: "{outsider} has an account of a case that ended well, but left it at {den}. The heroes could get in and fetch it."
      at: "{den}"
      job: reach
      won: The account tells how a few people won by refusing to budge. The helpers resolve to do the same at {stage}.
      lost: The helpers expect to lose at {stage}, and give up at the first setback.
      lure: "{owner} finds the old cases fascinating, and has not noticed their effect on the helpers."
      pressure: "{owner} has been crushed by false hope before, and is getting the disappointment over early."
      hidden: Only {host} has seen what {owner} has been reading, and will tell any hero who asks why the helpers are so gloomy.
  Quiet:
    stand-in:
      form: trait
      text: "Needing quiet in which to think, {owner} has asked {local} to tell three helpers the plan: block {crew} when a hero whistles. They now think that they must block whoever whistles."
      turn: The heroes could persuade {owner}, at {home}, to see each helper in person.
      at: "{home}"
      job: persuade
      won: Each helper gets five quiet minutes with {owner}, and knows just what to do at {stage}.
      lost: The helpers get the plan back to front, and hinder the heroes at {stage}.
      lure: "{owner} is enjoying the peace, and likes to see a friend feel important."
      pressure: "{owner} was being interrupted all day, and found it impossible to think."
      hidden: "{host} has heard {local} explain the plan in two different ways, and will warn any hero who mentions the helpers."
    lost-notebook:
      form: thing
      text: "{owner} has mislaid a private notebook, which names every friend who has offered help. {crew} have picked the book up, and will soon look inside."
      turn: The heroes could get in at {store}, and find the notebook before it is read.
      at: "{store}"
      job: reach
      won: The notebook comes back unread, and {crew} cannot tell who is helping the heroes at {stage}.
      lost: "{crew} read the names, and warn each friend to stay away from {stage}."
      lure: Writing in the notebook was such a comfort that {owner} took it everywhere.
      pressure: "{owner} had too many names to remember, and was forced to write them down."
      hidden: "{host} saw {henchman} pick the notebook up, and will say so if the heroes ask what {owner} keeps hunting for."
    quiet-corner:
      form: place
      text: "{owner} needs a few hours of silence to make a plan, and knows only one quiet spot. {crew} have begun taking their noisy breaks there."
      turn: The heroes could stand guard at {nook}, and keep everyone away for an afternoon.
      at: "{nook}"
      job: stop
      won: "After three silent hours, {owner} has a plan: a false message will call {henchman} away from {boss}'s side at {stage}."
      lost: "{owner} thinks of the right plan an hour after it is needed."
      lure: "{owner} loves the spot, and would sooner wait for {crew} to leave than look for another."
      pressure: Everywhere else, people keep finding {owner} and asking what the plan is.
      hidden: Only {host} knows where {owner} goes to think, and will tell any hero who asks in a low voice.
    silent-three:
      form: group
      text: Three people have each told {owner}, in strict confidence, that they would like to help. None knows about the others, and none dares to come to {stage} alone.
      turn: The heroes could persuade {owner}, at {home}, that inviting all three to the same meal would break no confidence.
      at: "{home}"
      job: persuade
      won: Over the meal, the three discover that they agree, and all come to help the heroes at {stage}.
      lost: All three stay away, each ashamed and each feeling alone.
      lure: "{owner} treasures being trusted, and would not spoil it by so much as a hint."
      pressure: Each of the three has threatened to deny everything if {owner} breathes a word.
      hidden: "{host} has seen each of the three visit {owner} in secret, and will name them to any hero who can be discreet."
    missed-listening:
      form: event
      text: "{local} came with a warning about {crew}, found {owner} too busy to listen, and went quietly away. Nobody has heard the warning yet."
      turn: The heroes could find {local} at {nook}, and listen for as long as it takes.
      at: "{nook}"
      job: reach
      won: The heroes learn that {crew} will post a lookout for them at {stage}, and have time to find disguises.
      lost: The warning is never given, and the heroes are spotted as soon as they reach {stage}.
      lure: "{owner} was full of a new idea that day, and wanted only to talk about it."
      pressure: "{owner} had three other people asking questions at that moment, and could not attend to a fourth."
      hidden: "{host} saw {local} start to speak and give up, and will tell any hero who waits patiently for an answer."
    no-reply:
      form: mood
      text: "{judge} heard {owner}'s appeal for more time in total silence, and is still thinking it over. {owner} has taken the silence for a refusal, and is close to despair."
      turn: The heroes could persuade {judge}, at {office}, to send word that nothing has been decided yet.
      at: "{office}"
      job: persuade
      who: judge
      won: The message is brief but kind, and {owner} sets about gathering helpers at once.
      lost: "{owner} sees no point in gathering helpers, and the heroes are on their own at {stage}."
      lure: Even a refusal is a relief after so much suspense, so {owner} has not asked what the silence meant.
      pressure: "{owner} has been turned down so often before that no other answer seems possible."
      hidden: Only {host} has seen how hard {owner} took the silence, and will tell any hero who asks how the appeal went.
  Rook:
    prickly:
      form: trait
      text: Of late {owner} takes every question for an attack, and has twice refused to talk to {outsider}. {judge} will soon hear of this, and suspect that {owner} is hiding something.
      turn: The heroes could persuade {owner}, at {home}, to give one short interview, with a hero on hand to stop any unfair question.
      at: "{home}"
      job: persuade
      won: "{outsider} is won over, and comes to {stage} ready to help the heroes."
      lost: "{judge} hears that {owner} refused to answer, and grows wary of the heroes too."
      lure: "{owner} feels that {folk} are a little safer each time that a snooper is seen off."
      pressure: "{owner} once answered a friendly stranger frankly, and had every word twisted."
      hidden: "{host} has heard {outsider} grumbling about the refusals, and will tell any hero who asks what people think of {owner}."
    padded-coat:
      form: thing
      text: "{owner} feels unsafe without an old padded coat, thick enough to stop a blow. {crew} found the coat lying about, and have locked it up at {den}."
      turn: The heroes could get in, and bring the coat back.
      at: "{den}"
      job: reach
      won: "{owner} wears the coat at {stage}, and steps in to take one blow meant for a hero."
      lost: "{owner} keeps behind the heroes at {stage}, and has to be protected."
      lure: Nothing bad has ever happened to {owner} in that coat.
      pressure: The coat once stopped a knife, and {owner} cannot forget the narrow escape.
      hidden: Only {host} has been told what the coat means, and will explain to any hero who asks why {owner} looks so nervous.
    night-guard:
      form: place
      text: "{owner} has hidden the heroes' kit of ropes and lights at {nook}, and sits up guarding it every night. By day, {owner} is too sleepy to be any use."
      turn: The heroes could go to {office}, and persuade {judge} to take the kit into safe keeping.
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} sleeps at last, and {judge} has the kit brought to {stage} for the heroes."
      lost: "{owner} comes to {stage} straight from another night's watch, and is too slow to help."
      lure: The kit is one thing that {owner} can be sure of protecting, and that is a comfort.
      pressure: "{owner} once lost a friend's keepsake by leaving it for an hour, and has never been forgiven."
      hidden: "{host} has seen {owner} slip off each night with a blanket, and will tell any hero who asks about the yawning."
    bodyguards:
      form: group
      text: Two of {owner}'s friends have appointed themselves bodyguards, and turn most callers away. {local} cannot get in with a warning that {crew} mean to block the way to {stage}.
      turn: The heroes could get a word with {owner} at {home}, and argue that the bodyguards are doing more harm than good.
      at: "{home}"
      job: persuade
      won: The warning gets through, and the two bodyguards escort the heroes to {stage} by another route.
      lost: The warning never arrives, and the heroes walk straight into {crew} on the way to {stage}.
      lure: "{owner} has never felt so well looked after, and does not ask who has been sent away."
      pressure: "{owner} had a bad fright one night, and has not dared to be alone since."
      hidden: "{host} saw {local} turned away, and will tell any hero who grumbles about the bodyguards."
    last-refuge:
      form: event
      text: "{owner} has fitted up a refuge, in case anyone is hurt or hunted at {stage}. {crew} have heard rumours, and are searching for the place."
      turn: The heroes could stop the search at {nook}, before the refuge is found.
      at: "{nook}"
      job: stop
      won: With a refuge to fall back on, {owner}'s helpers will take real risks for the heroes.
      lost: With nowhere to run to, {owner}'s helpers keep well back at {stage}.
      lure: "{owner} was proud of the refuge, and showed it to one friend too many."
      pressure: The helpers would promise nothing until they had a safe place to run to, and one of them has talked.
      hidden: "{host} has been questioned by {crew} about a hiding place, and will warn any hero who shows concern for {owner}."
    one-kind-word:
      form: mood
      text: "{owner} has mistaken a kind \"I do admire your spirit\" from {judge} for a promise of support. Preparing for the worst now seems less urgent than {chore}."
      turn: The heroes could get in at {den}, and bring back a note in which {judge} says the very same to {boss}.
      at: "{den}"
      job: reach
      won: "Jolted by the note, {owner} gets back to work, and brings three helpers to {stage}."
      lost: "{owner} comes to {stage} counting on {judge}, and has nothing to fall back on."
      lure: It was the first encouragement that {owner} had heard in days, and too sweet to question.
      pressure: "{owner} was close to collapse, and needed something to believe in."
      hidden: Only {host} knows that the kind word was mere politeness, and will tell any hero who sounds too hopeful.
  Virtue:
    clean-hands:
      form: trait
      text: "{owner} has begun to feel that tricks can only backfire, and wants none played on {boss}. That may rule out most of what the heroes are planning."
      turn: The heroes could persuade {owner}, at {home}, that a trick is honest enough if it is confessed afterwards.
      at: "{home}"
      job: persuade
      won: "{owner} plays along at {stage}, so earnestly that nobody suspects a trick."
      lost: "{owner} will not play along at {stage}, and so gives one of the heroes' tricks away."
      lure: "{owner} wants a victory that can be looked back on without one twinge of shame."
      pressure: "{owner} once hurt an innocent person with a well-meant trick, and swore never to risk it again."
      hidden: "{owner} has confided these scruples only to {host}, who will warn any hero heard planning a trick."
    sacred-trust:
      form: thing
      text: "{local} trusted {owner} to look after a family medal, and {owner} is sick with shame at having lost it. By mistake, {crew} are packing it with their own things."
      turn: The heroes could halt the packing at {store}, until the medal is found.
      at: "{store}"
      job: stop
      won: "{owner} hands the medal back unharmed, and {local} gladly comes to help at {stage}."
      lost: "{owner} is still hunting for the medal when the heroes need help at {stage}."
      lure: "{owner} proudly carried the medal everywhere, and put it down once too often."
      pressure: "{owner} put the medal down to help a friend who had fallen, and returned a minute too late."
      hidden: "{host} saw the medal go into a crate, and will remember if the heroes ask what {crew} have been packing."
    help-yourself:
      form: place
      text: "{owner} leaves food and blankets in a quiet corner, for anyone in need. {crew} have mistaken the pile for a thief's hoard, and mean to seize it and tell {judge}."
      turn: The heroes could stop them at {nook}, and explain what the things are for.
      at: "{nook}"
      job: stop
      won: "{crew} are abashed, and the kindest of them will not hinder the heroes at {stage}."
      lost: "{owner} is suspected of theft, and {judge} wonders whether the heroes are in on it."
      lure: "{owner} likes to give without being thanked, and so has told nobody."
      pressure: "{owner} was once in want and too proud to ask, and cannot forget how it felt."
      hidden: "{host} once saw {owner} adding a blanket to the pile, and will tell only a hero who has been seen to do a kindness."
    gentle-giant:
      form: group
      text: One of {owner}'s friends is huge, grim-faced and perfectly gentle. {judge} takes the friend for a hired bully, and wants no such person at {stage}.
      turn: The friend mends toys at {nook}. The heroes could fetch one of the toys, to show {judge}.
      at: "{nook}"
      job: reach
      won: "{judge} is touched by the careful mending, and the heroes have a very strong helper at {stage}."
      lost: The friend is told to stay away, and {judge} goes on thinking that {owner} uses threats.
      lure: "{owner} loves the friend's company, and never thinks how it must look to strangers."
      pressure: The friend has nobody else, and {owner} cannot bear to say "keep away".
      hidden: "{host} has seen the friend carrying a broken doll, and will mention it if the heroes ask who the giant is."
    given-shelter:
      form: event
      text: One of {crew} has walked off the job after a scolding, and {owner} has taken the runaway in. {boss} means to go to {judge}, and accuse {owner} of kidnapping.
      turn: The heroes could persuade {boss}, at {den}, to drop the charge before {judge} hears all about the scolding.
      at: "{den}"
      job: persuade
      who: boss
      won: Nobody speaks of kidnapping, and the grateful runaway talks two more of {crew} into standing aside at {stage}.
      lost: The runaway is fetched back, and {crew} come to {stage} believing the worst of the heroes.
      lure: "{owner} hopes that kindness to one of {crew} will win over the rest."
      pressure: The runaway turned up at night with nowhere to go, and {owner} could not say no.
      hidden: "{host} has seen {owner} carrying off double portions, and will explain if the heroes swear not to tell {crew}."
    fallen-out:
      form: mood
      text: "{owner} has had a silly quarrel with {local} over a burnt pan, and is waiting miserably for an apology. Until one comes, {owner} will find it hard to concentrate."
      turn: "A note of apology was in fact left at {nook}, but has slipped down a crack. The heroes could fish the note out and deliver it."
      at: "{nook}"
      job: reach
      won: The two are friends again, and both come to help the heroes at {stage}.
      lost: "{owner} keeps looking round for {local} at {stage}, and misses the heroes' signal."
      lure: "{owner} was in the right, and wants very much to hear {local} say so."
      pressure: "{owner} called {local} useless in the quarrel, and is too ashamed to speak first."
      hidden: "{host} has had to listen to both sides of the quarrel, and will gladly explain it to any hero willing to step in."
  Wyrd:
    lays-down-the-law:
      form: trait
      text: In a heated moment, {owner} ordered {judge} to decide against {boss}. {judge} resents it, and is tempted to do the opposite.
      turn: The heroes could persuade {owner}, at {home}, to send word that the choice is {judge}'s alone.
      at: "{home}"
      job: persuade
      won: "{judge} is soothed, and comes to {stage} with an open mind."
      lost: "{judge} assumes that the heroes' advice at {stage} comes from {owner}, and ignores it."
      lure: "{owner} was sure of the right answer, and enjoyed laying down the law."
      pressure: "{owner} once left a decision to other people's good sense, and still regrets it."
      hidden: "{host} can repeat {owner}'s very words, and will do so for any hero who asks why {judge} is annoyed."
    binding-promise:
      form: thing
      text: After a squabble about {beast}, {owner} signed a promise not to interfere again. {boss} means to stretch those words, and stop {owner} from doing anything at {stage}.
      turn: The heroes could go to {office}, and persuade {judge} to rule that the promise covers only that squabble.
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} is free to act, which takes {boss} by surprise at {stage}."
      lost: "{owner} can help the heroes only by breaking a promise, and hesitates too long."
      lure: The document began with a handsome apology, and {owner} was too pleased to read the rest.
      pressure: "{crew} would not leave until the promise was signed, and {owner} was wanted urgently elsewhere."
      hidden: "{host} witnessed the signing, and can recite the wording to any hero who asks about old squabbles."
    out-of-bounds:
      form: place
      text: "{crew} are about to tell {judge} that {owner} is a troublemaker, and should be banned from {stage}. Nobody will be there to object."
      turn: The heroes could stop the accusers at {office}, and insist that {owner} be heard first.
      at: "{office}"
      job: stop
      won: "{judge} will not hear of a ban, and gives {owner} and the heroes leave to go where they please."
      lost: "{owner} has to come to {stage} by stealth, and dares not help the heroes openly."
      lure: "{owner} trusts in fair play, and is sure that nobody would be banned without a hearing."
      pressure: "{owner} was caught snooping at {stage}, and has no good excuse to give."
      hidden: "{host} overheard {henchman} rehearsing the complaint, and will tell any hero who asks what {crew} want with {judge}."
    doubting-friends:
      form: group
      text: Two old friends have each told {owner}, in the same words, that going to {stage} will end in ruin. It is starting to feel like fate.
      turn: Both were quoting an unsigned note from {henchman}, since thrown away at {nook}. The heroes could find the note, and show it to {owner}.
      at: "{nook}"
      job: reach
      won: "{owner} recognises {henchman}'s writing. The two friends are angry at being used, and come to help at {stage}."
      lost: "{owner} expects the worst at {stage}, and holds the heroes back at the wrong moment."
      lure: A defeat that was fated would be nobody's fault, so {owner} has not asked where the warning came from.
      pressure: A warning once came horribly true, and {owner} has never dared to ignore another.
      hidden: "{host} saw the two friends poring over the same unsigned note, and will say so if the heroes ask why {owner} is so gloomy."
    false-alarm:
      form: event
      text: "{alarm} was sounded for no reason the other night, and {owner} was found nearby. Unless the real culprit is caught, {judge} will put {owner} down as a scaremonger."
      turn: It was {outsider} who set off the alarm, by accident. The heroes could track the culprit down at {nook}, and get a confession.
      at: "{nook}"
      job: reach
      won: "{judge} clears {owner}, and is quick to heed the heroes' warnings at {stage}."
      lost: "{owner} warns of danger at {stage}, and {judge} takes it for another false alarm."
      lure: "{owner} can never resist being first on the scene, and ran towards the noise."
      pressure: "{owner} was out on a private errand that night, and cannot explain without embarrassing a friend."
      hidden: "{host} saw {outsider} looking sheepish the next morning, and will say so to heroes who promise not to name their source."
    in-threes:
      form: mood
      text: After a scalded hand and a fall in one day, {owner} cannot shake off the feeling that a third mishap is due. It seems bound to come at {stage}, and ruin everything.
      turn: The heroes could talk {owner} into a game of {game} at {home}, and argue that losing counts as the third mishap.
      at: "{home}"
      job: persuade
      won: With the third misfortune safely over, {owner} comes to {stage} feeling unbeatable.
      lost: "{owner} takes the first small setback at {stage} for the third mishap, and gives up."
      lure: The notion makes bad luck seem orderly, and {owner} finds that oddly comforting.
      pressure: The last time that {owner} laughed off two mishaps, the third was a broken leg.
      hidden: "{host} has heard {owner} counting misfortunes, and will explain to any hero who mentions luck."
  Yonder:
    deaf-ear:
      form: trait
      text: "{owner} has lately gone deaf in the left ear, and hides it by guessing at what was said. At {stage}, a shouted warning could easily be missed."
      turn: The heroes could persuade {owner}, at {home}, to admit the trouble and agree on some hand signals.
      at: "{home}"
      job: persuade
      won: "{owner} and the heroes can signal to one another at {stage}, across any distance or din."
      lost: "{owner} mishears a hero at {stage}, and promptly does the wrong thing."
      lure: The guesses are usually right, and {owner} is rather proud of getting away with it.
      pressure: "{owner} is afraid of being gently left out of things, once people know."
      hidden: Only {host} has noticed which way {owner} turns to listen, and will tell any hero who complains of being ignored.
    lost-spyglass:
      form: thing
      text: "{owner} was watching {crew} through a borrowed spyglass, but heard footsteps and dropped it. Now there is no way to watch them from a safe distance."
      turn: The spyglass has rolled into a deep gap at {nook}. The heroes could go and fish it out.
      at: "{nook}"
      job: reach
      won: The heroes can study {crew} from afar, and pick the best moment to move at {stage}.
      lost: The heroes must go close to learn anything at {stage}, and are seen doing so.
      lure: "{owner} was too absorbed in the view to notice anyone coming until the last moment."
      pressure: "{owner} had to run at once, or be caught spying."
      hidden: "{host} saw {owner} hurry by with an empty case, and will tell any hero who asks what has been lost."
    awaited-answer:
      form: place
      text: "{owner} has sent for advice from an old friend who knows {boss}. The answer has gone to {crew} by mistake, and they mean to send it back unopened."
      turn: The heroes could stop them at {store}, and claim the message.
      at: "{store}"
      job: stop
      won: The friend writes that {boss} cannot bear to be interrupted, and will let something slip if the heroes keep butting in.
      lost: The answer goes back, and there is no time to ask again.
      lure: "{owner} likes to be discreet, and asked for the answer to be sent under a false name."
      pressure: "{owner} dares not claim the answer, for fear that {boss} would ask who sent it."
      hidden: "{host} heard {henchman} grumbling about an unclaimed message, and will tell any hero who asks what {owner} is waiting for."
    strange-guests:
      form: group
      text: Two friends who grew up far away had promised to help {owner} against {boss}. Then {owner} offered to pay them. Where they come from, that is a deep insult.
      turn: The pair have withdrawn to {nook}. The heroes could seek them out, and deliver an apology.
      at: "{nook}"
      job: reach
      won: The pair relent, and use a language of their own to pass the heroes' messages under the noses of {crew}.
      lost: The pair stay away from {stage}, and the heroes are two helpers short.
      lure: "{owner} likes to owe nothing to anyone, and was pleased to be able to pay."
      pressure: The pair seemed about to give up, and {owner} could think of no other way to keep them.
      hidden: The pair have explained the insult only to {host}, who will tell any hero who asks why they stopped calling.
    false-trail:
      form: event
      text: "{owner} has been following {crew}, to learn their plans. They have noticed, and are laying a false trail to keep {owner} busy until {deadline}."
      turn: The heroes could catch them planting a fake map at {nook}, and show {owner} that the trail is false.
      at: "{nook}"
      job: stop
      won: "{owner} pretends to be fooled, so {crew} think themselves safe and grow careless at {stage}."
      lost: "{owner} follows the trail to a dead end, and has nothing ready for the heroes at {stage}."
      lure: Every turning promises a discovery, and {owner} has not felt so alive in years.
      pressure: "{owner} has spent too long on the chase to admit that it might lead nowhere."
      hidden: "{host} overheard {henchman} planning the false trail, and will tell any hero who asks where {owner} keeps going."
    far-away:
      form: mood
      text: "In a tired moment, {owner} daydreamed aloud about a new life far away. {local} and three other helpers heard, and now fear being abandoned."
      turn: The heroes could persuade {owner}, at {home}, to gather the helpers and promise not to desert them.
      at: "{home}"
      job: persuade
      won: The helpers are reassured, and stand firm beside the heroes at {stage}.
      lost: The helpers expect {owner} to give up, and most of them give up first.
      lure: "{owner} has pictured that life in every detail, down to the colour of the front door."
      pressure: The thought of getting away is all that lets {owner} sleep at night.
      hidden: "{host} has heard two helpers talk of giving up, and will tell any hero who asks what is worrying them."
