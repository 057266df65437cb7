sway:
  Awe:
    bought-applause:
      form: trait
      text: "{owner} has a horror of being ignored, so {boss} sends {crew} to applaud every remark. {folk} have been too worried to clap."
      turn: The heroes could fill {home} with listeners, then coax {owner} into coming to give the speech of a lifetime.
      at: "{home}"
      job: persuade
      won: "{owner} plays to {folk} at {stage}, and saves the best lines for them."
    weeping-relic:
      form: thing
      text: "{owner} is famous for heeding omens, and keeps a little holy image that has begun to weep whenever {folk} visit."
      turn: One of {crew} was seen dusting the image. The heroes could slip into {owner}'s quarters and find the wet sponge in its hollow head.
      at: "{owner}'s quarters"
      job: reach
      won: The image stands dry-eyed at {stage}, and people stop saying that heaven is against {folk}.
    silent-shrine:
      form: place
      text: "{owner} makes up every hard decision alone at a small shrine. {folk} have covered it with keepsakes and pleas, which {owner} has yet to see."
      turn: "{crew} are on their way to sweep the shrine bare before {owner} next visits. The heroes could stand in their way."
      at: the shrine
      job: stop
      won: "{owner} has read every plea, and brings one of the keepsakes to {stage}."
    night-voices:
      form: group
      text: The voices of the dead gather round {owner} every night, grieving over some wrong. {boss} has explained that they are complaining of {folk}.
      turn: The heroes could sit up in the dark at {owner}'s quarters, and take down what the voices really say.
      at: "{owner}'s quarters"
      job: reach
      won: The dead only wanted their names remembered. {owner} reads the list at {stage}, and blames {folk} for none of it.
      tags: [undead]
    lonely-vigil:
      form: event
      text: "{owner} began a night's vigil for guidance, saw something like death in the dark, and fled. {boss} has been a great comfort ever since."
      turn: The heroes could talk {owner} into finishing the vigil at {stage} tonight, and face whatever comes alongside.
      at: "{stage}"
      job: persuade
      won: "{owner} stands at {stage} unafraid, and no longer looks to {boss} before speaking."
    borrowed-tears:
      form: mood
      text: "{owner} has moved everyone to tears with an account of all that {boss} has suffered. Nobody has any pity left for {folk}."
      turn: "{second} has a sadder story, and is too proud to tell it. The heroes could draw it out at {home}, with {owner} there to hear."
      at: "{home}"
      job: persuade
      who: second
      won: "{owner} retells the story at {stage}, and even some of {crew} have to look away."
  Burden:
    never-enough:
      form: trait
      text: "{owner} grew up with nothing and cannot refuse a gift. {boss} sends a hamper every day, and they are stacked up unopened."
      turn: One hamper came with a bill tucked inside, to be presented later. The heroes could go through the stack at {owner}'s quarters, and argue for sending it all back.
      at: "{owner}'s quarters"
      job: persuade
      won: The hampers are returned in public at {stage}, and {owner} owes {boss} nothing.
    pledged-tureen:
      form: thing
      text: Everyone knows that {owner} has one treasure, an enormous silver tureen. {boss} is holding it against a loan, and mentions melting it whenever {owner} disagrees.
      turn: The loan was paid off long ago, and the receipt is under the lid. The heroes could carry both out of {den}.
      at: "{den}"
      job: reach
      won: "{owner} has the tureen back, and disagrees with {boss} at {stage} as often as necessary."
    full-storeroom:
      form: place
      text: "{owner} has a storeroom packed against hard times, and has half promised it to {folk}. Without it they are too hard up to hold out."
      turn: "{crew} have come to buy up the whole stock and are loading it without waiting for an answer. The heroes could halt them at the storeroom."
      at: the storeroom
      job: stop
      won: "{folk} come to {stage} well supplied, and need not snatch at the first offer."
    tireless-collectors:
      form: group
      text: "{owner} set some little clockwork collectors to gather a debt from {folk}, and cannot make them stop. They carry off something more each night."
      turn: The collectors return to the workshop at noon to wind one another. The heroes could get in among them with {owner}, and pull out the keys.
      at: the workshop
      job: reach
      won: "{folk} have their goods back, and {owner} comes to {stage} owing them a large apology."
    short-measure:
      form: event
      text: "{owner} must find a month's food for a great many mouths, and only {boss} has offered any. The price is a good word at {stage}."
      turn: A forgotten stock of dried food lies under fallen shelving at the storeroom. The heroes could dig it out and haul it to {owner}.
      at: the storeroom
      job: reach
      won: "{owner} has fed everyone without {boss}, and has no good word to pay at {stage}."
    everyone-sells:
      form: mood
      text: "{owner} keeps saying that money always wins, and that {folk} should sell while they can. People have begun to price their own silence."
      turn: The heroes could bring {owner} to {home} with a full purse, on a bet that the poorest family there cannot be bought.
      at: "{home}"
      job: persuade
      won: "{owner} tells at {stage} how the purse was thrown back, and those who meant to sell are ashamed to."
  Craft:
    lovely-model:
      form: trait
      text: "{owner} has built a beautiful model of what {boss} plans for {prize}, and longs to see it come true. Being hopeless at figures, {owner} left out the people."
      turn: The heroes could bring a tiny doll for each of {folk} to the workshop, and ask {owner} to find them all a place.
      at: the workshop
      job: persuade
      won: The model goes on show at {stage}, with a heap of dolls beside it that would not fit.
    old-tools:
      form: thing
      text: "{owner} once did the same work as {folk}, and still dreams of it. The old tools were sold to {boss}, who hangs them up as ornaments."
      turn: The heroes could take the tools from their hooks at {den}, and put them back in {owner}'s hands.
      at: "{den}"
      job: reach
      won: "{owner} comes to {stage} with fresh blisters, and corrects {boss} on how the work is really done."
    idle-workshop:
      form: place
      text: "{owner} has a workshop standing idle, where {folk} could mend their gear and show what they are good for."
      turn: "{crew} are stripping the workshop, and say that the benches are needed elsewhere. The heroes could stop them before the last vice is unbolted."
      at: the workshop
      job: stop
      won: "{folk} bring a piece of fine work to {stage}, and {owner} passes it round."
    copying-engine:
      form: group
      text: "{owner} built a contraption that makes small talking toys, and one of {crew} has taught it a sentence. Dozens now toddle about, squeaking that {lie}."
      turn: The heroes could wade through the toys at the workshop, reach the contraption and teach it a sentence chosen by {folk}.
      at: the workshop
      job: reach
      won: The toys march through {stage} demanding fair play for {folk}, and {owner} lets them.
    unfinished-platform:
      form: event
      text: "{owner} has promised to build a platform at {stage}, and is far behind. {crew} have offered to finish it, with room for their own side only."
      turn: "{second} could bring twenty willing hands to {stage}, but refuses to work for nothing. The heroes could argue the point, then pick up a hammer."
      at: "{stage}"
      job: persuade
      who: second
      won: "{folk} stand on the platform at {stage}, where everyone can see and hear them."
    rival-drafts:
      form: mood
      text: "{owner} suggested that {folk} put their case in a song, and has found fault with every draft. They now quarrel about rhymes and have forgotten {boss}."
      turn: The heroes could get {owner} to sit through the roughest version at {home}, and to call it finished.
      at: "{home}"
      job: persuade
      won: "{folk} arrive at {stage} singing the same words, with {owner} beating time."
  Dominion:
    losing-face:
      form: trait
      text: "{owner} told a crowd of admirers that {lie}. Doubts have set in, but {owner} was a laughing stock once and dreads backing down."
      turn: The heroes could call at {owner}'s quarters and help to word a retreat that sounds like leadership.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} calls for open minds at {stage}, and the admirers all find that they thought so too."
    supper-club:
      form: thing
      text: "{owner} has at last been let into the supper club that {boss} runs, and is known everywhere as one of that set."
      turn: The club keeps a book of what members say about newcomers. The heroes could fetch it from {den}, and show {owner} the page.
      at: "{den}"
      job: reach
      won: "{owner} hands back the club badge at {stage}, and takes two other members along."
    crowded-quarter:
      form: place
      text: "{owner} lodges in the most crowded of the sleeping quarters, where everyone thinks alike by breakfast. So far only {crew} have bothered to call."
      turn: The heroes could get past the lookouts at the sleeping quarters, and take the case for {folk} from bed to bed.
      at: the sleeping quarters
      job: reach
      won: "{owner} arrives at {stage} with fifty neighbours, all wanting to hear the other side."
    petitioners:
      form: group
      text: A swarm of petitioners follows {owner} everywhere, all shouting for {boss}. Taken one at a time, none of them knows what the quarrel is.
      turn: "{crew} hand out the day's pay and slogans behind {owner}'s quarters. The heroes could break up the handout, and watch the swarm drift off."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} has had a quiet day to think, and {folk} can be heard at {stage}."
    show-of-hands:
      form: event
      text: "{owner} has called a meeting of everyone who has not yet taken a side, and will go with the majority. {boss} has been counting heads."
      turn: "{crew} are turning back every friend of {folk} on the way to the eating place. The heroes could clear a path before hands are raised."
      at: the eating place
      job: stop
      won: The meeting backs {folk}, and {owner} reads out the count at {stage}.
    corner-deals:
      form: mood
      text: "{owner} has been trading favours in corners, until everyone has been promised something if {boss} wins. Nobody will speak for {folk} and risk a share."
      turn: "{boss} has promised {owner}'s own reward to three other people. The heroes could gather all four at the kitchens, and urge {owner} to compare notes."
      at: the kitchens
      job: persuade
      won: The bargains fall apart at {stage}, and {boss} is kept busy with angry allies.
  Enigma:
    riddling-advice:
      form: trait
      text: "{owner} thinks that {folk} have a point, but has said so only in a mumbled riddle. {boss} quotes it everywhere as support."
      turn: The heroes could take up a riddle contest at {owner}'s quarters, with one plain sentence as the stake.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} says in plain words at {stage} what the riddle meant, and {boss} has to stop quoting it."
    puzzle-box:
      form: thing
      text: An old friend left {owner} a puzzle box, with advice inside for just such a quarrel. {boss} borrowed it to help, and reports that it cannot be opened.
      turn: The heroes could find the box at {den}, and try the sliding panels in the order of the tune that {owner} is always humming.
      at: "{den}"
      job: reach
      won: The note inside warns against whoever is in the greatest hurry. {owner} reads it out at {stage}, and everyone looks at {boss}.
    hidden-nook:
      form: place
      text: "{owner} retreats each day to a hidden nook that is on no plan. Only {boss} knows the way, and so always has the last word."
      turn: The heroes could follow {owner}'s chalk marks to the hidden nook, and bring {underdog} along for an hour's talk.
      at: the hidden nook
      job: reach
      won: "{owner} has heard both sides in private, and asks at {stage} the questions that {boss} hoped to avoid."
    unseen-visitors:
      form: group
      text: Some shy creatures that nobody has properly seen keep taking {owner}'s belongings. {boss} suggests that {folk} are the thieves.
      turn: The heroes could follow a trail of dropped buttons to the storeroom, and crawl in to fetch {owner} the nest.
      at: the storeroom
      job: reach
      won: "{owner} shows the nest at {stage}, and takes back a good many hard words about {folk}."
    secret-visit:
      form: event
      text: "{owner} would like to see in secret how {folk} really live, but is followed everywhere by two of {crew}."
      turn: "{owner} will try for {home} tonight under a borrowed hood. The heroes could waylay the followers, and keep them busy for an hour."
      at: "{home}"
      job: stop
      won: "{owner} knows things at {stage} that {boss} never meant to be seen, and will not say how."
    knowing-looks:
      form: mood
      text: "{owner} keeps hinting at knowing something dreadful about one of {folk}. Now everyone is holding something back, and no two of their stories agree."
      turn: The heroes could corner {owner} at the eating place, and press for the dreadful thing until it is said aloud.
      at: the eating place
      job: persuade
      won: The secret concerned a stolen pudding. {folk} trust each other again, and tell one story at {stage}.
  Fury:
    empty-stomach:
      form: trait
      text: "{owner} is good-natured when fed and a terror when hungry. {boss} always calls just after dinner, and arranges for {folk} to call just before."
      turn: The heroes could cook something enormous at the kitchens, and talk {owner} into sharing it with {underdog}.
      at: the kitchens
      job: persuade
      won: "{owner} comes to {stage} with a packed lunch from {folk}, and saves the roaring for {boss}."
    great-horn:
      form: thing
      text: "{owner} is known for hating a bully, and has a horn that brings everyone running when one is at work. {crew} have taken it away to be cleaned."
      turn: The heroes could get the horn out of {den}, taking great care that it does not sound on the way.
      at: "{den}"
      job: reach
      won: "{owner} wears the horn at {stage}, and {crew} dare not lay a hand on anybody."
    flooded-quarters:
      form: place
      text: "{owner}'s quarters keep flooding, and {boss} says that {folk} do it out of spite. Every wet sock makes {owner} angrier."
      turn: "{crew} are going to the cistern to block the overflow again. The heroes could catch them with the rags in their hands."
      at: the cistern
      job: stop
      won: "{owner} comes to {stage} dry, and furious with the right people."
    walking-grudges:
      form: group
      text: "{owner} has nursed an old grudge against {folk} until it has bred. Small hot shadows now trail behind, and whoever they brush turns spiteful too."
      turn: The heroes could bring {owner} to {home}, and ask for the whole grievance to be shouted at those who caused it.
      at: "{home}"
      job: persuade
      won: The shadows have shrunk to nothing, and the crowd at {stage} cannot think why it was so cross with {folk}.
    smash-it:
      form: event
      text: "{owner} is sick with rage at a costly bust of {boss}, sent as a gift with instructions on where to display it. Bottling this up has left {owner} speechless."
      turn: The heroes could lend {owner} a hammer, help carry the bust back to {den}, and supply the encouragement.
      at: "{den}"
      job: persuade
      won: "{owner} feels wonderful, and says at {stage} everything that was being swallowed."
    daily-brawls:
      form: mood
      text: "{owner} told {folk} to stand up for themselves, and there has been a brawl or a chase every day since. {boss} keeps a list of the breakages."
      turn: "{crew} are heading for the eating place to pick the biggest fight yet. The heroes could head them off while {owner} watches who starts it."
      at: the eating place
      job: stop
      won: "{owner} tells everyone at {stage} who throws the first punch, and the list of breakages counts against {boss}."
  Gossamer:
    rash-promise:
      form: trait
      text: "{owner} was hurt in a foolish stunt, and swore never to cross {boss} in return for having it hushed up. The wound and the promise both chafe."
      turn: The heroes could dress the wound at {owner}'s quarters, and argue that the stunt would make a splendid story if told first.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} shows off the bandage at {stage}, and {boss} has no silence left to sell."
    silk-scarf:
      form: thing
      text: Gossip says that {owner} has secretly taken sides, because {crew} are flying {owner}'s famous untearable scarf as a flag. Waverers are following it.
      turn: The scarf was simply stolen, and is drying on a high line at the washing place. The heroes could climb up and get it back for {owner}.
      at: the washing place
      job: reach
      won: "{owner} wears the scarf at {stage}, well away from {boss}, and the waverers think again."
    high-perch:
      form: place
      text: "{owner} spends all day up at a draughty lookout, from which {folk} seem very small. All news comes up in a basket that {crew} fill."
      turn: The heroes could make the climb to the lookout, with a bundle of letters from {folk}.
      at: the lookout
      job: reach
      won: "{owner} comes down to {stage} knowing {folk} by name, and asks after them one by one."
    helpful-brutes:
      form: group
      text: "{owner} is looked after by two huge, simple souls who throw out whoever is pointed at. {boss} has been pointing at {folk}."
      turn: The heroes could get past the pair at {owner}'s quarters, and ask {owner} to explain to them slowly who their friends are.
      at: "{owner}'s quarters"
      job: persuade
      won: The two brutes walk {folk} to {stage}, and {crew} give them a great deal of room.
    tug-of-war:
      form: event
      text: "{owner} has roped off a place for {folk} at the front of {stage}. By custom they keep it only while someone holds the rope."
      turn: "{crew} are coming to {stage} in a body to haul the rope away. The heroes could dig in beside {folk} and hold on until supper."
      at: "{stage}"
      job: stop
      won: "{folk} have the front at {stage}, and {boss} must speak over their heads."
    pleasant-chat:
      form: mood
      text: "{owner} holds long, cosy chats where reputations are made, and {boss} never misses one. People speak of {folk} there as of strangers."
      turn: "{underdog} hates small talk. The heroes could insist on an afternoon with {owner} at the eating place, and on no mention of the quarrel."
      at: the eating place
      job: persuade
      who: underdog
      won: "{owner} greets {underdog} at {stage} like an old acquaintance, and the others follow suit."
  Heresy:
    lone-doubter:
      form: trait
      text: "{owner} has never been able to believe that {lie}. But earlier odd opinions have cost so many friends that this one stays unspoken."
      turn: The heroes could collect three other secret doubters, bring them to {owner}'s quarters and ask {owner} to go first.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} voices the doubt at {stage}, and a surprising number of heads nod."
    forged-letter:
      form: thing
      text: A rude letter about {folk} is going round over {owner}'s name. It is a forgery, but so much in character that {owner} half remembers writing it.
      turn: One of {crew} spoiled a dozen sheets in practising the signature. The heroes could fish them out of the rubbish at {den}.
      at: "{den}"
      job: reach
      won: "{owner} disowns the letter at {stage}, and looks twice at everything else that {boss} brings."
    night-den:
      form: place
      text: "{owner} secretly sits up with poets and misfits at a back room, where the best jokes are about {boss}. None has yet been told in public."
      turn: "{crew} mean to raid the back room tonight and take names. The heroes could delay them until everyone is out."
      at: the back room
      job: stop
      won: The poets turn up at {stage} with a new verse, and {owner} is seen mouthing the words.
    false-sufferers:
      form: group
      text: Three people who claim to be of {folk} keep telling {owner} that the rest deserve no help. Oddly, none of the three ever seems to blink.
      turn: The three impostors take off their faces at the washing place each evening. The heroes could creep in and borrow one to show {owner}.
      at: the washing place
      job: reach
      won: "{owner} holds up the face at {stage}, and asks what {folk} really have to say."
    false-name:
      form: event
      text: "{owner} will believe no ill of {crew} without hearing it first-hand, and they are always charming when {owner} is near."
      turn: "{crew} are taking on extra hands at {den}. The heroes could sign on under false names, with {owner} disguised among them, and last out one shift."
      at: "{den}"
      job: reach
      won: "{owner} repeats at {stage} what {crew} say about {folk} in private."
    chosen-one:
      form: mood
      text: "{owner} tells a wonderful nightly tale in which a figure very like {boss} is born to do marvels. People have begun to feel that {folk} are holding up a legend."
      turn: The last part is due tonight at the eating place. The heroes could sell {owner} on a better twist, in which the little people win.
      at: the eating place
      job: persuade
      won: The crowd comes to {stage} hoping for an upset, and cheers {folk} in.
  Inertia:
    old-sorrow:
      form: trait
      text: "{owner} took a stand once, lost a dear friend by it, and has hardly left a soft chair since. Letting {boss} win is the least trouble."
      turn: The heroes could bring a favourite cake to {owner}'s quarters, hear the old story out, and ask what the friend would say now.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} is early at {stage}, wide awake and wearing the friend's old coat."
      tags: [bereavement]
    engraved-timepiece:
      form: thing
      text: "{owner} was once pulled from danger by one of {folk}, and had the rescuer's name cut on an old timepiece. Both the debt and the timepiece have been mislaid."
      turn: The heroes could dig through a lifetime of clutter at {owner}'s quarters, following a faint ticking.
      at: "{owner}'s quarters"
      job: reach
      won: "{owner} lays the timepiece down at {stage}, and tells everyone how it came to be engraved."
    old-names:
      form: place
      text: "{owner} tends a crumbling memorial, and respects nothing that is not old. Under the grime are the names of people whose work {folk} carry on."
      turn: "{crew} have offered to smarten up the old memorial, and are bringing chisels. The heroes could stop them and wash it instead."
      at: the old memorial
      job: stop
      won: "{owner} recites the names at {stage}, and treats {folk} as their heirs."
    slow-callers:
      form: group
      text: Three grey callers plod after {owner} day and night with a paper in favour of {boss}. However often they are sent away, they come back, and {owner} is close to signing.
      turn: "{crew} are bringing the callers to {owner}'s quarters for one more night. The heroes could hold the whole party off until morning."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} has slept at last, and brings the paper to {stage} unsigned."
    long-wait:
      form: event
      text: "{owner} will give a whole evening to anyone who can stand in line from waking until supper. {crew} take turns in the line, and {folk} cannot spare a day."
      turn: The heroes could take a place at {owner}'s quarters, and keep it through every shove, trick and false alarm.
      at: "{owner}'s quarters"
      job: reach
      won: "{folk} have had their evening, and {owner} comes to {stage} knowing their case by heart."
    always-so:
      form: mood
      text: "{owner} recites how people like {boss} have won in every generation, and how little it matters in the end. {folk} have begun to pack."
      turn: The oldest of {folk} remembers one time that it went the other way. The heroes could bring {owner} to {home}, and plead for that tale to be added.
      at: "{home}"
      job: persuade
      won: "{owner} tells the exception at {stage}, and {folk} come with their bags unpacked."
  Jeer:
    cruel-impression:
      form: trait
      text: "{owner} learned young to mock first, having a very odd walk, and now does an impression of {underdog} that has everyone in fits."
      turn: "{boss} does {owner}'s walk for guests at {den}. The heroes could bring {owner} within sight of it, and suggest a new subject."
      at: "{den}"
      job: persuade
      won: "{owner} does {boss} to the life at {stage}, and nobody can take the original seriously."
    rigged-game:
      form: thing
      text: It is a standing joke that {owner} never wins a game. Lately {owner} beats {boss} every evening, and thinks the world of such a good loser.
      turn: The dice are weighted in {owner}'s favour. The heroes could lift them from the games table at {den}, and roll them for {owner} ten times.
      at: "{den}"
      job: reach
      won: "{owner} hates being humoured, and checks every compliment that {boss} pays at {stage}."
    comic-turn:
      form: place
      text: "{owner} runs a makeshift theatre, where everyone goes to learn what to laugh at. {folk} have been promised one turn on the bill."
      turn: "{crew} are filling the front of the little theatre, with bags of rotten food. The heroes could disarm them before the turn begins."
      at: the little theatre
      job: stop
      won: The turn is a hit, and people shout its catchphrase at {boss} all over {stage}.
    rude-puppets:
      form: group
      text: "{owner} has a troupe of life-sized puppets, dressed as {folk}, that have taken to going out at night and insulting people. Many are fooled."
      turn: The puppets hang at the storeroom by day. The heroes could get in and dress them as {crew}, though the puppets will not hold still.
      at: the storeroom
      job: reach
      won: The puppets caper through {stage} dressed as {crew}, and {owner} explains who has really been so rude.
    insult-match:
      form: event
      text: "{owner} loves a contest of insults, and backs whoever won the last. That was {boss}, and the line about {folk} is still being repeated."
      turn: The heroes could challenge {owner} at the eating place, and earn a rematch by getting three laughs before the soup is cold.
      at: the eating place
      job: persuade
      won: The heroes' best line goes round {stage}, and {owner} sees that {boss} hears it twice.
    all-a-joke:
      form: mood
      text: "{owner} has made the whole quarrel so funny that people giggle whenever {folk} try to speak of it."
      turn: The heroes could invite {owner} to {home} to gather new material, and ask for the routine to be done to the faces of those in it.
      at: "{home}"
      job: persuade
      won: "{owner} begins a joke at {stage}, leaves it unfinished, and gets {folk} a dead silence to speak in."
  Key:
    small-puzzle:
      form: trait
      text: "{owner} has the sharpest mind in the place, but keeps a rule of one puzzle at a time. {boss} has supplied one about a vanishing cheese."
      turn: The heroes could search the kitchens, find the hatch through which {crew} take the cheese, and present the solution.
      at: the kitchens
      job: reach
      won: "{owner} is free to think about the quarrel, and brings nine awkward questions for {boss} to {stage}."
    lie-needle:
      form: thing
      text: "{owner} has invented a needle that trembles at a nervous voice, and is suspected of trusting it too far. It shakes for {folk}, and never for {boss}."
      turn: "{owner} means to test the needle at the workshop on people who are merely frightened. The heroes could keep {crew} from wrecking the test."
      at: the workshop
      job: stop
      won: "{owner} announces at {stage} that the needle measures only fear, and asks what {folk} are so afraid of."
    one-view:
      form: place
      text: "{owner} studies {folk} through a lens at the lookout, and notes every fault. A screen put up by {crew} hides their own doings from view."
      turn: The heroes could climb out beyond the lookout and take down the screen, so that {owner} sees both sides.
      at: the lookout
      job: reach
      won: "{owner} brings a second notebook to {stage}, all about {crew}, and it is much the thicker."
    patient-trackers:
      form: group
      text: "{owner} has hired trackers to find out all about {folk}. They melt away when challenged and are always back by morning, and nobody at {home} is sleeping."
      turn: The heroes could answer every question frankly at {owner}'s quarters, and argue that fairness demands a day spent on the other side.
      at: "{owner}'s quarters"
      job: persuade
      won: "{folk} come to {stage} rested, while {boss} keeps glancing behind."
    coded-notes:
      form: event
      text: "{owner} has picked up a coded note dropped by one of {crew}, and will think no ill of them until it is cracked."
      turn: The key to the code is pinned up at {den}. The heroes could get in, copy it and work through the note with {owner}.
      at: "{den}"
      job: reach
      won: The note lists who is to be shouted down at {stage}. {owner} sees to it that those people speak first.
    endless-questions:
      form: mood
      text: "{owner} has set everyone playing detective, and all the snooping is done at {home}. So many questions make {folk} look guilty of something."
      turn: The heroes could walk {owner} round {home}, and show the dull answer to each of the three favourite suspicions.
      at: "{home}"
      job: persuade
      won: The amateur sleuths need a new subject, and come to {stage} full of questions about {crew}.
  Liberty:
    dry-party:
      form: trait
      text: "{owner} will fix anybody's troubles for fun, but has a horror of strong drink and shuns all who touch it. {boss} has mentioned the parties at {home}."
      turn: The heroes could throw a riotous, bone-dry party at {home}, and dare {owner} to stay for one game.
      at: "{home}"
      job: persuade
      won: "{owner} adopts {folk} as a new hobby, and arrives at {stage} bursting with ideas for them."
    fancy-swing:
      form: thing
      text: Everyone knows that {owner} spends free days on an absurdly decorated swing. {boss} has had it moved to {den}, and does the pushing and the talking.
      turn: The heroes could unhook the swing at {den}, tassels and all, and hang it where {folk} can do the pushing.
      at: "{den}"
      job: reach
      won: "{owner} has heard the other side at leisure, and comes to {stage} in a generous mood."
    free-corner:
      form: place
      text: "{owner} keeps a corner marked off with bunting, where no rule holds and nothing said may be punished. People who fear {boss} would talk there."
      turn: "{crew} are settling in round the free corner to note who goes in. The heroes could move them along for an evening."
      at: the free corner
      job: stop
      won: "{owner} repeats at {stage} what twenty people said about {boss}, and names none of them."
    waking-nightmares:
      form: group
      text: "{owner} dreams of long-armed things with the faces of {folk}, and lately they are still there after waking. It is hard to be fair to those faces."
      turn: The heroes could lie in wait at {owner}'s quarters tonight, catch one of the things and pull its mask off.
      at: "{owner}'s quarters"
      job: reach
      won: There was nothing under the mask. {owner} can look at {folk} without flinching, and does so at {stage}.
    open-cage:
      form: event
      text: "{owner} longs to make one free choice, but {crew} are holding a close friend on a trifling charge until the quarrel is over."
      turn: "{crew} are moving the friend from the lock-up today. The heroes could waylay the escort and set the prisoner loose."
      at: the lock-up
      job: stop
      won: With the friend safe, {owner} has a free choice at {stage}, and no wish to oblige {boss}.
      tags: [confinement]
    long-holiday:
      form: mood
      text: "{owner} began a holiday that will not end, with breakfast at midnight and everyone in each other's hats. Nobody can believe that {deadline} will really come."
      turn: The heroes could find {owner} under a table at the eating place, and plead for a last dance and a night's sleep.
      at: the eating place
      job: persuade
      won: The friends of {folk} wake up in time, and reach {stage} on the right day.
  Miasma:
    stirs-the-pot:
      form: trait
      text: "{owner} loves to see a settled order upset, and takes a small bribe to do what would be a pleasure anyway. Just now the target is {folk}."
      turn: The heroes could call at {owner}'s quarters, and describe how much more would come crashing down if {boss} lost.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} drops the bribe on the ground at {stage}, and asks loudly who else had one."
    leaking-jar:
      form: thing
      text: "{owner} once made a dozen people ill with a home-brewed tonic, and the name has stuck. {boss} has the last fuming jar, and threatens to bring it out."
      turn: The heroes could find the jar at {den} by its smell, and carry it off without spilling a drop.
      at: "{den}"
      job: reach
      won: "{boss} reaches for the jar at {stage} and finds it gone, while {owner} goes on talking."
    bad-air:
      form: place
      text: "{owner} lodges beside the rubbish heap, and is sick from the stink. The worst of the filth comes in sacks marked as belonging to {folk}."
      turn: "{crew} are due at the rubbish heap with another load of marked sacks. The heroes could stop them, and call {owner} out to look."
      at: the rubbish heap
      job: stop
      won: "{owner} brings one of the sacks to {stage}, and sets it down next to {boss}."
    swollen-vermin:
      form: group
      text: "{owner}'s pet rats have grown as big as dogs on something in the drains, and are raiding {home}. {boss} knows whose they are, so {owner} keeps quiet."
      turn: The heroes could go down the drains with a sack of treats, and lead the whole litter back to {owner}.
      at: the drains
      job: reach
      won: "{folk} have forgiven the rats, and {owner} has nothing to fear from {boss} at {stage}."
      tags: [rats]
    spoiled-feast:
      form: event
      text: "{boss} is giving a feast to bind {owner} and a dozen waverers by gratitude. {owner} dreads it, but can find no excuse."
      turn: The heroes could crawl up the slop chute to the kitchens, and tip something harmless and unspeakable into {boss}'s stew.
      at: the kitchens
      job: reach
      won: Nobody at {stage} feels the least bit grateful to {boss}, and {owner} cannot stop smiling.
    creeping-stain:
      form: mood
      text: "{owner} has been mapping a grey mould that creeps a little further each night, and says that it started at {home}. People now hold their breath near {folk}."
      turn: The heroes could trace the mould to a leaking barrel near {home}, and get {owner} to come close enough to see.
      at: "{home}"
      job: persuade
      won: "{owner} shakes hands with {folk} at {stage}, and the empty space round them fills up."
      tags: [disease]
  Nature:
    keeps-peace:
      form: trait
      text: "{owner} was lamed in the last big quarrel, and will agree to anything that keeps everyone friends. That means begging {folk} to give way."
      turn: The heroes could help {owner} over to {home} for supper, and show that there will be a place at that table whatever happens.
      at: "{home}"
      job: persuade
      won: "{owner} bears a frown from {boss} at {stage}, and does not rush to smooth it over."
    family-vine:
      form: thing
      text: "{owner} comes of the same humble stock as {folk}, and still has a potted vine from those days. {boss} has been teaching {owner} to be ashamed of both."
      turn: "{crew} are at {owner}'s quarters to throw out the vine and install something smarter. The heroes could save it, and bring someone who knows how to prune."
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} wears a sprig of the vine at {stage}, and slips into the old way of talking."
    choked-garden:
      form: place
      text: "{owner} loves an overgrown patch of garden, and cannot keep it up alone. {boss} has promised gardeners once the quarrel is won."
      turn: The heroes could hack their way into the garden patch with a few of {folk}, and clear it by evening.
      at: the garden patch
      job: reach
      won: "{owner} needs nothing from {boss}, and hands {folk} a basket of the first pickings at {stage}."
    living-sparks:
      form: group
      text: Little fires have been following {owner} about like hungry kittens. {boss} says that {folk} are setting them, and {owner} is scared enough to agree.
      turn: The flames all creep from one neglected stove at the kitchens. The heroes could fight through to it, and show {owner} that it only wants feeding.
      at: the kitchens
      job: reach
      won: "{owner} carries one tame flame to {stage} in a lamp, and clears {folk} of the fires."
      tags: [fire]
    hard-birth:
      form: event
      text: "{owner}'s old pet is about to give birth, and is in a bad way. One of {folk} has the skill to help, but {crew} let none of them near."
      turn: The heroes could hold {crew} back from {owner}'s quarters until the helper is in and the last of the litter is out.
      at: "{owner}'s quarters"
      job: stop
      won: "{owner} comes to {stage} with a pocketful of newborns, one of them named after {underdog}."
      tags: [animal-harm]
    full-bellies:
      form: mood
      text: "{owner} has been serving hot meals at {boss}'s expense, until everyone is too warm and full to care. {folk} can smell the gravy from {home}."
      turn: The heroes could talk to {owner} at the kitchens, and ask that for one day everyone be served what {folk} are eating.
      at: the kitchens
      job: persuade
      won: The crowd comes to {stage} with growling stomachs, and understands {folk} perfectly.
  Orthodox:
    never-wrong:
      form: trait
      text: "{owner} has written forty learned pages showing that {lie}. Anything that disagrees is filed as an error."
      turn: The sums on page nine do not add up. The heroes could point this out privately at {owner}'s quarters, and let {owner} take credit for the discovery.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} withdraws the forty pages at {stage}, and is rather proud of the rigour."
    old-edition:
      form: thing
      text: "{owner} is on record as never having departed from one old handbook. The copy in use was a gift from {boss}, and lacks the chapter on hardship."
      turn: The missing chapter is wedged under a table leg at {den}. The heroes could get it out, and match it to the stubs.
      at: "{den}"
      job: reach
      won: "{owner} quotes the lost chapter at {stage}, and every line of it favours {folk}."
    weeded-records:
      form: place
      text: "{owner} trusts only what is written down, and is reading through the record store for anything about {folk}. {crew} are helping by getting there first."
      turn: "{crew} are about to clear out the last shelf at the record store, where all the letters of thanks are kept. The heroes could stop them."
      at: the record store
      job: stop
      won: "{owner} reads out years of good service at {stage}, with dates."
    petty-clerks:
      form: group
      text: "{owner} leaves all paperwork to a bullying chief clerk and two underlings. They have returned every plea from {folk} for having the wrong margins."
      turn: The heroes could get past the underlings at the record store, find the heap of rejected pleas and carry it straight to {owner}.
      at: the record store
      job: reach
      won: "{owner} brings the pleas to {stage}, and has the chief clerk read each one aloud."
    oral-exam:
      form: event
      text: "{owner} will take seriously only those who can answer twenty questions on the rules and customs. {boss} had the answers from a tutor."
      turn: "{second} could pass, but has hated lessons since childhood. The heroes could coax and cram their pupil at {home}, in time for tonight's test."
      at: "{home}"
      job: persuade
      who: second
      won: "{second} cites the rules at {stage}, and {owner} confirms every word."
    dry-account:
      form: mood
      text: "{owner} posts a sober daily account of the quarrel, so full of causes that {boss} seems as blameless as a rockfall. Every fact in it came from {crew}."
      turn: The heroes could shame {owner} into checking one source, and have five of {folk} waiting at {home} with dates and figures.
      at: "{home}"
      job: persuade
      won: The corrected account is passed round {stage}, and says who did what to whom.
  Phoenix:
    worn-out:
      form: trait
      text: "{owner} sits up with every invalid, and keeps going on a bitter tonic that only {boss} can supply. There is no strength left for an argument."
      turn: The heroes could take over the night's nursing at the sickroom, if they can talk {owner} into lying down.
      at: the sickroom
      job: persuade
      won: "{owner} comes to {stage} rested, and pushes away the flask that {boss} holds out."
      tags: [addiction]
    healing-salve:
      form: thing
      text: People still tell how {owner} gave away a wonderful salve to all comers. {boss} has bought the whole batch, and it now goes only to those who shun {folk}.
      turn: The heroes could carry the jars out of {den}, and give them back to {owner} to hand round.
      at: "{den}"
      job: reach
      won: Nobody at {stage} has to choose between {folk} and a sick relative, and many change places.
    warm-kitchen:
      form: place
      text: "{owner} keeps a warm corner at the kitchens, where anyone may sit and enemies end up talking. Some of {crew} had begun to come, and to listen to {folk}."
      turn: The hardest of {crew} are on their way to the kitchens, to put out the stove and drag their mates away. The heroes could keep it lit.
      at: the kitchens
      job: stop
      won: Several of {crew} have shared soup with {folk}, and are slow to obey at {stage}.
    shining-mercies:
      form: group
      text: "{owner} leads a band of radiant helpers whose pity knows no limit. They have put half of {folk} to bed, and will not let them up for anything as upsetting as {stage}."
      turn: The heroes could catch {owner} on the rounds at {home}, and argue that a good fight is just what the patients need.
      at: "{home}"
      job: persuade
      won: "{folk} reach {stage} well rested, with the helpers turning all that pity on anyone who blocks them."
    night-blaze:
      form: event
      text: A slow fire has been smouldering for days under the storeroom that holds everything {owner} has. {boss} has offered the help of {crew}, in return for support.
      turn: The heroes could lead {folk} into the smoke at the storeroom with buckets, and ask nothing for it.
      at: the storeroom
      job: reach
      won: "{folk} come to {stage} with bandaged hands, and {owner} tells everyone why."
      tags: [fire]
    wrong-diagnosis:
      form: mood
      text: "{owner} has everyone watching for a fever, and has traced it, wearily and wrongly, to {folk}. People want them kept away from {stage}."
      turn: All the sick drank from one cistern. The heroes could climb down into it, and bring {owner} whatever has died there.
      at: the cistern
      job: reach
      won: "{owner} declares {folk} healthy, and they walk into the crowd at {stage} like anyone else."
      tags: [disease]
  Quiet:
    left-alone:
      form: trait
      text: "{owner} has worked out a fine argument for {folk}, and hidden it for fear of being noticed. {boss} has promised that afterwards nobody will ever call again."
      turn: The heroes could sit quietly at {owner}'s quarters until spoken to, then offer to present the argument as their own.
      at: "{owner}'s quarters"
      job: persuade
      won: The heroes have just the right words at {stage}, and {owner} gives them the smallest of nods.
    unopened-letter:
      form: thing
      text: Nobody mentions the friend who left {owner} after a quarrel, and who stood up for {folk}. The friend has written at last, but {crew} carry the letters.
      turn: The heroes could search the undelivered letters at {den}, and put that one in {owner}'s hand without a word.
      at: "{den}"
      job: reach
      won: "{owner} speaks the friend's name at {stage}, and adds that the friend was right."
    still-pool:
      form: place
      text: "{owner} can think only at one quiet corner, beside a basin of still water. {crew} have made a din there for days, so {owner} just repeats what {boss} says."
      turn: "{crew} are bringing drums to the quiet corner. The heroes could turn them back, as silently as possible."
      at: the quiet corner
      job: stop
      won: "{owner} has had an afternoon's thought, and brings to {stage} several opinions that {boss} did not supply."
    soft-feet:
      form: group
      text: Whenever {owner} says a word for {folk}, soundless figures are standing a little nearer to the bed that night. {owner} has stopped saying any.
      turn: The heroes could scatter flour at {owner}'s quarters, follow the prints to the gap where the figures get in, and seal it.
      at: "{owner}'s quarters"
      job: reach
      won: "{owner} speaks kindly of {folk} at {stage}, without once looking round."
    silent-hour:
      form: event
      text: "{owner} will listen properly to anyone who first sits an hour in silence. {folk} have tried twice, and been goaded into shouting both times."
      turn: "{folk} try again today at {stage}. The heroes could keep {crew} and their taunts away, without making a sound themselves."
      at: "{stage}"
      job: stop
      won: "{owner} has heard the whole story, and hushes anyone who interrupts {folk} at {stage}."
    held-breath:
      form: mood
      text: "{owner} has promised to say something important, and keeps putting it off. Everyone who might help {folk} is waiting to hear it first."
      turn: The heroes could call at {owner}'s quarters, learn that there never was anything to say, and coax out a public admission.
      at: "{owner}'s quarters"
      job: persuade
      won: People stop waiting, and a good many of them turn out for {folk} at {stage}.
  Rook:
    small-ward:
      form: trait
      text: "{owner} has a small ward to protect, and sees kidnappers everywhere. {boss} has lent two guards, and remarked that {folk} are getting desperate."
      turn: The child sneaks off to play at {home} every day. The heroes could bring {owner} to watch, and argue against charging in.
      at: "{home}"
      job: persuade
      won: "{owner} sends the guards back, and lets the child stand with {folk} at {stage}."
    owed-apology:
      form: thing
      text: "{owner} once hid behind a stack of shields while {folk} took a beating, and has never found a way to say sorry. It is easier to think that they deserved it."
      turn: The shields are still at the back of the storeroom, which {crew} now guard. The heroes could get them out for {owner} to hand over.
      at: the storeroom
      job: reach
      won: "{folk} come to {stage} with shields and an apology, and {crew} cannot drive them off."
    safe-room:
      form: place
      text: "{owner} holds the key to a strongroom, and admits nobody. Meanwhile those who would speak for {folk} have nowhere safe to sleep, and are dropping out."
      turn: The heroes could go over the strongroom with {owner}, point out a weakness or two, and offer to mend them in return for six beds.
      at: the strongroom
      job: persuade
      won: Six people who have slept soundly stand up for {folk} at {stage}.
    old-sentries:
      form: group
      text: "{owner} is guarded by old sentries who have strung tripwires all round and trust only a password. {boss} has been told it, and {folk} have not."
      turn: The heroes could pick a way through the traps to {owner}'s quarters, and ask for the password in person.
      at: "{owner}'s quarters"
      job: reach
      won: The sentries count {folk} as friends, and hold a way open for them at {stage}.
    hold-the-line:
      form: event
      text: "{owner} thinks that {folk} will crumble at the first push, and sees no sense in backing them. One night's firm stand would change that."
      turn: "{crew} are coming to overturn everything at {home} tonight, and {owner} will be watching. The heroes could hold the line until morning."
      at: "{home}"
      job: stop
      won: "{owner} tells everyone at {stage} that {folk} will not be shifted, and {boss} starts to count the cost."
    false-calm:
      form: mood
      text: "{owner} has soothed everyone into thinking that the worst is over. {folk} are mending things and sleeping late, while {crew} get ready."
      turn: The heroes could walk {owner} past the preparations at {den}, and ask for the alarm to be raised.
      at: "{den}"
      job: persuade
      won: "{folk} come to {stage} rested and ready, having had their warning in time."
  Sin:
    coveted-trinket:
      form: trait
      text: "{owner} is sick with longing for a jewelled bird that {boss} owns, and has been promised it afterwards. {owner} would cheerfully sell {folk} twice over."
      turn: The heroes could steal the bird from {den} and give it to {owner} today, who will ask no questions.
      at: "{den}"
      job: reach
      won: "{owner} has nothing more to gain from {boss}, and enjoys saying so at {stage}."
    wicked-book:
      form: thing
      text: "{owner} once wrote a book so wicked that every copy was supposed to be burned. {boss} has one, and {owner} has been very obliging."
      turn: "{crew} are taking the book to the eating place, to read out a page as a warning. The heroes could get it off them first."
      at: the eating place
      job: stop
      won: "{owner} comes to {stage} unafraid, with all the old gift for a wounding phrase aimed at {boss}."
    open-tab:
      form: place
      text: "{owner} spends every night at a gaming room behind {den}, where anything can be ordered and no bill has ever come."
      turn: The heroes could join the table at the gaming room, show {owner} the total that {crew} are keeping, and urge leaving while it can be paid.
      at: the gaming room
      job: persuade
      won: "{owner} pays the bill in front of everyone at {stage}, and is clear-headed and resentful."
      tags: [addiction]
    greedy-friends:
      form: group
      text: "{owner} takes advice from three old friends, a glutton, a miser and a flatterer. {boss} has found the price of each."
      turn: The three are collecting their rewards at {den} today. The heroes could slip in, and come away with the list of who got what.
      at: "{den}"
      job: reach
      won: "{owner} sits apart from the three at {stage}, and does the opposite of whatever they whisper."
    little-burglary:
      form: event
      text: "{owner} has offered {folk} a good word in return for one small crime. {boss} has a bottle of something priceless, and has never offered {owner} a drop."
      turn: The heroes could steal the bottle from {den}, and leave cold tea in its place.
      at: "{den}"
      job: reach
      won: "{owner} keeps the bargain at {stage}, and winks when {boss} pours a toast."
    everyone-pilfers:
      form: mood
      text: "{owner} took one small thing from {home}, since {folk} will lose it all anyway, and now everybody is at it. Nobody wants them to win and ask for it back."
      turn: The heroes could press {owner} to return that first thing to {home}, in full view.
      at: "{home}"
      job: persuade
      won: A heap of returned goods grows at {stage}, and people can afford to wish {folk} well.
  Trial:
    sore-winner:
      form: trait
      text: "{owner} insults everybody, and respects only those who hit back. {folk} have been patient and polite, and are despised for it."
      turn: The heroes could find {owner} at the practice ground, return every insult, and demand a bout with a fair hearing as the stake.
      at: the practice ground
      job: persuade
      won: "{owner} is just as rude at {stage}, but aims it all at {boss}."
    champion-gloves:
      form: thing
      text: Everyone knows that {owner} won thirty bouts and lost the last, to one of {crew}. The forfeit was a pair of lucky gloves, and all the fight went with them.
      turn: The heroes could take the gloves from their place among the trophies at {den}.
      at: "{den}"
      job: reach
      won: "{owner} wears the gloves to {stage}, and looks forward to being contradicted by {boss}."
    disputed-pitch:
      form: place
      text: "{owner} keeps a practice ground that {crew} and {folk} both claim, and admires whichever side holds it. Just now that is {crew}."
      turn: "{folk} have chalked out a game at the practice ground, and {crew} are coming to throw them off. The heroes could see that the game is finished."
      at: the practice ground
      job: stop
      won: "{owner} speaks of {folk} at {stage} as people who can hold their ground, and the players turn out to cheer."
    fighting-beasts:
      form: group
      text: "{owner} keeps a pair of fighting beasts that go for anything that moves. If they ever hurt anyone, {owner} will need {boss} to hush it up."
      turn: "{crew} are at the animal pens, loosening the catch just as {folk} are due to pass. The heroes could stop them, or else stop the beasts."
      at: the animal pens
      job: stop
      won: "{owner} knows who touched the catch, and sits at {stage} between {folk} and {crew} with both beasts on a chain."
      tags: [animal-harm]
    three-falls:
      form: event
      text: "{owner} has got up a wrestling match between the two sides, and everyone will take the result as a sign. Nobody has entered for {folk}."
      turn: "{second} knows how to beat the champion of {crew}, but has sworn off fighting. The heroes could beg a lesson at the practice ground, and enter one of their own."
      at: the practice ground
      job: persuade
      who: second
      won: "{owner} presents the prize belt at {stage}, and {folk} walk in as winners."
    pick-a-side:
      form: mood
      text: "{owner} has everyone spoiling for a pitched battle, as the honest way to settle things. {crew} are far better armed than {folk}, and are delighted."
      turn: The heroes could lay out both sides' weapons at {stage}, and ask {owner} whether that looks like a sporting match.
      at: "{stage}"
      job: persuade
      won: "{owner} shames everyone into coming to {stage} empty-handed, and {crew} lose their advantage."
  Virtue:
    stern-kindness:
      form: trait
      text: "{owner} pities {folk}, and therefore feels bound to be twice as hard on them, for fear of showing favour."
      turn: The heroes could catch {owner} leaving food in secret at {home}, and ask whether {boss} has ever been held to the same standard.
      at: "{home}"
      job: persuade
      won: "{owner} is every bit as strict with {boss} at {stage}, and {boss} is not used to it."
    white-ribbon:
      form: thing
      text: "{owner} is praised for never having told a lie, and gives a blessed white ribbon to those of equal honesty. {boss} is wearing one, and {owner} is too polite to admit having no memory of giving it."
      turn: "{boss} cut the ribbon from a reel of ordinary tape. The heroes could find the reel at {den}, and take it to {owner}."
      at: "{den}"
      job: reach
      won: "{owner} gently unpins the ribbon at {stage}, and {boss} is no longer taken on trust."
    holy-corner:
      form: place
      text: "{owner} holds one shabby corner sacred, and has never learned who keeps its lamp filled. {folk} do, and {boss} has been accepting the thanks."
      turn: "{crew} are waiting at the little shrine to chase off tonight's lamp-filler. The heroes could keep them away until {owner} comes to pray."
      at: the little shrine
      job: stop
      won: "{owner} carries the lamp to {stage}, and thanks {folk} before everyone."
    gentle-horrors:
      form: group
      text: "{owner} secretly feeds some hideous, gentle creatures, and {boss} has offered not to mention them. All that they want is company."
      turn: The heroes could find the creatures at the back of the storeroom, keep their nerve, and introduce them to {folk}.
      at: the storeroom
      job: reach
      won: The creatures come to {stage} hand in hand with {folk}, and {owner} has nothing left to hide.
    knock-at-night:
      form: event
      text: "{owner} has always preached that nobody in need should be turned away. Now a family of {folk} needs a bed, and {boss} has said that it would be noticed."
      turn: The heroes could bring the family to {owner}'s quarters tonight, and remind {owner} of the very words.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} walks to {stage} with the family, and others who were afraid fall in behind."
    parted-lovers:
      form: mood
      text: "{owner} has everyone sighing over two grown sweethearts, one from {crew} and one from {folk}. People say that {folk} should give in, so that the pair can marry."
      turn: "{owner} would hold the wedding today at {stage}, with no conditions. The heroes could stop the rest of {crew} from carrying off the groom."
      at: "{stage}"
      job: stop
      won: With the pair married, nobody asks {folk} to give in, and some of {crew} go gently with their new in-laws at {stage}.
      tags: [romance]
  Wyrd:
    foretold-end:
      form: trait
      text: "{owner} gives a verdict on everything, but was once foretold a bad end for siding with the weak. So every verdict goes against {folk}."
      turn: The prophecy is framed at {owner}'s quarters. The heroes could argue it like a case, and show that {folk}, standing together, are hardly the weak.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} says what is fair at {stage}, waits a moment, and is delighted to be still alive."
    binding-paper:
      form: thing
      text: People were warned that {owner} will keep to the letter of anything signed. {boss} holds a signed promise to speak no word in favour of {folk}.
      turn: The promise binds only while {boss} holds the paper. The heroes could take it from {den}, and need not even destroy it.
      at: "{den}"
      job: reach
      won: "{owner} notes at {stage} that the promise has lapsed, and has several words saved up."
    marked-circle:
      form: place
      text: "{owner} has marked out the old speaking circle at {stage}, inside which nobody may be interrupted. Only those whose names are chalked round it may enter."
      turn: "{crew} are at {stage} with wet rags, rubbing out the names of {folk}. The heroes could guard the circle until {owner} has sealed the list."
      at: "{stage}"
      job: stop
      won: Each of {folk} who steps into the circle at {stage} is heard to the end.
    three-knitters:
      form: group
      text: "{owner} consults three old knitters, whose patterns always come true. They are knitting a win for {boss}, because they have a lot of that colour."
      turn: The heroes could get into the knitters' corner at the washing place, and fill their basket with yarn unpicked from the clothes of {folk}.
      at: the washing place
      job: reach
      won: "{owner} wears the finished scarf at {stage}, and all can see that the last rows could go either way."
    proper-form:
      form: event
      text: "{owner} insists that a plea counts only if it opens with the old form of words. {folk} stumbled in the ninth line, and everyone holds that they have lost their turn."
      turn: "{boss} once sneezed in the fourth line and was let off. The heroes could argue the precedent with {owner} at {stage}, then recite the whole form perfectly."
      at: "{stage}"
      job: persuade
      won: "{folk} may plead again at {stage}, and {owner} mouths the hard parts for them."
    bad-signs:
      form: mood
      text: "{owner} has taught everyone the rules of luck, and by those rules {folk} are cursed until a cracked mirror is made whole. Nobody will stand near them."
      turn: The last sliver is lost somewhere at {home}. The heroes could hunt it out and fit it before midnight, while {owner} checks the rules.
      at: "{home}"
      job: reach
      won: "{owner} pronounces the curse lifted, and people jostle to touch {folk} for luck at {stage}."
  Yonder:
    one-foot-out:
      form: trait
      text: "{owner} is going deaf, and plans to move on before anybody gets close enough to notice. Of the whole quarrel, only {boss} has been loud enough to hear."
      turn: The heroes could interrupt the packing at {owner}'s quarters with the case for {folk} in writing, and offer to sit alongside and take notes.
      at: "{owner}'s quarters"
      job: persuade
      won: "{owner} follows every word at {stage}, and turns out to disagree with a good deal."
    short-cut:
      form: thing
      text: Everyone knows where {owner} stands, which is wherever the last speaker stood. {boss} has a private short cut to {owner}'s quarters, and so is always the last.
      turn: A blocked branch of the short cut comes out near {home}. The heroes could clear it, so that {underdog} can call later still.
      at: the short cut
      job: reach
      won: "{underdog} has the last word with {owner}, on the very way to {stage}."
    daily-walk:
      form: place
      text: "{owner} takes the same walk every day, and judges the world by it. {crew} clear the route beforehand, so {owner} has never seen any of {folk} in want."
      turn: "{folk} mean to line the long way round today. The heroes could stop {crew} from moving them on before {owner} passes."
      at: the long way round
      job: stop
      won: "{owner} describes that walk at {stage}, face by face."
    far-visitors:
      form: group
      text: "{owner} is host to visitors from very far away, whose instruments are marvellous and whose opinion everyone wants. By custom they back whoever gives them breakfast, and so far that has been {boss}."
      turn: The heroes could talk {owner} into bringing the visitors to {home} before breakfast, and help {folk} to get the strange manners right.
      at: "{home}"
      job: persuade
      won: The visitors sit with {folk} at {stage}, and lend them a device that carries a whisper to the back.
    distant-word:
      form: event
      text: "{owner} has asked a far-off mentor what to think, and will lean towards {boss} until the answer comes. The signal is due tonight, and {crew} have shuttered the lamp."
      turn: The heroes could climb to the lookout, uncover the lamp and take down the distant flashes for {owner}.
      at: the lookout
      job: reach
      won: The mentor says to ask who has most to lose. {owner} asks it at {stage}, and waits for an answer.
    better-elsewhere:
      form: mood
      text: "{owner} tells such tales of the places further on that {folk} are half ready to give up {prize} and go wandering."
      turn: The heroes could sit with {owner} at {home}, and ask for the parts that get left out, the hunger and the friends left behind.
      at: "{home}"
      job: persuade
      won: "{folk} come to {stage} meaning to keep what they have, and {owner} admits to envying them."
  Zeal:
    one-passion:
      form: trait
      text: "{owner} lives for collecting old songs, and adores {boss} beyond all sense for once having listened to a whole one."
      turn: "{folk} know a song that is in no collection. The heroes could lure {owner} to {home} with the first verse, and bargain with the rest."
      at: "{home}"
      job: persuade
      won: "{owner} regards {folk} as a living treasure, and says so at {stage} at great length."
    pet-engine:
      form: thing
      text: Everyone knows that all {owner} really wants is to see a certain home-made engine run. {boss} has the missing part, and will hand it over after {deadline}.
      turn: The heroes could take the part from {den}, and have {folk} help to fit it today.
      at: "{den}"
      job: reach
      won: "{owner} rides the engine to {stage} in a cloud of smoke, with {folk} hanging on all over it."
    daily-ride:
      form: place
      text: "{owner} is given a ride every day in {boss}'s own vehicle, and hears one side of the quarrel at speed, with no way to get off."
      turn: The heroes could jump aboard {boss}'s vehicle as it sets out, and put the case for {folk} before they are thrown off.
      at: "{boss}'s vehicle"
      job: reach
      won: "{owner} walks to {stage}, and remembers every word that was shouted on that ride."
    bright-messengers:
      form: group
      text: Shining messengers have brought {owner} orders from on high. {crew} hurried them off after the words "Stand with", and {boss} supplied the rest.
      turn: The messengers are coming back to {owner}'s quarters tonight to finish. The heroes could keep {crew} from interrupting.
      at: "{owner}'s quarters"
      job: stop
      won: The order was to stand with the frightened. {owner} looks round {stage}, and has no trouble finding {folk}.
    running-petition:
      form: event
      text: "{owner} will back any protest that can gather a hundred names in a day. {folk} have ninety, and the hours are running out."
      turn: The heroes could race round for the last ten names, then get the list to {stage} past {crew}, who mean to snatch it.
      at: "{stage}"
      job: stop
      won: "{owner} unrolls the list at {stage}, and calls on all hundred to stand up."
    earnest-pledge:
      form: mood
      text: "{owner} led everyone in a heartfelt pledge to put the common good first, and {boss} has told them what that is. They are miserably keeping their word."
      turn: The heroes could ask {owner}, before everyone at the eating place, whether the common good was meant to leave out {folk}.
      at: the eating place
      job: persuade
      won: "{owner} leads the pledge again at {stage} with {folk} named in it, and people shout it with relief."
