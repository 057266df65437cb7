genre: horror
role:
  AH:
    dance-partner:
      text: professional dancing partner at the Grand Hotel
      age: adult
      tags: [romance, undead]
      dress: Wears faultless evening clothes, and patent shoes resoled every fortnight.
      quote: Don't count, my dear. Just lean, and I'll see that the room goes round.
      secret: Gives the last waltz each night to a guest who is in no register and very cold to hold. It is the only dance that has ever mattered.
      hook: Has been invited to elope with the guest after the season's last ball. Will give no answer until the heroes find out where to.
      tasks: [Making anyone feel graceful, Spotting a lonely fortune, Steering round a drunk]
      traits: [sociable]
    artists-model:
      text: artists' model, adored by a whole generation
      age: adult+
      tags: [romance]
      dress: Wears a silk kimono under a borrowed overcoat, with charcoal thumbprints on the collar.
      quote: You've probably seen me before. I'm over the stairs at the town hall, as Commerce.
      secret: Has been painted by a dozen lovers, and each put the same stranger in the background without meaning to. The stranger is closer in each canvas.
      hook: Has seen the newest portrait, in which the stranger is near enough to touch. Asks the heroes to stay the night, in a strictly professional capacity.
      tasks: [Inspiring a masterpiece, Keeping warm in a studio, Parting as friends]
      traits: [striking, loved, sociable]
    often-widowed:
      text: radiant survivor of four happy marriages
      age: adult+
      tags: [romance, bereavement, murder]
      dress: Wears mourning so well cut that people offer congratulations by mistake.
      quote: They all died smiling. The coroner remarked on it.
      secret: Poisoned none of the four spouses, whatever is said, and has no idea who did. It was the devoted old cook, who never thought them good enough.
      hook: Is in love again, and has invited {person} to dinner. Asks the heroes to come too, and to see that this one survives the soup.
      tasks: [Making a dull person shine, Choosing a wine, Wording a headstone]
      traits: [sociable, striking]
    co-respondent:
      text: professional co-respondent in seaside divorces
      age: adult+
      tags: [romance, murder]
      dress: Wears two-tone shoes, and carries silk pyjamas and a cribbage board in a small case.
      quote: The maid comes in at eight and sees us. Until then, do you like toast?
      secret: Is the alibi of a client on trial for murder, who would sooner hang than admit to their night of cribbage. The dated score card is {hidden}.
      hook: Means to testify, and has twice been nearly pushed under a train. Asks the heroes for an escort to court.
      tasks: [Being memorably discovered, Cheering the brokenhearted, Pegging out at cribbage]
      traits: [roaming, sociable]
    glasshouse-host:
      text: giver of midnight suppers in a hothouse
      age: adult+
      tags: [romance]
      dress: Wears damp white linen, and a heavy crimson flower that turns towards whoever is speaking.
      quote: Take off your coat, and anything else that's worrying you. Have a peach.
      secret: Grows a vine that feeds on love, and leaves the lovers indifferent by morning. Keeps it supplied with engaged couples.
      hook: Has fallen in love at last, and found the vine creeping out towards the house. Offers the heroes {sum} to cut it down.
      tasks: [Bringing two shy people together, Forcing fruit in January, Lighting a room kindly]
      traits: [rich, sociable]
    sanatorium-friend:
      text: daily visitor to a friend in the sanatorium
      age: young-adult
      tags: [disease, bereavement]
      dress: Wears bicycle clips and one mitten of a shared pair, and carries grapes in a paper bag.
      quote: It's only nine miles each way. I'd just be sitting about otherwise.
      secret: Has been allowed no nearer than the lawn since Easter, and waves to the friend at a window. Has begun to suspect that the figure is a dummy.
      hook: Has borrowed some laundry overalls, and asks the heroes to help reach that window. The sanatorium is still collecting the friend's fees.
      tasks: [Making an invalid laugh, Cycling against the wind, Smuggling in sweets]
      traits: [gentle, roaming, strong]
    imaginary-friend:
      text: child who always saves a seat for someone
      age: kid
      tags: [undead]
      dress: Wears one roller skate, and holds one hand out sideways, slightly closed.
      quote: You're sitting on Edmund. He doesn't mind, but he says you've got a cold back.
      secret: Plays with Edmund, a dead boy who lies buried under the summerhouse. Has promised never to tell, because Edmund is afraid of being moved somewhere with no children.
      hook: Is moving to {town} with the family next week. Asks the heroes to bring a spade and a nice box, so that Edmund can come too.
      tasks: [Keeping a promise, Playing both sides at draughts, Halving things fairly]
      traits: [gentle]
  2H:
    retired-exorcist:
      text: former diocesan exorcist, now keeping bees
      age: adult+
      tags: [insects]
      dress: Wears a bee veil thrown back, and an old clerical collar as a bicycle clip.
      quote: Have you tried moving house? It's what I'd do.
      secret: Never cast out a single demon. Only persuaded each one to move into a hive, and there are now fourteen hives.
      hook: "Supposes that the heroes should round up some honey before anyone swallows a demon. {person} took six jars without asking, and has won first prize with them."
      tasks: [Telling possession from temper, Boring a demon, Taking a swarm]
      traits: [believing]
    shelved-inspector:
      text: once-famous detective, now in charge of dog licences
      age: adult+
      tags: [murder]
      dress: Wears carpet slippers, and a good overcoat that has been slept in.
      quote: A clue. Well done. Put it with the others, they're holding the window open.
      secret: Traced the canal murders to {official}, and was demoted for it. Still follows the killer home every night, and there has been no killing since.
      hook: Is going into hospital for a week. Asks, as though it hardly mattered, whether the heroes could take over following the killer.
      tasks: [Seeing the hole in a statement, Shadowing without hurry, Losing a form]
      traits: [shrewd, roaming, lettered]
    war-poet:
      text: war poet who now writes cracker mottoes
      age: adult+
      tags: [bereavement]
      dress: Wears a trench coat with the badges cut off, and a paper hat when working.
      quote: I used to be the voice of a generation. Then there wasn't a generation.
      secret: Took the famous poems from a dead corporal's pack. Sends all the royalties to the corporal's mother, and tries every night to write one line as good.
      hook: Has had a new poem by field post, in the corporal's writing, with a muddy map reference. Offers the heroes their fare to go and look.
      tasks: [Finding the word that hurts, Identifying artillery by ear, Finding a rhyme for Christmas]
      traits: [lettered, grave, deceitful]
    spent-medium:
      text: retired medium who runs a whelk stall
      age: adult+
      tags: [undead]
      dress: Wears a striped apron, and cotton wool in both ears.
      quote: The dead have nothing to say. All they ever ask is who got the clock.
      secret: Claimed to be a fraud in open court, to get some peace. Hears the dead as clearly as ever, and writes their urgent messages on the wrapping paper.
      hook: Hands the heroes their whelks without looking up. The paper says NOT THE NIGHT TRAIN, and is signed by a dead friend of theirs.
      tasks: [Ignoring an apparition, Spotting a rival's trick, Winkling with a pin]
      traits: [believing, deceitful]
    asylum-reformer:
      text: asylum reformer, now sitting in the porter's lodge
      age: adult+
      tags: [confinement]
      dress: Wears a doctor's coat with the name unpicked, and sits with both feet in a drawer.
      quote: I had ideas once. There's a ward for that, but they were short of a porter.
      secret: Lets one sane patient out with the laundry each quarter, and goes on signing for the meals. Twenty of the beds now hold only bolsters.
      hook: Expects the commissioners on Friday, to count heads. Yawns, and asks whether the heroes know twenty people who could lie in bed for an afternoon.
      tasks: [Spotting the sane patient on a ward, Deflating a specialist, Dozing with one eye open]
      traits: [idle, gentle, lettered]
    bright-young:
      text: bright young thing, tired of it at eighteen
      age: young-adult
      dress: Wears last night's fancy dress under a motoring rug, and dark glasses.
      quote: Is it a corpse? We had one at Bunty's. One gets so sick of them.
      secret: Is the only guest who has managed to leave a country house party that began in June. Goes back weekly to look through the window. The others are still dancing.
      hook: Has three spare invitations, and drawls that it might be amusing to fetch a few people out. Has already packed bandages for their feet.
      tasks: [Getting in anywhere uninvited, Killing a craze with a word, Sleeping in taxis]
      traits: [rich, idle, roaming]
    fairy-photographer:
      text: child who once photographed fairies
      age: kid
      dress: Wears a wilted daisy chain, put on by a parent for the visitors.
      quote: Yes, wings. Yes, ever so tiny. I did all this when I was six. Can I go now?
      secret: Faked the pretty pictures to draw everyone away from the real fairies, which bite. The one true photograph is {hidden}, face down.
      hook: Remarks that a famous author is planning a picnic where the real fairies live, and that somebody should stop him, or at least count the party afterwards.
      tasks: [Disappointing a journalist, Cutting out neatly, Sighing]
      traits: [shrewd, deceitful, grave]
  3H:
    fire-assessor:
      text: assessor of fires for an insurance company
      age: adult+
      tags: [fire]
      dress: Wears a grey bowler and ash-coloured spats, and sniffs whatever is handed over.
      quote: And yet you'd taken the canary to your sister's. Tell me about that again.
      secret: Has written off seven fires as lamp accidents. Each time, only an armchair and its occupant burned, and each victim had just told the assessor a lie.
      hook: Has an interview on Monday with {person}, a harmless soul and a dreadful fibber. Asks the heroes to cure the fibbing first, by any means.
      tasks: [Finding where a blaze began, Letting a silence run, Pricing burnt furniture]
      traits: [shrewd, careful, roaming, lettered]
    lunacy-commissioner:
      text: visiting Commissioner in Lunacy
      age: adult+
      tags: [madness, confinement]
      dress: Wears pince-nez on a black ribbon, and carries a pad of certificates, already signed.
      quote: There are no wrong answers. What an interesting one, though.
      secret: Has heard the same dream of a staircase from patients in nine asylums, and certifies anyone who mentions it. Began having the dream in May.
      hook: Is now four steps from the bottom of the dream's staircase. Threatens to certify the heroes unless they find the one patient who ever climbed back.
      tasks: [Making the sane contradict themselves, Reading a flinch, Writing without looking down]
      traits: [cruel, lettered, roaming]
    coroner:
      text: county coroner, feared by every doctor
      age: adult+
      tags: [murder]
      dress: Wears a black cravat, and lays a gold watch on the table before each question.
      quote: I did not ask what you supposed. I asked what was in the bath.
      secret: Passed off a murder in a bath as misadventure, to shield {person}, a childhood friend. The bottle of sleeping drops that the jury never saw is {hidden}.
      hook: Must hold an inquest on a second death in the same bath. Summons the heroes as jurors, and privately begs them to be difficult.
      tasks: [Breaking an expert witness, Fixing a time of death, Swearing in a jury]
      traits: [bold, shrewd, grave, lettered]
    port-examiner:
      text: examiner of passengers at a fog-bound port
      age: adult+
      dress: Wears a buttoned blue tunic, with a rubber stamp holstered at each hip.
      quote: Purpose of visit? And before that? And who taught you to blink?
      secret: Asks every passenger what bread tastes like, since those who only look human cannot say. Turns back about three a year.
      hook: Was off with a cold on Tuesday, when a family of five came through. Gives the heroes the family's address in {town}, and a loaf for the test.
      tasks: [Spotting a borrowed passport, Finding a false bottom, Stamping a passport ominously]
      traits: [shrewd, careful, grave, believing]
    housekeeper:
      text: housekeeper who gets to the bottom of things
      age: adult+
      tags: [murder]
      dress: Wears black bombazine, and runs one white glove along things while people talk.
      quote: Nobody is accusing you. We shall all simply stand here until the spoon is found.
      secret: Has wrung a confession out of every servant for thirty years, and keeps them all on file. One servant owned up to murder, and is now better known as {official}.
      hook: Has discovered that the murderer's confession is missing. Wants the heroes lined up in the hall at six, first as suspects and then as help.
      tasks: [Making a footman confess, Noticing a moved ornament, Counting linen]
      traits: [bold, shrewd, careful, grave]
    inquiry-clerk:
      text: junior clerk to a private inquiry agent
      age: young-adult
      dress: Wears a bowler a size too large, and licks a pencil threateningly.
      quote: I'll ask the questions. I've got them written down.
      secret: Has told no client that the agent went into a house near {place} in March and never came out. Has questioned all eight people who have left that house since.
      hook: Got the same answers from all eight, word for word, in the agent's turn of phrase. Wants the heroes present for the ninth interview.
      tasks: [Catching a changed story, Taking shorthand in a pocket, Pumping a milkman]
      traits: [lettered, busy, lowly]
    planchette-child:
      text: child who cross-examines the planchette
      age: kid
      tags: [undead]
      dress: Wears a nightgown and a judge's wig made from a bath mat.
      quote: That isn't what you said before. Would you like to go and think about it?
      secret: Has questioned the family's spirit guide so hard that it broke down and admitted it is not Grandmamma. It would not say what it is.
      hook: Has been told that the spirit will explain everything in the cellar, alone. Thinks this is suspicious, and wants the heroes hidden behind the coal.
      tasks: [Asking the unanswerable question, Remembering what adults promised, Spelling quickly]
      traits: [shrewd, bold]
  4H:
    castle-guide:
      text: guide to the county's most haunted house
      age: adult+
      tags: [undead]
      dress: Wears a braided cap of no known service, and carries a lantern at noon.
      quote: And on this very stair, or one very like it, the Grey Nun was sawn in half.
      secret: Made up every ghost on the tour. They have been turning up one by one, in order, and just as described.
      hook: Begs the heroes to think up a weakness for the one ghost still to come. The Skinless Butler was invented on a slow day, with a good deal of relish.
      tasks: [Making a whole tour party scream, Inventing a bit of history, Touching up a bloodstain]
      traits: [deceitful, loud]
    lost-royal:
      text: exiled royalty, from a country hard to find
      age: adult+
      dress: Wears a moulting ermine tippet, and a jewelled star that may be off a chocolate box.
      quote: We had nine hundred rooms, and wolves to carry the post.
      secret: Was born over a fish shop, and has told the royal story so often as to believe it. Still gets a kipper from Mother every birthday.
      hook: Offers the heroes dukedoms for protection, and will not hear of owning up. Some real revolutionaries have believed every word, and taken the room opposite.
      tasks: [Dining out on a story, Improvising a national anthem, Receiving a curtsey]
      traits: [deceitful, vain, poor]
    showman:
      text: exhibitor of a genuine mermaid
      age: adult+
      tags: [body-horror]
      dress: Wears a captain's cap and a coat with shells for buttons, and has never been afloat.
      quote: Caught her myself off Zanzibar. Or Whitby. It was a very long struggle.
      secret: Sewed the mermaid together from a dead monkey and a cod. The seam has healed, and the thing has started to breathe.
      hook: Has found the tank empty, and a wet trail leading to the municipal baths. Offers {sum} for the mermaid's capture, and tells each hero a different story of what it is.
      tasks: [Drawing a crowd in rain, Stitching an invisible seam, Fobbing off a naturalist]
      traits: [deceitful, loud, landbound]
    parish-historian:
      text: author of the only history of the village
      age: adult+
      dress: Wears a cape and a watch chain hung with flints, each with a story.
      quote: It's all in the records. They were lost, of course, but I have a very good idea of them.
      secret: Found that in 1851 every villager was replaced overnight by a stranger of the same name. Left that out of the book, and invented some quaint customs instead.
      hook: Begs the heroes to catch up with a student who has found the parish register for 1851, and has gone to ask the oldest inhabitant about it.
      tasks: [Forging an old document, Explaining any place name, Holding the floor at teas]
      traits: [lettered, deceitful]
    serial-confessor:
      text: nuisance who confesses to other people's crimes
      age: adult+
      tags: [murder]
      dress: Carries a small bag, ready packed for prison, and holds out both wrists on meeting.
      quote: It was me. What's happened?
      secret: Has confessed to sixty crimes and been sent home each time. Really did witness the latest, a strangling, and let slip that the killer wore police boots.
      hook: Was laughed out of the police station, and woke that night to find the gas turned on. Asks the heroes to believe just this one story.
      tasks: [Describing a crime vividly, Knowing every sergeant by name, Packing light]
      traits: [deceitful]
    tall-tale-servant:
      text: kitchen servant who has seen a great deal
      age: young-adult
      tags: [murder, undead]
      dress: Wears a sacking apron, and a bandage that moves from one wrist to the other.
      quote: It had eyes like saucers. Dinner plates. I'll start again, it was worse than that.
      secret: Faked a poltergeist with thread and a bent spoon, to liven things up. The family took it for the last servant's ghost, and begged forgiveness for killing her.
      hook: Knows too much, now that the family has discovered the trick. Asks the heroes to be at the back door tonight, with a car.
      tasks: [Fainting on cue, Throwing crockery unseen, Improving a rumour]
      traits: [deceitful, poor, lowly]
    explorer-father:
      text: child whose father has a new adventure daily
      age: kid
      dress: Wears a cut-down overcoat, and a medal made from a milk-can lid.
      quote: Father can't come to the door, he's up the Amazon. He's being a god there.
      secret: Tells tall stories to keep visitors from the back bedroom, where Father has been slowly turning to stone since he came home from an excavation.
      hook: Expects the school inspector on Friday. Offers {keepsake} if one of the heroes will be Father for an hour, and not go upstairs.
      tasks: [Lying without a pause, Forging a sick note, Drawing jungles]
      traits: [deceitful, poor]
  5H:
    whiteface:
      text: circus clown wintering in a boarding house
      age: adult+
      tags: [bereavement, murder]
      dress: Wears a respectable brown suit with two-foot shoes, and sees nothing odd in it.
      quote: I'm sorry for your loss. Would you hold this end? Keep pulling, there's a flag for every nation.
      secret: Inherited a dead clown's painted face, as is the custom. The paint now appears by itself at dusk, and mouths that the ringmaster murdered him.
      hook: Asks the heroes to sit near the exits on opening night. The face means to act out the murder in mime, with the ringmaster looking on.
      tasks: [Falling down a whole staircase, Fitting into a suitcase, Juggling kippers]
      traits: [striking, merry]
    ventriloquist:
      text: ventriloquist, and junior partner in the act
      age: adult+
      tags: [madness]
      dress: Wears a shabby dinner jacket. The dummy's is from a much better tailor.
      quote: I'd love to help, but I'll have to ask Mr Pobble, and he's been drinking.
      secret: Never used to do the voice, because the dummy spoke for itself. Has had to fake it since they quarrelled a year ago, and is terrified of being found out.
      hook: Asks the heroes to call on {person} at midnight. The dummy has broken its silence to give that name and hour, and will say no more.
      tasks: [Throwing a voice across a street, Singing while drinking water, Taking an insult]
      traits: [timid]
    pierrot:
      text: last of a troupe of seaside pierrots
      age: adult+
      tags: [drowning]
      dress: Wears a ruff and pompoms gone grey with salt, and carries six ukuleles.
      quote: We'll now do the sextet. You'll have to imagine a good deal.
      secret: Stopped to tie a shoe while the other five pierrots danced off the end of the pier, following applause in the fog. Still hears the clapping nightly.
      hook: Has had a wet postcard from the five, saying that the audience is wonderful and the finale is waiting. Asks the heroes to come in a boat, with grapnels.
      tasks: [Playing to an empty beach, Changing costume in seconds, Passing the hat]
      traits: [solitary, poor]
    mumming-fool:
      text: village fool in the midwinter mumming play
      age: adult+
      tags: [gore]
      dress: Wears a coat of rag ribbons, and carries a bladder on a stick to all appointments.
      quote: In comes I, that's not been yet. That's just how we say good morning.
      secret: Knows that the play's beheading is real, and that the head only goes back on if the Fool gets a laugh within a minute. Took fifty seconds last year.
      hook: Begs the heroes for a new joke. The village has heard all the old ones, and {person} is to be beheaded on Friday.
      tasks: [Capering on ice, Speaking in rhyme all day, Collecting beer money]
      traits: [merry, sociable]
    panto-dame:
      text: pantomime comic who stays in character all year
      age: adult+
      dress: Wears striped stockings, a hat with a teapot on it and two perfect circles of rouge.
      quote: Oh no it isn't. I'm sorry, Inspector, do go on.
      secret: Has been followed since 1908 by a long-armed figure that only children can see. Took up pantomime because they shout when it gets close.
      hook: Has nobody to shout a warning, now that influenza has shut the theatres. Asks the heroes to borrow a child, quickly.
      tasks: [Getting a whole house shouting, Turning round just too late, Throwing a custard pie]
      traits: [striking, loud]
    stunt-double:
      text: faller-over for a comic picture company
      age: young-adult
      tags: [murder]
      dress: Wears a flattened boater and a suit padded with newspaper, dripping whitewash.
      quote: It's quite safe. The house falls down and I stand where the window is.
      secret: Saw on film that the dummy thrown off the viaduct by the director was a real body. Snipped out six frames, now {hidden}.
      hook: Has been given a new gag by the director, with a steamroller and no rehearsal. Asks the heroes to come to the rescue as comic policemen.
      tasks: [Stepping off a moving train, Keeping a stone face, Riding half a bicycle]
      traits: [bold, strong]
    wake-giggler:
      text: child who does funny walks at funerals
      age: kid
      dress: Wears deep mourning, with a false nose on elastic.
      quote: I'm being a hen. It's all right, I'm a sad one.
      secret: Can see the thin man who fetches the dying, and has found that he forgets his errand when he laughs. Has kept Grandfather alive since Whitsun.
      hook: Has used up every funny walk on the thin man. Asks the heroes to be at the bedside tonight, with a slapstick routine good enough to save Grandfather.
      tasks: [Cracking a solemn face, Walking like the vicar, Waggling both ears]
      traits: [merry, gentle]
  6H:
    unseen-canvas:
      text: painter whose masterpiece is never quite ready
      age: adult+
      dress: Wears a corduroy suit with paint applied to it very thoughtfully.
      quote: I could finish it tomorrow, but then it would only be a picture.
      secret: Has never put a brush to the famous canvas. A face has been coming through it from the back, a little each year, and it is very good.
      hook: Begs the heroes to steal the picture back by {deadline}, before the eyes appear. The landlord has seized it for rent, and means to exhibit it at {place}.
      tasks: [Talking a dealer into lunch, Spotting a forgery, Stretching a canvas]
      traits: [idle, poor, vain, deceitful]
    decadent:
      text: decadent poet, wicked by appointment
      age: adult+
      tags: [addiction]
      dress: Wears a green carnation and a cloak, and leads a tortoise on a ribbon.
      quote: I have exhausted every sin but two, and one of those needs a boat.
      secret: Lives on cocoa and is in bed by ten. Made up the notorious Black Litany from a seed catalogue, and cannot think why it raises devils for other people.
      hook: Is to be guest of honour when admirers perform the whole Litany at {place}. Has just reread the verse in which the guest is planted, and wants bodyguards.
      tasks: [Scandalising a bishop, Coining an epigram, Pouring absinthe into ferns]
      traits: [vain, deceitful, lettered, striking]
    waxwork-artist:
      text: modeller of murderers for a provincial waxworks
      age: adult+
      tags: [murder]
      dress: Wears a velvet beret and a smock, with other people's hair threaded in the lapel.
      quote: The public wants a likeness. I give them a mood.
      secret: Cannot invent faces, and so copies the neighbours. Gave the unknown Towpath Strangler the face of {person}, who is now being followed by a crowd.
      hook: Has had a letter from the real strangler, who complains of the likeness and offers a sitting. Asks the heroes to pose among the exhibits during the visit.
      tasks: [Tinting wax like skin, Taking a life mask, Blaming the lighting]
      traits: [vain]
    free-dancer:
      text: founder of a colony for expressive dance
      age: adult+
      dress: Goes barefoot in a Greek tunic, whatever the frost, with a scarf of dangerous length.
      quote: I don't do steps. I ask the field what it wants, and then I fall over.
      secret: Copied the celebrated Spiral Dance from the marks on a standing stone. Each time it is performed, the stone is found a little further out of the ground.
      hook: Has noticed that the stone has shoulders. Asks the heroes to work out the dance backwards, before forty pupils perform it at midsummer.
      tasks: [Miming an abstract noun, Living on nettles, Getting a patron to pay]
      traits: [striking, sociable]
    noise-composer:
      text: composer of symphonies for sirens and sheet iron
      age: adult+
      dress: Wears a boiler suit with a white tie, and a tuning fork through the buttonhole.
      quote: They rioted at the first performance. At the second they only left, and I was heartbroken.
      secret: Earns a living writing sentimental ballads under another name. The best-loved has been found on the gramophone at five deathbeds, the needle still going.
      hook: Has heard that {person} has ordered the record. Will pay {sum} to prevent a sixth death, provided nobody learns who wrote the song.
      tasks: [Naming the pitch of a scream, Emptying a concert hall, Tuning a foghorn]
      traits: [vain, lettered]
    automatic-drawer:
      text: art student who draws only with eyes shut
      age: young-adult
      dress: Wears a blindfold pushed up like a hatband, and one deliberately odd shoe.
      quote: I don't know what it's of. Knowing is so provincial.
      secret: Copies the celebrated drawings from a sheaf found in an asylum dustbin. Laid edge to edge, they make a plan of the tunnels under the town.
      hook: Asks the heroes to stay close at tonight's exhibition. The patient who made the drawings has got out, and has signed the gallery's visitors' book.
      tasks: [Copying any line, Writing a manifesto, Making one coffee last]
      traits: [vain, deceitful]
    tableau-child:
      text: child who arranges dead beetles into scenes
      age: kid
      tags: [insects, murder, harm-to-children]
      dress: Wears a black velvet tam, and carries a cigar box with a curtain.
      quote: It's called The Wedding. It isn't for sale, and you're looking at it wrong.
      secret: Copies every scene from what can be seen through the neighbours' skylight. The latest is called Putting Auntie in the Trunk.
      hook: Has won a prize for the trunk scene, now on show at {place}. Tells the heroes that the neighbours looked at it for a long time, and then sent an invitation to tea.
      tasks: [Noticing a telling detail, Gluing very small hats, Refusing praise]
      traits: [grave, careful]
  7H:
    commercial-traveller:
      text: commercial traveller who sells silk stockings
      age: adult+
      tags: [romance]
      dress: Wears a check suit and a fresh buttonhole, with a sample peeping from the cuff.
      quote: I'm only here until Thursday, so we'd better skip to the part where you forgive me.
      secret: Is engaged in nine towns. In the tenth, gave a ring to a weed-haired stranger who rose from a pool after dark, and who takes engagements very seriously.
      hook: Offers {sum} and the order book if the heroes will get the ring back. The nine human intendeds are falling ill in turn, with water on the lungs.
      tasks: [Charming a landlady, Leaving by a drainpipe, Guessing a stocking size]
      traits: [roaming, deceitful, sociable]
    tennis-coach:
      text: tennis coach at a hydropathic hotel
      age: adult
      tags: [romance, murder]
      dress: Wears white flannels and a sweater knotted by somebody else.
      quote: It's all in the grip. No, let me come round behind you.
      secret: Saw {official} drag a rolled carpet to the lake, with feet sticking out. Was leaving a guest's bedroom by the balcony at the time, and so dares not tell.
      hook: Has been invited by {official} to go boating on Sunday. Asks the heroes to find the carpet first, as if by accident.
      tasks: [Losing convincingly, Crossing between balconies, Remembering pet names]
      traits: [strong, sociable]
    merry-organist:
      text: organist and scandal of a strict chapel town
      age: adult+
      tags: [romance, undead]
      dress: Wears sober black with a scarlet lining, which flashes when working the pedals.
      quote: I've been preached against twice this month. Do come, I'm told I'm Sunday's text.
      secret: Flirts with the whole congregation to get near enough to feel for a pulse. So far, fourteen have none, including all the elders.
      hook: Has been summoned by the elders to a private talk in the vestry. Slips the heroes a scented note, which lists the fourteen and begs for rescue.
      tasks: [Taking a hand unrebuked, Hiding a tango in a hymn, Winking in a mirror]
      traits: [bold, merry, striking, sociable]
    liner-steward:
      text: cabin steward on the Atlantic run
      age: adult+
      tags: [romance]
      dress: Wears a white mess jacket, with a different scent on each shoulder.
      quote: Ring once for tea and twice for sympathy. I'm quicker with the sympathy.
      secret: Courted a lonely passenger who vanished in mid-ocean. The purser swears that she was never aboard. Has {keepsake} from her cabin, which has since been panelled over.
      hook: Has seen the same passenger listed for the next crossing, under another name. Offers the heroes berths across the corridor, to keep watch on her.
      tasks: [Drawing out a passenger's life story, Carrying soup in a storm, Turning down a bed]
      traits: [afloat, roaming, sociable]
    old-beau:
      text: incurable charmer of the spa pump room
      age: adult+
      tags: [romance, undead]
      dress: Wears lavender gloves, and a waistcoat hung with other people's lockets.
      quote: If I were ten years younger I'd be a nuisance. As it is, I'm a treat.
      secret: Has promised to be buried beside each of thirty dying sweethearts, and meant it kindly every time. Their ghosts have now compared notes.
      hook: Asks the heroes to act as go-betweens, and negotiate some kind of rota. All thirty sweethearts have moved over in their graves to make room.
      tasks: [Paying the perfect compliment, Recalling an old dance card, Kissing a hand]
      traits: [sociable, merry, vain]
    steeple-climber:
      text: student who climbs the college roofs for bets
      age: young-adult
      dress: Wears a dinner jacket and gym shoes, with a chamber pot tied on for the summit.
      quote: Is everyone looking? I'll wait. There's a man at the back not looking.
      secret: Counts the chapel gargoyles on every climb, and gets a different number. Put a hat on one for a joke, and has since seen the hat go past the bedroom window.
      hook: Has boasted of climbing the chapel again on Saturday, and cannot back out. Asks the heroes to be on the roof with a mallet.
      tasks: [Climbing a bare wall, Bowing on a pinnacle, Dodging a proctor]
      traits: [bold, strong, vain]
    door-knocker:
      text: child who knocked at the shut-up house
      age: kid
      tags: [harm-to-children]
      dress: Wears a cap on backwards, and a bandaged knee shown to everybody.
      quote: I went right up to that house and knocked twice. Want to see me eat a worm?
      secret: Tells everyone about knocking at the shut-up house, and nobody about the answer. A voice said, "How kind. I shall return the call."
      hook: Has had a visiting card from the house, promising a call before {deadline}. Dares the heroes to sleep over, and bets that they are too scared.
      tasks: [Going first, Walking along a wall top, Whistling through two fingers]
      traits: [bold, vain]
  8H:
    cipher-expert:
      text: wartime codebreaker, now setting crosswords
      age: adult+
      dress: Wears a cardigan buttoned one hole out, with squared paper in both pockets.
      quote: It's perfectly simple. No, sorry, it's simple the way a cathedral is.
      secret: Broke a cipher in 1917 that neither side had sent. The signal still comes from under the North Sea, and it is counting down.
      hook: Has hidden appeals for help in the crossword for a year. Asks the heroes, the first to answer, to find the sender before the count runs out on Friday.
      tasks: [Cracking a code over lunch, Explaining a cipher with sugar lumps, Making anagrams]
      traits: [lettered]
    drains-consultant:
      text: consulting engineer for unaccountable noises
      age: adult+
      dress: Carries a doctor's stethoscope and a long brass rod, and wears kneepads over pinstripes.
      quote: Nine times in ten it's the pipes. My fee for the tenth is payable in advance.
      secret: Has learned to talk to whatever knocks in haunted houses, and settles most cases by negotiation. Quieted one house by promising that it could have the next tenant.
      hook: Has learned that the next tenant is {person}, an old friend. Asks the heroes to attend fresh talks with the house, and find it a better offer.
      tasks: [Locating a sound in a wall, Reading old building plans, Bleeding a radiator]
      traits: [roaming, lettered]
      tags: [undead]
    manuscript-restorer:
      text: restorer of burnt and rotted manuscripts
      age: adult+
      dress: Wears cotton gloves and a gauze over the mouth, with tweezers on a neck chain.
      quote: You can know what this page says, or you can sleep tonight. Which is it to be?
      secret: Puts one deliberate error into every book of spells before returning it, so that none will work. The list of true readings is {hidden}.
      hook: Needs the heroes to get one book back from {official} before anyone reads it aloud. A conscientious assistant has corrected the error.
      tasks: [Reading a page that has burnt black, Dating ink by smell, Parting stuck pages]
      traits: [lettered, careful]
    radiographer:
      text: operator of the infirmary's new X-ray apparatus
      age: adult+
      tags: [body-horror]
      dress: Wears a lead apron and smoked goggles, and one glove that never comes off.
      quote: Hold still. Everybody's much the same inside, it's made me very democratic.
      secret: Has X-ray plates of six unrelated patients, each with a small key lying behind the heart. Has had a locksmith cut one to match.
      hook: Asks the heroes to find the lock that the key fits, and quickly. A surgeon has seen the plates, and has called two of the six in for operations.
      tasks: [Reading a shadow on a plate, Seeing inside a sealed parcel, Keeping a nervous patient still]
      traits: [lettered, careful]
    curse-solicitor:
      text: adviser to old families on their hereditary curses
      age: adult+
      dress: Wears legal black, and carries a deed box with a sprig of rowan through the handle.
      quote: The curse says the eldest son. It doesn't say whose. I think we have something to work with.
      secret: Saves clients by having the curse pass to a poor relation, adopted for the purpose and never told. The deeds are filed under Charity.
      hook: Congratulates one of the heroes on being adopted into a fine old family. Then relents, and mentions that its heirs all die by lightning, and that there are ten days to appeal.
      tasks: [Finding the flaw in a doom, Tracing a pedigree, Breaking news over sherry]
      traits: [lettered, shrewd, believing]
    herbarium-assistant:
      text: botanic garden junior who knows more than the Director
      age: young-adult
      dress: Wears a green baize apron, with a hand lens and a nettle rash.
      quote: The Director will tell you it's a lily. Then come and find me by the bins.
      secret: Told the police that the seeds in a dead man's lungs were grass. Knows that they come from a creeper grown in only one greenhouse, the Director's.
      hook: Has learned that the Director is giving the seedlings to schools. Has the list, a handcart and a drum of weedkiller, and needs some adults.
      tasks: [Telling from pollen where someone has been, Keying out a leaf, Pricking out seedlings]
      traits: [lettered, shrewd]
    rules-child:
      text: child who knows the rules of the house
      age: kid
      dress: Wears a pinafore with a pocket each for salt, chalk and bread.
      quote: Skip the ninth stair, don't thank the mirror, and if you hear me calling, check.
      secret: Learned each rule by watching a nursemaid break it and vanish, and has got through eight nursemaids. Sometimes suggested things for them to try.
      hook: Asks the heroes, very sweetly, to go upstairs first. The house has changed its rules since the electric light was put in.
      tasks: [Knowing which door is safe, Briefing a new servant, Hopping in the dark]
      traits: [careful, cruel]
  9H:
    temperance-patron:
      text: president of the county temperance league
      age: adult+
      tags: [addiction]
      dress: Wears a white ribbon on grey silk, and carries a muff that gurgles faintly.
      quote: I have seen what drink can do. I make a point of seeing it most evenings.
      secret: Makes the nerve tonic that reformed drinkers are urged to take. It is two-thirds gin, and the remaining third comes from a spring under the asylum.
      hook: Offers {sum} for a discreet inquiry that will not hurt sales. Everyone on the tonic has begun sleepwalking to the asylum gates.
      tasks: [Getting a whole hall to swear off drink, Watering down gin, Looking shocked]
      traits: [deceitful, rich]
    seance-hostess:
      text: benefactor who holds seances for bereaved parents
      age: adult+
      tags: [bereavement]
      dress: Wears lilac half-mourning and a great many pearls, each a gift.
      quote: I never take a penny. If people will leave things in the hall, I can't prevent it.
      secret: Fakes the spirit voices from the pantry, with two actors and a speaking tube, and has them advise the parents on investments.
      hook: Invites the heroes to the next seance, to watch the pantry. The voices were better than ever last week, while both actors were locked in the coal hole.
      tasks: [Picking the richest mourner, Weeping from one eye, Arranging a seating plan]
      traits: [deceitful, crooked, rich, sociable]
    rest-home:
      text: saintly owner of a home for the elderly
      age: adult+
      tags: [murder]
      dress: Wears a starched cap and a soft shawl, with racing tips tucked in the prayer book.
      quote: We think of them as family. One knows just what to expect from family.
      secret: Takes bets from {group} on which resident will die next. Has never hurried a death along, but somebody has started to.
      hook: Is nearly ruined, after three healthy residents died at long odds. Offers the heroes {sum} to keep a heavily backed colonel alive until {deadline}.
      tasks: [Calculating odds at a bedside, Charming an inspector, Plumping a pillow]
      traits: [deceitful, crooked, loved]
    lodge-master:
      text: Supreme Adept of a mystical order
      age: adult+
      dress: Wears a gold-embroidered robe over golfing clothes.
      quote: All will be revealed at the ninth degree. You are at the second, and it's twelve guineas.
      secret: Founded the order to pay off bookmakers, and has sold immortality to {official} for {sum}. The certificate is very handsome.
      hook: Offers the heroes free membership if they will steal a circus lion, before the new immortal can wrestle it in public at {place}.
      tasks: [Improvising a ritual, Flattering a stockbroker, Faking a trance]
      traits: [deceitful, crooked, sociable]
    village-squire:
      text: benevolent owner of a whole village
      age: adult+
      dress: Wears homespun of the most expensive kind, and carries a basket of improving leaflets.
      quote: My people want for nothing. I go round every week and tell them so.
      secret: Lost the village at cards, inhabitants included, to a stranger on a night train. Has been keeping the villagers healthy until the winner collects.
      hook: Has been granted one more hand against the stranger, before {deadline}. Needs a good cheat and a fresh stake, and thinks that the heroes would do for both.
      tasks: [Bluffing on a bad hand, Opening a bazaar, Remembering tenants' ailments]
      traits: [rich, vain, deceitful, mighty]
    grotto-visionary:
      text: young visionary with a growing following
      age: young-adult
      tags: [disease, harm-to-children]
      dress: Goes barefoot in plain white, with very good shoes waiting round the corner.
      quote: The Lady says you're troubled. She says it's about money, and that you've brought some.
      secret: Invented a vision of a shining Lady to get out of working at the mill, and takes a tenth from the shrine's tea stalls. The cures are real, and that is worrying.
      hook: Has found that every ailment cured turns up in one small child in {town}. Asks the heroes to expose the shrine as a fraud, since confessing has not worked.
      tasks: [Gazing raptly at nothing, Working a queue, Kneeling on gravel]
      traits: [deceitful, crooked, loved, striking]
    charity-orphan:
      text: prize orphan, shown to all the subscribers
      age: kid
      tags: [harm-to-children]
      dress: Wears a beautifully patched smock, and a clean one underneath for afterwards.
      quote: Please, I don't want anything for myself. What have you got?
      secret: Has been adopted five times, and always comes back within the month with the spoons. The matron takes half.
      hook: Smuggles a note to the heroes, offering spoons for a rescue. The sixth couple have no silver, no food in the house, and a nursery with a drain in the floor.
      tasks: [Trembling a lip, Valuing silver, Saying grace affectingly]
      traits: [deceitful, crooked, shrewd, lowly]
  10H:
    music-hall:
      text: music-hall comic, second from top of the bill
      age: adult+
      dress: Wears a loud check suit and a tiny bowler, with a cane that bends.
      quote: I won't say my lodgings are haunted, but I've never had to warm my own side of the bed.
      secret: Knows a joke that stops the heart, and once killed a manager with it. Wrote it down in two halves for safety, and put them {hidden}.
      hook: Needs the heroes to stop Saturday's wireless broadcast. A rival has stolen both halves, and means to read them together for the first time on the air.
      tasks: [Flattening a heckler, Timing a pause, Dodging fruit]
      traits: [merry, loud, striking]
    cartoonist:
      text: caricaturist for an evening paper
      age: adult+
      dress: Wears a wide black hat, and draws on both shirt cuffs while listening.
      quote: Don't change a thing. That chin is going to pay my rent.
      secret: Draws people as animals without knowing why, and the animal always proves apt. Has only ever been able to draw {official} as a coat full of eels.
      hook: Published the eel drawing tonight, and came home to a trail of slime through the letterbox. Asks to stay with the heroes for a bit.
      tasks: [Catching a face in five lines, Finding the sore spot, Skirting a libel]
      traits: [shrewd]
    mortuary-wit:
      text: mortuary attendant with a line for every occasion
      age: adult+
      tags: [gore]
      dress: Wears a rubber apron with a joke flower, and keeps sandwiches in drawer six.
      quote: Come in, we're very quiet. You're the first today to arrive upright.
      secret: Tells each new corpse a joke, to make sure that it is dead. Four have smirked this year, all certified by one doctor and collected by one van.
      hook: Has just had a giggle out of a fifth, and expects the van at six. Asks the heroes to smuggle the patient out first.
      tasks: [Getting a laugh from the bereaved, Spotting a missed wound, Folding a sheet]
      traits: [merry]
    dinner-wit:
      text: wit, invited everywhere out of fear
      age: adult+
      tags: [fire]
      dress: Wears perfect evening dress, and a monocle dropped only for effect.
      quote: I never repeat gossip, so listen carefully.
      secret: Made a cruel joke about a girl's teeth at a ball in 1909, and she has stayed in one room ever since. Sends flowers weekly, unsigned, and has never been so funny again.
      hook: Has been invited to dine with her, along with everyone who laughed, and hears that she has ordered a lot of paraffin. Asks the heroes to come too.
      tasks: [Ending a career in a sentence, Turning aside a question, Eating while talking]
      traits: [sociable, shrewd]
    hangman:
      text: after-dinner speaker and retired hangman
      age: adult+
      tags: [murder]
      dress: Wears a genial waistcoat, and a necktie with a remarkably good knot.
      quote: Ten stone four, aren't you? Sorry. Some people do crosswords.
      secret: Told one condemned man that it was only a rehearsal, to calm him. The man's ghost still believes it, and keeps calling to ask when the real hanging is.
      hook: Has learned that the man was innocent, and cannot make a joke of it. Asks the heroes to get a pardon to hand to the ghost.
      tasks: [Putting the doomed at ease, Guessing a weight, Proposing a toast]
      traits: [merry, sociable]
    lift-attendant:
      text: hotel lift attendant with an answer for everything
      age: young-adult
      dress: Wears a pillbox hat at a forbidden angle, and forty brass buttons.
      quote: "Third floor: colonels, widows and unexplained smells. Mind the step, it minds you."
      secret: Knows that the lift sometimes stops at a floor between four and five. Keeps up the patter so that guests do not turn to see who gets in.
      hook: Has carried six more passengers down than ever rode up. Asks the heroes to look over the dining room for anyone not eating.
      tasks: [Keeping a full lift entertained, Cheeking a manager safely, Angling for a tip]
      traits: [merry, loud, lowly]
    riddle-child:
      text: child with a penny book of riddles
      age: kid
      tags: [harm-to-children, spiders]
      dress: Wears a jersey with a rubber spider on it, and a grin full of toffee.
      quote: What's got six legs and lives in your room? I don't know either, but it has.
      secret: Swaps riddles with a voice in the well, best of three, and has won every night so far. The stake is a baby brother.
      hook: Has reached the last page of the book. Offers {keepsake} for a riddle that nobody has ever heard, by bedtime.
      tasks: [Stumping a grown-up, Answering back, Planting a rubber spider]
      traits: [merry, bold, lettered]
  JH:
    perfect-servant:
      text: upper servant with faultless references
      age: adult+
      tags: [harm-to-children, murder]
      dress: Wears black that makes no sound, and shoes that leave no mark on gravel.
      quote: I'm afraid I didn't hear, and it won't go any further.
      secret: Is placed in great houses by a government office that watches certain bloodlines. Measures the children's teeth monthly, and reports by laundry list.
      hook: Has been ordered to kill the present family, children included, but has grown fond of them. Asks the heroes to kidnap them all first.
      tasks: [Reading a letter while serving it, Being forgotten in a room, Ironing a newspaper]
      traits: [deceitful, careful, quiet, forgettable, lowly]
    ward-patient:
      text: quiet patient in the asylum's sewing room
      age: adult+
      tags: [confinement, madness]
      figure: Pale from years indoors, with roughly cropped hair and quick, attentive eyes.
      dress: Wears institution flannel, with a number on the collar and a pencil stub in the hem.
      quote: I'm much better, thank you. We all are. Do ask to see the east wing.
      secret: Is a reporter, who feigned madness to spend ten days inside. Only the editor knew, and he died on the ninth day. That was three years ago.
      hook: Passes the heroes a pillowcase with a plea for rescue stitched inside. It lists the patients who never came back from the east wing, and ends MY TURN FRIDAY.
      tasks: [Palming a dose, Memorising a conversation, Hemming a sheet]
      traits: [shut-in, lettered, quiet, lowly]
    watercolourist:
      text: holiday watercolourist, fond of the coast
      age: adult+
      dress: Wears a linen hat and a paint-box on a strap, with rather good binoculars.
      quote: I can never get the sea right. Do you happen to know how deep it is there?
      secret: Came to sketch the naval base for a foreign power. Has found that the guns all point at one patch of water, and that the navy tips in a bullock there daily.
      hook: Has warned both governments, and had no answer. Offers the heroes the whole portfolio, if they will row out to that patch and take one sounding.
      tasks: [Hiding a plan in a landscape, Pacing a distance unnoticed, Chatting to sentries]
      traits: [deceitful, roaming]
    incomer:
      text: newcomer who has taken to village life
      age: adult+
      dress: Wears the local smock and the local knot of straw, both slightly too correctly.
      quote: Oh, I'm quite one of them now. They've even given me a part in the festival.
      secret: Is a police officer, two years into a search for a missing colleague. Has had to join in the village's rites, and leaves the blood-drinking out of the reports.
      hook: Has been chosen to hold the sickle this year, and has just learned that the heroes are the sacrifice. Proposes faking it with pig's blood.
      tasks: [Picking up a dialect, Searching a cottage in minutes, Making chutney]
      traits: [deceitful, sociable, bold]
    piano-tuner:
      text: piano tuner with a very wide round
      age: adult+
      dress: Wears a dust coat and felt slippers, and carries a roll of small tools.
      quote: Just talk as if I weren't here. I only listen to the A.
      secret: Has fitted a wax-cylinder recorder inside thirty pianos, and sells the results to {group}. Collects the cylinders at each tuning.
      hook: Has a cylinder from a house shut up for a year, and it holds an hour of talk about the heroes. Offers to play it, if they will come along to the next tuning.
      tasks: [Overhearing through two walls, Getting into any drawing room, Replacing a hammer]
      traits: [roaming, deceitful, crooked, forgettable]
    new-cousin:
      text: long-lost cousin, just home from abroad
      age: young-adult
      dress: Wears colonial tailoring and the family ring, wound with thread to make it fit.
      quote: It's all just as I remember. Remind me, which is my room?
      secret: Is an impostor, coached by {person} to claim a legacy. The family have not asked one question, and keep saying that this cousin is much better than the last.
      hook: Has found the bones of four earlier impostors in the family vault. Offers the heroes the whole legacy for a lift to the station.
      tasks: [Answering to any name, Learning a family from its album, Copying a signature]
      traits: [deceitful, crooked]
    good-child:
      text: very good child who hands round the cakes
      age: kid
      tags: [undead]
      dress: Wears a clean collar and soft shoes, and is usually just behind the sofa.
      quote: I wasn't listening. I was only being seen and not heard.
      secret: Reports everything the household says to a kind lady at the park railings, for barley sugar. The lady looks just like the portrait of Papa's dead first wife.
      hook: Has now been asked by the lady to leave the scullery door unbolted. Wants the heroes' opinion on whether that is worth a whole bag of sweets.
      tasks: [Repeating talk word for word, Hiding under a tablecloth, Looking sleepy]
      traits: [deceitful, quiet]
  QH:
    night-carter:
      text: carter who does removals after dark
      age: adult+
      tags: [gore]
      dress: Wears a sacking hood and rag-wrapped boots, and carries a wooden shovel.
      quote: I shift things for people. It's quieter at night, and better for the horse.
      secret: Digs up bodies for a private customer, who returns them a week later, slightly lighter, to be put back. Has never looked to see what is missing.
      hook: Has had an order for the body of {person}, who is in excellent health. Draws the line there, and offers the heroes the customer's address.
      tasks: [Leaving turf as it was found, Felling a watchman softly, Muffling a wheel]
      traits: [crooked, strong, roaming]
    hotel-thief:
      text: permanent guest at the better hotels
      age: adult
      dress: Wears dark silk and rubber-soled evening shoes, with a sponge bag always to hand.
      quote: So sorry, I thought this was the bathroom. What a pretty dressing case.
      secret: Robs hotel bedrooms. Took {valuable} from a sleeper in number twelve, and has woken in that room every morning since, wherever the night began.
      hook: Offers a season's takings to anyone who can help return the loot. The sleeper has checked out, leaving no address.
      tasks: [Opening a door with a hairpin, Crossing a creaking floor, Leaving without the bill]
      traits: [crooked, deceitful, roaming]
    marsh-smuggler:
      text: wildfowler who knows every creek
      age: adult+
      tags: [undead]
      dress: Wears a reed-thatched hat and a coat with pockets down to the knees.
      quote: If you see a light on the marsh, you didn't, and there's a bottle in your porch.
      secret: Runs brandy under cover of a phantom barge, done with gauze and luminous paint. Lately there have been two barges.
      hook: Has had a signal from the other barge, which wants help landing a cargo. Offers the heroes {sum} to come along, and hands round the coshes.
      tasks: [Losing a revenue launch, Fighting in a punt, Sinking a keg to find later]
      traits: [crooked, afloat, bold]
    layer-out:
      text: neighbour who lays out the dead
      age: adult+
      tags: [murder]
      dress: Wears a clean apron with a deep hem, and carries a jaw bandage and two pennies.
      quote: You go and have a cry, my dear. I like to be alone with them.
      secret: Takes one small thing from every corpse, and a wax impression of the door key. Has four hundred keys, and a nephew with a van.
      hook: Found a note in the last corpse's mouth, reading I WAS NOT ILL. Cannot go to the police, but will let the heroes into any house in town to find the killer.
      tasks: [Easing off a tight ring, Finding the savings in a bedroom, Tying up a jaw]
      traits: [crooked, deceitful, roaming]
    dock-chandler:
      text: marine store dealer on the harbour steps
      age: adult+
      tags: [body-horror]
      dress: Wears a reefer jacket, with a sock full of lead shot in the pocket.
      quote: I don't ask where it's been. I can generally smell.
      secret: Buys whatever sailors steal, and broke a small stone idol into five pieces so as to sell it five times. The pieces want to be together.
      hook: Wants the heroes to fetch the pieces back before the police arrive. The five customers have been found in one room, very tightly packed.
      tasks: [Selling anything by morning, Hitting first from behind, Filing the initials off a stolen watch]
      traits: [crooked]
    lead-stripper:
      text: slater's mate, often seen on church roofs
      age: young-adult
      dress: Wears a jacket that hangs oddly heavy, and a cap with a coin sewn in the peak.
      quote: You want that roof looking at. I could pop up tonight, while you're out.
      secret: Stripped the inscribed lead off a sealed coffin in the crypt, and sold it to a plumber. The lead has been made into water pipes for a whole new street.
      hook: Asks the heroes to help steal the lead back by {deadline}. The coffin is now empty, and the street's taps have begun to whisper.
      tasks: [Stripping a roof in an hour, Kicking where it counts, Outrunning a verger]
      traits: [crooked, strong]
    fanlight-child:
      text: window cleaner's very small helper
      age: kid
      tags: [harm-to-children]
      figure: Tiny and narrow-shouldered, with joints that fold like a ruler.
      dress: Wears a dark jersey with no buttons, and a wash leather tucked in the belt.
      quote: I can get my whole self through a tennis racket. Uncle had it unstrung specially.
      secret: Is pushed through small windows by a burglar uncle. In the last house, found a family at supper in the dark, with a child's place laid and waiting.
      hook: Offers to let the heroes into that house, but will not go past the mat. Uncle went back for the silver, and has not come out.
      tasks: [Squeezing through a coal hole, Drawing a bolt silently, Biting a wrist]
      traits: [crooked, poor, lowly]
  KH:
    district-nurse:
      text: district nurse for forty miles of moor
      age: adult+
      dress: Wears a navy cape and bicycle clips, with a black bag strapped shut twice.
      quote: I've seen worse, and I've told it to wipe its feet. Sleeve up.
      secret: Visits a farm on no map, to dress a spear wound that three generations of nurses have dressed before. The notes say never to let it heal.
      hook: Needs the heroes to drive to the farm at once, before the wound closes and the patient gets up. A keen locum has been out there with the new antiseptics.
      tasks: [Stitching by a candle, Bullying a farmer into bed, Cycling through a ford]
      traits: [bold, roaming, busy]
    mask-maker:
      text: surgeon who makes tin faces for the wounded
      age: adult+
      tags: [body-horror]
      dress: Wears a white coat flecked with flesh-coloured enamel, and carries no mirror.
      quote: Bring me a photograph from before. One where he's about to laugh, if you have it.
      secret: Made one mask from a missing man's photograph by mistake. The wearer went home to the missing man's family, knew the dog's name, and has been happy there for six years.
      hook: Asks the heroes to help break some news to that family. The man in the photograph has turned up alive, and wants his face.
      tasks: [Rebuilding a jaw, Painting a living complexion, Looking without flinching]
      traits: [gentle, lettered]
    struck-off:
      text: struck-off doctor above a fried fish shop
      age: adult+
      tags: [harm-to-children, disease]
      dress: Wears a once-fine morning coat, with instruments rolled in a tea towel.
      quote: I'm not allowed to call this medicine. Bite on the spoon.
      secret: Was struck off for punching {official}, who had let a serum be tested on workhouse children. Still treats the survivors free, and keeps their notes {hidden}.
      hook: Has seen all nine survivors this week, and their blood is turning clear. Needs the serum's formula stolen by {deadline}.
      tasks: [Digging out a bullet, Setting a bone on a kitchen table, Sterilising with gin]
      traits: [poor, gentle, bold, lettered]
    blood-doctor:
      text: pioneer of blood transfusion
      age: adult+
      tags: [gore]
      dress: Wears rubber tubing for a watch chain, and sticking plaster inside both elbows.
      quote: You've lovely veins. I hope you don't mind my saying so.
      secret: Has saved thirty lives with blood from one donor, who calls only after dark and never runs low. Has not dared to test a sample.
      hook: Means to refuse the donor the thirty patients' addresses, and wants the heroes in the room. He says, politely, that the blood was only a loan.
      tasks: [Reviving the nearly bloodless, Matching a donor, Finding a vein at the first try]
      traits: [lettered]
    quarantine-doctor:
      text: medical officer of the quarantine hulk
      age: adult+
      tags: [disease]
      dress: Wears an oilskin gown and a yellow armband, and shouts everything as if from another boat.
      quote: Tongue out. Further. If you argue, it's forty days.
      secret: Has held one ship's crew for three years on a false diagnosis. They are perfectly well, but there were twelve when they came and there are now nineteen.
      hook: "Has been ordered to release the crew by {deadline}, and is furious. Asks the heroes to come aboard and pick out the original twelve."
      tasks: [Spotting a fever across a deck, Facing down a captain, Fumigating a cabin]
      traits: [afloat, loud, bold, lettered, cut-off]
    dispenser:
      text: chemist's dispenser, studying medicine at night
      age: young-adult
      tags: [murder]
      dress: Wears a short white jacket, with an anatomy primer stuffed down the front.
      quote: I'm not qualified to say so, but stop taking that at once.
      secret: Has noticed that one doctor's prescriptions for rich widows are ten times too strong, and has been dispensing harmless chalk instead.
      hook: Gives the heroes three widows' addresses and an emetic. The doctor, puzzled by all the recoveries, has started bringing round the doses in person.
      tasks: [Catching a fatal dose, Reading a doctor's scrawl, Rolling pills]
      traits: [careful, lettered, busy]
    first-aider:
      text: child with a first-aid badge and no patients
      age: kid
      tags: [harm-to-children]
      dress: Wears a scout hat and a haversack, with a triangular bandage ready in each hand.
      quote: Lie down, you might be in shock. I've been waiting ages for somebody to be.
      secret: Found a leathery creature with a broken wing in the belfry, and put on a splint. The patient is the size of a man, and says thank you.
      hook: Would like a second opinion from the heroes. The patient is nearly well, has gone off bread and milk, and keeps asking about the baby next door.
      tasks: [Splinting with a cricket stump, Keeping calm at blood, Tying a reef knot]
      traits: [gentle, bold]
