need:
  Burden:
    keeps-everything:
      form: trait
      text: "{owner} has hoarded every scrap of news about the affair, and means to show {judge} the lot. The three facts that matter are buried under two hundred that do not."
      turn: The heroes could go through the whole collection at {home}, and talk {owner} into leaving all but the best three behind.
      at: "{home}"
      job: persuade
      won: "{owner} makes three points at {stage}, and {judge} remembers every one."
      lost: "{owner} is still on the trivial points when {judge} stops listening."
      lure: Each new scrap feels like money saved, and {owner} loves to count them over.
      pressure: "{owner} once lost an argument for want of one small detail, and dares not leave any out."
      hidden: Only {host} has been shown the whole collection, and will groan about it to any hero who asks how {owner} is getting on.
    pledged-token:
      form: thing
      text: Without telling anyone, {owner} has given {token} to {henchman} as security for a loan. Repayment is overdue, and {judge} would call the whole business theft.
      turn: "{crew} are at {store}, about to carry {token} off to {judge}. The heroes could stop them, and settle the debt."
      at: "{store}"
      job: stop
      won: The heroes put {token} back at {home}, and {owner} can face {judge} with a clear conscience.
      lost: "{owner} has to explain the loan at {stage}, before being heard on anything else."
      lure: "{owner} wanted to buy a friend a handsome present, and expected to repay the loan within a day."
      pressure: A cousin needed money that same night, and {owner} had none to hand.
      hidden: "{host} chanced to see the loan made, and will tell any hero who wonders aloud what has become of {token}."
    six-crates:
      form: place
      text: Six crates of {owner}'s belongings have ended up at {store}, and {boss} is letting them stay there free. While that favour lasts, {owner} feels unable to speak bluntly.
      turn: The heroes could get to the crates at {store}, and haul all six away to {home}.
      at: "{store}"
      job: reach
      won: "{owner} owes no favours, and tells {boss} so at {stage}."
      lost: "{boss} mentions the crates at {stage}, and {owner} mumbles thanks and loses the thread."
      lure: The space is dry and costs nothing, and {owner} cannot resist a bargain.
      pressure: "{owner} had one day to find room for the crates, and nobody else offered any."
      hidden: Only {host} has noticed whose name is on the crates, and will say so if asked why {owner} goes so gently with {boss}.
    working-it-off:
      form: group
      text: Three friends lent {owner} a sum in {pay}, which has gone missing. To work off the debt {owner} spends all day {chore}, and has no time to prepare for {judge}'s questions.
      turn: The money was in a green bag, which {owner} last remembers having at {nook}. The heroes could search for it there.
      at: "{nook}"
      job: reach
      won: The three friends are repaid, and sheepishly spend an evening helping {owner} to prepare.
      lost: "{owner} reaches {stage} aching and unprepared, and forgets half of what needed saying."
      lure: Plain work is a relief after so much worry, and {owner} is in no hurry to be let off.
      pressure: The three cannot spare the money, and remind {owner} of it at every meal.
      hidden: One of the lenders has grumbled to {host}, who will pass it on if the heroes ask why {owner} is always so busy.
    surety:
      form: event
      text: "{boss} has privately asked that {owner} should put down a deposit in {pay} before speaking at {stage}. {judge} has agreed, and {owner} cannot lay hands on enough in time."
      turn: The heroes could go to {office}, and persuade {judge} to accept one hero's dearest possession as the deposit.
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} is heard in full, and {judge} is impressed that strangers would stake so much."
      lost: With only part of the deposit paid, {owner} is allowed only a minute to speak.
      lure: "{owner} named the sum in a grand gesture, to show {boss} that money was no object."
      pressure: "{owner} was told to accept the terms on the spot, or give up the right to speak."
      hidden: "{owner} has tried to borrow from {host} alone, who will admit it to any hero who offers to chip in."
    every-price:
      form: mood
      text: Lately {owner} has come to believe that everyone has a price, and means to slip {aide} a bribe in {pay}. The offer will be refused, and reported straight to {judge}.
      turn: "{owner} is at {home}, counting out the bribe. The heroes could argue that a simple request would do better."
      at: "{home}"
      job: persuade
      won: "{owner} simply asks, and {aide} gladly arranges a quiet half hour with {judge}."
      lost: "{judge} hands the bribe back at {stage}, in front of {boss}."
      lure: One payment looks so much quicker than days of arguing, and {owner} likes to feel worldly.
      pressure: "{owner} is convinced that {boss} must be paying already, and dreads being outbid."
      hidden: "{owner} has asked {host} what {aide} might cost. {host} is uneasy, and will tell any hero who promises to be discreet."
  Enigma:
    missing-hour:
      form: trait
      text: "{owner} vanishes for an hour every night, and gives only riddling answers. {judge} suspects a plot. In fact the hour is spent sitting with {local}, who is ashamed of having nightmares."
      turn: "{local} no longer minds who knows. The heroes could tell {owner} so at {home}, and argue for giving {judge} a straight answer."
      at: "{home}"
      job: persuade
      won: "{judge} is sorry for the suspicion, and takes {owner}'s word more readily at {stage}."
      lost: At {stage}, {owner} dodges another question about the missing hour, and looks guilty.
      lure: "{owner} enjoys having one harmless secret, and enjoys watching people guess."
      pressure: "{owner} swore never to tell, and cannot think of a lie that would hold."
      hidden: Only {host} has seen where {owner} goes, and will tell the heroes once sure that they will not tease {local}.
    puzzle-box:
      form: thing
      text: "{owner} has a glowing reference from {judge}'s old teacher, but shut it in a puzzle box and forgot the trick. Forcing the box would destroy the reference."
      turn: "{henchman} keeps a box of the same make at {store}. The heroes could borrow that one, and work out the trick on it."
      at: "{store}"
      job: reach
      won: The box slides open, and {judge} is visibly moved by the old teacher's words.
      lost: "{owner} can only describe the reference, and {boss} politely asks to see it."
      lure: "{owner} loves a clever hiding place, and had been longing for a reason to use this one."
      pressure: "{owner} heard footsteps, feared a thief, and snapped the box shut without noting how it worked."
      hidden: "{host} came upon {owner} shaking the box, and will explain to any hero who mentions being good at puzzles."
    secret-meetings:
      form: place
      text: "{owner} has been meeting {outsider} secretly at {nook}, to trade news. If the two are caught together, {boss} can claim that they have cooked up a story."
      turn: "{crew} are hunting for a lost key at {nook}, just as the pair are due. The heroes could get the search called off."
      at: "{nook}"
      job: stop
      won: The meetings stay secret, and {judge} listens when {outsider} backs up {owner}'s account.
      lost: "{crew} walk in on the pair, and {judge} discounts whatever either says."
      lure: "{owner} finds the passwords and the whispering rather thrilling."
      pressure: "{outsider} will talk nowhere else, and {owner} has few other ways of getting news."
      hidden: "{host} has twice seen the pair leave a minute apart, and will trade that fact for any fresh news of the heroes' own."
    night-visitor:
      form: group
      text: Night after night, {owner} hears a prowler at {home} and reports it, but nobody is found. {judge} is starting to doubt {owner}'s nerves. The prowler is only {beast}.
      turn: The heroes could search at {home} for the cranny where {beast} hides, and coax it out in front of {aide}.
      at: "{home}"
      job: reach
      won: "{judge} learns that the noises were real, and looks again at {owner}'s other warnings."
      lost: "{boss} asks kindly after the prowler at {stage}, and {owner}'s other warnings sound as fanciful."
      lure: "{owner} would dearly like to catch a spy, and does not look for a duller explanation."
      pressure: "{owner} has been expecting trouble for so long that every rustle sounds like a footstep."
      hidden: Only {host} has seen {beast} slip off towards {home} at night, and will mention it if asked where it roams.
    hidden-damage:
      form: event
      text: "{local} has damaged one of {gear} by accident, and {owner} is hiding it at {home} until it can be mended. If found there, it will look like sabotage."
      turn: "{crew} have come to look for it at {home}. The heroes could hold up the search for the hour that the repair will take."
      at: "{home}"
      job: stop
      won: "{crew} get their property back in good order, and {boss} has no complaint to bring."
      lost: "{boss} shows {judge} the damage, and says where it was found."
      lure: "{owner} is fond of {local}, and rather pleased with the hiding place."
      pressure: "{local} came to {owner} in tears, and there was no time to think."
      hidden: "{host} saw the accident and looked the other way, but will tell heroes who promise that {local} will not be punished."
    thinks-aloud:
      form: mood
      text: "{boss} keeps hearing of {owner}'s plans, so {owner} suspects everyone and tells the heroes less and less. There is no traitor: {henchman} has just overheard some thinking aloud."
      turn: The heroes could listen to {owner} muttering at {home}, repeat back every word, and ask to be trusted again.
      at: "{home}"
      job: persuade
      won: "{owner} shares everything with the heroes, and mutters a false plan for {henchman} to overhear."
      lost: "{owner} and the heroes reach {stage} with different plans, and get in each other's way."
      lure: Hunting a traitor is absorbing, and {owner} has a fine theory about each suspect.
      pressure: Three plans in a row have leaked, and {owner} cannot afford to lose a fourth.
      hidden: "{host} has overheard the muttering too, and will quote some to any hero who asks how {boss} is so well informed."
  Inertia:
    always-tomorrow:
      form: trait
      text: "{judge} has asked for a full account of the affair, in order and with dates. {owner} puts it off every day, and has not got past the first line."
      turn: The heroes could corner {owner} at {home}, and offer to take the whole account down if {owner} will only talk.
      at: "{home}"
      job: persuade
      won: "{judge} reads the account the night before, and notices at {stage} whenever {boss} skips a day."
      lost: "{judge} has only {boss}'s account to go by, and takes its dates for granted."
      lure: There is always a pleasanter job to hand, and {owner} claims to work best at the last minute.
      pressure: "{owner} dreads going through it all again, and feels sick at the first line."
      hidden: Only {host} has seen how little is done, and will say so to any hero who assumes that the account is finished.
    slow-timepiece:
      form: thing
      text: "{owner} goes by an old timepiece that has begun to run slow, and has twice kept {judge} waiting. At this rate, {owner} will be late at {stage} too."
      turn: "{outsider} can mend such things, and is nosing about at {stage}. The heroes could take the timepiece there."
      at: "{stage}"
      job: reach
      won: "{owner} is first to arrive at {stage}, and has {judge}'s ear until {boss} comes."
      lost: "{owner} arrives late, and {boss} has had {judge}'s ear for a quarter of an hour."
      lure: The timepiece was a present from a dear friend, and {owner} would sooner doubt every other.
      pressure: "{owner} has been rushing about too much to notice, and puts the lateness down to overwork."
      hidden: Only {host} has noticed that the timepiece is wrong, and will say so if a hero complains of {owner}'s lateness.
    old-parting:
      form: place
      text: A faint scent at {stage} takes {owner} straight back to a last parting from a dear friend. One breath of it leaves {owner} hardly able to speak.
      turn: The heroes could bring {owner} to {stage} ahead of time, and coax out the whole story there.
      at: "{stage}"
      job: persuade
      won: "{owner} has done the weeping beforehand, and is steady when {judge} asks the first question."
      lost: "{owner} stares into the past at {stage}, and misses the moment to answer {boss}."
      lure: The sorrow is all that is left of the friend, and {owner} does not want it to fade.
      pressure: The anniversary of the parting falls this week, and {owner} cannot keep it out of mind.
      hidden: "{host} once found {owner} in tears, and heard why. The confidence will be shared with heroes who ask gently."
    patient-pair:
      form: group
      text: Two of {crew} call on {owner} every day, with endless polite questions about some missing blankets. They never tire, and leave no time to work out what to tell {judge}.
      turn: The pair are at {home}, starting again from the first question. The heroes could block their way, or bury them in counter-questions.
      at: "{home}"
      job: stop
      won: "{owner} gets a whole day in peace, and has an answer ready for each of {boss}'s points."
      lost: "{owner} comes to {stage} unprepared, with the pair still following and asking about blankets."
      lure: "{owner} never took the blankets, and is determined to outlast the pair and hear them say so."
      pressure: The pair say that any refusal to answer must be reported to {judge} as a confession.
      hidden: The pair have let slip to {host} that they are meant to waste time. {host} will repeat it if asked about the blankets.
    long-wait:
      form: event
      text: Every day {owner} waits for hours at {office}, hoping for a long talk with {judge}, and is too patient to say so. {judge} supposes that the visits are to {aide}.
      turn: The heroes could go in at {office}, explain the mistake, and persuade {judge} to clear an hour.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} is ashamed to learn of all that waiting, and gives {owner} the whole evening."
      lost: "{owner} wastes the remaining days in waiting, and the long talk never happens."
      lure: Waiting feels like doing one's duty, and it is the only rest that {owner} gets.
      pressure: "{owner} was once refused a hearing for being pushy, and dares not risk it again."
      hidden: Only {host} has asked what {owner} is waiting for, and will tell any hero who remarks on the long absences.
    hundred-years:
      form: mood
      text: It has struck {owner} that none of this will matter in a hundred years. The thought will not go away, and opposing {boss} hardly seems worth the effort.
      turn: A message of thanks, for a good turn that {owner} did long ago, lies undelivered at {office}. The heroes could dig it out.
      at: "{office}"
      job: reach
      won: "{owner} sees that one good turn can last a lifetime, and takes up the cause again that night."
      lost: "{owner} speaks at {stage} without conviction, and {judge} wonders whether anyone really minds."
      lure: If nothing matters then nothing can be {owner}'s fault, and that is a great comfort.
      pressure: "{owner} has worked for days without seeing the smallest thing change."
      hidden: "{owner} has confessed the feeling only to {host}, who will tell any hero who seems worried rather than cross."
  Jeer:
    wicked-mimic:
      form: trait
      text: In private, {owner} does a wickedly good imitation of {judge}. {henchman} has seen it, and {boss} means to tell the story at {stage}.
      turn: The heroes could persuade {owner}, at {home}, to own up first, and even to perform the imitation for {judge}.
      at: "{home}"
      job: persuade
      won: "{judge} winces, laughs and forgives it, so {boss}'s story falls flat."
      lost: "{judge} hears of the imitation at {stage}, and is too stung to listen fairly to {owner}."
      lure: The imitation never fails to get a laugh, and {owner} keeps adding to it.
      pressure: "{judge} makes {owner} so nervous that mockery is the only relief."
      hidden: "{host} overheard {henchman} describing the act, and will warn any hero who brings up {owner}'s sense of humour."
    rude-puppet:
      form: thing
      text: "{owner} made a rude sock puppet of {boss}, and {crew} have picked it up. Shown to {judge}, it will make every objection look like personal spite."
      turn: The puppet is at {store}, tucked in among {gear}. The heroes could get in and pocket it.
      at: "{store}"
      job: reach
      won: "{boss} complains of a puppet at {stage}, cannot produce it, and sounds absurd."
      lost: "{boss} holds up the puppet with quiet dignity, and {judge} is embarrassed for {owner}."
      lure: The likeness came out so well that {owner} could not bear to unpick it.
      pressure: "{owner} had to be civil to {boss} all one day, and needed some way to let off steam."
      hidden: "{host} saw {crew} find the puppet, and cannot keep a straight face if the heroes mention socks."
    off-duty-sketch:
      form: place
      text: Off duty, some of {crew} are rehearsing a comic sketch about {owner} at {nook}. {judge} is to be invited, and will find {owner} hard to take seriously afterwards.
      turn: The last rehearsal is at {nook} tonight. The heroes could break it up, or shame the players into dropping the sketch.
      at: "{nook}"
      job: stop
      won: The sketch is dropped, and one shamefaced player speaks well of {owner} to {judge}.
      lost: At {stage}, {owner} sounds just like the sketch, and {judge} has to hide a smile.
      lure: "{owner} wants to be thought a good sport, and has even lent the players a hat."
      pressure: "{owner} knows of the sketch, but fears that any complaint would be added to it."
      hidden: "{host} stumbled on a rehearsal, and feels bad for laughing. Any hero who speaks kindly of {owner} will hear all about it."
    false-crew:
      form: group
      text: Two of {owner}'s friends have been going about wearing {garb}, and aping {crew} for a joke. If they are caught, {judge} will think that they were sent to spy.
      turn: The pair have got themselves shut in at {store}, while returning the outfits. The heroes could get them out unseen.
      at: "{store}"
      job: reach
      won: The jokers get clean away, and tell the heroes where {crew} will be posted at {stage}.
      lost: The pair are found, and {owner} has to begin at {stage} by apologising to {boss}.
      lure: It was the first good laugh that {owner} had had in weeks, and so the pair were egged on.
      pressure: "{owner} has few enough helpers, and dares not drive two away by scolding."
      hidden: "{host} recognised both jokers in their disguise, and will name them to heroes who promise to end it quietly."
    rash-wager:
      form: event
      text: "{owner} has rashly challenged {henchman} to a game of {game}. The loser must praise the winner's side to {judge}."
      turn: "{crew} are gathering at {nook} to put {owner} off with jokes and catcalls. The heroes could keep them quiet until the game ends."
      at: "{nook}"
      job: stop
      won: "{owner} wins, and {henchman} has to tell {judge} three good things about the winner."
      lost: "{owner} loses, and must praise {boss} to {judge} through gritted teeth."
      lure: "{owner} is vain of a small talent for the game, and longs to see {henchman} squirm."
      pressure: "{henchman} called {owner} a coward, and there seemed no other way to answer."
      hidden: "{host} was asked to witness the wager, and will give the terms to any hero who asks why {owner} keeps practising."
    nervous-jokes:
      form: mood
      text: Sheer fright has set {owner} joking whenever the affair comes up. {judge} is concluding that the worry cannot be real.
      turn: The heroes could call at {office}, and persuade {judge} to ignore the next joke and watch {owner}'s hands instead.
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} sees how the hands shake, and takes every word seriously from then on."
      lost: "{owner} jokes at the worst moment at {stage}, and {judge} thinks the objection frivolous."
      lure: Each laugh makes the fear lift for a moment, and {owner} keeps going back for more.
      pressure: "{owner} is certain that one serious sentence would end in tears."
      hidden: Only {host} has seen {owner} trembling after a joke, and will tell any hero who calls {owner} flippant.
  Miasma:
    never-sorry:
      form: trait
      text: In a poisonous moment {owner} called {aide} a bootlicker, and has never taken it back. {judge} overheard, and is waiting coldly for an apology.
      turn: "{owner} is at {home}, and stands by the word. The heroes could argue for saying sorry, in {judge}'s hearing."
      at: "{home}"
      job: persuade
      won: "{aide} accepts the apology gladly, and {judge} thinks the better of {owner} for making it."
      lost: "{judge} is curt with {owner} at {stage}, and cuts every answer short."
      lure: "{owner} likes to shake up anyone who seems too content, and thought the word well chosen."
      pressure: "{owner} had been kept waiting for three hours, and {aide} was the first person to appear."
      hidden: Only {host} saw {judge} overhear the insult, and will tell any hero who asks why {owner} is out of favour.
    foul-tonic:
      form: thing
      text: For a bad stomach, {owner} swallows a reeking home-made tonic that slurs the speech. {judge} has noticed the slurring, and suspects drink.
      turn: "{crew} keep a proper remedy in their medicine chest at {store}. The heroes could go and get a few doses."
      at: "{store}"
      job: reach
      won: "{owner} pours the tonic away, and is clear-headed and sharp at {stage}."
      lost: "{owner} takes a double dose on the way to {stage}, and can barely pronounce {boss}'s name."
      lure: The tonic brings a warm, untroubled feeling, and {owner} has grown to like it.
      pressure: The cramps get worse as {deadline} nears, and nothing else to hand will ease them.
      hidden: "{host} once accepted a spoonful, slurred for an hour, and will say so if the heroes ask whether {owner} drinks."
    slop-tubs:
      form: place
      text: "{owner} gave {crew} leave to stand their slop tubs in a corner at {home}, and works right beside them. The fumes are making {owner} a little sicker each day."
      turn: "{crew} are bringing six more tubs to {home}. The heroes could turn them back, and make them take the old ones too."
      at: "{home}"
      job: stop
      won: After a day of clean air, {owner} is well enough to stand up to {boss}.
      lost: "{owner} is grey and retching at {stage}, and has to leave halfway through."
      lure: "{crew} pass on a little gossip with every tub, and {owner} thinks it worth the stink."
      pressure: The tubs would otherwise have gone where {folk} would breathe the fumes.
      hidden: Only {host} has linked the sickness with the tubs, and will say so to any hero who remarks on {owner}'s colour.
    biting-mites:
      form: group
      text: Biting mites have got into all of {owner}'s clothes. Rather than pass them on, {owner} is keeping well away from {judge}, who feels snubbed.
      turn: "{crew} have the only powder that kills them. The heroes could persuade {boss}, at {den}, to spare some before the mites spread to everyone."
      at: "{den}"
      job: persuade
      who: boss
      won: The mites are gone overnight, and {owner} can talk to {judge} face to face again.
      lost: "{owner} hangs back at {stage}, scratching, and half of the words do not carry."
      lure: The mites came with a splendid second-hand coat, which {owner} refuses to give up.
      pressure: "{owner} would rather be thought rude than dirty, and is too ashamed to ask for help."
      hidden: "{host} caught a few mites from {owner}, and will admit it to any hero who notices the scratching."
      tags: [insects]
    tainted-gift:
      form: event
      text: "{owner} has packed a gift of {fare} for {judge}, not knowing that the whole batch is tainted. It will cause a night of agony, and look deliberate."
      turn: "{crew} offered to deliver the gift, and are just arriving at {office}. The heroes could stop them handing it over."
      at: "{office}"
      job: stop
      won: "{judge} stays well, and is grateful to be warned, even at some cost to {owner}'s pride."
      lost: "{judge} comes to {stage} pale and shaky, and {boss} asks who sent the food."
      lure: "{owner} loves to feed people, and hopes that a full stomach will make {judge} kinder."
      pressure: "{owner} heard that {boss} had sent a gift, and grabbed the first food to hand."
      hidden: "{host} ate from the same batch, and is feeling dreadful. Any hero who asks what is wrong will get the story."
    smell-of-rot:
      form: mood
      text: "{owner} keeps catching a smell of rot at {home}, a little stronger each day. It feels like an omen, and {owner} is losing the nerve to face {boss}."
      turn: The smell comes from a forgotten parcel of {fare}, wedged far out of reach. The heroes could hunt it down at {home}.
      at: "{home}"
      job: reach
      won: "{owner} sees the parcel, laughs for the first time in days, and faces {boss} steadily."
      lost: "{owner} fancies the same smell at {stage}, and falters in mid-sentence."
      lure: An omen would be a good excuse for giving up, so {owner} has not looked hard for a cause.
      pressure: "{owner} met the same smell once before, on the eve of a disaster."
      hidden: "{owner} has asked {host} alone whether smells can be omens. {host} will repeat the question if the heroes mention {owner}'s nerves."
  Nature:
    peacemaker:
      form: trait
      text: To smooth over a quarrel, {owner} has assured {henchman} that nothing said at {stage} will embarrass {crew}. That rules out most of what needs saying.
      turn: The heroes could persuade {owner}, at {home}, to give {henchman} fair warning and then speak freely.
      at: "{home}"
      job: persuade
      won: "{henchman} respects the warning, and {owner} tells {judge} plainly what {crew} have been doing."
      lost: "{owner} is so tactful at {stage} that {judge} cannot tell what the complaint is."
      lure: "{henchman} has been friendly ever since, and {owner} dearly likes to be liked."
      pressure: "{henchman} seemed close to tears, and {owner} would have said anything to end the scene."
      hidden: "{host} overheard the promise, and will tell any hero who asks why {owner} never criticises {crew}."
    cracked-tooth:
      form: thing
      text: "{owner} has cracked a back tooth, and is hiding the pain. By {deadline}, the swelling will have turned every word into a mumble."
      turn: "{henchman} knows how to patch a tooth, and is willing. The heroes could persuade {owner}, at {home}, to trust one of {crew} with the job."
      at: "{home}"
      job: persuade
      won: The patch holds, the swelling goes down, and {owner} speaks clearly at {stage}.
      lost: "{judge} cannot make out what {owner} is saying, and turns to {boss} to explain."
      lure: "{owner} is proud of never making a fuss, and means to keep up the record."
      pressure: The last work on {owner}'s teeth was horribly botched, and the memory is worse than the ache.
      hidden: Only {host} has seen {owner} wince over a meal, and will say so to any hero who asks about the untouched food.
    sickly-tree:
      form: place
      text: "{owner} is nursing a sickly lemon tree in a tub at {nook}, and slips off there for hours. Twice {judge} has sent for {owner}, and had no answer."
      turn: The tub takes three to lift. The heroes could carry it from {nook} to {home}, where {local} has offered to tend it.
      at: "{nook}"
      job: reach
      won: "{owner} is on hand when {judge} next sends, and clears up a damaging misunderstanding."
      lost: A third summons goes unanswered, and {judge} puts the questions to {boss} instead.
      lure: The tree has just put out one new leaf, and nothing else gives {owner} such pleasure.
      pressure: The tree belongs to an absent friend, and {owner} swore to keep it alive.
      hidden: "{host} has come across {owner} talking to the tree, and will tell heroes who promise not to laugh."
    unwanted-follower:
      form: group
      text: "{beast} has taken a liking to {owner}, and tags along making a din. {crew} have only to listen, and they know of every visit that {owner} pays."
      turn: "{crew} are at {store}, about to send it after {owner} again. The heroes could catch them at it, and have it kept in."
      at: "{store}"
      job: stop
      won: "{owner} gets to {office} unnoticed, and {boss} has no idea what {judge} was told."
      lost: "{boss} knows whom {owner} has been seeing, and has talked to each of them since."
      lure: "{owner} is flattered to be chosen, and makes a fuss of {beast} when nobody is looking."
      pressure: Whenever {owner} tries to shoo it away, the din gets twice as loud.
      hidden: "{host} has heard {crew} joke about their little spy, and will explain to any hero who asks about the din."
    foundling:
      form: event
      text: "{owner} is secretly rearing an orphaned kitten, which must be fed every two hours. By {deadline}, {owner} will be too tired to put two words together."
      turn: "{aide} has reared kittens before, and would love to help. The heroes could persuade {judge}, at {office}, to spare {aide} for the night feeds."
      at: "{office}"
      job: persuade
      who: judge
      won: The kitten thrives, and {owner} comes to {stage} after a full night's sleep.
      lost: The kitten thrives, but {owner} dozes off at {stage} while {boss} is speaking.
      lure: The kitten purrs at the sound of {owner}'s voice, and is the one good thing to happen all week.
      pressure: The kitten would not have lived another night, and nobody else was there to take it.
      hidden: "{host} has heard mewing from {owner}'s pocket, and will tell any hero who asks about all the yawning."
    empty-stomach:
      form: mood
      text: Worry has knotted {owner}'s stomach, and no food has gone down for three days. {owner} is hiding the dizzy spells, and will never stay upright at {stage}.
      turn: "{local} has put by a helping of {fare}. The heroes could sit down with {owner} at {home}, and coax every mouthful down."
      at: "{home}"
      job: persuade
      won: "{owner} asks for a second helping, and has the strength to outlast {boss}."
      lost: "{owner} faints at {stage}, and {boss} goes on talking to {judge} meanwhile."
      lure: Hunger makes everything seem sharp and clear, and {owner} mistakes that for strength.
      pressure: Every time that {owner} sits down to eat, another piece of bad news arrives.
      hidden: "{host} caught {owner} in mid-faint and was asked to keep quiet, but will tell any hero who seems truly concerned."
  Orthodox:
    never-mistaken:
      form: trait
      text: "{owner} has given {judge} a wrong date, and is too sure of it to check. {boss} has spotted the slip, and will use it at {stage} to discredit all the rest."
      turn: The heroes could go over the dates with {owner} at {home}, and argue for sending {judge} a correction.
      at: "{home}"
      job: persuade
      won: The correction arrives first, and {boss} looks petty for bringing the matter up.
      lost: "{boss} proves the date wrong, and {judge} wonders what else is."
      lure: "{owner} takes great pride in a good memory, and enjoys never having to look things up."
      pressure: "{owner} fears that admitting one mistake would throw doubt on everything."
      hidden: "{host} remembers the true date, and saw {boss} smile at the wrong one. Any hero who is checking dates will be told."
    learned-treatise:
      form: thing
      text: "{owner} has found a learned treatise on the right to be heard, which might impress {judge} if anyone could follow it. The only plain summary is among the rubbish at {den}."
      turn: "{crew} are clearing out the rubbish at {den} today. The heroes could stop them for long enough to rescue the summary."
      at: "{den}"
      job: stop
      won: "{judge} takes in the summary at a glance, and will not let {boss} interrupt {owner} once."
      lost: "{owner} reads from the treatise at {stage}, and {judge} is lost by the second sentence."
      lure: "{owner} loves the sound of the long words, and has hardly missed the summary."
      pressure: "{owner} cannot ask for the summary without showing {boss} how useful it would be."
      hidden: Only {host} has noticed the summary in the rubbish, and will recall it if the heroes complain about the treatise.
    namesake:
      form: place
      text: "{judge} has come across an old report of a swindler with the same name as {owner}. The two are unrelated, but {judge} has begun to wonder."
      turn: The swindler's portrait came with the report, but has been mislaid at {office}. The heroes could dig it out.
      at: "{office}"
      job: reach
      won: "{judge} sees a stranger's face, and makes up for the doubt by hearing {owner} out."
      lost: "{judge} asks for proof of everything that {owner} says, and of nothing that {boss} says."
      lure: "{owner} finds the mix-up funny, and is keeping it uncorrected as a story to tell."
      pressure: "{owner} knows of the mix-up, but fears that a denial would only spread the story."
      hidden: "{host} once met the real swindler, and has heard of the mix-up. Any hero who asks about {owner}'s good name will hear both."
    sticklers:
      form: group
      text: Three sticklers among {crew} have decided that {owner} needs a pass to be at {stage}. Four applications have been refused, on four different technicalities.
      turn: The three are at {office}, about to make the refusal final. The heroes could stop them, perhaps by demanding to see their own passes.
      at: "{office}"
      job: stop
      won: It turns out that nobody has a pass, and {owner} walks into place unchallenged.
      lost: "{owner} is held up arguing about passes, and misses everything that {boss} says first."
      lure: "{owner} is determined to beat the three by their own rules, and is polishing a fifth application."
      pressure: The three have warned that going over their heads will mean an automatic refusal.
      hidden: "{host} has heard the three choosing their next technicality, and will tell any hero who asks whether passes are needed."
    goes-blank:
      form: event
      text: "{judge} means to question {owner} closely on names and dates before deciding. {owner} knows them all, but goes blank under anything like an examination."
      turn: The heroes could persuade {judge}, at {office}, to slip the questions in during a friendly game of {game}.
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} answers everything without noticing, and {judge} finds that it all checks out."
      lost: "{owner} cannot recall the simplest name, and {judge} suspects that the story was made up."
      lure: "{owner} asked for the questioning, in the hope of passing one examination at last."
      pressure: A teacher once made {owner} stand for an hour over one wrong answer, and the terror has never left.
      hidden: "{host} tried a few practice questions on {owner}, and will describe the result to any hero who offers to help."
    twelve-defeats:
      form: mood
      text: "{owner} has studied twelve cases of people who objected at the last minute, and all twelve lost. Now {owner} calmly explains to everyone, even {judge}, why the cause is hopeless."
      turn: "{outsider} knows of a thirteenth, which was won, but is kept waiting at {den} all day. The heroes could get in and fetch the details."
      at: "{den}"
      job: reach
      won: "{owner} learns the thirteenth case by heart, and gives {judge} an example to follow."
      lost: "{boss} has only to quote {owner}'s own reasons for expecting to lose."
      lure: "{owner} would almost rather be right than win, and the reasoning is flawless."
      pressure: "{owner} has been crushed by false hope before, and is getting the disappointment over early."
      hidden: Only {host} has seen the list of twelve defeats, and will describe it to any hero who asks why {owner} is so gloomy.
  Quiet:
    stand-in:
      form: trait
      text: Struck by sudden shyness, {owner} has quietly handed over all the talking at {stage} to {local}, who is willing but muddles every fact.
      turn: The heroes could have {local} rehearse at {home}, and then persuade {owner} that a shy speaker is better than a wrong one.
      at: "{home}"
      job: persuade
      won: "{owner} speaks so softly at {stage} that {judge} leans in, and misses nothing."
      lost: "{local} gets the story back to front, and {owner} is too shy to interrupt."
      lure: "{owner} is happiest working unseen, and likes the thought of a friend getting the credit."
      pressure: "{owner}'s throat closes at the mere thought of everyone turning to look."
      hidden: "{local} has proudly tried out the speech on {host}, who will warn any hero who asks how it went."
    lost-diary:
      form: thing
      text: "{owner} has mislaid a private diary, full of doubts about opposing {boss}. {crew} have it among their lost property, and will soon look inside for a name."
      turn: The diary is at {store}, under a heap of {garb}. The heroes could get it out unread.
      at: "{store}"
      job: reach
      won: "{owner} has the diary back unread, and can sound certain at {stage}."
      lost: "{boss} quotes {owner}'s own doubts to {judge}, word for word."
      lure: The diary is the one listener that never argues, and {owner} takes it everywhere.
      pressure: "{owner} has to seem certain all day, and had nowhere else to put the doubts."
      hidden: "{host} handed the diary in after a guilty peep, and will confess if the heroes ask what {owner} keeps hunting for."
    quiet-corner:
      form: place
      text: "{owner} can think only in silence, and has found it only at {nook}. Now {crew} gather there to chat and check {gear}, and {owner} still has no plan."
      turn: "{crew} are settling in at {nook} for another long day. The heroes could move them on, or find them a better spot."
      at: "{nook}"
      job: stop
      won: After three silent hours, {owner} has thought of the question that {boss} least wants to hear.
      lost: "{owner} thinks of the right thing to say an hour after {judge} has decided."
      lure: "{owner} loves the spot, and would sooner wait for {crew} to leave than look for another."
      pressure: Everywhere else, people keep finding {owner} and asking what the plan is.
      hidden: Only {host} knows where {owner} goes to think, and will tell any hero who asks in a low voice.
    silent-three:
      form: group
      text: Three people have each told {owner}, in strict confidence, that they have doubts about {boss}. Each believes that nobody else does, and so none will speak to {judge}.
      turn: The heroes could persuade {owner}, at {home}, that inviting all three to the same meal would break no confidence.
      at: "{home}"
      job: persuade
      won: The three find one another out over supper, and go to {judge} together.
      lost: All three keep silent, and {judge} supposes that nobody shares {owner}'s doubts.
      lure: "{owner} treasures being trusted, and would not spoil it by so much as a hint."
      pressure: Each of the three has threatened to deny everything if {owner} breathes a word.
      hidden: "{host} has seen all three slip away to {owner}, and will name them to a hero who has proved able to keep a secret."
    hoarse:
      form: event
      text: "{owner} is hoarse from arguing, and must keep silent for a whole day to have any voice at {stage}. But {outsider} has been promised a long interview."
      turn: "{outsider} is waiting at {nook}. The heroes could get there first, and answer the questions in {owner}'s place."
      at: "{nook}"
      job: reach
      won: "{owner} keeps silent all day, and can be heard by everyone at {stage}."
      lost: "{owner} talks for three hours, and has only a croak left for {judge}."
      lure: Few people ask for {owner}'s opinion at such length, and the chance is too sweet to miss.
      pressure: "{outsider} has hinted that a cancelled interview would be reported as having something to hide."
      hidden: "{host} heard {owner}'s voice fail altogether this morning, and will tell any hero who asks about the whispering."
    no-reply:
      form: mood
      text: "{judge} heard {owner}'s last appeal in total silence, and is still thinking it over. {owner} has taken the silence for a refusal, and is quietly giving up."
      turn: The heroes could persuade {judge}, at {office}, that it would not be taking sides to send word that nothing is settled.
      at: "{office}"
      job: persuade
      who: judge
      won: The message is three words long, and {owner} sets to work again at once.
      lost: "{owner} hardly tries at {stage}, and {judge} assumes that the appeal has been dropped."
      lure: It is restful to think that the matter is over, and {owner} does not care to ask.
      pressure: Days have passed without a word, and {owner} can bear bad news better than suspense.
      hidden: Only {host} has heard both sides of the misunderstanding, and will explain it to any hero who asks why {owner} is so low.
  Rook:
    prickly:
      form: trait
      text: Of late {owner} takes every question for an attack, and has twice refused to talk to {outsider}. The resulting report will give only {boss}'s side, and {judge} will see it.
      turn: The heroes could persuade {owner}, at {home}, to sit through five questions, with a hero on hand to stop any unfair one.
      at: "{home}"
      job: persuade
      won: The report gives both sides, and {judge} marks several passages to raise with {boss}.
      lost: "{judge} reads that {owner} refused to answer, and draws the obvious conclusion."
      lure: "{owner} feels that {folk} are a little safer each time that a snooper is seen off."
      pressure: "{owner} once answered a friendly stranger frankly, and had every word twisted."
      hidden: "{host} has been shown a draft of the report, and will describe it to any hero who asks whether it is fair."
    padded-coat:
      form: thing
      text: "{owner} feels safe only in one thick, padded coat, and will not face {boss} without it. The coat was left behind at {den}, after a hurried visit."
      turn: "{crew} have put the coat away at {den}. The heroes could get in and bring it back."
      at: "{den}"
      job: reach
      won: Buttoned up to the chin, {owner} stands an arm's length from {boss} and does not flinch.
      lost: "{owner} keeps behind the heroes at {stage}, and backs down at the first hard word."
      lure: Nothing bad has ever happened to {owner} in that coat, and wearing it feels like being held.
      pressure: The coat once stopped a knife, and {owner} has felt naked without it ever since.
      hidden: Only {host} has been told what the coat means, and will explain to any hero who asks why {owner} looks so cold.
    night-guard:
      form: place
      text: Fearing snoopers, {owner} has hidden a bundle of notes on the affair at {nook}, and stands guard there all night. By day, {owner} is too sleepy to be any use.
      turn: The heroes could go to {office}, and persuade {judge} to take the notes into safe keeping.
      at: "{office}"
      job: persuade
      who: judge
      won: "{owner} sleeps at last, and {judge} cannot resist reading the notes."
      lost: "{owner} comes to {stage} straight from another night's watch, and can hardly follow what is said."
      lure: Here is one thing that {owner} can be sure of protecting, and that is a comfort.
      pressure: "{owner} once lost a friend's keepsake by leaving it for an hour, and has never been forgiven."
      hidden: "{host} was challenged by {owner} at {nook} one night, and will tell any hero who asks why {owner} sleeps all day."
    bodyguards:
      form: group
      text: Two of {owner}'s friends have appointed themselves bodyguards, and check every caller. They have turned away {aide}, who was bringing an invitation from {judge}.
      turn: The heroes could get a word with {owner} at {home}, and argue for standing the pair down.
      at: "{home}"
      job: persuade
      won: The invitation gets through, and {owner} has a long, frank supper with {judge}.
      lost: "{judge} takes it that the invitation was refused, and has supper with {boss} instead."
      lure: "{owner} has never felt so well looked after, and does not ask who has been sent away."
      pressure: "{owner} had a bad fright one night, and has not dared to be alone since."
      hidden: "{host} saw {aide} turned away, and will tell any hero who grumbles about the bodyguards."
    guard-the-speaker:
      form: event
      text: "{local} has agreed to vouch for {owner} at {stage}, but is easily flustered. {crew} mean to call first with some hard questions, and {owner} cannot stand guard all day."
      turn: "{crew} are arriving at {home}, where {local} is busy {chore}. The heroes could keep them away until they give up."
      at: "{home}"
      job: stop
      won: "{local} speaks up simply and warmly, and {judge} believes every word."
      lost: "{local} is so rattled by the questioning that {owner} gets no more than a mumbled maybe."
      lure: "{local} is so plainly honest that {owner} could not resist asking, risk or no risk."
      pressure: Two bolder friends have already backed out, and {owner} had nobody else to ask.
      hidden: "{host} overheard {crew} planning the visit, and will warn any hero who shows concern for {local}."
    false-calm:
      form: mood
      text: One kind word from {judge} has convinced {owner} that the danger is over. {owner} has stopped preparing, and spends the days contentedly {chore}.
      turn: "{boss} has a long list of arguments ready at {den}. The heroes could copy it, and show {owner} how much there is to answer."
      at: "{den}"
      job: reach
      won: "{owner} is jolted back to work, and has a reply to each argument before {boss} finishes it."
      lost: "{owner} strolls up to {stage} expecting good news, and has no reply to anything."
      lure: These are the first peaceful days in a long while, and {owner} wants them to last.
      pressure: "{owner} was close to collapse, and seized on the first excuse to stop."
      hidden: Only {host} heard {judge} say the same kind word to {boss}, and will tell any hero who sounds too hopeful.
  Virtue:
    clean-hands:
      form: trait
      text: "{owner} has resolved to use nothing against {boss} that was got by stealth or trickery. That may rule out most of what the heroes find."
      turn: The heroes could persuade {owner}, at {home}, that it is honest enough to use their findings and say openly how each was got.
      at: "{home}"
      job: persuade
      won: "{owner} tells {judge} exactly how everything was learned, and the frankness makes it more convincing."
      lost: "{owner} refuses to back the heroes up at {stage}, and {judge} notices."
      lure: "{owner} wants a victory that can be looked back on without one twinge of shame."
      pressure: "{owner} once wronged an innocent person by eavesdropping, and swore never to risk it again."
      hidden: "{owner} has confided the resolve to {host} alone, who will warn any hero heard boasting of a trick."
    sacred-trust:
      form: thing
      text: "{local} put {token} in {owner}'s care, as a mark of trust. {crew} have packed it with their own things by mistake, and {owner} now feels unfit to speak for anyone."
      turn: "{crew} are sealing crates at {store}, and stacking them ten deep. The heroes could halt the work until {token} is found."
      at: "{store}"
      job: stop
      won: "{owner} hands {token} back unharmed, and speaks at {stage} like one who deserves to be trusted."
      lost: "{token} turns up too late, and {owner} spends half the time at {stage} apologising."
      lure: "{owner} proudly carried {token} everywhere, and put it down once too often."
      pressure: "{owner} had to put {token} down to help a friend who had fallen, and returned a minute too late."
      hidden: "{host} saw {token} go into a crate, and will remember if the heroes ask what {crew} have been packing."
    small-memorial:
      form: place
      text: "{owner} has set out a dead friend's keepsakes at {nook}, and draws courage from visiting them. {crew} take the little memorial for litter, and mean to clear it away."
      turn: "{crew} are at {nook} with sacks. The heroes could stop them, by force or by explaining what the odds and ends are."
      at: "{nook}"
      job: stop
      won: "{owner} comes to {stage} straight from the memorial, too calm for {boss} to rattle."
      lost: "{owner} finds the spot swept bare, and has no heart for arguing."
      lure: The friend always knew what to do, and at {nook} {owner} can almost hear the advice.
      pressure: "{owner} missed the funeral, and has been trying to make up for it ever since."
      hidden: "{host} once saw {owner} kneeling there, and will tell only a hero who has also lost a friend."
      tags: [bereavement]
    gentle-giant:
      form: group
      text: One of {owner}'s friends is huge, grim-faced and silent, and looms behind at every meeting. {judge} takes this for an attempt at bullying.
      turn: The giant is only shy, and slips off to {nook} to mend toys. The heroes could go and fetch one, to show {judge}.
      at: "{nook}"
      job: reach
      won: "{judge} is touched by the careful mending, and stops thinking of {owner} as a bully."
      lost: Determined not to be bullied, {judge} gives {owner} no ground at all.
      lure: "{owner} sees only a gentle soul, and loves having the company."
      pressure: The friend has nobody else, and {owner} cannot bear to say "wait outside".
      hidden: "{judge} has complained of the looming to {host} alone, who will pass it on if the heroes ask what has gone wrong."
    given-shelter:
      form: event
      text: One of {crew} has walked off the job after a scolding, and {owner} is quietly sheltering the runaway. {boss} means to tell {judge} that it is a kidnapping.
      turn: The heroes could persuade {boss}, at {den}, that a quiet discharge would be less embarrassing than the runaway's own account.
      at: "{den}"
      job: persuade
      who: boss
      won: Nobody speaks of kidnapping, and the grateful runaway tells the heroes which of {crew} might listen to reason.
      lost: "{owner} will not produce the runaway, and so cannot disprove the charge."
      lure: "{owner} hopes that a little kindness will win over one of {crew}, and perhaps more."
      pressure: The runaway turned up at night with nowhere to go, and {owner} could not say no.
      hidden: "{host} has seen {owner} carrying off double portions, and will explain if the heroes swear not to tell {crew}."
    fallen-out:
      form: mood
      text: "{owner} has had a silly quarrel with {local}, and is waiting miserably for an apology. Until it comes, {owner} has no heart for standing up to {boss}."
      turn: "{local} has left a note of apology at {nook}, too well hidden for {owner} to notice. The heroes could find it and deliver it."
      at: "{nook}"
      job: reach
      won: The two are friends again, and sit up late rehearsing what {owner} will say to {judge}.
      lost: "{owner} keeps looking round for {local} at {stage}, and twice misses a question from {judge}."
      lure: "{owner} was in the right, and wants very much to hear {local} say so."
      pressure: "{owner} said one unforgivable thing, and is afraid to find out whether it can be forgiven."
      hidden: Both have poured out their hearts to {host}, who is tired of it and will tell any hero willing to step in.
  Wyrd:
    lays-down-the-law:
      form: trait
      text: "{owner} has taken to laying down the law, and keeps announcing what the decision has to be. {judge} resents it, and is tempted to do the opposite."
      turn: The heroes could persuade {owner}, at {home}, to turn every verdict into a question, and leave {judge} to answer it.
      at: "{home}"
      job: persuade
      won: "{owner} only asks questions at {stage}, and {judge} enjoys working out the answers."
      lost: "{owner} dictates the decision once more, and {judge} asks who is in charge here."
      lure: The right answer is so clear to {owner} that stating it is a pleasure every time.
      pressure: "{owner} once left a decision to other people's good sense, and still regrets it."
      hidden: "{judge} has fumed about it to {host} alone, who will tell any hero who asks how {owner} is coming across."
    binding-promise:
      form: thing
      text: To settle a squabble about {beast}, {owner} once signed a promise to make no more complaints. The wording is loose, and {boss} means to hold {owner} to it at {stage}.
      turn: The heroes could go to {office}, and persuade {judge} to rule beforehand that the promise covers only {beast}.
      at: "{office}"
      job: persuade
      who: judge
      won: "{boss} produces the promise with a flourish, and {judge} waves it away."
      lost: "{owner} can object at {stage} only by breaking a signed promise, and {boss} keeps saying so."
      lure: A handsome apology came with the settlement, and {owner} was too pleased to read the rest.
      pressure: "{crew} would not leave until it was signed, and {owner} was wanted urgently elsewhere."
      hidden: "{host} witnessed the signing, and can recite the wording to any hero who asks about old squabbles."
    marked-places:
      form: place
      text: "{owner} has sworn to keep to whatever spot {crew} mark out at {stage}. Their plan puts {boss} at {judge}'s elbow, and {owner} almost out of earshot."
      turn: "{crew} are making the marks at {stage} now. The heroes could stop them, and insist on pacing out equal distances."
      at: "{stage}"
      job: stop
      won: "{owner} is as close to {judge} as {boss} is, and hears every aside."
      lost: "{owner} has to shout to be heard, and sounds angry from the first word."
      lure: "{owner} likes a thing to be done by rule, and assumed that the rule would be fair."
      pressure: "{crew} would not agree to {owner} being there at all on any other terms."
      hidden: "{host} has glimpsed the plan, and will sketch it for any hero who asks where everyone is to stand."
    fortune-tellers:
      form: group
      text: Two amateur fortune-tellers have separately warned {owner}, in the very same words, that speaking at {stage} will bring ruin. {owner} is starting to believe it.
      turn: Both work from one list of stock dooms, which they keep at {nook}. The heroes could fetch it, and show {owner} the entry.
      at: "{nook}"
      job: reach
      won: "{owner} finds the warning at number nine on the list, and speaks out without fear."
      lost: "{owner} says as little as possible at {stage}, and leaves {boss} unanswered."
      lure: "{owner} loves having a fortune told, and went to the second teller hoping for a better one."
      pressure: A foretelling once came horribly true, and {owner} has never dared to ignore another.
      hidden: "{owner} has told only {host}, who once got the same warning, and will say so if the heroes bring up fortunes."
    false-alarm:
      form: event
      text: "{alarm} was sounded for no reason the other night, and {owner} was found nearby. Unless the real culprit is caught, {judge} will put {owner} down as a scaremonger."
      turn: The culprit is {outsider}, who wanted to see what would happen, and is lying low at {nook}. The heroes could go and fetch a confession.
      at: "{nook}"
      job: reach
      won: "{judge} clears {owner}, and is slower to believe the next accusation."
      lost: When {owner} warns of danger at {stage}, {boss} asks whether this is another false alarm.
      lure: "{owner} can never resist being first on the scene, and ran towards the noise."
      pressure: "{owner} was out on a private errand that night, and cannot explain without embarrassing a friend."
      hidden: "{host} saw {outsider} running away that night, and will say so to heroes who promise not to name their source."
    in-threes:
      form: mood
      text: "{owner} believes that bad luck comes in threes, and has just broken a cup and lost a boot. Sure that the third blow will fall at {stage}, {owner} has stopped trying."
      turn: The heroes could talk {owner} into a game of {game} at {home}, for a painful stake, and make sure that {owner} loses.
      at: "{home}"
      job: persuade
      won: With the third misfortune safely over, {owner} comes to {stage} feeling unbeatable.
      lost: "{owner} takes the first small setback at {stage} for the third blow, and gives up."
      lure: The rule makes the world seem orderly, and {owner} enjoys seeing it borne out.
      pressure: The last time that {owner} laughed off two mishaps, the third was a broken leg.
      hidden: "{host} has heard {owner} counting misfortunes, and will explain the rule to any hero who mentions luck."
  Yonder:
    deaf-ear:
      form: trait
      text: "{owner} has gone deaf in the left ear, and hides it by guessing at what was said. {judge} has had some very odd answers, and suspects evasion."
      turn: The heroes could persuade {owner}, at {home}, to admit the trouble and ask {judge} to stand on the right.
      at: "{home}"
      job: persuade
      won: "{owner} hears every question at {stage}, and {judge} gets a straight answer to each."
      lost: "{owner} mishears {judge}'s most important question, and firmly gives the wrong answer."
      lure: The guesses are usually right, and {owner} is rather proud of getting away with it.
      pressure: "{owner} is afraid of being gently left out of things, once people know."
      hidden: Only {host} has noticed which way {owner} turns to listen, and will tell any hero who complains of being ignored.
    stray-map:
      form: thing
      text: "{owner} has spent days mapping the comings and goings of {crew}, to show {judge}. Now {beast} has wandered off, with the only copy snagged on its back."
      turn: "{beast} was last seen heading for {nook}. The heroes could follow it there, and coax it near enough to free the map."
      at: "{nook}"
      job: reach
      won: "{judge} studies the map, and asks {boss} to account for three of the journeys."
      lost: The map comes off among {crew}, who change all their routes before {judge} can check them.
      lure: "{owner} had stopped to play with {beast}, and put the map down for just a moment."
      pressure: "{owner} had to hide the map in a hurry, and pushed it into the corner where {beast} was resting."
      hidden: "{host} saw {beast} go by with its load, and will point the way for any hero who asks what {owner} has lost."
    long-way-round:
      form: place
      text: "{crew} are about to close the direct way to {stage}, for repairs. {owner} is hiding a twisted knee, and will barely manage the long way round."
      turn: "{crew} are fetching the barriers from {store}. The heroes could hold them up there, until the repairs are put off."
      at: "{store}"
      job: stop
      won: "{owner} reaches {stage} early and in comfort, with time for a word with {judge}."
      lost: "{owner} limps up to {stage} late, and in too much pain to think."
      lure: "{owner} likes to be known as a tireless walker, and will not ask for any favours."
      pressure: "{owner} twisted the knee while snooping at {den}, and dares not invite questions about it."
      hidden: Only {host} has seen {owner} limping when alone, and will say so if the heroes mention the repairs.
    strange-guests:
      form: group
      text: Two far-travelled friends of {outsider} were coaching {owner} in how to win an argument. Then {owner} offered them payment, which is a deep insult where they come from.
      turn: The pair have withdrawn to {nook}. The heroes could carry {owner}'s apology there, barefoot, as their custom requires.
      at: "{nook}"
      job: reach
      won: The pair relent, and teach {owner} a neat way to make {boss} answer a question.
      lost: "{owner} tries a half-learned trick of theirs at {stage}, and it backfires."
      lure: "{owner} likes to owe nothing to anyone, and was pleased to be able to pay."
      pressure: The pair seemed about to leave, and {owner} could think of no other way to keep them.
      hidden: The pair have explained the insult to {host} alone, who will tell any hero who asks why they stopped calling.
    false-trail:
      form: event
      text: "{owner} has been trailing {henchman} for days, hoping to learn where {crew} go. {henchman} has noticed, and is laying a false trail that will lead away from {stage} on the day."
      turn: "{crew} are planting the next false clue at {nook}. The heroes could catch them at it, in front of {owner}."
      at: "{nook}"
      job: stop
      won: "{owner} drops the chase, and can tell {judge} of the trick that {crew} tried."
      lost: "{owner} follows the trail to a dead end, and reaches {stage} late and out of breath."
      lure: Every turning promises a discovery, and {owner} has not felt so alive in years.
      pressure: "{owner} has spent too many days on the chase to admit that it might lead nowhere."
      hidden: "{host} overheard {henchman} choosing the route, and will tell any hero who asks where {owner} keeps going."
    far-away:
      form: mood
      text: "{owner} has begun to daydream about a long journey, far from all this, and has even packed a bag. {judge} has heard, and doubts that {owner} will see the matter through."
      turn: The heroes could persuade {owner}, at {home}, to hand the bag over to {aide} until after {deadline}.
      at: "{home}"
      job: persuade
      won: "{judge} sees the surrendered bag, and accepts that {owner} is in earnest."
      lost: "{boss} asks at {stage} when {owner} is leaving, and the answer is too slow in coming."
      lure: "{owner} has planned every stop on the way, and each is lovelier than the last."
      pressure: The thought of getting away is all that lets {owner} sleep at night.
      hidden: "{host} came upon {owner} packing, and let it slip to {judge}. Any hero who asks about the bag will get a guilty confession."
