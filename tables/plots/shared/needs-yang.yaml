need:
  Awe:
    overawed:
      form: trait
      text: "{owner} was overawed at a recent meeting with {judge}, and politely agreed that all was well. {judge} believed it, and has stopped asking questions."
      turn: "The heroes could persuade {owner}, at {home}, to send word that all is far from well."
      at: "{home}"
      job: persuade
      won: "{judge} is glad to be corrected, and is watching for trouble at {stage}."
      lost: "{judge} expects no trouble at {stage}, and is slow to believe the heroes' warnings."
      lure: "{owner} admires {judge} greatly, and wanted to leave a good impression."
      pressure: "{judge} seemed so grand and so busy that {owner}'s courage failed for a moment."
      hidden: "{host} saw {owner} wince after that meeting, and will tell any hero who admits to being nervous of {judge} too."
    borrowed-luck:
      form: thing
      text: "{owner} borrowed {token} for luck, and has been jittery since mislaying it. {crew} have found it, and put it away as lost property."
      turn: "The heroes could get in at {store}, and search through the unclaimed things."
      at: "{store}"
      job: reach
      won: "{owner} brings {token} to {stage}, and is bold enough to try whatever the heroes suggest."
      lost: "{owner} comes to {stage} expecting disaster, and hangs back from every risk."
      lure: "{owner} had one wonderful day after touching {token}, and hoped for another."
      pressure: "{owner} could not face {deadline} without something lucky to hold on to."
      hidden: "{host} saw {crew} carry off {token}, and will say so if asked why {owner} keeps peering into corners."
    small-shrine:
      form: place
      text: "{owner} draws courage from a private shrine, made from a long-dead friend's cup, comb and scarf. {crew} have mistaken the things for rubbish, and mean to clear them away."
      turn: "The heroes could halt the clear-out at {nook}, before the keepsakes go into a sack."
      at: "{nook}"
      job: stop
      won: "{owner} wears the scarf to {stage}, and stays beside the heroes whatever happens."
      lost: "The keepsakes are thrown out, and {owner} is too upset to be much help at {stage}."
      lure: "The friend always knew what to do, and a minute at the shrine still steadies {owner}'s nerves."
      pressure: "{owner} missed the friend's last hours, and has been trying to make up for it ever since."
      hidden: "{host} has seen {owner} tending the shrine, and will tell any hero who speaks of losing a friend."
      tags: [bereavement]
    three-admirers:
      form: group
      text: "Three admirers are sure that {owner} can beat {boss} single-handed. They think that offering help would be an insult, and keep turning volunteers away."
      turn: "The heroes could persuade {owner}, at {home}, to admit to being afraid, and ask the three for help."
      at: "{home}"
      job: persuade
      won: "The admirers are proud to be asked, and bring two more friends to {stage}."
      lost: "The admirers wait for news of a triumph, and the heroes are short of hands at {stage}."
      lure: "It is sweet to be believed in, and {owner} hates to disappoint the three."
      pressure: "{owner} fears that the three would despair if they knew how bad things look."
      hidden: "{host} has heard the admirers turn down a volunteer, and will tell any hero who asks why {owner} has so little help."
    narrow-escape:
      form: event
      text: "{owner} nearly fell from a high ladder just as {alarm} sounded, and has told nobody. Now any loud noise brings the terror back."
      turn: "The heroes could persuade {owner}, at {home}, to talk the accident through, and practise facing a few sudden noises."
      at: "{home}"
      job: persuade
      won: "{owner} keeps a cool head at {stage}, and pulls one hero clear of danger."
      lost: "{owner} freezes at the first loud noise at {stage}, and a hero must go back to help."
      lure: "Getting up unhurt felt like a miracle, and {owner} wants to keep the wonder of it private."
      pressure: "{owner} fears being thought unfit, and left out of the heroes' plans."
      hidden: "{host} saw {owner} freeze when a cup was dropped, and will tell any hero who asks why {owner} is so jumpy."
    tearful-surrender:
      form: mood
      text: "In a moment of despair, {owner} sent {judge} a message withdrawing every objection to {boss}'s plans, and now regrets it. The message is still unopened."
      turn: "The heroes could get in at {office}, and take it back before {judge} reads a word."
      at: "{office}"
      job: reach
      won: "{judge} never learns of the lapse, and {owner} comes to {stage} twice as determined."
      lost: "{judge} reads the message, and doubts that the heroes have {owner}'s backing."
      lure: "For one evening, the thought of a quiet life was too sweet to resist."
      pressure: "{owner} had been keeping up a brave face for other people, and was worn out."
      hidden: "{host} saw {owner} tearfully trying to call a messenger back, and will tell any hero who seems truly worried."
  Craft:
    never-finished:
      form: trait
      text: "{owner} is making a kit of small tools for the heroes to take to {stage}, but finds a tiny flaw in every set and starts again."
      turn: "The latest set is ugly but sound. The heroes could persuade {owner}, at {home}, to hand it over as it is."
      at: "{home}"
      job: persuade
      won: "At {stage}, the heroes have just the tool to cut a cord, force a lid or wedge a door."
      lost: "The tools are in pieces again, and {owner} comes to {stage} tired and empty-handed."
      lure: "The kit is the one part of this affair that {owner} can make perfect, and the work is a joy."
      pressure: "{owner} keeps imagining a tool snapping just when a hero needs it most."
      hidden: "{host} has come across some discarded tools, and will show them to any hero who asks how {owner} spends the nights."
    botched-repair:
      form: thing
      text: "{owner} borrowed a treasured folding knife from {local}, and broke the hinge. Until the knife is mended, {owner} is too ashamed to ask the lender for help."
      turn: "The heroes could get in at {store}, and borrow the fine tools that the repair needs."
      at: "{store}"
      job: reach
      won: "The knife goes back without a mark, and {local} gladly comes to {stage} to lend a hand."
      lost: "{local} finds the broken knife before hearing any apology, and is too hurt to help at {stage}."
      lure: "{owner} would much sooner return the knife as good as new than own up."
      pressure: "The knife is an heirloom, and {owner} promised that no harm would come to it."
      hidden: "{host} saw {owner} struggling with the hinge, and will tell any hero who claims to be handy."
    locked-workbench:
      form: place
      text: "{owner} is hiding a twisted knee, and cannot hurry. {local} had nearly finished making a leg brace, but {crew} have locked it away with some borrowed tools."
      turn: "The heroes could get in at {store}, bring the brace out and add the last strap."
      at: "{store}"
      job: reach
      won: "With the brace on, {owner} can stand, climb and even run at {stage}."
      lost: "{owner}'s knee gives way at {stage}, and one hero must serve as a crutch."
      lure: "{owner} enjoys being the one who helps, and would sooner limp than ask {crew} for a favour."
      pressure: "{owner} fears being told to rest until after {deadline}, and so dares not ask openly for the brace."
      hidden: "{host} saw {local} measuring {owner}'s leg, and will explain to any hero who remarks on the limp."
    trap-makers:
      form: group
      text: "Some handy friends have rigged up noisy traps, to warn {owner} if {crew} come prying. Now every caller sets one off, and those with private news have stopped coming."
      turn: "The heroes could hunt for the traps at {home}, as the friends have forgotten where half of them are."
      at: "{home}"
      job: reach
      won: "A caller slips in that night, with a warning that {crew} mean to search the heroes' pockets at {stage}."
      lost: "No warning gets through, and {crew} catch the heroes unprepared at {stage}."
      lure: "{owner} was charmed by the first clever trap, and told the friends to build as many as they liked."
      pressure: "{owner} heard footsteps three nights running, and begged the friends for some kind of warning."
      hidden: "{host} has already set off one trap, and will tell the tale to any hero who asks why {owner} gets no callers."
    double-stint:
      form: event
      text: "{owner} has quietly taken on a sick friend's work, and spends half of every night {chore}. That leaves no time to make plans before {deadline}."
      turn: "The heroes could offer to take the next night's shift at {home}, and persuade {owner} to accept."
      at: "{home}"
      job: persuade
      won: "{owner} has time to look round at {stage}, and finds the heroes a spot from which to watch {boss} unseen."
      lost: "{owner} comes to {stage} straight from work, worn out and with no plan."
      lure: "{owner} finds {chore} soothing, and would far sooner do that than think about {boss}."
      pressure: "The friend once did as much for {owner}, and would crawl out of bed rather than see the work left undone."
      hidden: "{host} has seen {owner} {chore} in the dead of night, and will tell a hero who offers to take a turn."
    first-sentence:
      form: mood
      text: "{owner} and {outsider} were writing a careful account of the affair for {judge}, but fell out over calling {boss} \"ruthless\", and threw the only draft away."
      turn: "The heroes could search for the draft at {nook}, and finish it themselves."
      at: "{nook}"
      job: reach
      won: "{judge} reads a clear, fair account, and is quick to grasp what the heroes are doing at {stage}."
      lost: "{judge} hears only {boss}'s side of the story, and takes the heroes for meddlers."
      lure: "{owner} had polished every sentence, and could not bear to see one word changed."
      pressure: "{outsider} had already changed every other line, and {owner} felt bound to make a stand."
      hidden: "Both authors have appealed to {host}, who is sick of the quarrel and will grumble to any patient hero."
  Dominion:
    wrongly-blamed:
      form: trait
      text: "{owner} blamed {local} for losing a key, then found it and said nothing. Deeply hurt, {local} no longer warns anyone of what {crew} are planning."
      turn: "The heroes could persuade {owner}, at {home}, that it is time to apologise."
      at: "{home}"
      job: persuade
      won: "{local} forgives all, and brings word that {crew} mean to be at {stage} an hour early."
      lost: "{crew} reach {stage} an hour early, and nobody has warned the heroes."
      lure: "{owner} has been praised for never making a slip, and enjoys the reputation too much to spoil it."
      pressure: "{owner} fears that nobody will follow a person who admits to one mistake."
      hidden: "{host} saw {owner} find the key, and will say so if a hero speaks up for {local}."
    strayed-offer:
      form: thing
      text: "Four old friends have sent word that they will help at {stage}, if {owner} will only say when. Their message went to {boss} by mistake, and is still unopened."
      turn: "The heroes could get in at {den}, and find the message in time for {owner} to answer it."
      at: "{den}"
      job: reach
      won: "The four friends come to {stage}, ready to do whatever the heroes ask."
      lost: "The four friends hear nothing, and suppose that they are not needed."
      lure: "{owner} likes help to come unasked, and is too proud to go chasing the four."
      pressure: "{owner} has already asked the four once, and is afraid that silence means no."
      hidden: "{host} saw a message for {owner} being delivered to {boss}, and will remember if a hero asks about mix-ups."
    last-free-hour:
      form: place
      text: "{judge} has one free hour before {deadline}, and {owner} needs it to speak up for the heroes. {crew} mean to fill that hour with complaints about lost laundry."
      turn: "The heroes could hold up the time-wasters at {office}, until {owner} has been shown in."
      at: "{office}"
      job: stop
      won: "{owner} gets the full hour, and {judge} agrees to give the heroes a free hand at {stage}."
      lost: "The hour is wasted on laundry, and {judge} never learns why the heroes should be trusted."
      lure: "{owner} has put off seeing {judge} until now, so as to have the last word."
      pressure: "{owner} has been kept busy with other people's troubles, and has missed every earlier chance."
      hidden: "{host} heard {henchman} listing lost socks to raise with {judge}, and will tell any hero who mentions the free hour."
    small-army:
      form: group
      text: "Three eager helpers keep writing \"Stop {boss} or resign\" to {judge} in {owner}'s name, and refuse to stop. {judge} believes that {owner} put them up to it."
      turn: "The heroes could persuade {judge}, at {office}, to send for the three and ask whose idea it was."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} clears {owner} of blame, and the chastened three will obey the heroes at {stage}."
      lost: "The three get in the heroes' way at {stage}, and {judge} blames {owner}."
      lure: "{owner} is flattered to have followers, and has scolded them only gently."
      pressure: "{owner} has too few helpers to risk a quarrel with three of them."
      hidden: "{host} overheard the three composing a demand, and will name them if promised that nobody will be punished."
    two-meetings:
      form: event
      text: "{owner} called six helpers to meet at {home}, but half of them mistook the place. Each half now thinks that the other has given up."
      turn: "The missing three are at {nook}, and about to go home. The heroes could hurry there, and bring them back."
      at: "{nook}"
      job: reach
      won: "The helpers meet at last, and all six come to {stage} with a job to do."
      lost: "The helpers drift away, and only two turn up at {stage}."
      lure: "{owner} enjoyed the secrecy, and only hinted at the meeting place."
      pressure: "{owner} had to whisper the message while {crew} were passing, and had no chance to repeat it."
      hidden: "Both halves have complained to {host}, who will realise what went wrong if a hero asks after {owner}'s helpers."
    promised-twice:
      form: mood
      text: "{owner} has promised {local} command of four helpers at {stage}, and has promised {outsider} the same. One plans to guard the way in, the other to shadow {boss}."
      turn: "The heroes could persuade {owner}, at {home}, to confess to the pair, and split the job between them."
      at: "{home}"
      job: persuade
      won: "The two take two helpers each, so the way in is guarded and {boss} is shadowed."
      lost: "The two give opposite orders at {stage}, and their helpers stand still."
      lure: "The promise worked so well the first time that {owner} could not resist making it again."
      pressure: "Both asked for the job on the same day, and {owner} dared not offend either."
      hidden: "{host} has heard each of them boast of being chosen, and will say so if asked who is in charge."
  Fury:
    short-fuse:
      form: trait
      text: "The strain has shortened {owner}'s temper. {aide} got the worst of it yesterday, and has stopped bringing news of {judge}."
      turn: "The heroes could let {owner} blow off steam at {home}, and then argue for an apology."
      at: "{home}"
      job: persuade
      won: "{aide} forgives the outburst, and agrees to run one errand for the heroes at {stage}."
      lost: "{aide} keeps well away, and the heroes have nobody to carry word to {judge}."
      lure: "The outburst was such a relief that {owner} is not yet sorry."
      pressure: "{owner} had just had a third piece of bad news, and {aide} was the next person to appear."
      hidden: "{host} saw {aide} come away shaking, and will tell any hero who asks about {owner}'s temper."
    worn-out-signal:
      form: thing
      text: "{owner} has arranged for four friends to rush to {stage} when {alarm} sounds. {crew} have found out, and mean to raise false alarms until the friends stop coming."
      turn: "The heroes could catch the hoaxers at {store}, before the first false alarm."
      at: "{store}"
      job: stop
      won: "The heroes can sound {alarm} when they need help, and four strong friends will come running."
      lost: "After so many false alarms, the four friends ignore the heroes' signal."
      lure: "{owner} loves the idea of help arriving to a tremendous noise, and will not hear of a quieter signal."
      pressure: "The friends are seldom in one place, and {owner} knows of no other sound that would reach them all."
      hidden: "{host} overheard {crew} drawing lots to raise the first false alarm, and will tell any hero who asks about {alarm}."
    notes-in-the-wash:
      form: place
      text: "{owner} has hidden some notes on {boss}'s habits in a dusty corner. By bad luck, {crew} are about to wash the whole place down."
      turn: "The heroes could hold them off at {nook}, and get the notes out unseen."
      at: "{nook}"
      job: stop
      won: "The notes stay dry, and reveal that {boss} always glances at {henchman} just before springing a surprise."
      lost: "The notes are ruined, and {owner} can offer the heroes only guesses."
      lure: "{owner} was proud of finding a hiding place so dull that nobody would search it."
      pressure: "{owner} heard footsteps coming, and had only seconds in which to hide the notes."
      hidden: "{host} saw the notes being hidden, and will speak up if a hero mentions that {crew} have cleaning to do."
    catching-rage:
      form: group
      text: "Three of {owner}'s friends have worked one another into a rage, and mean to spite {crew} by wrecking {gear}. {judge} would blame {owner}."
      turn: "The three are already hiding at {store}, waiting for their chance. The heroes could get in, and bring them quietly out."
      at: "{store}"
      job: reach
      won: "No harm is done, and the three save their strength for helping the heroes at {stage}."
      lost: "The three are caught in the act, and {crew} are on their guard at {stage}."
      lure: "It does {owner} good to see other people so angry, and calming them down seems a pity."
      pressure: "{owner} tried once to calm the three, was called a traitor, and dares not try again."
      hidden: "{host} overheard the three egging each other on, and will tell a hero who swears not to go to {crew}."
    angry-note:
      form: event
      text: "In a fit of temper, {owner} wrote a note calling {judge} a fool, and then threw it away. {henchman} has found the note, and means to deliver it."
      turn: "The heroes could search {henchman}'s belongings at {den}, and destroy the note."
      at: "{den}"
      job: reach
      won: "{henchman} promises {judge} a shocking note, cannot produce it, and is not believed again."
      lost: "{judge} reads the note, and is cold towards {owner} and the heroes alike."
      lure: "It was a pleasure to put the anger into words, just once."
      pressure: "{owner} had waited six hours for an answer from {judge}, and had to let the rage out somehow."
      hidden: "{host} saw {henchman} pocket {owner}'s crumpled note with a grin, and will say so if a hero asks directly."
    nightly-din:
      form: mood
      text: "Every night {beast} is let out, and makes a din just where {owner} sleeps. So many broken nights have left {owner} dangerously short-tempered."
      turn: "The heroes could catch {crew} at {store} this evening, and make them keep the noisy thing shut in."
      at: "{store}"
      job: stop
      won: "{owner} sleeps for eleven hours, and is the steadiest person at {stage}."
      lost: "{owner} loses all patience at {stage}, and rushes in before the heroes are ready."
      lure: "{owner} made a fuss of {beast} once, hoping to win it over, and now it comes back every night."
      pressure: "{owner} will not complain, for fear that {crew} would make the din worse on purpose."
      hidden: "{host} has seen {owner} pacing at night with both ears covered, and will tell any hero who complains of sleeping badly."
  Gossamer:
    hidden-wound:
      form: trait
      text: "{owner} gashed an arm on a snapped wire, and is hiding the wound from {judge} and the heroes. It is festering, and will bring on a fever before {deadline}."
      turn: "The heroes could persuade {owner}, at {home}, to have the arm cleaned and stitched."
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} with a clear head and two good arms."
      lost: "{owner} is feverish at {stage}, and faints just when the heroes need a hand."
      lure: "{owner} likes to be thought tough, and would sooner not make a fuss."
      pressure: "{owner} fears being ordered to rest until everything is over."
      hidden: "{host} saw blood on {owner}'s cuff, and will speak up if a hero remarks on how pale {owner} looks."
      tags: [gore]
    borrowed-line:
      form: thing
      text: "{owner} had set aside a coil of thin, very strong cord for the heroes to use at {stage}. {henchman} has borrowed the cord without asking."
      turn: "It is now a washing line, strung up high at {den}. The heroes could get in and take it down."
      at: "{den}"
      job: reach
      won: "The heroes have a cord that fits in a pocket, and will take the weight of two people."
      lost: "The heroes make do with knotted scraps, which part at the first hard pull."
      lure: "{owner} had been showing off the strength of the cord, and left it lying about."
      pressure: "{owner} cannot ask for the cord back without saying what it is for."
      hidden: "{host} saw {henchman} go by with the coil, and will say so if a hero asks what {owner} has lost."
    highest-shelf:
      form: place
      text: "For a joke, a friend tossed the list of {owner}'s secret helpers on to a high ledge, and cannot get it down. The helpers dare not act while {crew} might find their names."
      turn: "One of the heroes could climb up for the list at {nook}, but the ledge will not bear much weight."
      at: "{nook}"
      job: reach
      won: "The helpers breathe again, and one of them gets the heroes to {stage} ahead of {crew}."
      lost: "{crew} find the names, and every helper is watched until after {deadline}."
      lure: "{owner} took heart from seeing all the names together, and wrote them down against advice."
      pressure: "There were too many names to remember, and {owner} was afraid of leaving a helper unwarned."
      hidden: "The friend has confessed to {host}, who will tell any hero with a head for heights."
    willing-porters:
      form: group
      text: "Two very strong friends would do anything for {owner}, who has never asked them for help. Feeling unwanted, they have offered to fetch and carry for {crew}."
      turn: "The heroes could persuade {owner}, at {home}, to tell the pair how badly they are needed."
      at: "{home}"
      job: persuade
      won: "The pair will lift, haul or hold whatever the heroes point to at {stage}."
      lost: "The pair do the heavy work at {stage}, which leaves {crew} free to watch the heroes."
      lure: "{owner} likes having two friends who have nothing to do with all this trouble."
      pressure: "The pair were hurt the last time that they helped, and {owner} still feels guilty."
      hidden: "The pair have asked {host} what they did wrong. {host} will tell any hero who is looking for strong arms."
    hanging-by-a-thread:
      form: event
      text: "{owner} has coaxed a timid friend into acting as the heroes' lookout at {stage}. {crew} have grown suspicious, and a few sharp questions would scare the friend off."
      turn: "The heroes could head off the questioners at {home}, before they find the friend."
      at: "{home}"
      job: stop
      won: "The friend keeps watch after all, and gives the heroes a minute's warning of trouble."
      lost: "The friend takes fright, and nobody is watching the heroes' backs at {stage}."
      lure: "{owner} knows nobody with sharper eyes, and will have no other lookout."
      pressure: "{owner} asked five bolder people first, and all five said no."
      hidden: "The friend has asked {host} how to back out of a promise. {host} will tell any hero who offers protection."
    paid-troublemaker:
      form: mood
      text: "{judge} has heard a whisper that {outsider} is paying {owner} to stir up trouble. There has been no denial, and {judge} is starting to wonder."
      turn: "The whisper grew out of one small loan, since repaid. The heroes could persuade {judge}, at {office}, to trace the gossip back."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} finds that the sum doubled at every telling, and ignores all further gossip about {owner}."
      lost: "{judge} supposes that the heroes are being paid too, and is slow to act on their word."
      lure: "{owner} enjoys being above gossip, and thinks that silence looks dignified."
      pressure: "The last time that {owner} denied a rumour, it only spread faster."
      hidden: "{host} has heard the whisper from three people, and will name them to a hero who asks without scolding."
  Heresy:
    cannot-believe:
      form: trait
      text: "{aide} has sent {owner} a private offer of help. The offer is honest, but lately {owner} suspects a trap in every kindness, and has not replied."
      turn: "The heroes could hear out {owner}'s suspicions at {home}, and argue them away one by one."
      at: "{home}"
      job: persuade
      won: "{owner} accepts, and {aide} saves the heroes a place right beside {judge} at {stage}."
      lost: "{aide} takes the silence for a snub, and does the heroes no favours."
      lure: "{owner} takes pride in never being fooled, and finds a trap more interesting than a kindness."
      pressure: "The last friendly offer that {owner} accepted was a trick, and it still stings."
      hidden: "{aide} is hurt to have had no reply, and has said so to {host}, who will tell any friend of {owner}'s."
    forged-support:
      form: thing
      text: "{owner} is relying on an old friend's message, which promises help at {stage}. No help is coming: {local} forged the message, as a kindness."
      turn: "Only the forger's practice copies will convince {owner}. The heroes could hunt for them at {nook}."
      at: "{nook}"
      job: reach
      won: "{owner} sets about finding real help, and the shamefaced forger is the first to volunteer."
      lost: "{owner} holds back at {stage}, waiting for help that never comes."
      lure: "The message calls {owner} brave and right, and is too pleasant to examine closely."
      pressure: "{owner} asked ten friends for help, and cannot bear to question the only reply."
      hidden: "{host} saw {local} imitating a signature, and will say so if a hero mentions the message."
    late-night-stories:
      form: place
      text: "To pass a sleepless night, {owner} told a friend a made-up story about robbing {boss}. {henchman} overheard and took it for a real plan, so {boss} is having {owner} watched."
      turn: "The heroes could go to {den}, and persuade {boss} that the robbery is only make-believe."
      at: "{den}"
      job: persuade
      who: boss
      won: "{boss} calls off the watchers, and is slow to believe {henchman}'s next warning."
      lost: "{owner} is watched closely at {stage}, and cannot pass the heroes so much as a note."
      lure: "In a story {owner} can make everything come out right, which is a great comfort."
      pressure: "{owner} cannot sleep for worry, and making up stories is the only way to get through the night."
      hidden: "{henchman} has described the supposed robbery to {host}, who will warn any hero seen with {owner}."
    false-helpers:
      form: group
      text: "{owner}'s two keenest helpers are secretly in {boss}'s service. They ask to hear every plan twice, and report it the same night."
      turn: "The pair hide their reports at {nook}, for {henchman} to collect. The heroes could find the latest report, and show it to {owner}."
      at: "{nook}"
      job: reach
      won: "{owner} feeds the pair a false plan, and {crew} are looking the wrong way at {stage}."
      lost: "{crew} know {owner}'s whole plan, and are ready for it at {stage}."
      lure: "The pair agree with every word that {owner} says, which makes them delightful company."
      pressure: "{owner} is too short of hands to ask why anyone volunteers."
      hidden: "{host} has seen both helpers whispering with {henchman}, and will say so if a hero describes them."
    secret-friend:
      form: event
      text: "{owner} has a secret ally among {crew}, and rashly wrote to say thank you. The note is still in the ally's bag, and every bag is about to be searched."
      turn: "The heroes could hold up the search at {store}, while the ally gets rid of the note."
      at: "{store}"
      job: stop
      won: "The ally stays unsuspected, and will misunderstand one order at {stage} on purpose."
      lost: "The ally is found out, and {crew} close ranks against the heroes at {stage}."
      lure: "{owner} was so grateful for the ally's help that it seemed mean not to write and say so."
      pressure: "The ally was losing heart, and {owner} had to risk a word of encouragement."
      hidden: "{host} saw the note change hands, and will tell only a hero whom {owner} has vouched for."
    promised-champion:
      form: mood
      text: "{owner} has misread a wink, and believes that {outsider} has powerful friends who will step in before {deadline}. All of {owner}'s plans now depend on them."
      turn: "The heroes could find {outsider} at {nook}, and bring back word that there are no such friends."
      at: "{nook}"
      job: reach
      won: "{owner} stops counting on a rescue. Flattered by the mistake, {outsider} lends a hand at {stage}."
      lost: "{owner} waits at {stage} for a rescue that never comes, and leaves everything to the heroes."
      lure: "It is a comfort to think that important people care, and {owner} would rather not check."
      pressure: "{owner} has run out of ideas, and must either believe in a rescuer or despair."
      hidden: "{host} heard {owner} thanking {outsider}, who looked baffled. Any hero who asks what other help is coming will hear about it."
  Key:
    wrong-puzzle:
      form: trait
      text: "{owner} keeps puzzling over a note that {henchman} dropped, sure that its numbers are a code. They are only the scores from a game of {game}."
      turn: "The same numbers are marked up on a scoreboard at {store}. The heroes could fetch the board, and show it to {owner}."
      at: "{store}"
      job: reach
      won: "{owner} drops the puzzle, and instead works out how the heroes can reach {stage} unseen."
      lost: "{owner} decides that the numbers are a time of day, and so comes to {stage} an hour late."
      lure: "{owner} has never left a puzzle unsolved, and the answer to this one always seems a minute away."
      pressure: "{owner} has told everyone that the note holds a great secret, and dreads looking a fool."
      hidden: "{host} watched that game, and will recognise the scores if a hero describes the note."
    key-on-a-mug:
      form: thing
      text: "{owner} keeps notes on {boss} in code, and cannot read them without the key, which is scratched on the bottom of a mug. {crew} have taken the mug by mistake."
      turn: "The heroes could get in at {den}, and turn over every mug until they find the right one."
      at: "{den}"
      job: reach
      won: "{owner} can read the notes again, and warns the heroes that {boss} is always most polite when most worried."
      lost: "The notes stay unreadable, and the heroes face {boss} with no advice."
      lure: "{owner} so enjoyed improving the code that it grew too clever to remember."
      pressure: "A snooper read {owner}'s first notes, and since then no precaution has seemed too great."
      hidden: "{host} was served a drink in that mug, and will describe the odd scratches to any hero who mentions codes."
    blocked-spyhole:
      form: place
      text: "{local} watches {crew} through a spyhole, and reports to {owner}. A stack of boxes is about to block the view."
      turn: "The heroes could stop the stacking at {store}, without letting anyone guess why."
      at: "{store}"
      job: stop
      won: "{local} sees {crew} practise their hand signal for closing in, and teaches the heroes to spot it."
      lost: "The spyhole is blocked, and {owner} can give the heroes only stale news."
      lure: "The spyhole has brought in so much news that {owner} has never troubled to find another source."
      pressure: "Everyone else whom {owner} asked for news was afraid of being caught."
      hidden: "{host} once found {local} at the spyhole, and will tell a hero who asks how {owner} knows so much."
    patient-trackers:
      form: group
      text: "A few of {crew} take turns to follow {owner}, and always come back when sent away. {outsider} has a warning for {owner}, but will give it only in private."
      turn: "The heroes could waylay the next watchers at {home}, and win {owner} an hour alone."
      at: "{home}"
      job: stop
      won: "{outsider} warns that {crew} mean to split the heroes up at {stage}, by calling each away on a false errand."
      lost: "The warning is never given, and {crew} take the heroes by surprise at {stage}."
      lure: "{owner} is flattered to be thought worth following, and has made no effort to shake the watchers off."
      pressure: "The one time that {owner} gave the watchers the slip, they hounded a friend instead."
      hidden: "{host} has seen the watchers change over, and will give the times to any hero who has noticed one of them."
    too-calm-a-warning:
      form: event
      text: "{judge} has asked to be shown only urgent messages. {owner} sent a warning, but wrote only \"{boss} may bear watching\", so {aide} has put it aside until after {deadline}."
      turn: "The heroes could go to {office}, and persuade {judge} to send for the warning and read it closely."
      at: "{office}"
      job: persuade
      who: judge
      won: "{judge} sees the point at once, and brings two strong helpers to {stage} in case of trouble."
      lost: "The warning is never read, and {judge} takes no precautions at {stage}."
      lure: "{owner} takes pride in reasoning coolly, and struck out every word that sounded alarmed."
      pressure: "{owner} was afraid that a frightened message would not be believed."
      hidden: "{host} noticed {owner}'s name on a message marked \"can wait\", and will remember if a hero complains of delays."
    too-many-warnings:
      form: mood
      text: "{owner} has begun to see danger in every cough and wink, and has sent {judge} six warnings in two days. The last three have gone unread."
      turn: "The heroes could persuade {owner}, at {home}, to scrap the seventh, and simply ask {judge} who has checked {boss}'s story."
      at: "{home}"
      job: persuade
      won: "{judge} realises that nobody has checked the story, and starts watching {boss} more closely."
      lost: "{judge} takes the heroes' warning at {stage} for one more of {owner}'s fancies."
      lure: "Sending a warning gives {owner} an hour's peace of mind."
      pressure: "{owner} once kept quiet about a suspicion that proved right, and has sworn never to do so again."
      hidden: "{host} has counted the warnings, and will tell any hero who proposes to send another."
  Liberty:
    one-more-game:
      form: trait
      text: "Longing for an hour off, {owner} has agreed to a game of {game} with {henchman}. The game is a trick, to keep {owner} from a meeting with {judge}."
      turn: "The heroes could persuade {owner}, at {home}, to keep the meeting, and let a hero take over the game."
      at: "{home}"
      job: persuade
      won: "{owner} keeps the meeting, and {judge} promises to let the heroes speak first at {stage}."
      lost: "{judge} waits an hour, hears about the game, and doubts that {owner} is in earnest."
      lure: "Only during a game can {owner} forget the whole affair."
      pressure: "{henchman} has hinted that {owner} is afraid to play, and will say so everywhere if the match is dropped."
      hidden: "{host} heard {henchman} promise to spin the game out, and will tell any hero who shows an interest in {game}."
    glorious-coat:
      form: thing
      text: "{local} has made {owner} a brilliantly coloured coat for luck, and taken the old one away. Now {owner} cannot go anywhere unnoticed."
      turn: "The old coat is in a sack of rags at {store}. The heroes could fetch it, and suggest saving the new one for the celebrations."
      at: "{store}"
      job: reach
      won: "In the old coat, {owner} goes unnoticed at {stage}, and the bright one makes a fine decoy."
      lost: "At {stage}, {crew} spot the bright coat straight away, and so find the heroes too."
      lure: "The new coat is the most splendid thing that {owner} has ever worn."
      pressure: "The new coat took many nights to sew, and {owner} does not have the heart to refuse it."
      hidden: "{host} has seen the new coat being tried on, and will describe it to any hero who asks what {owner} is going to wear."
    hideaway:
      form: place
      text: "{owner} slipped off to a quiet spot for an hour's freedom, and left a bag there with a list of the heroes' signals inside. {crew} often pass that way."
      turn: "The heroes could search for the bag at {nook}, before anyone else comes across it."
      at: "{nook}"
      job: reach
      won: "The signals stay secret, and {crew} have no idea what the heroes will try at {stage}."
      lost: "{crew} find the bag, and can read the heroes' every signal at {stage}."
      lure: "It was bliss to doze, daydream and be nobody in particular for an hour."
      pressure: "{owner} had been asked what to do forty times that day, and had to get away."
      hidden: "{host} saw {owner} go off with a bag and return without it, and will say so to any hero who asks."
    dream-figures:
      form: group
      text: "Each night {owner} half wakes to see dim figures passing, takes them for a bad dream, and dreads going back to sleep. The figures are really some of {crew}, taking a short cut."
      turn: "The heroes could stop them at {home} tonight, and let {owner} see their faces."
      at: "{home}"
      job: stop
      won: "{owner} sleeps soundly at last, and is the first to spot trouble at {stage}."
      lost: "{owner} sees a danger at {stage}, takes it for another dream, and gives no warning."
      lure: "{owner} half hopes that the dream has a meaning, and has never looked for a plainer cause."
      pressure: "{owner} is afraid of being called fanciful, and so has asked nobody else to look."
      hidden: "{owner} once asked whether {host} ever sees figures at night. {host} will mention it to any hero who talks about dreams."
    held-friend:
      form: event
      text: "{crew} caught one of {owner}'s friends trespassing, and will not let the prisoner go until after {deadline}. {owner} dares do nothing that might make matters worse."
      turn: "The friend is shut up at {den}. The heroes could slip in, and open the door."
      at: "{den}"
      job: reach
      won: "{owner} is free to act, and the friend warns that {boss} means to have the heroes turned away from {stage}."
      lost: "{owner} hangs back at {stage}, for fear of what might happen to the friend."
      lure: "{owner} hopes that a few days of good behaviour will free the friend without any fuss."
      pressure: "The friend was running an errand for {owner}, who is sick with guilt."
      hidden: "{host} saw {henchman} taking a meal to a locked room, and will tell any hero who asks why {owner} is so cautious."
      tags: [confinement]
    early-celebration:
      form: mood
      text: "{owner} means to cheer up a dozen weary helpers with an all-night party, just before {deadline}. None of them will be fit for anything afterwards."
      turn: "The invitations are waiting at {nook}, for {local} to hand round. The heroes could get there first, and change the date."
      at: "{nook}"
      job: reach
      won: "The helpers come to {stage} fresh and early, with a party to look forward to."
      lost: "The helpers come to {stage} late, yawning and of little use."
      lure: "After so much worry, {owner} longs to see everyone happy for one night."
      pressure: "{owner} fears that there will be nothing to celebrate later, and wants to say thank you now."
      hidden: "{host} has seen {owner} stocking up on {fare}, and will mention the party to any hero who looks hungry."
  Phoenix:
    worn-out-nurse:
      form: trait
      text: "{owner} has been sitting up with a sick friend, and has hardly slept. The strain is starting to show, and {judge} has noticed."
      turn: "The heroes could offer to take a turn at the bedside, and persuade {owner}, at {home}, to get a night's sleep."
      at: "{home}"
      job: persuade
      won: "{owner} is clear-headed at {stage}, and can patch up anyone who is hurt there."
      lost: "{owner} sleeps through the heroes' signal at {stage}, out of sheer tiredness."
      lure: "The bedside is the one place where {owner} feels useful."
      pressure: "The friend panics on waking alone, and has begged {owner} not to leave."
      hidden: "{host} has been bringing clean sheets for the sickbed, and will explain if a hero remarks on {owner}'s yawning."
    last-doses:
      form: thing
      text: "{owner} needs a daily medicine for blinding headaches, and has nearly run out. The fresh supply went to {crew} by mistake, and they are about to throw it away."
      turn: "The heroes could stop them at {store}, without saying whose medicine it is."
      at: "{store}"
      job: stop
      won: "{owner} is free of pain at {stage}, and quick to follow the heroes' lead."
      lost: "{owner} can hardly see for pain at {stage}, and has to be led about."
      lure: "{owner} is proud of never seeming ill, and so ordered the medicine without giving a name."
      pressure: "{owner} dares not claim the medicine, in case {boss} tells {judge} that {owner} is too ill to think straight."
      hidden: "{host} takes the same medicine and knows the signs, and will tell a hero who asks discreetly."
    steam-tent:
      form: place
      text: "{owner} has a heavy cough, which will be far worse by {deadline}. One night in {boss}'s warm, dry quarters would work wonders."
      turn: "The heroes could go to {den}, and persuade {boss} that turning away an invalid would look very bad to {judge}."
      at: "{den}"
      job: persuade
      who: boss
      won: "{owner} wakes much better, and has overheard {henchman} being told to shadow the heroes at {stage}."
      lost: "{owner} has a fit of coughing at {stage}, just when the heroes need quiet."
      lure: "{owner} would love to get through this without owing {boss} a single favour."
      pressure: "{owner} fears that {boss} would hurry matters on if the cough became known."
      hidden: "{host} has heard {owner} coughing in private, and will tell any hero who asks after {owner}'s health."
    busy-healers:
      form: group
      text: "Two of {owner}'s friends are skilled at tending wounds, and have promised to be at {stage}. {crew} mean to keep them away, by setting them to sort bandages all day."
      turn: "The heroes could step in at {home}, before the pair are marched off."
      at: "{home}"
      job: stop
      won: "The two friends are on hand at {stage}, and get one injured hero back into action."
      lost: "The two friends are kept busy elsewhere, and anyone hurt at {stage} must wait for help."
      lure: "{owner} is proud of the pair, and praised their skill within earshot of {henchman}."
      pressure: "{owner} cannot object without revealing that trouble is expected at {stage}."
      hidden: "{host} heard {henchman} asking where to find the pair, and will tell any hero who needs a wound dressed."
    scorched-sleeve:
      form: event
      text: "{owner} put out a small fire that threatened {token}, and told nobody. {crew} have noticed {owner}'s scorched sleeve, and mean to accuse {owner} of starting the fire."
      turn: "The heroes could stop the accusers at {office}, and explain what really happened before {judge} hears the charge."
      at: "{office}"
      job: stop
      won: "{crew} drop the charge, and are a little ashamed to stand in {owner}'s way at {stage}."
      lost: "{judge} half believes the charge, and has {owner} watched at {stage}."
      lure: "{owner} likes a good deed best when nobody knows of it."
      pressure: "A careless friend caused the fire, and {owner} cannot explain without giving the friend away."
      hidden: "{host} saw {owner}'s blistered hand and was asked to say nothing, but will speak if a hero says that {owner} needs help."
      tags: [fire]
    harmless-rash:
      form: mood
      text: "{owner} is hiding a harmless rash, in the belief that it is deadly and catching. For fear of infecting {judge}, {owner} means to stay away from {stage}."
      turn: "The rash comes from a harsh soap, borrowed from {henchman}. The heroes could fetch the packet from {store}, and show {owner} its warning label."
      at: "{store}"
      job: reach
      won: "The rash fades in a day, and {owner} comes to {stage} ready for anything."
      lost: "{owner} comes to {stage} after all, but keeps too far from everyone to be of help."
      lure: "Being ill would be a blameless way out of the whole affair, so {owner} has not sought a second opinion."
      pressure: "{owner} once passed a fever to a friend, and will not risk doing so again."
      hidden: "{owner} has asked {host} about rashes, on behalf of \"a friend\". {host} was not fooled, and will tell any hero who knows some medicine."
      tags: [disease]
  Sin:
    pocketed-keepsake:
      form: trait
      text: "In a spiteful moment, {owner} pocketed a little carved owl that belongs to {judge}, and is now too ashamed to return it. {judge} is suspicious, and has told {aide} to ask around."
      turn: "The heroes could slip past everyone at {office}, and leave the carving where it might easily have fallen."
      at: "{office}"
      job: reach
      won: "{judge} finds the carving, is sorry for having suspected {owner}, and gives the heroes the benefit of every doubt."
      lost: "The theft is traced to {owner}, and {judge} trusts the heroes less for the company that they keep."
      lure: "Taking the carving made {owner} feel powerful for a moment."
      pressure: "{owner} had just been brushed aside by {judge}, and acted before thinking."
      hidden: "{host} has noticed {owner} clutching one pocket, and will tell a hero who undertakes to put things right quietly."
    stolen-diary:
      form: thing
      text: "{owner} has found {henchman}'s private diary, and is tempted to try blackmail. It holds only bad love poems, and {judge} would despise anyone who used them."
      turn: "The heroes could persuade {owner}, at {home}, to hand the diary back with no conditions."
      at: "{home}"
      job: persuade
      won: "{henchman} is weak with relief, and at {stage} will turn a blind eye to one thing that the heroes do."
      lost: "{henchman} complains to {judge} of blackmail, and comes to {stage} wanting revenge."
      lure: "A hold over one of {crew} would make everything so much easier."
      pressure: "{owner} has so little else to use that even a dirty weapon seems too good to waste."
      hidden: "{owner} has asked {host} whether blackmail is ever right. {host} will repeat the question to any hero who seems to have scruples."
    free-drink:
      form: place
      text: "{crew} have a private stock of strong drink, and send {owner} a bottle every night as a gift. Worn down by worry, {owner} has begun finishing it by morning."
      turn: "The heroes could catch {crew} at {nook}, where the drink is kept, and see that no more is sent."
      at: "{nook}"
      job: stop
      won: "{owner} comes to {stage} pale, sober and steady-handed."
      lost: "{owner} is unsteady at {stage}, and fumbles even the simplest task."
      lure: "After the second cup, {owner} feels certain of winning."
      pressure: "{owner} lies awake going over all that could go wrong, and only the drink brings sleep."
      hidden: "{host} has counted the empty bottles, and will tell any hero who asks out of concern."
      tags: [addiction]
    secret-sellers:
      form: group
      text: "Two of {crew} are selling {owner} news that {boss} plans an ambush, and making it all up. {owner} believes every word."
      turn: "The pair have been pilfering {fare} from {boss} too. The heroes could go to {den}, and persuade {boss} to investigate."
      at: "{den}"
      job: persuade
      who: boss
      won: "The pair are dismissed, and {crew} are two short at {stage}."
      lost: "{owner} passes on the false news, and the heroes waste their time hunting for an ambush at {stage}."
      lure: "The news shows {boss} at the very worst, just as {owner} was hoping."
      pressure: "{owner} has paid so much already that doubting the pair has become unthinkable."
      hidden: "{host} heard the pair inventing their next report, and will tell any hero who asks where {owner} gets such stories."
    bribe-in-the-parcel:
      form: event
      text: "In a weak moment, {owner} hid a bribe in a parcel for {judge}, and now wants it back. {crew} have picked the parcel up by mistake, and are about to deliver it."
      turn: "The heroes could stop them at {office}, before the parcel is handed in."
      at: "{office}"
      job: stop
      won: "{judge} never sees the bribe, and a thankful {owner} gives it to the heroes for expenses."
      lost: "{judge} sends the bribe back, and wonders whether the heroes have been bought too."
      lure: "A bribe looked so quick and easy, after honest argument had got nowhere."
      pressure: "{owner} had been told, falsely, that {boss} had already sent a bigger bribe."
      hidden: "{host} saw {owner} wrapping up {pay}, and will say so to any hero who asks why {owner} looks so guilty."
    five-small-lies:
      form: mood
      text: "{owner} overslept, missed a meeting with {judge}, and claimed never to have been invited. To keep up the lie, {owner} is about to blame {aide} for losing the invitation."
      turn: "The heroes could persuade {owner}, at {home}, to send {judge} the dull truth and an apology instead."
      at: "{home}"
      job: persuade
      won: "{judge} respects the confession, and thinks well of the heroes for urging it."
      lost: "{aide} disproves the story, and {judge} doubts whatever else {owner} has said."
      lure: "The first lie went down so easily that a second seems no risk at all."
      pressure: "{owner} fears that anyone who admits to one lie will never be believed again."
      hidden: "{host} knows that {owner} overslept, and will say so if a hero warns that {aide} may get the blame."
  Trial:
    must-win:
      form: trait
      text: "{owner} argued with {judge} over the rules of {game}, and won by refusing to let it drop. {judge} has been stiff and unhelpful ever since."
      turn: "The heroes could persuade {owner}, at {home}, to send word that {judge} had the better of the argument after all."
      at: "{home}"
      job: persuade
      won: "{judge} thaws, and grants the heroes one favour at {stage}."
      lost: "{judge} refuses the heroes' first request at {stage}, from pure annoyance."
      lure: "{owner} has had few victories lately, and this one was too sweet to give up."
      pressure: "{owner} was afraid that giving way on anything would play into {boss}'s hands."
      hidden: "{host} remembers every word of the argument, and will repeat it to any hero who asks why {judge} is so frosty."
    stolen-knife:
      form: thing
      text: "A protective friend stole a fine knife from {den}, and gave it to {owner} for self-defence. {crew} are hunting for it, and will tell {judge} who has it."
      turn: "The heroes could hold up the search at {home}, until the knife has been smuggled out."
      at: "{home}"
      job: stop
      won: "{crew} find nothing and have to apologise, and the heroes may keep the knife."
      lost: "The knife is found, and {crew} treat {owner} and the heroes as dangerous at {stage}."
      lure: "{owner} feels so much braver with the knife at hand that giving it back can always wait."
      pressure: "{owner} can think of no way to return the knife without giving the friend away."
      hidden: "The friend boasted to {host} of arming {owner}. {host} will tell a hero who promises that nobody will get hurt."
    practice-ground:
      form: place
      text: "{owner} has found one quiet place where a few helpers can practise defending themselves. {crew} want the same spot for their own drill, and mean to take it."
      turn: "The heroes could hold them off at {nook}, until the practice is over."
      at: "{nook}"
      job: stop
      won: "The helpers learn to act together, and can hold back two of {crew} at {stage}."
      lost: "The helpers never get their practice, and scatter at the first setback."
      lure: "{owner} chose the spot first, and would sooner fight for it than look for another."
      pressure: "{owner} has been moved on twice already, and there is nowhere else to try."
      hidden: "{host} heard {henchman} planning to take over the spot, and will tell any hero who asks where {owner}'s helpers go."
    hired-bruisers:
      form: group
      text: "Two hot-headed friends offered to \"deal with\" {henchman}, and {owner} agreed, expecting stern words. The pair have a beating in mind, and {judge} will learn who sent them."
      turn: "The heroes could persuade {owner}, at {home}, that the pair are serious and must be called off."
      at: "{home}"
      job: persuade
      won: "{henchman} hears of the narrow escape, and will not lay a hand on the heroes at {stage}."
      lost: "{henchman} is beaten, and {crew} come to {stage} ready for a fight."
      lure: "It was so pleasant to have strong friends for once that {owner} asked no questions."
      pressure: "{owner} was badly shaken that day, and would have agreed to any offer of help."
      hidden: "{host} heard the pair asking where {henchman} sleeps, and will tell any hero who looks able to stop them."
    lost-stake:
      form: event
      text: "{owner} lost a game of {game} to {crew}, and now owes them a day's work. They mean to pick the very day when {owner} is needed at {stage}."
      turn: "The heroes could confront the winners at {home}, and make them choose another day."
      at: "{home}"
      job: stop
      won: "{crew} settle for a later day, and {owner} is at the heroes' side from the start."
      lost: "{owner} is kept hard at work, and reaches {stage} late and weary."
      lure: "{owner} had won three games running, and could not imagine losing the fourth."
      pressure: "{crew} had promised to show their orders if they lost, and {owner} could not pass up the chance."
      hidden: "{host} watched the game, and will explain the bet to any hero who asks what {owner} owes."
    spoiling-for-it:
      form: mood
      text: "After days of strain, {owner} is spoiling for a fight. {crew} are bringing a message from {boss}, \"Do try to calm down\", which would be the last straw."
      turn: "The heroes could head off the messengers at {home}, before {owner} hears a word."
      at: "{home}"
      job: stop
      won: "{owner} saves the anger for {stage}, and keeps {henchman} off the heroes' backs."
      lost: "{owner} starts a scuffle and loses it, and comes to {stage} bruised and in disgrace."
      lure: "After so much talk, {owner} longs for a contest that would be over in a minute."
      pressure: "{owner} has been called soft by a friend, and is desperate to prove otherwise."
      hidden: "{host} has seen {owner}'s fists clench whenever {crew} pass, and will tell any hero who seems level-headed."
  Zeal:
    four-tasks:
      form: trait
      text: "In a rush to help, {owner} has begun {chore}, packing food and rolling bandages, and finished nothing. The task that matters, gathering helpers before {deadline}, has been forgotten."
      turn: "The heroes could persuade {owner}, at {home}, to drop the other three."
      at: "{home}"
      job: persuade
      won: "{owner} does one thing well, and brings four good helpers to {stage}."
      lost: "{owner} reaches {stage} breathless and alone."
      lure: "{owner} loves starting a new task, because each one seems sure to save everyone."
      pressure: "Whenever {owner} sits still, the fear of failing creeps back."
      hidden: "{host} has seen the tasks lying half done, and will tell any hero who asks what {owner} has actually finished."
    ask-no-favours:
      form: thing
      text: "{owner} lives by a late teacher's advice, and remembers it as \"Ask no favours\". Five willing friends have therefore never been asked to help at {stage}."
      turn: "The teacher really wrote \"Ask no favours for yourself\". That note was mislaid at {nook}, where the heroes could search for it."
      at: "{nook}"
      job: reach
      won: "{owner} asks favours all day on behalf of {folk}, and brings five helpers to {stage}."
      lost: "The five friends stay away from {stage}, supposing that they are not wanted."
      lure: "The advice keeps life simple, and {owner} is quietly proud of following it."
      pressure: "{owner} ignored the advice once, and blames that for a long run of misfortune."
      hidden: "{host} has heard {owner} quote the advice, and will repeat it to any hero who wonders at the lack of helpers."
    swift-runners:
      form: place
      text: "{owner} has two eager messengers, who could carry word for the heroes at {stage}. {crew} mean to wear them out beforehand with errands for left-handed hammers."
      turn: "The heroes could stop {crew} at {home}, before the first errand is handed out."
      at: "{home}"
      job: stop
      won: "The messengers are fresh, and can fetch help or carry a warning in moments."
      lost: "The messengers are footsore, and all word from the heroes arrives too late."
      lure: "{owner} is proud of the pair, and has boasted that they never refuse a task."
      pressure: "{owner} cannot tell the messengers to refuse without revealing that the heroes will need them."
      hidden: "{host} heard {henchman} inventing the errands, and will tell any hero who asks after the messengers."
    too-devoted:
      form: group
      text: "Two devoted friends have decided that {owner} is too precious to risk. They even mean to ask for {boss}'s help in keeping {owner} away from {stage}."
      turn: "The pair are waiting to see {boss} at {den}. The heroes could slip in first, and bring them away."
      at: "{den}"
      job: reach
      won: "The pair settle for guarding {owner} at {stage}, so the heroes do not have to."
      lost: "The pair give {owner} the wrong hour, and the heroes must begin alone at {stage}."
      lure: "It is pleasant to be so cherished, and {owner} has never told the pair to stop fussing."
      pressure: "In a weak moment {owner} confessed to being terrified, and the pair have not forgotten."
      hidden: "The pair asked {host} how to approach {boss}, and let slip why. {host} will tell any hero who asks after them."
    last-minute-dash:
      form: event
      text: "{owner} has waited until the last minute to ask {judge} for extra helpers, and {local} must run with the request. {crew} mean to delay the runner."
      turn: "The heroes could race ahead to {office}, and keep {crew} busy until the request is handed in."
      at: "{office}"
      job: stop
      won: "The request arrives just in time, and {judge} lends the heroes two helpers at {stage}."
      lost: "The request comes too late, and every spare hand has been given other work."
      lure: "{owner} kept thinking of stronger things to say, and could not bear to send the request without them."
      pressure: "{owner} was told the wrong date, and has only just learned the right one."
      hidden: "{host} heard {henchman} asking which way the runner will come, and will warn any hero who mentions the request."
    too-high-oath:
      form: mood
      text: "{owner} promised {local} that {boss} would be stopped, but now doubts that it can be done. Out of shame, {owner} is avoiding every friend who might help."
      turn: "The heroes could persuade {owner}, at {home}, to confess those doubts to the friends, who secretly share them."
      at: "{home}"
      job: persuade
      won: "{owner} comes to {stage} frightened but among friends, and stands firm."
      lost: "{owner} comes to {stage} alone, and falters at the first setback."
      lure: "{owner} loved being looked up to as the one who never doubts, and cannot bear to give that up."
      pressure: "{owner} believes that one admitted doubt would make every helper lose heart."
      hidden: "Late one night, {owner} confided in {host}, who will tell any hero who admits to having doubts too."
