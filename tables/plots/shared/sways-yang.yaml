sway:
  Awe:
    private-recitals:
      form: trait
      text: "{owner} longs for an audience, and has been privately reciting home-made poems to {boss}, who praises every line. So discerning a listener must surely be right about other things too."
      turn: "{boss} cannot remember a word of the poems. The heroes could talk {owner} into calling at {den}, and asking to hear a favourite line."
      at: "{den}"
      job: persuade
      won: "{owner} has lost the taste for flattery, and at {stage} cuts {boss} off in the middle of a compliment."
      lost: "Still glowing with praise, {owner} hangs on {boss}'s every word at {stage}."
      lure: "{owner} has been writing poems for years, and has never before been asked to recite a second one."
      pressure: "{owner} was once laughed at in the middle of a recital, and still aches to be told that the poems are good."
      hidden: "Only {host} has overheard a recital, and will describe it, wincing, to any hero who mentions poetry."
    teachers-medal:
      form: thing
      text: "{owner} draws courage from a medal that belonged to a revered teacher, and has lost it. Without the medal, {owner} shrinks from asking {boss} any hard question."
      turn: "The medal's chain caught on {beast}, and was dragged off to {store}. The heroes could search there, and bring the medal back."
      at: "{store}"
      job: reach
      won: "With one hand closed on the medal, {owner} looks {boss} in the eye at {stage}, and demands straight answers."
      lost: "At {stage}, {owner} starts to challenge {boss}, feels for the missing medal, and trails off."
      lure: "With the medal on, {owner} could almost hear the old teacher's voice, and never had to feel brave alone."
      pressure: "{owner} has only once gone into an argument without the medal, and was humiliated."
      hidden: "{host} alone has seen {owner} hunting for the medal on hands and knees, and will tell any hero who offers to help."
    guiding-whisper:
      form: place
      text: "{owner} goes alone to {nook} to think, and has twice heard a whisper there, saying that {boss} must be trusted. It is beginning to seem like a sign."
      turn: "The whisper is a trick, and two of {crew} are hiding at {nook} to repeat it. The heroes could drag them out in mid-sentence."
      at: "{nook}"
      job: stop
      won: "{owner} has seen who was whispering, and now distrusts every kind word spoken about {boss}."
      lost: "The whisper comes a third time, and {owner} feels that doubting {boss} would be close to sacrilege."
      lure: "{owner} has always hoped to be singled out for a sign, and is too thrilled to look for an explanation."
      pressure: "{owner} is terrified of making a mistake at {stage}, and will clutch at any guidance."
      hidden: "{owner} has confided in {host} alone, who will pass it on to any hero who admits to believing in omens."
    lovely-singers:
      form: group
      text: "Three of {crew} sing together so beautifully that {owner} steals close to listen, and weeps. It seems impossible that such people could be serving a bad cause."
      turn: "{local} sings even better, but hides from listeners. The heroes could track the singer down at {home}, and bring {owner} within earshot."
      at: "{home}"
      job: reach
      won: "{owner} is just as moved by the new voice, and starts asking what will become of {folk}."
      lost: "The three hum softly at {stage}, and {owner} is too moved to attend to {underdog}."
      lure: "The three know a lullaby that {owner} has not heard since childhood."
      pressure: "{owner} has been numb with worry for days, and only the singing brings any relief."
      hidden: "{host} once came upon {owner} in tears at the singing, and will tell only a hero who promises not to mock."
    brush-with-death:
      form: event
      text: "{owner} nearly choked to death while eating {fare}, and came round to see {boss} standing near. Ever since, {owner} has looked on {boss} as a saviour."
      turn: "It was {outsider} who saved {owner}, and then ran for help. The heroes could find the real rescuer at {nook}, and bring the two together."
      at: "{nook}"
      job: reach
      won: "{owner} thanks the right person, and wonders aloud at {stage} why {boss} never corrected the mistake."
      lost: "At {stage}, {owner} takes every word against {boss} as a personal insult."
      lure: "{owner} likes to think that the rescue was fated, and that fate chose the rescuer for a reason."
      pressure: "{owner} still wakes up gasping, and feels safe only when {boss} is near."
      hidden: "{owner} has told only {host} about the choking. Any hero who coughs at a meal will get a warning, and then the story."
    moved-to-tears:
      form: mood
      text: "In a private talk, {boss} spoke so movingly that {owner} was close to tears, and has felt protective ever since. Nothing that {underdog} says has touched the same nerve."
      turn: "The heroes could persuade {underdog}, at {home}, to leave the arguments aside, and simply tell {owner} why the matter hurts."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} is shaken by what {underdog} confides, and listens at {stage} with real sympathy."
      lost: "Whenever {boss} is pressed hard at {stage}, {owner} pleads for gentleness."
      lure: "People seldom open their hearts to {owner}, who treasures having been the one chosen."
      pressure: "{owner} once brushed off a friend in real distress, and has sworn never to be so hard again."
      hidden: "Only {host} saw {owner} leave that talk red-eyed, and will say so to a hero who first shares a sorrow."
  Craft:
    spotless-tools:
      form: trait
      text: "{owner} judges people by how they keep their tools. {gear} are spotless, so {owner} privately assumes that all of {boss}'s affairs are just as sound."
      turn: "Only the best few are ever on show. The heroes could dig out the broken ones hidden at {store}, and take them to {owner}."
      at: "{store}"
      job: reach
      won: "{owner} turns over a botched repair, and begins to wonder what else {boss} keeps out of sight."
      lost: "At {stage}, {owner} waves away {underdog}'s doubts, sure that anyone as careful as {boss} must be right."
      lure: "{owner} is never happier than when handling a well-kept tool, and warms to anyone who seems to feel the same."
      pressure: "{owner} was once scarred by a neglected tool, and has sorted people into careful and careless ever since."
      hidden: "Only {host} has seen {owner} admiring {gear}, and will mention it to any hero who takes good care of some kit."
    music-box:
      form: thing
      text: "{henchman} is mending {owner}'s treasured music box as a favour, and is taking a very long time. Until it comes back, {owner} will not risk offending {boss}."
      turn: "The box lies in pieces at {den}. The heroes could gather up every cog, and finish the job themselves in an hour."
      at: "{den}"
      job: reach
      won: "The box plays again, and {owner} no longer needs to be polite to {boss} at {stage}."
      lost: "{henchman} holds the unfinished box in plain view at {stage}, and {owner} swallows every objection."
      lure: "{owner} was promised that the box would play better than new, and longs to hear it."
      pressure: "{owner} cannot get to sleep without the box's tune, and has no idea how to put the pieces together."
      hidden: "{host} alone saw the box handed over, and will mention it to any hero who shows a knack for repairs."
    secret-workbench:
      form: place
      text: "{owner} is a skilled mender, with a secret workbench at {nook}, and would gladly overhaul the heroes' kit. But {crew} want the space, and {owner} will not make a fuss."
      turn: "{crew} have come to {nook} to carry the bench away. The heroes could make them leave it where it is."
      at: "{nook}"
      job: stop
      won: "{owner} mends or improves one item for each hero, and hears their whole story while working."
      lost: "The bench is gone. {owner} grows restless and snappish, and has no help to offer the heroes."
      lure: "{owner} loves having one pastime that nobody interrupts, and a fuss would give the secret away."
      pressure: "{owner} put the bench there without asking anyone, and dreads being told off like a child."
      hidden: "{owner} once mended a buckle for {host}, who alone knows of the bench, and will tell any hero whose kit is falling apart."
    whittling-circle:
      form: group
      text: "{owner} spends spare hours whittling with three of {crew}, who chat as they work. Without noticing, {owner} has picked up all their opinions of {underdog}."
      turn: "The heroes could persuade {underdog}, at {home}, to spare an evening, ask {owner} for a whittling lesson, and leave the arguing until afterwards."
      at: "{home}"
      job: persuade
      who: underdog
      won: "One lopsided spoon later, {owner} likes {underdog}, and says at {stage} that {crew} have been unfair."
      lost: "At {stage}, {owner} calls {underdog} a meddler, in the very words that the whittlers used."
      lure: "The three are the best carvers that {owner} has ever met, and are generous with their tricks."
      pressure: "{owner} frets unless both hands are busy, and has found nobody else to sit and work with."
      hidden: "{host} alone has followed the trail of shavings, and will tell all in return for a good pocket knife."
    fourth-draft:
      form: event
      text: "{owner} asked {underdog} for a written account of the trouble, and has sent it back three times, stopping at the first slip. {boss}'s account was faultless, and has been read twice."
      turn: "The heroes could help with a fourth draft at {home}, and then talk {owner} into reading to the end, slips and all."
      at: "{home}"
      job: persuade
      won: "{owner} finishes the account at last, and arrives at {stage} with a list of questions for {boss}."
      lost: "{owner} knows {boss}'s version almost by heart, and only the first few lines of {underdog}'s."
      lure: "{owner} takes real pleasure in polishing a sentence, and thinks that the corrections are a kindness."
      pressure: "{owner} was once disgraced by passing on a report with one wrong figure, and now trusts nothing that has a slip in it."
      hidden: "Only {host} has seen the rejected drafts, and will tell any hero who wonders aloud why {underdog} is being ignored."
    botched-chore:
      form: mood
      text: "{owner} offered to help with {chore} at {home}, made a mess of it, and saw {local} redo the lot. Too mortified to return, {owner} now gets all news from {boss}."
      turn: "The heroes could coax {owner} back to {home} for a second try, and share the work until it comes right."
      at: "{home}"
      job: persuade
      won: "{owner} gets the knack, stays for hours, and can speak of {folk} at {stage} from first-hand knowledge."
      lost: "{owner} keeps away from {home}, and knows only what {boss} chooses to report."
      lure: "{owner} is proud of being good at everything, and prefers the company of people who still believe it."
      pressure: "{owner} was mocked as a bungler all through childhood, and cannot face anyone who has seen it proved."
      hidden: "{host} was the only onlooker, and will tell the tale to any hero who takes a turn at {chore}."
  Dominion:
    losing-face:
      form: trait
      text: "{owner} has told several admirers that {boss} is entirely to be trusted. Doubts have crept in since, but {owner} would rather stifle them than be seen to back down."
      turn: "The heroes could take {owner} aside at {nook}, and suggest a face-saving story: that the praise was only meant to put {boss} off guard."
      at: "{nook}"
      job: persuade
      won: "{owner} claims to have been suspicious all along, and is eager to prove it at {stage}."
      lost: "{owner} repeats the praise at {stage}, louder than before, and avoids {underdog}'s eye."
      lure: "{owner} loves being known as a shrewd judge of character, and means to keep the reputation."
      pressure: "{owner} once admitted a mistake in company, and lost every follower within the week."
      hidden: "{owner} let the doubts slip to {host} alone, who will repeat them if the heroes swear never to name their source."
    honorary-badge:
      form: thing
      text: "{boss} has privately made {owner} an honorary member of {crew}, with a badge to prove it. {owner} wears the badge out of sight, and has begun to call them \"us\"."
      turn: "A boxful of the same badges is kept at {den}, with a list headed \"People to flatter\". The heroes could fetch both for {owner}."
      at: "{den}"
      job: reach
      won: "{owner} is fourth on the list, and hands the badge back to {boss} at {stage}."
      lost: "{owner} wears the badge openly at {stage}, and bristles at any criticism of {crew}."
      lure: "{owner} envies the fellowship among {crew}, and was told that nobody else had ever been so honoured."
      pressure: "{owner} has been lonely for months, and this is the only invitation that has come."
      hidden: "Only {host} has glimpsed the badge, and will say where it is pinned if asked whose side {owner} is on."
    guided-tour:
      form: place
      text: "{owner} means to see how things stand at {home}, and will believe whatever is on view. {boss} has quietly chosen the route, and everyone who will be met along it."
      turn: "{crew} are at {home}, roping off the route and putting up screens. The heroes could stop them, and leave {owner} free to wander."
      at: "{home}"
      job: stop
      won: "{owner} strays from the route, talks to {local} for an hour, and leaves with doubts about {boss}."
      lost: "{owner} sees only what {boss} intended, and tells {underdog} at {stage}, \"I have seen for myself.\""
      lure: "{owner} enjoys being received as a person of importance, and would not dream of spoiling the arrangements."
      pressure: "{owner} never knows what to say on such visits, and was relieved to have the whole thing planned."
      hidden: "{host} was sent the plan of the tour by mistake, and will show it to any hero who asks about the visit."
    guard-of-honour:
      form: group
      text: "Two of {crew}, wearing {garb}, attend {owner} as a guard of honour. Nobody will criticise {boss} in front of them, so {owner} concludes that there is nothing to criticise."
      turn: "The heroes could warn {boss}, at {den}, that the escort makes {owner} look like a prisoner, and press for it to be withdrawn."
      at: "{den}"
      job: persuade
      who: boss
      won: "Within an hour of the escort leaving, two people have sidled up to {owner} with worries about {boss}."
      lost: "At {stage}, {owner} remarks that nobody but {underdog} has had a word to say against {boss}."
      lure: "{owner} has always wanted a retinue, and walks a little taller with the pair behind."
      pressure: "{owner} has had an unsigned threat, and is afraid to go about alone."
      hidden: "Only {host} has noticed how talk dies when the escort appears, and will say so once well out of its hearing."
    garbled-summons:
      form: event
      text: "{owner} sent to ask when {underdog} could talk, and got back the answer \"Not now\". {owner} has taken it as a snub, and will not ask again."
      turn: "The real answer was \"Why not now?\", and {local} garbled it. The heroes could find the messenger at {home}, and have it delivered properly."
      at: "{home}"
      job: reach
      won: "{owner} laughs at the muddle, and gives {underdog} a long hearing that same day."
      lost: "When {underdog} starts to speak at {stage}, {owner} says coldly, \"Not now.\""
      lure: "{owner} likes people to come asking, and is rather looking forward to making {underdog} beg."
      pressure: "{owner} has been slighted three times this month, and fears that swallowing a fourth would end all respect."
      hidden: "{host} alone was there when the answer came, and will describe {owner}'s face to any hero who asks about the coolness."
    counting-heads:
      form: mood
      text: "{owner} likes to be with the majority, and has been quietly sounding people out. The most willing to answer are {crew}, so {boss} seems to have everyone's support."
      turn: "{outsider} has asked more widely, and noted several doubters. The heroes could fetch the notes, which were left at {nook}, and show them to {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} sees that a doubter would have company, and dares to question {boss} at {stage}."
      lost: "{owner} takes {underdog} for a lone crank, and is careful not to seem friendly at {stage}."
      lure: "{owner} loves the warmth of being agreed with, and stops asking as soon as the answers match."
      pressure: "{owner} once stood alone on a point of principle, and was shunned for a year."
      hidden: "Only {host} has seen {owner}'s tally of opinions, and will describe it if the heroes first declare their own."
  Fury:
    empty-stomach:
      form: trait
      text: "{owner} is eating only once a day, and is savage when hungry. {boss} has learned to call just after the meal. {underdog} keeps catching {owner} just before it."
      turn: "The heroes could meet {owner} at {home} with a helping of {fare}, and insist that it be eaten before {underdog} says a word."
      at: "{home}"
      job: persuade
      won: "Fed and mellow, {owner} hears {underdog} out, and apologises for the snarling."
      lost: "{owner} is ravenous at {stage}, and shouts {underdog} down at the second sentence."
      lure: "{owner} believes that hunger sharpens the mind, and mistakes the bad temper for clear thinking."
      pressure: "Worry has knotted {owner}'s stomach, and one meal a day is all that will stay down."
      hidden: "{host} alone has matched {owner}'s rages to the mealtimes, and will share the discovery with any hero who shares a lunch."
    broken-nights:
      form: thing
      text: "Three times now, {alarm} has jolted {owner} out of a deep sleep. {henchman} has hinted that {underdog} is behind it, and {owner} is too furious to doubt that."
      turn: "{crew} are the real culprits, and are gathering at {store} to do it again. The heroes could stop them, with {owner} looking on."
      at: "{store}"
      job: stop
      won: "{owner} sleeps for ten hours, and wakes with the whole grudge transferred to {boss}."
      lost: "Woken a fourth time, {owner} reaches {stage} red-eyed, and snarls whenever {underdog} speaks."
      lure: "{owner} prizes sleep above every other pleasure, and finds it a comfort to have a culprit to curse."
      pressure: "{owner} has a splitting headache from the broken sleep, and can no longer think past the first name offered."
      hidden: "Only {host} overheard the hint being dropped, and will repeat it to any hero who grumbles about the noise."
    bucket-of-slops:
      form: place
      text: "On a quiet visit to {home}, {owner} was drenched from behind with a bucket of slops. {owner} believes that {underdog} arranged it, and is silently seething."
      turn: "{local} did it by accident, and is hiding at {nook} in horror. The heroes could find the culprit, and come along for the apology."
      at: "{nook}"
      job: reach
      won: "{owner} forgives the accident, and makes a point of being fair to {underdog} at {stage}."
      lost: "{owner} brings the ruined coat to {stage}, and flings it at {underdog}'s feet."
      lure: "{owner} relishes a good grudge, and has been rehearsing a crushing speech for days."
      pressure: "The smell will not come out of {owner}'s only good coat, and every whiff brings the rage back."
      hidden: "{host} lent {owner} a towel, and was sworn to silence, but cannot keep a straight face if the heroes mention buckets."
    evening-grumblers:
      form: group
      text: "{owner} lets off steam each evening with two of {crew}, who have an endless stock of complaints about {underdog}. All three go to bed angrier every night."
      turn: "The heroes could join the grumblers at {store}, and get {owner} to ask the other two how much they have seen for themselves."
      at: "{store}"
      job: persuade
      won: "The pair have seen none of it. {owner} feels a fool, and refuses all hearsay at {stage}."
      lost: "At {stage}, {owner} reels off a dozen petty complaints, and {underdog} wastes precious time answering them."
      lure: "After a day of careful talk, {owner} finds an hour of shouting and thumping pure joy."
      pressure: "{owner} is boiling over a private setback, and needs a safe target for the anger."
      hidden: "Only {host} has overheard the three of them ranting, and will quote the worst if promised that {underdog} will never hear it."
    smashed-in-temper:
      form: event
      text: "In a fit of temper, {owner} smashed one of {gear}. {boss} saw, and has tactfully said nothing. {owner} is now too ashamed to press {boss} on any point."
      turn: "The heroes could bring {owner} to {store}, and argue for owning up to {crew} and paying for the damage."
      at: "{store}"
      job: persuade
      won: "{crew} shrug off the breakage, and {owner} is free to be as sharp with {boss} as the case deserves."
      lost: "When {owner} grows stern at {stage}, {boss} murmurs, \"Temper,\" and the question is dropped."
      lure: "{owner} loves being thought calm and wise, and {boss}'s silence keeps that reputation whole."
      pressure: "{owner} lost a dear friend through one such outburst, and dreads anyone learning that it has happened again."
      hidden: "{host} heard the crash and found the pieces, and will tell only a hero who confesses to a temper too."
    called-a-coward:
      form: mood
      text: "A private talk between {owner} and {underdog} ended in shouting, and each called the other a coward. {owner} is still raw, and now bristles at anything that {underdog} suggests."
      turn: "The heroes could calm {underdog} down at {home}, and press for an apology with no \"but\" in it."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} apologises in return, and the two can speak frankly at {stage} without taking offence."
      lost: "The shouting breaks out again at {stage}, and {boss} has only to stay calm to look reasonable."
      lure: "Staying angry is easier for {owner} than admitting that some of what was shouted was fair."
      pressure: "{owner} once ran away when a friend needed help, and the word \"coward\" went straight into that wound."
      hidden: "{host} alone was near enough to hear the row, and will repeat it to any hero who offers to make peace."
  Gossamer:
    rash-promise:
      form: trait
      text: "{owner} never breaks a promise, and has rashly promised {boss} one small favour, to be named later. {boss} is saving it for an awkward moment at {stage}."
      turn: "The heroes could walk {owner} to {den}, and urge an ultimatum: the favour must be named today, or never."
      at: "{den}"
      job: persuade
      won: "Caught unprepared, {boss} spends the favour on a trifle, and {owner} is bound by nothing at {stage}."
      lost: "At {stage}, {boss} calls in the favour to escape one awkward question, and {owner} unhappily lets it drop."
      lure: "{owner} loves a grand gesture, and \"Ask me anything, any time\" sounded splendid when it was said."
      pressure: "{owner} broke one promise, long ago, and has never been forgiven by the friend who relied on it."
      hidden: "{host} was the only one to hear the promise made, and will tell a hero who has first kept some small promise."
    silk-scarf:
      form: thing
      text: "{owner} has been left an unsigned gift, a hand-stitched scarf as light as breath, and is deeply touched. {boss} has accepted the thanks, and the goodwill that goes with them."
      turn: "{local} made the scarf, and is too modest to say so. The heroes could find the matching offcuts at {home}, and show {owner}."
      at: "{home}"
      job: reach
      won: "{owner} wears the scarf at {stage}, and asks {boss} what else has been falsely claimed."
      lost: "{owner} fingers the scarf at {stage}, and cannot think ill of the supposed giver."
      lure: "{owner} has not had a present in years, and would love to believe that {boss} is a true friend."
      pressure: "{owner} cannot bear to leave a gift unacknowledged, and seized on the first likely giver."
      hidden: "Only {host} saw how puzzled {boss} looked on being thanked, and will say so to any hero who admires the scarf."
    high-hammock:
      form: place
      text: "{owner} snatches an hour's rest each day in a hammock slung high at {nook}, and only then has the patience to listen. {boss} has found the spot, and calls daily."
      turn: "The heroes could climb up to the hammock at {nook} before {boss} next calls, and have the idle hour to themselves."
      at: "{nook}"
      job: reach
      won: "{owner} hears the heroes out, and promises to raise their best point at {stage}."
      lost: "At {stage}, {owner} offers several of {boss}'s opinions, and honestly believes them to be original."
      lure: "{owner} loves to feel weightless and out of reach, and finds any visitor agreeable in that mood."
      pressure: "{owner} is pestered from waking to sleeping, and has nowhere else to draw breath."
      hidden: "{host} helped to haul the hammock up, and will point the way for any hero who promises to go quietly."
    willing-bearers:
      form: group
      text: "{owner} is making light of a badly wrenched knee, and leans on the two biggest of {crew} to get about. They mean well, but go only where {boss} suggests."
      turn: "The heroes could fetch strapping and a stout stick from {store}, and bind the knee well enough for {owner} to walk unaided."
      at: "{store}"
      job: reach
      won: "{owner} limps straight to {home}, and spends an afternoon hearing what {underdog} has to say."
      lost: "The two helpers set {owner} down beside {boss} at {stage}, where {underdog} can hardly be heard."
      lure: "{owner} likes to seem unbreakable, and the pair tell everyone that they are merely out for a stroll together."
      pressure: "{owner} is afraid of being ordered to bed if the knee is examined, and is needed at {stage}."
      hidden: "Only {host} has seen how swollen the knee is, and will tell any hero who knows some first aid."
    one-quiet-talk:
      form: event
      text: "{owner} has secretly agreed to one quiet talk with {underdog} at {home}, and will not offer a second. {boss} has got wind of the hour."
      turn: "{crew} are arriving at {home} with {gear}, to start work right beside the pair. The heroes could hold them off until the talk is over."
      at: "{home}"
      job: stop
      won: "The talk runs for two hours, and {owner} greets {underdog} at {stage} like a friend."
      lost: "The talk breaks up after five minutes, and {owner} remembers only that {underdog} was flustered."
      lure: "{owner} believes that one unhurried conversation reveals a person completely, and enjoys putting that to the test."
      pressure: "{owner} feels guilty about cutting {underdog} short last time, and can spare just one hour to make up for it."
      hidden: "{host} carried the invitation, and accidentally let {boss} learn the hour. A kindly question will bring out the whole confession."
    misheard-gossip:
      form: mood
      text: "{owner} has heard a rumour that {underdog} said, \"That one is easily led.\" Stung, {owner} now resists everything that {underdog} proposes, just to prove otherwise."
      turn: "The remark was about {beast}, as {outsider} can confirm. The heroes could find that visitor at {nook}, and have the mistake explained to {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} blushes, and stops disagreeing with {underdog} for the sake of it."
      lost: "At {stage}, {owner} opposes even {underdog}'s most harmless requests."
      lure: "{owner} adores a titbit, and the more one stings, the truer it seems."
      pressure: "{owner} has been called easily led before, by a person who was right, and cannot bear to hear it again."
      hidden: "It was {host} who passed the remark on, and who will guiltily admit it in exchange for fresher gossip."
  Heresy:
    too-neat-a-story:
      form: trait
      text: "{owner} distrusts any story that hangs together too well, and has privately concluded that {underdog}'s was made up. {boss}, who often says \"I don't know\", seems more honest."
      turn: "The heroes could persuade {underdog}, at {home}, to tell {owner} the story again, and this time admit which parts are guesswork."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} believes the story now that it has holes, and sets about filling them."
      lost: "The better {underdog} argues at {stage}, the less {owner} believes."
      lure: "{owner} loves being the one person who is not taken in, and looks for chances to prove it."
      pressure: "{owner} was once cheated by a swindler with an answer for everything, and still burns at the memory."
      hidden: "Only {host} has heard {owner} mutter \"Too neat\", and will explain to a hero who owns up to being baffled."
    forged-note:
      form: thing
      text: "{owner} has had an insulting note in {underdog}'s name, and has been icy ever since, without saying why. The note is a forgery."
      turn: "{henchman} wrote it, and made a dozen practice versions first. The heroes could find them at {den}, and lay them before {owner}."
      at: "{den}"
      job: reach
      won: "Having seen the practice notes, {owner} looks twice at everything that {boss} produces at {stage}."
      lost: "{owner} quotes the note at {stage}, and takes {underdog}'s bewilderment for acting."
      lure: "{owner} would be glad of a reason to ignore {underdog}'s troublesome claims, and has not examined this one closely."
      pressure: "The note names the very failing that {owner} is most ashamed of, and hurts too much to be shown to anyone."
      hidden: "{host} glimpsed the note, thought the wording quite unlike {underdog}, and will say so to any hero who asks about the sudden chill."
    false-name:
      form: place
      text: "{owner} slips off to {nook} to write lurid tales under a false name. {henchman} has found out, and {owner} dares not annoy {boss} for fear of exposure."
      turn: "The heroes could read a tale at {nook}, and convince {owner} that it is good enough to own up to."
      at: "{nook}"
      job: persuade
      won: "{owner} admits to the tales, gains several readers, and has nothing left to fear from {boss}."
      lost: "{henchman} murmurs the false name at {stage}, and {owner} breaks off in the middle of a question."
      lure: "Only in the tales can {owner} say outrageous things, and the secrecy is half the pleasure."
      pressure: "{owner} put several acquaintances into the tales, thinly disguised, and would never be forgiven."
      hidden: "{host} recognised a pet phrase of {owner}'s in one tale, and will share the discovery with any hero who enjoys such stories."
    false-spokesmen:
      form: group
      text: "Two people who claim to be friends of {folk} have privately told {owner} that {underdog} is only making things worse. {owner} believes them, but both are secretly working with {crew}."
      turn: "The pair are now at {store}, wearing {garb}. The heroes could slip {owner} in for a look at their faces."
      at: "{store}"
      job: reach
      won: "{owner} points the pair out at {stage}, and asks {boss} who sent them."
      lost: "At {stage}, {owner} tells {underdog} that even the friends of {folk} want no such help."
      lure: "{owner} loves to have secret sources, and has never wanted to spoil things by checking on them."
      pressure: "{owner} has no time to gather other opinions, and badly needs these two to be what they claim."
      hidden: "Only {host} has seen the pair reporting to {crew}, and will tell the heroes if promised that nobody will know who talked."
    day-in-disguise:
      form: event
      text: "{owner} believes nothing at second hand, and plans to mingle with {crew} in disguise. {boss} has found out, and means to have only good things overheard."
      turn: "{crew} are about to be taught their lines at {den}. The heroes could break up the rehearsal, so that the talk is unguarded."
      at: "{den}"
      job: stop
      won: "{owner} overhears two of {crew} wondering what {boss} is keeping from them, and begins to wonder too."
      lost: "{owner} overhears nothing but praise for {boss}, and trusts it all the more for having been in disguise."
      lure: "{owner} has always fancied being a spy, and has been practising a limp for days."
      pressure: "{owner} has been told so many conflicting stories that only eavesdropping now seems safe."
      hidden: "{host} helped with the disguise, later heard {boss} describe it exactly, and will tell any hero who has a better one."
    kindly-legend:
      form: mood
      text: "{owner} has heard that {boss} once sat up nine nights with a sick stranger, and excuses a great deal on the strength of it. The tale is false."
      turn: "The heroes could ask {boss} for the details at {den}, with {owner} listening, and keep asking until the tale is disowned."
      at: "{den}"
      job: persuade
      who: boss
      won: "With the legend gone, {owner} starts to go by what {boss} has actually done."
      lost: "{owner} tells the tale at {stage}, and asks whether such a person could mean any harm."
      lure: "{owner} wants to live in a world where such things happen, and has improved the tale with each retelling."
      pressure: "{owner} was once ill and left alone, and cannot bear to question a story in which help came."
      hidden: "{host} made the tale up as a joke, is appalled that {owner} believes it, and will confess if asked where it began."
  Key:
    small-puzzle:
      form: trait
      text: "{owner} is sharp enough to see through {boss}, but cannot leave a puzzle alone, and is wholly taken up with why {beast} vanishes at the same hour every day."
      turn: "The heroes could trail {beast} to {nook}, where {local} has been playing with it, and bring {owner} the answer."
      at: "{nook}"
      job: reach
      won: "With the puzzle solved, {owner} turns to {boss}'s story, and finds two weak points by bedtime."
      lost: "At {stage}, {owner} keeps glancing round for {beast}, and misses {underdog}'s best point."
      lure: "{owner} finds a small, harmless mystery a delicious rest from serious business."
      pressure: "Any unanswered question keeps {owner} awake at night, and this one has nagged for a week."
      hidden: "Only {host} has seen {owner} shadowing {beast}, and will explain to any hero who can answer a riddle."
    thimble-test:
      form: thing
      text: "{owner} has invented a test for liars: answering questions while holding out a brimming thimble. In private trials, {underdog} spilled the water and {boss} did not."
      turn: "The heroes could take the test at {home}, tell outrageous lies with a steady hand, and talk {owner} out of trusting it."
      at: "{home}"
      job: persuade
      won: "{owner} puts the thimble away, and starts checking {boss}'s answers against the facts."
      lost: "At {stage}, {owner} watches {underdog}'s hands, and hardly hears the words."
      lure: "The idea came in a flash, and {owner} dreams of being remembered as its inventor."
      pressure: "{owner} has never been able to read faces, and is desperate for a method that does not depend on it."
      hidden: "{host} was asked to fill the thimble, and will describe both trials to any hero who asks why {underdog} is disbelieved."
    tidy-exhibition:
      form: place
      text: "{boss} has laid out a private display at {den}, explaining the whole affair with portraits and lists. {owner} has been round it twice, and finds it wonderfully clear."
      turn: "Three dates in the display are false, and {crew} are dismantling it before anyone checks. The heroes could stop them at {den}, and show {owner}."
      at: "{den}"
      job: stop
      won: "{owner} copies down the three false dates, and asks {boss} about each of them at {stage}."
      lost: "The display is gone, but {owner} remembers it perfectly, and corrects {underdog} from it at {stage}."
      lure: "{owner} loves to see a tangle laid out in order, with a label on every part."
      pressure: "{owner} was hopelessly confused by the affair, and dreads going back to that state."
      hidden: "{host} wandered into the display by mistake, and will sketch it from memory for any hero who asks where {owner} has been."
    one-way-watch:
      form: group
      text: "{owner} has asked two of {crew} to keep a quiet watch on {underdog}, and their reports make every yawn sound sinister. Nobody is watching {boss}."
      turn: "The heroes could meet {owner} at {nook}, show how sinister anyone's day can be made to sound, and ask for both sides to be watched."
      at: "{nook}"
      job: persuade
      won: "{owner} sets fresh watchers on {boss}, and tells the heroes where each of {crew} will be at {stage}."
      lost: "{owner} brings the reports to {stage}, and asks {underdog} to account for every odd minute."
      lure: "{owner} loves piecing a person together from scraps, and looks forward to each report like a new chapter."
      pressure: "{owner} feels sure that {underdog} is holding a fact back, and cannot rest without knowing what."
      hidden: "Only {host} has spotted the watchers reporting to {owner}, and will point them out to a hero who arrives without being followed."
    coded-note:
      form: event
      text: "{owner} has found a list of initials and figures where {underdog} had been sitting, and is sure that it is a cipher. Until it is cracked, {underdog} is suspected of plotting."
      turn: "The list is only the score from a game of {game}. The heroes could find the matching tally at {store}, and show {owner}."
      at: "{store}"
      job: reach
      won: "{owner} sheepishly drops the suspicion, and tells the heroes everything else that seemed odd this week."
      lost: "{owner} wrings a sinister message out of the figures, and confronts {underdog} with it at {stage}."
      lure: "{owner} has been solving ciphers for fun since childhood, and has always longed to meet a real one."
      pressure: "{owner} once ignored an odd little warning, at great cost, and now sees a meaning in everything."
      hidden: "{owner} has shown the list to {host} alone, who is stumped too, and will consult any hero who seems clever."
    missing-money:
      form: mood
      text: "A small sum in {pay} has gone from {owner}'s bag. Nobody has been accused, but the bag was last opened in {underdog}'s company, and {owner} cannot stop wondering."
      turn: "The money fell among the rubbish at {home}, which {crew} are now clearing away. The heroes could stop them, and sift the heap."
      at: "{home}"
      job: stop
      won: "{owner} counts the money, is ashamed of the suspicion, and makes it up to {underdog} at {stage}."
      lost: "At {stage}, {owner} keeps one hand on the bag, and doubts whatever {underdog} says."
      lure: "{owner} enjoys reasoning out a culprit, and is too pleased with the deduction to test it."
      pressure: "The money belonged to a friend, and {owner} would rather suspect a theft than admit to losing it."
      hidden: "{owner} has asked only {host} whether {underdog} is light-fingered. Any hero who vouches for {underdog} will be told about it."
  Liberty:
    throw-of-the-die:
      form: trait
      text: "{owner} secretly chooses whom to see each day by throwing a die. Three days running, it has picked {boss} over {underdog}."
      turn: "The heroes could talk {owner} into a game of {game} at {home}. If they win, {underdog} gets an hour's hearing."
      at: "{home}"
      job: persuade
      won: "{owner} honours the bet, and is so struck by {underdog}'s story that the hour becomes three."
      lost: "The die never does pick {underdog}, and {owner} reaches {stage} with a head full of {boss}'s arguments."
      lure: "{owner} loves waking up with no idea what the day will hold."
      pressure: "{owner} is worn out with choosing, and a die cannot be blamed for anything."
      hidden: "Only {host} has caught {owner} throwing the die, and will tell any hero who wins a friendly bet."
    gilded-pass:
      form: thing
      text: "{owner} was given an ornate pass that makes {crew} stand aside, and would happily lend it to the heroes, but has mislaid it and will not ask for another."
      turn: "The pass was picked up by one of {crew}, and put away at {den}. The heroes could slip in, and search for it."
      at: "{den}"
      job: reach
      won: "{owner} lets the heroes keep the pass. At {stage}, it will make {crew} stand aside once."
      lost: "The pass never turns up, and the heroes have nothing to show when {crew} bar their way at {stage}."
      lure: "{owner} enjoys travelling light, and trusts lost things to turn up by themselves."
      pressure: "This is the third pass that {owner} has lost, and the last request was humiliating enough."
      hidden: "{host} alone has heard {owner} lamenting the pass, and will mention it if the heroes complain of being turned back by {crew}."
    free-corner:
      form: place
      text: "At {nook}, and nowhere else, {owner} drops all caution and will answer any question. {boss} has noticed, and wants the spot put out of bounds."
      turn: "{crew} are putting up barriers at {nook}. The heroes could stop them, and be waiting there when {owner} strolls by."
      at: "{nook}"
      job: stop
      won: "{owner} tells the heroes frankly which of {underdog}'s arguments are working, and which to drop."
      lost: "{owner} stays guarded and formal, and the heroes reach {stage} with no idea what is expected."
      lure: "The spot reminds {owner} of a childhood hideout, where no rules applied."
      pressure: "{owner} has to weigh every word elsewhere, and would burst without one place to speak freely."
      hidden: "{host} once had a startlingly frank talk with {owner} there, and will recommend the spot to any hero who seems discreet."
    late-nights:
      form: group
      text: "{owner} has been sitting up late with the liveliest of {crew}, swapping songs and stories, and sleeps through the mornings that were set aside for checking {underdog}'s claims."
      turn: "{crew} are laying out {fare} at {store}, to keep {owner} up for another night. The heroes could see that the party never starts."
      at: "{store}"
      job: stop
      won: "{owner} wakes early with a clear head, checks two of {underdog}'s claims, and finds that they hold."
      lost: "{owner} reaches {stage} yawning, with nothing checked and a soft spot for {crew}."
      lure: "{owner} has not laughed so freely in years, and had forgotten how good it feels."
      pressure: "{owner} dreads lying awake with {deadline} coming, and will go anywhere that has noise and company."
      hidden: "Only {host} has met {owner} creeping back, shoes in hand, and will tell any hero who asks about the missed mornings."
    one-free-afternoon:
      form: event
      text: "{owner} has one free afternoon before {deadline}, and half meant to spend it looking into {underdog}'s claims. {boss} has privately offered a few hours of rest and comfort instead."
      turn: "The heroes could catch {owner} arriving at {den}, and make an afternoon of snooping with them sound more tempting."
      at: "{den}"
      job: persuade
      won: "{owner} enjoys prying with the heroes, and will vouch for them at {stage}."
      lost: "{owner} returns rested and grateful to {boss}, having looked into nothing."
      lure: "{boss} has found out every one of {owner}'s favourite small pleasures, and has promised them all."
      pressure: "{owner} has not had an hour off in weeks, and is close to dropping everything and running away."
      hidden: "{host} alone has seen the invitation, and will tell any hero who asks what {owner} is doing tomorrow."
    bad-dream:
      form: mood
      text: "{owner} dreamt that {underdog} stood laughing while everything at {home} melted like wax. It was only a dream, but the dread returns whenever they meet."
      turn: "The heroes could coax {owner} to {home}, draw out the whole dream, and find a harmless cause for each part of it."
      at: "{home}"
      job: persuade
      won: "{owner} ends up laughing at the dream, and can look {underdog} in the face again."
      lost: "{underdog} happens to smile at {stage}, and {owner} recoils in plain sight."
      lure: "{owner} once had a dream that came true, and has been hoping for a second ever since."
      pressure: "The dream has come back three nights running, and {owner} is too tired to tell it from a memory."
      hidden: "Only {host} has heard {owner} cry out while dozing, and will repeat the words to any hero who shares a dream first."
  Phoenix:
    night-nurse:
      form: trait
      text: "{owner} cannot pass by anyone in pain, and has been secretly sitting up with {henchman}, who has a raging toothache. The lost sleep leaves no strength for standing up to {boss}."
      turn: "The heroes could take over the nursing at {den}, if they can talk {owner} into trusting them and lying down."
      at: "{den}"
      job: persuade
      won: "{owner} gets a full night's sleep, and is not to be hurried by {boss} at {stage}."
      lost: "{owner} is swaying with tiredness at {stage}, and wants only to have the business over."
      lure: "{owner} once hoped to be a healer, and is happier holding a poultice than doing anything else."
      pressure: "{owner} once slept through a friend's cries for help, and can no longer rest while anyone is groaning."
      hidden: "Only {host} has met {owner} carrying poultices at night, and will tell any hero who remarks on the yawning."
    daily-salve:
      form: thing
      text: "{owner} needs a salve for an old burn, and has run out. {boss} sends round one day's worth at a time, and {owner} is careful to stay on good terms."
      turn: "A full jar is kept at {den}, enough for a year. The heroes could get hold of it, and hand it over with no conditions."
      at: "{den}"
      job: reach
      won: "{owner} sees how much salve there was all along, and stops being grateful to {boss}."
      lost: "The salve runs out on the day, and {owner} is in too much pain at {stage} to heed {underdog}."
      lure: "{boss}'s salve is the best that {owner} has ever tried, and brings the first real ease in years."
      pressure: "One day without the salve leaves the scar unbearably sore, and {owner} knows of no other supply."
      hidden: "{host} once delivered the salve, and alone knows what it is for. A hero with a wound to dress will be told."
    warm-seat:
      form: place
      text: "{owner} has a bad back that only heat will ease, and {boss} keeps a warmed seat ready at {den}. {owner} spends hours there, hearing one side of everything."
      turn: "The heroes could rig up a warm seat at {home}, and coax {owner} into trying it, with {underdog} for company."
      at: "{home}"
      job: persuade
      won: "{owner} rests at {home} for a whole evening, and hears everything that {boss} left out."
      lost: "{owner} reaches {stage} free of pain, and knows very well that {boss} is to thank."
      lure: "It is years since anyone fussed over {owner}'s comfort, and the fussing is as welcome as the heat."
      pressure: "{owner}'s back seizes up after a day without heat, and there is far too much to do."
      hidden: "Only {host} knows where {owner} goes for hours on end, and will tell any hero who asks for a backache remedy."
    kind-nurses:
      form: group
      text: "Three of {crew} nursed {owner} through a night of violent sickness, and told nobody. {owner} will now hear nothing against them, or against {boss}."
      turn: "The three caused the sickness, by serving spoiled {fare}. {crew} are getting rid of the rest at {store}, and the heroes could stop them."
      at: "{store}"
      job: stop
      won: "One sniff shows {owner} why the nurses were so attentive and so discreet, and the gratitude ends there."
      lost: "At {stage}, {owner} answers every complaint about {crew} by praising their kindness."
      lure: "{owner} had never been looked after so tenderly, and wants to go on believing in it."
      pressure: "{owner} truly expected to die that night, and feels that doubting the nurses would be shameful."
      hidden: "{host} alone saw the basins carried out, and will tell any hero who asks why {owner} looks so pale."
    scorched-glove:
      form: event
      text: "{owner} beat out a small fire at {nook}, and found one of {underdog}'s gloves beside it. {owner} has said nothing, but thinks the worst."
      turn: "{henchman} had taken the gloves, and started the fire by accident. The heroes could find the second, badly scorched, in the culprit's bag at {store}."
      at: "{store}"
      job: reach
      won: "{owner} matches the gloves, and goes in person to beg {underdog}'s pardon."
      lost: "{owner} produces the glove at {stage}, and {underdog} has no explanation ready."
      lure: "{owner} is proud of beating the flames alone, and a foiled arsonist makes a better story than an accident."
      pressure: "{owner}'s hands are still blistered, and every throb demands a culprit."
      hidden: "{host} dressed {owner}'s burnt hands and was shown the glove, and will tell any hero who asks about the bandages."
      tags: [fire]
    wrong-diagnosis:
      form: mood
      text: "{owner} has privately concluded that {underdog} is feverish from worry, and not thinking straight. Every argument is met with advice to lie down."
      turn: "The heroes could persuade {underdog}, at {home}, to eat, wash and sleep the night through, and then go over it all again calmly."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{owner} hears the same story from a rested, cool-headed {underdog}, and at last takes it seriously."
      lost: "When {underdog} grows urgent at {stage}, {owner} calls for a blanket and a cup of water."
      lure: "{owner} loves having a patient, and a fever is so much easier to put right than what {underdog} describes."
      pressure: "{owner} once watched a friend worry until the collapse came, and sees the same signs everywhere."
      hidden: "{owner} has asked {host} alone to keep an eye on the patient. A hero who seems fond of {underdog} will be told."
  Sin:
    light-fingers:
      form: trait
      text: "{owner} pockets small things on impulse, and has taken a pretty little spoon from {den}. Dreading discovery, {owner} asks {boss} nothing that might invite a question in return."
      turn: "{owner} would gladly be rid of the spoon. The heroes could smuggle it back to {den}, and leave it where it might have fallen."
      at: "{den}"
      job: reach
      won: "The spoon is found, and {owner} can question {boss} at {stage} without blushing."
      lost: "{boss} mentions a missing spoon at {stage}, and {owner} has no further questions."
      lure: "{owner} has no use for the spoon, but loves the jolt of getting away with it."
      pressure: "{owner}'s fingers always stray in anxious times, and this week has been the worst in years."
      hidden: "Only {host} saw the spoon go up {owner}'s sleeve, and will tell the heroes if they swear to cause no scandal."
    spiteful-diary:
      form: thing
      text: "{owner} keeps a diary of spiteful remarks about everyone, and it has fallen into the hands of {crew}. While they have it, {owner} dares not cross {boss}."
      turn: "{crew} are gathering at {store} to copy out the worst entries. The heroes could break up the meeting, and carry the diary off."
      at: "{store}"
      job: stop
      won: "{owner} destroys the diary, and speaks to {boss} at {stage} with a new boldness."
      lost: "One of {crew} quotes a line from the diary at {stage}, and {owner} goes pale and quiet."
      lure: "{owner} has to hold so much back by day, and savours being perfectly vile for ten minutes each night."
      pressure: "The cruellest entry is about {owner}'s dearest friend, who must never see it."
      hidden: "{host} alone has overheard {crew} reading from the diary, and will tell any hero who promises not to look inside."
    friendly-stakes:
      form: place
      text: "{owner} joins {crew} at {store} for a nightly game of {game}, and owes them a painful sum in {pay}. Until it is cleared, {owner} avoids annoying {boss}."
      turn: "{crew} have been cheating, and are at it again at {store}. The heroes could stop the game, and catch them in the act."
      at: "{store}"
      job: stop
      won: "The debt is cancelled, and {owner} looks for the trick in everything that {crew} do at {stage}."
      lost: "The debt doubles, and {owner} cannot meet the eyes of {crew} at {stage}, let alone contradict them."
      lure: "{owner} won handsomely on the first night, and is sure that the luck is about to return."
      pressure: "{owner} cannot pay, and can see no way out except to win it all back."
      hidden: "{owner} has begged a loan from {host}, who will reveal why to any hero who offers to share the cost."
      tags: [addiction]
    paid-companions:
      form: group
      text: "{owner} talks everything over with two idle companions, and both keep praising {boss}. Each is secretly getting a daily tip in {pay} for doing so."
      turn: "The list of tips is kept at {den}, with the phrases that were paid for. The heroes could fetch it for {owner}."
      at: "{den}"
      job: reach
      won: "{owner} recognises every phrase, sends the pair packing, and distrusts whatever they recommended."
      lost: "The pair flank {owner} at {stage}, and snigger whenever {underdog} speaks."
      lure: "The two are wickedly good company, and never tell {owner} an unwelcome truth."
      pressure: "{owner} has fallen out with every better friend, and cannot afford to wonder about these two."
      hidden: "{host} was offered the same tip and refused it, and will tell any hero who asks without offering a reward."
    opened-message:
      form: event
      text: "{owner} pried into a private message meant for {underdog}, then destroyed it in a panic. Out of guilt, {owner} now avoids {underdog}, and so hears only from {boss}."
      turn: "The message held only an acquaintance's good wishes. The heroes could bring {owner} to {home}, and argue that confessing will hurt less than hiding."
      at: "{home}"
      job: persuade
      won: "{underdog} waves the apology aside, and {owner} stays an hour to listen, out of sheer relief."
      lost: "At {stage}, {owner} cannot look at {underdog}, and addresses every remark to {boss}."
      lure: "{owner} has never been able to resist anything marked \"Private\"."
      pressure: "{owner} was sick with fear of being talked about, and had to know what the message said."
      hidden: "Only {host} saw the message destroyed, and will tell any hero who asks why {owner} keeps dodging {underdog}."
    everyone-has-a-price:
      form: mood
      text: "{owner} has come to think that everyone is on the make, and privately assumes that {underdog} is only raising a fuss in order to be paid off."
      turn: "The heroes could meet {owner} at {home}, and propose a test: offer {underdog} a bribe in {pay}, and see what happens."
      at: "{home}"
      job: persuade
      won: "{underdog} refuses the bribe, and {owner} listens at {stage} with a new respect."
      lost: "At {stage}, {owner} wearily interrupts {underdog} to ask, \"How much?\""
      lure: "If everyone is a rogue, then {owner} need not feel bad about any private failing."
      pressure: "{owner} once championed a noble-sounding cause, and its leader ran off with the collection."
      hidden: "{owner} has asked {host} to guess {underdog}'s price. Any hero who speaks warmly of {underdog} will hear about it."
  Trial:
    sore-loser:
      form: trait
      text: "{owner} hates to lose, and was thrashed by {underdog} in a private game of {game}. Ever since, {owner} has contested every word that the winner says."
      turn: "The heroes could talk {owner} into a rematch at {home}, on condition that the grudge ends there, win or lose."
      at: "{home}"
      job: persuade
      won: "The rematch is gloriously close, and {owner} treats {underdog} at {stage} as a worthy equal."
      lost: "At {stage}, {owner} is more intent on scoring points off {underdog} than on listening."
      lure: "{owner} has not had a real rival in years, and is enjoying the feud far too much to end it."
      pressure: "{owner} was brought up to think that losing is a disgrace, and lies awake replaying the game."
      hidden: "{host} kept the score, and was told to forget it, but will recite it to any hero who offers a game."
    wagered-helmet:
      form: thing
      text: "{owner} would have lent the heroes a fine steel helmet, but has lost it to {henchman} at arm-wrestling. Smarting from the defeat, {owner} now offers no help at all."
      turn: "The helmet is on show at {store}, for any challenger to win. The heroes could get in there, and take it back fairly."
      at: "{store}"
      job: reach
      won: "{owner} cheers up, and lends the helmet to the winner. It will turn one blow at {stage}."
      lost: "{henchman} wears the helmet at {stage}, and {owner} sulks too hard to be of use to anyone."
      lure: "{owner} has never turned down a challenge, and the higher the stake, the sweeter it is."
      pressure: "{owner} was called a weakling in front of {crew}, and had nothing else to stake."
      hidden: "{host} was the umpire, and has kept quiet to spare {owner}, but will tell any hero with a strong handshake."
    disputed-seat:
      form: place
      text: "{owner} and {local} both like to sit alone at {nook}, and each keeps arriving earlier to claim the only seat. The silent contest is souring {owner} against {folk}."
      turn: "The heroes could fetch a second seat from {store}, and set it beside the first."
      at: "{store}"
      job: reach
      won: "The rivals sit down together and get talking, and {owner} begins to care what happens to {folk}."
      lost: "Beaten to the seat again, {owner} is in no mood to oblige {folk} at {stage}."
      lure: "{owner} hardly cares about the seat, but the look on a beaten rival's face makes the whole day."
      pressure: "{owner} has had to give way on everything else this month, and will not give way on this."
      hidden: "Only {host} has noticed the daily race for the seat, and will point it out to any hero who rises early."
    fixed-bouts:
      form: group
      text: "{owner} has been quietly refereeing the wrestling bouts that a few of {crew} hold off duty, and admires their fair play. Surely {boss} must fight just as cleanly."
      turn: "The bouts are fixed, and {crew} are rehearsing the next one at {store}. The heroes could break in on them, with {owner} watching."
      at: "{store}"
      job: stop
      won: "{owner} gives up the refereeing in disgust, and watches {crew} for fouls at {stage}."
      lost: "At {stage}, {owner} will not believe that {crew} could do anything underhand."
      lure: "{owner} loves a close contest, and these are the closest bouts that anyone could wish for."
      pressure: "An injury ended {owner}'s own wrestling days, and refereeing is the only thing that fills the gap."
      hidden: "{host} alone has seen {owner} counting a wrestler out, and will tell any hero who talks of sport."
    hard-questioning:
      form: event
      text: "{owner} tests people by attacking their story without mercy. {boss} stood up to an hour of it in private. {underdog} took offence and broke off, which {owner} counts as surrender."
      turn: "The heroes could spar with {underdog} at {home}, explain that the attack was a test, and press for a second round."
      at: "{home}"
      job: persuade
      who: underdog
      won: "{underdog} lasts the full hour, earns {owner}'s respect, and is ready for the worst that {boss} can ask."
      lost: "At {stage}, {owner} treats {underdog} as already beaten, and hardly bothers to listen."
      lure: "{owner} loves a hard argument as others love a boxing match, and assumes that everyone enjoys it."
      pressure: "{owner} once backed an ally who crumpled at the first challenge, and now tries everyone to breaking point."
      hidden: "{host} timed both bouts, and will give the results to any hero who stands firm in an argument."
    braced-for-a-brawl:
      form: mood
      text: "{henchman} has told {owner} that the heroes are hired fighters, brought in by {underdog}. {owner} is bracing for a brawl at {stage}, and sees {boss} as the injured party."
      turn: "The heroes could come to {owner} empty-handed at {nook}, put up with being goaded, and offer their word not to strike first."
      at: "{nook}"
      job: persuade
      won: "{owner} accepts the heroes' word, and demands the same pledge from {crew}."
      lost: "{owner} has the heroes searched at {stage}, and blames them for the first raised voice."
      lure: "{owner} secretly misses a good scrap, and is only too ready to believe that one is coming."
      pressure: "{owner} once laughed off such a warning, and still has the broken nose."
      hidden: "Only {host} has heard {owner} asking how the heroes are armed, and will warn any hero who approaches without a weapon."
  Zeal:
    button-collector:
      form: trait
      text: "{owner} collects rare buttons with a private passion, and always has time for a fellow enthusiast. {boss} brings one to every meeting, and so gets far longer hearings than {underdog}."
      turn: "{outsider} lost a very rare button at {nook}, and says that the finder may keep it. The heroes could hunt it out for {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} is delighted, gives the heroes a whole afternoon, and takes a keen interest in what they have found."
      lost: "After so many happy hours together, {owner} treats {boss} at {stage} as a trusted friend."
      lure: "{owner} is only three buttons short of a thousand, and {boss} has promised to find all three."
      pressure: "{owner}'s first collection was thrown out by mistake, and nothing will feel right until it has been rebuilt."
      hidden: "{host} alone has been shown the whole collection, and will explain to any hero who wonders how {boss} gets such long hearings."
    half-a-maxim:
      form: thing
      text: "{owner} lives by a little book of maxims, and keeps returning to one: \"Trust those who get things done.\" That seems to mean {boss}."
      turn: "The full maxim ends \"but ask why they hurry\". The heroes could fetch the unabridged book, which {outsider} left at {nook}, and show {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} obeys the whole maxim, and asks {boss} at {stage} what all the hurry is for."
      lost: "{owner} quotes the maxim at {stage}, and asks what {underdog} has ever got done."
      lure: "The book has an answer for everything, and {owner} loves the clean feeling of being certain."
      pressure: "The book pulled {owner} through a terrible year, and doubting one line might undo all that good."
      hidden: "{host} once borrowed the book and saw which maxim was marked, and will tell any hero who asks what {owner} believes in."
    brisk-walk:
      form: place
      text: "{owner} takes a furiously brisk walk to {nook} each morning, and listens only to those who can keep up. {henchman} keeps up easily, and praises {boss} all the way."
      turn: "The heroes could race after {owner} to {nook}, overtake {henchman}, and arrive with enough breath left to put {underdog}'s case."
      at: "{nook}"
      job: reach
      won: "{owner} admires the heroes' pace, and hears them out on the whole walk back."
      lost: "After so many mornings of praise for {boss}, {owner} is impatient with any other view at {stage}."
      lure: "{owner} thinks best at full stride, and believes that anyone who truly cares will keep up."
      pressure: "{owner} is so far behind with everything that the walk is the only time left for listening."
      hidden: "Only {host} has tried to join the walk, and will give the route to any hero who looks fit enough."
    eager-runners:
      form: group
      text: "Three eager volunteers will run any errand for {owner}, who meant to have them check {underdog}'s story. But {crew} keep borrowing them, and {owner} has not liked to refuse."
      turn: "{crew} are loading the three with {gear} at {store}, for another day's carrying. The heroes could stop them, and send the volunteers back."
      at: "{store}"
      job: stop
      won: "The three question everyone in a single day, and bring {owner} enough to take {underdog} seriously."
      lost: "Nothing has been checked by {deadline}, and {owner} has only {underdog}'s word to go on."
      lure: "{owner} preaches helpfulness to all, and glows with pride to see the three so much in demand."
      pressure: "{owner} once vowed never to refuse a request for help, and {crew} always ask nicely."
      hidden: "The three have grumbled only to {host}, who will pass it on to any hero who asks why {owner} has checked nothing."
    last-on-the-list:
      form: event
      text: "{owner} is racing to consult everyone on a list before {deadline}, strictly in order. {underdog} is last, and new names keep appearing higher up."
      turn: "{crew} have borrowed the list, and are adding more names at {den}. The heroes could stop them, and show {owner} what was added."
      at: "{den}"
      job: stop
      won: "{owner} strikes out the extra names, and gives all the time saved to {underdog}."
      lost: "{owner} runs out of time two names short of {underdog}, having heard {boss} praised all day."
      lure: "{owner} loves the rush of ticking off names, and is going too fast to wonder where they come from."
      pressure: "{owner} swore to skip nobody, and will keep that oath even if it means never finishing."
      hidden: "Only {host} has seen the list on two different days, and will tell any hero who asks when {underdog}'s turn will come."
    no-backbiting:
      form: mood
      text: "{owner} has made a private vow never to hear anyone criticised behind their back, and so cuts short every complaint about {boss}."
      turn: "The heroes could talk {owner} into coming to {den}, where the complaints can be made to {boss}'s face without breaking the vow."
      at: "{den}"
      job: persuade
      won: "{owner} hears every complaint at last, and notices which of them {boss} fails to answer."
      lost: "{owner} first hears the complaints at {stage}, with no time left to look into them."
      lure: "{owner} has felt lighter and happier ever since making the vow, and does not want the feeling to end."
      pressure: "{owner} once hounded a blameless person on a mere suspicion, and the vow is a penance."
      hidden: "{host} alone heard the vow made, and will explain it to any hero who has just been cut short by {owner}."
