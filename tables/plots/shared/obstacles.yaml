obstacle:
  AC:
    kin-only: "{aide} brings awkward news: an old rule bars visitors from {stage} today, unless they are kin to one of {folk}. The heroes can break the rule and annoy {judge}, or get {local} to adopt them on the spot."
  2C:
    rolling-poles: As the heroes hurry to {stage}, a stack of poles collapses and rolls under their feet. The heroes can crawl clear and lose minutes, or run across the top and risk arriving lame.
  3C:
    bad-news-from-home: "On the way to {stage}, the most soft-hearted hero is handed a message from home, saying that a relative is dying. {henchman} forged it, and misspelt the family name. Unless a friend spots that, worry will make the hero useless."
  4C:
    burst-tank: A burst water tank has flooded a dip on the way to {stage}, chest-deep. The heroes can wade, holding one thing each above their heads and soaking the rest, or ferry themselves over slowly in a washtub.
  5C:
    pots-and-pans: "{crew} have barricaded the way to {stage} with benches, roped together and hung with pans. The heroes can unhook each pan and climb over quietly, or charge through with a crash, and be expected."
  6C:
    hot-pot: The way to {stage} is jammed with {crew}, who are queuing for {fare} and will let nobody push past. The heroes can crawl between the legs, or grab an empty pot and shout, "Hot! Mind your backs!"
  7C:
    wedged-mirror: Two of {crew} have got a huge mirror stuck in a gateway, and cut off the way to {stage}. The heroes can spend minutes helping to ease it through, or smash it and cross the shards.
  8C:
    jammed-cart: A handcart full of scrap has lost a wheel, and plugs the narrowest part of the way to {stage}. The heroes can drag it clear, and arrive with trembling arms, or hack through and pay the furious owner.
  9C:
    that-nuisance: "{aide} stops the loudest hero, because {judge} has said, \"Keep that noisy nuisance away from {stage}.\" Shouting will not help. A few quiet questions will show that {judge} meant {beast}."
  10C:
    to-the-letter: The biggest of {crew} has been told that no hero may walk any nearer to {stage}, and obeys orders to the letter. The heroes can risk a fight, or point out that nothing was said about crawling.
  JC:
    icy-pail: On the way to {stage}, a carelessly emptied pail of icy water drenches one hero, who is soon shivering too hard to speak. The others can stop to share out dry clothes, or do all the talking.
  QC:
    surprise-feast: "{local} has laid on a surprise feast of {fare} for the heroes, and proudly unveils it just as they leave for {stage}. They can bolt a helping and run with a stitch, or refuse and cause tears."
  KC:
    bad-omens: A cup cracks and a lamp dies as the heroes leave for {stage}. Sure that they are doomed, {local} hangs on to the leader's coat. The leader can abandon the coat, pockets and all, or explain both omens away.
  AD:
    green-ribbon: Nobody is let through to {stage} without a green ribbon, and the heroes have none. {outsider} has one long enough to cut up, and will trade it for the juiciest secret that they have learned.
  2D:
    wreaths: On the way to {stage}, the heroes come to a row of funeral wreaths, each labelled with one of their names and today's date. Any hero who cannot make a joke of it will arrive with shaking hands.
  3D:
    buried-in-sacks: A stack of sandbags slumps as the heroes hurry to {stage}, and buries the hindmost to the chest. Shifting the bags takes everyone five minutes. One good heave is quicker, but leaves that hero's boots and kit underneath.
  4D:
    oozing-keg: A cracked keg, labelled only with a maker's symbols, is oozing green froth across the way to {stage}. A hero who can read the symbols will know that the froth is soap. Otherwise it looks deadly, and the detour is long.
  5D:
    thorny-gift: A big potted thorn bush, meant as a gift for {judge}, topples on to two heroes on the way to {stage}. Their friends can unhook them prickle by prickle, or the pair can tear loose and arrive in rags.
  6D:
    dazzled: As the heroes test a lamp before leaving for {stage}, it flares in the face of their best lookout, who sees only green blots for ten minutes. The others can wait, or lead their friend along at a run.
  7D:
    stream-of-barrows: "{crew} are running loaded barrows across the way to {stage}, nose to tail, and stop for nobody. The heroes can vault the barrows and risk their shins, or tip one over and flee the pile-up."
  8D:
    arm-in-arm: "{local} and two elderly friends are ahead of the heroes, filling the way to {stage} and moving at a crawl. Shoving past would knock one over, but all three would be delighted to be carried."
  9D:
    fighting-for-breath: Hurrying to {stage}, the heroes find one of {crew} alone, fighting for breath, and gasping for some medicine left at {store}. One hero can run for it and arrive late, or they can all walk on.
  10D:
    upside-down: One of {crew} stands sentry on the way to {stage}, checking names, and the heroes are not on the list. One hero could read it upside down for names to borrow, while another keeps the sentry chatting.
  JD:
    trick-latch: "A gate on the way to {stage} has a trick latch: lift, twist, kick. One of {crew} goes through just ahead, and lets it slam. A hero who was watching can copy the moves. Guessing takes ten minutes."
  QD:
    burning-oil:
      text: A dropped can of oil has caught fire, and a knee-high sheet of flame cuts off the way to {stage}. The heroes can sacrifice their coats to smother a path, or leap it and risk scorched legs.
      tags: [fire]
  KD:
    lights-out: The quickest way to {stage} runs through a covered passage, which {crew} have left pitch dark and strewn with buckets. The heroes can grope through slowly in a chain, or run, and fall over every bucket.
  AH:
    five-minute-portrait: "{outsider} stops one hero on the way to {stage}, cries, \"What a face!\" and begs five minutes to sketch it. Five will become twenty. The sitter can promise a whole evening instead, or be dragged off."
  2H:
    charred-gangway: The short way to {stage} crosses a charred gangway, which will bear only one person at a time, and cracks under anyone large. The heaviest hero can shed all kit and crawl, or go round and arrive late.
  3H:
    password: Two of {crew} stop the heroes short of {stage}, and ask for the password. It is "cold porridge". The more forgetful of the pair has it written on one palm, which a warm handshake would bring into view.
  4H:
    faceless-pedlar: Two of {folk} are showing the heroes a short cut to {stage}, but stop dead where a faceless pedlar is said to walk. The heroes can reassure their guides with a made-up charm, or guess the remaining turns.
  5H:
    paid-to-lie: On the way to {stage}, one of {crew} claps a hero on the back, leaving a sign that says "Paid to lie". Sniggers are the only clue. Unless a friend spots the sign, it will be the first thing that {judge} sees.
  6H:
    too-good-to-be-true: "{outsider} runs up beaming, with word that {boss} has given in, and the heroes need not go to {stage}. The news is false, and rejoicing will waste ten minutes. A hero who asks who said so will learn that it is only a cook's guess."
  7H:
    do-not-startle: "{beast} has settled on a teetering stack of crates beside the way to {stage}. If startled, it will bring the lot down on whoever is passing. The heroes can risk tiptoeing by, or spend minutes coaxing it off."
  8H:
    scruffy-and-scowling: "{crew} have orders to keep \"the scruffy one and the scowling one\" from {stage}, and wave the other heroes on. Those two can try again with a comb and a smile, or find another way and arrive late."
  9H:
    wrong-bags: In the rush to leave for {stage}, the heroes snatch up each other's bags. Unless they stop to sort things out, each player must make do with the kit of the player on the left.
  10H:
    laying-bets: Five of {crew} line the way to {stage}, hooting, and laying bets on which hero will cry first. Anyone who answers back is held up in a shouting match. Calmly placing a bet would spoil their fun.
  JH:
    drain-menders: "{crew} are expecting a team of drain menders, and will let nobody else take the quick way to {stage}. With a bucket and dirty faces the heroes could pass, but will be asked for advice on a blockage."
  QH:
    hidden-door: The usual way to {stage} has been boarded up, yet {beast} keeps turning up on both sides of the barrier. The heroes can spend minutes prising off boards, or follow {beast} to a low door behind a barrel.
  KH:
    flea-bites:
      text: A case of spotted fever is feared, so {aide} must inspect everyone bound for {stage}. One hero has a fresh row of flea bites. The party can hide the spots under powder, or catch the flea as proof.
      tags: [disease]
  AS:
    last-gate: "{aide} is shutting the last gate on the way to {stage}, and is not allowed to reopen it for anyone. The slowest hero is still a minute behind. The others can secretly jam the hinge, or stall with questions."
  2S:
    kitchen-waste: The one way to {stage} that {crew} have left unwatched leads through a week's kitchen waste, knee-deep and ripe. The heroes can wade, and arrive retching and reeking, or lose minutes laying planks.
  3S:
    key-on-a-nail: A gate on the way to {stage} has been padlocked, and the key hangs on a nail, well out of reach beyond the bars. The heroes can pick the lock, or rig a hook and fish for the key.
  4S:
    boots-up-a-pole: When it is time to leave for {stage}, the heroes find that a prankster among {crew} has hung their boots from the top of a tall pole. One hero can shin up it, or all can go barefoot.
  5S:
    yellow-fumes: "{crew} are smoking out vermin along the way to {stage}, and the yellow fumes hide everything. The heroes can stop to wet cloths for their faces, or sprint through on one breath, and arrive with streaming eyes."
  6S:
    swinging-load: A heavy crate hangs from a hoist, and swings wildly across the way to {stage}. The heroes can wriggle under it, or follow the chain back to the winch and let the crate down.
  7S:
    tripwire: On the way to {stage}, a tripwire is rigged to bring down a ton of barrels. A wary hero will see it glint. Disarming it takes minutes, but if the heroes just step over, it will kill whoever comes next.
  8S:
    fastest-runner: The fastest runner among {crew} is jealous of one long-legged hero, and will let all but that one through to {stage}. The hero can admit aloud to being slower, or run a race and arrive gasping.
  9S:
    thrashing-hose: A heavy cable has snapped loose from a spinning winch, and thrashes across the way to {stage}, felling anyone who comes near. One hero can dive under it and jam the winch, or all can risk a dash.
  10S:
    kneel-to-it: "{beast} goes for the heroes' feet on the way to {stage}, and trips whoever takes a step. A strong hero can bundle it up in a coat, but it calms at once for anyone who kneels to it."
  JS:
    chalk-arrows: The heroes are sent to {stage} by a winding detour, marked with chalk arrows. {henchman} has added more, which lead in a circle. The false ones are fresher, and smudge at a touch. Each lap wastes five minutes.
  QS:
    lookout: One of {crew} is watching from a high perch, ready to climb down and bar the way to {stage}. The heroes can sneak by under a load of washing, or strand the lookout by stealing the ladder.
  KS:
    steel-trap:
      text: On the way to {stage}, the heroes find {outsider} bleeding, with one leg in a steel trap that was meant for them. Two can prise it open. A third must bind the wound, and will arrive late.
      tags: [gore]
  RJ:
    forward-or-back: As the heroes hurry to {stage}, a towering stack of crates gives one creak, and topples. Each player must instantly shout "forward" or "back". Forward risks a cracked head, and back means a slow climb over the wreckage.
  BJ:
    rats-pour-out:
      text: A rotten hatch caves in on the way to {stage}, and rats pour out by the hundred. The heroes can run through and be bitten, or one can stay and hold a board over the hole.
      tags: [rats]
