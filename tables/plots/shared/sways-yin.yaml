sway:
  Burden:
    tally-of-favours:
      form: trait
      text: "{owner} keeps a private tally of every favour given and received. {boss} is four small favours ahead, and {owner} hates to cross a creditor."
      turn: "The heroes could go through the tally with {owner} at {nook}, and argue that one decent present would settle it."
      at: "{nook}"
      job: persuade
      won: "{owner} sends {boss} a handsome present, and comes to {stage} owing nothing."
      lost: "{owner} settles the account at {stage}, by letting an awkward question go unasked."
      lure: "{owner} takes a collector's pleasure in the tally, and is proud of having repaid every favour in kind."
      pressure: "{owner} once lost a good friend over a forgotten favour, and has dreaded being in debt ever since."
      hidden: "{host} once lent {owner} a comb, and saw it go on the tally. Any hero who does {host} a good turn hears the story."
    borrowed-ring:
      form: thing
      text: "{owner} has lost a costly ring, borrowed from an aunt. {boss} has promised to have {crew} hunt for it after {deadline}, so {owner} is anxious to please."
      turn: "The ring slipped off during a visit to {store}, and lies under {gear}. The heroes could search there now."
      at: "{store}"
      job: reach
      won: "{owner} has the ring back, and offers the heroes one favour, to be claimed at {stage}."
      lost: "{owner} still needs the search party, and is careful to agree with {boss}."
      lure: "{owner} has always coveted the ring, and stands to inherit it if the aunt never hears of this."
      pressure: "The aunt wants the ring back next week, and would demand its full price."
      hidden: "{host} found {owner} on hands and knees, searching, and will tell any hero who promises to keep it from the aunt."
    heirloom-trunk:
      form: place
      text: "{boss} has found room at {store} for {owner}'s huge trunk of heirlooms. {owner} cannot shift it alone, and dares not give offence while it is there."
      turn: "{underdog} can find a corner for the trunk. The heroes could dig it out at {store}, and haul it to {home}."
      at: "{store}"
      job: reach
      won: "With the heirlooms safe, {owner} admits to several doubts about {boss}, and airs them at {stage}."
      lost: "{boss} mentions how fragile heirlooms are, and {owner} swallows an objection."
      lure: "{owner} can never throw anything away, and jumped at the offer of free storage."
      pressure: "Half of the heirlooms belong to {owner}'s sister, who will count every spoon."
      hidden: "{host} strained a shoulder helping to move the trunk, and grumbles about the whole arrangement to any hero who asks about the injury."
    investing-cousins:
      form: group
      text: "Three of {owner}'s cousins claim to have staked their savings on {boss}'s success. They send a pleading message every day, and {owner} hates to think of ruining them."
      turn: "A list at {den} shows that the cousins staked nothing, and that {crew} pay them for each message. The heroes could fetch it."
      at: "{den}"
      job: reach
      won: "{owner} sends the cousins a short, rude reply, and stops shielding {boss}."
      lost: "{owner} pictures three ruined cousins, and urges the heroes to let the matter drop."
      lure: "{owner} enjoys being the one to whom the family turns, and has never refused a cousin anything."
      pressure: "If the cousins are ruined, all three mean to move in with {owner}."
      hidden: "One of the cousins' messages reached {host} by mistake. {host} will show it to any hero who offers to pass it on."
    mounting-bill:
      form: event
      text: "{owner} has quietly been covering expenses for {outsider}, who is checking {boss}'s story. The bill has trebled, and {owner} means to call a halt."
      turn: "The heroes could meet {owner} at {nook}, and haggle for one more day's expenses, perhaps by going halves."
      at: "{nook}"
      job: persuade
      won: "{outsider} catches {boss} out in an exaggeration, and {owner} raises it at {stage}."
      lost: "The checking stops with nothing found, and {owner} concludes that there was nothing to find."
      lure: "{owner} has an eye on a fine new coat, which costs just as much as another day's checking."
      pressure: "{owner} set aside a fixed sum for the job, and is now borrowing to pay for it."
      hidden: "{host} was asked to check the adding-up of the bill, and will tell all to any hero who shows a head for figures."
    everyone-sells:
      form: mood
      text: "{owner} has gloomily concluded that everyone has a price, and that {underdog} is only holding out for a large sum in {pay}."
      turn: "{crew} are taking a bribe to {home}, to be planted on {underdog} where {owner} will see it. The heroes could turn them back."
      at: "{home}"
      job: stop
      won: "{owner} sees the bribe go back untouched, and starts to take {underdog} seriously."
      lost: "{owner} spots the bribe among {underdog}'s things, and hears every later protest as haggling."
      lure: "Guessing people's prices is {owner}'s favourite private game, and the guesses are often right."
      pressure: "The last campaigner whom {owner} trusted took a pay-off, and left {owner} looking a fool."
      hidden: "{owner} has bet {host} that {underdog} will sell out by {deadline}. {host} will reveal the bet to any hero who covers the stake."
  Enigma:
    riddling-warning:
      form: trait
      text: "{owner} has noticed a slip in {boss}'s story, but never gives a straight answer. The only warning so far was a riddle, which {underdog} took for small talk."
      turn: "At {nook}, {owner} will trade one plain answer for a really good riddle. The heroes could offer one, and hold {owner} to the bargain."
      at: "{nook}"
      job: persuade
      won: "{owner} explains that {boss} has given two dates for one event, and will point it out at {stage}."
      lost: "{owner} drops a second riddle at {stage}, and nobody has time to solve it."
      lure: "{owner} loves the look on a face when the answer finally dawns, and will wait days for it."
      pressure: "{owner} once accused an innocent person in plain words, and now says only what can be denied."
      hidden: "{host} overheard the riddle, and is sure that it was a warning. {host} will recite it for any hero willing to puzzle over it."
    puzzle-box:
      form: thing
      text: "A trusted friend has sent {owner} advice about {boss}, shut in a puzzle box. The box has gone astray, and {owner} will take no stand without it."
      turn: "The box was delivered to {store} by mistake, and is buried under {gear}. The heroes could dig it out for {owner}."
      at: "{store}"
      job: reach
      won: "{owner} opens the box in three moves. The note says \"Check everything\", and {owner} does."
      lost: "{owner} supposes that a real warning would have been sent more plainly, and gives {boss} the benefit of the doubt."
      lure: "{owner} and the friend have swapped puzzle boxes for years, and asking outright would spoil the game."
      pressure: "{owner} ignored the friend's advice once, with dreadful results, and has sworn never to act without it again."
      hidden: "{host} has twice been asked by {owner} about a missing box, and will explain why if a hero swaps a secret for it."
    hiding-place:
      form: place
      text: "{owner} slips away each day to a hiding place near {nook}. Only {boss} has found it, and so gets an hour of private talk that {underdog} never has."
      turn: "{owner} snacks on {fare} along the way. The heroes could pick up the trail of scraps at {nook}, and find the hiding place."
      at: "{nook}"
      job: reach
      won: "{owner} hears {underdog}'s side from the heroes, and brings a list of questions to {stage}."
      lost: "After so many private talks, {owner} comes to {stage} using {boss}'s very phrases."
      lure: "{owner} has loved secret dens since childhood, and is delighted to have a visitor to show this one to."
      pressure: "{owner} is pestered from waking to sleeping, and can think nowhere else."
      hidden: "{host} once followed {owner} as far as {nook}, and is ashamed of snooping. A hero who promises not to tell gets every detail."
    unseen-well-wishers:
      form: group
      text: "Unsigned notes from \"Five Friends\" keep appearing in {owner}'s pockets, all warning against {underdog}. Nobody has seen the five, but {owner} is starting to believe them."
      turn: "{henchman} writes all the notes, and keeps the rough drafts at {store}. The heroes could find the drafts, and show {owner}."
      at: "{store}"
      job: reach
      won: "{owner} is furious at being played with, and now wants proof of every word against {underdog}."
      lost: "A last note says that {underdog} will lie at {stage}, and {owner} is listening for it."
      lure: "{owner} is thrilled to be the chosen contact of a secret society, and saves every note."
      pressure: "The first note named {owner}'s childhood pet, and {owner} is afraid of what else the five know."
      hidden: "{host} picked up a note that {owner} dropped, and will hand it over once the heroes prove that they are not the five."
    secret-visit:
      form: event
      text: "{owner} wants a frank talk with {underdog}, without {boss} hearing of it. Both attempts so far have ended with {crew} turning up and offering to help."
      turn: "{owner} will try again tonight at {home}, in a borrowed hood. The heroes could keep {crew} away for half an hour."
      at: "{home}"
      job: stop
      won: "{owner} and {underdog} talk freely, and agree on a signal for help at {stage}."
      lost: "{owner} is recognised, babbles an excuse, and avoids {underdog} from then on."
      lure: "{owner} believes that people tell the truth only in secret, and rather enjoys the creeping about."
      pressure: "{owner} has promised to show no favour, and one open visit would look like a broken word."
      hidden: "{host} has been asked to lend {owner} a disguise, and will admit why to any hero who helps to put it together."
    nobody-straight:
      form: mood
      text: "{owner} has heard three different accounts of how {underdog} spent last week, and has begun to suspect a plot. Everything that {underdog} says now sounds like a cover story."
      turn: "Each account has the days muddled. The heroes could sit {owner} down with {underdog} at {home}, and go through the week hour by hour."
      at: "{home}"
      job: persuade
      won: "The week adds up at last, and {owner} starts wondering how {boss} spent it."
      lost: "{owner} spends precious minutes at {stage} asking where {underdog} was last week."
      lure: "{owner} adores a mystery, and would be a little sorry to have this one explained."
      pressure: "{owner} was once fooled for a year by a plausible friend, and now jumps at every loose end."
      hidden: "{host} was questioned by {owner} for an hour, and told to keep quiet. A hero who pretends to know already will get the rest."
  Inertia:
    old-regret:
      form: trait
      text: "{owner} once acted in haste on a stranger's word, and ruined a friend. Now {owner} answers every warning about {boss} with \"Let us wait and see.\""
      turn: "{owner} goes to {nook} to brood. The heroes could hear the old story out, and argue that waiting can ruin people too."
      at: "{nook}"
      job: persuade
      won: "{owner} promises to act at once when the heroes give the word at {stage}."
      lost: "{owner} hesitates at {stage}, and {boss} gains a precious minute."
      lure: "{owner} has since found that most troubles go away if left alone, and has grown comfortable leaving them."
      pressure: "The anniversary of the friend's ruin falls this week, and {owner} can think of little else."
      hidden: "{host} has heard {owner} rehearsing an apology to the friend, and will tell any hero who owns up to an old mistake."
    slow-timepiece:
      form: thing
      text: "{owner} lives by an heirloom timepiece that has begun to run slow, and so has missed two meetings with {underdog}. Each feels snubbed by the other."
      turn: "{henchman} has taken the timepiece to {store} for \"cleaning\", and is slowing it further. The heroes could retrieve it, and set it right."
      at: "{store}"
      job: reach
      won: "{owner} apologises to {underdog}, and arrives at {stage} early enough to compare notes."
      lost: "{owner} reaches {stage} at the last moment, with no time for a word with {underdog}."
      lure: "{owner} loves to boast that the timepiece has not lost a minute in three generations, and never checks it."
      pressure: "The timepiece was a grandparent's parting gift, and {owner} cannot bear to think that it is wearing out."
      hidden: "{host} saw each of them waiting, an hour apart, and will piece it together with any hero who asks about the missed meetings."
    old-warning:
      form: place
      text: "Worn words, scratched at {nook}, tell how an earlier quarrel was settled. {owner} has deciphered half, and will not lift a finger for {underdog} before reading the rest."
      turn: "{crew} are coming to scrub everything clean at {nook} today. The heroes could hold them off while {owner} finishes reading."
      at: "{nook}"
      job: stop
      won: "The last line is \"We should have listened sooner.\" {owner} gives the heroes a full hearing that same day."
      lost: "The words are scrubbed away, and {owner} comes to {stage} still waiting for guidance."
      lure: "{owner} believes that everything has happened before, and that the old answers are always the best."
      pressure: "{owner} has never faced anything like this, and is desperate for a precedent."
      hidden: "{host} held the light while {owner} peered at the scratches, and will show the spot to any hero who asks about old times."
    patient-callers:
      form: group
      text: "Three of {crew} call on {owner} every night, and politely go through {boss}'s case again. {owner} is worn out, and close to agreeing just to get some sleep."
      turn: "{owner} is stealing a nap at {nook}, and {crew} are on their way. The heroes could turn them back without a noise."
      at: "{nook}"
      job: stop
      won: "{owner} sleeps for ten hours, and wakes able to see the holes in {boss}'s case."
      lost: "{owner} mumbles agreement in the small hours, and feels bound by it at {stage}."
      lure: "{owner} is proud of never having turned a caller away, however late."
      pressure: "{owner} was raised to think it unforgivable to show a guest out, and cannot get the words said."
      hidden: "{host} sleeps badly, and has watched the three come and go. Any hero who sits up with {host} will hear about it."
    endless-list:
      form: event
      text: "{owner} is privately questioning forty people about the affair, in strict order, and will never finish by {deadline}. {boss} was third on the list, and {underdog} is thirty-ninth."
      turn: "{owner} is at {home}, deep in a rambling talk with number twelve. The heroes could argue for skipping to number thirty-nine."
      at: "{home}"
      job: persuade
      won: "{owner} hears {underdog} out, and goes back to {boss} with harder questions."
      lost: "{owner} gets as far as number twenty-six, and comes to {stage} with {boss}'s answers unchallenged."
      lure: "{owner} finds deep comfort in working down a list, and lets every speaker ramble."
      pressure: "{owner} was once accused of playing favourites, and dares not take anyone out of turn."
      hidden: "{host} has seen the list, and will tell any hero who asks why {underdog} has not been questioned yet."
    always-so:
      form: mood
      text: "{owner} privately believes that people like {boss} always get their way in the end, and sees no point in taking a risk for {underdog}."
      turn: "{local} once saw a lone objector win. The heroes could bring {owner} to {home} to hear the story, and press the point."
      at: "{home}"
      job: persuade
      won: "{owner} admits that it has been done once, and comes to {stage} willing to try."
      lost: "{owner} meets the heroes' best efforts at {stage} with a sad, unsurprised smile."
      lure: "Expecting nothing has given {owner} a restful life, and hope sounds like hard work."
      pressure: "{owner} once gave years to a good cause, and watched it fail without leaving a trace."
      hidden: "{host} has heard {owner} rehearsing condolences for {underdog}, and will repeat them to any hero who seems to be counting on {owner}."
  Jeer:
    cruel-impression:
      form: trait
      text: "In private {owner} does a wickedly good impression of {underdog}, and now cannot hear the real voice without wanting to laugh. No warning gets through."
      turn: "The heroes could get {owner} to perform at {nook}, then answer with an impression of {owner}, and ask how it feels."
      at: "{nook}"
      job: persuade
      won: "{owner} blushes, drops the act, and listens for the first time to what {underdog} is saying."
      lost: "{owner} snorts with laughter at {stage}, just as {underdog} comes to the point."
      lure: "{owner} has a real gift for voices, and has not had such good material in years."
      pressure: "{owner} is more frightened by {underdog}'s warnings than anyone knows, and mocks them to keep the fear down."
      hidden: "{host} once mistook {owner}'s practising for {underdog} in person, and will tell any hero who asks what {owner} finds so funny."
    rigged-game:
      form: thing
      text: "{owner} lost a game of {game} to {henchman}, and the forfeit is to say nothing against {boss} until after {deadline}. {owner} always honours a bet."
      turn: "{henchman} cheated, and has boasted of it in a note to the rest of {crew}. The heroes could fetch the note from {store}."
      at: "{store}"
      job: reach
      won: "{owner} declares the bet void, and has several days' worth of remarks saved up for {boss}."
      lost: "{owner} starts to object at {stage}, catches a look from {henchman}, and stops."
      lure: "{owner} can never resist a silly wager, and felt certain of winning this one."
      pressure: "{owner} was once called a bad loser in front of friends, and would suffer anything rather than hear it again."
      hidden: "{host} kept the score, and was sworn to silence, but will stake the secret on a game with any hero."
    private-rehearsal:
      form: place
      text: "{owner} secretly practises comic songs at {nook}, very badly. {boss} once overheard, and {owner} has been agreeable ever since, for fear that the story will get out."
      turn: "{crew} mean to hide at {nook}, and learn the next song by heart. The heroes could clear them out, and stay to applaud."
      at: "{nook}"
      job: stop
      won: "{owner} has had a kind audience, and no longer cares what {boss} might tell."
      lost: "{crew} hum the chorus at {stage}, and {owner} turns scarlet and falls silent."
      lure: "{owner} has always longed to make a room laugh, and is sure that another month's practice will do it."
      pressure: "{owner} rashly promised a song for a family wedding, and has nowhere else to practise."
      hidden: "{host} has overheard every dreadful verse, and will tell any hero who swears not to tease {owner}."
    rude-puppet:
      form: group
      text: "Some hidden jokers keep mocking {owner} with a sock puppet, and claim that {underdog} writes their lines. {owner} pretends not to mind, and minds very much."
      turn: "The jokers are three of {crew}. The heroes could find the puppet at {store}, along with a script that names them."
      at: "{store}"
      job: reach
      won: "{owner} makes it up with {underdog}, and has no patience with {crew} at {stage}."
      lost: "{owner} is icily polite to {underdog} at {stage}, and concedes nothing."
      lure: "{owner} is vain of a dignified manner, and nurses any slight to it for years."
      pressure: "The puppet has a nervous giggle that {owner} spent a miserable childhood overcoming."
      hidden: "{host} saw {owner} leave one show close to tears, and will say so only to heroes who have not laughed at the puppet."
    badly-timed-laugh:
      form: event
      text: "{owner} tripped and fell flat on a visit to {home}, and is sure that the one loud laugh was {underdog}'s. {owner} has found reasons to stay away ever since."
      turn: "The laugh came from {local}, who is mortified. The heroes could coax {owner} back to {home} to hear the apology."
      at: "{home}"
      job: persuade
      won: "{owner} sees the funny side, stays for an hour, and leaves on good terms with {underdog}."
      lost: "{owner} hears that laugh again whenever {underdog} speaks at {stage}."
      lure: "{owner} enjoys a good grudge, and has been polishing a crushing retort for days."
      pressure: "{owner} was the clumsy one in a graceful family, and has been laughed at enough."
      hidden: "{host} helped {owner} up, and heard a muttered vow against {underdog}. Any hero who asks about {owner}'s bruise is told."
    all-a-joke:
      form: mood
      text: "{owner} has been turning the affair into funny stories for a distant friend, and has come to see {underdog} as a comic character, whose alarm need not be taken seriously."
      turn: "The heroes could sit {owner} down at {home}, and spell out what {folk} stand to lose, without letting it become a joke."
      at: "{home}"
      job: persuade
      won: "{owner} stops smiling, apologises to {underdog}, and makes no jokes at {stage}."
      lost: "{owner} comes to {stage} expecting to be amused, and is slow to see that matters are serious."
      lure: "The friend says that these are the best stories {owner} has ever told, and begs for more."
      pressure: "{owner} has had a wretched year, and can face more bad news only by making a joke of it."
      hidden: "{owner} tried one story out on {host}, who is ashamed of having laughed. A straight question from any hero brings a confession."
  Miasma:
    stirs-the-pot:
      form: trait
      text: "{owner} likes to stir people up and see what comes out, and has been passing {underdog}'s private remarks to {boss}, slightly sharpened."
      turn: "The heroes could catch {owner} at {nook}, and argue that {boss} would be far more interesting to provoke."
      at: "{nook}"
      job: persuade
      won: "{owner} needles {boss} instead, and tells the heroes which remark struck a nerve."
      lost: "{boss} comes to {stage} knowing {underdog}'s best argument, and has an answer ready."
      lure: "{owner} finds calm people unreadable, and learns more from one outburst than from a week of good manners."
      pressure: "{owner} is getting nothing but careful answers, and knows no other way to shake out a fact before {deadline}."
      hidden: "{host} tested {owner} with a made-up remark, and heard it come back. {host} will trade the story for a fresh piece of gossip."
    tainted-tonic:
      form: thing
      text: "{owner} takes a daily tonic, a present from {boss}. It has gone bad, and leaves {owner} too queasy and muddled to follow what {underdog} is saying."
      turn: "The rest of the batch is at {den}, furred with mould. The heroes could fetch a bottle, and show {owner}."
      at: "{den}"
      job: reach
      won: "{owner} pours the tonic away, and comes to {stage} clear-headed and in no mood for {boss}'s advice."
      lost: "{owner} takes a double dose before going to {stage}, and follows about half of what happens."
      lure: "{owner} loves trying remedies, and holds that the worse one tastes, the more good it does."
      pressure: "{owner} dreads falling ill before {deadline}, and answers each new symptom with another spoonful."
      hidden: "{host} tried one spoonful of the tonic, and was sick all night. Any hero who asks after {host}'s health hears all about it."
    bad-air:
      form: place
      text: "{owner} goes to {nook} to think, and keeps finding reeking sacks of rubbish there, labelled with {underdog}'s name. {owner} has said nothing, but takes it as an insult."
      turn: "{crew} are due at {nook} with another load, and a fresh set of labels. The heroes could catch them at it."
      at: "{nook}"
      job: stop
      won: "{owner} sees who brings the sacks, and believes nothing that {crew} say at {stage}."
      lost: "{owner} steps in the latest load on the way to {stage}, and arrives reeking and furious with {underdog}."
      lure: "{owner} is very fond of that one spot, and would sooner sit in the stink and fume than give it up."
      pressure: "{owner} has a delicate stomach, and has not kept a meal down since the sacks began."
      hidden: "{host} has seen {owner} reading the labels and muttering, and will tell any hero who helps to carry a sack away."
    swollen-grubs:
      form: group
      text: "Fat, pale grubs keep turning up in {owner}'s bedding. They began just after a call from {underdog}, whom {owner} now keeps at a distance without saying why."
      turn: "The grubs breed in a forgotten crate of {fare} at {store}. The heroes could trace them there, and show {owner} the nest."
      at: "{store}"
      job: reach
      won: "{owner} sleeps in a clean bed, and makes a point of shaking {underdog}'s hand at {stage}."
      lost: "{owner} backs away whenever {underdog} comes near at {stage}, and misses half of what is said."
      lure: "{owner} is proud of being spotless, and much prefers blaming a visitor to doubting the housekeeping."
      pressure: "{owner} has a horror of anything that wriggles, and is past thinking fairly about it."
      hidden: "{host} caught {owner} shaking out blankets in the small hours, and will tell any hero who asks why {underdog} is being avoided."
      tags: [insects]
    spoiled-supper:
      form: event
      text: "{owner} was violently sick after sharing a dish of {fare} with {underdog}, and privately suspects poison."
      turn: "{local} ate from the same dish, and was just as ill. The heroes could bring {owner} to {home}, and argue that the food was simply off."
      at: "{home}"
      job: persuade
      won: "{owner} is ashamed of the suspicion, and makes up for it by trusting {underdog} at {stage}."
      lost: "{owner} treats {underdog} as a poisoner at {stage}, and will accept nothing from the heroes' hands."
      lure: "{owner} is a little flattered to be thought worth poisoning, and will not readily give up the idea."
      pressure: "{owner} spent that night in real fear of dying, and is still too shaken to reason about it."
      hidden: "{owner} has asked {host} to taste every meal since. {host} is tired of it, and will tell any hero who offers to take over."
    creeping-stain:
      form: mood
      text: "A greasy stain is creeping across {owner}'s coat, and seems larger after each visit to {home}. {owner} has begun to feel that the place is tainted, and {underdog} with it."
      turn: "{crew} grease whichever seat {owner} will use, and are going to {home} with the pot again. The heroes could stop them."
      at: "{home}"
      job: stop
      won: "{owner} sniffs the pot, recognises the grease, and sends {crew} the coat to clean."
      lost: "{owner} never goes near {home} again, and cannot look at {underdog} without a shudder."
      lure: "{owner} has a taste for ghost stories, and measures the stain each night with a delicious chill."
      pressure: "{owner} has scrubbed the coat five times, and lies awake wondering what the stain will do when it reaches skin."
      hidden: "{host} was asked in a whisper how to shift the stain, and will tell any hero who remarks on {owner}'s coat."
  Nature:
    keeps-the-peace:
      form: trait
      text: "{owner} longs to be liked, and has been made very welcome at supper by {crew}. To keep that seat, {owner} hides a growing sympathy for {underdog}."
      turn: "The heroes could bring {owner} to {home}, where {local} is {chore}, and show that there is good company here too."
      at: "{home}"
      job: persuade
      won: "{owner} has friends to fall back on, and tells {boss} openly that {underdog} has a point."
      lost: "{owner} tries to smooth things over at {stage}, just when the heroes need a scene."
      lure: "{crew} have given {owner} a nickname and a regular seat, and nobody has ever done that before."
      pressure: "{owner} once lost a whole circle of friends by speaking out, and remembers the year of eating alone."
      hidden: "{owner} confessed it all to {host} after one late supper. {host} will pass it on to heroes who are kind about {owner}."
    family-vine:
      form: thing
      text: "{owner} treasures a potted vine, grown from a grandmother's cutting. It vanished just after {underdog} was heard admiring it, and {owner} is nursing a silent suspicion."
      turn: "{henchman} carried the vine off to {store}, where it is wilting. The heroes could get it out while it can still be saved."
      at: "{store}"
      job: reach
      won: "The vine puts out a new leaf, and {owner} wants to know why {crew} had it."
      lost: "The vine dies, and {owner} will trust {underdog} with nothing at {stage}."
      lure: "{owner} has tended the vine daily for years, and measures people by how they treat growing things."
      pressure: "The vine is all that {owner} has left of the family home."
      hidden: "{host} found {owner} staring at an empty saucer, and will explain to any hero who shows a liking for plants."
    secret-seedlings:
      form: place
      text: "{owner} is quietly raising trays of seedlings at {nook}. {boss} has promised to keep {crew} away from them, and {owner} feels obliged to be agreeable in return."
      turn: "Nobody has told {crew}, who are coming to tidy up at {nook} today. The heroes could stop them before the trays are tipped out."
      at: "{nook}"
      job: stop
      won: "{owner} sees what {boss}'s promises are worth, and relies on the heroes instead."
      lost: "The trays are tipped out. {boss} sends fresh seed and a handsome apology, and {owner} is more obliged than ever."
      lure: "{owner} is happiest with dirty fingernails, and would put up with a lot for one healthy row of beans."
      pressure: "The seeds were the last of a kind that {owner}'s family has grown for generations."
      hidden: "{host} waters the trays when {owner} is busy, and will explain the bargain to any hero who helps to carry the water."
    growing-litter:
      form: group
      text: "{owner} secretly feeds a nest of young mice at {store}, and dotes on them. One word from {boss} would have the nest cleared out, so {owner} is anxious to please."
      turn: "The nest is at {store}, deep behind {gear}. The heroes could get to it, and bring all nine mice to {owner} in a box."
      at: "{store}"
      job: reach
      won: "The mice are safe, and {owner} feels free to be blunt with {boss} at {stage}."
      lost: "{boss} wonders aloud about traps, and {owner} becomes very obliging."
      lure: "The boldest mouse has just learned to eat from {owner}'s hand."
      pressure: "{owner} stepped on the mother by accident, and feels bound to see the litter raised."
      hidden: "{host} has seen {owner} pocketing crumbs at every meal, and will tell any hero who swears not to harm a mouse."
      tags: [rats]
    bad-back:
      form: event
      text: "{owner} has wrenched a back muscle, and is hiding the pain. Looking into {underdog}'s claims would mean moving about, so {owner} is making do with {boss}'s summary."
      turn: "{local} can put a back right with one alarming shove. The heroes could talk {owner} into lying down for it at {home}."
      at: "{home}"
      job: persuade
      won: "{owner} springs up cured, checks the summary in person, and finds two things left out."
      lost: "{owner} hobbles to {stage}, knowing only the summary and wanting only to lie down."
      lure: "{owner} is vain of never having had a day's illness, and will not spoil the record."
      pressure: "{owner} has a rival who would seize on any sign of weakness."
      hidden: "{host} had to pick up a dropped spoon for {owner}, and will explain to any hero who asks why {owner} moves so stiffly."
    full-bellies:
      form: mood
      text: "{owner} goes by gut feeling, and has lately met {boss} only after good meals, and {underdog} only while hungry. So {boss} seems sound, and {underdog} tiresome."
      turn: "The heroes could lay on a spread of {fare} at {home}, and talk {owner} into hearing {underdog} again on a full stomach."
      at: "{home}"
      job: persuade
      won: "{owner} finds {underdog} much improved, and comes to {stage} with a warm feeling about the heroes too."
      lost: "{owner} comes to {stage} hungry again, and snaps at {underdog}'s first word."
      lure: "{owner} loves the table, and has always found appetite a pleasanter guide than argument."
      pressure: "{owner} has no head for the details of this affair, and has only instinct to go on."
      hidden: "{host} has noticed the pattern in {owner}'s mealtimes, and will lay it out for any hero who shares a lunch."
  Orthodox:
    never-wrong:
      form: trait
      text: "{owner} has assured several old friends that {boss} is entirely sound. Doubts have crept in since, but {owner} has never been known to admit a mistake."
      turn: "The heroes could take {owner} aside at {nook}, and suggest saving face by claiming that the praise was meant to lull {boss}."
      at: "{nook}"
      job: persuade
      won: "{owner} claims to have suspected {boss} all along, and sets about proving it."
      lost: "{owner} explains away each fact that the heroes bring to {stage}."
      lure: "{owner} is known among those friends as an unfailing judge of character, and treasures the name."
      pressure: "One of the friends has waited twenty years to catch {owner} out, and would never let it drop."
      hidden: "{host} has seen {owner} start a retraction three times, and will tell any hero who cheerfully admits to being wrong."
    teachers-maxims:
      form: thing
      text: "{owner} is working through a revered teacher's maxims, in a copy supplied by {henchman}. The latest reads \"Never heed an objector\", so {owner} has stopped listening to {underdog}."
      turn: "The original is at {den}, and reads \"Never hush an objector\". The heroes could fetch it for {owner}."
      at: "{den}"
      job: reach
      won: "{owner} obeys the true maxim to the letter, and hangs on {underdog}'s every word at {stage}."
      lost: "{owner} quotes the false maxim at {stage}, and considers {underdog} answered."
      lure: "The maxims have never yet let {owner} down, and save a great deal of thinking."
      pressure: "{owner} promised the teacher to follow every maxim, and is terrified of falling short."
      hidden: "{host} has heard {owner} puzzling over the maxim aloud, and will quote it to any hero who asks why {underdog} is being ignored."
    weeded-records:
      form: place
      text: "{owner} is checking up on {boss} in some records kept at {store}, and is more impressed each day. {crew} go through every bundle first, and remove whatever is unflattering."
      turn: "{crew} are about to weed the last bundle at {store}. The heroes could stop them, and hand it to {owner} whole."
      at: "{store}"
      job: stop
      won: "{owner} finds six complaints in one bundle, and demands to know what was in the others."
      lost: "{owner} comes to {stage} able to say, after much study, that nobody has ever complained of {boss}."
      lure: "{owner} is never happier than among old records, and trusts them above any living speaker."
      pressure: "{owner} was once disgraced for relying on hearsay, and now believes only what is on record."
      hidden: "{host} has noticed gaps in the numbering of the records, and will show them to any hero who offers to help with the sorting."
    sticklers:
      form: group
      text: "{owner} is still waiting for a full statement from {underdog}, and is losing patience. Three sticklers among {crew} offered to pass it on, and keep rejecting it for faults of layout."
      turn: "The fourth attempt lies in the sticklers' tray at {den}. The heroes could lift it, and deliver it themselves."
      at: "{den}"
      job: reach
      won: "{owner} reads the statement twice, and comes to {stage} with the best parts marked."
      lost: "{owner} concludes that {underdog} has no case that will bear setting down."
      lure: "{owner} likes everything to come through the proper channels, and would never think of chasing it."
      pressure: "{owner} is swamped with other reading, and was only too glad to let the sticklers handle it."
      hidden: "{host} has heard the sticklers arguing over the margins, and will tell any hero who grumbles about petty rules."
    wrong-figure:
      form: event
      text: "{owner} has checked one figure that {underdog} gave, found it ten times too large, and quietly stopped believing the rest."
      turn: "The slip is in {owner}'s own arithmetic. The heroes could work through the sum at {home}, tactfully enough for {owner} to accept it."
      at: "{home}"
      job: persuade
      won: "{owner} gets the same answer as {underdog}, and starts checking {boss}'s figures instead."
      lost: "{owner} produces the faulty sum at {stage}, and {underdog} loses time disputing it."
      lure: "{owner} loves catching an error, and was too pleased with this one to go over the working."
      pressure: "{owner} had time to test only one claim before {deadline}, and did it late at night."
      hidden: "{host} was shown the sum in confidence, and will reveal it to any hero who asks why {owner} has turned so cool."
    dry-account:
      form: mood
      text: "{owner} trusts only calm, orderly speakers. {boss} gave a measured account with dates, while {underdog} lost the thread twice, and has been privately written off as a muddler."
      turn: "The heroes could put {underdog}'s case to {owner} again at {home}, calmly and in date order."
      at: "{home}"
      job: persuade
      won: "{owner} is more shaken by the bare facts than by any plea, and repeats them at {stage}."
      lost: "The heroes' news comes out in a rush at {stage}, and {owner} tells them to start again."
      lure: "{owner} relishes a well-ordered report as others relish music, and {boss}'s was a beauty."
      pressure: "{owner} grew up in a household of muddle and panic, and cannot bear a story told out of order."
      hidden: "{host} glimpsed {owner}'s notes on both speakers, and will quote them to any hero who offers to help {underdog} do better."
  Quiet:
    left-alone:
      form: trait
      text: "{owner} has overheard how {crew} will be placed at {stage}, but hates fuss, and has told nobody for fear of being thanked, quoted or questioned."
      turn: "{owner} sits alone at {nook} each day. The heroes could share the silence for a while, then promise never to name their source."
      at: "{nook}"
      job: persuade
      won: "{owner} murmurs the whole plan, and the heroes know which approach to {stage} will be unwatched."
      lost: "{owner} keeps quiet, and the heroes walk straight into {crew} at {stage}."
      lure: "{owner} has won one peaceful hour a day by never passing anything on, and means to keep it."
      pressure: "The last time that {owner} repeated an overheard remark, the row went on for a year."
      hidden: "{host} saw {owner} listening, and will say so to any hero who asks well out of earshot of {crew}."
    unopened-message:
      form: thing
      text: "{underdog} sent {owner} a long, careful note, which was carried off unread by {beast}. {owner} has not liked to mention it, and is going by {boss}'s version of events."
      turn: "{beast} left the note wedged in a narrow gap at {nook}. The heroes could work it free, and deliver it again."
      at: "{nook}"
      job: reach
      won: "{owner} reads every word, and quietly corrects {boss} twice at {stage}."
      lost: "{owner} pretends at {stage} to have read the note, so {underdog} leaves out the explanation."
      lure: "{owner} likes a quiet life, and was secretly glad to be spared so much reading."
      pressure: "{owner} has already thanked {underdog} for the note, and is too embarrassed to ask what it said."
      hidden: "{host} watched {owner} chase {beast} and give up, and will act it out for any hero who promises not to repeat it."
    still-corner:
      form: place
      text: "{owner} has a nagging doubt about {boss}, and needs an hour's silence at {nook} to pin it down. Each time, {crew} turn up and start a noisy job."
      turn: "{crew} are heading for {nook} again, meaning to overhaul {gear} there. The heroes could keep them away for an hour."
      at: "{nook}"
      job: stop
      won: "{owner} recalls the question that {boss} never answered, and asks it again at {stage}."
      lost: "{owner} comes to {stage} with a headache, and still cannot say what is wrong with {boss}'s story."
      lure: "{owner}'s best ideas have all come in that one spot, and nowhere else seems worth trying."
      pressure: "{owner} cannot think through any noise at all, and is too mild to ask for quiet."
      hidden: "{host} has three times met {owner} coming away with a headache, and will tell any hero who asks what {crew} are doing at {nook}."
    soft-feet:
      form: group
      text: "{owner} once said a word for {underdog}. Every night since, silent visitors have left a knotted gag on the pillow, and {owner} has taken the hint."
      turn: "{owner} is hiding at {nook} tonight, and {crew} are creeping there in their socks. The heroes could lie in wait."
      at: "{nook}"
      job: stop
      won: "{owner} sees three of {crew} caught in their socks, and is no longer frightened, only angry."
      lost: "{owner} wakes to find that the visitors have been again, and says nothing for {underdog} at {stage}."
      lure: "{owner} never wanted to be involved, and is half glad of a reason to keep quiet."
      pressure: "{owner} is a light sleeper, yet has never heard a thing, and dreads what else the visitors could do."
      hidden: "{host} has noticed that {owner} now sleeps sitting up, and will tell any hero who offers to keep watch."
    missed-moment:
      form: event
      text: "{owner} heard {boss} twist {underdog}'s words to {outsider}, and let it pass. Each day's silence makes it harder for {owner} to speak up."
      turn: "The heroes could meet {owner} at {nook}, and argue that a correction made late is still worth making."
      at: "{nook}"
      job: persuade
      won: "{owner} sets {outsider} straight, and {boss} comes to {stage} already caught in one misquotation."
      lost: "{boss} repeats the twisted words at {stage}, and {owner}'s silence seems to confirm them."
      lure: "{owner} likes to listen and store things up, and keeps waiting for a better moment."
      pressure: "{owner} nodded along at the time, and is afraid of being called a liar too."
      hidden: "{host} saw {owner} start to speak and think better of it, and will describe the moment to any hero who listens without interrupting."
    held-breath:
      form: mood
      text: "{owner} thinks that {underdog} may be right, but gives no sign, and listens in such stony silence that {underdog} has stopped explaining."
      turn: "The heroes could bring {owner} to {home}, and press for one encouraging sentence, said aloud."
      at: "{home}"
      job: persuade
      won: "{owner} says \"Go on\", and {underdog} talks for an hour. They understand each other at {stage}."
      lost: "{underdog} takes {owner} for an enemy at {stage}, and never asks for the help that was waiting."
      lure: "{owner} has found that silence usually draws people out, and enjoys keeping them guessing."
      pressure: "{owner} once raised a friend's hopes and then failed, and now promises nothing, even by a nod."
      hidden: "{host} has heard {owner} whisper \"Quite right\" after {underdog} left, and will tell any hero who seems to be losing heart."
  Rook:
    frail-relation:
      form: trait
      text: "{owner} has a frail uncle to protect, and {henchman} looks in on him daily as a kindness. {owner} fears that crossing {boss} would end the visits."
      turn: "{local} would gladly take over. The heroes could meet {owner} at {nook}, and answer twenty anxious questions about the uncle's safety."
      at: "{nook}"
      job: persuade
      won: "The uncle likes his new visitor better, and {owner} has nothing to lose by crossing {boss}."
      lost: "{owner} thinks of the uncle lying unvisited, and lets {boss} go unchallenged at {stage}."
      lure: "{owner} is devoted to the old man, who has been brighter since the visits began."
      pressure: "The uncle once lay all night after a fall, and {owner} has never got over the guilt."
      hidden: "The uncle chatters about it all to {host}, who will pass it on to any hero who asks kindly after him."
    padded-vest:
      form: thing
      text: "{owner} is secretly afraid of being attacked at {stage}, and has mislaid a trusty padded vest. Without it, {owner} means to stay close to {crew}, and do as they advise."
      turn: "The vest was tidied away to {store}, where {crew} keep their {garb}. The heroes could dig it out."
      at: "{store}"
      job: reach
      won: "Safely padded, {owner} walks away from {crew} at {stage}, and goes wherever the heroes beckon."
      lost: "{owner} is ringed by {crew} at {stage}, and the heroes must shout to be heard."
      lure: "{owner} has always felt twice as bold in the vest, and likes having a bodyguard nearly as much."
      pressure: "The vest once stopped a blade, and {owner} has not faced a quarrel without it since."
      hidden: "{host} once patched the vest, and keeps being asked where it is. Any hero who wonders why {owner} is so jumpy will hear."
    strongbox-cache:
      form: place
      text: "{owner} keeps a strongbox hidden at {nook}, where {crew} would never find it. It could guard any evidence against {boss} until {deadline}, but {owner} trusts nobody with the spot."
      turn: "The heroes could meet {owner} at {nook}, and prove that they were not followed and can keep a secret."
      at: "{nook}"
      job: persuade
      won: "{owner} shows the heroes the strongbox, and personally brings whatever they leave there to {stage}."
      lost: "The heroes must guard their own evidence all night, and come to {stage} yawning."
      lure: "{owner} loves having one perfectly safe place, and visits daily just to try the lock."
      pressure: "{owner} shared a hiding place once before, and was robbed within the day."
      hidden: "{host} once oiled the lock for {owner}, and will tell any hero who has evidence to keep safe."
    self-appointed-guards:
      form: group
      text: "Four of {crew} have made themselves {owner}'s bodyguard, on the strength of a rumoured threat. They find a reason why every meeting with {underdog} would be unsafe."
      turn: "{owner} has insisted on one visit to {home}, and {crew} mean to cut it short. The heroes could hold the entrance against them."
      at: "{home}"
      job: stop
      won: "{owner} spends an hour with {underdog}, comes to no harm, and dismisses the bodyguard."
      lost: "{owner} is bundled out after one minute, and supposes that {underdog} must really be dangerous."
      lure: "{owner} enjoys being flanked by four solemn guards, and has not asked much about the threat."
      pressure: "{owner} was badly beaten once, after laughing off a warning, and dares not ignore this one."
      hidden: "{host} has overheard the four agreeing on tomorrow's excuse, and will tell any hero who has been turned away by them."
    hold-the-line:
      form: event
      text: "{owner} would like to back {underdog}, but expects the heroes to give way at the first push, and has resolved to risk nothing until they have stood firm once."
      turn: "{crew} are coming to {home} to carry off {underdog}'s belongings for inspection. The heroes could bar the way, with {owner} watching."
      at: "{home}"
      job: stop
      won: "{owner} is satisfied, and stands just as firmly by the heroes at {stage}."
      lost: "{owner} watches the belongings go, and resolves to stay out of harm's way."
      lure: "{owner} admires steadiness above every other virtue, and likes to see it tested."
      pressure: "{owner} once made a stand beside allies who ran, and took the consequences alone."
      hidden: "{owner} has asked {host} whether the heroes are the sort who run. {host} will admit it, if they ask what is being said."
    false-calm:
      form: mood
      text: "{owner} has been lulled by a few quiet hours, and has dropped a private plan to have help standing by for the heroes at {stage}."
      turn: "{crew} expect trouble, and have stacked bandages at {store}. The heroes could show {owner}, and argue for reviving the plan."
      at: "{store}"
      job: persuade
      won: "{owner} arranges for {alarm} to be sounded at the heroes' signal, and for help to come running."
      lost: "When the heroes call for help at {stage}, there is none standing by."
      lure: "{owner} has just had the first good night's sleep in weeks, and will not spoil the feeling by imagining disasters."
      pressure: "{owner} once had {alarm} sounded for nothing, and had to apologise to everyone in turn."
      hidden: "{host} was told by {owner} not to bother keeping watch, and will say so to any hero who asks about the safety arrangements."
  Virtue:
    stern-kindness:
      form: trait
      text: "{owner} is secretly fond of {underdog}, and so afraid of showing favour that {boss} gets the benefit of every doubt."
      turn: "The heroes could sit {owner} down at {home}, and go through three small matters in which {boss} was let off lightly."
      at: "{home}"
      job: persuade
      won: "{owner} is appalled at the unfairness, and is every bit as strict with {boss} at {stage}."
      lost: "{owner} rebukes {underdog} at {stage} for a trifle, and looks wretched about it."
      lure: "{owner} takes a stern pride in being hardest on favourites, and thinks it does them good."
      pressure: "{owner} once went easy on a friend, and an innocent person paid for it."
      hidden: "{host} has heard {owner} praise {underdog} warmly in private, and will tell any hero who calls {owner} heartless."
    borrowed-praise:
      form: thing
      text: "{owner} once wrote {boss} a glowing note of thanks for a small kindness. {boss} has kept it, and {owner} feels unable in honour to contradict it now."
      turn: "The kindness was really {underdog}'s doing, as a message at {den} shows. The heroes could find the message, and take it to {owner}."
      at: "{den}"
      job: reach
      won: "{owner} thanks the right person, and feels free to think the worst of {boss}."
      lost: "{boss} quotes the note at {stage}, and {owner} stands by every word."
      lure: "{owner} loves to think well of people, and is rather proud of how that note was worded."
      pressure: "{owner} was taught that to take back thanks is as bad as stealing."
      hidden: "{host} helped {owner} to word the note, and will admit it to any hero who wonders why {boss} is never criticised."
    holy-corner:
      form: place
      text: "{owner} keeps a small memorial to a friend at {nook}, and finds it freshly tended every day. {owner} believes that {boss} does this, and is deeply touched."
      turn: "{local} is the one who tends it, and {crew} mean to clear everyone away from {nook}. The heroes could stop them until {owner} comes."
      at: "{nook}"
      job: stop
      won: "{owner} sees who really tends the memorial, and asks what can be done for {folk} in return."
      lost: "{owner} finds only {crew} at the memorial, and comes to {stage} sure of {boss}'s good heart."
      lure: "{owner} holds that small, unseen kindnesses are the only true test of a person."
      pressure: "{owner} missed the friend's last hours, and is painfully grateful to anyone else who remembers."
      hidden: "{host} has heard {owner} telling the memorial all about {boss}'s kindness, and will repeat it to any hero who pays respects there."
      tags: [bereavement]
    gentle-outcasts:
      form: group
      text: "{owner} secretly takes food to two fearsome-looking but harmless outcasts, who hide near {nook}. {boss} knows, and could have them driven off, so {owner} gives no offence."
      turn: "The heroes could find the outcasts at {nook}, win their trust, and lead them to a hiding place that {boss} does not know."
      at: "{nook}"
      job: reach
      won: "The outcasts are safe, and {owner} can defy {boss} with a clear conscience."
      lost: "{owner} puts the outcasts first, and apologises to the heroes before giving way to {boss}."
      lure: "{owner} can never refuse anyone in need, and has grown very fond of the pair."
      pressure: "{owner} once turned away a person who begged for shelter, and learned afterwards what came of it."
      hidden: "{host} has seen {owner} carrying off three dinners a day, and will tell only a hero who has been seen doing a kindness."
    test-of-honour:
      form: event
      text: "To test {underdog}'s honesty, {owner} has dropped a purse of {pay} at {nook}, where {underdog} is expected shortly. {owner} will give no help unless the purse is handed in."
      turn: "{crew} have guessed the test, and are hurrying to {nook} to remove the purse first. The heroes could stop them."
      at: "{nook}"
      job: stop
      won: "{underdog} returns the purse full, and {owner} needs no other proof of good faith."
      lost: "The purse is never handed in, and {owner} sadly sets {underdog} down as a thief."
      lure: "{owner} loves to see honesty rewarded, and has a little speech of praise ready."
      pressure: "{owner} must trust one side or the other by {deadline}, and can think of no better way to choose."
      hidden: "{host} saw the purse being planted, and thinks the trick shabby. Any hero who speaks up for {underdog} will be warned."
    parted-sweethearts:
      form: mood
      text: "{owner} carries messages between {henchman} and a secret sweetheart, and fears that trouble for {boss} would part the couple. So {owner} wishes that {underdog} would drop the matter."
      turn: "The couple mean to pledge themselves at {nook}, come what may. The heroes could stop {crew} from calling {henchman} away to work."
      at: "{nook}"
      job: stop
      won: "{owner} sees that the match will outlast any upset, and stops urging {underdog} to give up."
      lost: "The sweetheart waits in vain. {owner} blames the extra work that {underdog} has caused, and says so at {stage}."
      lure: "{owner} is a hopeless romantic, and has already chosen a wedding present."
      pressure: "{owner} lost a great love to other people's quarrels, and cannot watch it happen again."
      hidden: "{host} has caught {owner} sighing over one of the messages, and will tell any hero who admits to having been in love."
      tags: [romance]
  Wyrd:
    early-verdict:
      form: trait
      text: "{owner} passes private sentence on everyone, and never reconsiders without a formal appeal. {underdog} got one name wrong last week, and has been found unreliable."
      turn: "The heroes could lodge an appeal with {owner} at {home}, and plead {underdog}'s character point by point."
      at: "{home}"
      job: persuade
      won: "{owner} enjoys the appeal enormously, allows it, and treats {underdog} as reliable at {stage}."
      lost: "The sentence stands, and {owner} wants everything that {underdog} says at {stage} confirmed by two others."
      lure: "{owner} relishes passing sentence on people, and remembers only the times when it proved right."
      pressure: "{owner} used to agonise for weeks over whom to trust, and took to snap verdicts in order to get some sleep."
      hidden: "{host} has heard {owner}'s verdicts on everyone, the heroes included, and will share them with any hero who promises not to take offence."
    binding-pledge:
      form: thing
      text: "{owner} once signed a pledge not to hinder {crew} in their work, and cannot remember the exact terms. To be safe, {owner} lets them do as they please."
      turn: "The only copy is at {den}, and shows that the pledge ran for just three days. The heroes could fetch it."
      at: "{den}"
      job: reach
      won: "{owner} is free of the pledge, and steps squarely into the path of {crew} at {stage}."
      lost: "{owner} stands aside for {crew} at {stage}, and asks the heroes to do the same."
      lure: "{owner} is proud of never having broken a pledge, and would sooner keep one too well than too little."
      pressure: "{owner} believes that a broken pledge brings ruin, and can name two relations to prove it."
      hidden: "{host} witnessed the signing, and will say so to any hero who asks in so many words whether {owner} is bound."
    marked-circle:
      form: place
      text: "{owner} has quietly marked out a circle at {stage}, and means to insist that whoever stands in it be heard to the end, even {underdog}."
      turn: "{crew} are going to {stage} to remove the circle before its use can be agreed. The heroes could stop them."
      at: "{stage}"
      job: stop
      won: "Both sides accept the circle, and one speaker of the heroes' choosing will go uninterrupted."
      lost: "The circle is gone, and {boss} is free to interrupt the heroes at {stage}."
      lure: "{owner}'s family settled every quarrel with such a circle, and {owner} longs to see it work on a big one."
      pressure: "{owner} once saw a person shouted down who turned out to be right, and has sworn not to see it again."
      hidden: "{host} helped to measure the circle, and will explain its purpose to any hero who solemnly promises to respect the rule."
    three-fortune-tellers:
      form: group
      text: "{owner} secretly consults three fortune-tellers, and every message from them so far says that {boss} is fated to succeed. {owner} sees no sense in fighting fate."
      turn: "{crew} intercept the messages, and hold back any that disagree. The heroes could find the missing ones at {store}."
      at: "{store}"
      job: reach
      won: "The missing messages foretell that visitors will change everything. {owner} looks at the heroes with new respect."
      lost: "{owner} takes each setback at {stage} as fate, and begs the heroes to stop struggling."
      lure: "The three once foretold a great stroke of luck, to the day, and {owner} has been devoted ever since."
      pressure: "{owner} defied the three once, and broke a leg that same week."
      hidden: "{host} was asked to help in puzzling out one prophecy, and will recite it for any hero who does not scoff."
    drawn-lots:
      form: event
      text: "Unable to choose whom to believe, {owner} secretly drew lots, and took the result for a sign. The lot fell to {boss}."
      turn: "{owner} left the bag at {nook}, with {underdog}'s lot stuck in the seam. The heroes could show {owner}, and argue that the draw was void."
      at: "{nook}"
      job: persuade
      won: "{owner} declares the draw void, and resolves to go by what is shown at {stage}."
      lost: "{owner} trusts the lot, and goes on believing {boss} long after it has become difficult."
      lure: "{owner} feels that chance is wiser than people, and has drawn lots for every great choice in life."
      pressure: "{owner} had changed sides five times in one night, and could bear it no longer."
      hidden: "{host} held the bag, and is uneasy about it. Any hero who asks what made up {owner}'s mind will be told."
    bad-signs:
      form: mood
      text: "Three times, {owner} has started to agree with {underdog}, and each time a cup or a dish has fallen and smashed. {owner} takes it for an omen, and is drawing back."
      turn: "{crew} have been listening in, and toppling the dishes with a thread. The heroes could stop them at {home}, during {owner}'s next talk with {underdog}."
      at: "{home}"
      job: stop
      won: "{owner} agrees with {underdog} aloud, hears only silence, and takes that as the best of omens."
      lost: "A fourth crash comes, and {owner} vows to have no more to do with {underdog}."
      lure: "{owner} likes to feel that fate takes a personal interest, and looks for signs everywhere."
      pressure: "{owner} once ignored three warnings in a row, and lost nearly everything."
      hidden: "{host} swept up the pieces, and heard {owner} mutter \"That makes three.\" Any hero who asks about the breakages is told."
  Yonder:
    one-foot-out:
      form: trait
      text: "{owner} is secretly planning a long journey for straight after {deadline}, and favours whatever will be over soonest. {boss} promises no delays, while {underdog} keeps raising questions."
      turn: "The heroes could find {owner} studying the route at {nook}, and argue for putting off the journey by two days."
      at: "{nook}"
      job: persuade
      won: "{owner} postpones the journey, and gives the heroes a patient hearing at {stage}."
      lost: "{owner} hurries the heroes along at {stage}, and misses their best point."
      lure: "{owner} has never seen the place where the family came from, and has been planning the trip for years."
      pressure: "People here have begun to rely on {owner}, who always bolts when that happens."
      hidden: "{host} tripped over {owner}'s bags, and will tell any hero who swaps a good traveller's tale for the news."
    short-cut:
      form: thing
      text: "{owner} has mapped a back way to {stage}, and would share it with the heroes. But {henchman} has borrowed the map, and {owner} cannot remember the route."
      turn: "The map is at {store}, lying unread among {gear}. The heroes could get it back before anyone studies it."
      at: "{store}"
      job: reach
      won: "{owner} goes over the map with the heroes, who can now reach {stage} from an unexpected side."
      lost: "{crew} study the map, and post a watcher on the back way."
      lure: "{owner} loves exploring, and cannot resist lending a new map to anyone who admires it."
      pressure: "{owner} was too flustered to invent a reason for refusing {henchman}, and has a wretched memory for directions."
      hidden: "{host} helped {owner} to pace out the route, and will tell any hero who asks about ways in and out."
    daily-walk:
      form: place
      text: "{owner} walks to {nook} every day, and talks freely only on the way. {crew} tactfully head off all other company, so {boss} has {owner}'s ear the whole time."
      turn: "The heroes could wait at {nook} today, stop {crew} from moving them on, and keep {owner} company going back."
      at: "{nook}"
      job: stop
      won: "{owner} takes the long way back with the heroes, and greets them as friends at {stage}."
      lost: "{owner} supposes that nobody but {boss} cares enough to come along."
      lure: "{owner} thinks best on the move, and warms to anyone who will keep pace."
      pressure: "{owner} has been ordered to walk daily for a bad leg, and needs talk as a distraction from the ache."
      hidden: "{host} tried to join one walk and was steered away, and will complain of it to any hero who offers some company."
    far-off-friends:
      form: group
      text: "{owner} has asked three far-off friends what they know of {boss}, and will assume the best until they reply. Nothing has come, though all three have answered."
      turn: "The replies were delivered to {den} by mistake, and {crew} are in no hurry to send them on. The heroes could collect them."
      at: "{den}"
      job: reach
      won: "One friend warns that {boss} changes the subject when cornered, and {owner} watches for it at {stage}."
      lost: "{owner} takes the friends' silence for a clean report, and tells the heroes so."
      lure: "{owner} has friends in every distant place, and loves any excuse to send them a message."
      pressure: "{owner} thinks that everyone nearby has taken a side, and dares trust only people a long way off."
      hidden: "{host} saw three messages for {owner} arrive and be carried off, and will mention it to any hero who asks for news from afar."
    deaf-side:
      form: event
      text: "{owner} is deaf in one ear, and hides it. {underdog} made a long appeal from the wrong side, and {owner} nodded throughout without catching a word."
      turn: "The heroes could speak into {owner}'s good ear at {home}, and coax {owner} into asking {underdog} to say it all again."
      at: "{home}"
      job: persuade
      won: "{owner} hears the appeal at last, is moved by it, and keeps the heroes on the good side at {stage}."
      lost: "{underdog} counts on the help that {owner} seemed to promise, and none comes."
      lure: "{owner} has a fine, wise way of nodding, and enjoys being thought a wonderful listener."
      pressure: "{owner} is afraid of being thought unfit, and has never once asked anyone to repeat a thing."
      hidden: "{host} has noticed that {owner} never answers from the left, and will demonstrate for any hero who promises to be tactful."
    better-elsewhere:
      form: mood
      text: "{owner} once lost everything, started afresh far away, and now remembers it as an adventure. So {owner} privately thinks that {folk} would get over any loss."
      turn: "The heroes could walk {owner} round {home} with {local}, and point out what could never be replaced."
      at: "{home}"
      job: persuade
      won: "{owner} remembers what starting again really cost, and comes to {stage} in earnest."
      lost: "{owner} tells {underdog} at {stage} that it will all seem very small in a year."
      lure: "{owner} loves telling the tale of that journey, and the hard parts have dropped out of it."
      pressure: "{owner} can never go back to a first home, and needs to believe that it did not matter."
      hidden: "{host} has heard {owner} say that a fresh start does people good, and will tell any hero who asks where {owner} stands."
