sway:
  Burden:
    tally-of-favours:
      form: trait
      text: "{owner} hates to be in anyone's debt, and has had four small favours from {boss} this week, from a lent coat to a hot supper. Any objection now feels like ingratitude."
      turn: "The heroes could reckon up the favours with {owner} at {nook}, and argue that one good scarf would settle the lot."
      at: "{nook}"
      job: persuade
      won: "{owner} sends {boss} a handsome scarf, and comes to {stage} owing nothing."
      lost: "{owner} settles the account at {stage}, by looking the other way for one minute."
      lure: "{owner} is seldom looked after, and enjoyed each favour too much to refuse the next."
      pressure: "{owner} once lost a good friend over a forgotten favour, and has dreaded being in debt ever since."
      hidden: "{host} has seen {owner} anxiously listing the favours, and will tell any hero in return for a good turn."
    undelivered-money:
      form: thing
      text: "{owner} gave {henchman} some money to pass on to the heroes. It never arrived, so no thanks came back, and {owner} has sworn not to help them again."
      turn: "The packet is at {store}, still sealed, under a stack of heavy boxes. The heroes could dig it out, and go and thank {owner}."
      at: "{store}"
      job: reach
      won: "{owner} thaws at once, and the money gets each hero one useful piece of kit for {stage}."
      lost: "When the heroes ask for help at {stage}, {owner} says that they have had plenty."
      lure: "{owner} likes to give without being asked, and had been looking forward to the thanks."
      pressure: "The sum was more than {owner} could spare, which makes the lack of thanks hurt all the more."
      hidden: "{host} saw the money counted out, and will mention it to any hero who complains of being short."
    too-much-spent:
      form: place
      text: "{owner} has been shown a wall of boxes at {store}, all supplies for {boss}'s plans. With so much already spent, it seems too late to turn back."
      turn: "Only the front boxes are full. The heroes could burrow in behind them, and bring {owner} an empty one."
      at: "{store}"
      job: reach
      won: "{owner} lifts the box with one finger, sees how little has really been spent, and is ready to oppose {boss}."
      lost: "Even as things go wrong at {stage}, {owner} keeps saying that it would be a waste to stop now."
      lure: "{owner} loves the sight of a well-stocked shelf, and trusts anyone who plans on such a scale."
      pressure: "{owner} grew up counting every crust, and feels ill at the thought of waste."
      hidden: "{host} leaned on the boxes and felt them slide, and will tell any hero who asks what it has all cost."
    three-debtors:
      form: group
      text: "Three of {crew} have confided to {owner} that they are deep in debt, and will be paid only if {boss} succeeds. {owner} hates to think of ruining them."
      turn: "The heroes could press {boss}, at {den}, to pay the three today for the work that they have already done."
      at: "{den}"
      job: persuade
      who: boss
      won: "Once paid, the three stay away from {stage}, and {owner} can oppose {boss} with a clear conscience."
      lost: "{owner} pictures three ruined families, and begs the heroes to let the matter drop."
      lure: "{owner} likes being the one to whom people bring their troubles, and has never turned one away."
      pressure: "{owner} once watched a family's beds carried off for debt, and has never forgotten it."
      hidden: "One of the three tried to borrow from {host}, who will tell any hero who offers to chip in."
    mounting-bill:
      form: event
      text: "{owner} has quietly been covering expenses for {outsider}, who is checking {boss}'s story. The bill has trebled, and {owner} means to call a halt."
      turn: "The heroes could meet {owner} at {nook}, and haggle for one more day's expenses, perhaps by going halves."
      at: "{nook}"
      job: persuade
      won: "{outsider} catches {boss} out in a lie about last night's whereabouts, and {owner} comes to {stage} expecting worse."
      lost: "The checking stops with nothing found, and {owner} concludes that there was nothing to find."
      lure: "{owner} takes pride in ending every job within its budget, and can still just manage it."
      pressure: "{owner} set aside a fixed sum for the job, and is now borrowing to pay for it."
      hidden: "{host} was asked to check the bill, and will tell all to any hero who shows a head for figures."
    shoulder-the-load:
      form: mood
      text: "{owner} feels crushed by all that must be done before {deadline}, and {boss} has kindly offered to take over the arrangements. It would be such a relief to say yes."
      turn: "The heroes could find {owner} at {nook}, and offer to shoulder all the fetching and carrying themselves."
      at: "{nook}"
      job: persuade
      won: "The work takes an evening, but {owner} turns {boss} down, and lets the heroes choose where everyone will stand at {stage}."
      lost: "{boss} makes the arrangements, and nothing at {stage} is where {owner} or the heroes expect."
      lure: "{owner} keeps imagining one whole evening with nothing to carry, count or answer."
      pressure: "{owner} has begun dropping things and forgetting names, and is frightened by it."
      hidden: "{host} found {owner} asleep on a heap of unanswered messages, and will tell any hero who offers to carry a load."
  Enigma:
    close-mouthed:
      form: trait
      text: "{owner} has noticed a slip in {boss}'s story, but voices no suspicion until it is proved. The heroes have had just one hint: \"Nobody can be in two places.\""
      turn: "The heroes could meet {owner} at {nook}, and offer an unproved suspicion of their own in exchange."
      at: "{nook}"
      job: persuade
      won: "{owner} reveals that {boss} has given two different alibis for the same night, and agrees to help the heroes."
      lost: "{owner} is still not certain by {deadline}, and gives the heroes no backing."
      lure: "{owner} likes to hold a fact that nobody else has, and turn it over in private."
      pressure: "{owner} once accused an innocent person in plain words, and is wary of doing so again."
      hidden: "{host} has heard {owner} going over {boss}'s story aloud, and will tell any hero who enjoys a puzzle."
    torn-warning:
      form: thing
      text: "{henchman} has brought {owner} a friend's note, with one corner torn off. It now ends \"On no account trust\", and {owner} fears that the missing name was {underdog}'s."
      turn: "The corner is in a coat pocket at {store}. The heroes could go through the coats, and find it."
      at: "{store}"
      job: reach
      won: "The corner reads \"whoever brings you this\". {owner} will keep a close eye on {henchman} at {stage}."
      lost: "{owner} takes no chances, and keeps well clear of {underdog} and the heroes at {stage}."
      lure: "{owner} is gripped by the mystery, and keeps trying names in the gap instead of asking."
      pressure: "The friend cannot be reached before {deadline}, and has never yet given a false warning."
      hidden: "{owner} has asked {host} what name might fit the gap. Any hero who offers a secret in exchange will be told."
    hiding-place:
      form: place
      text: "{owner} has taken to vanishing for an hour each day, to get some peace. Only {boss} has found the hiding place, and so can talk to {owner} without interruption."
      turn: "The hiding place is at {nook}. The heroes could find the exact spot by keeping very still, and listening for {owner}'s dry cough."
      at: "{nook}"
      job: reach
      won: "{owner} hears the heroes out at last, and agrees that a tug of the ear will mean \"Help!\" at {stage}."
      lost: "After so many private talks, {owner} comes to {stage} using {boss}'s very phrases."
      lure: "{owner} loves being where nobody would think to look, and one quiet visitor hardly spoils it."
      pressure: "{owner} is pestered all day long, and can think nowhere else."
      hidden: "{host} once followed {owner} as far as {nook}, and is ashamed of snooping. A hero who promises not to tell gets every detail."
    unseen-well-wishers:
      form: group
      text: "Unsigned notes from \"Five Friends\" keep turning up among {owner}'s things, all warning against {underdog}. Nobody has seen the five, but {owner} is starting to believe them."
      turn: "{henchman} writes all the notes, and always misspells \"dangerous\". The heroes could find the same mistake on a label at {store}, and show {owner}."
      at: "{store}"
      job: reach
      won: "{owner} is furious at being played with, and will not believe a word from {henchman} at {stage}."
      lost: "A last note says that the heroes will try a trick at {stage}, and {owner} is waiting for it."
      lure: "{owner} is glad to think that five people care enough to take such trouble, and saves every note."
      pressure: "The first note named {owner}'s childhood pet, and {owner} is afraid of what else the five know."
      hidden: "{host} picked up a note that {owner} dropped, and will hand it over once the heroes prove that they are not the five."
    grave-reasons:
      form: event
      text: "{boss} has hinted to {owner} that there are grave reasons for everything, which cannot be revealed until after {deadline}. {owner} is taking those reasons on trust."
      turn: "The heroes could press {boss}, at {den}, to give just one of the reasons, and carry the answer back word for word."
      at: "{den}"
      job: persuade
      who: boss
      won: "All that {boss} will say is \"It is for the best.\" Hearing it repeated, {owner} stops taking anything on trust."
      lost: "At {stage}, {boss} says, \"You know why I must,\" and {owner} stands aside."
      lure: "{owner} was flattered to be told that there is a secret, and feels almost as if it had been shared."
      pressure: "{owner} once forced a secret into the open, and an innocent person suffered for it."
      hidden: "{host} asked {owner} why {boss} is trusted, and was told \"There are things that we do not know.\" Any puzzled hero will hear the story."
    three-accounts:
      form: mood
      text: "{owner} has heard the heroes called spies, debt collectors and runaways, and is uneasy. Until the mystery is cleared up, it feels safer to rely on {boss}."
      turn: "The heroes could sit down with {owner} at {nook}, and tell what really brought them here, embarrassing parts included."
      at: "{nook}"
      job: persuade
      won: "Nobody would invent so undignified a tale. {owner} trusts the heroes, and will say so to anyone who challenges them."
      lost: "When the heroes shout a warning at {stage}, {owner} stops to wonder who sent them."
      lure: "{owner} adores a mystery, and would be a little sorry to have this one explained."
      pressure: "{owner} was once fooled for a year by a plausible friend, and now jumps at every loose end."
      hidden: "{host} spent an hour answering {owner}'s questions about the heroes, and will admit it in return for the true story."
  Inertia:
    old-regret:
      form: trait
      text: "{owner} once called a friend a thief, wrongly, on a stranger's word. Now {owner} answers every warning about {boss} with \"Let us wait and see.\""
      turn: "The heroes could listen to the whole story at {nook}, and argue that waiting can wrong people too."
      at: "{nook}"
      job: persuade
      won: "{owner} promises to act at once when the heroes give the word at {stage}."
      lost: "{owner} hesitates at {stage}, and {boss} gains a precious minute."
      lure: "{owner} has since found that most troubles go away if left alone, and has grown comfortable leaving them."
      pressure: "The anniversary of that mistake falls this week, and {owner} can think of little else."
      hidden: "{host} has heard {owner} rehearsing an apology to the friend, and will tell any hero who owns up to an old mistake."
    full-timetable:
      form: thing
      text: "{owner} is plodding through a timetable of visits and briefings, which {boss} kindly drew up. It fills every hour until {deadline}, and leaves none for second thoughts."
      turn: "{crew} are at {den}, inventing tomorrow's appointments. The heroes could stop them, and leave {owner} an empty morning."
      at: "{den}"
      job: stop
      won: "In three idle hours, {owner} realises that the timetable was meant as a distraction, and comes looking for the heroes."
      lost: "{owner} arrives at {stage} on the dot, numb, and ready to go along with whatever is next."
      lure: "{owner} finds it soothing always to know what comes next, and to cross it off."
      pressure: "Each appointment has a person waiting at the end of it, and {owner} cannot bear to let one down."
      hidden: "{host} has been offered ten minutes of {owner}'s time, the day after {deadline}, and will grumble about it to any hero."
    kept-waiting:
      form: place
      text: "{owner} waited two hours at {nook} for a word with the heroes, who never got the invitation. {owner} now thinks better of {boss}, who is never late."
      turn: "The heroes could go to the same spot, wait meekly until {owner} deigns to appear, and then explain."
      at: "{nook}"
      job: persuade
      won: "{owner} keeps the heroes waiting exactly two hours, calls it quits, and will stall for them at {stage}."
      lost: "If the heroes are a moment late at {stage}, {owner} does not wait."
      lure: "{owner} holds that time is the one true measure of respect, and likes a test that gives so clear a result."
      pressure: "Those were the only free hours that {owner} had this week, and they will not come again."
      hidden: "{host} passed by twice and saw {owner} still sitting there, and will tell any hero patient enough for a slow story."
    patient-callers:
      form: group
      text: "Three of {crew} call on {owner} every night, and politely go through {boss}'s case again. {owner} is worn out, and close to agreeing just to get some sleep."
      turn: "The three are now on their way to {nook}, where {owner} is stealing a nap. The heroes could turn them back, quietly enough not to wake {owner}."
      at: "{nook}"
      job: stop
      won: "{owner} sleeps for ten hours, and wakes with the strength to say no to {boss}."
      lost: "{owner} mumbles agreement in the small hours, and feels bound by it at {stage}."
      lure: "{owner} is proud of never having turned a caller away, however late."
      pressure: "{owner} was raised to think it unforgivable to show a guest out, and cannot find the words."
      hidden: "{host} sleeps badly, and has watched the three come and go. Any hero who sits up with {host} will hear about it."
    endless-list:
      form: event
      text: "{owner} is privately consulting forty people about the affair, in strict order, and will never finish by {deadline}. {boss} was third, and {underdog} is thirty-ninth."
      turn: "The heroes could catch {owner} at {home}, between numbers twelve and thirteen, and argue for skipping ahead."
      at: "{home}"
      job: persuade
      won: "{owner} hears {underdog} in time, and spends the hours saved on finding three friends to back the heroes at {stage}."
      lost: "{owner} gets as far as number twenty-six, and comes to {stage} with {boss}'s answers unchallenged."
      lure: "{owner} finds deep comfort in working down a list, and lets every speaker ramble."
      pressure: "{owner} was once accused of playing favourites, and dares not take anyone out of turn."
      hidden: "{host} is number thirty, and will explain the system to any hero who asks why {underdog} has not been heard."
    always-so:
      form: mood
      text: "{owner} privately believes that people like {boss} always get their way in the end, and sees no point in taking a risk for {underdog}."
      turn: "{local} once saw a dishwasher get a bullying overseer dismissed. The heroes could bring {owner} to hear the story at {home}, and urge another try."
      at: "{home}"
      job: persuade
      won: "{owner} admits that people like {boss} can be beaten, and comes to {stage} willing to try."
      lost: "{owner} meets the heroes' best efforts at {stage} with a sad, unsurprised smile."
      lure: "Expecting nothing of this affair is restful for {owner}, and hope sounds like hard work."
      pressure: "{owner} once gave years to a good cause, and watched it fail without leaving a trace."
      hidden: "{host} has heard {owner} rehearsing condolences for {underdog}, and will repeat them to any hero who seems to be counting on {owner}."
  Jeer:
    fear-of-ridicule:
      form: trait
      text: "{owner} dreads ridicule. {boss} has gently pointed out that if {underdog}'s fears prove groundless, anyone who shared them will be a laughing-stock."
      turn: "The heroes could meet {owner} at {nook}, and promise to take all the ridicule themselves if it turns out to be a false alarm."
      at: "{nook}"
      job: persuade
      won: "{owner} laughs for the first time in days, and will risk looking absurd on the heroes' word at {stage}."
      lost: "{owner} sees the danger at {stage}, but waits for another person to cry out first."
      lure: "{owner} has spent years earning a name for good sense, and enjoys it too much to gamble with it."
      pressure: "{owner} raised one false alarm as a child, and is still known in the family as \"Panic\"."
      hidden: "{host} saw {owner} redden at the word \"laughing-stock\", and will tell any hero who can take a joke."
    taken-for-real:
      form: thing
      text: "{owner} has come across a manifesto in {underdog}'s name, demanding a ban on whistling, and cannot take {underdog} seriously. It is a parody, written by {crew}."
      turn: "The last page is still pinned up at {store}, signed by all the jokers. The heroes could fetch it for {owner}."
      at: "{store}"
      job: reach
      won: "{owner} is mortified at being taken in, and will treat the heroes' wildest news at {stage} with respect."
      lost: "When the heroes shout the truth at {stage}, it sounds to {owner} like more of the manifesto."
      lure: "{owner} would be glad to find that the whole trouble is one crank's fancy."
      pressure: "{owner} read it at the end of a sixteen-hour day, and was in no state to spot a joke."
      hidden: "{host} has heard {owner} quote the manifesto in all seriousness, and will tell any hero who swears not to laugh."
    dressed-up-mop:
      form: place
      text: "{owner} thinks well of {boss} because {crew} are so respectful. But they keep a mop at {store}, dressed up as {owner}, and make it nod at everything."
      turn: "Fearing discovery, {crew} are about to take the figure apart. The heroes could stop them, and bring {owner} to meet it."
      at: "{store}"
      job: stop
      won: "{owner} studies the mop in silence, and will not be nodding along with {boss} at {stage}."
      lost: "{owner} gives {crew} an order at {stage}, and wastes a minute waiting for them to obey."
      lure: "Respect has been in short supply this week, and {owner} is warmed by every little bow."
      pressure: "{owner} will need the goodwill of {crew} long after {deadline}, and cannot afford to doubt it."
      hidden: "{host} once said good morning to the mop, and will confess it to any hero who tells an equally embarrassing story."
    running-joke:
      form: group
      text: "Some of {crew} keep imitating {underdog}'s voice as a goat's bleat, and {owner} once laughed without thinking. They have treated {owner} as one of the gang ever since."
      turn: "The heroes could talk {owner} into going to {store}, waiting for the joke, and saying flatly that it is not funny."
      at: "{store}"
      job: persuade
      won: "The silence is dreadful, but {owner} is free of the jokers, and they come to {stage} subdued."
      lost: "One of the jokers winks at {owner}, who is then too ashamed to stand beside {underdog} at {stage}."
      lure: "People are usually stiff with {owner}, who has enjoyed being let in on a joke for once."
      pressure: "If {owner} objects now, the jokers will make sure that {underdog} hears about that laugh."
      hidden: "{host} heard that laugh, and saw {owner} wince afterwards. Any hero who refuses to smile at the joke will be told."
    badly-timed-laugh:
      form: event
      text: "{owner} tripped and fell flat on a visit to {home}, and is sure that the one loud laugh came from {underdog}. The laugh hurt more than the fall."
      turn: "The culprit was really {local}, who is mortified. The heroes could coax {owner} into going back to {home} to hear an apology."
      at: "{home}"
      job: persuade
      won: "{owner} sees the funny side, and will be the first to come to {underdog}'s aid at {stage}."
      lost: "When {underdog} is in difficulties at {stage}, {owner} remembers the laugh, and is slow to help."
      lure: "{owner} is saving up a retort, \"At least I can get up again\", instead of making peace."
      pressure: "{owner} was the clumsy one in a graceful family, and has been laughed at enough."
      hidden: "{host} helped {owner} up, and heard a muttered vow against {underdog}. Any hero who asks about {owner}'s bruise will be told."
    all-a-joke:
      form: mood
      text: "{boss} has been making gentle fun of the whole affair. {owner} was so glad to laugh that the danger to {folk} has begun to seem overblown."
      turn: "The heroes could sit {owner} down at {home}, and spell out what {local} stands to lose, without allowing a single joke."
      at: "{home}"
      job: persuade
      won: "{owner} stops smiling, and will act on the first sign of trouble at {stage}."
      lost: "{owner} takes the first scream at {stage} for horseplay."
      lure: "{owner} had not laughed for a month, and keeps going back for more."
      pressure: "{owner} has had a wretched year, and can face more bad news only by making a joke of it."
      hidden: "{owner} repeated one of the jokes to {host}, who is ashamed of having laughed. A straight question from any hero brings a confession."
  Miasma:
    slow-poison:
      form: trait
      text: "{owner} broods over everything, and one remark of {boss}'s has been working like slow poison: that {underdog} only wants to be admired."
      turn: "The heroes could persuade {underdog}, at {home}, to disprove the remark by offering {owner} all the credit for helping {folk}."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} is ashamed to have believed the remark, refuses the credit, and will work beside {underdog} at {stage}."
      lost: "When {underdog} takes a real risk at {stage}, {owner} mistakes it for showing off."
      lure: "The remark explains everything so neatly, and spares {owner} from having to do anything."
      pressure: "{owner} once did a good deed purely for applause, and has suspected the same of others ever since."
      hidden: "{host} has heard {owner} repeat the remark three times, a little more bitterly each time, and will warn any hero who praises {underdog}."
    strong-draught:
      form: thing
      text: "{owner} takes a sleeping draught, kindly supplied by {boss}. It is twice as strong as it should be, and leaves {owner} too foggy to question anything."
      turn: "The bottle is kept at {den}, with the proper dose marked on it. The heroes could fetch it, and show {owner}."
      at: "{den}"
      job: reach
      won: "{owner} pours the draught away, and comes to {stage} tired, sharp and in no mood for {boss}'s advice."
      lost: "{owner} takes a last dose before {deadline}, and grasps only half of what happens at {stage}."
      lure: "The draught brings ten hours without a single dream, and {owner} looks forward to it all day."
      pressure: "{owner} had not slept for four nights, and would have swallowed anything."
      hidden: "{host} tried one spoonful, and lost a whole day. Any hero who remarks on {owner}'s slow speech hears all about it."
    bad-air:
      form: place
      text: "{owner} turned sick and dizzy after ten minutes at {home}, and dreads another visit. For news of {folk}, {owner} now relies on {boss}."
      turn: "The dizziness came from a leaking flask of vermin poison, forgotten in a corner at {home}. The heroes could sniff it out, and carry it away."
      at: "{home}"
      job: reach
      won: "{owner} comes back, breathes easily, and stays long enough to promise help for {folk} at {stage}."
      lost: "{owner} keeps well away from {folk} at {stage}, with a cloth over nose and mouth."
      lure: "The dizzy spell gives {owner} a blameless excuse to avoid a painful duty."
      pressure: "{owner} has a weak chest, and for a minute truly could not breathe."
      hidden: "{host} helped {owner} away, and caught a whiff of bitter almonds. Any hero who complains of a headache will be told."
    swollen-grubs:
      form: group
      text: "Fat, pale grubs have got into {owner}'s bedding, and {crew} come daily to pick them out. {owner} is revolted, grateful, and in no position to cross {boss}."
      turn: "The grubs come with the clean blankets, from a nest at {store}. The heroes could find the nest, and get rid of it."
      at: "{store}"
      job: reach
      won: "{owner} sleeps in a clean bed, owes {crew} nothing more, and will stand up to them at {stage}."
      lost: "{owner} comes to {stage} sleepless and scratching, and cannot refuse {crew} anything."
      lure: "{owner} is proud of being spotless, and values helpers who can be trusted to tell nobody."
      pressure: "{owner} has a horror of anything that wriggles, and is past thinking fairly about it."
      hidden: "{host} caught {owner} shaking out blankets in the small hours, and will tell any hero who promises not to spread it about."
      tags: [insects]
    forgotten-promise:
      form: event
      text: "{owner} was given a cordial far stronger than it tasted, and cannot remember the rest of that evening. {boss} claims to have been promised support that night, and {owner} feels bound to give it."
      turn: "{outsider} stayed sober, and heard no promise. The heroes could track down this witness at {nook}, and take the story back to {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} turns out to have said only \"I need to lie down\", and is coldly angry with {boss}."
      lost: "At {stage}, {boss} says, \"You gave me your word,\" and {owner} miserably holds back."
      lure: "{owner} takes pride in keeping promises, and would rather keep a doubtful one than seem to wriggle."
      pressure: "To deny the promise, {owner} would have to admit to having been too drunk to remember."
      hidden: "{owner} has asked {host}, very casually, what happened that evening. {host} will tell any hero who admits to a night like it."
    feeling-soiled:
      form: mood
      text: "The whole affair has begun to disgust {owner}, who washes after every meeting, and has begun avoiding both sides. That suits {boss} very well."
      turn: "The heroes could bring {owner} to {home}, and ask what {local} has done to be shunned along with the rest."
      at: "{home}"
      job: persuade
      won: "{owner} has no answer, and comes to {stage} with sleeves rolled up, ready for the dirtiest job."
      lost: "When a hero reaches out for help at {stage}, {owner} shrinks from the hand."
      lure: "Standing apart makes {owner} feel clean for the first time in a week."
      pressure: "{owner} has been lied to three times in two days, and is sickened by everyone involved."
      hidden: "{host} has noticed that {owner}'s hands are scrubbed raw, and will explain to any hero who asks in private."
  Nature:
    a-place-at-supper:
      form: trait
      text: "{owner} hates to eat alone, and has had supper with {crew} all week. It is hard to think ill of people while passing them the salt."
      turn: "{local} has enough {fare} for one more. The heroes could talk {owner} into taking tonight's supper at {home} instead."
      at: "{home}"
      job: persuade
      won: "{owner} has now eaten with both sides, and will not stand by while either is hurt at {stage}."
      lost: "At {stage}, {owner} sides with {crew} without thinking, as one would with family."
      lure: "The supper is hot, the talk is easy, and nobody there asks {owner} for anything."
      pressure: "Left alone, {owner} forgets to eat at all, and has already fainted once."
      hidden: "{host} has seen {owner} slipping off to those suppers, and will tell any hero who sits down to share a meal."
    potted-herb:
      form: thing
      text: "{owner} grows a bitter herb that dulls pain, and had meant to give the heroes some before {deadline}. But the pot has vanished, and there is no time to look."
      turn: "The plant was tidied away to {store}, and is wilting in the dark. The heroes could rescue it before it dies."
      at: "{store}"
      job: reach
      won: "Once the herb revives, {owner} gives each hero a leaf to chew, enough to numb one injury at {stage}."
      lost: "The plant is found dead, and the heroes will feel every knock at {stage}."
      lure: "{owner} raised it from a grandmother's cutting, and kept putting off the day when it would have to be picked."
      pressure: "{owner} has been on the move all week, and cannot even remember where the pot was left."
      hidden: "{host} once had a toothache cured by a single leaf, and will tell any hero who is nursing a bruise."
    daily-visit:
      form: place
      text: "{owner} goes to {store} every day, to unwind by making a fuss of {beast}. {henchman} is always there, putting in a good word for {boss}."
      turn: "The heroes could get there first, coax {beast} away, and take it to {owner} themselves."
      at: "{store}"
      job: reach
      won: "{owner} listens to the heroes for once, and teaches them a whistle that will summon {beast} at {stage}."
      lost: "{owner} cannot believe that people who take such good care of {beast} could mean any harm."
      lure: "{beast} wants nothing from {owner}, unlike everyone else, and always seems glad of the visit."
      pressure: "{owner} lost an old dog this year, and still keeps reaching down for it."
      hidden: "{host} has overheard {owner} confiding in {beast}, and will tell any hero who treats it kindly."
    missed-meals:
      form: group
      text: "{owner} has seen how hungry and worn {crew} look, and has not the heart to add to their troubles by questioning {boss}."
      turn: "{crew} have missed three meals running. The heroes could haul a load of {fare} to {store}, with {owner}'s compliments."
      at: "{store}"
      job: reach
      won: "Once {crew} are fed, {owner} feels free to challenge {boss}, and the heroes have two grateful friends in {boss}'s camp."
      lost: "When the heroes clash with {crew} at {stage}, {owner} cries, \"Leave those poor people alone!\""
      lure: "{owner} likes having people to fuss over, and {crew} are so touchingly grateful."
      pressure: "{owner} once went hungry for months, and cannot look at a hollow cheek without remembering."
      hidden: "{host} saw {owner} slip half a lunch to one of {crew}, and will tell any hero who shares food unasked."
    overdue-news:
      form: event
      text: "{owner}'s niece has been in labour for two days, and no news has come. {owner} is badly distracted, and agrees with {boss} just to be left alone."
      turn: "The news was entrusted to {outsider}, who forgot to pass it on. The heroes could track down the forgetful messenger at {nook}."
      at: "{nook}"
      job: reach
      won: "It is a girl. {owner} embraces the heroes, and is suddenly fierce about the future of {folk}."
      lost: "{owner} is still listening for a messenger at {stage}, and must be told everything twice."
      lure: "{owner} has longed for this child for years, and keeps drifting off to choose names."
      pressure: "The niece's mother nearly died the same way, and {owner} was there."
      hidden: "{host} has seen a tiny pair of socks in {owner}'s pocket, and will explain to any hero who asks kindly."
    gut-feeling:
      form: mood
      text: "{owner}'s stomach turns over whenever {boss} speaks of {deadline}. Unable to say why, {owner} blames the food, and does nothing."
      turn: "The heroes could repeat {boss}'s remarks to {owner} at {nook}, one at a time, and argue that {owner}'s stomach knows a lie when it hears one."
      at: "{nook}"
      job: persuade
      won: "{owner} agrees to trust the feeling, and will warn the heroes a moment before {boss} acts at {stage}."
      lost: "{owner} fights down the sickness at {stage}, and the heroes get no warning."
      lure: "{owner} is proud of going by reason alone, and indigestion is a much more respectable explanation."
      pressure: "If the feeling is right, then {owner} has already let things go much too far."
      hidden: "{host} has noticed just when {owner} pushes the plate away, and will tell any hero who shares a lunch."
  Orthodox:
    by-the-book:
      form: trait
      text: "{owner} feels safest going by the book, and knows of no rule that lets visitors take a hand. So the heroes get courtesy, and {boss} gets cooperation."
      turn: "An old rule allows anyone to be sworn in as a helper in an emergency. The only copy is at {den}, where the heroes could hunt it out."
      at: "{den}"
      job: reach
      won: "{owner} swears the heroes in with evident relief, and will answer for whatever they have to do at {stage}."
      lost: "In the thick of things at {stage}, {owner} tells the heroes that they have no business there."
      lure: "{owner} loves the way that a good rule treats everyone alike, and will not spoil it for a hunch."
      pressure: "{owner} once made an exception out of pity, and was asked for fifty more within the month."
      hidden: "{host} has seen {owner} searching the rules late at night, and will tell any hero who asks whether an exception could be made."
    short-primer:
      form: thing
      text: "{owner} has been studying a short guide to the affair, which {boss} kindly supplied. It is clear and well arranged, and leaves out everything that {folk} have to say."
      turn: "{local} could teach the missing chapter in an hour. The heroes could talk {owner} into taking that lesson at {home}."
      at: "{home}"
      job: persuade
      won: "{owner} fills every margin with notes, and will grasp at once what the heroes are trying to do at {stage}."
      lost: "Nothing that happens at {stage} is in the guide, and {owner} stands there at a loss."
      lure: "{owner} was always top of the class, and loves the feeling of having mastered a subject."
      pressure: "{owner} has time to read only one thing before {deadline}, and this is the shortest."
      hidden: "{host} has been asked to test {owner} on the guide, and will tell any hero who wonders what it leaves out."
    weeded-records:
      form: place
      text: "{owner} is checking up on {boss}, and is more impressed each day. But the records are sent over from {store}, where every bundle is first weeded of anything unflattering."
      turn: "{crew} are about to weed the last bundle. The heroes could stop them, and hand it to {owner} whole."
      at: "{store}"
      job: stop
      won: "{owner} finds six complaints of {boss}'s broken promises in that one bundle, and will read them out at {stage}."
      lost: "{owner} has read every record, and answers each warning by saying that nobody has ever complained of {boss}."
      lure: "{owner} is never happier than among old records, and trusts them above any living speaker."
      pressure: "{owner} was once embarrassed by relying on hearsay, and now wants things on record."
      hidden: "{host} has noticed gaps in the numbering of the records, and will show them to any hero who offers to help with the sorting."
    three-experts:
      form: group
      text: "Three of {crew} lecture {owner} daily on the finer points of their work, in long words. {owner} now feels too ignorant to question anything that {boss} does."
      turn: "The heroes could talk {owner} into going to {den}, and asking each of the three in private what \"subtransversal\" means."
      at: "{den}"
      job: persuade
      won: "{owner} gets three different answers, and will not be put off with long words at {stage}."
      lost: "At {stage}, {crew} say that all this is quite normal, and {owner} supposes that they must know."
      lure: "{owner} loves learning a new subject, and glows at being called a promising pupil."
      pressure: "{owner} lost the thread on the first day, and it is now far too late to say so."
      hidden: "{owner} has secretly asked {host} what \"subtransversal\" means. {host} will tell any hero who cheerfully admits to not knowing either."
    wrong-figure:
      form: event
      text: "{owner} has checked {underdog}'s estimate of the cost to {folk}, found it ten times too large, and quietly begun doubting {underdog}'s word."
      turn: "The slip is in {owner}'s own arithmetic. The heroes could work through the sum at {home}, tactfully enough for {owner} to accept it."
      at: "{home}"
      job: persuade
      won: "{owner} finds the stray nought, apologises to {underdog}, and will believe the heroes' warnings at {stage}."
      lost: "Whatever danger the heroes report at {stage}, {owner} divides it by ten."
      lure: "{owner} loves catching an error, and was too pleased with this one to go over the working."
      pressure: "{owner} had time to test only one claim before {deadline}, and did it late at night."
      hidden: "{host} was shown the sum in confidence, and will reveal it to any hero who asks why {owner} has turned so cool."
    dry-account:
      form: mood
      text: "{owner} has heard so much wild talk that only calm, orderly speakers now get through. {boss} gave a measured account with dates, and nobody has matched it."
      turn: "The heroes could put their own findings to {owner} at {nook}, calmly and in date order, leaving out every guess."
      at: "{nook}"
      job: persuade
      won: "The bare facts shake {owner}, who will act on one calm word from the heroes at {stage}."
      lost: "The heroes' news comes out in a rush at {stage}, and {owner} tells them to start again."
      lure: "{owner} relishes a well-ordered report as others relish music, and {boss}'s was a beauty."
      pressure: "{owner} grew up in a household of muddle and panic, and cannot bear a story told out of order."
      hidden: "{host} has glimpsed {owner}'s notes, where speaker after speaker is marked \"excitable\", and will warn any hero who asks quietly."
  Quiet:
    left-alone:
      form: trait
      text: "{owner} listens more than people realise, and has overheard {crew} planning to corner the heroes at {stage}. But {owner} never repeats what was not meant to be heard."
      turn: "The heroes could sit with {owner} at {nook}, share the silence for a while, and then promise never to name their source."
      at: "{nook}"
      job: persuade
      won: "{owner} murmurs that two coughs from {henchman} will be the signal, so the heroes will be one move ahead."
      lost: "{owner} keeps quiet, and {crew} take the heroes by surprise at {stage}."
      lure: "People talk freely near {owner}, who values that trust more than any single secret."
      pressure: "The last time that {owner} repeated an overheard remark, the row went on for a year."
      hidden: "{host} saw {owner} listening, and will say so to any hero who asks well out of earshot of {crew}."
    unopened-message:
      form: thing
      text: "{underdog} sent {owner} a long, careful note, which was mislaid before it could be read. {owner} has not liked to say so, and is going by {boss}'s version of events."
      turn: "The note slid into a narrow gap at {nook}, when {owner} sat down there to read. The heroes could work it free."
      at: "{nook}"
      job: reach
      won: "{owner} reads the note at last, and agrees to its one request: to stay beside {underdog} at {stage}, whatever happens."
      lost: "The note asked {owner} to stay close at {stage}. {underdog} counts on that, and is left alone."
      lure: "{owner} likes a quiet life, and was secretly glad to be spared so much reading."
      pressure: "{owner} has already thanked {underdog} for the note, and is too embarrassed to ask what it said."
      hidden: "{host} watched {owner} pat every pocket and give up, and will say so to any hero who promises not to repeat it."
    still-corner:
      form: place
      text: "{owner} has a nagging doubt about {boss}, and needs an hour's silence at {nook} to pin it down. Every attempt so far has been ruined by noise."
      turn: "{crew} are heading there again, to hammer the dents out of some pans. The heroes could keep them away for an hour."
      at: "{nook}"
      job: stop
      won: "{owner} realises that {boss}'s story never varies by a word, and will denounce it at {stage} as rehearsed."
      lost: "{owner} comes to {stage} with a headache, and still cannot say what is wrong with {boss}'s story."
      lure: "{owner}'s best ideas have all come in that one spot, and nowhere else seems worth trying."
      pressure: "{owner} cannot think through any noise at all, and is too mild to ask for quiet."
      hidden: "{host} has three times met {owner} coming away with a headache, and will tell any hero who asks about the hammering."
    silent-treatment:
      form: group
      text: "{owner} once spoke up for {underdog}, and {crew} have answered with days of total silence. Unnerved, {owner} has not tried again."
      turn: "The heroes could press {boss}, at {den}, to call off the silent treatment, since it makes {crew} look guilty."
      at: "{den}"
      job: persuade
      who: boss
      won: "{crew} start talking again. {owner} takes heart, and will speak up loudly for the heroes at {stage}."
      lost: "At {stage}, {owner} draws breath to shout a warning, meets a row of blank faces, and lets it go."
      lure: "{owner} hates a scene, and is half glad of a reason to keep quiet."
      pressure: "{owner} grew up in a household that punished with silence, and would rather be hit."
      hidden: "{host} has walked in beside {owner} and heard the talk die, and will describe it to any hero who listens without interrupting."
    missed-moment:
      form: event
      text: "{boss} falsely told {outsider} that {underdog} had given up. {owner} heard the lie, and said nothing. Each day's silence makes it harder to speak out."
      turn: "The heroes could meet {owner} at {nook}, and argue that a correction made late is still worth making."
      at: "{nook}"
      job: persuade
      won: "{owner} sets {outsider} straight, and will not hesitate to contradict {boss} at {stage}."
      lost: "When {boss} tells another lie at {stage}, {owner} again says nothing."
      lure: "{owner} likes to listen and store things up, and keeps waiting for a better moment."
      pressure: "{owner} nodded along at the time, and is afraid of being called a liar too."
      hidden: "{host} saw {owner} start to speak and think better of it, and will describe the moment to any hero who listens without interrupting."
    held-breath:
      form: mood
      text: "{owner} thinks that {underdog} may be right, but has met every appeal with such stony silence that {underdog} has stopped asking."
      turn: "The heroes could bring {owner} to {home}, and beg for a few words of encouragement, spoken to {underdog}'s face."
      at: "{home}"
      job: persuade
      won: "{owner} tells {underdog}, \"I am listening.\" The two talk for an hour, and will act as one at {stage}."
      lost: "{underdog} takes {owner} for an enemy at {stage}, and never asks for the help that was waiting."
      lure: "{owner} has found that silence usually draws people out, and enjoys keeping them guessing."
      pressure: "{owner} once raised a friend's hopes and then failed, and is now wary even of nodding."
      hidden: "{host} has heard {owner} whisper \"Quite right\" over one of the appeals, and will tell any hero who seems to be losing heart."
  Rook:
    frail-relation:
      form: trait
      text: "{owner} has a frail uncle staying close by, and {henchman} looks in on him daily as a kindness. Crossing {boss} might put an end to the visits."
      turn: "The heroes could meet {owner} at {nook}, propose {local} as a new visitor, and answer twenty anxious questions about the uncle's safety."
      at: "{nook}"
      job: persuade
      won: "The uncle likes his new visitor better, and {owner} is less afraid of crossing {boss}."
      lost: "{owner} thinks of the uncle lying unvisited, and will not lift a hand against {crew} at {stage}."
      lure: "{owner} is devoted to the old man, who has been brighter since the visits began."
      pressure: "The uncle once lay helpless all night after a fall, and {owner} has never got over the guilt."
      hidden: "The uncle chatters about it all to {host}, who will pass it on to any hero who asks kindly after him."
    broken-bolt:
      form: thing
      text: "The bolt on {owner}'s sleeping quarters is broken, and one of {crew} kindly stands guard every night. Afraid of losing that protection, {owner} is loath to cross {boss}."
      turn: "A stout new bolt has been lying at {store} all week. The heroes could get hold of it, and fit it themselves."
      at: "{store}"
      job: reach
      won: "{owner} dismisses the guard, and can at last make plans with the heroes without being overheard."
      lost: "{owner} stays close to {crew} at {stage}, and goes wherever they say is safest."
      lure: "{owner} loves to hear a friendly guard cough outside the door, and has never slept so well."
      pressure: "{owner} once woke to find a thief at the bedside, and cannot close an eye unprotected."
      hidden: "{host} has tripped over the guard in the dark, and will tell any hero who asks about the bruise."
    strongbox-cache:
      form: place
      text: "{owner} knows a hiding place at {nook} that {crew} would never find. It could keep the heroes' evidence safe until {deadline}, but {owner} will not show it to anyone."
      turn: "The heroes could meet {owner} there, and prove that they were not followed and can keep a secret."
      at: "{nook}"
      job: persuade
      won: "{owner} shows the heroes the spot. With their evidence safe from thieves, they come to {stage} well rested."
      lost: "The heroes must guard their own evidence all night, and come to {stage} yawning."
      lure: "{owner} loves having one perfectly safe place, and visits daily just to see it undisturbed."
      pressure: "{owner} shared a hiding place once before, and was robbed within the day."
      hidden: "{owner} once hid a keepsake there for {host}, who will tell any hero with evidence to keep safe."
    two-steady-friends:
      form: group
      text: "{owner} has two steady friends who would guard the heroes' backs at {stage}. But {owner} is protective of them, and has not even told them that help is needed."
      turn: "The heroes could meet {owner} at {nook}, and swear that the pair will only defend, and may leave at the first sight of blood."
      at: "{nook}"
      job: persuade
      won: "The two friends come, and nobody will be able to creep up on the heroes at {stage}."
      lost: "{owner} sends both friends off on an errand, to keep them safe, and the heroes' backs go unguarded."
      lure: "{owner} is very fond of those two, and it is a comfort to keep them clear of all this."
      pressure: "The last time that {owner} asked them for help, one of them lost two fingers."
      hidden: "The pair have asked {host} why {owner} looks so worried. {host} will tell any hero who is short of allies."
    hold-the-line:
      form: event
      text: "{owner} would like to back {underdog}, but expects the heroes to give way at the first push, and has resolved to risk nothing until they have stood firm once."
      turn: "{crew} have stopped {local} at {nook}, and want every pocket turned out. The heroes could step in, with {owner} watching."
      at: "{nook}"
      job: stop
      won: "{owner} is satisfied, and stands just as firmly by the heroes at {stage}."
      lost: "{owner} watches the pockets being emptied, and resolves to stay out of harm's way."
      lure: "{owner} admires steadiness, and likes to see it tested."
      pressure: "{owner} once made a stand beside allies who ran, and took the consequences alone."
      hidden: "{host} has been asked by {owner} whether the heroes are the sort who run, and will admit it if pressed for gossip."
    false-calm:
      form: mood
      text: "{owner} has been lulled by a few quiet hours, and has dropped a private plan to have help standing by for the heroes at {stage}."
      turn: "A notice at {store} summons all of {crew} to {stage}, so {boss} plainly expects trouble. The heroes could show {owner}, and argue for reviving the plan."
      at: "{store}"
      job: persuade
      won: "{owner} arranges for {alarm} to be sounded at the heroes' signal, and for help to come running."
      lost: "When the heroes call for help at {stage}, there is none standing by."
      lure: "{owner} has just had the first good night's sleep in weeks, and will not spoil the feeling by imagining disasters."
      pressure: "{owner} once had {alarm} sounded for nothing, and had to apologise to everyone in turn."
      hidden: "{owner} has told {host} not to bother keeping watch. Any hero who asks about the safety arrangements will learn why."
  Virtue:
    stern-kindness:
      form: trait
      text: "{owner} privately admires {underdog}, and is so afraid of showing favour that {boss} gets the benefit of every doubt."
      turn: "The heroes could sit {owner} down at {home}, and point out that {boss} gets away with lateness and rudeness, while {underdog} is forgiven nothing."
      at: "{home}"
      job: persuade
      won: "{owner} is appalled at the unfairness, and is every bit as strict with {boss} at {stage}."
      lost: "{owner} makes a point of not helping {underdog} at {stage}, and looks wretched about it."
      lure: "{owner} takes a stern pride in being hardest on favourites, and thinks it does them good."
      pressure: "{owner} once went easy on a friend, and an innocent person paid for it."
      hidden: "{host} has heard {owner} praise {underdog} warmly in private, and will tell any hero who calls {owner} heartless."
    note-of-thanks:
      form: thing
      text: "{owner} once thanked {boss} for returning a lost purse, in a note ending \"I shall never doubt you.\" {boss} has kept it, and {owner} feels bound in honour by those words."
      turn: "The heroes could shame {boss}, at {den}, into giving the note back, since an honest cause has no need of it."
      at: "{den}"
      job: persuade
      who: boss
      won: "{owner} sees how worn the note is from being shown around, and feels free to doubt {boss} after all."
      lost: "{boss} calls out those five words at {stage}, and {owner} stops in mid-stride."
      lure: "{owner} loves to think well of people, and is rather proud of how that note was worded."
      pressure: "{owner} was taught that to take back thanks is as bad as stealing."
      hidden: "{host} helped {owner} to word the note, and will admit it to any hero who wonders why {boss} is never criticised."
    seen-in-anguish:
      form: place
      text: "{owner} once came upon {boss} alone at {nook}, head bowed, and plainly troubled. Anyone who takes things so much to heart must surely be trying to do right."
      turn: "The heroes could go back there with {owner}, and argue that a troubled person may be longing to be stopped."
      at: "{nook}"
      job: persuade
      won: "{owner} resolves to stop {boss} from doing anything unforgivable at {stage}, by force if need be."
      lost: "Whatever {boss} does at {stage}, {owner} begs the heroes to be gentle, and gets in their way."
      lure: "{owner} looks for the good in everyone, and treasures having seen it when nobody else did."
      pressure: "{owner} once judged a person harshly, and learned too late what that person had been going through."
      hidden: "{owner} has described the sight to {host} alone, who will pass it on to any hero who speaks of {boss} without spite."
    gentle-friends:
      form: group
      text: "{owner}'s two gentlest friends keep urging that {boss} be met with trust and kindness. {owner} would be ashamed to seem harder-hearted than they are."
      turn: "Neither friend has given a thought to {folk}. The heroes could find the pair at {nook}, and take them to meet {local}."
      at: "{nook}"
      job: reach
      won: "The pair come back determined to protect {folk}. {owner} follows their lead, and all three will stand firm at {stage}."
      lost: "{owner} insists on giving {boss} one more chance at {stage}, and then another."
      lure: "{owner} feels a better person when with those two, and wants to deserve their friendship."
      pressure: "The two once forgave {owner} a real wrong, and it would be hypocrisy to refuse others the same."
      hidden: "{host} has had the same sermon from the pair, and will repeat it to any hero seen doing a kindness."
    small-comforts:
      form: event
      text: "{owner} asked one kindness of {boss}: that a parcel of soap and scarves be sent to {folk}. {boss} agreed at once, and has stood high in {owner}'s opinion ever since."
      turn: "The parcel never left {store}. The heroes could stop {crew} from sharing it out among themselves, and show {owner} the label."
      at: "{store}"
      job: stop
      won: "{owner} delivers what is left in person, and will trust no promise that {boss} makes at {stage}."
      lost: "Hearing no thanks, {owner} decides that {folk} are hard to help, and that {boss} does at least try."
      lure: "{owner} chose every item with care, and loves to picture the parcel being opened."
      pressure: "Sending the parcel is the best thing that {owner} has done all week, and bad news of it would be unbearable."
      hidden: "{host} gave a scarf for the parcel, and has since seen {henchman} wearing it. Any hero who admires the scarf will be told."
    parted-sweethearts:
      form: mood
      text: "{owner} has learned that {henchman} has just got engaged, and fears that trouble for {boss} would part the couple. So {owner} keeps begging the heroes to stop."
      turn: "In fact {henchman}'s sweetheart wants {boss} stopped, and is brooding at {nook}. The heroes could go there, and fetch the sweetheart to tell {owner} so."
      at: "{nook}"
      job: reach
      won: "{owner} stops holding back. At {stage}, one word from the sweetheart will make {henchman} hesitate."
      lost: "{owner} is so busy keeping {henchman} out of harm at {stage} that the heroes get no help."
      lure: "The engagement is the one happy thing in the whole affair, and {owner} has already chosen a present."
      pressure: "{owner} once saw a couple parted by other people's quarrels, and cannot watch it happen again."
      hidden: "{owner} has asked {host} to suggest a wedding present, and {host} will tell any hero who admits to having been in love."
      tags: [romance]
  Wyrd:
    first-sight:
      form: trait
      text: "{owner} judges people at first sight, and never looks twice. The heroes arrived tired and dishevelled, and have been written off as no match for {boss}."
      turn: "The heroes could call on {owner} at {nook}, washed and rested, and ask to be judged afresh."
      at: "{nook}"
      job: persuade
      won: "{owner} admits to a rare mistake, and will follow the heroes' lead at {stage}."
      lost: "When trouble starts at {stage}, {owner} ignores the heroes, and turns to {crew} for help."
      lure: "{owner} is proud of the knack, and remembers only the times when it proved right."
      pressure: "{owner} must size up dozens of people before {deadline}, and can spare each of them one look."
      hidden: "{host} heard {owner} call the heroes \"scarecrows\", and will tell any hero who promises not to take offence."
    binding-pledge:
      form: thing
      text: "{owner} once signed a pledge not to hinder {crew}, and cannot remember for how long. To be safe, {owner} lets them do as they please."
      turn: "The heroes could fetch the only copy from {den}, and show {owner} that the pledge ran for just three days."
      at: "{den}"
      job: reach
      won: "{owner} is free of the pledge, and steps squarely into the path of {crew} at {stage}."
      lost: "{owner} stands aside for {crew} at {stage}, and asks the heroes to do the same."
      lure: "{owner} takes pride in keeping pledges, and will not risk breaking this one by accident."
      pressure: "{owner} believes that a broken pledge brings bad luck, and has two ruined cousins to prove it."
      hidden: "{host} saw the pledge signed, and will say so to any hero who asks why {owner} never interferes."
    small-truce:
      form: place
      text: "{owner} got both sides to agree that anyone may talk freely at {nook}, unwatched. That small truce seems to be holding, so {owner} trusts {boss} in larger things."
      turn: "But {crew} are hiding an eavesdropper at the meeting place right now. The heroes could catch them at it, and send for {owner}."
      at: "{nook}"
      job: stop
      won: "{owner} declares the truce void, and will let the heroes play as dirty as {crew} do at {stage}."
      lost: "{owner} calls for a truce at {stage}, and only the heroes are expected to keep it."
      lure: "The truce is {owner}'s own idea, and the only thing that both sides have ever agreed to."
      pressure: "If so small a bargain cannot hold, then {owner} has no hope for {deadline}, and prefers not to look."
      hidden: "{host} grumbled about {boss} there, and had the words quoted back next day. Any hero who promises secrecy will be told."
    third-vote:
      form: group
      text: "{owner} has promised to be guided by a vote of three old friends. One is for {boss}, one is against, and the third has not answered, so {owner} does nothing."
      turn: "The third is lying low at {nook}, to avoid having to choose. The heroes could find the shirker, and bring back a vote."
      at: "{nook}"
      job: reach
      won: "The vote is \"Help the visitors\". {owner} obeys with relief, and brings all three friends to {stage}."
      lost: "The vote stays tied, and {owner} stands with folded arms at {stage}."
      lure: "The three have settled two dilemmas for {owner} before, and were right both times."
      pressure: "{owner} dithered over the next step all night, and is desperate to let others decide."
      hidden: "{host} was asked to count the votes, and will give the score to any hero who asks what {owner} is waiting for."
    first-concession:
      form: event
      text: "Hoping to calm things, {owner} swore to back the first side to make a concession. {boss} promptly conceded that {underdog} could speak first, and {owner} feels bound by the oath."
      turn: "The heroes could meet {owner} at {nook}, and argue that {boss} only wanted the last word, and so has conceded nothing."
      at: "{nook}"
      job: persuade
      won: "{owner} declares the oath void, and makes up for lost time by backing the heroes at {stage}."
      lost: "{owner} keeps the oath, and stands by {boss} at {stage} with clenched teeth."
      lure: "{owner} loves a rule that settles things by itself, and thought this one rather clever."
      pressure: "{owner} swore it on a parent's memory, and cannot take that back merely for having been outwitted."
      hidden: "{host} witnessed the oath, and is uneasy about it. Any hero who asks what made up {owner}'s mind will be told."
    bad-signs:
      form: mood
      text: "Twice, {owner} has been about to speak against {boss}, and each time {alarm} has sounded. {owner} does not believe in omens, but has not tried a third time."
      turn: "{crew} have only been testing {alarm}. The heroes could delay the next test at {store}, while {owner} gets the words out."
      at: "{store}"
      job: stop
      won: "{owner} speaks against {boss} at last, uninterrupted, and no din at {stage} will seem like an omen."
      lost: "{owner} is interrupted a third time, and any sudden noise at {stage} will now seem an order to keep quiet."
      lure: "{owner} would be glad to be excused by fate from so unpleasant a duty."
      pressure: "{owner} has slept so little that every coincidence looks like a warning."
      hidden: "{host} heard {owner} mutter \"That makes twice\", and will explain to any hero who does not scoff at signs."
  Yonder:
    by-message:
      form: trait
      text: "{owner} thinks best at a distance, and has asked both sides to put their case by message. {boss}'s messages are graceful, while {underdog}'s are dashed off, and read like shouting."
      turn: "The heroes could talk {owner} into going to {home}, and hearing {underdog} say the same things in person."
      at: "{home}"
      job: persuade
      won: "{owner} is astonished at how reasonable {underdog} sounds, and will stay within earshot of the heroes at {stage}."
      lost: "{owner} keeps to the far edge of things at {stage}, where the heroes cannot make themselves heard."
      lure: "A message can be read twice, slept on and answered well, and {owner} loves getting the answer right."
      pressure: "Face to face, {owner} agrees with whoever spoke last, and keeps away in order to stay fair."
      hidden: "{host} has carried both sets of messages, and will describe the difference to any hero who offers to share the legwork."
    spyglass:
      form: thing
      text: "{owner} has been watching {crew} from a distance, through a pocket spyglass, and has seen nothing to worry about. They have spotted the glint, and are putting on a show."
      turn: "The heroes could lead {owner} to {store} by a roundabout way, for a close look that nobody is expecting."
      at: "{store}"
      job: reach
      won: "{owner} catches {crew} rehearsing their smiles, and lends the heroes the spyglass to use at {stage}."
      lost: "{owner} assures the heroes, from personal observation, that {crew} will give no trouble."
      lure: "{owner} loves seeing without being seen, and trusts the spyglass above anything that people say."
      pressure: "Everyone stiffens when {owner} comes near, and this seemed the only way to see them as they are."
      hidden: "{host} has seen one of {crew} wave at the glint, and will tell any hero who asks where {owner} goes."
    absent-informant:
      form: place
      text: "{owner} keeps being called out to {nook}, to meet an informant who never comes. The trips eat up every hour that might have been spent checking up on {boss}."
      turn: "{crew} invented the informant, and are on their way there with another note of apology. The heroes could catch them red-handed."
      at: "{nook}"
      job: stop
      won: "Furious at the wasted trips, {owner} comes early to {stage}, and will not be lured away from the heroes."
      lost: "{owner} makes one last trip just before {deadline}, and reaches {stage} late and out of breath."
      lure: "Each summons promises the whole truth next time, and {owner} cannot resist one more try."
      pressure: "The informant claims to be in fear of death, and {owner} dares not be the one who failed to come."
      hidden: "{host} has met {owner} trudging back three times, and will tell any hero who offers some company on a walk."
    far-off-friends:
      form: group
      text: "{owner} keeps wondering what some far-off comrades from the old days would advise, and always imagines them saying, \"Leave {boss} alone.\""
      turn: "The heroes could draw out {owner}'s stories of those friends at {nook}, and point out that every story is about making trouble in a good cause."
      at: "{nook}"
      job: persuade
      won: "{owner} remembers what the comrades were really like, and will defy {boss} at {stage} in their honour."
      lost: "At {stage}, {owner} hears the old voices advising caution, and takes the advice."
      lure: "These imaginary talks are the next best thing to having the old comrades back."
      pressure: "{owner} thinks that everyone nearby has taken a side, and dares consult only the absent."
      hidden: "{host} has overheard {owner} arguing with an empty seat, and will tell any hero who speaks of missing a friend."
    lost-trail:
      form: event
      text: "{owner} followed {henchman} one night on a hunch, and lost the trail at {nook}. Feeling foolish, {owner} has not followed up a hunch since."
      turn: "The heroes could pick up the trail there, from the marks of a dragged sack, and follow it to the end."
      at: "{nook}"
      job: reach
      won: "The trail ends at a sack of chains, hidden ready for {stage}. {owner} takes it away, and believes in hunches again."
      lost: "At {stage}, {owner} rightly guesses that {henchman} is about to turn violent, but says nothing."
      lure: "{owner} has slept soundly since giving up the chase, and has no wish to start again."
      pressure: "{owner} was found wandering hours later, lost and filthy, and could not bear that twice."
      hidden: "{host} met {owner} limping back in the small hours, and will tell any hero who has a good story of getting lost."
    better-elsewhere:
      form: mood
      text: "{owner} once lost a trunk of keepsakes on a journey, and now remembers it as an adventure. So {owner} privately thinks that {folk} would soon get over this trouble."
      turn: "The heroes could walk {owner} round {home} with {local}, and ask how a dead friend's carved initials there could ever be replaced."
      at: "{home}"
      job: persuade
      won: "{owner} remembers weeping over the lost trunk, and will fight at {stage} to spare {folk} the same pain."
      lost: "While the heroes struggle at {stage}, {owner} looks on, sure that it will all seem small in a year."
      lure: "{owner} loves telling the tale of that journey, and the hard parts have dropped out of it."
      pressure: "The trunk held a grandmother's quilt, and {owner} needs to believe that the loss did not matter."
      hidden: "{host} has heard {owner} say that a fresh start does people good, and will tell any hero who asks where {owner} stands."
