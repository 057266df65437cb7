history:
  AC:
    both-questioned:
      text: "{boss} and {underdog} were once both questioned when a small sum in {pay} went missing. The matter was dropped unsolved, and each still wonders about the other."
      label: suspects
  2C:
    called-by-name:
      text: "{boss} and {underdog} were once alone at {nook} when a third voice called them both by name. They searched together and found no speaker, and neither likes to be reminded."
      label: haunted
  3C:
    friendly-hour:
      text: "{boss} and {underdog} spent a friendly hour over {fare} shortly before they came to differ. {underdog} has gone back over every word, and can find no hint of trouble."
      label: cordial
  4C:
    down-the-shaft:
      text: "{boss} once dropped a lucky charm down a deep, narrow shaft, and {underdog} spent an hour fishing for it with a hook and line. It is still down there."
      label: helper
  5C:
    lost-peacemaker:
      text: An old cook who knew both {boss} and {underdog} once stopped a squabble between them with a single look. She has since gone far away, and each has been heard to wish her back.
      label: unchecked
  6C:
    behind-the-table:
      text: "{boss} and {underdog} were once caught in a brawl that neither had started. They sat it out behind the same upturned table, taking turns to look over the top."
      label: sheltered
  7C:
    top-table:
      text: "{boss} was once called up to a better seat halfway through a dinner, and left {underdog} in the middle of a story. {underdog} is still waiting to be asked how it ended."
      label: slighted
  8C:
    puzzle-box:
      text: "{underdog} spent two years of odd moments making a puzzle box. {boss} once picked it up, meaning only to admire it, and had it open in a minute."
      label: outdone
  9C:
    unheard-greeting:
      text: "{boss} once failed to return {underdog}'s greeting, having simply not heard it. Friends of each have made so much of the snub that neither can now laugh it off."
      label: snubbed
  10C:
    minded-bag:
      text: "{boss} once agreed to mind {underdog}'s bag for five minutes, and stood guard over it for three hours. {underdog} had clean forgotten, and still owes the favour."
      label: obliged
  JC:
    flattened-whistle:
      text: "{boss} once sat on a tin whistle that {underdog} was fond of, and flattened it. A new one was promised on the spot, and has never come."
      label: owed
  QC:
    lost-guest:
      text: An old friend once came to visit {underdog}, got hopelessly lost, and was brought back by {boss}. The friend still sends {boss} warm regards, which are no longer passed on.
      label: guide
  KC:
    pardon-foretold:
      text: A fortune-teller at a party once told {boss} and {underdog} that one would live to beg the other's pardon. Both remember the words, and each expects to receive the apology.
      label: foretold
  AD:
    winning-pair:
      text: "{boss} and {underdog} were once drawn as partners in a guessing contest, and won it. Everyone else has forgotten, but each still has half of the ribbon."
      label: teammates
  2D:
    missed-catch:
      text: "{boss} and {underdog} once both grabbed for a man who was falling off a ladder, and both missed. He got off with a broken leg, but each still dreams of the moment."
      label: guilt
  3D:
    heavy-end:
      text: "{boss} and {underdog} once spent an hour hauling an old woman's trunk for her. She thanked only {boss}, although {underdog} had taken the heavy end."
      label: unthanked
  4D:
    old-lullaby:
      text: "{boss} and {underdog} once found that they knew the same ancient lullaby, in a language that neither speaks. They disagree about the last line, and there is no one left to ask."
      label: lullaby
  5D:
    stray-bite:
      text: "{boss} was once badly bitten by a stray animal, with no help in earshot but {underdog}, who drove it off and tied up the wound. The marks still show."
      label: rescuer
  6D:
    happy-night:
      text: "{boss} and {underdog} once led the singing at a party, and kept it up all night. Either will still hum the chorus without thinking, and then stop short."
      label: duet
  7D:
    same-hurry:
      text: "{boss} and {underdog} once made a desperate dash together to fetch a doctor for a groaning stranger. They got back to find the patient sitting up, eating {fare}."
      label: travellers
  8D:
    sleepless-creed:
      text: "{boss} and {underdog} were once both taken in by a lecturer who taught that sleep is only a bad habit. They kept each other awake for three nights, and would rather forget it."
      label: believers
  9D:
    two-lights:
      text: "{boss} and {underdog} once each held a light at a stranger's funeral, and both lights went out as the dead man was named. Each has privately asked the other whether it was a trick."
      label: omen
  10D:
    jammed-door:
      text: "{underdog} was once shut in by a jammed door for a night and a day. It was {boss} who heard the knocking, and who stayed and talked until the door was forced."
      label: freed
      tags: [confinement]
  JD:
    drawing-lesson:
      text: "{boss} and {underdog} once went to the same drawing lesson, and were set to sketch each other. Neither was flattered, but each has kept the portrait."
      label: pupils
  QD:
    walking-toy:
      text: "{boss} and {underdog} once rigged up a toy from wire and spoons, to quiet a crying child. It walked six steps by itself, and neither has been able to make another."
      label: inventors
  KD:
    faded-singer:
      text: "{boss} and {underdog} were once the only two to turn up for the farewell of a singer who had been famous. They clapped hard enough for fifty, and she gave them a glove each."
      label: admirers
  AH:
    go-betweens:
      text: "{boss} and {underdog} once carried messages for the same pair of forbidden sweethearts. Each thought that no one else was in the secret, until the couple married and thanked them both."
      label: confidants
      tags: [romance]
  2H:
    pickle-venture:
      text: "{boss} and {underdog} once each put a small stake into an acquaintance's pickle business. It collapsed within the month, and each is still working through forty jars."
      label: investors
  3H:
    left-boot:
      text: "{boss} and {underdog} once made a wager, and each claims to have won. Asked what it was about, either will say only, \"It was the left boot.\""
      label: wager
  4H:
    ogre-voice:
      text: "{underdog} once told some children a tale about an ogre, and gave it {boss}'s voice. {boss} was standing just behind, and stayed to hear what became of the ogre."
      label: mimicked
  5H:
    the-cushion:
      text: "{boss} and {underdog} once tugged at a cushion until it burst, each certain of owning it. It belonged to neither, and both would be mortified to have the story told."
      label: ridiculous
  6H:
    black-eye:
      text: "{boss} is said to have once given {underdog} a black eye. In fact they cracked heads while diving for the same dropped cup, but no one believes either of them."
      label: rumoured
  7H:
    mercy-killing:
      text: "{boss} and {underdog} once came upon a stray animal that was too badly hurt to live. One held it while the other killed it, and neither has forgotten the other's face."
      label: mercy
      tags: [animal-harm]
  8H:
    beware-the-ladder:
      text: A palm-reader once warned {boss} to beware of a person carrying a ladder. {underdog} came by with one that same day, and has never understood why {boss} leapt aside.
      label: wary
  9H:
    swapped-seats:
      text: "{boss} and {underdog} once swapped seats on a whim, a minute before a shelf came down. {boss} got the broken collarbone that would have been {underdog}'s."
      label: luck
  10H:
    clerical-error:
      text: Through a clerk's error, {boss} and {underdog} were once listed as each other's grandmother. They spent a whole day side by side, waiting to get the list corrected.
      label: muddled
  JH:
    agreed-story:
      text: "{boss} and {underdog} once broke a borrowed jug between them, and agreed to blame {beast}. Both have kept to the story, word for word."
      label: accomplices
  QH:
    seen-in-tears:
      text: "{underdog} once found {boss} weeping with toothache at {nook}, and kept other people away until the worst was over. Neither has ever mentioned it."
      label: silence
  KH:
    same-fever:
      text: "{boss} and {underdog} once caught the same fever, and spent a week in neighbouring beds. Each still coughs now and then, and blames the other for passing it on."
      label: patients
      tags: [disease]
  AS:
    early-baby:
      text: "{boss} and {underdog} were once the only help at hand when a baby came early. All went well, and the grateful mother named the child after both."
      label: namesakes
  2S:
    spoiled-gift:
      text: "{boss} once sent {underdog} a present of {fare}, kindly meant. The present went astray for a month and arrived green with mould, and {underdog} took it for an insult."
      label: soured
  3S:
    found-ring:
      text: "{boss} and {underdog} were once at {nook} when one spotted a brass ring and the other picked it up. They could not agree whose it was, and so they put it back."
      label: finders
  4S:
    seated-together:
      text: A busybody once spent weeks arranging for {boss} and {underdog} to sit together at a meal, sure that it would do both good. They saw through the plan, and were stiffly polite for two hours.
      label: paired
  5S:
    swapped-bags:
      text: "{boss} and {underdog} were once both setting off on journeys, and picked up each other's bags by mistake. Both looked inside, and both deny it."
      label: swapped
  6S:
    whose-coat:
      text: "{boss} once borrowed a coat from {underdog}, who had it from a friend, who owed it to {boss} for a bet. They have tried three times to work out whose it is."
      label: entangled
  7S:
    old-battle:
      text: "{boss} and {underdog} once discovered that each had an ancestor in the same old battle. They refought it with cups and crumbs, and could not agree which side had run away."
      label: descendants
  8S:
    lost-game:
      text: "{underdog} once beat {boss} in a friendly game of {game}, and has almost forgotten it. {boss} remembers every moment, and would still like a rematch."
      label: rivals
  9S:
    runaway-handcart:
      text: "{boss} was once helping to steer a loaded handcart down a ramp, and lost hold of it. {underdog} was at the bottom, and still has the scar on one shin."
      label: scarred
  10S:
    small-fire:
      text: "{boss} and {underdog} once beat out a small fire together, before it could spread. Each likes to tell the story, with the other as the helper."
      label: veterans
      tags: [fire]
  JS:
    search-party:
      text: "{boss} and {underdog} once went off together in search of a missing old man, and got lost themselves. The old man found them, and led them back."
      label: searchers
  QS:
    rare-medal:
      text: "{boss} once spent months tracking down a rare old medal, and was a day too late. {underdog} had been given it by chance in a box of oddments, and will not part with it."
      label: thwarted
  KS:
    only-mourners:
      text: An odd-job man who had worked for both {boss} and {underdog} was murdered for his savings. The killer was soon caught, but they were the only two who came to the funeral.
      label: mourners
      tags: [murder]
  RJ:
    great-news:
      text: "{boss} and {underdog} once happened to be together when news came of a great disaster far away. They sat up all night waiting to hear more, and shared one blanket."
      label: shaken
  BJ:
    same-dream:
      text: "{boss} and {underdog} once had the same dream on the same night, of waiting together at {stage} in the dark. They found out when one began to tell it and the other finished."
      label: uncanny
situation:
  AC:
    no-stakes: A new rule forbids betting on a game of {game}. {local} holds that playing for buttons does not count, and asks every newcomer to take a side.
  2C:
    the-substitute: One of {crew} has sprained an ankle, and a substitute has been brought in. She has already taken the best seat at {store}, and is telling {henchman} how the job should be done.
  3C:
    sold-introductions: A charming cheat is selling introductions to {judge}, whom he has never met. {outsider} has bought two, and keeps turning up at {office} expecting to be called.
  4C:
    trailing-cord: "{beast} has got loose with a long cord trailing behind it, and is dragging along whatever the cord catches. {henchman} follows a minute later, picking up the pieces."
  5C:
    tripwire: "{second} fears that {crew} will come to search {underdog}'s belongings, and has rigged a tripwire hung with spoons. So far it has caught only {local}."
  6C:
    junior-on-strike: The most junior of {crew} is always left to carry {gear}, and has had enough. She is sitting at {store} with her arms folded, and will tell anyone why.
  7C:
    brittle-manners: "{underdog} and {second} have just made up after a row about which of them lost a blanket. They are being terribly polite, and one mention of blankets would start it all again."
  8C:
    stacked-too-high: In their hurry to be ready by {deadline}, {crew} have stacked the crates at {store} far too high. One fell this morning, and missed {henchman} by a hand's breadth.
  9C:
    shirked-job: A man who promised to help with {chore} has stopped turning up. {local} is doing his share, and looks hopefully at any visitor to {home} with two free hands.
  10C:
    hourly-round: "{henchman} has taken to patrolling at {store} once an hour, with {beast} in tow. The pair are so punctual that anyone could time a visit to miss them."
  JC:
    army-of-fleas:
      text: An army of fleas has invaded {den} and {home} alike. No conversation, however grave, gets far without a pause for scratching.
      tags: [insects]
  QC:
    mealtime-caller: "{outsider} keeps calling on {second} at mealtimes, with just one more question. {second} has not yet objected, but offers a smaller share of {fare} each time."
  KC:
    not-believed: "{outsider} has given a friend a truthful account of the past week, and has been told to lie down. The heroes are asked to confirm that they have heard the same strange things."
  AD:
    an-hour-ahead: "{outsider} is going round with the same questions as the heroes, and is often an hour ahead. People tend to begin, \"As I told the other one.\""
  2D:
    old-debt: An old acquaintance has remembered that {second} owes him a small sum in {pay}. He turns up at awkward moments, and politely mentions the interest.
  3D:
    double-shifts: "{crew} are going without rest to be ready by {deadline}. {henchman} has twice fallen asleep standing up, once in the middle of a sentence."
  4D:
    three-times-over: To save time, a new rule makes callers at {office} state their business in a note, then aloud, then in another note. {aide} keeps apologising for the wait.
  5D:
    dark-corners: "{beast} has taken to lurking in dark corners, where it cannot be seen until it is nearly trodden on. The din that follows has everyone's nerves on edge."
  6D:
    one-good-day: "{local} has been putting a little by for a treat, and has decided not to wait any longer. For today only, every caller at {home} gets a generous helping of {fare}."
  7D:
    three-lists: Three different lists have gone out of what {judge} will need at {stage}, and {aide} cannot call them back. Helpers keep carrying off what other helpers have just brought.
  8D:
    secret-game: Four of {crew} keep slipping off to {nook}, with a password and a lookout. It is only for a game of {game}, but it looks exactly like a plot.
  9D:
    morning-lots: "{local} draws lots each morning to learn whether fortune favours {boss} or {underdog}. The answer has been {boss} for six days running, and visitors are invited to try their hand."
  10D:
    forgotten-meal: A meal of {fare} was left at {nook} some time ago, and no one went back to clear it away. It has gone thoroughly bad, and the smell has begun to travel.
  JD:
    marked: "{judge} wants to know what sort of people the heroes are. So {aide} keeps turning up near them, and makes a note whenever one is rude or kind."
  QD:
    catching-up: "{local} fell days behind with {chore}, but is steadily catching up, and proud of it. Anyone who lends a hand at {home} gets all the gossip."
  KD:
    smiling-friend: One of {crew} is jealous of {henchman}, though she acts the best of friends. She keeps a list of every slip that {henchman} makes, and is nearly ready to show it to {boss}.
  AH:
    offered-a-post: "{aide} has been offered a fine new post, but would be sorry to leave {judge}. The answer is due by {deadline}, and every caller at {office} is asked for advice."
  2H:
    seen-it-before: "{outsider} has watched many disputes, and says that they all go the same way. Each morning brings a forecast of who will lose their temper that day, and none has yet been wrong."
  3H:
    fifth-count: Four counts of {gear} have given four different totals. {henchman} will let no one at {store} go off duty until the true figure is known, and has just begun again.
  4H:
    inspectors-in-disguise: A rumour has it that the heroes are inspectors in disguise, and denials only strengthen it. {local} has already taken one aside, to confess to cheating in a game of {game}.
  5H:
    travelling-spoon: A joker among {crew} hid a wooden spoon in a friend's bed, and it has been passed on ever since, to ever bolder places. This morning it fell out of {boss}'s sleeve.
  6H:
    unseen-rat:
      text: Small belongings keep vanishing at {home}, and {local} blames a huge rat that no one has seen. Home-made traps now lie wherever a visitor might step.
      tags: [rats]
  7H:
    forgot-to-eat: "{underdog} has hardly eaten for three days, and fainted this morning. {second} now follows behind with a plate of {fare}, and will discuss nothing else until the plate is empty."
  8H:
    lie-finder: "{outsider} has a home-made contraption that is supposed to hum at a lie, and wants to try it on everyone. It hums at every answer, and has already caused two quarrels."
  9H:
    burst-barrel: By a freak chance, a full water barrel has burst at {store}, with no one near it. {crew} have had to break off their work and spread {gear} out to dry.
  10H:
    mistaken-expert: One of {crew} has mistaken a hero for an expert whom {boss} is expecting. He keeps offering to carry that hero's bag, and takes every denial for modesty.
  JH:
    false-name: "{outsider} is going about under a false name, in the hope of hearing franker talk, but keeps forgetting to answer to it. Everyone is playing along."
  QH:
    under-the-sacks: "{beast} has not been seen since breakfast, and {henchman} is hunting everywhere for it. It is under a heap of sacks at {store}, three steps from where the search began."
  KH:
    festering-cut:
      text: One of {crew} is hiding a festering cut, rather than miss work before {deadline}. He is grey and shaking, and will die unless he is made to have it treated.
      tags: [disease]
  AS:
    last-straw: "{judge} has been interrupted eleven times today, and has begun to speak very quietly. {aide} warns callers at {office} that one more foolish question will get them all sent away."
  2S:
    working-it-off: One of {crew} owes the rest a large sum in {pay}, and is working off the debt by taking every risky job. He has two fingers in splints, and dares not refuse the next task.
  3S:
    jammed-chest: The lock has jammed on a chest at {office}, with {judge}'s best clothes inside. {aide} has broken two keys in it, and asks every stranger whether they are any good with locks.
  4S:
    back-by-noon: Every morning {henchman} shuts {beast} up at {store}, by some new and better method. Every noon it is back in its favourite spot at {nook}.
  5S:
    awaiting-orders: Three of {crew} were told yesterday to wait at {store} for further orders, and have been forgotten. They are on their fortieth game of {game}, and would welcome any interruption.
  6S:
    knotted-cord: "{second} carries a cord with a knot for each day left before {deadline}, unpicks one every morning, and cannot stop counting the rest."
  7S:
    last-helping: Two of {crew} have come to blows over the last helping of {fare}, and their friends are joining in. Both camps appeal to the heroes to say who started it.
  8S:
    same-free-hour: "{judge} has one free hour today, and {outsider} means to have it before the heroes can. Anyone who sets off for {office} hears hurrying footsteps behind."
  9S:
    daily-test: "{alarm} is tested at the same hour every day, on an order that no one remembers giving or knows how to cancel. All talk has to stop until it is over."
  10S:
    champion-wanted: "{henchman} has not lost a game of {game} all week, and has become unbearable. The rest of {crew} size up each newcomer, hoping for a champion."
  JS:
    lost-parcel: A newcomer with a parcel for {judge} has been trying to find {office} since yesterday. Everyone gives him different directions, and he keeps passing the heroes, a little wearier each time.
  QS:
    inspection: "{boss} is expected at {store} at any moment, to make an inspection. {crew} have laid {gear} out in rows, and beg visitors to touch nothing."
  KS:
    stray-cat:
      text: A stray cat has moved in at {home}, and kills every night. Each morning {underdog} finds a row of dead mice laid out as a gift, one longer than the day before.
      tags: [rats, animal-harm]
  RJ:
    last-week: The longest-serving of {crew} has decided to give up the work after {deadline}, whatever happens. She is teaching {henchman} her duties, and keeps stopping to wipe her eyes.
  BJ:
    moths:
      text: Clothes moths have got into everything, from {den} to {office}, and no chest or bag keeps them out. Even {judge} has a hole in one sleeve.
      tags: [insects]
solution:
  AC:
    fair-ruling: "{crew} trust {aide} to settle small disputes fairly. If the heroes ask beforehand for a ruling on who may stand where at {stage}, they will be allowed to pick their own starting places."
  2C:
    three-bad-ideas: "{second} has three bad ideas: a faked faint, a spilt bag of {pay} and a cry of \"Thief!\" Singly they would not distract {crew}, but all three at once would buy a minute at {stage}."
  3C:
    rule-it-out: A list of where each of {crew} will stand at {stage} has been left lying at {store}. By ruling out the approaches that it covers, the heroes can find the one left unwatched.
  4C:
    keep-asking: "{henchman} cannot bear being asked the same question twice. Pestered for long enough beforehand, {henchman} will snap, and blurt out which approach to {stage} has no one to watch it."
  5C:
    let-them-start: "{crew} have practised only one way of stopping intruders, which is to rush them in a bunch. Heroes who wait for the rush at {stage}, and sidestep, will have a clear run."
  6C:
    all-urgent: One of {crew} must both keep watch at {stage} and take messages for {boss}. If the heroes have a dozen urgent messages delivered at once, they can walk past in the muddle.
  7C:
    frayed-strap: "{crew} will bring {gear} to {stage} in one great load, held by a single frayed strap. One cut would spill the lot, and several of them would stop to gather it up."
  8C:
    spare-whistle: "{crew} have agreed to come running if one of them blows a whistle, and a spare hangs at {store}. One blast near {stage} would pull them out of position for a minute."
  9C:
    find-a-voice: "{aide} is allowed to give orders in {judge}'s name, but seldom does. Urged to it beforehand, {aide} will shout \"Stand still!\" at {stage}, and {crew} will obey for a few seconds."
  10C:
    watch-the-glance: Anyone who watches {crew} for an hour will see that they take every cue from {henchman}. A hero who keeps {henchman} talking at {stage} will leave the rest slow to act.
  JC:
    plain-force: Two of {crew} will go ahead to watch one approach to {stage}, expecting no trouble. An ambush would leave that way open, but both would be badly hurt.
  QC:
    hired-thief: For a fee in {pay}, a light-fingered acquaintance of {second} will rob one of {crew} at {stage}, and lead several on a chase. The victim will never see his savings again.
  KC:
    warm-embrace: "{crew} are ready for the heroes to argue, sneak or fight. If one hero walks up at {stage} and embraces the nearest like a lost cousin, the confusion will let the others by."
  AD:
    small-requests: "{crew} would refuse a large request, but will grant small ones. Heroes who ask first to watch, then to carry {gear}, then to mind the pile, can be in place early at {stage}."
  2D:
    stand-still: "{beast} will be left to guard one approach to {stage} alone, since it makes such a din at strangers. It falls quiet, and stays quiet, for anyone who stands still and faces it."
  3D:
    haul-all-night: "{crew} have a heap of crates to shift at {store} before {deadline}, and too few hands. Heroes who haul beside them all night will be waved through at {stage} as part of the team."
  4D:
    old-plan: An old plan of {stage} is kept at {office}, and {aide} will look it out for anyone who asks. It shows a back way that {crew} do not know about.
  5D:
    long-way-round: There is a long way round to {stage}, so tiresome that {crew} do not trouble to watch it. {local} can describe every turn, but the heroes must set out early.
  6D:
    help-is-coming: If warned beforehand, {aide} will keep an eye on the heroes at {stage}. Any whom {crew} seize need only hold out for a minute, and will then be freed in {judge}'s name.
  7D:
    grab-the-handcart: "{crew} will bring their supplies to {stage} on one heavy handcart. A hero who grabs the handle can swing it across their path, and hold them up for a minute."
  8D:
    forbidden-phrase: "{crew} have a password that no stranger is meant to know, but one of them has scratched it on a crate at {store}. Spoken at {stage}, the word will get the heroes through, once."
  9D:
    long-blessing: "{local} knows a very long blessing, and would gladly say it over {crew} as they leave for {stage}. Too embarrassed to interrupt, several of them would arrive ten minutes late."
  10D:
    one-goes-alone: "{crew} have been told to watch for the heroes as a group. If the rest arrive noisily at {stage}, one hero can come from the other side unnoticed."
  JD:
    taught-to-mimic: "{local} is a born mimic, and could be taught in an evening to sound just like {boss}. One shout of \"Over here!\" near {stage} would then send several of {crew} the wrong way."
  QD:
    new-messenger: "{beast} can go anywhere unchallenged, and no one has thought of using it as a carrier. Coaxed beforehand, it will take a note or a small object straight past {crew} at {stage}."
  KD:
    true-guide: Three people offer to show the heroes a quiet way to {stage}, and two mean to lead them straight to {crew}. The true guide is the only one who does not ask for {pay}.
  AH:
    join-forces: "{outsider} will join forces with the heroes, in return for hearing the whole story first, and can keep two of {crew} busy with questions at {stage} while the heroes slip by."
  2H:
    wear-them-out: "{crew} turn out whenever {alarm} is sounded. Four false alarms on the night before would bring them to {stage} yawning, and slow to give chase."
  3H:
    coat-on-a-pole: Everyone takes it for granted that {crew} will have every approach to {stage} covered. Heroes who look closely will find that the farthest lookout is only a coat propped on a pole.
  4H:
    change-of-plan: If the heroes insist that {boss} wants help at {store}, several of {crew} will leave {stage} to go and see. The lie holds so long as every hero tells it alike.
  5H:
    play-the-fool: A hero who is willing to look a fool can fall flat at {stage}, and lie there bawling over a stubbed toe. The nearest of {crew} will gather round, leaving a gap for the rest.
  6H:
    flash-powder: "{local} knows one conjuring trick, which makes a flash and a great deal of smoke, and will lend the powder. Let off at {stage}, it would hide the heroes for ten paces."
  7H:
    straight-dash: "{crew} expect the heroes to stop and explain themselves on reaching {stage}. A flat-out run, without a word, would get them past before a hand is raised."
  8H:
    rehearsal: If the heroes rehearse at {nook}, {second} will act the part of {crew} and try to catch them. An evening's practice lets each hero dodge the first real attempt at {stage}.
  9H:
    stake-it-all: "{henchman} cannot refuse a wager, and always pays up. If the heroes stake their dearest possession on a game of {game} beforehand, and win, {henchman} will give them a minute's start at {stage}."
  10H:
    one-good-laugh: "{henchman} has not had a laugh in weeks, and cannot resist a really bad pun. A hero who supplies one beforehand makes a friend, who will look the other way once at {stage}."
  JH:
    late-for-duty: "{crew} will be too busy to look at faces. Heroes wearing {garb}, borrowed from {store}, can walk right in among them at {stage}, so long as they seem to be late for duty."
  QH:
    there-already: "{crew} will not search for intruders at {stage} until the last hour, and then only carelessly. Heroes who hide nearby the night before can overhear their orders, and step out behind them."
  KH:
    toothache-cure: One of {crew}, due to keep watch at {stage}, has a raging toothache. {local} knows a remedy, and if the heroes mix it exactly as directed, the grateful patient will let them by.
  AS:
    leaving-for-good: One of {crew} wants to leave for good, and lacks only a small sum in {pay}. Given that, she will let the heroes past at {stage}, and walk away without looking back.
  2S:
    doctored-pot: "{crew} all drink from one pot at {store} before a big job, and {second} can get a sleeping draught. A few drops would leave them heavy-eyed and slow at {stage}."
  3S:
    hoard-revealed: "{henchman} eats double helpings of {fare} at {nook}, while the rest of {crew} go short. If the heroes produce the hidden stack of dishes at {stage}, the row will give them a clear minute."
  4S:
    vigil: "{henchman} slips off each night to check that all is well at {stage}, by a private back way. Heroes who sit up watching at {store} can follow, and use the same way on the day."
  5S:
    old-pass: A former member of {crew} now keeps to himself, as far from {den} as he can get. Heroes who seek him out can borrow his old pass, which will still be honoured at {stage}.
  6S:
    let-them-flag: "{crew} will turn out far too early at {stage}, keen and watchful. If the heroes keep out of sight until the last moment, the lookouts will have grown bored and sat down."
  7S:
    feigned-retreat: If two heroes show themselves at {stage} and then flee, the quickest of {crew} will give chase. Doubling back by a route scouted beforehand would leave the pursuers several minutes behind.
  8S:
    easy-jobs: Half of {crew} believe that {boss} gives the other half all the easy jobs. Reminded of that on the way to {stage}, they will arrive arguing, with no one keeping watch.
  9S:
    timed-crash: "{second} can rig a slowly unwinding cord to topple a stack of pans at a set time. Hidden near {stage}, the contraption would draw off several of {crew} to investigate."
  10S:
    show-of-strength: "{crew} have no wish to get hurt. If the strongest hero snaps a stout pole in front of them beforehand, the first who are told to block the way at {stage} will hang back."
  JS:
    pieced-map: "{outsider} has made notes on every approach to {stage}, and will share them. An hour spent turning the notes into a map shows a route that comes out behind {crew}."
  QS:
    last-clause: "{crew} keep a list of their rules at {store}. The last clause lets anyone with a message for {judge} pass unhindered, and a hero who quotes it exactly will be let by at {stage}."
  KS:
    feed-them: "{crew} will have missed two meals by the time that they are due at {stage}. If the heroes meet them on the way with plenty of {fare}, several will stop to eat."
  RJ:
    unfinished-passes: "{aide} began making out passes to get the heroes past {crew} at {stage}, and was called away. The passes still lie at {office}, and lack only the names."
  BJ:
    visitors-assistants: "{crew} have orders to let {outsider} through at {stage}, with any assistants. Heroes who offer to carry the baggage will not be challenged until they put it down."
