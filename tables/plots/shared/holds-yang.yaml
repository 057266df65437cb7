hold:
  Awe:
    moving-appeal:
      form: trait
      text: "{owner} can move a listener to tears, and is rehearsing a private appeal to {judge}. It will make {underdog}'s objections sound heartless."
      turn: "The heroes could offer themselves as an audience at {den}, coax out a full rehearsal, and note where each sob is to come."
      at: "{den}"
      job: persuade
      won: "Told in advance where every sob will come, {judge} hears the appeal dry-eyed, and starts to rely on the heroes."
      lost: "{judge} is deeply moved, and is slow to act against {owner} at {stage}."
      lure: "{owner} loves the hush that falls on a listener, and wants every word to be right."
      pressure: "{owner} once dried up in the middle of an appeal, and is afraid of doing so again."
      hidden: "{host} overheard {owner} rehearsing, and is ashamed of having wept. A hero who admits to a soft heart will be told about it."
    teachers-last-words:
      form: thing
      text: "{owner} has got hold of the last message of a teacher whom {judge} revered, and has quoted only half: \"Beware of strangers\"."
      turn: "The message goes on, \"but always hear them out\". The heroes could find the original at {den}, and deliver it."
      at: "{den}"
      job: reach
      won: "{judge} takes the whole message to heart, and will act on the heroes' first warning at {stage}."
      lost: "{judge} remembers the teacher's warning at {stage}, and hesitates when the heroes call for help."
      lure: "{owner} has seen how {judge} falls silent at the teacher's name, and wants to borrow that power."
      pressure: "{owner} doubts that any living voice will move {judge}, and has turned to a dead one."
      hidden: "{owner} tried the quotation on {host}, and asked if it sounded solemn enough. {host} will recall this if the heroes mention teachers."
    small-lights:
      form: place
      text: "{owner} is having dozens of small lights set out at {nook}, for a private talk with {judge}. In so lovely a setting, any promise will sound true."
      turn: "{crew} are there now, with half of the lights in place. The heroes could stop them from finishing."
      at: "{nook}"
      job: stop
      won: "The talk takes place among half-unpacked boxes, and {judge} notices how little {owner} actually promises."
      lost: "{judge} comes away full of hope, and is slow to see anything amiss at {stage}."
      lure: "{owner} believes that a grave matter deserves a beautiful setting, and has seen how it softens people."
      pressure: "{owner} has tried plain talk on {judge}, and got nowhere."
      hidden: "{host} lent some of the lights, and was told what they were for. Any hero who asks to borrow one will hear where they have gone."
    owe-their-lives:
      form: group
      text: "{owner} lately pulled three of {crew} from under a falling crate, and they think their escape little short of a miracle. They will now take any risk for their rescuer."
      turn: "The heroes could argue at {den} that such devotion will get the three killed, and press {owner} to say that they owe nothing."
      at: "{den}"
      job: persuade
      won: "Freed from the debt, the three hang back from danger at {stage}."
      lost: "The three throw themselves in the heroes' way at {stage}, whatever the danger."
      lure: "{owner} has never been looked at with such wonder, and cannot bear to give it up."
      pressure: "{owner} may soon need help that nobody would give for wages alone."
      hidden: "One of the three has told {host} of the rescue, in a hushed voice. Any hero who asks why {owner} is so adored will hear the story."
    dreadful-warning:
      form: event
      text: "{owner} means to take {local} aside, and describe in terrible detail how anyone helping {underdog} could end up behind bars. It will all be dressed up as a friendly warning."
      turn: "{crew} are coming to {home} to fetch the victim. The heroes could send them away empty-handed."
      at: "{home}"
      job: stop
      won: "{local} never hears the warning, and is ready to lend the heroes a hand at {stage}."
      lost: "{local} comes back white and shaking, and freezes when the heroes need help at {stage}."
      lure: "{owner} has seen what a few grave words can do, and prefers them to force."
      pressure: "{owner} wants {local} out of the affair, and can think of no gentler way than a fright."
      hidden: "{host} has had the same warning, and has slept badly since. A hero who admits to being afraid will hear it all."
    timely-tears:
      form: mood
      text: "{owner} lately broke down in front of {outsider}, from sheer strain. The visitor was deeply touched, and has begged {judge} to leave {owner} in peace."
      turn: "The heroes could argue at {office} that tears prove nothing either way, and that {judge} must keep an eye on {owner}."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} feels sorry for {owner}, but stays watchful at {stage} all the same."
      lost: "Out of pity, {judge} looks the other way while {owner} gets ready at {stage}."
      lure: "The tears were real, but {owner} has noticed how much they achieved, and lets the pleading go on."
      pressure: "{outsider} was asking sharp questions, and {owner} was too worn out to bear another."
      hidden: "{host} saw the tears, and thinks it indecent to speak of them. Only a hero who promises not to gloat will be told."
  Craft:
    slow-mending:
      form: trait
      text: "{owner} is good at small repairs, and is very slowly mending the clasp of a locket that {judge} treasures. Until the locket comes back, {judge} dares not offend {owner}."
      turn: "The locket is at {den}, and needs only five minutes' work. The heroes could fetch it, and finish the job themselves."
      at: "{den}"
      job: reach
      won: "{judge} has the locket back, and will grant the heroes one favour of their choosing at {stage}."
      lost: "{owner} returns the locket just before {deadline}, and {judge} is too grateful to be suspicious."
      lure: "{owner} has never handled finer workmanship, and is in no hurry to part with it."
      pressure: "{owner} fears that {judge}'s gratitude will not outlast the repair, and so is spinning the job out until {deadline}."
      hidden: "{host} has seen the locket lying all but mended, and will say so to any hero who asks how the work is going."
    home-made-wedges:
      form: thing
      text: "{owner} has made a set of small steel wedges, which will jam almost any lid, hinge or wheel. {henchman} is to use them to hinder the heroes at {stage}."
      turn: "The wedges are in a canvas roll at {store}. The heroes could slip in, and take them."
      at: "{store}"
      job: reach
      won: "The heroes have the wedges, and can jam one thing of their choice at {stage}."
      lost: "The first thing that the heroes try to open or move at {stage} is jammed fast."
      lure: "{owner} made the wedges for an honest job, and is too proud of them to leave them idle."
      pressure: "{owner} needs the heroes held up for a few minutes, and wants nobody hurt in the process."
      hidden: "{henchman} tried a wedge on a box of {host}'s, which has been stuck ever since. Any hero who frees the lid will hear what the wedges are meant for."
    endless-repairs:
      form: place
      text: "{owner} has sent two of {crew} to mend a cupboard at {office}. They are under orders to work slowly, and to report whatever {judge} says."
      turn: "The pair are about to take the cupboard apart for the third time. The heroes could turn them out, and finish the job in an hour."
      at: "{office}"
      job: stop
      won: "{judge} can talk in private at last, admits to doubting {owner}'s story, and asks the heroes to look into it."
      lost: "{owner} learns each of {judge}'s doubts, and has soothed them all by {deadline}."
      lure: "{owner} meant the repair as a simple favour, but the first day's news was too useful to give up."
      pressure: "{owner} cannot tell what {judge} is thinking, and is losing sleep over it."
      hidden: "{host} has noticed the same hinge being fitted three times over, and will grumble about it to any hero who talks shop."
    handy-three:
      form: group
      text: "{owner} has set the three handiest of {crew} to overhaul all their equipment, and to make a spare for every part. Nothing is to fail them at {stage}."
      turn: "The three are working through the night at {store}. The heroes could halt the job while half of the kit is still in pieces."
      at: "{store}"
      job: stop
      won: "{crew} come to {stage} with half of their kit, and must take turns with it."
      lost: "Whatever the heroes break or snatch from {crew} at {stage}, a spare is ready."
      lure: "{owner} likes to see a job done thoroughly, and has waited a long time for this one."
      pressure: "A strap lately broke at a bad moment, and {owner} has been checking everything since."
      hidden: "The three borrowed a hammer from {host}, and said what it was for. {host} will tell any hero who offers to fetch the hammer back."
    do-it-again:
      form: event
      text: "{judge} has asked for {underdog}'s objections to be set out in order. {owner} quietly points out one spelling slip in each version, and {underdog} has to start all over again."
      turn: "The latest version is nearly ready. The heroes could take it to {office}, and talk {judge} into accepting it, slips and all."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} finally takes in the objections, and comes to {stage} ready to call a halt at the first sign of danger."
      lost: "{underdog} sits up over yet another version, and comes to {stage} too tired to think."
      lure: "{owner} cannot see a slip without correcting it, and the delay is a welcome bonus."
      pressure: "{owner} has no answer to the last objection, and must keep {judge} from ever getting that far."
      hidden: "{host} saw a rejected version, recognised the corrections as {owner}'s, and will tell any hero who asks about the delay."
    dozen-carvings:
      form: mood
      text: "{owner} has admired a little fish carved by {local}, and asked for a dozen more by {deadline}. The proud carver now has no time to help {underdog}."
      turn: "Haste is spoiling the carvings. The heroes could show one to {owner} at {den}, and plead for the carver to be given longer."
      at: "{den}"
      job: persuade
      won: "{local} goes back to helping {underdog}, and makes the heroes one simple tool of their choosing."
      lost: "{local} carves right up to {deadline}, and half of {underdog}'s preparations are left undone."
      lure: "{owner} truly loves the carvings, and is not sorry that the work keeps one of {underdog}'s helpers busy."
      pressure: "{underdog} gets twice as much done with {local} helping, and {owner} cannot keep pace with both."
      hidden: "{host} carried {owner}'s request, and was asked to keep it quiet. A hero who asks why {local} is always carving will be told."
  Dominion:
    born-to-command:
      form: trait
      text: "{owner} gives orders so naturally that {aide} has begun to obey them. {judge}'s own errands now wait, and any that concern {underdog} are never run."
      turn: "The heroes could list the neglected errands for {judge} at {office}, and urge a firmer hand."
      at: "{office}"
      job: persuade
      who: judge
      won: "{aide} takes no more orders from {owner}, and will run one errand for the heroes at {stage}."
      lost: "{judge} sends {aide} for help at {stage}, but one word from {owner} brings the messenger back."
      lure: "{owner} is used to being obeyed, and sees no reason to turn down a willing helper."
      pressure: "{owner} has more to do before {deadline} than {crew} can manage, and grabs any pair of hands."
      hidden: "{host} has seen {aide} carrying {owner}'s parcels, and will say so to any hero who complains that {judge} is slow."
    judges-badge:
      form: thing
      text: "{owner} once borrowed {judge}'s badge, and has never returned it. Whoever shows the badge is taken to speak for {judge}."
      turn: "The heroes could slip in at {den}, find the badge, and take it back to {judge}."
      at: "{den}"
      job: reach
      won: "{judge} lends the heroes the badge. Shown at {stage}, it will get one order obeyed."
      lost: "{owner} shows the badge at {stage}, and even the heroes' friends hesitate to disobey."
      lure: "{owner} has found how quickly things get done with the badge, and keeps putting off its return."
      pressure: "One of {owner}'s orders was lately questioned, and the next must not be."
      hidden: "{host} once obeyed {owner} on seeing the badge, but has since had doubts. Any hero who asks who is in charge here will hear them."
    endless-queue:
      form: place
      text: "{owner} keeps sending {crew} to {office}, each with a question for {judge} about mealtimes. The queue is so long that no other caller gets a turn."
      turn: "More of {crew} are on their way now. The heroes could head them off, and take the front of the queue."
      at: "{office}"
      job: stop
      won: "{judge} has a free hour at last, hears the heroes out, and promises to let them speak first at {stage}."
      lost: "{judge} comes to {stage} worn out by trifles, and days behind with the news."
      lure: "{owner} likes a method that needs nothing but numbers and good manners."
      pressure: "{owner} has no right to keep callers from {judge}, and dreads what one of them might say."
      hidden: "{host} overheard {crew} being handed their questions, and will say so to any hero who grumbles about the wait."
    close-escort:
      form: group
      text: "{owner} has told four of {crew} to crowd round {underdog} at {stage}, to prevent trouble. So closely guarded, {underdog} will be unable to lift a finger."
      turn: "{underdog} means to put up with the escort. At {home}, the heroes could talk {underdog} into swapping coats with a friend, and slipping away."
      at: "{home}"
      job: persuade
      who: underdog
      won: "The four surround the wrong person, and {underdog} is free to help the heroes at {stage}."
      lost: "{underdog} is hemmed in at {stage}, and can do nothing until a hero breaks the ring."
      lure: "{owner} trusts in numbers, and would sooner crowd an opponent than use force."
      pressure: "{owner} cannot be seen to lay hands on {underdog}, so has to pass this off as protection."
      hidden: "{host} overheard the four getting their orders, and will point them out to any hero who asks politely."
    forgotten-loan:
      form: event
      text: "{owner} has learned that {underdog} once borrowed money from {local}, and forgot to repay it. Just before {deadline}, this will be reported to {judge} as a swindle."
      turn: "The lender is too polite to ask for the money. The heroes could convince {underdog} at {home} that the debt is real, and should be settled today."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{judge} finds the debt already settled, and doubts the next thing that {owner} says."
      lost: "{local} has to admit that the debt is real, and {judge} starts to wonder about {underdog}'s honesty."
      lure: "{owner} knows how far a small disgrace will travel, and hates to let one go to waste."
      pressure: "{owner} expects to be called dishonest before long, and means to get in first."
      hidden: "{host} carelessly mentioned the old loan to {owner}, and has felt sick ever since. One kind question will bring a confession."
    promised-post:
      form: mood
      text: "{owner} has promised to recommend {aide} for the post of steward after {deadline}. In return, any complaint against {crew} is quietly kept from {judge}."
      turn: "The same post has been promised to {henchman}. The heroes could say so at {den}, and make {owner} choose between the two."
      at: "{den}"
      job: persuade
      won: "{owner} chooses {henchman}. Stung, {aide} takes {judge} every complaint that was held back."
      lost: "{judge} comes to {stage} believing that all is well, and is unready for trouble."
      lure: "{owner} likes to keep people hoping, and a promise costs nothing."
      pressure: "One complaint nearly turned {judge} against {owner}, who cannot risk a second."
      hidden: "{host} caught {aide} rehearsing a speech of thanks to {owner}, and will tell any hero who asks why {judge} hears only good news."
  Fury:
    shouted-down:
      form: trait
      text: "{owner} lately flew into a rage with {aide}, who was carrying messages from {underdog} to {judge}. The frightened messenger hid the whole bundle, and dares not go back for it."
      turn: "The messages are in a jar somewhere at {nook}. The heroes could hunt for the jar, and take it to {judge}."
      at: "{nook}"
      job: reach
      won: "{judge} goes through the messages at one sitting, and comes to {stage} ready for trouble."
      lost: "Hearing nothing from {underdog}, {judge} assumes that the objections have been dropped."
      lure: "{owner} found that one roar did the work of a week's arguing, and has not apologised."
      pressure: "{owner} has hardly slept for days, and the fear of failing comes out as rage."
      hidden: "Only {host} overheard the shouting, and will tell any hero who asks why {aide} looks so ill."
    shrill-whistles:
      form: thing
      text: "{owner} has handed out whistles that are shrill enough to hurt. One blast at {stage} will bring all of {crew} running to the same spot."
      turn: "A spare whistle hangs at {store}. The heroes could get in, and pocket it."
      at: "{store}"
      job: reach
      won: "One blast on the spare whistle draws {crew} to any spot that the heroes choose at {stage}."
      lost: "As soon as one hero is spotted at {stage}, a whistle brings all of {crew} running."
      lure: "{owner} likes to be answered at once, and is tired of shouting."
      pressure: "{owner} lately called for help and was not heard, and is still shaken by it."
      hidden: "{host} was half deafened when {henchman} tried a whistle, and will explain to any hero who asks loudly enough."
    leaking-water:
      form: place
      text: "A leak has soaked {judge}'s things at {office}, and {owner} has offered a dry corner to work in. As a guest there, {judge} would hear only {owner}'s side."
      turn: "{crew} are about to carry everything across. The heroes could stop the move, and plug the leak instead."
      at: "{office}"
      job: stop
      won: "{judge} stays put, and has a day's peace in which to grow doubtful of {owner}."
      lost: "{judge} comes to {stage} as {owner}'s grateful guest, and is slow to take the heroes' side."
      lure: "{owner} likes having {judge} close at hand, and is in no hurry to see the leak mended."
      pressure: "{judge} had been avoiding {owner}, and the leak was too good a chance to miss."
      hidden: "{host} offered to plug the leak, and was told by {owner} to leave it. Any remark about the damp brings this out."
    stoked-grudge:
      form: group
      text: "{owner} has told {crew} that {underdog} called them cowards. It is untrue, but they have worked each other into a rage over it."
      turn: "The heroes could persuade {underdog}, at {home}, to answer with a generous message instead of an angry denial."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{crew} are ashamed of their anger, and will not be the first to use force at {stage}."
      lost: "{crew} make straight for {underdog} at {stage}, and one hero must stand guard throughout."
      lure: "{owner} has seen how hard {crew} work when angry, and one invented insult was all that it took."
      pressure: "{crew} were getting tired and slack, and anger was the only spur that {owner} had left."
      hidden: "One of {crew} raged to {host} about the insult, and named the source. Any hero who asks why tempers are so high will be told."
    clear-out:
      form: event
      text: "{owner} has told {crew} to destroy a heap of unclaimed belongings. In the heap, by no accident, is a lost bag of {underdog}'s."
      turn: "{crew} have started smashing things at {store}. The heroes could stop them before they reach the bag."
      at: "{store}"
      job: stop
      won: "The bag is saved, and {underdog} gives the heroes a rope, a light and a knife from it."
      lost: "{underdog} hears of the loss, and is too angry to keep to any plan at {stage}."
      lure: "{owner} is angry with {underdog}, and this is a way to hit back that breaks no rule."
      pressure: "{owner} cannot get the bag open, and dreads what may be inside."
      hidden: "{host} saw the bag carried off, but was glared into silence by {owner}. A promise of protection will bring out the story."
    no-breath:
      form: mood
      text: "{owner} keeps sending {crew} to {underdog} with complaints about missing spoons, each louder than the last. {underdog} has not had a quiet minute in which to think."
      turn: "{crew} are on their way to {home} with yet another complaint. The heroes could head them off, and stand guard."
      at: "{home}"
      job: stop
      won: "{underdog} gets one whole day of peace, and comes to {stage} clear-headed."
      lost: "{underdog} comes to {stage} with frayed nerves, and flies at {owner} before the heroes are ready."
      lure: "{owner} thinks best in an uproar, and has noticed that {underdog} does not."
      pressure: "{owner} has not had a moment's peace since this began, and does not see why {underdog} should have any."
      hidden: "{host} heard {owner} arranging for the complaints to arrive an hour apart, and will say so to any hero who asks about the noise."
  Gossamer:
    brave-face:
      form: trait
      text: "{owner} has a badly wrenched shoulder, but carries on without complaint. {judge} admires the courage, and has promised that the heroes will not be allowed to bother the invalid."
      turn: "The heroes could offer so much sympathy at {den} that {owner}, out of pride, refuses all special treatment."
      at: "{den}"
      job: persuade
      won: "{owner} asks for no favours, and {judge} gives the heroes a free hand at {stage}."
      lost: "{judge} calls the heroes off the first time that they go near {owner} at {stage}."
      lure: "{owner} likes to be thought tough, and is glad to have been noticed."
      pressure: "{owner} dares not rest before {deadline}, so the shoulder gets worse and more noticeable every day."
      hidden: "{host} heard {judge} fretting over the shoulder, and thinks it unkind to gossip. A hero who shows real concern will be told."
    fine-line:
      form: thing
      text: "{owner} has got hold of a coil of line, as thin as string and strong enough to bear three people. {crew} are to bind troublemakers with it at {stage}."
      turn: "The line is kept at {store}. The heroes could slip in, and carry off the whole coil."
      at: "{store}"
      job: reach
      won: "The heroes have the line at {stage}, for climbing, hauling or tying."
      lost: "The first hero to be caught at {stage} is tied fast, and needs a friend's help to get free."
      lure: "{owner} admires anything light and strong, and has been longing to try the line out."
      pressure: "{owner} expects the heroes to try a rush, and cannot afford to be blamed for injuring them."
      hidden: "{host} saw {henchman} practising knots with the line, and promised to keep quiet, but will tell after a little coaxing."
    carrying-air:
      form: place
      text: "A draught carries every word from {underdog}'s corner at {home} to one spot at {nook}. {owner} has learned of the spot, and has a listener posted there."
      turn: "The heroes could talk {underdog} into going over a false plan in that corner, loudly and in detail, for the listener to hear."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{crew} prepare for the false plan, and are all in the wrong places at {stage}."
      lost: "{crew} know what the heroes mean to do at {stage}, and are ready for each step."
      lure: "{owner} heard of the spot by chance, and now cannot give up eavesdropping."
      pressure: "{underdog} has sprung one surprise already, and {owner} cannot afford another."
      hidden: "{host} once paused at the spot, heard {underdog} plainly, and was hustled away. {host} will show the place to any hero who worries aloud about spies."
    strong-pair:
      form: group
      text: "{owner} has told the two strongest of {crew} to take hold of one hero at {stage}, and not let go. Both believe that this will prevent a tragedy."
      turn: "The pair go off by themselves to {nook}, to practise. The heroes could find them there, and give them the other side of the story."
      at: "{nook}"
      job: reach
      won: "The pair no longer know whom to believe, and stand aside at {stage}."
      lost: "One hero is held fast at {stage}, and it takes two others to break the grip."
      lure: "{owner} likes a plan so simple that it needs only strong arms."
      pressure: "{owner} cannot guess what the heroes will do, and hopes that holding one will halt them all."
      hidden: "One of the pair asked {host} how to hold a person without hurting them. {host} will tell heroes who promise to go easy on the pair."
    holding-on:
      form: event
      text: "{owner} means to have {crew} lash down all their equipment at {stage}, so that nothing can be snatched, shifted or knocked over."
      turn: "{crew} are cutting straps to length at {store}. The heroes could interrupt the work, and carry the straps off."
      at: "{store}"
      job: stop
      won: "Nothing is tied down, and the heroes can snatch or topple one thing of their choice at {stage}."
      lost: "Whatever the heroes try to snatch at {stage} must first be cut loose."
      lure: "{owner} believes that nothing is safe until it has been tied down."
      pressure: "{owner} once lost everything through a single fumble, and will not risk another."
      hidden: "{host} has lent {crew} every spare strap, and will explain why to any hero who asks to borrow one."
    daily-chat:
      form: mood
      text: "{owner} and {judge} have got into the habit of a quiet daily chat. They talk only of food, and each day {judge} finds {owner} harder to doubt."
      turn: "The heroes could argue at {office} that, in fairness, they deserve a daily chat with {judge} too."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} gets to know the heroes, and will take their word in a crisis at {stage}."
      lost: "When the heroes challenge {owner} at {stage}, {judge} takes it as an attack on a friend."
      lure: "{owner} truly enjoys the chats, and is not sorry that they are useful too."
      pressure: "{owner} expects to be accused of something before long, and will need {judge} as a friend."
      hidden: "{host} once walked in on one of these chats and promised to keep quiet, but will let it slip during any long, friendly gossip."
  Heresy:
    straight-face:
      form: trait
      text: "{owner} can lie with a perfectly straight face, and has sent {underdog} a message offering to agree to everything. {underdog} half believes it, and has stopped preparing for the worst."
      turn: "The heroes could go through the message at {home}, and convince {underdog} that the offer is too good to be true."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} comes to {stage} fully prepared, and takes {crew} by surprise."
      lost: "{underdog} learns of the lie at the last minute, and reaches {stage} with no time to gather helpers."
      lure: "{owner} has found that people seldom question good news, and a small lie saves a large quarrel."
      pressure: "{underdog} was gathering helpers too fast, and {owner} had to gain a day somehow."
      hidden: "{host} heard {owner} tell {crew} that the offer means nothing, and will say so to any hero who mentions the message."
    forged-offer:
      form: thing
      text: "{owner} has forged a note in which {underdog} offers to drop the whole matter for money. {judge} will be shown the forgery just before {deadline}."
      turn: "Several botched drafts of the note are among the rubbish at {store}. The heroes could get in and dig them out."
      at: "{store}"
      job: reach
      won: "{judge} sees the botched drafts, and will take nothing from {owner} on trust at {stage}."
      lost: "{judge} half believes the note, and ignores {underdog}'s warnings at {stage}."
      lure: "{owner} is sure that {underdog} has a selfish motive, and feels that the note only puts it into words."
      pressure: "{judge} has begun to think {underdog} sincere, and {owner} has only days in which to undo that."
      hidden: "{owner} borrowed an old message of {underdog}'s from {host}, to copy the style. {host} has guessed why, and will confess if asked gently."
    false-hideout:
      form: place
      text: "{owner} is faking a saboteur's hideout at {nook}, with stolen tools and a scarf of {underdog}'s. {outsider} will be led there, and will run straight to {judge}."
      turn: "{henchman} is there now, arranging things, while two more of {crew} keep watch. The heroes could catch them at it."
      at: "{nook}"
      job: stop
      won: "{outsider} arrives in time to see {henchman} caught with the scarf, and tells {judge} that the hideout is a fake."
      lost: "{judge} hears all about the hideout, and has {underdog} closely watched at {stage}."
      lure: "{owner} is sure that {underdog} is dangerous, and sees no harm in supplying the evidence."
      pressure: "{underdog} sounds more reasonable every day, and {owner} badly needs that to change."
      hidden: "{host} saw {henchman} go by with the scarf, and followed. Any hero who asks after {underdog}'s missing things will be told."
    false-turncoats:
      form: group
      text: "Two of {crew} are posing as turncoats, on {owner}'s orders. They have won {underdog}'s trust, and promised to help if there is trouble at {stage}."
      turn: "The pair still report to {owner} every night. The heroes could convince {underdog}, at {home}, to make a plan that does without them."
      at: "{home}"
      job: persuade
      who: underdog
      won: "The pair are sent to wait in the wrong place, and miss everything at {stage}."
      lost: "{underdog} turns to the pair for help at {stage}, but they seize the nearest hero instead."
      lure: "{owner} enjoys choosing an opponent's allies, and knowing just when they will fail."
      pressure: "{underdog} was sure to try to win over some of {crew}, and {owner} had to get in first."
      hidden: "{host} saw the turncoats reporting to {owner}, but hates to dash {underdog}'s hopes. A hero who voices doubts about the pair will be told."
    staged-inspection:
      form: event
      text: "{judge} is to inspect {store} before {deadline}. {owner} has ordered the cudgels that are kept there to be hidden, and replaced with blankets."
      turn: "{crew} are halfway through the swap. The heroes could delay them until {judge} arrives."
      at: "{store}"
      job: stop
      won: "{judge} finds {crew} carrying armfuls of cudgels, and comes to {stage} expecting another trick."
      lost: "{judge} finds nothing amiss, and dismisses the heroes' first warning at {stage} as mere fuss."
      lure: "{owner} believes that people see what they are shown, and enjoys putting on a good display."
      pressure: "{judge} gave only a day's notice, and {owner} has no time to think of explanations."
      hidden: "{host} was asked to lend some empty boxes, for one day only. Any question about the inspection will bring this up."
    false-names:
      form: mood
      text: "{owner} has hinted to {judge} that the heroes may not be who they say they are. Nothing was claimed outright, so there has been nothing to deny."
      turn: "The heroes could go to {office}, give {judge} their full names and birthplaces, and insist on having every fact checked."
      at: "{office}"
      job: persuade
      who: judge
      won: "The facts hold up, and {judge} will act on the heroes' word at {stage}."
      lost: "{judge} will do nothing on the heroes' word alone at {stage}."
      lure: "{owner} has found that a doubt is easier to plant than a lie, and lasts longer."
      pressure: "{owner} cannot tell what the heroes will find out, so has made sure that nobody will believe them."
      hidden: "{host} heard the hint, and half believes it. A hero who answers a few blunt questions will be told where it came from."
  Key:
    scuffs-and-stains:
      form: trait
      text: "{owner} can tell from a scuffed boot or a stained cuff where a person has been. Wherever the heroes go, {crew} will soon be sent after them."
      turn: "The heroes could call at {den} with carefully misleading stains, and coax {owner} into a clever but mistaken deduction."
      at: "{den}"
      job: persuade
      won: "{owner} trusts the false clues, and sends a third of {crew} to guard the wrong place."
      lost: "{owner} works out everywhere that the heroes have been, and comes to {stage} ready to explain away whatever they found."
      lure: "{owner} cannot leave a puzzle alone, and the heroes are a new one."
      pressure: "{owner} lies awake going over every detail, in dread of missing the one that matters."
      hidden: "{owner} once deduced {host}'s whole morning from one dirty sleeve. {host} will warn any hero who is about to visit {den}."
    bent-wire:
      form: thing
      text: "{owner} has devised a twist of wire that opens most locks, and leaves no mark. {henchman} is to use it on the heroes' belongings before {deadline}."
      turn: "Until then, the wire is kept at {store}. The heroes could get in and take it."
      at: "{store}"
      job: reach
      won: "The heroes' belongings stay private, and the wire will open one lock or catch at {stage}."
      lost: "{owner} learns just what the heroes are carrying, and {crew} are ready for every item at {stage}."
      lure: "{owner} is proud of the invention, and curious about what the heroes have brought."
      pressure: "{owner} is certain that the heroes are holding back a surprise, and cannot rest without knowing what it is."
      hidden: "{henchman} opened a jammed box for {host} with the wire, and let slip whose belongings are next. {host} will tell if asked directly."
    scale-model:
      form: place
      text: "{owner} has built a model of {stage}, and has worked out an answer to every move that the heroes could make there."
      turn: "The model is at {den}, with all its markers in place. The heroes could slip in, and study the layout."
      at: "{den}"
      job: reach
      won: "The heroes know where each of {crew} will stand at {stage}, and can reach {judge} by the one route left unguarded."
      lost: "Whichever way the heroes approach {stage}, they find {crew} waiting for them."
      lure: "{owner} thinks best with the whole problem laid out in view."
      pressure: "{owner} is haunted by the thought of having missed something, and goes over the model every night."
      hidden: "{host} has glimpsed the model, complete with a marker for each hero, and will say so if asked about {owner}'s preparations."
    small-shadow:
      form: group
      text: "{owner} has set {beast} to trail the heroes. It keeps its distance, always comes back, and will lead {crew} to anyone who helps {underdog}."
      turn: "Between outings, the tracker rests at {store}. The heroes could slip in, and coax it into trailing {henchman} instead."
      at: "{store}"
      job: reach
      won: "{crew} waste their time following {henchman}, and the heroes' friends are left free to help at {stage}."
      lost: "{crew} have a quiet word with each of the heroes' friends, and none dares to help at {stage}."
      lure: "{owner} likes to know who talks to whom, and this way nobody has to be asked."
      pressure: "{owner} does not know who might talk to the heroes, and has begun to suspect everybody."
      hidden: "{host} saw {beast} being shown one hero's glove, and will say so once the heroes have shaken off their pursuer."
    last-clause:
      form: event
      text: "{owner} has sent {underdog} a fair-sounding agreement to avoid violence at {stage}. Buried near the end is a promise to accept no help from visitors, such as the heroes."
      turn: "{underdog} is about to agree. The heroes could point out the catch at {home}, and talk {underdog} into refusing."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} refuses, and {judge}, on being shown the catch, grows wary of {owner}."
      lost: "{underdog} accepts, and cannot work with the heroes at {stage} without breaking a promise."
      lure: "{owner} takes pride in exact wording, and feels that people should read what they accept."
      pressure: "{owner} knows what to expect of {underdog}, but has no idea what the heroes might do."
      hidden: "{host} heard {owner} trying out ways to word the part about visitors, and will remember if a hero mentions the agreement."
    routine-questions:
      form: mood
      text: "On {owner}'s orders, {crew} politely question anyone who helps {underdog}, over and over. After two sessions, {local} is no longer sure of anything."
      turn: "The questioners are coming to {home} for a third session. The heroes could meet them first, and send them away."
      at: "{home}"
      job: stop
      won: "Left in peace, {local} recovers, and shows the heroes where to hide at {stage} to be within earshot of {owner}."
      lost: "{local} gives way at last, and tells {crew} all that the heroes are planning."
      lure: "{owner} believes that any story will crack if it is gone over often enough."
      pressure: "{owner} is sure that {underdog}'s helpers are keeping something back, and is running out of time."
      hidden: "{local} was told to mention the interviews to nobody, but broke down in front of {host}, who will tell any hero who seems kind."
  Liberty:
    lucky-timing:
      form: trait
      text: "{owner} has had a run of luck, and keeps catching {judge} rested and at leisure. Messages from {underdog} always arrive when {judge} is tired and cross."
      turn: "The heroes could point out the pattern at {office}, and talk {judge} into taking a rest and then hearing {underdog} afresh."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} listens with a fresh mind, and agrees to stay within call of the heroes at {stage}."
      lost: "By {deadline}, the mere mention of {underdog} makes {judge} feel tired, and the heroes' warnings go unheeded."
      lure: "{owner} takes the luck as a sign of being in the right, and trusts it more each day."
      pressure: "{owner} is sure that the luck will run out soon, and is making the most of it meanwhile."
      hidden: "{host} has noticed that {owner} always finds {judge} in a good mood, and will tell any hero who does not scoff at luck."
    signed-blank:
      form: thing
      text: "{judge} once signed a permit for {owner} in a hurry, and left the details blank. {owner} can now fill them in to allow almost anything at {stage}."
      turn: "The permit is at {den}, and is still blank. The heroes could get in, and take it back to {judge}."
      at: "{den}"
      job: reach
      won: "Much relieved, {judge} makes the permit out to the heroes, who may break one rule of their choice at {stage}."
      lost: "{owner} produces the permit at {stage}, and {judge} loses precious moments disowning it."
      lure: "{owner} likes to have a free hand, and has been saving the permit for the right moment."
      pressure: "{owner} may soon have to do something that {judge} would never allow if asked."
      hidden: "{host} saw the permit signed with nothing filled in, and will say so if the heroes ask what {owner} is allowed to do."
    off-duty:
      form: place
      text: "{owner} has told {aide} to take a few days off, and promised to square it with {judge}. Meanwhile nobody is running {judge}'s errands."
      turn: "Permission was never asked for. The heroes could track down the unwitting truant at {nook}, and break the news."
      at: "{nook}"
      job: reach
      won: "{aide} goes back to work in a guilty rush, and will carry messages for the heroes at {stage}."
      lost: "{judge} has nobody to send for help at {stage}, and a hero must go instead."
      lure: "{owner} hates to see anyone overworked, and is happiest when a kindness also pays."
      pressure: "{judge} was about to send {aide} to look round {den}, and {owner} needed to put off the visit."
      hidden: "{host} saw {aide} slip away with a blanket, and will tell only a hero who promises not to scold."
    free-hand:
      form: group
      text: "{owner} has freed three of {crew} from all their usual rules, and told them to stop {underdog} however they like. Nobody can predict what they will try."
      turn: "The three are meeting at {nook} to settle on a plan. The heroes could break up the meeting before anything is decided."
      at: "{nook}"
      job: stop
      won: "The three lose their nerve, go back to their usual duties, and keep out of trouble at {stage}."
      lost: "The three spring out from an unlikely hiding place at {stage}, just as {underdog} is needed."
      lure: "{owner} believes that people do their best work when left to themselves."
      pressure: "Every approved way of stopping {underdog} has failed, and {owner} has run out of ideas."
      hidden: "One of the three, uneasy with so much freedom, asked {host} for advice. {host} will tell heroes who promise to name no names."
    surprise-supper:
      form: event
      text: "{owner} has invited {judge} to a private supper just before {deadline}. It will fill the one evening that was set aside for hearing from the heroes."
      turn: "The heroes could call at {den}, and angle for invitations until {owner} cannot decently refuse."
      at: "{den}"
      job: persuade
      won: "The heroes sit beside {judge} all through supper, and agree on a signal that will bring {judge} to their aid at {stage}."
      lost: "{judge} never hears from the heroes, and has no idea what they are trying to do at {stage}."
      lure: "{owner} longs for one pleasant evening, and the clash of dates makes this one irresistible."
      pressure: "{owner} could find no decent excuse to cancel the heroes' hearing, but a supper needs no excuse."
      hidden: "{host} was asked what {judge} likes to eat, and will let slip about the supper if a hero mentions food."
    wishful-thinking:
      form: mood
      text: "{owner} keeps assuring people that everything will somehow come right by itself. Even {judge} has been lulled, and keeps putting off hard choices."
      turn: "The heroes could sit down with {judge} at {office}, and gently ask how, exactly, things are going to come right."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} faces the facts, and comes to {stage} ready to act at once."
      lost: "{judge} is still hoping for the best at {stage}, and misses the first chance to act."
      lure: "{owner} half believes it too, and finds the daydream a relief."
      pressure: "{judge} was about to start asking hard questions, and {owner} needed a few more days."
      hidden: "{host} passed the hopeful talk on in good faith, and now doubts it. Any hero who asks will be told that it began with {owner}."
  Phoenix:
    healing-hands:
      form: trait
      text: "{owner} has a knack of easing {judge}'s blinding headaches, by pressing on one spot at the neck. {judge} dreads offending the only person who can do it."
      turn: "The heroes could argue at {den} that, if {owner} really means to be kind, {aide} should be taught the knack too."
      at: "{den}"
      job: persuade
      won: "{aide} can now ease the headaches, and {judge} comes to {stage} beholden to nobody."
      lost: "{judge} feels a headache coming on at {stage}, and takes great care not to annoy {owner}."
      lure: "{owner} is proud of having such clever hands, and likes being needed."
      pressure: "{owner} expects to try {judge}'s patience badly before {deadline}, and needs to be indispensable by then."
      hidden: "{judge} hides the headaches, but {host} once walked in on a treatment, and will tell a hero who swears to be discreet."
    only-medicine:
      form: thing
      text: "{underdog} has a bad cough that will be much worse by {deadline}. {owner} has the only medicine to hand, and is keeping quiet about it."
      turn: "The medicine is at {den}, and one dose would cure the cough. The heroes could slip in, and pour some off."
      at: "{den}"
      job: reach
      won: "{underdog}'s chest clears overnight, and there is a spare dose to revive one hero at {stage}."
      lost: "{underdog} can neither run nor shout at {stage}, and needs a hero's arm."
      lure: "{owner} sees no duty to cure an opponent, and finds this one easier to manage when ill."
      pressure: "{owner} feels the same cough coming on, and dares not spare a drop before {deadline}."
      hidden: "{owner} once cured {host}'s cough with that medicine. {host} will think of it as soon as a hero asks about remedies."
    dressing-station:
      form: place
      text: "{owner} has set up a small sickbay at {nook}, with all the spare bandages and salves. Only {crew} will be treated if anyone is hurt at {stage}."
      turn: "The sickbay holds far more than {crew} could need. The heroes could get in, and fill a bag with supplies."
      at: "{nook}"
      job: reach
      won: "Each hero can have one injury patched up on the spot at {stage}."
      lost: "{crew} are quickly patched up at {stage}, while the heroes' injuries go untended."
      lure: "{owner} wants to be sure that {crew} are cared for, and has not thought about anyone else."
      pressure: "{owner} expects people to be hurt, and fears that the supplies will not go round."
      hidden: "{host} went looking for a bandage, and learned where the whole stock had gone. Any hero with a scratch will hear about it."
    killing-kindness:
      form: group
      text: "{owner} has convinced three kind souls among {crew} that {underdog} is ill from strain. They mean to make the patient rest until {deadline}, and will not take no for an answer."
      turn: "The three are on their way to {home}, with blankets and a sleeping draught. The heroes could turn them back."
      at: "{home}"
      job: stop
      won: "The would-be nurses apologise, and will tend any hero who is hurt at {stage}."
      lost: "{underdog} gets away only at the last minute, and reaches {stage} drowsy and unsteady."
      lure: "{owner} would much rather pity an opponent than fight one, and has come to believe in the illness."
      pressure: "{owner} needs {underdog} out of the way for a few days, and {crew} would refuse if told why."
      hidden: "The three asked {host} how well {underdog} has been sleeping. {host} was touched, and will mention it if a hero speaks ill of {crew}."
      tags: [confinement]
    fresh-start:
      form: event
      text: "{owner} has proposed to {judge} that both sides make a fresh start, with every past complaint forgotten. It sounds generous, but nearly all are about shoving by {crew}."
      turn: "The heroes could go through the complaints at {office}, and talk {judge} into leaving them open until after {deadline}."
      at: "{office}"
      job: persuade
      who: judge
      won: "With complaints still hanging over them, {crew} are careful to hurt nobody at {stage}."
      lost: "With their record wiped clean, {crew} feel free to be rough at {stage}."
      lure: "{owner} longs to begin again, and would like to do so without paying for the past."
      pressure: "One of the complaints is about to be looked into, and {owner} needs it closed."
      hidden: "{host} made one of the complaints, and has been urged to drop it. A hero who takes the grievance seriously will hear about the offer."
    second-wind:
      form: mood
      text: "{crew} were close to giving up, until {owner} went round them one by one with food, bandages and praise. Their spirits have never been higher."
      turn: "Despite the cheer, three of {crew} are still hiding injuries. The heroes could point this out at {den}, and shame {owner} into making the three rest."
      at: "{den}"
      job: persuade
      won: "The three are put to bed, and {crew} are short-handed at {stage}."
      lost: "{crew} pick themselves up after every setback at {stage}, and have to be beaten twice."
      lure: "{owner} cannot see a tired face without wanting to help, and the help has been well repaid."
      pressure: "Two of {crew} were about to walk out, and the rest would have followed."
      hidden: "{host} supplied the bandages, and will tell any concerned hero that some of {crew} are worse hurt than they admit."
  Sin:
    pocketed-keys:
      form: trait
      text: "{owner} saw {judge}'s spare keys lying about, and pocketed them on impulse. Nothing that {judge} locks away is private any longer."
      turn: "The keys are at {den}, in the toe of a boot. The heroes could search the place, and take the keys back to {judge}."
      at: "{den}"
      job: reach
      won: "{judge} learns where the keys were found, and keeps a sharp eye on {owner} at {stage}."
      lost: "{owner} finds {judge}'s embarrassing love poems, and quotes one line to silence {judge} at {stage}."
      lure: "{owner} meant to return the keys, but one peek at {judge}'s things led to another."
      pressure: "{owner} dreads what {judge} may already know, and cannot rest without finding out."
      hidden: "{host} saw {owner} take the keys, but fears being blamed, and will tell only a hero who promises to name no names."
    stolen-pin:
      form: thing
      text: "{aide} once stole a silver pin from {judge}, and sold it. {owner} now has the pin, and is using it to force the thief to spy on {judge}."
      turn: "The thief is sick with shame. The heroes could accuse {owner} of blackmail at {den}, and demand the pin."
      at: "{den}"
      job: persuade
      won: "The pin goes quietly back to {judge}. In gratitude, {aide} tells {owner} that the heroes have given up, so nobody watches for them at {stage}."
      lost: "{aide} passes on all that the heroes tell {judge}, and {owner} comes to {stage} with an answer to every charge."
      lure: "{owner} came by the pin honestly, and could not resist the power that came with it."
      pressure: "{owner} is haunted by what may be said at {office}, and has no honest way to find out."
      hidden: "{aide} begged {host} for a loan, to buy the pin back, and explained why. {host} will tell a hero who promises to be merciful."
    crooked-dice:
      form: place
      text: "{owner} lets {henchman} run a dice game at {nook}, where {outsider} has lost heavily. The debt will be forgotten if the loser tells {judge} that {underdog} is a liar."
      turn: "Several of {crew} are starting another game there, with loaded dice. The heroes could break up the game, and expose the cheat."
      at: "{nook}"
      job: stop
      won: "{outsider} owes nothing, and tells {judge} about the loaded dice and the lie that {owner} wanted told."
      lost: "{outsider} miserably calls {underdog} a liar, and {judge} ignores {underdog}'s warnings at {stage}."
      lure: "{owner} did not plan the debt, but sees no sense in wasting it."
      pressure: "{owner} needs one voice that sounds impartial, and nobody has volunteered."
      hidden: "Desperate for money, {outsider} tried to sell {host} a pair of boots, and wept about the debt. {host} will tell any hero who offers to help."
      tags: [addiction]
    dirty-work:
      form: group
      text: "{owner} has told {henchman} and two others to keep {underdog} away from {stage}, and taken care not to ask how. They have settled on a drugged drink, which they think harmless."
      turn: "The three are measuring the dose at {store}. The heroes could burst in, and take the bottle."
      at: "{store}"
      job: stop
      won: "{underdog} stays clear-headed, and the heroes have one dose that will put a person to sleep."
      lost: "{underdog} is thick-tongued and swaying at {stage}, and has to be held up."
      lure: "{owner} wants the deed done, and a clean conscience too."
      pressure: "{owner} once covered up a theft by those three, and is in no position to rein them in."
      hidden: "{henchman} asked {host} how much {underdog} weighs, and would not say why. {host} will pass this on if asked what {henchman} has been up to."
    planted-seal:
      form: event
      text: "{owner} has picked up a private seal that {judge} dropped. It is to be hidden in a hero's bag, and discovered there just before {deadline}."
      turn: "{crew} are bringing the seal to {home}, under cover of a routine errand. The heroes could stop them before they reach the bags."
      at: "{home}"
      job: stop
      won: "The heroes return the seal, and {judge} ignores the accusation when it comes."
      lost: "The seal is found in the bag, and {judge} treats the heroes as thieves at {stage}."
      lure: "{owner} meant to return the seal, until a better use for it came to mind."
      pressure: "{judge} may come to trust the heroes, and {owner} has only days in which to prevent it."
      hidden: "{henchman} asked {host} which bag belongs to which hero. {host} answered, regrets it, and will own up if a hero seems friendly."
    price-of-gossip:
      form: mood
      text: "{owner} is quietly paying for tales against {underdog}, true or not, and passes them on to {judge}. The latest is that {underdog} robbed a grave."
      turn: "{crew} are handing out the next payments at {nook}. The heroes could break up the gathering, and bring one teller to {judge}."
      at: "{nook}"
      job: stop
      won: "{judge} learns what each tale cost, and will hear no more against {underdog}."
      lost: "{judge} believes only a tenth of the tales, but that is enough to blacken {underdog}'s name."
      lure: "{owner} wants to believe the worst of {underdog}, and each tale makes that easier."
      pressure: "{owner} hinted to {judge} that {underdog} has a bad name, and now has to supply the details."
      hidden: "{host} sold a tale of a borrowed spade, which grew into this. A hero who promises not to tell {underdog} will hear how."
  Trial:
    sizes-people-up:
      form: trait
      text: "{owner} sizes up every newcomer as an opponent, and has picked out the most dangerous of the heroes. Three of {crew} will go for that one at {stage}."
      turn: "The heroes could call at {den}, and boast about another of their number until {owner} switches targets."
      at: "{den}"
      job: persuade
      won: "The players choose which hero {crew} go for at {stage}, and the rest start unopposed."
      lost: "The heroes' best fighter is set upon first at {stage}, by three at once."
      lure: "{owner} respects a good opponent, and likes to plan against the best."
      pressure: "{owner} has too few people to cover every hero, and must guess right."
      hidden: "{owner} asked {host} which hero would win a fight. {host} will repeat the conversation to any hero who asks for advice."
    practice-staves:
      form: thing
      text: "{owner} has had a bundle of stout staves cut for {crew} to carry at {stage}, supposedly for self-defence."
      turn: "The staves are stacked at {store}. The heroes could get in, keep one each, and saw halfway through the rest."
      at: "{store}"
      job: reach
      won: "The heroes have sound staves at {stage}, while {crew} find that theirs snap at the first blow."
      lost: "In any scuffle at {stage}, {crew} have the longer reach."
      lure: "{owner} believes that a good show of strength prevents a fight."
      pressure: "{owner} doubts that {crew} could stand up to the heroes in a fair fight."
      hidden: "{host} saw the staves being cut, and does not believe the story that they are for repairs. A direct question will bring this out."
    taken-ground:
      form: place
      text: "{judge} likes to think things over alone at {nook}. {owner} has had {crew} claim the spot for their exercises, so there is no peace to be had."
      turn: "{crew} are on their way there again. The heroes could get in ahead of them, and hold the ground for an hour."
      at: "{nook}"
      job: stop
      won: "{judge} has a quiet hour, realises how much rests on {owner}'s word alone, and asks to hear the heroes' side."
      lost: "{judge} has had no chance to think, and dithers when a quick decision is needed at {stage}."
      lure: "{owner} sees the affair as a contest, and counts any ground gained, however small."
      pressure: "{judge} comes back from every quiet hour with a new doubt, and {owner} is running out of answers."
      hidden: "{host} heard {crew} being told where to exercise, and when. Any hero who asks why {judge} looks harassed will hear of it."
    marked-opponents:
      form: group
      text: "On {owner}'s orders, the toughest of {crew} are learning to fell a person with an ankle hook. The heroes are to be their targets at {stage}."
      turn: "The lessons are held in secret at {nook}. The heroes could find a hiding place there, and watch a whole practice."
      at: "{nook}"
      job: reach
      won: "Each hero knows what is coming, and can dodge the first attack at {stage}."
      lost: "In any scuffle at {stage}, {crew} get in the first blow."
      lure: "{owner} believes that contests are won in training, and likes to watch the hard work pay off."
      pressure: "{owner} has had one look at the heroes, and doubts that {crew} stand a chance untrained."
      hidden: "One of {crew} sprained a wrist in training, and told {host} how. {host} will tell any hero who asks about the injury."
    open-challenge:
      form: event
      text: "{owner} has dared {underdog} to come to {stage} without the heroes, and settle things one to one. {underdog} has accepted, not knowing that {crew} will be close by."
      turn: "The heroes could convince {underdog} at {home} that {owner} is sure to cheat, and offer to follow out of sight."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} seems to come alone, and the heroes take {crew} by surprise."
      lost: "{underdog} goes ahead alone, and is already cornered when the heroes reach {stage}."
      lure: "{owner} wants to beat {underdog} face to face, but not enough to risk losing."
      pressure: "{owner} cannot take on {underdog} and the heroes together, and must part them somehow."
      hidden: "{host} carried the challenge, and promised {underdog} to say nothing. But {host} looks worried, and will tell any hero who asks why."
    picking-fights:
      form: mood
      text: "{owner} has told {crew} to jostle the heroes, and to report every sharp answer. {judge} will never hear who started the trouble."
      turn: "Several of {crew} are taking their first complaint to {office}. The heroes could turn them back, without striking a blow."
      at: "{office}"
      job: stop
      won: "{judge} hears how well the heroes kept their tempers, and blames {crew} for any fight at {stage}."
      lost: "{judge} takes the heroes for brawlers, and blames them for any fight at {stage}."
      lure: "{owner} expects a fight sooner or later, and wants the blame settled in advance."
      pressure: "{owner} fears what the heroes may uncover, and needs {judge} to dislike them first."
      hidden: "{host} heard {crew} being told what to report and what to leave out, and will tell any hero who promises to stay calm."
  Zeal:
    tireless-pleader:
      form: trait
      text: "{owner} hardly stops to sleep, and sends {judge} a new argument every hour. The other side cannot answer them all, and so seems to be giving in."
      turn: "The heroes could go to {office}, and talk {judge} into accepting no more than three arguments from each side."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} has time to think at last, and comes to {stage} with an open mind."
      lost: "{judge} comes to {stage} worn down, and agrees with whatever {owner} says there."
      lure: "{owner} is never happier than when working flat out, and each argument suggests two more."
      pressure: "Doubts set in whenever {owner} lies down, and the only cure is to get up and make one more point."
      hidden: "{host} has seen the heap of messages at {office}, and will describe it to any hero who wonders why {judge} is so busy."
    pocket-creed:
      form: thing
      text: "{owner} has given each of {crew} a copy of a short, rousing creed about seeing a job through. The words have left them ready to obey any order at {stage}."
      turn: "The original, at {den}, ends \"but I will refuse a wrong order\". The heroes could fetch this full version, and pass it round."
      at: "{den}"
      job: reach
      won: "{crew} have taken up the missing line, and stop to argue over each order at {stage}."
      lost: "{crew} come to {stage} with shining eyes, and nothing that the heroes say gives them pause."
      lure: "{owner} was changed by those words once, and wants others to feel the same."
      pressure: "{crew} had begun to question their orders, and {owner} needed to put an end to their doubts."
      hidden: "{host} has known the creed since childhood, and has noticed that {owner}'s version lacks the last line. A hero need only ask how it ends."
    ready-to-run:
      form: place
      text: "{owner} is setting up an outpost at {nook}, where the fastest of {crew} will wait. At the first sign of trouble at {stage}, they will come running."
      turn: "They are moving into the outpost now, with bedding and supplies. The heroes could turn them out before they settle."
      at: "{nook}"
      job: stop
      won: "The outpost is abandoned, and {crew} get no reinforcements at {stage}."
      lost: "Just as the heroes get the upper hand at {stage}, three more of {crew} arrive."
      lure: "{owner} believes that speed settles most things, and has timed the run twice."
      pressure: "{owner} cannot tell when the trouble will come, and dreads being a minute too late."
      hidden: "{host} has been limping since being knocked down in a practice run, and will explain to any hero who asks."
    true-believers:
      form: group
      text: "{owner} has sent the two most earnest of {crew} to tell {judge} how deeply they believe in their work. They are quite sincere, and {judge} is impressed."
      turn: "One of the two has since had doubts, and slips off to {nook} to brood. The heroes could find the doubter there, and listen."
      at: "{nook}"
      job: reach
      won: "The doubter has a second, franker talk with {judge}, and will side with the heroes at {stage}."
      lost: "{judge} cannot believe that such sincere people could do harm, and is slow to stop them at {stage}."
      lure: "{owner} is stirred by their faith, and wants {judge} to feel it too."
      pressure: "{owner} has pressed {judge} as hard as is safe, and needs other voices to do the rest."
      hidden: "The pair rehearsed their speech in front of {host}, who will tell any hero who asks what has changed {judge}'s mood."
    early-start:
      form: event
      text: "{owner} means to have everything ready at {stage} an hour sooner than anyone expects. {crew} are working flat out to manage it."
      turn: "They are rushing through the last of the packing at {store}. The heroes could hold them up for that hour."
      at: "{store}"
      job: stop
      won: "The heroes reach {stage} while {crew} are still unpacking, and can take up whatever positions they like."
      lost: "Things are well under way when the heroes reach {stage}, and there is no time to prepare."
      lure: "{owner} believes that whoever is first wins, and cannot bear to wait."
      pressure: "Every hour gives the heroes another chance, and {owner} can feel them gaining."
      hidden: "{henchman} complained to {host} about the rush, and gave the reason. {host} will tell any hero who asks why everyone is hurrying."
    word-of-honour:
      form: mood
      text: "{owner} has earnestly begged that nobody be hurt at {stage}, and {underdog} has promised to use no force. {underdog} now feels bound to stand by, whatever happens."
      turn: "The heroes could argue at {home} that holding a person back from doing harm would not break the promise."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} will step in at {stage}, and can hold back one of {crew} for the heroes."
      lost: "{underdog} stands by at {stage}, and begs the heroes to do the same."
      lure: "{owner} sincerely hates a brawl, and is glad to gain so much by saying so."
      pressure: "{owner} has no answer to force, and had to rule it out somehow."
      hidden: "{host} heard the promise given, and thought it noble. A hero who asks why {underdog} is holding back will be told."
