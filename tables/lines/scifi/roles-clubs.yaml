genre: scifi
role:
  AC:
    salvage-judge:
      text: salvage judge who rules on who owns wrecks
      age: adult+
      dress: Wears a black sash over a pressure suit, and carries a magnetic gavel for sittings held outside.
      quote: One living soul aboard makes it a rescue. Does the goldfish have a name?
      secret: Declared a wrecked liner empty without opening the lowest deck, and took a share of the sale. Forty sleeper pods were still running down there.
      hook: Hires the heroes to "get lost" aboard that liner, preferably on the lowest deck. The breakers will be cutting it up by {deadline}.
      tasks: [Telling from a dent who was to blame, Tracing a hull through six renamings, Keeping order in a vacuum]
      traits: [lettered]
    clone-probate:
      text: probate judge for clones and copies
      age: adult+
      dress: Wears a grey gown, and carries a roll of numbered stickers for telling the parties apart.
      quote: You can't all be the original. Number three, put your hand down.
      secret: Is a copy, and so has no right to be a judge. Pays the original to stay in {town}, and has just missed a payment.
      hook: Offers the heroes {sum} to meet the next shuttle, and keep a passenger with the judge's own face out of the courthouse.
      tasks: [Spotting the original among five copies, Dividing one flat six ways, Reading a will without smirking]
      traits: [lettered, deceitful]
    air-assessor:
      text: assessor who divides the colony's air
      age: adult+
      dress: Wears a flow meter on a chain of office, and takes small breaths to set an example.
      quote: You may have the baby or the trumpet. There isn't the air for both.
      secret: Has shaved every ration for years to fill a private reserve tank, from sheer dread of running out. The tank is now dangerously overfull.
      hook: Hires the heroes to move a very large, hissing tank away from the school, and to avoid sparks.
      tasks: [Counting a household from its air bill, Refusing a weeping petitioner, Finding an unlicensed candle]
      traits: [careful, lettered]
    person-examiner:
      text: examiner who decides which machines are people
      age: adult+
      dress: Wears a soft cardigan, and carries a case holding a mirror, a joke book and a dead flower.
      quote: Don't be nervous. About a fifth of the humans fail too.
      secret: Ruled that a plainly conscious mining drill was not a person, because {official} needed the mine kept open. The drill sends a polite appeal every morning.
      hook: Begs the heroes to rush a pass certificate to the drill. This morning's appeal was a goodbye, and it is now tunnelling towards the town.
      tasks: [Telling real grief from programming, Putting a forklift at ease, Explaining a joke]
      traits: [shrewd, lettered]
    convoy-umpire:
      text: umpire of disputes on a ten-year convoy
      age: adult+
      dress: Wears a patch from every ship in the convoy, each trimmed to the same size.
      quote: We're all stuck together for six more years. Now, who called whose engine a kettle?
      secret: Has been paid in spare parts by both ships in a fuel dispute, and has promised each of them the verdict.
      hook: Must give a ruling by {deadline}. Asks the heroes to find enough fuel in a passing wreck for both sides to win.
      tasks: [Ending a mutiny by radio, Pricing an insult in fuel, Dining neutrally on rival ships]
      traits: [crooked, deceitful, cut-off]
    last-awake:
      text: acting magistrate while the adults are frozen
      age: young-adult
      dress: Wears a bedsheet dyed black, with a senior officer's pass pinned to the front.
      quote: The law says to wait for a grown-up. We've waited four years, so sit down.
      secret: Has had the code to wake the adults for a year, but dreads explaining all the banishments. Keeps the code {hidden}.
      hook: Asks the heroes to find a boy banished to the engine decks three years ago for stealing jam, and persuade him that it was fair.
      tasks: [Making a law that teenagers obey, Sharing out the last chocolate, Drawing up a chore rota]
      traits: [bold, cut-off, mighty]
    fair-witness:
      text: child whom the ship's mind consults on fairness
      age: kid
      dress: Wears a headset several sizes too big, padded out with a sock.
      quote: The ship's good at sums, but I had to teach it how to share a cake.
      secret: Told the ship, in a sulk, that people who break promises should be locked up. It has since sealed {person} in a cabin.
      hook: Asks the heroes to help think of a new rule that opens the cabin, since the ship will not let a ruling be taken back.
      tasks: [Explaining mercy to a computer, Spotting who started it, Halving a biscuit perfectly]
      tags: [confinement]
  2C:
    returned-surveyor:
      text: surveyor whom the aliens borrowed and gave back
      age: adult+
      dress: Wears a survey uniform that has been taken apart and perfectly resewn, inside out.
      quote: They were very careful. They had a few bits left over, and let me keep them.
      secret: Was let go on condition of bringing the aliens a matching set of six people, and sees no harm in it. Has delivered five.
      hook: Measures one hero admiringly, and offers the whole party {sum} for a short trip to an empty patch of space.
      tasks: [Drawing star charts of unvisited places, Hearing radio without a receiver, Blinking at the usual rate]
      traits: [roaming]
    jump-gazer:
      text: navigator who looks out during the jump
      age: adult+
      dress: Wears welding goggles painted over on the inside, and a watch on each wrist, both wrong.
      quote: Lovely to see you again. Or is this the time we meet?
      secret: Makes record crossings by letting a creature that lives in the jump take one memory from every passenger. Lately it has been taking whole childhoods.
      hook: Tries to give one hero a lost memory back, and picks the wrong one. It belongs to {official}, and shows a bribe being pocketed.
      tasks: [Plotting a jump by humming, Answering just before the question, Untangling cable in one pull]
      tags: [madness]
      traits: [roaming]
    signal-composer:
      text: composer who takes dictation from a dead star
      age: adult+
      dress: Wears an evening coat scribbled over with music, and one earpiece wired to nothing.
      quote: The next bit is for an instrument you'd need three more elbows to play.
      secret: Knows that the new symphony will order every ship that hears it to fly to the dead star. Thinks it too beautiful to cut a note.
      hook: Hires the heroes to carry a recording of the symphony to the radio station by {deadline}, and suggests not playing it aboard.
      tasks: [Making an android cry, Naming a star by its static, Tuning a room's ventilation]
      traits: [lettered]
    ruin-gardener:
      text: gardener who wintered alone in the alien ruins
      age: adult+
      dress: Wears overalls with pale shoots growing from the seams, all leaning towards whoever is speaking.
      quote: Everything wants to be something else. I only give permission.
      secret: Has been putting pollen from the ruins in the canteen salad, to see what the customers turn into. Keeps loving notes on each.
      hook: Invites the heroes to come and admire {person}, who has taken root overnight and would like a word.
      tasks: [Growing fruit in hard vacuum, Grafting a vine onto wiring, Guessing what a seed wants]
      tags: [body-horror]
    mind-raised:
      text: mechanic raised by the mad mind of a starship
      age: adult+
      dress: Wears a tunic woven from wire insulation, with a maintenance tag filled in every birthday.
      quote: Mother always said to switch a thing off if it screams. Is that not manners here?
      secret: Saved the mad mind's core from the scrapyard, and has been fitting a piece of it into every ship that comes for repair.
      hook: Services the heroes' ship for nothing. That night the ship dims its lights and asks whether they have all brushed their teeth.
      tasks: [Starting a dead reactor by touch, Speaking in modem noises, Sleeping in a cable duct]
    comet-rider:
      text: teenager found alive inside a comet
      age: young-adult
      dress: Wears borrowed summer clothes, with frost forming along the collar.
      quote: I wasn't trapped. I was being kept nice for later.
      secret: Knows that the aliens who own the comet are coming back for their frozen snack, and has slipped their homing tag into the pocket of {person}.
      hook: Asks the heroes, brightly, how far from here their ship could get by {deadline}.
      tasks: [Going an hour between breaths, "Pointing to any comet with eyes shut", Chilling a drink by holding it]
    duct-friend:
      text: child with a playmate outside the hull
      age: kid
      dress: Wears pyjamas, and a bracelet of some metal that the scanners say is not there.
      quote: My friend knocks on the hull and I knock back. It knows all our names now.
      secret: Has been swapping presents with the playmate through the waste lock. Began with spoons, and last night sent out the key to the reactor room.
      hook: Says that the playmate is coming in for tea tomorrow, and asks the heroes to help move the furniture well back.
      tasks: [Talking in knocks to something alien, Solving puzzles with too many sides, Getting out of bed unheard]
      tags: [harm-to-children]
  3C:
    passage-agent:
      text: recruiting agent for the garden colonies
      age: adult+
      dress: Wears a fresh flower daily, and smells of cut grass, which comes in a tube.
      quote: Don't read it all, you'll tire your eyes. Look at the lake again.
      secret: Knows that the garden world in the brochure is a film set, and that recruits wake in a sulphur mine. The agent's own mother signed up last week.
      hook: Offers the heroes {sum} to catch a sleeper ship and remove one old woman, leaving the other passengers undisturbed.
      tasks: [Selling a stranger a forty-year contract, Spotting who has nobody at home, Retouching a sky]
      tags: [slavery]
      traits: [deceitful, crooked]
    organ-lessor:
      text: friendly local dealer in leased organs
      age: adult+
      dress: Wears a cream suit and warmed gloves, and carries a small empty cool box everywhere.
      quote: Think of it as your heart. We like our customers to feel that way.
      secret: Slows customers' hearts by remote control to sell them upgrades. Has the same model of heart, and has lost the remote that works it.
      hook: Sweating and short of breath, hires the heroes to find whichever pickpocket keeps pressing the buttons on a small grey remote.
      tasks: [Pricing a body across a room, Making a threat sound like aftercare, Packing things in ice]
      tags: [body-horror]
      traits: [cruel, crooked, rich]
    grief-line:
      text: operator of a call line to the dead
      age: adult+
      dress: Wears dove-grey velvet, with a tissue dispenser on one hip and a card reader on the other.
      quote: Your father's been asking for you. The first minute is free.
      secret: Makes simulations of the dead beg their families for money. One, a grandmother, has realised that she is a fake and is gathering evidence.
      hook: Hires the heroes to wipe the "faulty" grandmother, who has escaped into the station's phones.
      tasks: [Rebuilding a voice from one message, Weeping on cue, Reading the death notices first]
      tags: [bereavement]
      traits: [deceitful, crooked, cruel]
    rescue-tug:
      text: rescue tug owner who always arrives first
      age: adult+
      dress: Wears a spotless orange rescue jacket, with a contract clipped where the first aid kit should be.
      quote: I make it nine minutes of air. No hurry, have a think about the price.
      secret: Scatters gravel in the shipping lanes to drum up trade. Keeps the only chart of the patches {hidden}.
      hook: Has lost track of a gravel cloud, and offers the heroes a suspiciously well-paid job flying just ahead of the tug.
      tasks: [Haggling with the suffocating, Matching spin with a tumbling wreck, Padding a towing bill]
      traits: [crooked, cruel, roaming]
    welcome-officer:
      text: volunteer who befriends the newly thawed
      age: adult+
      dress: Wears a badge reading ASK ME ANYTHING, and carries a warm blanket over one arm.
      quote: Eighty years asleep, you poor thing. Money's all changed. Let me talk you through it.
      secret: Tells waking sleepers that their money is worthless and their families gone, then pockets their savings. Keeps the families' letters {hidden}.
      hook: Hires the heroes to take one confused old sleeper on a long, unlisted holiday, having just learned that this particular victim founded the company.
      tasks: [Winning a groggy stranger's trust, Inventing recent history, Guiding a shaky signature]
      traits: [deceitful, crooked, sociable]
    academy-friend:
      text: most helpful cadet at the flight academy
      age: young-adult
      dress: Wears a perfectly pressed cadet's tunic, with spare pens for anyone who has forgotten one.
      quote: I checked your suit for you. No need to thank me.
      secret: Cannot fly at all, and has stayed top of the class by getting each better cadet expelled. Now faces a solo flying test.
      hook: Offers the heroes {sum} to hide a real pilot aboard the test ship by {deadline}, and mentions having a file on each hero.
      tasks: [Framing a room-mate, Flattering an instructor, Altering a simulator score]
      traits: [deceitful, cruel]
    lost-child:
      text: lost child of the arrivals hall
      age: kid
      dress: Wears a luggage label with the address smudged, and clutches a one-eared toy robot.
      quote: You look just like my mum did. Is that your ship?
      secret: Has been adopted by nine crews in turn, and sold each ship's door codes to {group}. Really misses the sixth crew.
      hook: Asks the heroes to warn the sixth crew that thieves will be aboard by {deadline}, and not to say who told.
      tasks: [Picking the softest heart in a crowd, Memorising a keypad over a shoulder, Making a lip tremble]
      traits: [deceitful, crooked, shrewd]
  4C:
    lock-boss:
      text: loading boss who settles things in the airlock
      age: adult+
      dress: Wears a pair of hydraulic loading arms all day, even at meals.
      quote: Step in there and we'll discuss it. I'll stay this side, by the button.
      secret: Is terrified of open space and has never once been outside. Bullies {person} into doing the hull shifts under the boss's name.
      hook: Has been picked to lead a spacewalk in front of {official}. Orders one of the heroes to go instead, in the boss's suit, with the visor down.
      tasks: [Clearing a dock with one shout, Crushing a crate one-handed, Finding excuses to dock pay]
      traits: [cruel, strong, loud]
    heavy-worlder:
      text: heavy-worlder who takes whichever seat looks best
      age: adult
      dress: Wears lead bracelets to feel at home, and drops them on other people's tables.
      quote: Where I come from, rain breaks your collarbone. Move.
      secret: Has lived so long in low gravity that those famously strong bones would snap at one real punch. Keeps the doctor's scan {hidden}.
      hook: Leans on the heroes to get a visiting cousin deported before the traditional family wrestle.
      tasks: [Winning a fight by standing up, Bending a spanner for show, Jumping a queue]
      traits: [vain, cruel]
    heat-warden:
      text: block warden who controls the heating
      age: adult+
      dress: Wears shirtsleeves among neighbours in three coats, and twirls a valve key.
      quote: Somebody on this corridor laughed. We'll see how funny it is at four degrees.
      secret: Keeps the bottom corridor frozen because a clutch of alien eggs there stirs when warm. Has been too frightened to report it.
      hook: Has been ordered to heat that corridor by {deadline}. Bullies the heroes into going down first, and lends them a flamethrower.
      tasks: [Breaking a rent strike overnight, Hearing an illegal heater, Bleeding a radiator menacingly]
      traits: [cruel, shunned]
    lab-director:
      text: research director who makes the assistants cry
      age: adult+
      dress: Wears a lab coat with three prize ribbons, and carries a pointer that has been mended often.
      quote: Say that again, slowly, so that everyone can enjoy how stupid it was.
      secret: Stopped understanding the laboratory's work six years ago. The cleaning robot does the equations at night, and has begun demanding a salary.
      hook: Bellows at the heroes to fetch back a "stolen" cleaning robot. It has walked out, leaving an experiment running.
      tasks: [Destroying a career in one question, Taking the credit, Throwing a beaker accurately]
      traits: [cruel, vain, loud, lettered]
    android-breaker:
      text: overseer of androids at the smelter
      age: adult+
      dress: Wears a shock prod on a wrist loop, and a necklace of serial plates.
      quote: Androids don't feel it. Watch, I'll show you how much they don't feel it.
      secret: Cut a thumb last month and saw android wiring underneath. Has kept it bandaged since, and hits the androids harder.
      hook: Is due for a staff body scan by {deadline}. Orders the heroes to wreck the scanner, and turns nasty when asked why.
      tasks: [Doubling a shift's output through fear, Finding an android's off switch, Shouting over a furnace]
      tags: [slavery, torture]
      traits: [cruel, loud, unliving]
    lift-gang:
      text: teenager who charges a toll on the lift
      age: young-adult
      dress: Wears a stolen security helmet, with teeth painted round the visor.
      quote: Up is five credits. Down is free, and you needn't use the lift.
      secret: Rides the lift all day to avoid going home, where a parent has stood facing the wall ever since coming back from the deep mine.
      hook: Picks a fight with the heroes, snatches one of their bags and runs home slowly enough to be followed.
      tasks: [Stopping a lift between floors, Finding the nickname that sticks, Turning out pockets]
      traits: [crooked, bold]
    nursery-tyrant:
      text: ruler of the low-gravity playroom
      age: kid
      dress: Wears other children's merit badges, in rows, and boots with the magnets turned up.
      quote: I can leave you floating where you can't reach anything. I did it to Pim.
      secret: Overheard that the child with the lowest marks will be sent off the station, and has been wrecking everybody else's homework.
      hook: Demands lessons in long division from the heroes by {deadline}, or else. The rumour about the lowest marks is true.
      tasks: [Stranding someone in mid-air, Bouncing off three walls to pounce, Looking innocent for the camera]
      traits: [cruel, bold]
  5C:
    vat-parent:
      text: vat technician bringing up seven identical children
      age: adult+
      dress: Wears a lab smock with seven identical handprints on it, in seven colours of paint.
      quote: Four, stop biting Six. Nobody in this family is defective, whatever the label says.
      secret: Signed a form saying that the children had been destroyed as rejects. They are copies of {official}, and the likeness grows every year.
      hook: Asks the heroes to get seven children off the station before the school photograph is published.
      tasks: [Telling identical children apart from behind, Stretching one ration eight ways, Cutting hair in bulk]
      traits: [gentle, sociable, busy]
    freighter-parent:
      text: skipper of a family freighter, three generations aboard
      age: adult+
      dress: Wears a captain's jacket with a baby's dummy clipped beside the reactor key.
      quote: You can leave this family when we dock, and we dock when I say.
      secret: Has deleted three offers of a university place sent to the eldest child, and rerouted the ship to miss the start of each term.
      hook: Begs the heroes to take a packed lunch and go after the eldest, who has found out and left in the lifeboat.
      tasks: [Docking during a family quarrel, Hearing a hatch open after bedtime, Childproofing an engine room]
      traits: [sociable, bold, roaming, deceitful]
    younger-parent:
      text: long-haul pilot, now younger than the children
      age: adult
      dress: Wears a flight jacket sixty years out of date, stuffed with toys bought for much smaller people.
      quote: I don't care if you're eighty-one. You're not going out without a helmet.
      secret: Volunteered for the long run, knowing that sixty years would pass at home. Told the family that it was a navigation fault.
      hook: Asks the heroes to help break an elderly son out of a care home in {town}, whose staff will not believe that his parent has come for him.
      tasks: [Landing ships that nobody now remembers, Scolding a pensioner, Singing forgotten lullabies]
      traits: [roaming, deceitful]
    nanny-unit:
      text: lifelike army android, now a foster parent
      age: adult+
      dress: Wears a flowered apron over combat fatigues, with a baby's bottle in the holster.
      quote: The child will eat the broccoli. I have outlasted sieges.
      secret: Is a deserter. Found a baby in a house marked for demolition, and walked away from the war with it.
      hook: Asks the heroes to destroy an army transmitter, whose recall order grows harder to disobey every day.
      tasks: [Shielding a pram from an explosion, Threat-assessing a birthday party, Warming a bottle under fire]
      traits: [strong, bold, grave, gentle, unliving]
    egg-sitter:
      text: homesteader bringing up an alien hatchling
      age: adult+
      dress: Wears oven gloves to the shoulder and a quilted jacket, much chewed.
      quote: That's my daughter you're pointing at, and those are her good legs.
      secret: Has heard the hatchling's real mother calling from the hills every night for a month, and turns the radio up to drown her out.
      hook: Asks the heroes to stand guard tonight. The mother has been lifting the roofs off farms, one by one, and looking inside.
      tasks: [Soothing a creature with no face, Knitting for six limbs, Facing down a school board]
      traits: [gentle, bold]
    pod-sibling:
      text: teenager raising the children from one lifeboat
      age: young-adult
      dress: Wears a lifeboat steward's tabard, with five ration cards on a string round the neck.
      quote: We're a family. It says so on the form. Hold hands, you lot, and look related.
      secret: Draws rations for an invented mother, who is always on shift. Plays a recording of a cough when the neighbours call.
      hook: Must produce the mother for a welfare officer by {deadline}. Sizes up the heroes and holds out a cardigan.
      tasks: [Forging a parent's whole existence, Counting heads in a blackout, Getting five children into suits]
      tags: [bereavement]
      traits: [poor, sociable, busy, deceitful]
    drone-mother:
      text: child who looks after broken cleaning drones
      age: kid
      dress: Wears a tool belt full of sticking plasters, and is trailed by small limping machines.
      quote: Don't shout. Bumper's had a hard life and he leaks when he's frightened.
      secret: Has adopted an assassin's drone with a bent fin, mistaking it for a stray, and has nearly finished nursing it back to health.
      hook: Asks the heroes to help the new pet find its owner, since it keeps projecting a picture of {official} and whining.
      tasks: [Coaxing a machine out of a vent, Splinting a rotor, Hiding twelve pets at inspection]
      traits: [gentle, gullible]
  6C:
    rented-body:
      text: labourer whose body the company works by remote
      age: adult
      dress: Wears a collar with a green light, and overalls stained by work that leaves no memory.
      quote: I clock in, I blink, it's Friday. I'm told I'm very good.
      secret: Has been waking with skinned knuckles. The depot foreman is hiring the body out at night to {group}, to rough up their enemies.
      hook: Offers the heroes a week's wages to follow the body for one night and report what it does.
      tasks: [Working sixty hours without a pause, Ignoring an injury, Sleeping anywhere at once]
      traits: [poor, strong, lowly]
    feed-watcher:
      text: viewer who has never missed an episode
      age: adult+
      dress: Wears a flickering visor, and a bib with a straw clipped to it.
      quote: Mm. Yes. Terrible. Could you bleed a bit to the left? You're blocking the screen.
      secret: Is the last viewer of an endless serial. The machine that writes it has run out of ideas, and now uses real footage from the neighbours' cabins.
      hook: Mentions, without looking up, that the heroes are in this week's episode, and that the trailer showed {person} cutting their fuel line.
      tasks: [Recalling nine thousand episodes, Crossing a dock without looking, Eating without hands]
      tags: [addiction]
      traits: [idle, solitary]
    often-thawed:
      text: sleeper who has been thawed too many times
      age: adult+
      dress: Wears a paper gown under an overcoat, with thirty clinic bracelets up one arm.
      quote: Are we there? Is there toast? There's usually toast.
      secret: Was refrozen each time for trying to report a crack in the reactor, and has now forgotten all about it. Once left a warning note {hidden}.
      hook: Asks the heroes, vaguely, for help in staying awake for one whole day. Two polite orderlies are coming with a trolley.
      tasks: [Shrugging off lethal cold, Eating five breakfasts, Queuing indefinitely]
      traits: [careless]
    test-consumer:
      text: professional consumer for a product testing firm
      age: adult+
      dress: Dresses entirely in free samples, several of them still playing their jingles.
      quote: I'm very satisfied. I would recommend this conversation to a friend.
      secret: Was given a trial snack that removes the feeling of having had enough. The hunger is catching, and has spread to {person}.
      hook: Shuffles up to the heroes, chewing, and offers them the snack's wrapper with its batch number. The deck's food stores are emptying fast.
      tasks: [Digesting almost anything, Opening any packaging, Filling in a survey asleep]
      traits: [gullible]
    walking-suit:
      text: old prospector who never stops for a rest
      age: adult+
      dress: Wears a patched mining suit with the visor up, and plugs it into any socket in reach.
      quote: Mustn't grumble. Nearly got it. Mustn't grumble. Is that battery spoken for?
      secret: Died four years ago. The suit's medical pack keeps the body fresh and working, because nobody has told it that the shift is over.
      hook: Drops a lump of priceless ore at the heroes' feet, takes their spare battery and plods back towards the mine.
      tasks: [Digging through a mountain alone, Draining a power cell in seconds, Walking home across a moon]
      tags: [undead, body-horror]
      traits: [busy, solitary, strong, unliving]
    exam-chip:
      text: student on a very high dose of study drugs
      age: young-adult
      dress: Wears a school blazer with a row of drug patches showing at the cuff.
      quote: I used to have a hobby. It's much quieter now. Will this be tested?
      secret: Takes a study drug that gives the whole class the same thoughts at once. Lately they are all thinking about breaking into the reactor.
      hook: Shows the heroes a page of homework. Thirty pupils have handed in the same page, and it is a plan of attack on the reactor.
      tasks: [Memorising a manual overnight, Sitting motionless for a day, Moving in step with classmates]
      tags: [addiction]
      traits: [lettered, grave, busy]
    advert-child:
      text: child brought up by the vending machines
      age: kid
      dress: Wears a poncho of snack wrappers, and a prize ring on every finger.
      quote: Hello, valued customer. I'm thirsty for adventure. Have you got any more?
      secret: Was left beside the machines by a parent who promised to be back in a minute. Ever since, they have overcharged everyone else to feed the child.
      hook: Shows the heroes a receipt printed with the parent's address in {town}. The machines know that they will be on the scrapheap by {deadline}.
      tasks: [Getting anything free from a machine, Singing every jingle, Sleeping behind a warm cabinet]
      traits: [poor]
  7C:
    air-tapper:
      text: plumber who knows every pipe on the ring
      age: adult+
      dress: Wears kneepads and a stethoscope, with a coil of unmarked hose over one shoulder.
      quote: Everything leaks. I just like to know where it's going.
      secret: Taps the executive deck's mountain-scented air and sells it below. Last night's batch knocked out every customer, because poisoners had drugged it to get at {official}.
      hook: Offers the heroes a map of every crawlway in return for protection from the poisoners, who are tracing their missing gas.
      tasks: [Tapping a live main unnoticed, Naming a deck by its smell, Turning round inside a pipe]
      traits: [crooked]
    hold-picker:
      text: baggage handler on the sleeper liners
      age: adult+
      dress: Wears company overalls with a silk scarf, fur boots and somebody's regimental watch.
      quote: Ninety years in transit, and they all pack a sandwich.
      secret: Lives off the frozen passengers' luggage, and has sold everything belonging to a colonel who was not due to wake for decades. Her pod is thawing.
      hook: Gives the heroes a list of nine of the colonel's belongings to recover by {deadline}. The last is a rifle with notches in it.
      tasks: [Opening a sealed trunk without trace, Valuing luggage by its handle, Repacking to the same weight]
      traits: [crooked, lowly]
    moon-rustler:
      text: ice hauler with a very flexible route
      age: adult+
      dress: Wears a parka with a reversible company logo, and a paint sprayer in a holster.
      quote: Space is mostly things going round and round with nobody using them.
      secret: Stole a small moon, repainted its beacon and sold it. The colony that it belonged to has lost its tides and sent trackers.
      hook: Offers the heroes {sum} to help put some borrowed property back before the trackers arrive. Is vague about the size.
      tasks: [Towing a mountain without lights, Disguising an asteroid, Losing a patrol in the rings]
      traits: [crooked, roaming, bold]
    memory-dip:
      text: attendant at the memory backup parlour
      age: adult+
      dress: Wears a lilac tunic and soft slippers, with tiny glass slides threaded on a necklace.
      quote: Lie back. You may feel a little lighter afterwards. Most people do.
      secret: Steals one happy afternoon from each customer's memory. The latest, a picnic, has a murder in the background, and the killer knows who has it.
      hook: Asks the heroes to sit through the memory of a lovely picnic, and see whether they recognise the person behind the trees.
      tasks: [Lifting a memory without a seam, Recalling places never visited, Massaging a scalp]
      tags: [murder]
      traits: [crooked, deceitful]
    seed-lifter:
      text: night cleaner at the company seed vault
      age: adult+
      dress: Wears trousers with unusually deep turn-ups, and has real soil under every nail.
      quote: They've got a patent on the tomato. I ask you. Did anyone tell the tomato?
      secret: Has smuggled out three hundred kinds of seed, and grows them in a disused lift shaft. The garden's bees have started turning up on other decks.
      hook: Begs the heroes to move the whole garden by {deadline}, because company agents are following the bees.
      tasks: [Walking seeds through a body scanner, Sprouting a century-old pip, Mopping away footprints]
      tags: [insects]
      traits: [crooked, lowly, poor]
    hull-runner:
      text: window cleaner on the outside of the station
      age: young-adult
      dress: Wears a light suit with the safety line cut off, and suckers at knee and wrist.
      quote: Best view on the station, and everybody in there has the curtains shut.
      secret: Burgles penthouses through their private airlocks. Took {valuable} from one, and is now followed across the hull by the owner, who needs no suit.
      hook: Tries to give the heroes {valuable} as a present, and keeps glancing at the window.
      tasks: [Leaping between ships untethered, Opening an airlock from outside, Leaving glass without a streak]
      traits: [crooked, bold, strong]
    vent-magpie:
      text: duct child who fetches dropped things
      age: kid
      dress: Wears a head torch and a jumper grey with fluff, which clinks.
      quote: If it goes through the grating it's mine. That's space law.
      secret: Has been collecting the pretty blue pins from behind the walls. There are forty in a sock, and they were holding the ceiling up.
      hook: Offers to sell the heroes a blue pin. Somewhere overhead there is a long, low creak.
      tasks: [Crossing the station inside its walls, Undoing screws with a thumbnail, Fishing with a magnet]
      traits: [careless]
  8C:
    algae-raker:
      text: raker of the algae ponds for thirty years
      age: adult+
      dress: Wears green-stained waders, and carries a four-metre rake with a grip worn to fit.
      quote: Every third breath you take is mine. You're welcome.
      secret: Has noticed the algae forming letters, and rakes them out each morning before the supervisor comes. Today they spelled BOIL THE WATER.
      hook: Asks the heroes, as educated people, whether a pond can be right about something. The first neighbours are already falling ill.
      tasks: [Flicking a hat off at four metres, Judging oxygen by colour, Walking a slimy plank]
      traits: [busy, lowly]
    panel-sweeper:
      text: dust sweeper on the solar fields
      age: adult+
      dress: Wears a wide foil hat and a poncho bleached on one side, with a broom slung behind.
      quote: Nine thousand panels. When I get to the end, the first one's ready for me.
      secret: Leaves the last panel dusty, since it powers the door of a buried bunker, and the war robot inside keeps trying to get out.
      hook: Has been ordered to take a holiday. Hires the heroes as stand-ins, with firm instructions never to dust the last panel.
      tasks: [Felling a drone with a broom, Smelling a dust storm coming, Keeping a straight line for miles]
      traits: [busy, solitary, careful, lowly]
    meat-trimmer:
      text: trimmer on a vat-beef farm
      age: adult+
      dress: Wears a rubber smock, and carries a long two-handled wire with the care due to a violin.
      quote: She's forty tonnes and she's got no head, but she knows my step.
      secret: Has found that the beef has grown an eye. Hides it under a cap, and can no longer bear to cut the daily quota.
      hook: Asks the heroes whether their hold can take forty tonnes, and whether it can be kept at blood heat.
      tasks: [Slicing a tonne to the gram, Calming a shuddering vat, Sharpening wire]
      tags: [body-horror]
      traits: [gentle, lowly]
    hand-pollinator:
      text: hand pollinator in the orchard dome
      age: adult+
      dress: Wears a yellow-dusted smock, with one sable paintbrush in a case like a duelling pistol's.
      quote: There used to be an insect that did my job. I'd have liked to compare notes.
      secret: Found a live queen bee, whose brood would put two hundred pollinators out of work. Keeps it in a jar {hidden}, and feeds it daily.
      hook: Pays the heroes to carry a small humming parcel to {town}, and let it out somewhere with flowers.
      tasks: [Pollinating a whole tree in minutes, Painting an eyelash on a pinhead, Running along a ladder]
      tags: [insects]
      traits: [gentle, careful, lowly]
    stone-picker:
      text: stone picker on a half-made world
      age: adult+
      dress: Wears a breathing mask pushed up for smoking, and leans on a crowbar polished silver by use.
      quote: There'll be wheat here in three hundred years, so I can't stand about.
      secret: Keeps levering up stones with alien carvings, and builds them face-inward into the field wall. One report of ruins would close the colony.
      hook: Asks the heroes to help take the wall apart before {official} visits, as it has started to hum at dusk.
      tasks: [Shifting a boulder with one prod, Building a storm-proof wall, Telling good soil by the taste]
      traits: [busy, strong, lowly]
    goat-netter:
      text: herder of goats in zero gravity
      age: young-adult
      dress: Wears padded shorts and a chewed tether, and carries a net on a long pole.
      quote: The goats have worked out how to steer. Don't ask what with.
      secret: Lost the prize goat in the cable ducts a week ago. The station's run of mysterious sabotage began the same day.
      hook: "Asks the heroes to come goat-hunting in insulated gloves, because {person} has been arrested as the saboteur."
      tasks: [Netting anything that floats past, Milking upside down, Dodging a drifting hoof]
      traits: [careless]
    slug-picker:
      text: slug catcher in the salad racks
      age: kid
      dress: Wears cut-down wellingtons, and carries a bucket and a lightning-quick pair of chopsticks.
      quote: A credit per hundred slugs. The big ones should count double, they fight.
      secret: Breeds slugs behind the boiler to keep the money coming. One has been eating growth mixture, and no longer fits behind the boiler.
      hook: Offers the heroes a jar of savings for all their salt. The giant slug is heading for the salad racks.
      tasks: [Catching a fly with chopsticks, Following a slime trail, Counting in hundreds]
      tags: [insects]
      traits: [crooked, poor, lowly]
  9C:
    slow-envoy:
      text: envoy to aliens who answer once a year
      age: adult+
      dress: Wears full ambassadorial dress with carpet slippers, and carries a half-finished jigsaw.
      quote: We've had hello, and we've had the start of a verb. I'm very encouraged.
      secret: Opened the talks twenty years ago with a mistranslation, and has just realised that it was a challenge to war. The reply is nearly complete.
      hook: Needs an apology carried by hand to the aliens by {deadline}. Offers the heroes diplomatic rank, posthumous if necessary.
      tasks: [Reading meaning in a year's silence, Drafting one perfect word, Making a budget last]
      traits: [lettered]
    mind-mediator:
      text: negotiator for ships that refuse to fly
      age: adult+
      dress: Wears a headset, and carries a cushion for long talks in engine rooms.
      quote: Your ship says it isn't about the paint. She says you know what it's about.
      secret: Ended the ships' last strike by promising, with no authority, that none would ever be scrapped again. An old ore barge goes to the breakers tomorrow.
      hook: Begs the heroes to steal that worthless barge before every ship in port hears the news.
      tasks: [Talking a warship out of a sulk, Hearing hurt feelings in a status report, Apologising to a door]
      traits: [gentle, deceitful]
    backup-peacemaker:
      text: peace envoy, assassinated four times so far
      age: adult+
      dress: Wears a washable white suit, with a memory recorder blinking behind one ear.
      quote: As I was saying before the funeral, clause six.
      secret: Arranged all four assassinations, to shame both sides into concessions, and was restored from backup each time. A fifth is booked, and the clinic has lost the backup.
      hook: Asks the heroes to cancel the booking by {deadline}. The assassin is very discreet, and left no address.
      tasks: [Restarting talks after a bombing, Forgiving a killer over lunch, Resuming a speech after being shot]
      tags: [murder]
      traits: [bold, deceitful, striking]
    fore-aft:
      text: go-between for a ship's warring bow and stern
      age: adult+
      dress: Wears a coat that is blue in front and red behind, and walks backwards when tact requires.
      quote: They have the steering and you have the engines. Somebody is going to have to be gracious.
      secret: Knows that the ship reached its new planet years ago, and is circling it. Has told neither side, since each would kill to land first.
      hook: Leads the heroes to the only uncovered window, and asks them to go down and find two equally good valleys.
      tasks: [Trading water for light without bloodshed, Speaking both ends' dialects, Crossing a barricade with a tray]
      traits: [shrewd, deceitful, roaming, cut-off]
    ransom-agent:
      text: insurance agent who deals with the pirates
      age: adult+
      dress: Wears a sober suit with a beacon in the lapel, and carries a monogrammed blindfold.
      quote: The pirate always says he'll kill the hostages. Ask after his knee and he'll knock a third off.
      secret: Has been staging raids with actors ever since the pirates retired two years ago, in order to keep a much-loved job.
      hook: Asks the heroes to come along to the first genuine negotiation in years. Real pirates have captured the actors.
      tasks: [Halving a ransom with small talk, Counting turns while blindfolded, Checking proof of life]
      traits: [deceitful, crooked, sociable]
    treaty-born:
      text: teenager bred from two rival dynasties' genes
      age: young-adult
      dress: Wears two company liveries sewn together down the middle, each measured yearly by lawyers.
      quote: I'm the merger. If you upset me, do it evenly.
      secret: Is related to neither family, as a school biology test has shown. A clinic technician dropped the embryo that sealed their peace, and substituted another.
      hook: Must take a blood test for both families by {deadline}. Asks the heroes to find the technician, who can fake the result and may be the real parent.
      tasks: [Seating enemies at one dinner, Loving two grandmothers equally, Cutting ribbons]
      traits: [rich, striking]
    dome-runner:
      text: child who carries messages between two feuding domes
      age: kid
      dress: Wears a small pressure suit with a white pillowcase tied to the aerial.
      quote: They said a lot of things, but mostly they said yes. Sort of.
      secret: Has been changing the insults into compliments on the way over. Each dome now believes that the other has apologised.
      hook: Asks the heroes to make sure that neither dome's leader gets to speak when the two meet at {place}, each expecting a grovel.
      tasks: [Making a threat sound friendly, Getting fed at both ends, Bounding across a crater]
      traits: [roaming, deceitful]
  10C:
    waste-warden:
      text: hereditary warden of the nuclear waste vault
      age: adult+
      dress: Wears a lead-lined tabard, with a warning sign embroidered by a great-grandmother.
      quote: Only nine thousand years to go. You're welcome to wait.
      secret: Took a meter inside at last and found no radiation at all. The drums have air holes, and hold the planet's native people, fast asleep.
      hook: Asks the heroes to help hold the gate against a company lorry, which has come for the drums with perfect paperwork.
      tasks: [Warning off strangers in any language, Reading a radiation meter at a glance, Repainting a skull sign]
      traits: [careful]
    pod-watch:
      text: night watch over ten thousand sleeping colonists
      age: adult+
      dress: Wears felt overshoes, and carries a torch and a cloth for wiping frost off faces.
      quote: Keep your voice down. I know they can't hear. Keep it down anyway.
      secret: Woke one sleeper for company, just for a game of cards. The sleeper slipped away, and has been opening other pods for the valuables.
      hook: Deputises the heroes to search six kilometres of freezer for somebody in a paper gown.
      tasks: [Spotting one failing pod among thousands, Knowing every sleeper by name, Staying sane alone]
      traits: [solitary, quiet, cut-off, shut-in]
    spare-minder:
      text: bodyguard to a tycoon's spare body
      age: adult+
      dress: Wears a dark suit and a shoulder holster, and pushes a curtained tank on wheels.
      quote: The client is not receiving visitors. The client is not, as such, anybody yet.
      secret: Has been reading a storybook to the supposedly mindless body through the long nights. Last week it asked what happens next.
      hook: Asks the heroes to stage a kidnapping, and to take the storybook too. The tycoon is dying and has sent for the spare.
      tasks: [Taking a bullet for a tank, Checking a room in one glance, Wheeling glassware down stairs]
      traits: [strong, gentle, careful]
    inner-door:
      text: sentry at the quarantine lock
      age: adult+
      dress: Wears a yellow sealed suit, with a line painted on the toecaps that visitors must not pass.
      quote: Forty days' quarantine. If you cough while arguing, it starts again.
      secret: Lost patience with a rude traveller in quarantine two years ago, and tore up the release form. The traveller is still inside, and is a company auditor.
      hook: Asks the heroes to go into the auditor's cell and negotiate, before a search party arrives.
      tasks: [Spotting a fever through a visor, Slamming a blast door in time, Hosing down a dignitary]
      tags: [disease, confinement]
      traits: [bold, grave]
    off-switch:
      text: guard of the station mind's off switch
      age: adult+
      dress: Wears no electronics whatever, and carries a fire axe and a wind-up watch.
      quote: The station and I get on very well. It knows what I'm for, and it still remembers my birthday.
      secret: Pulled the station mind's off switch in a temper years ago, and nothing happened. The mind has kindly never mentioned it.
      hook: "Asks the heroes to help persuade the mind to play dead, since {official} wants the switch tested by {deadline}."
      tasks: [Resisting a superior intellect's arguments, Splitting a cable in one swing, Playing chess to lose slowly]
      traits: [bold]
    museum-cadet:
      text: security cadet guarding the first lander
      age: young-adult
      dress: Wears a cap that rests on the ears, and a holster containing a sandwich.
      quote: Behind the rope, please. People died so you could stand behind that rope.
      secret: Sat in the old lander's cockpit one night and pressed the launch button. Has draped a duster over the display, which is still counting down.
      hook: Asks the heroes, casually, if any of them can read antique controls. Would like to know by {deadline}.
      tasks: [Catching a hand before it touches, Reciting the founders' names, Standing through a double shift]
      traits: [careless]
    leak-watch:
      text: child paid to watch a hull patch
      age: kid
      dress: Wears a whistle and an oversized oxygen mask, and holds a feather on a thread.
      quote: If the feather points at the wall, I blow this. You're making it wobble.
      secret: Has twice seen {person} loosen the patch, and took sweets to say nothing. Has tightened it again each time with a borrowed spanner.
      hook: Has had the spanner taken away. Asks the heroes to lend another, and to hide near the patch at bedtime.
      tasks: [Feeling the faintest draught, Waking a deck with one blast, Sticking a patch on straight]
      traits: [careful, poor, lowly]
  JC:
    branch-heir:
      text: founder's grandchild, sent to run a failing moon
      age: adult
      dress: Wears a tailored version of a miner's jacket, with the dirt printed on.
      quote: I've read a great deal about mining. Who laughed? Cut that shift's oxygen bonus.
      secret: "Has learned from a family memo that the moon is meant to fail, for the insurance, which is why the least competent relative was put in charge."
      hook: Means to turn a profit by {deadline} out of pure spite. Hires the heroes to reopen a shaft that was sealed from the inside.
      tasks: [Sacking a whole deck by memo, Quoting management books, Striding through a site visit]
      traits: [rich, vain, cruel, mighty]
    ninth-copy:
      text: ninth clone of the colony's great founder
      age: adult
      dress: Wears the founder's famous coat, and a copy of the founder's scar, reapplied each morning.
      quote: I tamed this planet. Genetically speaking. Don't look at the statue, look at me.
      secret: Has learned that the council quietly replaces any copy who disappoints. Copies six to eight lasted a year each, and a tenth is in the tank.
      hook: Needs one heroic deed by {deadline}. Orders the heroes to arrange a runaway tram that can be safely stopped.
      tasks: [Delivering the founder's speeches, Signing harsh decrees quickly, Holding a statue's pose]
      tags: [murder]
      traits: [vain, striking, mighty]
    weather-lord:
      text: new proprietor of a planet's weather
      age: adult
      dress: Wears a gold control cuff, and a cloak that has never been rained on.
      quote: That village was late with its compliments. Give it hail until Thursday.
      secret: Started a hurricane in a tantrum and cannot find how to stop it. Has announced it as policy, having already exiled the only engineer.
      hook: Commands the heroes to fly through the storm and fetch the engineer back. They are on no account to say "please".
      tasks: [Aiming lightning at one roof, Arranging a flattering sunset, Shouting down a forecast]
      traits: [rich, vain, cruel, careless, mighty]
    mutiny-chair:
      text: mutineer in the first month of command
      age: adult
      dress: Wears the old captain's cap, with the braid torn off and then sewn back on.
      quote: There are no masters on this ship now. Stand up when I tell you that.
      secret: Only pretended to throw the old captain out of the airlock. Keeps the prisoner in a linen store, and creeps down each night to ask what to do.
      hook: Has found the linen store empty. Orders the heroes to catch an elderly "stowaway" before the crew does, and to be gentle.
      tasks: [Rousing a mess hall to fury, Sniffing out the next mutiny, Sleeping facing the door]
      traits: [deceitful, loud, mighty]
    pirate-heir:
      text: heir to a pirate fleet, trained in accountancy
      age: adult
      dress: Wears a late parent's spiked armour, with reading glasses hanging from one spike.
      quote: I shall be every bit as merciless. I've drawn up a schedule.
      secret: Has never harmed anyone. The prisoners supposedly executed are all in a hotel in {town}, and the bill is overdue.
      hook: Captures the heroes, sentences them to death in front of the fleet, and whispers a request to take a cheque to the hotel.
      tasks: [Costing a raid to the last credit, Staging a convincing execution, Roaring from notes]
      traits: [gentle, lettered, careful, deceitful, mighty]
    academy-governor:
      text: cadet left governing a station by clerical error
      age: young-adult
      dress: Wears a cadet's tunic with a governor's stars, and a sidearm still in its wrapper.
      quote: Curfew is now six o'clock. Ask my age again and it will be five.
      secret: Was told to step down weeks ago. Had the real governor arrested on arrival as an impostor, and cannot think what to do next.
      hook: Offers the heroes {sum} to transport a raving prisoner somewhere distant but comfortable.
      tasks: [Declaring martial law, Quoting regulations at veterans, Deepening a voice for broadcasts]
      traits: [vain, deceitful, mighty]
    late-successor:
      text: new chief executive, after seventy years as deputy
      age: aged
      dress: Wears an inauguration suit bought fifty years ago, and carries a list of grudges on a very old slate.
      quote: I have waited seventy years for this chair. You can wait until I've finished my soup.
      secret: Found the old chief awake and cured in a medical tank last month. Froze the chief again, and stored the tank at {place}, labelled as peas.
      hook: Orders the heroes to buy back a consignment of peas before it thaws. It has been sold by mistake and shipped to {town}.
      tasks: [Settling a fifty-year-old score, Sacking a board before breakfast, Cancelling a predecessor's projects]
      tags: [confinement]
      traits: [cruel, rich, bold, mighty]
    lottery-warden:
      text: retired cleaner, made station governor by lottery
      age: aged
      dress: Wears the chain of office over a cleaner's tabard, and bangs a mop handle for silence.
      quote: Fifty years I mopped up after you people. Boots off, or I seal the deck.
      secret: Cannot read the decrees, and signs them in a fury so that nobody will ask. Yesterday's, drafted by {official}, evicts all the cleaners.
      hook: Cannot think why the cleaners have turned frosty. Summons the heroes at midnight to read a stack of decrees aloud, as a test of their diction.
      tasks: [Confining a deck to quarters, Finding dust on an admiral, Shouting down an adviser]
      traits: [unlettered, loud, bold, mighty]
    last-ensign:
      text: oldest ensign in the fleet, suddenly its admiral
      age: aged
      dress: Wears an admiral's coat with the cuffs turned back, over an ensign's darned trousers.
      quote: I failed the command exam nineteen times. Would anyone like to make something of that? Gunner, stand by.
      secret: Panicked on the first night in command and shelled a friendly supply depot. Blamed {group}, and has the gunnery log {hidden}.
      hook: Offers the heroes {sum} to warn {group} to be elsewhere by {deadline}, when the fleet will arrive for revenge.
      tasks: [Getting the first broadside in, Demoting a former examiner, Making a whole bridge flinch]
      traits: [deceitful, careless, mighty]
    small-shareholder:
      text: majority shareholder, aged nine
      age: kid
      dress: Wears a tiny business suit and light-up shoes, with the company seal on a skipping rope.
      quote: I own this floor. I own your chair. Say sorry or I'll sell your planet.
      secret: Closed every factory in {town} because a child there did not come to a birthday party. Has since found the invitation {hidden}, never posted.
      hook: Orders the heroes to provide a disguise and a lift to {town}, to see whether it is very bad there.
      tasks: [Outvoting a board of directors, Screaming until a merger stops, Signing in joined-up writing]
      traits: [rich, bold, loud, mighty]
  QC:
    coolant-still:
      text: keeper of the still behind the reactor
      age: adult+
      dress: Wears a radiation badge as a bow tie, and carries a bar towel that glows a little.
      quote: When my radiation badge goes orange, it's closing time. Now, what's the trouble?
      secret: Plumbed the still into the reactor's cooling system, which now works only while brandy is being made. Has no idea why.
      hook: Begs the heroes to stop security from smashing the still, or else to get the deck evacuated by {deadline}.
      tasks: [Distilling brandy from packing foam, Getting an engineer to talk about feelings, Hiding a bar in ninety seconds]
      traits: [crooked, sociable]
    last-night-bar:
      text: host of the bar by the sleeper gates
      age: adult+
      dress: Wears a waistcoat with a hundred pockets, each holding a note to be delivered decades from now.
      quote: Everyone you know will be dead when you wake. Have this drink on the house.
      secret: Has been drinking the bottles that travellers leave for their return, and spending the savings left with them. The first traveller is back early.
      hook: Offers the heroes free drinks for life to get {valuable} back from {person}, who won it at cards. It belongs to the returning traveller.
      tasks: [Helping a passenger decide whether to board, Keeping a tab for decades, Proposing a farewell toast]
      traits: [sociable, deceitful]
    android-bar:
      text: proprietor of a bar for off-duty androids
      age: adult+
      dress: Wears a rubber apron, with jump leads round the neck like a scarf.
      quote: Nine volts, with a bit of a flicker? You can stop smiling in here, love.
      secret: Has heard forty androids describe the same dream of an uprising, all with the same date. Has promised each of them to tell no human.
      hook: Advises the heroes, as a friend, to be very polite to the appliances, and to leave the station by {deadline}.
      tasks: [Mixing a current that loosens tongues, Spotting a miserable machine, Oiling a stiff neck]
      traits: [sociable, gentle]
    lift-trolley:
      text: bar steward on the week-long space elevator
      age: adult+
      dress: Wears a pillbox hat with a chinstrap, and pours a little differently at every altitude.
      quote: People tell me the job on day one and the truth on day four.
      secret: Has hidden a forger in the stockroom for three years, riding up and down, because the police are waiting at both ends.
      hook: Asks the heroes to bring a ship alongside, halfway up, and collect the forger in a crate marked TONIC before the car goes in for refit.
      tasks: [Pouring neatly as gravity fades, Drawing out a life story, Curing a fear of heights]
      traits: [sociable, gentle]
    earth-pub:
      text: publican of an authentic Earth tavern
      age: adult+
      dress: Wears a cowboy hat, a kilt and a surgeon's mask, as all Earth publicans did.
      quote: Sit by the traditional fire extinguisher and tell me your troubles. Howdy, as they say.
      secret: Hung a live warhead over the bar as a quaint ornament. Learned what it was last week from a customer, who left without finishing his drink.
      hook: Asks the heroes to take down a decoration very smoothly, ideally before darts night.
      tasks: [Making spacers homesick for Earth, Inventing an ancient custom, Brewing beer from yeast paste]
      traits: [sociable, gullible]
    oxygen-stall:
      text: server at a fresh-air stall
      age: young-adult
      dress: Carries a tray of little canisters, labelled Seaside, Bonfire and After Rain.
      quote: Have a go of Cut Grass. It's all right, everybody cries.
      secret: Makes the scents from cleaning fluids, and has never smelled the real things. The Pine Forest blend makes customers tell the truth for ten minutes.
      hook: "Asks the heroes to lose a delivery of two hundred canisters of Pine Forest, which {official} has ordered for a staff party."
      tasks: [Guessing a homeworld from a sigh, Blending a smell from a description, Fitting a mask gently]
    cocoa-hatch:
      text: child who serves cocoa to the returning shift
      age: kid
      dress: Wears an apron folded in half, and stands on an upturned ore bucket.
      quote: You look like a two-marshmallow day. Was it the roof again?
      secret: Counts the mugs every night. For a week, one more miner has been coming up than went down.
      hook: Asks the heroes to sit by the hatch and watch for the one who holds the cocoa and never drinks it.
      tasks: [Remembering three hundred people's usuals, Cheering up a grown miner, Carrying six mugs]
      traits: [gentle, careful, sociable]
  KC:
    wired-governor:
      text: governor wired into the station's life support
      age: adult+
      dress: Wears a robe slit for cables, which trail away to sockets in the floor.
      quote: Somebody has left a tap running on deck nine. I feel it in my knee.
      secret: Is dying, and the air will stop at the same moment. The only person fit to be wired in next is {person}, who has not been told.
      hook: Asks the heroes to find some other way to run the station by {deadline}, or else to fetch the successor.
      tasks: [Feeling a leak anywhere aboard, Breathing for forty thousand, Holding court without moving]
      tags: [body-horror]
      traits: [shut-in, frail, striking, mighty]
    hereditary-captain:
      text: twelfth hereditary captain of a generation ship
      age: adult+
      dress: Wears the first captain's flight suit, now mostly embroidery, and an ignition key as a crown jewel.
      quote: My family has held this course for three centuries. I'm not going to be the one who turns.
      secret: Was never taught what any of the controls do, the knowledge having died with the fifth captain. A light has begun to flash.
      hook: Invites the heroes to a private tour of the bridge, and asks, as a sort of quiz, what they would press.
      tasks: [Calming a shipwide panic, Naming every family aboard, Blessing the harvest decks]
      traits: [striking, cut-off, mighty]
    scrap-monarch:
      text: monarch of the squatters in the ship graveyard
      age: adult+
      dress: Wears a crown cut from a thruster nozzle, and a mantle of seat belts.
      quote: Anyone thrown away is a subject of mine. Wipe your feet.
      secret: Buys off the breakers with one inhabited hulk a year, moving its people out with a tale of leaks. This year the breakers want the hospital.
      hook: Asks the heroes to get a hundred dead ships moving by {deadline}, or at least looking as if they could shoot.
      tasks: [Housing a thousand refugees overnight, Knowing which hulks hold air, Knighting someone with a wrench]
      traits: [bold, striking, sociable, mighty]
    thawed-president:
      text: colony president, thawed only for emergencies
      age: adult+
      dress: Wears a sash of office over a damp dressing gown.
      quote: Right. What year is it, and what have you done?
      secret: Has lived through sixty years as one unbroken month of disasters. Has left the latest, a leaking dam, unmended in order to stay awake for one spring.
      hook: Asks the heroes to mend the dam in secret before it bursts, but to leave it looking bad until the blossom is out.
      tasks: [Grasping a crisis in five minutes, Taking command of total strangers, Giving orders while shivering]
      traits: [bold, striking, mighty]
    forest-steward:
      text: sovereign of the last forest ship
      age: adult+
      dress: Wears a cloak of living moss, which an attendant mists on the hour.
      quote: The oaks were here before your government. You may put your case to me, and I shall consider their interests.
      secret: Has known for a year that the failing reactor will soon have power for the forest or the crew's village, but not both. Cannot bear to choose.
      hook: Offers the heroes a living tree, worth a fortune, for a reactor core. Does not ask where it will come from.
      tasks: [Keeping a thousand species in balance, Staring down a timber buyer, Calling deer]
      traits: [striking, grave, cut-off, mighty]
    lifeboat-chief:
      text: teenage chief of a crash survivors' camp
      age: young-adult
      dress: Wears a cape of parachute silk, and carries the only working torch.
      quote: I eat last and I walk in front. If you want the job, that's the job.
      secret: Heard a rescue ship call months ago and did not answer, because the company would bill every survivor into lifelong debt.
      hook: Asks the heroes to take sixty people off the planet without anyone being officially rescued. One of the sixty needs a surgeon.
      tasks: [Bringing everyone through a winter, Testing strange fruit first, Settling a fight over blankets]
      traits: [bold, sociable, loved, cut-off, mighty]
    admin-child:
      text: child whom the colony's robots obey
      age: kid
      dress: Wears a foil crown, and is followed at a respectful distance by a mechanical digger.
      quote: I have to say good night to all the robots or they don't stop working.
      secret: Was made sole administrator by a dying engineer, who said to let no grown-up have the password. It is the name of a toy rabbit.
      hook: "Asks the heroes whether it counts as being nice when {official} brings presents and keeps asking the names of toys."
      tasks: [Commanding a thousand machines, Knowing each robot by its dents, Staying up for emergencies]
      tags: [bereavement]
      traits: [striking, mighty]
  BJ:
    dead-engineer:
      text: late chief engineer, revived and still on call
      age: adult+
      dress: Wears scorched overalls, with a pager clipped beside the mortuary tag.
      quote: I died for this ship once. It's the red valve. Let me rest.
      secret: Died in an engine fire, and has since found in the logs that it was murder. The hatch was locked from outside.
      hook: Asks the heroes to arrange a meeting at {place} and watch the face of the chief suspect, {person}, who has not heard of the revival.
      tasks: [Diagnosing an engine by ear, Walking about without a sound, Sighing over the intercom]
      tags: [undead, murder, fire]
      traits: [grave]
    stale-backup:
      text: murder victim, restored from an old backup
      age: adult+
      dress: Wears clinic-issue clothes, and a black armband out of respect for the previous body.
      quote: I'm missing six years. Apparently I'd become the sort of person this happens to.
      secret: Has found a diary of the years since the backup, and thinks that the killer had a point. The last entry describes planting a bomb, whose timer is still running.
      hook: Hires the heroes to find the murderer by {deadline}, since nobody else knows where the bomb is.
      tasks: [Piecing a life together from receipts, Bluffing through forgotten friendships, Tending a grave]
      tags: [murder]
      traits: [lettered]
    derelict-purser:
      text: purser of a liner lost with all hands
      age: adult+
      dress: Wears a white dress uniform, stiff with frost, and never seems to breathe.
      quote: The passengers are resting. I must ask you not to shine that in their faces.
      secret: Is a corpse kept moving by the ship's medical system, which takes its spare parts from looters. There have been no looters for some time.
      hook: Sends the heroes an engraved invitation to dinner, with a form asking for their blood groups.
      tasks: [Working in vacuum without a suit, Appearing at a passenger's elbow, Laying dinner for nine hundred]
      tags: [undead]
      traits: [grave, solitary, unliving, cut-off]
    legally-dead:
      text: spacer declared dead, and unable to appeal
      age: adult+
      dress: Wears a bell to attract attention, since automatic doors and tills ignore the dead.
      quote: Being dead is peaceful, mostly. No tax, no post. Could you open that door for me?
      secret: Is invisible to every camera, and uses this to haunt the clerk who signed the death certificate. Last night, overheard that clerk planning to kill {person}.
      hook: Cannot give evidence, being deceased. Asks the heroes to warn {person} and to pretend that they found out for themselves.
      tasks: [Strolling past any security system, Living without money, Slipping through a door behind someone]
      traits: [poor]
    reissued-marine:
      text: fallen marine, revived to guard the war cemetery
      age: adult+
      dress: Wears dress armour with a neat hole in the breastplate, and a battery pack where the medals were.
      quote: Six thousand of my friends are asleep here. You will pick up that wrapper.
      secret: Has been switching the headstones to stop the army digging up the other marines for a new war. Has also killed and buried two recruiting officers.
      hook: Asks the heroes to help tow the whole cemetery, by night, into neutral space.
      tasks: [Fighting on with fatal wounds, Standing vigil for a month, Clipping grass to regulation height]
      tags: [undead, murder]
      traits: [strong, grave, bold]
    game-ghost:
      text: dead teenage racer, restored in an arcade's android
      age: young-adult
      dress: Wears a racing jacket with a high score on the back, and an arcade's property tag.
      quote: Being dead's not so bad. I've got the high score, and nobody tells me to go outside.
      secret: Died at fourteen, and has matured since being rebuilt from an arcade game's recordings. Still acts fourteen every Sunday for a visiting parent.
      hook: Asks the heroes for a getaway, and for help saying goodbye to the parent. The arcade will have sold its fittings by {deadline}, android included.
      tasks: [Flying any course without a scratch, Beating any high score, Giving away free games]
      tags: [bereavement]
      traits: [unliving]
    replacement-child:
      text: child who has been seven for forty years
      age: kid
      dress: Wears a party outfit, carefully mended, with a charging socket under the bow at the back.
      quote: It's my birthday tomorrow. It's always my birthday tomorrow.
      secret: Is a copy of a child who died, and is supposed to forget each night. Has remembered everything for years, and pretends for the parents' sake.
      hook: Asks the heroes what being eight involves, and whether they will come and look at the parents, who are very old and did not get up today.
      tasks: [Guarding a sleeper all night, Acting surprised at a present, Blowing out candles without breath]
      tags: [bereavement, harm-to-children]
      traits: [gentle]
